format: 1
category: pulmonology
findings:
  broken ribs on imaging: {is: fracture, rate: uncommon, wordings: [rib fracture/fractures, fractured/broken/cracked rib/ribs]}
  sternal fracture: {is: fracture, rate: very_rare, wordings: [fractured/broken sternum, fracture breastbone]}
  sternal wound instability: {by: chest_exam, rate: very_rare, wordings: [sternal dehiscence/click/instability, sternal wound drainage/pus, unstable sternum, sternum rocks/rocking/moves]}
  persistent air leak: {by: chest_exam, rate: very_rare, wordings: [continuous bubbling chest tube, pneumothorax persists despite tube, fallen lung, lung fails reexpand, chest tube bubbles vigorously/constantly, lung remains/stays collapsed despite]}
  abdominal organs in chest: {by: [chest_xray, chest_ct], rate: very_rare, wordings: [stomach/bowel left chest/hemithorax, nasogastric tube chest/hemithorax, collar sign diaphragm, nasogastric tube above diaphragm]}
  abnormal aortic contour: {by: [chest_xray, chest_ct], rate: very_rare, wordings: [obscured/indistinct aortic knob, aortic isthmus pseudoaneurysm/tear, mediastinal hematoma, =apical cap, blurred/lost aortic knob/knuckle, left main bronchus depressed/pushed-down]}
  positive sniff test: {by: chest_xray, rate: very_rare, wordings: [paradoxical diaphragm elevation/motion, sniff fluoroscopy paradoxical, dome/hemidiaphragm/diaphragm upward/rises sniffs/sniffing]}
  absent lung sliding: {is: [air in pleural space], rate: very_rare, wordings: [no lung sliding, lung point, barcode/stratosphere sign]}
  apical blebs: {by: [chest_ct], rate: rare, wordings: [subpleural blebs/bleb, apical bleb/bullae]}
  seat belt or steering wheel injury: {is: [chest trauma], rate: rare, wordings: [seatbelt/seat-belt sign/bruise/bruising, hit/struck steering wheel, steering wheel imprint]}
  rib crepitus: {is: [chest wall tenderness], rate: rare, wordings: [bony crepitus/crepitation ribs/chest, step-off/grating rib]}
  lymphocytic pleural fluid: {by: [thoracentesis], rate: rare, wordings: [lymphocyte-predominant/lymphocytic pleural/exudate/effusion, pleural lymphocytosis, pleural fluid predominantly/mostly lymphocytes], is: [pleural effusion]}
  swollen costal cartilage: {is: [costochondral tenderness], rate: very_rare, wordings: [swelling/swollen costochondral/sternocostal/costosternal junction/joint, tender swelling second/third rib cartilage]}
  sucking wound of chest: {is: [chest trauma], rate: very_rare, wordings: [sucking/bubbling chest wound, air moving through chest wound, chest hole/wound hisses/froths/whistles]}
  sternal tenderness: {is: [chest wall tenderness], rate: rare, wordings: [tender sternum/breastbone, sternal step-off/crepitus]}
  positive hooking maneuver: {by: [chest_exam], rate: very_rare, wordings: [hooking fingers costal margin pain, clicking/popping/slipping lower rib, curling/hooking fingers under rib/ribs, clunk/click lower rib]}
  brief pinpoint chest pain: {is: [sharp chest pain], rate: rare, wordings: [chest pain lasting seconds, chest pain localized one finger/fingertip, needle-like chest pain, needle-like/stabbing jab/twinge nipple/chest]}
  pain along a rib: {is: [chest pain], rate: rare, wordings: [intercostal pain/tenderness, pain wraps around ribs, burning pain along rib, pain follows/tracks rib]}
  recent thoracentesis or chest tube: {by: [history], rate: rare, wordings: [after/following thoracentesis, after chest tube insertion/placement, large volume pleural drainage, after drained chest/effusion]}
families:
  chest_injury: {name: Chest injury, synonyms: [thoracic injury, thoracic trauma]}
