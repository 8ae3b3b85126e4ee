format: 1
category: gastroenterology
findings:
  reflux worse lying down: {by: symptom, rate: uncommon, wordings: [heartburn/reflux/regurgitation lying/supine/bending/bedtime, burning worse lying/supine/bending, night heartburn/reflux, sleeps propped heartburn/reflux, acid/bitter/sour throat night/lying, spits/regurgitates laid/lying flat]}
  symptoms after spicy food: {by: symptom, rate: uncommon, wordings: [heartburn/burning/pain/worse spicy food/meal, heartburn/burning after coffee/chocolate/citrus]}
  sour taste in mouth: {is: regurgitation of food or acid, rate: uncommon, wordings: [sour/acid/acidic/bitter taste, water brash, waterbrash, bitter/sour/acid liquid/fluid throat/mouth, mouth floods/fills saliva, acidy/acidic taste]}
  columnar lining of esophagus: {by: upper_endoscopy, rate: rare, wordings: [salmon colored mucosa, columnar epithelium/metaplasia esophagus, intestinal metaplasia esophagus, goblet cells esophagus, salmon/salmon-pink mucosa, tongues mucosa above junction, intestinal-type epithelium goblet, columnar goblet cells, velvety mucosa esophagus]}
  esophageal furrows: {by: upper_endoscopy, rate: very_rare, wordings: [linear/longitudinal furrows, feline esophagus, lengthwise/longitudinal/linear/vertical grooves/furrows, trachealization esophagus]}
  esophageal ulcers: {by: upper_endoscopy, rate: rare, wordings: [esophagus ulcer/ulceration, esophageal ulceration, kissing ulcers, ulcers level aortic arch]}
  punched out esophageal ulcers: {is: esophageal ulcers, rate: very_rare, wordings: [volcano like ulcers, punched out ulcers esophagus, esophageal vesicles, sharply bordered/demarcated ulcers endoscopy/esophagus, volcano-like ulcers]}
  linear esophageal ulcers: {is: esophageal ulcers, rate: very_rare, wordings: [linear/longitudinal ulcers/ulcerations esophagus, large shallow linear ulcers, long/longitudinal shallow ulcers esophagus]}
  high lower esophageal sphincter pressure: {by: manometry, rate: very_rare, wordings: [incomplete/impaired/failed relaxation lower esophageal sphincter, incomplete/impaired LES relaxation, high LES pressure/tone, lower sphincter fails/failure/incomplete/impaired relax/relaxation, nonrelaxing sphincter/LES]}
  corkscrew esophagus: {by: [contrast_study, manometry], rate: very_rare, wordings: [rosary bead esophagus, simultaneous/premature/uncoordinated esophageal contractions, tertiary contractions]}
  esophageal web: {by: [contrast_study, upper_endoscopy], rate: very_rare, wordings: [postcricoid web, thin membrane upper esophagus, thin shelf/membrane upper/cervical esophagus]}
  pharyngeal pouch on imaging: {by: contrast_study, rate: very_rare, wordings: [posterior outpouching esophagus/hypopharynx/pharynx, outpouching cricopharyngeus, barium filled pouch/sac, sac/pouch/outpouching behind/posterior esophagus/hypopharynx, contrast/barium collects/pools sac/pouch]}
  gurgling in neck: {by: symptom, rate: very_rare, wordings: [gurgling throat, gurgling swallowing, Boyce sign]}
  intrathoracic stomach: {by: [chest_xray, contrast_study], rate: rare, wordings: [retrocardiac air fluid level, stomach/fundus above diaphragm, gastroesophageal junction above diaphragm, air-fluid level behind heart, junction above diaphragm]}
  bleeding after retching: {is: hematemesis, rate: very_rare, wordings: [blood after retching, blood streaked vomit/emesis, hematemesis after vomiting/retching, blood after repeated/forceful vomiting, last/later vomit streaked blood, blood after forceful/repeated vomiting]}
  gastroesophageal mucosal tear: {by: upper_endoscopy, rate: very_rare, wordings: [tear/laceration gastroesophageal junction, longitudinal mucosal tear/laceration, mucosal tear cardia, longitudinal/linear split/tear/laceration cardia/junction, mucosal split/laceration cardia/esophagus]}
  chest pain after vomiting: {is: chest pain, rate: very_rare, wordings: [chest/retrosternal pain after retching/emesis, retrosternal pain after vomiting]}
  esophageal contrast leak: {by: [contrast_study, chest_ct], rate: very_rare, wordings: [contrast extravasation/leak esophagus, Gastrografin leak/extravasation, contrast tracks/leaks/extravasates mediastinum]}
  radiopaque object in gut: {by: [abdominal_xray, chest_xray], rate: very_rare, wordings: [coin/battery esophagus/stomach, radiopaque foreign body esophagus/stomach, double rim sign, round/circular metallic/radiopaque density/object/disc]}
  positive Helicobacter pylori test: {by: [breath_test, stool_tests], rate: uncommon, wordings: [positive pylori, positive urea breath test, positive urease/CLO test, pylori detected/organisms, spiral/curved bacteria gastric/antral, spiral/curved organisms/bacilli gastric/stomach/antrum/antral/mucus, urea gel/medium pink, labeled carbon dioxide breath]}
  atrophic gastric mucosa: {by: upper_endoscopy, rate: rare, wordings: [gastric/fundic/corpus atrophy, loss parietal cells, loss/flattened rugal folds, achlorhydria, fundus/stomach loss folds/rugae, fundus thin pale, thin/pale stomach lining folds]}
  parietal cell antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [antiparietal antibodies, anti parietal cell]}
  ulcer in stomach: {is: ulcer on upper endoscopy, rate: rare, wordings: [ulcer antrum/antral, ulcer lesser curvature, ulcer incisura, crater/ulcer lesser/greater curvature, crater antrum/incisura]}
  ulcer in duodenum: {is: ulcer on upper endoscopy, rate: rare, wordings: [ulcer duodenal bulb, ulcer first part duodenum, defect/crater/ulcer bulb endoscopy/duodenal/mucosal]}
  multiple or distal peptic ulcers: {is: ulcer on upper endoscopy, rate: very_rare, wordings: [multiple duodenal/gastric/peptic ulcers, jejunal/jejunum/postbulbar ulcers, refractory/recurrent peptic/duodenal ulcers]}
  dilated stomach: {by: [abdominal_xray, abdominal_ct], rate: rare, wordings: [gastric dilation/dilatation, large gastric bubble, massively distended stomach]}
  umbilical nodule: {by: abdominal_exam, rate: very_rare, wordings: [Sister Mary Joseph nodule, hard/firm periumbilical nodule, Sister Joseph nodule]}
  KIT positive tumor: {by: tissue_biopsy, rate: very_rare, wordings: [CD117 positive, c-kit positive/mutation, DOG1 positive, CD117, DOG1]}
  submucosal gut mass: {by: [upper_endoscopy, abdominal_ct], rate: very_rare, wordings: [submucosal/subepithelial mass/tumor, exophytic gastric mass, bulge/mass below intact/normal mucosa]}
  narrow aortomesenteric angle: {by: abdominal_ct, rate: very_rare, wordings: [low/acute aortomesenteric angle/distance, compression third part/portion duodenum, duodenum pinched/compressed between vessels/aorta]}
  no response to acid suppression: {by: [history], rate: uncommon, wordings: [despite omeprazole/pantoprazole/esomeprazole/PPI, despite proton pump inhibitor, no relief/improvement/response omeprazole/pantoprazole/PPI/antacids, refractory/unresponsive PPI/omeprazole/antacids]}
  pills taken without water: {by: [history], rate: very_rare, wordings: [pill/tablet/capsule without/little water, lies down after pill/tablet/capsule, pill/tablet/capsule stuck throat/chest]}
  pain with hot or cold drinks: {by: [symptom], rate: very_rare, wordings: [chest pain hot/cold drinks/liquids/beverages, dysphagia hot/cold drinks/liquids/beverages, set-off/triggered iced/cold/hot drinks/soup/liquids]}
  washes food down: {is: [dysphagia], rate: rare, wordings: [wash food down, cuts food small pieces, drinks water help swallow]}
  retained food in stomach: {by: [upper_endoscopy], rate: rare, wordings: [retained gastric contents, food residue stomach, vomits food eaten hours earlier/before, vomiting food eaten hours/day earlier/before]}
  visible vessel in ulcer: {is: [ulcer on upper endoscopy], rate: very_rare, wordings: [ulcer adherent clot, spurting/oozing ulcer, Forrest ulcer]}
  rigid nondistensible stomach: {by: [upper_endoscopy, abdominal_ct], rate: very_rare, wordings: [linitis plastica, leather bottle stomach, nondistensible stomach, diffuse gastric wall thickening, stomach stiff/rigid not inflate/distend]}
  gastrin rise after secretin: {is: [gastrin high], by: [endocrine_dynamic_test], rate: very_rare, wordings: [positive secretin test, gastrin high after secretin]}
  foveolar hyperplasia: {by: [upper_endoscopy], rate: very_rare, wordings: [hyperplasia gastric mucous cells, corkscrew gastric glands, cerebriform rugae]}
  symptoms soon after sweet meals: {by: [symptom], rate: rare, wordings: [diarrhea/flushing/sweating/palpitations/dizziness after meals/eating, symptoms after sweets/sugary/dessert, after eating desserts/sweets/soda/sugary]}
  pain relieved lying prone: {by: [symptom], rate: very_rare, wordings: [relieved knee chest position, relieved left lateral decubitus, relieved prone position, relieved hands knees, relieved knee-chest position]}
  rotated stomach on imaging: {by: [abdominal_ct, contrast_study], rate: very_rare, wordings: [organoaxial, mesenteroaxial, upside down stomach, twisted stomach]}
  high amplitude esophageal contractions: {by: [manometry], rate: very_rare, wordings: [hypercontractile/hypertensive peristalsis, high amplitude peristaltic contractions, high distal contractile integral]}
  low lower esophageal sphincter pressure: {by: [manometry], rate: rare, wordings: [hypotensive/incompetent/patulous lower esophageal sphincter, decreased lower esophageal sphincter tone, low LES pressure/tone, slack/lax/hypotensive/incompetent sphincter manometry/esophageal]}
  fundus herniated beside esophagus: {is: intrathoracic stomach, rate: very_rare, wordings: [fundus herniated/herniation alongside esophagus, retrocardiac air fluid level, fundus above diaphragm, upside down stomach, stomach/fundus chest alongside/beside esophagus]}
  bleeding vessel without ulcer: {by: [upper_endoscopy], rate: very_rare, wordings: [protruding vessel normal mucosa, pinpoint arterial spurting, large tortuous submucosal artery/arteriole, caliber persistent artery, artery/vessel spurting/protruding normal mucosa, tiny/small artery spurting]}
  striped red antrum: {by: [upper_endoscopy], rate: very_rare, wordings: [watermelon stripes/appearance, red stripes/streaks radiating pylorus, antral ectatic vessels, longitudinal red stripes antrum]}
  fundal varices: {is: varices on endoscopy, rate: very_rare, wordings: [varices fundus, isolated gastric varices, dilated veins gastric fundus]}
  splenic vein clot: {by: [abdominal_ct], rate: very_rare, wordings: [splenic vein thrombus/occlusion, splenic vein filling defect, thrombosed splenic vein]}
  concretion in stomach: {by: [upper_endoscopy, abdominal_ct], rate: very_rare, wordings: [hairball, hair mass stomach, mottled intragastric mass, ball undigested vegetable matter]}
  ulcer at anastomosis: {is: ulcer on upper endoscopy, rate: very_rare, wordings: [ulcer gastrojejunal anastomosis, ulcer gastrojejunostomy, ulcer jejunal side, crater/ulcer jejunal side]}
  narrowed gastrojejunostomy: {by: [upper_endoscopy, contrast_study], rate: very_rare, wordings: [narrow/stenotic/pinhole gastrojejunal anastomosis, endoscope cannot pass stoma/anastomosis, dilated gastric pouch]}
  effortless rechewed regurgitation: {is: regurgitation of undigested food, rate: very_rare, wordings: [effortless regurgitation, rechews food, chews reswallows food, brings food up and swallows again, chews swallows again, food back mouth without effort, rechews/reswallows]}
  double rim disc on radiograph: {is: radiopaque object in gut, rate: very_rare, wordings: [double ring/rim sign, disc halo sign, step off lateral view disc]}
  battery swallowed: {is: swallowed object, rate: very_rare, wordings: [swallowed/ingested/missing battery, playing with batteries, button/disc battery, remote/toy open/missing battery, found remote open]}
  bile pooled in stomach: {by: [upper_endoscopy], rate: very_rare, wordings: [bile stained gastric mucosa, bile lake stomach, bile gastric remnant, lake/pool green/bile stomach/mucosa]}
  dilated afferent limb: {by: [abdominal_ct], rate: very_rare, wordings: [distended/obstructed afferent limb/loop, dilated biliopancreatic limb, fluid filled duodenal stump]}
  esophageal eosinophils on biopsy: {is: [eosinophilic infiltrate], rate: very_rare, wordings: [eosinophils per high-power field, eosinophils hpf, intraepithelial eosinophils, esophageal eosinophilia]}
  slow careful eating: {by: [symptom], rate: rare, wordings: [cuts food small pieces, chews long/excessively/thoroughly, last finish meals/eating, slow eater, avoids meat bread]}
  lost liver dullness: {by: [abdominal_exam], rate: very_rare, wordings: [loss liver dullness, absent liver dullness, percussion over liver resonant/tympanitic]}
  stereotyped vomiting attacks: {is: [recurrent vomiting], rate: rare, wordings: [identical/stereotyped/stereotypical attacks/episodes/bouts vomiting, vomiting several times hour, vomiting every few weeks/months]}
  unable to swallow saliva: {rate: rare, wordings: [spitting saliva, unable swallow saliva/secretions/spit, water comes straight back], is: [dysphagia]}
  chews or swallows hair: {by: [symptom], rate: very_rare, wordings: [=chews/eats/swallows/sucks hair, trichophagia]}
  nasogastric tube will not pass: {by: [abdominal_exam], rate: very_rare, wordings: [nasogastric/NG tube not/unable pass/advance/inserted, nasogastric tube not go down]}
  abnormal esophageal acid exposure: {rate: rare, wordings: [pH below 4 probe/esophagus/monitoring, high/abnormal acid exposure, abnormal/positive pH monitoring/study, DeMeester score], by: [manometry]}
