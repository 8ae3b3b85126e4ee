format: 1
category: infectious_disease
diseases:
  histoplasmosis:
    name: Histoplasmosis
    synonyms: [pulmonary histoplasmosis, Histoplasma capsulatum infection]
    icd10: B39.2
    importance: 3
    prevalence: rare
    age: [15, 68]
    female_share: 0.4
    course: [days, weeks]
    findings:
      usually: [fever, cough, fatigue, lung opacity, small intracellular yeast, hilar lymphadenopathy]
      often: [dry cough, chest pain, headache, myalgia, chills, dyspnea, mediastinal lymphadenopathy, multiple lung nodules, granulomas, no response to antibiotics]
      sometimes: [joint pain, tender red nodules, weight loss, night sweats, lung cavity]
    risk_factors: {cave or bat exposure: 25, travel to Ohio or Mississippi valley: 20, bird exposure: 6}
    script:
      epidemiology: The Ohio and Mississippi valleys and Latin America.
      pathophysiology: Spores from bird or bat droppings become yeast within macrophages.
      presentation: Two weeks after exploring a cave or cleaning a chicken coop, fever, dry cough and chest pain with patchy infiltrates and enlarged hilar nodes that later calcify; small oval yeasts fill macrophages.
      criteria: Antigen, serology or histology.
      mimics: [sarcoidosis, pulmonary_tuberculosis, blastomycosis]
      cant_miss_features: [hypoxemia, dissemination]
      typical_course: Usually clears in a month.
      management: Observation, or itraconazole if prolonged.
  disseminated_histoplasmosis:
    name: Disseminated histoplasmosis
    synonyms: [progressive disseminated histoplasmosis]
    parents: [histoplasmosis]
    icd10: B39.3
    importance: 5
    prevalence: very_rare
    age: [22, 70]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [fever]
      usually: [weight loss, fatigue, small intracellular yeast, hepatosplenomegaly, pancytopenia, lactate_dehydrogenase high]
      often: [cough, lymphadenopathy, night sweats, oral ulcers, elevated transaminases, ferritin above 1000, interstitial lung opacities, dyspnea, CD4 below 200]
      sometimes: [miliary pattern, papules, diarrhea, adrenal mass]
    risk_factors: {hiv_infection: 30, TNF inhibitor: 20, organ transplant: 10, travel to Ohio or Mississippi valley: 15, cave or bat exposure: 6}
    script:
      epidemiology: AIDS and treatment with TNF inhibitors.
      pathophysiology: Yeast spreads throughout the macrophage system.
      presentation: An immunosuppressed patient from the Midwest has weeks of fever and wasting, tongue or palate ulcers, a big liver and spleen and pancytopenia, with tiny yeasts inside marrow macrophages.
      criteria: Urine antigen and culture.
      mimics: [miliary_tuberculosis, visceral_leishmaniasis, disseminated_mycobacterium_avium_complex]
      cant_miss_features: [shock, adrenal failure]
      typical_course: Fatal untreated.
      management: Liposomal amphotericin B, then itraconazole.
  coccidioidomycosis:
    name: Coccidioidomycosis
    synonyms: [valley fever, San Joaquin Valley fever, Coccidioides infection]
    icd10: B38.9
    importance: 3
    prevalence: rare
    age: [15, 75]
    female_share: 0.45
    course: [days, weeks]
    findings:
      usually: [cough, fever, fatigue, lung opacity, spherules with endospores, travel to southwestern United States]
      often: [pleuritic chest pain, joint pain, tender red nodules, headache, night sweats, dyspnea, eosinophils_absolute high, hilar lymphadenopathy, myalgia, no response to antibiotics]
      sometimes: [weight loss, lung cavity, lung nodule, rash, pleural effusion]
    risk_factors: {soil exposure: 3, hiv_infection: 3, pregnant: 2}
    script:
      epidemiology: The deserts of Arizona, California and northern Mexico.
      pathophysiology: Inhaled arthroconidia grow into spherules.
      presentation: Weeks after desert dust exposure, fever, cough, chest pain and deep fatigue with aching joints and tender red shin nodules; tissue shows large thick-walled spherules packed with endospores.
      criteria: Serology or culture.
      mimics: [community_acquired_pneumonia, histoplasmosis, sarcoidosis]
      cant_miss_features: [meningitis, bone or skin spread]
      typical_course: Most recover over weeks to months.
      management: Observation, or fluconazole if severe or at risk.
  blastomycosis:
    name: Blastomycosis
    synonyms: [Blastomyces infection, North American blastomycosis]
    icd10: B40.9
    importance: 4
    prevalence: very_rare
    age: [20, 68]
    female_share: 0.3
    course: [weeks, months]
    findings:
      usually: [cough, fever, broad-based budding yeast, lung opacity]
      often: [weight loss, night sweats, productive cough, warty lesion, skin ulcer, lung consolidation, chest pain, dyspnea, no response to antibiotics, fatigue, granulomas]
      sometimes: [lytic bone lesion, bone pain, hemoptysis, lung mass]
    risk_factors: {travel to Ohio or Mississippi valley: 15, outdoor exposure: 4, soil exposure: 3}
    script:
      epidemiology: The Great Lakes and the Ohio and Mississippi basins.
      pathophysiology: Mold from damp soil becomes yeast in the lung and spreads to skin and bone.
      presentation: An outdoorsman has a lingering pneumonia with weight loss, crusted warty skin plaques with heaped edges and painful bone lesions; large thick-walled yeasts show broad-based budding.
      criteria: Microscopy, culture or antigen.
      mimics: [histoplasmosis, pulmonary_tuberculosis, squamous_cell_lung_cancer]
      cant_miss_features: [respiratory failure]
      typical_course: Progresses untreated.
      management: Itraconazole, or amphotericin if severe.
  paracoccidioidomycosis:
    name: Paracoccidioidomycosis
    synonyms: [South American blastomycosis]
    icd10: B41.9
    importance: 3
    prevalence: very_rare
    age: [28, 65]
    female_share: 0.1
    course: [months]
    findings:
      usually: [multiple budding yeast, oral ulcers, cough, weight loss, travel to Latin America, bilateral lung infiltrates]
      often: [cervical lymphadenopathy, dyspnea, fever, granulomas, skin ulcer]
      sometimes: [hoarseness]
    risk_factors: {farm exposure: 5, smoking: 2}
    script:
      epidemiology: Male farm workers in Brazil and its neighbors.
      pathophysiology: An inhaled dimorphic fungus reactivates in lung and mucosa.
      presentation: A South American farmer has chronic cough, weight loss, painful mulberry-like mouth ulcers and neck nodes; yeasts with many buds look like a ship's wheel.
      criteria: Microscopy or culture.
      mimics: [pulmonary_tuberculosis, oral_cancer, histoplasmosis]
      cant_miss_features: [adrenal failure]
      typical_course: Chronic and scarring.
      management: Itraconazole.
  sporotrichosis:
    name: Sporotrichosis
    synonyms: [rose gardener disease, Sporothrix schenckii infection]
    icd10: B42.9
    importance: 2
    prevalence: rare
    age: [15, 70]
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [nodules along lymphatics, skin nodule, skin ulcer, thorn injury, cigar-shaped yeast]
      often: [rash on arms, rash on hands, painless skin ulcer, granulomas, no response to antibiotics, plant contact]
      sometimes: [red streaks, regional lymphadenopathy]
      against: [fever]
    risk_factors: {soil exposure: 5, cat exposure: 1.5}
    script:
      epidemiology: Gardeners, florists and landscapers.
      pathophysiology: A dimorphic fungus is pricked into the skin and follows lymphatics.
      presentation: Weeks after a rose thorn prick a painless bump on the finger ulcerates, and a chain of similar nodules climbs the forearm in a person who feels well.
      criteria: Tissue culture.
      mimics: [mycobacterium_marinum_infection, nocardiosis, cutaneous_leishmaniasis]
      cant_miss_features: [joint spread]
      typical_course: Persists untreated.
      management: Itraconazole for months.
  mucormycosis:
    name: Mucormycosis
    synonyms: [zygomycosis, rhinocerebral mucormycosis, rhino-orbital-cerebral mucormycosis, Rhizopus infection]
    icd10: B46.5
    importance: 5
    prevalence: rare
    age: [20, 75]
    female_share: 0.38
    course: [days]
    findings:
      nearly_always: [broad nonseptate hyphae]
      usually: [fever, facial pain, black nasal or palatal eschar, headache, sinus opacification, facial swelling]
      often: [periorbital edema, proptosis, ophthalmoplegia, vision loss, nasal congestion, purulent nasal discharge, glucose above 250, facial numbness, white_blood_cells high]
      sometimes: [confusion, epistaxis, high anion gap metabolic acidosis, hemoptysis, lung cavity, ptosis]
    risk_factors: {diabetes_mellitus: 12, diabetic_ketoacidosis: 30, severe neutropenia: 15, leukemia: 10, organ transplant: 6, corticosteroid: 3}
    script:
      epidemiology: Ketoacidosis, neutropenia and transplantation.
      pathophysiology: Molds invade vessels and infarct the sinuses, orbit and brain.
      presentation: A poorly controlled diabetic has fever, one-sided face pain and swelling, bloody nasal discharge and a black dead patch on the palate or turbinate, then a bulging fixed eye; broad ribbon-like hyphae branch at right angles.
      criteria: Urgent biopsy.
      mimics: [orbital_cellulitis, cavernous_sinus_thrombosis, invasive_aspergillosis]
      cant_miss_features: [orbital or brain invasion]
      typical_course: Kills about half.
      management: Emergency debridement and liposomal amphotericin B.
  invasive_candidiasis:
    name: Invasive candidiasis
    synonyms: [candidemia, disseminated candidiasis, systemic candidiasis]
    parents: [candidiasis]
    icd10: B37.7
    importance: 5
    prevalence: rare
    age: [25, 85]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [Candida in blood, no response to antibiotics, beta_d_glucan high, tachycardia, central venous catheter]
      often: [yeast on microscopy, pseudohyphae, chills, hypotension, white_blood_cells high]
      sometimes: [retinal inflammatory lesions, blurred vision, pustules, multiple liver masses, confusion]
    risk_factors: {parenteral nutrition: 12, severe neutropenia: 8, critical illness: 8, antibiotic: 3, recent surgery: 3, injection drug use: 3}
    script:
      epidemiology: Intensive care, parenteral nutrition and neutropenia.
      pathophysiology: Candida enters the blood from a catheter or the gut.
      presentation: Fever persists despite broad antibiotics in a patient with a central line and intravenous feeding, with fluffy white retinal spots or scattered skin papules, and budding yeast in blood cultures.
      criteria: Blood or tissue culture.
      mimics: [catheter_related_bloodstream_infection, invasive_aspergillosis, drug_fever]
      cant_miss_features: [endophthalmitis, endocarditis]
      typical_course: Kills about a third.
      management: An echinocandin, line removal and eye examination.
  cryptococcosis:
    name: Cryptococcosis
    synonyms: [pulmonary cryptococcosis, Cryptococcus infection]
    icd10: B45.9
    importance: 4
    prevalence: very_rare
    age: [25, 70]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [encapsulated yeast]
      usually: [cough, lung opacity]
      often: [fever, multiple lung nodules, dyspnea, chest pain, weight loss, fatigue, headache]
      sometimes: [umbilicated papules, lung cavity, night sweats]
    risk_factors: {hiv_infection: 20, organ transplant: 12, corticosteroid: 4, bird exposure: 5}
    script:
      epidemiology: Mostly people with weak T cell immunity.
      pathophysiology: An encapsulated yeast from pigeon droppings is inhaled.
      presentation: Cough, mild fever and lung nodules in an immunosuppressed patient, sometimes with dimpled skin papules; narrow-budding yeast has a thick capsule that stains red with mucicarmine.
      criteria: Antigen and culture, with lumbar puncture.
      mimics: [histoplasmosis, pulmonary_tuberculosis, cryptococcal_meningitis]
      cant_miss_features: [meningitis]
      typical_course: May spread to the brain.
      management: Fluconazole, or amphotericin with flucytosine if disseminated.
  mycetoma:
    name: Mycetoma
    synonyms: [Madura foot, maduromycosis]
    icd10: B47.9
    importance: 3
    prevalence: very_rare
    age: [18, 55]
    female_share: 0.2
    course: [months, years]
    findings:
      usually: [draining sinus tract, grains in discharge, painless mass, subcutaneous nodules]
      often: [unilateral leg swelling, skin induration, limb deformity, granulomas]
      sometimes: [lytic bone lesion, foot pain]
      against: [fever]
    risk_factors: {walking barefoot: 8, farm exposure: 5, immigrant: 8, thorn injury: 5}
    script:
      epidemiology: Barefoot farmers in the dry tropics.
      pathophysiology: Soil fungi or actinomycetes form colonies under the skin.
      presentation: Over years a foot becomes painlessly swollen and lumpy, riddled with sinuses that discharge black, white or red grains.
      criteria: Microscopy and culture of grains.
      mimics: [actinomycosis, osteomyelitis, sporotrichosis]
      cant_miss_features: [bone destruction]
      typical_course: Slowly deforming.
      management: Prolonged antimicrobials and surgery.
