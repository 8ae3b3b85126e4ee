format: 1
category: vascular_medicine
findings:
  dilated abdominal aorta: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [aneurysmal/enlarged abdominal aorta, infrarenal aneurysm/dilation, calcified aortic outline, aorta cm below renal arteries]}
  retroperitoneal blood: {by: abdominal_ct, rate: very_rare, wordings: [retroperitoneal hematoma/hemorrhage, periaortic hematoma/extravasation]}
  blue toes: {by: skin_exam, rate: very_rare, wordings: [blue/purple toe/toes, bluish/cyanotic/mottled toes, trash foot]}
  cholesterol clefts: {by: [skin_biopsy, kidney_biopsy], rate: very_rare, wordings: [needle-shaped clefts, biconvex clefts, cholesterol crystals arteriole, needle-shaped spaces/voids arteries/arterioles/vessels]}
  corkscrew collaterals: {by: angiography, rate: very_rare, wordings: [corkscrew vessels/arteries, segmental distal occlusions]}
  string of beads artery: {by: angiography, rate: very_rare, wordings: [string beads angiography/renal/carotid, beaded renal/carotid artery, alternating stenosis dilation artery]}
  reversed vertebral artery flow: {by: vascular_ultrasound, rate: very_rare, wordings: [retrograde vertebral flow, flow reversal vertebral]}
  dizziness with arm use: {is: dizziness, rate: very_rare, wordings: [dizziness/vertigo/lightheaded arm exercise/exertion, dizziness/vertigo lifting/using arm]}
  pulsatile limb mass: {by: cardiovascular_exam, rate: very_rare, wordings: [pulsatile mass groin/popliteal/knee/femoral/thigh, expansile swelling groin, prominent popliteal pulse, throbbing/pulsating mass/swelling behind knee, throbbing/pulsating mass/swelling groin]}
  continuous bruit over limb: {is: arterial bruit, rate: very_rare, wordings: [continuous bruit, thrill groin/thigh/forearm, machinery bruit, buzzing/thrill over scar/wound, to-and-fro bruit/roar]}
  leg symptoms relieved by elevation: {by: symptom, rate: uncommon, wordings: [swelling/aching/heaviness improves/better/relieved elevation/elevating, leg worse prolonged standing]}
  foot pain relieved by dependency: {is: foot pain, rate: rare, wordings: [dangling/hanging foot/leg bed, foot pain worse elevation, sleeps chair foot pain]}
  Stemmer sign: {is: nonpitting edema, rate: rare, wordings: [unable pinch skin toe, square toes, woody edema]}
  venous reflux: {by: vascular_ultrasound, rate: uncommon, wordings: [saphenous reflux/incompetence, incompetent venous valves, retrograde venous flow]}
  visceral arteriovenous malformation: {by: [chest_ct, angiography], rate: very_rare, wordings: [pulmonary/hepatic arteriovenous malformation/malformations, pulmonary AVM]}
  mucosal telangiectasias: {is: telangiectasia, rate: very_rare, wordings: [telangiectasias lips/tongue/oral, red spots/macules lips/tongue blanch, ruby/cherry/spider spots lips/tongue, dilated vessels lips/tongue]}
  mill wheel murmur: {by: cardiovascular_exam, rate: very_rare, wordings: [churning murmur, air right ventricle, sudden fall end-tidal, churning/splashing sound heart/precordium]}
  onion skin arterioles: {by: [kidney_biopsy], rate: very_rare, wordings: [hyperplastic arteriolosclerosis, onion-skin/onion-skinning arterioles/arteriolar, fibrinoid necrosis arterioles]}
  to and fro flow in a sac: {by: [vascular_ultrasound], rate: very_rare, wordings: [yin-yang sign/flow, to-and-fro flow/waveform, swirling flow sac]}
  absent Doppler signal in limb: {by: [vascular_ultrasound], rate: very_rare, wordings: [no/absent/inaudible Doppler signal/signals, pulses not dopplerable]}
  foot pallor on elevation: {by: [cardiovascular_exam], rate: rare, wordings: [Buerger test/sign, foot/leg pale/pallor/blanches elevated/elevation/raised]}
  plexiform pulmonary lesions: {by: [tissue_biopsy], rate: very_rare, wordings: [plexiform lesions/arteriopathy, medial hypertrophy pulmonary arteries/arterioles, BMPR2]}
  fat globules in vessels: {by: [tissue_biopsy], rate: very_rare, wordings: [fat globules/droplets urine/sputum/capillaries/microvessels, starfield pattern]}
  lipodermatosclerosis: {is: [skin induration], rate: rare, wordings: [atrophie blanche, woody/indurated/fibrotic skin ankle/gaiter]}
  abnormal Allen test: {by: [cardiovascular_exam], rate: very_rare, wordings: [Allen test positive/delayed]}
  dilated thoracic aorta: {rate: rare, wordings: [dilated/aneurysmal/enlarged ascending/descending/thoracic aorta, enlarged/prominent aortic knob, aneurysmal aortic arch, descending thoracic aneurysm], by: [chest_ct, echocardiogram]}
  normal blood pressure at home: {by: [history], rate: rare, wordings: [home/ambulatory blood pressure normal, home readings normal, blood pressure high only office/clinic, home/own cuff/monitor normal, normal readings outside office/clinic]}
  ascending aortic flap: {is: [intimal flap], rate: very_rare, wordings: [flap/dissection ascending aorta, flap aortic root, Stanford A]}
  descending aortic flap: {is: [intimal flap], rate: very_rare, wordings: [flap/dissection descending aorta, flap distal left subclavian, Stanford B]}
  crescentic aortic wall thickening: {by: [chest_ct], rate: very_rare, wordings: [hyperdense crescent aortic wall, hematoma aortic wall, high attenuation aortic wall]}
  gas around aorta or graft: {by: [abdominal_ct], rate: very_rare, wordings: [periaortic/perigraft gas/air, perigraft fluid, aortic graft adherent/eroding duodenum]}
  saccular irregular aneurysm: {by: [abdominal_ct, angiography], rate: very_rare, wordings: [saccular aortic aneurysm, multilobulated aneurysm, aneurysm surrounding inflammation/stranding, lobulated/saccular outpouching aorta]}
  arm vein clot: {is: [noncompressible vein], rate: very_rare, wordings: [subclavian/axillary/brachial vein thrombus/clot, noncompressible axillary/subclavian vein]}
  iliac vein compression: {by: [abdominal_ct, angiography], rate: very_rare, wordings: [iliac vein compressed iliac artery, left common iliac vein narrowing/stenosis, iliac venous spur]}
  blue swollen leg: {is: [unilateral leg swelling], rate: very_rare, wordings: [cyanotic/violaceous/purple swollen leg, massively swollen dusky leg]}
  pulses lost on plantar flexion: {by: [cardiovascular_exam], rate: very_rare, wordings: [pulses disappear/diminish plantar flexion, popliteal artery medial deviation, popliteal artery compressed gastrocnemius, pulses vanish/disappear points toes]}
  leg fat sparing the feet: {is: [bilateral leg swelling], rate: very_rare, wordings: [swelling/fat spares feet, cuff sign ankles, disproportionate fat legs, column-like legs]}
  lung lesion with feeding vessel: {by: [chest_ct], rate: very_rare, wordings: [feeding vessel sign, feeding artery draining vein lung, nodule feeding artery]}
  peripheral cavitating lung nodules: {is: [multiple lung nodules], rate: very_rare, wordings: [multiple cavitary/cavitating nodules, bilateral peripheral cavitary lesions, scattered cavitating lung lesions, multiple round peripheral lung lesions]}
families:
  acute_aortic_syndrome: {name: Acute aortic syndrome}
  raynaud_syndrome: {name: Raynaud syndrome}
  secondary_hypertension: {name: Secondary hypertension}
  hypertensive_crisis: {name: Hypertensive crisis}
