format: 1
analytes:
  # Electrolytes
  sodium:
    name: Sodium
    aliases: [sodium, Na, Na+, sodium whole blood, sodium concentration, Sodium SerPl-sCnc, Sodium Bld-sCnc, sodium lvl, POC sodium, sodium POC, cNa+]
    loinc: {2951-2: "Sodium [Moles/volume] in Serum or Plasma", 2947-0: "Sodium [Moles/volume] in Blood"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 22.99
    charge: 1
    plausible: [90, 215]
    critical: [120, 160]
    ranges: {adult: [135, 146], 0-1m: [133, 146], pregnant: [132, 145]}
    test: basic_metabolic_panel
    low: {rate: common, wordings: [hyponatremia, hyponatremic]}
    high: {rate: uncommon, wordings: [hypernatremia, hypernatremic]}
  potassium:
    name: Potassium
    aliases: [potassium, K, K+, potassium whole blood, potassium concentration, Potassium SerPl-sCnc, Potassium Bld-sCnc, potassium lvl, POC potassium, potassium POC]
    loinc: {2823-3: "Potassium [Moles/volume] in Serum or Plasma", 6298-4: "Potassium [Moles/volume] in Blood"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 39.098
    charge: 1
    plausible: [0.8, 12]
    critical: [2.7, 6.2]
    ranges: {adult: [3.5, 5.1], 0-1m: [3.6, 6.2], 1m-1y: [3.6, 5.8], pregnant: [3.3, 5.1]}
    test: basic_metabolic_panel
    low: {rate: common, wordings: [hypokalemia, hypokalemic, hypopotassemia]}
    high: {rate: uncommon, wordings: [hyperkalemia, hyperkalemic, hyperpotassemia]}
  chloride:
    name: Chloride
    aliases: [chloride, Cl, Cl-, chloride whole blood, Chloride SerPl-sCnc, chloride lvl, POC chloride, chloride POC]
    loinc: {2075-0: "Chloride [Moles/volume] in Serum or Plasma", 2069-3: "Chloride [Moles/volume] in Blood"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 35.453
    charge: 1
    plausible: [40, 175]
    ranges: {adult: [95, 109], 0-1y: [95, 113]}
    test: basic_metabolic_panel
    low: {rate: uncommon, wordings: [hypochloremia, hypochloremic]}
    high: {rate: uncommon, wordings: [hyperchloremia, hyperchloremic]}
  bicarbonate:
    name: Bicarbonate
    aliases: [bicarbonate, bicarb, HCO3, HCO3-, CO2, total CO2, CO2 total, TCO2, CO2 content, carbon dioxide, carbon dioxide total, total carbon dioxide, calculated total CO2, calculated bicarbonate, calculated bicarbonate whole blood, actual bicarbonate, arterial bicarbonate, venous bicarbonate, cHCO3, CO2 SerPl-sCnc, CO2 Bld-sCnc, HCO3 Bld-sCnc, CO2 lvl, ECO2, HCO3 arterial, HCO3 venous, HCO3 art, bicarbonate arterial, bicarbonate venous, POC HCO3, POC TCO2, HCO3 calculated, CO2 (bicarbonate)]
    loinc: {1963-8: "Bicarbonate [Moles/volume] in Serum or Plasma", 2028-9: "Carbon dioxide, total [Moles/volume] in Serum or Plasma", 1959-6: "Bicarbonate [Moles/volume] in Blood", 1960-4: "Bicarbonate [Moles/volume] in Arterial blood", 14627-4: "Bicarbonate [Moles/volume] in Venous blood", 20565-8: "Carbon dioxide, total [Moles/volume] in Blood", 34728-6: "Carbon dioxide, total [Moles/volume] in Blood by calculation"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 61.017
    charge: 1
    plausible: [1, 80]
    critical: [10, 40]
    ranges: {adult: [21, 30], 0-1m: [16, 27], 1m-2y: [18, 28], 2-12y: [19, 28], pregnant: [18, 27]}
    test: basic_metabolic_panel
    group: base balance
    low: {rate: common, wordings: [hypobicarbonatemia]}
    high: {rate: uncommon, wordings: [hyperbicarbonatemia]}
  calcium:
    name: Calcium
    aliases: [calcium, Ca, Ca2+, Ca++, total calcium, calcium total, calcium uncorrected, uncorrected calcium, Calcium SerPl-sCnc, calcium lvl, Ca total]
    unclear_aliases: {Ca2+: ionized_calcium, Ca: ionized_calcium}
    loinc: {17861-6: "Calcium [Mass/volume] in Serum or Plasma", 2000-8: "Calcium [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 40.078
    charge: 2
    plausible: [2, 26]
    critical: [6.5, 13]
    ranges: {adult: [8.4, 10.4], 0-10d: [7.6, 10.9], 10d-2y: [8.8, 11.2], 2-18y: [8.6, 10.8], pregnant: [8, 10.3]}
    test: basic_metabolic_panel
    group: calcium
    low: {rate: uncommon, wordings: [hypocalcemia, hypocalcemic]}
    high: {rate: uncommon, wordings: [hypercalcemia, hypercalcemic]}
  ionized_calcium:
    name: Ionized calcium
    aliases: [ionized calcium, ionised calcium, calcium ionized, calcium ionised, free calcium, iCa, iCal, iCa2+, ionized Ca, ionized Ca2+, ionised Ca, Ca ionized, Ca ionised, Ca-I Bld-sCnc, Ca-I SerPl-sCnc, calcium free, POC ionized calcium, ionized calcium POC, calcium ion]
    loinc: {1994-3: "Calcium.ionized [Moles/volume] in Blood", 1995-0: "Calcium.ionized [Moles/volume] in Serum or Plasma", 17864-0: "Calcium.ionized [Mass/volume] in Serum or Plasma by Ion-selective membrane electrode (ISE)", 13959-2: "Calcium.ionized [Moles/volume] in Serum or Plasma by calculation"}
    unit: mmol/L
    si_unit: mmol/L
    other_units: [mg/dL]
    molar_mass: 40.078
    charge: 2
    plausible: [0.25, 3.5]
    critical: [0.8, 1.6]
    ranges: {adult: [1.1, 1.35], 0-1m: [1, 1.5], 1m-18y: [1.1, 1.42]}
    group: calcium
    low: {rate: uncommon}
    high: {rate: rare}
  magnesium:
    name: Magnesium
    aliases: [magnesium, Mg, Mg2+, Mg++, mag, Magnesium SerPl-sCnc, magnesium lvl, total magnesium]
    loinc: {19123-9: "Magnesium [Mass/volume] in Serum or Plasma", 2601-3: "Magnesium [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    other_units: [mEq/L]
    molar_mass: 24.305
    charge: 2
    plausible: [0.1, 25]
    critical: [1, 4.9]
    ranges: {adult: [1.6, 2.6], pregnant: [1.4, 2.6]}
    low: {rate: uncommon, wordings: [hypomagnesemia, hypomagnesemic]}
    high: {rate: rare, wordings: [hypermagnesemia]}
  phosphorus:
    name: Phosphorus
    aliases: [phosphorus, phosphate, phos, PO4, phosphorous, inorganic phosphorus, inorganic phosphate, phosphorus inorganic, phosphate inorganic, Phosphate SerPl-sCnc, phosphorus lvl, phosphate (as phosphorus), inorg phosphate]
    loinc: {2777-1: "Phosphate [Mass/volume] in Serum or Plasma", 14879-1: "Phosphate [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 30.974
    plausible: [0.1, 35]
    critical: [1, 9]
    ranges: {adult: [2.5, 4.7], 0-1m: [4.3, 9], 1m-1y: [4.3, 7.5], 1-5y: [3.8, 6.8], 5-13y: [3.5, 6], 13-18y: [2.8, 5.7]}
    low: {rate: uncommon, wordings: [hypophosphatemia, hypophosphatemic]}
    high: {rate: uncommon, wordings: [hyperphosphatemia]}
  osmolality:
    name: Osmolality
    aliases: [osmolality, osmolarity, osm, osms, osmol, Sosm, Posm, measured osmolality, osmolality measured, osmo]
    loinc: {2692-2: "Osmolality of Serum or Plasma"}
    unit: mOsm/kg
    si_unit: mmol/kg
    conversions: {mmol/kg: 1, mOsmol/kg: 1, mOsm/kg H2O: 1, mOsmol/kg H2O: 1, mOsm/L: 1, mOsmol/L: 1, mOsm: 1}
    plausible: [180, 520]
    critical: [245, 330]
    ranges: {adult: [273, 298], pregnant: [268, 292]}
    low: {rate: uncommon, wordings: [hypoosmolality, hypoosmolar, hypoosmolarity]}
    high: {rate: uncommon, wordings: [hyperosmolality, hyperosmolarity]}

  # Kidney
  creatinine:
    name: Creatinine
    aliases: [creatinine, Cr, creat, crea, SCr, creatinine concentration, creatinine enzymatic, enzymatic creatinine, Creat SerPl-sCnc, creatinine lvl, POC creatinine, creatinine POC, creatinine Jaffe, creatinine IDMS]
    loinc: {2160-0: "Creatinine [Mass/volume] in Serum or Plasma", 14682-9: "Creatinine [Moles/volume] in Serum or Plasma", 38483-4: "Creatinine [Mass/volume] in Blood"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 113.12
    plausible: [0.05, 45]
    critical: [~, 7]
    ranges: {adult: [~, 1.2], male: [~, 1.3], female: [~, 1.1], 0-7d: [~, 1.1], 7d-1m: [~, 0.8], 1m-4y: [~, 0.5], 4-12y: [~, 0.8], 12-15y: [~, 1], 15-18y: [~, 1.2], 15-18y female: [~, 1.05], pregnant: [~, 0.9]}
    skewed: true
    test: basic_metabolic_panel
    group: kidney function
    high: {rate: common, wordings: [hypercreatininemia]}
  blood_urea_nitrogen:
    name: Blood urea nitrogen
    aliases: [blood urea nitrogen, BUN, urea nitrogen, urea N, BUN SerPl-mCnc, POC BUN, BUN POC]
    scaled_aliases: {urea: 0.4665}
    loinc: {3094-0: "Urea nitrogen [Mass/volume] in Serum or Plasma", 14937-7: "Urea nitrogen [Moles/volume] in Serum or Plasma", 6299-2: "Urea nitrogen [Mass/volume] in Blood", 22664-7: "Urea [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 28.014
    plausible: [0.5, 400]
    critical: [~, 100]
    ranges: {adult: [6, 22], 0-2y: [2, 19], 2-18y: [5, 21], 60y+: [7, 26], pregnant: [3, 15]}
    skewed: true
    test: basic_metabolic_panel
    group: kidney function
    low: {rate: uncommon}
    high: {rate: common, wordings: [azotemia]}
  cystatin_c:
    name: Cystatin C
    aliases: [cystatin C, cystatin, CysC]
    loinc: {33863-2: "Cystatin C [Mass/volume] in Serum or Plasma"}
    unit: mg/L
    si_unit: mg/L
    plausible: [0.1, 15]
    ranges: {adult: [~, 1.15], 0-1m: [~, 2.5], 1m-1y: [~, 1.8], 60y+: [~, 1.4], trimester 3: [~, 1.5]}
    skewed: true
    group: kidney function
    high: {rate: common}
  creatinine_clearance:
    name: Creatinine clearance
    aliases: [creatinine clearance, CrCl, estimated creatinine clearance, creatinine renal clearance, creat clearance, CrCl Cockcroft-Gault, estimated CrCl, eCrCl]
    loinc: {2164-2: "Creatinine renal clearance in 24 hour Urine and Serum or Plasma", 35591-7: "Creatinine renal clearance predicted by Cockcroft-Gault formula"}
    unit: mL/min
    si_unit: mL/min
    plausible: [0, 350]
    ranges: {adult: [70, ~], 0-2y: [1, ~], 2-12y: [25, ~], 65y+: [55, ~]}
    group: kidney function
    low: {rate: common}
  uric_acid:
    name: Uric acid
    aliases: [uric acid, urate, Urate SerPl-sCnc, uric acid lvl]
    loinc: {3084-1: "Urate [Mass/volume] in Serum or Plasma", 14933-6: "Urate [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: umol/L
    other_units: [mmol/L]
    molar_mass: 168.11
    plausible: [0.1, 60]
    critical: [~, 14]
    ranges: {adult: [2.3, 7.5], male: [3, 8], female: [2.2, 6.8], 0-12y: [1.7, 6.2], pregnant: [2, 5.9]}
    low: {rate: rare, wordings: [hypouricemia]}
    high: {rate: common, wordings: [hyperuricemia, hyperuricemic]}

  # Glucose and ketones
  glucose:
    name: Glucose
    aliases: [glucose, blood glucose, blood sugar, glu, gluc, BG, BGL, BSL, random glucose, glucose random, random blood glucose, random plasma glucose, random blood sugar, nonfasting glucose, fingerstick glucose, fingerstick blood glucose, finger stick glucose, capillary glucose, capillary blood glucose, point-of-care glucose, POC glucose, bedside glucose, glucose concentration, CBG, capillary blood sugar, fingerprick glucose, non-fasting blood glucose, Glucose SerPl-sCnc, Glucose Bld-sCnc, glucose lvl, glucose POC, POCT glucose, glucose POCT, glucose meter, glucometer glucose, glucose fingerstick, glucose bedside, glucose capillary, glucose non-fasting]
    loinc: {2345-7: "Glucose [Mass/volume] in Serum or Plasma", 14749-6: "Glucose [Moles/volume] in Serum or Plasma", 2339-0: "Glucose [Mass/volume] in Blood", 15074-8: "Glucose [Moles/volume] in Blood", 41653-7: "Glucose [Mass/volume] in Capillary blood by Glucometer", 14743-9: "Glucose [Moles/volume] in Capillary blood by Glucometer"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [3, 2700]
    critical: [50, 450]
    ranges: {adult: [68, 140], 0-2d: [40, 125], 2d-1m: [55, 140], 1m-12y: [60, 140], pregnant: [60, 140]}
    skewed: true
    test: basic_metabolic_panel
    group: glycemia
    low: {rate: uncommon, wordings: [hypoglycemia]}
    high: {rate: common, wordings: [hyperglycemia, hyperglycemic]}
    formula: "fasting_glucose"
  fasting_glucose:
    name: Fasting glucose
    aliases: [fasting glucose, glucose fasting, fasting blood glucose, fasting plasma glucose, fasting serum glucose, fasting blood sugar, fasting sugar, FBG, FBS, FPG, Glucose p fast SerPl-sCnc, glucose fasting lvl]
    loinc: {1558-6: "Fasting glucose [Mass/volume] in Serum or Plasma", 14771-0: "Fasting glucose [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [3, 2000]
    critical: [50, 450]
    ranges: {adult: [68, 109], 0-2d: [40, 109], 2d-12y: [60, 109], pregnant: [60, 94]}
    skewed: true
    group: glycemia
    low: {rate: rare}
    high: {rate: common}
  hemoglobin_a1c:
    name: Hemoglobin A1c
    aliases: [hemoglobin A1c, haemoglobin A1c, HbA1c, Hb A1c, HgbA1c, Hgb A1c, A1c, glycated hemoglobin, glycated haemoglobin, glycosylated hemoglobin, glycosylated haemoglobin, glycohemoglobin, HbA1c IFCC, HbA1c DCCT, HbA1c NGSP, haemoglobin A1c IFCC, glycated Hb, HbA1c level IFCC standardised, "% hemoglobin A1c", hemoglobin A1c %, HbA1c %, A1c %, hemoglobin A1c/hemoglobin.total, Hgb A1c MFr Bld, Hgb A1c MFr Bld HPLC, POC HbA1c, POCT hemoglobin A1c, HbA1c level DCCT aligned, haemoglobin A1c level IFCC standardised, HbA1c IFCC standardised, glycohemoglobin A1c, glycated hemoglobin A1c]
    loinc: {4548-4: "Hemoglobin A1c/Hemoglobin.total in Blood", 17856-6: "Hemoglobin A1c/Hemoglobin.total in Blood by HPLC", 59261-8: "Hemoglobin A1c/Hemoglobin.total in Blood by IFCC protocol"}
    unit: "%"
    si_unit: mmol/mol
    conversions: {mmol/mol: [0.09148, 2.152]}
    plausible: [2.5, 24]
    ranges: {adult: [~, 6]}
    group: glycemia
    high: {rate: common}
  estimated_average_glucose:
    name: Estimated average glucose
    aliases: [eAG, estimated mean glucose, mean plasma glucose, average glucose, est average glucose, estim avg glu, estim avg glu (eAG), glucose mean value, estimated avg glucose]
    loinc: {27353-2: "Glucose mean value [Mass/volume] in Blood Estimated from glycated hemoglobin", 53553-4: "Glucose mean value [Moles/volume] in Blood Estimated from glycated hemoglobin"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [25, 650]
    ranges: {adult: [~, 126]}
    group: glycemia
    high: {rate: common}
  fructosamine:
    name: Fructosamine
    aliases: [fructosamine]
    loinc: {15069-8: "Fructosamine [Moles/volume] in Serum or Plasma"}
    unit: umol/L
    si_unit: umol/L
    plausible: [50, 1500]
    ranges: {adult: [~, 285]}
    group: glycemia
    high: {rate: common}
  beta_hydroxybutyrate:
    name: Beta-hydroxybutyrate
    aliases: [beta-hydroxybutyrate, β-hydroxybutyrate, b-hydroxybutyrate, betahydroxybutyrate, "3-hydroxybutyrate", beta-hydroxybutyric acid, BHB, BOHB, ketones, ketone, ketone bodies, capillary ketones, beta-hydroxybutyrate quantitative, beta-OH butyrate, "3-hydroxybutyric acid"]
    loinc: {6873-4: "Beta hydroxybutyrate [Moles/volume] in Serum or Plasma"}
    unit: mmol/L
    si_unit: mmol/L
    other_units: [mg/dL]
    molar_mass: 104.1
    plausible: [0, 30]
    critical: [~, 3]
    ranges: {adult: [~, 0.6]}
    skewed: true
    qualitative: true
    high: {rate: uncommon, wordings: [ketonemia, hyperketonemia, ketosis]}

  # Liver and proteins
  alanine_aminotransferase:
    name: Alanine aminotransferase
    aliases: [alanine aminotransferase, alanine transaminase, ALT, SGPT, GPT, ALAT, ALT/SGPT, alanine aminotransferase (ALT), glutamic pyruvic transaminase, SGPT/ALT, ALT/GPT, ALT SerPl-cCnc, alanine aminotrans]
    loinc: {1742-6: "Alanine aminotransferase [Enzymatic activity/volume] in Serum or Plasma", 1743-4: "Alanine aminotransferase [Enzymatic activity/volume] in Serum or Plasma by With P-5'-P", 1744-2: "Alanine aminotransferase [Enzymatic activity/volume] in Serum or Plasma by No addition of P-5'-P"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 30000]
    critical: [~, 1000]
    ranges: {adult: [~, 45], male: [~, 50], female: [~, 40], 0-1y: [~, 55], 1-18y: [~, 40]}
    skewed: true
    test: liver_panel
    group: aminotransferases
    high: {rate: common, wordings: [transaminitis, hypertransaminasemia/aminotransferases, high liver enzymes]}
  aspartate_aminotransferase:
    name: Aspartate aminotransferase
    aliases: [aspartate aminotransferase, aspartate transaminase, asparate aminotransferase, AST, SGOT, ASAT, AST/SGOT, aspartate aminotransferase (AST), asparate aminotransferase (AST), glutamic oxaloacetic transaminase, SGOT/AST, AST/GOT, AST SerPl-cCnc, aspartate aminotrans]
    loinc: {1920-8: "Aspartate aminotransferase [Enzymatic activity/volume] in Serum or Plasma", 30239-8: "Aspartate aminotransferase [Enzymatic activity/volume] in Serum or Plasma by With P-5'-P", 88112-8: "Aspartate aminotransferase [Enzymatic activity/volume] in Serum or Plasma by No addition of P-5'-P"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 50000]
    critical: [~, 1000]
    ranges: {adult: [~, 40], 0-14d: [~, 150], 14d-1y: [~, 80], 1-7y: [~, 60], 7-12y: [~, 48]}
    skewed: true
    test: liver_panel
    group: aminotransferases
    high: {rate: common}
  alkaline_phosphatase:
    name: Alkaline phosphatase
    aliases: [alkaline phosphatase, ALP, alk phos, alkphos, ALKP, alk phosphatase, phosphatase alkaline, total alkaline phosphatase, ALP SerPl-cCnc, alkaline phos, alkaline phosphatase total, alk phos total]
    loinc: {6768-6: "Alkaline phosphatase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [1, 20000]
    ranges: {adult: [30, 130], 0-14d: [70, 320], 14d-1y: [110, 520], 1-10y: [100, 420], 10-15y: [60, 520], 15-19y: [40, 370], 15-19y female: [40, 170], pregnant: [25, 300], trimester 1: [17, 130], trimester 2: [25, 160], trimester 3: [38, 300]}
    skewed: true
    test: liver_panel
    group: cholestasis
    low: {rate: rare, wordings: [hypophosphatasemia]}
    high: {rate: common, wordings: [hyperphosphatasemia]}
  gamma_glutamyl_transferase:
    name: Gamma-glutamyl transferase
    aliases: [gamma-glutamyl transferase, gamma-glutamyltransferase, gamma-glutamyl transpeptidase, γ-glutamyl transferase, γ-glutamyltransferase, γ-glutamyl transpeptidase, GGT, GGTP, gamma GT, γ-GT, g-GT, gamma-GTP, γ-GTP, GGT SerPl-cCnc, gamma-glutamyl trans, G-glutamyl transferase]
    loinc: {2324-2: "Gamma glutamyl transferase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 10000]
    ranges: {adult: [~, 60], male: [~, 70], female: [~, 45], 0-2m: [~, 220], 2m-1y: [~, 120], 1-18y: [~, 40]}
    skewed: true
    test: liver_panel
    group: cholestasis
    high: {rate: common}
  bilirubin_total:
    name: Total bilirubin
    aliases: [total bilirubin, bilirubin total, bilirubin, bili, T bili, Tbili, TBIL, total bili, T bilirubin, total serum bilirubin, TSB, Bilirub SerPl-sCnc, bili total, tot bili, tot bilirubin, neonatal bilirubin, bilirubin neonatal]
    loinc: {1975-2: "Bilirubin.total [Mass/volume] in Serum or Plasma", 14631-6: "Bilirubin.total [Moles/volume] in Serum or Plasma", 42719-5: "Bilirubin.total [Mass/volume] in Blood"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 584.66
    plausible: [0, 90]
    critical: [~, 20]
    ranges: {adult: [~, 1.2], 0-1d: [~, 6], 1d-2d: [~, 10], 2d-7d: [~, 12], 7d-14d: [~, 10], 14d-1m: [~, 5], 1m-2m: [~, 2]}
    skewed: true
    test: liver_panel
    group: bilirubin
    high: {rate: common, wordings: [hyperbilirubinemia]}
  bilirubin_direct:
    name: Direct bilirubin
    aliases: [direct bilirubin, bilirubin direct, conjugated bilirubin, bilirubin conjugated, D bili, Dbili, DBIL, direct bili, Bilirub Direct SerPl-sCnc, bili direct, dir bili, bilirubin.glucuronidated, conj bilirubin]
    loinc: {1968-7: "Bilirubin.direct [Mass/volume] in Serum or Plasma", 14629-0: "Bilirubin.direct [Moles/volume] in Serum or Plasma", 15152-2: "Bilirubin.conjugated [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 584.66
    plausible: [0, 70]
    ranges: {adult: [~, 0.4], 0-2m: [~, 1]}
    skewed: true
    test: liver_panel
    group: bilirubin
    high: {rate: uncommon, wordings: [conjugated/direct hyperbilirubinemia]}
  bile_acids:
    name: Total bile acids
    aliases: [bile acids, bile acid, total bile acids, bile acids total, bile salts]
    loinc: {14628-2: "Bile acid [Moles/volume] in Serum or Plasma"}
    unit: umol/L
    si_unit: umol/L
    plausible: [0, 1000]
    ranges: {adult: [~, 10], 0-1y: [~, 30], pregnant: [~, 14]}
    skewed: true
    high: {rate: rare}
  albumin:
    name: Albumin
    aliases: [albumin, alb, albumin concentration, Albumin SerPl-mCnc, albumin lvl, albumin BCG, albumin BCP]
    loinc: {1751-7: "Albumin [Mass/volume] in Serum or Plasma", 61151-7: "Albumin [Mass/volume] in Serum or Plasma by Bromocresol green (BCG) dye binding method", 61152-5: "Albumin [Mass/volume] in Serum or Plasma by Bromocresol purple (BCP) dye binding method", 2862-1: "Albumin [Mass/volume] in Serum or Plasma by Electrophoresis"}
    unit: g/dL
    si_unit: g/L
    molar_mass: 66500
    plausible: [0.3, 7.5]
    ranges: {adult: [3.5, 5.5], 0-1m: [2.6, 4.8], 1m-1y: [2.8, 5.2], pregnant: [2.6, 5], trimester 1: [3.1, 5.1], trimester 2: [2.6, 4.8], trimester 3: [2.4, 4.6]}
    test: liver_panel
    low: {rate: common, wordings: [hypoalbuminemia, hypoalbuminemic]}
    high: {rate: rare, wordings: [hyperalbuminemia]}
  total_protein:
    name: Total protein
    aliases: [total protein, total proteins, protein total, proteins total, protein, TP, T protein, total serum protein, Prot SerPl-mCnc, tot prot, tot protein, total prot, TPROT]
    loinc: {2885-2: "Protein [Mass/volume] in Serum or Plasma"}
    unit: g/dL
    si_unit: g/L
    plausible: [1.5, 18]
    ranges: {adult: [6, 8.4], 0-1y: [4.4, 7.6], 1-6y: [5.6, 8], pregnant: [5.4, 8]}
    test: liver_panel
    group: serum proteins
    low: {rate: uncommon, wordings: [hypoproteinemia]}
    high: {rate: uncommon, wordings: [hyperproteinemia]}
  alpha_1_globulin:
    name: Alpha-1 globulin
    aliases: [alpha-1 globulins]
    loinc: {2865-4: "Alpha 1 globulin [Mass/volume] in Serum or Plasma by Electrophoresis"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 2]
    ranges: {adult: [0.1, 0.4]}
    low: {rate: rare}
    high: {rate: uncommon}
  alpha_2_globulin:
    name: Alpha-2 globulin
    aliases: [alpha-2 globulins]
    loinc: {2868-8: "Alpha 2 globulin [Mass/volume] in Serum or Plasma by Electrophoresis"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 5]
    ranges: {adult: [0.4, 1.1]}
    low: {rate: rare}
    high: {rate: uncommon}
  beta_globulin:
    name: Beta globulin
    aliases: [beta globulins]
    loinc: {2871-2: "Beta globulin [Mass/volume] in Serum or Plasma by Electrophoresis"}
    unit: g/dL
    si_unit: g/L
    plausible: [0, 12]
    ranges: {adult: [0.6, 1.3]}
    low: {rate: rare}
    high: {rate: uncommon}
  prealbumin:
    name: Prealbumin
    aliases: [prealbumin, pre-albumin, transthyretin]
    loinc: {14338-8: "Prealbumin [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mg/L
    plausible: [0, 90]
    ranges: {adult: [16, ~], 0-1y: [6, ~], 1-12y: [11, ~]}
    low: {rate: uncommon}
  ceruloplasmin:
    name: Ceruloplasmin
    aliases: [ceruloplasmin, caeruloplasmin]
    loinc: {2064-4: "Ceruloplasmin [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    other_units: [mg/L]
    plausible: [0, 200]
    ranges: {adult: [20, ~], 0-6m: [5, ~], 6m-1y: [15, ~]}
    low: {rate: very_rare}
  alpha_1_antitrypsin:
    name: Alpha-1 antitrypsin
    aliases: [A1AT, AAT, "α1-antitrypsin", alpha-1 proteinase inhibitor]
    loinc: {1825-9: "Alpha 1 antitrypsin [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    molar_mass: 52000
    plausible: [0, 900]
    ranges: {adult: [90, ~]}
    low: {rate: very_rare}
  ammonia:
    name: Ammonia
    aliases: [ammonia, NH3, NH4, ammonium, venous ammonia, arterial ammonia, ammonia lvl, ammonia venous]
    loinc: {16362-6: "Ammonia [Moles/volume] in Plasma", 22763-7: "Ammonia [Mass/volume] in Plasma"}
    unit: umol/L
    si_unit: umol/L
    other_units: [mcg/dL]
    molar_mass: 17.031
    plausible: [1, 6000]
    critical: [~, 200]
    ranges: {adult: [~, 50], 0-1m: [~, 110], 1m-1y: [~, 70]}
    skewed: true
    high: {rate: rare, wordings: [hyperammonemia, hyperammonemic]}

  # Pancreas and tissue enzymes
  lipase:
    name: Lipase
    aliases: [lipase, pancreatic lipase, Lipase SerPl-cCnc, lipase lvl]
    loinc: {3040-3: "Lipase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 60000]
    ranges: {adult: [~, 140]}
    skewed: true
    group: pancreatic enzymes
    high: {rate: uncommon, wordings: [hyperlipasemia, high pancreatic enzymes]}
  amylase:
    name: Amylase
    aliases: [amylase, total amylase, alpha-amylase, Amylase SerPl-cCnc, amylase lvl, amylase total]
    loinc: {1798-8: "Amylase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 30000]
    ranges: {adult: [~, 125]}
    skewed: true
    group: pancreatic enzymes
    high: {rate: uncommon, wordings: [hyperamylasemia]}
  lactate_dehydrogenase:
    name: Lactate dehydrogenase
    aliases: [lactate dehydrogenase, lactic dehydrogenase, lactic acid dehydrogenase, LDH, LD, lactate dehydrogenase (LD), LDH total, total LDH, LDH SerPl-cCnc, LD total, lactate dehydrogenase total]
    loinc: {2532-0: "Lactate dehydrogenase [Enzymatic activity/volume] in Serum or Plasma", 14804-9: "Lactate dehydrogenase [Enzymatic activity/volume] in Serum or Plasma by Lactate to pyruvate reaction"}
    unit: U/L
    si_unit: U/L
    plausible: [10, 50000]
    ranges: {adult: [~, 250], 0-14d: [~, 1100], 14d-1y: [~, 480], 1-10y: [~, 370], 10-15y: [~, 300], trimester 3: [~, 350]}
    skewed: true
    high: {rate: common}
  creatine_kinase:
    name: Creatine kinase
    aliases: [creatine kinase, creatine phosphokinase, creatinine kinase, creatinine phosphokinase, CK, CPK, total CK, CK total, total creatine kinase, creatine kinase (CK), CK SerPl-cCnc, creatine kinase total, CPK total, total CPK]
    loinc: {2157-6: "Creatine kinase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [1, 2000000]
    critical: [~, 10000]
    ranges: {adult: [~, 280], male: [~, 350], female: [~, 220], 0-7d: [~, 900], 7d-1y: [~, 350]}
    skewed: true
    group: muscle enzymes
    high: {rate: uncommon, wordings: [hyperCKemia, high muscle enzymes]}
  aldolase:
    name: Aldolase
    aliases: [aldolase]
    loinc: {1761-6: "Aldolase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 600]
    ranges: {adult: [~, 8.1], 0-2y: [~, 25], 2-17y: [~, 15]}
    skewed: true
    group: muscle enzymes
    high: {rate: rare}
  cholinesterase:
    name: Plasma cholinesterase
    aliases: [cholinesterase, pseudocholinesterase, butyrylcholinesterase]
    loinc: {2098-2: "Cholinesterase [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    other_units: [kU/L]
    plausible: [20, 30000]
    ranges: {adult: [3000, ~], pregnant: [2200, ~]}
    low: {rate: very_rare}
  lactate:
    name: Lactate
    aliases: [lactate, lactic acid, lac, venous lactate, arterial lactate, lactate whole blood, L-lactate, lactic acid lvl, lactate venous, lactate arterial, lactic acid venous, lactic acid arterial, POC lactate, lactate POC, cLac]
    loinc: {2524-7: "Lactate [Moles/volume] in Serum or Plasma", 32693-4: "Lactate [Moles/volume] in Blood", 2518-9: "Lactate [Moles/volume] in Arterial blood", 2519-7: "Lactate [Moles/volume] in Venous blood"}
    unit: mmol/L
    si_unit: mmol/L
    other_units: [mg/dL]
    molar_mass: 90.08
    charge: 1
    plausible: [0.1, 45]
    critical: [~, 4]
    ranges: {adult: [~, 2.2], 0-2d: [~, 4], 2d-2m: [~, 3]}
    skewed: true
    high: {rate: common, wordings: [hyperlactatemia, lactic acidemia, lactatemia]}

  # Inflammation
  c_reactive_protein:
    name: C-reactive protein
    aliases: [C-reactive protein, CRP, hs-CRP, hsCRP, high-sensitivity C-reactive protein, high-sensitivity CRP, C-reactive protein high sensitivity, CRP quantitative, C-reactive protein quant, CRP high sensitivity, CRP SerPl-mCnc, C-reactive protein cardiac, cardio CRP, C-reactive protein quantitative, CRP hs, C-reactive prot]
    loinc: {1988-5: "C reactive protein [Mass/volume] in Serum or Plasma", 30522-7: "C reactive protein [Mass/volume] in Serum or Plasma by High sensitivity method"}
    unit: mg/L
    si_unit: mg/L
    other_units: [mg/dL]
    plausible: [0, 800]
    ranges: {adult: [~, 10], pregnant: [~, 20]}
    skewed: true
    group: inflammation
    high: {rate: very_common, wordings: [high acute phase reactants]}
  procalcitonin:
    name: Procalcitonin
    aliases: [procalcitonin, PCT, procal]
    loinc: {33959-8: "Procalcitonin [Mass/volume] in Serum or Plasma", 75241-0: "Procalcitonin [Mass/volume] in Serum or Plasma by Immunoassay"}
    unit: ng/mL
    si_unit: mcg/L
    plausible: [0, 1500]
    ranges: {adult: [~, 0.25], 0-2d: [~, 20], 2d-4d: [~, 2]}
    skewed: true
    group: inflammation
    high: {rate: common}

  # Lipids
  total_cholesterol:
    name: Total cholesterol
    aliases: [total cholesterol, cholesterol total, cholesterol, chol, total chol, T chol, Cholest SerPl-sCnc, chol total, cholesterol lvl]
    loinc: {2093-3: "Cholesterol [Mass/volume] in Serum or Plasma", 14647-2: "Cholesterol [Moles/volume] in Serum or Plasma", 35200-5: "Cholesterol [Mass or Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [10, 2500]
    ranges: {adult: [100, 239], 0-1y: [45, 239], 1-18y: [95, 210], pregnant: [100, 350]}
    test: lipid_panel
    group: cholesterol
    low: {rate: rare, wordings: [hypocholesterolemia]}
    high: {rate: very_common, wordings: [hypercholesterolemia]}
  ldl_cholesterol:
    name: LDL cholesterol
    aliases: [LDL cholesterol, LDL, LDL-C, cholesterol LDL, low-density lipoprotein, low-density lipoprotein cholesterol, LDL calculated, calculated LDL, direct LDL, LDL direct, LDL chol calc, cholesterol LDL calculated, cholesterol LDL measured, LDL chol, LDL cholesterol calculated, calculated LDL cholesterol, LDL cholesterol direct, cholesterol in LDL, LDLc SerPl-sCnc, LDLc SerPl Calc-sCnc, LDL calc, LDL chol calc (NIH), LDL cholesterol calc, LDL-C calculated, LDL chol direct, LDL measured]
    loinc: {2089-1: "Cholesterol in LDL [Mass/volume] in Serum or Plasma", 13457-7: "Cholesterol in LDL [Mass/volume] in Serum or Plasma by calculation", 18262-6: "Cholesterol in LDL [Mass/volume] in Serum or Plasma by Direct assay", 22748-8: "Cholesterol in LDL [Moles/volume] in Serum or Plasma", 39469-2: "Cholesterol in LDL [Moles/volume] in Serum or Plasma by calculation"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [0, 1500]
    ranges: {adult: [~, 159], 0-18y: [~, 130], pregnant: [~, 225]}
    test: lipid_panel
    group: cholesterol
    high: {rate: very_common}
  hdl_cholesterol:
    name: HDL cholesterol
    aliases: [HDL cholesterol, HDL, HDL-C, cholesterol HDL, high-density lipoprotein, high-density lipoprotein cholesterol, HDL chol, cholesterol in HDL, HDLc SerPl-sCnc, HDL direct, direct HDL]
    loinc: {2085-9: "Cholesterol in HDL [Mass/volume] in Serum or Plasma", 14646-4: "Cholesterol in HDL [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [0, 250]
    ranges: {adult: [38, ~], male: [35, ~], female: [40, ~], 0-2y: [15, ~], 2-18y: [35, ~]}
    test: lipid_panel
    low: {rate: very_common}
  vldl_cholesterol:
    name: VLDL cholesterol
    aliases: [VLDL, VLDL-C, cholesterol VLDL, VLDL cholesterol cal, VLDL calculated, very-low-density lipoprotein, cholesterol in VLDL, VLDLc SerPl Calc-sCnc, VLDL cholesterol calculated, VLDL chol calc, VLDL calc]
    loinc: {13458-5: "Cholesterol in VLDL [Mass/volume] in Serum or Plasma by calculation", 2091-7: "Cholesterol in VLDL [Mass/volume] in Serum or Plasma", 66126-4: "Cholesterol in VLDL [Moles/volume] in Serum or Plasma by calculation"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [0, 2000]
    ranges: {adult: [~, 40], pregnant: [~, 90]}
    skewed: true
    test: lipid_panel
    high: {rate: very_common}
  triglycerides:
    name: Triglycerides
    aliases: [triglycerides, triglyceride, TG, trig, trigs, fasting triglycerides, triacylglycerol, Trigl SerPl-sCnc, triglycerides fasting, trigl]
    loinc: {2571-8: "Triglyceride [Mass/volume] in Serum or Plasma", 14927-8: "Triglyceride [Moles/volume] in Serum or Plasma", 3043-7: "Triglyceride [Mass/volume] in Blood"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 885.7
    plausible: [3, 25000]
    critical: [~, 1000]
    ranges: {adult: [~, 199], 0-1y: [~, 260], pregnant: [~, 450], trimester 1: [~, 199], trimester 2: [~, 380]}
    skewed: true
    test: lipid_panel
    high: {rate: very_common, wordings: [hypertriglyceridemia]}
  apolipoprotein_b:
    name: Apolipoprotein B
    aliases: [apolipoprotein B, apoB, apo B, apolipoprotein B-100]
    loinc: {1884-6: "Apolipoprotein B [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 600]
    ranges: {adult: [35, 130], 0-1y: [10, 130], pregnant: [35, 240]}
    group: cholesterol
    low: {rate: very_rare}
    high: {rate: common}
  apolipoprotein_a1:
    name: Apolipoprotein A-I
    aliases: [apolipoprotein A1, apo A1, apo A-I]
    loinc: {1869-7: "Apolipoprotein A-I [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 450]
    ranges: {adult: [105, ~], female: [115, ~], 0-18y: [90, ~]}
    low: {rate: uncommon}
  lipoprotein_a:
    name: Lipoprotein(a)
    aliases: [Lp(a), lipoprotein little a]
    loinc: {10835-7: "Lipoprotein a [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mg/L
    plausible: [0, 600]
    ranges: {adult: [~, 50]}
    skewed: true
    group: lipoprotein(a)
    high: {rate: very_common}
  lipoprotein_a_molar:
    name: Lipoprotein(a) particle concentration
    aliases: [Lp(a), lipoprotein(a)]
    loinc: {43583-4: "Lipoprotein a [Moles/volume] in Serum or Plasma"}
    unit: nmol/L
    si_unit: nmol/L
    plausible: [0, 1500]
    ranges: {adult: [~, 125]}
    skewed: true
    group: lipoprotein(a)
    high: {rate: very_common}

  # Iron
  ferritin:
    name: Ferritin
    aliases: [ferritin, Ferritin SerPl-mCnc, ferritin lvl]
    loinc: {2276-4: "Ferritin [Mass/volume] in Serum or Plasma", 20567-4: "Ferritin [Mass/volume] in Serum or Plasma by Immunoassay"}
    unit: ng/mL
    si_unit: mcg/L
    conversions: {pmol/L: 0.445}
    plausible: [0, 500000]
    ranges: {adult: [20, 350], male: [25, 400], female: [15, 250], 0-2m: [25, 650], 2m-6m: [15, 350], 6m-15y: [12, 150], 15-18y: [15, 250], 50y+ female: [18, 330], pregnant: [12, 200]}
    skewed: true
    test: iron_studies
    low: {rate: common, wordings: [hypoferritinemia, depleted iron stores]}
    high: {rate: common, wordings: [hyperferritinemia]}
  iron:
    name: Iron
    aliases: [iron, Fe, total iron, iron total, iron concentration, Iron SerPl-sCnc, iron lvl]
    loinc: {2498-4: "Iron [Mass/volume] in Serum or Plasma", 14798-3: "Iron [Moles/volume] in Serum or Plasma"}
    unit: mcg/dL
    si_unit: umol/L
    molar_mass: 55.845
    plausible: [1, 15000]
    critical: [~, 500]
    ranges: {adult: [45, 180], male: [50, 185], female: [35, 175], 0-2m: [40, 250], 2m-14y: [25, 160], pregnant: [30, 195]}
    test: iron_studies
    group: circulating iron
    low: {rate: common, wordings: [hypoferremia]}
    high: {rate: rare, wordings: [hyperferremia]}
  total_iron_binding_capacity:
    name: Total iron-binding capacity
    aliases: [total iron-binding capacity, TIBC, iron-binding capacity, iron binding capacity total, iron bind cap, TIBC SerPl-sCnc, TIBC calculated, calculated TIBC, total iron binding cap]
    loinc: {2500-7: "Iron binding capacity [Mass/volume] in Serum or Plasma", 14800-7: "Iron binding capacity [Moles/volume] in Serum or Plasma"}
    unit: mcg/dL
    si_unit: umol/L
    molar_mass: 55.845
    plausible: [20, 1200]
    ranges: {adult: [240, 440], 0-1y: [100, 440], pregnant: [240, 600]}
    test: iron_studies
    group: transferrin
    low: {rate: uncommon}
    high: {rate: uncommon}
    formula: "iron + unsaturated_iron_binding_capacity"
  unsaturated_iron_binding_capacity:
    name: Unsaturated iron-binding capacity
    aliases: [UIBC, iron binding capacity unsaturated, latent iron-binding capacity, unsaturated IBC]
    loinc: {2501-5: "Iron binding capacity.unsaturated [Mass/volume] in Serum or Plasma"}
    unit: mcg/dL
    si_unit: umol/L
    molar_mass: 55.845
    plausible: [0, 1000]
    ranges: {adult: [110, 400], pregnant: [110, 550]}
    test: iron_studies
    group: transferrin
    low: {rate: rare}
    high: {rate: uncommon}
  transferrin:
    name: Transferrin
    aliases: [transferrin]
    loinc: {3034-6: "Transferrin [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    molar_mass: 79570
    plausible: [5, 900]
    ranges: {adult: [190, 370], 0-1y: [100, 370], pregnant: [200, 530]}
    test: iron_studies
    group: transferrin
    low: {rate: uncommon}
    high: {rate: uncommon}
  soluble_transferrin_receptor:
    name: Soluble transferrin receptor
    aliases: [soluble transferrin receptor, sTfR, transferrin receptor, transferrin receptor soluble]
    loinc: {30248-9: "Transferrin receptor.soluble [Mass/volume] in Serum or Plasma"}
    unit: mg/L
    si_unit: mg/L
    conversions: {nmol/L: 0.085}
    plausible: [0.1, 100]
    ranges: {adult: [~, 5], 0-12y: [~, 6.5]}
    skewed: true
    high: {rate: uncommon}

  # Vitamin B12 and folate
  vitamin_b12:
    name: Vitamin B12
    aliases: [vitamin B12, vitamin B-12, B12, B-12, vit B12, cobalamin, cyanocobalamin, cobalamin (vitamin B12), Vit B12 SerPl-sCnc, vitamin B12 lvl, total B12, total vitamin B12]
    loinc: {2132-9: "Cobalamin (Vitamin B12) [Mass/volume] in Serum or Plasma", 14685-2: "Cobalamin (Vitamin B12) [Moles/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    molar_mass: 1355.4
    plausible: [5, 50000]
    ranges: {adult: [200, 1200], 0-12y: [200, 1700], pregnant: [130, 1200]}
    skewed: true
    low: {rate: uncommon, wordings: [hypocobalaminemia]}
    high: {rate: uncommon, wordings: [hypercobalaminemia]}
  folate:
    name: Folate
    aliases: [folate, folic acid, vitamin B9, Folate SerPl-sCnc, folate lvl]
    loinc: {2284-8: "Folate [Mass/volume] in Serum or Plasma", 14732-2: "Folate [Moles/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 441.4
    plausible: [0.1, 200]
    ranges: {adult: [3, ~], pregnant: [2.5, ~]}
    skewed: true
    group: folate
    low: {rate: rare}
  red_cell_folate:
    name: Red cell folate
    aliases: [red cell folate, RBC folate, folate RBC, erythrocyte folate, red blood cell folate]
    loinc: {2283-0: "Folate [Mass/volume] in Red Blood Cells"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 441.4
    plausible: [5, 4000]
    ranges: {adult: [150, ~]}
    skewed: true
    group: folate
    low: {rate: rare}
  homocysteine:
    name: Homocysteine
    aliases: [homocysteine, total homocysteine, Hcy, tHcy, homocysteine total]
    loinc: {13965-9: "Homocysteine [Moles/volume] in Serum or Plasma", 2428-1: "Homocysteine [Mass/volume] in Serum or Plasma"}
    unit: umol/L
    si_unit: umol/L
    molar_mass: 135.18
    plausible: [0.5, 700]
    ranges: {adult: [~, 15], 0-12y: [~, 10], 65y+: [~, 19], pregnant: [~, 11]}
    skewed: true
    high: {rate: uncommon, wordings: [hyperhomocysteinemia, homocysteinemia]}
  methylmalonic_acid:
    name: Methylmalonic acid
    aliases: [methylmalonic acid, methylmalonate, MMA]
    loinc: {13964-2: "Methylmalonate [Moles/volume] in Serum or Plasma"}
    unit: nmol/L
    si_unit: nmol/L
    other_units: [umol/L]
    molar_mass: 118.09
    plausible: [10, 10000000]
    ranges: {adult: [~, 400], 0-1y: [~, 1200]}
    skewed: true
    high: {rate: uncommon}
  holotranscobalamin:
    name: Holotranscobalamin
    aliases: [active B12, active vitamin B12, holoTC]
    loinc: {72160-5: "Holo-transcobalamin II [Moles/volume] in Serum"}
    unit: pmol/L
    si_unit: pmol/L
    plausible: [0, 3000]
    ranges: {adult: [35, ~]}
    low: {rate: uncommon}
