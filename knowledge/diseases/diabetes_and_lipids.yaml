format: 1
category: endocrinology
families:
  ketoacidosis: {name: Ketoacidosis}
  hyperglycemic_crisis: {name: Hyperglycemic crisis, synonyms: [hyperglycemic emergency]}
  pancreatic_neuroendocrine_tumor: {name: Pancreatic neuroendocrine tumor, synonyms: [islet cell tumor, pancreatic endocrine tumor], parents: [neuroendocrine_tumor]}
findings:
  symptoms relieved by sugar: {by: [symptom], rate: rare, wordings: [better after juice/glucose/sugar/snack, resolves with dextrose/glucose, shakiness/confusion/sweating relieved eating, Whipple triad, goes away snack/juice/candy/sweets, recovers/normal/himself/herself after juice/dextrose/candy/glucagon]}
  missed meal: {by: [history], rate: uncommon, wordings: [skipped meal/breakfast/lunch/dinner, missed breakfast/lunch/dinner, forgot to eat]}
  missed insulin: {by: [history], rate: rare, wordings: [ran out insulin, stopped/skipped/omitted insulin, insulin nonadherence/noncompliance, insulin pump failure, insulin pump failed/broke/disconnected/blocked], is: [missed medication, insulin therapy]}
  necrolytic migratory erythema: {is: [rash], rate: very_rare, wordings: [migrating erythematous plaques central clearing crusted, migratory erosive rash, bronze central clearing]}
  eruptive xanthomas: {is: [xanthomas], rate: very_rare, wordings: [crops yellow papules, yellow papules buttocks/extensor/elbows, crops yellow bumps/papules]}
  lipemic serum: {is: [triglycerides high], rate: very_rare, wordings: [milky/creamy/lactescent serum/plasma/blood, creamy supernatant, lipemia, blood/serum/plasma looks cream/milk, blood/serum/plasma white/cream layer, blood/serum/plasma sample cream/creamy/milky]}
  lipemia retinalis: {by: [fundoscopy], rate: very_rare, wordings: [creamy/milky retinal vessels, salmon-colored retina]}
  glucagon elevated: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [high glucagon, hyperglucagonemia]}
  high vasoactive intestinal peptide: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [high serum VIP, high vasoactive intestinal polypeptide]}
  palmar xanthomas: {is: [xanthomas], rate: very_rare, wordings: [yellow/orange palmar creases, xanthoma striatum palmare, tuberoeruptive xanthomas]}
  symptoms hours after meals: {by: [symptom], rate: rare, wordings: [shaky/sweaty/lightheaded hours after meal/eating, postprandial hypoglycemia, low glucose after meals]}
  apolipoprotein B absent: {by: [lipid_panel], rate: very_rare, wordings: [absent/undetectable apolipoprotein B, absent chylomicrons/VLDL, lipid laden enterocytes, enterocytes clear/foamy cytoplasm, MTTP mutation]}
  diabetes in successive generations: {is: [family diabetes_mellitus], by: [history], rate: rare, wordings: [diabetes three/successive generations, father/mother grandmother/grandfather diabetes young/twenties/25, family diabetes never needed insulin]}
