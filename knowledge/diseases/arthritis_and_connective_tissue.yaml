format: 1
category: rheumatology
findings:
  pencil in cup deformity: {is: joint erosions, by: bone_xray, rate: very_rare, wordings: [pencil-in-cup, pencil cup erosion, telescoping digits/fingers]}
  overhanging edge erosions: {is: joint erosions, by: bone_xray, rate: very_rare, wordings: [rat-bite erosions, erosion overhanging edge/margin, double contour sign]}
  mechanic hands: {is: rash on hands, rate: very_rare, wordings: [=mechanic's hands, cracked hyperkeratotic fingers, fissured roughened sides fingers, sides fingers rough/cracked/split]}
  shawl sign: {is: rash, rate: very_rare, wordings: [shawl rash/distribution, V-neck rash, rash upper back shoulders, holster sign, =V-sign rash]}
  puffy fingers: {is: hand swelling, rate: rare, wordings: [puffy hands, diffusely swollen fingers]}
  small mouth opening: {by: head_and_neck_exam, rate: very_rare, wordings: [microstomia, perioral furrowing/tightening, tight skin around mouth, furrows radiating lips/mouth]}
  positive Schirmer test: {is: dry eyes, by: eye_exam, rate: rare, wordings: [abnormal Schirmer, reduced tear production, keratoconjunctivitis sicca, filter/paper strip wetting/wets lid/eye, filter paper lower lid]}
  perifascicular atrophy: {by: muscle_biopsy, rate: very_rare, wordings: [perimysial inflammation/infiltrate, perifascicular inflammation/necrosis, small/atrophic fibers periphery/edge fascicles]}
  endomysial inflammation: {by: muscle_biopsy, rate: very_rare, wordings: [endomysial infiltrate/infiltration/lymphocytes, CD8 cells muscle fibers, CD8/lymphocytes invading fibers]}
  rimmed vacuoles: {by: muscle_biopsy, rate: very_rare, wordings: [vacuolated muscle fibers, inclusions muscle fibers]}
  finger flexor weakness: {is: hand weakness, rate: very_rare, wordings: [weak finger flexion, weak wrist flexors, forearm flexor atrophy, unable curl/flex fingertips]}
  keratoderma blennorrhagicum: {is: rash on palms and soles, rate: very_rare, wordings: [keratoderma blennorrhagica, hyperkeratotic/waxy papules soles]}
  circinate balanitis: {is: inflamed glans, rate: very_rare, wordings: [serpiginous/annular lesions glans, shallow painless ulcers glans]}
  reduced chest expansion: {by: chest_exam, rate: rare, wordings: [limited/restricted chest expansion, =chest expansion 1/2 cm, chest barely expands]}
  storiform fibrosis: {by: tissue_biopsy, rate: very_rare, wordings: [IgG4-positive plasma cells, obliterative phlebitis, lymphoplasmacytic infiltrate fibrosis, fibrosis cartwheel/whorled pattern]}
  earlobe sparing: {is: swollen red auricle, rate: very_rare, wordings: [spares/sparing lobule/earlobe, auricular chondritis, floppy ear cartilage]}
  stiffness easing with activity: {is: [joint stiffness], rate: rare, wordings: [stiffness improves/eases/better activity/movement/use/exercise, loosens up moving, joint pain improves activity/movement]}
  positive squeeze test of knuckles: {is: [small joint arthritis], rate: rare, wordings: [metacarpophalangeal/MCP/PIP tenderness/synovitis, boggy knuckles/synovium, pain squeezing knuckles, spongy/doughy knuckles]}
  thumb base arthritis: {is: [thumb pain], by: [musculoskeletal_exam], rate: rare, wordings: [carpometacarpal/CMC tenderness/pain/squaring, squaring thumb base, positive grind test thumb]}
  noninflammatory joint fluid: {by: [arthrocentesis], rate: uncommon, wordings: [noninflammatory synovial fluid, clear viscous synovial/joint fluid]}
  unable to bear touch on joint: {is: [joint tenderness], rate: rare, wordings: [pain bedsheet/bed-sheet/blanket touch/weight, exquisitely tender toe/joint, unable wear shoe/sock pain, unable tolerate/bear/stand bedsheet/sheet/blanket touching/weight, unable get/put shoe toe/sore]}
  discoid skin lesions: {is: [skin plaques], rate: very_rare, wordings: [discoid rash/plaques/lesions, scarring plaques face/ears, disc-shaped/disk-shaped lesions/plaques/patches/rash]}
  needs water to swallow dry food: {is: [dry mouth], rate: rare, wordings: [difficulty swallowing dry food/crackers, sips water constantly/meals, reduced salivary pooling/flow, needs/drinks/sips water swallow crackers/food/bread, keeps water bedside/bed]}
  focal lymphocytic sialadenitis: {is: [lymphocytic infiltrate], rate: very_rare, wordings: [lymphocytic sialadenitis, lip/salivary biopsy lymphocytic/lymphocytes, focus score]}
  salt and pepper skin: {by: [skin_exam], rate: very_rare, wordings: [salt pepper pigmentation/skin, perifollicular pigment retention]}
  acro-osteolysis: {by: [bone_xray], rate: very_rare, wordings: [acroosteolysis, resorption distal phalanges/tufts]}
  myositis-specific antibody: {by: [autoantibody_tests], rate: very_rare, wordings: [anti-Mi-2, anti-MDA5, anti-TIF1, anti-NXP2, anti-SRP, anti-HMGCR, anti-PL-7, anti-PL-12]}
  quadriceps wasting: {is: [muscle atrophy], rate: rare, wordings: [quadriceps/thigh atrophy/wasted/wasting]}
  type 2 fiber atrophy: {by: [muscle_biopsy], rate: very_rare, wordings: [type II/2 muscle fiber atrophy]}
  erysipelas-like ankle rash: {is: [rash on legs], rate: very_rare, wordings: [erysipelas-like, erysipeloid erythema]}
  MEFV mutation: {by: [genetic_test], rate: very_rare, wordings: [MEFV, pyrin mutation, M694V]}
  response to colchicine: {by: [history], rate: rare, wordings: [responds/improved/relieved/resolved colchicine]}
  nasal cartilage inflammation: {by: [head_and_neck_exam], rate: very_rare, wordings: [nasal chondritis, painful/tender bridge nose]}
  softened airway cartilage: {by: chest_ct, rate: very_rare, wordings: [tracheomalacia, tracheobronchomalacia, tracheal wall thickening, dynamic airway collapse]}
  lacrimal gland enlargement: {is: [eyelid swelling], rate: very_rare, wordings: [enlarged/swollen lacrimal glands, dacryoadenitis]}
  HMGCR or SRP antibody: {by: autoantibody_tests, is: [myositis-specific antibody], rate: very_rare, wordings: [anti-HMGCR, HMG-CoA reductase antibody, anti-SRP, signal recognition particle antibody, myofiber necrosis minimal inflammation, necrotic/dead regenerating fibers few/sparse/no lymphocytes]}
  groove sign of limb: {by: skin_exam, rate: very_rare, wordings: [furrows/grooves along veins arm, thickened fascia eosinophils, woody induration forearms sparing fingers/hands, veins sink/sunken channels/grooves/furrows]}
  pannus on synovial biopsy: {is: [arthritis], by: [tissue_biopsy], rate: very_rare, wordings: [synovial pannus, synovial/synovium granulation tissue, granulation tissue eroding cartilage]}
  antibodies to citrullinated proteins: {is: [cyclic_citrullinated_peptide_antibody high], rate: rare, wordings: [=antibodies citrullinated, autoantibodies citrullinated]}
families:
  crystal_arthropathy: {name: Crystal arthropathy, synonyms: [crystal arthritis, crystal-induced arthritis, crystalline arthropathy]}
  connective_tissue_disease: {name: Connective tissue disease, synonyms: [collagen vascular disease, systemic autoimmune rheumatic disease], parents: [autoimmune_disease]}
  drug_induced_myopathy: {name: Drug-induced myopathy, synonyms: [toxic myopathy, medication-induced myopathy]}
diseases:
  rheumatoid_arthritis:
    name: Rheumatoid arthritis
    synonyms: [RA, rheumatoid disease, seropositive rheumatoid arthritis, rheumatoid polyarthritis, chronic rheumatoid arthritis, early rheumatoid arthritis, seronegative rheumatoid arthritis]
    wordings: [RA]
    parents: [autoimmune_disease]
    icd10: M06.9
    importance: 3
    prevalence: common
    age: [28, 75]
    female_share: 0.73
    course: [weeks, months, years]
    findings:
      nearly_always: [joint pain, arthritis]
      usually: [symmetric polyarthritis, small joint arthritis, prolonged morning stiffness, joint swelling, joint tenderness, wrist pain, fatigue, rheumatoid_factor high, cyclic_citrullinated_peptide_antibody high, erythrocyte_sedimentation_rate high, c_reactive_protein high, gradual onset, inflammatory synovial fluid, hand joint pain, morning stiffness, polyarthralgia, pannus on synovial biopsy, wrist swelling]
      often: [warm joint, knee pain, forefoot pain, limited range of motion, joint erosions, periarticular osteopenia, joint space narrowing, normocytic anemia, hand weakness, malaise, hand swelling, pain relieved by NSAIDs, stiffness easing with activity, positive squeeze test of knuckles, joint effusion, progressive course, pain with passive motion, relieved by NSAIDs, ESR above 50, metatarsal head tenderness]
      sometimes: [rheumatoid nodules, ulnar deviation of fingers, swan neck deformity, low-grade fever, weight loss, dry eyes, platelets high, shoulder pain, ankle pain, neck pain, antinuclear_antibody_titer high, myalgia, joint deformity, knee swelling, elbow pain, tenosynovitis, median nerve sensory symptoms, popliteal mass, loss of appetite, puffy fingers, protein gap, ANA titer at least 320, bone marrow edema, fine dry crackles, positive Schirmer test, quadriceps wasting, loss of hand dexterity, hand muscle atrophy, fixed bent finger, wrist lump, deviated big toe, elbow swelling, ankle joint swelling, hand tingling at night, drops objects, temporomandibular tenderness]
      rarely: [pleural effusion, interstitial lung opacities, scleritis, multiple lung nodules, pleural exudate, monoarthritis, honeycombing, palpable purpura]
      against: [distal interphalangeal arthritis, urate crystals in joint fluid]
    risk_factors: {smoking: 2, family rheumatoid_arthritis: 3, silica exposure: 2}
    script:
      epidemiology: Affects up to one adult in a hundred, mostly women.
      pathophysiology: Autoimmune synovitis forms a pannus that erodes cartilage and bone.
      presentation: Weeks to months of painful, swollen knuckles, wrists and balls of the feet on both sides, stiff for over an hour each morning and easing with use; rings feel tight, jars are hard to open, and the fingertip joints are spared.
      criteria: Persistent synovitis of small joints with serology and inflammatory markers.
      mimics: [osteoarthritis, psoriatic_arthritis, systemic_lupus_erythematosus, parvovirus_arthropathy]
      cant_miss_features: [a single hot joint, atlantoaxial instability]
      typical_course: Erodes and deforms joints unless treated early.
      management: Early methotrexate, then biologic drugs if needed.
  osteoarthritis:
    name: Osteoarthritis
    synonyms: [OA, degenerative joint disease, osteoarthrosis, degenerative arthritis, wear and tear arthritis, primary osteoarthritis, arthrosis, DJD, osteoarthritic joint disease]
    wordings: [OA, DJD]
    icd10: M19.90
    importance: 2
    prevalence: very_common
    age: [48, 88]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [joint pain]
      usually: [pain worse with use, gradual onset, joint stiffness, knee pain, joint crepitus, osteophytes, joint space narrowing, limited range of motion, relieved by rest]
      often: [brief morning stiffness, pain with weight bearing, worse at end of day, hip pain, Heberden nodes, bony joint enlargement, subchondral sclerosis, knee pain on stairs, joint line tenderness, hand joint pain, progressive course, pain relieved by NSAIDs, joint tenderness, joint swelling, noninflammatory joint fluid, polyarthralgia, pain with passive motion, stiffness easing with activity, relieved by NSAIDs]
      sometimes: [thumb pain, distal interphalangeal arthritis, joint effusion, knee swelling, limp, limited hip motion, pain with hip rotation, bowed legs, joint instability, medial knee pain, night pain, thumb base arthritis, groin discomfort, joint deformity, joint clicking, shoulder pain, quadriceps wasting, knock knees, popliteal mass, monoarthritis, acromioclavicular tenderness, deviated big toe]
      against: [prolonged morning stiffness, fever, red joint, inflammatory synovial fluid, elevated inflammatory markers, cyclic_citrullinated_peptide_antibody high]
    risk_factors: {obesity: 2.5, repetitive use: 1.5, family osteoarthritis: 2, meniscal_tear: 2}
    script:
      epidemiology: The commonest joint disease, rising with age and weight.
      pathophysiology: Cartilage wears while the bone beneath thickens and grows spurs.
      presentation: Slowly worsening ache in a knee, hip, groin, thumb base or fingers, worse with walking, stairs and by evening and better with rest; the joint grinds, is stiff for a few minutes on rising, and has hard bony knobs without warmth.
      criteria: Activity-related pain after age 45 with under 30 minutes of morning stiffness.
      mimics: [rheumatoid_arthritis, calcium_pyrophosphate_deposition_disease, meniscal_tear]
      cant_miss_features: [a hot swollen joint, unremitting night pain]
      typical_course: Progresses slowly with flares.
      management: Exercise, weight loss, NSAIDs and joint replacement when severe.
  gout:
    name: Gout
    synonyms: [gouty arthritis, acute gout, gout flare, acute gouty arthritis, urate arthropathy, acute gout attack, gout attack, monosodium urate arthropathy, acute gout flare]
    parents: [crystal_arthropathy]
    icd10: M10.9
    importance: 2
    prevalence: common
    age: [35, 82]
    female_share: 0.22
    course: [hours, days]
    findings:
      nearly_always: [joint pain, joint swelling, joint tenderness, urate crystals in joint fluid]
      usually: [podagra, monoarthritis, red joint, warm joint, sudden onset, severe pain, uric_acid high, inflammatory synovial fluid, c_reactive_protein high, skin redness, pain with passive motion, relieved by NSAIDs]
      often: [episodic course, night pain, pain with weight bearing, limited range of motion, erythrocyte_sedimentation_rate high, foot pain, joint effusion, pain relieved by NSAIDs, skin warmth, toe pain, unable to bear touch on joint, swollen foot, symptom-free between episodes, synovial_neutrophils_percent high]
      sometimes: [tophi, ankle pain, knee pain, knee swelling, low-grade fever, white_blood_cells high, overhanging edge erosions, unable to bear weight, bursal swelling, worse with alcohol, oligoarthritis, limp, wrist pain, elbow pain, hand joint pain, fever, creatinine high, response to colchicine, polyarthritis, desquamation, CRP above 100, GFR below 60, synovial white cells above 50000, small joint arthritis, pain from tight shoes, elbow swelling, wrist swelling, ankle joint swelling, ESR above 50]
      rarely: [dactylitis]
      against: [positive synovial fluid culture]
    risk_factors: {alcohol use: 2, alcohol binge: 3, high purine intake: 3, diuretic: 3, obesity: 2, chronic_kidney_disease: 3, essential_hypertension: 1.8, calcineurin inhibitor: 4, nephrolithiasis: 2, recent surgery: 2, myeloproliferative_neoplasm: 4, family gout: 2, thiazide: 2.5, loop diuretic: 2.5, ethambutol use: 3}
    script:
      epidemiology: The commonest inflammatory arthritis in men.
      pathophysiology: Urate crystals deposit in joints and provoke neutrophilic inflammation.
      presentation: Wakes at night with an excruciating, red, hot, shiny, swollen big toe, ankle or knee that cannot bear a bedsheet, often after beer, red meat or seafood; joint fluid holds needle-shaped, negatively birefringent crystals.
      criteria: Urate crystals in joint fluid, or a typical attack with high urate.
      mimics: [septic_arthritis, calcium_pyrophosphate_deposition_disease, cellulitis]
      cant_miss_features: [coexisting joint infection]
      typical_course: Attacks peak in a day, settle within two weeks and recur.
      management: An NSAID, colchicine or steroid, then urate lowering.
  calcium_pyrophosphate_deposition_disease:
    name: Calcium pyrophosphate deposition disease
    synonyms: [pseudogout, CPPD, calcium pyrophosphate arthritis, pyrophosphate arthropathy, calcium pyrophosphate dihydrate deposition disease, acute CPP crystal arthritis, calcium pyrophosphate crystal deposition disease, acute pseudogout, CPPD disease, calcium pyrophosphate crystal arthritis, CPPD arthropathy]
    parents: [crystal_arthropathy]
    icd10: M11.20
    importance: 2
    prevalence: uncommon
    age: [60, 92]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [joint pain, joint swelling, calcium pyrophosphate crystals in joint fluid]
      usually: [monoarthritis, knee pain, knee swelling, warm joint, joint effusion, chondrocalcinosis, inflammatory synovial fluid, joint tenderness, limited range of motion, c_reactive_protein high]
      often: [red joint, sudden onset, wrist pain, episodic course, erythrocyte_sedimentation_rate high, joint space narrowing, pain with weight bearing, severe pain, synovial_neutrophils_percent high, osteophytes, response to colchicine, wrist swelling, relieved by NSAIDs]
      sometimes: [fever, white_blood_cells high, unable to bear weight, shoulder pain, ankle pain, oligoarthritis, limp, pain with passive motion, hand joint pain, elbow pain, joint stiffness, CRP above 100, synovial white cells above 50000, polyarthritis, small joint arthritis, thumb base arthritis, unable to bear touch on joint]
      rarely: [neck pain]
      against: [podagra, urate crystals in joint fluid, positive synovial fluid culture]
    risk_factors: {hyperparathyroidism: 5, hereditary_hemochromatosis: 8, osteoarthritis: 2, recent surgery: 2, magnesium low: 3, calcium high: 3}
    script:
      epidemiology: Common in the very old, often after illness or surgery.
      pathophysiology: Calcium pyrophosphate crystals shed from cartilage into the joint.
      presentation: An older person has a suddenly swollen, warm, painful knee or wrist; radiographs show a thin line of calcium in the meniscus or cartilage, and the fluid holds rhomboid, weakly positively birefringent crystals.
      criteria: Typical crystals in joint fluid.
      mimics: [gout, septic_arthritis, osteoarthritis]
      cant_miss_features: [coexisting joint infection]
      typical_course: Attacks last days to weeks.
      management: Aspiration, steroid injection, colchicine or an NSAID.
  systemic_lupus_erythematosus:
    name: Systemic lupus erythematosus
    synonyms: [SLE, lupus, systemic lupus, disseminated lupus erythematosus, lupus erythematosus disseminatus, lupus flare]
    wordings: [SLE]
    parents: [autoimmune_disease, connective_tissue_disease]
    icd10: M32.9
    importance: 4
    prevalence: uncommon
    age: [14, 55]
    female_share: 0.9
    course: [weeks, months, years]
    findings:
      nearly_always: [antinuclear_antibody_titer high]
      usually: [fatigue, polyarthralgia, rash, double_stranded_dna_antibody high, ANA titer at least 320, erythrocyte_sedimentation_rate high, hypocomplementemia, hemoglobin low]
      often: [malar rash, photosensitivity, fever, small joint arthritis, joint swelling, morning stiffness, oral ulcers, hair loss, smith_antibody high, complement_c3 low, complement_c4 low, white_blood_cells low, lymphocytes_absolute low, urine_protein high, myalgia, weight loss, ro_antibody high, malaise, wrist pain, knee pain, facial rash, hand joint pain, relapsing course, diffuse hair loss, facial redness, low-grade fever, polyarthritis, symmetric polyarthritis, stiffness easing with activity, joint tenderness, ESR above 50]
      sometimes: [painless oral ulcers, pleuritic chest pain, Raynaud phenomenon, platelets low, urine_red_blood_cells high, red cell casts, creatinine high, pleural effusion, pericardial effusion, lymphadenopathy, antiphospholipid antibodies, positive direct antiglobulin test, peripheral edema, headache, livedo reticularis, dyspnea, high blood pressure, pancytopenia, discoid skin lesions, ribonucleoprotein_antibody high, albumin low, foamy urine, periorbital edema, loss of appetite, pallor, splenomegaly, abdominal pain, poor concentration, wire loop glomeruli, recurrent pregnancy loss, partial_thromboplastin_time high, rapid_plasma_reagin positive, bicytopenia, finger pain, migratory joint pain, protein gap, nephrotic-range proteinuria, pleural exudate, widespread pain, prolonged morning stiffness, thickened mitral valve, bilateral pleural effusions, leg ulcer, palpable purpura, patchy hair loss, dysmorphic red cells in urine, puffy fingers, positive squeeze test of knuckles, granular glomerular deposits, wrist swelling, recurrent oral ulcers, cotton wool spots, recurrent fever, generalized lymphadenopathy, positive ANCA, reactive lymphoid hyperplasia, vasculitis on biopsy, isolated thrombocytopenia, hemolysis pattern, isolated prolonged PTT, rash worse with warmth or sunlight]
      rarely: [seizure, psychosis, pericardial friction rub, confusion, hemoptysis, valve vegetation, chorea, pleural rub, nasal septal perforation, spherocytes]
      against: [joint erosions]
    risk_factors: {African ancestry: 3, East Asian ancestry: 2, family autoimmune_disease: 2, sun exposure: 1.5}
    script:
      epidemiology: Mostly women of childbearing age.
      pathophysiology: Antibodies to nuclear antigens form immune complexes in many organs.
      presentation: A young woman with months of tiredness, low fevers and aching hands, a red butterfly rash over the cheeks and nose after sun that spares the nasolabial folds, mouth sores, thinning hair, pain on breathing, low blood counts and protein in the urine.
      criteria: Positive ANA with clinical and immunologic features in several systems.
      mimics: [rheumatoid_arthritis, mixed_connective_tissue_disease, drug_induced_lupus, dermatomyositis]
      cant_miss_features: [nephritis, neuropsychiatric disease, alveolar hemorrhage]
      typical_course: Relapses and remits for life.
      management: Hydroxychloroquine, sun protection and immunosuppression for organ disease.
  drug_induced_lupus:
    name: Drug-induced lupus
    synonyms: [drug-induced lupus erythematosus, DILE, drug-induced systemic lupus erythematosus, medication-induced lupus, hydralazine-induced lupus, procainamide-induced lupus]
    parents: [autoimmune_disease]
    icd10: M32.0
    importance: 3
    prevalence: rare
    age: [40, 80]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [antinuclear_antibody_titer high, histone_antibody high]
      usually: [polyarthralgia, myalgia, fatigue, erythrocyte_sedimentation_rate high]
      often: [fever, pleuritic chest pain, arthritis, malaise, pleural effusion, rash, new medication, joint swelling, c_reactive_protein high, ANA titer at least 320]
      sometimes: [weight loss, pericardial effusion, photosensitivity, malar rash, hemoglobin low, white_blood_cells low, dyspnea, loss of appetite, pericardial friction rub, hand joint pain, knee pain, morning stiffness, positive ANCA, double_stranded_dna_antibody high, positive direct antiglobulin test, antiphospholipid antibodies]
      against: [smith_antibody high, red cell casts, hypocomplementemia]
    risk_factors: {hydralazine: 50, antiarrhythmic: 20, isoniazid: 20, TNF inhibitor: 15, tetracycline: 5, methyldopa: 10, phenytoin: 4}
    script:
      epidemiology: Follows months of certain drugs, especially in slow acetylators.
      pathophysiology: The drug breaks tolerance to histones.
      presentation: Months after starting hydralazine, procainamide, isoniazid, minocycline or a TNF inhibitor, an older adult develops fever, aching joints and muscles and pleurisy, with antihistone antibodies, normal complement and healthy kidneys. Symptoms fade within weeks of stopping the drug, and the brain is spared.
      criteria: Lupus features on a culprit drug that resolve after it is stopped.
      mimics: [systemic_lupus_erythematosus, rheumatoid_arthritis, serum_sickness]
      cant_miss_features: [pericardial tamponade]
      typical_course: Resolves in weeks after withdrawal.
      management: Stop the drug and give NSAIDs.
  sjogren_syndrome:
    name: Sjogren syndrome
    synonyms: [Sjogren disease, sicca syndrome, primary Sjogren syndrome, Gougerot-Sjogren syndrome, autoimmune exocrinopathy, Sjogrens syndrome, Sjoegren syndrome]
    parents: [autoimmune_disease, connective_tissue_disease]
    icd10: M35.00
    importance: 3
    prevalence: uncommon
    age: [35, 72]
    female_share: 0.92
    course: [months, years]
    findings:
      nearly_always: [dry mouth, dry eyes]
      usually: [gritty eyes, fatigue, positive Schirmer test, ro_antibody high, antinuclear_antibody_titer high, lymphocytic infiltrate, focal lymphocytic sialadenitis]
      often: [la_antibody high, rheumatoid_factor high, joint pain, bilateral parotid swelling, poor dentition, vaginal dryness, dry skin, dry mucous membranes, erythrocyte_sedimentation_rate high, immunoglobulin_g high, dysphagia for solids, needs water to swallow dry food, parotid swelling, protein gap, ANA titer at least 320, polyarthralgia, hand joint pain, stringy eye discharge]
      sometimes: [Raynaud phenomenon, dyspareunia, dry cough, red eye, blurred vision, itchy eyes, altered taste, paresthesia, palpable purpura, white_blood_cells low, excessive thirst, corneal fluorescein uptake, tooth cavity, myalgia, morning stiffness, hoarseness, angular cheilitis, photophobia, lymphadenopathy, hemoglobin low, punctate corneal staining, normal anion gap metabolic acidosis, prolonged morning stiffness, arthritis, polyarthritis, small joint arthritis, washes food down, blur clears with blinking, pain with vaginal penetration, tooth sensitivity, parotid mass, oral sting with acidic food, burning tongue, nasal crusting, scrapable white oral plaques, cracked red lips, dental enamel erosion, submandibular swelling, hypocomplementemia, ESR above 50]
      rarely: [distal_renal_tubular_acidosis, potassium low, interstitial lung opacities, lung cysts]
    risk_factors: {rheumatoid_arthritis: 5, systemic_lupus_erythematosus: 5, autoimmune_disease: 2}
    script:
      epidemiology: Mostly middle-aged women.
      pathophysiology: Lymphocytes destroy the tear and salivary glands.
      presentation: Months of burning eyes that feel full of sand and a mouth so dry that crackers need sips of water, with new dental cavities, swollen cheeks, vaginal dryness and aching joints; lip biopsy shows focal lymphocytic sialadenitis.
      criteria: Measured dryness with anti-Ro antibody or a positive lip biopsy.
      mimics: [dry_eye_disease, sarcoidosis, igg4_related_disease]
      cant_miss_features: [a persistent salivary mass suggesting lymphoma]
      typical_course: Chronic and slowly progressive.
      management: Artificial tears, saliva stimulants and dental care.
  systemic_sclerosis:
    name: Systemic sclerosis
    synonyms: [scleroderma, diffuse cutaneous systemic sclerosis, progressive systemic sclerosis, systemic scleroderma, diffuse scleroderma, diffuse systemic sclerosis, diffuse cutaneous scleroderma, SSc]
    parents: [autoimmune_disease, connective_tissue_disease]
    icd10: M34.9
    importance: 4
    prevalence: rare
    age: [30, 68]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [Raynaud phenomenon, skin thickening, antinuclear_antibody_titer high]
      usually: [sclerodactyly, heartburn, abnormal nailfold capillaries, fatigue, ANA titer at least 320]
      often: [topoisomerase_antibody high, dysphagia, puffy fingers, fingertip ulcers, exertional dyspnea, dry cough, interstitial lung opacities, low diffusing capacity, restrictive spirometry, joint pain, telangiectasia, small mouth opening, absent esophageal peristalsis, joint stiffness, fine dry crackles, limited range of motion, worse with cold, dilated esophagus, bibasilar crackles, polyarthralgia, hand joint pain, dysphagia for solids, esophageal erosions, low lower esophageal sphincter pressure]
      sometimes: [calcinosis cutis, joint contracture, hyperpigmentation, weight loss, high pulmonary artery pressure, severe hypertension, creatinine high, bloating, itching, salt and pepper skin, acro-osteolysis, centromere_antibody high, ground glass opacities, honeycombing, loud pulmonic second sound, diarrhea, constipation, hemoglobin low, peripheral edema, myalgia, trismus, masked face, arthritis, soft tissue calcification, diastolic dysfunction, dysphagia for solids and liquids, esophageal narrowing, delayed gastric emptying, generalized hyperpigmentation, reduced chest expansion, reflux worse lying down, sour taste in mouth, fixed bent finger, claw hand, reduced vital capacity, peripheral cyanosis, nonpitting edema]
      rarely: [schistocytes, headache]
    risk_factors: {silica exposure: 3, solvent exposure: 2}
    script:
      epidemiology: Mostly women from thirty to sixty.
      pathophysiology: Small vessel injury and autoimmunity drive fibrosis of skin and organs.
      presentation: Fingers turn white and blue in the cold, then become puffy, with tight, shiny, thick skin spreading to the forearms, trunk and face; wrinkles vanish, the mouth narrows, fingertips pit, and reflux and breathlessness follow.
      criteria: Skin thickening with Raynaud phenomenon and specific antibodies.
      mimics: [mixed_connective_tissue_disease, primary_raynaud_phenomenon, morphea]
      cant_miss_features: [renal crisis, pulmonary hypertension, lung fibrosis]
      typical_course: Organ damage accrues fastest in the first years.
      management: Organ-directed treatment, with an ACE inhibitor for renal crisis.
  limited_cutaneous_systemic_sclerosis:
    name: Limited cutaneous systemic sclerosis
    synonyms: [CREST syndrome, limited scleroderma, limited systemic sclerosis, lcSSc, limited cutaneous scleroderma]
    parents: [systemic_sclerosis]
    icd10: M34.1
    importance: 3
    prevalence: rare
    age: [35, 72]
    female_share: 0.87
    course: [months, years]
    findings:
      nearly_always: [Raynaud phenomenon, antinuclear_antibody_titer high]
      usually: [sclerodactyly, skin thickening, telangiectasia, centromere_antibody high, heartburn, abnormal nailfold capillaries, ANA titer at least 320]
      often: [calcinosis cutis, dysphagia, fingertip ulcers, puffy fingers, absent esophageal peristalsis, fatigue, joint pain, worse with cold, regurgitation of food or acid, finger pain, joint stiffness, mucosal telangiectasias, dysphagia for solids, low lower esophageal sphincter pressure]
      sometimes: [exertional dyspnea, high pulmonary artery pressure, loud pulmonic second sound, low diffusing capacity, small mouth opening, acro-osteolysis, soft tissue calcification, joint contracture, dry eyes, dry mouth, dilated esophagus, dysphagia for solids and liquids]
      rarely: [gangrene]
      against: [topoisomerase_antibody high]
    script:
      epidemiology: The commoner form of systemic sclerosis.
      pathophysiology: Vasculopathy with fibrosis confined to the distal limbs and face.
      presentation: Years of fingers blanching in the cold, then tight tapered fingers, hard white calcium lumps at the fingertips, red mat-like spots on the face and lips, heartburn and food sticking, with anticentromere antibodies.
      criteria: Skin thickening distal to the elbows and knees with typical antibodies.
      mimics: [primary_raynaud_phenomenon, mixed_connective_tissue_disease]
      cant_miss_features: [pulmonary arterial hypertension]
      typical_course: Advances slowly over decades.
      management: Vasodilators, acid suppression and yearly heart and lung screening.
  mixed_connective_tissue_disease:
    name: Mixed connective tissue disease
    synonyms: [MCTD, Sharp syndrome]
    parents: [autoimmune_disease, connective_tissue_disease]
    icd10: M35.1
    importance: 3
    prevalence: rare
    age: [16, 55]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [ribonucleoprotein_antibody high, antinuclear_antibody_titer high, Raynaud phenomenon]
      usually: [puffy fingers, polyarthralgia, fatigue, myalgia, ANA titer at least 320]
      often: [sclerodactyly, small joint arthritis, proximal muscle weakness, creatine_kinase high, heartburn, dysphagia, exertional dyspnea, erythrocyte_sedimentation_rate high, rheumatoid_factor high, morning stiffness, abnormal nailfold capillaries, low diffusing capacity, immunoglobulin_g high, hemoglobin low, rash, polyarthritis, absent esophageal peristalsis]
      sometimes: [malar rash, pleuritic chest pain, high pulmonary artery pressure, interstitial lung opacities, white_blood_cells low, fever, hair loss, lymphadenopathy, pericardial effusion, photosensitivity, dry eyes, facial numbness, weight loss, leg weakness, prolonged morning stiffness, symmetric polyarthritis, dilated esophagus, fine dry crackles, fingertip ulcers, nonpitting edema, hypocomplementemia]
      rarely: [pericardial friction rub]
      against: [smith_antibody high]
    script:
      epidemiology: A rare overlap disease of young women.
      pathophysiology: Autoimmunity to U1 ribonucleoprotein.
      presentation: A young woman with cold-induced color changes in swollen, puffy fingers, aching joints and weak muscles has features of lupus, scleroderma and myositis together, with a high speckled ANA and anti-U1 RNP antibodies.
      criteria: High anti-U1 RNP with overlapping features.
      mimics: [systemic_lupus_erythematosus, systemic_sclerosis, polymyositis]
      cant_miss_features: [pulmonary hypertension]
      typical_course: Chronic, sometimes evolving into one defined disease.
      management: Hydroxychloroquine, steroids and vasodilators.
  dermatomyositis:
    name: Dermatomyositis
    synonyms: [dermatopolymyositis]
    parents: [inflammatory_myopathy, autoimmune_disease, connective_tissue_disease]
    icd10: M33.13
    importance: 4
    prevalence: rare
    age: [6, 75]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [rash]
      usually: [proximal muscle weakness, symmetric weakness, heliotrope rash, Gottron papules, creatine_kinase high, aldolase high, fatigue, myopathic electromyography, perifascicular atrophy, antinuclear_antibody_titer high, muscle edema on MRI]
      often: [shawl sign, photosensitivity, myalgia, facial rash, periorbital edema, rash on hands, abnormal nailfold capillaries, elevated transaminases, lactate_dehydrogenase high, erythrocyte_sedimentation_rate high, itching, creatine kinase over five times normal, aspartate_aminotransferase high, myositis-specific antibody, progressive course, leg weakness, arm weakness, violaceous lesions, eyelid redness, skin redness, scaly skin, ANA titer at least 320, lymphocytic infiltrate]
      sometimes: [dysphagia, joint pain, weight loss, mechanic hands, jo1_antibody high, interstitial lung opacities, dyspnea, calcinosis cutis, fever, muscle tenderness, neck weakness, scalp rash, Raynaud phenomenon, dry cough, Gowers sign, telangiectasia, ground glass opacities, skin ulcer, scalp itching, skin plaques, rash on legs, creatine kinase above 5000, polyarthralgia, hand joint pain, arthritis, dysphagia for solids and liquids, oropharyngeal dysphagia, fine dry crackles, malar rash, shoulder and hip girdle pain, waddling gait, deltoid weakness, rash worse with warmth or sunlight]
      against: [numbness, hyperreflexia]
    risk_factors: {cancer: 4, ovarian_cancer: 4, adnexal mass: 3}
    script:
      epidemiology: Peaks in childhood and middle age, when it may herald cancer.
      pathophysiology: Interferon and complement injure capillaries of muscle and skin.
      presentation: Growing difficulty climbing stairs, rising from a chair and combing hair, with a purple rash on swollen eyelids, scaly violet bumps over the knuckles and a red sun-sensitive rash across the chest, upper back and shoulders.
      criteria: Typical rash with weakness, enzymes, antibodies or biopsy.
      mimics: [polymyositis, systemic_lupus_erythematosus, statin_myopathy]
      cant_miss_features: [occult cancer, rapidly progressive lung disease]
      typical_course: Progresses over weeks to months.
      management: Steroids, immunosuppression and cancer screening.
  polymyositis:
    name: Polymyositis
    synonyms: [idiopathic polymyositis]
    parents: [inflammatory_myopathy, autoimmune_disease, connective_tissue_disease]
    icd10: M33.20
    importance: 3
    prevalence: rare
    age: [30, 70]
    female_share: 0.67
    course: [weeks, months]
    findings:
      nearly_always: [proximal muscle weakness, creatine_kinase high]
      usually: [symmetric weakness, aldolase high, myopathic electromyography, endomysial inflammation, creatine kinase over five times normal, fatigue, progressive course, elevated transaminases, muscle edema on MRI, lymphocytic infiltrate]
      often: [myalgia, muscle tenderness, antinuclear_antibody_titer high, erythrocyte_sedimentation_rate high, lactate_dehydrogenase high, neck weakness, leg weakness, arm weakness, gradual onset, c_reactive_protein high]
      sometimes: [dysphagia, jo1_antibody high, joint pain, dyspnea, weight loss, low-grade fever, myositis-specific antibody, Raynaud phenomenon, interstitial lung opacities, muscle atrophy, recurrent falls, Gowers sign, waddling gait, creatine kinase above 5000, ANA titer at least 320, polyarthralgia, oropharyngeal dysphagia, fine dry crackles, quadriceps wasting, shoulder and hip girdle pain, reduced vital capacity, deltoid weakness]
      against: [heliotrope rash, Gottron papules, numbness, ptosis]
    script:
      epidemiology: A rare myositis of adults.
      pathophysiology: Cytotoxic T cells invade muscle fibers.
      presentation: Over months the thighs and shoulders weaken on both sides, so that climbing stairs, getting out of a car or chair and lifting overhead become hard, with no rash, normal sensation and reflexes, and very high muscle enzymes.
      criteria: Proximal weakness with high creatine kinase and an inflammatory biopsy.
      mimics: [dermatomyositis, inclusion_body_myositis, polymyalgia_rheumatica, hypothyroidism]
      cant_miss_features: [respiratory or swallowing weakness]
      typical_course: Progressive unless treated.
      management: Steroids with methotrexate or azathioprine.
  inclusion_body_myositis:
    name: Inclusion body myositis
    synonyms: [sporadic inclusion body myositis, IBM, inclusion body myopathy]
    parents: [inflammatory_myopathy]
    icd10: G72.41
    importance: 3
    prevalence: very_rare
    age: [52, 85]
    female_share: 0.33
    course: [years]
    findings:
      nearly_always: [muscle weakness, gradual onset]
      usually: [finger flexor weakness, leg weakness, asymmetric weakness, muscle atrophy, rimmed vacuoles, endomysial inflammation, creatine_kinase high, myopathic electromyography, proximal muscle weakness, distal weakness, progressive course, quadriceps wasting, lymphocytic infiltrate, weak knee extension]
      often: [recurrent falls, dysphagia, absent knee reflex, abnormal gait, muscle edema on MRI, dysphagia for solids, oropharyngeal dysphagia, loss of hand dexterity, drops objects]
      sometimes: [foot drop, facial weakness, neck weakness, joint instability, creatine kinase over five times normal, progressive dysphagia, cough with eating, hand muscle atrophy]
      against: [fasciculations, hyperreflexia, response to steroids, rash, creatine kinase above 5000]
    script:
      epidemiology: The commonest acquired myopathy of older men.
      pathophysiology: Inflammation and protein aggregation destroy muscle fibers.
      presentation: An older man has years of buckling knees, falls and a weakening grip, with uneven wasting of the quadriceps and forearm flexors, mildly raised muscle enzymes and no benefit from steroids.
      criteria: Typical distribution with rimmed vacuoles on biopsy.
      mimics: [polymyositis, amyotrophic_lateral_sclerosis]
      cant_miss_features: [aspiration]
      typical_course: Slowly disabling.
      management: Exercise, fall prevention and swallowing care.
  antisynthetase_syndrome:
    name: Antisynthetase syndrome
    synonyms: [anti-Jo-1 syndrome, anti-synthetase syndrome]
    parents: [inflammatory_myopathy, autoimmune_disease, connective_tissue_disease]
    icd10: D89.89
    importance: 4
    prevalence: very_rare
    age: [30, 70]
    female_share: 0.7
    course: [weeks, months]
    findings:
      usually: [jo1_antibody high, interstitial lung opacities, exertional dyspnea, dry cough, proximal muscle weakness, creatine_kinase high, polyarthralgia, restrictive spirometry, low diffusing capacity]
      often: [mechanic hands, Raynaud phenomenon, fever, fine dry crackles, ground glass opacities, myalgia, small joint arthritis, ro_antibody high, fatigue, aldolase high, elevated inflammatory markers, myopathic electromyography, bilateral lung infiltrates, leg weakness, creatine kinase over five times normal, polyarthritis]
      sometimes: [weight loss, hypoxemia, myositis-specific antibody, Gottron papules, dysphagia, no response to antibiotics, creatine kinase above 5000, symmetric polyarthritis, honeycombing, puffy fingers]
    script:
      epidemiology: A rare overlap myositis of middle age.
      pathophysiology: Antibodies to transfer RNA synthetases accompany lung and muscle inflammation.
      presentation: Dry cough and growing breathlessness with fever, aching hand joints, weak thighs, cold-sensitive fingers and rough, cracked, dirty-looking skin along the sides of the fingers like those of a manual worker.
      criteria: An antisynthetase antibody with myositis, arthritis or lung disease.
      mimics: [dermatomyositis, idiopathic_pulmonary_fibrosis, rheumatoid_arthritis]
      cant_miss_features: [respiratory failure]
      typical_course: Relapsing, with prognosis set by the lungs.
      management: Steroids and immunosuppression.
  statin_myopathy:
    name: Statin myopathy
    synonyms: [statin-induced myopathy, statin-associated muscle symptoms, statin-induced myalgia, statin myalgia, statin-associated myopathy, statin-induced myositis, statin-related myopathy]
    parents: [drug_induced_myopathy]
    icd10: G72.0
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.55
    course: [weeks, months]
    needs: [statin]
    findings:
      nearly_always: [myalgia]
      usually: [fatigue]
      often: [proximal muscle weakness, creatine_kinase high, muscle cramps, muscle tenderness, thigh pain, calf pain, new medication, symmetric weakness, leg pain, generalized weakness, leg heaviness, pain in both legs]
      sometimes: [elevated transaminases, shoulder and hip girdle pain, exertional muscle pain, arm pain, exercise intolerance, worse with exertion, creatine kinase above 5000, widespread pain, myopathic electromyography]
      rarely: [dark urine, creatine kinase over five times normal]
      against: [ESR above 50, rash, numbness, joint swelling, prolonged morning stiffness]
    risk_factors: {fibrate: 5, macrolide: 4, hypothyroidism: 2, calcineurin inhibitor: 4, dyslipidemia: 2, antifungal: 3, amiodarone: 2, colchicine: 3}
    script:
      epidemiology: Affects a few percent of statin users.
      pathophysiology: Statins impair muscle energy metabolism in a dose-related way.
      presentation: Aching, heavy, crampy thighs, calves and shoulders on both sides begin weeks after a cholesterol tablet is started, increased or combined with an interacting drug, and fade once it is stopped.
      criteria: Symptoms that resolve on withdrawal and recur on rechallenge.
      mimics: [polymyalgia_rheumatica, polymyositis, hypothyroidism]
      cant_miss_features: [rhabdomyolysis, weakness persisting after withdrawal]
      typical_course: Resolves within weeks of stopping.
      management: Pause the statin, then try a lower dose or another agent.
  glucocorticoid_myopathy:
    name: Glucocorticoid myopathy
    synonyms: [steroid myopathy, corticosteroid-induced myopathy, glucocorticoid-induced myopathy, steroid-induced myopathy, corticosteroid myopathy]
    parents: [drug_induced_myopathy]
    icd10: G72.0
    importance: 2
    prevalence: rare
    age: [30, 85]
    female_share: 0.6
    course: [weeks, months]
    needs: [corticosteroid, cushing_syndrome, giant_cell_arteritis, polymyalgia_rheumatica]
    findings:
      nearly_always: [proximal muscle weakness]
      usually: [bilateral leg weakness, symmetric weakness, gradual onset, muscle atrophy]
      often: [cushingoid appearance, weight gain, easy bruising, fatigue, glucose high, moon face, quadriceps wasting, type 2 fiber atrophy, central obesity, progressive course]
      sometimes: [arm weakness, recurrent falls, waddling gait, purple striae, high blood pressure, buffalo hump]
      against: [creatine_kinase high, myalgia, numbness, ESR above 50]
    risk_factors: {giant_cell_arteritis: 10, polymyalgia_rheumatica: 5}
    script:
      epidemiology: Follows weeks of high-dose steroids.
      pathophysiology: Protein breakdown shrinks type 2 muscle fibers.
      presentation: A patient on long-term prednisone gradually finds it hard to rise from a chair or climb stairs, with painless wasting of the thighs and normal creatine kinase and sedimentation rate.
      criteria: Painless proximal weakness on steroids with normal enzymes.
      mimics: [polymyositis, statin_myopathy, polymyalgia_rheumatica]
      cant_miss_features: [respiratory weakness]
      typical_course: Improves over months after dose reduction.
      management: Lower the dose and begin resistance exercise.
  polymyalgia_rheumatica:
    name: Polymyalgia rheumatica
    synonyms: [PMR]
    wordings: [PMR]
    icd10: M35.3
    importance: 3
    prevalence: uncommon
    age: [58, 88]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [shoulder pain, elevated inflammatory markers, response to steroids]
      usually: [shoulder and hip girdle pain, prolonged morning stiffness, erythrocyte_sedimentation_rate high, c_reactive_protein high, ESR above 50, hip pain, fatigue]
      often: [neck pain, limited shoulder motion, malaise, weight loss, normocytic anemia, thigh pain, night pain, loss of appetite, pain with overhead activity, worse in the morning, myalgia, joint stiffness, stiffness easing with activity, arm pain, sleep disturbance, pain in both legs, pain lying on shoulder, pain reaching behind back]
      sometimes: [low-grade fever, depressed mood, platelets high, hand swelling, neck stiffness, buttock pain, low back pain, muscle tenderness, night sweats, wrist pain, alkaline_phosphatase high, generalized weakness, CRP above 100, widespread pain, polyarthralgia, hand joint pain, back stiffness, outer shoulder pain, neck pain with movement]
      against: [creatine_kinase high, cyclic_citrullinated_peptide_antibody high, muscle atrophy, rheumatoid_factor high]
    risk_factors: {giant_cell_arteritis: 20}
    script:
      epidemiology: Almost only after fifty, mostly in women.
      pathophysiology: Bursae and synovium of the shoulders and hips become inflamed.
      presentation: An older person has weeks of aching and marked morning stiffness in both shoulders, the neck and hips, struggling to turn in bed, dress or lift the arms, yet strength and muscle enzymes are normal.
      criteria: Bilateral girdle pain after fifty with raised inflammatory markers.
      mimics: [rheumatoid_arthritis, polymyositis, fibromyalgia, hypothyroidism]
      cant_miss_features: ['headache, jaw claudication or visual symptoms']
      typical_course: Responds in days and needs treatment for a year or two.
      management: Low-dose prednisone with a slow taper.
  fibromyalgia:
    name: Fibromyalgia
    synonyms: [fibromyalgia syndrome, fibrositis, fibromyositis, primary fibromyalgia]
    icd10: M79.7
    importance: 2
    prevalence: common
    age: [24, 62]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [widespread pain, fatigue]
      usually: [tender points, unrefreshing sleep, myalgia, poor concentration, muscle tenderness]
      often: [headache, morning stiffness, insomnia, depressed mood, anxiety, polyarthralgia, neck pain, back pain, paresthesia, worse with stress, shoulder pain, low back pain, sleep disturbance, generalized weakness, fluctuating course, frequent night waking, worse in the morning, paraspinal tenderness, pain in both legs]
      sometimes: [memory loss, allodynia, post-exertional malaise, multiple unexplained symptoms, hand numbness or tingling, dizziness, bloating, jaw pain, hip pain, leg pain, arm pain, worse with cold, exercise intolerance, costochondral tenderness, difficulty falling asleep, shoulder and hip girdle pain, muscle tension, headache most days, temporomandibular tenderness, cold intolerance]
      against: [joint swelling, elevated inflammatory markers, creatine_kinase high, fever, weight loss, thyroid_stimulating_hormone high]
    risk_factors: {irritable_bowel_syndrome: 3, depressive_disorder: 2, psychological trauma: 2, migraine: 2}
    script:
      epidemiology: Affects about one adult in forty, mostly women.
      pathophysiology: The central nervous system amplifies pain.
      presentation: Months of aching all over, on both sides and above and below the waist, with exhaustion, sleep that does not refresh and foggy thinking; many soft tissue spots are tender, but joints, strength and blood tests are normal.
      criteria: Widespread pain for three months with fatigue and poor sleep.
      mimics: [hypothyroidism, polymyalgia_rheumatica, chronic_fatigue_syndrome]
      cant_miss_features: [synovitis or true weakness]
      typical_course: Chronic and fluctuating.
      management: Graded exercise, sleep care, therapy, and amitriptyline or duloxetine.
  chronic_fatigue_syndrome:
    name: Chronic fatigue syndrome
    synonyms: [myalgic encephalomyelitis, ME/CFS, systemic exertion intolerance disease, CFS, postviral fatigue syndrome, myalgic encephalomyelitis/chronic fatigue syndrome]
    icd10: G93.32
    importance: 2
    prevalence: uncommon
    age: [16, 55]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [fatigue, post-exertional malaise, unrefreshing sleep]
      usually: [poor concentration, exercise intolerance, myalgia]
      often: [headache, orthostatic dizziness, joint pain, sore throat, memory loss, malaise, hypersomnia, recent infection, generalized weakness, daytime sleepiness, insomnia, dizziness, lightheadedness, widespread pain, sleeps long without refreshment]
      sometimes: [tender lymphadenopathy, depressed mood, declining school or work performance, orthostatic tachycardia, palpitations, flu-like illness, anxiety, photophobia, word-finding difficulty, nausea, housebound, leaden limbs]
      against: [weight loss, elevated inflammatory markers, thyroid_stimulating_hormone high, hemoglobin low, fever, witnessed apneas in sleep]
    risk_factors: {infectious_mononucleosis: 3, covid_19: 2}
    script:
      epidemiology: Mostly young and middle-aged women, often after an infection.
      pathophysiology: The cause is unknown.
      presentation: More than six months of disabling exhaustion not relieved by rest, with a crash lasting days after slight effort, unrefreshing sleep, brain fog and dizziness when upright, and normal examination and tests.
      criteria: Six months of reduced function with post-exertional malaise and unrefreshing sleep.
      mimics: [major_depressive_disorder, fibromyalgia, hypothyroidism, obstructive_sleep_apnea]
      cant_miss_features: [weight loss or fever]
      typical_course: Fluctuates over years.
      management: Pacing of activity and relief of symptoms.
  ankylosing_spondylitis:
    name: Ankylosing spondylitis
    synonyms: [axial spondyloarthritis, Bechterew disease, Marie-Strumpell disease, radiographic axial spondyloarthritis, axial spondylitis, rheumatoid spondylitis, Bekhterev disease]
    parents: [spondyloarthritis]
    icd10: M45.9
    importance: 3
    prevalence: uncommon
    age: [17, 42]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [back pain, sacroiliitis]
      usually: [inflammatory back pain, low back pain, back stiffness, prolonged morning stiffness, hla_b27 positive, limited spinal mobility, pain relieved by NSAIDs, gradual onset, fatigue, relieved by NSAIDs, pain unrelieved by rest]
      often: [buttock pain, back pain at night, sacroiliac tenderness, c_reactive_protein high, erythrocyte_sedimentation_rate high, enthesitis, reduced chest expansion, syndesmophytes, hip pain, FABER sign, worse in the morning, stiffness easing with activity, bone marrow edema, stooped posture]
      sometimes: [heel pain, anterior_uveitis, red eye, eye pain, neck pain, kyphosis, oligoarthritis, limited neck motion, restrictive spirometry, thoracic back pain, Achilles tenderness, photophobia, shoulder pain, chest pain, normocytic anemia, low bone density, knee swelling, weight loss, limited hip motion, costochondral tenderness, spine fracture on imaging, paraspinal tenderness, plantar heel tenderness, heel spur, reduced vital capacity, ciliary flush, anterior chamber cells, neck pain with movement, aortic regurgitant jet]
      rarely: [early diastolic murmur, dactylitis, dilated aortic root]
      against: [rheumatoid_factor high]
    risk_factors: {family ankylosing_spondylitis: 8, inflammatory_bowel_disease: 5, psoriasis: 2}
    script:
      epidemiology: Begins in young adults, more often men with HLA-B27.
      pathophysiology: Inflamed spinal entheses and sacroiliac joints heal with new bone.
      presentation: A young man has months of low back and buttock pain that wakes him late at night, is stiff for over an hour each morning, and improves with exercise but not rest; the spine bends poorly and later fuses like bamboo.
      criteria: Inflammatory back pain with sacroiliitis on imaging.
      mimics: [mechanical_low_back_pain, psoriatic_arthritis, reactive_arthritis]
      cant_miss_features: [spinal fracture after minor injury, uveitis]
      typical_course: May slowly fuse the spine.
      management: Exercise, NSAIDs and TNF or IL-17 inhibitors.
  psoriatic_arthritis:
    name: Psoriatic arthritis
    synonyms: [psoriatic arthropathy, arthropathic psoriasis]
    parents: [spondyloarthritis]
    icd10: L40.50
    importance: 3
    prevalence: uncommon
    age: [25, 62]
    course: [weeks, months, years]
    findings:
      nearly_always: [joint pain, arthritis]
      usually: [joint swelling, morning stiffness, nail pitting, skin plaques, silvery scale, hand joint pain, joint tenderness]
      often: [distal interphalangeal arthritis, dactylitis, oligoarthritis, enthesitis, onycholysis, prolonged morning stiffness, fatigue, extensor rash, scalp rash, c_reactive_protein high, erythrocyte_sedimentation_rate high, joint erosions, small joint arthritis, stiffness easing with activity, finger pain, nail changes, worse in the morning, inflammatory synovial fluid, warm joint, positive squeeze test of knuckles, psoriasiform histology, relieved by NSAIDs, subungual debris]
      sometimes: [pencil in cup deformity, inflammatory back pain, sacroiliitis, heel pain, hla_b27 positive, knee pain, joint deformity, uric_acid high, knee swelling, toe pain, wrist pain, ankle pain, Achilles tenderness, thickened nails, polyarthritis, anterior_uveitis, itchy rash, low back pain, rash behind ears or in eyebrows, swollen foot, monoarthritis, dandruff, back pain at night, sacroiliac tenderness, symmetric polyarthritis, red joint, joint space narrowing, bone marrow edema, puffy fingers, back stiffness, limited spinal mobility, plantar heel tenderness, tendon thickening on imaging, wrist swelling, ankle joint swelling, heel spur]
      rarely: [anterior chamber cells]
      against: [rheumatoid_factor high, cyclic_citrullinated_peptide_antibody high]
    risk_factors: {psoriasis: 40, family psoriasis: 4}
    script:
      epidemiology: Develops in about a quarter of people with psoriasis.
      pathophysiology: IL-17 and TNF inflame entheses and synovium.
      presentation: Stiff, swollen joints in an uneven pattern, especially those nearest the fingertips, with a whole finger or toe swollen like a sausage, pitted lifting nails, heel pain and scaly patches on the elbows or scalp.
      criteria: Inflammatory arthritis with psoriasis, nail change or dactylitis.
      mimics: [rheumatoid_arthritis, gout, reactive_arthritis, osteoarthritis]
      cant_miss_features: [destructive arthritis mutilans]
      typical_course: Chronic and often erosive.
      management: NSAIDs, methotrexate and biologic drugs.
  reactive_arthritis:
    name: Reactive arthritis
    synonyms: [Reiter syndrome, Reiter disease, postinfectious arthritis, sexually acquired reactive arthritis, postdysenteric arthritis, Fiessinger-Leroy syndrome]
    parents: [spondyloarthritis]
    icd10: M02.30
    importance: 3
    prevalence: uncommon
    age: [16, 45]
    female_share: 0.28
    course: [days, weeks]
    findings:
      nearly_always: [joint pain, arthritis]
      usually: [oligoarthritis, knee pain, joint swelling, recent infection, elevated inflammatory markers, inflammatory synovial fluid, hla_b27 positive]
      often: [ankle pain, knee swelling, dysuria, bilateral red eyes, recent gastroenteritis, recent genitourinary infection, heel pain, enthesitis, low back pain, joint effusion, warm joint, malaise, red eye, fatigue, morning stiffness, pain with weight bearing, joint tenderness, stiffness easing with activity, plantar heel tenderness, ankle joint swelling, relieved by NSAIDs, ESR above 50, sterile urine culture]
      sometimes: [urethral discharge, keratoderma blennorrhagicum, circinate balanitis, dactylitis, painless oral ulcers, fever, sacroiliitis, sterile pyuria, eye pain, eye discharge, diarrhea, Achilles tenderness, inflammatory back pain, photophobia, anterior_uveitis, Chlamydia trachomatis detected, white_blood_cells high, monoarthritis, limp, urinary frequency, toe pain, CRP above 100, sacroiliac tenderness, prolonged morning stiffness, polyarthritis, red joint, onycholysis, back stiffness, palmoplantar keratoderma, Salmonella isolated, Campylobacter isolated, heel spur, anterior chamber cells, positive stool culture, scant watery urethral discharge, subungual debris]
      against: [positive synovial fluid culture, rheumatoid_factor high, urate crystals in joint fluid]
    risk_factors: {chlamydia_infection: 10, unprotected sex: 3, hiv_infection: 3}
    script:
      epidemiology: Young adults, weeks after a gut or genital infection.
      pathophysiology: Sterile immune inflammation follows a distant infection.
      presentation: One to four weeks after diarrhea or chlamydia, a young man has a swollen knee and ankle, heel pain, red eyes and burning urination, sometimes with thick scaly spots on the soles and shallow sores on the glans.
      criteria: Asymmetric leg oligoarthritis after infection, with sterile joint fluid.
      mimics: [disseminated_gonococcal_infection, septic_arthritis, psoriatic_arthritis]
      cant_miss_features: [joint infection, uveitis]
      typical_course: Usually resolves within six months.
      management: NSAIDs and treatment of any chlamydia.
  juvenile_idiopathic_arthritis:
    name: Juvenile idiopathic arthritis
    synonyms: [JIA, juvenile rheumatoid arthritis, juvenile chronic arthritis, oligoarticular juvenile idiopathic arthritis, juvenile arthritis, pauciarticular juvenile rheumatoid arthritis, polyarticular juvenile idiopathic arthritis, JRA, oligoarticular JIA, polyarticular JIA]
    wordings: [JIA]
    parents: [autoimmune_disease]
    icd10: M08.90
    importance: 3
    prevalence: uncommon
    age: [1, 15]
    female_share: 0.72
    course: [weeks, months]
    findings:
      nearly_always: [arthritis, joint swelling]
      usually: [morning stiffness, knee swelling, limp, limited range of motion, oligoarthritis, knee pain, joint pain]
      often: [antinuclear_antibody_titer high, warm joint, joint effusion, erythrocyte_sedimentation_rate high, c_reactive_protein high, ankle pain, fatigue, worse in the morning, polyarthritis, stiffness easing with activity, gradual onset, inflammatory synovial fluid, pain relieved by NSAIDs, monoarthritis, prolonged morning stiffness, joint tenderness, ankle joint swelling]
      sometimes: [anterior chamber cells, anterior_uveitis, wrist pain, leg length discrepancy, hemoglobin low, small joint arthritis, joint contracture, platelets high, rheumatoid_factor high, slow growth, quadriceps wasting, low-grade fever, elbow pain, ANA titer at least 320, symmetric polyarthritis, dactylitis, joint erosions, joint space narrowing, limited hip motion, micrognathia, positive squeeze test of knuckles, elbow swelling, wrist swelling, temporomandibular tenderness, irregular pupil, lens opacity]
      against: [high fever, bone pain, platelets low, positive synovial fluid culture]
    script:
      epidemiology: The commonest chronic arthritis of childhood, often in preschool girls.
      pathophysiology: Autoimmune synovitis.
      presentation: A little girl limps in the mornings and loosens up by midday, with a swollen, warm but not very painful knee or ankle for over six weeks; slit lamp examination may reveal silent uveitis.
      criteria: Arthritis for six weeks before age sixteen without another cause.
      mimics: [lyme_arthritis, transient_synovitis, acute_lymphoblastic_leukemia]
      cant_miss_features: [silent uveitis, night pain with cytopenia]
      typical_course: May remit or persist into adulthood.
      management: NSAIDs, joint injection, methotrexate and eye screening.
  systemic_juvenile_idiopathic_arthritis:
    name: Systemic juvenile idiopathic arthritis
    synonyms: [Still disease, systemic-onset juvenile idiopathic arthritis, systemic JIA, systemic juvenile rheumatoid arthritis, sJIA, systemic-onset juvenile rheumatoid arthritis, systemic-onset JIA]
    parents: [juvenile_idiopathic_arthritis]
    icd10: M08.20
    importance: 4
    prevalence: rare
    age: [1, 14]
    course: [weeks, months]
    findings:
      nearly_always: [fever, joint pain, elevated inflammatory markers]
      usually: [spiking fever, prolonged fever, evanescent rash, salmon-colored rash, arthritis, white_blood_cells high, platelets high, ferritin high, hemoglobin low, ESR above 50, joint swelling, recurrent fever]
      often: [generalized lymphadenopathy, hepatosplenomegaly, evening fever, myalgia, fatigue, morning stiffness, no response to antibiotics, high fever, maculopapular rash, truncal rash, knee pain, wrist pain, loss of appetite, c_reactive_protein high, ferritin above 1000, malaise, knee swelling, wrist swelling, CRP above 100, polyarthritis, marked leukocytosis]
      sometimes: [pericardial effusion, weight loss, limp, sore throat, pleural effusion, chest pain, abdominal pain, elevated transaminases, Koebner phenomenon, pericardial friction rub, hemophagocytosis, ferritin above 10000]
      against: [antinuclear_antibody_titer high, blasts on smear]
    script:
      epidemiology: A tenth of juvenile arthritis, in both sexes.
      pathophysiology: Autoinflammation driven by IL-1 and IL-6.
      presentation: For weeks a child spikes a high fever once a day, when a faint salmon-pink rash appears on the trunk and then fades; between spikes the child looks better, but has swollen joints, large nodes, liver and spleen.
      criteria: Two weeks of daily fever with arthritis and rash, nodes or serositis.
      mimics: [kawasaki_disease, acute_lymphoblastic_leukemia, acute_rheumatic_fever]
      cant_miss_features: [macrophage activation syndrome]
      typical_course: Single, relapsing or persistent.
      management: IL-1 or IL-6 blockade and steroids.
  adult_onset_still_disease:
    name: Adult-onset Still disease
    synonyms: [AOSD, adult Still disease]
    icd10: M06.1
    importance: 4
    prevalence: rare
    age: [16, 50]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [fever, joint pain, ferritin high, elevated inflammatory markers]
      usually: [spiking fever, high fever, prolonged fever, evanescent rash, salmon-colored rash, sore throat, white_blood_cells high, neutrophils_percent high, ferritin above 1000, arthritis, myalgia, elevated transaminases, ESR above 50, c_reactive_protein high]
      often: [lymphadenopathy, splenomegaly, hemoglobin low, wrist pain, knee pain, evening fever, no response to antibiotics, fatigue, maculopapular rash, truncal rash, joint swelling, platelets high, lactate_dehydrogenase high, response to steroids, CRP above 100, wrist swelling, polyarthralgia, polyarthritis, recurrent fever, generalized lymphadenopathy, marked leukocytosis]
      sometimes: [pleuritic chest pain, weight loss, hepatomegaly, ferritin above 10000, pericardial effusion, pleural effusion, night sweats, Koebner phenomenon, abdominal pain, chills, transaminases over five times normal, hand joint pain, symmetric polyarthritis, pericardial friction rub, hypermetabolic lymph nodes, severe sore throat, hemophagocytosis, reactive lymphoid hyperplasia]
      against: [antinuclear_antibody_titer high, rheumatoid_factor high, positive blood culture]
    script:
      epidemiology: A rare cause of unexplained fever in young adults.
      pathophysiology: Innate immune activation releases IL-1 and IL-18.
      presentation: Weeks of daily evening fever spikes with a fleeting salmon-pink rash on the trunk, sore throat and painful wrists and knees, with neutrophilia, extremely high ferritin and negative cultures and autoantibodies.
      criteria: Yamaguchi criteria after infection and cancer are excluded.
      mimics: [infective_endocarditis, lymphoma, systemic_lupus_erythematosus]
      cant_miss_features: [macrophage activation syndrome]
      typical_course: Single, relapsing or chronic.
      management: Steroids and IL-1 or IL-6 blockade.
  felty_syndrome:
    name: Felty syndrome
    synonyms: [Felty disease]
    parents: [rheumatoid_arthritis]
    icd10: M05.00
    importance: 4
    prevalence: very_rare
    age: [48, 78]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [neutrophils_absolute low, rheumatoid_factor high, splenomegaly]
      usually: [white_blood_cells low, symmetric polyarthritis, joint deformity, rheumatoid nodules, hemoglobin low, erythrocyte_sedimentation_rate high, cyclic_citrullinated_peptide_antibody high, joint pain]
      often: [recurrent infections, leg ulcer, platelets low, fatigue, weight loss, fever, antinuclear_antibody_titer high, morning stiffness, ulnar deviation of fingers, joint erosions, small joint arthritis, hypocomplementemia, bicytopenia, severe neutropenia]
      sometimes: [lymphadenopathy, hepatomegaly, oral ulcers, early satiety, pancytopenia, recurrent skin abscesses, massive splenomegaly, positive ANCA]
    risk_factors: {rheumatoid_arthritis: 50}
    script:
      epidemiology: Complicates long-standing seropositive rheumatoid arthritis.
      pathophysiology: Neutrophils are destroyed and sequestered by immune mechanisms.
      presentation: A patient with many years of deforming, nodular rheumatoid arthritis has repeated skin and chest infections and leg ulcers, with an enlarged spleen and a low neutrophil count. The hands are drawn sideways, rheumatoid factor is very high, and the marrow is cellular.
      criteria: Rheumatoid arthritis with neutropenia and splenomegaly.
      mimics: [systemic_lupus_erythematosus, hairy_cell_leukemia, agranulocytosis]
      cant_miss_features: [neutropenic sepsis]
      typical_course: Chronic with recurrent infection.
      management: Methotrexate or rituximab.
  relapsing_polychondritis:
    name: Relapsing polychondritis
    synonyms: [chronic atrophic polychondritis, polychondritis]
    parents: [autoimmune_disease]
    icd10: M94.1
    importance: 4
    prevalence: very_rare
    age: [30, 65]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      usually: [swollen red auricle, earlobe sparing, ear pain, joint pain, relapsing course, elevated inflammatory markers]
      often: [red eye, hoarseness, fever, fatigue, no response to antibiotics, cough, nasal cartilage inflammation, response to steroids, arthritis, polyarthralgia, nasal deformity, ESR above 50]
      sometimes: [saddle nose, stridor, dyspnea, hearing loss, costochondral tenderness, early diastolic murmur, softened airway cartilage, scleritis, wheezing, vertigo, tinnitus, weight loss, hemoglobin low, anterior neck pain, migratory joint pain, oligoarthritis, persistent hoarseness, positive ANCA]
    script:
      epidemiology: A rare disease of middle age.
      pathophysiology: Autoimmune inflammation destroys cartilage.
      presentation: Repeated attacks of red, swollen, tender outer ears that spare the soft lobes, with a painful nasal bridge that may collapse, red eyes, aching joints, and hoarseness or wheeze from softened airway cartilage.
      criteria: Chondritis at two or more sites.
      mimics: [granulomatosis_with_polyangiitis, otitis_externa, cellulitis]
      cant_miss_features: [airway collapse, aortic regurgitation]
      typical_course: Relapses with cumulative damage.
      management: Steroids and immunosuppression.
  familial_mediterranean_fever:
    name: Familial Mediterranean fever
    synonyms: [FMF, familial paroxysmal polyserositis, periodic peritonitis, recurrent polyserositis]
    icd10: M04.1
    importance: 3
    prevalence: rare
    age: [2, 28]
    female_share: 0.47
    course: [hours, days, years]
    findings:
      nearly_always: [recurrent fever, abdominal pain, episodic course]
      usually: [recurrent abdominal pain, symptom-free between episodes, c_reactive_protein high, erythrocyte_sedimentation_rate high, white_blood_cells high, abdominal tenderness, spontaneous resolution, MEFV mutation, response to colchicine, onset in childhood]
      often: [pleuritic chest pain, monoarthritis, peritoneal signs, similar illness in family, fibrinogen high, joint pain, diffuse abdominal pain, severe abdominal pain, high fever, CRP above 100, abdominal pain worse with movement, abdominal rigidity]
      sometimes: [rash on legs, urine_protein high, vomiting, myalgia, appendectomy, erysipelas-like ankle rash, ankle pain, knee swelling, constipation, splenomegaly, testicular pain, amyloid deposits, pleural effusion, warm joint, ankle joint swelling]
    risk_factors: {Mediterranean ancestry: 20, consanguinity: 3}
    script:
      epidemiology: Begins in youth in Turkish, Armenian, Arab and Sephardic families.
      pathophysiology: MEFV variants overactivate the pyrin inflammasome.
      presentation: Since childhood, attacks of fever lasting one to three days with severe belly pain like peritonitis, one-sided chest pain, a swollen ankle or an erysipelas-like patch on the shin, with complete recovery between them.
      criteria: Typical attacks that respond to colchicine, supported by genetics.
      mimics: [acute_appendicitis, acute_intermittent_porphyria, hereditary_angioedema]
      cant_miss_features: [renal amyloidosis]
      typical_course: Recurs for life.
      management: Daily colchicine.
  igg4_related_disease:
    name: IgG4-related disease
    synonyms: [IgG4-related sclerosing disease, Mikulicz disease, IgG4-RD, immunoglobulin G4-related disease, IgG4 disease]
    parents: [autoimmune_disease]
    icd10: D89.84
    importance: 3
    prevalence: very_rare
    age: [48, 78]
    female_share: 0.3
    course: [months, years]
    findings:
      usually: [immunoglobulin_g4 high, storiform fibrosis, response to steroids, immunoglobulin_g high, lymphocytic infiltrate, plasma cell rich infiltrate]
      often: [submandibular swelling, lymphadenopathy, eyelid swelling, weight loss, fatigue, immunoglobulin_e high, eosinophils_absolute high, parotid swelling, lacrimal gland enlargement, painless mass, gradual onset, reactive lymphoid hyperplasia]
      sometimes: [painless jaundice, pancreatic mass, bile duct stricture, hydronephrosis on imaging, proptosis, creatinine high, hypocomplementemia, dry mouth, diffusely enlarged pancreas, periaortic soft tissue, abdominal pain, cholestatic pattern, interstitial inflammation on kidney biopsy, lung nodule, back pain, protein gap, hypermetabolic lymph nodes, parotid mass, bilateral parotid swelling, painless lymphadenopathy, eosinophilic infiltrate]
      against: [fever]
    script:
      epidemiology: Mostly older men.
      pathophysiology: Plasma cell infiltration and fibrosis form tumor-like masses.
      presentation: Slow, painless, firm swelling of the tear and submandibular glands, a sausage-shaped pancreas or tissue encasing the aorta and ureters, mistaken for cancer until biopsy shows plasma cells and whorled fibrosis.
      criteria: Typical organs and histology, with raised IgG4.
      mimics: [sjogren_syndrome, lymphoma, sarcoidosis, pancreatic_cancer]
      cant_miss_features: [ureteral or biliary obstruction]
      typical_course: Indolent and relapsing.
      management: Steroids and rituximab.
  knee_osteoarthritis:
    name: Knee osteoarthritis
    synonyms: [osteoarthritis of the knee, gonarthrosis, degenerative joint disease of the knee]
    parents: [osteoarthritis]
    icd10: M17.9
    importance: 2
    prevalence: common
    age: [48, 86]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [knee pain]
      usually: [pain worse with use, joint crepitus, brief morning stiffness, gradual onset, joint space narrowing, osteophytes, knee pain on stairs, pain with weight bearing, pain with squatting or kneeling]
      often: [bony joint enlargement, limited range of motion, joint line tenderness, medial knee pain, joint effusion, subchondral sclerosis, relieved by rest, knee swelling, noninflammatory joint fluid, worse at end of day, meniscal tear on MRI]
      sometimes: [bowed legs, joint instability, limp, quadriceps wasting, popliteal mass, joint locking, anserine tenderness, pain behind knee]
      against: [prolonged morning stiffness, fever, red joint]
    risk_factors: {obesity: 3, overweight: 2, frequent kneeling: 2}
    script:
      epidemiology: The commonest cause of knee pain after fifty.
      pathophysiology: Cartilage wears and bone remodels.
      presentation: An older, overweight adult has years of knee pain on walking and stairs, worse by evening and eased by rest, with a few minutes of stiffness after sitting. The knee creaks, is bony and bowed, with a cool effusion. Standing radiographs show medial narrowing, spurs and sclerosis.
      criteria: Activity pain with brief stiffness after 45.
      mimics: [meniscal_tear, pes_anserine_bursitis]
      cant_miss_features: [a hot swollen joint]
      typical_course: Slowly progressive.
      management: Exercise, weight loss, NSAIDs and replacement.
  hip_osteoarthritis:
    name: Hip osteoarthritis
    synonyms: [osteoarthritis of the hip, coxarthrosis, degenerative joint disease of the hip]
    parents: [osteoarthritis]
    icd10: M16.9
    importance: 2
    prevalence: uncommon
    age: [50, 86]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [hip pain]
      usually: [groin discomfort, limited hip motion, pain with hip rotation, pain worse with use, gradual onset, joint space narrowing, osteophytes, brief morning stiffness]
      often: [limp, pain with weight bearing, subchondral sclerosis, relieved by rest, thigh pain, FABER sign, noninflammatory joint fluid, pain with squatting or kneeling]
      sometimes: [buttock pain, knee pain, Trendelenburg sign, night pain, waddling gait]
      against: [fever, prolonged morning stiffness]
    risk_factors: {obesity: 1.7}
    script:
      epidemiology: A tenth of older adults.
      pathophysiology: Cartilage wears and bone remodels.
      presentation: An older adult has slowly worsening groin and thigh pain with walking, brief stiffness after rest, and trouble putting on socks or getting out of a car. Internal rotation of the hip is limited and painful. Radiographs show loss of the upper joint space, spurs and cysts.
      criteria: Painful limited rotation with radiographic change.
      mimics: [greater_trochanteric_pain_syndrome, osteonecrosis_of_femoral_head]
      cant_miss_features: [sudden inability to walk]
      typical_course: Slowly progressive.
      management: Exercise, analgesia and replacement.
  hand_osteoarthritis:
    name: Hand osteoarthritis
    synonyms: [nodal osteoarthritis, osteoarthritis of the hand]
    wordings: [thumb carpometacarpal osteoarthritis, erosive osteoarthritis]
    parents: [osteoarthritis]
    icd10: M19.049
    importance: 2
    prevalence: common
    age: [48, 84]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [hand joint pain]
      usually: [Heberden nodes, distal interphalangeal arthritis, brief morning stiffness, pain worse with use, gradual onset, osteophytes, joint space narrowing, finger pain]
      often: [thumb base arthritis, pain with gripping, bony joint enlargement, thumb pain, joint deformity, subchondral sclerosis, joint stiffness, joint swelling, hand swelling, radial wrist pain, pain on axial thumb loading]
      sometimes: [hand weakness, joint crepitus, joint erosions, loss of hand dexterity, similar illness in family, drops objects]
      against: [prolonged morning stiffness, cyclic_citrullinated_peptide_antibody high, elevated inflammatory markers]
    script:
      epidemiology: Older women, often familial.
      pathophysiology: Cartilage wears in the small joints.
      presentation: A woman past menopause has aching fingers and thumb bases when opening jars or knitting, with only minutes of morning stiffness. Hard bony knobs enlarge the end and middle finger joints, and the thumb base is squared and grinds. Knuckles and wrists are spared and blood tests are normal.
      criteria: Bony enlargement in typical joints.
      mimics: [rheumatoid_arthritis, psoriatic_arthritis]
      cant_miss_features: [soft synovial swelling]
      typical_course: Pain often eases as nodes mature.
      management: Topical NSAIDs and splints.
  chronic_tophaceous_gout:
    name: Chronic tophaceous gout
    synonyms: [tophaceous gout, chronic gouty arthritis]
    parents: [gout]
    icd10: M1A.9XX1
    importance: 3
    prevalence: rare
    age: [45, 85]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [tophi]
      usually: [uric_acid high, joint pain, urate crystals in joint fluid, overhanging edge erosions, episodic course, joint swelling]
      often: [podagra, joint deformity, subcutaneous nodules, polyarthritis, bursal swelling, hand joint pain, creatinine high, limited range of motion, painless mass, small joint arthritis, response to colchicine]
      sometimes: [skin ulcer, multinucleated giant cells, finger pain, elbow swelling, subcutaneous mass]
    risk_factors: {chronic_kidney_disease: 4, diuretic: 3, heavy alcohol use: 3, high purine intake: 3}
    script:
      epidemiology: Longstanding untreated gout.
      pathophysiology: Urate masses provoke granulomas and erode bone.
      presentation: After years of untreated attacks of joint pain, an older man has firm yellow-white lumps on the fingers, toes, elbows, Achilles tendons and ear rims, which may discharge chalky paste. Radiographs show punched-out erosions with overhanging edges, and the material contains needle-shaped negatively birefringent crystals.
      criteria: Crystals from a tophus.
      mimics: [rheumatoid_arthritis, osteoarthritis]
      cant_miss_features: [infected tophus]
      typical_course: Dissolves slowly with treatment.
      management: Sustained urate lowering.
  enteropathic_arthritis:
    name: Enteropathic arthritis
    synonyms: [inflammatory bowel disease-associated arthritis, IBD-associated arthritis, enteropathic spondyloarthritis, enteropathic arthropathy]
    parents: [spondyloarthritis]
    icd10: M07.60
    importance: 3
    prevalence: rare
    age: [16, 55]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [joint pain]
      usually: [oligoarthritis, chronic diarrhea, elevated inflammatory markers, morning stiffness]
      often: [knee swelling, ankle pain, abdominal pain, inflammatory back pain, sacroiliitis, bloody diarrhea, weight loss, fatigue, hla_b27 positive, inflammatory synovial fluid, sacroiliac tenderness, prolonged morning stiffness, inflamed colonic mucosa, terminal ileum inflammation, stiffness easing with activity, back stiffness, limited spinal mobility]
      sometimes: [enthesitis, tender nodules on shins, red eye, oral ulcers, migratory joint pain, monoarthritis, polyarthritis, dactylitis, ankle joint swelling]
      rarely: [anterior chamber cells]
      against: [rheumatoid_factor high]
    risk_factors: {inflammatory_bowel_disease: 60, crohn_disease: 30}
    script:
      epidemiology: A fifth of people with inflammatory bowel disease.
      pathophysiology: Gut inflammation spreads to joints and entheses.
      presentation: A young adult with Crohn disease or ulcerative colitis develops swollen, painful knees and ankles, asymmetric and moving from joint to joint, as the diarrhea flares, or has back stiffness that eases with exercise. Tender shin nodules or a red eye may accompany it. Rheumatoid factor is negative.
      criteria: Arthritis with proven bowel disease.
      mimics: [reactive_arthritis, ankylosing_spondylitis]
      cant_miss_features: [septic joint]
      typical_course: Peripheral disease follows bowel activity.
      management: Treat the bowel; sulfasalazine or TNF inhibitors.
  viral_arthritis:
    name: Viral arthritis
    synonyms: [viral arthropathy, viral polyarthritis, postviral arthritis]
    icd10: M01.X0
    importance: 2
    prevalence: uncommon
    age: [15, 55]
    female_share: 0.62
    course: [days, weeks]
    findings:
      nearly_always: [joint pain]
      usually: [polyarthralgia, symmetric polyarthritis, sudden onset, spontaneous resolution, recent infection]
      often: [small joint arthritis, morning stiffness, fever, maculopapular rash, fatigue, myalgia, flu-like illness, wrist pain, knee pain, hand swelling, joint swelling, wrist swelling, joint tenderness]
      sometimes: [sick contact, lymphadenopathy, elevated transaminases, knee swelling, puffy fingers, migratory joint pain, prolonged morning stiffness, stiffness easing with activity, positive squeeze test of knuckles]
      against: [joint erosions, cyclic_citrullinated_peptide_antibody high]
    risk_factors: {contact with young children: 4}
    script:
      epidemiology: Follows parvovirus, hepatitis, rubella and alphaviruses.
      pathophysiology: Immune complexes inflame synovium.
      presentation: During or just after a feverish illness with a rash, an adult abruptly develops symmetric aching, stiffness and slight swelling of the hands, wrists, knees and ankles. It resembles rheumatoid arthritis but clears within six weeks and leaves no erosions.
      criteria: Brief polyarthritis with viral evidence.
      mimics: [rheumatoid_arthritis, reactive_arthritis]
      cant_miss_features: [acute hepatitis or HIV]
      typical_course: Resolves in weeks.
      management: NSAIDs.
  juvenile_dermatomyositis:
    name: Juvenile dermatomyositis
    synonyms: [childhood dermatomyositis, JDM]
    parents: [dermatomyositis]
    icd10: M33.00
    importance: 4
    prevalence: very_rare
    age: [3, 15]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [proximal muscle weakness]
      usually: [heliotrope rash, Gottron papules, creatine_kinase high, fatigue, abnormal nailfold capillaries, muscle edema on MRI, aldolase high, symmetric weakness]
      often: [Gowers sign, myalgia, malar rash, photosensitivity, calcinosis cutis, periorbital edema, antinuclear_antibody_titer high, perifascicular atrophy, eyelid swelling, creatine kinase over five times normal, soft tissue calcification, myopathic electromyography]
      sometimes: [dysphagia, fever, joint pain, skin ulcer, abdominal pain, waddling gait, loss of subcutaneous fat]
      against: [calf pseudohypertrophy]
    script:
      epidemiology: The commonest childhood myositis.
      pathophysiology: Interferon-driven small vessel injury.
      presentation: A school-age girl tires, falls and can no longer climb stairs or get up from the floor. She has puffy purple eyelids, red cheeks, scaly pink papules over the knuckles, elbows and knees, and dilated nailfold vessels. Hard calcium lumps may later form under the skin.
      criteria: Typical rash with myositis.
      mimics: [duchenne_muscular_dystrophy, systemic_lupus_erythematosus]
      cant_miss_features: [bowel perforation, aspiration]
      typical_course: Often remits over years.
      management: Corticosteroids and methotrexate.
  immune_mediated_necrotizing_myopathy:
    name: Immune-mediated necrotizing myopathy
    synonyms: [necrotizing autoimmune myopathy]
    wordings: [anti-HMGCR myopathy, statin-associated autoimmune myopathy]
    parents: [inflammatory_myopathy, autoimmune_disease]
    icd10: G72.49
    importance: 4
    prevalence: very_rare
    age: [40, 78]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [proximal muscle weakness, creatine kinase over five times normal]
      usually: [HMGCR or SRP antibody, symmetric weakness, progressive course, myopathic electromyography, muscle edema on MRI, creatine kinase above 5000]
      often: [myalgia, dysphagia, fatigue, elevated transaminases, muscle atrophy, neck weakness]
      sometimes: [Gowers sign]
      against: [heliotrope rash, Gottron papules]
    risk_factors: {statin: 8}
    script:
      epidemiology: Rare, often after statins.
      pathophysiology: Autoantibodies injure muscle fibers.
      presentation: An older adult has severe, worsening hip and shoulder weakness with a creatine kinase in the many thousands that persists months after a statin was stopped. There is no rash. Biopsy shows necrotic and regenerating fibers with hardly any lymphocytes.
      criteria: Antibody or biopsy.
      mimics: [statin_myopathy, polymyositis]
      cant_miss_features: [respiratory weakness]
      typical_course: Relapses without treatment.
      management: Immunoglobulin and immunosuppression.
  eosinophilic_fasciitis:
    name: Eosinophilic fasciitis
    synonyms: [Shulman syndrome, diffuse fasciitis with eosinophilia]
    icd10: M35.4
    importance: 3
    prevalence: very_rare
    age: [28, 65]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [skin induration]
      usually: [groove sign of limb, eosinophils_absolute high, skin thickening, arm swelling, limb pain, erythrocyte_sedimentation_rate high, eosinophils_percent high, localized limb swelling]
      often: [orange peel skin, strenuous exercise, joint contracture, eosinophilic infiltrate, immunoglobulin_g high, leg swelling, myalgia, fatigue, nonpitting edema, marked eosinophilia]
      against: [Raynaud phenomenon, sclerodactyly, abnormal nailfold capillaries]
    script:
      epidemiology: Rare, in middle age.
      pathophysiology: Inflammation thickens the deep fascia.
      presentation: Soon after unusually hard exertion, the forearms and calves become painful and swollen, then woody and dimpled like orange peel, with furrows along the veins when the arm is raised. Fingers and face are spared and there is no Raynaud phenomenon. Blood eosinophils are high.
      criteria: MRI or full-thickness biopsy.
      mimics: [systemic_sclerosis, morphea]
      cant_miss_features: [aplastic anemia]
      typical_course: Contractures if untreated.
      management: Corticosteroids.
  hypertrophic_osteoarthropathy:
    name: Hypertrophic osteoarthropathy
    synonyms: [hypertrophic pulmonary osteoarthropathy, Bamberger-Marie syndrome, secondary hypertrophic osteoarthropathy]
    icd10: M89.40
    importance: 4
    prevalence: rare
    age: [42, 78]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [clubbing, periosteal reaction]
      usually: [bone pain, joint pain, bone tenderness, increased uptake on bone scan, smoking]
      often: [lung mass, wrist pain, ankle pain, pain in both legs, joint effusion, cough, weight loss, leg swelling, noninflammatory joint fluid, shin pain, polyarthralgia]
      sometimes: [skin thickening, hemoptysis, peripheral lung tumor, wrist swelling, ankle joint swelling, enlarged hands and feet, thickened bone cortex]
      against: [joint erosions]
    risk_factors: {lung_cancer: 40, cystic_fibrosis: 10}
    script:
      epidemiology: Mostly with lung adenocarcinoma.
      pathophysiology: Growth factors stimulate periosteum.
      presentation: A long-term smoker has deep aching in both shins, ankles and wrists, worse with the legs hanging down, and newly clubbed fingers. The ends of the long bones are tender and swollen. Radiographs show smooth symmetric new bone along the shafts, and a chest film shows a mass.
      criteria: Clubbing with periostitis.
      mimics: [rheumatoid_arthritis, bone_metastases]
      cant_miss_features: [lung cancer]
      typical_course: Regresses when the cause is treated.
      management: Chest imaging, NSAIDs and treatment of the cause.
