format: 1
category: orthopedics
findings:
  spinal pain with coughing: {is: back pain, rate: uncommon, wordings: [back/leg pain worse coughing/sneezing/straining, back pain Valsalva, coughing/sneezing agony back/leg]}
  weak great toe extension: {is: leg weakness, rate: rare, wordings: [weak extensor hallucis, weak big/great toe dorsiflexion/extension, =difficulty heel walking]}
  piriformis tenderness: {is: buttock pain, by: musculoskeletal_exam, rate: rare, wordings: [sciatic notch tenderness, deep gluteal tenderness, positive FAIR test, Freiberg sign]}
  relief with hand on head: {by: symptom, rate: very_rare, wordings: [shoulder abduction relief, pain relieved arm/hand above/top head, Bakody sign]}
  reduced arm reflex: {is: hyporeflexia, rate: rare, wordings: [diminished/absent triceps/biceps/brachioradialis reflex]}
  arm symptoms with elevation: {by: [symptom, musculoskeletal_exam], rate: rare, wordings: [Adson, Roos test, arm tingling/numbness raised/overhead, radial pulse disappears abduction, radial pulse fades/disappears/weakens turns/turning head, opening closing hands overhead, arm/hand tingling/numbness drying hair]}
  cervical rib: {by: chest_xray, rate: rare, wordings: [extra/accessory rib neck, anomalous first rib, =extra/accessory/supernumerary rib, rib arising C7]}
  sternocleidomastoid mass: {is: lateral neck mass, rate: very_rare, wordings: [firm/tight sternocleidomastoid, sternomastoid tumor, fibromatosis colli]}
  prosthesis loosening: {by: bone_xray, rate: very_rare, wordings: [periprosthetic lucency, loose implant/prosthesis, lucency around implant/prosthesis, lucent/dark/radiolucent line around component/stem/cement/implant]}
  enlarging hat size: {by: history, rate: very_rare, wordings: [hat no longer fits, hats tight, increased hat size, thickened skull/calvarium]}
  mosaic bone pattern: {by: tissue_biopsy, rate: very_rare, wordings: [mosaic lamellar bone, irregular/prominent cement lines, jigsaw bone]}
  malignant osteoid: {is: malignant cells, rate: very_rare, wordings: [tumor/pleomorphic cells producing osteoid, lace-like osteoid, neoplastic osteoid, pleomorphic/atypical/malignant cells bone matrix, unmineralized bone matrix tumor/lacy/cells, cloud-like/fluffy dense/sclerotic mass tibia/femur/metaphysis]}
  EWSR1 rearrangement: {by: genetic_test, rate: very_rare, wordings: [EWS-FLI1, EWSR1, translocation 11 22, CD99 positive]}
  chondroid matrix calcification: {by: bone_xray, rate: very_rare, wordings: [rings arcs calcification, popcorn calcification bone, endosteal scalloping, atypical chondrocytes, ring-shaped/comma-shaped/stippled/flocculent flecks/calcification/calcium mass/lesion/lucency, specks/flecks calcium lucency]}
  radiolucent nidus: {by: bone_xray, rate: very_rare, wordings: [nidus, small lucency surrounding sclerosis, radiolucent core sclerotic, round/small lucency thick/dense cortex/bone]}
  cartilage-capped outgrowth: {is: bony mass, by: bone_xray, rate: very_rare, wordings: [cartilage cap, pedunculated/sessile bony projection/growth, bony stalk continuous medullary/cortex]}
  epiphyseal bone lesion: {is: lytic bone lesion, rate: very_rare, wordings: [eccentric lytic lesion, lytic lesion epiphysis, lesion extending articular surface, lucency/lucent epiphysis, eccentric lucency, lesion/lucency reaching/abutting joint surface]}
  slipped femoral epiphysis on imaging: {by: bone_xray, rate: very_rare, wordings: [displaced/displacement femoral epiphysis, posterior inferior displacement femoral head, ice cream slipping cone, Klein line, line femoral neck misses/fails head/epiphysis]}
  asymmetric thigh folds: {by: musculoskeletal_exam, rate: rare, wordings: [asymmetric/uneven gluteal/inguinal/thigh creases/folds, extra thigh crease]}
  shallow acetabulum: {by: [bone_xray, soft_tissue_ultrasound], rate: very_rare, wordings: [acetabular dysplasia, dysplastic acetabulum, low alpha angle hip, steep/shallow socket, femoral head above/superior lateral socket/acetabulum]}
  midfoot collapse: {is: joint deformity, rate: very_rare, wordings: [collapsed midfoot/arch, tarsometatarsal fragmentation/destruction/subluxation, disorganized foot joints]}
  swollen foot: {is: edema, rate: uncommon, wordings: [foot/midfoot/forefoot swelling, puffy foot]}
  leg symptoms relieved by sitting: {by: [symptom], rate: rare, wordings: [leg/back/buttock pain relieved/better/improves sitting, leg pain worse standing, legs/thighs heaviness/numbness/tingling goes/resolves sitting]}
  pars defect: {by: [bone_xray], rate: rare, wordings: [pars interarticularis defect/fracture, Scottie/Scotty dog, lucent/lucency/break/crack pars interarticularis]}
  tight hamstrings: {by: [musculoskeletal_exam], rate: uncommon, wordings: [hamstring tightness/spasm]}
  shoulder blade pain: {by: [symptom], rate: uncommon, wordings: [scapular/periscapular/interscapular pain, pain between shoulder blades]}
  neck pain with movement: {is: [neck pain], rate: uncommon, wordings: [neck pain worse turning/movement/rotation, pain turning head]}
  trunk asymmetry: {is: [scoliosis], rate: rare, wordings: [one shoulder/hip higher, uneven/asymmetric waist/hips, prominent scapula/shoulder-blade, thoracic/rib prominence bending, side rib-cage/ribs/back higher bends/bending, rib cage higher than left/right, clothes/dresses hang unevenly]}
  pain unrelieved by rest: {by: [symptom], rate: uncommon, wordings: [pain not relieved rest, pain persists rest, =not eased lying, pain no position helps, unremitting/unrelenting back/bone pain]}
  purulent joint aspirate: {is: [inflammatory synovial fluid], rate: rare, wordings: [purulent/turbid/cloudy synovial/joint fluid/aspirate, pus aspirated joint/knee/hip, arthrocentesis opaque/purulent/turbid fluid]}
  thickened bone cortex: {by: [bone_xray], rate: rare, wordings: [cortical thickening bone/femur/tibia, coarse/coarsened trabeculae, cotton wool skull, bone enlargement/expansion sclerosis]}
  subchondral crescent: {by: bone_xray, rate: very_rare, wordings: [subchondral lucency/crescent, double line sign, serpiginous line femoral head, subchondral fracture femoral head, curved/crescentic lucency femoral head, lucency under articular surface, =serpiginous double line]}
  metaphyseal bone lesion: {by: [bone_xray], rate: very_rare, wordings: [lesion/mass metaphysis, metaphyseal lesion/mass, lesion/mass distal femur, lesion/mass proximal tibia]}
  diaphyseal bone lesion: {by: [bone_xray], rate: very_rare, wordings: [lesion/mass diaphysis, diaphyseal lesion/mass, lesion femoral/tibial shaft]}
  localized limb swelling: {by: [musculoskeletal_exam], rate: uncommon, wordings: [swelling over/above shin/tibia/femur/thigh, thigh/shin swelling, focal/circumscribed swelling leg/arm]}
  relieved by massage: {by: [symptom], rate: uncommon, wordings: [pain relieved/eased/soothed massage/rubbing, improves massage, =rubbing/massage helps]}
  pain in both legs: {is: [leg pain], rate: uncommon, wordings: [bilateral leg/shin/calf/thigh pain, pain both legs/shins/calves/thighs]}
  hip rolls out on flexion: {is: [externally rotated leg], rate: very_rare, wordings: [obligate/obligatory external rotation, hip externally rotates flexed/flexion, Drehmann, thigh/leg rolls/rotates/turns outward flexed/flexion]}
  head turned one way in infant: {is: [torticollis], rate: rare, wordings: [prefers/preference looking/turning one side, chin rotated/turned opposite side]}
  L4 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [L4 dermatome/root, numbness/tingling medial/inner shin/calf/malleolus, decreased/diminished sensation medial leg/calf/malleolus, pain radiating anterior thigh knee]}
  L5 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [L5 dermatome/root, numbness/tingling great/big toe, decreased/diminished sensation great/big toe, decreased/diminished sensation dorsum foot, pain radiating lateral leg dorsum foot]}
  S1 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [S1 dermatome/root, numbness/tingling lateral/outer foot, decreased/diminished sensation lateral foot, numbness/tingling little/fifth toe, pain radiating posterior calf heel]}
  positive femoral stretch test: {by: musculoskeletal_exam, rate: rare, wordings: [femoral nerve stretch, reverse straight leg raise]}
  weak knee extension: {by: neurological_exam, is: [leg weakness], rate: rare, wordings: [quadriceps weakness, unable/difficulty straighten knee resistance]}
  weak elbow flexion: {by: neurological_exam, is: [arm weakness], rate: rare, wordings: [biceps weakness, weak flexion forearm, weak bending elbow]}
  weak elbow extension: {by: neurological_exam, is: [arm weakness], rate: rare, wordings: [triceps weakness, weak extension forearm, weak straightening elbow]}
  reduced biceps or brachioradialis reflex: {by: neurological_exam, is: [reduced arm reflex], rate: rare, wordings: [diminished/absent/decreased biceps/brachioradialis/supinator reflex, diminished/absent biceps/supinator jerk]}
  reduced triceps reflex: {by: neurological_exam, is: [reduced arm reflex], rate: rare, wordings: [diminished/absent/decreased triceps reflex/jerk, reflex back elbow gone/absent/reduced]}
  C6 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [C6 dermatome/root, numbness/tingling lateral/radial forearm thumb, decreased sensation lateral/radial forearm, pain radiating forearm thumb]}
  C7 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [C7 dermatome/root, pain radiating middle finger, decreased sensation middle finger, numbness posterior arm middle finger, pain going/shooting middle finger]}
  C8 root pattern: {by: neurological_exam, is: [dermatomal sensory loss], rate: rare, wordings: [C8 dermatome/root, numbness/tingling medial/inner/ulnar forearm, decreased sensation medial/ulnar forearm]}
  repeated back extension sport: {by: history, is: [athlete], rate: rare, wordings: [gymnast, gymnastics, cheerleader, football lineman, fast bowler, ballet dancer]}
  flowing spinal ossification: {by: bone_xray, rate: very_rare, wordings: [flowing osteophytes/ossification/calcification, anterior longitudinal ligament ossification/calcification, candle wax spine, continuous/flowing ribbon/band bone front/anterior vertebrae]}
  rigid round back: {by: musculoskeletal_exam, is: [kyphosis], rate: very_rare, wordings: [rigid/fixed kyphosis, kyphosis not correct/corrected extension, sharp angulation thoracic spine]}
  Schmorl nodes: {by: bone_xray, rate: rare, wordings: [Schmorl, irregular vertebral endplates, anterior wedging three/consecutive/adjacent vertebrae]}
  widened atlantodental interval: {by: bone_xray, rate: very_rare, wordings: [increased/widened atlantodental/atlanto-dens/predental interval/space, C1 C2 subluxation, odontoid erosion/hypoplasia]}
  fracture of cervical vertebra on imaging: {by: bone_xray, is: [spine fracture on imaging], rate: very_rare, wordings: [odontoid/dens/atlas/C1/C2/C5/C6/C7 fracture, cervical vertebra/vertebral fracture, jumped/locked/perched facet, burst/crushed/broken C1/C2/C3/C4/C5/C6/C7]}
  taut muscle band: {by: musculoskeletal_exam, rate: rare, wordings: [taut/ropy band muscle/trapezius, muscle knot/knots, local twitch response, trigger point referred pain]}
  poorly healing diabetic foot wound: {by: skin_exam, is: [foot ulcer], rate: very_rare, wordings: [exposed bone ulcer/wound, bone visible/palpable base ulcer]}
  dead bone with chronic drainage: {by: musculoskeletal_exam, is: [draining sinus tract], rate: very_rare, wordings: [sinus tract bone/tibia/shin, drainage old fracture site, bone fragments draining]}
  marble bones: {by: bone_xray, is: [osteosclerosis], rate: very_rare, wordings: [bone within bone, sandwich vertebrae, diffusely/uniformly dense/sclerotic bones, obliterated/absent medullary/marrow cavity, chalk-white bones, no marrow space/cavity]}
