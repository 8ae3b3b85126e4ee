format: 1
category: pulmonology
findings:
  staccato cough: {is: cough, rate: very_rare, wordings: [short repetitive bursts cough, machine-gun cough]}
  positive RSV test: {by: throat_swab, rate: rare, wordings: [respiratory syncytial virus positive/detected, RSV positive/detected, RSV antigen]}
  positive pertussis test: {by: throat_swab, rate: very_rare, wordings: [Bordetella, pertussis PCR/culture positive, Bordet-Gengou, Regan-Lowe]}
  positive Legionella test: {by: sputum_tests, rate: very_rare, wordings: [Legionella antigen/PCR/culture, charcoal yeast extract, Legionella pneumophila]}
  Mycoplasma pneumoniae detected: {by: throat_swab, rate: very_rare, wordings: [Mycoplasma PCR/IgM/serology positive, Eaton agar, fried egg colonies]}
  Klebsiella isolated: {is: gram-negative rods, rate: rare, wordings: [Klebsiella, mucoid lactose fermenting colonies, viscous mucoid colonies]}
  Pneumocystis on stain: {by: bronchoscopy, rate: very_rare, wordings: [silver stain cysts, cup-shaped/disc-shaped cysts, Pneumocystis jirovecii detected/PCR/organisms, foamy alveolar exudate, silver stain cup-shaped/disc-shaped organisms, crushed ping-pong]}
  bulging lung fissure: {is: lobar consolidation, rate: very_rare, wordings: [bulging fissure, bowing fissure, sagging/sags fissure]}
  fungus ball in lung cavity: {is: lung cavity, rate: very_rare, wordings: [mobile mass cavity, air crescent, Monod sign, intracavitary mass, mass/ball cavity shifts/moves position/prone, mass inside cavity sliver/crescent/rim air]}
  lung nodule with halo: {is: lung nodule, rate: very_rare, wordings: [halo sign lung/CT/nodule, nodule surrounding ground-glass, nodules hazy rim/halo]}
  Aspergillus sensitization: {by: allergy_tests, rate: very_rare, wordings: [Aspergillus IgE/precipitins/IgG, Aspergillus skin test/reactivity]}
  mucus plugs in sputum: {is: productive cough, rate: very_rare, wordings: [brown/brownish mucus plugs, cough plugs/casts, brownish flecks sputum]}
  witnessed aspiration: {by: history, rate: rare, wordings: [aspirated vomit/gastric, aspiration event/episode, vomited intubation/induction, found unconscious vomit]}
  right lower lobe opacity: {is: lower lobe opacity, rate: uncommon, wordings: [right lower lobe infiltrate/consolidation, right base/basilar infiltrate/consolidation, RLL infiltrate/consolidation]}
  nontuberculous mycobacteria isolated: {is: acid-fast bacilli, rate: very_rare, wordings: [Mycobacterium avium/kansasii/abscessus sputum, sputum MAC, atypical mycobacteria culture]}
  air bronchograms: {is: [lung consolidation], rate: uncommon, wordings: [air bronchogram, air-filled bronchi within opacity]}
  neutrophils without organisms in sputum: {by: [sputum_tests], rate: rare, wordings: [sputum neutrophils no organisms/bacteria, sputum leukocytes no organisms/bacteria, Gram stain many neutrophils no organisms/bacteria]}
  tracheal membranes: {by: [bronchoscopy], rate: very_rare, wordings: [tracheal pseudomembranes, purulent/thick tracheal exudate, ragged/irregular tracheal wall, thick pus trachea/below-cords]}
  stridor unresponsive to epinephrine: {is: [stridor], rate: very_rare, wordings: [no improvement/response racemic/nebulized epinephrine, stridor despite epinephrine]}
  mixed anaerobes in culture: {by: [sputum_tests], rate: very_rare, wordings: [anaerobes/anaerobic sputum/pleural, Peptostreptococcus, Prevotella, mixed oral flora]}
  calcified lung granuloma: {by: [chest_xray], rate: rare, wordings: [Ghon focus/complex, Ranke complex, calcified hilar node], is: [calcified granulomas]}
  split pleura sign: {is: [pleural thickening], rate: very_rare, wordings: [enhancing pleura, lenticular/lens-shaped pleural collection, pleural peel]}
  increased oxygen requirement: {is: [hypoxemia], rate: uncommon, wordings: [increasing/rising oxygen requirement/requirements/needs, increasing FiO2, increasing ventilator support/requirements, needs/requires more oxygen]}
  Haemophilus influenzae isolated: {is: [positive sputum culture], rate: very_rare, wordings: [H. influenzae culture/grew, Haemophilus culture/grew, growth chocolate agar factors X V]}
  Ghon focus: {by: [chest_xray], rate: very_rare, wordings: [Ghon complex/lesion, Ranke complex, subpleural focus ipsilateral hilar node, subpleural nodule/lesion hilar lymphadenopathy]}
families:
  lower_respiratory_tract_infection: {name: Lower respiratory tract infection, synonyms: [lower respiratory infection, LRTI]}
