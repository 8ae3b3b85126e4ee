format: 1
category: rheumatology
findings:
  arterial wall thickening: {by: [vascular_ultrasound, angiography], rate: very_rare, wordings: [aortic wall thickening, aortitis, temporal artery halo, concentric mural thickening aorta]}
  visceral microaneurysms: {by: angiography, rate: very_rare, wordings: [renal/mesenteric/hepatic microaneurysms, multiple small aneurysms renal/mesenteric, beaded mesenteric arteries]}
  mononeuritis multiplex: {by: [neurological_exam, nerve_conduction], rate: very_rare, wordings: [mononeuropathy multiplex, multiple mononeuropathies, asymmetric sensorimotor neuropathy]}
  pauci-immune glomerulonephritis: {by: kidney_biopsy, rate: very_rare, wordings: [pauci-immune, necrotizing glomerulonephritis without immune deposits]}
  IgA deposits in skin vessels: {is: vasculitis on biopsy, by: skin_biopsy, rate: very_rare, wordings: [perivascular IgA, IgA deposition vessel walls, IgA leukocytoclastic]}
  coronary artery dilation: {by: echocardiogram, rate: very_rare, wordings: [coronary aneurysm/aneurysms, coronary ectasia, dilated coronary arteries]}
  red swollen hands and feet: {is: hand swelling, rate: rare, wordings: [swelling hands feet, redness palms soles, indurated hands feet]}
  erythema marginatum: {is: annular lesions, rate: very_rare, wordings: [pink rings trunk, serpiginous pink rash trunk, nonpruritic ring-shaped rash trunk]}
  atrophic scars: {is: skin scarring, rate: very_rare, wordings: [cigarette-paper/papyraceous scars, wide thin scars, widened scars]}
  dentinogenesis imperfecta: {by: mouth_and_throat_exam, rate: very_rare, wordings: [opalescent/translucent teeth, gray/amber discolored teeth, brittle teeth]}
  trident hands: {by: musculoskeletal_exam, rate: very_rare, wordings: [trident hand/configuration, gap middle ring fingers, middle ring fingers splay/diverge/separated]}
  fibrinoid necrosis of arteries: {is: [vasculitis on biopsy], rate: very_rare, wordings: [transmural inflammation artery/arteries/arterial, fibrinoid necrosis artery/arteries/vessel, necrotizing arteritis]}
  leukocytoclastic vasculitis on biopsy: {is: [vasculitis on biopsy], rate: very_rare, wordings: [leukocytoclasia, leukocytoclastic, perivascular neutrophils nuclear dust, fragmented neutrophil/neutrophils nuclei venules/vessels]}
  subglottic narrowing in an adult: {by: [laryngoscopy], rate: very_rare, wordings: [subglottic stenosis, tracheal stenosis]}
  alveolar hemorrhage: {by: [bronchoscopy], rate: very_rare, wordings: [diffuse alveolar/pulmonary hemorrhage, progressively bloody/bloodier lavage, hemosiderin-laden macrophages]}
  HLA-B51 positive: {by: [genetic_test], rate: rare, wordings: [HLA-B51, HLA B51]}
  red BCG scar: {by: [skin_exam], rate: very_rare, wordings: [redness/induration BCG site/scar]}
  FBN1 mutation: {by: [genetic_test], rate: very_rare, wordings: [FBN1, fibrillin mutation/defect/variant]}
  soft velvety skin: {by: [skin_exam], rate: rare, wordings: [velvety soft/smooth skin, doughy skin]}
  thin translucent skin: {by: [skin_exam], rate: very_rare, wordings: [translucent skin, thin skin visible veins, veins show/visible/seen through skin]}
  wormian bones: {by: [bone_xray], rate: very_rare, wordings: [wormian, intrasutural bones]}
  FGFR3 mutation: {by: [genetic_test], rate: very_rare, wordings: [FGFR3, fibroblast growth factor receptor 3]}
  COL3A1 mutation: {by: genetic_test, rate: very_rare, wordings: [COL3A1, type III collagen/procollagen defect/deficiency/mutation]}
  spontaneous arterial or organ rupture: {by: history, rate: very_rare, wordings: [spontaneous rupture artery/colon/uterus/bowel, spontaneous sigmoid/colonic perforation]}
  bifid uvula: {by: mouth_and_throat_exam, rate: very_rare, wordings: [split/cleft/broad uvula]}
  arterial tortuosity: {by: angiography, rate: very_rare, wordings: [tortuous arteries, TGFBR1, TGFBR2, SMAD3 mutation, corkscrew/twisted neck/carotid/vertebral arteries]}
  wheals lasting over a day: {by: skin_exam, is: [wheals], rate: very_rare, wordings: [hives/wheals lasting/persist 24 hours, hives/wheals leave bruising/hyperpigmentation, burning painful wheals/hives, welts/hives/wheals stay/last same/one place days, welts/hives leave brown/bruise stains/marks]}
  cryoprecipitate in serum: {is: [cryoglobulin high], rate: very_rare, wordings: [serum precipitate/precipitates cold/cooling/refrigerator/refrigerated, precipitate dissolves/redissolves warming]}
families:
  large_vessel_vasculitis: {name: Large vessel vasculitis, synonyms: [large-vessel arteritis], parents: [vasculitis]}
  small_vessel_vasculitis: {name: Small vessel vasculitis, parents: [vasculitis]}
  skeletal_dysplasia: {name: Skeletal dysplasia, synonyms: [osteochondrodysplasia]}
  heritable_connective_tissue_disorder: {name: Heritable connective tissue disorder, synonyms: [inherited connective tissue disorder]}
