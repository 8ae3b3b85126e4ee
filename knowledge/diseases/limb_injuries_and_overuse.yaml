format: 1
category: orthopedics
findings:
  sports injury: {is: trauma, rate: uncommon, wordings: [injured/hurt playing soccer/football/basketball/tennis/rugby/volleyball, tackled, skiing injury/fall/accident, landed awkwardly, fall/fell/collided playing soccer/football/basketball/rugby/volleyball/hockey]}
  pain lying on shoulder: {is: shoulder pain, rate: uncommon, wordings: [unable sleep/lie shoulder, pain sleeping/lying affected shoulder, shoulder/arm unable sleep/lie side, shoulder pain rolls/rolling onto]}
  acromioclavicular tenderness: {is: shoulder pain, by: musculoskeletal_exam, rate: rare, wordings: [AC joint tenderness/pain, pain cross-body adduction, pain top-of-shoulder]}
  raised distal clavicle: {by: [musculoskeletal_exam, bone_xray], rate: very_rare, wordings: [prominent/elevated distal/lateral clavicle, piano key sign, widened acromioclavicular/coracoclavicular]}
  bicipital groove tenderness: {is: shoulder pain, by: musculoskeletal_exam, rate: rare, wordings: [Yergason, =Speed test, biceps tendon tenderness, anterior/front shoulder pain, pressing/tender groove humerus, shoulder pain resisted supination]}
  pain with gripping: {by: symptom, rate: uncommon, wordings: [pain grasping/gripping/pinching, pain shaking hands, pain opening jars, pain turning doorknob, =worse gripping/grasping]}
  radial wrist pain: {is: wrist pain, rate: rare, wordings: [thumb side wrist pain, pain base thumb wrist, first dorsal compartment tenderness]}
  tender palmar nodule: {by: musculoskeletal_exam, rate: rare, wordings: [A1 pulley tenderness/nodule, tender nodule base finger, flexor tendon nodule]}
  palmar cord: {by: musculoskeletal_exam, rate: rare, wordings: [thickened palmar fascia, cord/band palm, puckered/puckering palm skin, tabletop test, string/rope/ridge under skin palm]}
  fixed bent finger: {is: joint contracture, rate: rare, wordings: [unable straighten/extend ring/little finger, finger flexion contracture, fingers curling palm, ring/little fingers drawn/pulled/bent toward palm, unable lay/place hand/palm flat table, ring/little finger curling/curls]}
  wrist lump: {is: subcutaneous mass, rate: rare, wordings: [dorsal wrist nodule, mass/cyst wrist, round/smooth/firm bump wrist, =bump back wrist]}
  transilluminating lump: {by: musculoskeletal_exam, rate: rare, wordings: [wrist mass transilluminates, cyst transilluminates, glows/lights penlight/flashlight held]}
  finger held flexed: {by: musculoskeletal_exam, rate: very_rare, wordings: [Kanavel, digit held flexion, fusiform swelling finger/digit]}
  patellar grind sign: {is: anterior knee pain, by: musculoskeletal_exam, rate: rare, wordings: [patellar grind/compression test, patellofemoral compression pain, Clarke sign, theater sign, pressing/compressing kneecap/patella against femur]}
  patellar tendon tenderness: {is: anterior knee pain, by: musculoskeletal_exam, rate: rare, wordings: [inferior pole patella tenderness/pain, pain below kneecap]}
  pain with running or jumping: {by: symptom, rate: uncommon, wordings: [pain worse running/jumping/sprinting/kicking, pain after practice/training, pain during/after sprints/jogging]}
  iliotibial band sign: {is: lateral knee pain, by: musculoskeletal_exam, rate: very_rare, wordings: [Ober test, Noble test, iliotibial tenderness/tightness, hip extended abducted not lower/drop/adduct, leg remains/stays abducted lying side, tenderness lateral femoral epicondyle, tenderness Gerdy tubercle]}
  anserine tenderness: {is: medial knee pain, by: musculoskeletal_exam, rate: rare, wordings: [tenderness below medial joint line, anteromedial/medial proximal tibia tenderness, pes anserinus tenderness, pain/tender inner/medial upper shin/tibia, pain/tender inches/cm below inner/medial knee, anteromedial tibial/tibia tender/tenderness/pain/pressed/palpation]}
  frequent kneeling: {is: repetitive use, rate: rare, wordings: [carpet layer, tiler, kneels work, prolonged kneeling]}
  ankle inversion injury: {is: twisting injury, rate: uncommon, wordings: [rolled/twisted/turned/inverted ankle, foot turned inward injury, =went over ankle]}
  lateral ankle ligament tenderness: {is: ankle pain, by: musculoskeletal_exam, rate: uncommon, wordings: [talofibular tenderness, ATFL tenderness, tenderness below/anterior lateral malleolus, outer/lateral ankle pain/swelling]}
  weak push off: {is: leg weakness, rate: rare, wordings: [unable stand tiptoe/toes, weak plantar flexion, unable heel raise, unable rise/walk toes/tiptoe, unable push off]}
  plantar heel tenderness: {is: heel pain, by: musculoskeletal_exam, rate: rare, wordings: [medial calcaneal tubercle tenderness, bottom/underside heel pain, windlass test, plantar fascia tenderness]}
  web space tenderness: {is: forefoot pain, by: musculoskeletal_exam, rate: rare, wordings: [Mulder, pain between third fourth toes/metatarsals, walking pebble/marble, click squeezing metatarsals, marble/pebble/stone in shoe, squeezing forefoot click]}
  pain from tight shoes: {by: symptom, rate: uncommon, wordings: [pain high heels, pain narrow/tight shoes, relieved removing shoes]}
  deviated big toe: {is: joint deformity, rate: uncommon, wordings: [great/big toe lateral deviation, bump base big toe, prominent medial first metatarsal head, big/great toe leans/drifts/points/angles/crosses second, big/great toe angled/bent outward/laterally, bump inner/medial side foot shoes]}
  increased training load: {is: strenuous exercise, rate: uncommon, wordings: [increased mileage/training/running, military recruit, basic training, training marathon]}
  calcaneal squeeze pain: {is: heel pain, by: musculoskeletal_exam, rate: rare, wordings: [pain squeezing/compression heel/calcaneus, calcaneal apophysis tenderness]}
  pulled by the arm: {by: history, rate: rare, wordings: [tug arm, traction forearm, =pulled/yanked/swung/swinging/lifted/jerked arm/hand/wrist, =pulled/yanked/lifted up arm/hand/wrist, =pulled/yanked/grabbed left/right/child arm/hand/wrist, =arm pulled/yanked, =lifted by arm/hand/wrist child, =pulled/yanked/swung by arm/hand/wrist, =pulled/yanked/swung child/him/her by arm/hand/wrist]}
  refuses to use arm: {by: [symptom, musculoskeletal_exam], rate: rare, wordings: [not using/moving arm, refuses move arm, holds arm pronated, arm held close body, holds/holding arm against/close body/side, arm hangs limp side, holds forearm pronated, will not use/lift/bend arm]}
  clavicle tenderness: {is: bone tenderness, rate: rare, wordings: [collarbone/clavicle pain/swelling/deformity/crepitus, skin tenting clavicle]}
  elbow fat pad sign: {by: bone_xray, rate: rare, wordings: [posterior fat pad, sail sign elbow, displaced anterior humeral line, raised/displaced anterior fat pad]}
  punch injury: {is: blunt trauma, rate: rare, wordings: [punched wall/door, fistfight, struck closed fist]}
  depressed knuckle: {by: musculoskeletal_exam, rate: very_rare, wordings: [loss knuckle prominence, sunken knuckle, fifth metacarpal tenderness/angulation, finger malrotation, knuckle disappeared/flattened, finger crosses/overlaps/scissors making fist]}
  unstable pelvis: {by: musculoskeletal_exam, rate: very_rare, wordings: [pelvic instability, pain pelvic compression, pubic symphysis diastasis/widening, pubic rami tenderness, pressing/compressing/springing iliac crests/wings pain/movement]}
  internally rotated leg: {by: musculoskeletal_exam, rate: very_rare, wordings: [shortened internally rotated, =adducted internally rotated, leg short/shortened turned inward, leg lies across other]}
  knee struck dashboard: {is: blunt trauma, rate: very_rare, wordings: [dashboard injury, knees hit dashboard, fall flexed knee]}
  pain reaching behind back: {is: [shoulder pain], rate: uncommon, wordings: [pain/difficulty reaching behind back, difficulty/unable fasten/fastening/hook bra, difficulty putting coat/jacket/shirt shoulder]}
  outer shoulder pain: {is: [shoulder pain], rate: uncommon, wordings: [lateral/anterolateral/outer shoulder pain, subacromial tenderness, greater tuberosity tenderness, outer/lateral upper-arm pain, pain over deltoid]}
  overhead work or sport: {is: [repetitive use], rate: uncommon, wordings: [overhead work/job/sport/athlete, house painter, painting ceiling, baseball pitcher, competitive swimmer, =works painter/painting/plasterer/decorator, baseball/volleyball/javelin training/player, throwing athlete]}
  tendon thickening on imaging: {by: [soft_tissue_ultrasound, musculoskeletal_mri], rate: uncommon, wordings: [tendinosis, thickened/hypoechoic tendon, thickened plantar fascia]}
  arm held abducted and turned out: {by: [musculoskeletal_exam], rate: very_rare, wordings: [arm held abducted externally rotated, humeral head palpable anteriorly, anterior shoulder fullness, fullness/mass below coracoid, holds away body turned/rotated outward]}
  fall onto shoulder: {is: [recent fall], rate: rare, wordings: [fell/landed onto/directly shoulder, direct blow shoulder]}
  pain on resisted wrist extension: {by: [musculoskeletal_exam], rate: rare, wordings: [pain resisted wrist extension, pain extending wrist resistance, Cozen, pain passive wrist flexion], is: [pain on resisted contraction]}
  pain on resisted wrist flexion: {by: [musculoskeletal_exam], rate: rare, wordings: [pain resisted wrist flexion, pain flexing wrist resistance, pain resisted pronation], is: [pain on resisted contraction]}
  racket sport: {is: [athlete], rate: uncommon, wordings: [plays/playing tennis/squash/badminton/pickleball/racquetball, tennis player, backhand]}
  golf or throwing: {is: [athlete], rate: uncommon, wordings: [plays/playing golf, golfer, throwing athlete/sport, javelin]}
  elbow swelling: {is: [joint swelling], rate: rare, wordings: [swollen elbow, lump/bump tip/back elbow, goose egg elbow]}
  wrist swelling: {is: [joint swelling], rate: uncommon, wordings: [swollen wrist, puffy wrist]}
  ankle joint swelling: {is: [joint swelling], rate: uncommon, wordings: [swelling around/over malleolus, swollen ankle joint]}
  leaning on elbows: {by: [history], rate: rare, wordings: [leans/leaning/resting elbows, pressure elbows desk]}
  lifting a baby: {by: [history], rate: rare, wordings: [pain lifting/picking/holding baby/infant/newborn/child]}
  pain with squatting or kneeling: {by: [symptom], rate: uncommon, wordings: [pain squatting/kneeling/crouching, unable squat/kneel]}
  immediate knee swelling: {is: [knee swelling], rate: rare, wordings: [knee swelled/swelling immediately/rapidly, immediate/rapid swelling knee, knee filled/ballooned/blew up hour/hours]}
  delayed knee swelling: {is: [knee swelling], rate: rare, wordings: [knee swelling next day/morning, knee swelled overnight]}
  meniscal tear on MRI: {by: [musculoskeletal_mri], rate: rare, wordings: [meniscus signal articular surface, bucket-handle, posterior horn tear]}
  blow to outside of knee: {is: [blunt trauma], rate: rare, wordings: [hit/struck/blow/tackled outside/lateral knee, valgus force/blow/injury]}
  pain behind knee: {is: [knee pain], rate: rare, wordings: [posterior knee pain, popliteal pain, pain/tightness back knee, tightness/pressure/fullness behind knee]}
  felt kicked in the calf: {by: [history], rate: very_rare, wordings: [felt kicked/shot/struck back ankle/calf/heel, snap/pop back ankle/heel, thought someone hit/kicked heel/ankle/calf]}
  arch pain: {is: [foot pain], rate: uncommon, wordings: [pain arch foot, sole pain, pain bottom foot]}
  heel spur: {by: [bone_xray], rate: uncommon, wordings: [calcaneal spur, plantar spur]}
  diffuse inner shin tenderness: {is: [shin pain], by: [musculoskeletal_exam], rate: rare, wordings: [posteromedial tibia/tibial tenderness, diffuse tenderness tibia/shin, pain along inner/medial shin/tibia]}
  pain on resisted contraction: {by: [musculoskeletal_exam], rate: uncommon, wordings: [pain stretching muscle/hamstring/calf, pain resisted contraction/adduction, felt pull thigh/hamstring/calf/groin, pain against resistance]}
  fragmented tibial tubercle: {by: [bone_xray], rate: very_rare, wordings: [fragmentation tibial tubercle/tuberosity, irregular tibial tuberosity/tubercle]}
  fracture of proximal femur on imaging: {is: [fracture], rate: rare, wordings: [femoral neck lucency/break, subcapital fracture, disrupted Shenton line]}
  fracture of distal radius on imaging: {is: [fracture], rate: rare, wordings: [dorsal angulation/displacement radius, buckle/torus radius, ulnar styloid fracture]}
  high compartment pressure: {by: [musculoskeletal_exam], rate: very_rare, wordings: [elevated intracompartmental pressure, raised compartment pressures]}
  pain despite opioids: {is: [severe pain], rate: rare, wordings: [pain despite morphine/opioids/analgesia/hydromorphone, escalating analgesic/opioid requirement, needs more pain medicine/medication, increasing analgesic/analgesia needs/requirements, =pain not controlled/relieved/helped morphine/opioids]}
  pain on axial thumb loading: {is: [thumb pain], by: [musculoskeletal_exam], rate: rare, wordings: [pain axial loading/compression thumb, scaphoid tubercle tenderness]}
  kneecap slipped sideways: {by: [symptom, musculoskeletal_exam], rate: very_rare, wordings: [patella/kneecap displaced laterally, kneecap/patella popped/slid/shifted out/outside]}
  patellar apprehension: {by: [musculoskeletal_exam], rate: very_rare, wordings: [apprehension pushing patella/kneecap, medial patellar retinaculum/facet tenderness, grabs/resists/anxious kneecap/patella pushed laterally/outward]}
  pain turning the forearm: {by: [musculoskeletal_exam], rate: rare, wordings: [pain/limited pronation supination, radial head tenderness, pain rotating forearm, cries/resists/pain supination, pain/cries palm turned up]}
  drooping fingertip: {by: [musculoskeletal_exam], rate: very_rare, wordings: [unable extend/straighten fingertip, unable extend distal interphalangeal, unable extend DIP, extensor lag finger, fingertip/tip hangs/droops unable straighten, finger tip droops]}
  jammed finger: {is: [blunt trauma], rate: rare, wordings: [ball struck/hit fingertip/finger, stubbed finger]}
  humeral head out of socket: {is: [joint dislocation], by: [bone_xray], rate: rare, wordings: [humeral head beneath/below coracoid, humeral head outside/anterior glenoid, shoulder out socket, empty glenoid]}
