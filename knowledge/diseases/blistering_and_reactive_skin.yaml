format: 1
category: dermatology
findings:
  full-thickness epidermal necrosis: {by: skin_biopsy, rate: very_rare, wordings: [necrotic keratinocytes, keratinocyte necrosis/apoptosis, epidermal necrosis]}
  hemorrhagic lip crusting: {is: mucosal erosions, rate: very_rare, wordings: [bloody/hemorrhagic crusts lips, lips crusted bleeding, lip erosions]}
  extensive skin detachment: {is: skin sloughing, rate: very_rare, wordings: [skin/epidermis peeling/sloughing/detaching sheets, widespread/extensive epidermal detachment/sloughing, large areas denuded, sloughing/detachment/denuded 30/35/40/50/60/70/80/90 body]}
  lesion recurring at same site: {is: skin lesion, rate: rare, wordings: [patch/lesion/plaque recurs/returns same place/spot/site/location, same spot each time, patch/mark exactly/same spot/place before]}
  tender nodules on shins: {is: [tender red nodules, rash on legs], rate: rare, wordings: [pretibial nodules, painful nodules anterior legs, tender/painful/red nodules/lumps shins, painful/tender lumps front legs, nodules both shins, lumps look/fade like bruises]}
  septal panniculitis: {by: skin_biopsy, rate: very_rare, wordings: [inflammation fat septa, Miescher granulomas]}
  acantholysis: {by: skin_biopsy, rate: very_rare, wordings: [suprabasal split/blister/cleft, tombstone basal cells, intraepidermal blister, acantholytic cells, rounded/detached keratinocytes separated, keratinocytes separated one another]}
  intercellular epidermal IgG: {by: [skin_biopsy, autoantibody_tests], rate: very_rare, wordings: [net-like/fishnet/chicken-wire IgG/immunofluorescence, intercellular IgG, desmoglein antibodies, anti-desmoglein]}
  subepidermal blister: {by: skin_biopsy, rate: very_rare, wordings: [subepidermal split/cleft/bulla, separation dermoepidermal junction, epidermis lifted/separated off/from dermis]}
  linear IgG at dermoepidermal junction: {by: [skin_biopsy, autoantibody_tests], rate: very_rare, wordings: [linear IgG/C3 dermal-epidermal/dermoepidermal, BP180, BP230, hemidesmosome antibodies, band/line IgG/C3 basement membrane skin/immunofluorescence]}
  granular IgA in dermal papillae: {by: skin_biopsy, rate: very_rare, wordings: [IgA dermal papillae, microabscesses dermal papillae, IgA papillary tips, neutrophils tips dermal papillae]}
  violaceous ulcer border: {is: skin ulcer, rate: very_rare, wordings: [purple/violaceous/gunmetal border/edge/margin ulcer, cribriform scar, overhanging purple edge/border]}
  follicular plugging: {is: skin lesion, rate: very_rare, wordings: [plugged follicles, carpet tack sign, keratin plugs follicles]}
  ivory indurated plaque: {is: [skin plaques, skin induration], rate: very_rare, wordings: [lilac ring/border plaque, coup de sabre, ivory/sclerotic plaque, hard/firm shiny white patch/plaque, violet/lilac rim/halo]}
  leathery insensate burn: {is: burn injury, rate: rare, wordings: [charred skin, painless burn, waxy white leather/leathery, burn/burned unable feel pin/pinprick, leathery/waxy burn, =white burn, burn white dry]}
  callused ulcer rim: {is: foot ulcer, rate: rare, wordings: [ulcer surrounded/surrounding callus, ulcer metatarsal head, plantar ulcer, ulcer sole/ball foot, ringed/surrounded/rimmed thick/hard skin, rim callus]}
  dusky skin lesions: {is: [skin lesion], rate: rare, wordings: [dusky macules/patches/erythema/center/plaque, dusky red/purple]}
  foul smelling wound: {by: [skin_exam], rate: rare, wordings: [foul/malodorous ulcer/wound, wound/ulcer odor/smells]}
  shallow granulating ulcer: {is: [skin ulcer], rate: rare, wordings: [shallow ulcer irregular, ulcer granulation base/bed, ulcer fibrinous base]}
  interface dermatitis: {by: [skin_biopsy], rate: very_rare, wordings: [vacuolar interface, basal vacuolar degeneration/change, lupus band, liquefactive degeneration basal]}
  scald or flame contact: {is: [burn injury], rate: uncommon, wordings: [spilled/splashed boiling/hot water/oil/coffee/tea/soup, touched hot stove/iron/pan/oven, clothes caught fire, pulled/knocked/tipped hot/boiling tea/coffee/water/soup/kettle onto, scalded water/tea/coffee/steam/kettle/bath, splashed/spattered fryer/cooking oil/grease/fat]}
  singed hair: {is: [burn injury], rate: very_rare, wordings: [singed nasal/facial hairs, singed eyebrows]}
  yellow atrophic shin plaques: {is: [skin plaques, rash on legs], rate: very_rare, wordings: [yellow-brown/yellow/waxy atrophic plaques shins/pretibial, shiny yellow center plaque]}
  purple swollen toes or fingers: {is: [skin lesion], rate: rare, wordings: [purple/violaceous/red-purple papules/nodules/bumps toes/fingers, itchy red swollen toes]}
  blisters from minor friction: {is: blisters, rate: very_rare, wordings: [blisters/bullae minor/minimal/slight friction/trauma/handling, blisters sites friction, keratin 5/14 mutation, collagen VII mutation]}
  cornflake crusted erosions: {is: skin erosions, rate: very_rare, wordings: [cornflake/puff-pastry scale/crust, scaly crusted erosions seborrheic distribution, desmoglein 1 antibodies]}
  polycyclic plaques in sunlit areas: {is: annular lesions, rate: very_rare, wordings: [polycyclic plaques/lesions, annular scaly plaques sun-exposed/photodistributed]}
  prolonged local heat: {by: history, rate: rare, wordings: [hot water bottle, laptop thighs/lap, space heater, heating pad daily/nightly/months/weeks/hours/constantly, sleeps heating pad]}
  netlike brown patch: {is: hyperpigmentation, rate: very_rare, wordings: [reticulated/reticular/netlike/lacy hyperpigmentation/hyperpigmented/brown]}
  rash confined to radiation field: {is: rash, rate: rare, wordings: [moist desquamation, rash/erythema/desquamation radiation/treatment field, rash/erythema irradiated skin/area, red/peeling rectangle skin]}
  moist blanching burn: {is: burn injury, rate: rare, wordings: [scald blisters/blistered, scalded area moist/blanches, =blistered burn, blistered wet/moist pink]}
  strap lines in a burn: {is: [lesion on sun-exposed skin], rate: very_rare, wordings: [white/pale lines straps, redness stops/ends clothing/swimsuit/sleeve line/edge, sparing skin covered clothing/swimsuit, skin under watch/strap/clothing spared]}
