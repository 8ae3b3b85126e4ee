format: 1
category: urology
findings:
  bladder pain with filling: {is: suprapubic pain, rate: rare, wordings: [pain bladder fills/filling, pain worse full bladder]}
  Hunner lesions: {by: cystoscopy, rate: very_rare, wordings: [Hunner ulcer/ulcers, glomerulations, bladder mucosa petechiae]}
  urethral narrowing: {by: [contrast_study, cystoscopy], rate: very_rare, wordings: [narrowed/stenotic urethra, urethral stenosis]}
  split urinary stream: {is: difficulty urinating, rate: rare, wordings: [spraying/forked/splayed stream, urine sprays, stream two directions, stream splits/double/sprays]}
  interrupted urinary stream: {is: difficulty urinating, rate: rare, wordings: [intermittent stream, stream stops starts, stream stops suddenly, flow/urine stops starts]}
  stone in bladder: {is: urinary stone on imaging, rate: very_rare, wordings: [bladder calculus/calculi, mobile echogenic bladder shadowing, round/laminated density/opacity/calcification bladder, laminated density/opacity midline pelvis]}
  radiolucent urinary stone: {is: urinary stone on imaging, rate: very_rare, wordings: [radiolucent stone/calculus, stone not visible radiograph/x-ray, stone not seen plain/xray]}
  positive cough stress test: {by: pelvic_exam, rate: rare, wordings: [urethral hypermobility, positive bladder stress test, positive Q-tip test, swab urethra rotates/moves/deflects degrees, urine meatus cough/Valsalva/straining, urine leak bear/bearing down], is: [urine leakage on exertion]}
  anterior vaginal wall mass: {by: pelvic_exam, rate: very_rare, wordings: [suburethral mass, periurethral mass/cyst, tender anterior vaginal wall, mass under/beneath urethra]}
  urine pooling in vagina: {by: pelvic_exam, rate: very_rare, wordings: [urine vagina/vaginal vault, dye vaginal tampon/gauze, positive dye test, tampon/gauze turns/stained/stains blue, clear fluid pooling vagina hysterectomy, dye bladder vagina/tampon]}
  reflux on cystourethrogram: {by: contrast_study, rate: very_rare, wordings: [retrograde flow ureter/ureters, contrast reflux ureter/ureters, urine backflow ureter]}
  dilated posterior urethra: {by: [contrast_study, renal_ultrasound], rate: very_rare, wordings: [keyhole sign/bladder, dilated proximal/prostatic urethra]}
  dilated ureter: {by: [renal_ultrasound, abdominal_ct], rate: rare, wordings: [hydroureter, hydroureteronephrosis, ureteral dilation]}
  blunted calyces: {by: [abdominal_ct, contrast_study], rate: very_rare, wordings: [clubbed/blunt calyces/calyx, calyceal blunting/clubbing, deformed calyces, tubules filled colloid/thyroid, thyroidization tubules/kidney]}
  renal fluid collection: {by: [abdominal_ct, renal_ultrasound], rate: very_rare, wordings: [perinephric/perirenal collection, rim enhancing kidney collection/lesion, low-density/hypodense enhancing wall/rim kidney, thick-walled cavity kidney]}
  fused kidneys: {by: [abdominal_ct, renal_ultrasound], rate: very_rare, wordings: [fused/fusion lower/inferior poles, kidney isthmus, kidneys joined/connected lower/inferior, band tissue kidneys aorta]}
  periaortic soft tissue: {by: abdominal_ct, rate: very_rare, wordings: [soft tissue encasing aorta/ureters, medial deviation ureters, periaortic mass/fibrosis, rind/cuff/mantle tissue aorta, ureters pulled/drawn midline/medially]}
  Proteus isolated: {by: [urine_culture, blood_culture], rate: rare, wordings: [Proteus mirabilis, swarming motility, urease positive organism/bacteria], is: [gram-negative rods]}
  small volume voids: {by: [symptom], rate: uncommon, wordings: [small amounts/volumes urine, only few drops urine, passes little each time, few drops come out, voids small amounts, only dribble/trickle comes out]}
  sterile urine culture: {by: [urine_culture], rate: common, wordings: [urine culture no growth, urine cultures sterile, urine culture grows nothing]}
  urine leak before reaching toilet: {is: [urine leakage with urgency], rate: uncommon, wordings: [unable reach/make toilet/bathroom time, leaks way toilet/bathroom, urge running water, not make/reach toilet/bathroom time, key door urge/urinating]}
  wears incontinence pads: {is: [urinary incontinence], rate: uncommon, wordings: [wears/uses pads leakage/urine, adult diapers, wears liner/pad leaks/wetting]}
  gas in kidney: {by: [abdominal_ct], rate: very_rare, wordings: [gas/air kidney parenchyma, gas/air collecting system, perinephric gas/air]}
  bear paw kidney: {by: [abdominal_ct], rate: very_rare, wordings: [bear paw sign, enlarged nonfunctioning kidney, yellow orange nodules kidney]}
  catheter will not pass urethra: {by: [genital_exam], rate: very_rare, wordings: [unable pass/advance Foley, resistance urethral catheter, failed urethral catheterization, catheter meets/met resistance, catheter unable advanced/passed bladder/urethra]}
  duplicated collecting system: {by: [renal_ultrasound], rate: rare, wordings: [duplex kidney/system, double/duplicated ureter, two ureters, dilated upper pole moiety], is: [congenital kidney anomaly]}
  ureter opens outside bladder: {is: [urinary incontinence], rate: very_rare, wordings: [ureter inserts/drains vagina, constantly damp underwear, always wet despite normal voiding, constant dribbling between voids, underpants/underwear damp day night, never been dry girl toilet]}
  cystic mass at ureteral orifice: {by: [renal_ultrasound], rate: very_rare, wordings: [cobra head sign, thin walled cyst within bladder, cystic dilation distal ureter]}
  urine from umbilicus: {is: [umbilical discharge], rate: very_rare, wordings: [urine leaking/draining umbilicus/navel, clear/straw yellow fluid umbilicus, tract bladder umbilicus, umbilicus always/constantly wet, umbilicus wet/leaks thin/clear yellow liquid/fluid]}
  exposed bladder mucosa: {is: [abdominal wall defect], rate: very_rare, wordings: [exposed/everted bladder, bladder open abdominal wall, red mucosa below umbilicus leaking urine]}
  dorsal urethral opening: {by: [genital_exam], rate: very_rare, wordings: [meatus dorsal surface penis, urethral opening dorsum/top penis, bifid clitoris]}
  red lesion at urethral meatus: {by: [pelvic_exam], rate: very_rare, wordings: [red/fleshy mass/nodule urethral meatus, doughnut shaped mass urethra, protruding urethral mucosa]}
  cannot reach toilet in time: {is: [urinary incontinence], rate: rare, wordings: [difficulty getting/walking bathroom/toilet, needs help toileting, unable find bathroom/toilet, unable undo/unbutton/remove clothes fast/time, unable get toilet/bathroom fast/quickly enough]}
  holds urine: {by: [history], rate: rare, wordings: [postpones voiding, holding maneuvers, crosses legs squats avoid urinating, Vincent curtsy, avoids school toilet/bathroom, puts off going/urinating playing, squats heel urine/wets]}
  detrusor sphincter dyssynergia: {is: [difficulty urinating], rate: very_rare, wordings: [bladder/detrusor contracting against closed sphincter, sphincter contracts during voiding, dyssynergic sphincter]}
  beaded vas deferens: {rate: very_rare, wordings: [beaded/beading vas, nodular vas], by: [genital_exam]}
  moth-eaten calyces: {by: [abdominal_ct], rate: very_rare, wordings: [moth-eaten calyx/papillae, putty kidney, thimble bladder, infundibular strictures]}
families:
  congenital_urinary_tract_anomaly: {name: Congenital anomaly of the kidney and urinary tract, synonyms: [CAKUT, congenital urinary tract malformation]}
  urinary_retention: {name: Urinary retention, synonyms: [retention of urine]}
