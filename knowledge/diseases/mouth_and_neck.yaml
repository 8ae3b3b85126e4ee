format: 1
category: otolaryngology
findings:
  tooth sensitivity: {is: toothache, rate: uncommon, wordings: [tooth/teeth sensitive cold/hot/sweet, tooth pain cold/hot/sweets, twinge/pain molar/tooth sweets/ice-cream/cold]}
  tooth cavity: {is: poor dentition, rate: uncommon, wordings: [carious tooth/molar, decayed tooth/molar, hole tooth, brown/black spot tooth, hole/pit biting/chewing/occlusal surface, hole molar, broken/lost/old filling, dentist cavities, multiple/new dental cavities]}
  gum swelling beside a tooth: {by: mouth_and_throat_exam, rate: uncommon, wordings: [gum boil, fluctuant gum/gingival/buccal swelling, pus gum/tooth, periapical lucency/radiolucency, pimple/boil gum], is: [inflamed gums]}
  receding gums: {by: mouth_and_throat_exam, rate: uncommon, wordings: [gingival recession, periodontal pockets, dental calculus/tartar]}
  pain on chewing: {by: symptom, rate: uncommon, wordings: [pain biting/chewing, hurts chew]}
  salivary duct stone: {by: [neck_ultrasound, head_and_neck_ct], rate: very_rare, wordings: [stone/calculus Wharton/Stensen/submandibular, sialolith, hard lump floor mouth, hard grain/nodule/stone below tongue, hard grain/stone floor mouth]}
  parotid mass: {is: parotid swelling, rate: rare, wordings: [mass/nodule front ear, preauricular mass, mass angle jaw/mandible, lump front ear/earlobe, lump below earlobe]}
  chondromyxoid stroma: {by: tissue_biopsy, rate: very_rare, wordings: [chondromyxoid, myoepithelial cells cartilage, epithelial mesenchymal elements]}
  neck mass rising with tongue protrusion: {is: midline neck mass, rate: very_rare, wordings: [mass moves/elevates/rises tongue protrusion, moves sticking out tongue, cyst hyoid]}
  cystic neck mass: {is: neck mass, rate: rare, wordings: [fluctuant neck mass, neck cyst, fluid-filled neck mass]}
  mass anterior to sternocleidomastoid: {is: lateral neck mass, rate: rare, wordings: [mass/swelling/cyst/pit anterior sternocleidomastoid, anterior border sternocleidomastoid, front/anterior edge/border sternomastoid/sternocleidomastoid lump/swelling/cyst]}
  transilluminating neck mass: {is: cystic neck mass, rate: very_rare, wordings: [neck mass transilluminates, multiloculated neck mass, posterior triangle soft mass, neck swelling/mass lights/glows flashlight/torch/light]}
  tingling before lip sores: {by: symptom, rate: rare, wordings: [tingling/burning lip before/preceded, prodromal tingling lip, prickling/tingling/burning edge/border lip]}
  red velvety oral patch: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [erythroplakia, erythroleukoplakia, red white patch tongue/mouth]}
  indurated oral lesion: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [indurated/firm/hard ulcer tongue/lip, ulcer/mass lateral border tongue, ulcer floor mouth, exophytic tongue/buccal lesion]}
  oral ulcer with red halo: {is: [oral ulcers], rate: uncommon, wordings: [ulcer red/erythematous halo, shallow round/oval ulcer lip/cheek/buccal/tongue, yellow/gray base ulcer mouth/lip/buccal/labial, yellow/gray floor/base/center red rim/halo/border]}
  oral sting with acidic food: {is: [mouth pain], rate: uncommon, wordings: [mouth/tongue stings/burns acidic/spicy/citrus/salty, sores sting acidic/spicy/citrus, sting/burn orange/citrus/lemon/tomato, tongue/mouth/cheeks smart/sting/burn spicy]}
  jaw locking or deviation: {by: [head_and_neck_exam], rate: rare, wordings: [jaw locks/catches, jaw deviates opening]}
  map-like tongue patches: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [map like tongue, smooth red patches tongue white border, migrating/moving patches tongue, depapillated patches, red islands/patches white borders tongue, tongue patches change/move/migrate place/location]}
  bluish lip cyst: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [bluish/translucent/clear swelling/bump/nodule lower lip, bluish/translucent swelling floor mouth, fluid filled bump inside lip, blue/translucent/see-through bubble/bleb/swelling lip, bursts refills]}
  inflamed gum over wisdom tooth: {is: [inflamed gums], rate: rare, wordings: [partially/partly erupted wisdom/third tooth/molar, gum flap wisdom/molar, pain/swelling wisdom tooth, swollen operculum]}
  empty extraction socket: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [exposed bone socket, socket no/without clot, pain days after tooth extraction/pulled, socket/hole no clot, bare/exposed bone socket/hole]}
  punched-out gum papillae: {is: inflamed gums, rate: very_rare, wordings: [punched-out/necrotic/ulcerated/cratered interdental papillae/gums/gingiva, gray pseudomembrane gums/gingiva, gum between teeth cratered/ulcerated/necrotic, gum gray slough]}
  dental plaque buildup: {by: mouth_and_throat_exam, rate: uncommon, wordings: [dental plaque/calculus, tartar, rarely brushes/flosses, poor oral hygiene, yellow/soft deposits tooth, never flosses]}
  bony lump on palate: {is: oral mass, rate: rare, wordings: [bony/hard mass/growth/protuberance midline palate, bony hard palate mass]}
  oncocytes with lymphoid stroma: {by: tissue_biopsy, rate: very_rare, wordings: [oncocytic epithelium/cells lymphoid, papillary cystic lymphoid stroma/germinal, double layer oncocytic, double layer granular/oncocytic/eosinophilic cells]}
  malignant salivary histology: {by: tissue_biopsy, rate: very_rare, wordings: [mucous/mucinous epidermoid/squamous intermediate cells, cribriform perineural invasion, Swiss cheese pattern]}
  exposed jaw bone: {by: mouth_and_throat_exam, rate: very_rare, wordings: [exposed/necrotic bone jaw/mandible/maxilla/socket/gum, nonhealing extraction site/socket, bone shows/visible/exposed through gum, extraction site not closed/healed]}
  teeth no longer meet: {by: mouth_and_throat_exam, rate: rare, wordings: [malocclusion, bite feels off/wrong, teeth not fit/align/line]}
  broken mandible on imaging: {is: fracture, rate: very_rare, wordings: [fracture mandible/mandibular, step-off teeth/dental, positive tongue blade test]}
  unable to close mouth: {by: symptom, rate: very_rare, wordings: [cannot/unable close mouth/jaw, mouth/jaw stuck/locked open, preauricular depression/hollow]}
  lingering tooth pain after heat or cold: {is: toothache, rate: rare, wordings: [tooth pain lingers/lingering/persists hot/cold, spontaneous throbbing tooth pain, tooth throbs/pain minutes after hot/cold]}
  burning tongue: {is: mouth pain, rate: rare, wordings: [burning/scalded tongue/mouth/palate, glossodynia]}
  pulsatile mass at carotid fork: {is: lateral neck mass, rate: very_rare, wordings: [pulsatile neck mass, mass carotid bifurcation, splaying carotid arteries, lyre sign, mass moves horizontally not vertically, splaying/splays carotid/carotids, neck mass throbs/pulsates, moves side not up down]}
  deep gum pockets: {is: [inflamed gums], rate: rare, wordings: [periodontal/gum pockets, probing depth, probe sinks mm]}
  lucency at tooth root: {rate: very_rare, wordings: [periapical lucency/radiolucency, dark/lucent tip/apex root], by: [bone_xray]}
