format: 1
category: infectious_disease
findings:
  calcified granulomas: {by: [chest_ct], rate: rare, wordings: [calcified hilar/mediastinal nodes, splenic calcifications, calcified lung nodules]}
  copper penny bodies: {by: skin_biopsy, rate: very_rare, wordings: [Medlar/sclerotic/muriform bodies, muriform cells]}
families:
  systemic_mycosis: {name: Systemic fungal infection, synonyms: [systemic mycosis, invasive fungal infection, deep mycosis]}
diseases:
  histoplasmosis:
    name: Histoplasmosis
    synonyms: [pulmonary histoplasmosis, Histoplasma capsulatum infection, Darling disease, Ohio Valley disease, cave disease]
    parents: [systemic_mycosis]
    icd10: B39.9
    importance: 3
    prevalence: rare
    age: [15, 68]
    female_share: 0.4
    course: [days, weeks]
    findings:
      usually: [fever, cough, fatigue, lung opacity, small intracellular yeast, hilar lymphadenopathy]
      often: [dry cough, chest pain, headache, myalgia, chills, dyspnea, mediastinal lymphadenopathy, multiple lung nodules, granulomas, no response to antibiotics, malaise, calcified granulomas, flu-like illness, loss of appetite, calcified lung granuloma]
      sometimes: [joint pain, tender red nodules, weight loss, night sweats, lung cavity, pleuritic chest pain, caseating granulomas, crackles, erythrocyte_sedimentation_rate high, hemoptysis, upper lobe opacity, upper lobe cavity, miliary pattern, bilateral hilar lymphadenopathy, tender nodules on shins, stable lung nodule, noncaseating granulomas]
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
      often: [cough, lymphadenopathy, night sweats, oral ulcers, elevated transaminases, ferritin above 1000, interstitial lung opacities, dyspnea, CD4 below 200, alkaline_phosphatase high, loss of appetite, chills, granulomas, prolonged fever, bicytopenia, CD4 below 50]
      sometimes: [miliary pattern, papules, diarrhea, adrenal mass, skin ulcer, umbilicated papules, hypotension, hemophagocytosis, abdominal pain, abdominal lymphadenopathy, nonhealing oral ulcer, generalized lymphadenopathy, caseating granulomas, ferritin above 10000]
    risk_factors: {hiv_infection: 30, TNF inhibitor: 20, organ transplant: 10, travel to Ohio or Mississippi valley: 15, cave or bat exposure: 6}
    script:
      epidemiology: AIDS and treatment with TNF inhibitors.
      pathophysiology: Yeast spreads throughout the macrophage system.
      presentation: An immunosuppressed patient from the Midwest or Latin America has weeks of fever, sweats, cough and wasting, with tongue or palate ulcers, a big liver and spleen, diffuse fine lung nodules, pancytopenia and very high ferritin; tiny oval yeasts crowd inside marrow macrophages.
      criteria: Urine antigen and culture.
      mimics: [miliary_tuberculosis, visceral_leishmaniasis, disseminated_mycobacterium_avium_complex]
      cant_miss_features: [shock, adrenal failure]
      typical_course: Fatal untreated.
      management: Liposomal amphotericin B, then itraconazole.
  coccidioidomycosis:
    name: Coccidioidomycosis
    synonyms: [valley fever, San Joaquin Valley fever, Coccidioides infection, desert rheumatism, pulmonary coccidioidomycosis, coccidioidal pneumonia]
    parents: [systemic_mycosis]
    icd10: B38.9
    importance: 3
    prevalence: rare
    age: [15, 75]
    female_share: 0.45
    course: [days, weeks]
    findings:
      usually: [cough, fever, fatigue, lung opacity, spherules with endospores, travel to southwestern United States]
      often: [pleuritic chest pain, joint pain, tender red nodules, headache, night sweats, dyspnea, eosinophils_absolute high, hilar lymphadenopathy, myalgia, no response to antibiotics, malaise, chills, dry cough, lung consolidation, erythrocyte_sedimentation_rate high, tender nodules on shins]
      sometimes: [weight loss, lung cavity, lung nodule, rash, pleural effusion, target lesions, granulomas, hemoptysis, loss of appetite, lytic bone lesion, lymphocytic pleocytosis, polyarthralgia, lobar consolidation, upper lobe cavity, stable lung nodule, caseating granulomas, calcified lung granuloma]
    risk_factors: {soil exposure: 3, hiv_infection: 3, pregnant: 2, occupational dust exposure: 2}
    script:
      epidemiology: The deserts of Arizona, California and northern Mexico.
      pathophysiology: Inhaled arthroconidia grow into spherules.
      presentation: Weeks after dust exposure in the desert of Arizona or California, fever, cough, chest pain and deep fatigue that ignore antibiotics, with aching joints, tender red shin nodules and eosinophilia; a one-sided infiltrate may leave a thin-walled cavity, and tissue shows large spherules packed with endospores.
      criteria: Serology or culture.
      mimics: [community_acquired_pneumonia, histoplasmosis, sarcoidosis]
      cant_miss_features: [meningitis, bone or skin spread]
      typical_course: Most recover over weeks to months.
      management: Observation, or fluconazole if severe or at risk.
  blastomycosis:
    name: Blastomycosis
    synonyms: [Blastomyces infection, North American blastomycosis, Gilchrist disease, pulmonary blastomycosis, Blastomyces dermatitidis infection]
    parents: [systemic_mycosis]
    icd10: B40.9
    importance: 4
    prevalence: very_rare
    age: [20, 68]
    female_share: 0.3
    course: [weeks, months]
    findings:
      usually: [cough, fever, broad-based budding yeast, lung opacity]
      often: [weight loss, night sweats, productive cough, warty lesion, skin ulcer, lung consolidation, chest pain, dyspnea, no response to antibiotics, fatigue, granulomas, malaise, skin plaques, crusting, white_blood_cells high, lobar consolidation]
      sometimes: [lytic bone lesion, bone pain, hemoptysis, lung mass, skin nodule, chills, lung cavity, joint pain, dysuria, pustules, upper lobe opacity, lung nodule, miliary pattern, painless skin ulcer, caseating granulomas, air bronchograms]
    risk_factors: {travel to Ohio or Mississippi valley: 15, outdoor exposure: 4, soil exposure: 3, travel to southeastern United States: 2}
    script:
      epidemiology: The Great Lakes and the Ohio and Mississippi basins.
      pathophysiology: Mold from damp soil becomes yeast in the lung and spreads to skin and bone.
      presentation: An outdoorsman from the Great Lakes or Mississippi basin has a lingering pneumonia with fever and weight loss that ignores antibiotics, crusted warty skin plaques or ulcers with heaped edges, and painful bone lesions; large round yeasts with thick double walls show broad-based budding.
      criteria: Microscopy, culture or antigen.
      mimics: [histoplasmosis, pulmonary_tuberculosis, squamous_cell_lung_cancer]
      cant_miss_features: [respiratory failure]
      typical_course: Progresses untreated.
      management: Itraconazole, or amphotericin if severe.
  paracoccidioidomycosis:
    name: Paracoccidioidomycosis
    synonyms: [South American blastomycosis]
    parents: [systemic_mycosis]
    icd10: B41.9
    importance: 3
    prevalence: very_rare
    age: [28, 65]
    female_share: 0.1
    course: [months]
    findings:
      usually: [multiple budding yeast, oral ulcers, cough, weight loss, travel to Latin America, bilateral lung infiltrates]
      often: [cervical lymphadenopathy, dyspnea, fever, granulomas, skin ulcer, fatigue, mouth pain, productive cough, chronic cough, nonhealing oral ulcer, generalized lymphadenopathy, suppurative lymph nodes]
      sometimes: [hoarseness, dysphagia, adrenal mass, lung cavity, hepatosplenomegaly, loose teeth, warty lesion]
    risk_factors: {farm exposure: 5, smoking: 2, rural residence: 3}
    script:
      epidemiology: Male farm workers in Brazil and its neighbors.
      pathophysiology: An inhaled dimorphic fungus reactivates in lung and mucosa.
      presentation: A middle-aged male farmer from Brazil, Colombia or Venezuela has months of cough, breathlessness and weight loss with painful mulberry-like ulcers of the mouth and lips, neck nodes and butterfly lung shadows; large yeasts ringed by many buds look like a ship's wheel.
      criteria: Microscopy or culture.
      mimics: [pulmonary_tuberculosis, oral_cancer, histoplasmosis]
      cant_miss_features: [adrenal failure]
      typical_course: Chronic and scarring.
      management: Itraconazole.
  sporotrichosis:
    name: Sporotrichosis
    synonyms: [rose gardener disease, Sporothrix schenckii infection, rose gardener's disease, lymphocutaneous sporotrichosis]
    icd10: B42.9
    importance: 2
    prevalence: rare
    age: [15, 70]
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [nodules along lymphatics, skin nodule, skin ulcer, thorn injury, cigar-shaped yeast]
      often: [rash on arms, rash on hands, painless skin ulcer, granulomas, no response to antibiotics, plant contact, papules, subcutaneous nodules, nonhealing skin lesion, linear lesions, skin redness, painless mass]
      sometimes: [red streaks, regional lymphadenopathy, purulent skin drainage, crusting, puncture wound, pustules, epitrochlear lymphadenopathy]
      against: [fever]
    risk_factors: {soil exposure: 5, cat exposure: 1.5, cat scratch: 2}
    script:
      epidemiology: Gardeners, florists and landscapers.
      pathophysiology: A dimorphic fungus is pricked into the skin and follows lymphatics.
      presentation: Weeks after a rose thorn prick or handling moss or hay, a painless red bump on a gardener's finger ulcerates, and a chain of similar nodules climbs the forearm along the lymphatics. The patient feels well, antibiotics fail, and biopsy shows granulomas with cigar-shaped yeasts.
      criteria: Tissue culture.
      mimics: [mycobacterium_marinum_infection, nocardiosis, cutaneous_leishmaniasis]
      cant_miss_features: [joint spread]
      typical_course: Persists untreated.
      management: Itraconazole for months.
  mucormycosis:
    name: Mucormycosis
    synonyms: [zygomycosis, rhinocerebral mucormycosis, rhino-orbital-cerebral mucormycosis, Rhizopus infection, black fungus, Mucor infection]
    parents: [systemic_mycosis]
    icd10: B46.5
    importance: 5
    prevalence: rare
    age: [20, 75]
    female_share: 0.38
    course: [days]
    findings:
      nearly_always: [broad nonseptate hyphae]
      usually: [fever, facial pain, black nasal or palatal eschar, headache, sinus opacification, facial swelling]
      often: [periorbital edema, proptosis, ophthalmoplegia, vision loss, nasal congestion, purulent nasal discharge, glucose above 250, facial numbness, white_blood_cells high, sinus pain, eye pain, rapid progression, no response to antibiotics, lethargy, skin necrosis, diabetic-range HbA1c, cranial nerve palsy, sinus tenderness]
      sometimes: [confusion, epistaxis, high anion gap metabolic acidosis, hemoptysis, lung cavity, ptosis, diplopia, chemosis, facial weakness, cough, lung consolidation, brain infarct on imaging, eschar, wedge shaped lung opacity, upper tooth pain, foul nasal discharge, unilateral nasal discharge, unilateral nasal obstruction, nasal crusting, toothache, loose teeth, sudden vision loss, third nerve palsy]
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
    synonyms: [candidemia, disseminated candidiasis, systemic candidiasis, Candida bloodstream infection, candidaemia, Candida fungemia]
    parents: [candidiasis, systemic_mycosis]
    icd10: B37.7
    importance: 5
    prevalence: rare
    age: [25, 85]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [Candida in blood, no response to antibiotics, beta_d_glucan high, tachycardia, central venous catheter]
      often: [yeast on microscopy, pseudohyphae, chills, hypotension, white_blood_cells high, c_reactive_protein high, ill appearance, recent hospitalization]
      sometimes: [retinal inflammatory lesions, blurred vision, pustules, multiple liver masses, confusion, platelets low, creatinine high, myalgia, floaters, splenic microabscesses, valve vegetation, lactate high, vitreous haze, catheter site inflammation]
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
    parents: [systemic_mycosis]
    icd10: B45.9
    importance: 4
    prevalence: very_rare
    age: [25, 70]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [encapsulated yeast]
      usually: [cough, lung opacity, cryptococcal antigen detected]
      often: [fever, multiple lung nodules, dyspnea, chest pain, weight loss, fatigue, headache, malaise, granulomas, dry cough, positive CSF culture]
      sometimes: [umbilicated papules, lung cavity, night sweats, lung mass, hemoptysis, asymptomatic, skin ulcer, CD4 below 200, white oral plaques, CD4 below 50]
    risk_factors: {hiv_infection: 20, organ transplant: 12, corticosteroid: 4, bird exposure: 5, immunosuppressant: 3}
    script:
      epidemiology: Mostly people with weak T cell immunity.
      pathophysiology: An encapsulated yeast from pigeon droppings is inhaled.
      presentation: Weeks of cough, chest pain, mild fever and one or several lung nodules in a patient with HIV, a transplant or steroids, often exposed to pigeon droppings, sometimes with dimpled skin papules; round narrow-budding yeast has a thick clear capsule that stains red with mucicarmine.
      criteria: Antigen and culture, with lumbar puncture.
      mimics: [histoplasmosis, pulmonary_tuberculosis, cryptococcal_meningitis]
      cant_miss_features: [meningitis]
      typical_course: May spread to the brain.
      management: Fluconazole, or amphotericin with flucytosine if disseminated.
  mycetoma:
    name: Mycetoma
    synonyms: [Madura foot, maduromycosis, eumycetoma, actinomycetoma]
    icd10: B47.9
    importance: 3
    prevalence: very_rare
    age: [18, 55]
    female_share: 0.2
    course: [months, years]
    findings:
      usually: [draining sinus tract, grains in discharge, painless mass, subcutaneous nodules, swollen foot]
      often: [unilateral leg swelling, skin induration, limb deformity, granulomas, progressive course, skin nodule, fungal hyphae, subcutaneous mass, septate hyphae, several draining heads]
      sometimes: [lytic bone lesion, foot pain, branching filamentous bacteria, skin scarring, periosteal reaction]
      against: [fever]
    risk_factors: {walking barefoot: 8, farm exposure: 5, immigrant: 8, thorn injury: 5, rural residence: 3}
    script:
      epidemiology: Barefoot farmers in the dry tropics.
      pathophysiology: Soil fungi or actinomycetes form colonies under the skin.
      presentation: Over years after a thorn prick, the foot of a barefoot farmer from Sudan, India or Mexico becomes painlessly swollen, woody and lumpy, riddled with sinuses that discharge pus with black, white or red grains; imaging shows bone cavities and a dot-in-circle sign.
      criteria: Microscopy and culture of grains.
      mimics: [actinomycosis, osteomyelitis, sporotrichosis]
      cant_miss_features: [bone destruction]
      typical_course: Slowly deforming.
      management: Prolonged antimicrobials and surgery.
  disseminated_coccidioidomycosis:
    name: Disseminated coccidioidomycosis
    synonyms: [extrapulmonary coccidioidomycosis, disseminated valley fever]
    parents: [coccidioidomycosis]
    icd10: B38.7
    importance: 4
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.35
    course: [weeks, months]
    findings:
      usually: [spherules with endospores, fever, weight loss, fatigue]
      often: [skin nodule, warty lesion, night sweats, cough, headache, bone pain, lytic bone lesion, lymphadenopathy, lung opacity, joint swelling]
      sometimes: [lymphocytic pleocytosis, eosinophils_absolute high, skin ulcer, miliary pattern]
    risk_factors: {travel to southwestern United States: 30, immunocompromised: 6, hiv_infection: 6, pregnant: 3, African ancestry: 3}
    script:
      epidemiology: One in a hundred infections.
      pathophysiology: Spherules spread to skin, bone and meninges.
      presentation: Months after a chest illness in Arizona or central California, an immunosuppressed or pregnant patient has fever and wasting with warty skin nodules, a swollen knee, lytic bone lesions or chronic meningitis; biopsy shows large spherules filled with endospores.
      criteria: Organism outside the chest.
      mimics: [miliary_tuberculosis, blastomycosis, disseminated_histoplasmosis]
      cant_miss_features: [meningitis]
      typical_course: Relapsing.
      management: Prolonged azole or amphotericin.
  chromoblastomycosis:
    name: Chromoblastomycosis
    synonyms: [chromomycosis]
    icd10: B43.0
    importance: 2
    prevalence: very_rare
    age: [28, 70]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [copper penny bodies]
      usually: [warty lesion, skin plaques, rash on legs, enlarging skin lesion]
      often: [black dots in lesion, granulomas, skin nodule, itching, scaly skin]
      sometimes: [leg swelling]
      against: [fever, grains in discharge]
    risk_factors: {farm exposure: 6, thorn injury: 8, tropical travel: 6, walking barefoot: 3}
    script:
      epidemiology: Tropical farm workers.
      pathophysiology: Pigmented fungi are implanted by a splinter.
      presentation: A barefoot farmer has a warty, cauliflower-like plaque speckled with black dots that has crept over the foot and leg for years after a thorn prick; scrapings show thick-walled brown cells like copper pennies.
      criteria: Muriform cells in tissue.
      mimics: [mycetoma, sporotrichosis, cutaneous_squamous_cell_carcinoma]
      cant_miss_features: [carcinoma]
      typical_course: Chronic.
      management: Itraconazole and excision.
