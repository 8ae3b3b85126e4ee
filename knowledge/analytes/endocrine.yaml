format: 1
analytes:
  # Thyroid
  thyroid_stimulating_hormone:
    name: Thyroid-stimulating hormone
    aliases: [TSH, thyrotropin, thyrotrophin, ultrasensitive TSH, hs-TSH, TSH 3rd generation, third-generation TSH, TSH SerPl-aCnc, TSH ultrasensitive, TSH high sensitivity, TSH sensitive, TSH w/reflex to FT4, TSH with reflex to free T4, thyroid stim hormone]
    loinc: {3016-3: "Thyrotropin [Units/volume] in Serum or Plasma", 11580-8: "Thyrotropin [Units/volume] in Serum or Plasma by Detection limit <= 0.005 mIU/L", 11579-0: "Thyrotropin [Units/volume] in Serum or Plasma by Detection limit <= 0.05 mIU/L"}
    unit: mIU/L
    si_unit: mIU/L
    other_units: [uIU/mL]
    plausible: [0, 2000]
    ranges: {adult: [0.4, 4.5], 0-6d: [0.7, 20], 6d-3m: [0.7, 11], 3m-1y: [0.7, 8.4], 1-6y: [0.7, 6], 6-12y: [0.6, 4.8], 70y+: [0.4, 6], pregnant: [0.1, 4], trimester 1: [0.1, 4], trimester 2: [0.2, 4], trimester 3: [0.3, 4]}
    skewed: true
    test: thyroid_panel
    low: {rate: uncommon}
    high: {rate: common, wordings: [hyperthyrotropinemia]}
  free_thyroxine:
    name: Free thyroxine
    aliases: [free T4, FT4, T4 free, thyroxine free, thyroxine (T4) free, free thyroxine (T4), free thyroxine (FT4), T4 free direct, T4 Free SerPl-sCnc, free T4 direct]
    loinc: {3024-7: "Thyroxine (T4) free [Mass/volume] in Serum or Plasma", 14920-3: "Thyroxine (T4) free [Moles/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: pmol/L
    molar_mass: 776.87
    plausible: [0, 15]
    ranges: {adult: [0.8, 1.8], 0-14d: [0.9, 3.2], 14d-1y: [0.9, 2.2], pregnant: [0.6, 1.5], trimester 1: [0.8, 1.6], trimester 2: [0.6, 1.4], trimester 3: [0.5, 1.3]}
    group: thyroid hormone
    test: thyroid_panel
    low: {rate: uncommon}
    high: {rate: uncommon}
  total_thyroxine:
    name: Total thyroxine
    aliases: [T4, thyroxine, total T4, TT4, T4 total, thyroxine (T4), thyroxine total, T4 SerPl-sCnc, T4 (thyroxine) total, thyroxine (T4) total]
    loinc: {3026-2: "Thyroxine (T4) [Mass/volume] in Serum or Plasma", 14921-1: "Thyroxine (T4) [Moles/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: nmol/L
    molar_mass: 776.87
    plausible: [0.1, 60]
    ranges: {adult: [5, 12], 0-14d: [6, 21], 14d-1y: [6, 16], 1-12y: [6, 14], pregnant: [6.5, 17]}
    group: thyroid hormone
    test: thyroid_panel
    low: {rate: uncommon, wordings: [hypothyroxinemia]}
    high: {rate: uncommon, wordings: [hyperthyroxinemia]}
  free_thyroxine_index:
    name: Free thyroxine index
    aliases: [free T4 index, thyroxine (T4) free index, FT4I, free T4 index (T7)]
    loinc: {32215-6: "Thyroxine (T4) free index in Serum or Plasma"}
    unit: ""
    plausible: [0, 60]
    ranges: {adult: [1.2, 4.8]}
    low: {rate: rare}
    high: {rate: rare}
  free_triiodothyronine:
    name: Free triiodothyronine
    aliases: [free T3, FT3, T3 free, triiodothyronine free, triiodothyronine (T3) free]
    loinc: {3051-0: "Triiodothyronine (T3) Free [Mass/volume] in Serum or Plasma", 14928-6: "Triiodothyronine (T3) Free [Moles/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [pg/dL]
    molar_mass: 650.97
    plausible: [0, 50]
    ranges: {adult: [2.3, 4.2], 0-18y: [2.4, 5.4], pregnant: [2, 4.2]}
    group: thyroid hormone
    test: thyroid_panel
    low: {rate: uncommon}
    high: {rate: rare}
  total_triiodothyronine:
    name: Total triiodothyronine
    aliases: [T3, triiodothyronine, total T3, TT3, T3 total, triiodothyronine (T3), triiodothyronine total, triiodothyronine (T3) total]
    loinc: {3053-6: "Triiodothyronine (T3) [Mass/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: nmol/L
    other_units: [ng/mL]
    molar_mass: 650.97
    plausible: [5, 1500]
    ranges: {adult: [80, 200], 0-12y: [85, 265], pregnant: [100, 280]}
    group: thyroid hormone
    test: thyroid_panel
    low: {rate: uncommon}
    high: {rate: rare}
  triiodothyronine_uptake:
    name: T3 uptake
    aliases: [T3 resin uptake, T3RU, triiodothyronine resin uptake]
    loinc: {3050-2: "Triiodothyronine resin uptake (T3RU) in Serum or Plasma"}
    unit: "%"
    plausible: [5, 80]
    ranges: {adult: [23, 38], pregnant: [15, 35]}
    low: {rate: rare}
    high: {rate: rare}
  thyroid_peroxidase_antibody:
    name: Thyroid peroxidase antibody
    aliases: [anti-TPO, TPO antibody, TPOAb, TPO Ab, anti-TPO antibody, anti-thyroid peroxidase, anti-thyroid peroxidase antibody, antithyroid peroxidase antibody, thyroperoxidase antibody, antimicrosomal antibody, thyroid peroxidase antibodies, TPO antibodies, anti-TPO antibodies, thyroperoxidase Ab, thyroid peroxidase Ab, thyroid peroxidase (TPO) Ab]
    loinc: {8099-4: "Thyroperoxidase Ab [Units/volume] in Serum or Plasma", 32042-4: "Thyroperoxidase Ab [Presence] in Serum"}
    unit: IU/mL
    si_unit: kIU/L
    plausible: [0, 50000]
    ranges: {adult: [~, 34]}
    qualitative: true
    skewed: true
    group: thyroid antibodies
    high: {rate: uncommon, wordings: [antithyroid antibodies]}
  thyroglobulin_antibody:
    name: Thyroglobulin antibody
    aliases: [anti-thyroglobulin, antithyroglobulin, antithyroglobulin antibody, anti-thyroglobulin antibody, TgAb, anti-Tg, thyroglobulin Ab, thyroglobulin antibodies, anti-thyroglobulin antibodies, anti-thyroglobulin Ab]
    loinc: {8098-6: "Thyroglobulin Ab [Units/volume] in Serum or Plasma"}
    unit: IU/mL
    si_unit: kIU/L
    plausible: [0, 50000]
    ranges: {adult: [~, 115]}
    qualitative: true
    skewed: true
    group: thyroid antibodies
    high: {rate: uncommon}
  thyrotropin_receptor_antibody:
    name: Thyrotropin receptor antibody
    aliases: [TRAb, TSH receptor antibody, anti-TSH receptor antibody, TSI, thyroid-stimulating immunoglobulin, TBII, thyroid-stimulating antibody, TSH receptor antibodies, thyrotropin receptor Ab, TSH receptor Ab]
    loinc: {5385-0: "Thyrotropin receptor Ab [Units/volume] in Serum"}
    unit: IU/L
    plausible: [0, 1000]
    ranges: {adult: [~, 1.75]}
    qualitative: true
    skewed: true
    high: {rate: rare}
  thyroglobulin:
    name: Thyroglobulin
    aliases: [thyroglobulin level]
    loinc: {3013-0: "Thyroglobulin [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 500000]
    ranges: {adult: [1.5, 40]}
    skewed: true
    low: {rate: rare}
    high: {rate: rare}
  # Bone and mineral
  parathyroid_hormone:
    name: Parathyroid hormone
    aliases: [PTH, iPTH, intact PTH, PTH intact, intact parathyroid hormone, parathormone, parathyrin, parathyroid hormone intact, parathyrin.intact, parathyroid hormone (PTH) intact]
    loinc: {2731-8: "Parathyrin.intact [Mass/volume] in Serum or Plasma", 14866-8: "Parathyrin.intact [Moles/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [ng/L]
    molar_mass: 9425
    plausible: [0, 6000]
    ranges: {adult: [15, 65]}
    skewed: true
    low: {rate: rare, wordings: [suppressed/undetectable PTH, suppressed/undetectable parathyroid hormone]}
    high: {rate: uncommon}
  parathyroid_hormone_related_peptide:
    name: Parathyroid hormone-related peptide
    aliases: [PTHrP, PTH-rP, PTH-related peptide, PTH-related protein, parathyroid hormone-related protein]
    unit: pmol/L
    plausible: [0, 500]
    ranges: {adult: [~, 4.2]}
    skewed: true
    high: {rate: very_rare}
  # Adrenal
  cortisol:
    name: Cortisol
    aliases: [morning cortisol, AM cortisol, "8 AM cortisol", cortisol AM, random cortisol, basal cortisol, total cortisol, early morning cortisol, "9 AM cortisol", cortisol total, cortisol random, cortisol morning, cortisol lvl]
    loinc: {2143-6: "Cortisol [Mass/volume] in Serum or Plasma", 9813-7: "Cortisol [Mass/volume] in Serum or Plasma --AM peak specimen", 14675-3: "Cortisol [Moles/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: nmol/L
    molar_mass: 362.46
    plausible: [0, 400]
    ranges: {adult: [5, 25], 0-3m: [1, 25], 3m-18y: [3, 25], pregnant: [7, 50]}
    skewed: true
    low: {rate: rare, wordings: [hypocortisolemia, hypocortisolism]}
    high: {rate: rare, wordings: [hypercortisolemia]}
  adrenocorticotropic_hormone:
    name: Adrenocorticotropic hormone
    aliases: [ACTH, corticotropin, adrenocorticotropin, adrenocorticotrophic hormone]
    loinc: {2141-0: "Corticotropin [Mass/volume] in Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [ng/L]
    molar_mass: 4541
    plausible: [0, 20000]
    ranges: {adult: [7, 63]}
    skewed: true
    low: {rate: rare, wordings: [suppressed/undetectable ACTH]}
    high: {rate: rare}
  aldosterone:
    name: Aldosterone
    aliases: [PAC, aldosterone concentration]
    loinc: {1763-2: "Aldosterone [Mass/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: pmol/L
    other_units: [pg/mL]
    molar_mass: 360.44
    plausible: [0, 2000]
    ranges: {adult: [3, 21], 0-1y: [5, 130], 1-12y: [3, 50], pregnant: [6, 110]}
    skewed: true
    low: {rate: rare, wordings: [suppressed aldosterone]}
    high: {rate: rare}
  renin_activity:
    name: Plasma renin activity
    aliases: [renin, PRA, renin activity]
    loinc: {2915-7: "Renin [Enzymatic activity/volume] in Plasma"}
    unit: ng/mL/h
    conversions: {ng/mL/hr: 1, ug/L/h: 1, nmol/L/h: 1.296}
    plausible: [0, 500]
    ranges: {adult: [0.6, 4.3], 0-1y: [2, 37], 1-12y: [0.5, 11], pregnant: [2, 30]}
    skewed: true
    group: renin
    low: {rate: rare, wordings: [low/suppressed renin, hyporeninemia]}
    high: {rate: rare, wordings: [high renin, hyperreninemia]}
    formula: "direct_renin / 8.2"
  direct_renin:
    name: Direct renin concentration
    aliases: [renin, direct renin, renin concentration, renin mass]
    unit: mIU/L
    si_unit: mIU/L
    plausible: [0, 20000]
    ranges: {adult: [4.4, 46], 0-1y: [15, 300], 1-12y: [4, 100], pregnant: [15, 250]}
    skewed: true
    group: renin
    low: {rate: rare}
    high: {rate: rare}
  metanephrine:
    name: Plasma free metanephrine
    aliases: [metanephrine, metanephrines, free metanephrine, free metanephrines, fractionated metanephrines]
    loinc: {38494-1: "Metanephrine Free [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: nmol/L
    molar_mass: 197.23
    plausible: [0, 100000]
    ranges: {adult: [~, 99]}
    skewed: true
    group: catecholamines
    high: {rate: very_rare}
  normetanephrine:
    name: Plasma free normetanephrine
    aliases: [normetanephrine, normetanephrines, free normetanephrine]
    unit: pg/mL
    si_unit: nmol/L
    molar_mass: 183.2
    plausible: [0, 200000]
    ranges: {adult: [~, 165]}
    skewed: true
    group: catecholamines
    high: {rate: very_rare}
  dehydroepiandrosterone_sulfate:
    name: Dehydroepiandrosterone sulfate
    aliases: [DHEAS, DHEA-S, DHEA sulfate, DHEA-SO4, dehydroepiandrosterone sulphate, DHEA sulphate]
    loinc: {2191-5: "Dehydroepiandrosterone sulfate (DHEA-S) [Mass/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: umol/L
    molar_mass: 368.49
    plausible: [0, 10000]
    ranges: {adult: [35, 500], female: [35, 400], male: [70, 550], 0-1m: [~, 600], 1m-9y: [~, 90], 9-18y: [15, 480], 60y+: [10, 300]}
    skewed: true
    group: androgens
    low: {rate: rare}
    high: {rate: rare}
  androstenedione:
    name: Androstenedione
    aliases: [delta-4-androstenedione]
    loinc: {1854-9: "Androstenedione [Mass/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: nmol/L
    other_units: [ng/mL]
    molar_mass: 286.41
    plausible: [0, 15000]
    ranges: {adult: [~, 260], male: [~, 200], 0-1m: [~, 290], 1m-9y: [~, 60], pregnant: [~, 800]}
    skewed: true
    group: androgens
    high: {rate: rare}
  hydroxyprogesterone:
    name: "17-Hydroxyprogesterone"
    aliases: ["17-OHP", "17-OH progesterone", "17-alpha-hydroxyprogesterone", "17OHP"]
    loinc: {1668-3: "17-Hydroxyprogesterone [Mass/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: nmol/L
    other_units: [ng/mL]
    molar_mass: 330.46
    plausible: [0, 150000]
    ranges: {adult: [~, 220], female: [~, 285], 0-1m: [~, 630], 1m-1y: [~, 200], 1-10y: [~, 110], pregnant: [~, 1200]}
    skewed: true
    high: {rate: very_rare}
  # Pituitary and gonads
  prolactin:
    name: Prolactin
    aliases: [PRL]
    loinc: {2842-3: "Prolactin [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    conversions: {mIU/L: 0.0472, mU/L: 0.0472, uIU/mL: 0.0472}
    plausible: [0, 100000]
    ranges: {adult: [3, 25], male: [3, 18], female: [4, 25], 0-1m: [5, 500], 1m-1y: [4, 65], pregnant: [10, 400]}
    skewed: true
    low: {rate: rare, wordings: [hypoprolactinemia]}
    high: {rate: rare}
  growth_hormone:
    name: Growth hormone
    aliases: [GH, HGH, somatotropin]
    loinc: {2963-7: "Somatotropin [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: ug/L
    plausible: [0, 2000]
    ranges: {adult: [~, 5], female: [~, 10], 0-1m: [~, 40], 1m-18y: [~, 10]}
    skewed: true
    high: {rate: very_rare}
  insulin_like_growth_factor_1:
    name: Insulin-like growth factor 1
    aliases: [IGF-1, IGF-I, IGF1, somatomedin C, insulin-like growth factor I]
    loinc: {2484-4: "Insulin-like growth factor-I [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    other_units: [ug/L]
    molar_mass: 7649
    plausible: [0, 3500]
    ranges: {adult: [70, 280], 0-5y: [15, 200], 5-10y: [45, 350], 10-18y: [100, 600], 18-25y: [105, 440], 25-40y: [80, 310], 60y+: [40, 220]}
    low: {rate: rare}
    high: {rate: very_rare}
  follicle_stimulating_hormone:
    name: Follicle-stimulating hormone
    aliases: [FSH, follitropin]
    loinc: {15067-2: "Follitropin [Units/volume] in Serum or Plasma"}
    unit: mIU/mL
    si_unit: IU/L
    plausible: [0, 400]
    ranges: {adult: [1.5, 20], male: [1.5, 12.4], female: [1.7, 21.5], 0-2y: [~, 15], 2-9y: [~, 5], 9-14y: [0.3, 11], pregnant: [~, 21.5]}
    skewed: true
    group: gonadotropins
    low: {rate: rare, wordings: [low gonadotropins]}
    high: {rate: uncommon, wordings: [high gonadotropins, menopausal range FSH]}
  luteinizing_hormone:
    name: Luteinizing hormone
    aliases: [LH, lutropin, luteinising hormone]
    loinc: {10501-5: "Lutropin [Units/volume] in Serum or Plasma"}
    unit: mIU/mL
    si_unit: IU/L
    plausible: [0, 300]
    ranges: {adult: [1.5, 15], male: [1.5, 9.3], female: [1.5, 15], 0-1y: [~, 8], 1-8y: [~, 0.5], 8-14y: [~, 12], pregnant: [~, 15]}
    skewed: true
    group: gonadotropins
    low: {rate: rare}
    high: {rate: uncommon}
  estradiol:
    name: Estradiol
    aliases: [E2, oestradiol, "17-beta-estradiol", estrogen, "17-beta-oestradiol"]
    loinc: {2243-4: "Estradiol (E2) [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    molar_mass: 272.38
    plausible: [0, 60000]
    ranges: {adult: [10, 400], male: [~, 45], female: [20, 400], 0-1y: [~, 60], 1-8y: [~, 20], 8-14y female: [~, 300], 55y+ female: [~, 55], pregnant: [150, 40000]}
    skewed: true
    low: {rate: uncommon, wordings: [hypoestrogenemia]}
    high: {rate: rare, wordings: [hyperestrogenemia]}
  progesterone:
    name: Progesterone
    aliases: [progesterone level]
    loinc: {2839-9: "Progesterone [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 314.46
    plausible: [0, 600]
    ranges: {adult: [~, 25], male: [~, 1], pregnant: [10, 350]}
    skewed: true
    low: {rate: rare}
    high: {rate: rare}
  testosterone:
    name: Total testosterone
    aliases: [testosterone, testosterone total, morning testosterone, Testost SerPl-sCnc, testosterone total MS, testosterone total LC/MS]
    loinc: {2986-8: "Testosterone [Mass/volume] in Serum or Plasma", 14913-8: "Testosterone [Moles/volume] in Serum or Plasma"}
    unit: ng/dL
    si_unit: nmol/L
    other_units: [ng/mL]
    molar_mass: 288.42
    plausible: [0, 10000]
    ranges: {adult: [8, 1000], male: [280, 1000], female: [~, 60], 0-6m male: [~, 400], 6m-9y: [~, 20], 9-16y male: [~, 950], pregnant: [~, 300]}
    group: androgens
    low: {rate: uncommon}
    high: {rate: uncommon, wordings: [hyperandrogenemia, high androgens]}
  free_testosterone:
    name: Free testosterone
    aliases: [testosterone free, calculated free testosterone, free testosterone calculated, free testosterone direct]
    loinc: {2991-8: "Testosterone Free [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [ng/dL]
    molar_mass: 288.42
    plausible: [0, 3000]
    ranges: {adult: [~, 250], male: [35, 250], female: [~, 10], 0-6m male: [~, 35], 6m-9y: [~, 2], 9-18y male: [~, 250]}
    group: androgens
    low: {rate: uncommon}
    high: {rate: uncommon}
  sex_hormone_binding_globulin:
    name: Sex hormone-binding globulin
    aliases: [SHBG, sex hormone binding glob]
    loinc: {13967-5: "Sex hormone binding globulin [Moles/volume] in Serum or Plasma"}
    unit: nmol/L
    si_unit: nmol/L
    plausible: [1, 1200]
    ranges: {adult: [12, 140], male: [12, 75], female: [20, 140], 0-12y: [25, 220], pregnant: [40, 750]}
    skewed: true
    low: {rate: uncommon}
    high: {rate: uncommon}
  anti_mullerian_hormone:
    name: Anti-Mullerian hormone
    aliases: [AMH, antimullerian hormone, mullerian inhibiting substance]
    loinc: {38476-8: "Mullerian inhibiting substance [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: pmol/L
    conversions: {pmol/L: 0.14}
    plausible: [0, 2000]
    ranges: {adult: [~, 15], 18-40y female: [1, 7], 0-14y male: [7, 500]}
    skewed: true
    low: {rate: rare}
    high: {rate: rare}
  human_chorionic_gonadotropin:
    name: Human chorionic gonadotropin
    aliases: [hCG, beta-hCG, b-hCG, bhCG, "β-hCG", quantitative hCG, quantitative beta-hCG, hCG quantitative, beta human chorionic gonadotropin, beta subunit of human chorionic gonadotropin, choriogonadotropin, pregnancy test, human chorionic gonadotrophin, total hCG, hCG total, total beta-hCG, choriogonadotropin.beta subunit, hCG quant, beta-hCG quant, beta-hCG quantitative, hCG beta subunit, hCG total quantitative, hCG total QN, hCG qualitative]
    loinc: {19080-1: "Choriogonadotropin [Units/volume] in Serum or Plasma", 21198-7: "Choriogonadotropin.beta subunit [Units/volume] in Serum or Plasma", 2118-8: "Choriogonadotropin (pregnancy test) [Presence] in Serum or Plasma", 2110-5: "Choriogonadotropin.beta subunit (pregnancy test) [Presence] in Serum or Plasma"}
    unit: mIU/mL
    si_unit: IU/L
    plausible: [0, 6000000]
    ranges: {adult: [~, 5], 55y+ female: [~, 14]}
    qualitative: true
    skewed: true
    group: pregnancy test
    high: {rate: common}
  # Pancreas and gut
  insulin_level:
    name: Insulin level
    aliases: [insulin, fasting insulin, insulin fasting, immunoreactive insulin]
    loinc: {20448-7: "Insulin [Units/volume] in Serum or Plasma"}
    unit: uIU/mL
    si_unit: pmol/L
    other_units: [mIU/L]
    conversions: {pmol/L: 0.1667}
    plausible: [0, 10000]
    ranges: {adult: [2.6, 25]}
    skewed: true
    group: insulin secretion
    low: {rate: rare, wordings: [suppressed insulin]}
    high: {rate: rare, wordings: [hyperinsulinemia]}
  c_peptide:
    name: C-peptide
    aliases: [connecting peptide, fasting C-peptide]
    loinc: {1986-9: "C peptide [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    other_units: [pmol/L]
    molar_mass: 3020.3
    plausible: [0, 100]
    ranges: {adult: [0.8, 4.4]}
    skewed: true
    group: insulin secretion
    low: {rate: rare, wordings: [suppressed/undetectable C-peptide]}
    high: {rate: rare}
  glutamic_acid_decarboxylase_antibody:
    name: Glutamic acid decarboxylase antibody
    aliases: [anti-GAD, GAD antibody, GAD65, GAD65 antibody, anti-GAD65, anti-GAD antibody, anti-glutamic acid decarboxylase antibody]
    loinc: {13926-1: "Glutamate decarboxylase 65 Ab [Units/volume] in Serum"}
    unit: IU/mL
    plausible: [0, 5000000]
    ranges: {adult: [~, 5]}
    qualitative: true
    skewed: true
    high: {rate: rare}
  gastrin:
    name: Gastrin
    aliases: [fasting gastrin]
    loinc: {2333-3: "Gastrin [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    other_units: [ng/L]
    molar_mass: 2098
    plausible: [0, 500000]
    ranges: {adult: [~, 100]}
    skewed: true
    high: {rate: rare, wordings: [hypergastrinemia]}
  erythropoietin:
    name: Erythropoietin
    aliases: [EPO]
    loinc: {15061-5: "Erythropoietin (EPO) [Units/volume] in Serum or Plasma"}
    unit: mIU/mL
    si_unit: IU/L
    plausible: [0, 30000]
    ranges: {adult: [4, 24]}
    skewed: true
    low: {rate: rare, wordings: [suppressed erythropoietin/EPO]}
    high: {rate: rare}