diseases:
  type_2_diabetes:
    name: Type 2 diabetes mellitus
    synonyms: [type 2 diabetes, type II diabetes, adult-onset diabetes, non-insulin-dependent diabetes, T2DM, NIDDM, diabetes mellitus type 2, non-insulin-dependent diabetes mellitus, type II diabetes mellitus]
    wordings: [DM2, DMII]
    parents: [diabetes_mellitus]
    icd10: E11.9
    importance: 3
    prevalence: very_common
    age: [35, 80]
    course: [weeks, months, years]
    findings:
      nearly_always: [glucose high, hemoglobin_a1c high]
      usually: [diabetic-range HbA1c, fasting_glucose high, overweight, abnormal glucose tolerance test]
      often: [polyuria, excessive thirst, fatigue, nocturia, urinary frequency, obesity, glucose above 200, urine_glucose high, triglycerides high, hdl_cholesterol low, asymptomatic, high blood pressure, echogenic liver, diabetes in successive generations]
      sometimes: [blurred vision, weight loss, increased appetite, acanthosis nigricans, foot numbness or tingling, poor wound healing, recurrent infections, dry mouth, genital itching, difficulty with erections, itching, urine_albumin_creatinine_ratio high, central obesity, vulvar itching, dry skin, pedunculated skin lesion, reduced monofilament sensation, burning feet, retinal microaneurysms, weight gain, dry mucous membranes, recurrent urinary infections, glucose above 250, daytime sleepiness, GFR below 60, frequent changes of glasses, lens opacity, cotton wool spots, hard exudates, weight loss despite good appetite, growths in skin folds]
      against: [glutamic_acid_decarboxylase_antibody high, c_peptide low, high anion gap metabolic acidosis]
    risk_factors: {family diabetes_mellitus: 3, gestational_diabetes: 6, prediabetes: 5, polycystic_ovary_syndrome: 3, sedentary lifestyle: 1.5, essential_hypertension: 2, dyslipidemia: 1.5, antipsychotic: 2, corticosteroid: 2, previous large baby: 2}
    script:
      epidemiology: About a tenth of adults.
      pathophysiology: Insulin resistance with progressive beta cell failure.
      presentation: An overweight adult with diabetic relatives has months of thirst, passing lots of urine day and night, tiredness and blurry vision, with slow-healing cuts, thrush or tingling feet. Dark velvety skin lines the neck. Many are found on screening.
      criteria: HbA1c at least 6.5%, fasting glucose 126, or random 200 mg/dL with symptoms.
      mimics: [type_1_diabetes, diabetes_insipidus, cushing_syndrome]
      cant_miss_features: [dehydration with confusion, foot ulcer]
      typical_course: Progresses to vascular, kidney, eye and nerve damage.
      management: Weight loss, metformin and further agents, with cardiovascular risk control.
  type_1_diabetes:
    name: Type 1 diabetes mellitus
    synonyms: [type 1 diabetes, type I diabetes, juvenile diabetes, insulin-dependent diabetes, T1DM, IDDM, autoimmune diabetes, juvenile-onset diabetes, insulin-dependent diabetes mellitus, diabetes mellitus type 1, type I diabetes mellitus]
    wordings: [DM1]
    parents: [diabetes_mellitus, autoimmune_disease]
    icd10: E10.9
    importance: 4
    prevalence: uncommon
    age: [3, 35]
    female_share: 0.47
    course: [days, weeks]
    findings:
      nearly_always: [glucose high]
      usually: [polyuria, excessive thirst, weight loss, fatigue, glucose above 250, diabetic-range HbA1c, urine_glucose high, glutamic_acid_decarboxylase_antibody high, c_peptide low]
      often: [increased appetite, nocturia, urinary frequency, urine_ketones high, weight loss despite good appetite, insulin_level low, fasting_glucose high, glucose above 200]
      sometimes: [bedwetting, blurred vision, dehydration, dry mouth, irritability, abdominal pain, nausea, genital itching, generalized weakness, lethargy, dry mucous membranes, beta_hydroxybutyrate high, underweight, recurrent infections, vomiting, muscle cramps, fruity breath, retinal microaneurysms]
      rarely: [glucose above 600, depigmented patches]
      against: [acanthosis nigricans, weight gain]
    risk_factors: {family type_1_diabetes: 10, celiac_disease: 4, autoimmune_disease: 3}
    script:
      epidemiology: Peaks in childhood and adolescence.
      pathophysiology: T cells destroy pancreatic beta cells.
      presentation: A slim child or young adult has a few weeks of constant thirst, drinking and urinating all the time, waking at night or wetting the bed again, and losing weight despite being hungry, with tiredness and blurred vision.
      criteria: Hyperglycemia with islet antibodies or low C-peptide.
      mimics: [type_2_diabetes, diabetes_insipidus, hyperthyroidism]
      cant_miss_features: [vomiting, deep breathing]
      typical_course: Proceeds to ketoacidosis without insulin.
      management: Same-day insulin and education.
  prediabetes:
    name: Prediabetes
    synonyms: [impaired fasting glucose, impaired glucose tolerance, borderline diabetes]
    wordings: [prediabetic]
    icd10: R73.03
    importance: 2
    prevalence: very_common
    age: [30, 80]
    course: [months, years]
    findings:
      usually: [prediabetic-range HbA1c, fasting_glucose high, asymptomatic, overweight]
      often: [glucose high, obesity, triglycerides high, incidental finding, hdl_cholesterol low]
      sometimes: [acanthosis nigricans, high blood pressure, central obesity, weight gain, insulin_level high, echogenic liver, fatigue, abnormal glucose tolerance test]
      against: [diabetic-range HbA1c, glucose above 200, polyuria, diabetes_mellitus]
    risk_factors: {family diabetes_mellitus: 2, gestational_diabetes: 4, polycystic_ovary_syndrome: 2, sedentary lifestyle: 1.5}
    script:
      epidemiology: A third of adults.
      pathophysiology: Insulin resistance begins to outstrip secretion.
      presentation: An overweight adult who feels well is found on a routine checkup to have a fasting sugar or HbA1c slightly above normal but below the diabetic range, often with a large waist and raised triglycerides.
      criteria: HbA1c 5.7 to 6.4% or fasting glucose 100 to 125 mg/dL.
      mimics: [type_2_diabetes, metabolic_syndrome]
      cant_miss_features: [thirst and weight loss]
      typical_course: A minority progress to diabetes each year.
      management: Weight loss, exercise and yearly testing.
  maturity_onset_diabetes_of_the_young:
    name: Maturity-onset diabetes of the young
    synonyms: [MODY, monogenic diabetes]
    parents: [diabetes_mellitus]
    icd10: E13.9
    importance: 2
    prevalence: rare
    age: [10, 30]
    course: [months, years]
    findings:
      nearly_always: [glucose high]
      usually: [family diabetes_mellitus, hemoglobin_a1c high, fasting_glucose high, asymptomatic, diabetes in successive generations, diabetic-range HbA1c]
      often: [incidental finding, urine_glucose high, abnormal glucose tolerance test]
      sometimes: [polyuria, excessive thirst, fatigue, glucose above 200]
      against: [obesity, glutamic_acid_decarboxylase_antibody high, urine_ketones high, c_peptide low]
    script:
      epidemiology: One or two percent of diabetes.
      pathophysiology: A dominant glucokinase or HNF mutation impairs insulin release.
      presentation: A lean teenager or young adult has mild, stable, nonketotic hyperglycemia found by chance, with early diabetes in a parent and grandparent. Islet antibodies are absent and insulin secretion is preserved.
      criteria: Genetic testing.
      mimics: [type_1_diabetes, type_2_diabetes]
      cant_miss_features: [pregnancy]
      typical_course: Stable or slowly progressive by gene.
      management: No drug, or a sulfonylurea.
  diabetic_ketoacidosis:
    name: Diabetic ketoacidosis
    synonyms: [DKA, diabetic acidosis]
    wordings: [DKA]
    parents: [ketoacidosis, hyperglycemic_crisis]
    icd10: E11.10
    importance: 5
    prevalence: uncommon
    age: [5, 60]
    course: [hours, days]
    findings:
      nearly_always: [glucose high, bicarbonate low, anion_gap high, urine_ketones high, beta_hydroxybutyrate high, diabetic-range HbA1c]
      usually: [glucose above 250, high anion gap metabolic acidosis, ph low, pco2 low, urine_glucose high, nausea, vomiting, polyuria, excessive thirst, dehydration, tachycardia, tachypnea, fatigue, dry mucous membranes, hemoglobin_a1c high]
      often: [abdominal pain, Kussmaul breathing, fruity breath, weight loss, lethargy, confusion, sodium low, potassium high, white_blood_cells high, blood_urea_nitrogen high, creatinine high, generalized weakness, osmolality high, missed insulin, drowsiness, malaise, loss of appetite, diffuse abdominal pain, nocturia, persistent vomiting, BUN to creatinine ratio above 20, recurrent vomiting, urinary frequency, rapid progression, fast sinus rhythm]
      sometimes: [hypotension, dyspnea, decreased consciousness, blurred vision, diffuse abdominal tenderness, fever, headache, reduced skin turgor, glucose above 600, amylase high, sunken eyes, increased appetite, lactate high, phosphorus low, delayed capillary refill, c_peptide low, glutamic_acid_decarboxylase_antibody high, coma, venous_ph low, orthostatic hypotension, lipase over three times normal, severe hyperkalemia, osmolality above 320, stupor, peaked T waves, flat neck veins, dilated stomach, bedwetting, agitation, creatinine improves with fluids, marked tachypnea]
      rarely: [coffee ground vomiting]
    risk_factors: {type_1_diabetes: 30, diabetes_mellitus: 4, recent infection: 2, SGLT2 inhibitor: 5, insulin therapy: 2}
    script:
      epidemiology: Often the first sign of type 1 diabetes.
      pathophysiology: Insulin lack releases fatty acids that become ketoacids.
      presentation: A young person with new or insulin-treated diabetes, after missed doses or an infection, has thirst and heavy urination, then vomiting, belly pain and drowsiness. Breathing is deep and rapid, the breath smells fruity, and the mouth is dry.
      criteria: Hyperglycemia, ketonemia and pH under 7.3 or bicarbonate under 18.
      mimics: [hyperosmolar_hyperglycemic_state, alcoholic_ketoacidosis, gastroenteritis]
      cant_miss_features: [cerebral edema, hypokalemia]
      typical_course: Coma within a day or two if untreated.
      management: Fluids, insulin infusion and potassium.
  hyperosmolar_hyperglycemic_state:
    name: Hyperosmolar hyperglycemic state
    synonyms: [HHS, hyperosmolar nonketotic coma, hyperglycemic hyperosmolar syndrome, HONK, hyperosmolar hyperglycemic nonketotic syndrome, hyperosmolar nonketotic state, hyperosmolar coma, nonketotic hyperosmolar syndrome]
    parents: [hyperglycemic_crisis]
    icd10: E11.00
    importance: 5
    prevalence: rare
    age: [52, 90]
    course: [days, weeks]
    findings:
      nearly_always: [glucose above 600, osmolality high, dehydration, diabetic-range HbA1c]
      usually: [osmolality above 320, altered mental status, confusion, polyuria, excessive thirst, dry mucous membranes, tachycardia, blood_urea_nitrogen high, creatinine high, urine_glucose high, lethargy, hemoglobin_a1c high]
      often: [hypotension, generalized weakness, reduced skin turgor, decreased consciousness, sodium low, weight loss, white_blood_cells high, fatigue, drowsiness, BUN to creatinine ratio above 20, corrected_sodium high, disorientation, GFR below 60, stupor, creatinine improves with fluids]
      sometimes: [sodium high, seizure, focal neurological deficit, blurred vision, fever, coma, nausea, missed medication, sunken eyes, potassium high, oliguria, low fluid intake, lactate high, orthostatic hypotension, urine_ketones high, flat neck veins, missed insulin, rhythmic jerking of one limb]
      rarely: [chorea]
      against: [Kussmaul breathing, fruity breath, high anion gap metabolic acidosis]
    risk_factors: {type_2_diabetes: 10, nursing home residence: 3, recent infection: 3, dementia: 2, pneumonia: 3, diabetes_mellitus: 3}
    script:
      epidemiology: Older people with type 2 diabetes.
      pathophysiology: Osmotic diuresis outstrips drinking while residual insulin prevents ketosis.
      presentation: An elderly person with type 2 diabetes and an infection or poor access to water has days of heavy urination and weakness, then grows confused and drowsy. Dehydration is profound and sugar extremely high, with few ketones and no acidosis.
      criteria: Glucose over 600 mg/dL and osmolality over 320 without ketoacidosis.
      mimics: [diabetic_ketoacidosis, stroke, sepsis]
      cant_miss_features: [shock, thrombosis]
      typical_course: Fatal in a tenth.
      management: Saline, then insulin and potassium.
  hypoglycemia:
    name: Hypoglycemia
    synonyms: [low blood sugar, insulin reaction, hypoglycemic episode, insulin shock, hypoglycaemia, hypoglycemic coma, insulin-induced hypoglycemia]
    icd10: E16.2
    importance: 5
    prevalence: uncommon
    age: [10, 88]
    course: [minutes, hours]
    findings:
      nearly_always: [glucose low]
      usually: [glucose below 55, sweating, tremor, symptoms relieved by sugar, altered mental status]
      often: [confusion, palpitations, tachycardia, anxiety, increased appetite, lightheadedness, generalized weakness, pallor, missed meal, sudden onset, clammy skin, worse with fasting]
      sometimes: [blurred vision, headache, irritability, dysarthria, seizure, decreased consciousness, transient loss of consciousness, nausea, perioral paresthesia, behavioral change, episodic course, hypoglycemia with unsuppressed insulin, dizziness, drowsiness, fatigue, poor concentration, coma, agitation, unsteadiness, focal neurological deficit, hypothermia, stupor, sweaty palms]
      against: [fever, glucose high]
    risk_factors: {diabetes_mellitus: 8, insulin therapy: 15, sulfonylurea: 12, chronic_kidney_disease: 2, heavy alcohol use: 2, strenuous exercise: 2, gastric surgery: 3}
    script:
      epidemiology: Common with insulin or sulfonylurea treatment.
      pathophysiology: Low glucose triggers adrenergic symptoms and starves the brain.
      presentation: Someone on insulin or a sulfonylurea who skipped a meal or exercised suddenly turns shaky, sweaty, pale and hungry with a pounding heart, then confused, slurred or unconscious. Juice or dextrose brings recovery within minutes.
      criteria: Symptoms with low glucose that resolve on correction.
      mimics: [stroke, panic_disorder, insulinoma]
      cant_miss_features: [seizure, recurrence after sulfonylurea]
      typical_course: Reverses quickly unless prolonged.
      management: Oral or intravenous glucose, or glucagon.
  insulinoma:
    name: Insulinoma
    synonyms: [pancreatic beta cell tumor, insulin-secreting tumor, beta cell adenoma]
    parents: [hypoglycemia, neuroendocrine_tumor, pancreatic_neuroendocrine_tumor]
    icd10: D13.7
    importance: 4
    prevalence: rare
    age: [25, 70]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [glucose low, insulin_level high, c_peptide high]
      usually: [glucose below 55, hypoglycemia with unsuppressed insulin, episodic course, worse with fasting, symptoms relieved by sugar, confusion, sweating, pancreatic mass]
      often: [weight gain, tremor, palpitations, blurred vision, lightheadedness, increased appetite, worse in the morning, generalized weakness, neuroendocrine markers on biopsy, fatigue, dizziness, symptom-free between episodes]
      sometimes: [seizure, behavioral change, transient loss of consciousness, anxiety, headache, diplopia, worse with exertion, amnesia for the event, dysarthria, drowsiness, tachycardia, beta_hydroxybutyrate low, fluctuating cognition, paroxysmal palpitations, missed meal, amyloid deposits]
      against: [c_peptide low, sulfonylurea, weight loss]
    risk_factors: {multiple_endocrine_neoplasia_type_1: 50}
    script:
      epidemiology: Four per million a year.
      pathophysiology: A small beta cell tumor secretes insulin autonomously.
      presentation: A nondiabetic adult has recurring spells of confusion, odd behavior, sweating and shakiness before breakfast or after exercise, relieved by eating, and has gained weight. During a fast glucose falls while insulin and C-peptide stay high and the sulfonylurea screen is negative.
      criteria: Endogenous hyperinsulinism during a supervised fast.
      mimics: [factitious_hypoglycemia, epilepsy, adrenal_insufficiency]
      cant_miss_features: [hypoglycemic coma]
      typical_course: Nine in ten are benign.
      management: Resection, with diazoxide meanwhile.
  factitious_hypoglycemia:
    name: Factitious hypoglycemia
    synonyms: [surreptitious insulin use, exogenous insulin administration, surreptitious insulin injection]
    parents: [hypoglycemia]
    icd10: E16.0
    importance: 4
    prevalence: very_rare
    age: [16, 55]
    female_share: 0.75
    course: [hours, days, weeks]
    findings:
      nearly_always: [glucose low]
      usually: [insulin_level high, c_peptide low, glucose below 55, confusion, sweating, episodic course, symptoms relieved by sugar]
      often: [tremor, palpitations, decreased consciousness, lightheadedness, tachycardia, hypoglycemia with unsuppressed insulin]
      sometimes: [seizure, anxiety, headache, blurred vision, increased appetite, transient loss of consciousness, psychosocial stress, generalized weakness, needle track marks, visits many hospitals]
      against: [pancreatic mass]
    risk_factors: {healthcare worker: 15, family diabetes_mellitus: 3, personality_disorder: 4}
    script:
      epidemiology: People with access to diabetes drugs.
      pathophysiology: Covert insulin or secretagogue lowers glucose.
      presentation: A nurse or relative of a diabetic has repeated unexplained collapses with very low sugar, unrelated to fasting. Insulin is high but C-peptide is suppressed, and needle marks may be found; with secret sulfonylurea use the drug screen is positive.
      criteria: High insulin with low C-peptide, or a detected drug.
      mimics: [insulinoma, adrenal_insufficiency]
      cant_miss_features: [suicide risk]
      typical_course: Tends to recur.
      management: Glucose and psychiatric care.
  glucagonoma:
    name: Glucagonoma
    synonyms: [glucagonoma syndrome, pancreatic alpha cell tumor]
    parents: [neuroendocrine_tumor, pancreatic_neuroendocrine_tumor]
    icd10: C25.4
    importance: 4
    prevalence: very_rare
    age: [40, 72]
    course: [months, years]
    findings:
      nearly_always: [pancreatic mass, glucagon elevated]
      usually: [necrolytic migratory erythema, weight loss, glucose high, rash]
      often: [diarrhea, glossitis, angular cheilitis, normocytic anemia, depressed mood, groin rash, multiple liver masses, crusting, itchy rash, perioral rash, chromogranin_a high, hemoglobin_a1c high, neuroendocrine markers on biopsy, rash on legs, skin plaques, painful skin lesion, glucose above 200, diabetic-range HbA1c]
      sometimes: [blisters, polyuria, abdominal pain, fatigue, annular lesions, skin erosions, albumin low, zinc low, chronic diarrhea]
    risk_factors: {venous_thromboembolism: 3, diabetes_mellitus: 3}
    script:
      epidemiology: Extremely rare.
      pathophysiology: An alpha cell tumor secretes glucagon and depletes amino acids.
      presentation: A middle-aged adult with new mild diabetes, weight loss and diarrhea has painful itchy red plaques on groin, face and legs that blister, crust and spread outward with central clearing, plus a sore tongue, depression or venous thrombosis.
      criteria: Very high glucagon with a pancreatic tumor.
      mimics: [type_2_diabetes, zinc_deficiency]
      cant_miss_features: [pulmonary embolism]
      typical_course: Often metastatic but slow.
      management: Octreotide and resection.
  metabolic_syndrome:
    name: Metabolic syndrome
    synonyms: [insulin resistance syndrome, dysmetabolic syndrome, metabolic syndrome X]
    icd10: E88.810
    importance: 2
    prevalence: common
    age: [30, 72]
    course: [years]
    findings:
      nearly_always: [overweight]
      usually: [central obesity, obesity, triglycerides high, hdl_cholesterol low, high blood pressure, fasting_glucose high]
      often: [prediabetic-range HbA1c, glucose high, asymptomatic, weight gain, insulin_level high, echogenic liver, abnormal glucose tolerance test]
      sometimes: [acanthosis nigricans, alanine_aminotransferase high, uric_acid high, fatigue, snoring, pedunculated skin lesion, ldl_cholesterol high, total_cholesterol high, incidental finding, daytime sleepiness, growths in skin folds, severe obesity]
      against: [purple striae, weight loss]
    risk_factors: {sedentary lifestyle: 2, polycystic_ovary_syndrome: 3, family diabetes_mellitus: 2, clozapine: 3, high fat diet: 2}
    script:
      epidemiology: A third of adults.
      pathophysiology: Visceral fat causes insulin resistance.
      presentation: A sedentary adult with a large waist is found at a checkup to have raised blood pressure, high triglycerides, low HDL and borderline fasting sugar, often with fatty liver, skin tags and darkened neck folds.
      criteria: Three of large waist, high triglycerides, low HDL, high pressure and high glucose.
      mimics: [cushing_syndrome, type_2_diabetes]
      cant_miss_features: [coronary symptoms]
      typical_course: Leads to diabetes and vascular disease.
      management: Weight loss, exercise and treatment of each component.
  primary_obesity:
    name: Primary obesity
    synonyms: [simple obesity, exogenous obesity, obesity due to excess calories]
    icd10: E66.09
    importance: 2
    prevalence: common
    age: [8, 70]
    female_share: 0.55
    course: [years]
    findings:
      nearly_always: [obesity]
      usually: [weight gain, gradual onset]
      often: [central obesity, sedentary lifestyle, high fat diet]
      sometimes: [severe obesity, snoring, exertional dyspnea, fatigue, knee pain, striae, acanthosis nigricans, triglycerides high, high blood pressure, low back pain, heartburn, daytime sleepiness, echogenic liver, increased appetite, hdl_cholesterol low, knee pain on stairs, oligomenorrhea, witnessed apneas in sleep, crowded oropharynx, growths in skin folds]
      rarely: [buffalo hump]
      against: [purple striae, slow growth, thyroid_stimulating_hormone high]
    risk_factors: {family obesity: 3}
    script:
      epidemiology: Four in ten US adults.
      pathophysiology: Energy intake exceeds need in a susceptible person.
      presentation: Weight has crept up over years with large portions, sugary drinks and little exercise, and diets have not lasted. There may be snoring, sore knees and breathlessness on stairs, but no bruising, muscle weakness or slowed growth.
      criteria: Body mass index of 30 or more without a secondary cause.
      mimics: [hypothyroidism, cushing_syndrome]
      cant_miss_features: [hypoventilation]
      typical_course: Chronic and relapsing.
      management: Diet, activity, incretin drugs or bariatric surgery.
  hypercholesterolemia:
    name: Hypercholesterolemia
    synonyms: [high cholesterol, polygenic hypercholesterolemia, primary hypercholesterolemia]
    parents: [dyslipidemia]
    icd10: E78.00
    importance: 2
    prevalence: very_common
    age: [35, 80]
    course: [years]
    findings:
      nearly_always: [ldl_cholesterol high]
      usually: [total_cholesterol high, non_hdl_cholesterol high, asymptomatic, apolipoprotein_b high]
      often: [incidental finding, overweight]
      sometimes: [triglycerides high, hdl_cholesterol low, corneal arcus, LDL above 190]
      rarely: [xanthelasma]
      against: [tendon xanthomas, TSH above 10, nephrotic-range proteinuria]
    risk_factors: {high fat diet: 2, family dyslipidemia: 2}
    script:
      epidemiology: Very common in adults.
      pathophysiology: Many genes and diet reduce LDL clearance.
      presentation: An adult without symptoms has raised total and LDL cholesterol on a screening lipid panel, often with a diet rich in saturated fat, and occasionally yellow eyelid plaques or a pale ring around the cornea.
      criteria: Raised LDL without a secondary cause.
      mimics: [familial_hypercholesterolemia, hypothyroidism]
      cant_miss_features: [chest pain]
      typical_course: Silently promotes atherosclerosis.
      management: Diet and a statin according to risk.
  familial_hypercholesterolemia:
    name: Familial hypercholesterolemia
    synonyms: [type IIa hyperlipoproteinemia, LDL receptor deficiency, heterozygous familial hypercholesterolemia, homozygous familial hypercholesterolemia, familial hypercholesterolaemia, type IIa dyslipidemia]
    parents: [hypercholesterolemia]
    icd10: E78.019
    importance: 3
    prevalence: uncommon
    age: [8, 55]
    course: [years]
    findings:
      nearly_always: [ldl_cholesterol high, total_cholesterol high]
      usually: [LDL above 190, family coronary_artery_disease, apolipoprotein_b high]
      often: [tendon xanthomas, corneal arcus, asymptomatic, family dyslipidemia, xanthomas, non_hdl_cholesterol high, tendon thickening on imaging]
      sometimes: [xanthelasma, exertional chest pain, coronary stenosis, subcutaneous nodules, aortic area systolic murmur, carotid bruit, family sudden cardiac death, Achilles tenderness]
      rarely: [claudication]
      against: [triglycerides above 1000, TSH above 10]
    risk_factors: {coronary_artery_disease: 3}
    script:
      epidemiology: One in 250 people.
      pathophysiology: Dominant defects of the LDL receptor pathway.
      presentation: A young person whose parent had an early heart attack has very high LDL with normal triglycerides, firm nodules thickening the Achilles and finger extensor tendons, yellow eyelid plaques and a corneal ring.
      criteria: Very high LDL with xanthomas, family history or a mutation.
      mimics: [hypercholesterolemia, nephrotic_syndrome]
      cant_miss_features: [angina in youth]
      typical_course: Premature coronary disease.
      management: High-intensity statin, added agents and family screening.
  hypertriglyceridemia:
    name: Hypertriglyceridemia
    synonyms: [high triglycerides, familial hypertriglyceridemia, type IV hyperlipoproteinemia]
    parents: [dyslipidemia]
    icd10: E78.1
    importance: 2
    prevalence: common
    age: [28, 72]
    female_share: 0.4
    course: [years]
    findings:
      nearly_always: [triglycerides high]
      usually: [asymptomatic, hdl_cholesterol low, overweight]
      often: [total_cholesterol high, non_hdl_cholesterol high, incidental finding, echogenic liver, central obesity]
      sometimes: [lipemic serum, glucose high, xanthomas]
      rarely: [triglycerides above 1000, eruptive xanthomas, lipemia retinalis]
    risk_factors: {diabetes_mellitus: 3, heavy alcohol use: 3, pancreatitis: 3, tamoxifen: 2, antiretroviral: 3, high fat diet: 2}
    script:
      epidemiology: A quarter of adults.
      pathophysiology: The liver overproduces VLDL or clearance is slow.
      presentation: Raised fasting triglycerides are found in an overweight, diabetic or heavy-drinking adult who feels well. At extreme levels the blood looks milky, crops of yellow papules erupt and pancreatitis may strike.
      criteria: Fasting triglycerides above 150 mg/dL.
      mimics: [metabolic_syndrome, familial_chylomicronemia_syndrome]
      cant_miss_features: [epigastric pain]
      typical_course: Fluctuates with weight, alcohol and glucose.
      management: Diet, less alcohol, and a fibrate if severe.
  familial_chylomicronemia_syndrome:
    name: Familial chylomicronemia syndrome
    synonyms: [lipoprotein lipase deficiency, type I hyperlipoproteinemia, familial hyperchylomicronemia, familial lipoprotein lipase deficiency, hyperchylomicronemia, type I dyslipidemia]
    parents: [hypertriglyceridemia]
    icd10: E78.3
    importance: 4
    prevalence: very_rare
    age: [0, 25]
    course: [months, years]
    findings:
      nearly_always: [triglycerides high, triglycerides above 1000]
      usually: [lipemic serum, recurrent abdominal pain, eruptive xanthomas]
      often: [lipemia retinalis, hepatosplenomegaly, lipase high, epigastric pain, vomiting, total_cholesterol high, hdl_cholesterol low, nausea, severe abdominal pain]
      sometimes: [failure to thrive, sodium low, papules, rash on buttocks, extensor rash, peripancreatic inflammation, abdominal pain radiating to back]
    risk_factors: {pancreatitis: 15, consanguinity: 5}
    script:
      epidemiology: One or two per million.
      pathophysiology: Recessive lack of lipoprotein lipase or apolipoprotein C-II.
      presentation: A lean child has repeated bouts of abdominal pain and pancreatitis, crops of small yellow papules on buttocks and elbows, a large liver and spleen and creamy retinal vessels. Standing blood forms a cream layer.
      criteria: Extreme fasting triglycerides with a causal genotype.
      mimics: [hypertriglyceridemia, glycogen_storage_disease]
      cant_miss_features: [acute pancreatitis]
      typical_course: Recurrent pancreatitis.
      management: Very low fat diet.
  familial_dysbetalipoproteinemia:
    name: Familial dysbetalipoproteinemia
    synonyms: [type III hyperlipoproteinemia, broad beta disease, remnant hyperlipidemia, dysbetalipoproteinemia, type III dyslipidemia]
    parents: [dyslipidemia]
    icd10: E78.2
    importance: 3
    prevalence: very_rare
    age: [25, 65]
    female_share: 0.35
    course: [years]
    findings:
      nearly_always: [triglycerides high, total_cholesterol high]
      usually: [non_hdl_cholesterol high, overweight]
      often: [palmar xanthomas, xanthomas, hdl_cholesterol low, asymptomatic, family coronary_artery_disease]
      sometimes: [claudication, exertional chest pain, glucose high, lipemic serum, extensor rash]
    risk_factors: {diabetes_mellitus: 2, hypothyroidism: 2}
    script:
      epidemiology: A few per ten thousand.
      pathophysiology: Two apolipoprotein E2 alleles slow the clearance of remnant particles.
      presentation: An overweight adult has yellow-orange streaks in the palm creases and clustered yellow nodules on the elbows and knees, with early angina or leg claudication. Cholesterol and triglycerides are raised to a similar degree, and electrophoresis shows a broad beta band.
      criteria: Remnant excess with the E2/E2 genotype.
      mimics: [familial_hypercholesterolemia, hypertriglyceridemia]
      cant_miss_features: [premature arterial disease]
      typical_course: Responds well to treatment.
      management: Diet, a statin and a fibrate.
  latent_autoimmune_diabetes_in_adults:
    name: Latent autoimmune diabetes in adults
    synonyms: [LADA, type 1.5 diabetes, latent autoimmune diabetes of adulthood]
    parents: [type_1_diabetes]
    icd10: E13.9
    importance: 3
    prevalence: rare
    age: [30, 60]
    course: [months, years]
    findings:
      nearly_always: [glucose high, glutamic_acid_decarboxylase_antibody high]
      usually: [diabetic-range HbA1c, c_peptide low, gradual onset, diabetes_mellitus]
      often: [polyuria, excessive thirst, weight loss, fatigue, metformin, urine_glucose high, nocturia, glucose above 200, glucose above 250]
      sometimes: [blurred vision, urine_ketones high, sulfonylurea, weight loss despite good appetite]
      against: [obesity, acanthosis nigricans, c_peptide high]
    risk_factors: {autoimmune_disease: 3, type_2_diabetes: 2}
    script:
      epidemiology: Accounts for some diabetes labeled type 2.
      pathophysiology: Beta cells are destroyed slowly by autoimmunity.
      presentation: A lean adult over thirty, often with thyroid autoimmunity, is thought to have type 2 diabetes but loses weight and fails oral drugs within a few years. GAD antibodies are positive and C-peptide is falling.
      criteria: Adult onset with islet antibodies and no early need of insulin.
      mimics: [type_2_diabetes, maturity_onset_diabetes_of_the_young]
      cant_miss_features: [ketoacidosis]
      typical_course: Insulin is needed within years.
      management: Early insulin.
  steroid_induced_diabetes:
    name: Steroid-induced diabetes
    synonyms: [glucocorticoid-induced diabetes, steroid-induced hyperglycemia, glucocorticoid-induced hyperglycemia, steroid diabetes]
    parents: [diabetes_mellitus]
    icd10: E09.9
    importance: 3
    prevalence: rare
    age: [35, 85]
    course: [days, weeks]
    needs: [corticosteroid]
    findings:
      nearly_always: [glucose high]
      usually: [glucose above 200, polyuria, excessive thirst]
      often: [fatigue, nocturia, urine_glucose high, weight gain, blurred vision, glucose above 250, diabetic-range HbA1c, central obesity]
      sometimes: [cushingoid appearance, asymptomatic, hemoglobin_a1c high, white_blood_cells high, moon face, buffalo hump]
      against: [glutamic_acid_decarboxylase_antibody high, high anion gap metabolic acidosis]
    risk_factors: {corticosteroid: 10, prediabetes: 4, obesity: 2, organ transplant: 3}
    script:
      epidemiology: Common on high glucocorticoid doses.
      pathophysiology: Steroids cause insulin resistance and gluconeogenesis.
      presentation: Days to weeks after starting high-dose prednisone or dexamethasone, a person with no earlier diabetes becomes thirsty, urinates often and has blurred vision. Glucose is highest in the afternoon and after meals, while the fasting value and HbA1c may be near normal.
      criteria: Diabetic glucose values arising on steroids.
      mimics: [type_2_diabetes, cushing_syndrome]
      cant_miss_features: [hyperosmolar state]
      typical_course: Often resolves on tapering.
      management: Insulin matched to the steroid.
  reactive_hypoglycemia:
    name: Reactive hypoglycemia
    synonyms: [postprandial hypoglycemia, alimentary hypoglycemia, post-bariatric hypoglycemia]
    parents: [hypoglycemia]
    icd10: E16.1
    importance: 2
    prevalence: rare
    age: [18, 60]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [symptoms hours after meals]
      usually: [symptoms relieved by sugar, sweating, tremor, glucose low, episodic course, lightheadedness]
      often: [palpitations, increased appetite, anxiety, fatigue, poor concentration, glucose below 55]
      sometimes: [confusion, headache, blurred vision, insulin_level high]
      against: [worse with fasting, insulin therapy, sulfonylurea]
    risk_factors: {bariatric surgery: 20, gastric surgery: 10, prediabetes: 2}
    script:
      epidemiology: Commonest after gastric bypass.
      pathophysiology: Insulin overshoots after a carbohydrate load.
      presentation: Two to four hours after a sugary or starchy meal the patient becomes shaky, sweaty, hungry and lightheaded, and recovers on eating. Spells never occur overnight or while fasting, and a prolonged fast is normal.
      criteria: Low glucose with symptoms after a mixed meal.
      mimics: [insulinoma, dumping_syndrome, panic_disorder]
      cant_miss_features: [loss of consciousness]
      typical_course: Recurs with diet.
      management: Small meals low in sugar, and acarbose.
  euglycemic_diabetic_ketoacidosis:
    name: Euglycemic diabetic ketoacidosis
    synonyms: [euglycemic DKA, SGLT2 inhibitor-associated ketoacidosis]
    parents: [diabetic_ketoacidosis]
    icd10: E11.10
    importance: 5
    prevalence: rare
    age: [25, 75]
    course: [hours, days]
    needs: [SGLT2 inhibitor, insulin therapy]
    findings:
      nearly_always: [high anion gap metabolic acidosis, beta_hydroxybutyrate high, bicarbonate low]
      usually: [nausea, vomiting, urine_ketones high, urine_glucose high, tachypnea, fatigue, glucose high]
      often: [abdominal pain, tachycardia, dehydration, Kussmaul breathing, dyspnea]
      sometimes: [fruity breath, confusion, missed insulin]
      against: [glucose above 250]
    risk_factors: {SGLT2 inhibitor: 30, recent surgery: 3, prolonged fasting: 3}
    script:
      epidemiology: Mostly occurs on gliflozins.
      pathophysiology: Glycosuria hides the hyperglycemia of insulin lack.
      presentation: A diabetic patient taking empagliflozin or another gliflozin develops nausea, vomiting, abdominal pain and deep fast breathing after surgery, fasting or illness. There is a wide anion gap acidosis with high ketones, although glucose is under 250.
      criteria: Ketoacidosis with near-normal glucose.
      mimics: [starvation_ketoacidosis, lactic_acidosis]
      cant_miss_features: [delay because glucose is normal]
      typical_course: Clears in days.
      management: Insulin with dextrose and fluids, stopping the drug.
  congenital_hyperinsulinism:
    name: Congenital hyperinsulinism
    synonyms: [persistent hyperinsulinemic hypoglycemia of infancy, familial hyperinsulinism, nesidioblastosis of infancy]
    parents: [hypoglycemia]
    icd10: E16.1
    importance: 5
    prevalence: very_rare
    age: [0, 1]
    course: [hours, days, weeks]
    findings:
      nearly_always: [glucose low, hypoglycemia with unsuppressed insulin]
      usually: [hypoketotic hypoglycemia, insulin_level high, c_peptide high, lethargy, glucose below 55]
      often: [seizure, large for gestational age, jitteriness in infant, poor feeding, hypotonia, symptoms relieved by sugar, worse with fasting]
      sometimes: [infant apnea, sweating, irritability, developmental delay]
      against: [urine_ketones high, maternal diabetes, metabolic acidosis]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: The commonest cause of persistent infant hypoglycemia.
      pathophysiology: Potassium channel defects release insulin unchecked.
      presentation: A large newborn of a mother without diabetes is jittery, floppy or seizing, with low glucose that persists beyond the first days and needs very high dextrose infusion rates. Insulin is detectable, ketones are absent and glucagon raises the glucose.
      criteria: Unsuppressed insulin during hypoglycemia.
      mimics: [neonatal_hypoglycemia, medium_chain_acyl_coa_dehydrogenase_deficiency]
      cant_miss_features: [brain injury]
      typical_course: Persists for years.
      management: Dextrose, diazoxide and sometimes pancreatectomy.
  somatostatinoma:
    name: Somatostatinoma
    synonyms: [somatostatin-secreting tumor, pancreatic delta cell tumor, somatostatinoma syndrome]
    parents: [pancreatic_neuroendocrine_tumor]
    icd10: C25.4
    importance: 4
    prevalence: very_rare
    age: [35, 75]
    course: [months, years]
    findings:
      usually: [glucose high, gallstones, steatorrhea, pancreatic mass, weight loss, neuroendocrine markers on biopsy, diabetes_mellitus]
      often: [abdominal pain, chronic diarrhea, chromogranin_a high, multiple liver masses, stool_fat high]
      sometimes: [jaundice, polyuria, gastrin low, psammoma bodies, hemoglobin low, foul smelling stool]
      against: [necrolytic migratory erythema, flushing]
    risk_factors: {neurofibromatosis_type_1: 10, multiple_endocrine_neoplasia_type_1: 10}
    script:
      epidemiology: Among the rarest islet tumors.
      pathophysiology: Somatostatin inhibits insulin, cholecystokinin and acid.
      presentation: A middle-aged adult has the triad of new mild diabetes, gallstones and greasy foul stools, with weight loss and low gastric acid. Imaging shows an enhancing mass in the head of the pancreas or duodenum, often with liver metastases.
      criteria: High fasting somatostatin with a tumor.
      mimics: [glucagonoma, chronic_pancreatitis]
      cant_miss_features: [liver metastases]
      typical_course: Grows slowly.
      management: Resection.
  familial_combined_hyperlipidemia:
    name: Familial combined hyperlipidemia
    synonyms: [type IIb hyperlipoproteinemia]
    parents: [dyslipidemia]
    icd10: E78.49
    importance: 3
    prevalence: uncommon
    age: [25, 65]
    course: [years]
    findings:
      nearly_always: [triglycerides high, total_cholesterol high]
      usually: [ldl_cholesterol high, apolipoprotein_b high, asymptomatic, family coronary_artery_disease]
      often: [hdl_cholesterol low, overweight, family dyslipidemia, non_hdl_cholesterol high]
      sometimes: [xanthelasma, corneal arcus, high blood pressure, glucose high, LDL above 190]
      against: [tendon xanthomas, palmar xanthomas, triglycerides above 1000]
    script:
      epidemiology: The commonest familial lipid disorder.
      pathophysiology: The liver overproduces apolipoprotein B particles.
      presentation: An overweight adult without symptoms has both cholesterol and triglycerides moderately raised, with high apolipoprotein B and low HDL. Relatives have varying lipid patterns and early heart attacks, and there are no tendon xanthomas.
      criteria: High apolipoprotein B and triglycerides in a family.
      mimics: [familial_hypercholesterolemia, metabolic_syndrome]
      cant_miss_features: [premature coronary disease]
      typical_course: Lifelong.
      management: Statin and weight loss.
  abetalipoproteinemia:
    name: Abetalipoproteinemia
    synonyms: [Bassen-Kornzweig syndrome, microsomal triglyceride transfer protein deficiency]
    parents: [inborn_error_of_metabolism]
    icd10: E78.6
    importance: 3
    prevalence: very_rare
    age: [2m, 18]
    course: [months, years]
    findings:
      nearly_always: [steatorrhea, apolipoprotein B absent]
      usually: [acanthocytes, failure to thrive, total_cholesterol low, triglycerides low, vitamin_e low, chronic diarrhea, onset in childhood]
      often: [ataxia, night blindness, retinal pigmentation, hyporeflexia, impaired vibration or position sense, abdominal distension, foul smelling stool, unsteadiness, echogenic liver]
      sometimes: [hemoglobin low, developmental delay, prothrombin_time high, vomiting, peripheral vision loss]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Recessive and very rare.
      pathophysiology: Chylomicrons and VLDL cannot be assembled.
      presentation: An infant has bulky greasy stools and poor growth, and later develops clumsiness, lost reflexes and night blindness. Cholesterol and triglycerides are extremely low, the smear shows spiky red cells, and jejunal enterocytes have clear fat-filled cytoplasm.
      criteria: Absent apolipoprotein B with MTTP mutations.
      mimics: [celiac_disease, cystic_fibrosis, friedreich_ataxia]
      cant_miss_features: [irreversible neuropathy]
      typical_course: Progresses untreated.
      management: Low-fat diet and high-dose vitamin E.
