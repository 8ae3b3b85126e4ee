format: 1
category: toxicology
findings:
  smell of alcohol: {by: general_exam, rate: uncommon, wordings: [alcohol breath, smells/odor alcohol], is: [alcohol use]}
  response to naloxone: {by: medication, rate: very_rare, wordings: [improved/awoke/responded/reversed naloxone/Narcan]}
  yawning: {by: symptom, rate: rare, wordings: [yawns, frequent yawning]}
  piloerection: {by: skin_exam, rate: very_rare, wordings: [goosebumps, gooseflesh, goose bumps]}
  recently stopped opioids: {is: opioid, rate: rare, wordings: [stopped/quit heroin/opioids/oxycodone/methadone/fentanyl, ran out oxycodone/methadone/opioids, last heroin days/hours ago]}
  recently stopped sedatives: {is: sedative, rate: rare, wordings: [stopped/discontinued alprazolam/benzodiazepine/lorazepam/clonazepam/diazepam/Xanax, ran out alprazolam/lorazepam/clonazepam/diazepam/Xanax]}
  recently stopped stimulants: {is: stimulant, rate: very_rare, wordings: [stopped/quit cocaine/methamphetamine/amphetamine, after cocaine/methamphetamine binge, crack/cocaine/methamphetamine/meth binge ended, crash after binge]}
  recently stopped cannabis: {is: cannabis, rate: very_rare, wordings: [stopped/quit cannabis/marijuana/weed]}
  recently stopped caffeine: {by: history, rate: rare, wordings: [stopped/quit/skipped coffee/caffeine, gave up coffee]}
  recently stopped smoking: {is: former smoking, rate: rare, wordings: [quit/stopped smoking days ago, quit smoking cold turkey]}
  at a party or club: {by: history, rate: uncommon, wordings: [rave, nightclub, =at a party, music festival, dance club]}
  altered time or sensory perception: {by: mental_status_exam, rate: very_rare, wordings: [synesthesia, time slowed/slowing, hearing/tasting colors, colors vivid/brighter, walls breathing/melting, trails moving objects/things, kaleidoscopic/geometric patterns, =taste/see music/sounds, =time moving/passing slowly]}
  solvent odor or paint stains: {by: general_exam, rate: very_rare, wordings: [chemical/solvent odor breath/clothes, paint stains face/hands/mouth, rag paper/plastic bag, silver/gold/metallic specks/paint fingers/face]}
  disulfiram: {by: medication, rate: very_rare, wordings: [Antabuse]}
  gamma-hydroxybutyrate use: {is: illicit drug use, rate: very_rare, wordings: [GHB, GBL, sodium oxybate, spiked drink]}
  needle track marks: {is: [injection drug use], rate: rare, wordings: [track marks, needle marks arm/antecubital/forearm, injection marks/scars, scars/punctures along veins, scars along veins]}
  insensitivity to pain while agitated: {by: [mental_status_exam], rate: very_rare, wordings: [oblivious/insensitive/impervious pain, superhuman strength, several people/officers restrain]}
  response to flumazenil: {by: [medication], rate: very_rare, wordings: [improved/awoke/responded/reversed flumazenil]}
  bath salts use: {is: stimulant, rate: very_rare, wordings: [=bath salts, cathinone, mephedrone, MDPV, flakka]}
  synthetic cannabinoid use: {is: illicit drug use, rate: very_rare, wordings: [synthetic marijuana/cannabinoid/cannabis/weed, smoked/smoking K2/spice]}
  dextromethorphan: {by: medication, rate: rare, wordings: [DXM, Robitussin, Coricidin, bottles cough syrup/medicine]}
  nitrous oxide use: {is: inhalant use, rate: very_rare, wordings: [whippets, whippits, laughing gas, whipped cream chargers/canisters, inhales/recreational nitrous]}
  clear sensorium: {by: mental_status_exam, rate: uncommon, wordings: [sensorium intact, orientation intact despite hallucinations]}
families:
  substance_intoxication: {name: Substance intoxication, synonyms: [drug intoxication, acute drug intoxication], parents: [poisoning]}
  substance_withdrawal: {name: Substance withdrawal, synonyms: [drug withdrawal, drug withdrawal syndrome]}
  sedative_intoxication: {name: Sedative-hypnotic intoxication, synonyms: [sedative overdose, sedative-hypnotic toxicity, sedative intoxication, sedative-hypnotic overdose], parents: [substance_intoxication]}
