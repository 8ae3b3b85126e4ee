format: 1
category: otolaryngology
findings:
  worsening after initial improvement: {by: history, rate: uncommon, wordings: [double sickening/worsening, improved then worsened, better then worse again]}
  upper tooth pain: {is: toothache, rate: uncommon, wordings: [maxillary tooth/teeth/dental pain, upper teeth pain/hurt]}
  allergic shiners: {by: head_and_neck_exam, rate: uncommon, wordings: [dark circles under eyes, transverse nasal crease, allergic salute]}
  rhinorrhea with irritant triggers: {is: rhinorrhea, rate: rare, wordings: [runny nose cold air, runny nose eating/spicy/perfume/odors, congestion perfume/odors/weather]}
  bleeding point on nasal septum: {by: head_and_neck_exam, rate: rare, wordings: [Kiesselbach, Little's area, bleeding anterior septum, nose picking]}
  foul nasal discharge: {is: purulent nasal discharge, rate: rare, wordings: [foul-smelling/malodorous/smelly nasal discharge/drainage, foul/bad smell nostril]}
  object in nostril: {by: head_and_neck_exam, rate: rare, wordings: [bead/object/toy/battery nostril/nose, foreign body nostril/naris]}
  nasal deformity: {by: head_and_neck_exam, rate: rare, wordings: [crooked nose, swollen nose, nasal bridge tenderness/swelling, nasal bone crepitus]}
  septal deviation: {by: head_and_neck_exam, rate: uncommon, wordings: [septum deviated/displaced, septal spur]}
  nasopharyngeal mass: {by: [laryngoscopy, head_and_neck_ct], rate: very_rare, wordings: [mass/tumor nasopharynx, fossa Rosenmuller, posterior nasal mass]}
  peritonsillar collection: {by: [head_and_neck_ct, mouth_and_throat_exam], rate: rare, wordings: [peritonsillar fluctuance/bulge/swelling, bulging soft palate]}
  widened prevertebral soft tissue: {by: head_and_neck_ct, rate: very_rare, wordings: [prevertebral widening/swelling/thickening, retropharyngeal widening/collection/swelling]}
  bull neck: {is: neck swelling, rate: very_rare, wordings: [bull-neck appearance, massive neck swelling, brawny/woody neck swelling/induration]}
  voice overuse: {by: history, rate: uncommon, wordings: [singer, shouting/yelling/cheering, voice/vocal strain/abuse, uses voice a lot]}
  tonsil or tongue base mass: {is: oral mass, rate: very_rare, wordings: [mass/ulcer base tongue, tonsil/tonsillar mass, p16 positive]}
  enlarged adenoids: {by: laryngoscopy, rate: rare, wordings: [adenoid facies, adenoidal enlargement, hyponasal speech/voice]}
  stridor worse supine: {is: stridor, rate: rare, wordings: [stridor/noisy-breathing supine/lying, stridor/noisy-breathing improves prone/upright, stridor worse feeding/crying]}
  omega-shaped epiglottis: {by: laryngoscopy, rate: very_rare, wordings: [omega epiglottis, collapse supraglottic/arytenoids inspiration, floppy epiglottis/arytenoids]}
diseases:
  acute_sinusitis:
    name: Acute sinusitis
    synonyms: [acute rhinosinusitis, acute bacterial sinusitis, acute bacterial rhinosinusitis, acute maxillary sinusitis]
    parents: [sinusitis]
    icd10: J01.90
    importance: 2
    prevalence: very_common
    age: [8, 65]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [nasal congestion]
      usually: [sinus pain, purulent nasal discharge, sinus tenderness, headache, recent respiratory infection, sinus opacification]
      often: [postnasal drip, cough, frontal headache, loss of smell, fever, worsening after initial improvement, swollen nasal mucosa, fatigue]
      sometimes: [upper tooth pain, halitosis, ear fullness, sore throat, malaise, facial swelling]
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
      often: [headache, recurrent sinusitis, fatigue, cough, sinus tenderness, nasal polyps]
      sometimes: [halitosis, ear fullness, throat clearing, chronic cough, upper tooth pain, sleep disturbance]
      against: [high fever]
    risk_factors: {asthma: 3, allergic_rhinitis: 3, cystic_fibrosis: 8, smoking: 1.5}
    script:
      epidemiology: Affects about one adult in twenty.
      pathophysiology: Persistent mucosal inflammation impairs sinus drainage.
      presentation: For more than three months the nose is blocked, with thick mucus dripping down the throat, dull facial pressure and a poor sense of smell, without fever.
      criteria: Twelve weeks of symptoms with inflammation on endoscopy or CT.
      mimics: [allergic_rhinitis, nasal_polyposis, migraine]
      cant_miss_features: [one-sided bloody discharge]
      typical_course: Waxes and wanes.
      management: Saline irrigation, nasal steroids and sometimes surgery.
  allergic_rhinitis:
    name: Allergic rhinitis
    synonyms: [hay fever, seasonal allergic rhinitis, perennial allergic rhinitis, pollinosis]
    wordings: [seasonal allergies, environmental allergies, pollen allergy]
    icd10: J30.9
    importance: 1
    prevalence: very_common
    age: [5, 50]
    course: [days, weeks, months, years]
    findings:
      usually: [sneezing, clear rhinorrhea, nasal congestion, nasal itching, itchy eyes, pale boggy nasal mucosa, seasonal pattern]
      often: [watery eyes, postnasal drip, allergen exposure, allergic shiners, immunoglobulin_e high, episodic course]
      sometimes: [cough, bilateral red eyes, throat clearing, pharyngeal cobblestoning, fatigue, loss of smell, ear fullness, mouth breathing, sinus pain, eosinophils_absolute high, headache]
      against: [fever, purulent nasal discharge, myalgia]
    risk_factors: {asthma: 3, eczema: 3, family allergic_rhinitis: 2, cat exposure: 1.5}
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
    synonyms: [vasomotor rhinitis, idiopathic rhinitis]
    icd10: J30.0
    importance: 1
    prevalence: uncommon
    age: [25, 80]
    female_share: 0.62
    course: [months, years]
    findings:
      usually: [nasal congestion, clear rhinorrhea, postnasal drip, rhinorrhea with irritant triggers]
      often: [swollen nasal mucosa, throat clearing, episodic course]
      sometimes: [sneezing, cough, headache, worse with cold]
      against: [nasal itching, itchy eyes, fever, immunoglobulin_e high]
    risk_factors: {decongestant: 4}
    script:
      epidemiology: Usually begins in adulthood.
      pathophysiology: Nasal nerves and vessels overreact to irritants.
      presentation: A year-round watery drip and stuffy nose are set off by cold air, perfume, smoke or meals, with no itch or eye symptoms.
      criteria: Chronic rhinitis with negative allergy tests.
      mimics: [allergic_rhinitis, chronic_sinusitis]
      cant_miss_features: [one-sided clear drip suggesting a CSF leak]
      typical_course: Persistent but harmless.
      management: Nasal azelastine, steroid or ipratropium.
  nasal_polyposis:
    name: Nasal polyposis
    synonyms: [chronic rhinosinusitis with nasal polyps, sinonasal polyposis]
    icd10: J33.9
    importance: 2
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [nasal polyps, nasal congestion]
      usually: [loss of smell, rhinorrhea, sinus opacification]
      often: [postnasal drip, recurrent sinusitis, sinus pain, mouth breathing, snoring, altered taste]
      sometimes: [headache, sneezing, eosinophils_absolute high]
      against: [epistaxis, fever]
    risk_factors: {asthma: 5, cystic_fibrosis: 10, allergic_rhinitis: 2}
    script:
      epidemiology: Adults, often with asthma.
      pathophysiology: Eosinophilic inflammation makes the sinus lining prolapse.
      presentation: Both nostrils are constantly blocked and smell and taste have faded; pale, glistening, painless, grape-like swellings fill the nose.
      criteria: Polyps seen on both sides.
      mimics: [chronic_sinusitis, allergic_rhinitis, aspirin_exacerbated_respiratory_disease]
      cant_miss_features: [a one-sided bleeding polyp]
      typical_course: Often recurs after surgery.
      management: Steroids, surgery or biologics.
  anterior_epistaxis:
    name: Anterior epistaxis
    synonyms: [idiopathic epistaxis, simple nosebleed, anterior nosebleed]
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
      sometimes: [high blood pressure, nasal congestion, recent respiratory infection]
      rarely: [lightheadedness, hematemesis]
      against: [easy bruising, petechiae, nasal mass]
    risk_factors: {anticoagulant: 3, antiplatelet: 2, allergic_rhinitis: 2, cocaine: 3}
    script:
      epidemiology: Commonest in children and older adults in dry weather.
      pathophysiology: Fragile vessels on the front of the septum break.
      presentation: Blood drips from one nostril after picking, blowing or dry winter air and stops when the nose is pinched; there is no bruising or bleeding elsewhere.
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
      often: [epistaxis, halitosis]
      sometimes: [sneezing, mouth breathing, no response to antibiotics, facial pain, irritability]
      against: [high fever, cough]
    script:
      epidemiology: Toddlers and preschool children.
      pathophysiology: A lodged object inflames the nasal lining.
      presentation: A well toddler has foul-smelling, sometimes bloody pus running from only one nostril.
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
      sometimes: [headache, periorbital edema]
      against: [diplopia]
    script:
      epidemiology: The commonest facial fracture.
      pathophysiology: A direct blow breaks the nasal bones.
      presentation: After a punch, fall or ball to the face the nose bleeds and is swollen, tender and crooked, with black eyes and blocked breathing.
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
      sometimes: [recurrent epistaxis, recurrent sinusitis, nasal deformity, facial trauma, nasal crusting]
      against: [fever, nasal itching]
    script:
      epidemiology: Developmental or after injury.
      pathophysiology: A bent septum narrows one airway.
      presentation: One side of the nose has always been hard to breathe through, worse at night and with exercise, and sprays do not help.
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
      often: [rhinorrhea, headache]
      sometimes: [facial swelling, conductive hearing loss, proptosis, loss of smell, hemoglobin low]
    script:
      epidemiology: Almost only adolescent boys.
      pathophysiology: A vascular tumor grows from the sphenopalatine foramen.
      presentation: A teenage boy has worsening one-sided nasal blockage and repeated heavy nosebleeds, with a red-purple mass at the back of the nose.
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
      usually: [neck mass, cervical lymphadenopathy, malignant cells]
      often: [epistaxis, nasal congestion, unilateral hearing loss, middle ear effusion, ear fullness, headache, hard or fixed lymph nodes, painless lymphadenopathy, squamous carcinoma on biopsy]
      sometimes: [diplopia, facial numbness, cranial nerve palsy, tinnitus, weight loss, unilateral nasal obstruction]
    risk_factors: {East Asian ancestry: 12, smoking: 2}
    script:
      epidemiology: Endemic in southern China and Southeast Asia.
      pathophysiology: Epstein-Barr virus transforms nasopharyngeal epithelium.
      presentation: An adult has a painless upper neck lump, blood-stained nasal mucus, a blocked nose and one persistently blocked ear; biopsy shows undifferentiated EBV-positive carcinoma among lymphocytes.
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
      often: [cough, rhinorrhea, low-grade fever, nasal congestion, malaise, headache, cervical lymphadenopathy, sick contact, enlarged tonsils, fatigue]
      sometimes: [hoarseness, myalgia, sneezing, tonsillar exudate, red eye, ear pain, loss of appetite]
      against: [group A streptococcus detected, trismus, drooling, splenomegaly]
    script:
      epidemiology: Causes most sore throats.
      pathophysiology: Respiratory viruses inflame the pharyngeal lining.
      presentation: A scratchy sore throat that hurts on swallowing comes with mild fever, cough, runny nose or hoarseness; the throat is red with little or no pus.
      criteria: Sore throat with viral features and no streptococcus.
      mimics: [streptococcal_pharyngitis, infectious_mononucleosis, common_cold]
      cant_miss_features: [drooling, trismus]
      typical_course: Resolves within a week.
      management: Fluids and analgesia.
  streptococcal_pharyngitis:
    name: Streptococcal pharyngitis
    synonyms: [strep throat, group A streptococcal pharyngitis, streptococcal tonsillitis, bacterial tonsillitis, bacterial pharyngitis]
    parents: [pharyngitis]
    icd10: J02.0
    importance: 2
    prevalence: very_common
    age: [4, 35]
    course: [hours, days]
    findings:
      nearly_always: [sore throat, pharyngeal erythema, group A streptococcus detected]
      usually: [fever, odynophagia, tonsillar exudate, enlarged tonsils, anterior cervical lymphadenopathy, tender lymphadenopathy]
      often: [headache, sudden onset, malaise, severe sore throat, sick contact, white_blood_cells high, loss of appetite, chills]
      sometimes: [palatal petechiae, abdominal pain, nausea, vomiting, halitosis, dysphagia, myalgia, high fever, fatigue]
      against: [cough, rhinorrhea, hoarseness, oral ulcers]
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
    icd10: J36
    importance: 4
    prevalence: uncommon
    age: [13, 45]
    female_share: 0.47
    course: [days]
    findings:
      nearly_always: [sore throat, odynophagia]
      usually: [unilateral sore throat, severe sore throat, fever, trismus, muffled voice, uvular deviation, unilateral tonsillar swelling, peritonsillar collection, cervical lymphadenopathy, pharyngeal erythema, white_blood_cells high]
      often: [drooling, dysphagia, ear pain, halitosis, tonsillar exudate, tender lymphadenopathy, malaise, recent sore throat]
      sometimes: [neck pain, neck swelling, dehydration, chills, tachycardia]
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
    icd10: J39.0
    importance: 5
    prevalence: rare
    age: [6m, 8]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever, widened prevertebral soft tissue]
      usually: [neck pain, limited neck motion, sore throat, odynophagia, dysphagia, cervical lymphadenopathy, white_blood_cells high, c_reactive_protein high]
      often: [drooling, muffled voice, posterior pharyngeal bulge, neck stiffness, torticollis, neck swelling, poor feeding, recent respiratory infection, ill appearance, irritability]
      sometimes: [stridor, trismus, respiratory distress, chest pain]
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
      often: [stridor, tripod position, respiratory distress, dyspnea, toxic appearance, high fever, tachycardia, tachypnea, anterior neck pain, restlessness, sudden onset]
      sometimes: [hoarseness, cervical lymphadenopathy, hypoxemia, chest retractions, cyanosis]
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
    icd10: K12.2
    importance: 5
    prevalence: rare
    age: [20, 70]
    female_share: 0.35
    course: [days]
    findings:
      nearly_always: [submandibular swelling]
      usually: [floor of mouth swelling, fever, neck swelling, dysphagia, toothache, mouth pain, poor dentition, white_blood_cells high, neck pain]
      often: [drooling, trismus, muffled voice, tongue swelling, bull neck, odynophagia, halitosis, tachycardia, skin induration]
      sometimes: [stridor, dyspnea, chills, soft tissue crepitus]
    risk_factors: {recent dental procedure: 6, diabetes_mellitus: 3, dental_abscess: 10}
    script:
      epidemiology: Adults with infected lower molars.
      pathophysiology: Oral bacteria spread through both submandibular spaces.
      presentation: After toothache, a tender woody swelling spreads under both sides of the jaw and lifts the tongue, with fever, drooling and difficulty swallowing or breathing.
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
      often: [dry cough, throat clearing, rhinorrhea, voice overuse, nasal congestion]
      sometimes: [low-grade fever, malaise, globus sensation, odynophagia, pharyngeal erythema]
      against: [stridor, drooling, persistent hoarseness]
    risk_factors: {smoking: 1.5}
    script:
      epidemiology: Common with colds or after shouting.
      pathophysiology: The vocal folds swell and vibrate poorly.
      presentation: After a cold or a night of yelling the voice turns raspy or fades to a whisper, with a tickly throat and dry cough but easy breathing.
      criteria: Hoarseness for under three weeks.
      mimics: [vocal_cord_nodules, laryngeal_cancer, epiglottitis]
      cant_miss_features: [stridor, hoarseness beyond three weeks]
      typical_course: Resolves in one or two weeks.
      management: Voice rest and hydration.
  vocal_cord_nodules:
    name: Vocal cord nodules
    synonyms: [vocal fold nodules, singer's nodules]
    icd10: J38.2
    importance: 1
    prevalence: uncommon
    age: [6, 55]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [hoarseness, vocal cord lesion]
      usually: [persistent hoarseness, voice overuse]
      often: [throat clearing, worse at end of day, gradual onset]
      sometimes: [globus sensation, sore throat, dry cough]
      against: [weight loss, neck mass, fever]
    script:
      epidemiology: Teachers, singers and loud children.
      pathophysiology: Repeated collision thickens both vocal folds.
      presentation: A heavy voice user has months of husky, breathy speech that tires through the day, with small symmetric swellings on both cords.
      criteria: Paired midmembranous lesions on laryngoscopy.
      mimics: [laryngeal_cancer, acute_laryngitis, gastroesophageal_reflux_disease]
      cant_miss_features: [a one-sided irregular lesion]
      typical_course: Regress with better technique.
      management: Voice therapy.
  laryngeal_cancer:
    name: Laryngeal cancer
    synonyms: [laryngeal carcinoma, squamous cell carcinoma of the larynx, cancer of the larynx]
    parents: [head_and_neck_cancer]
    icd10: C32.9
    importance: 4
    prevalence: uncommon
    age: [50, 82]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [squamous carcinoma on biopsy]
      usually: [persistent hoarseness, vocal cord lesion, progressive course]
      often: [dysphagia, weight loss, sore throat, neck mass, cough, vocal cord immobility, cervical lymphadenopathy]
      sometimes: [ear pain, odynophagia, hemoptysis, stridor, dyspnea, globus sensation, hard or fixed lymph nodes]
    risk_factors: {smoking: 8, former smoking: 3, heavy alcohol use: 3}
    script:
      epidemiology: Older men who smoke and drink.
      pathophysiology: Carcinogens transform the laryngeal squamous lining.
      presentation: A long-time smoker has steadily worsening hoarseness for months, then painful swallowing, earache, weight loss and a neck lump, with an irregular mass on a vocal cord.
      criteria: Laryngoscopic biopsy.
      mimics: [vocal_cord_nodules, acute_laryngitis, lung_cancer]
      cant_miss_features: [stridor]
      typical_course: Often curable when confined to the cord.
      management: Radiotherapy or surgery.
  oropharyngeal_cancer:
    name: Oropharyngeal cancer
    synonyms: [oropharyngeal squamous cell carcinoma, tonsil cancer, tonsillar carcinoma]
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
      often: [sore throat, dysphagia, odynophagia, ear pain, unilateral tonsillar swelling, hard or fixed lymph nodes, painless lymphadenopathy, weight loss]
      sometimes: [muffled voice, globus sensation, halitosis, hemoptysis, trismus, no response to antibiotics]
      against: [fever]
    risk_factors: {smoking: 4, heavy alcohol use: 3, multiple sexual partners: 2}
    script:
      epidemiology: Middle-aged men, increasingly from HPV 16.
      pathophysiology: Papillomavirus or tobacco transforms tonsillar epithelium.
      presentation: A painless firm neck lump comes with a persistent one-sided sore throat, earache and an enlarged or ulcerated tonsil.
      criteria: Biopsy with p16 staining.
      mimics: [non_hodgkin_lymphoma, branchial_cleft_cyst, peritonsillar_abscess]
      cant_miss_features: [airway compromise, bleeding]
      typical_course: HPV-related tumors do better.
      management: Surgery or chemoradiotherapy.
  adenotonsillar_hypertrophy:
    name: Adenotonsillar hypertrophy
    synonyms: [adenoid hypertrophy, tonsillar hypertrophy]
    icd10: J35.3
    importance: 2
    prevalence: common
    age: [2, 9]
    course: [months, years]
    findings:
      usually: [snoring, mouth breathing, enlarged tonsils, enlarged adenoids, nasal congestion]
      often: [sleep disturbance, witnessed apneas in sleep, recurrent ear infections, rhinorrhea]
      sometimes: [middle ear effusion, hearing loss, inattention, hyperactivity, daytime sleepiness, bedwetting, halitosis, high-arched palate]
      against: [fever]
    script:
      epidemiology: Peaks between three and six years.
      pathophysiology: Lymphoid tissue outgrows the small airway.
      presentation: A young child breathes through an open mouth, snores loudly, sleeps restlessly and speaks nasally, with large tonsils and repeated ear trouble.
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
      often: [spitting up, chest retractions, choking with feeds]
      sometimes: [poor feeding, failure to thrive, infant apnea, onset at birth]
      against: [fever, barking cough, hoarseness]
    script:
      epidemiology: The commonest cause of stridor in infants.
      pathophysiology: Soft supraglottic tissue collapses on inspiration.
      presentation: A thriving baby has squeaky noisy breathing in since the first weeks, louder when lying on the back, feeding or crying, and quieter when prone.
      criteria: Collapse seen on flexible laryngoscopy.
      mimics: [vascular_ring, croup]
      cant_miss_features: [apnea, poor weight gain]
      typical_course: Resolves by eighteen months.
      management: Observation and reflux care, with surgery if severe.
