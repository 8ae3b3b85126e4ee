format: 1
category: pediatrics
findings:
  rigid inturned foot: {by: musculoskeletal_exam, is: [clubfoot], rate: very_rare, wordings: [foot/feet plantarflexed/plantar-flexed inverted, equinus varus, foot/feet turned inward downward, rigid hindfoot varus, soles face each-other/inward, foot/feet unable brought/corrected neutral, feet/foot pointing down turned]}
  intoeing: {by: musculoskeletal_exam, rate: rare, wordings: [in-toeing, pigeon-toed, feet/toes point/turn inward, toes pointing each other, walks feet turned inward, walks toes turned/pointing inward, toes inward walking]}
  curved forefoot: {by: musculoskeletal_exam, rate: very_rare, wordings: [forefoot adducted/adduction, convex/curved lateral border foot, bean-shaped/kidney-shaped/C-shaped foot, medial deviation forefoot, feet/foot curve/curves/curved inward front, foot/feet like banana/bean/comma]}
  inward thigh-foot angle: {by: musculoskeletal_exam, rate: very_rare, wordings: [patellae/kneecaps/knees forward feet inward, shins twisted inward, kneecaps point/face straight ahead/forward]}
  W sitting: {by: musculoskeletal_exam, rate: very_rare, wordings: [=W position, =W sitting, patellae/kneecaps point/face inward/medially, increased/excessive internal rotation hips, eggbeater running, sits legs/feet splayed behind/outside]}
  medial tibial beaking: {by: bone_xray, rate: very_rare, wordings: [beaking medial tibial/metaphysis, metaphyseal-diaphyseal angle, lateral thrust knee/gait, depression medial tibial physis]}
  arch returns on tiptoe: {by: musculoskeletal_exam, is: [flat feet], rate: very_rare, wordings: [arch reappears/returns/reconstitutes tiptoe/toes/sitting, arch disappears/flattens standing, arch forms/visible tiptoe, arch goes tiptoe]}
  spiral crack of lower tibia: {by: bone_xray, is: [long bone fracture], rate: very_rare, wordings: [spiral/oblique fracture distal tibia, nondisplaced/hairline spiral tibia/tibial]}
  fracture through growth plate: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [Salter-Harris, fracture physis/physeal/growth-plate, widening/widened physis, tenderness over physis/growth-plate, line/lucency through physis]}
  buckled cortex: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [cortical buckling/bulge/bulging, buckling cortex, torus deformity, wrinkle/bump/kink/crinkle cortex]}
  one cortex broken with bowing: {by: bone_xray, is: [fracture], rate: very_rare, wordings: [incomplete fracture angulation/bowing, one cortex intact fracture, fracture convex/tension side, greenstick, cracked/broken one side bent/bowed other]}
  osteochondral fragment: {by: bone_xray, rate: very_rare, wordings: [osteochondral lesion/defect/fragment, subchondral fragment femoral condyle/capitellum/talus, intra-articular loose body, Wilson sign, crescent/fragment/piece bone separated condyle/capitellum/talus]}
