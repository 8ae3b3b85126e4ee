format: 1
category: toxicology
findings:
  cherry-red skin: {by: skin_exam, rate: very_rare, wordings: [cherry-red lips/complexion/mucosa, bright red venous blood]}
  bitter almond odor: {by: general_exam, rate: very_rare, wordings: [almond breath/smell/odor]}
  garlic odor: {by: general_exam, rate: very_rare, wordings: [garlic/garlicky breath/smell]}
  chocolate-colored blood: {by: general_exam, rate: very_rare, wordings: [chocolate-brown blood, muddy brown blood, =blood drawn looks brown, =blood looks brown, arterial blood brown]}
  cyanosis unrelieved by oxygen: {is: cyanosis, rate: very_rare, wordings: [saturation gap, cyanosis despite oxygen]}
  household members with headache: {is: sick contact, rate: rare, wordings: [family/wife/husband/children/roommate also headaches, headache better away home, headache/symptoms clear/resolve outdoors/outside, =dog/cat/pet also unwell/sick/lethargic, family/wife/husband/children/roommate same headache]}
  nitroprusside: {by: medication, rate: very_rare, wordings: [sodium nitroprusside, Nipride]}
  antifreeze ingestion: {is: toxic ingestion, rate: very_rare, wordings: [antifreeze, radiator coolant, urine fluoresces]}
  methanol source ingestion: {is: toxic ingestion, rate: very_rare, wordings: [windshield fluid, wood alcohol, bootleg/homemade liquor/alcohol/spirits, =illicit liquor/spirits]}
  rubbing alcohol ingestion: {is: toxic ingestion, rate: very_rare, wordings: [drank/ingested rubbing alcohol, drank/ingested hand sanitizer]}
  hydrocarbon ingestion: {is: toxic ingestion, rate: very_rare, wordings: [drank/swallowed/ingested kerosene/gasoline/turpentine/paraffin, lamp oil, lighter fluid, furniture polish]}
  rodenticide ingestion: {is: toxic ingestion, rate: very_rare, wordings: [rat poison, rodenticide, brodifacoum]}
  low cholinesterase activity: {by: toxicology_screen, rate: very_rare, wordings: [low cholinesterase/acetylcholinesterase], when: cholinesterase low}
  bronchorrhea: {by: chest_exam, rate: very_rare, wordings: [copious bronchial/airway/oral secretions]}
  metaphyseal lead lines: {by: bone_xray, rate: very_rare, wordings: [dense metaphyseal bands/lines]}
  high arsenic level: {by: toxicology_screen, rate: very_rare, wordings: [high urine/hair arsenic]}
  oropharyngeal burns: {by: mouth_and_throat_exam, rate: very_rare, wordings: [oral burns, =burns lips/mouth/tongue/oropharynx, burns around lips/mouth]}
  hot and cold reversal: {is: paresthesia, rate: very_rare, wordings: [temperature reversal, cold allodynia, =cold feels hot/burning, cold things/objects/drinks feel hot, cold objects/things/water/drinks feel hot/burning, cold objects/things/drinks feel hot/burning]}
  reef fish ingestion: {is: seafood ingestion, rate: very_rare, wordings: [barracuda, grouper, snapper, moray eel, reef fish]}
  dark-fleshed fish ingestion: {is: seafood ingestion, rate: rare, wordings: [tuna, mackerel, mahi-mahi, fish peppery]}
  pufferfish ingestion: {is: seafood ingestion, rate: very_rare, wordings: [pufferfish, puffer fish, fugu, blowfish]}
  raindrop pigmentation: {is: [hyperpigmentation], rate: very_rare, wordings: [raindrop hyperpigmentation/hypopigmentation/pattern]}
  high erythrocyte protoporphyrin: {by: [toxicology_screen], rate: very_rare, wordings: [high zinc/free protoporphyrin]}
  irritant gas exposure: {is: [chemical exposure], rate: very_rare, wordings: [chlorine gas/fumes/leak, mixed/mixing bleach ammonia/acid/cleaner, ammonia fumes/leak, phosgene, pool chemicals, chlorine/ammonia/phosgene gas/leak/inhaled, mixed/mixing bleach ammonia/acid, nitrogen dioxide, silo gas]}
  welding fumes: {by: history, rate: rare, wordings: [welding/welder/welded galvanized/zinc/brass, zinc oxide fumes]}
  high thallium level: {by: toxicology_screen, rate: very_rare, wordings: [thallium urine/blood/level/detected]}
  hydrofluoric acid contact: {is: chemical exposure, rate: very_rare, wordings: [hydrofluoric, hydrogen fluoride, glass etching, rust remover]}
  nicotine ingestion or contact: {by: history, rate: very_rare, wordings: [harvesting/picking tobacco leaves, swallowed/ingested e-liquid/vape/cigarettes/nicotine, =drank/ate e-liquid/vape/cigarettes/nicotine, drank e-liquid, swallowed/drank/ate/ingested e-liquid, =swallowed/ate/ingested cigarettes/nicotine, =drank/swallowed vape liquid/juice, swallowed/ate/chewed cigarette butts]}
  shellfish from algal bloom: {is: seafood ingestion, rate: very_rare, wordings: [red tide, algal bloom, harvested/gathered mussels/clams]}
