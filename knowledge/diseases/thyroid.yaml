format: 1
category: endocrinology
families:
  differentiated_thyroid_cancer: {name: Differentiated thyroid cancer, synonyms: [differentiated thyroid carcinoma, well-differentiated thyroid cancer], parents: [thyroid_cancer]}
findings:
  pretibial myxedema: {is: [skin lesion], rate: very_rare, wordings: [thyroid dermopathy, waxy/indurated plaques shins, thickened skin over shins, orange-peel shins]}
  frequent bowel movements: {is: [change in bowel habit], rate: uncommon, wordings: [hyperdefecation, increased stool frequency, more frequent stools, opening bowels more often, opens/moves bowels three/four/3/4 times day, going/goes toilet times day stool/motions, opens bowels six/eight/ten times day]}
  Hurthle cells: {by: [tissue_biopsy], rate: very_rare, wordings: [oncocytic/oxyphilic follicular cells, Askanazy cells, thyroid germinal centers, follicles/follicular cells pink/eosinophilic granular cytoplasm, germinal centers atrophic follicles]}
  ground-glass thyroid nuclei: {is: [malignant cells], rate: very_rare, wordings: [Orphan Annie nuclei, nuclear grooves, intranuclear pseudoinclusions, empty-appearing/optically-clear nuclei]}
  thyroid capsular invasion: {is: [malignant cells], rate: very_rare, wordings: [follicular cells invading capsule, follicles capsular/vascular invasion, follicles/follicular-cells breaking/penetrating/extending through capsule]}
  benign thyroid cytology: {by: [tissue_biopsy], rate: rare, wordings: [Bethesda II, abundant colloid, benign follicular cells, spongiform nodule]}
  thyroid hormone use: {by: [medication], rate: uncommon, wordings: [taking thyroid supplement/extract, liothyronine, desiccated thyroid, diet/slimming pills]}
  iodine deficient diet: {by: [history], rate: very_rare, wordings: [iodine deficiency, noniodized salt, iodine-poor region, endemic goiter area]}
  high reverse T3: {by: [thyroid_panel], rate: very_rare, wordings: [elevated reverse triiodothyronine, high rT3]}
  weakness after carbohydrate meal: {is: [episodic weakness], rate: very_rare, wordings: [paralysis after heavy/carbohydrate meal, weakness after large/high-carbohydrate meal]}
  RET mutation: {by: [genetic_test], rate: very_rare, wordings: [RET proto-oncogene, RET gene variant]}
  heterogeneous thyroid on ultrasound: {by: [neck_ultrasound], rate: rare, wordings: [heterogeneous thyroid echotexture/parenchyma, diffusely hypoechoic thyroid, pseudonodular thyroid, ill-defined hypoechoic areas thyroid]}
  increased thyroid blood flow: {by: [neck_ultrasound], rate: very_rare, wordings: [thyroid inferno, hypervascular thyroid, increased thyroid vascularity]}
  enlarged extraocular muscles: {by: [head_and_neck_ct], rate: very_rare, wordings: [thickened/swollen extraocular muscles, inferior/medial rectus enlargement/thickening, tendon sparing orbit]}
  retrosternal goiter: {is: [goiter], rate: very_rare, wordings: [substernal/intrathoracic goiter, thyroid extends mediastinum, thyroid extending behind sternum]}
  thyroid fibrosis on biopsy: {by: [tissue_biopsy], rate: very_rare, wordings: [thyroid replaced fibrous/fibrosis, dense fibrosis thyroid, fibrosis beyond thyroid capsule]}
  maternal Graves disease: {by: [history], rate: very_rare, wordings: [mother Graves, maternal hyperthyroidism/Graves, mother hyperthyroidism pregnancy], is: [family hyperthyroidism]}
  thyroid abscess on imaging: {by: [neck_ultrasound], rate: very_rare, wordings: [thyroid abscess, thyroid fluid collection, pus thyroid aspirate, piriform/pyriform sinus fistula, piriform/pyriform sinus tract/fistula]}
