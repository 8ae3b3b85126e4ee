format: 1
analytes:
  # Dipstick
  urine_specific_gravity:
    name: Urine specific gravity
    specimen: urine
    aliases: [specific gravity, SG, sp gr, spec grav, Sp Gr Ur, Sp Gr Ur Strip, spec gravity, sp gravity]
    loinc: {5811-5: "Specific gravity of Urine by Test strip", 2965-2: "Specific gravity of Urine", 5810-7: "Specific gravity of Urine by Refractometry", 50562-8: "Specific gravity of Urine by Refractometry automated"}
    unit: ""
    plausible: [1, 1.07]
    ranges: {adult: [1.005, 1.03]}
    group: urine concentration
    test: urinalysis
    low: {rate: uncommon, wordings: [hyposthenuria]}
    high: {rate: uncommon}
  urine_ph:
    name: Urine pH
    specimen: urine
    aliases: [pH, pH Ur Strip]
    loinc: {5803-2: "pH of Urine by Test strip", 2756-5: "pH of Urine", 50560-2: "pH of Urine by Automated test strip"}
    unit: ""
    conversions: {units: 1, pH: 1}
    plausible: [4, 9.5]
    ranges: {adult: [4.5, 7.5]}
    test: urinalysis
    low: {rate: very_rare}
    high: {rate: uncommon, wordings: [alkaline urine]}
  urine_protein:
    name: Urine protein
    specimen: urine
    aliases: [protein, total protein, prot, Prot Ur Strip-mCnc, Prot Ur Ql Strip, protein total]
    loinc: {5804-0: "Protein [Mass/volume] in Urine by Test strip", 20454-5: "Protein [Presence] in Urine by Test strip", 2888-6: "Protein [Mass/volume] in Urine", 2887-8: "Protein [Presence] in Urine", 57735-3: "Protein [Presence] in Urine by Automated test strip", 35663-4: "Protein [Mass/volume] in unspecified time Urine"}
    unit: mg/dL
    si_unit: g/L
    other_units: [mg/L]
    plausible: [0, 10000]
    ranges: {adult: [~, 20]}
    qualitative: true
    skewed: true
    group: proteinuria
    test: urinalysis
    high: {rate: common, wordings: [proteinuria]}
  urine_glucose:
    name: Urine glucose
    specimen: urine
    aliases: [glucose, sugar, Glucose Ur Ql, Glucose Ur Strip-sCnc]
    loinc: {5792-7: "Glucose [Mass/volume] in Urine by Test strip", 25428-4: "Glucose [Presence] in Urine by Test strip", 2350-7: "Glucose [Mass/volume] in Urine", 2349-9: "Glucose [Presence] in Urine", 50555-2: "Glucose [Presence] in Urine by Automated test strip", 22705-8: "Glucose [Moles/volume] in Urine by Test strip"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 180.16
    plausible: [0, 15000]
    ranges: {adult: [~, 25]}
    qualitative: true
    test: urinalysis
    high: {rate: uncommon, wordings: [glycosuria, glucosuria]}
  urine_ketones:
    name: Urine ketones
    specimen: urine
    aliases: [ketones, ketone, ketone bodies, acetone, Ketones Ur Ql Strip, Ketones Ur Strip-sCnc]
    loinc: {5797-6: "Ketones [Mass/volume] in Urine by Test strip", 2514-8: "Ketones [Presence] in Urine by Test strip", 33903-6: "Ketones [Presence] in Urine", 57734-6: "Ketones [Presence] in Urine by Automated test strip", 22702-5: "Ketones [Moles/volume] in Urine by Test strip"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 102.09
    plausible: [0, 500]
    ranges: {adult: [~, 5]}
    qualitative: true
    test: urinalysis
    high: {rate: uncommon, wordings: [ketonuria]}
  urine_blood:
    name: Urine dipstick blood
    specimen: urine
    aliases: [blood, heme, occult blood, hemoglobin, haemoglobin, Hgb Ur Ql Strip]
    loinc: {5794-3: "Hemoglobin [Presence] in Urine by Test strip", 57751-0: "Hemoglobin [Presence] in Urine by Automated test strip"}
    qualitative: true
    group: hematuria
    test: urinalysis
    high: {rate: common, wordings: [heme-positive urine, dipstick positive blood]}
  urine_leukocyte_esterase:
    name: Urine leukocyte esterase
    specimen: urine
    aliases: [leukocyte esterase, leuk esterase, leucocyte esterase, LE, esterase, leukocytes, leucocytes, WBC esterase, Leukocyte esterase Ur Ql Strip, leuk est]
    loinc: {5799-2: "Leukocyte esterase [Presence] in Urine by Test strip"}
    qualitative: true
    group: pyuria
    test: urinalysis
    high: {rate: common, wordings: [positive leukocyte esterase]}
  urine_nitrite:
    name: Urine nitrite
    specimen: urine
    aliases: [nitrite, nitrites, Nitrite Ur Ql Strip]
    loinc: {5802-4: "Nitrite [Presence] in Urine by Test strip", 50558-6: "Nitrite [Presence] in Urine by Automated test strip"}
    qualitative: true
    test: urinalysis
    high: {rate: uncommon, wordings: [nitrituria, positive nitrites]}
  urine_bilirubin:
    name: Urine bilirubin
    specimen: urine
    aliases: [bilirubin, Bilirub Ur Ql Strip, bili]
    loinc: {5770-3: "Bilirubin.total [Presence] in Urine by Test strip", 50551-1: "Bilirubin.total [Presence] in Urine by Automated test strip", 1977-8: "Bilirubin.total [Presence] in Urine"}
    unit: mg/dL
    plausible: [0, 50]
    ranges: {adult: [~, 0.2]}
    qualitative: true
    test: urinalysis
    high: {rate: rare, wordings: [bilirubinuria]}
  urine_urobilinogen:
    name: Urine urobilinogen
    specimen: urine
    aliases: [urobilinogen, Urobilinogen Ur Ql Strip, urobilinogen semi-Qn]
    loinc: {20405-7: "Urobilinogen [Mass/volume] in Urine by Test strip", 3107-0: "Urobilinogen [Mass/volume] in Urine", 5818-0: "Urobilinogen [Presence] in Urine by Test strip", 13658-0: "Urobilinogen [Presence] in Urine", 19161-9: "Urobilinogen [Units/volume] in Urine by Test strip", 34928-2: "Urobilinogen [Moles/volume] in Urine by Test strip"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 592.7
    conversions: {EU/dL: 1}
    plausible: [0, 50]
    ranges: {adult: [~, 1]}
    qualitative: true
    test: urinalysis
    high: {rate: rare, wordings: [urobilinogenuria]}
  # Microscopy
  urine_red_blood_cells:
    name: Urine red blood cells
    specimen: urine
    aliases: [RBC, RBCs, red blood cells, red cells, erythrocytes, "RBC #/area UrnS HPF"]
    loinc: {13945-1: "Erythrocytes [#/area] in Urine sediment by Microscopy high power field", 46419-8: "Erythrocytes [#/area] in Urine sediment by Automated count", 33051-4: "Erythrocytes [Presence] in Urine"}
    unit: "/hpf"
    plausible: [0, 10000]
    ranges: {adult: [~, 2]}
    qualitative: true
    skewed: true
    group: hematuria
    test: urinalysis
    high: {rate: common, wordings: [microscopic hematuria, microhematuria, erythrocyturia]}
  urine_white_blood_cells:
    name: Urine white blood cells
    specimen: urine
    aliases: [WBC, WBCs, white blood cells, white cells, leukocytes, pus cells, leucocytes, "WBC #/area UrnS HPF"]
    loinc: {5821-4: "Leukocytes [#/area] in Urine sediment by Microscopy high power field", 46702-7: "Leukocytes [#/area] in Urine sediment by Automated count", 20455-2: "Leukocytes [Presence] in Urine sediment by Light microscopy"}
    unit: "/hpf"
    plausible: [0, 10000]
    ranges: {adult: [~, 5]}
    qualitative: true
    skewed: true
    group: pyuria
    test: urinalysis
    high: {rate: common, wordings: [pyuria, leukocyturia]}
  urine_bacteria:
    name: Urine bacteria
    specimen: urine
    aliases: [bacteria]
    loinc: {25145-4: "Bacteria [Presence] in Urine sediment by Light microscopy", 5769-5: "Bacteria [#/area] in Urine sediment by Microscopy high power field"}
    qualitative: true
    test: urinalysis
    high: {rate: common, wordings: [bacteriuria]}
  urine_epithelial_cells:
    name: Urine squamous epithelial cells
    specimen: urine
    aliases: [epithelial cells, squamous epithelial cells, squamous cells, epithelial cells.squamous, squam epithel, squamous epithelial, squamous epi, epi cells, epithelial cells (non renal)]
    loinc: {5787-7: "Epithelial cells [#/area] in Urine sediment by Microscopy high power field", 11277-1: "Epithelial cells.squamous [#/area] in Urine sediment by Microscopy high power field", 20453-7: "Epithelial cells [Presence] in Urine sediment by Light microscopy", 33219-7: "Epithelial cells.squamous [#/area] in Urine sediment by Automated count", 33342-7: "Epithelial cells [#/area] in Urine sediment by Automated count"}
    unit: "/hpf"
    plausible: [0, 1000]
    ranges: {adult: [~, 5]}
    qualitative: true
    test: urinalysis
    high: {rate: common}
  urine_hyaline_casts:
    name: Urine hyaline casts
    specimen: urine
    aliases: [hyaline casts, hyaline cast, hyal cast]
    loinc: {5796-8: "Hyaline casts [#/area] in Urine sediment by Microscopy low power field", 33223-9: "Hyaline casts [#/area] in Urine sediment by Automated count"}
    unit: "/lpf"
    plausible: [0, 2000]
    ranges: {adult: [~, 5]}
    test: urinalysis
    high: {rate: uncommon}
  urine_granular_casts:
    name: Urine granular casts
    specimen: urine
    aliases: [granular casts, granular cast]
    loinc: {5793-5: "Granular casts [#/area] in Urine sediment by Microscopy low power field"}
    unit: "/lpf"
    conversions: {/hpf: 16}
    plausible: [0, 2000]
    ranges: {adult: [~, 1]}
    test: urinalysis
    high: {rate: rare}
  urine_transitional_cells:
    name: Urine transitional epithelial cells
    specimen: urine
    aliases: [transitional epithelial cells, trans epithelial cells]
    loinc: {30089-7: "Transitional cells [#/area] in Urine sediment by Microscopy high power field"}
    unit: "/hpf"
    plausible: [0, 1000]
    ranges: {adult: [~, 3]}
    test: urinalysis
    high: {rate: uncommon}
  urine_renal_epithelial_cells:
    name: Urine renal epithelial cells
    specimen: urine
    aliases: [renal epithelial cells, epithelial cells.renal]
    loinc: {26052-1: "Epithelial cells.renal [#/area] in Urine sediment by Microscopy high power field"}
    unit: "/hpf"
    plausible: [0, 1000]
    ranges: {adult: [~, 1]}
    test: urinalysis
    high: {rate: rare}
  # Chemistry
  urine_sodium:
    name: Urine sodium
    specimen: urine
    aliases: [sodium, Na, UNa]
    loinc: {2955-3: "Sodium [Moles/volume] in Urine"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 22.99
    charge: 1
    plausible: [0, 450]
    ranges: {adult: [20, 220]}
    test: urine_chemistry
    low: {rate: uncommon}
    high: {rate: uncommon}
  urine_potassium:
    name: Urine potassium
    specimen: urine
    aliases: [potassium, K]
    loinc: {2828-2: "Potassium [Moles/volume] in Urine"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 39.098
    charge: 1
    plausible: [0, 300]
    ranges: {adult: [15, 125]}
    test: urine_chemistry
    low: {rate: rare}
    high: {rate: rare}
  urine_chloride:
    name: Urine chloride
    specimen: urine
    aliases: [chloride, Cl]
    loinc: {2078-4: "Chloride [Moles/volume] in Urine"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 35.45
    charge: 1
    plausible: [0, 450]
    ranges: {adult: [20, 250]}
    test: urine_chemistry
    low: {rate: rare}
    high: {rate: rare}
  urine_osmolality:
    name: Urine osmolality
    specimen: urine
    aliases: [osmolality, osm, Uosm, osmolarity]
    loinc: {2695-5: "Osmolality of Urine"}
    unit: mOsm/kg
    si_unit: mmol/kg
    conversions: {mOsm/L: 1, mmol/kg: 1}
    plausible: [20, 1600]
    ranges: {adult: [300, 900]}
    group: urine concentration
    test: urine_chemistry
    low: {rate: rare, wordings: [dilute urine]}
    high: {rate: uncommon, wordings: [concentrated urine]}
  urine_creatinine:
    name: Urine creatinine
    specimen: urine
    aliases: [creatinine, Cr, UCr]
    loinc: {2161-8: "Creatinine [Mass/volume] in Urine", 14683-7: "Creatinine [Moles/volume] in Urine", 35674-1: "Creatinine [Mass/volume] in unspecified time Urine"}
    unit: mg/dL
    si_unit: mmol/L
    other_units: [umol/L]
    molar_mass: 113.12
    plausible: [1, 1000]
    ranges: {adult: [15, 400]}
    test: urine_chemistry
    low: {rate: rare}
    high: {rate: rare}
  urine_urea_nitrogen:
    name: Urine urea nitrogen
    specimen: urine
    aliases: [urea nitrogen, UUN]
    scaled_aliases: {urea: 0.4665}
    loinc: {3095-7: "Urea nitrogen [Mass/volume] in Urine"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 28.014
    plausible: [10, 4000]
    ranges: {adult: [100, 2000]}
    test: urine_chemistry
    low: {rate: rare}
    high: {rate: rare}
  # Protein excretion
  urine_albumin:
    name: Urine albumin
    specimen: urine
    aliases: [albumin, microalbumin]
    loinc: {14957-5: "Microalbumin [Mass/volume] in Urine", 1754-1: "Albumin [Mass/volume] in Urine", 11218-5: "Microalbumin [Mass/volume] in Urine by Test strip"}
    unit: mg/L
    si_unit: mg/L
    other_units: [mg/dL]
    plausible: [0, 50000]
    ranges: {adult: [~, 30]}
    qualitative: true
    skewed: true
    group: proteinuria
    high: {rate: common}
  urine_albumin_creatinine_ratio:
    name: Urine albumin to creatinine ratio
    specimen: urine
    aliases: [albumin/creatinine, albumin/creatinine ratio, albumin to creatinine ratio, ACR, UACR, microalbumin/creatinine ratio, albumin/creat ratio, alb/creat ratio, microalb/creat ratio, microalbumin/creat ratio, microalb/creat, albumin/creatinine ratio random]
    loinc: {9318-7: "Albumin/Creatinine [Mass Ratio] in Urine", 14959-1: "Microalbumin/Creatinine [Mass Ratio] in Urine"}
    unit: mg/g
    si_unit: mg/mmol
    conversions: {mg/mmol: 8.84}
    plausible: [0, 40000]
    ranges: {adult: [~, 30]}
    skewed: true
    group: proteinuria
    formula: 100 * urine_albumin / urine_creatinine
    high: {rate: common, wordings: [albuminuria, microalbuminuria]}
  urine_protein_creatinine_ratio:
    name: Urine protein to creatinine ratio
    specimen: urine
    aliases: [protein/creatinine, protein/creatinine ratio, protein to creatinine ratio, UPCR, protein/creat ratio, prot/creat ratio, total protein/creatinine ratio]
    loinc: {2890-2: "Protein/Creatinine [Mass Ratio] in Urine"}
    unit: mg/mg
    si_unit: mg/mmol
    other_units: [mg/g]
    conversions: {mg/mmol: 0.00884, ratio: 1}
    plausible: [0, 70]
    ranges: {adult: [~, 0.2], 0-2y: [~, 0.5], pregnant: [~, 0.3]}
    skewed: true
    group: proteinuria
    high: {rate: uncommon}
  urine_protein_excretion:
    name: "24-hour urine protein"
    specimen: urine
    aliases: [protein, "24-hour protein", protein excretion, "24-hour protein excretion", "24 h protein", proteinuria]
    loinc: {2889-4: "Protein [Mass/time] in 24 hour Urine"}
    unit: mg/24h
    si_unit: g/24h
    plausible: [0, 60000]
    ranges: {adult: [~, 150], pregnant: [~, 300]}
    skewed: true
    group: proteinuria
    high: {rate: uncommon}
  urine_creatinine_excretion:
    name: "24-hour urine creatinine"
    specimen: urine
    aliases: ["24-hour creatinine", "24 hr creatinine", creatinine 24 hr, creatinine excretion]
    loinc: {2162-6: "Creatinine [Mass/time] in 24 hour Urine"}
    unit: mg/24h
    si_unit: mmol/24h
    molar_mass: 113.12
    plausible: [0, 8000]
    ranges: {adult: [600, 2500], male: [900, 2600], female: [600, 1900], 0-18y: [~, 2300]}
    low: {rate: rare}
    high: {rate: rare}
  # Hormones and metabolites
  urine_human_chorionic_gonadotropin:
    name: Urine pregnancy test
    specimen: urine
    aliases: [pregnancy test, hCG, beta-hCG, "β-hCG", hCG qualitative, HCG Urine Qualitative, UPT, choriogonadotropin (pregnancy test), HCG Preg Ur Ql, preg test, hCG qual]
    loinc: {2106-3: "Choriogonadotropin (pregnancy test) [Presence] in Urine"}
    qualitative: true
    group: pregnancy test
    high: {rate: common}
  urine_free_cortisol:
    name: "24-hour urine free cortisol"
    specimen: urine
    aliases: [free cortisol, cortisol, UFC, "24-hour cortisol", "24-hour free cortisol"]
    loinc: {2147-7: "Cortisol Free [Mass/time] in 24 hour Urine"}
    unit: ug/24h
    si_unit: nmol/24h
    molar_mass: 362.46
    plausible: [0, 40000]
    ranges: {adult: [~, 50], pregnant: [~, 150]}
    skewed: true
    high: {rate: very_rare}
  urine_metanephrines:
    name: "24-hour urine metanephrines"
    specimen: urine
    aliases: [metanephrines, total metanephrines, fractionated metanephrines, "24-hour metanephrines"]
    loinc: {2609-6: "Metanephrines [Mass/time] in 24 hour Urine"}
    unit: ug/24h
    other_units: [mg/24h]
    plausible: [0, 200000]
    ranges: {adult: [~, 1000]}
    skewed: true
    group: catecholamines
    high: {rate: very_rare, wordings: [high urine catecholamines]}
  urine_vanillylmandelic_acid:
    name: "24-hour urine vanillylmandelic acid"
    specimen: urine
    aliases: [VMA, vanillylmandelic acid]
    loinc: {3122-9: "Vanillylmandelate [Mass/time] in 24 hour Urine"}
    unit: mg/24h
    si_unit: umol/24h
    molar_mass: 198.17
    plausible: [0, 1000]
    ranges: {adult: [~, 7]}
    skewed: true
    group: catecholamines
    high: {rate: very_rare}
  urine_hydroxyindoleacetic_acid:
    name: "24-hour urine 5-hydroxyindoleacetic acid"
    specimen: urine
    aliases: ["5-HIAA", "5-hydroxyindoleacetic acid", "24-hour 5-HIAA"]
    loinc: {1695-6: "5-Hydroxyindoleacetate [Mass/time] in 24 hour Urine"}
    unit: mg/24h
    si_unit: umol/24h
    molar_mass: 191.18
    plausible: [0, 3000]
    ranges: {adult: [~, 8]}
    skewed: true
    high: {rate: very_rare}
  urine_calcium_excretion:
    name: "24-hour urine calcium"
    specimen: urine
    aliases: [calcium, "24-hour calcium", calcium excretion]
    loinc: {6874-2: "Calcium [Mass/time] in 24 hour Urine"}
    unit: mg/24h
    si_unit: mmol/24h
    molar_mass: 40.078
    plausible: [0, 2500]
    ranges: {adult: [100, 300], female: [100, 250], 0-18y: [~, 250]}
    low: {rate: rare, wordings: [hypocalciuria]}
    high: {rate: rare, wordings: [hypercalciuria]}
  urine_copper_excretion:
    name: "24-hour urine copper"
    specimen: urine
    aliases: [copper, "24-hour copper", copper excretion]
    loinc: {5633-3: "Copper [Mass/time] in 24 hour Urine"}
    unit: ug/24h
    si_unit: umol/24h
    molar_mass: 63.546
    plausible: [0, 15000]
    ranges: {adult: [~, 40]}
    skewed: true
    high: {rate: very_rare}
  urine_porphobilinogen:
    name: Urine porphobilinogen
    specimen: urine
    aliases: [porphobilinogen, PBG]
    loinc: {2809-2: "Porphobilinogen [Presence] in Urine"}
    unit: mg/L
    si_unit: umol/L
    molar_mass: 226.23
    plausible: [0, 1000]
    ranges: {adult: [~, 2]}
    qualitative: true
    high: {rate: very_rare}
  # Drug screen
  urine_amphetamines:
    name: Urine amphetamine screen
    specimen: urine
    aliases: [amphetamine screen, amphetamines, amphetamines screen, Amphetamines Ur Ql]
    loinc: {19261-7: "Amphetamines [Presence] in Urine by Screen method", 3349-8: "Amphetamines [Presence] in Urine", 19343-3: "Amphetamine [Presence] in Urine by Screen method"}
    qualitative: true
    test: toxicology_screen
    high: {rate: rare}
  urine_cocaine:
    name: Urine cocaine screen
    specimen: urine
    aliases: [cocaine screen, cocaine, cocaine metabolite, benzoylecgonine, cocaine metabolites, cocaine metabolite screen]
    loinc: {3393-6: "Benzoylecgonine [Presence] in Urine", 3397-7: "Cocaine [Presence] in Urine"}
    qualitative: true
    test: toxicology_screen
    high: {rate: rare}
  urine_opiates:
    name: Urine opiate screen
    specimen: urine
    aliases: [opiate screen, opiates, opioid screen, opiates screen, Opiates Ur Ql]
    loinc: {19295-5: "Opiates [Presence] in Urine by Screen method", 3879-4: "Opiates [Presence] in Urine"}
    qualitative: true
    test: toxicology_screen
    high: {rate: uncommon}
  urine_benzodiazepines:
    name: Urine benzodiazepine screen
    specimen: urine
    aliases: [benzodiazepine screen, benzodiazepines, benzodiazepines screen, Benzodiaz Ur Ql]
    loinc: {14316-4: "Benzodiazepines [Presence] in Urine by Screen method", 3390-2: "Benzodiazepines [Presence] in Urine"}
    qualitative: true
    test: toxicology_screen
    high: {rate: uncommon}
  urine_barbiturates:
    name: Urine barbiturate screen
    specimen: urine
    aliases: [barbiturate screen, barbiturates screen, Barbiturates Ur Ql]
    loinc: {3377-9: "Barbiturates [Presence] in Urine"}
    qualitative: true
    test: toxicology_screen
    high: {rate: very_rare}
  urine_cannabinoids:
    name: Urine cannabinoid screen
    specimen: urine
    aliases: [cannabinoid screen, cannabinoids screen, THC screen, marijuana metabolite]
    loinc: {18282-4: "Cannabinoids [Presence] in Urine by Screen method", 3426-4: "Tetrahydrocannabinol [Presence] in Urine"}
    qualitative: true
    test: toxicology_screen
    high: {rate: common}
  urine_methadone:
    name: Urine methadone screen
    specimen: urine
    aliases: [methadone screen, methadone metabolite]
    loinc: {3773-9: "Methadone [Presence] in Urine", 19550-3: "Methadone [Presence] in Urine by Screen method"}
    qualitative: true
    test: toxicology_screen
    high: {rate: rare}
  urine_phencyclidine:
    name: Urine phencyclidine screen
    specimen: urine
    aliases: [phencyclidine screen, PCP screen]
    loinc: {3936-2: "Phencyclidine [Presence] in Urine", 19659-2: "Phencyclidine [Presence] in Urine by Screen method"}
    qualitative: true
    test: toxicology_screen
    high: {rate: very_rare}
