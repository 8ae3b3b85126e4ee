format: 1
category: infectious_disease
findings:
  rash after amoxicillin: {is: rash, rate: rare, wordings: [rash after/following amoxicillin/ampicillin]}
  rash worse with warmth or sunlight: {is: rash, rate: rare, wordings: [rash worse/recurs/reappears sunlight/bathing/warmth]}
  soft palate red spots: {by: mouth_and_throat_exam, rate: rare, wordings: [Forchheimer spots/sign, Nagayama spots, red spots/papules soft palate]}
  circumoral pallor: {by: skin_exam, rate: very_rare, wordings: [perioral pallor, pale/pallor around mouth, around mouth spared/sparing]}
  Pastia lines: {is: rash, rate: very_rare, wordings: [Pastia sign, linear petechiae folds/creases/antecubital, rash accentuated creases/folds, rash darker/deeper/intense creases/folds]}
  chickenpox contact: {is: sick contact, rate: rare, wordings: [exposed/exposure/contact chickenpox/varicella, classmate/sibling/brother/sister chickenpox]}
  varicella zoster virus detected: {by: lesion_swab, rate: very_rare, wordings: [positive VZV/varicella PCR, VZV DNA detected]}
  positive measles test: {by: infection_serology, rate: very_rare, wordings: [positive measles IgM/PCR, Warthin-Finkeldey cells]}
  positive parvovirus test: {by: infection_serology, rate: very_rare, wordings: [positive parvovirus/B19 IgM/PCR]}
  contact with young children: {by: history, rate: common, wordings: [kindergarten/preschool/elementary teacher, daycare worker, works daycare/children, nanny]}
  cytomegalovirus DNA detected: {by: infection_serology, rate: very_rare, wordings: [positive CMV/cytomegalovirus PCR/DNA/antigen, CMV viremia, high CMV viral load]}
  swollen gray tonsillar coating: {is: [tonsillar exudate], rate: rare, wordings: [confluent/thick tonsillar exudate, tonsils coated white/gray, kissing tonsils]}
  oval gray vesicles: {is: [vesicles], rate: very_rare, wordings: [oval/elliptical/football-shaped vesicles/blisters, gray vesicles red halo, blisters/vesicles palms soles]}
  positive mumps test: {by: [infection_serology], rate: very_rare, wordings: [positive mumps IgM/PCR/serology]}
  positive rubella test: {by: [infection_serology], rate: very_rare, wordings: [positive rubella IgM/PCR]}
  positive adenovirus test: {by: [throat_swab], rate: very_rare, wordings: [positive adenovirus, adenovirus detected]}
  positive mpox test: {by: [lesion_swab], rate: very_rare, wordings: [positive mpox/monkeypox/orthopoxvirus]}
  rash stopping at midline: {is: [dermatomal rash], rate: rare, wordings: [rash/blisters band/stripe one side, rash/blisters wraps around side, rash/vesicles/blisters not cross midline]}
  vesicles beyond the dermatome: {is: vesicles, rate: very_rare, wordings: [vesicles/lesions multiple/several/noncontiguous dermatomes, vesicles outside dermatome, multidermatomal]}
  lesions all in the same stage: {by: skin_exam, rate: very_rare, wordings: [lesions/pustules/vesicles same stage, synchronous lesions/pustules, deep-seated firm pustules]}
families:
  herpesvirus_infection: {name: Herpesvirus infection}
  enterovirus_infection: {name: Enterovirus infection, synonyms: [enteroviral infection]}
