format: 1
category: orthopedics
findings:
  fracture of femoral shaft on imaging: {by: bone_xray, is: [long bone fracture], rate: very_rare, wordings: [femoral/femur shaft/midshaft/diaphysis/diaphyseal fracture, shortened deformed thigh]}
  fracture of tibial shaft on imaging: {by: bone_xray, is: [long bone fracture], rate: very_rare, wordings: [tibial/tibia shaft/midshaft/diaphysis fracture, fracture tibia fibula]}
  depressed tibial plateau: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [tibial plateau depression/fracture/split, lipohemarthrosis, fat globules knee aspirate, aspirate blood fat droplets]}
  unable to extend knee: {by: musculoskeletal_exam, is: [limited range of motion], rate: very_rare, wordings: [unable actively extend/straighten knee, unable lift/raise straight/extended leg, extensor lag knee, loss active knee extension]}
  broken kneecap on imaging: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [transverse/comminuted/stellate fracture patella, palpable gap/defect kneecap, groove/gap/crack across kneecap/patella]}
  landed on heels from height: {by: history, is: [recent fall], rate: very_rare, wordings: [fell/jumped ladder/roof/height landed feet/heels, dropped/fell/jumped meters/metres/stories/storeys onto feet/heels, landed both heels/feet]}
  flattened heel bone: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [Bohler angle, calcaneus/calcaneal fracture, widened heel, bruising extending sole, heel broad/broadened]}
  fifth metatarsal base tenderness: {by: musculoskeletal_exam, is: [foot pain, bone tenderness], rate: very_rare, wordings: [base fifth metatarsal tenderness/pain/fracture, tenderness lateral/outer midfoot, proximal fifth metatarsal]}
  midfoot diastasis: {by: bone_xray, rate: very_rare, wordings: [widening/diastasis first second metatarsal, fleck sign, tarsometatarsal tenderness/malalignment, plantar midfoot ecchymosis/bruising]}
  stubbed toe: {by: history, is: [blunt trauma], rate: rare, wordings: [stubbed/jammed/kicked toe, dropped object toe/foot, walked/kicked barefoot bed/door/furniture/table, banged/bashed toe]}
  broken phalanx on imaging: {by: bone_xray, is: [fracture], rate: rare, wordings: [phalanx/phalangeal/tuft fracture, crooked finger]}
  broken olecranon on imaging: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [fracture olecranon, palpable gap olecranon, unable extend elbow against gravity]}
  ulnar shaft break with radial head dislocation: {by: bone_xray, is: [fracture, joint dislocation], rate: very_rare, wordings: [ulna/ulnar fracture radial head dislocation, dislocated/displaced radial head anteriorly, disrupted radiocapitellar line]}
  radial shaft break with wrist joint disruption: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [distal radioulnar joint dislocation/disruption/widening/instability, radial shaft fracture ulnar head prominent]}
  olecranon displaced backward: {by: musculoskeletal_exam, is: [joint dislocation], rate: very_rare, wordings: [olecranon prominent/displaced posteriorly, posterior displacement ulna radius, disrupted bony triangle elbow, point/tip elbow sticks/juts out behind/backward]}
  arm locked in internal rotation: {by: musculoskeletal_exam, is: [limited shoulder motion], rate: very_rare, wordings: [arm held adducted internally rotated, unable externally rotate arm/shoulder, light bulb sign, prominent coracoid, posterior shoulder fullness/prominence, arm unable turned/rotated outward, front shoulder flat]}
  grossly unstable knee: {by: musculoskeletal_exam, is: [joint instability], rate: very_rare, wordings: [multidirectional/multiligament knee instability/laxity, tibia displaced anterior/posterior femur, tibiofemoral dislocation]}
  displaced lunate: {by: bone_xray, is: [joint dislocation], rate: very_rare, wordings: [spilled teacup, piece pie sign, lunate displaced/dislocated/tilted volar/volarly/palmar, capitate displaced dorsal lunate]}
  hypothenar tenderness: {by: musculoskeletal_exam, is: [hand pain], rate: very_rare, wordings: [hypothenar pain/tenderness, hook hamate tenderness/fracture, pain ulnar side palm]}
