format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
published:
  non_st_elevation_myocardial_infarction:  # Studies of acute coronary syndrome as a whole
    - {finding: troponin_i high, sensitivity: 0.923, specificity: 0.946, source: "PMID:10190875", via: GetTheDiagnosis}
    - {finding: troponin_t high, sensitivity: 0.87, specificity: 0.93, source: "PMID:10190875", via: GetTheDiagnosis}
    - {finding: myoglobin high, sensitivity: 0.78, specificity: 0.89, source: "PMID:10190875", via: GetTheDiagnosis}
    - {finding: hypotension, sensitivity: 0.031, specificity: 0.99, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: tachycardia, sensitivity: 0.032, specificity: 0.98, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: peripheral_artery_disease, sensitivity: 0.075, specificity: 0.97, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: positive stress test, sensitivity: 0.12, specificity: 0.96, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: ST depression, sensitivity: 0.25, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: tachypnea, sensitivity: 0.1, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: crackles, sensitivity: 0.092, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: T wave inversion, sensitivity: 0.24, specificity: 0.87, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: exertional chest pain, sensitivity: 0.353, specificity: 0.85, source: "PMID:11874776", via: GetTheDiagnosis}
    - {finding: chest wall tenderness, sensitivity: 0.055, specificity: 0.8, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: coronary_artery_disease, sensitivity: 0.41, specificity: 0.79, source: "PMID:26547467", via: GetTheDiagnosis}
  unstable_angina:  # Studies of acute coronary syndrome as a whole
    - {finding: hypotension, sensitivity: 0.031, specificity: 0.99, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: tachycardia, sensitivity: 0.032, specificity: 0.98, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: peripheral_artery_disease, sensitivity: 0.075, specificity: 0.97, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: positive stress test, sensitivity: 0.12, specificity: 0.96, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: ST depression, sensitivity: 0.25, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: tachypnea, sensitivity: 0.1, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: crackles, sensitivity: 0.092, specificity: 0.95, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: T wave inversion, sensitivity: 0.24, specificity: 0.87, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: exertional chest pain, sensitivity: 0.353, specificity: 0.85, source: "PMID:11874776", via: GetTheDiagnosis}
    - {finding: chest wall tenderness, sensitivity: 0.055, specificity: 0.8, source: "PMID:26547467", via: GetTheDiagnosis}
    - {finding: coronary_artery_disease, sensitivity: 0.41, specificity: 0.79, source: "PMID:26547467", via: GetTheDiagnosis}
  stable_angina:  # A study of coronary artery disease as a whole
    - {finding: positive stress test, sensitivity: 0.68, specificity: 0.77, source: "PMID:2661056", via: GetTheDiagnosis}
  acute_decompensated_heart_failure:  # Studies of heart failure as a whole
    - {finding: third heart sound, sensitivity: 0.13, specificity: 0.99, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: hepatojugular reflux, sensitivity: 0.24, specificity: 0.96, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: cough, sensitivity: 0.36, specificity: 0.61, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: wheezing, sensitivity: 0.22, specificity: 0.58, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: paroxysmal nocturnal dyspnea, sensitivity: 0.41, specificity: 0.84, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: crackles, sensitivity: 0.44, specificity: 0.82, source: "PMID:16477775", via: GetTheDiagnosis}
    - {finding: peripheral edema, sensitivity: 0.5, specificity: 0.78, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: orthopnea, sensitivity: 0.5, specificity: 0.77, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: exertional dyspnea, sensitivity: 0.84, specificity: 0.34, source: "PMID:16234501", via: GetTheDiagnosis}
    - {finding: nt_pro_bnp high, sensitivity: 0.9, specificity: 0.76, source: "PMID:12124404", via: GetTheDiagnosis}
  heart_failure_with_reduced_ejection_fraction:  # Studies of heart failure as a whole
    - {finding: jugular venous distension, sensitivity: 0.11, specificity: 0.97, source: "PMID:9933201", via: GetTheDiagnosis}
    - {finding: myocardial_infarction, sensitivity: 0.39, specificity: 0.91, source: "PMID:9933201", via: GetTheDiagnosis}
    - {finding: peripheral edema, sensitivity: 0.18, specificity: 0.91, source: "PMID:9933201", via: GetTheDiagnosis}
    - {finding: third heart sound, sensitivity: 0.52, specificity: 0.87, source: "PMID:15886379", via: GetTheDiagnosis}
    - {finding: stable_angina, sensitivity: 0.48, specificity: 0.84, source: "PMID:9933201", via: GetTheDiagnosis}
    - {finding: fourth heart sound, sensitivity: 0.43, specificity: 0.72, source: "PMID:15886379", via: GetTheDiagnosis}
  acute_pericarditis:
    - {finding: pleuritic chest pain, sensitivity: 0.7, specificity: 0.7, source: "PMID:24327762", via: GetTheDiagnosis}
  aortic_dissection:
    - {finding: intimal flap, sensitivity: 1, specificity: 0.98, source: "PMID:16831999", via: GetTheDiagnosis}
    - {finding: widened mediastinum, sensitivity: 0.9, specificity: 0.9, source: "PMID:22415593", via: GetTheDiagnosis}
    - {finding: diminished peripheral pulses, sensitivity: 0.342, specificity: 0.94, source: "PMID:11980527", via: GetTheDiagnosis}
    - {finding: diastolic murmur, sensitivity: 0.28, specificity: 0.8, source: "PMID:11980527", via: GetTheDiagnosis}
    - {finding: essential_hypertension, sensitivity: 0.73, specificity: 0.55, source: "PMID:11980527", via: GetTheDiagnosis}
  carotid_artery_stenosis:
    - {finding: carotid bruit, sensitivity: 0.71, specificity: 0.81, source: "PMID:18577216", via: GetTheDiagnosis}
  peripheral_artery_disease:
    - {finding: low ankle brachial index, sensitivity: 0.95, specificity: 1, source: "PMID:16449619", via: GetTheDiagnosis}
    - {finding: femoral bruit, sensitivity: 0.3, specificity: 0.95, source: "PMID:16449619", via: GetTheDiagnosis}
    - {finding: claudication, sensitivity: 0.15, specificity: 0.95, source: "PMID:16449619", via: GetTheDiagnosis}
    - {finding: diminished peripheral pulses, sensitivity: 0.67, specificity: 0.86, source: "PMID:16449619", via: GetTheDiagnosis}
    - {finding: delayed capillary refill, sensitivity: 0.35, specificity: 0.82, source: "PMID:16449619", via: GetTheDiagnosis}
    - {finding: cold extremities, sensitivity: 0.09, specificity: 0.98, source: "PMID:16449619", via: GetTheDiagnosis}
  infective_endocarditis:
    - {finding: valve vegetation, sensitivity: 0.94, specificity: 1, source: "PMID:1856406", via: GetTheDiagnosis}
    - {finding: positive blood culture, sensitivity: 0.83, specificity: 0.68, source: "PMID:16330508", via: GetTheDiagnosis}
  patent_ductus_arteriosus:
    - {finding: heart murmur, sensitivity: 0.42, specificity: 0.87, source: "PMID:7550818", via: GetTheDiagnosis}
  vasovagal_syncope:
    - {finding: positive tilt table test, sensitivity: 0.75, specificity: 0.55, source: "PMID:1736767", via: GetTheDiagnosis}
  ventricular_tachycardia:
    - {finding: heart_failure, sensitivity: 0.24, specificity: 1, source: "PMID:3800075", via: GetTheDiagnosis}
    - {finding: myocardial_infarction, sensitivity: 0.66, specificity: 0.95, source: "PMID:3800075", via: GetTheDiagnosis}
  blunt_cardiac_injury:
    - {finding: troponin_t high, sensitivity: 0.12, specificity: 1, source: "PMID:11777862", via: GetTheDiagnosis}
    - {finding: troponin_i high, sensitivity: 0.23, specificity: 0.97, source: "PMID:11777862", via: GetTheDiagnosis}
  pulmonary_embolism:
    - {finding: noncompressible vein, sensitivity: 0.29, specificity: 0.97, source: "PMID:9148650", via: GetTheDiagnosis}
    - {finding: ventilation perfusion mismatch, sensitivity: 0.77, specificity: 0.98, source: "PMID:18195380", via: GetTheDiagnosis}
    - {finding: d_dimer high, sensitivity: 0.95, specificity: 0.25, source: "PMID:11112122", via: GetTheDiagnosis}
    - {finding: pleuritic chest pain, sensitivity: 0.47, specificity: 0.41, source: "PMID:17904458", via: GetTheDiagnosis}
    - {finding: unilateral leg swelling, sensitivity: 0.39, specificity: 0.8, source: "PMID:17904458", via: GetTheDiagnosis}
    - {finding: leg pain, sensitivity: 0.42, specificity: 0.75, source: "PMID:17904458", via: GetTheDiagnosis}
    - {finding: nt_pro_bnp high, sensitivity: 0.6, specificity: 0.62, source: "PMID:16405522", via: GetTheDiagnosis}
    - {finding: tachypnea, sensitivity: 0.57, specificity: 0.53, source: "PMID:17904458", via: GetTheDiagnosis}
  chronic_thromboembolic_pulmonary_hypertension:
    - {finding: ventilation perfusion mismatch, sensitivity: 0.96, specificity: 0.9, source: "PMID:17475953", via: GetTheDiagnosis}
  sarcoidosis:
    - {finding: angiotensin_converting_enzyme high, sensitivity: 0.581, specificity: 0.838, source: "PMID:2991971", via: GetTheDiagnosis}
  invasive_aspergillosis:
    - {finding: galactomannan high, sensitivity: 0.71, specificity: 0.89, source: "PMID:16619154", via: GetTheDiagnosis}
    - {finding: beta_d_glucan high, sensitivity: 0.768, specificity: 0.853, source: "PMID:21367728", via: GetTheDiagnosis}
  mycoplasma_pneumonia:
    - {finding: Mycoplasma pneumoniae detected, sensitivity: 0.4, specificity: 1, source: "PMID:19331586", via: GetTheDiagnosis}
  pulmonary_tuberculosis:
    - {finding: acid-fast bacilli, sensitivity: 0.675, specificity: 0.975, source: "PMID:12202598", via: GetTheDiagnosis}
    - {finding: positive tuberculosis test, sensitivity: 0.81, specificity: 0.97, source: "PMID:16799073", via: GetTheDiagnosis}
  hospital_acquired_pneumonia:  # A study of ventilated patients
    - {finding: white_blood_cells high, sensitivity: 0.604, specificity: 0.536, source: "PMID:17426278", via: GetTheDiagnosis}
    - {finding: hypoxemia, sensitivity: 0.521, specificity: 0.526, source: "PMID:17426278", via: GetTheDiagnosis}
    - {finding: lung opacity, sensitivity: 0.819, specificity: 0.519, source: "PMID:17426278", via: GetTheDiagnosis}
    - {finding: purulent sputum, sensitivity: 0.72, specificity: 0.45, source: "PMID:17426278", via: GetTheDiagnosis}
    - {finding: positive sputum culture, sensitivity: 0.607, specificity: 0.937, source: "PMID:17426278", via: GetTheDiagnosis}