diseases:
  common_cold:
    name: Common cold
    synonyms: [acute nasopharyngitis, viral upper respiratory tract infection, viral upper respiratory infection, acute coryza, viral rhinitis, head cold, viral URI, rhinovirus infection, coryza, viral URTI, nasopharyngitis, acute viral rhinitis, acute viral upper respiratory infection]
    parents: [upper_respiratory_tract_infection]
    icd10: J00
    importance: 1
    prevalence: very_common
    age: [0.3, 75]
    course: [days]
    findings:
      usually: [rhinorrhea, nasal congestion, sneezing, sore throat, cough]
      often: [clear rhinorrhea, malaise, headache, low-grade fever, fatigue, dry cough, pharyngeal erythema, postnasal drip, swollen nasal mucosa, sick contact, gradual onset, scratchy throat]
      sometimes: [hoarseness, myalgia, watery eyes, ear fullness, purulent nasal discharge, productive cough, loss of appetite, chills, cervical lymphadenopathy, sinus pain, loss of smell, throat clearing, sinus tenderness, irritability, poor feeding, sleep disturbance, nocturnal cough, odynophagia, ear pain, mouth breathing, altered taste, ear popping, mild dull headache, positive RSV test]
      rarely: [red tympanic membrane]
      against: [high fever, dyspnea, crackles, tonsillar exudate, hypoxemia, lung opacity]
    risk_factors: {daycare attendance: 2, contact with young children: 2}
    script:
      epidemiology: The commonest illness at every age.
      pathophysiology: Rhinoviruses and others inflame the nose and throat.
      presentation: A scratchy throat for a day or two, then a runny, stuffy nose, sneezing and a mild cough, feeling a bit under the weather with little or no fever, clear lungs, and others at home or school with the same.
      criteria: Clinical.
      mimics: [influenza, allergic_rhinitis, acute_sinusitis, covid_19]
      cant_miss_features: [breathlessness, fever beyond three days]
      typical_course: Clears in seven to ten days.
      management: Rest, fluids and symptom relief.
  influenza:
    name: Influenza
    synonyms: [flu, seasonal influenza, influenza A, influenza B, grippe, the flu, influenza virus infection, influenza infection]
    icd10: J11.1
    importance: 3
    prevalence: very_common
    age: [1, 80]
    course: [hours, days]
    findings:
      nearly_always: [fever]
      usually: [cough, myalgia, headache, fatigue, malaise, chills, sudden onset, dry cough, positive influenza test, sore throat]
      often: [high fever, rhinorrhea, nasal congestion, loss of appetite, generalized weakness, sick contact, sweating, tachycardia, pharyngeal erythema, flu-like illness, joint pain, widespread pain]
      sometimes: [nausea, vomiting, diarrhea, rigors, dyspnea, retro-orbital pain, lymphocytes_absolute low, red eye, productive cough, back pain, sneezing, chest pain, dizziness, hoarseness, cervical lymphadenopathy, lethargy, white_blood_cells low, c_reactive_protein high, watery eyes, photophobia, tachypnea, flushing, abdominal pain, leg pain, bilateral headache, scratchy throat, clear rhinorrhea, swollen nasal mucosa, pain with eye movement]
      against: [tonsillar exudate, lobar consolidation]
    risk_factors: {unvaccinated: 2, nursing home residence: 1.5}
    script:
      epidemiology: Winter epidemics at all ages.
      pathophysiology: Influenza virus destroys airway epithelium and provokes a cytokine response.
      presentation: Abrupt high fever, chills, aching all over, headache and exhaustion that put the patient to bed, with a dry cough, sore throat and runny nose, in winter, when coworkers or family are ill and the flu shot was missed.
      criteria: Typical illness in season or a positive swab.
      mimics: [covid_19, common_cold, community_acquired_pneumonia]
      cant_miss_features: [breathlessness, relapse of fever, confusion]
      typical_course: Fever lasts three to five days.
      management: Supportive care, and oseltamivir if at risk or severe.
  covid_19:
    name: COVID-19
    synonyms: [coronavirus disease 2019, SARS-CoV-2 infection, COVID, coronavirus infection, COVID-19 pneumonia]
    icd10: U07.1
    importance: 3
    prevalence: very_common
    age: [5, 85]
    course: [days]
    findings:
      nearly_always: [positive SARS-CoV-2 test]
      usually: [cough, fever, fatigue]
      often: [dry cough, sore throat, headache, myalgia, loss of smell, altered taste, nasal congestion, rhinorrhea, dyspnea, chills, sick contact, malaise, lymphocytes_absolute low, c_reactive_protein high, loss of appetite, scratchy throat]
      sometimes: [diarrhea, nausea, hypoxemia, ground glass opacities, bilateral lung infiltrates, chest tightness, d_dimer high, ferritin high, lactate_dehydrogenase high, crackles, tachypnea, tachycardia, productive cough, sneezing, hoarseness, generalized weakness, vomiting, chest pain, joint pain, dizziness, elevated transaminases, flu-like illness, high fever, confusion, exertional dyspnea, CRP above 100, dyspnea at rest, diffuse crackles, worsening after initial improvement, clear rhinorrhea, increased oxygen requirement]
    risk_factors: {unvaccinated: 2, healthcare worker: 1.5, travel abroad: 1.5}
    script:
      epidemiology: Circulates in waves; severe in the old and frail.
      pathophysiology: SARS-CoV-2 enters airway cells through ACE2.
      presentation: Fever, dry cough, sore throat, aches and marked tiredness a few days after a contact or gathering, with food tasting of nothing and no sense of smell; some become breathless in the second week with peripheral ground-glass shadows.
      criteria: A positive antigen or nucleic acid test.
      mimics: [influenza, common_cold, community_acquired_pneumonia]
      cant_miss_features: [hypoxemia, thrombosis]
      typical_course: Most recover within two weeks.
      management: Supportive care, antivirals if at risk and dexamethasone if hypoxic.
  acute_bronchitis:
    name: Acute bronchitis
    synonyms: [chest cold, bronchitis, acute tracheobronchitis, viral bronchitis, acute viral bronchitis]
    parents: [lower_respiratory_tract_infection]
    icd10: J20.9
    importance: 2
    prevalence: very_common
    age: [8, 80]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [cough]
      usually: [productive cough, recent respiratory infection]
      often: [purulent sputum, malaise, fatigue, wheezing, rhonchi, sore throat, rhinorrhea, chest tightness, nasal congestion, chest pain]
      sometimes: [low-grade fever, dyspnea, headache, myalgia, dry cough, nocturnal cough, chest wall tenderness, hemoptysis, hoarseness, substernal chest pain, paroxysmal cough, chills, postnasal drip, sleep disturbance, pharyngeal erythema, pleuritic chest pain, increased sputum, prolonged expiration, peribronchial thickening, scratchy throat, positive RSV test]
      rarely: [positive influenza test]
      against: [high fever, lung opacity, focal crackles, hypoxemia]
    risk_factors: {smoking: 2, sick contact: 1.5, common_cold: 3}
    script:
      epidemiology: A very common winter complaint.
      pathophysiology: A virus inflames the large airways.
      presentation: After a cold, a nagging cough lasts one to three weeks and brings up clear, yellow or green phlegm, with a sore chest from coughing and mild wheeze; vital signs are normal and rattles clear with a cough.
      criteria: Acute cough without signs of pneumonia.
      mimics: [community_acquired_pneumonia, asthma, pertussis]
      cant_miss_features: [tachypnea, focal chest signs]
      typical_course: Clears in about three weeks.
      management: Reassurance and symptom relief without antibiotics.
  croup:
    name: Croup
    synonyms: [laryngotracheobronchitis, viral croup, laryngotracheitis, acute laryngotracheitis, acute laryngotracheobronchitis, spasmodic croup]
    parents: [upper_respiratory_tract_infection]
    icd10: J05.0
    importance: 3
    prevalence: common
    age: [6m, 5]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [barking cough]
      usually: [stridor, hoarseness, fever, rhinorrhea, worse at night, nocturnal cough]
      often: [chest retractions, low-grade fever, nasal congestion, recent respiratory infection, tachypnea, steeple sign, dyspnea, respiratory distress, laryngeal redness]
      sometimes: [agitation, tachycardia, sore throat, poor feeding, nasal flaring, hypoxemia, accessory muscle use, irritability, sudden onset, pharyngeal erythema, sneezing, sleep disturbance, loss of appetite, decreased breath sounds, posttussive vomiting, clear rhinorrhea, positive RSV test]
      rarely: [cyanosis, pulsus paradoxus, positive influenza test]
      against: [drooling, toxic appearance, tripod position, swollen epiglottis, stridor unresponsive to epinephrine]
    risk_factors: {sick contact: 2, daycare attendance: 1.5}
    script:
      epidemiology: Toddlers in autumn.
      pathophysiology: Parainfluenza virus swells the subglottis.
      presentation: After a day or two of runny nose a toddler wakes at night with a harsh seal-like barking cough, a hoarse cry and noisy breathing in that worsens with crying and eases in cool air.
      criteria: Clinical.
      mimics: [epiglottitis, bacterial_tracheitis, foreign_body_aspiration]
      cant_miss_features: [stridor at rest, drowsiness]
      typical_course: Settles in three days.
      management: Dexamethasone, and nebulized epinephrine if severe.
  bronchiolitis:
    name: Bronchiolitis
    synonyms: [acute bronchiolitis, RSV bronchiolitis, viral bronchiolitis, respiratory syncytial virus infection]
    parents: [lower_respiratory_tract_infection]
    icd10: J21.9
    importance: 3
    prevalence: very_common
    age: [1m, 18m]
    female_share: 0.43
    course: [days]
    findings:
      nearly_always: [cough]
      usually: [wheezing, rhinorrhea, tachypnea, chest retractions, nasal congestion, crackles, poor feeding, positive RSV test, fever, dyspnea]
      often: [low-grade fever, nasal flaring, hypoxemia, respiratory distress, lung hyperinflation, tachycardia, irritability, recent respiratory infection, prolonged expiration, accessory muscle use, diffuse crackles, clear rhinorrhea, marked tachypnea]
      sometimes: [grunting, apnea, fewer wet diapers, peribronchial thickening, cyanosis, vomiting, rhonchi, sneezing, lethargy, dehydration, lung volume loss, posttussive vomiting, infant apnea, middle ear effusion, central cyanosis, increased oxygen requirement]
      against: [stridor, lobar consolidation, barking cough]
    risk_factors: {born preterm: 2.5, daycare attendance: 2, sick contact: 2, secondhand smoke: 1.5, congenital_heart_disease: 2, bronchopulmonary_dysplasia: 3}
    script:
      epidemiology: Infants in winter.
      pathophysiology: Respiratory syncytial virus plugs the small airways.
      presentation: A baby with a few days of snuffles and mild fever starts coughing, wheezing and breathing fast, sucking in between the ribs and taking less milk, with fine crackles all over both lungs.
      criteria: A first wheezing illness after coryza under two years.
      mimics: [asthma, community_acquired_pneumonia, pertussis]
      cant_miss_features: [apnea, dehydration, hypoxemia]
      typical_course: Peaks on days three to five.
      management: Nasal suction, fluids and oxygen.
  pertussis:
    name: Pertussis
    synonyms: [whooping cough, Bordetella pertussis infection, hundred-day cough]
    icd10: A37.90
    importance: 3
    prevalence: uncommon
    age: [1m, 55]
    course: [weeks]
    findings:
      nearly_always: [cough]
      usually: [paroxysmal cough, positive pertussis test, dry cough, posttussive vomiting]
      often: [inspiratory whoop, nocturnal cough, recent respiratory infection, rhinorrhea, lymphocytes_absolute high, white_blood_cells high, sick contact, chronic cough, fatigue, episodic course, worse at night, vomiting, lymphocytes_percent high, marked leukocytosis]
      sometimes: [blood under conjunctiva, apnea, cyanosis, low-grade fever, marked lymphocytosis, syncope, sleep disturbance, sneezing, chest pain, infant apnea, petechiae, poor feeding, watery eyes, nasal congestion, facial redness, chest wall tenderness, symptom-free between episodes, sore throat, dyspnea, red eye, cyanotic spells, peribronchial thickening, clear rhinorrhea, gram-negative coccobacilli]
      rarely: [white cells above 50]
      against: [high fever, wheezing]
    risk_factors: {unvaccinated: 8}
    script:
      epidemiology: Unvaccinated infants and adults whose immunity has waned.
      pathophysiology: Bordetella toxins paralyze airway cilia.
      presentation: A mild cold is followed by weeks of violent coughing fits, turning red or blue and ending in a gasping whoop or vomiting, worst at night; between spells the patient looks well and has no fever.
      criteria: Nasopharyngeal PCR or culture.
      mimics: [acute_bronchitis, mycoplasma_pneumonia, asthma]
      cant_miss_features: [apnea in infants]
      typical_course: Cough lasts up to three months.
      management: A macrolide for the patient and contacts.
  bacterial_tracheitis:
    name: Bacterial tracheitis
    synonyms: [membranous croup, pseudomembranous croup, membranous laryngotracheobronchitis]
    icd10: J04.10
    importance: 5
    prevalence: rare
    age: [6m, 8]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [stridor, fever, cough]
      usually: [high fever, toxic appearance, barking cough, respiratory distress, recent respiratory infection, white_blood_cells high, tachypnea, tracheal membranes, stridor unresponsive to epinephrine]
      often: [hoarseness, purulent sputum, chest retractions, Staphylococcus aureus isolated, steeple sign, hypoxemia, rapid progression, tachycardia, c_reactive_protein high, dyspnea, worsening after initial improvement, gram-positive cocci, gram-positive cocci in clusters, positive sputum culture]
      sometimes: [sore throat, anterior neck pain, lethargy, lung opacity, cyanosis, rhinorrhea, nasal flaring, tripod position]
      against: [drooling, swollen epiglottis]
    script:
      epidemiology: Young children after viral croup or influenza.
      pathophysiology: Staphylococci coat the trachea with thick pus.
      presentation: A child who seemed to have croup suddenly becomes toxic with high fever and worsening stridor that does not respond to epinephrine or steroids; the trachea is ragged with purulent membranes.
      criteria: Purulent tracheal exudate at endoscopy.
      mimics: [croup, epiglottitis]
      cant_miss_features: [airway obstruction]
      typical_course: Worsens over hours.
      management: Secure the airway and give intravenous antibiotics.
  community_acquired_pneumonia:
    name: Community-acquired pneumonia
    synonyms: [bacterial pneumonia, CAP, typical pneumonia, lobar pneumonia, community-acquired bacterial pneumonia, acute bacterial pneumonia]
    parents: [pneumonia]
    icd10: J18.9
    importance: 4
    prevalence: common
    age: [1, 90]
    course: [days]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [fever, productive cough, dyspnea, crackles, lung consolidation, white_blood_cells high, c_reactive_protein high, fatigue, tachypnea, malaise]
      often: [purulent sputum, pleuritic chest pain, chills, focal crackles, tachycardia, hypoxemia, high fever, lower lobe opacity, decreased breath sounds, dullness to chest percussion, bronchial breath sounds, neutrophils_absolute high, procalcitonin high, loss of appetite, lobar consolidation, CRP above 100, coarse crackles, bacteria on Gram stain]
      sometimes: [rigors, egophony, increased tactile fremitus, confusion, pleural effusion, sweating, myalgia, headache, hemoptysis, vomiting, recent respiratory infection, rhonchi, chest retractions, right lower lobe opacity, air bronchograms, positive sputum culture, bands_percent high, erythrocyte_sedimentation_rate high, generalized weakness, nausea, abdominal pain, sodium low, blood_urea_nitrogen high, hypotension, grunting, nasal flaring, wheezing, ill appearance, right sided chest pain, left sided chest pain, respiratory alkalosis, pleural exudate, dyspnea at rest, rusty sputum, pleural rub, upper lobe opacity, increased sputum, asymmetric chest expansion, worsening after initial improvement, marked tachypnea, gram-positive diplococci, Streptococcus pneumoniae isolated, increased oxygen requirement]
    risk_factors: {smoking: 2, chronic_obstructive_pulmonary_disease: 3, heavy alcohol use: 2, diabetes_mellitus: 1.5, immunocompromised: 2.5, heart_failure: 1.5}
    script:
      epidemiology: Common at the extremes of age.
      pathophysiology: Bacteria fill the alveoli with exudate.
      presentation: Several days of fever, chills and a cough with thick yellow-green phlegm, shortness of breath and a sharp pain in one side on breathing, with crackles and dullness over one lobe and an infiltrate on the film; the elderly may only be confused.
      criteria: Acute respiratory illness with a new infiltrate.
      mimics: [acute_bronchitis, pulmonary_embolism, acute_decompensated_heart_failure]
      cant_miss_features: [hypoxemia, hypotension, confusion]
      typical_course: Improves within three days of treatment.
      management: Antibiotics by severity, and oxygen.
  pneumococcal_pneumonia:
    name: Pneumococcal pneumonia
    synonyms: [Streptococcus pneumoniae pneumonia, streptococcal pneumonia, pneumococcal lobar pneumonia]
    parents: [community_acquired_pneumonia]
    icd10: J13
    importance: 4
    prevalence: uncommon
    age: [2, 90]
    course: [hours, days]
    findings:
      nearly_always: [fever, cough, lung consolidation]
      usually: [lobar consolidation, productive cough, Streptococcus pneumoniae isolated, gram-positive diplococci, dyspnea, white_blood_cells high, focal crackles, tachypnea, tachycardia, high fever, c_reactive_protein high, chills, CRP above 100]
      often: [rusty sputum, rigors, pleuritic chest pain, bronchial breath sounds, dullness to chest percussion, egophony, increased tactile fremitus, hypoxemia, purulent sputum, sudden onset, lower lobe opacity, bands_percent high, malaise, air bronchograms, neutrophils_absolute high, procalcitonin high, decreased breath sounds, fatigue, positive sputum culture]
      sometimes: [positive blood culture, pleural effusion, confusion, lip vesicles, hemoptysis, sweating, right lower lobe opacity, hypotension, myalgia, recent respiratory infection, pleural rub, loss of appetite, toxic granulation, gram-positive cocci in chains, marked leukocytosis]
    risk_factors: {asplenia: 6, sickle_cell_disease: 4, heavy alcohol use: 2.5, smoking: 2, hiv_infection: 4, chronic_obstructive_pulmonary_disease: 2, multiple_myeloma: 4}
    script:
      epidemiology: The commonest bacterial pneumonia.
      pathophysiology: Encapsulated pneumococci spread through a whole lobe.
      presentation: A single shaking chill is followed by high fever, stabbing side pain, breathlessness and a cough with rust-colored sputum, often in an older, alcoholic or asplenic patient. There are dullness, crackles and bronchial breathing over one solid lobe, and lancet-shaped, alpha-hemolytic, optochin-sensitive gram-positive diplococci.
      criteria: Pneumonia with pneumococcus in sputum, blood or urine antigen.
      mimics: [klebsiella_pneumonia, legionnaires_disease, pulmonary_embolism]
      cant_miss_features: [sepsis, meningitis, empyema]
      typical_course: Responds within days.
      management: A beta-lactam.
  mycoplasma_pneumonia:
    name: Mycoplasma pneumonia
    synonyms: [Mycoplasma pneumoniae infection, mycoplasmal pneumonia, primary atypical pneumonia, Mycoplasma pneumoniae pneumonia, Mycoplasma infection]
    parents: [atypical_pneumonia, community_acquired_pneumonia]
    icd10: J15.7
    importance: 3
    prevalence: uncommon
    age: [5, 40]
    course: [days, weeks]
    findings:
      nearly_always: [cough]
      usually: [dry cough, fever, malaise, headache, gradual onset, lung opacity, Mycoplasma pneumoniae detected, fatigue]
      often: [low-grade fever, sore throat, interstitial lung opacities, bilateral lung infiltrates, crackles, myalgia, dyspnea, red cell agglutination, sick contact, cold agglutinins, c_reactive_protein high, lower lobe opacity, focal crackles, tree in bud opacities]
      sometimes: [wheezing, ear pain, rash, target lesions, hemoglobin low, positive direct antiglobulin test, chills, chest pain, pharyngeal erythema, no response to antibiotics, neutrophils without organisms in sputum, productive cough, rhonchi, rhinorrhea, cervical lymphadenopathy, joint pain, peribronchial thickening, paroxysmal cough, erythrocyte_sedimentation_rate high, scratchy throat, right lower lobe opacity, air bronchograms]
      rarely: [mucosal erosions]
      against: [rusty sputum, toxic appearance]
    risk_factors: {crowded living: 4}
    script:
      epidemiology: Schoolchildren, students and recruits.
      pathophysiology: A wall-less bacterium adheres to airway epithelium.
      presentation: A college student has two weeks of hacking dry cough, headache, sore throat and low fever yet keeps going; the film shows patchy diffuse infiltrates worse than the examination, with cold agglutinins and no organisms on Gram stain.
      criteria: PCR or serology.
      mimics: [chlamydia_pneumoniae_pneumonia, acute_bronchitis, viral_pneumonia]
      cant_miss_features: [hemolysis, mucositis, encephalitis]
      typical_course: Resolves over weeks.
      management: A macrolide or doxycycline.
  chlamydia_pneumoniae_pneumonia:
    name: Chlamydial pneumonia
    synonyms: [Chlamydia pneumoniae pneumonia, Chlamydophila pneumonia, Chlamydia pneumonia, Chlamydia pneumoniae infection, Chlamydophila pneumoniae infection]
    parents: [atypical_pneumonia, community_acquired_pneumonia]
    icd10: J16.0
    importance: 3
    prevalence: rare
    age: [1m, 75]
    course: [weeks]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [dry cough, gradual onset, malaise]
      often: [hoarseness, sore throat, low-grade fever, headache, crackles, interstitial lung opacities, nasal congestion, chronic cough]
      sometimes: [staccato cough, tachypnea, eye discharge, eosinophils_absolute high, lung hyperinflation, sinus pain, dyspnea, fatigue, myalgia, wheezing, bilateral lung infiltrates, productive cough, neutrophils without organisms in sputum, pharyngeal erythema, poor feeding]
    risk_factors: {crowded living: 2, no prenatal care: 4}
    script:
      epidemiology: Adults with C. pneumoniae and young infants with C. trachomatis.
      pathophysiology: An intracellular bacterium infects the airway lining.
      presentation: Sore throat and hoarseness are followed by weeks of dry cough and a small patchy infiltrate; an infant of one to three months has a staccato cough without fever after sticky eyes.
      criteria: PCR or serology.
      mimics: [mycoplasma_pneumonia, pertussis]
      cant_miss_features: [apnea in infants]
      typical_course: Mild and slow to clear.
      management: A macrolide or doxycycline.
  legionnaires_disease:
    name: Legionnaires' disease
    synonyms: [Legionella pneumonia, legionellosis, Legionella infection, Legionella pneumophila pneumonia, Legionnaires disease]
    parents: [atypical_pneumonia]
    icd10: A48.1
    importance: 4
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [fever, lung opacity, positive Legionella test]
      usually: [cough, high fever, dyspnea, sodium low, crackles, c_reactive_protein high, white_blood_cells high, malaise, CRP above 100]
      often: [diarrhea, confusion, headache, myalgia, elevated transaminases, relative bradycardia, hypoxemia, chills, nausea, dry cough, lung consolidation, bilateral lung infiltrates, tachypnea, phosphorus low, neutrophils without organisms in sputum, fatigue, loss of appetite, productive cough, aspartate_aminotransferase high, focal crackles, lobar consolidation, air bronchograms]
      sometimes: [vomiting, abdominal pain, creatinine high, urine_blood high, creatine_kinase high, no response to antibiotics, pleuritic chest pain, watery diarrhea, rigors, ferritin high, lactate_dehydrogenase high, pleural effusion, lower lobe opacity, urine_protein high, lethargy, hemoptysis, creatine kinase over five times normal, hypotonic hyponatremia with concentrated urine, bronchial breath sounds, egophony, increased tactile fremitus, right lower lobe opacity]
    risk_factors: {cruise or hotel stay: 10, water aerosol exposure: 12, hot tub exposure: 5, smoking: 3, immunocompromised: 3, chronic_obstructive_pulmonary_disease: 2}
    script:
      epidemiology: Older smokers exposed to contaminated water mist.
      pathophysiology: Legionella multiplies inside alveolar macrophages.
      presentation: After a hotel stay, cruise or convention an older smoker has high fever, cough, watery diarrhea and confusion, with a slow pulse, low sodium and raised liver enzymes; sputum has neutrophils but no visible organisms.
      criteria: Urinary antigen, PCR or culture.
      mimics: [community_acquired_pneumonia, psittacosis, influenza]
      cant_miss_features: [respiratory failure]
      typical_course: Severe without the right antibiotic.
      management: Levofloxacin or azithromycin.
  psittacosis:
    name: Psittacosis
    synonyms: [parrot fever, ornithosis, Chlamydia psittaci infection, Chlamydophila psittaci infection]
    parents: [atypical_pneumonia]
    icd10: A70
    importance: 3
    prevalence: rare
    age: [25, 70]
    course: [days, weeks]
    needs: [bird exposure, animal contact, farm exposure]
    findings:
      nearly_always: [fever]
      usually: [dry cough, headache, chills, myalgia, lung opacity, malaise]
      often: [severe headache, dyspnea, crackles, elevated transaminases, sweating, c_reactive_protein high, high fever, lung consolidation, fatigue, lower lobe opacity, lobar consolidation, neutrophils without organisms in sputum]
      sometimes: [splenomegaly, relative bradycardia, photophobia, diarrhea, confusion, rash, sore throat, hypoxemia, hepatomegaly, nausea, joint pain, no response to antibiotics, sodium low, epistaxis]
    risk_factors: {bird exposure: 30}
    script:
      epidemiology: Bird owners and pet shop or poultry workers.
      pathophysiology: Inhaled Chlamydia psittaci spreads from the lungs.
      presentation: One to two weeks after handling a sick parrot, budgerigar, pigeon or poultry, or cleaning cages in a pet shop, come abrupt high fever, a pounding headache, aches and a dry cough. The pulse is slow for the fever, with a patchy infiltrate, raised liver enzymes and sometimes an enlarged spleen.
      criteria: Bird contact with PCR or serology.
      mimics: [q_fever, mycoplasma_pneumonia, hypersensitivity_pneumonitis]
      cant_miss_features: [respiratory failure]
      typical_course: Responds within two days.
      management: Doxycycline.
  klebsiella_pneumonia:
    name: Klebsiella pneumonia
    synonyms: [Friedlander pneumonia, Klebsiella pneumoniae pneumonia]
    parents: [pneumonia]
    icd10: J15.0
    importance: 4
    prevalence: rare
    age: [40, 80]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [fever, productive cough, lung consolidation, Klebsiella isolated]
      usually: [dyspnea, white_blood_cells high, crackles, lobar consolidation, tachypnea, tachycardia, positive sputum culture]
      often: [currant jelly sputum, upper lobe opacity, lung cavity, pleuritic chest pain, hemoptysis, chills, hypoxemia, bulging lung fissure, high fever, purulent sputum, c_reactive_protein high, malaise, dullness to chest percussion, focal crackles]
      sometimes: [positive blood culture, hypotension, pleural effusion, rigors, confusion, bronchial breath sounds, lung cavity with air fluid level, air bronchograms, sweating, egophony, increased tactile fremitus, upper lobe cavity]
    risk_factors: {heavy alcohol use: 8, diabetes_mellitus: 3, homelessness: 2, nursing home residence: 2}
    script:
      epidemiology: People with alcoholism or diabetes.
      pathophysiology: Aspirated encapsulated rods cause necrotizing consolidation.
      presentation: A heavy drinker or diabetic patient is acutely ill with high fever, chest pain and thick, sticky, dark red sputum like currant jelly. An upper lobe is densely consolidated, swollen and cavitating, with a bulging fissure, and culture grows mucoid colonies of encapsulated lactose-fermenting gram-negative rods.
      criteria: Pneumonia with Klebsiella in culture.
      mimics: [pneumococcal_pneumonia, lung_abscess, pulmonary_tuberculosis]
      cant_miss_features: [sepsis, abscess]
      typical_course: Often cavitates.
      management: A cephalosporin or carbapenem by susceptibility.
  staphylococcal_pneumonia:
    name: Staphylococcal pneumonia
    synonyms: [Staphylococcus aureus pneumonia, MRSA pneumonia, post-influenza bacterial pneumonia]
    parents: [pneumonia, staphylococcus_aureus_infection]
    icd10: J15.20
    importance: 5
    prevalence: rare
    age: [1, 85]
    course: [days]
    findings:
      nearly_always: [fever, cough, lung opacity, Staphylococcus aureus isolated]
      usually: [high fever, dyspnea, purulent sputum, tachypnea, tachycardia, hypoxemia, crackles, gram-positive cocci in clusters, white_blood_cells high, positive sputum culture]
      often: [lung cavity, hemoptysis, bilateral lung infiltrates, biphasic fever, pleuritic chest pain, toxic appearance, recent respiratory infection, chills, pleural effusion, lung consolidation, c_reactive_protein high, procalcitonin high, respiratory distress, malaise, focal crackles, worsening after initial improvement, air bronchograms]
      sometimes: [hypotension, positive blood culture, lung cysts, multiple lung nodules, white_blood_cells low, air in pleural space, confusion, lactate high, myalgia, lobar consolidation, bronchial breath sounds, increased tactile fremitus, lung cavity with air fluid level, positive influenza test, right lower lobe opacity]
    risk_factors: {influenza: 12, flu-like illness: 3, injection drug use: 4, cystic_fibrosis: 5, recent hospitalization: 2}
    script:
      epidemiology: Follows influenza, drug injection or ventilation.
      pathophysiology: Staphylococcal toxins necrotize the lung.
      presentation: Just as the flu was getting better, high fever returns with purulent blood-streaked sputum, chest pain and severe breathlessness, and the patient looks toxic. There are multilobar infiltrates with thin-walled cavities, pneumatoceles or empyema, and sputum shows clusters of coagulase-positive gram-positive cocci.
      criteria: Pneumonia with Staphylococcus aureus in culture.
      mimics: [pneumococcal_pneumonia, viral_pneumonia]
      cant_miss_features: [shock, hemoptysis]
      typical_course: Rapid and destructive.
      management: Vancomycin or linezolid.
  pseudomonas_pneumonia:
    name: Pseudomonas pneumonia
    synonyms: [Pseudomonas aeruginosa pneumonia]
    parents: [pneumonia]
    icd10: J15.1
    importance: 5
    prevalence: rare
    age: [12, 85]
    course: [days]
    findings:
      nearly_always: [Pseudomonas isolated, lung opacity]
      usually: [fever, purulent sputum, dyspnea, gram-negative rods, crackles, hypoxemia, white_blood_cells high, tachypnea, positive sputum culture]
      often: [bilateral lung infiltrates, tachycardia, chills, lung consolidation, copious sputum, c_reactive_protein high, increased oxygen requirement, rhonchi, increased sputum, air bronchograms]
      sometimes: [lung cavity, hypotension, hemoptysis, dilated bronchi, positive blood culture, confusion, pleural effusion, no response to antibiotics, procalcitonin high, lobar consolidation]
    risk_factors: {cystic_fibrosis: 30, bronchiectasis: 10, mechanical ventilation: 10, severe neutropenia: 6, burn injury: 4, recent hospitalization: 3}
    script:
      epidemiology: Patients with damaged lungs, neutropenia or a ventilator.
      pathophysiology: A biofilm-forming rod invades and necrotizes lung.
      presentation: Fever, worsening breathlessness and copious thick green, sweet-smelling sputum in someone with cystic fibrosis, bronchiectasis, neutropenia or a ventilator. There are patchy bilateral infiltrates that may cavitate, and culture grows oxidase-positive, non-lactose-fermenting gram-negative rods with blue-green pigment and a grape-like odor.
      criteria: Pneumonia with Pseudomonas in culture.
      mimics: [hospital_acquired_pneumonia, staphylococcal_pneumonia]
      cant_miss_features: [septic shock]
      typical_course: Severe and prone to relapse.
      management: An antipseudomonal beta-lactam.
  viral_pneumonia:
    name: Viral pneumonia
    synonyms: [viral pneumonitis]
    parents: [pneumonia]
    icd10: J12.9
    importance: 4
    prevalence: uncommon
    age: [0.2, 88]
    course: [days]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [fever, dyspnea, dry cough, bilateral lung infiltrates, tachypnea, crackles, fatigue]
      often: [hypoxemia, myalgia, rhinorrhea, interstitial lung opacities, ground glass opacities, headache, wheezing, sore throat, sick contact, tachycardia, diffuse crackles, positive SARS-CoV-2 test]
      sometimes: [lymphocytes_absolute low, positive influenza test, positive RSV test, chest retractions, viral inclusion bodies, malaise, chills, nasal congestion, respiratory distress, loss of appetite, elevated transaminases, c_reactive_protein high, peribronchial thickening, recent respiratory infection, rhonchi, nasal flaring, severe hypoxemia, air bronchograms, neutrophils without organisms in sputum]
      against: [procalcitonin high, lobar consolidation, rusty sputum]
    risk_factors: {immunocompromised: 3, organ transplant: 4, pregnant: 2}
    script:
      epidemiology: Young children, the old and the immunosuppressed.
      pathophysiology: A respiratory virus inflames the alveolar walls.
      presentation: A cold or flu goes to the chest, with persistent fever, dry cough and growing breathlessness, scattered crackles and wheeze, hazy shadows in both lungs and a normal white count.
      criteria: Infiltrates with a virus detected and no bacterial cause.
      mimics: [community_acquired_pneumonia, covid_19, mycoplasma_pneumonia]
      cant_miss_features: [hypoxemia]
      typical_course: Clears in one to three weeks.
      management: Oxygen and antivirals where they exist.
  hospital_acquired_pneumonia:
    name: Hospital-acquired pneumonia
    synonyms: [nosocomial pneumonia, healthcare-associated pneumonia, postoperative pneumonia, HAP]
    wordings: [ventilator-associated pneumonia]
    parents: [pneumonia]
    icd10: J18.9
    importance: 5
    prevalence: uncommon
    age: [40, 92]
    female_share: 0.42
    course: [hours, days]
    needs: [recent hospitalization, mechanical ventilation, recent surgery, critical illness]
    findings:
      nearly_always: [lung opacity]
      usually: [fever, purulent sputum, white_blood_cells high, hypoxemia, tachypnea, crackles, tachycardia, positive sputum culture, c_reactive_protein high, cough, increased oxygen requirement]
      often: [dyspnea, lung consolidation, gram-negative rods, procalcitonin high, confusion, lower lobe opacity, decreased breath sounds, CRP above 100, coarse crackles, focal crackles, lobar consolidation, right lower lobe opacity]
      sometimes: [hypotension, pleural effusion, Staphylococcus aureus isolated, Pseudomonas isolated, air bronchograms, Klebsiella isolated, rhonchi, chills, bilateral lung infiltrates, increased sputum, lactate high, bands_percent high, pleuritic chest pain, bronchial breath sounds, egophony, increased tactile fremitus]
    risk_factors: {mechanical ventilation: 12, recent surgery: 3, recent hospitalization: 4, tube feeding: 2, proton pump inhibitor: 1.5}
    script:
      epidemiology: Arises after two days in hospital, above all on a ventilator.
      pathophysiology: Resistant flora are aspirated into the lung.
      presentation: More than two days after admission, surgery or intubation there is new fever, cough or thick purulent secretions from the tube, a rising white count and a growing need for oxygen, sometimes with delirium. The film shows a new infiltrate, and cultures grow gram-negative rods or resistant staphylococci.
      criteria: A new infiltrate with signs of infection after 48 hours in hospital.
      mimics: [atelectasis, pulmonary_embolism, acute_respiratory_distress_syndrome]
      cant_miss_features: [septic shock]
      typical_course: Prolongs the stay and often kills.
      management: Cultures and broad antibiotics, then narrowing.
  aspiration_pneumonia:
    name: Aspiration pneumonia
    synonyms: [anaerobic pneumonia]
    parents: [pneumonia]
    icd10: J69.0
    importance: 4
    prevalence: uncommon
    age: [50, 95]
    female_share: 0.42
    course: [days]
    findings:
      nearly_always: [lung opacity]
      usually: [fever, cough, dyspnea, crackles, lower lobe opacity, white_blood_cells high, hypoxemia, tachypnea, productive cough, focal crackles]
      often: [right lower lobe opacity, foul smelling sputum, dysphagia, cough with eating, altered mental status, poor dentition, tachycardia, lung consolidation, c_reactive_protein high, decreased breath sounds, coarse crackles, lobar consolidation, frailty, positive sputum culture, air bronchograms, increased oxygen requirement]
      sometimes: [witnessed aspiration, choking episode, vomiting, absent gag reflex, lung cavity, halitosis, mixed anaerobes in culture, purulent sputum, rhonchi, malaise, weight loss, dullness to chest percussion, oropharyngeal dysphagia, drooling, lethargy, pleural effusion, egophony, loss of appetite, bronchial breath sounds, increased tactile fremitus, lung cavity with air fluid level, tree in bud opacities]
    risk_factors: {stroke: 6, dementia: 5, heavy alcohol use: 5, parkinson_disease: 4, nursing home residence: 4, seizure: 3, tube feeding: 4, gastroesophageal_reflux_disease: 1.5, sedative: 2, alcohol binge: 3, amyotrophic_lateral_sclerosis: 6, achalasia: 4, zenker_diverticulum: 4, submersion: 3}
    script:
      epidemiology: Frail people with poor swallowing or impaired consciousness.
      pathophysiology: Mouth bacteria are inhaled into dependent lung.
      presentation: A nursing home resident with a stroke who coughs and chokes at meals, or a drinker who passed out, develops fever and foul sputum days later, with an infiltrate in the right lower lobe.
      criteria: A dependent infiltrate in someone at risk of aspiration.
      mimics: [aspiration_pneumonitis, community_acquired_pneumonia, lung_abscess]
      cant_miss_features: [respiratory failure, abscess]
      typical_course: Recurs while swallowing is unsafe.
      management: Antibiotics and swallowing assessment.
  aspiration_pneumonitis:
    name: Aspiration pneumonitis
    synonyms: [chemical pneumonitis, Mendelson syndrome]
    icd10: J69.0
    importance: 4
    prevalence: rare
    age: [18, 88]
    course: [minutes, hours]
    findings:
      nearly_always: [lung opacity, hypoxemia]
      usually: [witnessed aspiration, sudden dyspnea, tachypnea, crackles, cough, vomiting, tachycardia]
      often: [lower lobe opacity, wheezing, low-grade fever, decreased consciousness, bilateral lung infiltrates, respiratory distress, coarse crackles]
      sometimes: [cyanosis, white_blood_cells high, right lower lobe opacity, rhonchi, ground glass opacities, pink frothy sputum, increased oxygen requirement, hypotension, choking episode, severe hypoxemia]
    risk_factors: {general anesthesia: 8, seizure: 5, alcohol binge: 4, recent endoscopy: 5, opioid: 3, submersion: 3}
    script:
      epidemiology: Follows vomiting under anesthesia, overdose or seizure.
      pathophysiology: Gastric acid burns the airways.
      presentation: Within hours of vomiting while unconscious from anesthesia, an overdose, drink or a seizure, the patient is abruptly breathless and hypoxic, with cough, wheeze, crackles and stomach contents in the airway. Infiltrates appear in the dependent lungs and clear in a day or two without antibiotics.
      criteria: Acute lung injury soon after aspiration.
      mimics: [aspiration_pneumonia, acute_respiratory_distress_syndrome]
      cant_miss_features: [respiratory failure]
      typical_course: Usually clears within 48 hours.
      management: Suction and oxygen; antibiotics only if it persists.
  pneumocystis_pneumonia:
    name: Pneumocystis pneumonia
    synonyms: [Pneumocystis jirovecii pneumonia, PCP pneumonia, PJP, Pneumocystis carinii pneumonia, pneumocystosis, Pneumocystis jiroveci pneumonia]
    parents: [pneumonia]
    icd10: B59
    importance: 5
    prevalence: rare
    age: [22, 70]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [dyspnea, Pneumocystis on stain]
      usually: [dry cough, fever, hypoxemia, ground glass opacities, bilateral lung infiltrates, interstitial lung opacities, lactate_dehydrogenase high, CD4 below 200, beta_d_glucan high, progressive dyspnea, tachypnea, fatigue, alveolar_arterial_gradient high]
      often: [weight loss, white oral plaques, exertional dyspnea, crackles, tachycardia, hiv_screen positive, lymphocytes_absolute low, po2 low, scrapable white oral plaques, severe hypoxemia, CD4 below 50, increased oxygen requirement]
      sometimes: [night sweats, lung cysts, air in pleural space, chest pain, chills, malaise, chest tightness, lymphadenopathy, cyanosis, respiratory alkalosis, low diffusing capacity, no response to antibiotics, gradual onset, white_blood_cells low, dyspnea at rest, fine dry crackles, diffuse crackles, marked tachypnea]
      against: [purulent sputum, pleural effusion, lobar consolidation]
    risk_factors: {hiv_infection: 40, immunocompromised: 12, organ transplant: 8, corticosteroid: 4, immunosuppressant: 4, injection drug use: 3, sex between men: 3, aids: 60, chemotherapy: 3, stem cell transplant: 6, primary_immunodeficiency: 6}
    script:
      epidemiology: Advanced HIV and other T-cell deficiency.
      pathophysiology: A fungus fills the alveoli with foamy exudate.
      presentation: Weeks of creeping breathlessness, dry cough and fever in someone with untreated HIV and thrush; saturation plunges on walking, the chest sounds nearly clear, and hazy perihilar shadows fan through both lungs.
      criteria: The organism in induced sputum or lavage.
      mimics: [viral_pneumonia, pulmonary_tuberculosis, covid_19]
      cant_miss_features: [hypoxemia, pneumothorax]
      typical_course: Fatal untreated.
      management: Trimethoprim-sulfamethoxazole, with steroids if hypoxic.
  lung_abscess:
    name: Lung abscess
    synonyms: [pulmonary abscess]
    parents: [lower_respiratory_tract_infection]
    icd10: J85.2
    importance: 4
    prevalence: rare
    age: [30, 78]
    female_share: 0.28
    course: [weeks]
    findings:
      nearly_always: [lung cavity, cough]
      usually: [lung cavity with air fluid level, fever, foul smelling sputum, purulent sputum, white_blood_cells high, poor dentition, malaise, c_reactive_protein high]
      often: [night sweats, weight loss, hemoptysis, pleuritic chest pain, halitosis, dyspnea, crackles, chills, hemoglobin low, fatigue, lower lobe opacity, mixed anaerobes in culture, lung consolidation, loss of appetite, erythrocyte_sedimentation_rate high, CRP above 100, focal crackles, bacteria on Gram stain, positive sputum culture]
      sometimes: [clubbing, decreased breath sounds, copious sputum, right lower lobe opacity, upper lobe opacity, bronchial breath sounds, dullness to chest percussion, tachycardia, tachypnea, inflamed gums, right sided chest pain, massive hemoptysis, coarse crackles, upper lobe cavity, tooth cavity, spiking fever, Klebsiella isolated, witnessed aspiration]
      against: [acid-fast bacilli]
    risk_factors: {heavy alcohol use: 8, seizure: 3, dysphagia: 3, injection drug use: 3, stroke: 2, homelessness: 2, dental_caries: 3, transient loss of consciousness: 3}
    script:
      epidemiology: People who aspirate and have gum disease.
      pathophysiology: Oral anaerobes liquefy a segment of lung.
      presentation: A drinker with rotten teeth has weeks of fever, sweats and weight loss and coughs up cupfuls of putrid, bad-tasting sputum; a thick-walled cavity with an air-fluid level sits in a dependent segment.
      criteria: A cavity with an air-fluid level and infection.
      mimics: [pulmonary_tuberculosis, squamous_cell_lung_cancer, empyema]
      cant_miss_features: [massive hemoptysis, rupture]
      typical_course: Closes over weeks of treatment.
      management: Prolonged ampicillin-sulbactam or clindamycin.
  empyema:
    name: Empyema
    synonyms: [pleural empyema, empyema thoracis, pyothorax, complicated parapneumonic effusion, thoracic empyema, purulent pleurisy]
    parents: [pleural_effusion]
    icd10: J86.9
    importance: 4
    prevalence: rare
    age: [2, 82]
    female_share: 0.33
    course: [days, weeks]
    findings:
      nearly_always: [pleural effusion, pleural exudate]
      usually: [fever, pleuritic chest pain, dyspnea, cough, dullness to chest percussion, unilateral decreased breath sounds, loculated pleural effusion, purulent pleural fluid, pleural_ph low, pleural_glucose low, white_blood_cells high, c_reactive_protein high, pleural_lactate_dehydrogenase high, CRP above 100]
      often: [no response to antibiotics, decreased tactile fremitus, malaise, productive cough, tachycardia, tachypnea, chills, pleural thickening, lung consolidation, bacteria on Gram stain, split pleura sign, unilateral pleural effusion, fatigue, right sided chest pain, asymmetric chest expansion, gram-positive cocci]
      sometimes: [weight loss, night sweats, hypoxemia, mixed anaerobes in culture, loss of appetite, foul smelling sputum, hemoglobin low, albumin low, Streptococcus pneumoniae isolated, crackles, copious sputum, egophony, pleural rub, worsening after initial improvement, spiking fever, gram-positive cocci in clusters, gram-positive cocci in chains, gram-positive diplococci, right lower lobe opacity]
    risk_factors: {pneumonia: 12, heavy alcohol use: 3, chest trauma: 3, diabetes_mellitus: 2, poor dentition: 2, recent thoracentesis or chest tube: 3}
    script:
      epidemiology: Complicates pneumonia, chest surgery or trauma.
      pathophysiology: Bacteria invade pleural fluid, which loculates.
      presentation: Swinging fever, sweats, breathlessness and one-sided chest pain persist or return despite antibiotics for pneumonia, with stony dullness and absent breath sounds at one base. A lens-shaped, septated collection with a thick enhancing wall yields cloudy or foul pus that is acidic, with low glucose and very high LDH.
      criteria: Pus, organisms or pH under 7.2 in pleural fluid.
      mimics: [lung_abscess, malignant_pleural_effusion, community_acquired_pneumonia]
      cant_miss_features: [sepsis]
      typical_course: Forms a fibrous peel if undrained.
      management: Chest tube, antibiotics and fibrinolytics or surgery.
  pulmonary_tuberculosis:
    name: Pulmonary tuberculosis
    synonyms: [pulmonary TB, reactivation tuberculosis, secondary tuberculosis, phthisis, cavitary tuberculosis, active pulmonary tuberculosis, lung tuberculosis, post-primary tuberculosis]
    parents: [tuberculosis]
    icd10: A15.0
    importance: 4
    prevalence: uncommon
    age: [15, 78]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [chronic cough, weight loss, fever, night sweats, productive cough, fatigue, upper lobe opacity, acid-fast bacilli, positive tuberculosis test, loss of appetite, erythrocyte_sedimentation_rate high, caseating granulomas, positive sputum culture]
      often: [hemoptysis, upper lobe cavity, low-grade fever, malaise, dyspnea, crackles, hemoglobin low, tree in bud opacities, chest pain, c_reactive_protein high, underweight, ESR above 50]
      sometimes: [hilar lymphadenopathy, unilateral pleural effusion, evening fever, cachexia, cervical lymphadenopathy, no response to antibiotics, pleural_adenosine_deaminase high, sodium low, chills, multiple lung nodules, calcified lung granuloma, mediastinal lymphadenopathy, pleuritic chest pain, purulent sputum, albumin low, multinucleated giant cells, decreased breath sounds, prolonged fever, pallor, pleural exudate, coarse crackles, focal crackles, bronchial breath sounds, lobar consolidation, lung cavity with air fluid level, dilated bronchi, malnourished appearance, lymphocytic pleural fluid]
      rarely: [massive hemoptysis, clubbing]
    risk_factors: {tuberculosis contact: 15, immigrant: 8, hiv_infection: 10, incarceration: 8, homelessness: 6, TNF inhibitor: 8, travel to South Asia: 4, travel to sub-Saharan Africa: 4, travel to Southeast Asia: 4, silicosis: 8, diabetes_mellitus: 2, heavy alcohol use: 2, healthcare worker: 2, silica exposure: 3}
    script:
      epidemiology: Worldwide, with poverty, crowding and HIV.
      pathophysiology: Mycobacteria reactivate and caseate in the lung apices.
      presentation: Months of cough with blood-streaked sputum, drenching night sweats, evening fevers and wasting in an immigrant, prisoner or homeless person, with a cavity at the top of a lung and red acid-fast rods in the sputum.
      criteria: Sputum nucleic acid test or culture.
      mimics: [lung_cancer, lung_abscess, histoplasmosis, sarcoidosis]
      cant_miss_features: [massive hemoptysis, meningitis]
      typical_course: Slowly fatal and contagious untreated.
      management: Isolation and rifampin, isoniazid, pyrazinamide and ethambutol.
  latent_tuberculosis_infection:
    name: Latent tuberculosis infection
    synonyms: [latent TB, LTBI, latent tuberculosis]
    icd10: Z22.7
    importance: 2
    prevalence: uncommon
    age: [10, 70]
    course: [months, years]
    findings:
      nearly_always: [positive tuberculosis test]
      usually: [asymptomatic]
      often: [incidental finding, calcified granulomas]
      sometimes: [calcified lung granuloma, stable lung nodule]
      against: [cough, fever, weight loss, night sweats, acid-fast bacilli, lung cavity]
    risk_factors: {tuberculosis contact: 10, immigrant: 6, healthcare worker: 3, incarceration: 4, homelessness: 3}
    script:
      epidemiology: About a quarter of the world's people.
      pathophysiology: Granulomas hold living mycobacteria in check.
      presentation: A well person screened for work, immigration or before a biologic drug has an indurated skin test or positive interferon release assay, with no cough, fever or weight loss and a normal chest film.
      criteria: A positive immune test without active disease.
      mimics: [pulmonary_tuberculosis]
      cant_miss_features: [cough, abnormal chest film]
      typical_course: Reactivates in a tenth over a lifetime.
      management: Rifampin, or isoniazid with or without rifapentine.
  nontuberculous_mycobacterial_lung_disease:
    name: Nontuberculous mycobacterial lung disease
    synonyms: [pulmonary Mycobacterium avium complex infection, Lady Windermere syndrome, atypical mycobacterial lung infection, NTM lung disease, MAC lung disease, pulmonary nontuberculous mycobacterial infection]
    icd10: A31.0
    importance: 3
    prevalence: rare
    age: [52, 85]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [chronic cough, nontuberculous mycobacteria isolated]
      usually: [productive cough, fatigue, dilated bronchi, tree in bud opacities, multiple lung nodules, positive sputum culture]
      often: [weight loss, dyspnea, underweight, crackles]
      sometimes: [hemoptysis, low-grade fever, night sweats, upper lobe cavity, recurrent respiratory infections, malaise, loss of appetite, scoliosis, chest pain, peribronchial thickening, no response to antibiotics, obstructive spirometry, granulomas, erythrocyte_sedimentation_rate high, increased sputum, caseating granulomas]
    risk_factors: {bronchiectasis: 10, chronic_obstructive_pulmonary_disease: 4, cystic_fibrosis: 8, pectus excavatum: 3, water aerosol exposure: 3, silica exposure: 2}
    script:
      epidemiology: Slender older women and smokers with damaged lungs.
      pathophysiology: Environmental mycobacteria slowly infect the airways.
      presentation: A thin elderly nonsmoking woman has a year of cough and fatigue, with small nodules and bronchiectasis in the middle lobe and lingula, and acid-fast bacilli that are not tuberculosis.
      criteria: Symptoms, typical CT and repeated positive cultures.
      mimics: [pulmonary_tuberculosis, bronchiectasis]
      cant_miss_features: [cavitation]
      typical_course: Indolent.
      management: A macrolide, ethambutol and rifampin for over a year.
  aspergilloma:
    name: Aspergilloma
    synonyms: [pulmonary mycetoma, fungus ball, chronic pulmonary aspergillosis]
    parents: [aspergillosis]
    icd10: B44.1
    importance: 3
    prevalence: rare
    age: [35, 75]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [fungus ball in lung cavity]
      usually: [hemoptysis, cough, upper lobe cavity, Aspergillus sensitization]
      often: [septate hyphae, weight loss, fatigue, pleural thickening]
      sometimes: [massive hemoptysis, dyspnea, asymptomatic, chest pain, productive cough, malaise, low-grade fever, night sweats, crackles, clubbing, hemoglobin low, incidental finding, chronic cough]
    risk_factors: {tuberculosis: 25, sarcoidosis: 8, chronic_obstructive_pulmonary_disease: 3}
    script:
      epidemiology: People with old lung cavities.
      pathophysiology: Aspergillus grows as a ball inside a cavity.
      presentation: Years after treated tuberculosis or with scarred lungs from sarcoidosis, the patient repeatedly coughs blood, usually without fever. A round mass capped by a crescent of air lies in a thick-walled apical cavity and rolls when the patient turns; it is a tangle of septate hyphae.
      criteria: Typical CT with Aspergillus IgG.
      mimics: [pulmonary_tuberculosis, lung_cancer]
      cant_miss_features: [massive hemoptysis]
      typical_course: Often stable for years.
      management: Resection or embolization for bleeding, and azoles.
  invasive_aspergillosis:
    name: Invasive aspergillosis
    synonyms: [invasive pulmonary aspergillosis, angioinvasive aspergillosis]
    parents: [aspergillosis, systemic_mycosis]
    icd10: B44.0
    importance: 5
    prevalence: rare
    age: [15, 75]
    female_share: 0.4
    course: [days, weeks]
    needs: [immunocompromised, neutrophils_absolute low, chemotherapy, corticosteroid, leukemia, organ transplant, stem cell transplant, immunosuppressant, chronic_granulomatous_disease, critical illness]
    findings:
      usually: [fever, cough, lung nodule with halo, galactomannan high, septate hyphae, no response to antibiotics, beta_d_glucan high, dyspnea]
      often: [pleuritic chest pain, hemoptysis, multiple lung nodules, lung cavity, severe neutropenia, hypoxemia, white_blood_cells low, crackles]
      sometimes: [sinus pain, wedge shaped lung opacity, ring-enhancing brain lesion, ground glass opacities, lung consolidation, dry cough, tachypnea, tachycardia, c_reactive_protein high, fungus ball in lung cavity, fatigue, headache, multiple brain lesions, massive hemoptysis, upper lobe cavity, tree in bud opacities, sinus opacification]
      against: [broad nonseptate hyphae]
    risk_factors: {leukemia: 12, stem cell transplant: 15, chemotherapy: 6, organ transplant: 6, chronic_granulomatous_disease: 15, mold exposure: 2}
    script:
      epidemiology: Prolonged neutropenia and transplantation.
      pathophysiology: Hyphae invade vessels and infarct lung.
      presentation: A patient with leukemia or a transplant and prolonged neutropenia stays febrile on broad antibiotics, with cough, pleuritic pain and hemoptysis. Lung nodules have a ground-glass halo and later cavitate with an air crescent; galactomannan is positive, and biopsy shows septate hyphae branching at acute angles and invading vessels.
      criteria: Host factors, typical CT and galactomannan or histology.
      mimics: [mucormycosis, nocardiosis, pneumocystis_pneumonia]
      cant_miss_features: [hemoptysis, brain spread]
      typical_course: Often fatal.
      management: Voriconazole.
  allergic_bronchopulmonary_aspergillosis:
    name: Allergic bronchopulmonary aspergillosis
    synonyms: [ABPA]
    parents: [aspergillosis]
    icd10: B44.81
    importance: 3
    prevalence: rare
    age: [12, 60]
    course: [weeks, months]
    needs: [asthma, cystic_fibrosis, wheezing]
    findings:
      nearly_always: [immunoglobulin_e high, Aspergillus sensitization]
      usually: [wheezing, productive cough, eosinophils_absolute high, dyspnea, dilated bronchi, lung opacity]
      often: [mucus plugs in sputum, migratory lung infiltrates, fever, malaise, obstructive spirometry, upper lobe opacity, response to steroids, asthma_exacerbation, episodic dyspnea, reversible airflow obstruction, reduced peak flow, high exhaled nitric oxide, positive allergen test, asthma unresponsive to treatment, eosinophilic infiltrate, marked eosinophilia]
      sometimes: [hemoptysis, weight loss, septate hyphae, frequent rescue inhaler use, chronic cough, chest tightness, peribronchial thickening, crackles, recurrent respiratory infections, lung volume loss, pleuritic chest pain, relapsing course, no response to antibiotics, recurrent fever, lobar consolidation, copious sputum, coarse crackles, tree in bud opacities, increased sputum, prolonged expiration, sinus opacification, nasal polyps]
    risk_factors: {asthma: 15, cystic_fibrosis: 20, mold exposure: 3}
    script:
      epidemiology: Complicates asthma and cystic fibrosis.
      pathophysiology: Hypersensitivity to Aspergillus in the airways damages bronchi.
      presentation: Long-standing asthma or cystic fibrosis slips out of control, with bouts of fever, wheeze and coughing up brown rubbery plugs despite inhalers and antibiotics. Fleeting upper lobe infiltrates, central bronchiectasis and finger-in-glove mucus accompany eosinophilia, a very high IgE and a positive skin test to the mold.
      criteria: Aspergillus sensitization with high total IgE and typical imaging.
      mimics: [asthma, eosinophilic_granulomatosis_with_polyangiitis, eosinophilic_pneumonia]
      cant_miss_features: [progressive bronchiectasis]
      typical_course: Relapsing.
      management: Prednisone and itraconazole.
  long_covid:
    name: Long COVID
    synonyms: [post-COVID-19 condition, post-COVID syndrome, post-acute sequelae of SARS-CoV-2 infection, long-haul COVID]
    icd10: U09.9
    importance: 2
    prevalence: uncommon
    age: [20, 68]
    female_share: 0.65
    course: [months]
    needs: [covid_19, positive SARS-CoV-2 test, recent infection]
    findings:
      usually: [fatigue, poor concentration, post-exertional malaise, exercise intolerance]
      often: [exertional dyspnea, unrefreshing sleep, headache, myalgia, palpitations, memory loss, fluctuating course, anxiety]
      sometimes: [loss of smell, altered taste, dry cough, chest tightness, orthostatic dizziness, orthostatic tachycardia, joint pain, depressed mood, paresthesia, hair loss, insomnia, widespread pain]
      against: [high fever, hypoxemia]
    risk_factors: {covid_19: 20}
    script:
      epidemiology: Follows a few percent of infections, more often in women.
      pathophysiology: Immune, autonomic and vascular disturbance may persist after the virus.
      presentation: Three months or more after COVID-19 the patient has never got back to normal, with exhaustion, brain fog, breathlessness, a racing heart on standing and a distorted sense of smell. Symptoms come and go and crash after small efforts, while examination and routine tests are normal.
      criteria: Otherwise unexplained symptoms three months after infection.
      mimics: [chronic_fatigue_syndrome, postural_orthostatic_tachycardia_syndrome, hypothyroidism]
      cant_miss_features: [embolism, myocarditis]
      typical_course: Most improve slowly over a year or two.
      management: Pacing, rehabilitation and treatment of symptoms.
  ventilator_associated_pneumonia:
    name: Ventilator-associated pneumonia
    synonyms: [VAP, ventilator-acquired pneumonia]
    parents: [hospital_acquired_pneumonia]
    icd10: J95.851
    importance: 5
    prevalence: rare
    age: [18, 88]
    female_share: 0.38
    course: [hours, days]
    needs: [mechanical ventilation]
    findings:
      nearly_always: [mechanical ventilation, lung opacity]
      usually: [fever, purulent sputum, increased oxygen requirement, white_blood_cells high, positive sputum culture, hypoxemia, critical illness, tachycardia]
      often: [lung consolidation, crackles, rhonchi, increased sputum, Pseudomonas isolated, gram-negative rods, procalcitonin high, tachypnea, air bronchograms]
      sometimes: [Staphylococcus aureus isolated, hypotension, Klebsiella isolated]
    script:
      epidemiology: About a tenth of ventilated patients.
      pathophysiology: Colonized secretions leak past the cuff.
      presentation: More than two days after intubation, an intensive care patient develops fever, thick purulent secretions from the endotracheal tube and a rising need for oxygen and PEEP. The film shows a new infiltrate, and the tracheal aspirate grows Pseudomonas, Acinetobacter or staphylococci.
      criteria: A new infiltrate with signs of infection after 48 hours of ventilation.
      mimics: [acute_respiratory_distress_syndrome, atelectasis, pulmonary_embolism]
      cant_miss_features: [septic shock]
      typical_course: Improves within a week of effective drugs.
      management: Airway cultures and broad antibiotics, then narrow them.
  haemophilus_influenzae_pneumonia:
    name: Haemophilus influenzae pneumonia
    synonyms: [Haemophilus pneumonia, H. influenzae pneumonia]
    parents: [community_acquired_pneumonia]
    icd10: J14
    importance: 4
    prevalence: rare
    age: [45, 88]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [Haemophilus influenzae isolated, gram-negative coccobacilli, fever, purulent sputum, dyspnea, crackles, white_blood_cells high]
      often: [lung consolidation, tachypnea, tachycardia, hypoxemia, chills, pleuritic chest pain, fatigue, wheezing, focal crackles, lobar consolidation, increased sputum, air bronchograms]
      sometimes: [right lower lobe opacity]
      against: [gram-positive diplococci]
    risk_factors: {chronic_obstructive_pulmonary_disease: 5, smoking: 2, asplenia: 3}
    script:
      epidemiology: A common bacterial pneumonia in chronic lung disease.
      pathophysiology: Nontypeable strains spread down from colonized airways.
      presentation: An older smoker with chronic lung disease has several days of fever, worsening cough with green sputum and breathlessness. The film shows patchy bronchopneumonia, and the sputum is full of small gram-negative coccobacilli that grow on chocolate agar with factors X and V.
      criteria: An infiltrate with the organism in sputum or blood.
      mimics: [pneumococcal_pneumonia, copd_exacerbation]
      cant_miss_features: [respiratory failure]
      typical_course: Responds in days.
      management: Amoxicillin-clavulanate or a cephalosporin.
  postobstructive_pneumonia:
    name: Postobstructive pneumonia
    synonyms: [post-obstructive pneumonia, obstructive pneumonitis]
    parents: [pneumonia]
    icd10: J18.8
    importance: 4
    prevalence: rare
    age: [48, 85]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [cough, lung opacity]
      usually: [endobronchial mass, lobar consolidation, fever, dyspnea, recurrent respiratory infections, no response to antibiotics, pneumonia]
      often: [lung volume loss, weight loss, hemoptysis, hilar mass, localized wheeze, purulent sputum, unilateral decreased breath sounds, white_blood_cells high, dullness to chest percussion, focal crackles]
      sometimes: [foamy macrophages]
    risk_factors: {smoking: 4, lung_cancer: 15}
    script:
      epidemiology: Mostly smokers with lung cancer.
      pathophysiology: Secretions are trapped beyond a blocked bronchus.
      presentation: A long-time smoker has pneumonia that fails to clear or keeps returning in the same lobe despite antibiotics, with weight loss and blood-streaked sputum. The consolidated lobe is shrunken, a fixed local wheeze is heard, and bronchoscopy finds a growth plugging the bronchus.
      criteria: CT and bronchoscopy.
      mimics: [aspiration_pneumonia, pulmonary_tuberculosis, cryptogenic_organizing_pneumonia]
      cant_miss_features: [underlying cancer, abscess]
      typical_course: Recurs until the airway is opened.
      management: Antibiotics and relief of the obstruction.
  primary_pulmonary_tuberculosis:
    name: Primary pulmonary tuberculosis
    synonyms: [primary tuberculosis, primary TB, progressive primary tuberculosis]
    parents: [pulmonary_tuberculosis]
    icd10: A15.7
    importance: 4
    prevalence: very_rare
    age: [1, 30]
    female_share: 0.48
    course: [weeks]
    findings:
      usually: [positive tuberculosis test, hilar lymphadenopathy, fever, cough, lung opacity, tuberculosis contact]
      often: [Ghon focus, lower lobe opacity, fatigue, weight loss, loss of appetite, no response to antibiotics, caseating granulomas, lobar consolidation]
      sometimes: [night sweats, unilateral pleural effusion, tender nodules on shins, acid-fast bacilli, failure to thrive, lung volume loss, lung nodule, pleuritic chest pain, calcified lung granuloma]
      against: [upper lobe cavity]
    risk_factors: {immigrant: 5, hiv_infection: 6}
    script:
      epidemiology: Children and the immunosuppressed in endemic areas.
      pathophysiology: First infection spreads from a subpleural focus to the nodes.
      presentation: A child or newly exposed adult living with someone who has tuberculosis has weeks of low fever, cough and poor weight gain. The film shows a middle or lower zone patch with enlarged hilar nodes on the same side, the Ghon complex, and the skin test has converted.
      criteria: Exposure, a positive test and typical imaging or culture.
      mimics: [community_acquired_pneumonia, histoplasmosis, lymphoma]
      cant_miss_features: [meningitis, miliary spread]
      typical_course: Usually contained, but progresses in infants.
      management: Multidrug antituberculous treatment.
