format: 1
category: otolaryngology
findings:
  worsening after initial improvement: {by: history, rate: uncommon, wordings: [double sickening/worsening, =better then worse again, =improved then worsened, initially/initial improved worsened]}
  upper tooth pain: {is: toothache, rate: uncommon, wordings: [maxillary tooth/teeth/dental pain, upper teeth pain/hurt]}
  allergic shiners: {by: head_and_neck_exam, rate: uncommon, wordings: [dark circles under eyes, transverse nasal crease, allergic salute, line/crease across nose, pushing/rubbing nose up/upward palm]}
  rhinorrhea with irritant triggers: {is: rhinorrhea, rate: rare, wordings: [runny nose cold air, runny nose eating/spicy/perfume/odors, congestion perfume/odors/weather]}
  bleeding point on nasal septum: {by: head_and_neck_exam, rate: rare, wordings: [Kiesselbach, Little's area, bleeding anterior septum, =nose picking, =picks/picking nose, finger up nose, vessels/scab front septum]}
  foul nasal discharge: {is: purulent nasal discharge, rate: rare, wordings: [foul-smelling/malodorous/smelly nasal discharge/drainage, foul/bad smell nostril]}
  object in nostril: {by: head_and_neck_exam, rate: rare, wordings: [bead/object/toy/battery nostril/nose, foreign body nostril/naris, put/pushed/stuck bead/pea/bean/eraser nose]}
  nasal deformity: {by: head_and_neck_exam, rate: rare, wordings: [crooked nose, nasal bridge tenderness/swelling, nasal bone crepitus, =swollen nose, =nose swollen]}
  septal deviation: {by: head_and_neck_exam, rate: uncommon, wordings: [septum deviated/displaced, septal spur, wall/partition between nostrils bent/crooked]}
  nasopharyngeal mass: {by: [laryngoscopy, head_and_neck_ct], rate: very_rare, wordings: [mass/tumor nasopharynx, fossa Rosenmuller, posterior nasal mass]}
  peritonsillar collection: {by: [head_and_neck_ct, mouth_and_throat_exam], rate: rare, wordings: [peritonsillar fluctuance/bulge/swelling, bulging soft palate]}
  widened prevertebral soft tissue: {by: head_and_neck_ct, rate: very_rare, wordings: [prevertebral widening/swelling/thickening, retropharyngeal widening/collection/swelling, soft tissue wider vertebral body, wide/thick soft tissue front vertebrae/spine]}
  bull neck: {is: neck swelling, rate: very_rare, wordings: [bull-neck appearance, massive neck swelling, brawny/woody neck swelling/induration]}
  voice overuse: {by: history, rate: uncommon, wordings: [singer, voice/vocal strain/abuse, uses voice a lot, shouting/yelling/cheering game/match/concert/crowd/voice/hoarse, =frequent/prolonged/constant shouting/yelling]}
  tonsil or tongue base mass: {is: oral mass, rate: very_rare, wordings: [mass/ulcer base tongue, tonsil/tonsillar mass, p16 positive, stain/stains p16, tonsil hard ulcerated]}
  enlarged adenoids: {by: laryngoscopy, rate: rare, wordings: [adenoid facies, adenoidal enlargement, hyponasal speech/voice, sounds/voice nose pinched]}
  stridor worse supine: {is: stridor, rate: rare, wordings: [stridor/noisy-breathing supine/lying, stridor/noisy-breathing improves prone/upright, stridor worse feeding/crying, louder/noisier lies back, squeak/squeaky/squeaking lying/supine]}
  omega-shaped epiglottis: {by: laryngoscopy, rate: very_rare, wordings: [omega epiglottis, collapse supraglottic/arytenoids inspiration, floppy epiglottis/arytenoids, curled/tubular epiglottis, arytenoids/epiglottis prolapse/fall inward]}
  itchy palate or throat: {by: [symptom], rate: uncommon, wordings: [itchy/itching palate/throat, itchy roof mouth]}
  scratchy throat: {is: [sore throat], rate: common, wordings: [scratchy/raw/tickly throat, tickle throat]}
  vocal fatigue: {by: [symptom], rate: rare, wordings: [voice tires/tiring, loss vocal range, unable reach high notes, breathy voice, voice gives/wears out, no longer reach/hit high notes]}
  laryngeal redness: {by: [laryngoscopy], rate: rare, wordings: [red/swollen vocal cords/folds, red/swollen arytenoids, posterior laryngeal edema/erythema]}
  laryngeal mass: {by: [laryngoscopy, head_and_neck_ct], rate: very_rare, wordings: [glottic/supraglottic/laryngeal mass/tumor, exophytic/ulcerated/fungating vocal cord/fold, ulcerated/irregular/exophytic growth cord/larynx]}
  Epstein-Barr virus in tumor: {by: [tissue_biopsy], rate: very_rare, wordings: [EBER positive, EBV-positive carcinoma/tumor, high plasma EBV DNA]}
  air fluid level in sinus: {is: [sinus opacification], rate: rare, wordings: [air-fluid level maxillary/frontal/sinus]}
  pus in middle meatus: {is: [purulent nasal discharge], rate: rare, wordings: [pus/purulence/mucopus middle meatus]}
  prolonged decongestant spray use: {is: [decongestant], rate: rare, wordings: [oxymetazoline/Afrin/xylometazoline daily/weeks/months, overuse/overusing nasal spray, decongestant spray daily/weeks/months, nose spray needs every hours, bought/drugstore/over-the-counter nose spray weeks/months, congestion/blockage spray wears off, rebound congestion, blockage/congestion comes back wears off]}
  debris in tonsillar crypts: {by: [mouth_and_throat_exam], rate: rare, wordings: [tonsil/tonsillar concretions/debris, hard/smelly white/yellow lumps/chunks tonsils, coughs smelly white/yellow lumps/chunks, crumbly/cheesy lumps/chunks smell/throat/tonsils, white specks/bits/lumps pits/crevices throat/tonsils, tonsilloliths]}
  inspiratory vocal cord closure: {by: [laryngoscopy, pulmonary_function_tests], rate: very_rare, wordings: [vocal cords/folds adduction inspiration, paradoxical adduction, flattened inspiratory loop/limb]}
  nosebleed running down throat: {is: epistaxis, rate: rare, wordings: [blood posterior pharynx/oropharynx, blood down back throat, bleeding both nostrils/nares]}
  nosebleed despite packing: {is: epistaxis, rate: rare, wordings: [bleeding continues/persists/despite anterior packing, nosebleed despite pressure/pinching, no anterior bleeding source/site, pinching no difference/help]}
  boggy septal swelling: {by: head_and_neck_exam, rate: very_rare, wordings: [boggy/fluctuant/bluish/purple swelling/mass/bulge septum/septal, bulge/swelling partition/wall between nostrils, cherry-like bulge/swelling septum/nostril]}
  whistling nose: {by: symptom, rate: rare, wordings: [whistling nose/nasal, whistle breathing nose]}
  warty laryngeal growths: {is: vocal cord lesion, rate: very_rare, wordings: [warty/cauliflower/grape-like/papillomatous growths/lesions/masses vocal/larynx, laryngeal papillomas, cauliflower-like/raspberry-like vocal cords]}
  single vocal cord polyp: {is: vocal cord lesion, rate: rare, wordings: [unilateral/pedunculated/hemorrhagic polyp/lesion vocal cord/fold]}
  narrowed airway below cords: {by: laryngoscopy, rate: very_rare, wordings: [subglottic/tracheal stenosis/scar/stricture, circumferential narrowing trachea, flattened inspiratory expiratory loop]}
  previous prolonged intubation: {by: history, rate: rare, wordings: [prolonged/previous/prior intubation, intubated weeks, previous/prior tracheostomy], is: [past intubation or tracheostomy]}
  expiratory tracheal collapse: {by: bronchoscopy, rate: very_rare, wordings: [trachea/tracheal collapse/collapses expiration/expiratory/exhalation, dynamic airway collapse, expiratory stridor, windpipe/trachea flattens/collapses expiration]}
  bulging lateral pharyngeal wall: {by: mouth_and_throat_exam, rate: very_rare, wordings: [medial displacement/bulging lateral pharyngeal wall, parapharyngeal collection/fluid, induration/fullness angle jaw/mandible]}
  clockwork fevers: {is: recurrent fever, rate: very_rare, wordings: [fever like clockwork, regular/predictable fever episodes, temperature every three/four/five weeks, fevers predict/calendar, =fever every three/four/five/3/4/5 weeks, =fever every month, =fever once month, =fevers monthly, =fever/fevers every/each month]}
  lump feeling eased by eating: {is: globus sensation, rate: rare, wordings: [throat lump improves/relieved/better eating/drinking, throat lump between meals, throat lump swallowing saliva, lump/ball throat goes away meals/eating, notices swallows saliva only]}
families:
  rhinitis: {name: Rhinitis, synonyms: [nasal inflammation]}
  deep_neck_infection: {name: Deep neck space infection, synonyms: [deep neck infection, deep neck abscess]}
  nosebleed: {name: Epistaxis, synonyms: [nasal hemorrhage]}
  benign_vocal_cord_lesion: {name: Benign vocal cord lesion, synonyms: [benign vocal fold lesion, phonotrauma]}
diseases:
  acute_sinusitis:
    name: Acute sinusitis
    synonyms: [acute rhinosinusitis, acute bacterial sinusitis, acute bacterial rhinosinusitis, acute maxillary sinusitis, sinus infection, bacterial sinusitis, acute viral rhinosinusitis, viral sinusitis, maxillary sinusitis]
    parents: [sinusitis, upper_respiratory_tract_infection]
    icd10: J01.90
    importance: 2
    prevalence: very_common
    age: [8, 65]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [nasal congestion]
      usually: [sinus pain, purulent nasal discharge, sinus tenderness, headache, recent respiratory infection, sinus opacification]
      often: [postnasal drip, cough, frontal headache, loss of smell, fever, worsening after initial improvement, swollen nasal mucosa, fatigue, air fluid level in sinus, pus in middle meatus, low-grade fever]
      sometimes: [upper tooth pain, halitosis, ear fullness, sore throat, malaise, facial swelling, ear pain, retro-orbital pain, nocturnal cough, altered taste, productive cough, mouth breathing, headache worse lying down, mild dull headache, foul nasal discharge, unilateral nasal discharge, pharyngeal cobblestoning, tooth tender to percussion]
      against: [nasal itching, neck stiffness]
    risk_factors: {allergic_rhinitis: 2, smoking: 1.5, nasal polyps: 2}
    script:
      epidemiology: Complicates a small share of colds.
      pathophysiology: Blocked sinus openings trap infected mucus.
      presentation: A cold lasts beyond ten days or worsens again, with a blocked nose, thick yellow-green discharge and pressure over the cheeks or forehead that increases on bending forward, aching upper teeth and reduced smell.
      criteria: Purulent discharge with obstruction or facial pain for under four weeks.
      mimics: [common_cold, allergic_rhinitis, migraine, dental_abscess]
      cant_miss_features: [eye swelling, severe headache]
      typical_course: Most clear in two or three weeks.
      management: Saline, nasal steroid, and amoxicillin-clavulanate if persistent.
  chronic_sinusitis:
    name: Chronic sinusitis
    synonyms: [chronic rhinosinusitis]
    parents: [sinusitis]
    icd10: J32.9
    importance: 2
    prevalence: common
    age: [18, 70]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [nasal congestion, sinus opacification]
      usually: [postnasal drip, sinus pain, purulent nasal discharge, loss of smell, swollen nasal mucosa]
      often: [headache, recurrent sinusitis, fatigue, cough, sinus tenderness, nasal polyps, pus in middle meatus, altered taste, frontal headache, no response to antibiotics]
      sometimes: [halitosis, ear fullness, throat clearing, chronic cough, upper tooth pain, sleep disturbance, mouth breathing, snoring, sore throat, septal deviation, nasal crusting, headache most days, mild dull headache, allergic shiners, foul nasal discharge, air fluid level in sinus, unilateral nasal obstruction, pale boggy nasal mucosa, pharyngeal cobblestoning]
      against: [high fever]
    risk_factors: {asthma: 3, allergic_rhinitis: 3, cystic_fibrosis: 8, smoking: 1.5}
    script:
      epidemiology: Affects about one adult in twenty.
      pathophysiology: Persistent mucosal inflammation impairs sinus drainage.
      presentation: For more than three months the nose is blocked, with thick discolored mucus dripping down the throat, cough, dull pressure over the cheeks and forehead, tiredness and a poor sense of smell, without fever and despite courses of antibiotics; CT shows thickened lining and opaque sinuses.
      criteria: Twelve weeks of symptoms with inflammation on endoscopy or CT.
      mimics: [allergic_rhinitis, nasal_polyposis, migraine]
      cant_miss_features: [one-sided bloody discharge]
      typical_course: Waxes and wanes.
      management: Saline irrigation, nasal steroids and sometimes surgery.
  allergic_rhinitis:
    name: Allergic rhinitis
    synonyms: [hay fever, seasonal allergic rhinitis, perennial allergic rhinitis, pollinosis, hayfever, nasal allergies, allergic rhinoconjunctivitis]
    wordings: [seasonal allergies, environmental allergies, pollen allergy]
    parents: [rhinitis]
    icd10: J30.9
    importance: 1
    prevalence: very_common
    age: [5, 50]
    course: [days, weeks, months, years]
    findings:
      usually: [sneezing, clear rhinorrhea, nasal congestion, nasal itching, itchy eyes, pale boggy nasal mucosa, seasonal pattern, positive allergen test, relief with antihistamines]
      often: [watery eyes, postnasal drip, allergen exposure, allergic shiners, immunoglobulin_e high, episodic course, itchy palate or throat, swollen nasal mucosa, eye rubbing]
      sometimes: [cough, bilateral red eyes, throat clearing, pharyngeal cobblestoning, fatigue, loss of smell, ear fullness, mouth breathing, sinus pain, eosinophils_absolute high, headache, snoring, sleep disturbance, ear itching, scratchy throat, periorbital edema, nasal polyps, high exhaled nitric oxide, symptoms minutes after exposure, ear popping, infraorbital folds, rhinorrhea with irritant triggers]
      against: [fever, purulent nasal discharge, myalgia]
    risk_factors: {asthma: 3, eczema: 3, family allergic_rhinitis: 2, cat exposure: 1.5, mold exposure: 2}
    script:
      epidemiology: Affects a fifth of people.
      pathophysiology: IgE to inhaled allergens activates nasal mast cells.
      presentation: Bouts of sneezing with an itchy, runny, stuffy nose and itchy watery eyes return every spring or around pets and dust, without fever; the turbinates are pale, bluish and swollen.
      criteria: Typical symptoms tied to allergen exposure.
      mimics: [common_cold, nonallergic_rhinitis, chronic_sinusitis]
      cant_miss_features: [coexisting asthma]
      typical_course: Recurs with exposure.
      management: Nasal steroids, antihistamines, avoidance and immunotherapy.
  nonallergic_rhinitis:
    name: Nonallergic rhinitis
    synonyms: [vasomotor rhinitis, idiopathic rhinitis, gustatory rhinitis, non-allergic rhinitis]
    parents: [rhinitis]
    icd10: J30.0
    importance: 1
    prevalence: uncommon
    age: [25, 80]
    female_share: 0.62
    course: [months, years]
    findings:
      usually: [nasal congestion, clear rhinorrhea, postnasal drip, rhinorrhea with irritant triggers]
      often: [swollen nasal mucosa, throat clearing, episodic course]
      sometimes: [sneezing, cough, headache, worse with cold, sinus pain, loss of smell, ear fullness, mouth breathing, no response to antihistamines, scratchy throat, pharyngeal cobblestoning]
      against: [nasal itching, itchy eyes, fever, immunoglobulin_e high, positive allergen test]
    risk_factors: {decongestant: 4, alpha blocker: 2}
    script:
      epidemiology: Usually begins in adulthood.
      pathophysiology: Nasal nerves and vessels overreact to irritants.
      presentation: An adult with no allergies has a year-round watery drip, postnasal drainage and stuffy nose set off by cold air, weather changes, perfume, smoke, alcohol or hot spicy meals, with little sneezing and no itch or eye symptoms; the lining is red and swollen and skin tests are negative.
      criteria: Chronic rhinitis with negative allergy tests.
      mimics: [allergic_rhinitis, chronic_sinusitis]
      cant_miss_features: [one-sided clear drip suggesting a CSF leak]
      typical_course: Persistent but harmless.
      management: Nasal azelastine, steroid or ipratropium.
  nasal_polyposis:
    name: Nasal polyposis
    synonyms: [chronic rhinosinusitis with nasal polyps, sinonasal polyposis, nasal polyps, nasal polyp]
    icd10: J33.9
    importance: 2
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [nasal polyps, nasal congestion]
      usually: [loss of smell, rhinorrhea, sinus opacification]
      often: [postnasal drip, recurrent sinusitis, sinus pain, mouth breathing, snoring, altered taste, progressive course, swollen nasal mucosa, pale boggy nasal mucosa, nasal mass]
      sometimes: [headache, sneezing, eosinophils_absolute high, wheezing after aspirin or NSAID, sleep disturbance, purulent nasal discharge, cough, eosinophilic infiltrate, positive allergen test, pus in middle meatus, clear rhinorrhea, unilateral nasal obstruction, sinus tenderness]
      against: [epistaxis, fever]
    risk_factors: {asthma: 5, cystic_fibrosis: 10, allergic_rhinitis: 2}
    script:
      epidemiology: Adults, often with asthma.
      pathophysiology: Eosinophilic inflammation makes the sinus lining prolapse.
      presentation: For months both nostrils have been constantly blocked, with mouth breathing, snoring, a nasal voice and drip, and smell and taste have faded, often in an adult with asthma or aspirin sensitivity; smooth, pale gray, glistening, painless, mobile, grape-like swellings fill the nose.
      criteria: Polyps seen on both sides.
      mimics: [chronic_sinusitis, allergic_rhinitis, aspirin_exacerbated_respiratory_disease]
      cant_miss_features: [a one-sided bleeding polyp]
      typical_course: Often recurs after surgery.
      management: Steroids, surgery or biologics.
  anterior_epistaxis:
    name: Anterior epistaxis
    synonyms: [idiopathic epistaxis, simple nosebleed, anterior nosebleed, Kiesselbach plexus bleeding]
    parents: [nosebleed]
    icd10: R04.0
    importance: 2
    prevalence: common
    age: [3, 85]
    female_share: 0.45
    course: [minutes, hours, days]
    findings:
      nearly_always: [epistaxis]
      usually: [bleeding point on nasal septum]
      often: [recurrent epistaxis, nasal crusting, spontaneous resolution, sudden onset]
      sometimes: [high blood pressure, nasal congestion, recent respiratory infection, facial trauma, anxiety, nausea, sneezing, septal deviation, nosebleed running down throat]
      rarely: [lightheadedness, hematemesis]
      against: [easy bruising, petechiae, nasal mass]
    risk_factors: {anticoagulant: 3, antiplatelet: 2, allergic_rhinitis: 2, cocaine: 3}
    script:
      epidemiology: Commonest in children and older adults in dry weather.
      pathophysiology: Fragile vessels on the front of the septum break.
      presentation: Bright blood drips from one nostril after picking, blowing, a cold or dry heated winter air, and stops within minutes when the nose is pinched; a small crusted spot or vessel is seen on the front of the septum, and there is no bruising or bleeding elsewhere.
      criteria: A visible anterior bleeding point.
      mimics: [von_willebrand_disease, hereditary_hemorrhagic_telangiectasia, juvenile_nasopharyngeal_angiofibroma]
      cant_miss_features: [posterior bleeding, shock]
      typical_course: Stops with pressure but may recur.
      management: Pressure, a vasoconstrictor, cautery or packing.
  nasal_foreign_body:
    name: Nasal foreign body
    synonyms: [foreign body in the nose]
    icd10: T17.1XXA
    importance: 2
    prevalence: uncommon
    age: [1, 6]
    course: [hours, days, weeks]
    findings:
      usually: [unilateral nasal discharge, foul nasal discharge, object in nostril, unilateral nasal obstruction]
      often: [epistaxis, halitosis, purulent nasal discharge, rhinorrhea]
      sometimes: [sneezing, mouth breathing, no response to antibiotics, facial pain, irritability, swollen nasal mucosa, nasal crusting, snoring, unusual body odor]
      against: [high fever, cough]
    script:
      epidemiology: Toddlers and preschool children.
      pathophysiology: A lodged object inflames the nasal lining.
      presentation: A well toddler has had foul-smelling, thick, sometimes bloody pus running from only one nostril for days or weeks, with a blocked nose and bad breath that antibiotics do not cure; a bead, pea, piece of foam, paper or a button battery is seen lodged under the turbinate.
      criteria: An object seen in the nose.
      mimics: [acute_sinusitis, choanal_atresia]
      cant_miss_features: [a button battery or magnets]
      typical_course: Persists until removed.
      management: Positive pressure or instrument removal.
  nasal_fracture:
    name: Nasal fracture
    synonyms: [broken nose, nasal bone fracture]
    parents: [fracture]
    icd10: S02.2XXA
    importance: 2
    prevalence: uncommon
    age: [10, 55]
    female_share: 0.3
    course: [minutes, hours, days]
    needs: [trauma]
    findings:
      nearly_always: [facial trauma]
      usually: [nasal deformity, epistaxis, facial pain, facial swelling]
      often: [nasal congestion, bruising, septal deviation, bone tenderness]
      sometimes: [headache, periorbital edema, raccoon eyes, unilateral nasal obstruction, mouth breathing, skin wound, sports injury, loss of smell]
      against: [diplopia]
    script:
      epidemiology: The commonest facial fracture.
      pathophysiology: A direct blow breaks the nasal bones.
      presentation: After a punch, elbow, fall or ball to the face, with an audible crack, the nose bleeds and is swollen, bruised, tender and crooked or flattened, with grating of the bones over the bridge, black eyes and blocked breathing; eye movements and bite are normal.
      criteria: Tenderness with deformity or crepitus.
      mimics: [orbital_floor_fracture, basilar_skull_fracture]
      cant_miss_features: [septal hematoma, CSF leak]
      typical_course: Sets within three weeks.
      management: Ice, drainage of any septal hematoma, and early reduction.
  deviated_nasal_septum:
    name: Deviated nasal septum
    synonyms: [deviated septum, nasal septal deviation]
    icd10: J34.2
    importance: 1
    prevalence: uncommon
    age: [15, 55]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [septal deviation, nasal congestion]
      usually: [unilateral nasal obstruction, constant symptoms]
      often: [snoring, mouth breathing]
      sometimes: [recurrent epistaxis, recurrent sinusitis, nasal deformity, facial trauma, nasal crusting, postnasal drip, headache, sleep disturbance, dry mouth, loss of smell, whistling nose, sinus pain, swollen nasal mucosa]
      against: [fever, nasal itching]
    script:
      epidemiology: Developmental or after injury.
      pathophysiology: A bent septum narrows one airway.
      presentation: One side of the nose has been hard to breathe through for years or since a broken nose, worse at night and with exercise, with snoring, dryness and occasional nosebleeds, and sprays do not help; the septum bows into that side and the opposite turbinate is enlarged.
      criteria: Obstruction matching a visible deviation.
      mimics: [nasal_polyposis, allergic_rhinitis]
      cant_miss_features: [a mass behind the deviation]
      typical_course: Stable.
      management: Septoplasty if troublesome.
  juvenile_nasopharyngeal_angiofibroma:
    name: Juvenile nasopharyngeal angiofibroma
    synonyms: [juvenile angiofibroma, nasopharyngeal angiofibroma]
    icd10: D10.6
    importance: 3
    prevalence: very_rare
    age: [10, 22]
    female_share: 0.01
    course: [months]
    findings:
      nearly_always: [nasal congestion]
      usually: [recurrent epistaxis, unilateral nasal obstruction, nasal mass, nasopharyngeal mass, progressive course]
      often: [rhinorrhea, headache, mouth breathing, snoring]
      sometimes: [facial swelling, conductive hearing loss, proptosis, loss of smell, hemoglobin low, middle ear effusion, sinus opacification, pallor, diplopia, nosebleed running down throat, nosebleed despite packing, unilateral nasal discharge]
    script:
      epidemiology: Almost only adolescent boys.
      pathophysiology: A vascular tumor grows from the sphenopalatine foramen.
      presentation: A teenage boy has months of worsening one-sided nasal blockage and repeated heavy unprovoked nosebleeds, later a swollen cheek or blocked ear; a smooth red-purple mass fills the back of the nose, enhances intensely and bows the back wall of the maxillary sinus forward.
      criteria: A typical enhancing mass, without biopsy.
      mimics: [nasal_polyposis, anterior_epistaxis]
      cant_miss_features: [massive bleeding]
      typical_course: Locally invasive.
      management: Embolization and resection.
  nasopharyngeal_carcinoma:
    name: Nasopharyngeal carcinoma
    synonyms: [nasopharyngeal cancer]
    parents: [head_and_neck_cancer]
    icd10: C11.9
    importance: 4
    prevalence: rare
    age: [30, 70]
    female_share: 0.28
    course: [weeks, months]
    findings:
      nearly_always: [nasopharyngeal mass]
      usually: [neck mass, cervical lymphadenopathy, malignant cells, Epstein-Barr virus in tumor]
      often: [epistaxis, nasal congestion, unilateral hearing loss, middle ear effusion, ear fullness, headache, hard or fixed lymph nodes, painless lymphadenopathy, squamous carcinoma on biopsy, conductive hearing loss, posterior cervical lymphadenopathy, painless mass, hypermetabolic lymph nodes, Epstein-Barr virus DNA detected, nasal mass, lateral neck mass]
      sometimes: [diplopia, facial numbness, cranial nerve palsy, tinnitus, weight loss, unilateral nasal obstruction, sixth nerve palsy, ear pain, trismus, postnasal drip, facial pain, immobile tympanic membrane, mastoid opacification, dull tympanic membrane, tongue deviation, trigeminal distribution pain, horizontal diplopia, nosebleed running down throat, unilateral tinnitus, retracted tympanic membrane, unilateral nasal discharge, recurrent epistaxis, matted lymph nodes]
      rarely: [Horner sign, third nerve palsy]
    risk_factors: {East Asian ancestry: 12, smoking: 2, travel to Southeast Asia: 3, immigrant: 2, wood dust exposure: 2}
    script:
      epidemiology: Endemic in southern China and Southeast Asia.
      pathophysiology: Epstein-Barr virus transforms nasopharyngeal epithelium.
      presentation: A middle-aged adult from southern China or Southeast Asia has a painless firm upper neck lump, blood-stained nasal mucus, a blocked nose and one persistently blocked ear with fluid behind the drum, later headache and double vision; biopsy shows undifferentiated EBV-positive carcinoma among lymphocytes.
      criteria: Endoscopic biopsy.
      mimics: [non_hodgkin_lymphoma, chronic_sinusitis, oropharyngeal_cancer]
      cant_miss_features: [cranial nerve palsies]
      typical_course: Spreads early to nodes.
      management: Chemoradiotherapy.
  viral_pharyngitis:
    name: Viral pharyngitis
    synonyms: [viral sore throat, viral tonsillitis, acute viral pharyngitis]
    parents: [pharyngitis, upper_respiratory_tract_infection]
    icd10: J02.8
    importance: 1
    prevalence: very_common
    age: [2, 50]
    course: [days]
    findings:
      nearly_always: [sore throat]
      usually: [pharyngeal erythema, odynophagia]
      often: [cough, rhinorrhea, low-grade fever, nasal congestion, malaise, headache, cervical lymphadenopathy, sick contact, enlarged tonsils, fatigue, scratchy throat, gradual onset, dry cough, clear rhinorrhea, swollen nasal mucosa, anterior cervical lymphadenopathy]
      sometimes: [hoarseness, myalgia, sneezing, tonsillar exudate, red eye, ear pain, loss of appetite, postnasal drip, chills, throat clearing, pharyngeal cobblestoning, oral ulcers, diarrhea]
      against: [group A streptococcus detected, trismus, drooling, splenomegaly]
    script:
      epidemiology: Causes most sore throats.
      pathophysiology: Respiratory viruses inflame the pharyngeal lining.
      presentation: A scratchy, raw sore throat that hurts on swallowing builds over a day or two with mild fever, cough, a runny or blocked nose, red eyes or hoarseness, often caught from family; the throat is red with little or no pus, glands are small, and the strep test is negative.
      criteria: Sore throat with viral features and no streptococcus.
      mimics: [streptococcal_pharyngitis, infectious_mononucleosis, common_cold]
      cant_miss_features: [drooling, trismus]
      typical_course: Resolves within a week.
      management: Fluids and analgesia.
  streptococcal_pharyngitis:
    name: Streptococcal pharyngitis
    synonyms: [strep throat, group A streptococcal pharyngitis, streptococcal tonsillitis, bacterial tonsillitis, bacterial pharyngitis, streptococcal sore throat, strep pharyngitis, GAS pharyngitis, acute streptococcal pharyngitis, group A strep pharyngitis, streptococcal tonsillopharyngitis]
    parents: [pharyngitis, upper_respiratory_tract_infection]
    icd10: J02.0
    importance: 2
    prevalence: very_common
    age: [4, 35]
    course: [hours, days]
    findings:
      nearly_always: [sore throat, pharyngeal erythema, group A streptococcus detected]
      usually: [fever, odynophagia, tonsillar exudate, enlarged tonsils, anterior cervical lymphadenopathy, tender lymphadenopathy]
      often: [headache, sudden onset, malaise, severe sore throat, sick contact, white_blood_cells high, loss of appetite, chills, neutrophils_percent high]
      sometimes: [palatal petechiae, abdominal pain, nausea, vomiting, halitosis, dysphagia, myalgia, high fever, fatigue, ear pain, neck pain, sandpaper rash, strawberry tongue, antistreptolysin_o high, tachycardia, submandibular swelling, submandibular lymphadenopathy, gram-positive cocci in chains, soft palate red spots]
      against: [cough, rhinorrhea, hoarseness, oral ulcers]
    risk_factors: {contact with young children: 2}
    script:
      epidemiology: Commonest in school-age children.
      pathophysiology: Group A streptococci infect the tonsils.
      presentation: Sudden sore throat, painful swallowing and fever come without cough or runny nose; the tonsils are red and swollen with white patches of pus and the front neck glands are tender.
      criteria: A positive rapid test or culture with typical symptoms.
      mimics: [viral_pharyngitis, infectious_mononucleosis, peritonsillar_abscess]
      cant_miss_features: [trismus, muffled voice]
      typical_course: Settles within a week.
      management: Penicillin or amoxicillin for ten days.
  peritonsillar_abscess:
    name: Peritonsillar abscess
    synonyms: [quinsy]
    parents: [deep_neck_infection]
    icd10: J36
    importance: 4
    prevalence: uncommon
    age: [13, 45]
    female_share: 0.47
    course: [days]
    findings:
      nearly_always: [sore throat, odynophagia]
      usually: [unilateral sore throat, severe sore throat, fever, trismus, muffled voice, uvular deviation, unilateral tonsillar swelling, peritonsillar collection, cervical lymphadenopathy, pharyngeal erythema, white_blood_cells high, anterior cervical lymphadenopathy]
      often: [drooling, dysphagia, ear pain, halitosis, tonsillar exudate, tender lymphadenopathy, malaise, recent sore throat, c_reactive_protein high, ill appearance, progressive course, high fever, CRP above 100, unable to swallow saliva, submandibular lymphadenopathy, gram-positive cocci in chains]
      sometimes: [neck pain, neck swelling, dehydration, chills, tachycardia, headache, jaw pain, group A streptococcus detected, no response to antibiotics, dysphagia for liquids, worsening after initial improvement]
    risk_factors: {smoking: 2, pharyngitis: 3}
    script:
      epidemiology: The commonest deep neck infection, in young adults.
      pathophysiology: Pus collects outside the tonsillar capsule.
      presentation: A sore throat becomes much worse on one side, with fever, earache, drooling, a hot potato voice and difficulty opening the mouth; the soft palate bulges and pushes the uvula away.
      criteria: Pus on aspiration or imaging.
      mimics: [streptococcal_pharyngitis, epiglottitis, retropharyngeal_abscess]
      cant_miss_features: [airway compromise]
      typical_course: Improves quickly after drainage.
      management: Drainage, antibiotics and a steroid dose.
  retropharyngeal_abscess:
    name: Retropharyngeal abscess
    synonyms: [retropharyngeal infection]
    parents: [deep_neck_infection]
    icd10: J39.0
    importance: 5
    prevalence: rare
    age: [6m, 8]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever, widened prevertebral soft tissue]
      usually: [neck pain, limited neck motion, sore throat, odynophagia, dysphagia, cervical lymphadenopathy, white_blood_cells high, c_reactive_protein high]
      often: [drooling, muffled voice, posterior pharyngeal bulge, neck stiffness, torticollis, neck swelling, poor feeding, recent respiratory infection, ill appearance, irritability, high fever, tachycardia, CRP above 100, unable to swallow saliva, severe sore throat, neck pain with movement]
      sometimes: [stridor, trismus, respiratory distress, chest pain, swallowed object, dyspnea, tachypnea, snoring, lethargy, pharyngeal erythema, soft tissue gas, tripod position, stridor worse supine, group A streptococcus detected]
      against: [barking cough]
    script:
      epidemiology: Preschool children, or adults after a throat injury.
      pathophysiology: Nodes behind the pharynx suppurate.
      presentation: After a cold or fishbone injury, a feverish child drools, refuses food and will not extend the stiff neck; a lateral film shows a widened space in front of the spine.
      criteria: A collection on contrast CT.
      mimics: [epiglottitis, peritonsillar_abscess, bacterial_meningitis]
      cant_miss_features: [airway obstruction, mediastinitis]
      typical_course: Spreads to the chest if untreated.
      management: Airway care, intravenous antibiotics and drainage.
  epiglottitis:
    name: Epiglottitis
    synonyms: [acute epiglottitis, supraglottitis]
    icd10: J05.10
    importance: 5
    prevalence: rare
    age: [2, 65]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [swollen epiglottis]
      usually: [severe sore throat, fever, odynophagia, dysphagia, drooling, muffled voice, white_blood_cells high, rapid progression]
      often: [stridor, tripod position, respiratory distress, dyspnea, toxic appearance, high fever, tachycardia, tachypnea, anterior neck pain, restlessness, sudden onset, ill appearance, anxiety, c_reactive_protein high, unable to swallow saliva, stridor worse supine, laryngeal redness]
      sometimes: [hoarseness, cervical lymphadenopathy, hypoxemia, chest retractions, cyanosis, positive blood culture, gram-negative coccobacilli, nasal flaring, irritability, recent respiratory infection, anterior cervical lymphadenopathy]
      against: [barking cough, steeple sign]
    risk_factors: {unvaccinated: 10, diabetes_mellitus: 2}
    script:
      epidemiology: Unvaccinated children and middle-aged adults.
      pathophysiology: Bacteria, classically Haemophilus influenzae type b, swell the supraglottis.
      presentation: Within hours, high fever and a severe sore throat progress to drooling, a muffled voice and stridor; the anxious patient sits leaning forward with chin out, and a lateral film shows a thumb sign.
      criteria: A swollen cherry-red epiglottis seen under controlled conditions.
      mimics: [croup, bacterial_tracheitis, peritonsillar_abscess]
      cant_miss_features: [sudden airway obstruction]
      typical_course: Can obstruct within hours.
      management: Secure the airway, then give ceftriaxone.
  ludwig_angina:
    name: Ludwig angina
    synonyms: [Ludwig's angina, submandibular space infection]
    parents: [deep_neck_infection]
    icd10: K12.2
    importance: 5
    prevalence: rare
    age: [20, 70]
    female_share: 0.35
    course: [days]
    findings:
      nearly_always: [submandibular swelling]
      usually: [floor of mouth swelling, fever, neck swelling, dysphagia, toothache, mouth pain, poor dentition, white_blood_cells high, neck pain]
      often: [drooling, trismus, muffled voice, tongue swelling, bull neck, odynophagia, halitosis, tachycardia, skin induration, c_reactive_protein high, malaise, jaw pain, toxic appearance, rapid progression, unable to swallow saliva, tooth cavity, tooth tender to percussion, jaw swelling, anterior neck pain]
      sometimes: [stridor, dyspnea, chills, soft tissue crepitus, dysarthria, tripod position, skin redness, tachypnea, soft tissue gas, gum swelling beside a tooth, severe sore throat]
    risk_factors: {recent dental procedure: 6, diabetes_mellitus: 3, dental_abscess: 10}
    script:
      epidemiology: Adults with infected lower molars.
      pathophysiology: Oral bacteria spread through both submandibular spaces.
      presentation: Days after a lower molar toothache or extraction, a tender, hard, woody swelling spreads under both sides of the jaw and down the neck, raising the floor of the mouth and pushing the tongue up and back, with fever, drooling, a muffled voice and difficulty swallowing or breathing.
      criteria: Bilateral brawny cellulitis of the floor of the mouth.
      mimics: [dental_abscess, peritonsillar_abscess, acute_bacterial_sialadenitis]
      cant_miss_features: [airway obstruction]
      typical_course: Progresses rapidly.
      management: Airway control, intravenous antibiotics and dental source control.
  acute_laryngitis:
    name: Acute laryngitis
    synonyms: [laryngitis, viral laryngitis]
    parents: [upper_respiratory_tract_infection]
    icd10: J04.0
    importance: 1
    prevalence: common
    age: [15, 65]
    female_share: 0.58
    course: [days]
    findings:
      nearly_always: [hoarseness]
      usually: [recent respiratory infection, sore throat]
      often: [dry cough, throat clearing, rhinorrhea, voice overuse, nasal congestion, laryngeal redness, scratchy throat, vocal fatigue]
      sometimes: [low-grade fever, malaise, globus sensation, odynophagia, pharyngeal erythema, fatigue, postnasal drip, headache, sick contact]
      against: [stridor, drooling, persistent hoarseness]
    risk_factors: {smoking: 1.5, common_cold: 5, inhaled corticosteroid: 2}
    script:
      epidemiology: Common with colds or after shouting.
      pathophysiology: The vocal folds swell and vibrate poorly.
      presentation: After a cold or a night of yelling or singing, the voice turns raspy and low or fades to a whisper for a few days, with a raw tickly throat, constant throat clearing and dry cough but easy breathing and swallowing; the cords are red and swollen.
      criteria: Hoarseness for under three weeks.
      mimics: [vocal_cord_nodules, laryngeal_cancer, epiglottitis]
      cant_miss_features: [stridor, hoarseness beyond three weeks]
      typical_course: Resolves in one or two weeks.
      management: Voice rest and hydration.
  vocal_cord_nodules:
    name: Vocal cord nodules
    synonyms: [vocal fold nodules, singer's nodules, vocal nodules, screamer's nodules]
    parents: [benign_vocal_cord_lesion]
    icd10: J38.2
    importance: 1
    prevalence: uncommon
    age: [6, 55]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [hoarseness, vocal cord lesion]
      usually: [persistent hoarseness, voice overuse]
      often: [throat clearing, worse at end of day, gradual onset, vocal fatigue]
      sometimes: [globus sensation, sore throat, dry cough, anterior neck pain, heartburn, relieved by rest]
      against: [weight loss, neck mass, fever]
    script:
      epidemiology: Teachers, singers and loud children.
      pathophysiology: Repeated collision thickens both vocal folds.
      presentation: A teacher, singer, coach or loud child has months of painless husky, breathy speech that cracks, loses its high notes and tires through the day, improving with voice rest; laryngoscopy shows small symmetric callus-like swellings at the junction of the front and middle thirds of both cords.
      criteria: Paired midmembranous lesions on laryngoscopy.
      mimics: [laryngeal_cancer, acute_laryngitis, gastroesophageal_reflux_disease]
      cant_miss_features: [a one-sided irregular lesion]
      typical_course: Regress with better technique.
      management: Voice therapy.
  laryngeal_cancer:
    name: Laryngeal cancer
    synonyms: [laryngeal carcinoma, squamous cell carcinoma of the larynx, cancer of the larynx, glottic cancer, laryngeal squamous cell carcinoma, larynx cancer, vocal cord cancer, laryngeal malignancy]
    parents: [head_and_neck_cancer]
    icd10: C32.9
    importance: 4
    prevalence: uncommon
    age: [50, 82]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [squamous carcinoma on biopsy]
      usually: [persistent hoarseness, vocal cord lesion, progressive course, laryngeal mass]
      often: [dysphagia, weight loss, sore throat, neck mass, cough, vocal cord immobility, cervical lymphadenopathy]
      sometimes: [ear pain, odynophagia, hemoptysis, stridor, dyspnea, globus sensation, hard or fixed lymph nodes, muffled voice, halitosis, throat clearing, fatigue, cough with eating, keratin pearls, progressive dysphagia, hypermetabolic lymph nodes, vocal fatigue, unilateral sore throat, lateral neck mass, painless lymphadenopathy]
    risk_factors: {smoking: 8, former smoking: 3, heavy alcohol use: 3}
    script:
      epidemiology: Older men who smoke and drink.
      pathophysiology: Carcinogens transform the laryngeal squamous lining.
      presentation: An older long-time smoker and drinker has steadily worsening hoarseness for months, then painful swallowing, one-sided earache, blood-streaked sputum, noisy breathing, weight loss and a hard neck lump; laryngoscopy shows an irregular white or ulcerated mass on a vocal cord that may be fixed.
      criteria: Laryngoscopic biopsy.
      mimics: [vocal_cord_nodules, acute_laryngitis, lung_cancer]
      cant_miss_features: [stridor]
      typical_course: Often curable when confined to the cord.
      management: Radiotherapy or surgery.
  oropharyngeal_cancer:
    name: Oropharyngeal cancer
    synonyms: [oropharyngeal squamous cell carcinoma, tonsil cancer, tonsillar carcinoma, base of tongue cancer, oropharyngeal carcinoma, tonsillar cancer, tonsillar squamous cell carcinoma]
    parents: [head_and_neck_cancer]
    icd10: C10.9
    importance: 4
    prevalence: rare
    age: [45, 75]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [squamous carcinoma on biopsy]
      usually: [tonsil or tongue base mass, neck mass, cervical lymphadenopathy]
      often: [sore throat, dysphagia, odynophagia, ear pain, unilateral tonsillar swelling, hard or fixed lymph nodes, painless lymphadenopathy, weight loss, unilateral sore throat, high risk HPV detected, progressive course, painless mass, oropharyngeal dysphagia, hypermetabolic lymph nodes, lateral neck mass]
      sometimes: [muffled voice, globus sensation, halitosis, hemoptysis, trismus, no response to antibiotics, cystic neck mass, nonhealing oral ulcer, fatigue, dysarthria, dysphagia for solids, progressive dysphagia, mass anterior to sternocleidomastoid, keratin pearls]
      against: [fever]
    risk_factors: {smoking: 4, heavy alcohol use: 3, multiple sexual partners: 2, chewing tobacco: 2}
    script:
      epidemiology: Middle-aged men, increasingly from HPV 16.
      pathophysiology: Papillomavirus or tobacco transforms tonsillar epithelium.
      presentation: A middle-aged man has a painless firm or cystic upper neck lump for months, with a persistent one-sided sore throat, earache with a normal ear, a feeling of something stuck and painful swallowing; one tonsil or the tongue base is enlarged, hard or ulcerated, and biopsy shows p16-positive squamous carcinoma.
      criteria: Biopsy with p16 staining.
      mimics: [non_hodgkin_lymphoma, branchial_cleft_cyst, peritonsillar_abscess]
      cant_miss_features: [airway compromise, bleeding]
      typical_course: HPV-related tumors do better.
      management: Surgery or chemoradiotherapy.
  adenotonsillar_hypertrophy:
    name: Adenotonsillar hypertrophy
    synonyms: [adenoid hypertrophy, tonsillar hypertrophy, adenoidal hypertrophy]
    icd10: J35.3
    importance: 2
    prevalence: common
    age: [2, 9]
    course: [months, years]
    findings:
      usually: [snoring, mouth breathing, enlarged tonsils, enlarged adenoids, nasal congestion, reactive lymphoid hyperplasia]
      often: [sleep disturbance, witnessed apneas in sleep, recurrent ear infections, rhinorrhea, crowded oropharynx, gasping during sleep, dull tympanic membrane]
      sometimes: [middle ear effusion, hearing loss, inattention, hyperactivity, daytime sleepiness, bedwetting, halitosis, high-arched palate, dysphagia, muffled voice, recurrent sinusitis, failure to thrive, irritability, postnasal drip, long face, frequent night waking, disruptive in class, immobile tympanic membrane, allergic shiners, retracted tympanic membrane, purulent nasal discharge]
      against: [fever]
    script:
      epidemiology: Peaks between three and six years.
      pathophysiology: Lymphoid tissue outgrows the small airway.
      presentation: A young child always breathes through an open mouth, snores loudly with pauses and gasps, sleeps restlessly, wets the bed and speaks as if the nose were blocked; the face is long, the tonsils nearly touch, and there are repeated ear infections with fluid behind the drums.
      criteria: Obstructive symptoms with large tonsils or adenoids.
      mimics: [allergic_rhinitis, obstructive_sleep_apnea]
      cant_miss_features: [apneas, poor growth]
      typical_course: Regresses by adolescence.
      management: Nasal steroid or adenotonsillectomy.
  laryngomalacia:
    name: Laryngomalacia
    synonyms: [congenital laryngeal stridor, floppy larynx]
    icd10: Q31.5
    importance: 2
    prevalence: uncommon
    age: [1w, 9m]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [stridor]
      usually: [stridor worse supine, omega-shaped epiglottis]
      often: [spitting up, chest retractions, choking with feeds, well thriving infant]
      sometimes: [poor feeding, failure to thrive, infant apnea, onset at birth, pectus excavatum, tachypnea, cough with eating, snoring, cyanotic spells]
      against: [fever, barking cough, hoarseness]
    script:
      epidemiology: The commonest cause of stridor in infants.
      pathophysiology: Soft supraglottic tissue collapses on inspiration.
      presentation: A thriving baby with a normal cry has had squeaky high-pitched noisy breathing in since the first weeks, louder when lying on the back, feeding, excited or crying, and quieter when prone or upright; laryngoscopy shows a curled epiglottis and floppy tissue sucked inward on inspiration.
      criteria: Collapse seen on flexible laryngoscopy.
      mimics: [vascular_ring, croup]
      cant_miss_features: [apnea, poor weight gain]
      typical_course: Resolves by eighteen months.
      management: Observation and reflux care, with surgery if severe.
  rhinitis_medicamentosa:
    name: Rhinitis medicamentosa
    synonyms: [rebound nasal congestion, rebound rhinitis, decongestant-induced rhinitis]
    parents: [nonallergic_rhinitis]
    icd10: J31.0
    importance: 1
    prevalence: uncommon
    age: [18, 65]
    course: [weeks, months]
    findings:
      nearly_always: [nasal congestion, decongestant]
      usually: [prolonged decongestant spray use, swollen nasal mucosa, constant symptoms]
      often: [mouth breathing, sleep disturbance, progressive course, worse at night]
      sometimes: [epistaxis, nasal crusting, snoring, headache, loss of smell, dry mouth, rhinorrhea, recent respiratory infection]
      against: [fever, nasal itching, purulent nasal discharge]
    risk_factors: {allergic_rhinitis: 2, deviated_nasal_septum: 2}
    script:
      epidemiology: Follows more than a week of a decongestant nasal spray.
      pathophysiology: Nasal vessels become tolerant of the vasoconstrictor and dilate as each dose wears off.
      presentation: A spray begun for a cold or allergy is now needed many times a day and works ever more briefly; both sides of the nose are blocked, with little sneezing or discharge, and the lining is beefy red, swollen and bleeds easily.
      criteria: Persistent congestion with prolonged topical decongestant use.
      mimics: [allergic_rhinitis, nonallergic_rhinitis, chronic_sinusitis]
      cant_miss_features: [septal perforation]
      typical_course: Clears over weeks once the spray is stopped.
      management: Stop the spray under cover of a nasal steroid.
  tonsil_stones:
    name: Tonsil stones
    synonyms: [tonsilloliths, tonsillolithiasis, tonsillar calculi]
    icd10: J35.8
    importance: 1
    prevalence: uncommon
    age: [14, 55]
    course: [weeks, months]
    findings:
      nearly_always: [debris in tonsillar crypts]
      usually: [halitosis]
      often: [globus sensation, episodic course, enlarged tonsils, throat clearing]
      sometimes: [sore throat, altered taste, ear pain, cough, odynophagia, asymptomatic, unilateral sore throat]
      against: [fever, trismus, weight loss]
    script:
      epidemiology: Common in young adults with deep tonsillar crypts.
      pathophysiology: Debris and bacteria compact and calcify within the crypts.
      presentation: A well young adult has stubborn bad breath, a foul taste and a feeling of something stuck in the throat, and now and then coughs up small, smelly, crumbly white or yellow lumps that can be seen in pits of the tonsils.
      criteria: Concretions seen in the crypts.
      mimics: [streptococcal_pharyngitis, periodontal_disease, oropharyngeal_cancer]
      cant_miss_features: [a persistently enlarged or ulcerated tonsil]
      typical_course: Harmless but recurrent.
      management: Gargles, gentle irrigation and rarely tonsillectomy.
  vocal_cord_paralysis:
    name: Vocal cord paralysis
    synonyms: [vocal fold paralysis, vocal cord palsy, recurrent laryngeal nerve injury, recurrent laryngeal nerve palsy]
    icd10: J38.00
    importance: 3
    prevalence: rare
    age: [30, 80]
    course: [days, weeks, months]
    findings:
      nearly_always: [vocal cord immobility, hoarseness]
      usually: [vocal fatigue, persistent hoarseness]
      often: [cough with eating, dysphagia for liquids, hypophonia, throat clearing, cough]
      sometimes: [stridor, exertional dyspnea, globus sensation, choking episode, sudden onset, recent respiratory infection, weak cry, oropharyngeal dysphagia, past intubation or tracheostomy]
      against: [fever, laryngeal mass]
    risk_factors: {neck surgery: 30, cardiac surgery: 5, mechanical ventilation: 4, lung_cancer: 8, thyroid_cancer: 8, thoracic_aortic_aneurysm: 6, recent aortic surgery: 5, previous prolonged intubation: 5}
    script:
      epidemiology: Most often follows thyroid, neck or chest surgery, or a tumor along the nerve.
      pathophysiology: Damage to the vagus or recurrent laryngeal nerve leaves a vocal fold immobile.
      presentation: After thyroid, neck or chest surgery the voice is weak, breathy and hoarse and runs out of air, the cough is feeble and thin liquids cause choking; one cord lies still beside the midline. Paralysis of both cords causes stridor with a nearly normal voice.
      criteria: An immobile fold on laryngoscopy, with imaging along the nerve if unexplained.
      mimics: [laryngeal_cancer, acute_laryngitis, vocal_cord_nodules]
      cant_miss_features: [stridor, an underlying cancer]
      typical_course: May recover within a year.
      management: Voice therapy and medialization, or airway surgery if bilateral.
  vocal_cord_dysfunction:
    name: Vocal cord dysfunction
    synonyms: [paradoxical vocal fold motion, inducible laryngeal obstruction, paradoxical vocal cord movement, exercise-induced laryngeal obstruction]
    icd10: J38.3
    importance: 2
    prevalence: rare
    age: [12, 50]
    female_share: 0.75
    course: [minutes, weeks, months]
    findings:
      nearly_always: [dyspnea]
      usually: [episodic dyspnea, throat tightness, stridor, inspiratory vocal cord closure, symptom-free between episodes, sudden onset]
      often: [wheezing, respiratory symptoms with exercise, anxiety, cough, hoarseness, chest tightness, spontaneous resolution, worse with stress, frequent rescue inhaler use, asthma unresponsive to treatment]
      sometimes: [globus sensation, lightheadedness, throat clearing, tachypnea, heartburn]
      against: [hypoxemia, fever, relief with bronchodilator, wheals]
    risk_factors: {athlete: 3, anxiety_disorder: 3, asthma: 2, gastroesophageal_reflux_disease: 2}
    script:
      epidemiology: Mostly adolescent athletes and young women, often mislabeled as asthma.
      pathophysiology: The vocal folds close during inspiration.
      presentation: Abrupt attacks of throat tightness and noisy difficulty breathing in, at peak exercise or with stress or odors, that inhalers do not help and that stop within minutes; the noise is loudest over the neck, oxygen is normal and the inspiratory flow loop is flattened.
      criteria: Inspiratory adduction on laryngoscopy during symptoms.
      mimics: [asthma, exercise_induced_bronchoconstriction, panic_disorder, anaphylaxis]
      cant_miss_features: [hypoxemia, fixed airway narrowing]
      typical_course: Improves with retraining.
      management: Breathing exercises, speech therapy and treatment of triggers.
  laryngopharyngeal_reflux:
    name: Laryngopharyngeal reflux
    synonyms: [reflux laryngitis, silent reflux, extraesophageal reflux]
    parents: [gastroesophageal_reflux_disease]
    icd10: K21.9
    importance: 2
    prevalence: uncommon
    age: [28, 72]
    female_share: 0.55
    course: [weeks, months]
    findings:
      usually: [throat clearing, globus sensation, hoarseness, laryngeal redness]
      often: [chronic cough, dry cough, sore throat, postnasal drip, heartburn, worse in the morning, sour taste in mouth, abnormal esophageal acid exposure, scratchy throat, persistent hoarseness]
      sometimes: [dysphagia, regurgitation of food or acid, halitosis, vocal fatigue, pharyngeal cobblestoning, cough with eating, belching, morning cough, nocturnal cough, gasping during sleep, reflux worse lying down, symptoms after spicy food, throat tightness]
      against: [fever, weight loss, neck mass, hemoptysis]
    risk_factors: {obesity: 2, hiatal_hernia: 2, smoking: 1.5, high caffeine intake: 1.5, voice overuse: 2}
    script:
      epidemiology: A common cause of chronic throat symptoms in adults.
      pathophysiology: Acid and pepsin reach and irritate the larynx.
      presentation: Months of constant throat clearing, a lump or mucus in the throat, a dry tickly cough after meals or on lying down and a voice that is hoarse in the morning, often without heartburn; the back of the larynx is red and swollen.
      criteria: Typical symptoms with laryngoscopy and response to treatment or reflux monitoring.
      mimics: [upper_airway_cough_syndrome, laryngeal_cancer, vocal_cord_nodules]
      cant_miss_features: [progressive dysphagia, persistent hoarseness in a smoker]
      typical_course: Improves slowly over months.
      management: Earlier meals, weight loss, alginates and a trial of acid suppression.
  posterior_epistaxis:
    name: Posterior epistaxis
    synonyms: [posterior nosebleed, posterior nasal hemorrhage, sphenopalatine artery bleeding]
    parents: [nosebleed]
    icd10: R04.0
    importance: 4
    prevalence: rare
    age: [50, 90]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [epistaxis]
      usually: [nosebleed running down throat, nosebleed despite packing, sudden onset]
      often: [high blood pressure, nausea, tachycardia, hemoglobin low]
      sometimes: [hematemesis, hemoptysis, lightheadedness, hypotension, melena, recurrent epistaxis]
      against: [bleeding point on nasal septum]
    risk_factors: {anticoagulant: 4, antiplatelet: 2, essential_hypertension: 2}
    script:
      epidemiology: Older adults on antithrombotics.
      pathophysiology: A sphenopalatine artery branch bleeds.
      presentation: An elderly hypertensive or anticoagulated patient has a brisk nosebleed from both nostrils, with blood pouring down the back of the throat, gagging and spitting of clots. Pinching the nose and anterior packing fail, and no bleeding point is seen in front.
      criteria: Bleeding despite anterior packing.
      mimics: [anterior_epistaxis, nasopharyngeal_carcinoma]
      cant_miss_features: [shock, airway compromise]
      typical_course: Often rebleeds.
      management: Posterior packing, then ligation or embolization.
  nasal_septal_hematoma:
    name: Nasal septal hematoma
    synonyms: [septal hematoma, hematoma of the nasal septum]
    icd10: S00.33XA
    importance: 4
    prevalence: rare
    age: [3, 45]
    female_share: 0.3
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [boggy septal swelling, nasal congestion]
      usually: [facial trauma, facial pain]
      often: [epistaxis, facial swelling, mouth breathing, nasal deformity, nasal mass, sports injury, bruising, unilateral nasal obstruction]
      sometimes: [fever, headache, loss of smell, saddle nose]
      against: [CSF leak from nose or ear]
    script:
      epidemiology: Follows nasal injury, especially in children.
      pathophysiology: Blood lifts the perichondrium and starves the cartilage.
      presentation: Hours to days after a blow to the nose, both nostrils become progressively blocked and painful. The septum bulges on one or both sides with a soft, fluctuant, red or bluish swelling that dents when probed and does not shrink with decongestant.
      criteria: Inspection and palpation.
      mimics: [nasal_fracture, deviated_nasal_septum]
      cant_miss_features: [abscess]
      typical_course: Untreated it causes a saddle nose.
      management: Urgent incision and drainage.
  perforated_nasal_septum:
    name: Perforated nasal septum
    synonyms: [nasal septal perforation]
    icd10: J34.89
    importance: 2
    prevalence: rare
    age: [20, 65]
    female_share: 0.45
    course: [weeks, months, years]
    findings:
      nearly_always: [nasal septal perforation]
      usually: [nasal crusting, whistling nose]
      often: [recurrent epistaxis, nasal congestion, rhinorrhea]
      sometimes: [foul nasal discharge, saddle nose, facial pain, loss of smell, asymptomatic, bleeding point on nasal septum, nasal deformity]
      against: [positive ANCA, hemoptysis]
    risk_factors: {cocaine: 15, recent surgery: 4, prolonged decongestant spray use: 4, facial trauma: 2}
    script:
      epidemiology: Follows septal surgery, cocaine or picking.
      pathophysiology: Septal cartilage dies when its blood supply is lost.
      presentation: Months after rhinoplasty or with habitual cocaine snorting, the patient notices a whistling noise when breathing through the nose, with crusts, blockage and small nosebleeds. A light shone in one nostril passes through a hole in the septum to the other.
      criteria: Rhinoscopy.
      mimics: [granulomatosis_with_polyangiitis, deviated_nasal_septum]
      cant_miss_features: [vasculitis]
      typical_course: Does not close unaided.
      management: Moisture, a septal button or repair.
  recurrent_respiratory_papillomatosis:
    name: Recurrent respiratory papillomatosis
    synonyms: [laryngeal papillomatosis, laryngeal papilloma, juvenile laryngeal papillomatosis, respiratory papillomatosis]
    parents: [benign_vocal_cord_lesion]
    icd10: D14.1
    importance: 3
    prevalence: very_rare
    age: [2, 40]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [hoarseness, warty laryngeal growths]
      usually: [persistent hoarseness, progressive course]
      often: [stridor, weak cry, chronic cough, dyspnea, koilocytes, laryngeal mass, relapsing course]
      sometimes: [respiratory distress, wheezing]
      against: [fever]
    risk_factors: {family genital_warts: 20}
    script:
      epidemiology: Young children infected at birth, and young adults.
      pathophysiology: Human papillomavirus 6 and 11 infect the larynx.
      presentation: A young child born vaginally to a mother with genital warts becomes steadily hoarser over months, with a weak cry and later noisy breathing mistaken for asthma. Laryngoscopy shows clusters of pink, finger-like, cauliflower growths on both true vocal cords.
      criteria: Laryngoscopy and biopsy.
      mimics: [vocal_cord_nodules, laryngeal_cancer]
      cant_miss_features: [airway obstruction]
      typical_course: Recurs after removal.
      management: Repeated debulking.
  vocal_cord_polyp:
    name: Vocal cord polyp
    synonyms: [vocal fold polyp, laryngeal polyp, vocal polyp]
    parents: [benign_vocal_cord_lesion]
    icd10: J38.1
    importance: 2
    prevalence: rare
    age: [25, 60]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [hoarseness, single vocal cord polyp]
      usually: [persistent hoarseness, voice overuse, vocal fatigue]
      often: [throat clearing, globus sensation]
      sometimes: [dry cough, sudden onset]
      against: [weight loss, neck mass, vocal cord immobility, fever]
    risk_factors: {smoking: 3, gastroesophageal_reflux_disease: 2}
    script:
      epidemiology: Adults who shout or smoke.
      pathophysiology: A vessel bleeds into the cord and organizes.
      presentation: After a bout of shouting, an adult's voice stays rough and breathy, breaks and tires easily for weeks. Laryngoscopy shows a single smooth, red or translucent, sometimes stalked swelling on the free edge of one cord, and both cords move normally.
      criteria: Laryngoscopy.
      mimics: [vocal_cord_nodules, laryngeal_cancer]
      cant_miss_features: [stridor]
      typical_course: Usually persists.
      management: Voice therapy and microsurgery.
  laryngotracheal_stenosis:
    name: Laryngotracheal stenosis
    synonyms: [subglottic stenosis]
    icd10: J38.6
    importance: 4
    prevalence: rare
    age: [0, 70]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [narrowed airway below cords]
      usually: [stridor, exertional dyspnea, previous prolonged intubation, progressive dyspnea]
      often: [wheezing, cough, hoarseness, fixed airflow obstruction, barking cough, progressive course, frequent rescue inhaler use]
      sometimes: [respiratory distress, recurrent respiratory infections, persistent hoarseness]
      against: [relief with bronchodilator, fever]
    risk_factors: {mechanical ventilation: 8, granulomatosis_with_polyangiitis: 10, born preterm: 3}
    script:
      epidemiology: Mostly follows intubation or tracheostomy.
      pathophysiology: Pressure injury heals as a ring of scar.
      presentation: Weeks or months after a long intubation, the patient becomes increasingly breathless with noisy breathing in and out, treated as asthma without benefit. Infants have repeated croup. Both limbs of the flow-volume loop are flat, and endoscopy shows a ring of scar.
      criteria: Endoscopy.
      mimics: [asthma, vocal_cord_paralysis, tracheomalacia]
      cant_miss_features: [stridor at rest]
      typical_course: Often recurs.
      management: Dilation or resection.
  tracheomalacia:
    name: Tracheomalacia
    synonyms: [tracheobronchomalacia, floppy trachea]
    icd10: J39.8
    importance: 3
    prevalence: rare
    age: [1m, 2]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [expiratory tracheal collapse]
      usually: [barking cough, wheezing, stridor, worse with exertion]
      often: [recurrent respiratory infections, chronic cough, chest retractions, prolonged expiration]
      sometimes: [cyanotic spells, choking with feeds, poor feeding, past intubation or tracheostomy, stridor worse supine]
      against: [relief with bronchodilator, omega-shaped epiglottis]
    risk_factors: {esophageal_atresia: 20, born preterm: 3, previous prolonged intubation: 5}
    script:
      epidemiology: Infants, often after esophageal atresia repair.
      pathophysiology: Soft cartilage lets the trachea collapse.
      presentation: An infant has had a brassy, barking cough and a harsh single-pitched expiratory wheeze or stridor since the first months, louder with crying, feeding and colds. Bronchodilators do not help, and bronchoscopy shows the trachea flattening with each breath out.
      criteria: Dynamic bronchoscopy.
      mimics: [laryngomalacia, vascular_ring, asthma]
      cant_miss_features: [cyanotic spells]
      typical_course: Improves by age two.
      management: Observation; positive pressure or aortopexy if severe.
  parapharyngeal_abscess:
    name: Parapharyngeal abscess
    synonyms: [lateral pharyngeal space abscess, parapharyngeal space infection]
    parents: [deep_neck_infection]
    icd10: J39.0
    importance: 5
    prevalence: rare
    age: [3, 60]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [bulging lateral pharyngeal wall, sore throat, neck swelling, trismus, odynophagia, neck pain, white_blood_cells high]
      often: [muffled voice, dysphagia, torticollis, drooling, cervical lymphadenopathy, toxic appearance, submandibular swelling, severe sore throat, unilateral sore throat, unilateral tonsillar swelling, jaw swelling, lateral neck mass]
      sometimes: [stridor, ear pain, toothache, parotid swelling, unable to swallow saliva, tooth cavity, uvular deviation, group A streptococcus detected]
    risk_factors: {recent sore throat: 3, poor dentition: 3, acute_tonsillitis: 5}
    script:
      epidemiology: Complicates tonsillar or dental infection.
      pathophysiology: Pus tracks into the space beside the pharynx.
      presentation: Days after tonsillitis or a tooth infection, the patient has high fever, painful swallowing, trismus and a tender firm swelling below the angle of the jaw. The side wall of the throat and a normal-looking tonsil are pushed toward the midline.
      criteria: Contrast CT.
      mimics: [peritonsillar_abscess, retropharyngeal_abscess, lemierre_syndrome]
      cant_miss_features: [airway compromise, carotid sheath spread]
      typical_course: Spreads to the mediastinum.
      management: Airway care, intravenous antibiotics and drainage.
  acute_tonsillitis:
    name: Acute tonsillitis
    synonyms: [tonsillitis, exudative tonsillitis, follicular tonsillitis]
    parents: [pharyngitis, upper_respiratory_tract_infection]
    icd10: J03.90
    importance: 2
    prevalence: common
    age: [4, 30]
    course: [days]
    findings:
      nearly_always: [sore throat, enlarged tonsils]
      usually: [fever, odynophagia, tonsillar exudate, pharyngeal erythema, anterior cervical lymphadenopathy, tender lymphadenopathy]
      often: [halitosis, headache, malaise, loss of appetite, severe sore throat, submandibular lymphadenopathy, group A streptococcus detected]
      sometimes: [ear pain, muffled voice, cough, white_blood_cells high, debris in tonsillar crypts, palatal petechiae]
      against: [trismus, uvular deviation, splenomegaly]
    risk_factors: {sick contact: 2}
    script:
      epidemiology: Children and young adults.
      pathophysiology: Viruses or bacteria infect the palatine tonsils.
      presentation: A child or young adult has a few days of sore throat, fever, bad breath and pain on swallowing that spreads to the ears. Both tonsils are red, swollen and spotted with white pus, and the glands under the jaw are tender.
      criteria: Clinical, with a streptococcal test.
      mimics: [streptococcal_pharyngitis, infectious_mononucleosis, peritonsillar_abscess]
      cant_miss_features: [trismus, drooling]
      typical_course: Resolves in a week.
      management: Analgesia, and penicillin if streptococcal.
  pfapa_syndrome:
    name: PFAPA syndrome
    synonyms: [periodic fever with aphthous stomatitis pharyngitis and adenitis, PFAPA]
    icd10: M04.8
    importance: 2
    prevalence: rare
    age: [1, 6]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [recurrent fever, symptom-free between episodes]
      usually: [clockwork fevers, high fever, sore throat, cervical lymphadenopathy, oral ulcers, response to steroids, c_reactive_protein high, pharyngeal erythema, anterior cervical lymphadenopathy]
      often: [tonsillar exudate, no response to antibiotics, white_blood_cells high, aphthous_stomatitis, oral ulcer with red halo, enlarged tonsils, recurrent oral ulcers]
      sometimes: [abdominal pain, headache]
      against: [cough, failure to thrive, neutrophils_absolute low]
    script:
      epidemiology: The commonest periodic fever of childhood.
      pathophysiology: Episodic innate immune activation.
      presentation: A preschool child has high fever for four or five days every three to six weeks, like clockwork, with mouth ulcers, a red throat and swollen neck glands. Cultures are negative, growth is normal, and one dose of prednisone ends an attack.
      criteria: Stereotyped attacks with normal neutrophils.
      mimics: [streptococcal_pharyngitis, familial_mediterranean_fever]
      cant_miss_features: [neutropenia]
      typical_course: Remits by adolescence.
      management: Single-dose steroid or tonsillectomy.
  globus_pharyngeus:
    name: Globus pharyngeus
    synonyms: [globus hystericus, globus syndrome, functional globus]
    icd10: F45.8
    importance: 1
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [globus sensation]
      usually: [lump feeling eased by eating, fluctuating course]
      often: [throat clearing, anxiety, worse with stress, throat tightness, psychosocial stress]
      sometimes: [heartburn, health anxiety, no response to acid suppression, recent life stressor]
      against: [dysphagia, odynophagia, weight loss, neck mass, persistent hoarseness]
    script:
      epidemiology: Common in middle age.
      pathophysiology: Heightened throat sensation and muscle tension.
      presentation: The patient feels a painless lump or tightness in the middle of the throat, most when swallowing saliva and under stress. Food and drink go down normally and even relieve it. Weight and voice are unchanged and the examination is normal.
      criteria: Typical history without alarm features.
      mimics: [laryngopharyngeal_reflux, nontoxic_goiter]
      cant_miss_features: [dysphagia, weight loss]
      typical_course: Waxes and wanes.
      management: Reassurance.
  olfactory_neuroblastoma:
    name: Olfactory neuroblastoma
    synonyms: [esthesioneuroblastoma, olfactory esthesioneuroblastoma]
    parents: [head_and_neck_cancer]
    icd10: C30.0
    importance: 4
    prevalence: very_rare
    age: [18, 70]
    female_share: 0.45
    course: [months]
    findings:
      nearly_always: [nasal mass]
      usually: [unilateral nasal obstruction, nosebleed, epistaxis, small round blue cells, progressive course]
      often: [loss of smell, headache, rhinorrhea, Homer Wright rosettes, sinus opacification]
      sometimes: [olfactory hallucinations, facial pain, proptosis, diplopia, watery eyes, cervical lymphadenopathy, vision loss, sodium low]
      against: [fever]
    script:
      epidemiology: A rare nasal cancer of young and middle-aged adults.
      pathophysiology: Arises from olfactory epithelium at the cribriform plate.
      presentation: Months of blockage of one nostril with recurrent nosebleeds and a lost or distorted sense of smell. A red polypoid mass sits high in the nasal cavity, and imaging shows a dumbbell tumor crossing the cribriform plate.
      criteria: Biopsy shows lobules of small round cells with neuroendocrine markers.
      mimics: [nasal_polyposis, sinonasal_carcinoma, inverted_papilloma]
      cant_miss_features: [orbital invasion, intracranial extension]
      typical_course: Grows slowly and may recur late.
      management: Resection and radiotherapy.
  sinonasal_carcinoma:
    name: Sinonasal carcinoma
    synonyms: [paranasal sinus cancer, sinonasal cancer, maxillary sinus carcinoma, nasal cavity cancer]
    parents: [head_and_neck_cancer]
    icd10: C31.9
    importance: 4
    prevalence: very_rare
    age: [48, 82]
    female_share: 0.35
    course: [months]
    findings:
      nearly_always: [nasal mass]
      usually: [unilateral nasal obstruction, sinus opacification, malignant cells, progressive course]
      often: [nosebleed, epistaxis, facial pain, facial swelling, lytic bone lesion, purulent nasal discharge]
      sometimes: [facial numbness, loose teeth, proptosis, diplopia, watery eyes, loss of smell, trismus, weight loss, cervical lymphadenopathy, headache]
    risk_factors: {smoking: 2, occupational dust exposure: 5}
    script:
      epidemiology: Older adults, notably those who work with wood, leather or nickel.
      pathophysiology: Squamous or glandular cancer of the nasal and sinus lining erodes the bony walls.
      presentation: An older woodworker or smoker has months of one-sided nasal blockage and bloody discharge, treated as sinusitis, then cheek pain, swelling or numbness, loose upper teeth or a displaced eye. Imaging shows a sinus mass destroying bone.
      criteria: Imaging and biopsy.
      mimics: [chronic_sinusitis, inverted_papilloma, nasopharyngeal_carcinoma]
      cant_miss_features: [orbital invasion, skull base invasion]
      typical_course: Usually advanced when found.
      management: Surgery and radiotherapy.
  inverted_papilloma:
    name: Inverted papilloma
    synonyms: [sinonasal inverted papilloma, inverting papilloma]
    icd10: D14.0
    importance: 3
    prevalence: very_rare
    age: [40, 72]
    female_share: 0.25
    course: [months, years]
    findings:
      nearly_always: [nasal mass]
      usually: [unilateral nasal obstruction, sinus opacification, gradual onset]
      often: [rhinorrhea, progressive course, postnasal drip]
      sometimes: [nosebleed, epistaxis, loss of smell, headache, facial pain, recurrent sinusitis, watery eyes]
      against: [weight loss, cervical lymphadenopathy]
    risk_factors: {smoking: 1.5}
    script:
      epidemiology: Mostly middle-aged men.
      pathophysiology: Benign epithelium grows down into the stroma of the lateral nasal wall.
      presentation: A middle-aged man has slowly increasing blockage of one nostril with discharge and occasional bleeding. A firm, fleshy, lobulated polyp arises from the lateral wall on one side only, with a cerebriform pattern on MRI.
      criteria: Biopsy shows endophytic epithelium with an intact basement membrane.
      mimics: [nasal_polyposis, sinonasal_carcinoma]
      cant_miss_features: [change to squamous carcinoma]
      typical_course: Recurs if incompletely removed.
      management: Complete endoscopic excision.
