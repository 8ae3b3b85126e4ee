format: 1
category: endocrinology
families:
  hyperprolactinemia: {name: Hyperprolactinemia, synonyms: [hyperprolactinaemia]}
  adrenal_tumor: {name: Adrenal tumor, synonyms: [adrenal neoplasm, adrenal gland tumor]}
  adrenal_adenoma: {name: Adrenal adenoma, synonyms: [adrenocortical adenoma, adrenal cortical adenoma], parents: [adrenal_tumor]}
  adrenal_hemorrhage: {name: Adrenal hemorrhage, synonyms: [adrenal apoplexy]}
  autoimmune_polyglandular_syndrome: {name: Autoimmune polyglandular syndrome, synonyms: [autoimmune polyendocrine syndrome, polyglandular autoimmune syndrome], parents: [autoimmune_disease]}
  hereditary_cancer_syndrome: {name: Hereditary cancer syndrome, synonyms: [familial cancer syndrome, cancer predisposition syndrome]}
  paraneoplastic_syndrome: {name: Paraneoplastic syndrome, synonyms: [paraneoplastic disorder]}
findings:
  cortisol not suppressed by dexamethasone: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [abnormal/positive dexamethasone suppression test, cortisol fails suppress dexamethasone, no suppression low-dose dexamethasone, high midnight/late-night cortisol]}
  cortisol suppressed by high-dose dexamethasone: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [high-dose dexamethasone suppresses cortisol/ACTH, petrosal sinus ACTH gradient]}
  no suppression by high-dose dexamethasone: {is: [cortisol not suppressed by dexamethasone], rate: very_rare, wordings: [high-dose dexamethasone fails suppress, not suppressed high-dose dexamethasone]}
  blunted cosyntropin response: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [abnormal/failed cosyntropin/Synacthen test, cortisol fails rise ACTH/cosyntropin, no cortisol rise cosyntropin/ACTH, subnormal ACTH stimulation test]}
  steroid withdrawal: {is: [corticosteroid], rate: rare, wordings: [stopped/discontinued prednisone/steroids/prednisolone/hydrocortisone, ran out prednisone/steroids, abrupt steroid cessation, ran out prednisolone/hydrocortisone/dexamethasone]}
  urine concentrates with desmopressin: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [urine osmolality rises/increases after desmopressin/vasopressin/DDAVP, responds desmopressin, osmolality rises/increases/doubles after desmopressin/vasopressin/DDAVP]}
  no response to desmopressin: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [urine osmolality unchanged desmopressin/vasopressin, no change after desmopressin/vasopressin/DDAVP, minimal response desmopressin, hardly/barely/little changes/rises after desmopressin/vasopressin/DDAVP, remains/stays dilute after/despite desmopressin/vasopressin]}
  urine stays dilute with water deprivation: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [fails concentrate urine water deprivation, urine osmolality unchanged water deprivation/restriction, remains/stays dilute fluids/water withheld/restricted]}
  urine concentrates with water deprivation: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [urine osmolality rises/increases water deprivation/restriction, osmolality rises/increases fluids withheld]}
  euvolemia: {by: [general_exam], rate: common, wordings: [euvolemic, normovolemic, normal volume status]}
  widely spaced teeth: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [gaps between teeth, diastema, increased interdental spacing, teeth separation]}
  pituitary hemorrhage: {is: [sellar mass], rate: very_rare, wordings: [hemorrhagic pituitary/sellar mass, blood in sella, pituitary infarction]}
  mucosal neuromas: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [neuromas lips/tongue, bumpy lips, nodules lips and tongue]}
  MYCN amplification: {by: [genetic_test], rate: very_rare, wordings: [N-myc amplification/overexpression, MYCN amplified]}
  mass crossing midline: {is: [abdominal mass], rate: very_rare, wordings: [mass crosses midline, mass extends across midline]}
  growth hormone not suppressed by glucose: {is: [growth_hormone high], rate: very_rare, wordings: [GH/growth-hormone fails suppress glucose, no GH/growth-hormone suppression glucose]}
  bilateral adrenal enlargement: {by: [abdominal_ct], rate: very_rare, wordings: [adrenal hyperplasia CT, both adrenals enlarged/thickened, bulky adrenals]}
  adrenal hemorrhage on imaging: {by: [abdominal_ct], rate: very_rare, wordings: [adrenal hemorrhage/hematoma, hemorrhagic adrenals]}
  adrenal antibodies: {by: [autoantibody_tests], rate: very_rare, wordings: [21-hydroxylase antibodies/autoantibodies, adrenal cortex autoantibodies]}
  absent posterior pituitary bright spot: {by: [brain_mri], rate: very_rare, wordings: [loss pituitary bright spot, thickened pituitary stalk, infundibular thickening]}
  chromaffin tumor histology: {is: [neuroendocrine markers on biopsy], rate: very_rare, wordings: [zellballen, chromaffin cells, sustentacular cells]}
  MIBG uptake: {by: [nuclear_scan], rate: very_rare, wordings: [MIBG avid/positive, metaiodobenzylguanidine uptake]}
  supraclavicular fat pads: {is: [cushingoid appearance], rate: very_rare, wordings: [supraclavicular fat, fat above collarbones]}
  licorice intake: {by: [history], rate: very_rare, wordings: [licorice, liquorice, glycyrrhizin, glycyrrhizic acid, black anise candy/sweets]}
  thickened pituitary stalk: {by: [brain_mri], rate: very_rare, wordings: [thick/thickening pituitary stalk/infundibulum, diffusely/symmetrically enlarged pituitary]}
  bilateral adrenalectomy: {by: [history], rate: very_rare, wordings: [both adrenals removed, removal both adrenal glands]}
  extra-adrenal chromaffin mass: {by: [abdominal_ct], rate: very_rare, wordings: [organ Zuckerkandl, enhancing para-aortic mass, extra-adrenal mass/tumor, SDHB/SDHD mutation]}
  TP53 mutation: {by: [genetic_test], rate: very_rare, wordings: [p53 mutation, germline TP53/p53]}
  PTEN mutation: {by: [genetic_test], rate: very_rare, wordings: [germline PTEN, PTEN variant]}
  trichilemmomas: {is: [papules], rate: very_rare, wordings: [tricholemmomas, oral papillomas/papillomatosis, cobblestone gums/gingiva, acral keratoses]}
  multiple primary cancers: {by: [history], rate: very_rare, wordings: [second primary cancer/tumor, multiple primary tumors, several relatives cancer young]}
  craves ice water: {is: [excessive thirst], rate: very_rare, wordings: [craves/prefers/only ice-cold water/drinks, craves/prefers iced/cold water]}
  colorless urine: {by: [symptom], rate: rare, wordings: [water-clear urine, urine looks like water]}
