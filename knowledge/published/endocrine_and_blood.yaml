format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
findings:
  high late-night salivary cortisol: {by: endocrine_dynamic_test, rate: very_rare, wordings: [high salivary cortisol, high midnight cortisol]}
published:
  hyperthyroidism:
    - {finding: thyroid_stimulating_hormone low, sensitivity: 0.92, specificity: 0.93, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: free_triiodothyronine high, sensitivity: 0.86, specificity: 0.88, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: free_thyroxine high, sensitivity: 0.82, specificity: 0.94, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: anxiety, sensitivity: 0.31, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: hyperreflexia, sensitivity: 0.28, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: sweating, sensitivity: 0.24, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: excessive thirst, sensitivity: 0.21, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: muscle atrophy, sensitivity: 0.16, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: heat intolerance, sensitivity: 0.15, specificity: 1, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: confusion, sensitivity: 0.16, specificity: 0.98, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: diarrhea, sensitivity: 0.18, specificity: 0.97, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: apathy, sensitivity: 0.41, specificity: 0.96, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: generalized weakness, sensitivity: 0.27, specificity: 0.94, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: loss of appetite, sensitivity: 0.32, specificity: 0.91, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: weight loss, sensitivity: 0.5, specificity: 0.9, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: constipation, sensitivity: 0.15, specificity: 0.88, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: dyspnea, sensitivity: 0.41, specificity: 0.85, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: depressed mood, sensitivity: 0.24, specificity: 0.85, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: tachycardia, sensitivity: 0.71, specificity: 0.72, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: tremor, sensitivity: 0.44, specificity: 0.69, source: "PMID:8537590", via: GetTheDiagnosis}
    - {finding: fatigue, sensitivity: 0.56, specificity: 0.68, source: "PMID:8537590", via: GetTheDiagnosis}
  hypothyroidism:
    - {finding: thyroid_stimulating_hormone high, sensitivity: 0.92, specificity: 0.93, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: free_triiodothyronine low, sensitivity: 0.86, specificity: 0.88, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: free_thyroxine low, sensitivity: 0.82, specificity: 0.94, source: "PMID:2493228", via: GetTheDiagnosis}
    - {finding: psychomotor retardation, sensitivity: 0.36, specificity: 0.99, source: "PMID:15047991", via: GetTheDiagnosis}
    - {finding: hearing loss, sensitivity: 0.22, specificity: 0.98, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: periorbital edema, sensitivity: 0.6, specificity: 0.96, source: "PMID:15047991", via: GetTheDiagnosis}
    - {finding: delayed reflex relaxation, sensitivity: 0.77, specificity: 0.94, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: hoarseness, sensitivity: 0.34, specificity: 0.88, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: reduced sweating, sensitivity: 0.54, specificity: 0.86, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: constipation, sensitivity: 0.48, specificity: 0.85, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: paresthesia, sensitivity: 0.52, specificity: 0.83, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: weight gain, sensitivity: 0.54, specificity: 0.77, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: cold intolerance, sensitivity: 0.64, specificity: 0.65, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: dry skin, sensitivity: 0.76, specificity: 0.64, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: bradycardia, sensitivity: 0.58, specificity: 0.42, source: "PMID:9062480", via: GetTheDiagnosis}
    - {finding: peripheral edema, sensitivity: 0.78, specificity: 0.3, source: "PMID:15047991", via: GetTheDiagnosis}
  addison_disease:  # A study of adrenal insufficiency
    - {finding: blunted cosyntropin response, sensitivity: 0.97, specificity: 0.95, source: "PMID:12899587", via: GetTheDiagnosis}
  cushing_syndrome:
    - {finding: urine_free_cortisol high, sensitivity: 0.94, specificity: 0.94, source: "PMID:10342356", via: GetTheDiagnosis}
    - {finding: cortisol not suppressed by dexamethasone, sensitivity: 0.91, specificity: 0.87, source: "PMID:18209856", via: GetTheDiagnosis}
    - {finding: high late-night salivary cortisol, sensitivity: 0.92, specificity: 0.93, source: "PMID:18446140", via: GetTheDiagnosis}
  primary_aldosteronism:
    - {finding: high aldosterone to renin ratio, sensitivity: 0.965, specificity: 0.889, source: "PMID:15483077", via: GetTheDiagnosis}
    - {finding: renin_activity low, sensitivity: 0.912, specificity: 0.889, source: "PMID:15483077", via: GetTheDiagnosis}
    - {finding: aldosterone high, sensitivity: 0.93, specificity: 0.778, source: "PMID:15483077", via: GetTheDiagnosis}
  pheochromocytoma:
    - {finding: metanephrine high, sensitivity: 0.99, specificity: 0.89, source: "PMID:11903030", via: GetTheDiagnosis}
    - {finding: urine_vanillylmandelic_acid high, sensitivity: 0.64, specificity: 0.95, source: "PMID:11903030", via: GetTheDiagnosis}
    - {finding: urine_metanephrines high, sensitivity: 0.77, specificity: 0.93, source: "PMID:11903030", via: GetTheDiagnosis}
  neuroblastoma:
    - {finding: urine_vanillylmandelic_acid high, sensitivity: 0.95, specificity: 0.859, source: "PMID:16824281", via: GetTheDiagnosis}
  type_2_diabetes:  # A study of diabetes as a whole
    - {finding: diabetic-range HbA1c, sensitivity: 0.6, specificity: 0.95, source: "PMID:17367307", via: GetTheDiagnosis}
  diabetic_ketoacidosis:
    - {finding: anion_gap high, sensitivity: 0.92, specificity: 0.85, source: "PMID:10459090", via: GetTheDiagnosis}
    - {finding: bicarbonate low, sensitivity: 0.84, specificity: 0.99, source: "PMID:10459090", via: GetTheDiagnosis}
    - {finding: urine_ketones positive, sensitivity: 0.99, specificity: 0.69, source: "PMID:10459090", via: GetTheDiagnosis}
  siadh:
    - {finding: hyponatremia with urine sodium above 30, sensitivity: 0.9, specificity: 0.7, source: "PMID:18434618", via: GetTheDiagnosis}
    - {finding: blood_urea_nitrogen low, sensitivity: 0.8, specificity: 0.8, source: "PMID:18434618", via: GetTheDiagnosis}
    - {finding: uric_acid low, sensitivity: 0.73, specificity: 0.59, source: "PMID:11583374", via: GetTheDiagnosis}
    - {finding: euvolemia, sensitivity: 0.48, specificity: 0.53, source: "PMID:3674097", via: GetTheDiagnosis}
  iron_deficiency_anemia:
    - {finding: transferrin_saturation low, sensitivity: 0.48, specificity: 0.88, source: "PMID:1487761", via: GetTheDiagnosis}
    - {finding: mean_corpuscular_volume low, sensitivity: 0.42, specificity: 0.93, source: "PMID:1487761", via: GetTheDiagnosis}
    - {finding: red_cell_distribution_width high, sensitivity: 0.82, specificity: 0.89, source: "PMID:18285271", via: GetTheDiagnosis}
    - {finding: pallor, sensitivity: 0.75, specificity: 0.77, source: "PMID:10691073", via: GetTheDiagnosis}
  vitamin_b12_deficiency:  # Studies of megaloblastic anemia as a whole
    - {finding: hypersegmented neutrophils, sensitivity: 0.9, specificity: 0.97, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: vitamin_b12 low, sensitivity: 1, specificity: 0.95, source: "PMID:2339684", via: GetTheDiagnosis}
    - {finding: lactate_dehydrogenase high, sensitivity: 0.22, specificity: 0.98, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: macro-ovalocytes, sensitivity: 1, specificity: 0.82, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: anisopoikilocytosis, sensitivity: 0.9, specificity: 0.59, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: mean_corpuscular_volume high, sensitivity: 0.74, specificity: 0.75, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: red_cell_distribution_width high, sensitivity: 0.75, specificity: 0.33, source: "PMID:10875288", via: GetTheDiagnosis}
  folate_deficiency:  # All but the first are from a study of megaloblastic anemia as a whole
    - {finding: red_cell_folate low, sensitivity: 0.69, specificity: 0.69, source: "PMID:10386505", via: GetTheDiagnosis}
    - {finding: hypersegmented neutrophils, sensitivity: 0.9, specificity: 0.97, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: lactate_dehydrogenase high, sensitivity: 0.22, specificity: 0.98, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: macro-ovalocytes, sensitivity: 1, specificity: 0.82, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: anisopoikilocytosis, sensitivity: 0.9, specificity: 0.59, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: mean_corpuscular_volume high, sensitivity: 0.74, specificity: 0.75, source: "PMID:10875288", via: GetTheDiagnosis}
    - {finding: red_cell_distribution_width high, sensitivity: 0.75, specificity: 0.33, source: "PMID:10875288", via: GetTheDiagnosis}
  pernicious_anemia:
    - {finding: parietal cell antibodies, sensitivity: 0.85, specificity: 0.9, source: "PMID:10386505", via: GetTheDiagnosis}
  heparin_induced_thrombocytopenia:
    - {finding: platelet factor 4 antibody, sensitivity: 0.97, specificity: 0.8, source: "PMID:16928996", via: GetTheDiagnosis}
  multiple_myeloma:
    - {finding: monoclonal protein, sensitivity: 0.64, specificity: 0.81, source: "PMID:16682511", via: GetTheDiagnosis}
  anaphylaxis:
    - {finding: tryptase high, sensitivity: 0.55, specificity: 0.93, source: "PMID:15239726", via: GetTheDiagnosis}
