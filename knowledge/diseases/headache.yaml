format: 1
category: neurology
findings:
  headache triggered by sleep loss or food: {is: headache, rate: uncommon, wordings: [headache triggered wine/chocolate/cheese/smells, headache after poor/little sleep, headache skipping meals]}
  headache most days: {is: recurrent headaches, rate: uncommon, wordings: [daily headache, headache almost/nearly daily, headaches 15/16/18/20/22/24/25 days month, =headache every day, headache every-day]}
  frequent painkiller use: {by: medication, rate: uncommon, wordings: [painkillers/analgesics daily, painkillers/ibuprofen/triptan most days, analgesic/triptan overuse, increasing doses painkillers]}
  response to indomethacin: {by: history, rate: very_rare, wordings: [relieved/resolved/abolished indomethacin]}
  headache provoked by neck movement: {is: headache, rate: uncommon, wordings: [headache worse neck/head movement/turning, headache starts neck, neck pain radiating head, turning head brings/triggers headache, starts neck spreads head, pain spreads neck forehead/head]}
  shooting occipital pain: {is: occipital headache, rate: rare, wordings: [shooting/stabbing/electric pain occiput, shooting/stabbing/electric pain base skull, occipital nerve tenderness]}
  stabbing throat pain on swallowing: {is: sore throat, rate: very_rare, wordings: [electric/stabbing/shooting pain throat/tonsil, electric/stabbing/shooting pain base tongue, stabs/jabs/jolts tongue tonsil/throat, stabs/jabs throat swallows]}
  empty sella: {by: brain_mri, rate: rare, wordings: [flattened posterior globe/sclera, optic nerve sheath distension, transverse sinus stenosis]}
  brain sagging: {by: brain_mri, rate: very_rare, wordings: [sagging brainstem, diffuse pachymeningeal enhancement, spinal CSF leak]}
  headache lasting hours to days: {is: [headache], rate: uncommon, wordings: [headache/attacks lasts/lasting 4-72 hours, headache lasts/lasting all/whole day, headache relieved/resolves sleep/sleeping]}
  sensitivity to smells: {by: [symptom], rate: rare, wordings: [osmophobia, sensitive/sensitivity smells/odors/perfume, smells/odors bother/nauseate, smell cooking/food/perfume too much, unable stand/tolerate/bear smells]}
  mild dull headache: {is: [headache], rate: common, wordings: [dull/mild/nagging headache, nonpulsatile/nonthrobbing/non-throbbing/non-pulsating headache, headache able continue working, =head feels heavy]}
  attacks at the same time daily: {by: [symptom], rate: rare, wordings: [headache/attacks/pain same time each/every day/night, headache/attacks like clockwork, same times clockwork]}
  stabbing headache: {is: [headache], rate: uncommon, wordings: [stabbing/piercing/boring headache, ice-pick headache, hot poker eye, stabs/jabs around eye/temple]}
  headache relieved by oxygen: {by: [history], rate: very_rare, wordings: [headache/attack relieved/resolved/aborted oxygen]}
  pain lasting seconds: {by: [symptom], rate: rare, wordings: [pain/jolts/shocks lasts/lasting seconds, split-second pain, brief jabs/jolts pain, =each lasting few seconds, stabs/jabs/zaps lasting seconds, pain/zaps/jolts over moment/instant]}
  trigeminal distribution pain: {is: [facial pain], rate: rare, wordings: [pain V2/V3 distribution, pain maxillary/mandibular division/distribution, shooting/stabbing/lancinating pain cheek/jaw]}
  neurovascular compression on MRI: {by: [brain_mri], rate: very_rare, wordings: [vascular loop trigeminal/nerve, neurovascular conflict/compression, artery compressing trigeminal]}
  enlarged blind spot: {is: [visual field defect], rate: very_rare, wordings: [enlargement blind spot]}
  gradually spreading symptoms: {by: [symptom], rate: rare, wordings: [tingling/numbness spreads/marches/creeps up arm, tingling spreads hand face, spot/zigzags expands/spreads minutes]}
  healed shingles: {by: [history], rate: rare, wordings: [shingles/zoster months/weeks ago, shingles/zoster healed/resolved/cleared, pain persists after rash healed, blisters/rash healed pain remains/persists/continues, scars dermatome/dermatomal, scars band/strip stops midline, =crusted and healed]}
  continuous one-sided headache: {is: unilateral headache, rate: very_rare, wordings: [continuous/unremitting side-locked headache, headache always same side without remission]}
  headache with orgasm: {is: headache onset with exertion or sex, rate: very_rare, wordings: [headache at/before orgasm/climax, coital headache]}
  headache over 72 hours: {is: headache, rate: rare, wordings: [migraine lasting/persisting over/more 72 hours, intractable/unremitting migraine, headache not responding usual triptan]}
families:
  primary_headache: {name: Primary headache disorder, synonyms: [primary headache]}
  trigeminal_autonomic_cephalalgia: {name: Trigeminal autonomic cephalalgia, synonyms: [trigeminal autonomic cephalgia], parents: [primary_headache]}
