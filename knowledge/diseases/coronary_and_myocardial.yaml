format: 1
category: cardiology
findings:
  apical ballooning: {is: regional wall motion abnormality, rate: very_rare, wordings: [apical akinesis/hypokinesis basal hyperkinesis, ballooning apex/ventricle, octopus pot, apex/tip ventricle balloons/bulges base contracts, apical akinesia/hypokinesia/dyskinesia basal hypercontractility/sparing, hypercontractile/hyperkinetic base/basal]}
  unobstructed coronary arteries: {by: cardiac_catheterization, rate: rare, wordings: [normal coronary arteries/angiogram/angiography, clean coronaries, nonobstructive coronary, angiography/angiogram/catheterization no stenosis/stenoses/blockage/obstruction/occlusion, coronary arteries clear/patent/unobstructed, no obstructive coronary, angiography/angiogram smooth/wide-open/patent coronaries/vessels]}
  transient ST elevation: {is: ST elevation, rate: very_rare, wordings: [ST elevation resolves/resolved/transiently, ST elevation ergonovine/acetylcholine, coronary spasm/vasospasm, ergonovine/acetylcholine constriction/spasm/narrowing, ST segments return baseline]}
  right sided ST elevation: {is: ST elevation, rate: very_rare, wordings: [V4R, ST elevation right-sided leads, ST elevation right precordial]}
  ventricular wall outpouching: {is: regional wall motion abnormality, rate: very_rare, wordings: [dyskinetic wall/apex/segment, thinned dyskinetic, bulge left heart border, persistent ST elevation, apex/segment/wall bulges outward systole, paradoxical systolic bulge/bulging, ST remain elevated]}
  epsilon wave: {by: ecg, rate: very_rare, wordings: [epsilon waves/potentials, notch end QRS, fibrofatty replacement ventricle/myocardium, blip/deflection after QRS V1, right ventricle replaced fat]}
  late gadolinium enhancement of myocardium: {by: echocardiogram, rate: very_rare, wordings: [late/delayed gadolinium enhancement, myocardial edema, subepicardial enhancement, MRI scar septum/myocardium]}
  speckled myocardium: {by: echocardiogram, rate: very_rare, wordings: [sparkling/granular myocardium, apical sparing strain, speckled appearance ventricle, ventricle/myocardium glitter/sparkle/sparkling]}
  tumor plop: {by: cardiovascular_exam, rate: very_rare, wordings: [diastolic plop, plopping sound, murmur changes position, thud/plop early diastole, rumble changes position]}
  oxygen step up in right heart: {by: cardiac_catheterization, rate: very_rare, wordings: [step-up oxygen/saturation, =left to right shunt, =left to right flow]}
  flail mitral leaflet: {is: mitral regurgitant jet, rate: very_rare, wordings: [flail leaflet, ruptured chordae, ruptured papillary muscle, mitral leaflet whipping/flailing atrium, torn papillary/chordae]}
  low cardiac index: {by: cardiac_catheterization, rate: rare, wordings: [low cardiac output, reduced cardiac index/output]}
  coronary dissection on angiography: {is: coronary stenosis, rate: very_rare, wordings: [coronary dissection flap, coronary intramural hematoma, coronary false lumen]}
  days after a heart attack: {by: [history], rate: rare, wordings: [days after/following myocardial-infarction/heart-attack/STEMI, recent myocardial-infarction/heart-attack/STEMI, admitted days ago myocardial-infarction, days after infarct/infarction/MI]}
  pulseless electrical activity: {is: [cardiac arrest], rate: very_rare, wordings: [PEA, electromechanical dissociation, organized rhythm no pulse, organized complexes/activity no pulse]}
  ventricular interdependence: {by: [echocardiogram], rate: very_rare, wordings: [septal bounce, square root sign, dip plateau, respirophasic septal shift, annulus reversus]}
  equal diastolic chamber pressures: {by: [cardiac_catheterization], rate: very_rare, wordings: [equalization diastolic pressures, equalized diastolic/chamber pressures]}
  plethoric inferior vena cava: {by: [echocardiogram], rate: rare, wordings: [dilated/distended/noncollapsing/plethoric IVC, dilated/distended inferior vena cava]}
  myofiber disarray: {by: [tissue_biopsy], rate: very_rare, wordings: [myocyte/myofibrillar/myocardial disarray, disorganized/haphazard myocytes/cardiomyocytes, myosin heavy chain mutation, MYH7, MYBPC3, myocytes/muscle-fibers chaotic/disordered/haphazardly heart/myocardium]}
  myocardial inflammation on biopsy: {by: [tissue_biopsy], rate: very_rare, wordings: [endomyocardial lymphocytic/inflammatory infiltrate, myocardium lymphocytic infiltrate, lymphocytes myocyte necrosis]}
  myxoid stroma with stellate cells: {by: [tissue_biopsy], rate: very_rare, wordings: [stellate cells myxoid, gelatinous pedunculated mass, amorphous extracellular matrix scattered cells, scattered cells mucopolysaccharide stroma]}
  cardiac pyrophosphate uptake: {by: [nuclear_scan], rate: very_rare, wordings: [pyrophosphate/PYP/DPD scan/scintigraphy uptake, myocardial uptake technetium/pyrophosphate, Perugini grade]}
  flat neck veins: {by: [cardiovascular_exam], rate: rare, wordings: [flat/collapsed jugular veins, collapsed neck veins, collapsed/collapsible IVC, low central venous pressure, neck veins not visible/seen]}
  global hypokinesis: {by: [echocardiogram], rate: rare, wordings: [diffuse hypokinesis/hypokinesia, global hypokinesia, globally hypokinetic], is: [reduced ejection fraction]}
  hypotension after nitroglycerin: {is: [hypotension], rate: very_rare, wordings: [blood-pressure drops/fell after nitroglycerin/nitrate, hypotensive after nitroglycerin/nitrate, pressure plummets/drops/falls after sublingual/nitroglycerin]}
  posterior infarct pattern: {by: [ecg], rate: very_rare, wordings: [tall R waves V1/V2 ST depression, ST elevation V7/V8/V9, ST elevation posterior leads]}
  Wellens T waves: {is: [T wave inversion], rate: very_rare, wordings: [biphasic T waves V2/V3/anterior, deep symmetric T inversion V2/V3, Wellens pattern/sign, T waves up down V2/V3]}
  left anterior descending occlusion: {is: [coronary stenosis], rate: rare, wordings: [left anterior descending stenosis/thrombus/lesion, LAD occlusion/stenosis/thrombus]}
  right coronary occlusion: {is: [coronary stenosis], rate: rare, wordings: [right coronary stenosis/thrombus/lesion, RCA occlusion/stenosis/thrombus]}
  circumflex occlusion: {is: [coronary stenosis], rate: rare, wordings: [circumflex stenosis/thrombus/lesion, LCx occlusion/stenosis]}
  clot in coronary stent: {by: [cardiac_catheterization], rate: very_rare, wordings: [thrombus within stent, stent occluded/occlusion, in-stent thrombus]}
  reduced coronary flow reserve: {by: [cardiac_catheterization], rate: very_rare, wordings: [coronary slow flow, high index microcirculatory resistance, coronary/blood flow fails rise/increase adenosine]}
  abnormal coronary origin: {by: [cardiac_catheterization, chest_ct], rate: very_rare, wordings: [coronary arising opposite sinus, coronary interarterial course, coronary between aorta pulmonary artery, coronary arising from pulmonary artery, left-main/coronary from right sinus, coronary/left-main between great vessels]}
  prominent ventricular trabeculations: {by: [echocardiogram], rate: very_rare, wordings: [deep intertrabecular recesses, spongy myocardium, noncompacted myocardium, hypertrabeculation]}
  pus in pericardium: {is: [pericardial effusion], rate: very_rare, wordings: [purulent/turbid pericardial fluid, pericardiocentesis pus]}
  bloody pericardial fluid: {is: [pericardial effusion], rate: very_rare, wordings: [hemorrhagic/serosanguineous pericardial fluid/effusion, hemopericardium, pericardiocentesis bloody]}
  ventricular pseudoaneurysm neck: {is: [ventricular wall outpouching], rate: very_rare, wordings: [narrow neck ventricular outpouching/sac, contained ventricular rupture]}
  stalked valve mass: {is: [intracardiac mass], rate: very_rare, wordings: [pedunculated mass valve, frond-like valve mass, sea anemone appearance]}
  apical cavity obliteration: {by: [echocardiogram], rate: very_rare, wordings: [obliteration ventricular apex, endocardial fibrosis/thickening, fibrotic ventricular apex, apex/tips ventricles filled clot/thrombus/scar]}
  pain radiating to trapezius ridge: {by: [symptom], rate: very_rare, wordings: [trapezius ridge pain/radiating, pain/goes/radiating ridge shoulder, chest radiating trapezius]}
families:
  cardiac_tumor: {name: Cardiac tumor, synonyms: [heart tumor, cardiac neoplasm, primary cardiac tumor]}
  circulatory_shock: {name: Circulatory shock, synonyms: [acute circulatory failure]}
  obstructive_shock: {name: Obstructive shock, parents: [circulatory_shock]}
  distributive_shock: {name: Distributive shock, synonyms: [vasodilatory shock], parents: [circulatory_shock]}
  mechanical_complication_of_infarction: {name: Mechanical complication of myocardial infarction}
