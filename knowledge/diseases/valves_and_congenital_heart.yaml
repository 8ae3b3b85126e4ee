format: 1
category: cardiology
findings:
  Janeway lesions: {by: skin_exam, rate: very_rare, wordings: [Janeway, painless/nontender macules palms/soles, painless hemorrhagic spots palms, painless/nontender red spots palms/soles, painless/nontender petechiae/lesions palms soles]}
  Osler nodes: {by: skin_exam, rate: very_rare, wordings: [Osler nodules, tender/painful nodules fingertips/finger-pads/toes, tender/painful bumps/lumps fingertips/finger-pads, tender/painful spots/petechiae/papules/nodules pads fingers/toes]}
  viridans streptococci or enterococci isolated: {is: positive blood culture, rate: very_rare, wordings: [viridans, Streptococcus sanguinis/mutans/mitis/gallolyticus/bovis, Enterococcus/enterococci blood]}
  peripheral signs of aortic runoff: {by: cardiovascular_exam, rate: very_rare, wordings: [head bobbing, de Musset, Quincke pulse/sign, nail bed pulsations, pistol shot femoral, Duroziez, head nods/bobs beat/heartbeat/pulse, nail beds flush blanch, capillary pulsations nails/fingertips]}
  aortic regurgitant jet: {by: echocardiogram, rate: rare, wordings: [diastolic backflow aorta ventricle, holodiastolic flow reversal, aortic regurgitation echocardiogram/Doppler]}
  pulsatile liver: {is: hepatomegaly, rate: very_rare, wordings: [hepatic/liver pulsations, pulsating liver, liver throbs/pulsates]}
  billowing mitral leaflet: {by: echocardiogram, rate: rare, wordings: [mitral leaflet prolapse/billowing/bowing, myxomatous mitral/leaflets, floppy mitral, leaflet bulges/bows/balloons left atrium]}
  two aortic valve cusps: {by: echocardiogram, rate: rare, wordings: [two aortic leaflets/cusps, fused aortic cusps raphe, fish-mouth aortic, aortic valve opens oval/elliptical, raphe/ridge aortic leaflet/cusp]}
  muffled prosthetic click: {by: cardiovascular_exam, rate: very_rare, wordings: [absent/diminished mechanical/prosthetic click, paravalvular leak, high prosthetic gradient, no-longer hears ticking/clicking, valve clicks muffled/inaudible]}
  atrial septal shunt: {by: echocardiogram, rate: rare, wordings: [interatrial shunt/communication, ostium secundum/primum, bubble study positive, bubbles left atrium, hole atrial septum, hole between atria, =interatrial communication]}
  ventricular septal shunt: {by: echocardiogram, rate: rare, wordings: [defect interventricular/membranous septum, flow across ventricular septum, interventricular communication, hole ventricular septum, hole between ventricles, =ventricular septum defect]}
  differential cyanosis: {is: cyanosis, rate: very_rare, wordings: [cyanosis/clubbing toes not fingers, lower extremity cyanosis, lower postductal saturation, =toe/toes cyanosis clubbing, blue/cyanotic toes/feet pink fingers/hands]}
  arm pressure higher than leg pressure: {by: vital_signs, rate: very_rare, wordings: [blood-pressure higher arms legs, upper extremity hypertension, lower extremity hypotension, arm-leg gradient]}
  aortic narrowing on imaging: {by: [echocardiogram, chest_ct], rate: very_rare, wordings: [figure 3 sign, narrowing descending aorta, juxtaductal narrowing, aortic indentation]}
  squatting for relief: {by: symptom, rate: very_rare, wordings: [squats/squatting relieves/improves cyanosis/dyspnea, squats play/playing, knee-chest position improves]}
  boot shaped heart: {by: chest_xray, rate: very_rare, wordings: [boot-shaped, coeur en sabot, upturned cardiac apex]}
  overriding aorta: {by: echocardiogram, rate: very_rare, wordings: [aorta overrides/straddles septum, infundibular stenosis, anterior malalignment infundibular]}
  egg shaped heart: {by: chest_xray, rate: very_rare, wordings: [egg on string, egg on side, narrow mediastinum oval heart, aorta arising right ventricle, oval heart narrow waist/pedicle/base]}
  snowman heart: {by: chest_xray, rate: very_rare, wordings: [snowman sign/silhouette, figure eight heart, pulmonary veins drain right/systemic, heart shaped number/figure 8, pulmonary veins not enter/connect left atrium]}
  single great artery: {by: echocardiogram, rate: very_rare, wordings: [single arterial trunk, common arterial trunk, single truncal valve, single vessel/artery arising both ventricles]}
  small left ventricle: {by: echocardiogram, rate: very_rare, wordings: [hypoplastic/underdeveloped/diminutive left ventricle, hypoplastic ascending aorta, slit-like/tiny/rudimentary left ventricle]}
  small right ventricle: {by: echocardiogram, rate: very_rare, wordings: [hypoplastic/underdeveloped right ventricle, absent tricuspid valve]}
  displaced tricuspid valve: {by: echocardiogram, rate: very_rare, wordings: [apical/downward displacement tricuspid, =atrialized/atrialization right ventricle, tricuspid leaflets set/inserted/attached low]}
  vibratory murmur: {is: systolic murmur, rate: uncommon, wordings: [musical murmur, murmur softer/disappears standing/sitting, soft grade 1/2 murmur, twanging/buzzing murmur, musical/vibratory/twanging systolic sound, murmur fades sits/stands]}
  posterior esophageal indentation: {by: [contrast_study, chest_ct], rate: very_rare, wordings: [double aortic arch, right-sided aortic arch, vessel encircling trachea, notch/impression/compression back/posterior esophagus]}
  narrow aortic valve area: {by: [echocardiogram], rate: rare, wordings: [reduced/small aortic valve area, high/elevated transaortic/transvalvular gradient, restricted aortic cusp/leaflet opening, aortic leaflets/cusps barely open]}
  tricuspid regurgitant jet: {by: [echocardiogram], rate: rare, wordings: [tricuspid regurgitation echocardiogram/Doppler, hepatic vein systolic reversal, dilated tricuspid annulus]}
  double right heart border: {is: [left atrial enlargement], rate: very_rare, wordings: [double density heart, straightening/straightened left heart border, splayed carina, P mitrale, bifid/notched P waves]}
  ductal flow on Doppler: {by: [echocardiogram], rate: very_rare, wordings: [flow aorta to pulmonary artery, communication aorta pulmonary artery, open/patent duct echocardiogram]}
  doming pulmonary valve: {by: [echocardiogram], rate: very_rare, wordings: [dysplastic/thickened/domed pulmonary/pulmonic valve, gradient across pulmonary/pulmonic valve, poststenotic dilation pulmonary]}
  common atrioventricular valve: {by: [echocardiogram], rate: very_rare, wordings: [single/common AV valve, cleft mitral, gooseneck deformity, valve shared both ventricles]}
  Aschoff bodies: {by: [tissue_biopsy], rate: very_rare, wordings: [Aschoff nodules, Anitschkow cells, caterpillar cells]}
  valve ring abscess: {by: [echocardiogram], rate: very_rare, wordings: [perivalvular/paravalvular/annular abscess, aortic root abscess, leaflet perforation]}
  tricuspid vegetation: {is: [valve vegetation], rate: very_rare, wordings: [tricuspid valve vegetation/mass, right sided vegetation]}
  prosthetic valve vegetation: {is: [valve vegetation], rate: very_rare, wordings: [prosthetic/mechanical/bioprosthetic valve vegetation, rocking prosthetic valve, prosthetic valve dehiscence]}
  narrow tricuspid valve: {by: [echocardiogram], rate: very_rare, wordings: [tricuspid diastolic gradient, thickened/doming tricuspid leaflets, reduced tricuspid valve area]}
  pulmonary regurgitant jet: {by: [echocardiogram], rate: very_rare, wordings: [diastolic flow reversal pulmonary artery, pulmonic regurgitant jet, Graham Steell murmur]}
  retracted right heart valves: {by: [echocardiogram], rate: very_rare, wordings: [plaque-like deposits tricuspid/pulmonic/endocardium, thickened retracted/immobile tricuspid leaflets, fibrous plaques right heart, tricuspid leaflets stiff/fixed open]}
  hum abolished by neck pressure: {is: [continuous murmur], rate: very_rare, wordings: [murmur/hum disappears supine/lying, murmur/hum disappears jugular compression, murmur/hum disappears turning head, humming below clavicle, murmur/hum/sound vanishes/abolished lies/supine/turning, hum under collarbone]}
  imperforate pulmonary valve: {by: [echocardiogram], rate: very_rare, wordings: [no flow across pulmonary valve, atretic pulmonary valve, absent right ventricular outflow]}
  mitral facies: {by: [general_exam], rate: very_rare, wordings: [plum-colored cheeks, cheeks plum, =malar flush, pink purple patches cheeks]}
families:
  cyanotic_congenital_heart_disease: {name: Cyanotic congenital heart disease, synonyms: [cyanotic heart disease, cyanotic heart defect], parents: [congenital_heart_disease]}
  acyanotic_congenital_heart_disease: {name: Acyanotic congenital heart disease, synonyms: [acyanotic heart defect], parents: [congenital_heart_disease]}
  acute_mitral_regurgitation: {name: Acute mitral regurgitation, synonyms: [acute mitral insufficiency], parents: [mitral_regurgitation]}