families:
  drug_eruption: {name: Drug eruption, synonyms: [cutaneous adverse drug reaction, drug rash, dermatitis medicamentosa, cutaneous drug reaction]}
  severe_cutaneous_adverse_reaction: {name: Severe cutaneous adverse reaction, synonyms: [severe drug eruption], parents: [drug_eruption]}
  epidermal_necrolysis: {name: Epidermal necrolysis, synonyms: [SJS/TEN, Stevens-Johnson syndrome/toxic epidermal necrolysis], parents: [severe_cutaneous_adverse_reaction]}
  pemphigus: {name: Pemphigus, parents: [autoimmune_disease]}
  cutaneous_lupus_erythematosus: {name: Cutaneous lupus erythematosus, synonyms: [cutaneous lupus], parents: [autoimmune_disease]}
diseases:
  stevens_johnson_syndrome:
    name: Stevens-Johnson syndrome
    synonyms: [SJS]
    parents: [epidermal_necrolysis]
    icd10: L51.1
    importance: 5
    prevalence: rare
    age: [5, 80]
    female_share: 0.55
    course: [days]
    findings:
      nearly_always: [mucosal erosions, rash]
      usually: [fever, painful skin lesion, oral ulcers, blisters, Nikolsky sign, skin sloughing, macules, hemorrhagic lip crusting, bilateral red eyes, malaise, truncal rash, full-thickness epidermal necrosis]
      often: [target lesions, sore throat, flu-like illness, odynophagia, facial rash, genital ulcer, violaceous lesions, skin tenderness, mouth pain, tachycardia, flaccid bullae, dusky skin lesions, generalized rash, skin erosions, oral vesicles, purpura, painful genital ulcer, confluent rash, cracked red lips]
      sometimes: [dysuria, photophobia, cough, eye pain, elevated transaminases, rash on palms and soles, eye discharge, dysphagia, myalgia, maculopapular rash, lip swelling, subepidermal blister, c_reactive_protein high, eyelids stuck on waking, inturned eyelashes, lip vesicles, purulent eye discharge]
      against: [extensive skin detachment]
    risk_factors: {new medication: 10, sulfonamide: 10, lamotrigine: 15, carbamazepine: 15, phenytoin: 10, allopurinol: 12, hiv_infection: 5, antibiotic: 2, mycoplasma_pneumonia: 5, NSAID: 2, antiretroviral: 3}
    script:
      epidemiology: Rare, one to eight weeks into a new drug.
      pathophysiology: Cytotoxic T cells kill keratinocytes.
      presentation: One to four weeks into a new drug, fever, sore throat and stinging eyes are followed by painful dusky red spots and flat targets on the face and trunk that blister and peel over less than a tenth of the skin, with bloody crusted lips and mouth and genital erosions.
      criteria: Mucositis with detachment of under a tenth of the skin.
      mimics: [toxic_epidermal_necrolysis, erythema_multiforme, pemphigus_vulgaris, dress_syndrome]
      cant_miss_features: [eye damage, sepsis]
      typical_course: Progresses for a week, then heals over weeks.
      management: Stop the drug and give burn-type supportive and eye care.
  toxic_epidermal_necrolysis:
    name: Toxic epidermal necrolysis
    synonyms: [Lyell syndrome, TEN]
    parents: [epidermal_necrolysis]
    icd10: L51.2
    importance: 5
    prevalence: very_rare
    age: [10, 85]
    female_share: 0.58
    course: [days]
    findings:
      nearly_always: [skin sloughing, mucosal erosions, Nikolsky sign, fever]
      usually: [extensive skin detachment, flaccid bullae, painful skin lesion, skin tenderness, generalized rash, oral ulcers, bilateral red eyes, tachycardia, full-thickness epidermal necrosis, toxic appearance, dusky skin lesions, skin erosions, blisters, confluent rash]
      often: [erythroderma, hemorrhagic lip crusting, target lesions, flu-like illness, genital ulcer, dehydration, odynophagia, blood_urea_nitrogen high, malaise, macules, sore throat, facial rash, truncal rash, subepidermal blister, painful genital ulcer, oral vesicles, cracked red lips]
      sometimes: [hypotension, dyspnea, elevated transaminases, white_blood_cells low, dysuria, eye discharge, photophobia, creatinine high, pain out of proportion]
    risk_factors: {new medication: 10, sulfonamide: 10, lamotrigine: 15, carbamazepine: 15, phenytoin: 10, allopurinol: 12, hiv_infection: 5, antibiotic: 3}
    script:
      epidemiology: Very rare and nearly always drug-induced.
      pathophysiology: Massive keratinocyte death separates the epidermis.
      presentation: Weeks after starting a drug, a very ill feverish patient has burning dusky skin that slides off in sheets over more than thirty percent of the body, with raw mouth, eyes and genitals.
      criteria: Detachment of over three tenths of the skin.
      mimics: [stevens_johnson_syndrome, staphylococcal_scalded_skin_syndrome, pemphigus_vulgaris]
      cant_miss_features: [sepsis, fluid loss]
      typical_course: About a quarter die.
      management: Stop the drug and transfer to a burn unit.
  dress_syndrome:
    name: DRESS syndrome
    synonyms: [drug reaction with eosinophilia and systemic symptoms, drug-induced hypersensitivity syndrome, anticonvulsant hypersensitivity syndrome, drug rash with eosinophilia and systemic symptoms, DIHS]
    parents: [severe_cutaneous_adverse_reaction]
    icd10: D72.12
    importance: 4
    prevalence: rare
    age: [15, 80]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [rash, fever]
      usually: [maculopapular rash, generalized rash, eosinophils_absolute high, facial swelling, lymphadenopathy, elevated transaminases, itchy rash, malaise, white_blood_cells high]
      often: [atypical_lymphocytes_percent high, generalized lymphadenopathy, marked eosinophilia, confluent rash, desquamation, hepatomegaly, creatinine high, high fever, facial rash, truncal rash, cervical lymphadenopathy, c_reactive_protein high, eosinophils_percent high, alanine_aminotransferase high, facial redness, hepatocellular pattern, generalized itching]
      sometimes: [erythroderma, sore throat, jaundice, cough, pustules, periorbital edema, alkaline_phosphatase high, urine_protein high, dyspnea, fatigue, splenomegaly, eosinophilic infiltrate, transaminases over five times normal, axillary lymphadenopathy, target lesions, mucosal erosions, spongiosis, positive patch test, marked leukocytosis]
      against: [Nikolsky sign]
    risk_factors: {new medication: 10, allopurinol: 15, carbamazepine: 15, phenytoin: 15, lamotrigine: 10, sulfonamide: 6, vancomycin: 6, dapsone: 8}
    script:
      epidemiology: Begins two to eight weeks into a drug.
      pathophysiology: Drug-specific T cells and herpesvirus reactivation inflame many organs.
      presentation: Two to eight weeks after starting an anticonvulsant, allopurinol, a sulfonamide or vancomycin, high fever and a widespread itchy measles-like rash come with a strikingly puffy face and swollen nodes. Blood shows eosinophilia, atypical lymphocytes, hepatitis and sometimes kidney injury, and the illness persists after the drug is stopped.
      criteria: Rash, fever, blood changes and organ involvement.
      mimics: [morbilliform_drug_eruption, stevens_johnson_syndrome, infectious_mononucleosis]
      cant_miss_features: [liver failure, myocarditis]
      typical_course: Lasts weeks and may relapse.
      management: Stop the drug and give systemic steroids.
  morbilliform_drug_eruption:
    name: Morbilliform drug eruption
    synonyms: [exanthematous drug eruption, maculopapular drug eruption, allergic drug rash, amoxicillin rash, drug-induced exanthem]
    parents: [drug_eruption]
    icd10: L27.0
    importance: 2
    prevalence: common
    age: [1, 85]
    female_share: 0.58
    course: [days]
    needs: [new medication, antibiotic, anticonvulsant, allopurinol, NSAID]
    findings:
      nearly_always: [rash]
      usually: [maculopapular rash, truncal rash, itchy rash, symmetric rash, generalized rash, blanching rash]
      often: [rash spreading from trunk, confluent rash, rash on arms, rash on legs, macules, papules, skin redness, new medication, generalized itching]
      sometimes: [low-grade fever, eosinophils_absolute high, desquamation, facial rash, rash after amoxicillin, rash sparing palms and soles, eosinophilic infiltrate, malaise, spongiosis]
      against: [mucosal erosions, blisters, facial swelling, high fever]
    risk_factors: {penicillin: 4, sulfonamide: 4, cephalosporin: 3, infectious_mononucleosis: 5}
    script:
      epidemiology: The commonest drug reaction of the skin.
      pathophysiology: A delayed T cell response to the drug.
      presentation: A week or two into an antibiotic or other new drug, itchy pink spots and bumps spread symmetrically from the trunk to the limbs in a patient who is otherwise well.
      criteria: A timely exanthem without mucosal or organ involvement.
      mimics: [viral_exanthem, dress_syndrome, acute_urticaria]
      cant_miss_features: [skin pain, mucosal sores, facial edema]
      typical_course: Fades within two weeks of stopping.
      management: Stop the drug and relieve itch.
  fixed_drug_eruption:
    name: Fixed drug eruption
    synonyms: [fixed drug reaction]
    parents: [drug_eruption]
    icd10: L27.1
    importance: 1
    prevalence: rare
    age: [15, 70]
    course: [hours, days]
    findings:
      nearly_always: [skin lesion]
      usually: [lesion recurring at same site, sharply demarcated lesion, violaceous lesions, hyperpigmentation, skin plaques]
      often: [coin-shaped lesions, itchy rash, painful skin lesion, skin redness, dusky skin lesions, macules, relapsing course, interface dermatitis]
      sometimes: [blisters, genital ulcer, skin erosions, rash on hands, lip swelling, oral ulcers, target lesions, inflamed glans, painful genital ulcer, tense bullae, mucosal erosions, positive patch test, eosinophilic infiltrate]
      against: [fever, generalized rash]
    risk_factors: {sulfonamide: 8, NSAID: 5, tetracycline: 6, new medication: 4}
    script:
      epidemiology: Follows intermittent use of sulfonamides, NSAIDs or tetracyclines.
      pathophysiology: Resident memory T cells react at one site.
      presentation: Within hours of each dose of a sulfonamide, painkiller or tetracycline, one or a few round, sharply outlined, dusky red or purple patches burn and flare at exactly the same spot on the lip, hand, foot or genitals. They may blister, then fade to a lasting gray-brown stain.
      criteria: Recurrence at the same site with the same drug.
      mimics: [erythema_multiforme, insect_bite_reaction, genital_herpes]
      cant_miss_features: [generalized blistering]
      typical_course: Fades in days, leaving pigment.
      management: Avoid the drug.
  erythema_multiforme:
    name: Erythema multiforme
    synonyms: [erythema multiforme minor, erythema multiforme major]
    icd10: L51.9
    importance: 2
    prevalence: uncommon
    age: [8, 45]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [target lesions]
      usually: [rash on hands, symmetric rash, papules, rash on arms]
      often: [rash on palms and soles, extensor rash, itchy rash, oral ulcers, recent infection, rash on legs, macules, lip vesicles, dusky skin lesions, annular lesions, rash on feet, skin redness, interface dermatitis, lymphocytic infiltrate]
      sometimes: [blisters, low-grade fever, malaise, hemorrhagic lip crusting, joint pain, relapsing course, mucosal erosions, facial rash, truncal rash, painful skin lesion, vesicles, cough, rash spreading from limbs to trunk, genital ulcer, tense bullae, oral vesicles, cracked red lips, herpes simplex detected in lesion]
      against: [Nikolsky sign, skin sloughing]
    risk_factors: {herpes_labialis: 10, genital_herpes: 5, mycoplasma_pneumonia: 8}
    script:
      epidemiology: Young adults, usually after herpes simplex.
      pathophysiology: T cells attack skin carrying microbial antigen.
      presentation: About ten days after a cold sore, fixed round lesions with a dusky or blistered center, pale ring and red rim erupt symmetrically on the hands, palms, forearms and feet.
      criteria: Typical raised three-zone targets on the limbs.
      mimics: [acute_urticaria, stevens_johnson_syndrome, hand_foot_and_mouth_disease]
      cant_miss_features: [severe mucosal disease]
      typical_course: Heals within a month and may recur.
      management: Symptom relief, and antiviral suppression if recurrent.
  erythema_nodosum:
    name: Erythema nodosum
    synonyms: [erythema contusiforme]
    icd10: L52
    importance: 2
    prevalence: uncommon
    age: [15, 50]
    female_share: 0.8
    course: [days, weeks]
    findings:
      nearly_always: [tender red nodules]
      usually: [tender nodules on shins, painful skin lesion, subcutaneous nodules, symmetric rash, septal panniculitis, erythrocyte_sedimentation_rate high]
      often: [joint pain, fever, malaise, skin warmth, leg pain, ankle pain, c_reactive_protein high, skin redness, skin tenderness, shin pain, pain in both legs, tender mass, polyarthralgia]
      sometimes: [bruising, recent sore throat, leg swelling, fatigue, bilateral hilar lymphadenopathy, joint swelling, antistreptolysin_o high, white_blood_cells high, cough, knee pain, sore throat, arthritis, ankle joint swelling, group A streptococcus detected, positive tuberculosis test, ESR above 50]
      against: [skin ulcer, purulent skin drainage]
    risk_factors: {sarcoidosis: 10, inflammatory_bowel_disease: 8, oral contraceptive: 3, pregnant: 2, tuberculosis: 3, behcet_disease: 8, sulfonamide: 2}
    script:
      epidemiology: Young women, after streptococci, sarcoidosis, bowel disease or drugs.
      pathophysiology: A delayed reaction inflames the septa of subcutaneous fat.
      presentation: A young woman, after a sore throat or with sarcoidosis, bowel disease, pregnancy or the pill, has crops of painful, warm, red, deep lumps on the front of both shins with fever and aching ankles. They flatten and change color like bruises without ulcerating or scarring. Biopsy shows septal panniculitis.
      criteria: Typical nodules, with a search for the cause.
      mimics: [cellulitis, superficial_thrombophlebitis, polyarteritis_nodosa]
      cant_miss_features: [underlying tuberculosis]
      typical_course: Resolves within two months.
      management: Rest, NSAIDs and treatment of the cause.
  pemphigus_vulgaris:
    name: Pemphigus vulgaris
    parents: [autoimmune_disease, pemphigus]
    icd10: L10.0
    importance: 4
    prevalence: rare
    age: [35, 70]
    female_share: 0.56
    course: [weeks, months]
    findings:
      nearly_always: [acantholysis, intercellular epidermal IgG]
      usually: [flaccid bullae, oral ulcers, mucosal erosions, skin erosions, Nikolsky sign, painful skin lesion, mouth pain, blisters]
      often: [crusting, truncal rash, odynophagia, scalp rash, weight loss, oral sting with acidic food, recurrent oral ulcers, oral vesicles]
      sometimes: [skin sloughing, genital ulcer, hoarseness, dysphagia, nonhealing oral ulcer, inflamed gums, facial rash, weeping skin, hyperpigmentation, intertriginous rash, bleeding gums, hemorrhagic lip crusting, painful genital ulcer]
      against: [tense bullae, subepidermal blister]
    risk_factors: {Ashkenazi ancestry: 4, Mediterranean ancestry: 2}
    script:
      epidemiology: Middle-aged adults.
      pathophysiology: IgG against desmoglein separates keratinocytes.
      presentation: A middle-aged adult has months of painful mouth erosions that make eating hard, followed by thin floppy blisters on the chest, face and scalp that burst at once, leaving raw weeping areas; rubbing normal skin shears it off. Biopsy shows a split above a tombstone row of basal cells with net-like IgG.
      criteria: Suprabasal acantholysis with net-like IgG.
      mimics: [bullous_pemphigoid, stevens_johnson_syndrome, lichen_planus]
      cant_miss_features: [sepsis, dehydration]
      typical_course: Often fatal untreated.
      management: Steroids and rituximab.
  bullous_pemphigoid:
    name: Bullous pemphigoid
    synonyms: [pemphigoid]
    parents: [autoimmune_disease]
    icd10: L12.0
    importance: 3
    prevalence: rare
    age: [65, 95]
    female_share: 0.52
    course: [weeks, months]
    findings:
      nearly_always: [blisters, linear IgG at dermoepidermal junction]
      usually: [tense bullae, itchy rash, subepidermal blister, skin redness, eosinophilic infiltrate]
      often: [wheals, truncal rash, flexural rash, rash on legs, rash on arms, skin erosions, skin plaques, eosinophils_absolute high, crusting]
      sometimes: [oral ulcers, excoriations, eczematous rash, generalized itching, hemorrhagic bullae, vesicles, groin rash, generalized rash, symmetric rash, immunoglobulin_e high, mucosal erosions, no response to antihistamines, spongiosis, oral vesicles, marked eosinophilia]
      against: [Nikolsky sign, flaccid bullae, acantholysis]
    risk_factors: {dementia: 3, parkinson_disease: 3, loop diuretic: 2, checkpoint inhibitor: 4}
    script:
      epidemiology: The commonest autoimmune blistering disease, in old age.
      pathophysiology: IgG against hemidesmosomes lifts the whole epidermis.
      presentation: An elderly person itches for weeks with hive-like patches, then develops large, firm, fluid-filled blisters on the abdomen, thighs and armpits that do not break easily; the mouth is usually spared.
      criteria: A subepidermal blister with linear IgG and C3.
      mimics: [pemphigus_vulgaris, dermatitis_herpetiformis, scabies]
      cant_miss_features: [infection of eroded skin]
      typical_course: Remits over a few years.
      management: Potent topical steroids, doxycycline or prednisone.
  dermatitis_herpetiformis:
    name: Dermatitis herpetiformis
    synonyms: [Duhring disease, celiac rash, Duhring-Brocq disease]
    parents: [autoimmune_disease]
    icd10: L13.0
    importance: 2
    prevalence: rare
    age: [18, 60]
    female_share: 0.42
    course: [weeks, months, years]
    findings:
      nearly_always: [itchy rash, granular IgA in dermal papillae]
      usually: [grouped vesicles, extensor rash, excoriations, symmetric rash, papules, tissue_transglutaminase_antibody high, villous atrophy]
      often: [rash on buttocks, crusting, relapsing course, subepidermal blister, skin erosions, vesicles, rash on arms, rash on legs, endomysial_antibody high, neutrophilic infiltrate, intraepithelial lymphocytosis]
      sometimes: [chronic diarrhea, bloating, weight loss, symptoms after gluten, scalp rash, hemoglobin low, ferritin low, truncal rash, hyperpigmentation, abdominal pain, wheals]
    risk_factors: {celiac_disease: 30, iron_deficiency_anemia: 3}
    script:
      epidemiology: Adults of northern European descent.
      pathophysiology: Gluten-driven IgA deposits in the dermal papillae.
      presentation: Ferociously itchy, burning clusters of tiny blisters and red bumps, mostly scratched open and crusted, recur symmetrically on the elbows, knees, buttocks and scalp of an adult who may have bloating or loose stools. Biopsy shows neutrophils and granular IgA at the tips of the dermal papillae.
      criteria: Granular IgA in skin beside a lesion.
      mimics: [scabies, atopic_dermatitis, bullous_pemphigoid]
      cant_miss_features: [malabsorption, lymphoma]
      typical_course: Lifelong unless gluten is avoided.
      management: Dapsone and a gluten-free diet.
  pyoderma_gangrenosum:
    name: Pyoderma gangrenosum
    synonyms: [ulcerative pyoderma gangrenosum]
    icd10: L88
    importance: 3
    prevalence: rare
    age: [25, 70]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [skin ulcer]
      usually: [painful skin ulcer, violaceous ulcer border, undermined ulcer edge, leg ulcer, enlarging skin lesion, neutrophilic infiltrate]
      often: [pathergy, pustules, no response to antibiotics, purulent skin drainage, skin necrosis, rapid progression, nonhealing skin lesion, c_reactive_protein high, severe pain, erythrocyte_sedimentation_rate high, leg pain]
      sometimes: [fever, joint pain, response to steroids, bloody diarrhea, skin nodule, hemorrhagic bullae, skin scarring, white_blood_cells high, recent surgery, skin redness, malaise, arthritis, dusky skin lesions, pain out of proportion, monoclonal protein]
      against: [positive wound culture]
    risk_factors: {inflammatory_bowel_disease: 25, rheumatoid_arthritis: 6, leukemia: 5, ulcerative_colitis: 20}
    script:
      epidemiology: Half have bowel, joint or blood disease.
      pathophysiology: Neutrophils destroy skin after trivial injury.
      presentation: In a patient with colitis, arthritis or a blood disorder, a tender pustule or boil on the shin, beside a stoma or in a surgical wound rapidly breaks down into a deep, very painful ulcer with a purple overhanging edge. Cultures are sterile, antibiotics fail, and debridement makes it larger.
      criteria: A typical sterile ulcer with other causes excluded.
      mimics: [venous_leg_ulcer, necrotizing_fasciitis, vasculitis]
      cant_miss_features: [harm from surgery]
      typical_course: Heals slowly with pitted scars.
      management: Steroids, cyclosporine or TNF inhibitors.
  sweet_syndrome:
    name: Sweet syndrome
    synonyms: [acute febrile neutrophilic dermatosis, Sweet's syndrome]
    icd10: L98.2
    importance: 3
    prevalence: very_rare
    age: [30, 68]
    female_share: 0.72
    course: [days, weeks]
    findings:
      nearly_always: [neutrophilic infiltrate, painful skin lesion]
      usually: [fever, skin plaques, tender red nodules, neutrophils_absolute high, erythrocyte_sedimentation_rate high, sudden onset, rash on arms]
      often: [facial rash, joint pain, malaise, recent respiratory infection, response to steroids, no response to antibiotics, white_blood_cells high, c_reactive_protein high, papules, skin redness, violaceous lesions, truncal rash]
      sometimes: [red eye, pathergy, pustules, headache, rash on hands, blisters, myalgia, hemoglobin low, CRP above 100, polyarthralgia, arthritis, target lesions, hemorrhagic bullae]
    risk_factors: {acute_myeloid_leukemia: 20, myelodysplastic_syndrome: 10, inflammatory_bowel_disease: 4}
    script:
      epidemiology: Middle-aged women or patients with myeloid cancer.
      pathophysiology: Cytokines draw neutrophils into the dermis.
      presentation: Fever and aching joints accompany an abrupt crop of tender, juicy, swollen red to purple plaques and nodules on the face, neck, hands and arms that look blistered but are solid, after an infection or with myeloid leukemia. Biopsy shows dense dermal neutrophils and papillary edema without vasculitis.
      criteria: Typical plaques with dense neutrophils and no vasculitis.
      mimics: [erythema_multiforme, cellulitis, erythema_nodosum]
      cant_miss_features: [underlying leukemia]
      typical_course: Clears quickly with steroids.
      management: Prednisone and a search for the cause.
  discoid_lupus_erythematosus:
    name: Discoid lupus erythematosus
    synonyms: [discoid lupus, chronic cutaneous lupus erythematosus]
    parents: [autoimmune_disease, cutaneous_lupus_erythematosus]
    icd10: L93.0
    importance: 2
    prevalence: rare
    age: [20, 55]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [skin plaques, discoid skin lesions]
      usually: [scaly skin, facial rash, lesion on sun-exposed skin, skin scarring, follicular plugging, coin-shaped lesions, interface dermatitis, skin redness]
      often: [photosensitivity, scalp rash, scarring alopecia, hypopigmentation, hyperpigmentation, skin atrophy, lymphocytic infiltrate, sharply demarcated lesion, patchy hair loss, hyperkeratosis]
      sometimes: [antinuclear_antibody_titer high, itchy rash, telangiectasia, annular lesions, depigmented patches, oral ulcers, malar rash, relapsing course, scalp itching, lacy white oral streaks]
      against: [double_stranded_dna_antibody high]
    risk_factors: {African ancestry: 3, smoking: 2}
    script:
      epidemiology: Mostly young women, especially with dark skin.
      pathophysiology: Interface inflammation destroys the basal layer and follicles.
      presentation: Round, well-defined red plaques with thick adherent scale and plugged pores appear on the cheeks, nose, ear bowls and scalp, worse after sun. They spread slowly and heal with pale sunken central scars, dark rims and permanent bald patches. Biopsy shows interface dermatitis with follicular plugs.
      criteria: Typical plaques and biopsy.
      mimics: [psoriasis, lichen_planus, systemic_lupus_erythematosus]
      cant_miss_features: [systemic features]
      typical_course: Chronic and scarring.
      management: Sun protection, local steroids and hydroxychloroquine.
  morphea:
    name: Morphea
    synonyms: [localized scleroderma]
    parents: [autoimmune_disease]
    icd10: L94.0
    importance: 2
    prevalence: rare
    age: [5, 60]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [skin induration]
      usually: [ivory indurated plaque, skin thickening, skin plaques]
      often: [hyperpigmentation, truncal rash, skin atrophy, enlarging skin lesion, hypopigmentation, violaceous lesions, sharply demarcated lesion, gradual onset]
      sometimes: [linear lesions, itching, joint contracture, antinuclear_antibody_titer high, rash on legs, rash on arms, patchy hair loss, limited range of motion]
      against: [Raynaud phenomenon, sclerodactyly]
    script:
      epidemiology: Children and middle-aged women.
      pathophysiology: Local inflammation lays down excess collagen.
      presentation: An oval pink or bruise-like patch on the trunk slowly turns firm, bound down, shiny, hairless and ivory with a lilac rim, or a hard band runs down a child's limb or forehead. The fingers and internal organs are normal. Biopsy shows thick, tightly packed dermal collagen.
      criteria: Localized sclerosis without systemic features.
      mimics: [systemic_sclerosis, lichen_sclerosus]
      cant_miss_features: [a linear band across a joint or the face]
      typical_course: Softens over years.
      management: Topical therapy, phototherapy or methotrexate.
  thermal_burn:
    name: Thermal burn
    synonyms: [scald, thermal injury, flame burn, scald burn]
    icd10: T30.0
    importance: 4
    prevalence: common
    age: [6m, 75]
    female_share: 0.45
    course: [minutes, hours, days]
    needs: [burn injury, smoke inhalation, electrical injury]
    findings:
      nearly_always: [burn injury]
      usually: [skin redness, painful skin lesion, blisters, skin tenderness, scald or flame contact]
      often: [edema, weeping skin, severe pain, skin sloughing]
      sometimes: [leathery insensate burn, tachycardia, eschar, smoke inhalation, singed hair, skin erosions, blanching rash, tense bullae, sharply demarcated lesion, soot in airway, hand pain, hoarseness]
      rarely: [hypotension, oliguria]
    script:
      epidemiology: Scalds in toddlers and flame burns in adults.
      pathophysiology: Heat coagulates skin and makes capillaries leak.
      presentation: After hot water, oil, flame or a hot surface touches it, the skin is red, blistered, moist and very painful, or white, leathery and numb where the burn is deep.
      criteria: Depth and surface area judged at examination.
      mimics: [child_physical_abuse, sunburn, toxic_epidermal_necrolysis]
      cant_miss_features: [airway burn, circumferential burn, shock]
      typical_course: Shallow burns heal in two weeks and deep ones scar.
      management: Cooling, analgesia, dressings, and fluids and grafting if large.
  sunburn:
    name: Sunburn
    synonyms: [solar erythema, solar dermatitis]
    icd10: L55.9
    importance: 1
    prevalence: uncommon
    age: [5, 50]
    course: [hours, days]
    findings:
      nearly_always: [sun exposure, skin redness]
      usually: [lesion on sun-exposed skin, painful skin lesion, skin warmth, skin tenderness]
      often: [sharply demarcated lesion, desquamation, fair skin, blanching rash, strap lines in a burn]
      sometimes: [blisters, itching, headache, chills, nausea, facial redness, truncal rash, rash on arms, edema, fever, fatigue]
    risk_factors: {tetracycline: 3, retinoid: 2}
    script:
      epidemiology: Fair-skinned people after midday sun.
      pathophysiology: Ultraviolet B damages keratinocyte DNA.
      presentation: A few hours after a day at the beach, on the water or under a tanning bed without sunscreen, the shoulders, back, nose and face are bright red, hot, tight and sore to touch, sharply outlined by clothing. Bad cases blister with chills and headache; the skin peels days later.
      criteria: Redness confined to exposed skin.
      mimics: [polymorphous_light_eruption, systemic_lupus_erythematosus]
      cant_miss_features: [heat illness, extensive blistering]
      typical_course: Peaks in a day and peels in a week.
      management: Cooling, NSAIDs and moisturizers.
  pressure_ulcer:
    name: Pressure ulcer
    synonyms: [pressure injury, decubitus ulcer, bedsore, pressure sore, sacral decubitus ulcer]
    icd10: L89.90
    importance: 3
    prevalence: uncommon
    age: [55, 97]
    course: [days, weeks, months]
    findings:
      nearly_always: [ulcer over pressure point]
      usually: [immobility, skin redness, nonhealing skin lesion]
      often: [skin necrosis, frailty, painful skin ulcer, urinary incontinence, albumin low, positive wound culture]
      sometimes: [eschar, purulent skin drainage, undermined ulcer edge, fever, fecal incontinence, probe to bone, foul smelling wound, shallow granulating ulcer, nonblanching rash, skin maceration, blisters, painless skin ulcer, malnourished appearance, buttock pain, heel pain, white_blood_cells high, dusky skin lesions]
    risk_factors: {nursing home residence: 6, spinal_cord_injury: 15, dementia: 3, stroke: 3, malnutrition: 3, hip_fracture: 4, critical illness: 4, diabetes_mellitus: 1.5, prolonged time on floor: 5}
    script:
      epidemiology: Bedbound and chairbound patients.
      pathophysiology: Sustained pressure cuts off blood to tissue over bone.
      presentation: A frail, bedbound or wheelchair-using patient, often incontinent and undernourished, has a red or purple patch that does not blanch over the sacrum, heel, hip or buttock. It blisters and breaks down into a crater with yellow slough or black eschar that may reach fat, muscle or bone.
      criteria: A wound over a bony prominence, staged by depth.
      mimics: [diabetic_foot_ulcer, osteomyelitis]
      cant_miss_features: [osteomyelitis, sepsis]
      typical_course: Heals slowly once pressure is relieved.
      management: Repositioning, support surfaces, nutrition and debridement.
  diabetic_foot_ulcer:
    name: Diabetic foot ulcer
    synonyms: [neuropathic foot ulcer, diabetic foot infection, neuropathic ulcer, diabetic ulcer]
    icd10: E11.621
    importance: 4
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.38
    course: [days, weeks, months]
    needs: [diabetes_mellitus]
    findings:
      nearly_always: [foot ulcer]
      usually: [painless skin ulcer, callused ulcer rim, foot numbness or tingling, nonhealing skin lesion, stocking-glove sensory loss, hemoglobin_a1c high, glucose high, reduced monofilament sensation, diabetic-range HbA1c]
      often: [impaired vibration or position sense, punched-out ulcer, ulcer over pressure point, skin redness, absent ankle reflexes, diminished foot pulses, purulent skin drainage, focal thick skin on foot, glucose above 200, ischemic skin changes, low ankle brachial index, retinal microaneurysms]
      sometimes: [probe to bone, fever, gangrene, hammer toes, skin warmth, white_blood_cells high, foul smelling wound, swollen foot, poor wound healing, c_reactive_protein high, erythrocyte_sedimentation_rate high, positive wound culture, skin necrosis, dry skin, midfoot collapse, skin thickening, soft tissue gas, claudication, dependent rubor, spreading redness, shallow granulating ulcer]
    risk_factors: {diabetic_neuropathy: 8, peripheral_artery_disease: 3, smoking: 1.5}
    script:
      epidemiology: Affects a fifth of people with diabetes.
      pathophysiology: Numb feet suffer repeated unnoticed pressure.
      presentation: A person with long-standing, poorly controlled diabetes and numb feet finds drainage on a sock from a painless, punched-out sore ringed by thick callus on the ball of the foot, heel or toe, often after new shoes. It will not heal, and may smell, redden or probe to bone.
      criteria: A full-thickness foot wound in diabetes.
      mimics: [chronic_limb_threatening_ischemia, osteomyelitis, venous_leg_ulcer]
      cant_miss_features: [exposed bone, spreading infection]
      typical_course: Often recurs and may end in amputation.
      management: Offloading, debridement, vascular assessment and antibiotics if infected.
  venous_leg_ulcer:
    name: Venous leg ulcer
    synonyms: [venous ulcer, venous stasis ulcer, varicose ulcer, stasis ulcer, venous insufficiency ulcer]
    parents: [chronic_venous_insufficiency]
    icd10: I83.009
    importance: 3
    prevalence: uncommon
    age: [55, 92]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [leg ulcer]
      usually: [medial malleolus ulcer, stasis pigmentation, leg swelling, nonhealing skin lesion, varicose veins, shallow granulating ulcer, venous reflux]
      often: [weeping skin, leg heaviness, skin induration, pitting edema, leg pain, eczematous rash, worse at end of day, leg symptoms relieved by elevation, bilateral leg swelling, positive wound culture, lipodermatosclerosis]
      sometimes: [itching, painful skin ulcer, skin redness, foul smelling wound, scaly skin, poor wound healing, telangiectasia, ankle pain]
      against: [diminished foot pulses, punched-out ulcer, low ankle brachial index]
    risk_factors: {deep_vein_thrombosis: 5, obesity: 2, prolonged standing: 2}
    script:
      epidemiology: The commonest leg ulcer.
      pathophysiology: Venous hypertension damages the skin of the gaiter area.
      presentation: An older, heavy person with varicose veins or an old leg clot has a shallow, wet, irregular sore with a red granulating base above the inner ankle, in brown, swollen, hardened, itchy skin. It has lingered for months; pulses are present and elevation eases the ache.
      criteria: A gaiter ulcer with venous signs and adequate arterial flow.
      mimics: [chronic_limb_threatening_ischemia, pyoderma_gangrenosum, diabetic_foot_ulcer]
      cant_miss_features: [arterial disease, malignant change]
      typical_course: Heals over months and recurs.
      management: Compression, dressings and vein ablation.
  acute_generalized_exanthematous_pustulosis:
    name: Acute generalized exanthematous pustulosis
    synonyms: [AGEP, pustular drug eruption]
    parents: [severe_cutaneous_adverse_reaction]
    icd10: L27.0
    importance: 3
    prevalence: very_rare
    age: [25, 85]
    female_share: 0.6
    course: [hours, days]
    findings:
      nearly_always: [pustules, skin redness]
      usually: [sheets of sterile pustules, fever, new medication, neutrophils_absolute high, white_blood_cells high, generalized rash, sudden onset, intertriginous rash, confluent rash]
      often: [itchy rash, facial swelling, desquamation, truncal rash, c_reactive_protein high, neutrophilic infiltrate, stinging or burning skin]
      sometimes: [eosinophils_absolute high, creatinine high, elevated transaminases, skin sloughing, flexural rash, rash after amoxicillin]
      against: [mucosal erosions, extensive skin detachment]
    risk_factors: {penicillin: 6, macrolide: 5, antibiotic: 4, antimalarial: 6, calcium channel blocker: 2, clindamycin: 5}
    script:
      epidemiology: A few per million a year.
      pathophysiology: Drug-specific T cells recruit neutrophils to the epidermis.
      presentation: Within a day or two of starting an antibiotic, diltiazem or hydroxychloroquine, fever comes with swollen burning red skin that begins in the armpits, groin and face and is studded with hundreds of pinhead, nonfollicular sterile pustules. It peels and clears within two weeks of stopping.
      criteria: Acute subcorneal pustules with fever and neutrophilia after a drug.
      mimics: [pustular_psoriasis, dress_syndrome, toxic_epidermal_necrolysis]
      cant_miss_features: [organ involvement]
      typical_course: Clears in two weeks.
      management: Stop the drug and use topical steroids.
  chilblains:
    name: Chilblains
    synonyms: [pernio, perniosis]
    parents: [cold_injury]
    icd10: T69.1XXA
    importance: 1
    prevalence: uncommon
    age: [12, 65]
    female_share: 0.72
    course: [days, weeks]
    findings:
      usually: [purple swollen toes or fingers, cold exposure, violaceous lesions, worse with cold, itchy rash, rash on feet, painful skin lesion]
      often: [skin redness, stinging or burning skin, toe pain, rash on hands, papules, seasonal pattern, cold extremities, symmetric rash, burning feet]
      sometimes: [blisters, finger pain, skin nodule, skin ulcer, Raynaud phenomenon, lymphocytic infiltrate, peripheral cyanosis]
      against: [fever, diminished foot pulses, white hard frozen skin]
    risk_factors: {underweight: 2, smoking: 1.5, systemic_lupus_erythematosus: 3}
    script:
      epidemiology: Slim young women in cold damp climates.
      pathophysiology: Prolonged cold vasoconstriction inflames small skin vessels.
      presentation: Half a day after being out in cold, damp but not freezing weather, itchy, burning, tender red-purple swollen bumps and patches appear on the toes or fingers, worse on rewarming. Pulses are normal. They last two or three weeks and return each winter.
      criteria: Typical acral lesions after cold.
      mimics: [primary_raynaud_phenomenon, cholesterol_embolization_syndrome, vasculitis]
      cant_miss_features: [persistence in summer]
      typical_course: Clears with warmth.
      management: Keep warm and dry, with nifedipine if recurrent.
  necrobiosis_lipoidica:
    name: Necrobiosis lipoidica
    synonyms: [necrobiosis lipoidica diabeticorum]
    icd10: L92.1
    importance: 2
    prevalence: rare
    age: [18, 65]
    female_share: 0.77
    course: [months, years]
    findings:
      nearly_always: [skin plaques, rash on legs]
      usually: [yellow atrophic shin plaques, skin atrophy, telangiectasia, sharply demarcated lesion, palisading granulomas]
      often: [enlarging skin lesion, symmetric rash, hyperpigmentation, nonitchy rash, hemoglobin_a1c high, glucose high]
      sometimes: [leg ulcer, violaceous lesions, annular lesions, itching]
      against: [fever]
    risk_factors: {diabetes_mellitus: 10, type_1_diabetes: 10}
    script:
      epidemiology: Mostly women with diabetes.
      pathophysiology: Granulomas form around degenerated dermal collagen.
      presentation: A woman with diabetes has slowly enlarging, painless, oval plaques on both shins, with a raised red-brown rim and a shiny, waxy, yellow, thinned center crossed by visible vessels. They may ulcerate after a knock. Biopsy shows layered palisading granulomas.
      criteria: Typical plaques, with biopsy if in doubt.
      mimics: [granuloma_annulare, morphea, stasis_dermatitis]
      cant_miss_features: [ulceration]
      typical_course: Chronic and scarring.
      management: Steroids to the active rim and protection from injury.
  drug_induced_photosensitivity:
    name: Drug-induced photosensitivity
    synonyms: [phototoxic drug reaction, photosensitive drug eruption, doxycycline photosensitivity, drug-induced phototoxicity]
    parents: [drug_eruption, photodermatosis]
    icd10: L56.0
    importance: 2
    prevalence: uncommon
    age: [14, 80]
    female_share: 0.55
    course: [hours, days]
    needs: [tetracycline, thiazide, amiodarone, fluoroquinolone, sulfonamide, retinoid, NSAID, antipsychotic, new medication, antifungal]
    findings:
      nearly_always: [skin redness, lesion on sun-exposed skin]
      usually: [photosensitivity, sun exposure, stinging or burning skin, new medication, sharply demarcated lesion]
      often: [facial redness, rash on arms, skin tenderness, severe burns from minimal sun, itching, strap lines in a burn]
      sometimes: [blisters, desquamation, hyperpigmentation, onycholysis, rash sparing skin folds]
      against: [mucosal erosions, fever]
    risk_factors: {tetracycline: 10, thiazide: 3, amiodarone: 5, retinoid: 4}
    script:
      epidemiology: Tetracyclines, thiazides, amiodarone and retinoids are common causes.
      pathophysiology: The drug absorbs ultraviolet light and injures skin.
      presentation: A patient taking doxycycline for acne or travel gets an exaggerated, painful sunburn within hours of modest sun. The face, V of the neck, forearms and backs of the hands are red and swollen, with a sharp cutoff at the clothing.
      criteria: Drug history and distribution.
      mimics: [sunburn, polymorphous_light_eruption, systemic_lupus_erythematosus]
      cant_miss_features: [extensive blistering]
      typical_course: Resolves after withdrawal.
      management: Stop the drug and protect from sun.
  pemphigus_foliaceus:
    name: Pemphigus foliaceus
    synonyms: [superficial pemphigus, fogo selvagem]
    parents: [pemphigus]
    icd10: L10.2
    importance: 3
    prevalence: very_rare
    age: [35, 75]
    course: [weeks, months]
    findings:
      nearly_always: [skin erosions, intercellular epidermal IgG]
      usually: [cornflake crusted erosions, crusting, scaly skin, Nikolsky sign, acantholysis, subcorneal cleavage, truncal rash]
      often: [flaccid bullae, scalp rash, facial rash, stinging or burning skin, skin sloughing]
      sometimes: [itching, erythroderma]
      against: [oral ulcers, mucosal erosions, tense bullae]
    script:
      epidemiology: Middle-aged adults; endemic in rural Brazil.
      pathophysiology: IgG against desmoglein 1 splits the granular layer.
      presentation: Scaly, crusted, shallow erosions like cornflakes spread over the scalp, face, chest and upper back. The blisters are so fragile that they are seldom seen intact, the skin shears when rubbed, and the mouth and other mucous membranes are spared.
      criteria: Biopsy with immunofluorescence.
      mimics: [pemphigus_vulgaris, impetigo, seborrheic_dermatitis]
      cant_miss_features: [erythroderma]
      typical_course: Chronic.
      management: Corticosteroids or rituximab.
  epidermolysis_bullosa:
    name: Epidermolysis bullosa
    synonyms: [inherited epidermolysis bullosa]
    wordings: [epidermolysis bullosa simplex, dystrophic epidermolysis bullosa]
    icd10: Q81.9
    importance: 3
    prevalence: very_rare
    age: [0, 6]
    course: [days, weeks, months, years]
    findings:
      nearly_always: [blisters, blisters from minor friction]
      usually: [fragile skin, skin erosions, rash on hands, rash on feet]
      often: [onset at birth, similar illness in family, nail changes, skin scarring, oral ulcers, milia in scars, palmoplantar keratoderma, tense bullae, skin sloughing]
      sometimes: [poor feeding, failure to thrive, syndactyly, dysphagia, esophageal narrowing, mucosal erosions, tiny white facial papules, oral vesicles]
      against: [fever, intercellular epidermal IgG]
    script:
      epidemiology: Inherited, about 1 in 50,000.
      pathophysiology: Faulty keratin, laminin or collagen VII weakens skin anchoring.
      presentation: From birth or first crawling, a child's skin blisters and tears with the slightest friction from handling, diapers, tape or shoes, especially on the hands, feet and knees. Severe forms blister the mouth and heal with scars, milia, lost nails and fused fingers.
      criteria: Biopsy mapping and genetic testing.
      mimics: [staphylococcal_scalded_skin_syndrome, bullous_impetigo]
      cant_miss_features: [sepsis, skin cancer]
      typical_course: Lifelong.
      management: Gentle wound care and nutrition.
  subacute_cutaneous_lupus_erythematosus:
    name: Subacute cutaneous lupus erythematosus
    synonyms: [subacute cutaneous lupus, SCLE]
    parents: [cutaneous_lupus_erythematosus]
    icd10: L93.1
    importance: 2
    prevalence: rare
    age: [25, 70]
    female_share: 0.8
    course: [weeks, months]
    findings:
      nearly_always: [rash, lesion on sun-exposed skin]
      usually: [polycyclic plaques in sunlit areas, photosensitivity, scaly skin, ro_antibody positive, antinuclear_antibody_titer high, interface dermatitis, truncal rash, rash on arms]
      often: [joint pain, fatigue, la_antibody positive, skin plaques, ANA titer at least 320, rash worse with warmth or sunlight]
      sometimes: [hypopigmentation, itching, malar rash, expanding annular rash, scaly advancing border]
      against: [skin scarring, hyphae on skin scraping]
    risk_factors: {thiazide: 3, antifungal: 3}
    script:
      epidemiology: Mostly women; a third are drug induced.
      pathophysiology: Ultraviolet light and anti-Ro antibodies injure basal keratinocytes.
      presentation: After sun exposure a woman develops red, scaly rings that merge into polycyclic or psoriasis-like plaques on the upper chest, back, shoulders and outer arms, sparing the midface. They heal without scars, joints may ache, and anti-Ro antibody is positive.
      criteria: Biopsy and serology.
      mimics: [tinea_corporis, psoriasis, discoid_lupus_erythematosus]
      cant_miss_features: [nephritis]
      typical_course: Flares in summer.
      management: Sun protection and hydroxychloroquine.
  erythema_ab_igne:
    name: Erythema ab igne
    synonyms: [toasted skin syndrome, hot water bottle rash]
    parents: [pigmentation_disorder]
    icd10: L59.0
    importance: 1
    prevalence: rare
    age: [15, 85]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [prolonged local heat]
      usually: [netlike brown patch, lacy rash, hyperpigmentation, nonitchy rash]
      often: [skin redness, rash on legs, truncal rash, asymptomatic, livedo reticularis]
      sometimes: [telangiectasia, stinging or burning skin]
      against: [fever, worse with cold]
    risk_factors: {back pain: 2}
    script:
      epidemiology: People who use heat for chronic pain.
      pathophysiology: Repeated mild heat damages superficial vessels.
      presentation: A painless, net-like, red then brown mottled patch appears on the lower back, belly or thighs exactly where a heating pad, hot water bottle, laptop or space heater has rested for weeks. It is flat, fixed and does not blanch.
      criteria: Clinical.
      mimics: [cutaneous_small_vessel_vasculitis, postinflammatory_hyperpigmentation]
      cant_miss_features: [ulcer or nodule]
      typical_course: Fades slowly.
      management: Remove the heat source.
  radiation_dermatitis:
    name: Radiation dermatitis
    synonyms: [radiodermatitis, acute radiation dermatitis, radiation skin injury]
    icd10: L58.9
    importance: 2
    prevalence: uncommon
    age: [40, 85]
    female_share: 0.6
    course: [days, weeks, months]
    needs: [radiation therapy]
    findings:
      nearly_always: [skin redness, rash confined to radiation field]
      usually: [sharply demarcated lesion, desquamation, stinging or burning skin, cancer]
      often: [itching, dry skin, skin tenderness, hyperpigmentation, weeping skin]
      sometimes: [blisters, telangiectasia, skin atrophy, skin ulcer, breast redness, breast pain]
      against: [fever, spreading redness]
    script:
      epidemiology: Most patients given radiotherapy to the breast or neck.
      pathophysiology: Radiation kills basal keratinocytes.
      presentation: Two to four weeks into radiotherapy the skin within the treatment field turns red, tender, dry and itchy, with sharp geometric borders, then peels or weeps in the folds. Years later it is thin, firm, hairless and threaded with small vessels.
      criteria: Clinical.
      mimics: [cellulitis, allergic_contact_dermatitis]
      cant_miss_features: [ulceration]
      typical_course: Heals weeks after treatment.
      management: Emollients, topical steroids and dressings.
  partial_thickness_burn:
    name: Partial-thickness burn
    synonyms: [second-degree burn, superficial partial-thickness burn, deep partial-thickness burn, dermal burn]
    parents: [thermal_burn]
    icd10: T30.0
    importance: 3
    prevalence: uncommon
    age: [1, 70]
    female_share: 0.45
    course: [minutes, hours, days]
    needs: [burn injury, scald or flame contact]
    findings:
      nearly_always: [burn injury, painful skin lesion]
      usually: [blisters, moist blanching burn, scald or flame contact, skin redness, skin tenderness, weeping skin]
      often: [severe pain, edema, skin sloughing, blanching rash, sharply demarcated lesion, tense bullae]
      sometimes: [tachycardia, singed hair]
      against: [leathery insensate burn]
    script:
      epidemiology: The usual result of a scald.
      pathophysiology: Heat destroys the epidermis and part of the dermis.
      presentation: After a spill of boiling water or hot oil the skin is intensely painful, red, swollen and blistered. Beneath the broken blisters the base is pink, moist and weeping, blanches on pressure and is very sensitive to touch and air.
      criteria: Depth and area by examination.
      mimics: [full_thickness_burn, bullous_impetigo]
      cant_miss_features: [face or hand burns, large area]
      typical_course: Heals in one to three weeks.
      management: Cooling, analgesia and dressings.
  full_thickness_burn:
    name: Full-thickness burn
    synonyms: [third-degree burn]
    parents: [thermal_burn]
    icd10: T30.0
    importance: 5
    prevalence: rare
    age: [2, 80]
    female_share: 0.35
    course: [minutes, hours]
    needs: [burn injury, scald or flame contact]
    findings:
      nearly_always: [burn injury, leathery insensate burn]
      usually: [scald or flame contact, eschar, anesthetic skin patch, edema]
      often: [tachycardia, singed hair, smoke inhalation, skin necrosis, nonblanching rash]
      sometimes: [hypotension, oliguria, diminished peripheral pulses, soot in airway]
      against: [moist blanching burn]
    script:
      epidemiology: House fires and prolonged contact.
      pathophysiology: Heat destroys the whole dermis with its nerves.
      presentation: After a flame or prolonged contact burn the skin is dry, stiff and leathery, waxy white, brown or charred black. It does not blanch or blister and cannot feel a pinprick, though its margins hurt. Circumferential eschar can squeeze a limb or the chest.
      criteria: Examination.
      mimics: [partial_thickness_burn, electrical_injury]
      cant_miss_features: [airway injury, circumferential eschar]
      typical_course: Does not heal unaided.
      management: Fluids, excision and grafting.