diseases:
  prolactinoma:
    name: Prolactinoma
    synonyms: [prolactin-secreting pituitary adenoma, lactotroph adenoma, microprolactinoma, macroprolactinoma, prolactin-secreting adenoma, pituitary prolactinoma, prolactin-secreting pituitary tumor]
    parents: [pituitary_adenoma, hyperprolactinemia]
    icd10: D35.2
    importance: 3
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.78
    course: [months, years]
    findings:
      nearly_always: [prolactin high, sellar mass]
      usually: [galactorrhea, irregular periods, low libido]
      often: [secondary amenorrhea, oligomenorrhea, difficulty conceiving, headache, prolactin above 200, luteinizing_hormone low, follicle_stimulating_hormone low, estradiol low, difficulty with erections, testosterone low, nipple discharge, amenorrhea, bilateral breast symptoms]
      sometimes: [bitemporal hemianopia, blurred vision, peripheral vision loss, vaginal dryness, gynecomastia, low bone density, fatigue, weight gain, missed period, dyspareunia, visual field defect, diplopia, hot flashes, sparse body hair, small testes, mild dull headache, bumps into things, low sperm count, primary amenorrhea, hirsutism, psammoma bodies]
      against: [positive pregnancy test, antipsychotic, TSH above 10]
    risk_factors: {multiple_endocrine_neoplasia_type_1: 20}
    script:
      epidemiology: The commonest functioning pituitary tumor.
      pathophysiology: Prolactin excess suppresses gonadotropin release.
      presentation: A young woman who is not pregnant has scanty or absent periods, milky discharge from both nipples and trouble conceiving. Men present later with low sex drive, impotence, headaches and loss of side vision from a large pituitary tumor.
      criteria: High prolactin with an adenoma on MRI.
      mimics: [drug_induced_hyperprolactinemia, hypothyroidism, polycystic_ovary_syndrome]
      cant_miss_features: [visual field loss]
      typical_course: Usually shrinks on treatment.
      management: Cabergoline or bromocriptine.
  drug_induced_hyperprolactinemia:
    name: Drug-induced hyperprolactinemia
    synonyms: [medication-induced hyperprolactinemia, antipsychotic-induced hyperprolactinemia]
    parents: [hyperprolactinemia]
    icd10: E22.1
    importance: 2
    prevalence: uncommon
    age: [16, 55]
    female_share: 0.75
    course: [weeks, months]
    needs: [dopamine antagonist, antipsychotic, antidepressant, opioid, methyldopa, metoclopramide]
    findings:
      nearly_always: [prolactin high]
      usually: [galactorrhea, irregular periods]
      often: [secondary amenorrhea, low libido, breast pain, difficulty with erections, nipple discharge, oligomenorrhea, new medication, bilateral breast symptoms]
      sometimes: [gynecomastia, difficulty conceiving, weight gain, estradiol low, testosterone low, breast swelling, missed period, vaginal dryness, luteinizing_hormone low, low bone density]
      against: [sellar mass, bitemporal hemianopia, positive pregnancy test]
    risk_factors: {antipsychotic: 10, metoclopramide: 5}
    script:
      epidemiology: Common with antipsychotics.
      pathophysiology: Dopamine blockade releases prolactin.
      presentation: Weeks or months after starting risperidone, haloperidol or metoclopramide, periods stop, the breasts become tender and leak milk, or a man loses libido and develops breast swelling. Vision and pituitary imaging are normal.
      criteria: High prolactin that falls when the drug is changed.
      mimics: [prolactinoma, hypothyroidism]
      cant_miss_features: [visual field loss]
      typical_course: Reverses on withdrawal.
      management: Switch to a prolactin-sparing drug.
  acromegaly:
    name: Acromegaly
    synonyms: [growth hormone excess, somatotroph adenoma, growth hormone-secreting pituitary adenoma, pituitary gigantism, gigantism]
    parents: [pituitary_adenoma]
    icd10: E22.0
    importance: 3
    prevalence: rare
    age: [28, 65]
    course: [months, years]
    findings:
      nearly_always: [insulin_like_growth_factor_1 high, enlarged hands and feet, sellar mass, growth hormone not suppressed by glucose]
      usually: [growth_hormone high, coarse facial features, sweating, headache, joint pain, gradual onset]
      often: [prognathism, frontal bossing, macroglossia, widely spaced teeth, high blood pressure, glucose high, snoring, fatigue, oily skin, skin thickening, median nerve sensory symptoms, left ventricular hypertrophy, polyarthralgia, secondary amenorrhea, oligomenorrhea, abnormal glucose tolerance test]
      sometimes: [bitemporal hemianopia, hoarseness, pedunculated skin lesion, low libido, difficulty with erections, irregular periods, prolactin high, polyuria, goiter, daytime sleepiness, tall stature, weight gain, polyps on colonoscopy, hand numbness or tingling, hand swelling, acanthosis nigricans, cardiomegaly, peripheral vision loss, hemoglobin_a1c high, sweaty palms, galactorrhea, exertional dyspnea, phosphorus high, knee pain, hand tingling at night, glucose above 200, diabetic-range HbA1c, kyphosis, diastolic dysfunction, witnessed apneas in sleep, crowded oropharynx, puffy fingers, hirsutism, mild dull headache, bumps into things, teeth no longer meet, nodular goiter, resistant hypertension, unusual body odor, growths in skin folds]
      rarely: [accelerated growth]
    risk_factors: {sleep_apnea: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Usually diagnosed a decade after onset.
      pathophysiology: A pituitary adenoma secretes growth hormone.
      presentation: Over years rings no longer fit and shoe and hat sizes increase. Old photographs show that the face has coarsened, with a jutting jaw, heavy brow, big nose and gaps between teeth. There are sweats, headaches, snoring, joint aches and a deep voice.
      criteria: High IGF-1 and growth hormone not suppressed by glucose.
      mimics: [hypothyroidism, type_2_diabetes]
      cant_miss_features: [visual loss, cardiomyopathy]
      typical_course: Slowly progressive with cardiac mortality.
      management: Transsphenoidal surgery, then somatostatin analogs.
  nonfunctioning_pituitary_adenoma:
    name: Nonfunctioning pituitary adenoma
    synonyms: [nonsecreting pituitary adenoma, null cell adenoma, gonadotroph adenoma, nonfunctioning pituitary macroadenoma]
    parents: [pituitary_adenoma]
    icd10: D35.2
    importance: 3
    prevalence: rare
    age: [35, 78]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [sellar mass]
      usually: [headache, visual field defect]
      often: [bitemporal hemianopia, peripheral vision loss, gradual vision loss, fatigue, low libido, testosterone low, luteinizing_hormone low, prolactin high, incidental finding, blurred vision, follicle_stimulating_hormone low, mild dull headache, secondary amenorrhea, bumps into things]
      sometimes: [difficulty with erections, amenorrhea, central hypothyroid pattern, cortisol low, diplopia, optic disc pallor, cold intolerance, free_thyroxine low, insulin_like_growth_factor_1 low, sodium low, sparse body hair, progressive headache, oligomenorrhea, galactorrhea]
      against: [prolactin above 200, insulin_like_growth_factor_1 high, cushingoid appearance]
    script:
      epidemiology: A third of pituitary adenomas.
      pathophysiology: A nonsecreting tumor compresses chiasm and gland.
      presentation: A middle-aged adult has dull headaches and bumps into door frames or misses cars at the side as the outer visual fields fade, with tiredness and loss of libido. MRI shows a pituitary mass pressing up on the optic chiasm.
      criteria: Sellar mass without hormone excess.
      mimics: [prolactinoma, craniopharyngioma]
      cant_miss_features: [apoplexy, visual loss]
      typical_course: Slow growth.
      management: Surgery if it threatens vision, and hormone replacement.
  hypopituitarism:
    name: Hypopituitarism
    synonyms: [panhypopituitarism, pituitary insufficiency, anterior pituitary failure, Simmonds disease]
    icd10: E23.0
    importance: 4
    prevalence: rare
    age: [20, 75]
    course: [months, years]
    findings:
      usually: [fatigue, low libido, luteinizing_hormone low, follicle_stimulating_hormone low, free_thyroxine low, central hypothyroid pattern, cortisol low, insulin_like_growth_factor_1 low, generalized weakness, secondary amenorrhea]
      often: [adrenocorticotropic_hormone low, thyroid_stimulating_hormone low, testosterone low, estradiol low, amenorrhea, difficulty with erections, cold intolerance, sparse body hair, pallor, dry skin, sodium low, sellar mass, orthostatic hypotension, cortisol below 3, no withdrawal bleeding]
      sometimes: [glucose low, headache, weight gain, weight loss, constipation, small testes, bitemporal hemianopia, empty sella, depressed mood, hemoglobin low, loss of appetite, orthostatic dizziness, hypotension, nausea, growth_hormone low, blunted cosyntropin response, difficulty conceiving, polyuria, hair loss, lethargy, glucose below 55, severe hyponatremia, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30, delayed bone age, primary amenorrhea, oligomenorrhea, peripheral vision loss, central obesity, sallow complexion]
      against: [generalized hyperpigmentation, potassium high, TSH above 10]
    risk_factors: {pituitary_adenoma: 20, neurosurgery: 10, head and neck radiotherapy: 10, head trauma: 3, checkpoint inhibitor: 10}
    script:
      epidemiology: Mostly from pituitary tumors and their treatment.
      pathophysiology: Loss of trophic hormones causes secondary gland failure.
      presentation: After pituitary surgery, radiation or head injury, a patient becomes tired, cold and dizzy, loses libido, periods and armpit and pubic hair, and has pale finely wrinkled skin. Target hormones are low without the expected rise in pituitary hormones.
      criteria: Low target hormones with low or normal trophic hormones.
      mimics: [hypothyroidism, addison_disease, depressive_disorder]
      cant_miss_features: [adrenal crisis]
      typical_course: Usually permanent.
      management: Hydrocortisone first, then thyroid and sex hormones.
  sheehan_syndrome:
    name: Sheehan syndrome
    synonyms: [postpartum pituitary necrosis, postpartum hypopituitarism, postpartum pituitary infarction]
    parents: [hypopituitarism]
    icd10: E23.0
    importance: 4
    prevalence: very_rare
    age: [20, 48]
    female_share: 1
    course: [weeks, months, years]
    findings:
      usually: [failure to lactate, amenorrhea, fatigue, heavy bleeding at delivery, postpartum, prolactin low, free_thyroxine low, cortisol low, follicle_stimulating_hormone low, luteinizing_hormone low]
      often: [cold intolerance, sparse body hair, hypotension, sodium low, central hypothyroid pattern, adrenocorticotropic_hormone low, thyroid_stimulating_hormone low, low libido, empty sella, dry skin, pallor, orthostatic dizziness, estradiol low, secondary amenorrhea, generalized weakness, insulin_like_growth_factor_1 low, cortisol below 3, no withdrawal bleeding, thin endometrium, recent hypotensive episode]
      sometimes: [weight loss, weight gain, constipation, glucose low, loss of appetite, vaginal dryness, lethargy, hair loss, hemoglobin low, blood transfusion, nausea, bradycardia, glucose below 55, severe hyponatremia, hypotonic hyponatremia with concentrated urine, refractory hypotension]
      against: [galactorrhea, generalized hyperpigmentation]
    risk_factors: {postpartum_hemorrhage: 50}
    script:
      epidemiology: Rare where obstetric care is good.
      pathophysiology: Hypotension infarcts the enlarged pituitary of pregnancy.
      presentation: After a delivery with massive bleeding and shock, a mother's milk never comes in and her periods do not return. Over months she is exhausted, cold and dizzy, and loses pubic and underarm hair.
      criteria: Pituitary hormone deficits after obstetric hemorrhage.
      mimics: [postpartum_thyroiditis, asherman_syndrome]
      cant_miss_features: [adrenal crisis]
      typical_course: Permanent.
      management: Hormone replacement beginning with hydrocortisone.
  pituitary_apoplexy:
    name: Pituitary apoplexy
    synonyms: [pituitary tumor apoplexy, hemorrhagic pituitary infarction]
    icd10: E23.6
    importance: 5
    prevalence: very_rare
    age: [30, 75]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [headache, sellar mass]
      usually: [severe headache, sudden onset, pituitary hemorrhage, visual disturbance, nausea]
      often: [thunderclap headache, bitemporal hemianopia, diplopia, third nerve palsy, ophthalmoplegia, vomiting, vision loss, hypotension, cortisol low, sodium low, ptosis, cortisol below 3, sudden vision loss, peripheral vision loss]
      sometimes: [altered mental status, neck stiffness, photophobia, retro-orbital pain, fever, low libido, glucose low, blurred vision, sixth nerve palsy, frontal headache, central hypothyroid pattern, testosterone low, adrenocorticotropic_hormone low, mydriasis, fatigue, nuchal rigidity, relative afferent pupillary defect, fourth nerve palsy, refractory hypotension]
    risk_factors: {pituitary_adenoma: 50, anticoagulant: 3, postpartum: 3}
    script:
      epidemiology: A few percent of pituitary adenomas.
      pathophysiology: The tumor bleeds or infarcts and swells.
      presentation: A sudden excruciating headache behind the eyes with vomiting, double vision, a drooping lid and loss of the outer visual fields, followed by low blood pressure. Earlier headaches or low libido hint at an adenoma, and imaging shows blood in an enlarged sella.
      criteria: Acute syndrome with sellar hemorrhage on MRI.
      mimics: [subarachnoid_hemorrhage, meningitis]
      cant_miss_features: [adrenal crisis, visual loss]
      typical_course: Often leaves hypopituitarism.
      management: Immediate hydrocortisone and neurosurgical assessment.
  growth_hormone_deficiency:
    name: Growth hormone deficiency
    synonyms: [pituitary dwarfism, isolated growth hormone deficiency, GH deficiency, somatotropin deficiency]
    parents: [hypopituitarism]
    icd10: E23.0
    importance: 3
    prevalence: rare
    age: [2, 14]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [short stature, slow growth]
      usually: [insulin_like_growth_factor_1 low, delayed bone age, growth_hormone low]
      often: [central obesity, delayed tooth eruption, frontal bossing]
      sometimes: [micropenis, glucose low, fatigue, sellar mass, flat nasal bridge, doll-like face, late puberty, prolonged neonatal jaundice, small hands and feet, failure to thrive, overweight, empty sella]
      against: [short limbs, weight loss, advanced bone age, normal growth velocity]
    risk_factors: {head and neck radiotherapy: 20, craniopharyngioma: 30}
    script:
      epidemiology: One in several thousand children.
      pathophysiology: The pituitary secretes too little growth hormone.
      presentation: A child of normal birth size falls steadily across height percentiles and is the shortest in class, with normal proportions, a chubby trunk, a young doll-like face and a high voice. Bone age is delayed.
      criteria: Slow growth, low IGF-1 and failed stimulation tests.
      mimics: [constitutional_delay_of_growth_and_puberty, hypothyroidism, turner_syndrome]
      cant_miss_features: [brain tumor]
      typical_course: Short adult height if untreated.
      management: Pituitary MRI and growth hormone.
  central_diabetes_insipidus:
    name: Central diabetes insipidus
    synonyms: [neurogenic diabetes insipidus, cranial diabetes insipidus, arginine vasopressin deficiency, pituitary diabetes insipidus, ADH deficiency]
    parents: [diabetes_insipidus]
    icd10: E23.2
    importance: 4
    prevalence: rare
    age: [5, 65]
    course: [days, weeks, months]
    findings:
      nearly_always: [polyuria, urine_osmolality low]
      usually: [excessive thirst, nocturia, urine_specific_gravity low, urine concentrates with desmopressin, urine stays dilute with water deprivation, osmolality high]
      often: [sodium high, hypernatremia with dilute urine, urinary frequency, sudden onset, fatigue, absent posterior pituitary bright spot, maximally dilute urine, craves ice water, colorless urine]
      sometimes: [dehydration, dry mucous membranes, headache, sellar mass, bedwetting, weight loss, dry mouth, excess water intake, sleep disturbance, tachycardia, chloride high, lethargy, osmolality above 320, reduced skin turgor]
      against: [urine_glucose high, sodium low, no response to desmopressin, glucose above 200]
    risk_factors: {neurosurgery: 20, head trauma: 8, craniopharyngioma: 30, sarcoidosis: 5, langerhans_cell_histiocytosis: 30, skull_fracture: 10}
    script:
      epidemiology: One in 25,000.
      pathophysiology: The posterior pituitary releases too little vasopressin.
      presentation: Abruptly, often after head injury or pituitary surgery, a patient passes many liters of pale watery urine day and night and craves ice water. Sugar is normal; the urine stays dilute when fluids are withheld but concentrates after desmopressin.
      criteria: Hypotonic polyuria that responds to desmopressin.
      mimics: [nephrogenic_diabetes_insipidus, primary_polydipsia, diabetes_mellitus]
      cant_miss_features: [hypernatremia without access to water]
      typical_course: Transient or permanent.
      management: Desmopressin and a search for the cause.
  nephrogenic_diabetes_insipidus:
    name: Nephrogenic diabetes insipidus
    synonyms: [arginine vasopressin resistance, renal diabetes insipidus, lithium-induced diabetes insipidus]
    parents: [diabetes_insipidus]
    icd10: N25.1
    importance: 3
    prevalence: rare
    age: [0, 75]
    female_share: 0.45
    course: [weeks, months, years]
    findings:
      nearly_always: [polyuria, urine_osmolality low]
      usually: [excessive thirst, nocturia, urine_specific_gravity low, no response to desmopressin, urine stays dilute with water deprivation]
      often: [sodium high, osmolality high, hypernatremia with dilute urine, urinary frequency, colorless urine]
      sometimes: [dehydration, dry mucous membranes, creatinine high, calcium high, potassium low, failure to thrive, fatigue, dry mouth, excess water intake, vomiting, irritability, fever, constipation, bedwetting, maximally dilute urine, craves ice water, osmolality above 320, reduced skin turgor]
      rarely: [sunken fontanelle]
      against: [urine concentrates with desmopressin, urine_glucose high, sodium low]
    risk_factors: {lithium: 50, bipolar_disorder: 8}
    script:
      epidemiology: Mostly due to lithium.
      pathophysiology: Collecting ducts do not respond to vasopressin.
      presentation: A patient on long-term lithium, or with high calcium, or a baby boy with fevers and poor growth, is always thirsty and passes large volumes of dilute urine that concentrates neither with water restriction nor with desmopressin.
      criteria: Hypotonic polyuria resistant to desmopressin.
      mimics: [central_diabetes_insipidus, primary_polydipsia]
      cant_miss_features: [hypernatremia]
      typical_course: May persist after the drug stops.
      management: Remove the cause, with a thiazide or amiloride.
  primary_polydipsia:
    name: Primary polydipsia
    synonyms: [psychogenic polydipsia, compulsive water drinking, water intoxication]
    icd10: R63.1
    importance: 3
    prevalence: rare
    age: [18, 62]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [urine_osmolality low]
      usually: [polyuria, excessive thirst, excess water intake, urine_specific_gravity low, maximally dilute urine, urine concentrates with water deprivation]
      often: [sodium low, osmolality low, urinary frequency, blood_urea_nitrogen low, euvolemia, colorless urine]
      sometimes: [confusion, headache, nausea, seizure, lethargy, dry mouth, vomiting, severe hyponatremia, uric_acid low, urine_sodium low, anxiety, urinary incontinence]
      against: [sodium high, urine_glucose high, dehydration]
    risk_factors: {psychotic_disorder: 20, antipsychotic: 5}
    script:
      epidemiology: Common in chronic psychosis.
      pathophysiology: Water intake exceeds what the kidney can excrete.
      presentation: A person with schizophrenia or anxiety drinks water constantly and urinates all day but little at night, sometimes becoming confused or seizing. Sodium is low or low normal, and the very dilute urine concentrates when water is withheld.
      criteria: Dilute urine with low sodium that corrects on restriction.
      mimics: [diabetes_insipidus, siadh]
      cant_miss_features: [hyponatremic seizure]
      typical_course: Recurrent.
      management: Water restriction, avoiding overly fast correction.
  siadh:
    name: Syndrome of inappropriate antidiuretic hormone secretion
    synonyms: [SIADH, syndrome of inappropriate antidiuresis, syndrome of inappropriate ADH, inappropriate ADH secretion, Schwartz-Bartter syndrome, syndrome of inappropriate antidiuretic hormone, syndrome of inappropriate secretion of antidiuretic hormone]
    parents: [hyponatremia]
    icd10: E22.2
    importance: 4
    prevalence: uncommon
    age: [40, 90]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [sodium low, osmolality low, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30]
      usually: [euvolemia, urine sodium above 40, chloride low, uric_acid low]
      often: [severe hyponatremia, confusion, nausea, lethargy, headache, fatigue, blood_urea_nitrogen low]
      sometimes: [vomiting, seizure, unsteadiness, muscle cramps, generalized weakness, loss of appetite, lung mass, asymptomatic, drowsiness, recurrent falls, malaise, dizziness, decreased consciousness, urine_osmolality high, poor concentration]
      against: [edema, dehydration, maximally dilute urine, potassium high, orthostatic hypotension]
    risk_factors: {lung_cancer: 15, SSRI: 5, carbamazepine: 8, pneumonia: 4, head trauma: 3, intracranial_hemorrhage: 5, recent surgery: 2, cyclophosphamide: 4, MDMA: 5, platinum chemotherapy: 3, vinca alkaloid or taxane: 3}
    script:
      epidemiology: The commonest cause of hyponatremia in hospital.
      pathophysiology: Unregulated vasopressin retains water.
      presentation: A smoker with a lung mass, or a patient with pneumonia, brain injury or a new antidepressant, becomes nauseated, sluggish and confused. There is neither edema nor dehydration; sodium is low while the urine is inappropriately concentrated and salty.
      criteria: Euvolemic hypotonic hyponatremia with urine osmolality over 100 and normal thyroid and adrenal function.
      mimics: [primary_polydipsia, adrenal_insufficiency, volume_depletion]
      cant_miss_features: [seizure, osmotic demyelination]
      typical_course: Follows its cause.
      management: Fluid restriction, with hypertonic saline for severe symptoms.
  cushing_syndrome:
    name: Cushing syndrome
    synonyms: [hypercortisolism, Cushing's, glucocorticoid excess, hyperadrenocorticism]
    icd10: E24.9
    importance: 4
    prevalence: uncommon
    age: [22, 65]
    female_share: 0.75
    course: [months, years]
    findings:
      usually: [weight gain, central obesity, moon face, high blood pressure, cortisol high, urine_free_cortisol high, cortisol not suppressed by dexamethasone, fatigue, cushingoid appearance]
      often: [purple striae, buffalo hump, easy bruising, proximal muscle weakness, skin atrophy, plethora, glucose high, hirsutism, irregular periods, depressed mood, acneiform eruption, low bone density, adrenocorticotropic_hormone low, supraclavicular fat pads, obesity, striae, mood swings, secondary amenorrhea, oligomenorrhea, fragile skin, abnormal glucose tolerance test]
      sometimes: [potassium low, adrenal mass, insomnia, irritability, poor wound healing, peripheral edema, low libido, white_blood_cells high, fragility fracture, polyuria, muscle atrophy, headache, back pain, hemoglobin_a1c high, anxiety, amenorrhea, hair loss, recurrent infections, metabolic alkalosis, slow growth, vertebral collapse, generalized weakness, glucose above 200, diabetic-range HbA1c, kyphosis, recurrent fractures, echogenic liver, psychosis, acanthosis nigricans, quadriceps wasting, oily skin, monomorphic papulopustules, lens opacity, resistant hypertension]
      rarely: [virilization]
      against: [weight loss, hypotension]
    risk_factors: {corticosteroid: 15}
    script:
      epidemiology: Most often due to prescribed steroids.
      pathophysiology: Chronic glucocorticoid excess breaks down protein and redistributes fat.
      presentation: Over months weight piles on around the belly and upper back while the limbs thin, and the face turns round and red. There are wide purple stretch marks, easy bruising, acne, facial hair, low mood, high blood pressure and trouble rising from a chair.
      criteria: Steroid exposure, or two abnormal cortisol screening tests.
      mimics: [metabolic_syndrome, polycystic_ovary_syndrome, primary_obesity]
      cant_miss_features: [infection, thrombosis]
      typical_course: Progressive vascular and bone damage.
      management: Taper steroids or remove the source.
  cushing_disease:
    name: Cushing disease
    synonyms: [corticotroph adenoma, ACTH-secreting pituitary adenoma, pituitary Cushing syndrome]
    parents: [cushing_syndrome, pituitary_adenoma]
    icd10: E24.0
    importance: 4
    prevalence: rare
    age: [20, 55]
    female_share: 0.78
    course: [months, years]
    findings:
      nearly_always: [cortisol not suppressed by dexamethasone, urine_free_cortisol high]
      usually: [adrenocorticotropic_hormone high, cortisol high, cortisol suppressed by high-dose dexamethasone, sellar mass, weight gain, central obesity, moon face, high blood pressure, fatigue, cushingoid appearance]
      often: [purple striae, buffalo hump, easy bruising, proximal muscle weakness, hirsutism, irregular periods, glucose high, depressed mood, acneiform eruption, skin atrophy, plethora, supraclavicular fat pads, obesity, bilateral adrenal enlargement, oligomenorrhea, fragile skin]
      sometimes: [headache, hyperpigmentation, potassium low, low bone density, bitemporal hemianopia, insomnia, irritability, peripheral edema, poor wound healing, amenorrhea, low libido, muscle atrophy, hemoglobin_a1c high, fragility fracture, generalized hyperpigmentation, acanthosis nigricans, vertebral collapse]
      against: [adrenocorticotropic_hormone low, corticosteroid]
    script:
      epidemiology: Two thirds of endogenous Cushing syndrome.
      pathophysiology: A pituitary adenoma secretes ACTH.
      presentation: A young woman taking no steroids develops truncal obesity, a round face, violet stretch marks, bruising, hirsutism and irregular periods. ACTH is not suppressed, cortisol falls with high-dose but not low-dose dexamethasone, and MRI shows a pituitary microadenoma.
      criteria: ACTH-dependent cortisol excess with a pituitary source.
      mimics: [ectopic_acth_syndrome, polycystic_ovary_syndrome]
      cant_miss_features: [thrombosis, infection]
      typical_course: May recur after surgery.
      management: Transsphenoidal resection.
  ectopic_acth_syndrome:
    name: Ectopic ACTH syndrome
    synonyms: [ectopic Cushing syndrome, paraneoplastic Cushing syndrome, ectopic ACTH secretion, ectopic ACTH production, ectopic corticotropin syndrome]
    parents: [cushing_syndrome, paraneoplastic_syndrome]
    icd10: E24.3
    importance: 4
    prevalence: very_rare
    age: [40, 75]
    course: [weeks, months]
    findings:
      nearly_always: [adrenocorticotropic_hormone high, cortisol high]
      usually: [potassium low, high blood pressure, glucose high, proximal muscle weakness, urine_free_cortisol high, no suppression by high-dose dexamethasone, metabolic alkalosis, bilateral adrenal enlargement, cortisol not suppressed by dexamethasone]
      often: [hyperpigmentation, lung mass, peripheral edema, weight loss, easy bruising, moon face, cough, fatigue, severe hypokalemia, generalized weakness, neuroendocrine markers on biopsy, leg weakness, generalized hyperpigmentation, skin atrophy]
      sometimes: [purple striae, central obesity, weight gain, hemoptysis, psychosis, hirsutism, polyuria, buffalo hump, recurrent infections, multiple liver masses, glucose above 250, hyperpigmented creases or mucosa, resistant hypertension, plethora]
      against: [cortisol suppressed by high-dose dexamethasone]
    risk_factors: {lung_cancer: 30, smoking: 3, neuroendocrine_tumor: 20}
    script:
      epidemiology: A tenth of endogenous Cushing syndrome.
      pathophysiology: Small cell or carcinoid tumors secrete ACTH.
      presentation: An older smoker rapidly develops muscle weakness, darkening skin, swollen ankles, hypertension and diabetes with very low potassium, often losing weight. ACTH is very high, high-dose dexamethasone fails to suppress cortisol, and there is a lung mass.
      criteria: ACTH-dependent cortisol excess without a pituitary gradient.
      mimics: [cushing_disease, primary_aldosteronism]
      cant_miss_features: [opportunistic infection]
      typical_course: Rapid.
      management: Block cortisol synthesis and treat the tumor.
  addison_disease:
    name: Addison disease
    synonyms: [primary adrenal insufficiency, autoimmune adrenalitis, primary adrenocortical insufficiency, Addison's, primary hypoadrenalism, chronic primary adrenal insufficiency, primary adrenal failure]
    parents: [adrenal_insufficiency]
    icd10: E27.1
    importance: 4
    prevalence: rare
    age: [18, 65]
    female_share: 0.62
    course: [weeks, months]
    findings:
      nearly_always: [fatigue, cortisol low, adrenocorticotropic_hormone high, blunted cosyntropin response]
      usually: [weight loss, loss of appetite, generalized hyperpigmentation, generalized weakness, sodium low, hypotension, renin_activity high, aldosterone low, adrenal antibodies]
      often: [hyperpigmented creases or mucosa, potassium high, orthostatic hypotension, orthostatic dizziness, nausea, abdominal pain, salt craving, cortisol below 3, myalgia, presyncope, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30, urine sodium above 40]
      sometimes: [vomiting, glucose low, eosinophils_absolute high, diarrhea, depressed mood, joint pain, sparse body hair, blood_urea_nitrogen high, normal anion gap metabolic acidosis, calcium high, hemoglobin low, depigmented patches, syncope, lightheadedness, dehydration, tachycardia, muscle cramps, malaise, dehydroepiandrosterone_sulfate low, irregular periods, creatinine high, thyroid_stimulating_hormone high, bilateral adrenal enlargement, chronic abdominal pain, glucose below 55, severe hyponatremia, syncope on standing, peaked T waves, recurrent vomiting, secondary amenorrhea, facial hyperpigmentation, orthostatic tachycardia]
      rarely: [adrenal mass, positive tuberculosis test]
      against: [high blood pressure, weight gain]
    risk_factors: {autoimmune_disease: 4, type_1_diabetes: 5, hypothyroidism: 3, tuberculosis: 8, vitiligo: 5}
    script:
      epidemiology: One in 10,000, mostly autoimmune.
      pathophysiology: Destruction of the adrenal cortex removes cortisol and aldosterone.
      presentation: Months of worsening exhaustion, weight loss, poor appetite, nausea and dizziness on standing, with a craving for salt. The skin has tanned without sun, darkest in palm creases, knuckles, scars and gums. Blood pressure and sodium are low and potassium high.
      criteria: Low stimulated cortisol with high ACTH.
      mimics: [secondary_adrenal_insufficiency, depressive_disorder, hypothyroidism]
      cant_miss_features: [adrenal crisis]
      typical_course: Insidious until illness provokes a crisis.
      management: Hydrocortisone and fludrocortisone with sick-day rules.
  secondary_adrenal_insufficiency:
    name: Secondary adrenal insufficiency
    synonyms: [central adrenal insufficiency, ACTH deficiency, glucocorticoid-induced adrenal insufficiency, tertiary adrenal insufficiency]
    parents: [adrenal_insufficiency]
    icd10: E27.49
    importance: 4
    prevalence: rare
    age: [25, 80]
    female_share: 0.58
    course: [days, weeks, months]
    findings:
      nearly_always: [cortisol low, fatigue]
      usually: [adrenocorticotropic_hormone low, blunted cosyntropin response, generalized weakness, loss of appetite]
      often: [steroid withdrawal, nausea, weight loss, sodium low, orthostatic dizziness, myalgia, joint pain, hypotension, cortisol below 3, malaise, dehydroepiandrosterone_sulfate low, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30, euvolemia]
      sometimes: [glucose low, pallor, abdominal pain, cushingoid appearance, eosinophils_absolute high, vomiting, orthostatic hypotension, lethargy, hemoglobin low, sellar mass, headache, confusion, fever, widespread pain, glucose below 55, severe hyponatremia, sparse body hair, empty sella, moon face]
      against: [generalized hyperpigmentation, potassium high, adrenocorticotropic_hormone high]
    risk_factors: {corticosteroid: 15, pituitary_adenoma: 15, checkpoint inhibitor: 10, opioid: 2, inhaled corticosteroid: 2}
    script:
      epidemiology: Usually follows glucocorticoid treatment.
      pathophysiology: Lack of ACTH lets the adrenal cortex atrophy.
      presentation: After stopping long-term prednisone, or with pituitary disease, a patient feels weak, achy, nauseated and lightheaded. The skin is pale rather than tanned, and potassium is normal because aldosterone is preserved.
      criteria: Low cortisol with low or normal ACTH.
      mimics: [addison_disease, hypopituitarism]
      cant_miss_features: [adrenal crisis]
      typical_course: Recovery takes months.
      management: Hydrocortisone and a slow taper.
  adrenal_crisis:
    name: Adrenal crisis
    synonyms: [Addisonian crisis, acute adrenal insufficiency, acute adrenal crisis, acute adrenocortical insufficiency, acute adrenal failure]
    parents: [adrenal_insufficiency]
    icd10: E27.2
    importance: 5
    prevalence: rare
    age: [18, 78]
    female_share: 0.58
    course: [hours, days]
    findings:
      nearly_always: [hypotension, cortisol low]
      usually: [vomiting, nausea, generalized weakness, sodium low, tachycardia, abdominal pain, dehydration, fatigue, hypotonic hyponatremia with concentrated urine]
      often: [refractory hypotension, shock, potassium high, glucose low, fever, confusion, lethargy, generalized hyperpigmentation, blood_urea_nitrogen high, creatinine high, weight loss, adrenocorticotropic_hormone high, steroid withdrawal, blunted cosyntropin response, cortisol below 3, loss of appetite, orthostatic dizziness, severe hyponatremia, hyponatremia with urine sodium above 30, BUN to creatinine ratio above 20, thready pulse, diffuse abdominal pain, reduced skin turgor, vasopressor requirement]
      sometimes: [diarrhea, eosinophils_absolute high, metabolic acidosis, flank pain, syncope, calcium high, adrenal hemorrhage on imaging, hyperpigmented creases or mucosa, dry mucous membranes, salt craving, abdominal tenderness, decreased consciousness, back pain, glucose below 55, missed medication, severe hyperkalemia, normal anion gap metabolic acidosis, peaked T waves, adrenal mass, flat neck veins, stupor, sunken eyes, cushingoid appearance]
    risk_factors: {addison_disease: 50, corticosteroid: 8, hypopituitarism: 30, recent surgery: 3, recent infection: 2, anticoagulant: 2, viral_gastroenteritis: 4}
    script:
      epidemiology: Strikes several percent of adrenal-insufficient patients yearly.
      pathophysiology: Cortisol cannot rise to meet stress.
      presentation: During infection or surgery, or after missing steroid doses, a patient collapses with vomiting, abdominal pain, fever and confusion. Shock responds poorly to fluids and pressors; sodium and sugar are low, potassium is high, and the skin may be bronzed.
      criteria: Shock with cortisol deficiency that responds to hydrocortisone.
      mimics: [sepsis, gastroenteritis, diabetic_ketoacidosis]
      cant_miss_features: [refractory shock, hypoglycemia]
      typical_course: Fatal within hours if untreated.
      management: Immediate hydrocortisone and saline with dextrose.
  primary_aldosteronism:
    name: Primary aldosteronism
    synonyms: [Conn syndrome, primary hyperaldosteronism, hyperaldosteronism, aldosterone-producing adenoma, aldosteronoma, Conn disease, aldosterone-secreting adenoma]
    parents: [secondary_hypertension]
    icd10: E26.09
    importance: 3
    prevalence: uncommon
    age: [28, 65]
    course: [months, years]
    findings:
      nearly_always: [high blood pressure, high aldosterone to renin ratio, renin_activity low]
      usually: [aldosterone high, resistant hypertension, potassium low]
      often: [metabolic alkalosis, bicarbonate high, adrenal mass, headache, fatigue, muscle weakness, severe hypertension]
      sometimes: [polyuria, nocturia, excessive thirst, sodium high, palpitations, paresthesia, magnesium low, U waves, left ventricular hypertrophy, asymptomatic, generalized weakness, bilateral adrenal enlargement, urine_potassium high, severe hypokalemia, episodic weakness, flat T waves, constipation, muscle cramps, tetany, arteriovenous nicking]
      against: [renin_activity high, edema, potassium high]
    risk_factors: {essential_hypertension: 3, sleep_apnea: 2}
    script:
      epidemiology: Five to ten percent of hypertension.
      pathophysiology: An adenoma or bilateral hyperplasia secretes aldosterone autonomously.
      presentation: A fairly young adult has blood pressure that stays high on three drugs, with muscle weakness, cramps, headaches and night urination but no edema. Potassium is low, spontaneously or on a small dose of diuretic, with alkalosis and suppressed renin.
      criteria: High aldosterone to renin ratio with failed suppression.
      mimics: [renal_artery_stenosis, cushing_syndrome, liddle_syndrome]
      cant_miss_features: [severe hypokalemia]
      typical_course: Excess stroke and cardiac damage.
      management: Adrenalectomy or spironolactone.
  pheochromocytoma:
    name: Pheochromocytoma
    synonyms: [phaeochromocytoma, catecholamine-secreting tumor, adrenal paraganglioma]
    parents: [neuroendocrine_tumor, adrenal_tumor]
    icd10: D35.00
    importance: 4
    prevalence: rare
    age: [20, 65]
    course: [weeks, months, years]
    findings:
      nearly_always: [high blood pressure, neuroendocrine markers on biopsy]
      usually: [episodic course, headache, palpitations, sweating, tachycardia, urine_metanephrines high, normetanephrine high, metanephrine high, adrenal mass, chromaffin tumor histology, MIBG uptake]
      often: [labile blood pressure, severe hypertension, pallor, anxiety, tremor, resistant hypertension, urine_vanillylmandelic_acid high, glucose high, chromogranin_a high, throbbing headache, paroxysmal palpitations, sudden onset, fast sinus rhythm]
      sometimes: [weight loss, orthostatic hypotension, nausea, chest pain, sense of impending doom, abdominal pain, dyspnea, flushing, panic attacks, vomiting, blurred vision, fatigue, heat intolerance, left ventricular hypertrophy, symptom-free between episodes, flank pain, dizziness, elevated troponin, pulmonary edema, constipation, attacks peak within minutes, glucose above 200, fine tremor, hot flashes, headache onset with exertion or sex, feeling on edge, weight loss despite good appetite, sweaty palms]
      rarely: [thunderclap headache]
    risk_factors: {multiple_endocrine_neoplasia_type_2: 100, neurofibromatosis: 20, von_hippel_lindau_disease: 50, medullary_thyroid_cancer: 30}
    script:
      epidemiology: A few per thousand hypertensives, a third hereditary.
      pathophysiology: A chromaffin tumor releases catecholamines.
      presentation: Sudden spells of pounding headache, drenching sweat and racing heart, with pallor, shaking and dread, last minutes to an hour while blood pressure soars. They come unprovoked or with exertion, anesthesia or abdominal pressure, and are mistaken for panic attacks.
      criteria: High metanephrines, then imaging.
      mimics: [panic_disorder, hyperthyroidism, stimulant_intoxication]
      cant_miss_features: [hypertensive crisis, cardiomyopathy]
      typical_course: Spells grow more frequent.
      management: Alpha blockade before beta blockade, then resection.
  adrenocortical_carcinoma:
    name: Adrenocortical carcinoma
    synonyms: [adrenal cortical carcinoma, adrenal cancer, adrenal carcinoma, adrenocortical cancer]
    parents: [cancer, adrenal_tumor]
    icd10: C74.00
    importance: 4
    prevalence: very_rare
    age: [30, 68]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [adrenal mass]
      usually: [dehydroepiandrosterone_sulfate high, cortisol high]
      often: [virilization, hirsutism, cushingoid appearance, high blood pressure, abdominal pain, adrenocorticotropic_hormone low, testosterone high, rapid progression, acneiform eruption, amenorrhea, malignant cells, cortisol not suppressed by dexamethasone, urine_free_cortisol high, central obesity]
      sometimes: [abdominal mass, weight loss, weight gain, potassium low, flank pain, clitoromegaly, multiple liver masses, glucose high, moon face, purple striae, back pain, multiple lung nodules, early puberty, gynecomastia, fatigue, flank mass, patterned hair loss, secondary amenorrhea, skin atrophy, buffalo hump, early pubic hair]
    script:
      epidemiology: One per million a year.
      pathophysiology: Malignant cortex secretes cortisol and androgens.
      presentation: A woman develops facial hair, acne, a deeper voice and Cushing features over only a few months, with flank discomfort. CT shows a large irregular adrenal mass with necrosis, and DHEA sulfate is very high.
      criteria: Large heterogeneous adrenal mass with malignant histology.
      mimics: [cushing_disease, pheochromocytoma, polycystic_ovary_syndrome]
      cant_miss_features: [caval invasion]
      typical_course: Aggressive.
      management: Resection and mitotane.
  neuroblastoma:
    name: Neuroblastoma
    synonyms: [adrenal neuroblastoma]
    parents: [cancer]
    icd10: C74.90
    importance: 4
    prevalence: rare
    age: [1m, 6]
    female_share: 0.47
    course: [weeks, months]
    findings:
      usually: [abdominal mass, urine_vanillylmandelic_acid high, small round blue cells, adrenal mass, MIBG uptake]
      often: [mass crossing midline, Homer Wright rosettes, weight loss, abdominal distension, irritability, fever, bone pain, hemoglobin low, lactate_dehydrogenase high, abdominal pain, loss of appetite, hard mass, pallor, neuroendocrine markers on biopsy, fixed mass]
      sometimes: [raccoon eyes, proptosis, opsoclonus, myoclonus, ataxia, MYCN amplification, high blood pressure, hepatomegaly, mediastinal mass, Horner sign, subcutaneous nodules, limp, fatigue, constipation, ferritin high, bilateral leg weakness, lytic bone lesion, diarrhea, failure to thrive, flank mass, multiple lytic bone lesions, liver mass, abdominal lymphadenopathy]
      rarely: [blueberry muffin rash]
      against: [renal mass, gross hematuria]
    script:
      epidemiology: The commonest extracranial solid tumor of childhood.
      pathophysiology: Neural crest cells of the adrenal or sympathetic chain turn malignant.
      presentation: An irritable toddler losing weight has a firm, irregular, calcified abdominal mass that crosses the midline and displaces the kidney. There may be raccoon eyes, bone pain, or dancing eyes and jerking feet. Urine homovanillic and vanillylmandelic acids are raised.
      criteria: Biopsy with raised urine catecholamine metabolites.
      mimics: [wilms_tumor, acute_lymphoblastic_leukemia]
      cant_miss_features: [cord compression]
      typical_course: Regresses in some infants, aggressive with MYCN amplification.
      management: Risk-based surgery, chemotherapy and immunotherapy.
  multiple_endocrine_neoplasia_type_1:
    name: Multiple endocrine neoplasia type 1
    synonyms: [MEN1, MEN 1, MEN type 1, Wermer syndrome, multiple endocrine neoplasia 1, MEN I]
    parents: [multiple_endocrine_neoplasia]
    icd10: E31.21
    importance: 4
    prevalence: very_rare
    age: [18, 55]
    course: [months, years]
    findings:
      nearly_always: [calcium high]
      usually: [parathyroid_hormone high, similar illness in family, neuroendocrine markers on biopsy]
      often: [sellar mass, prolactin high, gastrin high, pancreatic mass, ulcer on upper endoscopy, epigastric pain, urinary stone on imaging, phosphorus low, diarrhea, fatigue, parathyroid mass, hypercalcemia with unsuppressed PTH, ulcer in duodenum]
      sometimes: [galactorrhea, amenorrhea, glucose low, headache, bitemporal hemianopia, constipation, heartburn, flank pain, multiple or distal peptic ulcers, facial angiofibromas, insulin_level high, chromogranin_a high, low libido, ulcer in stomach, adrenal mass, enlarged hands and feet]
      rarely: [cushingoid appearance]
      against: [calcitonin high]
    risk_factors: {nephrolithiasis: 4, peptic_ulcer_disease: 5, pituitary_adenoma: 30, primary_hyperparathyroidism: 20, family pituitary_adenoma: 30, family hyperparathyroidism: 30}
    script:
      epidemiology: One in 30,000, dominant.
      pathophysiology: Loss of menin causes parathyroid, pancreatic and pituitary tumors.
      presentation: A young adult with kidney stones and high calcium also has stubborn peptic ulcers with diarrhea, fasting hypoglycemia, or milky nipple discharge from a pituitary tumor. A parent had parathyroid, pancreatic or pituitary tumors.
      criteria: Two of the three tumors, or a mutation.
      mimics: [primary_hyperparathyroidism, multiple_endocrine_neoplasia_type_2]
      cant_miss_features: [malignant pancreatic tumor]
      typical_course: Tumors accumulate through life.
      management: Treat each tumor and screen relatives.
  multiple_endocrine_neoplasia_type_2:
    name: Multiple endocrine neoplasia type 2
    synonyms: [MEN2, MEN 2, multiple endocrine neoplasia 2, MEN type 2, MEN II]
    parents: [multiple_endocrine_neoplasia]
    icd10: E31.22
    importance: 4
    prevalence: very_rare
    age: [8, 45]
    course: [months, years]
    findings:
      nearly_always: [RET mutation]
      usually: [thyroid nodule, calcitonin high, family thyroid_cancer, neuroendocrine markers on biopsy]
      often: [high blood pressure, urine_metanephrines high, metanephrine high, adrenal mass, headache, palpitations, sweating, episodic course, neck mass, carcinoembryonic_antigen high, normetanephrine high, amyloid deposits, similar illness in family, suspicious thyroid nodule]
      sometimes: [calcium high, parathyroid_hormone high, mucosal neuromas, marfanoid habitus, diarrhea, constipation, cervical lymphadenopathy, tall stature, tachycardia, anxiety, urinary stone on imaging, arachnodactyly, labile blood pressure]
    risk_factors: {medullary_thyroid_cancer: 100, pheochromocytoma: 50, family pheochromocytoma: 50}
    script:
      epidemiology: One in 35,000, dominant.
      pathophysiology: Activating RET mutations drive C cell and chromaffin tumors.
      presentation: A young person with a family history of thyroid cancer has a thyroid nodule with high calcitonin and spells of headache, sweating and hypertension. Type 2A adds high calcium; type 2B adds a tall lanky build with bumps on lips and tongue.
      criteria: Germline RET mutation.
      mimics: [multiple_endocrine_neoplasia_type_1, pheochromocytoma]
      cant_miss_features: [unrecognized pheochromocytoma before surgery]
      typical_course: Nearly all develop medullary cancer.
      management: Prophylactic thyroidectomy and lifelong screening.
  nonfunctioning_adrenal_adenoma:
    name: Nonfunctioning adrenal adenoma
    synonyms: [adrenal incidentaloma, benign adrenal adenoma]
    parents: [adrenal_adenoma]
    icd10: D35.00
    importance: 1
    prevalence: uncommon
    age: [45, 82]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [adrenal mass]
      usually: [incidental finding, asymptomatic]
      sometimes: [overweight, high blood pressure, glucose high]
      against: [cortisol not suppressed by dexamethasone, urine_metanephrines high, high aldosterone to renin ratio, virilization, weight loss, potassium low]
    risk_factors: {diabetes_mellitus: 1.5}
    script:
      epidemiology: Seen on a few percent of abdominal scans.
      pathophysiology: A benign lipid-rich cortical tumor secretes no excess hormone.
      presentation: A scan done for another reason shows a small, smooth, homogeneous adrenal nodule under four centimeters, with low attenuation below ten Hounsfield units and rapid contrast washout. The patient has no spells, bruising or low potassium, and hormone screening is normal.
      criteria: Benign imaging with normal hormone tests.
      mimics: [pheochromocytoma, primary_aldosteronism, adrenocortical_carcinoma]
      cant_miss_features: [growth or hormone excess]
      typical_course: Stable.
      management: Hormone screening once, then reassurance.
  thyrotropinoma:
    name: TSH-secreting pituitary adenoma
    synonyms: [thyrotropinoma, thyrotroph adenoma, TSHoma, central hyperthyroidism, secondary hyperthyroidism]
    parents: [pituitary_adenoma, hyperthyroidism]
    icd10: D35.2
    importance: 3
    prevalence: very_rare
    age: [25, 65]
    course: [months, years]
    findings:
      nearly_always: [free_thyroxine high, sellar mass]
      usually: [thyroid_stimulating_hormone high, diffuse goiter, palpitations, weight loss, heat intolerance, free_triiodothyronine high]
      often: [headache, fine tremor, tachycardia, sweating, anxiety, diffuse high radioiodine uptake, warm moist skin]
      sometimes: [irregular periods, galactorrhea, bitemporal hemianopia]
      against: [suppressed TSH, proptosis, thyrotropin_receptor_antibody high]
    script:
      epidemiology: One in a hundred pituitary adenomas.
      pathophysiology: The tumor secretes thyrotropin autonomously.
      presentation: An adult has weight loss, palpitations, heat intolerance and a smooth goiter without eye disease, along with headaches or loss of side vision. Free T4 is high, yet TSH is normal or high, the alpha subunit is raised and MRI shows a pituitary mass.
      criteria: High T4 with unsuppressed TSH and an adenoma.
      mimics: [graves_disease, thyroid_hormone_resistance]
      cant_miss_features: [chiasmal compression]
      typical_course: Grows slowly.
      management: Transsphenoidal surgery.
  exogenous_cushing_syndrome:
    name: Exogenous Cushing syndrome
    synonyms: [iatrogenic Cushing syndrome, drug-induced Cushing syndrome, steroid-induced Cushing syndrome, exogenous glucocorticoid excess]
    parents: [cushing_syndrome]
    icd10: E24.2
    importance: 3
    prevalence: rare
    age: [10, 80]
    female_share: 0.6
    course: [months, years]
    needs: [corticosteroid, inhaled corticosteroid, topical corticosteroid, joint injection, herbal supplement]
    findings:
      usually: [weight gain, moon face, central obesity, adrenocorticotropic_hormone low, cushingoid appearance]
      often: [buffalo hump, purple striae, easy bruising, skin atrophy, high blood pressure, glucose high, proximal muscle weakness, cortisol low, fatigue, cortisol below 3, fragile skin, plethora]
      sometimes: [low bone density, lens opacity, acneiform eruption, mood swings, poor wound healing, fragility fracture, vertebral collapse, monomorphic papulopustules]
      rarely: [cortisol high, urine_free_cortisol high, cortisol not suppressed by dexamethasone]
      against: [adrenocorticotropic_hormone high, adrenal mass, generalized hyperpigmentation]
    risk_factors: {corticosteroid: 20}
    script:
      epidemiology: The commonest cause of Cushing syndrome.
      pathophysiology: Prescribed steroids act in excess and suppress the axis.
      presentation: A patient on long-term prednisone for asthma, arthritis or a transplant gains weight around the trunk, with a round face, fatty hump, purple stretch marks, thin bruised skin and weak thighs. ACTH and the patient's own cortisol are low and the adrenals atrophic.
      criteria: Cushingoid features on glucocorticoids.
      mimics: [cushing_disease, primary_obesity]
      cant_miss_features: [adrenal crisis on stopping]
      typical_course: Regresses after withdrawal.
      management: Slow taper.
  cortisol_secreting_adrenal_adenoma:
    name: Cortisol-secreting adrenal adenoma
    synonyms: [cortisol-producing adenoma, cortisol-producing adrenal adenoma]
    parents: [cushing_syndrome, adrenal_adenoma]
    icd10: E24.8
    importance: 4
    prevalence: very_rare
    age: [25, 65]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [adrenal mass, adrenocorticotropic_hormone low, cortisol not suppressed by dexamethasone]
      usually: [weight gain, central obesity, high blood pressure, urine_free_cortisol high, moon face, cortisol high, no suppression by high-dose dexamethasone]
      often: [purple striae, easy bruising, proximal muscle weakness, glucose high, buffalo hump, irregular periods, fatigue, high late-night salivary cortisol, skin atrophy, plethora]
      sometimes: [low bone density, depressed mood, potassium low]
      against: [adrenocorticotropic_hormone high, generalized hyperpigmentation, virilization]
    script:
      epidemiology: Causes a tenth of endogenous Cushing syndrome.
      pathophysiology: A benign cortical tumor makes cortisol autonomously.
      presentation: A woman gradually develops central weight gain, a round red face, purple striae, bruising, hypertension and diabetes, with no darkening of the skin. Cortisol resists dexamethasone, ACTH is suppressed, and CT shows a small smooth adrenal mass with a shrunken opposite gland.
      criteria: Hypercortisolism with low ACTH and an adenoma.
      mimics: [cushing_disease, adrenocortical_carcinoma]
      cant_miss_features: [postoperative adrenal insufficiency]
      typical_course: Progresses slowly.
      management: Adrenalectomy with steroid cover.
  waterhouse_friderichsen_syndrome:
    name: Waterhouse-Friderichsen syndrome
    synonyms: [hemorrhagic adrenalitis, meningococcal adrenal hemorrhage]
    parents: [adrenal_crisis, adrenal_hemorrhage, meningococcemia]
    icd10: A39.1
    importance: 5
    prevalence: very_rare
    age: [3m, 30]
    course: [hours, days]
    findings:
      nearly_always: [fever, hypotension]
      usually: [purpura, petechiae, refractory hypotension, adrenal hemorrhage on imaging, tachycardia, cortisol low, altered mental status, platelets low]
      often: [sodium low, potassium high, glucose low, vomiting, gram-negative diplococci, prolonged PT and PTT, nuchal rigidity, rapid progression, headache, oozing from puncture sites, violaceous lesions, retiform purpura, ph low, lactate high, metabolic acidosis, pco2 low, coma, vasopressor requirement]
      sometimes: [abdominal pain, flank pain, glucose below 55]
    risk_factors: {asplenia: 8, crowded living: 4}
    script:
      epidemiology: Complicates fulminant meningococcemia.
      pathophysiology: Sepsis and coagulopathy cause bleeding into both adrenals.
      presentation: A child or young adult with sudden fever and a spreading purple rash collapses within hours into shock that does not respond to fluids or vasopressors. Sodium and glucose are low, potassium is high, and both adrenal glands are enlarged and hemorrhagic.
      criteria: Bilateral adrenal hemorrhage in sepsis.
      mimics: [septic_shock, disseminated_intravascular_coagulation]
      cant_miss_features: [refractory shock]
      typical_course: Often fatal within a day.
      management: Ceftriaxone, hydrocortisone and intensive care.
  multiple_endocrine_neoplasia_type_2a:
    name: Multiple endocrine neoplasia type 2A
    synonyms: [MEN 2A, MEN2A, MEN type 2A, Sipple syndrome, MEN IIA]
    parents: [multiple_endocrine_neoplasia_type_2]
    icd10: E31.22
    importance: 4
    prevalence: very_rare
    age: [15, 55]
    course: [months, years]
    findings:
      nearly_always: [RET mutation]
      usually: [thyroid nodule, calcitonin high, similar illness in family]
      often: [parathyroid_hormone high, adrenal mass, high blood pressure, headache, palpitations, sweating, urine_metanephrines high, metanephrine high, episodic course, calcium high]
      sometimes: [urinary stone on imaging, cervical lymphadenopathy, diarrhea, amyloid deposits, throbbing headache, nephrolithiasis, hypercalcemia with unsuppressed PTH]
      against: [mucosal neuromas, marfanoid habitus, sellar mass]
    risk_factors: {family thyroid_cancer: 15, medullary_thyroid_cancer: 20, pheochromocytoma: 15}
    script:
      epidemiology: Dominantly inherited.
      pathophysiology: Activated RET drives C cells, medulla and parathyroids.
      presentation: A young adult whose relatives had thyroid cancer has a thyroid nodule with high calcitonin, spells of headache, sweating and hypertension from a pheochromocytoma, and hypercalcemia or kidney stones from parathyroid hyperplasia. Body build and lips are normal.
      criteria: Germline RET mutation.
      mimics: [multiple_endocrine_neoplasia_type_2b, multiple_endocrine_neoplasia_type_1]
      cant_miss_features: [hypertensive crisis at surgery]
      typical_course: Tumors appear over decades.
      management: Remove any pheochromocytoma before thyroidectomy.
  multiple_endocrine_neoplasia_type_2b:
    name: Multiple endocrine neoplasia type 2B
    synonyms: [MEN 2B, MEN2B, MEN type 2B, MEN IIB, mucosal neuroma syndrome, multiple endocrine neoplasia type 3]
    parents: [multiple_endocrine_neoplasia_type_2]
    icd10: E31.23
    importance: 4
    prevalence: very_rare
    age: [3, 35]
    course: [months, years]
    findings:
      nearly_always: [mucosal neuromas, RET mutation]
      usually: [marfanoid habitus, thyroid nodule, calcitonin high, amyloid deposits]
      often: [tall stature, arachnodactyly, joint hypermobility, constipation, high blood pressure, headache, palpitations, sweating, adrenal mass, urine_metanephrines high, cervical lymphadenopathy, chronic constipation, oral mass]
      sometimes: [high-arched palate, scoliosis, diarrhea, long face, macroglossia]
      against: [parathyroid_hormone high, lens dislocation]
    risk_factors: {family thyroid_cancer: 8, medullary_thyroid_cancer: 20}
    script:
      epidemiology: Often a new dominant mutation.
      pathophysiology: Strongly activated RET drives neural crest tumors.
      presentation: A tall thin youth with long limbs and lax joints has thick bumpy lips and small flesh-colored nodules on the tongue and eyelids, chronic constipation and a hard thyroid nodule. Calcitonin is high, calcium is normal, and pheochromocytoma may cause spells.
      criteria: Germline RET M918T mutation.
      mimics: [marfan_syndrome, multiple_endocrine_neoplasia_type_2a]
      cant_miss_features: [early metastatic thyroid cancer]
      typical_course: Aggressive.
      management: Thyroidectomy in infancy and adrenal screening.
  autoimmune_polyglandular_syndrome_type_1:
    name: Autoimmune polyglandular syndrome type 1
    synonyms: [APECED, autoimmune polyendocrine syndrome type 1, autoimmune polyendocrinopathy-candidiasis-ectodermal dystrophy, AIRE deficiency]
    parents: [autoimmune_polyglandular_syndrome]
    icd10: E31.0
    importance: 4
    prevalence: very_rare
    age: [2, 20]
    course: [months, years]
    findings:
      usually: [white oral plaques, calcium low, parathyroid_hormone low, cortisol low, recurrent infections, phosphorus high, onset in childhood, hypocalcemia without PTH rise]
      often: [generalized hyperpigmentation, fatigue, tetany, thickened nails, adrenal antibodies, sodium low, adrenocorticotropic_hormone high, perioral paresthesia, hypotension, Chvostek sign, Trousseau sign, hyperpigmented creases or mucosa, scrapable white oral plaques]
      sometimes: [patchy hair loss, depigmented patches, seizure, chronic diarrhea, amenorrhea, salt craving]
    risk_factors: {chronic_mucocutaneous_candidiasis: 30, hypoparathyroidism: 15, consanguinity: 4}
    script:
      epidemiology: Recessive, with childhood onset.
      pathophysiology: AIRE mutations defeat thymic deletion of self-reactive T cells.
      presentation: A child with persistent thrush and fungal nails since infancy develops cramps and tingling from hypoparathyroidism, then fatigue, darkening skin and low blood pressure from adrenal failure. Alopecia, vitiligo and poor tooth enamel are common.
      criteria: Two of candidiasis, hypoparathyroidism and adrenal failure.
      mimics: [digeorge_syndrome, addison_disease]
      cant_miss_features: [adrenal crisis]
      typical_course: Components accrue for life.
      management: Hormone replacement and antifungals.
  autoimmune_polyglandular_syndrome_type_2:
    name: Autoimmune polyglandular syndrome type 2
    synonyms: [Schmidt syndrome, autoimmune polyendocrine syndrome type 2, polyglandular autoimmune syndrome type II]
    parents: [autoimmune_polyglandular_syndrome]
    icd10: E31.0
    importance: 4
    prevalence: very_rare
    age: [20, 55]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [cortisol low]
      usually: [fatigue, generalized hyperpigmentation, adrenocorticotropic_hormone high, thyroid_peroxidase_antibody high, thyroid_stimulating_hormone high, adrenal antibodies]
      often: [weight loss, orthostatic hypotension, sodium low, potassium high, goiter, salt craving, cold intolerance, nausea, hyperpigmented creases or mucosa]
      sometimes: [depigmented patches, glucose low, amenorrhea, vitamin_b12 low]
    risk_factors: {type_1_diabetes: 10, hashimoto_thyroiditis: 8}
    script:
      epidemiology: Polygenic, mostly in adult women.
      pathophysiology: Autoimmunity attacks several glands.
      presentation: A woman with type 1 diabetes or Hashimoto thyroiditis develops weight loss, dizziness on standing, salt craving and darkened skin, with unexplained hypoglycemia or collapse after starting levothyroxine. Vitiligo, pernicious anemia or early menopause may coexist.
      criteria: Addison disease with thyroid autoimmunity or type 1 diabetes.
      mimics: [addison_disease, hypopituitarism]
      cant_miss_features: [adrenal crisis]
      typical_course: Lifelong.
      management: Replace cortisol before thyroxine.
  hypophysitis:
    name: Hypophysitis
    synonyms: [lymphocytic hypophysitis, autoimmune hypophysitis, checkpoint inhibitor hypophysitis]
    icd10: E23.6
    importance: 4
    prevalence: very_rare
    age: [22, 75]
    female_share: 0.65
    course: [weeks, months]
    findings:
      usually: [headache, fatigue, thickened pituitary stalk, cortisol low, adrenocorticotropic_hormone low, lymphocytic infiltrate]
      often: [sellar mass, central hypothyroid pattern, nausea, sodium low, visual field defect, loss of appetite, low libido, cortisol below 3]
      sometimes: [polyuria, excessive thirst, failure to lactate, amenorrhea, prolactin high, hypotension, secondary amenorrhea, galactorrhea, bitemporal hemianopia, cold intolerance]
      against: [heavy bleeding at delivery, generalized hyperpigmentation]
    risk_factors: {checkpoint inhibitor: 50, postpartum: 10, pregnant: 3}
    script:
      epidemiology: Occurs around childbirth and with ipilimumab.
      pathophysiology: Lymphocytes infiltrate the pituitary.
      presentation: Late in pregnancy, after an uncomplicated delivery or weeks into cancer immunotherapy, a patient has persistent headache, profound fatigue and nausea. Cortisol and thyroxine are low without a pituitary response, and MRI shows a symmetrically enlarged, enhancing gland with a thick stalk.
      criteria: Typical MRI with hormone loss.
      mimics: [sheehan_syndrome, nonfunctioning_pituitary_adenoma]
      cant_miss_features: [adrenal crisis]
      typical_course: Swelling subsides but deficits remain.
      management: Hormone replacement.
  empty_sella_syndrome:
    name: Empty sella syndrome
    synonyms: [primary empty sella, empty sella turcica]
    icd10: E23.6
    importance: 2
    prevalence: rare
    age: [30, 70]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [empty sella]
      usually: [incidental finding]
      often: [headache, obesity, asymptomatic, high blood pressure]
      sometimes: [prolactin high, fatigue, irregular periods, galactorrhea, visual disturbance, low libido, central hypothyroid pattern]
      against: [sellar mass, papilledema]
    risk_factors: {grand multiparity: 3}
    script:
      epidemiology: Commonest in obese multiparous women.
      pathophysiology: Spinal fluid herniates into the sella and flattens the gland.
      presentation: An obese middle-aged woman who has had several pregnancies is scanned for headaches, and the sella turcica is enlarged and filled with cerebrospinal fluid, with the pituitary flattened against its floor. Hormones are usually normal, apart from a slightly high prolactin.
      criteria: MRI appearance.
      mimics: [idiopathic_intracranial_hypertension, hypopituitarism]
      cant_miss_features: [spinal fluid leak]
      typical_course: Stable.
      management: Test pituitary function and reassure.
  apparent_mineralocorticoid_excess:
    name: Apparent mineralocorticoid excess
    synonyms: [syndrome of apparent mineralocorticoid excess, licorice-induced hypertension, licorice-induced pseudohyperaldosteronism, 11-beta-hydroxysteroid dehydrogenase deficiency, licorice toxicity]
    icd10: E26.89
    importance: 3
    prevalence: very_rare
    age: [2, 75]
    course: [weeks, months]
    findings:
      nearly_always: [high blood pressure, potassium low, aldosterone low, renin_activity low]
      usually: [metabolic alkalosis, licorice intake]
      often: [muscle weakness, headache, urine_potassium high, muscle cramps, fatigue, resistant hypertension]
      sometimes: [polyuria, peripheral edema, sodium high, U waves, failure to thrive, severe hypokalemia]
      against: [aldosterone high, cushingoid appearance]
    risk_factors: {herbal supplement: 4}
    script:
      epidemiology: Acquired from licorice, or rarely recessive.
      pathophysiology: Cortisol escapes inactivation and stimulates the mineralocorticoid receptor.
      presentation: Someone who eats much black licorice or drinks herbal tea, or a poorly growing child, has hypertension, muscle weakness, low potassium and metabolic alkalosis. Both renin and aldosterone are suppressed, and the urine cortisol to cortisone ratio is high.
      criteria: High cortisol to cortisone ratio.
      mimics: [liddle_syndrome, primary_aldosteronism]
      cant_miss_features: [arrhythmia]
      typical_course: Resolves weeks after licorice stops.
      management: Stop licorice, and give spironolactone.
  cerebral_salt_wasting:
    name: Cerebral salt wasting
    synonyms: [cerebral salt wasting syndrome, renal salt wasting syndrome]
    parents: [hyponatremia]
    icd10: E87.1
    importance: 4
    prevalence: very_rare
    age: [15, 75]
    course: [days]
    needs: [subarachnoid_hemorrhage, head trauma, neurosurgery, meningitis]
    findings:
      nearly_always: [sodium low, urine_sodium high, hyponatremia with urine sodium above 30]
      usually: [polyuria, dehydration, osmolality low, hypotonic hyponatremia with concentrated urine, urine sodium above 40]
      often: [hypotension, tachycardia, orthostatic hypotension, dry mucous membranes, confusion, headache, blood_urea_nitrogen high, uric_acid low]
      sometimes: [hematocrit high, seizure, flat neck veins, severe hyponatremia, dry mouth, salt craving]
      against: [euvolemia, edema]
    risk_factors: {subarachnoid_hemorrhage: 20, neurosurgery: 8, intracranial_aneurysm: 10}
    script:
      epidemiology: Follows subarachnoid hemorrhage or brain surgery.
      pathophysiology: The kidneys lose sodium and water.
      presentation: About a week after a subarachnoid hemorrhage, head injury or craniotomy, sodium falls while urine output and urine sodium are high. Unlike SIADH the patient is dry, with low blood pressure, tachycardia, a low central venous pressure and a negative fluid balance.
      criteria: Hyponatremia with natriuresis and hypovolemia.
      mimics: [siadh, secondary_adrenal_insufficiency]
      cant_miss_features: [vasospasm from fluid restriction]
      typical_course: Resolves within weeks.
      management: Saline and fludrocortisone.
  li_fraumeni_syndrome:
    name: Li-Fraumeni syndrome
    synonyms: [SBLA syndrome, heritable TP53-related cancer syndrome]
    parents: [hereditary_cancer_syndrome]
    icd10: Z15.01
    importance: 4
    prevalence: very_rare
    age: [2, 45]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [TP53 mutation]
      usually: [family cancer, multiple primary cancers]
      often: [family breast_cancer, family sarcoma, family brain_tumor, breast mass, malignant cells]
      sometimes: [family leukemia, adrenal mass, brain mass, bony mass, deep soft tissue mass, bone pain, bone_cancer]
    risk_factors: {sarcoma: 20, adrenocortical_carcinoma: 40, breast_cancer: 4}
    script:
      epidemiology: Dominantly inherited.
      pathophysiology: One TP53 allele is lost in the germline.
      presentation: A child or young adult has a sarcoma, breast cancer, brain tumor, leukemia or adrenocortical carcinoma, often a second primary cancer, and several close relatives in successive generations had different cancers before the age of forty-five.
      criteria: Germline TP53 mutation.
      mimics: [lynch_syndrome, cowden_syndrome]
      cant_miss_features: [radiation-induced cancers]
      typical_course: Most carriers develop cancer.
      management: Yearly whole-body MRI.
  cowden_syndrome:
    name: Cowden syndrome
    synonyms: [Cowden disease, PTEN hamartoma tumor syndrome, multiple hamartoma syndrome]
    parents: [hereditary_cancer_syndrome]
    icd10: Q85.81
    importance: 3
    prevalence: very_rare
    age: [15, 55]
    female_share: 0.6
    course: [years]
    findings:
      usually: [trichilemmomas, macrocephaly, PTEN mutation, hamartomatous polyps, polyps on colonoscopy]
      often: [thyroid nodule, nodular goiter, breast mass, family breast_cancer, skin-colored papules, lumpy breasts, family thyroid_cancer]
      sometimes: [palmoplantar keratoderma, intellectual impairment, soft mass, posterior fossa mass, numerous colonic polyps, oral mass]
      against: [pigmented lips]
    risk_factors: {breast_cancer: 4, thyroid_cancer: 6, endometrial_cancer: 4}
    script:
      epidemiology: Dominantly inherited.
      pathophysiology: PTEN loss releases growth signaling.
      presentation: A young adult with a large head has many small flesh-colored warty papules on the face, cobblestone papules of the gums and keratoses on the hands, with hamartomatous bowel polyps and a personal or family history of breast, follicular thyroid or endometrial cancer.
      criteria: Clinical criteria or a PTEN mutation.
      mimics: [peutz_jeghers_syndrome, tuberous_sclerosis]
      cant_miss_features: [breast cancer]
      typical_course: Lifelong cancer risk.
      management: Cancer surveillance.
