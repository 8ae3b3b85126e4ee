format: 1
category: hematology
families:
  anemia: {name: Anemia, synonyms: [anaemia]}
  megaloblastic_anemia: {name: Megaloblastic anemia, synonyms: [megaloblastic anaemia], parents: [anemia]}
  hemoglobinopathy: {name: Hemoglobinopathy, synonyms: [haemoglobinopathy, hemoglobin disorder]}
  bone_marrow_failure: {name: Bone marrow failure, synonyms: [bone marrow failure syndrome]}
  iron_overload: {name: Iron overload, synonyms: [iron overload disorder]}
findings:
  Pappenheimer bodies: {by: [blood_smear], rate: very_rare, wordings: [siderocytes, dimorphic red cells]}
  increased osmotic fragility: {by: [blood_smear], rate: very_rare, wordings: [positive osmotic fragility test, reduced eosin-5-maleimide binding, abnormal EMA binding, positive acidified glycerol lysis]}
  CD55 and CD59 deficiency: {by: [flow_cytometry], rate: very_rare, wordings: [absent/deficient CD55/CD59, PNH clone, positive Ham test, deficient GPI-anchored proteins, lacking/absent GPI-anchored/GPI-linked, lacking decay accelerating factor]}
  dark morning urine: {is: [dark urine], rate: very_rare, wordings: [dark/red/cola urine morning, nocturnal hemoglobinuria, dark urine on waking, first urine day dark/black/brown/red, black/brown urine morning, tea/cola-colored/tea-colored urine morning, dark/cola/tea urine night/overnight, hematuria first morning, hematuria only/exclusively night/morning, red/bloody urine only/exclusively night, urine dark clears during day]}
  cold agglutinins: {by: [autoantibody_tests], rate: very_rare, wordings: [high cold agglutinin titer, positive cold agglutinin, blood clumps when cooled, clumps/agglutination disperses/reverses warming, blood clumps/agglutinates ice/cold/refrigerated]}
  absent marrow erythroid precursors: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [erythroid aplasia/hypoplasia, giant pronormoblasts, paucity erythroid precursors, marrow no red-cell precursors]}
  chromosome breakage: {by: [genetic_test], rate: very_rare, wordings: [diepoxybutane/mitomycin test positive, chromosomal breaks/fragility]}
  hair-on-end skull: {by: [bone_xray], rate: very_rare, wordings: [crew-cut skull, chipmunk facies, maxillary overgrowth/hyperplasia, wide/widening/expanded/expansion diploic/diploe]}
  hemoglobin H or Barts: {by: [hemoglobin_electrophoresis], rate: very_rare, wordings: [hemoglobin Barts, HbH inclusions, golf ball cells, alpha globin deletion]}
  coral fluorescent urine: {by: [metabolic_screen], rate: very_rare, wordings: [high uroporphyrin, high urine porphyrins, urine fluoresces pink/coral]}
  anemia unresponsive to iron: {by: [history], rate: rare, wordings: [no response/improvement iron supplements/therapy/tablets, anemia despite iron, refractory oral iron], is: [hemoglobin low]}
  megaloblastic marrow: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [megaloblasts, megaloblastic erythropoiesis/changes, giant metamyelocytes]}
  urine hemosiderin: {by: [urinalysis], rate: very_rare, wordings: [hemosiderinuria]}
  pencil cells: {is: [anisopoikilocytosis], rate: rare, wordings: [cigar cells smear, pencil-shaped red cells]}
  low pyruvate kinase activity: {by: [metabolic_screen], rate: very_rare, wordings: [reduced pyruvate kinase, PKLR mutation, high bisphosphoglycerate]}
  milia in scars: {is: [skin lesion], rate: very_rare, wordings: [milia hands, scars milia, scarring milia]}
  hemoglobin C crystals: {by: [blood_smear], rate: very_rare, wordings: [hexagonal/rhomboid crystals red cells, HbC crystals, rod-shaped crystals erythrocytes]}
  pain minutes after sunlight: {is: [photosensitivity], rate: very_rare, wordings: [burning/stinging/screams minutes sun/sunlight, painful nonblistering photosensitivity]}
