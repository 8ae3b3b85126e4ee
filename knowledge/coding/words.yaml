format: 1
spellings:
  kidney: [renal]
  liver: [hepatic]
  lung: [pulmonary, pulmonic]
  heart: [cardiac]
  stomach: [gastric]
  skin: [cutaneous]
  eye: [ocular]
  mouth: [oral]
  nose: [nasal]
  tongue: [lingual]
  tooth: [teeth, dental]
  foot: [feet]
  bone: [osseous, bony]
  muscle: [muscular]
  joint: [articular]
  tendon: [tendinous]
  ligament: [ligamentous]
  cartilage: [cartilaginous]
  artery: [arterial]
  vein: [venous]
  aorta: [aortic]
  atrium: [atrial, atria]
  ventricle: [ventricular]
  valve: [valvular, valvar]
  septum: [septal, septa]
  myocardium: [myocardial]
  pericardium: [pericardial]
  endocardium: [endocardial]
  esophagus: [esophageal]
  duodenum: [duodenal]
  jejunum: [jejunal]
  ileum: [ileal]
  cecum: [cecal]
  colon: [colonic]
  sigmoid: [sigma]
  rectum: [rectal]
  anus: [anal]
  appendix: [appendiceal]
  intestine: [intestinal, bowel]
  pylorus: [pyloric]
  pancreas: [pancreatic]
  spleen: [splenic]
  gallbladder: [gall bladder]
  bile: [biliary]
  peritoneum: [peritoneal]
  retroperitoneum: [retroperitoneal]
  mesentery: [mesenteric]
  omentum: [omental]
  abdomen: [abdominal, belly, tummy]
  umbilicus: [umbilical, navel, belly button]
  epigastric: [epigastrium]
  groin: [inguinal]
  perineum: [perineal]
  pelvis: [pelvic, pelves]
  diaphragm: [diaphragmatic]
  hiatal: [hiatus]
  gastrointestinal: [gastro intestinal]
  gastroesophageal: [gastro esophageal]
  pharynx: [pharyngeal]
  nasopharynx: [nasopharyngeal]
  oropharynx: [oropharyngeal]
  hypopharynx: [hypopharyngeal]
  larynx: [laryngeal]
  glottis: [glottic]
  supraglottis: [supraglottic]
  subglottis: [subglottic]
  epiglottis: [epiglottic]
  trachea: [tracheal, windpipe]
  bronchus: [bronchial, bronchi]
  alveolus: [alveolar, alveoli]
  pleura: [pleural, pleurae]
  mediastinum: [mediastinal]
  thorax: [thoracic]
  thymus: [thymic]
  tonsil: [tonsillar]
  palate: [palatal]
  uvula: [uvular]
  gingiva: [gingival, gingivae]
  vocal cord: [vocal fold]
  lobe: [lobar]
  axilla: [axillary, axillae, armpit]
  face: [facial]
  buttock: [gluteal]
  palm: [palmar]
  eardrum: [tympanic membrane, ear drum]
  cochlea: [cochlear]
  labyrinth: [labyrinthine]
  ossicle: [ossicular]
  cerumen: [earwax, ear wax]
  ureter: [ureteral, ureteric]
  urethra: [urethral]
  bladder: [vesical]
  urine: [urinary]
  glomerulus: [glomerular, glomeruli]
  prostate: [prostatic]
  testis: [testes, testicle, testicular]
  scrotum: [scrotal]
  penis: [penile]
  epididymis: [epididymal]
  prepuce: [foreskin, preputial]
  uterus: [uterine, womb]
  ovary: [ovarian]
  vagina: [vaginal]
  vulva: [vulvar, vulval]
  endometrium: [endometrial]
  myometrium: [myometrial]
  endocervix: [endocervical]
  exocervix: [ectocervix, exocervical, ectocervical]
  adnexa: [adnexal]
  placenta: [placental]
  fetus: [fetal]
  breast: [mammary]
  areola: [areolar]
  labium: [labia]
  tube: [tubal]
  genital: [genitalia]
  genitourinary: [urogenital]
  cerebrum: [cerebral]
  cerebellum: [cerebellar]
  brain stem: [brainstem]
  meninges: [meningeal]
  thalamus: [thalamic]
  hypothalamus: [hypothalamic]
  pons: [pontine]
  cortex: [cortical]
  pituitary: [hypophysis, hypophyseal]
  adrenal: [suprarenal]
  spine: [spinal]
  vertebra: [vertebral, vertebrae]
  disc: [disk]
  sacrum: [sacral]
  coccyx: [coccygeal, tailbone]
  sternum: [sternal, breastbone]
  clavicle: [clavicular, collarbone, collar bone]
  scapula: [scapular, shoulder blade]
  humerus: [humeral, humeri]
  ulna: [ulnar]
  radius: [radial]
  femur: [femoral, femora]
  tibia: [tibial]
  fibula: [fibular]
  patella: [patellar, kneecap]
  calcaneus: [calcaneal, calcaneum, os calcis, heel bone]
  talus: [talar]
  malleolus: [malleolar, malleoli]
  acetabulum: [acetabular]
  ischium: [ischial]
  pubis: [pubic]
  phalanx: [phalanges, phalangeal]
  mandible: [mandibular]
  maxilla: [maxillary]
  zygoma: [zygomatic]
  orbit: [orbital]
  meniscus: [meniscal, menisci]
  labrum: [labral]
  condyle: [condylar]
  epicondyle: [epicondylar]
  trochanter: [trochanteric]
  epiphysis: [epiphyseal]
  metaphysis: [metaphyseal]
  physis: [physeal, growth plate]
  shaft: [diaphysis, diaphyseal, midshaft]
  synovium: [synovial]
  bursa: [bursal, bursae]
  fascia: [fascial]
  foramen: [foramina, foraminal]
  great toe: [big toe]
  little finger: [pinky finger, pinkie finger, pinky, small finger]
  limb: [extremity]
  # Else the "lower" of "lower limb" would make any leg a lower leg.
  crus leg: [lower leg]
  left crus leg: [lower left leg]
  right crus leg: [lower right leg]
  brachium arm: [upper arm]
  left brachium arm: [upper left arm]
  right brachium arm: [upper right arm]
  vena cava: [vena caval]
  lymph node: [lymph gland]
  retina: [retinal]
  cornea: [corneal]
  conjunctiva: [conjunctival, conjunctivae]
  sclera: [scleral, sclerae]
  macula: [macular]
  choroid: [choroidal]
  pupil: [pupillary]
  eyelid: [lid, palpebral, eye lid]
  canthus: [canthal, canthi]
  lacrimal: [lachrymal]
  vision: [visual, eyesight]
  hearing loss: [hypoacusis, hypoacusia]
  hydrocephalus: [hydrocephalia]
  ulcer: [ulcus]
  gammopathy: [gammapathy]
  cardiomyopathy: [miocardiopathy]
  hemorrhage: [bleeding, bleed, hemorrhagic, bled]
  disease: [disorder]
  neoplasm: [tumor, neoplastic]
  malignant neoplasm: [cancer, malignancy]
  calculus: [stone, calculi]
  pressure ulcer: [decubitus ulcer, decubital ulcer, bedsore, bed sore, pressure injury, pressure sore]
  bilateral: [both, bilaterally]
  exacerbation: [flare, flare up, flareup]
  intractable: [refractory, pharmacoresistant]
  pregnancy: [pregnant]
  newborn: [neonate, neonatal]
  infant: [infantile]
  child: [children]
  woman: [women]
  postpartum: [post partum]
  postmenopausal: [post menopausal]
  postprocedural: [postoperative, postsurgical, postop, post operative, post op, post surgical, post procedural, postoperatively]
  preoperative: [preop, pre op, pre operative, preprocedural]
  intraoperative: [intraop, intra operative]
  posttraumatic: [post traumatic]
  nontraumatic: [atraumatic, non traumatic]
  nondisplaced: [undisplaced, non displaced]
  nonunion: [non union, ununited]
  malunion: [mal union, malunited]
  nonproliferative: [non proliferative]
  nonrheumatic: [non rheumatic]
  nonalcoholic: [non alcoholic]
  noncompliance: [nonadherence, noncompliant, nonadherent, non compliance, non adherence, non compliant, non adherent]
  unstageable: [unstagable]
  cesarean: [cesarian, c section]
  preterm: [pre term]
  breastfeeding: [breast feeding]
  hypoxia: [hypoxic]
  hypoxemia: [hypoxemic]
  anoxia: [anoxic]
  hypercapnia: [hypercapnic, hypercarbia, hypercarbic, hypercapneic]
  stenosis: [stenotic, stenoses, stenosed, substenosis]
  diabetes: [diabetic]
  alcohol: [alcoholic, enolic, ethylic, ethanolic]
  ischemia: [ischemic]
  anemia: [anemic]
  necrosis: [necrotic]
  fibrosis: [fibrotic]
  cirrhosis: [cirrhotic]
  sclerosis: [sclerotic]
  atherosclerosis: [atherosclerotic, arteriosclerosis, arteriosclerotic]
  thrombosis: [thrombotic, thromboses, thrombosed, thrombus, thrombi, trombosis]
  embolism: [embolic, embolus, emboli]
  meigsovarian: [=meigs]
  thromboembolism: [thromboembolic, thromboembolus, thromboemboli, tromboembolism]
  infarction: [infarct]
  aneurysm: [aneurysmal]
  atrophy: [atrophic]
  hypertrophy: [hypertrophic]
  dystrophy: [dystrophic]
  hyperplasia: [hyperplastic]
  hypoplasia: [hypoplastic]
  dysplasia: [dysplastic]
  metaplasia: [metaplastic]
  ectasia: [ectatic]
  atresia: [atretic]
  edema: [edematous]
  erythema: [erythematous]
  emphysema: [emphysematous]
  eczema: [eczematous]
  granuloma: [granulomatous, granulomata]
  adenoma: [adenomatous]
  gangrene: [gangrenous]
  asthma: [asthmatic]
  allergy: [allergic]
  anaphylaxis: [anaphylactic]
  epilepsy: [epileptic]
  psychosis: [psychotic, psychoses]
  schizophrenia: [schizophrenic]
  mania: [manic]
  hypomania: [hypomanic]
  autism: [autistic]
  catatonia: [catatonic]
  delirium: [delirious]
  coma: [comatose]
  syncope: [syncopal]
  paralysis: [paralytic, paralyzed]
  hemiplegia: [hemiplegic]
  hemiparesis: [hemiparetic]
  paraplegia: [paraplegic]
  quadriplegia: [quadriplegic, tetraplegia, tetraplegic]
  diplegia: [diplegic]
  aphasia: [aphasic]
  ataxia: [ataxic]
  dystonia: [dystonic]
  myoclonus: [myoclonic]
  neuropathy: [neuropathic]
  myopathy: [myopathic]
  encephalopathy: [encephalopathic]
  myelopathy: [myelopathic]
  migraine: [migrainous]
  arthritis: [arthritic]
  osteoarthritis: [osteoarthritic, osteoarthrosis]
  osteoporosis: [osteoporotic]
  osteopenia: [osteopenic]
  spondylosis: [spondylotic]
  scoliosis: [scoliotic]
  psoriasis: [psoriatic]
  gout: [gouty]
  tophus: [tophi, tophaceous]
  tendinitis: [tendonitis]
  tuberculosis: [tuberculous]
  syphilis: [syphilitic, luetic]
  virus: [viral]
  bacteria: [bacterial, bacterium]
  fungus: [fungal, fungi]
  candida: [candidal]
  chlamydia: [chlamydial]
  herpes: [herpetic]
  ameba: [amebic]
  streptococcus: [streptococcal, streptococci, strep]
  staphylococcus: [staphylococcal, staphylococci, staph]
  enterococcus: [enterococcal, enterococci]
  pneumococcus: [pneumococcal, pneumococci]
  meningococcus: [meningococcal, meningococci]
  gonococcus: [gonococcal, gonococci]
  cryptococcus: [cryptococcal]
  mycobacterium: [mycobacterial, mycobacteria]
  pseudomonas: [pseudomonal]
  clostridium: [clostridioides, clostridial]
  escherichia coli: [e coli]
  helicobacter pylori: [h pylori]
  adenovirus: [adenoviral]
  enterovirus: [enteroviral]
  rotavirus: [rotaviral]
  cytomegalovirus: [cytomegaloviral]
  influenza: [influenzal, flu]
  infection: [infectious]
  inflammation: [inflammatory, inflamed]
  fever: [febrile, pyrexia]
  trauma: [traumatic]
  cyst: [cystic]
  nodule: [nodular]
  follicle: [follicular]
  papule: [papular]
  pustule: [pustular]
  bulla: [bullae, bullous]
  urticaria: [urticarial]
  pruritus: [pruritic, pruritis]
  seborrhea: [seborrheic]
  cyanosis: [cyanotic]
  acidosis: [acidotic]
  alkalosis: [alkalotic]
  ketoacidosis: [ketoacidotic]
  uremia: [uremic]
  leukemia: [leukemic]
  neutropenia: [neutropenic]
  thrombocytopenia: [thrombocytopenic]
  pancytopenia: [pancytopenic]
  hemolysis: [hemolytic]
  bacteremia: [bacteremic]
  hyperglycemia: [hyperglycemic]
  hypoglycemia: [hypoglycemic]
  hyponatremia: [hyponatremic]
  hypernatremia: [hypernatremic]
  hypokalemia: [hypokalemic]
  hyperkalemia: [hyperkalemic]
  hypocalcemia: [hypocalcemic]
  hypercalcemia: [hypercalcemic]
  hypovolemia: [hypovolemic]
  hypothermia: [hypothermic]
  thyrotoxicosis: [thyrotoxic]
  cachexia: [cachectic]
  tachycardia: [tachycardic]
  bradycardia: [bradycardic]
  dyspnea: [dyspneic]
  apnea: [apneic]
  tachypnea: [tachypneic]
  angina: [anginal]
  cholestasis: [cholestatic]
  preeclampsia: [pre eclampsia, preeclamptic, pre eclamptic]
  eclampsia: [eclamptic]
  myopia: [myopic]
  glaucoma: [glaucomatous]
  hemorrhoid: [hemorrhoidal]
  varices: [varix, variceal]
  diverticulum: [diverticula]
  fistula: [fistulae, fistulous]
  nevus: [nevi]
  verruca: [verrucae]
  keratosis: [keratoses, keratotic]
  metastasis: [metastases]
  anastomosis: [anastomoses, anastomotic]
  prosthesis: [prostheses, prosthetic]
  sequela: [sequelae, late effect]
  crisis: [crises]
  dilatation: [dilation, dilated]
  calcification: [calcified, calcific]
  occlusion: [occluded]
  compression: [compressive]
  erosion: [erosive]
  tear: [torn]
  swelling: [swollen]
  absence: [absent]
  deficiency: [deficient]
  pathological: [pathologic]
  recurrent: [recurring]
  persistent: [persisting]
  purulent: [suppurative]
  cannabis: [marijuana, marihuana]
  opioid: [opiate]
  stool: [feces, fecal]
  menstruation: [menstrual, menses]
  nutrition: [nutritional]
  vaccination: [immunization]
  susceptible: [susceptibility]
  left: [left sided]
  right: [right sided]
  "2": [ii, two]
  "3": [iii, three]
  "4": [iv, four]
  "5": [five]
  "6": [vi, six]
  "7": [vii, seven]
  "8": [viii, eight]
  "9": [ix, nine]
  "10": [ten]
  "11": [xi, eleven]
  "12": [xii, twelve]
  "13": [xiii]
  "3a": [iiia]
  "3b": [iiib]
  "3c": [iiic]
  # The 7th characters of open fractures, whose list would otherwise ask for all of its types at once.
  severe Gustilo: [type IIIA IIIB or IIIC]
  first: ["1st"]
  second: ["2nd"]
  third: ["3rd"]
  fourth: ["4th"]
  fifth: ["5th"]
  sixth: ["6th"]
  seventh: ["7th"]
  eighth: ["8th"]
  ninth: ["9th"]
  tenth: ["10th"]
  eleventh: ["11th"]
  twelfth: ["12th"]
  type 1: [type one]
  stage 5: [stage v]
  week: [wk, wks]
  # These name no side of a condition.
  righthanded: [right handed, right hand dominant]
  lefthanded: [left handed, left hand dominant]
  departed: [left before, left without being]
