format: 1
category: nephrology
findings:
  uremic frost: {by: skin_exam, rate: very_rare, wordings: [white crystals/powder skin, uremic fetor, urine-like/ammonia breath, breath smells urine/ammonia]}
  tubular necrosis on biopsy: {by: kidney_biopsy, rate: very_rare, wordings: [necrotic/sloughed tubular cells, tubular epithelial necrosis/sloughing, renal tubular epithelial cells urine]}
  interstitial inflammation on kidney biopsy: {by: kidney_biopsy, rate: very_rare, wordings: [kidney interstitial infiltrate, interstitial edema eosinophils, lymphocytes/eosinophils/infiltrate between tubules, tubulitis lymphocytes/eosinophils/infiltrate]}
  nodular glomerulosclerosis: {by: kidney_biopsy, rate: very_rare, wordings: [Kimmelstiel-Wilson, mesangial nodules, mesangial matrix expansion, acellular/hyaline/eosinophilic/PAS-positive nodules glomeruli/glomerular, ovoid hyaline masses glomeruli]}
  hyaline arteriolosclerosis: {by: kidney_biopsy, rate: rare, wordings: [arteriolar hyalinosis, hyaline thickening arterioles, glassy/pink/homogeneous thickening arterioles, glassy/pink/hyaline walls small arteries]}
  sloughed renal papillae: {by: [abdominal_ct, contrast_study], rate: very_rare, wordings: [tissue fragments urine, ring shadows calyces, fleshy material/bits/pieces urine, ball tee sign, lobster claw calyx, necrotic/sloughed papillae, calcified renal papillae, renal papillary calcifications]}
  renal artery narrowing: {is: arterial stenosis on imaging, rate: very_rare, wordings: [narrowed/stenotic kidney artery, high kidney artery velocity]}
  wedge shaped kidney defect: {by: abdominal_ct, rate: very_rare, wordings: [wedge kidney perfusion/hypodensity/lesion, cortical rim sign, triangular/wedge kidney nonenhancing/hypodense/defect, triangular kidney not contrast]}
  renal vein filling defect: {by: [abdominal_ct, vascular_ultrasound], rate: very_rare, wordings: [kidney vein thrombus/clot, tumor extending kidney vein]}
  medullary paintbrush pattern: {by: [contrast_study, abdominal_ct], rate: very_rare, wordings: [paintbrush papillae/appearance, dilated/ectatic collecting ducts, bouquet flowers papillae, contrast pooling papillae, streaks/striations fanning/radiating papillae, brush-like striations papillae]}
  podocyte foot process effacement: {by: kidney_biopsy, rate: very_rare, wordings: [effacement/fusion foot processes, podocyte effacement, fused/flattened/effaced podocyte/podocytes, fused/flattened/effaced foot processes]}
  normal glomeruli on light microscopy: {by: kidney_biopsy, rate: very_rare, wordings: [normal appearing glomeruli]}
  segmental glomerular sclerosis: {by: kidney_biopsy, rate: very_rare, wordings: [segmental sclerosis/hyalinosis, collapsing glomeruli/glomerulopathy, glomerular tuft collapse, scarring/sclerosis portions/segments glomeruli, partial scarring/sclerosis glomeruli]}
  subepithelial spikes: {by: kidney_biopsy, rate: very_rare, wordings: [spike dome, basement membrane spikes, diffuse capillary wall thickening, subepithelial deposits, thick glomerular capillary loops/walls, silver stain projections/spikes, uniform/uniformly/diffuse thick glomerular basement membrane]}
  phospholipase A2 receptor antibody: {by: autoantibody_tests, rate: very_rare, wordings: [PLA2R, anti-PLA2R]}
  glomerular double contours: {by: kidney_biopsy, rate: very_rare, wordings: [tram-track basement/glomerular/capillary, double contour basement/capillary, intramembranous dense deposits, duplication/duplicated/reduplication basement membrane, lobulated/lobular glomeruli]}
  subepithelial humps: {by: kidney_biopsy, rate: very_rare, wordings: [lumpy bumpy, starry sky immunofluorescence, hump deposits], is: [granular glomerular deposits]}
  granular glomerular deposits: {by: kidney_biopsy, rate: rare, wordings: [granular immunofluorescence, granular IgG/C3, glomerular immune complex deposits]}
  hypercellular glomeruli: {by: kidney_biopsy, rate: rare, wordings: [endocapillary/mesangial proliferation, glomerular/mesangial hypercellularity, enlarged cellular glomeruli, glomeruli infiltrated neutrophils]}
  mesangial IgA deposits: {by: kidney_biopsy, rate: very_rare, wordings: [IgA mesangium/mesangial, mesangial immune/dense deposits]}
  glomerular crescents: {by: kidney_biopsy, rate: very_rare, wordings: [crescent formation, crescents glomeruli/Bowman/biopsy, crescentic glomeruli, cells/fibrin/macrophages filling/obliterating Bowman space, proliferating parietal cells, crescent/moon shaped glomeruli]}
  linear glomerular IgG: {by: kidney_biopsy, rate: very_rare, wordings: [linear immunofluorescence, linear IgG basement/glomerular, linear deposits glomerular, smooth/ribbon/continuous band IgG]}
  wire loop glomeruli: {by: kidney_biopsy, rate: very_rare, wordings: [wire loop/looping, full house immunofluorescence/staining, rigid/wire thick capillary subendothelial deposits, IgG IgA IgM C3 C1q, glomerular/deposits C1q]}
  basket weave basement membrane: {by: kidney_biopsy, rate: very_rare, wordings: [basket weave, lamellated/split lamina densa, splitting glomerular basement membrane, alternating thick thin basement membrane, longitudinal splitting membrane, laminated/lamellated glomerular basement membrane]}
  thin glomerular basement membrane: {by: kidney_biopsy, rate: very_rare, wordings: [thinning glomerular basement membrane, thin GBM, basement membrane 150/160/170/180/200 nm]}
  anterior lenticonus: {by: slit_lamp, rate: very_rare, wordings: [lenticonus, conical lens, dot fleck retinopathy]}
  proteinuria only when upright: {by: urine_chemistry, rate: very_rare, wordings: [first morning urine no protein, daytime/upright proteinuria, no protein first morning, no protein recumbent/supine sample/specimen, protein normal overnight collection]}
  aminoaciduria: {by: [urine_chemistry, metabolic_screen], rate: very_rare, wordings: [amino acids urine, phosphaturia, urinary phosphate wasting, urine contains amino acids]}
  isosthenuria: {by: [urinalysis], rate: rare, wordings: [isosthenuric urine, fixed specific gravity, unable concentrate urine]}
  creatinine improves with fluids: {by: [basic_metabolic_panel], rate: rare, wordings: [creatinine normalized/improved/corrected fluids/hydration/saline, fluid responsive azotemia]}
  recent hypotensive episode: {by: [history], rate: rare, wordings: [intraoperative/perioperative hypotension, prolonged hypotension, episode/period hypotension, required vasopressors]}
  creatinine rise after ACE inhibitor: {by: [history], rate: very_rare, wordings: [creatinine rose/increased/doubled after lisinopril/enalapril/ramipril/captopril/losartan, creatinine rose/increased after ACE inhibitor]}
  steroid resistant proteinuria: {by: [history], rate: very_rare, wordings: [steroid resistant nephrotic, proteinuria persists despite prednisone/steroids]}
  hematuria during respiratory infection: {by: [history], rate: very_rare, wordings: [synpharyngitic, hematuria coinciding/concurrent respiratory/cold/throat, red/dark/bloody urine whenever cold/throat, red/brown/dark/bloody urine day after throat/cold, hematuria episodes colds/respiratory]}
  tubular atrophy and interstitial fibrosis: {by: [kidney_biopsy], rate: rare, wordings: [tubular atrophy, atrophic tubules, tubulointerstitial fibrosis/scarring]}
  fractured tubular casts: {by: [kidney_biopsy], rate: very_rare, wordings: [large/glassy eosinophilic casts tubules, light chain casts, casts giant cell reaction, dense/brittle/waxy pink/eosinophilic plugs/casts distal tubules, =fractured casts]}
  arteriolar calcification in skin: {by: [skin_biopsy], rate: very_rare, wordings: [medial calcification arterioles, calcified subcutaneous/dermal vessels/arterioles]}
  collapsing glomerular tufts: {is: [segmental glomerular sclerosis], rate: very_rare, wordings: [collapsing glomerulopathy, collapsed glomerular capillary/tuft, microcystic tubular dilation, tubuloreticular inclusions, shriveled/retracted/wrinkled glomerular tufts]}
  dense intramembranous deposits: {by: [kidney_biopsy], rate: very_rare, wordings: [ribbon-like dense deposits, electron dense ribbon basement membrane, C3 nephritic factor, C3 staining without immunoglobulin, isolated/dominant C3 staining]}
  nonenhancing renal cortex: {by: [abdominal_ct], rate: very_rare, wordings: [cortical necrosis, cortical tramline calcification, absent renal cortical enhancement, infarction cortex both kidneys]}
  corticomedullary cysts: {is: [renal cysts], rate: very_rare, wordings: [cysts corticomedullary junction, medullary cysts kidney]}
  kidney replaced by cysts: {is: [renal cysts], rate: very_rare, wordings: [multiple noncommunicating cysts kidney, kidney bunch/cluster grapes, cysts no normal renal parenchyma, atretic ureter]}
  kidney absent on imaging: {by: [renal_ultrasound], rate: rare, wordings: [absent kidney, empty renal fossa, kidney not visualized, solitary kidney], is: [congenital kidney anomaly]}
  compressed left renal vein: {by: [abdominal_ct], rate: very_rare, wordings: [left renal vein compression/entrapment, renal vein between aorta superior mesenteric artery, left renal vein pinched/compressed/trapped/squeezed]}
  BK virus detected: {by: [infection_serology], rate: very_rare, wordings: [decoy cells, BK viremia/viruria, SV40 stain, polyomavirus inclusions]}
  gadolinium exposure: {by: [history], rate: rare, wordings: [received/given gadolinium, after/following gadolinium]}
  proteinuria clears on repeat: {by: [urinalysis], rate: rare, wordings: [repeat urinalysis/dipstick normal, proteinuria resolved]}
  cloudy dialysis effluent: {by: [paracentesis], rate: very_rare, wordings: [cloudy/turbid dialysate/effluent, cloudy peritoneal fluid, cloudy dialysis fluid/bag, drained fluid hazy/cloudy/murky, hazy/murky dialysate/effluent]}
  retinal laser treatment: {by: [history], rate: rare, wordings: [laser treatment/photocoagulation eyes/retina, panretinal photocoagulation]}
  subendothelial glomerular deposits: {by: [kidney_biopsy], rate: very_rare, wordings: [subendothelial deposits, subendothelial immune complexes]}
families:
  cystic_kidney_disease: {name: Cystic kidney disease, synonyms: [renal cystic disease]}
