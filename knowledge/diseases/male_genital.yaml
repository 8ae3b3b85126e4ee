format: 1
category: urology
findings:
  blue dot sign: {by: genital_exam, rate: very_rare, wordings: [blue/bluish dot/spot/nodule scrotum/testis/testicle, tender nodule upper pole testis, tender spot/point top/upper/superior testis]}
  epididymal cystic mass: {is: scrotal mass, rate: rare, wordings: [cyst epididymis/epididymal, mass above/superior testis/testicle, mass top testis, mass/cyst distinct testis, mass head epididymis, =mass separate testis/testicle, =separate/distinct from testis/testicle]}
  scrotal heaviness: {by: symptom, rate: rare, wordings: [heavy/dragging scrotum/testicle/scrotal]}
  scrotal swelling reduced lying down: {is: scrotal swelling, rate: rare, wordings: [scrotal/scrotum mass/swelling disappears/decreases supine/lying, dilated pampiniform veins/plexus]}
  ventral urethral opening: {by: genital_exam, rate: very_rare, wordings: [meatus/opening ventral/underside penis, dorsal hooded foreskin, chordee, hole/opening undersurface/underside shaft]}
  foreskin trapped behind glans: {by: genital_exam, rate: very_rare, wordings: [retracted foreskin stuck/swollen, constricting band glans/penis, unable reduce/return foreskin]}
  foreskin ballooning: {by: symptom, rate: very_rare, wordings: [foreskin/prepuce balloons, scarred white foreskin ring, balloon/balloons/bulges urinating foreskin/penis, puffs balloon urinating]}
  penile swelling: {by: genital_exam, rate: rare, wordings: [swollen penis/glans/foreskin, shaft purple/bruised swollen, penis purple/bruised/ecchymotic]}
  penile plaque: {by: genital_exam, rate: rare, wordings: [fibrous/hard/firm plaque penis/shaft, nodule penile shaft]}
  snap with loss of erection: {by: symptom, rate: very_rare, wordings: [pop/snap/crack penis/intercourse, immediate/rapid detumescence, eggplant deformity, cracking/popping/snapping sound sex/intercourse/erection, sudden/immediate loss erection pain]}
  uncircumcised: {by: history, rate: common, wordings: [not circumcised, intact foreskin]}
  scrotal bruising: {is: bruising, rate: rare, wordings: [scrotal/perineal hematoma/ecchymosis, butterfly hematoma/bruising, hematocele, bruising perineum/scrotum]}
  disrupted tunica albuginea: {by: scrotal_ultrasound, rate: very_rare, wordings: [tunica albuginea tear/rupture/discontinuity, irregular testicular contour, break/breach capsule testis, extruded/extrusion seminiferous/testicular tissue]}
  high riding prostate: {by: rectal_exam, rate: very_rare, wordings: [nonpalpable/floating prostate]}
  urinary contrast extravasation: {by: [contrast_study, abdominal_ct], rate: very_rare, wordings: [contrast leak/extravasation bladder/urethra/ureter/cystogram/urethrogram, urinoma, urine extravasation, contrast outlines/outlining/surrounds loops bowel, contrast outside bladder, flame shaped contrast/extravasation]}
  kidney laceration: {by: abdominal_ct, rate: very_rare, wordings: [perinephric/perirenal hematoma, kidney contusion, shattered kidney, tear kidney cortex/parenchyma, blood around kidney]}
  enlarged epididymis: {by: [scrotal_ultrasound], rate: rare, wordings: [swollen/thickened/indurated epididymis, swelling behind/posterior testis/testicle], is: [scrotal swelling]}
  fluid around testis: {by: [scrotal_ultrasound], rate: rare, wordings: [anechoic fluid surrounding testis/testicle, fluid tunica vaginalis, peritesticular fluid]}
  painless scrotal swelling: {is: [scrotal swelling], rate: rare, wordings: [nontender/painless scrotum/scrotal swelling/enlargement]}
  boggy prostate: {by: [rectal_exam], rate: rare, wordings: [boggy/warm/edematous prostate]}
  discharge under foreskin: {by: [genital_exam], rate: rare, wordings: [subpreputial discharge, discharge/pus beneath foreskin/prepuce, smegma, white exudate glans, white/cheesy/foul buildup/material/debris under foreskin]}
  dark cavernosal blood: {by: [blood_gas], rate: very_rare, wordings: [dark blood aspirated corpora/cavernosal/penis, acidotic/hypoxic cavernosal blood, rigid shaft soft glans, shaft/corpora hard/rigid tip/glans soft]}
  abnormal sperm motility or shape: {by: [semen_analysis], rate: rare, wordings: [low/poor sperm motility, abnormal sperm morphology, asthenozoospermia, teratozoospermia, abnormal semen analysis, few/poorly sperm swim/motile/moving, immotile/sluggish sperm, dysfunctional/immotile/nonmotile sperm]}
  early ejaculation: {by: [symptom], rate: rare, wordings: [ejaculates quickly/early/soon, ejaculation within minute penetration, unable delay/control ejaculation, climaxes/ejaculates/orgasms seconds entering/penetration, climaxes/ejaculates before wants/wishes, climaxes/finishes too soon/quickly sex]}
  testis can be milked into scrotum: {by: [genital_exam], rate: very_rare, wordings: [testis/testicle manipulated/milked/brought scrotum stays/remains, testis/testicle descends warm bath, coaxed/pulled/guided scrotum stay/remain, scrotum stays without tension, testis present/seen bath]}
  retained sexual function alone: {by: [history], rate: rare, wordings: [normal nocturnal/morning erections, erections during masturbation, normal nocturnal penile tumescence, wakes with erections, firm/erect/erection masturbates, =performance anxiety]}
  dry orgasm: {by: [symptom], rate: very_rare, wordings: [little/no ejaculate/semen orgasm, sperm postejaculatory urine, cloudy urine after orgasm/intercourse, low ejaculate volume]}
  prostate fluid collection: {by: [abdominal_ct], rate: very_rare, wordings: [fluctuant prostate, hypoechoic collection prostate, rim enhancing prostate lesion]}
  rows of papules on corona: {by: [genital_exam], rate: rare, wordings: [papules around corona glans, rows tiny bumps rim/head penis, pearly papules corona]}
  white scarred foreskin: {by: [genital_exam], rate: very_rare, wordings: [white sclerotic ring foreskin/prepuce, white atrophic plaques glans, whitish scarring foreskin]}
  pinpoint urethral meatus: {by: [genital_exam], rate: very_rare, wordings: [narrow/pinhole meatus, upward deflected urinary stream, stream sprays upward]}
  blood around testis: {by: [scrotal_ultrasound], rate: very_rare, wordings: [hematocele, scrotal hematoma, echogenic fluid tunica vaginalis]}
  bacteria in prostatic fluid: {by: [urine_culture], rate: very_rare, wordings: [positive culture prostatic secretions/massage, bacteria after prostatic massage, same organism recurrent urine cultures]}
families:
  genitourinary_trauma: {name: Genitourinary trauma, synonyms: [urogenital injury, genitourinary injury]}
  male_sexual_dysfunction: {name: Male sexual dysfunction, parents: [sexual_dysfunction]}