families:
  radiculopathy: {name: Radiculopathy, synonyms: [nerve root compression, radicular syndrome, radiculitis]}
  spondylosis: {name: Spondylosis, synonyms: [degenerative spine disease, spinal osteoarthritis], parents: [osteoarthritis]}
  osteonecrosis: {name: Osteonecrosis, synonyms: [avascular necrosis, aseptic necrosis, avascular necrosis of bone, ischemic bone necrosis]}
  metabolic_bone_disease: {name: Metabolic bone disease, synonyms: [metabolic bone disorder]}
diseases:
  mechanical_low_back_pain:
    name: Mechanical low back pain
    synonyms: [lumbar strain, nonspecific low back pain, lumbosacral strain, lumbar sprain, back strain, musculoskeletal back pain, lumbago, low back strain, lumbar muscle strain, paraspinal muscle strain, acute low back strain, lumbosacral sprain, mechanical back pain syndrome, acute lumbar strain, nonspecific back pain, back sprain, musculoskeletal low back pain, acute mechanical back pain]
    icd10: M54.50
    importance: 1
    prevalence: very_common
    age: [18, 72]
    course: [hours, days, weeks, months]
    findings:
      nearly_always: [low back pain]
      usually: [mechanical back pain, paraspinal tenderness, relieved by rest]
      often: [heavy lifting, back stiffness, limited spinal mobility, sudden onset, pain relieved by NSAIDs, buttock pain, worse with exertion, pain worse with use, limited range of motion, relieved by NSAIDs]
      sometimes: [twisting injury, pain aggravated by sitting, muscle cramps, strenuous exercise, thigh pain, disc degeneration, recent fall, repetitive use, prolonged standing, sleep disturbance, thoracic back pain, episodic course, tight hamstrings, hip pain, spinal pain with coughing, myalgia, symptoms relieved by lying down, relieved by massage, taut muscle band]
      against: [fever, leg weakness, saddle anesthesia, positive straight leg raise, weight loss, inflammatory back pain, elevated inflammatory markers, dysuria]
    risk_factors: {obesity: 1.5, sedentary lifestyle: 1.5, lifting a baby: 2}
    script:
      epidemiology: Four in five adults have it at some time.
      pathophysiology: Muscles, ligaments and joints of the lower back are strained.
      presentation: An ache across the lower back after lifting, bending, gardening or moving furniture, worse with movement and eased by lying down, with tight tender muscles beside the spine and no pain below the knee, numbness or weakness.
      criteria: Back pain without red flags or nerve root signs.
      mimics: [lumbar_disc_herniation, vertebral_compression_fracture, ankylosing_spondylitis]
      cant_miss_features: ['fever, cancer history or sphincter disturbance']
      typical_course: Improves within six weeks, but often recurs.
      management: Staying active, heat and NSAIDs.
  lumbar_disc_herniation:
    name: Lumbar disc herniation
    synonyms: [lumbar radiculopathy, herniated lumbar disc, slipped disc, herniated nucleus pulposus, prolapsed intervertebral disc, lumbosacral radiculopathy, herniated disc, herniated disk, disc herniation, lumbar disk herniation, lumbar disc prolapse, sciatica due to disc herniation, intervertebral disc herniation, ruptured disc, prolapsed disc, herniated intervertebral disc, herniated lumbar disk, lumbar nerve root compression, lumbar radicular syndrome]
    parents: [radiculopathy]
    icd10: M51.16
    importance: 3
    prevalence: common
    age: [25, 62]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [sciatica]
      usually: [low back pain, positive straight leg raise, disc protrusion, paresthesia]
      often: [leg numbness, foot numbness or tingling, dermatomal sensory loss, spinal pain with coughing, pain aggravated by sitting, heavy lifting, limited spinal mobility, paraspinal tenderness, mechanical back pain, neuropathic pain, sudden onset, severe pain, L5 root pattern, S1 root pattern, buttock pain]
      sometimes: [absent ankle reflexes, weak great toe extension, leg weakness, foot drop, limp, absent knee reflex, crossed straight leg raise, calf pain, thigh pain, foot pain, weak push off, twisting injury, disc degeneration, back stiffness, numbness on top of foot, relieved by rest, bilateral sciatica, steppage gait, symptoms relieved by lying down, L4 root pattern, positive femoral stretch test, weak knee extension]
      against: [saddle anesthesia, unable to urinate, fever, hyperreflexia]
    risk_factors: {obesity: 1.5, smoking: 1.5}
    script:
      epidemiology: Peaks between thirty and fifty.
      pathophysiology: Disc material presses on and inflames a nerve root, usually L5 or S1.
      presentation: After lifting or twisting, sharp electric pain shoots from the low back through one buttock and down the leg to the foot, worse on sitting, coughing or raising the straight leg, with a strip of tingling.
      criteria: Root pain with tension signs, and MRI if it persists.
      mimics: [mechanical_low_back_pain, lumbar_spinal_stenosis, piriformis_syndrome, cauda_equina_syndrome]
      cant_miss_features: [saddle numbness, urinary retention, progressive weakness]
      typical_course: Most improve within three months.
      management: Activity and analgesia, with injection or discectomy if persistent.
  lumbar_spinal_stenosis:
    name: Lumbar spinal stenosis
    synonyms: [spinal stenosis, lumbar canal stenosis, lumbar stenosis, lumbar spinal canal stenosis, degenerative lumbar spinal stenosis, spinal canal stenosis]
    icd10: M48.061
    importance: 3
    prevalence: common
    age: [56, 86]
    course: [months, years]
    findings:
      nearly_always: [spinal canal narrowing, leg pain]
      usually: [neurogenic claudication, low back pain, back pain worse with extension, gradual onset, disc degeneration, leg symptoms relieved by sitting]
      often: [buttock pain, leg numbness, paresthesia, thigh pain, leg heaviness, sciatica, osteophytes, relieved by rest, calf pain, pain in both legs, worse with exertion, progressive course, foot numbness or tingling, stooped posture, mechanical back pain, bilateral sciatica]
      sometimes: [bilateral leg weakness, absent ankle reflexes, unsteadiness, claudication, leg weakness, muscle cramps, abnormal gait, vertebral slippage, disc protrusion, limited spinal mobility, back stiffness, dermatomal sensory loss, paraspinal tenderness, calf cramps at night, weak great toe extension, L4 root pattern, L5 root pattern, S1 root pattern]
      against: [diminished foot pulses, low ankle brachial index, fever, Babinski sign]
    risk_factors: {osteoarthritis: 2}
    script:
      epidemiology: Common after sixty.
      pathophysiology: Thickened ligament, facets and discs crowd the lumbar roots.
      presentation: An older adult gets aching, heavy, tingling buttocks and legs on standing or walking, especially downhill, relieved by sitting or leaning on a shopping cart; cycling is comfortable and foot pulses are normal.
      criteria: Posture-dependent leg symptoms with narrowing on MRI.
      mimics: [peripheral_artery_disease, lumbar_disc_herniation, osteoarthritis]
      cant_miss_features: [cauda equina syndrome]
      typical_course: Slowly progressive or stable.
      management: Physiotherapy, and decompression if disabling.
  spondylolisthesis:
    name: Spondylolisthesis
    synonyms: [isthmic spondylolisthesis, degenerative spondylolisthesis, slipped vertebra, lumbar spondylolisthesis, anterolisthesis]
    icd10: M43.10
    importance: 2
    prevalence: uncommon
    age: [11, 72]
    female_share: 0.55
    course: [weeks, months, years]
    findings:
      nearly_always: [low back pain, vertebral slippage]
      usually: [back pain worse with extension, mechanical back pain]
      often: [vertebral step-off, spinal tenderness, buttock pain, limited spinal mobility, lumbar hyperlordosis, paraspinal tenderness, pars defect, tight hamstrings, relieved by rest, gradual onset, worse with exertion, leg symptoms relieved by sitting]
      sometimes: [sciatica, leg numbness, neurogenic claudication, waddling gait, thigh pain, paresthesia, disc degeneration, spinal canal narrowing, back stiffness, positive straight leg raise, bilateral sciatica, weak great toe extension, L5 root pattern]
      rarely: [bedwetting]
      against: [fever]
    risk_factors: {athlete: 4, repeated back extension sport: 4}
    script:
      epidemiology: Adolescent gymnasts and divers, and older women.
      pathophysiology: A pars fracture or worn facets let one vertebra slide forward.
      presentation: A young athlete has low back pain on arching backward, with tight hamstrings and a palpable step in the lower spine; lateral radiographs show L5 slipped forward on the sacrum.
      criteria: Forward slip on standing radiographs.
      mimics: [mechanical_low_back_pain, lumbar_disc_herniation, lumbar_spinal_stenosis]
      cant_miss_features: [neurological deficit]
      typical_course: Usually stable.
      management: Rest from extension, core exercise and fusion for high grades.
  vertebral_compression_fracture:
    name: Vertebral compression fracture
    synonyms: [osteoporotic vertebral fracture, spinal compression fracture, vertebral crush fracture, osteoporotic compression fracture, compression fracture, vertebral wedge fracture]
    parents: [fracture, spinal_fracture]
    icd10: M48.50XA
    importance: 3
    prevalence: common
    age: [60, 92]
    female_share: 0.75
    course: [hours, days, weeks]
    findings:
      nearly_always: [back pain, vertebral collapse, spine fracture on imaging]
      usually: [spinal tenderness, sudden onset, mechanical back pain, low bone density]
      often: [thoracic back pain, low back pain, height loss, kyphosis, recent fall, severe pain, limited spinal mobility, fragility fracture, relieved by rest, bone marrow edema, stooped posture]
      sometimes: [heavy lifting, spinal pain with coughing, paraspinal tenderness, back trauma, sleep disturbance, flank pain, constipation, vitamin_d low, incidental finding, abnormal gait, pain along a rib, band-like trunk sensation, frailty]
      against: [fever, bilateral leg weakness, positive straight leg raise, weight loss]
    risk_factors: {osteoporosis: 10, corticosteroid: 5, postmenopausal: 2, smoking: 1.5, underweight: 2, multiple_myeloma: 5}
    script:
      epidemiology: The commonest osteoporotic fracture.
      pathophysiology: A weakened vertebral body collapses under ordinary load.
      presentation: An older woman has sudden sharp mid or low back pain after bending, coughing, lifting or a small fall, worse on standing, with tenderness over one vertebra, lost height and a wedge shape on radiographs.
      criteria: Loss of vertebral height on imaging.
      mimics: [mechanical_low_back_pain, bone_metastases, multiple_myeloma]
      cant_miss_features: [cord compression, underlying cancer]
      typical_course: Pain eases over two to three months.
      management: Analgesia, early movement and osteoporosis treatment.
  cervical_strain:
    name: Cervical strain
    synonyms: [neck strain, whiplash, whiplash injury, cervical sprain, mechanical neck pain, neck sprain, whiplash-associated disorder, cervical muscle strain, acute wry neck, nonspecific neck pain, neck muscle strain, cervical acceleration-deceleration injury]
    icd10: S16.1XXA
    importance: 1
    prevalence: common
    age: [16, 65]
    female_share: 0.57
    course: [hours, days, weeks]
    findings:
      nearly_always: [neck pain]
      usually: [paraspinal tenderness, limited neck motion, neck stiffness, neck pain with movement]
      often: [occipital headache, shoulder pain, motor vehicle collision, neck trauma, thoracic back pain, muscle tenderness, headache, shoulder blade pain, neck hyperextension injury, headache provoked by neck movement]
      sometimes: [torticollis, dizziness, screen use, pain relieved by NSAIDs, sports injury, sleep disturbance, fatigue, muscle cramps, muscle tension, poor concentration, heavy lifting, taut muscle band, neck pain radiating to arm, relieved by massage]
      against: [fever, arm weakness, spinal tenderness, hyperreflexia, Spurling sign, photophobia]
    script:
      epidemiology: Common after rear-end collisions or awkward posture.
      pathophysiology: Neck muscles and ligaments are overstretched.
      presentation: A sore, stiff neck the day after being rear-ended, sleeping awkwardly or long hours at a desk, spreading to the shoulders and back of the head, with tender muscles and normal strength and sensation.
      criteria: Neck pain without midline tenderness or neurological signs.
      mimics: [cervical_radiculopathy, cervical_spondylosis, cervical_artery_dissection]
      cant_miss_features: [cervical fracture, arterial dissection]
      typical_course: Settles in days to weeks.
      management: Early movement, heat and analgesia.
  cervical_spondylosis:
    name: Cervical spondylosis
    synonyms: [cervical osteoarthritis, degenerative cervical spine disease, neck arthritis, cervical degenerative disc disease]
    parents: [spondylosis]
    icd10: M47.812
    importance: 2
    prevalence: common
    age: [45, 85]
    course: [months, years]
    findings:
      nearly_always: [neck pain]
      usually: [limited neck motion, disc degeneration, osteophytes, gradual onset, neck stiffness]
      often: [occipital headache, shoulder pain, paraspinal tenderness, joint crepitus, brief morning stiffness, neck pain with movement, shoulder blade pain, episodic course, pain relieved by NSAIDs, headache provoked by neck movement]
      sometimes: [neck pain radiating to arm, hand numbness or tingling, spinal canal narrowing, Spurling sign, arm numbness, disc protrusion, dizziness, sleep disturbance, reduced arm reflex, dermatomal sensory loss, cord compression on imaging, hand muscle atrophy]
      against: [fever, Babinski sign, elevated inflammatory markers]
    risk_factors: {osteoarthritis: 2}
    script:
      epidemiology: Very common after fifty.
      pathophysiology: Discs and facet joints of the neck degenerate.
      presentation: Months to years of aching and stiffness in the neck with grinding on turning the head, worse after driving or reading, spreading to the shoulder blades and back of the head.
      criteria: Chronic mechanical neck pain with degenerative imaging.
      mimics: [cervical_radiculopathy, cervical_myelopathy, polymyalgia_rheumatica]
      cant_miss_features: [clumsy hands or unsteady gait]
      typical_course: Chronic with flares.
      management: Exercise and analgesia.
  cervical_radiculopathy:
    name: Cervical radiculopathy
    synonyms: [cervical disc herniation, pinched nerve in the neck, cervical nerve root compression, herniated cervical disc, cervical disc prolapse, cervical disk herniation, cervical radiculitis, cervical spondylotic radiculopathy]
    parents: [radiculopathy]
    icd10: M54.12
    importance: 2
    prevalence: common
    age: [33, 68]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [arm pain]
      usually: [neck pain radiating to arm, neck pain, hand numbness or tingling, Spurling sign, limited neck motion]
      often: [arm numbness, dermatomal sensory loss, reduced arm reflex, arm weakness, shoulder pain, disc protrusion, neuropathic pain, paraspinal tenderness, relief with hand on head, disc degeneration, osteophytes, shoulder blade pain, neck pain with movement, neck stiffness, paresthesia, reduced triceps reflex, weak elbow extension, reduced biceps or brachioradialis reflex]
      sometimes: [hand weakness, occipital headache, night pain, muscle atrophy, heavy lifting, neck trauma, denervation on electromyography, sleep disturbance, C6 root pattern, C7 root pattern, pain with overhead activity, outer shoulder pain, hand tingling at night, drops objects, deltoid weakness, weak elbow flexion, C8 root pattern]
      against: [Babinski sign, Phalen sign, fever, limited passive shoulder motion]
    script:
      epidemiology: Peaks around fifty.
      pathophysiology: A disc or spur compresses a root, usually C6 or C7.
      presentation: Sharp or burning pain runs from the neck past the shoulder blade and down one arm, with tingling in the thumb or middle finger, worse on tilting the head back to that side and eased by resting the hand on the head.
      criteria: Root pain and signs, with MRI if persistent.
      mimics: [carpal_tunnel_syndrome, rotator_cuff_tendinopathy, thoracic_outlet_syndrome]
      cant_miss_features: [myelopathy, progressive weakness]
      typical_course: Most improve within three months.
      management: Analgesia and physiotherapy, then injection or surgery.
  thoracic_outlet_syndrome:
    name: Thoracic outlet syndrome
    synonyms: [cervical rib syndrome, scalenus anticus syndrome, TOS, neurogenic thoracic outlet syndrome]
    icd10: G54.0
    importance: 2
    prevalence: rare
    age: [18, 50]
    female_share: 0.7
    course: [weeks, months]
    findings:
      usually: [arm pain, arm symptoms with elevation, hand numbness or tingling, arm numbness]
      often: [ulnar nerve sensory symptoms, neck pain, shoulder pain, hand weakness, repetitive use, pain with overhead activity, arm weakness, paresthesia, gradual onset, C8 root pattern, hand pain, neck pain radiating to arm]
      sometimes: [cervical rib, hand muscle atrophy, arm swelling, diminished arm pulses, Raynaud phenomenon, occipital headache, shoulder blade pain, arm claudication, subclavian bruit, cold extremities, night pain, blood pressure difference between arms, dilated chest wall veins, cold pale limb, hand tingling at night, limb color and temperature change, weak finger spreading, weak thumb abduction]
      against: [Spurling sign]
    risk_factors: {athlete: 2, neck trauma: 2, overhead work or sport: 3}
    script:
      epidemiology: Young adults who work or train overhead.
      pathophysiology: The brachial plexus or subclavian vessels are squeezed above the first rib.
      presentation: The arm aches, tires and tingles down to the little finger when raised overhead or carrying bags, and the wrist pulse may fade when the head is turned; an extra rib may be seen.
      criteria: Symptoms reproduced by elevation, with other causes excluded.
      mimics: [cervical_radiculopathy, ulnar_neuropathy, pancoast_tumor]
      cant_miss_features: [subclavian thrombosis or embolism]
      typical_course: Chronic and positional.
      management: Physiotherapy, with rib resection for vascular disease.
  adolescent_idiopathic_scoliosis:
    name: Adolescent idiopathic scoliosis
    synonyms: [idiopathic scoliosis, adolescent scoliosis]
    icd10: M41.129
    importance: 2
    prevalence: uncommon
    age: [10, 17]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [scoliosis]
      usually: [gradual onset, trunk asymmetry]
      often: [asymptomatic, incidental finding, progressive course]
      sometimes: [back pain, accelerated growth, leg length discrepancy, thoracic back pain, low back pain]
      rarely: [restrictive spirometry]
      against: [back pain at night, leg weakness, cafe-au-lait macules, marfanoid habitus, hyperreflexia, fever, lumbar hair tuft]
    risk_factors: {family scoliosis: 4}
    script:
      epidemiology: Affects two in a hundred adolescents.
      pathophysiology: The spine curves and rotates during the growth spurt.
      presentation: A healthy girl is noticed to have one shoulder or hip higher, an uneven waist and a hump of ribs on bending forward, with little or no pain. The spine forms a right thoracic S or C curve, one shoulder blade sticks out, and clothes hang unevenly.
      criteria: A Cobb angle of ten degrees or more without another cause.
      mimics: [marfan_syndrome, neurofibromatosis_type_1, syringomyelia]
      cant_miss_features: [pain or neurological signs]
      typical_course: May progress until growth ends.
      management: Observation, bracing or fusion according to the angle.
  piriformis_syndrome:
    name: Piriformis syndrome
    synonyms: [deep gluteal syndrome]
    icd10: G57.00
    importance: 1
    prevalence: uncommon
    age: [25, 62]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [buttock pain]
      usually: [piriformis tenderness, pain aggravated by sitting, sciatica]
      often: [paresthesia, thigh pain, pain with hip rotation, hip pain, gradual onset, neuropathic pain]
      sometimes: [positive straight leg raise, limp, leg numbness, pain with running or jumping, foot numbness or tingling, FABER sign, dyspareunia, recent fall, S1 root pattern, taut muscle band]
      against: [low back pain, absent ankle reflexes, disc protrusion, foot drop, fever]
    risk_factors: {distance running: 3}
    script:
      epidemiology: Runners and people who sit for long periods.
      pathophysiology: The piriformis muscle irritates the sciatic nerve.
      presentation: A deep ache in one buttock spreads down the back of the thigh, worse after driving or sitting on a wallet and when the flexed hip is turned inward, with no back pain.
      criteria: Local tenderness and stretch pain with a normal spine.
      mimics: [lumbar_disc_herniation, greater_trochanteric_pain_syndrome]
      cant_miss_features: [neurological deficit]
      typical_course: Improves over weeks.
      management: Stretching and physiotherapy.
  vertebral_osteomyelitis:
    name: Vertebral osteomyelitis
    synonyms: [spondylodiscitis, discitis, spinal osteomyelitis, pyogenic spondylitis, diskitis, spondylodiskitis, vertebral discitis, infectious spondylitis, pyogenic vertebral osteomyelitis, infectious discitis, pyogenic spondylodiscitis]
    parents: [osteomyelitis]
    icd10: M46.20
    importance: 5
    prevalence: rare
    age: [35, 82]
    female_share: 0.38
    course: [days, weeks, months]
    findings:
      nearly_always: [back pain, elevated inflammatory markers]
      usually: [spinal tenderness, vertebral endplate destruction, ESR above 50, c_reactive_protein high, back pain at night, low back pain, bone marrow edema, progressive course]
      often: [fever, positive blood culture, Staphylococcus aureus isolated, white_blood_cells high, limited spinal mobility, paraspinal tenderness, malaise, paraspinal collection, pain unrelieved by rest, severe pain, fatigue, hemoglobin low, erythrocyte_sedimentation_rate high, constant symptoms, CRP above 100, gram-positive cocci, gram-positive cocci in clusters]
      sometimes: [chills, night sweats, weight loss, leg weakness, thoracic back pain, sciatica, neck pain, loss of appetite, vertebral collapse, platelets high, epidural rim-enhancing collection, paresthesia, recent infection, increased uptake on bone scan, positive straight leg raise, cord compression on imaging, back stiffness, needle track marks, spinal pain with coughing]
    risk_factors: {injection drug use: 15, diabetes_mellitus: 3, dialysis: 5, spinal surgery: 8, immunocompromised: 3, infective_endocarditis: 10, urinary_tract_infection: 2}
    script:
      epidemiology: Older adults and people who inject drugs.
      pathophysiology: Blood-borne bacteria infect a disc and the adjoining vertebrae.
      presentation: Weeks of steadily worsening focal back pain, present at rest and at night, with exquisite tenderness on tapping one vertebra and very high inflammatory markers, though fever is often absent.
      criteria: MRI with blood or biopsy cultures.
      mimics: [spinal_epidural_abscess, bone_metastases, mechanical_low_back_pain]
      cant_miss_features: [epidural abscess, endocarditis]
      typical_course: Destroys the vertebrae if untreated.
      management: Six weeks of targeted antibiotics.
  osteomyelitis:
    name: Osteomyelitis
    synonyms: [bone infection, acute osteomyelitis, acute hematogenous osteomyelitis, diabetic foot osteomyelitis, Brodie abscess, hematogenous osteomyelitis, bacterial osteomyelitis, pyogenic osteomyelitis]
    icd10: M86.9
    importance: 4
    prevalence: uncommon
    age: [1, 80]
    female_share: 0.38
    course: [days, weeks, months]
    findings:
      nearly_always: [elevated inflammatory markers, bone marrow edema]
      usually: [bone pain, bone tenderness, limb pain, fever, erythrocyte_sedimentation_rate high, c_reactive_protein high, increased uptake on bone scan]
      often: [leg pain, skin redness, skin warmth, edema, limp, unable to bear weight, white_blood_cells high, periosteal reaction, lytic bone lesion, Staphylococcus aureus isolated, positive blood culture, malaise, localized limb swelling, limited range of motion, pain with weight bearing, ESR above 50, gram-positive cocci, gram-positive cocci in clusters, pain unrelieved by rest]
      sometimes: [draining sinus tract, foot ulcer, probe to bone, sequestrum, purulent skin drainage, chills, night pain, knee pain, foot pain, metaphyseal bone lesion, irritability, fatigue, tachycardia, swollen foot, poor wound healing, skin wound, thigh pain, shin pain, hemoglobin low, platelets high, positive wound culture, Salmonella isolated, Pseudomonas isolated, toe pain, CRP above 100, refuses to use arm, clavicle tenderness]
    risk_factors: {diabetes_mellitus: 4, sickle_cell_disease: 10, injection drug use: 4, puncture wound: 5, recent orthopedic surgery: 5, peripheral_artery_disease: 3, diabetic_foot_ulcer: 10, human bite: 3, rusty nail or dirty wound: 3}
    script:
      epidemiology: Children by the bloodstream, adults from ulcers, wounds or surgery.
      pathophysiology: Bacteria, usually Staphylococcus aureus, infect and kill bone.
      presentation: A feverish child refuses to walk and has pinpoint tenderness, warmth and swelling at the end of the femur or tibia, or a diabetic adult has a deep draining foot ulcer that probes to bone.
      criteria: MRI and bone or blood culture.
      mimics: [septic_arthritis, cellulitis, ewing_sarcoma, charcot_arthropathy]
      cant_miss_features: [sepsis, spread into a joint]
      typical_course: Becomes chronic if dead bone remains.
      management: Prolonged antibiotics and debridement.
  septic_arthritis:
    name: Septic arthritis
    synonyms: [infectious arthritis, bacterial arthritis, septic joint, pyogenic arthritis, suppurative arthritis, septic knee, septic hip, joint infection, acute bacterial arthritis, acute septic arthritis, purulent arthritis, nongonococcal septic arthritis, pyarthrosis]
    icd10: M00.9
    importance: 5
    prevalence: uncommon
    age: [1, 85]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [joint pain, limited range of motion, elevated inflammatory markers, inflammatory synovial fluid]
      usually: [monoarthritis, fever, warm joint, joint swelling, joint effusion, pain with passive motion, unable to bear weight, synovial white cells above 50000, positive synovial fluid culture, white_blood_cells high, c_reactive_protein high, erythrocyte_sedimentation_rate high, joint tenderness, severe pain, synovial_neutrophils_percent high, purulent joint aspirate]
      often: [red joint, knee pain, knee swelling, chills, Staphylococcus aureus isolated, positive blood culture, tachycardia, ill appearance, hip pain, gram-positive cocci, malaise, ESR above 50, CRP above 100, sudden onset, pain with weight bearing, pain with hip rotation, unable to bear touch on joint, gram-positive cocci in clusters, pain unrelieved by rest]
      sometimes: [limp, externally rotated leg, high fever, irritability, shoulder pain, ankle pain, elbow pain, wrist pain, limited hip motion, poor feeding, skin wound, refuses to use arm, oligoarthritis, joint erosions, joint space narrowing, bone marrow edema, elbow swelling, wrist swelling, ankle joint swelling, gram-positive cocci in chains, gram-negative diplococci, gonococcus detected]
    risk_factors: {rheumatoid_arthritis: 5, injection drug use: 6, diabetes_mellitus: 2.5, joint injection: 8, immunocompromised: 3, recent skin infection: 3, cat bite: 3, human bite: 5, prosthetic joint: 3}
    script:
      epidemiology: Young children, the elderly and those with damaged joints.
      pathophysiology: Bacteria seed the synovium and pus destroys cartilage.
      presentation: Over a day or two one knee or hip becomes hot, red, swollen and so painful that the slightest movement is resisted, with fever; a child holds the hip flexed and will not stand, and the aspirate is cloudy pus.
      criteria: Purulent joint fluid with positive Gram stain or culture.
      mimics: [gout, calcium_pyrophosphate_deposition_disease, transient_synovitis]
      cant_miss_features: [sepsis, joint destruction]
      typical_course: Ruins the joint within days.
      management: Urgent drainage and intravenous antibiotics.
  prosthetic_joint_infection:
    name: Prosthetic joint infection
    synonyms: [periprosthetic joint infection, infected joint replacement, infected joint prosthesis, infected arthroplasty]
    parents: [septic_arthritis]
    icd10: T84.50XA
    importance: 4
    prevalence: uncommon
    age: [52, 88]
    course: [days, weeks, months]
    needs: [prosthetic joint]
    findings:
      nearly_always: [joint pain, elevated inflammatory markers]
      usually: [joint swelling, synovial_white_blood_cells high, positive synovial fluid culture, limited range of motion, pain with weight bearing, synovial_neutrophils_percent high, c_reactive_protein high, erythrocyte_sedimentation_rate high, inflammatory synovial fluid, monoarthritis]
      often: [knee pain, hip pain, warm joint, red joint, fever, prosthesis loosening, joint effusion, recent orthopedic surgery, gram-positive cocci in clusters, joint stiffness, joint tenderness, Staphylococcus aureus isolated, pain with passive motion, ESR above 50, inflamed surgical incision, coagulase-negative staphylococci isolated]
      sometimes: [draining sinus tract, purulent skin drainage, white_blood_cells high, night pain, chills, malaise, poor wound healing, purulent joint aspirate, limp, positive blood culture, wound dehiscence]
    risk_factors: {diabetes_mellitus: 2, obesity: 2, rheumatoid_arthritis: 2, joint injection: 3}
    script:
      epidemiology: Complicates one or two joint replacements in a hundred.
      pathophysiology: Staphylococci form a biofilm on the implant.
      presentation: A replaced knee or hip becomes hot and drains soon after surgery, or aches persistently and loosens months later with little fever. The scar is red or leaks through a sinus, the aspirate is cloudy, and radiographs show a lucent line around the implant.
      criteria: A sinus tract or matching cultures from the joint.
      mimics: [gout, hip_fracture]
      cant_miss_features: [sepsis]
      typical_course: Persists until the biofilm is removed.
      management: Debridement or exchange with prolonged antibiotics.
  osteoporosis:
    name: Osteoporosis
    synonyms: [postmenopausal osteoporosis, senile osteoporosis, primary osteoporosis, age-related osteoporosis, glucocorticoid-induced osteoporosis]
    wordings: [osteoporotic]
    parents: [metabolic_bone_disease]
    icd10: M81.0
    importance: 3
    prevalence: common
    age: [55, 90]
    female_share: 0.82
    course: [years]
    findings:
      nearly_always: [low bone density]
      often: [fragility fracture, height loss, kyphosis, asymptomatic, vertebral collapse, back pain, stooped posture, spine fracture on imaging]
      sometimes: [vitamin_d low, incidental finding, recurrent fractures, thoracic back pain, hip_fracture, distal_radius_fracture, recent fall, mechanical back pain, fracture of proximal femur on imaging, fracture of distal radius on imaging, frailty]
      against: [calcium high, alkaline_phosphatase high, lytic bone lesion, monoclonal protein, phosphorus low]
    risk_factors: {postmenopausal: 3, corticosteroid: 4, smoking: 1.7, underweight: 2.5, family osteoporosis: 2, heavy alcohol use: 1.7, sedentary lifestyle: 1.5, hyperthyroidism: 2, oophorectomy: 2, male_hypogonadism: 3, rheumatoid_arthritis: 2, celiac_disease: 2, anorexia_nervosa: 4, anticonvulsant: 1.5, family hip_fracture: 2}
    script:
      epidemiology: Affects one woman in five over fifty.
      pathophysiology: Bone resorption outpaces formation.
      presentation: A thin postmenopausal woman has no symptoms until she breaks a wrist, hip or vertebra in a minor fall, or notices lost height and a stooped back; calcium, phosphate and alkaline phosphatase are normal.
      criteria: A T-score of minus 2.5 or below, or a fragility fracture.
      mimics: [osteomalacia, multiple_myeloma, primary_hyperparathyroidism]
      cant_miss_features: [hip fracture]
      typical_course: Fracture risk rises with age.
      management: Bisphosphonates, calcium, vitamin D and exercise.
  paget_disease_of_bone:
    name: Paget disease of bone
    synonyms: [osteitis deformans, Paget bone disease, Paget disease of the bone, osseous Paget disease]
    parents: [metabolic_bone_disease]
    icd10: M88.9
    importance: 3
    prevalence: uncommon
    age: [56, 88]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [alkaline_phosphatase high, increased uptake on bone scan]
      usually: [isolated high alkaline phosphatase, mixed lytic and sclerotic bone, mosaic bone pattern, osteosclerosis, thickened bone cortex]
      often: [bone pain, hearing loss, enlarging hat size, incidental finding, hip pain, back pain, bowed legs, leg pain, asymptomatic, gradual onset, sclerotic bone lesion]
      sometimes: [headache, frontal bossing, pathologic fracture, skin warmth, kyphosis, shin pain, tinnitus, night pain, limb deformity, bone tenderness, limp, knee pain, thigh pain, macrocephaly, dizziness, joint stiffness, lytic bone lesion, progressive hearing loss, fragility fracture, sensorineural hearing loss, unilateral hearing loss, low back pain, vertebral collapse, bony joint enlargement, spinal tenderness, bilateral hearing loss, pain unrelieved by rest]
      rarely: [bounding pulse, pulsatile tinnitus]
      against: [calcium high, gamma_glutamyl_transferase high, phosphorus low]
    script:
      epidemiology: Older adults of European descent.
      pathophysiology: Overactive osteoclasts provoke thick, disorganized new bone.
      presentation: An older man has a deep ache in the pelvis or a warm bowed shin, hats that no longer fit and growing deafness, or only a high alkaline phosphatase with normal calcium; bones look enlarged with thick cortex and coarse trabeculae.
      criteria: Typical radiographs with raised alkaline phosphatase.
      mimics: [bone_metastases, osteomalacia, osteoarthritis]
      cant_miss_features: [osteosarcoma, high-output heart failure]
      typical_course: Slowly progressive.
      management: Zoledronic acid when symptomatic.
  osteonecrosis_of_femoral_head:
    name: Osteonecrosis of the femoral head
    synonyms: [avascular necrosis of the hip, aseptic necrosis of the femoral head, avascular necrosis of the femoral head, AVN, femoral head osteonecrosis, osteonecrosis of the hip, femoral head avascular necrosis, ischemic necrosis of the femoral head]
    parents: [osteonecrosis]
    icd10: M87.059
    importance: 3
    prevalence: rare
    age: [22, 62]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [hip pain]
      usually: [groin discomfort, pain with weight bearing, limited hip motion, pain with hip rotation, gradual onset, femoral head collapse, bone marrow edema, limp]
      often: [progressive course, night pain, thigh pain, buttock pain, subchondral crescent, pain worse with use, joint stiffness]
      sometimes: [knee pain, joint effusion, sclerotic bone lesion, Trendelenburg sign, unable to bear weight, joint clicking, joint space narrowing, cushingoid appearance]
      against: [fever, elevated inflammatory markers]
    risk_factors: {corticosteroid: 15, heavy alcohol use: 6, sickle_cell_disease: 25, systemic_lupus_erythematosus: 8, hip_fracture: 10, organ transplant: 5, hiv_infection: 3, scuba diving: 3}
    script:
      epidemiology: Younger adults exposed to steroids, alcohol or sickling.
      pathophysiology: Interrupted blood supply kills subchondral bone.
      presentation: Gradually worsening groin pain on walking, later at rest, with painful internal rotation and no fever; early radiographs are normal, while MRI shows a serpentine double line and later a crescent and flattening.
      criteria: MRI of the hip.
      mimics: [osteoarthritis, stress_fracture, septic_arthritis]
      cant_miss_features: [collapse of the head]
      typical_course: Most collapse within a few years.
      management: Core decompression early, replacement late.
  osteosarcoma:
    name: Osteosarcoma
    synonyms: [osteogenic sarcoma]
    parents: [sarcoma, bone_cancer]
    icd10: C41.9
    importance: 4
    prevalence: rare
    age: [9, 26]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [bone pain, malignant osteoid]
      usually: [bony mass, aggressive periosteal reaction, knee pain, bone tenderness, progressive course, mixed lytic and sclerotic bone, lytic bone lesion, leg pain, metaphyseal bone lesion]
      often: [night pain, alkaline_phosphatase high, lactate_dehydrogenase high, limp, deep soft tissue mass, knee swelling, limited range of motion, thigh pain, enlarging mass, tender mass, pain unrelieved by rest, increased uptake on bone scan, pain with weight bearing, localized limb swelling, isolated high alkaline phosphatase, sclerotic bone lesion, soft tissue calcification, fixed mass]
      sometimes: [pathologic fracture, multiple lung nodules, weight loss, skin warmth, sports injury, shoulder pain, erythrocyte_sedimentation_rate high, spindle cells, fatigue]
      against: [fever]
    risk_factors: {retinoblastoma: 50, paget_disease_of_bone: 20, radiation therapy: 8}
    script:
      epidemiology: The commonest bone cancer of adolescents.
      pathophysiology: Malignant osteoblasts arise in a growing metaphysis.
      presentation: A teenager has months of worsening pain near the knee, blamed on sport but waking him at night, with a hard tender swelling; radiographs show a destructive metaphyseal mass with sunburst spicules and a Codman triangle.
      criteria: Biopsy showing malignant cells that make osteoid.
      mimics: [ewing_sarcoma, osteomyelitis, osteoid_osteoma]
      cant_miss_features: [lung metastases, pathologic fracture]
      typical_course: Spreads early to the lungs.
      management: Chemotherapy and wide resection.
  ewing_sarcoma:
    name: Ewing sarcoma
    synonyms: [Ewing tumor, Ewing sarcoma of bone, Ewing family tumor]
    parents: [sarcoma, bone_cancer]
    icd10: C41.9
    importance: 4
    prevalence: rare
    age: [5, 23]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [bone pain, small round blue cells, EWSR1 rearrangement]
      usually: [lytic bone lesion, aggressive periosteal reaction, deep soft tissue mass, bone tenderness, leg pain, progressive course]
      often: [night pain, fever, erythrocyte_sedimentation_rate high, lactate_dehydrogenase high, thigh pain, limp, skin warmth, fatigue, diaphyseal bone lesion, localized limb swelling, enlarging mass, tender mass, increased uptake on bone scan, bone marrow edema, pain unrelieved by rest]
      sometimes: [weight loss, hemoglobin low, white_blood_cells high, hip pain, pathologic fracture, back pain, shin pain, multiple lung nodules, malaise, c_reactive_protein high, skin redness, no response to antibiotics, fixed mass, ESR above 50, thickened bone cortex]
      against: [malignant osteoid]
    risk_factors: {African ancestry: 0.2}
    script:
      epidemiology: Children and adolescents, mostly white.
      pathophysiology: An EWSR1-FLI1 fusion drives a primitive round cell tumor.
      presentation: A boy has weeks of pain and a warm swelling in the shaft of the femur or the pelvis, with fever mimicking infection; radiographs show moth-eaten bone with layered onion-skin periosteum.
      criteria: Biopsy with the typical translocation.
      mimics: [osteomyelitis, osteosarcoma, langerhans_cell_histiocytosis]
      cant_miss_features: [metastases]
      typical_course: Aggressive but chemosensitive.
      management: Chemotherapy with surgery or radiation.
  chondrosarcoma:
    name: Chondrosarcoma
    parents: [sarcoma, bone_cancer]
    icd10: C41.9
    importance: 4
    prevalence: very_rare
    age: [38, 76]
    female_share: 0.42
    course: [months, years]
    findings:
      usually: [bone pain, chondroid matrix calcification, lytic bone lesion, gradual onset, malignant cells, progressive course]
      often: [bony mass, night pain, hip pain, deep soft tissue mass, bone tenderness, enlarging mass, expansile bone lesion, increased uptake on bone scan, localized limb swelling, hard mass, worse at night, soft tissue calcification, fixed mass, pain unrelieved by rest]
      sometimes: [shoulder pain, thigh pain, pathologic fracture, limp, limited range of motion, pelvic mass, thickened bone cortex, pelvic pain, periosteal reaction]
      against: [malignant osteoid, fever]
    risk_factors: {osteochondroma: 10}
    script:
      epidemiology: A bone cancer of middle and old age.
      pathophysiology: Malignant cells produce cartilage.
      presentation: An older adult has a slowly growing, dull, aching mass of the pelvis, upper femur or shoulder; imaging shows a lobulated lytic lesion with ring and arc or popcorn calcification.
      criteria: Imaging and biopsy.
      mimics: [bone_metastases, osteochondroma, osteosarcoma]
      cant_miss_features: [dedifferentiation]
      typical_course: Usually slow growing.
      management: Wide resection.
  osteoid_osteoma:
    name: Osteoid osteoma
    parents: [benign_bone_tumor]
    icd10: D16.9
    importance: 2
    prevalence: rare
    age: [7, 26]
    female_share: 0.28
    course: [months]
    findings:
      nearly_always: [bone pain, radiolucent nidus, relieved by NSAIDs]
      usually: [night pain, pain relieved by NSAIDs, leg pain, sclerotic bone lesion, increased uptake on bone scan]
      often: [thigh pain, shin pain, bone tenderness, limp, thickened bone cortex, worse at night, pain unrelieved by rest, sleep disturbance, periosteal reaction, bone marrow edema]
      sometimes: [scoliosis, back pain, hip pain, knee pain, muscle atrophy, localized limb swelling, diaphyseal bone lesion, back pain at night]
      against: [fever, weight loss, aggressive periosteal reaction, elevated inflammatory markers]
    script:
      epidemiology: Mostly boys and young men.
      pathophysiology: A small benign bone tumor secretes prostaglandins.
      presentation: A teenager has a boring pain in the thigh or shin, worst at night, unrelated to activity and gone within half an hour of ibuprofen or aspirin; imaging shows a tiny lucent center in thick cortical bone.
      criteria: A nidus under two centimeters on CT.
      mimics: [stress_fracture, osteomyelitis, osteosarcoma]
      cant_miss_features: [features of malignancy]
      typical_course: Burns out over years.
      management: NSAIDs or radiofrequency ablation.
  osteochondroma:
    name: Osteochondroma
    synonyms: [osteocartilaginous exostosis, bone exostosis, solitary osteochondroma, cartilaginous exostosis]
    parents: [benign_bone_tumor]
    icd10: D16.9
    importance: 1
    prevalence: rare
    age: [8, 26]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [bony mass, cartilage-capped outgrowth]
      usually: [painless mass, hard mass, fixed mass, metaphyseal bone lesion]
      often: [incidental finding, asymptomatic, gradual onset]
      sometimes: [knee pain, limited range of motion, joint clicking, shoulder pain, pain worse with use, enlarging mass]
      rarely: [paresthesia, limb deformity]
      against: [night pain, aggressive periosteal reaction, fever, lytic bone lesion, weight loss]
    script:
      epidemiology: The commonest benign bone tumor.
      pathophysiology: Displaced growth plate cartilage grows outward.
      presentation: An adolescent finds a hard, fixed, painless lump near the knee or shoulder; radiographs show a stalk of bone pointing away from the joint, continuous with the marrow cavity. It has a cap of cartilage, and a tendon may snap over it.
      criteria: Typical radiographs.
      mimics: [osteosarcoma, chondrosarcoma]
      cant_miss_features: [growth or pain after maturity]
      typical_course: Stops growing with the skeleton.
      management: Observation, or excision if troublesome.
  giant_cell_tumor_of_bone:
    name: Giant cell tumor of bone
    synonyms: [osteoclastoma, giant cell tumor, giant cell bone tumor]
    parents: [benign_bone_tumor]
    icd10: D48.0
    importance: 3
    prevalence: very_rare
    age: [20, 45]
    female_share: 0.57
    course: [weeks, months]
    findings:
      nearly_always: [lytic bone lesion, multinucleated giant cells]
      usually: [epiphyseal bone lesion, expansile bone lesion, bone pain, knee pain]
      often: [knee swelling, limited range of motion, bony mass, bone tenderness, pain with weight bearing, progressive course, localized limb swelling, limp]
      sometimes: [pathologic fracture, wrist pain, joint effusion, night pain, spindle cells, enlarging mass, tender mass, deep soft tissue mass]
      against: [fever, parathyroid_hormone high, malignant osteoid, calcium high]
    script:
      epidemiology: Young adults after the growth plates close.
      pathophysiology: Stromal cells recruit osteoclasts through RANK ligand.
      presentation: A young adult has months of pain and swelling at the knee or wrist, with an eccentric soap-bubble lucency in the end of the bone reaching the joint surface. Biopsy shows sheets of osteoclast-like multinucleated giant cells among oval mononuclear stromal cells.
      criteria: Imaging and biopsy.
      mimics: [osteosarcoma, primary_hyperparathyroidism]
      cant_miss_features: [pathologic fracture]
      typical_course: Locally aggressive and often recurrent.
      management: Curettage or resection, and denosumab.
  bone_metastases:
    name: Bone metastases
    synonyms: [metastatic bone disease, skeletal metastases, bony metastases, spinal metastases, bone metastasis, osseous metastases, vertebral metastases, metastatic cancer to bone, secondary bone cancer, metastatic bone cancer, metastatic bone tumor]
    parents: [cancer]
    icd10: C79.51
    importance: 4
    prevalence: uncommon
    age: [48, 86]
    course: [weeks, months]
    findings:
      nearly_always: [increased uptake on bone scan]
      usually: [bone pain, back pain, night pain, progressive course, alkaline_phosphatase high, fatigue]
      often: [back pain at night, weight loss, spinal tenderness, bone tenderness, multiple lytic bone lesions, sclerotic bone lesion, hemoglobin low, hip pain, loss of appetite, pain unrelieved by rest, low back pain, malignant cells, lytic bone lesion, constant symptoms, isolated high alkaline phosphatase]
      sometimes: [pathologic fracture, calcium high, vertebral collapse, prostate_specific_antigen high, thoracic back pain, leg weakness, thigh pain, shoulder pain, chest wall tenderness, constipation, limp, mixed lytic and sclerotic bone, cord compression on imaging, pain along a rib, marked hypercalcemia, hypercalcemia with suppressed PTH, sciatica, widespread pain, fracture of proximal femur on imaging, leukoerythroblastic smear]
      rarely: [teardrop cells]
      against: [monoclonal protein]
    risk_factors: {cancer: 10, prostate_cancer: 5, breast_cancer: 4, lung_cancer: 4}
    script:
      epidemiology: Usually from prostate, breast, lung, kidney or thyroid cancer.
      pathophysiology: Tumor cells in marrow stimulate bone destruction or formation.
      presentation: An older person with past cancer has constant, deepening pain in the spine, ribs or hip, worse at night and unrelieved by rest, with weight loss and scattered lytic or dense lesions.
      criteria: Imaging, with biopsy if the primary is unknown.
      mimics: [multiple_myeloma, vertebral_compression_fracture, paget_disease_of_bone]
      cant_miss_features: [cord compression, hypercalcemia, impending fracture]
      typical_course: Progressive.
      management: Cancer therapy, radiation, bone agents and analgesia.
  soft_tissue_sarcoma:
    name: Soft tissue sarcoma
    synonyms: [soft tissue cancer]
    parents: [sarcoma]
    icd10: C49.9
    importance: 4
    prevalence: rare
    age: [15, 82]
    female_share: 0.46
    course: [weeks, months]
    findings:
      nearly_always: [enlarging mass, malignant cells]
      usually: [deep soft tissue mass, painless mass, hard mass, spindle cells]
      often: [fixed mass, subcutaneous mass, localized limb swelling, progressive course]
      sometimes: [limb pain, weight loss, multiple lung nodules, unilateral leg swelling, abdominal mass, thigh pain, paresthesia, limited range of motion, fatigue, tender mass]
      against: [fever, central punctum, transilluminating lump]
    risk_factors: {radiation therapy: 5, neurofibromatosis_type_1: 10}
    script:
      epidemiology: About one adult cancer in a hundred.
      pathophysiology: Mesenchymal cells of fat, muscle or fibrous tissue turn malignant.
      presentation: A firm, painless lump deep in the thigh, buttock or arm has grown steadily to larger than a golf ball; MRI shows a heterogeneous mass beneath the fascia. Biopsy shows pleomorphic spindle cells or lipoblasts with mitoses and necrosis.
      criteria: MRI and core biopsy.
      mimics: [lipoma, muscle_strain]
      cant_miss_features: [lung metastases]
      typical_course: Grows locally and spreads by blood.
      management: Wide resection and radiation.
  developmental_dysplasia_of_the_hip:
    name: Developmental dysplasia of the hip
    synonyms: [DDH, congenital hip dislocation, congenital hip dysplasia, hip dysplasia, developmental hip dysplasia, congenital dislocation of the hip]
    icd10: Q65.89
    importance: 3
    prevalence: uncommon
    age: [0, 2]
    female_share: 0.82
    course: [days, weeks, months]
    findings:
      usually: [hip instability in infant, limited hip motion, shallow acetabulum, asymmetric thigh folds]
      often: [leg length discrepancy, joint clicking, asymptomatic, joint dislocation, present since birth]
      sometimes: [limp, waddling gait, Trendelenburg sign, torticollis, toe walking, motor delay, lumbar hyperlordosis, clubfoot]
      against: [fever, joint swelling, elevated inflammatory markers]
    risk_factors: {born breech: 8, oligohydramnios: 3, family developmental_dysplasia_of_the_hip: 8}
    script:
      epidemiology: Mostly firstborn girls and breech babies.
      pathophysiology: A shallow socket lets the femoral head slip out.
      presentation: A newborn hip clunks on the Ortolani or Barlow maneuver; later there are uneven thigh creases, one knee lower, limited spreading of the leg and a painless limp. A breech-born girl is typical, and ultrasound shows a shallow socket.
      criteria: Ultrasound in early infancy and radiographs later.
      mimics: [septic_arthritis, cerebral_palsy]
      cant_miss_features: [late diagnosis]
      typical_course: Causes early arthritis if missed.
      management: A Pavlik harness, or reduction when older.
  legg_calve_perthes_disease:
    name: Legg-Calve-Perthes disease
    synonyms: [Perthes disease, idiopathic avascular necrosis of the femoral head in children, Legg-Perthes disease, coxa plana]
    parents: [osteonecrosis]
    icd10: M91.10
    importance: 3
    prevalence: rare
    age: [4, 10]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [limp]
      usually: [hip pain, limited hip motion, femoral head collapse, gradual onset, pain with hip rotation, chronic limp]
      often: [knee pain, thigh pain, groin discomfort, pain worse with use, Trendelenburg sign, muscle atrophy, subchondral crescent, relieved by rest, joint stiffness, progressive course]
      sometimes: [leg length discrepancy, short stature, joint effusion, delayed bone age, sclerotic bone lesion, bone marrow edema, quadriceps wasting]
      against: [fever, elevated inflammatory markers, slipped femoral epiphysis on imaging, weight loss]
    script:
      epidemiology: Mostly boys of four to eight.
      pathophysiology: The femoral epiphysis loses its blood supply.
      presentation: A small, active boy has limped for weeks with only a mild ache in the hip, thigh or knee after play; abduction and internal rotation are limited and the femoral head looks dense, flat and fragmented.
      criteria: Radiographs or MRI.
      mimics: [transient_synovitis, slipped_capital_femoral_epiphysis, juvenile_idiopathic_arthritis]
      cant_miss_features: [infection or leukemia]
      typical_course: Remodels over two to four years.
      management: Activity limits, physiotherapy and sometimes osteotomy.
  slipped_capital_femoral_epiphysis:
    name: Slipped capital femoral epiphysis
    synonyms: [SCFE, slipped upper femoral epiphysis, SUFE, slipped femoral epiphysis, slipped epiphysis]
    icd10: M93.003
    importance: 4
    prevalence: uncommon
    age: [10, 16]
    female_share: 0.38
    course: [days, weeks, months]
    findings:
      nearly_always: [limp, slipped femoral epiphysis on imaging]
      usually: [hip pain, limited hip motion, externally rotated leg, pain with hip rotation, pain with weight bearing, hip rolls out on flexion, chronic limp]
      often: [knee pain, thigh pain, groin discomfort, gradual onset, pain worse with use, progressive course, relieved by rest, pain with passive motion]
      sometimes: [unable to bear weight, leg length discrepancy, Trendelenburg sign, waddling gait, quadriceps wasting, recent fall, sports injury, accelerated growth, severe obesity]
      against: [fever, elevated inflammatory markers, knee swelling]
    risk_factors: {obesity: 10, overweight: 3, hypothyroidism: 5}
    script:
      epidemiology: Overweight children around puberty.
      pathophysiology: The femoral head shears off through a weak growth plate.
      presentation: An obese young teenager limps with a dull ache in the groin, thigh or only the knee; the foot points outward and the hip rolls out when flexed. Inward rotation is lost, and the femoral head has slid back like ice cream off a cone.
      criteria: Frog-leg lateral radiographs of both hips.
      mimics: [legg_calve_perthes_disease, transient_synovitis, osgood_schlatter_disease]
      cant_miss_features: [an unstable slip with osteonecrosis]
      typical_course: Progresses until fixed.
      management: No weight bearing and urgent pinning.
  transient_synovitis:
    name: Transient synovitis
    synonyms: [toxic synovitis, irritable hip, transient synovitis of the hip, transient hip synovitis]
    icd10: M67.359
    importance: 2
    prevalence: common
    age: [3, 10]
    female_share: 0.33
    course: [hours, days]
    findings:
      nearly_always: [limp]
      usually: [hip pain, pain with hip rotation, limited hip motion, joint effusion, monoarthritis]
      often: [recent respiratory infection, thigh pain, groin discomfort, knee pain, pain relieved by NSAIDs, sudden onset, pain with weight bearing, leg pain, spontaneous resolution, recent infection, pain with passive motion, bone marrow edema, joint tenderness, relieved by NSAIDs]
      sometimes: [low-grade fever, unable to bear weight, externally rotated leg, worse in the morning, rhinorrhea, irritability]
      against: [high fever, toxic appearance, ESR above 50, white_blood_cells high, femoral head collapse, CRP above 100, red joint, chronic limp]
    script:
      epidemiology: The commonest cause of acute hip pain in children.
      pathophysiology: The hip lining is briefly inflamed, often after a virus.
      presentation: A week after a cold, a well-looking young child wakes with a limp and a sore hip or thigh, but will still bear weight and has little fever and near-normal blood tests.
      criteria: A well child at low risk of septic arthritis who improves quickly.
      mimics: [septic_arthritis, legg_calve_perthes_disease, osteomyelitis]
      cant_miss_features: [fever with refusal to bear weight]
      typical_course: Resolves in one or two weeks.
      management: Rest, ibuprofen and review.
  growing_pains:
    name: Growing pains
    synonyms: [benign nocturnal limb pains of childhood, benign nocturnal limb pain, idiopathic nocturnal pains of childhood]
    icd10: R29.898
    importance: 1
    prevalence: common
    age: [3, 12]
    course: [weeks, months]
    findings:
      nearly_always: [leg pain]
      usually: [night pain, symptom-free between episodes, episodic course, worse at night, pain in both legs, relieved by massage]
      often: [calf pain, shin pain, thigh pain, worse at end of day, spontaneous resolution]
      sometimes: [knee pain, strenuous exercise, sleep disturbance, tearfulness, pain relieved by NSAIDs]
      against: [limp, joint swelling, fever, bone tenderness, weight loss, morning stiffness, elevated inflammatory markers, easy bruising]
    script:
      epidemiology: Affects up to one child in five.
      pathophysiology: The cause is unknown.
      presentation: A healthy child wakes some nights crying with aching in both shins, calves or thighs, often after an active day, is soothed by massage and runs about normally by morning.
      criteria: Bilateral evening pain with a normal examination.
      mimics: [acute_lymphoblastic_leukemia, osteoid_osteoma, juvenile_idiopathic_arthritis]
      cant_miss_features: [one-sided or daytime pain]
      typical_course: Outgrown.
      management: Massage, warmth and reassurance.
  congenital_muscular_torticollis:
    name: Congenital muscular torticollis
    synonyms: [congenital torticollis, infantile torticollis, sternomastoid tumor of infancy]
    icd10: Q68.0
    importance: 2
    prevalence: uncommon
    age: [1w, 6m]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [torticollis]
      usually: [limited neck motion, sternocleidomastoid mass, head turned one way in infant]
      often: [abnormal skull shape, present since birth, painless mass, hard mass, well thriving infant, flat back of head]
      sometimes: [hip instability in infant, poor latch, instrumental delivery, appeared weeks after birth]
      against: [fever, nystagmus, vomiting, lymphadenopathy]
    risk_factors: {born breech: 3, difficult delivery: 3, oligohydramnios: 2, large for gestational age: 2}
    script:
      epidemiology: Noticed in the first weeks of life.
      pathophysiology: One sternocleidomastoid muscle is fibrotic and short.
      presentation: A young infant always tilts the head to one side with the chin turned to the other, has a firm olive-like lump in the neck muscle and a flattened side of the skull.
      criteria: Typical posture with a tight muscle.
      mimics: [cystic_hygroma, clavicle_fracture]
      cant_miss_features: [hip dysplasia]
      typical_course: Most resolve within a year.
      management: Stretching and positioning.
  charcot_arthropathy:
    name: Charcot arthropathy
    synonyms: [Charcot foot, Charcot joint, neuropathic arthropathy, Charcot neuroarthropathy, neurogenic arthropathy, diabetic neuroarthropathy, neuropathic joint, diabetic arthropathy, diabetic osteoarthropathy, neuropathic osteoarthropathy]
    icd10: M14.679
    importance: 4
    prevalence: rare
    age: [42, 76]
    female_share: 0.42
    course: [weeks, months]
    findings:
      usually: [swollen foot, foot numbness or tingling, midfoot collapse, skin warmth, skin redness, impaired vibration or position sense, joint swelling, reduced monofilament sensation, diabetic-range HbA1c]
      often: [foot pain, absent ankle reflexes, hemoglobin_a1c high, fracture, flat feet, stocking-glove sensory loss, osteophytes, unilateral leg swelling, bone marrow edema, joint dislocation, warm joint, red joint, noninflammatory joint fluid, ankle joint swelling]
      sometimes: [foot ulcer, rocker-bottom feet, ankle pain, abnormal gait, bounding pulse, joint instability, callused ulcer rim, trauma]
      against: [fever, probe to bone, white_blood_cells high]
    risk_factors: {diabetes_mellitus: 25, diabetic_neuropathy: 10}
    script:
      epidemiology: Complicates long-standing diabetic neuropathy.
      pathophysiology: Unfelt injuries and inflammation destroy the foot joints.
      presentation: A diabetic with numb feet has one red, warm, swollen foot that hurts surprisingly little; the arch collapses into a rocker shape and radiographs show fragmented, dislocated midfoot bones. There is no fever or wound, and the redness fades when the leg is raised.
      criteria: A hot neuropathic foot with typical imaging.
      mimics: [osteomyelitis, cellulitis, gout]
      cant_miss_features: [ulceration and amputation]
      typical_course: Deforms the foot within months.
      management: Total contact casting and offloading.
  spinal_tuberculosis:
    name: Spinal tuberculosis
    synonyms: [Pott disease, tuberculous spondylitis, tuberculosis of the spine, vertebral tuberculosis, tuberculous spondylodiscitis, tuberculous vertebral osteomyelitis, Pott spine]
    parents: [tuberculosis, extrapulmonary_tuberculosis]
    icd10: A18.01
    importance: 4
    prevalence: rare
    age: [10, 70]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [back pain, vertebral endplate destruction]
      usually: [spinal tenderness, paraspinal collection, gradual onset, progressive course, erythrocyte_sedimentation_rate high, positive tuberculosis test, caseating granulomas, vertebral collapse]
      often: [thoracic back pain, weight loss, night sweats, low-grade fever, kyphosis, back pain at night, fatigue, acid-fast bacilli, bilateral leg weakness, cord compression on imaging, hemoglobin low, limited spinal mobility, multinucleated giant cells, ESR above 50, pain unrelieved by rest]
      sometimes: [hyperreflexia, leg numbness, upper lobe opacity, psoas sign, loss of appetite, cough, sciatica, sensory level, band-like trunk sensation, back stiffness, paraspinal tenderness, evening fever]
      against: [positive blood culture]
    risk_factors: {immigrant: 10, tuberculosis contact: 10, hiv_infection: 6, travel to South Asia: 4, TNF inhibitor: 4}
    script:
      epidemiology: The commonest skeletal tuberculosis, mostly in people from endemic countries.
      pathophysiology: Bacilli seed the front of a vertebra and spread beneath the ligament.
      presentation: Months of deepening mid-back pain with night sweats and weight loss lead to a sharp angular hump and weak legs; MRI shows destruction and wedging of adjacent lower thoracic vertebrae with a large cold paraspinal or psoas abscess.
      criteria: MRI with biopsy for culture and nucleic acid testing.
      mimics: [vertebral_osteomyelitis, bone_metastases, brucellosis]
      cant_miss_features: [cord compression]
      typical_course: Progresses to deformity and paraplegia if untreated.
      management: Antituberculous drugs, with surgery for instability or deficit.
  sacroiliac_joint_dysfunction:
    name: Sacroiliac joint dysfunction
    synonyms: [sacroiliac joint pain, SI joint dysfunction, sacroiliac joint syndrome]
    icd10: M53.3
    importance: 1
    prevalence: uncommon
    age: [22, 70]
    female_share: 0.68
    course: [weeks, months]
    findings:
      usually: [buttock pain, low back pain, sacroiliac tenderness, FABER sign, mechanical back pain]
      often: [thigh pain, pain aggravated by sitting, pain with weight bearing, hip pain, pain relieved by NSAIDs]
      sometimes: [groin discomfort, limp, leg length discrepancy, recent fall, sleep disturbance, sciatica]
      against: [fever, elevated inflammatory markers, foot drop, prolonged morning stiffness]
    risk_factors: {pregnant: 4, postpartum: 4, spinal surgery: 3}
    script:
      epidemiology: Accounts for a share of chronic low back pain, especially around pregnancy.
      pathophysiology: Strain or altered loading irritates the joint and its ligaments.
      presentation: A one-sided ache just below the belt line, pointed to with a finger at the dimple of the buttock, spreads to the back of the thigh and is worse on climbing stairs, turning in bed, rising from a chair or standing on that leg.
      criteria: Three positive provocation tests, or relief from a joint block.
      mimics: [mechanical_low_back_pain, ankylosing_spondylitis, piriformis_syndrome]
      cant_miss_features: [inflammatory or septic sacroiliitis]
      typical_course: Often improves over months.
      management: Exercise, NSAIDs, a pelvic belt and injection.
  coccydynia:
    name: Coccydynia
    synonyms: [coccygodynia, coccygeal pain syndrome]
    icd10: M53.3
    importance: 1
    prevalence: uncommon
    age: [18, 62]
    female_share: 0.8
    course: [weeks, months]
    findings:
      nearly_always: [coccyx pain]
      usually: [pain aggravated by sitting]
      often: [recent fall, buttock pain, low back pain, bone tenderness]
      sometimes: [pain on defecation, dyspareunia, bruising, pain relieved by NSAIDs]
      against: [fever, natal cleft lesion, saddle anesthesia, weight loss]
    risk_factors: {obesity: 3, postpartum: 4}
    script:
      epidemiology: Mostly women, after a fall or childbirth.
      pathophysiology: The coccyx or its joints are bruised, strained or unstable.
      presentation: After landing on the buttocks, giving birth or long hours on a hard seat, the tailbone aches on sitting and leaning back and stabs on standing up; its tip is very tender, and the skin over it is normal, with no swelling or discharge.
      criteria: Focal coccygeal tenderness with typical pain.
      mimics: [pilonidal_disease, mechanical_low_back_pain, proctalgia_fugax]
      cant_miss_features: [a sacral mass]
      typical_course: Most settle over weeks to months.
      management: A wedge cushion, NSAIDs and sometimes injection.
  l4_radiculopathy:
    name: L4 radiculopathy
    synonyms: [L3-L4 disc herniation, L4 nerve root compression, L3-L4 disk herniation]
    parents: [lumbar_disc_herniation]
    icd10: M54.16
    importance: 3
    prevalence: rare
    age: [35, 72]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      usually: [L4 root pattern, absent knee reflex, thigh pain, low back pain, sciatica, disc protrusion, positive femoral stretch test, paresthesia]
      often: [weak knee extension, leg numbness, spinal pain with coughing, knee pain, heavy lifting, neuropathic pain, shin pain]
      sometimes: [positive straight leg raise, quadriceps wasting, joint instability, foot drop]
      against: [absent ankle reflexes, saddle anesthesia, hyperreflexia]
    script:
      epidemiology: About one lumbar disc herniation in twenty.
      pathophysiology: An L3-L4 disc compresses the fourth lumbar root.
      presentation: Low back pain shoots across the front of the thigh and knee to the inner shin. The knee jerk is reduced, the quadriceps is weak so that the knee buckles on stairs, and sensation is dull over the medial calf and malleolus. The ankle jerk is normal.
      criteria: Root signs with matching MRI.
      mimics: [l5_radiculopathy, meralgia_paresthetica]
      cant_miss_features: [progressive weakness]
      typical_course: Most settle in three months.
      management: Activity, analgesia and surgery for persistent deficit.
  l5_radiculopathy:
    name: L5 radiculopathy
    synonyms: [L4-L5 disc herniation, L5 nerve root compression, L4-L5 disk herniation]
    parents: [lumbar_disc_herniation]
    icd10: M54.16
    importance: 3
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [sciatica]
      usually: [L5 root pattern, low back pain, positive straight leg raise, disc protrusion, weak great toe extension, paresthesia]
      often: [numbness on top of foot, foot drop, leg numbness, spinal pain with coughing, buttock pain, heavy lifting, pain aggravated by sitting, distal weakness]
      sometimes: [Trendelenburg sign, steppage gait, paraspinal tenderness, limited spinal mobility, foot pain]
      against: [absent ankle reflexes, absent knee reflex, saddle anesthesia]
    script:
      epidemiology: The commonest lumbar root lesion.
      pathophysiology: An L4-L5 disc compresses the fifth lumbar root.
      presentation: After lifting, back pain shoots down the buttock, outer thigh and outer shin to the top of the foot and big toe. Great toe extension, ankle dorsiflexion and inversion are weak and heel walking is difficult. Knee and ankle reflexes are preserved; straight leg raising reproduces the pain.
      criteria: Root signs with matching MRI.
      mimics: [s1_radiculopathy, peroneal_neuropathy]
      cant_miss_features: [progressive foot drop]
      typical_course: Most settle in three months.
      management: Activity, analgesia and surgery for persistent deficit.
  s1_radiculopathy:
    name: S1 radiculopathy
    synonyms: [L5-S1 disc herniation, S1 nerve root compression, L5-S1 disk herniation]
    parents: [lumbar_disc_herniation]
    icd10: M54.17
    importance: 3
    prevalence: uncommon
    age: [25, 60]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [sciatica]
      usually: [S1 root pattern, absent ankle reflexes, low back pain, positive straight leg raise, disc protrusion, paresthesia]
      often: [weak push off, buttock pain, calf pain, foot numbness or tingling, spinal pain with coughing, heavy lifting, pain aggravated by sitting]
      sometimes: [crossed straight leg raise, paraspinal tenderness, limited spinal mobility, limp, foot pain, burning or tingling sole]
      against: [absent knee reflex, foot drop, saddle anesthesia]
    script:
      epidemiology: Two lumbar disc herniations in five.
      pathophysiology: An L5-S1 disc compresses the first sacral root.
      presentation: Back and buttock pain shoots down the back of the thigh and calf to the heel and outer edge of the foot, worse with coughing or sitting. The Achilles reflex is lost on that side, plantar flexion is weak with difficulty walking on the toes, and the little toe is numb.
      criteria: Root signs with matching MRI.
      mimics: [l5_radiculopathy, piriformis_syndrome]
      cant_miss_features: [urinary retention]
      typical_course: Most settle in three months.
      management: Activity, analgesia and surgery for persistent deficit.
  c6_radiculopathy:
    name: C6 radiculopathy
    synonyms: [C5-C6 disc herniation, C6 nerve root compression]
    parents: [cervical_radiculopathy]
    icd10: M54.12
    importance: 3
    prevalence: rare
    age: [32, 68]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      usually: [neck pain, neck pain radiating to arm, C6 root pattern, reduced biceps or brachioradialis reflex, Spurling sign, hand numbness or tingling, disc protrusion]
      often: [weak elbow flexion, neck pain with movement, limited neck motion, shoulder blade pain, arm numbness, relief with hand on head, shoulder pain, disc degeneration, thumb pain, median nerve sensory symptoms]
      sometimes: [osteophytes, wrist drop, numbness on back of hand]
      against: [reduced triceps reflex, hyperreflexia]
    script:
      epidemiology: The second commonest cervical root lesion.
      pathophysiology: A C5-C6 disc or spur compresses the root.
      presentation: Neck pain radiates down the outer arm and radial forearm into the thumb and index finger, which tingle. Elbow flexion and wrist extension are weak and the biceps and brachioradialis reflexes are diminished. Extending and turning the neck to that side reproduces the pain.
      criteria: Root signs with matching MRI.
      mimics: [c7_radiculopathy, carpal_tunnel_syndrome]
      cant_miss_features: [signs of myelopathy]
      typical_course: Most improve in weeks.
      management: Analgesia, physical therapy and surgery if weakness progresses.
  c7_radiculopathy:
    name: C7 radiculopathy
    synonyms: [C6-C7 disc herniation, C7 nerve root compression]
    parents: [cervical_radiculopathy]
    icd10: M54.12
    importance: 3
    prevalence: rare
    age: [32, 65]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      usually: [neck pain, neck pain radiating to arm, C7 root pattern, reduced triceps reflex, weak elbow extension, Spurling sign, hand numbness or tingling, disc protrusion]
      often: [neck pain with movement, limited neck motion, shoulder blade pain, arm numbness, relief with hand on head, disc degeneration]
      sometimes: [osteophytes, hand weakness, shoulder pain, finger pain, numbness on back of hand]
      against: [reduced biceps or brachioradialis reflex, hyperreflexia]
    script:
      epidemiology: The commonest cervical root lesion.
      pathophysiology: A C6-C7 disc or spur compresses the root.
      presentation: Neck and shoulder blade pain shoots down the back of the arm and forearm to the middle finger, which is numb. Elbow extension, wrist flexion and finger extension are weak and the triceps reflex is diminished. Resting the hand on the head eases the pain.
      criteria: Root signs with matching MRI.
      mimics: [c6_radiculopathy, radial_neuropathy]
      cant_miss_features: [signs of myelopathy]
      typical_course: Most improve in weeks.
      management: Analgesia, physical therapy and surgery if weakness progresses.
  c8_radiculopathy:
    name: C8 radiculopathy
    synonyms: [C7-T1 disc herniation, C8 nerve root compression]
    parents: [cervical_radiculopathy]
    icd10: M54.13
    importance: 3
    prevalence: very_rare
    age: [35, 70]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      usually: [neck pain, neck pain radiating to arm, C8 root pattern, ulnar nerve sensory symptoms, hand weakness, disc protrusion]
      often: [Spurling sign, weak finger spreading, finger flexor weakness, shoulder blade pain, neck pain with movement, arm numbness, disc degeneration, loss of hand dexterity]
      sometimes: [hand muscle atrophy, weak thumb abduction, drops objects, Horner sign, claw hand]
      against: [hyperreflexia, Tinel sign]
    script:
      epidemiology: Under a tenth of cervical root lesions.
      pathophysiology: A C7-T1 disc compresses the root.
      presentation: Neck pain runs down the inner arm and medial forearm to the ring and little fingers, which tingle. Grip, finger flexion and the small muscles of the hand are weak. Numbness extends above the wrist, unlike an ulnar nerve lesion, and the arm reflexes are normal.
      criteria: Root signs with matching MRI.
      mimics: [ulnar_neuropathy, thoracic_outlet_syndrome, pancoast_tumor]
      cant_miss_features: [apical lung mass]
      typical_course: Most improve in weeks.
      management: Analgesia, physical therapy and surgery if weakness progresses.
  spondylolysis:
    name: Spondylolysis
    synonyms: [pars interarticularis fracture, pars stress fracture, lumbar spondylolysis]
    icd10: M43.00
    importance: 2
    prevalence: uncommon
    age: [10, 22]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [low back pain, pars defect]
      usually: [back pain worse with extension, athlete, mechanical back pain, gradual onset, relieved by rest]
      often: [repeated back extension sport, tight hamstrings, spinal tenderness, paraspinal tenderness, lumbar hyperlordosis, bone marrow edema, increased uptake on bone scan, spine fracture on imaging]
      sometimes: [buttock pain, limited spinal mobility, increased training load]
      against: [vertebral step-off, fever, leg weakness]
    script:
      epidemiology: The main cause of back pain in young athletes.
      pathophysiology: Repeated extension cracks the pars, usually at L5.
      presentation: A teenage gymnast, diver or lineman has weeks of low back pain that worsens on arching backward or standing on one leg in extension and eases with rest. Hamstrings are tight and the neurologic examination is normal. Oblique films show a collar on the Scottie dog without slippage.
      criteria: A pars defect on imaging.
      mimics: [spondylolisthesis, mechanical_low_back_pain]
      cant_miss_features: [neurologic deficit]
      typical_course: Pain settles in months.
      management: Rest from sport and core strengthening.
  lumbar_spondylosis:
    name: Lumbar spondylosis
    synonyms: [lumbar degenerative disc disease, lumbar osteoarthritis, lumbar facet arthropathy, facet joint syndrome]
    parents: [spondylosis]
    icd10: M47.816
    importance: 2
    prevalence: common
    age: [45, 85]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [low back pain]
      usually: [disc degeneration, osteophytes, mechanical back pain, gradual onset, back stiffness]
      often: [back pain worse with extension, brief morning stiffness, limited spinal mobility, paraspinal tenderness, buttock pain, relieved by rest, worse at end of day, pain relieved by NSAIDs]
      sometimes: [thigh pain, disc protrusion, subchondral sclerosis, sciatica]
      against: [fever, weight loss, leg weakness, inflammatory back pain]
    risk_factors: {obesity: 2, heavy lifting: 1.5}
    script:
      epidemiology: Very frequent after fifty.
      pathophysiology: Discs dry out and facet joints wear.
      presentation: An older adult has months to years of aching low back pain and brief stiffness, worse with standing, twisting or leaning back and better lying down, sometimes spreading to the buttocks. Strength and reflexes are normal. Radiographs show narrowed disc spaces, bone spurs and hypertrophied facet joints.
      criteria: Mechanical pain with degeneration and no other cause.
      mimics: [mechanical_low_back_pain, lumbar_spinal_stenosis]
      cant_miss_features: [night pain with weight loss]
      typical_course: Chronic and fluctuating.
      management: Exercise, weight loss and NSAIDs.
  diffuse_idiopathic_skeletal_hyperostosis:
    name: Diffuse idiopathic skeletal hyperostosis
    synonyms: [DISH, Forestier disease, ankylosing hyperostosis]
    icd10: M48.10
    importance: 2
    prevalence: rare
    age: [52, 88]
    female_share: 0.33
    course: [months, years]
    findings:
      nearly_always: [flowing spinal ossification]
      usually: [back stiffness, limited spinal mobility, back pain, gradual onset]
      often: [thoracic back pain, neck pain, limited neck motion, morning stiffness, osteophytes, heel spur, enthesitis, incidental finding]
      sometimes: [dysphagia, hoarseness, heel pain, dysphagia for solids, reduced chest expansion]
      against: [sacroiliitis, elevated inflammatory markers]
    risk_factors: {diabetes_mellitus: 3, obesity: 3}
    script:
      epidemiology: Older men with metabolic syndrome.
      pathophysiology: Spinal ligaments and entheses ossify.
      presentation: An older, heavy man with diabetes has a stiff, mildly aching mid back and neck, occasionally with trouble swallowing. Radiographs show flowing bone along the front of four or more adjacent vertebrae, with preserved disc heights and normal sacroiliac joints. Inflammatory markers are normal.
      criteria: Bridging of four vertebrae with spared discs.
      mimics: [ankylosing_spondylitis, lumbar_spondylosis]
      cant_miss_features: [fracture after a minor fall]
      typical_course: Slowly progressive.
      management: Exercise and analgesia.
  scheuermann_disease:
    name: Scheuermann disease
    synonyms: [Scheuermann kyphosis, juvenile kyphosis, juvenile osteochondrosis of the spine]
    icd10: M42.00
    importance: 2
    prevalence: rare
    age: [11, 18]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [kyphosis]
      usually: [rigid round back, Schmorl nodes, thoracic back pain, gradual onset, vertebral collapse]
      often: [tight hamstrings, lumbar hyperlordosis, mechanical back pain, limited spinal mobility, relieved by rest, worse at end of day, stooped posture, back stiffness]
      sometimes: [scoliosis, low back pain, disc degeneration, accelerated growth]
      against: [fever, leg weakness]
    script:
      epidemiology: Adolescents, more often boys.
      pathophysiology: Anterior vertebral growth lags.
      presentation: A teenager brought in for poor posture has a rounded upper back that aches after activity or long sitting. The hump sharpens on bending forward and does not straighten on lying or extension. Lateral films show anterior wedging of three consecutive vertebrae with irregular endplates.
      criteria: Five degrees of wedging in three adjacent vertebrae.
      mimics: [adolescent_idiopathic_scoliosis, spinal_tuberculosis]
      cant_miss_features: [cord compression]
      typical_course: Stabilizes at maturity.
      management: Exercises and bracing, with fusion for severe curves.
  atlantoaxial_instability:
    name: Atlantoaxial instability
    synonyms: [atlantoaxial subluxation, atlantoaxial dislocation, C1-C2 instability]
    icd10: M53.2X1
    importance: 4
    prevalence: rare
    age: [4, 78]
    female_share: 0.6
    course: [hours, days, weeks, months]
    findings:
      nearly_always: [widened atlantodental interval]
      usually: [neck pain, hyperreflexia]
      often: [occipital headache, abnormal gait, Babinski sign, limited neck motion, paresthesia, quadriparesis, spasticity, cord compression on imaging, clumsiness, neck pain with movement]
      sometimes: [torticollis, urinary incontinence, Lhermitte sign, clonus, Hoffmann sign, general anesthesia, dizziness, behavioral change, shooting occipital pain]
    risk_factors: {down_syndrome: 80, rheumatoid_arthritis: 40}
    script:
      epidemiology: Down syndrome and erosive rheumatoid arthritis.
      pathophysiology: A lax transverse ligament lets C1 slide on C2.
      presentation: A child with Down syndrome or an adult with longstanding rheumatoid arthritis develops upper neck pain spreading to the occiput, head tilt, clumsy gait, brisk reflexes and incontinence, or limb weakness after intubation. Flexion radiographs show a widened gap between the atlas and the dens.
      criteria: Widened interval on flexion views.
      mimics: [cervical_myelopathy, cervical_strain]
      cant_miss_features: [quadriparesis]
      typical_course: May compress the cord suddenly.
      management: Immobilization and fusion.
  cervical_spine_fracture:
    name: Cervical spine fracture
    synonyms: [broken neck, cervical vertebral fracture]
    wordings: [odontoid fracture, hangman fracture, Jefferson fracture]
    parents: [fracture, spinal_fracture]
    icd10: S12.9XXA
    importance: 5
    prevalence: rare
    age: [16, 88]
    female_share: 0.35
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [neck pain, fracture of cervical vertebra on imaging, trauma]
      usually: [spinal tenderness, limited neck motion, neck trauma, sudden onset]
      often: [motor vehicle collision, recent fall, head trauma, high-energy trauma, neck hyperextension injury, neck pain with movement, severe pain]
      sometimes: [paresthesia, arm weakness, quadriparesis, occipital headache, widened prevertebral soft tissue, dysphagia, hand numbness or tingling, scalp injury, cord compression on imaging]
    risk_factors: {ankylosing_spondylitis: 8, osteoporosis: 2}
    script:
      epidemiology: Young crash victims and older fallers.
      pathophysiology: Axial load, flexion or extension breaks a vertebra.
      presentation: After a crash, a dive into shallow water or an older person's fall onto the face, there is immediate severe neck pain with midline bony tenderness, and the patient will not turn the head. Limbs may tingle or be weak. CT shows a break of the dens, atlas or a lower vertebra.
      criteria: Fracture on CT.
      mimics: [cervical_strain, spinal_cord_injury]
      cant_miss_features: [limb weakness, respiratory failure]
      typical_course: Unstable injuries can damage the cord.
      management: Immobilization and spinal surgical care.
  myofascial_pain_syndrome:
    name: Myofascial pain syndrome
    synonyms: [myofascial pain, trigger point pain]
    icd10: M79.18
    importance: 1
    prevalence: uncommon
    age: [22, 62]
    female_share: 0.6
    course: [weeks, months]
    findings:
      usually: [taut muscle band, tender points, muscle tenderness, myalgia]
      often: [neck pain, shoulder blade pain, paraspinal tenderness, shoulder pain, worse with stress, muscle tension, repetitive use, relieved by massage]
      sometimes: [headache, limited neck motion, low back pain, sleep disturbance, screen use, neck pain with movement]
      against: [widespread pain, elevated inflammatory markers, joint swelling]
    script:
      epidemiology: Working adults.
      pathophysiology: Sustained load sensitizes a focus of muscle.
      presentation: A desk worker has a deep regional ache in the neck, trapezius or shoulder blade. A tender knot lies in a taut band of muscle; pressing it causes a twitch and sends the familiar pain to a distant spot. Strength, reflexes and blood tests are normal.
      criteria: Trigger points that reproduce regional pain.
      mimics: [fibromyalgia, cervical_strain]
      cant_miss_features: [neurologic deficit]
      typical_course: Recurs with strain.
      management: Stretching, posture and trigger point injection.
  chronic_osteomyelitis:
    name: Chronic osteomyelitis
    synonyms: [chronic bone infection, chronic suppurative osteomyelitis]
    parents: [osteomyelitis]
    icd10: M86.60
    importance: 3
    prevalence: rare
    age: [20, 80]
    female_share: 0.35
    course: [months, years]
    findings:
      usually: [bone pain, draining sinus tract, erythrocyte_sedimentation_rate high, lytic bone lesion, bone marrow edema, sequestrum, positive wound culture]
      often: [dead bone with chronic drainage, purulent skin drainage, periosteal reaction, thickened bone cortex, c_reactive_protein high, Staphylococcus aureus isolated, localized limb swelling, probe to bone, poor wound healing, relapsing course, bone tenderness, skin redness, osteosclerosis, sclerotic bone lesion, ESR above 50]
      sometimes: [low-grade fever, poorly healing diabetic foot wound, fracture, foul smelling wound]
    risk_factors: {diabetes_mellitus: 5, peripheral_artery_disease: 3, recent orthopedic surgery: 4}
    script:
      epidemiology: Follows open fractures, implants and ulcers.
      pathophysiology: Bacteria persist in dead bone.
      presentation: Months or years after an open fracture, fixation or foot ulcer, the limb aches and a sinus keeps breaking down and draining pus, with little fever. A probe reaches bone. Imaging shows a dense fragment of dead bone within a cavity, wrapped in thick irregular new bone.
      criteria: Imaging with bone culture.
      mimics: [ewing_sarcoma, charcot_arthropathy]
      cant_miss_features: [cancer in the sinus tract]
      typical_course: Relapses until dead bone is removed.
      management: Debridement and prolonged antibiotics.
  osteopetrosis:
    name: Osteopetrosis
    synonyms: [marble bone disease]
    wordings: [Albers-Schonberg disease]
    parents: [skeletal_dysplasia]
    icd10: Q78.2
    importance: 4
    prevalence: very_rare
    age: [0, 35]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [osteosclerosis]
      usually: [marble bones, recurrent fractures]
      often: [hemoglobin low, hepatosplenomegaly, vision loss, hearing loss, Erlenmeyer flask deformity, pancytopenia, macrocephaly, failure to thrive, cranial nerve palsy, recurrent infections, pallor, teardrop cells]
      sometimes: [calcium low, facial weakness, delayed tooth eruption, frontal bossing, short stature, leukoerythroblastic smear, optic disc pallor, thickened bone cortex]
      against: [low bone density]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Inherited; the recessive form begins in infancy.
      pathophysiology: Osteoclasts cannot resorb bone.
      presentation: A child has repeated fractures from minor falls, pallor, infections, a large liver and spleen, and failing sight or hearing from narrowed skull foramina. Radiographs show uniformly dense chalk-white bones without a marrow cavity, a bone-within-bone look and flared metaphyses.
      criteria: Diffuse sclerosis and genetic testing.
      mimics: [osteogenesis_imperfecta, primary_myelofibrosis]
      cant_miss_features: [marrow failure, blindness]
      typical_course: The infantile form is fatal untreated.
      management: Stem cell transplantation for severe disease.
  osteopenia:
    name: Osteopenia
    synonyms: [low bone mass]
    parents: [metabolic_bone_disease]
    icd10: M85.80
    importance: 2
    prevalence: uncommon
    age: [48, 82]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [low bone density]
      usually: [asymptomatic, postmenopausal, incidental finding]
      often: [vitamin_d low]
      sometimes: [sedentary lifestyle, little sun exposure, height loss]
      against: [vertebral collapse, fragility fracture, bone pain, alkaline_phosphatase high]
    risk_factors: {corticosteroid: 3, smoking: 1.5, underweight: 2, family osteoporosis: 2, oophorectomy: 2}
    script:
      epidemiology: Half of postmenopausal women.
      pathophysiology: Resorption slowly outpaces formation.
      presentation: A well postmenopausal woman has a screening bone density scan with a T-score between minus one and minus two and a half at the hip or spine. She has no pain and has had no fragility fracture; calcium, phosphate and alkaline phosphatase are normal.
      criteria: T-score between -1 and -2.5.
      mimics: [osteoporosis, osteomalacia]
      cant_miss_features: [fragility fracture]
      typical_course: May progress to osteoporosis.
      management: Exercise, calcium, vitamin D and fracture risk assessment.
