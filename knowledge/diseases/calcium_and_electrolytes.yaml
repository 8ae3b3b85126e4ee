format: 1
category: endocrinology
families:
  electrolyte_disorder: {name: Electrolyte disorder, synonyms: [electrolyte imbalance, electrolyte disturbance]}
findings:
  short fourth metacarpals: {is: [brachydactyly], rate: very_rare, wordings: [short/shortened fourth fifth metacarpals/fingers, knuckle dimple sign, dimples knuckles, knuckles ring little fingers absent/missing]}
  parathyroid mass: {by: [neck_ultrasound, nuclear_scan], rate: very_rare, wordings: [enlarged parathyroid gland, sestamibi focal uptake, parathyroid nodule]}
  widened wrists: {by: [musculoskeletal_exam], rate: very_rare, wordings: [wrist widening, thickened/broad wrists, Harrison groove/sulcus]}
  low urine chloride: {is: [urine_chloride low], rate: rare, when: urine_chloride < 20, wordings: [saline-responsive alkalosis]}
  rugger jersey spine: {by: [bone_xray], rate: very_rare, wordings: [salt pepper skull, osteitis fibrosa cystica, rugger jersey, sclerotic bands vertebral endplates, vertebrae dense/sclerotic bands, striped vertebrae/spine, alternating dense/sclerotic lucent bands vertebra/spine]}
  hemolyzed specimen: {by: [basic_metabolic_panel], rate: rare, wordings: [hemolyzed sample, prolonged tourniquet, fist clenching draw, difficult venipuncture, repeat potassium normal]}
  recent parathyroidectomy: {is: [neck surgery], rate: very_rare, wordings: [parathyroidectomy, parathyroid adenoma removed/resection]}
  renal phosphate wasting: {by: [urine_chemistry], rate: very_rare, wordings: [high urine phosphate/phosphorus, phosphaturia, high FGF23, PHEX mutation]}
  positive urine diuretic screen: {by: [toxicology_screen], rate: very_rare, wordings: [diuretic detected urine, urine positive furosemide/thiazide/diuretics, takes water pills lose weight]}