diseases:
  alcohol_intoxication:
    name: Alcohol intoxication
    synonyms: [acute alcohol intoxication, ethanol intoxication, alcohol poisoning, drunkenness, ethanol poisoning, alcohol overdose]
    parents: [poisoning, substance_intoxication]
    icd10: F10.929
    importance: 3
    prevalence: common
    age: [15, 62]
    female_share: 0.33
    course: [hours]
    findings:
      nearly_always: [ethanol_level high, alcohol use]
      usually: [dysarthria, ataxia, smell of alcohol, alcohol binge, altered mental status]
      often: [drowsiness, vomiting, nausea, nystagmus, disinhibition, confusion, osmolal_gap high, tachycardia, unsteadiness, dizziness, osmolality above 320, alcohol blackouts, horizontal nystagmus]
      sometimes: [aggressive behavior, flushing, amnesia for the event, slow breathing, glucose low, hypothermia, stupor, at a party or club, recent fall, bilateral red eyes, elevated mood, mood swings, hypotension, coma, urinary incontinence, anterograde amnesia, direction-changing nystagmus]
      against: [fever, focal neurological deficit]
    risk_factors: {heavy alcohol use: 5}
    script:
      epidemiology: The commonest intoxication.
      pathophysiology: Ethanol enhances GABA and blocks glutamate.
      presentation: After heavy drinking at a bar or party, slurred speech, staggering, loud, silly, tearful or belligerent behavior, vomiting and sleepiness, with a flushed face, jerking eyes and alcohol on the breath; the patient sobers steadily over hours and later cannot remember the night.
      criteria: Recent drinking with steady improvement.
      mimics: [hypoglycemia, acute_subdural_hematoma, benzodiazepine_overdose]
      cant_miss_features: [head injury, hypoglycemia, aspiration]
      typical_course: Clears over hours.
      management: Observation, airway care, glucose and thiamine.
  alcohol_withdrawal:
    name: Alcohol withdrawal
    synonyms: [alcohol withdrawal syndrome, ethanol withdrawal, acute alcohol withdrawal]
    parents: [substance_withdrawal]
    icd10: F10.239
    importance: 4
    prevalence: uncommon
    age: [28, 68]
    female_share: 0.27
    course: [hours, days]
    findings:
      nearly_always: [alcohol use]
      usually: [heavy alcohol use, tremor, anxiety, sweating, tachycardia, recent alcohol cessation, high blood pressure, action tremor]
      often: [insomnia, nausea, agitation, headache, vomiting, restlessness, palpitations, irritability, gamma_glutamyl_transferase high, loss of appetite, elevated transaminases, fine tremor, coarse tremor, clear sensorium, feeling on edge, fast sinus rhythm]
      sometimes: [generalized tonic-clonic seizure, visual hallucinations, tactile hallucinations, hyperreflexia, low-grade fever, magnesium low, AST to ALT ratio above 2, mean_corpuscular_volume high, substance craving, auditory hallucinations, mydriasis, potassium low, platelets low, drinking on waking, hepatomegaly, tachypnea, retching, alcohol blackouts, tremor with writing or drinking, sweaty palms]
    risk_factors: {alcohol_use_disorder: 10, recent hospitalization: 2, recent surgery: 2}
    script:
      epidemiology: Dependent drinkers who stop or are admitted.
      pathophysiology: Loss of ethanol unmasks glutamate overactivity.
      presentation: Six to twenty-four hours after the last drink, shaking hands, sweats, anxiety, nausea, a racing pulse and no sleep, relieved by drinking; seizures or hallucinations with clear orientation may follow.
      criteria: Typical signs after stopping heavy use.
      mimics: [benzodiazepine_withdrawal, hyperthyroidism, hypoglycemia]
      cant_miss_features: [seizures, delirium]
      typical_course: Peaks at two to three days.
      management: Benzodiazepines, thiamine and electrolytes.
  delirium_tremens:
    name: Delirium tremens
    synonyms: [alcohol withdrawal delirium, DTs]
    parents: [alcohol_withdrawal, delirium]
    icd10: F10.231
    importance: 5
    prevalence: rare
    age: [32, 70]
    female_share: 0.2
    course: [hours, days]
    findings:
      nearly_always: [confusion, tachycardia]
      usually: [heavy alcohol use, agitation, tremor, sweating, disorientation, visual hallucinations, high blood pressure, recent alcohol cessation]
      often: [fever, tactile hallucinations, insomnia, tachypnea, magnesium low, fluctuating cognition, elevated transaminases, restlessness, anxiety, hyperreflexia, inattention, AST to ALT ratio above 2, disorganized speech, drinking on waking, coarse tremor, responding to internal stimuli]
      sometimes: [seizure, mydriasis, potassium low, paranoia, mean_corpuscular_volume high, auditory hallucinations, aggressive behavior, dehydration, phosphorus low, vomiting, picking at unseen things, platelets low, delusions, fails to recognize relatives, pulling at lines, labile blood pressure]
    risk_factors: {alcohol_use_disorder: 12, recent surgery: 4, recent hospitalization: 4}
    script:
      epidemiology: One in twenty admitted in withdrawal.
      pathophysiology: Severe rebound excitation of brain and sympathetic system.
      presentation: Two to four days after admission or surgery a heavy drinker is disoriented, terrified and shaking, sees insects or animals and feels them crawling, with fever, drenching sweat, hypertension and a racing heart.
      criteria: Delirium with autonomic overactivity after stopping.
      mimics: [wernicke_encephalopathy, hepatic_encephalopathy, sepsis]
      cant_miss_features: [hyperthermia, arrhythmia]
      typical_course: Lasts several days.
      management: Intravenous benzodiazepines, thiamine and intensive monitoring.
  disulfiram_reaction:
    name: Disulfiram-alcohol reaction
    synonyms: [disulfiram-like reaction, disulfiram reaction, disulfiram-ethanol reaction, Antabuse reaction]
    parents: [adverse_drug_reaction]
    icd10: T50.6X5A
    importance: 3
    prevalence: rare
    age: [20, 65]
    course: [minutes, hours]
    needs: [disulfiram, metronidazole, cephalosporin, sulfonylurea, antibiotic]
    findings:
      nearly_always: [alcohol use]
      usually: [flushing, nausea, vomiting, tachycardia, headache]
      often: [palpitations, sweating, hypotension, dizziness, metronidazole, disulfiram, sudden onset, facial redness, throbbing headache, symptoms minutes after exposure, flushing with food or drink triggers, smell of alcohol, worse with alcohol]
      sometimes: [dyspnea, chest pain, anxiety, abdominal pain, blurred vision, generalized weakness, syncope, metallic taste]
    script:
      epidemiology: Alcohol taken with disulfiram or certain antibiotics.
      pathophysiology: Acetaldehyde accumulates.
      presentation: Minutes after a drink, or hidden alcohol in mouthwash or cough syrup, a patient taking disulfiram or metronidazole turns bright red in the face and chest, with a throbbing headache, sweating, nausea, violent vomiting, a pounding heart, dizziness and low blood pressure.
      criteria: Timing with drug and alcohol.
      mimics: [anaphylaxis, scombroid_poisoning]
      cant_miss_features: [hypotension]
      typical_course: Lasts a few hours.
      management: Fluids and antiemetics.
  opioid_overdose:
    name: Opioid overdose
    synonyms: [opioid intoxication, opioid toxicity, opiate overdose, heroin overdose, opioid poisoning, narcotic overdose, fentanyl overdose, opiate intoxication, heroin intoxication, opiate toxicity]
    parents: [poisoning, drug_overdose, substance_intoxication]
    icd10: T40.2X1A
    importance: 5
    prevalence: uncommon
    age: [17, 65]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [decreased consciousness]
      usually: [miosis, slow breathing, opioid, response to naloxone, hypoxemia, urine_opiates positive]
      often: [shallow breathing, respiratory acidosis, cyanosis, bradycardia, hypotension, reduced bowel sounds, coma, injection drug use, toxic ingestion, needle track marks, drowsiness, stupor, central cyanosis, severe hypoxemia]
      sometimes: [hypothermia, hyporeflexia, pulmonary edema, vomiting, dysarthria, apnea, clammy skin, snoring, hypotonia, creatine_kinase high, cardiac arrest, suicide attempt, seeks early refills, foaming at the mouth]
      against: [mydriasis, tachypnea, agitation]
    risk_factors: {opioid_use_disorder: 12, illicit drug use: 4, benzodiazepine: 2, gabapentinoid: 2}
    script:
      epidemiology: The leading cause of overdose death.
      pathophysiology: Mu receptor agonism suppresses the drive to breathe.
      presentation: Found unresponsive or nodding off, limp and cool, with slow shallow snoring breaths, blue lips, pinpoint pupils and a quiet belly; there are needle track marks, a syringe, a fentanyl patch or pain pills nearby, and the patient wakes and breathes promptly after naloxone.
      criteria: The triad with response to naloxone.
      mimics: [benzodiazepine_overdose, hypoglycemia, intracerebral_hemorrhage]
      cant_miss_features: [apnea, relapse as naloxone wears off]
      typical_course: Fatal in minutes or reversed fully.
      management: Ventilation, naloxone and addiction treatment.
  opioid_withdrawal:
    name: Opioid withdrawal
    synonyms: [opiate withdrawal, heroin withdrawal, opioid withdrawal syndrome]
    parents: [substance_withdrawal]
    icd10: F11.23
    importance: 3
    prevalence: uncommon
    age: [18, 60]
    female_share: 0.4
    course: [hours, days]
    findings:
      usually: [opioid, myalgia, rhinorrhea, mydriasis, sweating, anxiety, nausea, diarrhea, restlessness, crampy abdominal pain]
      often: [yawning, piloerection, watery eyes, vomiting, recently stopped opioids, tachycardia, insomnia, chills, substance craving, hyperactive bowel sounds, irritability, needle track marks, malaise, flu-like illness, widespread pain, clear rhinorrhea]
      sometimes: [high blood pressure, tremor, joint pain, sneezing, low-grade fever, muscle cramps, agitation, bone pain, dehydration, urine_opiates positive, retching, seeks early refills, pacing and unable to sit still, urge to move legs]
      against: [miosis, confusion, seizure]
    risk_factors: {opioid_use_disorder: 15, injection drug use: 10, incarceration: 3}
    script:
      epidemiology: Dependent users who stop or receive an antagonist.
      pathophysiology: Noradrenergic activity rebounds.
      presentation: A day after the last dose of heroin, fentanyl or pain pills, constant yawning, streaming eyes and nose, sweats and chills with gooseflesh, wide pupils, aching bones and muscles, stomach cramps, vomiting and diarrhea in a restless, sleepless, miserable but fully alert patient.
      criteria: Typical signs after stopping.
      mimics: [viral_gastroenteritis, influenza, alcohol_withdrawal]
      cant_miss_features: [dehydration, overdose on relapse]
      typical_course: Peaks by the third day.
      management: Buprenorphine or methadone, with symptom relief.
  benzodiazepine_overdose:
    name: Benzodiazepine overdose
    synonyms: [benzodiazepine intoxication, benzodiazepine toxicity, benzodiazepine poisoning, alprazolam overdose, diazepam overdose]
    parents: [poisoning, drug_overdose, sedative_intoxication]
    icd10: T42.4X1A
    importance: 4
    prevalence: uncommon
    age: [16, 80]
    female_share: 0.6
    course: [hours]
    findings:
      nearly_always: [decreased consciousness]
      usually: [drowsiness, benzodiazepine, dysarthria, ataxia, toxic ingestion, urine_benzodiazepines positive]
      often: [confusion, hyporeflexia, suicide attempt, lethargy, unsteadiness, respiratory acidosis, stupor]
      sometimes: [slow breathing, nystagmus, hypotonia, hypotension, anterograde amnesia, response to flumazenil, dizziness, coma, alcohol use, blurred vision, recent fall, horizontal nystagmus]
      against: [miosis, mydriasis, fever, response to naloxone]
    risk_factors: {anxiety_disorder: 3, depressive_disorder: 3, insomnia_disorder: 2}
    script:
      epidemiology: A common overdose, dangerous with alcohol or opioids.
      pathophysiology: GABA-A enhancement sedates.
      presentation: Sleepy but rousable after too many anxiety or sleeping pills such as alprazolam or diazepam, with an empty bottle nearby, slurred speech, unsteadiness, floppy limbs and poor recall, yet normal-sized pupils, nearly normal breathing and vital signs, and no change with naloxone.
      criteria: History and exclusion of other causes.
      mimics: [alcohol_intoxication, opioid_overdose, hypoglycemia]
      cant_miss_features: [respiratory depression]
      typical_course: Wakes within a day.
      management: Airway support, and rarely flumazenil.
  benzodiazepine_withdrawal:
    name: Benzodiazepine withdrawal
    synonyms: [sedative-hypnotic withdrawal, benzodiazepine withdrawal syndrome, sedative withdrawal, alprazolam withdrawal]
    parents: [substance_withdrawal]
    icd10: F13.239
    importance: 4
    prevalence: rare
    age: [22, 78]
    female_share: 0.6
    course: [days]
    findings:
      usually: [benzodiazepine, anxiety, insomnia, tremor, recently stopped sedatives, tachycardia]
      often: [sweating, agitation, irritability, palpitations, high blood pressure, nausea, restlessness, headache, poor concentration, action tremor, feeling on edge]
      sometimes: [seizure, hallucinations, confusion, hyperacusis, hyperreflexia, dissociative symptoms, panic attacks, muscle cramps, photophobia, paresthesia, nightmares, vomiting, visual hallucinations, seeks early refills, difficulty falling asleep, coarse tremor, substance craving]
    risk_factors: {anxiety_disorder: 4, missed medication: 4}
    script:
      epidemiology: Abrupt stopping after weeks or more of use.
      pathophysiology: Downregulated GABA receptors leave the brain overexcited.
      presentation: Days after running out of or abruptly stopping long-term alprazolam or another sedative, surging anxiety, sleeplessness, irritability, tremor, sweating, a racing pulse, twitching muscles and oversensitivity to sound and light, sometimes with a first convulsion, hallucinations or delirium.
      criteria: Typical signs after stopping.
      mimics: [alcohol_withdrawal, panic_disorder, hyperthyroidism]
      cant_miss_features: [seizures, delirium]
      typical_course: Lasts weeks.
      management: A long-acting benzodiazepine, slowly tapered.
  barbiturate_overdose:
    name: Barbiturate overdose
    synonyms: [barbiturate poisoning, barbiturate intoxication, phenobarbital overdose]
    parents: [poisoning, drug_overdose, sedative_intoxication]
    icd10: T42.3X1A
    importance: 5
    prevalence: very_rare
    age: [18, 75]
    course: [hours]
    findings:
      nearly_always: [decreased consciousness]
      usually: [barbiturate, toxic ingestion, slow breathing, hypotension, hyporeflexia]
      often: [coma, hypothermia, ataxia, nystagmus, respiratory acidosis, dysarthria, drowsiness, shallow breathing, hypotonia, hypoxemia, reduced bowel sounds, suicide attempt, stupor]
      sometimes: [blisters, bradycardia, miosis, apnea, horizontal nystagmus]
      against: [response to naloxone]
    script:
      epidemiology: People with access to phenobarbital or veterinary drugs.
      pathophysiology: Prolonged opening of GABA-A channels depresses the brainstem.
      presentation: After swallowing phenobarbital, butalbital or a veterinary sedative, slurred speech and staggering deepen into flaccid coma with slow shallow breathing, low blood pressure, a low temperature, lost reflexes and tense blisters over pressure points, unchanged by naloxone or flumazenil.
      criteria: History and drug level.
      mimics: [opioid_overdose, benzodiazepine_overdose, myxedema_coma]
      cant_miss_features: [apnea, shock]
      typical_course: Coma may last days.
      management: Ventilation, repeated charcoal and sometimes dialysis.
  cocaine_intoxication:
    name: Cocaine intoxication
    synonyms: [cocaine toxicity, cocaine overdose, cocaine poisoning, acute cocaine intoxication, crack cocaine intoxication]
    parents: [stimulant_intoxication]
    icd10: F14.929
    importance: 4
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.28
    course: [minutes, hours]
    findings:
      nearly_always: [tachycardia]
      usually: [cocaine, mydriasis, high blood pressure, agitation, sweating, urine_cocaine positive]
      often: [chest pain, palpitations, anxiety, paranoia, elevated mood, fever, restlessness, insomnia, increased energy, tachypnea, severe hypertension, decreased need for sleep, fast sinus rhythm]
      sometimes: [tactile hallucinations, seizure, headache, tremor, nasal septal perforation, epistaxis, creatine_kinase high, aggressive behavior, pressured speech, ST elevation, at a party or club, dyspnea, elevated troponin, grandiosity, hallucinations, hyperreflexia, swollen nasal mucosa, nausea, confusion, creatine kinase over five times normal, chest pain radiating to arm or jaw, ST depression, wide QRS complex, narrow complex tachycardia, wide complex tachycardia, racing thoughts, visual hallucinations, delusions, persecutory delusions, pacing and unable to sit still, hypervigilance, needle track marks, flight of ideas, teeth grinding, marked tachycardia]
      rarely: [hyperpyrexia]
      against: [miosis, hot dry skin]
    risk_factors: {illicit drug use: 5}
    script:
      epidemiology: Young adults.
      pathophysiology: Blocked catecholamine reuptake causes stimulation and vasospasm.
      presentation: A young adult comes from a party agitated, talkative and suspicious, sweating, with wide pupils, a pounding heart, high blood pressure and chest pain; the nasal lining is raw and bugs seem to crawl under the skin.
      criteria: The toxidrome with history or urine test.
      mimics: [amphetamine_intoxication, thyroid_storm, panic_disorder]
      cant_miss_features: [infarction, dissection, hyperthermia]
      typical_course: Wears off in hours.
      management: Benzodiazepines, cooling and nitrates.
  amphetamine_intoxication:
    name: Amphetamine intoxication
    synonyms: [methamphetamine intoxication, methamphetamine toxicity, amphetamine overdose, amphetamine toxicity, meth intoxication, crystal meth intoxication]
    parents: [stimulant_intoxication]
    icd10: F15.929
    importance: 4
    prevalence: uncommon
    age: [16, 50]
    female_share: 0.35
    course: [hours, days]
    findings:
      usually: [amphetamine, agitation, tachycardia, mydriasis, high blood pressure, sweating, urine_amphetamines positive, paranoia]
      often: [insomnia, hallucinations, fever, aggressive behavior, pressured speech, loss of appetite, excoriations, poor dentition, weight loss, restlessness, anxiety, palpitations, increased energy, decreased need for sleep, persecutory delusions, pacing and unable to sit still, irritability, tachypnea, fast sinus rhythm]
      sometimes: [tactile hallucinations, teeth grinding, chest pain, seizure, creatine_kinase high, tremor, elevated mood, hyperreflexia, dry mouth, headache, repetitive behaviors, confusion, needle track marks, repeated skin picking, creatine kinase over five times normal, grandiosity, racing thoughts, visual hallucinations, disorganized behavior, fidgeting, hypervigilance, at a party or club, flight of ideas, responding to internal stimuli, marked tachycardia]
      rarely: [hyperpyrexia]
      against: [miosis, hot dry skin]
    risk_factors: {illicit drug use: 5}
    script:
      epidemiology: Methamphetamine users and misuse of prescribed stimulants.
      pathophysiology: Dopamine and norepinephrine are released in excess.
      presentation: Awake for days after smoking or injecting methamphetamine or misusing stimulant pills, thin, pacing, talking fast, paranoid and violent, hearing voices or feeling bugs under the skin, with dilated pupils, sweating, high blood pressure and a fast pulse, picked skin sores and rotten teeth.
      criteria: The toxidrome with history or urine test.
      mimics: [cocaine_intoxication, bipolar_i_disorder, schizophrenia]
      cant_miss_features: [hyperthermia, stroke]
      typical_course: Lasts a day or more.
      management: Benzodiazepines, cooling and fluids.
  mdma_intoxication:
    name: MDMA intoxication
    synonyms: [ecstasy intoxication, MDMA toxicity, ecstasy overdose, ecstasy toxicity, MDMA overdose]
    parents: [stimulant_intoxication]
    icd10: T43.641A
    importance: 4
    prevalence: rare
    age: [15, 32]
    course: [hours]
    findings:
      usually: [MDMA, tachycardia, mydriasis, at a party or club, sweating, high blood pressure]
      often: [fever, teeth grinding, elevated mood, agitation, confusion, sodium low, excessive thirst, urine_amphetamines positive, increased energy, dry mouth, restlessness, altered time or sensory perception]
      sometimes: [seizure, hyperreflexia, creatine_kinase high, excess water intake, hallucinations, nausea, high fever, clonus, vomiting, headache, palpitations, elevated transaminases, creatinine high, trismus, severe hyponatremia, creatine kinase over five times normal, decreased need for sleep, hyperpyrexia]
    script:
      epidemiology: Young people at clubs and festivals.
      pathophysiology: Serotonin and vasopressin are released.
      presentation: After a pill at an all-night rave or festival, a young person is euphoric, affectionate, sweaty and thirsty, clenching the jaw, with wide pupils and a fast pulse; then dangerously overheated with muscle breakdown, or confused and convulsing from low sodium after drinking too much water.
      criteria: History with temperature and sodium.
      mimics: [serotonin_syndrome, amphetamine_intoxication, heat_stroke]
      cant_miss_features: [hyperthermia, hyponatremia]
      typical_course: Wears off in hours, with low mood after.
      management: Cooling, benzodiazepines and correction of sodium.
  stimulant_withdrawal:
    name: Stimulant withdrawal
    synonyms: [cocaine withdrawal, amphetamine withdrawal, methamphetamine withdrawal]
    parents: [substance_withdrawal]
    icd10: F15.23
    importance: 2
    prevalence: rare
    age: [18, 50]
    female_share: 0.35
    course: [hours, days]
    findings:
      usually: [stimulant, fatigue, hypersomnia, depressed mood, increased appetite]
      often: [recently stopped stimulants, nightmares, substance craving, psychomotor retardation, irritability, anhedonia, poor concentration, drowsiness, anxiety, apathy]
      sometimes: [suicidal ideation, urine_cocaine positive, agitation, insomnia, myalgia, headache, urine_amphetamines positive, hopelessness]
    risk_factors: {illicit drug use: 5}
    script:
      epidemiology: Follows a binge.
      pathophysiology: Dopamine is depleted.
      presentation: A crash in the days after a cocaine or methamphetamine binge, with exhaustion, long heavy sleep, ravenous hunger, vivid bad dreams, slowed movement, irritability, strong craving and deep gloom that may turn suicidal, but normal pupils and vital signs.
      criteria: Timing after stopping.
      mimics: [major_depressive_disorder, opioid_withdrawal]
      cant_miss_features: [suicidal thoughts]
      typical_course: Lifts in one to two weeks.
      management: Rest, support and addiction treatment.
  cannabis_intoxication:
    name: Cannabis intoxication
    synonyms: [marijuana intoxication, THC intoxication, cannabis toxicity]
    parents: [poisoning, substance_intoxication]
    icd10: F12.929
    importance: 2
    prevalence: uncommon
    age: [13, 38]
    female_share: 0.38
    course: [hours]
    findings:
      usually: [cannabis, bilateral red eyes, tachycardia, dry mouth, nonpurulent conjunctival injection]
      often: [increased appetite, elevated mood, anxiety, paranoia, altered time or sensory perception, poor concentration, drowsiness]
      sometimes: [ataxia, social withdrawal, panic attacks, hallucinations, at a party or club, nausea, unprovoked laughter, dizziness, palpitations, memory loss, confusion, dissociative symptoms, lethargy, vomiting, orthostatic hypotension, visual hallucinations, fear of losing control]
      against: [fever]
    script:
      epidemiology: Adolescents, young adults and children who find edibles.
      pathophysiology: THC activates cannabinoid receptors.
      presentation: After smoking a joint or eating a brownie or gummy, a giggling, slow-to-answer teenager has bloodshot eyes, a dry mouth, a fast pulse, poor coordination and a craving for snacks, feeling that time has slowed, sometimes anxious and suspicious; a toddler is floppy and hard to wake.
      criteria: History and typical signs.
      mimics: [hallucinogen_intoxication, alcohol_intoxication, panic_disorder]
      cant_miss_features: [coma in a small child]
      typical_course: Wears off in hours.
      management: Reassurance in a quiet place.
  cannabis_withdrawal:
    name: Cannabis withdrawal
    synonyms: [marijuana withdrawal, cannabis withdrawal syndrome]
    parents: [substance_withdrawal]
    icd10: F12.23
    importance: 1
    prevalence: rare
    age: [15, 40]
    female_share: 0.35
    course: [days, weeks]
    needs: [cannabis]
    findings:
      usually: [recently stopped cannabis, irritability, insomnia, anxiety]
      often: [loss of appetite, restlessness, depressed mood, nightmares, substance craving]
      sometimes: [headache, sweating, abdominal pain, tremor, weight loss, chills, nausea, aggressive behavior, poor concentration, difficulty falling asleep, feeling on edge]
    script:
      epidemiology: Daily users who stop.
      pathophysiology: Cannabinoid receptors are downregulated.
      presentation: Within a week of giving up daily heavy marijuana use, a short temper, nervousness, low mood, poor sleep with strange vivid dreams, low appetite and restlessness, sometimes with headache, stomach ache, sweats and shakiness, and normal vital signs; it eases if the patient smokes again.
      criteria: Timing after stopping.
      mimics: [nicotine_withdrawal, generalized_anxiety_disorder]
      cant_miss_features: [suicidal thoughts]
      typical_course: Fades in two to three weeks.
      management: Support and sleep advice.
  phencyclidine_intoxication:
    name: Phencyclidine intoxication
    synonyms: [PCP intoxication, phencyclidine toxicity, angel dust intoxication]
    parents: [poisoning, substance_intoxication]
    icd10: F16.929
    importance: 4
    prevalence: rare
    age: [16, 42]
    female_share: 0.28
    course: [hours]
    findings:
      usually: [nystagmus, agitation, aggressive behavior, high blood pressure, tachycardia, phencyclidine or ketamine]
      often: [vertical nystagmus, rotatory nystagmus, hallucinations, ataxia, confusion, dissociative symptoms, paranoia, insensitivity to pain while agitated, disorganized behavior, impulsivity, horizontal nystagmus, visual hallucinations]
      sometimes: [muscle rigidity, fever, seizure, creatine_kinase high, dysarthria, sweating, staring spells, drooling, hyperreflexia, coma, amnesia for the event, creatine kinase over five times normal, elevated mood, delusions, disorganized speech, disinhibition, at a party or club, responding to internal stimuli]
    risk_factors: {illicit drug use: 5}
    script:
      epidemiology: Young urban adults.
      pathophysiology: NMDA blockade causes dissociation and analgesia.
      presentation: A violent, unpredictable young man brought by police needs several people to restrain him and seems to feel no pain from his injuries, alternating with a mute blank stare; he is hallucinating, unsteady and rigid with high blood pressure, and his eyes jerk vertically or in circles.
      criteria: Behavior with nystagmus, and a urine test.
      mimics: [amphetamine_intoxication, cocaine_intoxication, schizophrenia]
      cant_miss_features: [injury, rhabdomyolysis]
      typical_course: Fluctuates for hours.
      management: A quiet room and benzodiazepines.
  hallucinogen_intoxication:
    name: Hallucinogen intoxication
    synonyms: [LSD intoxication, psilocybin intoxication, magic mushroom intoxication, lysergic acid diethylamide intoxication, LSD toxicity]
    parents: [poisoning, substance_intoxication]
    icd10: F16.929
    importance: 2
    prevalence: rare
    age: [15, 35]
    female_share: 0.33
    course: [hours]
    findings:
      usually: [visual hallucinations, mydriasis, hallucinogen, altered time or sensory perception, tachycardia]
      often: [anxiety, dissociative symptoms, paranoia, sweating, high blood pressure, elevated mood]
      sometimes: [tremor, nausea, at a party or club, panic attacks, palpitations, hyperreflexia, dizziness, insomnia, delusions, agitation, mood swings, blurred vision, fear of losing control, responding to internal stimuli]
      against: [nystagmus]
    risk_factors: {wild mushroom ingestion: 5}
    script:
      epidemiology: Adolescents and young adults.
      pathophysiology: Serotonin 2A agonism distorts perception.
      presentation: Hours after LSD on blotter paper or magic mushrooms, an alert, oriented young person with wide pupils, sweating and a fast pulse sees walls breathing, geometric patterns and trails of color, hears colors, loses track of time and feels outside the body, blissful or panicked.
      criteria: History with perceptual change while oriented.
      mimics: [cannabis_intoxication, phencyclidine_intoxication, brief_psychotic_disorder]
      cant_miss_features: [accidents]
      typical_course: Ends within twelve hours.
      management: Calm reassurance, with benzodiazepines if needed.
  inhalant_intoxication:
    name: Inhalant intoxication
    synonyms: [inhalant abuse, solvent abuse, glue sniffing, toluene toxicity, volatile substance abuse]
    parents: [poisoning, substance_intoxication]
    icd10: F18.929
    importance: 4
    prevalence: rare
    age: [11, 22]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      usually: [inhalant use, dizziness, dysarthria, ataxia]
      often: [elevated mood, solvent odor or paint stains, perioral rash, drowsiness, confusion, headache, lethargy, disinhibition, unsteadiness]
      sometimes: [nystagmus, declining school or work performance, potassium low, normal anion gap metabolic acidosis, syncope, nausea, bilateral red eyes, rhinorrhea, cough, tremor, hallucinations, muscle weakness, irritability, weight loss, severe hypokalemia, slow breathing]
    risk_factors: {solvent exposure: 10}
    script:
      epidemiology: Young adolescents.
      pathophysiology: Volatile solvents depress the brain and sensitize the heart.
      presentation: A schoolboy found with glue, spray paint, rags or a bag is briefly giddy, dizzy, slurring and staggering, then drowsy with a headache, and recovers within the hour; there is a chemical smell, paint on the fingers, red eyes and a rash around the nose and mouth.
      criteria: History and signs.
      mimics: [alcohol_intoxication, cannabis_intoxication]
      cant_miss_features: [sudden arrhythmia]
      typical_course: Brief, but repeated use damages nerves.
      management: Observation and counseling.
  caffeine_intoxication:
    name: Caffeine intoxication
    synonyms: [caffeinism, caffeine overdose, caffeine toxicity]
    parents: [substance_intoxication]
    icd10: F15.929
    importance: 2
    prevalence: uncommon
    age: [14, 50]
    course: [hours, days]
    findings:
      nearly_always: [high caffeine intake]
      usually: [palpitations, restlessness, anxiety, insomnia, tachycardia]
      often: [tremor, nausea, urinary frequency, headache, irritability, agitation, fine tremor, difficulty falling asleep, feeling on edge, fast sinus rhythm]
      sometimes: [flushing, sweating, vomiting, potassium low, ventricular ectopic beats, diarrhea, dyspepsia, high blood pressure, fasciculations, dizziness, chest pain, racing thoughts, action tremor, irregular palpitations, irregular pulse, narrow complex tachycardia, increased energy, fidgeting, eyelid twitch, marked tachycardia]
      against: [suppressed TSH]
    script:
      epidemiology: Students and users of energy drinks.
      pathophysiology: Adenosine blockade stimulates brain and heart.
      presentation: A student or shift worker is jittery, nervous, sleepless and shaky, with a flushed face, rambling speech, twitching muscles, a pounding or skipping heart, upset stomach and frequent urination after many coffees, energy drinks, pre-workout powders or caffeine pills; thyroid tests are normal.
      criteria: Symptoms after high intake.
      mimics: [panic_disorder, hyperthyroidism, amphetamine_intoxication]
      cant_miss_features: [arrhythmia, seizures]
      typical_course: Clears within a day.
      management: Cut intake.
  caffeine_withdrawal:
    name: Caffeine withdrawal
    synonyms: [caffeine withdrawal headache]
    parents: [substance_withdrawal]
    icd10: F15.93
    importance: 1
    prevalence: uncommon
    age: [18, 65]
    course: [hours, days]
    needs: [recently stopped caffeine, high caffeine intake]
    findings:
      nearly_always: [headache]
      usually: [recently stopped caffeine, fatigue]
      often: [drowsiness, irritability, poor concentration, bilateral headache, throbbing headache, mild dull headache]
      sometimes: [nausea, depressed mood, myalgia, malaise, anxiety, daytime sleepiness, yawning, constipation, substance craving, headache lasting hours to days]
      against: [fever]
    script:
      epidemiology: Daily users who miss their dose.
      pathophysiology: Adenosine activity rebounds and dilates cerebral vessels.
      presentation: A habitual coffee or energy drink user has a diffuse throbbing headache with sleepiness, irritability, low mood and mental fog a day after cutting out caffeine, on weekends or when fasting for surgery; examination is normal and the pain is gone soon after a cup.
      criteria: Timing and relief with caffeine.
      mimics: [tension_type_headache, migraine]
      cant_miss_features: [sudden severe headache]
      typical_course: Fades within a week.
      management: Taper gradually.
  nicotine_withdrawal:
    name: Nicotine withdrawal
    synonyms: [tobacco withdrawal, nicotine withdrawal syndrome]
    parents: [substance_withdrawal]
    icd10: F17.203
    importance: 1
    prevalence: uncommon
    age: [18, 68]
    course: [days, weeks]
    needs: [smoking, former smoking, vaping, chewing tobacco]
    findings:
      usually: [recently stopped smoking, irritability, substance craving, anxiety]
      often: [restlessness, poor concentration, increased appetite, insomnia, feeling on edge]
      sometimes: [depressed mood, weight gain, headache, constipation, mood swings, fatigue, dizziness, cough, temper outbursts, nightmares, difficulty falling asleep, carbohydrate craving]
    script:
      epidemiology: Most smokers who stop.
      pathophysiology: Upregulated nicotinic receptors go unstimulated.
      presentation: Within a day or two of the last cigarette or vape, after quitting or admission to hospital, strong cravings, a short temper, nervousness, restlessness, low mood, poor focus, broken sleep and constant snacking with weight gain, peaking in the first week with a normal examination.
      criteria: Timing after stopping.
      mimics: [generalized_anxiety_disorder, caffeine_withdrawal]
      cant_miss_features: [depression]
      typical_course: Eases in a month.
      management: Nicotine replacement or varenicline.
  gamma_hydroxybutyrate_intoxication:
    name: Gamma-hydroxybutyrate intoxication
    synonyms: [GHB intoxication, GHB overdose]
    parents: [poisoning, sedative_intoxication]
    icd10: T41.291A
    importance: 4
    prevalence: very_rare
    age: [17, 42]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [decreased consciousness]
      usually: [gamma-hydroxybutyrate use, coma, at a party or club]
      often: [bradycardia, slow breathing, vomiting, amnesia for the event, hypothermia, agitation, sudden onset, hypotonia, alcohol use, drowsiness, stupor]
      sometimes: [myoclonus, miosis, hypotension, ataxia, apnea, respiratory acidosis]
      against: [response to naloxone]
    script:
      epidemiology: Clubs and drug-facilitated assault.
      pathophysiology: GABA-B agonism causes brief deep sedation.
      presentation: A young clubgoer or bodybuilder, or someone whose drink was spiked, falls suddenly into deep coma with a slow pulse, shallow breathing, vomiting and jerks, unchanged by naloxone and with a negative drug screen, then wakes abruptly and combatively a few hours later with no memory.
      criteria: History and rapid recovery.
      mimics: [opioid_overdose, alcohol_intoxication]
      cant_miss_features: [apnea, assault]
      typical_course: Wakes within six hours.
      management: Airway support.
  alcoholic_hallucinosis:
    name: Alcoholic hallucinosis
    synonyms: [alcohol hallucinosis, alcohol withdrawal hallucinosis, alcohol withdrawal with perceptual disturbances]
    parents: [alcohol_withdrawal]
    icd10: F10.232
    importance: 4
    prevalence: rare
    age: [30, 65]
    female_share: 0.25
    course: [hours, days]
    needs: [heavy alcohol use, alcohol_use_disorder, recent alcohol cessation]
    findings:
      nearly_always: [hallucinations]
      usually: [recent alcohol cessation, heavy alcohol use, clear sensorium, anxiety, visual hallucinations, auditory hallucinations]
      often: [tactile hallucinations, tremor, insomnia, paranoia, agitation, persecutory delusions, responding to internal stimuli]
      sometimes: [sweating, tachycardia, gamma_glutamyl_transferase high, drinking on waking, headache]
      against: [disorientation, fever, fluctuating cognition, marked tachycardia]
    script:
      epidemiology: Long-standing heavy drinkers.
      pathophysiology: Rebound excitation of sensory cortex.
      presentation: Twelve to forty-eight hours after the last drink, often on a hospital ward, a heavy drinker sees insects or animals, hears accusing voices or feels crawling on the skin, yet is alert and fully oriented with nearly normal pulse, pressure and temperature.
      criteria: Hallucinations with a clear sensorium in withdrawal.
      mimics: [delirium_tremens, schizophrenia]
      cant_miss_features: [progression to delirium]
      typical_course: Clears in two days.
      management: Benzodiazepines and thiamine.
  alcohol_withdrawal_seizure:
    name: Alcohol withdrawal seizure
    synonyms: [rum fits, alcohol withdrawal seizures]
    parents: [alcohol_withdrawal]
    icd10: F10.239
    importance: 4
    prevalence: rare
    age: [30, 65]
    female_share: 0.22
    course: [minutes, hours]
    needs: [heavy alcohol use, alcohol_use_disorder, recent alcohol cessation]
    findings:
      nearly_always: [seizure]
      usually: [generalized tonic-clonic seizure, recent alcohol cessation, heavy alcohol use, tremor, tachycardia, postictal state]
      often: [sweating, anxiety, high blood pressure, tongue biting, insomnia, mean_corpuscular_volume high, AST to ALT ratio above 2, eyes rolled back, foaming at the mouth, unresponsive during spells]
      sometimes: [magnesium low, nausea, incontinence during episode, drinking on waking]
      against: [focal seizure, focal neurological deficit, fever]
    script:
      epidemiology: One in twenty dependent drinkers who stop.
      pathophysiology: Loss of GABA tone with glutamate excess.
      presentation: Six to forty-eight hours after the last drink, a shaky, sweaty daily drinker has one or a few brief generalized convulsions, then wakes without focal signs; glucose, sodium and the head scan are normal.
      criteria: A generalized seizure in withdrawal with no other cause.
      mimics: [generalized_tonic_clonic_epilepsy, acute_subdural_hematoma, hypoglycemia]
      cant_miss_features: [head injury]
      typical_course: A third go on to delirium.
      management: Benzodiazepines and thiamine.
  synthetic_cathinone_intoxication:
    name: Synthetic cathinone intoxication
    synonyms: [bath salts intoxication, bath salt toxicity, mephedrone intoxication]
    parents: [stimulant_intoxication]
    icd10: T43.691A
    importance: 5
    prevalence: very_rare
    age: [16, 45]
    female_share: 0.3
    course: [hours, days]
    findings:
      usually: [bath salts use, agitation, tachycardia, aggressive behavior, paranoia, high blood pressure]
      often: [hallucinations, mydriasis, sweating, fever, creatine_kinase high, confusion]
      sometimes: [seizure, myoclonus, creatinine high, chest pain, at a party or club]
      against: [urine_cocaine positive, urine_amphetamines positive, nystagmus]
    risk_factors: {illicit drug use: 8}
    script:
      epidemiology: Young adults.
      pathophysiology: Cathinones flood synapses with catecholamines.
      presentation: After snorting a powder bought online, a young man is violently combative, paranoid and hallucinating, hot and sweaty with wide pupils and a racing pulse; the psychosis lasts for days and the routine urine drug screen is negative.
      criteria: Clinical.
      mimics: [amphetamine_intoxication, phencyclidine_intoxication]
      cant_miss_features: [hyperthermia]
      typical_course: Days to a week.
      management: Benzodiazepines and cooling.
  synthetic_cannabinoid_intoxication:
    name: Synthetic cannabinoid intoxication
    synonyms: [K2 intoxication, spice intoxication, synthetic marijuana intoxication]
    parents: [substance_intoxication]
    icd10: T40.721A
    importance: 4
    prevalence: rare
    age: [14, 40]
    female_share: 0.25
    course: [minutes, hours]
    findings:
      nearly_always: [synthetic cannabinoid use]
      usually: [agitation, tachycardia, confusion]
      often: [paranoia, hallucinations, vomiting, red eye, high blood pressure, anxiety, drowsiness]
      sometimes: [seizure, creatinine high, chest pain, potassium low, at a party or club]
    script:
      epidemiology: Teenagers, prisoners and homeless people.
      pathophysiology: Full agonists at cannabinoid receptors.
      presentation: Minutes after smoking a packet of herbal incense, a young person is agitated, paranoid or blankly unresponsive, with red eyes, vomiting, a fast pulse and sometimes seizures or kidney injury, yet the urine screen for cannabis is negative.
      criteria: Clinical.
      mimics: [cannabis_intoxication, synthetic_cathinone_intoxication]
      cant_miss_features: [seizures]
      typical_course: Clears in a day.
      management: Benzodiazepines and fluids.
  dextromethorphan_intoxication:
    name: Dextromethorphan intoxication
    synonyms: [dextromethorphan overdose, dextromethorphan toxicity]
    parents: [substance_intoxication]
    icd10: T48.3X1A
    importance: 3
    prevalence: very_rare
    age: [12, 25]
    female_share: 0.4
    course: [hours]
    needs: [dextromethorphan, toxic ingestion]
    findings:
      usually: [dextromethorphan, tachycardia, ataxia, confusion, mydriasis]
      often: [nystagmus, hallucinations, dissociative symptoms, elevated mood, agitation, dysarthria, high blood pressure, sweating, visual hallucinations]
      sometimes: [vomiting, clonus, rotatory nystagmus]
    script:
      epidemiology: Teenagers.
      pathophysiology: NMDA blockade with serotonin reuptake inhibition.
      presentation: A teenager found with empty cough syrup bottles is giddy and detached, hallucinating, with a stiff zombie-like walk, slurred speech, wide pupils, nystagmus and a fast pulse; the urine screen may be falsely positive for phencyclidine.
      criteria: Clinical.
      mimics: [phencyclidine_intoxication, anticholinergic_toxicity, serotonin_syndrome]
      cant_miss_features: [acetaminophen in the same product]
      typical_course: Clears in hours.
      management: Supportive care.
  nitrous_oxide_toxicity:
    name: Nitrous oxide toxicity
    synonyms: [nitrous oxide myeloneuropathy, nitrous oxide-induced subacute combined degeneration]
    parents: [poisoning]
    icd10: T41.0X1A
    importance: 4
    prevalence: very_rare
    age: [16, 35]
    female_share: 0.4
    course: [weeks, months]
    needs: [nitrous oxide use, inhalant use, general anesthesia]
    findings:
      usually: [nitrous oxide use, paresthesia, impaired vibration or position sense, ataxic gait, methylmalonic_acid high, homocysteine high, numbness]
      often: [Romberg sign, bilateral leg weakness, spinal cord signal change, vitamin_b12 low, mean_corpuscular_volume high, axonal neuropathy on nerve conduction, macrocytic anemia]
      sometimes: [Lhermitte sign, hyperreflexia, memory loss, distal weakness, at a party or club, macro-ovalocytes, hypersegmented neutrophils]
    script:
      epidemiology: Young recreational users.
      pathophysiology: The gas inactivates vitamin B12.
      presentation: A young partygoer who inhales many whipped cream chargers from balloons has weeks of tingling hands and feet and an unsteady walk, with lost vibration sense and bright dorsal columns on MRI; methylmalonic acid is high even when B12 is normal.
      criteria: Exposure with functional B12 deficiency.
      mimics: [vitamin_b12_deficiency, guillain_barre_syndrome, multiple_sclerosis]
      cant_miss_features: [lasting paralysis]
      typical_course: Improves over months.
      management: Abstinence and B12 injections.