diseases:
  giant_cell_arteritis:
    name: Giant cell arteritis
    synonyms: [temporal arteritis, GCA, cranial arteritis, Horton arteritis, Horton disease, giant cell temporal arteritis, granulomatous arteritis]
    wordings: [GCA]
    parents: [vasculitis, large_vessel_vasculitis]
    icd10: M31.6
    importance: 5
    prevalence: uncommon
    age: [60, 88]
    female_share: 0.7
    course: [days, weeks]
    findings:
      nearly_always: [elevated inflammatory markers]
      usually: [headache, temporal headache, ESR above 50, c_reactive_protein high, temporal artery abnormality, fatigue, vasculitis on biopsy, arterial wall thickening, erythrocyte_sedimentation_rate high]
      often: [jaw claudication, scalp tenderness, unilateral headache, shoulder and hip girdle pain, visual disturbance, weight loss, fever, malaise, normocytic anemia, platelets high, morning stiffness, multinucleated giant cells, ESR above 100, loss of appetite, jaw pain, response to steroids, myalgia, low-grade fever, jaw tires with chewing, CRP above 100, headache over 72 hours, lymphocytic infiltrate]
      sometimes: [sudden vision loss, monocular vision loss, transient vision loss, diplopia, blurred vision, optic disc swelling, relative afferent pupillary defect, night sweats, shoulder pain, neck pain, optic disc pallor, painless vision loss, curtain over vision, severe headache, granulomas, alkaline_phosphatase high, dry cough, prolonged fever, throbbing headache, prolonged morning stiffness, bilateral headache, progressive headache, blood pressure difference between arms, diminished peripheral pulses, diminished arm pulses, arterial bruit, subclavian bruit, arterial stenosis on imaging, headache most days, stabbing headache, cotton wool spots, retinal whitening, dilated thoracic aorta]
      rarely: [arm claudication, claudication, dilated aortic root, third nerve palsy, cherry-red spot]
    risk_factors: {polymyalgia_rheumatica: 20}
    script:
      epidemiology: Only after fifty, mostly in women.
      pathophysiology: Granulomatous inflammation narrows branches of the aorta.
      presentation: An older person has a new headache at the temple, a scalp sore on combing, jaw ache while chewing, stiff shoulders, weight loss and perhaps a curtain over one eye; the temporal artery is thick, tender and pulseless.
      criteria: Temporal artery biopsy or ultrasound with raised inflammatory markers.
      mimics: [tension_type_headache, migraine, trigeminal_neuralgia, temporomandibular_disorder]
      cant_miss_features: [visual loss, aortic aneurysm]
      typical_course: May blind within days.
      management: High-dose steroids at once, before biopsy.
  takayasu_arteritis:
    name: Takayasu arteritis
    synonyms: [pulseless disease, Takayasu disease, aortic arch syndrome, Takayasu aortitis, Takayasu syndrome, nonspecific aortoarteritis]
    parents: [vasculitis, large_vessel_vasculitis]
    icd10: M31.4
    importance: 4
    prevalence: rare
    age: [12, 42]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [arterial stenosis on imaging]
      usually: [diminished arm pulses, blood pressure difference between arms, arterial bruit, arterial wall thickening, erythrocyte_sedimentation_rate high, c_reactive_protein high, fatigue, vasculitis on biopsy]
      often: [arm claudication, high blood pressure, subclavian bruit, carotid bruit, fever, weight loss, joint pain, dizziness, headache, hemoglobin low, myalgia, malaise, diminished peripheral pulses, arm pain, ESR above 50, carotid narrowing on imaging, multinucleated giant cells]
      sometimes: [night sweats, visual disturbance, syncope, abdominal bruit, early diastolic murmur, claudication, anterior neck pain, chest pain, dyspnea, paresthesia, cold extremities, renal artery narrowing, dilated aortic root, platelets high, granulomas, transient neurological deficit, severe hypertension, polyarthralgia, radiofemoral delay, diminished foot pulses, diminished femoral pulses, low ankle brachial index, transient vision loss, resistant hypertension, wide pulse pressure, aortic regurgitant jet, dilated thoracic aorta]
      rarely: [tender nodules on shins, jaw claudication]
    risk_factors: {East Asian ancestry: 5}
    script:
      epidemiology: Young women, especially of Asian descent.
      pathophysiology: Granulomatous inflammation narrows the aorta and its branches.
      presentation: A young woman with months of fever, sweats and weight loss finds that her arm aches and tires with use; the radial pulse is faint, pressures differ between the arms, and bruits sound above the collarbone.
      criteria: Typical large artery imaging at a young age.
      mimics: [coarctation_of_the_aorta, fibromuscular_dysplasia, giant_cell_arteritis]
      cant_miss_features: [stroke, severe renovascular hypertension]
      typical_course: Relapsing, with fixed stenoses.
      management: Steroids, immunosuppression and selective revascularization.
  polyarteritis_nodosa:
    name: Polyarteritis nodosa
    synonyms: [periarteritis nodosa, classic polyarteritis nodosa, PAN, Kussmaul-Maier disease]
    parents: [vasculitis]
    icd10: M30.0
    importance: 4
    prevalence: rare
    age: [35, 68]
    female_share: 0.38
    course: [weeks, months]
    findings:
      usually: [fever, weight loss, fatigue, myalgia, mononeuritis multiplex, erythrocyte_sedimentation_rate high, c_reactive_protein high, visceral microaneurysms, vasculitis on biopsy, fibrinoid necrosis of arteries, ESR above 50]
      often: [joint pain, abdominal pain, high blood pressure, livedo reticularis, foot drop, paresthesia, creatinine high, subcutaneous nodules, hemoglobin low, white_blood_cells high, malaise, muscle weakness, numbness, neuropathic pain, axonal neuropathy on nerve conduction, tender red nodules, polyarthralgia, asymmetric weakness, neutrophilic infiltrate]
      sometimes: [abdominal pain after eating, testicular pain, leg ulcer, palpable purpura, hepatitis_b_surface_antigen positive, wrist drop, gastrointestinal bleeding, urine_red_blood_cells high, urine_protein high, night sweats, loss of appetite, wedge shaped kidney defect, gangrene, flank pain, nausea, platelets high, steppage gait, string of beads artery, CRP above 100, arthritis, distal weakness, arterial stenosis on imaging, testicular tenderness, painful skin ulcer, retiform purpura, tender nodules on shins, numbness on top of foot, resistant hypertension]
      against: [positive ANCA, hemoptysis, red cell casts]
    risk_factors: {hepatitis_b: 15, injection drug use: 2}
    script:
      epidemiology: Middle-aged adults, some with hepatitis B.
      pathophysiology: Segmental transmural fibrinoid necrosis damages medium arteries.
      presentation: Weeks of fever, weight loss and muscle aches with new hypertension, belly pain after meals, a dropped foot, testicular pain and a mottled net-like rash with tender nodules; the lungs are spared, and angiography shows beads of small aneurysms.
      criteria: Biopsy or angiography with negative ANCA.
      mimics: [microscopic_polyangiitis, infective_endocarditis, cholesterol_embolization_syndrome]
      cant_miss_features: [bowel infarction, aneurysm rupture]
      typical_course: Often fatal untreated.
      management: Steroids and cyclophosphamide, with antivirals for hepatitis B.
  granulomatosis_with_polyangiitis:
    name: Granulomatosis with polyangiitis
    synonyms: [Wegener granulomatosis, GPA, Wegener disease]
    parents: [anca_associated_vasculitis]
    icd10: M31.30
    importance: 5
    prevalence: rare
    age: [32, 75]
    female_share: 0.47
    course: [weeks, months]
    findings:
      nearly_always: [positive ANCA, elevated inflammatory markers]
      usually: [proteinase_3_antibody high, recurrent sinusitis, nasal congestion, cough, fatigue, urine_red_blood_cells high, urine_protein high, vasculitis on biopsy, sinus opacification]
      often: [epistaxis, nasal crusting, hemoptysis, multiple lung nodules, lung cavity, creatinine high, red cell casts, fever, weight loss, joint pain, dyspnea, granulomas, pauci-immune glomerulonephritis, hemoglobin low, sinus pain, purulent nasal discharge, no response to antibiotics, malaise, myalgia, rhinorrhea, white_blood_cells high, ESR above 50, glomerular crescents, nosebleed, CRP above 100, GFR below 60, polyarthralgia, nasal deformity, swollen nasal mucosa, multinucleated giant cells]
      sometimes: [saddle nose, nasal septal perforation, hearing loss, middle ear effusion, palpable purpura, red eye, oral ulcers, mononeuritis multiplex, bilateral lung infiltrates, gross hematuria, high blood pressure, ear pain, night sweats, alveolar hemorrhage, subglottic narrowing in an adult, scleritis, chest pain, hoarseness, skin ulcer, peripheral edema, dysmorphic red cells in urine, myeloperoxidase_antibody high, GFR below 30, migratory joint pain, arthritis, cranial nerve palsy, massive hemoptysis, leg ulcer, mastoid opacification, foul nasal discharge, recurrent epistaxis, sinus tenderness]
      rarely: [stridor, proptosis, purulent ear discharge, gingival hyperplasia]
      against: [glomerular_basement_membrane_antibody high]
    script:
      epidemiology: Middle-aged and older adults.
      pathophysiology: PR3-ANCA drives necrotizing granulomatous vasculitis.
      presentation: Months of stubborn sinusitis, bloody nasal crusts and ear trouble unhelped by antibiotics, then coughing blood, cavitating lung nodules and blood and casts in the urine; the nasal bridge may sink, and c-ANCA is positive.
      criteria: Airway and kidney disease with ANCA or biopsy.
      mimics: [microscopic_polyangiitis, goodpasture_syndrome, pulmonary_tuberculosis]
      cant_miss_features: [alveolar hemorrhage, rapid kidney failure]
      typical_course: Fatal untreated and prone to relapse.
      management: Steroids with rituximab or cyclophosphamide.
  microscopic_polyangiitis:
    name: Microscopic polyangiitis
    synonyms: [microscopic polyarteritis, MPA, MPO-ANCA vasculitis]
    parents: [anca_associated_vasculitis]
    icd10: M31.7
    importance: 5
    prevalence: rare
    age: [48, 82]
    course: [weeks, months]
    findings:
      nearly_always: [positive ANCA, urine_red_blood_cells high, elevated inflammatory markers]
      usually: [myeloperoxidase_antibody high, creatinine high, urine_protein high, red cell casts, pauci-immune glomerulonephritis, fatigue, weight loss, hemoglobin low, vasculitis on biopsy, ESR above 50]
      often: [fever, palpable purpura, joint pain, myalgia, dyspnea, cough, hemoptysis, mononeuritis multiplex, bilateral lung infiltrates, glomerular crescents, malaise, loss of appetite, dysmorphic red cells in urine, blood_urea_nitrogen high, ground glass opacities]
      sometimes: [high blood pressure, foot drop, peripheral edema, interstitial lung opacities, alveolar hemorrhage, paresthesia, livedo reticularis, gross hematuria, abdominal pain, hypoxemia, proteinase_3_antibody high, polyarthralgia, axonal neuropathy on nerve conduction, massive hemoptysis, fine dry crackles, dark urine, pallor, tachypnea, respiratory distress, GFR below 30]
      against: [granulomas, saddle nose, nasal crusting, marked eosinophilia, hypocomplementemia]
    risk_factors: {hydralazine: 5, antithyroid drug: 5, silica exposure: 2}
    script:
      epidemiology: Mostly older adults.
      pathophysiology: MPO-ANCA drives necrotizing capillaritis without granulomas.
      presentation: An older adult with weeks of malaise and weight loss has rapidly failing kidneys with red cell casts, purple spots on the legs, nerve palsies and sometimes coughs blood; p-ANCA is positive and the nose and sinuses are spared.
      criteria: Pauci-immune small vessel vasculitis without granulomas.
      mimics: [granulomatosis_with_polyangiitis, goodpasture_syndrome, polyarteritis_nodosa]
      cant_miss_features: [alveolar hemorrhage, rapid kidney failure]
      typical_course: Destroys the kidneys within weeks to months.
      management: Steroids with rituximab or cyclophosphamide.
  eosinophilic_granulomatosis_with_polyangiitis:
    name: Eosinophilic granulomatosis with polyangiitis
    synonyms: [Churg-Strauss syndrome, EGPA, allergic granulomatous angiitis, Churg-Strauss disease, Churg-Strauss vasculitis, allergic granulomatosis]
    parents: [anca_associated_vasculitis]
    icd10: M30.1
    importance: 4
    prevalence: rare
    age: [28, 68]
    course: [weeks, months]
    findings:
      nearly_always: [eosinophils_absolute high]
      usually: [marked eosinophilia, eosinophils_percent high, wheezing, dyspnea, cough, recurrent sinusitis, immunoglobulin_e high, elevated inflammatory markers, eosinophilic infiltrate, mononeuritis multiplex, fatigue, white_blood_cells high]
      often: [migratory lung infiltrates, nasal polyps, palpable purpura, myeloperoxidase_antibody high, positive ANCA, foot drop, paresthesia, fever, weight loss, joint pain, vasculitis on biopsy, granulomas, nasal congestion, bilateral lung infiltrates, myalgia, sinus opacification, rash, numbness, ground glass opacities, axonal neuropathy on nerve conduction, episodic dyspnea, reversible airflow obstruction, ESR above 50]
      sometimes: [subcutaneous nodules, wrist drop, abdominal pain, reduced ejection fraction, urine_red_blood_cells high, elevated troponin, chest pain, pericardial effusion, hemoptysis, urine_protein high, diarrhea, neuropathic pain, night sweats, polyarthralgia, distal weakness, livedo reticularis, red cell casts, dysmorphic red cells in urine, frequent rescue inhaler use, reduced peak flow, asymmetric weakness, peribronchial thickening, sinus pain]
    risk_factors: {asthma: 30, allergic_rhinitis: 3, nasal_polyposis: 8}
    script:
      epidemiology: Adults with late-onset asthma.
      pathophysiology: Eosinophils infiltrate tissues and small vessels.
      presentation: After years of worsening adult asthma, sinusitis and nasal polyps come fever, weight loss, a numb dropped foot or wrist, purple spots or nodules on the skin and fleeting lung shadows, with very many eosinophils.
      criteria: Asthma and eosinophilia with vasculitis.
      mimics: [hypereosinophilic_syndrome, allergic_bronchopulmonary_aspergillosis, granulomatosis_with_polyangiitis]
      cant_miss_features: [myocarditis]
      typical_course: Moves from allergic to eosinophilic to vasculitic phases.
      management: Steroids with mepolizumab or cyclophosphamide.
  iga_vasculitis:
    name: IgA vasculitis
    synonyms: [Henoch-Schonlein purpura, HSP, anaphylactoid purpura, immunoglobulin A vasculitis, Schonlein-Henoch purpura, Henoch-Schonlein vasculitis, purpura rheumatica, Henoch-Schoenlein purpura, Henoch purpura]
    parents: [vasculitis, small_vessel_vasculitis]
    icd10: D69.0
    importance: 3
    prevalence: uncommon
    age: [3, 15]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [palpable purpura, rash on legs, vasculitis on biopsy]
      usually: [rash on buttocks, joint pain, abdominal pain, nonblanching rash, IgA deposits in skin vessels, symmetric rash, neutrophilic infiltrate]
      often: [recent respiratory infection, knee pain, ankle pain, joint swelling, crampy abdominal pain, urine_red_blood_cells high, petechiae, occult blood in stool, immunoglobulin_a high, erythrocyte_sedimentation_rate high, vomiting, leukocytoclastic vasculitis on biopsy, abdominal tenderness, arthritis, nonitchy rash, knee swelling, polyarthralgia, oligoarthritis, periumbilical pain, diffuse abdominal pain, dysmorphic red cells in urine, joint tenderness, rash on wrists or ankles, granular glomerular deposits, hypercellular glomeruli, ankle joint swelling]
      sometimes: [urine_protein high, blood in stool, low-grade fever, peripheral edema, scrotal swelling, gross hematuria, red cell casts, limp, nausea, recent sore throat, high blood pressure, creatinine high, mesangial IgA deposits, rash on arms, fatigue, platelets high, white_blood_cells high, bowel wall thickening, melena, testicular pain, bruising, cola colored urine, nephrotic-range proteinuria, migratory joint pain, periumbilical tenderness, testicular tenderness, scrotal redness, limited range of motion, hemorrhagic bullae, scrotal bruising, group A streptococcus detected]
      rarely: [intussusception, currant jelly stool, bowel target sign]
      against: [platelets low, toxic appearance]
    script:
      epidemiology: The commonest vasculitis of childhood.
      pathophysiology: IgA complexes lodge in small vessels.
      presentation: A week or two after a cold, a child has raised purple spots that do not blanch on the legs and buttocks, sore swollen knees and ankles, colicky belly pain and blood in the urine, with normal platelets.
      criteria: Dependent purpura with gut, joint or kidney involvement.
      mimics: [immune_thrombocytopenia, meningococcemia, hemolytic_uremic_syndrome]
      cant_miss_features: [intussusception, nephritis]
      typical_course: Resolves in about a month.
      management: Analgesia, and urine and blood pressure checks for six months.
  cryoglobulinemic_vasculitis:
    name: Cryoglobulinemic vasculitis
    synonyms: [mixed cryoglobulinemia, cryoglobulinemia, mixed cryoglobulinemia syndrome, essential mixed cryoglobulinemia]
    parents: [vasculitis, small_vessel_vasculitis]
    icd10: D89.1
    importance: 4
    prevalence: rare
    age: [40, 72]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [cryoglobulin positive, hypocomplementemia]
      usually: [palpable purpura, rash on legs, joint pain, fatigue, complement_c4 low, rheumatoid_factor high, hepatitis_c_antibody positive, vasculitis on biopsy, cryoprecipitate in serum]
      often: [paresthesia, urine_red_blood_cells high, urine_protein high, elevated transaminases, generalized weakness, erythrocyte_sedimentation_rate high, complement_c3 low, leukocytoclastic vasculitis on biopsy, hepatitis_c_rna positive, myalgia, relapsing course, foot numbness or tingling, polyarthralgia, axonal neuropathy on nerve conduction, dysmorphic red cells in urine, granular glomerular deposits, hypercellular glomeruli]
      sometimes: [leg ulcer, Raynaud phenomenon, livedo reticularis, creatinine high, worse with cold, high blood pressure, peripheral edema, hepatosplenomegaly, glomerular double contours, red cell casts, mononeuritis multiplex, fever, monoclonal protein, skin necrosis, hemoglobin low, weight loss, leg pain, nephrotic-range proteinuria, arthritis, fingertip ulcers, painful skin ulcer, retiform purpura, peripheral cyanosis, rouleaux]
    risk_factors: {hepatitis_c: 40, injection drug use: 5, sjogren_syndrome: 8}
    script:
      epidemiology: Most patients have chronic hepatitis C.
      pathophysiology: Cold-precipitating immune complexes inflame small vessels.
      presentation: Recurring crops of raised purple spots on the lower legs with aching joints, weakness, tingling feet and nephritis in someone with hepatitis C; rheumatoid factor is positive and C4 very low.
      criteria: Serum cryoglobulins with small vessel vasculitis.
      mimics: [iga_vasculitis, microscopic_polyangiitis, systemic_lupus_erythematosus]
      cant_miss_features: [rapid kidney failure, digital necrosis]
      typical_course: Chronic and relapsing.
      management: Antivirals, with rituximab when severe.
  behcet_disease:
    name: Behcet disease
    synonyms: [Behcet syndrome, Silk Road disease, Adamantiades-Behcet disease]
    parents: [vasculitis]
    icd10: M35.2
    importance: 4
    prevalence: rare
    age: [18, 45]
    female_share: 0.47
    course: [months, years]
    findings:
      nearly_always: [recurrent oral ulcers]
      usually: [painful genital ulcer, mouth pain, relapsing course, elevated inflammatory markers, oral ulcer with red halo]
      often: [tender red nodules, pathergy, anterior chamber cells, red eye, blurred vision, eye pain, joint pain, acneiform eruption, fatigue, pustules, anterior_uveitis, HLA-B51 positive, knee pain, oral ulcers, tender nodules on shins, polyarthralgia, arthritis, neutrophilic infiltrate, vasculitis on biopsy]
      sometimes: [hypopyon, photophobia, fever, headache, deep_vein_thrombosis, abdominal pain, oligoarthritis, floaters, vision loss, retinal inflammatory lesions, vitreous haze, diarrhea, palpable venous cord, weight loss, odynophagia, skin scarring, joint swelling, unilateral red eye, monoarthritis, noncompressible vein, inflamed colonic mucosa, terminal ileum inflammation, response to colchicine, oral sting with acidic food, ciliary flush, irregular pupil, macular edema, recurrent fever, follicular pustules]
      rarely: [venous sinus filling defect, hemoptysis, focal neurological deficit]
      against: [herpes simplex detected in lesion]
    risk_factors: {Mediterranean ancestry: 8, East Asian ancestry: 2, aphthous_stomatitis: 5}
    script:
      epidemiology: Young adults from Turkey, the Middle East and East Asia.
      pathophysiology: Neutrophilic inflammation affects arteries and veins of all sizes.
      presentation: Repeated crops of painful mouth sores and scarring genital ulcers, with red painful blurred eyes, tender shin nodules, acne-like spots and clots; a pustule forms where a needle pricked the skin.
      criteria: Recurrent oral ulcers with genital, eye or skin lesions.
      mimics: [aphthous_stomatitis, genital_herpes, crohn_disease, reactive_arthritis]
      cant_miss_features: [blinding uveitis, pulmonary artery aneurysm]
      typical_course: Relapses and tends to fade with age.
      management: Colchicine, with immunosuppression for organ disease.
  kawasaki_disease:
    name: Kawasaki disease
    synonyms: [mucocutaneous lymph node syndrome, Kawasaki syndrome, incomplete Kawasaki disease]
    parents: [vasculitis]
    icd10: M30.3
    importance: 5
    prevalence: uncommon
    age: [4m, 6]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [fever, elevated inflammatory markers]
      usually: [high fever, nonpurulent conjunctival injection, bilateral red eyes, cracked red lips, strawberry tongue, rash, red swollen hands and feet, irritability, white_blood_cells high, c_reactive_protein high, erythrocyte_sedimentation_rate high]
      often: [cervical lymphadenopathy, prolonged fever, maculopapular rash, peeling of hands and feet, platelets high, sterile pyuria, hemoglobin low, albumin low, elevated transaminases, no response to antibiotics, pharyngeal erythema, tachycardia, truncal rash, loss of appetite, poor feeding, ill appearance, generalized rash, ESR above 50, diaper area rash, CRP above 100, palmar erythema, anterior cervical lymphadenopathy, sterile urine culture]
      sometimes: [coronary artery dilation, vomiting, diarrhea, joint pain, groin rash, abdominal pain, red BCG scar, sodium low, cough, rhinorrhea, lethargy, pericardial effusion, gallop rhythm, neck mass, anterior chamber cells, excessive crying, arthritis, mitral regurgitant jet, confluent rash, distended gallbladder on imaging, spiking fever, marked thrombocytosis]
      rarely: [palpable gallbladder]
      against: [tonsillar exudate, purulent eye discharge, Koplik spots, vesicles]
    risk_factors: {East Asian ancestry: 4}
    script:
      epidemiology: Children under five, especially of East Asian descent.
      pathophysiology: Medium vessel vasculitis targets the coronary arteries.
      presentation: A miserable toddler has had high fever for five days or more, with red eyes without discharge, cracked red lips, a strawberry tongue, a rash, puffy red hands and feet that later peel, and one large neck node.
      criteria: Five days of fever with four of five principal features.
      mimics: [scarlet_fever, measles, adenovirus_infection, toxic_shock_syndrome]
      cant_miss_features: [coronary aneurysm]
      typical_course: Fever settles, but a quarter of untreated children get aneurysms.
      management: Intravenous immunoglobulin, aspirin and echocardiography.
  acute_rheumatic_fever:
    name: Acute rheumatic fever
    synonyms: [rheumatic fever]
    icd10: I00
    importance: 4
    prevalence: rare
    age: [5, 18]
    course: [days, weeks]
    findings:
      nearly_always: [elevated inflammatory markers]
      usually: [fever, migratory joint pain, recent sore throat, antistreptolysin_o high, joint swelling, erythrocyte_sedimentation_rate high, c_reactive_protein high, knee pain, fatigue, polyarthritis, ESR above 50]
      often: [apical systolic murmur, holosystolic murmur, new heart murmur, mitral regurgitant jet, prolonged PR interval, tachycardia, ankle pain, warm joint, white_blood_cells high, elbow pain, wrist pain, malaise, pain relieved by NSAIDs, joint tenderness, murmur radiating to axilla, thickened mitral valve, unable to bear touch on joint, limited range of motion, severe pain, ankle joint swelling, relieved by NSAIDs]
      sometimes: [chorea, erythema marginatum, subcutaneous nodules, chest pain, dyspnea, pericardial friction rub, group A streptococcus detected, cardiomegaly, Aschoff bodies, early diastolic murmur, red joint, palpitations, hemoglobin low, abdominal pain, pericardial effusion, mood swings, limp, fidgeting, sore throat, oligoarthritis, gallop rhythm, soft first heart sound, mid diastolic rumble, epistaxis, third heart sound, bilateral leg swelling, crackles, displaced apex beat, pallor, painless mass, synovial_white_blood_cells high, wrist swelling, aortic regurgitant jet]
      rarely: [dropped QRS complexes]
      against: [positive blood culture]
    risk_factors: {immigrant: 5, crowded living: 3, streptococcal_pharyngitis: 10}
    script:
      epidemiology: School-age children where streptococcal sore throat goes untreated.
      pathophysiology: Antibodies to M protein cross-react with heart, joints and brain.
      presentation: Two to four weeks after a sore throat, a child has fever and very painful swelling that moves from one large joint to the next, a new murmur, and sometimes pink rings on the trunk, painless nodules or jerky movements.
      criteria: Jones criteria with evidence of streptococcal infection.
      mimics: [infective_endocarditis, systemic_juvenile_idiopathic_arthritis, reactive_arthritis]
      cant_miss_features: [carditis with heart failure]
      typical_course: Arthritis clears, but valves may scar.
      management: Penicillin, anti-inflammatory drugs and long-term prophylaxis.
  marfan_syndrome:
    name: Marfan syndrome
    synonyms: [Marfan disease]
    parents: [heritable_connective_tissue_disorder]
    icd10: Q87.40
    importance: 4
    prevalence: rare
    age: [5, 38]
    course: [years]
    findings:
      nearly_always: [FBN1 mutation]
      usually: [tall stature, marfanoid habitus, arachnodactyly, dilated aortic root, joint hypermobility, lens dislocation, high-arched palate, dilated thoracic aorta]
      often: [pectus excavatum, pectus carinatum, scoliosis, poor distance vision, midsystolic click, flat feet, striae, similar illness in family, long face, underweight, billowing mitral leaflet, joint pain]
      sometimes: [early diastolic murmur, late systolic murmur, blurred vision, back pain, pneumothorax, chest pain, aortic regurgitant jet, mitral regurgitant jet, palpitations, exertional dyspnea, kyphosis, micrognathia, downslanting palpebral fissures, hernia, fatigue, thickened mitral valve, intimal flap, accelerated growth, lens opacity, apical blebs, trunk asymmetry]
      rarely: [aortic_dissection, retinal_detachment, blue sclerae, elevated retina]
      against: [intellectual impairment, homocysteine high]
    risk_factors: {family marfan_syndrome: 50, family sudden cardiac death: 5, family aortic_dissection: 10}
    script:
      epidemiology: Autosomal dominant, in about one in five thousand.
      pathophysiology: Defective fibrillin-1 weakens elastic tissue.
      presentation: A tall, thin, nearsighted teenager has an arm span greater than height, long spidery fingers, a sunken or protruding breastbone, a curved spine, loose joints, lenses displaced upward and a widened aortic root.
      criteria: Ghent criteria based on the aorta, lens and FBN1.
      mimics: [homocystinuria, ehlers_danlos_syndrome, klinefelter_syndrome]
      cant_miss_features: [aortic dissection, pneumothorax]
      typical_course: The aorta widens over years.
      management: Beta blockade, aortic imaging and elective repair.
  ehlers_danlos_syndrome:
    name: Ehlers-Danlos syndrome
    synonyms: [EDS, cutis hyperelastica, hypermobile Ehlers-Danlos syndrome, classical Ehlers-Danlos syndrome, Ehlers-Danlos disease]
    parents: [heritable_connective_tissue_disorder]
    icd10: Q79.60
    importance: 3
    prevalence: rare
    age: [5, 40]
    female_share: 0.7
    course: [years]
    findings:
      nearly_always: [joint hypermobility]
      usually: [hyperextensible skin, easy bruising, joint pain, recurrent dislocations]
      often: [atrophic scars, poor wound healing, fragile skin, similar illness in family, fatigue, flat feet, joint instability, soft velvety skin, onset in childhood, joint clicking, polyarthralgia]
      sometimes: [scoliosis, midsystolic click, hernia, orthostatic dizziness, widespread pain, pelvic_organ_prolapse, thin translucent skin, back pain, headache, constipation, striae, high-arched palate, shoulder pain, knee pain, bleeding gums, dilated aortic root, clubfoot, jaw clicking, blue sclerae, orthostatic tachycardia, bruises of different ages, prolonged bleeding after procedures, wound dehiscence, billowing mitral leaflet]
      rarely: [intracranial aneurysm on imaging]
      against: [lens dislocation, platelets low]
    script:
      epidemiology: A group of inherited disorders, mostly dominant.
      pathophysiology: Faulty collagen weakens skin, ligaments and vessels.
      presentation: A double-jointed young person has shoulders and kneecaps that keep slipping out, soft velvety skin that stretches far and bruises easily, and wounds that gape and heal as wide, thin, papery scars.
      criteria: Clinical criteria, with genetic tests for most types.
      mimics: [marfan_syndrome, osteogenesis_imperfecta, fibromyalgia]
      cant_miss_features: ['arterial, bowel or uterine rupture']
      typical_course: Lifelong, often with chronic pain.
      management: Physiotherapy, joint protection and vascular surveillance.
  osteogenesis_imperfecta:
    name: Osteogenesis imperfecta
    synonyms: [brittle bone disease, Lobstein disease, fragilitas ossium, osteogenesis imperfecta type I, Vrolik disease]
    parents: [skeletal_dysplasia, heritable_connective_tissue_disorder]
    icd10: Q78.0
    importance: 3
    prevalence: rare
    age: [0, 14]
    course: [hours, days, years]
    findings:
      nearly_always: [fracture]
      usually: [recurrent fractures, blue sclerae, fragility fracture, low bone density, long bone fracture]
      often: [dentinogenesis imperfecta, short stature, joint hypermobility, bowed legs, similar illness in family, hearing loss, easy bruising, scoliosis, limb deformity, limb pain, bone pain, bilateral hearing loss, progressive hearing loss]
      sometimes: [fractures of different ages, triangular face, vertebral collapse, wormian bones, conductive hearing loss, kyphosis, motor delay, macrocephaly, poor dentition, barrel chest, short limbs, large fontanelle, craniotabes, injury inconsistent with history]
      rarely: [midsystolic click]
      against: [retinal hemorrhages, phosphorus low, patterned injury]
    risk_factors: {family osteogenesis_imperfecta: 40}
    script:
      epidemiology: Mostly dominant, in about one in fifteen thousand.
      pathophysiology: Type 1 collagen is scarce or abnormal.
      presentation: A child breaks bones again and again after trivial falls, and has blue-gray whites of the eyes, discolored fragile teeth, loose joints, bowed limbs and a parent with early deafness.
      criteria: Clinical features with a COL1A1 or COL1A2 variant.
      mimics: [child_physical_abuse, rickets, ehlers_danlos_syndrome]
      cant_miss_features: [basilar invagination]
      typical_course: Ranges from lethal at birth to mild.
      management: Bisphosphonates, rodding and physiotherapy.
  achondroplasia:
    name: Achondroplasia
    synonyms: [achondroplastic dwarfism]
    parents: [skeletal_dysplasia]
    icd10: Q77.4
    importance: 2
    prevalence: rare
    age: [0, 5]
    course: [months, years]
    findings:
      nearly_always: [short stature, short limbs, FGFR3 mutation]
      usually: [macrocephaly, frontal bossing, flat nasal bridge, trident hands, brachydactyly, lumbar hyperlordosis, present since birth]
      often: [bowed legs, hypotonia, motor delay, recurrent ear infections, flat facial profile, kyphosis, slow growth, large fontanelle, prognathism, middle ear effusion]
      sometimes: [snoring, spinal canal narrowing, joint hypermobility, ventriculomegaly, witnessed apneas in sleep, conductive hearing loss, back pain, obesity, waddling gait]
      against: [intellectual impairment]
    risk_factors: {family achondroplasia: 40}
    script:
      epidemiology: The commonest skeletal dysplasia, usually a new dominant variant.
      pathophysiology: Overactive FGFR3 restrains growth plate cartilage.
      presentation: A child of normal intelligence has short upper arms and thighs with a normal trunk, a large head with a prominent forehead, a flat midface, stubby splayed fingers and a swayed lower back.
      criteria: Typical appearance and radiographs, confirmed by FGFR3 testing.
      mimics: [rickets, growth_hormone_deficiency, osteogenesis_imperfecta]
      cant_miss_features: [foramen magnum compression]
      typical_course: Adult height is about four feet.
      management: Surveillance for cord compression and apnea.
  cutaneous_small_vessel_vasculitis:
    name: Cutaneous small vessel vasculitis
    synonyms: [hypersensitivity vasculitis, cutaneous leukocytoclastic vasculitis, leukocytoclastic angiitis, allergic vasculitis, leukocytoclastic vasculitis, hypersensitivity angiitis, cutaneous leukocytoclastic angiitis]
    parents: [vasculitis, small_vessel_vasculitis]
    icd10: M31.0
    importance: 3
    prevalence: uncommon
    age: [20, 78]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [palpable purpura, leukocytoclastic vasculitis on biopsy]
      usually: [rash on legs, nonblanching rash, symmetric rash, neutrophilic infiltrate]
      often: [petechiae, erythrocyte_sedimentation_rate high, new medication, recent infection, itching, painful skin lesion, rash on wrists or ankles]
      sometimes: [joint pain, low-grade fever, malaise, leg swelling, hemorrhagic bullae, leg ulcer, wheals, myalgia, painful skin ulcer, livedo reticularis]
      against: [platelets low, positive ANCA, red cell casts, IgA deposits in skin vessels]
    risk_factors: {antibiotic: 4, NSAID: 2, allopurinol: 3, autoimmune_disease: 2, antithyroid drug: 3}
    script:
      epidemiology: Adults, often after a drug or an infection.
      pathophysiology: Immune complexes inflame venules of the skin.
      presentation: One to three weeks after a new antibiotic or an infection, crops of raised, burning, red-purple spots that do not blanch appear on both lower legs and ankles; platelets and urine are normal, and biopsy shows neutrophils with nuclear dust around small vessels.
      criteria: Typical biopsy without involvement of other organs.
      mimics: [iga_vasculitis, cryoglobulinemic_vasculitis, immune_thrombocytopenia]
      cant_miss_features: [nephritis, endocarditis]
      typical_course: Usually clears within a month.
      management: Remove the trigger, elevate the legs and check the urine.
  vascular_ehlers_danlos_syndrome:
    name: Vascular Ehlers-Danlos syndrome
    synonyms: [Ehlers-Danlos syndrome type IV, vascular EDS, vEDS]
    parents: [ehlers_danlos_syndrome]
    icd10: Q79.63
    importance: 5
    prevalence: very_rare
    age: [12, 48]
    female_share: 0.52
    course: [hours, years]
    findings:
      usually: [COL3A1 mutation, thin translucent skin, easy bruising, spontaneous arterial or organ rupture]
      often: [joint hypermobility, sudden abdominal pain, thin upper lip, varicose veins, family sudden cardiac death, similar illness in family, fragile skin]
      sometimes: [intimal flap, intracranial aneurysm on imaging, free air in abdomen, air in pleural space, atrophic scars, shock, clubfoot, deep tissue hematoma]
      against: [lens dislocation]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: Type III collagen is defective.
      presentation: A young adult with thin, see-through skin, visible chest veins, large eyes, a pinched nose and lifelong bruising has a sudden rupture of an artery, the sigmoid colon or the pregnant uterus. Only the small joints are lax. A parent died suddenly when young.
      criteria: COL3A1 testing.
      mimics: [marfan_syndrome, loeys_dietz_syndrome]
      cant_miss_features: [arterial rupture]
      typical_course: Median survival is about fifty.
      management: Blood pressure control and surveillance.
  loeys_dietz_syndrome:
    name: Loeys-Dietz syndrome
    synonyms: [Loeys-Dietz aortic aneurysm syndrome]
    parents: [heritable_connective_tissue_disorder]
    icd10: Q87.89
    importance: 4
    prevalence: very_rare
    age: [2, 42]
    female_share: 0.5
    course: [months, years]
    findings:
      usually: [dilated aortic root, arterial tortuosity, bifid uvula, hypertelorism, joint hypermobility, dilated thoracic aorta]
      often: [arachnodactyly, scoliosis, pectus excavatum, thin translucent skin, easy bruising, similar illness in family, flat feet, high-arched palate]
      sometimes: [cleft lip or palate, clubfoot, intimal flap, marfanoid habitus, blue sclerae, midsystolic click, abnormal skull shape, downslanting palpebral fissures, micrognathia, aortic regurgitant jet, soft velvety skin]
      against: [lens dislocation]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: TGF-beta signaling is disturbed.
      presentation: A child or young adult with long fingers, lax joints and a chest deformity also has widely spaced eyes, a split uvula or cleft palate and velvety translucent skin. The aortic root is dilated and the neck arteries are tortuous. The lenses are in place.
      criteria: Genetic testing.
      mimics: [marfan_syndrome, vascular_ehlers_danlos_syndrome]
      cant_miss_features: [aortic dissection]
      typical_course: Dissects at small diameters.
      management: Surveillance and early aortic repair.
  urticarial_vasculitis:
    name: Urticarial vasculitis
    wordings: [hypocomplementemic urticarial vasculitis]
    parents: [cutaneous_small_vessel_vasculitis]
    icd10: L95.8
    importance: 3
    prevalence: very_rare
    age: [25, 65]
    female_share: 0.72
    course: [weeks, months]
    findings:
      nearly_always: [wheals, vasculitis on biopsy]
      usually: [wheals lasting over a day, leukocytoclastic vasculitis on biopsy, no response to antihistamines, stinging or burning skin, neutrophilic infiltrate]
      often: [joint pain, hyperpigmentation, purpura, hypocomplementemia, erythrocyte_sedimentation_rate high, itching, complement_c4 low, polyarthralgia, hives for over six weeks]
      sometimes: [fever, lip swelling, abdominal pain, urine_protein high, red eye, arthritis]
      against: [fleeting wheals]
    risk_factors: {systemic_lupus_erythematosus: 10}
    script:
      epidemiology: Middle-aged women.
      pathophysiology: Immune complexes inflame venules.
      presentation: A woman has recurrent hives that burn more than they itch, stay in one place for longer than a day and fade to a bruise or brown stain. Antihistamines do not help. Joints ache, complement may be low, and biopsy shows neutrophils and nuclear dust around small vessels.
      criteria: Skin biopsy.
      mimics: [chronic_urticaria, serum_sickness]
      cant_miss_features: [glomerulonephritis]
      typical_course: Lasts years.
      management: Dapsone, colchicine or corticosteroids.
