format: 1
category: pulmonology
findings:
  eggshell calcification of nodes: {is: hilar lymphadenopathy, rate: very_rare, wordings: [eggshell/egg-shell calcification, calcified rim hilar nodes]}
  asbestos bodies: {by: bronchoscopy, rate: very_rare, wordings: [ferruginous bodies, golden-brown beaded/dumbbell rods, dumbbell-shaped bodies]}
  crazy paving: {is: ground glass opacities, rate: very_rare, wordings: [crazy-paving, ground-glass interlobular septal thickening]}
  milky lavage fluid: {by: bronchoscopy, rate: very_rare, wordings: [milky/opaque bronchoalveolar, PAS-positive lipoproteinaceous, proteinaceous material alveoli]}
  eosinophils in lavage: {by: bronchoscopy, rate: very_rare, wordings: [bronchoalveolar/BAL eosinophilia/eosinophils, alveolar eosinophils]}
  lymphocytes in lavage: {by: bronchoscopy, rate: very_rare, wordings: [bronchoalveolar/BAL lymphocytosis/lymphocytes]}
  Masson bodies: {by: tissue_biopsy, rate: very_rare, wordings: [plugs granulation tissue alveoli/alveolar, intraluminal fibroblastic plugs, reverse halo, atoll sign]}
  lupus pernio: {is: skin plaques, rate: very_rare, wordings: [violaceous plaques nose/cheeks, purple indurated nose]}
  peripheral lung tumor: {is: lung opacity, rate: rare, wordings: [peripheral lung mass/nodule, spiculated mass/nodule lung/lobe, subpleural mass]}
  endobronchial mass: {by: bronchoscopy, rate: rare, wordings: [endobronchial lesion/tumor, mass bronchus, polypoid bronchial]}
  popcorn calcification in lung: {is: lung nodule, rate: very_rare, wordings: [popcorn calcification lung/nodule, nodule fat cartilage]}
  mesothelial markers: {is: malignant cells, rate: very_rare, wordings: [calretinin, WT1 cytokeratin pleural, long slender microvilli]}
  opacity matching radiation field: {is: lung opacity, rate: very_rare, wordings: [straight edge opacity, opacity/infiltrate radiation field/port, nonanatomic margins]}