diseases:
  aortic_stenosis:
    name: Aortic stenosis
    synonyms: [aortic valve stenosis, calcific aortic stenosis, senile aortic stenosis, aortic valvular stenosis, degenerative aortic stenosis]
    parents: [valvular_heart_disease]
    icd10: I35.0
    importance: 4
    prevalence: common
    age: [60, 92]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [systolic ejection murmur, narrow aortic valve area]
      usually: [aortic area systolic murmur, murmur radiating to carotids, exertional dyspnea, calcified aortic valve, left ventricular hypertrophy, slow rising carotid pulse]
      often: [exertional chest pain, exertional syncope, soft second heart sound, fourth heart sound, fatigue, sustained apex beat, lightheadedness, exercise intolerance, presyncope, diastolic dysfunction, chest pain relieved by rest, ST depression, left atrial enlargement, high wedge pressure]
      sometimes: [narrow pulse pressure, paradoxical split second heart sound, orthopnea, crackles, precordial thrill, asymptomatic, b_type_natriuretic_peptide high, nt_pro_bnp high, single second heart sound, paroxysmal nocturnal dyspnea, bilateral leg swelling, chest tightness, palpitations, cardiomegaly, ejection click, reduced ejection fraction, two aortic valve cusps, pulmonary edema, diminished peripheral pulses, late systolic murmur, syncope without warning, left bundle branch block, left axis deviation, dilated aortic root, aortic regurgitant jet]
      rarely: [gastrointestinal bleeding, schistocytes, sudden cardiac death]
      against: [murmur louder with Valsalva]
    risk_factors: {bicuspid_aortic_valve: 12, essential_hypertension: 1.5, dyslipidemia: 1.5, chronic_kidney_disease: 2, acute_rheumatic_fever: 3, chest radiotherapy: 3}
    script:
      epidemiology: The elderly, or earlier with a bicuspid valve.
      pathophysiology: Calcified cusps obstruct outflow.
      presentation: An older person has breathlessness, chest tightness or faints on exertion, with a harsh late-peaking crescendo-decrescendo murmur at the right upper sternal border carried to the neck and a weak delayed pulse.
      criteria: Valve area of 1 square cm or less when severe.
      mimics: [hypertrophic_cardiomyopathy, stable_angina, mitral_regurgitation]
      cant_miss_features: [syncope, heart failure]
      typical_course: Survival is short once symptoms start.
      management: Valve replacement.
  aortic_regurgitation:
    name: Aortic regurgitation
    synonyms: [aortic insufficiency, aortic incompetence, aortic valve regurgitation, aortic valve insufficiency, leaky aortic valve, chronic aortic regurgitation]
    parents: [valvular_heart_disease]
    icd10: I35.1
    importance: 4
    prevalence: uncommon
    age: [30, 82]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [early diastolic murmur, aortic regurgitant jet]
      usually: [wide pulse pressure, collapsing pulse, exertional dyspnea, left ventricular dilation, displaced apex beat, bounding pulse]
      often: [palpitations, fatigue, peripheral signs of aortic runoff, orthopnea, cardiomegaly, dilated aortic root, hyperdynamic precordium, left ventricular hypertrophy, exercise intolerance, high blood pressure, aortic area systolic murmur, dilated thoracic aorta]
      sometimes: [chest pain, third heart sound, mid diastolic rumble, paroxysmal nocturnal dyspnea, crackles, asymptomatic, systolic ejection murmur, neck pounding, bisferiens pulse, pulmonary edema, two aortic valve cusps, reduced ejection fraction, soft first heart sound, lightheadedness, peripheral edema, b_type_natriuretic_peptide high, murmur louder with handgrip, chest pain relieved by rest, soft second heart sound, ejection click, left axis deviation, left atrial enlargement]
    risk_factors: {bicuspid_aortic_valve: 10, marfan_syndrome: 12, ankylosing_spondylitis: 5, syphilis: 5, acute_rheumatic_fever: 5, endocarditis: 6}
    script:
      epidemiology: Root dilation, bicuspid valve or endocarditis.
      pathophysiology: Diastolic backflow overloads the ventricle.
      presentation: An uncomfortable pounding heartbeat when lying on the left and breathlessness on effort, with a wide pulse pressure, water-hammer pulses, head bobbing and pulsing nail beds. A high-pitched blowing decrescendo diastolic murmur at the left sternal edge is heard best leaning forward in expiration, and the apex is displaced.
      criteria: Regurgitation on Doppler.
      mimics: [mitral_stenosis, patent_ductus_arteriosus]
      cant_miss_features: [acute onset, falling ejection fraction]
      typical_course: Long silent, then failure.
      management: Vasodilators and timely valve surgery.
  mitral_stenosis:
    name: Mitral stenosis
    synonyms: [mitral valve stenosis, rheumatic mitral stenosis]
    parents: [valvular_heart_disease]
    icd10: I05.0
    importance: 4
    prevalence: rare
    age: [25, 68]
    female_share: 0.72
    course: [months, years]
    findings:
      nearly_always: [mid diastolic rumble, thickened mitral valve]
      usually: [exertional dyspnea, opening snap, loud first heart sound, left atrial enlargement, fatigue]
      often: [orthopnea, irregularly irregular pulse, palpitations, paroxysmal nocturnal dyspnea, high pulmonary artery pressure, crackles, cough, loud pulmonic second sound, double right heart border, progressive dyspnea, exercise intolerance, high wedge pressure, fibrillatory waves, mitral regurgitant jet, tricuspid regurgitant jet]
      sometimes: [hemoptysis, hoarseness, dysphagia, peripheral edema, facial redness, jugular venous distension, focal neurological deficit, pulmonary edema, parasternal heave, right ventricular hypertrophy, intracardiac thrombus, chest pain, hepatomegaly, right axis deviation, tachycardia, absent P waves, increased pulmonary vascular markings, mitral facies, irregular palpitations, hepatojugular reflux, precordial thrill, right atrial enlargement, pink frothy sputum, bilateral pleural effusions, enlarged pulmonary arteries, narrow pulse pressure, pulse deficit]
      against: [left ventricular dilation]
    risk_factors: {acute_rheumatic_fever: 25, immigrant: 6, atrial_fibrillation: 3, rheumatic_heart_disease: 25, pregnant: 3, travel to South Asia: 3, travel to sub-Saharan Africa: 3}
    script:
      epidemiology: Decades after rheumatic fever.
      pathophysiology: Fused leaflets dam blood in the left atrium.
      presentation: An immigrant woman grows breathless, often first in pregnancy, with palpitations and blood in the sputum; a snap after the second sound leads into a low rumbling diastolic murmur at the apex.
      criteria: Valve area of 1.5 square cm or less.
      mimics: [atrial_myxoma, pulmonary_arterial_hypertension]
      cant_miss_features: [embolism, pulmonary edema]
      typical_course: Slowly progressive.
      management: Rate control, warfarin and balloon valvotomy.
  mitral_regurgitation:
    name: Mitral regurgitation
    synonyms: [mitral insufficiency, mitral incompetence, mitral valve regurgitation, leaky mitral valve, mitral valve insufficiency, chronic mitral regurgitation]
    parents: [valvular_heart_disease]
    icd10: I34.0
    importance: 3
    prevalence: uncommon
    age: [42, 88]
    course: [months, years]
    findings:
      nearly_always: [apical systolic murmur, mitral regurgitant jet]
      usually: [holosystolic murmur, murmur radiating to axilla, exertional dyspnea, left atrial enlargement, fatigue]
      often: [displaced apex beat, third heart sound, left ventricular dilation, palpitations, murmur louder with handgrip, soft first heart sound, orthopnea, exercise intolerance, hyperdynamic precordium, thickened mitral valve, high wedge pressure]
      sometimes: [irregularly irregular pulse, crackles, peripheral edema, asymptomatic, paroxysmal nocturnal dyspnea, cardiomegaly, billowing mitral leaflet, flail mitral leaflet, pulmonary edema, high pulmonary artery pressure, cough, jugular venous distension, b_type_natriuretic_peptide high, precordial thrill, left ventricular hypertrophy, loud pulmonic second sound, wide split second heart sound, parasternal heave, murmur radiating to back, fibrillatory waves, increased pulmonary vascular markings]
      against: [murmur radiating to carotids, murmur louder with inspiration]
    risk_factors: {mitral_valve_prolapse: 10, myocardial_infarction: 3, acute_rheumatic_fever: 6, endocarditis: 5}
    script:
      epidemiology: Prolapse, ischemia or rheumatic disease.
      pathophysiology: Systolic backflow dilates the atrium and ventricle.
      presentation: Gradual tiredness, palpitations and breathlessness on effort and lying flat, years after prolapse, rheumatic fever or an infarct. A high-pitched blowing murmur fills systole at the displaced apex, carried to the left armpit and louder on handgrip, with a third sound and an enlarged left atrium.
      criteria: Regurgitation on Doppler.
      mimics: [aortic_stenosis, ventricular_septal_defect, tricuspid_regurgitation]
      cant_miss_features: [acute pulmonary edema]
      typical_course: Compensated for years.
      management: Repair before the ventricle weakens.
  mitral_valve_prolapse:
    name: Mitral valve prolapse
    synonyms: [Barlow syndrome, floppy mitral valve, click-murmur syndrome, MVP, Barlow disease, myxomatous mitral valve disease]
    wordings: [MVP]
    parents: [valvular_heart_disease]
    icd10: I34.1
    importance: 2
    prevalence: uncommon
    age: [15, 55]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [billowing mitral leaflet]
      usually: [midsystolic click, late systolic murmur, apical systolic murmur]
      often: [asymptomatic, palpitations, murmur louder with Valsalva, mitral regurgitant jet, incidental finding]
      sometimes: [chest pain, anxiety, lightheadedness, fatigue, pectus excavatum, dyspnea, ventricular ectopic beats, scoliosis, underweight, joint hypermobility, sharp chest pain, presyncope, thickened mitral valve, panic attacks, left atrial enlargement, irregular palpitations, paroxysmal palpitations, murmur radiating to axilla, murmur louder with handgrip]
    risk_factors: {marfan_syndrome: 12, ehlers_danlos_syndrome: 8, polycystic_kidney_disease: 4, fragile_x_syndrome: 5}
    script:
      epidemiology: About two percent of people.
      pathophysiology: Myxomatous leaflets bow into the atrium.
      presentation: A slim young woman with occasional palpitations or fleeting chest pains has a midsystolic click and late murmur at the apex, which come earlier on standing and later on squatting.
      criteria: Leaflet displacement of 2 mm or more.
      mimics: [hypertrophic_cardiomyopathy, panic_disorder]
      cant_miss_features: [chordal rupture]
      typical_course: Usually benign.
      management: Reassurance and follow-up.
  tricuspid_regurgitation:
    name: Tricuspid regurgitation
    synonyms: [tricuspid insufficiency, tricuspid incompetence, tricuspid valve regurgitation]
    parents: [valvular_heart_disease]
    icd10: I07.1
    importance: 3
    prevalence: uncommon
    age: [35, 88]
    female_share: 0.55
    course: [months]
    findings:
      nearly_always: [tricuspid regurgitant jet]
      usually: [holosystolic murmur, left lower sternal systolic murmur, murmur louder with inspiration, jugular venous distension, prominent jugular v waves, bilateral leg swelling, right atrial enlargement, fatigue]
      often: [pulsatile liver, ascites, right ventricular dilation, exertional dyspnea, hepatojugular reflux, pitting edema, plethoric inferior vena cava, high pulmonary artery pressure, prominent y descent, dilated hepatic veins]
      sometimes: [abdominal distension, parasternal heave, neck pounding, irregularly irregular pulse, loss of appetite, right upper quadrant pain, bilirubin_total high, weight gain, cardiomegaly, Kussmaul sign, right bundle branch block, right axis deviation]
      against: [murmur radiating to axilla]
    risk_factors: {pulmonary_hypertension: 8, injection drug use: 6, cardiac device: 5, carcinoid_syndrome: 15, atrial_fibrillation: 2}
    script:
      epidemiology: Mostly from right ventricular dilation.
      pathophysiology: Backflow congests the systemic veins.
      presentation: Swollen legs and belly, fatigue and fullness under the right ribs, with throbbing neck veins showing giant v waves and a pulsating liver. A holosystolic murmur at the lower left sternal edge is louder on breathing in; the patient may inject drugs or have a pacemaker lead.
      criteria: Regurgitation on Doppler.
      mimics: [mitral_regurgitation, constrictive_pericarditis]
      cant_miss_features: [liver failure]
      typical_course: Slowly progressive.
      management: Diuretics and sometimes repair.
  pulmonary_valve_stenosis:
    name: Pulmonary valve stenosis
    synonyms: [pulmonic stenosis, pulmonary stenosis, pulmonic valve stenosis, valvular pulmonary stenosis]
    parents: [valvular_heart_disease, congenital_heart_disease]
    icd10: Q22.1
    importance: 3
    prevalence: rare
    age: [0, 30]
    course: [months, years]
    findings:
      nearly_always: [systolic ejection murmur, doming pulmonary valve]
      usually: [pulmonic area systolic murmur, ejection click, right ventricular hypertrophy]
      often: [wide split second heart sound, asymptomatic, exertional dyspnea, right axis deviation, murmur louder with inspiration, murmur radiating to back]
      sometimes: [fatigue, parasternal heave, precordial thrill, cyanosis, prominent jugular a waves, enlarged pulmonary arteries, exertional chest pain, exertional syncope, right atrial enlargement, soft second heart sound, incidental finding, fourth heart sound, right bundle branch block, right heart strain]
      rarely: [webbed neck]
      against: [fixed split second heart sound]
    risk_factors: {noonan_syndrome: 25, carcinoid_syndrome: 6}
    script:
      epidemiology: Congenital, often with Noonan syndrome.
      pathophysiology: A domed valve obstructs the right ventricle.
      presentation: A well child, sometimes with Noonan syndrome, or a mildly breathless young adult has a harsh crescendo-decrescendo murmur at the left upper sternal border. It follows a click that fades on inspiration, with a widely split second sound, a thick right ventricle and a domed valve.
      criteria: A gradient across the valve.
      mimics: [atrial_septal_defect, innocent_murmur]
      cant_miss_features: [neonatal cyanosis]
      typical_course: Mild cases stay stable.
      management: Balloon valvuloplasty.
  bicuspid_aortic_valve:
    name: Bicuspid aortic valve
    synonyms: [bicommissural aortic valve, BAV]
    parents: [valvular_heart_disease, congenital_heart_disease]
    icd10: Q23.81
    importance: 3
    prevalence: uncommon
    age: [8, 55]
    female_share: 0.28
    course: [years]
    findings:
      nearly_always: [two aortic valve cusps]
      usually: [ejection click, systolic ejection murmur, aortic area systolic murmur]
      often: [asymptomatic, dilated aortic root, early diastolic murmur, calcified aortic valve, incidental finding, aortic regurgitant jet, dilated thoracic aorta]
      sometimes: [exertional dyspnea, murmur radiating to carotids, narrow aortic valve area, left ventricular hypertrophy, exertional chest pain, exertional syncope, fatigue, palpitations, aortic narrowing on imaging, flow murmur]
    risk_factors: {turner_syndrome: 20, coarctation_of_the_aorta: 20, family bicuspid_aortic_valve: 8}
    script:
      epidemiology: The commonest congenital heart lesion.
      pathophysiology: Two cusps wear and calcify early.
      presentation: A healthy young man, or a girl with Turner syndrome, has an early systolic click and a soft ejection murmur at the right upper sternal border. The valve has two cusps with a raphe and the ascending aorta is wide; calcified stenosis or a leak appears by the fifties.
      criteria: Two cusps on echocardiography.
      mimics: [aortic_stenosis, innocent_murmur]
      cant_miss_features: [aortic dilation]
      typical_course: Most eventually need surgery.
      management: Surveillance of valve and aorta.
  rheumatic_heart_disease:
    name: Rheumatic heart disease
    synonyms: [chronic rheumatic heart disease, rheumatic valve disease, RHD]
    parents: [valvular_heart_disease]
    icd10: I09.9
    importance: 4
    prevalence: rare
    age: [12, 55]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [heart murmur, thickened mitral valve]
      usually: [exertional dyspnea, left atrial enlargement, fatigue]
      often: [mid diastolic rumble, apical systolic murmur, opening snap, palpitations, orthopnea, irregularly irregular pulse, mitral regurgitant jet, loud first heart sound, cardiomegaly, holosystolic murmur, high pulmonary artery pressure, murmur radiating to axilla, fibrillatory waves]
      sometimes: [early diastolic murmur, peripheral edema, hemoptysis, crackles, Aschoff bodies, paroxysmal nocturnal dyspnea, aortic regurgitant jet, jugular venous distension, chest pain, cough, focal neurological deficit, hepatomegaly, double right heart border, migratory joint pain, irregular palpitations, displaced apex beat, parasternal heave, aortic area systolic murmur, right ventricular hypertrophy, tricuspid regurgitant jet]
      rarely: [mitral facies]
    risk_factors: {acute_rheumatic_fever: 40, immigrant: 6, crowded living: 2, travel to South Asia: 3, travel to sub-Saharan Africa: 3}
    script:
      epidemiology: Common where strep throat goes untreated.
      pathophysiology: Repeated carditis scars and fuses the valves.
      presentation: A young adult who had fever and swollen joints as a child in a poor region is breathless, with mixed mitral and aortic murmurs and a fish-mouth valve with fused commissures.
      criteria: Typical valve changes on echocardiography.
      mimics: [infective_endocarditis, mitral_valve_prolapse]
      cant_miss_features: [embolism]
      typical_course: Progressive.
      management: Penicillin prophylaxis and valve surgery.
  infective_endocarditis:
    name: Infective endocarditis
    synonyms: [bacterial endocarditis, subacute bacterial endocarditis, acute bacterial endocarditis, infectious endocarditis, SBE, native valve endocarditis, heart valve infection, acute infective endocarditis, subacute infective endocarditis, endocarditis lenta]
    parents: [endocarditis]
    icd10: I33.0
    importance: 5
    prevalence: uncommon
    age: [22, 82]
    female_share: 0.33
    course: [days, weeks]
    findings:
      nearly_always: [fever, positive blood culture]
      usually: [heart murmur, valve vegetation, fatigue, malaise, erythrocyte_sedimentation_rate high, c_reactive_protein high, chills, tachycardia, white_blood_cells high, hemoglobin low]
      often: [new heart murmur, night sweats, weight loss, loss of appetite, dyspnea, Staphylococcus aureus isolated, viridans streptococci or enterococci isolated, holosystolic murmur, splinter hemorrhages, urine_blood high, prolonged fever, mitral regurgitant jet, gram-positive cocci, generalized weakness, rigors, gram-positive cocci in chains, gram-positive cocci in clusters, CRP above 100, ESR above 50]
      sometimes: [Janeway lesions, Osler nodes, Roth spots, petechiae, splenomegaly, focal neurological deficit, joint pain, myalgia, back pain, multiple lung nodules, early diastolic murmur, pleuritic chest pain, cough, rheumatoid_factor high, creatinine high, valve ring abscess, aortic regurgitant jet, tricuspid regurgitant jet, left lower sternal systolic murmur, apical systolic murmur, murmur louder with inspiration, brain infarct on imaging, wedge shaped splenic defect, crackles, prolonged PR interval, hypocomplementemia, urine_protein high, clubbing, headache, confusion, lung cavity, blood under conjunctiva, left upper quadrant pain, pallor, rash on palms and soles, finger pain, protein gap, polyarthralgia, intraparenchymal hemorrhage, multiple brain lesions, murmur radiating to axilla, red cell casts, dysmorphic red cells in urine, cortical microbleeds, needle track marks, granular glomerular deposits, tooth cavity, palatal petechiae, recurrent fever, spiking fever, positive ANCA, coagulase-negative staphylococci isolated, two aortic valve cusps]
      rarely: [cold pale limb, atrioventricular dissociation, palpable purpura]
    risk_factors: {injection drug use: 20, prosthetic heart valve: 20, valvular_heart_disease: 6, recent dental procedure: 6, congenital_heart_disease: 5, poor dentition: 3, dialysis: 4, central venous catheter: 4, cardiac device: 4}
    script:
      epidemiology: Damaged or prosthetic valves and drug injection.
      pathophysiology: Bacteria grow in vegetations that destroy valves and embolize.
      presentation: Weeks of fever, sweats and weight loss after dental work or injecting drugs, with a new murmur, streaks under the nails, tender fingertip nodules, painless palm spots and emboli to brain, spleen or lungs.
      criteria: Duke criteria of cultures and imaging.
      mimics: [atrial_myxoma, lymphoma, systemic_lupus_erythematosus]
      cant_miss_features: [heart failure, heart block, stroke]
      typical_course: Fatal untreated.
      management: Weeks of intravenous antibiotics, and surgery for complications.
  nonbacterial_thrombotic_endocarditis:
    name: Nonbacterial thrombotic endocarditis
    synonyms: [marantic endocarditis, Libman-Sacks endocarditis, verrucous endocarditis, NBTE]
    parents: [endocarditis]
    icd10: I38
    importance: 4
    prevalence: very_rare
    age: [25, 78]
    female_share: 0.58
    course: [days, weeks]
    findings:
      nearly_always: [valve vegetation]
      often: [focal neurological deficit, brain infarct on imaging, heart murmur, weight loss, d_dimer high, antiphospholipid antibodies, mitral regurgitant jet, fatigue, hemiparesis, stroke]
      sometimes: [cold pale limb, flank pain, splinter hemorrhages, wedge shaped splenic defect, wedge shaped kidney defect, platelets low, noncompressible vein, confusion, dyspnea, blue toes, antinuclear_antibody_titer high, aphasia, thickened mitral valve, new heart murmur]
      against: [positive blood culture, high fever]
    risk_factors: {cancer: 20, systemic_lupus_erythematosus: 25, antiphospholipid_syndrome: 20}
    script:
      epidemiology: Advanced adenocarcinoma and lupus.
      pathophysiology: Sterile platelet-fibrin clumps form on valves.
      presentation: A wasted patient with pancreatic or lung adenocarcinoma, or a young woman with lupus, has several embolic strokes and infarcts of spleen, kidney or toes without fever. Small bland vegetations of platelets and fibrin lie along the mitral or aortic closure line, and blood cultures stay negative.
      criteria: Vegetations without infection.
      mimics: [infective_endocarditis, atrial_myxoma]
      cant_miss_features: [recurrent emboli]
      typical_course: Follows the cause.
      management: Heparin and treatment of the cause.
  prosthetic_valve_dysfunction:
    name: Prosthetic valve dysfunction
    synonyms: [prosthetic valve thrombosis, prosthetic valve failure]
    parents: [valvular_heart_disease]
    icd10: T82.09XA
    importance: 5
    prevalence: rare
    age: [35, 85]
    course: [days, weeks]
    needs: [prosthetic heart valve]
    findings:
      nearly_always: [dyspnea]
      usually: [muffled prosthetic click, new heart murmur, fatigue]
      often: [orthopnea, crackles, pulmonary edema, b_type_natriuretic_peptide high, nt_pro_bnp high, exertional dyspnea, tachycardia, peripheral edema]
      sometimes: [focal neurological deficit, schistocytes, lactate_dehydrogenase high, hypotension, intracardiac thrombus, hemoglobin low, haptoglobin low, jugular venous distension, syncope, chest pain, early diastolic murmur, holosystolic murmur, shock, mitral regurgitant jet, hemolysis pattern, aortic regurgitant jet]
    risk_factors: {prosthetic heart valve: 30, warfarin: 3, missed medication: 6}
    script:
      epidemiology: People with replaced valves.
      pathophysiology: Thrombus, pannus or dehiscence obstructs the valve or lets it leak.
      presentation: Someone with a mechanical valve who missed warfarin, or with an aging tissue valve, becomes breathless and cannot lie flat. The click has gone quiet beneath a new murmur, the gradient is high or a leaflet is stuck, and there may be a stroke or hemolysis.
      criteria: Abnormal gradient or leak on echocardiography.
      mimics: [infective_endocarditis, acute_decompensated_heart_failure]
      cant_miss_features: [shock, stroke]
      typical_course: May worsen abruptly.
      management: Anticoagulation, lysis or reoperation.
  atrial_septal_defect:
    name: Atrial septal defect
    synonyms: [ASD, ostium secundum defect, secundum atrial septal defect, interatrial septal defect]
    parents: [congenital_heart_disease, acyanotic_congenital_heart_disease]
    icd10: Q21.10
    importance: 3
    prevalence: uncommon
    age: [1, 48]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [atrial septal shunt]
      usually: [fixed split second heart sound, systolic ejection murmur, pulmonic area systolic murmur, right ventricular dilation]
      often: [asymptomatic, exertional dyspnea, fatigue, right bundle branch block, right axis deviation, increased pulmonary vascular markings, right atrial enlargement, oxygen step up in right heart, parasternal heave, exercise intolerance, incidental finding, enlarged pulmonary arteries]
      sometimes: [palpitations, recurrent respiratory infections, mid diastolic rumble, focal neurological deficit, cardiomegaly, irregularly irregular pulse, high pulmonary artery pressure, loud pulmonic second sound, right ventricular hypertrophy, peripheral edema, failure to thrive, hyperdynamic precordium, tricuspid regurgitant jet]
      against: [cyanosis, holosystolic murmur]
    risk_factors: {down_syndrome: 6, prenatal alcohol exposure: 4, thumb or radius anomaly: 8}
    script:
      epidemiology: Often undetected until adulthood.
      pathophysiology: A left-to-right shunt overloads the right heart.
      presentation: A well child or easily tired young adult has a soft murmur at the upper left sternal border and a second sound that is widely split and does not vary with breathing.
      criteria: A defect on echocardiography.
      mimics: [pulmonary_valve_stenosis, innocent_murmur]
      cant_miss_features: [paradoxical embolism, cyanosis]
      typical_course: Causes arrhythmia and failure in midlife.
      management: Closure if the right heart is enlarged.
  ventricular_septal_defect:
    name: Ventricular septal defect
    synonyms: [VSD, interventricular septal defect]
    wordings: [VSD]
    parents: [congenital_heart_disease, acyanotic_congenital_heart_disease]
    icd10: Q21.0
    importance: 3
    prevalence: uncommon
    age: [2w, 4]
    course: [weeks, months]
    findings:
      nearly_always: [holosystolic murmur, ventricular septal shunt]
      usually: [left lower sternal systolic murmur]
      often: [precordial thrill, asymptomatic, poor feeding, failure to thrive, sweating with feeds, tachypnea, cardiomegaly, increased pulmonary vascular markings, oxygen step up in right heart]
      sometimes: [hepatomegaly, recurrent respiratory infections, mid diastolic rumble, tachycardia, murmur louder with handgrip, loud pulmonic second sound, dyspnea, left ventricular hypertrophy, left atrial enlargement, left ventricular dilation, hyperdynamic precordium, chest retractions, fatigue, incidental finding, high pulmonary artery pressure, crackles, sweating, displaced apex beat, parasternal heave, gallop rhythm, wide split second heart sound, right ventricular hypertrophy, nasal flaring, enlarged pulmonary arteries]
      against: [cyanosis]
    risk_factors: {down_syndrome: 8, prenatal alcohol exposure: 5, maternal diabetes: 3}
    script:
      epidemiology: The commonest heart defect found in infants.
      pathophysiology: Blood shunts left to right as lung resistance falls.
      presentation: At six weeks a pink baby has a loud harsh holosystolic murmur at the lower left sternal border; with a large hole the baby sweats and tires on feeding and gains weight poorly.
      criteria: A defect on echocardiography.
      mimics: [atrioventricular_septal_defect, patent_ductus_arteriosus]
      cant_miss_features: [heart failure]
      typical_course: Small ones close.
      management: Observation, or diuretics and closure.
  atrioventricular_septal_defect:
    name: Atrioventricular septal defect
    synonyms: [endocardial cushion defect, atrioventricular canal defect, AVSD, complete AV canal]
    parents: [congenital_heart_disease, acyanotic_congenital_heart_disease]
    icd10: Q21.20
    importance: 4
    prevalence: rare
    age: [0, 1]
    course: [weeks, months]
    findings:
      usually: [holosystolic murmur, atrial septal shunt, ventricular septal shunt, tachypnea, poor feeding, failure to thrive, left axis deviation, cardiomegaly, common atrioventricular valve]
      often: [sweating with feeds, fixed split second heart sound, increased pulmonary vascular markings, hepatomegaly, hypotonia, upslanting palpebral fissures, mitral regurgitant jet, loud pulmonic second sound, tachycardia, systolic ejection murmur, recurrent respiratory infections, pulmonic area systolic murmur, left lower sternal systolic murmur, right bundle branch block, right ventricular hypertrophy, right atrial enlargement]
      sometimes: [cyanosis, single palmar crease, mid diastolic rumble, hyperdynamic precordium, chest retractions, flat facial profile, parasternal heave, precordial thrill]
    risk_factors: {down_syndrome: 60}
    script:
      epidemiology: The typical defect of Down syndrome.
      pathophysiology: The endocardial cushions fail to fuse.
      presentation: A floppy infant with trisomy 21 breathes fast, sweats with feeds and fails to thrive by six weeks, with a holosystolic murmur, a loud second sound and a big liver. The tracing has a superior axis, and one common valve straddles a primum and an inlet septal defect.
      criteria: Echocardiography.
      mimics: [ventricular_septal_defect]
      cant_miss_features: [pulmonary hypertension]
      typical_course: Early heart failure.
      management: Repair by six months.
  patent_ductus_arteriosus:
    name: Patent ductus arteriosus
    synonyms: [PDA, persistent ductus arteriosus]
    wordings: [PDA]
    parents: [congenital_heart_disease, acyanotic_congenital_heart_disease]
    icd10: Q25.0
    importance: 3
    prevalence: uncommon
    age: [0, 3]
    female_share: 0.63
    course: [days, weeks, months]
    findings:
      nearly_always: [heart murmur, ductal flow on Doppler]
      usually: [continuous murmur, bounding pulse, wide pulse pressure]
      often: [tachypnea, poor feeding, hyperdynamic precordium, tachycardia, cardiomegaly, increased pulmonary vascular markings, asymptomatic]
      sometimes: [failure to thrive, sweating with feeds, hepatomegaly, differential cyanosis, apnea, left atrial enlargement, systolic murmur, precordial thrill, respiratory distress, left ventricular dilation, exertional dyspnea, recurrent respiratory infections, pulmonary edema, left ventricular hypertrophy, collapsing pulse, oxygen step up in right heart, displaced apex beat, murmur radiating to back, mid diastolic rumble, enlarged pulmonary arteries, fatigue]
      rarely: [clubbing]
    risk_factors: {born preterm: 10, congenital_rubella_syndrome: 20, maternal infection in pregnancy: 3, low birth weight: 4}
    script:
      epidemiology: Premature infants and congenital rubella.
      pathophysiology: The duct stays open and shunts aortic blood to the lungs.
      presentation: A premature baby, or a child exposed to rubella in the womb, has a continuous machine-like murmur under the left collarbone, loudest at the second sound, with bounding pulses and a wide pulse pressure. The baby breathes fast, feeds poorly and is hard to wean from oxygen.
      criteria: Ductal flow on Doppler.
      mimics: [ventricular_septal_defect, innocent_murmur]
      cant_miss_features: [heart failure]
      typical_course: May close by itself in the preterm.
      management: Indomethacin, ibuprofen or device closure.
  patent_foramen_ovale:
    name: Patent foramen ovale
    synonyms: [PFO]
    wordings: [PFO]
    parents: [congenital_heart_disease]
    icd10: Q21.12
    importance: 2
    prevalence: rare
    age: [18, 55]
    course: [hours, years]
    findings:
      nearly_always: [atrial septal shunt]
      often: [asymptomatic, focal neurological deficit, brain infarct on imaging, incidental finding]
      sometimes: [transient neurological deficit, unilateral leg swelling, noncompressible vein, visual aura, platypnea, hemiparesis, aphasia, hypoxemia, recurrent headaches, sudden onset, calf pain, arm weakness]
      against: [fixed split second heart sound]
    risk_factors: {deep_vein_thrombosis: 6, long journey: 3, migraine_with_aura: 2, scuba diving: 2}
    script:
      epidemiology: Present in a quarter of adults and rarely harmful.
      pathophysiology: The septum primum and secundum fail to fuse.
      presentation: A young adult without vascular risk factors has a stroke after a long flight, while straining or with a swollen leg from a clot. Heart sounds, rhythm and neck arteries are normal, but agitated saline bubbles cross to the left atrium through a flap in the septum on coughing or Valsalva.
      criteria: A positive bubble study.
      mimics: [atrial_septal_defect, atrial_fibrillation]
      cant_miss_features: [paradoxical embolism]
      typical_course: Usually silent.
      management: Antiplatelet therapy, and closure after cryptogenic stroke.
  coarctation_of_the_aorta:
    name: Coarctation of the aorta
    synonyms: [aortic coarctation, coarctation]
    parents: [congenital_heart_disease, acyanotic_congenital_heart_disease]
    icd10: Q25.1
    importance: 4
    prevalence: rare
    age: [0, 35]
    female_share: 0.37
    course: [days, months, years]
    findings:
      nearly_always: [aortic narrowing on imaging]
      usually: [radiofemoral delay, diminished femoral pulses, arm pressure higher than leg pressure, high blood pressure, systolic murmur, low ankle brachial index]
      often: [rib notching, murmur radiating to back, left ventricular hypertrophy, headache, cold extremities, claudication, diminished foot pulses, asymptomatic, sustained apex beat, systolic ejection murmur]
      sometimes: [epistaxis, poor feeding, tachypnea, shock, differential cyanosis, two aortic valve cusps, blood pressure difference between arms, metabolic acidosis, exertional dyspnea, cardiomegaly, hepatomegaly, failure to thrive, ejection click, continuous murmur, resistant hypertension, leg pain, fatigue, respiratory distress, lethargy, oliguria, fourth heart sound, aortic area systolic murmur, dilated aortic root, sweating with feeds, arteriovenous nicking, ventricular septal shunt, dilated thoracic aorta]
    risk_factors: {turner_syndrome: 30, bicuspid_aortic_valve: 10, webbed neck: 8, maternal diabetes: 2}
    script:
      epidemiology: Boys, and girls with Turner syndrome.
      pathophysiology: The aorta narrows beside the ductus.
      presentation: A young person has high blood pressure in the arms, headaches, cold feet and tired legs, with weak delayed groin pulses and notched ribs; a newborn collapses when the duct closes.
      criteria: An arm-leg gradient with narrowing on imaging.
      mimics: [essential_hypertension, takayasu_arteritis, hypoplastic_left_heart_syndrome]
      cant_miss_features: [neonatal shock, brain aneurysm]
      typical_course: Shortens life untreated.
      management: Prostaglandin in newborns, then repair or stent.
  tetralogy_of_fallot:
    name: Tetralogy of Fallot
    synonyms: [Fallot tetralogy, TOF, Fallot's tetralogy]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q21.3
    importance: 4
    prevalence: rare
    age: [0, 5]
    course: [weeks, months]
    findings:
      nearly_always: [systolic murmur, overriding aorta, right ventricular hypertrophy]
      usually: [cyanosis, systolic ejection murmur, cyanotic spells, hypoxemia, pulmonic area systolic murmur, ventricular septal shunt, boot shaped heart, decreased pulmonary vascular markings]
      often: [squatting for relief, single second heart sound, right axis deviation, failure to thrive, exertional dyspnea, parasternal heave, poor feeding, central cyanosis, left lower sternal systolic murmur, spell provoked by crying, severe hypoxemia]
      sometimes: [clubbing, hemoglobin high, syncope, irritability, tachypnea, precordial thrill, fatigue, exercise intolerance, refractory hypoxemia, hematocrit high, soft second heart sound, ejection click, murmur radiating to back, right bundle branch block, right atrial enlargement, dysmorphic features]
      rarely: [continuous murmur]
      against: [increased pulmonary vascular markings]
    risk_factors: {digeorge_syndrome: 20, down_syndrome: 3, maternal diabetes: 2}
    script:
      epidemiology: The commonest cyanotic defect after the newborn period.
      pathophysiology: Outflow obstruction drives blood right to left through a septal defect.
      presentation: An infant turns blue when crying or feeding, or a toddler squats during play to recover, with a harsh ejection murmur at the left upper sternal border and a boot-shaped heart.
      criteria: Echocardiography.
      mimics: [transposition_of_the_great_arteries, tricuspid_atresia, breath_holding_spell]
      cant_miss_features: [hypercyanotic spell]
      typical_course: Cyanosis increases.
      management: Knee-chest position for spells, and repair in infancy.
  transposition_of_the_great_arteries:
    name: Transposition of the great arteries
    synonyms: [transposition of the great vessels, d-TGA, dextro-transposition of the great arteries, TGA, complete transposition]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q20.3
    importance: 5
    prevalence: rare
    age: [0, 7d]
    female_share: 0.33
    course: [hours, days]
    findings:
      nearly_always: [central cyanosis, hypoxemia]
      usually: [refractory hypoxemia, tachypnea, single second heart sound, egg shaped heart, onset at birth, severe hypoxemia]
      often: [increased pulmonary vascular markings, metabolic acidosis, poor feeding, tachycardia, po2 low, cardiomegaly, right ventricular hypertrophy, loud pulmonic second sound, parasternal heave]
      sometimes: [systolic murmur, large for gestational age, respiratory distress, ventricular septal shunt, atrial septal shunt, ductal flow on Doppler, lethargy, right axis deviation, lactate high, sweating with feeds]
      against: [decreased pulmonary vascular markings]
    risk_factors: {maternal diabetes: 6}
    script:
      epidemiology: The commonest cause of cyanosis on the first day.
      pathophysiology: The aorta leaves the right ventricle, making parallel circuits.
      presentation: A term boy of a diabetic mother is deeply blue within hours and does not pink up with oxygen, with a single loud second sound, no murmur and an egg-on-a-string heart.
      criteria: Echocardiography.
      mimics: [tetralogy_of_fallot, total_anomalous_pulmonary_venous_return]
      cant_miss_features: [duct closure]
      typical_course: Fatal without mixing.
      management: Prostaglandin, septostomy and arterial switch.
  truncus_arteriosus:
    name: Truncus arteriosus
    synonyms: [persistent truncus arteriosus, common arterial trunk]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q20.0
    importance: 5
    prevalence: very_rare
    age: [0, 2m]
    course: [days, weeks]
    findings:
      nearly_always: [single great artery]
      usually: [cyanosis, tachypnea, single second heart sound, systolic murmur, poor feeding, cardiomegaly, increased pulmonary vascular markings, ventricular septal shunt]
      often: [bounding pulse, ejection click, hepatomegaly, sweating with feeds, hypoxemia, wide pulse pressure, tachycardia, failure to thrive, respiratory distress, hyperdynamic precordium, left lower sternal systolic murmur, right ventricular hypertrophy, refractory hypoxemia, central cyanosis]
      sometimes: [early diastolic murmur, calcium low, absent thymic shadow, crackles, collapsing pulse, precordial thrill, dysmorphic features]
      rarely: [cleft lip or palate]
    risk_factors: {digeorge_syndrome: 40, maternal diabetes: 3}
    script:
      epidemiology: Linked to 22q11 deletion.
      pathophysiology: The outflow tract fails to divide.
      presentation: A mildly blue newborn, often with 22q11 deletion, develops fast breathing, sweating and poor feeding in the first weeks, with bounding pulses, a click and a loud single second sound. One large vessel overrides a septal defect and supplies the body, lungs and coronaries.
      criteria: Echocardiography.
      mimics: [transposition_of_the_great_arteries, ventricular_septal_defect]
      cant_miss_features: [heart failure]
      typical_course: Fatal in infancy untreated.
      management: Early repair.
  tricuspid_atresia:
    name: Tricuspid atresia
    synonyms: [tricuspid valve atresia]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q22.4
    importance: 5
    prevalence: very_rare
    age: [0, 1m]
    course: [hours, days]
    findings:
      nearly_always: [cyanosis, small right ventricle]
      usually: [left axis deviation, hypoxemia, decreased pulmonary vascular markings, holosystolic murmur, single second heart sound, atrial septal shunt, ventricular septal shunt, central cyanosis]
      often: [left ventricular hypertrophy, right atrial enlargement, tachypnea, poor feeding, refractory hypoxemia, onset at birth, left lower sternal systolic murmur]
      sometimes: [cyanotic spells, hepatomegaly, failure to thrive, prominent jugular a waves, precordial thrill, sweating with feeds]
      against: [right ventricular hypertrophy]
    script:
      epidemiology: A rare cyanotic defect.
      pathophysiology: No opening joins the right atrium and ventricle.
      presentation: A newborn is blue from the first day and does not improve with oxygen, with a holosystolic murmur and a single second sound. The tracing shows left axis deviation, tall P waves and small right-sided forces; the lungs are dark and underperfused and the right ventricle is tiny.
      criteria: Echocardiography.
      mimics: [tetralogy_of_fallot, ebstein_anomaly]
      cant_miss_features: [duct closure]
      typical_course: Needs staged surgery.
      management: Prostaglandin and Fontan palliation.
  total_anomalous_pulmonary_venous_return:
    name: Total anomalous pulmonary venous return
    synonyms: [TAPVR, total anomalous pulmonary venous connection, TAPVC, total anomalous pulmonary venous drainage]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q26.2
    importance: 5
    prevalence: very_rare
    age: [0, 3m]
    female_share: 0.4
    course: [hours, days, weeks]
    findings:
      nearly_always: [cyanosis, tachypnea]
      usually: [hypoxemia, increased pulmonary vascular markings, atrial septal shunt, right ventricular dilation, central cyanosis]
      often: [snowman heart, pulmonary edema, respiratory distress, fixed split second heart sound, systolic ejection murmur, poor feeding, hepatomegaly, right ventricular hypertrophy, right axis deviation, right atrial enlargement, refractory hypoxemia, cardiomegaly, failure to thrive, pulmonic area systolic murmur, sweating with feeds]
      sometimes: [metabolic acidosis, parasternal heave, recurrent respiratory infections, hyperdynamic precordium, mid diastolic rumble]
    script:
      epidemiology: A rare cyanotic defect.
      pathophysiology: The pulmonary veins drain to the right side.
      presentation: A blue, breathless infant feeds poorly and has congested lungs, a fixed split second sound and a snowman-shaped heart shadow. The pulmonary veins drain through a vertical vein to the right atrium, so oxygen saturation is the same in all four chambers.
      criteria: Echocardiography.
      mimics: [transposition_of_the_great_arteries, neonatal_respiratory_distress_syndrome]
      cant_miss_features: [venous obstruction]
      typical_course: Rapidly fatal if obstructed.
      management: Surgical repair.
  hypoplastic_left_heart_syndrome:
    name: Hypoplastic left heart syndrome
    synonyms: [HLHS]
    parents: [congenital_heart_disease, cyanotic_congenital_heart_disease]
    icd10: Q23.4
    importance: 5
    prevalence: very_rare
    age: [0, 10d]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [small left ventricle]
      usually: [cyanosis, tachypnea, shock, diminished peripheral pulses, poor feeding, metabolic acidosis, single second heart sound, cold extremities, atrial septal shunt]
      often: [hepatomegaly, lethargy, cardiomegaly, mottled skin, oliguria, hypotension, tachycardia, delayed capillary refill, respiratory distress, hypoxemia, lactate high, right ventricular hypertrophy, pallor, ductal flow on Doppler, increased pulmonary vascular markings, ph low, hyperdynamic precordium, parasternal heave, systolic murmur, diminished femoral pulses, right axis deviation, refractory hypoxemia, central cyanosis]
      sometimes: [gallop rhythm, sweating with feeds]
    script:
      epidemiology: A leading cardiac cause of newborn death.
      pathophysiology: The body depends on the duct because the left heart is tiny.
      presentation: A term baby who seemed well turns gray, cold and limp on the second or third day as the duct closes, with fast breathing, weak pulses in all limbs, a single second sound and acidosis. The left ventricle and ascending aorta are tiny, with mitral or aortic atresia.
      criteria: Echocardiography.
      mimics: [neonatal_sepsis, coarctation_of_the_aorta]
      cant_miss_features: [shock]
      typical_course: Fatal untreated.
      management: Prostaglandin and staged surgery.
  ebstein_anomaly:
    name: Ebstein anomaly
    synonyms: [Ebstein malformation, Ebstein's anomaly]
    parents: [congenital_heart_disease]
    icd10: Q22.5
    importance: 4
    prevalence: very_rare
    age: [0, 35]
    course: [days, months, years]
    findings:
      nearly_always: [displaced tricuspid valve]
      usually: [right atrial enlargement, holosystolic murmur, cardiomegaly, left lower sternal systolic murmur, tricuspid regurgitant jet, globular cardiac silhouette]
      often: [cyanosis, dyspnea, palpitations, right bundle branch block, atrial septal shunt, wide split second heart sound, fatigue, exercise intolerance, gallop rhythm, central cyanosis]
      sometimes: [delta wave, hepatomegaly, narrow complex tachycardia, jugular venous distension, decreased pulmonary vascular markings, hypoxemia, peripheral edema, prolonged PR interval, prominent jugular v waves, murmur louder with inspiration, short PR interval, marked tachycardia, paroxysmal palpitations, refractory hypoxemia]
    risk_factors: {lithium: 20, prenatal drug exposure: 4, family bipolar_disorder: 8, wolff_parkinson_white_syndrome: 20}
    script:
      epidemiology: Linked to lithium in pregnancy.
      pathophysiology: The tricuspid valve sits low and leaks.
      presentation: The child of a mother who took lithium for bipolar disorder is blue at birth or later has palpitations and breathlessness, with a triple or quadruple rhythm and a tricuspid murmur. The valve leaflets sit low in an atrialized ventricle, with a huge right atrium and a wall-to-wall heart.
      criteria: Echocardiography.
      mimics: [tricuspid_atresia, tricuspid_regurgitation]
      cant_miss_features: [arrhythmia]
      typical_course: Varies widely.
      management: Ablation and valve repair.
  eisenmenger_syndrome:
    name: Eisenmenger syndrome
    synonyms: [Eisenmenger physiology, Eisenmenger complex]
    parents: [pulmonary_hypertension]
    icd10: I27.83
    importance: 4
    prevalence: very_rare
    age: [10, 45]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [cyanosis, exertional dyspnea, high pulmonary artery pressure]
      usually: [clubbing, hemoglobin high, hypoxemia, loud pulmonic second sound, right ventricular hypertrophy, fatigue, severe hypoxemia, refractory hypoxemia]
      often: [parasternal heave, enlarged pulmonary arteries, ventricular septal shunt, jugular venous distension, central cyanosis, hematocrit high, exercise intolerance, right axis deviation, right ventricular dilation, single second heart sound, right heart strain, right atrial enlargement, tricuspid regurgitant jet]
      sometimes: [hemoptysis, syncope, differential cyanosis, peripheral edema, headache, palpitations, chest pain, atrial septal shunt, early diastolic murmur, uric_acid high, holosystolic murmur, hepatomegaly, exertional syncope, prominent jugular a waves, ejection click, left lower sternal systolic murmur, right bundle branch block, plethora]
      against: [continuous murmur]
    risk_factors: {congenital_heart_disease: 30, down_syndrome: 6}
    script:
      epidemiology: Follows a large unrepaired shunt.
      pathophysiology: Pulmonary vascular disease reverses the shunt.
      presentation: A teenager or young adult who had an unrepaired hole in the heart and a murmur as a child becomes blue and breathless on effort, with clubbed fingers, headaches and thick blood. The old murmur fades, the second sound is loud and the shunt now runs right to left.
      criteria: Right-to-left flow with fixed high resistance.
      mimics: [pulmonary_arterial_hypertension, tetralogy_of_fallot]
      cant_miss_features: [pregnancy, hemoptysis]
      typical_course: Irreversible.
      management: Pulmonary vasodilators and transplantation.
  innocent_murmur:
    name: Innocent murmur
    synonyms: [Still murmur, functional murmur, benign heart murmur, physiologic murmur, innocent heart murmur, Still's murmur, innocent flow murmur, physiological murmur, benign flow murmur, functional heart murmur]
    icd10: R01.0
    importance: 1
    prevalence: common
    age: [2, 14]
    course: [months, years]
    findings:
      nearly_always: [systolic murmur]
      usually: [asymptomatic, vibratory murmur, systolic ejection murmur, incidental finding]
      often: [flow murmur, left lower sternal systolic murmur]
      sometimes: [fever, pulmonic area systolic murmur]
      against: [diastolic murmur, holosystolic murmur, cyanosis, precordial thrill, failure to thrive, fixed split second heart sound, murmur louder with Valsalva, cardiomegaly, diminished femoral pulses]
    script:
      epidemiology: Heard in half of children at some time.
      pathophysiology: Normal flow is audible through a thin chest.
      presentation: A thriving active child with normal growth and no symptoms has a soft, short, musical or vibratory grade 1 to 2 midsystolic murmur at the left sternal border at a checkup, louder lying down or with fever and fading on standing, with normal pulses and second sound.
      criteria: Typical murmur with an otherwise normal examination.
      mimics: [atrial_septal_defect, ventricular_septal_defect]
      cant_miss_features: [symptoms, louder on standing]
      typical_course: Disappears with growth.
      management: Reassurance.
  vascular_ring:
    name: Vascular ring
    synonyms: [dysphagia lusoria, double aortic arch]
    parents: [congenital_heart_disease]
    icd10: Q25.45
    importance: 3
    prevalence: very_rare
    age: [0, 2]
    course: [weeks, months]
    findings:
      nearly_always: [posterior esophageal indentation]
      usually: [stridor, dysphagia, cough, esophageal narrowing]
      often: [wheezing, recurrent respiratory infections, vomiting, choking with feeds, poor feeding, dyspnea, dysphagia for solids, present since birth, onset at birth, spitting up, breathing eased by neck extension, vomiting after meals]
      sometimes: [failure to thrive, apnea, barking cough, chest retractions, cyanosis, respiratory distress, back arching with feeds, cyanotic spells, stridor worse supine]
      against: [relief with bronchodilator, fever]
    script:
      epidemiology: Presents in infancy.
      pathophysiology: Arch vessels encircle the trachea and esophagus.
      presentation: An infant has had noisy breathing in and out since birth that eases when the neck is extended and does not respond to inhalers or lying prone, and chokes or vomits once solids begin. A double or right-sided aortic arch encircles the trachea and indents the esophagus from behind.
      criteria: CT angiography.
      mimics: [laryngomalacia, asthma]
      cant_miss_features: [apnea]
      typical_course: Persists until divided.
      management: Surgical division.
  prosthetic_valve_endocarditis:
    name: Prosthetic valve endocarditis
    synonyms: [prosthetic valve infection, infected prosthetic heart valve]
    parents: [infective_endocarditis]
    icd10: T82.6XXA
    importance: 5
    prevalence: rare
    age: [40, 85]
    female_share: 0.35
    course: [days, weeks]
    needs: [prosthetic heart valve]
    findings:
      nearly_always: [fever, prosthetic heart valve, positive blood culture]
      usually: [prosthetic valve vegetation, chills, fatigue, elevated inflammatory markers, heart murmur]
      often: [new heart murmur, valve ring abscess, dyspnea, night sweats, coagulase-negative staphylococci isolated, white_blood_cells high, hemoglobin low, cardiac surgery, gram-positive cocci in clusters]
      sometimes: [prolonged PR interval, splinter hemorrhages, Janeway lesions, focal neurological deficit, Staphylococcus aureus isolated, viridans streptococci or enterococci isolated, diastolic murmur, aortic regurgitant jet]
      rarely: [Roth spots]
    script:
      epidemiology: About a fifth of endocarditis.
      pathophysiology: Biofilm infects the sewing ring.
      presentation: Weeks to years after valve replacement, a patient has persistent fever, chills and a new regurgitant murmur, sometimes with heart block or emboli. Blood cultures repeatedly grow Staphylococcus epidermidis or other cocci, and transesophageal imaging shows a vegetation, ring abscess or rocking prosthesis.
      criteria: Duke criteria with transesophageal imaging.
      mimics: [prosthetic_valve_dysfunction, acute_mediastinitis, dressler_syndrome]
      cant_miss_features: [heart block, dehiscence]
      typical_course: Destructive, with high mortality.
      management: Six weeks of antibiotics and often repeat surgery.
  tricuspid_valve_endocarditis:
    name: Tricuspid valve endocarditis
    synonyms: [right-sided endocarditis, right-sided infective endocarditis, tricuspid endocarditis]
    parents: [infective_endocarditis]
    icd10: I33.0
    importance: 5
    prevalence: rare
    age: [18, 55]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [fever, tricuspid vegetation, positive blood culture]
      usually: [chills, Staphylococcus aureus isolated, tachycardia, white_blood_cells high, tricuspid regurgitant jet, heart murmur, gram-positive cocci in clusters]
      often: [left lower sternal systolic murmur, murmur louder with inspiration, holosystolic murmur, cough, pleuritic chest pain, dyspnea, multiple lung nodules, lung cavity, needle track marks, fatigue, sharp chest pain, new heart murmur]
      sometimes: [hemoptysis, prominent jugular v waves]
    risk_factors: {injection drug use: 40, central venous catheter: 5, cardiac device: 4, heroin: 10}
    script:
      epidemiology: Mostly people who inject drugs.
      pathophysiology: Injected bacteria seed the right heart and embolize to the lungs.
      presentation: A person who injects drugs has fever, rigors, cough and pleuritic pain. A holosystolic murmur at the lower left sternal edge grows louder with inspiration; the lungs have scattered cavitating nodules, blood grows Staphylococcus aureus, and a vegetation hangs on the tricuspid valve.
      criteria: Duke criteria with a tricuspid vegetation.
      mimics: [staphylococcal_pneumonia, lung_abscess, lemierre_syndrome]
      cant_miss_features: [septic shock]
      typical_course: Usually responds to antibiotics, but recurs.
      management: Prolonged antibiotics and addiction care.
  tricuspid_stenosis:
    name: Tricuspid stenosis
    synonyms: [tricuspid valve stenosis, rheumatic tricuspid stenosis]
    parents: [valvular_heart_disease]
    icd10: I07.0
    importance: 3
    prevalence: very_rare
    age: [22, 65]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [narrow tricuspid valve]
      usually: [fatigue, mid diastolic rumble, murmur louder with inspiration, jugular venous distension, prominent jugular a waves, right atrial enlargement, hepatomegaly, bilateral leg swelling]
      often: [ascites, exertional dyspnea, opening snap, thickened mitral valve, right upper quadrant pain, hepatojugular reflux, plethoric inferior vena cava]
      sometimes: [pulsatile liver, neck pounding, irregularly irregular pulse, Kussmaul sign, loud first heart sound]
      against: [pulmonary edema]
    risk_factors: {acute_rheumatic_fever: 15}
    script:
      epidemiology: Rare and nearly always with rheumatic mitral disease.
      pathophysiology: Fused leaflets obstruct right atrial emptying.
      presentation: A woman with past rheumatic fever has fatigue, fluttering in the neck, a swollen liver, ascites and edema, with clear lungs. A diastolic rumble at the lower left sternal edge grows louder on inspiration, and the neck veins show giant a waves with a slow descent.
      criteria: A mean tricuspid gradient of at least 5 mm Hg.
      mimics: [mitral_stenosis, constrictive_pericarditis, atrial_myxoma]
      cant_miss_features: [hepatic congestion]
      typical_course: Slowly progressive.
      management: Diuretics and valve intervention.
  pulmonary_regurgitation:
    name: Pulmonary regurgitation
    synonyms: [pulmonic regurgitation, pulmonary valve regurgitation, pulmonic insufficiency, pulmonary valve insufficiency]
    parents: [valvular_heart_disease]
    icd10: I37.1
    importance: 3
    prevalence: very_rare
    age: [12, 65]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [pulmonary regurgitant jet]
      usually: [early diastolic murmur, right ventricular dilation, murmur louder with inspiration]
      often: [exertional dyspnea, fatigue, parasternal heave, right bundle branch block, asymptomatic, wide split second heart sound]
      sometimes: [palpitations, bilateral leg swelling, jugular venous distension, loud pulmonic second sound, right ventricular hypertrophy]
      against: [wide pulse pressure, collapsing pulse]
    risk_factors: {tetralogy_of_fallot: 40, pulmonary_hypertension: 5, cardiac surgery: 3}
    script:
      epidemiology: The usual late lesion after tetralogy repair.
      pathophysiology: Backflow overloads the right ventricle.
      presentation: Years after childhood repair of tetralogy of Fallot or pulmonary valvotomy, an adult loses exercise capacity. A decrescendo early diastolic murmur at the upper left sternal edge grows louder on inspiration, the pulse pressure is normal, and the right ventricle is dilated.
      criteria: Echocardiography and MRI volumes.
      mimics: [aortic_regurgitation, tricuspid_regurgitation]
      cant_miss_features: [ventricular arrhythmia]
      typical_course: Tolerated for decades.
      management: Valve replacement for symptoms or marked dilation.
  acute_aortic_regurgitation:
    name: Acute aortic regurgitation
    synonyms: [acute aortic insufficiency, acute severe aortic regurgitation]
    parents: [aortic_regurgitation]
    icd10: I35.1
    importance: 5
    prevalence: very_rare
    age: [25, 78]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [dyspnea, aortic regurgitant jet]
      usually: [sudden dyspnea, tachycardia, early diastolic murmur, pulmonary edema, crackles, new heart murmur, high wedge pressure]
      often: [hypotension, soft first heart sound, orthopnea, cold extremities, hypoxemia, chest pain, third heart sound, shock, dilated aortic root]
      sometimes: [fever, valve vegetation, intimal flap, tearing chest pain, pink frothy sputum, wide pulse pressure]
      against: [left ventricular dilation, peripheral signs of aortic runoff]
    risk_factors: {infective_endocarditis: 15, aortic_dissection: 15, bicuspid_aortic_valve: 4}
    script:
      epidemiology: Complicates endocarditis and dissection.
      pathophysiology: Sudden backflow floods an unprepared ventricle.
      presentation: A patient with endocarditis, dissection or chest trauma abruptly develops pulmonary edema and shock. The early diastolic murmur is short and soft, the first sound is faint, the heart is of normal size, and the bounding pulses of chronic regurgitation are missing.
      criteria: Severe regurgitation with early mitral closure on echocardiography.
      mimics: [papillary_muscle_rupture, acute_decompensated_heart_failure]
      cant_miss_features: [cardiogenic shock]
      typical_course: Rapidly fatal without surgery.
      management: Vasodilators, inotropes and emergency valve surgery.
  chordae_tendineae_rupture:
    name: Chordae tendineae rupture
    synonyms: [ruptured chordae tendineae, mitral chordal rupture, rupture of the chordae tendineae]
    parents: [acute_mitral_regurgitation]
    icd10: I51.1
    importance: 5
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [flail mitral leaflet, mitral regurgitant jet, dyspnea]
      usually: [sudden dyspnea, apical systolic murmur, new heart murmur, pulmonary edema, crackles, tachycardia, sudden onset, high wedge pressure]
      often: [orthopnea, hypoxemia, holosystolic murmur, hyperdynamic precordium, third heart sound, hypotension, sweating, respiratory distress, murmur radiating to axilla, billowing mitral leaflet]
      sometimes: [chest pain, pink frothy sputum, precordial thrill, fourth heart sound, murmur radiating to back, murmur louder with handgrip]
      against: [ST elevation, days after a heart attack]
    risk_factors: {mitral_valve_prolapse: 20, marfan_syndrome: 6, ehlers_danlos_syndrome: 6, infective_endocarditis: 5}
    script:
      epidemiology: Mostly men with myxomatous valves.
      pathophysiology: A snapped chord frees the leaflet.
      presentation: A patient with mitral prolapse or a connective tissue disorder is suddenly very breathless, with crackles, a hyperdynamic apex and a new apical systolic murmur. The tracing shows no infarct, the chambers are of normal size, and a flail leaflet whips into the left atrium.
      criteria: A flail segment with intact papillary muscles.
      mimics: [papillary_muscle_rupture, infective_endocarditis, acute_aortic_regurgitation]
      cant_miss_features: [cardiogenic shock]
      typical_course: Acute or subacute heart failure.
      management: Afterload reduction and urgent repair.
  aortic_valve_sclerosis:
    name: Aortic valve sclerosis
    synonyms: [aortic sclerosis]
    parents: [valvular_heart_disease]
    icd10: I35.8
    importance: 1
    prevalence: rare
    age: [62, 92]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [calcified aortic valve]
      usually: [asymptomatic, incidental finding, systolic ejection murmur, aortic area systolic murmur]
      against: [narrow aortic valve area, slow rising carotid pulse, exertional syncope, soft second heart sound, murmur radiating to carotids]
    risk_factors: {essential_hypertension: 1.5, dyslipidemia: 1.5, smoking: 1.3}
    script:
      epidemiology: A quarter of people over sixty-five.
      pathophysiology: Lipid and calcium thicken the leaflets.
      presentation: A well older adult has a soft, early-peaking ejection murmur at the right upper sternal edge at a routine visit. The carotid upstroke is brisk and the second sound normal; the aortic leaflets are thick and calcified but open well, without a significant gradient.
      criteria: Thickened leaflets with peak velocity of 2 m/s or less.
      mimics: [aortic_stenosis, innocent_murmur]
      cant_miss_features: [later stenosis]
      typical_course: A minority progress to stenosis.
      management: Control vascular risk and re-examine.
  carcinoid_heart_disease:
    name: Carcinoid heart disease
    synonyms: [Hedinger syndrome, carcinoid valve disease]
    parents: [valvular_heart_disease, carcinoid_syndrome]
    icd10: E34.01
    importance: 4
    prevalence: very_rare
    age: [45, 78]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [tricuspid regurgitant jet, urine_hydroxyindoleacetic_acid high]
      usually: [retracted right heart valves, flushing, chronic diarrhea, exertional dyspnea, bilateral leg swelling, jugular venous distension, left lower sternal systolic murmur, multiple liver masses, fatigue, right atrial enlargement, neuroendocrine markers on biopsy]
      often: [murmur louder with inspiration, hepatomegaly, right ventricular dilation, weight loss, pulmonic area systolic murmur, ascites, watery diarrhea, prominent jugular v waves, plethoric inferior vena cava]
      sometimes: [wheezing, telangiectasia, hepatojugular reflux]
    script:
      epidemiology: Affects a fifth or more with carcinoid syndrome.
      pathophysiology: Serotonin drives fibrosis of right heart endocardium.
      presentation: A patient with long-standing flushing, watery diarrhea and liver metastases develops edema, ascites and a tricuspid murmur. Pearly plaque-like fibrous deposits leave the tricuspid and pulmonary leaflets thick, retracted and fixed half open, while the left-sided valves are spared.
      criteria: Typical valves with raised urinary 5-HIAA.
      mimics: [tricuspid_regurgitation, rheumatic_heart_disease, constrictive_pericarditis]
      cant_miss_features: [right heart failure]
      typical_course: Progressive.
      management: Somatostatin analogs, diuretics and valve replacement.
  venous_hum:
    name: Venous hum
    synonyms: [cervical venous hum, jugular venous hum]
    parents: [innocent_murmur]
    icd10: R01.0
    importance: 1
    prevalence: rare
    age: [2, 9]
    female_share: 0.5
    course: [days, months]
    findings:
      nearly_always: [continuous murmur, hum abolished by neck pressure]
      usually: [asymptomatic, incidental finding]
      sometimes: [fever, hemoglobin low]
      against: [bounding pulse, cyanosis, failure to thrive, cardiomegaly, ductal flow on Doppler, precordial thrill]
    script:
      epidemiology: Very frequent in young children.
      pathophysiology: Turbulent flow in the jugular veins.
      presentation: A thriving preschool child has a soft, low, continuous humming murmur just below the right clavicle while sitting up. It vanishes when the child lies down, turns the head or has the jugular vein lightly pressed; pulses and heart sounds are normal.
      criteria: A continuous murmur abolished by posture or jugular pressure.
      mimics: [patent_ductus_arteriosus, arteriovenous_fistula]
      cant_miss_features: [a murmur that persists lying down]
      typical_course: Fades with growth.
      management: Reassurance.
  pulmonary_atresia:
    name: Pulmonary atresia
    synonyms: [pulmonary valve atresia, pulmonary atresia with intact ventricular septum]
    parents: [cyanotic_congenital_heart_disease]
    icd10: Q22.0
    importance: 5
    prevalence: very_rare
    age: [0, 7d]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [imperforate pulmonary valve, central cyanosis, hypoxemia]
      usually: [single second heart sound, decreased pulmonary vascular markings, tachypnea, cyanosis unrelieved by oxygen, ductal flow on Doppler, small right ventricle, atrial septal shunt, onset at birth, refractory hypoxemia]
      often: [continuous murmur, holosystolic murmur, poor feeding, cardiomegaly, right atrial enlargement, metabolic acidosis]
      sometimes: [lethargy, cyanotic spells]
      against: [increased pulmonary vascular markings]
    script:
      epidemiology: About one birth in fifteen thousand.
      pathophysiology: Lung blood flow depends wholly on the duct.
      presentation: A newborn turns deeply blue in the first day as the duct closes, and oxygen does not help. The second sound is single and the lung fields are dark; echocardiography finds no flow through the pulmonary valve and a small thick right ventricle.
      criteria: Echocardiography.
      mimics: [tricuspid_atresia, tetralogy_of_fallot, transposition_of_the_great_arteries]
      cant_miss_features: [duct closure]
      typical_course: Fatal in days if untreated.
      management: Prostaglandin, then catheter or surgical repair.