diseases:
  benign_prostatic_hyperplasia:
    name: Benign prostatic hyperplasia
    synonyms: [BPH, benign prostatic hypertrophy, benign prostatic enlargement, benign prostatic obstruction, benign prostatic adenoma, prostatic hyperplasia]
    wordings: [BPH]
    icd10: N40.1
    importance: 2
    prevalence: very_common
    age: [52, 88]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [enlarged prostate]
      usually: [nocturia, weak urinary stream, urinary frequency, urinary hesitancy, incomplete bladder emptying, smooth enlarged prostate, difficulty urinating]
      often: [postvoid dribbling, urinary urgency, high postvoid residual, interrupted urinary stream, prostate_specific_antigen high, gradual onset, small volume voids, progressive course, sterile urine culture]
      sometimes: [unable to urinate, urine_red_blood_cells high, thickened bladder wall, urinary incontinence, distended bladder, recurrent urinary infections, gross hematuria, sleep disturbance, urine leakage with urgency, dysuria, creatinine high, hydronephrosis on imaging, stone in bladder, painless hematuria, clots in urine, bilateral hydronephrosis, frequent night waking, split urinary stream, dilated ureter, urine leak before reaching toilet]
      against: [prostate nodule, tender prostate, fever, weight loss]
    script:
      epidemiology: Half of men over sixty.
      pathophysiology: The transition zone grows and compresses the urethra.
      presentation: Over years an older man comes to get up several times a night to urinate, waits and strains to start, has a weak stop-start stream, dribbles afterward and never feels empty. The prostate is smooth, rubbery and symmetrically enlarged.
      criteria: Typical symptoms with a benign enlarged gland.
      mimics: [prostate_cancer, overactive_bladder, urethral_stricture]
      cant_miss_features: [retention, hydronephrosis]
      typical_course: Slowly progressive.
      management: An alpha blocker, finasteride or resection.
  acute_bacterial_prostatitis:
    name: Acute bacterial prostatitis
    synonyms: [acute prostatitis, prostate infection]
    parents: [prostatitis, urinary_tract_infection]
    icd10: N41.0
    importance: 4
    prevalence: uncommon
    age: [25, 78]
    female_share: 0
    course: [hours, days]
    findings:
      nearly_always: [tender prostate]
      usually: [fever, dysuria, perineal pain, urinary frequency, chills, urine_white_blood_cells high, positive urine culture, white_blood_cells high, urine_leukocyte_esterase high, urinary urgency, malaise, boggy prostate]
      often: [difficulty urinating, enlarged prostate, low back pain, prostate_specific_antigen high, weak urinary stream, suprapubic pain, myalgia, urine_bacteria high, urine_nitrite high, c_reactive_protein high, pelvic pain, cloudy urine, Escherichia coli isolated, nocturia, urinary hesitancy, CRP above 100, small volume voids]
      sometimes: [unable to urinate, painful ejaculation, tachycardia, urine_red_blood_cells high, pain on defecation, rigors, nausea, positive blood culture, suprapubic tenderness, testicular pain, hematospermia, urethral discharge, incomplete bladder emptying, distended bladder, high postvoid residual, interrupted urinary stream]
      rarely: [gonococcus detected]
    risk_factors: {recent urologic procedure: 10, urinary catheter: 3, benign_prostatic_hyperplasia: 2, recent genitourinary infection: 3}
    script:
      epidemiology: Adult men, sometimes after biopsy.
      pathophysiology: Gram-negative bacteria invade the gland.
      presentation: A man is suddenly ill with fever, chills, burning frequent urination, a poor stream and a deep ache between the scrotum and anus. The prostate is swollen, warm, boggy and exquisitely tender.
      criteria: Urinary infection with a tender prostate.
      mimics: [acute_pyelonephritis, acute_cystitis, epididymitis]
      cant_miss_features: [abscess, retention, sepsis]
      typical_course: Responds in days.
      management: Two to four weeks of antibiotics.
  chronic_prostatitis:
    name: Chronic prostatitis
    synonyms: [chronic pelvic pain syndrome in men, chronic nonbacterial prostatitis, prostatodynia, CPPS, chronic prostatitis/chronic pelvic pain syndrome, chronic abacterial prostatitis, chronic pelvic pain syndrome, male chronic pelvic pain syndrome]
    parents: [prostatitis]
    icd10: N41.1
    importance: 2
    prevalence: common
    age: [25, 62]
    female_share: 0
    course: [months, years]
    findings:
      usually: [perineal pain, urinary frequency, pelvic pain]
      often: [painful ejaculation, dysuria, testicular pain, tender prostate, urinary urgency, low back pain, penile pain, suprapubic pain, relapsing course, urinary hesitancy, sterile urine culture, chronic pelvic pain, pain aggravated by sitting, nocturia]
      sometimes: [difficulty with erections, hematospermia, recurrent urinary infections, no response to antibiotics, urine_white_blood_cells high, weak urinary stream, incomplete bladder emptying, anxiety, depressed mood, boggy prostate, groin discomfort, positive urine culture, suprapubic tenderness, urethral discharge, early ejaculation, interrupted urinary stream]
      against: [fever, prostate nodule]
    script:
      epidemiology: Common in young and middle-aged men.
      pathophysiology: Pelvic floor tension and sensitization, rarely persistent bacteria.
      presentation: For over three months a man has a waxing and waning ache in the perineum, testicles or penis, worse with sitting and ejaculation, with frequent urination. He has no fever and cultures are usually negative.
      criteria: Three months of pelvic pain, with localizing cultures.
      mimics: [benign_prostatic_hyperplasia, interstitial_cystitis]
      cant_miss_features: [hematuria]
      typical_course: Fluctuates for years.
      management: Alpha blockers, physiotherapy, and antibiotics if infected.
  epididymitis:
    name: Epididymitis
    synonyms: [acute epididymitis, epididymo-orchitis, epididymoorchitis, acute epididymo-orchitis, bacterial epididymitis]
    icd10: N45.1
    importance: 3
    prevalence: common
    age: [16, 72]
    female_share: 0
    course: [days]
    findings:
      nearly_always: [testicular pain]
      usually: [epididymal tenderness, scrotal swelling, gradual onset, increased testicular blood flow, testicular tenderness, enlarged epididymis]
      often: [dysuria, Prehn sign, scrotal redness, urine_white_blood_cells high, fever, urinary frequency, urine_leukocyte_esterase high, white_blood_cells high, c_reactive_protein high, skin warmth, fluid around testis, progressive course]
      sometimes: [urethral discharge, urinary urgency, chills, positive urine culture, lower abdominal pain, Chlamydia trachomatis detected, gonococcus detected, Escherichia coli isolated, pain radiating to groin, scrotal heaviness, scrotal mass, malaise, painful ejaculation, sudden testicular pain, purulent urethral discharge, enlarged firm testis, gram-negative diplococci, scant watery urethral discharge]
      against: [absent cremasteric reflex, high riding testis, reduced testicular blood flow]
    risk_factors: {unprotected sex: 3, multiple sexual partners: 3, benign_prostatic_hyperplasia: 2, urinary catheter: 3, sexually active: 1.5, recent urologic procedure: 4, recent genitourinary infection: 3}
    script:
      epidemiology: The commonest cause of adult scrotal pain.
      pathophysiology: Chlamydia, gonococci or coliforms ascend the vas.
      presentation: Over a few days one side of the scrotum becomes painful, swollen and warm, with burning urination or discharge. The cord-like structure behind the testicle is tender, lifting it brings relief, and Doppler flow is increased.
      criteria: Clinical, with torsion excluded.
      mimics: [testicular_torsion, orchitis, testicular_cancer]
      cant_miss_features: [torsion, Fournier gangrene]
      typical_course: Improves in days.
      management: Antibiotics by likely organism, and scrotal support.
  orchitis:
    name: Orchitis
    synonyms: [mumps orchitis, viral orchitis, acute orchitis]
    icd10: N45.2
    importance: 3
    prevalence: rare
    age: [13, 45]
    female_share: 0
    course: [days]
    findings:
      nearly_always: [testicular pain, testicular tenderness]
      usually: [scrotal swelling, fever, increased testicular blood flow]
      often: [scrotal redness, malaise, parotid swelling, myalgia, headache, large testes, enlarged firm testis]
      sometimes: [nausea, chills, fluid around testis, enlarged epididymis, amylase high, c_reactive_protein high, vomiting, lower abdominal pain, fatigue, scrotal heaviness, Prehn sign, sudden testicular pain]
      against: [absent cremasteric reflex, dysuria]
    risk_factors: {mumps: 50, unvaccinated: 6}
    script:
      epidemiology: A quarter of men with mumps.
      pathophysiology: A virus inflames the testis.
      presentation: Four to eight days after fever and swollen cheeks from mumps, an unvaccinated teenager or young man has high fever, headache and an enlarged, very painful, tender testicle under red, swollen scrotal skin. There are no urinary symptoms, the cremasteric reflex is intact, and Doppler flow is increased.
      criteria: Clinical, with serology.
      mimics: [epididymitis, testicular_torsion]
      cant_miss_features: [torsion]
      typical_course: Settles in ten days, sometimes with atrophy.
      management: Rest, ice and NSAIDs.
  testicular_torsion:
    name: Testicular torsion
    synonyms: [torsion of the testis, spermatic cord torsion, twisted testicle, testis torsion, acute testicular torsion, torsion of the spermatic cord]
    icd10: N44.00
    importance: 5
    prevalence: uncommon
    age: [10, 25]
    female_share: 0
    course: [hours]
    findings:
      nearly_always: [testicular pain, testicular tenderness, reduced testicular blood flow]
      usually: [sudden testicular pain, absent cremasteric reflex, scrotal swelling, nausea, high riding testis, severe pain, sudden onset]
      often: [vomiting, scrotal redness, abdominal pain, lower abdominal pain, enlarged firm testis]
      sometimes: [tachycardia, whirl sign, pain radiating to groin, groin discomfort, fluid around testis, sweating, large testes, abnormal gait, restlessness, sudden abdominal pain, enlarged epididymis]
      against: [dysuria, fever, Prehn sign, urine_white_blood_cells high]
    risk_factors: {cryptorchidism: 4, strenuous exercise: 1.5, sports injury: 1.5}
    script:
      epidemiology: Peaks at puberty.
      pathophysiology: A poorly anchored testis twists on its cord.
      presentation: A teenage boy is woken, or stopped during sport, by sudden severe pain in one testicle and the lower belly, and vomits. The swollen testis rides high and lies sideways, the cremasteric reflex is gone, and lifting gives no relief.
      criteria: Surgical exploration, or absent Doppler flow.
      mimics: [epididymitis, torsion_of_testicular_appendage]
      cant_miss_features: [abdominal pain as the only complaint]
      typical_course: The testis dies after about six hours.
      management: Immediate detorsion and bilateral fixation.
  torsion_of_testicular_appendage:
    name: Torsion of testicular appendage
    synonyms: [torsion of the appendix testis, torsion of the hydatid of Morgagni, testicular appendage torsion, appendix testis torsion]
    icd10: N44.03
    importance: 2
    prevalence: uncommon
    age: [6, 14]
    female_share: 0
    course: [hours, days]
    findings:
      nearly_always: [testicular pain]
      usually: [testicular tenderness]
      often: [blue dot sign, scrotal swelling, gradual onset, increased testicular blood flow]
      sometimes: [scrotal redness, sudden testicular pain, fluid around testis, enlarged epididymis, scrotal mass, epididymal tenderness]
      against: [absent cremasteric reflex, high riding testis, vomiting, fever, reduced testicular blood flow, dysuria]
    script:
      epidemiology: The commonest acute scrotum before puberty.
      pathophysiology: A vestigial tag twists and infarcts.
      presentation: A boy before puberty has a day or two of moderate pain at the top of one testicle. A tiny tender nodule shows through the skin as a blue dot; the testis lies normally and the reflex is intact.
      criteria: Focal tenderness with normal testicular flow.
      mimics: [testicular_torsion, epididymitis]
      cant_miss_features: [testicular torsion]
      typical_course: Settles in a week.
      management: Rest and NSAIDs.
  hydrocele:
    name: Hydrocele
    synonyms: [hydrocele testis, communicating hydrocele, scrotal hydrocele, testicular hydrocele, noncommunicating hydrocele]
    icd10: N43.3
    importance: 1
    prevalence: common
    age: [0, 75]
    female_share: 0
    course: [weeks, months, years]
    findings:
      nearly_always: [scrotal swelling, scrotal transillumination, fluid around testis]
      usually: [painless scrotal swelling, transilluminating lump]
      often: [scrotal heaviness, scrotal mass, painless mass, soft mass, gradual onset, asymptomatic]
      sometimes: [worse at end of day, fluctuant swelling, present since birth, enlarging mass, onset at birth, scrotal swelling reduced lying down]
      against: [testicular tenderness, fever, testicular mass, groin bulge, scrotal redness]
    risk_factors: {born preterm: 2, lymphatic_filariasis: 20}
    script:
      epidemiology: Newborns and older men.
      pathophysiology: Fluid collects in the tunica vaginalis.
      presentation: One side of the scrotum is painlessly swollen, smooth and soft like a water balloon, and glows when a light is shone through. The fingers can get above it. In babies it grows with crying and by evening.
      criteria: Transillumination or ultrasound.
      mimics: [varicocele, spermatocele, testicular_cancer, inguinal_hernia]
      cant_miss_features: [an underlying tumor]
      typical_course: Infant cases close by two years.
      management: Observation or surgery.
  varicocele:
    name: Varicocele
    synonyms: [scrotal varices]
    icd10: I86.1
    importance: 1
    prevalence: common
    age: [13, 40]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [bag of worms scrotum]
      usually: [scrotal swelling reduced lying down, scrotal mass]
      often: [scrotal heaviness, testicular pain, scrotal swelling, bulge enlarging with straining, difficulty conceiving, low sperm count, soft mass, painless scrotal swelling, abnormal sperm motility or shape]
      sometimes: [small testes, asymptomatic, worse at end of day, incidental finding, worse with exertion, relieved by rest, groin discomfort, azoospermia]
      against: [scrotal transillumination, fever]
    script:
      epidemiology: Fifteen percent of young men.
      pathophysiology: The pampiniform veins dilate.
      presentation: A young man has a dull, dragging ache in the left scrotum after standing, or infertility. A soft mass like a bag of worms above the testicle swells with straining and vanishes when he lies down.
      criteria: Examination while standing.
      mimics: [hydrocele, inguinal_hernia]
      cant_miss_features: [a new right-sided or fixed varicocele]
      typical_course: May impair fertility.
      management: Observation, ligation or embolization.
  spermatocele:
    name: Spermatocele
    synonyms: [epididymal cyst]
    icd10: N43.40
    importance: 1
    prevalence: uncommon
    age: [25, 65]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [epididymal cystic mass]
      usually: [scrotal transillumination, painless mass, painless scrotal swelling]
      often: [mobile mass, soft mass, incidental finding, asymptomatic, transilluminating lump]
      sometimes: [scrotal heaviness, scrotal swelling, painless testicular mass, enlarged epididymis]
      against: [testicular tenderness, fever, hard mass]
    script:
      epidemiology: Common in middle age.
      pathophysiology: An epididymal duct dilates.
      presentation: A man finds a small, smooth, round, painless lump at the top of the scrotum, above and behind the testicle and clearly separate from it. It is soft, moves freely and glows when a light is shone through. Ultrasound shows a thin-walled cyst in the head of the epididymis.
      criteria: Examination or ultrasound.
      mimics: [hydrocele, testicular_cancer]
      cant_miss_features: [a mass within the testis]
      typical_course: Harmless.
      management: Reassurance.
  cryptorchidism:
    name: Cryptorchidism
    synonyms: [undescended testis, undescended testicle, undescended testes, maldescended testis]
    icd10: Q53.9
    importance: 3
    prevalence: uncommon
    age: [0, 4]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [testis not in scrotum]
      usually: [asymptomatic, present since birth]
      often: [groin bulge, incidental finding, low sperm count]
      sometimes: [small testes, azoospermia, abnormal sperm motility or shape]
      rarely: [ventral urethral opening, difficulty conceiving]
      against: [testicular pain, scrotal redness, testis can be milked into scrotum]
    risk_factors: {born preterm: 5, low birth weight: 3, prader_willi_syndrome: 15, family cryptorchidism: 3}
    script:
      epidemiology: Three percent of term boys.
      pathophysiology: Descent arrests.
      presentation: At a baby check one side of the scrotum is empty and flat. The testis is felt as a small lump in the groin and will not stay down, or cannot be found at all.
      criteria: Examination.
      mimics: [inguinal_hernia, congenital_adrenal_hyperplasia]
      cant_miss_features: [both testes impalpable]
      typical_course: Rarely descends after six months.
      management: Orchiopexy by eighteen months.
  hypospadias:
    name: Hypospadias
    synonyms: [penile hypospadias]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q54.9
    importance: 2
    prevalence: uncommon
    age: [0, 2]
    female_share: 0
    course: [days, months, years]
    findings:
      nearly_always: [ventral urethral opening]
      usually: [present since birth]
      often: [penile curvature, split urinary stream, asymptomatic]
      sometimes: [testis not in scrotum, groin bulge]
      rarely: [micropenis, ambiguous genitalia]
      against: [fever]
    risk_factors: {family hypospadias: 8, low birth weight: 2}
    script:
      epidemiology: One in 250 boys.
      pathophysiology: The urethral folds fail to fuse.
      presentation: At the newborn examination a boy's urethra opens on the underside of the glans, shaft or scrotum instead of at the tip. The foreskin is incomplete and forms a hood on top, and the penis bends downward. The urine stream points down or sprays.
      criteria: Examination.
      mimics: [congenital_adrenal_hyperplasia]
      cant_miss_features: [impalpable testes]
      typical_course: Good results with repair.
      management: Defer circumcision and repair in infancy.
  phimosis:
    name: Phimosis
    synonyms: [tight foreskin, pathologic phimosis, preputial stenosis]
    icd10: N47.1
    importance: 1
    prevalence: uncommon
    age: [4, 65]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [foreskin not retractable]
      usually: [uncircumcised]
      often: [foreskin ballooning, penile pain]
      sometimes: [dysuria, inflamed glans, weak urinary stream, dyspareunia, recurrent urinary infections, difficulty urinating, discharge under foreskin, split urinary stream, skin fissures, postvoid dribbling]
      against: [foreskin trapped behind glans]
    risk_factors: {diabetes_mellitus: 2, lichen_sclerosus: 10, balanitis: 5}
    script:
      epidemiology: Normal in infants, and pathologic when scarred.
      pathophysiology: The preputial opening narrows.
      presentation: The foreskin is too tight to pull back over the head of the penis. It balloons during urination, cracks or hurts with erections, and may end in a white scarred ring.
      criteria: Examination.
      mimics: [paraphimosis, balanitis]
      cant_miss_features: [retention, a hidden tumor]
      typical_course: Childhood cases resolve.
      management: Steroid cream or circumcision.
  paraphimosis:
    name: Paraphimosis
    synonyms: [trapped foreskin]
    icd10: N47.2
    importance: 4
    prevalence: rare
    age: [3, 88]
    female_share: 0
    course: [hours]
    findings:
      nearly_always: [foreskin trapped behind glans, penile swelling]
      usually: [penile pain, uncircumcised]
      often: [inflamed glans, sudden onset, severe pain]
      sometimes: [difficulty urinating, unable to urinate, excessive crying, restlessness, skin necrosis]
      against: [fever]
    risk_factors: {urinary catheter: 8, phimosis: 8, recent urologic procedure: 5}
    script:
      epidemiology: Uncircumcised boys and old men.
      pathophysiology: A tight ring blocks venous return.
      presentation: After catheterization, washing or sex, an uncircumcised boy or man has the foreskin left pulled back, and it cannot be brought forward again. Within hours it forms a tight, swollen, doughnut-like collar behind a painful, engorged, red or dusky glans, while the shaft stays soft.
      criteria: Examination.
      mimics: [balanitis, phimosis]
      cant_miss_features: [a dusky glans]
      typical_course: May necrose.
      management: Compression and manual reduction, or a dorsal slit.
  balanitis:
    name: Balanitis
    synonyms: [balanoposthitis, candidal balanitis, penile thrush, penile yeast infection]
    icd10: N48.1
    importance: 1
    prevalence: uncommon
    age: [2, 75]
    female_share: 0
    course: [days, weeks]
    findings:
      nearly_always: [inflamed glans]
      usually: [genital itching, penile pain, uncircumcised]
      often: [penile swelling, dysuria, discharge under foreskin, skin redness, itching]
      sometimes: [foreskin not retractable, yeast on microscopy, papules, skin erosions, rash, dyspareunia, pseudohyphae, skin fissures, inguinal lymphadenopathy, glucose high, urethral discharge]
      against: [fever, genital vesicles]
    risk_factors: {diabetes_mellitus: 4, SGLT2 inhibitor: 4, phimosis: 4}
    script:
      epidemiology: Common in uncircumcised males.
      pathophysiology: Yeast, bacteria or irritants inflame the glans.
      presentation: The head of the penis and foreskin are red, sore and itchy, with blotchy spots and a smelly white discharge under the foreskin, often in an uncircumcised man with diabetes.
      criteria: Examination.
      mimics: [genital_herpes, penile_cancer]
      cant_miss_features: [a persistent plaque]
      typical_course: Clears in a week.
      management: Gentle washing and a topical azole.
  priapism:
    name: Priapism
    synonyms: [ischemic priapism, low-flow priapism]
    icd10: N48.30
    importance: 5
    prevalence: rare
    age: [8, 60]
    female_share: 0
    course: [hours]
    findings:
      nearly_always: [prolonged erection]
      usually: [penile pain, dark cavernosal blood]
      often: [severe pain, penile swelling]
      sometimes: [difficulty urinating, anxiety, tachycardia, perineal pain]
    risk_factors: {sickle_cell_disease: 40, phosphodiesterase inhibitor: 8, antidepressant: 4, antipsychotic: 4, cocaine: 4, leukemia: 6, alpha blocker: 3}
    script:
      epidemiology: Sickle cell disease and drugs.
      pathophysiology: Blood is trapped in the corpora.
      presentation: A painful erection has lasted more than four hours without desire, in a man with sickle cell disease or after trazodone or an injection for impotence. The shaft is rigid, the glans soft, and aspirated blood is dark.
      criteria: Examination and cavernosal blood gas.
      mimics: [penile_fracture, paraphimosis]
      cant_miss_features: [duration beyond a day]
      typical_course: Fibrosis follows delay.
      management: Aspiration and phenylephrine.
  peyronie_disease:
    name: Peyronie disease
    synonyms: [induratio penis plastica]
    icd10: N48.6
    importance: 1
    prevalence: uncommon
    age: [40, 72]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [penile curvature]
      usually: [penile plaque]
      often: [penile pain, difficulty with erections, dyspareunia, gradual onset]
      sometimes: [anxiety, depressed mood]
      against: [snap with loss of erection, urethral discharge]
    risk_factors: {dupuytren_contracture: 6, diabetes_mellitus: 1.5, palmar cord: 4}
    script:
      epidemiology: A few percent of older men.
      pathophysiology: Minor injury scars the tunica albuginea.
      presentation: Over months a middle-aged man's erections have become painful and bent upward or to one side, with shortening or an hourglass narrowing that makes sex difficult. A firm, flat, nontender plaque is felt under the skin along the top of the shaft. He may have contractures of the palms.
      criteria: A plaque with curvature.
      mimics: [penile_fracture, erectile_dysfunction]
      cant_miss_features: [an ulcerated mass]
      typical_course: Stabilizes within eighteen months.
      management: Traction, collagenase or surgery.
  penile_fracture:
    name: Penile fracture
    synonyms: [fracture of the penis, rupture of the corpus cavernosum]
    parents: [genitourinary_trauma]
    icd10: S39.840A
    importance: 4
    prevalence: rare
    age: [20, 55]
    female_share: 0
    course: [minutes, hours]
    findings:
      nearly_always: [penile pain, penile swelling]
      usually: [snap with loss of erection, bruising, sudden onset, onset during intercourse]
      often: [penile curvature, disrupted tunica albuginea, severe pain]
      sometimes: [blood at urethral meatus, unable to urinate, gross hematuria, scrotal bruising, difficulty urinating, urine_red_blood_cells high, dyspareunia]
    script:
      epidemiology: Rare.
      pathophysiology: The tunica of an erect corpus tears.
      presentation: During vigorous sex, or when the erect penis is forcibly bent, there is an audible crack or pop, sudden pain and instant loss of the erection. The shaft swells, turns purple and bends to one side like an eggplant. Blood at the tip means that the urethra is torn too.
      criteria: History and examination.
      mimics: [priapism, peyronie_disease]
      cant_miss_features: [urethral injury]
      typical_course: Scars if not repaired.
      management: Urgent surgical repair.
  erectile_dysfunction:
    name: Erectile dysfunction
    synonyms: [impotence, male erectile disorder, organic erectile dysfunction, vasculogenic erectile dysfunction]
    parents: [male_sexual_dysfunction, sexual_dysfunction]
    icd10: N52.9
    importance: 2
    prevalence: common
    age: [40, 80]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [difficulty with erections]
      usually: [gradual onset]
      often: [loss of morning erections, progressive course]
      sometimes: [low libido, anxiety, depressed mood, diminished peripheral pulses, high blood pressure, low self-esteem, claudication, hemoglobin_a1c high, total_cholesterol high, testosterone low, foot numbness or tingling, early ejaculation]
      against: [small testes, penile curvature]
    risk_factors: {diabetes_mellitus: 3, essential_hypertension: 2, smoking: 2, coronary_artery_disease: 2, SSRI: 3, beta blocker: 1.5, obesity: 1.5, psychosocial stress: 1.5, peripheral_artery_disease: 3, dyslipidemia: 1.5, thiazide: 1.5, prostate_cancer: 4, heavy alcohol use: 1.5}
    script:
      epidemiology: Half of men over fifty to some degree.
      pathophysiology: Vascular, neural, hormonal or psychological factors.
      presentation: A man cannot get or keep an erection firm enough for sex. Gradual loss, including morning erections, goes with diabetes and vascular disease; sudden, situational failure with preserved night erections goes with stress.
      criteria: A persistent history.
      mimics: [male_hypogonadism, major_depressive_disorder]
      cant_miss_features: [silent coronary disease]
      typical_course: Usually treatable.
      management: Risk factor control and a phosphodiesterase inhibitor.
  male_infertility:
    name: Male infertility
    synonyms: [male factor infertility, oligospermia]
    parents: [infertility]
    icd10: N46.9
    importance: 2
    prevalence: uncommon
    age: [24, 50]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [difficulty conceiving]
      usually: [low sperm count, abnormal sperm motility or shape]
      sometimes: [azoospermia, small testes, bag of worms scrotum, follicle_stimulating_hormone high, testosterone low, low libido, luteinizing_hormone high, gynecomastia, difficulty with erections]
    risk_factors: {cryptorchidism: 5, varicocele: 3, anabolic steroid: 8, chemotherapy: 5, cystic_fibrosis: 20, mumps: 3, smoking: 1.5, klinefelter_syndrome: 20, previous orchiopexy: 5}
    script:
      epidemiology: Contributes to half of infertility.
      pathophysiology: Sperm production or transport is impaired.
      presentation: A couple has not conceived after a year of regular unprotected sex, and the woman's cycles and tests are normal. The man may have had an undescended testis, mumps, chemotherapy or steroid use, or have a varicocele or small testes. Repeated semen samples show few, sluggish or misshapen sperm, or none.
      criteria: Two abnormal semen analyses.
      mimics: [klinefelter_syndrome, tubal_factor_infertility]
      cant_miss_features: [a testicular mass]
      typical_course: Depends on the cause.
      management: Treat the cause, or assisted reproduction.
  fournier_gangrene:
    name: Fournier gangrene
    synonyms: [necrotizing fasciitis of the perineum, perineal necrotizing fasciitis]
    parents: [necrotizing_fasciitis]
    icd10: N49.3
    importance: 5
    prevalence: rare
    age: [40, 82]
    female_share: 0.1
    course: [hours, days]
    findings:
      usually: [scrotal swelling, scrotal redness, perineal pain, testicular pain, fever, white_blood_cells high, tachycardia, soft tissue gas, pain out of proportion, c_reactive_protein high, CRP above 100, positive wound culture]
      often: [skin necrosis, subcutaneous emphysema, hypotension, toxic appearance, rapid progression, lactate high, glucose high, purulent skin drainage, severe pain, soft tissue crepitus, gangrene, spreading redness, chills, skin induration, malaise, dusky skin lesions, glucose above 200, testicular tenderness, foul smelling wound, rapidly spreading redness]
      sometimes: [hemorrhagic bullae, confusion, sodium low, creatinine high, penile swelling, dishwater wound drainage, eschar, anal pain, tachypnea, violaceous lesions, tender fluctuant perianal mass, perianal redness, scrotal bruising, vasopressor requirement]
    risk_factors: {diabetes_mellitus: 8, heavy alcohol use: 3, SGLT2 inhibitor: 3, obesity: 2, immunocompromised: 3, perianal_abscess: 10, urethral_stricture: 3}
    script:
      epidemiology: Older diabetic men.
      pathophysiology: Mixed bacteria spread along perineal fascia.
      presentation: An obese diabetic man has rapidly worsening pain and swelling of the scrotum and perineum, with fever and shock. The skin turns dusky then black, crackles under the fingers and smells putrid.
      criteria: Surgical exploration.
      mimics: [epididymitis, cellulitis]
      cant_miss_features: [septic shock]
      typical_course: Spreads by the hour.
      management: Immediate debridement and broad antibiotics.
  testicular_rupture:
    name: Testicular rupture
    synonyms: [ruptured testicle, testicular fracture]
    parents: [genitourinary_trauma]
    icd10: S31.30XA
    importance: 4
    prevalence: rare
    age: [13, 42]
    female_share: 0
    course: [hours]
    needs: [trauma]
    findings:
      nearly_always: [testicular pain, scrotal swelling]
      usually: [scrotal bruising, testicular tenderness, disrupted tunica albuginea, severe pain, sudden testicular pain]
      often: [nausea, vomiting, reduced testicular blood flow, sudden onset, scrotal mass]
      sometimes: [lower abdominal pain, tachycardia, fluid around testis]
      against: [scrotal transillumination, fever]
    risk_factors: {pelvic or perineal trauma: 20, sports injury: 5}
    script:
      epidemiology: Young men in sport.
      pathophysiology: The tunica albuginea bursts.
      presentation: After a kick or a ball to the groin, the scrotum is agonizing, swollen and bruised and the testis cannot be outlined. Ultrasound shows a broken contour and surrounding blood.
      criteria: Ultrasound or exploration.
      mimics: [testicular_torsion]
      cant_miss_features: [loss of the testis]
      typical_course: Salvageable within three days.
      management: Urgent repair.
  renal_trauma:
    name: Renal trauma
    synonyms: [kidney injury from trauma, renal laceration, renal contusion, blunt renal injury, kidney laceration, kidney trauma, traumatic renal injury]
    parents: [genitourinary_trauma]
    icd10: S37.009A
    importance: 4
    prevalence: rare
    age: [12, 60]
    female_share: 0.25
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [kidney laceration]
      usually: [flank pain, urine_red_blood_cells high, gross hematuria, costovertebral angle tenderness, urine_blood high, blunt trauma]
      often: [bruising, abdominal pain, tachycardia, flank or periumbilical bruising, back pain, retroperitoneal blood, abdominal tenderness, broken ribs on imaging]
      sometimes: [hypotension, hemoglobin low, urinary contrast extravasation, flank mass, nausea, clots in urine, vomiting, pallor, abdominal guarding]
      against: [blood at urethral meatus]
    risk_factors: {motor vehicle collision: 3, abdominal trauma: 4, back trauma: 4}
    script:
      epidemiology: The most often injured urinary organ.
      pathophysiology: Impact or deceleration tears the kidney.
      presentation: After a crash, fall or blow to the side, there is flank pain and bruising over broken lower ribs, with blood in the urine. CT shows a torn kidney within a hematoma.
      criteria: Contrast CT with delayed images.
      mimics: [bladder_rupture]
      cant_miss_features: [shock, pedicle injury]
      typical_course: Most heal.
      management: Observation, embolization or surgery.
  bladder_rupture:
    name: Bladder rupture
    synonyms: [ruptured bladder, bladder injury, bladder perforation, extraperitoneal bladder rupture, intraperitoneal bladder rupture, bladder trauma]
    parents: [genitourinary_trauma]
    icd10: S37.29XA
    importance: 5
    prevalence: rare
    age: [16, 68]
    female_share: 0.3
    course: [minutes, hours]
    needs: [trauma, recent surgery]
    findings:
      nearly_always: [gross hematuria, urinary contrast extravasation]
      usually: [suprapubic pain, suprapubic tenderness, lower abdominal pain, urine_red_blood_cells high]
      often: [unable to urinate, fracture, free fluid in abdomen, abdominal distension, tachycardia, pelvic pain, abdominal guarding, difficulty urinating, diffuse abdominal pain, pelvic free fluid]
      sometimes: [peritoneal signs, creatinine high, shoulder tip pain, oliguria, unstable pelvis, blood_urea_nitrogen high, potassium high, hypotension, bruising, blood at urethral meatus, anuria, clots in urine, scrotal bruising]
      against: [high riding prostate]
    risk_factors: {pelvic_fracture: 30, motor vehicle collision: 4, pelvic or perineal trauma: 8, alcohol binge: 3, abdominal trauma: 4, alcohol use: 2}
    script:
      epidemiology: Mostly with pelvic fracture.
      pathophysiology: The dome bursts or bone pierces the wall.
      presentation: After a pelvic fracture or a blow to a full bladder, there is lower belly pain, frankly bloody urine and difficulty voiding. A catheter passes easily, and cystography shows contrast leaking out.
      criteria: Retrograde cystography.
      mimics: [urethral_injury, renal_trauma]
      cant_miss_features: [urinary peritonitis]
      typical_course: Heals with treatment.
      management: Catheter if extraperitoneal, repair if intraperitoneal.
  urethral_injury:
    name: Urethral injury
    synonyms: [urethral rupture, urethral disruption, urethral trauma, posterior urethral injury, anterior urethral injury, urethral tear]
    parents: [genitourinary_trauma]
    icd10: S37.30XA
    importance: 4
    prevalence: rare
    age: [14, 65]
    female_share: 0.04
    course: [minutes, hours]
    needs: [trauma]
    findings:
      usually: [blood at urethral meatus, unable to urinate, urinary contrast extravasation]
      often: [scrotal bruising, distended bladder, high riding prostate, perineal pain, suprapubic pain, fracture, gross hematuria, scrotal swelling, catheter will not pass urethra, pelvic pain, difficulty urinating]
      sometimes: [penile swelling, tachycardia, unstable pelvis, dysuria, penile pain, suprapubic tenderness, hypotension]
    risk_factors: {pelvic_fracture: 30, pelvic or perineal trauma: 20, motor vehicle collision: 3}
    script:
      epidemiology: Almost always in men.
      pathophysiology: The membranous or bulbar urethra tears.
      presentation: After a pelvic fracture or a fall astride a bar, a man cannot urinate and has blood at the tip of the penis, a butterfly bruise of the perineum and a high-riding prostate.
      criteria: Retrograde urethrography.
      mimics: [bladder_rupture]
      cant_miss_features: [blind catheterization]
      typical_course: Often strictures.
      management: Suprapubic drainage and later repair.
  ureteral_injury:
    name: Ureteral injury
    synonyms: [ureteric injury, iatrogenic ureteral injury]
    parents: [genitourinary_trauma]
    icd10: S37.10XA
    importance: 4
    prevalence: rare
    age: [28, 72]
    female_share: 0.8
    course: [days]
    needs: [recent surgery, trauma]
    findings:
      usually: [flank pain, hydronephrosis on imaging, urinary contrast extravasation]
      often: [fever, abdominal pain, creatinine high, costovertebral angle tenderness, abdominal distension, nausea, free fluid in abdomen, urine_red_blood_cells high, dilated ureter, abdominal fluid collection]
      sometimes: [continuous urine leakage, oliguria, vaginal discharge, white_blood_cells high, vomiting, reduced bowel sounds, gross hematuria, back pain, blood_urea_nitrogen high, anuria]
    risk_factors: {hysterectomy: 15}
    script:
      epidemiology: Mostly from pelvic surgery.
      pathophysiology: The ureter is cut, tied or burned.
      presentation: Within a week of hysterectomy, cesarean or colon surgery, a patient has one-sided flank pain, fever, nausea and a swollen belly, or clear watery drainage rich in creatinine from the wound or vagina, while still voiding normally. CT shows a dilated kidney or contrast leaking into a urinoma.
      criteria: CT urography.
      mimics: [vesicovaginal_fistula, acute_pyelonephritis]
      cant_miss_features: [infected urinoma]
      typical_course: May cost the kidney.
      management: Stenting or repair.
  premature_ejaculation:
    name: Premature ejaculation
    synonyms: [rapid ejaculation]
    parents: [male_sexual_dysfunction, sexual_dysfunction]
    icd10: F52.4
    importance: 1
    prevalence: uncommon
    age: [18, 55]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [early ejaculation]
      often: [anxiety, low self-esteem]
      sometimes: [difficulty with erections, avoidance behavior, depressed mood, low libido]
      against: [painful ejaculation, urethral discharge, fever]
    risk_factors: {psychosocial stress: 2, chronic_prostatitis: 2, hyperthyroidism: 2}
    script:
      epidemiology: A very common male sexual complaint.
      pathophysiology: Serotonin signaling and anxiety shorten the reflex.
      presentation: For months or since he first had sex, a man climaxes within about a minute of penetration, or before it, and cannot hold back. He is embarrassed and frustrated, worries about his partner and has begun to avoid intimacy. Desire, erections and the genital examination are normal.
      criteria: Six months of distressing early ejaculation.
      mimics: [erectile_dysfunction, chronic_prostatitis]
      cant_miss_features: [depression]
      typical_course: Usually improves with treatment.
      management: Behavioral methods, a topical anesthetic or an SSRI.
  chronic_bacterial_prostatitis:
    name: Chronic bacterial prostatitis
    synonyms: [category II prostatitis, recurrent bacterial prostatitis]
    parents: [chronic_prostatitis, urinary_tract_infection]
    icd10: N41.1
    importance: 2
    prevalence: rare
    age: [35, 75]
    female_share: 0
    course: [months]
    findings:
      usually: [recurrent urinary infections, dysuria, urinary frequency, positive urine culture, bacteria in prostatic fluid, urine_white_blood_cells high]
      often: [perineal pain, painful ejaculation, relapsing course, Escherichia coli isolated, urinary urgency, tender prostate, low back pain, urinary hesitancy]
      sometimes: [hematospermia, prostate_specific_antigen high, boggy prostate, enlarged prostate, weak urinary stream]
      against: [high fever, sterile urine culture]
    script:
      epidemiology: A tenth of chronic prostatitis.
      pathophysiology: Bacteria persist in prostatic ducts.
      presentation: A man has repeated urinary infections with the same organism, which clear on short antibiotic courses and return. Between them he has perineal aching, frequency and painful ejaculation without fever. The prostate is normal or mildly tender; urine after massage holds bacteria and white cells.
      criteria: Cultures before and after massage.
      mimics: [acute_bacterial_prostatitis, benign_prostatic_hyperplasia]
      cant_miss_features: [abscess]
      typical_course: Relapsing.
      management: Six weeks of a fluoroquinolone.
  prostatic_abscess:
    name: Prostatic abscess
    synonyms: [prostate abscess, abscess of the prostate]
    parents: [acute_bacterial_prostatitis]
    icd10: N41.2
    importance: 4
    prevalence: very_rare
    age: [45, 80]
    female_share: 0
    course: [days, weeks]
    findings:
      nearly_always: [prostate fluid collection]
      usually: [fever, tender prostate, dysuria, perineal pain, white_blood_cells high, urine_white_blood_cells high, no response to antibiotics]
      often: [unable to urinate, chills, positive urine culture, enlarged prostate, urinary frequency, prostate_specific_antigen high, urinary hesitancy, boggy prostate]
    risk_factors: {diabetes_mellitus: 5, urinary catheter: 3, immunocompromised: 3}
    script:
      epidemiology: Complicates acute prostatitis.
      pathophysiology: Infection liquefies the gland.
      presentation: A diabetic man treated for acute prostatitis still has fever, perineal pain and difficulty voiding after two days of suitable antibiotics. The gland is swollen, exquisitely tender and fluctuant. Transrectal ultrasound or CT shows a walled-off collection within it.
      criteria: Imaging.
      mimics: [perianal_abscess, acute_pyelonephritis]
      cant_miss_features: [sepsis]
      typical_course: May rupture.
      management: Drainage and antibiotics.
  psychogenic_erectile_dysfunction:
    name: Psychogenic erectile dysfunction
    synonyms: [psychogenic impotence, nonorganic erectile dysfunction, situational erectile dysfunction]
    parents: [erectile_dysfunction]
    icd10: F52.21
    importance: 1
    prevalence: uncommon
    age: [18, 55]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [difficulty with erections]
      usually: [retained sexual function alone, psychosocial stress]
      often: [sudden onset, anxiety, recent life stressor, sexually active]
      sometimes: [depressed mood, early ejaculation, low libido, insomnia]
      against: [loss of morning erections, testosterone low, diminished peripheral pulses, small testes]
    script:
      epidemiology: The usual cause in young men.
      pathophysiology: Anxiety raises sympathetic tone.
      presentation: A healthy man abruptly becomes unable to keep an erection with his partner after a divorce, job loss, new relationship or one embarrassing failure. He still wakes with firm erections and has them when masturbating. Examination, glucose and testosterone are normal.
      criteria: Preserved nocturnal erections.
      mimics: [male_hypogonadism, major_depressive_disorder]
      cant_miss_features: [depression]
      typical_course: Usually remits.
      management: Counseling and a phosphodiesterase inhibitor.
  retrograde_ejaculation:
    name: Retrograde ejaculation
    synonyms: [retrograde emission]
    parents: [male_sexual_dysfunction]
    icd10: N53.14
    importance: 1
    prevalence: rare
    age: [28, 75]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [dry orgasm]
      often: [difficulty conceiving, cloudy urine, azoospermia, low sperm count, sexually active]
      sometimes: [difficulty with erections, autonomic dysfunction]
      against: [small testes, testosterone low, absent vas deferens]
    risk_factors: {alpha blocker: 10, recent urologic procedure: 10, diabetes_mellitus: 4, benign_prostatic_hyperplasia: 4}
    script:
      epidemiology: Common after prostate surgery.
      pathophysiology: The bladder neck fails to close.
      presentation: After prostate resection, on tamsulosin or with long-standing diabetes, a man reaches orgasm normally but produces little or no semen, and his next urine is cloudy. He may present with infertility. Urine collected after ejaculation is full of sperm.
      criteria: Sperm in postorgasmic urine.
      mimics: [male_infertility, male_hypogonadism]
      cant_miss_features: [autonomic neuropathy]
      typical_course: Depends on the cause.
      management: Stop the drug, or try a sympathomimetic.
  benign_hematospermia:
    name: Benign hematospermia
    synonyms: [idiopathic hematospermia]
    icd10: R36.1
    importance: 1
    prevalence: rare
    age: [22, 60]
    female_share: 0
    course: [days, weeks]
    findings:
      nearly_always: [hematospermia]
      usually: [spontaneous resolution]
      often: [anxiety, sexually active, sterile urine culture]
      sometimes: [painful ejaculation, perineal pain]
      against: [fever, prostate nodule, weight loss, testicular mass, prostate_specific_antigen high, gross hematuria]
    risk_factors: {recent urologic procedure: 15, anticoagulant: 2}
    script:
      epidemiology: Mostly men under forty.
      pathophysiology: A small seminal vessel bleeds.
      presentation: An otherwise well man is alarmed by painless red or rust-brown blood in his semen on one or a few occasions, sometimes after a prostate biopsy, vigorous sex or long abstinence. The testes, prostate, blood pressure and urinalysis are normal.
      criteria: Normal examination and urine.
      mimics: [chronic_prostatitis, prostate_cancer]
      cant_miss_features: [persistence after forty]
      typical_course: Clears in weeks.
      management: Reassurance.
  retractile_testis:
    name: Retractile testis
    synonyms: [retractile testicle, retractile testes]
    icd10: Q55.22
    importance: 1
    prevalence: uncommon
    age: [1, 10]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [testis can be milked into scrotum]
      usually: [testis not in scrotum, asymptomatic]
      often: [episodic course, incidental finding, worse with cold]
      against: [testicular pain, small testes, absent cremasteric reflex, groin bulge, ventral urethral opening, scrotal redness]
    script:
      epidemiology: Common in early childhood.
      pathophysiology: A brisk cremasteric reflex.
      presentation: A parent or doctor finds one side of a young boy's scrotum empty at times, though both testes were down at birth and appear in a warm bath. A normal-sized testis in the groin is easily coaxed to the bottom of a well-formed scrotum and stays there.
      criteria: The testis stays down without tension.
      mimics: [cryptorchidism, inguinal_hernia]
      cant_miss_features: [later ascent]
      typical_course: Settles by puberty.
      management: Yearly examination.
  pearly_penile_papules:
    name: Pearly penile papules
    synonyms: [hirsutoid papillomas, papillae coronae glandis]
    icd10: N48.89
    importance: 1
    prevalence: rare
    age: [14, 35]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [rows of papules on corona]
      usually: [asymptomatic, skin-colored papules, dome-shaped lesion]
      often: [pearly papule, anxiety, lesion unchanged for years, uncircumcised]
      against: [genital ulcer, urethral discharge, umbilicated papules, genital itching, inguinal lymphadenopathy]
    script:
      epidemiology: A fifth of young men.
      pathophysiology: Normal angiofibromas.
      presentation: A young man fears a sexually transmitted infection after noticing one or two neat rows of tiny, uniform, smooth, dome-shaped, flesh-colored or white bumps circling the rim of the glans. They do not itch, hurt, grow or spread.
      criteria: Inspection.
      mimics: [genital_warts, molluscum_contagiosum]
      cant_miss_features: [irregular growth]
      typical_course: Fade with age.
      management: Reassurance.
  balanitis_xerotica_obliterans:
    name: Balanitis xerotica obliterans
    synonyms: [penile lichen sclerosus, male genital lichen sclerosus, BXO]
    parents: [lichen_sclerosus, balanitis]
    icd10: N48.0
    importance: 2
    prevalence: rare
    age: [8, 70]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [white scarred foreskin]
      usually: [foreskin not retractable, uncircumcised]
      often: [genital itching, penile pain, weak urinary stream, pinpoint urethral meatus, skin fissures, skin atrophy, inflamed glans]
      sometimes: [dysuria, dyspareunia, split urinary stream, penile plaque]
      against: [fever, urethral discharge]
    script:
      epidemiology: The main cause of acquired phimosis.
      pathophysiology: Chronic inflammation scars the skin.
      presentation: An uncircumcised boy or man finds that a foreskin which once pulled back has grown tight, with a hard, white, scarred ring that cracks during erections. Ivory atrophic patches cover the glans and narrow the opening, so the stream is thin or sprays.
      criteria: Appearance or biopsy.
      mimics: [phimosis, penile_cancer]
      cant_miss_features: [an ulcer or mass]
      typical_course: Progressive.
      management: Potent topical steroid or circumcision.
  meatal_stenosis:
    name: Meatal stenosis
    synonyms: [urethral meatal stenosis]
    parents: [urethral_stricture]
    icd10: N35.911
    importance: 1
    prevalence: rare
    age: [2, 10]
    female_share: 0
    course: [months]
    findings:
      nearly_always: [pinpoint urethral meatus]
      usually: [difficulty urinating, weak urinary stream]
      often: [dysuria, split urinary stream, urinary frequency, sterile urine culture]
      sometimes: [blood at urethral meatus, urinary incontinence, postvoid dribbling]
      against: [fever, uncircumcised]
    script:
      epidemiology: Follows circumcision.
      pathophysiology: Diaper irritation scars the meatus.
      presentation: A circumcised, recently toilet-trained boy has a thin, forceful stream that shoots upward and is hard to aim. He takes a long time to void and may have burning or a spot of blood in his underwear. The opening is a scarred pinhole.
      criteria: Inspection and observed voiding.
      mimics: [phimosis, posterior_urethral_valves]
      cant_miss_features: [retention]
      typical_course: Persists.
      management: Meatotomy.
  scrotal_hematoma:
    name: Scrotal hematoma
    synonyms: [hematocele, scrotal contusion, traumatic hematocele]
    parents: [genitourinary_trauma]
    icd10: S30.22XA
    importance: 3
    prevalence: rare
    age: [12, 60]
    female_share: 0
    course: [hours, days]
    needs: [trauma, recent surgery, recent urologic procedure]
    findings:
      nearly_always: [scrotal swelling]
      usually: [testicular pain, scrotal bruising, blood around testis, testicular tenderness]
      often: [pelvic or perineal trauma, scrotal mass, sports injury]
      sometimes: [nausea, vomiting, scrotal heaviness, fluid around testis]
      against: [disrupted tunica albuginea, reduced testicular blood flow, scrotal transillumination, fever]
    risk_factors: {anticoagulant: 3}
    script:
      epidemiology: Sport and scrotal surgery.
      pathophysiology: Torn vessels bleed into loose tissue.
      presentation: After a kick, straddle injury, vasectomy or hernia repair, the scrotum becomes swollen, tender and purple and does not transilluminate. Ultrasound shows blood in the wall or around a testis that has an intact outline and normal flow.
      criteria: Ultrasound.
      mimics: [testicular_rupture, testicular_torsion]
      cant_miss_features: [rapid expansion]
      typical_course: Resolves in weeks.
      management: Ice and support; drain if large.
  epispadias:
    name: Epispadias
    synonyms: [penile epispadias]
    parents: [congenital_urinary_tract_anomaly]
    icd10: Q64.0
    importance: 2
    prevalence: very_rare
    age: [0, 3]
    female_share: 0.15
    course: [days, months]
    findings:
      nearly_always: [dorsal urethral opening]
      usually: [present since birth]
      often: [penile curvature, urinary incontinence, micropenis, reflux on cystourethrogram, onset at birth]
      sometimes: [continuous urine leakage, split urinary stream, recurrent urinary infections, exposed bladder mucosa]
      against: [ventral urethral opening]
    script:
      epidemiology: One in 100,000 boys.
      pathophysiology: The genital tubercle is malpositioned.
      presentation: A newborn boy has a short, broad, upward-curving penis whose urethra opens as a groove on the top surface, with the foreskin hanging beneath. The pubic bones may be separated, and urine dribbles constantly when the defect reaches the bladder neck.
      criteria: Inspection.
      mimics: [hypospadias, bladder_exstrophy]
      cant_miss_features: [reflux]
      typical_course: Persists.
      management: Reconstruction.
