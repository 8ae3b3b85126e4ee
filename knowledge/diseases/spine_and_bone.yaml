format: 1
category: orthopedics
findings:
  spinal pain with coughing: {is: back pain, rate: uncommon, wordings: [back/leg pain worse coughing/sneezing/straining, back pain Valsalva]}
  weak great toe extension: {is: leg weakness, rate: rare, wordings: [weak extensor hallucis, weak big/great toe dorsiflexion/extension, difficulty heel walking]}
  piriformis tenderness: {is: buttock pain, by: musculoskeletal_exam, rate: rare, wordings: [sciatic notch tenderness, deep gluteal tenderness, positive FAIR test, Freiberg sign]}
  relief with hand on head: {by: symptom, rate: very_rare, wordings: [shoulder abduction relief, pain relieved arm/hand above/top head, Bakody sign]}
  reduced arm reflex: {is: hyporeflexia, rate: rare, wordings: [diminished/absent triceps/biceps/brachioradialis reflex]}
  arm symptoms with elevation: {by: [symptom, musculoskeletal_exam], rate: rare, wordings: [Adson, Roos test, arm tingling/numbness raised/overhead, radial pulse disappears abduction]}
  cervical rib: {by: chest_xray, rate: rare, wordings: [extra/accessory rib neck, anomalous first rib]}
  sternocleidomastoid mass: {is: lateral neck mass, rate: very_rare, wordings: [firm/tight sternocleidomastoid, sternomastoid tumor, fibromatosis colli]}
  prosthesis loosening: {by: bone_xray, rate: very_rare, wordings: [periprosthetic lucency, loose implant/prosthesis, lucency around implant/prosthesis]}
  enlarging hat size: {by: history, rate: very_rare, wordings: [hat no longer fits, hats tight, increased hat size, thickened skull/calvarium]}
  mosaic bone pattern: {by: tissue_biopsy, rate: very_rare, wordings: [mosaic lamellar bone, irregular/prominent cement lines, jigsaw bone]}
  malignant osteoid: {is: malignant cells, rate: very_rare, wordings: [tumor/pleomorphic cells producing osteoid, lace-like osteoid, neoplastic osteoid]}
  EWSR1 rearrangement: {by: genetic_test, rate: very_rare, wordings: [EWS-FLI1, EWSR1, translocation 11 22, CD99 positive]}
  chondroid matrix calcification: {by: bone_xray, rate: very_rare, wordings: [rings arcs calcification, popcorn calcification bone, endosteal scalloping, atypical chondrocytes]}
  radiolucent nidus: {by: bone_xray, rate: very_rare, wordings: [nidus, small lucency surrounding sclerosis, radiolucent core sclerotic]}
  cartilage-capped outgrowth: {is: bony mass, by: bone_xray, rate: very_rare, wordings: [cartilage cap, pedunculated/sessile bony projection/growth, bony stalk continuous medullary/cortex]}
  epiphyseal bone lesion: {is: lytic bone lesion, rate: very_rare, wordings: [eccentric lytic lesion, lytic lesion epiphysis, lesion extending articular surface]}
  slipped femoral epiphysis on imaging: {by: bone_xray, rate: very_rare, wordings: [displaced/displacement femoral epiphysis, posterior inferior displacement femoral head, ice cream slipping cone, Klein line]}
  asymmetric thigh folds: {by: musculoskeletal_exam, rate: rare, wordings: [asymmetric/uneven gluteal/inguinal/thigh creases/folds, extra thigh crease]}
  shallow acetabulum: {by: [bone_xray, soft_tissue_ultrasound], rate: very_rare, wordings: [acetabular dysplasia, dysplastic acetabulum, low alpha angle hip]}
  midfoot collapse: {is: joint deformity, rate: very_rare, wordings: [collapsed midfoot/arch, tarsometatarsal fragmentation/destruction/subluxation, disorganized foot joints]}
  swollen foot: {is: edema, rate: uncommon, wordings: [foot/midfoot/forefoot swelling, puffy foot]}
  leg symptoms relieved by sitting: {by: [symptom], rate: rare, wordings: [leg/back/buttock pain relieved/better/improves sitting, leg pain worse standing]}
  pars defect: {by: [bone_xray], rate: rare, wordings: [pars interarticularis defect/fracture, Scottie/Scotty dog]}
  tight hamstrings: {by: [musculoskeletal_exam], rate: uncommon, wordings: [hamstring tightness/spasm]}
  shoulder blade pain: {by: [symptom], rate: uncommon, wordings: [scapular/periscapular/interscapular pain, pain between shoulder blades]}
  neck pain with movement: {is: [neck pain], rate: uncommon, wordings: [neck pain worse turning/movement/rotation, pain turning head]}
  trunk asymmetry: {is: [scoliosis], rate: rare, wordings: [one shoulder/hip higher, uneven/asymmetric waist/hips, prominent scapula/shoulder-blade, thoracic/rib prominence bending]}
  pain unrelieved by rest: {by: [symptom], rate: uncommon, wordings: [pain not relieved rest, unremitting/unrelenting pain, pain persists rest]}
  purulent joint aspirate: {is: [inflammatory synovial fluid], rate: rare, wordings: [purulent/turbid/cloudy synovial/joint fluid/aspirate, pus aspirated joint/knee/hip]}
  thickened bone cortex: {by: [bone_xray], rate: rare, wordings: [cortical thickening bone/femur/tibia, coarse/coarsened trabeculae, cotton wool skull, bone enlargement/expansion sclerosis]}
  subchondral crescent: {by: bone_xray, rate: very_rare, wordings: [subchondral lucency/crescent, double line sign, serpiginous line femoral head, subchondral fracture femoral head]}
  metaphyseal bone lesion: {by: [bone_xray], rate: very_rare, wordings: [lesion/mass metaphysis, metaphyseal lesion/mass, lesion/mass distal femur, lesion/mass proximal tibia]}
  diaphyseal bone lesion: {by: [bone_xray], rate: very_rare, wordings: [lesion/mass diaphysis, diaphyseal lesion/mass, lesion femoral/tibial shaft]}
  localized limb swelling: {by: [musculoskeletal_exam], rate: uncommon, wordings: [swelling over/above shin/tibia/femur/thigh, thigh/shin swelling, localized swelling leg/arm]}
  relieved by massage: {by: [symptom], rate: uncommon, wordings: [pain relieved/eased/soothed massage/rubbing, improves massage]}
  pain in both legs: {is: [leg pain], rate: uncommon, wordings: [bilateral leg/shin/calf/thigh pain, pain both legs/shins/calves/thighs]}
  hip rolls out on flexion: {is: [externally rotated leg], rate: very_rare, wordings: [obligate/obligatory external rotation, hip externally rotates flexed/flexion, Drehmann]}
  head turned one way in infant: {is: [torticollis], rate: rare, wordings: [prefers/preference looking/turning one side, chin rotated/turned opposite side]}
