format: 1
category: infectious_disease
findings:
  indurated genital ulcer: {is: genital ulcer, rate: very_rare, wordings: [chancre, indurated/firm penile/genital/vulvar ulcer, clean-based ulcer indurated/raised border]}
  condylomata lata: {is: skin lesion, rate: very_rare, wordings: [condyloma latum/lata, flat/broad moist perianal/genital plaques/papules]}
  moth-eaten alopecia: {is: patchy hair loss, rate: very_rare, wordings: [moth-eaten hair/scalp]}
  gumma: {is: skin lesion, rate: very_rare, wordings: [gummas, gummatous lesion/ulcer]}
  lightning pains: {is: neuropathic pain, rate: very_rare, wordings: [lancinating leg pain, lightning-like pain, brief shooting/stabbing pains legs]}
  reactive CSF VDRL: {by: lumbar_puncture, rate: very_rare, wordings: [positive/reactive CSF VDRL/FTA, cerebrospinal fluid VDRL positive/reactive]}
  gonococcus detected: {by: genital_swab, rate: rare, wordings: [positive gonorrhea/gonorrhoeae/gonococcal NAAT/PCR/culture/test, grew/grows gonorrhoeae, growth Thayer-Martin]}
  Chlamydia trachomatis detected: {by: genital_swab, rate: rare, wordings: [positive chlamydia/trachomatis NAAT/PCR/test/swab]}
  herpes simplex detected in lesion: {by: lesion_swab, rate: rare, wordings: [positive HSV/herpes swab/culture, positive HSV-2]}
  ragged genital ulcer: {is: painful genital ulcer, rate: very_rare, wordings: [ragged/undermined genital/penile/vulvar ulcer, ulcer gray/yellow necrotic/purulent base, school of fish]}
  inguinal groove sign: {is: inguinal lymphadenopathy, rate: very_rare, wordings: [groove sign, nodes above below inguinal ligament]}
  beefy red ulcer: {is: skin ulcer, rate: very_rare, wordings: [beefy ulcer/lesion/granulation, velvety red ulcer]}
  Donovan bodies: {by: tissue_biopsy, rate: very_rare, wordings: [safety-pin inclusions macrophages, bipolar staining intracytoplasmic inclusions, macrophages safety-pin rods/bodies]}
  koilocytes in wart: {by: skin_biopsy, rate: very_rare, wordings: [koilocytosis wart/papule/lesion, acetowhite papules]}
  hairy tongue border plaques: {is: adherent white oral plaques, rate: very_rare, wordings: [oral hairy leukoplakia, white corrugated lateral tongue, white ridges/folds sides/side/lateral tongue]}
  human herpesvirus 8 in biopsy: {by: skin_biopsy, rate: very_rare, wordings: [HHV-8, HHV8, LANA-1]}
  Bartonella detected: {by: tissue_biopsy, rate: very_rare, wordings: [Warthin-Starry bacilli/organisms/bacteria, positive Bartonella/henselae, silver stain bacilli proliferating capillaries/vessels]}
  recently started antiretrovirals: {is: antiretroviral, rate: very_rare, wordings: [recently started/began/initiated antiretroviral/ART/HAART, started/began/initiated antiretroviral/ART/HAART weeks ago]}
  scant watery urethral discharge: {is: [urethral discharge], rate: rare, wordings: [clear/watery/mucoid/scant urethral/penile discharge]}
  healed genital sore: {by: [history], rate: very_rare, wordings: [genital/penile/vulvar sore/ulcer healed/resolved, painless sore/ulcer went away, previous chancre]}
  copper-colored rash: {is: [rash], rate: very_rare, wordings: [copper-colored/coppery macules/papules/rash, red-brown/reddish-brown macules/papules palms]}
  plasma cell rich infiltrate: {by: [tissue_biopsy], rate: rare, wordings: [perivascular plasma cells, obliterative endarteritis, plasma cell infiltrate]}
  aortic tree-bark change: {by: chest_ct, rate: very_rare, wordings: [tree-bark/tree-barking aorta/intima, calcification/calcified ascending aorta, vasa vasorum endarteritis/obliteration]}
  Mycoplasma genitalium detected: {by: genital_swab, rate: very_rare, wordings: [genitalium positive/NAAT/PCR]}
families:
  urethritis: {name: Urethritis, synonyms: [urethral inflammation]}