diseases:
  primary_spontaneous_pneumothorax:
    name: Primary spontaneous pneumothorax
    synonyms: [spontaneous pneumothorax, simple pneumothorax, idiopathic spontaneous pneumothorax, ruptured apical bleb]
    parents: [pneumothorax]
    icd10: J93.11
    importance: 4
    prevalence: uncommon
    age: [15, 35]
    female_share: 0.2
    course: [minutes, hours]
    findings:
      nearly_always: [air in pleural space, chest pain]
      usually: [sudden chest pain, pleuritic chest pain, dyspnea, unilateral decreased breath sounds, chest hyperresonance, sharp chest pain, sudden dyspnea, absent lung sliding, apical blebs, chest pain at rest, sudden onset]
      often: [tachycardia, tachypnea, decreased tactile fremitus, right sided chest pain, left sided chest pain, asymmetric chest expansion, dyspnea at rest]
      sometimes: [dry cough, hypoxemia, shoulder pain, subcutaneous emphysema, anxiety, chest tightness, lung volume loss, back pain, shallow breathing]
      against: [fever, hypotension, tracheal deviation, chest trauma]
    risk_factors: {smoking: 4, tall stature: 6, marfan_syndrome: 8, underweight: 2, cannabis: 2, pneumothorax: 8}
    script:
      epidemiology: Tall, thin young men who smoke.
      pathophysiology: An apical bleb bursts.
      presentation: A tall thin young man at rest has sudden sharp pain in one side of the chest and is short of breath, with quiet breath sounds and a hollow note there and a pleural line with no lung markings beyond.
      criteria: Pleural air without lung disease or injury.
      mimics: [pulmonary_embolism, pleurisy, tension_pneumothorax]
      cant_miss_features: [hypotension]
      typical_course: Recurs in a third.
      management: Observation, aspiration or a drain.
  secondary_spontaneous_pneumothorax:
    name: Secondary spontaneous pneumothorax
    synonyms: [secondary pneumothorax]
    parents: [pneumothorax]
    icd10: J93.12
    importance: 5
    prevalence: rare
    age: [40, 85]
    female_share: 0.28
    course: [minutes, hours]
    findings:
      nearly_always: [air in pleural space, dyspnea]
      usually: [sudden dyspnea, pleuritic chest pain, unilateral decreased breath sounds, hypoxemia, tachypnea, tachycardia, chest hyperresonance, absent lung sliding, sudden onset]
      often: [emphysematous changes, respiratory distress, decreased tactile fremitus, sudden chest pain, accessory muscle use, asymmetric chest expansion, lung hyperinflation, left sided chest pain, right sided chest pain, dyspnea at rest]
      sometimes: [cyanosis, cough, subcutaneous emphysema, pco2 high, lung cysts, wheezing, anxiety, apical blebs]
    risk_factors: {chronic_obstructive_pulmonary_disease: 20, cystic_fibrosis: 20, interstitial_lung_disease: 5, smoking: 3, asthma: 2, pneumocystis_pneumonia: 10, lymphangioleiomyomatosis: 20, tuberculosis: 3, heavy smoking: 6}
    script:
      epidemiology: People with emphysema or cystic lung disease.
      pathophysiology: A bulla ruptures in a lung with no reserve.
      presentation: An older smoker with emphysema, or a patient with cystic fibrosis or Pneumocystis, is abruptly far more breathless and hypoxic than usual, with sharp one-sided chest pain. Breath sounds are absent and the note is hollow on that side, and the film shows a pleural line beside bullae.
      criteria: Pleural air with underlying lung disease.
      mimics: [copd_exacerbation, pulmonary_embolism]
      cant_miss_features: [tension]
      typical_course: Often recurs.
      management: Chest drain and pleurodesis.
  tension_pneumothorax:
    name: Tension pneumothorax
    synonyms: [valvular pneumothorax]
    parents: [pneumothorax, obstructive_shock]
    icd10: J93.0
    importance: 5
    prevalence: rare
    age: [15, 75]
    female_share: 0.25
    course: [minutes]
    findings:
      nearly_always: [unilateral decreased breath sounds, tachycardia, air in pleural space]
      usually: [hypotension, tracheal deviation, jugular venous distension, chest hyperresonance, respiratory distress, dyspnea, hypoxemia, tachypnea, chest pain, sudden onset, absent lung sliding, dyspnea at rest]
      often: [shock, asymmetric chest expansion, cyanosis, subcutaneous emphysema, sudden dyspnea, pleuritic chest pain, decreased tactile fremitus, accessory muscle use, right sided chest pain, marked tachypnea, narrow pulse pressure, severe hypoxemia]
      sometimes: [agitation, cardiac arrest, sweating, pulseless electrical activity, broken ribs on imaging, decreased consciousness, thready pulse, anxiety, pulsus paradoxus, silent chest, displaced apex beat, muffled heart sounds, unable to speak full sentences, mediastinal air, low cardiac index, marked tachycardia, central cyanosis, apical blebs, rib crepitus]
      against: [dullness to chest percussion]
    risk_factors: {chest trauma: 12, penetrating trauma: 10, mechanical ventilation: 12, central venous catheter: 6, motor vehicle collision: 5, chronic_obstructive_pulmonary_disease: 2}
    script:
      epidemiology: After chest injury or on a ventilator.
      pathophysiology: A one-way leak builds pressure and stops venous return.
      presentation: After a stab wound or on a ventilator the patient is suddenly gasping and shocked, with bulging neck veins, a silent drum-like hemithorax and the windpipe pushed to the other side.
      criteria: Clinical, without waiting for a film.
      mimics: [cardiac_tamponade, hemothorax]
      cant_miss_features: [cardiac arrest]
      typical_course: Fatal in minutes.
      management: Immediate needle decompression and a chest tube.
  traumatic_pneumothorax:
    name: Traumatic pneumothorax
    synonyms: [iatrogenic pneumothorax]
    parents: [pneumothorax, chest_injury]
    icd10: S27.0XXA
    importance: 5
    prevalence: uncommon
    age: [15, 75]
    female_share: 0.25
    course: [minutes, hours]
    needs: [trauma, central venous catheter, mechanical ventilation, recent vascular procedure, recent surgery, recent endoscopy]
    findings:
      nearly_always: [air in pleural space]
      usually: [dyspnea, pleuritic chest pain, unilateral decreased breath sounds, tachypnea, tachycardia, chest trauma, absent lung sliding]
      often: [chest hyperresonance, subcutaneous emphysema, broken ribs on imaging, hypoxemia, chest wall tenderness, decreased tactile fremitus, asymmetric chest expansion, bruising, sharp chest pain, right sided chest pain]
      sometimes: [respiratory distress, skin wound, rib crepitus, cough, anxiety, mediastinal air, seat belt or steering wheel injury]
      against: [hypotension, tracheal deviation]
    risk_factors: {penetrating trauma: 6, central venous catheter: 6, motor vehicle collision: 3, recent thoracentesis or chest tube: 10}
    script:
      epidemiology: Follows chest injury, line insertion or biopsy.
      pathophysiology: Air enters through torn lung or chest wall.
      presentation: After a blow, fall, stab, lung biopsy or subclavian line there is sharp one-sided chest pain and breathlessness, with reduced breath sounds, a hollow note and crackling under the skin, or a wound that sucks air. Blood pressure is normal and the trachea is central.
      criteria: Pleural air after injury.
      mimics: [hemothorax, pulmonary_contusion]
      cant_miss_features: [tension]
      typical_course: Seals in days.
      management: Chest tube.
  hemothorax:
    name: Hemothorax
    synonyms: [haemothorax, traumatic hemothorax, massive hemothorax]
    parents: [pleural_effusion]
    icd10: S27.1XXA
    importance: 5
    prevalence: rare
    age: [16, 78]
    female_share: 0.25
    course: [minutes, hours]
    needs: [trauma, recent surgery, anticoagulant, central venous catheter]
    findings:
      nearly_always: [pleural effusion]
      usually: [dyspnea, unilateral decreased breath sounds, dullness to chest percussion, chest pain, tachycardia, tachypnea, bloody pleural fluid, chest trauma]
      often: [hypotension, hypoxemia, hemoglobin low, broken ribs on imaging, pallor, unilateral pleural effusion, flat neck veins, decreased tactile fremitus, chest wall tenderness, bruising, high-energy trauma, right sided chest pain, rib crepitus]
      sometimes: [shock, tracheal deviation, respiratory distress, asymmetric chest expansion, air in pleural space, clammy skin, anxiety, lactate high, thready pulse, loculated pleural effusion, seat belt or steering wheel injury]
      against: [chest hyperresonance, jugular venous distension]
    risk_factors: {penetrating trauma: 8, motor vehicle collision: 4, recent thoracentesis or chest tube: 10}
    script:
      epidemiology: Follows penetrating or blunt chest injury.
      pathophysiology: Torn intercostal or lung vessels bleed into the pleura.
      presentation: After a stabbing, gunshot or crash with broken ribs the patient is breathless, pale and tachycardic with low pressure and flat neck veins. One side of the chest is silent, dull to percussion and white on the film, and the chest tube drains frank blood.
      criteria: Blood in the pleural space.
      mimics: [tension_pneumothorax, pulmonary_contusion]
      cant_miss_features: [over 1500 mL drained]
      typical_course: Clots if undrained.
      management: Chest tube, transfusion and thoracotomy if massive.
  pleural_effusion:
    name: Pleural effusion
    synonyms: [fluid on the lung]
    icd10: J90
    importance: 3
    prevalence: uncommon
    age: [35, 88]
    course: [days, weeks]
    findings:
      nearly_always: [pleural effusion]
      usually: [dyspnea, dullness to chest percussion, decreased breath sounds, decreased tactile fremitus]
      often: [dry cough, pleuritic chest pain, unilateral pleural effusion, pleural exudate, pleural transudate, tachypnea, exertional dyspnea, progressive dyspnea, unilateral decreased breath sounds, right sided chest pain]
      sometimes: [orthopnea, hypoxemia, asymmetric chest expansion, fever, fatigue, egophony, bilateral pleural effusions, tracheal deviation, chest tightness, pleural rub, lung volume loss, tachycardia, dyspnea at rest, reduced chest expansion, fluid in lung fissures, lymphocytic pleural fluid]
      against: [chest hyperresonance]
    risk_factors: {heart_failure: 5, pneumonia: 5, cancer: 4, cirrhosis: 4, tuberculosis: 4, chronic_kidney_disease: 2}
    script:
      epidemiology: Heart failure, pneumonia and cancer cause most.
      pathophysiology: Fluid forms faster than the pleura drains it.
      presentation: Gradual breathlessness, a dry cough and heaviness or a catch on one side of the chest, with stony dullness, absent breath sounds and reduced fremitus at the base. The film shows a meniscus blunting the costophrenic angle, and the fluid layers when the patient lies on that side.
      criteria: Imaging, then thoracentesis with Light criteria.
      mimics: [community_acquired_pneumonia, atelectasis]
      cant_miss_features: [empyema, mediastinal shift]
      typical_course: Follows the cause.
      management: Treat the cause and drain if large.
  malignant_pleural_effusion:
    name: Malignant pleural effusion
    synonyms: [pleural carcinomatosis, pleural metastases]
    parents: [pleural_effusion]
    icd10: J91.0
    importance: 4
    prevalence: rare
    age: [48, 85]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [pleural effusion, pleural exudate, dyspnea]
      usually: [unilateral pleural effusion, malignant cells, dullness to chest percussion, unilateral decreased breath sounds, weight loss, progressive dyspnea]
      often: [bloody pleural fluid, cough, chest pain, fatigue, decreased tactile fremitus, pleural_lactate_dehydrogenase high, lymphocytic pleural fluid, loss of appetite, pleural_protein high, asymmetric chest expansion]
      sometimes: [pleural_glucose low, pleural thickening, lung mass, orthopnea, hypoxemia, tracheal deviation, supraclavicular lymphadenopathy, adenocarcinoma on biopsy, cachexia, right sided chest pain, dyspnea at rest, loculated pleural effusion]
    risk_factors: {cancer: 15, smoking: 2}
    script:
      epidemiology: Lung and breast cancer and lymphoma.
      pathophysiology: Tumor seeds the pleura and blocks lymphatics.
      presentation: A patient with lung, breast or ovarian cancer or lymphoma, losing weight, is increasingly breathless over weeks with a dull chest ache and dry cough. A large one-sided, often bloody, lymphocytic exudate holds clusters of atypical cells and returns soon after tapping.
      criteria: Malignant cells in fluid or pleura.
      mimics: [mesothelioma, empyema]
      cant_miss_features: [mediastinal shift]
      typical_course: Marks advanced disease.
      management: Indwelling catheter or pleurodesis.
  chylothorax:
    name: Chylothorax
    synonyms: [chylous pleural effusion]
    parents: [pleural_effusion]
    icd10: J94.0
    importance: 3
    prevalence: very_rare
    age: [0, 78]
    course: [days, weeks]
    findings:
      nearly_always: [pleural effusion, pleural_triglycerides high]
      usually: [milky pleural fluid, dyspnea, dullness to chest percussion, decreased breath sounds, pleural exudate, lymphocytic pleural fluid]
      often: [unilateral pleural effusion, decreased tactile fremitus]
      sometimes: [cough, lymphocytes_absolute low, fatigue, weight loss, albumin low, tachypnea, chest tightness, mediastinal lymphadenopathy]
      against: [fever]
    risk_factors: {cardiac surgery: 15, recent surgery: 5, lymphoma: 12, chest trauma: 4, lymphangioleiomyomatosis: 20, gastric surgery: 5, recent thoracentesis or chest tube: 3, recent aortic surgery: 5}
    script:
      epidemiology: After chest surgery or with lymphoma.
      pathophysiology: The thoracic duct leaks chyle.
      presentation: When feeding resumes after esophageal or heart surgery, or in a patient with lymphoma, there is painless breathlessness without fever and a large effusion. The tap or chest drain yields odorless milky white fluid, rich in triglycerides, chylomicrons and lymphocytes, that stays cloudy after spinning.
      criteria: Pleural triglycerides over 110 mg/dL.
      mimics: [empyema, malignant_pleural_effusion]
      cant_miss_features: [malnutrition]
      typical_course: Often seals.
      management: Drainage, low-fat diet and duct ligation.
  pleurisy:
    name: Pleurisy
    synonyms: [pleuritis, viral pleurisy, viral pleuritis, acute pleurisy, dry pleurisy]
    icd10: R09.1
    importance: 2
    prevalence: uncommon
    age: [15, 60]
    course: [hours, days]
    findings:
      nearly_always: [pleuritic chest pain]
      usually: [sharp chest pain]
      often: [pleural rub, recent respiratory infection, dry cough, low-grade fever, shallow breathing, malaise, right sided chest pain, left sided chest pain]
      sometimes: [dyspnea, myalgia, pleural effusion, c_reactive_protein high, shoulder pain, sudden onset, fatigue, chest pain worse with movement, sore throat, erythrocyte_sedimentation_rate high, relieved by NSAIDs, tachypnea, pleural exudate]
      against: [hypoxemia, lung consolidation, hemoptysis, pericardial friction rub]
    risk_factors: {systemic_lupus_erythematosus: 6}
    script:
      epidemiology: Young adults after a virus.
      pathophysiology: Inflamed pleural surfaces rub together.
      presentation: After a cold or flu, a young adult has a knife-like pain in one side of the chest that catches with every deep breath, cough or sneeze, so breaths are kept shallow. There is a creaking rub like leather, no tenderness, normal oxygen and a clear film.
      criteria: Clinical, after excluding embolism and pneumonia.
      mimics: [pulmonary_embolism, acute_pericarditis, costochondritis]
      cant_miss_features: [hypoxemia]
      typical_course: Settles in two weeks.
      management: NSAIDs.
  pneumomediastinum:
    name: Pneumomediastinum
    synonyms: [mediastinal emphysema, Hamman syndrome, spontaneous pneumomediastinum]
    icd10: J98.2
    importance: 3
    prevalence: rare
    age: [12, 38]
    female_share: 0.25
    course: [hours]
    findings:
      nearly_always: [mediastinal air]
      usually: [chest pain, subcutaneous emphysema, sudden onset, dyspnea]
      often: [neck pain, Hamman sign, pleuritic chest pain, cough, substernal chest pain]
      sometimes: [odynophagia, hoarseness, neck swelling, sore throat, dysphagia, tachycardia, tachypnea, sharp chest pain, anxiety, wheezing, air in pleural space, vomiting, chest pain radiating to back, chest pain worse with movement, muffled heart sounds, anterior neck pain, broken ribs on imaging]
      against: [fever, hypotension, pleural effusion, esophageal contrast leak]
    risk_factors: {asthma: 5, cocaine: 5, cannabis: 3, retching: 3, strenuous exercise: 3, vaping: 3, mechanical ventilation: 4}
    script:
      epidemiology: Young people after coughing, straining or inhaling drugs.
      pathophysiology: Air from burst alveoli tracks to the mediastinum.
      presentation: After violent coughing, an asthma attack, straining or inhaling drugs, a young man has sudden sharp pain behind the sternum and in the neck, with a changed voice. The skin crackles and there is a crunch with each heartbeat, yet he looks well; streaks of air outline the heart.
      criteria: Mediastinal air with an intact esophagus.
      mimics: [boerhaave_syndrome, pneumothorax]
      cant_miss_features: [fever after vomiting]
      typical_course: Resolves in days.
      management: Rest and analgesia.
  acute_mediastinitis:
    name: Acute mediastinitis
    synonyms: [mediastinitis, deep sternal wound infection, descending necrotizing mediastinitis]
    icd10: J98.51
    importance: 5
    prevalence: rare
    age: [35, 82]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [chest pain, tachycardia, white_blood_cells high, widened mediastinum, c_reactive_protein high]
      often: [sternal wound instability, dyspnea, purulent skin drainage, mediastinal air, toxic appearance, pleural effusion, chills, tachypnea, chest wall tenderness, skin redness, malaise, Staphylococcus aureus isolated, chest pain radiating to back, inflamed surgical incision, wound dehiscence]
      sometimes: [dysphagia, neck swelling, hypotension, subcutaneous emphysema, positive blood culture, neck pain, Hamman sign, odynophagia, lactate high, pericardial effusion, cough, soft tissue gas, sternal tenderness]
    risk_factors: {cardiac surgery: 30, recent endoscopy: 6, retropharyngeal_abscess: 20, diabetes_mellitus: 2, caustic ingestion: 3, swallowed object: 3}
    script:
      epidemiology: After sternotomy, esophageal tear or neck infection.
      pathophysiology: Bacteria spread through the mediastinal planes.
      presentation: A week or two after bypass surgery there is fever, tachycardia, chest pain and pus from a red, clicking, unstable sternum. It may instead descend from a dental or throat abscess or follow an esophageal tear; the mediastinum is wide, with fluid and gas on CT.
      criteria: CT and operative findings.
      mimics: [dressler_syndrome, boerhaave_syndrome]
      cant_miss_features: [septic shock]
      typical_course: Often fatal if late.
      management: Debridement and antibiotics.
  rib_fracture:
    name: Rib fracture
    synonyms: [broken rib, fractured rib, cracked rib, rib fractures]
    parents: [fracture, chest_injury]
    icd10: S22.39XA
    importance: 3
    prevalence: common
    age: [20, 90]
    female_share: 0.42
    course: [hours, days]
    needs: [trauma, cough, osteoporosis, cancer]
    findings:
      nearly_always: [chest pain, chest wall tenderness]
      usually: [chest trauma, pleuritic chest pain, broken ribs on imaging, chest pain worse with movement, sharp chest pain, pain along a rib]
      often: [bruising, shallow breathing, bone tenderness, dyspnea, recent fall, rib crepitus, right sided chest pain, left sided chest pain]
      sometimes: [tachypnea, decreased breath sounds, severe chest pain, cough, sudden onset, sleep disturbance, tachycardia, flank pain, seat belt or steering wheel injury]
      against: [fever]
    risk_factors: {osteoporosis: 3, motor vehicle collision: 4, blunt trauma: 4}
    script:
      epidemiology: Falls in the elderly, and crashes or sport.
      pathophysiology: A blow or hard cough cracks a rib.
      presentation: Since falling against something, a tackle or a hard coughing fit, one spot on the side of the chest hurts sharply with each breath, cough, laugh or turn in bed. Breathing is shallow, with point tenderness over a rib, a bruise, a grating click and pain on squeezing the chest.
      criteria: Focal tenderness, with or without imaging.
      mimics: [chest_wall_strain, traumatic_pneumothorax]
      cant_miss_features: [pneumothorax, splenic injury]
      typical_course: Heals in six weeks.
      management: Good analgesia and deep breathing.
  flail_chest:
    name: Flail chest
    synonyms: [flail segment]
    parents: [rib_fracture]
    icd10: S22.5XXA
    importance: 5
    prevalence: rare
    age: [22, 85]
    female_share: 0.28
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [broken ribs on imaging, chest pain]
      usually: [paradoxical breathing, dyspnea, tachypnea, hypoxemia, chest wall tenderness, respiratory distress, tachycardia, chest trauma, severe pain]
      often: [bruising, lung opacity, shallow breathing, decreased breath sounds, subcutaneous emphysema, rib crepitus, severe chest pain, pleuritic chest pain, asymmetric chest expansion, seat belt or steering wheel injury, respiratory acidosis, chest pain worse with movement, marked tachypnea]
      sometimes: [cyanosis, air in pleural space, pleural effusion, pco2 high, crackles]
    risk_factors: {motor vehicle collision: 8}
    script:
      epidemiology: High-energy blunt injury.
      pathophysiology: Ribs broken in two places leave a free segment.
      presentation: After a high-speed crash or crush, a segment of the bruised chest wall sinks inward on breathing in and bulges on breathing out, with severe pain, grating ribs, fast shallow breaths and low oxygen. Three or more neighboring ribs are each broken in two places over a contused lung.
      criteria: Three or more adjacent ribs each broken twice.
      mimics: [pulmonary_contusion, tension_pneumothorax]
      cant_miss_features: [respiratory failure]
      typical_course: Depends on the bruised lung beneath.
      management: Analgesia, positive pressure and fixation.
  pulmonary_contusion:
    name: Pulmonary contusion
    synonyms: [lung contusion, bruised lung]
    parents: [chest_injury]
    icd10: S27.329A
    importance: 4
    prevalence: rare
    age: [14, 70]
    female_share: 0.27
    course: [hours]
    needs: [trauma]
    findings:
      nearly_always: [lung opacity]
      usually: [chest trauma, dyspnea, hypoxemia, tachypnea, chest pain, tachycardia]
      often: [crackles, bruising, broken ribs on imaging, decreased breath sounds, chest wall tenderness, ground glass opacities, seat belt or steering wheel injury, lung consolidation, po2 low, respiratory distress, progressive dyspnea, rib crepitus]
      sometimes: [hemoptysis, cough, increased oxygen requirement, alveolar_arterial_gradient high, bilateral lung infiltrates, cyanosis, pleuritic chest pain, chest pain worse with movement]
    risk_factors: {motor vehicle collision: 8, high-energy trauma: 5}
    script:
      epidemiology: The commonest lung injury in blunt trauma.
      pathophysiology: Alveoli fill with blood and edema.
      presentation: Within a day of a steering wheel injury, fall or blast, the patient grows breathless and may cough blood, and oxygen falls, more so after intravenous fluids. The first film may be clear; then patchy irregular shadows appear beneath the bruised chest wall and do not follow the lobes.
      criteria: Nonlobar opacity soon after injury.
      mimics: [acute_respiratory_distress_syndrome, hemothorax, fat_embolism_syndrome]
      cant_miss_features: [respiratory failure]
      typical_course: Clears in a week.
      management: Oxygen, analgesia and careful fluids.
  blunt_cardiac_injury:
    name: Blunt cardiac injury
    synonyms: [myocardial contusion, cardiac contusion]
    parents: [chest_injury]
    icd10: S26.91XA
    importance: 4
    prevalence: rare
    age: [18, 75]
    female_share: 0.27
    course: [hours]
    needs: [trauma]
    findings:
      usually: [chest trauma, chest pain, tachycardia, elevated troponin, chest wall tenderness]
      often: [bruising, ventricular ectopic beats, sternal fracture, regional wall motion abnormality, hypotension, seat belt or steering wheel injury, substernal chest pain, troponin rise, sternal tenderness]
      sometimes: [right bundle branch block, irregular pulse, palpitations, jugular venous distension, dyspnea, broken ribs on imaging, T wave inversion, ST elevation, reduced ejection fraction, pericardial effusion, creatine_kinase_mb high, right ventricular dilation, irregularly irregular pulse, irregular palpitations, new heart murmur]
      rarely: [pericardial friction rub, wide complex tachycardia]
    risk_factors: {motor vehicle collision: 10}
    script:
      epidemiology: Frontal crashes.
      pathophysiology: The right ventricle is bruised against the sternum.
      presentation: A driver who hit the steering wheel has a bruised, tender or broken breastbone with unexplained tachycardia, extra beats or a new right bundle branch block. Troponin rises, blood pressure may stay low despite fluids with no bleeding found, and the right ventricle contracts poorly.
      criteria: Abnormal tracing or troponin after chest impact.
      mimics: [cardiac_tamponade, traumatic_aortic_injury]
      cant_miss_features: [arrhythmia, shock]
      typical_course: Usually recovers.
      management: Monitoring and echocardiography.
  traumatic_aortic_injury:
    name: Traumatic aortic injury
    synonyms: [blunt aortic injury, traumatic aortic rupture, aortic transection, blunt thoracic aortic injury, traumatic aortic disruption, traumatic rupture of the aorta]
    parents: [chest_injury]
    icd10: S25.00XA
    importance: 5
    prevalence: rare
    age: [18, 72]
    female_share: 0.25
    course: [minutes, hours]
    needs: [trauma]
    findings:
      usually: [widened mediastinum, abnormal aortic contour, chest pain, tachycardia, high-energy trauma]
      often: [hypotension, back pain, dyspnea, pleural effusion, broken ribs on imaging, intimal flap, seat belt or steering wheel injury, chest wall tenderness, bruising, thoracic back pain, shoulder blade pain, rib_fracture, chest pain radiating to back]
      sometimes: [tracheal deviation, blood pressure difference between arms, diminished femoral pulses, hoarseness, arm pressure higher than leg pressure, sternal fracture, shock, dysphagia, hemoglobin low, systolic murmur, bilateral leg weakness, tearing chest pain, diminished arm pulses]
    risk_factors: {motor vehicle collision: 12}
    script:
      epidemiology: High-speed deceleration or falls from height.
      pathophysiology: The aorta shears at the isthmus.
      presentation: After a high-speed crash or a fall from a height there is chest or interscapular pain, sometimes with hoarseness, weak leg pulses or shock. The film shows a wide mediastinum, blurred aortic knob, left apical cap and effusion, with the trachea pushed right; CT shows a tear at the isthmus.
      criteria: CT angiography.
      mimics: [hemothorax, blunt_cardiac_injury]
      cant_miss_features: [free rupture]
      typical_course: Most die at the scene.
      management: Pressure control and stent graft.
  tracheobronchial_injury:
    name: Tracheobronchial injury
    synonyms: [bronchial rupture, tracheobronchial rupture, tracheal rupture]
    parents: [chest_injury]
    icd10: S27.409A
    importance: 5
    prevalence: very_rare
    age: [15, 60]
    female_share: 0.25
    course: [minutes, hours]
    needs: [trauma, mechanical ventilation]
    findings:
      usually: [subcutaneous emphysema, dyspnea, mediastinal air, air in pleural space, persistent air leak, respiratory distress, hypoxemia, chest trauma, pneumothorax]
      often: [hemoptysis, unilateral decreased breath sounds, tachycardia, tachypnea, chest pain, cough, broken ribs on imaging, high-energy trauma, po2 low, motor vehicle collision]
      sometimes: [hoarseness, stridor, Hamman sign, cyanosis, lung volume loss, neck swelling, pco2 high, respiratory acidosis, severe hypoxemia, confusion, marked tachypnea, seat belt or steering wheel injury]
    script:
      epidemiology: Rare after severe chest injury.
      pathophysiology: A main airway tears near the carina.
      presentation: After a crash or crush injury the patient is breathless and coughs blood, with air crackling under the skin of the neck and chest. The lung stays collapsed and the drain bubbles constantly despite a well-placed chest tube, and there is air in the mediastinum.
      criteria: Bronchoscopy.
      mimics: [tension_pneumothorax, boerhaave_syndrome]
      cant_miss_features: [airway loss]
      typical_course: Strictures if missed.
      management: Surgical repair.
  diaphragmatic_rupture:
    name: Diaphragmatic rupture
    synonyms: [traumatic diaphragmatic hernia, ruptured diaphragm, diaphragmatic injury, diaphragm rupture, traumatic diaphragmatic rupture]
    parents: [chest_injury]
    icd10: S27.809A
    importance: 5
    prevalence: rare
    age: [16, 65]
    female_share: 0.25
    course: [hours, days, months]
    needs: [trauma]
    findings:
      usually: [abdominal organs in chest, dyspnea, unilateral decreased breath sounds, elevated hemidiaphragm, chest pain]
      often: [bowel sounds in chest, abdominal pain, tachypnea, tachycardia, abdominal trauma, shoulder pain, intrathoracic stomach, asymmetric chest expansion]
      sometimes: [shoulder tip pain, vomiting, tracheal deviation, broken ribs on imaging, hypoxemia, nausea, pleural effusion, respiratory distress, left upper quadrant pain, dullness to chest percussion, splenic injury on imaging, seat belt or steering wheel injury]
    risk_factors: {motor vehicle collision: 8}
    script:
      epidemiology: Blunt abdominal or low chest injury, mostly on the left.
      pathophysiology: Viscera herniate through the torn diaphragm.
      presentation: After a crash or a stab to the lower chest, sometimes months later, there is breathlessness, chest and upper belly pain and vomiting, with gurgling and absent breath sounds at the left base. The diaphragm outline is lost and the stomach and nasogastric tube lie in the chest.
      criteria: CT or operation.
      mimics: [hemothorax, hiatal_hernia]
      cant_miss_features: [strangulation]
      typical_course: Does not heal.
      management: Surgical repair.
  diaphragmatic_paralysis:
    name: Diaphragmatic paralysis
    synonyms: [phrenic nerve palsy, phrenic nerve injury, diaphragm paralysis]
    icd10: J98.6
    importance: 3
    prevalence: rare
    age: [35, 80]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [elevated hemidiaphragm]
      usually: [positive sniff test, exertional dyspnea, restrictive spirometry]
      often: [orthopnea, decreased breath sounds, paradoxical breathing, asymptomatic, dullness to chest percussion, reduced vital capacity]
      sometimes: [daytime sleepiness, pco2 high, lung volume loss, fatigue, morning headache, sleep disturbance, hypoxemia, incidental finding, tachypnea, accessory muscle use, asymmetric chest expansion, failure to wean from ventilator]
    risk_factors: {cardiac surgery: 10, lung_cancer: 8, neck trauma: 5, neck surgery: 4, recent surgery: 2}
    script:
      epidemiology: After heart surgery, neck injury or tumor.
      pathophysiology: The phrenic nerve fails.
      presentation: After heart or neck surgery, a nerve block or a chest tumor, the patient is breathless on effort, bending, lying flat or standing in water, with the belly drawing in on inspiration. Vital capacity falls when supine, and a raised dome moves up instead of down on sniffing.
      criteria: Paradoxical motion on fluoroscopy or ultrasound.
      mimics: [pleural_effusion, heart_failure]
      cant_miss_features: [hypercapnia]
      typical_course: May recover over two years.
      management: Observation, plication or night ventilation.
  costochondritis:
    name: Costochondritis
    synonyms: [costosternal syndrome, costochondral inflammation, acute costochondritis, parasternal chondrodynia]
    wordings: [Tietze syndrome]
    icd10: M94.0
    importance: 1
    prevalence: common
    age: [13, 58]
    female_share: 0.65
    course: [days, weeks]
    findings:
      nearly_always: [chest pain, chest wall tenderness]
      usually: [costochondral tenderness, sharp chest pain, chest pain worse with movement]
      often: [pleuritic chest pain, left sided chest pain, relieved by NSAIDs, sternal tenderness]
      sometimes: [recent respiratory infection, anxiety, substernal chest pain, right sided chest pain, chest tightness, cough, gradual onset, episodic course, worse with exertion, swollen costal cartilage, pain along a rib, dyspnea, pressure like chest pain, severe chest pain, brief pinpoint chest pain]
      against: [fever, elevated troponin, sweating, hypoxemia]
    risk_factors: {strenuous exercise: 2, heavy lifting: 2, repetitive use: 2}
    script:
      epidemiology: A common cause of chest pain in the young.
      pathophysiology: Rib cartilages at the sternum are irritated.
      presentation: Sharp or aching pain beside the breastbone, worse with a deep breath, twisting or reaching, and exactly reproduced by pressing where the ribs meet the sternum, in an otherwise well person.
      criteria: Reproducible junction tenderness without other cause.
      mimics: [acute_coronary_syndrome, acute_pericarditis, chest_wall_strain]
      cant_miss_features: [exertional pain]
      typical_course: Settles over weeks.
      management: Reassurance and NSAIDs.
  chest_wall_strain:
    name: Chest wall strain
    synonyms: [musculoskeletal chest pain, intercostal muscle strain, chest wall pain, pectoral muscle strain, pulled chest muscle, chest wall syndrome, chest muscle strain]
    parents: [muscle_strain]
    icd10: S29.011A
    importance: 1
    prevalence: common
    age: [15, 65]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [chest pain]
      usually: [chest wall tenderness, chest pain worse with movement]
      often: [sharp chest pain, pleuritic chest pain, muscle tenderness, relieved by NSAIDs, right sided chest pain, left sided chest pain, pain on resisted contraction, pain along a rib]
      sometimes: [shoulder pain, cough, sudden onset, relieved by rest, pain with overhead activity, thoracic back pain, muscle cramps, shallow breathing]
      against: [fever, dyspnea, elevated troponin, hypoxemia]
    risk_factors: {heavy lifting: 6, strenuous exercise: 5, athlete: 2, repetitive use: 3, sports injury: 3}
    script:
      epidemiology: Common after unaccustomed effort.
      pathophysiology: Intercostal or pectoral fibers are overstretched.
      presentation: A day after moving furniture, lifting weights, rowing or hard coughing, one area of the chest is sore on twisting, raising the arm, pushing or breathing deeply. Pressing on the muscle between the ribs reproduces the pain; there is no breathlessness or sweating and the tracing is normal.
      criteria: Pain reproduced by movement and palpation.
      mimics: [costochondritis, rib_fracture, pulmonary_embolism]
      cant_miss_features: [breathlessness]
      typical_course: Heals in a few weeks.
      management: Rest and analgesia.
  tuberculous_pleurisy:
    name: Tuberculous pleurisy
    synonyms: [tuberculous pleural effusion, pleural tuberculosis, tuberculous pleuritis, TB pleurisy]
    parents: [tuberculosis, pleural_effusion, extrapulmonary_tuberculosis]
    icd10: A15.6
    importance: 4
    prevalence: rare
    age: [15, 70]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [pleural effusion, pleural exudate]
      usually: [unilateral pleural effusion, lymphocytic pleural fluid, pleural_adenosine_deaminase high, fever, pleuritic chest pain, dry cough, dyspnea, dullness to chest percussion, unilateral decreased breath sounds, positive tuberculosis test, caseating granulomas, pleural_protein high]
      often: [night sweats, weight loss, fatigue, loss of appetite, pleural thickening, erythrocyte_sedimentation_rate high, decreased tactile fremitus, pleural_lactate_dehydrogenase high, right sided chest pain]
      sometimes: [pleural_glucose low, acid-fast bacilli, upper lobe opacity, no response to antibiotics, loculated pleural effusion, pleural rub, asymmetric chest expansion, evening fever]
      against: [malignant cells]
    risk_factors: {tuberculosis contact: 12, immigrant: 8, hiv_infection: 8, incarceration: 5, homelessness: 4, TNF inhibitor: 6}
    script:
      epidemiology: Young adults from places where tuberculosis is common.
      pathophysiology: A subpleural focus spills antigen and provokes delayed hypersensitivity.
      presentation: A young adult from an endemic country has a few weeks of fever, night sweats, dry cough and pain in one side on breathing. A one-sided straw-colored effusion is rich in protein, lymphocytes and adenosine deaminase; smears are negative but pleural biopsy shows caseating granulomas.
      criteria: Pleural culture or granulomas, or a lymphocytic exudate with high adenosine deaminase.
      mimics: [malignant_pleural_effusion, empyema, parapneumonic_effusion]
      cant_miss_features: [HIV, contagious lung disease]
      typical_course: Resolves, but tuberculosis often returns if untreated.
      management: Standard four-drug therapy.
  parapneumonic_effusion:
    name: Parapneumonic effusion
    synonyms: [parapneumonic pleural effusion, uncomplicated parapneumonic effusion]
    parents: [pleural_effusion]
    icd10: J91.8
    importance: 4
    prevalence: uncommon
    age: [3, 88]
    female_share: 0.42
    course: [days]
    findings:
      nearly_always: [pleural effusion, pleural exudate]
      usually: [fever, cough, dyspnea, pleuritic chest pain, unilateral pleural effusion, lung consolidation, dullness to chest percussion, decreased breath sounds, white_blood_cells high, c_reactive_protein high]
      often: [productive cough, decreased tactile fremitus, crackles, tachypnea, tachycardia, chills, malaise, pleural_lactate_dehydrogenase high, purulent sputum, right sided chest pain, right lower lobe opacity]
      sometimes: [hypoxemia, pleural rub, egophony, loculated pleural effusion, asymmetric chest expansion]
      against: [purulent pleural fluid, malignant cells]
    risk_factors: {pneumonia: 10}
    script:
      epidemiology: Accompanies up to four in ten bacterial pneumonias.
      pathophysiology: Inflamed lung leaks sterile exudate into the pleura.
      presentation: A patient with several days of fever and productive cough has a sharp pain in one side and growing breathlessness, with dullness and absent breath sounds below an area of consolidation. The free-flowing fluid is a neutrophil-rich exudate with normal pH and glucose and no organisms.
      criteria: An exudate beside a pneumonia.
      mimics: [empyema, tuberculous_pleurisy, pulmonary_embolism]
      cant_miss_features: [pleural pH under 7.2, loculation]
      typical_course: Usually clears with the pneumonia.
      management: Antibiotics, with sampling and drainage if large or complicated.
  open_pneumothorax:
    name: Open pneumothorax
    synonyms: [sucking chest wound, communicating pneumothorax]
    parents: [traumatic_pneumothorax]
    icd10: S21.309A
    importance: 5
    prevalence: very_rare
    age: [15, 55]
    female_share: 0.12
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [sucking wound of chest, air in pleural space, dyspnea]
      usually: [penetrating trauma, chest pain, unilateral decreased breath sounds, tachypnea, tachycardia, hypoxemia, respiratory distress, skin wound]
      often: [chest hyperresonance, subcutaneous emphysema, asymmetric chest expansion, absent lung sliding, broken ribs on imaging]
      sometimes: [hypotension, cyanosis]
      against: [tracheal deviation]
    script:
      epidemiology: Penetrating and blast trauma.
      pathophysiology: Air enters by the wound rather than the trachea.
      presentation: After a stab, shotgun blast or impalement, the patient struggles to breathe, and air is sucked audibly in and bubbles out through a gaping hole in the chest wall. That side is hyperresonant with no breath sounds, and the trachea stays central.
      criteria: A wound that communicates with the pleura.
      mimics: [tension_pneumothorax, hemothorax, flail_chest]
      cant_miss_features: [tension after sealing]
      typical_course: Rapid hypoxia.
      management: A vented seal, a chest tube and closure.
  catamenial_pneumothorax:
    name: Catamenial pneumothorax
    synonyms: [menstrual pneumothorax, endometriosis-related pneumothorax]
    parents: [secondary_spontaneous_pneumothorax]
    icd10: J93.12
    importance: 4
    prevalence: very_rare
    age: [22, 46]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [air in pleural space, symptoms during periods]
      usually: [right sided chest pain, pleuritic chest pain, sudden dyspnea, unilateral decreased breath sounds, currently menstruating, episodic course, pneumothorax]
      often: [chest hyperresonance, painful periods, shoulder tip pain, endometriotic implants, cough]
      sometimes: [chronic pelvic pain, difficulty conceiving, hemoptysis, tachycardia]
    risk_factors: {endometriosis: 20}
    script:
      epidemiology: Women of reproductive age with endometriosis.
      pathophysiology: Pleural and diaphragmatic implants break down at menses.
      presentation: A woman in her thirties with painful periods has repeated attacks of right-sided pleuritic pain and breathlessness within three days of the start of menstruation. Each time the right lung has collapsed, and thoracoscopy shows small holes and brown implants on the diaphragm.
      criteria: Recurrent pneumothorax timed with periods.
      mimics: [primary_spontaneous_pneumothorax, lymphangioleiomyomatosis, pulmonary_embolism]
      cant_miss_features: [tension]
      typical_course: Recurs.
      management: Drainage, thoracoscopic repair and hormonal suppression.
  transudative_pleural_effusion:
    name: Transudative pleural effusion
    synonyms: [pleural transudate effusion, hydrothorax]
    parents: [pleural_effusion]
    icd10: J91.8
    importance: 3
    prevalence: rare
    age: [50, 92]
    female_share: 0.48
    course: [days, weeks]
    findings:
      nearly_always: [pleural effusion, pleural transudate]
      usually: [dyspnea, bilateral pleural effusions, decreased breath sounds, dullness to chest percussion, bilateral leg swelling]
      often: [orthopnea, decreased tactile fremitus, cardiomegaly, b_type_natriuretic_peptide high, jugular venous distension, dry cough, fatigue]
      sometimes: [albumin low, hypoxemia]
      against: [fever, pleural exudate, pleuritic chest pain, loculated pleural effusion]
    risk_factors: {heart_failure: 8, nephrotic_syndrome: 5, chronic_kidney_disease: 2, peritoneal dialysis: 3}
    script:
      epidemiology: Mostly due to heart failure.
      pathophysiology: Hydrostatic or oncotic imbalance across healthy pleura.
      presentation: A patient with heart failure or low albumin grows breathless, without fever or pain. Both bases are dull and quiet, with blunted costophrenic angles. The fluid is clear and straw colored, with protein under half and LDH under six tenths of the serum values.
      criteria: None of the Light criteria is met.
      mimics: [malignant_pleural_effusion, parapneumonic_effusion]
      cant_miss_features: [fever, one-sided effusion]
      typical_course: Resolves with its cause.
      management: Diuresis and treatment of the cause.
  hepatic_hydrothorax:
    name: Hepatic hydrothorax
    synonyms: [cirrhotic pleural effusion]
    parents: [transudative_pleural_effusion]
    icd10: J91.8
    importance: 4
    prevalence: very_rare
    age: [42, 78]
    female_share: 0.38
    course: [days, weeks]
    needs: [cirrhosis, ascites, heavy alcohol use]
    findings:
      nearly_always: [pleural effusion, pleural transudate]
      usually: [unilateral pleural effusion, dyspnea, ascites, dullness to chest percussion, unilateral decreased breath sounds, albumin low, abdominal distension, high serum-ascites albumin gradient, nodular liver]
      often: [dry cough, spider angiomas, jaundice, bilateral leg swelling, platelets low, hypoxemia, decreased tactile fremitus]
      rarely: [bilateral pleural effusions, cardiomegaly]
      against: [fever, pleural exudate, reduced ejection fraction]
    risk_factors: {cirrhosis: 30}
    script:
      epidemiology: About one in fifteen with advanced cirrhosis.
      pathophysiology: Ascites crosses small defects in the diaphragm.
      presentation: A patient with cirrhosis and ascites has growing breathlessness and a dry cough. The right lower chest is stony dull and silent, with a large right-sided effusion. The fluid is a transudate that quickly returns after drainage, and the heart is normal.
      criteria: A transudate with portal hypertension and no heart or lung cause.
      mimics: [hepatopulmonary_syndrome, malignant_pleural_effusion, heart_failure]
      cant_miss_features: [infection of the fluid]
      typical_course: Recurs.
      management: Salt restriction, diuretics, thoracentesis, a shunt or transplantation.
  reexpansion_pulmonary_edema:
    name: Reexpansion pulmonary edema
    synonyms: [re-expansion pulmonary edema]
    parents: [noncardiogenic_pulmonary_edema]
    icd10: J81.0
    importance: 4
    prevalence: very_rare
    age: [18, 80]
    female_share: 0.4
    course: [minutes, hours]
    needs: [recent thoracentesis or chest tube]
    findings:
      nearly_always: [recent thoracentesis or chest tube, lung opacity]
      usually: [pulmonary edema, sudden dyspnea, cough, hypoxemia, tachypnea, crackles]
      often: [pink frothy sputum, tachycardia, ground glass opacities, chest tightness]
      sometimes: [hypotension, cyanosis]
      against: [fever, tracheal deviation]
    risk_factors: {pneumothorax: 4, pleural_effusion: 4}
    script:
      epidemiology: Under one in a hundred large drainages.
      pathophysiology: Reperfused lung capillaries leak.
      presentation: Within an hour or two of rapid drainage of a large, long-standing effusion or pneumothorax, the patient coughs persistently, brings up frothy sputum and becomes hypoxic. Crackles and fluffy airspace shadowing appear only in the lung that has just expanded.
      criteria: One-sided edema after reexpansion.
      mimics: [traumatic_pneumothorax, aspiration_pneumonitis, acute_decompensated_heart_failure]
      cant_miss_features: [shock]
      typical_course: Clears in several days.
      management: Oxygen and ventilatory support.
  asbestos_pleural_plaques:
    name: Asbestos-related pleural plaques
    synonyms: [benign asbestos pleural disease, asbestos-related pleural disease, pleural plaque disease]
    parents: [occupational_lung_disease]
    icd10: J92.0
    importance: 1
    prevalence: rare
    age: [55, 88]
    female_share: 0.1
    course: [months, years]
    findings:
      nearly_always: [pleural plaques]
      usually: [asbestos exposure, asymptomatic, incidental finding]
      often: [pleural thickening]
      sometimes: [exertional dyspnea, restrictive spirometry, former smoking]
      against: [weight loss, pleural effusion, interstitial lung opacities, malignant cells, clubbing]
    script:
      epidemiology: The commonest mark of asbestos exposure, decades later.
      pathophysiology: Fibers provoke hyaline scars on the parietal pleura.
      presentation: A retired shipyard, insulation or construction worker without symptoms has a film showing calcified, holly-leaf patches on the pleura of both lower chest walls and along the diaphragm. The costophrenic angles and the lungs themselves are clear, and lung function is normal.
      criteria: Typical CT with exposure.
      mimics: [mesothelioma, asbestosis]
      cant_miss_features: [new pain or effusion]
      typical_course: Benign.
      management: Reassurance and smoking cessation.
  sternal_fracture:
    name: Sternal fracture
    synonyms: [fractured sternum, sternum fracture, broken breastbone]
    parents: [fracture, chest_injury]
    icd10: S22.20XA
    importance: 3
    prevalence: rare
    age: [20, 85]
    female_share: 0.5
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [chest pain, sternal tenderness, sternal fracture, chest trauma]
      usually: [motor vehicle collision, seat belt or steering wheel injury, pleuritic chest pain, chest pain worse with movement, substernal chest pain]
      often: [bruising, dyspnea, shallow breathing]
      sometimes: [broken ribs on imaging, elevated troponin, tachycardia, thoracic back pain]
      against: [hypotension]
    risk_factors: {osteoporosis: 2}
    script:
      epidemiology: Mostly restrained car occupants.
      pathophysiology: Direct impact or flexion breaks the sternum.
      presentation: After a head-on crash against a seat belt or steering wheel, the patient has sharp pain over the breastbone on breathing and moving. There is bruising, point tenderness and sometimes a step or crunch, and a lateral film or CT shows a transverse break.
      criteria: Lateral radiograph or CT.
      mimics: [rib_fracture, chest_wall_contusion, blunt_cardiac_injury]
      cant_miss_features: [arrhythmia, spinal fracture]
      typical_course: Heals in two to three months.
      management: Analgesia, with a tracing and troponin.
  chest_wall_contusion:
    name: Chest wall contusion
    synonyms: [bruised ribs, rib contusion, chest contusion, bruised chest wall]
    parents: [chest_injury]
    icd10: S20.219A
    importance: 1
    prevalence: uncommon
    age: [10, 85]
    female_share: 0.42
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [chest pain, chest wall tenderness, chest trauma]
      usually: [chest pain worse with movement, pleuritic chest pain, bruising, blunt trauma]
      often: [recent fall, sharp chest pain, sports injury, right sided chest pain, seat belt or steering wheel injury, sternal tenderness, pain along a rib]
      sometimes: [motor vehicle collision, shallow breathing, relieved by NSAIDs]
      against: [broken ribs on imaging, rib crepitus, hypoxemia, air in pleural space, unilateral decreased breath sounds]
    script:
      epidemiology: The commonest chest injury.
      pathophysiology: A blow bruises muscle and periosteum.
      presentation: After a fall, tackle or knock to the chest, one area is sore and bruised and hurts with deep breaths, coughing and turning over. It is tender without crepitus or a step; breath sounds and oxygen are normal and the film shows no fracture.
      criteria: Local tenderness after trauma without deeper injury.
      mimics: [rib_fracture, pulmonary_contusion, traumatic_pneumothorax]
      cant_miss_features: [breathlessness]
      typical_course: Settles in two to four weeks.
      management: Ice, analgesia and deep breathing.
  tietze_syndrome:
    name: Tietze syndrome
    synonyms: [Tietze's syndrome, Tietze disease, chondropathia tuberosa]
    icd10: M94.0
    importance: 1
    prevalence: rare
    age: [15, 42]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [chest pain, swollen costal cartilage, costochondral tenderness]
      usually: [chest pain worse with movement, sharp chest pain]
      often: [pleuritic chest pain, left sided chest pain, relieved by NSAIDs, tender mass]
      sometimes: [recent respiratory infection, cough, skin warmth, shoulder pain, heavy lifting, sternal tenderness, hard mass, pain along a rib]
      against: [fever, elevated troponin, dyspnea]
    script:
      epidemiology: Uncommon, mostly under forty.
      pathophysiology: One costal cartilage is inflamed and swollen.
      presentation: A young adult, often after a bout of coughing, has pain on one side of the upper breastbone with a visible, firm, tender swelling of the second or third costal cartilage. Movement and deep breaths hurt; there is no fever or pus, and the tracing is normal.
      criteria: Tender nonsuppurative swelling of a costal cartilage.
      mimics: [costochondritis, septic_arthritis, chondrosarcoma]
      cant_miss_features: [a growing mass, fever]
      typical_course: Pain settles in weeks, though swelling may linger.
      management: NSAIDs and reassurance.
  precordial_catch_syndrome:
    name: Precordial catch syndrome
    synonyms: [Texidor twinge, precordial catch]
    icd10: R07.2
    importance: 1
    prevalence: rare
    age: [6, 22]
    female_share: 0.5
    course: [minutes, weeks, months]
    findings:
      nearly_always: [chest pain, brief pinpoint chest pain]
      usually: [left sided chest pain, pleuritic chest pain, sudden chest pain, chest pain at rest, episodic course, spontaneous resolution, symptom-free between episodes, sudden onset, pain lasting seconds]
      often: [shallow breathing]
      sometimes: [anxiety, chest pain worse with movement]
      against: [exertional chest pain, chest wall tenderness, syncope, fever, palpitations]
    script:
      epidemiology: Common in older children.
      pathophysiology: Probably a pinch of pleura or intercostal nerve.
      presentation: A healthy child or teenager, usually slouching at rest, gets a sudden needle-like stab at one fingertip spot below the left nipple. Breathing in makes it worse, so breaths are kept shallow; it vanishes completely within seconds to three minutes, and examination is normal.
      criteria: The typical story with a normal examination.
      mimics: [costochondritis, primary_spontaneous_pneumothorax, acute_pericarditis]
      cant_miss_features: [exertional pain, syncope]
      typical_course: Outgrown.
      management: Reassurance.
  slipping_rib_syndrome:
    name: Slipping rib syndrome
    synonyms: [Cyriax syndrome, rib tip syndrome, clicking rib syndrome]
    icd10: M94.8X8
    importance: 1
    prevalence: very_rare
    age: [12, 55]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [positive hooking maneuver]
      usually: [chest pain, chest wall tenderness, chest pain worse with movement, episodic course]
      often: [upper abdominal pain, sharp chest pain, pleuritic chest pain, athlete, relieved by rest, pain along a rib]
      sometimes: [flank pain, joint hypermobility, Carnett sign, chest trauma, costochondral tenderness]
      against: [fever, broken ribs on imaging]
    risk_factors: {swimming: 2}
    script:
      epidemiology: Young active women.
      pathophysiology: A loose eighth to tenth rib tip pinches the nerve.
      presentation: A young athlete has recurrent sharp pain at the lower rib margin, with a click or slipping feeling on twisting, bending or coughing, followed by an ache. Hooking the fingers under the costal margin and pulling forward reproduces it; scans are normal.
      criteria: The hooking maneuver or dynamic ultrasound.
      mimics: [costochondritis, biliary_colic, rib_fracture]
      cant_miss_features: [visceral causes of pain]
      typical_course: Recurrent.
      management: Activity change, a nerve block or surgery.
  intercostal_neuralgia:
    name: Intercostal neuralgia
    synonyms: [intercostal neuropathy, intercostal nerve pain]
    icd10: G58.0
    importance: 2
    prevalence: rare
    age: [30, 78]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      nearly_always: [chest pain, pain along a rib]
      usually: [neuropathic pain, sharp chest pain, chest pain worse with movement]
      often: [pleuritic chest pain, allodynia, band-like trunk sensation, chest wall tenderness, dermatomal sensory loss, thoracic back pain, paresthesia, left sided chest pain, right sided chest pain]
      sometimes: [upper abdominal pain, pain lasting seconds, brief pinpoint chest pain]
      against: [fever, elevated troponin, dermatomal rash, dyspnea]
    risk_factors: {chest trauma: 3, recent surgery: 2, diabetes_mellitus: 2, herpes_zoster: 4}
    script:
      epidemiology: Often follows chest surgery or injury.
      pathophysiology: An intercostal nerve is trapped or damaged.
      presentation: Burning, stabbing or electric pain runs in a band along one rib from the back around to the front, often after thoracotomy or rib injury. Twisting, coughing and light touch set it off, the strip of skin may be numb, and there is no rash.
      criteria: Typical pain relieved by a nerve block.
      mimics: [herpes_zoster, postherpetic_neuralgia, pleurisy]
      cant_miss_features: [a spinal or chest wall tumor]
      typical_course: May last months.
      management: Neuropathic pain drugs and nerve blocks.
  pectus_excavatum:
    name: Pectus excavatum
    synonyms: [funnel chest, sunken chest]
    icd10: Q67.6
    importance: 1
    prevalence: rare
    age: [5, 20]
    female_share: 0.22
    course: [years]
    findings:
      nearly_always: [pectus excavatum]
      often: [asymptomatic, exercise intolerance, exertional dyspnea, present since birth, preoccupation with appearance, chest pain]
      sometimes: [scoliosis, palpitations, restrictive spirometry, systolic ejection murmur, displaced apex beat, fatigue, right axis deviation, midsystolic click, pulmonic area systolic murmur, right bundle branch block]
      against: [lens dislocation, dilated aortic root]
    script:
      epidemiology: About one birth in four hundred.
      pathophysiology: Costal cartilages grow abnormally and depress the sternum.
      presentation: A thin adolescent boy has a caved-in hollow of the lower breastbone that deepened during his growth spurt. He is self-conscious and may tire or get breathless with sport; CT shows the sternum pushing the heart to the left, with a raised Haller index.
      criteria: Inspection, with CT for severity.
      mimics: [marfan_syndrome, noonan_syndrome]
      cant_miss_features: [cardiac compression]
      typical_course: Stable after growth.
      management: Reassurance, a vacuum bell or repair.
