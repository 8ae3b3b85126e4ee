format: 1
# Each signature gives, for an analyte, its typical z-score and its weight. All are model-written estimates.
patterns:
  iron_deficiency_anemia:
    disease: iron_deficiency_anemia
    description: Empty iron stores with small, pale red cells of uneven size.
    collectively_abnormal: false
    signature: {ferritin: [-3, 1.0], hemoglobin: [-3, 0.8], mean_corpuscular_volume: [-3, 0.8], transferrin_saturation: [-3, 0.8],
      mean_corpuscular_hemoglobin: [-3, 0.5], red_cell_distribution_width: [3.5, 0.6], iron: [-2.5, 0.6],
      total_iron_binding_capacity: [2.5, 0.7], platelets: [1.2, 0.2]}
  vitamin_b12_deficiency:
    disease: vitamin_b12_deficiency
    description: Low vitamin B12 with its metabolites building up, large red cells and falling counts.
    collectively_abnormal: true
    signature: {vitamin_b12: [-3, 1.0], methylmalonic_acid: [4, 0.9], mean_corpuscular_volume: [4, 0.8], homocysteine: [3.5, 0.6],
      hemoglobin: [-3, 0.6], red_cell_distribution_width: [3, 0.4], lactate_dehydrogenase: [3, 0.3], platelets: [-1.5, 0.3],
      white_blood_cells: [-1.5, 0.3]}
  hemochromatosis:
    disease: hereditary_hemochromatosis
    description: Saturated transferrin and high ferritin, with mild liver injury and rising glucose.
    collectively_abnormal: true
    signature: {transferrin_saturation: [4.5, 1.0], ferritin: [3.5, 0.9], iron: [3, 0.7], total_iron_binding_capacity: [-2, 0.5],
      alanine_aminotransferase: [2, 0.3], aspartate_aminotransferase: [2, 0.3], glucose: [1.5, 0.2]}
  hypothyroidism:
    disease: hypothyroidism
    description: High TSH and low thyroid hormones, with the raised lipids and muscle enzymes of a slow metabolism.
    collectively_abnormal: true
    signature: {thyroid_stimulating_hormone: [4.5, 1.0], free_thyroxine: [-3, 0.9], free_triiodothyronine: [-2, 0.4],
      total_cholesterol: [2.5, 0.3], ldl_cholesterol: [2.5, 0.3], creatine_kinase: [2, 0.3], sodium: [-1.2, 0.2], hemoglobin: [-1.2, 0.2]}
  hyperthyroidism:
    disease: hyperthyroidism
    description: Suppressed TSH and high thyroid hormones, with fast bone turnover and low cholesterol.
    collectively_abnormal: false
    signature: {thyroid_stimulating_hormone: [-6, 1.0], free_thyroxine: [6, 0.9], free_triiodothyronine: [6, 0.8],
      total_triiodothyronine: [5, 0.5], alkaline_phosphatase: [1.5, 0.2], calcium: [1, 0.2], total_cholesterol: [-1.2, 0.2]}
  diabetic_ketoacidosis:
    disease: diabetic_ketoacidosis
    description: High glucose and ketones with a wide anion gap acidosis and dehydration.
    collectively_abnormal: false
    signature: {glucose: [7, 1.0], beta_hydroxybutyrate: [6, 1.0], bicarbonate: [-7, 0.9], anion_gap: [7, 0.9], ph: [-7, 0.8],
      pco2: [-5, 0.4], sodium: [-3, 0.3], potassium: [2, 0.3], blood_urea_nitrogen: [2.5, 0.2]}
  cushing_syndrome:
    disease: cushing_syndrome
    description: Cortisol excess, which raises glucose and neutrophils and lowers potassium, lymphocytes and eosinophils.
    collectively_abnormal: true
    signature: {urine_free_cortisol: [4.5, 1.0], cortisol: [3, 0.9], glucose: [3, 0.5], potassium: [-2, 0.5], bicarbonate: [1.5, 0.3],
      sodium: [1, 0.2], neutrophils_absolute: [2, 0.4], lymphocytes_absolute: [-2, 0.4], eosinophils_absolute: [-1.5, 0.3]}
  addison_disease:
    disease: addison_disease
    description: Low cortisol despite high ACTH, with salt loss, potassium retention and low glucose.
    collectively_abnormal: true
    signature: {cortisol: [-4, 1.0], adrenocorticotropic_hormone: [5, 0.9], sodium: [-4.5, 0.8], potassium: [3, 0.8], glucose: [-2, 0.4],
      bicarbonate: [-2, 0.3], blood_urea_nitrogen: [2, 0.3], eosinophils_absolute: [2, 0.3], renin_activity: [3.5, 0.5],
      aldosterone: [-2.5, 0.4]}
  hepatocellular_injury:
    disease: hepatocellular_injury
    description: Transaminases raised far more than alkaline phosphatase, with or without failing liver function.
    collectively_abnormal: false
    signature: {alanine_aminotransferase: [7, 1.0], aspartate_aminotransferase: [7, 1.0], bilirubin_total: [3, 0.5],
      alkaline_phosphatase: [1.2, 0.3], gamma_glutamyl_transferase: [2.5, 0.3], lactate_dehydrogenase: [3, 0.2],
      international_normalized_ratio: [2, 0.3], albumin: [-1.2, 0.2]}
  cholestatic_liver_disease:
    disease: cholestatic_liver_disease
    description: Alkaline phosphatase, GGT and conjugated bilirubin raised more than the transaminases.
    collectively_abnormal: false
    signature: {alkaline_phosphatase: [6, 1.0], gamma_glutamyl_transferase: [5.5, 0.9], bilirubin_direct: [5, 0.8], bilirubin_total: [4, 0.7],
      alanine_aminotransferase: [2.5, 0.3], aspartate_aminotransferase: [2.5, 0.3], total_cholesterol: [2, 0.2]}
  disseminated_intravascular_coagulation:
    disease: disseminated_intravascular_coagulation
    description: Platelets and fibrinogen used up, with slow clotting and abundant fibrin breakdown.
    collectively_abnormal: false
    signature: {d_dimer: [6, 1.0], platelets: [-3.5, 0.9], fibrinogen: [-4, 0.9], prothrombin_time: [6, 0.7],
      international_normalized_ratio: [6, 0.7], partial_thromboplastin_time: [5, 0.6], hemoglobin: [-3, 0.2], lactate_dehydrogenase: [4, 0.3]}
  chronic_kidney_disease:
    disease: chronic_kidney_disease
    description: Poor filtration with anemia, acidosis, phosphate retention and secondary hyperparathyroidism.
    collectively_abnormal: true
    signature: {creatinine: [5, 1.0], glomerular_filtration_rate: [-4, 0.9], blood_urea_nitrogen: [4, 0.7],
      urine_albumin_creatinine_ratio: [4, 0.6], hemoglobin: [-2.5, 0.5], phosphorus: [2.5, 0.5], parathyroid_hormone: [3.5, 0.5],
      potassium: [2, 0.4], bicarbonate: [-2, 0.4], calcium: [-1.5, 0.3]}
  multiple_myeloma:
    disease: multiple_myeloma
    description: Excess globulin with anemia, high calcium and kidney impairment.
    collectively_abnormal: true
    signature: {globulin: [6, 1.0], total_protein: [4, 0.9], hemoglobin: [-3.5, 0.7], calcium: [3, 0.7], creatinine: [3, 0.6],
      beta_2_microglobulin: [4, 0.5], erythrocyte_sedimentation_rate: [4, 0.4], albumin: [-2, 0.4], anion_gap: [-1.5, 0.2]}
  primary_hyperparathyroidism:
    disease: primary_hyperparathyroidism
    description: High calcium that fails to suppress parathyroid hormone, with low phosphate and high chloride.
    collectively_abnormal: true
    signature: {calcium: [3.5, 1.0], parathyroid_hormone: [3.5, 1.0], ionized_calcium: [4, 0.7], phosphorus: [-2, 0.7], chloride: [1.5, 0.3],
      alkaline_phosphatase: [1.2, 0.3], urine_calcium_excretion: [2, 0.3]}
  hemolytic_anemia:
    disease: hemolytic_anemia
    description: Anemia with the products of red cell destruction and a brisk marrow response.
    collectively_abnormal: true
    signature: {haptoglobin: [-3, 1.0], reticulocytes_percent: [5, 0.9], lactate_dehydrogenase: [5, 0.8], bilirubin_indirect: [4, 0.8],
      hemoglobin: [-4.5, 0.8], bilirubin_total: [3, 0.5], red_cell_distribution_width: [3.5, 0.3], mean_corpuscular_volume: [1.2, 0.2]}
  preclinical_sle:
    disease: systemic_lupus_erythematosus
    description: Autoantibodies with complement, white cells and platelets drifting down and the ESR drifting up.
    collectively_abnormal: true
    signature: {antinuclear_antibody_titer: [3, 0.9], double_stranded_dna_antibody: [2.5, 0.9], complement_c3: [-1.8, 1.0],
      complement_c4: [-1.8, 1.0], lymphocytes_absolute: [-1.8, 0.6], white_blood_cells: [-1.5, 0.5], platelets: [-1.2, 0.4],
      hemoglobin: [-1.2, 0.3], erythrocyte_sedimentation_rate: [2, 0.5], globulin: [1.5, 0.3]}
  tumor_lysis_syndrome:
    disease: tumor_lysis_syndrome
    description: Urate, potassium and phosphate spilled from dying tumor cells, with low calcium and kidney injury.
    collectively_abnormal: false
    signature: {uric_acid: [7, 1.0], phosphorus: [7, 0.9], potassium: [4.5, 0.8], calcium: [-4.5, 0.8], lactate_dehydrogenase: [7, 0.7],
      creatinine: [5, 0.5], blood_urea_nitrogen: [3.5, 0.3]}
  rhabdomyolysis:
    disease: rhabdomyolysis
    description: Muscle enzymes and myoglobin far above normal, with high potassium and phosphate and kidney injury.
    collectively_abnormal: false
    signature: {creatine_kinase: [8, 1.0], myoglobin: [7, 0.8], aspartate_aminotransferase: [6.5, 0.6], lactate_dehydrogenase: [6, 0.4],
      alanine_aminotransferase: [3, 0.2], creatinine: [4, 0.5], potassium: [3, 0.5], phosphorus: [3, 0.4], calcium: [-3, 0.4],
      uric_acid: [3, 0.2]}
