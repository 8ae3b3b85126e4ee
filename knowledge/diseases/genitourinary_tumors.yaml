format: 1
category: oncology
findings:
  clear cell kidney tumor: {by: [kidney_biopsy, tissue_biopsy], rate: very_rare, wordings: [polygonal clear cells, clear cytoplasm glycogen lipid, golden yellow kidney tumor]}
  fat containing renal mass: {is: renal mass, rate: very_rare, wordings: [macroscopic fat kidney, fat density kidney mass/lesion, vessels smooth muscle adipocytes/fat]}
  triphasic blastemal histology: {by: tissue_biopsy, rate: very_rare, wordings: [blastema/blastemal, abortive/primitive glomeruli tubules]}
  aniridia: {by: eye_exam, rate: very_rare, wordings: [absent iris/irises]}
  malignant urothelial cells: {is: malignant cells, rate: very_rare, wordings: [atypical urothelial/transitional cells, positive urine cytology, papillary urothelial tumor]}
  upper urinary tract filling defect: {by: [abdominal_ct, contrast_study], rate: very_rare, wordings: [filling defect ureter/ureteral, filling defect kidney pelvis, ureteral mass, soft tissue lesion renal pelvis, mass renal pelvis]}
  fried egg tumor cells: {by: tissue_biopsy, rate: very_rare, wordings: [fried egg cells/appearance, large cells clear/watery cytoplasm central nuclei, placental alkaline phosphatase, uniform cells clear cytoplasm septa, fibrous septa lymphocytes clear cells]}
  Schiller-Duval bodies: {by: tissue_biopsy, rate: very_rare, wordings: [glomeruloid bodies, glomerulus-like structures tumor]}
  Reinke crystals: {by: tissue_biopsy, rate: very_rare, wordings: [Reinke crystalloids, rod-shaped eosinophilic cytoplasmic crystals/inclusions]}
  Call-Exner bodies: {by: tissue_biopsy, rate: very_rare, wordings: [coffee bean nuclei, high inhibin, grooved nuclei rosettes/follicles, cells around eosinophilic/pink fluid, cells arranged follicle-like/microfollicular eosinophilic]}
  retroperitoneal lymphadenopathy: {by: abdominal_ct, rate: rare, wordings: [para-aortic/paraaortic/retroperitoneal nodes/adenopathy, nodes beside/around/along aorta], is: [abdominal lymphadenopathy]}
  penile mass: {by: genital_exam, rate: very_rare, wordings: [glans/foreskin/penis mass/growth, fungating/ulcerated lesion glans/penis, heaped/raised/fungating/warty sore/ulcer/lesion head penis]}
  ovarian mass with fat or teeth: {is: adnexal mass, rate: rare, wordings: [ovarian/adnexal calcification/teeth/hair/sebaceous, Rokitansky nodule, dermoid plug, cyst/mass contains hair sebum/sebaceous/greasy/teeth, greasy/sebaceous material hair, cyst echogenic/hyperechoic/bright shadowing nodule]}
  koilocytes: {by: [cervical_cytology, tissue_biopsy], rate: rare, wordings: [koilocytosis/koilocytic, perinuclear halo/halos/clearing, wrinkled/raisinoid nuclei clear zone/halo, nuclei surrounded clear zone/halo squamous]}
  high risk HPV detected: {by: cervical_cytology, rate: uncommon, wordings: [HPV positive, =HPV 16, =HPV 18, positive human papillomavirus test]}
  acetowhite cervical lesion: {by: pelvic_exam, rate: rare, wordings: [acetowhite, colposcopy punctation/mosaicism, white cervix vinegar/acetic, sharply bordered/demarcated white cervix, white epithelium acetic acid]}
  crowded endometrial glands: {by: endometrial_biopsy, rate: rare, wordings: [hyperplastic endometrium, high gland stroma ratio, endometrial glandular crowding/proliferation, closely/tightly packed glands stroma, back-to-back glands endometrium/myometrium]}
  vaginal wall mass: {by: pelvic_exam, rate: very_rare, wordings: [ulcerated/friable vaginal mass/lesion, upper vagina mass/plaque]}
  BRCA mutation: {by: genetic_test, rate: rare, wordings: [BRCA1, BRCA2, BRCA positive/carrier]}
  solid testicular lesion on ultrasound: {is: [testicular mass], rate: very_rare, wordings: [hypoechoic/solid/heterogeneous testicular/intratesticular lesion/mass]}
  enlarged firm testis: {by: [genital_exam], rate: rare, wordings: [enlarged firm/hard testicle/testis, painless testicular enlargement/swelling], is: [scrotal swelling]}
  Gleason graded tumor: {by: [tissue_biopsy], rate: rare, wordings: [Gleason score/grade, Gleason, small glands lacking/no basal layer/cells, crowded glands prominent nucleoli, prostate biopsy adenocarcinoma]}
  suspicious prostate MRI: {by: [abdominal_mri], rate: rare, wordings: [PI-RADS 4/5, peripheral zone lesion, hypoechoic prostate lesion]}
  pelvic lymphadenopathy: {by: [abdominal_ct], rate: rare, wordings: [enlarged pelvic/iliac/obturator nodes], is: [lymphadenopathy]}
  overdue cervical screening: {by: [history], rate: uncommon, wordings: [never had Pap, no Pap smear years, overdue Pap/smear, never cervical screening, last smear/Pap 10/12/15/20/ten years ago]}
  parametrial induration: {by: [pelvic_exam], rate: very_rare, wordings: [parametrial invasion/thickening/involvement, barrel shaped cervix, fixed pelvic sidewall]}
  watery blood tinged vaginal discharge: {is: [vaginal discharge], rate: rare, wordings: [watery/serosanguineous/blood-tinged/bloody vaginal discharge]}
  solid ovarian mass: {is: [adnexal mass], rate: rare, wordings: [solid adnexal mass, solid ovarian tumor]}
  diethylstilbestrol exposure: {by: [history], rate: very_rare, wordings: [diethylstilbestrol, DES exposure/daughter]}
  oncocytic renal tumor: {by: [kidney_biopsy], rate: very_rare, wordings: [oncocytes, eosinophilic cells abundant mitochondria, mahogany brown tumor, renal mass central stellate scar]}
  grape-like vaginal mass: {is: [vaginal wall mass], rate: very_rare, wordings: [grape cluster mass protruding vagina, polypoid mass protruding vagina child, cambium layer, desmin positive vaginal, bunch/cluster mass/grapes hanging/protruding vagina, glistening/translucent polypoid/mass vagina girl]}
  bilateral ovarian masses: {is: [adnexal mass], rate: rare, wordings: [bilateral adnexal/ovarian mass, both ovaries enlarged solid]}
  thyroid tissue in ovary: {by: [tissue_biopsy], rate: very_rare, wordings: [ovarian thyroid follicles/tissue, pelvic radioiodine uptake]}
  syncytiotrophoblast in tumor: {by: [tissue_biopsy], rate: very_rare, wordings: [syncytiotrophoblasts cytotrophoblasts, hemorrhagic trophoblastic tumor]}
  dysplastic vulvar epithelium: {by: [tissue_biopsy], rate: very_rare, wordings: [vulvar dysplasia, full thickness atypia without invasion vulva, acetowhite vulvar lesion]}
  mass not crossing midline: {is: [abdominal mass], rate: very_rare, wordings: [mass not cross midline, smooth unilateral abdominal/flank mass]}
  abdominal mass found by caregiver: {is: [abdominal mass], rate: very_rare, wordings: [mass/swelling abdomen bathing, mass/swelling abdomen dressing child, mass/swelling abdomen changing diaper]}
  previous orchiopexy: {by: [history], rate: rare, wordings: [orchiopexy, orchidopexy, surgery/operation bring testis down, surgery/operation undescended testis]}
families:
  kidney_tumor: {name: Kidney tumor, synonyms: [renal tumor, renal neoplasm]}
  testicular_tumor: {name: Testicular tumor, synonyms: [testicular neoplasm, tumor of the testis]}
  ovarian_tumor: {name: Ovarian tumor, synonyms: [ovarian neoplasm, tumor of the ovary]}
  sex_cord_stromal_tumor: {name: Ovarian sex cord-stromal tumor, synonyms: [ovarian stromal tumor], parents: [ovarian_tumor]}
  germ_cell_tumor: {name: Germ cell tumor, synonyms: [germ cell neoplasm]}
  yolk_sac_tumor: {name: Yolk sac tumor, synonyms: [endodermal sinus tumor], parents: [germ_cell_tumor]}
