format: 1
category: neurology
findings:
  morning myoclonic jerks: {is: myoclonus, rate: very_rare, wordings: [jerks/jerking morning/awakening/waking, drops things morning, polyspike]}
  sleep deprivation: {by: history, rate: common, wordings: [sleep deprived, stayed up all night, lack of sleep, all-nighter]}
  spells provoked by hyperventilation: {by: neurological_exam, rate: very_rare, wordings: [staring/episode/spell provoked/triggered/induced hyperventilation, 3-Hz spike]}
  hypsarrhythmia: {is: epileptiform discharges, rate: very_rare, wordings: [chaotic high-voltage/high-amplitude EEG, disorganized high-amplitude slow waves spikes]}
  slow spike-wave discharges: {is: epileptiform discharges, rate: very_rare, wordings: [slow spike-wave, slow spike and wave]}
  centrotemporal spikes: {is: epileptiform discharges, rate: very_rare, wordings: [rolandic spikes, centrotemporal sharp waves]}
  temporal lobe discharges: {is: epileptiform discharges, rate: rare, wordings: [temporal spikes, temporal sharp waves, mesial temporal sclerosis]}
  normal EEG during episode: {by: eeg, rate: rare, wordings: [no EEG correlate, video EEG normal, no epileptiform activity during episode/event]}
  sleep-onset REM periods: {by: sleep_study, rate: very_rare, wordings: [short/low REM latency, SOREMP, low hypocretin/orexin]}
  leg discomfort relieved by movement: {by: symptom, rate: uncommon, wordings: [legs relieved/better walking/moving/movement, crawling/creeping/creepy-crawly legs, leg discomfort rest evening, getting up walking around relieves/helps/away, paces/walks bedroom relief], is: [urge to move legs]}
  REM sleep without atonia: {by: sleep_study, rate: very_rare, wordings: [loss REM atonia, high muscle tone REM]}
  eyes rolled back: {by: [symptom], rate: rare, wordings: [eyes rolled/rolling up/upward/back, uprolling eyes]}
  foaming at the mouth: {by: [symptom], rate: rare, wordings: [frothing/foamed/frothed mouth]}
  cry at seizure onset: {by: [symptom], rate: very_rare, wordings: [ictal cry, cried/groaned out then stiffened/fell]}
  rhythmic jerking of one limb: {is: [focal seizure], rate: rare, wordings: [rhythmic jerking/twitching left/right arm/hand/leg/face, Jacksonian march, twitching spreads hand arm, jerking/twitching marches/spreads/travels/moves up arm/leg, =jerking left/right arm/hand, episode jerky/jerking/clonic movements left/right arm/leg/hand, clonic movements/activity left/right arm/leg/hand]}
  weakness after seizure: {is: [transient neurological deficit], rate: very_rare, wordings: [Todd paralysis/paresis, postictal weakness/paralysis/hemiparesis, arm/leg heavy/weak afterward/afterwards, unable move after seizure/convulsion, =after seizure/convulsion weakness/paralysis, weakness arm/leg after seizure/convulsion/jerking]}
  many brief spells daily: {is: [episodic course], rate: rare, wordings: [staring/spells/episodes many/several/multiple times day lasting seconds, staring lasts/lasting seconds, blank/vacant/staring few seconds]}
  immediate return to activity: {by: [symptom], rate: rare, wordings: [resumes/continues activity/conversation immediately/afterward, resumes as if nothing happened, carries/continues nothing happened, picks up where left off, snaps out]}
  unresponsive during spells: {by: [symptom], rate: rare, wordings: [unresponsive during episodes/spells/staring, calling name not interrupt, stares not answering/responding, not respond name episodes/spells]}
  refreshing naps: {by: [symptom], rate: rare, wordings: [refreshed after nap/naps, restorative naps]}
  leg kicking in sleep: {by: [symptom], rate: rare, wordings: [periodic limb/leg movements, legs kick/jerk/twitch sleep/asleep]}
  injures bed partner: {by: [symptom], rate: very_rare, wordings: [punched/hit/kicked wife/partner/husband sleep/asleep, falls/jumps out bed dreaming]}
  flashing light trigger: {by: [history], rate: very_rare, wordings: [seizure/jerks flashing/strobe lights, photoparoxysmal, photic stimulation provoked]}
  hypermotor spells from sleep: {by: history, rate: very_rare, wordings: [bicycling/pedaling/thrashing movements sleep/night, fencing posture, brief stereotyped nocturnal episodes, pedals/bicycles legs night/sleep/attacks, attacks night always identical/stereotyped]}
  SCN1A mutation: {by: genetic_test, rate: very_rare, wordings: [SCN1A variant, SCN1A]}
  periodic limb movements on sleep study: {by: sleep_study, rate: rare, wordings: [periodic limb/leg movement index, polysomnography repetitive leg movements]}
  sleeps long without refreshment: {is: [hypersomnia, unrefreshing sleep], rate: rare, wordings: [long unrefreshing naps, sleep drunkenness/inertia, sleeps 11/12/14 hours still sleepy, long naps not help/refresh, needs multiple/three/four alarms, groggy hour after waking/rising]}
  bouts of sleeping for days: {is: hypersomnia, rate: very_rare, wordings: [sleeps 18/20 hours day episodes, recurrent episodes hypersomnia, sleeping 18/20/22 hours day]}
  awake during focal jerking: {is: [focal seizure], rate: very_rare, wordings: [awake/conscious/aware during jerking/twitching, jerking/twitching retained/preserved awareness]}
  failure to wake after seizure: {is: [altered mental status], rate: very_rare, wordings: [seizure/convulsion still not woken/awake/recovered, not returned baseline after seizure/convulsion, prolonged postictal]}
