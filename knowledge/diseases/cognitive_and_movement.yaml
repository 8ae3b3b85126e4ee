format: 1
category: neurology
findings:
  repeats questions: {is: memory loss, rate: uncommon, wordings: [asks/asking same question, repetitive questioning, asks same things, tells same story/stories, asks over-and-over, kept/keeps asking same/what/where/how, repeatedly/continually asks where/how/why/what, =every few minutes asks, =asks every few minutes, =repeats herself/himself/stories, repeats same stories]}
  misplaces things: {is: memory loss, rate: uncommon, wordings: [misplacing/loses/losing keys/items/belongings, forgets appointments/names, leaves/left stove on, keys/wallet/purse fridge/refrigerator/freezer, puts things odd/strange places]}
  independent in daily activities: {by: history, rate: uncommon, wordings: [independent activities daily living, manages own finances, functions independently, handles/manages finances/bills without help, still drives/shops/cooks, lives manages independently]}
  amyloid plaques and tangles: {by: tissue_biopsy, rate: rare, wordings: [neurofibrillary tangles, neuritic/senile plaques, positive amyloid PET, temporoparietal hypometabolism/atrophy]}
  Lewy bodies: {by: tissue_biopsy, rate: very_rare, wordings: [alpha-synuclein inclusions, eosinophilic cytoplasmic inclusions neurons, low dopamine transporter uptake]}
  antipsychotic sensitivity: {by: history, rate: very_rare, wordings: [neuroleptic sensitivity, rigidity/worsened after haloperidol/risperidone]}
  periodic sharp wave complexes: {by: eeg, rate: very_rare, wordings: [periodic sharp waves, periodic biphasic/triphasic complexes, EEG triphasic complexes second]}
  prion markers: {by: lumbar_puncture, rate: very_rare, wordings: [RT-QuIC, cortical ribboning, spongiform change/vacuolation, =14-3-3, ribbon-like cortex/cortical]}
  mammillary body lesions: {by: brain_mri, rate: very_rare, wordings: [mammillary/mamillary atrophy/enhancement/hemorrhage/hyperintensity, periaqueductal hyperintensity, signal/hyperintensity around aqueduct, signal/hyperintensity bilateral medial thalami, mammillary damage/atrophy]}
  reduced arm swing: {is: parkinsonism, rate: rare, wordings: [low/diminished/absent arm swing]}
  response to levodopa: {by: history, rate: rare, wordings: [improved/improvement/responds levodopa]}
  poor levodopa response: {by: history, rate: very_rare, wordings: [unresponsive/refractory levodopa]}
  backward falls: {is: recurrent falls, rate: very_rare, wordings: [falls/falling backward/backwards, retropulsion]}
  midbrain atrophy: {is: brain atrophy, rate: very_rare, wordings: [hummingbird sign, penguin sign]}
  caudate atrophy: {is: brain atrophy, rate: very_rare, wordings: [atrophy striatum/putamen, boxcar ventricles, shrunken/small/flattened caudate, enlarged frontal horns caudate]}
  tremor with writing or drinking: {is: action tremor, rate: uncommon, wordings: [shaky handwriting, spills/spilling coffee/drinks/soup, hands shake/tremble holding/eating/writing, spills/spilling tea, rattles cup saucer, hands tremble using/uses]}
  improvement after CSF removal: {by: lumbar_puncture, rate: very_rare, wordings: [gait improved lumbar-puncture/tap/drainage, positive tap test, walking/gait improves removal fluid/CSF, walking improves lumbar-puncture/tap]}
  CAG repeat expansion: {by: [genetic_test], rate: very_rare, wordings: [CAG repeats, huntingtin/HTT mutation/expansion]}
  stooped posture: {by: [neurological_exam], rate: uncommon, wordings: [stooped, hunched/flexed posture, camptocormia]}
  freezing of gait: {is: [abnormal gait], rate: rare, wordings: [festinating/festination, en bloc turning, feet freeze doorways, start hesitation, feet stick/freeze doorways/turning]}
  low cognitive screening score: {is: [cognitive impairment], rate: uncommon, wordings: [low/abnormal/impaired MMSE/MoCA/Mini-Cog, abnormal/poor clock drawing, recalls 0/1/zero objects/words minutes, =Mini-Mental State Examination score 5/6/7/8/9/10/11/12/13/14/15/16/17/18/19/20/21/22/23, =MMSE/MoCA score 5/6/7/8/9/10/11/12/13/14/15/16/17/18/19/20/21/22/23]}
  fails to recognize relatives: {is: [cognitive impairment], rate: rare, wordings: [not recognize family/daughter/son/wife/husband/grandchildren, forgets names grandchildren/family, calls children/grandchildren wrong names, unable recognize niece/nephew/daughter/son/wife/husband/grandchildren, difficulty recognizing family/relatives]}
  loss of empathy: {is: [personality change], rate: rare, wordings: [lack/loses empathy, emotionally cold/indifferent, tactless, rude inappropriate comments]}
  Pick bodies: {by: [tissue_biopsy], rate: very_rare, wordings: [round tau inclusions, TDP-43 inclusions, knife-edge atrophy]}
  startle myoclonus: {is: [myoclonus], rate: very_rare, wordings: [jerks/jerking startled/startle, jerks/myoclonus loud noise/clap, jerks door slams, jerks sudden noise/sound]}
  hot cross bun sign: {by: [brain_mri], rate: very_rare, wordings: [cruciform pontine hyperintensity, putaminal rim sign, pontocerebellar atrophy]}
  voice tremor: {is: [tremor], rate: rare, wordings: [shaky/quavering/tremulous voice, vocal tremor]}
  motor impersistence: {by: [neurological_exam], rate: very_rare, wordings: [milkmaid grip, darting tongue, unable maintain tongue protrusion]}
  sensory trick: {by: [neurological_exam], rate: very_rare, wordings: [geste antagoniste, relieved/improves touching chin/cheek, finger/hand/touching chin/cheek straighten/straightens]}
  GAA repeat expansion: {by: [genetic_test], rate: very_rare, wordings: [GAA repeats, frataxin/FXN mutation/deficiency]}
  pulling at lines: {is: [agitation], rate: rare, wordings: [pulling/pulled/removing IV/lines/catheter/tubes confused/agitated, picking bedclothes/sheets, climbing out bed]}
  flinging limb movements: {is: involuntary movements, rate: very_rare, wordings: [flinging/flailing/ballistic arm/limb/movements, violent large-amplitude involuntary movements, wild/violent/throwing/thrashing movements arm/leg/limb]}
  subthalamic lesion: {is: basal ganglia lesions, rate: very_rare, wordings: [subthalamic nucleus infarct/lesion/hemorrhage]}
  alien limb: {by: neurological_exam, rate: very_rare, wordings: [alien hand, arm/hand moves own accord, limb feels foreign, arm levitation, arm/hand mind own, arm/hand drifts/grabs/grasps itself]}
  cramp only with a task: {is: dystonia, rate: very_rare, wordings: [hand cramps/tightens/postures when writing, task-specific cramp/dystonia, fingers curl playing instrument, fingers/hand clench/twist/curl/cramp pen/pencil]}
  forced eyelid closure: {by: neurological_exam, rate: very_rare, wordings: [involuntary eye/eyelid closure, eyelids squeeze/clamp shut, excessive/increased blinking]}
  one-sided facial twitching: {is: involuntary movements, rate: very_rare, wordings: [twitching/spasms one side face, twitching eye spread cheek/mouth, unilateral facial spasm/twitching, involuntary winking, winking/twitching eye spread/pulls cheek/mouth]}
  loss of word meaning: {is: aphasia, rate: very_rare, wordings: [impaired single-word comprehension, asks what words mean, effortful agrammatic speech, progressive anomia]}
  diurnal dystonia: {is: dystonia, rate: very_rare, wordings: [foot turns inward evening/afternoon, gait/stiffness better after sleep, diurnal fluctuation gait/dystonia]}
  preserved attention: {by: [neurological_exam], rate: very_common, wordings: [=able sustain/maintain attention, =attention intact/preserved, =intact attention]}
