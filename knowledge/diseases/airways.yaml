format: 1
category: pulmonology
findings:
  wheezing after aspirin or NSAID: {is: wheezing, rate: very_rare, wordings: [wheezing/bronchospasm/asthma/dyspnea after aspirin/ibuprofen/naproxen/NSAID, aspirin sensitivity]}
  respiratory symptoms with exercise: {is: respiratory symptoms with triggers, rate: uncommon, wordings: [wheezing/cough gym class, wheezing/cough/chest-tightness exercise/running/sports/soccer/practice]}
  frequent rescue inhaler use: {by: history, rate: uncommon, wordings: [using/needing inhaler/albuterol more/frequently, inhaler/albuterol not helping, using/needing nebulizer/puffer more/often, inhaler/puffer every hour/hours, inhalers no difference]}
  increased sputum: {is: productive cough, rate: uncommon, wordings: [increased/more sputum/phlegm, change color sputum/phlegm, worsening productive cough]}
  low alpha-1 antitrypsin: {by: genetic_test, rate: very_rare, wordings: [low/decreased antitrypsin, PiZZ, PAS-positive globules hepatocytes/liver], when: alpha_1_antitrypsin low}
  basal emphysema: {is: emphysematous changes, rate: very_rare, wordings: [panacinar/panlobular emphysema, lower lobe emphysema/bullae, basilar hyperlucency/lucency]}
  salty skin: {by: symptom, rate: very_rare, wordings: [salty sweat, tastes salty, salt crystals skin, tastes salt kissed/kissing]}
  situs inversus: {by: chest_xray, rate: very_rare, wordings: [dextrocardia, heart sounds right side, mirror image organs, =right-sided cardiac apex, =apex beat right, =heart shadow right, =impulse felt right side chest, gastric bubble right, apex/PMI/impulse right fifth intercostal midclavicular]}
  abnormal cilia: {by: tissue_biopsy, rate: very_rare, wordings: [absent dynein arms, immotile cilia/sperm, low nasal nitric oxide, sperm not move/motile, nonmotile sperm/cilia]}
  unilateral air trapping: {is: lung hyperinflation, rate: very_rare, wordings: [unilateral/right/left hyperinflation/hyperlucency lung, hyperlucent lung, air trapping right/left, lung stays/remains inflated expiration, lung fails deflate]}
  mosaic lung attenuation: {by: chest_ct, rate: rare, wordings: [mosaic attenuation/perfusion, expiratory air trapping, patchwork dark light lobules/lung]}
  crowded oropharynx: {by: mouth_and_throat_exam, rate: uncommon, wordings: [large/thick neck circumference, high Mallampati, narrow oropharynx, low-lying soft palate, size 17/18/19/20 collar, =thick neck]}
  central apneas: {is: high apnea hypopnea index, rate: very_rare, wordings: [apneas without respiratory effort, absent respiratory effort sleep, central apneic events, pauses/apneas no chest/thoracic/abdominal movement/effort]}
  reduced peak flow: {by: [pulmonary_function_tests], rate: uncommon, wordings: [low/decreased peak expiratory flow, peak flow variability, low/reduced PEF/PEFR]}
  Curschmann spirals or Charcot-Leyden crystals: {by: [sputum_tests], rate: very_rare, wordings: [Curschmann, Charcot-Leyden sputum, sputum eosinophils/eosinophilia]}
  high exhaled nitric oxide: {by: [pulmonary_function_tests], rate: uncommon, wordings: [high/elevated FeNO, high fractional exhaled nitric]}
  enlarged bronchial mucous glands: {by: [tissue_biopsy], rate: very_rare, wordings: [Reid index, mucous gland hypertrophy/hyperplasia, goblet cell hyperplasia bronchi]}
  CFTR mutation: {by: [genetic_test], rate: very_rare, wordings: [F508del, delta F508, CFTR variant/variants, high immunoreactive trypsinogen]}
  absent vas deferens: {by: [genital_exam], rate: very_rare, wordings: [absence vas deferens, nonpalpable/impalpable vas, CBAVD]}
  hyaline membranes in alveoli: {by: [tissue_biopsy], rate: very_rare, wordings: [diffuse alveolar damage, hyaline membranes lung]}
  stiff lungs on ventilator: {by: [pulmonary_function_tests], rate: very_rare, wordings: [low/decreased lung compliance, high plateau pressure]}
  object in airway: {by: [bronchoscopy], rate: very_rare, wordings: [foreign body bronchus/trachea, peanut/object bronchus, radiopaque object bronchus]}
  gasping during sleep: {by: [symptom], rate: uncommon, wordings: [choking/gasping/snorting sleep/asleep, wakes choking]}
  fixed upper airway flow loop: {by: [pulmonary_function_tests], rate: very_rare, wordings: [flattened inspiratory expiratory flow volume loop, box-shaped flow volume loop, fixed upper airway obstruction, both limbs flow-volume flat]}
  narrowed trachea: {by: [bronchoscopy, chest_ct], rate: very_rare, wordings: [tracheal narrowing/stricture, circumferential tracheal scar, tracheal web]}
  past intubation or tracheostomy: {by: [history], rate: rare, wordings: [prolonged intubation, previous/prior intubation/tracheostomy, tracheostomy scar, weeks breathing-machine/ventilator]}
  cough absent in sleep: {is: [cough], rate: very_rare, wordings: [cough disappears/stops sleep/asleep, honking cough, cough stops distracted, goose-like cough, =never/not cough/coughs asleep, =cough absent during sleep]}
  just extubated: {by: [history], rate: very_rare, wordings: [after/following extubation, post-extubation laryngospasm, bit endotracheal tube, after breathing/endotracheal tube removed]}
families:
  respiratory_failure: {name: Respiratory failure, synonyms: [acute respiratory failure]}
  obstructive_lung_disease: {name: Obstructive lung disease, synonyms: [obstructive airway disease]}
  noncardiogenic_pulmonary_edema: {name: Noncardiogenic pulmonary edema, synonyms: [non-cardiogenic pulmonary edema, noncardiac pulmonary edema]}
