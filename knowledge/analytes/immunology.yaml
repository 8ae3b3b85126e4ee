format: 1
analytes:
  # Connective tissue disease
  antinuclear_antibody_titer:
    name: Antinuclear antibody
    aliases: [ANA, ANA titer, ANA screen, antinuclear antibody titer, anti-nuclear antibody, antinuclear antibodies, antinuclear factor, nuclear Ab, antinuclear Ab, ANA screen IFA, ANA by IFA]
    loinc: {5048-4: "Nuclear Ab [Titer] in Serum by Immunofluorescence", 8061-4: "Nuclear Ab [Presence] in Serum", 42254-3: "Nuclear Ab [Presence] in Serum by Immunofluorescence"}
    unit: titer
    plausible: [0, 100000]
    ranges: {adult: [~, 79]}
    qualitative: true
    skewed: true
    high: {rate: common}
  double_stranded_dna_antibody:
    name: Double-stranded DNA antibody
    aliases: [anti-dsDNA, dsDNA, dsDNA antibody, anti-dsDNA antibody, anti-double-stranded DNA, anti-double-stranded DNA antibody, anti-DNA antibody, DNA double strand Ab, dsDNA Ab, anti-DNA (DS) Ab, DNA (DS) antibody, double-stranded DNA]
    loinc: {5130-0: "DNA double strand Ab [Units/volume] in Serum"}
    unit: IU/mL
    plausible: [0, 20000]
    ranges: {adult: [~, 30]}
    qualitative: true
    skewed: true
    test: autoantibody_tests
    high: {rate: rare}
  smith_antibody:
    name: Smith antibody
    aliases: [anti-Smith, anti-Sm, anti-Smith antibody, anti-Sm antibody, Sm antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  ro_antibody:
    name: Ro (SSA) antibody
    aliases: [anti-Ro, anti-SSA, SSA, SS-A, anti-SS-A, anti-Ro/SSA, anti-SSA/Ro, SSA antibody, anti-Ro antibody, anti-SSA antibody, Ro antibody]
    qualitative: true
    group: Ro and La
    test: autoantibody_tests
    high: {rate: rare}
  la_antibody:
    name: La (SSB) antibody
    aliases: [anti-La, anti-SSB, SSB, SS-B, anti-SS-B, anti-La/SSB, anti-SSB/La, SSB antibody, anti-La antibody, anti-SSB antibody]
    qualitative: true
    group: Ro and La
    test: autoantibody_tests
    high: {rate: rare}
  ribonucleoprotein_antibody:
    name: U1 ribonucleoprotein antibody
    aliases: [anti-RNP, anti-U1 RNP, U1-RNP, RNP antibody, anti-RNP antibody, anti-U1 RNP antibody, anti-ribonucleoprotein, anti-U1 ribonucleoprotein]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  topoisomerase_antibody:
    name: Topoisomerase I antibody
    aliases: [anti-Scl-70, Scl-70, Scl-70 antibody, anti-Scl-70 antibody, anti-topoisomerase, anti-topoisomerase I, anti-DNA topoisomerase I]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  centromere_antibody:
    name: Centromere antibody
    aliases: [anticentromere, anti-centromere, anticentromere antibody, anti-centromere antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  jo1_antibody:
    name: Jo-1 antibody
    aliases: [anti-Jo-1, Jo-1, anti-Jo-1 antibody, anti-histidyl-tRNA synthetase]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  histone_antibody:
    name: Histone antibody
    aliases: [antihistone, anti-histone, antihistone antibody, anti-histone antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  rheumatoid_factor:
    name: Rheumatoid factor
    aliases: [RF, RA factor, rheumatoid factor IgM, rheumatoid factor quantitative, RF quantitative]
    loinc: {11572-5: "Rheumatoid factor [Units/volume] in Serum or Plasma"}
    unit: IU/mL
    si_unit: kIU/L
    plausible: [0, 30000]
    ranges: {adult: [~, 14]}
    qualitative: true
    skewed: true
    high: {rate: uncommon}
  cyclic_citrullinated_peptide_antibody:
    name: Cyclic citrullinated peptide antibody
    aliases: [anti-CCP, CCP, ACPA, CCP antibody, anti-CCP antibody, anti-cyclic citrullinated peptide, anti-cyclic citrullinated peptide antibody, anti-citrullinated protein antibody, anti-citrullinated peptide antibody, cyclic citrullinated peptide IgG Ab, CCP Ab IgG, CCP antibodies, anti-CCP Ab]
    loinc: {33935-8: "Cyclic citrullinated peptide IgG Ab [Units/volume] in Serum or Plasma"}
    unit: U/mL
    plausible: [0, 10000]
    ranges: {adult: [~, 19.9]}
    qualitative: true
    skewed: true
    test: autoantibody_tests
    high: {rate: rare}
  # Vasculitis and antiphospholipid antibodies
  proteinase_3_antibody:
    name: Proteinase 3 antibody or c-ANCA
    aliases: [c-ANCA, PR3, PR3-ANCA, anti-PR3, PR3 antibody, proteinase 3 antibody, anti-proteinase 3, cytoplasmic ANCA, cytoplasmic antineutrophil cytoplasmic antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  myeloperoxidase_antibody:
    name: Myeloperoxidase antibody or p-ANCA
    aliases: [p-ANCA, MPO-ANCA, anti-MPO, MPO antibody, myeloperoxidase antibody, anti-myeloperoxidase, antimyeloperoxidase antibody, perinuclear ANCA, perinuclear antineutrophil cytoplasmic antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: rare}
  glomerular_basement_membrane_antibody:
    name: Glomerular basement membrane antibody
    aliases: [anti-GBM, GBM antibody, anti-GBM antibody, anti-glomerular basement membrane antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: very_rare}
  cardiolipin_antibody:
    name: Cardiolipin antibody
    aliases: [anticardiolipin, anti-cardiolipin, anticardiolipin antibody, anticardiolipin IgG, anticardiolipin IgM, cardiolipin IgG]
    qualitative: true
    group: antiphospholipid antibodies
    test: autoantibody_tests
    high: {rate: rare}
  beta_2_glycoprotein_antibody:
    name: Beta-2 glycoprotein I antibody
    aliases: [anti-beta-2 glycoprotein, anti-beta-2 glycoprotein I, beta-2 glycoprotein antibody, anti-B2GPI]
    qualitative: true
    group: antiphospholipid antibodies
    test: autoantibody_tests
    high: {rate: rare}
  lupus_anticoagulant:
    name: Lupus anticoagulant
    aliases: [lupus anticoagulant screen, lupus inhibitor]
    qualitative: true
    group: antiphospholipid antibodies
    test: autoantibody_tests
    high: {rate: rare}
  # Organ-specific antibodies
  mitochondrial_antibody:
    name: Mitochondrial antibody
    aliases: [antimitochondrial antibody, anti-mitochondrial antibody, antimitochondrial, AMA-M2, AMA titer]
    loinc: {5247-2: "Mitochondria Ab [Titer] in Serum by Immunofluorescence"}
    unit: titer
    plausible: [0, 100000]
    ranges: {adult: [~, 39]}
    qualitative: true
    skewed: true
    test: autoantibody_tests
    high: {rate: very_rare}
  smooth_muscle_antibody:
    name: Smooth muscle antibody
    aliases: [ASMA, anti-smooth muscle, anti-smooth muscle antibody, anti-actin antibody]
    loinc: {8095-2: "Smooth muscle Ab [Titer] in Serum"}
    unit: titer
    plausible: [0, 100000]
    ranges: {adult: [~, 39]}
    qualitative: true
    skewed: true
    test: autoantibody_tests
    high: {rate: rare}
  tissue_transglutaminase_antibody:
    name: Tissue transglutaminase IgA
    aliases: [tTG, tTG-IgA, anti-tTG, IgA tTG, anti-tTG IgA, tissue transglutaminase, tissue transglutaminase antibody, anti-tissue transglutaminase, anti-tissue transglutaminase antibody, IgA tissue transglutaminase antibody, tissue transglutaminase Ab IgA, tissue transglutaminase IgA Ab, t-transglutaminase (tTG) IgA, tTG Ab IgA]
    loinc: {31017-7: "Tissue transglutaminase IgA Ab [Units/volume] in Serum"}
    unit: U/mL
    conversions: {units: 1}
    plausible: [0, 10000]
    ranges: {adult: [~, 15]}
    qualitative: true
    skewed: true
    group: celiac serology
    high: {rate: rare, wordings: [positive celiac serology]}
  endomysial_antibody:
    name: Endomysial antibody
    aliases: [anti-endomysial, antiendomysial antibody, anti-endomysial antibody, EMA IgA]
    loinc: {10362-2: "Endomysium IgA Ab [Presence] in Serum"}
    qualitative: true
    group: celiac serology
    test: autoantibody_tests
    high: {rate: rare}
  intrinsic_factor_antibody:
    name: Intrinsic factor antibody
    aliases: [anti-intrinsic factor, anti-intrinsic factor antibody, intrinsic factor blocking antibody]
    qualitative: true
    test: autoantibody_tests
    high: {rate: rare}
  acetylcholine_receptor_antibody:
    name: Acetylcholine receptor antibody
    aliases: [AChR antibody, anti-AChR, anti-AChR antibody, anti-acetylcholine receptor antibody, acetylcholine receptor binding antibody]
    loinc: {11034-6: "Acetylcholine receptor binding Ab [Moles/volume] in Serum"}
    unit: nmol/L
    plausible: [0, 5000]
    ranges: {adult: [~, 0.4]}
    qualitative: true
    skewed: true
    test: autoantibody_tests
    high: {rate: very_rare}
  hla_b27:
    name: HLA-B27
    aliases: [HLA-B27 antigen, human leukocyte antigen B27]
    loinc: {4821-5: "HLA-B27 [Presence]"}
    qualitative: true
    high: {rate: uncommon}
  # Complement, immunoglobulins and lymphocytes
  complement_c3:
    name: Complement C3
    aliases: [C3, C3 complement, complement component 3, C3 level, complement component C3, complement component C3c]
    loinc: {4485-9: "Complement C3 [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [1, 500]
    ranges: {adult: [85, ~], 0-6m: [55, ~]}
    group: complement
    low: {rate: rare}
  complement_c4:
    name: Complement C4
    aliases: [C4, C4 complement, complement component 4, C4 level, complement component C4, complement component C4c, C4 complement level]
    loinc: {4498-2: "Complement C4 [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 150]
    ranges: {adult: [12, ~], 0-6m: [7, ~]}
    group: complement
    low: {rate: rare}
  total_complement:
    name: Total hemolytic complement
    aliases: [CH50, total complement, complement total, total complement activity]
    loinc: {4532-8: "Complement total hemolytic CH50 [Units/volume] in Serum or Plasma"}
    unit: U/mL
    plausible: [0, 400]
    ranges: {adult: [30, ~]}
    group: complement
    low: {rate: rare}
  c1_inhibitor:
    name: C1 inhibitor
    aliases: [C1 esterase inhibitor, C1-INH, C1 inhibitor antigen]
    loinc: {4477-6: "Complement C1 esterase inhibitor [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    other_units: [mg/L]
    plausible: [0, 120]
    ranges: {adult: [19, ~], 0-1y: [11, ~], pregnant: [13, ~]}
    low: {rate: very_rare}
  immunoglobulin_g:
    name: Immunoglobulin G
    aliases: [IgG, total IgG, IgG total, immunoglobulin G Qn, IgG quantitative]
    loinc: {2465-3: "IgG [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 16000]
    ranges: {adult: [700, 1600], 0-1m: [400, 1500], 1m-1y: [200, 1100], 1-6y: [400, 1300], 6-16y: [550, 1600], pregnant: [500, 1400]}
    low: {rate: rare, wordings: [hypogammaglobulinemia, agammaglobulinemia, low immunoglobulins]}
    high: {rate: rare, wordings: [hypergammaglobulinemia]}
  immunoglobulin_a:
    name: Immunoglobulin A
    aliases: [IgA, total IgA, IgA total, immunoglobulin A Qn, IgA quantitative]
    loinc: {2458-8: "IgA [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 12000]
    ranges: {adult: [70, 400], 0-1y: [~, 85], 1-6y: [20, 160], 6-16y: [45, 300]}
    low: {rate: rare}
    high: {rate: rare}
  immunoglobulin_m:
    name: Immunoglobulin M
    aliases: [IgM, total IgM, IgM total, immunoglobulin M Qn, IgM quantitative]
    loinc: {2472-9: "IgM [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 15000]
    ranges: {adult: [40, 230], 0-1y: [5, 145], 1-16y: [30, 240]}
    low: {rate: rare}
    high: {rate: rare}
  immunoglobulin_e:
    name: Immunoglobulin E
    aliases: [IgE, total IgE, IgE total, immunoglobulin E total]
    loinc: {19113-0: "IgE [Units/volume] in Serum or Plasma"}
    unit: IU/mL
    si_unit: kU/L
    conversions: {ng/mL: 0.4167}
    plausible: [0, 200000]
    ranges: {adult: [~, 150], 0-1y: [~, 15], 1-6y: [~, 60], 6-16y: [~, 200]}
    skewed: true
    high: {rate: uncommon}
  immunoglobulin_g4:
    name: Immunoglobulin G4
    aliases: [IgG4, IgG subclass 4]
    loinc: {2469-5: "IgG subclass 4 [Mass/volume] in Serum"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 8000]
    ranges: {adult: [~, 135]}
    skewed: true
    high: {rate: very_rare}
  kappa_free_light_chains:
    name: Kappa free light chains
    aliases: [kappa free light chain, free kappa light chains, free kappa light chain, free kappa, kappa FLC, free kappa Lt chains, kappa light chain free, immunoglobulin light chains.kappa.free]
    loinc: {36916-5: "Immunoglobulin light chains.kappa.free [Mass/volume] in Serum"}
    unit: mg/L
    si_unit: mg/L
    other_units: [mg/dL]
    plausible: [0.01, 100000]
    ranges: {adult: [~, 19.4]}
    skewed: true
    group: free light chains
    high: {rate: uncommon}
  lambda_free_light_chains:
    name: Lambda free light chains
    aliases: [lambda free light chain, free lambda light chains, free lambda light chain, free lambda, lambda FLC, free lambda Lt chains, lambda light chain free, immunoglobulin light chains.lambda.free]
    loinc: {33944-0: "Immunoglobulin light chains.lambda.free [Mass/volume] in Serum or Plasma"}
    unit: mg/L
    si_unit: mg/L
    other_units: [mg/dL]
    plausible: [0.01, 100000]
    ranges: {adult: [~, 26.3]}
    skewed: true
    group: free light chains
    high: {rate: uncommon}
  free_light_chain_ratio:
    name: Kappa to lambda free light chain ratio
    aliases: [kappa/lambda ratio, free light chain ratio, free kappa/lambda ratio, FLC ratio, free kappa/free lambda ratio, kappa/lambda free light chain ratio, kappa/lambda FLC ratio]
    loinc: {48378-4: "Immunoglobulin light chains.kappa.free/Immunoglobulin light chains.lambda.free [Mass Ratio] in Serum"}
    unit: ""
    plausible: [0, 100000]
    ranges: {adult: [0.26, 1.65]}
    skewed: true
    low: {rate: very_rare}
    high: {rate: rare}
    formula: "kappa_free_light_chains / lambda_free_light_chains"
  cryoglobulin:
    name: Cryoglobulin
    aliases: [cryoglobulins]
    loinc: {5117-7: "Cryoglobulin [Presence] in Serum"}
    qualitative: true
    high: {rate: very_rare}
  cd4_count:
    name: CD4 count
    aliases: [CD4, absolute CD4 count, CD4 cell count, CD4 T-cell count, CD4 T-lymphocyte count, CD4 lymphocyte count, CD4 cells, CD4 T cells, CD3+CD4+ (T4 helper) cells, CD4 absolute, absolute CD4, absolute CD4 helper, absolute CD4 cells, CD4 abs]
    loinc: {24467-3: "CD3+CD4+ (T4 helper) cells [#/volume] in Blood"}
    unit: "/uL"
    si_unit: "10^6/L"
    plausible: [0, 10000]
    ranges: {adult: [500, ~], 0-1y: [1500, ~], 1-6y: [900, ~]}
    low: {rate: rare}
  cd4_percent:
    name: CD4 cells (percent)
    aliases: [CD4 %, "% CD4", CD4 percent, CD4 percentage, CD4 cells percent, "% CD4 pos lymph"]
    loinc: {8123-2: "CD3+CD4+ (T4 helper) cells/100 cells in Blood"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [29, ~], 0-6y: [25, ~]}
    low: {rate: rare}
  cd8_count:
    name: CD8 count
    aliases: [absolute CD8 count, CD8 cell count, CD8 absolute, absolute CD8, abs CD8 suppressor]
    loinc: {14135-8: "CD3+CD8+ (T8 suppressor cells) cells [#/volume] in Blood"}
    unit: "/uL"
    plausible: [0, 50000]
    ranges: {adult: [150, 1100], 0-6y: [350, 2200], 6-18y: [250, 1400]}
    skewed: true
    low: {rate: rare}
    high: {rate: rare}
  cd8_percent:
    name: CD8 cells (percent)
    aliases: [CD8 %, "% CD8", CD8 percent, CD8 percentage, CD8 cells percent, "% CD8 pos lymph"]
    loinc: {8101-8: "CD3+CD8+ (T8 suppressor cells) cells/100 cells in Blood"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [11, 40]}
    low: {rate: rare}
    high: {rate: rare}
  cd3_count:
    name: CD3 count
    aliases: [absolute CD3 count, CD3 cell count, CD3 absolute, absolute CD3]
    loinc: {8122-4: "CD3 cells [#/volume] in Blood"}
    unit: "/uL"
    plausible: [0, 100000]
    ranges: {adult: [600, ~], 0-2y: [2000, ~], 2-12y: [1100, ~]}
    skewed: true
    low: {rate: rare}
  cd3_percent:
    name: CD3 cells (percent)
    aliases: [CD3 %, "% CD3", CD3 percent, CD3 percentage, CD3 cells percent]
    loinc: {8124-0: "CD3 cells/100 cells in Blood"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [55, ~], 0-6y: [50, ~]}
    low: {rate: rare}
  cd4_cd8_ratio:
    name: CD4/CD8 ratio
    aliases: [CD4 to CD8 ratio, helper/suppressor ratio]
    loinc: {54218-3: "CD3+CD4+ (T4 helper) cells/CD3+CD8+ (T8 suppressor cells) cells [# Ratio] in Blood"}
    unit: ""
    plausible: [0, 200]
    ranges: {adult: [0.9, 4]}
    skewed: true
    low: {rate: rare}
    high: {rate: very_rare}
  tryptase:
    name: Tryptase
    aliases: [mast cell tryptase, total tryptase]
    loinc: {21582-2: "Tryptase [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 3000]
    ranges: {adult: [~, 11.4]}
    skewed: true
    high: {rate: rare}
  angiotensin_converting_enzyme:
    name: Angiotensin-converting enzyme level
    aliases: [ACE level, ACE activity, angiotensin-converting enzyme]
    loinc: {2742-5: "Angiotensin converting enzyme [Enzymatic activity/volume] in Serum or Plasma"}
    unit: U/L
    plausible: [0, 1000]
    ranges: {adult: [~, 67], 0-18y: [~, 110]}
    high: {rate: rare}