diseases:
  generalized_tonic_clonic_epilepsy:
    name: Generalized tonic-clonic epilepsy
    synonyms: [generalized epilepsy, grand mal epilepsy, idiopathic generalized epilepsy, generalized tonic-clonic seizure disorder, grand mal seizures, tonic-clonic epilepsy, primary generalized epilepsy, genetic generalized epilepsy]
    parents: [epilepsy]
    icd10: G40.309
    importance: 4
    prevalence: common
    age: [5, 50]
    course: [minutes, hours, months, years]
    findings:
      nearly_always: [seizure, unresponsive during spells]
      usually: [generalized tonic-clonic seizure, postictal state, transient loss of consciousness, confusion, recurrent seizures, sudden onset, symptom-free between episodes]
      often: [tongue biting, incontinence during episode, drowsiness, epileptiform discharges, amnesia for the event, headache, lactate high, prolactin high, fatigue, eyes rolled back, foaming at the mouth]
      sometimes: [generalized spike-wave discharges, myalgia, sleep deprivation, missed medication, cyanosis, creatine_kinase high, drooling, recent fall, cry at seizure onset, flashing light trigger, urinary incontinence, tachycardia, disorientation, snoring, prolonged seizure, scalp injury, gaze deviation]
      against: [rapid recovery of consciousness, glucose below 55, brain mass, fever]
    risk_factors: {family epilepsy: 3, anticonvulsant: 5}
    script:
      epidemiology: Usually begins in youth.
      pathophysiology: Both hemispheres discharge synchronously.
      presentation: The patient cries out, falls unconscious and stiff, then jerks all four limbs rhythmically for a minute or two with eyes rolled up, frothing, a bitten tongue and wetting, and wakes slowly, confused, sore and sleepy with no memory of the fit.
      criteria: Two unprovoked seizures, or one with an epileptiform EEG.
      mimics: [vasovagal_syncope, psychogenic_nonepileptic_seizures, hypoglycemia, alcohol_withdrawal]
      cant_miss_features: [seizure over five minutes]
      typical_course: Two thirds are controlled.
      management: Antiseizure medication and safety advice.
  focal_epilepsy:
    name: Focal epilepsy
    synonyms: [partial epilepsy, focal seizure disorder, localization-related epilepsy, simple partial seizures, focal aware seizures, partial seizures, Jacksonian epilepsy, focal onset epilepsy]
    parents: [epilepsy]
    icd10: G40.109
    importance: 4
    prevalence: uncommon
    age: [3, 80]
    course: [minutes, hours, weeks, months, years]
    findings:
      nearly_always: [seizure]
      usually: [focal seizure, recurrent seizures, epileptiform discharges, episodic course, symptom-free between episodes]
      often: [aura, postictal state, involuntary movements, generalized tonic-clonic seizure, confusion, staring spells, rhythmic jerking of one limb, awake during focal jerking, temporal lobe discharges]
      sometimes: [transient neurological deficit, arm weakness, paresthesia, automatisms, gaze deviation, headache, tongue biting, weakness after seizure, speech difficulty, amnesia for the event, unresponsive during spells, missed medication, sleep deprivation, eyelid twitch, visual aura, nausea, lethargy, gradually spreading symptoms]
      against: [generalized spike-wave discharges]
    risk_factors: {stroke: 6, traumatic_brain_injury: 5, brain_tumor: 10, anticonvulsant: 4, head trauma: 3, febrile_seizure: 3}
    script:
      epidemiology: The commonest epilepsy of adults.
      pathophysiology: A cortical scar or lesion generates seizures.
      presentation: Stereotyped attacks of rhythmic twitching or tingling start in one hand or the corner of the mouth and march up the limb over seconds while the patient is aware, sometimes spreading to a convulsion and leaving the limb briefly weak.
      criteria: Recurrent focal seizures with supportive EEG.
      mimics: [transient_ischemic_attack, migraine_with_aura, low_grade_glioma]
      cant_miss_features: [underlying tumor]
      typical_course: Chronic.
      management: MRI and lamotrigine or levetiracetam.
  temporal_lobe_epilepsy:
    name: Temporal lobe epilepsy
    synonyms: [complex partial seizures, focal impaired awareness seizures, psychomotor epilepsy, mesial temporal lobe epilepsy, TLE, temporal lobe seizures, focal seizures with impaired awareness]
    parents: [focal_epilepsy]
    icd10: G40.209
    importance: 4
    prevalence: uncommon
    age: [8, 60]
    course: [weeks, months, years]
    findings:
      nearly_always: [episodic course]
      usually: [staring spells, automatisms, aura, postictal state, confusion, amnesia for the event, temporal lobe discharges, recurrent seizures, symptom-free between episodes]
      often: [epigastric aura, deja vu, olfactory hallucinations, hippocampal atrophy, focal seizure, memory loss, generalized tonic-clonic seizure, unresponsive during spells, temporal lobe signal change]
      sometimes: [anxiety, dissociative symptoms, dystonia, fatigue, nausea, altered taste, sense of impending doom, speech difficulty, drowsiness, headache, anterograde amnesia, psychosis, metallic taste]
      against: [generalized spike-wave discharges, immediate return to activity]
    risk_factors: {febrile_seizure: 5, encephalitis: 5, sleep deprivation: 2}
    script:
      epidemiology: The commonest focal epilepsy.
      pathophysiology: Hippocampal sclerosis generates seizures.
      presentation: A rising feeling in the stomach, deja vu, fear or a smell of burning rubber is followed by a minute or two of blank unresponsive staring with lip smacking, chewing and fumbling hands, then confusion and no memory of it.
      criteria: Typical seizures with temporal discharges.
      mimics: [absence_epilepsy, panic_disorder]
      cant_miss_features: [underlying tumor]
      typical_course: Often resists drugs.
      management: Antiseizure medication or resection.
  absence_epilepsy:
    name: Absence epilepsy
    synonyms: [childhood absence epilepsy, petit mal epilepsy, absence seizures, petit mal, petit mal seizures, absence seizure disorder, pyknolepsy]
    parents: [epilepsy]
    icd10: G40.A09
    importance: 3
    prevalence: uncommon
    age: [4, 13]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [staring spells, generalized spike-wave discharges]
      usually: [episodic course, spells provoked by hyperventilation, symptom-free between episodes, amnesia for the event, many brief spells daily, unresponsive during spells]
      often: [eyelid fluttering, declining school or work performance, inattention, rapid recovery of consciousness, automatisms, poor concentration, recurrent seizures, immediate return to activity, sudden onset]
      sometimes: [learning difficulty, flashing light trigger, careless mistakes, eyes rolled back]
      against: [postictal state, aura, developmental regression, tongue biting]
    risk_factors: {family epilepsy: 3, sleep deprivation: 2}
    script:
      epidemiology: Children of early school age.
      pathophysiology: Thalamocortical circuits oscillate at 3 Hz.
      presentation: A schoolchild thought to be daydreaming stops mid-sentence and stares blankly for ten seconds with fluttering eyelids, many times a day, does not respond to name or touch, then carries on at once unaware; grades are slipping.
      criteria: Absences with 3 Hz spike and wave.
      mimics: [temporal_lobe_epilepsy, attention_deficit_hyperactivity_disorder]
      cant_miss_features: [convulsions]
      typical_course: Usually remits by adolescence.
      management: Ethosuximide.
  juvenile_myoclonic_epilepsy:
    name: Juvenile myoclonic epilepsy
    synonyms: [Janz syndrome, JME, impulsive petit mal]
    parents: [epilepsy]
    icd10: G40.B09
    importance: 3
    prevalence: uncommon
    age: [11, 24]
    female_share: 0.57
    course: [minutes, hours, months, years]
    findings:
      nearly_always: [myoclonus]
      usually: [morning myoclonic jerks, generalized tonic-clonic seizure, generalized spike-wave discharges, sleep deprivation, worse in the morning]
      often: [postictal state, recurrent seizures, clumsiness, worse with alcohol, transient loss of consciousness, involuntary movements, symptom-free between episodes, drops objects]
      sometimes: [staring spells, tongue biting, flashing light trigger, confusion, incontinence during episode, alcohol binge, worse with stress, eyes rolled back, foaming at the mouth]
      against: [progressive cognitive decline, focal seizure]
    risk_factors: {family epilepsy: 4}
    script:
      epidemiology: Begins in adolescence.
      pathophysiology: A genetic generalized epilepsy.
      presentation: A teenager has sudden jerks of both arms soon after waking, flinging the toothbrush or spilling breakfast while fully aware, and then a first convulsion after a late night or drinking.
      criteria: Morning myoclonus with generalized polyspike and wave.
      mimics: [generalized_tonic_clonic_epilepsy, absence_epilepsy]
      cant_miss_features: [cognitive decline]
      typical_course: Lifelong but controllable.
      management: Valproate or levetiracetam.
  infantile_spasms:
    name: Infantile spasms
    synonyms: [West syndrome, infantile epileptic spasms syndrome, salaam attacks, jackknife seizures]
    parents: [epilepsy]
    icd10: G40.822
    importance: 5
    prevalence: rare
    age: [3m, 14m]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [epileptic spasms]
      usually: [hypsarrhythmia, developmental delay, recurrent seizures, episodic course, many brief spells daily]
      often: [developmental regression, irritability, hypotonia, involuntary movements, excessive crying, motor delay, worse in the morning]
      sometimes: [poor eye contact, ash-leaf spots, microcephaly, drawing up legs, myoclonus, eyes rolled back, cortical tubers, poor feeding, lethargy, hypertonia]
      against: [fever]
    risk_factors: {tuberous_sclerosis: 30, down_syndrome: 10, birth asphyxia: 6}
    script:
      epidemiology: Peaks at six months.
      pathophysiology: An age-specific epileptic encephalopathy.
      presentation: On waking, a baby has clusters of sudden jackknife jerks, head nodding forward, arms flung out and knees drawn up for a second or two, dozens in a row, and has stopped smiling, babbling or sitting.
      criteria: Spasms with hypsarrhythmia.
      mimics: [infantile_colic, infant_gastroesophageal_reflux]
      cant_miss_features: [regression]
      typical_course: Delay worsens development.
      management: Urgent ACTH, prednisolone or vigabatrin.
  lennox_gastaut_syndrome:
    name: Lennox-Gastaut syndrome
    synonyms: [Lennox syndrome]
    parents: [epilepsy]
    icd10: G40.812
    importance: 4
    prevalence: rare
    age: [2, 8]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [recurrent seizures]
      usually: [slow spike-wave discharges, intellectual impairment, developmental delay, drop attacks, staring spells, many brief spells daily]
      often: [generalized tonic-clonic seizure, myoclonus, developmental regression, recurrent falls, behavioral change, prolonged seizure, EEG slowing, speech delay, anticonvulsant, unresponsive during spells]
      sometimes: [hyperactivity, drooling, ataxia, aggressive behavior, birth asphyxia]
    risk_factors: {infantile_spasms: 20, tuberous_sclerosis: 10}
    script:
      epidemiology: Preschool children with earlier brain injury.
      pathophysiology: A severe epileptic encephalopathy.
      presentation: A developmentally delayed child has many seizure types every day, stiffening in sleep, long blank spells and sudden drops to the floor that need a helmet, despite several drugs; learning stalls, behavior worsens and the EEG shows slow spike and wave.
      criteria: Multiple seizure types, slow spike and wave and cognitive impairment.
      mimics: [absence_epilepsy, infantile_spasms]
      cant_miss_features: [status epilepticus]
      typical_course: Lifelong.
      management: Combined drugs, ketogenic diet and surgery.
  rolandic_epilepsy:
    name: Benign rolandic epilepsy
    synonyms: [self-limited epilepsy with centrotemporal spikes, benign childhood epilepsy with centrotemporal spikes, rolandic epilepsy, BECTS]
    parents: [focal_epilepsy]
    icd10: G40.009
    importance: 2
    prevalence: rare
    age: [4, 12]
    female_share: 0.4
    course: [minutes, hours, weeks, months]
    findings:
      nearly_always: [seizure, centrotemporal spikes]
      usually: [focal seizure, worse at night, drooling, speech difficulty, symptom-free between episodes]
      often: [facial numbness, generalized tonic-clonic seizure, recurrent seizures, perioral paresthesia, rhythmic jerking of one limb, awake during focal jerking]
      sometimes: [dysarthria, facial weakness, learning difficulty, sleep deprivation, episodes early in the night]
      against: [developmental regression, brain mass, fever]
    risk_factors: {family epilepsy: 2}
    script:
      epidemiology: Healthy school-age children.
      pathophysiology: A transient excitability of rolandic cortex.
      presentation: A normally developing child wakes from sleep with twitching and tingling of one side of the face and tongue, gurgling and drooling, aware but unable to speak for a minute or two.
      criteria: Typical seizures with centrotemporal spikes.
      mimics: [focal_epilepsy, sleep_terrors]
      cant_miss_features: [language regression]
      typical_course: Remits by 16.
      management: Often no treatment.
  febrile_seizure:
    name: Febrile seizure
    synonyms: [febrile convulsion, simple febrile seizure, fever fit, febrile fit]
    icd10: R56.00
    importance: 2
    prevalence: common
    age: [6m, 5]
    female_share: 0.45
    course: [minutes, hours, days]
    findings:
      nearly_always: [fever, seizure]
      usually: [generalized tonic-clonic seizure, high fever, spontaneous resolution, postictal state, unresponsive during spells]
      often: [rhinorrhea, cough, recent respiratory infection, drowsiness, transient loss of consciousness, tachycardia, irritability, eyes rolled back, sudden onset]
      sometimes: [red tympanic membrane, incontinence during episode, vomiting, cyanosis, foaming at the mouth, nasal congestion, pharyngeal erythema, ear tugging, sick contact, diarrhea, poor feeding, prolonged seizure]
      rarely: [positive influenza test]
      against: [nuchal rigidity, bulging fontanelle, focal neurological deficit, csf_white_blood_cells high]
    risk_factors: {family febrile_seizure: 5, recent vaccination: 2, daycare attendance: 1.5}
    script:
      epidemiology: Affects one in thirty young children.
      pathophysiology: Fever lowers the threshold of the immature brain.
      presentation: On the first day of a cold or ear infection with a fast-rising temperature, a toddler goes stiff, rolls the eyes and shakes all over for a few minutes, is briefly sleepy, and within an hour is alert and playing.
      criteria: A seizure with fever at 6 to 60 months without brain infection.
      mimics: [bacterial_meningitis, viral_encephalitis]
      cant_miss_features: [focal or prolonged seizure, persistent drowsiness]
      typical_course: A third recur.
      management: Find the source of fever and reassure.
  status_epilepticus:
    name: Status epilepticus
    synonyms: [convulsive status epilepticus, generalized convulsive status epilepticus]
    icd10: G40.901
    importance: 5
    prevalence: uncommon
    age: [1, 85]
    course: [minutes, hours]
    findings:
      nearly_always: [seizure, decreased consciousness]
      usually: [prolonged seizure, generalized tonic-clonic seizure, epileptiform discharges, tachycardia, lactate high, unresponsive during spells]
      often: [recurrent seizures, tongue biting, incontinence during episode, hypoxemia, high blood pressure, metabolic acidosis, creatine_kinase high, foaming at the mouth, coma, failure to wake after seizure, missed medication, lactate above 4, postictal state]
      sometimes: [fever, cyanosis, gaze deviation, white_blood_cells high, eyes rolled back, focal seizure, tachypnea, mydriasis, sweating, glucose high, creatine kinase over five times normal, stupor, rhythmic jerking of one limb]
    risk_factors: {epilepsy: 15, heavy alcohol use: 3, stroke: 3, brain_tumor: 5, anticonvulsant: 4}
    script:
      epidemiology: Commonest in known epilepsy and at the extremes of age.
      pathophysiology: The mechanisms that end a seizure fail.
      presentation: Stiffening and rhythmic jerking of all limbs continue for more than five minutes, or fits come back to back without the patient waking in between, often after running out of seizure medication; on arrival the patient is still convulsing, unresponsive, frothing and blue, with a high lactate.
      criteria: Five minutes of seizure or no recovery between seizures.
      mimics: [psychogenic_nonepileptic_seizures, hypoglycemia, eclampsia]
      cant_miss_features: [airway loss]
      typical_course: Brain injury after thirty minutes.
      management: Benzodiazepine, then a loading drug, then anesthesia.
  psychogenic_nonepileptic_seizures:
    name: Psychogenic nonepileptic seizures
    synonyms: [functional seizures, dissociative seizures, pseudoseizures, PNES, nonepileptic attack disorder, psychogenic seizures, non-epileptic seizures]
    icd10: F44.5
    importance: 3
    prevalence: uncommon
    age: [14, 50]
    female_share: 0.77
    course: [minutes, hours, weeks, months]
    findings:
      usually: [nonepileptic seizure features, normal EEG during episode, seizure, psychosocial stress, episodic course, recurrent seizures]
      often: [prolonged seizure, rapid recovery of consciousness, psychological trauma, anxiety, worse with stress, depressed mood, recent life stressor, distractible symptoms]
      sometimes: [tearfulness, multiple unexplained symptoms, dissociative symptoms, involuntary movements, hyperventilation, unresponsive during spells, inconsistent neurological signs, panic attacks, headache, fatigue, staring spells, visits many hospitals, eyes rolled back]
      against: [epileptiform discharges, tongue biting, lactate high, postictal state]
    risk_factors: {posttraumatic_stress_disorder: 5, borderline_personality_disorder: 4}
    script:
      epidemiology: Young women, often after trauma.
      pathophysiology: A dissociative response without epileptic discharge.
      presentation: Long attacks in front of others with eyes tightly closed, side-to-side head shaking, pelvic thrusting and asynchronous thrashing that waxes and wanes, with crying, recall of the event, no injury and no response to antiseizure drugs.
      criteria: A typical event with normal video EEG.
      mimics: [generalized_tonic_clonic_epilepsy, vasovagal_syncope]
      cant_miss_features: [needless intubation]
      typical_course: Often chronic.
      management: Clear explanation and psychotherapy.
  narcolepsy:
    name: Narcolepsy
    synonyms: [narcolepsy with cataplexy, narcolepsy type 1, Gelineau syndrome]
    parents: [sleep_disorder]
    icd10: G47.419
    importance: 3
    prevalence: rare
    age: [10, 38]
    course: [months, years]
    findings:
      nearly_always: [daytime sleepiness]
      usually: [sleep attacks, cataplexy, sleep-onset REM periods, hypnagogic hallucinations, sleep paralysis]
      often: [fatigue, sleep disturbance, poor concentration, declining school or work performance, hypersomnia, episodic weakness, refreshing naps, drowsiness, unrefreshing sleep, periodic limb movements on sleep study]
      sometimes: [weight gain, drop attacks, nightmares, depressed mood, dream enactment, visual hallucinations, recurrent falls, overweight, motor vehicle collision, memory loss, neck weakness, insomnia, obesity, frequent night waking, yawning, drops objects]
      against: [high apnea hypopnea index]
    script:
      epidemiology: Begins in the teens and twenties.
      pathophysiology: Hypothalamic orexin neurons are lost.
      presentation: A young person irresistibly falls asleep in class, mid-conversation or at the wheel despite enough sleep, and wakes refreshed from short naps; knees buckle or the jaw drops on laughing, with vivid visions when dozing off and inability to move on waking.
      criteria: Short sleep latency with two sleep-onset REM periods.
      mimics: [obstructive_sleep_apnea, absence_epilepsy]
      cant_miss_features: [drowsy driving]
      typical_course: Lifelong.
      management: Scheduled naps, modafinil and oxybate.
  restless_legs_syndrome:
    name: Restless legs syndrome
    synonyms: [Willis-Ekbom disease, RLS, restless leg syndrome, restless legs]
    parents: [sleep_disorder]
    icd10: G25.81
    importance: 2
    prevalence: common
    age: [25, 80]
    female_share: 0.65
    course: [weeks, months, years]
    findings:
      nearly_always: [urge to move legs]
      usually: [leg discomfort relieved by movement, worse at night, insomnia, sleep disturbance, periodic limb movements on sleep study]
      often: [daytime sleepiness, fatigue, paresthesia, ferritin low, restlessness, leg pain, leg kicking in sleep, difficulty falling asleep, relieved by massage]
      sometimes: [irritability, poor concentration, involuntary movements, frequent night waking, unrefreshing sleep, muscle cramps, depressed mood, hemoglobin low, fidgeting, response to levodopa, pacing and unable to sit still, worse with alcohol, ferritin below 15, pain in both legs]
      against: [leg weakness, stocking-glove sensory loss]
    risk_factors: {iron_deficiency_anemia: 5, pregnant: 3, chronic_kidney_disease: 4, family restless_legs_syndrome: 4, SSRI: 2, high caffeine intake: 1.5, antihistamine: 1.5, heavy periods: 1.5, dopamine antagonist: 2}
    script:
      epidemiology: Common in women and with iron deficiency.
      pathophysiology: Low brain iron disturbs dopamine signaling.
      presentation: Creeping, crawling, pulling sensations deep in both legs with an irresistible urge to move them, starting in the evening when sitting or lying in bed and relieved by getting up to walk; the partner notices kicking in sleep.
      criteria: An urge to move that is worse at rest and at night and eased by movement.
      mimics: [diabetic_neuropathy, drug_induced_akathisia]
      cant_miss_features: [iron loss]
      typical_course: Chronic.
      management: Replace iron, then a gabapentinoid.
  rem_sleep_behavior_disorder:
    name: REM sleep behavior disorder
    synonyms: [rapid eye movement sleep behavior disorder, RBD, REM behavior disorder, REM sleep behaviour disorder]
    parents: [parasomnia, sleep_disorder]
    icd10: G47.52
    importance: 2
    prevalence: rare
    age: [50, 82]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [dream enactment]
      usually: [REM sleep without atonia, nightmares, sleep disturbance, worse at night]
      often: [screaming during sleep, loss of smell, constipation, injures bed partner, leg kicking in sleep, remembers the dream, periodic limb movements on sleep study]
      sometimes: [daytime sleepiness, bruising, parkinsonism, aggressive behavior, cognitive impairment]
      against: [postictal state, no recall of night episodes]
    risk_factors: {parkinson_disease: 10, antidepressant: 3}
    script:
      epidemiology: Older men.
      pathophysiology: Brainstem synuclein abolishes the paralysis of REM sleep.
      presentation: Late in the night an older man shouts, punches and kicks in his sleep, hitting his wife or falling from bed; he wakes easily, is alert and recounts a vivid dream of being chased or attacked.
      criteria: Dream enactment with REM sleep without atonia.
      mimics: [sleep_terrors, obstructive_sleep_apnea]
      cant_miss_features: [injury]
      typical_course: Most later develop a synucleinopathy.
      management: Bedroom safety and melatonin or clonazepam.
  todd_paralysis:
    name: Todd paralysis
    synonyms: [Todd paresis, postictal paralysis, postictal paresis, Todd's palsy]
    icd10: G83.84
    importance: 3
    prevalence: rare
    age: [3, 85]
    course: [minutes, hours]
    findings:
      nearly_always: [weakness after seizure, seizure]
      usually: [hemiparesis, postictal state, arm weakness, spontaneous resolution, transient neurological deficit]
      often: [confusion, focal seizure, generalized tonic-clonic seizure, drowsiness, leg weakness, facial weakness, tongue biting, rhythmic jerking of one limb]
      sometimes: [aphasia, incontinence during episode, Babinski sign, epileptiform discharges, expressive aphasia, mouth droops to one side, gaze deviation]
      against: [cerebral artery occlusion, intracranial hemorrhage on imaging]
    risk_factors: {epilepsy: 8}
    script:
      epidemiology: Follows about one focal seizure in ten.
      pathophysiology: The seizing cortex is briefly inhibited.
      presentation: After a convulsion that began with jerking of one limb, or on being found drowsy with a bitten tongue, the patient cannot move the arm and leg on that side. Imaging shows no stroke, and strength returns fully within hours to two days.
      criteria: A postictal deficit that resolves.
      mimics: [ischemic_stroke, hemiplegic_migraine]
      cant_miss_features: [stroke with seizure]
      typical_course: Clears within 48 hours.
      management: Exclude stroke and treat the epilepsy.
  nonconvulsive_status_epilepticus:
    name: Nonconvulsive status epilepticus
    synonyms: [NCSE, subclinical status epilepticus]
    parents: [status_epilepticus]
    icd10: G40.901
    importance: 5
    prevalence: rare
    age: [20, 90]
    course: [hours, days]
    findings:
      nearly_always: [altered mental status, epileptiform discharges]
      usually: [confusion, fluctuating cognition, unresponsive during spells]
      often: [staring spells, automatisms, eyelid fluttering, stupor, mutism, seizure, nystagmus, myoclonus, failure to wake after seizure]
      sometimes: [gaze deviation, coma, aphasia, agitation, eyelid twitch, temporal lobe discharges, generalized tonic-clonic seizure, lactate high]
    risk_factors: {epilepsy: 8, critical illness: 4, stroke: 3, missed medication: 3}
    script:
      epidemiology: Underrecognized in hospital.
      pathophysiology: Seizure activity persists without convulsions.
      presentation: An elderly or critically ill patient stays blank, mute or fluctuatingly confused for hours, or fails to wake after a convulsion, with only subtle eyelid twitching, lip smacking or eye deviation. EEG shows continuous seizure activity, and lorazepam clears both.
      criteria: Continuous seizures on EEG.
      mimics: [delirium, herpes_simplex_encephalitis]
      cant_miss_features: [encephalitis]
      typical_course: Persists until treated.
      management: Benzodiazepine and antiseizure drugs.
  frontal_lobe_epilepsy:
    name: Frontal lobe epilepsy
    synonyms: [frontal lobe seizures]
    parents: [focal_epilepsy]
    icd10: G40.109
    importance: 3
    prevalence: rare
    age: [5, 45]
    course: [months, years]
    findings:
      nearly_always: [recurrent seizures]
      usually: [hypermotor spells from sleep, worse at night, episodic course, focal seizure]
      often: [epileptiform discharges, screaming during sleep, dystonia, rapid recovery of consciousness, gaze deviation, many brief spells daily, no recall of night episodes, rhythmic jerking of one limb, unresponsive during spells]
      sometimes: [generalized tonic-clonic seizure, daytime sleepiness, incontinence during episode, automatisms]
      against: [deja vu]
    risk_factors: {head trauma: 2, family epilepsy: 3}
    script:
      epidemiology: The second commonest focal epilepsy.
      pathophysiology: Seizures arise in frontal cortex.
      presentation: Several times a night the patient bursts from sleep with identical half-minute spells of thrashing, pedaling, shouting or a fencing posture with the head turned, and is clear again almost at once. Scalp EEG is often normal, so they are taken for parasomnia.
      criteria: Stereotyped seizures on video EEG.
      mimics: [sleep_terrors, psychogenic_nonepileptic_seizures]
      cant_miss_features: [tumor]
      typical_course: Chronic.
      management: Carbamazepine or surgery.
  complex_febrile_seizure:
    name: Complex febrile seizure
    synonyms: [atypical febrile seizure, complicated febrile convulsion, complex febrile convulsion]
    parents: [febrile_seizure]
    icd10: R56.01
    importance: 3
    prevalence: rare
    age: [6m, 5]
    course: [minutes, hours]
    findings:
      nearly_always: [fever, seizure]
      usually: [postictal state, high fever]
      often: [prolonged seizure, focal seizure, recurrent seizures, rhythmic jerking of one limb, drowsiness, rhinorrhea, generalized tonic-clonic seizure, eyes rolled back]
      sometimes: [weakness after seizure, cough, red tympanic membrane]
      against: [nuchal rigidity, csf_white_blood_cells high, bulging fontanelle]
    risk_factors: {family febrile_seizure: 3, developmental delay: 2}
    script:
      epidemiology: A quarter of febrile seizures.
      pathophysiology: Fever lowers the threshold of the young brain.
      presentation: A toddler with a high fever has a seizure that involves only one side, lasts more than fifteen minutes, or comes again within the same day, sometimes leaving a limb briefly weak. The child then recovers, with no sign of meningitis.
      criteria: Focal, prolonged or repeated within 24 hours.
      mimics: [bacterial_meningitis, dravet_syndrome]
      cant_miss_features: [meningitis]
      typical_course: Slightly raises the risk of epilepsy.
      management: Stop the seizure and seek the source of fever.
  dravet_syndrome:
    name: Dravet syndrome
    synonyms: [severe myoclonic epilepsy of infancy]
    parents: [epilepsy]
    icd10: G40.834
    importance: 4
    prevalence: very_rare
    age: [4m, 4]
    course: [months, years]
    findings:
      nearly_always: [recurrent seizures]
      usually: [SCN1A mutation, prolonged seizure, fever, developmental delay, generalized tonic-clonic seizure]
      often: [focal seizure, myoclonus, ataxia, developmental regression, epileptiform discharges, worse with heat, speech delay]
      sometimes: [flashing light trigger, recent vaccination, eyes rolled back]
      against: [hypsarrhythmia]
    script:
      epidemiology: One in twenty thousand births.
      pathophysiology: SCN1A variants weaken inhibitory neurons.
      presentation: A normal infant has repeated long seizures of one side or the whole body, set off by fever, vaccination or a hot bath. In the second year myoclonic and other seizures appear, development stalls and gait is unsteady; carbamazepine makes it worse.
      criteria: The clinical course with genetic testing.
      mimics: [complex_febrile_seizure, lennox_gastaut_syndrome]
      cant_miss_features: [status epilepticus]
      typical_course: Lifelong and drug resistant.
      management: Valproate and clobazam, avoiding sodium channel blockers.
  periodic_limb_movement_disorder:
    name: Periodic limb movement disorder
    synonyms: [PLMD, nocturnal myoclonus, periodic leg movement disorder]
    parents: [sleep_disorder]
    icd10: G47.61
    importance: 1
    prevalence: rare
    age: [35, 85]
    course: [months, years]
    findings:
      nearly_always: [leg kicking in sleep, periodic limb movements on sleep study]
      usually: [unrefreshing sleep, daytime sleepiness, fatigue]
      often: [frequent night waking, insomnia, no recall of night episodes]
      sometimes: [ferritin low, poor concentration]
      against: [urge to move legs, dream enactment, witnessed apneas in sleep]
    risk_factors: {SSRI: 2, chronic_kidney_disease: 3}
    script:
      epidemiology: Commoner with age.
      pathophysiology: Spinal motor circuits are disinhibited in sleep.
      presentation: The bed partner complains of repeated kicks, the toes, ankles and knees flexing every twenty to forty seconds through the night. The patient is unaware of them and has no urge to move the legs when awake, but wakes tired and is sleepy by day.
      criteria: Over fifteen movements an hour with poor sleep.
      mimics: [restless_legs_syndrome, obstructive_sleep_apnea]
      cant_miss_features: [sleep apnea]
      typical_course: Chronic.
      management: Iron repletion and gabapentinoids.
  idiopathic_hypersomnia:
    name: Idiopathic hypersomnia
    synonyms: [hypersomnolence disorder, primary hypersomnia]
    parents: [sleep_disorder]
    icd10: G47.11
    importance: 2
    prevalence: rare
    age: [15, 40]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [daytime sleepiness]
      usually: [hypersomnia, sleeps long without refreshment, unrefreshing sleep, fatigue]
      often: [poor concentration, declining school or work performance]
      sometimes: [headache, sleep attacks, memory loss, yawning]
      against: [cataplexy, sleep-onset REM periods, high apnea hypopnea index, refreshing naps, too little time in bed]
    script:
      epidemiology: Rare, starting in youth.
      pathophysiology: Unknown.
      presentation: A young adult sleeps ten or more hours a night, sleeps through alarms and wakes groggy and confused, and still takes long naps that do not refresh. There is no cataplexy, snoring or depression; sleep latency is short without early REM.
      criteria: Three months of sleepiness with other causes excluded.
      mimics: [narcolepsy, insufficient_sleep_syndrome]
      cant_miss_features: [drowsy driving]
      typical_course: Chronic.
      management: Modafinil.
  kleine_levin_syndrome:
    name: Kleine-Levin syndrome
    synonyms: [recurrent hypersomnia, sleeping beauty syndrome]
    parents: [sleep_disorder]
    icd10: G47.13
    importance: 2
    prevalence: very_rare
    age: [11, 25]
    female_share: 0.3
    course: [weeks, months, years]
    findings:
      nearly_always: [hypersomnia, episodic course]
      usually: [bouts of sleeping for days, symptom-free between episodes, apathy, confusion, increased appetite, dissociative symptoms]
      often: [hypersexuality, irritability, binge eating, recent infection, loss of control over eating, sleeps long without refreshment]
      sometimes: [hallucinations, carbohydrate craving]
      against: [cataplexy]
    script:
      epidemiology: Very rare, mostly boys.
      pathophysiology: Probably episodic hypothalamic dysfunction.
      presentation: A few times a year a teenage boy sleeps up to twenty hours a day for a week or two. When awake he is dreamlike and irritable, eats ravenously and is sexually disinhibited, and between bouts he is entirely normal.
      criteria: Recurrent hypersomnia with normal intervals.
      mimics: [bipolar_i_disorder, narcolepsy]
      cant_miss_features: [encephalitis]
      typical_course: Fades over a decade.
      management: Support, and lithium if frequent.