diseases:
  acute_kidney_injury:
    name: Acute kidney injury
    synonyms: [acute renal failure, AKI, acute kidney failure, acute renal insufficiency, ARF, acute renal injury]
    wordings: [AKI]
    icd10: N17.9
    importance: 4
    prevalence: common
    age: [35, 90]
    course: [hours, days]
    findings:
      nearly_always: [creatinine high]
      usually: [blood_urea_nitrogen high, acute creatinine rise, glomerular_filtration_rate low, oliguria, GFR below 60]
      often: [potassium high, fatigue, nausea, bicarbonate low, leg swelling, phosphorus high, metabolic acidosis, loss of appetite, malaise, dehydration, fractional sodium excretion above 2, GFR below 30, creatinine improves with fluids, recent hypotensive episode]
      sometimes: [confusion, vomiting, dyspnea, anuria, high blood pressure, sodium low, urine_protein high, granular casts, lethargy, dark urine, uric_acid high, hypotension, crackles, asterixis, weight gain, peaked T waves, drowsiness, pulmonary edema, high anion gap metabolic acidosis, generalized weakness, calcium low, diarrhea, severe hyperkalemia, GFR below 15]
      against: [small kidneys]
    risk_factors: {chronic_kidney_disease: 3, NSAID: 2, ACE inhibitor: 2, diuretic: 2, sepsis: 5, recent surgery: 2, heart_failure: 2, diabetes_mellitus: 1.5, iodinated contrast: 3, aminoglycoside: 4, critical illness: 5, angiotensin receptor blocker: 2, vancomycin: 3, acyclovir: 3, platinum chemotherapy: 3, prolonged time on floor: 3}
    script:
      epidemiology: One in five hospital patients.
      pathophysiology: Poor perfusion, kidney damage or obstruction lowers filtration.
      presentation: Over hours or days, during an illness or after a new drug, the patient passes much less urine and becomes tired, nauseated, puffy and muddled. Creatinine, urea and potassium climb above their earlier values.
      criteria: Creatinine up 0.3 mg/dL in two days or by half in a week, or oliguria.
      mimics: [chronic_kidney_disease, acute_urinary_retention]
      cant_miss_features: [hyperkalemia, pulmonary edema, uremic pericarditis]
      typical_course: Often recovers within weeks.
      management: Treat the cause, stop nephrotoxins and dialyze if needed.
  prerenal_azotemia:
    name: Prerenal azotemia
    synonyms: [prerenal acute kidney injury, prerenal failure, prerenal AKI, prerenal kidney injury, prerenal uremia, prerenal acute renal failure, prerenal renal failure, pre-renal azotemia]
    parents: [acute_kidney_injury]
    icd10: N17.9
    importance: 4
    prevalence: common
    age: [40, 92]
    course: [hours, days]
    findings:
      nearly_always: [creatinine high, blood_urea_nitrogen high]
      usually: [BUN to creatinine ratio above 20, fractional sodium excretion below 1, oliguria, dehydration, urine_sodium low, urine_osmolality high, glomerular_filtration_rate low, acute creatinine rise, bland urine sediment, creatinine improves with fluids]
      often: [dry mucous membranes, tachycardia, hypotension, orthostatic hypotension, hyaline casts, urine_specific_gravity high, vomiting, diarrhea, reduced skin turgor, fatigue, lightheadedness, flat neck veins, recent hypotensive episode]
      sometimes: [excessive thirst, confusion, dark urine, potassium high, nausea, generalized weakness, weight loss, lethargy, sodium high, uric_acid high, hematocrit high, delayed capillary refill, loss of appetite, GFR below 30, orthostatic tachycardia]
      against: [granular casts, red cell casts, hydronephrosis on imaging, fractional sodium excretion above 2]
    risk_factors: {diuretic: 3, low fluid intake: 4, ACE inhibitor: 2, NSAID: 2, heart_failure: 3, cirrhosis: 3, gastrointestinal bleeding: 3, recent gastroenteritis: 4, nursing home residence: 2, angiotensin receptor blocker: 2}
    script:
      epidemiology: The commonest acute kidney injury.
      pathophysiology: Underperfused but intact kidneys conserve salt and water.
      presentation: After days of vomiting, diarrhea, diuretics or poor drinking, an older person is dry and dizzy and passes little, dark, concentrated urine. Urea rises out of proportion to creatinine, urine sodium is low, and fluids correct it.
      criteria: Recovery within three days of restoring perfusion.
      mimics: [acute_tubular_necrosis, obstructive_uropathy, hepatorenal_syndrome]
      cant_miss_features: [shock]
      typical_course: Reverses promptly or becomes tubular necrosis.
      management: Restore volume and hold diuretics and NSAIDs.
  acute_tubular_necrosis:
    name: Acute tubular necrosis
    synonyms: [ATN, acute tubular injury, ischemic acute tubular necrosis, nephrotoxic acute tubular necrosis, ischemic tubular necrosis, toxic acute tubular necrosis]
    wordings: [ATN]
    parents: [acute_kidney_injury]
    icd10: N17.0
    importance: 4
    prevalence: uncommon
    age: [30, 88]
    course: [days]
    findings:
      nearly_always: [creatinine high, blood_urea_nitrogen high]
      usually: [granular casts, fractional sodium excretion above 2, urine sodium above 40, oliguria, acute creatinine rise, glomerular_filtration_rate low, tubular necrosis on biopsy]
      often: [potassium high, bicarbonate low, hypotension, phosphorus high, leg swelling, urine_protein high, metabolic acidosis, nausea, isosthenuria, recent hypotensive episode, urine_sodium high, GFR below 30, urine_epithelial_cells high, GFR below 15]
      sometimes: [confusion, dark urine, crackles, fatigue, polyuria, anuria, vomiting, dyspnea, lethargy, sodium low, weight gain, urine_blood high, tachycardia, echogenic kidneys, severe hyperkalemia, peaked T waves]
      against: [BUN to creatinine ratio above 20, fractional sodium excretion below 1, red cell casts, hydronephrosis on imaging, creatinine improves with fluids]
    risk_factors: {aminoglycoside: 12, sepsis: 6, recent surgery: 4, critical illness: 6, platinum chemotherapy: 8, vancomycin: 4, rhabdomyolysis: 8, recent hospitalization: 3, shock: 6, cardiac surgery: 6, cardiac arrest: 6, iodinated contrast: 3, antifungal: 3, burn injury: 3, recent aortic surgery: 5, snake bite: 3}
    script:
      epidemiology: The commonest intrinsic injury in hospital.
      pathophysiology: Ischemia or toxins kill tubular cells.
      presentation: A few days after shock, sepsis, major surgery or gentamicin, urine output falls and creatinine climbs despite fluids. The urine is dilute and salty, with muddy brown granular casts and shed tubular cells.
      criteria: Muddy casts and no response to volume.
      mimics: [prerenal_azotemia, acute_interstitial_nephritis]
      cant_miss_features: [hyperkalemia, fluid overload]
      typical_course: One to three weeks of oliguria, then a diuresis.
      management: Support, avoid nephrotoxins and dialyze if needed.
  contrast_induced_nephropathy:
    name: Contrast-induced nephropathy
    synonyms: [contrast-associated acute kidney injury, contrast nephropathy, radiocontrast nephropathy, contrast-induced acute kidney injury]
    parents: [acute_kidney_injury]
    icd10: N14.11
    importance: 3
    prevalence: uncommon
    age: [50, 88]
    course: [days]
    needs: [iodinated contrast, recent vascular procedure]
    findings:
      nearly_always: [creatinine high]
      usually: [acute creatinine rise, blood_urea_nitrogen high, glomerular_filtration_rate low, GFR below 60]
      often: [granular casts, oliguria, fractional sodium excretion below 1, asymptomatic]
      sometimes: [potassium high, leg swelling, nausea, bland urine sediment, urine_specific_gravity high, bicarbonate low, phosphorus high, fatigue, tubular necrosis on biopsy, urine_protein high, GFR below 30]
      against: [livedo reticularis, eosinophils_absolute high, rash, blue toes]
    risk_factors: {chronic_kidney_disease: 5, diabetes_mellitus: 3, heart_failure: 2, coronary_artery_disease: 3, dehydration: 2, multiple_myeloma: 2, coronary stent: 3}
    script:
      epidemiology: Mainly with existing kidney disease.
      pathophysiology: Contrast constricts medullary vessels and injures tubules.
      presentation: One or two days after coronary angiography or a contrast CT, creatinine rises in a diabetic patient with weak kidneys. There is no rash, livedo or eosinophilia, and it peaks by the fifth day.
      criteria: A rise within 72 hours without another cause.
      mimics: [prerenal_azotemia, acute_interstitial_nephritis]
      cant_miss_features: [hyperkalemia]
      typical_course: Recovers in a week.
      management: Support, and prevent with saline.
  acute_interstitial_nephritis:
    name: Acute interstitial nephritis
    synonyms: [AIN, allergic interstitial nephritis, acute tubulointerstitial nephritis, drug-induced interstitial nephritis, interstitial nephritis, tubulointerstitial nephritis, acute allergic interstitial nephritis, drug-induced acute interstitial nephritis, drug-induced tubulointerstitial nephritis]
    parents: [acute_kidney_injury]
    icd10: N10
    importance: 4
    prevalence: uncommon
    age: [20, 82]
    course: [days, weeks]
    findings:
      nearly_always: [creatinine high, interstitial inflammation on kidney biopsy]
      usually: [blood_urea_nitrogen high, urine_white_blood_cells high, sterile pyuria, urine_protein high, acute creatinine rise, glomerular_filtration_rate low, lymphocytic infiltrate, sterile urine culture]
      often: [fever, rash, eosinophils in urine, white cell casts, eosinophils_absolute high, eosinophils_percent high, urine_red_blood_cells high, malaise, oliguria, maculopapular rash, nausea, urine_leukocyte_esterase high, fatigue, eosinophilic infiltrate, erythrocyte_sedimentation_rate high, GFR below 30, urine sodium above 40]
      sometimes: [joint pain, flank pain, fractional sodium excretion above 2, itching, gross hematuria, potassium high, loss of appetite, vomiting, polyuria, enlarged kidneys, urine_blood high, hemoglobin low, bicarbonate low, costovertebral angle tenderness, granular casts, echogenic kidneys, isosthenuria]
      against: [red cell casts, positive urine culture]
    risk_factors: {new medication: 4, antibiotic: 4, penicillin: 6, NSAID: 4, proton pump inhibitor: 3, sulfonamide: 6, rifampin: 5, checkpoint inhibitor: 6, cephalosporin: 4, fluoroquinolone: 3, allopurinol: 3, sjogren_syndrome: 4}
    script:
      epidemiology: Mostly caused by drugs.
      pathophysiology: Hypersensitivity inflames the interstitium.
      presentation: One to three weeks after starting an antibiotic, NSAID or proton pump inhibitor, creatinine rises with fever, a blotchy rash and aching joints. The sterile urine holds white cells, white cell casts and eosinophils.
      criteria: A compatible drug history, confirmed by biopsy.
      mimics: [acute_tubular_necrosis, acute_pyelonephritis, dress_syndrome]
      cant_miss_features: [severe drug rash]
      typical_course: Usually improves after withdrawal.
      management: Stop the drug and consider glucocorticoids.
  crystal_nephropathy:
    name: Crystal nephropathy
    synonyms: [crystal-induced acute kidney injury, crystalline nephropathy, acyclovir nephropathy]
    parents: [acute_kidney_injury]
    icd10: N14.19
    importance: 4
    prevalence: rare
    age: [20, 80]
    course: [hours, days]
    findings:
      nearly_always: [creatinine high]
      usually: [urine crystals, acute creatinine rise, blood_urea_nitrogen high, GFR below 60]
      often: [urine_red_blood_cells high, flank pain, nausea, oliguria, urine_white_blood_cells high, glomerular_filtration_rate low, urine_blood high, GFR below 30]
      sometimes: [urine_protein high, vomiting, potassium high, abdominal pain, dehydration, malaise, costovertebral angle tenderness, confusion, anuria]
    risk_factors: {acyclovir: 40, methotrexate: 10, sulfonamide: 5, antiretroviral: 4}
    script:
      epidemiology: Follows poorly soluble drugs.
      pathophysiology: Crystals plug the tubules.
      presentation: Within two days of intravenous acyclovir or high-dose methotrexate, an underhydrated patient has nausea, flank ache and a jump in creatinine. The urine contains birefringent needle-shaped crystals with red and white cells.
      criteria: Crystalluria with a compatible drug.
      mimics: [acute_interstitial_nephritis, tumor_lysis_syndrome]
      cant_miss_features: [anuria]
      typical_course: Usually reversible.
      management: Stop the drug and give fluids.
  chronic_kidney_disease:
    name: Chronic kidney disease
    synonyms: [CKD, chronic renal failure, chronic renal insufficiency, chronic renal disease, chronic kidney failure, chronic renal impairment]
    wordings: [CKD]
    icd10: N18.9
    importance: 3
    prevalence: common
    age: [45, 90]
    course: [months, years]
    findings:
      nearly_always: [glomerular_filtration_rate low, creatinine high, GFR below 60]
      usually: [blood_urea_nitrogen high, high blood pressure, urine_protein high, fatigue, urine_albumin_creatinine_ratio high]
      often: [hemoglobin low, normocytic anemia, leg swelling, nocturia, small kidneys, echogenic kidneys, parathyroid_hormone high, phosphorus high, potassium high, bicarbonate low, loss of appetite, tubular atrophy and interstitial fibrosis, gradual onset, cystatin_c high, hyaline arteriolosclerosis, hypoproliferative anemia]
      sometimes: [itching, nausea, calcium low, foamy urine, muscle cramps, pallor, dyspnea, waxy casts, periorbital edema, poor concentration, uric_acid high, metallic taste, oliguria, dry skin, weight loss, asymptomatic, isosthenuria, GFR below 30, calcitriol low, generalized weakness, metabolic acidosis, insomnia, urge to move legs, sallow complexion, generalized itching, GFR below 15, normal anion gap metabolic acidosis, peaked T waves, itching at night, resistant hypertension, echinocytes]
      rarely: [pericardial friction rub, hiccups]
    risk_factors: {diabetes_mellitus: 4, essential_hypertension: 3, NSAID: 1.5, family chronic_kidney_disease: 2}
    script:
      epidemiology: One in ten adults.
      pathophysiology: Nephrons are progressively lost.
      presentation: A person with long-standing diabetes or hypertension slowly grows tired, with swollen ankles, nighttime urination, itchy skin, cramps and a poor appetite. Creatinine has been raised for months, with anemia, high phosphate and small bright kidneys.
      criteria: GFR under 60 or kidney damage for three months.
      mimics: [acute_kidney_injury, heart_failure, multiple_myeloma]
      cant_miss_features: [hyperkalemia, uremia]
      typical_course: Declines over years.
      management: Control pressure, with an ACE inhibitor and an SGLT2 inhibitor.
  end_stage_renal_disease:
    name: End-stage renal disease
    synonyms: [ESRD, end-stage kidney disease, uremia, uremic syndrome, ESKD, end-stage renal failure, stage 5 chronic kidney disease, uremic encephalopathy]
    wordings: [ESRD]
    parents: [chronic_kidney_disease]
    icd10: N18.6
    importance: 5
    prevalence: uncommon
    age: [35, 85]
    course: [days, weeks, months]
    findings:
      nearly_always: [creatinine high, blood_urea_nitrogen high, GFR below 15]
      usually: [fatigue, hemoglobin low, phosphorus high, high blood pressure, nausea, loss of appetite, bicarbonate low, parathyroid_hormone high, potassium high, leg swelling, tubular atrophy and interstitial fibrosis, hypoproliferative anemia]
      often: [itching, calcium low, oliguria, vomiting, dyspnea, confusion, small kidneys, high anion gap metabolic acidosis, pallor, urine_protein high, lethargy, normocytic anemia, generalized weakness, malaise, echogenic kidneys, generalized itching, isosthenuria, echinocytes]
      sometimes: [asterixis, pericardial friction rub, uremic frost, metallic taste, hiccups, easy bruising, sallow complexion, muscle cramps, crackles, waxy casts, weight loss, excoriations, pericardial effusion, pulmonary edema, jugular venous distension, peaked T waves, drowsiness, bleeding_time high, myoclonus, anuria, severe hyperkalemia, soft tissue calcification, Kussmaul breathing, bilateral pleural effusions, urge to move legs, calf cramps at night, resistant hypertension, anasarca, unusual body odor, leg discomfort relieved by movement]
    risk_factors: {dialysis: 10, missed dialysis: 40, diabetes_mellitus: 3, essential_hypertension: 2}
    script:
      epidemiology: Mostly from diabetes and hypertension.
      pathophysiology: Toxins, acid and fluid accumulate.
      presentation: A patient with failing kidneys, or one who missed dialysis, is drowsy, nauseated, itchy and breathless, with a metallic taste and breath smelling of urine. There is a flapping tremor, sallow skin, edema and sometimes a pericardial rub.
      criteria: GFR under 15 or need for dialysis.
      mimics: [acute_kidney_injury, heart_failure]
      cant_miss_features: [hyperkalemia, pericarditis, pulmonary edema]
      typical_course: Fatal without replacement.
      management: Dialysis, transplantation or conservative care.
  rhabdomyolysis:
    name: Rhabdomyolysis
    synonyms: [rhabdo, myoglobinuric kidney injury, exertional rhabdomyolysis]
    icd10: M62.82
    importance: 4
    prevalence: uncommon
    age: [15, 85]
    female_share: 0.33
    course: [hours, days]
    findings:
      nearly_always: [creatine_kinase high, creatine kinase over five times normal]
      usually: [myalgia, creatine kinase above 5000, dark urine, urine_blood high, aspartate_aminotransferase high, myoglobin high, lactate_dehydrogenase high, dipstick blood without red cells, heme-positive urine without red cells, AST to ALT ratio above 2]
      often: [muscle weakness, muscle tenderness, cola colored urine, creatinine high, potassium high, phosphorus high, calcium low, blood_urea_nitrogen high, alanine_aminotransferase high, uric_acid high, fatigue, granular casts, generalized weakness, GFR below 60, transaminases over five times normal, GFR below 30, soreness a day after exercise]
      sometimes: [oliguria, nausea, vomiting, confusion, tachycardia, thigh pain, muscle cramps, dehydration, peaked T waves, bicarbonate low, leg swelling, fever, malaise, low back pain, tense muscle compartment, arm swelling, aldolase high, acute creatinine rise, muscle edema on MRI, gross hematuria, severe hyperkalemia, calf tenderness, anuria, creatinine improves with fluids, increased training load, pain in both legs]
    risk_factors: {strenuous exercise: 10, crush injury: 40, prolonged time on floor: 30, statin: 3, fibrate: 4, cocaine: 5, heavy alcohol use: 3, heat exposure: 4, seizure: 5, MDMA: 5, amphetamine: 4, heroin: 4, electrical injury: 10, distance running: 6, mcardle_disease: 20, bodybuilding: 3, colchicine: 3, volatile anesthetic or succinylcholine: 2, phencyclidine or ketamine: 3, snake bite: 3}
    script:
      epidemiology: Follows exertion, immobility, trauma and drugs.
      pathophysiology: Dying muscle releases myoglobin and potassium.
      presentation: After an extreme workout, a crush injury, a seizure or a long time lying on the floor, muscles are sore, swollen and weak and the urine turns tea or cola brown. The dipstick shows blood without red cells, and creatine kinase is in the thousands.
      criteria: Creatine kinase over five times normal.
      mimics: [polymyositis, poststreptococcal_glomerulonephritis]
      cant_miss_features: [hyperkalemia, compartment syndrome]
      typical_course: Peaks within three days.
      management: Generous intravenous fluid and electrolyte monitoring.
  diabetic_nephropathy:
    name: Diabetic nephropathy
    synonyms: [diabetic kidney disease, diabetic glomerulosclerosis, Kimmelstiel-Wilson disease, diabetic renal disease, diabetic glomerulopathy, Kimmelstiel-Wilson syndrome, nodular diabetic glomerulosclerosis]
    parents: [chronic_kidney_disease]
    icd10: E11.21
    importance: 3
    prevalence: uncommon
    age: [35, 82]
    course: [months, years]
    needs: [diabetes_mellitus, insulin therapy, metformin, hemoglobin_a1c high]
    findings:
      nearly_always: [urine_albumin_creatinine_ratio high]
      usually: [urine_protein high, high blood pressure, hemoglobin_a1c high, creatinine high, glomerular_filtration_rate low, glucose high, nodular glomerulosclerosis, diabetic-range HbA1c, GFR below 60]
      often: [leg swelling, albuminuria above 300, retinal microaneurysms, foot numbness or tingling, blood_urea_nitrogen high, foamy urine, hyaline arteriolosclerosis, fatigue, bland urine sediment, asymptomatic, pitting edema, stocking-glove sensory loss, tubular atrophy and interstitial fibrosis]
      sometimes: [nephrotic-range proteinuria, albumin low, hemoglobin low, potassium high, periorbital edema, enlarged kidneys, total_cholesterol high, nocturia, weight gain, hard exudates, blurred vision, fatty casts, GFR below 30, reduced monofilament sensation, cotton wool spots, retinal neovascularization, resistant hypertension, anasarca]
      against: [red cell casts]
    risk_factors: {diabetic_retinopathy: 6, diabetes_mellitus: 30, essential_hypertension: 2, insulin therapy: 2, retinal laser treatment: 8}
    script:
      epidemiology: The leading cause of kidney failure.
      pathophysiology: Hyperfiltration and glycation scar glomeruli.
      presentation: After ten or more years of poorly controlled diabetes, with retinopathy and numb feet, albumin appears in the urine, then frothy urine, ankle swelling and rising creatinine. Glomeruli show round pink mesangial nodules.
      criteria: Persistent albuminuria in long-standing diabetes.
      mimics: [hypertensive_nephrosclerosis, membranous_nephropathy]
      cant_miss_features: [active sediment, rapid decline]
      typical_course: Progresses over years.
      management: Renin-angiotensin blockade, an SGLT2 inhibitor and glucose control.
  hypertensive_nephrosclerosis:
    name: Hypertensive nephrosclerosis
    synonyms: [hypertensive nephropathy, hypertensive kidney disease, benign nephrosclerosis, hypertensive renal disease, arteriolar nephrosclerosis, arterionephrosclerosis]
    parents: [chronic_kidney_disease]
    icd10: I12.9
    importance: 3
    prevalence: uncommon
    age: [50, 88]
    course: [years]
    findings:
      nearly_always: [high blood pressure, creatinine high]
      usually: [glomerular_filtration_rate low, bland urine sediment, hyaline arteriolosclerosis, small kidneys, left ventricular hypertrophy, GFR below 60]
      often: [urine_protein high, arteriovenous nicking, blood_urea_nitrogen high, nocturia, asymptomatic, echogenic kidneys, tubular atrophy and interstitial fibrosis, urine_albumin_creatinine_ratio high]
      sometimes: [fatigue, leg swelling, uric_acid high, headache, resistant hypertension, fourth heart sound, hemoglobin low, cardiomegaly, copper or silver wiring, cotton wool spots]
      against: [nephrotic-range proteinuria, red cell casts]
    risk_factors: {essential_hypertension: 8, African ancestry: 3}
    script:
      epidemiology: The second commonest cause of kidney failure.
      pathophysiology: Thickened arterioles starve the nephrons.
      presentation: After decades of poorly controlled blood pressure, creatinine creeps up with only slight proteinuria. The heart is thickened, retinal arteries are nicked, and both kidneys are small with a finely granular surface.
      criteria: Long hypertension with bland urine and no other cause.
      mimics: [diabetic_nephropathy, renal_artery_stenosis]
      cant_miss_features: [malignant hypertension]
      typical_course: Slowly progressive.
      management: Blood pressure control.
  analgesic_nephropathy:
    name: Analgesic nephropathy
    synonyms: [NSAID nephropathy, chronic analgesic nephritis]
    parents: [chronic_kidney_disease]
    icd10: N14.0
    importance: 3
    prevalence: rare
    age: [45, 80]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [creatinine high]
      usually: [sterile pyuria, small kidneys, urine_protein high, urine_white_blood_cells high, tubular atrophy and interstitial fibrosis, glomerular_filtration_rate low, GFR below 60]
      often: [sloughed renal papillae, high blood pressure, hemoglobin low, urine_red_blood_cells high, nocturia, blood_urea_nitrogen high, fatigue]
      sometimes: [flank pain, polyuria, white cell casts, gross hematuria, back pain, headache, isosthenuria, renal scarring, dyspepsia, bicarbonate low, painless hematuria]
      against: [red cell casts]
    risk_factors: {frequent painkiller use: 10, osteoarthritis: 2, headache most days: 4, NSAID: 8, aspirin: 3, acetaminophen: 3, migraine: 3, renal_papillary_necrosis: 20}
    script:
      epidemiology: Follows years of heavy analgesic use.
      pathophysiology: Medullary ischemia causes papillary and interstitial scarring.
      presentation: A woman who has taken painkillers daily for years for headaches or back pain has rising creatinine, anemia and sterile pus in the urine. The kidneys are shrunken and bumpy with calcified papillae.
      criteria: Typical CT with the drug history.
      mimics: [chronic_pyelonephritis, renal_papillary_necrosis]
      cant_miss_features: [urothelial cancer]
      typical_course: May stabilize on stopping.
      management: Stop the analgesics.
  renal_papillary_necrosis:
    name: Renal papillary necrosis
    synonyms: [necrotizing papillitis, papillary necrosis]
    icd10: N17.2
    importance: 3
    prevalence: rare
    age: [20, 75]
    course: [hours, days]
    findings:
      usually: [gross hematuria, flank pain, sloughed renal papillae, urine_red_blood_cells high]
      often: [urine_protein high, creatinine high, urine_white_blood_cells high, costovertebral angle tenderness, colicky flank pain, urine_blood high, sudden onset]
      sometimes: [fever, hydronephrosis on imaging, high blood pressure, painless hematuria, nocturia, sterile pyuria, dysuria, nausea, back pain, blunted calyces, clots in urine, chills, isosthenuria]
      against: [urinary stone on imaging, red cell casts]
    risk_factors: {sickle_cell_trait: 30, sickle_cell_disease: 30, NSAID: 6, diabetes_mellitus: 3, African ancestry: 3, acute_pyelonephritis: 4, frequent painkiller use: 6}
    script:
      epidemiology: Sickle hemoglobin, analgesics, diabetes and infection.
      pathophysiology: The papillae infarct and slough.
      presentation: A person with sickle trait, diabetes or heavy analgesic use suddenly passes bloody urine with bits of tissue and has flank colic. No stone is found; imaging shows ragged calyces with ring shadows.
      criteria: CT urography.
      mimics: [nephrolithiasis, acute_pyelonephritis]
      cant_miss_features: [infected obstruction]
      typical_course: Often self-limited.
      management: Fluids, treat the cause and relieve obstruction.
  renal_artery_stenosis:
    name: Renal artery stenosis
    synonyms: [renovascular hypertension, renovascular disease, atherosclerotic renal artery stenosis, ischemic nephropathy]
    icd10: I70.1
    importance: 3
    prevalence: uncommon
    age: [45, 85]
    course: [months, years]
    findings:
      nearly_always: [high blood pressure, renal artery narrowing]
      usually: [resistant hypertension, renin_activity high, aldosterone high]
      often: [abdominal bruit, creatinine high, asymmetric kidney size, severe hypertension, bland urine sediment, creatinine rise after ACE inhibitor, left ventricular hypertrophy, glomerular_filtration_rate low, GFR below 60]
      sometimes: [potassium low, pulmonary edema, headache, acute creatinine rise, carotid bruit, claudication, blood_urea_nitrogen high, dyspnea, diminished peripheral pulses, arteriovenous nicking, metabolic alkalosis, femoral bruit, urine_protein high, asymptomatic, fatigue, GFR below 30, recurrent headaches]
      against: [high aldosterone to renin ratio]
    risk_factors: {smoking: 2, coronary_artery_disease: 3, peripheral_artery_disease: 5, ACE inhibitor: 2, essential_hypertension: 3, dyslipidemia: 2, diabetes_mellitus: 1.5}
    script:
      epidemiology: A leading secondary cause of hypertension.
      pathophysiology: An underperfused kidney releases renin.
      presentation: An older smoker with vascular disease has blood pressure uncontrolled on three drugs, bouts of flash pulmonary edema, or a creatinine that jumps after an ACE inhibitor. A bruit is heard beside the navel and one kidney is small.
      criteria: Duplex, CT or MR angiography.
      mimics: [primary_aldosteronism, essential_hypertension]
      cant_miss_features: [flash pulmonary edema]
      typical_course: Slowly progressive.
      management: Medical therapy, with stenting in selected cases.
  renal_infarction:
    name: Renal infarction
    synonyms: [renal infarct, kidney infarction, renal artery embolism, acute renal infarction, renal artery thromboembolism]
    icd10: N28.0
    importance: 4
    prevalence: rare
    age: [40, 85]
    course: [hours, days]
    findings:
      nearly_always: [wedge shaped kidney defect]
      usually: [flank pain, sudden onset, lactate_dehydrogenase high, white_blood_cells high]
      often: [abdominal pain, nausea, vomiting, urine_red_blood_cells high, high blood pressure, costovertebral angle tenderness, creatinine high, c_reactive_protein high, urine_protein high, urine_blood high, severe pain, d_dimer high]
      sometimes: [fever, gross hematuria, irregularly irregular pulse, back pain, abdominal tenderness, aspartate_aminotransferase high, oliguria, intracardiac thrombus, perinephric stranding]
      against: [urinary stone on imaging, hydronephrosis on imaging]
    risk_factors: {atrial_fibrillation: 12, endocarditis: 12, thrombophilia: 4, missed medication: 2, prosthetic heart valve: 3}
    script:
      epidemiology: Rare and often mistaken for colic.
      pathophysiology: An embolus or dissection blocks a renal artery.
      presentation: A patient with atrial fibrillation has abrupt, constant flank pain with vomiting, blood in the urine and a very high LDH. There is no stone, and contrast CT shows a wedge of unperfused kidney.
      criteria: A perfusion defect on contrast CT.
      mimics: [nephrolithiasis, acute_pyelonephritis]
      cant_miss_features: [emboli elsewhere]
      typical_course: Leaves a scar.
      management: Anticoagulation and early revascularization in selected cases.
  renal_vein_thrombosis:
    name: Renal vein thrombosis
    synonyms: [thrombosis of the renal vein]
    icd10: I82.3
    importance: 4
    prevalence: rare
    age: [20, 70]
    course: [hours, days]
    findings:
      nearly_always: [renal vein filling defect]
      usually: [flank pain, urine_red_blood_cells high, urine_protein high]
      often: [gross hematuria, creatinine high, enlarged kidneys, nephrotic-range proteinuria, leg swelling, lactate_dehydrogenase high, albumin low, costovertebral angle tenderness, urine_blood high, d_dimer high, sudden onset]
      sometimes: [nausea, bag of worms scrotum, fever, flank mass, oliguria, abdominal pain, testicular pain, vomiting, dyspnea, foamy urine, acute creatinine rise, antithrombin low, scrotal swelling]
    risk_factors: {nephrotic_syndrome: 30, membranous_nephropathy: 30, renal_cell_carcinoma: 15, thrombophilia: 5}
    script:
      epidemiology: Mostly with membranous nephropathy.
      pathophysiology: Urinary loss of antithrombin favors clotting.
      presentation: A nephrotic patient develops sudden flank pain, bloody urine and worse kidney function, sometimes with a new left varicocele. The kidney is swollen and its vein is filled with clot.
      criteria: CT or MR venography.
      mimics: [renal_infarction, nephrolithiasis]
      cant_miss_features: [pulmonary embolism]
      typical_course: Usually recanalizes.
      management: Anticoagulation.
  autosomal_dominant_polycystic_kidney_disease:
    name: Autosomal dominant polycystic kidney disease
    synonyms: [ADPKD, adult polycystic kidney disease]
    wordings: [ADPKD]
    parents: [polycystic_kidney_disease]
    icd10: Q61.2
    importance: 3
    prevalence: uncommon
    age: [22, 60]
    course: [days, months, years]
    findings:
      nearly_always: [multiple bilateral renal cysts]
      usually: [high blood pressure, enlarged kidneys, cystic liver lesion, family chronic_kidney_disease, thin walled anechoic liver cyst]
      often: [flank pain, flank mass, gross hematuria, creatinine high, urine_red_blood_cells high, abdominal pain, back pain, family polycystic_kidney_disease, abdominal mass, glomerular_filtration_rate low, urine_blood high, GFR below 60]
      sometimes: [recurrent urinary infections, urinary stone on imaging, urine_protein high, headache, nocturia, hepatomegaly, intracranial aneurysm on imaging, midsystolic click, blood_urea_nitrogen high, abdominal distension, fatigue, early satiety, pancreatic cystic lesion, colonic diverticula, left ventricular hypertrophy, incidental finding, painless hematuria, colicky flank pain, isosthenuria, billowing mitral leaflet]
    risk_factors: {family subarachnoid_hemorrhage: 5, family dialysis: 6, family intracranial_aneurysm: 5}
    script:
      epidemiology: The commonest inherited kidney disease.
      pathophysiology: Polycystin defects let tubules balloon into cysts.
      presentation: An adult in the thirties has high blood pressure, flank aches and bouts of bloody urine; a parent needed dialysis or died of a brain bleed. Both kidneys are huge, knobbly and palpable, full of cysts, with more in the liver.
      criteria: Age-specific cyst counts with a family history.
      mimics: [simple_renal_cyst, renal_cell_carcinoma]
      cant_miss_features: [berry aneurysm, infected cyst]
      typical_course: Half reach kidney failure by sixty.
      management: Blood pressure control, tolvaptan and transplantation.
  autosomal_recessive_polycystic_kidney_disease:
    name: Autosomal recessive polycystic kidney disease
    synonyms: [ARPKD, infantile polycystic kidney disease]
    parents: [polycystic_kidney_disease]
    icd10: Q61.19
    importance: 4
    prevalence: rare
    age: [0, 2]
    course: [days, weeks, months]
    findings:
      nearly_always: [enlarged kidneys]
      usually: [echogenic kidneys, flank mass, high blood pressure, oligohydramnios, abdominal distension, creatinine high]
      often: [respiratory distress, multiple bilateral renal cysts, hepatomegaly, abdominal mass, small underdeveloped lungs, bridging liver fibrosis, onset at birth, dyspnea]
      sometimes: [low-set ears, clubfoot, flat facial profile, splenomegaly, oliguria, failure to thrive, micrognathia, dilated bile ducts, varices on endoscopy, sodium low, polyuria, cystic liver lesion]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: One in twenty thousand births.
      pathophysiology: Fibrocystin defects dilate collecting and bile ducts.
      presentation: A newborn from a pregnancy with scant fluid struggles to breathe and has a flattened face and large masses in both flanks. The kidneys are huge and bright with tiny radial cysts; survivors develop liver fibrosis and portal hypertension.
      criteria: Typical ultrasound or PKHD1 variants.
      mimics: [posterior_urethral_valves, wilms_tumor]
      cant_miss_features: [lung hypoplasia]
      typical_course: Many need dialysis in childhood.
      management: Respiratory support, pressure control and transplantation.
  medullary_sponge_kidney:
    name: Medullary sponge kidney
    synonyms: [Cacchi-Ricci disease]
    parents: [cystic_kidney_disease]
    icd10: Q61.5
    importance: 2
    prevalence: rare
    age: [20, 55]
    female_share: 0.6
    course: [days, years]
    findings:
      nearly_always: [medullary paintbrush pattern]
      usually: [nephrocalcinosis, urinary stone on imaging]
      often: [flank pain, urine_red_blood_cells high, recurrent urinary infections, urine_calcium_excretion high, incidental finding, passage of urinary stone, asymptomatic, urine_blood high]
      sometimes: [gross hematuria, dysuria, colicky flank pain, urine_white_blood_cells high, urine_ph high, nocturia]
      against: [creatinine high]
    script:
      epidemiology: Found in some recurrent stone formers.
      pathophysiology: Terminal collecting ducts are dilated.
      presentation: A young adult has repeated calcium stones with flank colic, blood in the urine and urinary infections, yet normal kidney function and serum calcium. Both kidneys have bright, calcified medullary pyramids. Urography shows brush-like streaks of contrast in dilated collecting ducts and clusters of tiny stones in the papillae.
      criteria: CT urography.
      mimics: [distal_renal_tubular_acidosis, primary_hyperparathyroidism]
      cant_miss_features: [obstruction]
      typical_course: Benign.
      management: Fluids and potassium citrate.
  simple_renal_cyst:
    name: Simple renal cyst
    synonyms: [simple kidney cyst, benign renal cyst, renal cyst, kidney cyst, renal cortical cyst]
    parents: [cystic_kidney_disease]
    icd10: N28.1
    importance: 1
    prevalence: uncommon
    age: [45, 88]
    course: [months, years]
    findings:
      nearly_always: [renal cysts]
      usually: [incidental finding, asymptomatic]
      rarely: [flank pain, urine_red_blood_cells high, flank mass, back pain]
      against: [weight loss, gross hematuria, enlarged kidneys, multiple bilateral renal cysts, fever]
    script:
      epidemiology: Very common after fifty.
      pathophysiology: A tubular outpouching fills with fluid.
      presentation: An ultrasound or CT done for another reason shows a single round, thin-walled, anechoic, fluid-filled lesion in the kidney cortex of an older adult who feels well. It has water density and posterior acoustic enhancement, without septa, calcium, solid parts or uptake of contrast.
      criteria: Bosniak class I on imaging.
      mimics: [renal_cell_carcinoma, autosomal_dominant_polycystic_kidney_disease]
      cant_miss_features: [an enhancing component]
      typical_course: Harmless.
      management: Reassurance.
  renal_osteodystrophy:
    name: Renal osteodystrophy
    synonyms: [chronic kidney disease mineral and bone disorder, CKD-MBD, renal bone disease]
    parents: [metabolic_bone_disease]
    icd10: N25.0
    importance: 3
    prevalence: rare
    age: [30, 82]
    course: [months, years]
    needs: [chronic_kidney_disease, dialysis, creatinine high]
    findings:
      nearly_always: [glomerular_filtration_rate low]
      usually: [parathyroid_hormone high, phosphorus high, bone pain, alkaline_phosphatase high, calcitriol low, creatinine high, blood_urea_nitrogen high, GFR below 60, GFR below 30]
      often: [calcium low, subperiosteal resorption, low bone density, soft tissue calcification, back pain, hemoglobin low, vitamin_d low, bone tenderness, fatigue, isolated high alkaline phosphatase, delayed bone age]
      sometimes: [fragility fracture, proximal muscle weakness, itching, lytic bone lesion, joint pain, rugger jersey spine, osteosclerosis, pseudofractures, height loss, limb deformity, marrow fibrosis]
      rarely: [rachitic rosary]
    script:
      epidemiology: Nearly universal in kidney failure.
      pathophysiology: Phosphate retention and low calcitriol drive the parathyroids.
      presentation: A patient on long-term dialysis has aching bones, weak thighs and fractures. Phosphate and parathyroid hormone are high with low calcium, and films show eroded finger bones and a striped rugger-jersey spine.
      criteria: Mineral abnormalities with bone disease in kidney failure.
      mimics: [osteomalacia, osteoporosis, multiple_myeloma]
      cant_miss_features: [calciphylaxis]
      typical_course: Progressive.
      management: Phosphate binders, active vitamin D and calcimimetics.
  nephrotic_syndrome:
    name: Nephrotic syndrome
    synonyms: [nephrosis]
    icd10: N04.9
    importance: 4
    prevalence: uncommon
    age: [2, 75]
    female_share: 0.42
    course: [days, weeks, months]
    findings:
      nearly_always: [urine_protein high, nephrotic-range proteinuria, albumin low, edema]
      usually: [bilateral leg swelling, pitting edema, periorbital edema, total_cholesterol high, weight gain, foamy urine, total_protein low]
      often: [fatigue, triglycerides high, fatty casts, facial swelling, albumin below 2.5, ldl_cholesterol high, urine_protein_creatinine_ratio high, urine_protein_excretion high, eyelid swelling, LDL above 190]
      sometimes: [ascites, anasarca, pleural effusion, high blood pressure, creatinine high, dyspnea, abdominal distension, scrotal swelling, calcium low, loss of appetite, oliguria, antithrombin low, immunoglobulin_g low, white nails, xanthelasma, recurrent infections, sodium low, erythrocyte_sedimentation_rate high, pleural transudate, low serum-ascites albumin gradient, bilateral pleural effusions, penile swelling, painless scrotal swelling, ESR above 50]
      rarely: [pulmonary artery filling defect]
      against: [red cell casts, jugular venous distension]
    risk_factors: {diabetes_mellitus: 2, systemic_lupus_erythematosus: 5}
    script:
      epidemiology: Affects children and adults.
      pathophysiology: A leaky glomerular barrier loses protein.
      presentation: Over weeks the eyelids puff up in the morning, the legs swell and pit, weight climbs and the urine froths. There is heavy protein in the urine with oval fat bodies, low albumin and high cholesterol.
      criteria: Over 3.5 g of protein daily with low albumin and edema.
      mimics: [heart_failure, glomerulonephritis, hypothyroidism]
      cant_miss_features: [thrombosis, peritonitis]
      typical_course: Depends on the lesion.
      management: Salt restriction, diuretics, ACE inhibition and treatment of the cause.
  minimal_change_disease:
    name: Minimal change disease
    synonyms: [minimal change nephrotic syndrome, lipoid nephrosis, nil disease, minimal change nephropathy, minimal change glomerulopathy, steroid-sensitive nephrotic syndrome, MCD]
    parents: [nephrotic_syndrome]
    icd10: N04.0
    importance: 3
    prevalence: uncommon
    age: [1, 12]
    female_share: 0.37
    course: [days, weeks]
    findings:
      nearly_always: [urine_protein high, nephrotic-range proteinuria, albumin low, edema, podocyte foot process effacement, normal glomeruli on light microscopy]
      usually: [periorbital edema, facial swelling, bilateral leg swelling, pitting edema, weight gain, total_cholesterol high, albumin below 2.5, response to steroids]
      often: [foamy urine, fatty casts, ascites, abdominal distension, fatigue, triglycerides high, total_protein low, urine_protein_creatinine_ratio high, ldl_cholesterol high]
      sometimes: [scrotal swelling, anasarca, abdominal pain, oliguria, irritability, loss of appetite, pleural effusion, calcium low, urine_red_blood_cells high, pallor, sodium low, painless scrotal swelling]
      against: [red cell casts, complement_c3 low, gross hematuria, high blood pressure]
    risk_factors: {recent respiratory infection: 2.5, hodgkin_lymphoma: 15, NSAID: 2, recent vaccination: 2, insect sting: 2}
    script:
      epidemiology: Most childhood nephrotic syndrome.
      pathophysiology: Immune injury to podocytes causes selective albumin loss.
      presentation: After a cold, a preschool child wakes with puffy eyes mistaken for allergy, then swollen legs, belly and scrotum and frothy urine. Blood pressure is normal. Glomeruli look normal by light microscopy, with flattened foot processes on electron microscopy.
      criteria: Steroid response in children, biopsy in adults.
      mimics: [focal_segmental_glomerulosclerosis, poststreptococcal_glomerulonephritis]
      cant_miss_features: [peritonitis, thrombosis]
      typical_course: Remits, but often relapses.
      management: Prednisone.
  focal_segmental_glomerulosclerosis:
    name: Focal segmental glomerulosclerosis
    synonyms: [FSGS, focal glomerulosclerosis, focal and segmental glomerulosclerosis, focal segmental glomerular sclerosis]
    wordings: [FSGS]
    parents: [nephrotic_syndrome]
    icd10: N04.1
    importance: 4
    prevalence: rare
    age: [12, 65]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, segmental glomerular sclerosis]
      usually: [nephrotic-range proteinuria, bilateral leg swelling, albumin low, podocyte foot process effacement, high blood pressure, pitting edema]
      often: [creatinine high, urine_red_blood_cells high, foamy urine, total_cholesterol high, periorbital edema, weight gain, fatty casts, fatigue, blood_urea_nitrogen high, steroid resistant proteinuria, urine_protein_creatinine_ratio high, glomerular_filtration_rate low, tubular atrophy and interstitial fibrosis, triglycerides high, albumin below 2.5, GFR below 60, hyaline arteriolosclerosis]
      sometimes: [anasarca, ascites, facial swelling, dyspnea, echogenic kidneys]
      against: [complement_c3 low, red cell casts]
    risk_factors: {African ancestry: 4, hiv_infection: 12, heroin: 8, obesity: 2, sickle_cell_disease: 6}
    script:
      epidemiology: A leading adult nephrotic lesion.
      pathophysiology: Podocyte loss scars glomerular segments.
      presentation: An adult with HIV, heroin use, obesity or African ancestry has swollen legs, frothy urine, high blood pressure and a rising creatinine. Biopsy shows scarring and hyalinosis in parts of some glomeruli, without immune deposits.
      criteria: Kidney biopsy.
      mimics: [minimal_change_disease, membranous_nephropathy]
      cant_miss_features: [rapid decline]
      typical_course: Often progresses to kidney failure.
      management: ACE inhibition, with immunosuppression for primary disease.
  membranous_nephropathy:
    name: Membranous nephropathy
    synonyms: [membranous glomerulonephritis, membranous glomerulopathy]
    parents: [nephrotic_syndrome]
    icd10: N06.20
    importance: 4
    prevalence: rare
    age: [35, 75]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, subepithelial spikes, granular glomerular deposits]
      usually: [nephrotic-range proteinuria, albumin low, bilateral leg swelling, pitting edema, total_cholesterol high, phospholipase A2 receptor antibody]
      often: [foamy urine, weight gain, periorbital edema, fatty casts, fatigue, high blood pressure, urine_red_blood_cells high, podocyte foot process effacement, triglycerides high, total_protein low, urine_protein_creatinine_ratio high, albumin below 2.5, gradual onset]
      sometimes: [creatinine high, renal vein filling defect, ascites, flank pain, anasarca, pleural effusion, dyspnea, loss of appetite, hepatitis_b_surface_antigen positive, tubular atrophy and interstitial fibrosis]
      against: [red cell casts]
    risk_factors: {hepatitis_b: 8, systemic_lupus_erythematosus: 6, NSAID: 2, syphilis: 3, cancer: 5, lung mass: 5, colonic mass: 5}
    script:
      epidemiology: A leading adult nephrotic lesion.
      pathophysiology: Antibodies form deposits beneath podocytes.
      presentation: A middle-aged man gradually swells, with frothy urine and sometimes a renal vein clot, hepatitis B or a hidden solid tumor. Capillary walls are diffusely thick, with spikes and domes on silver stain and granular IgG.
      criteria: PLA2R antibody or biopsy.
      mimics: [focal_segmental_glomerulosclerosis, diabetic_nephropathy, al_amyloidosis]
      cant_miss_features: [thrombosis, underlying cancer]
      typical_course: A third remit and a third progress.
      management: ACE inhibition, and rituximab if at high risk.
  membranoproliferative_glomerulonephritis:
    name: Membranoproliferative glomerulonephritis
    synonyms: [MPGN, mesangiocapillary glomerulonephritis]
    parents: [glomerulonephritis]
    icd10: N05.5
    importance: 4
    prevalence: rare
    age: [8, 62]
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, glomerular double contours]
      usually: [urine_red_blood_cells high, complement_c3 low, high blood pressure, edema, hypercellular glomeruli, granular glomerular deposits, subendothelial glomerular deposits, hypocomplementemia]
      often: [creatinine high, nephrotic-range proteinuria, red cell casts, albumin low, complement_c4 low, dysmorphic red cells in urine, fatigue, leg swelling, periorbital edema, urine_blood high, blood_urea_nitrogen high, hemoglobin low, GFR below 60]
      sometimes: [gross hematuria, cryoglobulin high, foamy urine, cola colored urine, oliguria, total_cholesterol high, palpable purpura, joint pain, monoclonal protein, weight gain, hepatitis_c_antibody high, albumin below 2.5, fatty casts, anasarca]
      against: [malar rash]
    risk_factors: {hepatitis_b: 5, injection drug use: 3, hepatitis_c: 12}
    script:
      epidemiology: Rare, often secondary to infection or paraprotein.
      pathophysiology: Immune complexes or complement remodel capillary walls.
      presentation: A young person or a patient with hepatitis C has both heavy proteinuria and blood in the urine, with swelling, hypertension and a complement that stays low. Lobulated glomeruli show split, tram-track capillary walls.
      criteria: Kidney biopsy.
      mimics: [poststreptococcal_glomerulonephritis, lupus_nephritis]
      cant_miss_features: [crescents]
      typical_course: Often progressive.
      management: Treat the cause, with immunosuppression in selected cases.
  poststreptococcal_glomerulonephritis:
    name: Poststreptococcal glomerulonephritis
    synonyms: [post-streptococcal glomerulonephritis, PSGN, postinfectious glomerulonephritis, acute proliferative glomerulonephritis, acute poststreptococcal glomerulonephritis, infection-related glomerulonephritis, acute postinfectious glomerulonephritis, poststreptococcal nephritis, APSGN, post-infectious glomerulonephritis]
    parents: [glomerulonephritis]
    icd10: N00.9
    importance: 3
    prevalence: uncommon
    age: [3, 16]
    female_share: 0.37
    course: [days]
    findings:
      nearly_always: [urine_red_blood_cells high, complement_c3 low, urine_blood high, hypocomplementemia]
      usually: [periorbital edema, high blood pressure, cola colored urine, urine_protein high, red cell casts, antistreptolysin_o high, dysmorphic red cells in urine, edema, subepithelial humps, granular glomerular deposits, hypercellular glomeruli]
      often: [oliguria, creatinine high, blood_urea_nitrogen high, facial swelling, leg swelling, gross hematuria, fatigue, malaise, total_complement low, erythrocyte_sedimentation_rate high, GFR below 60, neutrophilic infiltrate]
      sometimes: [headache, weight gain, nausea, flank pain, urine_white_blood_cells high, dyspnea, low-grade fever, abdominal pain, loss of appetite, hemoglobin low, crackles, honey-colored crusts, pulmonary edema, group A streptococcus detected, nephrotic-range proteinuria, granular casts, foamy urine]
      against: [palpable purpura]
    risk_factors: {recent sore throat: 12, recent skin infection: 15, recent respiratory infection: 3, impetigo: 15, streptococcal_pharyngitis: 12}
    script:
      epidemiology: The commonest childhood nephritis.
      pathophysiology: Streptococcal immune complexes lodge in glomeruli.
      presentation: Two to four weeks after a strep throat or impetigo, a child has puffy eyes, scant cola- or tea-colored urine and high blood pressure. C3 is low, and swollen glomeruli show lumpy deposits with subepithelial humps.
      criteria: Nephritis with low C3 and recent streptococcal infection.
      mimics: [iga_nephropathy, minimal_change_disease, membranoproliferative_glomerulonephritis]
      cant_miss_features: [hypertensive encephalopathy, pulmonary edema]
      typical_course: Children recover within weeks.
      management: Salt restriction, loop diuretics and pressure control.
  iga_nephropathy:
    name: IgA nephropathy
    synonyms: [Berger disease, immunoglobulin A nephropathy, IgA nephritis, synpharyngitic glomerulonephritis, mesangial IgA glomerulonephritis, IgA glomerulonephritis]
    parents: [glomerulonephritis]
    icd10: N02.B9
    importance: 3
    prevalence: uncommon
    age: [12, 45]
    female_share: 0.33
    course: [days, years]
    findings:
      nearly_always: [urine_red_blood_cells high, mesangial IgA deposits, urine_blood high]
      usually: [urine_protein high, gross hematuria, dysmorphic red cells in urine]
      often: [red cell casts, cola colored urine, high blood pressure, sore throat, episodic course, creatinine high, hypercellular glomeruli, immunoglobulin_a high, hematuria during respiratory infection, dark urine, GFR below 60, tubular atrophy and interstitial fibrosis]
      sometimes: [flank pain, low-grade fever, edema, rhinorrhea, painless hematuria, fatigue, asymptomatic, cough, pharyngeal erythema, foamy urine, glomerular_filtration_rate low, granular glomerular deposits, nasal congestion, nephrotic-range proteinuria]
      against: [complement_c3 low, palpable purpura, clots in urine]
    risk_factors: {recent respiratory infection: 6, East Asian ancestry: 2, recent sore throat: 3, recent gastroenteritis: 2, celiac_disease: 3, cirrhosis: 3}
    script:
      epidemiology: The commonest primary glomerulonephritis.
      pathophysiology: Abnormally glycosylated IgA deposits in the mesangium.
      presentation: A young man passes red or cola-colored urine within a day or two of a sore throat or cold, as he has before. Microscopic blood persists between bouts, complement is normal, and the mesangium stains for IgA.
      criteria: Kidney biopsy.
      mimics: [poststreptococcal_glomerulonephritis, alport_syndrome, thin_basement_membrane_nephropathy]
      cant_miss_features: [rising creatinine]
      typical_course: A third progress over decades.
      management: Renin-angiotensin blockade, and steroids if at high risk.
  rapidly_progressive_glomerulonephritis:
    name: Rapidly progressive glomerulonephritis
    synonyms: [RPGN, crescentic glomerulonephritis]
    parents: [glomerulonephritis]
    icd10: N01.9
    importance: 5
    prevalence: rare
    age: [25, 80]
    course: [days, weeks]
    findings:
      nearly_always: [creatinine high, urine_red_blood_cells high, urine_protein high, glomerular crescents]
      usually: [red cell casts, blood_urea_nitrogen high, dysmorphic red cells in urine, fatigue, high blood pressure, acute creatinine rise, urine_blood high, GFR below 30]
      often: [oliguria, edema, positive ANCA, hemoglobin low, gross hematuria, malaise, erythrocyte_sedimentation_rate high, nausea, cola colored urine, pauci-immune glomerulonephritis, glomerular_filtration_rate low, c_reactive_protein high, loss of appetite, leg swelling, rapid progression, GFR below 15, granular glomerular deposits, hypercellular glomeruli]
      sometimes: [hemoptysis, fever, joint pain, weight loss, potassium high, glomerular_basement_membrane_antibody high, myeloperoxidase_antibody high, dyspnea, periorbital edema, linear glomerular IgG, nephrotic-range proteinuria, anuria, granular casts, echogenic kidneys, hypocomplementemia, vasculitis on biopsy]
    script:
      epidemiology: Rare, mostly ANCA-associated.
      pathophysiology: Ruptured capillaries provoke crescents.
      presentation: Kidney function collapses over days to weeks, with tiredness, poor appetite, swelling, high blood pressure and scanty, smoky urine holding protein and red cell casts. Some cough up blood or have fever and aching joints. Biopsy shows crescents of fibrin, macrophages and parietal cells filling Bowman's space in most glomeruli.
      criteria: Rapid loss of filtration with crescents on biopsy.
      mimics: [acute_tubular_necrosis, acute_interstitial_nephritis]
      cant_miss_features: [lung hemorrhage]
      typical_course: Kidney failure in weeks untreated.
      management: Pulse steroids with cyclophosphamide or rituximab.
  goodpasture_syndrome:
    name: Goodpasture syndrome
    synonyms: [anti-glomerular basement membrane disease, anti-GBM disease, Goodpasture disease, anti-GBM glomerulonephritis, anti-GBM antibody disease]
    parents: [glomerulonephritis, autoimmune_disease]
    icd10: M31.0
    importance: 5
    prevalence: rare
    age: [18, 70]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [glomerular_basement_membrane_antibody high, urine_red_blood_cells high, linear glomerular IgG]
      usually: [creatinine high, hemoptysis, urine_protein high, red cell casts, glomerular crescents, dyspnea, cough, hemoglobin low, blood_urea_nitrogen high, urine_blood high]
      often: [bilateral lung infiltrates, gross hematuria, fatigue, oliguria, high blood pressure, crackles, dark urine, edema, dysmorphic red cells in urine, ground glass opacities, acute creatinine rise, malaise, hemosiderin laden macrophages in lavage, GFR below 30, GFR below 15]
      sometimes: [hypoxemia, fever, pallor, tachypnea, positive ANCA, chest pain, nausea, microcytic anemia, massive hemoptysis, diffuse crackles, anuria, cola colored urine]
      rarely: [weight loss]
      against: [recurrent sinusitis, complement_c3 low]
    risk_factors: {smoking: 3, solvent exposure: 4}
    script:
      epidemiology: Young men and older women.
      pathophysiology: Antibodies attack type IV collagen in lung and kidney.
      presentation: A young male smoker coughs up blood and becomes breathless, then passes dark urine as his kidneys fail. The sinuses are spared. Biopsy shows crescents with a smooth ribbon of IgG along the basement membrane.
      criteria: Anti-GBM antibody or linear IgG.
      mimics: [granulomatosis_with_polyangiitis, microscopic_polyangiitis]
      cant_miss_features: [alveolar hemorrhage]
      typical_course: Fulminant untreated.
      management: Plasma exchange, steroids and cyclophosphamide.
  lupus_nephritis:
    name: Lupus nephritis
    synonyms: [lupus glomerulonephritis, diffuse proliferative lupus nephritis, SLE nephritis, lupus nephropathy]
    parents: [glomerulonephritis, systemic_lupus_erythematosus]
    icd10: M32.14
    importance: 4
    prevalence: rare
    age: [15, 48]
    female_share: 0.87
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, antinuclear_antibody_titer high]
      usually: [urine_red_blood_cells high, double_stranded_dna_antibody high, complement_c3 low, complement_c4 low, edema, wire loop glomeruli, granular glomerular deposits, fatigue, subendothelial glomerular deposits, ANA titer at least 320, hypocomplementemia]
      often: [high blood pressure, creatinine high, red cell casts, joint pain, malar rash, nephrotic-range proteinuria, albumin low, hemoglobin low, foamy urine, leg swelling, erythrocyte_sedimentation_rate high, dysmorphic red cells in urine, hypercellular glomeruli, urine_blood high, urine_protein_creatinine_ratio high, facial rash, GFR below 60, antiphospholipid antibodies]
      sometimes: [fever, oral ulcers, photosensitivity, periorbital edema, platelets low, smith_antibody high, white_blood_cells low, hair loss, weight gain, pleural effusion, glomerular crescents, blood_urea_nitrogen high, white cell casts, gross hematuria, hand pain, bilateral leg swelling, albumin below 2.5, granular casts, echogenic kidneys, fatty casts, tubular atrophy and interstitial fibrosis, anasarca]
    risk_factors: {systemic_lupus_erythematosus: 100}
    script:
      epidemiology: Up to half of people with lupus.
      pathophysiology: DNA immune complexes deposit in glomeruli.
      presentation: A young woman with joint pains and a butterfly rash develops swollen ankles, hypertension and frothy, bloody urine. Complement is low and anti-DNA high; glomeruli show wire loops and full-house staining.
      criteria: Proteinuria in lupus, classed by biopsy.
      mimics: [membranoproliferative_glomerulonephritis, preeclampsia]
      cant_miss_features: [rapidly rising creatinine]
      typical_course: Relapses and remits.
      management: Steroids with mycophenolate or cyclophosphamide.
  alport_syndrome:
    name: Alport syndrome
    synonyms: [hereditary nephritis, Alport disease]
    parents: [glomerulonephritis]
    icd10: Q87.81
    importance: 3
    prevalence: rare
    age: [4, 30]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [urine_red_blood_cells high, urine_blood high]
      usually: [sensorineural hearing loss, urine_protein high, basket weave basement membrane, family chronic_kidney_disease]
      often: [gross hematuria, creatinine high, high blood pressure, anterior lenticonus, affected maternal male relatives, bilateral hearing loss, red cell casts, family hearing loss, dysmorphic red cells in urine, high frequency hearing loss, onset in childhood, family urine_red_blood_cells high, tubular atrophy and interstitial fibrosis, progressive hearing loss]
      sometimes: [blurred vision, edema, lens opacity, thin glomerular basement membrane, fatigue, blood_urea_nitrogen high, hematuria during respiratory infection, poor distance vision, nephrotic-range proteinuria, painless hematuria, cola colored urine, difficulty hearing in noise]
      against: [complement_c3 low]
    risk_factors: {family dialysis: 5}
    script:
      epidemiology: Mostly X-linked.
      pathophysiology: Type IV collagen is defective.
      presentation: A boy has blood in the urine, then high-tone deafness and blurred vision from a cone-shaped lens; his mother's brother is deaf and on dialysis. The basement membrane is split and layered like a woven basket.
      criteria: Genetic testing or electron microscopy.
      mimics: [thin_basement_membrane_nephropathy, iga_nephropathy]
      cant_miss_features: [kidney failure]
      typical_course: Males often need dialysis by thirty.
      management: Early ACE inhibition and transplantation.
  thin_basement_membrane_nephropathy:
    name: Thin basement membrane nephropathy
    synonyms: [benign familial hematuria, thin basement membrane disease, thin glomerular basement membrane disease]
    icd10: N02.9
    importance: 1
    prevalence: rare
    age: [5, 50]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [urine_red_blood_cells high, thin glomerular basement membrane]
      usually: [urine_blood high, asymptomatic, incidental finding, dysmorphic red cells in urine]
      often: [family urine_red_blood_cells high, onset in childhood]
      sometimes: [gross hematuria, normal glomeruli on light microscopy, red cell casts, flank pain, urine_protein high]
      against: [creatinine high, hearing loss, edema, high blood pressure]
    script:
      epidemiology: About one percent of people.
      pathophysiology: One type IV collagen allele is altered.
      presentation: Routine tests repeatedly find microscopic blood in the urine of a well person, as in a parent. Blood pressure, hearing, protein and kidney function are normal, and the basement membrane is uniformly thin.
      criteria: Isolated familial glomerular hematuria.
      mimics: [alport_syndrome, iga_nephropathy]
      cant_miss_features: [new proteinuria]
      typical_course: Usually benign.
      management: Periodic monitoring.
  orthostatic_proteinuria:
    name: Orthostatic proteinuria
    synonyms: [postural proteinuria]
    icd10: R80.2
    importance: 1
    prevalence: rare
    age: [9, 24]
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, proteinuria only when upright]
      usually: [asymptomatic, incidental finding, bland urine sediment]
      sometimes: [tall stature]
      against: [edema, high blood pressure, urine_red_blood_cells high, creatinine high, albumin low, nephrotic-range proteinuria]
    script:
      epidemiology: The commonest proteinuria of adolescents.
      pathophysiology: Standing alters glomerular blood flow.
      presentation: A healthy, thin teenager has protein on a dipstick at an afternoon sports or school physical, and again on repeat. The first urine passed after a night lying down has none. There is no swelling or blood in the urine, and blood pressure, albumin and creatinine are normal.
      criteria: Normal protein in a first morning sample.
      mimics: [minimal_change_disease, iga_nephropathy]
      cant_miss_features: [protein in the morning sample]
      typical_course: Resolves with age.
      management: Reassurance.
  distal_renal_tubular_acidosis:
    name: Distal renal tubular acidosis
    synonyms: [type 1 renal tubular acidosis, distal RTA, renal tubular acidosis type 1, type I renal tubular acidosis, type 1 RTA, classic renal tubular acidosis]
    parents: [renal_tubular_acidosis]
    icd10: N25.89
    importance: 3
    prevalence: rare
    age: [1, 60]
    female_share: 0.65
    course: [weeks, months, years]
    findings:
      nearly_always: [normal anion gap metabolic acidosis, bicarbonate low, urine_ph high]
      usually: [potassium low, chloride high, positive urine anion gap, ph low]
      often: [nephrocalcinosis, urinary stone on imaging, muscle weakness, urine_calcium_excretion high, fatigue, polyuria, pco2 low, urine_potassium high, generalized weakness, passage of urinary stone, severe hypokalemia]
      sometimes: [failure to thrive, bone pain, flank pain, flaccid paralysis, vomiting, dry eyes, excessive thirst, muscle cramps, dry mouth, U waves, short stature, constipation, sensorineural hearing loss, leg weakness, quadriparesis, episodic weakness, colicky flank pain]
      rarely: [rachitic rosary]
      against: [potassium high, diarrhea]
    risk_factors: {sjogren_syndrome: 30, systemic_lupus_erythematosus: 4, lithium: 4, antifungal: 4, nephrolithiasis: 4, inhalant use: 5}
    script:
      epidemiology: Autoimmune in adults and inherited in children.
      pathophysiology: Intercalated cells cannot secrete acid.
      presentation: A woman with Sjogren syndrome, or a poorly growing child, has weakness and calcium phosphate stones. There is a hyperchloremic acidosis with low potassium, yet the urine pH stays above 5.5.
      criteria: Alkaline urine despite a normal-gap acidosis.
      mimics: [proximal_renal_tubular_acidosis, type_4_renal_tubular_acidosis]
      cant_miss_features: [hypokalemic paralysis]
      typical_course: Controlled by alkali.
      management: Potassium citrate or bicarbonate.
  proximal_renal_tubular_acidosis:
    name: Proximal renal tubular acidosis
    synonyms: [type 2 renal tubular acidosis, proximal RTA, renal tubular acidosis type 2, type II renal tubular acidosis, type 2 RTA]
    parents: [renal_tubular_acidosis]
    icd10: N25.89
    importance: 3
    prevalence: very_rare
    age: [0, 75]
    course: [weeks, months]
    findings:
      nearly_always: [normal anion gap metabolic acidosis, bicarbonate low]
      usually: [potassium low, chloride high, ph low]
      often: [phosphorus low, urine_glucose high, fatigue, muscle weakness, polyuria]
      sometimes: [failure to thrive, bone pain, aminoaciduria, uric_acid low, vomiting, dehydration, short stature, excessive thirst, urine_potassium high, pco2 low, urine_protein high]
      against: [nephrocalcinosis, diarrhea, potassium high]
    risk_factors: {acetazolamide: 30, multiple_myeloma: 15, antiretroviral: 3, heavy metal exposure: 3}
    script:
      epidemiology: Rare in isolation.
      pathophysiology: The proximal tubule wastes bicarbonate.
      presentation: A patient with myeloma or taking acetazolamide has a moderate hyperchloremic acidosis and low potassium. The urine can still be acidified, but pours out bicarbonate when alkali is given. Stones are absent.
      criteria: High fractional bicarbonate excretion on loading.
      mimics: [distal_renal_tubular_acidosis, fanconi_syndrome]
      cant_miss_features: [myeloma]
      typical_course: Depends on the cause.
      management: Large doses of alkali with potassium.
  type_4_renal_tubular_acidosis:
    name: Type 4 renal tubular acidosis
    synonyms: [hyperkalemic renal tubular acidosis, hyporeninemic hypoaldosteronism, type IV renal tubular acidosis, renal tubular acidosis type 4, type 4 RTA, hyperkalemic RTA]
    parents: [renal_tubular_acidosis]
    icd10: N25.89
    importance: 3
    prevalence: rare
    age: [45, 85]
    course: [weeks, months]
    findings:
      nearly_always: [potassium high]
      usually: [normal anion gap metabolic acidosis, bicarbonate low, chloride high, aldosterone low, creatinine high, renin_activity low, positive urine anion gap]
      often: [asymptomatic, high blood pressure, glucose high, glomerular_filtration_rate low, hemoglobin_a1c high, ph low, urine_potassium low]
      sometimes: [muscle weakness, peaked T waves, fatigue, sodium low, blood_urea_nitrogen high, urine_protein high, palpitations]
      against: [GFR below 15, cortisol low]
    risk_factors: {diabetes_mellitus: 6, ACE inhibitor: 3, NSAID: 2, potassium-sparing diuretic: 4, chronic_kidney_disease: 3, sulfonamide: 3, calcineurin inhibitor: 5, heparin: 2, angiotensin receptor blocker: 3}
    script:
      epidemiology: The commonest tubular acidosis.
      pathophysiology: Aldosterone lack or resistance impairs potassium and ammonium excretion.
      presentation: An older person with long-standing diabetes and only mild kidney impairment has persistently high potassium on routine tests, with few symptoms. There is a mild hyperchloremic, normal-gap acidosis with acid urine, and renin and aldosterone are low. It is often unmasked by an ACE inhibitor, NSAID or trimethoprim.
      criteria: Unexplained hyperkalemia with a normal-gap acidosis.
      mimics: [addison_disease, chronic_kidney_disease]
      cant_miss_features: [arrhythmia]
      typical_course: Chronic.
      management: Stop causative drugs, restrict potassium and give a diuretic.
  fanconi_syndrome:
    name: Fanconi syndrome
    synonyms: [renal Fanconi syndrome, generalized proximal tubulopathy]
    icd10: E72.09
    importance: 3
    prevalence: very_rare
    age: [0, 70]
    course: [weeks, months]
    findings:
      nearly_always: [aminoaciduria]
      usually: [urine_glucose high, phosphorus low, normal anion gap metabolic acidosis, bicarbonate low, potassium low, polyuria, urine_protein high, uric_acid low]
      often: [excessive thirst, failure to thrive, bone pain, muscle weakness, alkaline_phosphatase high, dehydration, chloride high, fatigue]
      sometimes: [bowed legs, short stature, creatinine high, vomiting, fragility fracture, metaphyseal cupping, pseudofractures, photophobia, rachitic rosary, monoclonal protein]
      against: [glucose high]
    risk_factors: {antiretroviral: 10, multiple_myeloma: 20, wilson_disease: 20, chemotherapy: 4, heavy metal exposure: 5}
    script:
      epidemiology: Cystinosis in children, drugs and myeloma in adults.
      pathophysiology: Proximal reabsorption fails globally.
      presentation: A thirsty, poorly growing child with rickets, or an adult on tenofovir with aching bones, spills glucose in the urine despite normal blood sugar, along with phosphate, amino acids and bicarbonate.
      criteria: Glycosuria, phosphaturia and aminoaciduria.
      mimics: [type_1_diabetes, rickets]
      cant_miss_features: [dehydration]
      typical_course: Depends on the cause.
      management: Replace losses and remove the cause.
  bartter_syndrome:
    name: Bartter syndrome
    synonyms: [Bartter's disease]
    icd10: E26.81
    importance: 3
    prevalence: very_rare
    age: [0, 10]
    course: [months, years]
    findings:
      nearly_always: [potassium low, metabolic alkalosis]
      usually: [bicarbonate high, renin_activity high, aldosterone high, urine_chloride high, polyuria, urine_calcium_excretion high, failure to thrive, chloride low, urine_potassium high]
      often: [excessive thirst, dehydration, polyhydramnios, nephrocalcinosis, muscle weakness, vomiting, born preterm, ph high, urine_sodium high, fatigue, short stature, severe hypokalemia, urine sodium above 40, flat T waves, U waves]
      sometimes: [salt craving, constipation, muscle cramps, sensorineural hearing loss, developmental delay, triangular face, magnesium low, hypotension, episodic weakness, tetany]
      against: [high blood pressure, diuretic]
    script:
      epidemiology: Rare and recessive.
      pathophysiology: The thick ascending limb wastes salt.
      presentation: A child born early after excess amniotic fluid is thirsty, urinates heavily and grows poorly. There is low potassium, alkalosis, high renin and high urine calcium with normal blood pressure, as though on furosemide.
      criteria: Typical chemistry and genetic testing.
      mimics: [gitelman_syndrome, liddle_syndrome]
      cant_miss_features: [severe dehydration]
      typical_course: Lifelong.
      management: Salt, potassium and an NSAID.
  gitelman_syndrome:
    name: Gitelman syndrome
    synonyms: [familial hypokalemia-hypomagnesemia]
    icd10: N25.89
    importance: 2
    prevalence: rare
    age: [10, 42]
    course: [months, years]
    findings:
      nearly_always: [potassium low, metabolic alkalosis]
      usually: [magnesium low, urine_calcium_excretion low, bicarbonate high, renin_activity high, urine_chloride high, muscle cramps, fatigue, urine_potassium high]
      often: [salt craving, muscle weakness, aldosterone high, nocturia, polyuria, chloride low, ph high, generalized weakness, urine sodium above 40, flat T waves]
      sometimes: [tetany, paresthesia, chondrocalcinosis, palpitations, dizziness, hypotension, excessive thirst, prolonged QT interval, episodic weakness, U waves, severe hypokalemia, Chvostek sign, Trousseau sign, calf cramps at night]
      against: [high blood pressure, diuretic, purging]
    script:
      epidemiology: The commonest inherited tubulopathy.
      pathophysiology: The distal sodium-chloride cotransporter is defective.
      presentation: A teenager or young adult has cramps, fatigue and a craving for salt, with low-normal blood pressure. Potassium and magnesium are low with alkalosis and very little urine calcium, as though on a thiazide.
      criteria: Typical chemistry and SLC12A3 variants.
      mimics: [bartter_syndrome, bulimia_nervosa]
      cant_miss_features: [long QT]
      typical_course: Lifelong but mild.
      management: Salt, potassium and magnesium.
  liddle_syndrome:
    name: Liddle syndrome
    synonyms: [pseudoaldosteronism]
    icd10: I15.1
    importance: 3
    prevalence: very_rare
    age: [6, 35]
    course: [months, years]
    findings:
      nearly_always: [high blood pressure, renin_activity low, aldosterone low]
      usually: [potassium low, metabolic alkalosis, bicarbonate high, family essential_hypertension]
      often: [resistant hypertension, muscle weakness, headache, urine_potassium high, severe hypertension]
      sometimes: [fatigue, muscle cramps, sodium high, polyuria, left ventricular hypertrophy, family stroke, palpitations, asymptomatic, severe hypokalemia, U waves]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: Epithelial sodium channels stay active.
      presentation: A teenager or young adult has severe high blood pressure, like a parent who had an early stroke, with headaches, weak muscles, low potassium and alkalosis. Both renin and aldosterone are suppressed and the adrenal glands look normal. Spironolactone fails, but amiloride or triamterene works.
      criteria: Genetic testing.
      mimics: [primary_aldosteronism, renal_artery_stenosis]
      cant_miss_features: [early stroke]
      typical_course: Controlled with treatment.
      management: Amiloride and salt restriction.
  myeloma_cast_nephropathy:
    name: Myeloma cast nephropathy
    synonyms: [myeloma kidney, light chain cast nephropathy, cast nephropathy, Bence Jones nephropathy]
    parents: [multiple_myeloma]
    icd10: N08
    importance: 4
    prevalence: very_rare
    age: [50, 85]
    female_share: 0.43
    course: [days, weeks]
    findings:
      nearly_always: [creatinine high, fractured tubular casts, free_light_chain_ratio high]
      usually: [Bence Jones protein, monoclonal protein, hemoglobin low, fatigue, blood_urea_nitrogen high, marrow plasmacytosis, urine_protein_excretion high, glomerular_filtration_rate low]
      often: [back pain, bone pain, calcium high, multiple lytic bone lesions, bland urine sediment, protein gap, rouleaux, erythrocyte_sedimentation_rate high, urine_protein high, GFR below 30, GFR below 15, granular casts, tubular atrophy and interstitial fibrosis]
      sometimes: [oliguria, nausea, weight loss, confusion, dehydration, foamy urine]
      against: [red cell casts]
    risk_factors: {NSAID: 2}
    script:
      epidemiology: The commonest kidney lesion of myeloma.
      pathophysiology: Filtered light chains precipitate in distal tubules.
      presentation: An older adult with back pain, tiredness and anemia has unexplained kidney failure and often high calcium. The dipstick shows little protein although the measured amount is large. Free light chains are very high, and biopsy shows distal tubules plugged by large, glassy, fractured pink casts ringed by giant cells.
      criteria: Very high free light chains with kidney injury, or biopsy.
      mimics: [al_amyloidosis, acute_tubular_necrosis]
      cant_miss_features: [hypercalcemia]
      typical_course: Recovery depends on early treatment.
      management: Fluids and urgent bortezomib-based therapy.
  calciphylaxis:
    name: Calciphylaxis
    synonyms: [calcific uremic arteriolopathy]
    icd10: E83.59
    importance: 5
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.65
    course: [weeks, months]
    findings:
      nearly_always: [painful skin lesion]
      usually: [skin necrosis, painful skin ulcer, severe pain, eschar, arteriolar calcification in skin, creatinine high, skin induration, violaceous lesions, GFR below 30, GFR below 15]
      often: [retiform purpura, livedo reticularis, subcutaneous nodules, phosphorus high, parathyroid_hormone high, leg ulcer, soft tissue calcification, nonhealing skin lesion, albumin low, dusky skin lesions, pain out of proportion]
      sometimes: [calcium high, fever, gangrene]
    risk_factors: {dialysis: 60, end_stage_renal_disease: 40, warfarin: 6, obesity: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Mostly in people on dialysis.
      pathophysiology: Skin arterioles calcify and clot.
      presentation: An obese patient on dialysis, often taking warfarin, develops exquisitely painful, firm, purple, net-like plaques on the thighs, belly or buttocks. They break down into black, leathery ulcers that do not heal, although pulses are present. Biopsy shows calcified, clotted arterioles in the fat.
      criteria: Typical lesions, with biopsy if unclear.
      mimics: [warfarin_skin_necrosis, pyoderma_gangrenosum]
      cant_miss_features: [wound sepsis]
      typical_course: About half die within a year.
      management: Wound care, analgesia, stopping warfarin and mineral control.
  hiv_associated_nephropathy:
    name: HIV-associated nephropathy
    synonyms: [HIVAN, HIV nephropathy, AIDS nephropathy]
    parents: [focal_segmental_glomerulosclerosis]
    icd10: N04.1
    importance: 4
    prevalence: rare
    age: [22, 60]
    female_share: 0.35
    course: [weeks, months]
    needs: [hiv_infection, hiv_screen high, injection drug use]
    findings:
      nearly_always: [urine_protein high]
      usually: [nephrotic-range proteinuria, creatinine high, collapsing glomerular tufts, echogenic kidneys, albumin low, cd4_count low, hiv_rna high]
      often: [edema, foamy urine, enlarged kidneys, CD4 below 200, fatigue, podocyte foot process effacement, blood_urea_nitrogen high, GFR below 30, albumin below 2.5, tubular atrophy and interstitial fibrosis]
      sometimes: [high blood pressure, weight loss, fatty casts, CD4 below 50]
      against: [red cell casts, hypocomplementemia]
    risk_factors: {hiv_infection: 30, African ancestry: 8, missed medication: 2}
    script:
      epidemiology: Advanced HIV with APOL1 risk alleles.
      pathophysiology: The virus infects podocytes.
      presentation: A patient of African ancestry with untreated HIV and a low CD4 count has frothy urine, heavy proteinuria and rapidly rising creatinine, often with little edema or hypertension. The kidneys are large and bright on ultrasound; biopsy shows collapsed glomerular tufts and dilated microcystic tubules.
      criteria: Collapsing sclerosis on biopsy.
      mimics: [membranous_nephropathy, fanconi_syndrome]
      cant_miss_features: [uremia]
      typical_course: Kidney failure within months if untreated.
      management: Antiretrovirals and an ACE inhibitor.
  renal_amyloidosis:
    name: Renal amyloidosis
    synonyms: [amyloid nephropathy, amyloid kidney, kidney amyloidosis]
    parents: [nephrotic_syndrome, amyloidosis]
    icd10: E85.4
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high, amyloid deposits]
      usually: [nephrotic-range proteinuria, bilateral leg swelling, albumin low, fatigue, pitting edema]
      often: [foamy urine, creatinine high, enlarged kidneys, total_cholesterol high, monoclonal protein, periorbital edema, albumin below 2.5, GFR below 60, anasarca, Bence Jones protein]
      sometimes: [hepatomegaly, macroglossia, orthostatic hypotension, easy bruising, weight loss, marrow plasmacytosis]
      against: [red cell casts]
    risk_factors: {rheumatoid_arthritis: 8, multiple_myeloma: 15, bronchiectasis: 6, familial_mediterranean_fever: 20, osteomyelitis: 5}
    script:
      epidemiology: A few percent of adult nephrosis.
      pathophysiology: Fibrils deposit in glomeruli.
      presentation: An older adult with long-standing rheumatoid arthritis, chronic infection or a plasma cell disorder develops swollen legs and frothy urine. Proteinuria is heavy, sediment bland and the kidneys large. Glomeruli hold amorphous pink material that stains with Congo red and shows apple-green birefringence.
      criteria: Congo red positive biopsy.
      mimics: [membranous_nephropathy, diabetic_nephropathy]
      cant_miss_features: [cardiac involvement]
      typical_course: Progressive.
      management: Treat the source of the precursor protein.
  c3_glomerulopathy:
    name: C3 glomerulopathy
    wordings: [dense deposit disease, C3 glomerulonephritis, membranoproliferative glomerulonephritis type II]
    parents: [glomerulonephritis]
    icd10: N05.A
    importance: 4
    prevalence: very_rare
    age: [5, 40]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [urine_protein high]
      usually: [urine_red_blood_cells high, edema, granular glomerular deposits, hypocomplementemia, complement_c3 low]
      often: [high blood pressure, creatinine high, glomerular double contours, red cell casts, nephrotic-range proteinuria, cola colored urine, hypercellular glomeruli, albumin low, dysmorphic red cells in urine, dense intramembranous deposits]
      sometimes: [loss of subcutaneous fat, drusen, recent respiratory infection, foamy urine, monoclonal protein]
      against: [complement_c4 low, double_stranded_dna_antibody high]
    script:
      epidemiology: Mostly children and young adults.
      pathophysiology: The alternative complement pathway is unchecked.
      presentation: A child or young adult has hematuria, proteinuria, edema and hypertension with a C3 that stays low for months and a normal C4. An autoantibody stabilizes C3 convertase. Biopsy stains for C3 without immunoglobulin, with dense ribbon-like deposits within the basement membrane.
      criteria: C3 dominant staining.
      mimics: [poststreptococcal_glomerulonephritis, lupus_nephritis]
      cant_miss_features: [crescents]
      typical_course: Half reach kidney failure in ten years.
      management: Immunosuppression or complement inhibition.
  renal_cortical_necrosis:
    name: Renal cortical necrosis
    synonyms: [diffuse cortical necrosis, acute cortical necrosis, bilateral renal cortical necrosis]
    parents: [acute_kidney_injury]
    icd10: N17.1
    importance: 5
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.7
    course: [hours, days]
    findings:
      nearly_always: [creatinine high, oliguria]
      usually: [anuria, nonenhancing renal cortex, blood_urea_nitrogen high, recent hypotensive episode, GFR below 30]
      often: [flank pain, gross hematuria, platelets low, lactate_dehydrogenase high, potassium high, hypotension, urine_protein high]
      sometimes: [fever, schistocytes, fibrinogen low]
      against: [creatinine improves with fluids]
    risk_factors: {placental_abruption: 30, postpartum: 10, septic_shock: 10, disseminated_intravascular_coagulation: 20}
    script:
      epidemiology: Follows obstetric catastrophe or sepsis.
      pathophysiology: Vasospasm and microthrombi infarct the cortex.
      presentation: After placental abruption, massive obstetric bleeding or septic shock with disseminated coagulation, urine output stops abruptly, with flank pain and bloody urine. Creatinine climbs and does not recover. CT shows a nonenhancing rim of cortex in both kidneys with a spared medulla.
      criteria: Imaging or biopsy.
      mimics: [acute_tubular_necrosis, hemolytic_uremic_syndrome]
      cant_miss_features: [hyperkalemia]
      typical_course: Often irreversible.
      management: Dialysis.
  cardiorenal_syndrome:
    name: Cardiorenal syndrome
    synonyms: [acute cardiorenal syndrome, congestive nephropathy]
    parents: [prerenal_azotemia]
    icd10: I13.10
    importance: 4
    prevalence: uncommon
    age: [55, 90]
    female_share: 0.45
    course: [days, weeks]
    needs: [heart_failure, reduced ejection fraction, jugular venous distension]
    findings:
      nearly_always: [creatinine high]
      usually: [blood_urea_nitrogen high, dyspnea, bilateral leg swelling, jugular venous distension, BUN to creatinine ratio above 20, b_type_natriuretic_peptide high, bland urine sediment, GFR below 60]
      often: [oliguria, bibasilar crackles, orthopnea, weight gain, reduced ejection fraction, sodium low, fractional sodium excretion below 1, third heart sound, GFR below 30, hyaline casts, plethoric inferior vena cava]
      sometimes: [bilateral pleural effusions, low cardiac index]
      against: [red cell casts, hydronephrosis on imaging, flat neck veins]
    risk_factors: {heart_failure: 10, chronic_kidney_disease: 3, loop diuretic: 3}
    script:
      epidemiology: A quarter of heart failure admissions.
      pathophysiology: Venous congestion and low output cut filtration.
      presentation: A patient with worsening heart failure, swollen legs, distended neck veins and crackles passes less urine while creatinine and urea rise. The sediment is bland and urine sodium low. Kidney function improves as diuretics relieve the congestion, rather than with fluids.
      criteria: Kidney injury that tracks cardiac decompensation.
      mimics: [acute_tubular_necrosis, hepatorenal_syndrome]
      cant_miss_features: [cardiogenic shock]
      typical_course: Improves with decongestion.
      management: Loop diuretics.
  aminoglycoside_nephrotoxicity:
    name: Aminoglycoside nephrotoxicity
    synonyms: [gentamicin nephrotoxicity, aminoglycoside-induced acute kidney injury, aminoglycoside-induced acute tubular necrosis]
    parents: [acute_tubular_necrosis]
    icd10: N14.19
    importance: 4
    prevalence: rare
    age: [30, 88]
    female_share: 0.5
    course: [days]
    needs: [aminoglycoside]
    findings:
      nearly_always: [creatinine high, aminoglycoside]
      usually: [granular casts, blood_urea_nitrogen high, fractional sodium excretion above 2, recent hospitalization, acute creatinine rise, GFR below 60]
      often: [isosthenuria, magnesium low, urine sodium above 40, tubular necrosis on biopsy, urine_protein high]
      sometimes: [potassium low, hearing loss, oliguria, nausea]
      against: [rash, eosinophils in urine, red cell casts]
    risk_factors: {chronic_kidney_disease: 3}
    script:
      epidemiology: A tenth of prolonged courses.
      pathophysiology: The drug accumulates in proximal tubules.
      presentation: Five to ten days into gentamicin, tobramycin or amikacin for a serious infection, creatinine rises while urine output is preserved. The urine holds muddy brown granular casts and much sodium; magnesium may be low. There is no rash, fever or eosinophilia.
      criteria: Tubular injury after exposure.
      mimics: [acute_interstitial_nephritis, prerenal_azotemia]
      cant_miss_features: [hyperkalemia]
      typical_course: Recovers in weeks.
      management: Stop the drug.
  calcineurin_inhibitor_nephrotoxicity:
    name: Calcineurin inhibitor nephrotoxicity
    synonyms: [cyclosporine nephrotoxicity, tacrolimus nephrotoxicity]
    icd10: N14.19
    importance: 4
    prevalence: rare
    age: [18, 72]
    female_share: 0.45
    course: [days, weeks, months]
    needs: [calcineurin inhibitor, organ transplant]
    findings:
      nearly_always: [creatinine high]
      usually: [calcineurin inhibitor, high blood pressure, tacrolimus_level high, bland urine sediment]
      often: [tremor, potassium high, magnesium low, hyaline arteriolosclerosis, blood_urea_nitrogen high, uric_acid high]
      sometimes: [gingival hyperplasia, hirsutism, headache, glucose high, tubular atrophy and interstitial fibrosis]
      rarely: [schistocytes]
      against: [fever, graft tenderness, graft lymphocytic infiltrate]
    risk_factors: {organ transplant: 10, macrolide: 4, antifungal: 4}
    script:
      epidemiology: Common after transplantation.
      pathophysiology: Afferent arterioles constrict.
      presentation: A transplant recipient on tacrolimus or cyclosporine, often after adding an azole or macrolide, has a rising creatinine, hypertension, hand tremor and high potassium. The graft is not tender and there is no fever. The trough level is high; biopsy shows tubular vacuolization and arteriolar hyalinosis.
      criteria: High level and recovery on dose reduction.
      mimics: [acute_transplant_rejection, bk_virus_nephropathy]
      cant_miss_features: [seizures]
      typical_course: Reversible when acute.
      management: Lower the dose.
  bk_virus_nephropathy:
    name: BK virus nephropathy
    synonyms: [polyomavirus nephropathy, BK nephropathy]
    icd10: B33.8
    importance: 4
    prevalence: rare
    age: [18, 72]
    female_share: 0.4
    course: [weeks, months]
    needs: [organ transplant, immunosuppressant]
    findings:
      nearly_always: [creatinine high, BK virus detected]
      usually: [asymptomatic, viral inclusion bodies, interstitial inflammation on kidney biopsy]
      often: [blood_urea_nitrogen high, urine_red_blood_cells high, sterile pyuria, graft lymphocytic infiltrate, urine_protein high]
      sometimes: [hydronephrosis on imaging, tubular atrophy and interstitial fibrosis, dysuria]
      against: [fever, graft tenderness]
    risk_factors: {organ transplant: 30, calcineurin inhibitor: 3}
    script:
      epidemiology: Up to a tenth of kidney grafts.
      pathophysiology: Latent polyomavirus reactivates.
      presentation: Months after a kidney transplant, a well patient on tacrolimus and mycophenolate has a slowly rising creatinine. Urine cytology shows decoy cells and plasma holds viral DNA. Biopsy shows interstitial inflammation and enlarged tubular cells with basophilic ground-glass intranuclear inclusions.
      criteria: Viremia and biopsy.
      mimics: [acute_transplant_rejection, calcineurin_inhibitor_nephrotoxicity]
      cant_miss_features: [ureteral stenosis]
      typical_course: May destroy the graft.
      management: Reduce immunosuppression.
  chronic_tubulointerstitial_nephritis:
    name: Chronic tubulointerstitial nephritis
    synonyms: [chronic interstitial nephritis, chronic tubulointerstitial disease]
    parents: [chronic_kidney_disease]
    icd10: N11.9
    importance: 3
    prevalence: rare
    age: [35, 78]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [creatinine high]
      usually: [tubular atrophy and interstitial fibrosis, isosthenuria, urine_protein high, small kidneys, GFR below 60]
      often: [nocturia, polyuria, sterile pyuria, hemoglobin low, fatigue, high blood pressure, normal anion gap metabolic acidosis, interstitial inflammation on kidney biopsy]
      sometimes: [white cell casts, urine_glucose high]
      against: [nephrotic-range proteinuria, red cell casts]
    risk_factors: {lithium: 15, NSAID: 4, sjogren_syndrome: 8, heavy metal exposure: 6, herbal supplement: 3}
    script:
      epidemiology: A tenth of chronic kidney disease.
      pathophysiology: Prolonged injury scars the interstitium.
      presentation: After years of lithium, analgesics, lead or herbal remedies, creatinine creeps upward with nocturia, dilute urine and anemia out of proportion. Proteinuria is slight, with sterile pyuria and no red cell casts. The kidneys are small; biopsy shows atrophic tubules and interstitial fibrosis.
      criteria: Tubular dysfunction with a bland sediment.
      mimics: [hypertensive_nephrosclerosis, chronic_pyelonephritis]
      cant_miss_features: [urothelial cancer]
      typical_course: Slowly progressive.
      management: Remove the cause.
  nephronophthisis:
    name: Nephronophthisis
    synonyms: [juvenile nephronophthisis, familial juvenile nephronophthisis]
    parents: [chronic_kidney_disease, cystic_kidney_disease]
    icd10: Q61.5
    importance: 4
    prevalence: very_rare
    age: [4, 22]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [creatinine high]
      usually: [polyuria, excessive thirst, hemoglobin low, isosthenuria, bland urine sediment, echogenic kidneys, tubular atrophy and interstitial fibrosis]
      often: [corticomedullary cysts, bedwetting, short stature, fatigue, small kidneys, pallor]
      sometimes: [night blindness, retinal pigmentation, salt craving]
      against: [enlarged kidneys, gross hematuria]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: A leading genetic cause of childhood kidney failure.
      pathophysiology: A recessive ciliopathy.
      presentation: A school-age child drinks and urinates constantly, wets the bed, grows poorly and is pale. Creatinine is high although blood pressure and urine sediment are normal. The kidneys are normal or small and echogenic, with little cysts at the corticomedullary junction.
      criteria: Genetic testing.
      mimics: [nephrogenic_diabetes_insipidus, autosomal_recessive_polycystic_kidney_disease]
      cant_miss_features: [uremia]
      typical_course: Kidney failure by adolescence.
      management: Transplantation.
  multicystic_dysplastic_kidney:
    name: Multicystic dysplastic kidney
    synonyms: [multicystic renal dysplasia, cystic renal dysplasia, MCDK]
    parents: [cystic_kidney_disease, congenital_urinary_tract_anomaly]
    icd10: Q61.4
    importance: 2
    prevalence: rare
    age: [0, 1]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [kidney replaced by cysts]
      usually: [asymptomatic, incidental finding, present since birth]
      often: [flank mass, abdominal mass, asymmetric kidney size, congenital kidney anomaly]
      sometimes: [reflux on cystourethrogram, high blood pressure, oligohydramnios, recurrent urinary infections]
      against: [hepatomegaly, fever, gross hematuria]
    script:
      epidemiology: One in 4,000 births.
      pathophysiology: The ureteric bud fails to induce the blastema.
      presentation: A well newborn has a one-sided, irregular, lobulated flank mass, or one was seen on prenatal ultrasound. The kidney is replaced by noncommunicating cysts of varying size, like a bunch of grapes, with no function and an atretic ureter. The other kidney is enlarged; histology shows islands of cartilage.
      criteria: Ultrasound.
      mimics: [ureteropelvic_junction_obstruction, wilms_tumor]
      cant_miss_features: [an abnormal opposite kidney]
      typical_course: Involutes.
      management: Observation.
  renal_agenesis:
    name: Unilateral renal agenesis
    synonyms: [congenital solitary kidney, congenital absence of a kidney]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q60.0
    importance: 2
    prevalence: rare
    age: [0, 40]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [kidney absent on imaging]
      usually: [asymptomatic, incidental finding]
      often: [enlarged kidneys, congenital kidney anomaly, present since birth]
      sometimes: [high blood pressure, urine_protein high, single umbilical artery, absent vas deferens, reflux on cystourethrogram, malformed ears, creatinine high, recurrent urinary infections, low-set ears]
    risk_factors: {maternal diabetes: 3}
    script:
      epidemiology: One in 2,000.
      pathophysiology: The ureteric bud fails to form.
      presentation: Imaging before birth or for another reason shows an empty renal fossa on one side and a single enlarged kidney on the other. The patient is well, but may have a uterine anomaly or absent vas deferens, and later develops hypertension or proteinuria from hyperfiltration.
      criteria: No kidney on imaging, ectopic sites included.
      mimics: [multicystic_dysplastic_kidney, horseshoe_kidney]
      cant_miss_features: [obstruction of the single kidney]
      typical_course: Usually benign.
      management: Monitor pressure and urine protein.
  nutcracker_syndrome:
    name: Nutcracker syndrome
    synonyms: [left renal vein entrapment syndrome, renal nutcracker syndrome]
    icd10: I87.1
    importance: 2
    prevalence: very_rare
    age: [12, 45]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [compressed left renal vein]
      usually: [urine_red_blood_cells high, flank pain, urine_blood high]
      often: [gross hematuria, underweight, abdominal pain, narrow aortomesenteric angle, urine_protein high, worse with exertion]
      sometimes: [bag of worms scrotum, chronic pelvic pain, proteinuria only when upright, dyspareunia, weight loss, painless hematuria]
      against: [red cell casts, fever, urinary stone on imaging]
    script:
      epidemiology: Slim young adults.
      pathophysiology: Compression raises left renal venous pressure.
      presentation: A thin young person has recurrent left flank pain and blood in the urine, worse after standing or exercise, with a left varicocele or pelvic aching. Red cells are not dysmorphic. CT shows the left renal vein squeezed between the aorta and the superior mesenteric artery.
      criteria: Imaging with symptoms.
      mimics: [nephrolithiasis, iga_nephropathy]
      cant_miss_features: [renal vein thrombosis]
      typical_course: May resolve with weight gain.
      management: Observation, stenting or transposition.
  transient_proteinuria:
    name: Transient proteinuria
    synonyms: [functional proteinuria, febrile proteinuria, exercise-induced proteinuria]
    icd10: R80.8
    importance: 1
    prevalence: uncommon
    age: [3, 35]
    female_share: 0.5
    course: [days]
    findings:
      nearly_always: [urine_protein high, proteinuria clears on repeat]
      usually: [bland urine sediment, incidental finding]
      often: [fever, strenuous exercise, asymptomatic, recent infection]
      sometimes: [dehydration, seizure]
      against: [edema, high blood pressure, creatinine high, urine_red_blood_cells high, albumin low]
    script:
      epidemiology: The commonest proteinuria of childhood.
      pathophysiology: Stress briefly alters glomerular flow.
      presentation: A dipstick done during a fever, after hard exercise or after a seizure shows one or two plus protein in an otherwise healthy child or young adult. There is no edema, hypertension or hematuria, creatinine is normal, and a repeat test when well is negative.
      criteria: A normal repeat test.
      mimics: [orthostatic_proteinuria, minimal_change_disease]
      cant_miss_features: [persistence]
      typical_course: Clears in days.
      management: Repeat the test.
  dialysis_disequilibrium_syndrome:
    name: Dialysis disequilibrium syndrome
    synonyms: [dialysis disequilibrium]
    icd10: E87.8
    importance: 4
    prevalence: rare
    age: [10, 85]
    female_share: 0.5
    course: [minutes, hours]
    needs: [dialysis]
    findings:
      nearly_always: [dialysis]
      usually: [headache, nausea, blood_urea_nitrogen high, creatinine high, confusion, GFR below 15]
      often: [vomiting, restlessness, blurred vision, muscle cramps, drowsiness, brain edema on imaging]
      sometimes: [seizure, coma, asterixis]
      against: [fever, hemiparesis]
    risk_factors: {end_stage_renal_disease: 5, missed dialysis: 4}
    script:
      epidemiology: New dialysis with very high urea.
      pathophysiology: Rapid solute removal draws water into the brain.
      presentation: During or just after a first hemodialysis session, or one after several were missed, a severely uremic patient develops headache, nausea, restlessness, blurred vision and confusion, sometimes a seizure. Urea has fallen quickly, there is no focal deficit, and imaging shows only cerebral edema.
      criteria: Timing and exclusion.
      mimics: [acute_subdural_hematoma, hypoglycemia]
      cant_miss_features: [herniation]
      typical_course: Clears within a day.
      management: Slow or stop dialysis; hypertonic saline.
  peritoneal_dialysis_peritonitis:
    name: Peritoneal dialysis peritonitis
    synonyms: [peritoneal dialysis-associated peritonitis, CAPD peritonitis, PD peritonitis]
    icd10: T85.71XA
    importance: 4
    prevalence: rare
    age: [20, 82]
    female_share: 0.5
    course: [hours, days]
    needs: [peritoneal dialysis]
    findings:
      nearly_always: [peritoneal dialysis, abdominal pain]
      usually: [cloudy dialysis effluent, diffuse abdominal tenderness, ascitic_white_blood_cells high, creatinine high, diffuse abdominal pain, peritoneal signs]
      often: [fever, nausea, vomiting, rebound tenderness, white_blood_cells high, gram-positive cocci]
      sometimes: [catheter site inflammation, diarrhea, coagulase-negative staphylococci isolated, hypotension]
    risk_factors: {end_stage_renal_disease: 5}
    script:
      epidemiology: The main complication of the method.
      pathophysiology: Organisms enter along the catheter.
      presentation: A patient on home peritoneal dialysis has diffuse abdominal pain, nausea and low fever, and notices that the drained bag is cloudy. The abdomen is tender with rebound. The effluent holds over 100 white cells per microliter, mostly neutrophils, and usually grows skin staphylococci.
      criteria: Two of pain, cloudy fluid and a positive culture.
      mimics: [gastrointestinal_perforation, acute_diverticulitis]
      cant_miss_features: [fungal or mixed growth]
      typical_course: Improves in days.
      management: Intraperitoneal antibiotics.
  nephrogenic_systemic_fibrosis:
    name: Nephrogenic systemic fibrosis
    synonyms: [nephrogenic fibrosing dermopathy]
    icd10: L90.8
    importance: 4
    prevalence: very_rare
    age: [30, 80]
    female_share: 0.5
    course: [weeks, months]
    needs: [chronic_kidney_disease, dialysis, creatinine high]
    findings:
      nearly_always: [skin thickening, creatinine high]
      usually: [gadolinium exposure, skin induration, skin plaques, rash on legs, symmetric rash]
      often: [joint contracture, hyperpigmentation, itching, leg swelling, orange peel skin, limb pain, spindle cells]
      against: [Raynaud phenomenon, facial rash, topoisomerase_antibody high]
    risk_factors: {dialysis: 20}
    script:
      epidemiology: Kidney failure with older gadolinium agents.
      pathophysiology: Retained gadolinium provokes fibrosis.
      presentation: Weeks after a gadolinium-enhanced MRI, a patient with kidney failure develops burning, itchy, symmetric, woody thickening of the skin that climbs from the ankles and hands and spares the face. Brawny plaques tether the joints into contractures. There is no Raynaud phenomenon.
      criteria: Deep skin biopsy.
      mimics: [systemic_sclerosis, calciphylaxis]
      cant_miss_features: [visceral fibrosis]
      typical_course: Chronic.
      management: Physical therapy and transplantation.
