format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
findings:
  crossed straight leg raise: {is: positive straight leg raise, rate: rare, wordings: [contralateral straight leg raise, well leg raise, crossed Lasegue/SLR]}
published:
  gout:
    - {finding: podagra, sensitivity: 0.96, specificity: 0.97, source: "PMID:16707533", via: GetTheDiagnosis}
    - {finding: urate crystals in joint fluid, sensitivity: 0.84, specificity: 1, source: "PMID:16707533", via: GetTheDiagnosis}
    - {finding: uric_acid high, sensitivity: 0.67, specificity: 0.78, source: "PMID:16707533", via: GetTheDiagnosis}
  rheumatoid_arthritis:
    - {finding: cyclic_citrullinated_peptide_antibody positive, sensitivity: 0.67, specificity: 0.95, source: "PMID:17548411", via: GetTheDiagnosis}
    - {finding: rheumatoid_factor positive, sensitivity: 0.8, specificity: 0.8, source: "PMID:11925083", via: GetTheDiagnosis}
  systemic_lupus_erythematosus:
    - {finding: antinuclear_antibody_titer positive, sensitivity: 0.99, specificity: 0.9, source: "PMID:11925083", via: GetTheDiagnosis}
    - {finding: double_stranded_dna_antibody positive, sensitivity: 0.524, specificity: 0.947, source: "PMID:34508916", via: GetTheDiagnosis}
  granulomatosis_with_polyangiitis:
    - {finding: proteinase_3_antibody positive, sensitivity: 0.66, specificity: 0.87, source: "PMID:9507222", via: GetTheDiagnosis}
    - {finding: myeloperoxidase_antibody positive, sensitivity: 0.24, specificity: 0.91, source: "PMID:9507222", via: GetTheDiagnosis}
  giant_cell_arteritis:
    - {finding: vasculitis on biopsy, sensitivity: 0.871, specificity: 1, source: "PMID:17251465", via: GetTheDiagnosis}
  kawasaki_disease:
    - {finding: alanine_aminotransferase high, sensitivity: 0.181, specificity: 1, source: "PMID:2019921", via: GetTheDiagnosis}
    - {finding: erythrocyte_sedimentation_rate high, sensitivity: 0.598, specificity: 0.828, source: "PMID:2019921", via: GetTheDiagnosis}
  osteoarthritis:  # A study of the knee
    - {finding: osteophytes, sensitivity: 0.77, specificity: 0.83, source: "PMID:14530229", via: GetTheDiagnosis}
  anterior_cruciate_ligament_tear:
    - {finding: anterior knee laxity, sensitivity: 0.87, specificity: 0.93, source: "PMID:14530229", via: GetTheDiagnosis}
  meniscal_tear:
    - {finding: McMurray sign, sensitivity: 0.52, specificity: 0.97, source: "PMID:14530229", via: GetTheDiagnosis}
    - {finding: joint line tenderness, sensitivity: 0.76, specificity: 0.29, source: "PMID:14530229", via: GetTheDiagnosis}
  rotator_cuff_tendinopathy:  # A study of shoulder impingement
    - {finding: shoulder impingement sign, sensitivity: 0.79, specificity: 0.59, source: "PMID:17720798", via: GetTheDiagnosis}
  rotator_cuff_tear:  # A study of supraspinatus tears
    - {finding: rotator cuff weakness, sensitivity: 0.86, specificity: 0.66, source: "PMID:19059801", via: GetTheDiagnosis}
  lumbar_disc_herniation:
    - {finding: positive straight leg raise, sensitivity: 0.91, specificity: 0.26, source: "PMID:18519100", via: GetTheDiagnosis}
    - {finding: crossed straight leg raise, sensitivity: 0.29, specificity: 0.88, source: "PMID:18519100", via: GetTheDiagnosis}
  vertebral_compression_fracture:
    - {finding: corticosteroid, sensitivity: 0.25, specificity: 1, source: "PMID:19790051", via: GetTheDiagnosis}
  vertebral_osteomyelitis:
    - {finding: increased uptake on bone scan, sensitivity: 0.87, specificity: 0.91, source: "PMID:16413726", via: GetTheDiagnosis}
  developmental_dysplasia_of_the_hip:
    - {finding: hip instability in infant, sensitivity: 0.6, specificity: 1, source: "PMID:10414637", via: GetTheDiagnosis}
    - {finding: Trendelenburg sign, sensitivity: 0.84, specificity: 0.94, source: "PMID:17259781", via: GetTheDiagnosis}
    - {finding: limited hip motion, sensitivity: 0.82, specificity: 0.8, source: "PMID:17259781", via: GetTheDiagnosis}
    - {finding: leg length discrepancy, sensitivity: 0.82, specificity: 0.75, source: "PMID:17259781", via: GetTheDiagnosis}
  pemphigus_vulgaris:
    - {finding: Nikolsky sign, sensitivity: 0.69, specificity: 0.94, source: "PMID:16488290", via: GetTheDiagnosis}
  common_wart:
    - {finding: black dots in lesion, sensitivity: 0.24, specificity: 0.92, source: "PMID:9875198", via: GetTheDiagnosis}
    - {finding: skin-colored papules, sensitivity: 0.9, specificity: 0.63, source: "PMID:9875198", via: GetTheDiagnosis}
    - {finding: hyperkeratosis, sensitivity: 0.76, specificity: 0.63, source: "PMID:9875198", via: GetTheDiagnosis}
    - {finding: sharply demarcated lesion, sensitivity: 1, specificity: 0.25, source: "PMID:9875198", via: GetTheDiagnosis}
  sepsis:
    - {finding: procalcitonin high, sensitivity: 0.71, specificity: 0.71, source: "PMID:17317602", via: GetTheDiagnosis}
  neonatal_sepsis:
    - {finding: c_reactive_protein high, sensitivity: 0.62, specificity: 0.92, source: "PMID:12882177", via: GetTheDiagnosis}
    - {finding: erythrocyte_sedimentation_rate high, sensitivity: 0.63, specificity: 0.6, source: "PMID:19182751", via: GetTheDiagnosis}
  malaria:
    - {finding: parasites in red cells, sensitivity: 0.85, specificity: 1, source: "PMID:19686072", via: GetTheDiagnosis}
    - {finding: positive malaria test, sensitivity: 0.86, specificity: 0.99, source: "PMID:19686072", via: GetTheDiagnosis}
  hiv_infection:
    - {finding: hiv_screen positive, sensitivity: 0.997, specificity: 0.999, source: "PMID:16868447", via: GetTheDiagnosis}
  acute_hiv_infection:
    - {finding: hiv_rna positive, sensitivity: 1, specificity: 0.97, source: "PMID:11187417", via: GetTheDiagnosis}
  ethylene_glycol_poisoning:
    - {finding: osmolal_gap high, sensitivity: 0.85, specificity: 0.5, source: "PMID:18442409", via: GetTheDiagnosis}
  tricyclic_antidepressant_poisoning:
    - {finding: prolonged QT interval, sensitivity: 0.78, specificity: 0.56, source: "PMID:15533027", via: GetTheDiagnosis}
    - {finding: wide QRS complex, sensitivity: 0.79, specificity: 0.46, source: "PMID:15533027", via: GetTheDiagnosis}
  bulimia_nervosa:
    - {finding: potassium low, sensitivity: 0.19, specificity: 1, source: "PMID:8986523", via: GetTheDiagnosis}
    - {finding: chloride low, sensitivity: 0.09, specificity: 1, source: "PMID:8986523", via: GetTheDiagnosis}