families:
  rotator_cuff_injury: {name: Rotator cuff injury, synonyms: [rotator cuff disease, rotator cuff disorder]}
diseases:
  rotator_cuff_tendinopathy:
    name: Rotator cuff tendinopathy
    synonyms: [shoulder impingement syndrome, rotator cuff tendinitis, subacromial impingement, subacromial bursitis, supraspinatus tendinitis, subacromial pain syndrome, rotator cuff tendonitis, shoulder bursitis, rotator cuff syndrome, supraspinatus tendinopathy, swimmer's shoulder, rotator cuff impingement, subacromial impingement syndrome, shoulder impingement, painful arc syndrome, supraspinatus tendonitis, rotator cuff tendinosis]
    parents: [tendinopathy, rotator_cuff_injury]
    icd10: M75.40
    importance: 2
    prevalence: common
    age: [20, 70]
    course: [weeks, months]
    findings:
      nearly_always: [shoulder pain]
      usually: [pain with overhead activity, shoulder impingement sign, gradual onset, pain worse with use]
      often: [night pain, pain lying on shoulder, repetitive use, limited shoulder motion, arm pain, pain relieved by NSAIDs, pain reaching behind back, outer shoulder pain, overhead work or sport, relieved by rest, tendon thickening on imaging, sleep disturbance, pain on resisted contraction]
      sometimes: [joint crepitus, rotator cuff weakness, soft tissue calcification, heavy lifting, joint clicking, joint stiffness, bicipital groove tenderness, arm weakness, acromioclavicular tenderness, increased training load]
      against: [limited passive shoulder motion, hand numbness or tingling, fever, Spurling sign, joint swelling]
    risk_factors: {athlete: 2, racket sport: 2, golf or throwing: 2}
    script:
      epidemiology: The commonest cause of shoulder pain.
      pathophysiology: Overloaded cuff tendons are pinched beneath the acromion.
      presentation: A painter, swimmer or thrower has an ache over the outer shoulder on reaching overhead or behind the back and when lying on it, with a painful arc but full strength and passive movement.
      criteria: Positive impingement tests with preserved strength.
      mimics: [rotator_cuff_tear, adhesive_capsulitis, cervical_radiculopathy]
      cant_miss_features: [sudden weakness after injury]
      typical_course: Improves over months.
      management: Exercise therapy, NSAIDs and sometimes injection.
  rotator_cuff_tear:
    name: Rotator cuff tear
    synonyms: [torn rotator cuff, supraspinatus tendon tear, rotator cuff rupture, supraspinatus tear]
    parents: [tendon_rupture, rotator_cuff_injury]
    icd10: M75.100
    importance: 2
    prevalence: common
    age: [45, 82]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [shoulder pain, tendon tear]
      usually: [rotator cuff weakness, pain with overhead activity, limited shoulder motion, night pain, shoulder impingement sign]
      often: [arm weakness, pain lying on shoulder, recent fall, repetitive use, outer shoulder pain, pain reaching behind back, arm pain, pain worse with use, sleep disturbance, pain on resisted contraction]
      sometimes: [muscle atrophy, pop at injury, heavy lifting, fall on outstretched hand, joint crepitus, fall onto shoulder, sudden onset, overhead work or sport, joint clicking, gradual onset, bicipital groove tenderness]
      against: [limited passive shoulder motion, numbness, fever, Spurling sign]
    risk_factors: {smoking: 1.5}
    script:
      epidemiology: Increasingly common after fifty.
      pathophysiology: A degenerate tendon, usually supraspinatus, gives way.
      presentation: After a fall or years of overhead work the shoulder hurts at night and is too weak to lift the arm sideways; the examiner can raise it fully, but it drops when lowered slowly.
      criteria: Weakness with a tear on ultrasound or MRI.
      mimics: [rotator_cuff_tendinopathy, adhesive_capsulitis, cervical_radiculopathy]
      cant_miss_features: [an acute full tear in an active adult]
      typical_course: Tears tend to enlarge.
      management: Physiotherapy or repair.
  adhesive_capsulitis:
    name: Adhesive capsulitis
    synonyms: [frozen shoulder, shoulder periarthritis, frozen shoulder syndrome, adhesive capsulitis of the shoulder]
    icd10: M75.00
    importance: 2
    prevalence: common
    age: [42, 66]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [shoulder pain, limited shoulder motion]
      usually: [limited passive shoulder motion, joint stiffness, gradual onset, night pain, progressive course, pain reaching behind back]
      often: [pain with overhead activity, pain lying on shoulder, pain with passive motion, outer shoulder pain, sleep disturbance, arm pain]
      sometimes: [muscle atrophy, neck pain, recent surgery, glucose high]
      against: [fever, joint space narrowing, rotator cuff weakness, joint swelling, elevated inflammatory markers, hand numbness or tingling]
    risk_factors: {diabetes_mellitus: 5, hypothyroidism: 2.5, immobility: 2}
    script:
      epidemiology: Middle-aged adults, especially with diabetes.
      pathophysiology: The joint capsule inflames and contracts.
      presentation: Without injury the shoulder aches for months and grows steadily stiffer, until fastening a bra or reaching a back pocket is impossible; it will not turn outward even when the examiner moves it.
      criteria: Global loss of active and passive motion with normal radiographs.
      mimics: [rotator_cuff_tendinopathy, osteoarthritis, polymyalgia_rheumatica]
      cant_miss_features: [an apical lung tumor]
      typical_course: Thaws over one to three years.
      management: Steroid injection and stretching.
  shoulder_dislocation:
    name: Shoulder dislocation
    synonyms: [anterior shoulder dislocation, glenohumeral dislocation, dislocated shoulder, glenohumeral joint dislocation, anterior glenohumeral dislocation]
    parents: [dislocation]
    icd10: S43.006A
    importance: 3
    prevalence: uncommon
    age: [15, 70]
    female_share: 0.3
    course: [minutes, hours]
    findings:
      nearly_always: [shoulder pain, joint dislocation, limited shoulder motion]
      usually: [trauma, shoulder contour loss, severe pain, sudden onset, arm held abducted and turned out, humeral head out of socket]
      often: [sports injury, fall on outstretched hand, pop at injury, limb deformity, joint instability, refuses to use arm, recent fall, pain with passive motion, joint tenderness]
      sometimes: [arm numbness, recurrent dislocations, seizure, fall onto shoulder, paresthesia, arm weakness, joint swelling, fracture, rotator cuff weakness, electrical injury, deltoid weakness]
    risk_factors: {joint hypermobility: 3, overhead work or sport: 3}
    script:
      epidemiology: The commonest large joint dislocation.
      pathophysiology: Forced abduction and external rotation lever the humeral head forward.
      presentation: After a tackle or fall with the arm raised, the patient cradles it slightly away from the body; the shoulder looks square with a hollow under the acromion, and the skin over the deltoid may be numb.
      criteria: Radiographs in two planes.
      mimics: [humerus_fracture, acromioclavicular_joint_injury, clavicle_fracture]
      cant_miss_features: [axillary nerve or artery injury]
      typical_course: Often recurs in the young.
      management: Prompt reduction and a sling.
  acromioclavicular_joint_injury:
    name: Acromioclavicular joint injury
    synonyms: [shoulder separation, AC joint sprain, acromioclavicular separation, separated shoulder, AC joint separation, acromioclavicular joint dislocation, acromioclavicular sprain]
    parents: [ligament_injury]
    icd10: S43.50XA
    importance: 2
    prevalence: uncommon
    age: [15, 48]
    female_share: 0.2
    course: [hours, days]
    findings:
      nearly_always: [shoulder pain, acromioclavicular tenderness, trauma]
      usually: [pain with overhead activity, sudden onset, fall onto shoulder]
      often: [raised distal clavicle, sports injury, recent fall, joint swelling, limited shoulder motion, joint tenderness, pain lying on shoulder, pain worse with use]
      sometimes: [bruising, clavicle tenderness, joint clicking, skin wound, refuses to use arm, limb deformity, tender mass, pain reaching behind back]
      against: [shoulder contour loss, fracture]
    script:
      epidemiology: Young athletes and cyclists.
      pathophysiology: A blow to the point of the shoulder tears the joint ligaments.
      presentation: After landing directly on the shoulder there is pain and a bump at the outer end of the collarbone, worse on reaching across the chest. The bump springs down like a piano key, and radiographs show a widened joint without a fracture.
      criteria: Local tenderness with radiographic grading.
      mimics: [clavicle_fracture, shoulder_dislocation]
      cant_miss_features: [skin tenting]
      typical_course: Most heal in six weeks.
      management: A sling, with surgery for high grades.
  biceps_tendinopathy:
    name: Biceps tendinopathy
    synonyms: [bicipital tendinitis, biceps tendinitis, biceps tendonitis, bicipital tendinopathy, bicipital tendonitis, bicipital tenosynovitis]
    parents: [tendinopathy]
    icd10: M75.20
    importance: 1
    prevalence: uncommon
    age: [25, 66]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [shoulder pain]
      usually: [bicipital groove tenderness, pain worse with use, gradual onset]
      often: [pain with overhead activity, repetitive use, heavy lifting, arm pain, night pain, overhead work or sport, tendon thickening on imaging, relieved by rest, pain relieved by NSAIDs, pain on resisted contraction]
      sometimes: [joint clicking, shoulder impingement sign, pain lying on shoulder, pain reaching behind back, arm weakness]
      against: [limited passive shoulder motion, numbness, fever]
    risk_factors: {golf or throwing: 2}
    script:
      epidemiology: Lifters and overhead athletes.
      pathophysiology: The long biceps tendon frays in its groove.
      presentation: An ache at the front of the shoulder runs down the biceps on lifting, pulling or turning the palm up against resistance. A weight lifter, swimmer or thrower is tender in the groove at the top of the humerus, and the shoulder moves fully.
      criteria: Groove tenderness with provocation tests.
      mimics: [rotator_cuff_tendinopathy, adhesive_capsulitis]
      cant_miss_features: [tendon rupture]
      typical_course: Improves over weeks to months.
      management: Rest, NSAIDs and physiotherapy.
  lateral_epicondylitis:
    name: Lateral epicondylitis
    synonyms: [tennis elbow, lateral elbow tendinopathy, lateral epicondylalgia, lateral epicondylosis]
    parents: [epicondylitis]
    icd10: M77.10
    importance: 1
    prevalence: common
    age: [32, 60]
    course: [weeks, months]
    findings:
      nearly_always: [elbow pain, lateral epicondyle tenderness]
      usually: [pain with gripping, repetitive use, pain worse with use, gradual onset, pain on resisted wrist extension]
      often: [arm pain, hand weakness, relieved by rest, racket sport, pain relieved by NSAIDs, tendon thickening on imaging]
      sometimes: [athlete, heavy lifting, wrist pain, night pain, screen use, pain turning the forearm, drops objects]
      against: [joint effusion, limited range of motion, numbness, medial epicondyle tenderness, fever, neck pain radiating to arm]
    risk_factors: {golf or throwing: 2}
    script:
      epidemiology: Common in middle-aged manual workers and racket players.
      pathophysiology: The wrist extensor origin degenerates from overuse.
      presentation: Pain on the outer elbow spreads down the forearm when gripping, lifting a cup, using a screwdriver or hitting a backhand, and on extending the wrist against resistance. The bony point is tender, yet the elbow bends fully and is not swollen.
      criteria: Local tenderness with pain on resisted extension.
      mimics: [medial_epicondylitis, cervical_radiculopathy, olecranon_bursitis]
      cant_miss_features: [joint swelling or locking]
      typical_course: Resolves within a year or two.
      management: Load reduction, a strap and eccentric exercise.
  medial_epicondylitis:
    name: Medial epicondylitis
    synonyms: [golfer's elbow, medial elbow tendinopathy, medial epicondylalgia]
    parents: [epicondylitis]
    icd10: M77.00
    importance: 1
    prevalence: uncommon
    age: [32, 62]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [elbow pain, medial epicondyle tenderness]
      usually: [repetitive use, pain with gripping, pain worse with use, gradual onset, pain on resisted wrist flexion]
      often: [arm pain, hand weakness, golf or throwing, relieved by rest, tendon thickening on imaging]
      sometimes: [ulnar nerve sensory symptoms, athlete, heavy lifting, wrist pain, pain relieved by NSAIDs, joint stiffness, pain turning the forearm]
      against: [joint effusion, limited range of motion, lateral epicondyle tenderness, fever]
    risk_factors: {racket sport: 2}
    script:
      epidemiology: Golfers, throwers and manual workers.
      pathophysiology: The flexor and pronator origin degenerates from overuse.
      presentation: An ache on the inner side of the elbow is worse on swinging a club, throwing, or bending the wrist and turning the forearm against resistance. The inner bony point is tender and the grip feels weak, but the elbow moves fully.
      criteria: Local tenderness with pain on resisted flexion.
      mimics: [lateral_epicondylitis, ulnar_neuropathy]
      cant_miss_features: [ulnar nerve weakness]
      typical_course: Resolves over months.
      management: Load reduction and eccentric exercise.
  olecranon_bursitis:
    name: Olecranon bursitis
    synonyms: [student's elbow, elbow bursitis, miner's elbow, Popeye elbow, septic olecranon bursitis]
    parents: [bursitis]
    icd10: M70.20
    importance: 2
    prevalence: uncommon
    age: [28, 72]
    female_share: 0.22
    course: [days, weeks]
    findings:
      nearly_always: [bursal swelling]
      usually: [joint swelling, elbow pain, elbow swelling]
      often: [fluctuant swelling, skin redness, skin warmth, repetitive use, soft mass, leaning on elbows, painless mass, warm joint]
      sometimes: [blunt trauma, fever, skin wound, tender mass, recent fall, white_blood_cells high, Staphylococcus aureus isolated, red joint]
      against: [limited range of motion, pain with passive motion, joint effusion]
    risk_factors: {gout: 4, rheumatoid_arthritis: 3}
    script:
      epidemiology: Mostly men who lean on their elbows.
      pathophysiology: Pressure, crystals or bacteria inflame the bursa.
      presentation: A soft, squishy swelling like a golf ball or goose egg appears at the tip of the elbow, which still bends and straightens freely. It follows leaning on a desk or a knock, and is red, hot and tender if infected or gouty.
      criteria: Typical swelling, aspirated if infection is possible.
      mimics: [septic_arthritis, gout, cellulitis]
      cant_miss_features: [septic bursitis]
      typical_course: Settles over weeks.
      management: Padding, compression and antibiotics if infected.
  de_quervain_tenosynovitis:
    name: De Quervain tenosynovitis
    synonyms: [de Quervain disease, de Quervain tendinopathy, radial styloid tenosynovitis, mommy thumb, de Quervain syndrome, de Quervain tendinitis, texting thumb]
    parents: [tendinopathy]
    icd10: M65.4
    importance: 1
    prevalence: common
    age: [24, 60]
    female_share: 0.8
    course: [weeks, months]
    findings:
      nearly_always: [wrist pain, Finkelstein sign]
      usually: [radial wrist pain, pain with gripping, repetitive use, pain worse with use, tendon thickening on imaging]
      often: [joint swelling, gradual onset, tenosynovitis, lifting a baby, wrist swelling, relieved by rest, hand pain, thumb pain, pain on resisted contraction]
      sometimes: [hand weakness, arm pain, screen use, joint crepitus, limited range of motion, racket sport]
      against: [hand numbness or tingling, fall on outstretched hand, thumb base arthritis, fever]
    risk_factors: {postpartum: 6, pregnant: 2}
    script:
      epidemiology: Mostly women, especially new mothers.
      pathophysiology: Two thumb tendons catch in a thickened sheath.
      presentation: Pain on the thumb side of the wrist when lifting a baby, texting, pinching or wringing, sharply reproduced by tucking the thumb into the fist and bending the wrist toward the little finger.
      criteria: Radial styloid tenderness with a positive Finkelstein test.
      mimics: [osteoarthritis, scaphoid_fracture, carpal_tunnel_syndrome]
      cant_miss_features: [a missed scaphoid fracture]
      typical_course: Usually resolves within a year.
      management: A thumb splint and steroid injection.
  trigger_finger:
    name: Trigger finger
    synonyms: [stenosing flexor tenosynovitis, trigger thumb, trigger digit, stenosing tenosynovitis of the finger, digital tenovaginitis stenosans]
    icd10: M65.30
    importance: 1
    prevalence: common
    age: [42, 72]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [finger triggering]
      usually: [finger pain, tender palmar nodule]
      often: [worse in the morning, pain with gripping, joint stiffness, repetitive use, joint clicking, hand pain, gradual onset, joint locking, tender mass, tendon thickening on imaging]
      sometimes: [thumb pain, fixed bent finger, limited range of motion, hand swelling, progressive course]
      against: [fever, numbness, palmar cord, skin redness, Heberden nodes]
    risk_factors: {diabetes_mellitus: 4, rheumatoid_arthritis: 2, carpal_tunnel_syndrome: 2, hypothyroidism: 1.5}
    script:
      epidemiology: Middle-aged women and people with diabetes.
      pathophysiology: A flexor tendon catches at a thickened pulley.
      presentation: A finger or thumb clicks and sticks in a bent position, especially on waking, then snaps straight or must be pulled open, with a tender lump in the palm at its base.
      criteria: Observed catching.
      mimics: [dupuytren_contracture, osteoarthritis]
      cant_miss_features: [a permanently locked digit]
      typical_course: May persist or resolve.
      management: Splinting, injection or pulley release.
  dupuytren_contracture:
    name: Dupuytren contracture
    synonyms: [Dupuytren disease, palmar fibromatosis, Viking disease, palmar fascial fibromatosis]
    icd10: M72.0
    importance: 1
    prevalence: uncommon
    age: [50, 82]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [palmar cord]
      usually: [fixed bent finger, gradual onset, progressive course]
      often: [subcutaneous nodules, limited range of motion, skin thickening, painless mass, joint stiffness, hard mass, subcutaneous mass]
      sometimes: [tender palmar nodule, hand weakness, similar illness in family]
      against: [finger triggering, numbness, severe pain, joint swelling, Raynaud phenomenon]
    risk_factors: {diabetes_mellitus: 3, heavy alcohol use: 2.5, smoking: 1.5, family dupuytren_contracture: 5, epilepsy: 1.5, cirrhosis: 2, peyronie_disease: 4}
    script:
      epidemiology: Older men of northern European descent.
      pathophysiology: Myofibroblasts thicken and shorten the palmar fascia.
      presentation: Over years a painless lump and cord in the palm pucker the skin and draw the ring and little fingers down, so that the hand cannot lie flat on a table.
      criteria: A palpable cord with contracture.
      mimics: [trigger_finger, ulnar_neuropathy]
      cant_miss_features: [loss of hand function]
      typical_course: Slowly progressive.
      management: Needle release, collagenase or fasciectomy.
  ganglion_cyst:
    name: Ganglion cyst
    synonyms: [wrist ganglion, Bible cyst, synovial cyst of the wrist, dorsal wrist ganglion, ganglion of the wrist]
    icd10: M67.40
    importance: 1
    prevalence: common
    age: [16, 52]
    female_share: 0.72
    course: [weeks, months]
    findings:
      nearly_always: [subcutaneous mass]
      usually: [wrist lump, transilluminating lump, painless mass]
      often: [mobile mass, wrist pain, fluctuating course, soft mass, gradual onset, asymptomatic]
      sometimes: [enlarging mass, repetitive use, pain worse with use, hard mass, wrist swelling, limited range of motion, hand weakness, spontaneous resolution]
      rarely: [hand numbness or tingling]
      against: [skin redness, fever, central punctum]
    script:
      epidemiology: The commonest lump of the hand.
      pathophysiology: Gelatinous fluid herniates from a joint or tendon sheath.
      presentation: A smooth, round, rubbery bump on the back of the wrist waxes and wanes with activity, hardly hurts and glows when a light is held against it. It stands out when the wrist is bent, and yields clear jelly when aspirated.
      criteria: A typical transilluminating lump.
      mimics: [lipoma, epidermoid_cyst]
      cant_miss_features: [a solid growing mass]
      typical_course: Half disappear unaided.
      management: Observation, aspiration or excision.
  infectious_flexor_tenosynovitis:
    name: Infectious flexor tenosynovitis
    synonyms: [pyogenic flexor tenosynovitis, suppurative tenosynovitis, flexor tenosynovitis, septic flexor tenosynovitis, flexor tendon sheath infection]
    icd10: M65.149
    importance: 5
    prevalence: rare
    age: [18, 70]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [finger pain]
      usually: [tenosynovitis, finger held flexed, pain with passive stretch, skin redness, hand swelling, puncture wound, limited range of motion]
      often: [dactylitis, skin warmth, white_blood_cells high, c_reactive_protein high, severe pain, fever, skin wound, rapid progression, pain with passive motion, erythrocyte_sedimentation_rate high, positive wound culture]
      sometimes: [red streaks, purulent skin drainage, chills, Staphylococcus aureus isolated, animal bite]
    risk_factors: {diabetes_mellitus: 3, cat bite: 8, injection drug use: 4, thorn injury: 3, human bite: 5}
    script:
      epidemiology: Follows a puncture or bite of the finger.
      pathophysiology: Bacteria multiply within the closed tendon sheath.
      presentation: Two or three days after a prick or bite, the whole finger is swollen like a sausage, held bent, tender along its palm side and agonizing when straightened. Redness and throbbing spread toward the palm, and the sheath holds cloudy fluid or pus.
      criteria: The four Kanavel signs.
      mimics: [felon, cellulitis, gout]
      cant_miss_features: [tendon necrosis]
      typical_course: Destroys the tendon within days.
      management: Urgent washout and antibiotics.
  greater_trochanteric_pain_syndrome:
    name: Greater trochanteric pain syndrome
    synonyms: [trochanteric bursitis, gluteal tendinopathy, hip bursitis, greater trochanteric bursitis, gluteus medius tendinopathy]
    parents: [bursitis]
    icd10: M70.60
    importance: 1
    prevalence: common
    age: [40, 76]
    female_share: 0.78
    course: [weeks, months]
    findings:
      nearly_always: [lateral hip pain]
      usually: [pain worse with use, gradual onset, night pain]
      often: [thigh pain, pain with weight bearing, limp, buttock pain, sleep disturbance, relieved by rest, pain relieved by NSAIDs, pain on resisted contraction]
      sometimes: [Trendelenburg sign, FABER sign, low back pain, prolonged standing, pain with running or jumping, tendon thickening on imaging, leg length discrepancy, recent fall, pain with hip rotation, increased training load]
      against: [limited hip motion, groin discomfort, fever, positive straight leg raise, numbness]
    risk_factors: {obesity: 2, distance running: 2}
    script:
      epidemiology: Mostly middle-aged women.
      pathophysiology: The gluteal tendons and bursa are irritated over the trochanter.
      presentation: Aching over the outer hip and thigh prevents lying on that side and is worse on stairs or rising from a chair, with a very tender bony point and free hip rotation.
      criteria: Point tenderness over the greater trochanter.
      mimics: [osteoarthritis, lumbar_disc_herniation, meralgia_paresthetica]
      cant_miss_features: [inability to bear weight]
      typical_course: Improves over months.
      management: Abductor exercise and injection.
  patellofemoral_pain_syndrome:
    name: Patellofemoral pain syndrome
    synonyms: [runner's knee, chondromalacia patellae, anterior knee pain syndrome, patellofemoral syndrome, PFPS, patellofemoral pain, chondromalacia patella, patellofemoral dysfunction]
    icd10: M22.2X9
    importance: 1
    prevalence: common
    age: [13, 40]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [knee pain]
      usually: [anterior knee pain, knee pain on stairs, gradual onset, pain with running or jumping, pain with squatting or kneeling]
      often: [patellar grind sign, pain aggravated by sitting, joint crepitus, pain worse with use, increased training load, relieved by rest]
      sometimes: [joint instability, joint clicking, knock knees, flat feet, quadriceps wasting, tight hamstrings, pain relieved by NSAIDs, patellar tendon tenderness]
      against: [joint effusion, joint locking, warm joint, tibial tubercle tenderness, McMurray sign, pop at injury]
    risk_factors: {distance running: 3, athlete: 2}
    script:
      epidemiology: The commonest knee pain of active young women.
      pathophysiology: Overload and maltracking stress the back of the kneecap.
      presentation: A young runner has a dull ache around or behind the kneecap on stairs, squatting and after sitting long with bent knees, with some grinding but no swelling or injury.
      criteria: Anterior pain on squatting with an otherwise normal knee.
      mimics: [patellar_tendinopathy, meniscal_tear, osgood_schlatter_disease]
      cant_miss_features: [referred hip disease]
      typical_course: Often lingers for months.
      management: Quadriceps and hip strengthening.
  patellar_tendinopathy:
    name: Patellar tendinopathy
    synonyms: [jumper's knee, patellar tendinitis, patellar tendonitis]
    parents: [tendinopathy]
    icd10: M76.50
    importance: 1
    prevalence: uncommon
    age: [15, 38]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [anterior knee pain, patellar tendon tenderness]
      usually: [pain with running or jumping, athlete, gradual onset]
      often: [knee pain on stairs, relieved by rest, increased training load, repetitive use, pain with squatting or kneeling, pain worse with use, tendon thickening on imaging, pain on resisted contraction]
      sometimes: [tight hamstrings, pain aggravated by sitting, knee swelling, joint stiffness]
      against: [joint effusion, joint locking, tibial tubercle tenderness, joint instability]
    script:
      epidemiology: Basketball and volleyball players.
      pathophysiology: Repeated jumping overloads the tendon.
      presentation: A jumping athlete has a pinpoint ache just below the kneecap, at first after play and later during takeoff and landing. The lower tip of the patella is tender in a volleyball or basketball player whose knee is stable and dry.
      criteria: Tenderness at the lower pole of the patella.
      mimics: [patellofemoral_pain_syndrome, osgood_schlatter_disease]
      cant_miss_features: [tendon rupture]
      typical_course: Recovers over months.
      management: Graded loading exercise.
  iliotibial_band_syndrome:
    name: Iliotibial band syndrome
    synonyms: [IT band syndrome, iliotibial band friction syndrome, ITB syndrome, ITBS]
    icd10: M76.30
    importance: 1
    prevalence: uncommon
    age: [18, 50]
    course: [weeks, months]
    findings:
      nearly_always: [lateral knee pain]
      usually: [pain with running or jumping, iliotibial band sign, distance running, relieved by rest]
      often: [increased training load, gradual onset, knee pain on stairs, pain worse with use, repetitive use, athlete]
      sometimes: [lateral hip pain, joint clicking, thigh pain, bowed legs, limp, pain with squatting or kneeling]
      against: [joint effusion, joint locking, McMurray sign, joint instability, trauma]
    script:
      epidemiology: Runners and cyclists.
      pathophysiology: The band compresses tissue over the lateral femoral condyle.
      presentation: Sharp or burning pain on the outer knee starts at the same distance into every run, is worse downhill and stops with rest. A runner or cyclist is tender over the lateral femoral condyle at thirty degrees of flexion, without swelling or locking.
      criteria: Tenderness just above the lateral joint line.
      mimics: [meniscal_tear, patellofemoral_pain_syndrome]
      cant_miss_features: [stress fracture]
      typical_course: Settles in six to eight weeks.
      management: Reduced mileage and hip strengthening.
  meniscal_tear:
    name: Meniscal tear
    synonyms: [torn meniscus, meniscus tear, medial meniscus tear, meniscal injury, lateral meniscus tear, medial meniscal tear, torn knee cartilage, meniscus injury, lateral meniscal tear, medial meniscus injury, bucket-handle meniscal tear]
    icd10: S83.209A
    importance: 2
    prevalence: common
    age: [16, 65]
    female_share: 0.35
    course: [days, weeks, months]
    findings:
      nearly_always: [knee pain, meniscal tear on MRI]
      usually: [joint line tenderness, twisting injury, knee swelling, McMurray sign]
      often: [joint locking, joint clicking, joint effusion, medial knee pain, limited range of motion, knee pain on stairs, sports injury, joint instability, pain with weight bearing, delayed knee swelling, pain with squatting or kneeling, joint stiffness, pain worse with use, noninflammatory joint fluid]
      sometimes: [pop at injury, limp, lateral knee pain, quadriceps wasting, joint crepitus, popliteal mass, pain behind knee, sudden onset, blow to outside of knee]
      against: [anterior knee laxity, fever, red joint]
    risk_factors: {frequent kneeling: 2}
    script:
      epidemiology: Twisting injuries in the young and wear in the old.
      pathophysiology: The cartilage splits when the loaded, bent knee rotates.
      presentation: After twisting on a planted foot the knee swells by the next day, hurts along the joint line on squatting, and clicks, catches or locks so that it will not straighten.
      criteria: Examination and MRI.
      mimics: [anterior_cruciate_ligament_tear, medial_collateral_ligament_injury, osteoarthritis]
      cant_miss_features: [a locked knee]
      typical_course: Small tears settle in weeks.
      management: Physiotherapy, or arthroscopy for locking.
  anterior_cruciate_ligament_tear:
    name: Anterior cruciate ligament tear
    synonyms: [ACL tear, ACL injury, ACL rupture, anterior cruciate ligament injury, torn ACL, anterior cruciate ligament rupture]
    parents: [knee_ligament_injury]
    icd10: S83.519A
    importance: 3
    prevalence: uncommon
    age: [14, 45]
    course: [hours, days, weeks]
    findings:
      nearly_always: [knee pain, trauma]
      usually: [anterior knee laxity, pop at injury, knee swelling, joint instability, twisting injury, sports injury, joint effusion, sudden onset, immediate knee swelling]
      often: [hemarthrosis, unable to bear weight, limited range of motion, limp, severe pain, pain with weight bearing]
      sometimes: [joint line tenderness, bone marrow edema, blow to outside of knee, meniscal tear on MRI, lateral knee pain, collateral ligament laxity, bruising, quadriceps wasting]
      against: [posterior knee laxity, fever]
    risk_factors: {athlete: 3}
    script:
      epidemiology: Pivoting sports, with higher risk in women.
      pathophysiology: Sudden deceleration or rotation ruptures the ligament.
      presentation: While cutting, pivoting or landing, the athlete hears a pop and the knee gives way, balloons within hours and feels unstable; the shin slides forward on testing. A soccer player or skier cannot play on, and the joint fills with blood.
      criteria: A positive Lachman test and MRI.
      mimics: [meniscal_tear, medial_collateral_ligament_injury, posterior_cruciate_ligament_tear]
      cant_miss_features: [knee dislocation]
      typical_course: Instability often persists.
      management: Rehabilitation or reconstruction.
  posterior_cruciate_ligament_tear:
    name: Posterior cruciate ligament tear
    synonyms: [PCL tear, PCL injury, posterior cruciate ligament injury, posterior cruciate ligament rupture]
    parents: [knee_ligament_injury]
    icd10: S83.529A
    importance: 2
    prevalence: rare
    age: [16, 50]
    female_share: 0.27
    course: [hours, days, weeks]
    findings:
      nearly_always: [knee pain, trauma]
      usually: [posterior knee laxity, knee swelling]
      often: [knee struck dashboard, motor vehicle collision, sports injury, joint instability, joint effusion, limp, limited range of motion, pain behind knee, sudden onset, pain with weight bearing]
      sometimes: [pain with squatting or kneeling, knee pain on stairs, bruising, hemarthrosis, skin wound, immediate knee swelling, delayed knee swelling]
      against: [anterior knee laxity]
    script:
      epidemiology: Car crashes and contact sports.
      pathophysiology: A blow drives the bent shin backward.
      presentation: After the shin hits a dashboard or the ground with the knee bent, there is pain at the back of the knee and the tibia sags backward. The shin can be pushed back on the thigh, swelling is mild, and going downhill feels insecure.
      criteria: A positive posterior drawer test and MRI.
      mimics: [anterior_cruciate_ligament_tear, meniscal_tear]
      cant_miss_features: [popliteal artery injury]
      typical_course: Isolated tears often do well.
      management: Bracing and quadriceps strengthening.
  medial_collateral_ligament_injury:
    name: Medial collateral ligament injury
    synonyms: [MCL sprain, MCL tear, medial collateral ligament sprain, medial collateral ligament tear, MCL injury]
    parents: [knee_ligament_injury]
    icd10: S83.419A
    importance: 2
    prevalence: uncommon
    age: [15, 50]
    female_share: 0.35
    course: [hours, days, weeks]
    findings:
      nearly_always: [knee pain, trauma]
      usually: [medial knee pain, collateral ligament laxity, sports injury, blow to outside of knee]
      often: [knee swelling, joint instability, joint line tenderness, limp, twisting injury, blunt trauma, sudden onset, pain with weight bearing, limited range of motion, delayed knee swelling]
      sometimes: [bruising, pop at injury, joint stiffness, joint effusion, unable to bear weight, pain with squatting or kneeling, meniscal tear on MRI]
      against: [anterior knee laxity, joint locking, posterior knee laxity]
    script:
      epidemiology: The commonest knee ligament injury.
      pathophysiology: A valgus force stretches the inner ligament.
      presentation: After a blow to the outside of the knee, its inner side is sore and slightly swollen, and hurts or opens when the lower leg is pushed outward. A football player or skier is tender along the ligament, and the knee wobbles sideways.
      criteria: Pain or laxity on valgus stress.
      mimics: [meniscal_tear, anterior_cruciate_ligament_tear]
      cant_miss_features: [combined ligament injury]
      typical_course: Heals in two to eight weeks.
      management: A hinged brace and rehabilitation.
  prepatellar_bursitis:
    name: Prepatellar bursitis
    synonyms: [housemaid's knee, carpet layer's knee, knee bursitis, septic prepatellar bursitis]
    parents: [bursitis]
    icd10: M70.40
    importance: 2
    prevalence: uncommon
    age: [25, 68]
    female_share: 0.25
    course: [days, weeks]
    findings:
      nearly_always: [knee swelling]
      usually: [bursal swelling, anterior knee pain, frequent kneeling]
      often: [skin redness, skin warmth, fluctuant swelling, knee pain on stairs, pain with squatting or kneeling, soft mass, tender mass, warm joint]
      sometimes: [fever, blunt trauma, skin wound, white_blood_cells high, limited range of motion, Staphylococcus aureus isolated, recent fall, red joint]
      against: [joint effusion, pain with passive motion, unable to bear weight]
    risk_factors: {gout: 3}
    script:
      epidemiology: Plumbers, roofers, gardeners and floor layers.
      pathophysiology: Friction or bacteria inflame the bursa over the kneecap.
      presentation: Someone who kneels at work has a tender, egg-shaped, fluid swelling directly over the kneecap, while the joint itself moves well. The skin of a plumber, roofer or gardener may be red, warm and scuffed if the bursa is infected.
      criteria: Typical swelling, aspirated if infection is possible.
      mimics: [septic_arthritis, gout, cellulitis]
      cant_miss_features: [septic bursitis]
      typical_course: Settles over weeks.
      management: Knee pads, ice and antibiotics if infected.
  pes_anserine_bursitis:
    name: Pes anserine bursitis
    synonyms: [anserine bursitis, pes anserinus pain syndrome, pes anserinus bursitis]
    parents: [bursitis]
    icd10: M70.50
    importance: 1
    prevalence: uncommon
    age: [42, 78]
    female_share: 0.78
    course: [weeks, months]
    findings:
      nearly_always: [medial knee pain, anserine tenderness]
      usually: [knee pain on stairs, gradual onset]
      often: [night pain, pain worse with use, pain with weight bearing, relieved by rest, pain with squatting or kneeling]
      sometimes: [knee swelling, tight hamstrings, knock knees, pain with running or jumping, limp, morning stiffness, shin pain, increased training load]
      against: [joint locking, collateral ligament laxity, fever, joint effusion, McMurray sign]
    risk_factors: {obesity: 3, osteoarthritis: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Overweight women with knee arthritis, and runners.
      pathophysiology: Tendons and bursa on the inner upper shin are irritated.
      presentation: Pain on the inner knee about two inches below the joint, worse on stairs, rising from a chair and when the knees touch in bed. An overweight woman or a runner has a sharply tender spot on the upper inner shin.
      criteria: Focal tenderness below the medial joint line.
      mimics: [osteoarthritis, meniscal_tear]
      cant_miss_features: [tibial stress fracture]
      typical_course: Settles over weeks.
      management: Ice, exercise and injection.
  baker_cyst:
    name: Baker cyst
    synonyms: [popliteal cyst, ruptured Baker cyst, popliteal synovial cyst]
    icd10: M71.20
    importance: 1
    prevalence: uncommon
    age: [38, 78]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      usually: [popliteal mass, knee pain]
      often: [joint stiffness, joint effusion, limited range of motion, knee swelling, soft mass, painless mass, pain worse with use, pain behind knee, noninflammatory joint fluid, pain with squatting or kneeling, meniscal tear on MRI]
      sometimes: [calf pain, calf swelling, bruising, calf tenderness, unilateral leg swelling, joint clicking, transilluminating lump, Homans sign, sudden onset, pop at injury, limp]
      against: [noncompressible vein, fever, pulsatile limb mass]
    risk_factors: {osteoarthritis: 4, rheumatoid_arthritis: 4, meniscal_tear: 4, arthritis: 3}
    script:
      epidemiology: Adults with knee arthritis or meniscal damage.
      pathophysiology: Joint fluid distends a bursa behind the knee.
      presentation: A tight, soft bulge behind the knee is most obvious on standing; if it bursts, the calf suddenly swells and a crescent of bruising appears at the ankle. It softens when the knee bends, and ultrasound shows a fluid sac with open veins.
      criteria: Ultrasound.
      mimics: [deep_vein_thrombosis, popliteal_artery_aneurysm]
      cant_miss_features: [venous thrombosis]
      typical_course: Fluctuates with the joint disease.
      management: Treat the knee, with aspiration and injection.
  ankle_sprain:
    name: Ankle sprain
    synonyms: [sprained ankle, lateral ankle sprain, ankle ligament injury, inversion ankle sprain, anterior talofibular ligament sprain]
    parents: [ligament_injury]
    icd10: S93.409A
    importance: 1
    prevalence: very_common
    age: [11, 55]
    course: [hours, days]
    findings:
      nearly_always: [ankle pain, trauma]
      usually: [ankle inversion injury, lateral ankle ligament tenderness, joint swelling, pain with weight bearing, limp, sudden onset, ankle joint swelling, joint tenderness]
      often: [bruising, sports injury, limited range of motion, swollen foot, foot pain, recent fall, pain with passive motion]
      sometimes: [pop at injury, joint instability, unable to bear weight, joint stiffness, pain relieved by NSAIDs, skin warmth]
      against: [fracture, bone tenderness, limb deformity, Thompson sign, fever, knee swelling]
    risk_factors: {athlete: 2}
    script:
      epidemiology: The commonest sports injury.
      pathophysiology: Inversion tears the anterior talofibular ligament.
      presentation: Rolled the ankle stepping off a curb or landing from a jump, and has swelling and bruising just in front of and below the outer ankle bone, but can hobble four steps.
      criteria: Ligament tenderness with negative Ottawa rules.
      mimics: [ankle_fracture, achilles_tendon_rupture]
      cant_miss_features: [fracture, syndesmosis injury]
      typical_course: Improves in two to six weeks.
      management: Ice, support and early exercise.
  achilles_tendinopathy:
    name: Achilles tendinopathy
    synonyms: [Achilles tendinitis, Achilles tendinosis, Achilles tendonitis, calcaneal tendinitis]
    parents: [tendinopathy]
    icd10: M76.60
    importance: 1
    prevalence: common
    age: [24, 62]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [Achilles tenderness]
      usually: [heel pain, pain with running or jumping, gradual onset]
      often: [morning stiffness, pain with first steps, increased training load, ankle pain, pain worse with use, tendon thickening on imaging, relieved by rest, athlete, repetitive use, pain on resisted contraction]
      sometimes: [calf pain, limp, joint crepitus, ankle joint swelling, pain from tight shoes, pain with weight bearing, flat feet, weak push off, heel spur]
      against: [Thompson sign, pop at injury, plantar heel tenderness, fever]
    risk_factors: {distance running: 4, fluoroquinolone: 4, racket sport: 2}
    script:
      epidemiology: Runners and middle-aged athletes.
      pathophysiology: Overload degenerates the tendon.
      presentation: The cord at the back of the heel is sore, thickened and stiff in the morning and at the start of a run, after an increase in hills or mileage.
      criteria: Tenderness and thickening of an intact tendon.
      mimics: [achilles_tendon_rupture, plantar_fasciitis]
      cant_miss_features: [rupture]
      typical_course: Recovers over months.
      management: Eccentric calf exercise and heel lifts.
  achilles_tendon_rupture:
    name: Achilles tendon rupture
    synonyms: [torn Achilles tendon, Achilles tear, ruptured Achilles tendon, Achilles tendon tear, calcaneal tendon rupture]
    parents: [tendon_rupture]
    icd10: S86.019A
    importance: 3
    prevalence: uncommon
    age: [28, 62]
    female_share: 0.2
    course: [hours, days]
    findings:
      nearly_always: [Thompson sign, sudden onset]
      usually: [pop at injury, Achilles tenderness, weak push off, limp, sports injury, tendon tear]
      often: [calf pain, heel pain, ankle pain, bruising, calf swelling, unable to bear weight, felt kicked in the calf, ankle joint swelling, pain with weight bearing, severe pain]
      sometimes: [calf tenderness, racket sport, recent fall]
      against: [noncompressible vein, fracture]
    risk_factors: {fluoroquinolone: 6, corticosteroid: 3, achilles_tendinopathy: 4}
    script:
      epidemiology: Middle-aged weekend athletes.
      pathophysiology: A degenerate tendon snaps during push-off.
      presentation: Lunging in tennis or basketball, feels a snap as if kicked in the back of the ankle, and cannot rise on tiptoe; there is a gap in the cord and squeezing the calf does not move the foot.
      criteria: A positive calf squeeze test.
      mimics: [ankle_sprain, muscle_strain, deep_vein_thrombosis]
      cant_miss_features: [a missed rupture]
      typical_course: Heals over months.
      management: Splinting in plantar flexion, then functional bracing or repair.
  plantar_fasciitis:
    name: Plantar fasciitis
    synonyms: [plantar fasciopathy, plantar heel pain syndrome, heel spur syndrome, policeman's heel, jogger's heel, plantar fasciosis]
    icd10: M72.2
    importance: 1
    prevalence: common
    age: [28, 66]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [heel pain]
      usually: [pain with first steps, plantar heel tenderness, pain with weight bearing, gradual onset, worse in the morning]
      often: [prolonged standing, worse at end of day, relieved by rest, arch pain, heel spur, tendon thickening on imaging, pain with running or jumping]
      sometimes: [limp, flat feet, increased training load, pes cavus, morning stiffness, pain relieved by NSAIDs, weight gain, stiffness easing with activity]
      against: [numbness, calcaneal squeeze pain, fever, skin redness, Achilles tenderness]
    risk_factors: {obesity: 2.5, distance running: 3, overweight: 1.5}
    script:
      epidemiology: The commonest cause of heel pain.
      pathophysiology: Repeated strain degenerates the fascia at the heel.
      presentation: Stabbing pain under the heel with the first steps out of bed or after sitting, easing with walking and returning after long standing, worse when the toes are pulled up.
      criteria: Typical history with medial calcaneal tenderness.
      mimics: [achilles_tendinopathy, stress_fracture, tarsal_tunnel_syndrome]
      cant_miss_features: [calcaneal stress fracture]
      typical_course: Most resolve within a year.
      management: Stretching, supportive shoes and load reduction.
  morton_neuroma:
    name: Morton neuroma
    synonyms: [interdigital neuroma, Morton metatarsalgia, intermetatarsal neuroma, interdigital neuritis, plantar interdigital neuroma, intermetatarsal plantar neuroma]
    icd10: G57.60
    importance: 1
    prevalence: uncommon
    age: [35, 66]
    female_share: 0.82
    course: [weeks, months]
    findings:
      nearly_always: [forefoot pain]
      usually: [web space tenderness, pain from tight shoes, pain with weight bearing]
      often: [foot numbness or tingling, neuropathic pain, toe pain, relieved by rest, gradual onset, pain worse with use, relieved by massage, burning feet]
      sometimes: [pain with running or jumping, prolonged standing, burning or tingling sole, limp, metatarsal head tenderness]
      against: [swollen foot, red joint, absent ankle reflexes, fracture, stocking-glove sensory loss]
    risk_factors: {distance running: 2, hallux_valgus: 2}
    script:
      epidemiology: Middle-aged women who wear narrow shoes.
      pathophysiology: An interdigital nerve is compressed and scarred.
      presentation: Burning pain in the ball of the foot shoots into the third and fourth toes, like walking on a pebble, and eases when the shoe comes off; squeezing the forefoot gives a click.
      criteria: Web space tenderness, with ultrasound if unsure.
      mimics: [stress_fracture, plantar_fasciitis, diabetic_neuropathy]
      cant_miss_features: [stress fracture]
      typical_course: Persists while compression continues.
      management: Wide shoes, a pad, injection or excision.
  hallux_valgus:
    name: Hallux valgus
    synonyms: [bunion, hallux abducto valgus]
    icd10: M20.10
    importance: 1
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [deviated big toe]
      usually: [toe pain, pain from tight shoes, gradual onset]
      often: [forefoot pain, bony joint enlargement, pain with weight bearing, progressive course, bony mass, similar illness in family]
      sometimes: [hammer toes, skin redness, flat feet, focal thick skin on foot, limited range of motion, osteophytes, joint stiffness, metatarsal head tenderness]
      against: [sudden onset, fever]
    risk_factors: {rheumatoid_arthritis: 3}
    script:
      epidemiology: Common in older women.
      pathophysiology: The first metatarsal drifts inward and the toe outward.
      presentation: A bony bump at the base of the big toe has grown over years and rubs in shoes, while the toe leans toward its neighbors. The skin over it is red and callused, and the second toe may ride up after years of narrow high heels.
      criteria: Examination and standing radiographs.
      mimics: [gout, osteoarthritis]
      cant_miss_features: [ulceration in diabetes]
      typical_course: Slowly progressive.
      management: Wide shoes, and osteotomy if painful.
  medial_tibial_stress_syndrome:
    name: Medial tibial stress syndrome
    synonyms: [shin splints, tibial periostitis]
    icd10: S86.899A
    importance: 1
    prevalence: uncommon
    age: [14, 38]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [shin pain]
      usually: [pain with running or jumping, increased training load, relieved by rest, gradual onset, diffuse inner shin tenderness]
      often: [distance running, athlete, worse with exertion, pain in both legs, pain worse with use]
      sometimes: [flat feet, pain with weight bearing, localized limb swelling, pain relieved by NSAIDs]
      against: [night pain, fracture, numbness, fever, tense muscle compartment]
    script:
      epidemiology: New runners, dancers and recruits.
      pathophysiology: Repeated impact irritates the tibial cortex and periosteum.
      presentation: A diffuse ache along the inner edge of both shins starts with running after a jump in training, with tenderness spread over several inches rather than at one spot. It eases with rest, and radiographs are normal in the runner or recruit.
      criteria: Diffuse posteromedial tibial tenderness.
      mimics: [stress_fracture, acute_compartment_syndrome]
      cant_miss_features: [focal tenderness suggesting fracture]
      typical_course: Settles in weeks.
      management: Relative rest and gradual return.
  muscle_strain:
    name: Muscle strain
    synonyms: [pulled muscle, calf strain, groin strain, muscle tear, quadriceps strain, adductor strain, gastrocnemius strain, torn muscle, muscular strain, strained muscle]
    icd10: T14.8XXA
    importance: 1
    prevalence: common
    age: [14, 62]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [limb pain]
      usually: [muscle tenderness, sudden onset, pain worse with use, strenuous exercise, myalgia, pain on resisted contraction]
      often: [thigh pain, calf pain, sports injury, limp, relieved by rest, pain with running or jumping, limited range of motion, relieved by NSAIDs]
      sometimes: [bruising, pop at injury, muscle cramps, calf swelling, heavy lifting, arm pain, groin discomfort, localized limb swelling, calf tenderness, muscle edema on MRI, pain with weight bearing, buttock pain, posterior thigh injury, increased training load, soreness a day after exercise]
      against: [fever, dark urine, Thompson sign, bone tenderness, noncompressible vein, numbness]
    script:
      epidemiology: Very common in sport.
      pathophysiology: Muscle fibers tear during forceful stretch.
      presentation: While sprinting, kicking or lunging, feels a sudden pull in the back of the thigh, calf or groin, which is then tender and hurts on stretching or contracting, and may bruise.
      criteria: Local muscle tenderness after a typical mechanism.
      mimics: [deep_vein_thrombosis, achilles_tendon_rupture, stress_fracture]
      cant_miss_features: [complete rupture, compartment syndrome]
      typical_course: Heals in two to six weeks.
      management: Ice, compression and graded exercise.
  osgood_schlatter_disease:
    name: Osgood-Schlatter disease
    synonyms: [tibial tubercle apophysitis, traction apophysitis of the tibial tubercle, Osgood-Schlatter syndrome, tibial tuberosity apophysitis]
    parents: [apophysitis]
    icd10: M92.529
    importance: 1
    prevalence: common
    age: [9, 15]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [knee pain, tibial tubercle tenderness]
      usually: [anterior knee pain, pain with running or jumping, athlete, relieved by rest, gradual onset]
      often: [knee pain on stairs, bony mass, accelerated growth, knee swelling, pain with squatting or kneeling, fragmented tibial tubercle, pain worse with use, tender mass, patellar tendon tenderness, tendon thickening on imaging, pain on resisted contraction]
      sometimes: [limp, tight hamstrings, pain relieved by NSAIDs, increased training load, shin pain]
      against: [joint effusion, night pain, fever, limited hip motion, joint locking, weight loss]
    script:
      epidemiology: Sporty children during the growth spurt.
      pathophysiology: The patellar tendon pulls on an immature tibial tubercle.
      presentation: A young soccer or basketball player has a tender bony bump just below the kneecap that hurts with running, jumping, kneeling and straightening the knee against resistance. The joint itself is dry and stable, and rest relieves it.
      criteria: Tenderness of the tubercle in a growing child.
      mimics: [patellar_tendinopathy, slipped_capital_femoral_epiphysis, osteosarcoma]
      cant_miss_features: [night pain or hip signs]
      typical_course: Resolves when growth ends.
      management: Ice, stretching and activity as tolerated.
  calcaneal_apophysitis:
    name: Calcaneal apophysitis
    synonyms: [Sever disease, Sever apophysitis]
    parents: [apophysitis]
    icd10: M92.8
    importance: 1
    prevalence: uncommon
    age: [8, 14]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [heel pain]
      usually: [calcaneal squeeze pain, pain with running or jumping, athlete, relieved by rest, gradual onset]
      often: [limp, accelerated growth, pain with weight bearing, pain worse with use, increased training load]
      sometimes: [toe walking, Achilles tenderness, flat feet, overweight, plantar heel tenderness, pain from tight shoes]
      against: [fever, night pain, skin redness, joint swelling, bruising]
    script:
      epidemiology: The commonest heel pain of active children.
      pathophysiology: The Achilles tendon pulls on the heel growth plate.
      presentation: A child who plays running sports in cleats limps after games with sore heels that hurt when squeezed from both sides. Soccer, gymnastics or basketball during a growth spurt brings it on; the calves are tight and the heel is not swollen.
      criteria: A positive squeeze test in a growing child.
      mimics: [achilles_tendinopathy, stress_fracture, osteomyelitis]
      cant_miss_features: [fever or night pain]
      typical_course: Resolves with maturity.
      management: Heel cups, stretching and less running.
  hip_fracture:
    name: Hip fracture
    synonyms: [femoral neck fracture, fractured neck of femur, intertrochanteric fracture, proximal femur fracture, broken hip, neck of femur fracture, fractured hip, subcapital femoral fracture, fracture of the femoral neck, intertrochanteric hip fracture, proximal femoral fracture]
    parents: [fracture]
    icd10: S72.009A
    importance: 5
    prevalence: common
    age: [66, 96]
    female_share: 0.73
    course: [hours, days]
    findings:
      nearly_always: [hip pain, fracture, fracture of proximal femur on imaging]
      usually: [recent fall, unable to bear weight, externally rotated leg, pain with hip rotation, limited hip motion, groin discomfort, severe pain, leg length discrepancy]
      often: [low bone density, bruising, thigh pain, fragility fracture, bone tenderness, pain with passive motion, sudden onset]
      sometimes: [prolonged time on floor, confusion, hemoglobin low, knee pain, buttock pain, localized limb swelling, tachycardia, limp]
    risk_factors: {osteoporosis: 5, dementia: 2, corticosteroid: 2, frailty: 2, sedative: 1.5, postmenopausal: 1.5, nursing home residence: 2}
    script:
      epidemiology: Mostly frail older women.
      pathophysiology: A fall breaks osteoporotic bone.
      presentation: An elderly woman falls from standing and cannot get up, with groin pain and a leg that lies shortened and turned outward and hurts when rolled. Radiographs show a break of the femoral neck or between the trochanters.
      criteria: Radiographs, or MRI if they are negative.
      mimics: [pelvic_fracture, hip_dislocation, osteoarthritis]
      cant_miss_features: [an occult fracture, the cause of the fall]
      typical_course: A fifth die within a year.
      management: Analgesia and surgery within two days.
  distal_radius_fracture:
    name: Distal radius fracture
    synonyms: [Colles fracture, wrist fracture, broken wrist, distal radial fracture, Smith fracture]
    parents: [fracture, forearm_fracture]
    icd10: S52.509A
    importance: 3
    prevalence: common
    age: [6, 85]
    female_share: 0.62
    course: [hours, days]
    findings:
      nearly_always: [wrist pain, fracture, trauma, fracture of distal radius on imaging]
      usually: [fall on outstretched hand, joint swelling, bone tenderness, limited range of motion, sudden onset, wrist swelling, recent fall, radial wrist pain]
      often: [limb deformity, bruising, severe pain, arm pain, pain with gripping, pain with passive motion, hand swelling, fragility fracture, refuses to use arm, pain turning the forearm]
      sometimes: [median nerve sensory symptoms, sports injury, joint crepitus, low bone density, skin wound, hand weakness, ulnar wrist pain]
    risk_factors: {osteoporosis: 3}
    script:
      epidemiology: The commonest arm fracture, in children and older women.
      pathophysiology: A fall on the extended wrist breaks the radius.
      presentation: After slipping and landing on an outstretched hand, the wrist is swollen, bruised and bent backward like a dinner fork. An older woman who fell on ice, or a child off a scooter, cradles it and cannot turn the forearm; radiographs show a dorsally tilted radius.
      criteria: Radiographs.
      mimics: [scaphoid_fracture]
      cant_miss_features: [median nerve compression, open fracture]
      typical_course: Unites in six weeks.
      management: Reduction and casting, or fixation.
  scaphoid_fracture:
    name: Scaphoid fracture
    synonyms: [carpal navicular fracture, fractured scaphoid, navicular fracture of the wrist]
    parents: [fracture, carpal_fracture]
    icd10: S62.009A
    importance: 3
    prevalence: uncommon
    age: [14, 42]
    female_share: 0.28
    course: [hours, days, weeks]
    findings:
      nearly_always: [wrist pain, snuffbox tenderness, trauma]
      usually: [fall on outstretched hand, radial wrist pain, pain with gripping, fracture]
      often: [joint swelling, limited range of motion, thumb pain, sports injury, bone marrow edema, pain on axial thumb loading, wrist swelling, hand weakness, sudden onset, pain worse with use]
      sometimes: [bruising, pain with passive motion, hand swelling]
      against: [limb deformity]
    script:
      epidemiology: The commonest carpal fracture, in young men.
      pathophysiology: Hyperextension cracks a bone with a fragile retrograde blood supply.
      presentation: After a fall on the outstretched hand, a supposed sprain keeps hurting in the hollow at the base of the thumb, though the first radiographs may look normal. The anatomical snuffbox is tender and the grip is weak and painful.
      criteria: Repeat radiographs or MRI.
      mimics: [distal_radius_fracture, de_quervain_tenosynovitis]
      cant_miss_features: [osteonecrosis and nonunion]
      typical_course: Unites in two to three months.
      management: A thumb spica splint on suspicion, and fixation if displaced.
  clavicle_fracture:
    name: Clavicle fracture
    synonyms: [broken collarbone, clavicular fracture, collarbone fracture, fractured clavicle]
    parents: [fracture, shoulder_fracture]
    icd10: S42.009A
    importance: 2
    prevalence: uncommon
    age: [0, 55]
    female_share: 0.32
    course: [hours, days]
    findings:
      nearly_always: [clavicle tenderness, fracture]
      usually: [trauma, shoulder pain, limited shoulder motion]
      often: [recent fall, sports injury, bruising, refuses to use arm, limb deformity, joint crepitus, fall onto shoulder, sudden onset, pain with overhead activity, severe pain, pain lying on shoulder]
      sometimes: [difficult delivery, abnormal Moro reflex, fall on outstretched hand, motor vehicle collision, large for gestational age, shoulder dystocia at birth, bony mass, tender mass, acromioclavicular tenderness]
      rarely: [arm numbness]
    risk_factors: {maternal diabetes: 2, instrumental delivery: 3}
    script:
      epidemiology: Common in children, cyclists and large newborns.
      pathophysiology: A fall on the shoulder buckles the middle third.
      presentation: After falling on the shoulder, the patient supports the arm and has a tender, grating bump over the collarbone; a newborn moves one arm less. The shoulder droops forward and the skin may be tented, typically after a bicycle crash or tackle.
      criteria: Radiographs.
      mimics: [acromioclavicular_joint_injury, shoulder_dislocation, erb_palsy]
      cant_miss_features: [subclavian injury, pneumothorax]
      typical_course: Unites in six to twelve weeks.
      management: A sling, with fixation if much displaced.
  humerus_fracture:
    name: Humerus fracture
    synonyms: [proximal humerus fracture, humeral shaft fracture, broken upper arm, humeral fracture, midshaft humerus fracture, surgical neck of humerus fracture, fractured humerus, proximal humeral fracture]
    parents: [fracture]
    icd10: S42.309A
    importance: 3
    prevalence: uncommon
    age: [18, 90]
    female_share: 0.65
    course: [hours, days]
    findings:
      nearly_always: [long bone fracture, trauma, arm pain]
      usually: [recent fall, bone tenderness, limited shoulder motion, arm swelling, bruising, severe pain, localized limb swelling]
      often: [shoulder pain, limb deformity, fall on outstretched hand, sudden onset, refuses to use arm, joint crepitus, pain with passive motion, pain lying on shoulder, outer shoulder pain]
      sometimes: [wrist drop, arm numbness, fall onto shoulder, numbness on back of hand, motor vehicle collision, low bone density, elbow pain, fragility fracture]
      rarely: [diminished arm pulses]
      against: [shoulder contour loss]
    risk_factors: {osteoporosis: 3}
    script:
      epidemiology: Older women after falls and young men after violent injury.
      pathophysiology: The bone breaks at the surgical neck or shaft.
      presentation: After a fall the upper arm is swollen, deeply bruised and too painful to lift; a shaft fracture may cause wrist drop and a numb back of the hand. The patient holds the arm against the chest, and the bone grates when moved.
      criteria: Radiographs.
      mimics: [shoulder_dislocation, rotator_cuff_tear]
      cant_miss_features: [radial or axillary nerve injury]
      typical_course: Unites in two to three months.
      management: A sling or brace, with fixation if displaced.
  supracondylar_humerus_fracture:
    name: Supracondylar humerus fracture
    synonyms: [supracondylar fracture, supracondylar fracture of the humerus]
    parents: [fracture, elbow_fracture]
    icd10: S42.413A
    importance: 4
    prevalence: uncommon
    age: [3, 10]
    female_share: 0.45
    course: [hours]
    findings:
      nearly_always: [elbow pain, trauma, fracture]
      usually: [fall on outstretched hand, joint swelling, limited range of motion, refuses to use arm, elbow fat pad sign, bone tenderness, elbow swelling, recent fall]
      often: [limb deformity, bruising, severe pain, sudden onset, arm pain, excessive crying, pain with passive motion]
      sometimes: [hand numbness or tingling, diminished arm pulses, hand weakness, delayed capillary refill, median nerve sensory symptoms, cold pale limb]
      against: [pulled by the arm]
    script:
      epidemiology: The commonest elbow fracture of children.
      pathophysiology: Hyperextension breaks the thin bone above the condyles.
      presentation: A child falls from monkey bars onto an outstretched arm and has a very swollen, painful elbow that will not bend, sometimes with a weak pulse or inability to make an OK sign.
      criteria: Radiographs, including the fat pads.
      mimics: [radial_head_subluxation, distal_radius_fracture]
      cant_miss_features: [brachial artery injury, compartment syndrome]
      typical_course: Unites in a month.
      management: Casting, or urgent pinning if displaced.
  ankle_fracture:
    name: Ankle fracture
    synonyms: [broken ankle, malleolar fracture, fractured ankle, lateral malleolus fracture, bimalleolar fracture, distal fibula fracture, Pott fracture]
    parents: [fracture]
    icd10: S82.899A
    importance: 3
    prevalence: common
    age: [14, 80]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [ankle pain, fracture, trauma]
      usually: [unable to bear weight, bone tenderness, joint swelling, twisting injury, bruising, limited range of motion, ankle joint swelling, sudden onset]
      often: [severe pain, recent fall, ankle inversion injury, pain with passive motion, swollen foot, lateral ankle ligament tenderness]
      sometimes: [limb deformity, pop at injury, sports injury, joint crepitus, joint instability, joint dislocation, motor vehicle collision, skin wound]
    script:
      epidemiology: Common in young men and older women.
      pathophysiology: Rotation of the talus breaks one or both malleoli.
      presentation: After a bad twist or fall the ankle swells at once, the back edge or tip of the ankle bone is tender, and the patient cannot take four steps. It is bruised and may look crooked, and radiographs show a broken malleolus.
      criteria: Radiographs when Ottawa rules are met.
      mimics: [ankle_sprain, achilles_tendon_rupture]
      cant_miss_features: [dislocation, open fracture]
      typical_course: Unites in six to eight weeks.
      management: A boot or cast, with fixation if unstable.
  stress_fracture:
    name: Stress fracture
    synonyms: [fatigue fracture, march fracture, hairline fracture, metatarsal stress fracture, tibial stress fracture, bone stress injury, stress fracture of the metatarsal, stress fracture of the tibia]
    parents: [fracture]
    icd10: M84.30XA
    importance: 2
    prevalence: uncommon
    age: [14, 45]
    female_share: 0.62
    course: [weeks]
    findings:
      nearly_always: [limb pain]
      usually: [bone tenderness, pain with weight bearing, increased training load, pain with running or jumping, bone marrow edema, gradual onset, relieved by rest, increased uptake on bone scan, bone pain]
      often: [shin pain, forefoot pain, limp, fracture, progressive course, pain worse with use, foot pain, thickened bone cortex]
      sometimes: [swollen foot, periosteal reaction, night pain, low bone density, localized limb swelling, groin discomfort, heel pain, vitamin_d low, irregular periods, food restriction, pain with hip rotation, calcaneal squeeze pain, arch pain, diffuse inner shin tenderness, fracture of proximal femur on imaging, metatarsal head tenderness]
      against: [fever]
    risk_factors: {distance running: 5, athlete: 3, amenorrhea: 4, underweight: 3}
    script:
      epidemiology: Runners, dancers and recruits, especially underfed women.
      pathophysiology: Repeated load outpaces bone repair.
      presentation: Weeks after stepping up training, one spot on the shin or forefoot hurts earlier in each run and then on walking or hopping, with pinpoint tenderness and often normal early radiographs.
      criteria: MRI or delayed radiographs.
      mimics: [medial_tibial_stress_syndrome, morton_neuroma, osteoid_osteoma]
      cant_miss_features: [femoral neck or navicular fracture]
      typical_course: Heals in six to eight weeks.
      management: Rest from impact and adequate nutrition.
  metacarpal_fracture:
    name: Metacarpal fracture
    synonyms: [boxer's fracture, fifth metacarpal fracture, broken hand, boxer fracture of the hand, metacarpal neck fracture]
    parents: [fracture]
    icd10: S62.309A
    importance: 2
    prevalence: uncommon
    age: [14, 45]
    female_share: 0.18
    course: [hours, days]
    findings:
      nearly_always: [hand pain, fracture, trauma]
      usually: [hand swelling, bone tenderness, punch injury]
      often: [depressed knuckle, sudden onset, bruising, limited range of motion, pain with gripping, hand weakness, severe pain]
      sometimes: [skin wound, limb deformity, finger pain, joint crepitus, sports injury, recent fall, alcohol use]
    risk_factors: {human bite: 3}
    script:
      epidemiology: Mostly young men.
      pathophysiology: Axial force through a clenched fist breaks the metacarpal neck.
      presentation: After punching a wall or a person, the little finger side of the hand is swollen and tender and the knuckle has sunk. It hurts to make a fist, the finger may cross its neighbor, and radiographs show an angulated metacarpal neck.
      criteria: Radiographs.
      mimics: [scaphoid_fracture, distal_radius_fracture]
      cant_miss_features: [a tooth wound over the joint, malrotation]
      typical_course: Unites in four to six weeks.
      management: A gutter splint, with reduction if rotated.
  pelvic_fracture:
    name: Pelvic fracture
    synonyms: [pelvic ring fracture, broken pelvis, pubic ramus fracture, fractured pelvis, open book pelvic fracture]
    parents: [fracture]
    icd10: S32.9XXA
    importance: 5
    prevalence: rare
    age: [16, 90]
    course: [minutes, hours]
    findings:
      nearly_always: [trauma, fracture]
      usually: [pelvic pain, unable to bear weight, unstable pelvis, hip pain, severe pain]
      often: [high-energy trauma, motor vehicle collision, tachycardia, hypotension, bruising, pelvic or perineal trauma, hemoglobin low, recent fall, groin discomfort, bone tenderness, pain with hip rotation, suprapubic tenderness]
      sometimes: [blood at urethral meatus, gross hematuria, low back pain, lower abdominal pain, shock, leg length discrepancy, scrotal bruising, unable to urinate, high riding prostate, retroperitoneal blood, crush injury, buttock pain, leg numbness, pallor, flank or periumbilical bruising, perineal pain, pubic symphysis tenderness]
    risk_factors: {osteoporosis: 2}
    script:
      epidemiology: Crashes and crush injuries, or simple falls in the elderly.
      pathophysiology: The ring breaks and may tear the venous plexus.
      presentation: After a crash or fall from height there is pain on pressing the hip bones, bruising of the perineum or scrotum and falling blood pressure. The pelvis may open like a book with blood at the urethra, while a frail elder has only groin pain on standing.
      criteria: Radiographs and CT.
      mimics: [hip_fracture, hip_dislocation]
      cant_miss_features: [massive hemorrhage, urethral injury]
      typical_course: Unstable fractures may be fatal.
      management: A binder, transfusion, embolization and fixation.
  hip_dislocation:
    name: Hip dislocation
    synonyms: [posterior hip dislocation, traumatic hip dislocation, dislocated hip]
    parents: [dislocation]
    icd10: S73.006A
    importance: 5
    prevalence: rare
    age: [16, 80]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [hip pain, joint dislocation, unable to bear weight]
      usually: [internally rotated leg, trauma, severe pain, limited hip motion, leg length discrepancy]
      often: [motor vehicle collision, knee struck dashboard, limb deformity, sudden onset, high-energy trauma, groin discomfort, buttock pain, pain with passive motion]
      sometimes: [foot drop, leg numbness, fracture, sciatica, pop at injury, externally rotated leg, recent fall]
    risk_factors: {prosthetic joint: 10}
    script:
      epidemiology: Car crashes, or minor twists after hip replacement.
      pathophysiology: Force along the flexed femur drives the head backward.
      presentation: After the knee hits the dashboard, the leg lies shortened, bent, drawn across the other and turned inward, and cannot be moved. Radiographs show the femoral head above and behind an empty socket; a replaced hip may pop out on bending.
      criteria: Radiographs.
      mimics: [hip_fracture, pelvic_fracture]
      cant_miss_features: [sciatic nerve injury, osteonecrosis]
      typical_course: Outcome worsens with delay.
      management: Reduction within six hours.
  acute_compartment_syndrome:
    name: Acute compartment syndrome
    synonyms: [compartment syndrome, limb compartment syndrome, acute limb compartment syndrome, acute extremity compartment syndrome]
    icd10: T79.A0XA
    importance: 5
    prevalence: rare
    age: [12, 60]
    female_share: 0.22
    course: [hours]
    findings:
      nearly_always: [limb pain, severe pain, high compartment pressure]
      usually: [pain out of proportion, pain with passive stretch, tense muscle compartment, trauma, paresthesia, leg pain, edema, creatine kinase over five times normal]
      often: [fracture, unilateral leg swelling, numbness, creatine_kinase high, calf pain, rapid progression, tachycardia, pain despite opioids, muscle tenderness, long bone fracture, foot numbness or tingling, creatine kinase above 5000, heme-positive urine without red cells, calf tenderness]
      sometimes: [arm pain, muscle weakness, diminished peripheral pulses, cold pale limb, delayed capillary refill, foot drop, dark urine, arm swelling, calf swelling, potassium high, creatinine high, blisters, anxiety, cola colored urine, numbness on top of foot]
    risk_factors: {crush injury: 15, limb cast: 10, recent vascular procedure: 4, burn injury: 3, recent orthopedic surgery: 3, elbow_fracture: 10, snake bite: 3, prolonged time on floor: 5}
    script:
      epidemiology: Mostly young men after tibial or forearm fractures.
      pathophysiology: Pressure within fascia stops capillary flow.
      presentation: Hours after a fracture, crush, tight cast or restored blood flow, pain escalates despite opioids; the limb is tight and wood-hard, tingles, and is agonizing when the toes or fingers are stretched, though pulses remain.
      criteria: Clinical signs or a perfusion pressure under 30 mmHg.
      mimics: [deep_vein_thrombosis, acute_limb_ischemia, necrotizing_fasciitis]
      cant_miss_features: [muscle necrosis]
      typical_course: Irreversible after about six hours.
      management: Remove casts and perform emergency fasciotomy.
  radial_head_subluxation:
    name: Radial head subluxation
    synonyms: [nursemaid's elbow, pulled elbow, annular ligament displacement, subluxation of the radial head]
    icd10: S53.033A
    importance: 2
    prevalence: common
    age: [1, 5]
    female_share: 0.58
    course: [minutes, hours]
    findings:
      nearly_always: [refuses to use arm]
      usually: [pulled by the arm, sudden onset, elbow pain]
      often: [arm pain, limited range of motion, excessive crying, pain with passive motion, irritability, pain turning the forearm]
      sometimes: [wrist pain, recent fall]
      against: [joint swelling, bruising, limb deformity, fever, elbow fat pad sign, bone tenderness, fracture]
    script:
      epidemiology: Common in toddlers.
      pathophysiology: Traction slips the annular ligament over the radial head.
      presentation: After being pulled or swung by the hand, a toddler cries briefly and then will not use the arm, holding it slightly bent and palm down, without swelling. The child plays with the other hand and resists turning the palm up, then reaches normally minutes after a click on reduction.
      criteria: Typical history and prompt recovery after reduction.
      mimics: [supracondylar_humerus_fracture, clavicle_fracture]
      cant_miss_features: [fracture or abuse]
      typical_course: Recovers minutes after reduction.
      management: Hyperpronation, or supination with flexion.
  wrist_sprain:
    name: Wrist sprain
    synonyms: [sprained wrist, wrist ligament injury]
    parents: [ligament_injury]
    icd10: S63.509A
    importance: 1
    prevalence: common
    age: [10, 60]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [wrist pain, trauma]
      usually: [wrist swelling, sudden onset, pain worse with use, joint tenderness]
      often: [fall on outstretched hand, limited range of motion, pain with gripping, sports injury, twisting injury]
      sometimes: [bruising, hand weakness, joint clicking, joint stiffness, radial wrist pain, pain turning the forearm, ulnar wrist pain]
      against: [fracture, snuffbox tenderness, limb deformity, hand numbness or tingling]
    script:
      epidemiology: Common after falls and in sport.
      pathophysiology: Carpal ligaments are stretched or partly torn.
      presentation: After a fall on the hand or a sudden twist, the wrist is sore and mildly puffy and hurts on bending, gripping or pushing up from a chair, but it still moves, has no deformity or snuffbox tenderness, and radiographs are normal.
      criteria: Ligament tenderness with fracture excluded.
      mimics: [scaphoid_fracture, distal_radius_fracture, de_quervain_tenosynovitis]
      cant_miss_features: [occult scaphoid fracture, scapholunate dissociation]
      typical_course: Settles in two to six weeks.
      management: Ice, a short spell in a splint and early movement.
  patellar_dislocation:
    name: Patellar dislocation
    synonyms: [dislocated kneecap, lateral patellar dislocation, patellar subluxation]
    parents: [dislocation]
    icd10: S83.006A
    importance: 2
    prevalence: uncommon
    age: [11, 30]
    female_share: 0.58
    course: [minutes, hours, days]
    findings:
      nearly_always: [knee pain]
      usually: [kneecap slipped sideways, sudden onset, knee swelling, twisting injury, anterior knee pain, patellar apprehension, limited range of motion]
      often: [pop at injury, joint instability, sports injury, unable to bear weight, medial knee pain, hemarthrosis, joint dislocation, severe pain, immediate knee swelling]
      sometimes: [recurrent dislocations, limb deformity, knock knees, bruising, pain with squatting or kneeling]
      against: [anterior knee laxity, fever]
    risk_factors: {joint hypermobility: 4}
    script:
      epidemiology: Mostly active adolescents.
      pathophysiology: Twisting on a bent knee tears the medial patellofemoral ligament.
      presentation: While pivoting or dancing, a teenager feels the knee pop and give way and sees the kneecap sitting on its outer side; it often slides back when the leg is straightened, leaving swelling, tenderness along its inner edge and fear when it is pushed outward.
      criteria: A displaced patella, or a typical history with apprehension.
      mimics: [anterior_cruciate_ligament_tear, meniscal_tear, medial_collateral_ligament_injury]
      cant_miss_features: [an osteochondral fragment]
      typical_course: Recurs in about a third.
      management: Reduction, brief bracing and quadriceps strengthening.
  limb_contusion:
    name: Limb contusion
    synonyms: [soft tissue contusion, muscle contusion, quadriceps contusion, thigh contusion]
    icd10: T14.8XXA
    importance: 1
    prevalence: common
    age: [4, 85]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [trauma]
      usually: [bruising, limb pain, blunt trauma, muscle tenderness, localized limb swelling]
      often: [recent fall, sports injury, pain worse with use, sudden onset]
      sometimes: [limp, thigh pain, shin pain, arm pain, limited range of motion, skin wound, deep tissue hematoma]
      against: [fracture, limb deformity, tense muscle compartment, petechiae]
    risk_factors: {anticoagulant: 2}
    script:
      epidemiology: Among the commonest injuries at any age.
      pathophysiology: A direct blow ruptures small vessels in skin and muscle.
      presentation: After a kick, knock or fall, one spot on the thigh, shin or arm is sore and swollen and turns purple, then green and yellow over days; the limb is straight, can be moved and bears weight, with normal feeling and pulses.
      criteria: A local bruise after a blow, with preserved function.
      mimics: [muscle_strain, acute_compartment_syndrome, stress_fracture]
      cant_miss_features: [compartment syndrome, bruising without an adequate cause]
      typical_course: Fades in two to three weeks.
      management: Ice, compression and early movement.
  radial_head_fracture:
    name: Radial head fracture
    synonyms: [fractured radial head, fracture of the head of the radius]
    parents: [fracture, elbow_fracture]
    icd10: S52.123A
    importance: 2
    prevalence: uncommon
    age: [18, 65]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [elbow pain, trauma]
      usually: [fall on outstretched hand, pain turning the forearm, limited range of motion, elbow fat pad sign, fracture, bone tenderness, sudden onset]
      often: [elbow swelling, joint effusion, arm pain, lateral epicondyle tenderness]
      sometimes: [bruising, wrist pain, joint locking, sports injury, refuses to use arm]
      against: [fever, limb deformity]
    script:
      epidemiology: The commonest elbow fracture of adults.
      pathophysiology: An axial load drives the radial head against the capitellum.
      presentation: After a fall on the outstretched hand, the outer elbow is tender and slightly swollen, will not straighten fully and hurts on turning the palm up and down; radiographs may show only a raised fat pad shaped like a sail.
      criteria: Radiographs, with a posterior fat pad implying an occult break.
      mimics: [lateral_epicondylitis, distal_radius_fracture, humerus_fracture]
      cant_miss_features: [a mechanical block, associated wrist injury]
      typical_course: Undisplaced fractures recover in six weeks.
      management: A brief sling and early movement, or fixation if displaced.
  mallet_finger:
    name: Mallet finger
    synonyms: [baseball finger, hammer finger, mallet deformity, terminal extensor tendon avulsion]
    parents: [tendon_rupture]
    icd10: M20.019
    importance: 2
    prevalence: uncommon
    age: [14, 70]
    female_share: 0.35
    course: [hours, days, weeks]
    findings:
      nearly_always: [drooping fingertip]
      usually: [trauma, finger pain, sudden onset, jammed finger]
      often: [joint swelling, sports injury, joint tenderness, joint deformity, broken phalanx on imaging]
      sometimes: [bruising, fracture, swan neck deformity]
      against: [finger triggering, palmar cord, fever]
    script:
      epidemiology: Ball players, and older people after trivial knocks.
      pathophysiology: Forced flexion tears the extensor tendon from the last phalanx.
      presentation: After a ball strikes the end of a straight finger, or it is stubbed while making a bed, the fingertip droops and cannot be lifted, though it can be pushed straight; the back of the last joint is swollen and tender.
      criteria: Loss of active extension at the distal joint.
      mimics: [trigger_finger, metacarpal_fracture]
      cant_miss_features: [a large bony fragment with subluxation]
      typical_course: Heals if splinted, but otherwise leaves a droop.
      management: Continuous extension splinting for six to eight weeks.
