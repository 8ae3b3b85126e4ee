format: 1
category: pulmonology
findings:
  eggshell calcification of nodes: {is: hilar lymphadenopathy, rate: very_rare, wordings: [eggshell/egg-shell calcification, calcified rim hilar nodes]}
  asbestos bodies: {by: bronchoscopy, rate: very_rare, wordings: [ferruginous bodies, golden-brown beaded/dumbbell rods, dumbbell-shaped bodies]}
  crazy paving: {is: ground glass opacities, rate: very_rare, wordings: [crazy-paving, ground-glass interlobular septal thickening, hazy/ground-glass network/superimposed thick septa, flagstone/flagstones/paving-stones]}
  milky lavage fluid: {by: bronchoscopy, rate: very_rare, wordings: [milky/opaque bronchoalveolar, PAS-positive lipoproteinaceous, proteinaceous material alveoli, lavage/washings milky/creamy/opaque]}
  eosinophils in lavage: {by: bronchoscopy, rate: very_rare, wordings: [bronchoalveolar/BAL eosinophilia/eosinophils, alveolar eosinophils]}
  lymphocytes in lavage: {by: bronchoscopy, rate: very_rare, wordings: [bronchoalveolar/BAL lymphocytosis/lymphocytes]}
  Masson bodies: {by: tissue_biopsy, rate: very_rare, wordings: [plugs granulation tissue alveoli/alveolar, intraluminal fibroblastic plugs, reverse halo, atoll sign, polyps/plugs fibrous/fibroblastic tissue alveolar ducts]}
  lupus pernio: {is: skin plaques, rate: very_rare, wordings: [violaceous plaques nose/cheeks, purple indurated nose]}
  peripheral lung tumor: {is: lung opacity, rate: rare, wordings: [peripheral lung mass/nodule, spiculated mass/nodule lung/lobe, subpleural mass, spiky/spiculated lesion edge/periphery lobe/lung]}
  endobronchial mass: {by: bronchoscopy, rate: rare, wordings: [endobronchial lesion/tumor, mass bronchus, polypoid bronchial, growth/mass blocking/obstructing bronchus, bronchoscopy growth/mass/tumor]}
  popcorn calcification in lung: {is: lung nodule, rate: very_rare, wordings: [popcorn calcification lung/nodule, nodule fat cartilage, lung lesion/nodule fat calcium/calcification]}
  mesothelial markers: {is: malignant cells, rate: very_rare, wordings: [calretinin, WT1 cytokeratin pleural, long slender microvilli]}
  opacity matching radiation field: {is: lung opacity, rate: very_rare, wordings: [straight edge opacity, opacity/infiltrate radiation field/port, nonanatomic margins, haziness/opacity/infiltrate straight border/margin]}
  fibroblastic foci: {by: [tissue_biopsy], rate: very_rare, wordings: [fibroblast foci, temporal heterogeneity fibrosis, patchy interstitial fibrosis, UIP pattern]}
  asteroid or Schaumann bodies: {by: [tissue_biopsy], rate: very_rare, wordings: [asteroid bodies, Schaumann bodies]}
  high CD4 to CD8 ratio in lavage: {by: [bronchoscopy], rate: very_rare, wordings: [high/increased CD4/CD8 ratio lavage/bronchoalveolar/BAL]}
  serum precipitins to organic antigen: {by: [allergy_tests], rate: very_rare, wordings: [avian/pigeon/thermophilic precipitins/antibodies, precipitating antibodies, thermophilic actinomycetes]}
  centrilobular lung nodules: {is: [multiple lung nodules], rate: very_rare, wordings: [centrilobular nodules/micronodules, headcheese sign]}
  birefringent particles in lung: {by: [tissue_biopsy], rate: very_rare, wordings: [birefringent silica/silicate, whorled collagen/hyalinized nodules, silicotic nodules]}
  black lung pigment: {by: [tissue_biopsy], rate: very_rare, wordings: [black sputum, melanoptysis, carbon-laden macrophages, coal macules, anthracotic pigment]}
  positive beryllium proliferation test: {by: [immune_function_tests], rate: very_rare, wordings: [beryllium lymphocyte proliferation, BeLPT]}
  peripheral lung consolidation: {is: [lung consolidation], rate: very_rare, wordings: [subpleural consolidation/consolidations, peripheral patchy consolidations]}
  lung adenocarcinoma markers: {by: [tissue_biopsy], rate: very_rare, wordings: [napsin, EGFR mutation, ALK rearrangement lung, lepidic growth/pattern, tumor cells along alveolar septa/walls]}
  nuclear molding: {is: [malignant cells], rate: very_rare, wordings: [oat cells, Kulchitsky cells, small cells scant cytoplasm crush artifact, Azzopardi]}
  cannonball lung nodules: {is: [multiple lung nodules], rate: very_rare, wordings: [cannonball/cannon-ball lesions/metastases/opacities, round nodules varying sizes both lungs]}
  hemosiderin laden macrophages in lavage: {by: [bronchoscopy], rate: very_rare, wordings: [hemosiderin-laden macrophages lavage/sputum/bronchoalveolar, progressively bloodier/bloody lavage/aliquots, siderophages, successive/sequential lavage/aliquots redder/bloodier]}
  subpleural sparing: {by: [chest_ct], rate: very_rare, wordings: [sparing subpleural lung, temporally uniform interstitial fibrosis/inflammation]}
  pigmented alveolar macrophages: {by: [tissue_biopsy], rate: very_rare, wordings: [smoker's macrophages, brown macrophages filling alveoli/bronchioles, intra-alveolar macrophage accumulation]}
  lipid laden lung macrophages: {by: [bronchoscopy], rate: very_rare, wordings: [lipid-laden macrophages lavage/sputum, oil red O macrophages, fat attenuation consolidation]}
  oil aspiration exposure: {by: [history], rate: very_rare, wordings: [mineral oil, liquid paraffin, petroleum jelly nose/nostrils]}
  cotton dust exposure: {is: [occupational dust exposure], rate: very_rare, wordings: [cotton/textile mill/factory, flax/hemp dust]}
  symptoms on first workday: {by: [history], rate: very_rare, wordings: [worse/tightness Monday/Mondays, first day work week, return work after weekend]}
  systemic artery to lung: {by: [chest_ct, angiography], rate: very_rare, wordings: [aberrant/anomalous artery from aorta lung/lobe/mass, systemic arterial supply lung/mass, feeding artery from descending aorta, fed/supplied branch/artery aorta]}
  mediastinal cyst: {is: [mediastinal mass], rate: very_rare, wordings: [subcarinal/paratracheal cyst, fluid filled mediastinal mass, cyst lined ciliated epithelium cartilage]}
  posterior mediastinal mass: {is: [mediastinal mass], rate: very_rare, wordings: [paravertebral thoracic mass, costovertebral sulcus mass, dumbbell tumor chest]}
  mediastinal mass with fat and calcium: {is: [anterior mediastinal mass], rate: very_rare, wordings: [mediastinal mass fat/teeth/calcification, coughing up hair]}
  calcified mediastinal fibrosis: {by: [chest_ct], rate: very_rare, wordings: [calcified infiltrative mediastinal tissue, mediastinal fibrosis, fibrous tissue encasing mediastinal vessels]}
  stable lung nodule: {is: [lung nodule], rate: rare, wordings: [nodule unchanged/stable years, nodule same size previous film, nodule central/laminated calcification, lesion/nodule same size years]}
families:
  occupational_lung_disease: {name: Occupational lung disease, synonyms: [work-related lung disease]}
  mediastinal_tumor: {name: Mediastinal tumor, synonyms: [mediastinal neoplasm]}
  lung_tumor: {name: Lung tumor, synonyms: [lung neoplasm, pulmonary neoplasm]}
  congenital_lung_malformation: {name: Congenital lung malformation, synonyms: [congenital lung anomaly]}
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
      usually: [progressive dyspnea, dry cough, fine dry crackles, bibasilar crackles, honeycombing, restrictive spirometry, chronic cough, fibroblastic foci, gradual onset]
      often: [clubbing, fatigue, hypoxemia, lower lobe opacity, dilated bronchi, exercise intolerance, alveolar_arterial_gradient high, bilateral lung infiltrates, reduced vital capacity]
      sometimes: [weight loss, loud pulmonic second sound, cyanosis, tachypnea, lung volume loss, ground glass opacities, high pulmonary artery pressure, po2 low, peripheral edema, shallow breathing, right ventricular hypertrophy, dyspnea at rest, reduced chest expansion, severe hypoxemia, central cyanosis]
      against: [fever, wheezing, obstructive spirometry, pleural plaques, coal dust exposure]
    risk_factors: {smoking: 2, gastroesophageal_reflux_disease: 1.5, occupational dust exposure: 2}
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
    synonyms: [sarcoid, pulmonary sarcoidosis, Besnier-Boeck disease, Boeck sarcoid]
    icd10: D86.9
    importance: 3
    prevalence: uncommon
    age: [22, 58]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [noncaseating granulomas]
      usually: [bilateral hilar lymphadenopathy, fatigue, dry cough, dyspnea, angiotensin_converting_enzyme high]
      often: [interstitial lung opacities, joint pain, tender red nodules, weight loss, erythrocyte_sedimentation_rate high, mediastinal lymphadenopathy, restrictive spirometry, low diffusing capacity, calcitriol high, malaise, multinucleated giant cells, high CD4 to CD8 ratio in lavage, lymphocytes in lavage, exertional dyspnea, chronic cough, multiple lung nodules, hypermetabolic lymph nodes]
      sometimes: [fever, calcium high, red eye, blurred vision, anterior chamber cells, lupus pernio, lymphadenopathy, chest pain, night sweats, ankle pain, parotid swelling, facial weakness, alkaline_phosphatase high, skin plaques, asymptomatic, urine_calcium_excretion high, asteroid or Schaumann bodies, lymphocytes_absolute low, hepatomegaly, splenomegaly, photophobia, eye pain, upper lobe opacity, arthritis, papules, hypercalcemia with suppressed PTH, dry eyes, wheezing, immunoglobulin_g high, tender nodules on shins, cholestatic pattern, protein gap, polyarthralgia, oligoarthritis, facial weakness involving forehead, fine dry crackles, honeycombing, positive Schirmer test, abdominal lymphadenopathy, reduced vital capacity, retinal inflammatory lesions, vitreous haze, generalized lymphadenopathy, painless lymphadenopathy, rubbery lymph nodes]
      rarely: [atrioventricular dissociation, polyuria, marked hypercalcemia, dactylitis, meningeal enhancement, bilateral parotid swelling, optic disc swelling, epitrochlear lymphadenopathy]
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
    synonyms: [extrinsic allergic alveolitis, farmer's lung, bird fancier's lung, pigeon breeder's disease, allergic alveolitis, hot tub lung]
    parents: [interstitial_lung_disease]
    icd10: J67.9
    importance: 3
    prevalence: rare
    age: [30, 72]
    course: [days, weeks, months]
    findings:
      nearly_always: [dyspnea, cough]
      usually: [dry cough, crackles, ground glass opacities, restrictive spirometry, low diffusing capacity, interstitial lung opacities, fatigue, lymphocytes in lavage, lymphocytic infiltrate]
      often: [fever, chills, episodic course, respiratory symptoms better away from work, malaise, weight loss, chest tightness, mosaic lung attenuation, noncaseating granulomas, hypoxemia, serum precipitins to organic antigen, centrilobular lung nodules, exertional dyspnea, progressive dyspnea, episodic dyspnea, diffuse crackles, reduced vital capacity, symptoms better away from work, multinucleated giant cells]
      sometimes: [myalgia, clubbing, headache, upper lobe opacity, tachypnea, loss of appetite, erythrocyte_sedimentation_rate high, no response to antibiotics, response to steroids, honeycombing, white_blood_cells high, fine dry crackles, flu-like illness, dilated bronchi, lung cysts]
      against: [eosinophils_absolute high]
    risk_factors: {bird exposure: 20, farm exposure: 10, mold exposure: 10, hot tub exposure: 4, smoking: 0.5, rural residence: 2, water aerosol exposure: 3, occupational dust exposure: 3}
    script:
      epidemiology: Farmers and bird keepers.
      pathophysiology: Inhaled organic antigen inflames the alveoli.
      presentation: Four to eight hours after handling moldy hay, cleaning a pigeon loft or using a hot tub come cough, breathlessness, fever and aches, which clear on vacation and return at home. CT shows ground glass, tiny centrilobular nodules and air trapping; lavage is lymphocytic and granulomas are poorly formed.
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
      often: [clubbing, asbestos bodies, fine dry crackles, lower lobe opacity, pleural thickening, fatigue, reduced vital capacity]
      sometimes: [honeycombing, hypoxemia, chest tightness, chronic cough, pleural effusion, loud pulmonic second sound, peripheral edema, cyanosis, lung volume loss, gradual onset, reduced chest expansion]
    script:
      epidemiology: Shipyard, insulation and building workers decades later.
      pathophysiology: Retained fibers scar the lower lobes.
      presentation: A retired shipbuilder, insulator, roofer or pipe fitter is slowly more breathless decades later, with a dry cough, clubbing and fine crackles at both bases. Films show linear lower zone shadows and calcified plaques on the diaphragm, and sputum holds golden-brown dumbbell-shaped ferruginous bodies.
      criteria: Exposure with basal fibrosis.
      mimics: [idiopathic_pulmonary_fibrosis, mesothelioma]
      cant_miss_features: [hemoptysis, effusion]
      typical_course: Slowly progressive, with cancer risk.
      management: Stop smoking; oxygen and surveillance.
  silicosis:
    name: Silicosis
    synonyms: [grinder's disease, potter's rot, pulmonary silicosis]
    parents: [pneumoconiosis]
    icd10: J62.8
    importance: 3
    prevalence: rare
    age: [35, 78]
    female_share: 0.06
    course: [months, years]
    findings:
      nearly_always: [silica exposure]
      usually: [exertional dyspnea, cough, multiple lung nodules, upper lobe opacity, progressive dyspnea, birefringent particles in lung]
      often: [eggshell calcification of nodes, restrictive spirometry, hilar lymphadenopathy, low diffusing capacity, fatigue, crackles, interstitial lung opacities]
      sometimes: [weight loss, lung mass, chronic cough, productive cough, chest pain, hypoxemia, mediastinal lymphadenopathy, obstructive spirometry, wheezing, emphysematous changes, loud pulmonic second sound, fine dry crackles, upper lobe cavity, bilateral hilar lymphadenopathy, reduced vital capacity, positive tuberculosis test]
    risk_factors: {coal dust exposure: 3}
    script:
      epidemiology: Sandblasters, miners, foundry and stone workers.
      pathophysiology: Silica kills macrophages and forms fibrous nodules.
      presentation: A sandblaster, quarry or foundry worker or countertop cutter has years of cough and breathlessness on effort. Small round nodules crowd the upper lobes and may merge into masses, the hilar nodes have eggshell calcification, and biopsy shows birefringent particles in whorled collagen.
      criteria: Exposure with typical imaging.
      mimics: [pulmonary_tuberculosis, sarcoidosis, coal_workers_pneumoconiosis]
      cant_miss_features: [tuberculosis]
      typical_course: May progress after exposure ends.
      management: Remove exposure and screen for tuberculosis.
  coal_workers_pneumoconiosis:
    name: Coal workers' pneumoconiosis
    synonyms: [black lung disease, black lung, anthracosilicosis, coal miner's lung, CWP]
    parents: [pneumoconiosis]
    icd10: J60
    importance: 3
    prevalence: rare
    age: [48, 82]
    female_share: 0.02
    course: [months, years]
    findings:
      nearly_always: [coal dust exposure]
      usually: [exertional dyspnea, chronic cough, multiple lung nodules, upper lobe opacity, black lung pigment, progressive dyspnea]
      often: [productive cough, restrictive spirometry, low diffusing capacity, crackles, interstitial lung opacities]
      sometimes: [lung mass, obstructive spirometry, hypoxemia, wheezing, fatigue, emphysematous changes, chest tightness, peripheral edema, loud pulmonic second sound, asymptomatic, dry cough, honeycombing, bilateral lung infiltrates, tachypnea, decreased breath sounds]
    script:
      epidemiology: Coal miners after many years.
      pathophysiology: Dust-laden macrophages form macules and fibrosis.
      presentation: A man who worked underground in coal mines for decades is increasingly breathless with a chronic cough, sometimes of black sputum. Small rounded upper zone nodules may merge into progressive massive fibrosis, and the lung holds black macules of carbon-laden macrophages.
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
      usually: [exertional dyspnea, dry cough, noncaseating granulomas, interstitial lung opacities, low diffusing capacity, positive beryllium proliferation test]
      often: [hilar lymphadenopathy, fatigue, weight loss, restrictive spirometry, crackles, multiple lung nodules, lymphocytes in lavage, progressive dyspnea, ground glass opacities, fine dry crackles, multinucleated giant cells]
      sometimes: [chest pain, night sweats, low-grade fever, skin nodule, angiotensin_converting_enzyme high, upper lobe opacity, joint pain, bilateral hilar lymphadenopathy]
    script:
      epidemiology: Aerospace, nuclear and electronics workers.
      pathophysiology: T cells sensitized to beryllium form granulomas.
      presentation: A machinist in the aerospace, nuclear, ceramics or electronics industry has what looks like sarcoidosis, with months of dry cough, breathlessness, fatigue and weight loss. There are upper zone nodules, enlarged hilar nodes and noncaseating granulomas, and blood lymphocytes proliferate when exposed to the metal.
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
      usually: [dry cough, dyspnea, no response to antibiotics, lung consolidation, crackles, response to steroids, Masson bodies, bilateral lung infiltrates, malaise, erythrocyte_sedimentation_rate high, peripheral lung consolidation, c_reactive_protein high]
      often: [fever, weight loss, migratory lung infiltrates, ground glass opacities, restrictive spirometry, flu-like illness, fatigue, low diffusing capacity, hypoxemia, air bronchograms, lymphocytes in lavage, chronic cough, fine dry crackles]
      sometimes: [night sweats, loss of appetite, white_blood_cells high, pleuritic chest pain, multiple lung nodules, foamy macrophages]
      against: [clubbing]
    script:
      epidemiology: Middle-aged adults.
      pathophysiology: Granulation tissue plugs the small airspaces.
      presentation: A flu-like pneumonia in a middle-aged adult drags on for two months through several antibiotics, with dry cough, breathlessness, fever and weight loss. Patchy peripheral consolidations move about and melt with prednisone; biopsy shows plugs of loose granulation tissue in alveolar ducts with preserved architecture.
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
      usually: [cough, dyspnea, eosinophils_absolute high, fever, bilateral lung infiltrates, response to steroids, eosinophils_percent high]
      often: [weight loss, night sweats, wheezing, migratory lung infiltrates, hypoxemia, no response to antibiotics, immunoglobulin_e high, peripheral lung consolidation, ground glass opacities, crackles, fatigue, eosinophilic infiltrate, erythrocyte_sedimentation_rate high, white_blood_cells high, upper lobe opacity, high exhaled nitric oxide, air bronchograms]
      sometimes: [pleural effusion, pleuritic chest pain, tachypnea, myalgia, marked eosinophilia]
    risk_factors: {asthma: 5, nitrofurantoin: 3, vaping: 3}
    script:
      epidemiology: Asthmatic women, or new smokers in the acute form.
      pathophysiology: Eosinophils flood the alveoli.
      presentation: An asthmatic woman has weeks of cough, fever, night sweats and breathlessness despite antibiotics, or a new smoker falls acutely hypoxic. Dense peripheral shadows look like a photographic negative of pulmonary edema, with many eosinophils in lavage, and clear within days of steroids.
      criteria: Lavage eosinophils over 25 percent.
      mimics: [cryptogenic_organizing_pneumonia, eosinophilic_granulomatosis_with_polyangiitis]
      cant_miss_features: [respiratory failure]
      typical_course: Responds within days.
      management: Corticosteroids.
  drug_induced_interstitial_lung_disease:
    name: Drug-induced interstitial lung disease
    synonyms: [drug-induced pneumonitis, amiodarone pulmonary toxicity, bleomycin lung toxicity, drug-induced pulmonary fibrosis, methotrexate pneumonitis, amiodarone lung, drug-induced lung disease, amiodarone-induced pulmonary fibrosis, bleomycin-induced pulmonary fibrosis, nitrofurantoin lung, drug-induced lung injury]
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
      sometimes: [weight loss, eosinophils_absolute high, foamy macrophages, fine dry crackles, malaise, tachypnea, lymphocytes in lavage, no response to antibiotics, response to steroids, erythrocyte_sedimentation_rate high, pleuritic chest pain, lung consolidation, exertional dyspnea, honeycombing]
    risk_factors: {amiodarone: 25, bleomycin: 30, methotrexate: 10, nitrofurantoin: 10, checkpoint inhibitor: 15}
    script:
      epidemiology: Users of amiodarone, bleomycin, methotrexate or nitrofurantoin.
      pathophysiology: A drug injures or inflames the alveoli.
      presentation: Dry cough, low fever and increasing breathlessness begin weeks to months into amiodarone, bleomycin, methotrexate, nitrofurantoin or cancer immunotherapy. There are fine crackles, diffuse ground-glass and reticular shadows and falling gas transfer, with negative cultures and no response to diuretics or antibiotics.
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
      often: [low-grade fever, crackles, malaise, hypoxemia, low diffusing capacity, exertional dyspnea, fatigue, restrictive spirometry, response to steroids, lung consolidation, fine dry crackles]
      sometimes: [pleuritic chest pain, no response to antibiotics, pleural rub, pleural effusion, lung volume loss, erythrocyte_sedimentation_rate high, tachypnea]
    risk_factors: {chest radiotherapy: 30, breast_cancer: 3, lung_cancer: 4}
    script:
      epidemiology: One to six months after chest radiotherapy.
      pathophysiology: Radiation injures alveolar cells and capillaries.
      presentation: One to three months after radiation for breast or lung cancer or lymphoma come dry cough, breathlessness on effort, chest discomfort and low fever. A hazy or dense shadow has a straight edge that follows the treatment field and ignores the lobes; antibiotics fail and steroids help.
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
      often: [fatigue, crackles, restrictive spirometry, exertional dyspnea, alveolar_arterial_gradient high, foamy macrophages, chronic cough, fine dry crackles]
      sometimes: [clubbing, weight loss, cyanosis, low-grade fever, chest pain, productive cough, no response to antibiotics, hemoglobin high]
    risk_factors: {smoking: 2, silica exposure: 4}
    script:
      epidemiology: Middle-aged smokers.
      pathophysiology: Antibodies to GM-CSF stop macrophages clearing surfactant.
      presentation: A middle-aged smoker has months of gradual breathlessness and cough, sometimes with chunky gelatinous sputum, and looks better than the bat-wing shadows on the film. CT shows crazy paving, and lavage returns milky fluid full of PAS-positive surfactant, with antibodies to GM-CSF in the blood.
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
      often: [air in pleural space, obstructive spirometry, renal mass, cough, chest pain, progressive dyspnea, fatigue, fat containing renal mass]
      sometimes: [milky pleural fluid, pleural effusion, hemoptysis, lung hyperinflation, wheezing, hypoxemia, sudden dyspnea, pleuritic chest pain, retroperitoneal lymphadenopathy, ascites]
    risk_factors: {tuberous_sclerosis: 40, pneumothorax: 8}
    script:
      epidemiology: Women of childbearing age.
      pathophysiology: Abnormal smooth muscle cells cavitate the lung.
      presentation: A young nonsmoking woman, sometimes with tuberous sclerosis, has increasing breathlessness, repeated collapsed lungs or a milky effusion, worse in pregnancy. CT shows evenly scattered round thin-walled cysts throughout both lungs and a fatty kidney tumor; the spindle cells stain for HMB-45.
      criteria: Typical CT with raised VEGF-D or angiomyolipoma.
      mimics: [emphysema, langerhans_cell_histiocytosis]
      cant_miss_features: [pneumothorax]
      typical_course: Slowly progressive.
      management: Sirolimus.
  lung_adenocarcinoma:
    name: Lung adenocarcinoma
    synonyms: [adenocarcinoma of the lung, pulmonary adenocarcinoma, bronchioloalveolar carcinoma, adenocarcinoma of lung, bronchogenic adenocarcinoma]
    parents: [non_small_cell_lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [50, 85]
    course: [weeks, months]
    findings:
      nearly_always: [lung opacity, adenocarcinoma on biopsy]
      usually: [cough, peripheral lung tumor, weight loss, smoking, lung mass, lung adenocarcinoma markers]
      often: [chronic cough, dyspnea, fatigue, lung nodule, chest pain, hemoptysis, loss of appetite, mediastinal lymphadenopathy, hypermetabolic lymph nodes]
      sometimes: [clubbing, unilateral pleural effusion, bone pain, joint pain, supraclavicular lymphadenopathy, incidental finding, hoarseness, hemoglobin low, decreased breath sounds, headache, back pain, ground glass opacities, periosteal reaction, carcinoembryonic_antigen high, multiple lung nodules, hilar lymphadenopathy, no response to antibiotics, productive cough, dullness to chest percussion, brain mass, pleural exudate, adrenal mass, upper lobe opacity, emphysematous changes, localized wheeze, endobronchial mass, hard or fixed lymph nodes, lymphocytic pleural fluid, air bronchograms]
      rarely: [wrist pain, multiple lytic bone lesions, psammoma bodies]
      against: [cartilage in lung nodule, popcorn calcification in lung]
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
    synonyms: [squamous cell lung cancer, lung squamous cell carcinoma, epidermoid lung carcinoma, squamous cell lung carcinoma, bronchogenic squamous cell carcinoma, pulmonary squamous cell carcinoma]
    parents: [non_small_cell_lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [55, 85]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [smoking, squamous carcinoma on biopsy, lung opacity]
      usually: [cough, weight loss, lung mass, chronic cough, hemoptysis, keratin pearls]
      often: [hilar mass, dyspnea, lung cavity, fatigue, endobronchial mass, chest pain, loss of appetite, calcium high, mediastinal lymphadenopathy, productive cough, hilar lymphadenopathy, hypermetabolic lymph nodes]
      sometimes: [parathyroid_hormone_related_peptide high, hypercalcemia with suppressed PTH, recurrent respiratory infections, localized wheeze, hoarseness, clubbing, lung volume loss, constipation, decreased breath sounds, supraclavicular lymphadenopathy, lung consolidation, confusion, polyuria, bone pain, hemoglobin low, pleural effusion, night sweats, dysphagia, marked hypercalcemia, massive hemoptysis, upper lobe opacity, upper lobe cavity, lung nodule, emphysematous changes, peripheral lung tumor, persistent hoarseness, hard or fixed lymph nodes]
      rarely: [dilated chest wall veins]
    risk_factors: {heavy smoking: 6, chronic_obstructive_pulmonary_disease: 2.5, asbestos exposure: 3, silica exposure: 2}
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
    synonyms: [small cell lung carcinoma, oat cell carcinoma, SCLC, small cell carcinoma of the lung, oat cell lung cancer, pulmonary small cell carcinoma]
    parents: [lung_cancer]
    icd10: C34.90
    importance: 4
    prevalence: uncommon
    age: [55, 82]
    female_share: 0.47
    course: [weeks, months]
    findings:
      nearly_always: [smoking, lung opacity]
      usually: [hilar mass, cough, weight loss, dyspnea, fatigue, mediastinal lymphadenopathy, neuroendocrine markers on biopsy, small round blue cells, lung mass, nuclear molding, hilar lymphadenopathy]
      often: [sodium low, hemoptysis, chest pain, loss of appetite, chronic cough, mediastinal mass, hypermetabolic lymph nodes, endobronchial mass]
      sometimes: [hypotonic hyponatremia with concentrated urine, facial swelling, proximal muscle weakness, confusion, hoarseness, cushingoid appearance, bone pain, supraclavicular lymphadenopathy, multiple liver masses, ataxia, headache, dilated chest wall veins, jugular venous distension, hyporeflexia, weakness improving with use, potassium low, lactate_dehydrogenase high, brain mass, pleural effusion, widened mediastinum, nausea, dry mouth, severe hyponatremia, hyponatremia with urine sodium above 30, adrenal mass, emphysematous changes, localized wheeze, persistent hoarseness, vocal cord immobility, hard or fixed lymph nodes]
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
      often: [dyspnea, chest pain, fatigue, hemoptysis, loss of appetite, mediastinal lymphadenopathy, chronic cough, hilar lymphadenopathy]
      sometimes: [gynecomastia, human_chorionic_gonadotropin high, pleural effusion, bone pain, supraclavicular lymphadenopathy, clubbing, fever, white_blood_cells high, lung nodule, localized wheeze, endobronchial mass, neuroendocrine markers on biopsy]
      against: [adenocarcinoma on biopsy, squamous carcinoma on biopsy]
    risk_factors: {heavy smoking: 5}
    script:
      epidemiology: An uncommon cancer of smokers.
      pathophysiology: Undifferentiated epithelial cells grow rapidly.
      presentation: An older heavy smoker has a few months of cough, chest pain and wasting, occasionally with enlarged breasts from hCG. A big, fast-growing, necrotic peripheral mass is made of sheets of pleomorphic giant cells with prominent nucleoli and no glands, mucin, keratin or neuroendocrine markers.
      criteria: Histology by exclusion.
      mimics: [lung_adenocarcinoma]
      cant_miss_features: [metastases]
      typical_course: Aggressive.
      management: Resection when possible.
  pancoast_tumor:
    name: Pancoast tumor
    synonyms: [superior sulcus tumor, Pancoast syndrome, superior pulmonary sulcus tumor, apical lung cancer, Pancoast tumour, superior sulcus lung cancer]
    parents: [lung_cancer]
    icd10: C34.10
    importance: 4
    prevalence: rare
    age: [48, 80]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [apical lung mass]
      usually: [shoulder pain, smoking, arm pain, weight loss, upper lobe opacity]
      often: [Horner sign, ptosis, miosis, ulnar nerve sensory symptoms, hand weakness, hand muscle atrophy, cough, arm numbness, night pain, facial anhidrosis, malignant cells, fatigue, paresthesia, anisocoria, arm weakness, peripheral lung tumor, squamous carcinoma on biopsy, shoulder blade pain, C8 root pattern]
      sometimes: [reduced sweating, hoarseness, supraclavicular lymphadenopathy, hemoptysis, arm swelling, neck pain, chest pain, lytic bone lesion, loss of appetite, facial swelling, dyspnea, thoracic back pain, hand pain, neck pain radiating to arm, elevated hemidiaphragm, claw hand, weak finger spreading, persistent hoarseness, vocal cord immobility, enophthalmos]
      rarely: [dilated chest wall veins]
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
    synonyms: [pulmonary carcinoid tumor, bronchial carcinoid tumor, lung carcinoid, pulmonary carcinoid, typical carcinoid of the lung, carcinoid tumor of the lung, bronchial adenoma]
    parents: [neuroendocrine_tumor, lung_tumor]
    icd10: C7A.090
    importance: 3
    prevalence: rare
    age: [22, 65]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [neuroendocrine markers on biopsy]
      usually: [cough, endobronchial mass, lung opacity]
      often: [hemoptysis, recurrent respiratory infections, localized wheeze, lung nodule, dyspnea, chromogranin_a high, pneumonia]
      sometimes: [flushing, diarrhea, lung volume loss, urine_hydroxyindoleacetic_acid high, chest pain, asymptomatic, incidental finding, hilar mass, chronic cough, lung consolidation, fever, episodic dyspnea, peripheral lung tumor]
      rarely: [cushingoid appearance]
    script:
      epidemiology: Younger adults, unrelated to smoking.
      pathophysiology: A low-grade neuroendocrine tumor grows into a bronchus.
      presentation: A young nonsmoker has hemoptysis, one-sided wheeze treated as asthma and pneumonia in the same lobe again and again, rarely with flushing. Bronchoscopy finds a smooth, vascular, cherry-red polyp made of nests of uniform cells with salt-and-pepper chromatin that stain for chromogranin.
      criteria: Biopsy.
      mimics: [asthma, small_cell_lung_cancer]
      cant_miss_features: [bleeding]
      typical_course: Good outlook.
      management: Resection.
  pulmonary_hamartoma:
    name: Pulmonary hamartoma
    synonyms: [lung hamartoma, chondroid hamartoma]
    parents: [lung_tumor]
    icd10: D14.30
    importance: 1
    prevalence: rare
    age: [40, 72]
    female_share: 0.32
    course: [years]
    findings:
      nearly_always: [lung nodule]
      usually: [asymptomatic, incidental finding, cartilage in lung nodule, smooth lung nodule, stable lung nodule]
      often: [popcorn calcification in lung, peripheral lung tumor, mature fat on biopsy or imaging]
      sometimes: [cough, lung mass, calcified granulomas, endobronchial mass]
      against: [weight loss, hemoptysis, mediastinal lymphadenopathy, malignant cells, fever, lung cavity, pleural effusion]
    script:
      epidemiology: The commonest benign lung tumor.
      pathophysiology: Cartilage, fat and epithelium grow in disorder.
      presentation: A film taken for another reason in a well middle-aged adult shows a solitary, smooth, round peripheral coin lesion under three centimeters, with fat and popcorn calcification, unchanged for years. It is made of disorganized mature cartilage, fat and clefts of respiratory epithelium.
      criteria: Fat or popcorn calcium on CT.
      mimics: [lung_adenocarcinoma, histoplasmosis]
      cant_miss_features: [growth]
      typical_course: Benign.
      management: Observation.
  lung_metastases:
    name: Lung metastases
    synonyms: [pulmonary metastases, metastatic cancer to the lung, secondary lung cancer, metastatic lung disease, lung metastasis]
    parents: [cancer, lung_tumor]
    icd10: C78.00
    importance: 4
    prevalence: uncommon
    age: [40, 85]
    course: [weeks, months]
    findings:
      nearly_always: [multiple lung nodules]
      usually: [weight loss, malignant cells, fatigue]
      often: [cough, dyspnea, loss of appetite, cannonball lung nodules, peripheral lung tumor]
      sometimes: [hemoptysis, chest pain, pleural effusion, asymptomatic, mediastinal lymphadenopathy, malaise, hypoxemia, bone pain, multiple liver masses, hemoglobin low, incidental finding, interstitial lung opacities, decreased breath sounds, cachexia, hilar lymphadenopathy, endobronchial mass]
      rarely: [miliary pattern]
      against: [high fever]
    risk_factors: {cancer: 25}
    script:
      epidemiology: Common in breast, colon, kidney and other cancers.
      pathophysiology: Tumor cells lodge in lung capillaries.
      presentation: Someone treated for cancer of the breast, colon, kidney, testis, skin or bone has cough, breathlessness, fatigue and weight loss, or no symptoms at a surveillance scan. Many smooth round cannonball nodules of different sizes lie in both lungs, mostly at the bases and periphery.
      criteria: Imaging with a known primary, or biopsy.
      mimics: [lung_cancer, granulomatosis_with_polyangiitis]
      cant_miss_features: [respiratory failure]
      typical_course: Depends on the primary.
      management: Systemic therapy.
  mesothelioma:
    name: Mesothelioma
    synonyms: [malignant pleural mesothelioma, pleural mesothelioma, malignant mesothelioma]
    parents: [cancer]
    icd10: C45.9
    importance: 4
    prevalence: rare
    age: [58, 86]
    female_share: 0.18
    course: [weeks, months]
    findings:
      nearly_always: [pleural thickening]
      usually: [asbestos exposure, dyspnea, chest pain, unilateral pleural effusion, weight loss, dullness to chest percussion, unilateral decreased breath sounds, mesothelial markers, pleural exudate]
      often: [bloody pleural fluid, pleural plaques, cough, fatigue, progressive dyspnea, loss of appetite, decreased tactile fremitus, right sided chest pain, lymphocytic pleural fluid]
      sometimes: [night sweats, psammoma bodies, clubbing, lung volume loss, low-grade fever, pleuritic chest pain, asymmetric chest expansion, platelets high, spindle cells, shoulder pain, asbestos bodies, left sided chest pain, loculated pleural effusion, reduced chest expansion]
      rarely: [peritoneal nodules]
    script:
      epidemiology: Thirty to forty years after asbestos.
      pathophysiology: Malignant mesothelium encases the lung.
      presentation: Decades after work in a shipyard or with insulation, an older man has dull, constant one-sided chest pain, breathlessness and weight loss, with a recurring bloody effusion. A thick nodular rind encases and shrinks the lung, and its cells stain for calretinin and have long slender microvilli.
      criteria: Pleural biopsy.
      mimics: [malignant_pleural_effusion, empyema]
      cant_miss_features: [respiratory failure]
      typical_course: Median survival is about a year.
      management: Immunotherapy or chemotherapy, and pleurodesis.
  thymoma:
    name: Thymoma
    synonyms: [thymic epithelial tumor, thymic tumor]
    parents: [mediastinal_tumor]
    icd10: C37
    importance: 3
    prevalence: rare
    age: [38, 72]
    course: [weeks, months]
    findings:
      nearly_always: [anterior mediastinal mass]
      often: [asymptomatic, chest pain, cough, fatigable weakness, ptosis, diplopia, acetylcholine_receptor_antibody high, dyspnea]
      sometimes: [dysphagia, facial swelling, hemoglobin low, immunoglobulin_g low, incidental finding, widened mediastinum, chest tightness, fatigue, weight loss, hoarseness, dysarthria, recurrent infections, reticulocytes_percent low, elevated hemidiaphragm, pressure like chest pain, decrement on repetitive stimulation, globus sensation, jaw tires with chewing]
      rarely: [dilated chest wall veins]
      against: [alpha_fetoprotein high]
    risk_factors: {myasthenia_gravis: 30, pure_red_cell_aplasia: 20}
    script:
      epidemiology: The commonest anterior mediastinal tumor of adults.
      pathophysiology: Neoplastic thymic epithelium disturbs immune tolerance.
      presentation: A middle-aged adult with drooping lids, double vision and tiring muscles, or with vague chest pressure and cough, has a smooth lobulated mass behind the sternum in front of the heart. It is made of epithelial cells mixed with immature T cells, and may bring red cell aplasia.
      criteria: Imaging and histology.
      mimics: [hodgkin_lymphoma, nontoxic_goiter]
      cant_miss_features: [myasthenic crisis]
      typical_course: Slow growing.
      management: Resection.
  lofgren_syndrome:
    name: Lofgren syndrome
    synonyms: [Löfgren syndrome, Lofgren's syndrome, acute sarcoidosis]
    parents: [sarcoidosis]
    icd10: D86.89
    importance: 2
    prevalence: rare
    age: [20, 50]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [bilateral hilar lymphadenopathy]
      usually: [tender red nodules, joint pain, ankle pain, joint swelling, fever, fatigue, erythrocyte_sedimentation_rate high, c_reactive_protein high, noncaseating granulomas, tender nodules on shins, ankle joint swelling]
      often: [arthritis, malaise, dry cough, rash on legs, bilateral leg swelling, angiotensin_converting_enzyme high, mediastinal lymphadenopathy, septal panniculitis, leg pain, polyarthralgia, oligoarthritis, warm joint, joint tenderness]
      sometimes: [knee pain, red eye, myalgia, dyspnea, calcium high, weight loss]
      against: [acid-fast bacilli]
    script:
      epidemiology: Young adults, often of northern European descent, in spring.
      pathophysiology: An acute, self-limiting granulomatous reaction.
      presentation: Over days a young adult develops fever, painful swelling around both ankles and tender red bruise-like lumps on the shins, perhaps with a dry cough or a red eye. The chest film shows symmetric enlargement of the nodes at both lung roots with clear lungs.
      criteria: Hilar adenopathy with erythema nodosum or ankle periarthritis.
      mimics: [reactive_arthritis, coccidioidomycosis, hodgkin_lymphoma]
      cant_miss_features: [uveitis, hypercalcemia]
      typical_course: Nine in ten remit within two years.
      management: NSAIDs, and a short steroid course if severe.
  diffuse_alveolar_hemorrhage:
    name: Diffuse alveolar hemorrhage
    synonyms: [DAH, alveolar hemorrhage, diffuse pulmonary hemorrhage]
    icd10: R04.89
    importance: 5
    prevalence: very_rare
    age: [18, 78]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [bilateral lung infiltrates, hemosiderin laden macrophages in lavage]
      usually: [dyspnea, hemoptysis, cough, hypoxemia, hemoglobin low, ground glass opacities, tachypnea, crackles]
      often: [acute hemoglobin fall, tachycardia, fever, fatigue, pallor, respiratory distress, erythrocyte_sedimentation_rate high, dyspnea at rest, diffuse crackles, severe hypoxemia]
      sometimes: [creatinine high, urine_blood high, positive ANCA, chest pain, massive hemoptysis, no response to antibiotics]
      against: [high wedge pressure]
    risk_factors: {anca_associated_vasculitis: 30, systemic_lupus_erythematosus: 15, goodpasture_syndrome: 30, anticoagulant: 4, stem cell transplant: 15, cocaine: 4}
    script:
      epidemiology: Complicates vasculitis, lupus, transplantation and anticoagulation.
      pathophysiology: Injured capillaries bleed into the alveoli.
      presentation: Over a few days a patient with vasculitis or lupus becomes breathless and hypoxic and usually coughs blood, while the hemoglobin falls. New ground-glass shadows fill both lungs, and successive lavage samples come back bloodier, with iron-laden macrophages and no infection.
      criteria: Progressively bloody lavage with diffuse infiltrates.
      mimics: [acute_respiratory_distress_syndrome, acute_decompensated_heart_failure, pneumocystis_pneumonia]
      cant_miss_features: [respiratory failure, glomerulonephritis]
      typical_course: Often fatal without prompt treatment.
      management: Ventilatory support, correction of clotting and immunosuppression for capillaritis.
  nonspecific_interstitial_pneumonia:
    name: Nonspecific interstitial pneumonia
    synonyms: [NSIP, non-specific interstitial pneumonitis, idiopathic nonspecific interstitial pneumonia]
    parents: [interstitial_lung_disease]
    icd10: J84.113
    importance: 4
    prevalence: very_rare
    age: [38, 68]
    female_share: 0.67
    course: [months]
    findings:
      nearly_always: [exertional dyspnea, interstitial lung opacities]
      usually: [dry cough, ground glass opacities, fine dry crackles, restrictive spirometry, low diffusing capacity, progressive dyspnea, lower lobe opacity]
      often: [subpleural sparing, fatigue, dilated bronchi, response to steroids, antinuclear_antibody_titer high, lymphocytes in lavage, reduced vital capacity]
      sometimes: [weight loss, joint pain, hypoxemia]
      against: [honeycombing, fibroblastic foci]
    script:
      epidemiology: Middle-aged women, often with autoimmune features.
      pathophysiology: Uniform inflammation and fibrosis thicken alveolar walls.
      presentation: A middle-aged nonsmoking woman has months of breathlessness and dry cough with basal crackles. CT shows symmetric lower-lobe ground glass and fine reticulation that spare the rim under the pleura, without honeycombing; biopsy shows uniform inflammation and fibrosis of the same age.
      criteria: CT and biopsy reviewed together.
      mimics: [idiopathic_pulmonary_fibrosis, hypersensitivity_pneumonitis]
      cant_miss_features: [acute exacerbation]
      typical_course: Better than idiopathic pulmonary fibrosis.
      management: Corticosteroids and other immunosuppressants.
  connective_tissue_disease_interstitial_lung_disease:
    name: Connective tissue disease-associated interstitial lung disease
    synonyms: [CTD-ILD]
    wordings: [rheumatoid arthritis-associated interstitial lung disease, scleroderma lung disease, systemic sclerosis-associated interstitial lung disease]
    parents: [interstitial_lung_disease]
    icd10: J84.178
    importance: 4
    prevalence: rare
    age: [35, 78]
    female_share: 0.68
    course: [months, years]
    needs: [systemic_sclerosis, rheumatoid_arthritis, inflammatory_myopathy, sjogren_syndrome, mixed_connective_tissue_disease, systemic_lupus_erythematosus]
    findings:
      nearly_always: [interstitial lung opacities, exertional dyspnea]
      usually: [dry cough, fine dry crackles, restrictive spirometry, low diffusing capacity, ground glass opacities, progressive dyspnea]
      often: [fatigue, joint pain, Raynaud phenomenon, honeycombing, antinuclear_antibody_titer high, rheumatoid_factor high, hypoxemia, reduced vital capacity]
      sometimes: [sclerodactyly, topoisomerase_antibody high, clubbing, subpleural sparing, dilated bronchi]
    risk_factors: {systemic_sclerosis: 20, rheumatoid_arthritis: 8, inflammatory_myopathy: 15}
    script:
      epidemiology: Affects half with systemic sclerosis and a tenth with rheumatoid arthritis.
      pathophysiology: Autoimmune inflammation scars the interstitium.
      presentation: A patient with scleroderma, rheumatoid arthritis or myositis slowly becomes breathless on exertion, with a dry cough and Velcro crackles at both bases. Lung volumes and diffusing capacity are low, and CT shows basal ground glass, reticulation or honeycombing.
      criteria: Typical CT in a defined connective tissue disease.
      mimics: [drug_induced_interstitial_lung_disease, idiopathic_pulmonary_fibrosis, pulmonary_arterial_hypertension]
      cant_miss_features: [rapid progression, infection]
      typical_course: Variable.
      management: Immunosuppressants and antifibrotic drugs.
  desquamative_interstitial_pneumonia:
    name: Desquamative interstitial pneumonia
    synonyms: [desquamative interstitial pneumonitis]
    parents: [interstitial_lung_disease]
    icd10: J84.117
    importance: 3
    prevalence: very_rare
    age: [32, 62]
    female_share: 0.35
    course: [months]
    findings:
      nearly_always: [smoking, ground glass opacities, pigmented alveolar macrophages]
      usually: [exertional dyspnea, dry cough, fine dry crackles, low diffusing capacity, heavy smoking, lower lobe opacity]
      often: [clubbing, restrictive spirometry, fatigue, response to steroids, gradual onset]
      sometimes: [lung cysts, hypoxemia, centrilobular lung nodules]
      against: [honeycombing, fever]
    script:
      epidemiology: Nine in ten are smokers.
      pathophysiology: Macrophages accumulate in the alveoli.
      presentation: A heavy smoker in the forties or fifties has months of dry cough and breathlessness, sometimes with clubbing. CT shows widespread lower-zone ground glass with tiny cysts, and biopsy shows air spaces evenly packed with dusty brown macrophages and little fibrosis.
      criteria: Lung biopsy.
      mimics: [nonspecific_interstitial_pneumonia, hypersensitivity_pneumonitis, idiopathic_pulmonary_fibrosis]
      cant_miss_features: [progressive fibrosis]
      typical_course: Often improves on quitting.
      management: Smoking cessation and corticosteroids.
  pulmonary_langerhans_cell_histiocytosis:
    name: Pulmonary Langerhans cell histiocytosis
    synonyms: [eosinophilic granuloma of the lung, pulmonary histiocytosis X]
    parents: [interstitial_lung_disease, langerhans_cell_histiocytosis]
    icd10: J84.82
    importance: 3
    prevalence: very_rare
    age: [20, 45]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [smoking]
      usually: [lung cysts, multiple lung nodules, upper lobe opacity, dry cough, exertional dyspnea, low diffusing capacity, Birbeck granules]
      often: [interstitial lung opacities, fatigue, centrilobular lung nodules, chronic cough, eosinophilic infiltrate]
      sometimes: [air in pleural space, pleuritic chest pain, weight loss, polyuria, lytic bone lesion, asymptomatic, fever, pneumothorax, crackles, bone pain, bilateral lung infiltrates]
    script:
      epidemiology: Young smokers.
      pathophysiology: Langerhans cells proliferate around bronchioles and destroy them.
      presentation: A young adult smoker has dry cough, breathlessness or a repeated collapsed lung. CT shows small nodules and bizarre, irregular cysts in the upper and middle zones that spare the costophrenic angles; stellate lesions contain CD1a and S100 positive cells with Birbeck granules.
      criteria: Typical CT or biopsy.
      mimics: [lymphangioleiomyomatosis, emphysema, sarcoidosis]
      cant_miss_features: [pneumothorax]
      typical_course: Often regresses on quitting.
      management: Smoking cessation.
  vaping_associated_lung_injury:
    name: Vaping-associated lung injury
    synonyms: [EVALI, e-cigarette or vaping product use-associated lung injury, vaping-induced lung injury]
    icd10: U07.0
    importance: 4
    prevalence: rare
    age: [15, 40]
    female_share: 0.33
    course: [days, weeks]
    needs: [vaping]
    findings:
      nearly_always: [vaping, bilateral lung infiltrates, ground glass opacities]
      usually: [dyspnea, cough, fever, hypoxemia, nausea, tachycardia, white_blood_cells high, c_reactive_protein high]
      often: [vomiting, diarrhea, pleuritic chest pain, subpleural sparing, lipid laden lung macrophages, no response to antibiotics, cannabis, tachypnea, fatigue, foamy macrophages]
      against: [positive influenza test, positive SARS-CoV-2 test]
    script:
      epidemiology: Young users of THC vaping products.
      pathophysiology: Vitamin E acetate and other additives injure alveoli.
      presentation: A teenager or young adult who vapes, usually THC cartridges, has a week of breathlessness, cough, chest pain and fever with vomiting and diarrhea. Oxygen is low, both lungs show ground glass sparing the pleural rim, and tests for infection are negative.
      criteria: Recent vaping, infiltrates and no other cause.
      mimics: [viral_pneumonia, eosinophilic_pneumonia, hypersensitivity_pneumonitis]
      cant_miss_features: [respiratory failure]
      typical_course: Most recover in weeks.
      management: Stop vaping, with oxygen and corticosteroids.
  lipoid_pneumonia:
    name: Lipoid pneumonia
    synonyms: [exogenous lipoid pneumonia, lipid pneumonia]
    icd10: J69.1
    importance: 3
    prevalence: very_rare
    age: [45, 90]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [lung opacity, lipid laden lung macrophages]
      usually: [oil aspiration exposure, chronic cough, lower lobe opacity, ground glass opacities, foamy macrophages]
      often: [exertional dyspnea, lung consolidation, crazy paving, crackles, no response to antibiotics, asymptomatic, chronic constipation]
      sometimes: [low-grade fever, lung mass, weight loss, dysphagia]
    risk_factors: {gastroesophageal_reflux_disease: 2, vaping: 3}
    script:
      epidemiology: Older people and those with impaired swallowing.
      pathophysiology: Aspirated oil provokes a foreign body reaction.
      presentation: An older person who takes mineral oil for constipation or puts petroleum jelly in the nose at bedtime has a lingering cough and lower-lobe shadows unchanged by antibiotics. The consolidation has the density of fat, and lavage shows vacuolated, lipid-laden macrophages.
      criteria: Oil exposure with fatty opacities or lipid-laden macrophages.
      mimics: [lung_adenocarcinoma, aspiration_pneumonia, pulmonary_alveolar_proteinosis]
      cant_miss_features: [mycobacterial superinfection]
      typical_course: Clears slowly.
      management: Stop the exposure.
  byssinosis:
    name: Byssinosis
    synonyms: [brown lung disease, cotton worker's lung]
    parents: [occupational_lung_disease]
    icd10: J66.0
    importance: 3
    prevalence: very_rare
    age: [25, 65]
    female_share: 0.45
    course: [months, years]
    needs: [cotton dust exposure]
    findings:
      nearly_always: [cotton dust exposure]
      usually: [chest tightness, symptoms on first workday, dyspnea, cough, respiratory symptoms better away from work, obstructive spirometry, symptoms better away from work]
      often: [wheezing, episodic course, reduced peak flow, productive cough]
      sometimes: [low-grade fever, fatigue, fixed airflow obstruction]
      against: [interstitial lung opacities, clubbing]
    risk_factors: {smoking: 2}
    script:
      epidemiology: Textile workers handling raw fiber.
      pathophysiology: Endotoxin in the dust narrows the airways.
      presentation: A worker in a cotton, flax or hemp mill has chest tightness, cough and breathlessness on the first day back after the weekend, easing as the week goes on. The FEV1 falls across the shift and the chest film is normal.
      criteria: The weekly pattern with a cross-shift fall in FEV1.
      mimics: [occupational_asthma, hypersensitivity_pneumonitis, chronic_bronchitis]
      cant_miss_features: [fixed obstruction]
      typical_course: Becomes permanent with years of exposure.
      management: Dust control and bronchodilators.
  benign_pulmonary_nodule:
    name: Benign pulmonary nodule
    synonyms: [benign solitary pulmonary nodule, benign lung nodule, healed lung granuloma]
    icd10: R91.1
    importance: 1
    prevalence: rare
    age: [25, 80]
    female_share: 0.5
    course: [days, months, years]
    findings:
      nearly_always: [lung nodule]
      usually: [asymptomatic, incidental finding, stable lung nodule, smooth lung nodule]
      often: [calcified lung granuloma]
      sometimes: [granulomas, calcified granulomas, positive tuberculosis test]
      against: [weight loss, hemoptysis, malignant cells, lung mass, mediastinal lymphadenopathy]
    risk_factors: {travel to Ohio or Mississippi valley: 3}
    script:
      epidemiology: Most small incidental nodules.
      pathophysiology: Usually the scar of an old fungal or tuberculous infection.
      presentation: A film taken for another reason in a well person shows a single small, round, smooth-edged coin lesion surrounded by normal lung. It has dense central or laminated calcification, and is unchanged from images two or more years old.
      criteria: Benign calcification or two years of stability if solid.
      mimics: [lung_adenocarcinoma, pulmonary_hamartoma, lung_metastases]
      cant_miss_features: [growth, spiculated margin]
      typical_course: Stays unchanged.
      management: Compare old images and follow according to size and risk.
  pulmonary_sequestration:
    name: Pulmonary sequestration
    synonyms: [bronchopulmonary sequestration, intralobar sequestration, extralobar sequestration]
    parents: [congenital_lung_malformation]
    icd10: Q33.2
    importance: 3
    prevalence: very_rare
    age: [0, 35]
    female_share: 0.42
    course: [weeks, months, years]
    findings:
      nearly_always: [systemic artery to lung]
      usually: [lower lobe opacity, recurrent respiratory infections, cough, pneumonia]
      often: [lung mass, fever, productive cough, lung cysts, lung consolidation, incidental finding]
      sometimes: [hemoptysis, chest pain, dyspnea, respiratory distress, lung cavity with air fluid level, focal crackles, dilated bronchi]
      rarely: [hydrops fetalis]
    script:
      epidemiology: A rare congenital malformation.
      pathophysiology: Nonfunctioning lung has a systemic blood supply.
      presentation: A child or young adult has pneumonia again and again in the same posterior part of the left lower lobe, where a shadow never clears. CT shows a solid or cystic mass with no bronchial connection, fed by an artery straight from the aorta.
      criteria: CT angiography showing the artery.
      mimics: [congenital_pulmonary_airway_malformation, bronchiectasis, lung_abscess]
      cant_miss_features: [massive hemoptysis]
      typical_course: Recurrent infection.
      management: Resection.
  congenital_pulmonary_airway_malformation:
    name: Congenital pulmonary airway malformation
    synonyms: [congenital cystic adenomatoid malformation, CCAM, CPAM]
    parents: [congenital_lung_malformation]
    icd10: Q33.0
    importance: 4
    prevalence: very_rare
    age: [0, 3]
    female_share: 0.45
    course: [hours, days, months]
    findings:
      nearly_always: [lung cysts]
      usually: [lung mass]
      often: [respiratory distress, tachypnea, onset at birth, unilateral decreased breath sounds, chest retractions, tracheal deviation, asymptomatic, recurrent respiratory infections]
      sometimes: [cyanosis, grunting, polyhydramnios, hydrops fetalis, air in pleural space, cough]
      against: [systemic artery to lung, scaphoid newborn abdomen, bowel loops in chest]
    script:
      epidemiology: The commonest congenital lung lesion.
      pathophysiology: Disordered airway branching forms cysts.
      presentation: A newborn, often with a lung lesion seen on prenatal ultrasound, breathes fast with retractions, or a young child has repeated infection in one lobe. Imaging shows a multicystic air-filled mass pushing the mediastinum aside, with an intact diaphragm and normal abdominal gas.
      criteria: CT showing cysts with pulmonary blood supply.
      mimics: [congenital_diaphragmatic_hernia, pulmonary_sequestration, bronchogenic_cyst]
      cant_miss_features: [hydrops, pneumothorax]
      typical_course: May stay silent or become infected.
      management: Lobectomy if symptomatic.
  bronchogenic_cyst:
    name: Bronchogenic cyst
    synonyms: [bronchial cyst, mediastinal bronchogenic cyst]
    parents: [congenital_lung_malformation]
    icd10: Q33.0
    importance: 2
    prevalence: very_rare
    age: [1, 45]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [mediastinal cyst]
      often: [asymptomatic, incidental finding, cough, chest pain, recurrent respiratory infections, dyspnea]
      sometimes: [dysphagia, wheezing, stridor, fever, lung cavity with air fluid level]
      against: [weight loss, malignant cells, anterior mediastinal mass, mediastinal lymphadenopathy]
    script:
      epidemiology: The commonest mediastinal cyst.
      pathophysiology: An abnormal foregut bud separates from the airway.
      presentation: A child or young adult has cough, chest discomfort, trouble swallowing or no symptoms, and imaging shows a smooth, round, nonenhancing fluid-filled mass under the carina in the middle mediastinum. Its wall is lined by ciliated respiratory epithelium with cartilage and glands.
      criteria: Imaging and histology.
      mimics: [lymphoma, pulmonary_sequestration, mediastinal_teratoma]
      cant_miss_features: [airway compression]
      typical_course: Enlarges or becomes infected.
      management: Excision.
  mediastinal_teratoma:
    name: Mediastinal teratoma
    synonyms: [mature mediastinal teratoma, mediastinal dermoid cyst]
    parents: [mediastinal_tumor]
    icd10: D15.2
    importance: 3
    prevalence: very_rare
    age: [10, 40]
    female_share: 0.52
    course: [weeks, months]
    findings:
      nearly_always: [anterior mediastinal mass]
      usually: [mediastinal mass with fat and calcium]
      often: [asymptomatic, incidental finding, chest pain, cough, dyspnea, widened mediastinum, mature fat on biopsy or imaging]
      sometimes: [hemoptysis, pleural effusion, recurrent respiratory infections]
      against: [alpha_fetoprotein high, human_chorionic_gonadotropin high, fatigable weakness, night sweats]
    script:
      epidemiology: The commonest mediastinal germ cell tumor.
      pathophysiology: Misplaced germ cells form mature tissues.
      presentation: A young adult has vague chest pressure, cough or an incidental shadow. CT shows a well-defined cystic mass in the front of the mediastinum containing fat, fluid and calcification or teeth; tumor markers are normal, and it holds hair, skin and cartilage.
      criteria: CT and histology with normal markers.
      mimics: [thymoma, hodgkin_lymphoma, malignant_mediastinal_germ_cell_tumor]
      cant_miss_features: [rupture]
      typical_course: Grows slowly.
      management: Excision.
  malignant_mediastinal_germ_cell_tumor:
    name: Malignant mediastinal germ cell tumor
    wordings: [mediastinal seminoma, mediastinal nonseminomatous germ cell tumor]
    parents: [mediastinal_tumor, cancer]
    icd10: C38.1
    importance: 4
    prevalence: very_rare
    age: [15, 40]
    female_share: 0.05
    course: [weeks, months]
    findings:
      nearly_always: [anterior mediastinal mass]
      usually: [chest pain, dyspnea, cough, alpha_fetoprotein high, lactate_dehydrogenase high, malignant cells]
      often: [human_chorionic_gonadotropin high, weight loss, fatigue, widened mediastinum]
      sometimes: [gynecomastia, facial swelling, dilated chest wall veins, fever, pleural effusion, Schiller-Duval bodies]
      against: [testicular mass]
    risk_factors: {klinefelter_syndrome: 20}
    script:
      epidemiology: Young men.
      pathophysiology: Midline germ cells turn malignant.
      presentation: A young man has weeks of chest pain, cough, breathlessness and weight loss, sometimes with breast enlargement or a swollen face. A bulky, uneven mass fills the front of the mediastinum, alpha-fetoprotein or beta-hCG is high, and the testes are normal on ultrasound.
      criteria: Markers or biopsy without a testicular primary.
      mimics: [hodgkin_lymphoma, thymoma, mediastinal_teratoma]
      cant_miss_features: [airway or caval compression]
      typical_course: Grows fast.
      management: Cisplatin chemotherapy and resection.
  mediastinal_neurogenic_tumor:
    name: Mediastinal neurogenic tumor
    synonyms: [posterior mediastinal neurogenic tumor]
    wordings: [mediastinal schwannoma, mediastinal ganglioneuroma]
    parents: [mediastinal_tumor]
    icd10: D15.2
    importance: 3
    prevalence: very_rare
    age: [8, 65]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [posterior mediastinal mass]
      usually: [asymptomatic, incidental finding]
      often: [spindle cells, thoracic back pain, chest pain]
      sometimes: [cough, dyspnea, Horner sign, neuropathic pain, cord compression on imaging, band-like trunk sensation]
      against: [anterior mediastinal mass, fever, weight loss]
    risk_factors: {neurofibromatosis: 10}
    script:
      epidemiology: The commonest posterior mediastinal mass.
      pathophysiology: It arises from an intercostal nerve or the sympathetic chain.
      presentation: A film in a well adult, or one with pain along a rib, shows a smooth round mass beside the thoracic spine in the posterior mediastinum. It may widen a neural foramen in a dumbbell shape, and consists of S100 positive spindle cells or ganglion cells.
      criteria: MRI and histology.
      mimics: [bronchogenic_cyst, neuroblastoma, thoracic_aortic_aneurysm]
      cant_miss_features: [cord compression]
      typical_course: Usually benign in adults.
      management: Excision.
  fibrosing_mediastinitis:
    name: Fibrosing mediastinitis
    synonyms: [sclerosing mediastinitis, chronic fibrosing mediastinitis]
    icd10: J98.51
    importance: 4
    prevalence: very_rare
    age: [20, 55]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [calcified mediastinal fibrosis]
      usually: [mediastinal mass, exertional dyspnea, cough, widened mediastinum]
      often: [facial swelling, dilated chest wall veins, chest pain, calcified lung granuloma, recurrent respiratory infections, jugular venous distension, hilar lymphadenopathy]
      sometimes: [hemoptysis, dysphagia, high pulmonary artery pressure, headache]
      against: [malignant cells]
    risk_factors: {histoplasmosis: 20, travel to Ohio or Mississippi valley: 6}
    script:
      epidemiology: A rare late result of histoplasmosis.
      pathophysiology: Excess scar forms around infected nodes.
      presentation: A young adult from the Ohio or Mississippi valley slowly develops cough, breathlessness, hemoptysis or a swollen face with dilated chest veins. CT shows dense, calcified tissue encasing the vena cava, pulmonary vessels and bronchi, and biopsy finds only collagen.
      criteria: Calcified infiltrating tissue without malignancy.
      mimics: [lymphoma, small_cell_lung_cancer, sarcoidosis]
      cant_miss_features: [bilateral vessel occlusion]
      typical_course: Slowly progressive.
      management: Stenting of narrowed vessels and airways.