diseases:
  renal_cell_carcinoma:
    name: Renal cell carcinoma
    synonyms: [kidney cancer, RCC, hypernephroma, clear cell renal cell carcinoma, renal adenocarcinoma, Grawitz tumor, renal cell cancer, renal carcinoma]
    parents: [cancer, kidney_tumor]
    icd10: C64.9
    importance: 4
    prevalence: uncommon
    age: [45, 82]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [renal mass]
      usually: [clear cell kidney tumor]
      often: [gross hematuria, urine_red_blood_cells high, flank pain, weight loss, fatigue, hemoglobin low, high blood pressure, incidental finding, painless hematuria, urine_blood high]
      sometimes: [flank mass, fever, night sweats, calcium high, hemoglobin high, renal vein filling defect, multiple lung nodules, bag of worms scrotum, bone pain, erythrocyte_sedimentation_rate high, loss of appetite, erythropoietin high, abdominal mass, back pain, supraclavicular lymphadenopathy, retroperitoneal lymphadenopathy, lytic bone lesion, hematocrit high, alkaline_phosphatase high, clots in urine, asymptomatic, leg swelling, cough, hypercalcemia with suppressed PTH, abdominal pain, chronic abdominal pain, progressive course, episodic course, plethora, ESR above 50]
      rarely: [multiple lytic bone lesions, flushing, headache]
    risk_factors: {smoking: 2, obesity: 1.7, von_hippel_lindau_disease: 50, dialysis: 5, former smoking: 1.5, essential_hypertension: 1.5, tuberous_sclerosis: 4, heavy smoking: 2.5}
    script:
      epidemiology: Most adult kidney cancers.
      pathophysiology: Proximal tubular cells lose VHL.
      presentation: An older smoker has blood in the urine, a dull flank ache and a mass, with weight loss, fevers, polycythemia or a new left varicocele. CT shows a solid enhancing kidney tumor made of clear, lipid-rich cells.
      criteria: An enhancing mass, confirmed by histology.
      mimics: [renal_angiomyolipoma, bladder_cancer, simple_renal_cyst]
      cant_miss_features: [caval thrombus]
      typical_course: Spreads to lung and bone.
      management: Nephrectomy, with immunotherapy if advanced.
  wilms_tumor:
    name: Wilms tumor
    synonyms: [nephroblastoma]
    parents: [cancer, kidney_tumor]
    icd10: C64.9
    importance: 4
    prevalence: rare
    age: [1, 7]
    course: [weeks, months]
    findings:
      nearly_always: [renal mass]
      usually: [abdominal mass, flank mass, triphasic blastemal histology, mass not crossing midline]
      often: [abdominal distension, abdominal pain, high blood pressure, urine_red_blood_cells high, painless mass, asymptomatic, hard mass, abdominal mass found by caregiver]
      sometimes: [gross hematuria, fever, hemihypertrophy, aniridia, loss of appetite, hemoglobin low, multiple lung nodules, constipation, vomiting, small round blue cells, renal vein filling defect, testis not in scrotum, weight loss, pallor, macroglossia, enlarged kidneys, enlarging mass, painless hematuria, congenital kidney anomaly]
      against: [urine_vanillylmandelic_acid high, opsoclonus, mass crossing midline]
    risk_factors: {beckwith_wiedemann_syndrome: 100}
    script:
      epidemiology: The commonest childhood kidney cancer.
      pathophysiology: Embryonic kidney tissue persists and grows.
      presentation: While bathing a well-looking three-year-old, a parent feels a large, smooth, firm lump on one side of the belly that does not cross the midline. There may be blood in the urine and high blood pressure.
      criteria: Imaging and histology.
      mimics: [neuroblastoma, ureteropelvic_junction_obstruction]
      cant_miss_features: [tumor rupture]
      typical_course: Nine in ten are cured.
      management: Nephrectomy and chemotherapy.
  renal_angiomyolipoma:
    name: Renal angiomyolipoma
    synonyms: [angiomyolipoma, renal hamartoma]
    parents: [kidney_tumor]
    icd10: D17.71
    importance: 2
    prevalence: rare
    age: [25, 68]
    female_share: 0.75
    course: [hours, months, years]
    findings:
      nearly_always: [fat containing renal mass]
      usually: [incidental finding, mature fat on biopsy or imaging]
      often: [asymptomatic]
      sometimes: [flank pain, gross hematuria, flank mass, urine_red_blood_cells high, high blood pressure, retroperitoneal blood, facial angiofibromas, abdominal pain, renal cysts, spindle cells, painless hematuria]
      rarely: [hypotension, hemoglobin low]
      against: [weight loss]
    risk_factors: {tuberous_sclerosis: 100, lymphangioleiomyomatosis: 50}
    script:
      epidemiology: The commonest benign solid kidney tumor.
      pathophysiology: Perivascular cells proliferate.
      presentation: A scan in a middle-aged woman shows by chance a well-defined, very echogenic kidney mass with fat density on CT, made of thick-walled vessels, smooth muscle and fat. They are multiple and on both sides in tuberous sclerosis. Large ones can bleed, with sudden flank pain, bloody urine and shock.
      criteria: Fat within the mass on CT.
      mimics: [renal_cell_carcinoma]
      cant_miss_features: [retroperitoneal hemorrhage]
      typical_course: Grows slowly.
      management: Observation, embolization or everolimus.
  bladder_cancer:
    name: Bladder cancer
    synonyms: [urothelial carcinoma of the bladder, transitional cell carcinoma of the bladder, bladder carcinoma, urothelial carcinoma, transitional cell carcinoma, carcinoma of the bladder, urinary bladder cancer, bladder malignancy, urothelial bladder cancer]
    parents: [cancer]
    icd10: C67.9
    importance: 4
    prevalence: uncommon
    age: [55, 88]
    female_share: 0.25
    course: [days, weeks, months]
    findings:
      nearly_always: [bladder mass, urine_red_blood_cells high]
      usually: [gross hematuria, painless hematuria, malignant urothelial cells, urine_blood high]
      often: [clots in urine, urinary frequency, episodic course, sterile urine culture]
      sometimes: [urinary urgency, dysuria, weight loss, hemoglobin low, hydronephrosis on imaging, fatigue, suprapubic pain, thickened bladder wall, nocturia, pelvic pain, flank pain, sterile pyuria, pelvic lymphadenopathy, recurrent urinary infections, creatinine high, bone pain, no response to antibiotics, squamous carcinoma on biopsy, bilateral hydronephrosis, retroperitoneal lymphadenopathy, dilated ureter]
      against: [red cell casts, fever]
    risk_factors: {smoking: 4, former smoking: 2.5, dye or rubber industry: 6, cyclophosphamide: 5, urinary_schistosomiasis: 8, pelvic radiotherapy: 3, heavy smoking: 5, chemical exposure: 2}
    script:
      epidemiology: Mostly older male smokers.
      pathophysiology: Urinary carcinogens transform the urothelium.
      presentation: An older man who smoked or worked with dyes or rubber passes red urine with clots, on and off, without any pain. Cystoscopy shows a frond-like papillary growth on the bladder wall.
      criteria: Cystoscopy and resection.
      mimics: [renal_cell_carcinoma, benign_prostatic_hyperplasia, acute_cystitis]
      cant_miss_features: [clot retention]
      typical_course: Often recurs.
      management: Resection and BCG, or cystectomy if invasive.
  upper_tract_urothelial_carcinoma:
    name: Upper tract urothelial carcinoma
    synonyms: [transitional cell carcinoma of the renal pelvis, ureteral cancer, renal pelvis cancer]
    parents: [cancer]
    icd10: C65.9
    importance: 4
    prevalence: rare
    age: [55, 88]
    female_share: 0.33
    course: [weeks, months]
    findings:
      nearly_always: [urine_red_blood_cells high]
      usually: [gross hematuria, upper urinary tract filling defect, malignant urothelial cells, urine_blood high]
      often: [painless hematuria, flank pain, hydronephrosis on imaging]
      sometimes: [clots in urine, weight loss, renal mass, fatigue, colicky flank pain, dysuria, urinary frequency, dilated ureter, creatinine high, hemoglobin low, retroperitoneal lymphadenopathy, loss of appetite]
      against: [red cell casts]
    risk_factors: {smoking: 4, bladder_cancer: 8, dye or rubber industry: 4, lynch_syndrome: 15, former smoking: 2, analgesic_nephropathy: 8}
    script:
      epidemiology: A twentieth of urothelial cancers.
      pathophysiology: Carcinogens or Lynch syndrome transform the lining.
      presentation: An older smoker has bloody urine with stringy clots and a flank ache, but a normal bladder at cystoscopy. Urography shows an irregular filling defect in the renal pelvis or ureter.
      criteria: Ureteroscopic biopsy.
      mimics: [renal_cell_carcinoma, nephrolithiasis]
      cant_miss_features: [obstruction]
      typical_course: Often invasive.
      management: Nephroureterectomy.
  prostate_cancer:
    name: Prostate cancer
    synonyms: [prostate adenocarcinoma, prostatic carcinoma, carcinoma of the prostate, metastatic prostate cancer, prostatic adenocarcinoma, prostate carcinoma, prostatic cancer, adenocarcinoma of the prostate]
    parents: [cancer]
    icd10: C61
    importance: 4
    prevalence: common
    age: [55, 88]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [prostate_specific_antigen high]
      usually: [adenocarcinoma on biopsy, Gleason graded tumor, suspicious prostate MRI]
      often: [prostate nodule, PSA above 10, nocturia, urinary frequency, weak urinary stream, enlarged prostate, urinary hesitancy, asymptomatic]
      sometimes: [back pain, bone pain, sclerotic bone lesion, alkaline_phosphatase high, weight loss, fatigue, gross hematuria, difficulty with erections, increased uptake on bone scan, incomplete bladder emptying, back pain at night, spinal tenderness, hemoglobin low, pelvic lymphadenopathy, low back pain, hip pain, loss of appetite, postvoid dribbling, urinary urgency, isolated high alkaline phosphatase, perineal pain, painless hematuria, clots in urine, distended bladder, bilateral hydronephrosis, retroperitoneal lymphadenopathy, high postvoid residual, interrupted urinary stream]
      rarely: [hematospermia, unable to urinate]
      against: [tender prostate, fever]
    risk_factors: {family prostate_cancer: 2.5, African ancestry: 2, BRCA mutation: 3}
    script:
      epidemiology: The commonest internal cancer in men.
      pathophysiology: Androgen-driven adenocarcinoma of the peripheral zone.
      presentation: An older man has a rising PSA and a hard, irregular, asymmetric nodule in the prostate. Advanced disease brings a poor stream, weight loss and constant low back pain from dense, bone-forming metastases.
      criteria: MRI and biopsy.
      mimics: [benign_prostatic_hyperplasia, chronic_prostatitis, paget_disease_of_bone]
      cant_miss_features: [cord compression]
      typical_course: Often indolent.
      management: Surveillance, surgery, radiation or androgen deprivation.
  seminoma:
    name: Seminoma
    synonyms: [testicular seminoma, classic seminoma, seminoma of the testis]
    parents: [testicular_cancer, germ_cell_tumor]
    icd10: C62.90
    importance: 4
    prevalence: uncommon
    age: [24, 50]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [testicular mass, solid testicular lesion on ultrasound]
      usually: [painless testicular mass, fried egg tumor cells, scrotal swelling, hard mass]
      often: [scrotal heaviness, lactate_dehydrogenase high, enlarged firm testis, enlarging mass, painless scrotal swelling, lymphocytic infiltrate, gradual onset]
      sometimes: [human_chorionic_gonadotropin high, testicular pain, retroperitoneal lymphadenopathy, back pain, difficulty conceiving, lower abdominal pain, abdominal mass, fluid around testis, low sperm count, mediastinal mass]
      rarely: [gynecomastia, supraclavicular lymphadenopathy]
      against: [alpha_fetoprotein high, scrotal transillumination, fever]
    risk_factors: {cryptorchidism: 6, family testicular_cancer: 5, previous orchiopexy: 5}
    script:
      epidemiology: The commonest testicular cancer.
      pathophysiology: Germ cells transform.
      presentation: A man in his thirties notices a painless, firm lump or heaviness in one testicle that does not transilluminate. It is uniform and dark on ultrasound, AFP is normal, and the large clear cells look like fried eggs.
      criteria: Inguinal orchiectomy.
      mimics: [nonseminomatous_germ_cell_tumor, hydrocele, epididymitis]
      cant_miss_features: [retroperitoneal spread]
      typical_course: Nearly always curable.
      management: Orchiectomy, then surveillance or chemotherapy.
  nonseminomatous_germ_cell_tumor:
    name: Nonseminomatous germ cell tumor
    synonyms: [testicular nonseminoma, NSGCT, mixed germ cell tumor of the testis, nonseminomatous testicular cancer, testicular teratoma]
    parents: [testicular_cancer, germ_cell_tumor]
    icd10: C62.90
    importance: 4
    prevalence: rare
    age: [15, 36]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [testicular mass, solid testicular lesion on ultrasound]
      usually: [painless testicular mass, alpha_fetoprotein high, human_chorionic_gonadotropin high, scrotal swelling, hard mass]
      often: [lactate_dehydrogenase high, retroperitoneal lymphadenopathy, scrotal heaviness, testicular pain, enlarged firm testis, enlarging mass, painless scrotal swelling]
      sometimes: [gynecomastia, back pain, multiple lung nodules, cough, dyspnea, hemoptysis, weight loss, Schiller-Duval bodies, supraclavicular lymphadenopathy, abdominal mass, abdominal pain, fatigue, suppressed TSH, trophoblast without villi, fluid around testis, low sperm count, mediastinal mass]
      against: [scrotal transillumination]
    risk_factors: {cryptorchidism: 6, previous orchiopexy: 4}
    script:
      epidemiology: Young men.
      pathophysiology: Embryonal, yolk sac, trophoblastic or teratomatous growth.
      presentation: A man in his twenties has a fast-growing hard testicular lump, sometimes with tender breasts, backache or cough from spread. AFP or hCG is high, and the tumor is mixed, hemorrhagic and necrotic.
      criteria: Markers and orchiectomy.
      mimics: [seminoma, epididymitis]
      cant_miss_features: [lung or brain spread]
      typical_course: Aggressive but usually curable.
      management: Orchiectomy and cisplatin chemotherapy.
  leydig_cell_tumor:
    name: Leydig cell tumor
    synonyms: [interstitial cell tumor of the testis]
    parents: [testicular_tumor]
    icd10: D40.10
    importance: 3
    prevalence: very_rare
    age: [5, 60]
    female_share: 0
    course: [months]
    findings:
      nearly_always: [testicular mass, solid testicular lesion on ultrasound]
      usually: [painless testicular mass, luteinizing_hormone low]
      often: [gynecomastia, Reinke crystals, estradiol high, testosterone high, enlarged firm testis, painless scrotal swelling]
      sometimes: [low libido, difficulty with erections, early puberty, advanced bone age, breast pain, difficulty conceiving, accelerated growth, acneiform eruption, follicle_stimulating_hormone low, low sperm count, scrotal heaviness, early pubic hair]
      against: [alpha_fetoprotein high, human_chorionic_gonadotropin high]
    script:
      epidemiology: The commonest stromal testicular tumor.
      pathophysiology: Leydig cells secrete sex steroids.
      presentation: A small testicular lump comes with early puberty in a boy, or breast growth and low libido in a man. Germ cell markers are normal, and the golden-brown tumor holds rod-shaped crystals.
      criteria: Histology.
      mimics: [seminoma]
      cant_miss_features: [metastasis in adults]
      typical_course: Usually benign.
      management: Excision.
  penile_cancer:
    name: Penile cancer
    synonyms: [squamous cell carcinoma of the penis, penile carcinoma, penile squamous cell carcinoma, cancer of the penis]
    parents: [cancer]
    icd10: C60.9
    importance: 4
    prevalence: rare
    age: [50, 88]
    female_share: 0
    course: [months]
    findings:
      nearly_always: [squamous carcinoma on biopsy]
      usually: [penile mass, uncircumcised, nonhealing skin lesion]
      often: [painless genital ulcer, inguinal lymphadenopathy, foreskin not retractable, bleeding skin lesion, enlarging skin lesion, discharge under foreskin, keratin pearls, inflamed glans]
      sometimes: [penile pain, weight loss, warty genital lesions, genital itching, hard or fixed lymph nodes, skin induration, dysuria, high risk HPV detected, koilocytes, pelvic lymphadenopathy, weak urinary stream, penile swelling, penile plaque]
    risk_factors: {phimosis: 6, smoking: 3, genital_warts: 3, lichen_sclerosus: 6, hiv_infection: 4}
    script:
      epidemiology: Rare where hygiene or circumcision is usual.
      pathophysiology: HPV or chronic inflammation transforms the epithelium.
      presentation: An older uncircumcised man, often a smoker with a tight foreskin, has a painless sore, red patch or warty growth on the glans that has enlarged for months despite creams and antibiotics. It is hard, bleeds and smells, with firm nodes in the groin. Biopsy shows invasive keratinizing squamous cells.
      criteria: Biopsy.
      mimics: [primary_syphilis, genital_warts, balanitis]
      cant_miss_features: [groin nodes]
      typical_course: Curable when early.
      management: Excision and node staging.
  epithelial_ovarian_cancer:
    name: Epithelial ovarian cancer
    synonyms: [serous ovarian carcinoma, ovarian serous cystadenocarcinoma, high-grade serous ovarian cancer, ovarian adenocarcinoma, epithelial ovarian carcinoma]
    parents: [ovarian_cancer]
    icd10: C56.9
    importance: 4
    prevalence: uncommon
    age: [45, 82]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [bloating, abdominal distension, cancer_antigen_125 high, complex adnexal mass, abdominal pain]
      often: [early satiety, ascites, pelvic pain, weight loss, fatigue, loss of appetite, urinary frequency, constipation, pelvic pressure, postmenopausal, adenocarcinoma on biopsy, peritoneal nodules, bilateral ovarian masses]
      sometimes: [psammoma bodies, pleural effusion, nausea, back pain, dyspnea, urinary urgency, change in bowel habit, abdominal mass, postmenopausal bleeding, weight gain, dyspepsia, solid ovarian mass, pelvic free fluid, low serum-ascites albumin gradient, platelets high, umbilical nodule, retroperitoneal lymphadenopathy, leg swelling, fixed mass, chronic pelvic pain, pelvic lymphadenopathy]
    risk_factors: {BRCA mutation: 20, family ovarian_cancer: 4, family breast_cancer: 2, nulliparous: 1.7, endometriosis: 2, lynch_syndrome: 6, oral contraceptive: 0.6}
    script:
      epidemiology: The deadliest gynecologic cancer.
      pathophysiology: Tubal or ovarian epithelium seeds the peritoneum.
      presentation: A woman past menopause has months of daily bloating, a growing waistline, feeling full quickly, pelvic discomfort and urinary frequency. There is ascites and a fixed, solid and cystic ovarian mass with omental caking and a high CA-125.
      criteria: Imaging and surgical histology.
      mimics: [irritable_bowel_syndrome, ovarian_cystadenoma]
      cant_miss_features: [bowel obstruction]
      typical_course: Usually found late.
      management: Debulking and platinum chemotherapy.
  ovarian_teratoma:
    name: Ovarian teratoma
    synonyms: [mature cystic teratoma, ovarian dermoid cyst, dermoid cyst of the ovary, mature teratoma, benign cystic teratoma, mature ovarian teratoma, ovarian dermoid]
    parents: [ovarian_tumor, germ_cell_tumor]
    icd10: D27.9
    importance: 2
    prevalence: uncommon
    age: [13, 42]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [adnexal mass]
      usually: [ovarian mass with fat or teeth, complex adnexal mass, mature fat on biopsy or imaging]
      often: [incidental finding, pelvic pain, asymptomatic]
      sometimes: [pelvic pressure, lower abdominal pain, bloating, abdominal mass, unilateral pelvic pain, abdominal distension, adnexal tenderness, urinary frequency, mobile mass, dyspareunia, constipation, sudden pelvic pain, bilateral ovarian masses]
      against: [ascites, positive pregnancy test, alpha_fetoprotein high, fever]
    script:
      epidemiology: The commonest ovarian tumor of young women.
      pathophysiology: A germ cell forms all three layers.
      presentation: A young woman has a mobile ovarian mass, found by chance or with a dull ache. It is cystic with bright nodules and calcification, and contains greasy sebum, hair and teeth.
      criteria: Typical imaging.
      mimics: [functional_ovarian_cyst, endometriosis]
      cant_miss_features: [torsion]
      typical_course: Grows slowly.
      management: Cystectomy.
  granulosa_cell_tumor:
    name: Granulosa cell tumor
    synonyms: [ovarian granulosa cell tumor, granulosa-theca cell tumor]
    parents: [ovarian_cancer, sex_cord_stromal_tumor]
    icd10: D39.10
    importance: 4
    prevalence: rare
    age: [30, 72]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [adnexal mass]
      usually: [estradiol high, Call-Exner bodies, thickened endometrium, vaginal bleeding, complex adnexal mass]
      often: [postmenopausal bleeding, breast pain, irregular periods, abdominal distension, solid ovarian mass, anti_mullerian_hormone high, crowded endometrial glands, abdominal pain]
      sometimes: [pelvic pain, heavy periods, early puberty, follicle_stimulating_hormone low, intermenstrual bleeding, amenorrhea, advanced bone age, ascites, abdominal mass, secondary amenorrhea, painless vaginal bleeding, early breast development]
    script:
      epidemiology: The commonest malignant stromal tumor.
      pathophysiology: Granulosa cells secrete estrogen.
      presentation: A woman has bleeding after menopause and tender breasts, or a little girl enters puberty early, with a large ovarian mass. Estrogen and inhibin are high, and grooved cells form rosettes around pink fluid.
      criteria: Histology.
      mimics: [endometrial_cancer, epithelial_ovarian_cancer]
      cant_miss_features: [coexisting endometrial cancer]
      typical_course: May recur late.
      management: Surgery.
  sertoli_leydig_cell_tumor:
    name: Sertoli-Leydig cell tumor
    synonyms: [androblastoma, arrhenoblastoma]
    parents: [sex_cord_stromal_tumor]
    icd10: D39.10
    importance: 3
    prevalence: very_rare
    age: [14, 50]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [adnexal mass]
      usually: [testosterone high, hirsutism, virilization, solid ovarian mass, secondary amenorrhea]
      often: [clitoromegaly, amenorrhea, acneiform eruption, patterned hair loss, oligomenorrhea, rapid progression, complex adnexal mass]
      sometimes: [pelvic pain, Reinke crystals, hoarseness, oily skin, abdominal pain, abdominal distension, difficulty conceiving, luteinizing_hormone low]
      against: [dehydroepiandrosterone_sulfate high]
    script:
      epidemiology: Very rare.
      pathophysiology: Stromal cells secrete androgen.
      presentation: Within months a young woman grows facial hair, her voice deepens, the clitoris enlarges and periods stop. Testosterone is very high with normal DHEAS, and one ovary holds a solid mass.
      criteria: Histology.
      mimics: [polycystic_ovary_syndrome, adrenocortical_carcinoma]
      cant_miss_features: [rapid virilization]
      typical_course: Usually cured.
      management: Removal of the ovary.
  ovarian_germ_cell_cancer:
    name: Ovarian germ cell cancer
    synonyms: [malignant ovarian germ cell tumor, immature ovarian teratoma]
    parents: [ovarian_cancer, germ_cell_tumor]
    icd10: C56.9
    importance: 4
    prevalence: rare
    age: [9, 30]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [abdominal pain, complex adnexal mass, abdominal mass, solid ovarian mass]
      often: [abdominal distension, lactate_dehydrogenase high, alpha_fetoprotein high, pelvic pain, fried egg tumor cells]
      sometimes: [human_chorionic_gonadotropin high, Schiller-Duval bodies, irregular periods, ascites, weight loss, rapid progression, nausea, bloating, positive pregnancy test, fever, early puberty, constipation, unilateral pelvic pain, pelvic free fluid]
    risk_factors: {turner_syndrome: 5}
    script:
      epidemiology: Most ovarian cancers under twenty.
      pathophysiology: Primitive germ cells transform.
      presentation: A teenage girl has a fast-growing, painful, solid pelvic mass. A dysgerminoma raises LDH and has sheets of fried-egg cells; a yolk sac tumor raises AFP and has glomerulus-like Schiller-Duval bodies.
      criteria: Markers and histology.
      mimics: [ovarian_teratoma, ectopic_pregnancy]
      cant_miss_features: [torsion, rupture]
      typical_course: Usually curable.
      management: Fertility-sparing surgery and chemotherapy.
  ovarian_fibroma:
    name: Ovarian fibroma
    synonyms: [fibroma of the ovary, ovarian fibrothecoma, Meigs syndrome]
    parents: [sex_cord_stromal_tumor]
    icd10: D27.9
    importance: 2
    prevalence: rare
    age: [40, 70]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [adnexal mass]
      usually: [solid ovarian mass]
      often: [pelvic pressure, incidental finding, spindle cells, complex adnexal mass, abdominal distension, hard mass, pelvic free fluid]
      sometimes: [ascites, pleural effusion, dyspnea, pelvic pain, cancer_antigen_125 high, bloating, asymptomatic, urinary frequency, abdominal mass, dullness to chest percussion, unilateral pleural effusion, unilateral pelvic pain]
      against: [malignant cells, peritoneal nodules]
    script:
      epidemiology: The commonest benign solid ovarian tumor.
      pathophysiology: Stromal fibroblasts proliferate.
      presentation: A middle-aged woman has a firm, solid, white ovarian mass of bundled spindle cells. In Meigs syndrome it comes with ascites and a right pleural effusion that vanish after its removal.
      criteria: Histology.
      mimics: [epithelial_ovarian_cancer, uterine_fibroids]
      cant_miss_features: [torsion]
      typical_course: Benign.
      management: Excision.
  ovarian_cystadenoma:
    name: Ovarian cystadenoma
    synonyms: [serous cystadenoma of the ovary, mucinous cystadenoma of the ovary]
    parents: [ovarian_tumor]
    icd10: D27.9
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [adnexal mass]
      often: [simple adnexal cyst, complex adnexal mass, abdominal distension, pelvic pressure, bloating, incidental finding, abdominal mass]
      sometimes: [pelvic pain, urinary frequency, constipation, early satiety, asymptomatic, weight gain, lower abdominal pain, back pain, gradual onset, unilateral pelvic pain, bilateral ovarian masses]
      against: [ascites, peritoneal nodules, weight loss]
    script:
      epidemiology: A common benign ovarian tumor.
      pathophysiology: Surface epithelium forms a secreting cyst.
      presentation: The belly slowly enlarges with pressure on the bladder in an otherwise well woman. Ultrasound shows a large, smooth, thin-walled ovarian cyst, single and watery or many-chambered and mucus-filled, without solid parts.
      criteria: Histology.
      mimics: [functional_ovarian_cyst, epithelial_ovarian_cancer]
      cant_miss_features: [torsion]
      typical_course: Can become huge.
      management: Excision.
  endometrial_hyperplasia:
    name: Endometrial hyperplasia
    synonyms: [endometrial intraepithelial neoplasia, atypical endometrial hyperplasia]
    icd10: N85.00
    importance: 3
    prevalence: uncommon
    age: [40, 68]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [crowded endometrial glands, thickened endometrium]
      usually: [vaginal bleeding]
      often: [postmenopausal bleeding, heavy periods, intermenstrual bleeding, irregular periods, painless vaginal bleeding]
      sometimes: [hemoglobin low, menstrual clots or flooding, oligomenorrhea, fatigue, abnormal cervical cytology, heavy vaginal bleeding, postmenopausal, polypoid endometrial lesion]
      against: [weight loss, malignant cells]
    risk_factors: {obesity: 4, polycystic_ovary_syndrome: 4, tamoxifen: 4, estrogen therapy: 3, nulliparous: 2, diabetes_mellitus: 2, early menarche: 1.5, granulosa_cell_tumor: 15}
    script:
      epidemiology: Around menopause.
      pathophysiology: Unopposed estrogen drives gland growth.
      presentation: An obese woman near or past menopause, or one with years of missed ovulation or estrogen taken alone, has heavy, prolonged or irregular painless bleeding. Ultrasound shows a thick uterine lining, and biopsy shows crowded, irregular glands with little stroma between them, with or without atypia, but no invasion.
      criteria: Endometrial biopsy.
      mimics: [endometrial_cancer, endometrial_polyp]
      cant_miss_features: [atypia]
      typical_course: Atypical forms often become cancer.
      management: Progestin, or hysterectomy for atypia.
  endometrial_cancer:
    name: Endometrial cancer
    synonyms: [endometrial carcinoma, endometrial adenocarcinoma, uterine cancer, womb cancer, endometrioid adenocarcinoma, carcinoma of the endometrium, endometrioid carcinoma, endometrial malignancy]
    parents: [cancer]
    icd10: C54.1
    importance: 4
    prevalence: uncommon
    age: [50, 82]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [vaginal bleeding, thickened endometrium]
      usually: [postmenopausal bleeding, adenocarcinoma on biopsy, painless vaginal bleeding, postmenopausal]
      sometimes: [vaginal discharge, enlarged uterus, pelvic pain, weight loss, hemoglobin low, intermenstrual bleeding, uterine mass, cancer_antigen_125 high, fatigue, heavy periods, watery blood tinged vaginal discharge, crowded endometrial glands, abnormal cervical cytology, pelvic pressure, pelvic lymphadenopathy, irregular periods, bloating, mismatch repair deficiency, polypoid endometrial lesion, postcoital bleeding, foul vaginal discharge, menstrual clots or flooding]
      rarely: [psammoma bodies]
    risk_factors: {obesity: 4, diabetes_mellitus: 2, nulliparous: 2, tamoxifen: 4, estrogen therapy: 3, polycystic_ovary_syndrome: 3, family colorectal_cancer: 2, lynch_syndrome: 15, essential_hypertension: 1.5, early menarche: 1.5, endometrial_hyperplasia: 10}
    script:
      epidemiology: The commonest gynecologic cancer in rich countries.
      pathophysiology: Unopposed estrogen or mismatch repair loss.
      presentation: Years after her last period, an obese, diabetic woman who never had children starts spotting or has a watery, blood-tinged discharge. The uterine lining is thicker than 4 mm and biopsy shows malignant glands.
      criteria: Endometrial biopsy.
      mimics: [atrophic_vaginitis, endometrial_hyperplasia, endometrial_polyp]
      cant_miss_features: [any bleeding after menopause]
      typical_course: Usually found early.
      management: Hysterectomy with staging.
  uterine_sarcoma:
    name: Uterine sarcoma
    synonyms: [uterine leiomyosarcoma, leiomyosarcoma of the uterus]
    parents: [sarcoma]
    icd10: C54.2
    importance: 4
    prevalence: rare
    age: [42, 76]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [uterine mass]
      usually: [enlarged uterus, vaginal bleeding, spindle cells, malignant cells]
      often: [postmenopausal bleeding, pelvic pain, pelvic pressure, enlarging mass, abdominal distension, rapid progression, irregular enlarged uterus, abdominal mass]
      sometimes: [weight loss, multiple lung nodules, lactate_dehydrogenase high, foul vaginal discharge, hemoglobin low, fatigue, urinary frequency, heavy periods, constipation, pelvic lymphadenopathy, watery blood tinged vaginal discharge, painless vaginal bleeding, thickened endometrium, whorled myometrial mass, polypoid endometrial lesion]
    risk_factors: {tamoxifen: 3, pelvic radiotherapy: 5}
    script:
      epidemiology: Rare.
      pathophysiology: Myometrial cells transform.
      presentation: Around or after menopause a supposed fibroid grows quickly, with vaginal bleeding, pelvic pain, pressure and a swelling belly. Imaging shows a single large, irregular uterine mass, sometimes with lung nodules. It is soft, fleshy, necrotic and hemorrhagic, with atypical spindle cells and many mitoses.
      criteria: Histology.
      mimics: [uterine_fibroids, endometrial_cancer]
      cant_miss_features: [lung spread]
      typical_course: Aggressive.
      management: Hysterectomy without morcellation.
  cervical_cancer:
    name: Cervical cancer
    synonyms: [cervical carcinoma, carcinoma of the cervix, squamous cell carcinoma of the cervix, cancer of the cervix, invasive cervical cancer, cervical squamous cell carcinoma]
    parents: [cancer]
    icd10: C53.9
    importance: 4
    prevalence: uncommon
    age: [28, 68]
    female_share: 1
    course: [weeks, months]
    findings:
      usually: [vaginal bleeding, postcoital bleeding, mass on cervix, abnormal cervical cytology, squamous carcinoma on biopsy, high risk HPV detected, friable cervix]
      often: [intermenstrual bleeding, vaginal discharge, foul vaginal discharge, pelvic pain, watery blood tinged vaginal discharge, parametrial induration, acetowhite cervical lesion, painless vaginal bleeding]
      sometimes: [dyspareunia, weight loss, low back pain, hydronephrosis on imaging, postmenopausal bleeding, hemoglobin low, leg swelling, fatigue, pelvic lymphadenopathy, heavy periods, keratin pearls, koilocytes, flank pain, creatinine high, adenocarcinoma on biopsy, gross hematuria, loss of appetite, chronic pelvic pain, deep dyspareunia, pelvic mass, bilateral hydronephrosis, retroperitoneal lymphadenopathy, polyp at cervical os, dilated ureter]
    risk_factors: {smoking: 2, multiple sexual partners: 3, hiv_infection: 5, previous sexually transmitted infection: 2, overdue cervical screening: 5, cervical_intraepithelial_neoplasia: 8}
    script:
      epidemiology: Common where screening is lacking.
      pathophysiology: Persistent high-risk HPV transforms the cervix.
      presentation: A woman who has not had a Pap smear for years bleeds after sex and between periods, with a watery, foul discharge. The cervix bears an irregular, friable, fungating mass that bleeds on touch.
      criteria: Biopsy.
      mimics: [cervicitis, cervical_polyp, endometrial_cancer]
      cant_miss_features: [ureteral obstruction]
      typical_course: Invades locally.
      management: Surgery or chemoradiation.
  cervical_intraepithelial_neoplasia:
    name: Cervical intraepithelial neoplasia
    synonyms: [cervical dysplasia, CIN, squamous intraepithelial lesion of the cervix, high-grade squamous intraepithelial lesion, low-grade squamous intraepithelial lesion, cervical carcinoma in situ]
    icd10: N87.9
    importance: 3
    prevalence: uncommon
    age: [22, 48]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [abnormal cervical cytology, high risk HPV detected]
      usually: [asymptomatic, acetowhite cervical lesion, koilocytes]
      often: [incidental finding]
      rarely: [postcoital bleeding]
      against: [mass on cervix, weight loss]
    risk_factors: {multiple sexual partners: 3, smoking: 2, hiv_infection: 4, overdue cervical screening: 3}
    script:
      epidemiology: Common in young women.
      pathophysiology: HPV disturbs squamous maturation.
      presentation: A well woman's screening Pap smear shows a squamous intraepithelial lesion with haloed, raisin-like nuclei. At colposcopy a patch turns white with vinegar, and biopsy shows dysplasia above an intact basement membrane.
      criteria: Colposcopic biopsy.
      mimics: [cervical_cancer, cervicitis]
      cant_miss_features: [invasion]
      typical_course: Low grades usually regress.
      management: Surveillance or loop excision.
  vulvar_cancer:
    name: Vulvar cancer
    synonyms: [vulvar carcinoma, squamous cell carcinoma of the vulva, vulval cancer, vulvar squamous cell carcinoma, cancer of the vulva]
    parents: [cancer]
    icd10: C51.9
    importance: 4
    prevalence: rare
    age: [52, 90]
    female_share: 1
    course: [months, years]
    findings:
      usually: [vulvar mass, vulvar itching, squamous carcinoma on biopsy, nonhealing skin lesion, itching]
      often: [genital ulcer, vulvar pain, white vulvar plaques, bleeding skin lesion, postmenopausal, skin plaques, enlarging skin lesion, keratin pearls]
      sometimes: [inguinal lymphadenopathy, dysuria, vaginal bleeding, weight loss, dyspareunia, warty genital lesions, vaginal discharge, high risk HPV detected, vulvar redness, painful genital ulcer, postmenopausal bleeding, koilocytes, pelvic lymphadenopathy, vulvar swelling, hard or fixed lymph nodes]
    risk_factors: {lichen_sclerosus: 15, smoking: 2, cervical_intraepithelial_neoplasia: 4}
    script:
      epidemiology: Older women.
      pathophysiology: HPV or lichen sclerosus transforms the skin.
      presentation: An older woman with years of vulvar itching or lichen sclerosus has a single firm, raised, warty or ulcerated lump or plaque on the labium majus. It burns, bleeds and keeps growing despite creams, sometimes with hard nodes in the groin. Biopsy shows invasive squamous cells with keratin pearls.
      criteria: Biopsy.
      mimics: [lichen_sclerosus, genital_warts, bartholin_cyst]
      cant_miss_features: [groin nodes]
      typical_course: Curable when early.
      management: Wide excision and node assessment.
  vaginal_cancer:
    name: Vaginal cancer
    synonyms: [vaginal carcinoma, squamous cell carcinoma of the vagina]
    parents: [cancer]
    icd10: C52
    importance: 4
    prevalence: very_rare
    age: [45, 88]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [vaginal wall mass]
      usually: [vaginal bleeding, squamous carcinoma on biopsy]
      often: [postmenopausal bleeding, postcoital bleeding, foul vaginal discharge, vaginal discharge, watery blood tinged vaginal discharge, abnormal cervical cytology, high risk HPV detected, koilocytes, painless vaginal bleeding, keratin pearls]
      sometimes: [pelvic pain, dyspareunia, dysuria, weight loss, urinary frequency, constipation, inguinal lymphadenopathy, adenocarcinoma on biopsy, pelvic lymphadenopathy]
    risk_factors: {smoking: 2, cervical_intraepithelial_neoplasia: 5, diethylstilbestrol exposure: 30, overdue cervical screening: 3}
    script:
      epidemiology: Rare.
      pathophysiology: Mostly persistent HPV.
      presentation: An older woman has bleeding and malodorous discharge from an ulcerated plaque high on the back wall of the vagina, with a normal cervix. Clear cell tumors follow diethylstilbestrol exposure in the womb.
      criteria: Biopsy.
      mimics: [cervical_cancer, atrophic_vaginitis]
      cant_miss_features: [fistula]
      typical_course: Invades locally.
      management: Radiation or surgery.
  renal_oncocytoma:
    name: Renal oncocytoma
    synonyms: [oncocytoma of the kidney, kidney oncocytoma]
    parents: [kidney_tumor]
    icd10: D30.00
    importance: 2
    prevalence: rare
    age: [50, 82]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [renal mass, oncocytic renal tumor]
      usually: [asymptomatic, incidental finding]
      sometimes: [flank pain, painless hematuria, flank mass, urine_red_blood_cells high]
      against: [weight loss, clear cell kidney tumor, fat containing renal mass, fever, multiple lung nodules]
    script:
      epidemiology: Five percent of kidney tumors.
      pathophysiology: A benign growth of intercalated cells.
      presentation: Imaging of an older adult finds a well-circumscribed, solid, enhancing kidney mass with a central stellate scar. It is mahogany brown when cut, and made of nests of large, granular, eosinophilic cells packed with mitochondria, without perinuclear clearing.
      criteria: Histology.
      mimics: [renal_cell_carcinoma, renal_angiomyolipoma]
      cant_miss_features: [coexisting carcinoma]
      typical_course: Benign.
      management: Surveillance or partial nephrectomy.
  bladder_squamous_cell_carcinoma:
    name: Squamous cell carcinoma of the bladder
    synonyms: [squamous cell bladder cancer, bilharzial bladder cancer]
    parents: [bladder_cancer]
    icd10: C67.9
    importance: 4
    prevalence: very_rare
    age: [40, 78]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [bladder mass, squamous carcinoma on biopsy]
      usually: [gross hematuria]
      often: [painless hematuria, dysuria, urinary frequency, weight loss, keratin pearls, bladder wall calcification, recurrent urinary infections, hydronephrosis on imaging]
      sometimes: [suprapubic pain, schistosome eggs]
    risk_factors: {schistosomiasis: 30, travel to Middle East or North Africa: 8, urinary catheter: 6, smoking: 2}
    script:
      epidemiology: Common where schistosomiasis is endemic.
      pathophysiology: Chronic irritation causes metaplasia.
      presentation: A middle-aged person from Egypt or East Africa with past schistosomiasis, or one with years of catheters or stones, has blood in the urine, irritative voiding and weight loss. Cystoscopy shows an ulcerated nodular mass, and biopsy keratin pearls and intercellular bridges.
      criteria: Biopsy.
      mimics: [urinary_schistosomiasis, bladder_stones]
      cant_miss_features: [ureteral obstruction]
      typical_course: Usually invasive when found.
      management: Cystectomy.
  testicular_yolk_sac_tumor:
    name: Testicular yolk sac tumor
    synonyms: [yolk sac tumor of the testis, endodermal sinus tumor of the testis, infantile embryonal carcinoma]
    parents: [nonseminomatous_germ_cell_tumor, yolk_sac_tumor]
    icd10: C62.90
    importance: 4
    prevalence: very_rare
    age: [3m, 4]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [testicular mass, alpha_fetoprotein high]
      usually: [painless testicular mass, solid testicular lesion on ultrasound, Schiller-Duval bodies, scrotal swelling]
      often: [enlarged firm testis, painless scrotal swelling]
      sometimes: [fluid around testis, retroperitoneal lymphadenopathy, multiple lung nodules]
      against: [scrotal transillumination, human_chorionic_gonadotropin high, fever]
    script:
      epidemiology: The commonest testicular cancer of infancy.
      pathophysiology: Germ cells mimic yolk sac.
      presentation: A boy under three has a painless, firm, enlarging testis that does not transilluminate. Serum alpha-fetoprotein is very high. The tumor is yellow and mucinous, with glomerulus-like structures of cells around a central vessel and hyaline globules.
      criteria: Histology and alpha-fetoprotein.
      mimics: [hydrocele, inguinal_hernia]
      cant_miss_features: [lung spread]
      typical_course: Usually cured.
      management: Orchiectomy.
  testicular_choriocarcinoma:
    name: Testicular choriocarcinoma
    synonyms: [choriocarcinoma of the testis]
    parents: [nonseminomatous_germ_cell_tumor]
    icd10: C62.90
    importance: 5
    prevalence: very_rare
    age: [17, 35]
    female_share: 0
    course: [weeks]
    findings:
      nearly_always: [human_chorionic_gonadotropin high]
      usually: [testicular mass, syncytiotrophoblast in tumor, multiple lung nodules, solid testicular lesion on ultrasound]
      often: [gynecomastia, hemoptysis, dyspnea, hCG above 100000, weight loss, cough, retroperitoneal lymphadenopathy]
      sometimes: [suppressed TSH, palpitations, headache, multiple brain lesions, heat intolerance, enlarged firm testis, painless scrotal swelling]
      against: [alpha_fetoprotein high]
    risk_factors: {cryptorchidism: 4}
    script:
      epidemiology: Under one percent of testicular tumors.
      pathophysiology: Trophoblastic cells spread by blood.
      presentation: A young man has hemoptysis, breathlessness or headache, with tender breast enlargement or signs of hyperthyroidism. A small testicular nodule is found, hCG is enormously high and the lungs are full of round metastases. The tumor is hemorrhagic, with syncytiotrophoblast and cytotrophoblast.
      criteria: Histology and hCG.
      mimics: [seminoma, leydig_cell_tumor]
      cant_miss_features: [bleeding metastases]
      typical_course: Aggressive.
      management: Urgent chemotherapy.
  testicular_lymphoma:
    name: Testicular lymphoma
    synonyms: [primary testicular lymphoma, lymphoma of the testis]
    parents: [non_hodgkin_lymphoma, testicular_tumor]
    icd10: C85.99
    importance: 4
    prevalence: very_rare
    age: [60, 86]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [testicular mass, atypical lymphoid infiltrate]
      usually: [painless testicular mass, enlarged firm testis, sheets of large B cells, solid testicular lesion on ultrasound, painless scrotal swelling]
      often: [scrotal swelling, lactate_dehydrogenase high, increased testicular blood flow, retroperitoneal lymphadenopathy, scrotal heaviness]
      sometimes: [weight loss, night sweats, fever, fluid around testis]
      against: [alpha_fetoprotein high, human_chorionic_gonadotropin high]
    script:
      epidemiology: The commonest testicular tumor after sixty.
      pathophysiology: Large B cells grow in an immune sanctuary.
      presentation: A man over sixty has painless, firm enlargement of one or both testes, sometimes with sweats and weight loss. Ultrasound shows diffuse hypoechoic infiltration and germ cell markers are normal. Sheets of large CD20-positive cells surround the seminiferous tubules.
      criteria: Orchiectomy histology.
      mimics: [seminoma, orchitis]
      cant_miss_features: [brain relapse]
      typical_course: Aggressive.
      management: Orchiectomy and chemoimmunotherapy.
  dysgerminoma:
    name: Dysgerminoma
    synonyms: [ovarian dysgerminoma]
    parents: [ovarian_germ_cell_cancer]
    icd10: C56.9
    importance: 4
    prevalence: very_rare
    age: [11, 30]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [solid ovarian mass, lactate_dehydrogenase high, fried egg tumor cells, lower abdominal pain, complex adnexal mass]
      often: [abdominal distension, abdominal mass, pelvic pressure, lymphocytic infiltrate, enlarging mass]
      sometimes: [human_chorionic_gonadotropin high, primary amenorrhea, irregular periods, calcium high, retroperitoneal lymphadenopathy]
      against: [alpha_fetoprotein high]
    risk_factors: {turner_syndrome: 8, streak ovaries: 15}
    script:
      epidemiology: The commonest malignant ovarian germ cell tumor.
      pathophysiology: The counterpart of seminoma.
      presentation: An adolescent or young woman, sometimes with gonadal dysgenesis, has a quickly growing, solid, lobulated ovarian mass. Lactate dehydrogenase is high and alpha-fetoprotein normal. Sheets of uniform cells with clear cytoplasm and central nuclei, like fried eggs, are divided by septa with lymphocytes.
      criteria: Histology.
      mimics: [ovarian_yolk_sac_tumor, ovarian_teratoma]
      cant_miss_features: [torsion]
      typical_course: Usually cured.
      management: Surgery and chemotherapy.
  ovarian_yolk_sac_tumor:
    name: Ovarian yolk sac tumor
    synonyms: [ovarian endodermal sinus tumor, yolk sac tumor of the ovary]
    parents: [ovarian_germ_cell_cancer, yolk_sac_tumor]
    icd10: C56.9
    importance: 4
    prevalence: very_rare
    age: [5, 28]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [adnexal mass, alpha_fetoprotein high]
      usually: [Schiller-Duval bodies, lower abdominal pain, complex adnexal mass, abdominal mass]
      often: [abdominal distension, solid ovarian mass, rapid progression]
      sometimes: [ascites, fever, vomiting, weight loss]
      against: [human_chorionic_gonadotropin high, virilization]
    script:
      epidemiology: Children and young women.
      pathophysiology: Germ cells mimic yolk sac.
      presentation: A girl or young woman has a few weeks of abdominal pain and a rapidly enlarging pelvic mass. Alpha-fetoprotein is very high and hCG normal. The tumor is yellow, friable and hemorrhagic, with glomerulus-like papillae around central vessels.
      criteria: Histology and alpha-fetoprotein.
      mimics: [dysgerminoma, ovarian_teratoma]
      cant_miss_features: [rupture]
      typical_course: Aggressive but curable.
      management: Surgery and chemotherapy.
  krukenberg_tumor:
    name: Krukenberg tumor
    synonyms: [metastatic signet ring carcinoma of the ovary]
    parents: [cancer, ovarian_tumor]
    icd10: C79.60
    importance: 4
    prevalence: very_rare
    age: [32, 65]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [bilateral ovarian masses, signet ring cells, solid ovarian mass, weight loss, abdominal pain, complex adnexal mass]
      often: [ascites, early satiety, bloating, gastric mass, epigastric pain, cancer_antigen_125 high, carcinoembryonic_antigen high, peritoneal nodules, pelvic free fluid]
      sometimes: [hemoglobin low, supraclavicular lymphadenopathy, nausea]
      rarely: [virilization]
    risk_factors: {gastric_cancer: 40}
    script:
      epidemiology: A few percent of ovarian cancers.
      pathophysiology: Gut cancer spreads to the ovaries.
      presentation: A middle-aged woman with weight loss, early fullness and upper abdominal discomfort has bloating, ascites and solid masses in both ovaries. They hold mucin-filled signet ring cells with nuclei pushed aside, and endoscopy finds a thick-walled stomach cancer.
      criteria: Histology and a primary site.
      mimics: [epithelial_ovarian_cancer, ovarian_fibroma]
      cant_miss_features: [obstruction]
      typical_course: Poor.
      management: Treat the primary cancer.
  struma_ovarii:
    name: Struma ovarii
    synonyms: [ovarian goiter]
    parents: [ovarian_teratoma]
    icd10: D27.9
    importance: 3
    prevalence: very_rare
    age: [30, 62]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [adnexal mass, thyroid tissue in ovary]
      often: [low radioiodine uptake, pelvic pain, complex adnexal mass, ovarian mass with fat or teeth]
      sometimes: [tremor, ascites, tachycardia, thyroglobulin high, thyrotoxic pattern, suppressed TSH, free_thyroxine high, palpitations, weight loss, heat intolerance]
      against: [goiter, proptosis]
    script:
      epidemiology: Three percent of teratomas.
      pathophysiology: Thyroid tissue dominates a teratoma.
      presentation: A woman has pelvic discomfort or an incidental complex ovarian mass that consists of colloid-filled follicles. About one in ten has palpitations, heat intolerance and weight loss, with a normal-sized, nontender thyroid that takes up little iodine, though thyroglobulin is not low; the mass concentrates the tracer.
      criteria: Histology.
      mimics: [exogenous_thyrotoxicosis, painless_thyroiditis]
      cant_miss_features: [malignant change]
      typical_course: Usually benign.
      management: Excision.
  sarcoma_botryoides:
    name: Sarcoma botryoides
    synonyms: [embryonal rhabdomyosarcoma of the vagina, botryoid rhabdomyosarcoma]
    parents: [sarcoma, vaginal_cancer]
    icd10: C52
    importance: 4
    prevalence: very_rare
    age: [3m, 5]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [grape-like vaginal mass]
      usually: [vaginal bleeding, spindle cells]
      often: [vaginal discharge, small round blue cells, enlarging mass, vulvar mass, soft mass]
      sometimes: [pelvic mass, difficulty urinating, abdominal pain, passage of tissue from vagina, mass on cervix, watery blood tinged vaginal discharge]
      against: [object in vagina, early breast development]
    script:
      epidemiology: Infant girls.
      pathophysiology: Primitive muscle cells grow under mucosa.
      presentation: A girl under four has bloodstained discharge in her diaper and a soft, glistening, polypoid mass like a bunch of grapes protruding from the vagina. Biopsy shows small round and spindle cells, some with cross-striations, that stain for desmin and myogenin.
      criteria: Biopsy.
      mimics: [vaginal_foreign_body, prepubertal_vulvovaginitis]
      cant_miss_features: [urinary obstruction]
      typical_course: Usually curable.
      management: Chemotherapy and local control.
  vulvar_intraepithelial_neoplasia:
    name: Vulvar intraepithelial neoplasia
    synonyms: [VIN, vulvar dysplasia, vulvar carcinoma in situ, vulvar high-grade squamous intraepithelial lesion]
    icd10: N90.3
    importance: 3
    prevalence: rare
    age: [32, 70]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [dysplastic vulvar epithelium]
      usually: [vulvar itching, high risk HPV detected]
      often: [white vulvar plaques, vulvar redness, koilocytes, asymptomatic, warty genital lesions, atypical keratinocytes]
      sometimes: [vulvar pain, pigmented lesion, dyspareunia, abnormal cervical cytology]
      against: [inguinal lymphadenopathy]
    risk_factors: {smoking: 3, hiv_infection: 4}
    script:
      epidemiology: Rising in younger women.
      pathophysiology: HPV drives dysplasia.
      presentation: A woman who smokes or has had cervical dysplasia has persistent vulvar itching and several raised, sharply outlined white, red or brown patches that creams have not cleared. They whiten with acetic acid; biopsy shows atypical cells throughout the epithelium with an intact basement membrane.
      criteria: Biopsy.
      mimics: [lichen_sclerosus, vulvar_cancer]
      cant_miss_features: [ulceration]
      typical_course: May become invasive.
      management: Excision, laser or imiquimod.
  juvenile_granulosa_cell_tumor:
    name: Juvenile granulosa cell tumor
    synonyms: [juvenile ovarian granulosa cell tumor]
    parents: [granulosa_cell_tumor]
    icd10: C56.9
    importance: 4
    prevalence: very_rare
    age: [1, 25]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [estradiol high, early puberty, early breast development, solid ovarian mass, luteinizing_hormone low]
      often: [early pubic hair, vaginal bleeding, abdominal distension, abdominal mass, abdominal pain, advanced bone age, accelerated growth, follicle_stimulating_hormone low, anti_mullerian_hormone high, complex adnexal mass]
      sometimes: [irregular periods, ascites, pelvic pain, vaginal discharge, hirsutism]
      against: [pubertal LH response to GnRH, alpha_fetoprotein high]
    script:
      epidemiology: Girls and young women.
      pathophysiology: A sex cord tumor of the ovary secretes estrogen and inhibin.
      presentation: A young girl develops breasts, pubic and axillary hair and vaginal bleeding years early, with an advanced Tanner stage and a swollen belly. Ultrasound shows a large solid and cystic ovarian mass, and estrogen and inhibin are elevated.
      criteria: An ovarian mass with high estradiol and inhibin, confirmed by histology.
      mimics: [central_precocious_puberty, mccune_albright_syndrome, functional_ovarian_cyst]
      cant_miss_features: [torsion, rupture]
      typical_course: Usually confined to one ovary and cured.
      management: Removal of the affected ovary and tube.
  testicular_embryonal_carcinoma:
    name: Embryonal carcinoma of the testis
    synonyms: [embryonal carcinoma, testicular embryonal carcinoma, embryonal cell carcinoma]
    parents: [nonseminomatous_germ_cell_tumor]
    icd10: C62.90
    importance: 4
    prevalence: very_rare
    age: [18, 36]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [testicular mass, solid testicular lesion on ultrasound]
      usually: [scrotal swelling, hard mass, human_chorionic_gonadotropin high]
      often: [testicular pain, painless testicular mass, alpha_fetoprotein high, lactate_dehydrogenase high, retroperitoneal lymphadenopathy, enlarging mass, enlarged firm testis, scrotal heaviness]
      sometimes: [gynecomastia, back pain, multiple lung nodules, weight loss, cough, supraclavicular lymphadenopathy]
      against: [scrotal transillumination, fried egg tumor cells]
    risk_factors: {cryptorchidism: 6, previous orchiopexy: 4}
    script:
      epidemiology: Men in their twenties and thirties; rarely pure, but a part of most mixed germ cell tumors.
      pathophysiology: Primitive pluripotent germ cells grow quickly and spread early by lymph and blood.
      presentation: A young man has a firm, quickly growing and often painful testicular mass; the cut surface is hemorrhagic and necrotic, with sheets, glands and papillae of pleomorphic CD30-positive cells. hCG is often raised, and AFP when the tumor is mixed.
      criteria: Histology after radical inguinal orchiectomy.
      mimics: [seminoma, testicular_choriocarcinoma, testicular_yolk_sac_tumor, epididymitis]
      cant_miss_features: [retroperitoneal or lung metastases]
      typical_course: Spreads early, but is usually cured by chemotherapy.
      management: Orchiectomy and staging, then surveillance, node dissection or cisplatin-based chemotherapy.