diseases:
  talipes_equinovarus:
    name: Talipes equinovarus
    synonyms: [clubfoot, congenital talipes equinovarus, congenital clubfoot]
    icd10: Q66.00
    importance: 3
    prevalence: uncommon
    age: [0, 3m]
    female_share: 0.33
    course: [hours, days, weeks]
    findings:
      nearly_always: [clubfoot, present since birth]
      usually: [rigid inturned foot, curved forefoot, limited range of motion, limb deformity]
      often: [muscle atrophy, joint contracture, pes cavus, onset at birth]
      sometimes: [intoeing, leg length discrepancy, toe walking]
      against: [fever]
    risk_factors: {oligohydramnios: 3, spina_bifida: 15, born breech: 2}
    script:
      epidemiology: One birth in a thousand.
      pathophysiology: The talus and medial tissues develop abnormally.
      presentation: A newborn's foot points down and in, with the sole facing the other leg, a high arch, a deep medial crease, an adducted forefoot and a thin calf. The deformity is rigid and cannot be passively brought to neutral. Both feet are affected in half.
      criteria: Rigid cavus, adductus, varus and equinus.
      mimics: [metatarsus_adductus, spina_bifida]
      cant_miss_features: [spinal dysraphism]
      typical_course: Corrects well if treated early.
      management: Serial casting, tenotomy and bracing.
  metatarsus_adductus:
    name: Metatarsus adductus
    synonyms: [metatarsus varus, forefoot adduction deformity]
    icd10: Q66.229
    importance: 1
    prevalence: uncommon
    age: [0, 1.5]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [curved forefoot]
      usually: [intoeing, present since birth]
      often: [asymptomatic, spontaneous resolution, limb deformity]
      sometimes: [born breech, hip instability in infant, sandal gap, torticollis]
      against: [rigid inturned foot, foot pain, limited range of motion]
    risk_factors: {oligohydramnios: 2}
    script:
      epidemiology: The commonest infant foot deformity.
      pathophysiology: Molding in the womb.
      presentation: A firstborn infant's feet curve inward like a bean, with a convex outer border and a neutral heel. The forefoot straightens when the sole is tickled and can be passively pushed past the midline. Ankle dorsiflexion is normal and the baby has no pain.
      criteria: Adducted forefoot with normal hindfoot.
      mimics: [talipes_equinovarus, internal_tibial_torsion]
      cant_miss_features: [hip dysplasia]
      typical_course: Nine in ten resolve.
      management: Reassurance, with casting if rigid.
  internal_tibial_torsion:
    name: Internal tibial torsion
    synonyms: [medial tibial torsion]
    icd10: M21.869
    importance: 1
    prevalence: uncommon
    age: [1, 4]
    female_share: 0.5
    course: [months]
    findings:
      nearly_always: [intoeing]
      usually: [inward thigh-foot angle, onset in childhood]
      often: [recurrent falls, clumsiness, abnormal gait, asymptomatic, bowed legs, spontaneous resolution]
      against: [leg pain, limp, W sitting, spasticity]
    script:
      epidemiology: The usual cause of intoeing in toddlers.
      pathophysiology: Fetal rotation of the tibia persists.
      presentation: A healthy toddler who has begun to walk is pigeon-toed and trips often. The kneecaps face straight ahead while the feet point inward, and lying prone the thigh-foot angle is internal. The feet are straight, hip rotation is normal and there is no pain.
      criteria: Internal thigh-foot angle.
      mimics: [femoral_anteversion, metatarsus_adductus]
      cant_miss_features: [asymmetry with spasticity]
      typical_course: Resolves by school age.
      management: Reassurance.
  femoral_anteversion:
    name: Femoral anteversion
    synonyms: [increased femoral anteversion, medial femoral torsion]
    icd10: Q65.89
    importance: 1
    prevalence: uncommon
    age: [3, 9]
    female_share: 0.67
    course: [months, years]
    findings:
      nearly_always: [intoeing]
      usually: [W sitting, onset in childhood]
      often: [recurrent falls, clumsiness, abnormal gait, asymptomatic, spontaneous resolution]
      sometimes: [joint hypermobility, knock knees]
      against: [hip pain, limp, spasticity]
    script:
      epidemiology: The usual cause of intoeing after three.
      pathophysiology: The femoral neck points too far forward.
      presentation: A girl of four to seven walks with both toes and kneecaps turned inward, sits in a W position and swings her legs out like an eggbeater when running. The hips rotate inward to eighty degrees with little outward rotation. She has no pain or limp.
      criteria: Excess internal hip rotation.
      mimics: [internal_tibial_torsion, cerebral_palsy]
      cant_miss_features: [spasticity]
      typical_course: Resolves by about eleven.
      management: Reassurance.
  blount_disease:
    name: Blount disease
    synonyms: [tibia vara, infantile tibia vara]
    icd10: M92.519
    importance: 3
    prevalence: very_rare
    age: [2, 14]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [bowed legs]
      usually: [medial tibial beaking, progressive course, obesity]
      often: [abnormal gait, limb deformity, leg length discrepancy, intoeing, limp, knee pain]
      sometimes: [medial knee pain, waddling gait, severe obesity]
      against: [metaphyseal cupping, alkaline_phosphatase high]
    risk_factors: {African ancestry: 3}
    script:
      epidemiology: Obese toddlers and adolescents.
      pathophysiology: Overload suppresses the medial tibial growth plate.
      presentation: A heavy child who walked early has bowing of one or both legs that worsens after age two, sharply angled just below the knee, with a sideways thrust on walking. Radiographs show beaking of the medial proximal tibia. Calcium, phosphate and vitamin D are normal.
      criteria: Typical radiograph.
      mimics: [physiologic_genu_varum, rickets]
      cant_miss_features: [growth plate arrest]
      typical_course: Progresses untreated.
      management: Bracing or osteotomy.
  physiologic_genu_varum:
    name: Physiologic genu varum
    synonyms: [physiologic bowing, physiological bowlegs, physiologic bowlegs]
    icd10: M21.169
    importance: 1
    prevalence: uncommon
    age: [6m, 2]
    female_share: 0.5
    course: [months]
    findings:
      nearly_always: [bowed legs]
      usually: [asymptomatic, spontaneous resolution]
      often: [intoeing, onset in childhood]
      sometimes: [waddling gait, recurrent falls]
      against: [short stature, metaphyseal cupping, medial tibial beaking, leg pain, alkaline_phosphatase high, widened wrists, leg length discrepancy]
    script:
      epidemiology: Normal before two.
      pathophysiology: A stage of limb alignment.
      presentation: Parents notice that their thriving toddler is bowlegged on starting to walk. The curve is gentle and symmetric, with a gap between the knees when the ankles touch. Height, diet and development are normal, and there is no pain, limp or sideways thrust of the knee.
      criteria: Symmetric bowing with normal growth.
      mimics: [blount_disease, rickets]
      cant_miss_features: [worsening after two]
      typical_course: Straightens by two.
      management: Reassurance.
  physiologic_genu_valgum:
    name: Physiologic genu valgum
    synonyms: [physiologic knock knees, physiological knock knees]
    icd10: M21.069
    importance: 1
    prevalence: uncommon
    age: [2, 7]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [knock knees]
      usually: [asymptomatic, spontaneous resolution]
      often: [flat feet, onset in childhood]
      sometimes: [clumsiness, recurrent falls, abnormal gait]
      against: [short stature, metaphyseal cupping, limp, alkaline_phosphatase high, leg length discrepancy]
    script:
      epidemiology: Normal from three to six.
      pathophysiology: A stage of limb alignment.
      presentation: A healthy preschool child stands with the knees touching and the ankles a few centimeters apart. Both legs are alike, height is normal, and the child runs and plays without pain or limp. The angle peaks at about four years and then lessens.
      criteria: Symmetric valgus with normal growth.
      mimics: [rickets, femoral_anteversion]
      cant_miss_features: [asymmetry]
      typical_course: Corrects by seven.
      management: Reassurance.
  flexible_flatfoot:
    name: Flexible flatfoot
    synonyms: [flexible pes planus, pes planovalgus]
    icd10: M21.40
    importance: 1
    prevalence: uncommon
    age: [2, 30]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [flat feet]
      usually: [arch returns on tiptoe]
      often: [asymptomatic, onset in childhood, arch pain, pain with weight bearing, joint hypermobility]
      sometimes: [foot pain, knock knees, leg pain, prolonged standing]
      against: [limited range of motion, night pain, swollen foot]
    risk_factors: {obesity: 2}
    script:
      epidemiology: Most toddlers and a fifth of adults.
      pathophysiology: Lax ligaments let the arch sag.
      presentation: A child or young adult has feet whose arches vanish on standing, with heels that tilt outward and shoes worn on the inner side. The arch reappears on tiptoe or when sitting and the hindfoot moves freely. There is no pain or only aching after long walks.
      criteria: An arch that returns on tiptoe.
      mimics: [posterior_tibial_tendon_dysfunction, plantar_fasciitis]
      cant_miss_features: [a rigid painful foot]
      typical_course: Usually harmless.
      management: Reassurance and supportive shoes.
  toddler_fracture:
    name: Toddler fracture
    synonyms: [toddler's fracture, childhood accidental spiral tibial fracture]
    parents: [tibial_shaft_fracture]
    icd10: S82.246A
    importance: 2
    prevalence: uncommon
    age: [9m, 4]
    female_share: 0.42
    course: [hours, days]
    findings:
      usually: [unable to bear weight, limp, spiral crack of lower tibia, shin pain, sudden onset, bone tenderness]
      often: [recent fall, twisting injury, leg pain, excessive crying, irritability]
      sometimes: [localized limb swelling, periosteal reaction]
      against: [fever, bruises of different ages, limb deformity, limited hip motion]
    script:
      epidemiology: Walking children under four.
      pathophysiology: A low-energy twist cracks the tibia.
      presentation: A toddler who has recently learned to walk refuses to stand after a trivial stumble or catching a foot on a slide, but will crawl. The lower shin is tender and twisting the foot hurts, with little swelling. Radiographs show a faint nondisplaced spiral line in the distal tibia.
      criteria: Radiograph, repeated if normal.
      mimics: [transient_synovitis, child_physical_abuse, osteomyelitis]
      cant_miss_features: [injury in a child who cannot walk]
      typical_course: Heals in a month.
      management: A boot or cast.
  growth_plate_fracture:
    name: Growth plate fracture
    synonyms: [Salter-Harris fracture, physeal fracture, epiphyseal plate fracture]
    parents: [fracture]
    icd10: S59.209A
    importance: 3
    prevalence: uncommon
    age: [6, 16]
    female_share: 0.35
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [trauma, sudden onset]
      usually: [fracture through growth plate, bone tenderness, joint swelling, limited range of motion]
      often: [wrist pain, ankle pain, sports injury, recent fall, unable to bear weight, fall on outstretched hand, twisting injury, bruising, fracture of distal radius on imaging]
      sometimes: [limb deformity, limp, knee pain, ankle inversion injury, lateral ankle ligament tenderness, refuses to use arm, wrist swelling]
      against: [fever]
    script:
      epidemiology: A fifth of childhood fractures.
      pathophysiology: The physis is weaker than ligament.
      presentation: A growing child falls or twists a limb in sport and has swelling and point tenderness over the end of the bone at the wrist, ankle or finger, rather than over the ligaments. Radiographs show a widened physis or a line through it into the metaphysis or epiphysis, or look normal.
      criteria: Physeal tenderness or radiographs.
      mimics: [ankle_sprain, buckle_fracture]
      cant_miss_features: [joint surface displacement]
      typical_course: May arrest growth.
      management: Reduction and casting, with fixation if displaced.
  buckle_fracture:
    name: Buckle fracture
    synonyms: [torus fracture, buckle fracture of the radius]
    parents: [fracture]
    icd10: S52.529A
    importance: 2
    prevalence: uncommon
    age: [3, 13]
    female_share: 0.42
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [buckled cortex, trauma]
      usually: [fall on outstretched hand, wrist pain, bone tenderness, sudden onset, fracture of distal radius on imaging]
      often: [wrist swelling, arm pain, limited range of motion, pain with gripping, radial wrist pain]
      sometimes: [refuses to use arm, sports injury, bruising, pain turning the forearm]
      against: [limb deformity, fever]
    script:
      epidemiology: The commonest fracture of childhood.
      pathophysiology: Soft bone crumples under compression.
      presentation: A child falls on an outstretched hand and a day later still guards the wrist. There is mild swelling and focal tenderness over the distal radius without deformity. Radiographs show a small bulge or kink in the metaphyseal cortex with no fracture line or displacement.
      criteria: Cortical buckle on radiograph.
      mimics: [greenstick_fracture, wrist_sprain]
      cant_miss_features: [a break in the opposite cortex]
      typical_course: Heals in three weeks.
      management: A removable splint.
  greenstick_fracture:
    name: Greenstick fracture
    synonyms: [greenstick fracture of the forearm]
    parents: [fracture]
    icd10: S52.319A
    importance: 2
    prevalence: rare
    age: [2, 12]
    female_share: 0.4
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [one cortex broken with bowing, trauma]
      usually: [arm pain, fall on outstretched hand, bone tenderness, sudden onset, arm swelling]
      often: [limb deformity, wrist pain, pain turning the forearm, refuses to use arm, limited range of motion, wrist swelling, fracture of distal radius on imaging]
      sometimes: [bruising, sports injury]
      against: [fever]
    script:
      epidemiology: Children under ten.
      pathophysiology: Pliable bone fails only on the tension side.
      presentation: 'A child falls from playground equipment onto the hand and has a painful, swollen, slightly bent forearm. Radiographs show an incomplete break of the radius or ulna: the cortex is disrupted on the convex side and bowed but intact on the other, like a snapped green twig.'
      criteria: Radiograph.
      mimics: [buckle_fracture, distal_radius_fracture]
      cant_miss_features: [compartment syndrome]
      typical_course: Heals in six weeks.
      management: Reduction and casting.
  osteochondritis_dissecans:
    name: Osteochondritis dissecans
    synonyms: [osteochondritis dissecans of the knee, juvenile osteochondritis dissecans]
    icd10: M93.20
    importance: 2
    prevalence: rare
    age: [10, 22]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [osteochondral fragment, joint pain]
      usually: [knee pain, athlete, pain worse with use, gradual onset]
      often: [joint locking, joint effusion, knee swelling, joint clicking, pain with running or jumping, joint stiffness, bone marrow edema, noninflammatory joint fluid, pain with squatting or kneeling]
      sometimes: [elbow pain, ankle pain, limp, joint instability, limited range of motion, quadriceps wasting, delayed knee swelling]
      against: [fever, warm joint]
    script:
      epidemiology: Adolescent athletes.
      pathophysiology: Subchondral bone loses its supply and separates.
      presentation: An athletic adolescent has months of vague knee or elbow aching and swelling after activity, later with catching or locking. The medial femoral condyle is tender with the knee flexed. Imaging shows a crescent of subchondral bone separated by a lucent line, or a loose body.
      criteria: Radiograph or MRI.
      mimics: [meniscal_tear, patellofemoral_pain_syndrome]
      cant_miss_features: [a locked joint]
      typical_course: Stable lesions often heal.
      management: Rest, with surgery for loose fragments.
