format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
findings:
  positive fetal fibronectin: {by: genital_swab, rate: very_rare, wordings: [fetal fibronectin detected, positive fFN]}
published:
  acute_cystitis:  # Studies of urinary infection as a whole
    - {finding: positive urine culture, sensitivity: 0.95, specificity: 0.85, source: "PMID:7099208", via: GetTheDiagnosis}
    - {finding: urine_nitrite positive, sensitivity: 0.28, specificity: 0.91, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: foul smelling urine, sensitivity: 0.24, specificity: 0.9, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: gross hematuria, sensitivity: 0.23, specificity: 0.88, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: urine_bacteria positive, sensitivity: 0.7, specificity: 0.85, source: "PMID:12867610", via: GetTheDiagnosis}
    - {finding: urine_white_blood_cells high, sensitivity: 0.95, specificity: 0.71, source: "PMID:12867610", via: GetTheDiagnosis}
    - {finding: urine_leukocyte_esterase positive, sensitivity: 0.85, specificity: 0.53, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: cloudy urine, sensitivity: 0.46, specificity: 0.79, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: urine_protein positive, sensitivity: 0.47, specificity: 0.69, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: nocturia, sensitivity: 0.54, specificity: 0.64, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: urine_blood positive, sensitivity: 0.73, specificity: 0.54, source: "PMID:16882379", via: GetTheDiagnosis}
    - {finding: urinary urgency, sensitivity: 0.62, specificity: 0.5, source: "PMID:16882379", via: GetTheDiagnosis}
  prerenal_azotemia:
    - {finding: fractional sodium excretion below 1, sensitivity: 0.766, specificity: 0.96, source: "PMID:12427149", via: GetTheDiagnosis}
    - {finding: BUN to creatinine ratio above 20, sensitivity: 0.87, specificity: 0.8, source: "PMID:12427149", via: GetTheDiagnosis}
  distal_renal_tubular_acidosis:
    - {finding: positive urine anion gap, sensitivity: 1, specificity: 1, source: "PMID:3344005", via: GetTheDiagnosis}
  renal_artery_stenosis:
    - {finding: renal artery narrowing, sensitivity: 0.98, specificity: 0.94, source: "PMID:7644627", via: GetTheDiagnosis}
    - {finding: abdominal bruit, sensitivity: 0.63, specificity: 0.9, source: "PMID:4161375", via: GetTheDiagnosis}
  bacterial_vaginosis:
    - {finding: clue cells, sensitivity: 0.533, specificity: 0.842, source: "PMID:11495550", via: GetTheDiagnosis}
  vulvovaginal_candidiasis:
    - {finding: yeast on microscopy, sensitivity: 0.52, specificity: 0.89, source: "PMID:18077980", via: GetTheDiagnosis}
  chlamydia_infection:
    - {finding: Chlamydia trachomatis detected, sensitivity: 0.65, specificity: 0.99, source: "PMID:8993862", via: GetTheDiagnosis}
  pelvic_inflammatory_disease:
    - {finding: purulent cervical discharge, sensitivity: 0.23, specificity: 0.93, source: "PMID:12648310", via: GetTheDiagnosis}
    - {finding: rebound tenderness, sensitivity: 0.25, specificity: 0.9, source: "PMID:12648310", via: GetTheDiagnosis}
    - {finding: vomiting, sensitivity: 0.14, specificity: 0.88, source: "PMID:14663128", via: GetTheDiagnosis}
    - {finding: adnexal tenderness, sensitivity: 0.93, specificity: 0.06, source: "PMID:12648310", via: GetTheDiagnosis}
    - {finding: white_blood_cells high, sensitivity: 0.5, specificity: 0.4, source: "PMID:10762109", via: GetTheDiagnosis}
    - {finding: vaginal bleeding, sensitivity: 0.25, specificity: 0.77, source: "PMID:14663128", via: GetTheDiagnosis}
    - {finding: vaginal discharge, sensitivity: 0.4, specificity: 0.73, source: "PMID:12648310", via: GetTheDiagnosis}
    - {finding: adnexal mass, sensitivity: 0.52, specificity: 0.7, source: "PMID:14663128", via: GetTheDiagnosis}
    - {finding: irregular periods, sensitivity: 0.45, specificity: 0.57, source: "PMID:14663128", via: GetTheDiagnosis}
    - {finding: erythrocyte_sedimentation_rate high, sensitivity: 0.8, specificity: 0.5, source: "PMID:10762109", via: GetTheDiagnosis}
    - {finding: cervical motion tenderness, sensitivity: 0.63, specificity: 0.4, source: "PMID:12648310", via: GetTheDiagnosis}
  ovarian_torsion:
    - {finding: reduced ovarian blood flow, sensitivity: 0.93, specificity: 0.98, source: "PMID:11587015", via: GetTheDiagnosis}
  menopause:
    - {finding: amenorrhea, sensitivity: 0.2, specificity: 0.99, source: "PMID:16266610", via: GetTheDiagnosis}
    - {finding: vaginal dryness, sensitivity: 0.2, specificity: 0.88, source: "PMID:16266610", via: GetTheDiagnosis}
    - {finding: hot flashes, sensitivity: 0.4, specificity: 0.87, source: "PMID:16266610", via: GetTheDiagnosis}
    - {finding: follicle_stimulating_hormone high, sensitivity: 0.69, specificity: 0.86, source: "PMID:16266610", via: GetTheDiagnosis}
    - {finding: irregular periods, sensitivity: 0.66, specificity: 0.81, source: "PMID:16266610", via: GetTheDiagnosis}
    - {finding: night sweats, sensitivity: 0.35, specificity: 0.8, source: "PMID:16266610", via: GetTheDiagnosis}
  normal_pregnancy:
    - {finding: human_chorionic_gonadotropin high, sensitivity: 0.97, specificity: 1, source: "PMID:8216535", via: GetTheDiagnosis}
    - {finding: bluish cervix, sensitivity: 0.51, specificity: 0.98, source: "PMID:9268281", via: GetTheDiagnosis}
    - {finding: morning vomiting, sensitivity: 0.39, specificity: 0.85, source: "PMID:9268281", via: GetTheDiagnosis}
    - {finding: unprotected sex, sensitivity: 0.88, specificity: 0.42, source: "PMID:9268281", via: GetTheDiagnosis}
    - {finding: missed period, sensitivity: 0.67, specificity: 0.41, source: "PMID:9268281", via: GetTheDiagnosis}
  prelabor_rupture_of_membranes:
    - {finding: positive ferning test, sensitivity: 0.96, specificity: 1, source: "PMID:1695510", via: GetTheDiagnosis}
  preterm_labor:
    - {finding: short cervix, sensitivity: 0.75, specificity: 0.63, source: "PMID:16389023", via: GetTheDiagnosis}
    - {finding: positive fetal fibronectin, sensitivity: 0.63, specificity: 0.81, source: "PMID:16389023", via: GetTheDiagnosis}
  eclampsia:
    - {finding: uric_acid high, sensitivity: 0.757, specificity: 0.64, source: "PMID:16553648", via: GetTheDiagnosis}
  hydatidiform_mole:
    - {finding: snowstorm uterus, sensitivity: 0.44, specificity: 0.74, source: "PMID:16273594", via: GetTheDiagnosis}
  endometrial_cancer:
    - {finding: estrogen therapy, sensitivity: 0.154, specificity: 0.96, source: "PMID:7705671", via: GetTheDiagnosis}
    - {finding: diabetes_mellitus, sensitivity: 0.154, specificity: 0.94, source: "PMID:7705671", via: GetTheDiagnosis}
    - {finding: nulliparous, sensitivity: 0.288, specificity: 0.874, source: "PMID:7705671", via: GetTheDiagnosis}
    - {finding: thickened endometrium, sensitivity: 0.959, specificity: 0.511, source: "PMID:12225294", via: GetTheDiagnosis}
    - {finding: postmenopausal, sensitivity: 0.904, specificity: 0.252, source: "PMID:7705671", via: GetTheDiagnosis}
  cervical_cancer:
    - {finding: high risk HPV detected, sensitivity: 0.946, specificity: 0.941, source: "PMID:17942871", via: GetTheDiagnosis}
    - {finding: abnormal cervical cytology, sensitivity: 0.76, specificity: 0.86, source: "PMID:12821354", via: GetTheDiagnosis}
  invasive_ductal_carcinoma:  # Studies of breast cancer as a whole
    - {finding: suspicious mammogram, sensitivity: 0.86, specificity: 0.96, source: "PMID:15331472", via: GetTheDiagnosis}
    - {finding: breast mass, sensitivity: 0.588, specificity: 0.934, source: "PMID:10861308", via: GetTheDiagnosis}