diseases:
  acute_viral_syndrome:
    name: Acute viral syndrome
    synonyms: [viral syndrome, nonspecific viral illness, viral infection, viral illness, viral fever]
    icd10: B34.9
    importance: 1
    prevalence: very_common
    age: [6m, 60]
    course: [hours, days]
    findings:
      usually: [fever, fatigue, malaise]
      often: [myalgia, headache, chills, loss of appetite, sick contact, low-grade fever, sore throat, flu-like illness, widespread pain]
      sometimes: [rhinorrhea, cough, nausea, vomiting, diarrhea, joint pain, cervical lymphadenopathy, irritability, sweating, tachycardia, white_blood_cells low, nasal congestion, lightheadedness, generalized weakness, pharyngeal erythema, abdominal pain, lymphocytes_percent high, scratchy throat]
      against: [toxic appearance, nuchal rigidity, hypotension, prolonged fever]
    script:
      epidemiology: Among the commonest causes of a short fever at any age.
      pathophysiology: Cytokines released against a common virus cause general symptoms.
      presentation: A few days of fever, tiredness, aching muscles and mild headache, feeling run down and off food, often with others ill at home or school; the patient looks well, drinks normally and has no focus of infection on examination.
      criteria: A short fever in a well-looking patient after a focus has been sought.
      mimics: [influenza, covid_19, infectious_mononucleosis, sepsis]
      cant_miss_features: [nonblanching rash, recent tropical travel, neutropenia]
      typical_course: Clears within a week.
      management: Fluids, rest, antipyretics and review if it persists.
  infectious_mononucleosis:
    name: Infectious mononucleosis
    synonyms: [mononucleosis, glandular fever, mono, Epstein-Barr virus infection, EBV infection, EBV mononucleosis, kissing disease, acute infectious mononucleosis, Pfeiffer disease, acute EBV infection]
    parents: [herpesvirus_infection]
    icd10: B27.90
    importance: 2
    prevalence: common
    age: [10, 28]
    course: [days, weeks]
    findings:
      nearly_always: [fatigue, lymphadenopathy]
      usually: [fever, sore throat, cervical lymphadenopathy, posterior cervical lymphadenopathy, pharyngeal erythema, enlarged tonsils, malaise, atypical_lymphocytes_percent high, lymphocytes_percent high, lymphocytes_absolute high, heterophile_antibody positive, epstein_barr_virus_igm positive, elevated transaminases, reactive lymphoid hyperplasia]
      often: [tonsillar exudate, splenomegaly, headache, myalgia, loss of appetite, odynophagia, tender lymphadenopathy, white_blood_cells high, palatal petechiae, chills, swollen gray tonsillar coating, anterior cervical lymphadenopathy, severe sore throat, lactate_dehydrogenase high, transaminases over five times normal, hepatocellular pattern]
      sometimes: [hepatomegaly, generalized lymphadenopathy, rash after amoxicillin, maculopapular rash, periorbital edema, left upper quadrant pain, nausea, platelets low, night sweats, no response to antibiotics, sick contact, dysphagia, halitosis, neck swelling, axillary lymphadenopathy, left upper quadrant tenderness, cold agglutinins, Epstein-Barr virus DNA detected, muffled voice, postauricular or occipital lymphadenopathy, epitrochlear lymphadenopathy, marked lymphocytosis, soft palate red spots]
      rarely: [jaundice, pharyngeal pseudomembrane, positive direct antiglobulin test]
    script:
      epidemiology: Mostly adolescents and young adults, spread by saliva.
      pathophysiology: Epstein-Barr virus infects B cells and provokes a large cytotoxic T cell response.
      presentation: A teenager or college student with a week or more of exhaustion, fever and a very sore throat, big tonsils coated white, swollen glands at the back of the neck and an enlarged spleen; atypical lymphocytes, a positive Monospot, and a rash after amoxicillin.
      criteria: Heterophile antibody or viral capsid IgM with atypical lymphocytosis.
      mimics: [streptococcal_pharyngitis, cytomegalovirus_infection, acute_hiv_infection, toxoplasmosis]
      cant_miss_features: [splenic rupture, airway obstruction]
      typical_course: Fever settles in two weeks, while fatigue may last months.
      management: Supportive care and no contact sports for at least three weeks.
  cytomegalovirus_infection:
    name: Cytomegalovirus infection
    synonyms: [CMV infection, CMV mononucleosis, cytomegalovirus mononucleosis, cytomegalovirus disease, CMV syndrome, CMV, cytomegalovirus]
    parents: [herpesvirus_infection]
    icd10: B25.9
    importance: 3
    prevalence: uncommon
    age: [18, 60]
    course: [days, weeks]
    findings:
      usually: [fever, fatigue, malaise, elevated transaminases, cytomegalovirus_igm positive, cytomegalovirus DNA detected]
      often: [atypical_lymphocytes_percent high, lymphocytes_percent high, myalgia, headache, prolonged fever, night sweats, splenomegaly, viral inclusion bodies, lymphocytes_absolute high, chills, loss of appetite, lactate_dehydrogenase high]
      sometimes: [sore throat, cervical lymphadenopathy, hepatomegaly, white_blood_cells low, platelets low, diarrhea, abdominal pain, dry cough, dyspnea, interstitial lung opacities, ground glass opacities, maculopapular rash, weight loss, joint pain, nausea, hemoglobin low, transaminases over five times normal, hepatocellular pattern, posterior cervical lymphadenopathy, generalized lymphadenopathy, rash after amoxicillin]
      against: [heterophile_antibody positive, tonsillar exudate]
    risk_factors: {organ transplant: 20, stem cell transplant: 20, immunosuppressant: 4, hiv_infection: 4, blood transfusion: 2, contact with young children: 2}
    script:
      epidemiology: Affects healthy adults and, more severely, transplant recipients.
      pathophysiology: A herpesvirus causes primary infection or reactivates when T cell immunity falls.
      presentation: Weeks of fever and fatigue with little sore throat, atypical lymphocytes and mild hepatitis but a negative Monospot; months after a transplant, fever with leukopenia, pneumonitis or diarrhea, and enlarged cells with owl's eye intranuclear inclusions on biopsy.
      criteria: IgM in the healthy, viral load or histology in the immunosuppressed.
      mimics: [infectious_mononucleosis, acute_hiv_infection, toxoplasmosis]
      cant_miss_features: [pneumonitis, visual loss, pregnancy]
      typical_course: Self-limited in healthy people but invasive in the immunosuppressed.
      management: Supportive care, with ganciclovir or valganciclovir for severe disease.
  measles:
    name: Measles
    synonyms: [rubeola, morbilli, measles virus infection]
    icd10: B05.9
    importance: 4
    prevalence: rare
    age: [6m, 25]
    course: [days]
    findings:
      nearly_always: [fever, rash]
      usually: [high fever, cough, rhinorrhea, bilateral red eyes, maculopapular rash, rash spreading from face downward, Koplik spots, unvaccinated, malaise, facial rash, generalized rash, positive measles test]
      often: [confluent rash, blanching rash, nonpurulent conjunctival injection, watery eyes, photophobia, loss of appetite, ill appearance, cervical lymphadenopathy, white_blood_cells low, truncal rash, fatigue, pharyngeal erythema, lymphocytes_absolute low, dry cough, clear rhinorrhea, viral inclusion bodies]
      sometimes: [diarrhea, sore throat, rash sparing palms and soles, desquamation, ear pain, irritability, sick contact, vomiting, dyspnea, lung opacity, elevated transaminases, multinucleated giant cells, rash behind ears or in eyebrows, eye discharge, generalized lymphadenopathy, soft palate red spots]
    risk_factors: {travel abroad: 4, immigrant: 4}
    script:
      epidemiology: Occurs in unvaccinated people, often after travel.
      pathophysiology: An airborne paramyxovirus infects respiratory epithelium and lymphoid tissue.
      presentation: Several days of high fever, cough, runny nose and red watery eyes, tiny blue-white spots inside the cheeks, then a blotchy red-brown rash that starts at the hairline and behind the ears, spreads down the body and merges.
      criteria: IgM or PCR.
      mimics: [rubella, kawasaki_disease, scarlet_fever, roseola]
      cant_miss_features: [pneumonia, encephalitis]
      typical_course: The rash fades in a week, leaving lowered immunity for months.
      management: Airborne isolation, vitamin A, supportive care and prophylaxis of contacts.
  rubella:
    name: Rubella
    synonyms: [German measles, three-day measles, rubella virus infection]
    icd10: B06.9
    importance: 3
    prevalence: rare
    age: [2, 30]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [maculopapular rash, rash spreading from face downward, postauricular or occipital lymphadenopathy, low-grade fever, unvaccinated, facial rash, positive rubella test]
      often: [posterior cervical lymphadenopathy, tender lymphadenopathy, joint pain, malaise, headache, truncal rash, generalized rash, sore throat, bilateral red eyes, blanching rash, macules, fatigue, rash on arms, rash on legs]
      sometimes: [soft palate red spots, palatal petechiae, rhinorrhea, polyarthritis, itchy rash, platelets low, cough, loss of appetite, sick contact, hand joint pain, white_blood_cells low, tender mass, nonpurulent conjunctival injection, generalized lymphadenopathy]
      against: [Koplik spots, high fever]
    risk_factors: {immigrant: 5, travel abroad: 3}
    script:
      epidemiology: Rare where vaccination is routine.
      pathophysiology: A respiratory virus spreads through lymph nodes and blood and can cross the placenta.
      presentation: A mildly ill unvaccinated child or young adult with slight fever, tender glands behind the ears and at the back of the head, and a fine pink rash running from face to trunk within a day and fading in three; women often have aching joints.
      criteria: IgM or PCR.
      mimics: [measles, erythema_infectiosum, roseola, scarlet_fever]
      cant_miss_features: [pregnancy]
      typical_course: Clears in a few days.
      management: Supportive care, isolation and testing of pregnant contacts.
  mumps:
    name: Mumps
    synonyms: [epidemic parotitis, mumps parotitis, mumps virus infection]
    icd10: B26.9
    importance: 2
    prevalence: rare
    age: [4, 28]
    course: [days]
    findings:
      nearly_always: [parotid swelling]
      usually: [fever, bilateral parotid swelling, malaise, facial swelling, amylase high, positive mumps test]
      often: [headache, myalgia, jaw pain, ear pain, loss of appetite, unvaccinated, fatigue, salivary pain with meals, sick contact, neck swelling, pain on chewing, facial pain, low-grade fever, jaw swelling]
      sometimes: [testicular pain, scrotal swelling, submandibular swelling, trismus, dry mouth, abdominal pain, neck stiffness, sore throat, testicular tenderness, vomiting, lymphocytic pleocytosis, white_blood_cells low, amylase over three times normal, scrotal redness]
      rarely: [hearing loss]
      against: [pus from salivary duct]
    risk_factors: {crowded living: 3, immigrant: 3}
    script:
      epidemiology: Unvaccinated children and campus outbreaks.
      pathophysiology: A paramyxovirus inflames salivary glands and sometimes testes, pancreas and meninges.
      presentation: Fever, headache and aching followed by tender puffy swelling of one and then both cheeks in front of the ears, hiding the jaw angle and lifting the earlobe, with pain on chewing; days later a young man may get a swollen painful testicle.
      criteria: Buccal swab PCR or IgM.
      mimics: [acute_bacterial_sialadenitis, sialolithiasis, cervical_lymphadenitis]
      cant_miss_features: [meningitis, deafness, orchitis]
      typical_course: Resolves in ten days.
      management: Analgesia and isolation for five days.
  varicella:
    name: Varicella
    synonyms: [chickenpox, chicken pox, primary varicella infection, primary varicella zoster virus infection]
    parents: [herpesvirus_infection]
    icd10: B01.9
    importance: 2
    prevalence: uncommon
    age: [1, 20]
    course: [days]
    findings:
      nearly_always: [rash, vesicles]
      usually: [itchy rash, lesions in different stages, fever, crusting, truncal rash, generalized rash, papules, malaise, facial rash, varicella zoster virus detected]
      often: [rash spreading from trunk, scalp rash, macules, pustules, unvaccinated, sick contact, loss of appetite, headache, fatigue, multinucleated giant cells on Tzanck smear, rash on arms, rash on legs, low-grade fever, skin redness, irritability, generalized itching, viral inclusion bodies]
      sometimes: [oral ulcers, sore throat, excoriations, cough, myalgia, umbilicated papules, oral vesicles, lymphadenopathy, itchy close contacts]
      rarely: [dyspnea, bilateral lung infiltrates, ataxia]
      against: [dermatomal rash, rash stopping at midline]
    risk_factors: {chickenpox contact: 30, immunocompromised: 3, daycare attendance: 2}
    script:
      epidemiology: Unvaccinated children, and more severe in adults.
      pathophysiology: First infection with airborne varicella zoster virus seeds the skin in waves.
      presentation: Mild fever then crops of very itchy red spots on the trunk, face and scalp that turn into clear fluid-filled blisters like dewdrops on a rose petal and then scab, so that bumps, blisters and crusts are all present together.
      criteria: Clinical, with lesion PCR in doubt.
      mimics: [hand_foot_and_mouth_disease, impetigo, mpox, insect_bite_reaction]
      cant_miss_features: [pneumonia, bacterial superinfection, pregnancy]
      typical_course: All lesions crust in a week.
      management: Itch relief, no aspirin, and acyclovir for adults and those at risk.
  herpes_zoster:
    name: Herpes zoster
    synonyms: [shingles, zoster, varicella zoster reactivation, acute herpes zoster, zona]
    parents: [herpesvirus_infection]
    icd10: B02.9
    importance: 3
    prevalence: common
    age: [35, 88]
    female_share: 0.55
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [dermatomal rash, vesicles, grouped vesicles, painful skin lesion, pain before rash, neuropathic pain, skin redness, varicella zoster virus detected, rash stopping at midline]
      often: [truncal rash, paresthesia, allodynia, itching, crusting, skin tenderness, multinucleated giant cells on Tzanck smear, papules, viral inclusion bodies]
      sometimes: [malaise, headache, fatigue, low-grade fever, chest pain, back pain, flank pain, abdominal pain, facial rash, pustules, regional lymphadenopathy, sharp chest pain, sleep disturbance, severe pain, rash on legs, rash on arms, numbness, dermatomal sensory loss, band-like trunk sensation, forehead or nose tip vesicles, trigeminal distribution pain, pain along a rib]
      against: [symmetric rash]
    risk_factors: {immunocompromised: 4, hiv_infection: 5, corticosteroid: 2, chemotherapy: 3, varicella: 1.5, immunosuppressant: 3}
    script:
      epidemiology: One in three people has it, mostly after fifty.
      pathophysiology: Latent varicella zoster virus reactivates in a sensory ganglion.
      presentation: Burning, tingling or stabbing pain on one side of the chest, back, belly or face, followed in two or three days by a band or stripe of clustered blisters on red skin that stops at the midline and hurts when clothes touch it.
      criteria: A one-sided dermatomal vesicular rash, with PCR in doubt.
      mimics: [allergic_contact_dermatitis, cellulitis, impetigo, postherpetic_neuralgia]
      cant_miss_features: [eye involvement, dissemination, facial palsy]
      typical_course: Crusts in ten days, and pain may persist.
      management: Antivirals within 72 hours and analgesia.
  ramsay_hunt_syndrome:
    name: Ramsay Hunt syndrome
    synonyms: [herpes zoster oticus, geniculate herpes, Ramsay Hunt syndrome type 2]
    parents: [herpes_zoster]
    icd10: B02.21
    importance: 4
    prevalence: rare
    age: [30, 85]
    course: [days]
    findings:
      nearly_always: [facial weakness]
      usually: [ear pain, ear canal vesicles, facial weakness involving forehead, vesicles, unable to close eye, mouth droops to one side, multinucleated giant cells on Tzanck smear]
      often: [hearing loss, tinnitus, vertigo, altered taste, swollen red auricle, hyperacusis, facial pain, varicella zoster virus detected, painful skin lesion, sensorineural hearing loss, grouped vesicles, pain behind the ear]
      sometimes: [oral vesicles, dry eyes, nausea, nystagmus, fever, drooling, headache, unsteadiness, crusting, vomiting, dysarthria, dizziness, continuous vertigo, blisters on eardrum, ear discharge, sudden hearing loss, unilateral tinnitus, swollen ear canal, horizontal nystagmus]
    risk_factors: {immunocompromised: 3}
    script:
      epidemiology: The second commonest cause of atraumatic peripheral facial palsy.
      pathophysiology: Zoster reactivates in the geniculate ganglion.
      presentation: Deep severe earache followed by drooping of the whole of one side of the face, an eye that will not close, and painful blisters in the ear canal, on the outer ear or on the palate, often with ringing, deafness and spinning dizziness.
      criteria: Peripheral facial palsy with vesicles of the ear or mouth.
      mimics: [bell_palsy, necrotizing_otitis_externa, labyrinthitis]
      cant_miss_features: [corneal exposure]
      typical_course: Recovery is less complete than in Bell palsy.
      management: Prompt antivirals, steroids and eye protection.
  roseola:
    name: Roseola
    synonyms: [roseola infantum, exanthem subitum, exanthema subitum, sixth disease, human herpesvirus 6 infection, HHV-6 infection]
    parents: [herpesvirus_infection]
    icd10: B08.20
    importance: 1
    prevalence: common
    age: [5m, 2.5]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [high fever, rash after fever resolves, maculopapular rash, truncal rash, blanching rash, irritability]
      often: [rash spreading from trunk, nonitchy rash, postauricular or occipital lymphadenopathy, cervical lymphadenopathy, loss of appetite, macules, sudden onset, poor feeding]
      sometimes: [seizure, rhinorrhea, diarrhea, soft palate red spots, periorbital edema, red tympanic membrane, cough, white_blood_cells low, pharyngeal erythema, facial rash, vomiting, bulging fontanelle, lymphocytes_percent high, posterior cervical lymphadenopathy]
      against: [toxic appearance, vesicles]
    script:
      epidemiology: Nearly all children are infected by age two.
      pathophysiology: Primary infection with human herpesvirus 6 or 7.
      presentation: An infant has three to five days of high fever yet stays fairly playful, perhaps with a febrile convulsion; as the fever suddenly breaks, small rose-pink blanching spots appear on the chest and belly and spread to the neck and limbs.
      criteria: The rash appears as the fever ends.
      mimics: [measles, rubella, viral_exanthem]
      cant_miss_features: [prolonged seizure, ill appearance]
      typical_course: The rash fades in two days.
      management: Antipyretics and reassurance.
  erythema_infectiosum:
    name: Erythema infectiosum
    synonyms: [fifth disease, slapped cheek syndrome, slapped cheek disease, parvovirus B19 infection]
    icd10: B08.3
    importance: 2
    prevalence: uncommon
    age: [3, 13]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [slapped cheek rash, facial redness, lacy rash, positive parvovirus test]
      often: [low-grade fever, rash on arms, rash on legs, truncal rash, maculopapular rash, rhinorrhea, headache, malaise, circumoral pallor, recent respiratory infection, sick contact, facial rash, blanching rash]
      sometimes: [rash worse with warmth or sunlight, itchy rash, joint pain, sore throat, rash after fever resolves, nausea, fatigue, myalgia, diarrhea, rash sparing palms and soles, rash on buttocks, daycare attendance]
      against: [toxic appearance, vesicles]
    script:
      epidemiology: School outbreaks in winter and spring.
      pathophysiology: Parvovirus B19 infects red cell precursors, and the immune response causes the rash.
      presentation: A well school-age child has a mild cold and fever, then bright red cheeks as if slapped, pale around the mouth, followed by a lacy net-like rash on the arms, legs and trunk that comes and goes with warmth.
      criteria: Clinical, with IgM if it matters.
      mimics: [rubella, scarlet_fever, roseola]
      cant_miss_features: [pregnant contact, aplastic crisis in hemolytic anemia]
      typical_course: The rash may recur for weeks.
      management: Reassurance and advice for pregnant contacts.
  parvovirus_arthropathy:
    name: Parvovirus arthropathy
    synonyms: [parvovirus B19 arthritis, parvovirus arthritis]
    icd10: B34.3
    importance: 2
    prevalence: uncommon
    age: [20, 50]
    female_share: 0.75
    course: [days, weeks]
    findings:
      nearly_always: [joint pain]
      usually: [polyarthralgia, hand joint pain, symmetric polyarthritis, small joint arthritis, positive parvovirus test]
      often: [wrist pain, knee pain, ankle pain, morning stiffness, joint swelling, fatigue, low-grade fever, rash, sick contact, recent infection, malaise, flu-like illness, joint tenderness, sudden onset, prolonged morning stiffness, wrist swelling]
      sometimes: [lacy rash, myalgia, hand swelling, headache, hemoglobin low, reticulocytes_percent low, rheumatoid_factor positive, foot pain, maculopapular rash, puffy fingers, stiffness easing with activity, positive squeeze test of knuckles]
      against: [joint erosions, cyclic_citrullinated_peptide_antibody positive]
    risk_factors: {contact with young children: 6}
    script:
      epidemiology: Mostly women who live or work with children.
      pathophysiology: Immune complexes of parvovirus B19 settle in joints.
      presentation: A teacher or young mother suddenly has symmetric aching, stiffness and puffiness of the fingers, wrists, knees and ankles a week after a flu-like illness, sometimes with a faint rash, when children around her have had red cheeks.
      criteria: Parvovirus IgM with acute nonerosive polyarthritis.
      mimics: [rheumatoid_arthritis, systemic_lupus_erythematosus, chikungunya]
      cant_miss_features: [pregnancy, anemia]
      typical_course: Resolves in weeks without damage.
      management: Anti-inflammatory drugs.
  hand_foot_and_mouth_disease:
    name: Hand, foot and mouth disease
    synonyms: [hand-foot-mouth disease, HFMD, enteroviral vesicular stomatitis with exanthem, hand-foot-and-mouth syndrome]
    parents: [enterovirus_infection]
    icd10: B08.4
    importance: 2
    prevalence: common
    age: [6m, 7]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [oral ulcers, rash on palms and soles, vesicles, fever, mouth pain, loss of appetite]
      often: [oral vesicles, sore throat, rash on buttocks, poor feeding, irritability, low-grade fever, maculopapular rash, malaise, sick contact, drooling, oval gray vesicles, papules, odynophagia, rash on hands, rash on feet, oral ulcer with red halo, posterior oral vesicles]
      sometimes: [perioral rash, dehydration, diarrhea, rhinorrhea, nonitchy rash, rash on legs, rash on arms, cervical lymphadenopathy, vomiting, painful skin lesion, peeling of hands and feet, fewer wet diapers, vesicles on sides of fingers, oral sting with acidic food, lip vesicles, vesicles on a finger]
      against: [inflamed gums]
    risk_factors: {daycare attendance: 3, contact with young children: 2}
    script:
      epidemiology: Preschool outbreaks in summer and fall.
      pathophysiology: Coxsackievirus A or enterovirus 71 spreads by stool and saliva.
      presentation: A toddler with mild fever refuses food because of painful sores on the tongue and inside the cheeks, and has small oval gray blisters with red rims on the palms, soles and buttocks.
      criteria: Clinical.
      mimics: [herpangina, herpetic_gingivostomatitis, varicella]
      cant_miss_features: [dehydration, myoclonus or drowsiness]
      typical_course: Heals in a week, and nails may shed later.
      management: Fluids and analgesia.
  herpangina:
    name: Herpangina
    synonyms: [enteroviral vesicular pharyngitis]
    parents: [enterovirus_infection]
    icd10: B08.5
    importance: 1
    prevalence: uncommon
    age: [1, 10]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [posterior oral vesicles, sore throat, oral ulcers, loss of appetite, pharyngeal erythema]
      often: [high fever, odynophagia, drooling, poor feeding, irritability, mouth pain, headache, sudden onset, malaise, oral vesicles, vesicles, oral ulcer with red halo, severe sore throat]
      sometimes: [vomiting, abdominal pain, cervical lymphadenopathy, dehydration, sick contact, neck pain, dysphagia, myalgia, fewer wet diapers, anterior cervical lymphadenopathy]
      against: [inflamed gums, rash on palms and soles]
    risk_factors: {daycare attendance: 2}
    script:
      epidemiology: Young children in summer.
      pathophysiology: Coxsackievirus A infects the back of the mouth.
      presentation: A young child has sudden high fever, drools and refuses to eat, with a few small gray blisters and shallow ulcers ringed in red on the soft palate, uvula and tonsillar pillars, sparing the gums, lips and skin.
      criteria: Clinical.
      mimics: [herpetic_gingivostomatitis, hand_foot_and_mouth_disease, streptococcal_pharyngitis]
      cant_miss_features: [dehydration]
      typical_course: Heals within a week.
      management: Fluids and analgesia.
  scarlet_fever:
    name: Scarlet fever
    synonyms: [scarlatina]
    icd10: A38.9
    importance: 3
    prevalence: uncommon
    age: [3, 14]
    course: [days]
    findings:
      nearly_always: [rash, fever]
      usually: [sore throat, sandpaper rash, strawberry tongue, pharyngeal erythema, group A streptococcus detected, truncal rash, blanching rash, anterior cervical lymphadenopathy]
      often: [tonsillar exudate, enlarged tonsils, circumoral pallor, Pastia lines, facial redness, headache, generalized rash, white_blood_cells high, tender lymphadenopathy, flexural rash, malaise, odynophagia, high fever, skin redness, papules, antistreptolysin_o high, confluent rash, coated tongue]
      sometimes: [vomiting, abdominal pain, palatal petechiae, desquamation, peeling of hands and feet, rash sparing palms and soles, sick contact, chills, nausea, loss of appetite, itchy rash, rash spreading from trunk, severe sore throat, gram-positive cocci in chains, soft palate red spots]
      against: [cough, bilateral red eyes]
    script:
      epidemiology: School-age children with streptococcal throat infection.
      pathophysiology: Pyrogenic exotoxins of group A streptococcus inflame the skin.
      presentation: Fever and sore throat, then a fine red rash that feels rough like sandpaper, starting on the neck and chest and deepest in the armpits and groin, with flushed cheeks, pallor around the mouth and a strawberry tongue; the skin later peels.
      criteria: Typical rash with a positive throat swab.
      mimics: [kawasaki_disease, measles, toxic_shock_syndrome, infectious_mononucleosis]
      cant_miss_features: [shock, later carditis or nephritis]
      typical_course: The rash fades in a week and peels.
      management: Ten days of penicillin or amoxicillin.
  viral_exanthem:
    name: Viral exanthem
    synonyms: [viral rash, nonspecific viral exanthem]
    icd10: B09
    importance: 1
    prevalence: common
    age: [3m, 12]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [maculopapular rash, blanching rash, fever, truncal rash]
      often: [generalized rash, rhinorrhea, cough, nonitchy rash, malaise, sick contact, recent respiratory infection, low-grade fever, macules, rash on arms, rash on legs, nasal congestion]
      sometimes: [sore throat, diarrhea, cervical lymphadenopathy, loss of appetite, irritability, itchy rash, facial rash, vomiting, fatigue, headache, myalgia]
      against: [nonblanching rash, toxic appearance, mucosal erosions]
    script:
      epidemiology: The commonest rash with fever in children.
      pathophysiology: Enteroviruses and respiratory viruses provoke a skin reaction.
      presentation: A child who looks well has a cold, mild fever or loose stools and then widespread small pink flat and slightly raised spots on the trunk and limbs that fade when pressed and hardly itch.
      criteria: Clinical, when no named exanthem fits.
      mimics: [roseola, measles, morbilliform_drug_eruption, scarlet_fever]
      cant_miss_features: [nonblanching spots, fever over five days]
      typical_course: Fades within a week.
      management: Reassurance.
  adenovirus_infection:
    name: Adenovirus infection
    synonyms: [pharyngoconjunctival fever, adenoviral infection, adenovirus]
    icd10: B34.0
    importance: 2
    prevalence: uncommon
    age: [6m, 20]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [sore throat, pharyngeal erythema, red eye, rhinorrhea, positive adenovirus test]
      often: [bilateral red eyes, watery eyes, cough, high fever, cervical lymphadenopathy, tonsillar exudate, preauricular lymphadenopathy, malaise, headache, sick contact, conjunctival follicles, nonpurulent conjunctival injection, gritty eyes, nasal congestion, enlarged tonsils, spread to the other eye, eye discharge, anterior cervical lymphadenopathy, viral inclusion bodies]
      sometimes: [diarrhea, vomiting, abdominal pain, myalgia, maculopapular rash, eyelid swelling, ear pain, c_reactive_protein high, eyelids stuck on waking, eyelid crusting]
      rarely: [gross hematuria]
    risk_factors: {swimming: 3, daycare attendance: 2, crowded living: 2}
    script:
      epidemiology: Children, summer camps and military recruits.
      pathophysiology: A hardy DNA virus infects throat, conjunctiva and gut.
      presentation: Fever, sore red throat and gritty watery pink eyes together, with swollen glands in front of the ears and in the neck, often in several children after a swimming pool or camp.
      criteria: Clinical or respiratory PCR.
      mimics: [kawasaki_disease, streptococcal_pharyngitis, measles]
      cant_miss_features: [pneumonia, immunosuppression]
      typical_course: Clears in a week.
      management: Supportive care and hand hygiene.
  mpox:
    name: Mpox
    synonyms: [monkeypox]
    icd10: B04
    importance: 3
    prevalence: rare
    age: [18, 55]
    female_share: 0.1
    course: [days, weeks]
    findings:
      nearly_always: [skin lesion, positive mpox test]
      usually: [pustules, fever, lymphadenopathy, painful skin lesion, umbilicated papules, vesicles, rash]
      often: [genital ulcer, inguinal lymphadenopathy, anal pain, myalgia, headache, fatigue, crusting, facial rash, chills, malaise, tender lymphadenopathy, papules, unprotected sex, genital vesicles, generalized lymphadenopathy]
      sometimes: [sore throat, oral ulcers, rash on palms and soles, tenesmus, itching, penile swelling, blood in stool, rash on arms, truncal rash, back pain, painful genital ulcer, oral vesicles, submandibular lymphadenopathy]
    risk_factors: {sex between men: 20, multiple sexual partners: 5, hiv_infection: 4, travel to sub-Saharan Africa: 8, receptive anal sex: 5}
    script:
      epidemiology: Spread by close or sexual contact, and endemic in central and west Africa.
      pathophysiology: An orthopoxvirus enters through skin or mucosa.
      presentation: Fever, aches and tender swollen glands with firm deep painful bumps that become blisters and pustules with a central dimple and then scab, often on the genitals, around the anus or mouth, with rectal pain after a new partner.
      criteria: Lesion PCR.
      mimics: [varicella, genital_herpes, secondary_syphilis, molluscum_contagiosum]
      cant_miss_features: [eye lesions, advanced HIV]
      typical_course: Heals in two to four weeks.
      management: Isolation, analgesia and vaccination of contacts.
  diphtheria:
    name: Diphtheria
    synonyms: [respiratory diphtheria, pharyngeal diphtheria, Corynebacterium diphtheriae infection]
    icd10: A36.9
    importance: 5
    prevalence: very_rare
    age: [2, 40]
    course: [days]
    findings:
      nearly_always: [sore throat]
      usually: [pharyngeal pseudomembrane, fever, cervical lymphadenopathy, unvaccinated, malaise, gram-positive rods]
      often: [neck swelling, dysphagia, hoarseness, tonsillar exudate, low-grade fever, halitosis, toxic appearance, tachycardia, white_blood_cells high, bull neck, odynophagia, pharyngeal erythema, enlarged tonsils, anterior cervical lymphadenopathy, submandibular lymphadenopathy, swollen gray tonsillar coating]
      sometimes: [stridor, dyspnea, barking cough, bulbar weakness, elevated troponin, purulent nasal discharge, drooling, prolonged PR interval, muffled voice, respiratory distress, muscle weakness, severe sore throat, submandibular swelling]
      rarely: [atrioventricular dissociation]
    risk_factors: {immigrant: 15, travel abroad: 6}
    script:
      epidemiology: Unvaccinated people from endemic regions.
      pathophysiology: Corynebacterium diphtheriae toxin halts protein synthesis in throat, heart and nerves.
      presentation: An unimmunized child with sore throat and modest fever has a thick gray leathery membrane stuck over the tonsils and pharynx that bleeds when scraped, and a swollen bull neck; myocarditis and palatal paralysis follow; club-shaped rods grow on tellurite agar.
      criteria: Culture with a toxin test.
      mimics: [streptococcal_pharyngitis, infectious_mononucleosis, epiglottitis]
      cant_miss_features: [airway obstruction, myocarditis]
      typical_course: Kills about one in ten.
      management: Immediate antitoxin, erythromycin or penicillin, and isolation.
  poliomyelitis:
    name: Poliomyelitis
    synonyms: [polio, paralytic poliomyelitis, infantile paralysis, poliovirus infection]
    parents: [enterovirus_infection]
    icd10: A80.9
    importance: 5
    prevalence: very_rare
    age: [6m, 20]
    course: [days]
    findings:
      nearly_always: [muscle weakness]
      usually: [asymmetric weakness, flaccid paralysis, leg weakness, hyporeflexia, fever, unvaccinated, lymphocytic pleocytosis, hypotonia]
      often: [myalgia, headache, neck stiffness, areflexia, fasciculations, muscle atrophy, recent infection, back pain, denervation on electromyography, csf_protein high, malaise, muscle cramps, unable to bear weight]
      sometimes: [bulbar weakness, dyspnea, vomiting, sore throat, arm weakness, limp, dysphagia, nuchal rigidity, biphasic fever]
      against: [numbness, Babinski sign]
    risk_factors: {immigrant: 10, travel to South Asia: 15, travel to sub-Saharan Africa: 8}
    script:
      epidemiology: Now confined to underimmunized communities.
      pathophysiology: Poliovirus destroys anterior horn motor neurons.
      presentation: An unvaccinated child has fever, headache, stiff neck and muscle pain, then within days lopsided floppy paralysis of a leg with lost reflexes and twitching but normal feeling; the limb later wastes.
      criteria: Poliovirus in stool.
      mimics: [guillain_barre_syndrome, transverse_myelitis, west_nile_virus_infection]
      cant_miss_features: [respiratory failure]
      typical_course: Weakness is often permanent.
      management: Supportive care, rehabilitation and notification.
  cytomegalovirus_retinitis:
    name: Cytomegalovirus retinitis
    synonyms: [CMV retinitis]
    parents: [cytomegalovirus_infection]
    icd10: B25.8
    importance: 4
    prevalence: rare
    age: [25, 60]
    female_share: 0.3
    course: [days, weeks]
    needs: [hiv_infection, immunocompromised, organ transplant, stem cell transplant, CD4 below 200, immunosuppressant]
    findings:
      nearly_always: [visual disturbance, retinal inflammatory lesions]
      usually: [blurred vision, floaters, retinal hemorrhages, CD4 below 50, painless vision loss, retinal whitening]
      often: [scotoma, photopsia, monocular vision loss, cotton wool spots, cytomegalovirus DNA detected, gradual vision loss, visual field defect]
      sometimes: [elevated retina, peripheral vision loss, weight loss, bilateral vision loss, vitreous haze, fatigue, scrapable white oral plaques, cloudy vision]
      against: [eye pain, red eye]
    risk_factors: {hiv_infection: 10}
    script:
      epidemiology: Advanced HIV infection and transplant recipients.
      pathophysiology: Cytomegalovirus causes full-thickness retinal necrosis.
      presentation: A patient with AIDS notices painless floaters, flashes and blurred or missing patches of vision; the fundus shows fluffy yellow-white patches with hemorrhages along the vessels, like pizza or cottage cheese and ketchup, with little vitreous haze.
      criteria: Dilated fundus examination.
      mimics: [toxoplasmosis, retinal_detachment, retinal_vein_occlusion]
      cant_miss_features: [lesions near the macula, retinal detachment]
      typical_course: Blinds within months untreated.
      management: Valganciclovir and antiretroviral therapy.
  multisystem_inflammatory_syndrome_in_children:
    name: Multisystem inflammatory syndrome in children
    synonyms: [MIS-C, pediatric inflammatory multisystem syndrome, PIMS-TS]
    icd10: M35.81
    importance: 5
    prevalence: very_rare
    age: [2, 17]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever, c_reactive_protein high]
      usually: [abdominal pain, vomiting, tachycardia, high fever, d_dimer high, ferritin high, lymphocytes_absolute low, b_type_natriuretic_peptide high, rash, fatigue, CRP above 100]
      often: [diarrhea, nonpurulent conjunctival injection, hypotension, elevated troponin, reduced ejection fraction, platelets low, cracked red lips, headache, sodium low, albumin low, positive SARS-CoV-2 test, recent infection, troponin_i high, ferritin above 1000, ESR above 50]
      sometimes: [coronary artery dilation, red swollen hands and feet, cervical lymphadenopathy, strawberry tongue, confusion, pericardial effusion, dyspnea, gallop rhythm, peeling of hands and feet, global hypokinesis, vasopressor requirement]
      against: [positive blood culture]
    risk_factors: {covid_19: 30}
    script:
      epidemiology: School-age children two to six weeks after SARS-CoV-2 infection.
      pathophysiology: A delayed immune response inflames the heart, gut and vessels.
      presentation: A month after mild COVID-19 a school-age child has days of high fever with severe belly pain, vomiting and diarrhea, red eyes, cracked lips and a rash, then shock with a weak heart, very high inflammatory markers and low lymphocytes and platelets.
      criteria: Fever, inflammation and two organ systems involved after SARS-CoV-2, with no other cause.
      mimics: [kawasaki_disease, toxic_shock_syndrome, acute_appendicitis, myocarditis]
      cant_miss_features: [shock, coronary aneurysms]
      typical_course: Most recover fully with treatment.
      management: Immune globulin, steroids, aspirin and circulatory support.
  disseminated_herpes_zoster:
    name: Disseminated herpes zoster
    synonyms: [disseminated zoster, disseminated shingles, generalized herpes zoster]
    parents: [herpes_zoster]
    icd10: B02.7
    importance: 4
    prevalence: rare
    age: [40, 88]
    course: [days]
    findings:
      nearly_always: [vesicles]
      usually: [vesicles beyond the dermatome, dermatomal rash, generalized rash, painful skin lesion, fever, immunocompromised, varicella zoster virus detected]
      often: [pain before rash, malaise, crusting, truncal rash, grouped vesicles, multinucleated giant cells on Tzanck smear, neuropathic pain]
      sometimes: [headache, elevated transaminases, cough, confusion, umbilicated papules]
    risk_factors: {chemotherapy: 6, hiv_infection: 6, lymphoma: 6, organ transplant: 6, immunosuppressant: 5}
    script:
      epidemiology: People with weak cellular immunity.
      pathophysiology: Reactivated virus spreads in the blood.
      presentation: A patient with lymphoma, a transplant or HIV develops a painful band of blisters on one side, and days later fever and dozens of scattered chickenpox-like vesicles across the midline and over the trunk and limbs.
      criteria: Over twenty vesicles outside the first and adjacent dermatomes.
      mimics: [varicella, eczema_herpeticum, mpox]
      cant_miss_features: [pneumonitis, encephalitis]
      typical_course: Weeks, sometimes fatal.
      management: Intravenous acyclovir and airborne isolation.
  epidemic_pleurodynia:
    name: Epidemic pleurodynia
    synonyms: [Bornholm disease, devil's grip, epidemic myalgia]
    parents: [enterovirus_infection]
    icd10: B33.0
    importance: 2
    prevalence: rare
    age: [5, 40]
    course: [hours, days]
    findings:
      nearly_always: [chest pain]
      usually: [pleuritic chest pain, fever, sharp chest pain, episodic course, sudden onset]
      often: [chest wall tenderness, upper abdominal pain, myalgia, headache, sore throat, sick contact, malaise, shallow breathing, chest pain worse with movement]
      sometimes: [pleural rub, nausea, testicular pain, right sided chest pain, pain along a rib]
      against: [lung consolidation, elevated troponin, hypoxemia]
    script:
      epidemiology: Summer outbreaks in the young.
      pathophysiology: Coxsackie B virus inflames the intercostal muscles.
      presentation: A young person has fever and sudden spasms of knife-like pain around the lower ribs, like an iron grip, lasting a quarter of an hour and worse with breathing; the muscles are tender, others nearby are ill too, and the chest film and ECG are normal.
      criteria: Clinical, with normal heart and lungs.
      mimics: [pleurisy, acute_pericarditis, pulmonary_embolism]
      cant_miss_features: [myocarditis]
      typical_course: Clears in a week.
      management: Anti-inflammatory drugs.
