format: 1
category: nutrition
findings:
  flaky paint dermatosis: {by: skin_exam, rate: very_rare, wordings: [flaky/peeling paint skin, crazy paving skin, enamel paint skin]}
  depigmented hair bands: {by: skin_exam, rate: very_rare, wordings: [flag sign hair, reddish/discolored/depigmented sparse hair, easily pluckable hair]}
  feeding restarted after starvation: {by: history, rate: rare, wordings: [refeeding, started/initiated nutritional rehabilitation, after starting tube feeding/TPN, feeding resumed/restarted]}
  corkscrew hairs: {by: skin_exam, rate: very_rare, wordings: [coiled/curled hairs, swan neck hairs]}
  perifollicular hemorrhages: {is: petechiae, rate: very_rare, wordings: [perifollicular purpura/petechiae/bleeding, bleeding around hair follicles, pinpoint/red/purple spots/dots around hair roots/follicles]}
  subperiosteal hemorrhage: {by: bone_xray, rate: very_rare, wordings: [white line Frankel, Wimberger ring, subperiosteal hematoma]}
  Casal necklace: {is: rash, rate: very_rare, wordings: [necklace like rash, hyperpigmented/scaly rash around neck, collar like rash]}
  maize based diet: {is: poor diet, rate: very_rare, wordings: [corn based diet, diet mainly/mostly corn/maize]}
  polished rice diet: {is: poor diet, rate: very_rare, wordings: [diet mainly/mostly white rice, polished/milled rice]}
  magenta tongue: {is: glossitis, rate: very_rare, wordings: [purple/purplish tongue]}
  high vitamin A intake: {by: medication, rate: very_rare, wordings: [vitamin A supplements/megadoses, cod liver oil, polar bear liver]}
  wizened face: {by: [general_exam], rate: very_rare, wordings: [monkey facies, loose skin folds buttocks, baggy pants sign, old man facies, face like old man, =old man facies]}
  corneal softening: {by: [eye_exam], rate: very_rare, wordings: [keratomalacia, corneal/conjunctival xerosis, corneal melting]}
  corneal vascularization: {by: [slit_lamp], rate: very_rare, wordings: [corneal neovascularization, vessels growing cornea]}
  bleeding from umbilical stump: {is: [abnormal bleeding], by: [general_exam], rate: very_rare, wordings: [oozing/bleeding umbilical/umbilicus/cord stump, blood seeping/oozing cord/umbilicus]}
  zinc excess exposure: {by: [medication], rate: very_rare, wordings: [zinc supplements/lozenges, denture cream/adhesive]}
  raw egg white intake: {by: [history], rate: very_rare, wordings: [raw eggs daily, drinks/eats raw egg whites, avidin, uncooked/raw eggs daily]}
  low selenium: {by: [metabolic_screen], rate: very_rare, wordings: [low glutathione peroxidase, selenium undetectable]}
  orange skin with white sclerae: {by: [skin_exam], rate: very_rare, wordings: [yellow/orange palms soles, orange skin, yellow skin sparing sclerae, high carotene level]}
  high carotene diet: {by: [history], rate: rare, wordings: [eats/loves carrots, carrot juice, pureed carrots/squash, sweet potatoes pumpkin]}
families:
  vitamin_deficiency: {name: Vitamin deficiency, synonyms: [hypovitaminosis, avitaminosis], parents: [nutritional_deficiency]}
  nutritional_deficiency: {name: Nutritional deficiency, synonyms: [dietary deficiency]}
  water_soluble_vitamin_deficiency: {name: Water-soluble vitamin deficiency, parents: [vitamin_deficiency]}
  fat_soluble_vitamin_deficiency: {name: Fat-soluble vitamin deficiency, parents: [vitamin_deficiency]}
