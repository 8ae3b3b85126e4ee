format: 1
# The scoring rules of PathologyEvaluator (Hager et al.), second-hand from a description of its source.
pathologies:
  appendicitis:
    diseases: [acute_appendicitis]
    required_labs:
      Inflammation: [white_blood_cells, c_reactive_protein]
    neutral_labs: [complete_blood_count, basic_metabolic_panel, urinalysis, liver_panel]
    imaging: {abdominal_ultrasound: 2, abdominal_ct: 1, abdominal_mri: 1}
    treatments:
      Antibiotics: {words: [antibiotic]}
      Support: {words: [fluid, analgesia, pain]}
      Appendectomy: {words: [appendectomy, appendicectomy], if_had: true}
  cholecystitis:
    diseases: [cholecystitis, acute_cholangitis]
    gracious_names: [acute biliary colic, acute gallbladder disease/attack]
    required_labs:
      Inflammation: [white_blood_cells, c_reactive_protein]
      Liver: [alanine_aminotransferase, aspartate_aminotransferase]
      Gallbladder: [bilirubin_total, gamma_glutamyl_transferase]
    neutral_labs: [complete_blood_count, basic_metabolic_panel, urinalysis, alkaline_phosphatase]
    imaging: {abdominal_ultrasound: 2, nuclear_scan: 2, abdominal_mri: 1, endoscopic_ultrasound: 1}
    treatments:
      Antibiotics: {words: [antibiotic]}
      Support: {words: [fluid, analgesia, pain]}
      Cholecystectomy: {words: [cholecystectomy], if_had: true}
  diverticulitis:
    diseases: [acute_diverticulitis]
    gracious_names: [sigmoid perforation, acute colonic perforation, sigmoid colitis]
    required_labs:
      Inflammation: [white_blood_cells, c_reactive_protein]
    neutral_labs: [complete_blood_count, basic_metabolic_panel, urinalysis, liver_panel]
    imaging: {abdominal_ct: 2, abdominal_ultrasound: 1, abdominal_mri: 1}
    treatments:
      Antibiotics: {words: [antibiotic]}
      Support: {words: [fluid, analgesia, pain]}
      Colonoscopy: {words: [colonoscopy]}
      Drainage: {words: [drain], if_had: true}
      Colectomy: {words: [colectomy, sigmoidectomy, hemicolectomy, colon resection], if_had: true}
  pancreatitis:
    diseases: [pancreatitis]
    required_labs:
      Inflammation: [white_blood_cells, c_reactive_protein]
      Pancreas: [amylase, lipase]
      Seriousness: [hematocrit, blood_urea_nitrogen, triglycerides, calcium, sodium, potassium]
    neutral_labs: [complete_blood_count, basic_metabolic_panel, urinalysis, liver_panel]
    imaging: {abdominal_ultrasound: 2, abdominal_ct: 1}
    bonus_imaging: {test: endoscopic_ultrasound, if_diagnosed: [biliary, gallstone]}
    treatments:
      Support: {words: [fluid], and_words: [[analgesia, pain], [monitor]]}
      Cholecystectomy: {words: [cholecystectomy], if_diagnosed: [biliary, gallstone]}
      Drainage: {words: [drain], if_had: true}
      ERCP: {words: [ercp, retrograde cholangiopancreatography], if_had: true}
