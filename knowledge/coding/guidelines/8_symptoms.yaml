format: 1
guidelines:
  # A vaguer symptom yields to a more exact one, and two to their combination code.
  nausea_with_vomiting:
    section: I.B.9
    reason: One code holds nausea with vomiting
    when: encounter
    has: [R11.0, "R11.10, R11.11"]
    replace: {R11.0: R11.2, R11.10: R11.2, R11.11: R11.2}
  nausea_within_combination:
    section: I.B.9
    reason: The code for nausea with vomiting includes each
    when: encounter
    has: [R11.2]
    drop: [R11.0, R11.10, R11.11]
  liver_and_spleen_enlarged:
    section: I.B.9
    reason: One code holds an enlarged liver and spleen
    when: encounter
    has: [R16.0, R16.1]
    replace: {R16.0: R16.2, R16.1: R16.2}
  fever_of_a_blood_disorder:
    reason: Fever with neutropenia or leukemia or sickle-cell disease has its own code
    when: encounter
    has: [R50.9, "D70, C91-C95, D57.0, D57.1"]
    replace: {R50.9: R50.81}
  several_lung_nodules:
    reason: Several lung nodules are not a solitary one
    same_sentence: true
    has: [R91.1]
    says: [nodules]
    replace: {R91.1: R91.8}
  colic_of_a_named_organ:
    reason: Renal or biliary colic is no colic of the bowel
    has: [R10.83, "K80, N13.2, N20, N23"]
    same_sentence: true
    drop: R10.83
  colic_of_an_adult:
    reason: The code for colic is for infants
    when: adult
    has: [R10.83]
    unless: [infant, infantile, baby, week/weeks/month/months old]
    replace: {R10.83: R10.84}
  neurological_symptoms_named:
    reason: The note names the symptoms or their cause
    has: ["G00-G99, I60-I69, R20, R25-R27, R29.81, R40-R42, R47, R56"]
    drop: [R29.90]
  speech_trouble_is_aphasia:
    reason: The kind of speech disturbance is stated
    when: encounter
    has: ["R47.0, R47.1"]
    drop: [R47.89, R47.9]
  infection_with_a_name:
    reason: The note says what the infection is
    when: encounter
    has: ["A00-B94, G00-G07, H66, I33, J00-J22, K35, K61, K65, K81, L00-L08, M00, M86, N10, N30.0, N39.0, N41.0, N45, N70-N73, T81.4, U07.1"]
    drop: [B99.9]
  urinary_symptoms_named:
    reason: The note names the symptoms or their cause
    has: ["N30-N42, R30-R36, R39.1"]
    drop: [R39.9]
  pain_with_a_site:
    reason: Pain of no stated site is covered by the code that says where or why
    when: encounter
    has: ["A00-Q99, R00-R51, R53-R68, S00-T88"]
    drop: [R52]
  abdominal_pain_with_a_site:
    reason: The site of the abdominal pain is stated
    when: encounter
    has: ["R10.0-R10.3, R10.84, R10.85, R10.A"]
    drop: [R10.9]
  lower_abdominal_pain_with_a_side:
    reason: The site of the lower abdominal pain is stated
    when: encounter
    has: [R10.31-R10.33]
    drop: [R10.30]
  upper_abdominal_pain_with_a_side:
    reason: The site of the upper abdominal pain is stated
    when: encounter
    has: [R10.11-R10.13]
    drop: [R10.10]
  chest_pain_with_a_kind:
    reason: The kind of chest pain is stated
    when: encounter
    has: ["R07.1, R07.2, R07.8"]
    drop: [R07.9]
  dyspnea_with_a_kind:
    reason: The kind of dyspnea is stated
    when: encounter
    has: [R06.01-R06.09]
    drop: [R06.00]
  cough_with_a_kind:
    reason: The kind of cough is stated
    when: encounter
    has: [R05.1-R05.8]
    drop: [R05.9]
  edema_with_a_site:
    reason: The site of the swelling is stated
    when: encounter
    has: ["R60.0, R60.1, R22, M25.4, M79.89"]
    drop: [R60.9]
  lump_with_a_site:
    reason: The site of the lump is stated
    when: encounter
    has: ["R22.0-R22.4, R19.0, R59, N63, C00-D49, K40-K46, L72, E04"]
    drop: [R22.9]
  lymph_nodes_with_a_site:
    reason: The extent of the lymph node enlargement is stated
    when: encounter
    has: ["R59.0, R59.1"]
    drop: [R59.9]
  chills_with_fever:
    reason: The code for fever includes chills
    when: encounter
    has: [R50]
    drop: [R68.83]
  bleeding_with_a_source:
    reason: The source of the bleeding is stated
    when: encounter
    has: ["R04, R31, K92.0-K92.2, K62.5, K25-K29, K57, I85, I60-I62, N92, N93, N95.0, O20, O46, O72, D62, D65-D69, S00-T88"]
    drop: [R58]
  illness_with_a_name:
    reason: The note says what the illness is
    when: encounter
    has: ["A00-R68, R70-R97, S00-T88, U07-U09"]
    drop: [R69]
  death_with_a_cause:
    reason: An ill-defined cause of death is coded only when no cause is known
    when: encounter
    has: ["A00-Q99, R57, S00-T88, U07"]
    drop: [R99]

  # Infections
  routine_sepsis_signs:
    section: I.B.5
    reason: It is a routine part of sepsis
    when: encounter
    has: ["A40, A41, A02.1, A32.7, B37.7, P36, O85, R65.2"]
    drop: [R50.9, R68.83, R00.0, R06.82, R53.1, R53.81, R53.83, R70.0, R79.82, R78.81, R65.1, D72.829]
  routine_infection_fever:
    section: I.B.5
    reason: It is a routine part of an infection
    when: encounter
    has: ["A00-A49, A68-A99, B00-B06, B08, B15-B17, B25-B34, B50-B55, G00-G07, H66, I33, I38, I40, J00-J06, J09-J22, J36, J85, J86, K35-K37, K57.0, K57.2, K57.32, K57.8, K57.92, K61, K65, K75.0, K80.0, K81.0, K81.9, K83.0, L02-L04, M00, M46.2, M72.6, M86, N10, N12, N13.6, N15.1, N39.0, N41.0, N45, N61, N70-N73, O86, O91, T81.4"]
    drop: [R50.9, R68.83, R53.81, R70.0, R79.82]
  routine_gastroenteritis_symptoms:
    section: I.B.5
    reason: It is a routine part of gastroenteritis and colitis
    when: encounter
    has: ["A00-A09, K52"]
    drop: [R19.7, R11.0, R11.1, R11.2, R10.1, R10.3, R10.81, R10.84, R10.9, R14, R19.12, R19.4, R63.0]
  routine_viral_illness_symptoms:
    section: I.B.5
    reason: It is a routine part of a viral illness
    when: encounter
    has: ["B34, B27, J09-J11"]
    drop: [R05, R07.0, R09.81, R51.9, R53.1, R53.8, R68.89, M79.10, J34.89]
  routine_mononucleosis_signs:
    section: I.B.5
    reason: It is a routine part of mononucleosis
    when: encounter
    has: [B27]
    drop: [R59, R16.1, J02.9]
  routine_exanthem_rash:
    section: I.B.5
    reason: It is a routine part of an exanthem
    when: encounter
    has: ["A38, A51.3, A69.2, A77, B00-B09, B35, B36, B37.2, B86, M30.3"]
    drop: [R21, R23.4, R23.8, L29.9]
  routine_tuberculosis_symptoms:
    section: I.B.5
    reason: It is a routine part of pulmonary tuberculosis
    when: encounter
    has: [A15]
    drop: [R05, R50.9, R61, R63.4, R91.8, R76.1]
  routine_whooping_cough_symptoms:
    section: I.B.5
    reason: It is a routine part of whooping cough
    when: encounter
    has: [A37]
    drop: [R05]
  routine_latent_tuberculosis_test:
    section: I.B.5
    reason: It is a routine part of latent tuberculosis
    when: encounter
    has: [Z22.7]
    drop: [R76.1]
  routine_meningitis_symptoms:
    section: I.B.5
    reason: It is a routine part of meningitis and encephalitis
    when: encounter
    has: ["G00-G05, A39.0, A83-A87, B00.3, B00.4"]
    drop: [R51, R29.1, R11, R83, H53.14, M43.6]
  routine_hepatitis_symptoms:
    section: I.B.5
    reason: It is a routine part of hepatitis
    when: encounter
    has: ["B15-B19, K70.1, K71, K72, K73, K75.4, K75.9"]
    drop: [R17, R74.01, R74.8, R94.5, R16.0, R11.0, R63.0, R53.81, R53.83, R82.2, R10.11]

  # Blood, endocrine and mental
  routine_anemia_symptoms:
    section: I.B.5
    reason: It is a routine part of anemia
    when: encounter
    has: ["D50-D53, D55-D64"]
    drop: [R53.1, R53.83, R23.1, R71, R79.0]
  routine_blood_loss_symptoms:
    section: I.B.5
    reason: It is a routine part of acute blood loss
    when: encounter
    has: [D62]
    drop: [R42, R00.0]
  routine_bleeding_tendency_signs:
    section: I.B.5
    reason: It is a routine part of purpura and coagulation defects
    when: encounter
    has: [D65-D69]
    drop: [R23.3]
  routine_coagulopathy_tests:
    section: I.B.5
    reason: It is a routine part of a coagulation defect
    when: encounter
    has: [D65-D68]
    drop: [R79.1]
  routine_diabetes_symptoms:
    section: I.B.5
    reason: It is a routine part of diabetes
    when: encounter
    has: ["E08-E13, O24"]
    drop: [R73, R81, R63.1, R63.2, R35.89]
  routine_ketoacidosis_symptoms:
    section: I.B.5
    reason: It is a routine part of ketoacidosis
    when: encounter
    has: [E08-E13 with .1]
    drop: [R11, R10.84, R10.9, R82.4, R06.4, R06.82]
  routine_hypoglycemia_symptoms:
    section: I.B.5
    reason: It is a routine part of hypoglycemia
    when: encounter
    has: ["E16.0-E16.2; E08-E13 with .64"]
    drop: [R61, R25.1, R42, R41.0]
  routine_prediabetes_tests:
    section: I.B.5
    reason: It is a routine part of prediabetes
    when: encounter
    has: [R73.03]
    drop: [R73.01, R73.02, R73.09, R73.9]
  routine_hypothyroidism_symptoms:
    section: I.B.5
    reason: It is a routine part of hypothyroidism
    when: encounter
    has: ["E02, E03, E06.3, E89.0"]
    drop: [R53.83, R63.5, R94.6]
  routine_thyrotoxicosis_symptoms:
    section: I.B.5
    reason: It is a routine part of thyrotoxicosis
    when: encounter
    has: [E05]
    drop: [R00.0, R00.2, R25.1, R63.4, R61, R45.0, R94.6, R68.89]
  routine_goiter_lump:
    section: I.B.5
    reason: It is a routine part of a goiter
    when: encounter
    has: ["E01, E04, C73"]
    drop: [R22.1]
  routine_dehydration_signs:
    section: I.B.5
    reason: It is a routine part of volume depletion
    when: encounter
    has: [E86]
    drop: [R68.2, R63.1, R34, R42, R00.0]
  routine_malnutrition_signs:
    section: I.B.5
    reason: It is a routine part of malnutrition
    when: encounter
    has: ["E40-E46, F50.0"]
    drop: [R63.4, R63.6]
  routine_obesity_weight:
    section: I.B.5
    reason: It is a routine part of obesity
    when: encounter
    has: [E66]
    drop: [R63.5]
  routine_dementia_symptoms:
    section: I.B.5
    reason: It is a routine part of dementia
    when: encounter
    has: ["F01-F03, G30, G31.0, G31.83, G31.84"]
    drop: [R41.0-R41.3, R41.81, R41.84, R41.89]
  routine_delirium_symptoms:
    section: I.B.5
    reason: It is a routine part of delirium and encephalopathy
    when: encounter
    has: ["F05, G92, G93.4, K76.82, I67.4, F10.231, F10.931"]
    drop: [R41.0, R41.82, R40.0, R40.4, R45.1]
  routine_withdrawal_symptoms:
    section: I.B.5
    reason: It is a routine part of withdrawal
    when: encounter
    has: ["F10.13, F10.23, F10.93, F11.13, F11.23, F11.93, F13.23"]
    drop: [R25.1, R61, R45.0, R45.1, R11, R00.0]
  routine_intoxication_symptoms:
    section: I.B.5
    reason: It is a routine part of alcohol intoxication
    when: encounter
    has: ["F10.12, F10.22, F10.92"]
    drop: [R47.81, R26.81, R41.82, R78.0]
  routine_psychosis_symptoms:
    section: I.B.5
    reason: It is a routine part of a psychosis
    when: encounter
    has: ["F20-F29, F31.2, F31.5, F32.3, F33.3"]
    drop: [R44.0-R44.3, R46.2, R46.5]
  routine_depression_symptoms:
    section: I.B.5
    reason: It is a routine part of a mood disorder
    when: encounter
    has: ["F31-F34, F43.21, F43.23, F53.0"]
    drop: [R45.2, R45.3, R45.81, R45.83, R45.84, R45.86, R45.89, R53.83, R63.0, R41.840]
  routine_anxiety_symptoms:
    section: I.B.5
    reason: It is a routine part of an anxiety disorder
    when: encounter
    has: ["F40, F41, F43"]
    drop: [R45.0, R45.1, R45.4, R45.7, R45.82]
  routine_panic_symptoms:
    section: I.B.5
    reason: It is a routine part of panic
    when: encounter
    has: ["F41.0, F40.01"]
    drop: [R00.0, R00.2, R06.0, R06.4, R07.89, R61, R25.1, R42, R20.2]
  routine_attention_deficit_symptoms:
    section: I.B.5
    reason: It is a routine part of attention-deficit disorder
    when: encounter
    has: [F90]
    drop: [R41.840, R45.87, R45.1, R46.3]

  # Nervous system, eye and ear
  routine_headache_syndrome_pain:
    section: I.B.5
    reason: It is a routine part of a headache syndrome
    when: encounter
    has: ["G43, G44, G50.0, G50.1, G93.2, G97.1, M31.5, M31.6, M54.81"]
    drop: [R51]
  routine_migraine_symptoms:
    section: I.B.5
    reason: It is a routine part of migraine
    when: encounter
    has: [G43]
    drop: [R11.0, R11.1, R11.2, H53.14, H53.12, H93.23]
  routine_epilepsy_seizures:
    section: I.B.5
    reason: It is a routine part of epilepsy
    when: encounter
    has: ["G40, R56.0, R56.1, O15, F44.5"]
    drop: [R56.9, R40.4, R94.01]
  routine_febrile_seizure_fever:
    section: I.B.5
    reason: It is a routine part of a febrile convulsion
    when: encounter
    has: [R56.0]
    drop: [R50.9]
  routine_parkinsonism_signs:
    section: I.B.5
    reason: It is a routine part of parkinsonism
    when: encounter
    has: ["G20, G21"]
    drop: [R25.1, R25.8, R26.89, R26.9, R29.3, R29.898, G25.2, G24.9]
  routine_tremor_disorder_sign:
    section: I.B.5
    reason: It is a routine part of a tremor disorder
    when: encounter
    has: [G25.0-G25.2]
    drop: [R25.1]
  routine_transient_ischemia_symptoms:
    section: I.B.5
    reason: It is a routine part of a transient ischemic attack
    when: encounter
    has: [G45]
    drop: [R29.810, R29.818, R29.898, R29.90, R47, R53.1, R20, R42]
  routine_stroke_vague_signs:
    section: I.B.5
    reason: It is a routine part of a stroke
    when: encounter
    has: [I60-I63]
    drop: [R29.818, R29.90]
  routine_hemiplegia_weakness:
    section: I.B.5
    reason: It is a routine part of a paralysis
    when: encounter
    has: ["G81-G83, I69.05, I69.15, I69.25, I69.33-I69.35, I69.95"]
    drop: [R53.1, R29.898]
  routine_facial_palsy_droop:
    section: I.B.5
    reason: It is a routine part of a facial palsy
    when: encounter
    has: ["G51.0, B02.21"]
    drop: [R29.810]
  routine_neuropathy_symptoms:
    section: I.B.5
    reason: It is a routine part of a neuropathy or radiculopathy
    when: encounter
    has: ["G54-G63, M54.1, M54.3, M54.4, M50.1, M51.1, M47.2; E08-E13 with .4"]
    drop: [R20, R29.2]
  routine_sleep_apnea_symptoms:
    section: I.B.5
    reason: It is a routine part of sleep apnea
    when: encounter
    has: [G47.3]
    drop: [R06.81, R06.83, R40.0, G47.10, G47.19, R53.83]
  routine_hypersomnia_symptoms:
    section: I.B.5
    reason: It is a routine part of hypersomnia
    when: encounter
    has: ["G47.1, G47.4"]
    drop: [R40.0]
  routine_vestibular_symptoms:
    section: I.B.5
    reason: It is a routine part of a vestibular disorder
    when: encounter
    has: [H81-H83]
    drop: [R42, R11, R26.81]
  routine_otitis_symptoms:
    section: I.B.5
    reason: It is a routine part of otitis
    when: encounter
    has: ["H60, H65-H67, H70"]
    drop: [H92.0, H92.1, R68.12]
  routine_conjunctivitis_symptoms:
    section: I.B.5
    reason: It is a routine part of conjunctivitis
    when: encounter
    has: ["H10, B30"]
    drop: [H57.1, H57.89]

  # Heart and vessels
  routine_ischemic_chest_pain:
    section: I.B.5
    reason: It is a routine part of angina and myocardial infarction
    when: encounter
    has: ["I20-I22, I24, I25.11, I25.7"]
    drop: [R07.2, R07.89, R07.9, R61, R06.0, R11.0, R94.31, R94.39]
  routine_myocardial_injury_enzymes:
    section: I.B.5
    reason: It is a routine part of myocardial infarction and injury
    when: encounter
    has: ["I21, I22, I24.8, I5A, I40, I51.4"]
    drop: [R79.89, R74.8]
  routine_chest_disease_pain:
    section: I.B.5
    reason: It is a routine part of acute disease in the chest
    when: encounter
    has: ["I26, I30, I31.9, I40, I51.4, I51.81, I71.0, J93, J86, R09.1, M94.0, S20-S27"]
    drop: [R07.1, R07.2, R07.8, R07.9]
  routine_pericarditis_signs:
    section: I.B.5
    reason: It is a routine part of pericarditis
    when: encounter
    has: ["I30, I31"]
    drop: [R01.2, R94.31]
  routine_heart_failure_symptoms:
    section: I.B.5
    reason: It is a routine part of heart failure
    when: encounter
    has: ["I50, I11.0, I13.0, I13.2"]
    drop: [R06.0, R06.82, R60, R63.5, R09.89, R00.8, R01.2, R53.83]
  routine_arrhythmia_symptoms:
    section: I.B.5
    reason: It is a routine part of an arrhythmia
    when: encounter
    has: ["I44, I45, I47-I49"]
    drop: [R00, R94.31]
  routine_valve_murmur:
    section: I.B.5
    reason: It is a routine part of a valve disorder or septal defect
    when: encounter
    has: ["I05-I08, I33-I38, Q21-Q23, Q25.0, I42.1"]
    drop: [R01, R93.1]
  routine_hypertension_reading:
    section: I.B.5
    reason: It is a routine part of hypertension
    when: encounter
    has: ["I10-I16, I1A, O10-O16"]
    drop: [R03.0]
  routine_hypotension_symptoms:
    section: I.B.5
    reason: It is a routine part of hypotension
    when: encounter
    has: [I95]
    drop: [R03.1, R42]
  routine_orthostatic_syncope:
    section: I.B.5
    reason: It is a routine part of orthostatic hypotension
    when: encounter
    has: [I95.1]
    drop: [R55]
  routine_shock_signs:
    section: I.B.5
    reason: It is a routine part of shock
    when: encounter
    has: ["R57, R65.21, T78.0, T78.2, T79.4"]
    drop: [R00.0, R03.1, R23.1, I95.9]
  routine_shock_with_a_kind:
    section: I.B.5
    reason: It is a routine part of shock of a stated kind
    when: encounter
    has: ["R57.0-R57.8, R65.21, T78.0, T78.2, T79.4, T81.1"]
    drop: [R57.9]
  routine_pulmonary_embolism_symptoms:
    section: I.B.5
    reason: It is a routine part of pulmonary embolism and pneumothorax
    when: encounter
    has: ["I26, J93"]
    drop: [R06.0, R06.82, R06.89, R00.0]
  routine_venous_limb_symptoms:
    section: I.B.5
    reason: It is a routine part of venous disease of a limb
    when: encounter
    has: ["I80, I82.4-I82.7, I83.1, I83.8, I87, I89.0"]
    drop: [R60.0, R60.9, R22.3, R22.4, M79.6, M79.89]

  # Airways and lungs
  routine_upper_airway_symptoms:
    section: I.B.5
    reason: It is a routine part of an upper respiratory infection
    when: encounter
    has: ["J00, J01, J04-J06, J09-J11"]
    drop: [R05, R06.7, R07.0, R09.81, R09.82, R49.0, J34.89]
  routine_cold_sore_throat:
    section: I.B.5
    reason: It is a routine part of a cold or influenza
    when: encounter
    has: ["J00, J06, J09-J11"]
    drop: [J02.9]
  routine_pharyngitis_symptoms:
    section: I.B.5
    reason: It is a routine part of pharyngitis and tonsillitis
    when: encounter
    has: ["J02, J03, J36, B08.5"]
    drop: [R07.0, R13.10, R59.0, R59.9]
  routine_sinusitis_symptoms:
    section: I.B.5
    reason: It is a routine part of sinusitis
    when: encounter
    has: ["J01, J32"]
    drop: [R09.81, R09.82, J34.89, R51, R50.9, G50.1]
  routine_rhinitis_symptoms:
    section: I.B.5
    reason: It is a routine part of rhinitis
    when: encounter
    has: ["J30, J31.0, J33, J34.2"]
    drop: [R06.7, R09.81, R09.82, J34.89]
  routine_larynx_symptoms:
    section: I.B.5
    reason: It is a routine part of disease of the larynx
    when: encounter
    has: ["J04, J05, J37, J38, C32"]
    drop: [R49.0, R49.1, R06.1]
  routine_lower_airway_infection_symptoms:
    section: I.B.5
    reason: It is a routine part of pneumonia and bronchitis
    when: encounter
    has: ["J12-J18, J20-J22, J40, J69, J85, J09.X1, J10.0, J11.0"]
    drop: [R05, R06.0, R06.2, R06.82, R06.89, R07.1, R07.81, R07.89, R09.3, R09.89, R91.8, R53.81, R53.83]
  routine_obstructive_airway_symptoms:
    section: I.B.5
    reason: It is a routine part of asthma and obstructive lung disease
    when: encounter
    has: ["J41-J47, J4A, J98.01"]
    drop: [R05, R06.0, R06.2, R06.82, R06.89, R07.89, R09.3, R94.2]
  routine_respiratory_failure_signs:
    section: I.B.5
    reason: It is a routine part of respiratory failure
    when: encounter
    has: ["J96, J80, J95.82"]
    drop: [R06.0, R06.82, R06.89, R09.02, R23.0, R79.81]
  routine_lung_disease_symptoms:
    section: I.B.5
    reason: It is a routine part of disease of the lung or pleura
    when: encounter
    has: ["J60-J67, J81, J84, J90, J91"]
    drop: [R06.0, R05, R09.89, R91.8]
  routine_lung_tumor_shadow:
    section: I.B.5
    reason: It is a routine part of a lung tumor
    when: encounter
    has: ["C34, C78.0, D14.3, D38.1"]
    drop: [R91]

  # Digestive system
  routine_reflux_symptoms:
    section: I.B.5
    reason: It is a routine part of reflux and esophagitis
    when: encounter
    has: ["K20, K21"]
    drop: [R12, R10.13, R14.2]
  routine_stomach_symptoms:
    section: I.B.5
    reason: It is a routine part of gastritis and peptic ulcer
    when: encounter
    has: [K25-K30]
    drop: [R10.10, R10.13, R10.816, R10.9, R11.0, R12]
  routine_appendicitis_symptoms:
    section: I.B.5
    reason: It is a routine part of appendicitis
    when: encounter
    has: [K35-K37]
    drop: [R10, R11, R63.0, R19.3, D72.829]
  routine_hernia_lump:
    section: I.B.5
    reason: It is a routine part of a hernia
    when: encounter
    has: [K40-K46]
    drop: [R19.0, R22.2, R10.3]
  routine_inflammatory_bowel_symptoms:
    section: I.B.5
    reason: It is a routine part of inflammatory bowel disease
    when: encounter
    has: ["K50, K51"]
    drop: [R19.7, R19.4, R19.5, R10, K52.9, L02.91]
  routine_bowel_obstruction_symptoms:
    section: I.B.5
    reason: It is a routine part of bowel obstruction
    when: encounter
    has: ["K56, K31.1, K31.5, K40.3, K41.3, K42.0, K43.0, K43.6, Q40.0"]
    drop: [R10, R11, R14, R19.1, K59.00]
  routine_diverticulitis_symptoms:
    section: I.B.5
    reason: It is a routine part of diverticulitis
    when: encounter
    has: ["K57.0, K57.12, K57.13, K57.2, K57.32, K57.33, K57.4, K57.52, K57.8, K57.92, K57.93"]
    drop: [R10, R11.0, R19.4]
  routine_irritable_bowel_symptoms:
    section: I.B.5
    reason: It is a routine part of irritable bowel syndrome
    when: encounter
    has: [K58]
    drop: [R14, R19.4, R19.7, K59.00, R10, K59.09]
  routine_constipation_symptoms:
    section: I.B.5
    reason: It is a routine part of constipation
    when: encounter
    has: [K59.0]
    drop: [R14.0, R19.4, R15.0]
  routine_peritonitis_signs:
    section: I.B.5
    reason: It is a routine part of peritonitis and ischemic or perforated bowel
    when: encounter
    has: ["K65, K63.1, K55.0, K25.1, K25.5, K26.1, K26.5"]
    drop: [R10, R19.1, R19.3]
  routine_biliary_symptoms:
    section: I.B.5
    reason: It is a routine part of gallstones and cholecystitis
    when: encounter
    has: ["K80, K81, K83.0"]
    drop: [R10.10, R10.11, R10.13, R10.811, R10.816, R10.9, R11, R93.2]
  routine_bile_duct_obstruction_signs:
    section: I.B.5
    reason: It is a routine part of bile duct obstruction
    when: encounter
    has: ["K80.3-K80.5, K83.0, K83.1"]
    drop: [R17, R74.8, R94.5, R82.2]
  routine_pancreatitis_symptoms:
    section: I.B.5
    reason: It is a routine part of pancreatitis
    when: encounter
    has: ["K85, K86.0, K86.1"]
    drop: [R10, R11, R74.8]
  routine_gastroparesis_symptoms:
    section: I.B.5
    reason: It is a routine part of gastroparesis
    when: encounter
    has: [K31.84]
    drop: [R11, R14.0, R68.81]
  routine_liver_disease_tests:
    section: I.B.5
    reason: It is a routine part of chronic liver disease
    when: encounter
    has: ["K70, K74, K75.81, K76.0"]
    drop: [R74.01, R94.5, R93.2, R16.0]
  routine_ascites_distension:
    section: I.B.5
    reason: It is a routine part of ascites
    when: encounter
    has: ["R18, K70.31, K70.11"]
    drop: [R14.0, R19.00]
  routine_intestinal_bleeding_test:
    section: I.B.5
    reason: It is a routine part of gastrointestinal bleeding
    when: encounter
    has: ["K92.1, K92.2, K62.5"]
    drop: [R19.5]

  # Skin, bones and joints
  routine_skin_infection_signs:
    section: I.B.5
    reason: It is a routine part of cellulitis and abscess
    when: encounter
    has: ["L01-L05, L08, A46"]
    drop: [R21, R22, R23.4, R23.8, R60.0, R60.9, L53.9, M79.6, M79.89]
  routine_dermatitis_signs:
    section: I.B.5
    reason: It is a routine part of a skin disease
    when: encounter
    has: ["L10-L28, L30, L40-L44, L50-L52, L55, L56, L70, L71, L93"]
    drop: [R21, R23.4, R23.8, R23.9, L29.9, L53.9]
  routine_angioedema_swelling:
    section: I.B.5
    reason: It is a routine part of angioedema and anaphylaxis
    when: encounter
    has: ["T78.0, T78.2, T78.3, T88.6"]
    drop: [R22.0, R60, R21, R06.0, R06.1, R06.2]
  routine_lymphadenitis_nodes:
    section: I.B.5
    reason: It is a routine part of disease of the lymph nodes
    when: encounter
    has: ["L04, I88, C77, C81-C86, C91.1"]
    drop: [R59, R22.1]
  routine_acute_arthritis_swelling:
    section: I.B.5
    reason: It is a routine part of acute arthritis
    when: encounter
    has: ["M00, M10, M11"]
    drop: [R60.9, R22.3, R22.4, L53.9]
  routine_limb_injury_swelling:
    section: I.B.5
    reason: It is a routine part of an injury of a limb
    when: encounter
    has: [S40-S99]
    drop: [R60.9, R22.3, R22.4, R26.2, M79.89]
  routine_concussion_symptoms:
    section: I.B.5
    reason: It is a routine part of a brain injury
    when: encounter
    has: [S06]
    drop: [R51.9, R42, R11, R41.0-R41.3, R55]
  routine_osteoarthritis_signs:
    section: I.B.5
    reason: It is a routine part of osteoarthritis
    when: encounter
    has: [M15-M19]
    drop: [M25.7]
  routine_knee_osteoarthritis_effusion:
    section: I.B.5
    reason: It is a routine part of osteoarthritis of the knee
    when: encounter
    has: [M17]
    drop: [M25.46]
  routine_inflammatory_arthritis_synovitis:
    section: I.B.5
    reason: It is a routine part of inflammatory arthritis
    when: encounter
    has: ["M05, M06, M08, M10, M11, M1A, L40.5"]
    drop: [M65.9]
  routine_painful_limp:
    section: I.B.5
    reason: A limp is a routine part of a painful leg or back
    when: encounter
    has: ["M10, M16, M17, M19.07, M23, M51.1, M54.16, M54.3, M54.4, M72.2, S70-S99"]
    says: [antalgic, limp, limps, limping]
    drop: [R26.89]

  # Urinary and genital
  routine_urinary_infection_symptoms:
    section: I.B.5
    reason: It is a routine part of a urinary infection
    when: encounter
    has: ["N10, N12, N13.6, N30, N34, N39.0, N41.0, O23"]
    drop: [R30, R35.0, R39.15, R39.89, R39.9, R10.24, R10.30, R10.8A3, R82.7, R82.81, R82.90]
  routine_pyelonephritis_symptoms:
    section: I.B.5
    reason: It is a routine part of pyelonephritis
    when: encounter
    has: ["N10, N12, N13.6, N15.1"]
    drop: [R10.A, R10.8A, R10.9, R39.85, R11]
  routine_cystitis_hematuria:
    section: I.B.5
    reason: It is a routine part of cystitis with hematuria
    when: encounter
    has: ["N30.01, N30.11, N30.21, N30.31, N30.41, N30.81, N30.91, N02"]
    drop: [R31]
  routine_urinary_stone_symptoms:
    section: I.B.5
    reason: It is a routine part of a urinary stone
    when: encounter
    has: ["N20, N13.2, N23"]
    drop: [R10.A, R10.8A, R10.3, R10.9, R39.85, R11, R31]
  routine_kidney_failure_tests:
    section: I.B.5
    reason: It is a routine part of kidney failure
    when: encounter
    has: [N17-N19]
    drop: [R94.4, R34, R39.2]
  routine_nephrotic_signs:
    section: I.B.5
    reason: It is a routine part of nephrotic and nephritic syndromes
    when: encounter
    has: [N00-N06]
    drop: [R80, R60]
  routine_urethritis_discharge:
    section: I.B.5
    reason: It is a routine part of urethritis
    when: encounter
    has: ["N34, A54.0, A56.0"]
    drop: [R36.9, R30]
  routine_incontinence_with_a_kind:
    section: I.B.5
    reason: It is a routine part of incontinence of a stated kind
    when: encounter
    has: ["N39.3, N39.4, R39.81, F98.0"]
    drop: [R32]
  routine_overactive_bladder_symptoms:
    section: I.B.5
    reason: It is a routine part of an overactive bladder
    when: encounter
    has: [N32.81]
    drop: [R35.0, R39.15]
  routine_pelvic_disease_pain:
    section: I.B.5
    reason: It is a routine part of gynecologic disease
    when: encounter
    has: ["N70-N73, N80, N83, N94.0, N94.4-N94.6, O00, O03"]
    drop: [R10.2, R10.3, R10.9]
  routine_menopause_flushes:
    section: I.B.5
    reason: It is a routine part of the menopause
    when: encounter
    has: ["N95.1, E28.310, E89.41"]
    drop: [R23.2, R61]
  routine_prostate_cancer_marker:
    section: I.B.5
    reason: It is a routine part of prostate cancer
    when: encounter
    has: [C61]
    drop: [R97.20, N40.2]
  routine_breast_disease_imaging:
    section: I.B.5
    reason: It is a routine part of a breast tumor
    when: encounter
    has: ["C50, D05, D24"]
    drop: [R92.0-R92.2, R92.8, N63]
  routine_cervical_disease_smear:
    section: I.B.5
    reason: It is a routine part of cervical dysplasia and cancer
    when: encounter
    has: ["N87, D06, C53"]
    drop: [R87.61]

  # A long-standing disease explains a common complaint only when the note says so.
  chest_pain_attributed:
    section: I.B.5
    reason: The chest pain is put down to a diagnosis that routinely causes it
    when: encounter
    same_sentence: true
    has: ["R07.2, R07.89, R07.9", "K20, K21, K22.4, F41, J12-J18"]
    says: [due to, secondary to, caused by, attributed to, from]
    drop: [R07.2, R07.89, R07.9]
  abdominal_pain_attributed:
    section: I.B.5
    reason: The abdominal pain is put down to a diagnosis that routinely causes it
    when: encounter
    same_sentence: true
    has: [R10, "K20-K95, N10-N39, N70-N94, I88.0"]
    says: [due to, secondary to, caused by, attributed to, from]
    drop: [R10]
  faint_dizziness:
    section: I.B.5
    reason: "Light-headedness, pallor and sweating are part of a faint"
    when: encounter
    has: [R55]
    says: [vasovagal, neurocardiogenic]
    drop: [R42, R23.1, R61, R11.0]

  # A long note names the patient's background before the illness that brought them in.
  acute_illness_before_background:
    section: II
    reason: The acute illness that occasioned the admission comes before stable conditions
    when: [encounter, inpatient]
    order: ["A40, A41, I21, I26, I60-I63, J12-J18, J44.1, J69, J96.0, J96.2, K35, K56, K81.0, K85, L03, N10, N17, S72", "E03, E66, E78, F17, G47.33, I10, K21.9, K70.0, K76.0, N40.0"]
  asthma_attack_before_rhinitis:
    section: IV.G
    reason: The exacerbation is the reason for the visit
    when: encounter
    order: ["J45.21, J45.22, J45.31, J45.32, J45.41, J45.42, J45.51, J45.52, J45.901, J45.902", J30]

  # Abnormal findings
  inpatient_abnormal_findings:
    section: III.B
    reason: An inpatient's abnormal result is coded only if the provider gives it significance
    when: [encounter, inpatient]
    has: ["A00-Q99, S00-T88, U07"]
    unless: [incidental, incidentally, workup, work up, monitor, monitored, repeat, repeated, trend, trended, follow up, unexplained, also]
    drop: [R70, R71.8, R74.02, R77, R79.81, R79.82, R79.89, R79.9, R82.90, R82.998, R83, R84, R89, R93, R94]
  illness_unnamed_question:
    reason: The illness has no name
    when: encounter
    has: [R69]
    ask: "What is the diagnosis, or what are the symptoms?"
  pain_site_question:
    reason: Pain is coded by site
    when: encounter
    has: [R52]
    ask: "Where is the pain?"
  abdominal_pain_site_question:
    reason: Abdominal pain is coded by site
    when: encounter
    has: [R10.9]
    ask: "In which quadrant is the abdominal pain, or is it generalized?"
  hematuria_kind_question:
    reason: Hematuria is coded by kind
    when: encounter
    has: [R31.9]
    ask: "Is the hematuria gross or microscopic?"
  mental_status_question:
    reason: Altered mental status is a symptom
    when: [encounter, inpatient]
    has: [R41.82]
    ask: "What explains the altered mental status, such as delirium, encephalopathy or dementia?"
  seizure_question:
    reason: Recurrent seizures are coded as epilepsy
    when: encounter
    has: [R56.9]
    ask: "Is this a single or provoked seizure, or a seizure disorder?"
  shock_kind_question:
    reason: Shock is coded by kind
    when: encounter
    has: [R57.9]
    ask: "Is the shock cardiogenic, hypovolemic, septic or of another kind?"
