format: 1
tests:
  symptom: {name: Symptoms, kind: symptom, invasiveness: 1, cost: 1}
  history: {name: History, kind: history, invasiveness: 1, cost: 1}
  medication: {name: Medication history, kind: medication, invasiveness: 1, cost: 1}
  general_exam: {name: General examination, kind: exam, invasiveness: 1, cost: 1, wordings: [general appearance]}
  vital_signs: {name: Vital signs, kind: exam, invasiveness: 1, cost: 1, wordings: [vitals]}
  skin_exam: {name: Skin examination, kind: exam, invasiveness: 1, cost: 1, wordings: [dermatologic examination]}
  lymph_node_exam: {name: Lymph node examination, kind: exam, invasiveness: 1, cost: 1}
  head_and_neck_exam: {name: Head and neck examination, kind: exam, invasiveness: 1, cost: 1, wordings: [neck examination, HEENT, thyroid examination]}
  mouth_and_throat_exam: {name: Mouth and throat examination, kind: exam, invasiveness: 1, cost: 1, wordings: [oral examination, oropharynx examination]}
  ear_exam: {name: Otoscopy and tuning fork tests, kind: exam, invasiveness: 1, cost: 1, wordings: [otoscopy, otoscopic examination, ear examination]}
  eye_exam: {name: Eye examination, kind: exam, invasiveness: 1, cost: 1, wordings: [ocular examination]}
  fundoscopy: {name: Fundoscopy, kind: exam, invasiveness: 1, cost: 1, wordings: [funduscopy, fundoscopic/funduscopic/fundus examination, ophthalmoscopy]}
  slit_lamp: {name: Slit-lamp examination and tonometry, kind: exam, invasiveness: 1.2, cost: 2, wordings: [slit lamp, tonometry]}
  cardiovascular_exam: {name: Cardiovascular examination, kind: exam, invasiveness: 1, cost: 1, wordings: [cardiac/cardiopulmonary examination, cardiac auscultation]}
  chest_exam: {name: Chest examination, kind: exam, invasiveness: 1, cost: 1, wordings: [lung/respiratory/cardiopulmonary examination, lung auscultation]}
  abdominal_exam: {name: Abdominal examination, kind: exam, invasiveness: 1, cost: 1}
  rectal_exam: {name: Rectal examination, kind: exam, invasiveness: 1.5, cost: 1, wordings: [DRE]}
  pelvic_exam: {name: Pelvic examination, kind: exam, invasiveness: 1.5, cost: 1, wordings: [speculum/bimanual/gynecologic/vaginal examination]}
  genital_exam: {name: Genital examination, kind: exam, invasiveness: 1.2, cost: 1, wordings: [scrotal/testicular examination]}
  breast_exam: {name: Breast examination, kind: exam, invasiveness: 1.2, cost: 1}
  musculoskeletal_exam: {name: Musculoskeletal examination, kind: exam, invasiveness: 1, cost: 1, wordings: [joint examination]}
  neurological_exam: {name: Neurological examination, kind: exam, invasiveness: 1, cost: 1, wordings: [neurologic/neuro examination]}
  mental_status_exam: {name: Mental status examination, kind: exam, invasiveness: 1, cost: 1, wordings: [MSE]}
  complete_blood_count: {name: Complete blood count with differential, kind: lab, invasiveness: 1, cost: 1, wordings: [CBC, FBC, complete/full blood count]}
  basic_metabolic_panel: {name: Basic metabolic panel, kind: lab, invasiveness: 1, cost: 1, wordings: [BMP, electrolytes, renal function tests/panel]}
  liver_panel: {name: Liver panel, kind: lab, invasiveness: 1, cost: 1, wordings: [LFT, LFTs, liver function tests/panel]}
  lipid_panel: {name: Lipid panel, kind: lab, invasiveness: 1, cost: 1, wordings: [lipid profile]}
  iron_studies: {name: Iron studies with ferritin, kind: lab, invasiveness: 1, cost: 1, wordings: [iron studies/panel]}
  coagulation_panel: {name: Coagulation panel, kind: lab, invasiveness: 1, cost: 1, wordings: [coagulation studies/profile/screen]}
  thyroid_panel: {name: Thyroid function tests, kind: lab, invasiveness: 1, cost: 1, wordings: [TFT, TFTs, thyroid function/panel]}
  blood_gas: {name: Blood gas, kind: lab, invasiveness: 1.5, cost: 2, wordings: [ABG, VBG]}
  urinalysis: {name: Urinalysis with microscopy, kind: lab, invasiveness: 1, cost: 1, wordings: [urinalysis, urine dipstick/analysis/microscopy, UA]}
  urine_chemistry: {name: Urine electrolytes and osmolality, kind: lab, invasiveness: 1, cost: 1, wordings: [urine electrolytes]}
  blood_smear: {name: Blood smear, kind: lab, invasiveness: 1, cost: 1, wordings: [peripheral smear, blood film]}
  hemoglobin_electrophoresis: {name: Hemoglobin electrophoresis, kind: lab, invasiveness: 1, cost: 2}
  protein_electrophoresis: {name: Protein electrophoresis with immunofixation, kind: lab, invasiveness: 1, cost: 2, wordings: [protein electrophoresis, SPEP, immunofixation]}
  flow_cytometry: {name: Flow cytometry, kind: lab, invasiveness: 1.5, cost: 3, wordings: [immunophenotyping]}
  autoantibody_tests: {name: Specific autoantibody tests, kind: lab, invasiveness: 1.3, cost: 3}
  hepatitis_serology: {name: Viral hepatitis serology, kind: lab, invasiveness: 1, cost: 2, wordings: [hepatitis serology/panel]}
  infection_serology: {name: Serology or PCR for the suspected organism, kind: lab, invasiveness: 1.3, cost: 2}
  blood_culture: {name: Blood cultures, kind: lab, invasiveness: 1, cost: 2}
  urine_culture: {name: Urine culture, kind: lab, invasiveness: 1, cost: 1}
  sputum_tests: {name: Sputum stain and culture, kind: lab, invasiveness: 1, cost: 2, wordings: [sputum culture/smear]}
  throat_swab: {name: Throat or nasal swab, kind: lab, invasiveness: 1, cost: 1, wordings: [throat/nasal/nasopharyngeal swab/culture]}
  genital_swab: {name: Genital swab with microscopy and nucleic acid tests, kind: lab, invasiveness: 1.3, cost: 2, wordings: [wet mount, vaginal/cervical/urethral swab]}
  stool_tests: {name: "Stool culture, antigen and parasite tests", kind: lab, invasiveness: 1, cost: 2, wordings: [stool culture/studies/analysis/microscopy]}
  lesion_swab: {name: Swab or scraping of the lesion, kind: lab, invasiveness: 1, cost: 1, wordings: [wound culture, skin scraping]}
  tuberculosis_test: {name: Tuberculin or interferon-gamma test, kind: lab, invasiveness: 1, cost: 2}
  toxicology_screen: {name: Toxicology screen, kind: lab, invasiveness: 1, cost: 2, wordings: [drug/tox screen]}
  metabolic_screen: {name: Metabolic and enzyme tests, kind: lab, invasiveness: 1.5, cost: 3, wordings: [newborn screening]}
  endocrine_dynamic_test: {name: Hormone stimulation or suppression test, kind: lab, invasiveness: 2, cost: 3}
  immune_function_tests: {name: Immune function tests, kind: lab, invasiveness: 1.5, cost: 3}
  allergy_tests: {name: Allergy tests, kind: lab, invasiveness: 1.3, cost: 2, wordings: [skin prick test, patch test]}
  genetic_test: {name: Genetic testing, kind: lab, invasiveness: 2.5, cost: 4, wordings: [karyotype]}
  semen_analysis: {name: Semen analysis, kind: lab, invasiveness: 1.2, cost: 2}
  cervical_cytology: {name: Cervical cytology and colposcopy, kind: procedure, invasiveness: 2, cost: 2, wordings: [Pap smear/test, colposcopy]}
  ecg: {name: Electrocardiogram, kind: imaging, invasiveness: 1, cost: 1, wordings: [ECG, EKG, electrocardiography]}
  ambulatory_ecg: {name: Ambulatory ECG, kind: imaging, invasiveness: 1.5, cost: 2, wordings: [Holter]}
  stress_test: {name: Cardiac stress test, kind: procedure, invasiveness: 2.5, cost: 3, wordings: [exercise stress test, stress test]}
  echocardiogram: {name: Echocardiogram, kind: imaging, invasiveness: 1.5, cost: 3, wordings: [echocardiography, echo, TTE, TEE]}
  cardiac_catheterization: {name: Cardiac catheterization, kind: procedure, invasiveness: 6, cost: 5, wordings: [coronary angiography/angiogram]}
  chest_xray: {name: Chest X-ray, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [CXR]}
  chest_ct: {name: Chest CT, kind: imaging, invasiveness: 2.5, cost: 3, wordings: [HRCT]}
  ct_pulmonary_angiogram: {name: CT pulmonary angiogram, kind: imaging, invasiveness: 2.5, cost: 3, wordings: [CTPA, CT pulmonary angiography]}
  angiography: {name: CT or MR angiography, kind: imaging, invasiveness: 3, cost: 4, wordings: [angiography, angiogram, CTA, MRA]}
  vascular_ultrasound: {name: Vascular duplex ultrasound, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [duplex/compression/venous/carotid ultrasound]}
  pulmonary_function_tests: {name: Pulmonary function tests, kind: procedure, invasiveness: 1.2, cost: 2, wordings: [spirometry, PFT, PFTs]}
  sleep_study: {name: Sleep study, kind: procedure, invasiveness: 2, cost: 3, wordings: [polysomnography]}
  bronchoscopy: {name: Bronchoscopy, kind: procedure, invasiveness: 5, cost: 4, wordings: [bronchoalveolar lavage]}
  laryngoscopy: {name: Nasal endoscopy or laryngoscopy, kind: procedure, invasiveness: 2, cost: 2, wordings: [laryngoscopy, nasal endoscopy]}
  audiometry: {name: Audiometry, kind: procedure, invasiveness: 1, cost: 2, wordings: [audiogram, tympanometry]}
  abdominal_xray: {name: Abdominal X-ray, kind: imaging, invasiveness: 1.5, cost: 2, wordings: [KUB]}
  abdominal_ultrasound: {name: Abdominal ultrasound, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [right upper quadrant ultrasound]}
  abdominal_ct: {name: CT of the abdomen and pelvis, kind: imaging, invasiveness: 2.5, cost: 3, wordings: [abdominal CT]}
  abdominal_mri: {name: Abdominal or pelvic MRI, kind: imaging, invasiveness: 2.5, cost: 4, wordings: [abdominal/pelvic MRI, MRCP]}
  endoscopic_ultrasound: {name: Endoscopic ultrasound, kind: imaging, invasiveness: 4, cost: 4}
  contrast_study: {name: Contrast swallow or enema, kind: imaging, invasiveness: 2.5, cost: 3, wordings: [barium swallow/enema/study, esophagram, upper gastrointestinal series]}
  upper_endoscopy: {name: Upper endoscopy, kind: procedure, invasiveness: 4, cost: 4, wordings: [EGD, gastroscopy, esophagogastroduodenoscopy]}
  colonoscopy: {name: Colonoscopy, kind: procedure, invasiveness: 4.5, cost: 4, wordings: [sigmoidoscopy]}
  manometry: {name: Manometry or pH study, kind: procedure, invasiveness: 3, cost: 3, wordings: [manometry]}
  breath_test: {name: Breath test, kind: lab, invasiveness: 1, cost: 2}
  renal_ultrasound: {name: Kidney and bladder ultrasound, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [kidney/bladder ultrasound]}
  cystoscopy: {name: Cystoscopy, kind: procedure, invasiveness: 4, cost: 4}
  urodynamics: {name: Urodynamics or voiding cystogram, kind: procedure, invasiveness: 3, cost: 3, wordings: [urodynamic, voiding cystourethrogram]}
  pelvic_ultrasound: {name: Pelvic or obstetric ultrasound, kind: imaging, invasiveness: 1.4, cost: 2, wordings: [pelvic/transvaginal/obstetric ultrasound]}
  fetal_monitoring: {name: Fetal heart monitoring, kind: procedure, invasiveness: 1, cost: 2, wordings: [cardiotocography, fetal heart tracing]}
  scrotal_ultrasound: {name: Scrotal ultrasound, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [testicular ultrasound]}
  breast_imaging: {name: Mammography or breast ultrasound, kind: imaging, invasiveness: 1.5, cost: 2, wordings: [mammography, mammogram, breast ultrasound]}
  neck_ultrasound: {name: Neck ultrasound, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [thyroid ultrasound]}
  soft_tissue_ultrasound: {name: Soft tissue or joint ultrasound, kind: imaging, invasiveness: 1.3, cost: 2}
  head_and_neck_ct: {name: "CT of the face, sinuses or neck", kind: imaging, invasiveness: 2.5, cost: 3, wordings: [sinus/neck/orbit CT]}
  head_ct: {name: Head CT, kind: imaging, invasiveness: 2, cost: 3, wordings: [brain/cranial CT]}
  brain_mri: {name: Brain MRI, kind: imaging, invasiveness: 2.3, cost: 4, wordings: [head/cranial MRI]}
  spine_mri: {name: Spine MRI, kind: imaging, invasiveness: 2.3, cost: 4, wordings: [spinal/lumbar MRI]}
  eeg: {name: Electroencephalogram, kind: procedure, invasiveness: 1.5, cost: 3, wordings: [EEG, electroencephalography]}
  nerve_conduction: {name: Nerve conduction studies and electromyography, kind: procedure, invasiveness: 2.5, cost: 3, wordings: [nerve conduction, electromyography, EMG]}
  retinal_imaging: {name: Retinal imaging and perimetry, kind: imaging, invasiveness: 1.5, cost: 3, wordings: [optical coherence tomography, fluorescein angiography, perimetry]}
  bone_xray: {name: X-ray of the affected part, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [skeletal survey]}
  musculoskeletal_mri: {name: MRI of the affected part, kind: imaging, invasiveness: 2.3, cost: 4}
  bone_density: {name: Bone density scan, kind: imaging, invasiveness: 1.3, cost: 2, wordings: [DEXA, DXA]}
  nuclear_scan: {name: Radionuclide scan, kind: imaging, invasiveness: 3, cost: 4, wordings: [scintigraphy, radioiodine uptake]}
  lumbar_puncture: {name: Lumbar puncture, kind: procedure, invasiveness: 3.5, cost: 3, wordings: [CSF analysis, spinal tap]}
  thoracentesis: {name: Pleural fluid analysis, kind: procedure, invasiveness: 4, cost: 3, wordings: [thoracentesis]}
  paracentesis: {name: Ascitic fluid analysis, kind: procedure, invasiveness: 3.5, cost: 3, wordings: [paracentesis]}
  arthrocentesis: {name: Joint aspiration, kind: procedure, invasiveness: 3, cost: 2, wordings: [arthrocentesis, synovial fluid analysis]}
  skin_biopsy: {name: Skin biopsy, kind: procedure, invasiveness: 3, cost: 3, wordings: [punch biopsy]}
  bone_marrow_biopsy: {name: Bone marrow biopsy, kind: procedure, invasiveness: 5, cost: 4, wordings: [bone marrow aspiration/aspirate]}
  lymph_node_biopsy: {name: Lymph node biopsy, kind: procedure, invasiveness: 5, cost: 4}
  liver_biopsy: {name: Liver biopsy, kind: procedure, invasiveness: 6, cost: 4}
  kidney_biopsy: {name: Kidney biopsy, kind: procedure, invasiveness: 6, cost: 4}
  muscle_biopsy: {name: Muscle or nerve biopsy, kind: procedure, invasiveness: 5, cost: 4, wordings: [muscle/nerve biopsy]}
  endometrial_biopsy: {name: Endometrial biopsy or hysteroscopy, kind: procedure, invasiveness: 4, cost: 3, wordings: [endometrial biopsy, hysteroscopy]}
  tissue_biopsy: {name: Biopsy of the lesion, kind: procedure, invasiveness: 6, cost: 4}
  laparoscopy: {name: Laparoscopy or surgical exploration, kind: procedure, invasiveness: 9, cost: 5, wordings: [laparoscopy]}
