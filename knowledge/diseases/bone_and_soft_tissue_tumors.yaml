format: 1
category: orthopedics
findings:
  cartilage lesion in small bone: {by: bone_xray, is: [lytic bone lesion], rate: very_rare, wordings: [lytic/lucent/radiolucent lesion phalanx/metacarpal, stippled/punctate calcification medullary, lobules mature/benign hyaline cartilage, lucency phalanx/metacarpal, expanding/expansile phalanx/metacarpal]}
  fallen fragment sign: {by: bone_xray, is: [lytic bone lesion], rate: very_rare, wordings: [fallen fragment/leaf, central cystic/lucent lesion proximal humerus, unilocular fluid-filled bone lesion, chip/fragment cortex/bone lying bottom/dependent, central lucency upper/proximal humerus]}
  fluid-fluid levels in bone: {by: musculoskeletal_mri, rate: very_rare, wordings: [blood-filled spaces/cavities septa bone, blown-out bone lesion, cavities/cysts layering blood, ballooned eccentric lesion, =fluid-fluid levels]}
  ground-glass bone lesion: {by: bone_xray, rate: very_rare, wordings: [ground-glass bone/femur/rib/matrix/medullary, shepherd crook, Chinese letter/character trabeculae, woven bone fibrous stroma, woven bone without osteoblastic rimming, hazy/smoky expansile lesion]}
  bubbly cortical lesion: {by: bone_xray, is: [lytic bone lesion], rate: very_rare, wordings: [eccentric cortical lucency sclerotic rim/border, lobulated/bubbly/scalloped lesion sclerotic margin/rim/border]}
  chicken-wire calcification: {by: tissue_biopsy, rate: very_rare, wordings: [chicken-wire calcification, chondroblasts, lytic lesion epiphysis open growth-plate]}
  posterior vertebral element lesion: {by: bone_xray, rate: very_rare, wordings: [lesion lamina/pedicle, lesion posterior elements vertebra/spine, lesion spinous/transverse process]}
  physaliphorous cells: {by: tissue_biopsy, rate: very_rare, wordings: [physaliphorous, physaliferous, brachyury, bubbly vacuolated cells myxoid, cells soap-bubble/bubbly cytoplasm]}
  sacral or clival mass: {by: spine_mri, rate: very_rare, wordings: [destructive/lytic mass sacrum/clivus, sacral/clival/presacral mass]}
  lipoblasts: {by: tissue_biopsy, rate: very_rare, wordings: [lipoblast, MDM2 amplification, fatty mass thick septa/septations, vacuolated cells scalloped/indented nuclei]}
  retroperitoneal mass: {by: abdominal_ct, is: [abdominal mass], rate: very_rare, wordings: [mass/tumor retroperitoneum]}
  rhabdomyoblasts: {by: tissue_biopsy, rate: very_rare, wordings: [rhabdomyoblast, myogenin, MyoD1, desmin positive, tumor cells cross-striations, =strap cells]}
  SS18 rearrangement: {by: genetic_test, rate: very_rare, wordings: [SS18, SYT-SSX, translocation X 18, biphasic spindle epithelial tumor]}
  nuclear beta-catenin fibroblasts: {by: tissue_biopsy, is: [spindle cells], rate: very_rare, wordings: [nuclear beta-catenin, CTNNB1 mutation, bland fibroblasts fascicles infiltrating]}
  firm abdominal wall mass: {by: abdominal_exam, is: [abdominal mass], rate: very_rare, wordings: [firm/hard mass abdominal wall, firm mass rectus]}
  hemosiderin-laden synovium: {by: musculoskeletal_mri, rate: very_rare, wordings: [hemosiderin synovium/synovial, brown villous/nodular synovium, blooming artifact synovium/joint, rusty/brown joint aspirate]}
  peripherally calcified muscle mass: {by: bone_xray, is: [soft tissue calcification], rate: very_rare, wordings: [peripheral/eggshell/rim calcification muscle/thigh, zonal ossification, bone formation within muscle, calcified mass quadriceps/muscle, shell/rim bone lucent center]}