diseases:
  migraine:
    name: Migraine
    synonyms: [migraine without aura, common migraine, migraine headache, sick headache, episodic migraine]
    wordings: [migraines, migraineur]
    parents: [primary_headache]
    icd10: G43.909
    importance: 2
    prevalence: very_common
    age: [12, 55]
    female_share: 0.73
    course: [hours, days, months, years]
    findings:
      nearly_always: [headache]
      usually: [recurrent headaches, unilateral headache, throbbing headache, severe headache, nausea, photophobia, phonophobia, headache worse with activity, headache relieved by dark room, symptom-free between episodes]
      often: [vomiting, temporal headache, frontal headache, fatigue, worse with stress, headache triggered by sleep loss or food, loss of appetite, headache lasting hours to days, episodic course]
      sometimes: [retro-orbital pain, bilateral headache, aura, blurred vision, dizziness, neck pain, symptoms during periods, allodynia, relieved by NSAIDs, irritability, poor concentration, sensitivity to smells, sleep deprivation, pallor, nasal congestion, yawning, worse with fasting, headache waking from sleep, headache worse with straining, cranial autonomic symptoms, missed meal, symptoms while riding in vehicle, stabbing headache, worse with alcohol]
      against: [fever, papilledema, thunderclap headache, nuchal rigidity]
    risk_factors: {family migraine: 3, shift work: 1.3, triptan: 4, oral contraceptive: 1.3}
    script:
      epidemiology: Affects one in seven people, mostly women of working age.
      pathophysiology: Trigeminovascular activation releases CGRP and sensitizes pain pathways.
      presentation: Repeated attacks of pounding, pulsating, one-sided headache lasting 4 to 72 hours, with nausea and sensitivity to light, noise and smells; the patient lies down in a dark quiet room and sleeps it off. Triggered by periods, stress, wine or missed sleep.
      criteria: Five attacks with typical pain and either nausea or light and sound sensitivity.
      mimics: [tension_type_headache, cluster_headache, subarachnoid_hemorrhage]
      cant_miss_features: [sudden onset, new headache after 50, papilledema]
      typical_course: Recurs for decades and eases with age.
      management: NSAIDs, triptans and antiemetics, with prevention if frequent.
  migraine_with_aura:
    name: Migraine with aura
    synonyms: [classic migraine, classical migraine, ocular migraine, migraine aura, migraine with typical aura, migraine with visual aura]
    parents: [migraine]
    icd10: G43.109
    importance: 2
    prevalence: common
    age: [12, 55]
    female_share: 0.7
    course: [minutes, hours, days, months, years]
    findings:
      nearly_always: [aura, headache]
      usually: [visual aura, visual disturbance, recurrent headaches, unilateral headache, throbbing headache, nausea, photophobia, symptom-free between episodes]
      often: [scotoma, photopsia, phonophobia, vomiting, severe headache, blurred vision, headache relieved by dark room, paresthesia, headache worse with activity, spontaneous resolution, headache lasting hours to days, episodic course, sensitivity to smells]
      sometimes: [hand numbness or tingling, facial numbness, word-finding difficulty, dizziness, worse with stress, temporal headache, fatigue, gradually spreading symptoms, headache triggered by sleep loss or food, transient vision loss, arm numbness, perioral paresthesia, visual field defect, transient neurological deficit, frontal headache, expressive aphasia, yawning, metamorphopsia, worse with fasting]
      against: [fever, papilledema, brain infarct on imaging]
    risk_factors: {family migraine: 3, triptan: 4, sleep deprivation: 2}
    script:
      epidemiology: A quarter to a third of people with migraine have auras.
      pathophysiology: A wave of cortical spreading depression precedes the pain.
      presentation: Shimmering zigzag lines, flashing lights or an enlarging blind spot spread across both eyes over twenty minutes, sometimes with tingling creeping up an arm to the face, then clear and give way to a throbbing one-sided headache with nausea.
      criteria: Two attacks of gradually spreading reversible symptoms lasting 5 to 60 minutes.
      mimics: [transient_ischemic_attack, focal_epilepsy, retinal_detachment]
      cant_miss_features: [aura beyond an hour, weakness]
      typical_course: Recurrent and self-limited.
      management: Treat as migraine, and avoid estrogen and smoking.
  vestibular_migraine:
    name: Vestibular migraine
    synonyms: [migrainous vertigo, migraine-associated vertigo]
    parents: [migraine]
    icd10: G43.809
    importance: 2
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.8
    course: [hours, days, months, years]
    findings:
      nearly_always: [dizziness]
      usually: [episodic vertigo, vertigo, headache, nausea, photophobia, recurrent headaches, symptom-free between episodes]
      often: [vertigo lasting hours, phonophobia, unsteadiness, vomiting, throbbing headache, unilateral headache, worse with stress, episodic course, symptoms while riding in vehicle, dizziness with busy visual scenes, headache lasting hours to days]
      sometimes: [visual aura, positional vertigo, tinnitus, ear fullness, nystagmus, fatigue, blurred vision, poor concentration, headache triggered by sleep loss or food, headache relieved by dark room, lightheadedness, vertigo on rolling over in bed, sensitivity to smells, horizontal nystagmus, vertical nystagmus]
      against: [hearing loss, focal neurological deficit]
    risk_factors: {migraine: 8, family migraine: 2}
    script:
      epidemiology: The commonest cause of spontaneous recurrent vertigo.
      pathophysiology: Migraine involves central vestibular pathways.
      presentation: Someone with migraines and motion sickness has repeated spells of spinning or rocking lasting minutes to three days, worse with head motion and busy visual scenes, with light and sound sensitivity or headache and normal hearing.
      criteria: Five vestibular episodes, half with migraine features.
      mimics: [meniere_disease, vertebrobasilar_insufficiency]
      cant_miss_features: [new ataxia, sudden deafness]
      typical_course: Relapsing.
      management: Trigger control and migraine prevention.
  hemiplegic_migraine:
    name: Hemiplegic migraine
    synonyms: [familial hemiplegic migraine]
    parents: [migraine_with_aura]
    icd10: G43.409
    importance: 3
    prevalence: rare
    age: [8, 40]
    female_share: 0.7
    course: [hours, days, years]
    findings:
      nearly_always: [headache, muscle weakness]
      usually: [hemiparesis, aura, visual aura, paresthesia, transient neurological deficit, unilateral headache, throbbing headache, nausea, recurrent headaches, photophobia, episodic course]
      often: [aphasia, dysarthria, vomiting, similar illness in family, facial weakness, hemisensory loss, arm weakness, spontaneous resolution, gradually spreading symptoms, severe headache, headache lasting hours to days, visual disturbance]
      sometimes: [confusion, ataxia, phonophobia, drowsiness, leg weakness, expressive aphasia, headache triggered by sleep loss or food, mouth droops to one side, photopsia]
      against: [brain infarct on imaging]
    risk_factors: {family migraine: 4}
    script:
      epidemiology: Rare, begins in youth and is often dominant.
      pathophysiology: Ion channel variants such as CACNA1A ease spreading depression.
      presentation: A young person develops zigzags, then tingling and weakness that march over one side of the body in half an hour, with muddled speech and a pounding headache; it resolves completely, scans are normal and a parent has the same attacks.
      criteria: Two attacks of reversible motor aura.
      mimics: [ischemic_stroke, transient_ischemic_attack, focal_epilepsy]
      cant_miss_features: [first episode, persistent deficit]
      typical_course: Attacks wane with age.
      management: Exclude stroke, and prevent with verapamil or lamotrigine.
  tension_type_headache:
    name: Tension-type headache
    synonyms: [tension headache, stress headache, muscle contraction headache, tension type headache, TTH, psychogenic headache, episodic tension-type headache, chronic tension-type headache]
    parents: [primary_headache]
    icd10: G44.209
    importance: 1
    prevalence: very_common
    age: [14, 65]
    female_share: 0.6
    course: [hours, days, weeks, months, years]
    findings:
      nearly_always: [headache]
      usually: [bilateral headache, band-like headache, recurrent headaches, worse with stress, psychosocial stress, gradual onset, mild dull headache]
      often: [frontal headache, pericranial muscle tenderness, neck pain, worse at end of day, occipital headache, temporal headache, relieved by NSAIDs, muscle tension, fatigue, episodic course, headache triggered by sleep loss or food, headache lasting hours to days]
      sometimes: [insomnia, poor concentration, headache most days, scalp tenderness, anxiety, neck stiffness, shoulder pain, sleep deprivation, eye strain, irritability, teeth grinding, constant symptoms, relieved by rest, phonophobia, missed meal, headache over 72 hours, recent life stressor, relieved by massage, taut muscle band]
      against: [vomiting, aura, fever, headache worse with activity, throbbing headache, papilledema]
    risk_factors: {screen use: 1.5, anxiety_disorder: 1.5, depressive_disorder: 1.5}
    script:
      epidemiology: The commonest headache.
      pathophysiology: Pericranial myofascial tenderness with central sensitization.
      presentation: Dull, pressing, mild to moderate ache on both sides, like a tight band or vise around the forehead, temples and neck, building through a stressful day at the desk; no nausea or light sensitivity, and the patient carries on working.
      criteria: Bilateral nonpulsating pain without nausea or aggravation by activity.
      mimics: [migraine, medication_overuse_headache, cervicogenic_headache]
      cant_miss_features: [progressive headache, new onset after 50]
      typical_course: Episodic and sometimes chronic.
      management: Simple analgesics sparingly, stress management and amitriptyline if chronic.
  cluster_headache:
    name: Cluster headache
    synonyms: [Horton headache, migrainous neuralgia, histamine headache, Horton syndrome, suicide headache, episodic cluster headache, cluster headache syndrome]
    parents: [trigeminal_autonomic_cephalalgia]
    icd10: G44.009
    importance: 3
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.25
    course: [hours, days, weeks, years]
    findings:
      nearly_always: [headache, unilateral headache, severe headache]
      usually: [retro-orbital pain, cranial autonomic symptoms, watery eyes, headaches in clusters, recurrent headaches, restlessness, eye pain, headache waking from sleep, symptom-free between episodes, severe eye pain]
      often: [rhinorrhea, unilateral red eye, ptosis, miosis, temporal headache, worse with alcohol, worse at night, agitation, sudden onset, headache most days, attacks at the same time daily, stabbing headache, episodic course, nasal congestion, anisocoria, seasonal pattern, pacing and unable to sit still, attacks peak within minutes, clear rhinorrhea, unilateral nasal discharge, unilateral nasal obstruction]
      sometimes: [Horner sign, eyelid swelling, sweating, photophobia, nausea, facial pain, headache relieved by oxygen, flushing, frontal headache, upper tooth pain]
      against: [bilateral headache, raised intraocular pressure, fever]
    risk_factors: {smoking: 2.5}
    script:
      epidemiology: Mostly men who smoke, aged 20 to 50.
      pathophysiology: The hypothalamus activates the trigeminal autonomic reflex.
      presentation: Excruciating stabbing or boring pain behind one eye for 15 minutes to 3 hours, at the same time each night for weeks; that eye tears, reddens and droops, the nostril runs or blocks, and the patient paces the room.
      criteria: Five unilateral orbital attacks with autonomic signs or restlessness.
      mimics: [migraine, paroxysmal_hemicrania, trigeminal_neuralgia, acute_angle_closure_glaucoma]
      cant_miss_features: [suicidal thoughts, persistent Horner syndrome]
      typical_course: Bouts of weeks with remissions of months.
      management: High-flow oxygen or injected sumatriptan, and verapamil.
  paroxysmal_hemicrania:
    name: Paroxysmal hemicrania
    synonyms: [chronic paroxysmal hemicrania]
    parents: [trigeminal_autonomic_cephalalgia]
    icd10: G44.039
    importance: 2
    prevalence: rare
    age: [20, 60]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [headache, unilateral headache, relieved by NSAIDs]
      usually: [response to indomethacin, cranial autonomic symptoms, retro-orbital pain, severe headache, watery eyes, recurrent headaches, headache most days]
      often: [temporal headache, rhinorrhea, nasal congestion, unilateral red eye, restlessness, ptosis, stabbing headache, eye pain, episodic course, symptom-free between episodes, severe eye pain, attacks peak within minutes, unilateral nasal discharge, many brief spells daily]
      sometimes: [eyelid swelling, miosis, photophobia, headache provoked by neck movement, unilateral nasal obstruction, Horner sign]
      against: [bilateral headache]
    script:
      epidemiology: A rare headache of adults.
      pathophysiology: Trigeminal autonomic activation.
      presentation: Severe stabbing pain around one eye and temple lasting only 2 to 30 minutes but coming five to thirty times a day, with a red tearing eye and blocked nostril, and abolished completely by indomethacin.
      criteria: Twenty brief attacks with an absolute indomethacin response.
      mimics: [cluster_headache, trigeminal_neuralgia]
      cant_miss_features: [pituitary lesion]
      typical_course: Often chronic.
      management: Indomethacin.
  medication_overuse_headache:
    name: Medication overuse headache
    synonyms: [rebound headache, analgesic rebound headache, analgesic overuse headache, drug-induced headache, painkiller headache, medication misuse headache]
    icd10: G44.40
    importance: 2
    prevalence: common
    age: [25, 60]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [headache]
      usually: [frequent painkiller use, headache most days, recurrent headaches, bilateral headache]
      often: [morning headache, progressive headache, nausea, band-like headache, insomnia, irritability, poor concentration, fatigue, mild dull headache, constant symptoms, headache over 72 hours]
      sometimes: [anxiety, neck pain, photophobia, depressed mood, throbbing headache, frontal headache, restlessness, memory loss, headache waking from sleep, phonophobia]
      against: [papilledema, fever]
    risk_factors: {migraine: 5, tension_type_headache: 3, triptan: 6, opioid: 3, NSAID: 3, acetaminophen: 3, high caffeine intake: 2}
    script:
      epidemiology: Affects one in a hundred adults, usually with prior migraine.
      pathophysiology: Frequent acute treatment sensitizes pain pathways.
      presentation: Occasional headaches have turned into a dull daily headache present on waking, in someone taking over-the-counter painkillers, caffeine combinations, codeine or triptans most days; each dose helps briefly and the pain returns as it wears off.
      criteria: Headache on 15 days a month with over three months of overuse.
      mimics: [migraine, tension_type_headache, idiopathic_intracranial_hypertension]
      cant_miss_features: [papilledema]
      typical_course: Worsens briefly and then improves after withdrawal.
      management: Withdraw the drug and start prevention.
  cervicogenic_headache:
    name: Cervicogenic headache
    synonyms: [cervical headache]
    icd10: G44.86
    importance: 1
    prevalence: uncommon
    age: [30, 70]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [headache]
      usually: [neck pain, occipital headache, unilateral headache, headache provoked by neck movement, limited neck motion, neck stiffness]
      often: [paraspinal tenderness, recurrent headaches, shoulder pain, frontal headache, pericranial muscle tenderness, mild dull headache, gradual onset, headache most days, neck pain with movement]
      sometimes: [dizziness, disc degeneration, nausea, arm pain, osteophytes, retro-orbital pain, temporal headache, relieved by NSAIDs, shooting occipital pain, headache lasting hours to days]
      against: [fever, aura]
    risk_factors: {neck trauma: 4, screen use: 1.5, motor vehicle collision: 3}
    script:
      epidemiology: Follows whiplash or neck arthritis.
      pathophysiology: Upper cervical joints refer pain through the trigeminocervical complex.
      presentation: A steady ache always on the same side starts in the neck and spreads over the back of the head to the forehead, provoked by turning the head, awkward posture or pressure on the upper neck, which is stiff.
      criteria: Headache that follows a neck disorder and is abolished by its blockade.
      mimics: [tension_type_headache, occipital_neuralgia, cervical_artery_dissection]
      cant_miss_features: [neurological signs]
      typical_course: Chronic and fluctuating.
      management: Physical therapy and nerve blocks.
  occipital_neuralgia:
    name: Occipital neuralgia
    synonyms: [Arnold neuralgia, C2 neuralgia, greater occipital neuralgia]
    icd10: M54.81
    importance: 1
    prevalence: rare
    age: [30, 70]
    female_share: 0.65
    course: [days, weeks, months]
    findings:
      nearly_always: [headache]
      usually: [shooting occipital pain, occipital headache, unilateral headache, scalp tenderness, neck pain]
      often: [headache provoked by neck movement, episodic course, allodynia, severe headache, neuropathic pain, pain lasting seconds, stabbing headache, pain behind the ear]
      sometimes: [retro-orbital pain, paresthesia, limited neck motion, Tinel sign, paraspinal tenderness, neck stiffness, neck pain with movement]
      against: [fever]
    risk_factors: {neck trauma: 3}
    script:
      epidemiology: An uncommon neuralgia of middle age.
      pathophysiology: The greater or lesser occipital nerve is irritated.
      presentation: Jabs of shooting, electric pain run from the base of the skull up over one side of the scalp for seconds to minutes; brushing the hair or lying on a pillow hurts, and pressing the nerve reproduces it.
      criteria: Typical paroxysms relieved by nerve block.
      mimics: [cervicogenic_headache, migraine]
      cant_miss_features: [neurological signs]
      typical_course: Relapsing.
      management: Nerve block and neuropathic analgesics.
  trigeminal_neuralgia:
    name: Trigeminal neuralgia
    synonyms: [tic douloureux, Fothergill disease, trifacial neuralgia]
    parents: [cranial_neuropathy]
    icd10: G50.0
    importance: 3
    prevalence: uncommon
    age: [40, 85]
    female_share: 0.63
    course: [days, weeks, months, years]
    findings:
      nearly_always: [facial pain]
      usually: [electric shock facial pain, facial pain triggered by touch, episodic course, severe pain, symptom-free between episodes, pain lasting seconds, trigeminal distribution pain]
      often: [jaw pain, sudden onset, worse with cold, neuropathic pain, relapsing course, neurovascular compression on MRI, pain on chewing, many brief spells daily]
      sometimes: [toothache, weight loss, fear of eating, anxiety, headache, allodynia, depressed mood, ear pain, stabbing headache, upper tooth pain]
      against: [fever, facial weakness, facial swelling, facial numbness, tooth tender to percussion]
    risk_factors: {multiple_sclerosis: 12, carbamazepine: 4}
    script:
      epidemiology: Mostly women over 50, and younger people with multiple sclerosis.
      pathophysiology: A vascular loop demyelinates the trigeminal root.
      presentation: Sudden stabbing, electric shock-like jolts in one cheek or jaw last seconds and recur many times a day, set off by chewing, talking, brushing teeth, shaving, light touch or a cold breeze; the examination is normal.
      criteria: Brief triggered paroxysms in a trigeminal division.
      mimics: [cluster_headache, postherpetic_neuralgia, glossopharyngeal_neuralgia]
      cant_miss_features: [sensory loss, young age]
      typical_course: Bouts with shortening remissions.
      management: Carbamazepine, then microvascular decompression.
  glossopharyngeal_neuralgia:
    name: Glossopharyngeal neuralgia
    synonyms: [vagoglossopharyngeal neuralgia]
    parents: [cranial_neuropathy]
    icd10: G52.1
    importance: 2
    prevalence: very_rare
    age: [40, 80]
    course: [weeks, months]
    findings:
      usually: [stabbing throat pain on swallowing, odynophagia, ear pain, unilateral sore throat, episodic course, severe pain, symptom-free between episodes, pain lasting seconds]
      often: [jaw pain, weight loss, neurovascular compression on MRI, sudden onset, neuropathic pain]
      sometimes: [syncope, bradycardia, cough, pain on chewing, fear of eating, neck pain, presyncope, pain set off by touching ear or tonsil]
      against: [fever, pharyngeal erythema]
    script:
      epidemiology: Very rare, in older adults.
      pathophysiology: A vessel compresses the ninth nerve.
      presentation: Seconds of lancinating electric pain in one tonsil, the back of the tongue and deep in the ear, set off by swallowing, coughing, yawning or talking, occasionally with fainting; the throat looks normal.
      criteria: Triggered paroxysms in the glossopharyngeal territory.
      mimics: [trigeminal_neuralgia]
      cant_miss_features: [syncope, throat mass]
      typical_course: Relapsing.
      management: Carbamazepine or decompression.
  idiopathic_intracranial_hypertension:
    name: Idiopathic intracranial hypertension
    synonyms: [pseudotumor cerebri, benign intracranial hypertension, IIH]
    icd10: G93.2
    importance: 4
    prevalence: uncommon
    age: [14, 45]
    female_share: 0.9
    course: [weeks, months]
    findings:
      nearly_always: [headache, papilledema, csf_opening_pressure high]
      usually: [obesity, transient vision loss, blurred vision, headache most days, raised intracranial pressure]
      often: [pulsatile tinnitus, nausea, diplopia, headache worse lying down, morning headache, headache worse with straining, weight gain, empty sella, peripheral vision loss, bilateral headache, throbbing headache, progressive headache, enlarged blind spot, tinnitus, headache over 72 hours, dilated retinal veins]
      sometimes: [sixth nerve palsy, vomiting, retro-orbital pain, neck pain, photophobia, scotoma, horizontal diplopia, dizziness, photopsia, headache waking from sleep, back pain, frontal headache, tonsillar descent, diplopia resolves covering one eye, optic disc pallor, severe obesity]
      against: [brain mass, ventriculomegaly, venous sinus filling defect, csf_white_blood_cells high]
    risk_factors: {tetracycline: 8, retinoid: 10, polycystic_ovary_syndrome: 2, oral contraceptive: 1.5, high vitamin A intake: 8, acne_vulgaris: 1.5}
    script:
      epidemiology: Obese women of childbearing age, and users of tetracyclines or vitamin A.
      pathophysiology: CSF pressure rises without a mass or obstruction.
      presentation: An overweight young woman, perhaps on acne medication, has daily headaches worse lying down, seconds of graying vision on bending, whooshing in the ears and double vision; both discs are swollen, blind spots enlarged and imaging is normal.
      criteria: Papilledema and opening pressure over 25 cm with normal imaging and CSF.
      mimics: [cerebral_venous_thrombosis, migraine, meningioma]
      cant_miss_features: [visual field loss]
      typical_course: May blind if untreated.
      management: Weight loss and acetazolamide, with surgery for failing sight.
  post_dural_puncture_headache:
    name: Post-dural puncture headache
    synonyms: [spinal headache, post-lumbar puncture headache, postdural puncture headache, PDPH, epidural headache]
    icd10: G97.1
    importance: 2
    prevalence: uncommon
    age: [16, 55]
    female_share: 0.7
    course: [hours, days]
    needs: [spinal puncture, postpartum, spinal surgery]
    findings:
      nearly_always: [headache, orthostatic headache]
      usually: [spinal puncture, bilateral headache, nausea, symptoms relieved by lying down]
      often: [occipital headache, frontal headache, neck stiffness, severe headache, photophobia, dizziness, neck pain, throbbing headache]
      sometimes: [tinnitus, vomiting, diplopia, hearing loss, low back pain, csf_opening_pressure low, brain sagging, blurred vision, headache worse with straining, phonophobia]
      against: [fever, seizure, severe hypertension]
    risk_factors: {postpartum: 4}
    script:
      epidemiology: Follows epidural or spinal anesthesia and lumbar puncture.
      pathophysiology: CSF leaks through the dural hole.
      presentation: A day or two after an epidural or spinal tap, a severe frontal and occipital headache comes on within minutes of sitting or standing and disappears on lying flat, with nausea, neck ache and muffled hearing.
      criteria: Postural headache within five days of puncture.
      mimics: [bacterial_meningitis, cerebral_venous_thrombosis, preeclampsia]
      cant_miss_features: [fever, loss of postural pattern]
      typical_course: Resolves within two weeks.
      management: Analgesia, caffeine and epidural blood patch.
  spontaneous_intracranial_hypotension:
    name: Spontaneous intracranial hypotension
    synonyms: [spontaneous spinal CSF leak, low pressure headache, intracranial hypotension]
    icd10: G96.811
    importance: 3
    prevalence: rare
    age: [25, 60]
    female_share: 0.65
    course: [days, weeks, months]
    findings:
      nearly_always: [headache]
      usually: [orthostatic headache, brain sagging, meningeal enhancement, csf_opening_pressure low, headache most days, symptoms relieved by lying down]
      often: [occipital headache, neck pain, nausea, tinnitus, dizziness, worse at end of day, neck stiffness, headache worse with straining, bilateral headache, headache over 72 hours]
      sometimes: [diplopia, hearing loss, photophobia, crescentic extra-axial collection, joint hypermobility, vomiting, tonsillar descent, ear fullness, thunderclap headache, phonophobia]
      against: [spinal puncture, fever, papilledema]
    risk_factors: {marfan_syndrome: 8}
    script:
      epidemiology: Middle-aged adults, some with connective tissue disease.
      pathophysiology: A spinal dural tear or venous fistula drains CSF.
      presentation: A new daily headache at the back of the head appears when upright and is relieved by lying down, with neck pain and ringing ears and no preceding puncture; MRI shows smooth dural enhancement and a sagging brain.
      criteria: Low pressure or imaging evidence of a leak.
      mimics: [post_dural_puncture_headache, chiari_malformation]
      cant_miss_features: [subdural hematoma]
      typical_course: Persists until sealed.
      management: Epidural blood patch or repair.
  postherpetic_neuralgia:
    name: Postherpetic neuralgia
    synonyms: [post-shingles pain, post-herpetic neuralgia, PHN, postzoster neuralgia]
    icd10: B02.29
    importance: 2
    prevalence: uncommon
    age: [55, 90]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [neuropathic pain]
      usually: [herpes_zoster, allodynia, constant symptoms, healed shingles, rash stopping at midline]
      often: [dermatomal sensory loss, skin scarring, insomnia, itching, paresthesia, skin tenderness, chest pain, dermatomal rash, severe pain]
      sometimes: [facial pain, hyperpigmentation, thoracic back pain, depressed mood, flank pain, fatigue, worse at night, hypopigmentation, numbness, abdominal pain, band-like trunk sensation, stabbing headache, pain lasting seconds, trigeminal distribution pain, pain along a rib]
      rarely: [vesicles, crusting]
      against: [fever]
    risk_factors: {immunocompromised: 2, diabetes_mellitus: 1.5}
    script:
      epidemiology: Follows one in six cases of shingles in older people.
      pathophysiology: Zoster damages sensory neurons.
      presentation: Months after a shingles rash has healed, burning, stabbing pain persists in the same band on one side of the chest or forehead; even clothing brushing the pale scarred skin is unbearable.
      criteria: Dermatomal pain over 90 days after zoster.
      mimics: [herpes_zoster, trigeminal_neuralgia]
      cant_miss_features: [depression]
      typical_course: Fades over months to years.
      management: Gabapentinoids, tricyclics and topical lidocaine.
  chronic_migraine:
    name: Chronic migraine
    synonyms: [transformed migraine]
    parents: [migraine]
    icd10: G43.709
    importance: 2
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [headache most days]
      usually: [throbbing headache, photophobia, phonophobia, nausea, recurrent headaches, headache worse with activity]
      often: [unilateral headache, bilateral headache, frequent painkiller use, neck pain, insomnia, fatigue, headache relieved by dark room, headache triggered by sleep loss or food, headache lasting hours to days, sensitivity to smells, headache over 72 hours]
      sometimes: [depressed mood, anxiety, vomiting, allodynia]
      against: [papilledema, fever]
    risk_factors: {migraine: 10, obesity: 1.5}
    script:
      epidemiology: About one in a hundred adults.
      pathophysiology: Pain pathways become sensitized.
      presentation: A woman whose occasional migraines have grown steadily more frequent now has headache on fifteen or more days a month, on many of them throbbing with nausea and sensitivity to light and noise, and is missing work. The examination is normal.
      criteria: Fifteen headache days a month, eight migrainous, for three months.
      mimics: [medication_overuse_headache, idiopathic_intracranial_hypertension]
      cant_miss_features: [papilledema]
      typical_course: Fluctuates for years.
      management: Topiramate, botulinum toxin or CGRP blockade.
  status_migrainosus:
    name: Status migrainosus
    parents: [migraine]
    icd10: G43.901
    importance: 2
    prevalence: rare
    age: [18, 55]
    female_share: 0.8
    course: [days]
    findings:
      nearly_always: [headache over 72 hours]
      usually: [severe headache, throbbing headache, nausea, vomiting, photophobia, phonophobia, recurrent headaches]
      often: [unilateral headache, dehydration, headache worse with activity, insomnia, frequent painkiller use, persistent vomiting]
      against: [fever, thunderclap headache, papilledema]
    risk_factors: {migraine: 20, triptan: 4}
    script:
      epidemiology: A small share of migraineurs.
      pathophysiology: An attack fails to end.
      presentation: A known migraineur has had her typical throbbing headache without a break for more than three days despite triptans and painkillers, with persistent vomiting, light sensitivity and dehydration, and comes to the emergency department with a normal neurological examination.
      criteria: Debilitating migraine beyond 72 hours.
      mimics: [cerebral_venous_thrombosis, viral_meningitis]
      cant_miss_features: [a secondary headache]
      typical_course: Breaks with treatment.
      management: Fluids, antiemetics, ketorolac and dihydroergotamine.
  menstrual_migraine:
    name: Menstrual migraine
    synonyms: [catamenial migraine, menstrually related migraine]
    parents: [migraine]
    icd10: G43.829
    importance: 2
    prevalence: uncommon
    age: [15, 50]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [headache, recurrent headaches]
      usually: [symptoms during periods, symptoms before periods, throbbing headache, unilateral headache, nausea, photophobia, headache lasting hours to days]
      often: [phonophobia, vomiting, severe headache, headache relieved by dark room, symptom-free between episodes, sensitivity to smells]
      sometimes: [headache triggered by sleep loss or food]
      against: [postmenopausal, fever]
    risk_factors: {family migraine: 2, oral contraceptive: 1.5}
    script:
      epidemiology: Common among women with migraine.
      pathophysiology: Falling estrogen triggers attacks.
      presentation: Every month, from two days before to three days after her period starts or in the pill-free week, a woman has a long, severe, one-sided throbbing headache with nausea and light sensitivity, usually without aura, and is well between periods.
      criteria: Perimenstrual attacks in two of three cycles.
      mimics: [premenstrual_syndrome, tension_type_headache]
      cant_miss_features: [aura with estrogen use]
      typical_course: Eases after menopause.
      management: Triptans or NSAIDs around menses.
  migraine_with_brainstem_aura:
    name: Migraine with brainstem aura
    synonyms: [basilar migraine, basilar-type migraine, basilar artery migraine, Bickerstaff migraine]
    parents: [migraine_with_aura]
    icd10: G43.109
    importance: 2
    prevalence: rare
    age: [10, 40]
    female_share: 0.75
    course: [minutes, hours, months]
    findings:
      nearly_always: [headache, episodic course]
      usually: [vertigo, dysarthria, occipital headache, visual aura, throbbing headache, nausea, symptom-free between episodes]
      often: [diplopia, tinnitus, ataxia, vomiting, paresthesia, photophobia, gradually spreading symptoms, episodic vertigo, headache lasting hours to days]
      sometimes: [confusion, syncope, photopsia]
      against: [hemiparesis, brain infarct on imaging]
    risk_factors: {family migraine: 3}
    script:
      epidemiology: Mostly adolescents.
      pathophysiology: Aura involves brainstem functions.
      presentation: An adolescent girl has repeated spells of vertigo, slurred speech, ringing ears, double vision, unsteadiness and tingling on both sides lasting under an hour, without weakness, followed by a pounding headache at the back of the head and vomiting.
      criteria: Two reversible brainstem symptoms without weakness.
      mimics: [vestibular_migraine, vertebrobasilar_insufficiency]
      cant_miss_features: [posterior circulation stroke]
      typical_course: Becomes ordinary migraine.
      management: NSAIDs, antiemetics and prevention.
  hemicrania_continua:
    name: Hemicrania continua
    parents: [trigeminal_autonomic_cephalalgia]
    icd10: G44.51
    importance: 2
    prevalence: very_rare
    age: [25, 60]
    female_share: 0.67
    course: [months, years]
    findings:
      nearly_always: [unilateral headache, response to indomethacin]
      usually: [continuous one-sided headache, cranial autonomic symptoms, headache most days, watery eyes]
      often: [retro-orbital pain, nasal congestion, restlessness, temporal headache, unilateral red eye, stabbing headache, headache over 72 hours, relieved by NSAIDs]
      sometimes: [ptosis, photophobia, nausea]
      against: [bilateral headache, symptom-free between episodes]
    script:
      epidemiology: Rare, more often in women.
      pathophysiology: The trigeminal autonomic reflex stays active.
      presentation: For months a moderate ache has never left one side of the head, and it flares into severe pain with a red watering eye, blocked nostril and drooping lid on that side. Ordinary painkillers and triptans fail, but indomethacin abolishes it.
      criteria: Three months of continuous unilateral pain abolished by indomethacin.
      mimics: [paroxysmal_hemicrania, chronic_migraine]
      cant_miss_features: [a structural lesion]
      typical_course: Chronic.
      management: Indomethacin.
  sunct_syndrome:
    name: SUNCT syndrome
    synonyms: [short-lasting unilateral neuralgiform headache with conjunctival injection and tearing]
    parents: [trigeminal_autonomic_cephalalgia]
    icd10: G44.059
    importance: 2
    prevalence: very_rare
    age: [35, 70]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      nearly_always: [unilateral headache, cranial autonomic symptoms]
      usually: [pain lasting seconds, stabbing headache, retro-orbital pain, watery eyes, unilateral red eye, many brief spells daily, severe headache]
      often: [facial pain triggered by touch, rhinorrhea, temporal headache, trigeminal distribution pain, severe eye pain]
      sometimes: [neurovascular compression on MRI, unilateral nasal discharge]
      against: [response to indomethacin, headache relieved by oxygen]
    script:
      epidemiology: Very rare.
      pathophysiology: Trigeminal and hypothalamic circuits fire in bursts.
      presentation: Dozens to hundreds of times a day, stabs of burning pain strike around one eye for seconds to a few minutes, each with dramatic redness and tearing of that eye. Touch can set them off with no refractory period, and indomethacin and oxygen fail.
      criteria: Brief attacks with injection and tearing.
      mimics: [trigeminal_neuralgia, paroxysmal_hemicrania]
      cant_miss_features: [pituitary or posterior fossa lesion]
      typical_course: Episodic or chronic.
      management: Lamotrigine.
  primary_sex_headache:
    name: Primary headache associated with sexual activity
    synonyms: [coital headache, orgasmic headache, coital cephalalgia, postcoital headache]
    parents: [primary_headache]
    icd10: G44.82
    importance: 2
    prevalence: rare
    age: [22, 55]
    female_share: 0.25
    course: [minutes, hours, weeks]
    findings:
      nearly_always: [headache, headache onset with exertion or sex]
      usually: [headache with orgasm, severe headache, bilateral headache, occipital headache, recurrent headaches, spontaneous resolution, onset during intercourse]
      often: [thunderclap headache, throbbing headache, symptom-free between episodes]
      sometimes: [nausea]
      against: [subarachnoid blood, nuchal rigidity, segmental cerebral vasoconstriction, altered mental status]
    risk_factors: {migraine: 2}
    script:
      epidemiology: Mostly men.
      pathophysiology: Uncertain, with a surge of blood pressure.
      presentation: A man has had several bouts of explosive pain at the back of the head at the moment of orgasm, or a dull ache that builds with excitement, fading over an hour or two. There is no neck stiffness, and brain and vessel imaging is normal.
      criteria: Recurrent attacks with secondary causes excluded.
      mimics: [subarachnoid_hemorrhage, reversible_cerebral_vasoconstriction_syndrome]
      cant_miss_features: [subarachnoid hemorrhage]
      typical_course: Usually remits.
      management: Image first, then indomethacin or propranolol.
  primary_exercise_headache:
    name: Primary exercise headache
    synonyms: [primary exertional headache, benign exertional headache]
    parents: [primary_headache]
    icd10: G44.84
    importance: 2
    prevalence: rare
    age: [14, 48]
    female_share: 0.4
    course: [hours, weeks, months]
    findings:
      nearly_always: [headache, headache onset with exertion or sex]
      usually: [throbbing headache, bilateral headache, strenuous exercise, recurrent headaches, relieved by rest, symptom-free between episodes]
      often: [occipital headache, spontaneous resolution]
      sometimes: [nausea, response to indomethacin, heavy lifting]
      against: [subarachnoid blood, nuchal rigidity, papilledema]
    risk_factors: {athlete: 3, migraine: 2, heat exposure: 2}
    script:
      epidemiology: Young active people.
      pathophysiology: Probably distension of cranial vessels.
      presentation: A fit young person repeatedly gets a pounding headache on both sides during or just after running, rowing or lifting weights, especially in heat or at altitude. It settles with rest within hours, never occurs otherwise, and examination and imaging are normal.
      criteria: Headache only with exercise and no other cause.
      mimics: [migraine, subarachnoid_hemorrhage]
      cant_miss_features: [hemorrhage, dissection]
      typical_course: Self-limited.
      management: Gradual warm-up and indomethacin.
