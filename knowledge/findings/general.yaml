format: 1
findings:
  # Temperature
  fever: {by: symptom, rate: very_common, when: temperature >= 38, wordings: [febrile, pyrexia, pyrexial, feverish, feverishness, =high temperature, =running a temperature, =burning up], denials: [afebrile, apyrexial, normothermic, apyretic]}
  high fever: {is: fever, rate: uncommon, when: temperature >= 39, wordings: [high-grade fever, raging fever, highly febrile]}
  hyperpyrexia: {is: high fever, rate: rare, when: temperature >= 40.5, wordings: [hyperthermia, hyperthermic, =extreme fever]}
  low-grade fever: {by: symptom, rate: common, when: 'temperature >= 37.6 and temperature < 38.4', wordings: [mild/slight/low fever, subfebrile, mildly/slightly febrile, low-grade temperature/pyrexia, slightly high temperature]}
  prolonged fever: {is: fever, rate: uncommon, wordings: [persistent/protracted/unremitting/chronic fever, =fever of unknown origin, =pyrexia of unknown origin, FUO, PUO]}
  recurrent fever: {is: fever, rate: uncommon, wordings: [episodic/periodic/relapsing/undulant/undulating fever, =episodes of fever, =bouts of fever, recurrent febrile episodes, fever comes goes]}
  cyclical fever: {is: recurrent fever, rate: very_rare, wordings: [tertian/quartan/cyclic fever, fever every other/second/third day, fever every 48/72 hours, paroxysms fever]}
  spiking fever: {is: fever, rate: rare, wordings: [swinging/hectic/quotidian fever, temperature spikes, picket fence fever]}
  evening fever: {is: fever, rate: rare, wordings: [=fever at night, =night fever, afternoon fever, evening rise temperature]}
  biphasic fever: {is: fever, rate: very_rare, wordings: [saddleback fever, fever returned after afebrile]}
  hypothermia: {by: vital_signs, rate: rare, when: 'temperature < 35.5', wordings: [hypothermic, subnormal temperature, low body/core temperature]}
  temperature instability: {by: vital_signs, rate: rare, wordings: [unstable/labile/fluctuating temperature, impaired thermoregulation, poikilothermia]}
  chills: {by: symptom, rate: common, wordings: [shivering, shivers, shivery, chilliness, feels hot cold]}
  rigors: {is: chills, rate: uncommon, wordings: [shaking chills, violent/uncontrollable shivering, teeth chattering]}
  # Pulse, breathing and blood pressure
  tachycardia: {by: vital_signs, rate: very_common, when: 'heart_rate > if(age < 0.25, 175, if(age < 1, 160, if(age < 3, 145, if(age < 6, 130, if(age < 12, 118, 100)))))', wordings: [tachycardic, =rapid pulse, =fast pulse, rapid/fast/high heart-rate, high pulse-rate]}
  marked tachycardia: {is: tachycardia, rate: rare, when: 'heart_rate >= if(age < 1, 220, if(age < 6, 190, if(age < 12, 175, 150)))', wordings: [extreme/severe/profound tachycardia, extremely rapid pulse]}
  bradycardia: {by: vital_signs, rate: uncommon, when: 'heart_rate < if(age < 1, 95, if(age < 3, 80, if(age < 6, 70, 60)))', wordings: [bradycardic, =slow pulse, slow/low heart-rate, slow heartbeat, low pulse-rate]}
  severe bradycardia: {is: bradycardia, rate: rare, when: 'heart_rate < if(age < 1, 70, if(age < 6, 55, 45))', wordings: [marked/profound/extreme bradycardia, extremely slow pulse]}
  relative bradycardia: {by: vital_signs, rate: rare, when: 'age >= 12 and temperature >= 38.9 and heart_rate < 90', wordings: [pulse temperature dissociation, Faget sign, sphygmothermic dissociation]}
  tachypnea: {by: vital_signs, rate: common, when: 'respiratory_rate > if(age < 0.17, 60, if(age < 1, 50, if(age < 5, 39, if(age < 12, 28, 20))))', wordings: [tachypneic, rapid/fast/quick breathing, rapid respirations, high respiratory-rate, breathing rapidly/quickly, panting]}
  marked tachypnea: {is: tachypnea, rate: uncommon, when: 'respiratory_rate >= if(age < 1, 70, if(age < 5, 55, if(age < 12, 40, 30)))', wordings: [severe/extreme tachypnea, markedly/severely tachypneic]}
  slow breathing: {by: vital_signs, rate: rare, when: 'respiratory_rate < if(age < 1, 24, if(age < 5, 18, if(age < 12, 14, 11)))', wordings: [bradypnea, bradypneic, respiratory depression, slow/depressed respirations, low respiratory-rate, hypoventilation]}
  hypotension: {by: vital_signs, rate: uncommon, when: 'blood_pressure_systolic < if(age < 0.08, 55, if(age < 1, 70, if(age < 10, 70 + 2 * age, if(age < 16, 90, 96))))', wordings: [hypotensive, =low blood pressure, =low BP, blood-pressure dropped/fell, =hemodynamic instability/compromise], denials: [normotensive, =hemodynamically stable]}
  refractory hypotension: {is: hypotension, rate: rare, wordings: [hypotension/hypotensive despite fluids/resuscitation, hypotension/shock unresponsive/refractory fluids, refractory shock, requires vasopressors/pressors, vasopressor support, unchanged/low/hypotensive after/despite saline norepinephrine/vasopressors]}
  orthostatic hypotension: {by: vital_signs, rate: uncommon, wordings: [postural hypotension, orthostasis, positive orthostatics, orthostatic/postural drop, blood-pressure drops/falls standing]}
  orthostatic tachycardia: {by: vital_signs, rate: rare, wordings: [postural tachycardia, heart-rate/pulse rises/increases standing, pulse/heart-rate jumps/climbs standing/upright]}
  high blood pressure: {by: vital_signs, rate: very_common, when: 'blood_pressure_systolic >= if(age < 1, 106, if(age < 6, 115, if(age < 13, 126, 140))) or blood_pressure_diastolic >= if(age < 6, 75, if(age < 13, 82, 90))', wordings: [=high BP, hypertensive reading/range]}
  severe hypertension: {is: high blood pressure, rate: uncommon, when: 'blood_pressure_systolic >= if(age < 6, 140, if(age < 13, 160, 180)) or blood_pressure_diastolic >= if(age < 13, 100, 115)', wordings: [marked/extreme hypertension, severely/markedly hypertensive, markedly/severely/dangerously high blood-pressure, markedly/severely/dangerously/extremely high blood-pressure]}
  resistant hypertension: {by: history, is: high blood pressure, rate: uncommon, wordings: [refractory hypertension, hypertension despite medications/antihypertensives/drugs/treatment/therapy, blood-pressure high/uncontrolled despite, difficult control hypertension/blood-pressure, persistently high blood-pressure antihypertensive, maximum/maximal doses antihypertensives/amlodipine/hydrochlorothiazide/lisinopril/losartan, three/four antihypertensives]}
  labile blood pressure: {by: vital_signs, rate: rare, wordings: [paroxysmal/episodic/labile hypertension, fluctuating blood-pressure, blood-pressure swings/spikes/surges/lability, blood-pressure shoots/soars up, blood-pressure normal between attacks/spells/episodes]}
  wide pulse pressure: {by: vital_signs, rate: uncommon, when: 'blood_pressure_systolic - blood_pressure_diastolic >= 70 and blood_pressure_systolic >= 2 * blood_pressure_diastolic', wordings: [widened pulse-pressure, =high pulse pressure]}
  narrow pulse pressure: {by: vital_signs, rate: uncommon, when: 'blood_pressure_systolic - blood_pressure_diastolic < 0.25 * blood_pressure_systolic', wordings: [=low pulse pressure]}
  hypoxemia: {by: vital_signs, rate: common, when: 'oxygen_saturation < 94', wordings: [hypoxia, hypoxic, hypoxemic, desaturation, low oxygen/O2 saturation/sats/level, low SpO2, requires supplemental oxygen]}
  severe hypoxemia: {is: hypoxemia, rate: uncommon, when: 'oxygen_saturation < 86', wordings: [profound/marked hypoxemia/hypoxia, severe hypoxia, severely/profoundly hypoxic]}
  refractory hypoxemia: {is: hypoxemia, rate: rare, wordings: [hypoxemia/hypoxia/hypoxic despite oxygen, saturation/cyanosis not improve oxygen, hypoxemia/cyanosis unresponsive oxygen, failed hyperoxia test, saturation/cyanosis not change/budge/rise oxygen]}
  shock: {is: hypotension, rate: rare, when: 'blood_pressure_systolic < if(age < 0.08, 50, if(age < 1, 65, if(age < 10, 65 + 2 * age, 86))) and heart_rate > blood_pressure_systolic', wordings: [circulatory/cardiovascular/hemodynamic collapse, hemodynamically unstable, hemodynamic instability, circulatory failure], denials: [hemodynamically stable]}
  delayed capillary refill: {by: general_exam, rate: uncommon, wordings: [prolonged/slow/sluggish/poor capillary/cap refill, poor peripheral perfusion, poorly perfused, capillary refill 4/5/6 seconds, seconds pink up, =peripheral hypoperfusion], denials: [brisk capillary refill, well perfused]}
  cold extremities: {by: general_exam, rate: uncommon, wordings: [cool extremities/peripheries, cold peripheries, cold/cool hands feet, peripherally shut down, feet always cold, hands/feet always cold], denials: [warm well perfused]}
  clammy skin: {by: general_exam, rate: uncommon, wordings: [clammy, cold/cool moist/sweaty skin]}
  warm extremities: {by: general_exam, rate: uncommon, wordings: [warm peripheries, warm flushed skin/extremities, flash capillary refill]}
  # Body build and weight
  overweight: {by: general_exam, rate: very_common, when: 'age >= 14 and body_mass_index >= 25', wordings: [excess weight, heavyset, high BMI]}
  obesity: {is: overweight, rate: very_common, when: 'body_mass_index >= if(age < 6, 19.5, if(age < 10, 23, if(age < 14, 27, 30)))', wordings: [obese, adiposity, large body habitus]}
  severe obesity: {is: obesity, rate: common, when: 'body_mass_index >= 40', wordings: [morbid/extreme obesity, morbidly/severely obese]}
  central obesity: {by: general_exam, rate: common, wordings: [truncal/abdominal/centripetal/visceral obesity/adiposity, high waist circumference, weight gain abdomen/trunk/midsection, obese trunk thin limbs/extremities, weight/fat around middle/waist, gained weight thin arms legs, large/big waist, beer belly]}
  underweight: {by: general_exam, rate: uncommon, when: 'body_mass_index < if(age < 10, 13.5, if(age < 15, 15.5, if(age < 18, 17, 18.5)))', wordings: [low BMI, low body-weight, very thin, skinny, appears thin, =thin man, =thin woman, =thin girl, =thin boy, thin habitus/build]}
  cachexia: {is: underweight, rate: rare, wordings: [cachectic, emaciated, emaciation, temporal/bitemporal wasting, wasted appearance, gaunt, =skin and bones]}
  malnourished appearance: {by: general_exam, rate: uncommon, wordings: [malnourished, undernourished, poorly nourished, poor nutritional status], denials: [well nourished]}
  weight loss: {by: symptom, rate: common, wordings: [lost/losing weight, lost kg/lb/lbs/pounds/kilograms/kilos, clothes looser/loose, weight dropped, dropped/shed kg/lb/lbs/pounds/kilos, =got/getting/grown thinner, lost birth weight, dropped dress/clothes size, =lost stone, tighten belt notches, gone/dropped down dress/clothes size/sizes, belt notches/holes, =below birth weight, got/getting/grown thinner, slimmed down, =lost two/three stone, wasting away, lost kgs, =constitutional syndrome, =dropped/down pant/pants/trouser size, =weight falling/dropping off], denials: [weight stable/unchanged, no weight change, =denies weight change, =denies recent weight change, =denies change weight, =denies recent change weight]}
  weight loss despite good appetite: {is: weight loss, rate: rare, wordings: [weight loss/lost/losing despite appetite/eating, weight loss high appetite, slimmed/thinner despite helpings/eating/appetite]}
  weight gain: {by: symptom, rate: common, wordings: [gained kg/lb/lbs/pounds/kilograms/kilos, put/putting weight, clothes tighter, weight increased, scales creeping up, piled/piling pounds/kilos/weight, =put on a stone, gained steadily, =clothes/trousers/pants/jeans tight, =clothes/trousers/pants/jeans getting/feel tight], denials: [weight stable/unchanged, no weight change, =denies weight change, =denies recent weight change, =denies change weight, =denies recent change weight]}
  loss of appetite: {by: symptom, rate: very_common, wordings: [anorexia, no/poor/low appetite, lost appetite, not hungry, eating less, low/poor oral/food intake, =off food, not want eat, refused breakfast/lunch/dinner, picks food, food no appeal, gone off food/meat, unable face food, no desire eat, =picks at food, force/forces himself/herself eat, hyporexia, inappetence, =less appetite, =rejects/refuses food], denials: [good/normal appetite, eating well/normally, =no change appetite, =no appetite change, =appetite unchanged/preserved/conserved, =preserved/conserved appetite, =denies change appetite, =denies appetite change]}
  increased appetite: {by: symptom, rate: uncommon, wordings: [polyphagia, hyperphagia, excessive/constant/insatiable hunger, always/constantly hungry, voracious/ravenous/insatiable appetite, eats more than ever/usual, big/huge appetite, ravenous, eating like horse, raids fridge/refrigerator, =eats/eating more usual/lately], denials: [=no change appetite, =no appetite change, =appetite unchanged, =denies change appetite]}
  salt craving: {by: symptom, rate: very_rare, wordings: [craves salty, pours/adds salt everything, eats salt shaker, drinks pickle juice, drinks soy sauce]}
  pica: {by: symptom, rate: rare, wordings: [pagophagia, geophagia, craves/chews/eats ice/clay/dirt/chalk, crunches/chews/craves ice, crunches/crunching/munches ice]}
  # Constitutional symptoms
  fatigue: {by: symptom, rate: very_common, wordings: [tired, tiredness, exhausted, exhaustion, low/no energy, fatigability, lassitude, worn out, weary, run down, tires easily, =feels drained, running out steam, feels drained, no get-up-and-go, =wiped out, wiped out]}
  malaise: {by: symptom, rate: very_common, wordings: [feels unwell/ill/awful/lousy, generally unwell, not feeling well, under weather, =deterioration/worsening/affectation general condition, =general deterioration/discomfort]}
  generalized weakness: {by: symptom, rate: common, wordings: [general/overall weakness, feels weak, asthenia, weak all over, debility, adynamia]}
  post-exertional malaise: {is: fatigue, rate: rare, wordings: [postexertional malaise, crashes after exertion/activity, fatigue worse after exertion/activity, bed days afterward, wiped out days after activity/exertion/effort, crashes days after walk/walking/effort, overdoes pays days]}
  flu-like illness: {by: symptom, rate: common, wordings: [flu-like/flulike/influenza-like symptoms/syndrome/prodrome, influenza-like illness, feels like flu]}
  ill appearance: {by: general_exam, rate: common, wordings: [appears/looks ill/unwell/sick, ill-appearing, acutely ill, =poor/bad general condition/state], denials: [well-appearing, appears/looks well, =good/excellent general condition/state/appearance, =healthy appearance]}
  toxic appearance: {is: ill appearance, rate: uncommon, wordings: [appears/looks toxic/septic, toxic-appearing, gravely ill, prostration, moribund], denials: [nontoxic]}
  frailty: {by: general_exam, rate: common, wordings: [frail, functional decline, debilitated, deconditioned]}
  sweating: {by: symptom, rate: common, wordings: [diaphoresis, diaphoretic, sweaty, perspiration, perspiring, hyperhidrosis]}
  night sweats: {is: sweating, rate: uncommon, wordings: [wakes drenched/soaked, soaks sheets/bedclothes/pajamas, night diaphoresis, =drenching sweats, change nightdress/nightgown/pajamas night, wakes nightdress/nightgown/pajamas/sheets wet/wringing, change bed linens/sheets night]}
  sweaty palms: {is: sweating, rate: uncommon, wordings: [palmar/palmoplantar hyperhidrosis/sweating, moist/damp palms, sweaty hands]}
  reduced sweating: {by: symptom, rate: rare, wordings: [anhidrosis, hypohidrosis, hot dry skin, dry axillae, =unable to sweat]}
  heat intolerance: {by: symptom, rate: uncommon, wordings: [intolerant heat, unable tolerate/stand heat, always feels hot/warm, sensitivity heat, prefers cold/cool weather/room, throws/kicks off covers/blankets, =hot/warm when others/everyone, turning/turns down thermostat, fans herself/himself, =hot cool/cold rooms]}
  cold intolerance: {by: symptom, rate: uncommon, wordings: [intolerant cold, unable tolerate/stand cold, always/constantly feels cold, sensitivity cold, wears extra layers/sweaters, wears sweater/coat/jacket indoors/summer/others/everyone, turning/turns up thermostat/heating, =cold when others/everyone, needs extra blankets, unable get/keep warm, always/constantly freezing/chilly, feels cold more used, wears socks bed summer]}
  flushing: {by: symptom, rate: uncommon, wordings: [flushed face/skin/cheeks, episodic facial redness, face turns red, blushing]}
  excessive thirst: {by: symptom, rate: uncommon, wordings: [polydipsia, thirst, thirsty, drinking more water/fluids, glass after glass water, unable get enough drink, drinks liters/gallons water/fluid day, always/constantly drinking water, carries water bottle, needs water constantly, drinking urinating enormously/constantly]}
  dehydration: {by: general_exam, rate: common, wordings: [dehydrated, volume depletion/depleted, hypovolemia, hypovolemic, =hydrosaline depletion], denials: [well hydrated, euvolemic]}
  dry mucous membranes: {by: general_exam, rate: common, wordings: [dry/tacky/parched mucosa/mucosae, tacky/parched mucous membranes, dry mucus membranes, dry tongue, parched tongue/lips, parched tongue/lips/mouth], denials: [moist mucous/mucus membranes, moist mucosa]}
  reduced skin turgor: {is: dehydration, rate: uncommon, wordings: [poor/low turgor, skin tenting, skin pinch slowly, pinched skin stays/remains]}
  sunken eyes: {by: general_exam, rate: rare, wordings: [sunken eyeballs/orbits, hollow eyes]}
  recurrent infections: {by: history, rate: uncommon, wordings: [frequent infections, recurrent bacterial infections, multiple episodes infection, prone infections]}
  poor wound healing: {by: history, rate: uncommon, wordings: [delayed/slow/impaired wound healing, cuts/wounds heal slowly/poorly, wound dehiscence]}
  asymptomatic: {modifier: true, by: symptom, rate: common, wordings: [=no symptoms, =no complaints, symptom-free]}
  incidental finding: {modifier: true, by: history, rate: common, wordings: [incidentally found/discovered/noted/detected, found routine screening/examination]}
  # Time course and modifiers
  sudden onset: {modifier: true, by: symptom, rate: very_common, wordings: [suddenly, abruptly, sudden, acute onset, =out of the blue, =out of nowhere, instantaneous onset]}
  gradual onset: {modifier: true, by: symptom, rate: very_common, wordings: [insidious, insidiously, slow onset, gradually developed/began/started, came gradually/slowly]}
  progressive course: {modifier: true, by: symptom, rate: very_common, wordings: [progressive, progressively, gradually/steadily/slowly worse/worsening, =getting worse, increasingly severe]}
  rapid progression: {modifier: true, is: progressive course, rate: uncommon, wordings: [rapidly progressive/progressing/worsening/deteriorating, rapid deterioration/decline, fulminant]}
  episodic course: {modifier: true, by: symptom, rate: very_common, wordings: [episodic, intermittently, comes goes, recurrent episodes/attacks/bouts/spells, similar episodes, similar attack/attacks, =happened twice/times before]}
  relapsing course: {modifier: true, is: episodic course, rate: uncommon, wordings: [relapsing remitting, relapses/flares/exacerbations remissions, flare-ups, recurrent flares]}
  fluctuating course: {modifier: true, by: symptom, rate: uncommon, wordings: [waxing waning, fluctuating symptoms/severity, symptoms vary day, good days bad days]}
  stepwise course: {modifier: true, by: symptom, rate: rare, wordings: [stepwise, step-wise decline/deterioration/progression, declined/decline sudden drops/steps plateaus, declines/worsening plateau between]}
  constant symptoms: {modifier: true, by: symptom, rate: common, wordings: [constant/continuous/unremitting/unrelenting pain, continuous/unremitting symptoms]}
  spontaneous resolution: {modifier: true, by: symptom, rate: common, wordings: [resolves/subsides spontaneously, self-limited, self-resolving, goes away itself/own, resolves own, resolved without treatment/intervention, recovered/cleared itself, =back to normal, =herself/himself again, passed/wore off minutes/hour, clears/cleared after minutes, clearing within hours, recovered fully within days/weeks, cleared completely within days/weeks]}
  symptom-free between episodes: {modifier: true, is: episodic course, rate: uncommon, wordings: [well/normal/asymptomatic/fine between episodes/attacks, herself/himself/fine/normal in-between, goes away completely between, =well/fine between, =well/fine between times, fine between times, well/fine rest of time]}
  present since birth: {modifier: true, by: history, rate: uncommon, wordings: [=since birth, =from birth, =present at birth, =noted at birth]}
  onset in childhood: {modifier: true, by: history, rate: uncommon, wordings: [since childhood/infancy, lifelong, began/started childhood]}
  worse at night: {modifier: true, by: symptom, rate: common, wordings: [worst night, night symptoms/worsening, mostly/mainly/especially/particularly night]}
  worse in the morning: {modifier: true, by: symptom, rate: uncommon, wordings: [worst morning, worse/worst waking/awakening, mostly/mainly/especially/particularly morning]}
  worse at end of day: {modifier: true, by: symptom, rate: uncommon, wordings: [worse/worst evening/afternoon, worst end day, worse day progresses/goes, worse later/throughout day, builds/worse end workday/shift, builds toward/through afternoon/evening/day, =increase/increases/worsens end day, =towards/toward end day]}
  worse with exertion: {modifier: true, by: symptom, rate: common, wordings: [worse exercise/activity, triggered/provoked/precipitated/brought exertion/exercise/activity]}
  relieved by rest: {modifier: true, by: symptom, rate: common, wordings: [resolves/subsides/eases/settles rest, goes away rest, goes-away/settles/subsides/resolves minutes rest/stopping, goes-away/settles stands still]}
  worse with cold: {modifier: true, by: symptom, rate: uncommon, wordings: [triggered/provoked/precipitated/induced cold, cold-induced, worse winter]}
  worse with heat: {modifier: true, by: symptom, rate: uncommon, wordings: [triggered/provoked/precipitated heat, worse hot/warm weather/shower/bath, worse warmth]}
  worse with stress: {modifier: true, by: symptom, rate: common, wordings: [triggered/provoked/precipitated/brought stress, flares stress, during periods/times stress]}
  worse with alcohol: {modifier: true, by: symptom, rate: uncommon, wordings: [triggered/provoked/precipitated alcohol/wine, worse wine]}
  worse with fasting: {modifier: true, by: symptom, rate: rare, wordings: [after prolonged fast, after skipping/missing meal, =episodes/attacks/jaundice/seizures triggered fasting, =triggered prolonged/overnight fasting, =periods fasting, triggered fasting illness/stress/infection]}
  seasonal pattern: {modifier: true, by: symptom, rate: uncommon, wordings: [seasonal symptoms/variation, every/each spring/summer/winter/autumn, worse spring/springtime/summer]}
  severe pain: {modifier: true, by: symptom, rate: common, wordings: [excruciating/agonizing/unbearable/intense/extreme pain, =in agony]}
  pain out of proportion: {is: severe pain, rate: rare, wordings: [disproportionate pain, tenderness out proportion, pain beyond margins/borders erythema, more painful than looks, pain beyond visible redness, pain worse than skin/wound looks]}
  no response to antibiotics: {modifier: true, by: history, rate: uncommon, wordings: [despite antibiotics, not improve/respond/resolve antibiotics, unresponsive/refractory antibiotics, failed antibiotics]}
  response to steroids: {modifier: true, by: history, rate: uncommon, wordings: [responded/improved corticosteroids/prednisone/glucocorticoids, improved steroids, steroid-responsive]}
  relieved by NSAIDs: {modifier: true, by: symptom, rate: common, wordings: [relieved/responds ibuprofen/naproxen/aspirin/indomethacin, responds NSAIDs, relief NSAIDs/ibuprofen/naproxen/aspirin]}
  # Color
  pallor: {by: general_exam, rate: common, wordings: [appears/looks pale, pale skin/face/complexion/appearance/child, pale diaphoretic/sweaty/clammy, pallid, ashen, pasty, paleness, =lost color, white sheet/ghost, looks washed out, =looks gray]}
  conjunctival pallor: {is: pallor, rate: uncommon, wordings: [pale conjunctiva/conjunctivae/mucosa, pale mucous membranes, mucosal pallor], denials: [pink conjunctiva/conjunctivae]}
  jaundice: {by: general_exam, rate: uncommon, wordings: [icterus, icteric, yellow/yellowish/yellowing skin, turned yellow, yellow tinge/tint/hue/discoloration face/skin/chest, =still yellow, =deeply yellow, skin lemon/yellow tint/tinge/hue, =baby/newborn/infant looks/turned yellow, =yellow down abdomen/chest/legs, skin/baby/infant looks/turned/turning/gone yellow], denials: [anicteric, nonicteric]}
  scleral icterus: {is: jaundice, rate: uncommon, wordings: [icteric/yellow/yellowish/yellowing/jaundiced sclera/sclerae/conjunctivae, yellow/yellowish/yellowing eyes, conjunctival icterus]}
  painless jaundice: {is: jaundice, rate: rare, wordings: [painless icterus]}
  recurrent jaundice: {is: jaundice, rate: rare, wordings: [episodic jaundice, episodes/bouts jaundice/yellowing]}
  cyanosis: {by: general_exam, rate: uncommon, wordings: [cyanotic, cyanosed, bluish skin, turns blue, dusky appearance, =baby/infant/newborn blue, =day-old blue], denials: [acyanotic]}
  central cyanosis: {is: cyanosis, rate: rare, wordings: [perioral/circumoral cyanosis, cyanosis lips/tongue, bluish mucous membranes, dusky lips/tongue, =blue/cyanotic lips/tongue, =lips/tongue blue/cyanotic, =lips/tongue turn/turned/go/gone/going/went/look blue, =blue around lips/mouth, blue discoloration/tinge/color/hue lips/tongue]}
  peripheral cyanosis: {is: cyanosis, rate: rare, wordings: [acrocyanosis, bluish/cyanotic fingertips/extremities/nail-beds, blue hands feet]}
  plethora: {by: general_exam, rate: rare, wordings: [plethoric, ruddy complexion/face/skin, facial plethora, florid complexion, =high color]}
  sallow complexion: {by: general_exam, rate: rare, wordings: [sallow, lemon-yellow skin/tinge, earthy complexion, lemon tint/tinge/tinted]}
  # Edema
  edema: {by: general_exam, rate: very_common, wordings: [fluid retention, retaining water]}
  peripheral edema: {is: edema, rate: common, wordings: [dependent edema, extremity/limb edema]}
  leg swelling: {is: peripheral edema, rate: common, wordings: [pedal/pretibial/shin edema, swollen lower-legs, swollen feet ankles, =ankle edema, ankles balloon]}
  bilateral leg swelling: {is: leg swelling, rate: common, wordings: [bilateral pedal/ankle/pretibial/feet edema, both legs feet swollen]}
  unilateral leg swelling: {is: leg swelling, rate: uncommon, wordings: [left/right/one leg swollen, asymmetric leg swelling, one leg/calf fatter/bigger/thicker other]}
  calf swelling: {is: leg swelling, rate: uncommon, wordings: [swollen calves, calf circumference larger/greater/increased, calf larger than]}
  arm swelling: {is: peripheral edema, rate: uncommon, wordings: [swollen forearm, arm circumference larger/greater/increased]}
  hand swelling: {is: peripheral edema, rate: uncommon, wordings: [puffy hands, =rings are tight, =rings feel tight, rings tighter, rings no longer fit]}
  pitting edema: {is: edema, rate: common, wordings: [=pitting pedal, swelling leaves indentation/dent/pit, pressing/pressure/thumb leaves dent/indentation/pit, socks leave marks/indentations/grooves, pressing/pressure leaves dent/pit/indentation, socks leave dents/marks, =edema fovea]}
  nonpitting edema: {is: edema, rate: rare, wordings: [=non-pitting edema, brawny/woody edema, lymphedematous, Stemmer sign]}
  anasarca: {is: edema, rate: rare, wordings: [generalized edema, whole/entire body swelling, swollen all over]}
  facial swelling: {is: edema, rate: uncommon, wordings: [face puffiness, puffy facies, swollen cheek, bloated face]}
  periorbital edema: {is: facial swelling, rate: uncommon, wordings: [puffy eyes, swelling/puffiness around eyes, periorbital puffiness, periocular swelling]}
  lip swelling: {is: facial swelling, rate: rare, wordings: [perioral edema, lips puffed/ballooned, lip doubled/twice/times size]}
  # Lymph nodes and lumps
  lymphadenopathy: {by: lymph_node_exam, rate: common, wordings: [adenopathy, enlarged/swollen/palpable lymph-nodes/nodes, swollen glands, lymphadenitis, adenomegaly, adenopathies, =inflammation lymph nodes]}
  cervical lymphadenopathy: {is: lymphadenopathy, rate: common, wordings: [cervical/neck/jugular adenopathy/lymphadenitis, neck lymphadenopathy, enlarged/swollen/palpable cervical/neck nodes, swollen glands neck, =cervical lymph nodes, glands neck up/enlarged, =swollen neck glands]}
  anterior cervical lymphadenopathy: {is: cervical lymphadenopathy, rate: uncommon, wordings: [anterior cervical nodes/adenopathy, jugulodigastric/tonsillar nodes/lymphadenopathy]}
  posterior cervical lymphadenopathy: {is: cervical lymphadenopathy, rate: rare, wordings: [posterior cervical nodes/adenopathy, posterior triangle nodes]}
  submandibular lymphadenopathy: {is: cervical lymphadenopathy, rate: uncommon, wordings: [submandibular/submental nodes/adenopathy, submental lymphadenopathy]}
  postauricular or occipital lymphadenopathy: {is: lymphadenopathy, rate: rare, wordings: [postauricular/retroauricular/occipital/suboccipital lymphadenopathy/adenopathy/nodes, posterior auricular lymphadenopathy/nodes, swollen glands behind ears]}
  preauricular lymphadenopathy: {is: lymphadenopathy, rate: rare, wordings: [preauricular nodes/adenopathy, lymph node front ear]}
  supraclavicular lymphadenopathy: {is: lymphadenopathy, rate: rare, wordings: [supraclavicular nodes/adenopathy/mass, Virchow node, Troisier sign, lump above collarbone/clavicle]}
  axillary lymphadenopathy: {is: lymphadenopathy, rate: uncommon, wordings: [axillary/axilla/armpit nodes/adenopathy, axillary/armpit lump, swollen glands armpit]}
  epitrochlear lymphadenopathy: {is: lymphadenopathy, rate: very_rare, wordings: [epitrochlear nodes/adenopathy]}
  inguinal lymphadenopathy: {is: lymphadenopathy, rate: uncommon, wordings: [inguinal/groin/femoral nodes/adenopathy/lymphadenitis, swollen glands groin]}
  generalized lymphadenopathy: {is: lymphadenopathy, rate: rare, wordings: [diffuse/widespread/disseminated lymphadenopathy/adenopathy, generalized adenopathy, cervical axillary inguinal lymphadenopathy/nodes, glands/nodes/lumps neck armpits groin]}
  regional lymphadenopathy: {is: lymphadenopathy, rate: uncommon, wordings: [localized/unilateral/ipsilateral lymphadenopathy/adenopathy, enlarged regional/draining nodes]}
  tender lymphadenopathy: {is: lymphadenopathy, rate: uncommon, wordings: [tender/painful nodes/adenopathy, painful lymphadenopathy, tender glands neck]}
  painless lymphadenopathy: {is: lymphadenopathy, rate: uncommon, wordings: [painless nodes/adenopathy]}
  hard or fixed lymph nodes: {is: lymphadenopathy, rate: rare, wordings: [hard/fixed/immobile/stony lymph-nodes/lymphadenopathy]}
  rubbery lymph nodes: {is: lymphadenopathy, rate: rare, wordings: [rubbery nodes/lymphadenopathy/adenopathy]}
  matted lymph nodes: {is: lymphadenopathy, rate: rare, wordings: [matted nodes/lymphadenopathy, conglomerate nodes]}
  suppurative lymph nodes: {is: lymphadenopathy, rate: rare, wordings: [bubo, buboes, fluctuant/suppurating/purulent nodes/lymphadenopathy, suppurative lymphadenitis/lymphadenopathy, draining nodes/lymphadenitis]}
  subcutaneous mass: {by: general_exam, rate: uncommon, wordings: [lump under/beneath skin, marble/pea/ball under skin]}
  painless mass: {by: general_exam, rate: uncommon, wordings: [painless swelling/nodule/bump]}
  tender mass: {by: general_exam, rate: uncommon, wordings: [painful mass/bump, tender bump]}
  hard mass: {by: general_exam, rate: uncommon, wordings: [firm/stony/rock-hard/indurated mass, =hard/stony/woody consistency]}
  soft mass: {by: general_exam, rate: uncommon, wordings: [doughy/squishy mass, =compressible mass]}
  mobile mass: {by: general_exam, rate: uncommon, wordings: [movable/moveable mass/nodule, mobile nodule, mass moves freely, mass slips fingers, =easily displaceable]}
  fixed mass: {by: general_exam, rate: rare, wordings: [immobile/nonmobile/adherent/tethered mass, fixed underlying tissue/structures, =adhered/adherent/attached/fixed deep planes/tissue, =mass fixation]}
  enlarging mass: {by: symptom, rate: uncommon, wordings: [growing mass, mass increasing size, mass grown, mass bigger, mass getting/grown/becoming larger, mass grew, mass doubled size, =mass high size]}
  # Bleeding
  abnormal bleeding: {by: symptom, rate: uncommon, wordings: [bleeding tendency/diathesis, bleeds easily, excessive bleeding, spontaneous bleeding, always bleeder, =bleeding other sites]}
  bruising: {by: skin_exam, rate: common, wordings: [ecchymosis, ecchymoses, ecchymotic, contusion, black blue marks, =black blue patch/mark/marks]}
  easy bruising: {by: symptom, is: [bruising, abnormal bleeding], rate: uncommon, wordings: [bruises easily, bruisability, spontaneous/unexplained/frequent bruises/ecchymoses, bruises minor/minimal trauma, bruises/marks like peach, bruises slightest knock/bump, black blue marks without knocks/injury]}
  bruises of different ages: {is: bruising, rate: very_rare, wordings: [bruises/ecchymoses various/different/varying stages, patterned bruises]}
  mucosal bleeding: {is: abnormal bleeding, rate: rare, wordings: [mucocutaneous bleeding, bleeding mucous membranes, wet purpura, blood blisters mouth]}
  prolonged bleeding after procedures: {is: abnormal bleeding, rate: rare, wordings: [prolonged/excessive/heavy/persistent bleeding extraction/surgery/circumcision/tonsillectomy/dental, delayed bleeding after surgery/extraction, socket bled days/hours, dentist stitches after extraction, bled days/hours after extraction/tooth]}
  prolonged bleeding from cuts: {is: abnormal bleeding, rate: rare, wordings: [prolonged/excessive bleeding cuts/injury/shaving, cuts bleed long, nicks/cuts ooze/bleed ages/hours, bled days/hours after biting/cut/scrape, =bleeding despite pressure/packing]}
  oozing from puncture sites: {is: abnormal bleeding, rate: very_rare, wordings: [oozing/bleeding venipuncture/IV/catheter/intravenous/puncture sites, oozing blood lines, oozing needle/cannula sites]}
  deep tissue hematoma: {is: abnormal bleeding, rate: rare, wordings: [intramuscular/muscle/psoas/iliopsoas/spontaneous hematoma, soft tissue hematoma, bleeding into muscles, lumpy/raised/palpable bruises]}
  # Endocrine habitus
  cushingoid appearance: {by: general_exam, rate: rare, wordings: [cushingoid]}
  moon face: {is: cushingoid appearance, rate: rare, wordings: [moon facies, =round/rounded face/facies, =face round/rounded/rounder, facial rounding, =facial fullness, =round/rounded/rounder face/facies, =face round/rounder]}
  buffalo hump: {is: cushingoid appearance, rate: rare, wordings: [dorsocervical/supraclavicular/interscapular fat, fat pad/deposit back neck, fatty hump, fat upper back, fat pad base/nape neck, fat pad between shoulders]}
  enlarged hands and feet: {by: general_exam, rate: very_rare, wordings: [increased shoe/ring/glove/hat size, acral enlargement, shoes rings no longer fit, hats/gloves no longer fit, =large/spade hands, =hands large/enlarged]}
  virilization: {by: general_exam, rate: rare, wordings: [virilized, masculinization, deepening voice, woman voice dropped]}
  eunuchoid habitus: {by: general_exam, rate: very_rare, wordings: [eunuchoid, female fat distribution, arm span exceeds/greater height]}
  loss of subcutaneous fat: {by: general_exam, rate: rare, wordings: [lipoatrophy, low subcutaneous fat, facial fat wasting]}
  unusual body odor: {by: general_exam, rate: rare, wordings: [body odor, bromhidrosis, smelly sweat, needs deodorant, smell baths/bathing not shift/remove/help]}
  fruity breath: {by: general_exam, rate: rare, wordings: [fruity/acetone/ketotic odor/smell, acetone/ketotic breath, breath pear drops, breath nail polish/varnish, breath smells sweet, breath rotten/overripe apples/fruit]}