families:
  dislocation: {name: Dislocation, synonyms: [dislocated joint, luxation]}
  elbow_fracture: {name: Elbow fracture, synonyms: [broken elbow], parents: [fracture]}
  forearm_fracture: {name: Forearm fracture, synonyms: [broken forearm], parents: [fracture]}
  foot_fracture: {name: Foot fracture, synonyms: [broken foot], parents: [fracture]}
  carpal_fracture: {name: Carpal fracture, synonyms: [carpal bone fracture], parents: [fracture]}
  spinal_fracture: {name: Spinal fracture, synonyms: [spine fracture, vertebral fracture], parents: [fracture]}
  shoulder_fracture: {name: Shoulder fracture, synonyms: [broken shoulder, shoulder girdle fracture], parents: [fracture]}
diseases:
  femoral_shaft_fracture:
    name: Femoral shaft fracture
    synonyms: [midshaft femur fracture]
    parents: [fracture]
    icd10: S72.309A
    importance: 4
    prevalence: rare
    age: [3, 80]
    female_share: 0.38
    course: [minutes, hours]
    findings:
      nearly_always: [thigh pain, unable to bear weight, fracture of femoral shaft on imaging]
      usually: [trauma, sudden onset, severe pain, limb deformity, localized limb swelling, high-energy trauma, leg swelling]
      often: [motor vehicle collision, leg length discrepancy, tachycardia, bruising, externally rotated leg, recent fall]
      sometimes: [hypotension, skin wound, hemoglobin low]
      rarely: [diminished foot pulses]
    risk_factors: {bisphosphonate: 3}
    script:
      epidemiology: Young men after major trauma.
      pathophysiology: Great force breaks the diaphysis.
      presentation: After a road crash or fall from a height, the thigh is severely painful, tensely swollen, shortened and angulated, with crepitus, and the patient cannot stand. Blood loss into the thigh may cause tachycardia. Radiographs show a transverse, spiral or comminuted break of the shaft.
      criteria: Radiograph.
      mimics: [hip_fracture, hip_dislocation]
      cant_miss_features: [shock, fat embolism]
      typical_course: Unites in months.
      management: Traction splint and nailing.
  tibial_shaft_fracture:
    name: Tibial shaft fracture
    synonyms: [broken shin]
    parents: [fracture]
    icd10: S82.209A
    importance: 3
    prevalence: rare
    age: [8, 65]
    female_share: 0.33
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [leg pain, trauma]
      usually: [fracture of tibial shaft on imaging, unable to bear weight, shin pain, severe pain, sudden onset, localized limb swelling, bone tenderness]
      often: [limb deformity, bruising, motor vehicle collision, sports injury, skin wound]
      sometimes: [twisting injury, recent fall, paresthesia]
    script:
      epidemiology: The commonest long bone shaft fracture.
      pathophysiology: A direct blow or torsion.
      presentation: A pedestrian, motorcyclist, skier or soccer player takes a blow or twist to the lower leg and cannot stand. The shin is swollen, angulated and very tender with crepitus, and bone may pierce the skin. Radiographs show a break of the shaft, often with the fibula.
      criteria: Radiograph.
      mimics: [ankle_fracture, limb_contusion]
      cant_miss_features: [compartment syndrome, open fracture]
      typical_course: Unites in four months.
      management: Casting or nailing.
  tibial_plateau_fracture:
    name: Tibial plateau fracture
    synonyms: [bumper fracture]
    parents: [fracture]
    icd10: S82.143A
    importance: 3
    prevalence: rare
    age: [25, 80]
    female_share: 0.48
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [knee pain, trauma, depressed tibial plateau]
      usually: [unable to bear weight, immediate knee swelling, joint effusion, limited range of motion, bone tenderness, sudden onset]
      often: [hemarthrosis, blow to outside of knee, recent fall, motor vehicle collision, joint line tenderness, bruising, meniscal tear on MRI]
      sometimes: [collateral ligament laxity, foot drop]
      rarely: [diminished foot pulses]
    risk_factors: {osteoporosis: 2}
    script:
      epidemiology: Crash victims and older fallers.
      pathophysiology: The femoral condyle is driven into the tibia.
      presentation: A pedestrian struck at the side of the knee by a bumper, or someone who lands from a height, cannot bear weight. The knee fills quickly with blood and fat and the upper tibia is tender. Imaging shows a split or sunken lateral joint surface.
      criteria: Radiograph and CT.
      mimics: [anterior_cruciate_ligament_tear, patellar_fracture]
      cant_miss_features: [compartment syndrome]
      typical_course: Often leads to arthritis.
      management: Protected weight bearing or fixation.
  patellar_fracture:
    name: Patellar fracture
    synonyms: [patella fracture, broken kneecap, fractured patella]
    parents: [fracture]
    icd10: S82.009A
    importance: 3
    prevalence: rare
    age: [18, 80]
    female_share: 0.5
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [anterior knee pain, trauma, broken kneecap on imaging]
      usually: [knee swelling, joint effusion, bone tenderness, sudden onset, recent fall, immediate knee swelling]
      often: [unable to extend knee, unable to bear weight, hemarthrosis, bruising, knee struck dashboard, weak knee extension]
      sometimes: [skin wound, motor vehicle collision, limp]
      against: [fever]
    script:
      epidemiology: One fracture in a hundred.
      pathophysiology: A direct blow or sudden quadriceps pull.
      presentation: After falling directly onto the bent knee or hitting a dashboard, the front of the knee is swollen, bruised and sharply tender over the kneecap, where a gap may be felt. The patient cannot lift the straight leg. A lateral radiograph shows a transverse or star-shaped break.
      criteria: Radiograph.
      mimics: [patellar_tendon_rupture, prepatellar_bursitis]
      cant_miss_features: [loss of active extension]
      typical_course: Unites in two months.
      management: Extension splint or fixation.
  calcaneal_fracture:
    name: Calcaneal fracture
    synonyms: [calcaneus fracture, heel bone fracture, broken heel]
    parents: [fracture, foot_fracture]
    icd10: S92.009A
    importance: 3
    prevalence: rare
    age: [20, 65]
    female_share: 0.25
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [heel pain, trauma, flattened heel bone]
      usually: [landed on heels from height, unable to bear weight, swollen foot, bruising, severe pain, sudden onset]
      often: [calcaneal squeeze pain, ankle joint swelling, bone tenderness, high-energy trauma, plantar heel tenderness]
      sometimes: [low back pain, vertebral collapse, blisters, spine fracture on imaging, weak push off]
    script:
      epidemiology: Working-age men.
      pathophysiology: Axial load crushes the heel bone.
      presentation: A worker falls from a ladder or roof and lands on the feet. The heel is severely painful, wide and swollen, with bruising spreading into the sole, and he cannot stand. Radiographs show a flattened Bohler angle; the lumbar spine may be broken too.
      criteria: Radiograph and CT.
      mimics: [ankle_fracture, achilles_tendon_rupture]
      cant_miss_features: [spinal fracture]
      typical_course: Stiffness often persists.
      management: Elevation, no weight bearing and fixation in some.
  fifth_metatarsal_fracture:
    name: Fifth metatarsal fracture
    wordings: [Jones fracture, pseudo-Jones fracture, dancer's fracture, fifth metatarsal avulsion fracture]
    parents: [fracture, foot_fracture]
    icd10: S92.353A
    importance: 2
    prevalence: uncommon
    age: [14, 70]
    female_share: 0.52
    course: [hours, days]
    findings:
      nearly_always: [foot pain, fracture]
      usually: [fifth metatarsal base tenderness, trauma, sudden onset, swollen foot, pain with weight bearing]
      often: [ankle inversion injury, bruising, unable to bear weight, limp, sports injury]
      sometimes: [recent fall, athlete, forefoot pain, lateral ankle ligament tenderness]
      against: [fever]
    script:
      epidemiology: The commonest metatarsal fracture.
      pathophysiology: Inversion or forefoot adduction.
      presentation: After rolling the foot or pivoting on it, the outer border of the midfoot is painful, swollen and bruised, and walking hurts. There is point tenderness at the base of the fifth metatarsal while the malleoli are not tender. Radiographs show an avulsed tuberosity or a transverse line just beyond.
      criteria: Radiograph.
      mimics: [ankle_sprain, stress_fracture]
      cant_miss_features: [nonunion of a Jones fracture]
      typical_course: Heals in six to twelve weeks.
      management: A boot, with casting or a screw for Jones fractures.
  lisfranc_injury:
    name: Lisfranc injury
    synonyms: [Lisfranc fracture-dislocation, tarsometatarsal joint injury, Lisfranc fracture]
    parents: [ligament_injury]
    icd10: S93.326A
    importance: 4
    prevalence: rare
    age: [16, 60]
    female_share: 0.35
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [foot pain, trauma]
      usually: [midfoot diastasis, swollen foot, unable to bear weight, bruising, sudden onset]
      often: [twisting injury, sports injury, arch pain, fracture, weak push off, bone tenderness]
      sometimes: [crush injury, motor vehicle collision, joint dislocation]
      against: [fever]
    script:
      epidemiology: Uncommon and often missed.
      pathophysiology: The tarsometatarsal ligaments rupture.
      presentation: An athlete is landed on with the foot pointed down, or a driver jams it against the pedal. The midfoot is very swollen, the sole is bruised, and standing on tiptoe is impossible. Weight-bearing radiographs show a gap between the first and second metatarsal bases with a fleck of bone.
      criteria: Weight-bearing radiographs or CT.
      mimics: [ankle_sprain, fifth_metatarsal_fracture]
      cant_miss_features: [foot compartment syndrome]
      typical_course: Arthritis follows if missed.
      management: Casting if stable, otherwise fixation.
  toe_fracture:
    name: Toe fracture
    synonyms: [broken toe, fractured toe, phalangeal fracture of the foot]
    parents: [fracture, foot_fracture]
    icd10: S92.919A
    importance: 1
    prevalence: uncommon
    age: [8, 75]
    female_share: 0.52
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [toe pain, trauma]
      usually: [stubbed toe, bruising, fracture, bone tenderness, pain with weight bearing, sudden onset, broken phalanx on imaging]
      often: [swollen foot, limp, pain from tight shoes, limited range of motion]
      sometimes: [limb deformity, crush injury, blue toes, blood under nail]
      against: [fever]
    script:
      epidemiology: Very frequent at all ages.
      pathophysiology: Stubbing or crushing.
      presentation: After stubbing a bare toe on furniture or dropping something heavy on it, the toe throbs, swells and turns purple, and walking in shoes hurts. There is point tenderness and pain on pushing along its length; it may sit crooked. Radiographs show a broken phalanx.
      criteria: Radiograph.
      mimics: [limb_contusion, gout]
      cant_miss_features: [open fracture]
      typical_course: Heals in a month.
      management: Buddy taping and a stiff shoe.
  finger_fracture:
    name: Finger fracture
    synonyms: [broken finger, fractured finger]
    parents: [fracture]
    icd10: S62.609A
    importance: 2
    prevalence: uncommon
    age: [6, 65]
    female_share: 0.35
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [finger pain, trauma]
      usually: [broken phalanx on imaging, hand swelling, bone tenderness, bruising, limited range of motion, sudden onset]
      often: [jammed finger, crush injury, sports injury, pain with gripping]
      sometimes: [limb deformity, skin wound, recent fall, punch injury, blood under nail]
      against: [fever]
    script:
      epidemiology: Sport and work injuries.
      pathophysiology: A blow, crush or twist.
      presentation: A finger is struck by a ball, shut in a door or bent in a fall, and is at once painful, swollen and bruised. The bone is tender, making a fist is difficult, and the finger may look crooked or cross its neighbor. Radiographs show a broken phalanx.
      criteria: Radiograph.
      mimics: [mallet_finger, metacarpal_fracture]
      cant_miss_features: [rotational deformity]
      typical_course: Heals in a month.
      management: Splinting, with fixation if unstable.
  olecranon_fracture:
    name: Olecranon fracture
    synonyms: [fracture of the olecranon]
    parents: [elbow_fracture]
    icd10: S52.023A
    importance: 3
    prevalence: rare
    age: [18, 88]
    female_share: 0.5
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [elbow pain, trauma, broken olecranon on imaging]
      usually: [elbow swelling, recent fall, bone tenderness, limited range of motion, sudden onset]
      often: [weak elbow extension, bruising, joint effusion, elbow fat pad sign, refuses to use arm]
      sometimes: [ulnar nerve sensory symptoms, skin wound, limb deformity]
      against: [fever]
    script:
      epidemiology: Older fallers and cyclists.
      pathophysiology: A direct blow.
      presentation: After a fall directly onto the point of the elbow, the back of the joint is swollen, bruised and tender, with a palpable gap. The patient cannot straighten the arm against gravity. A lateral radiograph shows the tip of the ulna pulled away by the triceps.
      criteria: Radiograph.
      mimics: [radial_head_fracture, olecranon_bursitis]
      cant_miss_features: [ulnar nerve injury]
      typical_course: Some extension is often lost.
      management: Fixation if displaced.
  monteggia_fracture:
    name: Monteggia fracture
    synonyms: [Monteggia fracture-dislocation]
    parents: [forearm_fracture]
    icd10: S52.279A
    importance: 3
    prevalence: very_rare
    age: [4, 60]
    female_share: 0.42
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [ulnar shaft break with radial head dislocation, trauma]
      usually: [elbow pain, arm pain, elbow swelling, fall on outstretched hand, pain turning the forearm, limited range of motion, bone tenderness, sudden onset]
      often: [limb deformity, arm swelling, refuses to use arm, elbow fat pad sign]
      sometimes: [hand weakness, bruising]
      rarely: [wrist drop]
    script:
      epidemiology: Mostly children.
      pathophysiology: The ulna breaks and levers out the radial head.
      presentation: After a fall on the pronated hand or a blow to the forearm, the elbow and upper forearm are swollen and deformed and cannot be turned. Finger extension may be weak. Radiographs show a fracture of the proximal ulna with the radial head dislocated from the capitellum.
      criteria: Radiographs including the elbow.
      mimics: [galeazzi_fracture, radial_head_fracture]
      cant_miss_features: [posterior interosseous palsy]
      typical_course: A missed dislocation limits motion.
      management: Reduction and ulnar fixation.
  galeazzi_fracture:
    name: Galeazzi fracture
    synonyms: [Galeazzi fracture-dislocation]
    parents: [forearm_fracture]
    icd10: S52.379A
    importance: 3
    prevalence: very_rare
    age: [10, 60]
    female_share: 0.3
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [radial shaft break with wrist joint disruption, trauma]
      usually: [wrist pain, arm pain, wrist swelling, fall on outstretched hand, pain turning the forearm, bone tenderness, sudden onset, limb deformity]
      often: [arm swelling, limited range of motion, fracture of distal radius on imaging, ulnar wrist pain]
      sometimes: [bruising, hand weakness, motor vehicle collision]
    script:
      epidemiology: Mostly young men.
      pathophysiology: Radial shortening disrupts the distal joint.
      presentation: After a hard fall on the outstretched hand, the lower forearm is swollen and angulated and the head of the ulna is prominent, tender and unstable at the wrist. Radiographs show a fracture of the distal third of the radial shaft with a dislocated distal radioulnar joint.
      criteria: Radiographs including the wrist.
      mimics: [monteggia_fracture, distal_radius_fracture]
      cant_miss_features: [compartment syndrome]
      typical_course: Displaces in a cast.
      management: Plate fixation.
  elbow_dislocation:
    name: Elbow dislocation
    synonyms: [posterior elbow dislocation, dislocated elbow]
    parents: [dislocation]
    icd10: S53.106A
    importance: 4
    prevalence: rare
    age: [10, 55]
    female_share: 0.42
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [elbow pain, trauma, joint dislocation]
      usually: [olecranon displaced backward, fall on outstretched hand, elbow swelling, limb deformity, limited range of motion, severe pain, sudden onset]
      often: [sports injury, refuses to use arm, elbow fat pad sign]
      sometimes: [ulnar nerve sensory symptoms, fracture, diminished arm pulses, pop at injury]
    script:
      epidemiology: The second commonest large joint dislocation.
      pathophysiology: Axial load with rotation tears the ligaments.
      presentation: A young person falls on the outstretched hand and holds the elbow fixed at about forty-five degrees. The forearm looks short and the olecranon juts out behind, with loss of the normal bony triangle. Radiographs show the ulna and radius lying behind the humerus.
      criteria: Radiograph.
      mimics: [supracondylar_humerus_fracture, olecranon_fracture]
      cant_miss_features: [brachial artery injury]
      typical_course: Usually stable once reduced.
      management: Prompt reduction and early motion.
  posterior_shoulder_dislocation:
    name: Posterior shoulder dislocation
    synonyms: [posterior glenohumeral dislocation]
    parents: [shoulder_dislocation]
    icd10: S43.026A
    importance: 4
    prevalence: very_rare
    age: [20, 65]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [shoulder pain, limited shoulder motion]
      usually: [arm locked in internal rotation, joint dislocation, sudden onset, severe pain, limited passive shoulder motion, humeral head out of socket]
      often: [seizure, trauma, shoulder contour loss, refuses to use arm]
      sometimes: [electrical injury, postictal state, fracture, tongue biting, fall onto shoulder]
      against: [arm held abducted and turned out]
    risk_factors: {epilepsy: 10}
    script:
      epidemiology: One shoulder dislocation in thirty.
      pathophysiology: Violent internal rotation drives the head backward.
      presentation: After a convulsion or electric shock, the patient holds a painful arm against the body, turned inward, and cannot rotate it outward. The front of the shoulder is flat with a prominent coracoid. The humeral head looks like a light bulb on the frontal radiograph.
      criteria: Axillary radiograph.
      mimics: [adhesive_capsulitis, humerus_fracture]
      cant_miss_features: [missed locked dislocation]
      typical_course: Often diagnosed late.
      management: Reduction and immobilization.
  knee_dislocation:
    name: Knee dislocation
    synonyms: [tibiofemoral dislocation]
    parents: [dislocation]
    icd10: S83.106A
    importance: 5
    prevalence: very_rare
    age: [16, 55]
    female_share: 0.3
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [knee pain, trauma, unable to bear weight]
      usually: [grossly unstable knee, joint dislocation, knee swelling, severe pain, anterior knee laxity, posterior knee laxity, limb deformity, immediate knee swelling]
      often: [high-energy trauma, motor vehicle collision, collateral ligament laxity, diminished foot pulses]
      sometimes: [foot drop, cold pale limb, low ankle brachial index, sports injury, blow to outside of knee, numbness on top of foot]
    risk_factors: {severe obesity: 4}
    script:
      epidemiology: Rare, after great force.
      pathophysiology: Several ligaments rupture together.
      presentation: After a crash or violent hyperextension, the knee is grossly deformed, or has slipped back and is swollen and unstable in several directions. Foot pulses may be weak from popliteal artery injury and the foot may drop. The tibia lies in front of or behind the femur.
      criteria: Examination, radiographs and vascular testing.
      mimics: [patellar_dislocation, tibial_plateau_fracture]
      cant_miss_features: [popliteal artery injury]
      typical_course: Ischemia threatens the limb in hours.
      management: Immediate reduction and vascular assessment.
  lunate_dislocation:
    name: Lunate dislocation
    synonyms: [dislocated lunate]
    parents: [dislocation]
    icd10: S63.096A
    importance: 4
    prevalence: very_rare
    age: [18, 55]
    female_share: 0.15
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [wrist pain, trauma, displaced lunate]
      usually: [fall on outstretched hand, wrist swelling, limited range of motion, sudden onset]
      often: [median nerve sensory symptoms, high-energy trauma, severe pain, pain with gripping, hand numbness or tingling]
      sometimes: [limb deformity, snuffbox tenderness, weak thumb abduction]
    script:
      epidemiology: Young men after high falls.
      pathophysiology: Perilunate ligaments tear in sequence.
      presentation: After a hard fall on the extended hand, the wrist is swollen and stiff with a fullness on the palm side, and the thumb, index and middle fingers tingle. The lateral radiograph shows a carpal bone tipped forward like a spilled teacup into the carpal tunnel.
      criteria: Lateral radiograph.
      mimics: [scaphoid_fracture, wrist_sprain]
      cant_miss_features: [acute median nerve compression]
      typical_course: Arthritis is frequent.
      management: Urgent reduction and repair.
  hamate_fracture:
    name: Hamate fracture
    synonyms: [hook of hamate fracture, fracture of the hook of the hamate]
    parents: [fracture, carpal_fracture]
    icd10: S62.153A
    importance: 2
    prevalence: very_rare
    age: [16, 55]
    female_share: 0.15
    course: [days, weeks]
    findings:
      usually: [hypothenar tenderness, wrist pain, pain with gripping, fracture, trauma]
      often: [golf or throwing, ulnar nerve sensory symptoms, hand weakness, athlete, sudden onset, ulnar wrist pain]
      sometimes: [fall on outstretched hand, racket sport, weak finger spreading, hand swelling, punch injury]
      against: [snuffbox tenderness]
    script:
      epidemiology: Club, bat and racket sports.
      pathophysiology: The handle strikes the hook.
      presentation: A golfer whose club strikes the ground, or a batter after a checked swing, has lasting pain in the heel of the palm on the little finger side, with weak grip and tingling of the ring and little fingers. Plain films look normal; CT shows the broken hook.
      criteria: CT or carpal tunnel view.
      mimics: [ulnar_neuropathy, wrist_sprain]
      cant_miss_features: [flexor tendon rupture]
      typical_course: Nonunion is frequent.
      management: Casting or excision.
  scapular_fracture:
    name: Scapular fracture
    synonyms: [scapula fracture, broken shoulder blade]
    parents: [shoulder_fracture]
    icd10: S42.109A
    importance: 3
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.25
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [trauma, shoulder pain]
      usually: [shoulder blade pain, high-energy trauma, limited shoulder motion, bone tenderness, severe pain]
      often: [motor vehicle collision, bruising, broken ribs on imaging, sudden onset]
      sometimes: [recent fall, fall onto shoulder, dyspnea, chest pain, arm weakness]
      against: [shoulder contour loss]
    script:
      epidemiology: About one fracture in two hundred, mostly in young men.
      pathophysiology: A heavy direct blow breaks the body, neck or glenoid of the scapula.
      presentation: After a crash or a fall from a height, the back of the shoulder is swollen, bruised and tender over the shoulder blade. The arm is held against the side, and lifting it or breathing deeply hurts; ribs are often broken too.
      criteria: Radiographs or CT.
      mimics: [rib_fracture, humerus_fracture, clavicle_fracture]
      cant_miss_features: [pneumothorax, brachial plexus injury]
      typical_course: Heals in six to twelve weeks.
      management: A sling and early motion, with fixation if the glenoid is displaced.