abbreviations:
  mets: metastases
  Mets: metastases
  L: left
  R: right
  HTN: hypertension
  CAD: coronary artery disease
  ASCAD: atherosclerotic coronary artery disease
  ASHD: atherosclerotic heart disease
  ASCVD: atherosclerotic cardiovascular disease
  IHD: ischemic heart disease
  CHF: congestive heart failure
  CCF: congestive heart failure
  HF: heart failure
  HFpEF: diastolic heart failure
  HFrEF: systolic heart failure
  HFPEF: diastolic heart failure
  HFREF: systolic heart failure
  HFmrEF: heart failure with mid-range ejection fraction
  HFrecEF: diastolic heart failure
  HFimpEF: diastolic heart failure
  ADHF: acute decompensated heart failure
  RHF: right heart failure
  LVF: left ventricular failure
  MI: myocardial infarction
  AMI: acute myocardial infarction
  STEMI: ST elevation myocardial infarction
  NSTEMI: non-ST elevation myocardial infarction
  T2MI: type 2 myocardial infarction
  IWMI: inferior wall myocardial infarction
  AWMI: anterior wall myocardial infarction
  MINOCA: myocardial infarction with nonobstructive coronary arteries
  ACS: acute coronary syndrome
  SCAD: spontaneous coronary artery dissection
  CTO: chronic total occlusion
  AF: atrial fibrillation
  AFib: atrial fibrillation
  Afib: atrial fibrillation
  AFIB: atrial fibrillation
  afib: atrial fibrillation
  PAF: paroxysmal atrial fibrillation
  NVAF: nonvalvular atrial fibrillation
  AFL: atrial flutter
  Aflutter: atrial flutter
  RVR: rapid ventricular response
  SVT: supraventricular tachycardia
  PSVT: paroxysmal supraventricular tachycardia
  AVNRT: atrioventricular nodal reentrant tachycardia
  AVRT: atrioventricular reentrant tachycardia
  VT: ventricular tachycardia
  Vtach: ventricular tachycardia
  VTach: ventricular tachycardia
  NSVT: nonsustained ventricular tachycardia
  VFib: ventricular fibrillation
  Vfib: ventricular fibrillation
  PVC: premature ventricular contraction
  PVCs: premature ventricular contractions
  PACs: premature atrial contractions
  TdP: torsades de pointes
  WPW: Wolff-Parkinson-White
  LQTS: long QT syndrome
  SSS: sick sinus syndrome
  AVB: atrioventricular block
  LBBB: left bundle branch block
  RBBB: right bundle branch block
  BBB: bundle branch block
  LAFB: left anterior fascicular block
  LPFB: left posterior fascicular block
  IVCD: intraventricular conduction delay
  PEA: pulseless electrical activity
  OHCA: out of hospital cardiac arrest
  LVH: left ventricular hypertrophy
  RVH: right ventricular hypertrophy
  HCM: hypertrophic cardiomyopathy
  HOCM: hypertrophic obstructive cardiomyopathy
  DCM: dilated cardiomyopathy
  NICM: nonischemic cardiomyopathy
  ICMP: ischemic cardiomyopathy
  ARVC: arrhythmogenic right ventricular cardiomyopathy
  ARVD: arrhythmogenic right ventricular dysplasia
  PPCM: peripartum cardiomyopathy
  MVP: mitral valve prolapse
  BAV: bicuspid aortic valve
  RHD: rheumatic heart disease
  VSD: ventricular septal defect
  AVSD: atrioventricular septal defect
  PFO: patent foramen ovale
  TOF: tetralogy of Fallot
  HLHS: hypoplastic left heart syndrome
  TAPVR: total anomalous pulmonary venous return
  PAPVR: partial anomalous pulmonary venous return
  AAA: abdominal aortic aneurysm
  TAA: thoracic aortic aneurysm
  TAAA: thoracoabdominal aortic aneurysm
  PAD: peripheral arterial disease
  PVD: peripheral vascular disease
  PAOD: peripheral arterial occlusive disease
  CLTI: chronic limb-threatening ischemia
  CLI: critical limb ischemia
  DVT: deep vein thrombosis
  DVTs: deep vein thrombosis
  VTE: venous thromboembolism
  PTE: pulmonary thromboembolism
  CVI: chronic venous insufficiency
  PAH: pulmonary arterial hypertension
  PHTN: pulmonary hypertension
  pHTN: pulmonary hypertension
  CTEPH: chronic thromboembolic pulmonary hypertension
  POTS: postural orthostatic tachycardia syndrome
  AVM: arteriovenous malformation
  AVMs: arteriovenous malformations
  AVF: arteriovenous fistula
  HHT: hereditary hemorrhagic telangiectasia
  CABG: coronary artery bypass graft
  PTCA: percutaneous transluminal coronary angioplasty
  PCI: percutaneous coronary intervention
  AICD: automatic implantable cardiac defibrillator
  PPM: permanent pacemaker
  LVAD: left ventricular assist device
  AVR: aortic valve replacement
  MVR: mitral valve replacement
  TAVR: transcatheter aortic valve replacement
  TAVI: transcatheter aortic valve implantation
  RCA: right coronary artery
  LCx: left circumflex coronary artery
  LCX: left circumflex coronary artery
  LMCA: left main coronary artery
  LV: left ventricle
  RV: right ventricle
  LVOT: left ventricular outflow tract
  RVOT: right ventricular outflow tract
  IVC: inferior vena cava
  SVC: superior vena cava
  SFA: superficial femoral artery
  CFA: common femoral artery
  GSV: great saphenous vein
  SMV: superior mesenteric vein
  IJV: internal jugular vein
  SVG: saphenous vein graft
  COPD: chronic obstructive pulmonary disease
  AECOPD: acute exacerbation of chronic obstructive pulmonary disease
  ARDS: acute respiratory distress syndrome
  AHRF: acute hypoxic respiratory failure
  RDS: respiratory distress syndrome
  PNA: pneumonia
  CAP: community acquired pneumonia
  HAP: hospital acquired pneumonia
  HCAP: healthcare associated pneumonia
  VAP: ventilator associated pneumonia
  PJP: pneumocystis pneumonia
  URI: upper respiratory infection
  URTI: upper respiratory tract infection
  LRTI: lower respiratory tract infection
  LRI: lower respiratory infection
  ILI: influenza-like illness
  ILD: interstitial lung disease
  IPF: idiopathic pulmonary fibrosis
  UIP: usual interstitial pneumonia
  NSIP: nonspecific interstitial pneumonia
  BOOP: bronchiolitis obliterans organizing pneumonia
  ABPA: allergic bronchopulmonary aspergillosis
  OSA: obstructive sleep apnea
  OSAS: obstructive sleep apnea syndrome
  OSAHS: obstructive sleep apnea hypopnea syndrome
  OHS: obesity hypoventilation syndrome
  PTX: pneumothorax
  SOB: shortness of breath
  DOE: dyspnea on exertion
  EIB: exercise induced bronchospasm
  CF: cystic fibrosis
  AATD: alpha-1-antitrypsin deficiency
  DAH: diffuse alveolar hemorrhage
  SPN: solitary pulmonary nodule
  TRALI: transfusion-related acute lung injury
  TACO: transfusion associated circulatory overload
  EVALI: vaping-related lung injury
  RUL: right upper lobe
  RML: right middle lobe
  RLL: right lower lobe
  LUL: left upper lobe
  LLL: left lower lobe
  AOM: acute otitis media
  OME: otitis media with effusion
  CSOM: chronic suppurative otitis media
  ETD: eustachian tube dysfunction
  SNHL: sensorineural hearing loss
  SSNHL: sudden sensorineural hearing loss
  BPPV: benign paroxysmal positional vertigo
  TM: tympanic membrane
  EAC: external auditory canal
  CRSwNP: chronic rhinosinusitis with nasal polyps
  LPR: laryngopharyngeal reflux
  TMJ: temporomandibular joint
  TMD: temporomandibular joint disorder
  DM: diabetes mellitus
  T2DM: type 2 diabetes mellitus
  T1DM: type 1 diabetes mellitus
  DM2: type 2 diabetes mellitus
  DM1: type 1 diabetes mellitus
  DMII: type 2 diabetes mellitus
  DMT2: type 2 diabetes mellitus
  DMT1: type 1 diabetes mellitus
  T2D: type 2 diabetes mellitus
  T1D: type 1 diabetes mellitus
  NIDDM: type 2 diabetes mellitus
  IDDM: insulin dependent diabetes mellitus
  LADA: latent autoimmune diabetes in adults
  DKA: diabetic ketoacidosis
  HHS: hyperosmolar hyperglycemic state
  HHNS: hyperosmolar hyperglycemic nonketotic syndrome
  DPN: diabetic peripheral neuropathy
  DFU: diabetic foot ulcer
  DKD: diabetic kidney disease
  IFG: impaired fasting glucose
  IGT: impaired glucose tolerance
  HLD: hyperlipidemia
  HLP: hyperlipidemia
  HTG: hypertriglyceridemia
  HeFH: heterozygous familial hypercholesterolemia
  HoFH: homozygous familial hypercholesterolemia
  PCOS: polycystic ovarian syndrome
  SIADH: syndrome of inappropriate secretion of antidiuretic hormone
  CAH: congenital adrenal hyperplasia
  MNG: multinodular goiter
  PHPT: primary hyperparathyroidism
  SHPT: secondary hyperparathyroidism
  HPT: hyperparathyroidism
  GHD: growth hormone deficiency
  MEN1: multiple endocrine neoplasia type 1
  MEN2A: multiple endocrine neoplasia type IIA
  MEN2B: multiple endocrine neoplasia type IIB
  PKU: phenylketonuria
  MSUD: maple syrup urine disease
  G6PD: glucose-6-phosphate dehydrogenase
  FTT: failure to thrive
  PEM: protein-energy malnutrition
  BMI: body mass index
  TLS: tumor lysis syndrome
  AGMA: anion gap metabolic acidosis
  HAGMA: high anion gap metabolic acidosis
  NAGMA: normal anion gap metabolic acidosis
  FMF: familial Mediterranean fever
  CKD: chronic kidney disease
  CKD1: chronic kidney disease stage 1
  CKD2: chronic kidney disease stage 2
  CKD3: chronic kidney disease stage 3
  CKD3a: chronic kidney disease stage 3a
  CKD3b: chronic kidney disease stage 3b
  CKD3A: chronic kidney disease stage 3a
  CKD3B: chronic kidney disease stage 3b
  CKD4: chronic kidney disease stage 4
  CKD5: chronic kidney disease stage 5
  CRF: chronic renal failure
  CRI: chronic renal insufficiency
  ESRD: end stage renal disease
  ESKD: end stage renal disease
  AKI: acute kidney injury
  ATN: acute tubular necrosis
  GN: glomerulonephritis
  RPGN: rapidly progressive glomerulonephritis
  MPGN: membranoproliferative glomerulonephritis
  PSGN: poststreptococcal glomerulonephritis
  FSGS: focal segmental glomerulosclerosis
  IgAN: IgA nephropathy
  PKD: polycystic kidney disease
  PCKD: polycystic kidney disease
  ADPKD: autosomal dominant polycystic kidney disease
  ARPKD: autosomal recessive polycystic kidney disease
  UTI: urinary tract infection
  UTIs: urinary tract infections
  rUTI: recurrent urinary tract infection
  CAUTI: catheter associated urinary tract infection
  BPH: benign prostatic hyperplasia
  LUTS: lower urinary tract symptoms
  BOO: bladder outlet obstruction
  OAB: overactive bladder
  SUI: stress urinary incontinence
  UUI: urge urinary incontinence
  AUR: acute urinary retention
  VUR: vesicoureteral reflux
  UPJ: ureteropelvic junction
  UVJ: ureterovesical junction
  PUJ: ureteropelvic junction
  VUJ: ureterovesical junction
  UPJO: ureteropelvic junction obstruction
  PSA: prostate specific antigen
  HGPIN: high grade prostatic intraepithelial neoplasia
  CAPD: continuous ambulatory peritoneal dialysis
  PID: pelvic inflammatory disease
  TOA: tubo-ovarian abscess
  AUB: abnormal uterine bleeding
  DUB: dysfunctional uterine bleeding
  HMB: heavy menstrual bleeding
  PMB: postmenopausal bleeding
  PMS: premenstrual syndrome
  PMDD: premenstrual dysphoric disorder
  BV: bacterial vaginosis
  VVC: vulvovaginal candidiasis
  OHSS: ovarian hyperstimulation syndrome
  CIN1: mild cervical dysplasia
  CIN2: moderate cervical dysplasia
  CIN3: cervical intraepithelial neoplasia III
  ASCUS: atypical squamous cells of undetermined significance
  LSIL: low grade squamous intraepithelial lesion
  LGSIL: low grade squamous intraepithelial lesion
  HSIL: high grade squamous intraepithelial lesion
  HGSIL: high grade squamous intraepithelial lesion
  IUD: intrauterine contraceptive device
  IUCD: intrauterine contraceptive device
  IUP: intrauterine pregnancy
  SIUP: single intrauterine pregnancy
  GDM: gestational diabetes mellitus
  GDMA1: diet controlled gestational diabetes mellitus
  A1GDM: diet controlled gestational diabetes mellitus
  GHTN: gestational hypertension
  gHTN: gestational hypertension
  cHTN: chronic hypertension
  CHTN: chronic hypertension
  PIH: pregnancy-induced hypertension
  PPROM: preterm premature rupture of membranes
  PTL: preterm labor
  PPH: postpartum hemorrhage
  IUGR: intrauterine growth restriction
  FGR: fetal growth restriction
  IUFD: intrauterine fetal death
  LGA: large for gestational age
  LBW: low birth weight
  VLBW: very low birth weight
  ELBW: extremely low birth weight
  NSVD: normal spontaneous vaginal delivery
  VBAC: vaginal birth after cesarean
  LTCS: low transverse cesarean section
  LSCS: lower segment cesarean section
  RPOC: retained products of conception
  TTTS: twin-to-twin transfusion syndrome
  NRFHT: non-reassuring fetal heart tracing
  TTN: transient tachypnea of newborn
  PPHN: persistent pulmonary hypertension of newborn
  HIE: hypoxic ischemic encephalopathy
  NOWS: neonatal opioid withdrawal syndrome
  ROP: retinopathy of prematurity
  PVL: periventricular leukomalacia
  BRUE: brief resolved unexplained event
  ALTE: apparent life threatening event
  SIDS: sudden infant death syndrome
  DDH: developmental dysplasia of hip
  TEF: tracheoesophageal fistula
  FASD: fetal alcohol spectrum disorder
  GI: gastrointestinal
  GU: genitourinary
  GERD: gastroesophageal reflux disease
  GORD: gastroesophageal reflux disease
  GER: gastroesophageal reflux
  GEJ: gastroesophageal junction
  EoE: eosinophilic esophagitis
  PUD: peptic ulcer disease
  GIB: gastrointestinal hemorrhage
  UGIB: upper gastrointestinal hemorrhage
  LGIB: lower gastrointestinal hemorrhage
  BRBPR: bright red blood per rectum
  GAVE: gastric antral vascular ectasia
  GOO: gastric outlet obstruction
  SBO: small bowel obstruction
  pSBO: partial small bowel obstruction
  PSBO: partial small bowel obstruction
  LBO: large bowel obstruction
  IBS: irritable bowel syndrome
  IBD: inflammatory bowel disease
  UC: ulcerative colitis
  SIBO: small intestinal bacterial overgrowth
  NAFLD: nonalcoholic fatty liver disease
  NASH: nonalcoholic steatohepatitis
  MASLD: nonalcoholic fatty liver disease
  MAFLD: nonalcoholic fatty liver disease
  MASH: nonalcoholic steatohepatitis
  ESLD: end stage liver disease
  ACLF: acute on chronic liver failure
  DILI: drug-induced liver injury
  AIH: autoimmune hepatitis
  PBC: primary biliary cholangitis
  PVT: portal vein thrombosis
  CBD: common bile duct
  GB: gallbladder
  IPMN: intraductal papillary mucinous neoplasm
  FNH: focal nodular hyperplasia
  HSM: hepatosplenomegaly
  FAP: familial adenomatous polyposis
  RYGB: Roux-en-Y gastric bypass
  LFTs: liver function tests
  LFT: liver function test
  RUQ: right upper quadrant
  LUQ: left upper quadrant
  RLQ: right lower quadrant
  LLQ: left lower quadrant
  UOQ: upper outer quadrant
  UIQ: upper inner quadrant
  LOQ: lower outer quadrant
  LIQ: lower inner quadrant
  RIH: right inguinal hernia
  LIH: left inguinal hernia
  PONV: postoperative nausea and vomiting
  CINV: chemotherapy induced nausea and vomiting
  abd: abdominal
  Abd: abdominal
  CVA: cerebrovascular accident
  TIA: transient ischemic attack
  TIAs: transient ischemic attacks
  ICH: intracerebral hemorrhage
  IPH: intraparenchymal hemorrhage
  SAH: subarachnoid hemorrhage
  aSAH: aneurysmal subarachnoid hemorrhage
  tSAH: traumatic subarachnoid hemorrhage
  SDH: subdural hematoma
  cSDH: chronic subdural hematoma
  EDH: epidural hematoma
  IVH: intraventricular hemorrhage
  CVST: cerebral venous sinus thrombosis
  MCA: middle cerebral artery
  ACA: anterior cerebral artery
  ICA: internal carotid artery
  LICA: left internal carotid artery
  RICA: right internal carotid artery
  AICA: anterior inferior cerebellar artery
  ACOM: anterior communicating artery
  PCOM: posterior communicating artery
  TBI: traumatic brain injury
  mTBI: mild traumatic brain injury
  DAI: diffuse axonal injury
  LOC: loss of consciousness
  AMS: altered mental status
  SCI: spinal cord injury
  CNS: central nervous system
  CSF: cerebrospinal fluid
  IIH: idiopathic intracranial hypertension
  PRES: posterior reversible encephalopathy syndrome
  RCVS: reversible cerebrovascular vasoconstriction syndrome
  ALS: amyotrophic lateral sclerosis
  MND: motor neuron disease
  RRMS: relapsing-remitting multiple sclerosis
  SPMS: secondary progressive multiple sclerosis
  PPMS: primary progressive multiple sclerosis
  NMO: neuromyelitis optica
  NMOSD: neuromyelitis optica spectrum disorder
  ADEM: acute disseminated encephalomyelitis
  PML: progressive multifocal leukoencephalopathy
  CJD: Creutzfeldt-Jakob disease
  CIDP: chronic inflammatory demyelinating polyneuropathy
  AIDP: acute inflammatory demyelinating polyneuropathy
  LEMS: Lambert-Eaton myasthenic syndrome
  FSHD: facioscapulohumeral muscular dystrophy
  FTD: frontotemporal dementia
  DLB: dementia with Lewy bodies
  LBD: Lewy body dementia
  MCI: mild cognitive impairment
  RLS: restless legs syndrome
  PLMD: periodic limb movement disorder
  CTS: carpal tunnel syndrome
  CRPS: complex regional pain syndrome
  RSD: reflex sympathetic dystrophy
  PHN: postherpetic neuralgia
  TTH: tension-type headache
  PDPH: post dural puncture headache
  GTCS: generalized tonic-clonic seizure
  JME: juvenile myoclonic epilepsy
  TLE: temporal lobe epilepsy
  PNES: psychogenic nonepileptic seizures
  NCSE: nonconvulsive status epilepticus
  NMS: neuroleptic malignant syndrome
  NF1: neurofibromatosis type 1
  NF2: neurofibromatosis type 2
  VHL: von Hippel-Lindau
  CFS: chronic fatigue syndrome
  sz: seizure
  Sz: seizure
  MDD: major depressive disorder
  GAD: generalized anxiety disorder
  PTSD: post-traumatic stress disorder
  OCD: obsessive-compulsive disorder
  ADHD: attention-deficit hyperactivity disorder
  ODD: oppositional defiant disorder
  DMDD: disruptive mood dysregulation disorder
  BPAD: bipolar disorder
  ASPD: antisocial personality disorder
  ARFID: avoidant restrictive food intake disorder
  AUD: alcohol use disorder
  OUD: opioid use disorder
  SUD: substance use disorder
  IVDU: intravenous drug use
  IVDA: intravenous drug abuse
  EtOH: alcohol
  ETOH: alcohol
  etoh: alcohol
  DTs: delirium tremens
  NSSI: nonsuicidal self-injury
  BPSD: behavioral and psychological symptoms of dementia
  OA: osteoarthritis
  DJD: degenerative joint disease
  DDD: degenerative disc disease
  HNP: herniated nucleus pulposus
  LBP: low back pain
  CLBP: chronic low back pain
  JIA: juvenile idiopathic arthritis
  JRA: juvenile rheumatoid arthritis
  PsA: psoriatic arthritis
  SLE: systemic lupus erythematosus
  DLE: discoid lupus erythematosus
  SCLE: subacute cutaneous lupus erythematosus
  SSc: systemic sclerosis
  MCTD: mixed connective tissue disease
  UCTD: undifferentiated connective tissue disease
  PMR: polymyalgia rheumatica
  GCA: giant cell arteritis
  GPA: granulomatosis with polyangiitis
  EGPA: eosinophilic granulomatosis with polyangiitis
  HSP: Henoch-Schonlein purpura
  AOSD: adult-onset Still disease
  APLS: antiphospholipid syndrome
  CPPD: calcium pyrophosphate deposition disease
  DISH: diffuse idiopathic skeletal hyperostosis
  AVN: avascular necrosis
  ONJ: osteonecrosis of jaw
  SCFE: slipped capital femoral epiphysis
  FAI: femoroacetabular impingement
  PFPS: patellofemoral pain syndrome
  ITB: iliotibial band
  ITBS: iliotibial band syndrome
  ACL: anterior cruciate ligament
  PCL: posterior cruciate ligament
  MCL: medial collateral ligament
  LCL: lateral collateral ligament
  UCL: ulnar collateral ligament
  ATFL: anterior talofibular ligament
  CFL: calcaneofibular ligament
  TFCC: triangular fibrocartilage complex
  MCP: metacarpophalangeal
  MCPJ: metacarpophalangeal joint
  MTP: metatarsophalangeal
  MTPJ: metatarsophalangeal joint
  PIP: proximal interphalangeal
  PIPJ: proximal interphalangeal joint
  DIP: distal interphalangeal
  DIPJ: distal interphalangeal joint
  CMC: carpometacarpal
  ACJ: acromioclavicular joint
  SIJ: sacroiliac joint
  DRUJ: distal radioulnar joint
  VCF: vertebral compression fracture
  TKA: total knee arthroplasty
  TKR: total knee replacement
  THA: total hip arthroplasty
  THR: total hip replacement
  BKA: below knee amputation
  ORIF: open reduction internal fixation
  PJI: prosthetic joint infection
  fx: fracture
  Fx: fracture
  FX: fracture
  fxs: fractures
  lac: laceration
  Lac: laceration
  FB: foreign body
  GSW: gunshot wound
  MVA: motor vehicle accident
  MVC: motor vehicle collision
  GLF: ground level fall
  FOOSH: fall on outstretched hand
  TBSA: total body surface area
  RUE: right upper extremity
  LUE: left upper extremity
  RLE: right lower extremity
  LLE: left lower extremity
  BLE: bilateral lower extremity
  BUE: bilateral upper extremity
  LE: lower extremity
  UE: upper extremity
  Rt: right
  Lt: left
  rt: right
  lt: left
  bilat: bilateral
  Bilat: bilateral
  OS: left eye
  OD: right eye
  OU: bilateral eyes
  # Alone, LE is a leg, OI is osteogenesis imperfecta and OA is osteoarthritis.
  left eye (LE: left eye
  in the OI: left eye
  of the OI: left eye
  both eyes (OA: bilateral eyes
  POAG: primary open-angle glaucoma
  OAG: open-angle glaucoma
  PACG: primary angle-closure glaucoma
  NVG: neovascular glaucoma
  OHTN: ocular hypertension
  AMD: age-related macular degeneration
  ARMD: age-related macular degeneration
  nAMD: exudative age-related macular degeneration
  NPDR: nonproliferative diabetic retinopathy
  PDR: proliferative diabetic retinopathy
  CSME: clinically significant macular edema
  CRVO: central retinal vein occlusion
  BRVO: branch retinal vein occlusion
  CRAO: central retinal artery occlusion
  BRAO: branch retinal artery occlusion
  RRD: rhegmatogenous retinal detachment
  ERM: epiretinal membrane
  CSCR: central serous chorioretinopathy
  CNVM: choroidal neovascular membrane
  NAION: nonarteritic anterior ischemic optic neuropathy
  AION: anterior ischemic optic neuropathy
  MGD: meibomian gland dysfunction
  KCS: keratoconjunctivitis sicca
  NLDO: nasolacrimal duct obstruction
  PCIOL: posterior chamber intraocular lens
  HZO: herpes zoster ophthalmicus
  RAPD: relative afferent pupillary defect
  IOFB: intraocular foreign body
  BCC: basal cell carcinoma
  SCC: squamous cell carcinoma
  SCCA: squamous cell carcinoma
  cSCC: cutaneous squamous cell carcinoma
  HNSCC: head and neck squamous cell carcinoma
  NMSC: nonmelanoma skin cancer
  NSCLC: non-small cell lung cancer
  SCLC: small cell lung cancer
  HCC: hepatocellular carcinoma
  RCC: renal cell carcinoma
  ccRCC: clear cell renal cell carcinoma
  TCC: transitional cell carcinoma
  NMIBC: non-muscle-invasive bladder cancer
  MIBC: muscle-invasive bladder cancer
  CRC: colorectal cancer
  CRPC: castration resistant prostate cancer
  mCRPC: metastatic castration resistant prostate cancer
  PDAC: pancreatic ductal adenocarcinoma
  GIST: gastrointestinal stromal tumor
  DCIS: ductal carcinoma in situ
  LCIS: lobular carcinoma in situ
  IDC: invasive ductal carcinoma
  ILC: invasive lobular carcinoma
  TNBC: triple negative breast cancer
  DFSP: dermatofibrosarcoma protuberans
  MPNST: malignant peripheral nerve sheath tumor
  AML: acute myeloid leukemia
  APL: acute promyelocytic leukemia
  APML: acute promyelocytic leukemia
  CML: chronic myeloid leukemia
  CLL: chronic lymphocytic leukemia
  SLL: small lymphocytic lymphoma
  CMML: chronic myelomonocytic leukemia
  JMML: juvenile myelomonocytic leukemia
  NHL: non-Hodgkin lymphoma
  DLBCL: diffuse large B-cell lymphoma
  CTCL: cutaneous T-cell lymphoma
  PTCL: peripheral T-cell lymphoma
  ALCL: anaplastic large cell lymphoma
  PCNSL: primary central nervous system lymphoma
  PTLD: post-transplant lymphoproliferative disorder
  MDS: myelodysplastic syndrome
  MPN: myeloproliferative neoplasm
  MGUS: monoclonal gammopathy of undetermined significance
  LCH: Langerhans cell histiocytosis
  HLH: hemophagocytic lymphohistiocytosis
  IDA: iron deficiency anemia
  ABLA: acute blood loss anemia
  AOCD: anemia of chronic disease
  AIHA: autoimmune hemolytic anemia
  MAHA: microangiopathic hemolytic anemia
  PNH: paroxysmal nocturnal hemoglobinuria
  PRCA: pure red cell aplasia
  HbSS: Hb-SS sickle-cell disease
  ITP: immune thrombocytopenic purpura
  HUS: hemolytic-uremic syndrome
  aHUS: atypical hemolytic-uremic syndrome
  HIT: heparin induced thrombocytopenia
  DIC: disseminated intravascular coagulation
  VWD: von Willebrand disease
  vWD: von Willebrand disease
  FVL: factor V Leiden
  CVID: common variable immunodeficiency
  SCID: severe combined immunodeficiency
  GVHD: graft-versus-host disease
  GvHD: graft-versus-host disease
  cGVHD: chronic graft-versus-host disease
  aGVHD: acute graft-versus-host disease
  MCAS: mast cell activation syndrome
  ICANS: immune effector cell-associated neurotoxicity syndrome
  BMT: bone marrow transplant
  HSCT: hematopoietic stem cell transplant
  OLT: orthotopic liver transplant
  LN: lymph node
  LNs: lymph nodes
  SJS: Stevens-Johnson syndrome
  AGEP: acute generalized exanthematous pustulosis
  SSSS: staphylococcal scalded skin syndrome
  SSTI: skin and soft tissue infection
  DTPI: deep tissue pressure injury
  AKs: actinic keratoses
  SKs: seborrheic keratoses
  HIV: human immunodeficiency virus
  AIDS: acquired immune deficiency syndrome
  HAV: hepatitis A virus
  HBV: hepatitis B virus
  HCV: hepatitis C virus
  HDV: hepatitis D virus
  HEV: hepatitis E virus
  HSV: herpes simplex virus
  HSV1: herpes simplex virus type 1
  HSV2: herpes simplex virus type 2
  VZV: varicella zoster virus
  CMV: cytomegalovirus
  EBV: Epstein-Barr virus
  HPV: human papillomavirus
  RSV: respiratory syncytial virus
  hMPV: human metapneumovirus
  HMPV: human metapneumovirus
  HTLV: human T-cell lymphotropic virus
  WNV: West Nile virus
  TB: tuberculosis
  LTBI: latent tuberculosis infection
  MTB: Mycobacterium tuberculosis
  NTM: nontuberculous mycobacteria
  MRSA: methicillin resistant Staphylococcus aureus
  MSSA: methicillin susceptible Staphylococcus aureus
  MRSE: methicillin resistant Staphylococcus epidermidis
  CoNS: coagulase negative staphylococcus
  VRE: vancomycin resistant enterococcus
  ESBL: extended spectrum beta lactamase
  MDR: multidrug resistant
  GABHS: group A streptococcus
  GNR: gram-negative rods
  GNB: gram-negative bacilli
  GPC: gram-positive cocci
  STEC: Shiga toxin-producing Escherichia coli
  ETEC: enterotoxigenic Escherichia coli
  EHEC: enterohemorrhagic Escherichia coli
  EPEC: enteropathogenic Escherichia coli
  CDI: Clostridium difficile infection
  CDAD: Clostridium difficile associated diarrhea
  Cdiff: Clostridium difficile
  STI: sexually transmitted infection
  STD: sexually transmitted disease
  STIs: sexually transmitted infections
  STDs: sexually transmitted diseases
  NGU: nongonococcal urethritis
  LGV: lymphogranuloma venereum
  RMSF: Rocky Mountain spotted fever
  HFMD: hand foot and mouth disease
  SIRS: systemic inflammatory response syndrome
  MODS: multiple organ dysfunction syndrome
  TSS: toxic shock syndrome
  BSI: bloodstream infection
  CLABSI: central line-associated bloodstream infection
  CRBSI: catheter-related bloodstream infection
  FUO: fever of unknown origin
  PUO: fever of unknown origin
  PASC: post-acute sequelae of COVID-19
  DNR: do not resuscitate
  DNAR: do not resuscitate
  HRT: hormone replacement therapy
  PICC: peripherally inserted central catheter
  CVC: central venous catheter
  exac: exacerbation
  chr: chronic
  AoC: acute on chronic
implications:
  sigmoid: [colon, large intestine]
  rectosigmoid: [colon, large intestine]
  cecum: [colon, large intestine]
  ileocecal valve: [colon, large intestine]
  hepatic flexure: [colon, large intestine]
  splenic flexure: [colon, large intestine]
  colon: [large intestine]
  colorectal: [large intestine]
  rectum: [large intestine]
  ileum: [small intestine]
  jejunum: [small intestine]
  duodenum: [small intestine]
  ileocolitis: [small intestine, large intestine]
  ileocolonic: [small intestine, large intestine]
  ileitis: [small intestine]
  jejunitis: [small intestine]
  colitis: [colon, large intestine]
  gastric antrum: [stomach, pyloric antrum]
  pylorus: [stomach]
  cardia: [stomach]
  prepyloric: [stomach]
  lesser curvature: [stomach]
  greater curvature: [stomach]
  distal esophagus: [lower third]
  lower esophagus: [lower third]
  mid esophagus: [middle third]
  middle esophagus: [middle third]
  proximal esophagus: [upper third]
  upper esophagus: [upper third]
  uncinate process: [head of pancreas]
  common bile duct: [bile duct, extrahepatic bile duct]
  common hepatic duct: [bile duct, extrahepatic bile duct]
  choledochal: [bile duct, extrahepatic bile duct]
  choledocholithiasis: [calculus of bile duct]
  cholelithiasis: [calculus of gallbladder]
  gallstone: [calculus of gallbladder]
  nephrolithiasis: [calculus of kidney]
  ureterolithiasis: [calculus of ureter]
  ureterovesical junction: [ureter]
  calyx: [kidney]
  calyces: [kidney]
  calyceal: [kidney]
  trigone: [bladder]
  detrusor: [bladder]
  glans: [penis]
  labium majus: [vulva]
  labia majora: [vulva, labium majus]
  labia minora: [vulva, labium minus]
  clitoris: [vulva]
  Bartholin: [vulva]
  endometrium: [corpus uteri, uterus]
  myometrium: [corpus uteri, uterus]
  endocervix: [cervix]
  exocervix: [cervix]
  oviduct: [fallopian tube]
  salpinx: [fallopian tube]
  areola: [breast]
  nipple: [breast]
  subareolar: [central portion]
  retroareolar: [central portion]
  lingula: [upper lobe, left, lung]
  lingular: [upper lobe, left, lung]
  lung apex: [upper lobe]
  mainstem bronchus: [main bronchus]
  main stem bronchus: [main bronchus]
  carina: [main bronchus]
  bibasilar: [bilateral, lower lobe]
  bibasal: [bilateral, lower lobe]
  vocal cord: [glottis, larynx]
  epiglottis: [supraglottis, larynx]
  aryepiglottic fold: [supraglottis, larynx]
  pyriform sinus: [hypopharynx]
  piriform sinus: [hypopharynx]
  postcricoid: [hypopharynx]
  vallecula: [oropharynx]
  buccal mucosa: [cheek mucosa]
  gingiva: [gum]
  parotid: [salivary gland, major salivary gland]
  submandibular gland: [salivary gland, major salivary gland]
  sublingual gland: [salivary gland, major salivary gland]
  nostril: [nose]
  naris: [nose]
  nares: [nose]
  nasal ala: [nose]
  columella: [nose]
  pinna: [ear, external ear]
  auricle: [ear, external ear]
  earlobe: [ear, external ear]
  ear lobe: [ear, external ear]
  tragus: [ear, external ear]
  antihelix: [ear, external ear]
  ear canal: [external ear, external auricular canal]
  external auditory canal: [external ear, external auricular canal]
  canthus: [eyelid]
  eyebrow: [periocular area]
  forehead: [face, head]
  cheek: [face, head]
  chin: [face, head]
  temple: [face, head]
  scalp: [head]
  occiput: [head]
  mandible: [jaw]
  maxilla: [jaw]
  frontal bone: [vault of skull, skull]
  parietal bone: [vault of skull, skull]
  calvarium: [vault of skull, skull]
  calvarial: [vault of skull, skull]
  temporal bone: [base of skull, skull]
  petrous: [base of skull, skull]
  clivus: [base of skull, skull]
  cranium: [skull]
  frontal lobe: [brain]
  parietal lobe: [brain]
  temporal lobe: [brain]
  occipital lobe: [brain]
  cerebellum: [brain]
  cerebrum: [brain]
  pons: [brain stem, brain]
  midbrain: [brain stem, brain]
  medulla oblongata: [brain stem, brain]
  basal ganglia: [subcortical, brain]
  thalamus: [subcortical, brain]
  putamen: [subcortical, brain]
  internal capsule: [subcortical, brain]
  dura: [meninges]
  dural: [meninges]
  leptomeningeal: [meninges]
  leptomeninges: [meninges]
  conus medullaris: [spinal cord]
  C1: [cervical vertebra, first cervical]
  C2: [cervical vertebra, second cervical]
  C3: [cervical vertebra, third cervical]
  C4: [cervical vertebra, fourth cervical]
  C5: [cervical vertebra, fifth cervical]
  C6: [cervical vertebra, sixth cervical]
  C7: [cervical vertebra, seventh cervical]
  odontoid: [dens, second cervical, cervical vertebra]
  T5: [thoracic vertebra]
  T6: [thoracic vertebra]
  T7: [thoracic vertebra]
  T8: [thoracic vertebra]
  T9: [thoracic vertebra]
  T10: [thoracic vertebra]
  T11: [thoracic vertebra]
  T12: [thoracic vertebra]
  L1: [lumbar vertebra, first lumbar]
  L2: [lumbar vertebra, second lumbar]
  L3: [lumbar vertebra, third lumbar]
  L4: [lumbar vertebra, fourth lumbar]
  L5: [lumbar vertebra, fifth lumbar]
  L5-S1: [lumbosacral region]
  L1-L2: [lumbar region]
  L2-L3: [lumbar region]
  L3-L4: [lumbar region]
  L4-L5: [lumbar region]
  L3-4: [lumbar region]
  L4-5: [lumbar region]
  C2-C3: [high cervical region]
  C3-C4: [high cervical region]
  C4-C5: [mid-cervical region]
  C5-C6: [mid-cervical region]
  C6-C7: [mid-cervical region]
  C7-T1: [cervicothoracic region]
  T12-L1: [thoracolumbar region]
  c-spine: [cervical spine, cervical region]
  t-spine: [thoracic spine, thoracic region]
  dorsal spine: [thoracic spine, thoracic region]
  l-spine: [lumbar region]
  low back: [lumbar region]
  lower back: [lumbar region, trunk]
  lumbar: [lower back]
  sacrum: [sacral region]
  coccyx: [sacral region]
  sacrococcygeal: [sacral region]
  presacral: [sacral region]
  ischial tuberosity: [buttock, ischium]
  ilium: [pelvis]
  iliac crest: [pelvis]
  iliac wing: [pelvis]
  ischium: [pelvis]
  pubic ramus: [pelvis]
  pubic rami: [pelvis, pubis]
  acetabulum: [pelvis, hip]
  chest: [thorax]
  rib: [thorax, chest wall]
  sternum: [thorax, chest wall]
  pectoral: [thorax, chest wall]
  anterior chest: [front wall of thorax]
  posterior chest: [back wall of thorax]
  upper back: [back wall of thorax, trunk]
  interscapular: [back wall of thorax]
  chest wall: [trunk]
  abdominal wall: [trunk]
  flank: [trunk]
  periumbilical: [periumbilic]
  perianal: [anal]
  shoulder: [upper limb]
  upper arm: [upper limb]
  elbow: [upper limb]
  wrist: [upper limb]
  arm: [upper limb]
  forearm: [upper limb, lower arm]
  hand: [upper limb]
  thumb: [finger, hand]
  finger: [hand]
  palm: [hand]
  knuckle: [hand]
  thenar: [hand]
  hypothenar: [hand]
  metacarpal: [hand]
  metacarpophalangeal: [hand]
  fingertip: [finger, hand]
  fingernail: [finger, hand]
  forefinger: [index finger]
  pointer finger: [index finger]
  second finger: [index finger]
  long finger: [middle finger]
  third finger: [middle finger]
  fourth finger: [ring finger]
  fifth finger: [little finger]
  glenohumeral: [shoulder]
  rotator cuff: [shoulder]
  deltoid: [shoulder]
  acromioclavicular: [shoulder]
  subacromial: [shoulder]
  glenoid: [shoulder]
  supraspinatus: [rotator cuff, shoulder]
  infraspinatus: [rotator cuff, shoulder]
  subscapularis: [rotator cuff, shoulder]
  teres minor: [rotator cuff, shoulder]
  acromion: [acromial process, scapula, shoulder]
  coracoid: [scapula, shoulder]
  humerus: [upper arm, upper limb]
  radius: [forearm]
  ulna: [forearm]
  olecranon: [elbow]
  antecubital: [elbow]
  cubital: [elbow]
  carpal: [wrist]
  carpus: [wrist]
  scaphoid: [wrist, navicular]
  lunate: [wrist]
  triquetrum: [wrist]
  hamate: [wrist]
  pisiform: [wrist]
  capitate: [wrist]
  radiocarpal: [wrist]
  scapholunate: [wrist]
  distal radius: [lower end]
  distal ulna: [lower end]
  distal humerus: [lower end]
  distal femur: [lower end]
  distal tibia: [lower end]
  proximal radius: [upper end]
  proximal ulna: [upper end]
  proximal humerus: [upper end]
  proximal femur: [upper end]
  proximal tibia: [upper end]
  tibial plateau: [upper end of tibia]
  distal clavicle: [lateral end of clavicle]
  medial clavicle: [sternal end of clavicle]
  tuft: [distal phalanx]
  middle phalanx: [medial phalanx]
  leg: [lower limb]
  thigh: [lower limb]
  knee: [lower limb]
  ankle: [lower limb]
  foot: [lower limb]
  hip: [lower limb]
  calf: [lower leg, lower extremity]
  shin: [lower leg, lower limb]
  pretibial: [lower leg, lower limb]
  tibia: [lower leg, lower limb]
  fibula: [lower leg, lower limb]
  gastrocnemius: [lower leg, lower limb]
  soleus: [lower leg, lower limb]
  femur: [thigh]
  quadriceps: [thigh]
  hamstring: [thigh, posterior muscle group]
  trochanter: [hip]
  femoral head: [hip]
  femoral neck: [hip]
  coxofemoral: [hip]
  patella: [knee]
  patellofemoral: [knee]
  prepatellar: [knee]
  meniscus: [knee]
  cruciate: [knee]
  popliteal fossa: [knee]
  tibiofemoral: [knee]
  malleolus: [ankle]
  tibiotalar: [ankle]
  talofibular: [ankle]
  calcaneofibular: [ankle]
  distal fibula: [ankle]
  toe: [foot]
  forefoot: [foot]
  midfoot: [foot]
  hindfoot: [foot]
  heel: [foot]
  plantar: [foot]
  metatarsal: [foot]
  metatarsophalangeal: [foot]
  tarsometatarsal: [foot]
  subtalar: [foot]
  instep: [foot]
  calcaneus: [heel, foot]
  hallux: [great toe, toe, foot]
  first toe: [great toe, toe, foot]
  second toe: [lesser toe]
  third toe: [lesser toe]
  fourth toe: [lesser toe]
  fifth toe: [lesser toe]
  little toe: [lesser toe]
  pinky toe: [lesser toe]
  toenail: [toe, nail]
  subungual: [nail]
  periungual: [nail]
  biceps brachii: [upper arm]
  left anterior descending: [coronary artery]
  circumflex artery: [coronary artery]
  left main: [coronary artery]
  anteroseptal: [anterior wall]
  anterolateral: [anterior wall]
  anteroapical: [anterior wall]
  inferolateral: [inferior wall]
  inferoposterior: [inferior wall]
  internal carotid: [carotid artery, precerebral artery]
  common carotid: [carotid artery, precerebral artery]
  basilar artery: [precerebral artery]
  vertebral artery: [precerebral artery]
  saphenous: [superficial vein, lower extremity]
  basilic vein: [superficial vein, upper extremity]
  cephalic vein: [superficial vein, upper extremity]
  brachial vein: [deep vein, upper extremity]
  soleal vein: [calf muscular vein]
  gastrocnemius vein: [calf muscular vein]
  femoropopliteal: [femoral, popliteal, lower extremity]
  iliofemoral: [iliac, femoral]
  cervical lymph node: [neck]
  cervical node: [neck]
  supraclavicular: [neck]
  submandibular lymph node: [neck]
  submental: [neck]
  mediastinal: [intrathoracic]
  hilar lymph node: [intrathoracic]
  subcarinal: [intrathoracic]
  paratracheal: [intrathoracic]
  mesenteric lymph node: [intra-abdominal]
  retroperitoneal lymph node: [intra-abdominal]
  para-aortic: [intra-abdominal]
  paraaortic: [intra-abdominal]
  celiac lymph node: [intra-abdominal]
  iliac lymph node: [intrapelvic]
  pelvic lymph node: [intrapelvic]
  obturator lymph node: [intrapelvic]
  omentum: [peritoneum]
  mesentery: [peritoneum]
  Escherichia coli: [gram-negative]
  Klebsiella: [gram-negative]
  Pseudomonas: [gram-negative]
  Proteus: [gram-negative]
  Serratia: [gram-negative]
  Enterobacter: [gram-negative]
  Citrobacter: [gram-negative]
  Acinetobacter: [gram-negative]
  Morganella: [gram-negative]
  Stenotrophomonas: [gram-negative]
  Providencia: [gram-negative]
  Burkholderia: [gram-negative]
  Bacteroides: [anaerobes]
  Fusobacterium: [anaerobes]
  Prevotella: [anaerobes]
  Peptostreptococcus: [anaerobes]
  aureus: [staphylococcus]
  epidermidis: [staphylococcus]
  saprophyticus: [staphylococcus]
  lugdunensis: [staphylococcus]
  pyogenes: [streptococcus, group A]
  agalactiae: [streptococcus, group B]
  viridans: [streptococcus]
  anginosus: [streptococcus]
  mitis: [streptococcus]
  gallolyticus: [streptococcus]
  pneumococcus: [Streptococcus pneumoniae]
  Streptococcus pneumoniae: [pneumococcal]
  faecalis: [enterococcus]
  faecium: [enterococcus]
  aeruginosa: [pseudomonas]
  mirabilis: [proteus]
  marcescens: [serratia]
  baumannii: [acinetobacter]
  oxytoca: [klebsiella]
  albicans: [candida]
  glabrata: [candida]
  parapsilosis: [candida]
  krusei: [candida]
  monilial: [candida]
  fumigatus: [aspergillus]
  neoformans: [cryptococcus]
  jirovecii: [pneumocystis]
  jiroveci: [pneumocystis]
  carinii: [pneumocystis]
  monocytogenes: [listeria]
  jejuni: [campylobacter]
  meningitidis: [meningococcal]
  gonorrhoeae: [gonococcal]
  gonorrhea: [gonococcal]
  trachomatis: [chlamydia]
  Treponema pallidum: [syphilis]
  Borrelia burgdorferi: [Lyme]
  herpes simplex: [herpesviral]
  shingles: [zoster]
  chickenpox: [varicella]
  Epstein-Barr: [gammaherpesviral]
  norovirus: [Norwalk]
  coxsackie: [enterovirus]
  coxsackievirus: [enterovirus]
  echovirus: [enterovirus]
  methicillin sensitive: [methicillin susceptible]
  oxacillin sensitive: [methicillin susceptible]
  oxacillin resistant: [methicillin resistant]
  incarcerated: [obstruction]
  strangulated: [obstruction]
  irreducible: [obstruction]
  obstructing calculus: [obstruction]
  impacted calculus: [obstruction]
  hydroureteronephrosis: [hydronephrosis]
  ureterohydronephrosis: [hydronephrosis]
  hematemesis: [hemorrhage]
  melena: [hemorrhage]
  hematochezia: [hemorrhage]
  hypoxemia: [hypoxia]
  decompensated heart failure: [acute]
  drug resistant epilepsy: [intractable]
  treatment resistant: [intractable]
  medically resistant: [intractable]
  compound fracture: [open fracture]
  Gustilo: [open fracture]
  "3a": [severe Gustilo]
  "3b": [severe Gustilo]
  "3c": [severe Gustilo]
  type 3a: [severe Gustilo]
  type 3b: [severe Gustilo]
  grade 3a: [severe Gustilo]
  grade 3b: [severe Gustilo]
  Gustilo 3: [severe, open fracture]
  Gustilo type 3: [severe, open fracture]
  Gustilo grade 3: [severe, open fracture]
  Gustilo Anderson 3: [severe, open fracture]
  Gustilo Anderson type 3: [severe, open fracture]
  Gustilo Anderson grade 3: [severe, open fracture]
  buckle fracture: [torus]
  compression fracture: [wedge compression]
  fragility fracture: [pathological fracture]
  full thickness tear: [complete tear]
  partial thickness tear: [incomplete]
  partial tear: [incomplete]
  partial thickness burn: [second degree]
  full thickness burn: [third degree]
  superficial burn: [first degree]
  chemical burn: [corrosion]
  acid burn: [corrosion]
  alkali burn: [corrosion]
  scald: [burn]
  bruise: [contusion]
  bruising: [contusion]
  scrape: [abrasion]
  graze: [abrasion]
  gash: [laceration]
  splinter: [superficial foreign body]
  dog bite: [open bite]
  cat bite: [open bite]
  human bite: [open bite]
  senile: [age-related]
  age-related: [senile]
  nuclear sclerosis: [nuclear]
  wet macular degeneration: [exudative]
  neovascular macular degeneration: [exudative]
  dry macular degeneration: [nonexudative]
  hay fever: [pollen]
  pet dander: [animal hair and dander]
  cat dander: [animal hair and dander]
  dog dander: [animal hair and dander]
  cigarette: [tobacco, nicotine]
  tobacco: [nicotine]
  smokeless tobacco: [chewing tobacco]
  heroin: [opioid]
  fentanyl: [opioid]
  oxycodone: [opioid]
  hydrocodone: [opioid]
  morphine: [opioid]
  methamphetamine: [stimulant]
  amphetamine: [stimulant]
  benzodiazepine: [sedative]
  barbiturate: [sedative]
  addiction: [dependence]
  addicted: [dependence]
  hallucination: [psychotic]
  delusion: [psychotic]
  agitated: [agitation]
  combative: [behavioral disturbance]
  aggression: [behavioral disturbance]
  aggressive behavior: [behavioral disturbance]
  hemiparesis: [hemiplegia]
  radicular: [radiculopathy]
  radiculitis: [radiculopathy]
  cord compression: [myelopathy]
  pseudoclaudication: [neurogenic claudication]
  claudication: [intermittent claudication]
  peripheral neuropathy: [polyneuropathy]
  metastatic: [secondary]
  metastasis: [secondary]
  carcinoma: [malignant neoplasm]
  adenocarcinoma: [malignant neoplasm]
  sarcoma: [malignant neoplasm]
  chemotherapy: [antineoplastic]
  medication induced: [drug-induced]
  steroid induced: [drug-induced]
  chemotherapy induced: [drug-induced]
  radiotherapy: [radiation]
  hemodialysis: [dialysis, renal dialysis]
  peritoneal dialysis: [renal dialysis]
  Foley: [indwelling urethral catheter]
  arthroplasty: [artificial joint, joint prosthesis]
  joint replacement: [artificial joint, joint prosthesis]
  familial: [hereditary]
  inherited: [hereditary]
  unintentional: [accidental]
  accidentally: [accidental]
  inadvertently: [accidental]
  suicide attempt: [intentional self-harm]
  suicidal intent: [intentional self-harm]
  puerperal: [puerperium]
  postpartum: [puerperium]
  intrapartum: [childbirth]
  Mobitz: [second degree]
  Wenckebach: [second degree]
  third degree heart block: [complete]
  reduced ejection fraction: [systolic]
  preserved ejection fraction: [diastolic]
  regurgitation: [insufficiency]
  seropositive: [rheumatoid factor]