diseases:
  idiopathic_pulmonary_fibrosis:
    name: Idiopathic pulmonary fibrosis
    synonyms: [IPF, usual interstitial pneumonia, cryptogenic fibrosing alveolitis, pulmonary fibrosis]
    parents: [interstitial_lung_disease]
    icd10: J84.112
    importance: 4
    prevalence: uncommon
    age: [56, 85]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [exertional dyspnea, interstitial lung opacities, low diffusing capacity]
      usually: [progressive dyspnea, dry cough, fine dry crackles, bibasilar crackles, honeycombing, restrictive spirometry, chronic cough]
      often: [clubbing, fatigue, hypoxemia, lower lobe opacity, dilated bronchi]
      sometimes: [weight loss, loud pulmonic second sound, cyanosis, tachypnea]
      against: [fever, wheezing, obstructive spirometry, pleural plaques]
    risk_factors: {smoking: 2, gastroesophageal_reflux_disease: 1.5}
    script:
      epidemiology: Older men who once smoked.
      pathophysiology: Repeated epithelial injury scars the lung periphery.
      presentation: A man near seventy has a year or two of creeping breathlessness and dry cough, with clubbed fingers and Velcro crackles at both bases; CT shows subpleural basal reticulation and honeycombing, with fibroblastic foci on biopsy.
      criteria: A usual interstitial pneumonia pattern without a cause.
      mimics: [asbestosis, hypersensitivity_pneumonitis, heart_failure]
      cant_miss_features: [acute exacerbation]
      typical_course: Median survival is about four years.
      management: Antifibrotics, oxygen and transplantation.
  sarcoidosis:
    name: Sarcoidosis
    synonyms: [sarcoid, pulmonary sarcoidosis, Besnier-Boeck disease, Lofgren syndrome]
    icd10: D86.9
    importance: 3
    prevalence: uncommon
    age: [22, 58]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [noncaseating granulomas]
      usually: [bilateral hilar lymphadenopathy, fatigue, dry cough, dyspnea, angiotensin_converting_enzyme high]
      often: [interstitial lung opacities, joint pain, tender red nodules, weight loss, erythrocyte_sedimentation_rate high, mediastinal lymphadenopathy, restrictive spirometry, low diffusing capacity, calcitriol high, malaise, multinucleated giant cells]
      sometimes: [fever, calcium high, red eye, blurred vision, anterior chamber cells, lupus pernio, lymphadenopathy, chest pain, night sweats, ankle pain, parotid swelling, facial weakness, alkaline_phosphatase high, skin plaques, asymptomatic, urine_calcium_excretion high]
      against: [acid-fast bacilli, caseating granulomas]
    risk_factors: {African ancestry: 4}
    script:
      epidemiology: Young adults, especially Black women and Scandinavians.
      pathophysiology: Noncaseating granulomas form in lung, nodes and other organs.
      presentation: A young woman has months of dry cough, breathlessness and tiredness with tender red lumps on the shins, aching ankles or a red eye; both hila are enlarged and calcium may be high.
      criteria: Compatible picture with granulomas and no infection.
      mimics: [pulmonary_tuberculosis, hodgkin_lymphoma, berylliosis]
      cant_miss_features: [heart block, neurologic disease]
      typical_course: Most remit within three years.
      management: Observation, or corticosteroids for organ threat.
  hypersensitivity_pneumonitis:
    name: Hypersensitivity pneumonitis
    synonyms: [extrinsic allergic alveolitis, farmer's lung, bird fancier's lung, pigeon breeder's disease]
    parents: [interstitial_lung_disease]
    icd10: J67.9
    importance: 3
    prevalence: rare
    age: [30, 72]
    course: [days, weeks, months]
    findings:
      nearly_always: [dyspnea, cough]
      usually: [dry cough, crackles, ground glass opacities, restrictive spirometry, low diffusing capacity, interstitial lung opacities, fatigue, lymphocytes in lavage]
      often: [fever, chills, episodic course, respiratory symptoms better away from work, malaise, weight loss, chest tightness, mosaic lung attenuation, noncaseating granulomas, hypoxemia]
      sometimes: [myalgia, clubbing, headache, upper lobe opacity]
      against: [eosinophils_absolute high]
    risk_factors: {bird exposure: 20, farm exposure: 10, mold exposure: 10, hot tub exposure: 4, smoking: 0.5}
    script:
      epidemiology: Farmers and bird keepers.
      pathophysiology: Inhaled organic antigen inflames the alveoli.
      presentation: Hours after handling moldy hay or cleaning a pigeon loft come cough, breathlessness, fever and aches, which clear on vacation and return at home; biopsy shows poorly formed granulomas.
      criteria: Exposure with typical CT and lavage.
      mimics: [idiopathic_pulmonary_fibrosis, occupational_asthma, psittacosis]
      cant_miss_features: [fibrosis]
      typical_course: Reversible if exposure ends early.
      management: Antigen avoidance and corticosteroids.
  asbestosis:
    name: Asbestosis
    synonyms: [pulmonary asbestosis]
    parents: [pneumoconiosis]
    icd10: J61
    importance: 3
    prevalence: rare
    age: [55, 85]
    female_share: 0.06
    course: [months, years]
    findings:
      nearly_always: [asbestos exposure, exertional dyspnea]
      usually: [interstitial lung opacities, pleural plaques, bibasilar crackles, restrictive spirometry, low diffusing capacity, dry cough, progressive dyspnea]
      often: [clubbing, asbestos bodies, fine dry crackles, lower lobe opacity, pleural thickening, fatigue]
      sometimes: [honeycombing, hypoxemia]
    script:
      epidemiology: Shipyard, insulation and building workers decades later.
      pathophysiology: Retained fibers scar the lower lobes.
      presentation: A retired shipbuilder or pipe fitter is slowly more breathless, with basal crackles, linear lower zone shadows and calcified plaques on the diaphragm.
      criteria: Exposure with basal fibrosis.
      mimics: [idiopathic_pulmonary_fibrosis, mesothelioma]
      cant_miss_features: [hemoptysis, effusion]
      typical_course: Slowly progressive, with cancer risk.
      management: Stop smoking; oxygen and surveillance.
  silicosis:
    name: Silicosis
    synonyms: [grinder's disease, potter's rot]
    parents: [pneumoconiosis]
    icd10: J62.8
    importance: 3
    prevalence: rare
    age: [35, 78]
    female_share: 0.06
    course: [months, years]
    findings:
      nearly_always: [silica exposure]
      usually: [exertional dyspnea, cough, multiple lung nodules, upper lobe opacity, progressive dyspnea]
      often: [eggshell calcification of nodes, restrictive spirometry, hilar lymphadenopathy, low diffusing capacity, fatigue, crackles, interstitial lung opacities]
      sometimes: [weight loss, lung mass]
    script:
      epidemiology: Sandblasters, miners, foundry and stone workers.
      pathophysiology: Silica kills macrophages and forms fibrous nodules.
      presentation: A sandblaster or countertop cutter has cough and breathlessness, with small round nodules in the upper lobes, eggshell nodes and birefringent particles in whorled collagen.
      criteria: Exposure with typical imaging.
      mimics: [pulmonary_tuberculosis, sarcoidosis, coal_workers_pneumoconiosis]
      cant_miss_features: [tuberculosis]
      typical_course: May progress after exposure ends.
      management: Remove exposure and screen for tuberculosis.
  coal_workers_pneumoconiosis:
    name: Coal workers' pneumoconiosis
    synonyms: [black lung disease, black lung, anthracosilicosis]
    parents: [pneumoconiosis]
    icd10: J60
    importance: 3
    prevalence: rare
    age: [48, 82]
    female_share: 0.02
    course: [years]
    findings:
      nearly_always: [coal dust exposure]
      usually: [exertional dyspnea, chronic cough, multiple lung nodules, upper lobe opacity]
      often: [productive cough, restrictive spirometry, low diffusing capacity, crackles, interstitial lung opacities]
      sometimes: [lung mass, obstructive spirometry, hypoxemia]
    script:
      epidemiology: Coal miners after many years.
      pathophysiology: Dust-laden macrophages form macules and fibrosis.
      presentation: A long-serving coal miner is breathless and coughs black sputum, with small upper zone nodules that may merge into massive fibrosis.
      criteria: Exposure with typical imaging.
      mimics: [silicosis, chronic_obstructive_pulmonary_disease]
      cant_miss_features: [right heart failure]
      typical_course: Stable or progressive.
      management: Remove exposure and give supportive care.
  berylliosis:
    name: Berylliosis
    synonyms: [chronic beryllium disease]
    parents: [pneumoconiosis]
    icd10: J63.2
    importance: 3
    prevalence: very_rare
    age: [30, 70]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [beryllium exposure]
      usually: [exertional dyspnea, dry cough, noncaseating granulomas, interstitial lung opacities, low diffusing capacity]
      often: [hilar lymphadenopathy, fatigue, weight loss, restrictive spirometry, crackles, multiple lung nodules]
    script:
      epidemiology: Aerospace, nuclear and electronics workers.
      pathophysiology: T cells sensitized to beryllium form granulomas.
      presentation: An aerospace machinist has what looks like sarcoidosis, with cough, breathlessness, hilar nodes and granulomas.
      criteria: Lymphocyte proliferation test with granulomas.
      mimics: [sarcoidosis, hypersensitivity_pneumonitis]
      cant_miss_features: [respiratory failure]
      typical_course: Slowly progressive.
      management: Remove exposure and give corticosteroids.
  cryptogenic_organizing_pneumonia:
    name: Cryptogenic organizing pneumonia
    synonyms: [bronchiolitis obliterans organizing pneumonia, BOOP, organizing pneumonia]
    parents: [interstitial_lung_disease]
    icd10: J84.116
    importance: 3
    prevalence: rare
    age: [45, 75]
    course: [weeks, months]
    findings:
      nearly_always: [lung opacity]
      usually: [dry cough, dyspnea, no response to antibiotics, lung consolidation, crackles, response to steroids, Masson bodies, bilateral lung infiltrates, malaise, erythrocyte_sedimentation_rate high]
      often: [fever, weight loss, migratory lung infiltrates, ground glass opacities, restrictive spirometry, flu-like illness]
    script:
      epidemiology: Middle-aged adults.
      pathophysiology: Granulation tissue plugs the small airspaces.
      presentation: A flu-like pneumonia drags on for two months through several antibiotics, with patchy peripheral consolidations that move about and melt with prednisone.
      criteria: Organizing pneumonia on biopsy without a cause.
      mimics: [community_acquired_pneumonia, eosinophilic_pneumonia]
      cant_miss_features: [hypoxemia]
      typical_course: Responds but may relapse.
      management: Corticosteroids.
  eosinophilic_pneumonia:
    name: Eosinophilic pneumonia
    synonyms: [chronic eosinophilic pneumonia, acute eosinophilic pneumonia, pulmonary eosinophilia]
    parents: [interstitial_lung_disease]
    icd10: J82.81
    importance: 3
    prevalence: very_rare
    age: [20, 62]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [eosinophils in lavage, lung opacity]
      usually: [cough, dyspnea, eosinophils_absolute high, fever, bilateral lung infiltrates, response to steroids]
      often: [weight loss, night sweats, wheezing, migratory lung infiltrates, hypoxemia, no response to antibiotics, immunoglobulin_e high]
    risk_factors: {asthma: 5}
    script:
      epidemiology: Asthmatic women, or new smokers in the acute form.
      pathophysiology: Eosinophils flood the alveoli.
      presentation: Cough, fever and breathlessness with dense peripheral shadows like a photographic negative of pulmonary edema, and many eosinophils in blood and lavage.
      criteria: Lavage eosinophils over 25 percent.
      mimics: [cryptogenic_organizing_pneumonia, eosinophilic_granulomatosis_with_polyangiitis]
      cant_miss_features: [respiratory failure]
      typical_course: Responds within days.
      management: Corticosteroids.
  drug_induced_interstitial_lung_disease:
    name: Drug-induced interstitial lung disease
    synonyms: [drug-induced pneumonitis, amiodarone pulmonary toxicity, bleomycin lung toxicity, drug-induced pulmonary fibrosis, methotrexate pneumonitis]
    parents: [interstitial_lung_disease]
    icd10: J70.4
    importance: 4
    prevalence: rare
    age: [35, 85]
    course: [weeks, months]
    needs: [amiodarone, bleomycin, methotrexate, nitrofurantoin, chemotherapy, checkpoint inhibitor, antiarrhythmic]
    findings:
      nearly_always: [dyspnea]
      usually: [dry cough, crackles, interstitial lung opacities, ground glass opacities, low diffusing capacity, restrictive spirometry, progressive dyspnea]
      often: [hypoxemia, fatigue, fever, bilateral lung infiltrates]
      sometimes: [weight loss, eosinophils_absolute high, foamy macrophages]
    risk_factors: {amiodarone: 25, bleomycin: 30, methotrexate: 10, nitrofurantoin: 10, checkpoint inhibitor: 15}
    script:
      epidemiology: Users of amiodarone, bleomycin, methotrexate or nitrofurantoin.
      pathophysiology: A drug injures or inflames the alveoli.
      presentation: Dry cough and increasing breathlessness months into a new heart rhythm or cancer drug, with fine crackles, diffuse shadows and falling gas transfer.
      criteria: Compatible timing after excluding infection and edema.
      mimics: [heart_failure, pneumocystis_pneumonia, idiopathic_pulmonary_fibrosis]
      cant_miss_features: [respiratory failure]
      typical_course: Often improves on withdrawal.
      management: Stop the drug and consider corticosteroids.
  radiation_pneumonitis:
    name: Radiation pneumonitis
    synonyms: [radiation-induced lung injury]
    parents: [interstitial_lung_disease]
    icd10: J70.0
    importance: 3
    prevalence: rare
    age: [40, 80]
    course: [weeks, months]
    needs: [radiation therapy]
    findings:
      nearly_always: [lung opacity]
      usually: [dry cough, dyspnea, opacity matching radiation field, ground glass opacities]
      often: [low-grade fever, crackles, malaise, hypoxemia, low diffusing capacity]
      sometimes: [pleuritic chest pain]
    risk_factors: {chest radiotherapy: 30, breast_cancer: 3, lung_cancer: 4}
    script:
      epidemiology: One to six months after chest radiotherapy.
      pathophysiology: Radiation injures alveolar cells and capillaries.
      presentation: Weeks after radiation for breast or lung cancer come dry cough, breathlessness and low fever, with a straight-edged shadow that ignores the lobes.
      criteria: Opacity conforming to the treated field.
      mimics: [community_acquired_pneumonia, lung_metastases]
      cant_miss_features: [hypoxemia]
      typical_course: Resolves or scars.
      management: Corticosteroids.
  pulmonary_alveolar_proteinosis:
    name: Pulmonary alveolar proteinosis
    synonyms: [alveolar proteinosis]
    parents: [interstitial_lung_disease]
    icd10: J84.01
    importance: 3
    prevalence: very_rare
    age: [28, 58]
    female_share: 0.3
    course: [months]
    findings:
      nearly_always: [milky lavage fluid, bilateral lung infiltrates]
      usually: [progressive dyspnea, crazy paving, cough, hypoxemia, low diffusing capacity, lactate_dehydrogenase high]
      often: [fatigue, crackles, restrictive spirometry]
      sometimes: [clubbing, weight loss]
    risk_factors: {smoking: 2, silica exposure: 4}
    script:
      epidemiology: Middle-aged smokers.
      pathophysiology: Antibodies to GM-CSF stop macrophages clearing surfactant.
      presentation: Gradual breathlessness with chunky gelatinous sputum, crazy paving on CT and milky lavage fluid.
      criteria: Lavage and GM-CSF antibodies.
      mimics: [pneumocystis_pneumonia, acute_decompensated_heart_failure]
      cant_miss_features: [Nocardia infection]
      typical_course: Variable.
      management: Whole-lung lavage.
  lymphangioleiomyomatosis:
    name: Lymphangioleiomyomatosis
    synonyms: [LAM, pulmonary lymphangiomyomatosis]
    parents: [interstitial_lung_disease]
    icd10: J84.81
    importance: 3
    prevalence: very_rare
    age: [22, 48]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [lung cysts]
      usually: [exertional dyspnea, low diffusing capacity]
      often: [air in pleural space, obstructive spirometry, renal mass, cough, chest pain]
      sometimes: [milky pleural fluid, pleural effusion, hemoptysis]
    risk_factors: {tuberous_sclerosis: 40, pneumothorax: 8}
    script:
      epidemiology: Women of childbearing age.
      pathophysiology: Abnormal smooth muscle cells cavitate the lung.
      presentation: A young nonsmoking woman has repeated collapsed lungs or a milky effusion, with evenly scattered thin-walled cysts.
      criteria: Typical CT with raised VEGF-D or angiomyolipoma.
      mimics: [emphysema, langerhans_cell_histiocytosis]
      cant_miss_features: [pneumothorax]
      typical_course: Slowly progressive.
      management: Sirolimus.
  lung_adenocarcinoma:
    name: Lung adenocarcinoma
    synonyms: [adenocarcinoma of the lung, pulmonary adenocarcinoma, bronchioloalveolar carcinoma]
    parents: [non_small_cell_lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [50, 85]
    course: [weeks, months]
    findings:
      nearly_always: [lung opacity, adenocarcinoma on biopsy]
      usually: [cough, peripheral lung tumor, weight loss, smoking, lung mass]
      often: [chronic cough, dyspnea, fatigue, lung nodule, chest pain, hemoptysis, loss of appetite, mediastinal lymphadenopathy]
      sometimes: [clubbing, unilateral pleural effusion, bone pain, joint pain, supraclavicular lymphadenopathy, incidental finding, hoarseness, hemoglobin low]
    risk_factors: {heavy smoking: 3, asbestos exposure: 3, chronic_obstructive_pulmonary_disease: 2, family lung_cancer: 2}
    script:
      epidemiology: The commonest lung cancer, also in women and nonsmokers.
      pathophysiology: Glandular cells with EGFR, KRAS or ALK changes grow peripherally.
      presentation: Months of cough, breathlessness and weight loss, perhaps with clubbing and aching wrists and shins; a spiculated mass at the edge of the lung forms mucin-producing glands that stain for TTF-1.
      criteria: Biopsy.
      mimics: [pulmonary_tuberculosis, squamous_cell_lung_cancer, lung_metastases]
      cant_miss_features: [brain metastases, effusion]
      typical_course: Often advanced when found.
      management: Resection, or targeted, immune or chemotherapy.
  squamous_cell_lung_cancer:
    name: Squamous cell carcinoma of the lung
    synonyms: [squamous cell lung cancer, lung squamous cell carcinoma, epidermoid lung carcinoma]
    parents: [non_small_cell_lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [55, 85]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [smoking, squamous carcinoma on biopsy, lung opacity]
      usually: [cough, weight loss, lung mass, chronic cough, hemoptysis]
      often: [hilar mass, dyspnea, lung cavity, fatigue, endobronchial mass, chest pain, loss of appetite, calcium high]
      sometimes: [parathyroid_hormone_related_peptide high, hypercalcemia with suppressed PTH, recurrent respiratory infections, localized wheeze, hoarseness, clubbing, lung volume loss, constipation]
    risk_factors: {heavy smoking: 6, chronic_obstructive_pulmonary_disease: 2.5, asbestos exposure: 3}
    script:
      epidemiology: Older heavy smokers.
      pathophysiology: Metaplastic bronchial epithelium turns malignant.
      presentation: A heavy smoker's cough changes and he coughs blood and loses weight, with pneumonia recurring in one lobe or high calcium; a central cavitating mass shows keratin pearls and intercellular bridges.
      criteria: Biopsy.
      mimics: [small_cell_lung_cancer, pulmonary_tuberculosis, lung_abscess]
      cant_miss_features: [massive hemoptysis, hypercalcemia]
      typical_course: Spreads locally first.
      management: Resection or chemoradiation and immunotherapy.
  small_cell_lung_cancer:
    name: Small cell lung cancer
    synonyms: [small cell lung carcinoma, oat cell carcinoma, SCLC, small cell carcinoma of the lung]
    parents: [lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [55, 82]
    female_share: 0.47
    course: [weeks, months]
    findings:
      nearly_always: [smoking, lung opacity]
      usually: [hilar mass, cough, weight loss, dyspnea, fatigue, mediastinal lymphadenopathy, neuroendocrine markers on biopsy, small round blue cells, lung mass]
      often: [sodium low, hemoptysis, chest pain, loss of appetite, chronic cough]
      sometimes: [hypotonic hyponatremia with concentrated urine, facial swelling, proximal muscle weakness, confusion, hoarseness, cushingoid appearance, bone pain, supraclavicular lymphadenopathy, multiple liver masses, ataxia]
    risk_factors: {heavy smoking: 8, chronic_obstructive_pulmonary_disease: 2}
    script:
      epidemiology: Almost only in smokers.
      pathophysiology: A fast neuroendocrine cancer spreads early and secretes hormones.
      presentation: A heavy smoker declines over weeks with cough and weight loss, a bulky central mass and low sodium, Cushing features or leg weakness; small dark cells with scant cytoplasm stain for chromogranin.
      criteria: Biopsy.
      mimics: [squamous_cell_lung_cancer, lymphoma]
      cant_miss_features: [vena cava obstruction, brain metastases]
      typical_course: Responds, then relapses.
      management: Platinum and etoposide with radiation or immunotherapy.
  large_cell_lung_cancer:
    name: Large cell carcinoma of the lung
    synonyms: [large cell lung cancer, large cell lung carcinoma]
    parents: [non_small_cell_lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: rare
    age: [52, 82]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [lung mass, malignant cells]
      usually: [smoking, cough, weight loss, peripheral lung tumor]
      often: [dyspnea, chest pain, fatigue, hemoptysis]
      sometimes: [gynecomastia, human_chorionic_gonadotropin high]
      against: [adenocarcinoma on biopsy, squamous carcinoma on biopsy]
    script:
      epidemiology: An uncommon cancer of smokers.
      pathophysiology: Undifferentiated epithelial cells grow rapidly.
      presentation: A smoker with cough and wasting has a big peripheral mass of pleomorphic giant cells without glands or keratin.
      criteria: Histology by exclusion.
      mimics: [lung_adenocarcinoma]
      cant_miss_features: [metastases]
      typical_course: Aggressive.
      management: Resection when possible.
  pancoast_tumor:
    name: Pancoast tumor
    synonyms: [superior sulcus tumor, Pancoast syndrome]
    parents: [lung_cancer]
    icd10: C34.10
    importance: 4
    prevalence: rare
    age: [48, 80]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [apical lung mass]
      usually: [shoulder pain, smoking, arm pain, weight loss]
      often: [Horner sign, ptosis, miosis, ulnar nerve sensory symptoms, hand weakness, hand muscle atrophy, cough, arm numbness, night pain]
      sometimes: [reduced sweating, hoarseness, supraclavicular lymphadenopathy, hemoptysis, arm swelling]
    risk_factors: {heavy smoking: 5}
    script:
      epidemiology: A few percent of lung cancers.
      pathophysiology: An apical tumor invades the brachial plexus and sympathetic chain.
      presentation: A smoker has relentless shoulder pain running down the inner arm to the little finger, a weak wasted hand and a drooping lid with a small pupil on that side.
      criteria: Apical mass with biopsy.
      mimics: [cervical_spondylosis, rotator_cuff_tendinopathy]
      cant_miss_features: [cord compression]
      typical_course: Often diagnosed late.
      management: Chemoradiation, then resection.
  bronchial_carcinoid:
    name: Bronchial carcinoid
    synonyms: [pulmonary carcinoid tumor, bronchial carcinoid tumor, lung carcinoid]
    parents: [neuroendocrine_tumor]
    icd10: C7A.090
    importance: 3
    prevalence: rare
    age: [22, 65]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [neuroendocrine markers on biopsy]
      usually: [cough, endobronchial mass, lung opacity]
      often: [hemoptysis, recurrent respiratory infections, localized wheeze, lung nodule, dyspnea, chromogranin_a high]
      sometimes: [flushing, diarrhea, lung volume loss, urine_hydroxyindoleacetic_acid high]
    script:
      epidemiology: Younger adults, unrelated to smoking.
      pathophysiology: A low-grade neuroendocrine tumor grows into a bronchus.
      presentation: A young nonsmoker has hemoptysis, one-sided wheeze and pneumonia in the same lobe again and again, from a cherry-red polyp made of uniform nests of cells.
      criteria: Biopsy.
      mimics: [asthma, small_cell_lung_cancer]
      cant_miss_features: [bleeding]
      typical_course: Good outlook.
      management: Resection.
  pulmonary_hamartoma:
    name: Pulmonary hamartoma
    synonyms: [lung hamartoma, chondroid hamartoma]
    icd10: D14.30
    importance: 1
    prevalence: rare
    age: [40, 72]
    female_share: 0.32
    course: [years]
    findings:
      nearly_always: [lung nodule]
      usually: [asymptomatic, incidental finding]
      often: [popcorn calcification in lung]
      sometimes: [cough]
      against: [weight loss, hemoptysis, mediastinal lymphadenopathy, malignant cells, fever, lung cavity, pleural effusion]
    script:
      epidemiology: The commonest benign lung tumor.
      pathophysiology: Cartilage, fat and epithelium grow in disorder.
      presentation: A film taken for another reason shows a smooth, round coin lesion with fat and popcorn calcification, unchanged for years.
      criteria: Fat or popcorn calcium on CT.
      mimics: [lung_adenocarcinoma, histoplasmosis]
      cant_miss_features: [growth]
      typical_course: Benign.
      management: Observation.
  lung_metastases:
    name: Lung metastases
    synonyms: [pulmonary metastases, metastatic cancer to the lung, secondary lung cancer]
    parents: [cancer]
    icd10: C78.00
    importance: 4
    prevalence: uncommon
    age: [40, 85]
    course: [weeks, months]
    findings:
      nearly_always: [multiple lung nodules]
      usually: [weight loss, malignant cells, fatigue]
      often: [cough, dyspnea, loss of appetite]
      sometimes: [hemoptysis, chest pain, pleural effusion, asymptomatic, mediastinal lymphadenopathy]
      against: [high fever]
    risk_factors: {cancer: 25}
    script:
      epidemiology: Common in breast, colon, kidney and other cancers.
      pathophysiology: Tumor cells lodge in lung capillaries.
      presentation: Someone treated for cancer has cough, breathlessness and weight loss, with many round cannonball nodules of different sizes in both lungs.
      criteria: Imaging with a known primary, or biopsy.
      mimics: [lung_cancer, granulomatosis_with_polyangiitis]
      cant_miss_features: [respiratory failure]
      typical_course: Depends on the primary.
      management: Systemic therapy.
  mesothelioma:
    name: Mesothelioma
    synonyms: [malignant pleural mesothelioma, pleural mesothelioma, malignant mesothelioma]
    parents: [cancer]
    icd10: C45.0
    importance: 4
    prevalence: rare
    age: [58, 86]
    female_share: 0.18
    course: [weeks, months]
    findings:
      nearly_always: [pleural thickening]
      usually: [asbestos exposure, dyspnea, chest pain, unilateral pleural effusion, weight loss, dullness to chest percussion, unilateral decreased breath sounds, mesothelial markers, pleural exudate]
      often: [bloody pleural fluid, pleural plaques, cough, fatigue]
      sometimes: [night sweats, psammoma bodies, clubbing, lung volume loss]
    script:
      epidemiology: Thirty to forty years after asbestos.
      pathophysiology: Malignant mesothelium encases the lung.
      presentation: A retired shipyard or insulation worker has dull one-sided chest pain, breathlessness and weight loss, with a recurring bloody effusion and a nodular rind around the lung.
      criteria: Pleural biopsy.
      mimics: [malignant_pleural_effusion, empyema]
      cant_miss_features: [respiratory failure]
      typical_course: Median survival is about a year.
      management: Immunotherapy or chemotherapy, and pleurodesis.
  thymoma:
    name: Thymoma
    synonyms: [thymic epithelial tumor, thymic tumor]
    icd10: D38.4
    importance: 3
    prevalence: rare
    age: [38, 72]
    course: [months]
    findings:
      nearly_always: [anterior mediastinal mass]
      often: [asymptomatic, chest pain, cough, fatigable weakness, ptosis, diplopia, acetylcholine_receptor_antibody high, dyspnea]
      sometimes: [dysphagia, facial swelling, hemoglobin low, immunoglobulin_g low]
      against: [alpha_fetoprotein high]
    risk_factors: {myasthenia_gravis: 30, pure_red_cell_aplasia: 20}
    script:
      epidemiology: The commonest anterior mediastinal tumor of adults.
      pathophysiology: Neoplastic thymic epithelium disturbs immune tolerance.
      presentation: A middle-aged adult with drooping lids and tiring muscles, or vague chest pressure, has a smooth lobulated mass behind the sternum.
      criteria: Imaging and histology.
      mimics: [hodgkin_lymphoma, nontoxic_goiter]
      cant_miss_features: [myasthenic crisis]
      typical_course: Slow growing.
      management: Resection.
