format: 1
findings:
  # Chest pain
  chest pain: {by: symptom, rate: common, wordings: [chest discomfort, precordial pain/discomfort, thoracalgia, pain breastbone]}
  substernal chest pain: {is: chest pain, rate: uncommon, wordings: [substernal/retrosternal/midsternal pain/discomfort/pressure, central/center/middle chest pain, pain behind sternum/breastbone, squeezing/tightness/heaviness/pressure behind/under sternum]}
  left sided chest pain: {is: chest pain, rate: uncommon, wordings: [left chest pain/discomfort]}
  right sided chest pain: {is: chest pain, rate: uncommon, wordings: [right chest pain/discomfort]}
  pressure like chest pain: {is: chest pain, rate: uncommon, wordings: [chest pressure/heaviness/squeezing, crushing/squeezing/constricting/oppressive/viselike chest/substernal/retrosternal, elephant/weight sitting chest, heavy feeling/sensation chest, Levine sign, clenched fist chest/sternum, squeezing/heaviness/pressure/weight/crushing behind/under sternum, =weight chest, chest vise/vice, heavy across chest]}
  chest tightness: {by: symptom, rate: common, wordings: [tight chest, chest constriction, band around chest, =chest oppression, =oppression chest]}
  sharp chest pain: {is: chest pain, rate: uncommon, wordings: [stabbing/knifelike/piercing chest pain, sharp/stabbing substernal/retrosternal pain, chest like knife, knife-like/jab chest]}
  sudden chest pain: {is: chest pain, rate: uncommon, wordings: [acute onset chest pain, sudden substernal/retrosternal pain]}
  severe chest pain: {is: chest pain, rate: uncommon, wordings: [severe substernal/retrosternal pain, excruciating/intense/unbearable chest pain, worst chest pain ever/life]}
  pleuritic chest pain: {is: chest pain, rate: uncommon, wordings: [pleuritic, pleurisy, pain worse inspiration/breathing/inhalation, chest pain inspiration/inspiratory/inhaling, pain deep breath/breathing/inspiration, chest pain worse coughing, hurts breathe, stitch side inspiration/breath, sharp/stabbing pain every/each breath, stabs/stabbing/catches deep breath, =worse deep inspiration], denials: [no change pain breathing/inspiration, pain not change/vary/affected breathing/inspiration, pain unaffected/unchanged/unrelated breathing/inspiration]}
  exertional chest pain: {is: chest pain, rate: uncommon, wordings: [chest pain/discomfort/pressure/tightness exertion/exertional/exercise/activity, exertional/effort angina, substernal/retrosternal pain exertion/exercise, chest/sternum squeezing/heaviness/heavy walking/climbing/stairs/uphill/exertion, chest pain/pressure/tightness/heavy hurries/mowing/shoveling/gardening/jogging/carrying, chest pain/discomfort/pressure/tightness walking/climbing/stairs/uphill, chest pain/discomfort/pressure/tightness while/when/during/after running]}
  chest pain relieved by rest: {is: chest pain, rate: uncommon, wordings: [chest pain/discomfort/pressure/tightness resolves/subsides/stops/relieved rest, substernal/retrosternal pain relieved/resolves rest, chest pain/pressure/tightness goes-away/settles/disappears rest/stopping/sitting-down]}
  chest pain relieved by nitroglycerin: {is: chest pain, rate: rare, wordings: [relieved/resolves/responds/subsides nitroglycerin/nitrate/GTN/nitro, relieved/resolves tablet/spray under tongue, relieved/resolves sublingual tablet/spray]}
  chest pain at rest: {is: chest pain, rate: uncommon, wordings: [angina rest, chest pressure/discomfort rest, chest pain wakes/awakens, chest pain not relieved rest, chest pain/pressure/tightness watching television/TV, chest pain/pressure/tightness armchair/sofa]}
  crescendo chest pain: {is: chest pain, rate: rare, wordings: [crescendo/accelerating/worsening angina, chest pain more frequent, chest pain less/minimal exertion, chest pain increasing frequency, chest pain/tightness/pressure shorter distances, needs/using more nitroglycerin/sublingual, angina more frequent/often]}
  chest pain radiating to arm or jaw: {by: symptom, rate: uncommon, wordings: [pain/pressure/discomfort radiating left-arm/jaw, chest radiating arm/jaw/neck, chest radiating left shoulder, chest pain goes/shoots arm/jaw, pain radiating both arms, chest pain spreading/spreads arm/jaw, chest pain going arm/jaw]}
  chest pain radiating to back: {is: chest pain, rate: rare, wordings: [chest radiating back/scapula/interscapular, pain radiating between shoulder-blades/scapulae, substernal/retrosternal radiating back, =chest pain through back, =chest pain going/goes through back, =chest pain spreading/spreads back]}
  tearing chest pain: {by: symptom, rate: very_rare, wordings: [=tearing pain, tearing/ripping chest, tearing/ripping sensation back, chest pain maximal/maximum onset, ripping pain chest/back/scapulae/abdomen, something split/ripped/tore chest]}
  chest pain relieved by leaning forward: {is: chest pain, rate: rare, wordings: [chest relieved leaning/bending/sitting forward, relieved sitting leaning forward, chest pain worse lying/supine/recumbent, chest pain relieved sitting, positional chest pain, pain lets-up/lessens/subsides sits-up/leaning-forward, chest pain worse flat]}
  chest pain worse with movement: {is: chest pain, rate: uncommon, wordings: [chest pain twisting/turning/movement, chest pain moving arm/torso, chest pain worse moving/bending/reaching]}
  chest wall tenderness: {by: chest_exam, rate: uncommon, wordings: [chest/rib tender/tenderness, chest pain reproducible/reproduced, pain reproduced pressing/palpation chest, chest pain palpation/pressing/touch]}
  costochondral tenderness: {is: chest wall tenderness, rate: rare, wordings: [costosternal/sternocostal/parasternal/costochondral tender/tenderness, tender costal cartilage]}
  # Rhythm and effort
  palpitations: {by: symptom, rate: common, wordings: [heart racing/pounding/fluttering/thumping, racing/pounding/fluttering heartbeat, heart beating fast/hard, chest fluttering/pounding, awareness heartbeat, quivering/flopping chest/heart, heart hammer/hammering, thumping chest, aware pulse/heartbeat, aware heart beats/beating, =fast/rapid heartbeats, heart jump/jumping/leap/burst out chest]}
  irregular palpitations: {is: palpitations, rate: uncommon, wordings: [skipped/skipping/missed/extra beats/heartbeats, heart skips/flip-flops, feels irregular heartbeat, uneven/erratic heartbeat]}
  paroxysmal palpitations: {is: palpitations, rate: uncommon, wordings: [episodic/episodes/sudden/recurrent palpitations, palpitations start/stop suddenly/abruptly, episodes/sudden racing heart]}
  tachycardia ended by vagal maneuver: {by: cardiovascular_exam, rate: rare, wordings: [terminated/resolves/stops/converted vagal/adenosine, palpitations/tachycardia resolves/stops/relieved Valsalva/bearing-down, terminated/resolves carotid massage]}
  exercise intolerance: {by: symptom, rate: common, wordings: [low/poor/limited/declining exercise tolerance/capacity, effort intolerance, tires/fatigues exercise/exertion, unable keep up peers]}
  cardiac arrest: {by: cardiovascular_exam, rate: rare, wordings: [cardiopulmonary/cardiorespiratory arrest, asystole, pulseless electrical activity, CPR, cardiopulmonary resuscitation, ROSC, unresponsive pulseless, not breathing no pulse, collapsed/unresponsive no pulse, chest compressions, pulseless minutes circulation returned]}
  sudden cardiac death: {by: history, rate: rare, wordings: [died/death sudden/suddenly, sudden unexplained/unexpected death, dropped dead, died unexpectedly, died sleep young, collapsed died playing, collapses dies]}
  # Pulse and veins
  irregular pulse: {by: cardiovascular_exam, rate: uncommon, wordings: [irregular heartbeat/rhythm, irregular heart rate/beat, erratic pulse], denials: [regular rhythm, pulse regular, RRR]}
  irregularly irregular pulse: {is: irregular pulse, rate: uncommon, wordings: [=irregularly irregular, apical radial deficit]}
  bounding pulse: {by: cardiovascular_exam, rate: rare, wordings: [hyperdynamic/hyperkinetic/forceful pulse, large volume pulse]}
  collapsing pulse: {is: bounding pulse, rate: rare, wordings: [water hammer pulse, waterhammer/Corrigan pulse, pulse rapid rise/upstroke fall/collapse, head bobbing heartbeat/pulse/systole, Musset/Quincke/Duroziez/Traube sign, nail bed pulsation, pistol shot femoral, pulsating uvula, pulses rise briskly/rapidly fall/collapse, brisk upstroke rapid collapse]}
  thready pulse: {by: cardiovascular_exam, rate: rare, wordings: [feeble pulse, rapid weak pulse, low volume pulse, pulse barely palpable]}
  slow rising carotid pulse: {by: cardiovascular_exam, rate: rare, wordings: [parvus tardus, delayed/slow/weak/low carotid upstroke, delayed carotid/peripheral pulse, weak delayed pulse, slow rising pulse, anacrotic pulse]}
  bisferiens pulse: {by: cardiovascular_exam, rate: very_rare, wordings: [bifid/biphasic carotid, double peaked pulse, spike dome pulse, carotid/pulse two/double/twin peaks, double carotid upstroke/impulse]}
  pulsus paradoxus: {by: cardiovascular_exam, rate: rare, wordings: [paradoxical pulse, systolic/blood-pressure drops/falls/decreases inspiration, pulse disappears/weakens/fades inspiration]}
  pulsus alternans: {by: cardiovascular_exam, rate: very_rare, wordings: [alternating strong weak pulse]}
  blood pressure difference between arms: {by: cardiovascular_exam, rate: rare, wordings: [asymmetric/unequal/discrepant blood-pressure, blood-pressure differs/discrepancy/differential arms, interarm difference, unequal/asymmetric radial/brachial pulses, radioradial delay, pulse deficit, wrist/radial pulse weaker than left/right/other]}
  radiofemoral delay: {by: cardiovascular_exam, rate: very_rare, wordings: [brachiofemoral delay, radio/brachial/radial femoral delay, delayed femoral pulse, blood-pressure higher arms legs, blood-pressure low legs, =upper extremity hypertension]}
  jugular venous distension: {by: cardiovascular_exam, rate: uncommon, wordings: [JVD, jugular distension/distention/distended/engorged, high JVP, high jugular venous pressure/pulse/pulsation, distended/engorged/dilated/prominent/bulging neck/jugular veins, neck/jugular veins visible/distended angle jaw, neck veins full/swollen/stand-out, =raised neck veins], denials: [flat neck/jugular veins, normal JVP, normal jugular venous pressure]}
  hepatojugular reflux: {by: cardiovascular_exam, rate: rare, wordings: [abdominojugular/hepatojugular reflux/reflex/test, HJR, jugular rises pressure liver/abdomen, =hepato-jugular reflux/reflex, =abdomino-jugular reflux]}
  Kussmaul sign: {is: jugular venous distension, rate: very_rare, wordings: [jugular/JVP rises/high inspiration, neck veins distend inspiration, jugular distension/distention inspiration, neck/jugular veins fill/swell/bulge/rise inspiration, neck veins fill/swell/bulge breathes-in, neck/jugular veins not fall/collapse/flatten inspiration]}
  prominent jugular a waves: {by: cardiovascular_exam, rate: very_rare, wordings: [cannon waves, =giant a waves, =prominent a waves, =large a waves]}
  prominent jugular v waves: {by: cardiovascular_exam, rate: very_rare, wordings: [giant/prominent/large v/cv waves, Lancisi sign]}
  prominent y descent: {by: cardiovascular_exam, rate: very_rare, wordings: [rapid/steep/sharp/deep y descent, Friedreich sign]}
  dilated chest wall veins: {by: cardiovascular_exam, rate: very_rare, wordings: [distended/engorged/prominent/collateral chest veins, venous collaterals chest]}
  # Heart sounds
  displaced apex beat: {by: cardiovascular_exam, rate: uncommon, wordings: [displaced/lateral/shifted apical-impulse/PMI/apex-beat, displaced/shifted point maximal/maximum impulse, apex/PMI/impulse anterior axillary line, point maximal/maximum displaced laterally, apex-beat/PMI/apical-impulse mid-axillary/midaxillary line], denials: [nondisplaced PMI/apex/impulse]}
  sustained apex beat: {by: cardiovascular_exam, rate: rare, wordings: [heaving/sustained/forceful apical/apex/PMI, left ventricular heave/lift]}
  hyperdynamic precordium: {by: cardiovascular_exam, rate: rare, wordings: [hyperactive/active precordium, hyperdynamic apex/impulse]}
  parasternal heave: {by: cardiovascular_exam, rate: rare, wordings: [parasternal/sternal/precordial heave/lift, right ventricular heave/lift/impulse, RV heave/lift]}
  precordial thrill: {by: cardiovascular_exam, rate: rare, wordings: [systolic/parasternal/apical thrill, thrill sternal border, murmur thrill]}
  gallop rhythm: {by: cardiovascular_exam, rate: uncommon, wordings: [gallop, extra heart sound]}
  third heart sound: {is: gallop rhythm, rate: uncommon, wordings: [S3, ventricular/protodiastolic gallop, 3rd heart sound, early diastolic low pitched sound, extra sound after S2]}
  fourth heart sound: {is: gallop rhythm, rate: uncommon, wordings: [S4, atrial/presystolic gallop, 4th heart sound, presystolic sound, sound before S1]}
  loud first heart sound: {by: cardiovascular_exam, rate: rare, wordings: [loud/accentuated S1, accentuated first heart sound, tapping apex]}
  soft first heart sound: {by: cardiovascular_exam, rate: rare, wordings: [soft/quiet S1, =diminished S1]}
  loud pulmonic second sound: {by: cardiovascular_exam, rate: rare, wordings: [loud/accentuated/prominent/palpable P2/S2, loud/accentuated second heart sound, loud/accentuated/prominent pulmonic/pulmonary component]}
  soft second heart sound: {by: cardiovascular_exam, rate: rare, wordings: [low second heart sound, soft/absent/quiet/inaudible A2/S2, =diminished S2/A2]}
  single second heart sound: {by: cardiovascular_exam, rate: very_rare, wordings: [single S2]}
  wide split second heart sound: {by: cardiovascular_exam, rate: rare, wordings: [wide/widely/widened split/splitting S2, widely split second sound, components second sound widely separated]}
  fixed split second heart sound: {is: wide split second heart sound, rate: very_rare, wordings: [fixed split/splitting, split S2 not vary/change, second sound split/separated not vary/change, S2 split throughout respiratory cycle, split constant inspiration expiration]}
  paradoxical split second heart sound: {by: cardiovascular_exam, rate: very_rare, wordings: [paradoxical/reversed split/splitting, S2 split expiration]}
  muffled heart sounds: {by: cardiovascular_exam, rate: rare, wordings: [distant/faint/quiet/low heart sounds/tones, muffled heart tones, =heart sounds soft]}
  pericardial friction rub: {by: cardiovascular_exam, rate: rare, wordings: [pericardial/triphasic rub, scratchy/scratching/grating/leathery sound sternal/precordium/systole, rub sternal border, cardiac rub, scratchy/scratching/grating/leathery sound heart, creaking/squeaking/scraping/leathery sound over heart]}
  pericardial knock: {by: cardiovascular_exam, rate: very_rare, wordings: [diastolic knock, sharp/high-pitched early diastolic sound]}
  opening snap: {by: cardiovascular_exam, rate: rare, wordings: [diastolic snap, snap after S2]}
  midsystolic click: {by: cardiovascular_exam, rate: rare, wordings: [mid/late systolic click, nonejection click, click apex, crisp/clicking sound middle systole, click earlier standing/Valsalva]}
  ejection click: {by: cardiovascular_exam, rate: rare, wordings: [early systolic click, systolic ejection sound]}
  # Murmurs
  heart murmur: {by: cardiovascular_exam, rate: common, wordings: [murmur]}
  new heart murmur: {is: heart murmur, rate: rare, wordings: [new/changing murmur, murmur not previously]}
  systolic murmur: {is: heart murmur, rate: common, wordings: [murmur systole, blowing/harsh/musical systolic sound]}
  systolic ejection murmur: {is: systolic murmur, rate: uncommon, wordings: [ejection/midsystolic murmur, crescendo decrescendo murmur, diamond shaped murmur, mid systolic murmur, ESM, SEM]}
  aortic area systolic murmur: {is: systolic murmur, rate: uncommon, wordings: [systolic/ejection murmur right upper sternal, systolic/ejection murmur right second/2nd intercostal, systolic/ejection murmur RUSB, systolic/ejection murmur aortic area, crescendo murmur right sternal]}
  pulmonic area systolic murmur: {is: systolic murmur, rate: rare, wordings: [systolic/ejection murmur left upper sternal, systolic/ejection murmur left second/2nd intercostal, systolic/ejection murmur LUSB, systolic/ejection murmur pulmonic/pulmonary area]}
  left lower sternal systolic murmur: {is: systolic murmur, rate: rare, wordings: [systolic/holosystolic/pansystolic murmur left lower sternal, systolic/holosystolic/pansystolic murmur LLSB, systolic/holosystolic/pansystolic murmur tricuspid area, holosystolic/pansystolic murmur left sternal]}
  apical systolic murmur: {is: systolic murmur, rate: uncommon, wordings: [systolic/holosystolic/pansystolic murmur apex/apical, systolic/holosystolic/pansystolic murmur mitral area, systolic/holosystolic/pansystolic murmur midclavicular]}
  holosystolic murmur: {is: systolic murmur, rate: uncommon, wordings: [holosystolic, pansystolic, murmur throughout systole]}
  late systolic murmur: {is: systolic murmur, rate: rare, wordings: [telesystolic murmur, murmur after click]}
  flow murmur: {is: systolic murmur, rate: uncommon, wordings: [innocent/functional/vibratory/musical murmur, soft systolic/ejection murmur]}
  murmur radiating to carotids: {is: systolic murmur, rate: rare, wordings: [radiating/radiation/transmitted carotids, murmur radiating/radiation neck, murmur/systole heard over carotids]}
  murmur radiating to axilla: {is: systolic murmur, rate: rare, wordings: [murmur/holosystolic/pansystolic/apex radiating/radiation axilla, murmur heard/transmitted/conducted axilla, =heard left axilla]}
  murmur radiating to back: {is: heart murmur, rate: very_rare, wordings: [murmur interscapular/scapula/paravertebral/infrascapular, murmur heard back]}
  murmur louder with Valsalva: {is: heart murmur, rate: very_rare, wordings: [murmur increases/louder/intensifies/accentuated Valsalva/standing/straining, murmur decreases/softer/softens squatting, intensity increases Valsalva/standing]}
  murmur louder with inspiration: {is: heart murmur, rate: rare, wordings: [murmur increases/intensifies/accentuated inspiration, intensity increases inspiration, Carvallo sign]}
  murmur louder with handgrip: {is: heart murmur, rate: rare, wordings: [increases/louder/intensifies/accentuated handgrip/hand-grip, murmur increases clenching, louder clenches/squeezes fists/hands]}
  diastolic murmur: {is: heart murmur, rate: rare, wordings: [murmur diastole]}
  early diastolic murmur: {is: diastolic murmur, rate: rare, wordings: [decrescendo/blowing diastolic murmur, diastolic murmur sternal border, diastolic murmur leaning forward, holodiastolic murmur, blowing/decrescendo sound/murmur after S2, blowing murmur after second sound]}
  mid diastolic rumble: {is: diastolic murmur, rate: rare, wordings: [diastolic rumble/rumbling, middiastolic/presystolic murmur, mid/late diastolic murmur, diastolic murmur apex/apical, low pitched diastolic murmur, rolling/rumbling sound diastole]}
  continuous murmur: {is: heart murmur, rate: very_rare, wordings: [machinery/machine/machinelike murmur, Gibson murmur]}
  # Peripheral vessels
  claudication: {by: symptom, rate: uncommon, wordings: [calf/calves/thigh pain/cramping walking, leg cramping walking, calf/calves/leg pain relieved/resolves rest, calf/leg pain after blocks, exertional calf/leg pain, calves/calf tighten/burn/seize walk/walking, foot/feet/arch pain exercise/walking relieved rest], is: [leg pain]}
  buttock claudication: {is: claudication, rate: rare, wordings: [hip/thigh/gluteal claudication, buttock pain/cramping walking]}
  arm claudication: {by: symptom, rate: very_rare, wordings: [arm pain/fatigue/cramping exertion/exercise, arm tires use], is: [arm pain]}
  ischemic rest pain: {by: symptom, rate: rare, wordings: [foot/forefoot/toe pain relieved dangling/hanging/dependency, hangs/dangles leg/foot bed, forefoot pain night], is: [limb pain]}
  diminished peripheral pulses: {by: cardiovascular_exam, rate: uncommon, wordings: [weak/low/absent/faint/impalpable/nonpalpable pulses, pulses not palpable/felt, pulseless limb/extremity], denials: [pulses intact, normal/strong/full/good peripheral/distal pulses]}
  diminished foot pulses: {is: diminished peripheral pulses, rate: uncommon, wordings: [weak/low/absent/faint/nonpalpable pedal/dorsalis/tibial/popliteal pulse, weak/low/absent leg/foot pulses, pulseless leg/foot, foot/pedal/ankle pulses unable felt/palpated, foot/pedal pulses not felt/palpable], denials: [pedal pulses intact/normal]}
  diminished femoral pulses: {is: diminished peripheral pulses, rate: rare, wordings: [weak/absent/faint/nonpalpable femoral pulse, groin/femoral pulses barely/hardly felt/palpable, weak/absent/faint groin pulses]}
  diminished arm pulses: {is: diminished peripheral pulses, rate: rare, wordings: [weak/low/absent/faint/nonpalpable radial/brachial pulse, weak/absent arm pulses]}
  cold pale limb: {by: cardiovascular_exam, rate: rare, wordings: [cold/cool pale/mottled/white leg/foot/arm, leg/foot/arm colder/cooler than, leg/foot cold/cool touch, =left/right leg/foot/arm went cold/white, =left/right leg/foot/arm went numb cold]}
  dependent rubor: {by: cardiovascular_exam, rate: rare, wordings: [Buerger test/sign, pallor/pale elevation leg/foot, foot red dependent/dependency]}
  Raynaud phenomenon: {by: symptom, rate: uncommon, wordings: [Raynaud, Raynauds, fingers/fingertips/toes/hands turn white/blue/pale, fingers/fingertips white/blue/blanch cold, color changes fingers/hands cold, triphasic color change, fingers/fingertips/digits pale/blanch exposure cold]}
  ischemic skin changes: {by: cardiovascular_exam, rate: rare, wordings: [shiny hairless, shiny/atrophic skin legs/shins/feet, trophic changes legs/feet]}
  low ankle brachial index: {by: vascular_ultrasound, rate: uncommon, wordings: [low/abnormal ABI/ABPI, abnormal ankle brachial index, low ratio ankle arm pressure, low ankle arm index], when: ankle_brachial_index low}
  arterial bruit: {by: cardiovascular_exam, rate: uncommon, wordings: [bruit]}
  carotid bruit: {is: arterial bruit, rate: uncommon, wordings: [bruit neck, cervical bruit, whooshing/blowing/swishing sound over neck/carotid, blowing/whooshing/swishing sound neck/carotid, blowing/whooshing sound angle jaw]}
  femoral bruit: {is: arterial bruit, rate: rare, wordings: [groin/inguinal/iliac bruit, whoosh/whooshing groin]}
  subclavian bruit: {is: arterial bruit, rate: very_rare, wordings: [supraclavicular/infraclavicular/axillary bruit, whooshing/bruit above/below collarbone/clavicle, bruit/whooshing above/below/over clavicle/collarbone]}
  temporal artery abnormality: {by: head_and_neck_exam, rate: very_rare, wordings: [temporal artery tender/tenderness/thickened/nodular/beaded/prominent/pulseless, temple tender/tenderness, low temporal pulse, cord-like/ropy/pulseless/hard vessel/artery temple]}
  varicose veins: {by: cardiovascular_exam, rate: common, wordings: [varicosities, dilated/tortuous/bulging/ropy veins leg/calf, tortuous superficial veins, twisted/ropy/knotted/gnarled veins, bulging/twisted blue cords/veins calf/leg, ropey/ropy/knotted veins, =varices leg]}
  palpable venous cord: {by: cardiovascular_exam, rate: rare, wordings: [palpable/tender/indurated cord vein/calf/leg, cordlike vein/induration/structure, hard tender vein, =red along vein, red course/line/streak vein]}
  Homans sign: {by: cardiovascular_exam, rate: rare, wordings: [Homan sign, calf pain dorsiflexion, calf pain foot bent/flexed upward]}
  calf tenderness: {by: cardiovascular_exam, rate: uncommon, wordings: [tender calf/calves, calf pain palpation/squeezing]}
  leg heaviness: {by: symptom, rate: uncommon, wordings: [heavy legs, leg aching prolonged standing]}
  # Electrocardiogram
  ST elevation: {by: ecg, rate: rare, wordings: [ST high/elevated, ST segment elevation, STE, tombstone ST, ST above baseline, ST segments lifted]}
  anterior ST elevation: {is: ST elevation, rate: rare, wordings: [ST elevation V1/V2/V3/V4, anteroseptal/anterolateral/precordial ST elevation]}
  inferior ST elevation: {is: ST elevation, rate: rare, wordings: [ST elevation III/aVF, ST above baseline II/III/aVF, =ST elevation leads II]}
  lateral ST elevation: {is: ST elevation, rate: rare, wordings: [ST elevation aVL/V5/V6]}
  diffuse ST elevation: {is: ST elevation, rate: rare, wordings: [widespread/concave/saddle/global/generalized ST elevation, ST elevation all/most leads]}
  ST depression: {by: ecg, rate: uncommon, wordings: [ST depressed, ST segment depression, downsloping ST, ST segments dip/sag/below-baseline, ST below baseline]}
  PR depression: {by: ecg, rate: very_rare, wordings: [PR depressed, PR segment depression]}
  T wave inversion: {by: ecg, rate: uncommon, wordings: [inverted/negative/flipped T waves, TWI]}
  peaked T waves: {by: ecg, rate: rare, wordings: [tall/tented/tenting/peaking/hyperacute T waves]}
  flat T waves: {by: ecg, rate: uncommon, wordings: [flattened/flattening T waves]}
  U waves: {by: ecg, rate: rare, wordings: [prominent U wave, extra/additional deflection/wave after T wave]}
  pathological Q waves: {by: ecg, rate: uncommon, wordings: [Q waves, QS complexes]}
  prolonged QT interval: {by: ecg, rate: uncommon, wordings: [prolonged/long/prolongation QT/QTc], when: corrected_qt_interval high}
  short QT interval: {by: ecg, rate: very_rare, wordings: [short/shortened/shortening QT/QTc]}
  wide QRS complex: {by: ecg, rate: uncommon, wordings: [wide/widened/broad/prolonged/prolongation QRS], when: qrs_duration high}
  left bundle branch block: {is: wide QRS complex, rate: uncommon, wordings: [LBBB, left bundle block, notched/M-shaped R waves V5/V6]}
  right bundle branch block: {by: ecg, rate: uncommon, wordings: [RBBB, right bundle block, rSR pattern/V1]}
  prolonged PR interval: {by: ecg, rate: uncommon, wordings: [long/prolonged/prolongation PR, first/1st degree block, =PR 220/230/240/250/260/280/300/320, PR lengthened], when: pr_interval high}
  short PR interval: {by: ecg, rate: rare, wordings: [shortened/short PR, =short/shortened P-R], when: pr_interval low}
  delta wave: {by: ecg, rate: very_rare, wordings: [slurred/slurring upstroke, slurred/slurring QRS, preexcitation, pre excitation, slow/delayed/sloping upstroke QRS]}
  dropped QRS complexes: {by: [ecg, ambulatory_ecg], rate: rare, wordings: [dropped beat/QRS, nonconducted P waves, P waves not followed/conducted, second/2nd degree block, Mobitz, P wave no QRS after]}
  progressive PR lengthening: {is: dropped QRS complexes, rate: rare, wordings: [Wenckebach, progressive/progressively/gradual PR prolongation/longer/lengthening, PR longer/lengthens/increases each/successive beat]}
  atrioventricular dissociation: {by: [ecg, ambulatory_ecg], rate: rare, wordings: [AV dissociation, P QRS independent/dissociated/dissociation/unrelated, no relationship P QRS, third/3rd degree block, P waves marching through, P waves no relation QRS, atria ventricles independently/independent]}
  sinus pauses: {by: [ecg, ambulatory_ecg], rate: rare, wordings: [sinus arrest, sinoatrial block/pause, pauses/gaps seconds no P-waves/atrial-activity, seconds no atrial activity]}
  absent P waves: {by: ecg, rate: uncommon, wordings: [no discernible/distinct/identifiable/visible P waves, loss P waves]}
  fibrillatory waves: {by: [ecg, ambulatory_ecg], rate: uncommon, wordings: [irregular/variable/varying RR/R-R intervals, chaotic/fibrillating baseline, irregularly spaced QRS]}
  flutter waves: {by: ecg, rate: rare, wordings: [sawtooth, saw tooth/toothed, picket-fence baseline/waves, atrial rate/waves 300], is: [absent P waves]}
  narrow complex tachycardia: {by: [ecg, ambulatory_ecg], rate: uncommon, wordings: [narrow QRS tachycardia, rapid narrow QRS/complexes, regular narrow complexes rapid], is: [tachycardia]}
  wide complex tachycardia: {by: [ecg, ambulatory_ecg], is: wide QRS complex, rate: rare, wordings: [wide/broad QRS tachycardia, broad complex tachycardia, fusion/capture beats, rapid/runs wide/broad complexes, monomorphic wide/broad QRS/complexes]}
  polymorphic ventricular complexes: {is: wide complex tachycardia, rate: very_rare, wordings: [polymorphic ventricular tachycardia, polymorphic VT/QRS, QRS twisting]}
  ventricular ectopic beats: {by: [ecg, ambulatory_ecg], rate: uncommon, wordings: [PVC, PVCs, premature ventricular contractions/complexes/beats, ventricular ectopy/extrasystoles, bigeminy, trigeminy, early/premature wide/broad/bizarre complexes/QRS]}
  low QRS voltage: {by: ecg, rate: rare, wordings: [low voltage, low amplitude QRS, small QRS complexes, QRS amplitude/complexes small/tiny, ECG complexes small/tiny]}
  electrical alternans: {by: ecg, rate: very_rare, wordings: [alternating/varying/variation QRS amplitude/height, beat variation QRS]}
  left axis deviation: {by: ecg, rate: uncommon, wordings: [leftward/superior axis]}
  right axis deviation: {by: ecg, rate: rare, wordings: [rightward axis]}
  right heart strain: {by: [ecg, echocardiogram], rate: rare, wordings: [S1Q3T3, right ventricular strain, RV strain, McConnell sign, deep S lead I Q III, S1 Q3 T3]}
  Osborn waves: {by: ecg, rate: very_rare, wordings: [J waves, Osborne waves, hump/notch/deflection end QRS, positive deflection J point]}
  positive stress test: {by: stress_test, rate: uncommon, wordings: [abnormal stress test, inducible/reversible ischemia, reversible perfusion defect, ST depression exercise/stress/treadmill, treadmill ST dip/changes, ST dip/depression peak workload/exercise]}
  # Cardiac imaging
  cardiomegaly: {by: [chest_xray, echocardiogram], rate: uncommon, wordings: [enlarged heart, enlarged/widened cardiac silhouette/shadow, high cardiothoracic ratio, heart fills chest, wall-to-wall heart], denials: [normal heart size, normal cardiac silhouette]}
  globular cardiac silhouette: {is: cardiomegaly, rate: very_rare, wordings: [water bottle heart/silhouette, flask shaped heart/silhouette, globular heart]}
  left ventricular hypertrophy: {by: [echocardiogram, ecg], rate: uncommon, wordings: [LVH, LV hypertrophy, thick/thickened/hypertrophied left ventricle/ventricular, concentric hypertrophy, high ventricular wall thickness, high QRS voltage, thick ventricular walls, tall QRS complexes, hypertrophy myocardium, myocardial/biventricular/cardiac hypertrophy]}
  asymmetric septal hypertrophy: {is: left ventricular hypertrophy, rate: very_rare, wordings: [septal hypertrophy, thickened/hypertrophied/hypertrophy interventricular/ventricular septum, septum thicker than free/posterior wall, wall between ventricles thick/thicker]}
  systolic anterior motion of mitral valve: {by: echocardiogram, rate: very_rare, wordings: [systolic anterior motion/movement, left ventricular outflow obstruction/gradient, LVOT obstruction/gradient, mitral leaflet forward/anteriorly systole, mitral leaflet toward/contacts septum]}
  right ventricular hypertrophy: {by: [echocardiogram, ecg], rate: rare, wordings: [RVH, RV hypertrophy, thickened/hypertrophied right ventricle, tall/dominant R V1]}
  left ventricular dilation: {by: echocardiogram, rate: uncommon, wordings: [dilated/enlarged/dilatation left ventricle/ventricular, dilated LV, dilated/dilatation four/all chambers]}
  right ventricular dilation: {by: echocardiogram, rate: rare, wordings: [dilated/enlarged/dilatation right ventricle/ventricular, dilated/enlarged RV, dilated/enlarged right heart, =right ventricle bigger/larger than left, flattened/D-shaped septum]}
  left atrial enlargement: {by: [echocardiogram, ecg], rate: uncommon, wordings: [dilated/enlarged/dilatation left atrium/atrial, P mitrale, bifid/notched P waves]}
  right atrial enlargement: {by: [echocardiogram, ecg], rate: rare, wordings: [dilated/enlarged/dilatation right atrium/atrial, P pulmonale, peaked/tall P waves]}
  biatrial enlargement: {is: [left atrial enlargement, right atrial enlargement], rate: rare, wordings: [biatrial dilation/dilatation, both atria enlarged/dilated]}
  reduced ejection fraction: {by: echocardiogram, rate: uncommon, wordings: [low/depressed/impaired EF/LVEF/ejection-fraction, systolic dysfunction, global/diffuse hypokinesis/hypokinesia, poor/impaired/low ventricular contractility, low/impaired systolic function, heart/ventricle pumps weakly/poorly, ejection-fraction/EF/LVEF dropped/fallen/declined], denials: [normal/preserved EF/LVEF/ejection-fraction, normal/preserved systolic function], when: ejection_fraction < 45}
  diastolic dysfunction: {by: echocardiogram, rate: uncommon, wordings: [impaired/abnormal ventricular relaxation, restrictive filling, impaired diastolic filling]}
  regional wall motion abnormality: {by: echocardiogram, rate: uncommon, wordings: [wall motion abnormality, RWMA, anterior/inferior/lateral/septal/apical/regional/segmental hypokinesis/akinesis/hypokinesia/hypokinetic/akinetic, walls/segments motionless/akinetic], denials: [normal wall motion]}
  pericardial effusion: {by: [echocardiogram, chest_ct], rate: rare, wordings: [pericardial fluid, fluid around/surrounding heart, hemopericardium, echo-free/anechoic/dark space around heart]}
  diastolic chamber collapse: {by: echocardiogram, rate: very_rare, wordings: [diastolic/diastole collapse, right atrial/ventricular/atrium/ventricle collapse, swinging heart]}
  pericardial thickening: {by: [chest_ct, echocardiogram], rate: very_rare, wordings: [pericardial/pericardium calcification/calcified/thickened, calcification heart border, rim/shell/ring calcium/calcification around heart]}
  valve vegetation: {by: echocardiogram, rate: very_rare, wordings: [vegetation, mobile/oscillating mass/echodensity valve/leaflet, growths/verrucae valve/leaflets, friable masses valve/leaflets]}
  intracardiac mass: {by: echocardiogram, rate: very_rare, wordings: [atrial/atrium mass/tumor, intracardiac tumor, stalk/pedunculated/attached interatrial septum, ball/mass attached atrial septum]}
  intracardiac thrombus: {by: echocardiogram, rate: rare, wordings: [ventricular/apical/atrial/appendage/LV thrombus, layered/laminated/mural mass/clot apex]}
  calcified aortic valve: {by: echocardiogram, rate: uncommon, wordings: [aortic valve calcification/thickened/sclerosis, low/small aortic valve area, high aortic valve gradient, high transaortic gradient]}
  mitral regurgitant jet: {by: echocardiogram, rate: uncommon, wordings: [mitral regurgitant flow, regurgitant/retrograde flow/jet left atrium, flail mitral leaflet]}
  thickened mitral valve: {by: echocardiogram, rate: rare, wordings: [mitral leaflet thickening/calcification/doming, commissural fusion, low/small mitral valve area, hockey stick leaflet, mitral/orifice fish-mouth]}
  high pulmonary artery pressure: {by: [echocardiogram, cardiac_catheterization], rate: uncommon, wordings: [high pulmonary arterial pressure, high PASP/RVSP/mPAP, high right ventricular systolic pressure]}
  high wedge pressure: {by: cardiac_catheterization, rate: rare, wordings: [high PCWP/PAWP, high pulmonary occlusion pressure, high left ventricular end diastolic pressure], denials: [normal wedge pressure, normal PCWP], when: wedge_pressure > 18}
  coronary stenosis: {by: [cardiac_catheterization, angiography], rate: uncommon, wordings: [coronary occlusion/occluded/blockage/thrombus, stenosis/occlusion LAD/RCA/circumflex, stenosis/occlusion anterior descending], denials: [normal/clean/patent/unobstructed coronary/coronaries]}
  # Vascular imaging
  widened mediastinum: {by: chest_xray, rate: rare, wordings: [mediastinal/mediastinum widening/wide/enlarged, broad/broadened mediastinum], denials: [normal mediastinum]}
  dilated aortic root: {by: [echocardiogram, chest_ct], rate: rare, wordings: [dilated/enlarged/dilatation ascending/thoracic aorta, aortic root enlargement/dilatation/aneurysm, annuloaortic ectasia]}
  intimal flap: {by: [angiography, echocardiogram], rate: very_rare, wordings: [dissection flap, false/double lumen, intimal tear, two channels/lumens aorta, aorta separated/divided membrane]}
  rib notching: {by: chest_xray, rate: very_rare, wordings: [notched ribs, figure 3/three sign, scalloping/erosion undersides/undersurface/inferior ribs]}
  noncompressible vein: {by: vascular_ultrasound, rate: rare, wordings: [incompressible/noncompressible venous/vein/femoral/popliteal, vein not compressible, thrombus/clot popliteal/femoral/iliac/deep vein, vein not collapse/compress probe, vein fails compress/collapse, unable compress vein]}
  arterial stenosis on imaging: {by: [angiography, vascular_ultrasound], rate: uncommon, wordings: [artery stenosis/occlusion/occluded]}