families:
  bone_tumor: {name: Bone tumor, synonyms: [bone neoplasm]}
  benign_bone_tumor: {name: Benign bone tumor, synonyms: [benign bone lesion, benign bone neoplasm], parents: [bone_tumor]}
  bone_cancer: {name: Bone cancer, synonyms: [malignant bone tumor, primary bone cancer, bone sarcoma], parents: [bone_tumor, cancer]}
  bone_cyst: {name: Bone cyst, parents: [benign_bone_tumor]}
diseases:
  enchondroma:
    name: Enchondroma
    synonyms: [central chondroma]
    parents: [benign_bone_tumor]
    icd10: D16.9
    importance: 1
    prevalence: rare
    age: [12, 55]
    female_share: 0.5
    course: [days, months, years]
    findings:
      nearly_always: [lytic bone lesion]
      usually: [cartilage lesion in small bone, chondroid matrix calcification]
      often: [incidental finding, asymptomatic, pathologic fracture, finger pain, expansile bone lesion, hand swelling]
      sometimes: [bony mass, metaphyseal bone lesion, hand pain, bone tenderness]
      against: [night pain, aggressive periosteal reaction, deep soft tissue mass]
    script:
      epidemiology: The commonest bone tumor of the hand.
      pathophysiology: A cartilage rest grows in the medulla.
      presentation: A young adult breaks a finger after a trivial knock or has a hand radiograph for another reason. A well-defined central lucency with stippled calcification thins and expands a phalanx or metacarpal, without periosteal reaction. Histology shows bland lobules of hyaline cartilage.
      criteria: Typical radiograph.
      mimics: [chondrosarcoma, simple_bone_cyst]
      cant_miss_features: [rest pain or growth]
      typical_course: Usually stable.
      management: Observation or curettage.
  simple_bone_cyst:
    name: Simple bone cyst
    synonyms: [unicameral bone cyst, solitary bone cyst]
    parents: [benign_bone_tumor, bone_cyst]
    icd10: M85.40
    importance: 2
    prevalence: rare
    age: [4, 18]
    female_share: 0.3
    course: [hours, days, months]
    findings:
      nearly_always: [lytic bone lesion]
      usually: [metaphyseal bone lesion, pathologic fracture, fallen fragment sign]
      often: [arm pain, shoulder pain, incidental finding, asymptomatic, bone tenderness, sudden onset, expansile bone lesion]
      sometimes: [hip pain, limp, recent fall]
      against: [fever, aggressive periosteal reaction, deep soft tissue mass]
    script:
      epidemiology: Children, mostly boys.
      pathophysiology: A fluid cavity forms in the metaphysis.
      presentation: A boy feels sudden upper arm pain while throwing or after a minor fall. Radiographs show a fracture through a central, sharply outlined fluid-filled lucency in the proximal humerus or femur next to the growth plate, with thin cortex and a chip of bone lying at the bottom.
      criteria: Typical radiograph.
      mimics: [aneurysmal_bone_cyst, fibrous_dysplasia]
      cant_miss_features: [femoral neck fracture]
      typical_course: Heals toward maturity.
      management: Fracture care, injection or curettage.
  aneurysmal_bone_cyst:
    name: Aneurysmal bone cyst
    parents: [benign_bone_tumor, bone_cyst]
    icd10: M85.50
    importance: 2
    prevalence: very_rare
    age: [5, 25]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [expansile bone lesion]
      usually: [fluid-fluid levels in bone, bone pain, localized limb swelling, metaphyseal bone lesion, bone tenderness]
      often: [multinucleated giant cells, bony mass, enlarging mass, limp, knee pain]
      sometimes: [pathologic fracture, back pain, limited range of motion, knee swelling]
      against: [fever, malignant cells]
    script:
      epidemiology: Mostly under twenty.
      pathophysiology: A USP6-driven lesion expands bone.
      presentation: A teenager has weeks of pain and a growing swelling near the end of a long bone or in the back. Imaging shows an eccentric, ballooned lytic lesion with an eggshell rim and multiple fluid-fluid levels. Biopsy shows blood-filled spaces without endothelium, separated by septa with giant cells.
      criteria: MRI and biopsy.
      mimics: [giant_cell_tumor_of_bone, osteosarcoma]
      cant_miss_features: [telangiectatic osteosarcoma]
      typical_course: Locally aggressive.
      management: Curettage and grafting.
  fibrous_dysplasia:
    name: Fibrous dysplasia
    synonyms: [fibrous dysplasia of bone, monostotic fibrous dysplasia]
    parents: [benign_bone_tumor]
    icd10: M85.00
    importance: 2
    prevalence: rare
    age: [6, 35]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [ground-glass bone lesion]
      usually: [expansile bone lesion]
      often: [bone pain, incidental finding, pathologic fracture, bony mass, diaphyseal bone lesion, increased uptake on bone scan, limb deformity]
      sometimes: [limp, facial swelling, jaw swelling, leg length discrepancy, alkaline_phosphatase high, hip pain, isolated high alkaline phosphatase, recurrent fractures, cafe-au-lait macules]
      against: [aggressive periosteal reaction, fever]
    script:
      epidemiology: Adolescents and young adults.
      pathophysiology: A somatic GNAS mutation replaces bone with fibrous tissue.
      presentation: A teenager has a dull ache, painless facial asymmetry or a fracture after slight injury. Radiographs show a hazy ground-glass lesion expanding the proximal femur, rib or jaw, with a sclerotic rind and shepherd's crook bowing. Curved trabeculae of woven bone without osteoblastic rimming lie in fibrous stroma.
      criteria: Typical imaging or biopsy.
      mimics: [mccune_albright_syndrome, paget_disease_of_bone]
      cant_miss_features: [optic nerve compression]
      typical_course: Quiets after maturity.
      management: Observation, with fixation for deformity.
  nonossifying_fibroma:
    name: Nonossifying fibroma
    synonyms: [fibrous cortical defect, fibroxanthoma of bone, metaphyseal fibrous defect]
    parents: [benign_bone_tumor]
    icd10: M89.8X9
    importance: 1
    prevalence: rare
    age: [5, 19]
    female_share: 0.35
    course: [days, months]
    findings:
      nearly_always: [lytic bone lesion]
      usually: [bubbly cortical lesion, incidental finding, metaphyseal bone lesion, asymptomatic]
      often: [sports injury, multinucleated giant cells]
      sometimes: [knee pain, pathologic fracture, spindle cells, foamy macrophages]
      against: [night pain, periosteal reaction, fever, deep soft tissue mass]
    script:
      epidemiology: Up to a third of children.
      pathophysiology: A fibrous defect in growing cortex.
      presentation: A child radiographed after a sports injury has an unexpected eccentric, bubbly lucency with a thin scalloped sclerotic border in the cortex of the distal femur or tibial metaphysis. The site is not tender and there is no periosteal reaction or soft tissue mass.
      criteria: Typical radiograph.
      mimics: [simple_bone_cyst, fibrous_dysplasia]
      cant_miss_features: [fracture through a large lesion]
      typical_course: Fills in by adulthood.
      management: Reassurance.
  chondroblastoma:
    name: Chondroblastoma
    synonyms: [Codman tumor]
    parents: [benign_bone_tumor]
    icd10: D16.9
    importance: 2
    prevalence: very_rare
    age: [10, 25]
    female_share: 0.35
    course: [months]
    findings:
      nearly_always: [epiphyseal bone lesion, joint pain]
      usually: [chicken-wire calcification, bone marrow edema, bone pain, gradual onset]
      often: [knee pain, shoulder pain, limited range of motion, joint effusion, bone tenderness, limp, multinucleated giant cells, chondroid matrix calcification]
      sometimes: [night pain, hip pain]
      against: [fever]
    script:
      epidemiology: Adolescents.
      pathophysiology: A benign cartilage tumor of the epiphysis.
      presentation: A teenage boy with open growth plates has months of aching and stiffness at the knee or shoulder. A small round lytic lesion with a thin sclerotic rim lies in the epiphysis. Biopsy shows sheets of cells with grooved nuclei, giant cells and lacy chicken-wire calcification.
      criteria: Imaging and biopsy.
      mimics: [giant_cell_tumor_of_bone, osteomyelitis]
      cant_miss_features: [joint surface damage]
      typical_course: Sometimes recurs.
      management: Curettage.
  osteoblastoma:
    name: Osteoblastoma
    synonyms: [giant osteoid osteoma]
    parents: [benign_bone_tumor]
    icd10: D16.9
    importance: 2
    prevalence: very_rare
    age: [10, 30]
    female_share: 0.3
    course: [months]
    findings:
      usually: [bone pain, back pain, posterior vertebral element lesion, expansile bone lesion, gradual onset, increased uptake on bone scan]
      often: [spinal tenderness, scoliosis, radiolucent nidus, pain unrelieved by rest, back stiffness, back pain at night, sclerotic bone lesion]
      sometimes: [night pain, neck pain, leg weakness, paresthesia, limited spinal mobility, thickened bone cortex]
      against: [pain relieved by NSAIDs, fever]
    script:
      epidemiology: Young adults, mostly male.
      pathophysiology: A benign bone-forming tumor.
      presentation: A young man has months of dull back pain that aspirin does not relieve, sometimes with painful scoliosis or root symptoms. CT shows an expansile lesion larger than two centimeters in a lamina or pedicle. Histology shows woven bone rimmed by benign osteoblasts.
      criteria: A nidus over 2 cm with benign histology.
      mimics: [osteoid_osteoma, aneurysmal_bone_cyst]
      cant_miss_features: [cord compression]
      typical_course: Grows steadily.
      management: Excision.
  chordoma:
    name: Chordoma
    wordings: [sacral chordoma, clival chordoma]
    parents: [bone_cancer]
    icd10: C41.9
    importance: 4
    prevalence: very_rare
    age: [35, 78]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [sacral or clival mass]
      usually: [physaliphorous cells, lytic bone lesion, gradual onset, progressive course]
      often: [low back pain, coccyx pain, constipation, pain aggravated by sitting, night pain, hard mass, back pain at night, cranial nerve palsy]
      sometimes: [diplopia, headache, sixth nerve palsy, sciatica, saddle anesthesia, urinary incontinence, rectal mass, deep soft tissue mass, reduced anal tone, tongue deviation]
      against: [fever]
    script:
      epidemiology: Rare, after forty.
      pathophysiology: A malignant tumor of notochord remnants.
      presentation: A middle-aged man has a year of deep tailbone pain with constipation and a firm mass behind the rectum, or headache with double vision. MRI shows a destructive midline lobulated tumor of the sacrum or clivus, made of bubbly vacuolated cells in myxoid stroma.
      criteria: Biopsy with brachyury staining.
      mimics: [chondrosarcoma, bone_metastases]
      cant_miss_features: [cauda equina compression]
      typical_course: Slow, with local recurrence.
      management: Wide resection and radiotherapy.
  liposarcoma:
    name: Liposarcoma
    wordings: [myxoid liposarcoma, well-differentiated liposarcoma, dedifferentiated liposarcoma]
    parents: [soft_tissue_sarcoma]
    icd10: C49.9
    importance: 4
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.42
    course: [months, years]
    findings:
      usually: [deep soft tissue mass, enlarging mass, painless mass, lipoblasts, gradual onset, malignant cells]
      often: [retroperitoneal mass, fixed mass, hard mass, localized limb swelling, mature fat on biopsy or imaging, subcutaneous mass]
      sometimes: [abdominal distension, early satiety, weight loss, abdominal pain, thigh pain, scrotal mass, pelvic mass, doughy mass, lump on back neck or scalp]
      rarely: [fat containing renal mass]
      against: [fever]
    script:
      epidemiology: A leading adult soft tissue sarcoma.
      pathophysiology: A malignant tumor of fat.
      presentation: An adult over fifty has a large, deep, painless mass that has slowly grown in the thigh, or increasing girth from a retroperitoneal tumor. Imaging shows fat with thick septa and enhancing nodules. Biopsy shows cells whose lipid vacuoles indent and scallop a dark nucleus.
      criteria: Core biopsy.
      mimics: [lipoma, desmoid_tumor]
      cant_miss_features: [lung metastases]
      typical_course: Recurs locally.
      management: Wide excision, with radiotherapy in some.
  rhabdomyosarcoma:
    name: Rhabdomyosarcoma
    wordings: [embryonal rhabdomyosarcoma, alveolar rhabdomyosarcoma]
    parents: [soft_tissue_sarcoma]
    icd10: C49.9
    importance: 4
    prevalence: very_rare
    age: [1, 18]
    female_share: 0.42
    course: [weeks, months]
    findings:
      usually: [rhabdomyoblasts, enlarging mass, small round blue cells, malignant cells]
      often: [painless mass, deep soft tissue mass, hard mass, rapid progression, spindle cells, fixed mass]
      sometimes: [proptosis, eyelid swelling, neck mass, unilateral nasal obstruction, gross hematuria, difficulty urinating, vaginal wall mass, vaginal bleeding, scrotal mass, pelvic mass, weight loss, testicular mass, nasal mass, subcutaneous mass]
      rarely: [grape-like vaginal mass]
    risk_factors: {neurofibromatosis_type_1: 5}
    script:
      epidemiology: The commonest soft tissue sarcoma of children.
      pathophysiology: A malignant tumor of skeletal muscle lineage.
      presentation: 'A young child has a fast-growing firm painless mass: a bulging eye, a blocked bleeding nostril, a lump beside the testis or in a limb, or grape-like tissue at the vagina. Biopsy shows small round blue and strap cells with cross-striations that stain for desmin and myogenin.'
      criteria: Biopsy with muscle markers.
      mimics: [ewing_sarcoma, neuroblastoma]
      cant_miss_features: [intracranial extension]
      typical_course: Localized disease is often cured.
      management: Chemotherapy with surgery or radiotherapy.
  synovial_sarcoma:
    name: Synovial sarcoma
    synonyms: [synovial cell sarcoma]
    parents: [soft_tissue_sarcoma]
    icd10: C49.9
    importance: 4
    prevalence: very_rare
    age: [14, 45]
    female_share: 0.47
    course: [months, years]
    findings:
      nearly_always: [deep soft tissue mass]
      usually: [SS18 rearrangement, enlarging mass, spindle cells, gradual onset, malignant cells]
      often: [soft tissue calcification, tender mass, knee pain, localized limb swelling, fixed mass, hard mass, subcutaneous mass]
      sometimes: [popliteal mass, limited range of motion, multiple lung nodules, foot pain]
      against: [fever]
    script:
      epidemiology: Adolescents and young adults.
      pathophysiology: An SS18-SSX fusion drives the tumor.
      presentation: A young adult has a slowly enlarging, often aching deep lump near but outside the knee, ankle or foot, long mistaken for a cyst. Radiographs show stippled calcification within the mass. Biopsy shows spindle cells with gland-like epithelial nests and an X;18 translocation.
      criteria: Biopsy and fusion testing.
      mimics: [baker_cyst, liposarcoma]
      cant_miss_features: [lung metastases]
      typical_course: May spread late.
      management: Wide excision and radiotherapy.
  desmoid_tumor:
    name: Desmoid tumor
    synonyms: [aggressive fibromatosis, desmoid-type fibromatosis, deep fibromatosis]
    icd10: D48.119
    importance: 3
    prevalence: very_rare
    age: [16, 55]
    female_share: 0.7
    course: [months, years]
    findings:
      usually: [hard mass, enlarging mass, painless mass, nuclear beta-catenin fibroblasts, deep soft tissue mass, gradual onset]
      often: [firm abdominal wall mass, fixed mass, previous abdominal surgery, subcutaneous mass]
      sometimes: [abdominal pain, postpartum, previous cesarean delivery, limited range of motion, abdominal wall bulge]
      against: [fever, weight loss, malignant cells]
    risk_factors: {familial_adenomatous_polyposis: 100}
    script:
      epidemiology: Young women and familial polyposis.
      pathophysiology: Beta-catenin signaling drives fibroblast growth.
      presentation: A young woman after pregnancy, or a patient with polyposis after colectomy, has a slowly growing, rock-firm, poorly defined lump in the abdominal wall, mesentery or shoulder. It infiltrates muscle and returns after excision but never spreads. Biopsy shows bland fibroblasts in long fascicles.
      criteria: Biopsy.
      mimics: [soft_tissue_sarcoma, incisional_hernia]
      cant_miss_features: [bowel obstruction]
      typical_course: May stabilize or regress.
      management: Surveillance, then drug therapy or surgery.
  tenosynovial_giant_cell_tumor:
    name: Tenosynovial giant cell tumor
    synonyms: [pigmented villonodular synovitis, PVNS, giant cell tumor of tendon sheath]
    icd10: D48.19
    importance: 2
    prevalence: very_rare
    age: [20, 55]
    female_share: 0.58
    course: [months, years]
    findings:
      usually: [hemosiderin-laden synovium, joint swelling, gradual onset, multinucleated giant cells]
      often: [knee swelling, knee pain, hemarthrosis, joint effusion, limited range of motion, painless mass, foamy macrophages, joint stiffness]
      sometimes: [joint locking, joint erosions, hip pain, subcutaneous mass, wrist lump]
      against: [fever, polyarthritis]
    script:
      epidemiology: Young and middle-aged adults.
      pathophysiology: CSF1 overexpression recruits macrophages to synovium.
      presentation: A young adult has recurrent boggy swelling of one knee without injury, and aspiration yields rusty brown fluid; the localized form is a firm painless nodule on a finger. MRI shows dark nodular synovium. Histology shows villi with hemosiderin, foam cells and giant cells.
      criteria: MRI and biopsy.
      mimics: [ganglion_cyst, meniscal_tear]
      cant_miss_features: [joint destruction]
      typical_course: Diffuse disease often recurs.
      management: Excision or synovectomy.
  myositis_ossificans:
    name: Myositis ossificans
    synonyms: [myositis ossificans traumatica, traumatic heterotopic ossification]
    icd10: M61.00
    importance: 2
    prevalence: rare
    age: [13, 40]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [soft tissue calcification]
      usually: [peripherally calcified muscle mass, deep soft tissue mass, blunt trauma, hard mass, limited range of motion, tender mass]
      often: [thigh pain, sports injury, athlete, localized limb swelling, muscle tenderness, bruising]
      sometimes: [alkaline_phosphatase high, arm pain, limp, shoulder pain, pain with passive motion, subcutaneous mass]
      against: [aggressive periosteal reaction, fever, weight loss]
    risk_factors: {repetitive use: 2}
    script:
      epidemiology: Contact athletes.
      pathophysiology: A muscle hematoma ossifies.
      presentation: Three to six weeks after a hard blow to the thigh or upper arm, an athlete's bruise has turned into a firm, tender lump within the muscle that limits bending. Radiographs show a mass with a rim of mature bone and a lucent center, separate from the cortex.
      criteria: Peripheral ossification on imaging.
      mimics: [osteosarcoma, limb_contusion]
      cant_miss_features: [continued growth]
      typical_course: Matures and shrinks over months.
      management: Gentle motion and NSAIDs.
