format: 1
analytes:
  # Myocardial injury
  troponin_i:
    name: Troponin I
    aliases: [troponin I, troponin, troponins, trop, trop I, TnI, cTnI, cardiac troponin, cardiac troponin I, hs-troponin I, hs-troponin, hs-TnI, hsTnI, hs-cTnI, high-sensitivity troponin, high-sensitivity troponin I, high-sensitivity cardiac troponin I, troponin I high sensitivity, high-sensitive troponin I, hs-trop I, troponin I hs, troponin I.cardiac, Troponin I SerPl-mCnc, POC troponin I, troponin I POC, troponin I ultra, high sens troponin I]
    loinc: {10839-9: "Troponin I.cardiac [Mass/volume] in Serum or Plasma", 89579-7: "Troponin I.cardiac [Mass/volume] in Serum or Plasma by High sensitivity method", 42757-5: "Troponin I.cardiac [Mass/volume] in Blood", 49563-0: "Troponin I.cardiac [Mass/volume] in Serum or Plasma by Detection limit <= 0.01 ng/mL"}
    unit: ng/mL
    si_unit: ng/L
    plausible: [0, 2000]
    critical: [~, 0.5]
    ranges: {adult: [~, 0.04], 0-14d: [~, 0.9], 14d-3m: [~, 0.15]}
    skewed: true
    qualitative: true
    group: myocardial injury
    high: {rate: uncommon, wordings: [troponinemia, troponin leak, high/positive cardiac enzymes/biomarkers/markers]}
  troponin_t:
    name: Troponin T
    aliases: [troponin T, trop T, TnT, cTnT, cTropnT, cardiac troponin T, hs-troponin T, hs-TnT, hsTnT, hs-cTnT, high-sensitivity troponin T, high-sensitivity cardiac troponin T, troponin T high sensitivity, high-sensitive troponin T, hs-trop T, troponin T hs, troponin T.cardiac, troponin T 5th generation, troponin T gen 5, high sens troponin T]
    loinc: {6598-7: "Troponin T.cardiac [Mass/volume] in Serum or Plasma", 67151-1: "Troponin T.cardiac [Mass/volume] in Serum or Plasma by High sensitivity method"}
    unit: ng/mL
    si_unit: ng/L
    plausible: [0, 150]
    critical: [~, 0.1]
    ranges: {adult: [~, 0.014], male: [~, 0.022], 0-1m: [~, 0.2], 1m-6m: [~, 0.09], 6m-1y: [~, 0.04]}
    skewed: true
    qualitative: true
    group: myocardial injury
    high: {rate: uncommon}
  creatine_kinase_mb:
    name: Creatine kinase MB
    aliases: [CK-MB, CKMB, CPK-MB, CK-MB mass, creatine kinase MB, creatine kinase MB isoenzyme, creatine kinase MB fraction, CK MB SerPl-mCnc, CK-MB quantitative]
    loinc: {13969-1: "Creatine kinase.MB [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: mcg/L
    plausible: [0, 2000]
    ranges: {adult: [~, 7], 0-1m: [~, 20]}
    skewed: true
    group: myocardial injury
    high: {rate: uncommon}
  creatine_kinase_mb_activity:
    name: Creatine kinase MB activity
    aliases: [CK-MB, CKMB, CPK-MB, CK-MB activity, creatine kinase MB]
    loinc: {32673-6: "Creatine kinase.MB [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    si_unit: U/L
    plausible: [0, 10000]
    ranges: {adult: [~, 25], 0-1m: [~, 100], 1m-6y: [~, 45]}
    skewed: true
    group: myocardial injury
    high: {rate: uncommon}
  creatine_kinase_mb_index:
    name: Creatine kinase MB index
    aliases: [CK-MB index, CKMB index, CK-MB relative index, MB index, creatine kinase.MB/creatine kinase.total, CK-MB %, CK index]
    loinc: {20569-0: "Creatine kinase.MB/Creatine kinase.total in Serum or Plasma", 49136-5: "Creatine kinase.MB/Creatine kinase.total [Ratio] in Serum or Plasma"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 6]}
    group: myocardial injury
    high: {rate: uncommon}
  myoglobin:
    name: Myoglobin
    aliases: [myoglobin]
    loinc: {2639-3: "Myoglobin [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: mcg/L
    molar_mass: 17500
    plausible: [1, 1000000]
    ranges: {adult: [~, 100]}
    skewed: true
    group: muscle enzymes
    high: {rate: uncommon, wordings: [myoglobinemia]}

  # Natriuretic peptides
  b_type_natriuretic_peptide:
    name: B-type natriuretic peptide
    aliases: [BNP, B-type natriuretic peptide, brain natriuretic peptide, natriuretic peptide, natriuretic peptide B, beta natriuretic peptide, BNP SerPl-mCnc, B natriuretic peptide, B-natriuretic peptide level]
    loinc: {30934-4: "Natriuretic peptide B [Mass/volume] in Serum or Plasma", 42637-9: "Natriuretic peptide B [Mass/volume] in Blood"}
    unit: pg/mL
    si_unit: ng/L
    molar_mass: 3464
    plausible: [0, 50000]
    ranges: {adult: [~, 100], 0-7d: [~, 750], 7d-14d: [~, 200]}
    skewed: true
    group: natriuretic peptides
    high: {rate: common}
  nt_pro_bnp:
    name: N-terminal pro-B-type natriuretic peptide
    aliases: [NT-proBNP, NTproBNP, NT-pro-BNP, proBNP, pro-BNP, N-terminal proBNP, N-terminal pro-BNP, N-terminal pro-B-type natriuretic peptide, N-terminal pro-brain natriuretic peptide, pro-B-type natriuretic peptide, NT-pro B-type natriuretic peptide, natriuretic peptide.B prohormone N-terminal, proBNP N-terminal, N-terminal pro-BNP level, NT-pro brain natriuretic peptide]
    loinc: {33762-6: "Natriuretic peptide.B prohormone N-Terminal [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: ng/L
    molar_mass: 8457
    plausible: [0, 400000]
    ranges: {adult: [~, 300], 0-7d: [~, 12000], 7d-1m: [~, 5000], 1m-1y: [~, 1000], 1-3y: [~, 450], 75y+: [~, 450]}
    skewed: true
    group: natriuretic peptides
    high: {rate: common}