diseases:
  stable_angina:
    name: Stable angina
    synonyms: [angina pectoris, stable angina pectoris, exertional angina, chronic coronary syndrome, stable ischemic heart disease, angina, effort angina, chronic stable angina, angina of effort, typical angina, classic angina, stable coronary artery disease]
    parents: [coronary_artery_disease]
    icd10: I20.89
    importance: 4
    prevalence: common
    age: [45, 85]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      nearly_always: [chest pain, exertional chest pain]
      usually: [substernal chest pain, pressure like chest pain, chest pain relieved by rest, episodic course, worse with exertion, positive stress test, coronary stenosis, relieved by rest]
      often: [chest tightness, exertional dyspnea, chest pain radiating to arm or jaw, chest pain relieved by nitroglycerin, ldl_cholesterol high, high blood pressure, ST depression, symptom-free between episodes]
      sometimes: [fatigue, worse with cold, worse with stress, sweating, left sided chest pain, fourth heart sound, nausea, exercise intolerance, T wave inversion, total_cholesterol high, hdl_cholesterol low, jaw pain, arm pain, pain after eating, lightheadedness, regional wall motion abnormality, carotid bruit, triglycerides high, pathological Q waves, left anterior descending occlusion]
      against: [chest pain at rest, elevated troponin, pleuritic chest pain, crescendo chest pain, chest wall tenderness]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2.5, family coronary_artery_disease: 2, obesity: 1.5, peripheral_artery_disease: 3, coronary stent: 3}
    script:
      epidemiology: Common after middle age with vascular risk factors.
      pathophysiology: A fixed coronary plaque limits flow when demand rises.
      presentation: Predictable pressure, squeezing or heaviness behind the breastbone on walking uphill, climbing stairs or in the cold, spreading to the left arm or jaw, that goes away after a few minutes of rest or nitroglycerin and has not changed for months.
      criteria: Typical pain with ischemia on stress testing or stenosis on angiography.
      mimics: [unstable_angina, gastroesophageal_reflux_disease, aortic_stenosis]
      cant_miss_features: [pain at rest, falling threshold]
      typical_course: Stable for years unless a plaque ruptures.
      management: Aspirin, statin, beta blocker, nitrates and revascularization if needed.
  unstable_angina:
    name: Unstable angina
    synonyms: [crescendo angina, preinfarction angina, unstable angina pectoris]
    parents: [acute_coronary_syndrome]
    icd10: I20.0
    importance: 5
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.4
    course: [hours, days, weeks]
    findings:
      nearly_always: [chest pain]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, crescendo chest pain, coronary stenosis, positive stress test]
      often: [chest pain radiating to arm or jaw, exertional chest pain, dyspnea, sweating, chest tightness, ST depression, T wave inversion, chest pain relieved by nitroglycerin, high blood pressure, episodic course, worse with exertion, exertional dyspnea, ldl_cholesterol high, progressive course]
      sometimes: [nausea, fatigue, anxiety, left sided chest pain, tachycardia, lightheadedness, chest pain relieved by rest, severe chest pain, sudden chest pain, epigastric pain, jaw pain, arm pain, shoulder pain, palpitations, fourth heart sound, pallor, worse at night, regional wall motion abnormality, left anterior descending occlusion]
      against: [elevated troponin, ST elevation, pleuritic chest pain, chest wall tenderness]
    risk_factors: {stable_angina: 6, smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2, coronary stent: 4, family coronary_artery_disease: 2}
    script:
      epidemiology: Mostly in people with known coronary disease.
      pathophysiology: A ruptured plaque with nonocclusive thrombus causes ischemia without necrosis.
      presentation: Chest pressure that used to come only with effort is now more frequent, lasts longer, comes with minimal activity or at rest and responds less to nitroglycerin; the tracing may show ST depression but serial troponins stay normal.
      criteria: New, crescendo or rest angina without troponin rise.
      mimics: [non_st_elevation_myocardial_infarction, stable_angina, gastroesophageal_reflux_disease]
      cant_miss_features: [ongoing pain, dynamic ST change]
      typical_course: May become infarction within days.
      management: Antiplatelets, anticoagulation, statin and early angiography.
  st_elevation_myocardial_infarction:
    name: ST-elevation myocardial infarction
    synonyms: [STEMI, ST-segment elevation myocardial infarction, transmural myocardial infarction, Q wave myocardial infarction, acute ST-elevation myocardial infarction, acute STEMI]
    parents: [myocardial_infarction]
    icd10: I21.3
    importance: 5
    prevalence: uncommon
    age: [42, 85]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, ST elevation, elevated troponin, coronary stenosis]
      usually: [substernal chest pain, pressure like chest pain, severe chest pain, sweating, chest pain radiating to arm or jaw, chest pain at rest, sudden chest pain, regional wall motion abnormality, creatine_kinase_mb high, troponin rise]
      often: [dyspnea, nausea, anterior ST elevation, inferior ST elevation, ST depression, anxiety, tachycardia, pallor, clammy skin, left sided chest pain, creatine_kinase high, white_blood_cells high, high blood pressure, chest tightness, creatine kinase over five times normal, left anterior descending occlusion, right coronary occlusion]
      sometimes: [vomiting, lateral ST elevation, pathological Q waves, epigastric pain, lightheadedness, hypotension, bradycardia, crackles, fourth heart sound, sense of impending doom, reduced ejection fraction, cardiac arrest, syncope, palpitations, jaw pain, arm pain, shoulder pain, T wave inversion, peaked T waves, left bundle branch block, third heart sound, jugular venous distension, tachypnea, generalized weakness, ventricular ectopic beats, pulmonary edema, glucose high, aspartate_aminotransferase high, ldl_cholesterol high, dyspepsia, chest pain relieved by nitroglycerin, chest pain radiating to back, wide complex tachycardia, circumflex occlusion]
      rarely: [sudden cardiac death, pericardial friction rub]
      against: [pleuritic chest pain, chest wall tenderness, PR depression, subcutaneous emphysema]
    risk_factors: {smoking: 3, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2.5, coronary_artery_disease: 4, family coronary_artery_disease: 2, cocaine: 3, obesity: 1.5, coronary stent: 3}
    script:
      epidemiology: A leading cause of death from middle age on.
      pathophysiology: Thrombus on a ruptured plaque occludes a coronary artery.
      presentation: Sudden crushing central chest pain like an elephant on the chest, lasting over twenty minutes, spreading to the left arm, neck or jaw, with cold sweat, nausea and breathlessness, not eased by rest; ST segments rise in contiguous leads with reciprocal depression.
      criteria: Ischemic symptoms with ST elevation in two contiguous leads.
      mimics: [aortic_dissection, acute_pericarditis, pulmonary_embolism, takotsubo_cardiomyopathy]
      cant_miss_features: [shock, ventricular arrhythmia, new murmur]
      typical_course: Muscle dies over hours unless flow is restored.
      management: Aspirin, anticoagulation and immediate reperfusion.
  non_st_elevation_myocardial_infarction:
    name: Non-ST-elevation myocardial infarction
    synonyms: [NSTEMI, non-ST-segment elevation myocardial infarction, subendocardial infarction, non-Q wave myocardial infarction, acute NSTEMI, subendocardial myocardial infarction, nontransmural myocardial infarction]
    parents: [myocardial_infarction]
    icd10: I21.4
    importance: 5
    prevalence: common
    age: [48, 88]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [elevated troponin, chest pain]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, troponin rise, coronary stenosis, creatine_kinase_mb high]
      often: [ST depression, T wave inversion, dyspnea, sweating, nausea, chest pain radiating to arm or jaw, chest tightness, regional wall motion abnormality, high blood pressure, severe chest pain, sudden chest pain, left sided chest pain]
      sometimes: [epigastric pain, fatigue, tachycardia, crackles, lightheadedness, vomiting, anxiety, crescendo chest pain, exertional chest pain, b_type_natriuretic_peptide high, nt_pro_bnp high, creatine_kinase high, jaw pain, arm pain, shoulder pain, dyspepsia, pallor, clammy skin, palpitations, generalized weakness, fourth heart sound, reduced ejection fraction, ldl_cholesterol high, chest pain relieved by nitroglycerin, white_blood_cells high, syncope, chest pain radiating to back, sense of impending doom, left anterior descending occlusion, right coronary occlusion, circumflex occlusion]
      against: [ST elevation, pleuritic chest pain, chest wall tenderness]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 3, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 5, chronic_kidney_disease: 2, family coronary_artery_disease: 2, coronary stent: 3}
    script:
      epidemiology: The commonest form of infarction, especially in the elderly and diabetic.
      pathophysiology: Subtotal coronary thrombosis kills the inner layer of myocardium.
      presentation: Prolonged heavy, tight chest discomfort at rest with sweating, nausea or breathlessness, sometimes only indigestion or weakness in an older or diabetic patient; troponin rises while the tracing shows ST depression, inverted T waves or nothing.
      criteria: Rise or fall of troponin with ischemia and no persistent ST elevation.
      mimics: [unstable_angina, myocarditis, pulmonary_embolism]
      cant_miss_features: [refractory pain, heart failure]
      typical_course: Reinfarction is most likely in the first days.
      management: Dual antiplatelets, anticoagulation, statin and angiography.
  vasospastic_angina:
    name: Vasospastic angina
    synonyms: [Prinzmetal angina, variant angina, coronary artery spasm, coronary vasospasm, Prinzmetal's angina, Prinzmetal variant angina, coronary spasm]
    parents: [coronary_artery_disease]
    icd10: I20.1
    importance: 4
    prevalence: rare
    age: [28, 65]
    course: [weeks, months]
    findings:
      nearly_always: [chest pain, chest pain at rest]
      usually: [episodic course, worse at night, transient ST elevation, substernal chest pain, pressure like chest pain, chest pain relieved by nitroglycerin, unobstructed coronary arteries, spontaneous resolution]
      often: [chest tightness, worse in the morning, chest pain radiating to arm or jaw, symptom-free between episodes, sudden chest pain, anterior ST elevation, inferior ST elevation, night pain]
      sometimes: [sweating, palpitations, dyspnea, syncope, Raynaud phenomenon, nausea, lightheadedness, worse with cold, worse with stress, T wave inversion, severe chest pain, ventricular ectopic beats, left sided chest pain, ST depression, peaked T waves]
      rarely: [cardiac arrest, wide complex tachycardia, polymorphic ventricular complexes]
      against: [exertional chest pain, elevated troponin, positive stress test]
    risk_factors: {smoking: 4, cocaine: 6, triptan: 5, migraine: 2, East Asian ancestry: 2, amphetamine: 4, cannabis: 2}
    script:
      epidemiology: Younger smokers with few other risk factors.
      pathophysiology: Hyperreactive coronary smooth muscle goes into spasm.
      presentation: Recurrent squeezing chest pain at rest that wakes the patient at night or in the early morning, lasts five to fifteen minutes and is unrelated to exercise; monitoring catches brief ST elevation and the arteries look normal until provoked.
      criteria: Nitrate-responsive rest pain with transient ST change or provoked spasm.
      mimics: [unstable_angina, diffuse_esophageal_spasm, panic_disorder]
      cant_miss_features: [syncope during pain]
      typical_course: Comes in clusters with a good outlook.
      management: Stop smoking; calcium channel blockers and nitrates.
  right_ventricular_infarction:
    name: Right ventricular infarction
    synonyms: [right ventricular myocardial infarction]
    parents: [st_elevation_myocardial_infarction]
    icd10: I21.19
    importance: 5
    prevalence: rare
    age: [45, 85]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [inferior ST elevation, elevated troponin, chest pain, right coronary occlusion]
      usually: [hypotension, jugular venous distension, right sided ST elevation, sweating, substernal chest pain, right ventricular dilation, coronary stenosis, regional wall motion abnormality]
      often: [bradycardia, nausea, Kussmaul sign, lightheadedness, cold extremities, dyspnea, pressure like chest pain, chest pain radiating to arm or jaw, low cardiac index, hypotension after nitroglycerin, ST depression, clammy skin, plethoric inferior vena cava, creatine_kinase_mb high, severe chest pain]
      sometimes: [vomiting, shock, syncope, atrioventricular dissociation, epigastric pain, pallor, hepatojugular reflux, oliguria, pulsus paradoxus, prominent y descent, fourth heart sound, left lower sternal systolic murmur, anterior ST elevation, dropped QRS complexes, severe bradycardia, tricuspid regurgitant jet]
      against: [crackles, pulmonary edema, high wedge pressure]
    risk_factors: {nitrate drug: 4, smoking: 2.5, diabetes_mellitus: 2, essential_hypertension: 2, coronary_artery_disease: 3}
    script:
      epidemiology: Accompanies about a third of inferior infarcts.
      pathophysiology: Proximal right coronary occlusion leaves the right ventricle unable to fill the left.
      presentation: Inferior heart attack with low blood pressure, distended neck veins and clear lungs; the pressure falls sharply after nitroglycerin, the pulse is slow, and ST segments are raised in II, III, aVF and V4R.
      criteria: Inferior infarct with ST elevation in right-sided leads.
      mimics: [cardiac_tamponade, pulmonary_embolism, cardiogenic_shock]
      cant_miss_features: [shock, heart block]
      typical_course: The ventricle usually recovers after reperfusion.
      management: Fluids and reperfusion, avoiding nitrates and diuretics.
  spontaneous_coronary_artery_dissection:
    name: Spontaneous coronary artery dissection
    synonyms: [SCAD]
    parents: [acute_coronary_syndrome]
    icd10: I25.42
    importance: 5
    prevalence: very_rare
    age: [28, 60]
    female_share: 0.9
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, elevated troponin, coronary dissection on angiography]
      usually: [sudden chest pain, substernal chest pain, regional wall motion abnormality]
      often: [ST elevation, chest pain radiating to arm or jaw, dyspnea, sweating, nausea, pressure like chest pain, chest pain at rest, severe chest pain, troponin rise, anterior ST elevation, left anterior descending occlusion]
      sometimes: [T wave inversion, cardiac arrest, vomiting, lightheadedness, chest pain radiating to back, reduced ejection fraction, ST depression, wide complex tachycardia, creatine_kinase_mb high, chest pain relieved by nitroglycerin, inferior ST elevation, intimal flap]
    risk_factors: {postpartum: 20, fibromuscular_dysplasia: 30, psychosocial stress: 2, strenuous exercise: 2, pregnant: 6, migraine: 2, ehlers_danlos_syndrome: 5}
    script:
      epidemiology: A main cause of infarction in young and postpartum women.
      pathophysiology: Blood in the coronary wall compresses the lumen.
      presentation: A healthy young woman without vascular risk factors, often soon after childbirth or intense stress, has sudden heavy chest pain and a troponin rise; angiography shows a long smooth narrowing or a flap.
      criteria: Typical angiographic appearance without atherosclerosis.
      mimics: [st_elevation_myocardial_infarction, takotsubo_cardiomyopathy, pulmonary_embolism]
      cant_miss_features: [ongoing ischemia]
      typical_course: Most heal within weeks.
      management: Conservative care with a beta blocker when stable.
  papillary_muscle_rupture:
    name: Papillary muscle rupture
    synonyms: [acute ischemic mitral regurgitation, papillary muscle rupture after myocardial infarction, ruptured papillary muscle]
    parents: [valvular_heart_disease, mechanical_complication_of_infarction, acute_mitral_regurgitation]
    icd10: I23.5
    importance: 5
    prevalence: rare
    age: [55, 85]
    female_share: 0.4
    course: [minutes, hours]
    needs: [myocardial_infarction, ST elevation, chest pain, chest trauma, days after a heart attack]
    findings:
      nearly_always: [dyspnea, flail mitral leaflet]
      usually: [pulmonary edema, sudden dyspnea, new heart murmur, apical systolic murmur, crackles, hypotension, tachycardia, hypoxemia, tachypnea, elevated troponin, high wedge pressure, days after a heart attack, dyspnea at rest]
      often: [holosystolic murmur, murmur radiating to axilla, shock, inferior ST elevation, respiratory distress, sweating, third heart sound, orthopnea, cold extremities, bilateral lung infiltrates, b_type_natriuretic_peptide high, low cardiac index, coronary stenosis, diffuse crackles, right coronary occlusion]
      sometimes: [pink frothy sputum, jugular venous distension, chest pain, lactate high, pathological Q waves, confusion, cough, fourth heart sound, soft first heart sound, circumflex occlusion]
      against: [precordial thrill, oxygen step up in right heart]
    risk_factors: {myocardial_infarction: 20, recent hospitalization: 3}
    script:
      epidemiology: Two to seven days after an inferior infarct.
      pathophysiology: The necrotic posteromedial papillary muscle tears.
      presentation: Three to five days after a heart attack the patient is suddenly unable to breathe, with flash pulmonary edema, falling blood pressure and a new soft blowing systolic murmur at the apex.
      criteria: Flail leaflet and severe regurgitation on echocardiography.
      mimics: [ventricular_septal_rupture, ventricular_free_wall_rupture, cardiogenic_shock]
      cant_miss_features: [shock]
      typical_course: Fatal within days untreated.
      management: Afterload reduction, mechanical support and emergency surgery.
  ventricular_septal_rupture:
    name: Ventricular septal rupture
    synonyms: [interventricular septal rupture, postinfarction ventricular septal defect, rupture of the interventricular septum, ventricular septal perforation]
    parents: [mechanical_complication_of_infarction]
    icd10: I23.2
    importance: 5
    prevalence: rare
    age: [55, 85]
    course: [minutes, hours]
    needs: [myocardial_infarction, ST elevation, chest pain]
    findings:
      nearly_always: [holosystolic murmur, oxygen step up in right heart]
      usually: [new heart murmur, left lower sternal systolic murmur, hypotension, dyspnea, tachycardia, jugular venous distension, elevated troponin, days after a heart attack, ventricular septal shunt, high wedge pressure]
      often: [precordial thrill, shock, chest pain, crackles, anterior ST elevation, cold extremities, sweating, sudden onset, pulmonary edema, tachypnea, low cardiac index, pathological Q waves, coronary stenosis, inferior ST elevation, left anterior descending occlusion]
      sometimes: [peripheral edema, confusion, parasternal heave, lactate high, oliguria, hepatomegaly, right ventricular dilation, right coronary occlusion]
      against: [flail mitral leaflet]
    risk_factors: {myocardial_infarction: 20, recent hospitalization: 3}
    script:
      epidemiology: Three to five days after a large infarct.
      pathophysiology: Necrotic septum gives way and shunts blood to the right.
      presentation: Days after an anterior heart attack there is abrupt collapse with a new loud harsh holosystolic murmur and thrill at the left sternal border, biventricular failure and a rise in oxygen saturation from right atrium to ventricle.
      criteria: Septal shunt on Doppler after infarction.
      mimics: [papillary_muscle_rupture, ventricular_free_wall_rupture]
      cant_miss_features: [shock]
      typical_course: Mostly fatal without repair.
      management: Mechanical support and surgical closure.
  ventricular_free_wall_rupture:
    name: Ventricular free wall rupture
    synonyms: [left ventricular free wall rupture, cardiac rupture, myocardial rupture]
    parents: [mechanical_complication_of_infarction]
    icd10: I23.3
    importance: 5
    prevalence: rare
    age: [58, 88]
    female_share: 0.55
    course: [minutes]
    needs: [myocardial_infarction, ST elevation, chest pain]
    findings:
      nearly_always: [hypotension, pericardial effusion]
      usually: [shock, jugular venous distension, cardiac arrest, sudden onset, decreased consciousness, muffled heart sounds, elevated troponin, days after a heart attack, coronary stenosis]
      often: [sudden chest pain, dyspnea, pulsus paradoxus, tachycardia, diastolic chamber collapse, anterior ST elevation, low QRS voltage, thready pulse, pulseless electrical activity, cold extremities, syncope, diminished peripheral pulses, coma]
      sometimes: [bradycardia, sweating, cyanosis, pathological Q waves, sudden cardiac death, agitation, lateral ST elevation, left anterior descending occlusion]
      against: [holosystolic murmur]
    risk_factors: {myocardial_infarction: 20, recent hospitalization: 3}
    script:
      epidemiology: Within two weeks of a first transmural infarct.
      pathophysiology: Macrophages soften dead muscle, which bursts into the pericardium.
      presentation: Five days after a heart attack the patient has sudden chest pain and becomes unresponsive, with distended neck veins, distant heart sounds and pulseless electrical activity; the pericardium is full of blood from a slit-like tear.
      criteria: Hemopericardium after infarction.
      mimics: [papillary_muscle_rupture, ventricular_septal_rupture, pulmonary_embolism]
      cant_miss_features: [pulseless electrical activity]
      typical_course: Usually fatal in minutes.
      management: Pericardial drainage and emergency repair.
  left_ventricular_aneurysm:
    name: Left ventricular aneurysm
    synonyms: [ventricular aneurysm]
    parents: [mechanical_complication_of_infarction]
    icd10: I25.3
    importance: 4
    prevalence: rare
    age: [50, 85]
    female_share: 0.35
    course: [weeks, months]
    needs: [myocardial_infarction, coronary_artery_disease, pathological Q waves]
    findings:
      nearly_always: [ventricular wall outpouching]
      usually: [ST elevation, pathological Q waves, exertional dyspnea, reduced ejection fraction]
      often: [fatigue, displaced apex beat, cardiomegaly, intracardiac thrombus, third heart sound, orthopnea, crackles, b_type_natriuretic_peptide high, nt_pro_bnp high, anterior ST elevation, left ventricular dilation, coronary stenosis, sustained apex beat, left anterior descending occlusion]
      sometimes: [palpitations, wide complex tachycardia, chest pain, peripheral edema, focal neurological deficit, apical systolic murmur, paroxysmal nocturnal dyspnea, jugular venous distension, cold pale limb, syncope, T wave inversion, days after a heart attack]
    risk_factors: {myocardial_infarction: 20}
    script:
      epidemiology: Weeks to months after an anterior infarct.
      pathophysiology: Thin scar bulges with each beat.
      presentation: Weeks after a large heart attack there is growing breathlessness, arrhythmia or an embolus, with ST elevation that never settled and deep Q waves; imaging shows a thin dyskinetic apex with mural thrombus.
      criteria: A broad-necked dyskinetic scar on imaging.
      mimics: [heart_failure_with_reduced_ejection_fraction, dressler_syndrome]
      cant_miss_features: [embolism, ventricular tachycardia]
      typical_course: Persists and rarely ruptures.
      management: Heart failure therapy, anticoagulation for thrombus and sometimes surgery.
  dressler_syndrome:
    name: Dressler syndrome
    synonyms: [post-myocardial infarction syndrome, post-cardiac injury syndrome, postpericardiotomy syndrome, Dressler's syndrome, postinfarction syndrome, postcardiotomy syndrome, late post-infarction pericarditis]
    parents: [pericarditis]
    icd10: I24.1
    importance: 3
    prevalence: rare
    age: [40, 80]
    female_share: 0.35
    course: [days, weeks]
    needs: [myocardial_infarction, cardiac surgery, coronary stent, chest trauma]
    findings:
      nearly_always: [chest pain]
      usually: [pleuritic chest pain, fever, chest pain relieved by leaning forward, pericardial friction rub, pericardial effusion, erythrocyte_sedimentation_rate high, c_reactive_protein high, sharp chest pain]
      often: [white_blood_cells high, malaise, diffuse ST elevation, PR depression, pleural effusion, dyspnea, tachycardia, low-grade fever, substernal chest pain, fatigue, ESR above 50]
      sometimes: [joint pain, shoulder pain, myalgia, dry cough, loss of appetite, cardiomegaly, elevated troponin, pathological Q waves, relieved by NSAIDs, pleural rub, muffled heart sounds, pain radiating to trapezius ridge, unilateral pleural effusion, pleural exudate, pericardial thickening, response to colchicine]
    risk_factors: {myocardial_infarction: 15, cardiac surgery: 15}
    script:
      epidemiology: Two to ten weeks after infarction or heart surgery.
      pathophysiology: An immune response to released cardiac antigens inflames the pericardium.
      presentation: Several weeks after a heart attack or bypass operation come fever, malaise and sharp chest pain, worse on deep breathing and lying flat and better sitting forward, with a scratchy rub and small effusions.
      criteria: Pericarditis with inflammation weeks after cardiac injury.
      mimics: [acute_pericarditis, pulmonary_embolism, myocardial_infarction]
      cant_miss_features: [tamponade]
      typical_course: Settles but may recur.
      management: Aspirin and colchicine.
  heart_failure_with_reduced_ejection_fraction:
    name: Heart failure with reduced ejection fraction
    synonyms: [HFrEF, systolic heart failure, left ventricular systolic dysfunction, left-sided heart failure, chronic systolic heart failure, left heart failure, left ventricular failure, systolic dysfunction]
    parents: [heart_failure]
    icd10: I50.20
    importance: 4
    prevalence: common
    age: [50, 90]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [dyspnea, reduced ejection fraction, b_type_natriuretic_peptide high, nt_pro_bnp high]
      usually: [exertional dyspnea, fatigue, orthopnea, bilateral leg swelling, pitting edema, bibasilar crackles, jugular venous distension, cardiomegaly, progressive dyspnea, left ventricular dilation, left atrial enlargement]
      often: [paroxysmal nocturnal dyspnea, third heart sound, weight gain, displaced apex beat, hepatojugular reflux, nocturia, tachycardia, cough, exercise intolerance, pulmonary edema, bilateral pleural effusions, global hypokinesis, diastolic dysfunction, coronary stenosis, low cardiac index, plethoric inferior vena cava]
      sometimes: [nocturnal cough, hepatomegaly, apical systolic murmur, wheezing, loss of appetite, sodium low, creatinine high, ascites, left bundle branch block, cold extremities, palpitations, pleural transudate, hypoxemia, regional wall motion abnormality, mitral regurgitant jet, pathological Q waves, irregularly irregular pulse, abdominal distension, increased pulmonary vascular markings, dullness to chest percussion, tachypnea, pulsus alternans, Cheyne Stokes breathing, blood_urea_nitrogen high, high wedge pressure, GFR below 60, soft first heart sound, murmur radiating to axilla, dyspnea at rest, narrow pulse pressure, peripheral cyanosis, tricuspid regurgitant jet]
      against: [fever]
    risk_factors: {myocardial_infarction: 6, coronary_artery_disease: 4, essential_hypertension: 2.5, diabetes_mellitus: 2, atrial_fibrillation: 2.5, valvular_heart_disease: 3, heavy alcohol use: 2, loop diuretic: 4, anthracycline: 3}
    script:
      epidemiology: Common in the elderly, mostly after infarction.
      pathophysiology: Weak contraction triggers neurohormonal salt retention and congestion.
      presentation: Months of worsening breathlessness on walking, sleeping propped on several pillows, waking at night gasping for air, tiredness, weight gain and swollen ankles, with raised neck veins, a gallop and crackles at both bases.
      criteria: Symptoms of congestion with ejection fraction of 40 percent or less.
      mimics: [chronic_obstructive_pulmonary_disease, heart_failure_with_preserved_ejection_fraction, cirrhosis]
      cant_miss_features: [hypotension, syncope]
      typical_course: Progressive, with decompensations.
      management: Diuretics, renin-angiotensin inhibition, beta blocker, mineralocorticoid antagonist and SGLT2 inhibitor.
  heart_failure_with_preserved_ejection_fraction:
    name: Heart failure with preserved ejection fraction
    synonyms: [HFpEF, diastolic heart failure, diastolic dysfunction heart failure, heart failure with normal ejection fraction]
    parents: [heart_failure]
    icd10: I50.30
    importance: 4
    prevalence: common
    age: [60, 92]
    female_share: 0.62
    course: [weeks, months, years]
    findings:
      nearly_always: [exertional dyspnea, diastolic dysfunction]
      usually: [fatigue, bilateral leg swelling, left ventricular hypertrophy, left atrial enlargement, b_type_natriuretic_peptide high, nt_pro_bnp high, high blood pressure, exercise intolerance]
      often: [orthopnea, bibasilar crackles, jugular venous distension, fourth heart sound, pitting edema, paroxysmal nocturnal dyspnea, weight gain, high pulmonary artery pressure, high wedge pressure, progressive dyspnea, increased pulmonary vascular markings]
      sometimes: [pulmonary edema, bilateral pleural effusions, cough, nocturia, irregularly irregular pulse, cardiomegaly, hepatojugular reflux, hypoxemia, chest tightness, palpitations, creatinine high, sustained apex beat, hepatomegaly, tachypnea, GFR below 60, pleural transudate, biatrial enlargement, plethoric inferior vena cava, arteriovenous nicking]
      against: [reduced ejection fraction, left ventricular dilation]
    risk_factors: {essential_hypertension: 4, obesity: 2.5, diabetes_mellitus: 2, atrial_fibrillation: 3, chronic_kidney_disease: 2}
    script:
      epidemiology: Older women with hypertension and obesity.
      pathophysiology: A stiff ventricle fills only at high pressure.
      presentation: An elderly patient with long-standing high blood pressure is increasingly short of breath on effort and lying flat, with ankle swelling; the ventricle is concentrically thickened, relaxes poorly and has a normal ejection fraction.
      criteria: Congestion with ejection fraction of at least 50 percent and raised filling pressure.
      mimics: [heart_failure_with_reduced_ejection_fraction, chronic_obstructive_pulmonary_disease, restrictive_cardiomyopathy]
      cant_miss_features: [pulmonary edema]
      typical_course: Chronic with recurrent admissions.
      management: Diuretics, SGLT2 inhibitor and blood pressure control.
  acute_decompensated_heart_failure:
    name: Acute decompensated heart failure
    synonyms: [acute heart failure, cardiogenic pulmonary edema, acute pulmonary edema, heart failure exacerbation, acute left ventricular failure, flash pulmonary edema, decompensated heart failure, CHF exacerbation, acute congestive heart failure, ADHF, acute on chronic heart failure, acute cardiogenic pulmonary edema, congestive heart failure exacerbation, decompensated congestive heart failure]
    parents: [heart_failure]
    icd10: I50.9
    importance: 5
    prevalence: common
    age: [55, 92]
    course: [hours, days]
    findings:
      nearly_always: [dyspnea, crackles, b_type_natriuretic_peptide high, nt_pro_bnp high]
      usually: [orthopnea, dyspnea at rest, pulmonary edema, tachypnea, hypoxemia, tachycardia, jugular venous distension, bilateral leg swelling, bibasilar crackles, cardiomegaly, pitting edema, high wedge pressure]
      often: [paroxysmal nocturnal dyspnea, third heart sound, weight gain, respiratory distress, high blood pressure, bilateral pleural effusions, cough, reduced ejection fraction, fatigue, bilateral lung infiltrates, creatinine high, exertional dyspnea, progressive dyspnea, accessory muscle use, increased pulmonary vascular markings, hepatojugular reflux, GFR below 60, left atrial enlargement, diastolic dysfunction, mitral regurgitant jet, coarse crackles, diffuse crackles, low cardiac index, global hypokinesis, fluid in lung fissures, increased oxygen requirement]
      sometimes: [pink frothy sputum, wheezing, sweating, sudden dyspnea, anxiety, elevated troponin, sodium low, hepatomegaly, chest tightness, cyanosis, severe hypertension, irregularly irregular pulse, displaced apex beat, apical systolic murmur, blood_urea_nitrogen high, plethoric inferior vena cava, dullness to chest percussion, clammy skin, unable to speak full sentences, ascites, pleural transudate, hypotonic hyponatremia with concentrated urine, BUN to creatinine ratio above 20, respiratory acidosis, pulsus alternans, fourth heart sound, left bundle branch block, tripod position, dry cough, restlessness, dilated hepatic veins, marked tachypnea, narrow pulse pressure, severe hypoxemia, anasarca, fast sinus rhythm]
      against: [high fever, purulent sputum]
    risk_factors: {coronary_artery_disease: 4, essential_hypertension: 2.5, missed medication: 4, high salt intake: 4, atrial_fibrillation: 2.5, chronic_kidney_disease: 2, loop diuretic: 5, heart_failure_with_reduced_ejection_fraction: 10, anthracycline: 3, chemotherapy: 1.5}
    script:
      epidemiology: The commonest reason for admission in the elderly.
      pathophysiology: Rising left atrial pressure floods the alveoli.
      presentation: Rapidly worsening breathlessness after missed diuretics or a salty meal; the patient sits bolt upright, sweating and coughing frothy pink sputum, with crackles, swollen legs, and Kerley B lines and bat-wing shadows around a large heart.
      criteria: Acute congestion with raised natriuretic peptide.
      mimics: [copd_exacerbation, community_acquired_pneumonia, pulmonary_embolism]
      cant_miss_features: [respiratory failure, shock]
      typical_course: Improves within hours of treatment.
      management: Oxygen, noninvasive ventilation, loop diuretic and nitrates.
  cor_pulmonale:
    name: Cor pulmonale
    synonyms: [pulmonary heart disease, right heart failure, right-sided heart failure, right ventricular failure]
    parents: [heart_failure, pulmonary_hypertension]
    icd10: I27.81
    importance: 4
    prevalence: uncommon
    age: [50, 85]
    course: [weeks, months]
    findings:
      nearly_always: [dyspnea, high pulmonary artery pressure]
      usually: [jugular venous distension, bilateral leg swelling, pitting edema, right ventricular dilation, right ventricular hypertrophy, loud pulmonic second sound, hypoxemia, fatigue, exertional dyspnea]
      often: [hepatomegaly, hepatojugular reflux, parasternal heave, right axis deviation, cyanosis, left lower sternal systolic murmur, enlarged pulmonary arteries, right atrial enlargement, chronic cough, b_type_natriuretic_peptide high, nt_pro_bnp high, decreased breath sounds, plethoric inferior vena cava, holosystolic murmur, right heart strain, emphysematous changes, dilated hepatic veins, central cyanosis, tricuspid regurgitant jet]
      sometimes: [ascites, hemoglobin high, wheezing, exertional syncope, abdominal distension, weight gain, pco2 high, tender liver, barrel chest, prominent jugular a waves, right bundle branch block, tachycardia, cardiomegaly, obstructive spirometry, clubbing, loss of appetite, Kussmaul sign, prominent jugular v waves, wide split second heart sound, low QRS voltage, murmur louder with inspiration, tachypnea, crackles, warm extremities, plethora, anasarca]
      against: [high wedge pressure, pulmonary edema, reduced ejection fraction]
    risk_factors: {chronic_obstructive_pulmonary_disease: 12, interstitial_lung_disease: 6, sleep_apnea: 4, heavy smoking: 3, pulmonary_embolism: 3}
    script:
      epidemiology: Complicates advanced lung disease.
      pathophysiology: Hypoxic vasoconstriction overloads the right ventricle.
      presentation: A long-time smoker with chronic lung disease develops swollen legs, a full tender liver, distended neck veins and blue lips, with a loud second sound and a heave but no fluid in the lungs.
      criteria: Right ventricular enlargement and failure from lung disease.
      mimics: [heart_failure_with_reduced_ejection_fraction, constrictive_pericarditis, pulmonary_arterial_hypertension]
      cant_miss_features: [syncope, severe hypoxemia]
      typical_course: Slowly progressive.
      management: Long-term oxygen, diuretics and treatment of the lung disease.
  high_output_heart_failure:
    name: High-output heart failure
    synonyms: [high-output cardiac failure]
    parents: [heart_failure]
    icd10: I50.83
    importance: 4
    prevalence: rare
    age: [30, 80]
    course: [weeks, months]
    findings:
      usually: [exertional dyspnea, tachycardia, wide pulse pressure, bounding pulse, warm extremities, bilateral leg swelling, fatigue, jugular venous distension, cardiomegaly, b_type_natriuretic_peptide high, nt_pro_bnp high]
      often: [hyperdynamic precordium, flow murmur, crackles, orthopnea, palpitations, third heart sound]
      sometimes: [paroxysmal nocturnal dyspnea, pitting edema, hepatomegaly, pulmonary edema, continuous bruit over limb, hemoglobin low, displaced apex beat, high pulmonary artery pressure, left ventricular dilation, venous_oxygen_saturation high, flushing, collapsing pulse, hepatojugular reflux, loud first heart sound]
      against: [cold extremities, low cardiac index]
    risk_factors: {arteriovenous_fistula: 20, dialysis: 5, hyperthyroidism: 5, severe anemia: 5, paget_disease_of_bone: 6, thiamine_deficiency: 8, penetrating trauma: 4}
    script:
      epidemiology: Follows shunts, anemia, thyrotoxicosis or beriberi.
      pathophysiology: Low vascular resistance forces a chronically raised output.
      presentation: Breathlessness and edema in a patient who is warm and flushed, with bounding pulses, a wide pulse pressure and a forceful apex, often with a dialysis fistula or an old stab wound that hums.
      criteria: Congestion with a raised cardiac index.
      mimics: [heart_failure_with_reduced_ejection_fraction, aortic_regurgitation]
      cant_miss_features: [pulmonary edema]
      typical_course: Reverses with the cause.
      management: Correct the cause and give diuretics.
  dilated_cardiomyopathy:
    name: Dilated cardiomyopathy
    synonyms: [congestive cardiomyopathy, DCM, nonischemic dilated cardiomyopathy, idiopathic dilated cardiomyopathy, nonischemic cardiomyopathy]
    parents: [cardiomyopathy, heart_failure]
    icd10: I42.0
    importance: 4
    prevalence: uncommon
    age: [20, 65]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [left ventricular dilation, reduced ejection fraction, dyspnea]
      usually: [exertional dyspnea, fatigue, cardiomegaly, third heart sound, displaced apex beat, bilateral leg swelling, orthopnea, b_type_natriuretic_peptide high, nt_pro_bnp high, global hypokinesis, high wedge pressure]
      often: [jugular venous distension, bibasilar crackles, paroxysmal nocturnal dyspnea, apical systolic murmur, tachycardia, pitting edema, mitral regurgitant jet, palpitations, right ventricular dilation, unobstructed coronary arteries, progressive dyspnea, exercise intolerance, left atrial enlargement, biatrial enlargement, increased pulmonary vascular markings, tricuspid regurgitant jet]
      sometimes: [left bundle branch block, hepatomegaly, intracardiac thrombus, syncope, cough, weight gain, pulmonary edema, holosystolic murmur, irregularly irregular pulse, ventricular ectopic beats, bilateral pleural effusions, chest pain, late gadolinium enhancement of myocardium, ascites, hepatojugular reflux, pulsus alternans, fourth heart sound, soft first heart sound, murmur radiating to axilla, pathological Q waves, wide complex tachycardia, low QRS voltage, left axis deviation, globular cardiac silhouette, dyspnea at rest, low cardiac index, narrow pulse pressure]
      rarely: [sudden cardiac death, paradoxical split second heart sound]
      against: [asymmetric septal hypertrophy]
    risk_factors: {heavy alcohol use: 6, anthracycline: 12, family cardiomyopathy: 6, myocarditis: 8, cocaine: 3, recent respiratory infection: 2, hereditary_hemochromatosis: 4, chronic_chagas_disease: 15, amphetamine: 4, muscular_dystrophy: 10}
    script:
      epidemiology: The commonest cardiomyopathy, from genes, viruses, alcohol or chemotherapy.
      pathophysiology: Eccentric enlargement leaves all chambers weak.
      presentation: A younger adult, perhaps a heavy drinker or treated with doxorubicin, grows breathless and tired with orthopnea and edema; the apex is displaced with a gallop and the heart is balloon-like, dilated and globally hypokinetic.
      criteria: Dilation and systolic dysfunction unexplained by coronary or valve disease.
      mimics: [heart_failure_with_reduced_ejection_fraction, myocarditis]
      cant_miss_features: [ventricular arrhythmia, embolism]
      typical_course: Progressive unless the cause is removed.
      management: Heart failure drugs, abstinence and a defibrillator.
  hypertrophic_cardiomyopathy:
    name: Hypertrophic cardiomyopathy
    synonyms: [hypertrophic obstructive cardiomyopathy, HOCM, HCM, idiopathic hypertrophic subaortic stenosis, familial hypertrophic cardiomyopathy, obstructive hypertrophic cardiomyopathy]
    parents: [cardiomyopathy]
    icd10: I42.2
    importance: 5
    prevalence: uncommon
    age: [12, 55]
    female_share: 0.38
    course: [minutes, months, years]
    findings:
      nearly_always: [left ventricular hypertrophy]
      usually: [asymmetric septal hypertrophy, systolic ejection murmur, murmur louder with Valsalva, exertional dyspnea, left lower sternal systolic murmur, systolic anterior motion of mitral valve, diastolic dysfunction, myofiber disarray]
      often: [exertional syncope, fourth heart sound, exertional chest pain, palpitations, lightheadedness, T wave inversion, sustained apex beat, left atrial enlargement, presyncope, exercise intolerance, late gadolinium enhancement of myocardium, mitral regurgitant jet, unobstructed coronary arteries, worse with exertion]
      sometimes: [bisferiens pulse, cardiac arrest, pathological Q waves, fatigue, apical systolic murmur, asymptomatic, sudden cardiac death, ventricular ectopic beats, wide complex tachycardia, irregularly irregular pulse, syncope without warning, left axis deviation, precordial thrill, nt_pro_bnp high, ST depression, paroxysmal palpitations, prominent jugular a waves, paradoxical split second heart sound, pressure like chest pain, chest pain relieved by rest, relieved by rest]
      against: [murmur radiating to carotids, murmur louder with handgrip, left ventricular dilation]
    risk_factors: {family sudden cardiac death: 12, family cardiomyopathy: 12, athlete: 3, friedreich_ataxia: 15}
    script:
      epidemiology: The commonest inherited heart disease and a main cause of sudden death in athletes.
      pathophysiology: Sarcomere mutations thicken the septum and obstruct outflow.
      presentation: A young athlete faints or collapses during sport, or has breathlessness and chest pain on effort, and a relative died suddenly; a harsh systolic murmur grows louder on standing or straining and softer on squatting; myofibers lie in disarray.
      criteria: Unexplained wall thickness of 15 mm or more.
      mimics: [aortic_stenosis, long_qt_syndrome, vasovagal_syncope]
      cant_miss_features: [exertional syncope, family sudden death]
      typical_course: Often stable, with a lasting risk of arrhythmia.
      management: Beta blocker, septal reduction and a defibrillator if at risk.
  restrictive_cardiomyopathy:
    name: Restrictive cardiomyopathy
    synonyms: [infiltrative cardiomyopathy]
    parents: [cardiomyopathy]
    icd10: I42.5
    importance: 4
    prevalence: rare
    age: [45, 85]
    female_share: 0.4
    course: [months]
    findings:
      nearly_always: [diastolic dysfunction, dyspnea]
      usually: [exertional dyspnea, bilateral leg swelling, jugular venous distension, biatrial enlargement, fatigue, b_type_natriuretic_peptide high, nt_pro_bnp high, high wedge pressure]
      often: [low QRS voltage, left ventricular hypertrophy, hepatomegaly, ascites, Kussmaul sign, speckled myocardium, fourth heart sound, orthopnea, pitting edema, amyloid deposits, exercise intolerance, prominent y descent, plethoric inferior vena cava, high pulmonary artery pressure, late gadolinium enhancement of myocardium]
      sometimes: [macroglossia, urine_protein high, syncope, crackles, easy bruising, pleural effusion, irregularly irregular pulse, abdominal distension, hepatojugular reflux, palpitations, third heart sound, paroxysmal nocturnal dyspnea, eosinophils_absolute high, bilateral pleural effusions, low cardiac index, dilated hepatic veins, narrow pulse pressure, monoclonal protein]
      against: [left ventricular dilation, pericardial thickening, pericardial knock, ventricular interdependence]
    risk_factors: {al_amyloidosis: 30, multiple_myeloma: 8, sarcoidosis: 6, hereditary_hemochromatosis: 6, chest radiotherapy: 4, carpal_tunnel_syndrome: 3, hypereosinophilic_syndrome: 10}
    script:
      epidemiology: Most often cardiac amyloidosis in older adults.
      pathophysiology: Infiltration or fibrosis makes the ventricles rigid.
      presentation: Progressive right-sided congestion with edema, ascites and neck veins that rise on inspiration; the ventricles are small, thick and sparkling with huge atria and preserved ejection fraction, yet the voltage on the tracing is low.
      criteria: Restrictive filling with nondilated ventricles.
      mimics: [constrictive_pericarditis, heart_failure_with_preserved_ejection_fraction]
      cant_miss_features: [heart block, syncope]
      typical_course: Progressive.
      management: Careful diuresis and treatment of the cause.
  takotsubo_cardiomyopathy:
    name: Takotsubo cardiomyopathy
    synonyms: [stress cardiomyopathy, broken heart syndrome, apical ballooning syndrome, stress-induced cardiomyopathy, takotsubo syndrome, tako-tsubo cardiomyopathy]
    parents: [cardiomyopathy]
    icd10: I51.81
    importance: 4
    prevalence: rare
    age: [52, 85]
    female_share: 0.9
    course: [hours]
    findings:
      nearly_always: [apical ballooning, elevated troponin, unobstructed coronary arteries]
      usually: [chest pain, substernal chest pain, reduced ejection fraction, b_type_natriuretic_peptide high, nt_pro_bnp high, sudden onset, troponin rise]
      often: [dyspnea, anterior ST elevation, T wave inversion, prolonged QT interval, tachycardia, sweating, anxiety, pressure like chest pain, chest tightness, sudden chest pain, recent life stressor]
      sometimes: [syncope, hypotension, pulmonary edema, palpitations, nausea, lightheadedness, crackles, chest pain radiating to arm or jaw, creatine_kinase_mb high, shock, intracardiac thrombus, systolic anterior motion of mitral valve, systolic murmur, systolic ejection murmur, lateral ST elevation, mitral regurgitant jet]
      against: [coronary stenosis]
    risk_factors: {bereavement: 15, psychosocial stress: 6, psychological trauma: 4, postmenopausal: 2, subarachnoid_hemorrhage: 8, critical illness: 3, pheochromocytoma: 8}
    script:
      epidemiology: Postmenopausal women after a shock.
      pathophysiology: A catecholamine surge stuns the apex.
      presentation: Hours after the death of a spouse or other intense distress an older woman has chest pain and breathlessness like a heart attack, but the arteries are open and the apex balloons while the base contracts hard.
      criteria: Transient wall motion abnormality beyond one territory without a culprit lesion.
      mimics: [st_elevation_myocardial_infarction, myocarditis]
      cant_miss_features: [shock, torsades]
      typical_course: Recovers in weeks.
      management: Supportive heart failure care.
  peripartum_cardiomyopathy:
    name: Peripartum cardiomyopathy
    synonyms: [postpartum cardiomyopathy, PPCM]
    parents: [cardiomyopathy, heart_failure]
    icd10: O90.3
    importance: 5
    prevalence: uncommon
    age: [20, 44]
    female_share: 1
    course: [days, weeks]
    needs: [postpartum, pregnant]
    findings:
      nearly_always: [dyspnea, reduced ejection fraction]
      usually: [orthopnea, bilateral leg swelling, fatigue, tachycardia, b_type_natriuretic_peptide high, nt_pro_bnp high, left ventricular dilation, bibasilar crackles, cardiomegaly, exertional dyspnea, global hypokinesis, unobstructed coronary arteries]
      often: [paroxysmal nocturnal dyspnea, third heart sound, jugular venous distension, cough, pulmonary edema, palpitations, apical systolic murmur, pitting edema, progressive dyspnea, tachypnea, hepatojugular reflux, left atrial enlargement, increased pulmonary vascular markings]
      sometimes: [chest pain, hypoxemia, intracardiac thrombus, displaced apex beat, weight gain, bilateral pleural effusions, hepatomegaly, mitral regurgitant jet, high blood pressure, elevated troponin, pink frothy sputum, murmur radiating to axilla, dyspnea at rest]
    risk_factors: {African ancestry: 4, multiple gestation: 3, preeclampsia: 4, postpartum: 3}
    script:
      epidemiology: From the last month of pregnancy to five months after.
      pathophysiology: Vascular and hormonal stress weakens a susceptible heart.
      presentation: A woman who gave birth a few weeks ago cannot lie flat, wakes breathless, and has swollen legs and a gallop, with a dilated weak ventricle and no earlier heart disease.
      criteria: Ejection fraction under 45 percent around delivery with no other cause.
      mimics: [pulmonary_embolism, preeclampsia, myocarditis]
      cant_miss_features: [shock, embolism]
      typical_course: Half recover in six months.
      management: Heart failure therapy suited to pregnancy and lactation.
  arrhythmogenic_right_ventricular_cardiomyopathy:
    name: Arrhythmogenic right ventricular cardiomyopathy
    synonyms: [ARVC, arrhythmogenic right ventricular dysplasia, arrhythmogenic cardiomyopathy, ARVD]
    parents: [cardiomyopathy]
    icd10: I42.8
    importance: 5
    prevalence: very_rare
    age: [14, 45]
    female_share: 0.3
    course: [minutes, months]
    findings:
      usually: [palpitations, T wave inversion, right ventricular dilation, ventricular ectopic beats]
      often: [exertional syncope, epsilon wave, wide complex tachycardia, lightheadedness, late gadolinium enhancement of myocardium, regional wall motion abnormality, presyncope, episodic course, worse with exertion, paroxysmal palpitations, unobstructed coronary arteries]
      sometimes: [cardiac arrest, dyspnea, chest pain, right bundle branch block, left bundle branch block, sudden cardiac death, syncope without warning, fatigue, peripheral edema, marked tachycardia, low QRS voltage]
      rarely: [palmoplantar keratoderma]
    risk_factors: {family sudden cardiac death: 10, athlete: 4, family cardiomyopathy: 8}
    script:
      epidemiology: Inherited, in young athletes.
      pathophysiology: Desmosome defects let fat and scar replace right ventricular muscle.
      presentation: A young athlete has palpitations or faints in training, with inverted T waves in V1 to V3, a small notch after the QRS and ventricular tachycardia of left bundle shape from a thin fatty right ventricle.
      criteria: Combined imaging, electrical and family criteria.
      mimics: [hypertrophic_cardiomyopathy, brugada_syndrome]
      cant_miss_features: [syncope, cardiac arrest]
      typical_course: Progresses with exercise.
      management: Sport restriction, beta blocker and defibrillator.
  myocarditis:
    name: Myocarditis
    synonyms: [viral myocarditis, acute myocarditis, inflammatory cardiomyopathy, perimyocarditis, lymphocytic myocarditis, fulminant myocarditis, acute viral myocarditis, infectious myocarditis]
    icd10: I40.9
    importance: 5
    prevalence: uncommon
    age: [1, 50]
    female_share: 0.35
    course: [days, weeks]
    findings:
      usually: [elevated troponin, chest pain, dyspnea, fatigue, tachycardia, recent infection, c_reactive_protein high, late gadolinium enhancement of myocardium, myocardial inflammation on biopsy, troponin rise]
      often: [fever, palpitations, reduced ejection fraction, recent respiratory infection, b_type_natriuretic_peptide high, nt_pro_bnp high, myalgia, third heart sound, cardiomegaly, T wave inversion, erythrocyte_sedimentation_rate high, creatine_kinase_mb high, unobstructed coronary arteries, exertional dyspnea, left ventricular dilation, lymphocytic infiltrate, global hypokinesis, malaise, flu-like illness, creatine_kinase high, fast sinus rhythm]
      sometimes: [crackles, orthopnea, peripheral edema, ST elevation, syncope, hepatomegaly, jugular venous distension, hypotension, pericardial effusion, apical systolic murmur, white_blood_cells high, poor feeding, tachypnea, sharp chest pain, pulmonary edema, shock, ventricular ectopic beats, wide complex tachycardia, low QRS voltage, pleuritic chest pain, lethargy, vomiting, respiratory distress, recent gastroenteritis, atrioventricular dissociation, diffuse ST elevation, bibasilar crackles, rhinorrhea, creatine kinase over five times normal, chest pain radiating to arm or jaw, chest pain relieved by leaning forward, irregular pulse, hepatojugular reflux, soft first heart sound, muffled heart sounds, pericardial friction rub, diminished peripheral pulses, lateral ST elevation, ST depression, PR depression, right bundle branch block, mitral regurgitant jet, dyspnea at rest, bilateral pleural effusions, increased pulmonary vascular markings, wide QRS complex, progressive dyspnea, pitting edema, chest pain at rest, displaced apex beat, ill appearance, low cardiac index, narrow pulse pressure, vasopressor requirement]
      rarely: [sudden cardiac death, left bundle branch block, dropped QRS complexes, intracardiac thrombus, positive influenza test]
      against: [coronary stenosis]
    risk_factors: {checkpoint inhibitor: 10, clozapine: 6, recent vaccination: 2}
    script:
      epidemiology: Children and young adults after a viral illness.
      pathophysiology: Coxsackie and other viruses and the immune response injure myocytes.
      presentation: A week or two after a cold or flu-like illness a young person has chest pain, palpitations, exhaustion and new breathlessness, with a pulse too fast for the fever, raised troponin and a weak heart with open arteries.
      criteria: Troponin rise with typical cardiac MRI or biopsy.
      mimics: [acute_pericarditis, myocardial_infarction, dilated_cardiomyopathy]
      cant_miss_features: [shock, heart block, ventricular arrhythmia]
      typical_course: Most recover; some develop dilated cardiomyopathy.
      management: Rest, monitoring and heart failure care.
  acute_pericarditis:
    name: Acute pericarditis
    synonyms: [viral pericarditis, idiopathic pericarditis, fibrinous pericarditis, acute viral pericarditis, acute idiopathic pericarditis]
    parents: [pericarditis]
    icd10: I30.9
    importance: 3
    prevalence: uncommon
    age: [16, 65]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [chest pain]
      usually: [pleuritic chest pain, sharp chest pain, chest pain relieved by leaning forward, diffuse ST elevation, pericardial friction rub, c_reactive_protein high, substernal chest pain, erythrocyte_sedimentation_rate high]
      often: [PR depression, fever, pericardial effusion, recent respiratory infection, tachycardia, white_blood_cells high, dyspnea, left sided chest pain, malaise, low-grade fever, chest pain at rest, relieved by NSAIDs, pain radiating to trapezius ridge, response to colchicine, unobstructed coronary arteries]
      sometimes: [shoulder pain, elevated troponin, myalgia, dry cough, fatigue, palpitations, chest pain radiating to back, sudden chest pain, T wave inversion, flu-like illness, pleural effusion, neck pain, muffled heart sounds, chills, severe chest pain, orthopnea, CRP above 100, troponin rise, chest pain radiating to arm or jaw, chest pain worse with movement, pericardial thickening, bilateral pleural effusions, severe pain, fast sinus rhythm]
      against: [exertional chest pain, pathological Q waves, regional wall motion abnormality]
    risk_factors: {systemic_lupus_erythematosus: 6, chronic_kidney_disease: 4, missed dialysis: 8, myocardial_infarction: 3, rheumatoid_arthritis: 2, chest radiotherapy: 3, recent gastroenteritis: 2}
    script:
      epidemiology: Young adults after a virus; also uremia, lupus and infarction.
      pathophysiology: Inflamed pericardial layers rub together.
      presentation: Sharp stabbing central chest pain, worse on breathing in and lying on the back, better sitting up and leaning forward, spreading to the trapezius ridge; a scratchy three-part rub with widespread concave ST elevation and PR depression.
      criteria: Two of typical pain, rub, tracing changes and effusion.
      mimics: [st_elevation_myocardial_infarction, pulmonary_embolism, myocarditis]
      cant_miss_features: [tamponade, high fever]
      typical_course: Settles in two weeks and recurs in a quarter.
      management: NSAID and colchicine.
  constrictive_pericarditis:
    name: Constrictive pericarditis
    synonyms: [pericardial constriction, chronic constrictive pericarditis]
    parents: [pericarditis]
    icd10: I31.1
    importance: 4
    prevalence: rare
    age: [30, 78]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [jugular venous distension]
      usually: [pericardial thickening, bilateral leg swelling, exertional dyspnea, fatigue, hepatomegaly, Kussmaul sign, ascites, prominent y descent, pitting edema, ventricular interdependence, plethoric inferior vena cava, high wedge pressure]
      often: [pericardial knock, abdominal distension, hepatojugular reflux, pleural effusion, low QRS voltage, weight gain, diastolic dysfunction, equal diastolic chamber pressures, progressive dyspnea, flat T waves, dilated hepatic veins, narrow pulse pressure]
      sometimes: [pulsus paradoxus, loss of appetite, irregularly irregular pulse, tachycardia, cachexia, orthopnea, muffled heart sounds, albumin low, elevated transaminases, high serum-ascites albumin gradient, pulsatile liver, biatrial enlargement, bilirubin_total high, pleural transudate, bilateral pleural effusions, low cardiac index, anasarca, positive tuberculosis test]
      against: [pulmonary edema, reduced ejection fraction]
    risk_factors: {chest radiotherapy: 15, cardiac surgery: 8, tuberculosis: 10, acute_pericarditis: 8, immigrant: 2}
    script:
      epidemiology: Follows tuberculosis, surgery, radiation or viral pericarditis.
      pathophysiology: A rigid scarred sac halts diastolic filling.
      presentation: Months of swelling of the belly and legs with tiredness, mistaken for cirrhosis but with high neck veins that rise on inspiration, an early diastolic knock, a septal bounce and a rim of calcium around a normal-sized heart.
      criteria: Thick pericardium with ventricular interdependence.
      mimics: [restrictive_cardiomyopathy, cirrhosis, cor_pulmonale]
      cant_miss_features: [cachexia, liver failure]
      typical_course: Progressive.
      management: Diuretics and pericardiectomy.
  cardiac_tamponade:
    name: Cardiac tamponade
    synonyms: [pericardial tamponade, tamponade, acute cardiac tamponade]
    parents: [pericardial_effusion, obstructive_shock]
    icd10: I31.4
    importance: 5
    prevalence: rare
    age: [20, 80]
    female_share: 0.45
    course: [minutes, hours, days]
    findings:
      nearly_always: [pericardial effusion, tachycardia]
      usually: [hypotension, jugular venous distension, muffled heart sounds, pulsus paradoxus, dyspnea, diastolic chamber collapse, tachypnea, low QRS voltage, plethoric inferior vena cava, high wedge pressure]
      often: [electrical alternans, chest pain, globular cardiac silhouette, shock, narrow pulse pressure, cold extremities, lightheadedness, thready pulse, equal diastolic chamber pressures, cardiomegaly, low cardiac index, progressive dyspnea, dyspnea at rest, fast sinus rhythm]
      sometimes: [confusion, syncope, fatigue, pericardial friction rub, sweating, anxiety, peripheral edema, orthopnea, pulseless electrical activity, oliguria, hepatomegaly, lactate high, clammy skin, pallor, cough, pleuritic chest pain, chest pain relieved by leaning forward, sense of impending doom, bilateral pleural effusions, refractory hypotension]
      against: [crackles, tracheal deviation, unilateral decreased breath sounds]
    risk_factors: {penetrating trauma: 20, chest trauma: 6, cancer: 6, cardiac surgery: 10, pericarditis: 10, chronic_kidney_disease: 3, recent respiratory infection: 2, aortic_dissection: 8, recent vascular procedure: 4, systemic_lupus_erythematosus: 3, tuberculosis: 3}
    script:
      epidemiology: Follows cancer, pericarditis, procedures or a stab wound.
      pathophysiology: Fluid under pressure prevents the heart from filling.
      presentation: Breathless and faint with low blood pressure, bulging neck veins, distant heart sounds and clear lungs; the pulse fades on inspiration, QRS height alternates from beat to beat and the right chambers collapse in diastole.
      criteria: Effusion with hemodynamic compromise.
      mimics: [tension_pneumothorax, pulmonary_embolism, cardiogenic_shock]
      cant_miss_features: [shock]
      typical_course: Ends in arrest unless drained.
      management: Fluids and urgent pericardiocentesis.
  pericardial_effusion:
    name: Pericardial effusion
    synonyms: [fluid around the heart]
    icd10: I31.39
    importance: 4
    prevalence: rare
    age: [25, 85]
    course: [days, weeks, months]
    findings:
      nearly_always: [pericardial effusion]
      usually: [dyspnea, globular cardiac silhouette]
      often: [muffled heart sounds, low QRS voltage, fatigue, chest pain, tachycardia, cough, exertional dyspnea, cardiomegaly]
      sometimes: [electrical alternans, orthopnea, asymptomatic, jugular venous distension, fever, dysphagia, chest tightness, pleural effusion, pericardial friction rub, peripheral edema, c_reactive_protein high, incidental finding, palpitations, chest pain relieved by leaning forward, hoarseness, pulsus paradoxus, flat T waves, bilateral pleural effusions]
      against: [hypotension, diastolic chamber collapse]
    risk_factors: {cancer: 5, hypothyroidism: 4, chronic_kidney_disease: 4, systemic_lupus_erythematosus: 5, tuberculosis: 5, recent respiratory infection: 2}
    script:
      epidemiology: Accompanies inflammation, cancer, uremia and hypothyroidism.
      pathophysiology: Fluid slowly stretches the pericardial sac.
      presentation: A patient with cancer, kidney failure, lupus, an underactive thyroid or a recent virus has dull chest fullness, cough and gradual breathlessness. Heart sounds are quiet, the apex is impalpable and complexes are small, with an enlarged water-bottle heart shadow over clear lungs, while the blood pressure holds.
      criteria: Fluid on echocardiography.
      mimics: [cardiac_tamponade, dilated_cardiomyopathy]
      cant_miss_features: [pulsus paradoxus, hypotension]
      typical_course: Depends on the cause.
      management: Treat the cause and drain if large.
  atrial_myxoma:
    name: Atrial myxoma
    synonyms: [cardiac myxoma, left atrial myxoma, myxoma of the heart]
    parents: [cardiac_tumor]
    icd10: D15.1
    importance: 4
    prevalence: rare
    age: [30, 68]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [intracardiac mass]
      usually: [dyspnea, myxoid stroma with stellate cells]
      often: [tumor plop, mid diastolic rumble, fatigue, weight loss, fever, erythrocyte_sedimentation_rate high, exertional dyspnea, focal neurological deficit, palpitations, lightheadedness, c_reactive_protein high, malaise]
      sometimes: [syncope, orthopnea, hemoglobin low, joint pain, cold pale limb, crackles, night sweats, left atrial enlargement, brain infarct on imaging, loud first heart sound, paroxysmal nocturnal dyspnea, pulmonary edema, apical systolic murmur, cough, high pulmonary artery pressure, lentigines, clubbing, low-grade fever, presyncope, hemiparesis, platypnea, exertional syncope, new heart murmur, mitral regurgitant jet, recurrent fever, ESR above 50]
      against: [positive blood culture]
    script:
      epidemiology: The commonest primary heart tumor of adults.
      pathophysiology: A stalked tumor blocks the mitral valve, embolizes and secretes interleukin 6.
      presentation: Breathlessness or faints that depend on posture, with fever, weight loss or a stroke; an early diastolic plop and rumble, and a pedunculated gelatinous ball on the atrial septum, of scattered cells in mucopolysaccharide stroma.
      criteria: A mobile atrial mass confirmed on histology.
      mimics: [mitral_stenosis, infective_endocarditis]
      cant_miss_features: [embolism, syncope]
      typical_course: Cured by removal.
      management: Prompt excision.
  cardiogenic_shock:
    name: Cardiogenic shock
    synonyms: [pump failure]
    parents: [circulatory_shock]
    icd10: R57.0
    importance: 5
    prevalence: uncommon
    age: [50, 88]
    female_share: 0.38
    course: [minutes, hours]
    findings:
      nearly_always: [hypotension, low cardiac index]
      usually: [shock, tachycardia, cold extremities, dyspnea, crackles, jugular venous distension, pulmonary edema, reduced ejection fraction, lactate high, high wedge pressure, elevated troponin, clammy skin, tachypnea, b_type_natriuretic_peptide high, nt_pro_bnp high, lactate above 4, coronary stenosis, refractory hypotension, vasopressor requirement]
      often: [chest pain, oliguria, confusion, third heart sound, ST elevation, hypoxemia, thready pulse, creatinine high, narrow pulse pressure, sweating, metabolic acidosis, venous_oxygen_saturation low, diffuse crackles, drowsiness, diminished peripheral pulses, anterior ST elevation, dyspnea at rest, increased pulmonary vascular markings, plethoric inferior vena cava, left anterior descending occlusion]
      sometimes: [mottled skin, elevated transaminases, cyanosis, pallor, lethargy, orthopnea, peripheral edema, cardiomegaly, global hypokinesis, regional wall motion abnormality, delayed capillary refill, transaminases over five times normal, transaminases over 1000, pulsus alternans, inferior ST elevation, ST depression, pathological Q waves, pink frothy sputum, anuria, peripheral cyanosis]
      against: [warm extremities, high fever, flat neck veins]
    risk_factors: {myocardial_infarction: 10, heart_failure: 6, coronary_artery_disease: 3, myocarditis: 8, days after a heart attack: 10}
    script:
      epidemiology: Complicates up to a tenth of infarcts.
      pathophysiology: The failing pump cannot perfuse the organs.
      presentation: After a large heart attack the patient is gray, cold, clammy and confused with low blood pressure, little urine, distended neck veins and wet lungs; output is low while wedge pressure and vascular resistance are high.
      criteria: Hypotension and hypoperfusion despite adequate filling.
      mimics: [septic_shock, cardiac_tamponade, pulmonary_embolism]
      cant_miss_features: [rising lactate, new murmur]
      typical_course: Kills about half.
      management: Revascularization, inotropes and mechanical support.
  hypovolemic_shock:
    name: Hypovolemic shock
    synonyms: [hypovolaemic shock]
    parents: [volume_depletion, circulatory_shock]
    icd10: R57.1
    importance: 5
    prevalence: uncommon
    age: [1, 90]
    course: [hours, days]
    findings:
      nearly_always: [hypotension, tachycardia]
      usually: [shock, cold extremities, delayed capillary refill, oliguria, dry mucous membranes, thready pulse, lactate high, tachypnea, blood_urea_nitrogen high, flat neck veins]
      often: [lightheadedness, confusion, lethargy, reduced skin turgor, diarrhea, vomiting, creatinine high, BUN to creatinine ratio above 20, pallor, excessive thirst, metabolic acidosis, clammy skin, generalized weakness, narrow pulse pressure, orthostatic hypotension, low cardiac index, profuse diarrhea, watery diarrhea, lactate above 4, diminished peripheral pulses, creatinine improves with fluids, fast sinus rhythm]
      sometimes: [syncope, sunken eyes, hematocrit high, urine_specific_gravity high, mottled skin, sodium high, fractional sodium excretion below 1, anuria, peripheral cyanosis]
      against: [jugular venous distension, warm extremities, pulmonary edema, high wedge pressure]
    risk_factors: {burn injury: 8, low fluid intake: 3, diuretic: 2, heat exposure: 3}
    script:
      epidemiology: Follows severe fluid loss at any age.
      pathophysiology: Too little circulating volume lowers preload and output.
      presentation: After days of vomiting and diarrhea or a large burn the patient is drowsy, thirsty and cold, with a fast weak pulse, low blood pressure, flat neck veins and almost no urine.
      criteria: Hypoperfusion with volume loss that responds to fluid.
      mimics: [septic_shock, hemorrhagic_shock, adrenal_crisis]
      cant_miss_features: [anuria, coma]
      typical_course: Reversible if treated early.
      management: Rapid crystalloid and control of losses.
  hemorrhagic_shock:
    name: Hemorrhagic shock
    synonyms: [exsanguination, haemorrhagic shock, blood loss shock]
    parents: [hypovolemic_shock]
    icd10: R57.8
    importance: 5
    prevalence: uncommon
    age: [15, 85]
    female_share: 0.38
    course: [minutes, hours]
    needs: [trauma, gastrointestinal bleeding, abnormal bleeding, vaginal bleeding, recent surgery, anticoagulant, postpartum]
    findings:
      nearly_always: [tachycardia, hypotension]
      usually: [shock, pallor, cold extremities, tachypnea, delayed capillary refill, lactate high, hemoglobin low, thready pulse, clammy skin, flat neck veins, lactate above 4]
      often: [confusion, anxiety, oliguria, narrow pulse pressure, lightheadedness, metabolic acidosis, acute hemoglobin fall, free fluid in abdomen, sweating, hematocrit low, base_excess low, BUN to creatinine ratio above 20, diminished peripheral pulses, low cardiac index, fast sinus rhythm, vasopressor requirement]
      sometimes: [syncope, decreased consciousness, abdominal distension, hypothermia, abdominal pain, excessive thirst, agitation, melena, hematemesis, international_normalized_ratio high, bruising, generalized weakness, marked tachycardia, refractory hypotension, prolonged PT and PTT]
      against: [jugular venous distension, bradycardia, warm extremities]
    risk_factors: {high-energy trauma: 6, penetrating trauma: 8, motor vehicle collision: 5, gastrointestinal bleeding: 5}
    script:
      epidemiology: The main preventable cause of death after injury.
      pathophysiology: Blood loss removes both volume and oxygen carriage.
      presentation: After a crash, stabbing, childbirth or major gut bleed the patient is pale, thirsty and anxious, then confused and drowsy. The skin is cold and sweaty, with a racing thready pulse, slow capillary refill, narrow then falling pressure, collapsed neck veins and little urine; the first hemoglobin may be normal.
      criteria: Shock with a source of bleeding.
      mimics: [tension_pneumothorax, cardiac_tamponade, septic_shock]
      cant_miss_features: [no response to transfusion]
      typical_course: Fatal within hours if bleeding goes on.
      management: Stop the bleeding and transfuse.
  transthyretin_cardiac_amyloidosis:
    name: Transthyretin cardiac amyloidosis
    synonyms: [ATTR cardiomyopathy, transthyretin amyloid cardiomyopathy, senile cardiac amyloidosis, wild-type transthyretin amyloidosis, ATTR-CM]
    parents: [restrictive_cardiomyopathy, transthyretin_amyloidosis]
    icd10: E85.82
    importance: 4
    prevalence: rare
    age: [65, 92]
    female_share: 0.15
    course: [months, years]
    findings:
      nearly_always: [cardiac pyrophosphate uptake, left ventricular hypertrophy, diastolic dysfunction]
      usually: [exertional dyspnea, fatigue, bilateral leg swelling, nt_pro_bnp high, b_type_natriuretic_peptide high, speckled myocardium, biatrial enlargement, late gadolinium enhancement of myocardium, amyloid deposits]
      often: [low QRS voltage, jugular venous distension, orthopnea, irregularly irregular pulse, elevated troponin, pitting edema, pleural effusion, hepatojugular reflux, left axis deviation]
      sometimes: [orthostatic hypotension, foot numbness or tingling, syncope, prolonged PR interval, pathological Q waves, ascites, pericardial effusion, tendon tear, Kussmaul sign, prominent y descent, left bundle branch block, asymmetric septal hypertrophy]
      rarely: [atrioventricular dissociation]
      against: [left ventricular dilation, macroglossia, periorbital purpura]
    risk_factors: {carpal_tunnel_syndrome: 8, lumbar_spinal_stenosis: 3, African ancestry: 3, aortic_stenosis: 3, atrial_fibrillation: 2}
    script:
      epidemiology: Older men, and carriers of transthyretin variants.
      pathophysiology: Misfolded transthyretin deposits in the myocardium and stiffens it.
      presentation: An elderly man who had carpal tunnel release on both sides years ago develops breathlessness and swollen legs and no longer tolerates his blood pressure pills. The ventricular walls are thick and sparkling with apical sparing of strain, yet voltage is low, and the heart takes up bone tracer.
      criteria: Strong cardiac tracer uptake without a monoclonal protein, or biopsy.
      mimics: [al_amyloidosis, hypertrophic_cardiomyopathy, heart_failure_with_preserved_ejection_fraction]
      cant_miss_features: [heart block, monoclonal protein]
      typical_course: Progresses over years.
      management: Diuretics and a transthyretin stabilizer or silencer.
  uremic_pericarditis:
    name: Uremic pericarditis
    synonyms: [uraemic pericarditis, pericarditis of renal failure]
    parents: [pericarditis]
    icd10: I32
    importance: 4
    prevalence: rare
    age: [30, 80]
    female_share: 0.42
    course: [days]
    findings:
      nearly_always: [blood_urea_nitrogen high, creatinine high]
      usually: [chest pain, pleuritic chest pain, pericardial friction rub, pericardial effusion, fatigue, GFR below 15, hemoglobin low]
      often: [chest pain relieved by leaning forward, sharp chest pain, dyspnea, nausea, loss of appetite, peripheral edema, high blood pressure, tachycardia, potassium high, phosphorus high, metabolic acidosis]
      sometimes: [fever, confusion, asterixis, generalized itching, vomiting, cardiomegaly, diffuse ST elevation, muffled heart sounds, oliguria, pain radiating to trapezius ridge, pulsus paradoxus, low QRS voltage, electrical alternans, globular cardiac silhouette, diastolic chamber collapse]
    risk_factors: {chronic_kidney_disease: 20, missed dialysis: 20, dialysis: 5, acute_kidney_injury: 5}
    script:
      epidemiology: Advanced kidney failure before dialysis or after missed sessions.
      pathophysiology: Retained toxins cause fibrinous, often bloody, pericardial inflammation.
      presentation: A patient with advanced kidney failure who missed dialysis has sharp chest pain eased by sitting forward, with nausea, itching and drowsiness. There is a loud scratchy rub and an effusion, the urea is very high, and the usual widespread ST elevation is absent.
      criteria: Pericarditis with severe azotemia and no other cause.
      mimics: [acute_pericarditis, cardiac_tamponade, myocardial_infarction]
      cant_miss_features: [tamponade]
      typical_course: Clears within two weeks of adequate dialysis.
      management: Intensive dialysis without heparin.
  anterior_myocardial_infarction:
    name: Anterior myocardial infarction
    synonyms: [anterior wall myocardial infarction, anterior STEMI, anterior MI, anteroseptal myocardial infarction, anterolateral myocardial infarction, acute anterior myocardial infarction]
    parents: [st_elevation_myocardial_infarction]
    icd10: I21.09
    importance: 5
    prevalence: rare
    age: [42, 88]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, anterior ST elevation, elevated troponin]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, sweating, dyspnea, left anterior descending occlusion, regional wall motion abnormality]
      often: [chest pain radiating to arm or jaw, severe chest pain, sudden chest pain, nausea, tachycardia, reduced ejection fraction, pathological Q waves, fourth heart sound, lateral ST elevation, peaked T waves]
      sometimes: [crackles, hypotension, vomiting, anxiety, right bundle branch block, intracardiac thrombus]
      against: [diffuse ST elevation, inferior ST elevation]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 4}
    script:
      epidemiology: About two in five ST-elevation infarcts.
      pathophysiology: Thrombus blocks the left anterior descending artery.
      presentation: Crushing pressure behind the breastbone for over twenty minutes spreads to the left arm or jaw, with cold sweat and breathlessness. The tracing shows ST elevation in precordial leads V1 to V4 with reciprocal inferior depression, and the front wall and apex move poorly.
      criteria: Ischemic symptoms with ST elevation in two adjacent anterior leads.
      mimics: [takotsubo_cardiomyopathy, acute_pericarditis, aortic_dissection]
      cant_miss_features: [cardiogenic shock, ventricular arrhythmia]
      typical_course: The largest infarcts, often leaving heart failure.
      management: Aspirin, anticoagulation and immediate reperfusion.
  inferior_myocardial_infarction:
    name: Inferior myocardial infarction
    synonyms: [inferior wall myocardial infarction, inferior STEMI, inferior MI, acute inferior myocardial infarction, diaphragmatic myocardial infarction]
    parents: [st_elevation_myocardial_infarction]
    icd10: I21.19
    importance: 5
    prevalence: rare
    age: [42, 88]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, inferior ST elevation, elevated troponin]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, sweating, nausea, right coronary occlusion, regional wall motion abnormality]
      often: [chest pain radiating to arm or jaw, severe chest pain, sudden chest pain, dyspnea, bradycardia, vomiting, ST depression, pathological Q waves, slow sinus rhythm]
      sometimes: [epigastric pain, hypotension, lightheadedness, prolonged PR interval, atrioventricular dissociation, dyspepsia, belching, dropped QRS complexes, progressive PR lengthening, left axis deviation, mitral regurgitant jet, burning epigastric pain, palpitations, tachycardia, tachypnea, anxiety, circumflex occlusion, severe bradycardia]
      against: [diffuse ST elevation, anterior ST elevation]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 4, obesity: 1.5}
    script:
      epidemiology: Nearly half of ST-elevation infarcts.
      pathophysiology: Thrombus blocks the right coronary, or less often the circumflex, artery.
      presentation: Heavy chest or epigastric pressure, sometimes taken for indigestion, comes at rest with sweating, nausea, vomiting and a slow pulse. The tracing shows ST elevation in leads II, III and aVF with reciprocal depression in I and aVL, at times with heart block.
      criteria: Ischemic symptoms with ST elevation in two inferior leads.
      mimics: [acute_pericarditis, aortic_dissection, gastroesophageal_reflux_disease]
      cant_miss_features: [right ventricular involvement, complete heart block]
      typical_course: Does well if reperfused early.
      management: Aspirin, anticoagulation and immediate reperfusion, with right-sided leads before nitrates.
  lateral_myocardial_infarction:
    name: Lateral myocardial infarction
    synonyms: [lateral wall myocardial infarction, lateral STEMI, high lateral myocardial infarction, lateral MI]
    parents: [st_elevation_myocardial_infarction]
    icd10: I21.29
    importance: 5
    prevalence: very_rare
    age: [42, 88]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, lateral ST elevation, elevated troponin]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, sweating, circumflex occlusion, regional wall motion abnormality]
      often: [chest pain radiating to arm or jaw, severe chest pain, dyspnea, nausea, ST depression, tachycardia]
      sometimes: [pathological Q waves, vomiting, right axis deviation]
      against: [diffuse ST elevation, anterior ST elevation]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 4}
    script:
      epidemiology: The least common site of isolated ST-elevation infarction.
      pathophysiology: Thrombus blocks the circumflex artery or a diagonal branch.
      presentation: Persistent squeezing chest pain at rest radiates to the left arm, with sweating and nausea. The tracing shows ST elevation in leads I, aVL, V5 and V6 with reciprocal depression in III and aVF, and angiography finds a blocked circumflex or diagonal branch.
      criteria: Ischemic symptoms with ST elevation in the lateral leads.
      mimics: [acute_pericarditis, myocarditis, non_st_elevation_myocardial_infarction]
      cant_miss_features: [subtle ST changes, free wall rupture]
      typical_course: Usually a smaller infarct.
      management: Aspirin, anticoagulation and immediate reperfusion.
  posterior_myocardial_infarction:
    name: Posterior myocardial infarction
    synonyms: [posterior wall myocardial infarction, posterior STEMI, posterior MI, inferobasal myocardial infarction]
    parents: [st_elevation_myocardial_infarction]
    icd10: I21.29
    importance: 5
    prevalence: very_rare
    age: [42, 88]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain, posterior infarct pattern, ST depression, elevated troponin]
      usually: [substernal chest pain, pressure like chest pain, chest pain at rest, sweating, circumflex occlusion, regional wall motion abnormality]
      often: [chest pain radiating to arm or jaw, dyspnea, nausea, inferior ST elevation]
      sometimes: [chest pain radiating to back, apical systolic murmur, bradycardia, peaked T waves, lateral ST elevation, right coronary occlusion]
      against: [anterior ST elevation]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2.5, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 4}
    script:
      epidemiology: Isolated in about one infarct in twenty.
      pathophysiology: The circumflex or posterior descending artery is blocked.
      presentation: 'Ongoing chest pressure with sweating comes with a mirror-image tracing: horizontal ST depression, tall broad R waves and upright T waves in V1 to V3. Leads V7 to V9 placed on the back reveal the ST elevation, and troponin rises.'
      criteria: ST elevation of half a millimeter in V7 to V9.
      mimics: [non_st_elevation_myocardial_infarction, pulmonary_embolism, aortic_dissection]
      cant_miss_features: [missed occlusion, acute mitral regurgitation]
      typical_course: Often reperfused late because it is overlooked.
      management: Immediate reperfusion and antithrombotic drugs.
  wellens_syndrome:
    name: Wellens syndrome
    synonyms: [LAD coronary T-wave syndrome]
    parents: [acute_coronary_syndrome]
    icd10: I20.0
    importance: 5
    prevalence: very_rare
    age: [40, 82]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [chest pain, Wellens T waves, left anterior descending occlusion]
      usually: [substernal chest pain, pressure like chest pain, episodic course, chest pain at rest]
      often: [exertional chest pain, crescendo chest pain, chest pain radiating to arm or jaw, sweating, dyspnea, chest pain relieved by nitroglycerin]
      sometimes: [elevated troponin, nausea]
      against: [pathological Q waves, ST elevation]
    risk_factors: {smoking: 2.5, diabetes_mellitus: 2, essential_hypertension: 2, dyslipidemia: 2}
    script:
      epidemiology: Found in about one in ten with unstable angina.
      pathophysiology: A critically narrowed proximal left anterior descending artery has briefly closed and reopened.
      presentation: After bouts of anginal chest pressure the patient is now pain free, yet the tracing shows biphasic or deeply and symmetrically inverted T waves in V2 and V3. R waves are preserved, Q waves are absent, and troponin is normal or barely raised.
      criteria: The T-wave pattern when pain free after recent angina.
      mimics: [pulmonary_embolism, takotsubo_cardiomyopathy, hypertrophic_cardiomyopathy]
      cant_miss_features: [impending anterior infarction]
      typical_course: Most infarct within weeks if untreated.
      management: Early angiography, and no stress test.
  coronary_stent_thrombosis:
    name: Coronary stent thrombosis
    synonyms: [stent thrombosis, in-stent thrombosis, subacute stent thrombosis]
    parents: [acute_coronary_syndrome]
    icd10: T82.867A
    importance: 5
    prevalence: rare
    age: [42, 85]
    female_share: 0.3
    course: [minutes, hours]
    needs: [coronary stent]
    findings:
      nearly_always: [chest pain, coronary stent, clot in coronary stent, elevated troponin, coronary stenosis]
      usually: [sudden chest pain, substernal chest pain, chest pain at rest, ST elevation, sweating, troponin rise]
      often: [missed medication, pressure like chest pain, dyspnea, nausea, chest pain radiating to arm or jaw, regional wall motion abnormality, recent vascular procedure, anterior ST elevation, inferior ST elevation, left anterior descending occlusion]
      sometimes: [hypotension, cardiac arrest, days after a heart attack]
    risk_factors: {diabetes_mellitus: 2, smoking: 1.5}
    script:
      epidemiology: Follows about one stent in a hundred.
      pathophysiology: Platelets clot on struts not yet covered by endothelium.
      presentation: Days to weeks after a coronary stent was placed, often after the patient stopped or never filled clopidogrel or another antiplatelet drug, severe chest pain abruptly returns with sweating. ST elevation reappears in the same leads, and angiography shows clot filling the stent.
      criteria: Angiographic thrombus in the stent with acute ischemia.
      mimics: [dressler_syndrome, unstable_angina, ventricular_free_wall_rupture]
      cant_miss_features: [cardiogenic shock]
      typical_course: Causes a large infarct within hours.
      management: Emergency angioplasty and potent antiplatelet therapy.
  microvascular_angina:
    name: Microvascular angina
    synonyms: [cardiac syndrome X, coronary microvascular dysfunction, coronary microvascular disease]
    icd10: I20.81
    importance: 3
    prevalence: rare
    age: [42, 72]
    female_share: 0.72
    course: [months, years]
    findings:
      nearly_always: [chest pain, unobstructed coronary arteries]
      usually: [exertional chest pain, substernal chest pain, pressure like chest pain, positive stress test, reduced coronary flow reserve, episodic course]
      often: [exertional dyspnea, fatigue, chest pain at rest, ST depression, worse with stress, chest pain relieved by rest, chest pain relieved by nitroglycerin]
      sometimes: [chest pain radiating to arm or jaw, anxiety]
      against: [coronary stenosis, elevated troponin, transient ST elevation]
    risk_factors: {postmenopausal: 2, diabetes_mellitus: 1.5, essential_hypertension: 1.5}
    script:
      epidemiology: Mostly women in middle age.
      pathophysiology: Small coronary vessels fail to dilate.
      presentation: A woman around or after menopause has recurrent exertional chest pressure that lingers after stopping and responds poorly to nitroglycerin. Exercise testing shows ST depression, yet the angiogram shows normal coronary arteries without spasm, and coronary flow reserve is reduced.
      criteria: Angina and ischemia with open arteries and impaired flow reserve.
      mimics: [stable_angina, vasospastic_angina, gastroesophageal_reflux_disease]
      cant_miss_features: [rest pain with raised troponin]
      typical_course: Chronic and recurrent.
      management: Beta blockers, ACE inhibitors, statins and exercise.
  anomalous_coronary_artery:
    name: Anomalous coronary artery
    synonyms: [anomalous aortic origin of a coronary artery, coronary artery anomaly]
    parents: [congenital_heart_disease]
    icd10: Q24.5
    importance: 5
    prevalence: very_rare
    age: [8, 35]
    female_share: 0.3
    course: [minutes, weeks, months]
    findings:
      nearly_always: [abnormal coronary origin]
      usually: [worse with exertion, athlete, episodic course]
      often: [exertional chest pain, exertional syncope, exertional dyspnea, lightheadedness, strenuous exercise, positive stress test, substernal chest pain, transient loss of consciousness, chest pain relieved by rest]
      sometimes: [palpitations, cardiac arrest, sudden cardiac death, elevated troponin, ST depression, pathological Q waves]
      against: [asymmetric septal hypertrophy, heart murmur, prolonged QT interval]
    script:
      epidemiology: A leading cause of sudden death in young athletes.
      pathophysiology: A slit-like origin is compressed during exertion.
      presentation: A young athlete has chest pain, faints or collapses during hard exercise, although examination, resting tracing and ventricular wall thickness are normal. CT angiography shows a coronary artery arising from the wrong sinus at a sharp angle and running between the aorta and pulmonary trunk.
      criteria: Coronary CT or MR angiography.
      mimics: [hypertrophic_cardiomyopathy, long_qt_syndrome, myocarditis]
      cant_miss_features: [exertional syncope]
      typical_course: Silent until an exertional event.
      management: Exercise restriction and surgical unroofing.
  ischemic_cardiomyopathy:
    name: Ischemic cardiomyopathy
    synonyms: [ischemic heart failure, chronic ischemic left ventricular dysfunction]
    parents: [cardiomyopathy, coronary_artery_disease, heart_failure_with_reduced_ejection_fraction]
    icd10: I25.5
    importance: 4
    prevalence: uncommon
    age: [50, 88]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [reduced ejection fraction, coronary stenosis]
      usually: [exertional dyspnea, fatigue, regional wall motion abnormality, left ventricular dilation, pathological Q waves, b_type_natriuretic_peptide high, positive stress test]
      often: [orthopnea, paroxysmal nocturnal dyspnea, bilateral leg swelling, third heart sound, bibasilar crackles, jugular venous distension, cardiomegaly, exertional chest pain, displaced apex beat, hepatojugular reflux, fourth heart sound, left atrial enlargement, diastolic dysfunction, mitral regurgitant jet, global hypokinesis, left anterior descending occlusion]
      sometimes: [apical systolic murmur, chest pain relieved by rest, pulsus alternans, murmur radiating to axilla, left bundle branch block, wide complex tachycardia, intracardiac thrombus]
      against: [unobstructed coronary arteries]
    risk_factors: {myocardial_infarction: 10, coronary stent: 4, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: The commonest cause of systolic heart failure.
      pathophysiology: Scar and hibernating muscle weaken the ventricle.
      presentation: An older patient with past heart attacks, stents or bypass grows breathless on effort and lying flat, with swollen ankles. The tracing has old Q waves; the ventricle is dilated with thin, scarred, akinetic segments and a low ejection fraction, and several coronary arteries are narrowed.
      criteria: Low ejection fraction explained by coronary disease.
      mimics: [dilated_cardiomyopathy, left_ventricular_aneurysm, mitral_regurgitation]
      cant_miss_features: [ventricular tachycardia]
      typical_course: Progressive, with decompensations.
      management: Heart failure drugs, revascularization and a defibrillator when indicated.
  alcoholic_cardiomyopathy:
    name: Alcoholic cardiomyopathy
    synonyms: [alcohol-induced cardiomyopathy, alcoholic dilated cardiomyopathy, alcohol-related cardiomyopathy]
    parents: [dilated_cardiomyopathy]
    icd10: I42.6
    importance: 4
    prevalence: rare
    age: [35, 68]
    female_share: 0.15
    course: [weeks, months]
    needs: [heavy alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [heavy alcohol use, reduced ejection fraction, left ventricular dilation]
      usually: [exertional dyspnea, fatigue, bilateral leg swelling, cardiomegaly, global hypokinesis, third heart sound, b_type_natriuretic_peptide high, unobstructed coronary arteries]
      often: [orthopnea, paroxysmal nocturnal dyspnea, jugular venous distension, bibasilar crackles, displaced apex beat, hepatomegaly, mean_corpuscular_volume high, gamma_glutamyl_transferase high, hepatojugular reflux, left atrial enlargement, mitral regurgitant jet]
      sometimes: [palpitations, apical systolic murmur, irregularly irregular pulse, AST to ALT ratio above 2, left bundle branch block]
      against: [coronary stenosis, bounding pulse]
    script:
      epidemiology: Follows five or more years of heavy drinking.
      pathophysiology: Ethanol and acetaldehyde poison heart muscle.
      presentation: A middle-aged man who has drunk heavily every day for years develops effort breathlessness, orthopnea and leg swelling. The apex is displaced with a third sound, all four chambers are dilated and contract poorly, red cells are large, and the coronary arteries are clear.
      criteria: Dilated cardiomyopathy with heavy drinking and no other cause.
      mimics: [beriberi, cirrhosis, ischemic_cardiomyopathy]
      cant_miss_features: [arrhythmia]
      typical_course: May recover with abstinence.
      management: Abstinence, thiamine and heart failure drugs.
  chemotherapy_induced_cardiomyopathy:
    name: Chemotherapy-induced cardiomyopathy
    synonyms: [anthracycline cardiomyopathy, doxorubicin cardiomyopathy, anthracycline cardiotoxicity, doxorubicin-induced cardiomyopathy, doxorubicin cardiotoxicity, trastuzumab cardiotoxicity, chemotherapy cardiotoxicity]
    parents: [dilated_cardiomyopathy]
    icd10: I42.7
    importance: 4
    prevalence: rare
    age: [15, 78]
    female_share: 0.65
    course: [weeks, months]
    needs: [chemotherapy]
    findings:
      nearly_always: [chemotherapy, reduced ejection fraction]
      usually: [anthracycline, exertional dyspnea, fatigue, global hypokinesis, left ventricular dilation, b_type_natriuretic_peptide high]
      often: [orthopnea, paroxysmal nocturnal dyspnea, bilateral leg swelling, third heart sound, bibasilar crackles, jugular venous distension, cardiomegaly, tachycardia, displaced apex beat, unobstructed coronary arteries]
      sometimes: [elevated troponin]
      against: [coronary stenosis]
    risk_factors: {breast_cancer: 4, lymphoma: 4, chest radiotherapy: 2}
    script:
      epidemiology: Risk rises with the cumulative anthracycline dose.
      pathophysiology: Free radicals and topoisomerase inhibition kill myocytes.
      presentation: Months or years after doxorubicin, daunorubicin or trastuzumab for breast cancer, lymphoma or leukemia, the patient tires and becomes breathless, sleeps propped up and has swollen legs. There is a third sound, and the ejection fraction has fallen with a dilated, globally weak ventricle.
      criteria: A fall in ejection fraction after cardiotoxic treatment.
      mimics: [constrictive_pericarditis, drug_induced_interstitial_lung_disease, pericardial_effusion]
      cant_miss_features: [cardiogenic shock]
      typical_course: Anthracycline injury often persists, while trastuzumab injury tends to reverse.
      management: Review the drug and treat heart failure early.
  tachycardia_induced_cardiomyopathy:
    name: Tachycardia-induced cardiomyopathy
    synonyms: [tachycardia-mediated cardiomyopathy, tachycardiomyopathy, arrhythmia-induced cardiomyopathy]
    parents: [dilated_cardiomyopathy]
    icd10: I42.8
    importance: 4
    prevalence: very_rare
    age: [30, 80]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [tachycardia, reduced ejection fraction]
      usually: [palpitations, exertional dyspnea, fatigue, global hypokinesis, left ventricular dilation, b_type_natriuretic_peptide high, unobstructed coronary arteries]
      often: [irregularly irregular pulse, narrow complex tachycardia, absent P waves, orthopnea, bilateral leg swelling, bibasilar crackles, left atrial enlargement, fibrillatory waves, marked tachycardia]
      sometimes: [flutter waves, third heart sound, irregular palpitations, displaced apex beat]
      against: [coronary stenosis]
    risk_factors: {atrial_fibrillation: 5, atrial_flutter: 5}
    script:
      epidemiology: An underrecognized, reversible cause of heart failure.
      pathophysiology: Sustained rapid rates exhaust and remodel myocytes.
      presentation: After weeks or months of a persistently fast heartbeat, usually uncontrolled atrial fibrillation or flutter, the patient has worsening breathlessness and fatigue. The ventricle is mildly dilated and globally weak with normal coronary arteries, and it recovers once the rate or rhythm is controlled.
      criteria: Recovery of function after the arrhythmia is controlled.
      mimics: [myocarditis, hyperthyroidism, ischemic_cardiomyopathy]
      cant_miss_features: [hypotension]
      typical_course: Improves over weeks to months.
      management: Rate control, cardioversion or ablation.
  hypertensive_heart_disease:
    name: Hypertensive heart disease
    synonyms: [hypertensive cardiomyopathy, hypertensive left ventricular hypertrophy, hypertensive cardiopathy]
    icd10: I11.9
    importance: 3
    prevalence: uncommon
    age: [45, 88]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [left ventricular hypertrophy]
      usually: [high blood pressure, diastolic dysfunction, fourth heart sound, left atrial enlargement]
      often: [exertional dyspnea, sustained apex beat, fatigue, cardiomegaly, left axis deviation, T wave inversion, asymptomatic, ST depression]
      sometimes: [arteriovenous nicking, headache, bilateral leg swelling, exertional chest pain, displaced apex beat, left bundle branch block, resistant hypertension]
      against: [asymmetric septal hypertrophy, narrow aortic valve area, low QRS voltage]
    risk_factors: {essential_hypertension: 15, obesity: 1.5, African ancestry: 2}
    script:
      epidemiology: Common after long-standing hypertension.
      pathophysiology: Pressure overload thickens and stiffens the ventricle.
      presentation: A patient with years of poorly controlled blood pressure is mildly breathless on exertion or has no complaint. The apex is forceful and sustained with a fourth sound, the tracing shows high voltage with lateral strain, and the left ventricle is concentrically thickened with preserved ejection.
      criteria: Concentric hypertrophy with hypertension and no other cause.
      mimics: [hypertrophic_cardiomyopathy, aortic_stenosis, transthyretin_cardiac_amyloidosis]
      cant_miss_features: [pulmonary edema]
      typical_course: Leads to heart failure and atrial fibrillation.
      management: Control blood pressure.
  athletic_heart_syndrome:
    name: Athletic heart syndrome
    synonyms: [athlete's heart, athletic heart, physiologic cardiac hypertrophy, exercise-induced cardiac remodeling]
    icd10: I51.7
    importance: 1
    prevalence: rare
    age: [15, 40]
    female_share: 0.25
    course: [months, years]
    needs: [athlete, distance running, strenuous exercise]
    findings:
      nearly_always: [athlete]
      usually: [asymptomatic, bradycardia, incidental finding, left ventricular hypertrophy, slow sinus rhythm]
      often: [left ventricular dilation, distance running, third heart sound, flow murmur, cardiomegaly, J point notching]
      sometimes: [prolonged PR interval, displaced apex beat, right ventricular dilation, left atrial enlargement, severe bradycardia, right bundle branch block, progressive PR lengthening, sinus pauses]
      against: [exertional syncope, asymmetric septal hypertrophy, diastolic dysfunction, reduced ejection fraction, murmur louder with Valsalva]
    script:
      epidemiology: Common in those who train intensely.
      pathophysiology: Training causes balanced physiologic hypertrophy.
      presentation: A symptom-free endurance athlete at a sports physical has a slow resting pulse, a soft flow murmur and high voltage on the tracing. The ventricle is mildly and evenly thickened with an enlarged cavity, normal filling and normal ejection, and it shrinks with detraining.
      criteria: Symmetric mild hypertrophy with normal diastolic function.
      mimics: [hypertrophic_cardiomyopathy, dilated_cardiomyopathy, sick_sinus_syndrome]
      cant_miss_features: [exertional syncope, sudden death in the family]
      typical_course: Harmless and reversible.
      management: Reassurance.
  cardiac_sarcoidosis:
    name: Cardiac sarcoidosis
    synonyms: [sarcoid cardiomyopathy, sarcoid heart disease, sarcoid myocarditis]
    parents: [sarcoidosis, cardiomyopathy]
    icd10: D86.85
    importance: 4
    prevalence: very_rare
    age: [28, 65]
    female_share: 0.5
    course: [weeks, months]
    findings:
      usually: [late gadolinium enhancement of myocardium, noncaseating granulomas, exertional dyspnea, fatigue]
      often: [atrioventricular dissociation, palpitations, syncope, bradycardia, right bundle branch block, prolonged PR interval, reduced ejection fraction, bilateral hilar lymphadenopathy, wide complex tachycardia, angiotensin_converting_enzyme high, regional wall motion abnormality, presyncope, diastolic dysfunction, unobstructed coronary arteries, multinucleated giant cells]
      sometimes: [dry cough, tender nodules on shins, calcium high, syncope without warning, sudden cardiac death, pathological Q waves, dropped QRS complexes, global hypokinesis]
      against: [coronary stenosis]
    risk_factors: {African ancestry: 3}
    script:
      epidemiology: Evident in about one in twenty with sarcoidosis.
      pathophysiology: Granulomas scar the conduction system and muscle.
      presentation: A young or middle-aged adult faints or has palpitations from unexplained complete heart block or ventricular tachycardia, sometimes with heart failure. Hilar nodes are enlarged, MRI shows patchy late enhancement and thinning of the basal septum, and biopsy finds noncaseating granulomas.
      criteria: Biopsy-proven sarcoidosis with typical cardiac MRI or PET.
      mimics: [early_disseminated_lyme_disease, arrhythmogenic_right_ventricular_cardiomyopathy, myocarditis]
      cant_miss_features: [sudden death]
      typical_course: Relapsing and scarring.
      management: Corticosteroids and a pacemaker or defibrillator.
  left_ventricular_noncompaction:
    name: Left ventricular noncompaction
    synonyms: [noncompaction cardiomyopathy, spongiform cardiomyopathy, left ventricular hypertrabeculation]
    parents: [cardiomyopathy]
    icd10: I42.8
    importance: 4
    prevalence: very_rare
    age: [1, 60]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [prominent ventricular trabeculations]
      usually: [exertional dyspnea, reduced ejection fraction, fatigue]
      often: [left ventricular dilation, palpitations, cardiomegaly, T wave inversion, b_type_natriuretic_peptide high, ventricular ectopic beats, global hypokinesis]
      sometimes: [syncope, intracardiac thrombus, left bundle branch block, orthopnea, bilateral leg swelling, chest pain, asymptomatic]
    risk_factors: {family cardiomyopathy: 5}
    script:
      epidemiology: Rare and often familial.
      pathophysiology: The inner myocardium is excessively trabeculated.
      presentation: A child or young adult has heart failure, palpitations or an embolic stroke, often with affected relatives. Imaging shows a two-layered spongy left ventricular wall with prominent trabeculations and deep blood-filled recesses at the apex, and reduced contraction.
      criteria: A noncompacted layer more than twice as thick as the compact one.
      mimics: [dilated_cardiomyopathy, hypertrophic_cardiomyopathy]
      cant_miss_features: [embolism, ventricular arrhythmia]
      typical_course: Ranges from silent to progressive failure.
      management: Heart failure drugs, selective anticoagulation and family screening.
  loeffler_endocarditis:
    name: Loeffler endocarditis
    synonyms: [Loffler endocarditis, eosinophilic endomyocardial disease, eosinophilic endomyocarditis]
    parents: [restrictive_cardiomyopathy]
    icd10: I42.3
    importance: 4
    prevalence: very_rare
    age: [20, 65]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [eosinophils_absolute high]
      usually: [apical cavity obliteration, marked eosinophilia, exertional dyspnea, diastolic dysfunction, intracardiac thrombus, eosinophilic infiltrate, fatigue]
      often: [bilateral leg swelling, jugular venous distension, biatrial enlargement, mitral regurgitant jet, weight loss, cough, elevated troponin]
      sometimes: [fever, rash, hepatomegaly, focal neurological deficit, itching, intracardiac mass]
    risk_factors: {hypereosinophilic_syndrome: 30}
    script:
      epidemiology: Complicates hypereosinophilia of any cause.
      pathophysiology: Eosinophil proteins cause necrosis, thrombosis and then fibrosis.
      presentation: A patient with persistent marked eosinophilia develops breathlessness, edema, fever and weight loss, sometimes with emboli. The ventricular apices are filled by mural thrombus and thick fibrotic endocardium, filling is restrictive with large atria, and biopsy shows eosinophils in the heart muscle.
      criteria: Eosinophilia with typical imaging or biopsy.
      mimics: [constrictive_pericarditis, eosinophilic_granulomatosis_with_polyangiitis, al_amyloidosis]
      cant_miss_features: [embolic stroke]
      typical_course: Progresses to restriction.
      management: Corticosteroids, anticoagulation and treatment of the cause.
  peri_infarction_pericarditis:
    name: Peri-infarction pericarditis
    synonyms: [early post-infarction pericarditis, pericarditis epistenocardica, early infarct-associated pericarditis, postinfarction fibrinous pericarditis]
    parents: [pericarditis, acute_pericarditis]
    icd10: I30.8
    importance: 3
    prevalence: rare
    age: [45, 85]
    female_share: 0.3
    course: [hours, days]
    needs: [days after a heart attack, myocardial_infarction]
    findings:
      nearly_always: [chest pain, days after a heart attack]
      usually: [pleuritic chest pain, sharp chest pain, pericardial friction rub, chest pain relieved by leaning forward]
      often: [low-grade fever, diffuse ST elevation, PR depression, pericardial effusion, pathological Q waves, elevated troponin, tachycardia, c_reactive_protein high]
      sometimes: [dyspnea, shoulder tip pain, white_blood_cells high, pain radiating to trapezius ridge]
      against: [hypotension, holosystolic murmur]
    script:
      epidemiology: Mostly after late or failed reperfusion.
      pathophysiology: Fibrinous inflammation overlies the dead muscle.
      presentation: Two to four days after a large transmural heart attack, a new sharp chest pain appears that is worse on breathing in or lying flat and eased by sitting forward. A scratchy friction rub is heard, with mild fever and a small effusion.
      criteria: Pericardial pain or rub within days of infarction.
      mimics: [dressler_syndrome, coronary_stent_thrombosis, ventricular_free_wall_rupture]
      cant_miss_features: [growing effusion]
      typical_course: Settles in days.
      management: Acetaminophen or high-dose aspirin, avoiding other NSAIDs and steroids.
  tuberculous_pericarditis:
    name: Tuberculous pericarditis
    synonyms: [pericardial tuberculosis, TB pericarditis, tuberculous pericardial effusion]
    parents: [pericarditis, tuberculosis]
    icd10: A18.84
    importance: 5
    prevalence: very_rare
    age: [18, 70]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [pericardial effusion]
      usually: [fever, dyspnea, weight loss, night sweats, cardiomegaly, tachycardia, positive tuberculosis test, jugular venous distension]
      often: [cough, chest pain, bloody pericardial fluid, pericardial thickening, muffled heart sounds, hepatomegaly, pleural effusion, caseating granulomas, bilateral leg swelling, chest pain relieved by leaning forward, low QRS voltage, globular cardiac silhouette, fatigue, exertional dyspnea, peripheral edema]
      sometimes: [acid-fast bacilli, pulsus paradoxus, pericardial friction rub, Kussmaul sign, PR depression, electrical alternans, diastolic chamber collapse, ascites, abdominal distension, palpitations, productive cough, orthopnea]
    risk_factors: {hiv_infection: 10, immigrant: 5, tuberculosis contact: 8, travel to sub-Saharan Africa: 4, family tuberculosis: 4}
    script:
      epidemiology: The main cause of large effusions where tuberculosis is endemic.
      pathophysiology: Bacilli spread from mediastinal nodes.
      presentation: A patient from an endemic country, often with HIV, has weeks of fever, night sweats, weight loss, dull chest pain and breathlessness. A large pericardial effusion with fibrin strands yields bloody lymphocytic fluid rich in adenosine deaminase, and the pericardium thickens.
      criteria: Bacilli or granulomas in pericardial fluid or tissue.
      mimics: [malignant_pericardial_effusion, acute_pericarditis, constrictive_pericarditis]
      cant_miss_features: [tamponade]
      typical_course: Often ends in constriction.
      management: Antituberculous drugs and drainage.
  purulent_pericarditis:
    name: Purulent pericarditis
    synonyms: [bacterial pericarditis, suppurative pericarditis, pyopericardium]
    parents: [pericarditis, acute_pericarditis]
    icd10: I30.1
    importance: 5
    prevalence: very_rare
    age: [2, 75]
    female_share: 0.35
    course: [days]
    findings:
      nearly_always: [fever, pus in pericardium]
      usually: [high fever, tachycardia, dyspnea, toxic appearance, white_blood_cells high, c_reactive_protein high, chest pain]
      often: [chills, pericardial friction rub, diffuse ST elevation, jugular venous distension, hypotension, muffled heart sounds, positive blood culture, cardiomegaly, pulsus paradoxus, Staphylococcus aureus isolated, chest pain relieved by leaning forward, globular cardiac silhouette, diastolic chamber collapse, pericardial thickening, bacteria on Gram stain, gram-positive cocci]
      sometimes: [PR depression, low QRS voltage, electrical alternans, gram-positive diplococci, Streptococcus pneumoniae isolated]
    risk_factors: {pneumonia: 5, cardiac surgery: 5, immunocompromised: 3, dialysis: 3}
    script:
      epidemiology: Rare since antibiotics.
      pathophysiology: Bacteria reach the pericardium from lung, blood or wound.
      presentation: A toxic, highly febrile patient with recent pneumonia, chest surgery or bacteremia has chest pain, a racing pulse and distended neck veins. A loculated pericardial effusion grows quickly, and drainage yields thick pus full of neutrophils and bacteria, with low glucose.
      criteria: Pus or bacteria in pericardial fluid.
      mimics: [acute_pericarditis, infective_endocarditis, acute_mediastinitis]
      cant_miss_features: [tamponade, septic shock]
      typical_course: Fatal if undrained.
      management: Urgent drainage and intravenous antibiotics.
  malignant_pericardial_effusion:
    name: Malignant pericardial effusion
    synonyms: [neoplastic pericarditis, pericardial metastases, malignant pericarditis]
    parents: [pericardial_effusion]
    icd10: I31.31
    importance: 5
    prevalence: very_rare
    age: [40, 82]
    female_share: 0.5
    course: [days, weeks]
    findings:
      nearly_always: [pericardial effusion]
      usually: [progressive dyspnea, bloody pericardial fluid, malignant cells, fatigue, tachycardia, cardiomegaly]
      often: [weight loss, cough, jugular venous distension, muffled heart sounds, low QRS voltage, pulsus paradoxus, pleural effusion, orthopnea, chest pain, globular cardiac silhouette, diastolic chamber collapse]
      sometimes: [electrical alternans, hypotension, lung mass, chest pain relieved by leaning forward, pericardial friction rub, pericardial thickening]
    risk_factors: {cancer: 10, lung_cancer: 20, breast_cancer: 10}
    script:
      epidemiology: A common cause of large effusions.
      pathophysiology: Tumor seeds the pericardium and blocks lymph drainage.
      presentation: A patient with lung or breast cancer, lymphoma or melanoma grows steadily more breathless, with chest fullness and distant heart sounds. The heart shadow is large and flask shaped, voltage is low, and the bloody pericardial fluid contains malignant cells.
      criteria: Malignant cytology or biopsy.
      mimics: [tuberculous_pericarditis, malignant_pleural_effusion, pulmonary_embolism]
      cant_miss_features: [tamponade]
      typical_course: Recurs after drainage.
      management: Drainage or a window, and cancer treatment.
  left_ventricular_thrombus:
    name: Left ventricular thrombus
    synonyms: [left ventricular mural thrombus, ventricular mural thrombus, apical thrombus, LV thrombus]
    icd10: I51.3
    importance: 4
    prevalence: very_rare
    age: [42, 85]
    female_share: 0.25
    course: [hours, days, weeks]
    findings:
      nearly_always: [intracardiac thrombus]
      usually: [reduced ejection fraction, regional wall motion abnormality, pathological Q waves]
      often: [days after a heart attack, exertional dyspnea, ventricular wall outpouching, left ventricular dilation, asymptomatic, d_dimer high, anterior ST elevation, intracardiac mass, left anterior descending occlusion]
      sometimes: [cold pale limb, focal neurological deficit, diminished peripheral pulses, flank pain, sudden onset, foot pain, ST elevation, global hypokinesis]
      against: [fever, valve vegetation]
    risk_factors: {myocardial_infarction: 15, dilated_cardiomyopathy: 6}
    script:
      epidemiology: Follows up to one in ten anterior infarcts.
      pathophysiology: Blood stagnates against injured endocardium.
      presentation: One to several weeks after a large anterior heart attack, or with a very weak ventricle, the patient has a sudden stroke, a cold painful leg or no symptom at all. Echocardiography shows a layered or mobile mass attached to the akinetic apex.
      criteria: Contrast echocardiography or MRI.
      mimics: [atrial_myxoma, left_ventricular_aneurysm, infective_endocarditis]
      cant_miss_features: [systemic embolism]
      typical_course: Usually dissolves over months of treatment.
      management: Anticoagulation.
  papillary_fibroelastoma:
    name: Papillary fibroelastoma
    synonyms: [cardiac papillary fibroelastoma, valve papilloma]
    parents: [cardiac_tumor]
    icd10: D15.1
    importance: 3
    prevalence: very_rare
    age: [45, 85]
    female_share: 0.5
    course: [hours, months]
    findings:
      nearly_always: [intracardiac mass]
      usually: [stalked valve mass]
      often: [asymptomatic, incidental finding, transient neurological deficit, brain infarct on imaging]
      sometimes: [hemiparesis, aphasia, transient vision loss, chest pain, syncope, dyspnea, sudden onset]
      against: [fever, positive blood culture, weight loss, tumor plop, elevated inflammatory markers]
    script:
      epidemiology: The commonest tumor of heart valves.
      pathophysiology: Fronds of endothelium-covered elastic tissue shed emboli.
      presentation: 'An afebrile older adult has an embolic stroke or transient attack, or an incidental finding on echocardiography: a small, mobile, shimmering mass on a stalk on the aortic or mitral valve. Its avascular fronds look like a sea anemone, and blood cultures are sterile.'
      criteria: Transesophageal echocardiography and histology.
      mimics: [atrial_myxoma, infective_endocarditis, nonbacterial_thrombotic_endocarditis]
      cant_miss_features: [stroke]
      typical_course: Grows slowly.
      management: Excision if left sided or symptomatic.