families:
  movement_disorder: {name: Movement disorder}
  parkinsonian_syndrome: {name: Parkinsonian syndrome, synonyms: [parkinsonism syndrome, akinetic-rigid syndrome], parents: [movement_disorder]}
  focal_dystonia: {name: Focal dystonia, parents: [movement_disorder]}
  encephalopathy: {name: Encephalopathy}
  hereditary_ataxia: {name: Hereditary ataxia, synonyms: [inherited ataxia]}
diseases:
  alzheimer_disease:
    name: Alzheimer disease
    synonyms: [Alzheimer's dementia, Alzheimer dementia, dementia of the Alzheimer type, Alzheimer's disease, senile dementia of the Alzheimer type, major neurocognitive disorder due to Alzheimer disease, Alzheimer-type dementia]
    wordings: [Alzheimer]
    parents: [dementia]
    icd10: G30.9
    importance: 3
    prevalence: common
    age: [65, 95]
    female_share: 0.63
    course: [months, years]
    findings:
      nearly_always: [memory loss, gradual onset, cognitive impairment]
      usually: [progressive cognitive decline, impaired daily activities, repeats questions, misplaces things, hippocampal atrophy, brain atrophy, disorientation, amyloid plaques and tangles, low cognitive screening score, progressive course, anterograde amnesia, amyloid deposits]
      often: [getting lost, word-finding difficulty, executive dysfunction, visuospatial impairment, confusion, poor insight, apathy, irritability, social withdrawal, loses or forgets things]
      sometimes: [paranoia, agitation, personality change, apraxia, depressed mood, self-neglect, sleep disturbance, urinary incontinence, agnosia, fails to recognize relatives, anxiety, weight loss, aggressive behavior, persecutory delusions, poor concentration, frontal release signs, EEG slowing, visual hallucinations, disinhibition, frequent night waking, cortical microbleeds, sleep wake reversal, frailty]
      against: [sudden onset, focal neurological deficit, decreased consciousness, independent in daily activities, cognitive change over days]
    risk_factors: {family alzheimer_disease: 3, down_syndrome: 20}
    script:
      epidemiology: The commonest dementia.
      pathophysiology: Amyloid plaques and tau tangles destroy neurons from the hippocampus outward.
      presentation: Family bring an older person who over years has grown forgetful of recent events, repeats questions, misplaces things, gropes for words, gets lost driving familiar routes and no longer manages bills; distant memories, manners and the neurological examination are preserved.
      criteria: Insidious amnestic decline that impairs function.
      mimics: [vascular_dementia, dementia_with_lewy_bodies, major_depressive_disorder, normal_pressure_hydrocephalus]
      cant_miss_features: [reversible causes, wandering]
      typical_course: Progresses over eight to ten years.
      management: Cholinesterase inhibitors, memantine and caregiver support.
  vascular_dementia:
    name: Vascular dementia
    synonyms: [multi-infarct dementia, vascular cognitive impairment, Binswanger disease, arteriosclerotic dementia, vascular neurocognitive disorder, subcortical vascular dementia]
    parents: [dementia]
    icd10: F01.50
    importance: 3
    prevalence: uncommon
    age: [62, 92]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [cognitive impairment]
      usually: [memory loss, executive dysfunction, stepwise course, white matter lesions, brain infarct on imaging, impaired daily activities, abnormal gait, low cognitive screening score]
      often: [focal neurological deficit, hemiparesis, hyperreflexia, Babinski sign, apathy, depressed mood, confusion, urinary incontinence, high blood pressure, progressive cognitive decline, lacunar infarct, poor concentration, psychomotor retardation, urinary urgency, misplaces things, unsteadiness]
      sometimes: [pseudobulbar affect, dysarthria, recurrent falls, personality change, getting lost, brain atrophy, pronator drift, shuffling gait, disorientation, mood swings, carotid bruit, word-finding difficulty, tearfulness, sudden onset, fluctuating cognition, apraxia, frontal release signs, parkinsonism, delusions, disinhibition, urine leakage with urgency, loses or forgets things, cortical microbleeds, carotid narrowing on imaging, amyloid plaques and tangles, freezing of gait, fails to recognize relatives, behavioral change, repeats questions, self-neglect, postural instability, bradykinesia, visuospatial impairment]
    risk_factors: {stroke: 8, essential_hypertension: 3, diabetes_mellitus: 2, smoking: 1.7, atrial_fibrillation: 2, transient_ischemic_attack: 3, myocardial_infarction: 2}
    script:
      epidemiology: The second commonest dementia.
      pathophysiology: Infarcts and small vessel disease accumulate.
      presentation: Thinking declines in sudden steps with plateaus between, in someone with hypertension and past strokes; slowness and poor planning outweigh forgetting, with a small-stepped gait, emotional lability and one-sided weakness or brisk reflexes.
      criteria: Dementia with enough vascular injury to explain it.
      mimics: [alzheimer_disease, normal_pressure_hydrocephalus]
      cant_miss_features: [new stroke]
      typical_course: Stepwise decline.
      management: Control vascular risk.
  dementia_with_lewy_bodies:
    name: Dementia with Lewy bodies
    synonyms: [Lewy body dementia, Lewy body disease, DLB, diffuse Lewy body disease, neurocognitive disorder with Lewy bodies]
    parents: [dementia]
    icd10: G31.83
    importance: 3
    prevalence: uncommon
    age: [60, 88]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [cognitive impairment]
      usually: [visual hallucinations, fluctuating cognition, parkinsonism, dream enactment, progressive cognitive decline, visuospatial impairment, Lewy bodies, memory loss]
      often: [bradykinesia, muscle rigidity, shuffling gait, recurrent falls, daytime sleepiness, confusion, impaired daily activities, executive dysfunction, constipation, orthostatic hypotension, low cognitive screening score, gradual onset, inattention, fluctuating course, hypophonia, autonomic dysfunction, amyloid plaques and tangles, reduced arm swing, stooped posture, postural instability, brain atrophy]
      sometimes: [antipsychotic sensitivity, resting tremor, delusions, syncope, staring spells, masked face, depressed mood, cogwheel rigidity, loss of smell, urinary incontinence, paranoia, getting lost, disorganized speech, EEG slowing, persecutory delusions, behavioral change, aggressive behavior, tremor, repeats questions, misplaces things, response to levodopa, freezing of gait, fails to recognize relatives, word-finding difficulty, sleep wake reversal, responding to internal stimuli]
      against: [fever]
    script:
      epidemiology: About one dementia in ten.
      pathophysiology: Alpha-synuclein accumulates in the cortex.
      presentation: An older person sees vivid, detailed children or animals in the house, is lucid one day and confused or staring the next, acts out dreams, and has become stiff, slow and prone to falls; antipsychotics cause severe rigidity.
      criteria: Dementia with two of fluctuation, visions, dream enactment and parkinsonism.
      mimics: [alzheimer_disease, parkinson_disease, delirium]
      cant_miss_features: [neuroleptic sensitivity]
      typical_course: Progresses over five to eight years.
      management: Cholinesterase inhibitors, avoiding antipsychotics.
  frontotemporal_dementia:
    name: Frontotemporal dementia
    synonyms: [Pick disease, frontotemporal lobar degeneration, behavioral variant frontotemporal dementia, FTD, Pick's disease, bvFTD, frontotemporal neurocognitive disorder, frontal lobe dementia]
    parents: [dementia]
    icd10: G31.09
    importance: 3
    prevalence: rare
    age: [45, 72]
    female_share: 0.47
    course: [months, years]
    findings:
      nearly_always: [gradual onset]
      usually: [personality change, behavioral change, disinhibition, apathy, frontotemporal atrophy, poor insight, executive dysfunction, progressive course, progressive cognitive decline]
      often: [hyperorality, repetitive behaviors, self-neglect, impulsivity, word-finding difficulty, declining school or work performance, frontal release signs, weight gain, flat affect, cognitive impairment, loss of empathy, Pick bodies, increased appetite, social withdrawal, disorganized behavior, low cognitive screening score, carbohydrate craving]
      sometimes: [hypersexuality, aggressive behavior, aphasia, memory loss, compulsions, irritability, antisocial behavior, poverty of speech, echolalia, impaired daily activities, urinary incontinence, apraxia, parkinsonism, elevated mood, risky behavior, psychosis, delusions, mutism, rigid and stubborn, loss of control over eating, trouble with the law, irresponsible with work and money, checking or ordering rituals]
      rarely: [uncontrolled gambling]
      against: [visual hallucinations]
    risk_factors: {family dementia: 3}
    script:
      epidemiology: A leading dementia before 65.
      pathophysiology: Tau or TDP-43 destroys the frontal and temporal lobes.
      presentation: A once polite person in the fifties becomes rude, impulsive and sexually inappropriate, loses empathy and hygiene, shoplifts, gorges on sweets and repeats rituals, and sees no problem; memory and navigation are relatively preserved.
      criteria: Progressive behavioral or language change with focal atrophy.
      mimics: [alzheimer_disease, bipolar_i_disorder, huntington_disease]
      cant_miss_features: [motor neuron disease]
      typical_course: Progresses over six to ten years.
      management: Behavioral support and SSRIs.
  mild_cognitive_impairment:
    name: Mild cognitive impairment
    synonyms: [mild neurocognitive disorder, MCI, amnestic mild cognitive impairment]
    icd10: G31.84
    importance: 2
    prevalence: common
    age: [60, 90]
    course: [months, years]
    findings:
      nearly_always: [memory loss]
      usually: [independent in daily activities, gradual onset, misplaces things, cognitive impairment]
      often: [word-finding difficulty, poor concentration, repeats questions, low cognitive screening score, progressive cognitive decline, anterograde amnesia, loses or forgets things, occasional memory lapses, amyloid plaques and tangles]
      sometimes: [hippocampal atrophy, anxiety, executive dysfunction, depressed mood, irritability, apathy, brain atrophy, white matter lesions, sleep disturbance]
      against: [impaired daily activities, getting lost, disorientation, hallucinations]
    script:
      epidemiology: One in six people over 65.
      pathophysiology: Often early neurodegeneration.
      presentation: An older person notices forgetting names, appointments and conversations more than before and relies on lists; testing is slightly below normal, but cooking, driving, finances and self-care are all managed independently.
      criteria: Measured decline with preserved independence.
      mimics: [alzheimer_disease, major_depressive_disorder]
      cant_miss_features: [reversible causes]
      typical_course: One in ten a year progress to dementia.
      management: Review drugs, exercise and follow up.
  normal_pressure_hydrocephalus:
    name: Normal pressure hydrocephalus
    synonyms: [NPH, Hakim syndrome, normal-pressure hydrocephalus, Hakim-Adams syndrome]
    parents: [hydrocephalus]
    icd10: G91.2
    importance: 3
    prevalence: uncommon
    age: [62, 88]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [abnormal gait, ventriculomegaly]
      usually: [magnetic gait, urinary incontinence, cognitive impairment, memory loss, gradual onset, improvement after CSF removal, unsteadiness]
      often: [shuffling gait, recurrent falls, urinary urgency, apathy, executive dysfunction, progressive cognitive decline, postural instability, low cognitive screening score, poor concentration, urinary frequency, psychomotor retardation, urine leakage with urgency, urine leak before reaching toilet]
      sometimes: [confusion, hyperreflexia, frontal release signs, freezing of gait, bradykinesia, ataxic gait, impaired daily activities, white matter lesions, misplaces things, getting lost, wears incontinence pads]
      against: [papilledema, csf_opening_pressure high, resting tremor]
    risk_factors: {subarachnoid_hemorrhage: 5, meningitis: 3}
    script:
      epidemiology: Older adults.
      pathophysiology: Impaired CSF absorption stretches periventricular fibers.
      presentation: First a slow, wide-based, short-stepped walk with feet seemingly stuck to the floor, then urinary urgency and incontinence and mental slowing; the ventricles are enlarged out of proportion to the sulci and walking improves after a spinal tap.
      criteria: Gait disorder and ventriculomegaly with normal pressure.
      mimics: [parkinson_disease, vascular_dementia, alzheimer_disease]
      cant_miss_features: [falls]
      typical_course: Progressive but treatable.
      management: Ventricular shunt.
  creutzfeldt_jakob_disease:
    name: Creutzfeldt-Jakob disease
    synonyms: [CJD, prion disease, subacute spongiform encephalopathy, sporadic Creutzfeldt-Jakob disease, Jakob-Creutzfeldt disease]
    parents: [dementia]
    icd10: A81.00
    importance: 4
    prevalence: very_rare
    age: [50, 80]
    course: [weeks, months]
    findings:
      nearly_always: [cognitive impairment, progressive cognitive decline]
      usually: [rapidly progressive dementia, myoclonus, ataxia, prion markers, periodic sharp wave complexes, memory loss, rapid progression, behavioral change]
      often: [confusion, basal ganglia lesions, muscle rigidity, visual disturbance, hyperreflexia, mutism, personality change, ataxic gait, disorientation, startle myoclonus, low cognitive screening score, impaired daily activities, EEG slowing]
      sometimes: [insomnia, hallucinations, Babinski sign, dysarthria, aphasia, cortical blindness, nystagmus, apathy, apraxia, frontal release signs, parkinsonism, chorea, visual hallucinations, fails to recognize relatives, visuospatial impairment, word-finding difficulty, brain atrophy]
      against: [fever, csf_white_blood_cells high]
    script:
      epidemiology: One per million a year.
      pathophysiology: Misfolded prion protein propagates.
      presentation: Dementia advances over weeks to a few months with unsteadiness and sudden jerks provoked by a startle or loud noise, ending in akinetic mutism; the cortex is bright on diffusion MRI and spongy at autopsy.
      criteria: Rapid dementia with positive RT-QuIC, MRI or EEG.
      mimics: [dementia_with_lewy_bodies, anti_nmda_receptor_encephalitis]
      cant_miss_features: [treatable encephalitis]
      typical_course: Fatal within a year.
      management: Palliative care.
  delirium:
    name: Delirium
    synonyms: [acute confusional state, toxic-metabolic encephalopathy, acute brain syndrome, ICU psychosis, postoperative delirium, acute delirium, acute organic brain syndrome]
    icd10: F05
    importance: 4
    prevalence: common
    age: [62, 97]
    course: [hours, days]
    findings:
      nearly_always: [altered mental status, confusion]
      usually: [fluctuating cognition, disorientation, inattention, sudden onset, sleep disturbance, cognitive change over days]
      often: [agitation, drowsiness, visual hallucinations, worse at night, disorganized speech, memory loss, behavioral change, lethargy, EEG slowing, fluctuating course, restlessness, poor concentration, disorganized behavior, frailty]
      sometimes: [paranoia, aggressive behavior, fever, tachycardia, dehydration, urinary incontinence, recent fall, pulling at lines, sleep wake reversal, fails to recognize relatives, new medication, urinary catheter, white_blood_cells high, unable to urinate, picking at unseen things, psychomotor retardation, delusions, persecutory delusions, low cognitive screening score, repeats questions, anterograde amnesia, low-grade fever, agnosia, responding to internal stimuli]
      against: [hemiparesis, progressive cognitive decline, preserved attention]
    risk_factors: {dementia: 5, recent surgery: 5, recent hospitalization: 4, critical illness: 6, anticholinergic drug: 4, opioid: 2, benzodiazepine: 3, urinary_tract_infection: 4, nursing home residence: 2, pneumonia: 3, hip_fracture: 4, chronic_kidney_disease: 2, tricyclic antidepressant: 2, gabapentinoid: 2}
    script:
      epidemiology: A quarter of older inpatients.
      pathophysiology: Illness or drugs disrupt a vulnerable brain.
      presentation: Over hours or days an elderly patient, after surgery, infection or a new drug, becomes muddled and cannot pay attention, is drowsy by day and agitated at night, pulls at lines and sees things, with lucid spells between.
      criteria: Acute fluctuating inattention with disorganized thought or altered alertness.
      mimics: [alzheimer_disease, delirium_tremens, ischemic_stroke]
      cant_miss_features: [sepsis, hypoglycemia, hypoxia]
      typical_course: Clears over days to weeks.
      management: Treat the cause, reorient and stop offending drugs.
  transient_global_amnesia:
    name: Transient global amnesia
    icd10: G45.4
    importance: 1
    prevalence: rare
    age: [50, 78]
    course: [hours]
    findings:
      nearly_always: [memory loss, sudden onset]
      usually: [anterograde amnesia, repeats questions, spontaneous resolution, amnesia for the event, clear sensorium]
      often: [retrograde amnesia, anxiety, confusion, disorientation, preserved attention]
      sometimes: [headache, nausea, strenuous exercise, psychosocial stress, high blood pressure, dizziness, cold exposure, onset during intercourse, unexplained gaps in time, swimming]
      against: [focal neurological deficit, seizure, head trauma, decreased consciousness]
    risk_factors: {migraine: 3}
    script:
      epidemiology: Late middle age.
      pathophysiology: The hippocampi briefly fail.
      presentation: After exertion, cold water, sex or an upset, an alert adult suddenly cannot form new memories and asks the same questions over and over, yet knows who they are and speaks and moves normally; it clears within hours leaving a gap.
      criteria: Witnessed isolated amnesia resolving within 24 hours.
      mimics: [transient_ischemic_attack, temporal_lobe_epilepsy, dissociative_amnesia]
      cant_miss_features: [focal signs]
      typical_course: Seldom recurs.
      management: Reassurance.
  wernicke_encephalopathy:
    name: Wernicke encephalopathy
    synonyms: [Wernicke-Korsakoff syndrome, Wernicke disease, Wernicke's encephalopathy]
    parents: [thiamine_deficiency, encephalopathy]
    icd10: E51.2
    importance: 5
    prevalence: uncommon
    age: [30, 70]
    female_share: 0.37
    course: [hours, days, weeks]
    findings:
      nearly_always: [altered mental status]
      usually: [confusion, ataxic gait, nystagmus, heavy alcohol use, thiamine low, disorientation, unsteadiness]
      often: [ophthalmoplegia, sixth nerve palsy, diplopia, memory loss, malnourished appearance, apathy, mammillary body lesions, poor diet, drowsiness, horizontal nystagmus, weight loss, anterograde amnesia, low cognitive screening score, direction-changing nystagmus]
      sometimes: [hypothermia, hypotension, confabulation, stocking-glove sensory loss, persistent vomiting, tachycardia, mean_corpuscular_volume high, magnesium low, vertical nystagmus, vomiting, recurrent falls, inattention, gamma_glutamyl_transferase high, lactate high, hyporeflexia, AST to ALT ratio above 2, fluctuating cognition, stupor, recurrent vomiting, repeats questions, retrograde amnesia, smell of alcohol, horizontal diplopia, oscillopsia, macrocytic anemia]
      rarely: [internuclear ophthalmoplegia]
    risk_factors: {bariatric surgery: 10, hyperemesis_gravidarum: 15, alcohol_use_disorder: 8, homelessness: 3, anorexia_nervosa: 5, feeding restarted after starvation: 10}
    script:
      epidemiology: Heavy drinkers and others who are malnourished or vomiting.
      pathophysiology: Thiamine lack injures periventricular gray matter.
      presentation: A malnourished drinker, or a patient vomiting for weeks, is confused and apathetic with a wide staggering gait, jerking eyes and weak lateral gaze, sometimes just after a glucose infusion.
      criteria: Two of poor diet, eye signs, ataxia and altered mentation.
      mimics: [alcohol_intoxication, hepatic_encephalopathy, delirium_tremens]
      cant_miss_features: [coma]
      typical_course: Leads to Korsakoff amnesia untreated.
      management: Immediate high-dose intravenous thiamine.
  korsakoff_syndrome:
    name: Korsakoff syndrome
    synonyms: [Korsakoff psychosis, alcohol amnestic disorder, Korsakoff amnesia, Korsakov syndrome]
    parents: [thiamine_deficiency]
    icd10: F10.96
    importance: 3
    prevalence: rare
    age: [42, 72]
    female_share: 0.3
    course: [weeks, months, years]
    findings:
      nearly_always: [memory loss]
      usually: [confabulation, anterograde amnesia, heavy alcohol use, retrograde amnesia, poor insight, disorientation]
      often: [apathy, ataxic gait, mammillary body lesions, malnourished appearance, nystagmus, executive dysfunction, low cognitive screening score, repeats questions, impaired daily activities, clear sensorium]
      sometimes: [stocking-glove sensory loss, thiamine low, self-neglect, brain atrophy, mean_corpuscular_volume high, flat affect, getting lost]
      against: [decreased consciousness]
    risk_factors: {wernicke_encephalopathy: 20, alcohol_use_disorder: 8}
    script:
      epidemiology: Follows Wernicke encephalopathy.
      pathophysiology: The mammillary bodies and anterior thalamus are destroyed.
      presentation: An alert, chatty long-term drinker cannot retain anything new for more than minutes and fills the gaps with confident invented stories, claiming to have met the doctor before; attention and conversation are preserved, there is no awareness of the problem, and the mammillary bodies are shrunken.
      criteria: Persistent amnesia out of proportion to other deficits.
      mimics: [alzheimer_disease, wernicke_encephalopathy]
      cant_miss_features: [ongoing deficiency]
      typical_course: Usually permanent.
      management: Thiamine, abstinence and supported living.
  parkinson_disease:
    name: Parkinson disease
    synonyms: [idiopathic Parkinson disease, paralysis agitans, Parkinson's disease, shaking palsy, primary parkinsonism, idiopathic parkinsonism]
    wordings: [Parkinson]
    parents: [parkinsonian_syndrome]
    icd10: G20.A1
    importance: 3
    prevalence: common
    age: [52, 86]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [bradykinesia, gradual onset]
      usually: [resting tremor, muscle rigidity, asymmetric tremor, cogwheel rigidity, shuffling gait, masked face, reduced arm swing, response to levodopa, progressive course]
      often: [micrographia, hypophonia, constipation, loss of smell, postural instability, dream enactment, depressed mood, fatigue, unsteadiness, Lewy bodies, stooped posture, loss of hand dexterity, chronic constipation, impaired daily activities, autonomic dysfunction, executive dysfunction]
      sometimes: [recurrent falls, drooling, orthostatic hypotension, cognitive impairment, shoulder pain, insomnia, clumsiness, freezing of gait, dysphagia, anxiety, urinary urgency, dysarthria, progressive cognitive decline, action tremor, dysphagia for liquids, oropharyngeal dysphagia, delayed gastric emptying, visual hallucinations, cough with eating, urine leakage with urgency, frequent night waking, hard lumpy stools, voice tremor, coarse tremor, involuntary movements, oily skin, vocal fatigue, urine leak before reaching toilet]
      rarely: [uncontrolled gambling]
      against: [vertical gaze palsy, cerebellar signs, poor levodopa response, dopamine antagonist]
    risk_factors: {family parkinson_disease: 2.5, pesticide exposure: 2}
    script:
      epidemiology: One percent of people over 60.
      pathophysiology: Dopamine neurons of the substantia nigra degenerate.
      presentation: A pill-rolling tremor of one hand at rest that eases with movement, with stiffness, slowness buttoning and rising from chairs, small handwriting, a soft voice, an expressionless face and a stooped shuffling walk, after years of constipation and poor smell.
      criteria: Bradykinesia with rest tremor or rigidity.
      mimics: [essential_tremor, drug_induced_parkinsonism, progressive_supranuclear_palsy]
      cant_miss_features: [early falls, aspiration]
      typical_course: Slowly progressive.
      management: Levodopa and exercise.
  drug_induced_parkinsonism:
    name: Drug-induced parkinsonism
    synonyms: [neuroleptic-induced parkinsonism, pseudoparkinsonism, medication-induced parkinsonism, antipsychotic-induced parkinsonism]
    parents: [extrapyramidal_side_effect, parkinsonian_syndrome]
    icd10: G21.19
    importance: 2
    prevalence: uncommon
    age: [25, 85]
    female_share: 0.6
    course: [days, weeks, months]
    needs: [dopamine antagonist, antipsychotic, metoclopramide, valproate]
    findings:
      nearly_always: [parkinsonism]
      usually: [bradykinesia, muscle rigidity, masked face, dopamine antagonist, tremor]
      often: [shuffling gait, cogwheel rigidity, resting tremor, reduced arm swing, new medication, stooped posture]
      sometimes: [drooling, orofacial dyskinesia, micrographia, postural instability, hypophonia, akathisia, recurrent falls, flat affect, action tremor]
      against: [fever, loss of smell, asymmetric tremor]
    risk_factors: {schizophrenia: 5}
    script:
      epidemiology: Users of antipsychotics or metoclopramide.
      pathophysiology: Striatal dopamine receptors are blocked.
      presentation: Within weeks of starting or raising haloperidol, risperidone, prochlorperazine or metoclopramide the patient becomes slow and stiff on both sides equally, with a blank face, soft voice, drooling, short shuffling steps, little arm swing and a tremor of both hands; alertness and temperature are normal.
      criteria: Parkinsonism on a causative drug.
      mimics: [parkinson_disease, neuroleptic_malignant_syndrome]
      cant_miss_features: [fever with rigidity]
      typical_course: Clears in months after withdrawal.
      management: Reduce or switch the drug.
  progressive_supranuclear_palsy:
    name: Progressive supranuclear palsy
    synonyms: [Steele-Richardson-Olszewski syndrome, PSP, Richardson syndrome]
    parents: [parkinsonian_syndrome]
    icd10: G23.1
    importance: 3
    prevalence: rare
    age: [55, 80]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [postural instability]
      usually: [vertical gaze palsy, recurrent falls, backward falls, muscle rigidity, bradykinesia, dysarthria, poor levodopa response, midbrain atrophy, progressive course]
      often: [dysphagia, apathy, executive dysfunction, masked face, personality change, neck stiffness, blurred vision, unsteadiness, gradual onset, cognitive impairment, progressive cognitive decline, impaired daily activities, hypophonia, micrographia, oropharyngeal dysphagia, low cognitive screening score]
      sometimes: [pseudobulbar affect, diplopia, freezing of gait, frontal release signs, photophobia, hyperreflexia, apraxia, cogwheel rigidity, shuffling gait, dysphagia for liquids, disinhibition, cough with eating, reduced arm swing, loss of empathy]
      against: [resting tremor]
    risk_factors: {dopaminergic drug: 5}
    script:
      epidemiology: The commonest atypical parkinsonism.
      pathophysiology: Tau accumulates in the midbrain and basal ganglia.
      presentation: Unexplained backward falls within the first year, an erect stiff neck and trunk, a wide-eyed astonished stare and inability to look down to read or descend stairs, with growling speech and no benefit from levodopa.
      criteria: Vertical gaze palsy with early falls.
      mimics: [parkinson_disease, multiple_system_atrophy]
      cant_miss_features: [aspiration]
      typical_course: Fatal in about seven years.
      management: Supportive care.
  multiple_system_atrophy:
    name: Multiple system atrophy
    synonyms: [Shy-Drager syndrome, olivopontocerebellar atrophy, MSA, striatonigral degeneration, multisystem atrophy]
    parents: [parkinsonian_syndrome]
    icd10: G90.3
    importance: 3
    prevalence: rare
    age: [48, 75]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [autonomic dysfunction]
      usually: [orthostatic hypotension, parkinsonism, urinary incontinence, orthostatic dizziness, poor levodopa response, dream enactment, bradykinesia, muscle rigidity]
      often: [ataxic gait, difficulty with erections, dysarthria, constipation, recurrent falls, cerebellar atrophy, syncope, hyperreflexia, hot cross bun sign, progressive course, postural instability, presyncope, hypophonia, cogwheel rigidity, dysdiadochokinesia, urine leakage with urgency, incomplete bladder emptying, stooped posture, labile blood pressure, positive tilt table test]
      sometimes: [stridor, reduced sweating, dysphagia, nystagmus, dysmetria, high postvoid residual, Babinski sign, cold extremities, syncope on standing, resting tremor, action tremor, intention tremor, oropharyngeal dysphagia, urinary hesitancy, response to levodopa, freezing of gait, scanning speech, reduced arm swing, shuffling gait, micrographia, masked face]
      against: [visual hallucinations]
    risk_factors: {dopaminergic drug: 5}
    script:
      epidemiology: Begins in the fifties.
      pathophysiology: Synuclein accumulates in oligodendrocytes.
      presentation: Early impotence, bladder failure and fainting on standing accompany symmetric stiffness and slowness or cerebellar unsteadiness that levodopa hardly helps; MRI shows a hot cross bun sign in the pons.
      criteria: Autonomic failure with parkinsonism or ataxia.
      mimics: [parkinson_disease, progressive_supranuclear_palsy]
      cant_miss_features: [nocturnal stridor]
      typical_course: Fatal in six to ten years.
      management: Treat hypotension and bladder symptoms.
  essential_tremor:
    name: Essential tremor
    synonyms: [benign essential tremor, familial tremor, benign familial tremor, hereditary tremor]
    parents: [movement_disorder]
    icd10: G25.0
    importance: 1
    prevalence: common
    age: [25, 85]
    course: [months, years]
    findings:
      nearly_always: [tremor, action tremor]
      usually: [tremor with writing or drinking, gradual onset, worse with stress]
      often: [tremor relieved by alcohol, similar illness in family, head tremor, progressive course, fine tremor]
      sometimes: [intention tremor, anxiety, voice tremor, high caffeine intake, impaired daily activities, loss of hand dexterity, asymmetric tremor]
      against: [bradykinesia, muscle rigidity, resting tremor, suppressed TSH, weight loss, shuffling gait, micrographia]
    risk_factors: {family essential_tremor: 6, family tremor: 6}
    script:
      epidemiology: The commonest movement disorder, often dominant.
      pathophysiology: A cerebellothalamic circuit oscillates.
      presentation: For years both hands have shaken when holding a cup, eating soup or writing, but not at rest; the head or voice may quiver, stress and coffee worsen it, a glass of wine calms it, and a parent had the same.
      criteria: Isolated bilateral action tremor for three years.
      mimics: [parkinson_disease, hyperthyroidism]
      cant_miss_features: [young onset with liver disease]
      typical_course: Slowly progressive.
      management: Propranolol or primidone.
  huntington_disease:
    name: Huntington disease
    synonyms: [Huntington chorea, Huntington's disease]
    parents: [movement_disorder]
    icd10: G10
    importance: 3
    prevalence: rare
    age: [28, 62]
    course: [months, years]
    findings:
      nearly_always: [gradual onset]
      usually: [chorea, involuntary movements, personality change, irritability, cognitive impairment, caudate atrophy, similar illness in family, progressive course, CAG repeat expansion, progressive cognitive decline]
      often: [depressed mood, abnormal gait, executive dysfunction, dysarthria, aggressive behavior, memory loss, clumsiness, apathy, impulsivity, restlessness, motor impersistence, impaired daily activities, fidgeting, low cognitive screening score, involuntary grimacing, postural instability, drops objects]
      sometimes: [weight loss, suicidal ideation, psychosis, dystonia, dysphagia, ventriculomegaly, orofacial dyskinesia, recurrent falls, hyperreflexia, declining school or work performance, disinhibition, parkinsonism, delusions, loss of hand dexterity, loss of empathy, disorientation, auditory hallucinations, bradykinesia, weight loss despite good appetite]
    risk_factors: {family huntington_disease: 50, family dementia: 4, family chorea: 20, family suicide attempt: 3}
    script:
      epidemiology: Dominant, with onset around 40.
      pathophysiology: A CAG expansion in huntingtin destroys the striatum.
      presentation: A middle-aged adult grows irritable, depressed and forgetful and develops fidgety, jerky, dance-like movements and grimacing, unable to keep the tongue out or hold a steady grip; a parent had similar movements and died early or by suicide.
      criteria: At least 36 CAG repeats.
      mimics: [wilson_disease, tardive_dyskinesia, frontotemporal_dementia]
      cant_miss_features: [suicide]
      typical_course: Fatal in 15 to 20 years.
      management: Tetrabenazine, psychiatric care and genetic counseling.
  cervical_dystonia:
    name: Cervical dystonia
    synonyms: [spasmodic torticollis]
    parents: [focal_dystonia]
    icd10: G24.3
    importance: 2
    prevalence: rare
    age: [30, 65]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [torticollis]
      usually: [dystonia, neck pain, gradual onset, involuntary movements, worse with stress]
      often: [head tremor, limited neck motion, neck stiffness, shoulder pain, sensory trick]
      sometimes: [headache, anxiety, muscle cramps, depressed mood, worse at end of day]
      against: [dopamine antagonist, fever]
    script:
      epidemiology: The commonest focal dystonia.
      pathophysiology: Basal ganglia motor control is disordered.
      presentation: The head involuntarily pulls, twists or tilts to one side with aching, thickened neck muscles and a jerky tremor, worse with stress, gone in sleep and eased by lightly touching the chin.
      criteria: Sustained patterned neck posturing.
      mimics: [acute_dystonic_reaction, essential_tremor]
      cant_miss_features: [young onset]
      typical_course: Chronic.
      management: Botulinum toxin.
  sydenham_chorea:
    name: Sydenham chorea
    synonyms: [rheumatic chorea, St. Vitus dance, chorea minor]
    parents: [acute_rheumatic_fever, movement_disorder]
    icd10: I02.9
    importance: 3
    prevalence: rare
    age: [5, 15]
    female_share: 0.67
    course: [days, weeks]
    findings:
      nearly_always: [chorea]
      usually: [involuntary movements, mood swings, clumsiness, antistreptolysin_o high, hypotonia]
      often: [recent sore throat, dysarthria, heart murmur, irritability, declining school or work performance, restlessness, abnormal gait, motor impersistence, fidgeting, drops objects, involuntary grimacing]
      sometimes: [compulsions, joint pain, anxiety, tearfulness, erythrocyte_sedimentation_rate high, muscle weakness, mitral regurgitant jet, poor concentration, orofacial dyskinesia, checking or ordering rituals, group A streptococcus detected]
    script:
      epidemiology: Schoolchildren months after strep throat.
      pathophysiology: Antistreptococcal antibodies attack the basal ganglia.
      presentation: A schoolgirl has new jerky, purposeless flinging movements and grimacing that stop in sleep, with messy handwriting, a milkmaid grip and sudden crying or laughing, months after an untreated sore throat.
      criteria: Chorea after streptococcal infection.
      mimics: [tourette_syndrome, wilson_disease]
      cant_miss_features: [carditis]
      typical_course: Resolves in months.
      management: Penicillin prophylaxis and echocardiography.
  friedreich_ataxia:
    name: Friedreich ataxia
    synonyms: [Friedreich's ataxia, FRDA, Friedreich disease]
    parents: [hereditary_ataxia]
    icd10: G11.11
    importance: 3
    prevalence: rare
    age: [6, 24]
    course: [months, years]
    findings:
      nearly_always: [ataxia, GAA repeat expansion]
      usually: [ataxic gait, areflexia, impaired vibration or position sense, dysarthria, Babinski sign, scoliosis, pes cavus, progressive course, clumsiness, absent knee reflex]
      often: [recurrent falls, left ventricular hypertrophy, nystagmus, Romberg sign, dysmetria, bilateral leg weakness, hammer toes, T wave inversion, unsteadiness, gradual onset, dysdiadochokinesia, scanning speech]
      sometimes: [glucose high, hearing loss, heart murmur, kyphosis, intention tremor, axonal neuropathy on nerve conduction, exertional dyspnea, optic disc pallor, asymmetric septal hypertrophy, loss of hand dexterity, cerebellar atrophy, horizontal nystagmus]
    risk_factors: {consanguinity: 4, hypertrophic_cardiomyopathy: 5}
    script:
      epidemiology: The commonest inherited ataxia.
      pathophysiology: A GAA expansion depletes mitochondrial frataxin.
      presentation: A teenager staggers and falls more each year, with slurred speech, high-arched feet, hammer toes and a curved spine; leg reflexes are absent yet the toes go up, vibration sense is lost and the heart is thickened.
      criteria: Biallelic FXN expansion.
      mimics: [ataxia_telangiectasia, vitamin_e_deficiency, charcot_marie_tooth_disease]
      cant_miss_features: [cardiomyopathy]
      typical_course: Wheelchair within 15 years.
      management: Cardiac and diabetes care and rehabilitation.
  spinocerebellar_ataxia:
    name: Spinocerebellar ataxia
    synonyms: [autosomal dominant cerebellar ataxia, SCA]
    parents: [hereditary_ataxia]
    icd10: G11.8
    importance: 3
    prevalence: rare
    age: [22, 62]
    course: [years]
    findings:
      nearly_always: [ataxia, gradual onset]
      usually: [ataxic gait, dysarthria, cerebellar atrophy, similar illness in family, dysmetria, nystagmus, progressive course, unsteadiness]
      often: [intention tremor, dysdiadochokinesia, recurrent falls, hyperreflexia, dysphagia, CAG repeat expansion, clumsiness, scanning speech, horizontal nystagmus, direction-changing nystagmus]
      sometimes: [ophthalmoplegia, parkinsonism, diplopia, spasticity, stocking-glove sensory loss, chorea, oscillopsia, vertical nystagmus]
      against: [heavy alcohol use]
    script:
      epidemiology: A group of dominant disorders.
      pathophysiology: Repeat expansions destroy Purkinje cells.
      presentation: An adult slowly develops a wide, drunken walk, slurred scanning speech, jerky eye movements and clumsy hands over years, with falls and later choking, as did a parent and grandparent at later ages; MRI shows a shrunken cerebellum.
      criteria: Progressive ataxia with a causal variant.
      mimics: [multiple_system_atrophy, alcoholic_cerebellar_degeneration]
      cant_miss_features: [aspiration]
      typical_course: Slowly disabling.
      management: Rehabilitation and counseling.
  alcoholic_cerebellar_degeneration:
    name: Alcoholic cerebellar degeneration
    synonyms: [alcoholic cerebellar ataxia]
    icd10: G31.2
    importance: 3
    prevalence: rare
    age: [42, 72]
    female_share: 0.25
    course: [months, years]
    needs: [heavy alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [ataxic gait, heavy alcohol use]
      usually: [unsteadiness, cerebellar atrophy, gradual onset, recurrent falls]
      often: [dysmetria, stocking-glove sensory loss, mean_corpuscular_volume high, gamma_glutamyl_transferase high, tremor]
      sometimes: [dysarthria, nystagmus, intention tremor, Romberg sign, malnourished appearance, AST to ALT ratio above 2, dysdiadochokinesia, absent ankle reflexes, scanning speech]
      against: [ophthalmoplegia, confusion]
    script:
      epidemiology: Follows a decade or more of heavy drinking.
      pathophysiology: Purkinje cells of the anterior vermis die.
      presentation: A long-term drinker walks with a wide-based lurching gait even when sober and cannot walk heel to toe or run heel down shin, while arm coordination and thinking are nearly normal.
      criteria: Gait ataxia with vermis atrophy.
      mimics: [wernicke_encephalopathy, spinocerebellar_ataxia]
      cant_miss_features: [subdural hematoma]
      typical_course: Stabilizes with abstinence.
      management: Abstinence and thiamine.
  acute_cerebellar_ataxia:
    name: Acute cerebellar ataxia
    synonyms: [postinfectious cerebellar ataxia, acute cerebellitis]
    icd10: R27.0
    importance: 2
    prevalence: rare
    age: [1.5, 8]
    course: [hours, days]
    findings:
      nearly_always: [ataxia]
      usually: [ataxic gait, recent infection, sudden onset, unsteadiness]
      often: [nystagmus, dysmetria, intention tremor, dysarthria, vomiting, recurrent falls, clumsiness, dysdiadochokinesia]
      sometimes: [irritability, headache, crusting, unable to bear weight, hypotonia, dizziness, lymphocytic pleocytosis, vesicles, itchy rash, scanning speech]
      against: [decreased consciousness, papilledema, areflexia, posterior fossa mass]
    risk_factors: {varicella: 15}
    script:
      epidemiology: Preschool children after a viral illness.
      pathophysiology: Postinfectious immunity targets the cerebellum.
      presentation: One to three weeks after chickenpox or another virus, an alert, afebrile toddler suddenly staggers with legs wide apart, wobbles when sitting or refuses to walk, with shaky reaching, slurred speech and jerking eyes; strength, reflexes and imaging are normal.
      criteria: Isolated acute ataxia with other causes excluded.
      mimics: [medulloblastoma, guillain_barre_syndrome]
      cant_miss_features: [drowsiness, ingestion]
      typical_course: Resolves in weeks.
      management: Observation.
  hiv_associated_dementia:
    name: HIV-associated neurocognitive disorder
    synonyms: [HIV-associated dementia, AIDS dementia complex, HIV encephalopathy, HIV dementia]
    parents: [dementia]
    icd10: F02.80
    importance: 4
    prevalence: rare
    age: [28, 65]
    female_share: 0.3
    course: [months]
    needs: [hiv_infection, hiv_screen positive, CD4 below 200]
    findings:
      nearly_always: [cognitive impairment]
      usually: [memory loss, poor concentration, apathy, psychomotor retardation, CD4 below 200, brain atrophy, white matter lesions, progressive course, progressive cognitive decline]
      often: [abnormal gait, executive dysfunction, depressed mood, clumsiness, personality change, hyperreflexia, hiv_rna high, impaired daily activities, low cognitive screening score]
      sometimes: [tremor, urinary incontinence, weight loss, frontal release signs, bradykinesia, scrapable white oral plaques, CD4 below 50]
      against: [ring-enhancing brain lesion, JC virus detected]
    risk_factors: {hiv_infection: 30}
    script:
      epidemiology: Advanced untreated HIV.
      pathophysiology: Infected microglia injure subcortical circuits.
      presentation: A patient with long untreated HIV becomes slow, forgetful, apathetic and clumsy over months. MRI shows diffuse atrophy and symmetric, nonenhancing periventricular white matter change without mass effect; the brain holds microglial nodules and multinucleated giant cells.
      criteria: Decline with opportunistic disease excluded.
      mimics: [progressive_multifocal_leukoencephalopathy, neurosyphilis]
      cant_miss_features: [opportunistic infection]
      typical_course: Improves with therapy.
      management: Antiretrovirals.
  primary_progressive_aphasia:
    name: Primary progressive aphasia
    synonyms: [PPA, Mesulam syndrome]
    parents: [dementia]
    icd10: G31.01
    importance: 3
    prevalence: very_rare
    age: [50, 75]
    course: [months, years]
    findings:
      nearly_always: [speech difficulty, gradual onset, progressive course]
      usually: [word-finding difficulty, aphasia, loss of word meaning, frontotemporal atrophy]
      often: [expressive aphasia, independent in daily activities, receptive aphasia, low cognitive screening score]
      sometimes: [apraxia, behavioral change, depressed mood, mutism, amyloid plaques and tangles]
      against: [sudden onset, hemiparesis, getting lost]
    script:
      epidemiology: A rare early dementia.
      pathophysiology: The language network degenerates.
      presentation: 'Over two or three years a person of about sixty loses language: speech grows halting and ungrammatical, or stays fluent but empty as the meanings of everyday words are lost. Memory, navigation and conduct are preserved at first; the left temporal or frontal lobe is shrunken.'
      criteria: Progressive aphasia as the main deficit.
      mimics: [alzheimer_disease, frontotemporal_dementia]
      cant_miss_features: [tumor]
      typical_course: Progresses to mutism.
      management: Speech therapy.
  parkinson_disease_dementia:
    name: Parkinson disease dementia
    synonyms: [dementia in Parkinson disease, Parkinson's dementia]
    parents: [dementia, parkinson_disease]
    icd10: F02.80
    importance: 3
    prevalence: rare
    age: [65, 90]
    female_share: 0.4
    course: [months, years]
    needs: [parkinson_disease, dopaminergic drug]
    findings:
      nearly_always: [cognitive impairment, parkinsonism]
      usually: [executive dysfunction, memory loss, bradykinesia, impaired daily activities, visuospatial impairment, dopaminergic drug, muscle rigidity, progressive cognitive decline, cogwheel rigidity, masked face, response to levodopa, low cognitive screening score]
      often: [visual hallucinations, resting tremor, shuffling gait, apathy, fluctuating cognition, recurrent falls, dream enactment, daytime sleepiness, hypophonia, reduced arm swing, stooped posture, freezing of gait, postural instability, brain atrophy]
      sometimes: [delusions, depressed mood, persecutory delusions, misplaces things, getting lost]
    risk_factors: {parkinson_disease: 20}
    script:
      epidemiology: Affects most long survivors.
      pathophysiology: Lewy pathology reaches the cortex.
      presentation: After many years of levodopa-treated Parkinson disease, a patient becomes slow in thought, cannot plan or manage pills and money, and sees people or animals in the house. The motor disease came more than a year before the cognitive decline.
      criteria: Dementia over a year after motor onset.
      mimics: [dementia_with_lewy_bodies, delirium]
      cant_miss_features: [antipsychotic sensitivity]
      typical_course: Progressive.
      management: Rivastigmine and fewer anticholinergics.
  corticobasal_degeneration:
    name: Corticobasal degeneration
    synonyms: [corticobasal syndrome, corticobasal ganglionic degeneration]
    parents: [parkinsonian_syndrome]
    icd10: G31.85
    importance: 3
    prevalence: very_rare
    age: [55, 78]
    course: [months, years]
    findings:
      nearly_always: [progressive course]
      usually: [apraxia, muscle rigidity, bradykinesia, poor levodopa response, clumsiness]
      often: [alien limb, dystonia, myoclonus, cognitive impairment, recurrent falls, brain atrophy, agnosia, progressive cognitive decline, impaired daily activities, loss of hand dexterity, reduced arm swing, postural instability, executive dysfunction, visuospatial impairment]
      sometimes: [aphasia, dysarthria, hyperreflexia, frontal release signs, expressive aphasia, hemispatial neglect, cogwheel rigidity, resting tremor, shuffling gait, freezing of gait, word-finding difficulty, vertical gaze palsy]
      against: [response to levodopa]
    risk_factors: {dopaminergic drug: 5}
    script:
      epidemiology: A rare tauopathy.
      pathophysiology: Frontoparietal cortex and basal ganglia degenerate asymmetrically.
      presentation: 'One arm becomes stiff, jerky and useless over a year or two: it is held in a fixed posture, cannot mime using a comb or recognize objects by touch, and drifts or grasps as if it belonged to someone else. Levodopa does nothing.'
      criteria: Asymmetric parkinsonism with cortical signs.
      mimics: [progressive_supranuclear_palsy, parkinson_disease]
      cant_miss_features: [aspiration]
      typical_course: Fatal in about seven years.
      management: Supportive care.
  hemiballismus:
    name: Hemiballismus
    synonyms: [hemiballism, hemichorea-hemiballismus]
    parents: [movement_disorder]
    icd10: G25.5
    importance: 3
    prevalence: very_rare
    age: [55, 88]
    course: [hours, days]
    findings:
      nearly_always: [flinging limb movements]
      usually: [sudden onset, subthalamic lesion, chorea]
      often: [high blood pressure, lacunar infarct, glucose high, hypotonia]
      sometimes: [glucose above 250, bruising, agitation]
      against: [family huntington_disease, epileptiform discharges]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 4}
    script:
      epidemiology: Rare, after stroke or hyperglycemia.
      pathophysiology: Loss of subthalamic drive disinhibits the thalamus.
      presentation: An elderly hypertensive or diabetic patient suddenly has wild, violent, flinging movements of the arm and leg on one side, which he cannot stop and which cease in sleep. Imaging shows a small infarct of the opposite subthalamic nucleus.
      criteria: The typical movements.
      mimics: [huntington_disease, focal_epilepsy]
      cant_miss_features: [stroke, hyperosmolar state]
      typical_course: Usually settles in weeks.
      management: Treat the cause and give dopamine blockers.
  enhanced_physiologic_tremor:
    name: Enhanced physiologic tremor
    synonyms: [physiologic tremor, physiological tremor, enhanced physiological tremor, exaggerated physiologic tremor]
    parents: [movement_disorder]
    icd10: R25.1
    importance: 1
    prevalence: uncommon
    age: [15, 60]
    course: [days, weeks, months]
    findings:
      nearly_always: [tremor]
      usually: [fine tremor, action tremor, worse with stress, tremor with writing or drinking]
      often: [high caffeine intake, anxiety, palpitations, episodic course, sleep deprivation]
      sometimes: [tachycardia, sweaty palms, voice tremor]
      against: [resting tremor, bradykinesia, head tremor, suppressed TSH, intention tremor]
    risk_factors: {bronchodilator: 4, SSRI: 2, stimulant: 3}
    script:
      epidemiology: Very common.
      pathophysiology: Adrenergic drive amplifies normal tremor.
      presentation: A healthy person notices a fine, fast, symmetric trembling of the outstretched hands when nervous, short of sleep or after coffee or albuterol. It is absent at rest, spares the head, and disappears once the trigger is gone.
      criteria: Fine postural tremor with a reversible trigger.
      mimics: [essential_tremor, hyperthyroidism]
      cant_miss_features: [thyrotoxicosis]
      typical_course: Reversible.
      management: Remove the trigger.
  writers_cramp:
    name: Writer's cramp
    synonyms: [focal hand dystonia, graphospasm]
    parents: [focal_dystonia]
    icd10: G24.8
    importance: 1
    prevalence: rare
    age: [25, 60]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [cramp only with a task]
      usually: [dystonia, repetitive use, gradual onset, loss of hand dexterity]
      often: [muscle cramps, hand pain, tremor with writing or drinking]
      sometimes: [sensory trick, arm pain]
      against: [numbness, muscle atrophy, bradykinesia]
    script:
      epidemiology: Writers and musicians.
      pathophysiology: Overtrained motor maps lose inhibition.
      presentation: Within moments of starting to write or play an instrument, the fingers grip too hard and the wrist twists into an odd posture, so that the script deteriorates. The same hand does everything else normally, and strength and sensation are intact.
      criteria: Task-specific posturing.
      mimics: [carpal_tunnel_syndrome, parkinson_disease]
      cant_miss_features: [Wilson disease in the young]
      typical_course: Persistent.
      management: Botulinum toxin and retraining.
  benign_essential_blepharospasm:
    name: Blepharospasm
    synonyms: [benign essential blepharospasm, essential blepharospasm]
    parents: [focal_dystonia]
    icd10: G24.5
    importance: 2
    prevalence: rare
    age: [48, 78]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [forced eyelid closure]
      usually: [photophobia, worse with stress, gradual onset]
      often: [dry eyes, sensory trick, gritty eyes, dystonia, eyelid twitch]
      sometimes: [involuntary grimacing, difficulty driving at night]
      against: [one-sided facial twitching, fatigable weakness, diplopia]
    script:
      epidemiology: Mostly older women.
      pathophysiology: A dystonia of the orbicularis muscles.
      presentation: A woman of sixty blinks more and more, until both eyes squeeze shut involuntarily for seconds at a time, especially in bright light, under stress or when driving. Touching the brow or humming eases it, and it stops in sleep.
      criteria: Bilateral stereotyped spasms.
      mimics: [hemifacial_spasm, dry_eye_disease]
      cant_miss_features: [functional blindness]
      typical_course: Chronic.
      management: Botulinum toxin.
  hemifacial_spasm:
    name: Hemifacial spasm
    parents: [movement_disorder]
    icd10: G51.39
    importance: 2
    prevalence: rare
    age: [40, 75]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [one-sided facial twitching]
      usually: [gradual onset, worse with stress, episodic course]
      often: [neurovascular compression on MRI, forced eyelid closure, progressive course, involuntary grimacing, eyelid twitch]
      sometimes: [facial weakness, tinnitus]
      against: [facial pain, epileptiform discharges]
    risk_factors: {bell_palsy: 4, essential_hypertension: 1.5}
    script:
      epidemiology: Middle-aged adults.
      pathophysiology: A vessel irritates the facial nerve root.
      presentation: Painless twitching begins around one eye and over months spreads to the cheek and corner of the mouth on the same side, in bursts that close the eye and continue during sleep. MRI may show an arterial loop touching the facial nerve.
      criteria: Synchronous unilateral facial contractions.
      mimics: [benign_essential_blepharospasm, focal_epilepsy]
      cant_miss_features: [cerebellopontine tumor]
      typical_course: Chronic.
      management: Botulinum toxin or microvascular decompression.
  hereditary_spastic_paraplegia:
    name: Hereditary spastic paraplegia
    synonyms: [familial spastic paraparesis, Strumpell-Lorrain disease]
    parents: [myelopathy]
    icd10: G11.4
    importance: 3
    prevalence: very_rare
    age: [5, 55]
    course: [years]
    findings:
      nearly_always: [spasticity, hyperreflexia]
      usually: [spastic gait, Babinski sign, bilateral leg weakness, progressive course, similar illness in family]
      often: [urinary urgency, pes cavus, clonus, toe walking, recurrent falls]
      sometimes: [impaired vibration or position sense]
      against: [sensory level, cord compression on imaging, fasciculations]
    script:
      epidemiology: Rare and usually dominant.
      pathophysiology: The longest corticospinal axons degenerate.
      presentation: Over many years both legs grow stiff, with scuffed shoes, tripping and a scissoring gait, as in a parent. Spasticity far exceeds weakness, the arms and speech are normal, the bladder is urgent, and MRI of the cord shows nothing.
      criteria: Genetic testing after exclusion.
      mimics: [multiple_sclerosis, cerebral_palsy]
      cant_miss_features: [cord compression]
      typical_course: Slowly progressive.
      management: Baclofen and physiotherapy.
  paraneoplastic_cerebellar_degeneration:
    name: Paraneoplastic cerebellar degeneration
    synonyms: [subacute cerebellar degeneration]
    parents: [autoimmune_disease]
    icd10: G13.1
    importance: 4
    prevalence: very_rare
    age: [45, 78]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [ataxia]
      usually: [ataxic gait, dysarthria, nystagmus, dysmetria, onconeural or neuronal antibodies, rapid progression]
      often: [vertigo, diplopia, weight loss, intention tremor, nausea, lymphocytic pleocytosis, dysdiadochokinesia, vertical nystagmus]
      sometimes: [cerebellar atrophy, lung mass, adnexal mass, breast mass, oscillopsia, scanning speech]
      rarely: [opsoclonus]
      against: [cerebellar infarct, posterior fossa mass]
    risk_factors: {cancer: 10, smoking: 3}
    script:
      epidemiology: Rare, often before the cancer is known.
      pathophysiology: Antitumor immunity kills Purkinje cells.
      presentation: Over a few weeks a smoker or a woman with ovarian or breast cancer becomes dizzy, then so uncoordinated in trunk and limbs that she cannot sit or walk, with slurred speech and nystagmus. MRI is normal at first; anti-Yo or anti-Hu antibodies are present.
      criteria: Subacute ataxia with antibodies or cancer.
      mimics: [alcoholic_cerebellar_degeneration, brain_metastases]
      cant_miss_features: [occult cancer]
      typical_course: Usually leaves severe disability.
      management: Treat the tumor and give immunotherapy.
  stiff_person_syndrome:
    name: Stiff person syndrome
    synonyms: [stiff man syndrome, Moersch-Woltman syndrome]
    parents: [autoimmune_disease]
    icd10: G25.82
    importance: 3
    prevalence: very_rare
    age: [28, 62]
    female_share: 0.67
    course: [months, years]
    findings:
      nearly_always: [muscle rigidity]
      usually: [glutamic_acid_decarboxylase_antibody high, stimulus-triggered spasms, back stiffness, lumbar hyperlordosis, abnormal gait, muscle cramps]
      often: [recurrent falls, anxiety, low back pain, hyperreflexia, worse with stress, limited spinal mobility]
      against: [trismus, cogwheel rigidity, Babinski sign]
    risk_factors: {type_1_diabetes: 10, autoimmune_disease: 3}
    script:
      epidemiology: Very rare.
      pathophysiology: Autoimmunity reduces GABA inhibition.
      presentation: A woman with type 1 diabetes develops board-like stiffness of the back, abdomen and thighs with an exaggerated lumbar curve and a wooden walk. Noise, touch or emotion sets off painful spasms and falls; sleep and diazepam relieve them.
      criteria: Axial stiffness with GAD antibodies and continuous motor activity.
      mimics: [tetanus, ankylosing_spondylitis]
      cant_miss_features: [respiratory spasm]
      typical_course: Slowly progressive.
      management: Diazepam, baclofen and immunoglobulin.