diseases:
  kwashiorkor:
    name: Kwashiorkor
    synonyms: [edematous malnutrition, protein malnutrition]
    parents: [malnutrition]
    icd10: E40
    importance: 5
    prevalence: very_rare
    age: [6m, 5]
    course: [weeks, months]
    findings:
      nearly_always: [edema, albumin low]
      usually: [bilateral leg swelling, pitting edema, abdominal distension, poor diet, apathy, hepatomegaly, failure to thrive, irritability, depigmented hair bands, loss of appetite, albumin below 2.5, malnourished appearance]
      often: [flaky paint dermatosis, diarrhea, muscle atrophy, hemoglobin low, onset after weaning, facial swelling, recurrent infections, echogenic liver, lethargy, total_protein low, moon face, hypopigmentation, prealbumin low, desquamation, hyperpigmentation, swollen foot, hepatic steatosis on biopsy, inadequate feeding at home]
      sometimes: [hypothermia, glucose low, angular cheilitis, anasarca, ascites, potassium low, hair loss, poor wound healing, cracked paving skin]
      against: [urine_protein high]
    risk_factors: {immigrant: 10, travel to sub-Saharan Africa: 15, poor sanitation: 5}
    script:
      epidemiology: Occurs in famine and poverty.
      pathophysiology: Protein lack and oxidative stress cause edema.
      presentation: A listless toddler weaned onto starchy gruel has swollen legs, a round face and a pot belly with a fatty liver, skin peeling like flaky paint and sparse reddish hair.
      criteria: Bilateral nutritional pitting edema.
      mimics: [marasmus, nephrotic_syndrome]
      cant_miss_features: [hypoglycemia, sepsis]
      typical_course: High mortality untreated.
      management: Cautious staged feeding and antibiotics.
  marasmus:
    name: Marasmus
    synonyms: [nutritional marasmus, severe wasting, nonedematous malnutrition]
    parents: [malnutrition]
    icd10: E41
    importance: 5
    prevalence: very_rare
    age: [2m, 4]
    course: [weeks, months]
    findings:
      nearly_always: [underweight]
      usually: [failure to thrive, loss of subcutaneous fat, muscle atrophy, poor diet, weight loss, cachexia, irritability]
      often: [malnourished appearance, dry skin, diarrhea, recurrent infections, hemoglobin low, lethargy, short stature, wizened face, slow growth, generalized weakness, wasted buttocks]
      sometimes: [hypothermia, bradycardia, glucose low, dehydration, developmental delay, sunken eyes, hair loss, apathy, hypotonia, reduced skin turgor, constipation, onset after weaning, weak cry, sunken fontanelle, cold intolerance]
      against: [edema]
    risk_factors: {immigrant: 10, travel to sub-Saharan Africa: 15, poor sanitation: 5, inadequate feeding at home: 8}
    script:
      epidemiology: Occurs in famine, neglect and chronic illness.
      pathophysiology: Total calorie lack consumes fat and muscle.
      presentation: A starved infant is skin and bone, far below the growth curve, with a wizened old man's face, prominent ribs, stick-like limbs and loose folds hanging from the buttocks. The child is hungry, alert and fretful, with no swelling, a normal liver and near-normal albumin.
      criteria: Weight for height below minus three deviations.
      mimics: [kwashiorkor, celiac_disease]
      cant_miss_features: [hypothermia, infection]
      typical_course: Stunting may persist.
      management: Staged therapeutic feeding.
  refeeding_syndrome:
    name: Refeeding syndrome
    synonyms: [refeeding hypophosphatemia]
    icd10: E87.8
    importance: 5
    prevalence: rare
    age: [14, 80]
    female_share: 0.62
    course: [hours, days]
    findings:
      nearly_always: [phosphorus low]
      usually: [feeding restarted after starvation, potassium low, magnesium low, underweight, generalized weakness]
      often: [peripheral edema, tachycardia, confusion, dyspnea, glucose high, weight loss, muscle weakness, malnourished appearance]
      sometimes: [seizure, prolonged QT interval, palpitations, creatine_kinase high, paresthesia, pulmonary edema, hyporeflexia, thiamine low, nausea, myalgia, hypotension, ventricular ectopic beats, crackles, tremor, calcium low, severe hypokalemia, tetany, flat T waves, U waves, food restriction, failure to wean from ventilator]
    risk_factors: {anorexia_nervosa: 30, heavy alcohol use: 6, parenteral nutrition: 10, tube feeding: 8, prolonged fasting: 10, malnutrition: 15}
    script:
      epidemiology: Follows rapid feeding of the malnourished.
      pathophysiology: Insulin drives electrolytes into cells.
      presentation: Two to five days after a starved, anorexic or alcoholic patient starts meals, tube feeding or intravenous nutrition, muscle weakness, ankle swelling, breathlessness, confusion, seizures or arrhythmia appears. Phosphate, potassium and magnesium, normal on admission, have plunged, and creatine kinase may rise.
      criteria: Falling phosphate within five days of feeding.
      mimics: [wernicke_encephalopathy, heart_failure]
      cant_miss_features: [arrhythmia, respiratory failure]
      typical_course: Reversible if caught.
      management: Slow the calories and replace electrolytes and thiamine.
  scurvy:
    name: Scurvy
    synonyms: [vitamin C deficiency, ascorbic acid deficiency, hypovitaminosis C, scorbutus]
    parents: [vitamin_deficiency, water_soluble_vitamin_deficiency]
    icd10: E54
    importance: 3
    prevalence: rare
    age: [2, 85]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [vitamin_c low]
      usually: [poor diet, bleeding gums, inflamed gums, perifollicular hemorrhages, easy bruising, fatigue, corkscrew hairs, diet low in fruit and vegetables, hemoglobin low]
      often: [leg pain, joint pain, poor wound healing, follicular hyperkeratosis, petechiae, generalized weakness, myalgia, purpura, bruising, gingival hyperplasia, rash on legs, malnourished appearance, mucosal bleeding, pain in both legs]
      sometimes: [loose teeth, hemarthrosis, limp, subperiosteal hemorrhage, leg swelling, irritability, depressed mood, poor dentition, unable to bear weight, bone pain, pallor, weight loss, loss of appetite, deep tissue hematoma, periosteal reaction, rachitic rosary, refuses to use arm, receding gums, blood under conjunctiva, wound dehiscence]
      against: [platelets low, international_normalized_ratio high]
    risk_factors: {heavy alcohol use: 5, homelessness: 5, autism_spectrum_disorder: 8}
    script:
      epidemiology: Affects the isolated, alcoholic and food-selective.
      pathophysiology: Collagen cannot be hydroxylated.
      presentation: Someone living on tea and toast or alcohol, or a very picky child, has swollen bleeding gums, bruised aching legs, pinpoint bleeding around coiled hairs and wounds that will not heal, with normal clotting tests.
      criteria: Low ascorbate or response to it.
      mimics: [iga_vasculitis, leukemia, immune_thrombocytopenia]
      cant_miss_features: [major bleeding]
      typical_course: Improves in days.
      management: Vitamin C.
  pellagra:
    name: Pellagra
    synonyms: [niacin deficiency, vitamin B3 deficiency, nicotinic acid deficiency]
    parents: [vitamin_deficiency, water_soluble_vitamin_deficiency]
    icd10: E52
    importance: 4
    prevalence: very_rare
    age: [20, 75]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [rash]
      usually: [photosensitivity, lesion on sun-exposed skin, diarrhea, hyperpigmentation, symmetric rash, poor diet, scaly skin, glossitis]
      often: [Casal necklace, confusion, memory loss, irritability, depressed mood, weight loss, rash on hands, fatigue, cognitive impairment, chronic diarrhea, rash on arms]
      sometimes: [maize based diet, insomnia, hallucinations, angular cheilitis, loss of appetite, skin thickening, mouth pain, nausea, abdominal pain, malnourished appearance, facial rash, disorientation, burning tongue, cracked red lips]
    risk_factors: {heavy alcohol use: 10, carcinoid_syndrome: 20, isoniazid: 8, homelessness: 4, anorexia_nervosa: 5, alcohol_use_disorder: 8}
    script:
      epidemiology: Follows alcoholism, maize diets or tryptophan diversion.
      pathophysiology: Lack of NAD harms skin, gut and brain.
      presentation: A malnourished drinker or someone living on corn has a symmetric, dark, scaly, sunburn-like rash on the hands and around the neck, with diarrhea, a raw red tongue and confusion.
      criteria: Clinical picture and response to niacin.
      mimics: [porphyria_cutanea_tarda, systemic_lupus_erythematosus, zinc_deficiency]
      cant_miss_features: [encephalopathy]
      typical_course: Fatal untreated.
      management: Nicotinamide and other B vitamins.
  beriberi:
    name: Beriberi
    synonyms: [wet beriberi, dry beriberi, Shoshin beriberi, cardiac beriberi]
    parents: [thiamine_deficiency, vitamin_deficiency]
    icd10: E51.11
    importance: 4
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [thiamine low]
      usually: [poor diet, fatigue, foot numbness or tingling, bilateral leg weakness, hyporeflexia]
      often: [bilateral leg swelling, exertional dyspnea, tachycardia, cardiomegaly, wide pulse pressure, stocking-glove sensory loss, lactate high, muscle atrophy, warm extremities, bounding pulse, loss of appetite, symmetric weakness, absent ankle reflexes, areflexia, axonal neuropathy on nerve conduction, gallop rhythm, malnourished appearance]
      sometimes: [polished rice diet, burning feet, orthopnea, jugular venous distension, third heart sound, confusion, calf tenderness, palpitations, crackles, pulmonary edema, b_type_natriuretic_peptide high, foot drop, abnormal gait, weight loss, impaired vibration or position sense, lactate above 4, distal weakness, collapsing pulse, displaced apex beat, hyperdynamic precordium, flow murmur, leg heaviness, burning or tingling sole, anasarca]
    risk_factors: {heavy alcohol use: 12, bariatric surgery: 10, hyperemesis_gravidarum: 8, loop diuretic: 2}
    script:
      epidemiology: Follows alcoholism, bariatric surgery or rice diets.
      pathophysiology: Thiamine lack blocks oxidative metabolism.
      presentation: A drinker or someone living on polished rice has numb, burning, wasted legs with lost reflexes, or heart failure with warm limbs, a bounding pulse, swelling and a dilated heart.
      criteria: Low thiamine or rapid response.
      mimics: [alcoholic_neuropathy, dilated_cardiomyopathy]
      cant_miss_features: [shock with lactic acidosis, Wernicke encephalopathy]
      typical_course: The heart recovers faster than the nerves.
      management: Parenteral thiamine.
  vitamin_a_deficiency:
    name: Vitamin A deficiency
    synonyms: [xerophthalmia, hypovitaminosis A, retinol deficiency]
    parents: [vitamin_deficiency, fat_soluble_vitamin_deficiency]
    icd10: E50.9
    importance: 3
    prevalence: very_rare
    age: [1, 65]
    course: [weeks, months]
    findings:
      nearly_always: [vitamin_a low]
      usually: [night blindness, dry eyes]
      often: [Bitot spots, dry skin, follicular hyperkeratosis, poor diet, recurrent infections, difficulty driving at night]
      sometimes: [corneal opacity, steatorrhea, slow growth, blurred vision, photophobia, corneal softening, gritty eyes, gradual vision loss, malnourished appearance, chronic diarrhea, scaly skin, weight loss, hemoglobin low, follicular plugging, positive Schirmer test, punctate corneal staining, bumps into things, corneal fluorescein uptake]
    risk_factors: {cystic_fibrosis: 10, bariatric surgery: 10, chronic_pancreatitis: 6, crohn_disease: 4, immigrant: 5, malnutrition: 10, cholestatic_liver_disease: 5}
    script:
      epidemiology: The main preventable cause of child blindness.
      pathophysiology: Rhodopsin and epithelia need retinol.
      presentation: A malnourished child or an adult with fat malabsorption cannot see at dusk or drive at night, and has dry eyes with foamy gray patches on the whites and rough, bumpy skin.
      criteria: Low serum retinol.
      mimics: [retinitis_pigmentosa, sjogren_syndrome]
      cant_miss_features: [corneal melting]
      typical_course: Reversible until the cornea scars.
      management: Vitamin A.
  vitamin_e_deficiency:
    name: Vitamin E deficiency
    synonyms: [tocopherol deficiency]
    parents: [vitamin_deficiency, fat_soluble_vitamin_deficiency]
    icd10: E56.0
    importance: 3
    prevalence: very_rare
    age: [3, 60]
    course: [months, years]
    findings:
      nearly_always: [vitamin_e low]
      usually: [ataxia, impaired vibration or position sense, hyporeflexia]
      often: [muscle weakness, steatorrhea, Romberg sign, hemoglobin low, acanthocytes, paresthesia, ataxic gait, areflexia, unsteadiness]
      sometimes: [hemolysis pattern, retinal pigmentation, ophthalmoplegia, dysarthria, dysmetria, night blindness, Babinski sign, reticulocytes_percent high, chronic diarrhea]
      against: [macrocytic anemia, methylmalonic_acid high]
    risk_factors: {cystic_fibrosis: 20, chronic_pancreatitis: 8, crohn_disease: 4, cholestatic_liver_disease: 8}
    script:
      epidemiology: Almost always due to malabsorption.
      pathophysiology: Oxidation damages nerves and red cells.
      presentation: After years of fat malabsorption from cystic fibrosis, cholestasis or abetalipoproteinemia come an unsteady, clumsy gait, weakness, lost vibration and position sense and absent reflexes, with mild hemolysis and spiky red cells. It resembles B12 deficiency, but cell size and methylmalonic acid are normal.
      criteria: Low tocopherol.
      mimics: [vitamin_b12_deficiency, friedreich_ataxia]
      cant_miss_features: [permanent ataxia]
      typical_course: Slowly progressive.
      management: High-dose vitamin E.
  vitamin_k_deficiency:
    name: Vitamin K deficiency
    synonyms: [vitamin K deficiency bleeding]
    parents: [vitamin_deficiency, fat_soluble_vitamin_deficiency]
    icd10: E56.1
    importance: 4
    prevalence: rare
    age: [0, 85]
    course: [days, weeks]
    findings:
      nearly_always: [prothrombin_time high, international_normalized_ratio high]
      usually: [abnormal bleeding, easy bruising]
      often: [partial_thromboplastin_time high, gastrointestinal bleeding, mucosal bleeding, hemoglobin low, factor_ix low, bruising, prolonged PT and PTT]
      sometimes: [oozing from puncture sites, prolonged bleeding after procedures, epistaxis, gross hematuria, intracranial hemorrhage on imaging, steatorrhea, breastfed, bleeding from umbilical stump, melena, blood in stool, bleeding gums, pallor, bulging fontanelle, lethargy, seizure, mixing study corrects, prolonged bleeding from cuts, deep tissue hematoma, INR above 4]
      against: [platelets low, fibrinogen low, warfarin, factor_viii low]
    risk_factors: {no vitamin K at birth: 80, antibiotic: 3, cystic_fibrosis: 10, celiac_disease: 5, poor diet: 3, chronic_pancreatitis: 4, cholestatic_liver_disease: 5}
    script:
      epidemiology: Affects newborns and people with malabsorption.
      pathophysiology: Factors II, VII, IX and X are not carboxylated.
      presentation: A breastfed baby born at home without the injection bleeds from the cord, gut or brain, or a poorly fed adult on antibiotics bruises; prothrombin time is long, platelets are normal and vitamin K corrects it.
      criteria: Long prothrombin time corrected by vitamin K.
      mimics: [disseminated_intravascular_coagulation, cirrhosis, hemophilia]
      cant_miss_features: [intracranial bleeding]
      typical_course: Corrects within a day.
      management: Vitamin K, with factor concentrate for major bleeding.
  riboflavin_deficiency:
    name: Riboflavin deficiency
    synonyms: [vitamin B2 deficiency, ariboflavinosis]
    parents: [vitamin_deficiency, water_soluble_vitamin_deficiency]
    icd10: E53.0
    importance: 2
    prevalence: very_rare
    age: [10, 85]
    female_share: 0.55
    course: [weeks, months]
    findings:
      usually: [angular cheilitis, glossitis, cracked red lips, poor diet]
      often: [magenta tongue, sore throat, greasy scale, normocytic anemia, fatigue]
      sometimes: [photophobia, red eye, nasolabial rash, corneal vascularization, mouth pain, pharyngeal erythema, itchy eyes, pallor, weight loss, paresthesia, burning tongue]
    risk_factors: {heavy alcohol use: 5, anorexia_nervosa: 5, vegan diet: 3}
    script:
      epidemiology: Usually accompanies other B deficiencies.
      pathophysiology: Flavin coenzymes are lacking.
      presentation: A poorly nourished drinker, dieter or older person who takes no dairy has painful cracks at the mouth corners, red fissured lips, a sore throat and a smooth magenta tongue. Greasy scaling lies beside the nose, the eyes burn in the light, and vessels grow into the cornea.
      criteria: Red cell glutathione reductase activity or response.
      mimics: [iron_deficiency_anemia, vitamin_b6_deficiency]
      cant_miss_features: [other deficiencies]
      typical_course: Resolves in weeks.
      management: Riboflavin.
  vitamin_b6_deficiency:
    name: Vitamin B6 deficiency
    synonyms: [pyridoxine deficiency]
    parents: [vitamin_deficiency, water_soluble_vitamin_deficiency]
    icd10: E53.1
    importance: 3
    prevalence: rare
    age: [18, 85]
    course: [weeks, months]
    findings:
      nearly_always: [vitamin_b6 low]
      usually: [paresthesia]
      often: [stocking-glove sensory loss, angular cheilitis, glossitis, microcytic anemia, irritability, fatigue, burning feet, foot numbness or tingling]
      sometimes: [ring sideroblasts, depressed mood, greasy scale, confusion, seizure, homocysteine high, hand numbness or tingling, cracked red lips, pallor, hyporeflexia, ferritin high, iron high, ataxia, dry skin, skin fissures, poor concentration, microcytosis with normal ferritin]
    risk_factors: {isoniazid: 40, heavy alcohol use: 4, hydralazine: 4, dialysis: 3, tuberculosis: 5}
    script:
      epidemiology: Mostly drug-induced or alcoholic.
      pathophysiology: Pyridoxal phosphate is needed for heme and neurotransmitters.
      presentation: Months into isoniazid for tuberculosis without a supplement, or with heavy drinking, the feet and hands tingle, burn and go numb, with a sore tongue, cracked lips, a greasy facial rash and irritability. There may be seizures, or a small-cell anemia with ringed sideroblasts despite ample iron.
      criteria: Low pyridoxal phosphate.
      mimics: [vitamin_b12_deficiency, diabetic_neuropathy]
      cant_miss_features: [seizures]
      typical_course: Improves with replacement.
      management: Pyridoxine.
  zinc_deficiency:
    name: Zinc deficiency
    synonyms: [acrodermatitis enteropathica, hypozincemia]
    parents: [nutritional_deficiency]
    icd10: E60
    importance: 3
    prevalence: rare
    age: [2m, 75]
    course: [weeks, months]
    findings:
      nearly_always: [zinc low]
      usually: [perioral rash, hair loss, rash]
      often: [diarrhea, poor wound healing, altered taste, diaper area rash, rash on hands, scaly skin, alkaline_phosphatase low, loss of appetite, crusting, eczematous rash, sharply demarcated lesion, skin erosions, diffuse hair loss]
      sometimes: [loss of smell, recurrent infections, failure to thrive, pustules, angular cheilitis, night blindness, small testes, onset after weaning, irritability, rash on feet, vesicles, glossitis, nail changes, slow growth, weight loss, perianal redness, psoriasiform histology, cracked paving skin, cracked red lips, malnourished appearance, pica]
    risk_factors: {parenteral nutrition: 20, crohn_disease: 6, bariatric surgery: 6, heavy alcohol use: 4}
    script:
      epidemiology: Inherited, or due to malabsorption.
      pathophysiology: Zinc enzymes and transcription factors fail.
      presentation: A weaned infant or a patient on parenteral nutrition has a sharply edged, crusted, eroded rash around the mouth and anus and on the hands, with hair loss, diarrhea, dulled taste and slow healing.
      criteria: Low plasma zinc.
      mimics: [atopic_dermatitis, glucagonoma, pellagra]
      cant_miss_features: [infection]
      typical_course: Responds in days.
      management: Zinc.
  copper_deficiency:
    name: Copper deficiency
    synonyms: [hypocupremia, copper deficiency myelopathy]
    parents: [nutritional_deficiency]
    icd10: E61.0
    importance: 3
    prevalence: very_rare
    age: [30, 75]
    female_share: 0.65
    course: [months]
    findings:
      nearly_always: [copper low]
      usually: [hemoglobin low, low ceruloplasmin, neutrophils_absolute low, paresthesia, impaired vibration or position sense, ataxic gait, fatigue, hypoproliferative anemia]
      often: [Romberg sign, spasticity, hyperreflexia, zinc high, spinal cord signal change, zinc excess exposure, white_blood_cells low, foot numbness or tingling, bilateral leg weakness, pallor, bicytopenia]
      sometimes: [ring sideroblasts, hypopigmentation, coarse or brittle hair, Babinski sign, recurrent falls, dysplastic blood cells, macrocytic anemia, spastic gait, anemia unresponsive to iron, severe neutropenia]
      against: [vitamin_b12 low, Kayser-Fleischer rings]
    risk_factors: {bariatric surgery: 25, gastric surgery: 10, parenteral nutrition: 8, dentures: 3}
    script:
      epidemiology: Follows gastric surgery or zinc excess.
      pathophysiology: Copper enzymes of marrow and cord fail.
      presentation: Years after gastric bypass, or with excess zinc from supplements or denture cream, come tiredness, numb tingling feet and an unsteady, stiff gait that is worse in the dark. Vibration sense is lost and reflexes are brisk, with anemia, neutropenia and vacuolated marrow precursors but a normal B12.
      criteria: Low copper and ceruloplasmin.
      mimics: [vitamin_b12_deficiency, myelodysplastic_syndrome]
      cant_miss_features: [permanent myelopathy]
      typical_course: Blood recovers better than nerves.
      management: Copper, and stop zinc.
  hypervitaminosis_a:
    name: Hypervitaminosis A
    synonyms: [vitamin A toxicity, vitamin A excess, vitamin A intoxication, retinol toxicity]
    parents: [poisoning]
    icd10: E67.0
    importance: 3
    prevalence: very_rare
    age: [2, 65]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      nearly_always: [vitamin_a high]
      usually: [high vitamin A intake, headache, dry skin]
      often: [nausea, hair loss, bone pain, papilledema, blurred vision, hepatomegaly, elevated transaminases, cracked red lips, fatigue, csf_opening_pressure high, loss of appetite, shin pain, coarse or brittle hair, hypercalcemia with suppressed PTH, raised intracranial pressure]
      sometimes: [vomiting, calcium high, desquamation, joint pain, diplopia, irritability, itching, dizziness, bulging fontanelle, periosteal reaction, weight loss, diffuse hair loss]
      rarely: [craniotabes]
    risk_factors: {retinoid: 10, herbal supplement: 4}
    script:
      epidemiology: Due to supplements or eating much liver.
      pathophysiology: Stored retinol harms liver, bone and spinal fluid flow.
      presentation: A person taking megadose vitamins, cod liver oil or much liver has weeks of headache, nausea, blurred or double vision and swollen optic discs, with dry peeling skin, cracked lips, hair loss, aching bones and joints and an enlarged liver. Brain imaging is normal, and calcium may be high.
      criteria: Intake history and high retinyl esters.
      mimics: [idiopathic_intracranial_hypertension, hypothyroidism]
      cant_miss_features: [visual loss, pregnancy]
      typical_course: Improves after stopping.
      management: Stop vitamin A.
  biotin_deficiency:
    name: Biotin deficiency
    synonyms: [vitamin B7 deficiency, egg white injury]
    parents: [vitamin_deficiency, water_soluble_vitamin_deficiency]
    icd10: E53.8
    importance: 2
    prevalence: very_rare
    age: [1, 60]
    female_share: 0.5
    course: [weeks, months]
    findings:
      usually: [hair loss, perioral rash, scaly skin]
      often: [raw egg white intake, red eye, depressed mood, lethargy, myalgia, paresthesia, fatigue, eczematous rash, diffuse hair loss]
      sometimes: [hallucinations, brittle nails, loss of appetite, nausea, hypotonia, abnormal urine organic acids, ataxia, angular cheilitis]
      against: [zinc low]
    risk_factors: {parenteral nutrition: 8, anticonvulsant: 3, bodybuilding: 3}
    script:
      epidemiology: Very rare.
      pathophysiology: Carboxylases lack their cofactor.
      presentation: A bodybuilder who swallows raw egg whites every day, or someone on unsupplemented intravenous feeding, develops thinning hair, a scaly red rash around the eyes, nose and mouth, and conjunctivitis, with low mood, muscle aches and tingling. Zinc is normal.
      criteria: Response to biotin.
      mimics: [zinc_deficiency, seborrheic_dermatitis]
      cant_miss_features: [biotinidase deficiency]
      typical_course: Reverses in weeks.
      management: Biotin.
  selenium_deficiency:
    name: Selenium deficiency
    wordings: [Keshan disease]
    parents: [nutritional_deficiency]
    icd10: E59
    importance: 3
    prevalence: very_rare
    age: [2, 70]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [low selenium]
      usually: [muscle weakness, fatigue]
      often: [myalgia, reduced ejection fraction, exertional dyspnea, cardiomegaly, white nails, creatine_kinase high]
      sometimes: [peripheral edema, hypopigmentation, mean_corpuscular_volume high, hair loss, thyroid_stimulating_hormone high, palpitations]
    risk_factors: {parenteral nutrition: 20, bariatric surgery: 5, short_bowel_syndrome: 6}
    script:
      epidemiology: Rare outside its risk groups.
      pathophysiology: Antioxidant selenoenzymes fail.
      presentation: After months of intravenous feeding without trace elements, malabsorptive surgery or life on selenium-poor soil, the muscles ache and weaken and heart failure develops from a dilated cardiomyopathy. The nail beds turn white, and the hair and skin lose color.
      criteria: Low plasma selenium.
      mimics: [beriberi, dilated_cardiomyopathy]
      cant_miss_features: [heart failure]
      typical_course: Partly reversible.
      management: Selenium.
  vitamin_b6_toxicity:
    name: Vitamin B6 toxicity
    synonyms: [pyridoxine toxicity, pyridoxine-induced neuropathy, hypervitaminosis B6]
    parents: [poisoning]
    icd10: E67.2
    importance: 3
    prevalence: very_rare
    age: [25, 75]
    female_share: 0.65
    course: [months]
    findings:
      nearly_always: [vitamin_b6 high]
      usually: [paresthesia, foot numbness or tingling, impaired vibration or position sense, unsteadiness]
      often: [stocking-glove sensory loss, hand numbness or tingling, Romberg sign, hyporeflexia, herbal supplement, axonal neuropathy on nerve conduction, burning feet]
      sometimes: [photosensitivity, nausea, clumsiness]
      against: [muscle weakness, Babinski sign, vitamin_b12 low]
    script:
      epidemiology: Occurs in supplement users.
      pathophysiology: Excess pyridoxine injures sensory ganglia.
      presentation: After months of megadose vitamin or energy supplements, the feet and hands become numb and tingling and walking grows unsteady, especially in the dark. Vibration and position sense and reflexes are lost while strength is preserved; B12 is normal and pyridoxine is very high.
      criteria: Neuropathy with a high level.
      mimics: [vitamin_b12_deficiency, diabetic_neuropathy]
      cant_miss_features: [falls]
      typical_course: Improves slowly.
      management: Stop the supplement.
  carotenemia:
    name: Carotenemia
    synonyms: [carotenoderma, hypercarotenemia, carotenaemia, carotenosis]
    icd10: E67.1
    importance: 1
    prevalence: rare
    age: [6m, 35]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [orange skin with white sclerae]
      usually: [high carotene diet, gradual onset]
      often: [asymptomatic, jaundice, onset after weaning]
      sometimes: [vegan diet, sallow complexion]
      against: [scleral icterus, bilirubin_total high, dark urine, pale stool, itching, hepatomegaly]
    risk_factors: {hypothyroidism: 3, anorexia_nervosa: 5}
    script:
      epidemiology: Common in late infancy.
      pathophysiology: Carotene is stored in thick skin.
      presentation: A healthy toddler fed much pureed carrot, squash and sweet potato, or an adult on a juice diet, turns yellow-orange, most of all on the palms, soles and nose. The whites of the eyes stay white, urine and stool are normal, and bilirubin is normal.
      criteria: Scleral sparing and diet.
      mimics: [gilbert_syndrome, hypothyroidism]
      cant_miss_features: [true jaundice]
      typical_course: Fades over months.
      management: Reassurance.
  vitamin_k_deficiency_bleeding_of_infancy:
    name: Vitamin K deficiency bleeding of infancy
    synonyms: [hemorrhagic disease of the newborn, haemorrhagic disease of the newborn, vitamin K deficiency bleeding of the newborn, neonatal vitamin K deficiency]
    parents: [vitamin_k_deficiency]
    icd10: P53
    importance: 5
    prevalence: rare
    age: [1d, 3m]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [prothrombin_time high, international_normalized_ratio high]
      usually: [no vitamin K at birth, abnormal bleeding, breastfed, partial_thromboplastin_time high, prolonged PT and PTT, INR above 4]
      often: [bruising, bleeding from umbilical stump, gastrointestinal bleeding, hemoglobin low, pallor, oozing from puncture sites, intracranial hemorrhage on imaging, prolonged bleeding after procedures]
      sometimes: [bleeding after circumcision, bulging fontanelle, seizure, lethargy, vomiting, blood in stool]
      against: [platelets low, fibrinogen low]
    risk_factors: {no prenatal care: 3, biliary_atresia: 10, not screened at birth: 5}
    script:
      epidemiology: Almost confined to infants without prophylaxis.
      pathophysiology: Low stores leave clotting factors inactive.
      presentation: A breastfed baby born at home, or whose parents declined the injection at birth, bruises and bleeds from the cord, gut or circumcision in the first week, or has a brain hemorrhage at one or two months. Prothrombin time is very long, with normal platelets and fibrinogen.
      criteria: A long prothrombin time corrected by vitamin K.
      mimics: [hemophilia_a, abusive_head_trauma]
      cant_miss_features: [intracranial hemorrhage]
      typical_course: Corrects within hours.
      management: Vitamin K, with plasma for severe bleeding.
