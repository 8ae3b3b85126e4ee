format: 1
analytes:
  # Tumor markers
  prostate_specific_antigen:
    name: Prostate-specific antigen
    aliases: [PSA, total PSA, PSA total, prostate specific Ag, prostatic specific antigen, PSA SerPl-mCnc, PSA screen, PSA screening, PSA diagnostic, prostate specific antigen total]
    loinc: {2857-1: "Prostate specific Ag [Mass/volume] in Serum or Plasma", 83112-3: "Prostate specific Ag [Mass/volume] in Serum or Plasma by Immunoassay"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 30000]
    ranges: {adult: [~, 4], 18-50y: [~, 2.5], 50-60y: [~, 3.5], 60-70y: [~, 4.5], 70y+: [~, 6.5]}
    skewed: true
    high: {rate: uncommon}
  free_psa_percent:
    name: Free PSA (percent)
    aliases: ["% free PSA", PSA % free, free PSA %, percent free PSA, free/total PSA]
    loinc: {12841-3: "Prostate Specific Ag Free/Prostate specific Ag.total in Serum or Plasma"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [25, ~]}
    low: {rate: uncommon}
  alpha_fetoprotein:
    name: Alpha-fetoprotein
    aliases: [AFP, "α-fetoprotein", alpha-1-fetoprotein, a-fetoprotein, alpha-foetoprotein, AFP tumor marker, alpha-fetoprotein tumor marker, AFP tumour marker]
    loinc: {1834-1: "Alpha-1-Fetoprotein [Mass/volume] in Serum or Plasma", 53962-7: "Alpha-1-fetoprotein.tumor marker [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    conversions: {IU/mL: 1.21, kU/L: 1.21}
    plausible: [0, 5000000]
    ranges: {adult: [~, 10], 0-1m: [~, 150000], 1-3m: [~, 6000], 3-6m: [~, 400], 6m-2y: [~, 80], pregnant: [~, 500], trimester 1: [~, 80], trimester 2: [~, 200], trimester 3: [~, 550]}
    skewed: true
    high: {rate: rare}
  carcinoembryonic_antigen:
    name: Carcinoembryonic antigen
    aliases: [CEA, carcinoembryonic Ag, carcinoembyronic antigen]
    loinc: {2039-6: "Carcinoembryonic Ag [Mass/volume] in Serum or Plasma", 83085-1: "Carcinoembryonic Ag [Mass/volume] in Serum or Plasma by Immunoassay"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 100000]
    ranges: {adult: [~, 5]}
    skewed: true
    high: {rate: rare}
  cancer_antigen_125:
    name: Cancer antigen 125
    aliases: [CA-125, CA125, carbohydrate antigen 125, cancer Ag 125, cancer antigen (CA) 125]
    loinc: {10334-1: "Cancer Ag 125 [Units/volume] in Serum or Plasma", 83082-8: "Cancer Ag 125 [Units/volume] in Serum or Plasma by Immunoassay"}
    unit: U/mL
    si_unit: kU/L
    plausible: [0, 200000]
    ranges: {adult: [~, 35]}
    skewed: true
    high: {rate: rare}
  cancer_antigen_19_9:
    name: Cancer antigen 19-9
    aliases: [CA 19-9, CA19-9, carbohydrate antigen 19-9, cancer Ag 19-9]
    loinc: {24108-3: "Cancer Ag 19-9 [Units/volume] in Serum or Plasma", 83084-4: "Cancer Ag 19-9 [Units/volume] in Serum or Plasma by Immunoassay"}
    unit: U/mL
    si_unit: kU/L
    plausible: [0, 2000000]
    ranges: {adult: [~, 37]}
    skewed: true
    high: {rate: rare}
  cancer_antigen_15_3:
    name: Cancer antigen 15-3
    aliases: [CA 15-3, CA15-3, cancer Ag 15-3]
    loinc: {6875-9: "Cancer Ag 15-3 [Units/volume] in Serum or Plasma", 83083-6: "Cancer Ag 15-3 [Units/volume] in Serum or Plasma by Immunoassay"}
    unit: U/mL
    si_unit: kU/L
    plausible: [0, 50000]
    ranges: {adult: [~, 30]}
    skewed: true
    high: {rate: rare}
  cancer_antigen_27_29:
    name: Cancer antigen 27-29
    aliases: [CA 27-29, CA 27.29, cancer Ag 27-29]
    loinc: {17842-6: "Cancer Ag 27-29 [Units/volume] in Serum or Plasma"}
    unit: U/mL
    plausible: [0, 50000]
    ranges: {adult: [~, 38]}
    skewed: true
    high: {rate: rare}
  calcitonin:
    name: Calcitonin
    aliases: [thyrocalcitonin]
    loinc: {1992-7: "Calcitonin [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [ng/L]
    molar_mass: 3418
    plausible: [0, 200000]
    ranges: {adult: [~, 10], 0-3y: [~, 40]}
    skewed: true
    high: {rate: very_rare}
  chromogranin_a:
    name: Chromogranin A
    aliases: [CgA, chromogranin]
    loinc: {9811-1: "Chromogranin A [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 500000]
    ranges: {adult: [~, 100]}
    skewed: true
    high: {rate: rare}
  beta_2_microglobulin:
    name: Beta-2 microglobulin
    aliases: [B2M, "β2-microglobulin", beta2-microglobulin]
    loinc: {1952-1: "Beta-2-Microglobulin [Mass/volume] in Serum or Plasma"}
    unit: mg/L
    si_unit: mg/L
    other_units: [ug/mL]
    plausible: [0, 150]
    ranges: {adult: [~, 2.5]}
    skewed: true
    high: {rate: rare}
