format: 1
families:
  cancer: {name: Cancer, synonyms: [malignancy, malignant neoplasm, malignant disease], wordings: [malignant tumor]}
  autoimmune_disease: {name: Autoimmune disease, synonyms: [autoimmune disorder], wordings: [autoimmune condition]}
  coronary_artery_disease: {name: Coronary artery disease, synonyms: [ischemic heart disease, coronary heart disease, atherosclerotic heart disease, coronary arteriosclerosis], wordings: [CAD, IHD, coronary disease, coronary atherosclerosis]}
  acute_coronary_syndrome: {name: Acute coronary syndrome, wordings: [ACS], parents: [coronary_artery_disease]}
  myocardial_infarction: {name: Myocardial infarction, synonyms: [heart attack, acute myocardial infarction, myocardial infarct, cardiac infarction], wordings: [MI, AMI], parents: [acute_coronary_syndrome]}
  heart_failure: {name: Heart failure, synonyms: [congestive heart failure, cardiac failure, congestive cardiac failure, chronic heart failure], wordings: [CHF, HF, CCF]}
  cardiomyopathy: {name: Cardiomyopathy}
  pericarditis: {name: Pericarditis}
  arrhythmia: {name: Arrhythmia, synonyms: [cardiac arrhythmia, dysrhythmia, cardiac dysrhythmia], wordings: [heart rhythm disorder]}
  atrioventricular_block: {name: Atrioventricular block, synonyms: [heart block, AV block, AV conduction block], parents: [arrhythmia]}
  reflex_syncope: {name: Reflex syncope, synonyms: [neurally mediated syncope, neurally mediated reflex syncope]}
  valvular_heart_disease: {name: Valvular heart disease, synonyms: [heart valve disease, cardiac valve disease], wordings: [valvular disease, valvulopathy]}
  congenital_heart_disease: {name: Congenital heart disease, synonyms: [congenital heart defect, congenital cardiac defect, congenital cardiac anomaly], wordings: [congenital heart malformation/anomaly]}
  endocarditis: {name: Endocarditis}
  pulmonary_hypertension: {name: Pulmonary hypertension}
  aortic_aneurysm: {name: Aortic aneurysm}
  venous_thromboembolism: {name: Venous thromboembolism, wordings: [VTE, venous thrombosis, blood clot leg/lung]}
  pneumonia: {name: Pneumonia, wordings: [lung/chest infection, bronchopneumonia], parents: [lower_respiratory_tract_infection]}
  atypical_pneumonia: {name: Atypical pneumonia, synonyms: [walking pneumonia], parents: [pneumonia]}
  aspergillosis: {name: Aspergillosis}
  sleep_apnea: {name: Sleep apnea, synonyms: [sleep disordered breathing], parents: [sleep_disorder]}
  interstitial_lung_disease: {name: Interstitial lung disease, synonyms: [diffuse parenchymal lung disease], wordings: [ILD]}
  pneumoconiosis: {name: Pneumoconiosis, parents: [interstitial_lung_disease, occupational_lung_disease]}
  pneumothorax: {name: Pneumothorax, wordings: [collapsed lung]}
  lung_cancer: {name: Lung cancer, synonyms: [lung carcinoma, bronchogenic carcinoma, bronchial carcinoma, pulmonary carcinoma, carcinoma of the lung, primary lung cancer, malignant neoplasm of the lung], wordings: [lung malignancy], parents: [cancer, lung_tumor]}
  non_small_cell_lung_cancer: {name: Non-small cell lung cancer, synonyms: [non-small cell lung carcinoma], wordings: [NSCLC], parents: [lung_cancer]}
  neuroendocrine_tumor: {name: Neuroendocrine tumor, synonyms: [neuroendocrine neoplasm]}
  esophagitis: {name: Esophagitis}
  esophageal_cancer: {name: Esophageal cancer, synonyms: [esophageal carcinoma, carcinoma of the esophagus, esophageal malignancy], parents: [cancer]}
  gastritis: {name: Gastritis}
  peptic_ulcer_disease: {name: Peptic ulcer disease, synonyms: [peptic ulcer, gastroduodenal ulcer], wordings: [PUD]}
  inflammatory_bowel_disease: {name: Inflammatory bowel disease, wordings: [IBD]}
  mesenteric_ischemia: {name: Mesenteric ischemia, synonyms: [intestinal ischemia, mesenteric vascular disease, ischemic bowel disease], wordings: [bowel ischemia]}
  bowel_obstruction: {name: Bowel obstruction, synonyms: [intestinal obstruction, mechanical bowel obstruction, mechanical intestinal obstruction]}
  volvulus: {name: Volvulus, parents: [bowel_obstruction]}
  hernia: {name: Hernia, synonyms: [abdominal wall hernia]}
  viral_hepatitis: {name: Viral hepatitis, parents: [hepatocellular_injury]}
  hepatitis_b: {name: Hepatitis B, synonyms: [hepatitis B virus infection], wordings: [HBV infection], parents: [viral_hepatitis]}
  alcoholic_liver_disease: {name: Alcoholic liver disease, synonyms: [alcohol-related liver disease, alcohol-associated liver disease]}
  liver_abscess: {name: Liver abscess, synonyms: [hepatic abscess]}
  gallstone_disease: {name: Gallstone disease, synonyms: [cholelithiasis]}
  cholecystitis: {name: Cholecystitis}
  pancreatitis: {name: Pancreatitis}
  malnutrition: {name: Malnutrition, synonyms: [protein-energy malnutrition, undernutrition, protein-calorie malnutrition]}
  thiamine_deficiency: {name: Thiamine deficiency, synonyms: [vitamin B1 deficiency], parents: [water_soluble_vitamin_deficiency]}
  candidiasis: {name: Candidiasis, synonyms: [candida infection, candidosis, moniliasis]}
  stroke: {name: Stroke, synonyms: [cerebrovascular accident, cerebral stroke, acute stroke, brain attack], wordings: [CVA]}
  intracranial_hemorrhage: {name: Intracranial hemorrhage, wordings: [brain bleed], synonyms: [intracranial bleed, intracranial bleeding]}
  traumatic_brain_injury: {name: Traumatic brain injury, wordings: [TBI]}
  fracture: {name: Fracture, synonyms: [bone fracture], wordings: [broken bone]}
  epilepsy: {name: Epilepsy, synonyms: [seizure disorder], wordings: [epileptic]}
  dementia: {name: Dementia, synonyms: [major neurocognitive disorder], wordings: [demented]}
  encephalitis: {name: Encephalitis}
  meningitis: {name: Meningitis}
  brain_tumor: {name: Brain tumor, synonyms: [intracranial neoplasm, brain neoplasm, cerebral tumor, cerebral neoplasm], wordings: [intracranial tumor]}
  polyneuropathy: {name: Polyneuropathy, synonyms: [peripheral polyneuropathy]}
  muscular_dystrophy: {name: Muscular dystrophy}
  brachial_plexus_injury: {name: Brachial plexus injury, synonyms: [brachial plexus palsy]}
  conjunctivitis: {name: Conjunctivitis, synonyms: [pinkeye]}
  keratitis: {name: Keratitis}
  glaucoma: {name: Glaucoma}
  refractive_error: {name: Refractive error, synonyms: [ametropia]}
  upper_respiratory_tract_infection: {name: Upper respiratory tract infection, synonyms: [upper respiratory infection, acute upper respiratory infection, acute upper respiratory tract infection], wordings: [URI, URTI]}
  tuberculosis: {name: Tuberculosis, synonyms: [active tuberculosis], wordings: [TB]}
  sexually_transmitted_infection: {name: Sexually transmitted infection, synonyms: [sexually transmitted disease, venereal disease], wordings: [STI, STD]}
  syphilis: {name: Syphilis, synonyms: [lues], parents: [sexually_transmitted_infection]}
  gastroenteritis: {name: Gastroenteritis, synonyms: [acute gastroenteritis, infectious diarrhea, infectious gastroenteritis, acute infectious diarrhea]}
  bacterial_gastroenteritis: {name: Bacterial gastroenteritis, synonyms: [bacterial enteritis, bacterial diarrhea], parents: [gastroenteritis]}
  leishmaniasis: {name: Leishmaniasis}
  poisoning: {name: Poisoning}
  stimulant_intoxication: {name: Stimulant intoxication, synonyms: [sympathomimetic toxicity], parents: [substance_intoxication]}
  altitude_illness: {name: Altitude illness, synonyms: [high-altitude illness]}
  thalassemia: {name: Thalassemia, parents: [hemoglobinopathy]}
  beta_thalassemia: {name: Beta thalassemia, parents: [thalassemia]}
  autoimmune_hemolytic_anemia: {name: Autoimmune hemolytic anemia, wordings: [AIHA], parents: [hemolytic_anemia, autoimmune_disease]}
  porphyria: {name: Porphyria}
  thrombotic_microangiopathy: {name: Thrombotic microangiopathy, wordings: [TMA]}
  hemophilia: {name: Hemophilia, wordings: [hemophiliac], parents: [coagulopathy]}
  thrombophilia: {name: Thrombophilia, synonyms: [hypercoagulable state], wordings: [hypercoagulability]}
  transfusion_reaction: {name: Transfusion reaction}
  leukemia: {name: Leukemia, parents: [cancer]}
  lymphoma: {name: Lymphoma, parents: [cancer, lymphoproliferative_disorder]}
  non_hodgkin_lymphoma: {name: Non-Hodgkin lymphoma, wordings: [NHL], parents: [lymphoma]}
  myeloproliferative_neoplasm: {name: Myeloproliferative neoplasm, synonyms: [myeloproliferative disorder], wordings: [MPN], parents: [cancer]}
  angioedema: {name: Angioedema}
  primary_immunodeficiency: {name: Primary immunodeficiency, synonyms: [inborn error of immunity]}
  transplant_rejection: {name: Transplant rejection, synonyms: [allograft rejection], wordings: [graft rejection]}
  thyroiditis: {name: Thyroiditis}
  thyroid_cancer: {name: Thyroid cancer, synonyms: [thyroid carcinoma, thyroid malignancy, carcinoma of the thyroid], parents: [cancer]}
  pituitary_adenoma: {name: Pituitary adenoma, synonyms: [pituitary tumor, pituitary neuroendocrine tumor], wordings: [pituitary macroadenoma/microadenoma]}
  diabetes_insipidus: {name: Diabetes insipidus}
  diabetes_mellitus: {name: Diabetes mellitus, synonyms: [diabetes], wordings: [diabetic, DM, =sugar problems/diabetes, =pills/tablets for sugar]}
  dyslipidemia: {name: Dyslipidemia, synonyms: [hyperlipidemia], wordings: [HLD, lipid disorder]}
  adrenal_insufficiency: {name: Adrenal insufficiency, synonyms: [hypoadrenalism, adrenocortical insufficiency]}
  multiple_endocrine_neoplasia: {name: Multiple endocrine neoplasia, parents: [hereditary_cancer_syndrome]}
  hyperparathyroidism: {name: Hyperparathyroidism}
  glomerulonephritis: {name: Glomerulonephritis, synonyms: [nephritic syndrome, acute glomerulonephritis, acute nephritic syndrome]}
  renal_tubular_acidosis: {name: Renal tubular acidosis}
  polycystic_kidney_disease: {name: Polycystic kidney disease, wordings: [PKD], parents: [cystic_kidney_disease]}
  urinary_tract_infection: {name: Urinary tract infection, wordings: [UTI, urine infection]}
  urinary_incontinence: {name: Urinary incontinence}
  prostatitis: {name: Prostatitis}
  testicular_cancer: {name: Testicular cancer, synonyms: [testicular germ cell tumor, testicular carcinoma, testicular malignancy, cancer of the testis], parents: [cancer, testicular_tumor]}
  vaginitis: {name: Vaginitis, synonyms: [vulvovaginitis]}
  ovarian_cyst: {name: Ovarian cyst}
  ovarian_cancer: {name: Ovarian cancer, synonyms: [ovarian carcinoma, ovarian malignancy, cancer of the ovary, malignant ovarian tumor], parents: [cancer, ovarian_tumor]}
  sarcoma: {name: Sarcoma, parents: [cancer]}
  gestational_trophoblastic_disease: {name: Gestational trophoblastic disease}
  postpartum_hemorrhage: {name: Postpartum hemorrhage, wordings: [PPH]}
  breast_cancer: {name: Breast cancer, synonyms: [breast carcinoma, breast malignancy, carcinoma of the breast, mammary carcinoma], parents: [cancer, breast_tumor]}
  eczema: {name: Eczema}
  dermatophytosis: {name: Dermatophytosis, synonyms: [tinea, dermatophyte infection], parents: [fungal_skin_infection]}
  skin_cancer: {name: Skin cancer, parents: [cancer], synonyms: [cutaneous malignancy]}
  otitis_media: {name: Otitis media, synonyms: [middle ear infection], wordings: [ear infection]}
  sinusitis: {name: Sinusitis, synonyms: [rhinosinusitis], wordings: [sinus infection]}
  head_and_neck_cancer: {name: Head and neck cancer, parents: [cancer]}
  pharyngitis: {name: Pharyngitis, synonyms: [acute pharyngitis, tonsillopharyngitis], wordings: [throat infection]}
  neonatal_jaundice: {name: Neonatal jaundice, synonyms: [neonatal hyperbilirubinemia]}
  neurofibromatosis: {name: Neurofibromatosis}
  spondyloarthritis: {name: Spondyloarthritis, synonyms: [seronegative spondyloarthropathy, seronegative spondyloarthritis, spondylarthritis], wordings: [spondyloarthropathy]}
  inflammatory_myopathy: {name: Inflammatory myopathy, synonyms: [idiopathic inflammatory myopathy, autoimmune myositis, inflammatory myositis]}
  vasculitis: {name: Vasculitis, synonyms: [angiitis, systemic vasculitis]}
  anca_associated_vasculitis: {name: ANCA-associated vasculitis, wordings: [ANCA vasculitis], parents: [vasculitis, small_vessel_vasculitis], synonyms: [pauci-immune vasculitis, antineutrophil cytoplasmic antibody-associated vasculitis]}
  bursitis: {name: Bursitis}
  depressive_disorder: {name: Depressive disorder, synonyms: [clinical depression], wordings: [history depression], parents: [mood_disorder]}
  bipolar_disorder: {name: Bipolar disorder, synonyms: [manic-depressive illness, bipolar affective disorder], wordings: [manic depression], parents: [mood_disorder]}
  anxiety_disorder: {name: Anxiety disorder}
  psychotic_disorder: {name: Psychotic disorder}
  personality_disorder: {name: Personality disorder}
  eating_disorder: {name: Eating disorder}
  substance_use_disorder: {name: Substance use disorder, synonyms: [drug addiction, substance abuse, drug abuse], wordings: [drug/substance dependence]}
  glycogen_storage_disease: {name: Glycogen storage disease, synonyms: [glycogenosis, glycogen storage disorder], parents: [carbohydrate_metabolism_disorder]}
  lysosomal_storage_disease: {name: Lysosomal storage disease, synonyms: [lysosomal storage disorder], parents: [inborn_error_of_metabolism]}