diseases:
  mechanical_low_back_pain:
    name: Mechanical low back pain
    synonyms: [lumbar strain, nonspecific low back pain, lumbosacral strain, lumbar sprain, back strain, musculoskeletal back pain, lumbago, low back strain, lumbar muscle strain, paraspinal muscle strain]
    icd10: M54.50
    importance: 1
    prevalence: very_common
    age: [18, 72]
    course: [hours, days, weeks, months]
    findings:
      nearly_always: [low back pain]
      usually: [mechanical back pain, paraspinal tenderness, relieved by rest]
      often: [heavy lifting, back stiffness, limited spinal mobility, sudden onset, pain relieved by NSAIDs, buttock pain, worse with exertion, pain worse with use, limited range of motion]
      sometimes: [twisting injury, pain aggravated by sitting, muscle cramps, strenuous exercise, thigh pain, disc degeneration, recent fall, repetitive use, prolonged standing, sleep disturbance, thoracic back pain, episodic course, tight hamstrings, hip pain, spinal pain with coughing]
      against: [fever, leg weakness, saddle anesthesia, positive straight leg raise, weight loss, inflammatory back pain, elevated inflammatory markers, dysuria]
    risk_factors: {obesity: 1.5, sedentary lifestyle: 1.5}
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
    synonyms: [lumbar radiculopathy, herniated lumbar disc, slipped disc, herniated nucleus pulposus, prolapsed intervertebral disc, lumbosacral radiculopathy, herniated disc, herniated disk, disc herniation, lumbar disk herniation, lumbar disc prolapse, sciatica due to disc herniation, L5 radiculopathy, S1 radiculopathy]
    icd10: M51.16
    importance: 3
    prevalence: common
    age: [25, 62]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [sciatica]
      usually: [low back pain, positive straight leg raise, disc protrusion, paresthesia]
      often: [leg numbness, foot numbness or tingling, dermatomal sensory loss, spinal pain with coughing, pain aggravated by sitting, buttock pain, heavy lifting, limited spinal mobility, paraspinal tenderness, mechanical back pain, neuropathic pain, sudden onset, severe pain]
      sometimes: [absent ankle reflexes, weak great toe extension, leg weakness, foot drop, limp, absent knee reflex, crossed straight leg raise, calf pain, thigh pain, foot pain, weak push off, twisting injury, disc degeneration, back stiffness, numbness on top of foot, relieved by rest]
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
    synonyms: [spinal stenosis, lumbar canal stenosis, lumbar stenosis, lumbar spinal canal stenosis]
    icd10: M48.062
    importance: 3
    prevalence: common
    age: [56, 86]
    course: [months, years]
    findings:
      nearly_always: [spinal canal narrowing, leg pain]
      usually: [neurogenic claudication, low back pain, back pain worse with extension, gradual onset, disc degeneration, leg symptoms relieved by sitting]
      often: [buttock pain, leg numbness, paresthesia, thigh pain, leg heaviness, sciatica, osteophytes, relieved by rest, calf pain, pain in both legs, worse with exertion, progressive course, foot numbness or tingling]
      sometimes: [bilateral leg weakness, absent ankle reflexes, unsteadiness, claudication, leg weakness, muscle cramps, abnormal gait, vertebral slippage, disc protrusion, limited spinal mobility, back stiffness]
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
    icd10: M43.16
    importance: 2
    prevalence: uncommon
    age: [11, 72]
    female_share: 0.55
    course: [weeks, months, years]
    findings:
      nearly_always: [low back pain, vertebral slippage]
      usually: [back pain worse with extension, mechanical back pain]
      often: [vertebral step-off, spinal tenderness, buttock pain, limited spinal mobility, lumbar hyperlordosis, paraspinal tenderness, pars defect, tight hamstrings, relieved by rest, gradual onset, worse with exertion]
      sometimes: [sciatica, leg numbness, neurogenic claudication, waddling gait, thigh pain, paresthesia, disc degeneration, spinal canal narrowing, back stiffness]
      rarely: [bedwetting]
      against: [fever]
    risk_factors: {athlete: 4}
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
    synonyms: [osteoporotic vertebral fracture, spinal compression fracture, vertebral fracture, vertebral crush fracture, osteoporotic compression fracture, compression fracture, vertebral wedge fracture]
    parents: [fracture]
    icd10: M48.50XA
    importance: 3
    prevalence: common
    age: [60, 92]
    female_share: 0.75
    course: [hours, days, weeks]
    findings:
      nearly_always: [back pain, vertebral collapse]
      usually: [spinal tenderness, sudden onset, mechanical back pain, low bone density]
      often: [thoracic back pain, low back pain, height loss, kyphosis, recent fall, severe pain, limited spinal mobility, fragility fracture, relieved by rest, bone marrow edema]
      sometimes: [heavy lifting, spinal pain with coughing, paraspinal tenderness, back trauma, sleep disturbance, flank pain, constipation, vitamin_d low, incidental finding, abnormal gait]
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
    synonyms: [neck strain, whiplash, whiplash injury, cervical sprain, mechanical neck pain, neck sprain, whiplash-associated disorder, cervical muscle strain, acute wry neck]
    icd10: S16.1XXA
    importance: 1
    prevalence: common
    age: [16, 65]
    female_share: 0.57
    course: [hours, days, weeks]
    findings:
      nearly_always: [neck pain]
      usually: [paraspinal tenderness, limited neck motion, neck stiffness, neck pain with movement]
      often: [occipital headache, shoulder pain, motor vehicle collision, neck trauma, thoracic back pain, muscle tenderness, headache, shoulder blade pain]
      sometimes: [torticollis, dizziness, screen use, pain relieved by NSAIDs, sports injury, sleep disturbance, fatigue, muscle cramps, muscle tension, poor concentration, heavy lifting]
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
    icd10: M47.812
    importance: 2
    prevalence: common
    age: [45, 85]
    course: [months, years]
    findings:
      nearly_always: [neck pain]
      usually: [limited neck motion, disc degeneration, osteophytes, gradual onset, neck stiffness]
      often: [occipital headache, shoulder pain, paraspinal tenderness, joint crepitus, brief morning stiffness, neck pain with movement, shoulder blade pain, episodic course, pain relieved by NSAIDs]
      sometimes: [neck pain radiating to arm, hand numbness or tingling, spinal canal narrowing, Spurling sign, arm numbness, disc protrusion, dizziness, sleep disturbance, reduced arm reflex]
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
    synonyms: [cervical disc herniation, pinched nerve in the neck, cervical nerve root compression, herniated cervical disc, C6 radiculopathy, C7 radiculopathy, cervical disc prolapse]
    icd10: M54.12
    importance: 2
    prevalence: common
    age: [33, 68]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [arm pain]
      usually: [neck pain radiating to arm, neck pain, hand numbness or tingling, Spurling sign, limited neck motion]
      often: [arm numbness, dermatomal sensory loss, reduced arm reflex, arm weakness, shoulder pain, disc protrusion, neuropathic pain, paraspinal tenderness, relief with hand on head, disc degeneration, osteophytes, shoulder blade pain, neck pain with movement, neck stiffness, paresthesia]
      sometimes: [hand weakness, occipital headache, night pain, muscle atrophy, heavy lifting, neck trauma, denervation on electromyography, sleep disturbance]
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
      often: [ulnar nerve sensory symptoms, neck pain, shoulder pain, hand weakness, repetitive use, pain with overhead activity, arm weakness, paresthesia, gradual onset]
      sometimes: [cervical rib, hand muscle atrophy, arm swelling, diminished arm pulses, Raynaud phenomenon, occipital headache, shoulder blade pain, arm claudication, subclavian bruit, cold extremities, night pain]
      against: [Spurling sign]
    risk_factors: {athlete: 2, neck trauma: 2}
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
    synonyms: [idiopathic scoliosis]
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
      sometimes: [positive straight leg raise, limp, leg numbness, pain with running or jumping, foot numbness or tingling, FABER sign, dyspareunia, recent fall]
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
    synonyms: [spondylodiscitis, discitis, spinal osteomyelitis, pyogenic spondylitis, diskitis, spondylodiskitis, vertebral discitis, infectious spondylitis]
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
      often: [fever, positive blood culture, Staphylococcus aureus isolated, white_blood_cells high, limited spinal mobility, paraspinal tenderness, malaise, paraspinal collection, pain unrelieved by rest, severe pain, fatigue, hemoglobin low, erythrocyte_sedimentation_rate high]
      sometimes: [chills, night sweats, weight loss, leg weakness, thoracic back pain, sciatica, neck pain, loss of appetite, vertebral collapse, platelets high, epidural rim-enhancing collection, paresthesia, recent infection, increased uptake on bone scan]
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
    synonyms: [bone infection, acute osteomyelitis, chronic osteomyelitis, acute hematogenous osteomyelitis, diabetic foot osteomyelitis, Brodie abscess]
    icd10: M86.9
    importance: 4
    prevalence: uncommon
    age: [1, 80]
    female_share: 0.38
    course: [days, weeks, months]
    findings:
      nearly_always: [elevated inflammatory markers, bone marrow edema]
      usually: [bone pain, bone tenderness, limb pain, fever, erythrocyte_sedimentation_rate high, c_reactive_protein high, increased uptake on bone scan]
      often: [leg pain, skin redness, skin warmth, edema, limp, unable to bear weight, white_blood_cells high, periosteal reaction, lytic bone lesion, Staphylococcus aureus isolated, positive blood culture, malaise, localized limb swelling, limited range of motion, pain with weight bearing]
      sometimes: [draining sinus tract, foot ulcer, probe to bone, sequestrum, purulent skin drainage, chills, night pain, knee pain, foot pain, metaphyseal bone lesion, irritability, fatigue, tachycardia, swollen foot, poor wound healing, skin wound, thigh pain, shin pain, hemoglobin low, platelets high, positive wound culture, Salmonella isolated, Pseudomonas isolated]
    risk_factors: {diabetes_mellitus: 4, sickle_cell_disease: 10, injection drug use: 4, puncture wound: 5, recent orthopedic surgery: 5, peripheral_artery_disease: 3}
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
    synonyms: [infectious arthritis, bacterial arthritis, septic joint, pyogenic arthritis, suppurative arthritis, septic knee, septic hip, joint infection, acute bacterial arthritis]
    icd10: M00.9
    importance: 5
    prevalence: uncommon
    age: [1, 85]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [joint pain, limited range of motion, elevated inflammatory markers, inflammatory synovial fluid]
      usually: [monoarthritis, fever, warm joint, joint swelling, joint effusion, pain with passive motion, unable to bear weight, synovial white cells above 50000, positive synovial fluid culture, white_blood_cells high, c_reactive_protein high, erythrocyte_sedimentation_rate high, joint tenderness, severe pain, synovial_neutrophils_percent high, purulent joint aspirate]
      often: [red joint, knee pain, knee swelling, chills, Staphylococcus aureus isolated, positive blood culture, tachycardia, ill appearance, hip pain, gram-positive cocci, malaise, ESR above 50, CRP above 100, sudden onset, pain with weight bearing]
      sometimes: [limp, externally rotated leg, high fever, irritability, shoulder pain, ankle pain, elbow pain, wrist pain, limited hip motion, poor feeding, skin wound, refuses to use arm]
    risk_factors: {rheumatoid_arthritis: 5, injection drug use: 6, diabetes_mellitus: 2.5, joint injection: 8, immunocompromised: 3, recent skin infection: 3}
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
    synonyms: [periprosthetic joint infection, infected joint replacement]
    parents: [septic_arthritis]
    icd10: T84.50XA
    importance: 4
    prevalence: uncommon
    age: [52, 88]
    course: [days, weeks, months]
    needs: [prosthetic joint]
    findings:
      nearly_always: [joint pain, elevated inflammatory markers]
      usually: [joint swelling, synovial_white_blood_cells high, positive synovial fluid culture, limited range of motion, pain with weight bearing, synovial_neutrophils_percent high, c_reactive_protein high, erythrocyte_sedimentation_rate high]
      often: [knee pain, hip pain, warm joint, red joint, fever, prosthesis loosening, joint effusion, recent orthopedic surgery, gram-positive cocci in clusters, joint stiffness, joint tenderness, Staphylococcus aureus isolated]
      sometimes: [draining sinus tract, purulent skin drainage, white_blood_cells high, night pain, chills, malaise, poor wound healing, purulent joint aspirate, limp, positive blood culture]
    risk_factors: {diabetes_mellitus: 2, obesity: 2, rheumatoid_arthritis: 2}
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
    icd10: M81.0
    importance: 3
    prevalence: common
    age: [55, 90]
    female_share: 0.82
    course: [years]
    findings:
      nearly_always: [low bone density]
      often: [fragility fracture, height loss, kyphosis, asymptomatic, vertebral collapse, back pain]
      sometimes: [vitamin_d low, incidental finding, recurrent fractures, thoracic back pain, hip_fracture, distal_radius_fracture, recent fall]
      against: [calcium high, alkaline_phosphatase high, lytic bone lesion, monoclonal protein, phosphorus low]
    risk_factors: {postmenopausal: 3, corticosteroid: 4, smoking: 1.7, underweight: 2.5, family osteoporosis: 2, heavy alcohol use: 1.7, sedentary lifestyle: 1.5, hyperthyroidism: 2, oophorectomy: 2, male_hypogonadism: 3, rheumatoid_arthritis: 2, celiac_disease: 2, anorexia_nervosa: 4, anticonvulsant: 1.5}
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
    synonyms: [osteitis deformans, Paget bone disease]
    icd10: M88.9
    importance: 3
    prevalence: uncommon
    age: [56, 88]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [alkaline_phosphatase high, increased uptake on bone scan]
      usually: [isolated high alkaline phosphatase, mixed lytic and sclerotic bone, mosaic bone pattern, osteosclerosis, thickened bone cortex]
      often: [bone pain, hearing loss, enlarging hat size, incidental finding, hip pain, back pain, bowed legs, leg pain, asymptomatic, gradual onset]
      sometimes: [headache, frontal bossing, pathologic fracture, skin warmth, kyphosis, shin pain, tinnitus, night pain, limb deformity, bone tenderness, limp, knee pain, thigh pain, macrocephaly, dizziness, joint stiffness, lytic bone lesion]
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
    synonyms: [avascular necrosis, avascular necrosis of the hip, osteonecrosis, aseptic necrosis of the femoral head, avascular necrosis of the femoral head, AVN, femoral head osteonecrosis, osteonecrosis of the hip, aseptic necrosis]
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
      sometimes: [knee pain, joint effusion, sclerotic bone lesion, Trendelenburg sign, unable to bear weight, joint clicking]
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
    parents: [sarcoma]
    icd10: C41.9
    importance: 4
    prevalence: rare
    age: [9, 26]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [bone pain, malignant osteoid]
      usually: [bony mass, aggressive periosteal reaction, knee pain, bone tenderness, progressive course, mixed lytic and sclerotic bone, lytic bone lesion, leg pain, metaphyseal bone lesion]
      often: [night pain, alkaline_phosphatase high, lactate_dehydrogenase high, limp, deep soft tissue mass, knee swelling, limited range of motion, thigh pain, localized limb swelling, enlarging mass, tender mass, pain unrelieved by rest, increased uptake on bone scan, pain with weight bearing]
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
    parents: [sarcoma]
    icd10: C41.9
    importance: 4
    prevalence: rare
    age: [5, 23]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [bone pain, small round blue cells, EWSR1 rearrangement]
      usually: [lytic bone lesion, aggressive periosteal reaction, deep soft tissue mass, bone tenderness, leg pain, progressive course]
      often: [night pain, fever, erythrocyte_sedimentation_rate high, lactate_dehydrogenase high, thigh pain, limp, skin warmth, fatigue, diaphyseal bone lesion, localized limb swelling, enlarging mass, tender mass, increased uptake on bone scan]
      sometimes: [weight loss, hemoglobin low, white_blood_cells high, hip pain, pathologic fracture, back pain, shin pain, multiple lung nodules, malaise, c_reactive_protein high, skin redness, no response to antibiotics]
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
    parents: [sarcoma]
    icd10: C41.9
    importance: 4
    prevalence: very_rare
    age: [38, 76]
    female_share: 0.42
    course: [months, years]
    findings:
      usually: [bone pain, chondroid matrix calcification, lytic bone lesion, gradual onset, malignant cells, progressive course]
      often: [bony mass, night pain, hip pain, deep soft tissue mass, bone tenderness, enlarging mass, expansile bone lesion, increased uptake on bone scan, localized limb swelling, hard mass]
      sometimes: [shoulder pain, thigh pain, pathologic fracture, limp, limited range of motion, pelvic mass, thickened bone cortex]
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
    icd10: D16.9
    importance: 2
    prevalence: rare
    age: [7, 26]
    female_share: 0.28
    course: [months]
    findings:
      nearly_always: [bone pain, radiolucent nidus]
      usually: [night pain, pain relieved by NSAIDs, leg pain, sclerotic bone lesion, increased uptake on bone scan]
      often: [thigh pain, shin pain, bone tenderness, limp, thickened bone cortex, worse at night, pain unrelieved by rest, sleep disturbance]
      sometimes: [scoliosis, back pain, hip pain, knee pain, muscle atrophy, localized limb swelling, diaphyseal bone lesion]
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
    synonyms: [osteocartilaginous exostosis, bone exostosis]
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
    synonyms: [osteoclastoma, giant cell tumor]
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
      sometimes: [pathologic fracture, wrist pain, joint effusion, night pain, spindle cells, enlarging mass, tender mass]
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
    synonyms: [metastatic bone disease, skeletal metastases, bony metastases, spinal metastases, bone metastasis, osseous metastases, vertebral metastases, metastatic cancer to bone, secondary bone cancer]
    parents: [cancer]
    icd10: C79.51
    importance: 4
    prevalence: uncommon
    age: [48, 86]
    course: [weeks, months]
    findings:
      nearly_always: [increased uptake on bone scan]
      usually: [bone pain, back pain, night pain, progressive course, alkaline_phosphatase high, fatigue]
      often: [back pain at night, weight loss, spinal tenderness, bone tenderness, multiple lytic bone lesions, sclerotic bone lesion, hemoglobin low, hip pain, loss of appetite, pain unrelieved by rest, low back pain, malignant cells, lytic bone lesion]
      sometimes: [pathologic fracture, calcium high, vertebral collapse, prostate_specific_antigen high, thoracic back pain, leg weakness, thigh pain, shoulder pain, chest wall tenderness, constipation, limp, mixed lytic and sclerotic bone, cord compression on imaging]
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
    icd10: M91.10
    importance: 3
    prevalence: rare
    age: [4, 10]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [limp]
      usually: [hip pain, limited hip motion, femoral head collapse, gradual onset, pain with hip rotation]
      often: [knee pain, thigh pain, groin discomfort, pain worse with use, Trendelenburg sign, muscle atrophy, subchondral crescent, relieved by rest, joint stiffness, progressive course]
      sometimes: [leg length discrepancy, short stature, joint effusion, delayed bone age, sclerotic bone lesion, bone marrow edema]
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
      usually: [hip pain, limited hip motion, externally rotated leg, pain with hip rotation, pain with weight bearing, hip rolls out on flexion]
      often: [knee pain, thigh pain, groin discomfort, gradual onset, pain worse with use, progressive course, relieved by rest]
      sometimes: [unable to bear weight, leg length discrepancy, Trendelenburg sign, waddling gait, quadriceps wasting, recent fall, sports injury, accelerated growth]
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
      usually: [hip pain, pain with hip rotation, limited hip motion, joint effusion]
      often: [recent respiratory infection, thigh pain, groin discomfort, knee pain, pain relieved by NSAIDs, sudden onset, pain with weight bearing, leg pain, spontaneous resolution, recent infection]
      sometimes: [low-grade fever, unable to bear weight, externally rotated leg, worse in the morning, rhinorrhea, irritability]
      against: [high fever, toxic appearance, ESR above 50, white_blood_cells high, femoral head collapse, CRP above 100, red joint]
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
    synonyms: [benign nocturnal limb pains of childhood]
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
      often: [abnormal skull shape, present since birth, painless mass, hard mass, well thriving infant]
      sometimes: [hip instability in infant, poor latch, instrumental delivery]
      against: [fever, nystagmus, vomiting, lymphadenopathy]
    risk_factors: {born breech: 3, difficult delivery: 3, oligohydramnios: 2}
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
    synonyms: [Charcot foot, Charcot joint, neuropathic arthropathy, Charcot neuroarthropathy, neurogenic arthropathy, diabetic neuroarthropathy, neuropathic joint]
    icd10: M14.679
    importance: 4
    prevalence: rare
    age: [42, 76]
    female_share: 0.42
    course: [weeks, months]
    findings:
      usually: [swollen foot, foot numbness or tingling, midfoot collapse, skin warmth, skin redness, impaired vibration or position sense, joint swelling, reduced monofilament sensation]
      often: [foot pain, absent ankle reflexes, hemoglobin_a1c high, fracture, flat feet, stocking-glove sensory loss, osteophytes, unilateral leg swelling, bone marrow edema, joint dislocation]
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
    synonyms: [Pott disease, tuberculous spondylitis, tuberculosis of the spine, vertebral tuberculosis]
    parents: [tuberculosis]
    icd10: A18.01
    importance: 4
    prevalence: rare
    age: [10, 70]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [back pain, vertebral endplate destruction]
      usually: [spinal tenderness, paraspinal collection, gradual onset, progressive course, erythrocyte_sedimentation_rate high, positive tuberculosis test, caseating granulomas, vertebral collapse]
      often: [thoracic back pain, weight loss, night sweats, low-grade fever, kyphosis, back pain at night, fatigue, acid-fast bacilli, bilateral leg weakness, cord compression on imaging, hemoglobin low, limited spinal mobility]
      sometimes: [hyperreflexia, leg numbness, upper lobe opacity, psoas sign, loss of appetite, cough]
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
      sometimes: [groin discomfort, limp, leg length discrepancy, recent fall, sleep disturbance]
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
