format: 1
category: toxicology
findings:
  terminal R wave in aVR: {by: ecg, rate: very_rare, wordings: [tall/prominent/dominant R aVR]}
  scooped ST segments: {is: ST depression, rate: very_rare, wordings: [scooped/sagging ST, reverse tick, bidirectional ventricular tachycardia, atrial tachycardia with block]}
  radiopaque material in gut: {by: abdominal_xray, rate: very_rare, wordings: [radiopaque tablets/pills/flecks/chips, xray tablets/pills stomach]}
  hot dry skin: {is: reduced sweating, rate: rare, wordings: [=dry flushed skin, =flushed dry skin, skin hot dry, dry axillae]}
  lead-pipe rigidity: {is: muscle rigidity, rate: very_rare, wordings: [leadpipe rigidity, generalized/diffuse muscle rigidity, stiff/resistance throughout passive movement/motion]}
  masseter spasm under anesthesia: {is: muscle rigidity, rate: very_rare, wordings: [masseter rigidity/spasm, jaw rigidity succinylcholine/intubation]}
  rising end-tidal carbon dioxide: {by: vital_signs, rate: very_rare, wordings: [high/rising end-tidal CO2/carbon, high/rising ETCO2]}
  oculogyric crisis: {is: dystonia, rate: very_rare, wordings: [eyes stuck/fixed/locked upward, sustained upward gaze/deviation]}
  brain zaps: {by: symptom, rate: very_rare, wordings: [electric shock sensations head, electric zaps]}
  recently stopped antidepressant: {is: missed medication, rate: rare, wordings: [stopped/discontinued/quit antidepressant/paroxetine/venlafaxine/sertraline/SSRI/duloxetine, ran out antidepressant/paroxetine/venlafaxine]}
  tyramine-rich food: {by: history, rate: rare, wordings: [aged cheese, cured meats, wine and cheese]}
  onset during infusion: {by: history, rate: rare, wordings: [during infusion, minutes after infusion, rapid infusion]}
  centrilobular liver necrosis: {by: liver_biopsy, rate: very_rare, wordings: [centrilobular/centrizonal necrosis, liver necrosis central zones]}
  picking at unseen things: {by: [mental_status_exam], rate: very_rare, wordings: [picking/plucking air/bedclothes/sheets, carphologia, mumbling incoherently, grabbing/plucking/picking air]}
  ocular clonus: {is: [clonus], rate: very_rare, wordings: [slow continuous horizontal eye movements, ocular flutter]}
  coarse tremor: {is: [tremor], rate: rare, wordings: [coarse hand tremor, coarse shaking]}
  pacing and unable to sit still: {is: [restlessness], rate: rare, wordings: [pacing constantly/room/hallway, shifting foot to foot, crossing uncrossing legs, marching in place, jumping/crawling out skin, marches/marching place, shifts/shifting weight standing constantly, unable stand/remain/stay/keep still, =pacing up down, =starts/keeps pacing]}
  involuntary grimacing: {is: [involuntary movements], rate: rare, wordings: [facial grimacing, repetitive grimacing/blinking, puffing cheeks]}
  tongue protrusion spasm: {is: [dystonia], rate: very_rare, wordings: [tongue spasm, forced tongue protrusion, tongue stuck/sticking out involuntarily/spasm]}
  bupropion: {is: antidepressant, rate: uncommon, wordings: [Wellbutrin, Zyban]}
families:
  drug_overdose: {name: Drug overdose, synonyms: [drug toxicity, medication overdose, drug poisoning], parents: [poisoning]}
  extrapyramidal_side_effect: {name: Drug-induced movement disorder, synonyms: [extrapyramidal side effects, extrapyramidal symptoms, extrapyramidal syndrome, medication-induced movement disorder], parents: [adverse_drug_reaction]}
  adverse_drug_reaction: {name: Adverse drug reaction, synonyms: [medication side effect, adverse drug effect, adverse effect of medication, drug side effect]}
