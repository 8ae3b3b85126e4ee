format: 1
order_words:
  # They name no test, alone or together.
  vague: [test, testing, study, lab, laboratory, work, workup, result, finding, imaging, blood, serum, plasma, all, every, other, additional, routine, special, level, value,
    panel, profile, screen, analysis, scan, report, order, stat, repeat, diagnostic]
  # Whatever is filed under one of these is an examination, and comes with the physical.
  physical: [physical, physical exam/examination, examination, exam]
  # Groups that are no standard panel, so that each of their analytes is an order by itself.
  one_at_a_time: [autoantibody_tests]
# Further names under which a test is ordered or filed. Its name and wordings count too.
orders:
  general_exam: [general/constitutional examination, general inspection/survey, hydration status, growth chart, anthropometry]
  vital_signs: [orthostatic/postural blood pressure, orthostatics, pulse oximetry, bedside observations]
  skin_exam: [dermatological/integumentary/hair/nail/scalp/wound examination, skin inspection, dermoscopy, dermatoscopy, Wood lamp, Nikolsky, diascopy]
  lymph_node_exam: [lymphatic examination, lymph node palpation]
  head_and_neck_exam: [ENT/head/nose/nasal/sinus examination, neck/thyroid palpation, anterior rhinoscopy]
  mouth_and_throat_exam: [mouth/throat/pharyngeal/dental/tonsil examination]
  ear_exam: [tuning fork, Rinne, Weber test, whispered voice, pneumatic otoscopy]
  eye_exam: [ophthalmic/ophthalmologic/ophthalmological/pupil/pupillary examination, visual acuity, Snellen, Ishihara, red reflex, swinging flashlight,
    cover test, Amsler, Schirmer, confrontation visual field]
  fundoscopy: [retinal/ophthalmoscopic/optic-disc examination, dilated eye examination]
  slit_lamp: [gonioscopy, biomicroscopy, fluorescein stain/staining, Seidel]
  cardiovascular_exam: [heart/precordial/vascular/CVS/pulse examination, heart auscultation/sounds, peripheral pulses, JVP, capillary refill]
  chest_exam: [pulmonary/thoracic examination, chest auscultation/percussion, breath sounds]
  abdominal_exam: [gastrointestinal/GI/hernia examination, abdominal palpation/percussion/auscultation, Murphy/Rovsing/psoas/obturator/McBurney sign,
    costovertebral tenderness]
  rectal_exam: [anal/anorectal/perianal/prostate/PR examination]
  pelvic_exam: [gynecological/gynaecological/obstetric/vulvar examination, Leopold]
  genital_exam: [genitourinary/GU/genitalia/penile/inguinal examination, cremasteric reflex, scrotal transillumination]
  breast_exam: [breast palpation/inspection]
  musculoskeletal_exam: [MSK/orthopedic/extremity/limb/spine/back/shoulder/elbow/wrist/hand/hip/knee/ankle/foot examination, range of motion,
    straight leg raise, Lachman, McMurray, anterior/posterior drawer, Phalen, Tinel, Finkelstein, Ortolani, Barlow, Schober, Spurling, FABER]
  neurological_exam: [motor/sensory/cerebellar/gait/reflex/CNS examination, cranial nerve examination, deep tendon reflexes, Romberg, Babinski, Kernig,
    Brudzinski, Hallpike, head impulse, HINTS examination, monofilament]
  mental_status_exam: [mental state examination, psychiatric/psychological/cognitive examination/evaluation/assessment, MMSE, MoCA, mini mental, PHQ,
    depression/anxiety/ADHD screen/screening, behavioral checklist]
  complete_blood_count: [blood count with differential, complete/full blood picture, FBE, hemogram, haemogram, differential count,
    hematology/haematology panel/profile]
  basic_metabolic_panel: [CMP, comprehensive/complete metabolic panel/profile, chemistry/biochemistry panel/profile,
    serum/blood chemistry/chemistries/biochemistry, basic metabolic/chemistry, metabolic panel, chem7, chem 7/8/10/14, lytes, U&E, U&Es, UEC,
    urea and electrolytes, renal panel/profile/function, RFT, RFTs]
  liver_panel: [CMP, comprehensive/complete metabolic panel/profile, chemistry/biochemistry panel/profile,
    liver/hepatic function/enzymes/panel/profile/chemistry/chemistries/biochemistry, transaminases, aminotransferases]
  lipid_panel: [lipids, cholesterol/lipoprotein panel/profile, lipidogram]
  iron_studies: [iron profile/indices/status]
  coagulation_panel: [coagulation, coags, coag panel/screen, clotting screen/profile/studies/panel/tests, coagulogram, mixing study]
  thyroid_panel: [thyroid profile/hormones]
  blood_gas: [blood/arterial/venous/capillary gas/gases, ABGs, co-oximetry]
  urinalysis: [urine dip/sediment/casts/examination, urinary sediment/casts, dipstick]
  urine_chemistry: [urine chemistry/chemistries/lytes/indices, urinary electrolytes, fractional excretion, FENa, FEUrea, urine anion gap]
  blood_smear: [peripheral film, thick/thin/malaria smear/film, red cell morphology, RBC morphology]
  hemoglobin_electrophoresis: [Hb/Hgb/haemoglobin electrophoresis, hemoglobin HPLC/fractionation, hemoglobinopathy/haemoglobinopathy/sickle screen,
    sickle solubility]
  protein_electrophoresis: [UPEP, serum/urine electrophoresis, immunoelectrophoresis, Bence Jones, paraprotein, myeloma screen]
  flow_cytometry: [immunophenotype, FACS, lymphocyte subsets, EMA binding, FLAER]
  autoantibody_tests: [autoantibody, autoantibodies, autoimmune panel/screen/serology/profile, ENA, extractable nuclear, ANCA,
    antineutrophil cytoplasmic, antimitochondrial, antiphospholipid, celiac/coeliac serology/panel/screen, myositis/paraneoplastic panel/antibodies,
    MuSK/NMDA/NMDAR/aquaporin/AQP4/MOG/PLA2R/LKM/desmoglein/ganglioside antibody, Coombs, antiglobulin]
  hepatitis_serology: [hepatitis screen/screening/markers/profile/serologies, hepatitis IgG/IgM, HAV/HBV/HCV/HEV serology]
  infection_serology: [viral/infectious/bacterial/fungal/parasite serology/serologies/PCR, TORCH,
    toxoplasma/cryptococcal/histoplasma/coccidioides/legionella/mycoplasma/bartonella/brucella/leptospira/rickettsia/dengue/measles/mumps/rubella/parvovirus/HSV/VZV/varicella serology/PCR/IgM/IgG/antibody/antigen,
    Widal, Weil-Felix]
  blood_culture: [BCx, blood C&S]
  urine_culture: [UCx, MSU, midstream urine, urine C&S/MCS/MC&S, urine microscopy culture]
  sputum_tests: [sputum, sputum microscopy/cytology/AFB/PCR, tracheal/endotracheal aspirate, respiratory culture, AFB smear/culture, GeneXpert]
  throat_swab: [rapid strep/streptococcal, strep swab/test/screen, RADT, pharyngeal/oropharyngeal/tonsillar swab/culture, nasopharyngeal aspirate/PCR,
    respiratory viral/virus/pathogen panel/PCR, influenza/flu/COVID/SARS-CoV-2/RSV/pertussis swab/PCR/antigen/test]
  genital_swab: [genital/endocervical/vulvovaginal swab, genital/vaginal/cervical/endocervical/urethral culture/NAAT,
    vaginal/urethral smear/microscopy, wet prep, whiff test, HVS, STI/STD screen/screening/panel/testing,
    chlamydia/gonorrhea/gonorrhoea/trichomonas NAAT/PCR/swab/test/culture]
  stool_tests: [stool test/examination/sample/PCR/antigen/toxin/parasites/leukocytes/WBC/MCS, stool occult blood, ova and parasites, O&P, difficile,
    C diff, GI/gastrointestinal/enteric pathogen panel, rotavirus/norovirus/giardia antigen/PCR, pinworm test]
  lesion_swab: [wound/skin/lesion/ulcer/vesicle/pus/abscess/eye/conjunctival/ear swab/culture, lesion/nail/corneal/scalp scraping, KOH,
    potassium hydroxide, Tzanck, nail clippings, darkfield, slit skin smear]
  tuberculosis_test: [tuberculin, Mantoux, PPD, TST, IGRA, QuantiFERON, T-SPOT, interferon gamma release/assay, TB/tuberculosis test/screen]
  toxicology_screen: [toxicology, tox, UDS, utox, drugs of abuse, drug screening/panel, urine drug]
  metabolic_screen: [newborn/neonatal/metabolic screen, heel prick, amino/organic acids, acylcarnitine, enzyme assay, lysosomal enzymes,
    very long chain fatty acids, reducing substances]
  endocrine_dynamic_test: [ACTH/cosyntropin/corticotropin/CRH/GnRH/TRH/glucagon/secretin/hormone stimulation, Synacthen,
    dexamethasone/saline/clonidine/hormone suppression, DST, water deprivation, desmopressin/DDAVP challenge/test, glucose/insulin tolerance, OGTT,
    GTT, supervised fast]
  immune_function_tests: [dihydrorhodamine, DHR, nitroblue tetrazolium, NBT, oxidative burst, lymphocyte proliferation, vaccine response/titers,
    neutrophil function, immunodeficiency panel/screen]
  allergy_tests: [skin prick, patch testing, allergy/allergen panel/screen/testing, RAST, ImmunoCAP, specific IgE, food challenge]
  genetic_test: [genetic/gene/DNA/mutation/chromosome/chromosomal analysis/panel/test/study/screening, karyotyping, cytogenetics, cytogenetic,
    microarray, gene/exome/genome sequencing, genotyping, FISH analysis/test/panel, fluorescence in situ hybridization, JAK2, BCR-ABL, amniocentesis,
    chorionic villus sampling]
  semen_analysis: [sperm count/analysis/motility/morphology, seminal fluid analysis, spermogram, seminogram]
  cervical_cytology: [Papanicolaou, cervical cytology/smear/screening, liquid based cytology, HPV test/DNA, colposcopic biopsy]
  ecg: [12 lead, rhythm strip, electrocardiograph]
  ambulatory_ecg: [Holter/ambulatory/24-hour ECG/EKG/electrocardiogram, event/loop monitor/recorder, cardiac monitor/monitoring, telemetry, Zio patch]
  stress_test: [exercise/stress/treadmill ECG/EKG/electrocardiogram/echo/echocardiogram/echocardiography, treadmill test, exercise tolerance test,
    myocardial perfusion, dobutamine/nuclear stress, tilt table, CPET]
  echocardiogram: [cardiac/heart ultrasound/US/USS, transthoracic/transesophageal/transoesophageal echo, bubble study,
    cardiac MRI/MR/magnetic-resonance, CMR]
  cardiac_catheterization: [cardiac/heart/coronary cath/catheterization/catheterisation, ventriculography, electrophysiology study]
  chest_xray: [chest/thorax/lung/rib xray/XR, chest film]
  chest_ct: [chest/thorax/thoracic/lung/mediastinum CT/CAT-scan/computed-tomography, high resolution CT, LDCT]
  ct_pulmonary_angiogram: [CT/CAT-scan/computed-tomography pulmonary/chest angiogram/angiography/angio, pulmonary/chest CTA,
    pulmonary angiogram/angiography, CT PE/embolism]
  angiography: [CT/CAT-scan/computed-tomography/MR/magnetic-resonance angiogram/angiography/angio/venogram/venography,
    CT/CAT-scan/computed-tomography chest angiogram/angiography/angio, chest CTA,
    CT/CAT-scan/computed-tomography/MR/magnetic-resonance head/brain/neck/abdomen angiogram/angiography/venogram/venography, arteriogram,
    arteriography, aortogram, aortography, venogram, venography, CTV, MRV, DSA, CT aorta]
  vascular_ultrasound: [vascular/venous/vein/arterial/artery/carotid/DVT/leg/calf/limb/extremity ultrasound/US/USS/Doppler/duplex, duplex scan/US,
    compression US, transcranial Doppler, ankle brachial, ABPI]
  pulmonary_function_tests: [pulmonary/lung function, peak flow, PEFR, DLCO, diffusing/diffusion/vital capacity, lung volumes, plethysmography,
    methacholine, bronchodilator reversibility/response, bronchial challenge/provocation, FeNO, exhaled nitric oxide]
  sleep_study: [polysomnogram, PSG, sleep latency, MSLT, sleep apnea test, overnight oximetry, actigraphy]
  bronchoscopy: [BAL, bronchial washings/brushings, EBUS, endobronchial ultrasound, transbronchial/endobronchial biopsy]
  laryngoscopy: [nasendoscopy, nasoendoscopy, nasopharyngoscopy, nasolaryngoscopy, videostroboscopy, sinus endoscopy]
  audiometry: [audiology, audiological, hearing test/screen/assessment, otoacoustic emissions, auditory brainstem, tympanogram, vestibular function,
    videonystagmography, electronystagmography, VNG, caloric test]
  abdominal_xray: [abdomen/KUB xray/XR, AXR, abdominal film/series, obstruction series, flat plate]
  abdominal_ultrasound: [abdomen/RUQ/RLQ/LLQ/LUQ/liver/hepatic/gallbladder/biliary/hepatobiliary/pancreas/pancreatic/spleen/appendix/pylorus/pyloric/bowel/aorta/aortic ultrasound/US/USS,
    abdomen/liver/hepatic/portal Doppler/duplex, graded compression ultrasound, FAST ultrasound, focused assessment sonography, eFAST, FibroScan,
    elastography, transabdominal ultrasound]
  abdominal_ct: [abdomen/pelvis/pelvic/abdominopelvic/liver/pancreas/pancreatic/adrenal/kidney/appendix/KUB CT/CAT-scan/computed-tomography,
    CT urogram/urography/enterography/colonography/stone, CTU, CTAP, CT AP]
  abdominal_mri: [abdomen/pelvis/pelvic/liver/pancreas/pancreatic/adrenal/kidney/prostate/rectal/appendix/bowel MRI/MR/magnetic-resonance,
    MRI/MR/magnetic-resonance cholangiopancreatography/cholangiography/enterography/urography, MRE]
  endoscopic_ultrasound: [EUS, endosonography, endoscopic US, endoscopic ultrasound/US/USS abdomen/pancreas/pancreatic/biliary/gallbladder,
    endoanal/endorectal ultrasound]
  contrast_study: [barium, contrast/Gastrografin/air enema, contrast/Gastrografin swallow/meal, upper GI series, UGI series, esophagogram, oesophagram,
    esophagography, small bowel series/follow-through, videofluoroscopy, swallow study, defecography]
  upper_endoscopy: [endoscopy, OGD, oesophagogastroduodenoscopy, esophagoscopy, oesophagoscopy, duodenoscopy, enteroscopy,
    gastric/esophageal/capsule endoscopy, ERCP, endoscopic retrograde]
  colonoscopy: [anoscopy, proctoscopy, rectoscopy, proctosigmoidoscopy, ileocolonoscopy, lower endoscopy, flex sig]
  manometry: [pH monitoring/impedance/probe, esophageal pH, esophageal motility]
  breath_test: [urea/hydrogen/lactose/lactulose/pylori breath, UBT]
  renal_ultrasound: [kidney/bladder/KUB/urinary/retroperitoneal/prostate ultrasound/US/USS, kidney Doppler, bladder scan, postvoid residual,
    post void residual]
  cystoscopy: [cystourethroscopy, urethroscopy, ureteroscopy]
  urodynamics: [cystometry, cystometrogram, uroflowmetry, VCUG, MCUG, cystourethrogram, cystourethrography, cystogram, cystography, urethrogram,
    urethrography]
  pelvic_ultrasound: [pelvic/pelvis/transvaginal/endovaginal/obstetric/OB/fetal/prenatal/antenatal/pregnancy/ovarian/ovary/uterine/uterus/adnexal ultrasound/US/USS,
    TVUS, TVS, ovarian/pelvic/umbilical Doppler, anomaly/dating scan, nuchal translucency, sonohysterography, hysterosalpingogram,
    hysterosalpingography, transabdominal pelvic ultrasound]
  fetal_monitoring: [fetal monitoring, fetal heart rate, CTG, cardiotocogram, nonstress test, non stress test, NST, biophysical profile,
    contraction stress test, tocometry]
  scrotal_ultrasound: [scrotal/scrotum/testicular/testis/testes/testicle ultrasound/US/USS/Doppler]
  breast_imaging: [breast US/MRI/MR, tomosynthesis, ductography]
  neck_ultrasound: [neck/thyroid/parathyroid/parotid/salivary ultrasound/US/USS, thyroid ultrasound/US/USS scan]
  soft_tissue_ultrasound: [soft tissue ultrasound/US/USS,
    musculoskeletal/MSK/joint/muscle/tendon/shoulder/elbow/wrist/hand/hip/knee/ankle/foot/groin/inguinal/axilla/axillary/popliteal ultrasound/US/USS]
  head_and_neck_ct: [face/facial/maxillofacial/sinus/sinuses/neck/orbit/orbital/mastoid/mandible/temporal-bone CT/CAT-scan/computed-tomography,
    CT thyroid, CT scan thyroid/temporal-bone]
  head_ct: [head/brain/cranial/cerebral/skull CT/CAT-scan/computed-tomography, CTH, NCHCT, cranial/head/brain/transfontanelle ultrasound/US/USS]
  brain_mri: [brain/head/cranial/cerebral/pituitary/sella/orbit/orbital/brainstem MRI/MR/magnetic-resonance,
    MRI/MR/magnetic-resonance internal auditory]
  spine_mri: [spine/spinal/lumbar/lumbosacral/cord/sacroiliac MRI/MR/magnetic-resonance, spine/spinal/lumbar CT/CAT-scan/computed-tomography,
    CT thoracic spine, myelogram, myelography]
  eeg: [electroencephalograph, evoked potentials]
  nerve_conduction: [NCS, NCV, electromyogram, electrodiagnostic, electroneurography, repetitive nerve stimulation, single fiber]
  retinal_imaging: [OCT, optical coherence tomography angiography, fluorescein angiogram, fundus photograph/photography/autofluorescence,
    visual field test, Humphrey, electroretinogram, electroretinography, ocular/eye ultrasound]
  bone_xray: [bone/joint/limb/extremity/spine/spinal/lumbar/lumbosacral/back/cervical/neck/skull/facial/mandible/pelvis/pelvic/sacroiliac xray/XR,
    shoulder/clavicle/humerus/arm/elbow/forearm/wrist/hand/finger/thumb/hip/femur/thigh/knee/leg/tibia/ankle/heel/foot/toe xray/XR, bone age/survey]
  musculoskeletal_mri: [musculoskeletal/MSK/bone/joint/muscle/limb/extremity/soft-tissue MRI/MR/magnetic-resonance,
    shoulder/clavicle/humerus/arm/elbow/forearm/wrist/hand/finger/thumb/hip/femur/thigh/knee/leg/tibia/ankle/heel/foot/toe MRI/MR/magnetic-resonance/CT,
    arthrogram, arthrography]
  bone_density: [bone density/densitometry, BMD, absorptiometry, dual energy xray absorptiometry]
  nuclear_scan: [HIDA, cholescintigraphy, hepatobiliary scan/iminodiacetic, scintigram, radionuclide, nuclear medicine/scan, PET, positron emission,
    SPECT, bone/thyroid/Meckel/gallium/octreotide/technetium scan, sestamibi, MIBG, DMSA, MAG3, renogram, DaTscan, VQ, V-Q, ventilation perfusion,
    RAIU, iodine/thyroid uptake, gastric emptying, tagged red cell]
  lumbar_puncture: [CSF, cerebrospinal fluid, spinal fluid]
  thoracentesis: [pleural fluid/tap/aspiration/aspirate, thoracocentesis, pleurocentesis]
  paracentesis: [ascitic/ascites/peritoneal fluid/tap, SAAG]
  arthrocentesis: [synovial/joint fluid, joint/knee/hip/ankle/wrist/elbow/shoulder/bursa aspiration/aspirate/tap]
  skin_biopsy: [shave/cutaneous/scalp/nail biopsy, skin biopsy histopathology/histology, skin histopathology/histology, dermatopathology,
    skin immunofluorescence]
  bone_marrow_biopsy: [marrow biopsy/aspiration/aspirate/examination/smear, marrow biopsy histopathology/histology, trephine]
  lymph_node_biopsy: [node biopsy/excision/aspiration/FNA, lymph node biopsy histopathology/histology, lymph node histopathology/histology,
    lymph node needle aspiration]
  liver_biopsy: [hepatic biopsy, liver biopsy histopathology/histology, liver histopathology/histology]
  kidney_biopsy: [kidney biopsy histopathology/histology, kidney histopathology/histology]
  muscle_biopsy: [muscle/nerve biopsy histopathology/histology, muscle histopathology/histology]
  endometrial_biopsy: [endometrial sampling/curettage/histopathology/histology, endometrial biopsy histopathology/histology, Pipelle,
    dilation/dilatation and curettage]
  tissue_biopsy: [biopsy, biopsies, histopathology, histology, surgical/tissue pathology, FNA, FNAC, FNAB, needle aspiration,
    transbronchial/endobronchial biopsy]
  laparoscopy: [laparotomy, surgical/operative exploration, exploratory surgery, thoracoscopy, VATS, mediastinoscopy, arthroscopy]
