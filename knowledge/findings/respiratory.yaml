format: 1
findings:
  # Breathing
  dyspnea: {by: symptom, rate: very_common, wordings: [shortness/short breath, breathless, breathlessness, SOB, dyspneic, dyspnoea, difficulty/hard breathing, =out of breath, air hunger, unable catch breath, unable get enough air, gasping, gets/easily/feels winded, =gets/feels/easily/getting/feeling winded, winded stairs/walking/exertion/climbing]}
  exertional dyspnea: {is: dyspnea, rate: common, wordings: [dyspnea/breathless/breathlessness/winded exertion/exertional/exercise/activity/effort/walking/stairs/climbing, shortness/short breath exertion/exertional/exercise/activity/walking/stairs/climbing/running, difficulty breathing exertion/exercise/walking/stairs, DOE, SOBOE, puffed/puffs stairs/walking/going/hill, stop breath stairs/walking/hill, puffs/puffed walking/stairs/uphill]}
  dyspnea at rest: {is: dyspnea, rate: uncommon, wordings: [breathless/breathlessness rest, shortness/short breath rest, dyspnea even rest/resting]}
  sudden dyspnea: {is: dyspnea, rate: uncommon, wordings: [sudden/acute shortness/short breath, sudden/acute breathlessness/dyspnea, sudden difficulty breathing]}
  progressive dyspnea: {is: dyspnea, rate: uncommon, wordings: [progressive/progressively/increasing dyspnea, =worsening dyspnea, =dyspnea worsening, =dyspnea getting/got/gotten/gradually/steadily/slowly/rapidly worse]}
  episodic dyspnea: {is: dyspnea, rate: uncommon, wordings: [episodes/episodic/attacks/recurrent dyspnea/breathlessness, episodes/episodic/attacks/recurrent shortness breath, episodes difficulty breathing]}
  orthopnea: {is: dyspnea, rate: uncommon, wordings: [orthopnoea, dyspnea/breathless/breathlessness lying/supine/recumbent, shortness/short breath lying/lies/supine/flat, difficulty breathing lying/flat, sleeps/needs/uses/propped pillows, sleeps recliner/upright/sitting, unable lie flat, smothered/suffocating/drowning flat/lying, added/extra/more pillows]}
  paroxysmal nocturnal dyspnea: {is: dyspnea, rate: uncommon, wordings: [PND, night dyspnea, wakes/awakens/woke gasping/breathless/dyspnea, wakes/awakens/woke short/shortness breath, shortness breath night]}
  platypnea: {is: dyspnea, rate: very_rare, wordings: [orthodeoxia, dyspnea worse upright/standing, dyspnea relieved lying/supine, dyspnea sitting/upright than lying/supine, saturation falls/drops standing/upright, =dyspnea standing than lying, saturation falls/drops upright/standing/sitting]}
  respiratory distress: {by: [general_exam, chest_exam], rate: uncommon, wordings: [labored breathing/respirations, high work breathing, fighting/laboring breathe, fighting air, =high respiratory effort], denials: [unlabored breathing/respirations, breathing comfortably, normal work breathing, normal respiratory effort, eupneic]}
  accessory muscle use: {is: respiratory distress, rate: uncommon, wordings: [accessory muscles, sternocleidomastoid breathing/inspiration, neck muscles stand-out/strain/contract breath]}
  chest retractions: {is: respiratory distress, rate: uncommon, wordings: [intercostal/subcostal/suprasternal/substernal/supraclavicular/sternal retractions/recession/indrawing, retractions breathing/inspiration/grunting/flaring, chest indrawing, tracheal tug, skin sucks/pulls/sinks between ribs, chest caves/sucks breath]}
  nasal flaring: {is: respiratory distress, rate: rare, wordings: [flaring nostrils/nares, alar flaring, nostrils widen/flare breath, nostrils flare breath]}
  grunting: {is: respiratory distress, rate: rare, wordings: [expiratory grunt, grunting respirations]}
  unable to speak full sentences: {is: respiratory distress, rate: rare, wordings: [speaks single words breath, unable complete/finish sentences, speaks short/broken sentences/phrases, conversational dyspnea, only two/three/few words time breath, =two three words time, pauses breath between words, =too breathless talk/speak], denials: [speaks full/complete sentences]}
  tripod position: {by: general_exam, rate: rare, wordings: [tripoding, sniffing position, leaning forward breathe, leaning forward neck extended/hyperextended, leaning forward hands knees, leaning forward chin thrust/out/jutting, sits leaning forward hands, hunched/sits forward hands/arms breath/knees], is: [respiratory distress]}
  pursed lip breathing: {by: chest_exam, rate: rare, wordings: [pursed lips, breathes/exhales puckered lips]}
  apnea: {by: general_exam, rate: rare, wordings: [apneic, apnoea, respiratory arrest, =stopped breathing, =stops breathing]}
  witnessed apneas in sleep: {by: symptom, rate: uncommon, wordings: [witnessed apnea, stops/pauses breathing sleep/night, choking/gasping/snorting sleep, partner pauses breathing, wife/husband/partner seen/watched/witnessed stop breathing, stop breathing snort/gasp]}
  snoring: {by: symptom, rate: common, wordings: [snores, snorer, noisy breathing sleep, saws logs]}
  shallow breathing: {by: chest_exam, rate: uncommon, wordings: [shallow respirations/breaths, poor/weak respiratory/inspiratory effort]}
  hyperventilation: {by: chest_exam, rate: uncommon, wordings: [hyperventilating, overbreathing, hyperpnea]}
  Kussmaul breathing: {is: [hyperventilation], rate: rare, wordings: [Kussmaul respirations, deep rapid/labored/sighing breathing/respirations/breaths]}
  Cheyne Stokes breathing: {by: chest_exam, rate: very_rare, wordings: [Cheyne Stokes, periodic breathing, waxing waning breathing/respirations, breathing deeper shallower, crescendo-decrescendo breathing/respirations]}
  paradoxical breathing: {by: chest_exam, rate: very_rare, wordings: [paradoxical chest/abdominal movement/motion, flail segment, chest/abdomen inward inspiration, seesaw breathing, section/segment chest sinks/inward inhales/inspiration, chest sinks-in inhales], is: [respiratory distress]}
  choking episode: {by: symptom, rate: rare, wordings: [choking, choked, sudden coughing eating/playing, went down wrong way, gagged]}
  respiratory symptoms with triggers: {by: symptom, rate: uncommon, wordings: [wheezing/cough/dyspnea cold-air/pollen/dust/cats/allergens/perfume, wheezing/cough exercise/running/sports, seasonal wheezing]}
  respiratory symptoms better away from work: {by: symptom, rate: rare, wordings: [relieved/resolve weekends/vacation/holidays, relieved away work, cough/wheezing/dyspnea worse work]}
  relief with bronchodilator: {by: symptom, rate: uncommon, wordings: [relieved/responds/resolves albuterol/salbutamol/inhaler/bronchodilator/nebulizer, puffer/inhaler helps]}
  # Cough and sputum
  cough: {by: symptom, rate: very_common, wordings: [coughing, tussis]}
  dry cough: {is: cough, rate: common, wordings: [nonproductive/unproductive/hacking/tickly cough, =non productive cough]}
  productive cough: {is: cough, rate: common, wordings: [wet/moist/chesty/loose cough, sputum production, cough sputum/phlegm/mucus, phlegm, expectoration, clear/white/mucoid sputum]}
  chronic cough: {is: cough, rate: common, wordings: [persistent/longstanding/lingering/prolonged cough, =months of cough, =month history of cough, =year history of cough, =cough for months, =cough for years, =smoker cough, =smoker's cough]}
  nocturnal cough: {is: cough, rate: uncommon, wordings: [cough nighttime/bedtime, cough wakes/awakens, cough lying]}
  morning cough: {is: cough, rate: uncommon, wordings: [morning sputum/phlegm]}
  paroxysmal cough: {is: cough, rate: rare, wordings: [cough fits/spells/paroxysms/bouts/attacks/spasms, violent/staccato cough]}
  inspiratory whoop: {is: cough, rate: very_rare, wordings: [whoop, whooping sound/noise, gasp after cough]}
  posttussive vomiting: {is: cough, rate: rare, wordings: [posttussive/post-tussive emesis/vomiting, =vomiting after coughing, vomits cough fits/spells/paroxysms]}
  barking cough: {is: cough, rate: rare, wordings: [barky/croupy/seal/brassy cough, seal like bark, barking like dog/seal]}
  cough with eating: {is: cough, rate: rare, wordings: [cough drinking liquids/water, cough during meals]}
  purulent sputum: {is: productive cough, rate: common, wordings: [yellow/green/yellowish/greenish/mucopurulent/purulent sputum/phlegm, cough yellow/green mucus, cough pus, yellow/green/purulent secretions tube/endotracheal/tracheal]}
  copious sputum: {is: productive cough, rate: rare, wordings: [large amounts/volumes/quantities sputum/phlegm, cups/cupful sputum, abundant/profuse/copious sputum/phlegm, bronchorrhea, high sputum production/volume]}
  foul smelling sputum: {is: productive cough, rate: rare, wordings: [foul/putrid/fetid/malodorous sputum/phlegm, bad smelling/tasting sputum]}
  rusty sputum: {is: productive cough, rate: rare, wordings: [rust sputum/phlegm, brown/brownish sputum, cough/hacking rust-colored, cough/hacking color rust]}
  currant jelly sputum: {is: productive cough, rate: very_rare, wordings: [gelatinous/jelly sputum]}
  pink frothy sputum: {is: productive cough, rate: rare, wordings: [frothy/foamy/pink sputum/phlegm, pink froth]}
  hemoptysis: {by: symptom, rate: uncommon, wordings: [haemoptysis, =coughing blood, =coughing up blood, cough bloody, blood/bloody sputum/phlegm, blood tinged/streaked/stained sputum/phlegm/mucus, expectorated blood, cough streaks/specks blood]}
  massive hemoptysis: {is: hemoptysis, rate: very_rare, wordings: [large/profuse hemoptysis, coughing large amounts blood, coughing cup blood]}
  recurrent respiratory infections: {by: history, rate: uncommon, wordings: [recurrent/frequent/multiple pneumonia/bronchitis, recurrent/frequent/multiple respiratory/chest/lung/sinopulmonary infections]}
  # Chest examination
  wheezing: {by: [chest_exam, symptom], rate: common, wordings: [wheezy, whistling breathing/chest/expiration, sibilant rhonchi, bronchospasm, musical expiratory sounds, squeaky/squeaking/whistle noise/sound chest/breathing], denials: [lungs/chest clear, clear auscultation, CTAB, normal/vesicular breath sounds, =no added/adventitious breath/lung sounds, =no added/adventitious sounds, =breath sounds clear, =breath sounds remain clear, =clear breath sounds]}
  localized wheeze: {is: wheezing, rate: rare, wordings: [unilateral/focal/monophonic wheeze, whistle/wheeze one lung, whistle right/left lung, =right/left sided wheeze, =wheeze right/left side/lung]}
  stridor: {by: chest_exam, rate: rare, wordings: [stridulous, high pitched inspiratory sound/noise, harsh/crowing inspiratory sound/noise, noisy inspiration, high-pitched breathing, squeak/squeaking breathes-in/inspiration]}
  crackles: {by: chest_exam, rate: common, wordings: [rales, crepitations, creps, crackling lung/breath/inspiration, wet/bubbling/popping sounds lungs, crepitus lung bases], denials: [lungs/chest clear, clear auscultation, CTAB, normal/vesicular breath sounds, =no added/adventitious breath/lung sounds, =no added/adventitious sounds, =breath sounds clear, =breath sounds remain clear, =clear breath sounds]}
  bibasilar crackles: {is: crackles, rate: uncommon, wordings: [bibasilar/bibasal crackles/rales/crepitations, bilateral basal/basilar/bases/lower crackles/rales/crepitations, crackles/rales lung bases]}
  fine dry crackles: {is: crackles, rate: uncommon, wordings: [Velcro, fine/dry crackles/rales, end/late inspiratory crackles]}
  coarse crackles: {is: crackles, rate: uncommon, wordings: [coarse/wet/moist crackles/rales/crepitations]}
  focal crackles: {is: crackles, rate: uncommon, wordings: [right/left crackles/rales/crepitations, localized/unilateral crackles/rales]}
  diffuse crackles: {is: crackles, rate: uncommon, wordings: [diffuse/widespread/scattered/throughout crackles/rales]}
  rhonchi: {by: chest_exam, rate: uncommon, wordings: [ronchi, rhonchorous, coarse breath sounds, rattling chest, chest rattly, rhonchus, roncus], denials: [lungs/chest clear, clear auscultation, CTAB, =no added/adventitious breath/lung sounds, =no added/adventitious sounds, =breath sounds clear, =clear breath sounds]}
  decreased breath sounds: {by: chest_exam, rate: uncommon, wordings: [absent/distant/quiet/faint breath sounds, low/poor air entry/movement, low/absent lung sounds, =low vesicular murmur, =vesicular murmur low/abolished, =hypoventilation auscultation, low/absent respiratory sounds], denials: [good air entry/movement, normal/vesicular breath sounds]}
  unilateral decreased breath sounds: {is: decreased breath sounds, rate: uncommon, wordings: [low/absent breath sounds right/left, low/absent air entry right/left, asymmetric/unequal breath sounds, left/right quieter stethoscope/auscultation, breath sounds softer/quieter left/right], denials: [equal/symmetric breath sounds, equal air entry]}
  silent chest: {is: decreased breath sounds, rate: very_rare, wordings: [no/minimal air movement]}
  bronchial breath sounds: {by: chest_exam, rate: rare, wordings: [bronchial/tubular breathing, tubular/amphoric breath sounds]}
  egophony: {by: chest_exam, rate: rare, wordings: [aegophony, bronchophony, pectoriloquy, high vocal resonance, =ee heard ay, ee sounds ay]}
  increased tactile fremitus: {by: chest_exam, rate: rare, wordings: [high/enhanced fremitus, vibration increased ninety-nine/speaking/speaks, increased transmitted voice/vibrations]}
  decreased tactile fremitus: {by: chest_exam, rate: rare, wordings: [low/absent fremitus, low vocal resonance, reduced/absent vibration ninety-nine/speaking/speaks]}
  dullness to chest percussion: {by: chest_exam, rate: uncommon, wordings: [dull/dullness percussion lung/chest/base/lobe/hemithorax, stony dull/dullness, dull percussion note, =dullness to percussion, =dull to percussion, right/left base dull, stony percussion, =right/left chest dull percussion, =low resonance percussion], denials: [lungs/chest resonant]}
  chest hyperresonance: {by: chest_exam, rate: rare, wordings: [hyperresonant, hyperresonance, hyper resonant/resonance, tympanic/tympanitic chest/hemithorax, chest overly/excessively resonant]}
  prolonged expiration: {by: chest_exam, rate: uncommon, wordings: [prolonged/long expiratory/exhalation, exhalation/expiration longer inhalation/inspiration, expiratory time/phase longer/increased]}
  pleural rub: {by: chest_exam, rate: rare, wordings: [pleural/pleuritic friction, creaking/grating sound breathing/inspiration]}
  tracheal deviation: {by: [chest_exam, chest_xray], rate: rare, wordings: [trachea deviated/shifted/displaced, mediastinal/mediastinum shift/deviation, trachea pushed], denials: [trachea midline/central]}
  asymmetric chest expansion: {by: chest_exam, rate: rare, wordings: [unequal/asymmetric/unilateral chest movement/rise/expansion/excursion, chest lag]}
  barrel chest: {by: chest_exam, rate: rare, wordings: [barrel shaped, high anteroposterior/AP diameter, front-to-back diameter chest increased]}
  subcutaneous emphysema: {by: [chest_exam, chest_xray], rate: rare, wordings: [surgical emphysema, crepitus neck/chest/supraclavicular, subcutaneous air neck/chest, skin crackles/crackling neck/clavicles/chest, crepitation/crepitations palpation chest/thorax/neck, crepitus thorax, palpable crepitation chest/thorax/neck]}
  Hamman sign: {by: chest_exam, rate: very_rare, wordings: [Hamman/mediastinal crunch, crunching heartbeat/precordium/systole, crunching/rasping sound chest/precordial auscultation, crunching sound chest/precordium]}
  bowel sounds in chest: {by: chest_exam, rate: very_rare, wordings: [bowel sounds hemithorax, bowel loops chest/hemithorax, gurgling heard chest]}
  # Chest imaging
  lung opacity: {by: [chest_xray, chest_ct], rate: common, wordings: [lung infiltrate/opacification/shadowing, chest X-ray infiltrate/opacity, CXR infiltrate/opacity, airspace disease/opacity, patchy infiltrates/opacities, new infiltrate, =high density right/left upper/middle/lower lobe, =upper/middle/lower lobe density], denials: [clear lung fields X-ray, clear chest X-ray, clear CXR]}
  lung consolidation: {is: lung opacity, rate: uncommon, wordings: [consolidation, air bronchograms, =lung/parenchymal/alveolar condensation]}
  lobar consolidation: {is: lung consolidation, rate: uncommon, wordings: [lobar/lobe consolidation/infiltrate/opacity/opacification, lingular consolidation/infiltrate, focal consolidation]}
  upper lobe opacity: {is: lung opacity, rate: rare, wordings: [upper lobe/zone infiltrate/opacity/consolidation/fibrosis, apical infiltrate/opacity/consolidation/fibrosis/scarring, upper lobe/zone predominant/predominance, upper lobe opaque/opacified, upper lobe/zone density]}
  lower lobe opacity: {is: lung opacity, rate: uncommon, wordings: [lower lobe/zone infiltrate/opacity/consolidation, basal/basilar/bibasilar infiltrate/opacity/consolidation, shadow/shadowing lower lobe]}
  bilateral lung infiltrates: {is: lung opacity, rate: uncommon, wordings: [bilateral/diffuse/multifocal/multilobar infiltrates, bilateral/diffuse lung/alveolar/airspace/patchy opacities, bilateral consolidation]}
  interstitial lung opacities: {is: lung opacity, rate: uncommon, wordings: [interstitial infiltrates/opacities/markings/pattern, reticular/reticulonodular opacities/infiltrates/markings, subpleural reticulation, reticulonodular, =reticulo-nodular/reticulum-nodular pattern, =interstitial involvement/pattern lung]}
  ground glass opacities: {by: [chest_ct, chest_xray], is: lung opacity, rate: uncommon, wordings: [ground glass lung/attenuation/infiltrates/opacification, GGO, hazy opacities, hazy pattern/shadowing lungs/hila, basal/bibasilar/bilateral ground glass, hazy patches lungs]}
  honeycombing: {by: chest_ct, is: interstitial lung opacities, rate: rare, wordings: [honeycomb lung/pattern/cysts, subpleural cysts, traction bronchiectasis]}
  migratory lung infiltrates: {is: lung opacity, rate: very_rare, wordings: [migratory/fleeting/transient infiltrates/opacities, shifting/wandering infiltrates/opacities]}
  wedge shaped lung opacity: {is: lung opacity, rate: very_rare, wordings: [Hampton hump, wedge shaped opacity/infiltrate/consolidation, triangular/wedge shadow/opacity pleura/pleural-based]}
  pulmonary edema: {by: chest_xray, rate: uncommon, wordings: [alveolar/interstitial edema, Kerley lines, batwing/bat-wing/butterfly opacities/infiltrates, perihilar infiltrates/opacities/haziness, cephalization, pulmonary vascular/venous congestion, lung congestion, upper lobe diversion]}
  increased pulmonary vascular markings: {by: chest_xray, rate: rare, wordings: [high/prominent pulmonary vascularity/vasculature, pulmonary plethora/overcirculation, high vascular markings]}
  decreased pulmonary vascular markings: {by: chest_xray, rate: very_rare, wordings: [low pulmonary vascularity, oligemia, oligemic, Westermark sign, low vascular markings, lung fields dark/oligemic]}
  enlarged pulmonary arteries: {by: [chest_xray, chest_ct], rate: rare, wordings: [dilated/prominent pulmonary artery/trunk, vascular/peripheral pruning]}
  pulmonary artery filling defect: {by: ct_pulmonary_angiogram, rate: rare, wordings: [filling defect pulmonary/segmental/lobar artery, thrombus/clot pulmonary artery, saddle embolus/thrombus]}
  ventilation perfusion mismatch: {by: nuclear_scan, rate: rare, wordings: [mismatched perfusion defects, V-Q/VQ mismatch, high probability scan, ventilated not perfused, perfusion defects normal ventilation]}
  pleural effusion: {by: [chest_xray, chest_ct], rate: uncommon, wordings: [pleural fluid, blunting/blunted costophrenic, fluid around lung, hydrothorax, meniscus sign chest/lung, costophrenic angle obliterated/obscured, fluid/opacity layers decubitus, =chest filled fluid], denials: [sharp/clear costophrenic]}
  bilateral pleural effusions: {is: pleural effusion, rate: uncommon, wordings: [bilateral blunting/blunted costophrenic]}
  unilateral pleural effusion: {is: pleural effusion, rate: uncommon, wordings: [right/left pleural effusion, blunting/blunted right/left costophrenic]}
  loculated pleural effusion: {is: pleural effusion, rate: rare, wordings: [loculated/septated effusion, loculated/septated pleural, split pleura sign, pleural collection strands/septations/pockets]}
  bloody pleural fluid: {by: thoracentesis, is: pleural effusion, rate: rare, wordings: [hemorrhagic/serosanguineous/bloody pleural/thoracentesis, blood-stained/blood-tinged pleural/thoracentesis/effusion]}
  purulent pleural fluid: {by: thoracentesis, is: pleural effusion, rate: very_rare, wordings: [pus/purulent/turbid pleural/thoracentesis]}
  milky pleural fluid: {by: thoracentesis, is: pleural effusion, rate: very_rare, wordings: [milky/chylous effusion/thoracentesis, chest-tube milk/milky/creamy, pleural fluid like milk]}
  pleural thickening: {by: [chest_ct, chest_xray], rate: rare, wordings: [thickened pleura, pleural rind/mass/nodularity, =pleural scarring/fibrosis]}
  pleural plaques: {by: [chest_ct, chest_xray], rate: rare, wordings: [pleural/diaphragmatic calcification/plaques, calcified pleura, calcified patches diaphragm/pleura], is: [pleural thickening]}
  air in pleural space: {by: [chest_xray, chest_ct], rate: rare, wordings: [visceral pleural line, absent lung markings, absent lung sliding, collapsed lung, deep sulcus sign]}
  mediastinal air: {by: [chest_xray, chest_ct], rate: very_rare, wordings: [air/gas mediastinum, continuous diaphragm sign, air/gas outlining heart/aorta]}
  lung volume loss: {by: [chest_xray, chest_ct], rate: uncommon, wordings: [lobar/lobe/segmental collapse, atelectatic, low/small lung volumes X-ray]}
  lung hyperinflation: {by: [chest_xray, chest_ct], rate: uncommon, wordings: [hyperinflation, hyperinflated/hyperexpanded/overinflated lungs/chest, flattened/flat/flattening diaphragm/hemidiaphragm, hyperlucent lungs, air trapping, high retrosternal airspace]}
  emphysematous changes: {by: [chest_ct, chest_xray], rate: uncommon, wordings: [lung bullae, apical/subpleural blebs/bullae, centrilobular/panacinar/paraseptal/centriacinar emphysema]}
  lung cysts: {by: chest_ct, rate: very_rare, wordings: [thin walled cysts lung/chest, cystic lung lesions/changes]}
  lung nodule: {by: [chest_ct, chest_xray], rate: uncommon, wordings: [coin lesion, lobe nodule lung/upper/lower, nodular opacity, round/solitary lung lesion/shadow, spot on lung]}
  multiple lung nodules: {is: lung nodule, rate: rare, wordings: [bilateral/scattered/diffuse lung nodules, cannonball lesions/metastases, multiple/bilateral nodular opacities/infiltrates]}
  miliary pattern: {is: multiple lung nodules, rate: very_rare, wordings: [miliary nodules/opacities/infiltrates/shadowing, millet seed, innumerable tiny/small nodules lung]}
  lung mass: {by: [chest_ct, chest_xray], rate: rare, wordings: [lung tumor, upper/lower/middle lobe mass, spiculated mass/nodule/lesion lung/lobe]}
  hilar mass: {is: lung mass, rate: rare, wordings: [perihilar/endobronchial mass/tumor, central lung mass, mass right/left hilum, mass lung root]}
  apical lung mass: {is: lung mass, rate: very_rare, wordings: [superior sulcus mass/tumor, mass/tumor lung apex, density/mass top lung]}
  lung cavity: {by: [chest_xray, chest_ct], rate: rare, wordings: [cavitary/cavitating lesion/mass/nodule/infiltrate/opacity/consolidation, cavitation, cavity lobe, hollow/hollowed mass/lesion/opacity lung/lobe, mass hollow center, hollow/hollowed nodules/mass lung/chest]}
  upper lobe cavity: {is: [lung cavity, upper lobe opacity], rate: rare, wordings: [cavitary/cavitation/cavitating upper lobe, apical cavity/cavitary/cavitation]}
  lung cavity with air fluid level: {is: lung cavity, rate: very_rare, wordings: [air fluid level lung/lobe/cavity/cavitary, thick-walled lucency/cavity fluid line/level]}
  tree in bud opacities: {by: chest_ct, rate: rare, wordings: [tree bud, centrilobular nodules], is: [lung opacity]}
  dilated bronchi: {by: chest_ct, rate: rare, wordings: [bronchial/airway dilation/dilatation, tram track lung/opacities/lines, signet ring sign, bronchiectatic]}
  peribronchial thickening: {by: [chest_xray, chest_ct], rate: uncommon, wordings: [peribronchial cuffing, bronchial wall thickening, high bronchovascular markings]}
  hilar lymphadenopathy: {by: [chest_xray, chest_ct], rate: rare, wordings: [hilar adenopathy/nodes/fullness/enlargement/prominence, enlarged hila/hilum]}
  bilateral hilar lymphadenopathy: {is: hilar lymphadenopathy, rate: rare, wordings: [bilateral hilar adenopathy/nodes/fullness/enlargement, bihilar lymphadenopathy/adenopathy, fullness/enlarged both lung roots, both hila enlarged/bulky/lobulated]}
  mediastinal lymphadenopathy: {by: [chest_ct, chest_xray], rate: rare, wordings: [mediastinal/paratracheal/subcarinal adenopathy/nodes/lymphadenopathy]}
  mediastinal mass: {by: [chest_ct, chest_xray], rate: rare, wordings: [mediastinum mass/tumor]}
  anterior mediastinal mass: {is: mediastinal mass, rate: very_rare, wordings: [anterior mediastinum mass, thymic mass/enlargement, enlarged thymus, mass behind sternum, retrosternal/prevascular mass, mass front great vessels, mass front heart]}
  elevated hemidiaphragm: {by: chest_xray, rate: rare, wordings: [high diaphragm, diaphragm paralysis, hemidiaphragm elevation, left/right dome high]}
  # Lung function
  obstructive spirometry: {by: pulmonary_function_tests, rate: uncommon, wordings: [obstructive pattern/defect spirometry/ventilatory/lung/PFT, airflow obstruction/limitation, low FEV1-FVC, low FEV1 ratio, low peak flow, scooped flow volume], denials: [normal spirometry], when: fev1_fvc_ratio low}
  reversible airflow obstruction: {is: obstructive spirometry, rate: uncommon, wordings: [bronchodilator reversibility/response, FEV1 relieved/increases bronchodilator/albuterol, reversible airway obstruction, peak flow variability]}
  fixed airflow obstruction: {is: obstructive spirometry, rate: uncommon, wordings: [irreversible obstruction, FEV1 not improve bronchodilator/albuterol]}
  positive methacholine challenge: {by: pulmonary_function_tests, rate: rare, wordings: [bronchial/airway hyperresponsiveness/hyperreactivity, FEV1 falls/drops/decreases methacholine]}
  restrictive spirometry: {by: pulmonary_function_tests, rate: rare, wordings: [restrictive pattern/defect, low total lung capacity, low TLC, low vital capacity, high FEV1-FVC, =total lung volume/capacity low, =low total lung volume/capacity]}
  low diffusing capacity: {by: pulmonary_function_tests, rate: uncommon, wordings: [low/impaired DLCO/TLCO, low/impaired diffusion capacity, low transfer factor, low carbon monoxide uptake/diffusion/transfer, diffusing-capacity/DLCO dropped/fallen/declined, gas diffusion/transfer low], denials: [normal DLCO, normal diffusing/diffusion capacity]}
  high total lung capacity: {by: pulmonary_function_tests, rate: rare, wordings: [high TLC, high residual volume lung]}
  high apnea hypopnea index: {by: sleep_study, rate: uncommon, wordings: [high AHI, obstructive apneas/hypopneas polysomnography, apneas/hypopneas per hour, airflow/breathing stopping/cessation times hour]}
  cartilage in lung nodule: {by: [tissue_biopsy], rate: very_rare, wordings: [disorganized cartilage, cartilage clefts epithelium, cartilage fat fibromyxoid/myxoid, chondromyxoid nodule]}
  smooth lung nodule: {is: [lung nodule], rate: rare, wordings: [well-circumscribed/smooth lung/pulmonary nodule, =coin lesion]}
  breathing eased by neck extension: {by: [symptom], rate: very_rare, wordings: [relieved/improves/better neck extension/hyperextension stridor/wheezing/breathing, =relieved/improves extension neck, =relieved/improves neck extension, stridor/wheezing worse neck flexion]}
  asthma unresponsive to treatment: {by: [history], rate: rare, wordings: [asthma medication/treatment/therapy not improved/helped/working, refractory/treatment-resistant asthma, asthma not responding/responded inhalers/treatment]}
