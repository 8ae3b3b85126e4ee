format: 1
analytes:
  # Electrolytes and kidney
  anion_gap:
    name: Anion gap
    aliases: [anion gap, AG, AGAP, calculated anion gap, anion gap 3, Anion Gap SerPl-sCnc, Anion Gap3 SerPl-sCnc, anion gap calculated, anion gap without potassium]
    loinc: {33037-3: "Anion gap in Serum or Plasma", 10466-1: "Anion gap 3 in Serum or Plasma"}
    unit: mEq/L
    si_unit: mmol/L
    charge: 1
    plausible: [-30, 70]
    ranges: {adult: [3, 16]}
    test: basic_metabolic_panel
    low: {rate: rare, wordings: [narrow anion gap]}
    high: {rate: uncommon, wordings: [wide/widened anion gap]}
    formula: "sodium - chloride - bicarbonate"
  anion_gap_with_potassium:
    name: Anion gap with potassium
    aliases: [anion gap 4, Anion Gap4 SerPl-sCnc, anion gap including potassium]
    loinc: {1863-0: "Anion gap 4 in Serum or Plasma"}
    unit: mEq/L
    si_unit: mmol/L
    charge: 1
    plausible: [-25, 75]
    ranges: {adult: [7, 20]}
    low: {rate: rare}
    high: {rate: uncommon}
  corrected_calcium:
    name: Albumin-corrected calcium
    aliases: [corrected calcium, calcium corrected, adjusted calcium, calcium adjusted, albumin-corrected calcium, albumin-adjusted calcium, corrected Ca, adjusted Ca, adj calcium, corr calcium, calcium adj, calcium corrected for albumin, calcium adjusted for albumin, adjusted calcium conc, calcium corr, Ca corrected]
    loinc: {46099-8: "Calcium [Mass/volume] corrected for albumin in Serum or Plasma", 29265-6: "Calcium [Moles/volume] corrected for albumin in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 40.078
    charge: 2
    plausible: [2, 27]
    critical: [6.5, 13]
    ranges: {adult: [8.4, 10.5], 0-10d: [7.6, 11.2], 10d-2y: [8.8, 11.4], 2-18y: [8.6, 10.8]}
    test: basic_metabolic_panel
    group: calcium
    low: {rate: uncommon}
    high: {rate: uncommon}
    formula: "only(albumin low, calcium + 0.8 * (4 - albumin))"
  corrected_sodium:
    name: Glucose-corrected sodium
    aliases: [corrected sodium, sodium corrected, corrected Na, glucose-corrected sodium]
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 22.99
    charge: 1
    plausible: [90, 230]
    ranges: {adult: [135, 146], pregnant: [132, 145]}
    test: basic_metabolic_panel
    low: {rate: uncommon}
    high: {rate: uncommon}
    formula: "only(glucose > 200, sodium + 1.6 * (glucose - 100) / 100)"
  osmolal_gap:
    name: Osmolal gap
    aliases: [osmolal gap, osmolar gap, osmol gap, osm gap, osmole gap, osmolality gap]
    loinc: {33264-3: "Osmol gap in Serum or Plasma"}
    unit: mOsm/kg
    si_unit: mmol/kg
    conversions: {mmol/kg: 1, mOsmol/kg: 1, mOsm/kg H2O: 1, mOsm/L: 1, mOsm: 1}
    plausible: [-60, 250]
    ranges: {adult: [~, 10]}
    high: {rate: rare, wordings: [wide/widened osmolal/osmolar gap]}
    formula: "osmolality - (2 * sodium + glucose / 18 + blood_urea_nitrogen / 2.8)"
  glomerular_filtration_rate:
    name: Estimated glomerular filtration rate
    aliases: [glomerular filtration rate, estimated glomerular filtration rate, GFR, eGFR, estimated GFR, GFR estimated, eGFRcr, eGFR CKD-EPI, eGFR MDRD, estimated GFR (MDRD equation), eGFR creatinine, eGFRcreat, eGFR CKD-EPI 2021, GFR calculated, eGFR non-African American, eGFR if non-African American, eGFR if NonAfricn Am, eGFR non-Afr American, GFR non-African American, GFR MDRD non Af Amer, eGFR non-AA, eGFR non-black, eGFRcr CKD-EPI, eGFR CKD-EPI 2009, GFR CKD-EPI, GFR MDRD, est GFR, GFR calculated abbreviated MDRD, eGFRcreat (CKD-EPI)/1.73 m2, eGFR/1.73 m2, glomerular filtration rate/1.73 sq M.predicted]
    loinc: {48643-1: "Glomerular filtration rate/1.73 sq M predicted among blacks [Volume Rate/Area] in Serum or Plasma by Creatinine-based formula (MDRD)", 98979-8: "Glomerular filtration rate [Volume Rate/Area] in Serum, Plasma or Blood by Creatinine-based formula (CKD-EPI 2021)/1.73 sq M", 62238-1: "Glomerular filtration rate [Volume Rate/Area] in Serum, Plasma or Blood by Creatinine-based formula (CKD-EPI)/1.73 sq M", 33914-3: "Glomerular filtration rate/1.73 sq M.predicted [Volume Rate/Area] in Serum or Plasma by Creatinine-based formula (MDRD)", 77147-7: "Glomerular filtration rate/1.73 sq M.predicted [Volume Rate/Area] in Serum, Plasma or Blood by Creatinine-based formula (MDRD)", 48642-3: "Glomerular filtration rate/1.73 sq M predicted among non-blacks [Volume Rate/Area] in Serum or Plasma by Creatinine-based formula (MDRD)"}
    unit: mL/min/1.73m2
    si_unit: mL/min/1.73m2
    conversions: {mL/min: 1}
    plausible: [0, 300]
    ranges: {adult: [60, ~], 0-1m: [15, ~], 1m-1y: [35, ~]}
    test: basic_metabolic_panel
    group: kidney function
    low: {rate: common}
    formula: "only(age >= 18, 142 * (min(creatinine / if(female, 0.7, 0.9), 1) ^ if(female, -0.241, -0.302)) * (max(creatinine / if(female, 0.7, 0.9), 1) ^ (-1.2)) * (0.9938 ^ age) * if(female, 1.012, 1))"
  urea_nitrogen_creatinine_ratio:
    name: BUN/creatinine ratio
    aliases: [BUN/creatinine ratio, BUN/Cr ratio, BUN/creat ratio, BUN to creatinine ratio, urea nitrogen/creatinine ratio, BUN/Creat SerPl-mRto]
    loinc: {3097-3: "Urea nitrogen/Creatinine [Mass Ratio] in Serum or Plasma"}
    unit: ""
    si_unit: ""
    plausible: [0.5, 250]
    ranges: {adult: [~, 20], 0-12y: [~, 45]}
    test: basic_metabolic_panel
    high: {rate: common}
    formula: "only(blood_urea_nitrogen high, blood_urea_nitrogen / creatinine)"

  # Liver and proteins
  bilirubin_indirect:
    name: Indirect bilirubin
    aliases: [indirect bilirubin, bilirubin indirect, unconjugated bilirubin, bilirubin unconjugated, indirect bili, I bili, IBIL, Bilirub Indirect SerPl-sCnc, bili indirect, bilirubin.non-glucuronidated, indir bili]
    loinc: {1971-1: "Bilirubin.indirect [Mass/volume] in Serum or Plasma", 14630-8: "Bilirubin.indirect [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 584.66
    plausible: [0, 70]
    ranges: {adult: [~, 1.1], 0-1d: [~, 6], 1d-2d: [~, 10], 2d-7d: [~, 12], 7d-14d: [~, 10], 14d-1m: [~, 5], 1m-2m: [~, 2]}
    skewed: true
    test: liver_panel
    group: bilirubin
    high: {rate: uncommon, wordings: [unconjugated/indirect hyperbilirubinemia]}
    formula: "only(bilirubin_total >= bilirubin_direct, bilirubin_total - bilirubin_direct)"
  globulin:
    name: Globulin
    aliases: [globulin, globulins, total globulin, globulin total, calculated globulin, protein gap, gamma gap, Globulin Ser-mCnc, Globulin Ser Calc-mCnc, globulin calculated, globulin calc]
    loinc: {10834-0: "Globulin [Mass/volume] in Serum by calculation", 2336-6: "Globulin [Mass/volume] in Serum"}
    unit: g/dL
    si_unit: g/L
    plausible: [0.2, 15]
    ranges: {adult: [1.8, 4], 0-1y: [0.8, 3.5], 1-6y: [1.4, 3.7]}
    test: liver_panel
    group: serum proteins
    low: {rate: rare, wordings: [hypoglobulinemia]}
    high: {rate: uncommon, wordings: [hyperglobulinemia]}
    formula: "total_protein - albumin"
  albumin_globulin_ratio:
    name: Albumin/globulin ratio
    aliases: [A/G ratio, A/G, albumin to globulin ratio, alb/glob ratio, Albumin/Glob SerPl-mRto]
    loinc: {1759-0: "Albumin/Globulin [Mass Ratio] in Serum or Plasma"}
    unit: ""
    si_unit: ""
    conversions: {ratio: 1}
    plausible: [0.05, 5]
    ranges: {adult: [1, ~], pregnant: [0.7, ~]}
    test: liver_panel
    group: serum proteins
    low: {rate: uncommon}
  fib4_index:
    name: FIB-4 index
    aliases: [FIB-4, FIB4, FIB-4 index, FIB-4 score, fibrosis-4 index, fibrosis-4 score]
    loinc: {98488-0: "Liver fibrosis score in Serum Calculated by FIB4"}
    unit: ""
    si_unit: ""
    plausible: [0, 2000]
    ranges: {adult: [~, 2.67], 65y+: [~, 3.25]}
    skewed: true
    test: liver_panel
    group: aminotransferases
    high: {rate: common}
    formula: "only(age >= 18, age * aspartate_aminotransferase / (platelets * sqrt(alanine_aminotransferase)))"

  # Lipids
  non_hdl_cholesterol:
    name: Non-HDL cholesterol
    aliases: [non-HDL cholesterol, non-HDL, non-HDL-C, cholesterol non-HDL, non-HDL cholesterol calculated, non-high-density lipoprotein cholesterol]
    loinc: {43396-1: "Cholesterol non HDL [Mass/volume] in Serum or Plasma", 70204-3: "Cholesterol non HDL [Moles/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 386.65
    plausible: [0, 2500]
    ranges: {adult: [~, 189], 0-18y: [~, 160], pregnant: [~, 290]}
    test: lipid_panel
    group: cholesterol
    high: {rate: very_common}
    formula: "total_cholesterol - hdl_cholesterol"
  cholesterol_hdl_ratio:
    name: Total/HDL cholesterol ratio
    aliases: [cholesterol/HDL ratio, chol/HDL ratio, total cholesterol/HDL ratio, cholesterol ratio, cholesterol ratio (total/HDL), TC/HDL ratio, cholesterol/HDL-C ratio, total cholesterol/HDL cholesterol ratio, chol/HDLC ratio, cholesterol.total/cholesterol in HDL, Cholest/HDLc SerPl-sRto]
    loinc: {9830-1: "Cholesterol.total/Cholesterol in HDL [Mass Ratio] in Serum or Plasma", 32309-7: "Cholesterol.total/Cholesterol in HDL [Molar ratio] in Serum or Plasma"}
    unit: ""
    si_unit: ""
    conversions: {ratio: 1}
    plausible: [1, 100]
    ranges: {adult: [~, 6]}
    test: lipid_panel
    group: cholesterol
    high: {rate: common}
  ldl_hdl_ratio:
    name: LDL to HDL cholesterol ratio
    aliases: [LDL/HDL ratio, cholesterol in LDL/cholesterol in HDL]
    loinc: {11054-4: "Cholesterol in LDL/Cholesterol in HDL [Mass Ratio] in Serum or Plasma", 44915-7: "Cholesterol in LDL/Cholesterol in HDL [Molar ratio] in Serum or Plasma"}
    unit: ""
    plausible: [0, 100]
    ranges: {adult: [~, 3.5]}
    high: {rate: common}

  # Anemia
  transferrin_saturation:
    name: Transferrin saturation
    aliases: [transferrin saturation, transferrin sat, iron saturation, iron sat, TSAT, Fe sat, percent transferrin saturation, saturation of transferrin, transferrin saturation index, Iron Satn SFr SerPl, iron % saturation, "% iron saturation", iron saturation %, "% transferrin saturation", transferrin saturation %]
    loinc: {2502-3: "Iron saturation [Mass Fraction] in Serum or Plasma", 14801-5: "Iron saturation [Molar fraction] in Serum or Plasma", 2505-6: "Iron/Iron binding capacity.total [Mass Ratio] in Serum or Plasma"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 130]
    ranges: {adult: [15, 50], male: [16, 55], female: [14, 50], 0-2m: [15, 95], 2m-14y: [9, 50], pregnant: [9, 50]}
    test: iron_studies
    group: circulating iron
    low: {rate: common}
    high: {rate: rare}
    formula: "100 * iron / total_iron_binding_capacity"
  mentzer_index:
    name: Mentzer index
    aliases: [Mentzer index]
    unit: ""
    si_unit: ""
    plausible: [4, 250]
    ranges: {adult: [13, ~]}
    test: complete_blood_count
    low: {rate: rare}
    formula: "only(mean_corpuscular_volume low, mean_corpuscular_volume / red_blood_cells)"
  reticulocyte_index:
    name: Reticulocyte production index
    aliases: [reticulocyte index, reticulocyte production index, retic index, RPI, corrected reticulocyte count]
    loinc: {31111-8: "Reticulocyte production index"}
    unit: ""
    si_unit: ""
    conversions: {"%": 1}
    plausible: [0, 30]
    ranges: {adult: [2, 3]}
    group: reticulocytes
    low: {rate: common, wordings: [hypoproliferative, inadequate reticulocyte response]}
    high: {rate: rare}
    formula: "only(hemoglobin low or hematocrit low, reticulocytes_percent * (hematocrit / 45) / if(hematocrit >= 40, 1, if(hematocrit >= 30, 1.5, if(hematocrit >= 20, 2, 2.5))))"