diseases:
  hiv_infection:
    name: HIV infection
    synonyms: [human immunodeficiency virus infection, HIV, HIV disease, chronic HIV infection]
    wordings: [HIV, HIV positive, living with HIV]
    parents: [sexually_transmitted_infection]
    icd10: B20
    importance: 4
    prevalence: uncommon
    age: [20, 58]
    female_share: 0.3
    course: [weeks, months, years]
    findings:
      nearly_always: [hiv_screen positive]
      usually: [hiv_rna high, cd4_count low, fatigue]
      often: [weight loss, generalized lymphadenopathy, night sweats, fever, lymphocytes_absolute low, recurrent infections, hemoglobin low, malaise, painless lymphadenopathy, reactive lymphoid hyperplasia]
      sometimes: [scrapable white oral plaques, chronic diarrhea, hairy tongue border plaques, platelets low, white_blood_cells low, protein gap, oral ulcers, rash, asymptomatic, loss of appetite, cough, splenomegaly, greasy scale, angular cheilitis, burning feet, umbilicated papules, recurrent respiratory infections, globulin high, recurrent oral ulcers, cotton wool spots, posterior cervical lymphadenopathy, rubbery lymph nodes, isolated thrombocytopenia]
      rarely: [bilateral parotid swelling]
    risk_factors: {sex between men: 15, injection drug use: 12, unprotected sex: 4, multiple sexual partners: 4, commercial sex: 8, previous sexually transmitted infection: 4, herpes_zoster: 3, incarceration: 2, receptive anal sex: 5}
    script:
      epidemiology: Spread by sex, shared needles and birth.
      pathophysiology: A retrovirus steadily depletes CD4 T cells.
      presentation: Months of tiredness, weight loss, night sweats, loose stools and painless swollen glands in several places, with oral thrush, shingles, stubborn dandruff or repeated infections in someone with unprotected sex or needle use.
      criteria: An antigen and antibody test with confirmation.
      mimics: [hodgkin_lymphoma, pulmonary_tuberculosis, secondary_syphilis]
      cant_miss_features: [breathlessness, headache, visual loss]
      typical_course: Reaches AIDS in about ten years untreated.
      management: Lifelong antiretroviral therapy and partner testing.
  acute_hiv_infection:
    name: Acute HIV infection
    synonyms: [acute retroviral syndrome, primary HIV infection, HIV seroconversion illness, acute HIV]
    parents: [hiv_infection]
    icd10: B20
    importance: 4
    prevalence: rare
    age: [17, 50]
    female_share: 0.2
    course: [days, weeks]
    findings:
      nearly_always: [hiv_rna high]
      usually: [fever, fatigue, sore throat, lymphadenopathy, myalgia, malaise, hiv_screen positive]
      often: [maculopapular rash, generalized lymphadenopathy, headache, night sweats, joint pain, diarrhea, oral ulcers, weight loss, pharyngeal erythema, white_blood_cells low, platelets low, elevated transaminases, truncal rash, unprotected sex, flu-like illness, cervical lymphadenopathy, loss of appetite, chills, lymphocytes_absolute low, axillary lymphadenopathy]
      sometimes: [nausea, genital ulcer, atypical_lymphocytes_percent high, splenomegaly, neck stiffness, cd4_count low, vomiting, lymphocytic pleocytosis, photophobia, polyarthralgia, esophageal ulcers, tonsillar exudate, enlarged tonsils, scrapable white oral plaques, posterior cervical lymphadenopathy, postauricular or occipital lymphadenopathy]
      against: [heterophile_antibody positive]
    risk_factors: {sex between men: 20, injection drug use: 12, multiple sexual partners: 8, commercial sex: 10, needlestick: 5, receptive anal sex: 5}
    script:
      epidemiology: Two to four weeks after exposure.
      pathophysiology: A burst of viremia provokes a systemic immune response.
      presentation: 'A mononucleosis-like illness weeks after unprotected sex or needle sharing: fever, sore throat without exudate, swollen glands, aches, diarrhea, painful mouth ulcers and a pink rash on the upper trunk, with a negative Monospot and often negative antibody.'
      criteria: HIV RNA or p24 antigen before antibody.
      mimics: [infectious_mononucleosis, secondary_syphilis, influenza, cytomegalovirus_infection]
      cant_miss_features: [meningitis, high transmissibility]
      typical_course: Settles in weeks while infection persists.
      management: Immediate antiretroviral therapy.
  aids:
    name: Acquired immunodeficiency syndrome
    synonyms: [AIDS, advanced HIV disease, HIV/AIDS]
    wordings: [AIDS]
    parents: [hiv_infection]
    icd10: B20
    importance: 4
    prevalence: rare
    age: [25, 60]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [hiv_screen positive, CD4 below 200]
      usually: [weight loss, fatigue, hiv_rna high, lymphocytes_absolute low, hemoglobin low, fever]
      often: [scrapable white oral plaques, chronic diarrhea, night sweats, cachexia, generalized lymphadenopathy, recurrent infections, white_blood_cells low, cough, loss of appetite, malaise, generalized weakness, prolonged fever, albumin low, protein gap, cotton wool spots]
      sometimes: [odynophagia, violaceous lesions, hairy tongue border plaques, cognitive impairment, dyspnea, platelets low, CD4 below 50, dysphagia, oral ulcers, greasy scale, hepatosplenomegaly, headache, umbilicated papules, angular cheilitis, malnourished appearance, loss of subcutaneous fat, bicytopenia]
    risk_factors: {sex between men: 12, injection drug use: 12, commercial sex: 8, multiple sexual partners: 4, missed medication: 2}
    script:
      epidemiology: Follows years of untreated HIV infection.
      pathophysiology: Loss of CD4 cells lets opportunistic infections and tumors grow.
      presentation: A wasted patient with untreated HIV or past needle use or unprotected sex has months of fever, drenching sweats and diarrhea, white plaques in the mouth, painful swallowing, swollen glands, purple skin spots and one unusual infection after another, with anemia and very few lymphocytes.
      criteria: HIV with CD4 under 200 or a defining illness.
      mimics: [miliary_tuberculosis, hodgkin_lymphoma, common_variable_immunodeficiency]
      cant_miss_features: [pneumocystis pneumonia, cryptococcal meningitis]
      typical_course: Fatal within a few years untreated.
      management: Antiretrovirals, prophylaxis and treatment of opportunists.
  disseminated_mycobacterium_avium_complex:
    name: Disseminated Mycobacterium avium complex infection
    synonyms: [disseminated MAC, Mycobacterium avium complex infection, Mycobacterium avium-intracellulare infection]
    icd10: A31.2
    importance: 4
    prevalence: rare
    age: [25, 60]
    female_share: 0.3
    course: [weeks, months]
    needs: [hiv_infection, immunocompromised, CD4 below 200]
    findings:
      nearly_always: [fever]
      usually: [CD4 below 50, weight loss, night sweats, fatigue, hemoglobin low, alkaline_phosphatase high, acid-fast bacilli]
      often: [diarrhea, abdominal pain, hepatosplenomegaly, generalized lymphadenopathy, lactate_dehydrogenase high, white_blood_cells low, positive blood culture, prolonged fever, loss of appetite, nontuberculous mycobacteria isolated, enlarged mesenteric nodes, malaise, pallor, abdominal lymphadenopathy]
      sometimes: [foamy macrophages, cough, pancytopenia, chronic diarrhea, cachexia, scrapable white oral plaques, granulomas, retroperitoneal lymphadenopathy]
    risk_factors: {hiv_infection: 10}
    script:
      epidemiology: AIDS with CD4 under 50.
      pathophysiology: Environmental mycobacteria multiply within macrophages throughout the body.
      presentation: Untreated AIDS with weeks of fever, drenching sweats, wasting, belly pain and diarrhea, a big liver and spleen, enlarged abdominal nodes, marked anemia and a high alkaline phosphatase; macrophages are packed with acid-fast bacilli.
      criteria: Mycobacterial blood or marrow culture.
      mimics: [miliary_tuberculosis, disseminated_histoplasmosis, diffuse_large_b_cell_lymphoma]
      cant_miss_features: [marrow failure]
      typical_course: Progressive unless immunity recovers.
      management: A macrolide with ethambutol, and antiretrovirals.
  kaposi_sarcoma:
    name: Kaposi sarcoma
    synonyms: [Kaposi's sarcoma]
    parents: [cancer]
    icd10: C46.9
    importance: 4
    prevalence: rare
    age: [25, 80]
    female_share: 0.12
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [violaceous lesions, human herpesvirus 8 in biopsy, spindle cells, skin plaques, slit-like vascular spaces]
      often: [skin nodule, papules, macules, rash on legs, nonitchy rash, CD4 below 200, vascular skin lesion, lymphocytic infiltrate, enlarging skin lesion, rash on feet, truncal rash]
      sometimes: [oral mass, leg swelling, lymphadenopathy, weight loss, gastrointestinal bleeding, dyspnea, facial rash, nonblanching rash, hyperpigmentation, fatigue, bleeding skin lesion, cough, pleural effusion, hemoglobin low, scrapable white oral plaques, CD4 below 50, friable red nodule]
    risk_factors: {hiv_infection: 60, sex between men: 8, organ transplant: 15, Mediterranean ancestry: 3, immunosuppressant: 3}
    script:
      epidemiology: AIDS, transplant recipients and elderly Mediterranean men.
      pathophysiology: Human herpesvirus 8 transforms endothelial cells.
      presentation: Multiple painless purple, red or brown patches, plaques and nodules on the legs, face, trunk and hard palate that do not blanch, with leg swelling; biopsy shows spindle cells forming slit-like vascular spaces with extravasated red cells.
      criteria: Biopsy with HHV-8 staining.
      mimics: [bacillary_angiomatosis, pyogenic_granuloma, melanoma]
      cant_miss_features: [lung or gut involvement]
      typical_course: Ranges from indolent to rapidly spreading.
      management: Restore immunity, with local treatment or chemotherapy.
  bacillary_angiomatosis:
    name: Bacillary angiomatosis
    synonyms: [epithelioid angiomatosis]
    parents: [bartonellosis]
    icd10: A79.89
    importance: 3
    prevalence: very_rare
    age: [25, 60]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [vascular skin lesion, papules, skin nodule, fever, Bartonella detected, CD4 below 200, neutrophilic infiltrate, friable red nodule]
      often: [violaceous lesions, bleeding skin lesion, weight loss, malaise, lymphadenopathy, night sweats, chills, loss of appetite, hemoglobin low, CD4 below 50]
      sometimes: [hepatomegaly, bone pain, abdominal pain, subcutaneous nodules, lytic bone lesion, alkaline_phosphatase high, collarette scale]
    risk_factors: {hiv_infection: 60, cat exposure: 6, homelessness: 4, cat scratch: 10}
    script:
      epidemiology: Advanced HIV with cat or louse exposure.
      pathophysiology: Bartonella drives proliferation of small vessels.
      presentation: Fever with bright red to purple friable berry-like papules and nodules that bleed easily in a patient with AIDS; biopsy shows lobular capillary proliferation with neutrophils and clumps of bacilli on silver stain.
      criteria: Biopsy or PCR.
      mimics: [kaposi_sarcoma, pyogenic_granuloma]
      cant_miss_features: [hepatic peliosis, endocarditis]
      typical_course: Curable but may disseminate.
      management: Months of doxycycline or erythromycin.
  immune_reconstitution_inflammatory_syndrome:
    name: Immune reconstitution inflammatory syndrome
    synonyms: [IRIS, immune restoration disease]
    icd10: D89.3
    importance: 4
    prevalence: rare
    age: [22, 60]
    female_share: 0.35
    course: [days, weeks]
    needs: [antiretroviral]
    findings:
      nearly_always: [hiv_infection]
      usually: [recently started antiretrovirals, fever]
      often: [lymphadenopathy, cough, malaise, night sweats, elevated inflammatory markers, lung opacity, tuberculosis, tender lymphadenopathy, cervical lymphadenopathy, fatigue, CD4 below 50]
      sometimes: [headache, dyspnea, suppurative lymph nodes, abdominal pain, pleural effusion, mediastinal lymphadenopathy, confusion, raised intracranial pressure, granulomas, rash]
      against: [missed medication]
    script:
      epidemiology: Follows the start of therapy at a low CD4 count.
      pathophysiology: Recovering immunity attacks antigens of an existing infection.
      presentation: A few weeks after starting antiretroviral drugs the patient paradoxically gets worse, with fever, enlarging nodes and new lung shadows or headache, although the viral load has fallen and the CD4 count has risen.
      criteria: Timing and exclusion of treatment failure.
      mimics: [drug_fever, pulmonary_tuberculosis, diffuse_large_b_cell_lymphoma]
      cant_miss_features: [raised intracranial pressure]
      typical_course: Usually settles over weeks.
      management: Continue therapy, treat the infection and give steroids if severe.
  primary_syphilis:
    name: Primary syphilis
    synonyms: [syphilitic chancre, primary-stage syphilis, hard chancre]
    parents: [syphilis]
    icd10: A51.0
    importance: 3
    prevalence: uncommon
    age: [18, 50]
    female_share: 0.2
    course: [days, weeks]
    findings:
      nearly_always: [genital ulcer]
      usually: [painless genital ulcer, indurated genital ulcer, inguinal lymphadenopathy, rapid_plasma_reagin positive, treponemal_antibody positive, spirochetes, sexually active]
      often: [painless lymphadenopathy, unprotected sex, painless skin ulcer, rubbery lymph nodes, plasma cell rich infiltrate]
      sometimes: [papules, rolled border, perianal mass]
      rarely: [painless oral ulcers]
      against: [painful genital ulcer, genital vesicles, fever, purulent skin drainage]
    risk_factors: {sex between men: 8, multiple sexual partners: 5, hiv_infection: 5, commercial sex: 6}
    script:
      epidemiology: Appears about three weeks after sexual exposure.
      pathophysiology: Treponema pallidum multiplies where it entered.
      presentation: A single painless round sore on the penis, vulva, anus or lip with a firm raised edge and clean base, and rubbery nontender groin nodes; corkscrew organisms move under dark-field microscopy.
      criteria: Serology, dark-field microscopy or PCR.
      mimics: [genital_herpes, chancroid, lymphogranuloma_venereum]
      cant_miss_features: [HIV coinfection, pregnancy]
      typical_course: Heals in three to six weeks while infection spreads.
      management: One dose of benzathine penicillin and partner treatment.
  secondary_syphilis:
    name: Secondary syphilis
    synonyms: [secondary lues, secondary-stage syphilis]
    parents: [syphilis]
    icd10: A51.49
    importance: 3
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.25
    course: [days, weeks]
    findings:
      nearly_always: [rapid_plasma_reagin positive, treponemal_antibody positive, rash]
      usually: [maculopapular rash, rash on palms and soles, generalized rash, nonitchy rash, generalized lymphadenopathy, truncal rash, sexually active, rash on hands, rash on feet, painless lymphadenopathy]
      often: [malaise, low-grade fever, sore throat, headache, scaly skin, fatigue, unprotected sex, myalgia, copper-colored rash, symmetric rash, papules, macules, rash on arms, rash on legs, plasma cell rich infiltrate, rubbery lymph nodes, reactive lymphoid hyperplasia]
      sometimes: [condylomata lata, moth-eaten alopecia, painless oral ulcers, white oral plaques, painless genital ulcer, epitrochlear lymphadenopathy, weight loss, joint pain, alkaline_phosphatase high, blurred vision, healed genital sore, loss of appetite, collarette scale, elevated transaminases, spirochetes, cholestatic pattern, polyarthralgia, perianal mass, warty genital lesions, peeling of hands and feet, diffuse hair loss, coin-shaped lesions, psoriasiform histology, posterior cervical lymphadenopathy, postauricular or occipital lymphadenopathy]
      rarely: [anterior chamber cells]
      against: [vesicles]
    risk_factors: {sex between men: 8, multiple sexual partners: 5, hiv_infection: 6, commercial sex: 6}
    script:
      epidemiology: One to three months after an untreated chancre.
      pathophysiology: Spirochetes spread through the blood.
      presentation: A widespread non-itchy copper or reddish-brown scaly rash that includes the palms and soles, with mild fever, swollen glands, gray mouth patches, moist flat wart-like genital plaques and patchy hair loss, weeks after a painless genital sore healed.
      criteria: Nontreponemal and treponemal tests both reactive.
      mimics: [pityriasis_rosea, guttate_psoriasis, acute_hiv_infection]
      cant_miss_features: ['eye, ear or neurologic symptoms']
      typical_course: Fades into latency untreated.
      management: Benzathine penicillin, HIV testing and partner treatment.
  latent_syphilis:
    name: Latent syphilis
    synonyms: [early latent syphilis, late latent syphilis]
    parents: [syphilis]
    icd10: A53.0
    importance: 3
    prevalence: rare
    age: [20, 70]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [rapid_plasma_reagin positive, asymptomatic]
      often: [incidental finding, sexually active]
      sometimes: [healed genital sore, unprotected sex]
      against: [rash, genital ulcer, reactive CSF VDRL]
    risk_factors: {sex between men: 6, multiple sexual partners: 4, hiv_infection: 5, previous sexually transmitted infection: 4, commercial sex: 5}
    script:
      epidemiology: Found by screening.
      pathophysiology: Treponemes persist without lesions.
      presentation: A person who feels well and has a normal examination has reactive syphilis blood tests at prenatal, donor or sexual health screening, and may recall a sore or rash that went away by itself.
      criteria: Reactive serology without signs or prior treatment.
      mimics: [neurosyphilis, antiphospholipid_syndrome]
      cant_miss_features: [pregnancy, neurologic signs]
      typical_course: A third develop late disease untreated.
      management: Benzathine penicillin, three doses if late or of unknown duration.
  tertiary_syphilis:
    name: Tertiary syphilis
    synonyms: [late syphilis, gummatous syphilis]
    parents: [syphilis]
    icd10: A52.9
    importance: 4
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [rapid_plasma_reagin positive]
      often: [gumma, dilated aortic root, early diastolic murmur, wide pulse pressure, exertional dyspnea, widened mediastinum, painless skin ulcer, plasma cell rich infiltrate, aortic regurgitant jet]
      sometimes: [chest pain, hoarseness, light-near dissociation, nasal septal perforation, granulomas, bone pain, ataxic gait, healed genital sore, collapsing pulse, cardiomegaly, skin nodule, saddle nose, arterial wall thickening, dilated thoracic aorta]
    risk_factors: {previous sexually transmitted infection: 6, hiv_infection: 4, multiple sexual partners: 3, commercial sex: 5}
    script:
      epidemiology: Decades after untreated infection.
      pathophysiology: Obliterative endarteritis damages the aortic vasa vasorum and forms gummas.
      presentation: An older man with a calcified aneurysm of the ascending aorta and aortic regurgitation, tree-bark wrinkling of the intima, or painless rubbery nodules that ulcerate and destroy skin, palate or bone.
      criteria: Serology with typical lesions.
      mimics: [thoracic_aortic_aneurysm, takayasu_arteritis, sarcoidosis]
      cant_miss_features: [aneurysm rupture, coronary ostial narrowing]
      typical_course: Slowly destructive.
      management: Penicillin after CSF examination, and surgery as needed.
  neurosyphilis:
    name: Neurosyphilis
    synonyms: [meningovascular syphilis]
    parents: [syphilis]
    icd10: A52.3
    importance: 4
    prevalence: rare
    age: [30, 75]
    female_share: 0.25
    course: [weeks, months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [rapid_plasma_reagin positive, reactive CSF VDRL, lymphocytic pleocytosis, csf_protein high]
      often: [light-near dissociation, ataxic gait, impaired vibration or position sense, Romberg sign, hyporeflexia, memory loss, personality change, lightning pains, miosis, progressive cognitive decline, unsteadiness, poorly reactive pupil, absent ankle reflexes]
      sometimes: [urinary incontinence, headache, dysarthria, tremor, delusions, hearing loss, blurred vision, paresthesia, hemiparesis, seizure, healed genital sore, irritability, grandiosity, confusion, tinnitus, brain atrophy, recurrent falls, irregular pupil, nuchal rigidity, cranial nerve palsy, meningeal enhancement, optic disc swelling, optic disc pallor]
      rarely: [retinal inflammatory lesions]
    risk_factors: {hiv_infection: 10, previous sexually transmitted infection: 6, sex between men: 5, multiple sexual partners: 4, commercial sex: 5}
    script:
      epidemiology: Any stage of syphilis, especially with HIV.
      pathophysiology: Treponemes inflame meninges, vessels, cortex and dorsal columns.
      presentation: Shooting leg pains, a broad stamping gait worse in the dark, lost reflexes and position sense, and small irregular Argyll Robertson pupils that accommodate but do not react; or dementia with grandiosity and personality change.
      criteria: Reactive serology with abnormal CSF.
      mimics: [vitamin_b12_deficiency, frontotemporal_dementia, multiple_sclerosis]
      cant_miss_features: [stroke, visual or hearing loss]
      typical_course: Treatment halts but may not reverse it.
      management: Intravenous penicillin for ten to fourteen days.
  gonorrhea:
    name: Gonorrhea
    synonyms: [gonorrhoea, gonococcal infection, Neisseria gonorrhoeae infection, gonococcal cervicitis, the clap, gonococcal genital infection]
    parents: [sexually_transmitted_infection]
    icd10: A54.9
    importance: 3
    prevalence: common
    age: [16, 40]
    female_share: 0.35
    course: [days]
    findings:
      nearly_always: [gonococcus detected]
      usually: [dysuria, sexually active, gram-negative diplococci, unprotected sex]
      often: [urethral discharge, purulent urethral discharge, vaginal discharge, purulent cervical discharge, urine_leukocyte_esterase positive, sterile pyuria, urine_white_blood_cells high, yellow green vaginal discharge, white cells on vaginal wet mount, sterile urine culture]
      sometimes: [urinary frequency, testicular pain, penile pain, friable cervix, intermenstrual bleeding, lower abdominal pain, sore throat, anal discharge, asymptomatic, postcoital bleeding, dyspareunia, anal pain, pelvic pain, inguinal lymphadenopathy, Chlamydia trachomatis detected, inflamed glans, cervical motion tenderness, scant watery urethral discharge]
      rarely: [Bartholin gland swelling, tonsillar exudate, purulent eye discharge]
      against: [urine_nitrite positive]
    risk_factors: {multiple sexual partners: 5, sex between men: 4, partner with infection: 10, commercial sex: 5, previous sexually transmitted infection: 3}
    script:
      epidemiology: Sexually active young adults.
      pathophysiology: Neisseria gonorrhoeae infects columnar mucosa.
      presentation: A few days after unprotected sex with a new partner, burning on urination and a thick copious yellow-green pus dripping from the penis, or purulent cervical discharge; the smear shows gram-negative diplococci inside neutrophils.
      criteria: Nucleic acid test or culture.
      mimics: [chlamydia_infection, trichomoniasis, acute_cystitis]
      cant_miss_features: [pelvic pain, arthritis and pustules]
      typical_course: May ascend or disseminate.
      management: Ceftriaxone, cover for chlamydia and partner treatment.
  chlamydia_infection:
    name: Chlamydia infection
    synonyms: [chlamydia, Chlamydia trachomatis infection, chlamydial urethritis, genital chlamydia, chlamydial cervicitis, chlamydial infection]
    parents: [sexually_transmitted_infection]
    icd10: A56.2
    importance: 3
    prevalence: common
    age: [15, 35]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [Chlamydia trachomatis detected]
      usually: [sexually active, unprotected sex, sterile urine culture]
      often: [dysuria, urethral discharge, vaginal discharge, sterile pyuria, urine_leukocyte_esterase positive, friable cervix, purulent cervical discharge, scant watery urethral discharge, urine_white_blood_cells high, asymptomatic, odorless vaginal discharge, white cells on vaginal wet mount]
      sometimes: [postcoital bleeding, intermenstrual bleeding, lower abdominal pain, testicular pain, urinary frequency, dyspareunia, genital itching, pelvic pain, penile pain, epididymal tenderness, anal discharge, purulent urethral discharge, cervical motion tenderness, yellow green vaginal discharge, red ring around cervical os, clear mucoid vaginal discharge, gonococcus detected]
      rarely: [Bartholin gland swelling]
      against: [gram-negative diplococci, urine_nitrite positive, fever]
    risk_factors: {multiple sexual partners: 4, partner with infection: 10, previous sexually transmitted infection: 3}
    script:
      epidemiology: The commonest bacterial sexually transmitted infection.
      pathophysiology: An intracellular bacterium infects urethra and cervix.
      presentation: One to three weeks after a new partner, mild stinging on urination with scant clear or cloudy watery discharge, or spotting after sex and a cervix that bleeds easily; nongonococcal urethritis with white cells but no organisms on Gram stain and a negative urine culture.
      criteria: Nucleic acid test.
      mimics: [gonorrhea, acute_cystitis, trichomoniasis]
      cant_miss_features: [pelvic inflammatory disease, pregnancy]
      typical_course: Often silent, and may scar the tubes.
      management: Doxycycline and partner treatment.
  disseminated_gonococcal_infection:
    name: Disseminated gonococcal infection
    synonyms: [gonococcal arthritis, arthritis-dermatitis syndrome, gonococcemia]
    parents: [sexually_transmitted_infection, gonorrhea]
    icd10: A54.86
    importance: 4
    prevalence: rare
    age: [16, 40]
    female_share: 0.6
    course: [days]
    findings:
      nearly_always: [joint pain]
      usually: [fever, tenosynovitis, pustules, sexually active, gonococcus detected, migratory joint pain, elevated inflammatory markers]
      often: [wrist pain, knee pain, ankle pain, joint swelling, monoarthritis, oligoarthritis, warm joint, white_blood_cells high, inflammatory synovial fluid, unprotected sex, chills, rash on hands, gram-negative diplococci, polyarthralgia, malaise, joint effusion, limited range of motion, joint tenderness, wrist swelling]
      sometimes: [vaginal discharge, urethral discharge, dysuria, currently menstruating, sore throat, rash on arms, rash on legs, petechiae, papules, hand swelling, positive blood culture, synovial white cells above 50000, polyarthritis, vesicles, red joint, low-grade fever, rash on palms and soles, ankle joint swelling, positive synovial fluid culture, Chlamydia trachomatis detected, purulent joint aspirate]
    risk_factors: {multiple sexual partners: 6, commercial sex: 6, terminal_complement_deficiency: 10}
    script:
      epidemiology: Young sexually active adults, often near menses.
      pathophysiology: Gonococci enter the blood from a silent mucosal infection.
      presentation: Fever with pains flitting between wrists, ankles and knees, tender swollen tendon sheaths on the back of the hand, and a handful of painless pustules on the limbs; or one hot purulent knee.
      criteria: Gonococci from mucosa, blood or joint.
      mimics: [septic_arthritis, reactive_arthritis, infective_endocarditis]
      cant_miss_features: [endocarditis, meningitis]
      typical_course: Responds within days.
      management: Ceftriaxone and joint drainage.
  genital_herpes:
    name: Genital herpes
    synonyms: [herpes genitalis, genital herpes simplex, HSV-2 infection, genital HSV infection, genital herpes simplex virus infection, herpes simplex genitalis, primary genital herpes, herpetic vulvovaginitis]
    parents: [sexually_transmitted_infection, herpesvirus_infection]
    icd10: A60.00
    importance: 2
    prevalence: common
    age: [16, 45]
    female_share: 0.6
    course: [days]
    findings:
      usually: [painful genital ulcer, genital vesicles, sexually active, herpes simplex detected in lesion, grouped vesicles]
      often: [dysuria, inguinal lymphadenopathy, tender lymphadenopathy, genital itching, vulvar pain, fever, malaise, unprotected sex, multinucleated giant cells on Tzanck smear, painful skin lesion, skin erosions, skin redness, lesion recurring at same site, vulvar swelling, viral inclusion bodies]
      sometimes: [headache, myalgia, penile pain, vaginal discharge, pain before rash, episodic course, crusting, dyspareunia, paresthesia, vulvar redness, anal pain, fatigue, neuropathic pain, urethral discharge, buttock pain, pain with vaginal penetration, penile swelling, scant watery urethral discharge]
      rarely: [unable to urinate]
      against: [painless genital ulcer]
    risk_factors: {multiple sexual partners: 3, partner with infection: 5, hiv_infection: 3}
    script:
      epidemiology: The commonest cause of genital ulcers.
      pathophysiology: Herpes simplex infects the skin and stays latent in sacral ganglia.
      presentation: Tingling or burning, then clusters of small painful blisters on a red base on the vulva or penis that break into shallow tender sores, with stinging urination, tender groin glands and, the first time, fever and aches.
      criteria: Lesion PCR.
      mimics: [primary_syphilis, chancroid, behcet_disease]
      cant_miss_features: [late pregnancy, urinary retention, meningitis]
      typical_course: Heals in two to three weeks and recurs more mildly.
      management: Acyclovir or valacyclovir, episodic or suppressive.
  genital_warts:
    name: Genital warts
    synonyms: [condylomata acuminata, condyloma acuminatum, anogenital warts, venereal warts, condyloma acuminata, HPV warts]
    parents: [sexually_transmitted_infection]
    icd10: A63.0
    importance: 2
    prevalence: common
    age: [17, 42]
    course: [weeks, months]
    findings:
      nearly_always: [warty genital lesions]
      usually: [sexually active, warty lesion, skin-colored papules]
      often: [koilocytes in wart, unprotected sex, genital itching, enlarging skin lesion, koilocytes]
      sometimes: [pedunculated skin lesion, perianal mass, anal itching, vulvar mass, bleeding skin lesion, dyspareunia, postcoital bleeding, hyperkeratosis]
      against: [painful genital ulcer, fever]
    risk_factors: {multiple sexual partners: 3, hiv_infection: 3, smoking: 1.5}
    script:
      epidemiology: Common in unvaccinated young adults.
      pathophysiology: Human papillomavirus 6 and 11 make the epithelium proliferate.
      presentation: Painless soft flesh-colored, pink or brown bumps with a rough cauliflower-like or finger-like surface on the penis, vulva or around the anus, slowly growing in size and number months after a new partner, sometimes itchy or bleeding, and turning white with acetic acid.
      criteria: Inspection, with biopsy if atypical.
      mimics: [molluscum_contagiosum, secondary_syphilis, skin_tag]
      cant_miss_features: [ulcerated or fixed lesions]
      typical_course: May regress or recur.
      management: Imiquimod, podophyllotoxin or cryotherapy.
  chancroid:
    name: Chancroid
    synonyms: [soft chancre, Haemophilus ducreyi infection, ulcus molle]
    parents: [sexually_transmitted_infection]
    icd10: A57
    importance: 3
    prevalence: rare
    age: [18, 48]
    female_share: 0.2
    course: [days, weeks]
    findings:
      nearly_always: [painful genital ulcer]
      usually: [ragged genital ulcer, sexually active, inguinal lymphadenopathy]
      often: [tender lymphadenopathy, suppurative lymph nodes, unprotected sex, purulent skin drainage, gram-negative rods, bleeding skin lesion, undermined ulcer edge, penile pain]
      sometimes: [dysuria, low-grade fever, papules, pustules, gram-negative coccobacilli, vulvar pain, dyspareunia, penile swelling, matted lymph nodes]
      against: [genital vesicles, indurated genital ulcer]
    risk_factors: {commercial sex: 8, tropical travel: 6, multiple sexual partners: 3, uncircumcised: 2}
    script:
      epidemiology: Mostly tropical regions, linked to sex work.
      pathophysiology: Haemophilus ducreyi ulcerates abraded skin.
      presentation: One or more deep, soft, very painful genital ulcers with ragged undermined edges and a gray-yellow base that bleeds easily, with a tender groin bubo that may burst; rods line up like a school of fish.
      criteria: Culture or PCR, with syphilis and herpes excluded.
      mimics: [genital_herpes, primary_syphilis, lymphogranuloma_venereum]
      cant_miss_features: [HIV coinfection]
      typical_course: Persists for weeks untreated.
      management: Azithromycin or ceftriaxone.
  lymphogranuloma_venereum:
    name: Lymphogranuloma venereum
    synonyms: [LGV, Nicolas-Favre disease, lymphogranuloma inguinale]
    parents: [sexually_transmitted_infection]
    icd10: A55
    importance: 3
    prevalence: rare
    age: [20, 50]
    female_share: 0.15
    course: [days, weeks]
    findings:
      usually: [inguinal lymphadenopathy, tender lymphadenopathy, Chlamydia trachomatis detected, sexually active]
      often: [suppurative lymph nodes, painless genital ulcer, fever, malaise, inguinal groove sign, anal pain, anal discharge, unprotected sex, groin discomfort, bubo, white_blood_cells high]
      sometimes: [tenesmus, blood in stool, draining sinus tract, matted lymph nodes, myalgia, scrotal swelling, healed genital sore, chills, headache, constipation, inflamed colonic mucosa, stellate granulomas, perianal fistula opening, groin bulge, pelvic lymphadenopathy]
    risk_factors: {sex between men: 10, hiv_infection: 6, tropical travel: 4, multiple sexual partners: 3}
    script:
      epidemiology: The tropics, and men who have sex with men.
      pathophysiology: Chlamydia serovars L1 to L3 invade lymphatics.
      presentation: A small painless genital sore heals unnoticed, and weeks later large painful groin buboes appear, split by the inguinal ligament, and may drain; anal infection causes bloody proctitis resembling Crohn disease.
      criteria: Chlamydia nucleic acid test with typing.
      mimics: [chancroid, primary_syphilis, crohn_disease]
      cant_miss_features: [rectal stricture]
      typical_course: Scars and causes lymphedema untreated.
      management: Three weeks of doxycycline.
  granuloma_inguinale:
    name: Granuloma inguinale
    synonyms: [donovanosis, Klebsiella granulomatis infection]
    parents: [sexually_transmitted_infection]
    icd10: A58
    importance: 3
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [genital ulcer]
      usually: [painless genital ulcer, beefy red ulcer, Donovan bodies, bleeding skin lesion, sexually active]
      often: [enlarging skin lesion, rolled border, subcutaneous nodules, unprotected sex, nonhealing skin lesion, progressive course]
      sometimes: [skin scarring, penile swelling, papules]
      against: [inguinal lymphadenopathy, fever]
    risk_factors: {tropical travel: 10, immigrant: 5}
    script:
      epidemiology: India, Papua New Guinea, the Caribbean and southern Africa.
      pathophysiology: Klebsiella granulomatis grows within macrophages.
      presentation: After sex in a tropical country, a painless genital nodule breaks down into slowly spreading beefy red velvety ulcers with rolled edges that bleed on contact, with groin swellings under the skin but no true swollen lymph nodes; a crush smear shows Donovan bodies within macrophages.
      criteria: Tissue smear or biopsy.
      mimics: [primary_syphilis, chancroid, penile_cancer]
      cant_miss_features: [carcinoma in the ulcer]
      typical_course: Destroys tissue over months.
      management: Azithromycin until healed.
  nongonococcal_urethritis:
    name: Nongonococcal urethritis
    synonyms: [non-gonococcal urethritis, nonspecific urethritis, NGU]
    parents: [sexually_transmitted_infection, urethritis]
    icd10: N34.1
    importance: 2
    prevalence: uncommon
    age: [17, 45]
    female_share: 0.05
    course: [days, weeks]
    findings:
      usually: [dysuria, urethral discharge, sexually active, scant watery urethral discharge, sterile pyuria, urine_leukocyte_esterase positive, sterile urine culture]
      often: [unprotected sex, genital itching, urine_white_blood_cells high, penile pain, worse in the morning]
      sometimes: [Chlamydia trachomatis detected, urinary frequency, inflamed glans, testicular pain, painful ejaculation, purulent urethral discharge]
      against: [gonococcus detected, gram-negative diplococci, fever, urine_nitrite positive]
    risk_factors: {multiple sexual partners: 4, partner with infection: 5, previous sexually transmitted infection: 2}
    script:
      epidemiology: Sexually active young men.
      pathophysiology: Chlamydia, Mycoplasma genitalium or Trichomonas inflames the urethra, though often no organism is found.
      presentation: One to three weeks after unprotected sex a man has stinging on urination, an itchy urethra and a little clear or cloudy discharge that stains the underwear in the morning; the smear shows white cells without diplococci and urine culture is sterile.
      criteria: Urethral inflammation without gonococci.
      mimics: [gonorrhea, chlamydia_infection, acute_cystitis, chronic_prostatitis]
      cant_miss_features: [epididymitis, reactive arthritis]
      typical_course: Clears with treatment, but Mycoplasma genitalium may persist.
      management: Doxycycline, nucleic acid testing and partner treatment.
  tabes_dorsalis:
    name: Tabes dorsalis
    synonyms: [tabetic neurosyphilis, locomotor ataxia]
    parents: [neurosyphilis, tertiary_syphilis]
    icd10: A52.11
    importance: 4
    prevalence: very_rare
    age: [42, 75]
    female_share: 0.25
    course: [months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [lightning pains, impaired vibration or position sense, Romberg sign, ataxic gait, hyporeflexia, light-near dissociation, unsteadiness, absent ankle reflexes, absent knee reflex]
      often: [rapid_plasma_reagin positive, reactive CSF VDRL, urinary incontinence, paresthesia, miosis, leg pain, recurrent falls, lymphocytic pleocytosis, areflexia, band-like trunk sensation, impaired pain and temperature sense, pain lasting seconds, irregular pupil]
      sometimes: [joint deformity, foot ulcer, difficulty with erections, healed genital sore, optic disc pallor]
      against: [hyperreflexia, vitamin_b12 low]
    risk_factors: {previous sexually transmitted infection: 5, multiple sexual partners: 3}
    script:
      epidemiology: Twenty years after untreated syphilis.
      pathophysiology: The dorsal roots and columns degenerate.
      presentation: A middle-aged man has brief stabbing pains in the legs and a broad, stamping gait that is worse in the dark, with lost position sense and reflexes, a positive Romberg test, overflow incontinence, and small irregular pupils that accommodate but do not react to light.
      criteria: Typical signs with positive serology.
      mimics: [vitamin_b12_deficiency, diabetic_neuropathy]
      cant_miss_features: [aortitis]
      typical_course: Deficits persist.
      management: Intravenous penicillin.
  general_paresis:
    name: General paresis
    synonyms: [general paralysis of the insane, dementia paralytica, paretic neurosyphilis, syphilitic dementia]
    parents: [neurosyphilis, tertiary_syphilis, dementia]
    icd10: A52.17
    importance: 4
    prevalence: very_rare
    age: [38, 70]
    female_share: 0.25
    course: [months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [progressive cognitive decline, personality change, memory loss, reactive CSF VDRL, rapid_plasma_reagin positive, lymphocytic pleocytosis, csf_protein high]
      often: [light-near dissociation, dysarthria, tremor, grandiosity, irritability, delusions, hyperreflexia, brain atrophy, miosis, irregular pupil, low cognitive screening score, executive dysfunction]
      sometimes: [seizure, depressed mood, disinhibition, rapidly progressive dementia, elevated mood]
    risk_factors: {hiv_infection: 5, previous sexually transmitted infection: 5}
    script:
      epidemiology: Ten to twenty-five years after infection.
      pathophysiology: Chronic spirochetal meningoencephalitis.
      presentation: A man in midlife becomes forgetful, irritable and careless, then grandiose or deluded, with slurred speech, a trembling tongue and hands, an expressionless face, brisk reflexes and small pupils that constrict for near vision but not to light.
      criteria: Dementia with reactive spinal fluid.
      mimics: [frontotemporal_dementia, alzheimer_disease, bipolar_i_disorder]
      cant_miss_features: [seizures]
      typical_course: Fatal untreated.
      management: Intravenous penicillin.
  cardiovascular_syphilis:
    name: Cardiovascular syphilis
    synonyms: [syphilitic aortitis, luetic aortitis, syphilitic aortic aneurysm]
    parents: [tertiary_syphilis]
    icd10: A52.00
    importance: 4
    prevalence: very_rare
    age: [45, 78]
    female_share: 0.25
    course: [months, years]
    findings:
      nearly_always: [treponemal_antibody positive]
      usually: [dilated aortic root, aortic tree-bark change, early diastolic murmur, rapid_plasma_reagin positive, dilated thoracic aorta]
      often: [exertional dyspnea, chest pain, wide pulse pressure, widened mediastinum, aortic regurgitant jet, collapsing pulse]
      sometimes: [hoarseness, light-near dissociation, healed genital sore, gumma]
    risk_factors: {previous sexually transmitted infection: 5, commercial sex: 4}
    script:
      epidemiology: Decades after untreated syphilis.
      pathophysiology: Endarteritis of the vasa vasorum weakens the aorta.
      presentation: An older man with a painless genital sore long ago has breathlessness or angina, bounding pulses and a decrescendo diastolic murmur at the right sternal border; the ascending aorta is dilated with linear calcification, and its lining is wrinkled like tree bark.
      criteria: Ascending aortic disease with positive serology.
      mimics: [thoracic_aortic_aneurysm, giant_cell_arteritis, aortic_regurgitation]
      cant_miss_features: [rupture]
      typical_course: Progressive.
      management: Penicillin and surgery.
  mycoplasma_genitalium_infection:
    name: Mycoplasma genitalium infection
    synonyms: [Mycoplasma genitalium urethritis]
    parents: [sexually_transmitted_infection]
    icd10: A49.3
    importance: 2
    prevalence: rare
    age: [17, 40]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [Mycoplasma genitalium detected]
      usually: [dysuria, sexually active, unprotected sex]
      often: [urethral discharge, scant watery urethral discharge, no response to antibiotics, sterile pyuria, multiple sexual partners, vaginal discharge, white cells on vaginal wet mount]
      sometimes: [postcoital bleeding, pelvic pain, genital itching, yellow green vaginal discharge]
      against: [gonococcus detected, Chlamydia trachomatis detected]
    script:
      epidemiology: A third of persistent urethritis.
      pathophysiology: A wall-less bacterium, often macrolide resistant.
      presentation: A sexually active young adult has burning on urination and a thin discharge that persist or return after ceftriaxone and doxycycline, with no new exposure; the smear shows neutrophils without organisms, and gonorrhea and chlamydia tests are negative.
      criteria: Nucleic acid amplification.
      mimics: [chlamydia_infection, trichomoniasis]
      cant_miss_features: [pelvic inflammatory disease]
      typical_course: Persists untreated.
      management: Doxycycline followed by moxifloxacin.
  gonococcal_urethritis:
    name: Gonococcal urethritis
    synonyms: [gonorrheal urethritis]
    parents: [gonorrhea, urethritis]
    icd10: A54.01
    importance: 3
    prevalence: uncommon
    age: [17, 45]
    female_share: 0.05
    course: [days]
    findings:
      nearly_always: [gonococcus detected]
      usually: [dysuria, urethral discharge, gram-negative diplococci, sexually active, unprotected sex, urine_leukocyte_esterase positive, urine_white_blood_cells high]
      often: [sterile pyuria, penile pain]
      sometimes: [urinary frequency, genital itching, inflamed glans, testicular pain, inguinal lymphadenopathy]
      against: [fever, urine_nitrite positive, flank pain]
    risk_factors: {multiple sexual partners: 5, partner with infection: 6, previous sexually transmitted infection: 2}
    script:
      epidemiology: The usual form of gonorrhea in men.
      pathophysiology: Neisseria gonorrhoeae infects the urethral lining.
      presentation: Two to seven days after unprotected sex, burning on urination and a thick, copious yellow-green discharge from a red meatus that stains the underwear; the smear shows neutrophils holding gram-negative diplococci.
      criteria: Urethritis with gonococci on smear, culture or nucleic acid testing.
      mimics: [nongonococcal_urethritis, acute_cystitis]
      cant_miss_features: [disseminated infection]
      typical_course: Clears within days of treatment; may spread to the epididymis.
      management: Ceftriaxone, cover for chlamydia, and treatment of partners.