families:
  salivary_gland_tumor: {name: Salivary gland tumor, synonyms: [salivary gland neoplasm, parotid tumor, parotid gland tumor, parotid neoplasm]}
  congenital_neck_mass: {name: Congenital neck mass, synonyms: [congenital neck cyst]}
diseases:
  oral_cancer:
    name: Oral cancer
    synonyms: [oral squamous cell carcinoma, mouth cancer, tongue cancer, oral cavity cancer, oral cavity squamous cell carcinoma, squamous cell carcinoma of the tongue, lip cancer, oral carcinoma, carcinoma of the tongue, squamous cell carcinoma of the oral cavity]
    parents: [head_and_neck_cancer]
    icd10: C06.9
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.33
    course: [weeks, months]
    findings:
      nearly_always: [squamous carcinoma on biopsy]
      usually: [nonhealing oral ulcer, oral mass, indurated oral lesion]
      often: [mouth pain, cervical lymphadenopathy, adherent white oral plaques, weight loss, hard or fixed lymph nodes, neck mass, keratin pearls, enlarging mass, submandibular lymphadenopathy, rolled border]
      sometimes: [dysphagia, ear pain, loose teeth, halitosis, odynophagia, trismus, dysarthria, poor dentition, red velvety oral patch, pain on chewing, bleeding gums, painless oral ulcers, jaw swelling, floor of mouth swelling, submandibular swelling, lateral neck mass, painless lymphadenopathy, fixed mass, lesion on lower lip or ear]
    risk_factors: {smoking: 5, chewing tobacco: 12, heavy alcohol use: 4}
    script:
      epidemiology: Older users of tobacco, alcohol or betel nut.
      pathophysiology: Carcinogens transform the oral lining.
      presentation: A firm ulcer or lump with raised hard edges on the side of the tongue, floor of the mouth or lip has not healed for weeks, bleeds, and comes with a hard neck node.
      criteria: Biopsy of any ulcer lasting three weeks.
      mimics: [aphthous_stomatitis, oral_leukoplakia]
      cant_miss_features: [airway compromise]
      typical_course: Spreads to neck nodes.
      management: Resection with or without radiotherapy.
  oral_leukoplakia:
    name: Oral leukoplakia
    synonyms: [leukoplakia]
    icd10: K13.21
    importance: 3
    prevalence: uncommon
    age: [40, 80]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [white oral plaques]
      usually: [adherent white oral plaques, asymptomatic]
      often: [incidental finding, poor dentition, gradual onset, hyperkeratosis]
      sometimes: [mouth pain, dentures, red velvety oral patch, sharply demarcated lesion]
      against: [scrapable white oral plaques, fever, cervical lymphadenopathy, lacy white oral streaks]
    risk_factors: {smoking: 5, chewing tobacco: 15, heavy alcohol use: 2}
    script:
      epidemiology: Middle-aged tobacco users.
      pathophysiology: Chronic irritation causes hyperkeratosis and sometimes dysplasia.
      presentation: A middle-aged smoker or tobacco chewer, often at a dental visit, is found to have a painless, well-defined, thick or wrinkled white patch inside the cheek, on the side of the tongue or on the floor of the mouth. It cannot be scraped off; biopsy shows hyperkeratosis and sometimes dysplasia.
      criteria: A white plaque with no other cause, assessed by biopsy.
      mimics: [oral_candidiasis, lichen_planus, oral_cancer]
      cant_miss_features: [red areas, induration]
      typical_course: A few percent become cancer.
      management: Stop tobacco, biopsy and follow.
  oral_candidiasis:
    name: Oral candidiasis
    synonyms: [oral thrush, thrush, oropharyngeal candidiasis, oral candidosis, oral moniliasis, pseudomembranous candidiasis]
    parents: [candidiasis]
    icd10: B37.0
    importance: 2
    prevalence: common
    age: [0, 88]
    course: [days, weeks]
    findings:
      nearly_always: [white oral plaques]
      usually: [scrapable white oral plaques, pseudohyphae]
      often: [mouth pain, altered taste, dry mouth, yeast on microscopy, coated tongue]
      sometimes: [angular cheilitis, sore throat, odynophagia, glossitis, poor feeding, diaper area rash, oral sting with acidic food, irritability, hoarseness, dysphagia, loss of appetite, CD4 below 200, pharyngeal erythema, asymptomatic, burning tongue]
      against: [adherent white oral plaques]
    risk_factors: {inhaled corticosteroid: 8, antibiotic: 3, hiv_infection: 10, diabetes_mellitus: 3, dentures: 4, chemotherapy: 5, immunocompromised: 4}
    script:
      epidemiology: Infants, denture wearers, inhaler users and the immunosuppressed.
      pathophysiology: Candida overgrows on oral mucosa.
      presentation: In a baby, an inhaler or denture user, or after antibiotics, creamy white curd-like patches coat the tongue, palate and inner cheeks and wipe off to leave a raw red base that may bleed. The mouth feels sore and cottony, taste is dulled, and scrapings show budding yeast with pseudohyphae.
      criteria: Removable plaques containing yeast.
      mimics: [oral_leukoplakia, lichen_planus]
      cant_miss_features: [painful swallowing, undiagnosed HIV]
      typical_course: Clears within two weeks.
      management: Nystatin, clotrimazole or fluconazole.
  aphthous_stomatitis:
    name: Aphthous stomatitis
    synonyms: [canker sores, aphthous ulcers, recurrent aphthous stomatitis, aphthous ulcer, canker sore, recurrent aphthous ulceration, aphthae]
    icd10: K12.0
    importance: 1
    prevalence: common
    age: [8, 45]
    female_share: 0.56
    course: [days, months, years]
    findings:
      nearly_always: [oral ulcers]
      usually: [mouth pain, recurrent oral ulcers, oral ulcer with red halo]
      often: [worse with stress, spontaneous resolution, episodic course, pain on chewing, oral sting with acidic food, symptom-free between episodes]
      sometimes: [odynophagia, similar illness in family, ferritin low, vitamin_b12 low, folate low, psychosocial stress, tingling before lip sores]
      against: [fever, genital ulcer, oral vesicles, nonhealing oral ulcer]
    risk_factors: {celiac_disease: 2, crohn_disease: 2}
    script:
      epidemiology: Affects a fifth of young people.
      pathophysiology: T cells damage small areas of movable mucosa.
      presentation: One or a few painful, round, shallow ulcers with a yellow-gray base and red halo keep appearing inside the lips or cheeks, sting with acidic food and heal within two weeks.
      criteria: Recurrent typical ulcers without systemic disease.
      mimics: [herpetic_gingivostomatitis, behcet_disease, oral_cancer]
      cant_miss_features: [an ulcer lasting three weeks]
      typical_course: Recurs less with age.
      management: Topical steroids and anesthetics.
  herpes_labialis:
    name: Herpes labialis
    synonyms: [cold sore, cold sores, fever blister, orolabial herpes, oral herpes, herpes simplex labialis, recurrent herpes labialis, fever blisters]
    icd10: B00.1
    importance: 1
    prevalence: common
    age: [8, 65]
    female_share: 0.56
    course: [hours, days]
    findings:
      nearly_always: [lip vesicles]
      usually: [grouped vesicles, tingling before lip sores, painful skin lesion, relapsing course]
      often: [crusting, perioral rash, pain before rash, skin redness, multinucleated giant cells on Tzanck smear, herpes simplex detected in lesion, spontaneous resolution, lesion recurring at same site]
      sometimes: [lip swelling, submandibular lymphadenopathy, recent respiratory infection, itching, weeping skin, mouth pain, skin erosions, worse with stress, oral vesicles]
      against: [high fever]
    risk_factors: {sun exposure: 2, psychosocial stress: 2}
    script:
      epidemiology: Recurs in a third of adults.
      pathophysiology: Herpes simplex 1 reactivates from the trigeminal ganglion.
      presentation: After sun, stress, menstruation or a cold, the same spot on the edge of the lip tingles, itches and burns for a day. A cluster of tiny painful fluid-filled blisters on a red base then forms at the vermilion border, weeps, scabs and heals in about ten days without a scar.
      criteria: Recurrent grouped vesicles on the lip border.
      mimics: [impetigo, aphthous_stomatitis, herpes_zoster]
      cant_miss_features: [spread to the eye or to eczema]
      typical_course: Heals in ten days.
      management: Early oral or topical antivirals.
  herpetic_gingivostomatitis:
    name: Herpetic gingivostomatitis
    synonyms: [primary herpetic gingivostomatitis, herpetic stomatitis, herpes gingivostomatitis, primary oral herpes infection]
    icd10: B00.2
    importance: 2
    prevalence: uncommon
    age: [6m, 8]
    course: [days]
    findings:
      nearly_always: [oral ulcers]
      usually: [fever, oral vesicles, inflamed gums, mouth pain, irritability, poor feeding, cervical lymphadenopathy, drooling]
      often: [lip vesicles, bleeding gums, halitosis, high fever, perioral rash, loss of appetite, sore throat, multinucleated giant cells on Tzanck smear, herpes simplex detected in lesion, tender lymphadenopathy, submandibular lymphadenopathy, vesicles, grouped vesicles, oral ulcer with red halo, oral sting with acidic food, anterior cervical lymphadenopathy]
      sometimes: [dehydration, malaise, odynophagia, pharyngeal erythema, crusting, fewer wet diapers, lip swelling, sick contact, tingling before lip sores, tonsillar exudate, posterior oral vesicles, cracked red lips]
      against: [rash on palms and soles]
    script:
      epidemiology: The usual first herpes simplex illness in toddlers.
      pathophysiology: The virus infects the front of the mouth and gums.
      presentation: A toddler has several days of high fever, fussiness and drooling, and refuses to eat or drink. The gums are red, swollen and bleed easily, the breath is foul, and many painful blisters and shallow ulcers cover the tongue, inner cheeks, lips and surrounding skin, with tender neck nodes.
      criteria: Gingivitis with anterior oral vesicles.
      mimics: [herpangina, hand_foot_and_mouth_disease, aphthous_stomatitis]
      cant_miss_features: [dehydration]
      typical_course: Heals in two weeks.
      management: Analgesia, fluids and early acyclovir.
  dental_caries:
    name: Dental caries
    synonyms: [tooth decay, dental cavities, dental decay, carious tooth, tooth cavities]
    icd10: K02.9
    importance: 2
    prevalence: common
    age: [3, 70]
    course: [days, weeks, months]
    findings:
      usually: [toothache, tooth cavity, tooth sensitivity]
      often: [pain on chewing, mouth pain, dental plaque buildup, upper tooth pain]
      sometimes: [halitosis, jaw pain, night pain, tooth tender to percussion, ear pain, facial pain, asymptomatic, headache, relieved by NSAIDs, pain lasting seconds, lingering tooth pain after heat or cold]
      against: [fever, facial swelling]
    risk_factors: {dry mouth: 3, poor diet: 2, amphetamine: 3}
    script:
      epidemiology: The commonest chronic disease.
      pathophysiology: Plaque acids dissolve enamel and irritate the pulp.
      presentation: In someone who snacks on sweets and rarely sees a dentist, one tooth twinges with sweet, cold or hot food and drink, and traps food in a chalky, brown or black pit or hole. Later it throbs on its own, especially at night, but there is no swelling or fever.
      criteria: A cavity on examination or radiograph.
      mimics: [dental_abscess, trigeminal_neuralgia, acute_sinusitis]
      cant_miss_features: [facial swelling]
      typical_course: Progresses to pulpitis and abscess.
      management: Filling or root treatment, fluoride and less sugar.
  dental_abscess:
    name: Dental abscess
    synonyms: [tooth abscess, periapical abscess, dentoalveolar abscess, odontogenic infection, abscessed tooth, apical abscess]
    icd10: K04.7
    importance: 3
    prevalence: common
    age: [8, 65]
    course: [days]
    findings:
      nearly_always: [toothache]
      usually: [tooth tender to percussion, gum swelling beside a tooth, poor dentition, pain on chewing]
      often: [facial swelling, jaw pain, jaw swelling, severe pain, tooth sensitivity, halitosis, submandibular lymphadenopathy, tooth cavity, facial pain, inflamed gums, lucency at tooth root, upper tooth pain]
      sometimes: [fever, altered taste, trismus, ear pain, malaise, night pain, loose teeth, white_blood_cells high, headache, tender lymphadenopathy, sleep disturbance, skin redness, mouth pain, lingering tooth pain after heat or cold, submandibular swelling]
      against: [floor of mouth swelling]
    risk_factors: {diabetes_mellitus: 1.5, smoking: 1.5}
    script:
      epidemiology: Follows untreated decay.
      pathophysiology: Bacteria pass from dead pulp into the bone at the root tip.
      presentation: A constant, severe, throbbing toothache in a decayed or broken tooth is worse on biting and with heat, spreads to the jaw or ear and keeps the patient awake. The tooth hurts when tapped, the gum beside it bulges with pus, and there is a swollen cheek, a foul taste and sometimes fever.
      criteria: A tender tooth with swelling or a periapical lucency.
      mimics: [dental_caries, acute_sinusitis, ludwig_angina]
      cant_miss_features: [neck swelling, trismus]
      typical_course: Recurs until the tooth is treated.
      management: Drainage by root canal or extraction, with antibiotics if spreading.
  periodontal_disease:
    name: Periodontal disease
    synonyms: [periodontitis, gum disease, chronic periodontitis, pyorrhea]
    icd10: K05.6
    importance: 2
    prevalence: common
    age: [25, 80]
    female_share: 0.45
    course: [weeks, months, years]
    findings:
      nearly_always: [inflamed gums]
      usually: [bleeding gums, halitosis, deep gum pockets, dental plaque buildup]
      often: [receding gums, poor dentition]
      sometimes: [loose teeth, tooth sensitivity, pain on chewing, mouth pain, gingival hyperplasia, altered taste, gum swelling beside a tooth, toothache, tooth tender to percussion]
      against: [petechiae, easy bruising, fever]
    risk_factors: {smoking: 3, diabetes_mellitus: 2, pregnant: 2, chewing tobacco: 2}
    script:
      epidemiology: Affects about half of adults.
      pathophysiology: Plaque inflames the gums and erodes tooth support.
      presentation: Red, puffy, tender gums bleed on brushing or flossing in someone who smokes, has diabetes or neglects dental care, with persistent bad breath and a bad taste. Plaque and tartar line the teeth, the gums pull back into deep pockets, and the teeth look longer and eventually loosen.
      criteria: Bleeding and pockets on probing.
      mimics: [scurvy, acute_myeloid_leukemia, dental_abscess]
      cant_miss_features: [bleeding elsewhere]
      typical_course: Leads to tooth loss if neglected.
      management: Scaling, oral hygiene and stopping smoking.
  temporomandibular_disorder:
    name: Temporomandibular disorder
    synonyms: [temporomandibular joint disorder, temporomandibular joint dysfunction, TMJ syndrome, TMJ disorder, TMJ dysfunction, TMD, temporomandibular joint syndrome, temporomandibular dysfunction, Costen syndrome]
    icd10: M26.609
    importance: 1
    prevalence: common
    age: [18, 50]
    female_share: 0.75
    course: [weeks, months, years]
    findings:
      nearly_always: [jaw pain]
      usually: [temporomandibular tenderness, jaw clicking, pain on chewing]
      often: [teeth grinding, ear pain, headache, facial pain, trismus, worse with stress, temporal headache, jaw locking or deviation]
      sometimes: [ear fullness, tinnitus, neck pain, worse in the morning, joint crepitus, pericranial muscle tenderness, toothache, anxiety, sleep disturbance, ear popping, muscle tension, headache most days, mild dull headache, tooth sensitivity, teeth no longer meet, pain behind the ear, jaw tires with chewing]
      against: [fever, abnormal tympanic membrane, erythrocyte_sedimentation_rate high]
    risk_factors: {psychosocial stress: 2, fibromyalgia: 2}
    script:
      epidemiology: Mostly young women.
      pathophysiology: Clenching strains the chewing muscles and joint disc.
      presentation: A dull ache in front of the ear and in the temple worsens with chewing or yawning; the jaw clicks, pops or locks, and the patient grinds at night but has normal ears.
      criteria: Familiar pain on jaw movement or palpation.
      mimics: [dental_abscess, trigeminal_neuralgia, giant_cell_arteritis]
      cant_miss_features: [new jaw pain after fifty]
      typical_course: Fluctuates and usually eases.
      management: Soft diet, exercises, a night guard and NSAIDs.
  sialolithiasis:
    name: Sialolithiasis
    synonyms: [salivary gland stone, salivary stone, salivary calculus, salivary duct calculus, submandibular stone, submandibular sialolithiasis]
    icd10: K11.5
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [salivary gland swelling]
      usually: [salivary pain with meals, submandibular swelling, salivary duct stone, episodic course]
      often: [pain after eating, tender mass, jaw pain, spontaneous resolution, jaw swelling]
      sometimes: [parotid swelling, dry mouth, mouth pain, pus from salivary duct, neck swelling, floor of mouth swelling, altered taste, facial pain, dehydration]
      against: [high fever, bilateral parotid swelling]
    risk_factors: {anticholinergic drug: 2, diuretic: 1.5}
    script:
      epidemiology: Adults, mostly in the submandibular gland.
      pathophysiology: A stone blocks the flow of saliva.
      presentation: A painful lump swells under one side of the jaw, or less often in front of the ear, at the start of every meal or at the smell of food, and subsides over an hour or two. A small hard stone can be felt in the floor of the mouth, and little saliva flows.
      criteria: A stone felt or imaged in the duct.
      mimics: [acute_bacterial_sialadenitis, cervical_lymphadenitis, pleomorphic_adenoma]
      cant_miss_features: [secondary infection]
      typical_course: Recurs until the stone passes.
      management: Fluids, massage, sour sweets and stone removal.
  acute_bacterial_sialadenitis:
    name: Acute bacterial sialadenitis
    synonyms: [suppurative parotitis, bacterial parotitis, sialadenitis, acute suppurative sialadenitis, acute suppurative parotitis, acute parotitis, acute bacterial parotitis, acute sialadenitis, postoperative parotitis]
    icd10: K11.21
    importance: 3
    prevalence: rare
    age: [50, 92]
    course: [hours, days]
    findings:
      nearly_always: [salivary gland swelling]
      usually: [parotid swelling, pus from salivary duct, fever, tender mass, facial pain, white_blood_cells high]
      often: [skin redness, dry mouth, dehydration, trismus, pain on chewing, Staphylococcus aureus isolated, facial swelling, amylase high, skin warmth, c_reactive_protein high, jaw pain, malaise, jaw swelling, gram-positive cocci in clusters]
      sometimes: [submandibular swelling, dysphagia, chills, poor dentition, altered taste, salivary pain with meals, cervical lymphadenopathy, tachycardia, salivary duct stone]
      against: [bilateral parotid swelling]
    risk_factors: {recent surgery: 5, anticholinergic drug: 3, sjogren_syndrome: 4, nursing home residence: 3}
    script:
      epidemiology: Dehydrated older or postoperative patients.
      pathophysiology: Staphylococci ascend a stagnant duct.
      presentation: A frail, dehydrated or postoperative older patient with a dry mouth develops a firm, red, warm, exquisitely tender swelling in front of one ear and over the angle of the jaw, with fever and pain on opening the mouth. Massaging the gland brings pus from its duct.
      criteria: A tender gland with purulent saliva.
      mimics: [mumps, sialolithiasis, dental_abscess]
      cant_miss_features: [deep neck spread]
      typical_course: Responds within days.
      management: Hydration, massage and antistaphylococcal antibiotics.
  pleomorphic_adenoma:
    name: Pleomorphic adenoma
    synonyms: [benign mixed tumor of salivary gland, parotid pleomorphic adenoma, benign mixed tumor]
    parents: [salivary_gland_tumor]
    icd10: D11.9
    importance: 2
    prevalence: rare
    age: [28, 68]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [salivary gland swelling]
      usually: [parotid mass, painless mass, mobile mass, gradual onset, chondromyxoid stroma]
      often: [enlarging mass, hard mass, facial swelling, asymptomatic]
      sometimes: [submandibular swelling, neck mass, oral mass, jaw swelling]
      against: [facial weakness, fever, salivary pain with meals, cervical lymphadenopathy]
    script:
      epidemiology: The commonest salivary tumor.
      pathophysiology: Epithelial and myoepithelial cells proliferate in a cartilage-like stroma.
      presentation: A middle-aged adult has a single painless, firm, smooth, movable lump in front of or below the ear, at the angle of the jaw, that has grown slowly for years, with normal facial movement and no enlarged nodes. Biopsy shows ducts and myoepithelial cells in a myxoid, cartilage-like stroma.
      criteria: Imaging and needle cytology.
      mimics: [sialolithiasis, non_hodgkin_lymphoma]
      cant_miss_features: [facial palsy, rapid growth]
      typical_course: Recurs if incompletely removed and rarely turns malignant.
      management: Parotidectomy sparing the nerve.
  thyroglossal_duct_cyst:
    name: Thyroglossal duct cyst
    synonyms: [thyroglossal cyst]
    parents: [congenital_neck_mass]
    icd10: Q89.2
    importance: 2
    prevalence: rare
    age: [2, 30]
    course: [weeks, months, years]
    findings:
      nearly_always: [midline neck mass]
      usually: [neck mass rising with tongue protrusion, neck mass moving with swallowing, painless mass, cystic neck mass]
      often: [mobile mass, soft mass, recent respiratory infection, asymptomatic, neck swelling]
      sometimes: [tender mass, dysphagia, draining sinus tract, skin redness, enlarging mass, globus sensation, fever, anterior neck pain]
      against: [lateral neck mass]
    script:
      epidemiology: The commonest congenital neck cyst.
      pathophysiology: The tract of thyroid descent fails to close.
      presentation: A child or young adult has a smooth, round, painless lump in the midline of the front of the neck, near the hyoid bone, that moves up on swallowing or sticking out the tongue. It swells and becomes tender after colds; ultrasound shows a cyst and a normal thyroid.
      criteria: A midline cyst with a normal thyroid on ultrasound.
      mimics: [branchial_cleft_cyst, benign_thyroid_nodule, epidermoid_cyst]
      cant_miss_features: [ectopic thyroid as the only gland]
      typical_course: Prone to infection.
      management: The Sistrunk operation.
  branchial_cleft_cyst:
    name: Branchial cleft cyst
    synonyms: [branchial cyst, second branchial cleft cyst, pharyngeal cleft cyst]
    parents: [congenital_neck_mass]
    icd10: Q18.0
    importance: 2
    prevalence: rare
    age: [5, 38]
    course: [weeks, months, years]
    findings:
      nearly_always: [neck mass]
      usually: [lateral neck mass, mass anterior to sternocleidomastoid, cystic neck mass, painless mass]
      often: [soft mass, recent respiratory infection, mobile mass, enlarging mass, neck swelling, asymptomatic]
      sometimes: [tender mass, draining sinus tract, skin redness, fever, neck pain, dysphagia, purulent skin drainage]
      against: [midline neck mass, neck mass moving with swallowing]
    script:
      epidemiology: Older children and young adults.
      pathophysiology: The second pharyngeal cleft persists.
      presentation: A smooth, soft lump on the side of the neck, just in front of the sternocleidomastoid below the jaw angle, enlarges after a cold and does not move with swallowing.
      criteria: A typical lateral cyst on imaging.
      mimics: [thyroglossal_duct_cyst, cervical_lymphadenitis, oropharyngeal_cancer]
      cant_miss_features: [a cystic metastasis after forty]
      typical_course: Prone to infection.
      management: Excision.
  cystic_hygroma:
    name: Cystic hygroma
    synonyms: [cervical lymphatic malformation, cystic lymphangioma, lymphangioma]
    parents: [congenital_neck_mass]
    icd10: D18.1
    importance: 3
    prevalence: rare
    age: [0, 2]
    course: [days, weeks, months]
    findings:
      nearly_always: [neck mass]
      usually: [transilluminating neck mass, soft mass, painless mass, present since birth, lateral neck mass, cystic neck mass, transilluminating lump]
      often: [enlarging mass, neck swelling, thick nuchal fold]
      sometimes: [stridor, poor feeding, hydrops fetalis, dysphagia, respiratory distress, polyhydramnios, webbed neck, puffy hands and feet at birth, doughy mass]
      against: [hard mass]
    risk_factors: {turner_syndrome: 20, down_syndrome: 5, noonan_syndrome: 8}
    script:
      epidemiology: Seen before birth or in infancy.
      pathophysiology: Lymph sacs fail to join the veins.
      presentation: A baby has a large, soft, doughy, compressible, painless swelling in the back triangle of the neck, usually on the left, that glows when a light is shone through it. Prenatal ultrasound may have shown a septate fluid collection behind the neck, often with Turner syndrome.
      criteria: A multicystic mass on imaging.
      mimics: [branchial_cleft_cyst, infantile_hemangioma]
      cant_miss_features: [airway compression]
      typical_course: Enlarges with infection or bleeding.
      management: Sclerotherapy or excision.
  cervical_lymphadenitis:
    name: Cervical lymphadenitis
    synonyms: [acute lymphadenitis, bacterial lymphadenitis, cervical adenitis, suppurative lymphadenitis, acute cervical lymphadenitis, bacterial cervical adenitis]
    icd10: L04.0
    importance: 2
    prevalence: uncommon
    age: [1, 15]
    course: [days]
    findings:
      nearly_always: [cervical lymphadenopathy]
      usually: [tender lymphadenopathy, fever, neck mass, neck pain, white_blood_cells high, lateral neck mass]
      often: [skin redness, skin warmth, neck swelling, recent respiratory infection, submandibular lymphadenopathy, c_reactive_protein high, tender mass, anterior cervical lymphadenopathy, malaise, neutrophils_percent high, submandibular swelling]
      sometimes: [suppurative lymph nodes, torticollis, sore throat, irritability, poor dentition, loss of appetite, limited neck motion, Staphylococcus aureus isolated, group A streptococcus detected, pharyngeal erythema, cystic neck mass, mass anterior to sternocleidomastoid, enlarged tonsils]
      against: [generalized lymphadenopathy, weight loss, painless lymphadenopathy]
    script:
      epidemiology: Mostly preschool children.
      pathophysiology: Staphylococci or streptococci infect a draining node.
      presentation: Over a few days, often after a cold, sore throat or bad tooth, a feverish young child develops one large, warm, red, tender lump under the jaw or at the side of the neck and holds the head stiffly. The node is several centimeters wide and may soften with pus.
      criteria: An acutely inflamed unilateral node.
      mimics: [cat_scratch_disease, kawasaki_disease, tuberculous_lymphadenitis]
      cant_miss_features: [deep neck abscess]
      typical_course: Resolves in two weeks or suppurates.
      management: Antistaphylococcal antibiotics and drainage if fluctuant.
  geographic_tongue:
    name: Geographic tongue
    synonyms: [benign migratory glossitis]
    icd10: K14.1
    importance: 1
    prevalence: uncommon
    age: [4, 55]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [map-like tongue patches]
      often: [asymptomatic, oral sting with acidic food, relapsing course, glossitis, spontaneous resolution]
      sometimes: [mouth pain, worse with stress, incidental finding, burning tongue]
      against: [scrapable white oral plaques, fever, oral mass]
    risk_factors: {psoriasis: 3, atopic_dermatitis: 1.5}
    script:
      epidemiology: Affects about one person in fifty.
      pathophysiology: Patches of filiform papillae are shed and regrow.
      presentation: Smooth, red, bald patches with wavy, slightly raised white borders lie on the top and sides of the tongue like a map, and change shape and position from day to day. They are painless or sting with spicy and acidic food, and the patient is otherwise well.
      criteria: Typical migrating appearance.
      mimics: [oral_candidiasis, lichen_planus, oral_leukoplakia]
      cant_miss_features: [a fixed or hard patch]
      typical_course: Comes and goes harmlessly.
      management: Reassurance and avoidance of irritants.
  oral_mucocele:
    name: Oral mucocele
    synonyms: [mucocele of the lip, mucous extravasation cyst, ranula]
    icd10: K11.6
    importance: 1
    prevalence: uncommon
    age: [5, 35]
    course: [days, weeks, months]
    findings:
      nearly_always: [bluish lip cyst]
      usually: [oral mass, painless mass, soft mass]
      often: [fluctuating course, dome-shaped lesion, relapsing course]
      sometimes: [lip swelling, floor of mouth swelling, facial trauma]
      against: [fever, hard mass, cervical lymphadenopathy]
    script:
      epidemiology: Common in children and young adults.
      pathophysiology: A torn minor salivary duct leaks mucus into the tissue.
      presentation: After biting the lip, a child or young adult has a soft, painless, smooth, bluish translucent dome inside the lower lip, or a larger one under the tongue. It swells and shrinks, sometimes bursts with sticky fluid and then fills again.
      criteria: Typical appearance.
      mimics: [aphthous_stomatitis, sialolithiasis, oral_cancer]
      cant_miss_features: [extension into the neck]
      typical_course: May resolve or recur.
      management: Observation or excision.
  pericoronitis:
    name: Pericoronitis
    synonyms: [wisdom tooth infection, operculitis]
    icd10: K05.20
    importance: 2
    prevalence: uncommon
    age: [16, 30]
    course: [days]
    findings:
      nearly_always: [inflamed gum over wisdom tooth]
      usually: [toothache, jaw pain, pain on chewing, mouth pain]
      often: [halitosis, trismus, altered taste, submandibular lymphadenopathy, gum swelling beside a tooth, jaw swelling]
      sometimes: [facial swelling, fever, ear pain, odynophagia, malaise, sore throat, submandibular swelling]
      against: [uvular deviation, floor of mouth swelling]
    risk_factors: {smoking: 1.5}
    script:
      epidemiology: Common in young adults.
      pathophysiology: Food and bacteria collect under the gum flap of a partly erupted molar.
      presentation: A young adult has a few days of throbbing pain at the very back of the lower jaw, with a bad taste, bad breath and difficulty opening the mouth or biting down. A red, swollen flap of gum partly covers an emerging wisdom tooth, and pus oozes from under it.
      criteria: Inflamed gum over a partly erupted tooth.
      mimics: [dental_abscess, peritonsillar_abscess, temporomandibular_disorder]
      cant_miss_features: [deep neck spread]
      typical_course: Recurs until the tooth erupts or is removed.
      management: Irrigation, analgesia, antibiotics if spreading, and extraction.
  alveolar_osteitis:
    name: Alveolar osteitis
    synonyms: [dry socket]
    icd10: M27.3
    importance: 2
    prevalence: uncommon
    age: [18, 55]
    female_share: 0.6
    course: [days]
    findings:
      usually: [empty extraction socket, recent dental procedure, severe pain, jaw pain, toothache, halitosis]
      often: [ear pain, altered taste, mouth pain, facial pain, pain on chewing]
      sometimes: [trismus, sleep disturbance, headache]
      against: [fever, facial swelling]
    risk_factors: {smoking: 3, oral contraceptive: 2}
    script:
      epidemiology: Follows a few percent of extractions, mostly of lower wisdom teeth.
      pathophysiology: The clot dissolves early and leaves bone exposed.
      presentation: Two to four days after a tooth is pulled, pain that had been easing becomes severe and throbbing, spreads to the ear and temple and resists painkillers, with a foul taste and smell. The socket is empty, with bare gray bone and no clot, pus or fever.
      criteria: Worsening pain with an empty socket after extraction.
      mimics: [dental_abscess, temporomandibular_disorder]
      cant_miss_features: [fever, spreading swelling]
      typical_course: Settles in about ten days.
      management: Irrigation, a medicated dressing and analgesia.
  gingivitis:
    name: Gingivitis
    synonyms: [plaque-induced gingivitis, chronic gingivitis, gum inflammation]
    parents: [periodontal_disease]
    icd10: K05.10
    importance: 1
    prevalence: common
    age: [12, 60]
    course: [weeks, months]
    findings:
      nearly_always: [inflamed gums]
      usually: [bleeding gums, dental plaque buildup]
      often: [halitosis, gradual onset, poor dentition]
      sometimes: [mouth pain, gingival hyperplasia, tooth sensitivity, gum swelling beside a tooth]
      against: [loose teeth, receding gums, fever, easy bruising]
    risk_factors: {smoking: 1.5, pregnant: 2, diabetes_mellitus: 2}
    script:
      epidemiology: Very common at every age.
      pathophysiology: Plaque inflames the gum margin without bone loss.
      presentation: The gums bleed with brushing or flossing and look red, puffy and shiny along the teeth, where plaque and tartar have built up. The breath is bad but there is little pain, and the teeth are firm with no recession or deep pockets.
      criteria: Examination.
      mimics: [scurvy, necrotizing_ulcerative_gingivitis]
      cant_miss_features: [bleeding elsewhere]
      typical_course: Reversible.
      management: Brushing, flossing and scaling.
  necrotizing_ulcerative_gingivitis:
    name: Acute necrotizing ulcerative gingivitis
    synonyms: [trench mouth, ANUG, necrotizing gingivitis, Vincent stomatitis]
    parents: [periodontal_disease]
    icd10: A69.1
    importance: 3
    prevalence: rare
    age: [15, 40]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [inflamed gums, mouth pain]
      usually: [punched-out gum papillae, bleeding gums, halitosis, dental plaque buildup]
      often: [fever, malaise, submandibular lymphadenopathy, metallic taste, oral ulcers]
      sometimes: [drooling, spirochetes, receding gums, toothache, loose teeth]
      against: [oral vesicles]
    risk_factors: {smoking: 3, hiv_infection: 5, psychosocial stress: 2, poor diet: 2}
    script:
      epidemiology: Stressed, malnourished or immunosuppressed young smokers.
      pathophysiology: Fusobacteria and spirochetes invade the gums.
      presentation: A run-down young smoker suddenly has very painful gums that bleed at a touch, a foul breath and a metallic taste. The papillae between the teeth are ulcerated and punched out, covered by a gray slough, with fever and tender nodes.
      criteria: Clinical.
      mimics: [herpetic_gingivostomatitis, acute_myeloid_leukemia]
      cant_miss_features: [facial necrosis]
      typical_course: Improves quickly with treatment.
      management: Debridement, chlorhexidine and metronidazole.
  drug_induced_gingival_overgrowth:
    name: Drug-induced gingival overgrowth
    synonyms: [drug-induced gingival hyperplasia, phenytoin gingival hyperplasia]
    icd10: K06.1
    importance: 2
    prevalence: rare
    age: [8, 75]
    female_share: 0.4
    course: [months]
    needs: [phenytoin, calcium channel blocker, calcineurin inhibitor, anticonvulsant]
    findings:
      nearly_always: [gingival hyperplasia]
      usually: [gradual onset]
      often: [bleeding gums, inflamed gums, dental plaque buildup]
      sometimes: [halitosis, pain on chewing, hirsutism]
      against: [fever, blasts on smear, petechiae]
    risk_factors: {phenytoin: 15, calcineurin inhibitor: 10, calcium channel blocker: 4}
    script:
      epidemiology: Phenytoin, cyclosporine and calcium channel blockers.
      pathophysiology: Gum fibroblasts make excess matrix.
      presentation: Some months after starting phenytoin, cyclosporine, nifedipine or amlodipine, the gums become firm, pink, lobulated and painlessly enlarged, beginning between the front teeth and creeping over the crowns. They trap food and bleed with brushing, and the blood count is normal.
      criteria: Drug history.
      mimics: [gingivitis, acute_myeloid_leukemia, scurvy]
      cant_miss_features: [cytopenias]
      typical_course: Regresses after withdrawal.
      management: Change the drug and improve hygiene.
  angular_stomatitis:
    name: Angular cheilitis
    synonyms: [angular stomatitis, perleche, cheilosis]
    icd10: K13.0
    importance: 1
    prevalence: uncommon
    age: [5, 90]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [angular cheilitis]
      usually: [skin fissures, skin redness]
      often: [crusting, mouth pain, skin maceration, stinging or burning skin, relapsing course, yeast on microscopy]
      sometimes: [scrapable white oral plaques, drooling, glossitis, dry mouth, pseudohyphae]
      against: [lip vesicles, fever]
    risk_factors: {dentures: 5, diabetes_mellitus: 2, iron_deficiency_anemia: 3}
    script:
      epidemiology: Denture wearers and lip lickers.
      pathophysiology: Pooled saliva lets Candida and staphylococci infect the corners.
      presentation: Both corners of the mouth are red, soggy, cracked and crusted, and split painfully on opening wide or eating. The patient often wears loose dentures, drools at night or licks the lips. There are no blisters, and it keeps coming back.
      criteria: Clinical.
      mimics: [herpes_labialis, impetigo, riboflavin_deficiency]
      cant_miss_features: [anemia]
      typical_course: Recurs unless the cause is corrected.
      management: Barrier ointment and topical antifungal.
  oral_hairy_leukoplakia:
    name: Oral hairy leukoplakia
    synonyms: [hairy leukoplakia]
    icd10: K13.3
    importance: 3
    prevalence: rare
    age: [22, 60]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [hairy tongue border plaques, adherent white oral plaques]
      usually: [hiv_screen positive, cd4_count low]
      often: [asymptomatic, CD4 below 200, weight loss, fatigue]
      sometimes: [generalized lymphadenopathy, altered taste]
      against: [scrapable white oral plaques, indurated oral lesion, pseudohyphae]
    risk_factors: {hiv_infection: 30, immunocompromised: 8, organ transplant: 5}
    script:
      epidemiology: Mostly in untreated HIV infection.
      pathophysiology: Epstein-Barr virus replicates in tongue epithelium.
      presentation: A person with HIV or a transplant has painless white, corrugated, shaggy patches in vertical ridges along both sides of the tongue. They cannot be scraped off and do not respond to antifungals. Biopsy shows balloon cells containing Epstein-Barr virus.
      criteria: Clinical, with HIV testing.
      mimics: [oral_candidiasis, oral_leukoplakia]
      cant_miss_features: [advanced immunodeficiency]
      typical_course: Not premalignant.
      management: Antiretroviral therapy.
  oral_lichen_planus:
    name: Oral lichen planus
    synonyms: [erosive oral lichen planus, reticular oral lichen planus]
    parents: [lichen_planus]
    icd10: L43.8
    importance: 2
    prevalence: uncommon
    age: [40, 75]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [lacy white oral streaks]
      usually: [lichenoid infiltrate, adherent white oral plaques]
      often: [mouth pain, oral sting with acidic food, oral ulcers, inflamed gums, relapsing course, Wickham striae, mucosal erosions]
      sometimes: [asymptomatic, flat-topped violaceous papules, burning tongue, recurrent oral ulcers, nonhealing oral ulcer]
      against: [scrapable white oral plaques, indurated oral lesion, fever]
    risk_factors: {hepatitis_c: 3}
    script:
      epidemiology: Middle-aged women.
      pathophysiology: T cells attack the basal oral epithelium.
      presentation: A middle-aged woman has a symmetric, lacy network of white lines inside both cheeks that does not wipe away. Red, raw or ulcerated areas on the gums and tongue burn with spicy or acidic food, and wax and wane for years.
      criteria: Appearance and biopsy.
      mimics: [oral_leukoplakia, oral_candidiasis, pemphigus_vulgaris]
      cant_miss_features: [persistent hard ulcer]
      typical_course: Chronic, with a small cancer risk.
      management: Topical corticosteroids.
  torus_palatinus:
    name: Torus palatinus
    synonyms: [palatal torus, palatal exostosis]
    icd10: M27.0
    importance: 1
    prevalence: rare
    age: [15, 70]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [bony lump on palate]
      usually: [hard mass, painless mass, asymptomatic, lesion unchanged for years, fixed mass]
      often: [incidental finding, gradual onset]
      sometimes: [oral ulcers, teeth grinding]
      against: [cervical lymphadenopathy, weight loss, fever]
    risk_factors: {East Asian ancestry: 2}
    script:
      epidemiology: Common, especially in women.
      pathophysiology: A benign overgrowth of palatal bone.
      presentation: A young adult notices a painless, bony hard, immobile, smooth or lobulated lump exactly in the midline of the roof of the mouth. It has been there for years, is covered by normal mucosa, and is occasionally grazed by crusty food.
      criteria: Clinical.
      mimics: [oral_cancer, pleomorphic_adenoma]
      cant_miss_features: [rapid growth]
      typical_course: Harmless.
      management: None unless it hinders dentures.
  warthin_tumor:
    name: Warthin tumor
    synonyms: [papillary cystadenoma lymphomatosum, adenolymphoma, Warthin's tumour]
    parents: [salivary_gland_tumor]
    icd10: D11.9
    importance: 2
    prevalence: rare
    age: [55, 80]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [parotid mass, oncocytes with lymphoid stroma]
      usually: [painless mass, mobile mass, gradual onset, soft mass, lymphocytic infiltrate]
      often: [parotid swelling, cystic neck mass, asymptomatic]
      sometimes: [bilateral parotid swelling, jaw swelling]
      against: [facial weakness, fixed mass, chondromyxoid stroma]
    risk_factors: {smoking: 8}
    script:
      epidemiology: Older smokers.
      pathophysiology: A benign cystic tumor of ducts within parotid lymph nodes.
      presentation: An older male smoker has a soft, painless, mobile, slowly growing lump in the tail of the parotid at the angle of the jaw, sometimes on both sides. Biopsy shows papillary cysts lined by two layers of pink oncocytes over lymphoid tissue with germinal centers.
      criteria: Needle biopsy.
      mimics: [pleomorphic_adenoma, salivary_gland_cancer]
      cant_miss_features: [facial palsy]
      typical_course: Benign.
      management: Excision or observation.
  salivary_gland_cancer:
    name: Salivary gland cancer
    synonyms: [salivary gland carcinoma]
    wordings: [mucoepidermoid carcinoma, adenoid cystic carcinoma, parotid cancer, parotid carcinoma, malignant parotid tumor]
    parents: [salivary_gland_tumor, head_and_neck_cancer]
    icd10: C08.9
    importance: 4
    prevalence: rare
    age: [35, 80]
    course: [months]
    findings:
      nearly_always: [malignant salivary histology, salivary gland swelling]
      usually: [parotid mass, hard mass, enlarging mass]
      often: [fixed mass, facial weakness involving forehead, facial pain, cervical lymphadenopathy, painless mass]
      sometimes: [facial numbness, trismus, submandibular swelling, oral mass, weight loss, tender mass, unable to close eye, mouth droops to one side, nonhealing oral ulcer, jaw swelling, hard or fixed lymph nodes]
      against: [fever, salivary pain with meals]
    risk_factors: {head and neck radiotherapy: 5}
    script:
      epidemiology: About a fifth of parotid tumors.
      pathophysiology: Malignant salivary epithelium invades along nerves.
      presentation: A hard lump in front of the ear or under the jaw enlarges over months, becomes fixed and painful, and the face begins to droop on that side. Neck nodes may be firm. Biopsy shows mixed mucous and squamous cells, or cribriform nests around nerves.
      criteria: Imaging and biopsy.
      mimics: [pleomorphic_adenoma, warthin_tumor, bell_palsy]
      cant_miss_features: [facial palsy]
      typical_course: Depends on grade.
      management: Resection and radiotherapy.
  osteonecrosis_of_the_jaw:
    name: Osteonecrosis of the jaw
    synonyms: [medication-related osteonecrosis of the jaw, bisphosphonate-related osteonecrosis of the jaw, jaw osteonecrosis, osteoradionecrosis of the jaw, MRONJ]
    icd10: M87.180
    importance: 3
    prevalence: rare
    age: [55, 88]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [exposed jaw bone]
      usually: [jaw pain, recent dental procedure]
      often: [jaw swelling, loose teeth, inflamed gums, halitosis, poor wound healing, sequestrum, draining sinus tract]
      sometimes: [facial numbness, pathologic fracture, fever, gum swelling beside a tooth, nonhealing oral ulcer, toothache]
    risk_factors: {bisphosphonate: 30, head and neck radiotherapy: 20, osteoporosis: 3, multiple_myeloma: 5}
    script:
      epidemiology: Follows antiresorptive drugs or radiotherapy.
      pathophysiology: Jaw bone cannot remodel after injury.
      presentation: A patient on zoledronate, alendronate or denosumab has a tooth pulled, and two months later the socket still has not healed. Rough yellow-gray dead bone lies exposed in the mouth, with aching, swollen gums, loose teeth, pus and a numb lip.
      criteria: Exposed bone for over eight weeks.
      mimics: [alveolar_osteitis, oral_cancer, dental_abscess]
      cant_miss_features: [fracture]
      typical_course: Chronic.
      management: Rinses, antibiotics and limited debridement.
  mandibular_fracture:
    name: Mandibular fracture
    synonyms: [broken jaw, jaw fracture, mandible fracture, fracture of the mandible]
    parents: [fracture]
    icd10: S02.609A
    importance: 4
    prevalence: rare
    age: [15, 55]
    female_share: 0.2
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [jaw pain, broken mandible on imaging]
      usually: [facial trauma, teeth no longer meet, trismus, jaw swelling, pain on chewing]
      often: [loose teeth, facial numbness, bleeding gums, bruising, bone tenderness, perioral paresthesia, jaw locking or deviation, temporomandibular tenderness]
      sometimes: [drooling, floor of mouth swelling, ear pain, toothache, tooth tender to percussion]
    script:
      epidemiology: Young men after assaults and crashes.
      pathophysiology: The ring of the mandible breaks, often in two places.
      presentation: After a punch or a fall on the chin, the jaw is swollen and painful, the teeth no longer fit together, and the mouth barely opens. The lower lip is numb, the gum is torn, and there is bruising under the tongue.
      criteria: CT or panoramic radiograph.
      mimics: [temporomandibular_joint_dislocation, temporomandibular_disorder]
      cant_miss_features: [airway obstruction]
      typical_course: Unites in six weeks.
      management: Antibiotics and fixation.
  temporomandibular_joint_dislocation:
    name: Temporomandibular joint dislocation
    synonyms: [jaw dislocation, TMJ dislocation, mandibular dislocation, dislocated jaw]
    icd10: S03.00XA
    importance: 3
    prevalence: rare
    age: [18, 80]
    female_share: 0.6
    course: [minutes, hours]
    findings:
      nearly_always: [unable to close mouth]
      usually: [jaw pain, sudden onset, drooling, speech difficulty]
      often: [yawning, teeth no longer meet, jaw locking or deviation, temporomandibular tenderness]
      sometimes: [facial trauma, recent dental procedure, recurrent dislocations, jaw clicking]
      against: [fever]
    risk_factors: {joint hypermobility: 4}
    script:
      epidemiology: Often recurrent.
      pathophysiology: The condyle slips in front of the articular eminence.
      presentation: During a wide yawn, a big bite or dental work the jaw suddenly locks open. The patient cannot close the mouth, drools and can hardly speak, with pain and a hollow in front of each ear and a jutting chin.
      criteria: Clinical.
      mimics: [mandibular_fracture, acute_dystonic_reaction]
      cant_miss_features: [fracture]
      typical_course: May recur.
      management: Manual reduction.
  pulpitis:
    name: Pulpitis
    synonyms: [irreversible pulpitis, acute pulpitis, dental pulp inflammation]
    icd10: K04.01
    importance: 2
    prevalence: uncommon
    age: [10, 65]
    course: [days]
    findings:
      nearly_always: [toothache]
      usually: [lingering tooth pain after heat or cold, tooth sensitivity, tooth cavity]
      often: [worse at night, severe pain, jaw pain, pain on chewing, poor dentition, upper tooth pain]
      sometimes: [ear pain, tooth tender to percussion, facial pain, worse with heat]
      against: [fever, facial swelling, gum swelling beside a tooth]
    script:
      epidemiology: The commonest cause of severe toothache.
      pathophysiology: Decay inflames the pulp within its rigid chamber.
      presentation: A decayed or heavily filled tooth gives sharp pain with hot, cold or sweet things that lingers for minutes, then throbs on its own and wakes the patient at night. The pain is hard to localize, and there is no swelling or fever.
      criteria: Thermal testing.
      mimics: [dental_abscess, dental_caries, trigeminal_neuralgia]
      cant_miss_features: [facial swelling]
      typical_course: Leads to an abscess.
      management: Analgesia and root canal treatment.
  burning_mouth_syndrome:
    name: Burning mouth syndrome
    synonyms: [glossodynia, stomatodynia, burning tongue syndrome]
    icd10: K14.6
    importance: 1
    prevalence: rare
    age: [48, 80]
    female_share: 0.87
    course: [months, years]
    findings:
      nearly_always: [burning tongue]
      usually: [constant symptoms, worse at end of day]
      often: [dry mouth, altered taste, metallic taste, anxiety, pain relieved by eating]
      sometimes: [depressed mood, insomnia, oral sting with acidic food]
      against: [oral ulcers, white oral plaques, glossitis, hemoglobin low]
    risk_factors: {postmenopausal: 3}
    script:
      epidemiology: Women after menopause.
      pathophysiology: A small fiber neuropathic pain.
      presentation: For months a postmenopausal woman's tongue tip, lips and palate have burned as if scalded, building through the day and easing while she eats. The mouth feels dry and tastes bitter or metallic, yet it looks entirely normal and blood tests are normal.
      criteria: Exclusion of local and deficiency causes.
      mimics: [oral_candidiasis, vitamin_b12_deficiency, sjogren_syndrome]
      cant_miss_features: [a visible lesion]
      typical_course: Lasts years.
      management: Reassurance, clonazepam or behavioral therapy.
  carotid_body_tumor:
    name: Carotid body tumor
    synonyms: [carotid body paraganglioma, chemodectoma, carotid paraganglioma]
    parents: [neuroendocrine_tumor]
    icd10: D44.6
    importance: 3
    prevalence: very_rare
    age: [30, 70]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [neck mass, lateral neck mass]
      usually: [pulsatile mass at carotid fork, painless mass, gradual onset, mass anterior to sternocleidomastoid, neuroendocrine markers on biopsy]
      often: [carotid bruit, enlarging mass]
      sometimes: [hoarseness, dysphagia, tongue deviation, syncope]
      rarely: [pulsatile tinnitus, Horner sign]
      against: [fever, cystic neck mass]
    risk_factors: {high altitude: 4}
    script:
      epidemiology: Rare, sometimes familial.
      pathophysiology: A paraganglioma of the carotid bifurcation.
      presentation: A painless, rubbery, pulsating lump below the angle of the jaw has grown slowly for years. It moves from side to side but not up and down and may have a bruit. Imaging shows a vascular mass splaying the internal and external carotid arteries.
      criteria: Vascular imaging, without biopsy.
      mimics: [branchial_cleft_cyst, reactive_lymphadenopathy]
      cant_miss_features: [cranial nerve palsy]
      typical_course: Slow growth.
      management: Check metanephrines, then resect.
  reactive_lymphadenopathy:
    name: Reactive lymphadenopathy
    synonyms: [reactive lymph node, reactive cervical lymphadenopathy, benign reactive lymphadenopathy, reactive lymph node hyperplasia]
    icd10: R59.9
    importance: 1
    prevalence: uncommon
    age: [1, 35]
    course: [days, weeks]
    findings:
      nearly_always: [lymphadenopathy]
      usually: [cervical lymphadenopathy, recent respiratory infection, mobile mass, reactive lymphoid hyperplasia]
      often: [tender lymphadenopathy, neck mass, soft mass, spontaneous resolution, anterior cervical lymphadenopathy]
      sometimes: [sore throat, rhinorrhea, low-grade fever, waxing and waning nodes, mass anterior to sternocleidomastoid, lateral neck mass, posterior cervical lymphadenopathy, submandibular lymphadenopathy]
      against: [hard or fixed lymph nodes, supraclavicular lymphadenopathy, weight loss, night sweats, splenomegaly]
    script:
      epidemiology: Very common in children.
      pathophysiology: Nodes enlarge in response to a nearby infection.
      presentation: During or just after a cold or sore throat, a well child or young adult finds one or several small, soft, mobile, slightly tender glands in the neck, under two centimeters. The skin over them is normal, and they shrink within weeks.
      criteria: Regression on follow-up.
      mimics: [cervical_lymphadenitis, hodgkin_lymphoma, infectious_mononucleosis]
      cant_miss_features: [growth beyond six weeks]
      typical_course: Resolves.
      management: Observation.