diseases:
  primary_hyperparathyroidism:
    name: Primary hyperparathyroidism
    synonyms: [parathyroid adenoma, PHPT]
    parents: [hyperparathyroidism, hypercalcemia]
    icd10: E21.0
    importance: 3
    prevalence: uncommon
    age: [42, 82]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [calcium high, hypercalcemia with unsuppressed PTH]
      usually: [parathyroid_hormone high, ionized_calcium high, parathyroid mass]
      often: [phosphorus low, asymptomatic, fatigue, urine_calcium_excretion high, low bone density, constipation, incidental finding, corrected_calcium high]
      sometimes: [bone pain, polyuria, excessive thirst, depressed mood, abdominal pain, urinary stone on imaging, flank pain, alkaline_phosphatase high, poor concentration, muscle weakness, nausea, high blood pressure, chloride high, subperiosteal resorption, fragility fracture, gross hematuria, nocturia, joint pain, memory loss, loss of appetite, nephrocalcinosis, calcitriol high, generalized weakness, passage of urinary stone, isolated high alkaline phosphatase, colicky flank pain, myalgia, insomnia, diffuse abdominal pain, widespread pain, anxiety]
      rarely: [lytic bone lesion, short QT interval, rugger jersey spine, chondrocalcinosis, confusion, marked hypercalcemia, multiple lytic bone lesions]
      against: [parathyroid_hormone low, urine_calcium_excretion low]
    risk_factors: {nephrolithiasis: 6, osteoporosis: 3, lithium: 4, multiple_endocrine_neoplasia_type_1: 50}
    script:
      epidemiology: The main cause of outpatient hypercalcemia.
      pathophysiology: A parathyroid adenoma secretes autonomously.
      presentation: A postmenopausal woman has mildly high calcium on routine tests, or recurrent kidney stones, aching bones, constipation, thirst, tiredness and low mood. Phosphate is low and parathyroid hormone is not suppressed.
      criteria: Hypercalcemia with high or inappropriately normal PTH.
      mimics: [familial_hypocalciuric_hypercalcemia, hypercalcemia_of_malignancy]
      cant_miss_features: [hypercalcemic crisis]
      typical_course: Slow bone loss and stones.
      management: Parathyroidectomy or monitoring.
  secondary_hyperparathyroidism:
    name: Secondary hyperparathyroidism
    synonyms: [renal hyperparathyroidism]
    parents: [hyperparathyroidism]
    icd10: N25.81
    importance: 3
    prevalence: uncommon
    age: [40, 85]
    course: [months, years]
    findings:
      nearly_always: [parathyroid_hormone high]
      usually: [creatinine high, phosphorus high, GFR below 30, calcitriol low]
      often: [calcium low, alkaline_phosphatase high, vitamin_d low, bone pain, blood_urea_nitrogen high, fatigue]
      sometimes: [itching, subperiosteal resorption, soft tissue calcification, proximal muscle weakness, low bone density, fragility fracture, rugger jersey spine, joint pain, hemoglobin low, muscle cramps, parathyroid mass, lytic bone lesion]
      against: [calcium high]
    risk_factors: {chronic_kidney_disease: 20, dialysis: 20, bariatric surgery: 4}
    script:
      epidemiology: Most people with advanced kidney disease.
      pathophysiology: Phosphate retention and low calcitriol stimulate the parathyroids.
      presentation: A patient with longstanding kidney failure or vitamin D deficiency has aching bones and itching. Parathyroid hormone is high while calcium is low or normal, and in kidney disease phosphate is raised.
      criteria: High PTH with low or normal calcium and a cause.
      mimics: [primary_hyperparathyroidism, osteomalacia]
      cant_miss_features: [calciphylaxis]
      typical_course: May become autonomous.
      management: Phosphate control, vitamin D analogs and cinacalcet.
  familial_hypocalciuric_hypercalcemia:
    name: Familial hypocalciuric hypercalcemia
    synonyms: [familial benign hypercalcemia, FHH]
    parents: [hypercalcemia]
    icd10: E83.52
    importance: 1
    prevalence: rare
    age: [8, 60]
    course: [years]
    findings:
      nearly_always: [calcium high, urine_calcium_excretion low]
      usually: [asymptomatic, hypercalcemia with unsuppressed PTH, incidental finding]
      often: [family hypercalcemia, magnesium high, ionized_calcium high]
      sometimes: [parathyroid_hormone high, fatigue]
      against: [urinary stone on imaging, marked hypercalcemia, parathyroid mass]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: An insensitive calcium-sensing receptor raises the set point.
      presentation: A healthy young person has lifelong mildly high calcium found by chance, as do relatives, one perhaps after failed parathyroid surgery. Parathyroid hormone is normal or slightly high, and urine calcium is very low.
      criteria: Calcium to creatinine clearance ratio under 0.01.
      mimics: [primary_hyperparathyroidism]
      cant_miss_features: [needless surgery]
      typical_course: Benign.
      management: Reassurance.
  hypercalcemia_of_malignancy:
    name: Hypercalcemia of malignancy
    synonyms: [malignant hypercalcemia, humoral hypercalcemia of malignancy, cancer-associated hypercalcemia, malignancy-associated hypercalcemia, paraneoplastic hypercalcemia]
    parents: [hypercalcemia, paraneoplastic_syndrome]
    icd10: E83.52
    importance: 5
    prevalence: uncommon
    age: [48, 85]
    course: [days, weeks]
    findings:
      nearly_always: [calcium high, parathyroid_hormone low]
      usually: [hypercalcemia with suppressed PTH, marked hypercalcemia, parathyroid_hormone_related_peptide high, fatigue, weight loss, loss of appetite]
      often: [confusion, constipation, nausea, polyuria, excessive thirst, dehydration, lethargy, creatinine high, bone pain, phosphorus low, generalized weakness, corrected_calcium high, drowsiness, dry mucous membranes, blood_urea_nitrogen high]
      sometimes: [vomiting, abdominal pain, short QT interval, lung mass, lytic bone lesion, alkaline_phosphatase high, cough, albumin low, back pain, hemoglobin low, hyporeflexia, cachexia, reduced skin turgor, squamous carcinoma on biopsy]
      against: [parathyroid_hormone high]
    risk_factors: {cancer: 20, heavy smoking: 3}
    script:
      epidemiology: The main cause of inpatient hypercalcemia.
      pathophysiology: PTH-related peptide or bone metastases release calcium.
      presentation: A patient with squamous lung, breast or kidney cancer becomes drowsy, confused, constipated, nauseated and thirsty over days, with weight loss and dehydration. Calcium is very high and parathyroid hormone is suppressed.
      criteria: Hypercalcemia with suppressed PTH and cancer.
      mimics: [primary_hyperparathyroidism, multiple_myeloma]
      cant_miss_features: [coma, kidney failure]
      typical_course: Signals advanced disease.
      management: Saline, calcitonin and a bisphosphonate.
  milk_alkali_syndrome:
    name: Milk-alkali syndrome
    synonyms: [calcium-alkali syndrome, Burnett syndrome]
    parents: [hypercalcemia]
    icd10: E83.52
    importance: 3
    prevalence: rare
    age: [40, 85]
    female_share: 0.68
    course: [days, weeks]
    needs: [antacid, calcium or vitamin D supplement]
    findings:
      nearly_always: [calcium high]
      usually: [metabolic alkalosis, bicarbonate high, creatinine high, parathyroid_hormone low, nausea]
      often: [vomiting, constipation, polyuria, excessive thirst, confusion, generalized weakness, heartburn, blood_urea_nitrogen high, dehydration, marked hypercalcemia, hypercalcemia with suppressed PTH, fatigue, loss of appetite]
      sometimes: [magnesium low, phosphorus low, abdominal pain, lethargy, headache, epigastric pain, short QT interval, calcitriol low, GFR below 30, creatinine improves with fluids]
      against: [parathyroid_hormone high]
    risk_factors: {thiazide: 3, osteoporosis: 3}
    script:
      epidemiology: The third cause of inpatient hypercalcemia.
      pathophysiology: Calcium and absorbable alkali reduce their own excretion.
      presentation: Someone chewing handfuls of over-the-counter calcium carbonate antacids for heartburn, or taking large calcium supplements for osteoporosis, develops nausea, vomiting, constipation, thirst, frequent urination, weakness and confusion over days. Blood tests show high calcium with suppressed parathyroid hormone, raised bicarbonate and acute kidney injury.
      criteria: Hypercalcemia, alkalosis and kidney injury with the intake.
      mimics: [primary_hyperparathyroidism, vitamin_d_toxicity]
      cant_miss_features: [kidney failure]
      typical_course: Resolves in days.
      management: Stop the calcium and give saline.
  vitamin_d_toxicity:
    name: Vitamin D toxicity
    synonyms: [hypervitaminosis D, vitamin D intoxication]
    parents: [hypercalcemia]
    icd10: E67.3
    importance: 3
    prevalence: very_rare
    age: [1, 85]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [vitamin_d high, calcium high]
      usually: [parathyroid_hormone low, calcium or vitamin D supplement, urine_calcium_excretion high]
      often: [phosphorus high, nausea, vomiting, constipation, polyuria, excessive thirst, creatinine high, generalized weakness, loss of appetite, fatigue, dehydration, hypercalcemia with suppressed PTH, marked hypercalcemia]
      sometimes: [confusion, abdominal pain, nephrocalcinosis, weight loss, lethargy, headache, herbal supplement, short QT interval]
      against: [parathyroid_hormone high]
    script:
      epidemiology: Follows dosing errors and megadoses.
      pathophysiology: Vitamin D raises gut absorption and bone release of calcium.
      presentation: After months of megadose vitamin supplements, a patient has nausea, poor appetite, constipation, thirst and muddled thinking. Calcium and phosphate are both high, parathyroid hormone is low, and 25-hydroxyvitamin D is extremely raised.
      criteria: Hypercalcemia with 25-hydroxyvitamin D over 150 ng/mL.
      mimics: [milk_alkali_syndrome, sarcoidosis]
      cant_miss_features: [kidney failure]
      typical_course: Lasts weeks.
      management: Stop the vitamin, with saline and glucocorticoids.
  hypercalcemia:
    name: Hypercalcemia
    synonyms: [hypercalcaemia]
    parents: [electrolyte_disorder]
    icd10: E83.52
    importance: 4
    prevalence: uncommon
    age: [40, 88]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [calcium high]
      usually: [ionized_calcium high, corrected_calcium high, fatigue]
      often: [constipation, polyuria, excessive thirst, nausea, loss of appetite, generalized weakness]
      sometimes: [confusion, abdominal pain, vomiting, bone pain, dehydration, short QT interval, creatinine high, depressed mood, lethargy, muscle weakness, hyporeflexia, nocturia, dry mucous membranes, urinary stone on imaging, marked hypercalcemia, poor concentration, stupor, hard lumpy stools, creatinine improves with fluids, reduced skin turgor]
      rarely: [Osborn waves]
    risk_factors: {cancer: 5, thiazide: 3, sarcoidosis: 8, immobility: 2, lithium: 3, calcium or vitamin D supplement: 2}
    script:
      epidemiology: Mostly from hyperparathyroidism or cancer.
      pathophysiology: High calcium dampens nerve and muscle and impairs urine concentration.
      presentation: Thirst, frequent urination, constipation, nausea, poor appetite, aching bones, kidney stones and abdominal pain, with tiredness, weak muscles, low mood, drowsiness or confusion as calcium climbs. The patient is dehydrated with sluggish reflexes, and the QT interval is short.
      criteria: High corrected or ionized calcium.
      mimics: [diabetes_mellitus, hyponatremia]
      cant_miss_features: [coma, arrhythmia]
      typical_course: Follows its cause.
      management: Fluids and PTH-guided workup.
  hypoparathyroidism:
    name: Hypoparathyroidism
    synonyms: [postsurgical hypoparathyroidism, parathyroid insufficiency, primary hypoparathyroidism, surgical hypoparathyroidism]
    parents: [hypocalcemia]
    icd10: E20.9
    importance: 4
    prevalence: rare
    age: [18, 72]
    female_share: 0.72
    course: [days, weeks, months]
    findings:
      nearly_always: [calcium low, hypocalcemia without PTH rise]
      usually: [parathyroid_hormone low, phosphorus high, paresthesia, muscle cramps, ionized_calcium low]
      often: [perioral paresthesia, hand numbness or tingling, tetany, Chvostek sign, Trousseau sign, prolonged QT interval, fatigue, anxiety]
      sometimes: [seizure, hyperreflexia, intracranial calcifications, lens opacity, dry skin, brittle nails, stridor, corrected_calcium low, fasciculations, depressed mood, irritability, calcitriol low, foot numbness or tingling, confusion, coarse or brittle hair]
      against: [parathyroid_hormone high]
    risk_factors: {neck surgery: 40, digeorge_syndrome: 50, autoimmune_disease: 2}
    script:
      epidemiology: Three quarters follow neck surgery.
      pathophysiology: Lack of PTH lowers calcium and retains phosphate.
      presentation: Days after thyroid or parathyroid surgery, the lips and fingertips tingle and the hands cramp into spasm. Tapping the cheek makes the face twitch and a blood pressure cuff provokes carpal spasm. Calcium is low and phosphate high.
      criteria: Hypocalcemia with low PTH and normal magnesium.
      mimics: [hypomagnesemia, pseudohypoparathyroidism, vitamin_d_deficiency]
      cant_miss_features: [laryngospasm, seizure]
      typical_course: Transient or permanent.
      management: Calcium and calcitriol.
  pseudohypoparathyroidism:
    name: Pseudohypoparathyroidism
    synonyms: [Albright hereditary osteodystrophy, PTH resistance, pseudohypoparathyroidism type 1a]
    parents: [hypocalcemia]
    icd10: E20.1
    importance: 3
    prevalence: very_rare
    age: [3, 25]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [parathyroid_hormone high]
      usually: [calcium low, phosphorus high, short fourth metacarpals, short stature]
      often: [obesity, moon face, intellectual impairment, tetany, muscle cramps, paresthesia, soft tissue calcification, thyroid_stimulating_hormone high, Chvostek sign, brachydactyly, ionized_calcium low, learning difficulty]
      sometimes: [seizure, intracranial calcifications, Trousseau sign, subcutaneous nodules, developmental delay, lens opacity, delayed tooth eruption, prolonged QT interval, similar illness in family, advanced bone age, flat nasal bridge]
      against: [creatinine high, parathyroid_hormone low]
    script:
      epidemiology: Very rare.
      pathophysiology: A maternal GNAS defect blocks the response to PTH.
      presentation: A short, stocky, round-faced child with learning problems and stubby fourth and fifth fingers has cramps, tingling or seizures. Calcium is low and phosphate high despite high parathyroid hormone and normal kidneys.
      criteria: Hypocalcemia and high phosphate with high PTH and normal kidney function.
      mimics: [hypoparathyroidism, secondary_hyperparathyroidism]
      cant_miss_features: [seizure]
      typical_course: Lifelong.
      management: Calcium and calcitriol.
  vitamin_d_deficiency:
    name: Vitamin D deficiency
    synonyms: [hypovitaminosis D, vitamin D insufficiency]
    parents: [fat_soluble_vitamin_deficiency]
    icd10: E55.9
    importance: 2
    prevalence: common
    age: [15, 88]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [vitamin_d low]
      often: [fatigue, asymptomatic, parathyroid_hormone high, myalgia, bone pain]
      sometimes: [calcium low, phosphorus low, alkaline_phosphatase high, proximal muscle weakness, low back pain, muscle cramps, low bone density, depressed mood, generalized weakness, bone tenderness, joint pain, widespread pain, recurrent falls, leg pain, urine_calcium_excretion low, isolated high alkaline phosphatase, fragility fracture, tetany, Chvostek sign, Trousseau sign, housebound]
      rarely: [craniotabes, rachitic rosary]
      against: [calcium high]
    risk_factors: {little sun exposure: 5, African ancestry: 2, obesity: 2, nursing home residence: 3, bariatric surgery: 4, celiac_disease: 3, anticonvulsant: 2, breastfed: 2}
    script:
      epidemiology: Very common at high latitudes.
      pathophysiology: Too little sunlight or absorption lowers calcium uptake.
      presentation: Someone who is housebound, covered, dark-skinned or rarely outdoors has vague tiredness with aching muscles and bones, worse in late winter, or no symptoms at all, and a low 25-hydroxyvitamin D.
      criteria: 25-hydroxyvitamin D under 20 ng/mL.
      mimics: [hypothyroidism, fibromyalgia]
      cant_miss_features: [hypocalcemia]
      typical_course: May lead to osteomalacia.
      management: Cholecalciferol.
  osteomalacia:
    name: Osteomalacia
    synonyms: [adult rickets]
    parents: [metabolic_bone_disease]
    icd10: M83.9
    importance: 3
    prevalence: rare
    age: [25, 85]
    female_share: 0.68
    course: [months, years]
    findings:
      usually: [bone pain, alkaline_phosphatase high, vitamin_d low, parathyroid_hormone high, phosphorus low, proximal muscle weakness, low bone density, isolated high alkaline phosphatase]
      often: [calcium low, bone tenderness, pseudofractures, waddling gait, low back pain, hip pain, fatigue, urine_calcium_excretion low, myalgia, pain with weight bearing, widespread pain, pain in both legs]
      sometimes: [fragility fracture, muscle cramps, paresthesia, recurrent falls, leg pain, generalized weakness, increased uptake on bone scan, height loss, chronic diarrhea, shin pain, pain along a rib, kyphosis, recurrent fractures, tetany, Chvostek sign, Trousseau sign, depressed mood, vertebral collapse, shoulder and hip girdle pain, Gowers sign, fracture of proximal femur on imaging, housebound]
      against: [calcium high]
    risk_factors: {little sun exposure: 6, celiac_disease: 8, bariatric surgery: 8, anticonvulsant: 4, crohn_disease: 4, chronic_kidney_disease: 2}
    script:
      epidemiology: Malabsorption and severe vitamin D deficiency.
      pathophysiology: New bone matrix fails to mineralize.
      presentation: An adult with malabsorption or little sunlight has dull diffuse aching in the back, hips and legs, tender shins, difficulty climbing stairs and a waddling walk. X-rays show thin bones with lucent Looser zones.
      criteria: Typical symptoms and chemistry, with pseudofractures or biopsy.
      mimics: [osteoporosis, multiple_myeloma, polymyalgia_rheumatica]
      cant_miss_features: [femoral neck fracture]
      typical_course: Heals over months.
      management: Vitamin D, calcium or phosphate.
  rickets:
    name: Rickets
    synonyms: [nutritional rickets, vitamin D deficiency rickets, rachitis]
    parents: [metabolic_bone_disease]
    icd10: E55.0
    importance: 3
    prevalence: rare
    age: [4m, 5]
    course: [months]
    findings:
      nearly_always: [alkaline_phosphatase high]
      usually: [bowed legs, metaphyseal cupping, vitamin_d low, phosphorus low, parathyroid_hormone high, widened wrists, isolated high alkaline phosphatase]
      often: [rachitic rosary, frontal bossing, calcium low, motor delay, short stature, bone pain, large fontanelle, craniotabes, failure to thrive, delayed tooth eruption]
      sometimes: [waddling gait, hypotonia, irritability, knock knees, seizure, low bone density, tetany, delayed bone age, slow growth, leg pain, recurrent fractures, limb deformity, pectus carinatum, bone tenderness, kyphosis, abnormal skull shape, flat back of head, pain in both legs]
    risk_factors: {breastfed: 3, little sun exposure: 6, African ancestry: 4, immigrant: 3}
    script:
      epidemiology: Infants with little sun or dietary vitamin D.
      pathophysiology: Growth plates fail to mineralize.
      presentation: A dark-skinned toddler, breastfed without supplements, is late to walk and has bowed legs, thick wrists, a bulging forehead, soft skull and beads along the ribs. X-rays show widened growth plates with cupped frayed ends.
      criteria: Typical radiographs with high alkaline phosphatase.
      mimics: [osteogenesis_imperfecta, fanconi_syndrome]
      cant_miss_features: [hypocalcemic seizure]
      typical_course: Deformity mostly remodels with treatment.
      management: Vitamin D and calcium.
  hypocalcemia:
    name: Hypocalcemia
    synonyms: [hypocalcaemia, hypocalcemic tetany]
    parents: [electrolyte_disorder]
    icd10: E83.51
    importance: 4
    prevalence: uncommon
    age: [0, 85]
    female_share: 0.55
    course: [hours, days, weeks]
    findings:
      nearly_always: [calcium low]
      usually: [ionized_calcium low, paresthesia, muscle cramps]
      often: [perioral paresthesia, hand numbness or tingling, tetany, Chvostek sign, Trousseau sign, prolonged QT interval, hyperreflexia, corrected_calcium low]
      sometimes: [seizure, magnesium low, anxiety, confusion, fatigue, stridor, irritability, fasciculations, phosphorus high, parathyroid_hormone high, vitamin_d low, foot numbness or tingling, generalized weakness, calf pain, hypocalcemia without PTH rise, poor feeding, lethargy, calf cramps at night, throat tightness]
      rarely: [polymorphic ventricular complexes, jitteriness in infant]
    risk_factors: {neck surgery: 10, chronic_kidney_disease: 4, blood transfusion: 4, pancreatitis: 4, bisphosphonate: 2, digeorge_syndrome: 30, hypoparathyroidism: 30}
    script:
      epidemiology: Common in hospital.
      pathophysiology: Low ionized calcium makes nerves hyperexcitable.
      presentation: Tingling around the mouth and in the fingers and toes, muscle twitching and painful spasms of the hands and feet, sometimes a seizure, after neck surgery, massive transfusion or pancreatitis. The QT interval is long.
      criteria: Low ionized or corrected calcium.
      mimics: [hypomagnesemia, panic_disorder]
      cant_miss_features: [laryngospasm, arrhythmia]
      typical_course: Reverses with replacement.
      management: Calcium, magnesium and treatment of the cause.
  hyponatremia:
    name: Hyponatremia
    synonyms: [hyponatraemia, hypotonic hyponatremia, dilutional hyponatremia]
    parents: [electrolyte_disorder]
    icd10: E87.1
    importance: 4
    prevalence: common
    age: [45, 92]
    female_share: 0.6
    course: [hours, days, weeks]
    findings:
      nearly_always: [sodium low]
      usually: [osmolality low, chloride low]
      often: [nausea, headache, confusion, fatigue, lethargy, severe hyponatremia, generalized weakness, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30]
      sometimes: [vomiting, muscle cramps, unsteadiness, recurrent falls, seizure, dizziness, asymptomatic, decreased consciousness, drowsiness, loss of appetite, malaise, irritability, coma, euvolemia, brain edema on imaging, stupor]
      rarely: [hiccups]
      against: [glucose above 600]
    risk_factors: {thiazide: 6, SSRI: 2, heart_failure: 2, cirrhosis: 3, excess water intake: 5, distance running: 3, MDMA: 5, potassium-sparing diuretic: 2}
    script:
      epidemiology: The commonest electrolyte disorder.
      pathophysiology: Excess water swells brain cells.
      presentation: An older woman on a thiazide, a heavy beer drinker or a marathon runner who drank lots of water develops nausea, headache, unsteadiness and confusion, progressing to seizures as sodium falls.
      criteria: Sodium under 135 with low osmolality.
      mimics: [hypoglycemia, hypercalcemia]
      cant_miss_features: [seizure, overly rapid correction]
      typical_course: Depends on speed of onset.
      management: Treat by volume status, with hypertonic saline if severe.
  hypernatremia:
    name: Hypernatremia
    synonyms: [hypernatraemia, hypernatremic dehydration]
    parents: [electrolyte_disorder]
    icd10: E87.0
    importance: 4
    prevalence: uncommon
    age: [55, 95]
    course: [days]
    findings:
      nearly_always: [sodium high]
      usually: [osmolality high, chloride high, dehydration, dry mucous membranes, lethargy, osmolality above 320]
      often: [confusion, excessive thirst, blood_urea_nitrogen high, creatinine high, generalized weakness, tachycardia, reduced skin turgor, urine_osmolality high, low fluid intake, oliguria, BUN to creatinine ratio above 20]
      sometimes: [irritability, seizure, hypotension, decreased consciousness, hyperreflexia, fever, drowsiness, sunken eyes, urine_specific_gravity high, diarrhea, weight loss, myoclonus, stupor, crying without tears]
      rarely: [sunken fontanelle]
    risk_factors: {dementia: 6, nursing home residence: 6, tube feeding: 4, diabetes_insipidus: 10, immobility: 3, heat exposure: 3, prolonged time on floor: 3}
    script:
      epidemiology: The very old, very young and critically ill.
      pathophysiology: Water loss exceeds intake and cells shrink.
      presentation: A frail nursing home resident or infant who cannot ask for water becomes drowsy, irritable and confused after fever, diarrhea or poor intake, with a parched tongue, doughy skin and scant dark urine.
      criteria: Sodium above 145.
      mimics: [hyperosmolar_hyperglycemic_state, diabetes_insipidus]
      cant_miss_features: [coma]
      typical_course: High mortality from underlying illness.
      management: Restore volume, then replace water gradually.
  hypokalemia:
    name: Hypokalemia
    synonyms: [hypokalaemia, potassium deficiency]
    parents: [electrolyte_disorder]
    icd10: E87.6
    importance: 4
    prevalence: common
    age: [20, 88]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [potassium low]
      often: [muscle weakness, fatigue, muscle cramps, flat T waves, U waves, bicarbonate high, magnesium low, generalized weakness, symmetric weakness]
      sometimes: [palpitations, constipation, severe hypokalemia, hyporeflexia, ST depression, prolonged QT interval, ventricular ectopic beats, polyuria, vomiting, diarrhea, asymptomatic, myalgia, bilateral leg weakness, paresthesia, metabolic alkalosis, reduced bowel sounds, creatine_kinase high, chloride low, irregular palpitations, calf cramps at night, quadriparesis, ascending weakness, episodic weakness, areflexia, tetany, irregular pulse, gas throughout the bowel]
      rarely: [flaccid paralysis, wide complex tachycardia, polymorphic ventricular complexes]
    risk_factors: {diuretic: 6, laxative: 4, eating_disorder: 5, insulin therapy: 2, acetazolamide: 3, nasogastric suction: 5}
    script:
      epidemiology: Common with diuretics and gut losses.
      pathophysiology: Low potassium disturbs muscle and cardiac repolarization.
      presentation: After diuretics, vomiting, diarrhea or laxatives, the legs feel weak and crampy, with constipation and skipped heartbeats. Reflexes are reduced, and the ECG shows flattened T waves with prominent U waves.
      criteria: Potassium under 3.5.
      mimics: [hypomagnesemia, primary_aldosteronism]
      cant_miss_features: [arrhythmia, paralysis]
      typical_course: Corrects with replacement.
      management: Potassium and magnesium.
  hyperkalemia:
    name: Hyperkalemia
    synonyms: [hyperkalaemia]
    parents: [electrolyte_disorder]
    icd10: E87.5
    importance: 5
    prevalence: uncommon
    age: [45, 90]
    female_share: 0.43
    course: [hours, days]
    findings:
      nearly_always: [potassium high]
      usually: [creatinine high]
      often: [peaked T waves, severe hyperkalemia, muscle weakness, fatigue, bicarbonate low, blood_urea_nitrogen high, asymptomatic, generalized weakness, GFR below 30]
      sometimes: [wide QRS complex, bradycardia, palpitations, paresthesia, nausea, prolonged PR interval, absent P waves, hyporeflexia, bilateral leg weakness, oliguria, metabolic acidosis, lightheadedness, irregular palpitations, leg heaviness, GFR below 15, quadriparesis, ascending weakness, irregular pulse, short QT interval, wide complex tachycardia, severe bradycardia, slow sinus rhythm]
      rarely: [cardiac arrest, flaccid paralysis, syncope, ST elevation, atrioventricular dissociation, sinus pauses]
    risk_factors: {chronic_kidney_disease: 8, missed dialysis: 30, ACE inhibitor: 3, angiotensin receptor blocker: 3, potassium-sparing diuretic: 6, potassium supplement: 5, crush injury: 5, heparin: 2, volatile anesthetic or succinylcholine: 2}
    script:
      epidemiology: Mostly with kidney disease and drugs.
      pathophysiology: High potassium depolarizes cardiac and skeletal muscle.
      presentation: A patient with kidney disease who missed dialysis or takes spironolactone and an ACE inhibitor has weak heavy limbs, palpitations or a slow pulse. The ECG shows tall peaked T waves, then lost P waves and a widening QRS.
      criteria: Potassium over 5.5 in an unhemolyzed sample.
      mimics: [atrioventricular_block, addison_disease]
      cant_miss_features: [wide QRS, cardiac arrest]
      typical_course: May kill without warning.
      management: Calcium, insulin with glucose, and potassium removal.
  hypomagnesemia:
    name: Hypomagnesemia
    synonyms: [magnesium deficiency, hypomagnesaemia]
    parents: [electrolyte_disorder]
    icd10: E83.42
    importance: 3
    prevalence: uncommon
    age: [35, 85]
    course: [days, weeks]
    findings:
      nearly_always: [magnesium low]
      often: [potassium low, calcium low, muscle cramps, tremor, generalized weakness, fatigue, prolonged QT interval, hypocalcemia without PTH rise]
      sometimes: [tetany, paresthesia, hyperreflexia, Chvostek sign, Trousseau sign, palpitations, seizure, polymorphic ventricular complexes, parathyroid_hormone low, diarrhea, confusion, fasciculations, nausea, loss of appetite, nystagmus, ventricular ectopic beats, irritability, irregular palpitations, irregular pulse, ST depression, flat T waves, U waves, eyelid twitch, calf cramps at night]
    risk_factors: {heavy alcohol use: 6, proton pump inhibitor: 3, diuretic: 3, platinum chemotherapy: 8, nasogastric suction: 3}
    script:
      epidemiology: Common in hospital and alcoholism.
      pathophysiology: Magnesium lack wastes potassium and impairs PTH.
      presentation: A heavy drinker, or someone with chronic diarrhea, diuretics or acid suppressants, has tremor, twitching, cramps and palpitations. Low potassium and calcium will not correct despite replacement until magnesium is given.
      criteria: Low serum magnesium.
      mimics: [hypocalcemia, hypokalemia]
      cant_miss_features: [torsades de pointes]
      typical_course: Recurs if losses continue.
      management: Magnesium replacement.
  hypermagnesemia:
    name: Hypermagnesemia
    synonyms: [magnesium toxicity, magnesium sulfate toxicity]
    parents: [electrolyte_disorder]
    icd10: E83.41
    importance: 4
    prevalence: rare
    age: [20, 88]
    female_share: 0.65
    course: [hours, days]
    findings:
      nearly_always: [magnesium high]
      usually: [hyporeflexia, muscle weakness, lethargy]
      often: [nausea, flushing, hypotension, bradycardia, creatinine high, areflexia, drowsiness]
      sometimes: [slow breathing, prolonged PR interval, vomiting, calcium low, blurred vision, cardiac arrest, confusion, oliguria, wide QRS complex, headache, flaccid paralysis, absent knee reflex, severe bradycardia]
      against: [hyperreflexia]
    risk_factors: {magnesium sulfate: 50, chronic_kidney_disease: 6, laxative: 4, antacid: 3, preeclampsia: 10}
    script:
      epidemiology: Nearly always iatrogenic.
      pathophysiology: Magnesium blocks neuromuscular and cardiac conduction.
      presentation: A woman on a magnesium sulfate infusion for preeclampsia, or a kidney patient taking magnesium laxatives, antacids or Epsom salts, becomes flushed, warm, nauseated, sleepy and weak with blurred vision. The knee jerks vanish, then blood pressure falls, breathing and pulse slow, and heart block may follow.
      criteria: High serum magnesium with symptoms.
      mimics: [hyperkalemia, hypercalcemia]
      cant_miss_features: [respiratory arrest]
      typical_course: Clears quickly with normal kidneys.
      management: Stop magnesium and give calcium gluconate.
  hypophosphatemia:
    name: Hypophosphatemia
    synonyms: [phosphate depletion, hypophosphataemia]
    parents: [electrolyte_disorder]
    icd10: E83.39
    importance: 3
    prevalence: rare
    age: [20, 85]
    course: [days]
    findings:
      nearly_always: [phosphorus low]
      usually: [generalized weakness]
      often: [muscle weakness, fatigue, potassium low, magnesium low]
      sometimes: [confusion, paresthesia, creatine_kinase high, myalgia, dyspnea, bone pain, seizure, hyporeflexia, failure to wean from ventilator]
      against: [calcium high]
    risk_factors: {heavy alcohol use: 6, malnutrition: 6, parenteral nutrition: 5, antacid: 2, feeding restarted after starvation: 10, insulin therapy: 2}
    script:
      epidemiology: Common in alcoholism and intensive care.
      pathophysiology: Phosphate shifts into cells or is lost, depleting ATP.
      presentation: A malnourished or alcoholic patient given glucose, feeding or insulin, or someone after intravenous iron, becomes profoundly weak, irritable and confused over a day or two. Muscles ache and break down, breathing fails or weaning from a ventilator stalls, and red cells may hemolyze as phosphate drops.
      criteria: Low serum phosphate.
      mimics: [hypokalemia, hypomagnesemia]
      cant_miss_features: [respiratory failure]
      typical_course: Reverses with replacement.
      management: Oral or intravenous phosphate.
  volume_depletion:
    name: Volume depletion
    synonyms: [hypovolemia, extracellular volume depletion]
    icd10: E86.9
    importance: 3
    prevalence: common
    age: [1, 92]
    course: [hours, days]
    findings:
      usually: [dry mucous membranes, excessive thirst, tachycardia, fatigue, urine_specific_gravity high, BUN to creatinine ratio above 20, flat neck veins, creatinine improves with fluids]
      often: [orthostatic dizziness, lightheadedness, orthostatic hypotension, dark urine, oliguria, reduced skin turgor, dry mouth, low fluid intake, blood_urea_nitrogen high, generalized weakness, headache, dehydration, presyncope, hyaline casts, symptoms relieved by lying down, fast sinus rhythm]
      sometimes: [sunken eyes, hypotension, creatinine high, hematocrit high, confusion, muscle cramps, vomiting, diarrhea, syncope, delayed capillary refill, sodium high, orthostatic tachycardia, weight loss, nausea, lethargy, urine_osmolality high, fractional sodium excretion below 1, fewer wet diapers, crying without tears, reduced sweating, dry skin, hypotonic hyponatremia with concentrated urine, syncope on standing, thready pulse, sunken fontanelle, low urine chloride, narrow pulse pressure]
      against: [edema, jugular venous distension]
    risk_factors: {heat exposure: 4, diuretic: 3, strenuous exercise: 2, nursing home residence: 2, prolonged time on floor: 3, nasogastric suction: 3}
    script:
      epidemiology: Commonest in infants and the elderly.
      pathophysiology: Salt and water loss shrinks the circulation.
      presentation: After heat, vomiting, diarrhea or drinking too little, a person is thirsty, tired and dizzy on standing, with a headache, dry mouth and small amounts of dark urine. The pulse is fast and the skin tents.
      criteria: Clinical signs that resolve with fluid.
      mimics: [sepsis, adrenal_insufficiency, acute_blood_loss_anemia]
      cant_miss_features: [shock]
      typical_course: Resolves within a day of rehydration.
      management: Oral or intravenous fluids.
  lactic_acidosis:
    name: Lactic acidosis
    synonyms: [lactic acidemia, metformin-associated lactic acidosis]
    icd10: E87.20
    importance: 5
    prevalence: rare
    age: [40, 88]
    course: [hours, days]
    findings:
      nearly_always: [lactate high, bicarbonate low]
      usually: [lactate above 4, high anion gap metabolic acidosis, ph low, tachypnea, pco2 low]
      often: [nausea, vomiting, abdominal pain, hypotension, tachycardia, creatinine high, altered mental status, generalized weakness, Kussmaul breathing, confusion, GFR below 30]
      sometimes: [potassium high, dyspnea, glucose low, diarrhea, malaise, lethargy, hypothermia, myalgia, dehydration, white_blood_cells high, oliguria]
    risk_factors: {metformin: 6, chronic_kidney_disease: 3, antiretroviral: 3, linezolid: 5, cirrhosis: 3}
    script:
      epidemiology: The commonest acidosis in hospital.
      pathophysiology: Hypoperfusion or mitochondrial toxicity produces lactate.
      presentation: A patient on metformin whose kidneys have failed, or one with poor perfusion, has nausea, abdominal pain, weakness and deep rapid breathing. There is a wide anion gap acidosis with high lactate and few ketones.
      criteria: Lactate over 4 with acidemia.
      mimics: [diabetic_ketoacidosis, sepsis, mesenteric_ischemia]
      cant_miss_features: [shock, ischemic bowel]
      typical_course: Mortality rises with lactate.
      management: Restore perfusion, stop culprit drugs and consider dialysis.
  alcoholic_ketoacidosis:
    name: Alcoholic ketoacidosis
    synonyms: [alcoholic ketosis, alcohol-related ketoacidosis]
    parents: [ketoacidosis]
    icd10: E87.29
    importance: 4
    prevalence: rare
    age: [25, 65]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [anion_gap high, beta_hydroxybutyrate high, alcohol use]
      usually: [heavy alcohol use, vomiting, nausea, abdominal pain, high anion gap metabolic acidosis, bicarbonate low, urine_ketones high, tachycardia, tachypnea, dehydration]
      often: [alcohol binge, glucose low, lactate high, potassium low, magnesium low, phosphorus low, prolonged fasting, aspartate_aminotransferase high, loss of appetite, dry mucous membranes, epigastric pain, chloride low, AST to ALT ratio above 2, diffuse abdominal pain, recurrent vomiting, malnourished appearance]
      sometimes: [fruity breath, tremor, osmolal_gap high, confusion, Kussmaul breathing, sodium low, mean_corpuscular_volume high, generalized weakness, abdominal tenderness, glucose below 55, lactate above 4, missed meal, smell of alcohol, reduced skin turgor]
      against: [glucose above 250]
    risk_factors: {alcohol_use_disorder: 15}
    script:
      epidemiology: Chronic heavy drinkers.
      pathophysiology: Starvation and alcohol metabolism drive ketone production.
      presentation: A malnourished heavy drinker ends a binge with a day or two of vomiting, belly pain and no food. He is dehydrated and breathing fast but alert, with a ketotic anion gap acidosis and low or normal sugar.
      criteria: Ketoacidosis without marked hyperglycemia after a binge.
      mimics: [diabetic_ketoacidosis, pancreatitis, methanol_poisoning]
      cant_miss_features: [toxic alcohol ingestion, Wernicke encephalopathy]
      typical_course: Clears within a day.
      management: Thiamine, then dextrose with saline.
  hypochloremic_metabolic_alkalosis:
    name: Hypochloremic metabolic alkalosis
    synonyms: [contraction alkalosis, chloride-responsive metabolic alkalosis]
    icd10: E87.3
    importance: 3
    prevalence: uncommon
    age: [18, 88]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [bicarbonate high, metabolic alkalosis]
      usually: [chloride low, potassium low, ph high, low urine chloride]
      often: [vomiting, pco2 high, dehydration, generalized weakness, blood_urea_nitrogen high, recurrent vomiting, reduced skin turgor]
      sometimes: [muscle cramps, orthostatic hypotension, paresthesia, confusion, sodium low, persistent vomiting, fatigue, tachycardia, dry mucous membranes, lightheadedness, creatinine high, slow breathing, U waves, tetany]
      against: [high blood pressure]
    risk_factors: {diuretic: 5, nasogastric suction: 15, purging: 10}
    script:
      epidemiology: Common in hospital.
      pathophysiology: Acid and chloride loss with volume depletion sustain bicarbonate retention.
      presentation: After days of vomiting, stomach suction or diuretics, a volume-depleted patient is weak, crampy and lightheaded. Bicarbonate is high while chloride and potassium are low, and the urine contains almost no chloride.
      criteria: Alkalemia with high bicarbonate and low urine chloride.
      mimics: [primary_aldosteronism, gitelman_syndrome]
      cant_miss_features: [arrhythmia]
      typical_course: Corrects with chloride.
      management: Saline and potassium chloride.
  tertiary_hyperparathyroidism:
    name: Tertiary hyperparathyroidism
    synonyms: [autonomous renal hyperparathyroidism]
    parents: [hyperparathyroidism, hypercalcemia]
    icd10: E21.2
    importance: 3
    prevalence: rare
    age: [30, 75]
    course: [months, years]
    needs: [chronic_kidney_disease, dialysis, organ transplant]
    findings:
      nearly_always: [parathyroid_hormone high, calcium high, hypercalcemia with unsuppressed PTH]
      usually: [alkaline_phosphatase high, creatinine high]
      often: [bone pain, phosphorus high, fatigue, itching, parathyroid mass, subperiosteal resorption]
      sometimes: [soft tissue calcification, constipation, pathologic fracture, nephrocalcinosis, phosphorus low]
      against: [calcium low]
    risk_factors: {dialysis: 15, organ transplant: 10}
    script:
      epidemiology: Follows years of kidney failure.
      pathophysiology: Hyperplastic glands become autonomous.
      presentation: After years of dialysis, or following a kidney transplant, a patient has bone pain, itching and fatigue, and calcium that used to be low is now high with a very high PTH. All four parathyroid glands are enlarged.
      criteria: Hypercalcemia with high PTH after secondary disease.
      mimics: [primary_hyperparathyroidism, secondary_hyperparathyroidism]
      cant_miss_features: [calciphylaxis]
      typical_course: Persists.
      management: Parathyroidectomy or cinacalcet.
  hungry_bone_syndrome:
    name: Hungry bone syndrome
    synonyms: [post-parathyroidectomy hungry bone syndrome]
    parents: [hypocalcemia]
    icd10: E83.81
    importance: 4
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.65
    course: [hours, days]
    needs: [neck surgery, recent surgery]
    findings:
      nearly_always: [calcium low]
      usually: [recent parathyroidectomy, phosphorus low, magnesium low, alkaline_phosphatase high, perioral paresthesia]
      often: [muscle cramps, tetany, Chvostek sign, Trousseau sign, prolonged QT interval, bone pain, parathyroid_hormone high]
      sometimes: [seizure, subperiosteal resorption]
      against: [phosphorus high]
    risk_factors: {hyperparathyroidism: 20}
    script:
      epidemiology: Follows surgery for severe hyperparathyroidism.
      pathophysiology: Demineralized bone takes up mineral rapidly.
      presentation: Two to four days after removal of a parathyroid adenoma, a patient with bone disease has tingling lips, cramps and carpal spasm. Calcium is profoundly and persistently low, with low phosphate and magnesium and a normal or high PTH.
      criteria: Prolonged hypocalcemia with hypophosphatemia after surgery.
      mimics: [hypoparathyroidism, hypomagnesemia]
      cant_miss_features: [laryngospasm]
      typical_course: Lasts weeks.
      management: Calcium, calcitriol and magnesium.
  x_linked_hypophosphatemia:
    name: X-linked hypophosphatemic rickets
    synonyms: [X-linked hypophosphatemia, vitamin D-resistant rickets, familial hypophosphatemic rickets]
    parents: [rickets]
    icd10: E83.31
    importance: 3
    prevalence: very_rare
    age: [1, 10]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [phosphorus low, renal phosphate wasting]
      usually: [bowed legs, short stature, alkaline_phosphatase high, metaphyseal cupping, similar illness in family]
      often: [waddling gait, bone pain, widened wrists, slow growth, frontal bossing, dental_abscess, isolated high alkaline phosphatase]
      sometimes: [poor dentition, knock knees, rachitic rosary, motor delay, short limbs, delayed tooth eruption, abnormal skull shape]
      against: [calcium low, vitamin_d low, tetany]
    script:
      epidemiology: The commonest inherited rickets.
      pathophysiology: Excess FGF23 wastes phosphate.
      presentation: A short toddler develops bowed legs and a waddling gait on starting to walk, with dental abscesses and no improvement on vitamin D. A parent is short and bowlegged. Phosphate is low with normal calcium, PTH and vitamin D.
      criteria: Renal phosphate wasting with a PHEX mutation.
      mimics: [rickets, fanconi_syndrome]
      cant_miss_features: [limb deformity]
      typical_course: Lifelong.
      management: Burosumab, or phosphate with calcitriol.
  pseudohyponatremia:
    name: Pseudohyponatremia
    synonyms: [spurious hyponatremia, factitious hyponatremia, isotonic hyponatremia]
    icd10: E87.1
    importance: 1
    prevalence: rare
    age: [25, 80]
    course: [days, weeks]
    findings:
      nearly_always: [sodium low]
      often: [triglycerides above 1000, lipemic serum, total_protein high, asymptomatic, osmolal_gap high, incidental finding, triglycerides high]
      sometimes: [monoclonal protein, total_cholesterol high, eruptive xanthomas, euvolemia]
      against: [osmolality low, seizure]
    risk_factors: {multiple_myeloma: 10, hypertriglyceridemia: 10}
    script:
      epidemiology: Occurs with extreme lipid or protein levels.
      pathophysiology: Solids displace plasma water in a diluted assay.
      presentation: A patient with milky serum from very high triglycerides, or with myeloma, has a low reported sodium but no headache, confusion or other symptom of it. Measured serum osmolality is normal, as is sodium on a blood gas analyzer.
      criteria: Low sodium with normal osmolality.
      mimics: [siadh, hyponatremia]
      cant_miss_features: [harm from needless correction]
      typical_course: An artifact.
      management: Treat the cause only.
  pseudohyperkalemia:
    name: Pseudohyperkalemia
    synonyms: [spurious hyperkalemia, factitious hyperkalemia]
    icd10: E87.5
    importance: 1
    prevalence: uncommon
    age: [1, 85]
    course: [hours, days]
    findings:
      nearly_always: [potassium high]
      usually: [hemolyzed specimen, asymptomatic]
      often: [incidental finding]
      sometimes: [marked thrombocytosis, white cells above 100, lactate_dehydrogenase high]
      against: [peaked T waves, wide QRS complex, muscle weakness, creatinine high]
    risk_factors: {essential_thrombocythemia: 8, chronic_lymphocytic_leukemia: 8}
    script:
      epidemiology: A frequent laboratory artifact.
      pathophysiology: Cells release potassium in the tube.
      presentation: A well patient with normal kidneys and a normal ECG has an unexpectedly high potassium after a difficult blood draw, fist clenching or a delayed sample, or with very high platelets or white cells. A fresh plasma sample is normal.
      criteria: Normal potassium on a careful repeat.
      mimics: [hyperkalemia]
      cant_miss_features: [true hyperkalemia]
      typical_course: An artifact.
      management: Repeat the test.
  starvation_ketoacidosis:
    name: Starvation ketoacidosis
    synonyms: [starvation ketosis, fasting ketosis, fasting ketoacidosis]
    parents: [ketoacidosis]
    icd10: E88.89
    importance: 3
    prevalence: rare
    age: [12, 70]
    female_share: 0.65
    course: [days, weeks]
    findings:
      nearly_always: [urine_ketones high, beta_hydroxybutyrate high]
      usually: [prolonged fasting, high anion gap metabolic acidosis, weight loss, fatigue, bicarbonate low]
      often: [nausea, vomiting, glucose low, dehydration, fruity breath, lightheadedness, food restriction]
      sometimes: [tachypnea, tachycardia, headache, Kussmaul breathing, missed meal]
      against: [glucose above 200, heavy alcohol use, lactate above 4]
    risk_factors: {pregnant: 3, lactating: 4, anorexia_nervosa: 6}
    script:
      epidemiology: Follows fasting or ketogenic diets.
      pathophysiology: Low insulin turns fat into ketones.
      presentation: After days of eating almost nothing, from a fast, a strict low-carbohydrate diet or vomiting in pregnancy, a person without diabetes or alcohol use is weak and nauseated. Ketones are high with a mild anion gap acidosis and low or normal glucose.
      criteria: Ketosis with fasting and no other cause.
      mimics: [alcoholic_ketoacidosis, diabetic_ketoacidosis]
      cant_miss_features: [refeeding syndrome]
      typical_course: Clears within a day of feeding.
      management: Thiamine, dextrose and food.
  diuretic_abuse:
    name: Diuretic abuse
    synonyms: [surreptitious diuretic use, diuretic misuse]
    icd10: F55.8
    importance: 3
    prevalence: rare
    age: [16, 50]
    female_share: 0.85
    course: [weeks, months]
    findings:
      nearly_always: [potassium low]
      usually: [metabolic alkalosis, positive urine diuretic screen, urine_chloride high, urine_potassium high, renin_activity high, aldosterone high, chloride low, bicarbonate high]
      often: [orthostatic dizziness, muscle cramps, generalized weakness, dehydration, polyuria, weight loss, sodium low, urine_sodium high, fear of gaining weight, preoccupied with calories, presyncope, urine sodium above 40]
      sometimes: [magnesium low, blood_urea_nitrogen high, low urine chloride, syncope, severe hypokalemia, flat T waves, U waves, purging]
      against: [high blood pressure]
    risk_factors: {healthcare worker: 6, eating_disorder: 10, athlete: 2}
    script:
      epidemiology: Mostly young women concerned with weight.
      pathophysiology: Hidden diuretics waste salt and potassium.
      presentation: A weight-conscious young woman, often with access to medicines, has weakness, cramps and dizziness on standing, and denies taking anything. She has hypokalemic metabolic alkalosis with low or normal blood pressure and high urine chloride that varies between samples.
      criteria: Diuretic found in urine.
      mimics: [gitelman_syndrome, bartter_syndrome, bulimia_nervosa]
      cant_miss_features: [arrhythmia]
      typical_course: Relapsing.
      management: Repletion and psychiatric care.
  exercise_associated_hyponatremia:
    name: Exercise-associated hyponatremia
    synonyms: [exertional hyponatremia, exercise-induced hyponatremia]
    parents: [hyponatremia]
    icd10: E87.1
    importance: 5
    prevalence: rare
    age: [18, 55]
    female_share: 0.55
    course: [hours]
    needs: [distance running, strenuous exercise]
    findings:
      nearly_always: [sodium low]
      usually: [excess water intake, headache, nausea, confusion, osmolality low]
      often: [vomiting, lightheadedness, weight gain, fatigue, bloating, severe hyponatremia, euvolemia]
      sometimes: [seizure, hand swelling, brain edema on imaging, pulmonary edema, decreased consciousness]
      against: [hyperpyrexia, dry mucous membranes]
    risk_factors: {distance running: 20, NSAID: 2}
    script:
      epidemiology: Affects slow endurance athletes.
      pathophysiology: Overdrinking meets vasopressin release.
      presentation: Near the end of a marathon or long hike, a runner who drank water at every station has headache, vomiting, puffy hands and confusion or a seizure. Temperature is normal, weight has gone up and sodium is low.
      criteria: Low sodium within a day of exertion.
      mimics: [heat_stroke, heat_exhaustion]
      cant_miss_features: [cerebral edema]
      typical_course: Reverses quickly with treatment.
      management: Hypertonic saline.
  thiazide_induced_hyponatremia:
    name: Thiazide-induced hyponatremia
    synonyms: [thiazide-associated hyponatremia]
    parents: [hyponatremia]
    icd10: E87.1
    importance: 4
    prevalence: rare
    age: [60, 92]
    female_share: 0.75
    course: [days, weeks]
    needs: [diuretic]
    findings:
      nearly_always: [sodium low]
      usually: [osmolality low, hyponatremia with urine sodium above 30, fatigue, hypotonic hyponatremia with concentrated urine]
      often: [confusion, potassium low, nausea, dizziness, lethargy, new medication, severe hyponatremia, chloride low, unsteadiness, urine sodium above 40, euvolemia]
      sometimes: [recurrent falls, headache, vomiting, seizure, bicarbonate high, orthostatic hypotension]
      against: [edema]
    risk_factors: {thiazide: 20}
    script:
      epidemiology: Mostly thin elderly women.
      pathophysiology: Thiazides impair urinary dilution.
      presentation: A week or two after starting hydrochlorothiazide or chlorthalidone for blood pressure, an elderly woman becomes tired, nauseated, unsteady and confused. Sodium and potassium are low, with concentrated urine that is rich in sodium.
      criteria: Hyponatremia that resolves off the drug.
      mimics: [siadh, secondary_adrenal_insufficiency]
      cant_miss_features: [overcorrection]
      typical_course: Resolves in days.
      management: Stop the drug and correct slowly.