diseases:
  hypothyroidism:
    name: Hypothyroidism
    synonyms: [underactive thyroid, primary hypothyroidism, overt hypothyroidism, myxedema, thyroid hormone deficiency, hypothyreosis, low thyroid function]
    wordings: [hypothyroid]
    icd10: E03.9
    importance: 3
    prevalence: common
    age: [25, 80]
    female_share: 0.83
    course: [months, years]
    findings:
      nearly_always: [thyroid_stimulating_hormone high]
      usually: [fatigue, weight gain, cold intolerance, dry skin, free_thyroxine low, primary hypothyroid pattern, TSH above 10]
      often: [constipation, hair loss, coarse or brittle hair, depressed mood, poor concentration, lethargy, bradycardia, delayed reflex relaxation, facial swelling, total_cholesterol high, ldl_cholesterol high, total_thyroxine low, thyroid_peroxidase_antibody high, generalized weakness, gradual onset, psychomotor retardation, diffuse hair loss, low radioiodine uptake, heterogeneous thyroid on ultrasound]
      sometimes: [heavy periods, irregular periods, hoarseness, goiter, myalgia, muscle cramps, memory loss, hypersomnia, periorbital edema, nonpitting edema, leg swelling, loss of eyebrows, brittle nails, creatine_kinase high, sodium low, hemoglobin low, prolactin high, proximal muscle weakness, low libido, median nerve sensory symptoms, high blood pressure, pallor, difficulty conceiving, headache, daytime sleepiness, joint pain, hyporeflexia, triglycerides high, exertional dyspnea, cold extremities, oligomenorrhea, sallow complexion, overweight, slow growth, free_triiodothyronine low, scaly skin, creatine kinase over five times normal, LDL above 190, widespread pain, polyarthralgia, flat T waves, low QRS voltage, secondary amenorrhea, puffy fingers, hard lumpy stools, low cognitive screening score, eyelash loss, shoulder and hip girdle pain, exertional muscle pain, sparse body hair, menstrual clots or flooding, cracked paving skin, hand tingling at night, persistent hoarseness, diffuse goiter, firm goiter, reduced sweating, macrocytic anemia, hypoproliferative anemia, slow sinus rhythm, sleeps long without refreshment]
      rarely: [macroglossia, galactorrhea, pericardial effusion, muffled heart sounds]
      against: [weight loss, heat intolerance, thyroid_stimulating_hormone low]
    risk_factors: {family hypothyroidism: 3, lithium: 5, amiodarone: 5, neck surgery: 5, head and neck radiotherapy: 5, autoimmune_disease: 2, down_syndrome: 4}
    script:
      epidemiology: Affects a few percent of adults, mostly women.
      pathophysiology: Too little thyroid hormone slows metabolism in every tissue.
      presentation: Months of feeling tired, sluggish and cold when others are comfortable, gaining weight without eating more, with constipation, dry rough skin, thinning hair, low mood and heavy periods. The face is puffy, the voice husky, the pulse slow, and ankle jerks relax slowly.
      criteria: High TSH with low free T4.
      mimics: [depressive_disorder, iron_deficiency_anemia, sleep_apnea]
      cant_miss_features: [hypothermia, drowsiness]
      typical_course: Insidious, and reverses within months of treatment.
      management: Levothyroxine titrated to TSH.
  hashimoto_thyroiditis:
    name: Hashimoto thyroiditis
    synonyms: [Hashimoto disease, chronic lymphocytic thyroiditis, autoimmune thyroiditis, chronic autoimmune thyroiditis, autoimmune hypothyroidism, Hashimoto's, lymphocytic thyroiditis, struma lymphomatosa, Hashimoto hypothyroidism]
    parents: [hypothyroidism, thyroiditis, autoimmune_disease]
    icd10: E06.3
    importance: 3
    prevalence: common
    age: [18, 65]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [thyroid_peroxidase_antibody high]
      usually: [thyroid_stimulating_hormone high, fatigue, goiter, thyroglobulin_antibody high, weight gain, lymphocytic infiltrate, Hurthle cells, heterogeneous thyroid on ultrasound]
      often: [diffuse goiter, firm goiter, free_thyroxine low, primary hypothyroid pattern, cold intolerance, dry skin, constipation, hair loss, neck swelling, depressed mood, total_cholesterol high, TSH above 10, lethargy, gradual onset, neck mass moving with swallowing, low radioiodine uptake]
      sometimes: [subclinical hypothyroid pattern, bradycardia, delayed reflex relaxation, heavy periods, irregular periods, coarse or brittle hair, hoarseness, facial swelling, myalgia, poor concentration, globus sensation, nonpitting edema, hemoglobin low, creatine_kinase high, memory loss, periorbital edema, brittle nails, loss of eyebrows, generalized weakness, hypersomnia, muscle cramps, dysphagia, difficulty conceiving, ldl_cholesterol high, pallor, diffuse hair loss, nodular goiter, thyroid nodule, sallow complexion, benign thyroid cytology]
      rarely: [depigmented patches, anterior neck pain]
      against: [thyroid tenderness, fever, proptosis]
    risk_factors: {family hypothyroidism: 4, family autoimmune_disease: 2, type_1_diabetes: 4, vitiligo: 4, celiac_disease: 3, turner_syndrome: 5, down_syndrome: 4}
    script:
      epidemiology: The main cause of hypothyroidism where iodine is sufficient.
      pathophysiology: Lymphocytes gradually destroy the thyroid follicles.
      presentation: A young or middle-aged woman with tiredness, weight gain, constipation and feeling cold has a painless, firm, rubbery, symmetrically enlarged thyroid. Relatives have thyroid or autoimmune disease. Biopsy shows a lymphocytic infiltrate with germinal centers and pink Hurthle cells.
      criteria: Thyroid peroxidase antibodies with goiter or high TSH.
      mimics: [nontoxic_goiter, painless_thyroiditis, riedel_thyroiditis]
      cant_miss_features: [rapidly enlarging goiter]
      typical_course: Progresses slowly to permanent hypothyroidism.
      management: Levothyroxine when hypothyroid.
  subclinical_hypothyroidism:
    name: Subclinical hypothyroidism
    synonyms: [mild thyroid failure, compensated hypothyroidism]
    parents: [hypothyroidism]
    icd10: E03.8
    importance: 2
    prevalence: common
    age: [35, 85]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [thyroid_stimulating_hormone high, subclinical hypothyroid pattern]
      often: [asymptomatic, incidental finding, fatigue, thyroid_peroxidase_antibody high, ldl_cholesterol high]
      sometimes: [weight gain, dry skin, constipation, cold intolerance, depressed mood, goiter, total_cholesterol high, poor concentration, hair loss, irregular periods, difficulty conceiving, heterogeneous thyroid on ultrasound, thyroglobulin_antibody high, TSH above 10, diffuse goiter, firm goiter]
      against: [free_thyroxine low, delayed reflex relaxation]
    risk_factors: {lithium: 4, amiodarone: 4}
    script:
      epidemiology: Found in up to a tenth of older women.
      pathophysiology: Early thyroid failure is offset by more TSH.
      presentation: A routine blood test shows a mildly raised TSH with a normal free thyroxine in someone who feels well or has only vague tiredness, slight weight gain or dry skin, with an unremarkable examination.
      criteria: High TSH and normal free T4 on two occasions.
      mimics: [hashimoto_thyroiditis, euthyroid_sick_syndrome]
      cant_miss_features: [pregnancy]
      typical_course: May normalize or become overt.
      management: Repeat the test, and treat if TSH exceeds 10, or in pregnancy.
  congenital_hypothyroidism:
    name: Congenital hypothyroidism
    synonyms: [cretinism, neonatal hypothyroidism, thyroid dysgenesis, infantile hypothyroidism]
    parents: [hypothyroidism]
    icd10: E03.1
    importance: 4
    prevalence: uncommon
    age: [1w, 1]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [thyroid_stimulating_hormone high]
      usually: [free_thyroxine low, hypotonia, poor feeding, lethargy, constipation, macroglossia, umbilical protrusion, TSH above 10, total_thyroxine low, primary hypothyroid pattern, abnormal newborn screen]
      often: [prolonged neonatal jaundice, large fontanelle, hoarseness, dry skin, facial swelling, abdominal distension, coarse facial features, developmental delay, hypersomnia, weak cry, weak suck, delayed tooth eruption, low radioiodine uptake]
      sometimes: [hypothermia, mottled skin, bradycardia, goiter, slow growth, hyporeflexia, pallor, delayed bone age, bilirubin_indirect high, failure to thrive, short stature, coarse or brittle hair, protruding tongue, flat nasal bridge, not screened at birth, hard lumpy stools, predominantly unconjugated bilirubin, born post-term, delayed passage of meconium, infrequent newborn stools, nonpitting edema]
    risk_factors: {immigrant: 3, no prenatal care: 4, down_syndrome: 10, iodine deficient diet: 10}
    script:
      epidemiology: One in 3,000 newborns.
      pathophysiology: The thyroid is absent, ectopic or unable to make hormone.
      presentation: A baby who seemed normal at birth and missed newborn screening becomes sleepy, floppy and constipated, feeding slowly with a hoarse cry. There is lingering jaundice, a puffy face, large protruding tongue, wide fontanelles, cool dry skin and a pot belly with umbilical hernia.
      criteria: High TSH and low T4.
      mimics: [down_syndrome, hirschsprung_disease]
      cant_miss_features: [delay in treatment]
      typical_course: Causes permanent intellectual disability if untreated.
      management: Levothyroxine within the first two weeks.
  myxedema_coma:
    name: Myxedema coma
    synonyms: [myxedema crisis, decompensated hypothyroidism]
    parents: [hypothyroidism]
    icd10: E03.5
    importance: 5
    prevalence: very_rare
    age: [55, 90]
    female_share: 0.8
    course: [days, weeks]
    findings:
      nearly_always: [altered mental status, free_thyroxine low]
      usually: [hypothermia, bradycardia, TSH above 10, decreased consciousness, lethargy, dry skin, nonpitting edema, facial swelling, primary hypothyroid pattern, slow sinus rhythm]
      often: [hypotension, slow breathing, sodium low, respiratory acidosis, delayed reflex relaxation, creatine_kinase high, confusion, constipation, hypoxemia, coarse or brittle hair, weight gain, fatigue, thyroid_stimulating_hormone high, drowsiness, periorbital edema, hyporeflexia, pco2 high, cold intolerance, pallor, leg swelling, hypotonic hyponatremia with concentrated urine, stupor, flat T waves]
      sometimes: [glucose low, macroglossia, pericardial effusion, low QRS voltage, coma, seizure, loss of eyebrows, reduced bowel sounds, hoarseness, hemoglobin low, cardiomegaly, prolonged QT interval, missed medication, pleural effusion, hair loss, severe bradycardia, severe hyponatremia, creatine kinase over five times normal, glucose below 55, muffled heart sounds, psychosis, refractory hypotension, sallow complexion, thyroid hormone use]
      rarely: [Osborn waves]
      against: [fever, tachycardia]
    risk_factors: {hypothyroidism: 30, cold exposure: 4, neck surgery: 5, recent infection: 2, amiodarone: 3}
    script:
      epidemiology: Rare, mostly in older women.
      pathophysiology: Infection, cold or sedatives overwhelm longstanding hypothyroidism.
      presentation: An elderly woman who stopped her thyroid tablets is found in winter drowsy or unresponsive, cold, with a slow pulse and shallow slow breathing. She has a puffy face, thick tongue, doughy dry skin, sparse hair and sometimes a thyroidectomy scar.
      criteria: Altered consciousness and hypothermia with severe hypothyroidism.
      mimics: [adrenal_crisis, sepsis, hypoglycemia]
      cant_miss_features: [hypoventilation, shock]
      typical_course: Fatal in a third.
      management: Intravenous hydrocortisone and levothyroxine with intensive support.
  hyperthyroidism:
    name: Hyperthyroidism
    synonyms: [overactive thyroid, thyrotoxicosis, thyroid hormone excess, hyperthyreosis]
    wordings: [hyperthyroid, thyrotoxic]
    icd10: E05.90
    importance: 3
    prevalence: uncommon
    age: [20, 75]
    female_share: 0.8
    course: [weeks, months]
    findings:
      nearly_always: [thyroid_stimulating_hormone low]
      usually: [suppressed TSH, free_thyroxine high, free_triiodothyronine high, thyrotoxic pattern, weight loss, palpitations, heat intolerance, tachycardia, tremor, sweating, anxiety, fatigue, fast sinus rhythm]
      often: [fine tremor, increased appetite, weight loss despite good appetite, insomnia, irritability, warm moist skin, goiter, frequent bowel movements, lid lag, hyperreflexia, restlessness, total_thyroxine high, total_triiodothyronine high, feeling on edge, action tremor, diffuse goiter, warm extremities]
      sometimes: [diarrhea, irregular periods, light periods, hair loss, irregularly irregular pulse, proximal muscle weakness, exertional dyspnea, high blood pressure, wide pulse pressure, calcium high, alkaline_phosphatase high, poor concentration, mood swings, subclinical thyrotoxic pattern, fine hair, sweaty palms, exercise intolerance, oligomenorrhea, neck swelling, generalized weakness, low bone density, flushing, high radioiodine uptake, fidgeting, tremor with writing or drinking, hypercalcemia with suppressed PTH, irregular palpitations, bounding pulse, hyperdynamic precordium, loud first heart sound, systolic ejection murmur, flow murmur, fibrillatory waves, hot flashes, palmar erythema, diffuse hair loss, onycholysis, difficulty falling asleep, nodular goiter, thyroid nodule, thyroid bruit, hot thyroid nodule, soft velvety skin]
      rarely: [fragility fracture]
      against: [cold intolerance, bradycardia, weight gain]
    risk_factors: {amiodarone: 6, family hyperthyroidism: 3, atrial_fibrillation: 3}
    script:
      epidemiology: Affects about one in a hundred, mostly women.
      pathophysiology: Excess thyroid hormone speeds metabolism and sensitizes to catecholamines.
      presentation: Weeks of losing weight despite eating well, feeling hot, sweaty, shaky and on edge, with a racing heart, poor sleep and frequent loose stools. The hands are warm and damp with a fine tremor; older people may only have atrial fibrillation and apathy.
      criteria: Low TSH with high free T4 or T3.
      mimics: [anxiety_disorder, pheochromocytoma, menopause]
      cant_miss_features: [fever with delirium, atrial fibrillation]
      typical_course: Untreated, harms heart and bone.
      management: Beta blocker, then treatment of the cause.
  graves_disease:
    name: Graves disease
    synonyms: [Basedow disease, toxic diffuse goiter, autoimmune hyperthyroidism, Graves hyperthyroidism, Graves thyrotoxicosis, exophthalmic goiter, diffuse toxic goiter, Graves-Basedow disease]
    parents: [hyperthyroidism, autoimmune_disease]
    icd10: E05.00
    importance: 3
    prevalence: uncommon
    age: [18, 58]
    female_share: 0.85
    course: [weeks, months]
    findings:
      nearly_always: [thyroid_stimulating_hormone low, thyrotropin_receptor_antibody high, diffuse high radioiodine uptake]
      usually: [suppressed TSH, free_thyroxine high, free_triiodothyronine high, thyrotoxic pattern, diffuse goiter, weight loss, palpitations, heat intolerance, tachycardia, tremor, sweating, anxiety, fatigue, increased thyroid blood flow, heterogeneous thyroid on ultrasound]
      often: [proptosis, lid lag, fine tremor, warm moist skin, increased appetite, weight loss despite good appetite, insomnia, irritability, frequent bowel movements, hyperreflexia, neck swelling, thyroid_peroxidase_antibody high, irregular periods, total_thyroxine high, total_triiodothyronine high, restlessness, goiter, feeling on edge, neck mass moving with swallowing, warm extremities]
      sometimes: [thyroid bruit, pretibial myxedema, diplopia, gritty eyes, periorbital edema, red eye, diarrhea, hair loss, proximal muscle weakness, irregularly irregular pulse, onycholysis, oligomenorrhea, high blood pressure, wide pulse pressure, exertional dyspnea, watery eyes, chemosis, fine hair, sweaty palms, mood swings, poor concentration, generalized weakness, alkaline_phosphatase high, flow murmur, enlarged extraocular muscles, itching, pain with eye movement, nonpitting edema]
      rarely: [clubbing, gynecomastia, depigmented patches]
      against: [thyroid tenderness, low radioiodine uptake, weight gain]
    risk_factors: {family hyperthyroidism: 5, smoking: 2, autoimmune_disease: 3, postpartum: 2}
    script:
      epidemiology: The commonest cause of hyperthyroidism.
      pathophysiology: Antibodies stimulate the TSH receptor in thyroid and orbit.
      presentation: A young woman with weight loss despite hunger, palpitations, tremor, nervousness and heat intolerance has a smooth diffusely enlarged thyroid, sometimes with a bruit. Her eyes bulge and stare, feel gritty or see double, and the shins may have thick waxy plaques.
      criteria: Thyrotoxicosis with receptor antibodies, orbitopathy or diffuse uptake.
      mimics: [toxic_multinodular_goiter, painless_thyroiditis, anxiety_disorder]
      cant_miss_features: [loss of vision, thyroid storm]
      typical_course: Remits in half after drug treatment.
      management: Beta blocker with methimazole, radioiodine or surgery.
  toxic_multinodular_goiter:
    name: Toxic multinodular goiter
    synonyms: [Plummer disease, toxic nodular goiter, multinodular toxic goiter]
    parents: [hyperthyroidism]
    icd10: E05.20
    importance: 3
    prevalence: rare
    age: [50, 85]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [thyroid_stimulating_hormone low, nodular goiter]
      usually: [free_thyroxine high, free_triiodothyronine high, hot thyroid nodule, weight loss, palpitations, tachycardia, suppressed TSH]
      often: [high radioiodine uptake, heat intolerance, tremor, sweating, neck swelling, irregularly irregular pulse, fatigue, anxiety, thyrotoxic pattern, fine tremor, wide pulse pressure, weight loss despite good appetite, benign thyroid cytology, heterogeneous thyroid on ultrasound]
      sometimes: [dysphagia, insomnia, dyspnea, low bone density, subclinical thyrotoxic pattern, lid lag, retrosternal goiter, tracheal deviation, warm moist skin, frequent bowel movements, high blood pressure, proximal muscle weakness, neck mass moving with swallowing, cold thyroid nodule, Pemberton sign, sweaty palms]
      against: [proptosis, thyrotropin_receptor_antibody high, thyroid tenderness]
    risk_factors: {iodine deficient diet: 5, iodinated contrast: 4, amiodarone: 3}
    script:
      epidemiology: Older people, especially with low iodine intake.
      pathophysiology: Several nodules secrete hormone independently of TSH.
      presentation: An older woman with a longstanding lumpy goiter develops weight loss, palpitations or atrial fibrillation, sometimes after iodinated contrast. The eyes are normal, and the scan shows patchy uptake with several hot nodules.
      criteria: Low TSH with patchy uptake.
      mimics: [graves_disease, toxic_adenoma]
      cant_miss_features: [tracheal compression, atrial fibrillation]
      typical_course: Does not remit.
      management: Radioiodine or thyroidectomy.
  toxic_adenoma:
    name: Toxic adenoma
    synonyms: [toxic thyroid adenoma, autonomous thyroid nodule, hyperfunctioning thyroid nodule, toxic thyroid nodule, solitary toxic nodule, autonomously functioning thyroid nodule]
    parents: [hyperthyroidism]
    icd10: E05.10
    importance: 3
    prevalence: rare
    age: [30, 65]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [thyroid_stimulating_hormone low, thyroid nodule, hot thyroid nodule]
      usually: [free_triiodothyronine high, free_thyroxine high, palpitations, weight loss, tachycardia, suppressed TSH]
      often: [heat intolerance, tremor, sweating, anxiety, neck mass, fatigue, thyrotoxic pattern, fine tremor, weight loss despite good appetite, benign thyroid cytology]
      sometimes: [insomnia, frequent bowel movements, irregularly irregular pulse, lid lag, warm moist skin, subclinical thyrotoxic pattern, increased appetite, neck mass moving with swallowing, irritability, hyperreflexia, irregular periods, wide pulse pressure, sweaty palms]
      against: [proptosis, thyrotropin_receptor_antibody high, diffuse goiter]
    script:
      epidemiology: Mostly women in middle life.
      pathophysiology: An activating TSH receptor mutation makes one nodule autonomous.
      presentation: Gradual palpitations, weight loss and heat intolerance with a single smooth painless lump in one thyroid lobe. The scan shows one focus of intense uptake while the rest of the gland is suppressed.
      criteria: Low TSH with a single hot nodule.
      mimics: [graves_disease, toxic_multinodular_goiter]
      cant_miss_features: [atrial fibrillation]
      typical_course: Persists and slowly grows.
      management: Radioiodine or lobectomy.
  thyroid_storm:
    name: Thyroid storm
    synonyms: [thyrotoxic crisis, thyroid crisis, thyrotoxic storm]
    parents: [hyperthyroidism]
    icd10: E05.91
    importance: 5
    prevalence: rare
    age: [20, 65]
    female_share: 0.75
    course: [hours, days]
    findings:
      nearly_always: [fever, tachycardia, thyroid_stimulating_hormone low]
      usually: [marked tachycardia, high fever, agitation, altered mental status, sweating, free_thyroxine high, free_triiodothyronine high, tremor, palpitations, goiter, suppressed TSH, thyrotoxic pattern, fine tremor, high radioiodine uptake]
      often: [confusion, vomiting, diarrhea, nausea, irregularly irregular pulse, high blood pressure, wide pulse pressure, weight loss, warm moist skin, lid lag, proptosis, dyspnea, hyperreflexia, tachypnea, anxiety, neck swelling, bounding pulse, narrow complex tachycardia, diffuse goiter, warm extremities, fast sinus rhythm]
      sometimes: [jaundice, abdominal pain, pulmonary edema, elevated transaminases, glucose high, calcium high, white_blood_cells high, heat intolerance, psychosis, missed medication, thyroid bruit, hyperpyrexia, flushing, crackles, peripheral edema, thyrotropin_receptor_antibody high, seizure, hypotension, fibrillatory waves, stupor]
      against: [muscle rigidity]
    risk_factors: {hyperthyroidism: 30, recent surgery: 3, postpartum: 3, recent infection: 2, iodinated contrast: 4}
    script:
      epidemiology: A rare complication of untreated hyperthyroidism.
      pathophysiology: A stressor causes decompensation of thyrotoxicosis.
      presentation: After surgery, infection, childbirth or stopping antithyroid tablets, a patient with earlier weight loss and goiter becomes very hot, drenched in sweat, agitated and delirious, with a pulse over 140, atrial fibrillation, vomiting, diarrhea and heart failure.
      criteria: Thyrotoxicosis with fever and organ dysfunction.
      mimics: [sepsis, serotonin_syndrome, pheochromocytoma]
      cant_miss_features: [heart failure, coma]
      typical_course: Fatal in a tenth or more.
      management: Propranolol, propylthiouracil, then iodine, with hydrocortisone and cooling.
  subacute_thyroiditis:
    name: Subacute thyroiditis
    synonyms: [de Quervain thyroiditis, subacute granulomatous thyroiditis, giant cell thyroiditis, painful thyroiditis, viral thyroiditis, granulomatous thyroiditis, subacute painful thyroiditis, subacute viral thyroiditis]
    parents: [thyroiditis]
    icd10: E06.1
    importance: 2
    prevalence: uncommon
    age: [25, 58]
    female_share: 0.8
    course: [days, weeks]
    findings:
      nearly_always: [anterior neck pain, thyroid tenderness]
      usually: [erythrocyte_sedimentation_rate high, c_reactive_protein high, thyroid_stimulating_hormone low, free_thyroxine high, low radioiodine uptake, goiter, fatigue, recent respiratory infection, elevated inflammatory markers]
      often: [fever, palpitations, tachycardia, sweating, heat intolerance, tremor, malaise, myalgia, sore throat, jaw pain, odynophagia, weight loss, anxiety, ESR above 50, thyroglobulin high, thyrotoxic pattern, neck swelling, multinucleated giant cells, low-grade fever, firm goiter, free_triiodothyronine high, suppressed TSH, heterogeneous thyroid on ultrasound, neck pain, fine tremor, diffuse goiter]
      sometimes: [ear pain, insomnia, granulomas, thyroid_stimulating_hormone high, white_blood_cells high, dysphagia, irritability, warm moist skin, pain behind the ear, neck mass moving with swallowing, lid lag, frequent bowel movements]
      against: [proptosis, high radioiodine uptake, thyrotropin_receptor_antibody high]
    script:
      epidemiology: Middle-aged women after viral infection.
      pathophysiology: Granulomatous inflammation releases stored hormone.
      presentation: A few weeks after a cold, the front of the neck becomes painful, aching up to the jaw and ears and worse on swallowing, with low fever, palpitations and sweats. The thyroid is firm, enlarged and exquisitely tender.
      criteria: Tender thyroid, high ESR and low uptake.
      mimics: [graves_disease, pharyngitis, painless_thyroiditis]
      cant_miss_features: [fluctuant thyroid abscess]
      typical_course: Thyrotoxic, then hypothyroid, then recovers in months.
      management: NSAIDs or prednisone and a beta blocker.
  postpartum_thyroiditis:
    name: Postpartum thyroiditis
    synonyms: [postnatal thyroiditis]
    parents: [thyroiditis, autoimmune_disease]
    icd10: O90.5
    importance: 2
    prevalence: uncommon
    age: [18, 43]
    female_share: 1
    course: [weeks, months]
    needs: [postpartum]
    findings:
      usually: [thyroid_peroxidase_antibody high, fatigue, low radioiodine uptake, heterogeneous thyroid on ultrasound]
      often: [thyroid_stimulating_hormone low, free_thyroxine high, thyroid_stimulating_hormone high, diffuse goiter, palpitations, anxiety, irritability, heat intolerance, weight loss, tachycardia, tremor, lymphocytic infiltrate, suppressed TSH, thyrotoxic pattern, firm goiter]
      sometimes: [free_thyroxine low, depressed mood, cold intolerance, weight gain, dry skin, constipation, insomnia, hair loss, poor concentration, sweating, free_triiodothyronine high, thyroglobulin high, neck swelling, thyroglobulin_antibody high, primary hypothyroid pattern, fine tremor, warm moist skin, lid lag, weight loss despite good appetite, frequent bowel movements]
      against: [thyroid tenderness, proptosis, thyrotropin_receptor_antibody high]
    risk_factors: {type_1_diabetes: 4}
    script:
      epidemiology: Follows one in twenty pregnancies.
      pathophysiology: Immune rebound inflames the thyroid.
      presentation: Two to six months after giving birth a woman becomes anxious, hot and shaky with palpitations, and later tired, cold and low. The thyroid is slightly enlarged and painless, with low iodine uptake.
      criteria: Thyroid dysfunction within a year of delivery without receptor antibodies.
      mimics: [graves_disease, depressive_disorder, sheehan_syndrome]
      cant_miss_features: [severe depression]
      typical_course: Most recover within a year.
      management: Beta blocker, then levothyroxine if needed.
  painless_thyroiditis:
    name: Painless thyroiditis
    synonyms: [silent thyroiditis, subacute lymphocytic thyroiditis, silent lymphocytic thyroiditis, painless sporadic thyroiditis]
    parents: [thyroiditis, hyperthyroidism]
    icd10: E06.3
    importance: 2
    prevalence: rare
    age: [25, 60]
    female_share: 0.7
    course: [weeks]
    findings:
      nearly_always: [low radioiodine uptake]
      usually: [thyroid_stimulating_hormone low, free_thyroxine high, palpitations, thyroglobulin high, thyrotoxic pattern]
      often: [thyroid_peroxidase_antibody high, diffuse goiter, tachycardia, tremor, anxiety, weight loss, heat intolerance, fatigue, sweating, lymphocytic infiltrate, free_triiodothyronine high, suppressed TSH, firm goiter, fine tremor]
      sometimes: [insomnia, lid lag, irritability, warm moist skin, frequent bowel movements, heterogeneous thyroid on ultrasound, weight loss despite good appetite, cold intolerance]
      against: [thyroid tenderness, proptosis, thyrotropin_receptor_antibody high]
    risk_factors: {lithium: 4, amiodarone: 8, checkpoint inhibitor: 10}
    script:
      epidemiology: A few percent of thyrotoxicosis.
      pathophysiology: Autoimmune or drug injury leaks stored hormone.
      presentation: A few weeks of mild palpitations, tremor, nervousness and weight loss with a small, firm, nontender thyroid and normal eyes. Radioiodine uptake is almost absent and the sedimentation rate is normal.
      criteria: Painless thyrotoxicosis with low uptake and high thyroglobulin.
      mimics: [graves_disease, exogenous_thyrotoxicosis]
      cant_miss_features: [atrial fibrillation]
      typical_course: Resolves in months, often through a hypothyroid phase.
      management: Beta blocker and observation.
  exogenous_thyrotoxicosis:
    name: Exogenous thyrotoxicosis
    synonyms: [factitious thyrotoxicosis, thyrotoxicosis factitia, exogenous hyperthyroidism, factitious hyperthyroidism, iatrogenic hyperthyroidism, surreptitious thyroid hormone use, levothyroxine overreplacement, exogenous thyroid hormone use]
    parents: [hyperthyroidism]
    icd10: E05.40
    importance: 3
    prevalence: rare
    age: [18, 70]
    female_share: 0.85
    course: [weeks, months]
    findings:
      nearly_always: [thyroid_stimulating_hormone low, low radioiodine uptake, thyroglobulin low]
      usually: [free_thyroxine high, free_triiodothyronine high, weight loss, palpitations, tachycardia, suppressed TSH, thyrotoxic pattern]
      often: [tremor, heat intolerance, sweating, anxiety, insomnia, warm moist skin, fine tremor, weight loss despite good appetite]
      sometimes: [frequent bowel movements, lid lag, irregular periods, irregularly irregular pulse, hyperreflexia, diarrhea, fatigue, irritability, low bone density, herbal supplement, wide pulse pressure, high blood pressure, sweaty palms]
      against: [goiter, proptosis, thyrotropin_receptor_antibody high]
    risk_factors: {thyroid hormone use: 10, healthcare worker: 4, eating_disorder: 4, levothyroxine: 6}
    script:
      epidemiology: Seen with overreplacement and weight loss products.
      pathophysiology: Ingested hormone suppresses the gland.
      presentation: Someone taking slimming supplements, a relative's thyroid pills or too much levothyroxine has palpitations, tremor and weight loss, yet the thyroid is small or impalpable and the eyes are normal. Uptake and thyroglobulin are both low.
      criteria: Thyrotoxicosis with low uptake and low thyroglobulin.
      mimics: [painless_thyroiditis, graves_disease]
      cant_miss_features: [arrhythmia]
      typical_course: Resolves weeks after stopping.
      management: Stop or reduce the hormone.
  riedel_thyroiditis:
    name: Riedel thyroiditis
    synonyms: [Riedel struma, invasive fibrous thyroiditis, fibrous thyroiditis, Riedel fibrosing thyroiditis]
    parents: [thyroiditis]
    icd10: E06.5
    importance: 3
    prevalence: very_rare
    age: [30, 60]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [goiter, thyroid fibrosis on biopsy]
      usually: [hard fixed thyroid mass, firm goiter, neck swelling, dysphagia]
      often: [hoarseness, dyspnea, thyroid_stimulating_hormone high, thyroid_peroxidase_antibody high, immunoglobulin_g4 high, painless mass, low radioiodine uptake, fixed mass, plasma cell rich infiltrate, heterogeneous thyroid on ultrasound]
      sometimes: [stridor, calcium low, fatigue, cough, storiform fibrosis, tracheal deviation, globus sensation, cold thyroid nodule, free_thyroxine low, lymphocytic infiltrate, choking episode, primary hypothyroid pattern, persistent hoarseness, throat tightness, vocal cord immobility, Pemberton sign, cold intolerance]
      against: [malignant cells, cervical lymphadenopathy, thyroid tenderness]
    risk_factors: {retroperitoneal_fibrosis: 30}
    script:
      epidemiology: Very rare.
      pathophysiology: IgG4-related fibrosis replaces the thyroid.
      presentation: A middle-aged woman has a slowly growing, painless, rock-hard woody thyroid fixed to surrounding tissues, with neck pressure, hoarseness and trouble swallowing. Biopsy shows dense fibrous tissue extending beyond the capsule, with IgG4 plasma cells and no cancer.
      criteria: Open biopsy.
      mimics: [anaplastic_thyroid_cancer, hashimoto_thyroiditis]
      cant_miss_features: [airway compression]
      typical_course: Slowly progressive.
      management: Glucocorticoids, tamoxifen and limited surgery.
  euthyroid_sick_syndrome:
    name: Euthyroid sick syndrome
    synonyms: [nonthyroidal illness syndrome, sick euthyroid syndrome, low T3 syndrome, nonthyroidal illness]
    icd10: E07.81
    importance: 1
    prevalence: uncommon
    age: [35, 90]
    course: [days, weeks]
    findings:
      usually: [free_triiodothyronine low, total_triiodothyronine low, high reverse T3]
      often: [critical illness, recent hospitalization, total_thyroxine low, albumin low, c_reactive_protein high]
      sometimes: [free_thyroxine low, thyroid_stimulating_hormone low, fatigue, mechanical ventilation]
      against: [goiter, TSH above 10, free_thyroxine high]
    risk_factors: {sepsis: 5, anorexia_nervosa: 5}
    script:
      epidemiology: Most patients in intensive care.
      pathophysiology: Illness reduces conversion of T4 to T3.
      presentation: Thyroid tests drawn during critical illness, starvation or after major surgery show a low T3 with normal or low T4 and TSH and a raised reverse T3, in a patient with no goiter or earlier thyroid disease.
      criteria: Low T3 without marked TSH rise during illness.
      mimics: [hypothyroidism, hypopituitarism]
      cant_miss_features: [true central hypothyroidism]
      typical_course: Resolves with recovery.
      management: Treat the illness and retest later.
  nontoxic_goiter:
    name: Nontoxic goiter
    synonyms: [simple goiter, multinodular goiter, colloid goiter, euthyroid goiter, endemic goiter, iodine deficiency goiter, nontoxic multinodular goiter]
    icd10: E04.9
    importance: 2
    prevalence: uncommon
    age: [20, 75]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [goiter]
      usually: [neck swelling, gradual onset]
      often: [nodular goiter, diffuse goiter, neck mass moving with swallowing, asymptomatic, globus sensation, benign thyroid cytology, neck mass, thyroid nodule, midline neck mass, heterogeneous thyroid on ultrasound]
      sometimes: [dysphagia, dyspnea, cough, hoarseness, Pemberton sign, tracheal deviation, thyroid_stimulating_hormone high, retrosternal goiter, throat tightness, painless mass, incidental finding, cold thyroid nodule, dysphagia for solids, cystic neck mass]
      rarely: [stridor, anterior mediastinal mass]
      against: [thyroid_stimulating_hormone low, thyroid tenderness, cervical lymphadenopathy]
    risk_factors: {iodine deficient diet: 20, immigrant: 2, family goiter: 3, high altitude: 2}
    script:
      epidemiology: Common in women and where iodine is scarce.
      pathophysiology: Follicles undergo repeated hyperplasia and involution.
      presentation: A painless swelling at the front of the neck has grown over years, smooth or lumpy, and rises on swallowing. Collars feel tight, and a large one causes pressure, cough or choking when lying flat. Thyroid function is normal.
      criteria: Enlarged thyroid with normal function.
      mimics: [hashimoto_thyroiditis, thyroid_cancer]
      cant_miss_features: [stridor, rapid growth]
      typical_course: Grows slowly and may become toxic.
      management: Observe, correct iodine intake, and operate for compression.
  benign_thyroid_nodule:
    name: Benign thyroid nodule
    synonyms: [thyroid follicular adenoma, colloid nodule, thyroid adenoma, thyroid cyst, follicular adenoma of the thyroid, benign thyroid adenoma]
    icd10: E04.1
    importance: 2
    prevalence: uncommon
    age: [25, 75]
    female_share: 0.8
    course: [weeks, months, years]
    findings:
      nearly_always: [thyroid nodule]
      usually: [benign thyroid cytology, asymptomatic]
      often: [neck mass, neck mass moving with swallowing, incidental finding, painless mass, mobile mass, cold thyroid nodule]
      sometimes: [globus sensation, soft mass, dysphagia, neck swelling, cystic neck mass, midline neck mass, gradual onset, nodular goiter]
      against: [cervical lymphadenopathy, hoarseness, suspicious thyroid nodule, thyroid_stimulating_hormone low]
    risk_factors: {radiation exposure: 2}
    script:
      epidemiology: Palpable in one adult in twenty.
      pathophysiology: Focal follicular overgrowth or colloid collection.
      presentation: A smooth, soft, painless lump low in the front of the neck, noticed in the mirror or on a scan, moves up with swallowing. Voice and thyroid function are normal, and ultrasound shows a well-defined cystic or spongy nodule.
      criteria: Benign ultrasound or needle cytology.
      mimics: [papillary_thyroid_cancer, toxic_adenoma]
      cant_miss_features: [hoarseness, hard nodes]
      typical_course: Usually stable.
      management: Ultrasound follow-up.
  papillary_thyroid_cancer:
    name: Papillary thyroid cancer
    synonyms: [papillary thyroid carcinoma, papillary carcinoma of the thyroid, papillary adenocarcinoma of the thyroid]
    parents: [thyroid_cancer, differentiated_thyroid_cancer]
    icd10: C73
    importance: 4
    prevalence: uncommon
    age: [20, 65]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [thyroid nodule]
      usually: [suspicious thyroid nodule, ground-glass thyroid nuclei, neck mass, cold thyroid nodule, painless mass]
      often: [psammoma bodies, cervical lymphadenopathy, hard mass, asymptomatic, neck mass moving with swallowing, malignant cells, painless lymphadenopathy, neck swelling]
      sometimes: [hoarseness, dysphagia, hard fixed thyroid mass, enlarging mass, incidental finding, thyroglobulin high, lateral neck mass, hard or fixed lymph nodes, globus sensation, cystic neck mass, persistent hoarseness, midline neck mass]
      rarely: [multiple lung nodules, vocal cord immobility]
      against: [thyroid_stimulating_hormone low, hot thyroid nodule, calcitonin high]
    risk_factors: {head and neck radiotherapy: 10, radiation exposure: 6, family thyroid_cancer: 4}
    script:
      epidemiology: Four fifths of thyroid cancers.
      pathophysiology: BRAF or RET alterations drive a tumor that spreads by lymphatics.
      presentation: A young woman, sometimes irradiated in childhood, finds a firm painless thyroid lump or neck node. Ultrasound shows a solid hypoechoic nodule with microcalcifications and irregular margins; cytology shows papillae, clear grooved nuclei and laminated calcified bodies.
      criteria: Needle cytology.
      mimics: [benign_thyroid_nodule, medullary_thyroid_cancer]
      cant_miss_features: [vocal cord palsy]
      typical_course: Indolent with excellent survival.
      management: Surgery, with radioiodine for higher risk.
  follicular_thyroid_cancer:
    name: Follicular thyroid cancer
    synonyms: [follicular thyroid carcinoma, follicular carcinoma of the thyroid]
    parents: [thyroid_cancer, differentiated_thyroid_cancer]
    icd10: C73
    importance: 4
    prevalence: rare
    age: [38, 72]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [thyroid nodule, thyroid capsular invasion]
      usually: [neck mass, cold thyroid nodule, painless mass]
      often: [suspicious thyroid nodule, thyroglobulin high, asymptomatic, enlarging mass, neck mass moving with swallowing, neck swelling, hard mass]
      sometimes: [bone pain, lytic bone lesion, multiple lung nodules, hoarseness, dysphagia, pathologic fracture, Hurthle cells, back pain, midline neck mass, hard fixed thyroid mass]
      against: [ground-glass thyroid nuclei, calcitonin high]
    risk_factors: {iodine deficient diet: 3, radiation exposure: 2}
    script:
      epidemiology: A tenth of thyroid cancers.
      pathophysiology: RAS-driven follicular tumor that spreads by blood.
      presentation: A middle-aged woman has a solitary painless cold thyroid nodule without neck nodes, or presents with bone or lung metastases. Uniform microfollicles look like an adenoma on needle biopsy, but the excised tumor invades capsule and blood vessels.
      criteria: Capsular or vascular invasion on histology.
      mimics: [benign_thyroid_nodule, papillary_thyroid_cancer]
      cant_miss_features: [spinal metastasis]
      typical_course: Good outlook when localized.
      management: Thyroidectomy and radioiodine.
  medullary_thyroid_cancer:
    name: Medullary thyroid cancer
    synonyms: [medullary thyroid carcinoma, C-cell carcinoma, medullary carcinoma of the thyroid]
    parents: [thyroid_cancer]
    icd10: C73
    importance: 4
    prevalence: rare
    age: [20, 70]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [thyroid nodule, calcitonin high]
      usually: [neck mass, carcinoembryonic_antigen high, amyloid deposits, suspicious thyroid nodule, neuroendocrine markers on biopsy]
      often: [cervical lymphadenopathy, RET mutation, spindle cells, cold thyroid nodule, hard mass, painless mass, malignant cells, neck swelling, neck mass moving with swallowing]
      sometimes: [diarrhea, flushing, hoarseness, dysphagia, weight loss, chromogranin_a high, multiple liver masses, hard fixed thyroid mass, chronic diarrhea, watery diarrhea, flushing with food or drink triggers, persistent hoarseness, vocal cord immobility, lateral neck mass, painless lymphadenopathy, hard or fixed lymph nodes]
      rarely: [cushingoid appearance]
    risk_factors: {family thyroid_cancer: 10, pheochromocytoma: 20, multiple_endocrine_neoplasia_type_2: 100}
    script:
      epidemiology: A quarter are hereditary.
      pathophysiology: Parafollicular C cells become malignant through RET activation.
      presentation: A hard thyroid nodule with neck nodes, sometimes with watery diarrhea and flushing or relatives with thyroid and adrenal tumors. Biopsy shows nests of polygonal or spindle cells in amyloid stroma that stain for calcitonin.
      criteria: Cytology with high calcitonin.
      mimics: [papillary_thyroid_cancer, neuroendocrine_tumor]
      cant_miss_features: [coexisting pheochromocytoma]
      typical_course: Spreads early to nodes.
      management: Exclude pheochromocytoma, then total thyroidectomy.
  anaplastic_thyroid_cancer:
    name: Anaplastic thyroid cancer
    synonyms: [anaplastic thyroid carcinoma, undifferentiated thyroid carcinoma, anaplastic carcinoma of the thyroid]
    parents: [thyroid_cancer]
    icd10: C73
    importance: 5
    prevalence: very_rare
    age: [58, 88]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [neck mass]
      usually: [hard fixed thyroid mass, enlarging mass, rapid progression, dysphagia, hoarseness, malignant cells, cold thyroid nodule]
      often: [dyspnea, cervical lymphadenopathy, weight loss, anterior neck pain, tracheal deviation, vocal cord immobility, spindle cells, goiter, neck swelling, hard mass, fixed mass, suspicious thyroid nodule, progressive dysphagia, persistent hoarseness, firm goiter, hard or fixed lymph nodes]
      sometimes: [stridor, cough, multiple lung nodules, multinucleated giant cells, hemoptysis, fatigue, white_blood_cells high, dysphagia for solids, midline neck mass, thyroid tenderness, Pemberton sign]
      rarely: [Horner sign]
    script:
      epidemiology: Rare, in the elderly.
      pathophysiology: Thyroid cancer dedifferentiates and invades the neck.
      presentation: An elderly person has a stony hard, fixed neck mass that has grown visibly over weeks, with hoarseness, difficulty swallowing and noisy breathing. Biopsy shows pleomorphic giant and spindle cells with necrosis.
      criteria: Core biopsy.
      mimics: [riedel_thyroiditis, lymphoma]
      cant_miss_features: [airway obstruction]
      typical_course: Usually fatal within months.
      management: Airway protection, targeted therapy, radiation and palliation.
  thyrotoxic_periodic_paralysis:
    name: Thyrotoxic periodic paralysis
    synonyms: [thyrotoxic hypokalemic periodic paralysis]
    parents: [hyperthyroidism]
    icd10: G72.3
    importance: 4
    prevalence: very_rare
    age: [18, 45]
    female_share: 0.06
    course: [hours]
    findings:
      nearly_always: [muscle weakness, potassium low, thyroid_stimulating_hormone low, thyrotoxic pattern]
      usually: [bilateral leg weakness, proximal muscle weakness, episodic weakness, free_thyroxine high, hyporeflexia, tachycardia, sudden onset, flaccid paralysis, suppressed TSH, free_triiodothyronine high, symmetric weakness, high radioiodine uptake]
      often: [weakness after carbohydrate meal, weight loss, palpitations, tremor, goiter, U waves, severe hypokalemia, quadriparesis, phosphorus low, areflexia, fine tremor, flat T waves, warm moist skin, diffuse goiter, lid lag, wide pulse pressure]
      sometimes: [heat intolerance, myalgia, strenuous exercise, worse in the morning, sweating, magnesium low, creatine_kinase high, thyrotropin_receptor_antibody high, muscle cramps, deficit noticed on waking]
      against: [sensory level, numbness]
    risk_factors: {East Asian ancestry: 15, hyperthyroidism: 20}
    script:
      epidemiology: Mostly East Asian men.
      pathophysiology: Thyroid hormone drives potassium into muscle.
      presentation: A young Asian man wakes unable to move his legs after a large carbohydrate meal, alcohol or hard exercise. Sensation is intact, reflexes are reduced and potassium is very low; he has had recent weight loss and palpitations.
      criteria: Hypokalemic paralysis with thyrotoxicosis.
      mimics: [hypokalemia, guillain_barre_syndrome]
      cant_miss_features: [arrhythmia, rebound hyperkalemia]
      typical_course: Attacks last hours and stop when euthyroid.
      management: Cautious potassium, propranolol and thyroid treatment.
  thyroid_eye_disease:
    name: Thyroid eye disease
    synonyms: [Graves ophthalmopathy, Graves orbitopathy, thyroid-associated orbitopathy, thyroid ophthalmopathy, thyroid orbitopathy, Graves eye disease]
    parents: [autoimmune_disease]
    icd10: H05.839
    importance: 3
    prevalence: rare
    age: [28, 70]
    female_share: 0.78
    course: [weeks, months]
    findings:
      usually: [proptosis, lid lag, enlarged extraocular muscles, thyrotropin_receptor_antibody high, gritty eyes]
      often: [diplopia, periorbital edema, eyelid swelling, bilateral red eyes, watery eyes, dry eyes, chemosis, retro-orbital pain, ophthalmoplegia, thyroid_stimulating_hormone low, photophobia, thyrotoxic pattern, vertical diplopia, diplopia resolves covering one eye]
      sometimes: [pain with eye movement, blurred vision, unable to close eye, eye misalignment, diffuse goiter, raised intraocular pressure, impaired color vision, pretibial myxedema, punctate corneal staining, compensatory head tilt, horizontal diplopia, eyelid redness, relative afferent pupillary defect, corneal fluorescein uptake]
      rarely: [optic disc swelling]
      against: [fever, ptosis]
    risk_factors: {graves_disease: 30, hyperthyroidism: 10, smoking: 4}
    script:
      epidemiology: A quarter of people with Graves disease.
      pathophysiology: Receptor antibodies make orbital fibroblasts swell the muscles and fat.
      presentation: A smoker with past or present Graves disease has gritty, watery, red, bulging eyes with a stare, puffy retracted lids, pressure behind the eyes and double vision on looking up. Orbital CT shows swollen muscle bellies that spare the tendons.
      criteria: Lid retraction or proptosis with thyroid autoimmunity.
      mimics: [orbital_cellulitis, myasthenia_gravis, allergic_conjunctivitis]
      cant_miss_features: [optic nerve compression, corneal exposure]
      typical_course: Active for a year or two, then stable.
      management: Stop smoking and lubricate, with steroids, teprotumumab or decompression if severe.
  subclinical_hyperthyroidism:
    name: Subclinical hyperthyroidism
    synonyms: [subclinical thyrotoxicosis]
    parents: [hyperthyroidism]
    icd10: E05.90
    importance: 2
    prevalence: uncommon
    age: [35, 85]
    female_share: 0.7
    course: [months]
    findings:
      nearly_always: [subclinical thyrotoxic pattern, thyroid_stimulating_hormone low]
      usually: [asymptomatic]
      often: [incidental finding, palpitations, goiter, high radioiodine uptake, suppressed TSH]
      sometimes: [nodular goiter, thyroid nodule, irregularly irregular pulse, low bone density, anxiety, insomnia, heat intolerance, fine tremor, tachycardia, fatigue, hot thyroid nodule, thyroid hormone use]
      against: [free_thyroxine high, free_triiodothyronine high, free_thyroxine low]
    risk_factors: {levothyroxine: 5}
    script:
      epidemiology: Commonest in older women.
      pathophysiology: Slight hormone excess suppresses thyrotropin.
      presentation: An older adult who feels well, or has only mild palpitations, is found on routine testing to have a low TSH with normal free T4 and T3. A nodular goiter, atrial fibrillation or thinning bones may be present.
      criteria: Persistently low TSH with normal T4 and T3.
      mimics: [euthyroid_sick_syndrome, toxic_multinodular_goiter]
      cant_miss_features: [atrial fibrillation]
      typical_course: May resolve or become overt.
      management: Repeat testing, and treat the old or those with heart or bone disease.
  central_hypothyroidism:
    name: Central hypothyroidism
    synonyms: [secondary hypothyroidism, tertiary hypothyroidism, pituitary hypothyroidism, TSH deficiency, hypothalamic hypothyroidism]
    parents: [hypothyroidism]
    icd10: E03.8
    importance: 3
    prevalence: rare
    age: [20, 75]
    course: [months, years]
    findings:
      nearly_always: [free_thyroxine low, central hypothyroid pattern]
      usually: [fatigue, cold intolerance, low radioiodine uptake]
      often: [weight gain, constipation, dry skin, bradycardia, delayed reflex relaxation, headache, sellar mass, low libido, amenorrhea, thyroid_stimulating_hormone low]
      sometimes: [bitemporal hemianopia, depressed mood, sodium low, cortisol low, hair loss, delayed bone age, empty sella]
      against: [goiter, TSH above 10]
    risk_factors: {pituitary_adenoma: 15, head and neck radiotherapy: 8, neurosurgery: 6}
    script:
      epidemiology: Follows pituitary tumors or their treatment.
      pathophysiology: Too little thyrotropin reaches a normal thyroid.
      presentation: A patient with pituitary disease, cranial irradiation or headaches has tiredness, cold intolerance, constipation and dry skin without a goiter. Free T4 is low but TSH is low or inappropriately normal, and other pituitary hormones are often lacking too.
      criteria: Low free T4 without a raised TSH.
      mimics: [hypothyroidism, euthyroid_sick_syndrome]
      cant_miss_features: [adrenal insufficiency]
      typical_course: Permanent as a rule.
      management: Levothyroxine, after any cortisol deficiency is replaced.
  drug_induced_hypothyroidism:
    name: Drug-induced hypothyroidism
    synonyms: [lithium-induced hypothyroidism, amiodarone-induced hypothyroidism, medication-induced hypothyroidism]
    parents: [hypothyroidism]
    icd10: E03.2
    importance: 3
    prevalence: uncommon
    age: [25, 80]
    female_share: 0.65
    course: [weeks, months]
    needs: [lithium, amiodarone, checkpoint inhibitor, antithyroid drug]
    findings:
      nearly_always: [thyroid_stimulating_hormone high]
      usually: [fatigue, free_thyroxine low, weight gain, primary hypothyroid pattern]
      often: [cold intolerance, constipation, dry skin, goiter, bradycardia, depressed mood, delayed reflex relaxation, hair loss]
      sometimes: [poor concentration, myalgia, periorbital edema, heavy periods, hoarseness, diffuse goiter, nonpitting edema]
      against: [suppressed TSH]
    risk_factors: {lithium: 10, amiodarone: 10, checkpoint inhibitor: 8}
    script:
      epidemiology: Affects up to a fifth of those on lithium or amiodarone.
      pathophysiology: The drug blocks hormone synthesis or release.
      presentation: Months after starting lithium for bipolar disorder or amiodarone for an arrhythmia, a patient becomes tired, constipated and cold, gains weight and has dry skin, thinning hair and slow reflexes, sometimes with a smooth goiter. TSH is high and free T4 low.
      criteria: High TSH arising on a causative drug.
      mimics: [hashimoto_thyroiditis, major_depressive_disorder]
      cant_miss_features: [myxedema coma]
      typical_course: Often reverses off the drug.
      management: Levothyroxine, usually continuing the drug.
  amiodarone_induced_thyrotoxicosis:
    name: Amiodarone-induced thyrotoxicosis
    synonyms: [amiodarone-induced hyperthyroidism, amiodarone-induced thyroiditis, amiodarone thyrotoxicosis]
    parents: [hyperthyroidism]
    icd10: E05.80
    importance: 4
    prevalence: rare
    age: [50, 85]
    female_share: 0.3
    course: [weeks, months]
    needs: [amiodarone]
    findings:
      nearly_always: [suppressed TSH, free_thyroxine high, thyrotoxic pattern]
      usually: [weight loss, low radioiodine uptake, palpitations]
      often: [fine tremor, heat intolerance, sweating, fatigue, tachycardia, irregularly irregular pulse, anxiety, warm moist skin]
      sometimes: [goiter, dyspnea, proximal muscle weakness, insomnia, frequent bowel movements, nodular goiter, lid lag]
      against: [proptosis, thyrotropin_receptor_antibody high]
    risk_factors: {amiodarone: 30}
    script:
      epidemiology: Affects a few percent of users.
      pathophysiology: Iodine fuels autonomous tissue, or the drug destroys follicles.
      presentation: A patient on amiodarone for months or years loses weight, becomes shaky, sweaty and weak, and has a return of atrial fibrillation or worsening heart failure. TSH is suppressed, free T4 is high, and the thyroid takes up little radioiodine.
      criteria: Thyrotoxicosis on amiodarone, typed by Doppler flow.
      mimics: [graves_disease, painless_thyroiditis]
      cant_miss_features: [heart failure]
      typical_course: Lasts months.
      management: Thionamide for type 1 and prednisone for type 2.
  iodine_induced_hyperthyroidism:
    name: Iodine-induced hyperthyroidism
    synonyms: [Jod-Basedow phenomenon, Jod-Basedow syndrome, iodine-induced thyrotoxicosis, contrast-induced hyperthyroidism]
    parents: [hyperthyroidism]
    icd10: E05.80
    importance: 3
    prevalence: rare
    age: [45, 85]
    female_share: 0.6
    course: [days, weeks]
    needs: [iodinated contrast, recent vascular procedure, herbal supplement, iodine deficient diet]
    findings:
      nearly_always: [suppressed TSH, free_thyroxine high]
      usually: [palpitations, tachycardia, nodular goiter, weight loss, low radioiodine uptake, thyrotoxic pattern]
      often: [heat intolerance, fine tremor, sweating, anxiety, irregularly irregular pulse, insomnia, warm moist skin]
      sometimes: [frequent bowel movements, dyspnea, lid lag]
      against: [proptosis, thyroid tenderness]
    risk_factors: {iodinated contrast: 20, nontoxic_goiter: 8, iodine deficient diet: 5}
    script:
      epidemiology: Occurs in older people with nodular goiter.
      pathophysiology: Autonomous nodules turn an iodine load into hormone.
      presentation: A few weeks after a contrast CT, coronary angiography or kelp supplements, an older person with a longstanding lumpy goiter develops palpitations, tremor, weight loss and heat intolerance. The neck is not tender, the eyes are normal and radioiodine uptake is low.
      criteria: Thyrotoxicosis after an iodine load.
      mimics: [toxic_multinodular_goiter, painless_thyroiditis]
      cant_miss_features: [atrial fibrillation]
      typical_course: Settles over months.
      management: Beta blocker, and methimazole if severe.
  gestational_transient_thyrotoxicosis:
    name: Gestational transient thyrotoxicosis
    synonyms: [gestational hyperthyroidism, hCG-mediated hyperthyroidism, transient hyperthyroidism of pregnancy, gestational thyrotoxicosis]
    parents: [hyperthyroidism]
    icd10: O99.281
    importance: 2
    prevalence: rare
    age: [18, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [suppressed TSH]
      usually: [pregnant in first trimester, free_thyroxine high, nausea, vomiting, human_chorionic_gonadotropin high, thyrotoxic pattern]
      often: [palpitations, tachycardia, weight loss, hCG above 100000]
      sometimes: [fine tremor, heat intolerance, anxiety, fatigue]
      against: [proptosis, thyrotropin_receptor_antibody high, thyroid bruit, pregnant in third trimester]
    risk_factors: {multiple gestation: 5, hyperemesis_gravidarum: 10}
    script:
      epidemiology: Affects about two in a hundred pregnancies.
      pathophysiology: Peak hCG stimulates the TSH receptor.
      presentation: A woman near ten weeks of pregnancy, often with twins or severe vomiting, has mild palpitations and a suppressed TSH with a slightly high free T4. She has no goiter, eye signs, thyroid antibodies or earlier thyroid disease.
      criteria: Early pregnancy thyrotoxicosis without receptor antibodies.
      mimics: [graves_disease, hydatidiform_mole]
      cant_miss_features: [molar pregnancy]
      typical_course: Resolves by midpregnancy.
      management: Support and repeat tests.
  neonatal_thyrotoxicosis:
    name: Neonatal thyrotoxicosis
    synonyms: [neonatal Graves disease, neonatal hyperthyroidism]
    parents: [hyperthyroidism]
    icd10: P72.1
    importance: 4
    prevalence: very_rare
    age: [0, 4w]
    course: [days]
    findings:
      nearly_always: [free_thyroxine high, suppressed TSH, thyrotoxic pattern]
      usually: [maternal Graves disease, tachycardia, irritability, goiter, thyrotropin_receptor_antibody high]
      often: [low birth weight, failure to thrive, warm moist skin, jitteriness in infant, proptosis, born preterm, flushing, diarrhea, restlessness, weight loss, neck swelling, diffuse goiter]
      sometimes: [microcephaly, hepatosplenomegaly, fetal tachycardia, tachypnea]
    risk_factors: {family graves_disease: 20}
    script:
      epidemiology: Affects a few infants of mothers with Graves disease.
      pathophysiology: Maternal stimulating antibodies cross the placenta.
      presentation: A small newborn whose mother has Graves disease, even if treated by thyroidectomy, is irritable, jittery, flushed and warm, with a racing heart, staring eyes and a goiter, and gains weight poorly despite feeding hungrily.
      criteria: High T4 and receptor antibodies in a newborn.
      mimics: [neonatal_sepsis, neonatal_abstinence_syndrome]
      cant_miss_features: [heart failure]
      typical_course: Resolves within three months.
      management: Methimazole and propranolol.
  acute_suppurative_thyroiditis:
    name: Acute suppurative thyroiditis
    synonyms: [infectious thyroiditis, bacterial thyroiditis, suppurative thyroiditis, acute infectious thyroiditis]
    parents: [thyroiditis]
    icd10: E06.0
    importance: 4
    prevalence: very_rare
    age: [3, 60]
    course: [days]
    findings:
      nearly_always: [anterior neck pain, thyroid tenderness]
      usually: [fever, white_blood_cells high, neck swelling, thyroid abscess on imaging, elevated inflammatory markers]
      often: [skin redness, odynophagia, dysphagia, chills, fluctuant swelling, cervical lymphadenopathy, high fever, sore throat, goiter, skin warmth]
      sometimes: [hoarseness, recent respiratory infection, cold thyroid nodule, neck mass moving with swallowing]
      against: [suppressed TSH]
    risk_factors: {immunocompromised: 5}
    script:
      epidemiology: Occurs in children with a piriform sinus fistula and the immunosuppressed.
      pathophysiology: Bacteria infect the gland.
      presentation: High fever and chills come with a very tender, hot, red, fluctuant swelling over one lobe of the thyroid, usually the left, and painful swallowing. White cells are high, thyroid function is normal, and ultrasound shows a collection of pus.
      criteria: Pus on aspiration.
      mimics: [subacute_thyroiditis, cervical_lymphadenitis]
      cant_miss_features: [airway compromise]
      typical_course: Resolves with drainage.
      management: Antibiotics and drainage.
  primary_thyroid_lymphoma:
    name: Primary thyroid lymphoma
    synonyms: [thyroid lymphoma, lymphoma of the thyroid]
    parents: [non_hodgkin_lymphoma, thyroid_cancer]
    icd10: C85.99
    importance: 4
    prevalence: very_rare
    age: [55, 85]
    female_share: 0.8
    course: [weeks, months]
    findings:
      nearly_always: [goiter]
      usually: [rapid progression, neck mass, firm goiter, atypical lymphoid infiltrate, thyroid_peroxidase_antibody high, enlarging mass, cold thyroid nodule]
      often: [dysphagia, hoarseness, dyspnea, cervical lymphadenopathy, thyroid_stimulating_hormone high, hard fixed thyroid mass, sheets of large B cells, suspicious thyroid nodule, heterogeneous thyroid on ultrasound]
      sometimes: [stridor, night sweats, weight loss, fever, Pemberton sign, lactate_dehydrogenase high, progressive dysphagia, vocal cord immobility, anterior neck pain]
      rarely: [thyroid tenderness]
    risk_factors: {hashimoto_thyroiditis: 40, hypothyroidism: 4}
    script:
      epidemiology: Arises in older women with Hashimoto thyroiditis.
      pathophysiology: Chronically stimulated B cells turn malignant.
      presentation: An older woman with longstanding Hashimoto thyroiditis has a firm goiter that enlarges rapidly over weeks, causing hoarseness, trouble swallowing and breathlessness, sometimes with night sweats and weight loss. Core biopsy shows sheets of atypical CD20-positive lymphocytes.
      criteria: Core biopsy with flow cytometry.
      mimics: [anaplastic_thyroid_cancer, riedel_thyroiditis]
      cant_miss_features: [airway obstruction]
      typical_course: Responds quickly to treatment.
      management: Chemotherapy and radiation.
  thyroid_hormone_resistance:
    name: Resistance to thyroid hormone
    synonyms: [thyroid hormone resistance, Refetoff syndrome, generalized resistance to thyroid hormone]
    icd10: E07.89
    importance: 2
    prevalence: very_rare
    age: [2, 45]
    course: [years]
    findings:
      nearly_always: [free_thyroxine high]
      usually: [goiter, free_triiodothyronine high, similar illness in family, high radioiodine uptake]
      often: [thyroid_stimulating_hormone high, tachycardia, hyperactivity, inattention, asymptomatic, palpitations, diffuse goiter]
      sometimes: [learning difficulty, short stature, delayed bone age, hearing loss, fatigue]
      against: [suppressed TSH, sellar mass, proptosis]
    script:
      epidemiology: Dominantly inherited.
      pathophysiology: A mutant beta receptor blunts feedback.
      presentation: A child or young adult with a goiter, fast pulse or attention deficit looks otherwise euthyroid, yet free T4 and T3 are high while TSH is normal or raised. A parent has the same results, and pituitary MRI is normal.
      criteria: High T4 with unsuppressed TSH and a THRB mutation.
      mimics: [thyrotropinoma, graves_disease]
      cant_miss_features: [mistaken thyroid ablation]
      typical_course: Lifelong and mild.
      management: Usually none.