diseases:
  acute_cystitis:
    name: Acute cystitis
    synonyms: [cystitis, bladder infection, lower urinary tract infection, uncomplicated urinary tract infection, acute uncomplicated cystitis, uncomplicated UTI, lower UTI, bacterial cystitis, honeymoon cystitis, acute bacterial cystitis, simple cystitis, uncomplicated cystitis]
    parents: [urinary_tract_infection]
    icd10: N30.00
    importance: 2
    prevalence: very_common
    age: [16, 85]
    female_share: 0.88
    course: [hours, days]
    findings:
      usually: [dysuria, urinary frequency, urinary urgency, urine_white_blood_cells high, urine_leukocyte_esterase high, urine_bacteria high, positive urine culture, Escherichia coli isolated]
      often: [suprapubic pain, lower abdominal pain, suprapubic tenderness, urine_nitrite high, cloudy urine, foul smelling urine, urine_blood high, urine_red_blood_cells high, gram-negative rods, small volume voids]
      sometimes: [gross hematuria, nocturia, incomplete bladder emptying, urinary incontinence, recurrent urinary infections, pelvic pain, malaise, low back pain, urine_protein high, dark urine, pelvic pressure, urine leakage with urgency, thickened bladder wall, Klebsiella isolated, bladder pain with filling, Proteus isolated, urine leak before reaching toilet]
      rarely: [confusion, low-grade fever, bedwetting]
      against: [high fever, costovertebral angle tenderness, vaginal discharge, flank pain, sterile urine culture]
    risk_factors: {sexually active: 2, diabetes_mellitus: 2, pregnant: 1.5, urinary catheter: 3, postmenopausal: 1.3, multiple sexual partners: 2}
    script:
      epidemiology: Half of women have it at least once.
      pathophysiology: Bowel bacteria, mostly E. coli, ascend the urethra.
      presentation: A woman has a day or two of burning or stinging when she pees, keeps rushing to the toilet to pass small amounts, and has an ache above the pubic bone. Urine is cloudy, smelly or pink, without fever or back pain.
      criteria: Typical urinary symptoms, supported by pyuria or culture.
      mimics: [acute_pyelonephritis, chlamydia_infection, vulvovaginal_candidiasis, interstitial_cystitis]
      cant_miss_features: [fever or flank pain, pregnancy]
      typical_course: Clears within days of treatment.
      management: A short course of nitrofurantoin, trimethoprim-sulfamethoxazole or fosfomycin.
  acute_pyelonephritis:
    name: Acute pyelonephritis
    synonyms: [pyelonephritis, kidney infection, upper urinary tract infection, febrile urinary tract infection, renal infection, upper UTI, acute bacterial pyelonephritis, acute uncomplicated pyelonephritis]
    parents: [urinary_tract_infection]
    icd10: N10
    importance: 4
    prevalence: common
    age: [1, 80]
    female_share: 0.8
    course: [hours, days]
    findings:
      nearly_always: [fever, urine_white_blood_cells high]
      usually: [flank pain, costovertebral angle tenderness, chills, dysuria, nausea, urinary frequency, urine_leukocyte_esterase high, urine_bacteria high, positive urine culture, white_blood_cells high, c_reactive_protein high, Escherichia coli isolated, malaise]
      often: [vomiting, high fever, rigors, back pain, urinary urgency, tachycardia, urine_nitrite high, urine_red_blood_cells high, urine_blood high, cloudy urine, foul smelling urine, abdominal pain, perinephric stranding, gram-negative rods, loss of appetite, fatigue, neutrophils_percent high, CRP above 100]
      sometimes: [white cell casts, suprapubic pain, suprapubic tenderness, gross hematuria, positive blood culture, creatinine high, hypotension, confusion, urine_protein high, headache, low back pain, poor feeding, myalgia, enlarged kidneys, irritability, dehydration, spiking fever, Klebsiella isolated, Proteus isolated]
    risk_factors: {pregnant: 3, diabetes_mellitus: 2.5, nephrolithiasis: 3, vesicoureteral_reflux: 6, recurrent urinary infections: 3, urinary catheter: 3, sexually active: 1.5, recent genitourinary infection: 3}
    script:
      epidemiology: Commonest in young women and in pregnancy.
      pathophysiology: Bacteria ascend from the bladder into the kidney.
      presentation: A few days of burning, frequent urination are followed by high fever, shaking chills, vomiting and a constant ache in one side of the back below the ribs. Tapping over the kidney hurts, and urine shows pus, nitrites and white cell casts.
      criteria: Fever and flank pain with pyuria and a positive culture.
      mimics: [nephrolithiasis, acute_cystitis, renal_abscess, pelvic_inflammatory_disease]
      cant_miss_features: [obstructing stone, septic shock]
      typical_course: Fever settles within three days of antibiotics.
      management: Culture and antibiotics, with urgent drainage if obstructed.
  chronic_pyelonephritis:
    name: Chronic pyelonephritis
    synonyms: [reflux nephropathy, chronic atrophic pyelonephritis]
    icd10: N11.9
    importance: 3
    prevalence: rare
    age: [8, 65]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [renal scarring]
      usually: [recurrent urinary infections, blunted calyces, asymmetric kidney size, urine_white_blood_cells high, urine_protein high, creatinine high, tubular atrophy and interstitial fibrosis]
      often: [high blood pressure, small kidneys, flank pain, fatigue, blood_urea_nitrogen high, nocturia, lymphocytic infiltrate, positive urine culture, reflux on cystourethrogram, glomerular_filtration_rate low, GFR below 60, interstitial inflammation on kidney biopsy]
      sometimes: [fever, polyuria, white cell casts, hemoglobin low, dysuria, hydronephrosis on imaging, weight loss, staghorn calculus, headache, isosthenuria, urinary frequency, cloudy urine, Proteus isolated]
    risk_factors: {vesicoureteral_reflux: 30, nephrolithiasis: 4, neurogenic_bladder: 6, acute_pyelonephritis: 8}
    script:
      epidemiology: Follows childhood reflux or long obstruction.
      pathophysiology: Repeated infection scars the renal cortex.
      presentation: Someone with repeated feverish urine infections since childhood develops high blood pressure and failing kidneys. Imaging shows shrunken, uneven kidneys with polar scars over blunted calyces; atrophic tubules filled with pink casts resemble thyroid tissue.
      criteria: Cortical scars over deformed calyces.
      mimics: [analgesic_nephropathy, chronic_kidney_disease]
      cant_miss_features: [progressive kidney failure]
      typical_course: Slowly progressive when bilateral.
      management: Treat infection, obstruction and blood pressure.
  renal_abscess:
    name: Renal abscess
    synonyms: [kidney abscess, perinephric abscess, renal carbuncle, perirenal abscess]
    parents: [urinary_tract_infection]
    icd10: N15.1
    importance: 4
    prevalence: rare
    age: [25, 75]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [fever, renal fluid collection]
      usually: [flank pain, costovertebral angle tenderness, white_blood_cells high, c_reactive_protein high, chills, urine_white_blood_cells high, perinephric stranding, malaise, CRP above 100]
      often: [no response to antibiotics, prolonged fever, abdominal pain, nausea, positive urine culture, night sweats, tachycardia, back pain, erythrocyte_sedimentation_rate high, loss of appetite, fatigue, spiking fever]
      sometimes: [flank mass, weight loss, dysuria, positive blood culture, psoas sign, vomiting, hemoglobin low, Staphylococcus aureus isolated, Escherichia coli isolated, renal mass, creatinine high, cloudy urine, enlarged kidneys, Proteus isolated]
    risk_factors: {diabetes_mellitus: 5, nephrolithiasis: 4, acute_pyelonephritis: 10, injection drug use: 4, recent genitourinary infection: 3}
    script:
      epidemiology: Rare, mostly with diabetes or stones.
      pathophysiology: Kidney infection liquefies and walls off.
      presentation: A diabetic patient or stone former has a week or more of fever, sweats and one-sided flank pain that persist despite antibiotics for a kidney infection. CT shows a rim-enhancing pocket of pus in or around the kidney.
      criteria: A collection on CT or ultrasound.
      mimics: [acute_pyelonephritis, renal_cell_carcinoma]
      cant_miss_features: [sepsis, gas in the kidney]
      typical_course: Persists until drained.
      management: Antibiotics and drainage of large collections.
  asymptomatic_bacteriuria:
    name: Asymptomatic bacteriuria
    synonyms: [asymptomatic bacterial colonization of urine]
    icd10: R82.71
    importance: 1
    prevalence: uncommon
    age: [20, 92]
    female_share: 0.85
    course: [days, weeks, months]
    findings:
      nearly_always: [positive urine culture, urine_bacteria high]
      usually: [asymptomatic, incidental finding, Escherichia coli isolated]
      often: [urine_white_blood_cells high, urine_leukocyte_esterase high, urine_nitrite high]
      sometimes: [cloudy urine]
      against: [dysuria, fever, flank pain, urinary urgency]
    risk_factors: {pregnant: 4, urinary catheter: 5, nursing home residence: 4, diabetes_mellitus: 2}
    script:
      epidemiology: Common in pregnancy and old age.
      pathophysiology: Bacteria colonize the bladder without invading.
      presentation: A routine urine culture at a prenatal visit, or in an older or catheterized person, grows over 100,000 colonies of one organism. The patient feels well, with no burning, urgency, fever or back pain.
      criteria: Significant growth without urinary symptoms.
      mimics: [acute_cystitis]
      cant_miss_features: [pregnancy]
      typical_course: Harmless outside pregnancy and urologic surgery.
      management: Treat only in pregnancy or before a urologic procedure.
  catheter_associated_urinary_tract_infection:
    name: Catheter-associated urinary tract infection
    synonyms: [CAUTI, catheter-related urinary infection, catheter-associated UTI]
    parents: [urinary_tract_infection]
    icd10: T83.511A
    importance: 4
    prevalence: uncommon
    age: [45, 92]
    course: [hours, days]
    needs: [urinary catheter]
    findings:
      nearly_always: [urine_white_blood_cells high, positive urine culture]
      usually: [fever, cloudy urine, urine_leukocyte_esterase high, urine_bacteria high, white_blood_cells high]
      often: [confusion, suprapubic tenderness, foul smelling urine, urine_nitrite high, tachycardia, chills, malaise, Escherichia coli isolated, gram-negative rods, suprapubic pain]
      sometimes: [costovertebral angle tenderness, flank pain, gross hematuria, hypotension, Pseudomonas isolated, Proteus isolated, positive blood culture, lethargy, rigors, c_reactive_protein high, urine_red_blood_cells high, loss of appetite, Klebsiella isolated]
    risk_factors: {recent hospitalization: 3, nursing home residence: 3, recent surgery: 2, neurogenic_bladder: 3, spinal_cord_injury: 3}
    script:
      epidemiology: A leading hospital-acquired infection.
      pathophysiology: Biofilm on the catheter seeds the bladder.
      presentation: Several days after a Foley catheter is placed, a hospital or nursing home patient develops fever, new confusion or lower belly discomfort. The drainage bag holds cloudy, foul urine with sediment.
      criteria: Symptoms and a positive culture from a fresh catheter.
      mimics: [asymptomatic_bacteriuria, acute_pyelonephritis]
      cant_miss_features: [sepsis, blocked catheter]
      typical_course: Responds within days.
      management: Remove or change the catheter and give antibiotics.
  nephrolithiasis:
    name: Kidney stone
    synonyms: [nephrolithiasis, urolithiasis, renal colic, ureteric colic, ureteral stone, ureterolithiasis, renal calculus, ureteric calculus, kidney stones, renal stones, ureteral calculus, ureteral colic, ureteric stone, calcium oxalate stones, renal calculi, urinary calculi, urinary stone disease, calcium oxalate nephrolithiasis, renal lithiasis]
    icd10: N20.0
    importance: 3
    prevalence: common
    age: [20, 68]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [urinary stone on imaging]
      usually: [flank pain, colicky flank pain, severe pain, sudden onset, nausea, urine_red_blood_cells high, urine_blood high, hydronephrosis on imaging, pain radiating to groin]
      often: [vomiting, writhing in pain, costovertebral angle tenderness, gross hematuria, abdominal pain, back pain, restlessness, tachycardia, dilated ureter, episodic course, sterile urine culture]
      sometimes: [dysuria, urinary frequency, urinary urgency, testicular pain, sweating, calcium oxalate crystals, passage of urinary stone, lower abdominal pain, right lower quadrant pain, left lower quadrant pain, severe abdominal pain, crampy abdominal pain, creatinine high, white_blood_cells high, urine_calcium_excretion high, dark urine, perinephric stranding, pacing and unable to sit still, low back pain, right lower quadrant tenderness, left lower quadrant tenderness, sudden testicular pain, cloudy urine]
      rarely: [hypercalcemia with unsuppressed PTH]
      against: [peritoneal signs, pulsatile abdominal mass]
    risk_factors: {family nephrolithiasis: 2.5, low fluid intake: 2, primary_hyperparathyroidism: 5, crohn_disease: 3, gout: 2, bariatric surgery: 2, obesity: 1.5, acetazolamide: 3, high purine intake: 2, high salt intake: 2}
    script:
      epidemiology: Affects one in ten people, and often recurs.
      pathophysiology: A stone, usually calcium oxalate, obstructs the ureter.
      presentation: Sudden, excruciating pain in one side of the back comes in waves and shoots down to the groin or testicle. The patient paces and writhes, unable to get comfortable, vomits, and has blood in the urine. CT shows a calculus in the ureter.
      criteria: A stone on noncontrast CT or ultrasound.
      mimics: [acute_pyelonephritis, acute_appendicitis, ovarian_torsion, renal_infarction]
      cant_miss_features: [fever with obstruction, anuria, leaking aortic aneurysm]
      typical_course: Most stones under 5 mm pass within weeks.
      management: NSAIDs and an alpha blocker, with removal or drainage if large or infected.
  struvite_stones:
    name: Struvite stones
    synonyms: [staghorn kidney stone, infection stones, magnesium ammonium phosphate stones, struvite nephrolithiasis, triple phosphate stones, struvite calculi, staghorn calculi]
    parents: [nephrolithiasis]
    icd10: N20.0
    importance: 3
    prevalence: rare
    age: [30, 80]
    female_share: 0.7
    course: [days, weeks, months]
    findings:
      nearly_always: [urinary stone on imaging, urine_ph high]
      usually: [staghorn calculus, recurrent urinary infections, urine_white_blood_cells high, positive urine culture, Proteus isolated, flank pain, urine_red_blood_cells high, urine_leukocyte_esterase high]
      often: [struvite crystals, fever, dysuria, costovertebral angle tenderness, urine_nitrite high, hydronephrosis on imaging, urinary frequency, foul smelling urine, cloudy urine, urine_bacteria high, urine_blood high]
      sometimes: [gross hematuria, creatinine high, nausea, malaise, Klebsiella isolated, back pain, chills]
    risk_factors: {urinary catheter: 4, neurogenic_bladder: 6}
    script:
      epidemiology: Mostly women and people with catheters.
      pathophysiology: Urease-splitting bacteria alkalinize the urine.
      presentation: A woman with repeated Proteus urine infections has a dull flank ache and alkaline urine smelling of ammonia, with coffin-lid crystals. A large branching stone fills the renal pelvis and calyces like antlers.
      criteria: A branching stone with urease-positive infection.
      mimics: [acute_pyelonephritis, cystinuria]
      cant_miss_features: [sepsis]
      typical_course: Grows and destroys the kidney if left.
      management: Complete removal and antibiotics.
  uric_acid_stones:
    name: Uric acid stones
    synonyms: [uric acid nephrolithiasis, urate stones]
    parents: [nephrolithiasis]
    icd10: N20.0
    importance: 3
    prevalence: rare
    age: [35, 78]
    female_share: 0.25
    course: [hours, days]
    findings:
      nearly_always: [urinary stone on imaging]
      usually: [flank pain, colicky flank pain, urine_ph low, radiolucent urinary stone, urine_red_blood_cells high, urine_blood high, uric acid crystals in urine, nausea]
      often: [uric_acid high, pain radiating to groin, hydronephrosis on imaging, vomiting, costovertebral angle tenderness, gross hematuria, sudden onset, severe pain, writhing in pain]
      sometimes: [passage of urinary stone, dysuria, creatinine high, abdominal pain, dilated ureter]
    risk_factors: {gout: 8, diabetes_mellitus: 2, obesity: 2, chronic diarrhea: 3, high purine intake: 2, leukemia: 4}
    script:
      epidemiology: About a tenth of stones.
      pathophysiology: Uric acid precipitates in acid urine.
      presentation: A man with gout or diabetes has renal colic and persistently acidic urine holding yellow rhomboid or rosette crystals. The stone is invisible on a plain radiograph but seen on CT.
      criteria: Stone analysis, or a radiolucent stone with acid urine.
      mimics: [cystinuria, renal_papillary_necrosis]
      cant_miss_features: [infected obstruction]
      typical_course: Can dissolve with treatment.
      management: Fluids, potassium citrate and sometimes allopurinol.
  cystinuria:
    name: Cystinuria
    synonyms: [cystine stones, cystine nephrolithiasis]
    parents: [nephrolithiasis]
    icd10: E72.01
    importance: 3
    prevalence: very_rare
    age: [5, 30]
    course: [hours, days, years]
    findings:
      nearly_always: [urinary stone on imaging]
      usually: [cystine crystals, flank pain, colicky flank pain, urine_red_blood_cells high, urine_blood high, family nephrolithiasis]
      often: [passage of urinary stone, gross hematuria, hydronephrosis on imaging, nausea, vomiting, pain radiating to groin, onset in childhood, costovertebral angle tenderness]
      sometimes: [staghorn calculus, recurrent urinary infections, aminoaciduria, dysuria, abdominal pain, creatinine high, radiolucent urinary stone, severe pain, dilated ureter]
    risk_factors: {consanguinity: 4, nephrolithiasis: 10}
    script:
      epidemiology: Autosomal recessive, presenting young.
      pathophysiology: Tubules fail to reabsorb cystine and dibasic amino acids.
      presentation: A child, teenager or young adult has repeated attacks of flank colic and bloody urine from kidney stones, as does a sibling. The urine may smell of sulfur and shows flat hexagonal crystals, and the cyanide nitroprusside test turns purple. The stones are waxy, faintly opaque and sometimes branching.
      criteria: High urinary cystine or stone analysis.
      mimics: [uric_acid_stones, distal_renal_tubular_acidosis]
      cant_miss_features: [bilateral obstruction]
      typical_course: Stones recur throughout life.
      management: High fluid intake, alkali and tiopronin.
  bladder_stones:
    name: Bladder stones
    synonyms: [vesical calculus, cystolithiasis, bladder stone, bladder calculi]
    icd10: N21.0
    importance: 2
    prevalence: rare
    age: [45, 88]
    female_share: 0.12
    course: [weeks, months]
    findings:
      nearly_always: [stone in bladder]
      usually: [suprapubic pain, dysuria, urinary frequency, urine_red_blood_cells high]
      often: [interrupted urinary stream, terminal hematuria, gross hematuria, urinary urgency, recurrent urinary infections, weak urinary stream, high postvoid residual, urine_white_blood_cells high, urine_blood high, incomplete bladder emptying]
      sometimes: [penile pain, unable to urinate, nocturia, enlarged prostate, urinary hesitancy, suprapubic tenderness, thickened bladder wall, positive urine culture, cloudy urine, Proteus isolated, small volume voids]
    risk_factors: {benign_prostatic_hyperplasia: 6, neurogenic_bladder: 8, urinary catheter: 4}
    script:
      epidemiology: Mostly men with outlet obstruction.
      pathophysiology: Stagnant urine crystallizes.
      presentation: An older man's stream stops abruptly, with pain at the tip of the penis and a few drops of blood at the end of urination. Changing position restarts the flow, and jolting makes the pain worse.
      criteria: A mobile stone on imaging or cystoscopy.
      mimics: [bladder_cancer, acute_cystitis]
      cant_miss_features: [retention]
      typical_course: Persists until removed.
      management: Endoscopic crushing and relief of obstruction.
  obstructive_uropathy:
    name: Obstructive uropathy
    synonyms: [postrenal acute kidney injury, obstructive nephropathy, urinary tract obstruction, postrenal azotemia, hydronephrosis, postrenal failure, postrenal acute renal failure, postobstructive renal failure]
    icd10: N13.9
    importance: 4
    prevalence: uncommon
    age: [50, 90]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [hydronephrosis on imaging]
      usually: [creatinine high, blood_urea_nitrogen high, bilateral hydronephrosis, oliguria, dilated ureter]
      often: [anuria, distended bladder, flank pain, high postvoid residual, difficulty urinating, potassium high, suprapubic pain, enlarged prostate, bland urine sediment, nausea, weak urinary stream, acute creatinine rise, glomerular_filtration_rate low, incomplete bladder emptying, urinary hesitancy]
      sometimes: [high blood pressure, confusion, leg swelling, urinary incontinence, costovertebral angle tenderness, fatigue, nocturia, bicarbonate low, lower abdominal pain, vomiting, postvoid dribbling, loss of appetite, suprapubic tenderness, GFR below 15, fractional sodium excretion above 2, normal anion gap metabolic acidosis, colicky flank pain, perinephric stranding, thickened bladder wall, enlarged kidneys, isosthenuria, tubular atrophy and interstitial fibrosis]
    risk_factors: {benign_prostatic_hyperplasia: 6, prostate_cancer: 6, cervical_cancer: 10, bladder_cancer: 6, nephrolithiasis: 3, neurogenic_bladder: 5}
    script:
      epidemiology: A tenth of acute kidney injury.
      pathophysiology: Back pressure from a blocked tract lowers filtration.
      presentation: An older man with a poor stream, or a patient with pelvic cancer, passes less and less urine and has a rising creatinine. The bladder may be palpable, and ultrasound shows dilated ureters and collecting systems with thinned cortex.
      criteria: Dilated collecting systems on imaging.
      mimics: [prerenal_azotemia, acute_tubular_necrosis, acute_urinary_retention]
      cant_miss_features: [infection above the blockage, hyperkalemia]
      typical_course: Reversible if relieved early.
      management: Catheter, stent or nephrostomy, then watch for diuresis.
  acute_urinary_retention:
    name: Acute urinary retention
    synonyms: [acute retention of urine, postoperative urinary retention, acute bladder retention]
    parents: [urinary_retention]
    icd10: R33.8
    importance: 4
    prevalence: uncommon
    age: [50, 90]
    female_share: 0.13
    course: [hours, days]
    findings:
      nearly_always: [unable to urinate, high postvoid residual]
      usually: [distended bladder, suprapubic pain, suprapubic tenderness, lower abdominal pain]
      often: [enlarged prostate, weak urinary stream, urinary hesitancy, restlessness, urinary urgency, abdominal distension, oliguria, anuria, nocturia, severe pain]
      sometimes: [creatinine high, hydronephrosis on imaging, confusion, agitation, constipation, urinary incontinence, tachycardia, high blood pressure, abdominal mass, incomplete bladder emptying, postvoid dribbling, blood_urea_nitrogen high, sweating, stool impacted in rectum, bilateral hydronephrosis]
      against: [saddle anesthesia]
    risk_factors: {benign_prostatic_hyperplasia: 10, anticholinergic drug: 5, antihistamine: 3, opioid: 3, recent surgery: 5, postpartum: 3, decongestant: 3, diphenhydramine: 4, tricyclic antidepressant: 3, general anesthesia: 3, spinal puncture: 3}
    script:
      epidemiology: Common in men over seventy.
      pathophysiology: Outlet obstruction or a weak detrusor stops emptying.
      presentation: An older man has been unable to pass urine for hours despite a desperate urge, often after surgery or a cold remedy. He is restless with a painful, full, dull swelling above the pubis; a catheter drains a liter with instant relief.
      criteria: A full bladder that cannot be voided.
      mimics: [cauda_equina_syndrome, acute_kidney_injury, acute_bacterial_prostatitis]
      cant_miss_features: [saddle numbness, kidney injury]
      typical_course: Relieved at once by drainage, but often recurs.
      management: Catheterize, stop causative drugs and start an alpha blocker.
  interstitial_cystitis:
    name: Interstitial cystitis
    synonyms: [bladder pain syndrome, painful bladder syndrome]
    icd10: N30.10
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [urinary frequency]
      usually: [suprapubic pain, bladder pain with filling, bladder pain relieved by voiding, urinary urgency, nocturia, chronic pelvic pain, sterile urine culture]
      often: [dyspareunia, dysuria, no response to antibiotics, suprapubic tenderness, Hunner lesions, relapsing course, pelvic pressure, worse with stress, small volume voids, pelvic pain, lower abdominal pain]
      sometimes: [symptoms after spicy food, sleep disturbance, anxiety, depressed mood, urine_red_blood_cells high, perineal pain, symptoms during periods, deep dyspareunia, thickened bladder wall, worse with alcohol]
      against: [positive urine culture, fever, urine_nitrite high]
    risk_factors: {fibromyalgia: 3, irritable_bowel_syndrome: 3, endometriosis: 2}
    script:
      epidemiology: Mostly women over thirty.
      pathophysiology: A leaky bladder lining and sensitized nerves are suspected.
      presentation: For months a woman has had bladder pressure and pain that build as it fills and ease after voiding, so she goes day and night. Sex, coffee and spicy food worsen it. Cultures are always negative and antibiotics do nothing.
      criteria: Six weeks of bladder pain with other causes excluded.
      mimics: [acute_cystitis, overactive_bladder, endometriosis, bladder_cancer]
      cant_miss_features: [hematuria]
      typical_course: Flares and remits for years.
      management: Trigger avoidance, pelvic floor therapy and amitriptyline.
  hemorrhagic_cystitis:
    name: Hemorrhagic cystitis
    synonyms: [cyclophosphamide cystitis, radiation cystitis]
    icd10: N30.91
    importance: 3
    prevalence: rare
    age: [5, 78]
    course: [hours, days, weeks]
    findings:
      nearly_always: [gross hematuria, urine_red_blood_cells high, urine_blood high]
      usually: [dysuria, urinary frequency, suprapubic pain, sterile urine culture]
      often: [clots in urine, urinary urgency, suprapubic tenderness, thickened bladder wall, hemoglobin low, small volume voids]
      sometimes: [unable to urinate, sterile pyuria, lower abdominal pain, nocturia, urine_white_blood_cells high, pallor, painless hematuria, distended bladder, hydronephrosis on imaging, bladder pain with filling]
      against: [red cell casts, urine_nitrite high]
    risk_factors: {cyclophosphamide: 60, chemotherapy: 10, pelvic radiotherapy: 30, stem cell transplant: 20, phencyclidine or ketamine: 3}
    script:
      epidemiology: Mostly after cancer treatment.
      pathophysiology: Acrolein, radiation or a virus injures the bladder lining.
      presentation: Days after cyclophosphamide or ifosfamide, or long after pelvic radiation, the patient passes bright red urine with clots, burning and bladder spasms. Culture is sterile. In boys and transplant recipients, adenovirus or BK virus is responsible.
      criteria: Diffuse bladder bleeding without bacteria or tumor.
      mimics: [acute_cystitis, bladder_cancer]
      cant_miss_features: [clot retention]
      typical_course: Usually settles but can bleed heavily.
      management: Hydration and irrigation, with mesna for prevention.
  stress_incontinence:
    name: Stress incontinence
    synonyms: [stress urinary incontinence, genuine stress incontinence]
    parents: [urinary_incontinence]
    icd10: N39.3
    importance: 1
    prevalence: common
    age: [35, 80]
    female_share: 0.95
    course: [months, years]
    findings:
      nearly_always: [urine leakage on exertion, urinary incontinence]
      usually: [positive cough stress test]
      often: [wears incontinence pads, gradual onset, worse with exertion, anterior vaginal wall prolapse, sterile urine culture]
      sometimes: [vaginal bulge, pelvic pressure, atrophic vaginal mucosa, urinary frequency, social withdrawal]
      against: [high postvoid residual, dysuria, detrusor overactivity]
    risk_factors: {previous vaginal deliveries: 3, grand multiparity: 3, obesity: 2, postmenopausal: 1.5, chronic cough: 2, postpartum: 3, prostate_cancer: 5, hysterectomy: 1.5, smoking: 1.3, heavy lifting: 1.5, pelvic_organ_prolapse: 3, instrumental delivery: 3, alpha blocker: 2}
    script:
      epidemiology: Very common after childbirth and menopause.
      pathophysiology: Weak urethral support yields to abdominal pressure.
      presentation: A woman who has had several vaginal births leaks small spurts of urine when she coughs, sneezes, laughs, lifts or runs, and wears pads. There is no warning urge, and she stays dry at night.
      criteria: Leakage seen with a cough and a normal residual.
      mimics: [overactive_bladder, overflow_incontinence, vesicovaginal_fistula]
      cant_miss_features: [continuous leakage]
      typical_course: Slowly worsens untreated.
      management: Pelvic floor exercises, weight loss, a pessary or a sling.
  overactive_bladder:
    name: Overactive bladder
    synonyms: [urge incontinence, urgency urinary incontinence, detrusor instability, overactive bladder syndrome, urge urinary incontinence, urgency incontinence, irritable bladder, OAB]
    parents: [urinary_incontinence]
    icd10: N32.81
    importance: 1
    prevalence: common
    age: [40, 88]
    female_share: 0.68
    course: [months, years]
    findings:
      nearly_always: [urinary urgency]
      usually: [urinary frequency, nocturia, urine leakage with urgency, urinary incontinence, detrusor overactivity]
      often: [urine leak before reaching toilet, small volume voids, wears incontinence pads, gradual onset, sterile urine culture]
      sometimes: [sleep disturbance, bedwetting, anxiety, social withdrawal, atrophic vaginal mucosa, frequent night waking]
      against: [dysuria, high postvoid residual, gross hematuria, urine_white_blood_cells high]
    risk_factors: {high caffeine intake: 2, obesity: 1.5, stroke: 2, multiple_sclerosis: 3, parkinson_disease: 3, cholinesterase inhibitor: 2}
    script:
      epidemiology: Increases with age.
      pathophysiology: The detrusor contracts involuntarily during filling.
      presentation: A sudden, overwhelming need to urinate strikes many times by day and night, set off by running water or the key in the door, and urine leaks before the toilet is reached. There is no pain and urinalysis is normal.
      criteria: Urgency without infection or another cause.
      mimics: [acute_cystitis, stress_incontinence, benign_prostatic_hyperplasia]
      cant_miss_features: [hematuria, neurological signs]
      typical_course: Chronic and fluctuating.
      management: Bladder training, then mirabegron or an antimuscarinic.
  overflow_incontinence:
    name: Overflow incontinence
    synonyms: [chronic urinary retention, overflow urinary incontinence]
    parents: [urinary_incontinence, urinary_retention]
    icd10: N39.490
    importance: 3
    prevalence: uncommon
    age: [50, 90]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [urinary incontinence, high postvoid residual]
      usually: [incomplete bladder emptying, postvoid dribbling, weak urinary stream, distended bladder, continuous urine leakage]
      often: [nocturia, urinary frequency, urinary hesitancy, bedwetting, enlarged prostate, small volume voids, difficulty urinating, wears incontinence pads]
      sometimes: [recurrent urinary infections, creatinine high, hydronephrosis on imaging, foot numbness or tingling, constipation, interrupted urinary stream, abdominal distension, stool impacted in rectum, reduced anal tone, bilateral hydronephrosis, anterior vaginal wall prolapse]
    risk_factors: {benign_prostatic_hyperplasia: 5, diabetes_mellitus: 3, anticholinergic drug: 4, diabetic_neuropathy: 4, multiple_sclerosis: 3, tricyclic antidepressant: 3, antihistamine: 2}
    script:
      epidemiology: Older men and people with neuropathy.
      pathophysiology: An overfull bladder spills past the sphincter.
      presentation: An older man or a long-standing diabetic dribbles urine constantly, day and night, without an urge. The stream is feeble, the bladder never feels empty, and it is painlessly palpable with a large residual volume.
      criteria: Leakage with a large residual.
      mimics: [stress_incontinence, overactive_bladder]
      cant_miss_features: [kidney failure, cord compression]
      typical_course: Can silently damage the kidneys.
      management: Catheter drainage and treatment of the cause.
  neurogenic_bladder:
    name: Neurogenic bladder
    synonyms: [neuropathic bladder, neurogenic lower urinary tract dysfunction, diabetic cystopathy]
    icd10: N31.9
    importance: 3
    prevalence: rare
    age: [10, 80]
    course: [weeks, months, years]
    findings:
      usually: [urinary incontinence, high postvoid residual, incomplete bladder emptying]
      often: [urinary urgency, urinary frequency, recurrent urinary infections, distended bladder, detrusor overactivity, unable to urinate, weak urinary stream, constipation, thickened bladder wall, urinary hesitancy, nocturia, urine leakage with urgency, detrusor sphincter dyssynergia, small volume voids, urine leak before reaching toilet, wears incontinence pads]
      sometimes: [hydronephrosis on imaging, leg weakness, numbness, difficulty with erections, creatinine high, continuous urine leakage, postvoid dribbling, fecal incontinence, reduced anal tone, hyperreflexia, bedwetting, stool impacted in rectum, bilateral hydronephrosis, interrupted urinary stream, dilated ureter]
    risk_factors: {spinal_cord_injury: 40, multiple_sclerosis: 25, diabetes_mellitus: 3, parkinson_disease: 5, stroke: 3, spina_bifida: 40}
    script:
      epidemiology: Accompanies many neurological diseases.
      pathophysiology: Nerve damage uncouples detrusor and sphincter.
      presentation: 'A person with spinal injury, spina bifida, multiple sclerosis or diabetic neuropathy loses bladder control: either a small spastic bladder empties without warning, or a large floppy one fills unfelt and overflows, with repeated infections.'
      criteria: Urodynamic abnormality with a neurological cause.
      mimics: [overactive_bladder, benign_prostatic_hyperplasia, cauda_equina_syndrome]
      cant_miss_features: [hydronephrosis]
      typical_course: Lifelong.
      management: Intermittent catheterization and bladder relaxants.
  urethral_stricture:
    name: Urethral stricture
    synonyms: [stricture of the urethra]
    icd10: N35.919
    importance: 2
    prevalence: uncommon
    age: [25, 80]
    female_share: 0.04
    course: [months, years]
    findings:
      nearly_always: [weak urinary stream, urethral narrowing]
      usually: [incomplete bladder emptying, difficulty urinating, high postvoid residual]
      often: [split urinary stream, postvoid dribbling, urinary frequency, dysuria, urinary hesitancy, recurrent urinary infections, catheter will not pass urethra, gradual onset, progressive course]
      sometimes: [unable to urinate, nocturia, urinary urgency, interrupted urinary stream, urine_red_blood_cells high, thickened bladder wall, distended bladder, suprapubic pain, urethral discharge, small volume voids]
      against: [enlarged prostate]
    risk_factors: {previous sexually transmitted infection: 4, pelvic or perineal trauma: 8, recent urologic procedure: 5, urinary catheter: 3, lichen_sclerosus: 5, hypospadias: 5}
    script:
      epidemiology: Men after injury, instruments or urethritis.
      pathophysiology: Scar narrows the urethra.
      presentation: A man with past gonorrhea, catheterization or a straddle injury strains to pass a thin, spraying or forked stream and dribbles afterward. The prostate is normal, and a catheter will not pass.
      criteria: Narrowing on urethrography or cystoscopy.
      mimics: [benign_prostatic_hyperplasia, chronic_prostatitis]
      cant_miss_features: [retention]
      typical_course: Often recurs after dilation.
      management: Dilation, urethrotomy or urethroplasty.
  urethral_diverticulum:
    name: Urethral diverticulum
    synonyms: [suburethral diverticulum]
    icd10: N36.1
    importance: 2
    prevalence: rare
    age: [25, 65]
    female_share: 0.97
    course: [months, years]
    findings:
      usually: [anterior vaginal wall mass, postvoid dribbling, dysuria]
      often: [dyspareunia, recurrent urinary infections, urethral discharge, urinary frequency, urinary incontinence, urinary urgency, tender mass]
      sometimes: [urine_red_blood_cells high, pelvic pain, urine_white_blood_cells high, weak urinary stream]
    script:
      epidemiology: Uncommon and often missed.
      pathophysiology: An infected periurethral gland forms a pouch.
      presentation: A woman has dribbling after voiding, burning and painful intercourse, with repeated urine infections. Pressing a tender cystic lump in the front wall of the vagina expresses pus or urine from the urethra.
      criteria: An outpouching on MRI.
      mimics: [stress_incontinence, interstitial_cystitis]
      cant_miss_features: [a hard mass]
      typical_course: Persists until excised.
      management: Surgical excision.
  vesicovaginal_fistula:
    name: Vesicovaginal fistula
    synonyms: [urogenital fistula, obstetric fistula]
    parents: [urinary_incontinence]
    icd10: N82.0
    importance: 3
    prevalence: rare
    age: [18, 70]
    female_share: 1
    course: [days, weeks, months]
    findings:
      nearly_always: [continuous urine leakage, urinary incontinence]
      usually: [urine pooling in vagina]
      often: [vaginal discharge, vulvar redness, recurrent urinary infections, wears incontinence pads, bedwetting]
      sometimes: [gross hematuria, vulvar itching, dysuria, vulvar pain, skin maceration, urinary contrast extravasation, unusual body odor, dyspareunia]
    risk_factors: {hysterectomy: 15, prolonged labor: 20, pelvic radiotherapy: 15, recent surgery: 5, postpartum: 4, difficult delivery: 3}
    script:
      epidemiology: Follows pelvic surgery, radiation or obstructed labor.
      pathophysiology: Injured tissue breaks down between bladder and vagina.
      presentation: A week or two after hysterectomy or an obstructed labor, clear watery fluid smelling of urine runs painlessly from the vagina day and night. Blue dye placed in the bladder stains a vaginal tampon.
      criteria: A positive dye test or cystoscopy.
      mimics: [stress_incontinence, ureteral_injury]
      cant_miss_features: [recurrent cancer]
      typical_course: Rarely closes alone.
      management: Catheter drainage and surgical repair.
  vesicoureteral_reflux:
    name: Vesicoureteral reflux
    synonyms: [vesicoureteric reflux, VUR]
    parents: [congenital_urinary_tract_anomaly]
    icd10: N13.70
    importance: 3
    prevalence: uncommon
    age: [1m, 7]
    female_share: 0.7
    course: [days, months, years]
    findings:
      nearly_always: [reflux on cystourethrogram]
      usually: [recurrent urinary infections, positive urine culture, fever]
      often: [hydronephrosis on imaging, dilated ureter, renal scarring, urine_white_blood_cells high, urine_leukocyte_esterase high, urine_nitrite high]
      sometimes: [dysuria, flank pain, bedwetting, high blood pressure, failure to thrive, vomiting, constipation, blunted calyces, urinary frequency, irritability, poor feeding, abdominal pain, foul smelling urine, Escherichia coli isolated, asymmetric kidney size, bilateral hydronephrosis, congenital kidney anomaly, duplicated collecting system]
    risk_factors: {family vesicoureteral_reflux: 10, urinary_tract_infection: 8}
    script:
      epidemiology: Found in a third of children with febrile urinary infection.
      pathophysiology: A short ureteral tunnel lets urine flow backward.
      presentation: An infant or young girl has repeated urine infections with fever. Ultrasound shows a dilated ureter or scarred kidney, and on a voiding cystourethrogram contrast runs backward from the bladder to the kidney.
      criteria: Reflux on voiding cystourethrography.
      mimics: [posterior_urethral_valves, ureteropelvic_junction_obstruction]
      cant_miss_features: [renal scarring]
      typical_course: Low grades resolve with growth.
      management: Observation, prophylactic antibiotics or reimplantation.
  posterior_urethral_valves:
    name: Posterior urethral valves
    synonyms: [posterior urethral valve, congenital urethral valves, PUV]
    parents: [congenital_urinary_tract_anomaly, obstructive_uropathy]
    icd10: Q64.2
    importance: 4
    prevalence: rare
    age: [0, 2]
    female_share: 0
    course: [days, weeks, months]
    findings:
      nearly_always: [dilated posterior urethra]
      usually: [bilateral hydronephrosis, distended bladder, thickened bladder wall, weak urinary stream, dilated ureter]
      often: [oligohydramnios, creatinine high, oliguria, abdominal mass, reflux on cystourethrogram, abdominal distension, recurrent urinary infections, postvoid dribbling, difficulty urinating, blood_urea_nitrogen high]
      sometimes: [respiratory distress, failure to thrive, poor feeding, fever, anuria, small underdeveloped lungs, echogenic kidneys, potassium high, ascites, positive urine culture, fewer wet diapers, interrupted urinary stream]
    script:
      epidemiology: The commonest urethral obstruction in baby boys.
      pathophysiology: A membrane blocks the prostatic urethra.
      presentation: A newborn boy, after a pregnancy with little amniotic fluid, barely dribbles urine and has a firm midline swelling in the lower belly. Ultrasound shows a thick keyhole bladder with both ureters and kidneys dilated.
      criteria: Voiding cystourethrography.
      mimics: [vesicoureteral_reflux, ureteropelvic_junction_obstruction]
      cant_miss_features: [lung hypoplasia, kidney failure]
      typical_course: A third develop kidney failure.
      management: Catheter drainage and valve ablation.
  ureteropelvic_junction_obstruction:
    name: Ureteropelvic junction obstruction
    synonyms: [pelviureteric junction obstruction, UPJ obstruction, PUJ obstruction, pyeloureteral junction obstruction]
    parents: [congenital_urinary_tract_anomaly, obstructive_uropathy]
    icd10: Q62.39
    importance: 3
    prevalence: rare
    age: [0, 35]
    female_share: 0.35
    course: [hours, days, months]
    findings:
      nearly_always: [hydronephrosis on imaging]
      often: [flank pain, episodic course, abdominal pain, nausea, vomiting, incidental finding]
      sometimes: [flank mass, recurrent urinary infections, urine_red_blood_cells high, costovertebral angle tenderness, high blood pressure, colicky flank pain, abdominal mass, asymptomatic, gross hematuria, urinary stone on imaging, recurrent abdominal pain, worse with alcohol, congenital kidney anomaly]
      against: [dilated ureter, distended bladder]
    script:
      epidemiology: The commonest cause of fetal hydronephrosis needing surgery.
      pathophysiology: A narrow segment or crossing vessel impedes pelvic drainage.
      presentation: A prenatal scan shows one ballooned renal pelvis with a normal ureter and bladder; or a teenager gets bouts of flank pain and vomiting after drinking a lot of fluid, beer or coffee.
      criteria: Delayed drainage on diuretic renography.
      mimics: [nephrolithiasis, vesicoureteral_reflux]
      cant_miss_features: [falling kidney function]
      typical_course: Many infant cases resolve.
      management: Observation or pyeloplasty.
  horseshoe_kidney:
    name: Horseshoe kidney
    synonyms: [renal fusion anomaly]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q63.1
    importance: 1
    prevalence: rare
    age: [0, 60]
    female_share: 0.33
    course: [months, years]
    findings:
      nearly_always: [fused kidneys, congenital kidney anomaly]
      usually: [incidental finding]
      often: [asymptomatic, hydronephrosis on imaging]
      sometimes: [recurrent urinary infections, flank pain, urinary stone on imaging, abdominal pain, urine_red_blood_cells high, abdominal mass]
    risk_factors: {turner_syndrome: 30, edwards_syndrome: 30}
    script:
      epidemiology: About one in five hundred people.
      pathophysiology: The lower poles fuse before ascent.
      presentation: A scan done by chance, or for stones, repeated urine infections or Turner syndrome, shows low-lying, malrotated kidneys whose lower poles are joined across the midline by a bridge of tissue in front of the aorta, caught beneath the inferior mesenteric artery. One pelvis may be dilated, but function is usually normal.
      criteria: An isthmus on imaging.
      mimics: [ureteropelvic_junction_obstruction]
      cant_miss_features: [obstruction]
      typical_course: Usually harmless.
      management: Treat complications only.
  retroperitoneal_fibrosis:
    name: Retroperitoneal fibrosis
    synonyms: [Ormond disease, chronic periaortitis]
    icd10: K68.2
    importance: 3
    prevalence: very_rare
    age: [40, 70]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [periaortic soft tissue]
      usually: [hydronephrosis on imaging, back pain, erythrocyte_sedimentation_rate high, c_reactive_protein high, fatigue]
      often: [flank pain, abdominal pain, creatinine high, bilateral hydronephrosis, weight loss, hemoglobin low, high blood pressure, immunoglobulin_g4 high, blood_urea_nitrogen high, malaise, loss of appetite, ESR above 50]
      sometimes: [leg swelling, testicular pain, oliguria, low-grade fever, storiform fibrosis, dilated ureter, nausea, scrotal swelling, constipation, anuria]
    risk_factors: {igg4_related_disease: 30, smoking: 2, asbestos exposure: 3}
    script:
      epidemiology: Rare, idiopathic or IgG4-related.
      pathophysiology: Inflammatory scar encases the ureters.
      presentation: A middle-aged man has months of dull back and flank ache, weight loss and rising creatinine. CT shows a plaque of soft tissue wrapping the aorta and drawing both obstructed ureters toward the midline.
      criteria: Typical imaging, with biopsy if atypical.
      mimics: [non_hodgkin_lymphoma, obstructive_uropathy]
      cant_miss_features: [kidney failure]
      typical_course: Responds to steroids but relapses.
      management: Ureteral stents and glucocorticoids.
  emphysematous_pyelonephritis:
    name: Emphysematous pyelonephritis
    synonyms: [gas-forming kidney infection]
    parents: [acute_pyelonephritis]
    icd10: N10
    importance: 5
    prevalence: very_rare
    age: [42, 80]
    female_share: 0.78
    course: [days]
    findings:
      nearly_always: [gas in kidney]
      usually: [fever, flank pain, costovertebral angle tenderness, urine_white_blood_cells high, white_blood_cells high, glucose high, tachycardia, positive urine culture, c_reactive_protein high, Escherichia coli isolated, perinephric stranding, glucose above 250]
      often: [vomiting, chills, abdominal pain, dysuria, creatinine high, hypotension, platelets low, positive blood culture, ill appearance]
      sometimes: [confusion, Klebsiella isolated, pneumaturia, hydronephrosis on imaging, lactate high, enlarged kidneys]
    risk_factors: {diabetes_mellitus: 20, nephrolithiasis: 3}
    script:
      epidemiology: Nearly always with diabetes.
      pathophysiology: Coliforms ferment glucose in necrotic kidney.
      presentation: A woman with poorly controlled diabetes is severely ill with fever, vomiting and flank pain, and may be confused or in shock despite antibiotics. Glucose and creatinine are high and platelets low. CT shows streaks and bubbles of gas within and around a swollen, partly destroyed kidney.
      criteria: Gas in the kidney on CT.
      mimics: [renal_abscess, nephrolithiasis]
      cant_miss_features: [septic shock]
      typical_course: Often fatal without drainage.
      management: Resuscitation, antibiotics, drainage and sometimes nephrectomy.
  xanthogranulomatous_pyelonephritis:
    name: Xanthogranulomatous pyelonephritis
    synonyms: [XGP]
    parents: [chronic_pyelonephritis]
    icd10: N11.8
    importance: 4
    prevalence: very_rare
    age: [35, 72]
    female_share: 0.75
    course: [weeks, months]
    findings:
      usually: [flank pain, fever, foamy macrophages, bear paw kidney, staghorn calculus, urine_white_blood_cells high, positive urine culture, hemoglobin low, erythrocyte_sedimentation_rate high, recurrent urinary infections, malaise]
      often: [weight loss, flank mass, renal mass, Proteus isolated, white_blood_cells high, costovertebral angle tenderness, perinephric stranding, loss of appetite]
      sometimes: [dysuria, gross hematuria, granulomas, draining sinus tract, enlarged kidneys]
      against: [malignant cells]
    risk_factors: {diabetes_mellitus: 3, nephrolithiasis: 6}
    script:
      epidemiology: Rare, with long obstruction by stones.
      pathophysiology: Granulomatous infection destroys the kidney.
      presentation: A middle-aged woman with repeated urine infections has weeks of flank pain, fever, weight loss and a mass that mimics cancer. CT shows a big nonfunctioning kidney with a staghorn stone and rounded cavities like a bear's paw. Its yellow-orange nodules are made of lipid-laden macrophages.
      criteria: CT and histology.
      mimics: [renal_cell_carcinoma, renal_abscess]
      cant_miss_features: [fistula, sepsis]
      typical_course: Destroys the kidney.
      management: Antibiotics and nephrectomy.
  urosepsis:
    name: Urosepsis
    synonyms: [urinary sepsis, sepsis of urinary origin, sepsis due to urinary tract infection]
    parents: [sepsis, urinary_tract_infection]
    icd10: A41.9
    importance: 5
    prevalence: uncommon
    age: [55, 92]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [urine_white_blood_cells high]
      usually: [fever, tachycardia, positive urine culture, white_blood_cells high, hypotension, urine_leukocyte_esterase high, lactate high, CRP above 100]
      often: [confusion, rigors, tachypnea, dysuria, flank pain, costovertebral angle tenderness, positive blood culture, creatinine high, urine_nitrite high, gram-negative rods, cloudy urine, high fever, perinephric stranding, warm extremities]
      sometimes: [vomiting, oliguria, hydronephrosis on imaging, suprapubic tenderness, Klebsiella isolated, vasopressor requirement, Proteus isolated]
    risk_factors: {urinary catheter: 5, recent urologic procedure: 6, nursing home residence: 3, diabetes_mellitus: 2, recent genitourinary infection: 3}
    script:
      epidemiology: A quarter of sepsis.
      pathophysiology: Urinary bacteria reach the blood.
      presentation: An older patient with a catheter, stone, large prostate or recent urinary symptoms becomes confused, with fever, shaking chills, a racing pulse and low blood pressure. The urine is cloudy and full of white cells, lactate and creatinine are up, and blood and urine grow the same gram-negative rod.
      criteria: Organ dysfunction with a urinary source.
      mimics: [acute_pyelonephritis, community_acquired_pneumonia]
      cant_miss_features: [obstruction]
      typical_course: Shock within hours.
      management: Fluids, antibiotics and drainage.
  obstructive_pyelonephritis:
    name: Obstructive pyelonephritis
    synonyms: [pyonephrosis, infected obstructing stone, infected hydronephrosis]
    parents: [acute_pyelonephritis, obstructive_uropathy]
    icd10: N13.6
    importance: 5
    prevalence: rare
    age: [30, 82]
    female_share: 0.6
    course: [hours, days]
    findings:
      nearly_always: [hydronephrosis on imaging, fever]
      usually: [flank pain, urinary stone on imaging, costovertebral angle tenderness, white_blood_cells high, urine_white_blood_cells high, tachycardia, positive urine culture]
      often: [rigors, vomiting, colicky flank pain, creatinine high, hypotension, urine_red_blood_cells high, perinephric stranding, dysuria, cloudy urine, dilated ureter]
      sometimes: [no response to antibiotics, confusion]
    risk_factors: {nephrolithiasis: 6, diabetes_mellitus: 2}
    script:
      epidemiology: Mostly complicates ureteral stones.
      pathophysiology: Infected urine is trapped under pressure.
      presentation: Colicky flank pain is joined by high fever, rigors and vomiting, and the patient looks septic. The loin is very tender and the urine holds pus. Imaging shows a stone blocking the ureter and a dilated collecting system containing debris.
      criteria: Infection with obstruction.
      mimics: [nephrolithiasis, renal_abscess]
      cant_miss_features: [septic shock]
      typical_course: Rapid deterioration.
      management: Emergency stent or nephrostomy and antibiotics.
  genitourinary_tuberculosis:
    name: Genitourinary tuberculosis
    synonyms: [renal tuberculosis, urogenital tuberculosis, urinary tuberculosis]
    parents: [tuberculosis, extrapulmonary_tuberculosis]
    icd10: A18.10
    importance: 4
    prevalence: rare
    age: [25, 68]
    female_share: 0.4
    course: [months]
    findings:
      usually: [sterile pyuria, urinary frequency, urine_red_blood_cells high, positive tuberculosis test, dysuria, no response to antibiotics, urine_white_blood_cells high, sterile urine culture]
      often: [acid-fast bacilli, flank pain, gross hematuria, hydronephrosis on imaging, caseating granulomas, weight loss, low-grade fever, renal scarring, moth-eaten calyces]
      sometimes: [night sweats, enlarged epididymis, upper lobe opacity, nephrocalcinosis, difficulty conceiving, beaded vas deferens, scrotal mass, testicular mass, painless hematuria, thickened bladder wall, blocked fallopian tubes, thick fluid filled fallopian tube, bladder pain with filling, dilated ureter, small volume voids]
    risk_factors: {immigrant: 6, tuberculosis contact: 6, hiv_infection: 5, travel to South Asia: 4}
    script:
      epidemiology: A common extrapulmonary site.
      pathophysiology: Cortical foci reactivate and seed downstream.
      presentation: An adult from a country where tuberculosis is common has months of frequency, burning and hematuria that antibiotics do not cure. The urine is full of white cells but routine cultures are sterile. Imaging shows moth-eaten calyces, ureteral strictures, calcification and a small bladder; the epididymis may be beaded.
      criteria: Mycobacteria in morning urine.
      mimics: [bladder_cancer, interstitial_cystitis]
      cant_miss_features: [obstruction]
      typical_course: Destroys the kidney slowly.
      management: Antituberculous drugs.
  mixed_urinary_incontinence:
    name: Mixed urinary incontinence
    synonyms: [mixed incontinence, mixed stress and urge incontinence]
    parents: [urinary_incontinence]
    icd10: N39.46
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.92
    course: [months, years]
    findings:
      nearly_always: [urine leakage on exertion, urine leakage with urgency]
      usually: [urinary urgency, urinary frequency]
      often: [nocturia, positive cough stress test, detrusor overactivity, wears incontinence pads, urine leak before reaching toilet]
      sometimes: [atrophic vaginal mucosa, vaginal bulge, anterior vaginal wall prolapse]
      against: [high postvoid residual, dysuria, fever]
    risk_factors: {previous vaginal deliveries: 2, obesity: 2, postmenopausal: 2}
    script:
      epidemiology: A third of incontinent women.
      pathophysiology: A weak outlet with an overactive detrusor.
      presentation: A parous older woman leaks urine when she coughs, laughs or lifts, and also has sudden overwhelming urges and wets herself on the way to the toilet. She voids often by day and night and wears pads. Urinalysis and residual volume are normal.
      criteria: Both patterns of leakage.
      mimics: [stress_incontinence, overactive_bladder]
      cant_miss_features: [hematuria]
      typical_course: Chronic.
      management: Pelvic floor and bladder training.
  functional_incontinence:
    name: Functional incontinence
    synonyms: [functional urinary incontinence, disability-associated incontinence]
    parents: [urinary_incontinence]
    icd10: R39.81
    importance: 2
    prevalence: uncommon
    age: [72, 96]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [urinary incontinence]
      usually: [cannot reach toilet in time]
      often: [cognitive impairment, immobility, abnormal gait, frailty, wears incontinence pads, urine leak before reaching toilet]
      sometimes: [joint pain, nocturia, recurrent falls]
      against: [high postvoid residual, dysuria, positive cough stress test, detrusor overactivity]
    risk_factors: {dementia: 5, nursing home residence: 4, stroke: 2}
    script:
      epidemiology: Common in care homes.
      pathophysiology: Mobility or cognition fails while the bladder works.
      presentation: A frail elder with dementia, arthritis or a recent fracture is found wet because of being unable to find, reach or undress at the toilet in time. The patient stays dry when helped on a schedule. Urinalysis, residual volume and bladder function are normal.
      criteria: Exclusion of urinary causes.
      mimics: [overactive_bladder, normal_pressure_hydrocephalus]
      cant_miss_features: [delirium]
      typical_course: Follows the disability.
      management: Prompted voiding and a commode.
  dysfunctional_voiding:
    name: Dysfunctional voiding
    synonyms: [bladder and bowel dysfunction, dysfunctional elimination syndrome, voiding dysfunction of childhood]
    icd10: N39.8
    importance: 2
    prevalence: uncommon
    age: [4, 12]
    female_share: 0.7
    course: [months]
    findings:
      usually: [urinary incontinence, holds urine, urinary urgency, constipation]
      often: [urinary frequency, recurrent urinary infections, bedwetting, interrupted urinary stream, high postvoid residual, fecal loading, urine leak before reaching toilet]
      sometimes: [overflow soiling, dysuria, thickened bladder wall, abdominal pain, stool impacted in rectum, urine leakage with urgency, stool withholding, small volume voids]
      against: [sacral dimple, leg weakness, urine_glucose high]
    script:
      epidemiology: Common in young schoolgirls.
      pathophysiology: The pelvic floor tightens during voiding.
      presentation: A toilet-trained, constipated schoolchild has daytime wetting, urgency and repeated urinary infections. She puts off going, crosses her legs or squats on her heel, and voids in a stop-start stream without emptying. The spine and neurological examination are normal.
      criteria: Diary, flow and residual.
      mimics: [neurogenic_bladder, vesicoureteral_reflux]
      cant_miss_features: [spinal signs]
      typical_course: Improves with training.
      management: Timed voiding and laxatives.
  ectopic_ureter:
    name: Ectopic ureter
    synonyms: [ureteral ectopia, ectopic ureteral insertion]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q62.63
    importance: 2
    prevalence: rare
    age: [0, 12]
    female_share: 0.85
    course: [months, years]
    findings:
      usually: [continuous urine leakage, ureter opens outside bladder, duplicated collecting system, dilated ureter]
      often: [hydronephrosis on imaging, recurrent urinary infections, bedwetting, present since birth, urine pooling in vagina, wears incontinence pads]
      sometimes: [vaginal discharge, vulvar redness, flank pain]
      against: [urinary urgency, sacral dimple]
    script:
      epidemiology: Mostly girls with a duplex kidney.
      pathophysiology: The ureter bypasses the sphincter.
      presentation: 'A girl who toilet-trained normally and voids at normal intervals has never been dry: her underwear is constantly damp by day and night. Urine seeps from the vagina or vestibule. Imaging shows a duplex kidney with a dilated upper pole whose ureter ends below the sphincter.'
      criteria: Urography.
      mimics: [dysfunctional_voiding, vesicoureteral_reflux]
      cant_miss_features: [pyelonephritis]
      typical_course: Persists until repaired.
      management: Surgery.
  ureterocele:
    name: Ureterocele
    synonyms: [ectopic ureterocele, intravesical ureterocele]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q62.31
    importance: 3
    prevalence: rare
    age: [0, 8]
    female_share: 0.8
    course: [days, months]
    findings:
      nearly_always: [cystic mass at ureteral orifice]
      usually: [hydronephrosis on imaging, dilated ureter, duplicated collecting system]
      often: [recurrent urinary infections, fever, reflux on cystourethrogram, incidental finding, urine_white_blood_cells high]
      sometimes: [flank pain, vulvar mass, difficulty urinating, failure to thrive]
    script:
      epidemiology: One in 4,000 children.
      pathophysiology: The distal ureter balloons behind a narrow opening.
      presentation: An infant girl with prenatal hydronephrosis or febrile urinary infections has a thin-walled cyst within the bladder at the end of a dilated ureter, usually draining the upper pole of a duplex kidney. It looks like a cobra head on urography and may prolapse through the urethra.
      criteria: Ultrasound.
      mimics: [ectopic_ureter, vesicoureteral_reflux]
      cant_miss_features: [sepsis]
      typical_course: May damage the upper pole.
      management: Endoscopic puncture.
  patent_urachus:
    name: Patent urachus
    synonyms: [urachal fistula, persistent urachus]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q64.4
    importance: 2
    prevalence: rare
    age: [0, 1]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [umbilical discharge]
      usually: [urine from umbilicus, present since birth]
      often: [skin redness, skin maceration, umbilical protrusion]
      sometimes: [delayed cord separation, recurrent urinary infections, fever, suprapubic tenderness]
      against: [bilious vomiting, toxic appearance]
    script:
      epidemiology: A rare remnant.
      pathophysiology: The allantois fails to close.
      presentation: A newborn's navel is always wet, leaking clear straw-colored fluid that smells of urine and increases with crying or voiding. The surrounding skin is irritated. Ultrasound or a cystogram shows a midline tract from the dome of the bladder to the umbilicus.
      criteria: A tract on imaging.
      mimics: [omphalitis, meckel_diverticulum]
      cant_miss_features: [outlet obstruction]
      typical_course: May become infected.
      management: Excision.
  bladder_exstrophy:
    name: Bladder exstrophy
    synonyms: [exstrophy of the bladder, ectopia vesicae]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q64.10
    importance: 4
    prevalence: very_rare
    age: [0, 7d]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [exposed bladder mucosa]
      usually: [present since birth, continuous urine leakage, dorsal urethral opening, onset at birth]
      often: [reflux on cystourethrogram, micropenis, groin bulge]
      sometimes: [testis not in scrotum, ambiguous genitalia, skin maceration]
      against: [uncovered eviscerated bowel]
    script:
      epidemiology: One in 40,000 births.
      pathophysiology: The lower abdominal wall fails to close.
      presentation: A newborn has a moist, bright red plate of mucosa on the lower abdomen, beneath a low-set umbilicus, that drips urine continuously. The pubic bones are widely separated, and the penis is short and open along its top or the clitoris is split.
      criteria: Inspection.
      mimics: [omphalocele, gastroschisis]
      cant_miss_features: [cloacal involvement]
      typical_course: Needs staged repair.
      management: Cover with film and reconstruct.
  urethral_caruncle:
    name: Urethral caruncle
    synonyms: [caruncle of the urethra]
    icd10: N36.2
    importance: 1
    prevalence: rare
    age: [55, 88]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [red lesion at urethral meatus]
      usually: [postmenopausal, atrophic vaginal mucosa]
      often: [asymptomatic, postmenopausal bleeding, dysuria, soft mass]
      sometimes: [gross hematuria, vulvar pain, vaginal dryness, split urinary stream]
      against: [inguinal lymphadenopathy, hard mass]
    script:
      epidemiology: After menopause.
      pathophysiology: Estrogen loss lets mucosa evert.
      presentation: A postmenopausal woman notices spots of blood on wiping, or mild burning. A small, soft, red, fleshy, friable nodule protrudes from the back lip of the urethral opening, amid pale atrophic mucosa. It is not hard and the groin nodes are normal.
      criteria: Inspection.
      mimics: [urethral_diverticulum, vulvar_cancer]
      cant_miss_features: [induration]
      typical_course: Benign.
      management: Topical estrogen.
