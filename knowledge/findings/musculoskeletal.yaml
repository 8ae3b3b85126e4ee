format: 1
findings:
  # Back and neck
  back pain: {by: symptom, rate: very_common, wordings: [backache, back discomfort, dorsalgia, spine pain]}
  low back pain: {is: back pain, rate: common, wordings: [lumbar/lumbosacral/sacral pain, lumbago, LBP, lower backache, lower-back pain/discomfort]}
  thoracic back pain: {is: back pain, rate: uncommon, wordings: [midback/interscapular/midthoracic pain, pain between shoulder-blades/scapulae, thoracic spine pain, upper-back/mid-back/middle-back pain]}
  inflammatory back pain: {is: [back pain, morning stiffness], rate: rare, wordings: [back pain/stiffness improves exercise/activity/movement, back pain worse rest/inactivity, back morning stiffness, back stiff worst/worse getting-up/waking/rising, back better/eases after gym/exercise/moving]}
  mechanical back pain: {is: back pain, rate: common, wordings: [back pain worse movement/bending/lifting/twisting/activity, back pain relieved rest/lying]}
  back pain at night: {is: [back pain, night pain], rate: uncommon, wordings: [back pain wakes/awakens, back pain not relieved rest, back pain worse lying/supine]}
  back pain worse with extension: {is: back pain, rate: uncommon, wordings: [pain lumbar/spine/back extension/hyperextension, pain arching back, pain bending/leaning backward, leaning/arching back reproduces, positive stork test]}
  back stiffness: {by: symptom, rate: uncommon, wordings: [stiff back/spine, lumbar stiffness]}
  sciatica: {is: leg pain, rate: uncommon, wordings: [back/buttock pain radiating leg/thigh/calf/foot, pain radiating/shooting down leg/thigh, sciatic pain, radicular leg pain, =pain buttock ankle/calf/foot, pain buttock down ankle/calf/foot]}
  neurogenic claudication: {is: leg pain, rate: rare, wordings: [pseudoclaudication, leg/back/buttock pain relieved leaning/bending forward, shopping cart sign, leaning shopping/grocery cart, pain worse walking downhill, pain relieved walking uphill, pain relieved spine flexion, uphill easier/better downhill, leg heaviness/tingling/numbness relieved sitting/stooping]}
  buttock pain: {by: symptom, rate: uncommon, wordings: [gluteal pain, buttock discomfort, sacroiliac pain, pain alternates/swaps/switches buttock]}
  coccyx pain: {by: symptom, rate: rare, wordings: [tailbone/coccygeal pain/tenderness, coccydynia, coccyx tenderness, tip/end/bottom spine pain/tender], is: [back pain]}
  neck pain: {by: symptom, rate: common, wordings: [neckache, cervicalgia, cervical spine pain, neck discomfort, nape pain, crick neck, cricked neck]}
  neck pain radiating to arm: {is: [neck pain, arm pain], rate: uncommon, wordings: [neck pain radiating shoulder/hand/fingers/forearm, radicular arm pain, pain shooting down arm]}
  spinal tenderness: {by: musculoskeletal_exam, rate: uncommon, wordings: [vertebral/vertebra tenderness, spinous process tenderness, midline back/lumbar/cervical tenderness, spine/vertebra percussion pain, tender lumbar/thoracic vertebrae, tenderness/percussion over T4/T5/T6/T7/T8/T9/T10/T11/T12/L1/L2/L3/L4/L5, tapping/percussion spinous process pain, =midline tenderness]}
  paraspinal tenderness: {by: musculoskeletal_exam, rate: common, wordings: [paravertebral tenderness/spasm, paraspinal spasm/tightness, back muscle spasm/tenderness, trapezius tenderness/spasm]}
  sacroiliac tenderness: {by: musculoskeletal_exam, rate: rare, wordings: [SI joint tenderness, sacroiliac compression pain, positive Gaenslen, points/tender below dimple back, tender posterior superior iliac spine], is: [joint tenderness]}
  limited spinal mobility: {by: musculoskeletal_exam, rate: uncommon, wordings: [limited/reduced/restricted lumbar/spine flexion/motion/mobility, limited/reduced forward flexion spine/back, positive/abnormal Schober, unable touch toes, limited/reduced forward bending, difficulty/unable bend forward/over back, difficulty straighten/straightening up back], is: [limited range of motion]}
  limited neck motion: {by: musculoskeletal_exam, rate: uncommon, wordings: [limited/reduced/restricted neck/cervical motion/rotation/movement/mobility, unable/difficulty turn head/neck, refuses look up, refuses extend/move/turn neck, difficulty/hard look over shoulder]}
  positive straight leg raise: {by: musculoskeletal_exam, rate: uncommon, wordings: [straight leg raise/raising pain, Lasegue, positive SLR, =straight leg raise, =straight leg raising, raising extended/straight leg pain, positive slump test]}
  Spurling sign: {by: musculoskeletal_exam, rate: rare, wordings: [Spurling, neck compression test, neck extension rotation reproduces pain, looking up sets-off/triggers/reproduces arm pain, head tilted pressing down reproduces]}
  vertebral step-off: {by: musculoskeletal_exam, rate: very_rare, wordings: [palpable step-off, lumbar/spinous step-off, ledge/step/shelf spinous processes, step between spinous processes, spinous processes displaced/misaligned]}
  scoliosis: {by: [musculoskeletal_exam, bone_xray], rate: uncommon, wordings: [kyphoscoliosis, lateral curvature spine, rib hump, curved spine, positive forward bend test, Cobb angle, uneven/asymmetric shoulders]}
  kyphosis: {by: [musculoskeletal_exam, bone_xray], rate: uncommon, wordings: [kyphotic, hunchback, dowager hump, gibbus, rounded upper back, hunched back, sharp/angular bump/hump/angulation spine/back]}
  lumbar hyperlordosis: {by: musculoskeletal_exam, rate: rare, wordings: [hyperlordosis, increased/exaggerated/marked lordosis, swayback, lordotic posture, walks/stands abdomen stuck/sticking out]}
  height loss: {by: history, rate: rare, wordings: [lost height, become/getting shorter, lost inches height, shrunk inches/cm, getting smaller stooped, cm/inches shorter used/younger/youth/previously, height decreased since]}
  torticollis: {by: musculoskeletal_exam, rate: rare, wordings: [wry neck, head tilt, twisted neck, head pulls/twists/turns involuntarily, =head pulls/twists left/right/side]}
  # Limb, muscle and bone pain
  limb pain: {by: symptom, rate: very_common, wordings: [extremity pain]}
  arm pain: {is: limb pain, rate: common, wordings: [forearm pain, arm discomfort]}
  leg pain: {is: limb pain, rate: common, wordings: [leg discomfort]}
  thigh pain: {is: leg pain, rate: uncommon, wordings: [thigh discomfort, quadriceps/hamstring pain]}
  calf pain: {is: leg pain, rate: uncommon, wordings: [calves pain, calf discomfort, =back lower-leg pain, =pain back lower-leg]}
  shin pain: {is: leg pain, rate: uncommon, wordings: [tibia/tibial/pretibial pain/tenderness, shin tenderness]}
  hand pain: {is: limb pain, rate: common, wordings: [palm pain, hand discomfort]}
  finger pain: {is: hand pain, rate: uncommon, wordings: [fingertip pain]}
  thumb pain: {is: hand pain, rate: uncommon, wordings: [thumb base tenderness, first carpometacarpal pain/tenderness]}
  foot pain: {is: limb pain, rate: common, wordings: [feet pain, midfoot/sole/arch pain, foot discomfort]}
  heel pain: {is: foot pain, rate: uncommon, wordings: [calcaneal/calcaneus pain/tenderness, heel tenderness, hindfoot pain, stabbing/nail/knife under heel]}
  forefoot pain: {is: foot pain, rate: uncommon, wordings: [metatarsalgia, ball foot pain, metatarsal pain/tenderness]}
  toe pain: {is: foot pain, rate: uncommon, wordings: [toe tenderness]}
  pain with first steps: {by: symptom, rate: rare, wordings: [pain first steps morning, worst/worse first steps, heel/foot first thing morning, heel pain getting out bed], is: [foot pain]}
  night pain: {by: symptom, rate: uncommon, wordings: [pain worse night, pain wakes/awakens sleep, pain keeps awake]}
  pain worse with use: {by: symptom, rate: common, wordings: [pain worse movement/use/activity joint, knee/hip/shoulder/elbow/wrist/hand pain worse activity/use/movement, joint/knee/hip pain relieved rest, activity-related pain, joint/knee/hip pain worse evening, pain exacerbated/aggravated movement/motion joint/shoulder/knee/hip/elbow/wrist]}
  pain with weight bearing: {by: symptom, rate: common, wordings: [pain weight-bearing, pain putting weight, knee/hip/foot/ankle/heel pain worse walking/standing]}
  pain relieved by NSAIDs: {modifier: true, by: symptom, rate: uncommon, wordings: [pain relieved aspirin/ibuprofen/naproxen, pain responds/resolves NSAID/aspirin/ibuprofen/naproxen, ibuprofen/naproxen helps/works]}
  widespread pain: {by: symptom, rate: uncommon, wordings: [=pain all over, diffuse/generalized musculoskeletal pain, pain everywhere, whole body pain, pain above below waist, =pain head toe, body aches months/years], is: [myalgia]}
  myalgia: {by: symptom, rate: very_common, wordings: [muscle pain/soreness/discomfort, body aches, achy muscles/body, generalized aches, muscle/body/generalized achiness]}
  shoulder and hip girdle pain: {is: myalgia, rate: rare, wordings: [shoulder/hip/pelvic girdle pain/stiffness, shoulders hips pain/stiffness, proximal muscle pain/stiffness, difficulty roll/turn over bed stiff/pain, both shoulders thighs/buttocks pain/stiffness, both upper arms thighs pain/stiff]}
  exertional muscle pain: {is: myalgia, rate: rare, wordings: [muscle pain/cramps exercise/exertion, exercise-induced cramps/myalgia]}
  muscle cramps: {by: symptom, rate: common, wordings: [muscle/leg/calf spasms, leg/calf/hand/foot cramps, charley horse]}
  muscle tenderness: {by: musculoskeletal_exam, rate: uncommon, wordings: [tender muscles, quadriceps/thigh/deltoid tenderness]}
  tender points: {by: musculoskeletal_exam, rate: uncommon, wordings: [multiple soft tissue tenderness, light pressure/palpation pain multiple/trapezius, tender multiple spots/sites muscles, sore touch everywhere, tenderness bilateral trapezius, tenderness trapezius knee/epicondyle/epicondyles/trochanter/occiput, myofascial trigger points, =multiple/tender/painful trigger points, =trigger points muscle/trapezius/neck/palpation/injection]}
  bone pain: {by: symptom, rate: uncommon, wordings: [skeletal/osseous pain, femur pain, =rib pain]}
  bone tenderness: {by: musculoskeletal_exam, rate: uncommon, wordings: [point/pinpoint tenderness, sternal/femur/metaphyseal/malleolar tenderness]}
  pain with passive stretch: {by: musculoskeletal_exam, rate: very_rare, wordings: [pain passive stretching/dorsiflexion/extension toes/fingers, pain passive muscle stretch, pain/screams toes/fingers moved/extended examiner/passively, straightening/extending fingers/toes cry/scream/agonizing, =worse stretching toes/fingers]}
  tense muscle compartment: {by: musculoskeletal_exam, rate: very_rare, wordings: [tense/firm/woody compartment, tense/woody calf/forearm/leg, high compartment pressure, forearm/calf tight shiny, forearm/calf rock/wood hard]}
  # Joint symptoms
  joint pain: {by: symptom, rate: very_common, wordings: [arthralgia, achy joints, articular pain, joint discomfort]}
  polyarthralgia: {is: joint pain, rate: uncommon, wordings: [multiple/many/diffuse/generalized joint pain, diffuse/multiple/generalized arthralgias, polyarticular pain]}
  migratory joint pain: {is: polyarthralgia, rate: rare, wordings: [migratory/migrating/flitting arthritis/polyarthritis/arthralgia/polyarthralgia, migrating/moving/wandering joint pain, knee/ankle/wrist/elbow pain shifted/migrated/moved knee/ankle/wrist/elbow, pain/swelling one joint another, pain/arthritis jumps/shifts/flits joints]}
  shoulder pain: {is: joint pain, rate: common, wordings: [shoulder discomfort/tenderness, deltoid pain, shoulder twinges/niggles]}
  elbow pain: {is: joint pain, rate: uncommon, wordings: [elbow discomfort/tenderness]}
  wrist pain: {is: joint pain, rate: uncommon, wordings: [wrist discomfort/tenderness]}
  hand joint pain: {is: [joint pain, hand pain], rate: uncommon, wordings: [finger/knuckle joint pain, knuckle pain, small joint pain, pain interphalangeal joints]}
  hip pain: {is: joint pain, rate: common, wordings: [hip discomfort, coxalgia, cups hand around hip, deep groin pain/pinch squatting/walking]}
  lateral hip pain: {is: hip pain, rate: uncommon, wordings: [outer/outside hip pain, trochanter/trochanteric pain/tenderness, hip pain lying side, tender/pain bony point side hip/thigh]}
  knee pain: {is: joint pain, rate: common, wordings: [knee discomfort/tenderness, gonalgia]}
  anterior knee pain: {is: knee pain, rate: uncommon, wordings: [front knee pain, kneecap/patellar/patella/retropatellar/peripatellar pain/tenderness, landed/fell directly kneecap]}
  lateral knee pain: {is: knee pain, rate: rare, wordings: [outer/outside knee pain, lateral femoral condyle/epicondyle tenderness]}
  medial knee pain: {is: knee pain, rate: uncommon, wordings: [inner/inside knee pain, twinge inside/inner knee]}
  knee pain on stairs: {is: knee pain, rate: uncommon, wordings: [knee pain squatting/kneeling, knee pain prolonged sitting, knee pain upstairs/downstairs, pain/ache sitting movie/theater/cinema knee/kneecap]}
  ankle pain: {is: joint pain, rate: common, wordings: [ankle discomfort/tenderness]}
  joint stiffness: {by: symptom, rate: common, wordings: [stiff knee/hip/shoulder/hands/fingers/wrist/elbow/ankle]}
  morning stiffness: {is: joint stiffness, rate: uncommon, wordings: [stiff waking/awakening, stiffness after rest/inactivity, stiffness worse morning]}
  prolonged morning stiffness: {is: morning stiffness, rate: rare, wordings: [morning stiffness hour/hours, morning stiffness 45/60/90 minutes, stiffness improves activity/use/movement/exercise, stiffness improves throughout day, hour/hours morning loosen/limber, stiff until noon/lunchtime/midday/mid-morning, stiff most/all morning, hour/hours get going morning, stiff over/more hour ease/loosen]}
  brief morning stiffness: {is: morning stiffness, rate: uncommon, wordings: [morning stiffness 5/10/15/20/few minutes, stiffness less/under 30 minutes, stiff five/ten/fifteen/twenty/few minutes morning/waking/getting-up/rising, stiffness wears off minutes, seize/stiffen briefly after sitting/rest, morning stiffness less/under minutes]}
  joint locking: {by: symptom, rate: uncommon, wordings: [knee/elbow/joint locks/catches, knee gets stuck, catches not straighten, knee jams/catching, clicks jams/locks/sticks, wiggle knee loose]}
  joint instability: {by: symptom, rate: uncommon, wordings: [knee/ankle gives way/out, knee buckles, unstable knee/shoulder/ankle/joint, knee/shoulder/ankle instability, knee feels buckle/wobbly, knee slips/goes out from under]}
  joint clicking: {by: symptom, rate: uncommon, wordings: [knee/hip/shoulder clicking/snapping, clicking sensation knee]}
  pop at injury: {by: symptom, rate: uncommon, wordings: [popping sound/sensation/noise, audible pop/snap, heard pop/snap, =felt pop/snap, heard bang/crack ankle/knee/heel]}
  finger triggering: {by: symptom, rate: rare, wordings: [finger/thumb locks/catches/clicks/snaps, finger stuck bent/flexed, finger/thumb pops bends/straightens, finger/thumb stuck pries/pulls open/straight], is: [joint locking]}
  limp: {by: symptom, rate: uncommon, wordings: [favors leg, hobbled, hobbling, limping, antalgic gait/walk/walking]}
  unable to bear weight: {by: symptom, rate: uncommon, wordings: [refuses walk/stand, refusal walk/stand, refuses/refusal bear weight, unable put weight, difficulty bearing weight, unable weight-bear, unable stand/walk on leg/foot/ankle/knee pain, unable take four/4 steps, not put foot/leg down], denials: [able bear weight, can take four/4 steps]}
  # Joint examination
  joint swelling: {by: musculoskeletal_exam, rate: common, wordings: [swollen elbow/wrist/knuckles/shoulder, periarticular swelling]}
  knee swelling: {is: joint swelling, rate: uncommon, wordings: [prepatellar/suprapatellar swelling]}
  joint effusion: {by: [musculoskeletal_exam, soft_tissue_ultrasound], is: joint swelling, rate: uncommon, wordings: [knee/hip/elbow/ankle/shoulder/suprapatellar effusion, ballotable/ballottable patella, patellar tap, bulge sign, joint space fluid, fluid hip/knee ultrasound]}
  joint tenderness: {by: musculoskeletal_exam, rate: common, wordings: [tender joints, articular tenderness, tender palpation hip/knee/ankle/wrist/elbow]}
  warm joint: {by: musculoskeletal_exam, rate: uncommon, wordings: [joint warmth, warm/hot/warmth knee/ankle/wrist/elbow, hot joint]}
  red joint: {by: musculoskeletal_exam, rate: uncommon, wordings: [joint redness, =red knee/ankle/wrist/elbow, =knee/ankle/wrist/elbow red, red swollen/hot/warm knee/ankle/wrist/elbow]}
  arthritis: {by: musculoskeletal_exam, is: joint pain, rate: uncommon, wordings: [synovitis, inflamed joint, boggy joint/synovium, synovial thickening, swollen tender joints, joint inflammation]}
  monoarthritis: {is: [arthritis, joint swelling], rate: uncommon, wordings: [monoarticular, monarthritis, single/one swollen joint, hot/warm/red swollen knee/ankle/wrist/elbow]}
  oligoarthritis: {is: [arthritis, joint swelling], rate: rare, wordings: [oligoarticular, pauciarticular, asymmetric/asymmetrical arthritis, large joint arthritis]}
  polyarthritis: {is: [arthritis, polyarthralgia, joint swelling], rate: rare, wordings: [polyarticular arthritis/synovitis, multiple joints swelling/arthritis/synovitis]}
  symmetric polyarthritis: {is: polyarthritis, rate: rare, wordings: [symmetric/symmetrical arthritis/synovitis, symmetrical polyarthritis, symmetric/symmetrical joint swelling/pain, bilateral wrist/metacarpophalangeal/MCP swelling/synovitis]}
  small joint arthritis: {is: [arthritis, hand joint pain, joint swelling], rate: rare, wordings: [metacarpophalangeal/MCP/PIP swelling/tenderness/synovitis/pain, proximal interphalangeal swelling/tenderness/synovitis/pain, finger/hand joints swelling, positive squeeze test]}
  distal interphalangeal arthritis: {by: musculoskeletal_exam, is: hand joint pain, rate: rare, wordings: [distal interphalangeal swelling/tenderness/pain, DIP joint swelling/tenderness/pain/arthritis]}
  podagra: {is: [arthritis, toe pain], rate: rare, wordings: [first metatarsophalangeal/MTP swelling/pain/tenderness/red, big/great toe swelling/red/pain, hallux swelling]}
  hemarthrosis: {by: [musculoskeletal_exam, arthrocentesis], is: joint swelling, rate: rare, wordings: [hemarthroses, joint/knee bleeding, bloody joint/synovial fluid/aspirate]}
  dactylitis: {by: musculoskeletal_exam, rate: rare, wordings: [sausage digit/finger/toe, sausage-shaped/sausage-like digit/finger/toe, entire finger/toe/digit swollen, finger/toe like hot-dog/sausage/cigar]}
  enthesitis: {by: musculoskeletal_exam, rate: rare, wordings: [enthesopathy, tendon/Achilles insertion tenderness/pain, plantar fascia insertion tenderness]}
  tenosynovitis: {by: musculoskeletal_exam, rate: rare, wordings: [tendon sheath tenderness/swelling/inflammation, pain/tenderness along flexor/extensor tendons, tender along palm/volar/flexor side finger]}
  tophi: {by: musculoskeletal_exam, rate: rare, wordings: [tophus, tophaceous, chalky nodules/deposits, chalky material joint/nodule/draining/ear/elbow, material like toothpaste, yellow-white lumps/nodules fingers/elbows/ear]}
  rheumatoid nodules: {by: musculoskeletal_exam, rate: rare, wordings: [subcutaneous/firm nodules elbow/olecranon/extensor], is: [subcutaneous nodules]}
  Heberden nodes: {by: musculoskeletal_exam, rate: uncommon, wordings: [Heberden, Bouchard nodes, bony enlargement/nodules interphalangeal/DIP/PIP, hard/firm nodules distal interphalangeal], is: [bony joint enlargement]}
  bony joint enlargement: {by: musculoskeletal_exam, rate: uncommon, wordings: [bony enlargement/hypertrophy knee/joint]}
  joint deformity: {by: musculoskeletal_exam, rate: uncommon, wordings: [deformed joints/fingers, finger/hand deformity, arthritis mutilans]}
  ulnar deviation of fingers: {is: joint deformity, rate: rare, wordings: [ulnar drift, ulnar deviation metacarpophalangeal/MCP/hands/digits, fingers drift/deviate little-finger/ulnar side]}
  swan neck deformity: {is: joint deformity, rate: rare, wordings: [=swan neck, boutonniere, hyperextended middle/proximal joint flexed tip/distal, PIP hyperextension DIP flexion]}
  joint crepitus: {by: musculoskeletal_exam, rate: uncommon, wordings: [knee/shoulder/hip/patellar/patellofemoral crepitus/grinding/grating/creaking, crepitus motion/movement/flexion, grating/grinding/crunching/creaking bends/bending/moves, crunching/crackling knee/knees, creaky knees/hips/joints, knees crunch/crunches crouch/squat]}
  limited range of motion: {by: musculoskeletal_exam, rate: common, wordings: [reduced/restricted range motion/movement, limited/reduced/restricted ROM, limited/reduced/restricted joint/knee/elbow/wrist/ankle motion/movement/mobility, unable bend/straighten/extend knee/elbow, not straighten/bend fully, =flexion/extension restricted/limited], denials: [full/normal range motion, full ROM]}
  pain with passive motion: {by: musculoskeletal_exam, rate: uncommon, wordings: [pain passive movement/flexion/rotation, painful range motion, resists passive movement/motion, not let/allow anyone/examiner move joint/knee/hip, slightest movement joint/knee/hip pain]}
  joint contracture: {by: musculoskeletal_exam, rate: rare, wordings: [contractures, fixed flexion deformity, arthrogryposis]}
  joint hypermobility: {by: musculoskeletal_exam, rate: rare, wordings: [hypermobile/hyperextensible/hyperflexible/lax/loose joints, joint laxity/hyperlaxity/hyperextensibility, double-jointed, Beighton, thumb touches forearm, generalized ligamentous laxity, palms flat floor, hyperextend/hyperextension elbows knees, can bend elbows/knees/fingers backward, hyperlaxity]}
  joint dislocation: {by: [musculoskeletal_exam, bone_xray], rate: uncommon, wordings: [dislocated shoulder/hip/patella/elbow/kneecap/knee, joint/shoulder/patellar subluxation, shoulder popped out]}
  recurrent dislocations: {by: history, is: joint dislocation, rate: rare, wordings: [multiple/frequent dislocations, recurrent subluxations]}
  limb deformity: {by: musculoskeletal_exam, rate: uncommon, wordings: [deformed arm/leg/wrist/forearm/ankle/thigh, gross/obvious deformity, angulated forearm/leg/arm, dinner fork deformity, thigh/forearm/shin bent middle, =forearm/thigh/shin bent/crooked, toe/finger sticks out sideways]}
  bony mass: {by: musculoskeletal_exam, rate: rare, wordings: [bony prominence/swelling/protuberance/outgrowth, hard mass femur/tibia/humerus, exostosis]}
  deep soft tissue mass: {by: musculoskeletal_exam, rate: rare, wordings: [soft tissue mass, thigh/calf/intramuscular mass, deep mass forearm/arm/leg/buttock]}
  popliteal mass: {by: musculoskeletal_exam, rate: rare, wordings: [popliteal swelling/fullness, mass/swelling/bulge behind knee, bulge/lump/swelling/fullness hollow/back knee]}
  bursal swelling: {by: musculoskeletal_exam, rate: rare, wordings: [olecranon swelling, fluctuant swelling elbow/patella/kneecap, swollen bursa, bag/sac/pocket fluid elbow/kneecap]}
  # Regional signs
  pain with overhead activity: {is: shoulder pain, rate: uncommon, wordings: [pain reaching/lifting/raising overhead, pain raising/lifting arm, shoulder/arm abduction pain, shoulder pain combing/brushing hair, pain reaching up shelf/shelves/cupboard, arm/shoulder pain reaching up, pain arm above head/shoulder, worse/exacerbated/aggravated overhead activity/activities, =over head activity/activities]}
  shoulder impingement sign: {by: musculoskeletal_exam, rate: uncommon, wordings: [Neer, Hawkins, =painful arc, positive impingement test, abduction pain 60 120, pain between 60/70 120 degrees, pain inward/internal rotation arm/shoulder flexed 90], is: [shoulder pain]}
  rotator cuff weakness: {by: musculoskeletal_exam, rate: rare, wordings: [=drop arm, =empty can, Jobe, shoulder abduction weakness, external rotation weakness, arm falls/drops lower/lowering slowly, unable lower arm slowly/smoothly, weak/unable resist thumbs pointing down, shrugs/shrugging lift/raise arm]}
  limited shoulder motion: {is: limited range of motion, rate: uncommon, wordings: [limited/reduced/restricted shoulder abduction/rotation/movement/motion, unable raise/lift/abduct arm, prevents moving shoulder, unable move shoulder]}
  limited passive shoulder motion: {is: limited shoulder motion, rate: rare, wordings: [limited/reduced/restricted active passive shoulder, limited/reduced/restricted passive external rotation/abduction, examiner unable rotate/raise arm, passive active equally limited/restricted]}
  shoulder contour loss: {by: musculoskeletal_exam, rate: rare, wordings: [squared/flattened shoulder/deltoid, prominent acromion, loss deltoid contour, hollow/dent/sulcus/depression below acromion]}
  scapular winging: {by: musculoskeletal_exam, rate: rare, wordings: [winged scapula/scapulae, protruding scapula, shoulder blade sticks out, shoulder blades jut/protrude/prominent]}
  lateral epicondyle tenderness: {by: musculoskeletal_exam, is: elbow pain, rate: rare, wordings: [lateral/outer elbow pain/tenderness, lateral epicondyle pain, pain resisted wrist extension, Cozen]}
  medial epicondyle tenderness: {by: musculoskeletal_exam, is: elbow pain, rate: rare, wordings: [medial/inner elbow pain/tenderness, medial epicondyle pain, pain resisted wrist flexion]}
  snuffbox tenderness: {by: musculoskeletal_exam, rate: rare, wordings: [snuffbox pain, snuff box tenderness/pain, scaphoid tenderness, depression/hollow radial/thumb side wrist tender, tenderness between tendons abductor pollicis, tenderness between extensor pollicis, between extensor pollicis longus brevis], is: [wrist pain]}
  Finkelstein sign: {by: musculoskeletal_exam, rate: rare, wordings: [Finkelstein, Eichhoff, radial styloid tenderness/pain, pain ulnar deviation thumb, tucking/folding thumb palm/fist tilting/bending hand/wrist], is: [wrist pain]}
  limited hip motion: {is: limited range of motion, rate: uncommon, wordings: [limited/reduced/restricted hip rotation/abduction/motion/movement/flexion, limited/reduced/restricted internal rotation, difficulty putting/tying socks/shoes hip/groin, =difficulty putting socks, limited/restricted turning/rotating thigh inward, difficulty spreading leg/legs diaper/diapers, hip not turn/rotate inward]}
  pain with hip rotation: {by: musculoskeletal_exam, is: hip pain, rate: uncommon, wordings: [pain internal rotation hip, positive log roll, FADIR, knee up across body pain/reproduces, hip flexion adduction internal rotation pain/reproduces]}
  FABER sign: {by: musculoskeletal_exam, rate: rare, wordings: [FABER, Patrick test, pain flexion abduction external rotation, figure four/4 position/leg/reproduces]}
  externally rotated leg: {by: musculoskeletal_exam, rate: rare, wordings: [shortened externally rotated, hip/leg held external rotation, hip externally rotated, foot turned outward, =foot turned out, foot points outward, leg lies rolled/turned out/outward]}
  leg length discrepancy: {by: musculoskeletal_exam, rate: rare, wordings: [limb length discrepancy/inequality, shortened/shorter leg, unequal leg length, Galeazzi sign, knee lower than other/right/left flexed, uneven/unequal knee heights, leg looks/cm short]}
  Trendelenburg sign: {by: musculoskeletal_exam, rate: rare, wordings: [Trendelenburg gait/test, pelvis/pelvic drops/tilts standing/walking, hip abductor weakness]}
  joint line tenderness: {by: musculoskeletal_exam, rate: uncommon, wordings: [joint line pain], is: [joint tenderness]}
  McMurray sign: {by: musculoskeletal_exam, rate: rare, wordings: [McMurray, Thessaly, Apley, click rotation knee/tibia]}
  anterior knee laxity: {by: musculoskeletal_exam, rate: rare, wordings: [Lachman, anterior drawer, pivot shift, anterior translation tibia, tibia/shin slides/moves/glides forward/anteriorly, pulling shin/tibia forward/toward excess movement], is: [joint instability]}
  posterior knee laxity: {by: musculoskeletal_exam, rate: very_rare, wordings: [posterior drawer/sag, posterior translation tibia, tibia/shin slides/sags/moves backward/posteriorly], is: [joint instability]}
  collateral ligament laxity: {by: musculoskeletal_exam, rate: rare, wordings: [valgus/varus stress laxity/pain/instability/opening, positive valgus/varus stress, valgus/varus laxity, opens/opening/gapping inner/medial joint, medial gapping], is: [joint instability]}
  tibial tubercle tenderness: {by: musculoskeletal_exam, rate: rare, wordings: [tibial tuberosity tenderness/pain/swelling, tibial tubercle pain/swelling/prominence], is: [anterior knee pain]}
  Achilles tenderness: {by: musculoskeletal_exam, rate: rare, wordings: [Achilles pain/swelling/thickening, posterior heel/ankle pain]}
  Thompson sign: {by: musculoskeletal_exam, rate: very_rare, wordings: [Thompson test, no plantar flexion calf squeeze, palpable gap Achilles/tendon, gap/defect above heel, squeezing calf not move foot]}
  bowed legs: {by: musculoskeletal_exam, rate: rare, wordings: [genu varum, bowlegs, bowlegged, tibial/femoral/tibia/femur bowing, varus deformity knee, bowing long bones, legs curve/bend/bow outward, tibia/shin/femur curved/bent forward/outward, legs curve outward, gap/space between knees ankles together, bandy legs, intercondylar distance, gap between knees ankles together/touch, walks like cowboy]}
  knock knees: {by: musculoskeletal_exam, rate: rare, wordings: [genu valgum, valgus deformity knee, gap/space between ankles knees touch/touching, intermalleolar distance]}
  flat feet: {by: musculoskeletal_exam, rate: uncommon, wordings: [pes planus, flatfoot, fallen/collapsed arches, whole/entire sole touches floor/ground, no arch foot/standing]}
  pes cavus: {by: musculoskeletal_exam, rate: rare, wordings: [high-arched feet/foot, cavus/cavovarus foot/feet, high foot arches]}
  hammer toes: {by: musculoskeletal_exam, rate: rare, wordings: [hammertoes, claw toes]}
  pectus excavatum: {by: musculoskeletal_exam, rate: rare, wordings: [funnel/sunken/concave chest, depressed/sunken sternum, sternum/chest caved-in/hollowed/indented/scooped]}
  pectus carinatum: {by: musculoskeletal_exam, rate: rare, wordings: [pigeon chest/breast, protruding sternum]}
  marfanoid habitus: {by: musculoskeletal_exam, rate: rare, wordings: [marfanoid, arm span exceeds/greater height, long thin/slender limbs/extremities/arms, disproportionately long limbs/arms/extremities, high arm span ratio]}
  arachnodactyly: {by: musculoskeletal_exam, rate: rare, wordings: [long thin/slender/spidery fingers, Steinberg sign, Walker-Murdoch, positive wrist thumb sign, thumb protrudes/extends beyond fist/palm, thumb little/fifth finger overlap wrist]}
  # Bone and joint imaging
  fracture: {by: bone_xray, rate: common, wordings: [broken/broke bone/arm/leg/wrist/ankle, cortical break/disruption]}
  fragility fracture: {is: fracture, rate: uncommon, wordings: [low-trauma/low-energy/low-impact/osteoporotic/insufficiency fracture, fracture minimal/minor/trivial trauma]}
  pathologic fracture: {is: fracture, rate: rare, wordings: [pathological/spontaneous/atraumatic fracture, broke/snapped trivial/minor/slight knock/bump/twist]}
  recurrent fractures: {by: history, is: fracture, rate: rare, wordings: [multiple/frequent fractures, multiple broken bones, =several/repeated/three/four fractures]}
  fractures of different ages: {by: bone_xray, is: recurrent fractures, rate: very_rare, wordings: [fractures various/different stages healing, healing/healed posterior rib fractures, metaphyseal corner fracture, bucket-handle fracture]}
  long bone fracture: {is: fracture, rate: uncommon, wordings: [femur/femoral/tibia/tibial/humerus/humeral fracture]}
  vertebral collapse: {by: [bone_xray, spine_mri], is: fracture, rate: uncommon, wordings: [wedge fracture/deformity, vertebral height loss, vertebra plana, codfish vertebrae, anterior wedging, wedge-shaped vertebra, collapsed vertebra, vertebra lost half/third height, vertebral wedging, =vertebral compression, =vertebral body compression, =compression vertebra, vertebral compression fracture/deformity]}
  lytic bone lesion: {by: bone_xray, rate: rare, wordings: [osteolytic, lytic/lucent/radiolucent lesion, osteolysis, bone destruction, cortical destruction, moth-eaten bone/lesion, hole skull/bone film/xray, erosion/destruction phalanx/metatarsal, breaking/breaks through cortex, cortical breach, =lytic metastases/metastasis, radiolucent lesion/image bone/mandible/jaw/skull]}
  multiple lytic bone lesions: {is: lytic bone lesion, rate: rare, wordings: [multiple lytic/osteolytic lesions, punched-out lytic/skull/bone lesions, lytic lesions skull, skull multiple lucencies, multiple round/punched-out lucencies, sharply defined lucencies]}
  expansile bone lesion: {is: lytic bone lesion, rate: very_rare, wordings: [expansile lytic/lesion, soap bubble appearance/lesion]}
  sclerotic bone lesion: {by: bone_xray, rate: rare, wordings: [osteoblastic/blastic/sclerotic/osteosclerotic lesion/metastases, dense/radiodense/hyperdense lesions vertebra/pelvis/spine/bone]}
  mixed lytic and sclerotic bone: {by: bone_xray, rate: very_rare, wordings: [lytic sclerotic/blastic, osteolytic osteoblastic/sclerotic, cotton wool skull], is: [lytic bone lesion, sclerotic bone lesion]}
  osteosclerosis: {by: bone_xray, rate: very_rare, wordings: [high bone density, dense bones, diffuse bone sclerosis, cortical thickening bone]}
  periosteal reaction: {by: bone_xray, rate: rare, wordings: [periosteal elevation/thickening, periostitis, periosteal new bone, subperiosteal bone formation, layer new bone shaft/shafts/cortex]}
  aggressive periosteal reaction: {is: periosteal reaction, rate: very_rare, wordings: [Codman triangle, sunburst, onion-skin periosteal/periosteum, lamellated/spiculated/layered periosteal, radiating spicules bone, triangle lifted/raised periosteum, concentric layers new bone]}
  low bone density: {by: [bone_density, bone_xray], rate: uncommon, wordings: [osteopenia, osteopenic, bone demineralization, low bone mineral density, low BMD, cortical thinning bone, densitometry/DEXA/DXA low, bone density standard deviations below], when: bone_density_t_score low}
  periarticular osteopenia: {by: bone_xray, rate: rare, wordings: [juxta-articular osteopenia/osteoporosis/demineralization, periarticular osteoporosis/demineralization]}
  subperiosteal resorption: {by: bone_xray, rate: very_rare, wordings: [subperiosteal erosions, salt pepper skull, osteitis fibrosa cystica, erosion/resorption radial phalanges, erosion/resorption below periosteum, erosion/resorption radial middle phalanges, =brown tumor]}
  pseudofractures: {by: bone_xray, rate: very_rare, wordings: [Looser zones, Milkman lines, lucent/radiolucent bands/lines perpendicular/right-angles cortex, transverse lucent/radiolucent bands]}
  metaphyseal cupping: {by: bone_xray, rate: very_rare, wordings: [metaphyseal/metaphyses fraying/flaring/widening/splaying, cupped metaphyses, widened growth/epiphyseal plates, cupped/frayed/splayed ends radius/ulna/bones]}
  joint space narrowing: {by: bone_xray, rate: uncommon, wordings: [loss/reduced joint space, cartilage loss, =bone on bone]}
  osteophytes: {by: bone_xray, rate: common, wordings: [bone spurs, osteophytic, osteophytosis, marginal spurring, lipping margins/joint/vertebral]}
  subchondral sclerosis: {by: bone_xray, rate: uncommon, wordings: [subchondral cysts, eburnation]}
  joint erosions: {by: bone_xray, rate: rare, wordings: [marginal/periarticular/bony/articular/juxta-articular erosions, erosive arthritis/arthropathy]}
  chondrocalcinosis: {by: bone_xray, rate: rare, wordings: [cartilage/meniscus/meniscal/menisci/fibrocartilage calcification, linear density/densities/opacities/deposits cartilage/menisci/meniscus, calcium deposits cartilage/meniscus/menisci], is: [soft tissue calcification]}
  sacroiliitis: {by: [bone_xray, musculoskeletal_mri], rate: rare, wordings: [sacroiliac erosions/sclerosis/fusion/ankylosis/inflammation/narrowing, SI joint erosions/sclerosis/fusion]}
  syndesmophytes: {by: bone_xray, rate: very_rare, wordings: [bamboo spine, vertebral squaring/fusion, squared/fused vertebrae]}
  bone marrow edema: {by: musculoskeletal_mri, rate: rare, wordings: [marrow edema, abnormal marrow signal]}
  sequestrum: {by: [bone_xray, musculoskeletal_mri], rate: very_rare, wordings: [sequestra, involucrum, Brodie abscess]}
  femoral head collapse: {by: [bone_xray, musculoskeletal_mri], rate: very_rare, wordings: [flattened/fragmented femoral head, femoral head flattening/fragmentation/sclerosis, subchondral collapse/lucency, crescent sign hip/femoral, flattened/fragmented/collapsed femoral epiphysis]}
  soft tissue calcification: {by: bone_xray, rate: rare, wordings: [periarticular/tendon/muscle calcification, heterotopic ossification]}
  soft tissue gas: {by: [bone_xray, musculoskeletal_mri], rate: very_rare, wordings: [gas/air fascial planes, air soft tissue, gas/air muscle/fascia]}
  muscle edema on MRI: {by: musculoskeletal_mri, rate: very_rare, wordings: [muscle inflammation/hyperintensity MRI, intramuscular edema]}
  tendon tear: {by: [musculoskeletal_mri, soft_tissue_ultrasound], rate: rare, wordings: [tendon rupture/discontinuity, torn tendon, supraspinatus tear]}
  increased uptake on bone scan: {by: nuclear_scan, rate: rare, wordings: [bone scan hot spots, bone scintigraphy uptake, skeletal tracer uptake, nuclear/radionuclide/technetium scan hot spots, bone scintigraphy/scan hyperuptake/hypercaptation, bone scintigraphy/scan pathological uptake/deposition/accumulation]}
  disc protrusion: {by: spine_mri, rate: uncommon, wordings: [disc/disk bulge/extrusion, disk protrusion, bulging disc/disk]}
  disc degeneration: {by: [spine_mri, bone_xray], rate: common, wordings: [disc/disk space narrowing, disc/disk desiccation, degenerative disc/disk, degenerative changes spine, disc/disk height loss]}
  spinal canal narrowing: {by: spine_mri, rate: uncommon, wordings: [central canal stenosis, ligamentum flavum hypertrophy/thickening, foraminal narrowing]}
  vertebral endplate destruction: {by: spine_mri, rate: very_rare, wordings: [endplate erosion/destruction/enhancement, disc/disk space enhancement/destruction, vertebral body destruction, enhancement/destruction disc adjacent vertebral, disc adjacent vertebral bodies signal/edema]}
  paraspinal collection: {by: spine_mri, rate: very_rare, wordings: [paravertebral/paraspinal abscess/mass, paravertebral collection]}
  vertebral slippage: {by: [bone_xray, spine_mri], rate: rare, wordings: [anterolisthesis, anterior/forward displacement/slip vertebra, pars defect, L4/L5 shifted/slipped/displaced/translated forward/anteriorly, L4/L5 slides front/forward]}
  chronic limp: {is: [limp], rate: rare, when: 'only(duration_days > 21, has("limp"))', wordings: [limping/limp months, persistent/chronic limp, painless limp]}
  limb amputation: {by: [history], rate: rare, wordings: [amputation, amputee, amputated leg/arm/foot/hand/limb, residual limb, BKA, prosthetic leg/limb]}
  sensation in a missing limb: {is: [limb amputation], rate: very_rare, wordings: [phantom limb/sensation/pain, =pain/tingling/itching missing/amputated foot/leg/hand/arm/limb/toes, feels limb/leg/foot still there amputation]}
  trigger point in stump: {is: [limb amputation], rate: very_rare, wordings: [tender nodule/spot stump, tapping stump shock/pain]}