diseases:
  acetaminophen_poisoning:
    name: Acetaminophen poisoning
    synonyms: [acetaminophen overdose, paracetamol overdose, paracetamol poisoning, acetaminophen toxicity, Tylenol overdose, paracetamol toxicity, acetaminophen hepatotoxicity, APAP overdose, acetaminophen intoxication, acetaminophen-induced liver injury]
    parents: [poisoning, drug_overdose]
    icd10: T39.1X1A
    importance: 5
    prevalence: uncommon
    age: [13, 55]
    female_share: 0.65
    course: [hours, days]
    findings:
      usually: [acetaminophen, toxic ingestion, acetaminophen_level high, nausea, vomiting, elevated transaminases, alanine_aminotransferase high, aspartate_aminotransferase high]
      often: [right upper quadrant pain, transaminases over 1000, international_normalized_ratio high, suicide attempt, malaise, loss of appetite, right upper quadrant tenderness, bilirubin_total high, abdominal pain, hepatocellular pattern, negative viral hepatitis tests]
      sometimes: [jaundice, confusion, sweating, pallor, creatinine high, lactate high, glucose low, centrilobular liver necrosis, asterixis, asymptomatic, hepatomegaly, lethargy, high anion gap metabolic acidosis, ammonia high, depressed mood, suicidal ideation, lactate above 4, prolonged PT and PTT, INR above 4]
    risk_factors: {depressive_disorder: 4, heavy alcohol use: 2, frequent painkiller use: 3}
    script:
      epidemiology: The commonest overdose and cause of acute liver failure.
      pathophysiology: A reactive metabolite exhausts glutathione and kills liver cells.
      presentation: After swallowing a bottle of pain pills there is only nausea at first, then in one to three days right upper belly pain, jaundice, confusion and transaminases in the thousands with a rising INR.
      criteria: A timed level on the nomogram, or liver injury after ingestion.
      mimics: [ischemic_hepatitis, acute_hepatitis_b, amatoxin_mushroom_poisoning]
      cant_miss_features: [acidosis, encephalopathy]
      typical_course: Injury peaks on the third or fourth day.
      management: Acetylcysteine, early charcoal and psychiatric assessment.
  salicylate_poisoning:
    name: Salicylate poisoning
    synonyms: [aspirin overdose, salicylate toxicity, aspirin poisoning, salicylism, aspirin toxicity, salicylate overdose, salicylate intoxication, aspirin intoxication]
    parents: [poisoning, drug_overdose]
    icd10: T39.011A
    importance: 5
    prevalence: rare
    age: [14, 80]
    female_share: 0.6
    course: [hours, days]
    findings:
      nearly_always: [salicylate_level high]
      usually: [tachypnea, tinnitus, nausea, vomiting, high anion gap metabolic acidosis, pco2 low, aspirin, toxic ingestion, tachycardia, bicarbonate low]
      often: [respiratory alkalosis, hyperventilation, fever, sweating, confusion, agitation, dizziness, abdominal pain, suicide attempt, low-grade fever, marked tachypnea]
      sometimes: [hearing loss, lethargy, potassium low, seizure, pulmonary edema, lactate high, glucose low, dyspnea, dehydration, vertigo, hematemesis, international_normalized_ratio high, urine_ketones positive, coma, creatinine high, Kussmaul breathing, bilateral hearing loss]
    risk_factors: {depressive_disorder: 3}
    script:
      epidemiology: Deliberate overdose, or chronic excess in the elderly.
      pathophysiology: Salicylate stimulates breathing and uncouples oxidative phosphorylation.
      presentation: Ringing ears, vomiting, sweating, fever and deep rapid breathing after many aspirin tablets or oil of wintergreen, then confusion; gases show mixed respiratory alkalosis and anion gap acidosis with a near-normal pH.
      criteria: Serial levels with blood gases.
      mimics: [sepsis, diabetic_ketoacidosis, methanol_poisoning]
      cant_miss_features: [confusion, pulmonary edema]
      typical_course: May worsen abruptly as pH falls.
      management: Bicarbonate to alkalinize urine, glucose and dialysis if severe.
  tricyclic_antidepressant_poisoning:
    name: Tricyclic antidepressant poisoning
    synonyms: [tricyclic overdose, tricyclic antidepressant overdose, TCA overdose, tricyclic antidepressant toxicity, amitriptyline overdose, TCA toxicity, TCA poisoning, amitriptyline toxicity]
    parents: [poisoning, drug_overdose]
    icd10: T43.011A
    importance: 5
    prevalence: rare
    age: [15, 65]
    female_share: 0.62
    course: [hours]
    findings:
      usually: [tricyclic antidepressant, toxic ingestion, decreased consciousness, tachycardia, wide QRS complex, mydriasis]
      often: [hypotension, seizure, dry mucous membranes, terminal R wave in aVR, prolonged QT interval, confusion, reduced bowel sounds, hot dry skin, flushing, suicide attempt, drowsiness, right axis deviation, dry mouth, dry skin, fast sinus rhythm]
      sometimes: [fever, distended bladder, coma, wide complex tachycardia, metabolic acidosis, agitation, unable to urinate, blurred vision, myoclonus, slow breathing, prolonged PR interval, cardiac arrest, shock, stupor, refractory hypotension]
      against: [miosis, sweating]
    risk_factors: {depressive_disorder: 6}
    script:
      epidemiology: Patients treated for depression, pain or insomnia.
      pathophysiology: The drug blocks cardiac sodium channels and muscarinic and alpha receptors.
      presentation: Found drowsy beside an empty bottle with wide pupils, dry flushed skin and a fast pulse, then convulsions, low blood pressure and a broad QRS with a tall R wave in aVR.
      criteria: History and ECG.
      mimics: [anticholinergic_toxicity, cocaine_intoxication, serotonin_syndrome]
      cant_miss_features: [QRS over 100 ms, seizures]
      typical_course: Deteriorates within six hours.
      management: Sodium bicarbonate, benzodiazepines and airway support.
  beta_blocker_poisoning:
    name: Beta blocker poisoning
    synonyms: [beta blocker overdose, beta blocker toxicity, propranolol overdose, metoprolol overdose]
    parents: [poisoning, drug_overdose]
    icd10: T44.7X1A
    importance: 5
    prevalence: rare
    age: [16, 82]
    female_share: 0.55
    course: [hours]
    findings:
      nearly_always: [bradycardia]
      usually: [hypotension, beta blocker, toxic ingestion, slow sinus rhythm]
      often: [prolonged PR interval, lethargy, lightheadedness, confusion, glucose low, cold extremities, severe bradycardia, fatigue, dizziness, generalized weakness, refractory hypotension]
      sometimes: [wheezing, seizure, syncope, wide QRS complex, suicide attempt, shock, dyspnea, nausea, clammy skin, coma, potassium high, atrioventricular dissociation, hypothermia, glucose below 55, dropped QRS complexes, sinus pauses, slow breathing, vasopressor requirement]
      against: [glucose above 200]
    risk_factors: {depressive_disorder: 3, essential_hypertension: 2}
    script:
      epidemiology: Deliberate or accidental excess.
      pathophysiology: Beta blockade slows and weakens the heart.
      presentation: Hours after too many propranolol, metoprolol or atenolol tablets, a very slow pulse, low blood pressure, cold clammy skin, confusion and drowsiness, with heart block, low blood sugar and sometimes wheeze or seizures, responding poorly to fluids and atropine but improving with glucagon.
      criteria: History with bradycardia and hypotension.
      mimics: [calcium_channel_blocker_poisoning, digoxin_toxicity, complete_heart_block]
      cant_miss_features: [cardiogenic shock]
      typical_course: Peaks within six hours.
      management: Fluids, atropine, glucagon and high-dose insulin.
  calcium_channel_blocker_poisoning:
    name: Calcium channel blocker poisoning
    synonyms: [calcium channel blocker overdose, calcium channel blocker toxicity, verapamil overdose, diltiazem overdose, amlodipine overdose]
    parents: [poisoning, drug_overdose]
    icd10: T46.1X1A
    importance: 5
    prevalence: rare
    age: [16, 82]
    female_share: 0.55
    course: [hours]
    findings:
      nearly_always: [hypotension]
      usually: [calcium channel blocker, toxic ingestion, bradycardia, glucose high]
      often: [lightheadedness, prolonged PR interval, lactate high, nausea, shock, lethargy, vomiting, metabolic acidosis, generalized weakness, refractory hypotension, creatinine high, glucose above 200, severe bradycardia, slow sinus rhythm, vasopressor requirement]
      sometimes: [atrioventricular dissociation, syncope, pulmonary edema, suicide attempt, confusion, warm extremities, dyspnea, oliguria, tachycardia, dropped QRS complexes, sinus pauses]
      against: [glucose low]
    risk_factors: {depressive_disorder: 3, essential_hypertension: 2}
    script:
      epidemiology: Among the deadliest drug overdoses.
      pathophysiology: Calcium channel blockade dilates vessels, depresses the heart and stops insulin release.
      presentation: Hours after swallowing verapamil, diltiazem or amlodipine tablets, dizziness, vomiting and profound hypotension that resists fluids and atropine, with a slow pulse, heart block, lactic acidosis and high blood sugar, in a patient who stays surprisingly alert with warm skin until sudden collapse.
      criteria: History with shock and hyperglycemia.
      mimics: [beta_blocker_poisoning, digoxin_toxicity]
      cant_miss_features: [refractory shock]
      typical_course: Delayed with slow-release tablets.
      management: Calcium, high-dose insulin and vasopressors.
  digoxin_toxicity:
    name: Digoxin toxicity
    synonyms: [digitalis toxicity, digoxin poisoning, cardiac glycoside poisoning, digoxin overdose, digitalis poisoning, foxglove poisoning, oleander poisoning, digitalis intoxication, digoxin intoxication]
    parents: [poisoning, drug_overdose]
    icd10: T46.0X1A
    importance: 5
    prevalence: uncommon
    age: [60, 92]
    female_share: 0.6
    course: [hours, days, weeks]
    needs: [digoxin, digoxin_level high, toxic ingestion, atrial_fibrillation, heart_failure]
    findings:
      usually: [digoxin, digoxin_level high, nausea, loss of appetite, fatigue, bradycardia]
      often: [vomiting, confusion, blurred vision, yellow-tinted vision, ventricular ectopic beats, scooped ST segments, potassium high, creatinine high, prolonged PR interval, generalized weakness, irregular pulse, lethargy, severe bradycardia, flat T waves, short QT interval]
      sometimes: [halos around lights, abdominal pain, diarrhea, palpitations, syncope, atrioventricular dissociation, potassium low, dizziness, headache, impaired color vision, hypotension, dropped QRS complexes, magnesium low, wide complex tachycardia, weight loss, severe hyperkalemia, GFR below 30, irregular palpitations, progressive PR lengthening, sinus pauses, absent P waves, slow sinus rhythm]
    risk_factors: {chronic_kidney_disease: 3, amiodarone: 4, diuretic: 2, macrolide: 3, antiarrhythmic: 3}
    script:
      epidemiology: Older patients with kidney decline or interacting drugs.
      pathophysiology: Sodium pump inhibition raises automaticity and vagal tone.
      presentation: An elderly patient treated for atrial fibrillation or heart failure, with failing kidneys or a new drug, goes off food, vomits and grows weak and confused, seeing blurred yellow-green halos, with a slow irregular pulse, extra beats, scooped ST segments or atrial tachycardia with block.
      criteria: Symptoms and ECG with a level.
      mimics: [sick_sinus_syndrome, beta_blocker_poisoning, hyperkalemia]
      cant_miss_features: [ventricular arrhythmia, hyperkalemia]
      typical_course: Clears over days.
      management: Stop the drug, and give antibody fragments if severe.
  lithium_toxicity:
    name: Lithium toxicity
    synonyms: [lithium poisoning, lithium intoxication, lithium overdose]
    parents: [poisoning, drug_overdose]
    icd10: T43.591A
    importance: 4
    prevalence: uncommon
    age: [22, 78]
    female_share: 0.6
    course: [hours, days, weeks]
    needs: [lithium, lithium_level high, bipolar_disorder]
    findings:
      nearly_always: [lithium_level high]
      usually: [lithium, tremor, confusion, ataxia, nausea]
      often: [vomiting, diarrhea, dysarthria, hyperreflexia, lethargy, creatinine high, polyuria, muscle weakness, coarse tremor, unsteadiness, drowsiness, action tremor]
      sometimes: [myoclonus, fasciculations, nystagmus, seizure, excessive thirst, bradycardia, dehydration, agitation, T wave inversion, prolonged QT interval, sodium high, blurred vision, white_blood_cells high, new medication, GFR below 30, intention tremor, flat T waves, tremor with writing or drinking, stupor, horizontal nystagmus, vertical nystagmus, slow sinus rhythm]
      rarely: [sinus pauses, metallic taste]
    risk_factors: {thiazide: 6, NSAID: 4, ACE inhibitor: 4, chronic_kidney_disease: 3, angiotensin receptor blocker: 2}
    script:
      epidemiology: Follows dehydration or a new diuretic, NSAID or ACE inhibitor.
      pathophysiology: Reduced renal clearance lets lithium build up in the brain.
      presentation: A patient with bipolar disorder develops nausea, vomiting and diarrhea, a coarse tremor, slurred speech, staggering, muscle twitching, brisk reflexes, drowsiness and confusion after dehydration or starting a thiazide, ACE inhibitor or anti-inflammatory painkiller; creatinine has risen, and seizures may follow.
      criteria: A raised level with symptoms.
      mimics: [serotonin_syndrome, neuroleptic_malignant_syndrome, alcohol_intoxication]
      cant_miss_features: [seizures, kidney failure]
      typical_course: Recovery lags behind the level.
      management: Stop lithium, give saline, and dialyze if severe.
  iron_poisoning:
    name: Iron poisoning
    synonyms: [iron overdose, iron toxicity, acute iron ingestion, acute iron poisoning, iron intoxication]
    parents: [poisoning, drug_overdose]
    icd10: T45.4X1A
    importance: 5
    prevalence: rare
    age: [1, 22]
    female_share: 0.55
    course: [hours]
    findings:
      nearly_always: [vomiting]
      usually: [toxic ingestion, abdominal pain, iron high, diarrhea, iron supplement, high anion gap metabolic acidosis]
      often: [hematemesis, radiopaque material in gut, lethargy, tachycardia, melena, hypotension, bloody diarrhea, nausea, abdominal tenderness, lactate high, tachypnea, pallor]
      sometimes: [elevated transaminases, glucose high, white_blood_cells high, international_normalized_ratio high, shock, dehydration, jaundice, coma, suicide attempt, transaminases over five times normal, lactate above 4, coffee ground vomiting, gastric erosions, worsening after initial improvement]
    script:
      epidemiology: Toddlers who find prenatal vitamins.
      pathophysiology: Iron corrodes the gut and poisons mitochondria.
      presentation: A toddler who ate a parent's pills has belly pain, bloody vomit and dark diarrhea, seems to improve, then slides into shock and acidosis; tablets show on the abdominal film.
      criteria: Serum iron at four to six hours.
      mimics: [salicylate_poisoning, caustic_ingestion, intussusception]
      cant_miss_features: [shock, liver failure]
      typical_course: The pylorus may scar weeks later.
      management: Fluids, bowel irrigation and deferoxamine.
  theophylline_toxicity:
    name: Theophylline toxicity
    synonyms: [theophylline poisoning, theophylline overdose]
    parents: [poisoning, drug_overdose]
    icd10: T48.6X1A
    importance: 5
    prevalence: rare
    age: [20, 85]
    course: [hours, days]
    needs: [theophylline, theophylline_level high]
    findings:
      nearly_always: [theophylline_level high]
      usually: [tachycardia, vomiting, nausea, tremor]
      often: [agitation, palpitations, potassium low, insomnia, headache, glucose high, seizure, restlessness, anxiety, abdominal pain, tachypnea, marked tachycardia]
      sometimes: [hypotension, narrow complex tachycardia, diarrhea, confusion, lactate high, ventricular ectopic beats, multiple P wave shapes, new medication, respiratory alkalosis, prolonged seizure, irregular pulse]
    risk_factors: {fluoroquinolone: 6, macrolide: 5, chronic_obstructive_pulmonary_disease: 3}
    script:
      epidemiology: Often follows an interacting antibiotic.
      pathophysiology: Adenosine blockade and catecholamine release overstimulate heart and brain.
      presentation: A patient taking theophylline for lung disease, recently given ciprofloxacin, erythromycin or cimetidine or newly off cigarettes, becomes shaky, agitated and sleepless with relentless vomiting, headache and a racing irregular pulse, then has seizures; potassium is low and glucose high.
      criteria: Serum level.
      mimics: [caffeine_intoxication, thyroid_storm]
      cant_miss_features: [seizures, arrhythmia]
      typical_course: Prolonged with slow-release tablets.
      management: Charcoal, benzodiazepines and dialysis.
  phenytoin_toxicity:
    name: Phenytoin toxicity
    synonyms: [phenytoin poisoning, Dilantin toxicity]
    parents: [poisoning, drug_overdose]
    icd10: T42.0X1A
    importance: 4
    prevalence: rare
    age: [15, 82]
    course: [hours, days, weeks]
    needs: [phenytoin, phenytoin_level high, epilepsy]
    findings:
      nearly_always: [phenytoin_level high]
      usually: [phenytoin, nystagmus, ataxia, unsteadiness]
      often: [dysarthria, diplopia, dizziness, drowsiness, confusion, nausea, dysmetria, horizontal nystagmus, ataxic gait, blurred vision, lethargy, intention tremor, direction-changing nystagmus]
      sometimes: [gingival hyperplasia, tremor, vomiting, new medication, recurrent falls, hyperreflexia, vertigo, albumin low, coarse tremor, cerebellar atrophy, vertical nystagmus]
    script:
      epidemiology: Follows dose changes or enzyme inhibitors.
      pathophysiology: Saturable metabolism lets levels climb and impair the cerebellum.
      presentation: A patient with epilepsy seems drunk, with side-to-side jerking eyes, double vision, slurred speech, clumsy hands and a staggering wide-based gait, then drowsiness and confusion, after a dose increase or a new drug such as fluconazole or a sulfonamide; the gums may be overgrown.
      criteria: A level corrected for albumin.
      mimics: [cerebellar_stroke, alcohol_intoxication, wernicke_encephalopathy]
      cant_miss_features: [falls, coma]
      typical_course: Resolves over days.
      management: Withhold the drug and review interactions.
  valproate_toxicity:
    name: Valproate toxicity
    synonyms: [valproic acid toxicity, valproate-induced hyperammonemic encephalopathy, valproate overdose, valproic acid overdose]
    parents: [poisoning, drug_overdose]
    icd10: T42.6X1A
    importance: 4
    prevalence: rare
    age: [8, 65]
    course: [hours, days]
    needs: [valproate, valproate_level high]
    findings:
      usually: [lethargy, confusion, valproate_level high, ammonia high, valproate, drowsiness]
      often: [vomiting, tremor, ataxia, platelets low, elevated transaminases, nausea]
      sometimes: [coma, asterixis, toxic ingestion, hypotension, seizure, slow breathing, miosis, sodium high, lactate high, EEG slowing, brain edema on imaging, stupor]
    script:
      epidemiology: Overdose or ordinary use.
      pathophysiology: Valproate sedates and impairs the urea cycle.
      presentation: A patient taking valproate for epilepsy or bipolar disorder becomes sleepy, muddled and unsteady with vomiting and a flapping tremor, after an overdose, a dose increase or the addition of topiramate; ammonia is high despite nearly normal liver tests, and platelets may be low.
      criteria: Drug and ammonia levels.
      mimics: [hepatic_encephalopathy, ornithine_transcarbamylase_deficiency]
      cant_miss_features: [cerebral edema, pancreatitis]
      typical_course: Clears over days.
      management: Stop the drug and give carnitine.
  isoniazid_toxicity:
    name: Isoniazid poisoning
    synonyms: [isoniazid overdose, acute isoniazid toxicity]
    parents: [poisoning, drug_overdose]
    icd10: T37.1X1A
    importance: 5
    prevalence: very_rare
    age: [10, 55]
    course: [hours]
    needs: [isoniazid, tuberculosis, latent_tuberculosis_infection]
    findings:
      nearly_always: [seizure]
      usually: [isoniazid, prolonged seizure, toxic ingestion, high anion gap metabolic acidosis, lactate high, decreased consciousness]
      often: [vomiting, tachycardia, coma, generalized tonic-clonic seizure, nausea, suicide attempt, lactate above 4]
      sometimes: [dysarthria, glucose high, dizziness, ataxia, creatine_kinase high, elevated transaminases]
    script:
      epidemiology: Households treating tuberculosis.
      pathophysiology: Pyridoxine depletion stops GABA synthesis.
      presentation: Within two hours of swallowing a bottle of tuberculosis pills, a young person has vomiting, slurred speech and then repeated generalized convulsions that resist benzodiazepines and phenytoin, with severe lactic acidosis and coma; the seizures stop when vitamin B6 is given.
      criteria: History and response to pyridoxine.
      mimics: [status_epilepticus, tricyclic_antidepressant_poisoning]
      cant_miss_features: [status epilepticus]
      typical_course: Reverses with the antidote.
      management: Intravenous pyridoxine.
  anticholinergic_toxicity:
    name: Anticholinergic toxicity
    synonyms: [anticholinergic syndrome, anticholinergic poisoning, anticholinergic toxidrome, antimuscarinic toxicity, atropine poisoning, diphenhydramine overdose, jimsonweed poisoning, anticholinergic overdose, anticholinergic delirium, diphenhydramine toxicity]
    parents: [poisoning, drug_overdose]
    icd10: T44.3X1A
    importance: 4
    prevalence: rare
    age: [3, 85]
    course: [hours, days]
    findings:
      usually: [mydriasis, tachycardia, confusion, dry mucous membranes, hot dry skin, flushing, anticholinergic drug, agitation]
      often: [fever, dry mouth, unable to urinate, distended bladder, reduced bowel sounds, hallucinations, blurred vision, toxic ingestion, poorly reactive pupil, antihistamine, picking at unseen things, visual hallucinations, disorientation, restlessness, dry skin, facial redness, fast sinus rhythm]
      sometimes: [seizure, drowsiness, constipation, dysarthria, high blood pressure, plant contact, ataxia, myoclonus, excessive thirst, photophobia, wide QRS complex, disorganized speech, pulling at lines, poor near vision]
      rarely: [hyperpyrexia]
      against: [sweating, miosis, drooling]
    risk_factors: {tricyclic antidepressant: 5}
    script:
      epidemiology: Antihistamines, sleep aids, bladder drugs and nightshade plants.
      pathophysiology: Muscarinic receptors are blocked in brain and body.
      presentation: After antihistamines, sleep aids, bladder pills or jimsonweed tea, a delirious patient mumbles and picks at unseen things, red-faced, hot and bone dry even in the armpits, with huge pupils, blurred sight, a parched mouth, a fast pulse, a silent belly and a full bladder.
      criteria: The toxidrome with an exposure.
      mimics: [amphetamine_intoxication, serotonin_syndrome, heat_stroke]
      cant_miss_features: [wide QRS, hyperthermia]
      typical_course: Resolves in a day or two.
      management: Benzodiazepines, cooling, a catheter and sometimes physostigmine.
  local_anesthetic_systemic_toxicity:
    name: Local anesthetic systemic toxicity
    synonyms: [lidocaine toxicity, bupivacaine toxicity, local anaesthetic toxicity, local anesthetic toxicity]
    parents: [poisoning, drug_overdose]
    icd10: T41.3X1A
    importance: 5
    prevalence: rare
    age: [15, 80]
    female_share: 0.6
    course: [minutes, hours]
    needs: [local anesthetic]
    findings:
      usually: [perioral paresthesia, altered mental status, sudden onset]
      often: [metallic taste, tinnitus, seizure, agitation, dizziness, hypotension, bradycardia, lightheadedness, confusion, drowsiness, anxiety]
      sometimes: [wide QRS complex, cardiac arrest, dysarthria, tremor, myoclonus, blurred vision, wide complex tachycardia, apnea, tachycardia, onset during infusion]
    script:
      epidemiology: Nerve blocks, epidurals and large infiltrations.
      pathophysiology: Absorbed drug blocks sodium channels in brain and heart.
      presentation: Minutes after a nerve block, epidural or large injection of lidocaine or bupivacaine, the patient reports a numb mouth and tongue, metallic taste, ringing ears and dizziness, then becomes agitated, twitches and convulses, with a slow broad-complex rhythm and cardiovascular collapse.
      criteria: Timing after injection.
      mimics: [anaphylaxis, vasovagal_syncope, methemoglobinemia]
      cant_miss_features: [arrhythmia]
      typical_course: Brief if supported.
      management: Airway care, benzodiazepines and lipid emulsion.
  serotonin_syndrome:
    name: Serotonin syndrome
    synonyms: [serotonin toxicity, serotonergic syndrome, serotonin toxidrome]
    parents: [adverse_drug_reaction]
    icd10: G90.81
    importance: 5
    prevalence: uncommon
    age: [16, 75]
    female_share: 0.58
    course: [hours, days]
    needs: [serotonergic drug, antidepressant, linezolid, depressive_disorder, toxic ingestion]
    findings:
      usually: [serotonergic drug, hyperreflexia, clonus, agitation, tachycardia, sweating, tremor, fever, confusion, autonomic dysfunction]
      often: [mydriasis, high blood pressure, diarrhea, myoclonus, hyperactive bowel sounds, new medication, restlessness, hypertonia, anxiety, flushing, nausea, ocular clonus, tachypnea, fast sinus rhythm]
      sometimes: [creatine_kinase high, seizure, vomiting, chills, toxic ingestion, muscle rigidity, high fever, headache, insomnia, Babinski sign, labile blood pressure, palpitations, white_blood_cells high, creatine kinase over five times normal, coarse tremor, marked tachycardia]
      rarely: [hyperpyrexia]
      against: [hyporeflexia, hot dry skin, lead-pipe rigidity]
    risk_factors: {monoamine oxidase inhibitor: 8, linezolid: 8, MDMA: 5, triptan: 2, herbal supplement: 2, SSRI: 3, dextromethorphan: 8, hallucinogen: 3}
    script:
      epidemiology: Combinations or overdoses of serotonergic drugs.
      pathophysiology: Excess serotonin overstimulates brainstem and cord.
      presentation: Within a day of adding tramadol, linezolid, cough syrup or another antidepressant, the patient is agitated, sweaty, shivering and feverish with diarrhea, wide pupils, and brisk reflexes and clonus greatest in the legs.
      criteria: Hunter criteria.
      mimics: [neuroleptic_malignant_syndrome, anticholinergic_toxicity, amphetamine_intoxication]
      cant_miss_features: [hyperthermia, rigidity]
      typical_course: Resolves a day or so after stopping.
      management: Stop the drugs, sedate, cool and consider cyproheptadine.
  neuroleptic_malignant_syndrome:
    name: Neuroleptic malignant syndrome
    synonyms: [NMS]
    parents: [adverse_drug_reaction]
    icd10: G21.0
    importance: 5
    prevalence: uncommon
    age: [18, 75]
    female_share: 0.38
    course: [hours, days]
    needs: [dopamine antagonist, antipsychotic, dopaminergic drug, psychotic_disorder, bipolar_disorder]
    findings:
      nearly_always: [muscle rigidity, fever, altered mental status]
      usually: [antipsychotic, creatine_kinase high, tachycardia, sweating, lead-pipe rigidity, high fever, white_blood_cells high, confusion, autonomic dysfunction]
      often: [labile blood pressure, high blood pressure, tachypnea, tremor, creatine kinase over five times normal, new medication, mutism, lethargy, iron low, dehydration, bradykinesia, creatine kinase above 5000, heme-positive urine without red cells, temperature instability]
      sometimes: [creatinine high, dark urine, dysphagia, drooling, hyporeflexia, elevated transaminases, urinary incontinence, cogwheel rigidity, agitation, stupor, metabolic acidosis, potassium high, dipstick blood without red cells, fluctuating cognition, catatonia, cola colored urine, hyperpyrexia]
      against: [clonus, diarrhea]
    script:
      epidemiology: Days to weeks after starting or raising an antipsychotic.
      pathophysiology: Abrupt dopamine blockade disturbs tone and heat control.
      presentation: Over a few days a patient on haloperidol or a similar drug becomes confused or mute, stiff as a lead pipe, drenched in sweat and very hot, with swinging blood pressure and a very high creatine kinase.
      criteria: Exposure with rigidity, fever and autonomic change.
      mimics: [serotonin_syndrome, malignant_hyperthermia, heat_stroke]
      cant_miss_features: [rhabdomyolysis, aspiration]
      typical_course: Resolves in one to two weeks.
      management: Stop the drug, cool and hydrate, with bromocriptine or dantrolene.
  malignant_hyperthermia:
    name: Malignant hyperthermia
    synonyms: [malignant hyperpyrexia]
    parents: [adverse_drug_reaction]
    icd10: T88.3XXA
    importance: 5
    prevalence: rare
    age: [3, 50]
    female_share: 0.35
    course: [minutes, hours]
    needs: [volatile anesthetic or succinylcholine, general anesthesia, recent surgery]
    findings:
      nearly_always: [tachycardia]
      usually: [muscle rigidity, fever, rising end-tidal carbon dioxide, pco2 high, creatine_kinase high, volatile anesthetic or succinylcholine, general anesthesia, creatine kinase over five times normal]
      often: [masseter spasm under anesthesia, high fever, potassium high, metabolic acidosis, tachypnea, sweating, high blood pressure, respiratory acidosis, lactate high, sudden onset, myoglobin high, marked tachycardia, creatine kinase above 5000, heme-positive urine without red cells, cola colored urine]
      sometimes: [dark urine, mottled skin, ventricular ectopic beats, similar illness in family, hyperpyrexia, hypoxemia, creatinine high, peaked T waves, dipstick blood without red cells, severe hyperkalemia]
    script:
      epidemiology: Dominantly inherited, mostly through RYR1.
      pathophysiology: Anesthetics release uncontrolled calcium in muscle.
      presentation: During or just after anesthesia, exhaled carbon dioxide climbs, the pulse races, the jaw and body go rigid and the temperature soars, with cola-colored urine; a relative may have died in surgery.
      criteria: Clinical, with later contracture or gene testing.
      mimics: [neuroleptic_malignant_syndrome, thyroid_storm, sepsis]
      cant_miss_features: [hyperkalemic arrest]
      typical_course: Fatal within hours untreated.
      management: Stop triggers, give dantrolene and cool.
  acute_dystonic_reaction:
    name: Acute dystonic reaction
    synonyms: [acute dystonia, drug-induced dystonia, acute drug-induced dystonia, neuroleptic-induced acute dystonia, medication-induced acute dystonia]
    parents: [extrapyramidal_side_effect]
    icd10: G24.02
    importance: 3
    prevalence: uncommon
    age: [10, 42]
    female_share: 0.4
    course: [minutes, hours, days]
    needs: [dopamine antagonist, antipsychotic, metoclopramide, psychotic_disorder, new medication]
    findings:
      usually: [dystonia, dopamine antagonist, torticollis, sudden onset, new medication]
      often: [oculogyric crisis, neck stiffness, neck pain, trismus, muscle cramps, dysarthria, anxiety, involuntary movements, tongue protrusion spasm, hypertonia, limited neck motion]
      sometimes: [opisthotonus, dysphagia, drooling, stridor, involuntary grimacing, jaw pain, sweating, tachycardia, jaw locking or deviation, throat tightness, eyes rolled back]
      against: [fever, decreased consciousness]
    risk_factors: {antipsychotic: 3, metoclopramide: 3}
    script:
      epidemiology: Young people, soon after an antipsychotic or antiemetic.
      pathophysiology: Dopamine blockade leaves cholinergic excess in the striatum.
      presentation: Hours to days after haloperidol, metoclopramide or prochlorperazine, the neck suddenly twists painfully to one side, the eyes roll upward and stick, and the jaw or tongue cramps, while the patient is alert and frightened.
      criteria: Timing and response to an anticholinergic.
      mimics: [tetanus, focal_epilepsy, cervical_dystonia]
      cant_miss_features: [laryngeal spasm]
      typical_course: Stops minutes after treatment.
      management: Benztropine or diphenhydramine.
  drug_induced_akathisia:
    name: Drug-induced akathisia
    synonyms: [neuroleptic-induced akathisia, acute akathisia, antipsychotic-induced akathisia]
    parents: [extrapyramidal_side_effect]
    icd10: G25.71
    importance: 3
    prevalence: uncommon
    age: [18, 65]
    course: [days, weeks]
    needs: [dopamine antagonist, antipsychotic, antidepressant, psychotic_disorder]
    findings:
      nearly_always: [restlessness]
      usually: [akathisia, antipsychotic, new medication, pacing and unable to sit still]
      often: [anxiety, agitation, urge to move legs, insomnia, irritability, fidgeting, feeling on edge]
      sometimes: [tremor, suicidal ideation, muscle tension, poor concentration, depressed mood, parkinsonism, aggressive behavior, leg discomfort relieved by movement]
      against: [fever, confusion]
    script:
      epidemiology: Days to weeks after starting or raising an antipsychotic.
      pathophysiology: Dopamine blockade produces a drive to move.
      presentation: Days to weeks after an antipsychotic or antiemetic is started or increased, unbearable inner restlessness sets in. The patient cannot sit still, paces, rocks, and keeps crossing the legs or shifting from foot to foot all day, anxious and sleepless but clear-headed, and a higher dose makes it worse.
      criteria: Restlessness linked in time to the drug.
      mimics: [restless_legs_syndrome, generalized_anxiety_disorder, tardive_dyskinesia]
      cant_miss_features: [suicidal thoughts]
      typical_course: Eases when the dose falls.
      management: Lower the dose or give propranolol.
  tardive_dyskinesia:
    name: Tardive dyskinesia
    synonyms: [tardive syndrome]
    parents: [extrapyramidal_side_effect]
    icd10: G24.01
    importance: 3
    prevalence: uncommon
    age: [35, 82]
    female_share: 0.6
    course: [weeks, months, years]
    needs: [dopamine antagonist, antipsychotic, metoclopramide, psychotic_disorder, bipolar_disorder]
    findings:
      nearly_always: [involuntary movements]
      usually: [orofacial dyskinesia, antipsychotic, gradual onset]
      often: [chorea, involuntary grimacing, automatisms]
      sometimes: [dystonia, akathisia, dysarthria, teeth grinding, dysphagia, worse with stress, abnormal gait, jaw pain, parkinsonism, motor impersistence, protruding tongue]
      against: [fever, family huntington_disease]
    risk_factors: {schizophrenia: 3, metoclopramide: 3}
    script:
      epidemiology: Months to years of dopamine blockade.
      pathophysiology: Striatal dopamine receptors become supersensitive.
      presentation: After months or years on antipsychotics or metoclopramide, painless repetitive lip smacking, puckering, chewing, grimacing, blinking and darting of the tongue, with writhing piano-playing fingers and a rocking trunk, often unnoticed by the patient, absent in sleep and worse when the dose is cut.
      criteria: Typical movements after months of exposure.
      mimics: [huntington_disease, drug_induced_parkinsonism, wilson_disease]
      cant_miss_features: [impaired swallowing]
      typical_course: Often permanent.
      management: Change the drug and consider a VMAT2 inhibitor.
  antidepressant_discontinuation_syndrome:
    name: Antidepressant discontinuation syndrome
    synonyms: [SSRI discontinuation syndrome, antidepressant withdrawal, SSRI withdrawal]
    icd10: T43.205A
    importance: 2
    prevalence: uncommon
    age: [18, 68]
    female_share: 0.65
    course: [days]
    needs: [antidepressant, recently stopped antidepressant, depressive_disorder, anxiety_disorder]
    findings:
      usually: [recently stopped antidepressant, dizziness, irritability, nausea]
      often: [brain zaps, anxiety, insomnia, headache, fatigue, flu-like illness, paresthesia, lightheadedness, mood swings, malaise]
      sometimes: [nightmares, sweating, tearfulness, tremor, myalgia, vertigo, agitation, poor concentration, diarrhea, chills, unsteadiness, depressed mood]
      against: [fever, clonus]
    risk_factors: {SSRI: 3}
    script:
      epidemiology: Commonest with paroxetine and venlafaxine.
      pathophysiology: Serotonergic tone drops abruptly.
      presentation: Two to four days after running out of or abruptly stopping paroxetine, venlafaxine or another antidepressant, dizziness, nausea, headache, flu-like aches without fever, poor sleep with vivid dreams, anxiety, irritability and brief electric shock feelings in the head, all relieved by restarting the drug.
      criteria: Timing, and relief on restarting.
      mimics: [major_depressive_disorder, influenza, benzodiazepine_withdrawal]
      cant_miss_features: [suicidal thoughts]
      typical_course: Usually fades in weeks.
      management: Restart and taper slowly.
  tyramine_hypertensive_crisis:
    name: Tyramine hypertensive crisis
    synonyms: [tyramine reaction, cheese reaction, MAOI hypertensive crisis]
    parents: [adverse_drug_reaction]
    icd10: T43.1X5A
    importance: 5
    prevalence: rare
    age: [25, 75]
    course: [minutes, hours]
    needs: [monoamine oxidase inhibitor, linezolid, depressive_disorder]
    findings:
      nearly_always: [high blood pressure]
      usually: [monoamine oxidase inhibitor, severe hypertension, severe headache, tyramine-rich food, sweating]
      often: [palpitations, nausea, tachycardia, blurred vision, flushing, sudden onset, throbbing headache, occipital headache, anxiety]
      sometimes: [chest pain, mydriasis, confusion, vomiting, neck stiffness, alcohol use, pallor, agitation]
      against: [clonus]
    risk_factors: {depressive_disorder: 2}
    script:
      epidemiology: Patients on monoamine oxidase inhibitors.
      pathophysiology: Undegraded tyramine releases stored norepinephrine.
      presentation: A sudden pounding headache at the back of the head, sweating, palpitations, nausea, blurred sight and extreme blood pressure within an hour of aged cheese, cured meat, tap beer or wine, in a patient taking phenelzine or tranylcypromine for resistant depression; reflexes are normal.
      criteria: Drug and food history.
      mimics: [pheochromocytoma, serotonin_syndrome, subarachnoid_hemorrhage]
      cant_miss_features: [brain hemorrhage]
      typical_course: Lasts hours.
      management: Phentolamine or nitroprusside.
  drug_fever:
    name: Drug fever
    synonyms: [drug-induced fever]
    parents: [adverse_drug_reaction]
    icd10: R50.2
    importance: 2
    prevalence: rare
    age: [20, 85]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [new medication, antibiotic]
      often: [no response to antibiotics, chills, recent hospitalization, malaise, c_reactive_protein high]
      sometimes: [relative bradycardia, eosinophils_absolute high, maculopapular rash, elevated transaminases, myalgia, headache, white_blood_cells high, erythrocyte_sedimentation_rate high, high fever, itching, spiking fever]
      against: [toxic appearance, positive blood culture]
    risk_factors: {anticonvulsant: 3, allopurinol: 3, rifampin: 3}
    script:
      epidemiology: Hospital patients on antibiotics or anticonvulsants.
      pathophysiology: Usually a hypersensitivity reaction.
      presentation: Fever begins a week or so into a new antibiotic, anticonvulsant or allopurinol in a patient whose first illness was improving and who looks oddly well, with a pulse slow for the temperature, perhaps a faint rash or eosinophilia, negative cultures and no source; it ends when the drug is stopped.
      criteria: Fever ends within three days of stopping.
      mimics: [dress_syndrome, sepsis, serum_sickness]
      cant_miss_features: [mucosal lesions, organ injury]
      typical_course: Recurs on rechallenge.
      management: Stop the drug.
  jarisch_herxheimer_reaction:
    name: Jarisch-Herxheimer reaction
    synonyms: [Herxheimer reaction]
    icd10: R68.89
    importance: 2
    prevalence: rare
    age: [18, 60]
    female_share: 0.3
    course: [hours]
    needs: [syphilis, lyme_disease, leptospirosis, relapsing_fever, rapid_plasma_reagin positive]
    findings:
      nearly_always: [fever, antibiotic]
      usually: [chills, myalgia, headache, tachycardia, penicillin]
      often: [rash, flushing, sweating, malaise, rigors, sudden onset, nausea, rash on palms and soles]
      sometimes: [hypotension, tachypnea, joint pain, anxiety, white_blood_cells high, uterine contractions]
      against: [wheals, wheezing]
    script:
      epidemiology: Common after treating early syphilis.
      pathophysiology: Dying spirochetes trigger a cytokine surge.
      presentation: Two to twelve hours after the first penicillin injection or doxycycline dose for syphilis, Lyme disease or another spirochete infection, abrupt fever, rigors, headache, flushing, muscle aches and a fast pulse with a flare of the existing rash, without hives or wheeze, settling within a day.
      criteria: Timing after treatment.
      mimics: [anaphylaxis, sepsis, drug_fever]
      cant_miss_features: [fetal distress]
      typical_course: Ends within a day.
      management: Antipyretics, continuing the antibiotic.
  vancomycin_infusion_reaction:
    name: Vancomycin infusion reaction
    synonyms: [red man syndrome, vancomycin flushing syndrome]
    parents: [adverse_drug_reaction]
    icd10: T36.8X5A
    importance: 2
    prevalence: uncommon
    age: [5, 80]
    course: [minutes, hours]
    needs: [vancomycin]
    findings:
      nearly_always: [skin redness]
      usually: [flushing, itching, onset during infusion, facial redness, truncal rash]
      often: [sudden onset, skin warmth, blanching rash, rash on arms, symptoms minutes after exposure, relief with antihistamines]
      sometimes: [hypotension, tachycardia, chest tightness, dizziness, headache, back pain, agitation]
      against: [wheezing, stridor]
    script:
      epidemiology: Follows rapid infusion.
      pathophysiology: Vancomycin directly releases histamine from mast cells.
      presentation: Within minutes of starting a fast vancomycin drip, often the first dose, the patient feels hot and itchy, with flushing and a confluent red rash over the face, neck and upper chest and sometimes a dip in blood pressure, but no wheeze or throat swelling; it fades when the infusion stops.
      criteria: Timing and distribution.
      mimics: [anaphylaxis, morbilliform_drug_eruption]
      cant_miss_features: [airway symptoms]
      typical_course: Fades within hours.
      management: Pause, give an antihistamine and restart slowly.
  methotrexate_toxicity:
    name: Methotrexate toxicity
    synonyms: [methotrexate poisoning, methotrexate overdose, methotrexate-induced pancytopenia]
    parents: [poisoning, drug_overdose]
    icd10: T45.1X1A
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.62
    course: [days, weeks]
    needs: [methotrexate, rheumatoid_arthritis, psoriasis]
    findings:
      nearly_always: [methotrexate]
      usually: [oral ulcers, pancytopenia, mouth pain, fatigue, white_blood_cells low, platelets low]
      often: [fever, nausea, odynophagia, diarrhea, creatinine high, elevated transaminases, mean_corpuscular_volume high, severe neutropenia, mucosal erosions, macrocytic anemia, bicytopenia]
      sometimes: [vomiting, skin erosions, bruising, hair loss, mucosal bleeding, folate low, hypocellular marrow, macro-ovalocytes, hypersegmented neutrophils, marked macrocytosis]
    risk_factors: {chronic_kidney_disease: 4, sulfonamide: 6, NSAID: 2}
    script:
      epidemiology: Older patients who take a weekly dose daily, lose kidney function or start trimethoprim.
      pathophysiology: Folate antagonism halts division of marrow and mucosal cells.
      presentation: A patient with rheumatoid arthritis or psoriasis who took weekly tablets every day, or was given trimethoprim, has a raw ulcerated mouth, painful swallowing, diarrhea, fever and bruising, with pancytopenia and sometimes erosions within psoriatic plaques.
      criteria: Mucositis and cytopenia during exposure, whatever the level.
      mimics: [aplastic_anemia, felty_syndrome, stevens_johnson_syndrome]
      cant_miss_features: [neutropenic sepsis, bleeding]
      typical_course: Counts recover in one to two weeks.
      management: Stop the drug and give leucovorin, fluids and treatment of infection.
  carbamazepine_toxicity:
    name: Carbamazepine toxicity
    synonyms: [carbamazepine poisoning, carbamazepine overdose]
    parents: [poisoning, drug_overdose]
    icd10: T42.1X1A
    importance: 4
    prevalence: rare
    age: [8, 78]
    course: [hours, days]
    needs: [carbamazepine, carbamazepine_level high]
    findings:
      nearly_always: [carbamazepine_level high]
      usually: [carbamazepine, ataxia, nystagmus, drowsiness, dizziness]
      often: [diplopia, dysarthria, nausea, vomiting, confusion, tachycardia, toxic ingestion, horizontal nystagmus]
      sometimes: [sodium low, seizure, coma, mydriasis, wide QRS complex, hypotension, new medication, reduced bowel sounds, stupor, direction-changing nystagmus, slow breathing]
    risk_factors: {macrolide: 6, calcium channel blocker: 2}
    script:
      epidemiology: Overdose, or an enzyme inhibitor added to regular treatment.
      pathophysiology: Excess sodium channel blockade depresses the cerebellum, cortex and heart.
      presentation: A patient treated for epilepsy or trigeminal neuralgia becomes dizzy, drowsy and sick with double vision, jerking eyes and a staggering gait after an overdose or a course of erythromycin; high levels cause waxing and waning coma, seizures and a broad QRS.
      criteria: Serial drug levels.
      mimics: [phenytoin_toxicity, cerebellar_stroke, tricyclic_antidepressant_poisoning]
      cant_miss_features: [seizures, arrhythmia]
      typical_course: Absorption is slow, so it may worsen for two days.
      management: Supportive care, repeated charcoal and dialysis if severe.
  clonidine_poisoning:
    name: Clonidine poisoning
    synonyms: [clonidine overdose, clonidine toxicity]
    parents: [drug_overdose]
    icd10: T46.5X1A
    importance: 5
    prevalence: rare
    age: [1, 18]
    course: [hours]
    needs: [clonidine, toxic ingestion]
    findings:
      usually: [clonidine, drowsiness, bradycardia, miosis, hypotension, lethargy, toxic ingestion]
      often: [slow breathing, hypotonia, hyporeflexia, hypothermia, slow sinus rhythm]
      sometimes: [apnea, coma, pallor, high blood pressure, severe bradycardia]
      against: [tachycardia, mydriasis, urine_opiates positive]
    script:
      epidemiology: Toddlers and children with ADHD.
      pathophysiology: Central alpha-2 stimulation shuts off sympathetic outflow.
      presentation: An hour after getting into a relative's blood pressure pills or a sibling's ADHD tablets, a child is limp and sleepy with pinpoint pupils, a slow pulse, low pressure and pauses in breathing that improve on stimulation but barely with naloxone.
      criteria: Clinical.
      mimics: [opioid_overdose, beta_blocker_poisoning]
      cant_miss_features: [apnea]
      typical_course: Clears in a day.
      management: Fluids, atropine and airway support.
  sulfonylurea_poisoning:
    name: Sulfonylurea poisoning
    synonyms: [sulfonylurea overdose, sulfonylurea-induced hypoglycemia, sulfonylurea toxicity]
    parents: [drug_overdose, hypoglycemia]
    icd10: T38.3X1A
    importance: 5
    prevalence: rare
    age: [1, 88]
    course: [hours]
    needs: [sulfonylurea, toxic ingestion]
    findings:
      nearly_always: [glucose low]
      usually: [sulfonylurea, glucose below 55, sweating, confusion, hypoglycemia with unsuppressed insulin, c_peptide high]
      often: [tremor, tachycardia, lethargy, symptoms relieved by sugar, toxic ingestion, creatinine high, missed meal]
      sometimes: [seizure, coma]
      against: [c_peptide low]
    risk_factors: {chronic_kidney_disease: 3}
    script:
      epidemiology: Toddlers and older diabetics with kidney disease.
      pathophysiology: The drug forces insulin release for many hours.
      presentation: An older diabetic on glyburide, or a toddler who swallowed a grandparent's glipizide, is sweaty, shaky and confused with very low glucose, wakes with dextrose and then drops again and again; insulin and C-peptide are both high.
      criteria: A positive sulfonylurea screen with hypoglycemia.
      mimics: [insulinoma, factitious_hypoglycemia]
      cant_miss_features: [recurrent hypoglycemia]
      typical_course: One to three days.
      management: Dextrose and octreotide.
  antipsychotic_overdose:
    name: Antipsychotic overdose
    synonyms: [antipsychotic poisoning, quetiapine overdose, neuroleptic overdose]
    parents: [drug_overdose]
    icd10: T43.501A
    importance: 4
    prevalence: rare
    age: [15, 60]
    female_share: 0.55
    course: [hours]
    needs: [antipsychotic]
    findings:
      usually: [toxic ingestion, drowsiness, tachycardia, suicide attempt]
      often: [hypotension, prolonged QT interval, miosis, dysarthria, confusion, dry mouth]
      sometimes: [coma, seizure, dystonia, unable to urinate, hot dry skin, slow breathing]
      rarely: [wide QRS complex, polymorphic ventricular complexes]
      against: [hyperpyrexia, lead-pipe rigidity, response to naloxone, terminal R wave in aVR]
    script:
      epidemiology: A common self-poisoning.
      pathophysiology: Histamine, alpha and muscarinic receptors are blocked.
      presentation: A psychiatric patient is found deeply drowsy beside an empty bottle of quetiapine or olanzapine, with slurred speech, small pupils, a fast pulse, low blood pressure and a long QT interval, but without fever or rigidity.
      criteria: Clinical.
      mimics: [tricyclic_antidepressant_poisoning, neuroleptic_malignant_syndrome]
      cant_miss_features: [torsades de pointes]
      typical_course: Clears in two days.
      management: Supportive care with monitoring.
  bupropion_toxicity:
    name: Bupropion toxicity
    synonyms: [bupropion overdose, bupropion-induced seizure, bupropion poisoning]
    parents: [drug_overdose]
    icd10: T43.291A
    importance: 5
    prevalence: rare
    age: [14, 50]
    female_share: 0.6
    course: [minutes, hours]
    needs: [bupropion]
    findings:
      usually: [seizure, tachycardia, agitation]
      often: [tremor, toxic ingestion, generalized tonic-clonic seizure, high blood pressure, confusion, suicide attempt]
      sometimes: [hallucinations, wide QRS complex, prolonged QT interval, mydriasis, vomiting]
      against: [focal neurological deficit]
    risk_factors: {eating_disorder: 6}
    script:
      epidemiology: After overdose, or at usual doses with an eating disorder.
      pathophysiology: A cathinone-like drug lowers the seizure threshold.
      presentation: A young person who takes an antidepressant for mood or to quit smoking, often with bulimia or after swallowing extra tablets, is tremulous, agitated and tachycardic and then has a generalized convulsion, sometimes many hours later.
      criteria: Clinical.
      mimics: [serotonin_syndrome, tricyclic_antidepressant_poisoning]
      cant_miss_features: [cardiogenic shock]
      typical_course: Clears in two days.
      management: Benzodiazepines and monitoring.
