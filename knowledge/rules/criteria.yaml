format: 1
# Written by a model from general knowledge, and not reviewed by a clinician. A name that ends in "(simplified)" leaves out
# or approximates something that the original asks for.
criteria:
  duke:
    name: Modified Duke criteria for definite endocarditis (simplified)
    diseases: [infective_endocarditis]
    # Two major, one major with three minor, or five minor.
    items:
      Typical organism in the blood:
        '2.5 * (has("positive blood culture") and (has("viridans streptococci or enterococci isolated")
        or has("Staphylococcus aureus isolated")))'
      Vegetation or new murmur: '2.5 * (has("valve vegetation") or has("new heart murmur"))'
      Predisposing heart disease or injection drug use:
        'has("prosthetic heart valve") or has("valvular_heart_disease") or has("congenital_heart_disease") or has("injection drug use")'
      Fever: 'has("fever")'
      Vascular signs:
        'has("Janeway lesions") or has("brain infarct on imaging") or has("wedge shaped splenic defect")
        or has("wedge shaped kidney defect") or has("intracranial hemorrhage on imaging")'
      Immune signs:
        'has("Osler nodes") or has("Roth spots") or has("red cell casts") or has("glomerulonephritis") or rheumatoid_factor high'
      Other organism in the blood:
        'has("positive blood culture") and not (has("viridans streptococci or enterococci isolated")
        or has("Staphylococcus aureus isolated"))'
    points_needed: 5
  jones:
    name: Revised Jones criteria for low-risk populations (simplified)
    diseases: [acute_rheumatic_fever]
    required:
      Evidence of streptococcal infection, or chorea:
        'antistreptolysin_o high or has("group A streptococcus detected") or has("chorea")'
      At least one major sign:
        'has("new heart murmur") or has("mitral regurgitant jet") or has("aortic regurgitant jet") or has("polyarthritis")
        or has("chorea") or has("erythema marginatum") or has("subcutaneous nodules")'
    items:
      Carditis, or a long PR interval for one point:
        'max(2 * (has("new heart murmur") or has("mitral regurgitant jet") or has("aortic regurgitant jet")),
        has("prolonged PR interval"))'
      Polyarthritis, or pain in many joints for one point:
        'max(2 * has("polyarthritis"), (has("polyarthralgia") or has("migratory joint pain")))'
      Chorea, which is enough alone: '4 * has("chorea")'
      Erythema marginatum: '2 * has("erythema marginatum")'
      Nodules under the skin: '2 * has("subcutaneous nodules")'
      Temperature of 38.5 or more: 'temperature >= 38.5'
      ESR of 60 or CRP of 30 mg/L or more: 'erythrocyte_sedimentation_rate >= 60 or c_reactive_protein >= 30'
    points_needed: 4
  framingham:
    name: Framingham heart failure criteria (simplified)
    diseases: [heart_failure]
    required:
      At least one major sign:
        'has("paroxysmal nocturnal dyspnea") or has("orthopnea") or has("jugular venous distension") or has("crackles")
        or has("cardiomegaly") or has("pulmonary edema") or has("third heart sound") or has("hepatojugular reflux")'
    items:
      Breathless at night or lying flat: '2 * (has("paroxysmal nocturnal dyspnea") or has("orthopnea"))'
      Distended neck veins: '2 * has("jugular venous distension")'
      Crackles: '2 * has("crackles")'
      Enlarged heart: '2 * has("cardiomegaly")'
      Pulmonary edema: '2 * has("pulmonary edema")'
      Third heart sound: '2 * has("third heart sound")'
      Hepatojugular reflux: '2 * has("hepatojugular reflux")'
      Both legs swollen: 'has("bilateral leg swelling")'
      Night cough: 'has("nocturnal cough")'
      Breathless on exertion: 'has("exertional dyspnea")'
      Enlarged liver: 'has("hepatomegaly")'
      Pleural effusion: 'has("pleural effusion")'
      Pulse of 120 or more: 'heart_rate >= 120'
    points_needed: 4
  pericarditis:
    name: ESC 2015 criteria for acute pericarditis
    diseases: [acute_pericarditis]
    items:
      Pericardial chest pain: 'has("pleuritic chest pain") or has("chest pain relieved by leaning forward")'
      Friction rub: 'has("pericardial friction rub")'
      Widespread ST elevation or PR depression: 'has("diffuse ST elevation") or has("PR depression")'
      Pericardial effusion: 'has("pericardial effusion")'
    points_needed: 2
  wells_pe:
    name: Wells score for likely pulmonary embolism (simplified)
    diseases: [pulmonary_embolism]
    # The clinician's judgment that embolism is the likeliest diagnosis, worth 3, is left out.
    items:
      Signs of a leg clot: '3 * (has("unilateral leg swelling") or has("calf swelling"))'
      Pulse above 100: '1.5 * (heart_rate > 100)'
      Immobility or recent surgery: '1.5 * (has("immobility") or has("recent surgery"))'
      Earlier venous clot: '1.5 * has("venous_thromboembolism")'
      Coughing blood: 'has("hemoptysis")'
      Cancer: 'has("cancer")'
    points_needed: 4.5
  wells_dvt:
    name: Wells score for likely deep vein thrombosis (simplified)
    diseases: [deep_vein_thrombosis]
    # Collateral veins and the deduction of 2 for an equally likely diagnosis are left out.
    items:
      Cancer: 'has("cancer")'
      Paralysis or a cast: 'has("limb cast") or has("hemiparesis")'
      Bedridden or recent surgery: 'has("immobility") or has("recent surgery")'
      Tender calf: 'has("calf tenderness")'
      One leg or calf swollen: 'has("unilateral leg swelling") or has("calf swelling")'
      Pitting edema of that leg: 'has("pitting edema") and has("unilateral leg swelling")'
      Earlier deep vein clot: 'has("deep_vein_thrombosis")'
    points_needed: 2
  light:
    name: Light criteria for a pleural exudate
    diseases: [pleural_effusion, malignant_pleural_effusion, empyema]
    items:
      Fluid protein over half that of serum: 'pleural_protein / total_protein > 0.5'
      Fluid LDH over 0.6 of that of serum: 'pleural_lactate_dehydrogenase / lactate_dehydrogenase > 0.6'
      Fluid LDH over two thirds of the upper limit for serum: 'pleural_lactate_dehydrogenase > 2 / 3 * upper(lactate_dehydrogenase)'
    points_needed: 1
  curb_65:
    name: CURB-65 score for pneumonia that may need admission
    diseases: [pneumonia]
    required:
      Adult: 'age >= 16'
    items:
      Confusion: 'has("confusion") or has("disorientation")'
      BUN above 19 mg/dL: 'blood_urea_nitrogen > 19'
      Breathing at 30 or more: 'respiratory_rate >= 30'
      Low blood pressure: 'blood_pressure_systolic < 90 or blood_pressure_diastolic <= 60'
      Aged 65 or over: 'age >= 65'
    points_needed: 2
  berlin:
    name: Berlin definition of ARDS (simplified)
    diseases: [acute_respiratory_distress_syndrome]
    items:
      Opacities in both lungs: 'has("bilateral lung infiltrates")'
      PaO2/FiO2 of 300 or less: 'pao2_fio2_ratio <= 300'
      Ventilated: 'has("mechanical ventilation")'
      Not explained by heart failure: 'not has("high wedge pressure") or not has("reduced ejection fraction")'
    points_needed: 4
  qsofa:
    name: Quick SOFA score
    diseases: [sepsis]
    required:
      Adult: 'age >= 16'
    items:
      Breathing at 22 or more: 'respiratory_rate >= 22'
      Altered mental state: 'has("altered mental status")'
      Systolic pressure of 100 or less: 'blood_pressure_systolic <= 100'
    points_needed: 2
  sirs:
    name: Systemic inflammatory response criteria
    diseases: [sepsis]
    required:
      Adult: 'age >= 16'
    items:
      Temperature above 38 or below 36: 'temperature > 38 or temperature < 36'
      Pulse above 90: 'heart_rate > 90'
      Breathing above 20, or pCO2 below 32: 'respiratory_rate > 20 or pco2 < 32'
      White cells above 12 or below 4, or bands above 10%: 'white_blood_cells > 12 or white_blood_cells < 4 or bands_percent > 10'
    points_needed: 2
  centor:
    name: Centor score
    diseases: [streptococcal_pharyngitis]
    items:
      Fever: 'has("fever")'
      Tonsillar exudate: 'has("tonsillar exudate")'
      Tender nodes in the front of the neck:
        'has("anterior cervical lymphadenopathy") or (has("cervical lymphadenopathy") and has("tender lymphadenopathy"))'
      No cough: 'not has("cough")'
    points_needed: 3
  alvarado:
    name: Alvarado score
    diseases: [acute_appendicitis]
    items:
      Pain that moved to the right lower quadrant: 'has("pain migrating to right lower quadrant")'
      Loss of appetite: 'has("loss of appetite")'
      Nausea or vomiting: 'has("nausea") or has("vomiting")'
      Tender right lower quadrant: '2 * has("right lower quadrant tenderness")'
      Rebound: 'has("rebound tenderness")'
      Temperature of 37.3 or more: 'temperature >= 37.3 or has("fever")'
      White cells above 10: '2 * (white_blood_cells > 10)'
      Neutrophils above 75%: 'neutrophils_percent > 75'
    points_needed: 7
  atlanta:
    name: Revised Atlanta criteria for acute pancreatitis
    diseases: [acute_pancreatitis]
    items:
      Typical pain: 'has("epigastric pain") or has("abdominal pain radiating to back")'
      Lipase or amylase three times normal: 'has("lipase over three times normal") or has("amylase over three times normal")'
      Typical imaging: 'has("peripancreatic inflammation")'
    points_needed: 2
  tokyo_cholecystitis:
    name: Tokyo 2018 criteria for definite cholecystitis
    diseases: [acute_cholecystitis, acalculous_cholecystitis]
    items:
      Local signs:
        'has("Murphy sign") or has("right upper quadrant pain") or has("right upper quadrant tenderness")
        or has("right upper quadrant mass")'
      Systemic inflammation: 'has("fever") or white_blood_cells high or c_reactive_protein high'
      Typical imaging:
        'has("gallbladder wall thickening") or has("pericholecystic fluid") or has("nonvisualized gallbladder on HIDA")'
    points_needed: 3
  tokyo_cholangitis:
    name: Tokyo 2018 criteria for definite cholangitis
    diseases: [acute_cholangitis]
    items:
      Systemic inflammation:
        'has("fever") or has("rigors") or white_blood_cells > 10 or white_blood_cells < 4 or c_reactive_protein >= 10'
      Cholestasis:
        'has("jaundice") or bilirubin_total >= 2 or alkaline_phosphatase > 1.5 * upper(alkaline_phosphatase)
        or gamma_glutamyl_transferase > 1.5 * upper(gamma_glutamyl_transferase)
        or alanine_aminotransferase > 1.5 * upper(alanine_aminotransferase)
        or aspartate_aminotransferase > 1.5 * upper(aspartate_aminotransferase)'
      Dilated ducts or their cause on imaging: 'has("dilated bile ducts") or has("stone in bile duct") or has("bile duct stricture")'
    points_needed: 3
  rome_iv_ibs:
    name: Rome IV criteria for irritable bowel syndrome (simplified)
    diseases: [irritable_bowel_syndrome]
    required:
      Abdominal pain: 'has("abdominal pain")'
      Began at least six months ago: 'duration_days >= 180'
    items:
      Related to defecation: 'has("pain relieved by defecation")'
      Stools changed in frequency or form:
        'has("change in bowel habit") or has("diarrhea") or has("constipation") or has("alternating diarrhea and constipation")'
    points_needed: 2
  kdigo_aki:
    name: KDIGO criteria for acute kidney injury (simplified)
    diseases: [acute_kidney_injury]
    items:
      Creatinine up 0.3 mg/dL in 48 hours: 'rise(creatinine, 48) >= 0.295'
      Creatinine up by half in a week: 'rise_ratio(creatinine, 168) >= 1.495'
      Low urine output: 'has("oliguria") or has("anuria")'
    points_needed: 1
  ada_diabetes:
    name: ADA thresholds for diabetes, before confirmation
    diseases: [diabetes_mellitus]
    items:
      HbA1c of 6.5% or more: 'hemoglobin_a1c >= 6.5'
      Fasting glucose of 126 mg/dL or more: 'fasting_glucose >= 126'
      Glucose of 200 mg/dL or more with classic symptoms:
        'glucose >= 200 and (has("polyuria") or has("excessive thirst") or has("weight loss"))'
    points_needed: 1
  diabetic_ketoacidosis:
    name: 2024 consensus criteria for diabetic ketoacidosis (simplified)
    diseases: [diabetic_ketoacidosis]
    items:
      Glucose of 200 mg/dL or more, or known diabetes: 'glucose >= 200 or has("diabetes_mellitus")'
      Beta-hydroxybutyrate of 3 mmol/L or more, or ketones in the urine: 'beta_hydroxybutyrate >= 3 or urine_ketones high'
      pH below 7.3 or bicarbonate below 18: 'ph < 7.3 or venous_ph < 7.3 or bicarbonate < 18'
    points_needed: 3
  hyperosmolar_state:
    name: 2024 consensus criteria for the hyperosmolar state (simplified)
    diseases: [hyperosmolar_hyperglycemic_state]
    items:
      Glucose of 600 mg/dL or more: 'glucose >= 600'
      Osmolality above 320, or effective osmolality above 300: 'osmolality > 320 or 2 * sodium + glucose / 18 > 300'
      Little ketosis: 'beta_hydroxybutyrate < 3 or urine_ketones normal'
      No marked acidosis: 'bicarbonate >= 15 and (ph >= 7.3 or venous_ph >= 7.3)'
    points_needed: 4
  siadh:
    name: Bartter and Schwartz criteria for SIADH (simplified)
    diseases: [siadh]
    items:
      Low sodium with osmolality below 275: 'sodium low and osmolality < 275'
      Urine osmolality above 100: 'urine_osmolality > 100'
      Urine sodium above 30: 'urine_sodium > 30'
      Normal volume: 'has("euvolemia") or (not has("edema") and not has("dehydration"))'
    points_needed: 4
  hlh_2004:
    name: HLH-2004 criteria (simplified)
    diseases: [hemophagocytic_lymphohistiocytosis]
    # Natural killer cell activity and soluble CD25 are left out.
    items:
      Fever: 'has("fever")'
      Enlarged spleen: 'has("splenomegaly")'
      Two or more cell lines low: '(hemoglobin < 9) + (platelets < 100) + (neutrophils_absolute < 1) >= 2'
      High triglycerides or low fibrinogen: 'triglycerides >= 265 or fibrinogen <= 150'
      Hemophagocytosis: 'has("hemophagocytosis")'
      Ferritin of 500 or more: 'ferritin >= 500'
    points_needed: 5
  cairo_bishop:
    name: Cairo-Bishop criteria for laboratory tumor lysis (simplified)
    diseases: [tumor_lysis_syndrome]
    required:
      Chemotherapy: 'has("chemotherapy")'
    items:
      Uric acid of 8 mg/dL or up by a quarter: 'uric_acid >= 8 or rise_ratio(uric_acid, 240) >= 1.25'
      Potassium of 6 or up by a quarter: 'potassium >= 6 or rise_ratio(potassium, 240) >= 1.25'
      Phosphorus of 4.5 mg/dL (6.5 in a child) or up by a quarter:
        'phosphorus >= if(age < 18, 6.5, 4.5) or rise_ratio(phosphorus, 240) >= 1.25'
      Calcium of 7 mg/dL or down by a quarter: 'calcium <= 7 or fall_ratio(calcium, 240) <= 0.75'
    points_needed: 2
  isth_dic:
    name: ISTH 2001 score for overt DIC (simplified)
    diseases: [disseminated_intravascular_coagulation]
    # The score sets no D-dimer cutoffs; ten times the upper limit stands for a strong rise.
    items:
      Platelets below 100, or 50: '(platelets < 100) + (platelets < 50)'
      Fibrin markers raised, or strongly raised:
        'max(2 * (d_dimer high or fibrin_degradation_products high), 3 * (d_dimer > 10 * upper(d_dimer)))'
      Prothrombin time long by 3 seconds, or 6:
        '(prothrombin_time >= upper(prothrombin_time) + 3) + (prothrombin_time >= upper(prothrombin_time) + 6)'
      Fibrinogen below 100 mg/dL: 'fibrinogen < 100'
    points_needed: 5
  anaphylaxis:
    name: NIAID/FAAN criteria for anaphylaxis (simplified)
    diseases: [anaphylaxis]
    required:
      A likely allergen, or sudden skin signs with breathing or circulation affected:
        'has("symptoms minutes after exposure") or has("allergen exposure") or has("food allergen ingestion") or has("insect sting")
        or (has("sudden onset") and (has("wheals") or has("lip swelling") or has("tongue swelling")) and (has("dyspnea")
        or has("wheezing") or has("stridor") or has("hypotension") or has("syncope")))'
    items:
      Skin or mucosa:
        'has("wheals") or has("flushing") or has("generalized itching") or has("lip swelling") or has("tongue swelling")'
      Breathing: 'has("dyspnea") or has("wheezing") or has("stridor") or has("hypoxemia")'
      Circulation: 'has("hypotension") or has("syncope")'
      Gut: 'has("vomiting") or has("crampy abdominal pain")'
    points_needed: 2
  hunter:
    name: Hunter criteria for serotonin toxicity (simplified)
    diseases: [serotonin_syndrome]
    required:
      Serotonergic drug: 'has("serotonergic drug")'
    items:
      Clonus with agitation or sweating: 'has("clonus") and (has("agitation") or has("sweating"))'
      Tremor with brisk reflexes: 'has("tremor") and has("hyperreflexia")'
      Clonus with rigidity and fever: 'has("clonus") and (has("hypertonia") or has("muscle rigidity")) and has("fever")'
    points_needed: 1
  rotterdam:
    name: Rotterdam criteria, before other causes are excluded
    diseases: [polycystic_ovary_syndrome]
    required:
      Female: 'female'
    items:
      Rare or absent ovulation: 'has("oligomenorrhea") or has("irregular periods") or has("amenorrhea")'
      Androgen excess: 'has("hirsutism") or testosterone high'
      Polycystic ovaries: 'has("multiple ovarian follicles")'
    points_needed: 2
  amsel:
    name: Amsel criteria
    diseases: [bacterial_vaginosis]
    items:
      Thin even discharge: 'has("thin gray vaginal discharge")'
      Vaginal pH above 4.5: 'has("high vaginal pH")'
      Fishy odor: 'has("fishy vaginal odor")'
      Clue cells: 'has("clue cells")'
    points_needed: 3
  preeclampsia:
    name: ACOG criteria for preeclampsia (simplified)
    diseases: [preeclampsia]
    required:
      Beyond 20 weeks or just after delivery: 'has("pregnant beyond 20 weeks") or has("postpartum")'
      Pressure of 140/90 or more: 'blood_pressure_systolic >= 140 or blood_pressure_diastolic >= 90'
    items:
      Proteinuria: 'urine_protein_excretion >= 300 or urine_protein_creatinine_ratio >= 0.3 or urine_protein >= 100'
      Platelets below 100: 'platelets < 100'
      Creatinine above 1.1 mg/dL: 'creatinine > 1.1'
      Transaminases twice normal:
        'alanine_aminotransferase >= 2 * upper(alanine_aminotransferase)
        or aspartate_aminotransferase >= 2 * upper(aspartate_aminotransferase)'
      Pulmonary edema: 'has("pulmonary edema")'
      Severe headache or visual symptoms: 'has("severe headache") or has("visual disturbance")'
    points_needed: 1
  hellp:
    name: Tennessee criteria for HELLP syndrome
    diseases: [hellp_syndrome]
    required:
      Pregnant or just after delivery: 'has("pregnant") or has("postpartum")'
    items:
      Hemolysis: 'lactate_dehydrogenase >= 600 or has("schistocytes") or bilirubin_total >= 1.2'
      AST of 70 or more: 'aspartate_aminotransferase >= 70'
      Platelets of 100 or less: 'platelets <= 100'
    points_needed: 3
  sle_2019:
    name: EULAR/ACR 2019 classification of lupus (simplified)
    diseases: [systemic_lupus_erythematosus]
    required:
      ANA of 1 in 80 or more: 'antinuclear_antibody_titer >= 80 or antinuclear_antibody_titer high'
      At least one clinical feature:
        'has("fever") or has("arthritis") or has("malar rash") or has("oral ulcers") or has("hair loss")
        or has("discoid_lupus_erythematosus") or has("seizure") or has("psychosis") or has("delirium") or has("pleural effusion")
        or has("pericardial effusion") or has("acute_pericarditis") or has("wire loop glomeruli") or has("lupus_nephritis")
        or (has("joint pain") and has("prolonged morning stiffness")) or white_blood_cells < 4 or platelets < 100
        or (has("hemolysis pattern") and has("positive direct antiglobulin test")) or urine_protein_excretion > 500
        or urine_protein_creatinine_ratio > 0.5'
    items:
      Fever: '2 * has("fever")'
      Blood:
        'max(3 * (white_blood_cells < 4), 4 * (platelets < 100), 4 * (has("hemolysis pattern")
        and has("positive direct antiglobulin test")))'
      Nervous system: 'max(2 * has("delirium"), 3 * has("psychosis"), 5 * has("seizure"))'
      Skin and mouth:
        'max(2 * (has("hair loss") or has("oral ulcers")), 4 * has("discoid_lupus_erythematosus"), 6 * has("malar rash"))'
      Pleura and pericardium: 'max(5 * (has("pleural effusion") or has("pericardial effusion")), 6 * has("acute_pericarditis"))'
      Joints: '6 * (has("arthritis") or (has("joint pain") and has("prolonged morning stiffness")))'
      Kidney:
        'max(4 * (urine_protein_excretion > 500 or urine_protein_creatinine_ratio > 0.5), 8 * has("lupus_nephritis"),
        10 * has("wire loop glomeruli"))'
      Antiphospholipid antibodies: '2 * has("antiphospholipid antibodies")'
      Complement: 'max(3 * (complement_c3 low or complement_c4 low), 4 * (complement_c3 low and complement_c4 low))'
      Antibodies to dsDNA or Smith: '6 * (double_stranded_dna_antibody high or smith_antibody high)'
    points_needed: 10
  rheumatoid_arthritis_2010:
    name: ACR/EULAR 2010 classification of rheumatoid arthritis (simplified)
    diseases: [rheumatoid_arthritis]
    required:
      A swollen joint: 'has("joint swelling") or has("arthritis")'
    items:
      Joints involved:
        'max(has("oligoarthritis") or has("polyarthritis"), 2 * has("small joint arthritis"), 3 * (has("small joint arthritis")
        and has("polyarthritis")))'
      Rheumatoid factor or CCP antibody:
        'max(2 * (rheumatoid_factor high or cyclic_citrullinated_peptide_antibody high),
        3 * (rheumatoid_factor > 3 * upper(rheumatoid_factor)
        or cyclic_citrullinated_peptide_antibody > 3 * upper(cyclic_citrullinated_peptide_antibody)))'
      Raised CRP or ESR: 'has("elevated inflammatory markers")'
      Six weeks or longer: 'duration_days >= 42'
    points_needed: 6
  giant_cell_arteritis_1990:
    name: ACR 1990 classification of giant cell arteritis (simplified)
    diseases: [giant_cell_arteritis]
    items:
      Aged 50 or over: 'age >= 50'
      Headache: 'has("headache")'
      Abnormal temporal artery: 'has("temporal artery abnormality")'
      ESR of 50 or more: 'erythrocyte_sedimentation_rate >= 50'
      Arteritis on biopsy: 'has("vasculitis on biopsy") or has("multinucleated giant cells")'
    points_needed: 3
  kawasaki:
    name: Criteria for classic Kawasaki disease (simplified)
    diseases: [kawasaki_disease]
    required:
      Fever, and ill for five days or more: 'has("fever") and duration_days >= 5'
    items:
      Both eyes red without pus: 'has("nonpurulent conjunctival injection") or has("bilateral red eyes")'
      Lips or mouth changed: 'has("cracked red lips") or has("strawberry tongue") or has("pharyngeal erythema")'
      Rash: 'has("rash")'
      Hands or feet changed: 'has("red swollen hands and feet") or has("peeling of hands and feet")'
      Enlarged neck node: 'has("cervical lymphadenopathy")'
    points_needed: 4
  kocher:
    name: Kocher criteria for a child's septic hip
    diseases: [septic_arthritis]
    required:
      A child with a painful hip: 'age < 18 and (has("hip pain") or has("pain with hip rotation") or has("limited hip motion"))'
    items:
      Will not bear weight: 'has("unable to bear weight")'
      Temperature above 38.5: 'temperature > 38.5'
      ESR of 40 or more: 'erythrocyte_sedimentation_rate >= 40'
      White cells above 12: 'white_blood_cells > 12'
    points_needed: 3
  migraine:
    name: ICHD-3 criteria for migraine without aura (simplified)
    diseases: [migraine]
    items:
      Repeated attacks: 'has("recurrent headaches")'
      Two of one-sided, throbbing, severe and worse with activity:
        'has("unilateral headache") + has("throbbing headache") + has("severe headache") + has("headache worse with activity") >= 2'
      Nausea, or dislike of both light and sound: 'has("nausea") or has("vomiting") or (has("photophobia") and has("phonophobia"))'
    points_needed: 3
  major_depression:
    name: DSM-5 criteria for a major depressive episode (simplified)
    diseases: [major_depressive_disorder, postpartum_depression, seasonal_affective_disorder]
    required:
      Low mood or loss of interest: 'has("depressed mood") or has("anhedonia")'
      Two weeks or longer: 'duration_days >= 14'
    items:
      Low mood: 'has("depressed mood")'
      Loss of interest: 'has("anhedonia")'
      Appetite or weight changed: 'has("loss of appetite") or has("increased appetite") or has("weight loss") or has("weight gain")'
      Too little or too much sleep: 'has("insomnia") or has("hypersomnia")'
      Slowed or agitated: 'has("psychomotor retardation") or has("agitation")'
      Tiredness: 'has("fatigue")'
      Guilt or worthlessness: 'has("guilt or worthlessness")'
      Poor concentration: 'has("poor concentration")'
      Thoughts of suicide: 'has("suicidal ideation") or has("suicide attempt")'
    points_needed: 5
  confusion_assessment:
    name: Confusion Assessment Method (simplified)
    diseases: [delirium]
    items:
      Sudden or fluctuating change: 'has("fluctuating cognition") or has("fluctuating course") or has("sudden onset")'
      Inattention: 'has("inattention") or has("poor concentration")'
      Muddled thinking or altered alertness:
        'has("disorganized speech") or has("decreased consciousness") or has("drowsiness") or has("lethargy") or has("hypervigilance")'
    points_needed: 3
