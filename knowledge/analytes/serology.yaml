format: 1
analytes:
  # Viral hepatitis
  hepatitis_a_igm:
    name: Hepatitis A IgM antibody
    aliases: [anti-HAV IgM, IgM anti-HAV, HAV IgM, hepatitis A IgM, hepatitis A virus IgM, hepatitis A antibody IgM, hepatitis A virus IgM Ab, hep A Ab IgM, hep A IgM, hepatitis A virus IgM antibody]
    loinc: {22314-9: "Hepatitis A virus IgM Ab [Presence] in Serum", 13950-1: "Hepatitis A virus IgM Ab [Presence] in Serum or Plasma by Immunoassay"}
    qualitative: true
    test: hepatitis_serology
    high: {rate: very_rare}
  hepatitis_a_antibody:
    name: Hepatitis A total antibody
    aliases: [hepatitis A virus Ab, hep A Ab total, hepatitis A Ab total, hepatitis A antibody total, total anti-HAV]
    loinc: {20575-7: "Hepatitis A virus Ab [Presence] in Serum", 13951-9: "Hepatitis A virus Ab [Presence] in Serum by Immunoassay", 51913-2: "Hepatitis A virus IgG+IgM Ab [Presence] in Serum"}
    qualitative: true
    high: {rate: very_common}
  hepatitis_b_surface_antigen:
    name: Hepatitis B surface antigen
    aliases: [HBsAg, HBs antigen, hep B surface antigen, hepatitis B virus surface antigen, hepatitis B virus surface Ag, hepatitis B surface Ag, hep B surface Ag, HBsAg screen, hep Bs Ag]
    loinc: {5195-3: "Hepatitis B virus surface Ag [Presence] in Serum", 5196-1: "Hepatitis B virus surface Ag [Presence] in Serum or Plasma by Immunoassay", 65633-0: "Hepatitis B virus surface Ag [Presence] in Serum by Confirmatory method"}
    qualitative: true
    test: hepatitis_serology
    high: {rate: rare}
  hepatitis_b_surface_antibody:
    name: Hepatitis B surface antibody
    aliases: [anti-HBs, HBsAb, anti-HBs antibody, hep B surface antibody, hepatitis B virus surface antibody, hepatitis B virus surface Ab, hepatitis B surface Ab, hep B surface Ab, hep Bs Ab]
    loinc: {16935-9: "Hepatitis B virus surface Ab [Units/volume] in Serum", 22322-2: "Hepatitis B virus surface Ab [Presence] in Serum", 5193-8: "Hepatitis B virus surface Ab [Units/volume] in Serum or Plasma by Immunoassay"}
    unit: mIU/mL
    si_unit: IU/L
    plausible: [0, 1000000]
    ranges: {adult: [~, 9.99]}
    qualitative: true
    test: hepatitis_serology
    high: {rate: very_common}
  hepatitis_b_core_antibody:
    name: Hepatitis B core antibody
    aliases: [anti-HBc, HBcAb, total anti-HBc, anti-HBc IgG, IgG anti-HBc, hepatitis B virus core antibody, hepatitis B core IgG, hepatitis B virus core Ab, hepatitis B core Ab total, hep B core Ab total, hep B core total Ab, hepatitis B core antibody total]
    loinc: {16933-4: "Hepatitis B virus core Ab [Presence] in Serum", 13952-7: "Hepatitis B virus core Ab [Presence] in Serum or Plasma by Immunoassay"}
    qualitative: true
    test: hepatitis_serology
    high: {rate: uncommon}
  hepatitis_b_core_igm:
    name: Hepatitis B core IgM antibody
    aliases: [anti-HBc IgM, IgM anti-HBc, HBc IgM, hepatitis B core IgM, hepatitis B core antibody IgM, hepatitis B virus core IgM Ab, hep B core Ab IgM, hep B core IgM]
    loinc: {31204-1: "Hepatitis B virus core IgM Ab [Presence] in Serum", 24113-3: "Hepatitis B virus core IgM Ab [Presence] in Serum by Immunoassay"}
    qualitative: true
    test: hepatitis_serology
    high: {rate: very_rare}
  hepatitis_b_e_antigen:
    name: Hepatitis B e antigen
    aliases: [HBeAg, hepatitis B envelope antigen, hepatitis B virus e Ag, hep Be Ag]
    loinc: {13954-3: "Hepatitis B virus e Ag [Presence] in Serum or Plasma by Immunoassay"}
    qualitative: true
    test: hepatitis_serology
    high: {rate: very_rare}
  hepatitis_b_e_antibody:
    name: Hepatitis B e antibody
    aliases: [anti-HBe, HBeAb, hepatitis B virus e Ab, hep Be Ab]
    loinc: {22320-6: "Hepatitis B virus e Ab [Presence] in Serum"}
    qualitative: true
    high: {rate: uncommon}
  hepatitis_b_dna:
    name: Hepatitis B DNA
    aliases: [HBV DNA, hepatitis B virus DNA, HBV viral load, hepatitis B viral load]
    unit: IU/mL
    plausible: [0, 100000000000]
    ranges: {adult: [~, 20]}
    qualitative: true
    skewed: true
    test: hepatitis_serology
    high: {rate: rare}
  hepatitis_c_antibody:
    name: Hepatitis C antibody
    aliases: [anti-HCV, HCV antibody, HCV Ab, anti-HCV antibody, hepatitis C virus antibody, hep C antibody, hepatitis C serology, hepatitis C virus Ab, hepatitis C Ab, hep C Ab, hep C virus Ab]
    loinc: {16128-1: "Hepatitis C virus Ab [Presence] in Serum", 13955-0: "Hepatitis C virus Ab [Presence] in Serum or Plasma by Immunoassay"}
    qualitative: true
    group: hepatitis C
    test: hepatitis_serology
    high: {rate: uncommon}
  hepatitis_c_rna:
    name: Hepatitis C RNA
    aliases: [HCV RNA, hepatitis C virus RNA, HCV PCR, HCV viral load, hepatitis C viral load, HCV RNA quantitative, HCV RNA PCR, hepatitis C quantitation]
    loinc: {11011-4: "Hepatitis C virus RNA [Units/volume] (viral load) in Serum or Plasma by NAA with probe detection"}
    unit: IU/mL
    plausible: [0, 1000000000]
    ranges: {adult: [~, 15]}
    qualitative: true
    skewed: true
    group: hepatitis C
    test: hepatitis_serology
    high: {rate: rare}
  # Other infections
  hiv_screen:
    name: HIV antigen and antibody test
    aliases: [HIV screen, HIV test, HIV antibody, HIV serology, HIV Ag/Ab, HIV-1/2 antibody, HIV ELISA, rapid HIV test, HIV testing, HIV antigen/antibody, HIV 1+2 Ab, HIV 1+2 Ab+HIV1 p24 Ag, HIV Ag/Ab 4th gen, HIV 1/2 Ag/Ab, HIV Ab/p24 Ag screen, HIV Ag/Ab combo]
    loinc: {56888-1: "HIV 1+2 Ab+HIV1 p24 Ag [Presence] in Serum or Plasma by Immunoassay", 7918-6: "HIV 1+2 Ab [Presence] in Serum", 31201-7: "HIV 1+2 Ab [Presence] in Serum by Immunoassay", 48345-3: "HIV 1+O+2 Ab [Presence] in Serum or Plasma"}
    qualitative: true
    group: HIV
    high: {rate: rare}
  hiv_rna:
    name: HIV RNA
    aliases: [HIV viral load, HIV-1 RNA, HIV PCR, HIV-1 viral load]
    loinc: {20447-9: "HIV 1 RNA [#/volume] (viral load) in Serum or Plasma by NAA with probe detection"}
    unit: copies/mL
    plausible: [0, 1000000000]
    ranges: {adult: [~, 50]}
    qualitative: true
    skewed: true
    group: HIV
    high: {rate: rare}
  rapid_plasma_reagin:
    name: Nontreponemal syphilis test
    aliases: [RPR, VDRL, rapid plasma reagin, RPR titer, VDRL titer, venereal disease research laboratory, nontreponemal test, RPR screen, reagin Ab, RPR Ser Ql]
    loinc: {31147-2: "Reagin Ab [Titer] in Serum by RPR", 20507-0: "Reagin Ab [Presence] in Serum by RPR"}
    unit: titer
    plausible: [0, 20000]
    ranges: {adult: [~, 0.9]}
    qualitative: true
    group: syphilis
    high: {rate: rare, wordings: [positive/reactive syphilis serology]}
  treponemal_antibody:
    name: Treponemal antibody
    aliases: [FTA-ABS, TPPA, TPHA, Treponema pallidum antibody, syphilis IgG, fluorescent treponemal antibody absorption, treponemal test, Treponema pallidum Ab, T pallidum antibodies, Treponema pallidum IgG Ab, syphilis total antibody]
    loinc: {22587-0: "Treponema pallidum Ab [Presence] in Serum", 24110-9: "Treponema pallidum Ab [Presence] in Serum by Immunoassay", 6561-5: "Treponema pallidum IgG Ab [Presence] in Serum", 47238-1: "Treponema pallidum IgG Ab [Presence] in Serum by Immunoassay"}
    qualitative: true
    group: syphilis
    high: {rate: rare}
  heterophile_antibody:
    name: Heterophile antibody
    aliases: [Monospot, Monospot test, mononucleosis spot test, heterophile test, heterophile antibody test, Paul-Bunnell test, glandular fever screen, infectious mononucleosis screen, heterophile Ab, mono screen, mononucleosis screen]
    loinc: {31418-7: "Heterophile Ab [Presence] in Serum"}
    qualitative: true
    group: Epstein-Barr virus
    high: {rate: rare}
  epstein_barr_virus_igm:
    name: Epstein-Barr virus capsid IgM
    aliases: [EBV IgM, EBV VCA IgM, VCA IgM, Epstein-Barr virus IgM, viral capsid antigen IgM]
    loinc: {30340-4: "Epstein Barr virus capsid IgM Ab [Presence] in Serum"}
    qualitative: true
    group: Epstein-Barr virus
    high: {rate: rare}
  cytomegalovirus_igm:
    name: Cytomegalovirus IgM
    aliases: [CMV IgM, anti-CMV IgM, CMV IgM antibody]
    qualitative: true
    high: {rate: rare}
  lyme_antibody:
    name: Lyme antibody
    aliases: [Lyme serology, Lyme ELISA, Lyme Western blot, Borrelia burgdorferi antibody, Borrelia serology, Lyme titer]
    loinc: {11006-4: "Borrelia burgdorferi Ab [Presence] in Serum"}
    qualitative: true
    high: {rate: rare}
  antistreptolysin_o:
    name: Antistreptolysin O
    aliases: [ASO, ASO titer, ASOT, anti-streptolysin O, antistreptolysin O titer, antistreptolysin O antibody]
    loinc: {5370-2: "Streptolysin O Ab [Units/volume] in Serum or Plasma"}
    unit: IU/mL
    plausible: [0, 20000]
    ranges: {adult: [~, 200], 5-18y: [~, 300]}
    qualitative: true
    skewed: true
    high: {rate: rare}
  anti_dnase_b:
    name: Anti-DNase B
    aliases: [anti-DNase B antibody, anti-DNase B titer, antideoxyribonuclease B, DNase B antibody]
    unit: U/mL
    plausible: [0, 20000]
    ranges: {adult: [~, 300], 0-5y: [~, 250], 5-18y: [~, 375]}
    qualitative: true
    skewed: true
    high: {rate: rare}
  beta_d_glucan:
    name: Beta-D-glucan
    aliases: [Fungitell, "β-D-glucan", "1-3-beta-D-glucan"]
    loinc: {42176-8: "1,3 beta glucan [Mass/volume] in Serum"}
    unit: pg/mL
    plausible: [0, 50000]
    ranges: {adult: [~, 79]}
    qualitative: true
    skewed: true
    high: {rate: very_rare}
  galactomannan:
    name: Galactomannan
    aliases: [Aspergillus antigen, galactomannan antigen, galactomannan index, Aspergillus galactomannan]
    loinc: {44357-2: "Galactomannan Ag [Units/volume] in Serum or Plasma by Immunoassay"}
    unit: ""
    plausible: [0, 30]
    ranges: {adult: [~, 0.49]}
    qualitative: true
    high: {rate: very_rare}
