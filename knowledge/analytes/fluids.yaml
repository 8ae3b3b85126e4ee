format: 1
analytes:
  # Cerebrospinal fluid
  csf_glucose:
    name: CSF glucose
    specimen: csf
    aliases: [glucose, sugar]
    loinc: {2342-4: "Glucose [Mass/volume] in Cerebral spinal fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [0, 700]
    ranges: {adult: [40, ~], 0-2m: [30, ~]}
    test: lumbar_puncture
    low: {rate: rare, wordings: [hypoglycorrhachia]}
  csf_protein:
    name: CSF protein
    specimen: csf
    aliases: [protein, total protein, proteins, protein total]
    loinc: {2880-3: "Protein [Mass/volume] in Cerebral spinal fluid"}
    unit: mg/dL
    si_unit: g/L
    other_units: [mg/L]
    plausible: [1, 6000]
    ranges: {adult: [~, 45], 0-1m: [~, 120], 1-3m: [~, 80], 60y+: [~, 60]}
    skewed: true
    test: lumbar_puncture
    high: {rate: rare, wordings: [hyperproteinorrachia]}
  csf_white_blood_cells:
    name: CSF white blood cells
    specimen: csf
    aliases: [WBC, WBCs, white blood cells, white cells, leukocytes, leukocyte count, WBC count, white blood cell count, white cell count, cell count, nucleated cells, total nucleated cells, WCC, leucocytes, total nucleated cell count, nucleated cell count]
    loinc: {26465-5: "Leukocytes [#/volume] in Cerebral spinal fluid", 806-0: "Leukocytes [#/volume] in Cerebral spinal fluid by Manual count"}
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 200000]
    ranges: {adult: [~, 5], 0-1m: [~, 19], 1-2m: [~, 9]}
    skewed: true
    test: lumbar_puncture
    high: {rate: rare, wordings: [pleocytosis]}
  csf_red_blood_cells:
    name: CSF red blood cells
    specimen: csf
    aliases: [RBC, RBCs, red blood cells, red cells, erythrocytes, RBC count, erythrocyte count, red blood cell count]
    loinc: {26454-9: "Erythrocytes [#/volume] in Cerebral spinal fluid"}
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 5000000]
    ranges: {adult: [~, 10]}
    skewed: true
    test: lumbar_puncture
    high: {rate: rare, wordings: [bloody CSF]}
  csf_neutrophils_percent:
    name: CSF neutrophils
    specimen: csf
    aliases: [neutrophils, polys, PMN, PMNs, segmented neutrophils, polymorphonuclear cells, polymorphs]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 50]}
    test: lumbar_puncture
    high: {rate: rare}
  csf_lymphocytes_percent:
    name: CSF lymphocytes
    specimen: csf
    aliases: [lymphocytes, lymphs, mononuclear cells]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 80]}
    test: lumbar_puncture
    high: {rate: rare}
  csf_monocytes_percent:
    name: CSF monocytes
    specimen: csf
    aliases: [monocytes, monos]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 50], 0-2m: [~, 90]}
    test: lumbar_puncture
    high: {rate: very_rare}
  csf_opening_pressure:
    name: CSF opening pressure
    specimen: csf
    aliases: [opening pressure]
    unit: cmH2O
    other_units: [mmH2O]
    conversions: {mmH2O: 0.1, mmHg: 1.36}
    plausible: [0, 90]
    ranges: {adult: [6, 25], 0-18y: [5, 28]}
    test: lumbar_puncture
    low: {rate: very_rare}
    high: {rate: rare, wordings: [high opening pressure]}
  csf_lactate:
    name: CSF lactate
    specimen: csf
    aliases: [lactate, lactic acid]
    loinc: {2520-5: "Lactate [Moles/volume] in Cerebral spinal fluid"}
    unit: mmol/L
    si_unit: mmol/L
    other_units: [mg/dL]
    molar_mass: 90.08
    charge: 1
    plausible: [0, 35]
    ranges: {adult: [~, 2.8]}
    test: lumbar_puncture
    high: {rate: rare}
  csf_oligoclonal_bands:
    name: CSF oligoclonal bands
    specimen: csf
    aliases: [oligoclonal bands, OCB, oligoclonal IgG bands, oligoclonal banding]
    qualitative: true
    test: lumbar_puncture
    high: {rate: rare, wordings: [oligoclonal bands]}
  csf_igg_index:
    name: CSF IgG index
    specimen: csf
    aliases: [IgG index]
    loinc: {14117-6: "IgG index in Serum & CSF"}
    unit: ""
    plausible: [0, 15]
    ranges: {adult: [~, 0.7]}
    test: lumbar_puncture
    high: {rate: rare}
  # Pleural fluid
  pleural_protein:
    name: Pleural fluid protein
    specimen: pleural
    aliases: [protein, total protein, protein total]
    loinc: {2882-9: "Protein [Mass/volume] in Pleural fluid"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 12]
    ranges: {adult: [~, 3]}
    test: thoracentesis
    high: {rate: rare}
  pleural_lactate_dehydrogenase:
    name: Pleural fluid lactate dehydrogenase
    specimen: pleural
    aliases: [LDH, LD, lactate dehydrogenase]
    loinc: {2530-4: "Lactate dehydrogenase [Enzymatic activity/volume] in Pleural fluid"}
    unit: U/L
    plausible: [5, 100000]
    ranges: {adult: [~, 200]}
    skewed: true
    test: thoracentesis
    high: {rate: rare}
  pleural_glucose:
    name: Pleural fluid glucose
    specimen: pleural
    aliases: [glucose]
    loinc: {2346-5: "Glucose [Mass/volume] in Pleural fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [0, 1000]
    ranges: {adult: [60, ~]}
    test: thoracentesis
    low: {rate: rare}
  pleural_ph:
    name: Pleural fluid pH
    specimen: pleural
    aliases: [pH]
    loinc: {2750-8: "pH of Pleural fluid"}
    unit: ""
    conversions: {units: 1, pH: 1}
    plausible: [5, 8.2]
    ranges: {adult: [7.3, ~]}
    test: thoracentesis
    low: {rate: rare}
  pleural_adenosine_deaminase:
    name: Pleural fluid adenosine deaminase
    specimen: pleural
    aliases: [ADA, adenosine deaminase]
    unit: U/L
    plausible: [0, 2000]
    ranges: {adult: [~, 40]}
    test: thoracentesis
    high: {rate: very_rare}
  pleural_triglycerides:
    name: Pleural fluid triglycerides
    specimen: pleural
    aliases: [triglycerides]
    loinc: {9619-8: "Triglyceride [Mass/volume] in Pleural fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 885.7
    plausible: [0, 10000]
    ranges: {adult: [~, 110]}
    test: thoracentesis
    high: {rate: very_rare}
  pleural_white_blood_cells:
    name: Pleural fluid white blood cells
    specimen: pleural
    aliases: [WBC, WBCs, WBC count, white blood cells, white cell count, leukocytes, leukocyte count, nucleated cells, total nucleated cells]
    unit: "/uL"
    plausible: [0, 1000000]
    ranges: {adult: [~, 1000]}
    skewed: true
    test: thoracentesis
    high: {rate: rare}
  pleural_red_blood_cells:
    name: Pleural fluid red blood cells
    specimen: pleural
    aliases: [RBC, RBCs, RBC count, red blood cells, erythrocytes]
    unit: "/uL"
    plausible: [0, 7000000]
    ranges: {adult: [~, 10000]}
    skewed: true
    test: thoracentesis
    high: {rate: rare}
  pleural_neutrophils_percent:
    name: Pleural fluid neutrophils
    specimen: pleural
    aliases: [neutrophils, polys, PMN, PMNs, segmented neutrophils]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 50]}
    test: thoracentesis
    high: {rate: rare}
  pleural_lymphocytes_percent:
    name: Pleural fluid lymphocytes
    specimen: pleural
    aliases: [lymphocytes, lymphs]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 50]}
    test: thoracentesis
    high: {rate: rare}
  pleural_eosinophils_percent:
    name: Pleural fluid eosinophils
    specimen: pleural
    aliases: [eosinophils, eos]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 10]}
    test: thoracentesis
    high: {rate: very_rare}
  pleural_cholesterol:
    name: Pleural fluid cholesterol
    specimen: pleural
    aliases: [cholesterol, total cholesterol]
    loinc: {9618-0: "Cholesterol [Mass/volume] in Pleural fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [0, 5000]
    ranges: {adult: [~, 50]}
    test: thoracentesis
    high: {rate: rare}
  pleural_amylase:
    name: Pleural fluid amylase
    specimen: pleural
    aliases: [amylase]
    loinc: {1796-2: "Amylase [Enzymatic activity/volume] in Pleural fluid"}
    unit: U/L
    plausible: [0, 500000]
    ranges: {adult: [~, 130]}
    skewed: true
    test: thoracentesis
    high: {rate: very_rare}
  # Ascitic fluid
  ascitic_albumin:
    name: Ascitic fluid albumin
    specimen: ascitic
    aliases: [albumin]
    loinc: {1749-1: "Albumin [Mass/volume] in Peritoneal fluid"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 6]
    ranges: {adult: [~, 2]}
    test: paracentesis
    high: {rate: rare}
  ascitic_protein:
    name: Ascitic fluid protein
    specimen: ascitic
    aliases: [protein, total protein, protein total]
    loinc: {2883-7: "Protein [Mass/volume] in Peritoneal fluid"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 10]
    ranges: {adult: [~, 2.5]}
    test: paracentesis
    high: {rate: rare}
  ascitic_white_blood_cells:
    name: Ascitic fluid white blood cells
    specimen: ascitic
    aliases: [WBC, white blood cells, leukocytes, leukocyte count, WBC count, total nucleated cells, WBCs, WCC, white cell count, white blood cell count, nucleated cells, total nucleated cell count]
    loinc: {26468-9: "Leukocytes [#/volume] in Peritoneal fluid"}
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 500000]
    ranges: {adult: [~, 499]}
    skewed: true
    group: ascitic cells
    test: paracentesis
    high: {rate: rare}
  ascitic_neutrophils:
    name: Ascitic fluid neutrophil count
    specimen: ascitic
    aliases: [neutrophils, PMN, PMNs, PMN count, neutrophil count, absolute neutrophil count, polymorphonuclear cells, polymorphonuclear leukocytes, polymorphs, polymorph count]
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 500000]
    ranges: {adult: [~, 249]}
    skewed: true
    group: ascitic cells
    formula: ascitic_white_blood_cells * ascitic_neutrophils_percent / 100
    test: paracentesis
    high: {rate: rare, wordings: [neutrocytic ascites]}
  ascitic_neutrophils_percent:
    name: Ascitic fluid neutrophil percentage
    specimen: ascitic
    aliases: [neutrophils, polys, PMN, PMNs, segmented neutrophils]
    loinc: {26520-7: "Polymorphonuclear cells/100 leukocytes in Peritoneal fluid"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 50]}
    group: ascitic cells
    test: paracentesis
    high: {rate: rare}
  ascitic_red_blood_cells:
    name: Ascitic fluid red blood cells
    specimen: ascitic
    aliases: [RBC, RBCs, RBC count, red blood cells, erythrocytes]
    unit: "/uL"
    plausible: [0, 7000000]
    ranges: {adult: [~, 10000]}
    skewed: true
    test: paracentesis
    high: {rate: very_rare}
  ascitic_lymphocytes_percent:
    name: Ascitic fluid lymphocytes
    specimen: ascitic
    aliases: [lymphocytes, lymphs]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 70]}
    test: paracentesis
    high: {rate: very_rare}
  ascitic_glucose:
    name: Ascitic fluid glucose
    specimen: ascitic
    aliases: [glucose]
    loinc: {2347-3: "Glucose [Mass/volume] in Peritoneal fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [0, 3000]
    ranges: {adult: [50, ~]}
    test: paracentesis
    low: {rate: very_rare}
  ascitic_lactate_dehydrogenase:
    name: Ascitic fluid lactate dehydrogenase
    specimen: ascitic
    aliases: [LDH, LD, lactate dehydrogenase]
    unit: U/L
    plausible: [0, 100000]
    ranges: {adult: [~, 225]}
    skewed: true
    test: paracentesis
    high: {rate: rare}
  ascitic_amylase:
    name: Ascitic fluid amylase
    specimen: ascitic
    aliases: [amylase]
    loinc: {1797-0: "Amylase [Enzymatic activity/volume] in Peritoneal fluid"}
    unit: U/L
    plausible: [0, 500000]
    ranges: {adult: [~, 130]}
    skewed: true
    test: paracentesis
    high: {rate: very_rare}
  ascitic_triglycerides:
    name: Ascitic fluid triglycerides
    specimen: ascitic
    aliases: [triglycerides, triglyceride]
    loinc: {14447-7: "Triglyceride [Mass/volume] in Peritoneal fluid"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 885.7
    plausible: [0, 10000]
    ranges: {adult: [~, 200]}
    test: paracentesis
    high: {rate: very_rare}
  # Synovial fluid
  synovial_white_blood_cells:
    name: Synovial fluid white blood cells
    specimen: synovial
    aliases: [WBC, WBCs, white blood cells, leukocytes, leukocyte count, WBC count, white cell count, white blood cell count, nucleated cells, cell count, WCC, leucocytes, total nucleated cells, total nucleated cell count, total nucleated cells joint]
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 700000]
    ranges: {adult: [~, 200]}
    skewed: true
    group: synovial cells
    test: arthrocentesis
    high: {rate: uncommon}
  synovial_neutrophils_percent:
    name: Synovial fluid neutrophils
    specimen: synovial
    aliases: [neutrophils, polys, PMN, PMNs, segmented neutrophils, polymorphs, polymorphonuclear cells]
    loinc: {26522-3: "Polymorphonuclear cells/100 leukocytes in Synovial fluid"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 25]}
    group: synovial cells
    test: arthrocentesis
    high: {rate: rare}
  synovial_red_blood_cells:
    name: Synovial fluid red blood cells
    specimen: synovial
    aliases: [RBC, RBCs, RBC count, red blood cells, erythrocytes]
    unit: "/uL"
    plausible: [0, 7000000]
    ranges: {adult: [~, 2000]}
    skewed: true
    test: arthrocentesis
    high: {rate: rare}
  # Stool and sweat
  stool_occult_blood:
    name: Fecal occult blood
    specimen: stool
    aliases: [occult blood, FOBT, fecal occult blood test, guaiac, guaiac test, Hemoccult, fecal immunochemical test, faecal occult blood, faecal occult blood test, faecal immunochemical test, FOB, hemoglobin.gastrointestinal, occult blood immunoassay]
    loinc: {2335-8: "Hemoglobin.gastrointestinal [Presence] in Stool", 29771-3: "Hemoglobin [Presence] in Stool from gastrointestinal lower by Immunoassay", 57905-2: "Hemoglobin.gastrointestinal [Presence] in Stool by Immunologic method", 14563-1: "Hemoglobin.gastrointestinal [Presence] in Stool --1st specimen"}
    qualitative: true
    high: {rate: uncommon, wordings: [guaiac/heme/Hemoccult positive stool]}
  stool_calprotectin:
    name: Fecal calprotectin
    specimen: stool
    aliases: [calprotectin, faecal calprotectin]
    loinc: {38445-3: "Calprotectin [Mass/mass] in Stool"}
    unit: ug/g
    si_unit: mg/kg
    plausible: [0, 50000]
    ranges: {adult: [~, 50], 0-1y: [~, 500], 1-4y: [~, 200]}
    skewed: true
    high: {rate: rare}
  stool_elastase:
    name: Fecal elastase
    specimen: stool
    aliases: [elastase, elastase-1, pancreatic elastase, faecal elastase]
    loinc: {25907-7: "Elastase.pancreatic [Mass/mass] in Stool"}
    unit: ug/g
    plausible: [0, 3000]
    ranges: {adult: [200, ~]}
    low: {rate: rare}
  stool_fat:
    name: Fecal fat
    specimen: stool
    aliases: [fat, fat excretion]
    unit: g/24h
    plausible: [0, 250]
    ranges: {adult: [~, 7]}
    qualitative: true
    high: {rate: rare}
  # Sweat
  sweat_chloride:
    name: Sweat chloride
    specimen: sweat
    aliases: [chloride, Cl, chloride test, chloride concentration]
    loinc: {2077-6: "Chloride [Moles/volume] in Sweat"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 35.45
    charge: 1
    plausible: [0, 170]
    ranges: {adult: [~, 29]}
    high: {rate: very_rare, wordings: [positive/abnormal sweat test]}