families:
  heavy_metal_poisoning: {name: Heavy metal poisoning, synonyms: [heavy metal toxicity, metal poisoning], parents: [poisoning]}
  toxic_alcohol_poisoning: {name: Toxic alcohol poisoning, synonyms: [toxic alcohol ingestion], parents: [poisoning]}
  seafood_poisoning: {name: Seafood toxin poisoning, synonyms: [marine toxin poisoning, fish poisoning], parents: [poisoning]}
diseases:
  carbon_monoxide_poisoning:
    name: Carbon monoxide poisoning
    synonyms: [CO poisoning, carbon monoxide toxicity, carbon monoxide intoxication]
    parents: [poisoning]
    icd10: T58.91XA
    importance: 5
    prevalence: uncommon
    age: [5, 78]
    course: [hours, days, weeks]
    findings:
      nearly_always: [carboxyhemoglobin high]
      usually: [headache, dizziness, nausea, combustion fume exposure, fatigue]
      often: [confusion, vomiting, household members with headache, drowsiness, tachycardia, generalized weakness, dyspnea, lactate high, malaise, lightheadedness, bilateral headache, mild dull headache]
      sometimes: [syncope, chest pain, blurred vision, coma, cherry-red skin, seizure, poor concentration, elevated troponin, basal ganglia lesions, tachypnea, ataxia, memory loss, palpitations, metabolic acidosis, irritability, creatine_kinase high, suicide attempt, morning headache, lactate above 4, stupor, parkinsonism, ST depression, symptoms better away from work]
      against: [fever, cyanosis]
    risk_factors: {smoke inhalation: 20, cold exposure: 2, old housing: 2}
    script:
      epidemiology: Winter heaters, generators, exhaust and fires.
      pathophysiology: Carbon monoxide displaces oxygen from hemoglobin and poisons cytochromes.
      presentation: Dull headache, dizziness, nausea and muddled thinking without fever in several people and pets in one home in winter, better outdoors, or collapse in a closed garage, with a falsely normal pulse oximeter.
      criteria: Carboxyhemoglobin by co-oximetry.
      mimics: [influenza, migraine, cyanide_poisoning]
      cant_miss_features: [loss of consciousness, pregnancy, cardiac ischemia]
      typical_course: Cognitive problems may appear weeks later.
      management: High-flow oxygen, hyperbaric if severe.
  cyanide_poisoning:
    name: Cyanide poisoning
    synonyms: [cyanide toxicity, cyanide intoxication, hydrogen cyanide poisoning]
    parents: [poisoning]
    icd10: T65.0X1A
    importance: 5
    prevalence: very_rare
    age: [15, 75]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [lactate high]
      usually: [altered mental status, high anion gap metabolic acidosis, lactate above 4, tachypnea]
      often: [headache, hypotension, seizure, coma, venous_oxygen_saturation high, cherry-red skin, tachycardia, dyspnea, confusion, dizziness, nausea, sudden onset, anxiety]
      sometimes: [bitter almond odor, vomiting, bradycardia, cardiac arrest, flushing, mydriasis, apnea, soot in airway, high blood pressure, basal ganglia lesions, hyperventilation, slow breathing]
      against: [cyanosis]
    risk_factors: {smoke inhalation: 40, nitroprusside: 40, chemical exposure: 8, combustion fume exposure: 10}
    script:
      epidemiology: House fires, metal plating and nitroprusside infusions.
      pathophysiology: Cyanide blocks cytochrome oxidase so cells cannot use oxygen.
      presentation: Rapid headache, dizziness, confusion, gasping, seizures and collapse after a fire with burning plastics, work in metal plating or a long nitroprusside drip, with pink skin, an almond smell, normal oxygen saturation, bright red venous blood and extreme lactic acidosis.
      criteria: Exposure with very high lactate.
      mimics: [carbon_monoxide_poisoning, methemoglobinemia]
      cant_miss_features: [cardiac arrest]
      typical_course: Kills within minutes to hours.
      management: Hydroxocobalamin and oxygen.
  methemoglobinemia:
    name: Methemoglobinemia
    synonyms: [acquired methemoglobinemia, methaemoglobinaemia]
    icd10: D74.9
    importance: 5
    prevalence: rare
    age: [1m, 75]
    course: [minutes, hours, days]
    findings:
      nearly_always: [methemoglobin high, cyanosis]
      usually: [cyanosis unrelieved by oxygen, hypoxemia, dyspnea, chocolate-colored blood, refractory hypoxemia]
      often: [headache, tachycardia, fatigue, dizziness, tachypnea, lightheadedness, anxiety, sudden onset, central cyanosis, severe hypoxemia]
      sometimes: [confusion, lethargy, seizure, lactate high, nausea, palpitations, syncope, generalized weakness, Heinz bodies, bite cells]
      against: [po2 low, crackles]
    risk_factors: {dapsone: 30, local anesthetic: 25, nitrate drug: 4, recent endoscopy: 8, sulfonamide: 3, antimalarial: 3, inhalant use: 5, dye or rubber industry: 5}
    script:
      epidemiology: Benzocaine, dapsone, nitrites and well water.
      pathophysiology: Oxidized heme iron cannot carry oxygen.
      presentation: Sudden slate-blue lips and skin with headache, dizziness and breathlessness after a numbing throat spray, dapsone or poppers, or in a baby fed well water, with clear lungs, the oximeter stuck near 85 percent despite oxygen, a normal arterial oxygen tension and chocolate-brown blood.
      criteria: Co-oximetry.
      mimics: [carbon_monoxide_poisoning, pulmonary_embolism]
      cant_miss_features: [level above 30 percent, G6PD deficiency]
      typical_course: Reverses within an hour of the antidote.
      management: Methylene blue.
  methanol_poisoning:
    name: Methanol poisoning
    synonyms: [methanol toxicity, methyl alcohol poisoning, methanol intoxication, methanol ingestion, wood alcohol poisoning]
    parents: [poisoning, toxic_alcohol_poisoning]
    icd10: T51.1X1A
    importance: 5
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.25
    course: [hours, days]
    findings:
      nearly_always: [methanol_level high]
      usually: [high anion gap metabolic acidosis, osmolal_gap high, blurred vision, altered mental status, vomiting, tachypnea, ph low, osmolality above 320]
      often: [vision loss, methanol source ingestion, headache, abdominal pain, optic disc swelling, mydriasis, poorly reactive pupil, nausea, dizziness, drowsiness, confusion, bilateral vision loss, sudden vision loss]
      sometimes: [seizure, coma, basal ganglia lesions, Kussmaul breathing, photophobia, dyspnea, ataxia, scotoma, lactate high, stupor, central vision loss, optic disc pallor]
      against: [calcium oxalate crystals]
    risk_factors: {heavy alcohol use: 6, homelessness: 3, solvent exposure: 3}
    script:
      epidemiology: Bootleg spirits and windshield fluid.
      pathophysiology: Formic acid poisons the retina and putamen.
      presentation: Half a day after drinking moonshine, bootleg spirits or windshield fluid, headache, vomiting, belly pain, drowsiness, deep breathing and misty snowfield vision or blindness, with wide sluggish pupils, swollen red optic discs, both anion and osmolal gaps, and necrosis of the putamen on imaging.
      criteria: A level, or acidosis with an osmolal gap.
      mimics: [ethylene_glycol_poisoning, alcoholic_ketoacidosis, salicylate_poisoning]
      cant_miss_features: [visual loss, severe acidosis]
      typical_course: Blindness may be permanent.
      management: Fomepizole, bicarbonate, folate and dialysis.
  ethylene_glycol_poisoning:
    name: Ethylene glycol poisoning
    synonyms: [antifreeze poisoning, ethylene glycol toxicity, ethylene glycol intoxication, ethylene glycol ingestion]
    parents: [poisoning, toxic_alcohol_poisoning]
    icd10: T52.8X1A
    importance: 5
    prevalence: rare
    age: [15, 65]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [ethylene_glycol_level high]
      usually: [high anion gap metabolic acidosis, osmolal_gap high, altered mental status, creatinine high, calcium oxalate crystals, tachypnea, osmolality above 320]
      often: [antifreeze ingestion, vomiting, ataxia, dysarthria, flank pain, oliguria, calcium low, tachycardia, urine_blood positive, nausea, drowsiness, confusion, GFR below 30]
      sometimes: [seizure, coma, Kussmaul breathing, suicide attempt, lactate high, abdominal pain, nystagmus, prolonged QT interval, potassium high, tetany, gross hematuria, anuria, stupor]
      against: [vision loss]
    risk_factors: {heavy alcohol use: 5, depressive_disorder: 3}
    script:
      epidemiology: Antifreeze taken in self-harm, as a substitute for alcohol or by children.
      pathophysiology: Glycolic acid causes acidosis and oxalate blocks renal tubules.
      presentation: Found in the garage seeming drunk, slurring and vomiting without smelling of alcohol, after drinking a sweet green liquid; then deep fast breathing, flank pain, scant urine and kidney failure, with anion and osmolal gaps, low calcium and envelope-shaped crystals in urine that may glow under a Wood lamp.
      criteria: A level, or acidosis with an osmolal gap.
      mimics: [methanol_poisoning, alcoholic_ketoacidosis, diabetic_ketoacidosis]
      cant_miss_features: [severe acidosis, kidney failure]
      typical_course: The kidneys fail in one to three days.
      management: Fomepizole and dialysis.
  isopropyl_alcohol_poisoning:
    name: Isopropyl alcohol poisoning
    synonyms: [isopropanol poisoning, isopropanol ingestion, isopropyl alcohol ingestion, isopropanol intoxication]
    parents: [poisoning, toxic_alcohol_poisoning]
    icd10: T51.2X1A
    importance: 4
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.35
    course: [hours]
    findings:
      usually: [osmolal_gap high, decreased consciousness, urine_ketones positive, rubbing alcohol ingestion, osmolality above 320]
      often: [fruity breath, vomiting, abdominal pain, ataxia, dysarthria, nausea, dizziness, confusion, tachycardia, smell of alcohol]
      sometimes: [hematemesis, hypotension, headache, nystagmus, hyporeflexia, slow breathing, creatinine high, coma, stupor]
      against: [high anion gap metabolic acidosis]
    risk_factors: {heavy alcohol use: 8}
    script:
      epidemiology: Rubbing alcohol drunk in place of ethanol.
      pathophysiology: Isopropanol sedates and is converted to acetone.
      presentation: A person dependent on alcohol who drank rubbing alcohol or hand sanitizer is deeply drunk or comatose, with a sweet fruity acetone breath, belly pain and vomiting that may be bloody; there are ketones and a wide osmolal gap, but no acidosis and a normal blood sugar.
      criteria: Ketosis without acidosis.
      mimics: [alcohol_intoxication, methanol_poisoning]
      cant_miss_features: [coma, hypotension]
      typical_course: Clears in a day.
      management: Supportive care.
  organophosphate_poisoning:
    name: Organophosphate poisoning
    synonyms: [cholinergic toxicity, cholinergic toxidrome, insecticide poisoning, organophosphate toxicity, organophosphorus poisoning, cholinesterase inhibitor poisoning, nerve agent poisoning, organophosphate intoxication, cholinergic poisoning]
    parents: [poisoning]
    icd10: T60.0X1A
    importance: 5
    prevalence: rare
    age: [3, 65]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      usually: [miosis, drooling, sweating, vomiting, pesticide exposure, low cholinesterase activity, dyspnea, watery eyes]
      often: [diarrhea, bradycardia, wheezing, bronchorrhea, fasciculations, muscle weakness, confusion, urinary incontinence, crampy abdominal pain, rhonchi, nausea, hyperactive bowel sounds, respiratory distress, crackles, headache, profuse diarrhea, foaming at the mouth]
      sometimes: [seizure, blurred vision, garlic odor, hypoxemia, toxic ingestion, rhinorrhea, hypotension, fecal incontinence, coma, tachycardia, chest tightness, flaccid paralysis, suicide attempt, respiratory acidosis, stupor, severe bradycardia, slow sinus rhythm]
      against: [mydriasis, dry mucous membranes]
    risk_factors: {farm exposure: 8, rural residence: 3}
    script:
      epidemiology: Farm workers and self-poisoning.
      pathophysiology: Acetylcholinesterase inhibition floods synapses with acetylcholine.
      presentation: A farmer who was spraying crops is wet everywhere, drooling, tearing, sweating, vomiting and soiling himself, with pinpoint pupils, a slow pulse, a wheezy bubbling chest and twitching weak muscles.
      criteria: The toxidrome, with low cholinesterase.
      mimics: [opioid_overdose, myasthenia_gravis, scorpion_sting]
      cant_miss_features: [respiratory failure]
      typical_course: Weakness may return after a few days.
      management: Decontamination, atropine until the chest is dry, and pralidoxime.
  lead_poisoning:
    name: Lead poisoning
    synonyms: [plumbism, lead toxicity, lead intoxication, saturnism]
    parents: [poisoning, heavy_metal_poisoning]
    icd10: T56.0X1A
    importance: 4
    prevalence: rare
    age: [1, 58]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [lead_level high]
      usually: [abdominal pain, hemoglobin low, fatigue, high erythrocyte protoporphyrin]
      often: [microcytic anemia, basophilic stippling, constipation, irritability, headache, loss of appetite, poor concentration, pallor, crampy abdominal pain, diffuse abdominal pain, eats nonfood substances, microcytosis with normal ferritin]
      sometimes: [wrist drop, foot drop, gingival lead line, developmental delay, memory loss, joint pain, vomiting, paresthesia, metaphyseal lead lines, high blood pressure, uric_acid high, ring sideroblasts, learning difficulty, creatinine high, myalgia, weight loss, nausea, metallic taste, hyperactivity, speech delay, radiopaque material in gut, low libido, insomnia, distal weakness, chronic abdominal pain, anemia unresponsive to iron, confusion]
      rarely: [seizure]
    risk_factors: {old housing: 20, heavy metal exposure: 30, pica: 10, immigrant: 3, herbal supplement: 3}
    script:
      epidemiology: Children in old houses, and battery, smelting and renovation workers.
      pathophysiology: Lead inhibits heme synthesis and injures nerves and kidneys.
      presentation: A toddler in a house with peeling paint is irritable, constipated and falling behind, or a worker has colicky belly pain, forgetfulness and wrist drop, with a blue gum line and microcytic anemia with basophilic stippling.
      criteria: Venous blood lead.
      mimics: [iron_deficiency_anemia, acute_intermittent_porphyria, sideroblastic_anemia]
      cant_miss_features: [encephalopathy]
      typical_course: Cognitive harm in children lasts.
      management: Remove the source and chelate at high levels.
  arsenic_poisoning:
    name: Arsenic poisoning
    synonyms: [arsenic toxicity, arsenicosis, arsenic intoxication]
    parents: [poisoning, heavy_metal_poisoning]
    icd10: T57.0X1A
    importance: 4
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.35
    course: [hours, days, weeks, months]
    findings:
      nearly_always: [high arsenic level]
      often: [vomiting, watery diarrhea, abdominal pain, stocking-glove sensory loss, paresthesia, hyperpigmentation, palmoplantar keratoderma, transverse nail lines, garlic odor, prolonged QT interval, raindrop pigmentation, nausea, fatigue, burning feet, hemoglobin low, profuse diarrhea]
      sometimes: [hypotension, distal weakness, pancytopenia, hyporeflexia, confusion, weight loss, rice water stool, metallic taste, headache, basophilic stippling, axonal neuropathy on nerve conduction, ascending weakness, generalized hyperpigmentation, burning or tingling sole]
    risk_factors: {pesticide exposure: 8, heavy metal exposure: 15, untreated water: 4, travel to South Asia: 2}
    script:
      epidemiology: Well water, pesticides, treated wood and deliberate poisoning.
      pathophysiology: Arsenic binds sulfhydryl enzymes.
      presentation: Acutely, violent vomiting and rice-water diarrhea with garlic breath and a long QT; chronically, burning numb feet, raindrop pigmentation, horny palms and soles and white Mees lines across the nails.
      criteria: Urine arsenic.
      mimics: [lead_poisoning, guillain_barre_syndrome, cholera]
      cant_miss_features: [arrhythmia, shock]
      typical_course: Neuropathy lingers and cancer risk rises.
      management: Remove the source and chelate.
  mercury_poisoning:
    name: Mercury poisoning
    synonyms: [mercury toxicity, mercurialism, acrodynia, Minamata disease, erethism]
    parents: [poisoning, heavy_metal_poisoning]
    icd10: T56.1X1A
    importance: 4
    prevalence: very_rare
    age: [3, 65]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [mercury_level high]
      usually: [tremor, irritability]
      often: [anxiety, insomnia, inflamed gums, paresthesia, memory loss, personality change, fatigue, headache, mood swings, intention tremor, generalized weakness]
      sometimes: [drooling, ataxia, urine_protein high, peripheral vision loss, peeling of hands and feet, metallic taste, sweating, high blood pressure, social withdrawal, tachycardia, weight loss, perioral paresthesia, hearing loss, rash on palms and soles, dysarthria, loose teeth]
    risk_factors: {heavy metal exposure: 30, seafood ingestion: 2}
    script:
      epidemiology: Gold miners, spills and heavy eaters of predatory fish.
      pathophysiology: Mercury accumulates in brain and kidney.
      presentation: A gold miner or factory worker has tremor, sore gums with salivation, poor sleep and a new shy, irritable temperament; children exposed to a spill have painful pink peeling hands, sweating and high blood pressure, and heavy fish eaters have tingling lips, clumsiness and tunnel vision.
      criteria: Blood or urine mercury.
      mimics: [lead_poisoning, hyperthyroidism, wilson_disease]
      cant_miss_features: [pneumonitis from vapor]
      typical_course: Improves slowly.
      management: End exposure and chelate.
  hydrocarbon_poisoning:
    name: Hydrocarbon poisoning
    synonyms: [hydrocarbon pneumonitis, kerosene poisoning, hydrocarbon aspiration]
    parents: [poisoning]
    icd10: T52.0X1A
    importance: 4
    prevalence: rare
    age: [1, 6]
    female_share: 0.4
    course: [hours]
    findings:
      usually: [hydrocarbon ingestion, cough, tachypnea]
      often: [choking episode, vomiting, hypoxemia, lung opacity, crackles, fever, chest retractions, wheezing, dyspnea, tachycardia, lower lobe opacity, solvent odor or paint stains]
      sometimes: [drowsiness, cyanosis, white_blood_cells high, grunting, nasal flaring, lethargy, abdominal pain]
    risk_factors: {solvent exposure: 10}
    script:
      epidemiology: Toddlers who drink stored fuel or polish.
      pathophysiology: Thin oils are aspirated and destroy surfactant.
      presentation: A toddler found in the garage beside an open bottle, smelling of kerosene, gasoline or lamp oil, coughs, chokes and vomits, then within hours breathes fast with grunting, retractions, fever and drowsiness; the chest film shows patchy shadows in both lower lungs.
      criteria: History and a film at six hours.
      mimics: [foreign_body_aspiration, aspiration_pneumonitis]
      cant_miss_features: [respiratory failure]
      typical_course: Peaks in two days.
      management: Oxygen and observation, without inducing vomiting.
  caustic_ingestion:
    name: Caustic ingestion
    synonyms: [corrosive ingestion, caustic esophageal injury, corrosive esophagitis, alkali ingestion, lye ingestion, corrosive poisoning]
    parents: [poisoning]
    icd10: T54.91XA
    importance: 5
    prevalence: rare
    age: [1, 50]
    course: [minutes, hours]
    findings:
      nearly_always: [caustic ingestion]
      usually: [drooling, odynophagia, oropharyngeal burns, dysphagia, mouth pain]
      often: [vomiting, chest pain, esophageal erosions, abdominal pain, sore throat, tachycardia, oral ulcers, pharyngeal erythema, epigastric pain, esophageal ulcers, poor feeding, white oral plaques, gastric erosions, unable to swallow saliva]
      sometimes: [stridor, hoarseness, hematemesis, lip swelling, suicide attempt, mediastinal air, dyspnea, excessive crying, tongue swelling, white_blood_cells high, metabolic acidosis, esophageal narrowing, laryngeal redness, swollen epiglottis]
    script:
      epidemiology: Accidents in toddlers and self-harm in adults.
      pathophysiology: Alkali liquefies and acid coagulates the gut lining.
      presentation: Right after swallowing drain or oven cleaner, lye or acid, there is burning pain in the mouth, throat and chest, with crying, drooling, vomiting and refusal to swallow; the lips and tongue are swollen with white burns, the voice may be hoarse, and endoscopy shows esophageal ulcers or necrosis.
      criteria: Endoscopy within a day.
      mimics: [epiglottitis, foreign_body_ingestion]
      cant_miss_features: [airway swelling, perforation]
      typical_course: Strictures form in weeks.
      management: Protect the airway, with no emetics, charcoal or neutralizing.
  amatoxin_mushroom_poisoning:
    name: Amatoxin mushroom poisoning
    synonyms: [Amanita phalloides poisoning, death cap poisoning, mushroom poisoning]
    parents: [poisoning]
    icd10: T62.0X1A
    importance: 5
    prevalence: very_rare
    age: [5, 75]
    course: [hours, days]
    findings:
      nearly_always: [wild mushroom ingestion]
      usually: [vomiting, watery diarrhea, abdominal pain, transaminases over 1000, nausea, international_normalized_ratio high, profuse diarrhea, alanine_aminotransferase high, hepatocellular pattern]
      often: [jaundice, dehydration, creatinine high, tachycardia, bilirubin_total high, crampy abdominal pain, lactate high, others ill after same meal, prolonged PT and PTT, INR above 4]
      sometimes: [confusion, glucose low, centrilobular liver necrosis, hypotension, ammonia high, right upper quadrant tenderness, bloody diarrhea, worsening after initial improvement]
    script:
      epidemiology: Foragers who mistake the death cap.
      pathophysiology: Amatoxin inhibits RNA polymerase II in the liver.
      presentation: Six to twenty-four hours after a meal of foraged wild mushrooms, violent vomiting, cramps and profuse watery diarrhea, often in several of the family; a deceptive recovery follows, then on the third day jaundice, confusion, bleeding and kidney failure with transaminases in the thousands.
      criteria: Delayed onset with liver injury.
      mimics: [acetaminophen_poisoning, food_poisoning]
      cant_miss_features: [liver failure]
      typical_course: The liver fails by the fourth day.
      management: Fluids, charcoal, silibinin, acetylcysteine and transplant referral.
  anticoagulant_poisoning:
    name: Anticoagulant rodenticide poisoning
    synonyms: [superwarfarin poisoning, rat poison ingestion, brodifacoum poisoning]
    parents: [poisoning]
    icd10: T60.4X1A
    importance: 4
    prevalence: very_rare
    age: [1, 55]
    course: [days, weeks]
    findings:
      nearly_always: [international_normalized_ratio high]
      usually: [INR above 4, rodenticide ingestion, bruising, prolonged PT and PTT]
      often: [gross hematuria, bleeding gums, epistaxis, hemoglobin low, easy bruising, oozing from puncture sites, factor_ix low, mucosal bleeding]
      sometimes: [melena, flank pain, suicide attempt, abdominal pain, hematemesis, deep tissue hematoma, pallor, mixing study corrects, prolonged bleeding from cuts]
      against: [platelets low]
    script:
      epidemiology: Children, self-harm and adulterated drugs.
      pathophysiology: Long-acting coumarins block vitamin K recycling.
      presentation: Days after eating rat bait or smoking adulterated synthetic cannabis, a person not prescribed anticoagulants has large bruises, bleeding gums, nosebleeds, flank pain and bloody urine, with an extremely long prothrombin time that corrects on mixing, and normal platelets, fibrinogen and liver tests.
      criteria: Unexplained vitamin K antagonism.
      mimics: [vitamin_k_deficiency, disseminated_intravascular_coagulation]
      cant_miss_features: [brain hemorrhage]
      typical_course: Lasts for months.
      management: Factor concentrate and prolonged vitamin K.
  ciguatera_poisoning:
    name: Ciguatera poisoning
    synonyms: [ciguatera, ciguatera fish poisoning]
    parents: [poisoning, seafood_poisoning]
    icd10: T61.01XA
    importance: 3
    prevalence: very_rare
    age: [15, 70]
    course: [hours, days]
    findings:
      nearly_always: [seafood ingestion]
      usually: [paresthesia, reef fish ingestion, diarrhea, hot and cold reversal, perioral paresthesia, onset within hours of a meal]
      often: [vomiting, abdominal pain, itching, myalgia, generalized weakness, nausea, fatigue, headache, joint pain, others ill after same meal, hand numbness or tingling]
      sometimes: [bradycardia, metallic taste, toothache, hypotension, dizziness, sweating, ataxia, worse with alcohol, loose teeth]
      against: [fever]
    risk_factors: {travel to Caribbean: 8, tropical travel: 4}
    script:
      epidemiology: Large tropical reef fish.
      pathophysiology: A heat-stable algal toxin opens sodium channels.
      presentation: Hours after eating barracuda, grouper or snapper in the tropics, vomiting, cramps and diarrhea, then tingling lips, hands and feet, itching, aching weak muscles, teeth that feel loose and cold things that feel burning hot, sometimes with a slow pulse; the fish looked and tasted normal.
      criteria: Clinical.
      mimics: [scombroid_poisoning, tetrodotoxin_poisoning]
      cant_miss_features: [bradycardia]
      typical_course: Nerve symptoms may last months.
      management: Supportive care.
  scombroid_poisoning:
    name: Scombroid poisoning
    synonyms: [scombroid, histamine fish poisoning, scombroid fish poisoning]
    parents: [poisoning, seafood_poisoning]
    icd10: T61.11XA
    importance: 2
    prevalence: rare
    age: [15, 70]
    course: [minutes, hours]
    findings:
      nearly_always: [seafood ingestion]
      usually: [flushing, headache, dark-fleshed fish ingestion, facial redness, sudden onset, symptoms minutes after exposure, relief with antihistamines]
      often: [palpitations, tachycardia, diarrhea, nausea, rash, crampy abdominal pain, itching, others ill after same meal, onset within hours of a meal, throbbing headache, truncal rash, flushing with food or drink triggers]
      sometimes: [wheezing, dizziness, sweating, sick contact, wheals, vomiting, hypotension, metallic taste, chest tightness, itchy mouth after food, throat tightness]
      against: [fever]
    script:
      epidemiology: Poorly chilled tuna, mackerel or mahi-mahi.
      pathophysiology: Bacteria convert the fish's histidine to histamine.
      presentation: Within an hour of eating peppery-tasting tuna, mackerel or mahi-mahi, a burning red flush of the face, neck and chest, throbbing headache, palpitations, nausea, cramps and diarrhea, often in several diners with no fish allergy, and fading within hours or with an antihistamine.
      criteria: Clinical.
      mimics: [anaphylaxis, food_allergy, ciguatera_poisoning]
      cant_miss_features: [bronchospasm]
      typical_course: Ends within a day.
      management: Antihistamines.
  tetrodotoxin_poisoning:
    name: Tetrodotoxin poisoning
    synonyms: [pufferfish poisoning, fugu poisoning]
    parents: [poisoning, seafood_poisoning]
    icd10: T61.771A
    importance: 5
    prevalence: very_rare
    age: [18, 70]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [seafood ingestion]
      usually: [pufferfish ingestion, perioral paresthesia, muscle weakness, numbness, onset within hours of a meal]
      often: [nausea, vomiting, flaccid paralysis, dyspnea, dysarthria, hyporeflexia, dizziness, sudden onset, ataxia, hand numbness or tingling, dysphagia, others ill after same meal]
      sometimes: [hypotension, bradycardia, ascending weakness, mydriasis, apnea, drooling, headache]
    script:
      epidemiology: Pufferfish eaten in East Asia.
      pathophysiology: The toxin blocks nerve sodium channels.
      presentation: Minutes to hours after eating pufferfish, the lips and tongue tingle and go numb, with nausea and a floating feeling; numbness spreads to the limbs, speech slurs, and floppy paralysis with lost reflexes reaches the breathing muscles while the mind stays clear.
      criteria: Clinical.
      mimics: [botulism, ciguatera_poisoning]
      cant_miss_features: [respiratory arrest]
      typical_course: Survivors recover in days.
      management: Ventilatory support.
  irritant_gas_inhalation:
    name: Irritant gas inhalation
    synonyms: [toxic gas inhalation, irritant gas poisoning, inhalational chemical injury]
    parents: [poisoning]
    icd10: T59.91XA
    importance: 4
    prevalence: rare
    age: [15, 65]
    female_share: 0.45
    course: [minutes, hours]
    needs: [irritant gas exposure, chemical exposure]
    findings:
      usually: [irritant gas exposure, cough, dyspnea, watery eyes, chest tightness]
      often: [sore throat, wheezing, red eye, eye pain, tachypnea, hypoxemia]
      sometimes: [stridor, pulmonary edema, crackles, nausea, hoarseness, throat tightness]
      against: [fever, miosis]
    script:
      epidemiology: Cleaners, pool staff and industrial workers.
      pathophysiology: Chlorine or ammonia burns moist mucosa.
      presentation: Minutes after mixing bleach with another cleaner in a closed bathroom, or a leak of pungent yellow-green gas, the eyes, nose and throat burn and stream, with choking cough, wheeze and chest tightness, and sometimes flooding of the lungs hours later.
      criteria: Exposure with mucosal irritation.
      mimics: [asthma_exacerbation, organophosphate_poisoning, smoke_inhalation_injury]
      cant_miss_features: [laryngeal edema]
      typical_course: Mostly clears in days.
      management: Oxygen and bronchodilators.
  metal_fume_fever:
    name: Metal fume fever
    synonyms: [zinc fume fever, welder's ague]
    parents: [poisoning, occupational_lung_disease]
    icd10: T56.5X1A
    importance: 2
    prevalence: rare
    age: [18, 60]
    female_share: 0.07
    course: [hours]
    needs: [welding fumes, heavy metal exposure, occupational dust exposure]
    findings:
      usually: [welding fumes, fever, chills, myalgia, malaise, white_blood_cells high]
      often: [metallic taste, dry cough, headache, chest tightness, dyspnea, symptoms better away from work]
      sometimes: [nausea, excessive thirst]
      against: [lung consolidation, hypoxemia]
    script:
      epidemiology: Welders of galvanized steel.
      pathophysiology: Zinc oxide fumes release cytokines.
      presentation: Some hours after welding galvanized steel in a closed space, typically on the first day back at work, a man has a sweet metallic taste, chills, fever, aches and a dry cough like influenza, with a clear chest film, and is well the next day.
      criteria: Exposure with rapid recovery.
      mimics: [influenza, hypersensitivity_pneumonitis]
      cant_miss_features: [cadmium pneumonitis]
      typical_course: Clears in two days.
      management: Rest and ventilation.
  thallium_poisoning:
    name: Thallium poisoning
    synonyms: [thallium toxicity, thallotoxicosis]
    parents: [heavy_metal_poisoning]
    icd10: T56.811A
    importance: 5
    prevalence: very_rare
    age: [15, 65]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [high thallium level]
      usually: [diffuse hair loss, burning feet, paresthesia, abdominal pain, neuropathic pain]
      often: [vomiting, constipation, leg weakness, allodynia, transverse nail lines, tachycardia]
      sometimes: [confusion, ataxia, diarrhea, rodenticide ingestion, distal weakness, ascending weakness, burning or tingling sole, positive hair pull test]
    risk_factors: {pesticide exposure: 3, heavy metal exposure: 10}
    script:
      epidemiology: Old rat poison and homicide.
      pathophysiology: Thallium replaces potassium in enzymes.
      presentation: Belly pain and vomiting are followed within days by excruciating burning of the soles and ascending weakness, and two to three weeks later the hair falls out in handfuls and white lines cross the nails.
      criteria: Urine thallium.
      mimics: [arsenic_poisoning, guillain_barre_syndrome]
      cant_miss_features: [respiratory failure]
      typical_course: Slow recovery.
      management: Prussian blue.
  hydrofluoric_acid_burn:
    name: Hydrofluoric acid burn
    synonyms: [hydrofluoric acid exposure, hydrofluoric acid poisoning]
    parents: [poisoning]
    icd10: T54.2X1A
    importance: 5
    prevalence: very_rare
    age: [18, 60]
    female_share: 0.15
    course: [hours]
    needs: [hydrofluoric acid contact, chemical exposure]
    findings:
      usually: [hydrofluoric acid contact, pain out of proportion, severe pain, hand pain]
      often: [skin redness, burn injury, calcium low, hand swelling, blisters]
      sometimes: [magnesium low, potassium high, prolonged QT interval, skin necrosis, tetany, peaked T waves, pain despite opioids]
    script:
      epidemiology: Glass etchers and wheel cleaners.
      pathophysiology: Fluoride penetrates and binds calcium.
      presentation: Hours after handling rust remover or etching fluid, the fingertips throb with deep pain far beyond their slightly red or blanched look; larger burns bring low calcium, high potassium, a long QT interval and arrhythmia.
      criteria: Exposure with delayed severe pain.
      mimics: [thermal_burn, irritant_contact_dermatitis]
      cant_miss_features: [ventricular arrhythmia]
      typical_course: Deepens for days.
      management: Irrigation and calcium gluconate.
  nicotine_poisoning:
    name: Nicotine poisoning
    synonyms: [nicotine toxicity, nicotine overdose]
    parents: [poisoning]
    icd10: T65.291A
    importance: 4
    prevalence: rare
    age: [9m, 40]
    female_share: 0.45
    course: [minutes, hours]
    needs: [nicotine ingestion or contact, vaping, toxic ingestion]
    findings:
      usually: [nicotine ingestion or contact, vomiting, nausea, tachycardia]
      often: [sweating, drooling, pallor, dizziness, tremor, abdominal pain, agitation, headache]
      sometimes: [seizure, bradycardia, fasciculations, lethargy]
    script:
      epidemiology: Toddlers and tobacco harvesters.
      pathophysiology: Nicotinic receptors are stimulated and then blocked.
      presentation: Soon after drinking vape liquid or eating cigarettes, or a day picking wet tobacco, the patient vomits, drools and is pale, sweaty and shaky with a racing pulse, and after a large dose becomes weak and slow or convulses.
      criteria: Clinical.
      mimics: [organophosphate_poisoning, caffeine_intoxication]
      cant_miss_features: [respiratory paralysis]
      typical_course: Clears in a day.
      management: Supportive care.
  paralytic_shellfish_poisoning:
    name: Paralytic shellfish poisoning
    synonyms: [saxitoxin poisoning]
    parents: [seafood_poisoning]
    icd10: T61.781A
    importance: 5
    prevalence: very_rare
    age: [12, 70]
    course: [minutes, hours]
    needs: [seafood ingestion]
    findings:
      usually: [shellfish from algal bloom, perioral paresthesia, paresthesia, numbness, onset within hours of a meal]
      often: [muscle weakness, dizziness, ataxia, nausea, headache, dysarthria, others ill after same meal]
      sometimes: [dysphagia, dyspnea, flaccid paralysis]
      against: [fever, wheals, pufferfish ingestion]
    script:
      epidemiology: Coasts during algal blooms.
      pathophysiology: Saxitoxin blocks sodium channels.
      presentation: Within half an hour of eating mussels or clams gathered during a red tide, the lips and tongue tingle, numbness spreads to the limbs with a floating feeling, and weakness may progress to paralysis of breathing in a fully alert patient.
      criteria: Toxin in the shellfish.
      mimics: [tetrodotoxin_poisoning, ciguatera_poisoning, botulism]
      cant_miss_features: [respiratory arrest]
      typical_course: Clears in days.
      management: Ventilatory support.