diseases:
  asthma:
    name: Asthma
    synonyms: [bronchial asthma, reactive airway disease, allergic asthma, atopic asthma, extrinsic asthma, intrinsic asthma, childhood asthma, persistent asthma, intermittent asthma]
    wordings: [asthmatic]
    parents: [obstructive_lung_disease]
    icd10: J45.909
    importance: 3
    prevalence: very_common
    age: [3, 55]
    course: [weeks, months, years]
    findings:
      usually: [wheezing, cough, dyspnea, episodic course, reversible airflow obstruction, relief with bronchodilator, respiratory symptoms with triggers, positive methacholine challenge, dry cough]
      often: [chest tightness, nocturnal cough, episodic dyspnea, worse at night, obstructive spirometry, prolonged expiration, symptom-free between episodes, chronic cough, respiratory symptoms with exercise, eosinophils_absolute high, immunoglobulin_e high, reduced peak flow, high exhaled nitric oxide, paroxysmal cough]
      sometimes: [seasonal pattern, worse with cold, exertional dyspnea, lung hyperinflation, nasal congestion, sneezing, Curschmann spirals or Charcot-Leyden crystals, positive allergen test, worse in the morning, sleep disturbance, frequent rescue inhaler use, productive cough, rhinorrhea, eczematous rash, pale boggy nasal mucosa, exercise intolerance, response to steroids, worse with exertion, mosaic lung attenuation, peribronchial thickening, asthma unresponsive to treatment, nasal polyps]
      against: [fever, clubbing, low diffusing capacity, hemoptysis]
    risk_factors: {atopic_dermatitis: 3, allergic_rhinitis: 3, family asthma: 3, secondhand smoke: 1.5, allergen exposure: 2, bronchodilator: 3, mold exposure: 2}
    script:
      epidemiology: Common from childhood, with atopy.
      pathophysiology: Inflamed, twitchy airways narrow reversibly.
      presentation: Recurring spells of wheeze, dry cough, tight chest and shortness of breath, worse at night and with exercise, cold air, pollen, dust or pets, in someone with eczema or hay fever, eased by an inhaler and normal in between.
      criteria: Typical symptoms with variable airflow obstruction.
      mimics: [chronic_obstructive_pulmonary_disease, gastroesophageal_reflux_disease, upper_airway_cough_syndrome]
      cant_miss_features: [silent chest, previous intubation]
      typical_course: Variable over life.
      management: Inhaled corticosteroid with a reliever.
  asthma_exacerbation:
    name: Asthma exacerbation
    synonyms: [acute asthma, asthma attack, status asthmaticus, acute severe asthma, acute asthma exacerbation, asthma flare, acute exacerbation of asthma]
    parents: [asthma]
    icd10: J45.901
    importance: 5
    prevalence: common
    age: [2, 60]
    course: [hours, days]
    findings:
      nearly_always: [dyspnea, wheezing]
      usually: [cough, tachypnea, tachycardia, prolonged expiration, chest tightness, obstructive spirometry, reduced peak flow, reversible airflow obstruction]
      often: [accessory muscle use, respiratory distress, hypoxemia, frequent rescue inhaler use, recent respiratory infection, unable to speak full sentences, chest retractions, relief with bronchodilator, lung hyperinflation, decreased breath sounds, respiratory alkalosis, dyspnea at rest, respiratory symptoms with exercise, high exhaled nitric oxide]
      sometimes: [pulsus paradoxus, silent chest, anxiety, rhinorrhea, pco2 high, tripod position, nocturnal cough, dry cough, nasal flaring, sweating, chest hyperresonance, eosinophils_absolute high, respiratory symptoms with triggers, cyanosis, agitation, nasal congestion, sudden dyspnea, worse at night, respiratory acidosis, posttussive vomiting, peribronchial thickening, marked tachypnea]
      rarely: [mediastinal air]
      against: [stridor, high fever, lung consolidation, wheals, clubbing, pink frothy sputum]
    risk_factors: {asthma: 20, allergen exposure: 3, bronchodilator: 4, missed medication: 2, atopic_dermatitis: 2, beta blocker: 1.5, mold exposure: 2}
    script:
      epidemiology: Triggered by colds, allergens and missed controllers.
      pathophysiology: Bronchospasm, edema and mucus trap air.
      presentation: A known asthmatic with a cold grows rapidly more breathless despite repeated puffs of the inhaler, sitting forward and speaking in single words, with loud expiratory wheeze throughout and a low peak flow.
      criteria: Acute worsening of symptoms and peak flow.
      mimics: [anaphylaxis, pneumothorax, foreign_body_aspiration]
      cant_miss_features: [silent chest, rising carbon dioxide, drowsiness]
      typical_course: Improves over hours with treatment.
      management: Oxygen, albuterol, ipratropium, steroids and magnesium.
  exercise_induced_bronchoconstriction:
    name: Exercise-induced bronchoconstriction
    synonyms: [exercise-induced asthma, exercise-induced bronchospasm]
    parents: [asthma]
    icd10: J45.990
    importance: 2
    prevalence: uncommon
    age: [7, 30]
    course: [months, years]
    findings:
      nearly_always: [respiratory symptoms with exercise]
      usually: [exertional dyspnea, cough, wheezing, chest tightness, symptom-free between episodes, relief with bronchodilator, worse with exertion, episodic dyspnea]
      often: [worse with cold, relieved by rest, positive methacholine challenge, episodic course, dry cough, exercise intolerance, spontaneous resolution, reversible airflow obstruction, reduced peak flow, exertional chest pain]
      sometimes: [chest pain, fatigue, high exhaled nitric oxide, frequent rescue inhaler use]
      against: [nocturnal cough, exertional syncope, fever, stridor]
    risk_factors: {athlete: 4, allergic_rhinitis: 2, atopic_dermatitis: 2}
    script:
      epidemiology: Children and athletes.
      pathophysiology: Airway drying during exercise releases mast cell mediators.
      presentation: A child or young athlete coughs, wheezes, feels tight in the chest and cannot keep up ten minutes into running or just after stopping, especially in cold dry air. It passes within the hour and is prevented by an inhaler beforehand; the lungs and spirometry are normal at rest.
      criteria: A fall in FEV1 of 10 percent after exercise.
      mimics: [asthma, hypertrophic_cardiomyopathy]
      cant_miss_features: [syncope]
      typical_course: Easily controlled.
      management: A reliever before exercise.
  occupational_asthma:
    name: Occupational asthma
    synonyms: [work-related asthma, baker's asthma]
    parents: [asthma, occupational_lung_disease]
    icd10: J45.909
    importance: 3
    prevalence: rare
    age: [20, 60]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [respiratory symptoms better away from work]
      usually: [wheezing, cough, dyspnea, chest tightness, reversible airflow obstruction, episodic course, episodic dyspnea, symptoms better away from work]
      often: [rhinorrhea, sneezing, positive methacholine challenge, relief with bronchodilator, reduced peak flow, dry cough, obstructive spirometry, respiratory symptoms with triggers, frequent rescue inhaler use, high exhaled nitric oxide]
      sometimes: [nocturnal cough, itchy eyes, nasal congestion, positive allergen test, immunoglobulin_e high, prolonged expiration, respiratory symptoms with exercise, latex exposure, nasal itching]
      against: [fever, restrictive spirometry]
    risk_factors: {chemical exposure: 6, occupational dust exposure: 5, wood dust exposure: 5}
    script:
      epidemiology: Bakers, spray painters and animal workers.
      pathophysiology: A workplace agent sensitizes the airways.
      presentation: Wheeze, cough and a tight chest, with a runny nose and itchy eyes, began months after a new job with flour, spray paint, latex, wood dust or animals. They build through the shift and the working week and clear on weekends and vacations, as does the peak flow.
      criteria: Peak flow that varies with work.
      mimics: [asthma, hypersensitivity_pneumonitis]
      cant_miss_features: [severe attack]
      typical_course: Becomes permanent if exposure goes on.
      management: Removal from exposure and inhalers.
  aspirin_exacerbated_respiratory_disease:
    name: Aspirin-exacerbated respiratory disease
    synonyms: [Samter triad, AERD, aspirin-induced asthma, NSAID-exacerbated respiratory disease, Samter's triad, aspirin-sensitive asthma, Widal triad]
    parents: [asthma]
    icd10: J45.998
    importance: 3
    prevalence: rare
    age: [22, 58]
    female_share: 0.58
    course: [hours, months, years]
    findings:
      usually: [wheezing, nasal polyps, wheezing after aspirin or NSAID, nasal congestion, dyspnea, loss of smell]
      often: [recurrent sinusitis, rhinorrhea, cough, eosinophils_absolute high, chest tightness, sinus opacification, reversible airflow obstruction, episodic course, postnasal drip, episodic dyspnea, frequent rescue inhaler use, reduced peak flow, high exhaled nitric oxide, clear rhinorrhea, swollen nasal mucosa, eosinophilic infiltrate]
      sometimes: [flushing, headache, watery eyes, sinus pain, worse with alcohol, sneezing, prolonged expiration, red eye, symptoms minutes after exposure]
    risk_factors: {asthma: 8, aspirin: 8, NSAID: 6}
    script:
      epidemiology: Adults with late-onset asthma.
      pathophysiology: Cyclooxygenase inhibition diverts arachidonate to leukotrienes.
      presentation: An adult with late-onset asthma, a chronically blocked nose, lost sense of smell and polyps that regrow after surgery wheezes, flushes and streams from the nose and eyes within an hour or two of taking aspirin or ibuprofen for a headache or sore joint.
      criteria: Asthma, polyps and reactions to NSAIDs.
      mimics: [asthma, anaphylaxis, eosinophilic_granulomatosis_with_polyangiitis]
      cant_miss_features: [severe bronchospasm]
      typical_course: Persistent.
      management: Avoid NSAIDs; leukotriene antagonists or desensitization.
  chronic_obstructive_pulmonary_disease:
    name: Chronic obstructive pulmonary disease
    synonyms: [COPD, chronic obstructive lung disease, chronic obstructive airways disease, COAD, chronic obstructive airway disease, chronic obstructive pulmonary disorder]
    parents: [obstructive_lung_disease]
    icd10: J44.9
    importance: 3
    prevalence: common
    age: [48, 85]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [dyspnea, obstructive spirometry, smoking]
      usually: [exertional dyspnea, chronic cough, productive cough, progressive dyspnea, fixed airflow obstruction, wheezing, prolonged expiration, decreased breath sounds, lung hyperinflation]
      often: [barrel chest, chest hyperresonance, fatigue, low diffusing capacity, high total lung capacity, morning cough, emphysematous changes, hypoxemia, recurrent respiratory infections, exercise intolerance, gradual onset, frequent rescue inhaler use]
      sometimes: [pursed lip breathing, weight loss, pco2 high, bicarbonate high, hemoglobin high, rhonchi, chest tightness, cyanosis, accessory muscle use, muffled heart sounds, tachypnea, peripheral edema, po2 low, tripod position, underweight, crackles, relief with bronchodilator, reduced peak flow, increased sputum, respiratory acidosis, low QRS voltage, right axis deviation, right ventricular hypertrophy, right atrial enlargement, dyspnea at rest, reversible airflow obstruction, respiratory symptoms with exercise, peribronchial thickening, enlarged pulmonary arteries]
      against: [clubbing, restrictive spirometry]
    risk_factors: {heavy smoking: 4, occupational dust exposure: 2, combustion fume exposure: 2, secondhand smoke: 1.5}
    script:
      epidemiology: Smokers over forty-five.
      pathophysiology: Smoke scars small airways and destroys alveoli.
      presentation: A long-time smoker has years of slowly worsening breathlessness on stairs and a daily morning cough with phlegm, with winter chest infections, a barrel chest, quiet breath sounds and flattened diaphragms.
      criteria: FEV1 to FVC under 0.7 after a bronchodilator.
      mimics: [asthma, heart_failure, bronchiectasis, lung_cancer]
      cant_miss_features: [hemoptysis, hypercapnia]
      typical_course: Progressive, with exacerbations.
      management: Stop smoking; long-acting bronchodilators, rehabilitation and oxygen.
  copd_exacerbation:
    name: COPD exacerbation
    synonyms: [acute exacerbation of COPD, AECOPD, acute exacerbation of chronic obstructive pulmonary disease, acute exacerbation of chronic bronchitis, COPD flare, exacerbation of COPD, infective exacerbation of COPD]
    parents: [chronic_obstructive_pulmonary_disease]
    icd10: J44.1
    importance: 4
    prevalence: common
    age: [52, 88]
    female_share: 0.48
    course: [hours, days]
    findings:
      nearly_always: [dyspnea, cough, smoking]
      usually: [wheezing, increased sputum, purulent sputum, tachypnea, hypoxemia, prolonged expiration, decreased breath sounds, lung hyperinflation, reduced peak flow]
      often: [accessory muscle use, tachycardia, pco2 high, respiratory acidosis, recent respiratory infection, frequent rescue inhaler use, rhonchi, bicarbonate high, barrel chest, fatigue, respiratory distress, progressive dyspnea, po2 low, dyspnea at rest, positive sputum culture, increased oxygen requirement]
      sometimes: [low-grade fever, confusion, drowsiness, cyanosis, pursed lip breathing, white_blood_cells high, chest tightness, tripod position, unable to speak full sentences, chest hyperresonance, c_reactive_protein high, asterixis, peripheral edema, orthopnea, coarse crackles, rhinorrhea, emphysematous changes, obstructive spirometry, pulsus paradoxus, muffled heart sounds, copious sputum, marked tachypnea, severe hypoxemia, central cyanosis, gram-negative coccobacilli]
      rarely: [positive influenza test]
      against: [lung consolidation, pulmonary edema]
    risk_factors: {chronic_obstructive_pulmonary_disease: 25, heavy smoking: 3, bronchodilator: 4}
    script:
      epidemiology: A frequent winter cause of admission.
      pathophysiology: Infection inflames already narrowed airways.
      presentation: Over a few days after a cold a smoker with chronic lung disease is more breathless than usual, with more phlegm that has turned yellow-green, wheezing and needing the inhaler constantly.
      criteria: Acute worsening of dyspnea, sputum volume or purulence.
      mimics: [community_acquired_pneumonia, acute_decompensated_heart_failure, pulmonary_embolism]
      cant_miss_features: [drowsiness, acidosis]
      typical_course: Recovers in one to two weeks.
      management: Bronchodilators, steroids, antibiotics, controlled oxygen and noninvasive ventilation.
  chronic_bronchitis:
    name: Chronic bronchitis
    synonyms: [chronic mucopurulent bronchitis]
    parents: [chronic_obstructive_pulmonary_disease]
    icd10: J42
    importance: 3
    prevalence: uncommon
    age: [40, 78]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [productive cough, chronic cough]
      usually: [smoking, morning cough, exertional dyspnea, obstructive spirometry, enlarged bronchial mucous glands]
      often: [wheezing, rhonchi, recurrent respiratory infections, copious sputum, hypoxemia, prolonged expiration, fatigue, peribronchial thickening, emphysematous changes, increased sputum]
      sometimes: [cyanosis, hemoglobin high, peripheral edema, pco2 high, hemoptysis, purulent sputum, coarse crackles, chest tightness, bicarbonate high, jugular venous distension, tachypnea, central cyanosis, plethora]
      against: [low diffusing capacity, dilated bronchi]
    risk_factors: {heavy smoking: 4, occupational dust exposure: 2, obesity: 1.5, combustion fume exposure: 2}
    script:
      epidemiology: Smokers and dusty trades.
      pathophysiology: Mucous glands enlarge and oversecrete.
      presentation: A stout, bluish smoker has coughed up phlegm on most mornings for at least three months in each of two years, with rattly wheeze, a raised Reid index and normal gas transfer.
      criteria: Productive cough for three months in two successive years.
      mimics: [bronchiectasis, asthma, lung_cancer]
      cant_miss_features: [hemoptysis]
      typical_course: Improves on quitting.
      management: Stop smoking and use bronchodilators.
  emphysema:
    name: Emphysema
    synonyms: [pulmonary emphysema, centriacinar emphysema, centrilobular emphysema, bullous emphysema]
    parents: [chronic_obstructive_pulmonary_disease]
    icd10: J43.9
    importance: 3
    prevalence: uncommon
    age: [50, 85]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [exertional dyspnea, emphysematous changes, smoking]
      usually: [low diffusing capacity, lung hyperinflation, decreased breath sounds, barrel chest, obstructive spirometry, high total lung capacity, prolonged expiration, progressive dyspnea]
      often: [pursed lip breathing, chest hyperresonance, weight loss, accessory muscle use, cough, underweight, wheezing, fixed airflow obstruction, fatigue, exercise intolerance, low QRS voltage, reduced peak flow, apical blebs]
      sometimes: [hypoxemia, tripod position, muffled heart sounds, tachypnea, cachexia, decreased tactile fremitus, pco2 high, chronic cough, right axis deviation, reduced chest expansion]
      against: [copious sputum]
    risk_factors: {heavy smoking: 5, occupational dust exposure: 2, coal dust exposure: 2}
    script:
      epidemiology: Older heavy smokers.
      pathophysiology: Proteases destroy alveolar walls and elastic recoil.
      presentation: A thin, pink, long-time smoker is steadily more breathless, puffs through pursed lips and leans on the arms, with little cough. The chest is barrel-shaped and hollow with distant sounds; the lungs are overinflated and dark, with flat diaphragms, upper lobe bullae and low gas transfer.
      criteria: Airspace destruction on CT with low gas transfer.
      mimics: [alpha_1_antitrypsin_deficiency, chronic_bronchitis]
      cant_miss_features: [pneumothorax]
      typical_course: Progressive.
      management: Stop smoking; bronchodilators and volume reduction.
  alpha_1_antitrypsin_deficiency:
    name: Alpha-1 antitrypsin deficiency
    synonyms: [AATD, A1AT deficiency, alpha-1 proteinase inhibitor deficiency, alpha-1-antitrypsin deficiency, AAT deficiency, antitrypsin deficiency]
    icd10: E88.01
    importance: 3
    prevalence: rare
    age: [28, 55]
    course: [months, years]
    findings:
      nearly_always: [low alpha-1 antitrypsin]
      usually: [exertional dyspnea, basal emphysema, obstructive spirometry, low diffusing capacity, lung hyperinflation, progressive dyspnea]
      often: [wheezing, chronic cough, elevated transaminases, decreased breath sounds, barrel chest, productive cough, prolonged expiration, fixed airflow obstruction, high total lung capacity, chest hyperresonance, asthma unresponsive to treatment]
      sometimes: [jaundice, hepatomegaly, ascites, fatigue, prolonged neonatal jaundice, dilated bronchi, splenomegaly, recurrent respiratory infections, weight loss, nodular liver, hypoxemia, alanine_aminotransferase high, spider angiomas, scleral icterus, chest tightness, crackles, bridging liver fibrosis]
      rarely: [tender red nodules, clubbing]
    risk_factors: {family chronic_obstructive_pulmonary_disease: 6, family cirrhosis: 6, cirrhosis: 5, smoking: 1.5, asthma: 3}
    script:
      epidemiology: Inherited, mainly in people of European descent.
      pathophysiology: Misfolded antiprotease is trapped in liver and missing from lung.
      presentation: Breathlessness and wheeze from emphysema at the lung bases appear before age forty-five in a light smoker or nonsmoker, often treated as asthma. Liver tests are abnormal, a parent died of lung or liver disease, and hepatocytes hold pink PAS-positive globules that resist diastase.
      criteria: A low serum level with a deficient genotype.
      mimics: [chronic_obstructive_pulmonary_disease, asthma]
      cant_miss_features: [cirrhosis]
      typical_course: Progressive, faster with smoking.
      management: No smoking, inhalers and augmentation.
  bronchiectasis:
    name: Bronchiectasis
    synonyms: [non-cystic fibrosis bronchiectasis]
    parents: [obstructive_lung_disease]
    icd10: J47.9
    importance: 3
    prevalence: uncommon
    age: [30, 82]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [chronic cough, dilated bronchi]
      usually: [productive cough, copious sputum, purulent sputum, recurrent respiratory infections, coarse crackles, dyspnea, peribronchial thickening]
      often: [hemoptysis, fatigue, wheezing, obstructive spirometry, foul smelling sputum, rhonchi, focal crackles]
      sometimes: [clubbing, weight loss, Pseudomonas isolated, fever, recurrent sinusitis, pleuritic chest pain, morning cough, positive sputum culture, halitosis, hypoxemia, tree in bud opacities, bibasilar crackles, malaise, increased sputum, paroxysmal cough, mosaic lung attenuation, prolonged expiration]
      rarely: [massive hemoptysis]
    risk_factors: {cystic_fibrosis: 20, tuberculosis: 5, primary_immunodeficiency: 8, rheumatoid_arthritis: 3, pneumonia: 2, primary_ciliary_dyskinesia: 20, allergic_bronchopulmonary_aspergillosis: 10, pertussis: 3}
    script:
      epidemiology: Follows severe infection or poor airway defense.
      pathophysiology: Infection and inflammation permanently widen the bronchi.
      presentation: Years of daily cough with cupfuls of thick, foul, green sputum, at times blood-streaked, and repeated chest infections needing antibiotics; CT shows tram tracks and signet rings of airways that fail to taper.
      criteria: Bronchial dilation on CT.
      mimics: [chronic_bronchitis, pulmonary_tuberculosis, cystic_fibrosis]
      cant_miss_features: [massive hemoptysis]
      typical_course: Chronic with exacerbations.
      management: Airway clearance and antibiotics.
  cystic_fibrosis:
    name: Cystic fibrosis
    synonyms: [mucoviscidosis, CF]
    wordings: [CF]
    icd10: E84.9
    importance: 4
    prevalence: rare
    age: [0, 18]
    course: [months, years]
    findings:
      nearly_always: [sweat_chloride high, CFTR mutation]
      usually: [sweat chloride above 60, recurrent respiratory infections, chronic cough, failure to thrive, steatorrhea, productive cough, stool_elastase low, sinus opacification, positive sputum culture]
      often: [foul smelling stool, dilated bronchi, clubbing, recurrent sinusitis, Pseudomonas isolated, crackles, wheezing, salty skin, underweight, obstructive spirometry, chronic diarrhea, dyspnea, copious sputum, coarse crackles, upper lobe opacity, increased sputum, pancreatic atrophy, peribronchial thickening, abnormal newborn screen]
      sometimes: [meconium ileus, nasal polyps, azoospermia, difficulty conceiving, hemoptysis, abdominal distension, tissue protruding from anus, Staphylococcus aureus isolated, vitamin_d low, chloride low, absent vas deferens, lung hyperinflation, weight loss despite good appetite, short stature, delayed passage of meconium, stool_fat high, sodium low, metabolic alkalosis, glucose high, vitamin_a low, vitamin_e low, purulent sputum, abdominal pain, nasal congestion, echogenic liver, paroxysmal cough, posttussive vomiting, massive hemoptysis, tree in bud opacities, mosaic lung attenuation, contracted gallbladder, low urine chloride, prolonged expiration, purulent nasal discharge, sinus pain, night blindness, malnourished appearance, loss of subcutaneous fat, abnormal glucose tolerance test]
      rarely: [prolonged neonatal jaundice, pancreatic calcifications]
      against: [situs inversus]
    risk_factors: {family cystic_fibrosis: 15, consanguinity: 3, not screened at birth: 4}
    script:
      epidemiology: Recessive, commonest in northern Europeans.
      pathophysiology: Faulty CFTR chloride channels make secretions thick.
      presentation: A child with endless chest and sinus infections and a wet cough gains weight poorly despite a big appetite, passes bulky, greasy, foul stools and tastes salty when kissed. There may have been bowel blockage at birth; later come nasal polyps, clubbing, bronchiectasis, diabetes and male infertility.
      criteria: Sweat chloride of 60 or more, or two variants.
      mimics: [primary_ciliary_dyskinesia, celiac_disease, asthma]
      cant_miss_features: [respiratory failure, bowel obstruction]
      typical_course: Lifelong.
      management: Modulators, airway clearance, enzymes and antibiotics.
  primary_ciliary_dyskinesia:
    name: Primary ciliary dyskinesia
    synonyms: [Kartagener syndrome, immotile cilia syndrome, Kartagener's syndrome]
    icd10: Q34.8
    importance: 3
    prevalence: very_rare
    age: [1, 32]
    course: [years]
    findings:
      nearly_always: [recurrent respiratory infections]
      usually: [chronic cough, productive cough, recurrent sinusitis, recurrent ear infections, dilated bronchi, abnormal cilia, nasal congestion, abnormal sperm motility or shape]
      often: [situs inversus, difficulty conceiving, crackles, onset in childhood, purulent nasal discharge, sinus opacification, middle ear effusion, sinusitis, pneumonia, azoospermia, copious sputum, coarse crackles, positive sputum culture]
      sometimes: [nasal polyps, clubbing, conductive hearing loss, wheezing, obstructive spirometry, dyspnea, purulent sputum, loss of smell, hemoptysis, rhonchi, tree in bud opacities, increased sputum, peribronchial thickening, pus in middle meatus, purulent ear discharge, chronic ear discharge, sinus pain]
      against: [sweat_chloride high, steatorrhea]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: Recessive and rare.
      pathophysiology: Cilia without dynein arms cannot clear mucus.
      presentation: Since a term birth with unexplained breathing trouble there has been a daily wet cough, a constantly blocked runny nose, sinusitis and ear infections, then bronchiectasis and infertility from immotile sperm. In half, the heart lies on the right; sweat chloride is normal and cilia lack dynein arms.
      criteria: Ciliary ultrastructure or genetics.
      mimics: [cystic_fibrosis, common_variable_immunodeficiency]
      cant_miss_features: [declining lung function]
      typical_course: Slowly progressive.
      management: Airway clearance and antibiotics.
  bronchiolitis_obliterans:
    name: Bronchiolitis obliterans
    synonyms: [constrictive bronchiolitis, obliterative bronchiolitis, bronchiolitis obliterans syndrome, popcorn lung]
    parents: [obstructive_lung_disease]
    icd10: J44.81
    importance: 4
    prevalence: very_rare
    age: [15, 68]
    course: [weeks, months]
    findings:
      nearly_always: [dyspnea, obstructive spirometry]
      usually: [dry cough, progressive dyspnea, fixed airflow obstruction, mosaic lung attenuation]
      often: [wheezing, lung hyperinflation, fatigue, exertional dyspnea, peribronchial thickening, exercise intolerance]
      sometimes: [dilated bronchi, crackles, hypoxemia, decreased breath sounds, recurrent respiratory infections, prolonged expiration]
      against: [fever, relief with bronchodilator]
    risk_factors: {organ transplant: 40, stem cell transplant: 30, chemical exposure: 5, rheumatoid_arthritis: 3}
    script:
      epidemiology: After lung or marrow transplantation or fume injury.
      pathophysiology: Scar obliterates the small airways.
      presentation: Months to years after a lung or marrow transplant, or after inhaling flavoring or toxic fumes, come dry cough and creeping breathlessness that inhalers do not help. FEV1 falls steadily with a clear film; expiratory CT shows mosaic air trapping and bronchioles are narrowed by concentric scar.
      criteria: Persistent obstruction with air trapping.
      mimics: [asthma, chronic_obstructive_pulmonary_disease]
      cant_miss_features: [respiratory failure]
      typical_course: Irreversible.
      management: Azithromycin and adjusted immunosuppression.
  foreign_body_aspiration:
    name: Foreign body aspiration
    synonyms: [airway foreign body, inhaled foreign body, bronchial foreign body, aspirated foreign body, choking on a foreign body, tracheobronchial foreign body, foreign body inhalation, foreign body airway obstruction]
    icd10: T17.908A
    importance: 5
    prevalence: uncommon
    age: [8m, 5]
    female_share: 0.38
    course: [minutes, hours, days]
    findings:
      nearly_always: [object in airway]
      usually: [cough, sudden onset, choking episode, unilateral decreased breath sounds, wheezing, dyspnea, unilateral air trapping]
      often: [localized wheeze, tachypnea, respiratory distress, sudden dyspnea, witnessed aspiration]
      sometimes: [stridor, cyanosis, lung volume loss, hypoxemia, chest hyperresonance, recurrent respiratory infections, swallowed object, tracheal deviation, chest retractions, hoarseness, paroxysmal cough, chronic cough, lung consolidation, fever, asymmetric chest expansion, tachycardia, no response to antibiotics, drooling, nasal flaring, barking cough, central cyanosis, right lower lobe opacity]
      against: [rhinorrhea, relief with bronchodilator]
    script:
      epidemiology: Toddlers, and adults with poor swallowing.
      pathophysiology: An object lodges in a bronchus, usually the right.
      presentation: A well toddler playing with small toys or eating peanuts suddenly chokes, gags and coughs, then has wheeze and reduced air entry on one side, with that lung overinflated on expiration.
      criteria: Seen at bronchoscopy.
      mimics: [asthma_exacerbation, croup, bronchiolitis]
      cant_miss_features: [complete obstruction]
      typical_course: Causes recurrent pneumonia if missed.
      management: Rigid bronchoscopy.
  upper_airway_cough_syndrome:
    name: Upper airway cough syndrome
    synonyms: [postnasal drip syndrome, UACS, postnasal drip cough]
    icd10: R05.8
    importance: 1
    prevalence: common
    age: [15, 70]
    female_share: 0.58
    course: [weeks, months]
    findings:
      nearly_always: [cough]
      usually: [chronic cough, postnasal drip, throat clearing, nasal congestion]
      often: [pharyngeal cobblestoning, rhinorrhea, nocturnal cough, dry cough, relief with antihistamines, scratchy throat, clear rhinorrhea]
      sometimes: [hoarseness, sore throat, globus sensation, sneezing, worse at night, swollen nasal mucosa, productive cough, morning cough, halitosis, sinus pain, pale boggy nasal mucosa, itchy palate or throat, purulent nasal discharge, nasal itching, sinus opacification]
      against: [fever, dyspnea, weight loss, wheezing]
    risk_factors: {allergic_rhinitis: 4, sinusitis: 3}
    script:
      epidemiology: A leading cause of chronic cough.
      pathophysiology: Nasal secretions irritate cough receptors.
      presentation: Weeks of tickly cough, worse on lying down and on waking, in someone with hay fever or sinus trouble, with a feeling of mucus dripping down the back of the throat and constant throat clearing. The pharynx is cobblestoned, the lungs are clear, and an antihistamine helps.
      criteria: Response to treatment of the nose.
      mimics: [asthma, gastroesophageal_reflux_disease, ace_inhibitor_cough]
      cant_miss_features: [hemoptysis, weight loss]
      typical_course: Improves in weeks.
      management: Antihistamine and nasal steroid.
  postinfectious_cough:
    name: Postinfectious cough
    synonyms: [post-viral cough, postviral cough, post-infectious cough]
    icd10: R05.2
    importance: 1
    prevalence: common
    age: [5, 75]
    female_share: 0.58
    course: [weeks]
    findings:
      nearly_always: [cough, recent respiratory infection]
      usually: [dry cough]
      often: [nocturnal cough, throat clearing, postnasal drip]
      sometimes: [fatigue, chest tightness, chest wall tenderness, paroxysmal cough, sleep disturbance, hoarseness, worse with cold, productive cough]
      against: [fever, dyspnea, lung opacity, weight loss, hemoptysis]
    script:
      epidemiology: Follows about one cold in five.
      pathophysiology: Airway nerves remain sensitive after infection.
      presentation: The cold or flu went away three to eight weeks ago but a dry tickling cough lingers, set off by talking, laughing, lying down or cold air. The person otherwise feels well, with no fever, wheeze, breathlessness or weight loss, and the lungs and chest film are clear.
      criteria: Cough for three to eight weeks after an infection.
      mimics: [pertussis, asthma, acute_bronchitis]
      cant_miss_features: [hemoptysis]
      typical_course: Fades by eight weeks.
      management: Reassurance.
  ace_inhibitor_cough:
    name: ACE inhibitor cough
    synonyms: [ACE inhibitor-induced cough, angiotensin-converting enzyme inhibitor cough, lisinopril cough, ACE inhibitor side effect]
    icd10: T46.4X5A
    importance: 1
    prevalence: uncommon
    age: [40, 85]
    female_share: 0.62
    course: [weeks, months]
    needs: [ACE inhibitor, new medication]
    findings:
      nearly_always: [dry cough, ACE inhibitor]
      usually: [chronic cough]
      often: [new medication, nocturnal cough]
      sometimes: [throat clearing, sleep disturbance, paroxysmal cough, hoarseness, high blood pressure, scratchy throat]
      against: [fever, dyspnea, productive cough, wheezing, lung opacity]
    risk_factors: {essential_hypertension: 3, East Asian ancestry: 2}
    script:
      epidemiology: About a tenth of users.
      pathophysiology: Bradykinin builds up in the airways.
      presentation: A persistent dry tickle or scratch in the throat and a hacking cough began days to months after starting lisinopril, ramipril or a similar blood pressure pill. It disturbs sleep and ignores cough syrup, with no fever, phlegm, wheeze or heartburn and a normal chest.
      criteria: Resolves on stopping the drug.
      mimics: [upper_airway_cough_syndrome, asthma, gastroesophageal_reflux_disease]
      cant_miss_features: [angioedema]
      typical_course: Clears within a month of stopping.
      management: Change to an angiotensin receptor blocker.
  obstructive_sleep_apnea:
    name: Obstructive sleep apnea
    synonyms: [OSA, obstructive sleep apnea syndrome, obstructive sleep apnea-hypopnea syndrome, OSAS, obstructive sleep apnoea]
    wordings: [OSA, uses CPAP]
    parents: [sleep_apnea]
    icd10: G47.33
    importance: 3
    prevalence: common
    age: [30, 72]
    female_share: 0.32
    course: [months, years]
    findings:
      nearly_always: [snoring, high apnea hypopnea index]
      usually: [daytime sleepiness, fatigue, unrefreshing sleep, witnessed apneas in sleep, obesity, crowded oropharynx]
      often: [morning headache, high blood pressure, poor concentration, nocturia, sleep disturbance, dry mouth, irritability, gasping during sleep, frequent night waking, drowsiness, severe obesity, central obesity, sleeps long without refreshment]
      sometimes: [resistant hypertension, depressed mood, difficulty with erections, hemoglobin high, enlarged tonsils, memory loss, weight gain, low libido, mouth breathing, night sweats, micrognathia, macroglossia, nasal congestion, declining school or work performance, heartburn, insomnia, sore throat, paroxysmal nocturnal dyspnea, bilateral headache, careless mistakes, headache most days, mild dull headache, yawning, septal deviation, teeth grinding, worse with alcohol, enlarged adenoids, periodic limb movements on sleep study]
      against: [cataplexy]
    risk_factors: {essential_hypertension: 2, alcohol use: 1.3, acromegaly: 5, hypothyroidism: 1.5, type_2_diabetes: 1.5, atrial_fibrillation: 2, down_syndrome: 4, adenotonsillar_hypertrophy: 6, sedative: 1.3}
    script:
      epidemiology: Overweight middle-aged men.
      pathophysiology: The pharynx collapses repeatedly in sleep.
      presentation: A heavy man with a thick neck snores loudly, and his partner sees him stop breathing, gasp and choke at night; he wakes unrefreshed with a headache and nods off at work or while driving.
      criteria: Five or more obstructive events an hour with symptoms.
      mimics: [narcolepsy, obesity_hypoventilation_syndrome, hypothyroidism]
      cant_miss_features: [sleepiness at the wheel]
      typical_course: Chronic.
      management: Positive airway pressure and weight loss.
  central_sleep_apnea:
    name: Central sleep apnea
    synonyms: [Cheyne-Stokes sleep apnea]
    parents: [sleep_apnea]
    icd10: G47.31
    importance: 3
    prevalence: rare
    age: [55, 88]
    female_share: 0.2
    course: [months]
    findings:
      nearly_always: [central apneas]
      usually: [witnessed apneas in sleep, daytime sleepiness, sleep disturbance, fatigue]
      often: [Cheyne Stokes breathing, paroxysmal nocturnal dyspnea, insomnia, poor concentration, frequent night waking, unrefreshing sleep]
      sometimes: [morning headache, nocturia, pco2 low, reduced ejection fraction, gasping during sleep, hypoxemia]
    risk_factors: {heart_failure: 10, opioid: 6, stroke: 4}
    script:
      epidemiology: Heart failure, stroke and opioid use.
      pathophysiology: Unstable respiratory drive pauses in sleep.
      presentation: In an older man with heart failure, a stroke or long-term opioids, breathing waxes and wanes through the night, with silent pauses and no chest effort or loud snoring. He wakes often, sometimes short of breath, and is tired and unfocused by day; he need not be obese.
      criteria: Mostly central events on polysomnography.
      mimics: [obstructive_sleep_apnea]
      cant_miss_features: [worsening heart failure]
      typical_course: Follows its cause.
      management: Treat the cause; positive pressure or oxygen.
  obesity_hypoventilation_syndrome:
    name: Obesity hypoventilation syndrome
    synonyms: [Pickwickian syndrome, OHS]
    icd10: E66.2
    importance: 4
    prevalence: rare
    age: [35, 70]
    course: [months, years]
    findings:
      nearly_always: [obesity, pco2 high]
      usually: [severe obesity, daytime sleepiness, bicarbonate high, hypoxemia, snoring, exertional dyspnea, fatigue, high apnea hypopnea index, central obesity]
      often: [morning headache, hemoglobin high, bilateral leg swelling, restrictive spirometry, respiratory acidosis, crowded oropharynx, witnessed apneas in sleep, unrefreshing sleep, po2 low, shallow breathing, right ventricular hypertrophy, gasping during sleep, reduced vital capacity]
      sometimes: [cyanosis, loud pulmonic second sound, jugular venous distension, plethora, poor concentration, high pulmonary artery pressure, orthopnea, decreased breath sounds, high blood pressure, confusion, muffled heart sounds, low QRS voltage, right axis deviation]
      against: [obstructive spirometry]
    risk_factors: {obstructive_sleep_apnea: 6}
    script:
      epidemiology: People with severe obesity.
      pathophysiology: Chest load and blunted drive cause daytime hypoventilation.
      presentation: A very obese, drowsy, ruddy patient who snores and falls asleep in conversation has morning headaches, breathlessness and swollen legs. Carbon dioxide is retained while awake, with high bicarbonate, low oxygen, a normal alveolar gradient, polycythemia and small but clear lungs.
      criteria: Obesity with awake hypercapnia and no other cause.
      mimics: [obstructive_sleep_apnea, chronic_obstructive_pulmonary_disease]
      cant_miss_features: [acute hypercapnic failure]
      typical_course: Leads to right heart failure.
      management: Nighttime ventilation and weight loss.
  atelectasis:
    name: Atelectasis
    synonyms: [postoperative atelectasis, lobar collapse, pulmonary atelectasis, resorption atelectasis, obstructive atelectasis]
    icd10: J98.11
    importance: 2
    prevalence: uncommon
    age: [25, 85]
    course: [hours, days]
    findings:
      nearly_always: [lung volume loss]
      usually: [decreased breath sounds, hypoxemia, dyspnea, lower lobe opacity, recent surgery]
      often: [tachypnea, shallow breathing, dullness to chest percussion, low-grade fever, crackles, elevated hemidiaphragm, tachycardia]
      sometimes: [cough, tracheal deviation, decreased tactile fremitus, asymmetric chest expansion, unilateral decreased breath sounds, po2 low, alveolar_arterial_gradient high, bibasilar crackles, asymptomatic, bronchial breath sounds, increased oxygen requirement, pleuritic chest pain, focal crackles, endobronchial mass, right lower lobe opacity]
      against: [high fever, purulent sputum]
    risk_factors: {general anesthesia: 4, obesity: 2, smoking: 2, mechanical ventilation: 3, opioid: 2}
    script:
      epidemiology: The first two days after abdominal or chest surgery.
      pathophysiology: Shallow breaths or a mucus plug let alveoli collapse.
      presentation: A day or two after an operation the patient takes small painful breaths and is mildly hypoxic, with quiet bases and plate-like linear shadows; a collapsed lobe pulls the trachea toward it.
      criteria: Opacity with volume loss.
      mimics: [hospital_acquired_pneumonia, pulmonary_embolism]
      cant_miss_features: [severe hypoxemia]
      typical_course: Clears with deep breathing.
      management: Analgesia, incentive spirometry and walking.
  acute_respiratory_distress_syndrome:
    name: Acute respiratory distress syndrome
    synonyms: [ARDS, adult respiratory distress syndrome, acute lung injury, shock lung]
    parents: [respiratory_failure, noncardiogenic_pulmonary_edema]
    icd10: J80
    importance: 5
    prevalence: uncommon
    age: [18, 85]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [hypoxemia, bilateral lung infiltrates, dyspnea, pao2_fio2_ratio low]
      usually: [tachypnea, refractory hypoxemia, respiratory distress, diffuse crackles, tachycardia, alveolar_arterial_gradient high, po2 low, severe hypoxemia, hyaline membranes in alveoli, stiff lungs on ventilator, increased oxygen requirement, dyspnea at rest, marked tachypnea]
      often: [fever, ground glass opacities, pulmonary edema, cyanosis, white_blood_cells high, mechanical ventilation, accessory muscle use, hypotension, respiratory alkalosis, rapid progression, lung consolidation, central cyanosis]
      sometimes: [confusion, cough, air bronchograms, agitation, lactate high, sweating, respiratory acidosis, nasal flaring, unable to speak full sentences, pink frothy sputum, positive SARS-CoV-2 test, witnessed aspiration, vasopressor requirement]
      rarely: [positive influenza test]
      against: [high wedge pressure, jugular venous distension, cardiomegaly, third heart sound]
    risk_factors: {sepsis: 15, pancreatitis: 12, pneumonia: 6, high-energy trauma: 5, critical illness: 8, multiple transfusions: 5, submersion: 8, smoke inhalation: 6, recent hospitalization: 3}
    script:
      epidemiology: Follows sepsis, pneumonia, aspiration, pancreatitis or trauma.
      pathophysiology: Diffuse alveolar damage leaks protein-rich fluid.
      presentation: A day or two into a critical illness the patient struggles to breathe and stays hypoxic on full oxygen, with white-out of both stiff lungs, a normal heart size and wedge pressure, and hyaline membranes.
      criteria: Acute bilateral opacities with a ratio of 300 or less, not cardiac.
      mimics: [acute_decompensated_heart_failure, community_acquired_pneumonia]
      cant_miss_features: [refractory hypoxemia]
      typical_course: Kills about a third.
      management: Low tidal volume ventilation, prone position and treating the cause.
  hyperventilation_syndrome:
    name: Hyperventilation syndrome
    synonyms: [psychogenic hyperventilation, dysfunctional breathing, breathing pattern disorder, acute hyperventilation syndrome]
    icd10: F45.8
    importance: 1
    prevalence: uncommon
    age: [14, 50]
    female_share: 0.72
    course: [minutes, hours, months]
    findings:
      nearly_always: [dyspnea]
      usually: [hyperventilation, lightheadedness, anxiety, hand numbness or tingling, respiratory alkalosis, pco2 low, tachypnea, ph high, episodic dyspnea]
      often: [perioral paresthesia, chest tightness, palpitations, episodic course, worse with stress, tachycardia, dyspnea at rest, recent life stressor, attacks peak within minutes]
      sometimes: [tetany, muscle cramps, tremor, blurred vision, dry mouth, yawning, presyncope, chest pain, ionized_calcium low, Chvostek sign, Trousseau sign, sense of impending doom, fear of losing control, throat tightness, marked tachypnea]
      against: [hypoxemia, fever, wheezing, metabolic acidosis, alveolar_arterial_gradient high]
    risk_factors: {psychosocial stress: 3, anxiety_disorder: 4}
    script:
      epidemiology: Young adults under stress.
      pathophysiology: Overbreathing lowers carbon dioxide, cerebral flow and ionized calcium.
      presentation: After an upset a young person feels unable to get a deep enough breath and breathes fast or sighs repeatedly, becoming dizzy, with tingling around the mouth and in the fingers and cramped hands. The lungs are clear, saturation is full, and it settles with slow breathing.
      criteria: Hypocapnia with typical symptoms after other causes are excluded.
      mimics: [panic_disorder, pulmonary_embolism, asthma, diabetic_ketoacidosis]
      cant_miss_features: [hypoxemia, acidosis]
      typical_course: Attacks pass within an hour and may recur.
      management: Reassurance and breathing retraining.
  cough_variant_asthma:
    name: Cough-variant asthma
    parents: [asthma]
    icd10: J45.991
    importance: 2
    prevalence: uncommon
    age: [5, 60]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [chronic cough, dry cough, positive methacholine challenge]
      usually: [nocturnal cough, respiratory symptoms with triggers, relief with bronchodilator, worse at night]
      often: [respiratory symptoms with exercise, worse with cold, high exhaled nitric oxide, response to steroids, episodic course, paroxysmal cough, positive allergen test]
      sometimes: [eosinophils_absolute high, chest tightness, seasonal pattern, sleep disturbance, pale boggy nasal mucosa]
      against: [wheezing, fever, lung opacity, hemoptysis, ACE inhibitor]
    risk_factors: {allergic_rhinitis: 3, atopic_dermatitis: 2, family asthma: 2}
    script:
      epidemiology: About a quarter of chronic cough.
      pathophysiology: Eosinophilic inflammation sensitizes the airways.
      presentation: A nonsmoker, often allergic, has a dry cough for more than eight weeks that is worse at night and with cold air, laughing or exercise, without wheeze or breathlessness. The film and resting spirometry are normal, methacholine provokes narrowing, and inhalers stop the cough.
      criteria: Isolated cough with hyperresponsiveness that responds to asthma treatment.
      mimics: [upper_airway_cough_syndrome, gastroesophageal_reflux_disease, postinfectious_cough]
      cant_miss_features: [hemoptysis, weight loss]
      typical_course: A third go on to wheeze.
      management: Inhaled corticosteroids.
  viral_induced_wheeze:
    name: Viral-induced wheeze
    synonyms: [episodic viral wheeze, viral wheeze, wheezy bronchitis]
    icd10: R06.2
    importance: 3
    prevalence: common
    age: [1, 5]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [wheezing, cough]
      usually: [rhinorrhea, recent respiratory infection, tachypnea, dyspnea, relief with bronchodilator, symptom-free between episodes]
      often: [chest retractions, low-grade fever, nasal congestion, prolonged expiration, episodic course, tachycardia]
      sometimes: [hypoxemia, poor feeding, nasal flaring, positive RSV test]
      against: [stridor, choking episode, lobar consolidation, failure to thrive]
    risk_factors: {daycare attendance: 2, secondhand smoke: 2, born preterm: 2}
    script:
      epidemiology: A third of children wheeze before school age.
      pathophysiology: Viruses inflame small airways.
      presentation: A toddler or preschool child wheezes and breathes fast a day or two into each cold, with cough and a runny nose, and improves with albuterol. Between colds the child is entirely well, with no night cough, exercise symptoms or eczema.
      criteria: Wheeze only with colds.
      mimics: [asthma, bronchiolitis, foreign_body_aspiration]
      cant_miss_features: [exhaustion, hypoxemia]
      typical_course: Mostly outgrown by six.
      management: An inhaled bronchodilator by spacer.
  habit_cough:
    name: Habit cough
    synonyms: [psychogenic cough, tic cough, somatic cough syndrome]
    icd10: F45.8
    importance: 1
    prevalence: rare
    age: [5, 17]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [cough absent in sleep, dry cough]
      usually: [chronic cough]
      often: [barking cough, throat clearing, recent respiratory infection, psychosocial stress, worse with stress, distractible symptoms, no response to antibiotics]
      sometimes: [anxiety, tics]
      against: [nocturnal cough, fever, wheezing, lung opacity, purulent sputum]
    script:
      epidemiology: School-age children.
      pathophysiology: A learned cycle of throat irritation and coughing.
      presentation: After a cold, a school-age child keeps up a loud, honking, repetitive dry cough for weeks that disrupts class but stops completely during sleep and absorbing play. The child seems unbothered, the chest, film and spirometry are normal, and no medicine has helped.
      criteria: Typical cough absent in sleep with normal tests.
      mimics: [cough_variant_asthma, pertussis, tourette_syndrome]
      cant_miss_features: [cough in sleep]
      typical_course: Resolves with behavioral treatment.
      management: Reassurance and suggestion therapy.
  tracheal_stenosis:
    name: Tracheal stenosis
    synonyms: [postintubation tracheal stenosis, post-tracheostomy stenosis, tracheal stricture]
    parents: [laryngotracheal_stenosis]
    icd10: J39.8
    importance: 4
    prevalence: very_rare
    age: [18, 75]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [narrowed trachea, dyspnea]
      usually: [stridor, exertional dyspnea, past intubation or tracheostomy, fixed upper airway flow loop, progressive dyspnea]
      often: [wheezing, cough, mechanical ventilation, critical illness, reduced peak flow]
      sometimes: [hoarseness, recurrent respiratory infections, accessory muscle use, frequent rescue inhaler use]
      against: [relief with bronchodilator, reversible airflow obstruction, fever]
    risk_factors: {previous prolonged intubation: 20}
    script:
      epidemiology: Follows a few percent of long intubations.
      pathophysiology: Cuff pressure causes ischemia and scarring.
      presentation: Weeks to months after a long intubation or tracheostomy, the patient has growing effort breathlessness and noisy breathing, mistaken for asthma but unhelped by inhalers. Stridor is heard over the neck, both limbs of the flow-volume loop are flat, and a ring of scar narrows the trachea.
      criteria: CT and bronchoscopy.
      mimics: [asthma, vocal_cord_dysfunction, tracheomalacia]
      cant_miss_features: [stridor at rest]
      typical_course: Tends to recur after dilation.
      management: Dilation or resection.
  acute_hypercapnic_respiratory_failure:
    name: Acute hypercapnic respiratory failure
    synonyms: [hypercapnic respiratory failure, type 2 respiratory failure, type II respiratory failure, carbon dioxide narcosis, CO2 narcosis, acute ventilatory failure, acute on chronic hypercapnic respiratory failure]
    parents: [respiratory_failure]
    icd10: J96.02
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.48
    course: [hours, days]
    findings:
      nearly_always: [pco2 high, respiratory acidosis]
      usually: [drowsiness, dyspnea, hypoxemia, ph low, confusion]
      often: [headache, asterixis, shallow breathing, bicarbonate high, decreased breath sounds, tachycardia, accessory muscle use, stupor, dyspnea at rest, severe hypoxemia, warm extremities]
      sometimes: [bounding pulse, flushing, slow breathing, coma, cyanosis, central cyanosis]
    risk_factors: {chronic_obstructive_pulmonary_disease: 8, severe obesity: 3, opioid: 3, sedative: 3}
    script:
      epidemiology: Mostly in advanced lung or neuromuscular disease.
      pathophysiology: Alveolar ventilation cannot clear carbon dioxide.
      presentation: A patient with severe chronic lung disease, obesity or weak breathing muscles becomes drowsy and confused, often after high-flow oxygen or a sedative. There is headache, warm flushed skin, a flapping tremor and shallow breathing, and the blood gas shows high carbon dioxide with acidemia.
      criteria: Carbon dioxide above 45 mm Hg with pH under 7.35.
      mimics: [opioid_overdose, hepatic_encephalopathy, delirium]
      cant_miss_features: [respiratory arrest]
      typical_course: Progresses to coma.
      management: Controlled oxygen, ventilation and treatment of the cause.
  negative_pressure_pulmonary_edema:
    name: Negative pressure pulmonary edema
    synonyms: [postobstructive pulmonary edema]
    parents: [noncardiogenic_pulmonary_edema]
    icd10: J81.0
    importance: 5
    prevalence: very_rare
    age: [14, 55]
    female_share: 0.25
    course: [minutes, hours]
    needs: [general anesthesia, recent surgery, just extubated, choking episode]
    findings:
      nearly_always: [hypoxemia, pulmonary edema]
      usually: [just extubated, pink frothy sputum, sudden dyspnea, crackles, tachypnea, bilateral lung infiltrates, general anesthesia]
      often: [stridor, tachycardia, respiratory distress, cough, agitation, diffuse crackles]
      sometimes: [hemoptysis, wheezing]
      against: [reduced ejection fraction, fever, jugular venous distension]
    script:
      epidemiology: About one general anesthetic in a thousand.
      pathophysiology: Forceful inspiration against a closed airway draws fluid into the alveoli.
      presentation: Minutes after extubation, a muscular young patient strains against laryngospasm or a bitten tube. Once the obstruction is relieved, oxygen saturation falls and pink froth wells up, with crackles and central fluffy infiltrates in both lungs but a normal heart.
      criteria: Edema right after upper airway obstruction.
      mimics: [aspiration_pneumonitis, acute_decompensated_heart_failure, anaphylaxis]
      cant_miss_features: [recurrent obstruction]
      typical_course: Clears within two days.
      management: An open airway, oxygen and positive pressure.