diseases:
  essential_hypertension:
    name: Essential hypertension
    synonyms: [hypertension, primary hypertension, high blood pressure, systemic hypertension, arterial hypertension, benign essential hypertension, idiopathic hypertension]
    wordings: [HTN, hypertensive]
    icd10: I10
    importance: 3
    prevalence: very_common
    age: [32, 85]
    course: [months, years]
    findings:
      nearly_always: [high blood pressure]
      usually: [asymptomatic]
      often: [incidental finding, overweight]
      sometimes: [headache, left ventricular hypertrophy, fourth heart sound, arteriovenous nicking, dizziness, urine_albumin_creatinine_ratio high, sustained apex beat, ldl_cholesterol high, fatigue, occipital headache, epistaxis, severe hypertension, diastolic dysfunction, palpitations, left atrial enlargement, hyaline arteriolosclerosis, attenuated retinal vessels, copper or silver wiring]
      against: [potassium low, abdominal bruit, papilledema, radiofemoral delay]
    risk_factors: {obesity: 2.5, family essential_hypertension: 2, African ancestry: 1.5, high salt intake: 2, heavy alcohol use: 1.5, diabetes_mellitus: 1.5, sedentary lifestyle: 1.5}
    script:
      epidemiology: Affects a third of adults.
      pathophysiology: Genes, salt, weight and stiff arteries raise vascular resistance.
      presentation: A middle-aged person who feels well is found to have raised blood pressure at a checkup and again on repeat visits and at home, with normal electrolytes and kidney function.
      criteria: Repeated readings of 130/80 or more without a secondary cause.
      mimics: [primary_aldosteronism, obstructive_sleep_apnea, chronic_kidney_disease]
      cant_miss_features: [organ damage]
      typical_course: Lifelong, with silent vascular harm.
      management: Lifestyle change and a thiazide, ACE inhibitor or calcium blocker.
  hypertensive_emergency:
    name: Hypertensive emergency
    synonyms: [malignant hypertension, accelerated hypertension, hypertensive encephalopathy]
    parents: [hypertensive_crisis]
    icd10: I16.1
    importance: 5
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [severe hypertension]
      usually: [headache]
      often: [blurred vision, confusion, retinal hemorrhages, papilledema, creatinine high, nausea, dyspnea, chest pain, urine_protein high, left ventricular hypertrophy, cotton wool spots, severe headache, GFR below 60, bilateral headache]
      sometimes: [vomiting, seizure, pulmonary edema, elevated troponin, urine_blood high, schistocytes, dizziness, epistaxis, lethargy, onion skin arterioles, arteriovenous nicking, hard exudates, crackles, fourth heart sound, anxiety, oliguria, blood_urea_nitrogen high, platelets low, lactate_dehydrogenase high, parieto-occipital edema, agitation, occipital headache, potassium low, throbbing headache, intraparenchymal hemorrhage, sustained apex beat, ST depression, attenuated retinal vessels, copper or silver wiring, hemolysis pattern]
      rarely: [deep brain hemorrhage]
    risk_factors: {essential_hypertension: 6, missed medication: 8, cocaine: 4, chronic_kidney_disease: 3, African ancestry: 2, amphetamine: 4, pheochromocytoma: 10, renal_artery_stenosis: 5, systemic_sclerosis: 4, clonidine: 3, monoamine oxidase inhibitor: 3}
    script:
      epidemiology: Mostly people who stopped their treatment.
      pathophysiology: Extreme pressure overwhelms autoregulation and injures arterioles.
      presentation: Having run out of pills, the patient has a pounding headache, blurred vision, vomiting and confusion with pressure above 180/120, flame hemorrhages, swollen discs and failing kidneys with onion-skin arterioles.
      criteria: Severe hypertension with acute organ damage.
      mimics: [intracerebral_hemorrhage, pheochromocytoma, aortic_dissection]
      cant_miss_features: [stroke, dissection]
      typical_course: Causes lasting damage within hours.
      management: Intravenous drugs to lower pressure by a quarter.
  aortic_dissection:
    name: Aortic dissection
    synonyms: [acute aortic dissection, dissecting aortic aneurysm, thoracic aortic dissection]
    parents: [acute_aortic_syndrome]
    icd10: I71.00
    importance: 5
    prevalence: rare
    age: [42, 82]
    female_share: 0.33
    course: [minutes, hours]
    findings:
      nearly_always: [intimal flap]
      usually: [chest pain, severe chest pain, sudden chest pain, tearing chest pain, chest pain radiating to back, high blood pressure, widened mediastinum, d_dimer high, sudden onset]
      often: [blood pressure difference between arms, sweating, tachycardia, early diastolic murmur, diminished peripheral pulses, severe hypertension, dilated aortic root, sharp chest pain, thoracic back pain, dilated thoracic aorta, substernal chest pain, aortic regurgitant jet, back pain]
      sometimes: [syncope, hypotension, focal neurological deficit, abdominal pain, dyspnea, pericardial effusion, nausea, pleural effusion, creatinine high, cold pale limb, anxiety, pallor, leg weakness, hemiparesis, jugular venous distension, muffled heart sounds, elevated troponin, left ventricular hypertrophy, neck pain, shock, lactate high, vomiting, lightheadedness, inferior ST elevation, chest pain radiating to arm or jaw, new heart murmur, diminished foot pulses, diminished femoral pulses, diminished arm pulses, ST depression, sense of impending doom, pain despite opioids, shoulder blade pain, two aortic valve cusps]
      rarely: [Horner sign, hoarseness, radiofemoral delay]
    risk_factors: {essential_hypertension: 4, marfan_syndrome: 30, marfanoid habitus: 10, cocaine: 5, bicuspid_aortic_valve: 6, ehlers_danlos_syndrome: 10, turner_syndrome: 8, smoking: 1.5, aortic_aneurysm: 10, pregnant: 2, amphetamine: 4, heavy lifting: 2, cardiac surgery: 3}
    script:
      epidemiology: Older hypertensive men, and the young with Marfan syndrome.
      pathophysiology: Blood tears into the aortic media and forms a false lumen.
      presentation: Abrupt, worst-ever ripping pain in the chest that goes through to between the shoulder blades, maximal at the start, with unequal arm pressures or pulses, a new diastolic murmur and a wide mediastinum.
      criteria: An intimal flap on CT or transesophageal echocardiography.
      mimics: [st_elevation_myocardial_infarction, pulmonary_embolism, boerhaave_syndrome]
      cant_miss_features: [tamponade, stroke, malperfusion]
      typical_course: Ascending dissection kills by the hour.
      management: Beta blockade, and emergency surgery for the ascending aorta.
  abdominal_aortic_aneurysm:
    name: Abdominal aortic aneurysm
    synonyms: [AAA, infrarenal aortic aneurysm, triple A]
    wordings: [AAA]
    parents: [aortic_aneurysm]
    icd10: I71.40
    importance: 4
    prevalence: uncommon
    age: [60, 88]
    female_share: 0.18
    course: [months, years]
    findings:
      nearly_always: [dilated abdominal aorta]
      usually: [pulsatile abdominal mass, smoking]
      often: [asymptomatic, incidental finding, abdominal bruit, high blood pressure]
      sometimes: [abdominal pain, low back pain, diminished foot pulses, blue toes, back pain, periumbilical pain, flank pain, epigastric pain, early satiety, claudication, abdominal tenderness, ldl_cholesterol high, pulsatile limb mass]
      against: [hypotension]
    risk_factors: {essential_hypertension: 2, coronary_artery_disease: 2, peripheral_artery_disease: 3, family aortic_aneurysm: 4, dyslipidemia: 1.5}
    script:
      epidemiology: Older men who have smoked.
      pathophysiology: The atherosclerotic wall degenerates and widens.
      presentation: An older man who has smoked for decades notices a throbbing near the navel or a dull steady ache in the back, or nothing at all. An expansile pulsating mass with a bruit is felt above the umbilicus, or a calcified dilated infrarenal aorta turns up on a scan.
      criteria: Aortic diameter of 3 cm or more.
      mimics: [mechanical_low_back_pain, pancreatic_cancer]
      cant_miss_features: [new pain, rapid growth]
      typical_course: Enlarges slowly until it ruptures.
      management: Surveillance, and repair at 5.5 cm.
  ruptured_abdominal_aortic_aneurysm:
    name: Ruptured abdominal aortic aneurysm
    synonyms: [ruptured AAA, leaking abdominal aortic aneurysm, ruptured aortic aneurysm, abdominal aortic aneurysm rupture]
    parents: [abdominal_aortic_aneurysm]
    icd10: I71.30
    importance: 5
    prevalence: rare
    age: [57, 90]
    female_share: 0.2
    course: [minutes, hours]
    findings:
      nearly_always: [dilated abdominal aorta, retroperitoneal blood]
      usually: [sudden abdominal pain, severe abdominal pain, hypotension, tachycardia, pulsatile abdominal mass, back pain, abdominal tenderness, smoking, constant abdominal pain, severe pain]
      often: [shock, flank pain, syncope, pallor, sweating, hemoglobin low, abdominal pain radiating to back, lactate high, cold extremities, lightheadedness, low back pain, clammy skin, thready pulse, tachypnea, lactate above 4, anuria, flat neck veins, generalized weakness, sudden onset]
      sometimes: [flank or periumbilical bruising, abdominal distension, diminished femoral pulses, nausea, confusion, pain radiating to groin, vomiting, abdominal guarding, creatinine high, metabolic acidosis, mottled skin, periumbilical pain, free fluid in abdomen, diminished foot pulses, abdominal rigidity, dyspnea]
      rarely: [gross hematuria]
    risk_factors: {abdominal_aortic_aneurysm: 25, essential_hypertension: 2, coronary_artery_disease: 2, dyslipidemia: 1.5}
    script:
      epidemiology: Elderly male smokers.
      pathophysiology: The aneurysm bursts into the retroperitoneum.
      presentation: An elderly hypertensive smoker has sudden severe tearing pain in the belly, back or flank, spreading to the groin like a kidney stone, and collapses pale and sweaty. Blood pressure is low, a tender pulsating mass is felt, and blood surrounds a wide aorta in the retroperitoneum.
      criteria: Aneurysm with pain and shock, or leak on CT.
      mimics: [nephrolithiasis, acute_mesenteric_ischemia, perforated_peptic_ulcer]
      cant_miss_features: [shock]
      typical_course: Fatal without repair.
      management: Permissive hypotension and immediate repair.
  thoracic_aortic_aneurysm:
    name: Thoracic aortic aneurysm
    synonyms: [ascending aortic aneurysm, aortic root aneurysm, aortic arch aneurysm, aneurysm of the thoracic aorta, descending thoracic aortic aneurysm]
    parents: [aortic_aneurysm]
    icd10: I71.20
    importance: 4
    prevalence: rare
    age: [45, 85]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [dilated thoracic aorta]
      usually: [widened mediastinum]
      often: [asymptomatic, incidental finding, high blood pressure, dilated aortic root]
      sometimes: [chest pain, thoracic back pain, hoarseness, dysphagia, cough, early diastolic murmur, dyspnea, aortic regurgitant jet, mediastinal mass, tracheal deviation, wide pulse pressure, vocal cord immobility, two aortic valve cusps, persistent hoarseness, chest pain radiating to back, dilated abdominal aorta]
      rarely: [stridor, hemoptysis, Horner sign]
      against: [intimal flap]
    risk_factors: {marfan_syndrome: 25, bicuspid_aortic_valve: 10, essential_hypertension: 2, syphilis: 8, smoking: 2, giant_cell_arteritis: 5, family aortic_aneurysm: 6, ehlers_danlos_syndrome: 8, turner_syndrome: 6}
    script:
      epidemiology: Hypertension, bicuspid valve and connective tissue disease.
      pathophysiology: Cystic medial degeneration weakens the wall.
      presentation: A widened aortic shadow with a calcified rim is found by chance in a hypertensive smoker or a tall patient with Marfan syndrome. It may cause deep chest or back ache, cough, a hoarse voice and difficulty swallowing by pressing on its neighbors, or an aortic diastolic murmur.
      criteria: Dilation on CT or echocardiography.
      mimics: [aortic_dissection, lung_cancer]
      cant_miss_features: [sudden pain]
      typical_course: Enlarges slowly.
      management: Pressure control and repair at threshold.
  peripheral_artery_disease:
    name: Peripheral artery disease
    synonyms: [peripheral arterial disease, peripheral vascular disease, intermittent claudication, PAD, arteriosclerosis obliterans, peripheral arterial occlusive disease, PAOD, lower extremity arterial disease, peripheral atherosclerosis, vascular claudication, chronic arterial insufficiency]
    wordings: [PAD, PVD]
    icd10: I73.9
    importance: 3
    prevalence: common
    age: [52, 88]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [low ankle brachial index]
      usually: [claudication, diminished foot pulses, calf pain, worse with exertion, arterial stenosis on imaging, leg pain, relieved by rest]
      often: [hair loss on legs, ischemic skin changes, cold extremities, femoral bruit, foot pallor on elevation, ldl_cholesterol high, high blood pressure, leg symptoms relieved by sitting, pain in both legs]
      sometimes: [thigh pain, delayed capillary refill, difficulty with erections, thickened nails, poor wound healing, muscle cramps, carotid bruit, diminished femoral pulses, buttock claudication, dependent rubor, foot numbness or tingling, foot pain, leg heaviness, muscle atrophy, foot ulcer, leg weakness, ischemic rest pain, cold pale limb, abdominal bruit, leg ulcer, skin atrophy, foot pain relieved by dependency]
      rarely: [blood pressure difference between arms]
      against: [neurogenic claudication, unilateral leg swelling]
    risk_factors: {smoking: 5, diabetes_mellitus: 3, essential_hypertension: 2, dyslipidemia: 2, coronary_artery_disease: 3, chronic_kidney_disease: 2}
    script:
      epidemiology: Older smokers and diabetics.
      pathophysiology: Atherosclerosis narrows the leg arteries.
      presentation: Cramping in the calf comes on after walking the same few blocks and goes within minutes of standing still; the feet are cool with shiny hairless skin and weak pulses.
      criteria: Ankle-brachial index of 0.9 or less.
      mimics: [lumbar_spinal_stenosis, chronic_venous_insufficiency, diabetic_neuropathy]
      cant_miss_features: [rest pain, ulcer]
      typical_course: Usually stable, with high cardiac risk.
      management: Stop smoking; walking, statin and antiplatelet.
  chronic_limb_threatening_ischemia:
    name: Chronic limb-threatening ischemia
    synonyms: [critical limb ischemia, arterial ulcer, ischemic foot ulcer, arterial insufficiency ulcer, CLTI]
    parents: [peripheral_artery_disease]
    icd10: I70.229
    importance: 4
    prevalence: uncommon
    age: [58, 90]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [diminished foot pulses, low ankle brachial index]
      usually: [ischemic rest pain, foot pain, ischemic skin changes, claudication, cold extremities, arterial stenosis on imaging]
      often: [foot ulcer, punched-out ulcer, painful skin ulcer, foot pain relieved by dependency, dependent rubor, gangrene, hair loss on legs, worse at night, poor wound healing, delayed capillary refill, toe pain, foot pallor on elevation, nonhealing skin lesion, burning feet, diminished femoral pulses, cold pale limb]
      sometimes: [skin necrosis, thickened nails, foot numbness or tingling, leg ulcer, femoral bruit, blue toes, muscle atrophy, dusky skin lesions, foul smelling wound, skin atrophy, peripheral cyanosis]
    risk_factors: {smoking: 5, diabetes_mellitus: 4, peripheral_artery_disease: 12, chronic_kidney_disease: 3}
    script:
      epidemiology: Advanced arterial disease, especially with diabetes.
      pathophysiology: Flow cannot meet even resting needs.
      presentation: Burning pain in the forefoot wakes the patient, who hangs the leg out of bed for relief; a dry, punched-out, painful ulcer or black toe sits on a cold pulseless foot.
      criteria: Rest pain or tissue loss for over two weeks with low pressures.
      mimics: [diabetic_neuropathy, acute_limb_ischemia]
      cant_miss_features: [wet gangrene]
      typical_course: Often ends in amputation.
      management: Urgent revascularization.
  aortoiliac_occlusive_disease:
    name: Aortoiliac occlusive disease
    synonyms: [Leriche syndrome]
    parents: [peripheral_artery_disease]
    icd10: I74.09
    importance: 3
    prevalence: rare
    age: [45, 75]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [diminished femoral pulses, claudication]
      usually: [buttock claudication, difficulty with erections, low ankle brachial index, diminished foot pulses, relieved by rest, arterial stenosis on imaging, worse with exertion, pain in both legs]
      often: [thigh pain, hip pain, femoral bruit, muscle atrophy, cold extremities, buttock pain, hair loss on legs, ischemic skin changes]
      sometimes: [leg weakness, abdominal bruit, low back pain, calf pain, leg numbness, foot pallor on elevation, ischemic rest pain, cold pale limb, dependent rubor, leg heaviness]
      against: [neurogenic claudication]
    risk_factors: {smoking: 6, dyslipidemia: 2, essential_hypertension: 2, diabetes_mellitus: 2}
    script:
      epidemiology: Middle-aged male smokers.
      pathophysiology: Plaque occludes the aortic bifurcation.
      presentation: A middle-aged male smoker has aching and fatigue in both buttocks, hips and thighs on walking that stops with rest, together with impotence. Pulses are weak or absent in the groins and below, the legs are cool and wasted, and the aorta is blocked at its bifurcation.
      criteria: Aortoiliac occlusion on imaging.
      mimics: [lumbar_spinal_stenosis, osteoarthritis]
      cant_miss_features: [acute thrombosis]
      typical_course: Slowly progressive.
      management: Risk control and stenting or bypass.
  acute_limb_ischemia:
    name: Acute limb ischemia
    synonyms: [acute arterial occlusion, peripheral arterial embolism, acute arterial thrombosis of the limb, acute limb ischaemia, arterial embolism, acute peripheral arterial occlusion, acute lower limb ischemia, acute embolic limb ischemia, acute arterial insufficiency]
    icd10: I74.3
    importance: 5
    prevalence: rare
    age: [52, 90]
    course: [minutes, hours]
    findings:
      nearly_always: [cold pale limb, diminished peripheral pulses, limb pain]
      usually: [sudden onset, leg pain, severe pain, diminished foot pulses, paresthesia, delayed capillary refill, arterial stenosis on imaging, absent Doppler signal in limb, cold extremities]
      often: [leg numbness, leg weakness, mottled skin, irregularly irregular pulse, pallor, foot pain, calf pain, low ankle brachial index, ischemic rest pain, limb color and temperature change, foot pallor on elevation]
      sometimes: [creatine_kinase high, arm pain, lactate high, diminished femoral pulses, diminished arm pulses, peripheral cyanosis, calf tenderness, intracardiac thrombus, tachycardia, claudication, blue toes, creatine kinase over five times normal, ischemic skin changes, dusky skin lesions, pain despite opioids, pain out of proportion]
      against: [skin warmth, unilateral leg swelling]
    risk_factors: {atrial_fibrillation: 10, peripheral_artery_disease: 6, myocardial_infarction: 3, recent vascular procedure: 5, vascular graft: 6, smoking: 2, recent aortic surgery: 5, prosthetic heart valve: 3}
    script:
      epidemiology: Atrial fibrillation or existing arterial disease.
      pathophysiology: An embolus or thrombus abruptly blocks a limb artery.
      presentation: One leg suddenly becomes agonizingly painful, white, cold and pulseless, then numb, tingling, mottled and weak, with a sharp line of temperature change and no Doppler signal. The patient often has an irregular heartbeat without anticoagulation or a recent heart attack, and the other leg has normal pulses.
      criteria: Absent Doppler signals with acute symptoms.
      mimics: [deep_vein_thrombosis, acute_compartment_syndrome, aortic_dissection]
      cant_miss_features: [paralysis, sensory loss]
      typical_course: Muscle dies within six hours.
      management: Heparin and emergency revascularization.
  thromboangiitis_obliterans:
    name: Thromboangiitis obliterans
    synonyms: [Buerger disease, Buerger's disease]
    parents: [vasculitis]
    icd10: I73.1
    importance: 4
    prevalence: rare
    age: [22, 46]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [smoking]
      usually: [fingertip ulcers, diminished peripheral pulses, ischemic rest pain, claudication, corkscrew collaterals, arterial stenosis on imaging]
      often: [gangrene, Raynaud phenomenon, foot pain, finger pain, palpable venous cord, foot ulcer, cold extremities, paresthesia, abnormal Allen test, diminished foot pulses, toe pain, worse with cold, painful skin ulcer, arch pain, ischemic skin changes, low ankle brachial index, peripheral cyanosis, vasculitis on biopsy, foot pallor on elevation]
      sometimes: [blue toes, dependent rubor, diminished arm pulses, hand pain, tender red nodules, purple swollen toes or fingers, cold pale limb, limb color and temperature change, foot pain relieved by dependency]
      against: [diabetes_mellitus, antinuclear_antibody_titer high]
    risk_factors: {heavy smoking: 5}
    script:
      epidemiology: Young men who smoke heavily.
      pathophysiology: Segmental inflammatory thrombi block distal vessels.
      presentation: A young heavy smoker has instep pain on walking, then painful ulcers and blackening of fingertips and toes, with migrating superficial phlebitis; the inflammation spreads into adjacent veins and nerves.
      criteria: Distal occlusions in a young smoker with no other cause.
      mimics: [peripheral_artery_disease, systemic_sclerosis]
      cant_miss_features: [gangrene]
      typical_course: Halts only when smoking stops.
      management: Complete tobacco cessation.
  cholesterol_embolization_syndrome:
    name: Cholesterol embolization syndrome
    synonyms: [atheroembolism, cholesterol emboli, blue toe syndrome, atheroembolic renal disease, cholesterol embolism, cholesterol crystal embolism, atheroembolic disease]
    icd10: I75.89
    importance: 4
    prevalence: rare
    age: [58, 85]
    female_share: 0.25
    course: [days, weeks]
    findings:
      usually: [livedo reticularis, blue toes, creatinine high, recent vascular procedure, cholesterol clefts, GFR below 60]
      often: [eosinophils_absolute high, hypocomplementemia, toe pain, erythrocyte_sedimentation_rate high, eosinophils in urine, high blood pressure, blood_urea_nitrogen high, c_reactive_protein high, foot pain, eosinophils_percent high, leg pain, peripheral cyanosis]
      sometimes: [abdominal pain, retinal embolus, fever, gangrene, myalgia, purpura, skin ulcer, urine_protein high, oliguria, weight loss, nausea, transient neurological deficit, gastrointestinal bleeding, GFR below 30, claudication, ischemic rest pain, leg ulcer, retiform purpura, splinter hemorrhages, dusky skin lesions, purple swollen toes or fingers, dilated abdominal aorta]
      rarely: [transient vision loss]
    risk_factors: {coronary_artery_disease: 4, peripheral_artery_disease: 3, aortic_aneurysm: 4, anticoagulant: 2, smoking: 2, recent aortic surgery: 20, coronary stent: 3}
    script:
      epidemiology: Older men after catheterization.
      pathophysiology: Plaque debris showers into small arteries.
      presentation: Days to weeks after a coronary angiogram or aortic surgery an older man's toes turn painful and purple despite good pulses, with a lacy mottled rash on the legs, rising creatinine, eosinophilia and low complement. Biopsy shows needle-shaped clefts in small arteries.
      criteria: Typical setting, or clefts on biopsy.
      mimics: [acute_limb_ischemia, polyarteritis_nodosa]
      cant_miss_features: [bowel ischemia]
      typical_course: Kidney recovery is often partial.
      management: Statin and supportive care.
  carotid_artery_stenosis:
    name: Carotid artery stenosis
    synonyms: [carotid stenosis, carotid artery disease, carotid atherosclerosis, internal carotid artery stenosis]
    icd10: I65.29
    importance: 4
    prevalence: uncommon
    age: [58, 88]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [arterial stenosis on imaging, carotid narrowing on imaging]
      usually: [carotid bruit]
      often: [asymptomatic, transient neurological deficit, high blood pressure, ldl_cholesterol high]
      sometimes: [transient vision loss, curtain over vision, retinal embolus, monocular vision loss, arm weakness, aphasia, arm numbness, facial weakness, dysarthria, brain infarct on imaging, incidental finding, episodic course, pulsatile tinnitus, middle cerebral territory infarct]
    risk_factors: {smoking: 3, essential_hypertension: 2, dyslipidemia: 2, diabetes_mellitus: 2, coronary_artery_disease: 3, peripheral_artery_disease: 3}
    script:
      epidemiology: Older people with vascular risk factors.
      pathophysiology: Plaque at the bifurcation sheds emboli.
      presentation: In an older smoker with hypertension a whooshing bruit is heard under the angle of the jaw, or there are brief painless spells of a shade coming down over one eye, lost words or weakness of the opposite hand. Duplex shows plaque narrowing the internal carotid origin.
      criteria: Stenosis on duplex ultrasound.
      mimics: [transient_ischemic_attack, aortic_stenosis]
      cant_miss_features: [recent focal symptoms]
      typical_course: Stroke risk is highest just after symptoms.
      management: Statin and antiplatelet, with endarterectomy if symptomatic.
  subclavian_steal_syndrome:
    name: Subclavian steal syndrome
    synonyms: [subclavian steal, subclavian artery stenosis]
    icd10: G45.8
    importance: 3
    prevalence: rare
    age: [50, 80]
    female_share: 0.4
    course: [months]
    findings:
      nearly_always: [blood pressure difference between arms]
      usually: [reversed vertebral artery flow, diminished arm pulses, arm claudication, dizziness with arm use, episodic course, arterial stenosis on imaging]
      often: [subclavian bruit, vertigo, arm numbness, lightheadedness, arm pain, worse with exertion, relieved by rest]
      sometimes: [syncope, diplopia, unsteadiness, blurred vision, arm weakness, drop attacks, tinnitus, cold extremities, presyncope, episodic vertigo, transient vision loss, arm symptoms with elevation]
    risk_factors: {smoking: 3, dyslipidemia: 2, peripheral_artery_disease: 3, takayasu_arteritis: 8}
    script:
      epidemiology: Older smokers, usually on the left.
      pathophysiology: The arm draws blood backward down the vertebral artery.
      presentation: Working with one arm, usually the left and often overhead, brings on aching, tingling and fatigue in that arm with dizziness, blurred vision or a faint. Its pulse is weak and its pressure over 15 lower, with a bruit above the collarbone and backward flow in the vertebral artery.
      criteria: Subclavian stenosis with reversed vertebral flow.
      mimics: [vertebrobasilar_insufficiency, takayasu_arteritis]
      cant_miss_features: [posterior stroke]
      typical_course: Usually benign.
      management: Risk control and stenting if disabling.
  fibromuscular_dysplasia:
    name: Fibromuscular dysplasia
    synonyms: [FMD, renal artery fibromuscular dysplasia]
    icd10: I77.3
    importance: 3
    prevalence: rare
    age: [18, 55]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [string of beads artery]
      usually: [high blood pressure, headache, renal artery narrowing]
      often: [abdominal bruit, resistant hypertension, renin_activity high, aldosterone high, pulsatile tinnitus, carotid bruit, carotid narrowing on imaging]
      sometimes: [potassium low, dizziness, neck pain, transient neurological deficit, asymmetric kidney size, severe hypertension, flank pain, creatinine high, neck artery intramural hematoma, intracranial aneurysm on imaging, transient vision loss, recurrent headaches]
      rarely: [claudication]
      against: [erythrocyte_sedimentation_rate high]
    script:
      epidemiology: Young and middle-aged women.
      pathophysiology: Noninflammatory webs narrow the renal and carotid arteries.
      presentation: A slim young woman with no family history has new, stubborn high blood pressure, headaches and a pulsing swoosh in the ear, with a bruit beside the navel or in the neck. Renin is high, and the middle and distal renal or carotid artery looks like a string of beads.
      criteria: Beading on angiography.
      mimics: [primary_aldosteronism, takayasu_arteritis]
      cant_miss_features: [dissection, aneurysm]
      typical_course: Stable.
      management: ACE inhibitor and angioplasty.
  popliteal_artery_aneurysm:
    name: Popliteal artery aneurysm
    synonyms: [popliteal aneurysm]
    icd10: I72.4
    importance: 4
    prevalence: rare
    age: [58, 85]
    female_share: 0.05
    course: [months, years]
    findings:
      nearly_always: [pulsatile limb mass]
      usually: [popliteal mass]
      often: [claudication, asymptomatic, diminished foot pulses, dilated abdominal aorta, blue toes, pain behind knee]
      sometimes: [knee pain, cold pale limb, calf swelling, calf pain, foot pain, leg numbness, incidental finding, low ankle brachial index, arterial bruit, unilateral leg swelling, ischemic rest pain]
    risk_factors: {smoking: 3, aortic_aneurysm: 10, essential_hypertension: 2}
    script:
      epidemiology: Older men, often with an aortic aneurysm.
      pathophysiology: The artery dilates and fills with thrombus.
      presentation: An older male smoker has a firm pulsating lump behind the knee, often on both sides and with an abdominal aneurysm too. It may cause calf pain on walking, swelling from vein compression, blue toes from emboli or a suddenly cold foot; ultrasound shows a dilated artery lined with thrombus.
      criteria: Dilation on ultrasound.
      mimics: [baker_cyst, deep_vein_thrombosis]
      cant_miss_features: [acute thrombosis]
      typical_course: Tends to thrombose.
      management: Bypass or stent graft.
  femoral_pseudoaneurysm:
    name: Femoral pseudoaneurysm
    synonyms: [femoral artery pseudoaneurysm, false aneurysm]
    icd10: I72.4
    importance: 4
    prevalence: rare
    age: [45, 85]
    course: [days]
    needs: [recent vascular procedure, coronary stent, injection drug use, penetrating trauma]
    findings:
      nearly_always: [to and fro flow in a sac]
      usually: [pulsatile limb mass, tender mass, femoral bruit, groin bulge, groin discomfort]
      often: [bruising, enlarging mass, thigh pain]
      sometimes: [hemoglobin low, leg numbness, unilateral leg swelling, deep tissue hematoma, skin redness, diminished foot pulses]
      against: [continuous bruit over limb]
    risk_factors: {recent vascular procedure: 20, anticoagulant: 2, vascular graft: 3}
    script:
      epidemiology: After femoral puncture.
      pathophysiology: Blood leaks into a contained sac outside the artery.
      presentation: Days after cardiac catheterization or injecting into the groin there is a painful, tender, enlarging, throbbing lump at the puncture site with bruising and a systolic bruit. Ultrasound shows a sac joined to the artery by a narrow neck, with swirling to-and-fro flow.
      criteria: A sac with a neck on duplex.
      mimics: [arteriovenous_fistula, femoral_hernia]
      cant_miss_features: [rapid expansion]
      typical_course: Small ones clot.
      management: Compression or thrombin injection.
  arteriovenous_fistula:
    name: Acquired arteriovenous fistula
    synonyms: [traumatic arteriovenous fistula, iatrogenic arteriovenous fistula, arteriovenous fistula, AV fistula]
    icd10: I77.0
    importance: 3
    prevalence: very_rare
    age: [20, 80]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [continuous bruit over limb]
      often: [pulsatile limb mass, unilateral leg swelling, wide pulse pressure, skin warmth, varicose veins, diminished foot pulses, tachycardia, warm extremities, continuous murmur, abdominal bruit]
      sometimes: [exertional dyspnea, claudication, bounding pulse, cardiomegaly, limb pain, groin discomfort, fatigue, palpitations, venous_oxygen_saturation high, collapsing pulse, flow murmur]
    risk_factors: {penetrating trauma: 20, recent vascular procedure: 12, dialysis: 6}
    script:
      epidemiology: After stab or gunshot wounds and catheterization.
      pathophysiology: An artery drains straight into a vein.
      presentation: A warm buzzing swelling with a palpable thrill and a continuous machinery bruit lies under an old stab, gunshot or catheter wound. The limb is swollen with dilated veins and weaker distal pulses; pressing on the swelling slows the heart, and a large shunt causes breathlessness.
      criteria: Shunt on duplex.
      mimics: [femoral_pseudoaneurysm, varicose_veins]
      cant_miss_features: [heart failure]
      typical_course: Enlarges with time.
      management: Surgical or endovascular closure.
  primary_raynaud_phenomenon:
    name: Primary Raynaud phenomenon
    synonyms: [Raynaud disease, primary Raynaud's, Raynaud's disease]
    parents: [raynaud_syndrome]
    icd10: I73.00
    importance: 1
    prevalence: common
    age: [14, 40]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [Raynaud phenomenon]
      usually: [worse with cold, episodic course, hand numbness or tingling, symptom-free between episodes]
      often: [finger pain, cold extremities, worse with stress, peripheral cyanosis, spontaneous resolution, paresthesia, limb color and temperature change]
      sometimes: [toe pain, foot numbness or tingling, skin redness, seasonal pattern, hand pain]
      against: [fingertip ulcers, abnormal nailfold capillaries, sclerodactyly, antinuclear_antibody_titer high]
    risk_factors: {migraine: 2, smoking: 1.5, beta blocker: 2, family Raynaud phenomenon: 3, stimulant: 2, cold exposure: 2}
    script:
      epidemiology: Young women.
      pathophysiology: Digital arteries overreact to cold.
      presentation: In the cold or under stress the fingers of both hands of a healthy young woman go sharply white and numb, then blue, then red, tingling and throbbing on rewarming over twenty minutes. The hands look normal between attacks, with no ulcers, tight skin or abnormal nailfold capillaries.
      criteria: Typical attacks with normal capillaries and antibodies.
      mimics: [systemic_sclerosis, thromboangiitis_obliterans]
      cant_miss_features: [ulcers, late onset]
      typical_course: Benign.
      management: Warmth and nifedipine.
  deep_vein_thrombosis:
    name: Deep vein thrombosis
    synonyms: [DVT, deep venous thrombosis, leg vein thrombosis, blood clot in the leg, phlebothrombosis]
    wordings: [DVT, =clot leg, =clot left/right leg/calf, clot leg/calf vein, =clot in leg/calf, =leg clot]
    parents: [venous_thromboembolism]
    icd10: I82.409
    importance: 4
    prevalence: common
    age: [25, 88]
    course: [days]
    findings:
      nearly_always: [noncompressible vein, d_dimer high]
      usually: [unilateral leg swelling, leg pain, calf pain, calf tenderness, calf swelling]
      often: [skin warmth, skin redness, pitting edema, Homans sign, gradual onset]
      sometimes: [palpable venous cord, thigh pain, leg heaviness, low-grade fever, arm swelling, pain with weight bearing, tachycardia, muscle cramps, skin tenderness, varicose veins, peripheral cyanosis, arm pain, limp, skin induration, c_reactive_protein high, groin discomfort, pulmonary artery filling defect, activated protein C resistance, pain behind knee, leg symptoms relieved by elevation]
      rarely: [antiphospholipid antibodies]
      against: [bilateral leg swelling, high fever]
    risk_factors: {recent surgery: 6, immobility: 6, long journey: 5, cancer: 5, oral contraceptive: 3, pregnant: 4, postpartum: 5, venous_thromboembolism: 6, thrombophilia: 6, limb cast: 6, obesity: 2, estrogen therapy: 2, central venous catheter: 3, recent hospitalization: 3, recent orthopedic surgery: 8, family venous_thromboembolism: 2.5, smoking: 1.3, trauma: 2, nephrotic_syndrome: 4, antiphospholipid_syndrome: 6, chemotherapy: 3, tamoxifen: 2}
    script:
      epidemiology: Follows surgery, immobility, cancer and estrogen.
      pathophysiology: Stasis and hypercoagulability let clot form in deep veins.
      presentation: Over a few days after a long flight, operation or bed rest one calf becomes swollen, tight, warm and aching, larger around than the other and tender along the deep veins.
      criteria: A noncompressible vein on ultrasound.
      mimics: [cellulitis, baker_cyst, muscle_strain]
      cant_miss_features: [breathlessness, blue limb]
      typical_course: May embolize or damage the valves.
      management: Anticoagulation for at least three months.
  superficial_thrombophlebitis:
    name: Superficial thrombophlebitis
    synonyms: [superficial vein thrombosis, superficial phlebitis, phlebitis, superficial venous thrombosis, thrombophlebitis]
    icd10: I80.00
    importance: 2
    prevalence: uncommon
    age: [30, 82]
    female_share: 0.62
    course: [days]
    findings:
      nearly_always: [palpable venous cord]
      usually: [skin redness, skin warmth, leg pain, skin tenderness, noncompressible vein]
      often: [varicose veins, skin induration, linear lesions, painful skin lesion, calf pain, catheter site inflammation, venous reflux]
      sometimes: [arm pain, low-grade fever, unilateral leg swelling, d_dimer high, red streaks, thigh pain, calf tenderness, tender red nodules, itching, hyperpigmentation, calf swelling]
      against: [high fever]
    risk_factors: {peripheral intravenous catheter: 8, pregnant: 2, cancer: 3, injection drug use: 3, oral contraceptive: 2, thrombophilia: 3, obesity: 1.5, pancreatic_cancer: 6}
    script:
      epidemiology: Varicose veins and cannula sites.
      pathophysiology: A surface vein clots and inflames.
      presentation: Over a few days a red, hot, tender streak appears along a varicose vein on the inner leg or up the forearm from a drip site. A firm, ropy cord is felt just under the skin, without swelling of the whole limb, pus or much fever.
      criteria: Clinical, with ultrasound for extension.
      mimics: [cellulitis, deep_vein_thrombosis, lymphangitis]
      cant_miss_features: [extension to deep veins, migratory attacks]
      typical_course: Settles in weeks.
      management: NSAID and compression; anticoagulation if extensive.
  varicose_veins:
    name: Varicose veins
    synonyms: [venous varicosities, varicosis]
    icd10: I83.90
    importance: 1
    prevalence: common
    age: [28, 78]
    female_share: 0.68
    course: [years]
    findings:
      nearly_always: [varicose veins]
      usually: [leg heaviness, venous reflux, leg symptoms relieved by elevation]
      often: [leg pain, worse at end of day, leg swelling, calf cramps at night]
      sometimes: [itching, muscle cramps, telangiectasia, asymptomatic, stasis pigmentation, pitting edema, calf pain, gradual onset, urge to move legs, eczematous rash, worse with heat, leg ulcer, pain in both legs, lipodermatosclerosis]
      rarely: [palpable venous cord]
      against: [diminished foot pulses, fever]
    risk_factors: {prolonged standing: 3, obesity: 2, pregnant: 3, family varicose_veins: 3, grand multiparity: 2, deep_vein_thrombosis: 2}
    script:
      epidemiology: Common in women and standing jobs.
      pathophysiology: Failed valves let surface veins distend.
      presentation: A woman who stands at work or has had several pregnancies has bulging, twisted, ropy blue veins on the calves and inner thighs. The legs ache, itch and feel heavy with puffy ankles after a day on the feet; the veins empty and the ache eases with the legs up.
      criteria: Clinical, with reflux on duplex.
      mimics: [chronic_venous_insufficiency, superficial_thrombophlebitis]
      cant_miss_features: [bleeding, ulcer]
      typical_course: Slowly progressive.
      management: Compression and ablation.
  chronic_venous_insufficiency:
    name: Chronic venous insufficiency
    synonyms: [venous insufficiency, venous stasis disease, chronic venous disease, venous stasis, chronic venous stasis]
    icd10: I87.2
    importance: 2
    prevalence: common
    age: [45, 88]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [leg swelling]
      usually: [stasis pigmentation, varicose veins, pitting edema, leg heaviness, venous reflux, bilateral leg swelling, leg symptoms relieved by elevation]
      often: [worse at end of day, leg pain, medial malleolus ulcer, itching, skin induration, lipodermatosclerosis, gradual onset, calf cramps at night, pain in both legs]
      sometimes: [eczematous rash, weeping skin, muscle cramps, poor wound healing, telangiectasia, leg ulcer, skin redness, scaly skin, unilateral leg swelling, dry skin, rash on legs, skin thickening, ankle pain, shallow granulating ulcer, worse with heat]
      against: [jugular venous distension, orthopnea, diminished foot pulses]
    risk_factors: {deep_vein_thrombosis: 5, obesity: 2.5, prolonged standing: 3}
    script:
      epidemiology: Older, heavier people and after thrombosis.
      pathophysiology: Venous hypertension leaks fluid and red cells into skin.
      presentation: Heavy swollen ankles that are worse by evening and better overnight, with brown staining and hard skin of the lower shins and a shallow, wet, irregular ulcer above the inner ankle.
      criteria: Typical skin changes with reflux.
      mimics: [heart_failure, lymphedema, cellulitis]
      cant_miss_features: [infection, arterial disease]
      typical_course: Chronic; ulcers recur.
      management: Elevation and compression.
  lymphedema:
    name: Lymphedema
    synonyms: [lymphatic edema, secondary lymphedema, lymphoedema]
    icd10: I89.0
    importance: 2
    prevalence: uncommon
    age: [25, 80]
    female_share: 0.78
    course: [months, years]
    findings:
      nearly_always: [peripheral edema]
      usually: [nonpitting edema, Stemmer sign, gradual onset]
      often: [arm swelling, unilateral leg swelling, skin thickening, leg heaviness, limb pain, progressive course, skin induration, leg symptoms relieved by elevation]
      sometimes: [hyperkeratosis, hand swelling, recurrent infections, warty lesion, pitting edema, bilateral leg swelling, limited range of motion, weeping skin, swollen foot, orange peel skin]
      against: [jugular venous distension, noncompressible vein]
    risk_factors: {lymph node dissection: 25, breast_cancer: 8, radiation therapy: 6, obesity: 2, cellulitis: 3, lymphatic_filariasis: 20, turner_syndrome: 6}
    script:
      epidemiology: After node surgery or radiation, or congenital.
      pathophysiology: Blocked lymphatics leave protein-rich fluid in tissue.
      presentation: Months or years after mastectomy, node removal or radiation a limb slowly and painlessly becomes heavy and swollen down to the fingers or toes, so rings and sleeves are tight. The swelling turns firm and no longer pits, with thick dimpled warty skin and repeated cellulitis.
      criteria: Clinical.
      mimics: [deep_vein_thrombosis, chronic_venous_insufficiency]
      cant_miss_features: [cellulitis, purple nodules]
      typical_course: Lifelong.
      management: Compression, massage and skin care.
  superior_vena_cava_syndrome:
    name: Superior vena cava syndrome
    synonyms: [SVC syndrome, superior vena cava obstruction, SVC obstruction, SVCS]
    icd10: I87.1
    importance: 4
    prevalence: rare
    age: [35, 80]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [facial swelling]
      usually: [jugular venous distension, dilated chest wall veins, dyspnea, neck swelling, mediastinal mass, plethora]
      often: [arm swelling, cough, headache, Pemberton sign, lung mass, weight loss, widened mediastinum, orthopnea, facial redness, progressive course, mediastinal lymphadenopathy, worse in the morning]
      sometimes: [hoarseness, dysphagia, dizziness, cyanosis, periorbital edema, stridor, blurred vision, chest pain, hemoptysis, supraclavicular lymphadenopathy, hilar mass, nasal congestion, confusion, papilledema, syncope, pleural effusion, fatigue, headache worse lying down, anterior mediastinal mass]
      against: [bilateral leg swelling]
    risk_factors: {lung_cancer: 20, lymphoma: 10, central venous catheter: 8, smoking: 3, cardiac device: 4}
    script:
      epidemiology: Mostly lung cancer, lymphoma or catheters.
      pathophysiology: The vena cava is compressed or clotted.
      presentation: A smoker's face, neck and arms grow puffy and dusky, with a full head that is worse on bending forward or lying down, tight collars and engorged veins across the chest.
      criteria: Obstruction on contrast CT.
      mimics: [angioedema, cardiac_tamponade, heart_failure]
      cant_miss_features: [stridor, confusion]
      typical_course: Follows the cause.
      management: Stenting and treatment of the tumor or clot.
  hereditary_hemorrhagic_telangiectasia:
    name: Hereditary hemorrhagic telangiectasia
    synonyms: [Osler-Weber-Rendu syndrome, Osler-Weber-Rendu disease, HHT, Rendu-Osler-Weber disease]
    icd10: I78.0
    importance: 3
    prevalence: rare
    age: [10, 55]
    course: [years]
    findings:
      nearly_always: [recurrent epistaxis, telangiectasia]
      usually: [mucosal telangiectasias, similar illness in family]
      often: [hemoglobin low, ferritin low, visceral arteriovenous malformation, fatigue, microcytic anemia, onset in childhood, pallor, vascular skin lesion, ferritin below 15]
      sometimes: [melena, dyspnea, hypoxemia, clubbing, hemoptysis, occult blood in stool, gastrointestinal bleeding, cyanosis, platypnea, tangle of brain vessels, focal neurological deficit, recurrent headaches, lung nodule, colonic vascular ectasia, ring-enhancing brain lesion, bleeding point on nasal septum, nosebleed despite packing]
      against: [platelets low, sclerodactyly]
    risk_factors: {family epistaxis: 15}
    script:
      epidemiology: Autosomal dominant.
      pathophysiology: Arteries join veins without capillaries.
      presentation: Frequent nosebleeds since childhood, as in a parent, with small blanching ruby-red spots on the lips, tongue, face and fingertips and iron deficiency from the nose and gut. Shunts in the lung cause clubbing, low oxygen, stroke or brain abscess, while platelets and clotting tests are normal.
      criteria: Three of nosebleeds, telangiectasias, visceral lesions and family history.
      mimics: [von_willebrand_disease, limited_cutaneous_systemic_sclerosis]
      cant_miss_features: [brain abscess, stroke]
      typical_course: Bleeding increases with age.
      management: Iron, local measures and embolization.
  pulmonary_embolism:
    name: Pulmonary embolism
    synonyms: [pulmonary thromboembolism, PE, pulmonary embolus, acute pulmonary embolism, blood clot in the lung, saddle embolus, pulmonary emboli, lung embolism]
    wordings: [=clot in lung, =lung clot]
    parents: [venous_thromboembolism]
    icd10: I26.99
    importance: 5
    prevalence: common
    age: [22, 88]
    female_share: 0.53
    course: [minutes, hours, days]
    findings:
      nearly_always: [pulmonary artery filling defect, d_dimer high]
      usually: [dyspnea, tachycardia, tachypnea, sudden dyspnea, chest pain, hypoxemia, ventilation perfusion mismatch, alveolar_arterial_gradient high]
      often: [pleuritic chest pain, unilateral leg swelling, respiratory alkalosis, right ventricular dilation, noncompressible vein, cough, sharp chest pain, sudden chest pain, po2 low, pco2 low, exertional dyspnea, sudden onset, fast sinus rhythm]
      sometimes: [hemoptysis, calf pain, syncope, right heart strain, low-grade fever, hypotension, jugular venous distension, elevated troponin, b_type_natriuretic_peptide high, nt_pro_bnp high, anxiety, loud pulmonic second sound, wedge shaped lung opacity, pleural effusion, sweating, palpitations, lightheadedness, calf tenderness, calf swelling, T wave inversion, right bundle branch block, high pulmonary artery pressure, crackles, pleural rub, cyanosis, shock, presyncope, right sided chest pain, left sided chest pain, dyspnea at rest, pleural exudate, troponin rise, exertional syncope, syncope without warning, Homans sign, ST depression, right axis deviation, sense of impending doom, focal crackles, elevated hemidiaphragm, activated protein C resistance, plethoric inferior vena cava, enlarged pulmonary arteries, increased oxygen requirement, tricuspid regurgitant jet]
      rarely: [cardiac arrest, pulseless electrical activity, parasternal heave]
      against: [purulent sputum, high fever]
    risk_factors: {recent surgery: 6, immobility: 6, long journey: 6, cancer: 5, oral contraceptive: 4, pregnant: 3, postpartum: 6, venous_thromboembolism: 8, thrombophilia: 6, limb cast: 5, obesity: 2, estrogen therapy: 2, recent hospitalization: 3, recent orthopedic surgery: 8, family venous_thromboembolism: 2.5, fracture: 3, antiphospholipid_syndrome: 6, nephrotic_syndrome: 4, smoking: 1.3, tamoxifen: 2}
    script:
      epidemiology: Shares the risks of leg thrombosis.
      pathophysiology: A venous clot lodges in the pulmonary arteries.
      presentation: Sudden shortness of breath and sharp pain on breathing in, with a fast pulse, low oxygen and clear lungs, perhaps coughing blood or with one swollen calf, after surgery, a long flight or starting the pill.
      criteria: A filling defect on CT angiography.
      mimics: [community_acquired_pneumonia, myocardial_infarction, pneumothorax]
      cant_miss_features: [hypotension, syncope]
      typical_course: Recurs and may kill untreated.
      management: Anticoagulation, with thrombolysis for shock.
  fat_embolism_syndrome:
    name: Fat embolism syndrome
    synonyms: [fat embolism]
    icd10: T79.1XXA
    importance: 5
    prevalence: rare
    age: [16, 65]
    female_share: 0.28
    course: [hours, days]
    needs: [fracture, recent orthopedic surgery, trauma, recent surgery]
    findings:
      nearly_always: [hypoxemia]
      usually: [dyspnea, tachypnea, confusion, tachycardia, long bone fracture]
      often: [petechiae, fever, platelets low, bilateral lung infiltrates, hemoglobin low, respiratory distress, drowsiness, agitation, fat globules in vessels, sudden onset, ground glass opacities, po2 low, alveolar_arterial_gradient high, marked tachypnea, severe hypoxemia, increased oxygen requirement]
      sometimes: [crackles, seizure, retinal hemorrhages, coma, blood under conjunctiva, cyanosis, respiratory alkalosis, focal neurological deficit, right heart strain, diffuse crackles, stupor, fracture of proximal femur on imaging, cotton wool spots]
      against: [pulmonary artery filling defect]
    risk_factors: {recent orthopedic surgery: 10, motor vehicle collision: 5, prosthetic joint: 2}
    script:
      epidemiology: One to three days after a femoral or pelvic fracture.
      pathophysiology: Marrow fat blocks and inflames small vessels.
      presentation: One to three days after breaking a thigh bone or pelvis, or after nailing, a young man becomes breathless, hypoxic, restless and confused, with a pinpoint nonblanching rash over the chest, neck, armpits and conjunctivae. Platelets fall and both lungs show a snowstorm of infiltrates.
      criteria: Respiratory, cerebral and skin signs after fracture.
      mimics: [pulmonary_embolism, pulmonary_contusion]
      cant_miss_features: [respiratory failure]
      typical_course: Most recover.
      management: Oxygen and ventilation.
  air_embolism:
    name: Air embolism
    synonyms: [venous air embolism, gas embolism, arterial gas embolism]
    icd10: T79.0XXA
    importance: 5
    prevalence: very_rare
    age: [18, 80]
    course: [minutes]
    needs: [central venous catheter, scuba diving, recent surgery, recent vascular procedure, trauma]
    findings:
      nearly_always: [sudden onset]
      usually: [sudden dyspnea, hypoxemia, hypotension, tachycardia, tachypnea]
      often: [altered mental status, chest pain, mill wheel murmur, jugular venous distension, right heart strain]
      sometimes: [focal neurological deficit, cardiac arrest, seizure, cyanosis, cough, lightheadedness, syncope, shock, right ventricular dilation, hemiparesis, sense of impending doom, wheezing, onset during infusion]
    risk_factors: {central venous catheter: 20, scuba diving: 15, neurosurgery: 6, peripheral intravenous catheter: 2}
    script:
      epidemiology: Central lines, neurosurgery and rapid diving ascent.
      pathophysiology: Air locks the right heart or blocks arteries.
      presentation: Moments after a central line is inserted, removed or disconnected, during sitting neurosurgery, or on surfacing fast from a dive, the patient gasps and collapses or has a stroke. Pressure, oxygen and end-tidal carbon dioxide plunge, with a churning sound over the heart and bubbles in its chambers.
      criteria: Sudden collapse with a route for air.
      mimics: [pulmonary_embolism, tension_pneumothorax]
      cant_miss_features: [cardiac arrest]
      typical_course: Resolves or kills quickly.
      management: Left side down, pure oxygen and hyperbaric therapy.
  pulmonary_arterial_hypertension:
    name: Pulmonary arterial hypertension
    synonyms: [idiopathic pulmonary arterial hypertension, primary pulmonary hypertension, PAH, idiopathic pulmonary hypertension, IPAH]
    parents: [pulmonary_hypertension]
    icd10: I27.0
    importance: 4
    prevalence: rare
    age: [20, 65]
    female_share: 0.78
    course: [months, years]
    findings:
      nearly_always: [exertional dyspnea, high pulmonary artery pressure]
      usually: [fatigue, loud pulmonic second sound, right ventricular hypertrophy, enlarged pulmonary arteries, progressive dyspnea, right ventricular dilation, right axis deviation, plexiform pulmonary lesions, exercise intolerance, right heart strain]
      often: [parasternal heave, jugular venous distension, peripheral edema, exertional chest pain, exertional syncope, left lower sternal systolic murmur, low diffusing capacity, b_type_natriuretic_peptide high, nt_pro_bnp high, lightheadedness, tricuspid regurgitant jet, right atrial enlargement, plethoric inferior vena cava]
      sometimes: [hepatomegaly, Raynaud phenomenon, palpitations, hypoxemia, prominent jugular a waves, ascites, cyanosis, right bundle branch block, holosystolic murmur, cough, hoarseness, presyncope, chest pain relieved by rest, hepatojugular reflux, prominent jugular v waves, fourth heart sound, wide split second heart sound, ejection click, murmur louder with inspiration, mosaic lung attenuation, low cardiac index]
      against: [high wedge pressure, crackles, orthopnea, obstructive spirometry]
    risk_factors: {systemic_sclerosis: 20, hiv_infection: 4, amphetamine: 5, family pulmonary_hypertension: 15, cirrhosis: 3}
    script:
      epidemiology: Young women, and in scleroderma.
      pathophysiology: Small pulmonary arteries thicken and form plexiform lesions.
      presentation: A young woman has a year of worsening breathlessness, tiredness and near-faints on effort with clear lungs, a loud second sound and a heave; the central arteries are large and the periphery pruned.
      criteria: Mean pressure over 20 with a normal wedge pressure.
      mimics: [chronic_thromboembolic_pulmonary_hypertension, mitral_stenosis, asthma]
      cant_miss_features: [syncope]
      typical_course: Progresses to right heart failure.
      management: Endothelin antagonists, phosphodiesterase inhibitors and prostanoids.
  chronic_thromboembolic_pulmonary_hypertension:
    name: Chronic thromboembolic pulmonary hypertension
    synonyms: [CTEPH]
    parents: [pulmonary_hypertension]
    icd10: I27.24
    importance: 4
    prevalence: rare
    age: [40, 80]
    course: [months, years]
    findings:
      nearly_always: [exertional dyspnea, high pulmonary artery pressure, ventilation perfusion mismatch]
      usually: [fatigue, loud pulmonic second sound, right ventricular dilation, progressive dyspnea, right heart strain, right atrial enlargement]
      often: [peripheral edema, jugular venous distension, hypoxemia, pulmonary artery filling defect, mosaic lung attenuation, exercise intolerance, right ventricular hypertrophy, enlarged pulmonary arteries, tricuspid regurgitant jet, nt_pro_bnp high, parasternal heave, low diffusing capacity, left lower sternal systolic murmur, right bundle branch block]
      sometimes: [exertional syncope, hemoptysis, exertional chest pain, palpitations, right axis deviation, hepatomegaly, lightheadedness, hepatojugular reflux, prominent jugular a waves, wide split second heart sound, noncompressible vein, antiphospholipid antibodies]
      against: [high wedge pressure]
    risk_factors: {venous_thromboembolism: 25, antiphospholipid_syndrome: 6, asplenia: 3}
    script:
      epidemiology: Follows a few percent of emboli.
      pathophysiology: Organized clot permanently obstructs the arteries.
      presentation: Months or years after a lung clot, breathlessness on effort has never resolved and keeps worsening despite anticoagulation, with swollen ankles, raised neck veins and a loud second sound. The scan shows mismatched segmental perfusion defects, with webs, bands and pouches in the pulmonary arteries.
      criteria: Pulmonary hypertension with chronic defects after anticoagulation.
      mimics: [pulmonary_arterial_hypertension, pulmonary_embolism]
      cant_miss_features: [right heart failure]
      typical_course: Progressive but curable.
      management: Lifelong anticoagulation and endarterectomy.
  hypertensive_urgency:
    name: Hypertensive urgency
    synonyms: [severe asymptomatic hypertension, asymptomatic markedly elevated blood pressure]
    parents: [hypertensive_crisis]
    icd10: I16.0
    importance: 3
    prevalence: uncommon
    age: [38, 85]
    female_share: 0.52
    course: [hours, days]
    findings:
      nearly_always: [severe hypertension]
      often: [headache, asymptomatic, anxiety, dizziness]
      sometimes: [epistaxis, palpitations, fatigue, left ventricular hypertrophy, arteriovenous nicking, fourth heart sound, incidental finding]
      against: [papilledema, confusion, pulmonary edema, elevated troponin, focal neurological deficit, retinal hemorrhages]
    risk_factors: {essential_hypertension: 6, missed medication: 8, high salt intake: 2, NSAID: 1.5, decongestant: 2, psychosocial stress: 1.5, clonidine: 3}
    script:
      epidemiology: Mostly people whose hypertension is untreated or who missed doses.
      pathophysiology: Pressure is very high but autoregulation still protects the organs.
      presentation: Someone who ran out of blood pressure pills is found to have readings above 180/120, feeling well or with only a mild headache or nosebleed. There is no chest pain, breathlessness, confusion or visual loss, and the fundi, tracing, urine and creatinine show no acute damage.
      criteria: Severe hypertension without acute organ damage.
      mimics: [hypertensive_emergency, essential_hypertension, pheochromocytoma]
      cant_miss_features: [chest pain, neurological signs]
      typical_course: Short-term risk is low.
      management: Rest, restart oral drugs and review within a week.
  white_coat_hypertension:
    name: White coat hypertension
    synonyms: [isolated office hypertension, white coat syndrome, isolated clinic hypertension]
    icd10: R03.0
    importance: 1
    prevalence: uncommon
    age: [20, 80]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [high blood pressure, normal blood pressure at home]
      usually: [asymptomatic, incidental finding]
      often: [anxiety, labile blood pressure]
      sometimes: [tachycardia, worse with stress]
      against: [left ventricular hypertrophy, arteriovenous nicking, urine_protein high, creatinine high]
    script:
      epidemiology: About a fifth of raised office readings.
      pathophysiology: An alerting response to measurement.
      presentation: A well person, often nervous at the doctor's, has raised blood pressure at each office visit but normal readings at home and on twenty-four-hour ambulatory monitoring. The fundi, tracing, urine and kidney function show no sign of damage from pressure.
      criteria: High office pressure with normal out-of-office pressure.
      mimics: [essential_hypertension, pheochromocytoma]
      cant_miss_features: [organ damage]
      typical_course: Some progress to sustained hypertension.
      management: Lifestyle advice and yearly home monitoring.
  type_a_aortic_dissection:
    name: Type A aortic dissection
    synonyms: [Stanford type A aortic dissection, ascending aortic dissection, proximal aortic dissection]
    parents: [aortic_dissection]
    icd10: I71.010
    importance: 5
    prevalence: rare
    age: [40, 82]
    female_share: 0.33
    course: [minutes, hours]
    findings:
      nearly_always: [ascending aortic flap, sudden onset]
      usually: [sudden chest pain, severe chest pain, widened mediastinum, d_dimer high]
      often: [tearing chest pain, chest pain radiating to back, early diastolic murmur, blood pressure difference between arms, pericardial effusion, high blood pressure, sweating, tachycardia, new heart murmur, diminished arm pulses, aortic regurgitant jet, dilated aortic root]
      sometimes: [syncope, hypotension, focal neurological deficit, inferior ST elevation, jugular venous distension, dyspnea, pulsus paradoxus, diastolic chamber collapse, wide pulse pressure]
    risk_factors: {essential_hypertension: 4, marfan_syndrome: 20, bicuspid_aortic_valve: 6}
    script:
      epidemiology: Two thirds of dissections.
      pathophysiology: Blood splits the media of the ascending aorta.
      presentation: Abrupt, tearing anterior chest pain is worst at onset, sometimes with fainting or stroke. Arm pressures differ, a new diastolic murmur is heard, and tamponade may follow. The mediastinum is wide, and CT shows an intimal flap and false lumen in the ascending aorta.
      criteria: CT or transesophageal echocardiography.
      mimics: [st_elevation_myocardial_infarction, type_b_aortic_dissection, pulmonary_embolism]
      cant_miss_features: [tamponade, coronary occlusion]
      typical_course: Mortality climbs by the hour.
      management: Beta blockade and emergency surgery.
  type_b_aortic_dissection:
    name: Type B aortic dissection
    synonyms: [Stanford type B aortic dissection, descending aortic dissection, distal aortic dissection]
    parents: [aortic_dissection]
    icd10: I71.012
    importance: 5
    prevalence: very_rare
    age: [48, 85]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [descending aortic flap, sudden onset]
      usually: [thoracic back pain, severe pain, high blood pressure, chest pain, d_dimer high]
      often: [tearing chest pain, chest pain radiating to back, severe hypertension, widened mediastinum, abdominal pain, sweating, tachycardia]
      sometimes: [diminished femoral pulses, creatinine high, bilateral leg weakness, pleural effusion, blood pressure difference between arms]
      against: [ascending aortic flap, early diastolic murmur, pericardial effusion]
    risk_factors: {essential_hypertension: 5, cocaine: 4, smoking: 2}
    script:
      epidemiology: One third of dissections.
      pathophysiology: Blood splits the media of the descending aorta.
      presentation: An older, severely hypertensive man has sudden ripping pain between the shoulder blades that travels down the back to the abdomen. Leg pulses or urine output may fall. CT shows a flap starting beyond the left subclavian artery, with a normal ascending aorta.
      criteria: CT angiography.
      mimics: [type_a_aortic_dissection, ruptured_abdominal_aortic_aneurysm, nephrolithiasis]
      cant_miss_features: [rupture, malperfusion]
      typical_course: Often stabilizes, then slowly dilates.
      management: Beta blockade, with a stent graft for complications.
  aortic_intramural_hematoma:
    name: Aortic intramural hematoma
    synonyms: [intramural hematoma of the aorta]
    parents: [acute_aortic_syndrome]
    icd10: I71.00
    importance: 5
    prevalence: very_rare
    age: [55, 88]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [crescentic aortic wall thickening]
      usually: [sudden chest pain, severe chest pain, high blood pressure, thoracic back pain, sudden onset]
      often: [chest pain radiating to back, tearing chest pain, widened mediastinum, dilated thoracic aorta, d_dimer high, sweating]
      sometimes: [pleural effusion, pericardial effusion, abdominal pain, syncope]
      against: [intimal flap]
    risk_factors: {essential_hypertension: 5, smoking: 2}
    script:
      epidemiology: A tenth of acute aortic syndromes.
      pathophysiology: Blood collects within the media without a visible tear.
      presentation: An elderly hypertensive patient has abrupt severe chest or interscapular pain like that of dissection, but with equal pulses. Unenhanced CT shows a bright crescent thickening the aortic wall that does not fill with contrast, and there is no flap or false lumen.
      criteria: Crescentic wall thickening on CT.
      mimics: [aortic_dissection, myocardial_infarction]
      cant_miss_features: [rupture]
      typical_course: May resolve, dissect or rupture.
      management: Beta blockade, and surgery if the ascending aorta is involved.
  aortoenteric_fistula:
    name: Aortoenteric fistula
    synonyms: [aortoduodenal fistula, graft-enteric fistula]
    icd10: K63.2
    importance: 5
    prevalence: very_rare
    age: [58, 88]
    female_share: 0.2
    course: [hours, days]
    findings:
      nearly_always: [gastrointestinal bleeding]
      usually: [vascular graft, gas around aorta or graft, hemoglobin low, tachycardia, dilated abdominal aorta]
      often: [hematemesis, melena, blood in stool, hypotension, abdominal pain, back pain, fever, pallor, lightheadedness]
      sometimes: [pulsatile abdominal mass, positive blood culture, syncope, painless rectal bleeding, abdominal bruit]
      against: [varices on endoscopy, ulcer on upper endoscopy]
    risk_factors: {abdominal_aortic_aneurysm: 30, recent aortic surgery: 20}
    script:
      epidemiology: Follows about one aortic graft in a hundred.
      pathophysiology: An infected graft or aneurysm erodes into the duodenum.
      presentation: Years after graft repair of an abdominal aortic aneurysm, a patient has a brief herald bleed of melena or hematemesis, with back pain or fever, and then massive hemorrhage. Endoscopy finds no ulcer, and CT shows gas around the graft where it touches the duodenum.
      criteria: CT angiography or exploration.
      mimics: [bleeding_peptic_ulcer, esophageal_varices, angiodysplasia]
      cant_miss_features: [exsanguination]
      typical_course: Fatal without repair.
      management: Resuscitation, antibiotics and emergency surgery.
  mycotic_aneurysm:
    name: Mycotic aneurysm
    synonyms: [infected aneurysm, infected aortic aneurysm, infective aneurysm]
    icd10: I72.9
    importance: 5
    prevalence: very_rare
    age: [30, 85]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [saccular irregular aneurysm]
      usually: [fever, elevated inflammatory markers, white_blood_cells high, positive blood culture]
      often: [back pain, abdominal pain, chills, malaise, gas around aorta or graft, dilated abdominal aorta, Staphylococcus aureus isolated, valve vegetation]
      sometimes: [pulsatile abdominal mass, pulsatile limb mass, Salmonella isolated, weight loss, needle track marks]
    risk_factors: {infective_endocarditis: 15, injection drug use: 6, diabetes_mellitus: 2, prosthetic heart valve: 3, vascular graft: 3}
    script:
      epidemiology: About one aneurysm in a hundred.
      pathophysiology: Bacteria destroy the arterial wall.
      presentation: A patient with recent Salmonella or staphylococcal bacteremia or endocarditis has persistent fever, back or abdominal pain and a tender pulsating mass. CT shows a rapidly growing, saccular, lobulated aneurysm with surrounding stranding, fluid or gas, and blood cultures stay positive.
      criteria: Typical imaging with evidence of infection.
      mimics: [abdominal_aortic_aneurysm, vertebral_osteomyelitis, retroperitoneal_fibrosis]
      cant_miss_features: [rupture]
      typical_course: Expands within weeks.
      management: Prolonged antibiotics and repair.
  upper_extremity_deep_vein_thrombosis:
    name: Upper extremity deep vein thrombosis
    synonyms: [axillosubclavian vein thrombosis, subclavian vein thrombosis, axillary vein thrombosis, upper limb deep vein thrombosis]
    wordings: [Paget-Schroetter syndrome, effort thrombosis]
    parents: [deep_vein_thrombosis]
    icd10: I82.629
    importance: 4
    prevalence: rare
    age: [17, 75]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [arm swelling, arm vein clot]
      usually: [arm pain, d_dimer high]
      often: [dilated chest wall veins, hand swelling, skin redness, skin warmth, peripheral cyanosis, pitting edema]
      sometimes: [shoulder pain, paresthesia, palpable venous cord, low-grade fever, cervical rib, catheter site inflammation]
      against: [diminished arm pulses, unilateral leg swelling]
    risk_factors: {central venous catheter: 15, overhead work or sport: 6, cancer: 4, cardiac device: 4, athlete: 3, peripheral intravenous catheter: 2}
    script:
      epidemiology: Up to a tenth of deep vein thromboses.
      pathophysiology: A catheter or costoclavicular compression injures the vein.
      presentation: One whole arm becomes swollen, heavy, aching and bluish in a young pitcher, swimmer or weight lifter, or in a patient with a PICC line. Veins stand out over the shoulder and chest, pulses are normal, and the axillary or subclavian vein will not compress.
      criteria: Duplex ultrasound or venography.
      mimics: [cellulitis, lymphedema, superior_vena_cava_syndrome]
      cant_miss_features: [pulmonary embolism]
      typical_course: Improves over weeks.
      management: Anticoagulation, with lysis and decompression in selected patients.
  phlegmasia_cerulea_dolens:
    name: Phlegmasia cerulea dolens
    synonyms: [blue phlebitis, ischemic venous thrombosis]
    parents: [deep_vein_thrombosis]
    icd10: I80.209
    importance: 5
    prevalence: very_rare
    age: [35, 82]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [unilateral leg swelling, leg pain, noncompressible vein]
      usually: [blue swollen leg, severe pain, peripheral cyanosis, d_dimer high, rapid progression, calf tenderness, calf swelling]
      often: [diminished foot pulses, tense muscle compartment, leg numbness, tachycardia, mottled skin]
      sometimes: [hemorrhagic bullae, gangrene, hypotension, varicose veins, Homans sign, pulmonary artery filling defect]
    risk_factors: {cancer: 8, thrombophilia: 4, recent surgery: 3, immobility: 3}
    script:
      epidemiology: Rare, often with malignancy.
      pathophysiology: Total venous blockage halts arterial inflow.
      presentation: Over hours the whole leg, usually the left in a patient with cancer, becomes massively swollen, tense, agonizing and blue or purple. Foot pulses fade, and blisters and numbness appear. Ultrasound shows clot filling the iliac and femoral veins and their collaterals.
      criteria: Ischemic signs with extensive iliofemoral thrombosis.
      mimics: [acute_limb_ischemia, necrotizing_fasciitis, acute_compartment_syndrome]
      cant_miss_features: [venous gangrene]
      typical_course: Threatens the limb within a day or two.
      management: Heparin, elevation and urgent clot removal.
  may_thurner_syndrome:
    name: May-Thurner syndrome
    synonyms: [iliac vein compression syndrome, Cockett syndrome]
    icd10: I87.1
    importance: 3
    prevalence: very_rare
    age: [18, 52]
    female_share: 0.75
    course: [days, months]
    findings:
      nearly_always: [iliac vein compression, unilateral leg swelling]
      usually: [leg pain, noncompressible vein, calf swelling]
      often: [leg heaviness, thigh pain, d_dimer high, pitting edema, varicose veins, leg symptoms relieved by elevation, venous reflux]
      sometimes: [pelvic pain, stasis pigmentation, skin warmth, calf tenderness, palpable venous cord, Homans sign]
    risk_factors: {oral contraceptive: 3, postpartum: 3, pregnant: 3, deep_vein_thrombosis: 4}
    script:
      epidemiology: Mostly young women.
      pathophysiology: The overlying artery compresses and scars the left iliac vein.
      presentation: A young woman, often postpartum or on the pill, has swelling and aching of the entire left leg or recurrent left iliofemoral clots. Venography shows the left common iliac vein squeezed between the right common iliac artery and the spine, with pelvic collaterals.
      criteria: Venography or intravascular ultrasound.
      mimics: [lymphedema, chronic_venous_insufficiency]
      cant_miss_features: [pulmonary embolism]
      typical_course: Recurs unless relieved.
      management: Anticoagulation for clot and stenting.
  post_thrombotic_syndrome:
    name: Post-thrombotic syndrome
    synonyms: [postphlebitic syndrome, postthrombotic syndrome]
    parents: [chronic_venous_insufficiency]
    icd10: I87.009
    importance: 2
    prevalence: rare
    age: [35, 82]
    female_share: 0.52
    course: [months, years]
    needs: [deep_vein_thrombosis, venous_thromboembolism]
    findings:
      usually: [unilateral leg swelling, leg heaviness, leg pain, leg symptoms relieved by elevation, venous reflux, worse at end of day]
      often: [stasis pigmentation, pitting edema, varicose veins, itching, muscle cramps, noncompressible vein, calf swelling]
      sometimes: [medial malleolus ulcer, lipodermatosclerosis, paresthesia, pain with weight bearing, calf tenderness]
      against: [fever, d_dimer high, sudden onset]
    risk_factors: {deep_vein_thrombosis: 20, obesity: 2}
    script:
      epidemiology: Follows a third of proximal thromboses.
      pathophysiology: Damaged valves and residual blockage raise venous pressure.
      presentation: Months or years after a deep vein thrombosis, the same leg stays swollen, heavy, itchy and aching, worse after standing and better when raised. The ankle skin turns brown and hard and may ulcerate; ultrasound shows reflux and old scarred veins without fresh clot.
      criteria: Chronic venous symptoms three months or more after thrombosis.
      mimics: [deep_vein_thrombosis, lymphedema, cellulitis]
      cant_miss_features: [recurrent thrombosis]
      typical_course: Chronic.
      management: Compression, exercise and skin care.
  popliteal_artery_entrapment_syndrome:
    name: Popliteal artery entrapment syndrome
    synonyms: [popliteal entrapment, popliteal artery entrapment]
    icd10: I77.89
    importance: 3
    prevalence: very_rare
    age: [15, 40]
    female_share: 0.2
    course: [months]
    findings:
      nearly_always: [calf pain, worse with exertion]
      usually: [claudication, pulses lost on plantar flexion, relieved by rest, athlete]
      often: [foot numbness or tingling, muscle cramps, arterial stenosis on imaging, pain with running or jumping]
      sometimes: [cold pale limb, low ankle brachial index, diminished foot pulses, pain behind knee]
      against: [calf swelling, bone tenderness]
    script:
      epidemiology: Young active men.
      pathophysiology: An anomalous or bulky gastrocnemius compresses the artery.
      presentation: A muscular young athlete or soldier without vascular risk factors gets calf cramping and a cold, tingling foot when running, which clears with rest. Foot pulses are normal at rest but vanish on forceful plantar flexion, and imaging shows the artery squeezed behind the knee.
      criteria: Dynamic duplex or angiography.
      mimics: [medial_tibial_stress_syndrome, stress_fracture, thromboangiitis_obliterans]
      cant_miss_features: [arterial thrombosis]
      typical_course: Gradually damages the artery.
      management: Surgical release.
  secondary_raynaud_phenomenon:
    name: Secondary Raynaud phenomenon
    synonyms: [secondary Raynaud syndrome, secondary Raynaud's]
    parents: [raynaud_syndrome]
    icd10: I73.00
    importance: 3
    prevalence: rare
    age: [30, 70]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [Raynaud phenomenon, worse with cold]
      usually: [abnormal nailfold capillaries, finger pain, antinuclear_antibody_titer high, episodic course]
      often: [fingertip ulcers, hand numbness or tingling, puffy fingers, joint pain, erythrocyte_sedimentation_rate high, numbness, limb color and temperature change, peripheral cyanosis]
      sometimes: [sclerodactyly, gangrene, telangiectasia, heartburn, purple swollen toes or fingers]
    risk_factors: {systemic_sclerosis: 20, systemic_lupus_erythematosus: 8, mixed_connective_tissue_disease: 20, sjogren_syndrome: 5, bleomycin: 5}
    script:
      epidemiology: About a tenth of Raynaud phenomenon.
      pathophysiology: Structural vessel disease adds to spasm.
      presentation: After the age of thirty, painful and uneven attacks begin in which the fingers turn white, blue and red in the cold. Fingertips develop pits or ulcers, nailfold capillaries are dilated with dropout, and there is a connective tissue disease, vibrating tool use or a culprit drug.
      criteria: Attacks with an underlying cause or abnormal capillaries.
      mimics: [primary_raynaud_phenomenon, thromboangiitis_obliterans, chilblains]
      cant_miss_features: [digital gangrene]
      typical_course: Follows the underlying disease.
      management: Warmth, calcium channel blockers and treatment of the cause.
  drug_induced_edema:
    name: Drug-induced peripheral edema
    synonyms: [calcium channel blocker edema, amlodipine-induced edema, medication-induced edema, drug-induced edema]
    icd10: R60.0
    importance: 1
    prevalence: uncommon
    age: [45, 88]
    female_share: 0.6
    course: [weeks, months]
    needs: [calcium channel blocker, gabapentinoid, NSAID, new medication]
    findings:
      nearly_always: [bilateral leg swelling]
      usually: [calcium channel blocker, pitting edema, new medication]
      often: [worse at end of day, leg symptoms relieved by elevation, gradual onset, leg heaviness]
      sometimes: [weight gain, flushing, headache, gabapentinoid]
      against: [jugular venous distension, orthopnea, dyspnea, albumin low, b_type_natriuretic_peptide high, urine_protein high]
    risk_factors: {essential_hypertension: 2, hydralazine: 3}
    script:
      epidemiology: Affects about a tenth of those on dihydropyridines.
      pathophysiology: Arteriolar dilation raises capillary pressure.
      presentation: A few weeks after starting or increasing amlodipine, nifedipine, gabapentin or pioglitazone, both ankles swell painlessly, more by evening. The edema pits, but the neck veins are flat and the lungs clear, and the kidney, liver and urine tests are normal.
      criteria: Edema that follows the drug and clears without it.
      mimics: [heart_failure, chronic_venous_insufficiency, nephrotic_syndrome]
      cant_miss_features: [breathlessness, one-sided swelling]
      typical_course: Resolves within weeks of stopping.
      management: Lower the dose or change the drug.
  septic_pulmonary_embolism:
    name: Septic pulmonary embolism
    synonyms: [septic pulmonary emboli, septic emboli to the lung]
    icd10: I26.90
    importance: 5
    prevalence: very_rare
    age: [16, 70]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [fever, multiple lung nodules]
      usually: [peripheral cavitating lung nodules, positive blood culture, dyspnea, cough, pleuritic chest pain, white_blood_cells high, tachycardia, lung cavity, gram-positive cocci in clusters]
      often: [chills, Staphylococcus aureus isolated, lung lesion with feeding vessel, wedge shaped lung opacity, tricuspid vegetation, pleural effusion, hypoxemia, needle track marks]
      sometimes: [hemoptysis, internal jugular thrombosis, new heart murmur, lung cavity with air fluid level]
    risk_factors: {injection drug use: 20, central venous catheter: 6, infective_endocarditis: 10}
    script:
      epidemiology: Follows right-sided endocarditis and septic phlebitis.
      pathophysiology: Infected clot lodges in small lung arteries.
      presentation: A patient who injects drugs or has an infected line or vein has fever, pleuritic pain, cough and blood-streaked sputum. CT shows many peripheral nodules and wedges in both lungs at different stages of cavitation, some with a feeding vessel, and blood cultures are positive.
      criteria: Typical nodules with bacteremia and a source.
      mimics: [lung_metastases, granulomatosis_with_polyangiitis, lung_abscess]
      cant_miss_features: [empyema, septic shock]
      typical_course: Clears over weeks of treatment.
      management: Antibiotics and source control.
  pulmonary_infarction:
    name: Pulmonary infarction
    synonyms: [lung infarction, pulmonary infarct]
    parents: [pulmonary_embolism]
    icd10: I26.99
    importance: 5
    prevalence: very_rare
    age: [22, 82]
    female_share: 0.52
    course: [hours, days]
    findings:
      nearly_always: [pulmonary artery filling defect, d_dimer high]
      usually: [pleuritic chest pain, wedge shaped lung opacity, dyspnea, sudden onset, sharp chest pain]
      often: [hemoptysis, tachycardia, tachypnea, unilateral pleural effusion, low-grade fever, cough, pleural rub, hypoxemia, right sided chest pain, left sided chest pain, noncompressible vein]
      sometimes: [unilateral leg swelling, bloody pleural fluid, focal crackles, pleural exudate, right lower lobe opacity]
      against: [purulent sputum]
    risk_factors: {recent surgery: 4, immobility: 4, oral contraceptive: 3, cancer: 3, deep_vein_thrombosis: 8}
    script:
      epidemiology: Complicates up to a third of emboli.
      pathophysiology: A distal embolus causes hemorrhagic necrosis.
      presentation: Sudden sharp pain on breathing is followed by coughing up blood, mild fever and a pleural rub in a patient at risk of clots. Imaging shows a peripheral, pleural-based wedge or Hampton hump beyond a blocked artery; the tissue is red and hemorrhagic, with coagulative necrosis.
      criteria: A pleural-based opacity beyond an embolus.
      mimics: [community_acquired_pneumonia, pleurisy]
      cant_miss_features: [further embolism]
      typical_course: Shrinks to a scar over months.
      management: Anticoagulation and analgesia.
  massive_pulmonary_embolism:
    name: Massive pulmonary embolism
    synonyms: [high-risk pulmonary embolism, acute massive pulmonary embolism]
    parents: [pulmonary_embolism, obstructive_shock]
    icd10: I26.99
    importance: 5
    prevalence: very_rare
    age: [30, 88]
    female_share: 0.52
    course: [minutes, hours]
    findings:
      nearly_always: [hypotension, pulmonary artery filling defect, right ventricular dilation, d_dimer high]
      usually: [sudden dyspnea, tachycardia, tachypnea, hypoxemia, jugular venous distension, right heart strain, elevated troponin, dyspnea at rest, plethoric inferior vena cava]
      often: [syncope, chest pain, sweating, shock, cyanosis, unilateral leg swelling, right bundle branch block, severe hypoxemia, lactate above 4, troponin rise, thready pulse, right axis deviation, noncompressible vein, low cardiac index, marked tachypnea, refractory hypotension, narrow pulse pressure, vasopressor requirement, tricuspid regurgitant jet]
      sometimes: [pulseless electrical activity, cardiac arrest, pulsus paradoxus, Kussmaul sign, parasternal heave, wide split second heart sound, left lower sternal systolic murmur, anterior ST elevation, unable to speak full sentences, refractory hypoxemia, central cyanosis, calf swelling]
      rarely: [intracardiac thrombus]
      against: [pulmonary edema, high wedge pressure]
    risk_factors: {recent surgery: 5, immobility: 5, cancer: 4, deep_vein_thrombosis: 8, long journey: 3}
    script:
      epidemiology: About one embolism in twenty.
      pathophysiology: Abrupt obstruction makes the right ventricle fail.
      presentation: A postoperative or bedbound patient suddenly gasps and collapses, with low blood pressure, a racing pulse, cyanosis and bulging neck veins but clear lungs. The right ventricle is dilated and barely moves, and a large clot straddles the pulmonary artery bifurcation.
      criteria: Embolism with sustained hypotension.
      mimics: [cardiac_tamponade, right_ventricular_infarction, tension_pneumothorax]
      cant_miss_features: [cardiac arrest]
      typical_course: Most deaths occur within hours.
      management: Thrombolysis or embolectomy, and heparin.
  pulmonary_arteriovenous_malformation:
    name: Pulmonary arteriovenous malformation
    synonyms: [pulmonary arteriovenous fistula, pulmonary AVM]
    icd10: Q25.72
    importance: 3
    prevalence: very_rare
    age: [12, 65]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [lung lesion with feeding vessel]
      usually: [lung nodule, hypoxemia]
      often: [exertional dyspnea, recurrent epistaxis, mucosal telangiectasias, clubbing, cyanosis, hemoglobin high, asymptomatic, central cyanosis]
      sometimes: [hemoptysis, focal neurological deficit, continuous murmur, refractory hypoxemia, brain_abscess, massive hemoptysis, platypnea]
    risk_factors: {hereditary_hemorrhagic_telangiectasia: 50}
    script:
      epidemiology: Most have hereditary hemorrhagic telangiectasia.
      pathophysiology: Blood bypasses the lung capillaries.
      presentation: A patient, often with nosebleeds and lip telangiectasias, has breathlessness and low oxygen that worsen upright, with clubbing, a stroke or brain abscess. A round lower-lobe nodule has a feeding artery and draining vein, and bubbles reach the left heart after several beats.
      criteria: Contrast echocardiography and CT.
      mimics: [hepatopulmonary_syndrome, patent_foramen_ovale, pulmonary_hamartoma]
      cant_miss_features: [paradoxical embolism, hemothorax]
      typical_course: Enlarges slowly.
      management: Embolization.
