format: 1
category: cardiology
findings:
  multiple P wave shapes: {by: ecg, rate: very_rare, wordings: [three/multiple/varying/different P wave morphologies, variable P wave morphology, P waves different/varying shapes/forms, three different shapes PR]}
  coved ST elevation: {is: ST elevation, rate: very_rare, wordings: [Brugada pattern, coved ST, downsloping ST elevation V1, saddleback ST]}
  chaotic ventricular rhythm: {by: ecg, rate: very_rare, wordings: [chaotic irregular waveform/deflections, no identifiable QRS, shockable rhythm, defibrillated, no recognizable/discernible complexes/QRS, disorganized waveform/rhythm/line monitor/ECG, shock restores/restored rhythm]}
  capture or fusion beats: {by: ecg, rate: very_rare, wordings: [capture/fusion beats, fusion complexes]}
  dropped beats with constant PR: {is: dropped QRS complexes, rate: very_rare, wordings: [constant/fixed/unchanged PR nonconducted/dropped, dropped without PR prolongation, P wave suddenly fails conduct, PR stays/remains same/constant dropped/nonconducted/blocked]}
  syncope with neck pressure: {is: syncope with trigger, rate: very_rare, wordings: [syncope/fainted/passed-out/dizzy shaving/collar/necktie, syncope/fainted turning head, pause/asystole carotid massage, blacked-out/lost-consciousness shaving/collar/tie, fainted/passed-out knotting/tightening tie, rubbing/massage/pressure neck pause, syncope/faints/fainting/presyncope/lightheaded shaving/necktie/tie/collar]}
  syncope with bodily function: {is: syncope with trigger, rate: rare, wordings: [syncope/fainted/passed-out urinating/micturition/defecation/coughing/swallowing, fainted/passed-out toilet, blacked-out/lost-consciousness/collapsed urinating/toilet/defecation/coughing, fainted/blacked-out/passed-out emptying bladder]}
  positive tilt table test: {by: stress_test, rate: rare, wordings: [tilt test positive/reproduced, tilt-table hypotension/bradycardia]}
  neck pounding: {by: [symptom], rate: rare, wordings: [pounding/pulsation/throbbing/fluttering neck, frog sign]}
  retrograde P waves: {by: [ecg], rate: very_rare, wordings: [P waves buried/hidden QRS, pseudo R prime, inverted P waves after QRS]}
  converts with adenosine: {by: [ecg], rate: very_rare, wordings: [adenosine terminated/converted/restored, sinus rhythm after adenosine]}
  pulse deficit: {by: [cardiovascular_exam], rate: rare, wordings: [apical rate exceeds radial], is: [irregular pulse]}
  variable first heart sound: {by: [cardiovascular_exam], rate: rare, wordings: [varying/variable intensity S1, varying first heart sound]}
  syncope with swimming or startle: {is: [syncope], rate: very_rare, wordings: [syncope/fainted/collapsed/passed-out swimming/pool, syncope/fainted/collapsed alarm/startled/loud-noise, near-drowning unexplained]}
  compensatory pause: {by: [ecg], rate: rare, wordings: [premature/early beat followed pause, bigeminy]}
  premature P waves: {by: [ecg], rate: rare, wordings: [atrial premature/ectopic beats/complexes, early abnormal P wave, supraventricular ectopy/ectopics, early/premature differently shaped P wave]}
  chronotropic incompetence: {by: [stress_test], rate: very_rare, wordings: [heart-rate fails rise/increase exercise, blunted heart-rate response exercise]}
  feeling warm before fainting: {by: [symptom], rate: rare, wordings: [felt warm/hot/flushed before fainting/passing-out/syncope, tunnel vision before fainting/passing-out]}
  symptoms relieved by lying down: {by: [symptom], rate: uncommon, wordings: [dizziness/lightheadedness improves/resolves/relieved lying/sitting, lightheaded/dizzy better lying/sitting, dizziness/lightheadedness/woozy passes/settles sitting/lying]}
  sinus rhythm varying with breathing: {by: [ecg], rate: rare, wordings: [heart rate increases inspiration decreases/slows expiration, pulse/rhythm varies breathing/respiration, phasic variation RR interval, pulse/heart-rate speeds/quickens breathes-in/inspiration]}
  fast sinus rhythm: {is: [tachycardia], rate: common, wordings: [=sinus tachycardia, =sinus tach]}
  slow sinus rhythm: {is: [bradycardia], rate: uncommon, wordings: [=sinus bradycardia, =sinus brady]}
  ectopic P wave tachycardia: {is: [narrow complex tachycardia], rate: very_rare, wordings: [abnormal P wave axis/morphology tachycardia, long RP tachycardia, ectopic P waves, warm-up tachycardia onset]}
  bidirectional ventricular complexes: {is: [wide complex tachycardia], rate: very_rare, wordings: [bidirectional ventricular tachycardia, bidirectional VT, exercise induced polymorphic ventricular ectopy/tachycardia, axis flips/alternates beats/complexes]}
  J point notching: {by: [ecg], rate: rare, wordings: [J point elevation/slurring, fishhook pattern, notched terminal QRS]}
  pacing failure on ECG: {by: [ecg], rate: very_rare, wordings: [pacing/pacemaker spikes not followed QRS, failure capture/sense, loss capture pacemaker, lead fracture/dislodgement, spikes no complexes/QRS]}
  flat line on ECG: {by: [ecg], rate: very_rare, wordings: [flatline, no electrical activity monitor, asystolic]}
  blow to the precordium: {is: [chest trauma], rate: very_rare, wordings: [struck/hit chest baseball/puck/ball, precordial blow/impact, struck/hit sternum/chest pitch/baseball/puck/ball]}
  QT prolonging drug: {by: [medication], rate: uncommon, wordings: [sotalol, dofetilide, quinidine, ondansetron, methadone, QT prolonging medication]}
  bradycardia alternating with tachycardia: {by: [ecg], rate: very_rare, wordings: [alternating slow fast rates/rhythm, rates alternating bursts, tachy-brady, brady-tachy]}
families:
  bradyarrhythmia: {name: Bradyarrhythmia, synonyms: [bradycardic arrhythmia], parents: [arrhythmia]}
  supraventricular_arrhythmia: {name: Supraventricular arrhythmia, synonyms: [supraventricular tachyarrhythmia, atrial arrhythmia], parents: [arrhythmia]}
  ventricular_arrhythmia: {name: Ventricular arrhythmia, synonyms: [ventricular tachyarrhythmia], parents: [arrhythmia]}
  bundle_branch_block: {name: Bundle branch block}
  cardiac_channelopathy: {name: Cardiac channelopathy, synonyms: [inherited arrhythmia syndrome], parents: [arrhythmia]}
  second_degree_atrioventricular_block: {name: Second-degree atrioventricular block, synonyms: [second-degree heart block, second-degree AV block], parents: [atrioventricular_block]}