families:
  esophageal_perforation: {name: Esophageal perforation, synonyms: [esophageal rupture, oesophageal perforation, oesophageal rupture, perforated esophagus], parents: [gastrointestinal_perforation]}
  esophageal_motility_disorder: {name: Esophageal motility disorder, synonyms: [esophageal dysmotility, oesophageal dysmotility]}
  upper_gastrointestinal_bleeding: {name: Upper gastrointestinal bleeding, synonyms: [upper gastrointestinal hemorrhage, upper GI bleed, upper GI bleeding]}
  infectious_esophagitis: {name: Infectious esophagitis, synonyms: [infective oesophagitis], parents: [esophagitis]}
  chronic_gastritis: {name: Chronic gastritis, parents: [gastritis]}
  postgastrectomy_syndrome: {name: Postgastrectomy syndrome, synonyms: [post-gastrectomy syndrome]}
diseases:
  gastroesophageal_reflux_disease:
    name: Gastroesophageal reflux disease
    synonyms: [GERD, GORD, acid reflux, gastroesophageal reflux, reflux disease, gastro-oesophageal reflux disease, nonerosive reflux disease, acid reflux disease, gastro-esophageal reflux disease, esophageal reflux]
    icd10: K21.9
    importance: 2
    prevalence: very_common
    age: [18, 80]
    course: [weeks, months, years]
    findings:
      usually: [heartburn, regurgitation of food or acid, reflux worse lying down, relief with antacids, abnormal esophageal acid exposure]
      often: [sour taste in mouth, pain after eating, symptoms after spicy food, substernal chest pain, epigastric pain, belching, dyspepsia, worse at night, episodic course, esophageal erosions, low lower esophageal sphincter pressure]
      sometimes: [burning epigastric pain, chronic cough, dry cough, nocturnal cough, hoarseness, throat clearing, globus sensation, sore throat, nausea, bloating, dysphagia, halitosis, epigastric tenderness, pain after fatty food, worse with alcohol, wheezing, odynophagia, sleep disturbance, intrathoracic stomach, chronic abdominal pain, dental enamel erosion, antacid, dysphagia for solids, intermittent dysphagia, cough with eating, gasping during sleep, columnar lining of esophagus, esophageal ulcers, no response to acid suppression, laryngeal redness, persistent hoarseness]
      rarely: [chest pain radiating to arm or jaw, chest pain radiating to back, hiccups, esophageal narrowing]
      against: [exertional chest pain, weight loss, fever]
    risk_factors: {obesity: 2, pregnant: 3, hiatal_hernia: 4, smoking: 1.5, systemic_sclerosis: 4, high caffeine intake: 1.5, NSAID: 1.3, calcium channel blocker: 1.3, asthma: 1.5, alcohol use: 1.3, high fat diet: 2}
    script:
      epidemiology: Affects about one adult in six.
      pathophysiology: A lax lower sphincter lets acid into the esophagus.
      presentation: Burning rises behind the breastbone after large, spicy or fatty meals and on lying down or bending, with sour fluid coming up into the throat. Antacids help. Some have only a night cough, morning hoarseness or a lump in the throat.
      criteria: Typical symptoms that respond to acid suppression, or abnormal endoscopy or pH study.
      mimics: [stable_angina, functional_dyspepsia, peptic_ulcer_disease, eosinophilic_esophagitis]
      cant_miss_features: [dysphagia, weight loss, bleeding]
      typical_course: Chronic and relapsing.
      management: Weight loss, earlier meals and a proton pump inhibitor.
  barrett_esophagus:
    name: Barrett esophagus
    synonyms: [Barrett's esophagus, Barrett's oesophagus, Barrett metaplasia]
    icd10: K22.70
    importance: 3
    prevalence: uncommon
    age: [45, 80]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [columnar lining of esophagus]
      usually: [heartburn, gastroesophageal_reflux_disease, abnormal esophageal acid exposure]
      often: [regurgitation of food or acid, reflux worse lying down, relief with antacids, proton pump inhibitor, esophageal erosions, low lower esophageal sphincter pressure]
      sometimes: [dysphagia, chronic cough, asymptomatic, substernal chest pain, sour taste in mouth, belching, epigastric pain, hoarseness, intrathoracic stomach, esophageal narrowing, nocturnal cough, antacid, dysphagia for solids, symptoms after spicy food, esophageal ulcers]
      against: [esophageal mass, weight loss]
    risk_factors: {hiatal_hernia: 3, obesity: 2, smoking: 2}
    script:
      epidemiology: Found in up to a tenth of people with chronic reflux.
      pathophysiology: Acid injury causes intestinal metaplasia.
      presentation: An overweight older man with many years of heartburn has tongues of velvety salmon-pink mucosa extending above the gastroesophageal junction; biopsy shows columnar epithelium with goblet cells in place of squamous lining.
      criteria: At least 1 cm of columnar lining with intestinal metaplasia.
      mimics: [gastroesophageal_reflux_disease, esophageal_adenocarcinoma]
      cant_miss_features: [dysplasia, new dysphagia]
      typical_course: Stable, with a small yearly risk of adenocarcinoma.
      management: Acid suppression, surveillance and ablation of dysplasia.
  eosinophilic_esophagitis:
    name: Eosinophilic esophagitis
    synonyms: [EoE, allergic esophagitis, eosinophilic oesophagitis]
    parents: [esophagitis]
    icd10: K20.0
    importance: 3
    prevalence: uncommon
    age: [5, 50]
    female_share: 0.27
    course: [months, years]
    findings:
      nearly_always: [eosinophilic infiltrate]
      usually: [dysphagia for solids, intermittent dysphagia, esophageal furrows, esophageal rings, dysphagia, esophageal eosinophils on biopsy]
      often: [food impaction, heartburn, white esophageal plaques, eosinophils_absolute high, immunoglobulin_e high, no response to acid suppression, washes food down, slow careful eating, proton pump inhibitor]
      sometimes: [substernal chest pain, vomiting, epigastric pain, esophageal narrowing, poor feeding, failure to thrive, regurgitation of food or acid, odynophagia, drooling, weight loss, globus sensation, nausea, positive allergen test, dysphagia for liquids, fear of eating, vomiting after meals, avoids foods by texture or fear, unable to swallow saliva, choking episode]
      rarely: [spitting up]
    risk_factors: {asthma: 4, atopic_dermatitis: 4, allergic_rhinitis: 3, food_allergy: 5}
    script:
      epidemiology: Mostly atopic boys and young men.
      pathophysiology: Food antigens drive eosinophilic inflammation and fibrosis.
      presentation: A young man with asthma or eczema finds that meat and bread stick, so he chews long and washes food down; acid suppression has not helped. Endoscopy shows stacked rings, linear furrows and white specks, with many eosinophils on biopsy.
      criteria: Symptoms with at least 15 eosinophils per high-power field.
      mimics: [gastroesophageal_reflux_disease, schatzki_ring, achalasia]
      cant_miss_features: [complete food impaction]
      typical_course: Chronic, with strictures if untreated.
      management: Proton pump inhibitor, swallowed steroid or elimination diet.
  candida_esophagitis:
    name: Candida esophagitis
    synonyms: [esophageal candidiasis, candidal esophagitis, esophageal thrush, oesophageal candidiasis, esophageal moniliasis]
    parents: [esophagitis, candidiasis, infectious_esophagitis]
    icd10: B37.81
    importance: 3
    prevalence: rare
    age: [25, 80]
    course: [days, weeks]
    findings:
      nearly_always: [white esophageal plaques]
      usually: [odynophagia, dysphagia, white oral plaques, pseudohyphae]
      often: [substernal chest pain, scrapable white oral plaques, weight loss, CD4 below 200, yeast on microscopy, immunocompromised, dysphagia for solids]
      sometimes: [nausea, loss of appetite, fever, heartburn, altered taste, mouth pain, sore throat, epigastric pain, esophageal erosions, hiv_screen high, dehydration, coated tongue, esophageal ulcers, CD4 below 50]
    risk_factors: {hiv_infection: 20, inhaled corticosteroid: 4, chemotherapy: 5, diabetes_mellitus: 2, corticosteroid: 3, antibiotic: 2, aids: 20}
    script:
      epidemiology: The commonest infectious esophagitis.
      pathophysiology: Candida invades the mucosa when cellular immunity fails.
      presentation: A patient with advanced HIV or on steroids has pain behind the sternum on swallowing, often with thrush in the mouth. Endoscopy shows adherent white, cheesy plaques, and brushings show budding yeast and pseudohyphae.
      criteria: Typical plaques or response to fluconazole.
      mimics: [herpes_esophagitis, cytomegalovirus_esophagitis, pill_esophagitis]
      cant_miss_features: [undiagnosed HIV, dehydration]
      typical_course: Clears within two weeks of treatment.
      management: Oral fluconazole.
  herpes_esophagitis:
    name: Herpes esophagitis
    synonyms: [herpes simplex esophagitis, HSV esophagitis, herpetic esophagitis]
    parents: [esophagitis, infectious_esophagitis]
    icd10: B00.89
    importance: 3
    prevalence: very_rare
    age: [18, 75]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [odynophagia, esophageal ulcers]
      usually: [punched out esophageal ulcers, dysphagia, substernal chest pain, viral inclusion bodies, immunocompromised, esophageal erosions]
      often: [fever, multinucleated giant cells, CD4 below 200, loss of appetite, sudden onset, herpes simplex detected in lesion]
      sometimes: [oral ulcers, lip vesicles, weight loss, nausea, heartburn, sore throat, vomiting, hematemesis, epigastric pain, oral vesicles]
      against: [linear esophageal ulcers]
    risk_factors: {hiv_infection: 10, organ transplant: 15, chemotherapy: 5}
    script:
      epidemiology: Mostly transplant recipients and people with HIV.
      pathophysiology: Herpes simplex reactivates in squamous epithelium.
      presentation: Abrupt severe pain on swallowing in an immunosuppressed patient; the esophagus has small vesicles and sharply punched-out, volcano-like ulcers, whose edges show multinucleated cells with ground-glass nuclei and eosinophilic Cowdry inclusions.
      criteria: Biopsy or PCR of the ulcer edge.
      mimics: [candida_esophagitis, cytomegalovirus_esophagitis]
      cant_miss_features: [bleeding, dissemination]
      typical_course: Heals over two weeks.
      management: Acyclovir.
  cytomegalovirus_esophagitis:
    name: Cytomegalovirus esophagitis
    synonyms: [CMV esophagitis]
    parents: [esophagitis, infectious_esophagitis, cytomegalovirus_infection]
    icd10: B25.8
    importance: 4
    prevalence: very_rare
    age: [25, 70]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [odynophagia, esophageal ulcers]
      usually: [linear esophageal ulcers, viral inclusion bodies, substernal chest pain, immunocompromised]
      often: [dysphagia, fever, weight loss, CD4 below 50, CD4 below 200, cytomegalovirus DNA detected, loss of appetite, esophageal erosions]
      sometimes: [nausea, floaters, diarrhea, hematemesis, epigastric pain, fatigue, white_blood_cells low, antifungal, vomiting]
      against: [white esophageal plaques]
    risk_factors: {hiv_infection: 30, organ transplant: 20, aids: 30}
    script:
      epidemiology: Occurs in profound cellular immunodeficiency.
      pathophysiology: Cytomegalovirus infects endothelium and stroma.
      presentation: Painful swallowing in AIDS or after transplantation that fails fluconazole; large shallow linear ulcers lie in the distal esophagus, and their base holds enlarged cells with owl-eye intranuclear and cytoplasmic inclusions.
      criteria: Inclusions on biopsy of the ulcer base.
      mimics: [herpes_esophagitis, candida_esophagitis]
      cant_miss_features: [retinitis, perforation]
      typical_course: Relapses unless immunity recovers.
      management: Ganciclovir and restoration of immunity.
  pill_esophagitis:
    name: Pill esophagitis
    synonyms: [pill-induced esophagitis, medication-induced esophagitis, drug-induced esophagitis]
    parents: [esophagitis]
    icd10: K20.80
    importance: 2
    prevalence: uncommon
    age: [15, 85]
    female_share: 0.65
    course: [hours, days]
    findings:
      usually: [odynophagia, substernal chest pain, esophageal ulcers, sudden onset]
      often: [dysphagia, heartburn, new medication, esophageal erosions, pills taken without water]
      sometimes: [epigastric pain, hematemesis, worse at night, pain after eating, chest pain radiating to back, globus sensation, nausea, dysphagia for solids]
      rarely: [esophageal narrowing]
      against: [fever, white oral plaques]
    risk_factors: {tetracycline: 30, bisphosphonate: 20, potassium supplement: 8, NSAID: 3, iron supplement: 4, clindamycin: 4, acne_vulgaris: 4}
    script:
      epidemiology: Young people on tetracyclines and older people on bisphosphonates.
      pathophysiology: A lodged tablet burns the mucosa.
      presentation: Sudden burning pain behind the sternum and painful swallowing after taking doxycycline, alendronate or potassium tablets at bedtime with little water; a discrete ulcer sits in the mid esophagus with normal mucosa around it.
      criteria: Typical history, with endoscopy if severe.
      mimics: [gastroesophageal_reflux_disease, candida_esophagitis]
      cant_miss_features: [bleeding, perforation]
      typical_course: Heals within two weeks.
      management: Stop the drug, and take tablets upright with water.
  achalasia:
    name: Achalasia
    synonyms: [esophageal achalasia, achalasia cardia, cardiospasm, primary achalasia, idiopathic achalasia, oesophageal achalasia]
    parents: [esophageal_motility_disorder]
    icd10: K22.0
    importance: 3
    prevalence: rare
    age: [25, 70]
    course: [months, years]
    findings:
      nearly_always: [dysphagia, absent esophageal peristalsis, high lower esophageal sphincter pressure]
      usually: [dysphagia for solids and liquids, progressive dysphagia, regurgitation of undigested food, bird beak esophagus, dilated esophagus, weight loss]
      often: [substernal chest pain, heartburn, nocturnal cough, esophageal narrowing, washes food down, no response to acid suppression, regurgitation of food or acid, gradual onset]
      sometimes: [halitosis, vomiting after meals, recurrent respiratory infections, hiccups, widened mediastinum, chronic cough, cough with eating, food impaction, reflux worse lying down, pain after eating, choking episode, epigastric pain, slow careful eating, chest pain radiating to back, fear of eating, intermittent dysphagia]
      against: [esophageal mass]
    risk_factors: {chronic_chagas_disease: 20, travel to Latin America: 2}
    script:
      epidemiology: Affects about one in 100,000 a year.
      pathophysiology: Loss of myenteric neurons stops peristalsis and sphincter relaxation.
      presentation: Months to years of both food and drink sticking in the chest, with bland undigested food coming back at night and slow weight loss. Barium shows a wide esophagus tapering smoothly to a bird's beak.
      criteria: Manometry, with endoscopy to exclude cancer.
      mimics: [esophageal_cancer, diffuse_esophageal_spasm, systemic_sclerosis]
      cant_miss_features: [rapid weight loss in the elderly, aspiration]
      typical_course: Slowly progressive.
      management: Myotomy or pneumatic dilation.
  diffuse_esophageal_spasm:
    name: Diffuse esophageal spasm
    synonyms: [distal esophageal spasm, esophageal spasm, oesophageal spasm, diffuse oesophageal spasm]
    parents: [esophageal_motility_disorder]
    icd10: K22.4
    importance: 2
    prevalence: rare
    age: [35, 80]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      usually: [substernal chest pain, intermittent dysphagia, dysphagia for solids and liquids, corkscrew esophagus, episodic course]
      often: [pain after eating, pressure like chest pain, chest pain relieved by nitroglycerin, chest pain at rest, heartburn, regurgitation of food or acid, pain with hot or cold drinks, symptom-free between episodes, unobstructed coronary arteries]
      sometimes: [chest pain radiating to back, globus sensation, worse with stress, odynophagia, severe chest pain, chest pain radiating to arm or jaw, anxiety, no response to acid suppression, food impaction, regurgitation of undigested food, washes food down]
      against: [exertional chest pain, elevated troponin, weight loss, bird beak esophagus]
    script:
      epidemiology: An uncommon cause of noncardiac chest pain.
      pathophysiology: Impaired inhibition causes premature contractions.
      presentation: Attacks of squeezing chest pain with food and drink sticking, set off by very hot or cold drinks or stress and eased by nitroglycerin. Heart tests are normal; barium shows a corkscrew esophagus.
      criteria: Premature contractions with normal sphincter relaxation on manometry.
      mimics: [stable_angina, achalasia, gastroesophageal_reflux_disease]
      cant_miss_features: [unexcluded coronary disease]
      typical_course: Intermittent and benign.
      management: Calcium channel blockers, nitrates or a tricyclic.
  esophageal_stricture:
    name: Esophageal stricture
    synonyms: [peptic stricture, benign esophageal stricture, esophageal stenosis, oesophageal stricture, peptic esophageal stricture, reflux stricture]
    icd10: K22.2
    importance: 3
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [dysphagia for solids, esophageal narrowing]
      usually: [progressive dysphagia, heartburn]
      often: [regurgitation of food or acid, food impaction, esophageal erosions, washes food down, gradual onset, abnormal esophageal acid exposure]
      sometimes: [weight loss, odynophagia, substernal chest pain, chronic cough, antacid, vomiting after meals, intrathoracic stomach, esophageal ulcers, reflux worse lying down, choking episode, slow careful eating, relief with antacids, regurgitation of undigested food, dilated esophagus, sour taste in mouth, columnar lining of esophagus]
      rarely: [dysphagia for liquids]
      against: [esophageal mass]
    risk_factors: {gastroesophageal_reflux_disease: 8, caustic ingestion: 30, chest radiotherapy: 8, systemic_sclerosis: 5, barrett_esophagus: 4, bisphosphonate: 2}
    script:
      epidemiology: Follows reflux, caustic injury or radiation.
      pathophysiology: Healing ulceration scars the lumen.
      presentation: After years of heartburn, which may have lately eased, solid food sticks more and more while liquids pass and appetite is kept. Barium shows a smooth, symmetric, circumferential narrowing of the lower esophagus.
      criteria: Narrowing with benign biopsies.
      mimics: [esophageal_cancer, schatzki_ring, eosinophilic_esophagitis]
      cant_miss_features: [weight loss, impaction]
      typical_course: Slowly progressive and may recur.
      management: Dilation and acid suppression.
  schatzki_ring:
    name: Schatzki ring
    synonyms: [lower esophageal ring, esophageal ring, Schatzki's ring]
    icd10: K22.2
    importance: 2
    prevalence: rare
    age: [40, 80]
    course: [months, years]
    findings:
      nearly_always: [dysphagia for solids]
      usually: [intermittent dysphagia, esophageal rings, symptom-free between episodes]
      often: [food impaction, heartburn, esophageal narrowing, intrathoracic stomach, washes food down, episodic course]
      sometimes: [substernal chest pain, regurgitation of food or acid, drooling, odynophagia, slow careful eating, regurgitation of undigested food, esophageal erosions]
      against: [dysphagia for liquids, weight loss, progressive dysphagia, esophageal furrows]
    risk_factors: {hiatal_hernia: 6, gastroesophageal_reflux_disease: 2}
    script:
      epidemiology: A common cause of episodic dysphagia after 40.
      pathophysiology: A mucosal ring narrows the squamocolumnar junction.
      presentation: Now and then a hurried bite of steak or bread sticks low in the chest, with normal swallowing between times and no weight loss. A thin ring is seen at the gastroesophageal junction.
      criteria: Barium swallow or endoscopy.
      mimics: [eosinophilic_esophagitis, esophageal_stricture]
      cant_miss_features: [complete impaction]
      typical_course: Not progressive.
      management: Dilation and acid suppression.
  plummer_vinson_syndrome:
    name: Plummer-Vinson syndrome
    synonyms: [Paterson-Kelly syndrome, sideropenic dysphagia, Paterson-Brown-Kelly syndrome]
    icd10: D50.1
    importance: 3
    prevalence: very_rare
    age: [35, 70]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [dysphagia, esophageal web, hemoglobin low]
      usually: [dysphagia for solids, microcytic anemia, ferritin low, glossitis, fatigue, pallor, iron low, esophageal narrowing, ferritin below 15]
      often: [koilonychia, angular cheilitis, total_iron_binding_capacity high, transferrin_saturation low, conjunctival pallor, oropharyngeal dysphagia, generalized weakness, progressive dysphagia, esophageal rings]
      sometimes: [weight loss, exertional dyspnea, pica, heavy periods, mouth pain, brittle nails, choking episode, intermittent dysphagia, splenomegaly, food impaction, pencil cells, washes food down, slow careful eating, burning tongue]
    risk_factors: {iron_deficiency_anemia: 10}
    script:
      epidemiology: Now rare, mostly in women.
      pathophysiology: Iron deficiency is linked to postcricoid webs.
      presentation: A tired, pale middle-aged woman finds solids catching in her throat, and has a smooth sore tongue, cracked mouth corners and spoon nails; a thin web lies in the upper esophagus.
      criteria: Dysphagia, iron deficiency and a web.
      mimics: [iron_deficiency_anemia, esophageal_cancer]
      cant_miss_features: [squamous carcinoma]
      typical_course: Improves with iron.
      management: Iron and dilation.
  zenker_diverticulum:
    name: Zenker diverticulum
    synonyms: [Zenker's diverticulum, pharyngeal pouch, pharyngoesophageal diverticulum, hypopharyngeal diverticulum, cricopharyngeal diverticulum]
    icd10: K22.5
    importance: 3
    prevalence: rare
    age: [60, 90]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [dysphagia, pharyngeal pouch on imaging]
      usually: [regurgitation of undigested food, halitosis, oropharyngeal dysphagia]
      often: [gurgling in neck, cough with eating, chronic cough, globus sensation, weight loss, dysphagia for solids, progressive dysphagia, gradual onset]
      sometimes: [neck mass, hoarseness, recurrent respiratory infections, nocturnal cough, choking episode, throat clearing, dysphagia for liquids, altered taste, lower lobe opacity, drooling, neck swelling, food impaction, reflux worse lying down, slow careful eating, lateral neck mass]
      against: [esophageal mass]
    script:
      epidemiology: Mostly men over 70.
      pathophysiology: Mucosa herniates above a tight cricopharyngeus.
      presentation: An elderly man has foul breath, food catching in the throat and gurgling in the neck, and brings up undigested food hours after meals or onto his pillow. Barium fills a posterior pouch.
      criteria: Barium swallow.
      mimics: [achalasia, esophageal_cancer]
      cant_miss_features: [aspiration pneumonia]
      typical_course: Enlarges slowly.
      management: Cricopharyngeal myotomy.
  hiatal_hernia:
    name: Hiatal hernia
    synonyms: [hiatus hernia, sliding hiatal hernia, sliding hiatus hernia, esophageal hiatal hernia]
    icd10: K44.9
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [intrathoracic stomach]
      usually: [heartburn]
      often: [regurgitation of food or acid, reflux worse lying down, belching, epigastric pain, substernal chest pain, pain after eating, early satiety, symptoms after spicy food, low lower esophageal sphincter pressure, abnormal esophageal acid exposure]
      sometimes: [dysphagia, dyspnea, nausea, vomiting, microcytic anemia, asymptomatic, bowel sounds in chest, bloating, hiccups, sour taste in mouth, relief with antacids, chronic cough, incidental finding, esophageal erosions, dyspepsia, occult blood in stool, palpitations, burning epigastric pain, intermittent dysphagia, gastric erosions, columnar lining of esophagus]
    risk_factors: {obesity: 2.5, gastroesophageal_reflux_disease: 3}
    script:
      epidemiology: Frequency rises with age and weight.
      pathophysiology: The stomach slides or rolls through a widened hiatus.
      presentation: An older, overweight person has heartburn, belching and chest fullness after meals, worse on bending or lying down; an air-fluid level behind the heart shows part of the stomach above the diaphragm.
      criteria: Barium study, CT or endoscopy.
      mimics: [gastroesophageal_reflux_disease, stable_angina]
      cant_miss_features: [gastric volvulus, anemia]
      typical_course: Usually stable.
      management: Treat reflux, and repair symptomatic paraesophageal hernias.
  mallory_weiss_tear:
    name: Mallory-Weiss tear
    synonyms: [Mallory-Weiss syndrome, gastroesophageal laceration, Mallory-Weiss laceration]
    parents: [upper_gastrointestinal_bleeding]
    icd10: K22.6
    importance: 3
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [hematemesis, gastroesophageal mucosal tear, vomiting]
      usually: [bleeding after retching, retching, nausea]
      often: [persistent vomiting, epigastric pain, alcohol binge, recurrent vomiting]
      sometimes: [melena, tachycardia, lightheadedness, hemoglobin low, epigastric tenderness, substernal chest pain, coffee ground vomiting, dehydration, pallor, orthostatic hypotension, blood_urea_nitrogen high, smell of alcohol, occult blood in stool, metabolic alkalosis, BUN to creatinine ratio above 20, intrathoracic stomach]
      rarely: [purging]
      against: [subcutaneous emphysema, varices on endoscopy, fever, mediastinal air]
    risk_factors: {heavy alcohol use: 4, bulimia_nervosa: 8, hyperemesis_gravidarum: 8, hiatal_hernia: 2}
    script:
      epidemiology: Causes about a twentieth of upper gastrointestinal bleeds.
      pathophysiology: A pressure surge splits the mucosa.
      presentation: After a drinking binge or a bout of forceful retching, vomit that was at first clear turns streaked with bright red blood. The patient is usually stable; a longitudinal mucosal tear lies at the gastroesophageal junction.
      criteria: Endoscopy.
      mimics: [esophageal_varices, boerhaave_syndrome, bleeding_peptic_ulcer]
      cant_miss_features: [shock, chest crepitus]
      typical_course: Usually stops by itself.
      management: Antiemetics, acid suppression and hemostasis if needed.
  boerhaave_syndrome:
    name: Boerhaave syndrome
    synonyms: [spontaneous esophageal rupture, Boerhaave's syndrome, spontaneous esophageal perforation, effort rupture of the esophagus]
    parents: [esophageal_perforation]
    icd10: K22.3
    importance: 5
    prevalence: rare
    age: [35, 80]
    female_share: 0.25
    course: [minutes, hours]
    findings:
      nearly_always: [chest pain]
      usually: [chest pain after vomiting, severe chest pain, substernal chest pain, vomiting, tachycardia, tachypnea, dyspnea, mediastinal air, esophageal contrast leak, white_blood_cells high]
      often: [subcutaneous emphysema, retching, sudden chest pain, fever, unilateral pleural effusion, epigastric pain, chest pain radiating to back, odynophagia, sweating, hypotension, widened mediastinum, unilateral decreased breath sounds, ill appearance, soft tissue crepitus, persistent vomiting]
      sometimes: [Hamman sign, hematemesis, air in pleural space, neck pain, hypoxemia, dysphagia, epigastric tenderness, pleuritic chest pain, neck swelling, lactate high, dullness to chest percussion, abdominal guarding, pleural exudate, tearing chest pain, abdominal rigidity]
    risk_factors: {alcohol binge: 8, heavy alcohol use: 4, recent endoscopy: 15, bulimia_nervosa: 4}
    script:
      epidemiology: Mostly middle-aged men, or iatrogenic.
      pathophysiology: A full-thickness tear soils the mediastinum.
      presentation: Violent vomiting after heavy eating and drinking, or an endoscopy, is followed by excruciating chest pain, breathlessness and crackling under the skin of the neck. Imaging shows mediastinal air, a left effusion and leaking contrast.
      criteria: CT or water-soluble contrast swallow.
      mimics: [mallory_weiss_tear, aortic_dissection, myocardial_infarction]
      cant_miss_features: [shock, mediastinitis]
      typical_course: Fatal within days untreated.
      management: Antibiotics, drainage and urgent repair.
  esophageal_varices:
    name: Esophageal varices
    synonyms: [variceal hemorrhage, variceal bleeding, bleeding esophageal varices, gastroesophageal varices, oesophageal varices, esophageal variceal bleeding, esophageal variceal hemorrhage, ruptured esophageal varices]
    icd10: I85.00
    importance: 5
    prevalence: uncommon
    age: [35, 75]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [varices on endoscopy, gastrointestinal bleeding]
      usually: [hematemesis, melena, tachycardia, hemoglobin low, platelets low, splenomegaly, international_normalized_ratio high, albumin low]
      often: [hypotension, ascites, jaundice, spider angiomas, lightheadedness, pallor, blood_urea_nitrogen high, bilirubin_total high, palmar erythema, elevated transaminases, abdominal distension, nausea, nodular liver, prothrombin_time high, fatigue, scleral icterus, occult blood in stool, BUN to creatinine ratio above 20, small liver]
      sometimes: [caput medusae, confusion, blood in stool, syncope, gynecomastia, coffee ground vomiting, shock, clammy skin, orthostatic hypotension, hepatomegaly, asterixis, peripheral edema, lactate high, lactulose or rifaximin]
    risk_factors: {cirrhosis: 40, heavy alcohol use: 8, hepatitis_c: 5, portal_vein_thrombosis: 20, schistosomiasis: 10}
    script:
      epidemiology: Half of people with cirrhosis have varices.
      pathophysiology: Portal hypertension distends collateral veins until they burst.
      presentation: A patient with cirrhosis suddenly vomits large amounts of bright red blood and clots without pain, and passes black stool; there are spider veins, ascites and a big spleen. Endoscopy shows dilated tortuous submucosal veins.
      criteria: Endoscopy.
      mimics: [bleeding_peptic_ulcer, mallory_weiss_tear]
      cant_miss_features: [shock, airway compromise]
      typical_course: Often rebleeds.
      management: Resuscitation, octreotide, ceftriaxone and banding.
  esophageal_adenocarcinoma:
    name: Esophageal adenocarcinoma
    synonyms: [adenocarcinoma of the esophagus, oesophageal adenocarcinoma]
    parents: [esophageal_cancer]
    icd10: C15.9
    importance: 4
    prevalence: uncommon
    age: [52, 85]
    female_share: 0.15
    course: [weeks, months]
    findings:
      nearly_always: [dysphagia, esophageal mass, adenocarcinoma on biopsy]
      usually: [progressive dysphagia, dysphagia for solids, weight loss]
      often: [heartburn, fatigue, loss of appetite, esophageal narrowing, hemoglobin low, regurgitation of food or acid, substernal chest pain]
      sometimes: [odynophagia, dysphagia for liquids, melena, occult blood in stool, hoarseness, supraclavicular lymphadenopathy, columnar lining of esophagus, vomiting, epigastric pain, microcytic anemia, pallor, food impaction, chronic cough, cachexia, multiple liver masses, mediastinal lymphadenopathy, hiccups, washes food down, hematemesis, esophageal ulcers, regurgitation of undigested food, vomiting after meals, hypermetabolic lymph nodes, intrathoracic stomach, no response to acid suppression, slow careful eating]
    risk_factors: {barrett_esophagus: 20, gastroesophageal_reflux_disease: 5, obesity: 2.5, smoking: 2}
    script:
      epidemiology: The main esophageal cancer in Western countries.
      pathophysiology: Arises from Barrett metaplasia.
      presentation: An obese older man with decades of reflux has trouble swallowing first meat, then soft food and liquids, and loses weight quickly. An irregular ulcerated mass narrows the distal third of the esophagus.
      criteria: Endoscopic biopsy.
      mimics: [esophageal_stricture, achalasia, esophageal_squamous_cell_carcinoma]
      cant_miss_features: [complete obstruction, bleeding]
      typical_course: Often advanced when found.
      management: Chemotherapy and resection, or stenting.
  esophageal_squamous_cell_carcinoma:
    name: Esophageal squamous cell carcinoma
    synonyms: [squamous cell carcinoma of the esophagus, esophageal squamous cell cancer, oesophageal squamous cell carcinoma]
    parents: [esophageal_cancer]
    icd10: C15.9
    importance: 4
    prevalence: rare
    age: [50, 85]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [dysphagia, esophageal mass, squamous carcinoma on biopsy]
      usually: [progressive dysphagia, dysphagia for solids, weight loss, smoking]
      often: [odynophagia, substernal chest pain, fatigue, loss of appetite, esophageal narrowing, dysphagia for liquids, regurgitation of food or acid, hemoglobin low, keratin pearls, washes food down]
      sometimes: [hoarseness, cough with eating, cachexia, supraclavicular lymphadenopathy, hematemesis, calcium high, halitosis, chronic cough, cervical lymphadenopathy, mediastinal lymphadenopathy, pallor, albumin low, vomiting after meals, food impaction, regurgitation of undigested food, dilated esophagus, esophageal ulcers, slow careful eating, persistent hoarseness, vocal cord immobility, hard or fixed lymph nodes]
      rarely: [hiccups]
    risk_factors: {heavy alcohol use: 5, achalasia: 10, caustic ingestion: 10, plummer_vinson_syndrome: 10, East Asian ancestry: 3, chewing tobacco: 2}
    script:
      epidemiology: The main esophageal cancer worldwide.
      pathophysiology: Tobacco, alcohol and hot drinks injure squamous epithelium.
      presentation: A thin older smoker and drinker has steadily worsening swallowing, from solids to liquids, with weight loss and hoarseness. A mass in the upper or middle esophagus shows keratin pearls and intercellular bridges.
      criteria: Endoscopic biopsy.
      mimics: [esophageal_adenocarcinoma, achalasia]
      cant_miss_features: [airway fistula]
      typical_course: Spreads early.
      management: Chemoradiation with or without resection.
  foreign_body_ingestion:
    name: Foreign body ingestion
    synonyms: [swallowed foreign body, esophageal foreign body, ingested foreign body, coin ingestion]
    icd10: T18.9XXA
    importance: 4
    prevalence: uncommon
    age: [6m, 7]
    female_share: 0.45
    course: [minutes, hours, days]
    findings:
      usually: [swallowed object, radiopaque object in gut, sudden onset]
      often: [drooling, dysphagia, poor feeding, vomiting, asymptomatic, choking episode]
      sometimes: [odynophagia, chest pain, cough, globus sensation, abdominal pain, sore throat, stridor, retching, irritability, neck pain, loss of appetite, excessive crying, wheezing, hematemesis, unable to swallow saliva]
      against: [fever, unilateral air trapping]
    script:
      epidemiology: Peaks between six months and three years.
      pathophysiology: Objects lodge at esophageal narrowings.
      presentation: A toddler playing with coins, magnets or a button battery gags, then drools and refuses food while breathing normally. X-ray shows a round radiopaque object, with a double rim if it is a battery.
      criteria: History and radiographs.
      mimics: [foreign_body_aspiration, epiglottitis]
      cant_miss_features: [button battery, multiple magnets, sharp object]
      typical_course: Most blunt objects pass.
      management: Urgent endoscopy for batteries, magnets, sharps or obstruction.
  functional_dyspepsia:
    name: Functional dyspepsia
    synonyms: [nonulcer dyspepsia, non-ulcer dyspepsia, postprandial distress syndrome, epigastric pain syndrome, functional indigestion]
    parents: [functional_gastrointestinal_disorder]
    icd10: K30
    importance: 1
    prevalence: common
    age: [18, 60]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      usually: [epigastric pain, dyspepsia, early satiety, bloating]
      often: [burning epigastric pain, abdominal pain after eating, nausea, belching, worse with stress, recurrent abdominal pain, epigastric tenderness, chronic abdominal pain]
      sometimes: [heartburn, anxiety, loss of appetite, relief with antacids, symptoms after spicy food, no response to acid suppression, pain after fatty food, fatigue, flatulence, episodic course, pain relieved by eating, delayed gastric emptying, positive Helicobacter pylori test, worse with alcohol]
      against: [weight loss, gastrointestinal bleeding, ulcer on upper endoscopy, hemoglobin low, dysphagia, persistent vomiting, gallstones]
    risk_factors: {irritable_bowel_syndrome: 3, anxiety_disorder: 2, psychosocial stress: 2}
    script:
      epidemiology: Affects about a tenth of adults.
      pathophysiology: Visceral hypersensitivity and impaired gastric accommodation.
      presentation: Months of indigestion with uncomfortable fullness after ordinary meals, early satiety, bloating and burning in the upper stomach, worse under stress, with steady weight and normal blood tests and endoscopy.
      criteria: Three months of symptoms without structural cause.
      mimics: [peptic_ulcer_disease, gastroesophageal_reflux_disease, gastroparesis]
      cant_miss_features: [onset after 60, weight loss]
      typical_course: Fluctuates for years.
      management: Treat Helicobacter, then try acid suppression or a tricyclic.
  acute_gastritis:
    name: Acute gastritis
    synonyms: [erosive gastritis, NSAID gastropathy, acute erosive gastropathy, alcoholic gastritis, hemorrhagic gastritis, NSAID-induced gastritis, reactive gastropathy, acute erosive gastritis, acute hemorrhagic gastritis]
    parents: [gastritis]
    icd10: K29.00
    importance: 2
    prevalence: common
    age: [18, 75]
    course: [hours, days, weeks]
    findings:
      nearly_always: [upper abdominal pain]
      usually: [epigastric pain, nausea, epigastric tenderness, dyspepsia, gastric erosions]
      often: [burning epigastric pain, vomiting, loss of appetite, abdominal pain after eating, bloating, relief with antacids, belching, symptoms after spicy food, nonbilious vomiting, neutrophilic infiltrate]
      sometimes: [early satiety, heartburn, coffee ground vomiting, melena, occult blood in stool, hemoglobin low, hematemesis, worse with alcohol, hiccups, left upper quadrant pain, positive Helicobacter pylori test, worse with stress, retching, thickened gastric folds]
      against: [peritoneal signs, fever, diarrhea, lipase over three times normal]
    risk_factors: {NSAID: 4, aspirin: 3, heavy alcohol use: 3, alcohol binge: 3, critical illness: 4, corticosteroid: 1.5, frequent painkiller use: 3, iron supplement: 2, caustic ingestion: 3}
    script:
      epidemiology: Common with NSAIDs, alcohol and critical illness.
      pathophysiology: The mucosal barrier is breached.
      presentation: Days of burning or gnawing in the pit of the stomach with nausea and fullness, worse after eating, following painkillers or heavy drinking; the stomach lining is red with shallow erosions.
      criteria: Clinical, or erosions at endoscopy.
      mimics: [peptic_ulcer_disease, acute_pancreatitis, functional_dyspepsia]
      cant_miss_features: [bleeding]
      typical_course: Settles once the irritant is removed.
      management: Stop the cause and suppress acid.
  helicobacter_pylori_gastritis:
    name: Helicobacter pylori gastritis
    synonyms: [Helicobacter pylori infection, H. pylori infection, H. pylori gastritis, chronic antral gastritis, type B gastritis, Helicobacter gastritis]
    parents: [gastritis, chronic_gastritis]
    icd10: K29.50
    importance: 2
    prevalence: common
    age: [18, 75]
    course: [weeks, months, years]
    findings:
      nearly_always: [positive Helicobacter pylori test]
      usually: [epigastric pain, dyspepsia]
      often: [burning epigastric pain, nausea, bloating, belching, epigastric tenderness, early satiety, recurrent abdominal pain, relief with antacids]
      sometimes: [loss of appetite, halitosis, ferritin low, gastric erosions, pain relieved by eating, abdominal pain after eating, lymphocytic infiltrate, atrophic gastric mucosa, heartburn, vomiting, neutrophilic infiltrate, curved gram-negative rods, microcytic anemia, chronic abdominal pain, no response to acid suppression, abdominal pain waking from sleep, ulcer on upper endoscopy, thickened gastric folds, anemia unresponsive to iron, symptoms after spicy food, ulcer in stomach, ulcer in duodenum]
    risk_factors: {immigrant: 2.5, crowded living: 1.5}
    script:
      epidemiology: Infects nearly half the world.
      pathophysiology: The bacterium inflames the antrum for life.
      presentation: Months of gnawing upper stomach discomfort, burping, bloating and nausea, with a positive urea breath test or stool antigen; antral biopsy shows chronic active inflammation and curved, urease-positive organisms in the mucus.
      criteria: Breath, stool or biopsy test.
      mimics: [functional_dyspepsia, peptic_ulcer_disease]
      cant_miss_features: [bleeding, weight loss]
      typical_course: May lead to ulcer, cancer or lymphoma.
      management: Eradication therapy and a test of cure.
  autoimmune_gastritis:
    name: Autoimmune gastritis
    synonyms: [autoimmune atrophic gastritis, chronic atrophic gastritis, type A gastritis, autoimmune metaplastic atrophic gastritis]
    parents: [gastritis, autoimmune_disease, chronic_gastritis]
    icd10: K29.40
    importance: 3
    prevalence: rare
    age: [45, 85]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [atrophic gastric mucosa]
      usually: [parietal cell antibodies, gastrin high, fatigue]
      often: [vitamin_b12 low, intrinsic_factor_antibody high, hemoglobin low, dyspepsia, ferritin low, early satiety, macrocytic anemia]
      sometimes: [epigastric pain, glossitis, paresthesia, bloating, chromogranin_a high, pallor, loss of appetite, weight loss, lymphocytic infiltrate, methylmalonic_acid high, hypersegmented neutrophils, nausea, foot numbness or tingling, marked macrocytosis, anemia unresponsive to iron, unsteadiness, ataxic gait, impaired vibration or position sense, macro-ovalocytes, ferritin below 15]
    risk_factors: {hashimoto_thyroiditis: 5, type_1_diabetes: 4, vitiligo: 4, pernicious_anemia: 20}
    script:
      epidemiology: Clusters with other autoimmunity.
      pathophysiology: Immune attack destroys parietal cells.
      presentation: An older woman with thyroid disease has vague indigestion and unexplained iron or B12 deficiency; the body and fundus of the stomach are pale and thin, the antrum is spared, acid is absent and gastrin is high.
      criteria: Corpus atrophy on biopsy with antibodies.
      mimics: [helicobacter_pylori_gastritis, pernicious_anemia]
      cant_miss_features: [gastric cancer, neuropathy]
      typical_course: Slowly progressive.
      management: Replace B12 and iron, with endoscopic surveillance.
  gastric_ulcer:
    name: Gastric ulcer
    synonyms: [stomach ulcer, gastric peptic ulcer]
    parents: [peptic_ulcer_disease]
    icd10: K25.9
    importance: 3
    prevalence: common
    age: [35, 85]
    course: [weeks, months]
    findings:
      nearly_always: [ulcer on upper endoscopy, abdominal pain]
      usually: [epigastric pain, ulcer in stomach, epigastric tenderness, abdominal pain after eating, dyspepsia]
      often: [burning epigastric pain, nausea, positive Helicobacter pylori test, relief with antacids, early satiety, bloating, weight loss, loss of appetite, recurrent abdominal pain, chronic abdominal pain, curved gram-negative rods]
      sometimes: [vomiting, melena, occult blood in stool, hemoglobin low, belching, heartburn, fear of eating, fatigue, abdominal pain waking from sleep, coffee ground vomiting, microcytic anemia, pallor, abdominal pain radiating to back, symptoms after spicy food, left upper quadrant pain, BUN to creatinine ratio above 20, pain relieved by eating, vomiting after meals, left upper quadrant tenderness, gastric erosions]
      against: [peritoneal signs]
    risk_factors: {NSAID: 5, aspirin: 3, smoking: 2, heavy alcohol use: 1.5, corticosteroid: 1.5, frequent painkiller use: 3, bisphosphonate: 2}
    script:
      epidemiology: Mostly due to NSAIDs or Helicobacter.
      pathophysiology: Weakened mucosal defense lets acid erode the wall.
      presentation: An older person taking ibuprofen or aspirin has weeks of gnawing, burning upper stomach pain that comes soon after meals, with nausea and some weight loss; a clean-based crater lies on the lesser curvature.
      criteria: Endoscopy with biopsy.
      mimics: [duodenal_ulcer, gastric_cancer, functional_dyspepsia]
      cant_miss_features: [bleeding, perforation, malignancy]
      typical_course: Heals in two months with treatment.
      management: Acid suppression, eradication and stopping NSAIDs.
  duodenal_ulcer:
    name: Duodenal ulcer
    synonyms: [duodenal peptic ulcer, duodenal ulcer disease]
    parents: [peptic_ulcer_disease]
    icd10: K26.9
    importance: 3
    prevalence: common
    age: [25, 70]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [ulcer on upper endoscopy, abdominal pain]
      usually: [epigastric pain, burning epigastric pain, ulcer in duodenum, pain relieved by eating, epigastric tenderness, positive Helicobacter pylori test, relief with antacids]
      often: [abdominal pain waking from sleep, dyspepsia, recurrent abdominal pain, nausea, bloating, worse at night, episodic course, chronic abdominal pain, worse with fasting, curved gram-negative rods]
      sometimes: [melena, occult blood in stool, hemoglobin low, belching, heartburn, abdominal pain radiating to back, vomiting, pain after eating, early satiety, fatigue, microcytic anemia, right upper quadrant pain, worse with stress, symptoms after spicy food, coffee ground vomiting, abdominal pain after eating, weight gain, BUN to creatinine ratio above 20, gastric erosions]
      against: [peritoneal signs]
    risk_factors: {NSAID: 4, aspirin: 2, smoking: 2, frequent painkiller use: 3}
    script:
      epidemiology: Mostly due to Helicobacter.
      pathophysiology: Excess acid ulcerates the duodenal bulb.
      presentation: Gnawing, burning hunger pain in the upper abdomen comes two to three hours after meals and wakes the patient at night; food, milk or antacids relieve it, and it recurs in bouts of weeks.
      criteria: Endoscopy.
      mimics: [gastric_ulcer, functional_dyspepsia, biliary_colic]
      cant_miss_features: [bleeding, perforation, obstruction]
      typical_course: Relapses until the cause is removed.
      management: Eradication and acid suppression.
  perforated_peptic_ulcer:
    name: Perforated peptic ulcer
    synonyms: [perforated ulcer, perforated duodenal ulcer, perforated gastric ulcer, peptic ulcer perforation]
    parents: [peptic_ulcer_disease, gastrointestinal_perforation]
    icd10: K27.5
    importance: 5
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [abdominal pain, abdominal tenderness]
      usually: [sudden abdominal pain, severe abdominal pain, epigastric pain, free air in abdomen, abdominal rigidity, rebound tenderness, tachycardia, white_blood_cells high, reduced bowel sounds, diffuse abdominal tenderness, abdominal guarding, epigastric tenderness, constant abdominal pain, ulcer in duodenum]
      often: [diffuse abdominal pain, abdominal pain worse with movement, nausea, vomiting, fever, tachypnea, sweating, dyspepsia, free fluid in abdomen, ill appearance, c_reactive_protein high, tense abdomen, abdominal fat stranding, positive Helicobacter pylori test, ulcer in stomach]
      sometimes: [shoulder tip pain, pain radiating to right shoulder, hypotension, amylase high, lactate high, abdominal distension, shallow breathing, right lower quadrant pain, melena, lipase high, creatinine high, lost liver dullness, amylase over three times normal, BUN to creatinine ratio above 20, obstipation, tympanitic abdomen, abdominal fluid collection]
    risk_factors: {NSAID: 5, aspirin: 2, smoking: 2, corticosteroid: 2, heavy alcohol use: 2, gastric_ulcer: 5, duodenal_ulcer: 5, cocaine: 3, frequent painkiller use: 3}
    script:
      epidemiology: Complicates a few percent of ulcers.
      pathophysiology: Gastric contents spill into the peritoneum.
      presentation: After weeks of indigestion or painkiller use, agonizing upper abdominal pain starts in an instant and spreads everywhere. The patient lies still with a board-like belly; an upright film shows air under the diaphragm.
      criteria: Peritonitis with free air.
      mimics: [acute_pancreatitis, acute_mesenteric_ischemia, ruptured_abdominal_aortic_aneurysm]
      cant_miss_features: [shock]
      typical_course: Sepsis within hours.
      management: Resuscitation, antibiotics and surgical closure.
  bleeding_peptic_ulcer:
    name: Bleeding peptic ulcer
    synonyms: [peptic ulcer hemorrhage, peptic ulcer bleeding, bleeding ulcer, bleeding duodenal ulcer, bleeding gastric ulcer]
    parents: [peptic_ulcer_disease, upper_gastrointestinal_bleeding]
    icd10: K27.4
    importance: 5
    prevalence: uncommon
    age: [35, 88]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [gastrointestinal bleeding, ulcer on upper endoscopy]
      usually: [melena, hemoglobin low, tachycardia, blood_urea_nitrogen high, BUN to creatinine ratio above 20, occult blood in stool, pallor]
      often: [hematemesis, coffee ground vomiting, epigastric pain, epigastric tenderness, lightheadedness, fatigue, orthostatic hypotension, hypotension, nausea, positive Helicobacter pylori test, visible vessel in ulcer, ulcer in duodenum, ulcer in stomach, generalized weakness, orthostatic dizziness, conjunctival pallor, presyncope]
      sometimes: [syncope, blood in stool, exertional dyspnea, clammy skin, burning epigastric pain, dyspepsia, shock, pain relieved by eating, acute hemoglobin fall, hyperactive bowel sounds, severe anemia, foul smelling stool, syncope on standing, relief with antacids, orthostatic tachycardia]
      against: [varices on endoscopy]
    risk_factors: {NSAID: 6, aspirin: 4, anticoagulant: 3, antiplatelet: 2, corticosteroid: 1.5, frequent painkiller use: 3}
    script:
      epidemiology: The commonest cause of upper gastrointestinal bleeding.
      pathophysiology: An ulcer erodes an artery.
      presentation: A patient on NSAIDs or aspirin passes black, tarry, foul stools or vomits coffee grounds, and feels faint on standing, often after weeks of upper stomach pain; endoscopy finds an ulcer with a visible vessel.
      criteria: Endoscopy within a day.
      mimics: [esophageal_varices, mallory_weiss_tear, gastric_cancer]
      cant_miss_features: [shock, rebleeding]
      typical_course: Most stop, but some rebleed within three days.
      management: Resuscitation, proton pump inhibitor and endoscopic hemostasis.
  zollinger_ellison_syndrome:
    name: Zollinger-Ellison syndrome
    synonyms: [gastrinoma]
    parents: [neuroendocrine_tumor]
    icd10: E16.4
    importance: 4
    prevalence: very_rare
    age: [25, 60]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [gastrin high]
      usually: [epigastric pain, ulcer on upper endoscopy, multiple or distal peptic ulcers, chronic diarrhea, thickened gastric folds, chromogranin_a high, gastrin rise after secretin]
      often: [heartburn, burning epigastric pain, weight loss, steatorrhea, pancreatic mass, proton pump inhibitor, esophageal erosions, epigastric tenderness, nausea, no response to acid suppression, ulcer in duodenum, neuroendocrine markers on biopsy, watery diarrhea, recurrent abdominal pain, chronic abdominal pain, abdominal pain waking from sleep, gastric erosions]
      sometimes: [melena, vomiting, calcium high, multiple liver masses, occult blood in stool, hemoglobin low, diarrhea despite fasting, parathyroid_hormone high, pain relieved by eating, relief with antacids, nocturnal diarrhea, foul smelling stool, sour taste in mouth, esophageal ulcers, ulcer in stomach]
      against: [positive Helicobacter pylori test]
    risk_factors: {multiple_endocrine_neoplasia_type_1: 50, peptic_ulcer_disease: 5, duodenal_ulcer: 5, nephrolithiasis: 2}
    script:
      epidemiology: A quarter have MEN1.
      pathophysiology: A gastrin-secreting tumor drives acid excess.
      presentation: Ulcers are multiple, lie beyond the duodenal bulb or return despite acid suppression, with chronic diarrhea and thick gastric folds. Fasting gastrin is very high and rises further after secretin.
      criteria: High gastrin with gastric pH below 2.
      mimics: [duodenal_ulcer, carcinoid_syndrome]
      cant_miss_features: [perforation, liver metastases]
      typical_course: Slow-growing but often malignant.
      management: High-dose proton pump inhibitor and resection.
  gastroparesis:
    name: Gastroparesis
    synonyms: [diabetic gastroparesis, gastric stasis, idiopathic gastroparesis, gastroparesis diabeticorum]
    icd10: K31.84
    importance: 3
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.7
    course: [weeks, months, years]
    findings:
      nearly_always: [nausea, delayed gastric emptying]
      usually: [early satiety, vomiting, bloating]
      often: [vomiting after meals, epigastric pain, regurgitation of undigested food, weight loss, loss of appetite, hemoglobin_a1c high, recurrent vomiting, abdominal pain after eating, retained food in stomach, glucose high, dyspepsia, nonbilious vomiting, diabetic-range HbA1c, chronic abdominal pain]
      sometimes: [succussion splash, heartburn, abdominal distension, belching, glucose low, constipation, stocking-glove sensory loss, dilated stomach, epigastric tenderness, orthostatic hypotension, dehydration, foot numbness or tingling, no response to acid suppression, fear of eating, retching]
    risk_factors: {diabetes_mellitus: 10, diabetic_neuropathy: 4, GLP-1 agonist: 4, opioid: 2, gastric surgery: 4, parkinson_disease: 3}
    script:
      epidemiology: Diabetic, postsurgical or idiopathic.
      pathophysiology: Vagal and pacemaker cell damage slows emptying.
      presentation: A person with long-standing diabetes feels full after a few bites, bloated and sick, and vomits food eaten hours before; sugars swing unpredictably. Endoscopy shows retained food without a blockage.
      criteria: Delayed scintigraphic emptying without obstruction.
      mimics: [gastric_outlet_obstruction, functional_dyspepsia]
      cant_miss_features: [dehydration, malnutrition]
      typical_course: Chronic with flares.
      management: Small low-fat meals, glucose control and prokinetics.
  gastric_outlet_obstruction:
    name: Gastric outlet obstruction
    synonyms: [pyloric obstruction, acquired pyloric stenosis]
    icd10: K31.1
    importance: 4
    prevalence: rare
    age: [40, 85]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [vomiting]
      usually: [nonbilious vomiting, vomiting after meals, early satiety, epigastric pain, weight loss, dilated stomach, nausea, recurrent vomiting, delayed gastric emptying]
      often: [succussion splash, regurgitation of undigested food, dehydration, metabolic alkalosis, potassium low, chloride low, abdominal distension, bloating, projectile vomiting, retained food in stomach, persistent vomiting, loss of appetite, bicarbonate high, epigastric tenderness, tachycardia, pain after eating, ulcer on upper endoscopy, low urine chloride, positive Helicobacter pylori test, reduced skin turgor]
      sometimes: [visible peristalsis, epigastric mass, blood_urea_nitrogen high, gastric mass, ulcer in duodenum, dry mucous membranes, sodium low, creatinine high, belching, ulcer in stomach, sunken eyes]
      against: [bilious vomiting, diarrhea]
    risk_factors: {peptic_ulcer_disease: 8, gastric_cancer: 15, pancreatic_cancer: 10, caustic ingestion: 15}
    script:
      epidemiology: Now more often malignant than peptic.
      pathophysiology: Scar or tumor blocks the pylorus.
      presentation: An adult with an ulcer history vomits large volumes of old undigested food without bile, feels full early and loses weight; rocking the abdomen hours after a meal gives a splash.
      criteria: CT and endoscopy.
      mimics: [gastroparesis, small_bowel_obstruction]
      cant_miss_features: [cancer, severe alkalosis]
      typical_course: Progressive.
      management: Decompression, saline and dilation, stent or surgery.
  gastric_cancer:
    name: Gastric cancer
    synonyms: [stomach cancer, gastric adenocarcinoma, gastric carcinoma, carcinoma of the stomach, adenocarcinoma of the stomach, cancer of the stomach, linitis plastica, diffuse gastric adenocarcinoma, gastric signet ring cell carcinoma]
    parents: [cancer]
    icd10: C16.9
    importance: 4
    prevalence: uncommon
    age: [50, 85]
    female_share: 0.35
    course: [weeks, months]
    findings:
      usually: [weight loss, epigastric pain, loss of appetite, gastric mass, adenocarcinoma on biopsy, hemoglobin low, fatigue]
      often: [early satiety, nausea, dyspepsia, occult blood in stool, microcytic anemia, pallor, positive Helicobacter pylori test, epigastric tenderness, chronic abdominal pain, ulcer on upper endoscopy, abdominal lymphadenopathy, atrophic gastric mucosa]
      sometimes: [vomiting, dysphagia, melena, epigastric mass, supraclavicular lymphadenopathy, signet ring cells, ulcer in stomach, thickened gastric folds, ascites, multiple liver masses, cachexia, carcinoembryonic_antigen high, rigid nondistensible stomach, no response to acid suppression, abdominal pain after eating, bloating, hematemesis, hepatomegaly, peritoneal nodules, albumin low, ferritin low, burning epigastric pain, dysphagia for solids, progressive dysphagia, vomiting after meals, coffee ground vomiting, dilated stomach, retained food in stomach, hard or fixed lymph nodes, ferritin below 15]
      rarely: [umbilical nodule, acanthosis nigricans, adnexal mass, hiccups, succussion splash]
    risk_factors: {East Asian ancestry: 4, smoking: 2, pernicious_anemia: 4, family gastric_cancer: 3, gastric surgery: 2, travel to East Asia: 2, high salt intake: 2}
    script:
      epidemiology: Commonest in East Asia, Eastern Europe and the Andes.
      pathophysiology: Chronic gastritis progresses through metaplasia to carcinoma.
      presentation: An older adult has new persistent indigestion, early fullness, weight loss and anemia, sometimes with a hard left supraclavicular node. Endoscopy shows an ulcer with heaped edges or a stiff leather-bottle stomach with signet ring cells.
      criteria: Endoscopic biopsy.
      mimics: [gastric_ulcer, pancreatic_cancer, malt_lymphoma]
      cant_miss_features: [obstruction, bleeding]
      typical_course: Often advanced when found.
      management: Gastrectomy with chemotherapy.
  gastrointestinal_stromal_tumor:
    name: Gastrointestinal stromal tumor
    synonyms: [GIST, gastric stromal tumor, GI stromal tumor, gastrointestinal stromal tumour]
    parents: [sarcoma]
    icd10: C49.A0
    importance: 4
    prevalence: very_rare
    age: [45, 80]
    course: [weeks, months]
    findings:
      nearly_always: [KIT positive tumor]
      usually: [submucosal gut mass, spindle cells]
      often: [abdominal pain, gastrointestinal bleeding, melena, hemoglobin low, gastric mass, abdominal mass, early satiety, fatigue]
      sometimes: [weight loss, bloating, incidental finding, multiple liver masses, nausea, epigastric pain, hematemesis, occult blood in stool, pallor, microcytic anemia, loss of appetite, abdominal distension, vomiting, epigastric mass, ulcer on upper endoscopy, ulcer in stomach]
      rarely: [coffee ground vomiting]
      against: [adenocarcinoma on biopsy]
    risk_factors: {neurofibromatosis_type_1: 10}
    script:
      epidemiology: The commonest mesenchymal gut tumor.
      pathophysiology: KIT or PDGFRA mutation in cells of Cajal.
      presentation: An older adult has black stools, anemia, early fullness or a vague ache with a palpable lump. Imaging shows a large, well-defined mass growing outward from the stomach or small bowel, smooth and submucosal with a central ulcer; it is made of spindle cells that stain for KIT and DOG1.
      criteria: Histology with immunostaining.
      mimics: [gastric_cancer, malt_lymphoma]
      cant_miss_features: [rupture, bleeding]
      typical_course: Risk depends on size and mitoses.
      management: Resection and imatinib.
  menetrier_disease:
    name: Menetrier disease
    synonyms: [Menetrier's disease, giant hypertrophic gastritis, hypoproteinemic hypertrophic gastropathy]
    icd10: K29.60
    importance: 3
    prevalence: very_rare
    age: [30, 65]
    female_share: 0.25
    course: [months]
    findings:
      nearly_always: [thickened gastric folds, foveolar hyperplasia]
      usually: [albumin low, epigastric pain, weight loss, total_protein low]
      often: [peripheral edema, nausea, vomiting, loss of appetite, diarrhea, fatigue, albumin below 2.5]
      sometimes: [hemoglobin low, ascites, early satiety, anasarca, pleural effusion, dyspepsia, epigastric tenderness, gastrin high, positive Helicobacter pylori test]
      against: [urine_protein high]
    script:
      epidemiology: Very rare.
      pathophysiology: Excess TGF-alpha expands mucous cells, which leak protein.
      presentation: A middle-aged man has upper abdominal pain, weight loss and swollen legs from low albumin without proteinuria; giant brain-like rugae fill the gastric body, with foveolar hyperplasia and few parietal cells.
      criteria: Giant folds with typical deep biopsy.
      mimics: [zollinger_ellison_syndrome, gastric_cancer]
      cant_miss_features: [adenocarcinoma]
      typical_course: Progressive in adults.
      management: Protein support, cetuximab or gastrectomy.
  dumping_syndrome:
    name: Dumping syndrome
    synonyms: [rapid gastric emptying, early dumping syndrome, late dumping syndrome, postgastrectomy dumping]
    parents: [postgastrectomy_syndrome]
    icd10: K91.1
    importance: 2
    prevalence: uncommon
    age: [25, 75]
    female_share: 0.6
    course: [weeks, months]
    needs: [gastric surgery, bariatric surgery]
    findings:
      usually: [diarrhea, crampy abdominal pain, pain after eating, palpitations, sweating, lightheadedness, nausea, episodic course, symptoms soon after sweet meals]
      often: [flushing, bloating, tachycardia, fatigue, weight loss, abdominal pain after eating, watery diarrhea, generalized weakness, presyncope, symptoms hours after meals, flushing with food or drink triggers]
      sometimes: [glucose low, tremor, syncope, vomiting, confusion, hyperactive bowel sounds, hypotension, early satiety, symptoms relieved by sugar, chronic diarrhea, glucose below 55, vomiting after meals, symptoms relieved by lying down]
      against: [fever]
    script:
      epidemiology: Common after gastric surgery.
      pathophysiology: Hyperosmolar food rushes into the small bowel.
      presentation: Since gastric bypass or gastrectomy, within half an hour of sweet meals come cramps, diarrhea, flushing, sweating, a racing heart and a need to lie down; some get shaky and hypoglycemic hours later.
      criteria: Typical history or glucose challenge.
      mimics: [carcinoid_syndrome, insulinoma, small_intestinal_bacterial_overgrowth]
      cant_miss_features: [severe hypoglycemia]
      typical_course: Often improves with time.
      management: Small meals low in sugar, with drinks apart.
  cyclic_vomiting_syndrome:
    name: Cyclic vomiting syndrome
    synonyms: [cyclical vomiting syndrome]
    parents: [functional_gastrointestinal_disorder]
    icd10: R11.15
    importance: 2
    prevalence: rare
    age: [3, 35]
    female_share: 0.55
    course: [hours, days, months, years]
    findings:
      nearly_always: [vomiting, nausea]
      usually: [recurrent vomiting, persistent vomiting, episodic course, symptom-free between episodes, abdominal pain, lethargy, pallor, stereotyped vomiting attacks]
      often: [dehydration, headache, worse with stress, morning vomiting, loss of appetite, retching, symptoms relieved by hot showers]
      sometimes: [photophobia, urine_ketones high, bilious vomiting, sweating, nonbilious vomiting, tachycardia, dry mucous membranes, phonophobia, diarrhea, potassium low, low urine chloride, symptoms while riding in vehicle, dental enamel erosion, fruity breath]
      against: [cannabis, papilledema, fever]
    risk_factors: {family migraine: 5, migraine: 4}
    script:
      epidemiology: Mostly school-age children.
      pathophysiology: A migraine-related gut-brain disorder.
      presentation: A child from a migraine family has stereotyped attacks of relentless vomiting that begin in the early morning, last a day or two and recur every few weeks, with complete health between and normal tests.
      criteria: Repeated stereotyped attacks without another cause.
      mimics: [cannabinoid_hyperemesis_syndrome, midgut_volvulus, viral_gastroenteritis]
      cant_miss_features: [neurological signs, metabolic crisis]
      typical_course: Often becomes migraine.
      management: Fluids, antiemetics, triptans and prophylaxis.
  cannabinoid_hyperemesis_syndrome:
    name: Cannabinoid hyperemesis syndrome
    synonyms: [cannabis hyperemesis syndrome, cannabinoid hyperemesis]
    icd10: R11.16
    importance: 2
    prevalence: uncommon
    age: [16, 45]
    female_share: 0.4
    course: [hours, days, months]
    needs: [cannabis]
    findings:
      nearly_always: [vomiting, nausea]
      usually: [symptoms relieved by hot showers, recurrent vomiting, persistent vomiting, abdominal pain, episodic course]
      often: [epigastric pain, retching, dehydration, morning vomiting, weight loss, tachycardia, sweating, loss of appetite, symptom-free between episodes, diffuse abdominal pain, dry mucous membranes, stereotyped vomiting attacks]
      sometimes: [potassium low, metabolic alkalosis, creatinine high, white_blood_cells high, epigastric tenderness, chloride low, urine_ketones high, anxiety, crampy abdominal pain, periumbilical pain]
      against: [fever, peritoneal signs]
    script:
      epidemiology: Follows years of heavy use.
      pathophysiology: Chronic cannabinoid exposure dysregulates emetic pathways.
      presentation: A young adult who has smoked marijuana daily for years returns again and again with days of intractable retching, vomiting and crampy belly pain, often starting in the morning. Antiemetics fail and only long hot showers or baths bring relief; scans and blood tests show nothing but dehydration.
      criteria: Cyclic vomiting that ends with abstinence.
      mimics: [cyclic_vomiting_syndrome, gastroparesis]
      cant_miss_features: [kidney injury]
      typical_course: Recurs until use stops.
      management: Abstinence, fluids, capsaicin and haloperidol.
  superior_mesenteric_artery_syndrome:
    name: Superior mesenteric artery syndrome
    synonyms: [SMA syndrome, Wilkie syndrome, Wilkie's syndrome, cast syndrome]
    icd10: K31.5
    importance: 3
    prevalence: very_rare
    age: [12, 40]
    female_share: 0.67
    course: [days, weeks, months]
    findings:
      nearly_always: [narrow aortomesenteric angle]
      usually: [weight loss, underweight, epigastric pain, abdominal pain after eating, vomiting, nausea, early satiety, dilated stomach, recurrent vomiting]
      often: [bilious vomiting, abdominal distension, bloating, pain relieved lying prone, vomiting after meals, loss of appetite, epigastric tenderness, chronic abdominal pain, delayed gastric emptying, malnourished appearance]
      sometimes: [dehydration, succussion splash, fear of eating, belching, metabolic alkalosis, potassium low, cachexia, double bubble sign, food restriction, abdominal pain relieved by leaning forward, retained food in stomach]
    risk_factors: {anorexia_nervosa: 15, spinal surgery: 10}
    script:
      epidemiology: Rare, in thin young people.
      pathophysiology: Loss of the mesenteric fat pad compresses the duodenum.
      presentation: After rapid weight loss or scoliosis surgery, a thin young person has pain and green vomiting after meals, eased by lying prone or on the left side; the third part of the duodenum is pinched.
      criteria: CT showing obstruction with a narrow angle.
      mimics: [gastroparesis, anorexia_nervosa]
      cant_miss_features: [gastric perforation]
      typical_course: Improves with weight gain.
      management: Decompression and nutrition.
  esophageal_food_impaction:
    name: Esophageal food impaction
    synonyms: [food bolus impaction, food bolus obstruction, steakhouse syndrome]
    icd10: T18.128A
    importance: 4
    prevalence: uncommon
    age: [20, 85]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [food impaction, dysphagia]
      usually: [sudden onset, drooling, substernal chest pain, dysphagia for liquids, unable to swallow saliva, dysphagia for solids and liquids]
      often: [regurgitation of undigested food, retching, odynophagia, globus sensation, intermittent dysphagia, anxiety, choking episode]
      sometimes: [heartburn, esophageal rings, esophageal narrowing, hiccups, neck pain]
      against: [stridor, fever]
    risk_factors: {eosinophilic_esophagitis: 20, schatzki_ring: 20, esophageal_stricture: 15, dentures: 2}
    script:
      epidemiology: Usually reveals a ring, stricture or eosinophilic esophagitis.
      pathophysiology: A bolus of meat lodges at a narrowing.
      presentation: During a meal a piece of steak or chicken suddenly sticks behind the breastbone and will not go down. The patient cannot swallow water or even saliva, spits into a cup and retches, but speaks and breathes normally; food has often caught briefly before.
      criteria: History, confirmed at endoscopy.
      mimics: [foreign_body_aspiration, achalasia, diffuse_esophageal_spasm]
      cant_miss_features: [inability to swallow saliva, perforation]
      typical_course: Recurs unless the cause is treated.
      management: Urgent endoscopic removal with biopsies.
  gastric_volvulus:
    name: Gastric volvulus
    synonyms: [volvulus of the stomach]
    parents: [volvulus]
    icd10: K31.89
    importance: 5
    prevalence: very_rare
    age: [50, 90]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [rotated stomach on imaging]
      usually: [epigastric pain, retching, severe abdominal pain, dilated stomach, intrathoracic stomach, nausea]
      often: [sudden abdominal pain, abdominal distension, chest pain, nonbilious vomiting, epigastric tenderness, tachycardia, white_blood_cells high, nasogastric tube will not pass, sudden onset]
      sometimes: [dysphagia, dyspnea, hematemesis, lactate high, elevated hemidiaphragm, hypotension, hiccups]
      against: [bilious vomiting]
    risk_factors: {hiatal_hernia: 30}
    script:
      epidemiology: Mostly older people with a paraesophageal hernia.
      pathophysiology: The stomach twists on itself and may strangulate.
      presentation: An older person with a large hiatal hernia has sudden severe pain in the upper belly or lower chest and retches violently without bringing anything up. A nasogastric tube will not pass, and imaging shows a hugely distended, upside-down stomach with an air-fluid level behind the heart.
      criteria: CT or contrast study.
      mimics: [boerhaave_syndrome, gastric_outlet_obstruction, myocardial_infarction]
      cant_miss_features: [gastric necrosis]
      typical_course: Strangulates if not relieved.
      management: Decompression and urgent repair.
  reflux_esophagitis:
    name: Reflux esophagitis
    synonyms: [erosive esophagitis, reflux oesophagitis, peptic esophagitis, erosive reflux disease]
    parents: [gastroesophageal_reflux_disease, esophagitis]
    icd10: K21.00
    importance: 2
    prevalence: uncommon
    age: [30, 78]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      nearly_always: [esophageal erosions]
      usually: [heartburn, regurgitation of food or acid, reflux worse lying down, relief with antacids, abnormal esophageal acid exposure]
      often: [odynophagia, dysphagia, sour taste in mouth, substernal chest pain, epigastric pain, pain after eating, worse at night, intrathoracic stomach, burning epigastric pain, symptoms after spicy food]
      sometimes: [esophageal ulcers, hematemesis, hemoglobin low, chronic cough, hoarseness, low lower esophageal sphincter pressure, dysphagia for solids, coffee ground vomiting, esophageal narrowing, columnar lining of esophagus]
      against: [white esophageal plaques, esophageal furrows]
    risk_factors: {obesity: 2, smoking: 1.5, hiatal_hernia: 3}
    script:
      epidemiology: A third of people with reflux.
      pathophysiology: Acid and pepsin erode the squamous lining.
      presentation: Long-standing burning behind the breastbone after meals and at night, with sour regurgitation, is joined by painful swallowing. Endoscopy shows red streaks and linear mucosal breaks rising from the gastroesophageal junction; biopsy shows basal zone hyperplasia, elongated papillae and a few neutrophils and eosinophils.
      criteria: Mucosal breaks at endoscopy.
      mimics: [eosinophilic_esophagitis, pill_esophagitis, barrett_esophagus]
      cant_miss_features: [bleeding, stricture]
      typical_course: Heals with treatment and relapses without.
      management: Proton pump inhibitor.
  paraesophageal_hernia:
    name: Paraesophageal hernia
    synonyms: [paraesophageal hiatal hernia, rolling hiatus hernia, para-oesophageal hernia]
    parents: [hiatal_hernia]
    icd10: K44.9
    importance: 3
    prevalence: rare
    age: [55, 88]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [intrathoracic stomach]
      usually: [fundus herniated beside esophagus, pain after eating, early satiety]
      often: [epigastric pain, substernal chest pain, dysphagia, nausea, retching, bloating, dyspnea, heartburn, regurgitation of food or acid, hemoglobin low]
      sometimes: [vomiting, microcytic anemia, occult blood in stool, bowel sounds in chest, gastric erosions, incidental finding, iron_deficiency_anemia, pressure like chest pain, relief with antacids, dysphagia for solids, intermittent dysphagia, regurgitation of undigested food, vomiting after meals, reflux worse lying down, sour taste in mouth]
      rarely: [coffee ground vomiting]
    risk_factors: {obesity: 2}
    script:
      epidemiology: A twentieth of hiatal hernias.
      pathophysiology: The fundus passes through a defect in the phrenoesophageal membrane.
      presentation: An older woman feels full, breathless and tight in the chest after small meals, with retching or unexplained iron deficiency. A chest film shows an air-fluid level behind the heart, and barium shows the gastric fundus rolled up through the hiatus beside a normally placed junction.
      criteria: Barium study or CT.
      mimics: [gastric_volvulus, gastroesophageal_reflux_disease]
      cant_miss_features: [volvulus, strangulation]
      typical_course: Enlarges slowly.
      management: Surgical repair if symptomatic.
  iatrogenic_esophageal_perforation:
    name: Iatrogenic esophageal perforation
    synonyms: [instrumental esophageal perforation, post-endoscopic esophageal perforation]
    parents: [esophageal_perforation]
    icd10: K91.71
    importance: 5
    prevalence: rare
    age: [35, 85]
    female_share: 0.45
    course: [hours, days]
    needs: [recent endoscopy, recent surgery]
    findings:
      usually: [recent endoscopy, chest pain, esophageal contrast leak, mediastinal air, tachycardia]
      often: [severe chest pain, chest pain radiating to back, fever, dyspnea, tachypnea, odynophagia, subcutaneous emphysema, unilateral pleural effusion, white_blood_cells high, widened mediastinum, epigastric pain]
      sometimes: [neck pain, Hamman sign, hypotension, air in pleural space, esophageal narrowing, vomiting, sweating, pallor, epigastric tenderness, left sided chest pain, severe abdominal pain, low-grade fever, anxiety]
    risk_factors: {achalasia: 8, esophageal_stricture: 8}
    script:
      epidemiology: The commonest cause of esophageal perforation.
      pathophysiology: An instrument tears the whole wall.
      presentation: Hours after endoscopy, dilation of a stricture or achalasia, or transesophageal echocardiography, severe chest, neck or back pain begins with fever, fast pulse and painful swallowing. The neck crackles, the film shows mediastinal air and a left effusion, and water-soluble contrast leaks from the esophagus.
      criteria: Contrast esophagram or CT.
      mimics: [boerhaave_syndrome, aspiration_pneumonitis]
      cant_miss_features: [mediastinitis, shock]
      typical_course: Sepsis follows within a day.
      management: Fasting, antibiotics, and closure, stenting or surgery.
  hypercontractile_esophagus:
    name: Hypercontractile esophagus
    synonyms: [nutcracker esophagus, jackhammer esophagus, hypertensive peristalsis]
    parents: [esophageal_motility_disorder]
    icd10: K22.4
    importance: 2
    prevalence: rare
    age: [40, 78]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [high amplitude esophageal contractions]
      usually: [chest pain, episodic course, intermittent dysphagia]
      often: [substernal chest pain, dysphagia for solids and liquids, pressure like chest pain, heartburn, chest pain at rest, pain after eating]
      sometimes: [regurgitation of food or acid, globus sensation, chest pain radiating to back, pain with hot or cold drinks, chest pain relieved by nitroglycerin, anxiety, chest pain radiating to arm or jaw, no response to acid suppression]
      against: [absent esophageal peristalsis, elevated troponin]
    risk_factors: {opioid: 2}
    script:
      epidemiology: An uncommon manometric diagnosis.
      pathophysiology: Excess cholinergic drive strengthens contractions.
      presentation: Attacks of squeezing pain behind the breastbone come at rest or with meals, and both food and drink stick now and then. Heart tests, endoscopy and barium swallow are normal; manometry shows coordinated peristaltic waves of very high pressure with normal relaxation of the lower sphincter.
      criteria: Manometry with symptoms.
      mimics: [diffuse_esophageal_spasm, achalasia, stable_angina]
      cant_miss_features: [coronary disease]
      typical_course: Benign and fluctuating.
      management: Acid suppression, calcium blockers or neuromodulators.
  scleroderma_esophagus:
    name: Scleroderma esophagus
    synonyms: [esophageal scleroderma, sclerodermal esophageal dysmotility]
    parents: [esophageal_motility_disorder, systemic_sclerosis]
    icd10: M34.89
    importance: 3
    prevalence: very_rare
    age: [35, 70]
    female_share: 0.82
    course: [months, years]
    findings:
      nearly_always: [absent esophageal peristalsis]
      usually: [low lower esophageal sphincter pressure, heartburn, dysphagia, Raynaud phenomenon, sclerodactyly, antinuclear_antibody_titer high]
      often: [dysphagia for solids and liquids, regurgitation of food or acid, dilated esophagus, esophageal erosions, telangiectasia, skin thickening, centromere_antibody high, progressive dysphagia, reflux worse lying down, sour taste in mouth, washes food down, abnormal esophageal acid exposure]
      sometimes: [esophageal narrowing, calcinosis cutis, weight loss, chronic cough, fingertip ulcers, columnar lining of esophagus]
      against: [high lower esophageal sphincter pressure]
    script:
      epidemiology: Affects most people with systemic sclerosis.
      pathophysiology: Smooth muscle is replaced by collagen.
      presentation: A woman with cold white fingers and tight shiny skin has severe heartburn and food and drink that stick. Manometry shows feeble or absent peristalsis in the lower two thirds and a slack lower sphincter, from smooth muscle atrophy and fibrosis; barium shows a wide, open esophagus.
      criteria: Aperistalsis with a weak sphincter.
      mimics: [achalasia, gastroesophageal_reflux_disease]
      cant_miss_features: [aspiration, stricture]
      typical_course: Permanent.
      management: High-dose acid suppression.
  rumination_syndrome:
    name: Rumination syndrome
    synonyms: [rumination disorder, merycism]
    parents: [functional_gastrointestinal_disorder]
    icd10: F98.21
    importance: 2
    prevalence: rare
    age: [6, 40]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [regurgitation of food or acid]
      usually: [effortless rechewed regurgitation, regurgitation of undigested food, vomiting after meals]
      often: [no response to acid suppression, belching, weight loss, anxiety, dyspepsia, worse with stress]
      sometimes: [halitosis, dental enamel erosion, bloating, epigastric pain, heartburn]
      against: [retching, dysphagia, fear of gaining weight, worse at night]
    risk_factors: {psychosocial stress: 2, intellectual impairment: 4}
    script:
      epidemiology: Children and young adults.
      pathophysiology: A learned contraction of the abdominal wall.
      presentation: Within minutes of nearly every meal, recognizable food that does not taste sour comes back into the mouth without effort, nausea or retching, and is chewed and swallowed again or spat out. It never happens in sleep, acid suppression does not help, and endoscopy is normal.
      criteria: Typical history for months.
      mimics: [gastroesophageal_reflux_disease, gastroparesis, bulimia_nervosa]
      cant_miss_features: [malnutrition]
      typical_course: Chronic until retrained.
      management: Diaphragmatic breathing.
  stress_ulcer:
    name: Stress ulcer
    synonyms: [stress gastritis, stress-related mucosal disease, Curling ulcer, Cushing ulcer, stress ulceration, stress-induced gastritis]
    parents: [acute_gastritis]
    icd10: K29.61
    importance: 4
    prevalence: rare
    age: [20, 85]
    female_share: 0.42
    course: [hours, days]
    needs: [critical illness, burn injury, mechanical ventilation, head trauma, sepsis, trauma, recent surgery, recent hospitalization]
    findings:
      usually: [gastrointestinal bleeding, gastric erosions, hemoglobin low, occult blood in stool, critical illness]
      often: [coffee ground vomiting, melena, hematemesis, ulcer on upper endoscopy, tachycardia, acute hemoglobin fall, mechanical ventilation, ulcer in stomach]
      sometimes: [hypotension, epigastric pain, epigastric tenderness, blood_urea_nitrogen high, international_normalized_ratio high, burning epigastric pain, ulcer in duodenum, recent hypotensive episode]
    risk_factors: {burn injury: 15, head trauma: 5, sepsis: 6, proton pump inhibitor: 0.4, septic_shock: 5}
    script:
      epidemiology: Common in the critically ill.
      pathophysiology: Mucosal ischemia, or vagal acid secretion after brain injury.
      presentation: Several days into intensive care for major burns, head injury, shock or sepsis, a ventilated patient has coffee-ground fluid in the nasogastric tube, black stools or a falling hemoglobin. Endoscopy shows many shallow oozing erosions of the fundus and body, or a deep duodenal ulcer.
      criteria: Endoscopy in the right setting.
      mimics: [bleeding_peptic_ulcer, esophageal_varices]
      cant_miss_features: [major bleeding, perforation]
      typical_course: Heals as the illness resolves.
      management: Acid suppression and resuscitation.
  dieulafoy_lesion:
    name: Dieulafoy lesion
    synonyms: [Dieulafoy's lesion, exulceratio simplex]
    parents: [upper_gastrointestinal_bleeding]
    icd10: K31.82
    importance: 5
    prevalence: very_rare
    age: [45, 85]
    female_share: 0.33
    course: [hours, days]
    findings:
      nearly_always: [gastrointestinal bleeding]
      usually: [bleeding vessel without ulcer, hematemesis, melena, hemoglobin low, tachycardia, sudden onset]
      often: [hypotension, lightheadedness, pallor, blood_urea_nitrogen high, episodic course, acute hemoglobin fall, BUN to creatinine ratio above 20]
      sometimes: [syncope, blood in stool, shock, coffee ground vomiting]
      against: [epigastric pain, ulcer on upper endoscopy, varices on endoscopy]
    risk_factors: {anticoagulant: 2}
    script:
      epidemiology: One or two in a hundred upper bleeds.
      pathophysiology: A wide submucosal artery erodes the mucosa.
      presentation: An older man with no indigestion or liver disease suddenly vomits a large amount of blood, painlessly and repeatedly. A first endoscopy may find nothing; a later one shows a lone artery spurting through normal mucosa high on the lesser curve, with no surrounding ulcer.
      criteria: Endoscopy during bleeding.
      mimics: [bleeding_peptic_ulcer, mallory_weiss_tear]
      cant_miss_features: [shock]
      typical_course: Rebleeds unless treated.
      management: Endoscopic clipping or banding.
  gastric_antral_vascular_ectasia:
    name: Gastric antral vascular ectasia
    synonyms: [watermelon stomach, GAVE syndrome]
    icd10: K31.819
    importance: 3
    prevalence: very_rare
    age: [55, 85]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [striped red antrum]
      usually: [hemoglobin low, occult blood in stool, ferritin low, fatigue]
      often: [microcytic anemia, melena, pallor, exertional dyspnea, multiple transfusions, iron_deficiency_anemia, ferritin below 15]
      sometimes: [hematemesis, lightheadedness, Raynaud phenomenon, telangiectasia]
      against: [epigastric pain]
    risk_factors: {cirrhosis: 10, systemic_sclerosis: 20, chronic_kidney_disease: 4}
    script:
      epidemiology: A rare cause of chronic bleeding.
      pathophysiology: Antral capillaries dilate and ooze.
      presentation: An older woman with cirrhosis, scleroderma or kidney failure is tired and pale from painless slow blood loss and needs repeated iron or transfusions. Endoscopy shows red stripes of dilated vessels running from the pylorus across the antrum, like the rind of a watermelon.
      criteria: Endoscopic appearance.
      mimics: [angiodysplasia, gastric_cancer]
      cant_miss_features: [severe anemia]
      typical_course: Recurs.
      management: Argon plasma coagulation and iron.
  splenic_vein_thrombosis:
    name: Splenic vein thrombosis
    icd10: I82.890
    importance: 4
    prevalence: very_rare
    age: [35, 72]
    female_share: 0.35
    course: [hours, days, weeks]
    findings:
      nearly_always: [splenic vein clot]
      usually: [splenomegaly, fundal varices, pancreatitis]
      often: [hematemesis, melena, hemoglobin low, epigastric pain, platelets low, left upper quadrant pain, tachycardia]
      sometimes: [pancreatic calcifications, pancreatic cystic lesion, white_blood_cells low, hypotension, incidental finding]
      against: [nodular liver, ascites]
    risk_factors: {chronic_pancreatitis: 20, pancreatic_cancer: 10, heavy alcohol use: 3}
    script:
      epidemiology: Complicates pancreatitis and pancreatic cancer.
      pathophysiology: Splenic blood detours through the short gastric veins.
      presentation: Someone with repeated or chronic pancreatitis vomits blood or passes black stools. The spleen is large, but liver tests are normal and there is no ascites; endoscopy shows varices confined to the gastric fundus, sparing the esophagus, and CT shows a blocked vein behind the pancreas.
      criteria: Contrast CT.
      mimics: [esophageal_varices, portal_vein_thrombosis]
      cant_miss_features: [variceal bleeding]
      typical_course: Often silent.
      management: Splenectomy if it bleeds.
  gastric_bezoar:
    name: Gastric bezoar
    synonyms: [bezoar]
    wordings: [trichobezoar, phytobezoar, Rapunzel syndrome]
    icd10: T18.2XXA
    importance: 3
    prevalence: very_rare
    age: [6, 70]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [concretion in stomach]
      usually: [epigastric pain, early satiety, nausea, vomiting]
      often: [epigastric mass, weight loss, loss of appetite, halitosis, vomiting after meals, bloating, hair pulling, patchy hair loss, delayed gastric emptying, retained food in stomach]
      sometimes: [hemoglobin low, dilated stomach, pica, constipation, dilated small bowel, chews or swallows hair, hard mass, mobile mass, succussion splash, gastric mass, eats nonfood substances]
    risk_factors: {trichotillomania: 30, gastric surgery: 8, gastroparesis: 8, swallowed object: 3}
    script:
      epidemiology: Rare outside its risk groups.
      pathophysiology: Indigestible matter mats together.
      presentation: A girl who pulls out and eats her hair, or an adult with a slow or operated stomach who eats persimmons, has early fullness, vomiting, bad breath and weight loss. A firm, mobile upper abdominal lump is felt, and imaging shows a mottled mass filling the stomach.
      criteria: Endoscopy or CT.
      mimics: [gastric_outlet_obstruction, gastroparesis]
      cant_miss_features: [obstruction, perforation]
      typical_course: Grows slowly.
      management: Dissolution, or endoscopic or surgical removal.
  marginal_ulcer:
    name: Marginal ulcer
    synonyms: [anastomotic ulcer, stomal ulcer, gastrojejunal ulcer]
    parents: [peptic_ulcer_disease]
    icd10: K28.9
    importance: 3
    prevalence: rare
    age: [28, 68]
    female_share: 0.72
    course: [weeks, months]
    needs: [bariatric surgery, gastric surgery]
    findings:
      nearly_always: [ulcer at anastomosis]
      usually: [epigastric pain, epigastric tenderness]
      often: [burning epigastric pain, nausea, vomiting, abdominal pain after eating, hemoglobin low, occult blood in stool, relief with antacids]
      sometimes: [melena, hematemesis, dysphagia, weight loss, ferritin low, positive Helicobacter pylori test, BUN to creatinine ratio above 20, coffee ground vomiting]
    risk_factors: {smoking: 4, NSAID: 4, bariatric surgery: 10}
    script:
      epidemiology: Follows about one gastric bypass in twenty.
      pathophysiology: Acid injures unprotected jejunum.
      presentation: Months or years after Roux-en-Y gastric bypass or gastrojejunostomy, a smoker or user of anti-inflammatory drugs has burning upper abdominal pain with meals, nausea, anemia or black stools. Endoscopy shows an ulcer on the jejunal side of the join between the pouch and the bowel.
      criteria: Endoscopy.
      mimics: [internal_hernia, gastrojejunal_stenosis, biliary_colic]
      cant_miss_features: [perforation, bleeding]
      typical_course: Usually heals.
      management: Acid suppression; stop smoking and NSAIDs.
  gastrojejunal_stenosis:
    name: Gastrojejunal stomal stenosis
    synonyms: [gastrojejunal anastomotic stricture, gastrojejunostomy stricture]
    icd10: K95.89
    importance: 3
    prevalence: rare
    age: [25, 65]
    female_share: 0.75
    course: [days, weeks]
    needs: [bariatric surgery, gastric surgery]
    findings:
      nearly_always: [narrowed gastrojejunostomy]
      usually: [vomiting after meals, nausea, dysphagia, progressive course]
      often: [progressive dysphagia, nonbilious vomiting, regurgitation of undigested food, early satiety, weight loss, dehydration, epigastric pain, retained food in stomach]
      sometimes: [heartburn, potassium low, thiamine low, dry mucous membranes, dilated stomach]
      against: [fever, bilious vomiting]
    risk_factors: {bariatric surgery: 10}
    script:
      epidemiology: Follows up to a tenth of bypasses.
      pathophysiology: The anastomosis scars and narrows.
      presentation: One to three months after gastric bypass, the patient can no longer keep down solids and then liquids, vomiting undigested food soon after eating, with little pain and no fever. The abdomen is soft, and the endoscope will not pass the pinhole outlet of the pouch.
      criteria: Endoscopy.
      mimics: [marginal_ulcer, dumping_syndrome]
      cant_miss_features: [thiamine deficiency]
      typical_course: Responds to dilation.
      management: Endoscopic balloon dilation.
  bile_reflux_gastritis:
    name: Bile reflux gastritis
    synonyms: [alkaline reflux gastritis, bile gastritis]
    parents: [gastritis]
    icd10: K29.60
    importance: 2
    prevalence: rare
    age: [35, 78]
    female_share: 0.55
    course: [months, years]
    findings:
      usually: [bile pooled in stomach, burning epigastric pain, nausea, no response to acid suppression]
      often: [bilious vomiting, abdominal pain after eating, weight loss, epigastric tenderness, heartburn, constant abdominal pain, foveolar hyperplasia, gastric erosions, proton pump inhibitor]
      sometimes: [hemoglobin low, bloating, early satiety, atrophic gastric mucosa]
      against: [relief with antacids, pain relieved by vomiting]
    risk_factors: {gastric surgery: 20, cholecystectomy: 3}
    script:
      epidemiology: Mostly follows Billroth II surgery.
      pathophysiology: Bile washes back into the stomach.
      presentation: Months after partial gastrectomy, pyloroplasty or gallbladder removal, constant burning upper abdominal pain is made worse by meals and is not eased by antacids or by vomiting bitter green fluid. Endoscopy shows a beefy red, friable stomach lining bathed in a pool of bile.
      criteria: Endoscopy after other causes are excluded.
      mimics: [afferent_loop_syndrome, marginal_ulcer]
      cant_miss_features: [remnant cancer]
      typical_course: Chronic.
      management: Ursodiol, sucralfate or Roux-en-Y diversion.
  afferent_loop_syndrome:
    name: Afferent loop syndrome
    synonyms: [afferent limb syndrome, afferent loop obstruction]
    parents: [postgastrectomy_syndrome]
    icd10: K91.89
    importance: 4
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.4
    course: [days, weeks, months]
    needs: [gastric surgery, bariatric surgery, previous abdominal surgery]
    findings:
      usually: [dilated afferent limb, epigastric pain, abdominal pain after eating, bilious vomiting, pain relieved by vomiting]
      often: [nausea, bloating, crampy abdominal pain, projectile vomiting, weight loss, epigastric tenderness, vomiting after meals]
      sometimes: [jaundice, amylase high, dilated bile ducts, steatorrhea, vitamin_b12 low, epigastric mass]
    risk_factors: {gastric surgery: 15}
    script:
      epidemiology: A rare sequel of gastrojejunostomy.
      pathophysiology: A kinked limb traps bile and pancreatic juice.
      presentation: After a Billroth II gastrectomy or Whipple operation, cramping pain and fullness build for up to an hour after each meal, and are suddenly relieved by forceful vomiting of bile that contains no food. CT shows a dilated, fluid-filled limb of duodenum and jejunum.
      criteria: CT.
      mimics: [bile_reflux_gastritis, dumping_syndrome]
      cant_miss_features: [stump rupture, cholangitis]
      typical_course: Persists.
      management: Surgical revision.
  button_battery_ingestion:
    name: Button battery ingestion
    synonyms: [disc battery ingestion, esophageal button battery]
    parents: [foreign_body_ingestion]
    icd10: T18.198A
    importance: 5
    prevalence: rare
    age: [6m, 6]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [radiopaque object in gut]
      usually: [double rim disc on radiograph, battery swallowed]
      often: [drooling, dysphagia, poor feeding, vomiting, cough, irritability, choking episode, esophageal erosions]
      sometimes: [chest pain, odynophagia, stridor, fever, hematemesis, melena, esophageal ulcers, asymptomatic, unable to swallow saliva]
    script:
      epidemiology: Mostly under age six.
      pathophysiology: Current makes hydroxide, which liquefies tissue.
      presentation: A toddler found with an opened remote control, toy or hearing aid gags, drools and refuses food, or seems well. The film shows a round disc in the esophagus with a double ring or halo from the front and a step-off from the side, unlike a coin.
      criteria: Two-view radiographs.
      mimics: [foreign_body_aspiration, caustic_ingestion]
      cant_miss_features: [perforation, aortoesophageal fistula]
      typical_course: Burns within two hours.
      management: Immediate endoscopic removal from the esophagus.
