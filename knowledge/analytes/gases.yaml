format: 1
analytes:
  # Arterial
  ph:
    name: Arterial pH
    aliases: [pH, arterial pH, pH arterial, arterial blood pH, ABG pH, pH Bld, pH BldA, pH art]
    loinc: {2744-1: "pH of Arterial blood", 11558-4: "pH of Blood", 2753-2: "pH of Serum or Plasma"}
    unit: ""
    si_unit: ""
    conversions: {units: 1, pH: 1}
    plausible: [6.3, 7.9]
    critical: [7.2, 7.6]
    ranges: {adult: [7.35, 7.45], 0-1d: [7.25, 7.45], 1d-1m: [7.32, 7.46], pregnant: [7.37, 7.48]}
    test: blood_gas
    group: blood pH
    low: {rate: uncommon, wordings: [acidemia, acidemic, acidosis, acidotic]}
    high: {rate: uncommon, wordings: [alkalemia, alkalemic, alkalosis, alkalotic]}
  pco2:
    name: Arterial carbon dioxide pressure
    aliases: [pCO2, PaCO2, Pa CO2, arterial pCO2, pCO2 arterial, partial pressure of carbon dioxide, partial pressure of CO2, arterial partial pressure of carbon dioxide, carbon dioxide partial pressure, carbon dioxide tension, carbon dioxide pressure, pCO2 Bld, pCO2 BldA, pCO2 art]
    loinc: {2019-8: "Carbon dioxide [Partial pressure] in Arterial blood", 11557-6: "Carbon dioxide [Partial pressure] in Blood", 34705-4: "Carbon dioxide [Partial pressure] adjusted to patient's actual temperature in Blood"}
    unit: mmHg
    si_unit: kPa
    plausible: [5, 250]
    critical: [20, 70]
    ranges: {adult: [34, 45], 0-2y: [27, 45], pregnant: [26, 36]}
    test: blood_gas
    group: carbon dioxide pressure
    low: {rate: uncommon, wordings: [hypocapnia, hypocarbia, hypocapnic]}
    high: {rate: uncommon, wordings: [hypercapnia, hypercarbia, hypercapnic, CO2 retention, carbon dioxide retention]}
  po2:
    name: Arterial oxygen pressure
    aliases: [pO2, PaO2, Pa O2, arterial pO2, pO2 arterial, partial pressure of oxygen, partial pressure of O2, arterial partial pressure of oxygen, oxygen partial pressure, oxygen tension, arterial oxygen tension, oxygen pressure, pO2 Bld, pO2 BldA, pO2 art]
    loinc: {2703-7: "Oxygen [Partial pressure] in Arterial blood", 11556-8: "Oxygen [Partial pressure] in Blood", 19254-2: "Oxygen [Partial pressure] adjusted to patient's actual temperature in Blood"}
    unit: mmHg
    si_unit: kPa
    plausible: [10, 720]
    critical: [50, ~]
    ranges: {adult: [75, ~], 0-7d: [50, ~], 7d-1y: [65, ~], 65y+: [70, ~], pregnant: [85, ~]}
    test: blood_gas
    group: oxygenation
    low: {rate: common}
  base_excess:
    name: Base excess
    aliases: [base excess, standard base excess, actual base excess, arterial base excess, BEecf, SBE, base excess ecf, cBase, ABE, Base excess Bld-sCnc, base excess arterial, base excess venous, base excess calculated]
    loinc: {11555-0: "Base excess in Blood by calculation", 1925-7: "Base excess in Arterial blood by calculation", 1927-3: "Base excess in Venous blood by calculation"}
    unit: mEq/L
    si_unit: mmol/L
    charge: 1
    plausible: [-45, 45]
    ranges: {adult: [-3, 3], 0-7d: [-8, 3], 7d-2y: [-5, 3], pregnant: [-5, 2]}
    test: blood_gas
    group: base balance
    low: {rate: uncommon}
    high: {rate: uncommon}
    formula: "0 - base_deficit"
  base_deficit:
    name: Base deficit
    aliases: [base deficit, arterial base deficit]
    loinc: {30318-0: "Base deficit in Blood", 1922-4: "Base deficit in Arterial blood"}
    unit: mEq/L
    si_unit: mmol/L
    charge: 1
    plausible: [0, 45]
    ranges: {adult: [~, 3], 0-7d: [~, 8], 7d-2y: [~, 5], pregnant: [~, 5]}
    test: blood_gas
    group: base balance
    high: {rate: uncommon}
  alveolar_arterial_gradient:
    name: Alveolar-arterial oxygen gradient
    aliases: [alveolar-arterial gradient, alveolar-arterial oxygen gradient, A-a gradient, A-a O2 gradient, A-a oxygen gradient, AaDO2, A-aDO2]
    unit: mmHg
    si_unit: kPa
    plausible: [-10, 700]
    ranges: {adult: [~, 20], 0-1m: [~, 45], 50-70y: [~, 25], 70y+: [~, 30]}
    test: blood_gas
    group: oxygenation
    high: {rate: uncommon, wordings: [widened alveolar arterial gradient]}
  pao2_fio2_ratio:
    name: PaO2/FiO2 ratio
    aliases: [PaO2/FiO2 ratio, PaO2/FiO2, P/F ratio, PF ratio, Horowitz index]
    loinc: {50984-4: "Horowitz index in Arterial blood"}
    unit: mmHg
    si_unit: kPa
    plausible: [15, 800]
    critical: [100, ~]
    ranges: {adult: [300, ~]}
    test: blood_gas
    group: oxygenation
    low: {rate: uncommon}

  # Venous
  venous_ph:
    name: Venous pH
    aliases: [venous pH, pH venous, venous blood pH, VBG pH, pH ven, pH BldV]
    loinc: {2746-6: "pH of Venous blood"}
    unit: ""
    si_unit: ""
    conversions: {units: 1, pH: 1}
    plausible: [6.3, 7.9]
    critical: [7.15, 7.6]
    ranges: {adult: [7.3, 7.43], 0-1d: [7.22, 7.43], pregnant: [7.32, 7.46]}
    test: blood_gas
    group: blood pH
    low: {rate: uncommon}
    high: {rate: uncommon}
  venous_pco2:
    name: Venous carbon dioxide pressure
    aliases: [venous pCO2, pCO2 venous, PvCO2, VBG pCO2, pCO2 ven, pCO2 BldV]
    loinc: {2021-4: "Carbon dioxide [Partial pressure] in Venous blood"}
    unit: mmHg
    si_unit: kPa
    plausible: [5, 250]
    critical: [~, 75]
    ranges: {adult: [37, 53], 0-2y: [32, 53], pregnant: [30, 45]}
    test: blood_gas
    group: carbon dioxide pressure
    low: {rate: uncommon}
    high: {rate: uncommon}
  venous_po2:
    name: Venous oxygen pressure
    aliases: [venous pO2, pO2 venous, PvO2, VBG pO2, pO2 ven, pO2 BldV]
    loinc: {2705-2: "Oxygen [Partial pressure] in Venous blood"}
    unit: mmHg
    si_unit: kPa
    plausible: [5, 400]
    ranges: {adult: [15, ~]}
    test: blood_gas
    low: {rate: rare}
  venous_oxygen_saturation:
    name: Central or mixed venous oxygen saturation
    aliases: [mixed venous oxygen saturation, central venous oxygen saturation, mixed venous saturation, central venous saturation, SvO2, ScvO2, O2 sat venous, venous O2 sat, O2 saturation venous, oxygen saturation venous]
    loinc: {19224-5: "Oxygen saturation in Mixed venous blood"}
    unit: "%"
    si_unit: "%"
    plausible: [5, 100]
    ranges: {adult: [60, 82]}
    test: blood_gas
    low: {rate: rare}
    high: {rate: rare}

  # Co-oximetry
  oxyhemoglobin:
    name: Oxyhemoglobin
    aliases: [oxyhemoglobin, oxyhaemoglobin, O2Hb, FO2Hb, fractional oxyhemoglobin]
    loinc: {2714-4: "Fractional oxyhemoglobin in Arterial blood", 11559-2: "Fractional oxyhemoglobin in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [5, 100]
    ranges: {adult: [92, ~], 0-7d: [85, ~]}
    group: oxygenation
    low: {rate: common}
  carboxyhemoglobin:
    name: Carboxyhemoglobin
    aliases: [carboxyhemoglobin, carboxyhaemoglobin, COHb, CO-Hb, HbCO, COHgb, FCOHb, carboxyhemoglobin/hemoglobin.total]
    loinc: {20563-3: "Carboxyhemoglobin/Hemoglobin.total in Blood", 2030-5: "Carboxyhemoglobin/Hemoglobin.total in Arterial blood", 2032-1: "Carboxyhemoglobin/Hemoglobin.total in Venous blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 85]
    critical: [~, 20]
    ranges: {adult: [~, 5]}
    high: {rate: rare, wordings: [carboxyhemoglobinemia]}
  methemoglobin:
    name: Methemoglobin
    aliases: [methemoglobin, methaemoglobin, MetHb, Met-Hb, MetHgb, FMetHb, methemoglobin/hemoglobin.total]
    loinc: {2614-6: "Methemoglobin/Hemoglobin.total in Blood", 2615-3: "Methemoglobin/Hemoglobin.total in Arterial blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 95]
    critical: [~, 20]
    ranges: {adult: [~, 3]}
    high: {rate: very_rare}