diseases:
  atrial_fibrillation:
    name: Atrial fibrillation
    synonyms: [AFib, AF, A-fib, auricular fibrillation, paroxysmal atrial fibrillation, atrial fibrillation with rapid ventricular response, persistent atrial fibrillation, new-onset atrial fibrillation]
    wordings: [AF, AFib]
    parents: [arrhythmia, supraventricular_arrhythmia]
    icd10: I48.91
    importance: 4
    prevalence: common
    age: [52, 92]
    female_share: 0.45
    course: [hours, days, weeks]
    findings:
      nearly_always: [irregularly irregular pulse, absent P waves]
      usually: [palpitations, tachycardia, fibrillatory waves]
      often: [irregular palpitations, fatigue, dyspnea, lightheadedness, left atrial enlargement, exercise intolerance, narrow complex tachycardia, marked tachycardia, episodic course, exertional dyspnea, pulse deficit, variable first heart sound, paroxysmal palpitations]
      sometimes: [chest tightness, asymptomatic, anxiety, generalized weakness, b_type_natriuretic_peptide high, nt_pro_bnp high, syncope, peripheral edema, sudden onset, presyncope, chest pain, sweating, hypotension, crackles, high blood pressure, intracardiac thrombus, focal neurological deficit, incidental finding, orthopnea, reduced ejection fraction, biatrial enlargement, episodic dyspnea, worse with alcohol]
    risk_factors: {essential_hypertension: 2.5, heart_failure: 4, hyperthyroidism: 5, mitral_stenosis: 8, alcohol binge: 4, sleep_apnea: 2, coronary_artery_disease: 2, cardiac surgery: 4, obesity: 1.5, heavy alcohol use: 2, diabetes_mellitus: 1.4, valvular_heart_disease: 3, high caffeine intake: 1.3}
    script:
      epidemiology: The commonest sustained arrhythmia, rising with age.
      pathophysiology: Chaotic atrial wavelets from the pulmonary veins reach the ventricles at random.
      presentation: A fluttering, racing, uneven heartbeat with tiredness, lightheadedness and breathlessness, sometimes after a drinking binge; the pulse is irregularly irregular and the tracing has narrow complexes at varying intervals with no P waves.
      criteria: Irregular RR intervals without P waves.
      mimics: [atrial_flutter, multifocal_atrial_tachycardia, premature_ventricular_contractions]
      cant_miss_features: [stroke, hypotension]
      typical_course: Paroxysmal at first, then persistent.
      management: Rate or rhythm control, and anticoagulation by stroke risk.
  atrial_flutter:
    name: Atrial flutter
    synonyms: [auricular flutter]
    parents: [arrhythmia, supraventricular_arrhythmia]
    icd10: I48.92
    importance: 4
    prevalence: uncommon
    age: [52, 88]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [flutter waves]
      usually: [palpitations, tachycardia, narrow complex tachycardia]
      often: [marked tachycardia, dyspnea, fatigue, lightheadedness, exercise intolerance, exertional dyspnea, sudden onset, absent P waves]
      sometimes: [chest tightness, irregular pulse, syncope, hypotension, left atrial enlargement, presyncope, chest pain, generalized weakness, anxiety, episodic course, paroxysmal palpitations, right atrial enlargement, peripheral edema, nt_pro_bnp high, asymptomatic, reduced ejection fraction, irregular palpitations, neck pounding, pulse deficit, variable first heart sound]
      rarely: [intracardiac thrombus]
      against: [fibrillatory waves]
    risk_factors: {heart_failure: 3, chronic_obstructive_pulmonary_disease: 3, cardiac surgery: 4, essential_hypertension: 2, atrial_fibrillation: 3}
    script:
      epidemiology: Older men with heart or lung disease.
      pathophysiology: A reentrant circuit circles the tricuspid ring.
      presentation: An older man with heart or lung disease has rapid regular palpitations, tiredness and breathlessness, with a pulse fixed near 150. The inferior leads show a sawtooth baseline at 300 a minute conducted two to one, unmasked but not ended by carotid massage or adenosine.
      criteria: Flutter waves near 300 a minute.
      mimics: [atrial_fibrillation, paroxysmal_supraventricular_tachycardia]
      cant_miss_features: [hypotension, stroke]
      typical_course: Recurs unless ablated.
      management: Rate control, anticoagulation and ablation.
  paroxysmal_supraventricular_tachycardia:
    name: Paroxysmal supraventricular tachycardia
    synonyms: [supraventricular tachycardia, SVT, PSVT, AV nodal reentrant tachycardia, AVNRT, atrioventricular nodal reentry tachycardia, atrioventricular nodal reentrant tachycardia, paroxysmal atrial tachycardia, AV nodal reentry tachycardia, reentrant supraventricular tachycardia]
    wordings: [SVT]
    parents: [arrhythmia, supraventricular_arrhythmia]
    icd10: I47.10
    importance: 3
    prevalence: uncommon
    age: [12, 65]
    female_share: 0.65
    course: [minutes, hours]
    findings:
      nearly_always: [palpitations, narrow complex tachycardia]
      usually: [marked tachycardia, paroxysmal palpitations, sudden onset, episodic course, lightheadedness, converts with adenosine]
      often: [tachycardia ended by vagal maneuver, dyspnea, anxiety, absent P waves, chest tightness, symptom-free between episodes, spontaneous resolution, neck pounding, retrograde P waves, episodic dyspnea]
      sometimes: [sweating, presyncope, syncope, fatigue, polyuria, hypotension, chest pain, nausea, generalized weakness, ST depression, prominent jugular a waves, pallor, poor feeding, tachypnea]
      rarely: [wide complex tachycardia]
      against: [irregularly irregular pulse, fever, flutter waves, fibrillatory waves]
    risk_factors: {high caffeine intake: 2.5, psychosocial stress: 1.5, stimulant: 2}
    script:
      epidemiology: Healthy young adults, more often women.
      pathophysiology: Reentry runs through two pathways in the AV node.
      presentation: The heart suddenly starts racing, fast and regular at about 180, with pounding in the neck, dizziness and unease, then stops just as abruptly, sometimes on bearing down or with cold water or adenosine.
      criteria: A regular narrow tachycardia that ends with AV nodal block.
      mimics: [panic_disorder, atrial_flutter, wolff_parkinson_white_syndrome]
      cant_miss_features: [syncope, hypotension]
      typical_course: Recurrent but benign.
      management: Vagal maneuvers, adenosine and ablation.
  wolff_parkinson_white_syndrome:
    name: Wolff-Parkinson-White syndrome
    synonyms: [WPW, WPW syndrome, ventricular preexcitation, preexcitation syndrome, Wolff-Parkinson-White, atrioventricular reentrant tachycardia, AVRT]
    wordings: [WPW]
    parents: [arrhythmia]
    icd10: I45.6
    importance: 4
    prevalence: rare
    age: [5, 40]
    female_share: 0.38
    course: [minutes, hours]
    findings:
      nearly_always: [delta wave, short PR interval]
      usually: [palpitations, wide QRS complex, episodic course, paroxysmal palpitations]
      often: [lightheadedness, marked tachycardia, narrow complex tachycardia, dyspnea, sudden onset, symptom-free between episodes, spontaneous resolution, presyncope]
      sometimes: [syncope, chest pain, wide complex tachycardia, irregularly irregular pulse, asymptomatic, tachycardia ended by vagal maneuver, anxiety, sweating, chest tightness, T wave inversion, hypotension, converts with adenosine, retrograde P waves, exertional syncope, syncope without warning, loud first heart sound, pathological Q waves, left axis deviation, neck pounding]
      rarely: [cardiac arrest]
    risk_factors: {ebstein_anomaly: 20}
    script:
      epidemiology: Children and young adults.
      pathophysiology: The bundle of Kent bypasses the AV node.
      presentation: A teenager or young adult has bouts of sudden rapid pounding heartbeat with dizziness or fainting, often during sport, and a normal examination between them. The resting tracing shows a short PR interval and a slurred upstroke, the delta wave, that widens the QRS.
      criteria: Preexcitation with tachyarrhythmia.
      mimics: [paroxysmal_supraventricular_tachycardia, ventricular_tachycardia]
      cant_miss_features: [preexcited atrial fibrillation]
      typical_course: Small risk of sudden death.
      management: Ablation; avoid nodal blockers in preexcited fibrillation.
  multifocal_atrial_tachycardia:
    name: Multifocal atrial tachycardia
    synonyms: [chaotic atrial tachycardia, MAT]
    parents: [arrhythmia, supraventricular_arrhythmia]
    icd10: I47.19
    importance: 3
    prevalence: rare
    age: [60, 90]
    course: [hours, days]
    findings:
      nearly_always: [multiple P wave shapes, tachycardia, irregularly irregular pulse]
      usually: [dyspnea, narrow complex tachycardia]
      often: [hypoxemia, palpitations, wheezing, cough, tachypnea, productive cough, prolonged expiration, pco2 high, irregular palpitations, right atrial enlargement]
      sometimes: [potassium low, magnesium low, lightheadedness, fatigue, chest tightness, decreased breath sounds, right axis deviation, peripheral edema, marked tachycardia, pulse deficit, variable first heart sound]
      against: [absent P waves]
    risk_factors: {chronic_obstructive_pulmonary_disease: 15, theophylline: 5, bronchodilator: 2}
    script:
      epidemiology: Elderly patients with decompensated lung disease.
      pathophysiology: Several atrial foci fire in competition.
      presentation: An elderly smoker in a flare of chronic lung disease, wheezing, hypoxic and taking albuterol or theophylline, has a fast irregularly irregular pulse. The tracing shows narrow complexes, each after a distinct P wave, with at least three different P shapes and varying PR intervals.
      criteria: Three P wave forms at over 100 a minute.
      mimics: [atrial_fibrillation, atrial_flutter]
      cant_miss_features: [respiratory failure]
      typical_course: Resolves with the illness.
      management: Treat the lungs and electrolytes; verapamil if needed.
  ventricular_tachycardia:
    name: Ventricular tachycardia
    synonyms: [VT, V-tach, monomorphic ventricular tachycardia, sustained ventricular tachycardia]
    wordings: [VT]
    parents: [arrhythmia, ventricular_arrhythmia]
    icd10: I47.20
    importance: 5
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.25
    course: [minutes, hours]
    findings:
      nearly_always: [wide complex tachycardia]
      usually: [palpitations, marked tachycardia, lightheadedness, sudden onset]
      often: [hypotension, syncope, dyspnea, chest pain, atrioventricular dissociation, reduced ejection fraction, sweating, syncope without warning, presyncope, paroxysmal palpitations, pallor, clammy skin, absent P waves, coronary stenosis]
      sometimes: [capture or fusion beats, prominent jugular a waves, cardiac arrest, confusion, potassium low, pathological Q waves, anxiety, generalized weakness, elevated troponin, magnesium low, crackles, variable first heart sound, shock, ventricular ectopic beats, regional wall motion abnormality, left axis deviation, nausea, decreased consciousness, exertional syncope, sudden cardiac death, thready pulse, neck pounding]
      against: [narrow complex tachycardia]
    risk_factors: {myocardial_infarction: 10, heart_failure: 6, cardiomyopathy: 8, coronary_artery_disease: 3, cardiac device: 4, sarcoidosis: 4}
    script:
      epidemiology: Mostly people with an infarct scar or cardiomyopathy.
      pathophysiology: Reentry around ventricular scar drives the heart.
      presentation: A man with an old heart attack has sudden pounding palpitations, sweating and near collapse, with a regular broad-complex rhythm near 180, cannon waves in the neck and occasional fusion beats.
      criteria: Three or more ventricular beats at over 100 a minute.
      mimics: [paroxysmal_supraventricular_tachycardia, torsades_de_pointes]
      cant_miss_features: [pulselessness, hypotension]
      typical_course: May degenerate to fibrillation.
      management: Cardioversion or amiodarone, then a defibrillator.
  ventricular_fibrillation:
    name: Ventricular fibrillation
    synonyms: [VF, V-fib, ventricular fibrillation arrest, VFib]
    parents: [arrhythmia, ventricular_arrhythmia]
    icd10: I49.01
    importance: 5
    prevalence: rare
    age: [40, 85]
    female_share: 0.25
    course: [minutes]
    findings:
      nearly_always: [cardiac arrest, chaotic ventricular rhythm, sudden onset]
      usually: [decreased consciousness, apnea, diminished peripheral pulses, absent P waves]
      often: [chest pain, elevated troponin, cyanosis, ST elevation, lactate high, sudden cardiac death, coronary stenosis, metabolic acidosis, reduced ejection fraction, coma, syncope without warning]
      sometimes: [palpitations, dyspnea, seizure, mydriasis, potassium low, sweating]
    risk_factors: {myocardial_infarction: 12, coronary_artery_disease: 5, cardiomyopathy: 6, heart_failure: 4, electrical injury: 8, QT prolonging drug: 3}
    script:
      epidemiology: The main cause of sudden cardiac death.
      pathophysiology: Disorganized ventricular activity stops all output.
      presentation: The patient clutches the chest and collapses, unresponsive, pulseless and not breathing, often in the first hours of a heart attack; the monitor shows an erratic wavy line without complexes.
      criteria: Chaotic rhythm in cardiac arrest.
      mimics: [ventricular_tachycardia, torsades_de_pointes]
      cant_miss_features: [delay to defibrillation]
      typical_course: Fatal in minutes.
      management: Resuscitation and immediate defibrillation.
  torsades_de_pointes:
    name: Torsades de pointes
    synonyms: [torsade de pointes, polymorphic ventricular tachycardia with long QT, torsades]
    parents: [ventricular_tachycardia]
    icd10: I47.21
    importance: 5
    prevalence: rare
    age: [20, 85]
    female_share: 0.65
    course: [minutes, hours]
    findings:
      nearly_always: [polymorphic ventricular complexes, prolonged QT interval]
      usually: [syncope, palpitations, wide complex tachycardia, lightheadedness]
      often: [potassium low, magnesium low, hypotension, sudden onset, new medication, syncope without warning, marked tachycardia, episodic course, presyncope, paroxysmal palpitations]
      sometimes: [cardiac arrest, seizure, bradycardia, calcium low, U waves, ventricular ectopic beats, dyspnea, sweating, vomiting, diarrhea, chest pain, severe hypokalemia, sudden cardiac death]
    risk_factors: {antiarrhythmic: 10, macrolide: 6, fluoroquinolone: 5, antipsychotic: 5, opioid: 2, diuretic: 2, heavy alcohol use: 2, long_qt_syndrome: 30, antifungal: 3, antimalarial: 4, antidepressant: 2, QT prolonging drug: 15}
    script:
      epidemiology: Follows QT-prolonging drugs and electrolyte loss.
      pathophysiology: Early afterdepolarizations trigger polymorphic tachycardia.
      presentation: After a new macrolide, antipsychotic, methadone or sotalol, often with low potassium or magnesium from diuretics or vomiting, the patient has palpitations, dizzy spells and sudden blackouts. The QT is long, and the monitor shows self-ending runs of wide complexes of shifting height twisting around the baseline.
      criteria: Polymorphic tachycardia with a long QT.
      mimics: [ventricular_tachycardia, ventricular_fibrillation]
      cant_miss_features: [cardiac arrest]
      typical_course: Recurs until the cause is removed.
      management: Magnesium, potassium, pacing and stopping the drug.
  long_qt_syndrome:
    name: Long QT syndrome
    synonyms: [congenital long QT syndrome, LQTS, Romano-Ward syndrome, Jervell and Lange-Nielsen syndrome, prolonged QT syndrome]
    parents: [arrhythmia, cardiac_channelopathy]
    icd10: I45.81
    importance: 5
    prevalence: rare
    age: [4, 38]
    female_share: 0.58
    course: [minutes, months]
    findings:
      nearly_always: [prolonged QT interval]
      usually: [syncope, rapid recovery of consciousness]
      often: [exertional syncope, syncope without warning, palpitations, episodic course, syncope with swimming or startle, presyncope, symptom-free between episodes]
      sometimes: [seizure, cardiac arrest, polymorphic ventricular complexes, sensorineural hearing loss, asymptomatic, lightheadedness, bradycardia, U waves, worse with stress, sudden cardiac death, T wave inversion, incidental finding, paroxysmal palpitations]
      against: [heart murmur, left ventricular hypertrophy]
    risk_factors: {family sudden cardiac death: 15, swimming: 3, family syncope: 4, family long_qt_syndrome: 30, QT prolonging drug: 3}
    script:
      epidemiology: Inherited, presenting in youth.
      pathophysiology: Faulty potassium or sodium channels delay repolarization.
      presentation: A child or teenager faints without warning while swimming, running or startled by an alarm, with a normal examination; a relative drowned or died young, and some are deaf from birth.
      criteria: Corrected QT of 480 ms or more, or a pathogenic variant.
      mimics: [hypertrophic_cardiomyopathy, vasovagal_syncope, epilepsy]
      cant_miss_features: [cardiac arrest]
      typical_course: Lifelong risk of torsades.
      management: Beta blocker, drug avoidance and sometimes a defibrillator.
  brugada_syndrome:
    name: Brugada syndrome
    synonyms: [sudden unexplained nocturnal death syndrome]
    parents: [arrhythmia, cardiac_channelopathy]
    icd10: I49.8
    importance: 5
    prevalence: very_rare
    age: [22, 58]
    female_share: 0.12
    course: [minutes]
    findings:
      nearly_always: [coved ST elevation]
      often: [syncope without warning, right bundle branch block, T wave inversion, worse at night, palpitations, rapid recovery of consciousness]
      sometimes: [cardiac arrest, fever, asymptomatic, polymorphic ventricular complexes, seizure, chaotic ventricular rhythm, sudden cardiac death, lightheadedness, incidental finding, prolonged PR interval, unobstructed coronary arteries, decreased consciousness, paroxysmal palpitations]
      against: [elevated troponin, reduced ejection fraction]
    risk_factors: {family sudden cardiac death: 12, East Asian ancestry: 4}
    script:
      epidemiology: Young men, especially of Southeast Asian descent.
      pathophysiology: Sodium channel loss predisposes to fibrillation.
      presentation: A young man faints at rest, during a fever or gasps in his sleep, and his father died suddenly at night; V1 and V2 show coved ST elevation with a right bundle pattern in a normal heart.
      criteria: A type 1 pattern in the right precordial leads.
      mimics: [long_qt_syndrome, st_elevation_myocardial_infarction]
      cant_miss_features: [syncope, cardiac arrest]
      typical_course: Lifelong risk.
      management: Defibrillator if symptomatic, and prompt fever control.
  premature_ventricular_contractions:
    name: Premature ventricular contractions
    synonyms: [PVCs, ventricular premature beats, ventricular extrasystoles, ventricular ectopy, premature ventricular complexes, PVC, ventricular ectopics, premature ventricular beats]
    parents: [arrhythmia, ventricular_arrhythmia]
    icd10: I49.3
    importance: 2
    prevalence: common
    age: [20, 80]
    course: [weeks, months]
    findings:
      nearly_always: [ventricular ectopic beats]
      usually: [palpitations, irregular palpitations, irregular pulse, compensatory pause]
      often: [episodic course, anxiety, worse with stress, wide QRS complex, asymptomatic]
      sometimes: [lightheadedness, worse at night, fatigue, neck pounding, chest tightness, dyspnea, incidental finding, potassium low, magnesium low, cough, symptom-free between episodes, worse with alcohol, pulse deficit]
      against: [syncope, marked tachycardia]
    risk_factors: {high caffeine intake: 4, psychosocial stress: 2, stimulant: 2, alcohol use: 1.5, sleep deprivation: 2, decongestant: 2, smoking: 1.3}
    script:
      epidemiology: Very common in healthy people.
      pathophysiology: An irritable ventricular focus fires early.
      presentation: The heart seems to skip a beat, flip-flop or thump, mostly when lying quietly and after coffee or poor sleep, and it goes away with exercise; single wide early beats are followed by a pause.
      criteria: Early wide complexes without a preceding P wave.
      mimics: [atrial_fibrillation, panic_disorder]
      cant_miss_features: [syncope, structural disease]
      typical_course: Benign unless very frequent.
      management: Reassurance, fewer stimulants and a beta blocker if troublesome.
  sick_sinus_syndrome:
    name: Sick sinus syndrome
    synonyms: [sinus node dysfunction, tachycardia-bradycardia syndrome, tachy-brady syndrome, sinus node disease, sinoatrial node dysfunction, bradycardia-tachycardia syndrome, sinoatrial disease]
    parents: [arrhythmia, bradyarrhythmia]
    icd10: I49.5
    importance: 4
    prevalence: uncommon
    age: [62, 92]
    course: [weeks, months]
    findings:
      nearly_always: [bradycardia]
      usually: [sinus pauses, lightheadedness, fatigue, episodic course, slow sinus rhythm]
      often: [syncope, palpitations, exercise intolerance, exertional dyspnea, presyncope, severe bradycardia, chronotropic incompetence, generalized weakness, syncope without warning, rapid recovery of consciousness, bradycardia alternating with tachycardia]
      sometimes: [confusion, recurrent falls, irregular pulse, irregularly irregular pulse, narrow complex tachycardia, paroxysmal palpitations, absent P waves, chest pain, memory loss, hypotension, irregular palpitations, fibrillatory waves]
      against: [atrioventricular dissociation]
    risk_factors: {atrial_fibrillation: 4, beta blocker: 2, coronary_artery_disease: 1.5, antiarrhythmic: 3, cholinesterase inhibitor: 2}
    script:
      epidemiology: The elderly.
      pathophysiology: The sinus node fibroses and fails.
      presentation: An older person has tiredness, dizzy spells and faints with a slow pulse that does not rise on effort; monitoring shows long pauses, alternating with runs of fast atrial rhythm.
      criteria: Symptoms that coincide with sinus slowing or arrest.
      mimics: [complete_heart_block, hypothyroidism, carotid_sinus_syndrome]
      cant_miss_features: [syncope with injury]
      typical_course: Slowly progressive.
      management: Stop slowing drugs and implant a pacemaker.
  first_degree_atrioventricular_block:
    name: First-degree atrioventricular block
    synonyms: [first-degree heart block, first-degree AV block]
    parents: [atrioventricular_block]
    icd10: I44.0
    importance: 1
    prevalence: uncommon
    age: [20, 90]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [prolonged PR interval]
      usually: [asymptomatic]
      often: [incidental finding, bradycardia]
      sometimes: [soft first heart sound, fatigue, lightheadedness, exercise intolerance]
      against: [dropped QRS complexes, syncope]
    risk_factors: {beta blocker: 3, calcium channel blocker: 2, digoxin: 3, athlete: 3}
    script:
      epidemiology: Athletes, the elderly and users of nodal drugs.
      pathophysiology: Conduction through the AV node is slowed.
      presentation: A routine or preoperative tracing in a well person, often an athlete or an older patient on a beta blocker, verapamil or digoxin, shows a regular rhythm with a constant PR interval longer than 200 ms. Every P wave is followed by a QRS, and no beat is dropped.
      criteria: PR over 200 ms with all beats conducted.
      mimics: [mobitz_type_1_block]
      cant_miss_features: [syncope]
      typical_course: Benign.
      management: Observation.
  mobitz_type_1_block:
    name: Mobitz type I second-degree atrioventricular block
    synonyms: [Wenckebach block, Mobitz I, Mobitz type 1, Wenckebach phenomenon, Mobitz type I, second-degree AV block type I, Wenckebach, Mobitz type I AV block, second-degree atrioventricular block Mobitz type I, Mobitz type 1 second-degree heart block]
    parents: [atrioventricular_block, second_degree_atrioventricular_block]
    icd10: I44.1
    importance: 2
    prevalence: rare
    age: [20, 88]
    female_share: 0.4
    course: [days, weeks, months]
    findings:
      nearly_always: [progressive PR lengthening, dropped QRS complexes]
      usually: [irregular pulse, bradycardia]
      often: [asymptomatic, prolonged PR interval]
      sometimes: [lightheadedness, fatigue, palpitations, inferior ST elevation, incidental finding, presyncope, exercise intolerance, chest pain, irregular palpitations, variable first heart sound]
      against: [dropped beats with constant PR, wide QRS complex]
    risk_factors: {athlete: 4, beta blocker: 3, digoxin: 4, calcium channel blocker: 2}
    script:
      epidemiology: High vagal tone, drugs or inferior infarction.
      pathophysiology: The AV node tires beat by beat.
      presentation: An athlete, a patient on digoxin or a beta blocker, or someone with an inferior infarct has a slow, regularly irregular pulse with few symptoms. The PR interval grows longer and longer until a P wave is not conducted, giving grouped narrow beats that improve with exercise or atropine.
      criteria: Progressive PR lengthening before a blocked P wave.
      mimics: [mobitz_type_2_block, sick_sinus_syndrome]
      cant_miss_features: [syncope]
      typical_course: Usually benign.
      management: Observe and remove the cause.
  mobitz_type_2_block:
    name: Mobitz type II second-degree atrioventricular block
    synonyms: [Mobitz II, Mobitz type 2, Hay block, Mobitz type II, second-degree AV block type II, Mobitz type II AV block, second-degree atrioventricular block Mobitz type II, Mobitz type 2 second-degree heart block]
    parents: [atrioventricular_block, second_degree_atrioventricular_block]
    icd10: I44.1
    importance: 5
    prevalence: rare
    age: [58, 92]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [dropped QRS complexes]
      usually: [dropped beats with constant PR, bradycardia, lightheadedness, irregular pulse]
      often: [syncope, fatigue, wide QRS complex, dyspnea, presyncope, syncope without warning, exercise intolerance, episodic course]
      sometimes: [hypotension, chest pain, generalized weakness, left bundle branch block, right bundle branch block, recurrent falls, severe bradycardia, sweating, irregular palpitations, left axis deviation]
      against: [progressive PR lengthening]
    risk_factors: {myocardial_infarction: 4, cardiac surgery: 3, sarcoidosis: 4}
    script:
      epidemiology: Older people with conduction fibrosis or anterior infarction.
      pathophysiology: The His-Purkinje system fails intermittently.
      presentation: An older person has dizzy spells, fatigue or sudden faints with a slow pulse that misses beats. Regular P waves intermittently fail to conduct without warning, while the PR interval of the conducted beats stays constant and the QRS is often wide from bundle branch block.
      criteria: Blocked P waves with a fixed PR interval.
      mimics: [mobitz_type_1_block, complete_heart_block]
      cant_miss_features: [syncope]
      typical_course: Often advances to complete block.
      management: Pacemaker.
  complete_heart_block:
    name: Complete heart block
    synonyms: [third-degree atrioventricular block, third-degree heart block, third-degree AV block, complete atrioventricular block, complete AV block, Stokes-Adams syndrome]
    parents: [atrioventricular_block, bradyarrhythmia]
    icd10: I44.2
    importance: 5
    prevalence: uncommon
    age: [58, 92]
    female_share: 0.45
    course: [hours, days, weeks]
    findings:
      nearly_always: [bradycardia, atrioventricular dissociation]
      usually: [severe bradycardia, lightheadedness, fatigue]
      often: [syncope, syncope without warning, dyspnea, prominent jugular a waves, wide QRS complex, hypotension, exercise intolerance, generalized weakness, presyncope, variable first heart sound, exertional dyspnea, rapid recovery of consciousness]
      sometimes: [confusion, chest pain, recurrent falls, inferior ST elevation, wide pulse pressure, palpitations, neck pounding, crackles, jugular venous distension, pallor, sweating, seizure, peripheral edema, elevated troponin, high blood pressure, exertional syncope, left bundle branch block, right bundle branch block, right coronary occlusion]
      against: [tachycardia]
    risk_factors: {myocardial_infarction: 5, lyme_disease: 10, sarcoidosis: 5, cardiac surgery: 4, beta blocker: 2, digoxin: 3, antiarrhythmic: 3, cholinesterase inhibitor: 2}
    script:
      epidemiology: The elderly, and after infarction or Lyme carditis.
      pathophysiology: No atrial impulse reaches the ventricles.
      presentation: Exhaustion, dizziness and sudden Stokes-Adams blackouts with a regular pulse in the thirties and cannon waves in the neck; P waves and QRS complexes march along independently of each other.
      criteria: Atrioventricular dissociation with a slower escape rhythm.
      mimics: [sick_sinus_syndrome, mobitz_type_2_block, hyperkalemia]
      cant_miss_features: [asystole, shock]
      typical_course: Risks sudden death.
      management: Temporary, then permanent pacing.
  vasovagal_syncope:
    name: Vasovagal syncope
    synonyms: [neurocardiogenic syncope, simple faint, vasovagal episode, vasovagal attack, vasodepressor syncope, vasovagal reaction, common faint, vasovagal faint]
    parents: [reflex_syncope]
    icd10: R55
    importance: 2
    prevalence: common
    age: [10, 55]
    female_share: 0.6
    course: [minutes]
    findings:
      nearly_always: [syncope]
      usually: [syncope with prodrome, syncope with trigger, rapid recovery of consciousness, lightheadedness, pallor, positive tilt table test]
      often: [nausea, sweating, blurred vision, clammy skin, prolonged standing, fatigue, feeling warm before fainting, presyncope, symptoms relieved by lying down, unresponsive during spells]
      sometimes: [bradycardia, hypotension, myoclonus, tinnitus, heat exposure, anxiety, generalized weakness, palpitations, yawning, vomiting, episodic course, worse with heat, missed meal, worse with stress, head trauma, syncope on standing, thready pulse, sinus pauses, severe bradycardia, sweaty palms, slow sinus rhythm, normal EEG during episode, eyes rolled back]
      against: [exertional syncope, postictal state, tongue biting, chest pain, syncope without warning, prolonged QT interval]
    risk_factors: {low fluid intake: 2, pregnant: 2}
    script:
      epidemiology: The commonest faint, mostly in the young.
      pathophysiology: A reflex slows the heart and dilates the vessels.
      presentation: While standing in a hot crowded place or at the sight of blood or a needle, the patient feels warm, sick and sweaty, vision tunnels and goes gray, and she slumps pale for under a minute, waking clear-headed.
      criteria: A typical trigger and prodrome with a normal tracing.
      mimics: [orthostatic_hypotension, long_qt_syndrome, epilepsy]
      cant_miss_features: [exertional or supine faint]
      typical_course: Benign but may recur.
      management: Reassurance, fluids and counterpressure maneuvers.
  situational_syncope:
    name: Situational syncope
    synonyms: [micturition syncope, cough syncope, defecation syncope, post-micturition syncope, swallow syncope, tussive syncope]
    parents: [reflex_syncope]
    icd10: R55
    importance: 2
    prevalence: uncommon
    age: [35, 85]
    female_share: 0.25
    course: [minutes]
    findings:
      nearly_always: [syncope, syncope with bodily function]
      usually: [rapid recovery of consciousness, lightheadedness]
      often: [syncope with prodrome, pallor, sweating, worse at night, episodic course, feeling warm before fainting, symptoms relieved by lying down]
      sometimes: [nausea, nocturia, blurred vision, bradycardia, hypotension, paroxysmal cough, straining at stool, difficulty urinating, head trauma, positive tilt table test]
      against: [postictal state, exertional syncope, tongue biting, chest pain]
    risk_factors: {benign_prostatic_hyperplasia: 3, alcohol use: 1.5, chronic_obstructive_pulmonary_disease: 2}
    script:
      epidemiology: Middle-aged and older men.
      pathophysiology: Straining sets off a vagal reflex.
      presentation: An older man gets up at night to urinate, or has a coughing fit, swallows a cold drink or strains at stool, then feels lightheaded and sweaty and passes out for seconds. He is found on the bathroom floor and recovers at once, with a normal examination and tracing.
      criteria: Fainting only during a specific act.
      mimics: [vasovagal_syncope, orthostatic_hypotension]
      cant_miss_features: [injury, abnormal tracing]
      typical_course: Benign.
      management: Sit down for the trigger and keep hydrated.
  carotid_sinus_syndrome:
    name: Carotid sinus syndrome
    synonyms: [carotid sinus hypersensitivity, carotid sinus syncope, carotid hypersensitivity syndrome, hypersensitive carotid sinus syndrome, carotid sinus hypersensitivity syndrome]
    parents: [reflex_syncope]
    icd10: G90.01
    importance: 3
    prevalence: rare
    age: [60, 90]
    female_share: 0.25
    course: [minutes]
    findings:
      usually: [syncope, syncope with neck pressure, rapid recovery of consciousness, lightheadedness, episodic course]
      often: [sinus pauses, recurrent falls, bradycardia, presyncope, syncope without warning, severe bradycardia]
      sometimes: [hypotension, pallor, blurred vision, sweating, drop attacks, amnesia for the event, head trauma, carotid bruit]
      against: [postictal state, exertional syncope, focal neurological deficit]
    risk_factors: {essential_hypertension: 1.5, coronary_artery_disease: 2, neck surgery: 3}
    script:
      epidemiology: Older men.
      pathophysiology: Oversensitive baroreceptors respond to light pressure.
      presentation: An elderly man blacks out while shaving, tying a tie, wearing a tight collar or turning his head, and massage of the neck causes a pause of over three seconds.
      criteria: Symptoms reproduced by carotid massage.
      mimics: [sick_sinus_syndrome, vasovagal_syncope]
      cant_miss_features: [injurious falls]
      typical_course: Recurrent.
      management: Avoid neck pressure; pace if cardioinhibitory.
  orthostatic_hypotension:
    name: Orthostatic hypotension
    synonyms: [postural hypotension, orthostatic syncope, postural syncope, neurogenic orthostatic hypotension]
    icd10: I95.1
    importance: 2
    prevalence: common
    age: [50, 92]
    course: [minutes, days, weeks]
    findings:
      nearly_always: [orthostatic hypotension]
      usually: [orthostatic dizziness, lightheadedness, symptoms relieved by lying down]
      often: [syncope on standing, presyncope, blurred vision, rapid recovery of consciousness, generalized weakness, recurrent falls, worse in the morning, orthostatic tachycardia, episodic course, syncope with prodrome]
      sometimes: [fatigue, dry mucous membranes, new medication, nausea, hypotension, unsteadiness, pallor, palpitations, neck pain, autonomic dysfunction, BUN to creatinine ratio above 20, poor concentration, dehydration, positive tilt table test, transient vision loss, worse with heat, feeling warm before fainting]
      against: [postictal state, continuous vertigo]
    risk_factors: {diuretic: 3, alpha blocker: 6, parkinson_disease: 5, diabetes_mellitus: 2, tricyclic antidepressant: 3, low fluid intake: 3, nitrate drug: 2, immobility: 2, ACE inhibitor: 1.5, beta blocker: 1.5, antipsychotic: 2, dopaminergic drug: 3, multiple_system_atrophy: 15, angiotensin receptor blocker: 2, clonidine: 3, monoamine oxidase inhibitor: 3, phosphodiesterase inhibitor: 2}
    script:
      epidemiology: Older people on blood pressure drugs.
      pathophysiology: Low volume or autonomic failure lets blood pool on standing.
      presentation: Lightheaded with dimming vision, or fainting, seconds after getting out of bed or up from a chair, better on sitting down, often since a new water pill or prostate drug.
      criteria: A fall of 20 systolic or 10 diastolic within three minutes of standing.
      mimics: [vasovagal_syncope, benign_paroxysmal_positional_vertigo, addison_disease]
      cant_miss_features: [occult bleeding]
      typical_course: Improves when the cause is removed.
      management: Review drugs, add fluid and salt, and rise slowly.
  postural_orthostatic_tachycardia_syndrome:
    name: Postural orthostatic tachycardia syndrome
    synonyms: [POTS, postural tachycardia syndrome]
    icd10: G90.A
    importance: 2
    prevalence: uncommon
    age: [14, 42]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [orthostatic tachycardia]
      usually: [orthostatic dizziness, palpitations, fatigue, exercise intolerance, presyncope, symptoms relieved by lying down, positive tilt table test, fast sinus rhythm]
      often: [poor concentration, headache, nausea, blurred vision, tremor, worse with heat, tachycardia, generalized weakness]
      sometimes: [syncope, anxiety, dyspnea, joint hypermobility, sleep disturbance, sweating, chest pain, peripheral cyanosis, bloating, post-exertional malaise, cold extremities, worse in the morning, syncope with prodrome, syncope on standing, feeling warm before fainting]
      against: [orthostatic hypotension]
    risk_factors: {ehlers_danlos_syndrome: 8, recent infection: 2, covid_19: 3}
    script:
      epidemiology: Young women, often after a virus.
      pathophysiology: Venous pooling provokes excess sympathetic drive.
      presentation: Since a viral illness a young, often double-jointed woman has had months of racing heart, shakiness, brain fog, exhaustion and lightheadedness whenever she stands or showers, relieved by lying down. Her feet turn dusky when upright, and the pulse jumps by thirty while the blood pressure holds.
      criteria: A sustained rise of 30 beats on standing without hypotension.
      mimics: [orthostatic_hypotension, panic_disorder, hyperthyroidism]
      cant_miss_features: [exertional syncope]
      typical_course: Often improves over years.
      management: Salt, fluids, compression and graded exercise.
  premature_atrial_contractions:
    name: Premature atrial contractions
    synonyms: [PACs, atrial premature beats, atrial ectopics, supraventricular extrasystoles, premature atrial complexes]
    parents: [arrhythmia, supraventricular_arrhythmia]
    icd10: I49.1
    importance: 1
    prevalence: uncommon
    age: [20, 85]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [premature P waves]
      usually: [irregular pulse]
      often: [palpitations, irregular palpitations, asymptomatic, incidental finding, episodic course]
      sometimes: [anxiety, lightheadedness, worse with stress, worse with alcohol, fatigue, left atrial enlargement]
      against: [syncope, absent P waves, wide QRS complex]
    risk_factors: {high caffeine intake: 3, alcohol use: 1.5, smoking: 1.5, psychosocial stress: 2, decongestant: 2}
    script:
      epidemiology: Very common in healthy people and with age.
      pathophysiology: An atrial focus fires before the sinus node.
      presentation: A healthy person who drinks a lot of coffee or alcohol, smokes or is under stress notices an occasional flutter or skipped beat, or has an irregular pulse at a checkup. The tracing shows early, differently shaped P waves followed by normal narrow complexes and a short pause.
      criteria: Early abnormal P waves on a tracing.
      mimics: [premature_ventricular_contractions, atrial_fibrillation]
      cant_miss_features: [sustained irregular rhythm]
      typical_course: Benign, though frequent ones predict fibrillation.
      management: Reassurance and avoidance of triggers.
  sinus_bradycardia:
    name: Sinus bradycardia
    synonyms: [physiologic bradycardia, physiological sinus bradycardia]
    parents: [bradyarrhythmia]
    icd10: R00.1
    importance: 2
    prevalence: rare
    age: [16, 88]
    female_share: 0.4
    course: [days, weeks, months]
    findings:
      nearly_always: [bradycardia, slow sinus rhythm]
      often: [asymptomatic, incidental finding, fatigue, lightheadedness, dizziness]
      sometimes: [presyncope, exercise intolerance, exertional dyspnea, hypotension, severe bradycardia]
      against: [atrioventricular dissociation, dropped QRS complexes, sinus pauses, absent P waves]
    risk_factors: {athlete: 5, beta blocker: 6, calcium channel blocker: 2, hypothyroidism: 2, cholinesterase inhibitor: 3, clonidine: 3, antiarrhythmic: 3}
    script:
      epidemiology: Common in athletes and with rate-slowing drugs.
      pathophysiology: Vagal tone or drugs slow the sinus node.
      presentation: A regular pulse under sixty is found in a fit or sleeping person or someone taking a beta blocker, with no complaint or only tiredness and lightheadedness. Every narrow QRS follows a normal upright P wave at a constant PR interval, and the rate rises with exercise.
      criteria: Sinus rhythm under sixty a minute.
      mimics: [sick_sinus_syndrome, complete_heart_block, hypothyroidism]
      cant_miss_features: [hypotension, syncope]
      typical_course: Usually harmless.
      management: Remove the cause, with atropine or pacing only for symptoms.
  inappropriate_sinus_tachycardia:
    name: Inappropriate sinus tachycardia
    synonyms: [chronic nonparoxysmal sinus tachycardia]
    parents: [arrhythmia]
    icd10: I47.11
    importance: 2
    prevalence: rare
    age: [16, 48]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [tachycardia, fast sinus rhythm, palpitations, narrow complex tachycardia]
      usually: [fatigue, exercise intolerance]
      often: [lightheadedness, exertional dyspnea, anxiety, chest pain, worse with exertion, constant symptoms]
      sometimes: [presyncope, headache, insomnia]
      against: [fever, suppressed TSH, hemoglobin low, converts with adenosine, hypoxemia]
    script:
      epidemiology: Mostly young women.
      pathophysiology: The sinus node is overactive or oversensitive.
      presentation: A young woman has months of pounding, racing heartbeat at rest, even lying down, that surges with slight effort. Monitoring shows sinus rhythm averaging over ninety with normal P waves and gradual changes in rate; thyroid tests, blood count and echocardiogram are normal.
      criteria: Resting sinus rate over one hundred with symptoms and no cause.
      mimics: [postural_orthostatic_tachycardia_syndrome, hyperthyroidism, panic_disorder]
      cant_miss_features: [an unrecognized secondary cause]
      typical_course: Chronic but benign.
      management: Exercise training, ivabradine or a beta blocker.
  respiratory_sinus_arrhythmia:
    name: Respiratory sinus arrhythmia
    synonyms: [sinus arrhythmia, physiologic sinus arrhythmia, phasic sinus arrhythmia]
    icd10: I49.8
    importance: 1
    prevalence: rare
    age: [2, 30]
    female_share: 0.5
    course: [days, months]
    findings:
      nearly_always: [sinus rhythm varying with breathing]
      usually: [irregular pulse, asymptomatic, incidental finding]
      sometimes: [palpitations, bradycardia, athlete]
      against: [syncope, absent P waves, dropped QRS complexes, chest pain, dyspnea, wide QRS complex]
    script:
      epidemiology: Normal in the young.
      pathophysiology: Breathing modulates vagal tone.
      presentation: A healthy child or young adult is noticed at a checkup to have an uneven pulse that quickens on breathing in and slows on breathing out. Every beat has an identical normal P wave and PR interval, and the variation vanishes with exercise or breath holding.
      criteria: Phasic variation of sinus rhythm with respiration.
      mimics: [premature_atrial_contractions, atrial_fibrillation, mobitz_type_1_block]
      cant_miss_features: [syncope]
      typical_course: Lessens with age.
      management: Reassurance.
  focal_atrial_tachycardia:
    name: Focal atrial tachycardia
    synonyms: [atrial tachycardia, ectopic atrial tachycardia, unifocal atrial tachycardia]
    parents: [supraventricular_arrhythmia]
    icd10: I47.19
    importance: 3
    prevalence: rare
    age: [15, 82]
    female_share: 0.55
    course: [minutes, hours, weeks]
    findings:
      nearly_always: [tachycardia, ectopic P wave tachycardia]
      usually: [palpitations, paroxysmal palpitations, episodic course, marked tachycardia]
      often: [lightheadedness, dyspnea, fatigue, sudden onset]
      sometimes: [chest pain, presyncope, anxiety, reduced ejection fraction]
      against: [flutter waves, multiple P wave shapes, irregularly irregular pulse, delta wave]
    risk_factors: {digoxin: 3, cardiac surgery: 2}
    script:
      epidemiology: About a tenth of supraventricular tachycardias.
      pathophysiology: One atrial focus fires rapidly.
      presentation: Bursts of regular rapid palpitations speed up over a few beats and then cool down. The tracing shows a narrow tachycardia with one abnormal P wave shape before each QRS and a flat baseline between; adenosine blocks the ventricles while the P waves march on.
      criteria: Regular non-sinus P waves over one hundred a minute.
      mimics: [paroxysmal_supraventricular_tachycardia, atrial_flutter, inappropriate_sinus_tachycardia]
      cant_miss_features: [cardiomyopathy if incessant]
      typical_course: Recurrent.
      management: Beta blockers, calcium channel blockers or ablation.
  junctional_rhythm:
    name: Junctional rhythm
    synonyms: [junctional escape rhythm, junctional bradycardia, nodal rhythm]
    parents: [bradyarrhythmia]
    icd10: I49.8
    importance: 3
    prevalence: very_rare
    age: [20, 88]
    female_share: 0.5
    course: [hours, days, weeks]
    findings:
      usually: [bradycardia, absent P waves, retrograde P waves]
      often: [fatigue, lightheadedness, dizziness, asymptomatic, short PR interval]
      sometimes: [presyncope, neck pounding, prominent jugular a waves, dyspnea, hypotension, palpitations, atrioventricular dissociation, severe bradycardia]
      against: [irregularly irregular pulse, wide QRS complex, marked tachycardia]
    risk_factors: {digoxin: 5, beta blocker: 3, cardiac surgery: 4, calcium channel blocker: 3}
    script:
      epidemiology: Seen with drugs, high vagal tone and sinus node disease.
      pathophysiology: The atrioventricular junction takes over from a slow sinus node.
      presentation: A patient on digoxin or a rate-slowing drug, or after heart surgery or inferior infarction, feels tired or dizzy. The rhythm is regular at forty to sixty with narrow complexes, and P waves are missing or inverted just before or after the QRS.
      criteria: Regular narrow escape rhythm without preceding sinus P waves.
      mimics: [sinus_bradycardia, complete_heart_block, hyperkalemia]
      cant_miss_features: [digoxin toxicity]
      typical_course: Resolves with its cause.
      management: Treat the cause, and pace if symptoms persist.
  catecholaminergic_polymorphic_ventricular_tachycardia:
    name: Catecholaminergic polymorphic ventricular tachycardia
    synonyms: [CPVT, familial polymorphic ventricular tachycardia]
    parents: [ventricular_tachycardia, cardiac_channelopathy]
    icd10: I47.29
    importance: 5
    prevalence: very_rare
    age: [4, 25]
    female_share: 0.5
    course: [minutes, months]
    findings:
      usually: [exertional syncope, bidirectional ventricular complexes, worse with exertion, episodic course, rapid recovery of consciousness]
      often: [palpitations, polymorphic ventricular complexes, ventricular ectopic beats, worse with stress, syncope without warning, lightheadedness, paroxysmal palpitations, marked tachycardia]
      sometimes: [cardiac arrest, seizure, syncope with swimming or startle, sudden cardiac death]
      against: [prolonged QT interval, left ventricular hypertrophy, heart murmur, delta wave]
    risk_factors: {family sudden cardiac death: 8}
    script:
      epidemiology: About one in ten thousand.
      pathophysiology: Adrenergic stress makes mutant RYR2 channels leak calcium.
      presentation: A child or teenager repeatedly faints during sport or strong emotion, and a relative died suddenly when young. The resting tracing, QT interval and echocardiogram are normal, but exercise brings out ventricular ectopy and then bidirectional tachycardia; a ryanodine receptor mutation is found.
      criteria: Exercise-induced bidirectional or polymorphic tachycardia in a normal heart.
      mimics: [long_qt_syndrome, hypertrophic_cardiomyopathy, anomalous_coronary_artery]
      cant_miss_features: [cardiac arrest]
      typical_course: Often fatal if untreated.
      management: Nadolol, flecainide and selective use of a defibrillator.
  acquired_long_qt_syndrome:
    name: Acquired long QT syndrome
    synonyms: [drug-induced long QT syndrome, drug-induced QT prolongation, acquired QT prolongation]
    parents: [arrhythmia]
    icd10: I45.81
    importance: 4
    prevalence: rare
    age: [25, 88]
    female_share: 0.65
    course: [minutes, hours, days]
    findings:
      nearly_always: [prolonged QT interval]
      usually: [QT prolonging drug]
      often: [new medication, palpitations, lightheadedness, syncope, potassium low, magnesium low, asymptomatic, presyncope]
      sometimes: [U waves, bradycardia, polymorphic ventricular complexes, ventricular ectopic beats, vomiting, calcium low]
      against: [onset in childhood, sensorineural hearing loss]
    risk_factors: {macrolide: 5, fluoroquinolone: 4, antipsychotic: 5, antiarrhythmic: 6, antidepressant: 2, diuretic: 2}
    script:
      epidemiology: Commoner than the congenital form, mostly in women.
      pathophysiology: Drugs block the delayed rectifier potassium current.
      presentation: After starting sotalol, methadone, ondansetron, a macrolide, a fluoroquinolone or an antipsychotic, often with vomiting or diuretics, a patient has palpitations or faints. The corrected QT interval, normal on earlier tracings, now exceeds five hundred milliseconds, and potassium or magnesium is low.
      criteria: QT prolongation that resolves when the cause is removed.
      mimics: [long_qt_syndrome, hypokalemia, vasovagal_syncope]
      cant_miss_features: [torsades de pointes]
      typical_course: Reverses over days.
      management: Stop the drug and replace potassium and magnesium.
  left_bundle_branch_block:
    name: Left bundle branch block
    synonyms: [complete left bundle branch block]
    parents: [bundle_branch_block]
    icd10: I44.7
    importance: 2
    prevalence: rare
    age: [55, 90]
    female_share: 0.5
    course: [days, months]
    findings:
      nearly_always: [left bundle branch block, wide QRS complex]
      usually: [asymptomatic, incidental finding]
      often: [paradoxical split second heart sound, left axis deviation, soft first heart sound, ST elevation]
      sometimes: [exertional dyspnea, fatigue, left ventricular hypertrophy, reduced ejection fraction, lightheadedness]
      against: [elevated troponin, delta wave]
    risk_factors: {essential_hypertension: 2, coronary_artery_disease: 2}
    script:
      epidemiology: Rises with age and structural heart disease.
      pathophysiology: The left ventricle is activated late through muscle.
      presentation: A routine tracing in an older adult shows a QRS of at least 120 milliseconds with broad notched R waves in I, aVL, V5 and V6, a deep S wave in V1 and discordant T waves. The second sound splits in expiration.
      criteria: Typical QRS shape lasting at least 120 milliseconds.
      mimics: [right_bundle_branch_block, wolff_parkinson_white_syndrome, anterior_myocardial_infarction]
      cant_miss_features: [chest pain, syncope]
      typical_course: Usually permanent.
      management: Echocardiography, and resynchronization if there is heart failure.
  right_bundle_branch_block:
    name: Right bundle branch block
    synonyms: [complete right bundle branch block]
    parents: [bundle_branch_block]
    icd10: I45.10
    importance: 1
    prevalence: rare
    age: [30, 90]
    female_share: 0.35
    course: [days, months]
    findings:
      nearly_always: [right bundle branch block]
      usually: [wide QRS complex, asymptomatic, incidental finding]
      often: [wide split second heart sound, T wave inversion]
      sometimes: [right axis deviation, left axis deviation, lightheadedness]
      against: [coved ST elevation, fixed split second heart sound, hypoxemia, elevated troponin]
    script:
      epidemiology: Common in healthy older people.
      pathophysiology: The right ventricle is activated late.
      presentation: A person without symptoms has a routine tracing with a wide QRS, an rSR prime or rabbit-ear pattern in V1 and V2, and a broad slurred S wave in I and V6. The second sound is widely split but still moves with breathing.
      criteria: Typical QRS shape lasting at least 120 milliseconds.
      mimics: [brugada_syndrome, atrial_septal_defect, pulmonary_embolism]
      cant_miss_features: [syncope with bifascicular block]
      typical_course: Benign when isolated.
      management: None unless there is underlying disease.
  benign_early_repolarization:
    name: Benign early repolarization
    synonyms: [early repolarization, early repolarization pattern, high take-off]
    icd10: R94.31
    importance: 1
    prevalence: rare
    age: [15, 45]
    female_share: 0.2
    course: [days, months]
    findings:
      nearly_always: [J point notching]
      usually: [ST elevation, asymptomatic, incidental finding]
      often: [diffuse ST elevation, bradycardia, peaked T waves, lateral ST elevation]
      sometimes: [chest pain]
      against: [elevated troponin, PR depression, ST depression, pericardial friction rub, pathological Q waves]
    risk_factors: {athlete: 4, African ancestry: 2}
    script:
      epidemiology: Seen in about one young adult in twenty.
      pathophysiology: A normal variant of ventricular repolarization.
      presentation: A healthy young man or athlete has concave ST elevation in the precordial leads, with a notched or slurred fishhook J point and tall upright T waves. There is no reciprocal depression, troponin is normal, and old tracings look the same.
      criteria: Stable J point elevation with notching.
      mimics: [acute_pericarditis, anterior_myocardial_infarction, brugada_syndrome]
      cant_miss_features: [unexplained syncope]
      typical_course: Fades with age.
      management: Reassurance.
  pacemaker_malfunction:
    name: Pacemaker malfunction
    synonyms: [pacemaker failure, pacemaker lead dislodgement, pacemaker lead fracture, pacemaker dysfunction]
    icd10: T82.119A
    importance: 4
    prevalence: rare
    age: [55, 92]
    female_share: 0.45
    course: [hours, days, weeks]
    needs: [cardiac device]
    findings:
      nearly_always: [cardiac device]
      usually: [pacing failure on ECG, bradycardia, lightheadedness, fatigue]
      often: [syncope, presyncope, dizziness, dyspnea, palpitations, atrioventricular dissociation, severe bradycardia]
      sometimes: [hypotension, hiccups, confusion, neck pounding, irregular pulse, chest pain, syncope without warning, prominent jugular a waves, sinus pauses]
    script:
      epidemiology: Most frequent soon after implantation or late in battery life.
      pathophysiology: A lead or the generator fails to sense or capture.
      presentation: A patient with a pacemaker finds the old dizziness, fainting and fatigue returning, with a pulse below the programmed rate. Pacing spikes are missing, mistimed or not followed by a QRS, and a chest film may show a displaced, coiled or broken lead.
      criteria: Tracing and device interrogation.
      mimics: [orthostatic_hypotension, hyperkalemia, ventricular_tachycardia]
      cant_miss_features: [asystole in a dependent patient]
      typical_course: Persists until corrected.
      management: Reprogramming, temporary pacing or lead revision.
  commotio_cordis:
    name: Commotio cordis
    synonyms: [cardiac concussion]
    parents: [chest_injury]
    icd10: S26.90XA
    importance: 5
    prevalence: very_rare
    age: [6, 25]
    female_share: 0.06
    course: [minutes]
    needs: [chest trauma, blunt trauma, sports injury]
    findings:
      nearly_always: [blow to the precordium, cardiac arrest, sudden onset]
      usually: [chaotic ventricular rhythm, athlete, sports injury, decreased consciousness, apnea, diminished peripheral pulses]
      often: [sudden cardiac death, cyanosis, transient loss of consciousness]
      sometimes: [bruising]
      against: [asymmetric septal hypertrophy, broken ribs on imaging, pericardial effusion]
    script:
      epidemiology: Young male athletes.
      pathophysiology: A blow on the upstroke of the T wave triggers fibrillation.
      presentation: A healthy boy is struck over the heart by a baseball, hockey puck or fist, takes a step or two and collapses pulseless. The monitor shows ventricular fibrillation, and the heart, ribs and sternum are structurally normal on imaging or at autopsy.
      criteria: Arrest right after a precordial blow without structural injury.
      mimics: [hypertrophic_cardiomyopathy, blunt_cardiac_injury, long_qt_syndrome]
      cant_miss_features: [delayed defibrillation]
      typical_course: Fatal in minutes unless reversed.
      management: Immediate resuscitation and defibrillation.
