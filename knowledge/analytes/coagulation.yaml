format: 1
analytes:
  # Clotting times
  prothrombin_time:
    name: Prothrombin time
    aliases: [prothrombin time, PT, protime, pro time, PT Time PPP, PT patient, prothrombin time patient, PT seconds]
    loinc: {5902-2: "Prothrombin time (PT)"}
    unit: s
    si_unit: s
    plausible: [6, 250]
    critical: [~, 50]
    ranges: {adult: [~, 15], 0-1m: [~, 17]}
    skewed: true
    test: coagulation_panel
    group: prothrombin time
    high: {rate: common, wordings: [prolonged prothrombin time, prolonged PT]}
  international_normalized_ratio:
    name: International normalized ratio
    aliases: [international normalized ratio, international normalised ratio, INR, INR(PT), PT-INR, INR ratio, INR PPP, INR Bld, POC INR, INR POC, POCT INR]
    loinc: {6301-6: "INR in Platelet poor plasma by Coagulation assay", 34714-6: "INR in Blood by Coagulation assay"}
    unit: ""
    si_unit: ""
    plausible: [0.5, 30]
    critical: [~, 5]
    ranges: {adult: [~, 1.2], 0-1m: [~, 1.6]}
    skewed: true
    test: coagulation_panel
    group: prothrombin time
    high: {rate: common, wordings: [prolonged/supratherapeutic INR]}
  partial_thromboplastin_time:
    name: Activated partial thromboplastin time
    aliases: [partial thromboplastin time, activated partial thromboplastin time, partial thromboplastin time activated, PTT, aPTT, activated PTT, PTTK, KCCT, aPTT Time PPP, aPTT Time Bld, PTT activated, aPTT patient, act partial thromboplastin time]
    loinc: {14979-9: "aPTT in Platelet poor plasma by Coagulation assay", 3173-2: "aPTT in Blood by Coagulation assay"}
    unit: s
    si_unit: s
    plausible: [10, 320]
    critical: [~, 100]
    ranges: {adult: [~, 40], 0-1m: [~, 55], 1m-6m: [~, 48]}
    skewed: true
    test: coagulation_panel
    high: {rate: uncommon, wordings: [prolonged thromboplastin time, prolonged PTT/aPTT]}
  thrombin_time:
    name: Thrombin time
    aliases: [thrombin time, thrombin clotting time]
    loinc: {3243-3: "Thrombin time"}
    unit: s
    si_unit: s
    plausible: [5, 320]
    ranges: {adult: [~, 22], 0-1m: [~, 28]}
    skewed: true
    high: {rate: rare, wordings: [prolonged thrombin time]}
  activated_clotting_time:
    name: Activated clotting time
    aliases: [activated coagulation time, POC ACT, ACT kaolin, ACT celite]
    loinc: {3184-9: "Activated clotting time in Blood by Coagulation assay"}
    unit: s
    plausible: [40, 1500]
    ranges: {adult: [~, 150]}
    high: {rate: rare}
  heparin_anti_xa:
    name: Heparin anti-Xa activity
    aliases: [heparin anti-Xa, anti-Xa heparin, anti-Xa unfractionated heparin, heparin LMW, anti-Xa LMWH, LMWH anti-Xa]
    loinc: {13055-9: "Heparin [Units/volume] in Platelet poor plasma"}
    unit: IU/mL
    plausible: [0, 10]
    ranges: {adult: [~, 1.1]}
    high: {rate: very_rare}
  bleeding_time:
    name: Bleeding time
    aliases: [bleeding time, template bleeding time]
    loinc: {11067-6: "Bleeding time"}
    unit: min
    si_unit: min
    plausible: [0.5, 60]
    ranges: {adult: [~, 8]}
    high: {rate: rare, wordings: ["=prolonged bleeding time", "=bleeding time prolonged"]}

  # Fibrin
  fibrinogen:
    name: Fibrinogen
    aliases: [fibrinogen, fibrinogen functional, functional fibrinogen, Clauss fibrinogen, fibrinogen activity, fibrinogen Clauss, derived fibrinogen, fibrinogen lvl, fibrinogen quantitative, fibrinogen assay]
    loinc: {3255-7: "Fibrinogen [Mass/volume] in Platelet poor plasma by Coagulation assay"}
    unit: mg/dL
    si_unit: g/L
    molar_mass: 340000
    plausible: [5, 2000]
    critical: [100, ~]
    ranges: {adult: [175, 450], 0-1y: [140, 420], pregnant: [280, 680], trimester 1: [240, 550], trimester 3: [330, 700]}
    test: coagulation_panel
    low: {rate: rare, wordings: [hypofibrinogenemia, afibrinogenemia]}
    high: {rate: common, wordings: [hyperfibrinogenemia]}
  d_dimer:
    name: D-dimer
    aliases: [D-dimer, D-dimers, Ddimer, dimer, D-dimer quantitative, fibrin D-dimer, D-dimer FEU, fibrin D-dimer FEU, D-dimer quant, quantitative D-dimer, D-dimer high sensitivity]
    loinc: {48065-7: "Fibrin D-dimer FEU [Mass/volume] in Platelet poor plasma"}
    unit: mcg/mL FEU
    si_unit: mg/L FEU
    other_units: [ng/mL FEU]
    conversions: {ng/mL DDU: 0.002, mcg/mL DDU: 2, mg/L DDU: 2, mcg/L DDU: 0.002}
    plausible: [0, 200]
    ranges: {adult: [~, 0.5], 0-1m: [~, 2.5], pregnant: [~, 1.5], trimester 1: [~, 0.95], trimester 2: [~, 1.3], trimester 3: [~, 1.7]}
    skewed: true
    qualitative: true
    group: fibrin breakdown
    high: {rate: common}
  fibrin_degradation_products:
    name: Fibrin degradation products
    aliases: [fibrin degradation products, fibrin degradation product, fibrinogen degradation products, fibrin split products, FDP, FDPs, FSP]
    unit: mcg/mL
    si_unit: mg/L
    plausible: [0, 3000]
    ranges: {adult: [~, 10], pregnant: [~, 15]}
    skewed: true
    qualitative: true
    group: fibrin breakdown
    high: {rate: uncommon}

  # Factors and inhibitors
  factor_viii:
    name: Factor VIII activity
    aliases: [factor VIII, factor VIII activity, factor 8, factor 8 activity, FVIII, FVIII activity, "FVIII:C", factor VIII assay, coagulation factor VIII activity]
    loinc: {3209-4: "Coagulation factor VIII activity actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, U/dL: 1, IU/mL: 100, U/mL: 100}
    plausible: [0, 900]
    ranges: {adult: [50, ~]}
    low: {rate: rare}
  factor_ix:
    name: Factor IX activity
    aliases: [factor IX, factor IX activity, factor 9, factor 9 activity, FIX activity, factor IX assay, coagulation factor IX activity]
    loinc: {3187-2: "Coagulation factor IX activity actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, U/dL: 1, IU/mL: 100, U/mL: 100}
    plausible: [0, 500]
    ranges: {adult: [55, ~], 0-6m: [15, ~], 6m-12y: [40, ~]}
    low: {rate: very_rare}
  factor_xi:
    name: Factor XI activity
    aliases: [factor XI, factor XI activity, factor 11, FXI]
    loinc: {3226-8: "Coagulation factor XI activity actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, U/dL: 1, IU/mL: 100, U/mL: 100}
    plausible: [0, 400]
    ranges: {adult: [55, ~], 0-6m: [10, ~]}
    low: {rate: very_rare}
  factor_v_activity:
    name: Factor V activity
    aliases: [factor V assay, factor 5 activity, coagulation factor V activity]
    loinc: {3193-0: "Coagulation factor V activity actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    conversions: {IU/dL: 1, U/dL: 1}
    plausible: [0, 400]
    ranges: {adult: [55, ~], 0-1m: [35, ~]}
    low: {rate: rare}
  factor_vii_activity:
    name: Factor VII activity
    aliases: [factor VII assay, factor 7 activity, coagulation factor VII activity]
    loinc: {3198-9: "Coagulation factor VII activity actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    conversions: {IU/dL: 1, U/dL: 1}
    plausible: [0, 1000]
    ranges: {adult: [55, ~], 0-6m: [28, ~]}
    low: {rate: rare}
  von_willebrand_factor_antigen:
    name: Von Willebrand factor antigen
    aliases: [von Willebrand factor antigen, von Willebrand factor, von Willebrand antigen, vWF, vWF antigen, "vWF:Ag"]
    loinc: {27816-8: "von Willebrand factor (vWf) Ag actual/normal in Platelet poor plasma by Immunoassay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, U/dL: 1, IU/mL: 100, U/mL: 100}
    plausible: [0, 1500]
    ranges: {adult: [50, ~]}
    group: von Willebrand factor
    low: {rate: rare}
  von_willebrand_factor_activity:
    name: Von Willebrand factor activity
    aliases: [von Willebrand factor activity, vWF activity, ristocetin cofactor, ristocetin cofactor activity, ristocetin cofactor assay, "vWF:RCo"]
    loinc: {6014-5: "von Willebrand factor (vWf) ristocetin cofactor actual/normal in Platelet poor plasma by Platelet aggregation"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, U/dL: 1, IU/mL: 100, U/mL: 100}
    plausible: [0, 1200]
    ranges: {adult: [50, ~]}
    group: von Willebrand factor
    low: {rate: rare}
  adamts13:
    name: ADAMTS13 activity
    aliases: [ADAMTS13, ADAMTS-13, ADAMTS13 activity, ADAMTS-13 activity, von Willebrand factor cleaving protease]
    loinc: {53622-7: "von Willebrand factor (vWf) cleaving protease actual/normal in Platelet poor plasma by Chromogenic method"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, IU/mL: 100}
    plausible: [0, 250]
    critical: [10, ~]
    ranges: {adult: [40, ~]}
    low: {rate: very_rare}
  antithrombin:
    name: Antithrombin activity
    aliases: [antithrombin, antithrombin III, antithrombin activity, antithrombin III activity, ATIII, AT III, AT3, antithrombin functional, antithrombin III functional]
    loinc: {27811-9: "Antithrombin actual/normal in Platelet poor plasma by Chromogenic method"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, IU/mL: 100}
    plausible: [0, 250]
    ranges: {adult: [75, ~], 0-6m: [38, ~], pregnant: [68, ~]}
    low: {rate: rare}
  protein_c:
    name: Protein C activity
    aliases: [protein C, protein C activity, protein C functional]
    loinc: {27818-4: "Protein C actual/normal in Platelet poor plasma by Chromogenic method", 27819-2: "Protein C actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, IU/mL: 100}
    plausible: [0, 350]
    ranges: {adult: [65, ~], 0-6m: [17, ~], 6m-16y: [40, ~]}
    low: {rate: rare}
  protein_s:
    name: Protein S activity
    aliases: [protein S, protein S activity, protein S functional, free protein S, protein S free]
    loinc: {27822-6: "Protein S actual/normal in Platelet poor plasma by Coagulation assay"}
    unit: "%"
    si_unit: IU/dL
    conversions: {IU/dL: 1, IU/mL: 100}
    plausible: [0, 350]
    ranges: {adult: [55, ~], 0-6m: [12, ~], pregnant: [20, ~]}
    low: {rate: rare}