diseases:
  iron_deficiency_anemia:
    name: Iron deficiency anemia
    synonyms: [iron deficiency, iron-deficiency anaemia, IDA, sideropenic anemia, iron deficient anemia, hypoferric anemia]
    parents: [anemia]
    icd10: D50.9
    importance: 3
    prevalence: very_common
    age: [1, 82]
    female_share: 0.75
    course: [weeks, months]
    findings:
      nearly_always: [hemoglobin low, ferritin low]
      usually: [fatigue, microcytic anemia, mean_corpuscular_hemoglobin low, red_cell_distribution_width high, iron low, total_iron_binding_capacity high, transferrin_saturation low, hematocrit low, pallor, ferritin below 15]
      often: [exertional dyspnea, conjunctival pallor, generalized weakness, lightheadedness, heavy periods, mean_corpuscular_hemoglobin_concentration low, platelets high, hypoproliferative anemia, anisopoikilocytosis, exercise intolerance, elliptocytes]
      sometimes: [pica, palpitations, headache, tachycardia, hair loss, brittle nails, koilonychia, glossitis, angular cheilitis, urge to move legs, cold intolerance, poor concentration, flow murmur, occult blood in stool, severe anemia, pencil cells, dizziness, melena, irritability, cold extremities, soluble_transferrin_receptor high, transferrin high, red_blood_cells low, target cells, asymptomatic, eats nonfood substances, orthostatic dizziness, diffuse hair loss, menstrual clots or flooding, burning tongue, leg discomfort relieved by movement]
      rarely: [pulsatile tinnitus, bounding pulse, blue sclerae]
      against: [mean_corpuscular_volume high, ferritin high, jaundice, positive direct antiglobulin test]
    risk_factors: {pregnant: 3, vegan diet: 3, celiac_disease: 5, gastric surgery: 4, excess cow milk intake: 8, NSAID: 2, uterine_fibroids: 3, poor diet: 2, inflammatory_bowel_disease: 3, bariatric surgery: 4, anticoagulant: 2, postpartum: 2, distance running: 1.5}
    script:
      epidemiology: The commonest anemia worldwide.
      pathophysiology: Blood loss or poor intake exhausts the iron needed for hemoglobin.
      presentation: A woman with heavy periods, a toddler living on milk or an older adult with slow gut bleeding is tired, pale, dizzy and breathless on stairs, and may crave ice. Nails are brittle or spooned, and red cells are small and pale.
      criteria: Anemia with low ferritin.
      mimics: [beta_thalassemia_minor, anemia_of_chronic_disease, hypothyroidism]
      cant_miss_features: [gastrointestinal cancer]
      typical_course: Hemoglobin recovers within two months of iron.
      management: Replace iron and find the source of loss.
  vitamin_b12_deficiency:
    name: Vitamin B12 deficiency
    synonyms: [cobalamin deficiency, B12 deficiency, vitamin B12 deficiency anemia, B12 deficiency anemia, hypocobalaminemia]
    parents: [megaloblastic_anemia, water_soluble_vitamin_deficiency]
    icd10: E53.8
    importance: 3
    prevalence: common
    age: [30, 88]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [vitamin_b12 low, methylmalonic_acid high]
      usually: [fatigue, mean_corpuscular_volume high, macrocytic anemia, homocysteine high, hypersegmented neutrophils, paresthesia, anisopoikilocytosis, hypercellular marrow]
      often: [foot numbness or tingling, hand numbness or tingling, impaired vibration or position sense, pallor, glossitis, macro-ovalocytes, lactate_dehydrogenase high, generalized weakness, unsteadiness, red_cell_distribution_width high, marked macrocytosis, hypoproliferative anemia, megaloblastic marrow, conjunctival pallor, axonal neuropathy on nerve conduction]
      sometimes: [memory loss, depressed mood, Romberg sign, ataxic gait, exertional dyspnea, bilirubin_indirect high, white_blood_cells low, platelets low, pancytopenia, absent ankle reflexes, Babinski sign, irritability, lightheadedness, weight loss, jaundice, oral ulcers, stocking-glove sensory loss, confusion, recurrent falls, hyperreflexia, spinal cord signal change, loss of appetite, palpitations, haptoglobin low, poor concentration, bilateral leg weakness, severe anemia, predominantly unconjugated bilirubin, progressive cognitive decline, distal weakness, areflexia, Lhermitte sign, flow murmur, psychosis, hyperpigmented creases or mucosa, low cognitive screening score, atrophic gastric mucosa, oral sting with acidic food, burning tongue, reduced monofilament sensation, burning or tingling sole, angular cheilitis, sallow complexion, teardrop cells, Howell-Jolly bodies, basophilic stippling, bicytopenia, hemolysis pattern]
      rarely: [recurrent oral ulcers, optic disc pallor, schistocytes]
      against: [mean_corpuscular_volume low]
    risk_factors: {vegan diet: 10, gastric surgery: 10, bariatric surgery: 6, metformin: 3, proton pump inhibitor: 2, crohn_disease: 5, bowel resection: 6, inhalant use: 5}
    script:
      epidemiology: Several percent of older adults.
      pathophysiology: Cobalamin lack impairs DNA synthesis and myelin.
      presentation: A vegan, an older adult on metformin or someone after stomach or ileal surgery has tiredness, pallor, a sore smooth tongue, pins and needles in both feet, poor balance in the dark and forgetfulness. Red cells are large and neutrophils hypersegmented.
      criteria: Low B12, or borderline with high methylmalonic acid.
      mimics: [folate_deficiency, myelodysplastic_syndrome, hypothyroidism]
      cant_miss_features: [spinal cord degeneration]
      typical_course: Nerve damage may be permanent if treatment is late.
      management: Injected or high-dose oral B12.
  pernicious_anemia:
    name: Pernicious anemia
    synonyms: [Addisonian anemia, Biermer disease, pernicious anaemia]
    parents: [vitamin_b12_deficiency, autoimmune_disease, megaloblastic_anemia]
    icd10: D51.0
    importance: 3
    prevalence: uncommon
    age: [40, 85]
    female_share: 0.63
    course: [months, years]
    findings:
      nearly_always: [vitamin_b12 low]
      usually: [macrocytic anemia, fatigue, intrinsic_factor_antibody high, parietal cell antibodies, gastrin high, methylmalonic_acid high, homocysteine high, hypersegmented neutrophils, pallor, atrophic gastric mucosa, megaloblastic marrow, anisopoikilocytosis, hypercellular marrow]
      often: [glossitis, paresthesia, foot numbness or tingling, impaired vibration or position sense, marked macrocytosis, lactate_dehydrogenase high, exertional dyspnea, macro-ovalocytes, generalized weakness, hypoproliferative anemia, conjunctival pallor, hand numbness or tingling, burning tongue, hemolysis pattern]
      sometimes: [jaundice, bilirubin_indirect high, pancytopenia, unsteadiness, memory loss, weight loss, Romberg sign, premature graying, dyspepsia, ataxic gait, loss of appetite, severe anemia, platelets low, white_blood_cells low, haptoglobin low, depressed mood, Babinski sign, sallow complexion, depigmented patches, predominantly unconjugated bilirubin, angular cheilitis, teardrop cells, bicytopenia]
      rarely: [Roth spots]
      against: [gastric surgery, mean_corpuscular_volume low]
    risk_factors: {autoimmune_disease: 4, hypothyroidism: 4, vitiligo: 6, type_1_diabetes: 3}
    script:
      epidemiology: Two percent of people over sixty.
      pathophysiology: Autoimmune loss of parietal cells removes intrinsic factor.
      presentation: An older woman with thyroid disease or vitiligo and a normal diet is weary, with lemon-yellow pallor, a beefy red tongue and numb feet. There is megaloblastic anemia, atrophy of the gastric body and antibodies to intrinsic factor.
      criteria: B12 deficiency with intrinsic factor antibodies or autoimmune gastritis.
      mimics: [folate_deficiency, myelodysplastic_syndrome]
      cant_miss_features: [gastric cancer, myelopathy]
      typical_course: Lifelong.
      management: Lifelong B12.
  folate_deficiency:
    name: Folate deficiency
    synonyms: [folic acid deficiency, folate deficiency anemia, vitamin B9 deficiency, folic acid deficiency anemia]
    parents: [megaloblastic_anemia, water_soluble_vitamin_deficiency]
    icd10: E53.8
    importance: 3
    prevalence: uncommon
    age: [20, 88]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [folate low]
      usually: [macrocytic anemia, fatigue, homocysteine high, hypersegmented neutrophils, red_cell_folate low, pallor, anisopoikilocytosis, hypercellular marrow]
      often: [macro-ovalocytes, glossitis, generalized weakness, exertional dyspnea, lactate_dehydrogenase high, red_cell_distribution_width high, hypoproliferative anemia, megaloblastic marrow, conjunctival pallor]
      sometimes: [oral ulcers, angular cheilitis, pancytopenia, diarrhea, irritability, weight loss, bilirubin_indirect high, loss of appetite, palpitations, lightheadedness, platelets low, white_blood_cells low, marked macrocytosis, tachycardia, flow murmur, burning tongue, malnourished appearance, Howell-Jolly bodies, bicytopenia]
      rarely: [recurrent oral ulcers]
      against: [methylmalonic_acid high, impaired vibration or position sense, vitamin_b12 low]
    risk_factors: {heavy alcohol use: 8, poor diet: 6, methotrexate: 8, phenytoin: 6, pregnant: 3, celiac_disease: 4, sickle_cell_disease: 4}
    script:
      epidemiology: Uncommon where flour is fortified.
      pathophysiology: Folate lack impairs DNA synthesis.
      presentation: A heavy drinker, an elderly person living on tea and toast, or a patient on methotrexate or phenytoin is tired and pale with a sore tongue. Red cells are large, but sensation and balance are normal and methylmalonic acid is not raised.
      criteria: Low folate with normal B12.
      mimics: [vitamin_b12_deficiency, myelodysplastic_syndrome]
      cant_miss_features: [masked B12 deficiency, pregnancy]
      typical_course: Corrects within two months.
      management: Folic acid after checking B12.
  anemia_of_chronic_disease:
    name: Anemia of chronic disease
    synonyms: [anemia of inflammation, anemia of chronic inflammation, anemia of chronic illness, anemia of chronic disorders]
    parents: [anemia]
    icd10: D63.8
    importance: 2
    prevalence: common
    age: [35, 90]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [hemoglobin low]
      usually: [normocytic anemia, iron low, total_iron_binding_capacity low, ferritin high, hypoproliferative anemia, c_reactive_protein high, erythrocyte_sedimentation_rate high, fatigue, hematocrit low]
      often: [transferrin_saturation low, pallor, transferrin low]
      sometimes: [mean_corpuscular_volume low, microcytosis with normal ferritin, exertional dyspnea, albumin low, generalized weakness, joint pain, conjunctival pallor, platelets high, anemia unresponsive to iron, weight loss, malaise, asymptomatic, rouleaux]
      against: [ferritin low, total_iron_binding_capacity high, reticulocytes_percent high, mean_corpuscular_volume high]
    risk_factors: {rheumatoid_arthritis: 10, cancer: 4, systemic_lupus_erythematosus: 5, inflammatory_bowel_disease: 3, tuberculosis: 4}
    script:
      epidemiology: The second commonest anemia.
      pathophysiology: Hepcidin traps iron in macrophages.
      presentation: A patient with rheumatoid arthritis, chronic infection or cancer is mildly tired and pale. The anemia is modest with normal or slightly small cells; serum iron and binding capacity are both low while ferritin is normal or high.
      criteria: Low iron and transferrin with preserved ferritin during inflammation.
      mimics: [iron_deficiency_anemia, anemia_of_chronic_kidney_disease]
      cant_miss_features: [occult cancer]
      typical_course: Tracks the underlying disease.
      management: Treat the cause.
  anemia_of_chronic_kidney_disease:
    name: Anemia of chronic kidney disease
    synonyms: [renal anemia, erythropoietin deficiency anemia, anemia of renal disease, anemia of chronic renal failure, anemia of CKD]
    parents: [anemia]
    icd10: D63.1
    importance: 2
    prevalence: uncommon
    age: [45, 90]
    course: [months, years]
    findings:
      nearly_always: [hemoglobin low, creatinine high]
      usually: [normocytic anemia, hypoproliferative anemia, fatigue, GFR below 30, blood_urea_nitrogen high, pallor, hematocrit low]
      often: [erythropoietin low, exertional dyspnea, conjunctival pallor, generalized weakness]
      sometimes: [echinocytes, cold intolerance, exercise intolerance, loss of appetite, ferritin high, phosphorus high, parathyroid_hormone high, high blood pressure, lightheadedness, anemia unresponsive to iron, flow murmur, sallow complexion]
      against: [ferritin low, reticulocytes_percent high, mean_corpuscular_volume high]
    risk_factors: {chronic_kidney_disease: 20, dialysis: 15, diabetes_mellitus: 2}
    script:
      epidemiology: Most people with advanced kidney disease.
      pathophysiology: Failing kidneys make too little erythropoietin.
      presentation: A patient with advanced kidney disease or on dialysis grows gradually more tired, pale and short of breath. Red cells are normal in size, reticulocytes are few, and iron stores are adequate.
      criteria: Hypoproliferative anemia with low GFR and no other cause.
      mimics: [anemia_of_chronic_disease, iron_deficiency_anemia, multiple_myeloma]
      cant_miss_features: [gastrointestinal bleeding]
      typical_course: Worsens as kidney function falls.
      management: Iron and an erythropoiesis-stimulating agent.
  acute_blood_loss_anemia:
    name: Acute blood loss anemia
    synonyms: [acute posthemorrhagic anemia, hemorrhagic anemia, posthemorrhagic anemia]
    parents: [anemia]
    icd10: D62
    importance: 4
    prevalence: uncommon
    age: [20, 90]
    course: [hours, days]
    findings:
      nearly_always: [hemoglobin low]
      usually: [acute hemoglobin fall, normocytic anemia, hematocrit low, tachycardia, pallor, lightheadedness]
      often: [orthostatic hypotension, fatigue, reticulocytes_percent high, hypotension, generalized weakness, gastrointestinal bleeding, exertional dyspnea, conjunctival pallor, orthostatic dizziness, dyspnea, dizziness, orthostatic tachycardia, polychromasia, fast sinus rhythm]
      sometimes: [syncope, blood_urea_nitrogen high, deep tissue hematoma, heavy vaginal bleeding, melena, hematemesis, palpitations, severe anemia, clammy skin, white_blood_cells high, syncope on standing, flow murmur]
      against: [haptoglobin low, mean_corpuscular_volume low]
    risk_factors: {recent surgery: 6, trauma: 4, anticoagulant: 4, postpartum: 4}
    script:
      epidemiology: Common after surgery and bleeding.
      pathophysiology: Red cells are lost faster than they are made.
      presentation: After surgery, injury, childbirth or a gut bleed, a patient is pale, weak and faint on standing with a fast pulse. Hemoglobin falls over hours as fluid is replaced, with normal cell size and no hemolysis.
      criteria: A fall in hemoglobin with a bleeding source.
      mimics: [hemolytic_anemia, volume_depletion]
      cant_miss_features: [shock, hidden retroperitoneal bleeding]
      typical_course: Recovers over weeks.
      management: Stop the bleeding, transfuse if needed and give iron.
  sideroblastic_anemia:
    name: Sideroblastic anemia
    synonyms: [sideroblastic anaemia, X-linked sideroblastic anemia]
    parents: [anemia]
    icd10: D64.3
    importance: 3
    prevalence: rare
    age: [10, 80]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [hemoglobin low, ring sideroblasts]
      usually: [ferritin high, iron high, transferrin_saturation high, fatigue, red_cell_distribution_width high, pallor]
      often: [microcytic anemia, basophilic stippling, Pappenheimer bodies, total_iron_binding_capacity low, exertional dyspnea, hypoproliferative anemia, microcytosis with normal ferritin]
      sometimes: [hepatosplenomegaly, vitamin_b6 low, copper low, anemia unresponsive to iron, generalized weakness, anisopoikilocytosis, conjunctival pallor, mean_corpuscular_volume high, hypercellular marrow, target cells, dysplastic blood cells, macrocytic anemia, ferritin above 1000]
      against: [ferritin low]
    risk_factors: {isoniazid: 20, heavy alcohol use: 5, linezolid: 5, heavy metal exposure: 3}
    script:
      epidemiology: Rare, inherited or acquired.
      pathophysiology: Faulty heme synthesis strands iron in mitochondria.
      presentation: A drinker, a patient on isoniazid or a boy with inherited anemia is tired and pale with small or dimorphic red cells, yet iron and ferritin are high. Prussian blue staining of marrow shows iron granules ringing erythroblast nuclei.
      criteria: Ring sideroblasts in marrow.
      mimics: [iron_deficiency_anemia, thalassemia, myelodysplastic_syndrome]
      cant_miss_features: [iron overload]
      typical_course: Reversible when due to a toxin.
      management: Remove the cause and try pyridoxine.
  aplastic_anemia:
    name: Aplastic anemia
    synonyms: [acquired aplastic anemia, bone marrow aplasia, idiopathic aplastic anemia, aplastic anaemia]
    parents: [anemia, bone_marrow_failure]
    icd10: D61.9
    importance: 5
    prevalence: rare
    age: [8, 75]
    course: [weeks, months]
    findings:
      nearly_always: [hemoglobin low, platelets low, hypocellular marrow]
      usually: [pancytopenia, white_blood_cells low, neutrophils_absolute low, reticulocytes_percent low, fatigue, pallor, easy bruising, petechiae, bicytopenia]
      often: [bleeding gums, epistaxis, fever, recurrent infections, exertional dyspnea, platelets below 50, severe neutropenia, severe anemia, purpura, generalized weakness, conjunctival pallor, hypoproliferative anemia, mucosal bleeding]
      sometimes: [heavy periods, mean_corpuscular_volume high, oral ulcers, tachycardia, erythropoietin high, sore throat, normocytic anemia, lightheadedness, severe thrombocytopenia, retinal hemorrhages, palpitations, flow murmur, recurrent epistaxis, palatal petechiae, prolonged bleeding from cuts, macrocytic anemia]
      rarely: [Roth spots]
      against: [splenomegaly, lymphadenopathy, blasts on smear, bone pain]
    risk_factors: {carbamazepine: 4, antithyroid drug: 4, viral_hepatitis: 4, solvent exposure: 4, radiation exposure: 5, new medication: 2, pesticide exposure: 2}
    script:
      epidemiology: Two per million a year.
      pathophysiology: T cells or toxins destroy blood stem cells.
      presentation: Weeks of tiredness, pallor, bruising, bleeding gums and infections, sometimes after a drug or hepatitis, with no enlarged nodes or spleen. All three cell lines and reticulocytes are low, and the marrow is empty and replaced by fat.
      criteria: Pancytopenia with hypocellular marrow and no infiltrate.
      mimics: [leukemia, myelodysplastic_syndrome, vitamin_b12_deficiency]
      cant_miss_features: [neutropenic sepsis, bleeding]
      typical_course: Fatal if severe and untreated.
      management: Stem cell transplant or immunosuppression.
  pure_red_cell_aplasia:
    name: Pure red cell aplasia
    synonyms: [acquired pure red cell aplasia, erythroblastopenia]
    parents: [anemia, bone_marrow_failure]
    icd10: D60.9
    importance: 3
    prevalence: very_rare
    age: [30, 80]
    course: [weeks, months]
    findings:
      nearly_always: [hemoglobin low, reticulocytes_percent low, absent marrow erythroid precursors, hypoproliferative anemia]
      usually: [normocytic anemia, severe anemia, fatigue, pallor]
      often: [exertional dyspnea, erythropoietin high, tachycardia]
      sometimes: [anterior mediastinal mass, ferritin high, generalized weakness, conjunctival pallor, lightheadedness, palpitations, positive parvovirus test, iron high]
      against: [platelets low, white_blood_cells low, jaundice]
    risk_factors: {thymoma: 50, chronic_lymphocytic_leukemia: 8, immunocompromised: 4}
    script:
      epidemiology: Rare.
      pathophysiology: Immune or viral attack on erythroid progenitors.
      presentation: An adult with thymoma, lymphoid leukemia or persistent parvovirus has progressive tiredness and pallor. Anemia is severe with almost no reticulocytes, while white cells and platelets are normal and the marrow lacks only erythroid precursors.
      criteria: Isolated anemia with absent marrow erythroblasts.
      mimics: [aplastic_anemia, myelodysplastic_syndrome]
      cant_miss_features: [thymoma]
      typical_course: Often relapses.
      management: Treat the cause, with cyclosporine or immunoglobulin.
  transient_aplastic_crisis:
    name: Transient aplastic crisis
    synonyms: [aplastic crisis, parvovirus aplastic crisis]
    parents: [anemia]
    icd10: D60.1
    importance: 4
    prevalence: rare
    age: [2, 25]
    course: [days]
    needs: [sickle_cell_disease, hereditary_spherocytosis, thalassemia, hemolytic_anemia]
    findings:
      nearly_always: [hemoglobin low, reticulocytes_percent low, hypoproliferative anemia]
      usually: [severe anemia, pallor, fatigue, tachycardia, acute hemoglobin fall, positive parvovirus test]
      often: [fever, recent infection, lethargy, exertional dyspnea, flow murmur, headache, absent marrow erythroid precursors, sudden onset, malaise, low-grade fever, sickle cells on smear]
      sometimes: [rash, joint pain, conjunctival pallor, generalized weakness, lightheadedness, sick contact, rhinorrhea, tachypnea, facial rash, hypocellular marrow]
      rarely: [petechiae]
      against: [reticulocytes_percent high, massive splenomegaly]
    script:
      epidemiology: Children with chronic hemolysis.
      pathophysiology: Parvovirus B19 halts red cell production.
      presentation: A child with sickle cell disease or spherocytosis becomes very pale, weak and breathless days after a mild febrile illness. Hemoglobin has plunged and reticulocytes are nearly absent, without new spleen enlargement.
      criteria: Abrupt anemia with reticulocytopenia.
      mimics: [splenic_sequestration_crisis, aplastic_anemia]
      cant_miss_features: [heart failure]
      typical_course: Recovers in one to two weeks.
      management: Transfusion.
  fanconi_anemia:
    name: Fanconi anemia
    synonyms: [Fanconi pancytopenia, Fanconi anaemia]
    parents: [anemia, bone_marrow_failure]
    icd10: D61.03
    importance: 4
    prevalence: very_rare
    age: [3, 15]
    course: [months, years]
    findings:
      nearly_always: [chromosome breakage]
      usually: [pancytopenia, platelets low, short stature, hypocellular marrow, mean_corpuscular_volume high, hemoglobin low, hypoproliferative anemia]
      often: [thumb or radius anomaly, cafe-au-lait macules, hypopigmentation, easy bruising, fatigue, pallor, microcephaly, hemoglobin_f high, petechiae, macrocytic anemia, bicytopenia, platelets below 50]
      sometimes: [recurrent infections, epistaxis, microphthalmia, hearing loss, developmental delay, congenital kidney anomaly, hyperpigmentation, neutrophils_absolute low, reticulocytes_percent low, low birth weight, small testes, alpha_fetoprotein high, triangular face, epicanthal folds, malformed ears, micrognathia, severe thrombocytopenia, severe neutropenia]
    risk_factors: {consanguinity: 5, Ashkenazi ancestry: 3}
    script:
      epidemiology: The commonest inherited marrow failure.
      pathophysiology: DNA crosslink repair is defective.
      presentation: A short school-age child with absent or malformed thumbs, brown and pale skin patches, a small head and kidney anomalies develops bruising, pallor and infections from progressive marrow failure with large red cells.
      criteria: Chromosome breakage test.
      mimics: [aplastic_anemia, diamond_blackfan_anemia]
      cant_miss_features: [leukemia]
      typical_course: Marrow failure, then cancers.
      management: Stem cell transplant.
  diamond_blackfan_anemia:
    name: Diamond-Blackfan anemia
    synonyms: [congenital pure red cell aplasia, congenital hypoplastic anemia, Diamond-Blackfan syndrome, Blackfan-Diamond anemia]
    parents: [pure_red_cell_aplasia]
    icd10: D61.01
    importance: 4
    prevalence: very_rare
    age: [1m, 2]
    course: [weeks, months]
    findings:
      nearly_always: [hemoglobin low, reticulocytes_percent low, hypoproliferative anemia]
      usually: [macrocytic anemia, pallor, absent marrow erythroid precursors, hemoglobin_f high, severe anemia]
      often: [poor feeding, thumb or radius anomaly, short stature, dysmorphic features, tachycardia]
      sometimes: [webbed neck, failure to thrive, heart murmur, lethargy, hypertelorism, flat nasal bridge, low birth weight, micrognathia, erythropoietin high, tachypnea, cleft lip or palate, flow murmur, marked macrocytosis]
      against: [platelets low, white_blood_cells low]
    script:
      epidemiology: Five per million births.
      pathophysiology: Ribosomal protein defects kill erythroid progenitors.
      presentation: An infant becomes increasingly pale and feeds poorly, with large red cells, very few reticulocytes and normal white cells and platelets. There may be triphalangeal thumbs, a cleft palate or a webbed neck.
      criteria: Macrocytic red cell aplasia in infancy.
      mimics: [fanconi_anemia, pure_red_cell_aplasia]
      cant_miss_features: [heart failure]
      typical_course: Lifelong with raised cancer risk.
      management: Corticosteroids, transfusion or transplant.
  alpha_thalassemia:
    name: Alpha thalassemia
    synonyms: [alpha thalassemia trait, alpha thalassemia minor]
    parents: [thalassemia]
    icd10: D56.0
    importance: 2
    prevalence: uncommon
    age: [1, 45]
    course: [years]
    findings:
      nearly_always: [mean_corpuscular_volume low]
      usually: [mean_corpuscular_hemoglobin low, microcytosis with normal ferritin, hemoglobin low, Mentzer index below 13, asymptomatic]
      often: [target cells, red_blood_cells high, incidental finding, hemoglobin H or Barts, anemia unresponsive to iron, microcytic anemia, anisopoikilocytosis]
      sometimes: [fatigue, pallor, splenomegaly, reticulocytes_percent high, jaundice, bilirubin_indirect high, gallstones, Heinz bodies, family hemoglobin low, basophilic stippling]
      rarely: [hydrops fetalis]
      against: [hemoglobin_a2 high, ferritin low]
    risk_factors: {East Asian ancestry: 6, African ancestry: 4, family thalassemia: 10}
    script:
      epidemiology: Common in Asia and Africa.
      pathophysiology: Alpha globin genes are deleted.
      presentation: A well person of Southeast Asian or African descent has small red cells and slight anemia that does not respond to iron, with normal ferritin and normal electrophoresis. Three-gene deletion causes hemolysis and a large spleen.
      criteria: Microcytosis with normal iron and A2, confirmed by DNA.
      mimics: [beta_thalassemia_minor, iron_deficiency_anemia]
      cant_miss_features: [hydrops in offspring]
      typical_course: Stable.
      management: Genetic counseling, avoiding needless iron.
  beta_thalassemia_minor:
    name: Beta thalassemia minor
    synonyms: [beta thalassemia trait, thalassemia minor, thalassemia trait, heterozygous beta thalassemia, β-thalassemia minor, β-thalassemia trait]
    parents: [beta_thalassemia]
    icd10: D56.3
    importance: 1
    prevalence: uncommon
    age: [3, 50]
    course: [weeks, months, years]
    findings:
      nearly_always: [mean_corpuscular_volume low, hemoglobin_a2 high]
      usually: [hemoglobin low, mean_corpuscular_hemoglobin low, microcytosis with normal ferritin, Mentzer index below 13, asymptomatic, target cells, microcytic anemia]
      often: [red_blood_cells high, incidental finding, hemoglobin_f high, basophilic stippling, anemia unresponsive to iron, family hemoglobin low]
      sometimes: [fatigue, pallor, reticulocytes_percent high, anisopoikilocytosis, teardrop cells, pencil cells, elliptocytes]
      rarely: [splenomegaly]
      against: [ferritin low, severe anemia, total_iron_binding_capacity high]
    risk_factors: {Mediterranean ancestry: 8, family thalassemia: 10, East Asian ancestry: 2}
    script:
      epidemiology: Common around the Mediterranean and in Asia.
      pathophysiology: One beta globin gene is underexpressed.
      presentation: A healthy person of Mediterranean, Middle Eastern or South Asian descent has mild anemia with strikingly small red cells, a high red cell count and target cells. Iron studies are normal and iron tablets make no difference.
      criteria: Microcytosis with hemoglobin A2 above 3.5%.
      mimics: [iron_deficiency_anemia, alpha_thalassemia]
      cant_miss_features: [carrier partner]
      typical_course: Benign.
      management: Genetic counseling.
  beta_thalassemia_major:
    name: Beta thalassemia major
    synonyms: [Cooley anemia, thalassemia major, transfusion-dependent beta thalassemia, homozygous beta thalassemia, β-thalassemia major]
    parents: [beta_thalassemia]
    icd10: D56.1
    importance: 4
    prevalence: rare
    age: [4m, 10]
    course: [months, years]
    findings:
      nearly_always: [microcytic anemia, hemoglobin_f high, microcytosis with normal ferritin]
      usually: [severe anemia, pallor, hepatosplenomegaly, target cells, failure to thrive, hemoglobin_a low, anisopoikilocytosis, predominantly unconjugated bilirubin, hypercellular marrow, hemolysis pattern]
      often: [jaundice, frontal bossing, hair-on-end skull, nucleated_red_cells high, bilirubin_indirect high, ferritin high, fatigue, irritability, short stature, lactate_dehydrogenase high, hemoglobin_a2 high, abdominal distension, multiple transfusions, flow murmur, massive splenomegaly, teardrop cells, polychromasia, ferritin above 1000]
      sometimes: [reticulocytes_percent high, poor feeding, generalized hyperpigmentation, slow growth, late puberty, gallstones, tachycardia, scleral icterus, iron high, transferrin_saturation high, basophilic stippling, low bone density, delayed bone age, anemia unresponsive to iron, extramedullary hematopoiesis, generalized weakness, sallow complexion, Howell-Jolly bodies]
      rarely: [cord compression on imaging]
      against: [ferritin low, hemoglobin_s high]
    risk_factors: {Mediterranean ancestry: 10, family thalassemia: 15, consanguinity: 4}
    script:
      epidemiology: Mediterranean, Middle Eastern and Asian children.
      pathophysiology: Absent beta chains cause ineffective erythropoiesis.
      presentation: From about six months an infant grows pale, yellowish and fails to thrive, with a swollen belly from a large liver and spleen. Marrow expansion gives a bossed forehead, chipmunk cheeks and a crew-cut skull X-ray.
      criteria: Severe microcytic anemia with mostly fetal hemoglobin.
      mimics: [sickle_cell_disease, iron_deficiency_anemia]
      cant_miss_features: [cardiac iron overload]
      typical_course: Transfusion dependent.
      management: Transfusion, chelation, and transplant or gene therapy.
  hemolytic_anemia:
    name: Hemolytic anemia
    synonyms: [haemolytic anaemia]
    parents: [anemia]
    icd10: D59.9
    importance: 4
    prevalence: uncommon
    age: [5, 80]
    course: [days, weeks, months]
    findings:
      nearly_always: [hemoglobin low]
      usually: [reticulocytes_percent high, lactate_dehydrogenase high, haptoglobin low, bilirubin_indirect high, bilirubin_total high, hemolysis pattern, fatigue, pallor, normocytic anemia, polychromasia, hypercellular marrow]
      often: [jaundice, scleral icterus, dark urine, splenomegaly, exertional dyspnea, tachycardia, urine_urobilinogen high, predominantly unconjugated bilirubin]
      sometimes: [mean_corpuscular_volume high, gallstones, spherocytes, schistocytes, heme-positive urine without red cells, generalized weakness, conjunctival pallor, lightheadedness, palpitations, severe anemia, nucleated_red_cells high, positive direct antiglobulin test, flow murmur, cola colored urine, bite cells]
      against: [pale stool, ferritin low]
    risk_factors: {dapsone: 5}
    script:
      epidemiology: Many inherited and acquired causes.
      pathophysiology: Red cells are destroyed faster than they are replaced.
      presentation: Tiredness, pallor, palpitations and breathlessness on effort come with yellow eyes, dark tea-colored urine and sometimes an enlarged spleen or pigment gallstones. Reticulocytes, LDH and unconjugated bilirubin are raised while haptoglobin is low and liver enzymes are normal. The smear shows bluish young red cells with spherocytes or fragments.
      criteria: Anemia with reticulocytosis and markers of hemolysis.
      mimics: [acute_blood_loss_anemia, vitamin_b12_deficiency, viral_hepatitis]
      cant_miss_features: [schistocytes with low platelets]
      typical_course: Depends on the cause.
      management: Smear and antiglobulin test, folate, and treatment of the cause.
  warm_autoimmune_hemolytic_anemia:
    name: Warm autoimmune hemolytic anemia
    synonyms: [warm AIHA, warm antibody hemolytic anemia, IgG autoimmune hemolytic anemia, warm agglutinin disease, warm hemolytic anemia]
    parents: [autoimmune_hemolytic_anemia]
    icd10: D59.11
    importance: 4
    prevalence: rare
    age: [20, 82]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [hemoglobin low, positive direct antiglobulin test]
      usually: [reticulocytes_percent high, spherocytes, lactate_dehydrogenase high, haptoglobin low, bilirubin_indirect high, hemolysis pattern, fatigue, pallor, jaundice, predominantly unconjugated bilirubin, reticulocyte_index high]
      often: [splenomegaly, dark urine, exertional dyspnea, tachycardia, severe anemia, polychromasia, scleral icterus, generalized weakness, conjunctival pallor, normocytic anemia, urine_urobilinogen high, red_cell_distribution_width high]
      sometimes: [mean_corpuscular_volume high, palpitations, fever, lightheadedness, nucleated_red_cells high, flow murmur, headache, platelets low, hepatomegaly, cola colored urine, painless jaundice, macrocytic anemia]
      against: [schistocytes, red cell agglutination]
    risk_factors: {systemic_lupus_erythematosus: 15, chronic_lymphocytic_leukemia: 20, lymphoma: 5, methyldopa: 15, cephalosporin: 3, penicillin: 2}
    script:
      epidemiology: Two per 100,000 a year.
      pathophysiology: IgG-coated red cells are removed by the spleen.
      presentation: Over days or weeks an adult, perhaps with lupus, lymphocytic leukemia or a new antibiotic, becomes exhausted, breathless, pale and jaundiced with a palpable spleen. The smear shows spherocytes and the direct Coombs test is positive for IgG.
      criteria: Hemolysis with an IgG-positive antiglobulin test.
      mimics: [hereditary_spherocytosis, cold_agglutinin_disease, g6pd_deficiency]
      cant_miss_features: [cardiac ischemia, thrombosis]
      typical_course: Often relapses.
      management: Prednisone and rituximab.
  cold_agglutinin_disease:
    name: Cold agglutinin disease
    synonyms: [cold autoimmune hemolytic anemia, cold agglutinin syndrome, cold agglutinin hemolytic anemia]
    parents: [autoimmune_hemolytic_anemia]
    icd10: D59.12
    importance: 3
    prevalence: rare
    age: [30, 85]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      nearly_always: [cold agglutinins, positive direct antiglobulin test]
      usually: [hemoglobin low, red cell agglutination, worse with cold, fatigue, lactate_dehydrogenase high, haptoglobin low, bilirubin_indirect high, reticulocytes_percent high]
      often: [peripheral cyanosis, Raynaud phenomenon, pallor, jaundice, dark urine, mean_corpuscular_volume high, monoclonal protein, hemolysis pattern, predominantly unconjugated bilirubin]
      sometimes: [livedo reticularis, splenomegaly, complement_c4 low, exertional dyspnea, scleral icterus, generalized weakness, finger pain, immunoglobulin_m high, spherocytes, recent respiratory infection, polychromasia, heme-positive urine without red cells, cola colored urine, hypocomplementemia, macrocytic anemia, marked macrocytosis]
    risk_factors: {atypical_pneumonia: 15, infectious_mononucleosis: 8, lymphoma: 6, cold exposure: 3}
    script:
      epidemiology: Older adults, or young people after infection.
      pathophysiology: IgM binds red cells in the cold and fixes complement.
      presentation: In cold weather, or after mycoplasma pneumonia or mononucleosis, fingers, toes, ears and nose turn painful and blue-purple, with tiredness and dark urine. Red cells clump on the smear, and the Coombs test shows complement only.
      criteria: Hemolysis with C3-positive antiglobulin test and high cold agglutinin titer.
      mimics: [warm_autoimmune_hemolytic_anemia, paroxysmal_nocturnal_hemoglobinuria]
      cant_miss_features: [underlying lymphoma]
      typical_course: Chronic, or brief after infection.
      management: Warmth, rituximab or complement inhibition.
  hereditary_spherocytosis:
    name: Hereditary spherocytosis
    synonyms: [congenital spherocytosis, Minkowski-Chauffard syndrome, familial spherocytosis, congenital spherocytic anemia]
    parents: [hemolytic_anemia]
    icd10: D58.0
    importance: 3
    prevalence: rare
    age: [0, 35]
    course: [months, years]
    findings:
      nearly_always: [spherocytes]
      usually: [hemoglobin low, reticulocytes_percent high, splenomegaly, mean_corpuscular_hemoglobin_concentration high, increased osmotic fragility, bilirubin_indirect high, jaundice, similar illness in family, predominantly unconjugated bilirubin]
      often: [pallor, fatigue, gallstones, red_cell_distribution_width high, lactate_dehydrogenase high, haptoglobin low, scleral icterus, polychromasia, hemolysis pattern, normocytic anemia, recurrent jaundice]
      sometimes: [neonatal jaundice, right upper quadrant pain, recent infection, dark urine, conjunctival pallor, urine_urobilinogen high, left upper quadrant pain, exercise intolerance, flow murmur, jaundice in first day of life, prolonged neonatal jaundice]
      against: [positive direct antiglobulin test, schistocytes]
    risk_factors: {family asplenia: 15, family hemolytic_anemia: 15}
    script:
      epidemiology: One in 2,000 northern Europeans.
      pathophysiology: Membrane skeleton defects make red cells spherical.
      presentation: A child or young adult of northern European descent has mild anemia, on-and-off jaundice, a big spleen and early pigment gallstones; a parent had a splenectomy. Red cells are small, round and dense without central pallor, and Coombs is negative.
      criteria: Spherocytes with negative antiglobulin test and abnormal EMA binding.
      mimics: [warm_autoimmune_hemolytic_anemia, g6pd_deficiency]
      cant_miss_features: [aplastic crisis]
      typical_course: Lifelong.
      management: Folate, with splenectomy if severe.
  g6pd_deficiency:
    name: Glucose-6-phosphate dehydrogenase deficiency
    synonyms: [G6PD deficiency, favism, G6PD deficiency anemia]
    parents: [hemolytic_anemia]
    icd10: D55.0
    importance: 3
    prevalence: uncommon
    age: [1, 55]
    female_share: 0.12
    course: [hours, days]
    findings:
      nearly_always: [hemoglobin low]
      usually: [jaundice, dark urine, glucose_6_phosphate_dehydrogenase low, fatigue, reticulocytes_percent high, bilirubin_indirect high, lactate_dehydrogenase high, haptoglobin low, bite cells, Heinz bodies, pallor, predominantly unconjugated bilirubin]
      often: [back pain, scleral icterus, sudden onset, tachycardia, heme-positive urine without red cells, recent infection, new medication, hemolysis pattern, normocytic anemia, cola colored urine, generalized weakness, recurrent jaundice]
      sometimes: [abdominal pain, dyspnea, neonatal jaundice, fever, severe anemia, conjunctival pallor, polychromasia, nausea, lightheadedness, creatinine high, urine_urobilinogen high, prolonged neonatal jaundice, vomiting, gross hematuria, spherocytes]
      rarely: [splenomegaly, jaundice in first day of life]
      against: [positive direct antiglobulin test]
    risk_factors: {fava bean ingestion: 50, sulfonamide: 10, dapsone: 20, antimalarial: 15, nitrofurantoin: 10, African ancestry: 5, Mediterranean ancestry: 5}
    script:
      epidemiology: X-linked, and common where malaria was endemic.
      pathophysiology: Red cells cannot withstand oxidant stress.
      presentation: One to three days after a sulfa drug, primaquine, dapsone, broad beans or an infection, a boy or man suddenly turns yellow and pale with back pain and cola-colored urine. The smear shows bite cells and Heinz bodies.
      criteria: Low enzyme activity, measured after recovery.
      mimics: [warm_autoimmune_hemolytic_anemia, hereditary_spherocytosis, viral_hepatitis]
      cant_miss_features: [kidney injury, severe anemia]
      typical_course: Episodes settle within a week or two.
      management: Remove the trigger and transfuse if needed.
  pyruvate_kinase_deficiency:
    name: Pyruvate kinase deficiency
    synonyms: [PK deficiency]
    parents: [hemolytic_anemia]
    icd10: D55.21
    importance: 3
    prevalence: very_rare
    age: [0, 15]
    course: [months, years]
    findings:
      nearly_always: [hemoglobin low, reticulocytes_percent high, low pyruvate kinase activity]
      usually: [jaundice, splenomegaly, bilirubin_indirect high, pallor, predominantly unconjugated bilirubin, hemolysis pattern]
      often: [echinocytes, neonatal jaundice, gallstones, fatigue, lactate_dehydrogenase high, haptoglobin low, ferritin high, recurrent jaundice]
      sometimes: [scleral icterus, polychromasia, multiple transfusions, slow growth, frontal bossing, normocytic anemia, jaundice in first day of life, acanthocytes]
      rarely: [hydrops fetalis]
      against: [spherocytes, positive direct antiglobulin test, Heinz bodies]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Rare and recessive.
      pathophysiology: Red cells short of ATP become rigid.
      presentation: A child jaundiced from birth has chronic anemia and a large spleen with no drug triggers. The smear shows spiky burr cells rather than spherocytes, Coombs is negative and 2,3-bisphosphoglycerate is raised.
      criteria: Low enzyme activity or genotype.
      mimics: [hereditary_spherocytosis, g6pd_deficiency]
      cant_miss_features: [aplastic crisis]
      typical_course: Lifelong.
      management: Transfusion, splenectomy or mitapivat.
  paroxysmal_nocturnal_hemoglobinuria:
    name: Paroxysmal nocturnal hemoglobinuria
    synonyms: [PNH, Marchiafava-Micheli syndrome]
    parents: [hemolytic_anemia]
    icd10: D59.5
    importance: 4
    prevalence: very_rare
    age: [20, 62]
    course: [weeks, months, years]
    findings:
      nearly_always: [CD55 and CD59 deficiency, lactate_dehydrogenase high, hemoglobin low]
      usually: [fatigue, haptoglobin low, dark urine, reticulocytes_percent high, bilirubin_indirect high]
      often: [dark morning urine, heme-positive urine without red cells, pancytopenia, platelets low, white_blood_cells low, abdominal pain, pallor, jaundice, exertional dyspnea, ferritin low, urine hemosiderin, hemolysis pattern, episodic course, bicytopenia, predominantly unconjugated bilirubin, cola colored urine, urine_blood high, polychromasia]
      sometimes: [dysphagia, difficulty with erections, ascites, hepatomegaly, headache, creatinine high, hepatic vein obstruction, portal vein clot, venous sinus filling defect, scleral icterus, hypocellular marrow, d_dimer high, dizziness, gross hematuria, recent infection, recurrent jaundice, macrocytic anemia, platelets below 50]
      against: [positive direct antiglobulin test]
    risk_factors: {aplastic_anemia: 50, venous_thromboembolism: 5, budd_chiari_syndrome: 30}
    script:
      epidemiology: A few per million.
      pathophysiology: A PIGA-mutant clone lacks complement regulators.
      presentation: A young adult has fatigue, bouts of abdominal pain and dark red-brown urine first thing in the morning, with Coombs-negative hemolysis, low blood counts and clots in odd places such as the hepatic or cerebral veins.
      criteria: Flow cytometry.
      mimics: [aplastic_anemia, autoimmune_hemolytic_anemia]
      cant_miss_features: [venous thrombosis]
      typical_course: Chronic.
      management: Complement inhibitor after meningococcal vaccination.
  mechanical_hemolytic_anemia:
    name: Mechanical hemolytic anemia
    synonyms: [macroangiopathic hemolytic anemia, prosthetic valve hemolysis, traumatic hemolytic anemia]
    parents: [hemolytic_anemia]
    icd10: D59.4
    importance: 3
    prevalence: rare
    age: [45, 85]
    course: [weeks, months]
    needs: [prosthetic heart valve, valvular_heart_disease, cardiac device, distance running]
    findings:
      nearly_always: [hemoglobin low, lactate_dehydrogenase high]
      usually: [schistocytes, haptoglobin low, reticulocytes_percent high, fatigue, bilirubin_indirect high, heart murmur]
      often: [dark urine, jaundice, pallor, exertional dyspnea, hemolysis pattern, urine hemosiderin, normocytic anemia, predominantly unconjugated bilirubin, polychromasia]
      sometimes: [ferritin low, new heart murmur, scleral icterus, heme-positive urine without red cells, mitral regurgitant jet, conjunctival pallor]
      against: [platelets low, positive direct antiglobulin test]
    script:
      epidemiology: Mostly paravalvular leaks.
      pathophysiology: Turbulent flow shears red cells.
      presentation: A patient with a mechanical heart valve becomes tired, pale and slightly yellow with dark urine and a new leak murmur. The smear shows fragmented helmet cells, but platelets are normal.
      criteria: Fragmentation hemolysis with a cardiac source.
      mimics: [thrombotic_microangiopathy, endocarditis]
      cant_miss_features: [valve dehiscence]
      typical_course: Persists until repair.
      management: Iron, folate and repair of the leak.
  sickle_cell_disease:
    name: Sickle cell disease
    synonyms: [sickle cell anemia, hemoglobin SS disease, HbSS, SCD, sickle cell anaemia, drepanocytosis, homozygous sickle cell disease]
    wordings: [sickler]
    parents: [hemolytic_anemia, hemoglobinopathy]
    icd10: D57.1
    importance: 4
    prevalence: rare
    age: [6m, 30]
    course: [days, months, years]
    findings:
      nearly_always: [hemoglobin_s high, hemoglobin low]
      usually: [sickle cells on smear, reticulocytes_percent high, bilirubin_indirect high, lactate_dehydrogenase high, fatigue, bone pain, episodic course, African ancestry, predominantly unconjugated bilirubin, polychromasia, hemolysis pattern]
      often: [jaundice, pallor, Howell-Jolly bodies, target cells, limb pain, hemoglobin_f high, white_blood_cells high, scleral icterus, hemoglobin_a low, dactylitis, haptoglobin low, recurrent abdominal pain, arm pain, leg pain, abnormal newborn screen, isosthenuria, recurrent jaundice, anisopoikilocytosis]
      sometimes: [splenomegaly, gallstones, leg ulcer, prolonged erection, recurrent infections, slow growth, flow murmur, abdominal pain, fever, femoral head collapse, back pain, joint pain, swollen foot, chest pain, conjunctival pallor, late puberty, gross hematuria, severe pain, normocytic anemia, irritability, hand swelling, gallbladder sludge, retinal neovascularization, pica, ferritin above 1000]
    risk_factors: {family sickle_cell_disease: 20, travel to sub-Saharan Africa: 3}
    script:
      epidemiology: One in 365 Black American births.
      pathophysiology: Deoxygenated hemoglobin S polymerizes and blocks small vessels.
      presentation: A child of African descent has painful swollen hands and feet in infancy, then repeated attacks of bone, back and belly pain, with pallor, yellow eyes and serious infections. The smear shows crescent-shaped cells and Howell-Jolly bodies.
      criteria: Hemoglobin electrophoresis.
      mimics: [beta_thalassemia_major, acute_lymphoblastic_leukemia]
      cant_miss_features: [fever, stroke, acute chest syndrome]
      typical_course: Crises and cumulative organ damage.
      management: Hydroxyurea, vaccination, penicillin and transfusion.
  vaso_occlusive_crisis:
    name: Sickle cell vaso-occlusive crisis
    synonyms: [sickle cell crisis, vaso-occlusive crisis, sickle cell pain crisis, vaso-occlusive episode, vaso-occlusive pain crisis, acute sickle cell pain episode, sickle cell painful crisis]
    parents: [sickle_cell_disease]
    icd10: D57.00
    importance: 4
    prevalence: uncommon
    age: [1, 42]
    course: [hours, days]
    needs: [sickle_cell_disease, hemoglobin_s high, sickle cells on smear, African ancestry]
    findings:
      usually: [severe pain, bone pain, limb pain, hemoglobin low, reticulocytes_percent high, sickle cells on smear, hemoglobin_s high]
      often: [back pain, leg pain, tachycardia, white_blood_cells high, lactate_dehydrogenase high, bilirubin_indirect high, bone tenderness, jaundice, joint pain, arm pain, thigh pain, episodic course, pain in both legs, onset in childhood, widespread pain, polychromasia, hemolysis pattern]
      sometimes: [abdominal pain, chest pain, low-grade fever, dactylitis, dehydration, pallor, scleral icterus, hand swelling, swollen foot, Howell-Jolly bodies, target cells, hip pain, prolonged erection, pain despite opioids]
      against: [lung opacity, reticulocytes_percent low]
    risk_factors: {sickle_cell_disease: 30, cold exposure: 2, recent infection: 2}
    script:
      epidemiology: The main reason for admission in sickle cell disease.
      pathophysiology: Sickled cells cause marrow ischemia.
      presentation: A person with sickle cell disease has sudden severe deep pain in the back, chest, thighs or arms, like earlier attacks, after cold, dehydration or infection, with little to find on examination.
      criteria: Typical pain after other causes are excluded.
      mimics: [acute_chest_syndrome, osteomyelitis]
      cant_miss_features: [hypoxemia, fever]
      typical_course: Lasts about a week.
      management: Prompt opioids, fluids and incentive spirometry.
  acute_chest_syndrome:
    name: Acute chest syndrome
    synonyms: [sickle cell acute chest syndrome, sickle chest crisis]
    parents: [sickle_cell_disease]
    icd10: D57.01
    importance: 5
    prevalence: rare
    age: [2, 42]
    course: [hours, days]
    needs: [sickle_cell_disease, hemoglobin_s high, sickle cells on smear]
    findings:
      nearly_always: [lung opacity]
      usually: [chest pain, fever, dyspnea, cough, hypoxemia, tachypnea, hemoglobin low, white_blood_cells high, tachycardia, increased oxygen requirement]
      often: [crackles, pleuritic chest pain, reticulocytes_percent high, bilateral lung infiltrates, lactate_dehydrogenase high, back pain, sickle cells on smear, lower lobe opacity, acute hemoglobin fall, lung consolidation, limb pain, dyspnea at rest, focal crackles, lobar consolidation, target cells, Howell-Jolly bodies]
      sometimes: [wheezing, pleural effusion, respiratory distress, jaundice, decreased breath sounds, bone pain, pallor, platelets low, nasal flaring, severe hypoxemia, right lower lobe opacity, air bronchograms]
    risk_factors: {sickle_cell_disease: 30}
    script:
      epidemiology: A leading cause of death in sickle cell disease.
      pathophysiology: Infection, fat embolism and sickling injure the lung.
      presentation: A patient with sickle cell disease, often a few days into a pain crisis, develops chest pain, fever, cough and breathlessness with falling oxygen saturation and a new infiltrate on the chest X-ray.
      criteria: New infiltrate with fever or respiratory symptoms.
      mimics: [pneumonia, pulmonary_embolism]
      cant_miss_features: [respiratory failure]
      typical_course: May worsen within hours.
      management: Oxygen, antibiotics, analgesia and transfusion.
  splenic_sequestration_crisis:
    name: Splenic sequestration crisis
    synonyms: [acute splenic sequestration, splenic sequestration]
    parents: [sickle_cell_disease]
    icd10: D57.02
    importance: 5
    prevalence: very_rare
    age: [5m, 6]
    course: [hours, days]
    needs: [sickle_cell_disease, hemoglobin_s high, sickle cells on smear, African ancestry]
    findings:
      nearly_always: [splenomegaly, hemoglobin low]
      usually: [severe anemia, pallor, tachycardia, reticulocytes_percent high, platelets low, lethargy, acute hemoglobin fall]
      often: [left upper quadrant pain, abdominal distension, hypotension, left upper quadrant tenderness, irritability, sickle cells on smear, massive splenomegaly, generalized weakness, tachypnea, sudden onset, bicytopenia, abdominal mass, target cells, polychromasia]
      sometimes: [shock, fever, jaundice, delayed capillary refill, conjunctival pallor, recent infection, family sickle_cell_disease, thready pulse]
      against: [reticulocytes_percent low]
    risk_factors: {sickle_cell_disease: 30}
    script:
      epidemiology: Young children whose spleens have not yet infarcted.
      pathophysiology: Blood pools in the spleen.
      presentation: A toddler with sickle cell disease suddenly becomes pale, weak, floppy and fast-pulsed, often during a viral illness, with a swollen belly, pain under the left ribs and a rapidly enlarging tender spleen. Hemoglobin and platelets drop within hours while reticulocytes are high, and shock may follow.
      criteria: Enlarging spleen with a hemoglobin fall of 2 g/dL.
      mimics: [transient_aplastic_crisis, sepsis]
      cant_miss_features: [hypovolemic shock]
      typical_course: Recurs in half.
      management: Fluids, careful transfusion and later splenectomy.
  sickle_cell_trait:
    name: Sickle cell trait
    synonyms: [hemoglobin AS, sickle trait, sickle cell carrier]
    parents: [hemoglobinopathy]
    icd10: D57.3
    importance: 1
    prevalence: uncommon
    age: [5, 45]
    course: [years]
    findings:
      nearly_always: [hemoglobin_s high]
      usually: [asymptomatic, African ancestry]
      often: [incidental finding, family sickle_cell_disease, abnormal newborn screen, isosthenuria]
      sometimes: [painless hematuria, nocturia, urine_specific_gravity low, polyuria, gross hematuria, urine_red_blood_cells high, urine_blood high]
      rarely: [flank pain, sloughed renal papillae, left upper quadrant pain]
      against: [hemoglobin low, sickle cells on smear, reticulocytes_percent high]
    script:
      epidemiology: One in thirteen Black Americans.
      pathophysiology: One sickle gene causes sickling only in extreme conditions.
      presentation: A healthy young person of African descent has normal blood counts and about forty percent hemoglobin S, found on screening or after painless blood in the urine or difficulty concentrating urine.
      criteria: Electrophoresis with more A than S.
      mimics: [sickle_cell_disease, renal_papillary_necrosis]
      cant_miss_features: [renal medullary carcinoma, exertional collapse]
      typical_course: Normal life expectancy.
      management: Counseling and hydration.
  acute_intermittent_porphyria:
    name: Acute intermittent porphyria
    synonyms: [AIP, acute porphyria, porphobilinogen deaminase deficiency, acute hepatic porphyria]
    parents: [porphyria]
    icd10: E80.21
    importance: 4
    prevalence: rare
    age: [16, 48]
    female_share: 0.82
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, urine_porphobilinogen high]
      usually: [severe abdominal pain, tachycardia, nausea, vomiting, episodic course, dark urine]
      often: [constipation, urine darkens on standing, high blood pressure, anxiety, muscle weakness, sodium low, confusion, paresthesia, recurrent abdominal pain, diffuse abdominal pain, limb pain, autonomic dysfunction]
      sometimes: [hallucinations, seizure, agitation, insomnia, hyporeflexia, back pain, paranoia, sweating, similar illness in family, quadriparesis, proximal muscle weakness, depressed mood, symptoms before periods, abdominal distension, abdominal pain out of proportion, axonal neuropathy on nerve conduction, elevated transaminases, tremor, persistent vomiting, auditory hallucinations, severe hyponatremia, hypotonic hyponatremia with concentrated urine, ascending weakness, areflexia, recurrent vomiting, missed meal, labile blood pressure, worse with alcohol, worse with fasting]
      against: [peritoneal signs, photosensitivity, blisters]
    risk_factors: {barbiturate: 10, anticonvulsant: 4, sulfonamide: 3, prolonged fasting: 4, alcohol binge: 2, oral contraceptive: 2, new medication: 2, rifampin: 3}
    script:
      epidemiology: Dominant with low penetrance.
      pathophysiology: Neurotoxic heme precursors accumulate.
      presentation: A young woman has repeated attacks of severe abdominal pain with a soft belly and normal scans, plus vomiting, racing pulse, anxiety or psychosis and limb weakness, after a new drug, fasting or alcohol. Urine turns port-wine red on standing.
      criteria: High urine porphobilinogen in an attack.
      mimics: [lead_poisoning, guillain_barre_syndrome, bowel_obstruction]
      cant_miss_features: [respiratory paralysis, hyponatremia]
      typical_course: Attacks last days.
      management: Hemin and glucose, avoiding triggers.
  porphyria_cutanea_tarda:
    name: Porphyria cutanea tarda
    synonyms: [PCT, uroporphyrinogen decarboxylase deficiency]
    parents: [porphyria]
    icd10: E80.1
    importance: 3
    prevalence: rare
    age: [35, 70]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [blisters, coral fluorescent urine]
      usually: [lesion on sun-exposed skin, rash on hands, fragile skin, photosensitivity, ferritin high]
      often: [hypertrichosis, hyperpigmentation, skin scarring, skin erosions, crusting, dark urine, elevated transaminases, tense bullae, milia in scars, subepidermal blister, vesicles, cola colored urine]
      sometimes: [itching, hepatitis_c_antibody high, skin thickening, facial hyperpigmentation, rash on arms, transferrin_saturation high, hypopigmentation, seasonal pattern, worse with alcohol]
      against: [abdominal pain, mucosal erosions]
    risk_factors: {hepatitis_c: 15, heavy alcohol use: 5, estrogen therapy: 3, hereditary_hemochromatosis: 8}
    script:
      epidemiology: The commonest porphyria.
      pathophysiology: Iron-dependent enzyme inhibition lets photosensitizing porphyrins build up.
      presentation: A middle-aged drinker or person with hepatitis C has fragile skin and painless blisters on the backs of the hands after sun, healing with scars and milia, with extra hair on the cheeks and tea-colored urine.
      criteria: High urine or plasma uroporphyrin.
      mimics: [bullous_pemphigoid, systemic_lupus_erythematosus]
      cant_miss_features: [liver cancer]
      typical_course: Remits with treatment.
      management: Phlebotomy or low-dose hydroxychloroquine, and hepatitis C treatment.
  hemoglobin_h_disease:
    name: Hemoglobin H disease
    synonyms: [HbH disease, alpha thalassemia intermedia, three-gene deletion alpha thalassemia]
    parents: [alpha_thalassemia]
    icd10: D56.0
    importance: 3
    prevalence: very_rare
    age: [0, 35]
    course: [months, years]
    findings:
      nearly_always: [microcytic anemia, hemoglobin H or Barts]
      usually: [splenomegaly, target cells, reticulocytes_percent high, pallor, fatigue, microcytosis with normal ferritin, anisopoikilocytosis, hemolysis pattern]
      often: [jaundice, bilirubin_indirect high, Heinz bodies, lactate_dehydrogenase high, haptoglobin low, anemia unresponsive to iron, similar illness in family, basophilic stippling, polychromasia, Mentzer index below 13]
      sometimes: [gallstones, hepatomegaly, ferritin high, recurrent jaundice, teardrop cells]
      against: [hemoglobin_a2 high, ferritin low]
    risk_factors: {East Asian ancestry: 10}
    script:
      epidemiology: Commonest in Southeast Asians.
      pathophysiology: Three lost alpha genes leave beta tetramers.
      presentation: A child or young adult of Southeast Asian descent has lifelong moderate microcytic anemia with jaundice and a large spleen, worse during infections. Supravital stain shows golf-ball inclusions in red cells, and electrophoresis shows a fast-moving band.
      criteria: Hemoglobin H with three alpha gene defects.
      mimics: [beta_thalassemia_intermedia, iron_deficiency_anemia]
      cant_miss_features: [hemolytic crisis]
      typical_course: Lifelong.
      management: Folate and occasional transfusion.
  beta_thalassemia_intermedia:
    name: Beta thalassemia intermedia
    synonyms: [thalassemia intermedia, non-transfusion-dependent beta thalassemia]
    parents: [beta_thalassemia]
    icd10: D56.1
    importance: 3
    prevalence: very_rare
    age: [2, 30]
    course: [months, years]
    findings:
      nearly_always: [microcytic anemia, microcytosis with normal ferritin]
      usually: [hemoglobin_f high, hemoglobin_a2 high, splenomegaly, target cells, pallor, fatigue, anisopoikilocytosis]
      often: [jaundice, ferritin high, nucleated_red_cells high, bilirubin_indirect high, hepatomegaly, frontal bossing, reticulocytes_percent high, extramedullary hematopoiesis, teardrop cells, basophilic stippling, hemolysis pattern]
      sometimes: [gallstones, leg ulcer, slow growth, low bone density, massive splenomegaly, anemia unresponsive to iron, hair-on-end skull, severe anemia, generalized weakness, ferritin above 1000]
      rarely: [cord compression on imaging]
      against: [ferritin low, multiple transfusions]
    risk_factors: {Mediterranean ancestry: 8, family thalassemia: 10}
    script:
      epidemiology: Occurs across the thalassemia belt.
      pathophysiology: Two mild beta alleles leave some chain output.
      presentation: An older child or adult has moderate microcytic anemia, with hemoglobin of seven to ten, mild jaundice and a large spleen, but has not needed regular transfusions. Fetal hemoglobin and A2 are raised, and iron accumulates from the gut.
      criteria: Beta thalassemia symptomatic without transfusion dependence.
      mimics: [beta_thalassemia_major, beta_thalassemia_minor]
      cant_miss_features: [iron overload]
      typical_course: Worsens with age.
      management: Folate, chelation and occasional transfusion.
  hemoglobin_sc_disease:
    name: Hemoglobin SC disease
    synonyms: [HbSC disease, sickle-hemoglobin C disease, sickle cell-hemoglobin C disease]
    parents: [sickle_cell_disease]
    icd10: D57.20
    importance: 3
    prevalence: very_rare
    age: [5, 45]
    course: [days, years]
    findings:
      nearly_always: [hemoglobin_c high, hemoglobin_s high]
      usually: [target cells, hemoglobin low, reticulocytes_percent high]
      often: [splenomegaly, bone pain, hemoglobin C crystals, episodic course, retinal neovascularization, fatigue]
      sometimes: [hip pain, femoral head collapse, gross hematuria, jaundice, sickle cells on smear, floaters, Howell-Jolly bodies, microcytosis with normal ferritin]
      against: [severe anemia]
    risk_factors: {African ancestry: 20}
    script:
      epidemiology: The second commonest sickling disorder.
      pathophysiology: Hemoglobin C dehydrates cells that contain S.
      presentation: A young person of West African descent has infrequent pain crises, mild anemia and a spleen that is still palpable, or presents with retinopathy or hip necrosis. The smear has many target cells, and electrophoresis shows equal S and C bands.
      criteria: Equal hemoglobins S and C.
      mimics: [sickle_cell_trait, hemoglobin_c_disease]
      cant_miss_features: [proliferative retinopathy]
      typical_course: Milder than SS disease.
      management: Eye screening and crisis care.
  hemoglobin_c_disease:
    name: Hemoglobin C disease
    synonyms: [HbC disease, hemoglobin CC disease]
    parents: [hemoglobinopathy, hemolytic_anemia]
    icd10: D58.2
    importance: 2
    prevalence: very_rare
    age: [3, 50]
    course: [years]
    findings:
      nearly_always: [hemoglobin_c high, target cells]
      usually: [hemoglobin C crystals, hemoglobin low, splenomegaly, reticulocytes_percent high]
      often: [mean_corpuscular_hemoglobin_concentration high, mean_corpuscular_volume low, fatigue, asymptomatic, bilirubin_indirect high, spherocytes, microcytosis with normal ferritin]
      sometimes: [jaundice, gallstones, joint pain]
      against: [hemoglobin_s high]
    risk_factors: {African ancestry: 15}
    script:
      epidemiology: Occurs in West Africans.
      pathophysiology: Lysine replaces glutamate in beta globin, which crystallizes.
      presentation: A person of West African descent has mild chronic hemolytic anemia and a large spleen without pain crises. The smear shows abundant target cells and hexagonal crystals within red cells, and the hemoglobin migrates more slowly than S.
      criteria: Nearly all hemoglobin is C.
      mimics: [hemoglobin_sc_disease, beta_thalassemia_minor]
      cant_miss_features: [gallstones]
      typical_course: Benign.
      management: Folate.
  drug_induced_immune_hemolytic_anemia:
    name: Drug-induced immune hemolytic anemia
    synonyms: [drug-induced autoimmune hemolytic anemia, drug-induced immune hemolysis]
    wordings: [penicillin-induced hemolytic anemia]
    parents: [autoimmune_hemolytic_anemia]
    icd10: D59.0
    importance: 4
    prevalence: very_rare
    age: [10, 80]
    course: [days, weeks]
    needs: [antibiotic, methyldopa, NSAID, new medication, chemotherapy]
    findings:
      nearly_always: [hemoglobin low, positive direct antiglobulin test]
      usually: [fatigue, jaundice, pallor, lactate_dehydrogenase high, haptoglobin low, reticulocytes_percent high, bilirubin_indirect high, hemolysis pattern]
      often: [dark urine, spherocytes, dyspnea, tachycardia, severe anemia, reticulocyte_index high, polychromasia]
      sometimes: [splenomegaly, back pain, creatinine high, fever]
      against: [bite cells, schistocytes]
    risk_factors: {cephalosporin: 10, penicillin: 8, methyldopa: 20, rifampin: 3}
    script:
      epidemiology: Mostly from cephalosporins and penicillins.
      pathophysiology: Antibodies bind drug-coated red cells.
      presentation: A week or two into treatment with ceftriaxone, a penicillin or methyldopa, a patient becomes pale, tired and yellow with dark urine. Hemoglobin has fallen, reticulocytes and LDH are high, and the direct Coombs test is positive.
      criteria: Coombs-positive hemolysis that ends off the drug.
      mimics: [warm_autoimmune_hemolytic_anemia, g6pd_deficiency]
      cant_miss_features: [kidney failure]
      typical_course: Resolves in weeks.
      management: Stop the drug.
  hereditary_elliptocytosis:
    name: Hereditary elliptocytosis
    synonyms: [hereditary ovalocytosis, congenital elliptocytosis]
    parents: [hemolytic_anemia]
    icd10: D58.1
    importance: 2
    prevalence: very_rare
    age: [0, 45]
    course: [years]
    findings:
      nearly_always: [elliptocytes]
      usually: [similar illness in family]
      often: [asymptomatic, incidental finding, reticulocytes_percent high, hemoglobin low, anisopoikilocytosis]
      sometimes: [splenomegaly, jaundice, gallstones, neonatal jaundice, bilirubin_indirect high, haptoglobin low, fatigue, spherocytes, hemolysis pattern]
      against: [positive direct antiglobulin test, ferritin low]
    risk_factors: {African ancestry: 3}
    script:
      epidemiology: Dominant, and commoner where malaria is endemic.
      pathophysiology: Spectrin defects weaken the membrane skeleton.
      presentation: A well person, or one with mild jaundice and a palpable spleen, has a blood smear in which most red cells are elongated, oval or cigar shaped. A parent has the same, iron is normal and the Coombs test is negative.
      criteria: Over a quarter of red cells are elliptical.
      mimics: [hereditary_spherocytosis, iron_deficiency_anemia]
      cant_miss_features: [aplastic crisis]
      typical_course: Usually harmless.
      management: None, or splenectomy if severe.
  transient_erythroblastopenia_of_childhood:
    name: Transient erythroblastopenia of childhood
    synonyms: [transient erythroblastopenia, transient red cell aplasia of childhood]
    parents: [pure_red_cell_aplasia]
    icd10: D60.1
    importance: 2
    prevalence: rare
    age: [6m, 4]
    course: [weeks]
    findings:
      nearly_always: [normocytic anemia, reticulocytes_percent low, pallor]
      usually: [gradual onset, hypoproliferative anemia]
      often: [recent infection, fatigue, tachycardia, absent marrow erythroid precursors, flow murmur]
      sometimes: [irritability, loss of appetite, neutrophils_absolute low]
      against: [mean_corpuscular_volume high, thumb or radius anomaly, hepatosplenomegaly, jaundice, platelets low]
    script:
      epidemiology: Affects healthy toddlers.
      pathophysiology: Red cell production pauses after a virus.
      presentation: A previously healthy toddler grows gradually pale some weeks after a viral illness. The anemia is normocytic with almost no reticulocytes, other counts and fetal hemoglobin are normal, and there are no malformations, jaundice or enlarged organs.
      criteria: Isolated reticulocytopenic anemia that recovers.
      mimics: [diamond_blackfan_anemia, acute_lymphoblastic_leukemia]
      cant_miss_features: [leukemia]
      typical_course: Recovers in two months.
      management: Observation.
  anemia_of_prematurity:
    name: Anemia of prematurity
    synonyms: [anemia of the preterm infant, anaemia of prematurity]
    parents: [anemia]
    icd10: P61.2
    importance: 2
    prevalence: uncommon
    age: [2w, 3m]
    course: [days, weeks]
    needs: [born preterm]
    findings:
      nearly_always: [normocytic anemia]
      usually: [reticulocytes_percent low, pallor, low birth weight, hypoproliferative anemia]
      often: [tachycardia, failure to thrive, infant apnea, erythropoietin low, poor feeding, asymptomatic]
      sometimes: [flow murmur, tachypnea, lethargy, increased oxygen requirement]
      against: [positive direct antiglobulin test, reticulocytes_percent high]
    risk_factors: {born preterm: 20}
    script:
      epidemiology: Usual before 32 weeks of gestation.
      pathophysiology: Low erythropoietin, short red cell life and blood draws combine.
      presentation: An infant born very preterm is pale at four to eight weeks, with tachycardia, poor weight gain or more spells of apnea. The anemia is normocytic and normochromic with a low reticulocyte count, a normal smear and normal bilirubin.
      criteria: Hypoproliferative anemia in a preterm infant.
      mimics: [neonatal_sepsis, hemolytic_disease_of_the_newborn]
      cant_miss_features: [sepsis]
      typical_course: Resolves by six months.
      management: Fewer blood draws, iron and transfusion.
  hypersplenism:
    name: Hypersplenism
    icd10: D73.1
    importance: 3
    prevalence: rare
    age: [20, 75]
    course: [months, years]
    findings:
      nearly_always: [splenomegaly, platelets low]
      usually: [white_blood_cells low, hemoglobin low, bicytopenia]
      often: [pancytopenia, hypercellular marrow, fatigue, early satiety, left upper quadrant pain, reticulocytes_percent high]
      sometimes: [easy bruising, ascites, varices on endoscopy, massive splenomegaly, isolated thrombocytopenia]
      against: [hypocellular marrow, blasts on smear, severe thrombocytopenia]
    risk_factors: {cirrhosis: 15, portal_vein_thrombosis: 15}
    script:
      epidemiology: Mostly from portal hypertension.
      pathophysiology: A large spleen pools and removes blood cells.
      presentation: A patient with cirrhosis or another cause of a big spleen has fullness under the left ribs and moderately low platelets, white cells and hemoglobin, with little bleeding. The smear is unremarkable and the marrow is normal or hypercellular.
      criteria: Splenomegaly and cytopenia with an active marrow.
      mimics: [immune_thrombocytopenia, myelodysplastic_syndrome]
      cant_miss_features: [variceal bleeding]
      typical_course: Stable.
      management: Treat the cause.
  sickle_cell_dactylitis:
    name: Sickle cell dactylitis
    synonyms: [hand-foot syndrome of sickle cell disease, sickle dactylitis]
    parents: [vaso_occlusive_crisis]
    icd10: D57.09
    importance: 3
    prevalence: rare
    age: [5m, 3]
    course: [hours, days]
    findings:
      nearly_always: [hemoglobin_s high]
      usually: [hand swelling, dactylitis, hand pain, irritability, hemoglobin low, red swollen hands and feet]
      often: [foot pain, swollen foot, low-grade fever, reticulocytes_percent high, sickle cells on smear, pallor, excessive crying, fever]
      sometimes: [unable to bear weight, jaundice, splenomegaly, white_blood_cells high, periosteal reaction]
      against: [trauma]
    risk_factors: {African ancestry: 15, sickle_cell_disease: 30, family sickle_cell_disease: 10}
    script:
      epidemiology: Often the first sign of sickle cell disease.
      pathophysiology: Marrow in the small bones infarcts.
      presentation: An infant of African descent between six months and two years cries with sudden, symmetric, tender swelling of the backs of both hands and feet, with a low fever and refusal to grasp or stand. Early radiographs show only soft tissue swelling.
      criteria: Typical swelling with sickle hemoglobin.
      mimics: [osteomyelitis, kawasaki_disease]
      cant_miss_features: [sepsis]
      typical_course: Settles in two weeks.
      management: Analgesia and fluids.
  erythropoietic_protoporphyria:
    name: Erythropoietic protoporphyria
    synonyms: [ferrochelatase deficiency, protoporphyria]
    parents: [porphyria]
    icd10: E80.0
    importance: 3
    prevalence: very_rare
    age: [1, 20]
    course: [years]
    findings:
      nearly_always: [pain minutes after sunlight, high erythrocyte protoporphyrin]
      usually: [stinging or burning skin, sun exposure, onset in childhood, lesion on sun-exposed skin]
      often: [skin redness, hand swelling, itching, episodic course]
      sometimes: [skin thickening, gallstones, microcytic anemia, elevated transaminases, similar illness in family]
      against: [tense bullae, urine_porphobilinogen high]
    script:
      epidemiology: The commonest childhood porphyria.
      pathophysiology: Protoporphyrin in skin vessels absorbs light.
      presentation: Since early childhood the patient screams with burning pain of the face and hands within minutes of sunlight, even through glass, followed by swelling and redness but no blisters. The knuckles become waxy and thick, and urine is normal.
      criteria: High metal-free erythrocyte protoporphyrin.
      mimics: [polymorphous_light_eruption, porphyria_cutanea_tarda]
      cant_miss_features: [liver failure]
      typical_course: Lifelong.
      management: Light avoidance and afamelanotide.
