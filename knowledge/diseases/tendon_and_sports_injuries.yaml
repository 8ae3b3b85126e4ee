format: 1
category: orthopedics
findings:
  gap above kneecap: {by: musculoskeletal_exam, rate: very_rare, wordings: [suprapatellar gap/defect/depression, palpable defect/gap above/superior patella, patella baja, low-riding patella, dent/divot/hollow/gap above kneecap/patella]}
  high-riding kneecap: {by: musculoskeletal_exam, rate: very_rare, wordings: [patella alta, high-riding patella, palpable defect/gap below/inferior patella, patella displaced superiorly/proximally, dent/divot/hollow/gap below kneecap, kneecap sits high/higher, kneecap ridden/riding/pulled up thigh]}
  bunched biceps: {by: musculoskeletal_exam, rate: very_rare, wordings: [Popeye deformity/sign/muscle, bulge/lump anterior upper-arm, biceps bulge/retracted/bunched, abnormal hook test]}
  labral provocation sign: {by: musculoskeletal_exam, is: [shoulder pain], rate: very_rare, wordings: [O'Brien test, crank test, active compression test, superior labrum tear/signal, dead arm throwing]}
  calcium deposit in rotator cuff: {by: bone_xray, is: [soft tissue calcification], rate: very_rare, wordings: [calcification/calcific/calcium supraspinatus/rotator-cuff, calcific deposit greater tuberosity, density/opacity above/near greater tuberosity]}
  thumb valgus laxity: {by: musculoskeletal_exam, is: [thumb pain], rate: very_rare, wordings: [laxity/instability thumb metacarpophalangeal/MCP, tenderness ulnar side thumb, thumb forced abduction/hyperabduction, fell holding ski pole, thumb bent backward, thumb bent/forced/bending outward/sideways, web side thumb swollen/tender]}
  unable to flex fingertip: {by: musculoskeletal_exam, rate: very_rare, wordings: [unable flex/bend fingertip/DIP, unable flex distal interphalangeal, finger caught jersey/shirt, grabbing opponent jersey, fist end/distal joint stays/remains straight/extended, finger not flex distal interphalangeal]}
  blood under nail: {by: skin_exam, is: [discolored nails], rate: rare, wordings: [blood under/beneath nail/fingernail/toenail, purple/black/blue nail after injury, hit finger/thumb hammer, finger slammed/shut door, nail turned purple/black/blue, thumb/finger caught door]}
  ulnar wrist pain: {by: symptom, is: [wrist pain], rate: rare, wordings: [ulnar-sided wrist pain, little finger side wrist pain, fovea sign, tenderness distal ulnar styloid, pain/clicking pinky side wrist]}
  lunate sclerosis: {by: bone_xray, rate: very_rare, wordings: [sclerosis/sclerotic/collapse/fragmentation lunate, tenderness over lunate]}
  medial elbow pain with valgus stress: {by: musculoskeletal_exam, is: [elbow pain], rate: very_rare, wordings: [moving valgus stress, milking maneuver, medial elbow pain throwing/pitching, loss pitch/throwing velocity, elbow pain fastball slowed]}
  varus laxity of knee: {by: musculoskeletal_exam, is: [collateral ligament laxity], rate: very_rare, wordings: [varus stress laxity/opening/pain, positive varus stress, blow medial/inside knee, lateral joint opening, kicked/hit/struck inside knee, tender fibular head gaps/opens]}
  cam or pincer hip: {by: bone_xray, rate: very_rare, wordings: [cam lesion/deformity/morphology, pincer lesion/morphology, pistol grip deformity, acetabular labrum/labral tear, acetabular overcoverage, bump femoral head-neck junction]}
  posterior thigh injury: {by: symptom, is: [thigh pain], rate: rare, wordings: [hamstring tenderness/pain, pain resisted knee flexion, ischial tuberosity tenderness, pain/tenderness/bruising posterior thigh, =pain/tenderness/bruising back thigh, =back thigh pain/tender/bruised, =pain/tenderness/bruising back of thigh]}
  medial ankle tendon tenderness: {by: musculoskeletal_exam, is: [ankle pain], rate: very_rare, wordings: [pain/tenderness/swelling behind/posterior medial malleolus, too many toes sign, posterior tibial tendon tenderness]}
  exertional leg tightness: {by: symptom, is: [exertional muscle pain], rate: very_rare, wordings: [tightness/pressure shins/legs running resolves rest/stopping, leg pain same distance running, foot numbness/slapping running]}
  metatarsal head tenderness: {by: musculoskeletal_exam, is: [forefoot pain], rate: rare, wordings: [tenderness/callus under metatarsal heads, plantar metatarsal head pain]}
  soreness a day after exercise: {by: symptom, is: [myalgia], rate: rare, wordings: [muscle soreness day/days after workout/exercise/gym, sore after unaccustomed exercise, sore after new workout, first workout days ago]}
families:
  ligament_injury: {name: Ligament injury, synonyms: [ligament sprain, ligamentous injury, torn ligament, joint sprain]}
  knee_ligament_injury: {name: Knee ligament injury, synonyms: [knee sprain, sprained knee, knee ligament tear], parents: [ligament_injury]}
  tendon_rupture: {name: Tendon rupture, synonyms: [ruptured tendon]}
  tendinopathy: {name: Tendinopathy, synonyms: [tendinitis, tendonitis]}
  epicondylitis: {name: Epicondylitis, synonyms: [elbow tendinopathy, elbow tendinitis], parents: [tendinopathy]}
  apophysitis: {name: Apophysitis, synonyms: [traction apophysitis]}
diseases:
  quadriceps_tendon_rupture:
    name: Quadriceps tendon rupture
    synonyms: [quadriceps tendon tear, ruptured quadriceps tendon]
    parents: [tendon_rupture]
    icd10: S76.119A
    importance: 3
    prevalence: rare
    age: [42, 80]
    female_share: 0.15
    course: [hours, days]
    findings:
      nearly_always: [knee pain, sudden onset]
      usually: [unable to extend knee, gap above kneecap, knee swelling, tendon tear, unable to bear weight, trauma, weak knee extension]
      often: [pop at injury, recent fall, joint instability, bruising, joint effusion, thigh pain, immediate knee swelling]
      against: [high-riding kneecap]
    risk_factors: {chronic_kidney_disease: 5, diabetes_mellitus: 2, fluoroquinolone: 4, corticosteroid: 3}
    script:
      epidemiology: Older men, often with kidney disease.
      pathophysiology: Eccentric load tears a degenerate tendon.
      presentation: A man over forty stumbles on a step with the knee bent, feels a pop and collapses. He cannot straighten the knee or raise the straight leg. A tender hollow is felt just above the kneecap, which sits low on the radiograph.
      criteria: Lost extension with a gap, or ultrasound.
      mimics: [patellar_tendon_rupture, patellar_fracture]
      cant_miss_features: [complete tear]
      typical_course: Retracts if repair is delayed.
      management: Early repair.
  patellar_tendon_rupture:
    name: Patellar tendon rupture
    synonyms: [patellar tendon tear, patellar ligament rupture]
    parents: [tendon_rupture]
    icd10: S76.119A
    importance: 3
    prevalence: rare
    age: [18, 45]
    female_share: 0.12
    course: [hours, days]
    findings:
      nearly_always: [knee pain, sudden onset]
      usually: [unable to extend knee, high-riding kneecap, knee swelling, tendon tear, unable to bear weight, pop at injury, sports injury, weak knee extension]
      often: [patellar tendon tenderness, joint effusion, bruising, joint instability, athlete, immediate knee swelling]
      against: [gap above kneecap]
    risk_factors: {anabolic steroid: 5, corticosteroid: 3, patellar_tendinopathy: 5}
    script:
      epidemiology: Jumping athletes under forty.
      pathophysiology: Forceful contraction tears the tendon.
      presentation: A basketball player lands from a jump, feels a tearing pop at the front of the knee and cannot stand. Active extension and straight leg raising are lost. There is swelling and a gap below the kneecap, which rides high on the lateral radiograph.
      criteria: Lost extension with a high patella.
      mimics: [quadriceps_tendon_rupture, anterior_cruciate_ligament_tear]
      cant_miss_features: [complete tear]
      typical_course: Does not heal unaided.
      management: Early repair.
  biceps_tendon_rupture:
    name: Biceps tendon rupture
    synonyms: [biceps tendon tear, ruptured biceps, distal biceps rupture, long head of biceps rupture]
    parents: [tendon_rupture]
    icd10: S46.119A
    importance: 2
    prevalence: rare
    age: [38, 75]
    female_share: 0.12
    course: [hours, days]
    findings:
      usually: [bunched biceps, pop at injury, sudden onset, arm pain, heavy lifting, tendon tear, bruising]
      often: [shoulder pain, weak elbow flexion, elbow pain, bicipital groove tenderness, pain turning the forearm, arm swelling, elbow swelling]
      against: [fever]
    risk_factors: {anabolic steroid: 4, smoking: 2, fluoroquinolone: 2, bodybuilding: 3}
    script:
      epidemiology: Middle-aged and older men.
      pathophysiology: A worn tendon fails under load.
      presentation: While lifting something heavy, a middle-aged man feels a snap at the front of the shoulder or elbow. The upper arm bruises and the muscle bunches into a ball that stands out on flexing. Supination and elbow flexion are weak, especially with a tear at the elbow.
      criteria: Examination or ultrasound.
      mimics: [rotator_cuff_tear, biceps_tendinopathy]
      cant_miss_features: [distal rupture]
      typical_course: Pain fades but the bulge remains.
      management: Therapy for proximal tears and repair for distal ones.
  glenoid_labral_tear:
    name: Glenoid labral tear
    synonyms: [SLAP tear, SLAP lesion, superior labral tear, shoulder labral tear]
    icd10: S43.439A
    importance: 2
    prevalence: rare
    age: [17, 50]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [shoulder pain]
      usually: [labral provocation sign, pain with overhead activity, athlete]
      often: [joint clicking, overhead work or sport, golf or throwing, bicipital groove tenderness, joint instability, pain worse with use]
      sometimes: [fall on outstretched hand, joint locking, pain lying on shoulder, shoulder impingement sign, pain reaching behind back, fall onto shoulder]
      against: [limited passive shoulder motion, fever]
    script:
      epidemiology: Overhead athletes.
      pathophysiology: Biceps traction peels off the labrum.
      presentation: A pitcher or weightlifter has deep shoulder pain with clicking and catching when the arm is cocked overhead, and has lost throwing speed. Resisted elevation with the thumb down hurts and is eased with the palm up. MR arthrography shows contrast under the superior labrum.
      criteria: MR arthrography or arthroscopy.
      mimics: [rotator_cuff_tendinopathy, biceps_tendinopathy]
      cant_miss_features: [recurrent instability]
      typical_course: Persists with throwing.
      management: Rehabilitation, then repair.
  calcific_tendinitis:
    name: Calcific tendinitis
    synonyms: [calcific tendinopathy, calcific tendonitis of the shoulder]
    parents: [rotator_cuff_tendinopathy]
    icd10: M75.30
    importance: 2
    prevalence: rare
    age: [32, 62]
    female_share: 0.62
    course: [days, weeks]
    findings:
      nearly_always: [shoulder pain, calcium deposit in rotator cuff]
      usually: [severe pain, limited shoulder motion, night pain, pain with overhead activity, outer shoulder pain]
      often: [sudden onset, pain lying on shoulder, shoulder impingement sign, joint tenderness, pain with passive motion, pain reaching behind back, tendon thickening on imaging]
      sometimes: [warm joint, c_reactive_protein high]
      against: [trauma, high fever]
    risk_factors: {diabetes_mellitus: 2}
    script:
      epidemiology: Middle age.
      pathophysiology: Hydroxyapatite deposits inflame the cuff as they resorb.
      presentation: A woman in her forties wakes with excruciating shoulder pain without injury and will not lift the arm. The point just below the acromion is exquisitely tender. Radiographs show a dense, cloud-like deposit in the supraspinatus tendon above the greater tuberosity.
      criteria: Radiograph.
      mimics: [adhesive_capsulitis, septic_arthritis]
      cant_miss_features: [fever with effusion]
      typical_course: Attacks settle in weeks.
      management: NSAIDs, injection or needle lavage.
  skier_thumb:
    name: Skier's thumb
    synonyms: [gamekeeper's thumb, thumb ulnar collateral ligament injury, ulnar collateral ligament tear of the thumb]
    parents: [ligament_injury]
    icd10: S63.649A
    importance: 2
    prevalence: rare
    age: [15, 60]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [thumb pain]
      usually: [thumb valgus laxity, trauma, sudden onset, pain with gripping, joint swelling]
      often: [sports injury, bruising, hand weakness, fall on outstretched hand, collateral ligament laxity, hand swelling]
      sometimes: [fracture, pop at injury, broken phalanx on imaging, jammed finger]
      against: [snuffbox tenderness]
    script:
      epidemiology: Skiers and ball players.
      pathophysiology: Forced abduction tears the ulnar collateral ligament.
      presentation: A skier falls with the pole in hand and the thumb is forced outward. The web side of its base joint is swollen, bruised and tender, and pinching a key is weak and painful. The joint opens on sideways stress more than on the other hand.
      criteria: Stress testing and imaging.
      mimics: [scaphoid_fracture, finger_fracture]
      cant_miss_features: [a displaced Stener lesion]
      typical_course: Partial tears heal in six weeks.
      management: Thumb splint, with repair for complete tears.
  jersey_finger:
    name: Jersey finger
    synonyms: [flexor digitorum profundus avulsion, flexor digitorum profundus tendon rupture, rugby finger, rupture of the flexor digitorum profundus tendon, avulsion of the flexor digitorum profundus tendon, FDP avulsion, flexor digitorum profundus rupture]
    parents: [tendon_rupture]
    icd10: S66.109A
    importance: 3
    prevalence: very_rare
    age: [14, 45]
    female_share: 0.15
    course: [hours, days]
    findings:
      nearly_always: [unable to flex fingertip, finger pain]
      usually: [trauma, sudden onset, sports injury, tendon tear]
      often: [pop at injury, hand swelling, bruising, hand weakness, pain with gripping]
      sometimes: [tender palmar nodule, fracture, joint tenderness, joint swelling, broken phalanx on imaging, jammed finger]
      against: [drooping fingertip]
    script:
      epidemiology: Tackling sports.
      pathophysiology: Forced extension avulses the deep flexor.
      presentation: A football or rugby player grabs an opponent's shirt and feels a snap in the ring finger. The tip is swollen on the palm side and stays straight when he makes a fist; he cannot actively bend the last joint, though it moves passively.
      criteria: Lost active fingertip flexion.
      mimics: [mallet_finger, finger_fracture]
      cant_miss_features: [tendon retraction into the palm]
      typical_course: Permanent without surgery.
      management: Repair within ten days.
  subungual_hematoma:
    name: Subungual hematoma
    synonyms: [subungual hemorrhage, runner's toe]
    icd10: S60.10XA
    importance: 1
    prevalence: uncommon
    age: [4, 65]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [blood under nail]
      usually: [trauma, sudden onset, finger pain, crush injury, blow to a nail]
      often: [severe pain, bruising, toe pain]
      sometimes: [broken phalanx on imaging, distance running, onycholysis, stubbed toe, pigmented nail streak, tense swollen fingertip]
      against: [fever, purulent skin drainage]
    script:
      epidemiology: A frequent minor injury.
      pathophysiology: The nail bed bleeds under pressure.
      presentation: A fingertip is hit with a hammer or shut in a door, or a toe is battered by running. Intense throbbing follows, and a dark red to blue-black patch spreads beneath an intact nail. Making a hole in the nail relieves the pain at once; the stain grows out.
      criteria: Inspection.
      mimics: [melanoma, finger_fracture]
      cant_miss_features: [nail bed laceration]
      typical_course: Grows out in months.
      management: Trephination if painful.
  triangular_fibrocartilage_complex_injury:
    name: Triangular fibrocartilage complex injury
    synonyms: [TFCC tear, TFCC injury, triangular fibrocartilage tear]
    parents: [ligament_injury]
    icd10: S63.599A
    importance: 2
    prevalence: rare
    age: [18, 60]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [wrist pain]
      usually: [ulnar wrist pain, pain turning the forearm, pain with gripping, pain worse with use]
      often: [joint clicking, fall on outstretched hand, hand weakness, racket sport, wrist swelling]
      sometimes: [twisting injury, golf or throwing, joint instability]
      against: [snuffbox tenderness, Finkelstein sign]
    script:
      epidemiology: Athletes and fallers.
      pathophysiology: Load and rotation tear the ulnar disc.
      presentation: After a fall on the hand or repeated racket strokes, the little finger side of the wrist aches and clicks on turning a key or pushing up from a chair. The soft spot beyond the ulnar styloid is tender, and ulnar deviation with compression hurts. Radiographs are normal.
      criteria: MRI or arthroscopy.
      mimics: [wrist_sprain, hamate_fracture]
      cant_miss_features: [radioulnar instability]
      typical_course: Often settles with rest.
      management: Splinting, then repair.
  kienbock_disease:
    name: Kienbock disease
    synonyms: [avascular necrosis of the lunate, lunatomalacia, osteonecrosis of the lunate]
    parents: [osteonecrosis]
    icd10: M93.1
    importance: 3
    prevalence: very_rare
    age: [20, 45]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [wrist pain, lunate sclerosis]
      usually: [gradual onset, limited range of motion, pain with gripping, pain worse with use]
      often: [wrist swelling, hand weakness, joint stiffness, repetitive use, bone tenderness, progressive course]
      sometimes: [trauma]
      against: [fever]
    script:
      epidemiology: Young men.
      pathophysiology: The lunate loses its blood supply.
      presentation: A young manual worker has months of aching, swelling and stiffness at the center of the back of the wrist, with weakening grip. The bone in line with the middle finger is tender. Radiographs show a dense, flattened lunate and a short ulna.
      criteria: Radiograph or MRI.
      mimics: [ganglion_cyst, wrist_sprain]
      cant_miss_features: [carpal collapse]
      typical_course: Progresses to arthritis.
      management: Immobilization or unloading surgery.
  ulnar_collateral_ligament_injury_of_the_elbow:
    name: Ulnar collateral ligament injury of the elbow
    synonyms: [elbow ulnar collateral ligament tear, Tommy John injury]
    parents: [ligament_injury]
    icd10: S53.449A
    importance: 2
    prevalence: rare
    age: [15, 32]
    female_share: 0.12
    course: [days, weeks, months]
    findings:
      nearly_always: [elbow pain]
      usually: [medial elbow pain with valgus stress, medial epicondyle tenderness, athlete, overhead work or sport]
      often: [golf or throwing, collateral ligament laxity, pop at injury, pain worse with use, repetitive use]
      sometimes: [ulnar nerve sensory symptoms, elbow swelling, limited range of motion]
      against: [fever]
    script:
      epidemiology: Throwing athletes.
      pathophysiology: Repeated valgus load tears the ligament.
      presentation: A baseball pitcher has inner elbow pain as the arm accelerates, with loss of speed and control, sometimes after a pop on one throw. Tenderness lies just below the medial epicondyle, and valgus stress reproduces the pain and opens the joint. The little finger may tingle.
      criteria: Stress tests and MRI.
      mimics: [medial_epicondylitis, ulnar_neuropathy]
      cant_miss_features: [growth plate avulsion]
      typical_course: Recurs with throwing.
      management: Rest or reconstruction.
  lateral_collateral_ligament_injury:
    name: Lateral collateral ligament injury
    synonyms: [LCL tear, LCL sprain, lateral collateral ligament tear, fibular collateral ligament injury]
    parents: [knee_ligament_injury]
    icd10: S83.429A
    importance: 2
    prevalence: rare
    age: [15, 45]
    female_share: 0.3
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [knee pain, trauma]
      usually: [varus laxity of knee, lateral knee pain, sports injury, sudden onset]
      often: [knee swelling, joint instability, limp, pain with weight bearing, bruising, pop at injury]
      sometimes: [foot drop, numbness on top of foot, twisting injury]
      against: [blow to outside of knee]
    script:
      epidemiology: The least common knee ligament injury.
      pathophysiology: Varus force tears the ligament.
      presentation: A player is struck on the inner side of the planted knee, forcing it outward. The outer knee is painful, locally swollen and tender down to the fibular head, and it gaps with varus stress at thirty degrees of flexion. The peroneal nerve may be stretched.
      criteria: Varus stress test and MRI.
      mimics: [medial_collateral_ligament_injury, meniscal_tear]
      cant_miss_features: [peroneal palsy]
      typical_course: Partial tears heal in weeks.
      management: Bracing, with surgery for complete tears.
  femoroacetabular_impingement:
    name: Femoroacetabular impingement
    synonyms: [hip impingement, femoroacetabular impingement syndrome, FAI]
    icd10: M25.859
    importance: 2
    prevalence: uncommon
    age: [16, 45]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [hip pain]
      usually: [cam or pincer hip, pain with hip rotation, groin discomfort, gradual onset, limited hip motion, athlete]
      often: [joint clicking, pain aggravated by sitting, FABER sign, pain with squatting or kneeling, pain with running or jumping, joint stiffness]
      sometimes: [joint locking, limp]
      against: [fever, joint space narrowing]
    script:
      epidemiology: Young active adults.
      pathophysiology: The femoral neck abuts the socket rim.
      presentation: A young hockey or soccer player has months of deep groin pain on squatting, pivoting or long sitting, and cups the hip with a C-shaped hand. It may click or catch. Flexion, adduction and internal rotation reproduce it. Imaging shows a bump at the femoral neck and often a torn labrum.
      criteria: Symptoms, signs and imaging together.
      mimics: [muscle_strain, osteoarthritis]
      cant_miss_features: [femoral neck stress fracture]
      typical_course: May lead to arthritis.
      management: Physical therapy or arthroscopy.
  hamstring_strain:
    name: Hamstring strain
    synonyms: [pulled hamstring, hamstring injury, hamstring tear]
    parents: [muscle_strain]
    icd10: S76.319A
    importance: 1
    prevalence: uncommon
    age: [14, 50]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [thigh pain]
      usually: [posterior thigh injury, sudden onset, pain on resisted contraction, muscle tenderness, sports injury, athlete]
      often: [limp, pop at injury, bruising, pain with running or jumping, tight hamstrings]
      sometimes: [buttock pain, localized limb swelling, muscle edema on MRI, increased training load, pain behind knee]
      against: [paresthesia, low back pain, fever]
    script:
      epidemiology: The commonest sprinting injury.
      pathophysiology: Eccentric load tears the muscle.
      presentation: A sprinter or soccer player pulls up at full speed with a sudden sharp pain or pop in the back of the thigh. The muscle is tender and later bruised, and stretching the straight leg or bending the knee against resistance hurts. Sensation and reflexes are normal.
      criteria: Examination.
      mimics: [lumbar_disc_herniation, limb_contusion]
      cant_miss_features: [ischial avulsion]
      typical_course: Heals in weeks and often recurs.
      management: Relative rest and eccentric exercise.
  posterior_tibial_tendon_dysfunction:
    name: Posterior tibial tendon dysfunction
    synonyms: [adult acquired flatfoot, tibialis posterior tendinopathy, posterior tibial tendinitis, posterior tibial tendon insufficiency]
    parents: [tendinopathy]
    icd10: M76.829
    importance: 2
    prevalence: uncommon
    age: [42, 75]
    female_share: 0.75
    course: [weeks, months]
    findings:
      usually: [medial ankle tendon tenderness, flat feet, weak push off, pain with weight bearing, gradual onset, foot pain]
      often: [arch pain, ankle joint swelling, tendon thickening on imaging, progressive course, limp]
      sometimes: [tendon tear, prolonged standing, increased training load]
      against: [fever]
    risk_factors: {obesity: 3, diabetes_mellitus: 1.5}
    script:
      epidemiology: Women over forty.
      pathophysiology: The tendon degenerates and stretches.
      presentation: An overweight middle-aged woman has aching and swelling behind the inner ankle bone, and one arch is gradually collapsing. From behind the heel tilts outward and too many toes are visible. She cannot rise onto the toes of that foot alone.
      criteria: Failed single heel raise with a fallen arch.
      mimics: [plantar_fasciitis, tarsal_tunnel_syndrome]
      cant_miss_features: [Charcot foot]
      typical_course: Becomes rigid if neglected.
      management: Orthoses, strengthening and reconstruction.
  chronic_exertional_compartment_syndrome:
    name: Chronic exertional compartment syndrome
    synonyms: [exertional compartment syndrome, chronic compartment syndrome]
    icd10: M79.A29
    importance: 2
    prevalence: rare
    age: [16, 35]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [leg pain, worse with exertion]
      usually: [exertional leg tightness, relieved by rest, athlete, pain in both legs, high compartment pressure, symptom-free between episodes]
      often: [distance running, shin pain, foot numbness or tingling, calf pain, tense muscle compartment, pain with running or jumping]
      sometimes: [foot drop, increased training load, diffuse inner shin tenderness, numbness on top of foot]
      against: [bone tenderness, night pain]
    script:
      epidemiology: Runners and recruits.
      pathophysiology: Muscle swells within tight fascia.
      presentation: A young runner gets bursting tightness in the front of both lower legs at the same point in every run, with tingling or slapping feet. It fades within half an hour of stopping. Examination at rest and radiographs are normal; muscle pressures are raised after exercise.
      criteria: Pressure measurement after exercise.
      mimics: [medial_tibial_stress_syndrome, stress_fracture]
      cant_miss_features: [pain that persists at rest]
      typical_course: Recurs with running.
      management: Gait retraining or fasciotomy.
  metatarsalgia:
    name: Metatarsalgia
    synonyms: [primary metatarsalgia, mechanical forefoot pain]
    icd10: M77.40
    importance: 1
    prevalence: uncommon
    age: [30, 75]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [forefoot pain]
      usually: [metatarsal head tenderness, pain with weight bearing, gradual onset, relieved by rest]
      often: [pain from tight shoes, focal thick skin on foot, prolonged standing, pain with running or jumping, increased training load]
      sometimes: [hammer toes, pes cavus, deviated big toe, web space tenderness]
      against: [foot numbness or tingling, swollen foot, fever]
    risk_factors: {obesity: 2}
    script:
      epidemiology: Middle-aged women and runners.
      pathophysiology: The metatarsal heads are overloaded.
      presentation: The ball of the foot aches or burns with standing and walking, worse barefoot on hard floors or in high heels, and eases with rest. The undersides of the second and third metatarsal heads are tender and callused. The toes are not numb and radiographs are normal.
      criteria: Examination.
      mimics: [morton_neuroma, stress_fracture]
      cant_miss_features: [ulcer in a diabetic foot]
      typical_course: Improves with unloading.
      management: Pads and cushioned low shoes.
  delayed_onset_muscle_soreness:
    name: Delayed onset muscle soreness
    synonyms: [DOMS, post-exercise muscle soreness, exercise-induced muscle soreness]
    icd10: M79.10
    importance: 1
    prevalence: uncommon
    age: [14, 55]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [myalgia, strenuous exercise]
      usually: [soreness a day after exercise, muscle tenderness, spontaneous resolution]
      often: [thigh pain, pain in both legs, pain on resisted contraction, joint stiffness, creatine_kinase high, increased training load]
      sometimes: [calf pain, arm pain, fatigue, calf tenderness, relieved by massage]
      against: [dark urine, fever, creatine kinase above 5000]
    script:
      epidemiology: Anyone after unaccustomed exercise.
      pathophysiology: Eccentric work causes microscopic damage.
      presentation: A day or two after a first hard workout or a long downhill hike, the muscles that were used feel stiff, tender and sore on both sides, especially on stairs. There was no sudden injury, the urine is a normal color, and it clears within a week.
      criteria: History.
      mimics: [rhabdomyolysis, muscle_strain]
      cant_miss_features: [dark urine]
      typical_course: Peaks at two days.
      management: Light activity and reassurance.
