format: 1
category: obstetrics
findings:
  tubal ring on ultrasound: {is: adnexal mass, rate: very_rare, wordings: [extrauterine/adnexal gestational sac, tubal ring, ring fire adnexa]}
  slowly rising hCG: {by: human_chorionic_gonadotropin, rate: rare, wordings: [plateau/plateauing hCG, hCG not doubled/doubling, inappropriate hCG rise]}
  fetal heartbeat present: {by: [pelvic_ultrasound, fetal_monitoring], rate: common, wordings: [viable intrauterine pregnancy/fetus, live fetus/embryo, normal fetal heart rate, embryo/fetus heartbeat, fetal/embryonic cardiac activity present/seen/detected, fetal pole cardiac activity]}
  subchorionic hematoma: {by: pelvic_ultrasound, rate: rare, wordings: [subchorionic hemorrhage/bleed/collection]}
  empty gestational sac: {by: pelvic_ultrasound, rate: rare, wordings: [anembryonic, blighted ovum, gestational sac without embryo, no fetal pole]}
  retained tissue in uterus: {by: pelvic_ultrasound, rate: rare, wordings: [echogenic/heterogeneous material uterine/endometrial cavity, incomplete placenta, missing cotyledon, retained placental fragments, echogenic/vascular mass endometrial cavity, heterogeneous/echogenic debris/tissue cavity/uterus]}
  grape-like vesicles from vagina: {by: [symptom, pelvic_exam], rate: very_rare, wordings: [grape-like tissue/vesicles/cysts, hydropic/swollen villi, passed fluid-filled sacs/vesicles/cysts]}
  trophoblast without villi: {by: [endometrial_biopsy, tissue_biopsy], rate: very_rare, wordings: [syncytiotrophoblasts cytotrophoblasts, trophoblastic cells no villi]}
  bluish cervix: {by: pelvic_exam, rate: rare, wordings: [Chadwick sign, blue/bluish vagina/cervix, Hegar sign, linea nigra]}
  itching of palms and soles: {is: itching, rate: rare, wordings: [itchy palms/soles, itchy hands feet]}
  retroplacental clot: {by: pelvic_ultrasound, rate: very_rare, wordings: [retroplacental hematoma/hemorrhage/collection, blood behind placenta, collection/hematoma/blood between placenta uterine wall]}
  fetal vessels over cervix: {by: pelvic_ultrasound, rate: very_rare, wordings: [velamentous cord insertion, vessels crossing internal os, succenturiate/bilobed placenta/lobe, vessels overlying cervical os, placenta accessory lobe, vessels unprotected membranes]}
  placenta fails to separate: {by: pelvic_exam, rate: very_rare, wordings: [placenta not delivered/separate, adherent/retained placenta, manual extraction/removal placenta, placental lacunae, no cleavage plane placenta, placenta invading myometrium/bladder, loss retroplacental clear zone, afterbirth/placenta removed hand/manually/pieces/piecemeal, placenta not come away/out, placenta not detach/deliver/expelled, no plane uterine wall, placenta remains attached/undelivered]}
  loss of fetal station: {by: pelvic_exam, rate: very_rare, wordings: [fetal head receded/retracted, fetal parts palpable abdomen, contractions suddenly stopped/ceased, contractions no longer seen/recorded/detected, presenting part no longer palpable, head moved up/back station, irregular protuberance abdomen labor, loss intrauterine pressure]}
  cervical effacement: {by: pelvic_exam, rate: uncommon, wordings: [effaced cervix, percent effaced, cervical change, cervix thinned/thinning]}
  short cervix: {by: pelvic_ultrasound, rate: rare, wordings: [cervical shortening/funneling, bulging/hourglass membranes os/cervix/vagina, =cervical/cervix length 10/11/12/13/14/15/16/17/18/19/20/21/22/23/24 mm, short/shortened cervical length]}
  bloody show: {by: symptom, rate: rare, wordings: [mucus plug, blood tinged mucus vagina, pink/bloody jelly/mucus passed vagina]}
  irregular contractions: {is: uterine contractions, rate: rare, wordings: [irregular/sporadic tightening, contractions subside/ease rest, tightenings/contractions no pattern, tightenings/contractions not getting stronger/closer, tightenings/contractions go-away/stop/resolve walks/walking/hydration, Braxton Hicks]}
  positive ferning test: {by: genital_swab, rate: rare, wordings: [fern pattern, nitrazine positive/blue, pooling fluid fornix/vagina, fluid dries branching/fern/leaf pattern, fluid/liquid collects/pools behind cervix, turns paper blue, ferning fluid/slide/test/positive/microscopy]}
  cord palpable in vagina: {by: pelvic_exam, rate: very_rare, wordings: [pulsating/pulsatile cord vagina/cervix, umbilical cord protruding/vagina/introitus, =cord hanging/sticking out, throbbing/pulsating/pulsatile rope-like/cord-like/structure/loop vagina]}
  low estimated fetal weight: {by: pelvic_ultrasound, rate: rare, wordings: [fetal weight below percentile, absent/reversed end diastolic umbilical flow, lagging fetal growth, fetus/fetal 1st/2nd/3rd/4th/5th/6th/7th/8th percentile]}
  abnormal glucose tolerance test: {by: endocrine_dynamic_test, rate: uncommon, wordings: [high/positive/failed glucose challenge/tolerance, high glucose after 50-g/75-g/100-g load/drink]}
  Rh negative blood: {by: history, rate: uncommon, wordings: [Rh-negative, rhesus negative, RhD negative]}
  maternal anti-D antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [anti-D titer/antibody, positive indirect Coombs, high middle cerebral artery velocity]}
  fundus not palpable: {by: abdominal_exam, rate: very_rare, wordings: [unable palpate fundus, inverted uterus, fundus absent abdomen, top uterus unable felt, fundus not felt/palpated, cup depression fundus]}
  birth canal laceration: {by: pelvic_exam, rate: rare, wordings: [cervical/vaginal/perineal laceration/tear]}
  just delivered: {is: postpartum, rate: rare, wordings: [minutes/hour/hours after delivery, immediately/shortly after delivery, after delivery placenta, minutes/hours after giving birth, gave birth minutes/hours ago, woman delivered baby/infant minutes/hours ago, =has just given birth, minutes after forceps/vacuum/vaginal birth/delivery bleeding]}
  food cravings or aversions: {by: [symptom], rate: uncommon, wordings: [food aversion/aversions, nausea triggered smells/odors, aversion smells/odors, gone off smell/coffee/foods, smells/odors make nausea/sick/queasy, cooking smells set off]}
  pregnancy symptoms fading: {by: [symptom], rate: very_rare, wordings: [no longer feels pregnant, pregnancy symptoms disappeared/faded/stopped, morning sickness suddenly stopped, nausea breast pain/tenderness went-away/disappeared/resolved/stopped]}
  previous ectopic pregnancy or tubal surgery: {by: [history], rate: rare, wordings: [previous/prior/history ectopic, tubal ligation/surgery, salpingectomy]}
  theca lutein cysts: {by: [pelvic_ultrasound], rate: very_rare, wordings: [bilateral multilocular/multiseptated ovarian cysts, bilateral enlarged cystic ovaries]}
  fetal malpresentation: {by: [pelvic_ultrasound], rate: uncommon, wordings: [transverse/oblique lie, breech presentation, footling breech, unengaged/floating fetal head], denials: [vertex/cephalic presentation]}
  regular contractions: {is: [uterine contractions], rate: uncommon, wordings: [contractions every minutes, contractions minutes apart, contractions stronger closer, tightenings every minutes, abdomen hard/tightens every minutes]}
  uterine tachysystole: {is: [uterine contractions], rate: rare, wordings: [tachysystole, high frequency low amplitude contractions, tetanic/hypertonic contractions]}
  previous preterm delivery: {by: [history], rate: uncommon, wordings: [previous/prior/history preterm/premature birth/delivery/labor, previous/prior/other children/babies born preterm/prematurely, previous/prior/other children/babies born before 37 weeks, previous/prior pregnancy delivered preterm/prematurely]}
  cervical conization: {by: [history], rate: rare, wordings: [cone biopsy, conization, LEEP, LLETZ, loop electrosurgical excision, loop excision cervix]}
  previous large baby: {by: [history], rate: rare, wordings: [previous/prior macrosomia/macrosomic, previous/prior gestational diabetes, last/previous/first baby weighed 4500/4200/4300/4400, previous baby 9/10 pounds/lb]}
  fetal macrosomia: {by: [pelvic_ultrasound], rate: rare, wordings: [macrosomic fetus, estimated fetal weight 90th/95th/97th percentile]}
  recent abortion: {by: [history], rate: rare, wordings: [recent/unsafe/illegal/self-induced abortion, recent termination pregnancy, after elective/induced abortion, pregnancy ended/terminated days ago, abortion/termination days ago, unlicensed/untrained abortion/termination]}
  firm contracted uterus: {by: [abdominal_exam], rate: rare, wordings: [firm fundus, well contracted uterus, uterus firm contracted]}
  rash within stretch marks: {by: [skin_exam], rate: very_rare, wordings: [papules/plaques/rash within/along striae, rash stretch marks, periumbilical sparing, spares/sparing umbilicus/navel]}
  rash starting around navel: {by: [skin_exam], rate: very_rare, wordings: [periumbilical blisters/bullae/vesicles/plaques, rash began/started umbilicus/navel]}
  ovarian vein clot: {by: [abdominal_ct], rate: very_rare, wordings: [ovarian/gonadal vein thrombus/thrombosis, filling defect ovarian/gonadal vein]}
  fetal squames in lung vessels: {by: [tissue_biopsy], rate: very_rare, wordings: [fetal squamous cells pulmonary, fetal debris/squames pulmonary/lung]}
  tissue within cervical os: {is: [open cervical os], rate: very_rare, wordings: [tissue/products visible/protruding cervical os, products conception cervical canal]}
  bleeding and cramps subsided: {by: [symptom], rate: rare, wordings: [bleeding subsided/lessened after passing, cramping resolved/stopped, pain subsided after passing tissue, since pain gone bleeding slight/lighter/less, bleeding cramps/pain eased/settled/lessened after tissue]}
  triploid molar tissue: {by: [tissue_biopsy], rate: very_rare, wordings: [triploid, triploidy, 69 XXY/XXX/XYY, fetal parts hydropic villi, cystic placenta with fetus]}
  hCG plateau after mole: {is: [human_chorionic_gonadotropin high], rate: very_rare, wordings: [hCG plateau/plateaued/rising after evacuation, persistently elevated hCG, villi invading myometrium]}
  cervix stops dilating: {rate: rare, wordings: [no cervical change hours, cervix unchanged hours, arrest dilation, remains cm dilated, =cm for past 4/5/6 hours, still/unchanged cm dilated hours later], by: [pelvic_exam], is: [prolonged labor]}
  fetal head not descending: {is: [prolonged labor], rate: rare, wordings: [no descent pushing, arrest descent, station unchanged, molding caput fetal head, pushing three/four hours]}
  turtle sign: {by: [pelvic_exam], rate: very_rare, wordings: [head retracts against perineum, anterior shoulder impacted/stuck, shoulders fail deliver, head pulls/draws/recoils back perineum, traction fails deliver body/shoulder]}
  fetal head in fundus: {is: [fetal malpresentation], rate: rare, wordings: [ballotable head fundus, hard round mass fundus, buttocks presenting, frank/footling/complete breech, firm/hard round ballotable top/fundus uterus, kicks low down]}
  late decelerations: {is: [abnormal fetal heart tracing], rate: rare, wordings: [decelerations after peak contraction, late deceleration, fetal heart rate dips/drops/falls/slows after contraction, nadir after peak contraction]}
  variable decelerations: {is: [abnormal fetal heart tracing], rate: rare, wordings: [abrupt decelerations, V shaped decelerations, variable deceleration]}
  discordant twin fluid: {by: [pelvic_ultrasound], rate: very_rare, wordings: [stuck twin, donor twin, recipient twin, discordant twins, one twin polyhydramnios other oligohydramnios]}
  shared placenta: {is: [multiple gestation], rate: very_rare, wordings: [monochorionic, twins single placenta]}
  pubic symphysis tenderness: {by: [musculoskeletal_exam], rate: rare, wordings: [pubic symphysis/bone pain, widened pubic symphysis, pain turning bed pelvis]}
  symptoms when supine in pregnancy: {by: [symptom], rate: very_rare, wordings: [relieved lying left side, improves left lateral position, dizzy/lightheaded/faint lying flat back, recovers/resolves rolled/turned onto left side, faint/pale lying back gestation/pregnant]}
  tense purple vulvar mass: {is: [vulvar mass], rate: very_rare, wordings: [tense labial swelling bruising, fluctuant vaginal sidewall mass, purple/bluish/ecchymotic vulvar/labial mass/swelling, tense purple/bluish vaginal mass, vulva tense purple]}
  hypertension before 20 weeks: {is: [high blood pressure], rate: rare, wordings: [hypertension before pregnancy, pregestational/preexisting hypertension, elevated blood pressure first prenatal visit]}
families:
  hypertensive_disorder_of_pregnancy: {name: Hypertensive disorder of pregnancy, synonyms: [hypertension in pregnancy]}
  labor_dystocia: {name: Labor dystocia, synonyms: [dysfunctional labor, abnormal labor]}
  malpresentation: {name: Fetal malpresentation, synonyms: [abnormal fetal presentation]}
  antepartum_hemorrhage: {name: Antepartum hemorrhage, synonyms: [antepartum bleeding, third trimester bleeding]}
  puerperal_infection: {name: Puerperal infection, synonyms: [postpartum infection]}
  dermatosis_of_pregnancy: {name: Dermatosis of pregnancy, synonyms: [pregnancy dermatosis]}
  gestational_trophoblastic_neoplasia: {name: Gestational trophoblastic neoplasia, synonyms: [gestational trophoblastic tumor, malignant gestational trophoblastic disease], parents: [gestational_trophoblastic_disease]}
diseases:
  normal_pregnancy:
    name: Pregnancy
    synonyms: [normal pregnancy, early pregnancy, intrauterine pregnancy, uncomplicated pregnancy]
    icd10: Z34.90
    importance: 2
    prevalence: very_common
    age: [16, 42]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, intrauterine pregnancy on ultrasound]
      usually: [missed period, nausea, fatigue, breast pain, amenorrhea, pregnant, fetal heartbeat present]
      often: [vomiting, urinary frequency, morning vomiting, breast swelling, enlarged uterus, bloating, bluish cervix, food cravings or aversions, secondary amenorrhea, systolic ejection murmur, flow murmur, bilateral breast symptoms, odorless vaginal discharge]
      sometimes: [weight gain, constipation, heartburn, mood swings, lightheadedness, increased appetite, low back pain, dizziness, nocturia, headache, abdominal distension, facial hyperpigmentation, daytime sleepiness, isolated high alkaline phosphatase, respiratory alkalosis, bounding pulse, spider angiomas, palmar erythema, clear mucoid vaginal discharge, sensitivity to smells, calf cramps at night, metallic taste, irregular contractions, brown patches on cheeks]
      rarely: [pica]
      against: [postmenopausal, hysterectomy, empty uterus on ultrasound, heavy vaginal bleeding]
    risk_factors: {unprotected sex: 4, sexually active: 2, missed contraceptive pills: 4}
    script:
      epidemiology: The commonest cause of missed periods.
      pathophysiology: An implanted embryo produces hCG.
      presentation: A sexually active woman has missed a period and feels tired and queasy in the mornings, with tender, swollen breasts, frequent urination, food cravings and aversion to smells. The test is positive and a sac lies within the uterus.
      criteria: Positive hCG with an intrauterine sac.
      mimics: [ectopic_pregnancy, hydatidiform_mole, functional_hypothalamic_amenorrhea]
      cant_miss_features: [pain or bleeding]
      typical_course: Forty weeks.
      management: Folic acid and prenatal care.
  ectopic_pregnancy:
    name: Ectopic pregnancy
    synonyms: [tubal pregnancy, extrauterine pregnancy, tubal ectopic pregnancy, ectopic gestation, unruptured ectopic pregnancy]
    icd10: O00.90
    importance: 5
    prevalence: uncommon
    age: [17, 42]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, empty uterus on ultrasound, abdominal pain]
      usually: [pregnant in first trimester, pregnant under 20 weeks, lower abdominal pain, vaginal bleeding, missed period, unilateral pelvic pain, adnexal tenderness, adnexal mass, lower abdominal tenderness, slowly rising hCG]
      often: [pelvic free fluid, cervical motion tenderness, nausea, amenorrhea, tachycardia, lightheadedness, tubal ring on ultrasound, right lower quadrant pain, left lower quadrant pain, closed cervical os, pelvic pain, right lower quadrant tenderness, left lower quadrant tenderness, secondary amenorrhea, complex adnexal mass]
      sometimes: [shoulder tip pain, syncope, hypotension, rebound tenderness, abdominal guarding, hemoglobin low, pallor, vomiting, sudden pelvic pain, breast pain, severe abdominal pain, free fluid in abdomen, crampy abdominal pain, shock, abdominal distension, orthostatic hypotension, progesterone low, thickened endometrium, presyncope, suprapubic tenderness]
      against: [intrauterine pregnancy on ultrasound, pregnant beyond 20 weeks, fever]
    risk_factors: {pelvic_inflammatory_disease: 4, previous sexually transmitted infection: 3, intrauterine device: 2, fertility drug: 3, unprotected sex: 3, sexually active: 2, smoking: 1.5, previous ectopic pregnancy or tubal surgery: 8, in vitro fertilization: 3}
    script:
      epidemiology: One or two in a hundred pregnancies.
      pathophysiology: The embryo implants outside the cavity, usually in a tube.
      presentation: Six to eight weeks after her last period, a woman has sharp pain low on one side and dark spotting. The test is positive but the uterus is empty. Rupture brings sudden severe pain, shoulder tip pain, fainting and shock.
      criteria: Transvaginal ultrasound and serial hCG.
      mimics: [spontaneous_abortion, ruptured_ovarian_cyst, acute_appendicitis, ovarian_torsion]
      cant_miss_features: [rupture with shock]
      typical_course: May rupture at any time.
      management: Methotrexate or surgery.
  spontaneous_abortion:
    name: Spontaneous abortion
    synonyms: [miscarriage, early pregnancy loss, spontaneous miscarriage, spontaneous pregnancy loss, first trimester miscarriage]
    icd10: O03.9
    importance: 3
    prevalence: common
    age: [18, 44]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vaginal bleeding]
      usually: [lower abdominal pain, crampy abdominal pain, pregnant under 20 weeks, open cervical os, positive pregnancy test, heavy vaginal bleeding, pregnant in first trimester, human_chorionic_gonadotropin high]
      often: [passage of tissue from vagina, pelvic pain, retained tissue in uterus, absent fetal heartbeat, low back pain, missed period, amenorrhea, suprapubic pain, enlarged uterus, empty gestational sac]
      sometimes: [empty uterus on ultrasound, lightheadedness, tachycardia, hemoglobin low, uterus small for dates, pregnancy symptoms fading, slowly rising hCG, uterine tenderness, pallor, suprapubic tenderness, hypotension, thickened endometrium, subchorionic hematoma]
      against: [pregnant beyond 20 weeks, adnexal mass, fever]
    risk_factors: {previous pregnancy loss: 2, antiphospholipid_syndrome: 4, advanced maternal age: 2}
    script:
      epidemiology: One in six recognized pregnancies.
      pathophysiology: Usually a chromosomal error of the embryo.
      presentation: In the first trimester, spotting becomes heavy bleeding with clots and strong midline cramps, and grayish tissue is passed. The cervical os is open, and ultrasound shows no living embryo.
      criteria: Ultrasound or passage of products.
      mimics: [ectopic_pregnancy, threatened_abortion, hydatidiform_mole]
      cant_miss_features: [hemorrhage, infection]
      typical_course: Completes over days.
      management: Expectant care, misoprostol or aspiration.
  threatened_abortion:
    name: Threatened abortion
    synonyms: [threatened miscarriage]
    icd10: O20.0
    importance: 3
    prevalence: common
    age: [18, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vaginal bleeding, closed cervical os, intrauterine pregnancy on ultrasound, fetal heartbeat present]
      usually: [pregnant under 20 weeks, pregnant in first trimester, positive pregnancy test, human_chorionic_gonadotropin high]
      often: [lower abdominal pain, crampy abdominal pain, painless vaginal bleeding, missed period, enlarged uterus]
      sometimes: [subchorionic hematoma, low back pain, nausea, pelvic pain, suprapubic pain, pelvic pressure, breast pain, fatigue, anxiety, amenorrhea]
      against: [passage of tissue from vagina, open cervical os, absent fetal heartbeat, pregnant beyond 20 weeks]
    script:
      epidemiology: A quarter of pregnancies.
      pathophysiology: The edge of the chorion bleeds.
      presentation: A woman in early pregnancy has light bleeding with little or no cramping and has passed no tissue. The cervix is closed, and ultrasound shows a living embryo with a heartbeat in the uterus.
      criteria: Bleeding with a closed os and a live embryo.
      mimics: [ectopic_pregnancy, spontaneous_abortion]
      cant_miss_features: [heavy bleeding]
      typical_course: Most pregnancies continue.
      management: Observation and follow-up ultrasound.
  missed_abortion:
    name: Missed abortion
    synonyms: [missed miscarriage, silent miscarriage, early fetal demise, anembryonic pregnancy, delayed miscarriage, blighted ovum, embryonic demise]
    parents: [spontaneous_abortion]
    icd10: O02.1
    importance: 3
    prevalence: uncommon
    age: [20, 44]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [closed cervical os]
      usually: [absent fetal heartbeat, pregnant under 20 weeks, positive pregnancy test, pregnant in first trimester]
      often: [uterus small for dates, empty gestational sac, vaginal bleeding, asymptomatic, slowly rising hCG, pregnancy symptoms fading, human_chorionic_gonadotropin high, incidental finding, missed period]
      sometimes: [lower abdominal pain, vaginal discharge, painless vaginal bleeding, progesterone low, crampy abdominal pain]
      against: [heavy vaginal bleeding, fetal heartbeat present, passage of tissue from vagina, pregnant beyond 20 weeks]
    risk_factors: {advanced maternal age: 2}
    script:
      epidemiology: A few percent of pregnancies.
      pathophysiology: The embryo dies but is retained.
      presentation: Nausea and breast tenderness fade, with at most brown spotting. At a routine early scan the embryo is small and has no heartbeat, or the sac is empty, while the cervix remains closed.
      criteria: Ultrasound criteria of nonviability.
      mimics: [threatened_abortion, ectopic_pregnancy]
      cant_miss_features: [infection]
      typical_course: Passes within weeks.
      management: Expectant care, mifepristone with misoprostol, or aspiration.
  septic_abortion:
    name: Septic abortion
    synonyms: [septic miscarriage, postabortal sepsis, infected abortion, postabortion sepsis]
    icd10: O03.87
    importance: 5
    prevalence: rare
    age: [16, 42]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [fever, lower abdominal pain]
      usually: [vaginal bleeding, uterine tenderness, foul vaginal discharge, white_blood_cells high, tachycardia, positive pregnancy test, retained tissue in uterus, open cervical os, chills]
      often: [hypotension, cervical motion tenderness, boggy uterus, purulent cervical discharge, pregnant under 20 weeks, lower abdominal tenderness, pelvic pain, malaise, c_reactive_protein high, enlarged uterus, high fever, suprapubic tenderness]
      sometimes: [positive blood culture, lactate high, vomiting, abdominal guarding, hemoglobin low, tachypnea, platelets low, nausea, adnexal tenderness]
    risk_factors: {uterine curettage: 20, spontaneous_abortion: 15, recent abortion: 30}
    script:
      epidemiology: Mostly after unsafe abortion.
      pathophysiology: Retained products become infected.
      presentation: Days after a miscarriage or an unsafe termination, a woman has fever, rigors, pelvic pain and foul, bloody discharge. The os is open and the soft, tender uterus holds retained tissue.
      criteria: Uterine infection around a pregnancy loss.
      mimics: [pelvic_inflammatory_disease, ectopic_pregnancy]
      cant_miss_features: [septic shock, perforation]
      typical_course: Can kill in hours.
      management: Broad antibiotics and prompt evacuation.
  hydatidiform_mole:
    name: Hydatidiform mole
    synonyms: [molar pregnancy, complete mole, complete hydatidiform mole, vesicular mole, complete molar pregnancy, hydatid mole, molar gestation]
    parents: [gestational_trophoblastic_disease]
    icd10: O01.9
    importance: 4
    prevalence: rare
    age: [15, 46]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, snowstorm uterus]
      usually: [vaginal bleeding, hCG above 100000, pregnant under 20 weeks, nausea, enlarged uterus]
      often: [uterus large for dates, vomiting, persistent vomiting, absent fetal heartbeat, missed period, pelvic pressure, amenorrhea, pregnant in first trimester, uterine mass, painless vaginal bleeding]
      sometimes: [grape-like vesicles from vagina, high blood pressure, suppressed TSH, adnexal mass, tachycardia, hemoglobin low, urine_protein high, lower abdominal pain, theca lutein cysts, free_thyroxine high, heat intolerance, tremor, pelvic pain, passage of tissue from vagina, palpitations, thyrotoxic pattern, morning vomiting, bilateral ovarian masses, food cravings or aversions]
      against: [fetal heartbeat present]
    risk_factors: {East Asian ancestry: 2, previous pregnancy loss: 2, advanced maternal age: 2}
    script:
      epidemiology: One in a thousand pregnancies.
      pathophysiology: Excess paternal genome drives trophoblast growth.
      presentation: In early pregnancy there is prune-juice bleeding, relentless vomiting and a uterus too big for dates, sometimes with passage of grape-like vesicles or early preeclampsia. The hCG is huge and ultrasound shows a snowstorm with no fetus.
      criteria: Ultrasound and histology.
      mimics: [spontaneous_abortion, hyperemesis_gravidarum, choriocarcinoma]
      cant_miss_features: [thyroid storm, persistent hCG]
      typical_course: Some become neoplastic.
      management: Suction evacuation and serial hCG.
  choriocarcinoma:
    name: Choriocarcinoma
    synonyms: [gestational choriocarcinoma, chorioepithelioma]
    parents: [gestational_trophoblastic_disease, cancer, gestational_trophoblastic_neoplasia]
    icd10: C58
    importance: 4
    prevalence: very_rare
    age: [18, 48]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [human_chorionic_gonadotropin high, positive pregnancy test]
      usually: [vaginal bleeding, trophoblast without villi, enlarged uterus, multiple lung nodules]
      often: [hCG above 100000, hemoptysis, dyspnea, cough, uterine mass, hemoglobin low, fatigue, irregular periods]
      sometimes: [headache, chest pain, weight loss, pelvic pain, suppressed TSH, theca lutein cysts, multiple brain lesions, seizure, amenorrhea, multiple liver masses, heavy vaginal bleeding, nausea, vaginal wall mass, painless vaginal bleeding, thickened endometrium]
      against: [intrauterine pregnancy on ultrasound]
    risk_factors: {hydatidiform_mole: 100, postpartum: 10, previous pregnancy loss: 3, recent abortion: 4}
    script:
      epidemiology: Rare, half after a mole.
      pathophysiology: Malignant trophoblast spreads through the blood.
      presentation: Weeks to months after a mole, miscarriage or birth, bleeding continues and the woman coughs blood. The hCG is very high, the lungs show cannonball nodules, and the hemorrhagic tumor has no villi.
      criteria: Rising hCG after pregnancy.
      mimics: [hydatidiform_mole, retained_products_of_conception]
      cant_miss_features: [brain metastases]
      typical_course: Aggressive but curable.
      management: Methotrexate or combination chemotherapy.
  hyperemesis_gravidarum:
    name: Hyperemesis gravidarum
    synonyms: [pernicious vomiting of pregnancy, severe morning sickness]
    icd10: O21.0
    importance: 3
    prevalence: common
    age: [17, 40]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vomiting, nausea, recurrent vomiting]
      usually: [persistent vomiting, pregnant in first trimester, weight loss, dehydration, urine_ketones high, positive pregnancy test]
      often: [dry mucous membranes, tachycardia, potassium low, fatigue, lightheadedness, metabolic alkalosis, chloride low, urine_specific_gravity high, orthostatic hypotension, loss of appetite, food cravings or aversions, retching, generalized weakness, human_chorionic_gonadotropin high, intrauterine pregnancy on ultrasound, bicarbonate high, orthostatic dizziness, vomiting after meals, low urine chloride, sensitivity to smells]
      sometimes: [suppressed TSH, elevated transaminases, sodium low, oliguria, blood_urea_nitrogen high, dark urine, reduced skin turgor, hematocrit high, drooling, hypotension, free_thyroxine high, morning vomiting, thyrotoxic pattern, orthostatic tachycardia, sunken eyes, fruity breath]
      against: [fever, diarrhea, pregnant in third trimester, abdominal tenderness]
    risk_factors: {multiple gestation: 3, hydatidiform_mole: 5}
    script:
      epidemiology: About one percent of pregnancies.
      pathophysiology: Placental hormones stimulate the vomiting center.
      presentation: At around nine weeks of pregnancy a woman vomits all day, cannot keep food or water down, and has lost over five percent of her weight. She is dry and dizzy with ketones in the urine.
      criteria: Persistent vomiting with weight loss and dehydration.
      mimics: [hydatidiform_mole, gastroenteritis, acute_pyelonephritis]
      cant_miss_features: [Wernicke encephalopathy]
      typical_course: Usually eases by twenty weeks.
      management: Fluids, thiamine and antiemetics.
  gestational_hypertension:
    name: Gestational hypertension
    synonyms: [pregnancy-induced hypertension, transient hypertension of pregnancy]
    parents: [hypertensive_disorder_of_pregnancy]
    icd10: O13.9
    importance: 3
    prevalence: common
    age: [18, 44]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [high blood pressure, pregnant beyond 20 weeks]
      usually: [asymptomatic, pregnant in third trimester, fetal heartbeat present]
      often: [incidental finding]
      sometimes: [leg swelling, weight gain, headache, severe hypertension, low estimated fetal weight]
      against: [urine_protein high, platelets low, elevated transaminases, visual disturbance, pregnant under 20 weeks, seizure]
    risk_factors: {nulliparous: 2, obesity: 2, multiple gestation: 2}
    script:
      epidemiology: Six percent of pregnancies.
      pathophysiology: Maternal vessels adapt poorly to pregnancy.
      presentation: At routine visits in the second half of pregnancy, a previously normotensive woman has readings of 140/90 or more. She feels well, with no protein in the urine and normal platelets, liver tests and creatinine.
      criteria: New hypertension after twenty weeks without organ injury.
      mimics: [preeclampsia, essential_hypertension]
      cant_miss_features: [headache, proteinuria]
      typical_course: A quarter develop preeclampsia.
      management: Monitoring, labetalol or nifedipine, and delivery at term.
  preeclampsia:
    name: Preeclampsia
    synonyms: [pre-eclampsia, toxemia of pregnancy, preeclampsia with severe features, severe preeclampsia, pre-eclamptic toxemia, postpartum preeclampsia, superimposed preeclampsia, preeclampsia without severe features, mild preeclampsia]
    parents: [hypertensive_disorder_of_pregnancy]
    icd10: O14.90
    importance: 5
    prevalence: common
    age: [16, 44]
    female_share: 1
    course: [hours, days, weeks]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [high blood pressure]
      usually: [urine_protein high, pregnant beyond 20 weeks, pregnant in third trimester, edema, headache, urine_protein_creatinine_ratio high]
      often: [leg swelling, facial swelling, hand swelling, visual disturbance, blurred vision, severe hypertension, hyperreflexia, uric_acid high, weight gain, fetal heartbeat present, pitting edema, bilateral headache]
      sometimes: [right upper quadrant pain, epigastric pain, nausea, vomiting, platelets low, elevated transaminases, creatinine high, clonus, dyspnea, photopsia, scotoma, uterus small for dates, oliguria, low estimated fetal weight, oligohydramnios, pulmonary edema, right upper quadrant tenderness, reduced fetal movement, lactate_dehydrogenase high, asymptomatic, throbbing headache, sudden onset, nephrotic-range proteinuria, puffy fingers, foamy urine, schistocytes, isolated thrombocytopenia, late decelerations]
      rarely: [cotton wool spots]
      against: [pregnant under 20 weeks, seizure]
    risk_factors: {nulliparous: 2.5, essential_hypertension: 4, multiple gestation: 3, diabetes_mellitus: 2.5, obesity: 2, antiphospholipid_syndrome: 6, chronic_kidney_disease: 4, systemic_lupus_erythematosus: 3, family preeclampsia: 3, in vitro fertilization: 2, advanced maternal age: 2}
    script:
      epidemiology: Four percent of pregnancies.
      pathophysiology: An ischemic placenta injures maternal endothelium.
      presentation: Late in a first pregnancy a woman has a persistent headache, blurred vision or flashing spots, and sudden swelling of the face and hands. Blood pressure is high, reflexes are brisk and the urine contains protein.
      criteria: New hypertension after twenty weeks with proteinuria or organ injury.
      mimics: [gestational_hypertension, hellp_syndrome, migraine]
      cant_miss_features: [seizure, stroke, abruption]
      typical_course: Worsens until delivery.
      management: Pressure control, magnesium sulfate and delivery.
  eclampsia:
    name: Eclampsia
    synonyms: [eclamptic seizure]
    parents: [preeclampsia]
    icd10: O15.9
    importance: 5
    prevalence: uncommon
    age: [15, 42]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [seizure]
      usually: [high blood pressure, generalized tonic-clonic seizure, urine_protein high, headache, pregnant beyond 20 weeks, hyperreflexia, postictal state, edema]
      often: [severe hypertension, visual disturbance, confusion, clonus, pregnant in third trimester, blurred vision, leg swelling, facial swelling, decreased consciousness, uric_acid high, parieto-occipital edema, drowsiness, low estimated fetal weight, eyes rolled back, foaming at the mouth, unresponsive during spells]
      sometimes: [right upper quadrant pain, platelets low, elevated transaminases, abnormal fetal heart tracing, tongue biting, epigastric pain, nausea, vomiting, creatinine high, vision loss, agitation, incontinence during episode, prolonged seizure, photopsia, schistocytes, late decelerations]
      against: [pregnant under 20 weeks, epilepsy]
    risk_factors: {nulliparous: 2, no prenatal care: 4}
    script:
      epidemiology: Rare with good prenatal care.
      pathophysiology: Cerebral autoregulation fails.
      presentation: A woman in late pregnancy or just after birth, with headache, visual disturbance and high blood pressure, has a generalized convulsion and is drowsy afterward. There is proteinuria and no history of epilepsy.
      criteria: A new seizure in preeclampsia.
      mimics: [cerebral_venous_thrombosis, epilepsy]
      cant_miss_features: [cerebral hemorrhage]
      typical_course: Recurs without magnesium.
      management: Magnesium sulfate, pressure control and delivery.
  hellp_syndrome:
    name: HELLP syndrome
    synonyms: [HELLP, hemolysis elevated liver enzymes and low platelets]
    parents: [preeclampsia]
    icd10: O14.20
    importance: 5
    prevalence: uncommon
    age: [18, 44]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [platelets low, elevated transaminases, lactate_dehydrogenase high]
      usually: [right upper quadrant pain, high blood pressure, urine_protein high, schistocytes, nausea, pregnant in third trimester, hemoglobin low, malaise, haptoglobin low, aspartate_aminotransferase high, alanine_aminotransferase high, hemolysis pattern]
      often: [epigastric pain, vomiting, headache, bilirubin_total high, right upper quadrant tenderness, edema, bilirubin_indirect high, fatigue, uric_acid high, severe hypertension, pregnant beyond 20 weeks, transaminases over five times normal, hepatocellular pattern, predominantly unconjugated bilirubin, bicytopenia, platelets below 50, low estimated fetal weight]
      sometimes: [visual disturbance, jaundice, creatinine high, hyperreflexia, weight gain, dark urine, petechiae, shoulder tip pain, abnormal fetal heart tracing, reticulocytes_percent high, pain radiating to right shoulder, photopsia, echinocytes, prolonged PT and PTT]
      rarely: [transaminases over 1000]
      against: [glucose low, pregnant under 20 weeks]
    script:
      epidemiology: Under one percent of pregnancies.
      pathophysiology: Microangiopathy damages red cells and liver.
      presentation: In the third trimester a woman feels unwell with pain under the right ribs, nausea and vomiting. Blood pressure is raised, and tests show fragmented red cells, high liver enzymes and falling platelets.
      criteria: Hemolysis, raised enzymes and platelets under 100.
      mimics: [acute_fatty_liver_of_pregnancy, thrombotic_thrombocytopenic_purpura, acute_cholecystitis]
      cant_miss_features: [liver hematoma, DIC]
      typical_course: Recovers days after birth.
      management: Magnesium, pressure control and delivery.
  gestational_diabetes:
    name: Gestational diabetes
    synonyms: [gestational diabetes mellitus, GDM, diabetes of pregnancy, pregnancy-induced diabetes]
    wordings: [GDM]
    icd10: O24.419
    importance: 3
    prevalence: common
    age: [22, 44]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [abnormal glucose tolerance test]
      usually: [glucose high, pregnant beyond 20 weeks, asymptomatic]
      often: [fasting_glucose high, urine_glucose high, uterus large for dates, fetal macrosomia, fetal heartbeat present, incidental finding]
      sometimes: [polyhydramnios, excessive thirst, polyuria, fatigue, weight gain, urinary frequency, acanthosis nigricans, hemoglobin_a1c high, recurrent urinary infections]
    risk_factors: {obesity: 3, family diabetes_mellitus: 2, polycystic_ovary_syndrome: 2.5, previous large baby: 5, overweight: 1.5, advanced maternal age: 2}
    script:
      epidemiology: About one pregnancy in ten.
      pathophysiology: Placental hormones cause insulin resistance.
      presentation: At 24 to 28 weeks, an overweight woman who feels well fails her glucose challenge and tolerance tests. The baby measures large, with extra amniotic fluid, and a previous baby weighed over nine pounds.
      criteria: An abnormal tolerance test in pregnancy.
      mimics: [type_2_diabetes]
      cant_miss_features: [macrosomia]
      typical_course: Resolves at birth but predicts diabetes.
      management: Diet, monitoring and insulin if needed.
  intrahepatic_cholestasis_of_pregnancy:
    name: Intrahepatic cholestasis of pregnancy
    synonyms: [obstetric cholestasis, cholestasis of pregnancy]
    icd10: O26.649
    importance: 4
    prevalence: uncommon
    age: [20, 43]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [itching, bile_acids high]
      usually: [itching of palms and soles, itching at night, pregnant in third trimester, generalized itching, elevated transaminases, alanine_aminotransferase high, pregnant beyond 20 weeks]
      often: [excoriations, alkaline_phosphatase high, insomnia, aspartate_aminotransferase high, fetal heartbeat present, negative viral hepatitis tests]
      sometimes: [bilirubin_total high, jaundice, dark urine, pale stool, fatigue, nausea, loss of appetite, bilirubin_direct high, steatorrhea, scleral icterus, meconium stained fluid, no response to antihistamines]
      against: [wheals, high blood pressure, platelets low]
    risk_factors: {multiple gestation: 3, in vitro fertilization: 2, hepatitis_c: 3}
    script:
      epidemiology: About one percent of pregnancies.
      pathophysiology: Hormones impair bile transport.
      presentation: In the last trimester a woman has intense itching all over, worst on the palms and soles and at night, so that she cannot sleep. There are scratch marks but no rash, and occasionally dark urine or mild jaundice. Bile acids and transaminases are raised, while blood pressure and platelets are normal.
      criteria: Itch with raised bile acids.
      mimics: [acute_fatty_liver_of_pregnancy, polymorphic_eruption_of_pregnancy]
      cant_miss_features: [stillbirth]
      typical_course: Resolves after birth.
      management: Ursodeoxycholic acid and timed delivery.
  polymorphic_eruption_of_pregnancy:
    name: Polymorphic eruption of pregnancy
    synonyms: [pruritic urticarial papules and plaques of pregnancy, PUPPP, toxemic rash of pregnancy]
    parents: [dermatosis_of_pregnancy]
    icd10: O26.86
    importance: 1
    prevalence: uncommon
    age: [18, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [itchy rash, itching]
      usually: [pregnant in third trimester, papules, striae, truncal rash, wheals, rash within stretch marks]
      often: [skin plaques, rash on legs, rash on buttocks, skin redness]
      sometimes: [rash on arms, excoriations, insomnia, rash sparing palms and soles, vesicles, target lesions, spongiosis]
      against: [tense bullae, bile_acids high, fever, rash starting around navel]
    risk_factors: {nulliparous: 3, multiple gestation: 4}
    script:
      epidemiology: One in two hundred pregnancies.
      pathophysiology: Skin stretching probably triggers inflammation.
      presentation: Late in a first pregnancy, very itchy red bumps and hive-like plaques erupt in the stretch marks of the belly, sparing the navel, and spread to the thighs and buttocks.
      criteria: Typical appearance.
      mimics: [intrahepatic_cholestasis_of_pregnancy, scabies]
      cant_miss_features: [blisters around the navel]
      typical_course: Clears after birth.
      management: Topical steroids and antihistamines.
  acute_fatty_liver_of_pregnancy:
    name: Acute fatty liver of pregnancy
    synonyms: [AFLP]
    icd10: O26.619
    importance: 5
    prevalence: rare
    age: [18, 43]
    female_share: 1
    course: [days]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [elevated transaminases, bilirubin_total high]
      usually: [pregnant in third trimester, nausea, vomiting, jaundice, abdominal pain, glucose low, prothrombin_time high, creatinine high, white_blood_cells high, malaise, fibrinogen low, international_normalized_ratio high, alanine_aminotransferase high, aspartate_aminotransferase high]
      often: [right upper quadrant pain, confusion, ammonia high, platelets low, uric_acid high, loss of appetite, high blood pressure, epigastric pain, fatigue, partial_thromboplastin_time high, antithrombin low, scleral icterus, hepatic steatosis on biopsy, right upper quadrant tenderness, transaminases over five times normal, glucose below 55, negative viral hepatitis tests, prolonged PT and PTT]
      sometimes: [excessive thirst, ascites, echogenic liver, polyuria, headache, urine_protein high, asterixis, abnormal fetal heart tracing, lactate high, abnormal bleeding, oozing from puncture sites]
    risk_factors: {multiple gestation: 4}
    script:
      epidemiology: One in ten thousand pregnancies.
      pathophysiology: Fetal fatty acid oxidation defects overload the maternal liver.
      presentation: Near term, days of vomiting and upper belly pain lead to jaundice, confusion and low blood sugar, with deranged clotting and kidney failure. Liver cells are filled with tiny fat droplets.
      criteria: The Swansea criteria.
      mimics: [hellp_syndrome, viral_hepatitis]
      cant_miss_features: [liver failure, DIC]
      typical_course: Recovers after delivery.
      management: Glucose, blood products and immediate delivery.
  placenta_previa:
    name: Placenta previa
    synonyms: [placenta praevia, low-lying placenta]
    parents: [antepartum_hemorrhage]
    icd10: O44.00
    importance: 5
    prevalence: uncommon
    age: [22, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant]
    findings:
      nearly_always: [placenta covering cervix, vaginal bleeding, pregnant beyond 20 weeks]
      usually: [painless vaginal bleeding, pregnant in third trimester]
      often: [sudden onset, fetal heartbeat present, fetal malpresentation]
      sometimes: [heavy vaginal bleeding, postcoital bleeding, tachycardia, hemoglobin low, uterine contractions, hypotension, pallor, lightheadedness, episodic course, incidental finding, irregular contractions]
      against: [uterine tenderness, rigid uterus, abdominal pain]
    risk_factors: {previous cesarean delivery: 3, grand multiparity: 2, multiple gestation: 2, smoking: 1.5, in vitro fertilization: 3, uterine curettage: 2, no prenatal care: 2, advanced maternal age: 2}
    script:
      epidemiology: One in two hundred births.
      pathophysiology: The placenta overlies the cervix.
      presentation: In the third trimester a woman with a previous cesarean has sudden, painless, bright red bleeding, sometimes after sex. The uterus is soft and nontender, the baby lies high or transverse, and its heart tracing is normal.
      criteria: Transvaginal ultrasound.
      mimics: [placental_abruption, vasa_previa]
      cant_miss_features: [hemorrhage after digital examination]
      typical_course: Bleeds recur and grow.
      management: No digital examination, and planned cesarean.
  placental_abruption:
    name: Placental abruption
    synonyms: [abruptio placentae, abruption of the placenta, premature separation of the placenta, abruptio placenta, placenta abruption, concealed abruption]
    parents: [antepartum_hemorrhage]
    icd10: O45.90
    importance: 5
    prevalence: uncommon
    age: [18, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant]
    findings:
      nearly_always: [pregnant beyond 20 weeks]
      usually: [vaginal bleeding, abdominal pain, uterine tenderness, uterine contractions, abnormal fetal heart tracing, sudden onset, pregnant in third trimester]
      often: [rigid uterus, back pain, tachycardia, severe abdominal pain, retroplacental clot, reduced fetal movement, high blood pressure, uterine tachysystole, constant abdominal pain, lower abdominal pain, abdominal tenderness, late decelerations, sudden abdominal pain]
      sometimes: [hypotension, fibrinogen low, hemoglobin low, absent fetal heartbeat, platelets low, heavy vaginal bleeding, pallor, shock, prothrombin_time high, d_dimer high, nausea, oozing from puncture sites, regular contractions, open cervical os, cervical effacement, clammy skin, cold extremities, anxiety, vomiting, prolonged PT and PTT, subchorionic hematoma, low estimated fetal weight]
      against: [placenta covering cervix, painless vaginal bleeding]
    risk_factors: {cocaine: 8, essential_hypertension: 3, preeclampsia: 4, abdominal trauma: 8, motor vehicle collision: 8, smoking: 2, polyhydramnios: 2, recent fall: 3, amphetamine: 4, urine_cocaine high: 4}
    script:
      epidemiology: One percent of pregnancies.
      pathophysiology: Bleeding shears the placenta from the wall.
      presentation: In late pregnancy, after a crash, cocaine or high blood pressure, there is sudden constant belly and back pain with dark bleeding. The uterus is tender and woody hard with rapid contractions, and the fetus is distressed.
      criteria: Clinical, as ultrasound often misses it.
      mimics: [placenta_previa, uterine_rupture, preterm_labor]
      cant_miss_features: [concealed hemorrhage, DIC]
      typical_course: Can kill the fetus in minutes.
      management: Resuscitation and urgent delivery.
  vasa_previa:
    name: Vasa previa
    synonyms: [vasa praevia]
    parents: [antepartum_hemorrhage]
    icd10: O69.4XX0
    importance: 5
    prevalence: rare
    age: [22, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant]
    findings:
      nearly_always: [vaginal bleeding, pregnant in third trimester]
      usually: [painless vaginal bleeding, leaking amniotic fluid, abnormal fetal heart tracing, fetal vessels over cervix]
      often: [uterine contractions, sudden onset]
      sometimes: [absent fetal heartbeat, fetal tachycardia, open cervical os, reduced fetal movement, pregnant at term, fetal malpresentation, variable decelerations]
      against: [hypotension, uterine tenderness]
    risk_factors: {fertility drug: 5, multiple gestation: 3, in vitro fertilization: 8, placenta_previa: 8}
    script:
      epidemiology: One in 2,500 births.
      pathophysiology: Unprotected fetal vessels cross the os and tear.
      presentation: The moment the membranes rupture or are broken in labor, painless vaginal bleeding begins and the fetal heart slows abruptly or turns sinusoidal, while the mother's pulse and pressure stay normal and the uterus is soft. Doppler shows fetal vessels crossing the os, from a velamentous cord or an extra placental lobe.
      criteria: Color Doppler ultrasound.
      mimics: [placenta_previa, placental_abruption]
      cant_miss_features: [fetal exsanguination]
      typical_course: The fetus bleeds out in minutes.
      management: Emergency cesarean, or planned if known.
  placenta_accreta:
    name: Placenta accreta
    synonyms: [placenta accreta spectrum, morbidly adherent placenta, placenta increta, placenta percreta]
    parents: [postpartum_hemorrhage]
    icd10: O43.219
    importance: 5
    prevalence: rare
    age: [26, 45]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [placenta fails to separate]
      usually: [heavy bleeding at delivery, heavy vaginal bleeding, just delivered]
      often: [placenta covering cervix, tachycardia, hypotension, hemoglobin low]
      sometimes: [gross hematuria, pallor, shock, vaginal bleeding, enlarged uterus, retained tissue in uterus, lightheadedness, painless vaginal bleeding]
    risk_factors: {previous cesarean delivery: 10, placenta_previa: 20, uterine curettage: 3, grand multiparity: 2, in vitro fertilization: 3}
    script:
      epidemiology: Rising with cesarean rates.
      pathophysiology: Villi attach directly to myometrium.
      presentation: After a birth in a woman with earlier cesareans, the placenta will not come away. Attempts at manual removal find no plane, bring it out in pieces and provoke torrential bleeding.
      criteria: Ultrasound or findings at delivery.
      mimics: [uterine_atony, retained_products_of_conception]
      cant_miss_features: [massive hemorrhage]
      typical_course: Bleeds heavily if disturbed.
      management: Planned cesarean hysterectomy.
  uterine_rupture:
    name: Uterine rupture
    synonyms: [ruptured uterus]
    icd10: O71.1
    importance: 5
    prevalence: rare
    age: [22, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant]
    findings:
      nearly_always: [pregnant in third trimester]
      usually: [abnormal fetal heart tracing, abdominal pain, sudden abdominal pain, severe abdominal pain, loss of fetal station, tachycardia]
      often: [vaginal bleeding, hypotension, uterine contractions, abdominal tenderness, pregnant at term, sudden onset, open cervical os, uterine tenderness, pallor, peritoneal signs, regular contractions, late decelerations, variable decelerations]
      sometimes: [gross hematuria, shoulder tip pain, free fluid in abdomen, absent fetal heartbeat, shock, hemoglobin low, abdominal guarding, restlessness, reduced fetal movement, clammy skin, thready pulse, fetal malpresentation, uterine tachysystole]
      against: [rigid uterus]
    risk_factors: {previous cesarean delivery: 25, oxytocin: 4, grand multiparity: 2, prolonged labor: 3}
    script:
      epidemiology: One in two hundred labors after cesarean.
      pathophysiology: The scar gives way.
      presentation: During labor after a previous cesarean, there is sudden tearing pain, contractions stop and the fetal heart plunges. The head recedes up the birth canal, fetal parts are easily felt through the belly, and the mother goes into shock.
      criteria: Found at laparotomy.
      mimics: [placental_abruption, amniotic_fluid_embolism]
      cant_miss_features: [fetal death, shock]
      typical_course: Catastrophic within minutes.
      management: Immediate laparotomy.
  preterm_labor:
    name: Preterm labor
    synonyms: [premature labor, threatened preterm labor, preterm labour, spontaneous preterm labor]
    icd10: O60.00
    importance: 4
    prevalence: uncommon
    age: [16, 43]
    female_share: 1
    course: [hours]
    needs: [pregnant]
    findings:
      nearly_always: [uterine contractions, pregnant before term]
      usually: [open cervical os, cervical effacement, lower abdominal pain, regular contractions, fetal heartbeat present]
      often: [pelvic pressure, low back pain, short cervix, crampy abdominal pain, vaginal discharge, positive fetal fibronectin, pregnant in third trimester]
      sometimes: [bloody show, vaginal bleeding, leaking amniotic fluid, pelvic pain, pregnant in second trimester, diarrhea, irregular contractions, positive ferning test]
      against: [pregnant at term, rigid uterus, fever]
    risk_factors: {multiple gestation: 5, urinary_tract_infection: 2, smoking: 1.5, previous preterm delivery: 4, cervical conization: 2, polyhydramnios: 2, bacterial_vaginosis: 2, cocaine: 2}
    script:
      epidemiology: One in ten births is preterm.
      pathophysiology: Infection, stretch or bleeding starts labor early.
      presentation: Before 37 weeks a woman has regular, painful tightenings every few minutes that do not settle with rest or fluids, with period-like cramps, low backache, pelvic pressure and a pink mucus discharge. The cervix is short, thinning and opening, and the fetal fibronectin test is positive.
      criteria: Regular contractions with cervical change.
      mimics: [false_labor, placental_abruption, chorioamnionitis]
      cant_miss_features: [infection, abruption]
      typical_course: Half settle.
      management: Steroids, brief tocolysis, magnesium and streptococcal prophylaxis.
  normal_labor:
    name: Labor at term
    synonyms: [normal labor, active labor, spontaneous labor, term labor]
    icd10: O80
    importance: 3
    prevalence: common
    age: [17, 42]
    female_share: 1
    course: [hours]
    needs: [pregnant]
    findings:
      nearly_always: [uterine contractions, pregnant at term]
      usually: [open cervical os, cervical effacement, lower abdominal pain, fetal heartbeat present, regular contractions]
      often: [bloody show, leaking amniotic fluid, low back pain, pelvic pressure, crampy abdominal pain, progressive course]
      sometimes: [nausea, vomiting, positive ferning test]
      against: [pregnant before term, heavy vaginal bleeding, fever]
    script:
      epidemiology: The usual end of pregnancy.
      pathophysiology: Prostaglandins and oxytocin drive contractions.
      presentation: At 37 to 42 weeks, painful contractions come regularly every three to five minutes and grow longer, stronger and closer together, spreading from the back to the lower belly, with a bloody show or the waters breaking. The cervix steadily thins and dilates, the head descends and the fetal heart is normal.
      criteria: Regular contractions with progressive dilation.
      mimics: [false_labor, placental_abruption]
      cant_miss_features: [fetal distress]
      typical_course: Hours to a day.
      management: Support, monitoring and analgesia.
  false_labor:
    name: False labor
    synonyms: [Braxton Hicks contractions, prodromal labor]
    icd10: O47.9
    importance: 1
    prevalence: uncommon
    age: [17, 42]
    female_share: 1
    course: [hours, days]
    needs: [pregnant]
    findings:
      nearly_always: [uterine contractions]
      usually: [irregular contractions, closed cervical os, pregnant in third trimester, fetal heartbeat present]
      often: [relieved by rest, lower abdominal pain, episodic course, spontaneous resolution]
      sometimes: [pelvic pressure, crampy abdominal pain, low back pain, groin discomfort]
      against: [cervical effacement, vaginal bleeding, leaking amniotic fluid, open cervical os, regular contractions]
    script:
      epidemiology: Very common near term.
      pathophysiology: Uncoordinated uterine activity.
      presentation: In late pregnancy the belly tightens irregularly and mildly for a few seconds to a minute, felt mostly in front, without getting stronger, longer or closer together. It settles with rest, water or a change of position. There is no bleeding or fluid, the baby moves well and the cervix stays closed.
      criteria: No cervical change over hours.
      mimics: [preterm_labor, normal_labor]
      cant_miss_features: [bleeding, leaking fluid]
      typical_course: Comes and goes.
      management: Reassurance.
  prelabor_rupture_of_membranes:
    name: Prelabor rupture of membranes
    synonyms: [premature rupture of membranes, PROM, spontaneous rupture of membranes before labor]
    icd10: O42.90
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant]
    findings:
      nearly_always: [leaking amniotic fluid, pregnant beyond 20 weeks]
      usually: [positive ferning test, sudden onset, fetal heartbeat present]
      often: [oligohydramnios, vaginal discharge, pregnant before term, high vaginal pH, closed cervical os, pregnant in third trimester]
      sometimes: [pelvic pressure, uterine contractions, uterus small for dates, vaginal bleeding, cervical effacement, irregular contractions, regular contractions, variable decelerations]
      against: [fever, uterine tenderness]
    risk_factors: {smoking: 2, bacterial_vaginosis: 2, multiple gestation: 2, previous preterm delivery: 3, polyhydramnios: 2}
    script:
      epidemiology: Eight percent of term pregnancies.
      pathophysiology: Weakened membranes tear.
      presentation: Before contractions begin, a pregnant woman feels a gush and then a steady trickle of clear fluid soaking her underwear. It pools in the vagina, turns nitrazine paper blue and dries in a fern pattern.
      criteria: Pooling with confirmatory tests.
      mimics: [stress_incontinence, chorioamnionitis]
      cant_miss_features: [infection, cord prolapse]
      typical_course: Labor usually follows.
      management: Induce at term, and give antibiotics and steroids if preterm.
  chorioamnionitis:
    name: Chorioamnionitis
    synonyms: [intra-amniotic infection, intraamniotic infection, amnionitis, intrauterine inflammation or infection]
    icd10: O41.1290
    importance: 5
    prevalence: uncommon
    age: [16, 42]
    female_share: 1
    course: [hours, days]
    needs: [pregnant]
    findings:
      nearly_always: [fever]
      usually: [fetal tachycardia, tachycardia, white_blood_cells high, leaking amniotic fluid, pregnant beyond 20 weeks]
      often: [uterine tenderness, prolonged rupture of membranes, foul vaginal discharge, uterine contractions, abdominal pain, chills, c_reactive_protein high, neutrophils_percent high, lower abdominal pain, open cervical os, positive ferning test, regular contractions]
      sometimes: [purulent cervical discharge, prolonged labor, malaise, abnormal fetal heart tracing, oligohydramnios, hypotension, positive blood culture, sweating, reduced fetal movement, meconium stained fluid, high fever, cervical effacement]
      against: [costovertebral angle tenderness, postpartum]
    risk_factors: {prelabor_rupture_of_membranes: 8, maternal group B strep: 2}
    script:
      epidemiology: A few percent of births.
      pathophysiology: Vaginal bacteria ascend into the amniotic sac.
      presentation: A woman whose waters broke many hours ago, or who is in a long labor with repeated vaginal examinations, develops fever, chills, a racing pulse and a uterus that is tender between contractions. The fetal heart is above 160, the leaking fluid is cloudy and foul, and the white count is high.
      criteria: Fever with fetal tachycardia, leukocytosis or pus.
      mimics: [acute_pyelonephritis, acute_appendicitis]
      cant_miss_features: [maternal and neonatal sepsis]
      typical_course: Resolves after delivery.
      management: Ampicillin, gentamicin and delivery.
  cervical_insufficiency:
    name: Cervical insufficiency
    synonyms: [incompetent cervix, cervical incompetence, cervical weakness]
    icd10: O34.30
    importance: 4
    prevalence: rare
    age: [20, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      usually: [short cervix, open cervical os, pregnant in second trimester, fetal heartbeat present]
      often: [pelvic pressure, previous pregnancy loss, vaginal discharge, cervical effacement, asymptomatic]
      sometimes: [vaginal bleeding, low back pain, recurrent pregnancy loss, leaking amniotic fluid, bloody show, incidental finding, clear mucoid vaginal discharge]
      against: [uterine contractions, fever]
    risk_factors: {cervical_intraepithelial_neoplasia: 4, ehlers_danlos_syndrome: 6, uterine curettage: 2, cervical conization: 8, previous preterm delivery: 5}
    script:
      epidemiology: Under one percent of pregnancies.
      pathophysiology: A weak cervix opens under load.
      presentation: In mid-pregnancy a woman with a past cone biopsy or painless second-trimester losses feels only pelvic pressure and more discharge. The cervix is short and open with membranes bulging, without contractions.
      criteria: Painless second-trimester dilation.
      mimics: [preterm_labor]
      cant_miss_features: [membrane rupture]
      typical_course: Recurs in later pregnancies.
      management: Cerclage or vaginal progesterone.
  umbilical_cord_prolapse:
    name: Umbilical cord prolapse
    synonyms: [cord prolapse, prolapsed cord]
    icd10: O69.0XX0
    importance: 5
    prevalence: rare
    age: [18, 43]
    female_share: 1
    course: [minutes]
    needs: [pregnant]
    findings:
      nearly_always: [pregnant beyond 20 weeks, leaking amniotic fluid]
      usually: [cord palpable in vagina, abnormal fetal heart tracing, open cervical os, sudden onset]
      often: [uterine contractions, fetal malpresentation, variable decelerations, regular contractions]
      sometimes: [reduced fetal movement, pregnant before term, pelvic pressure, positive ferning test]
      against: [vaginal bleeding, uterine tenderness]
    risk_factors: {polyhydramnios: 5, multiple gestation: 3}
    script:
      epidemiology: A few per thousand births.
      pathophysiology: The presenting part compresses the cord.
      presentation: Just after the waters break or are ruptured, with a breech, a transverse lie or a high head, the fetal heart drops abruptly, with deep variable decelerations or a sustained bradycardia. The mother has no pain or bleeding. A soft, pulsating loop of cord is felt in the vagina or seen at the vulva.
      criteria: The cord is seen or felt.
      mimics: [vasa_previa, placental_abruption]
      cant_miss_features: [fetal asphyxia]
      typical_course: Fatal to the fetus in minutes.
      management: Lift the presenting part and deliver by cesarean.
  intrauterine_fetal_demise:
    name: Intrauterine fetal demise
    synonyms: [stillbirth, intrauterine fetal death, fetal demise, IUFD, fetal death in utero]
    icd10: O36.4XX0
    importance: 4
    prevalence: uncommon
    age: [17, 45]
    female_share: 1
    course: [hours, days]
    needs: [pregnant]
    findings:
      nearly_always: [absent fetal heartbeat, pregnant beyond 20 weeks]
      usually: [reduced fetal movement]
      often: [uterus small for dates]
      sometimes: [vaginal bleeding, uterine contractions, oligohydramnios, fibrinogen low, pregnancy symptoms fading, hydrops fetalis, lower abdominal pain, low estimated fetal weight, meconium stained fluid]
      against: [fetal heartbeat present]
    risk_factors: {diabetes_mellitus: 3, essential_hypertension: 2, smoking: 2, antiphospholipid_syndrome: 5, preeclampsia: 2, obesity: 2, no prenatal care: 3, advanced maternal age: 2}
    script:
      epidemiology: One in 170 births.
      pathophysiology: Placental, cord, genetic or infectious causes.
      presentation: In the second half of pregnancy the mother has not felt the baby kick for a day or more. No heart tones are heard, and ultrasound shows a still heart.
      criteria: No cardiac activity on ultrasound.
      mimics: [placental_abruption, fetal_growth_restriction]
      cant_miss_features: [coagulopathy]
      typical_course: Labor follows within weeks.
      management: Induction, investigation and bereavement care.
  fetal_growth_restriction:
    name: Fetal growth restriction
    synonyms: [intrauterine growth restriction, IUGR, intrauterine growth retardation, FGR]
    icd10: O36.5990
    importance: 4
    prevalence: uncommon
    age: [16, 44]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [low estimated fetal weight, pregnant beyond 20 weeks]
      usually: [uterus small for dates, fetal heartbeat present]
      often: [oligohydramnios, asymptomatic, pregnant in third trimester, incidental finding, late decelerations]
      sometimes: [reduced fetal movement, high blood pressure, abnormal fetal heart tracing, meconium stained fluid]
    risk_factors: {smoking: 3, essential_hypertension: 3, preeclampsia: 4, cocaine: 3, multiple gestation: 3, antiphospholipid_syndrome: 4, heavy alcohol use: 3, chronic_kidney_disease: 3, underweight: 2}
    script:
      epidemiology: Up to a tenth of pregnancies.
      pathophysiology: Usually placental insufficiency.
      presentation: The fundal height lags weeks behind dates in a smoker or hypertensive mother. Ultrasound shows a fetus below the tenth percentile, with a small abdomen, spared head, little fluid and abnormal umbilical flow.
      criteria: Estimated weight under the tenth percentile.
      mimics: [intrauterine_fetal_demise, prelabor_rupture_of_membranes]
      cant_miss_features: [reversed diastolic flow]
      typical_course: Worsens with gestation.
      management: Doppler surveillance and timed delivery.
  rh_alloimmunization:
    name: Rh alloimmunization
    synonyms: [rhesus isoimmunization, Rh sensitization, Rh isoimmunization, RhD alloimmunization, rhesus sensitization]
    icd10: O36.0190
    importance: 4
    prevalence: rare
    age: [20, 44]
    female_share: 1
    course: [weeks, months]
    needs: [pregnant]
    findings:
      nearly_always: [Rh negative blood, maternal anti-D antibodies]
      usually: [previous pregnancy, asymptomatic, blood group incompatibility]
      often: [hydrops fetalis, new red cell alloantibody]
      sometimes: [polyhydramnios, reduced fetal movement, abnormal fetal heart tracing, uterus large for dates]
    risk_factors: {no prenatal care: 5, previous pregnancy loss: 3, blood transfusion: 3, recent abortion: 4}
    script:
      epidemiology: Rare where prophylaxis is routine.
      pathophysiology: Maternal IgG destroys fetal red cells.
      presentation: An Rh-negative woman who had no anti-D immune globulin after an earlier birth or miscarriage has a positive antibody screen with a rising titer in her next pregnancy. The fetus is anemic, with fast middle cerebral artery flow, and in severe cases ascites, effusions, skin edema and excess amniotic fluid.
      criteria: Anti-D with an Rh-positive fetus.
      mimics: [fetal_growth_restriction]
      cant_miss_features: [hydrops]
      typical_course: Worse in each pregnancy.
      management: Doppler surveillance and intrauterine transfusion.
  round_ligament_pain:
    name: Round ligament pain
    synonyms: [round ligament syndrome]
    icd10: O26.899
    importance: 1
    prevalence: uncommon
    age: [18, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [lower abdominal pain]
      usually: [pregnant in second trimester, abdominal pain worse with movement, episodic course, relieved by rest, fetal heartbeat present]
      often: [right lower quadrant pain, pain radiating to groin, unilateral pelvic pain, groin discomfort, closed cervical os, spontaneous resolution]
      sometimes: [left lower quadrant pain]
      against: [fever, vaginal bleeding, uterine contractions, vomiting, peritoneal signs]
    script:
      epidemiology: Common in the second trimester.
      pathophysiology: The growing uterus stretches its ligaments.
      presentation: In mid-pregnancy, brief sharp jabs or pulling are felt low on one side and into the groin on rolling over, standing up or coughing. They pass in seconds with rest and all else is normal.
      criteria: A typical history and normal examination.
      mimics: [acute_appendicitis, preterm_labor]
      cant_miss_features: [fever, bleeding]
      typical_course: Self-limited.
      management: Reassurance and a support belt.
  uterine_atony:
    name: Uterine atony
    synonyms: [atonic uterus, atonic postpartum hemorrhage]
    parents: [postpartum_hemorrhage]
    icd10: O72.1
    importance: 5
    prevalence: uncommon
    age: [17, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [postpartum, pregnant, heavy bleeding at delivery]
    findings:
      nearly_always: [vaginal bleeding, boggy uterus]
      usually: [heavy vaginal bleeding, heavy bleeding at delivery, just delivered, tachycardia, enlarged uterus]
      often: [hypotension, pallor, lightheadedness, hemoglobin low, retained tissue in uterus]
      sometimes: [shock, clammy skin, dizziness, thready pulse, tachypnea, confusion, oliguria, delayed capillary refill]
      against: [fever, fundus not palpable, firm contracted uterus]
    risk_factors: {prolonged labor: 4, multiple gestation: 4, grand multiparity: 3, oxytocin: 2, chorioamnionitis: 3, magnesium sulfate: 2, polyhydramnios: 3, fetal macrosomia: 3, large for gestational age: 3, uterine_fibroids: 2}
    script:
      epidemiology: Causes most postpartum hemorrhage.
      pathophysiology: The myometrium fails to clamp its vessels.
      presentation: Soon after a long labor or the birth of twins or a big baby, blood pours from the vagina with clots. The uterus is soft, boggy and above the navel, and firms briefly with massage.
      criteria: Heavy bleeding with a soft uterus.
      mimics: [retained_products_of_conception, obstetric_laceration, uterine_inversion]
      cant_miss_features: [shock, coagulopathy]
      typical_course: Can kill within hours.
      management: Massage, oxytocin, tranexamic acid, then balloon or surgery.
  obstetric_laceration:
    name: Obstetric laceration
    synonyms: [obstetric genital tract trauma, obstetric perineal tear, perineal laceration, obstetric vaginal laceration, genital tract laceration]
    parents: [postpartum_hemorrhage]
    icd10: O70.9
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [minutes, hours]
    needs: [postpartum, pregnant, heavy bleeding at delivery]
    findings:
      nearly_always: [birth canal laceration]
      usually: [vaginal bleeding, just delivered, perineal pain, firm contracted uterus]
      often: [heavy bleeding at delivery, heavy vaginal bleeding, tachycardia]
      sometimes: [hypotension, hemoglobin low, fecal incontinence, vulvar pain, pallor, lightheadedness, unable to urinate, reduced anal tone, vulvar swelling, fetal macrosomia]
      against: [boggy uterus]
    risk_factors: {difficult delivery: 5, nulliparous: 2, instrumental delivery: 6, large for gestational age: 3, shoulder dystocia at birth: 4}
    script:
      epidemiology: The second commonest cause of bleeding at birth.
      pathophysiology: The birth canal tears.
      presentation: After a forceps or very fast delivery of a large baby, bright blood trickles steadily although the uterus is firm and the placenta complete. A tear or a tense purple hematoma is found.
      criteria: Inspection.
      mimics: [uterine_atony, uterine_rupture]
      cant_miss_features: [concealed hematoma, sphincter injury]
      typical_course: Heals after repair.
      management: Suture repair.
  retained_products_of_conception:
    name: Retained products of conception
    synonyms: [retained placental tissue, RPOC, retained placenta, retained placental fragments]
    parents: [postpartum_hemorrhage]
    icd10: O72.2
    importance: 4
    prevalence: uncommon
    age: [18, 44]
    female_share: 1
    course: [hours, days, weeks]
    needs: [postpartum, spontaneous_abortion, uterine curettage, recent abortion]
    findings:
      nearly_always: [vaginal bleeding]
      usually: [retained tissue in uterus, heavy vaginal bleeding, thickened endometrium]
      often: [lower abdominal pain, enlarged uterus, open cervical os, hemoglobin low, boggy uterus, crampy abdominal pain, pelvic pain]
      sometimes: [fever, uterine tenderness, tachycardia, human_chorionic_gonadotropin high, failure to lactate, passage of tissue from vagina, foul lochia, fatigue, lightheadedness, pallor, heavy bleeding at delivery, placenta fails to separate, lower abdominal tenderness, foul vaginal discharge]
    script:
      epidemiology: About one percent of births.
      pathophysiology: Leftover placenta prevents involution.
      presentation: Days or weeks after a birth or miscarriage, bleeding stays heavy or returns with clots and cramps. The placenta had looked ragged, the uterus is still bulky, and ultrasound shows vascular tissue in the cavity.
      criteria: Ultrasound and histology.
      mimics: [postpartum_endometritis, choriocarcinoma]
      cant_miss_features: [hemorrhage, sepsis]
      typical_course: Bleeds until removed.
      management: Evacuation.
  uterine_inversion:
    name: Uterine inversion
    synonyms: [inversion of the uterus]
    parents: [postpartum_hemorrhage]
    icd10: O71.2
    importance: 5
    prevalence: rare
    age: [17, 43]
    female_share: 1
    course: [minutes]
    needs: [postpartum, pregnant, heavy bleeding at delivery]
    findings:
      usually: [fundus not palpable, vaginal bulge, heavy vaginal bleeding, just delivered, hypotension, lower abdominal pain, heavy bleeding at delivery]
      often: [shock, tachycardia, severe pain, pallor, sudden onset, pelvic pain]
      sometimes: [bradycardia, placenta fails to separate, lightheadedness, hemoglobin low, clammy skin]
    script:
      epidemiology: One in several thousand births.
      pathophysiology: The fundus turns inside out.
      presentation: As the cord is pulled to deliver the placenta, the woman has severe pain, heavy bleeding and collapse. A smooth, round, red mass protrudes from the vagina and the fundus cannot be felt.
      criteria: Examination.
      mimics: [uterine_atony, pelvic_organ_prolapse]
      cant_miss_features: [shock]
      typical_course: Harder to replace with delay.
      management: Immediate manual replacement, then uterotonics.
  postpartum_endometritis:
    name: Postpartum endometritis
    synonyms: [puerperal endometritis, puerperal sepsis, puerperal fever, endomyometritis, postpartum endomyometritis]
    parents: [endometritis, puerperal_infection]
    icd10: O86.12
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [postpartum]
    findings:
      nearly_always: [fever, uterine tenderness]
      usually: [lower abdominal pain, foul lochia, tachycardia, white_blood_cells high, lower abdominal tenderness]
      often: [chills, malaise, foul vaginal discharge, vaginal bleeding, boggy uterus, c_reactive_protein high, pelvic pain, neutrophils_percent high, suprapubic tenderness]
      sometimes: [headache, hypotension, enlarged uterus, cervical motion tenderness, loss of appetite, rigors, high fever, positive blood culture, nausea, retained tissue in uterus, gram-positive cocci in chains]
      against: [breast redness, costovertebral angle tenderness]
    risk_factors: {previous cesarean delivery: 4, prolonged rupture of membranes: 5, prolonged labor: 4, recent surgery: 2, chorioamnionitis: 5, instrumental delivery: 2, born by cesarean: 3}
    script:
      epidemiology: The commonest puerperal infection.
      pathophysiology: Mixed vaginal flora infect the decidua.
      presentation: Two to five days after a cesarean or a long labor with ruptured membranes, the mother has fever, lower belly pain and foul-smelling lochia. The uterus is soft and very tender.
      criteria: Postpartum fever with uterine tenderness.
      mimics: [mastitis, acute_pyelonephritis, septic_pelvic_thrombophlebitis]
      cant_miss_features: [streptococcal toxic shock]
      typical_course: Improves in three days.
      management: Clindamycin and gentamicin.
  septic_pelvic_thrombophlebitis:
    name: Septic pelvic thrombophlebitis
    synonyms: [postpartum ovarian vein thrombophlebitis, puerperal ovarian vein thrombosis]
    parents: [puerperal_infection]
    icd10: O86.81
    importance: 4
    prevalence: rare
    age: [18, 43]
    female_share: 1
    course: [days]
    needs: [postpartum, recent surgery]
    findings:
      nearly_always: [fever]
      usually: [no response to antibiotics, spiking fever, white_blood_cells high, tachycardia]
      often: [lower abdominal pain, chills, right lower quadrant pain, c_reactive_protein high, ovarian vein clot, prolonged fever, pelvic pain, d_dimer high]
      sometimes: [flank pain, nausea, uterine tenderness, right lower quadrant tenderness, abdominal mass, back pain, malaise]
    risk_factors: {postpartum_endometritis: 15, previous cesarean delivery: 3, clindamycin: 3, aminoglycoside: 3}
    script:
      epidemiology: Rare, mostly after cesarean.
      pathophysiology: Infected clot forms in pelvic veins.
      presentation: A week after a cesarean, fever keeps spiking despite broad antibiotics for endometritis, though the woman looks well between spikes. Cultures are negative and no abscess is found; the right ovarian vein may be clotted.
      criteria: Imaging, or response to heparin.
      mimics: [postpartum_endometritis, acute_appendicitis]
      cant_miss_features: [septic emboli]
      typical_course: Settles with anticoagulation.
      management: Antibiotics and heparin.
  amniotic_fluid_embolism:
    name: Amniotic fluid embolism
    synonyms: [anaphylactoid syndrome of pregnancy]
    icd10: O88.12
    importance: 5
    prevalence: rare
    age: [20, 45]
    female_share: 1
    course: [minutes]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [hypotension, sudden onset]
      usually: [hypoxemia, sudden dyspnea, fibrinogen low, tachycardia, respiratory distress, prothrombin_time high, altered mental status, severe hypoxemia]
      often: [cardiac arrest, oozing from puncture sites, cyanosis, platelets low, just delivered, heavy vaginal bleeding, abnormal fetal heart tracing, pulmonary edema, partial_thromboplastin_time high, d_dimer high, tachypnea, shock, fetal squames in lung vessels, uterine contractions, right heart strain, refractory hypotension, prolonged PT and PTT, vasopressor requirement]
      sometimes: [seizure, agitation, right ventricular dilation, sense of impending doom, crackles, boggy uterus, bilateral lung infiltrates, chills, meconium stained fluid, schistocytes, uterine tachysystole]
      against: [fever]
    risk_factors: {oxytocin: 2, placental_abruption: 3}
    script:
      epidemiology: A few per hundred thousand births.
      pathophysiology: Fetal material triggers pulmonary vasospasm and clotting.
      presentation: During labor or minutes after birth, a woman suddenly gasps, turns blue and collapses or convulses, then bleeds from the uterus and every needle site. Fetal squames are found in the lung vessels.
      criteria: Collapse and DIC around delivery.
      mimics: [pulmonary_embolism, eclampsia, anaphylaxis]
      cant_miss_features: [cardiac arrest]
      typical_course: Often fatal.
      management: Resuscitation, massive transfusion and delivery.
  nausea_and_vomiting_of_pregnancy:
    name: Nausea and vomiting of pregnancy
    synonyms: [morning sickness, pregnancy sickness, emesis gravidarum]
    parents: [normal_pregnancy]
    icd10: O21.9
    importance: 1
    prevalence: common
    age: [16, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [nausea]
      usually: [vomiting, pregnant in first trimester, positive pregnancy test, fatigue, food cravings or aversions, intrauterine pregnancy on ultrasound, human_chorionic_gonadotropin high]
      often: [morning vomiting, missed period, breast pain, retching, loss of appetite, fetal heartbeat present, sensitivity to smells]
      sometimes: [heartburn, urinary frequency, lightheadedness, bloating]
      against: [dehydration, urine_ketones high, fever, pregnant in third trimester]
    risk_factors: {multiple gestation: 2}
    script:
      epidemiology: Affects most pregnancies.
      pathophysiology: Placental hormones stimulate the vomiting center.
      presentation: From about six weeks of pregnancy a woman feels queasy, often on waking but at any hour, and vomits once or twice a day, set off by smells or an empty stomach. She keeps fluids and small meals down, holds her weight, and has no belly pain, fever or ketones.
      criteria: Onset in the first trimester without dehydration.
      mimics: [hyperemesis_gravidarum, gastroenteritis]
      cant_miss_features: [weight loss, ketosis]
      typical_course: Usually ends by sixteen to twenty weeks.
      management: Small meals, ginger, and pyridoxine with doxylamine.
  pemphigoid_gestationis:
    name: Pemphigoid gestationis
    synonyms: [herpes gestationis, gestational pemphigoid]
    parents: [dermatosis_of_pregnancy, autoimmune_disease]
    icd10: O26.40
    importance: 3
    prevalence: very_rare
    age: [20, 42]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, postpartum]
    findings:
      nearly_always: [itching, itchy rash]
      usually: [rash starting around navel, tense bullae, wheals, truncal rash, subepidermal blister, skin plaques, pregnant beyond 20 weeks, eosinophilic infiltrate]
      often: [vesicles, papules, linear IgG at dermoepidermal junction, rash on arms, rash on legs, annular lesions, skin redness, pregnant in second trimester]
      sometimes: [rash on palms and soles, target lesions, excoriations]
      against: [mucosal erosions, rash within stretch marks]
    risk_factors: {graves_disease: 4}
    script:
      epidemiology: About one in fifty thousand pregnancies.
      pathophysiology: Antibodies attack BP180 in skin and placenta.
      presentation: In the second or third trimester, or just after birth, intensely itchy, red, hive-like plaques begin around the navel and spread over the trunk and limbs, then form tense blisters. The face and mouth are spared. Biopsy shows a subepidermal split with eosinophils and a line of C3 along the basement membrane.
      criteria: Linear C3 on direct immunofluorescence.
      mimics: [polymorphic_eruption_of_pregnancy, bullous_pemphigoid]
      cant_miss_features: [fetal growth restriction]
      typical_course: Flares at delivery and recurs in later pregnancies.
      management: Topical or oral glucocorticoids.
  gestational_thrombocytopenia:
    name: Gestational thrombocytopenia
    synonyms: [incidental thrombocytopenia of pregnancy]
    parents: [thrombocytopenia]
    icd10: O99.119
    importance: 1
    prevalence: uncommon
    age: [18, 43]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [platelets low]
      usually: [asymptomatic, incidental finding, pregnant in third trimester, isolated thrombocytopenia, fetal heartbeat present]
      sometimes: [mean_platelet_volume high]
      against: [platelets below 50, high blood pressure, schistocytes, elevated transaminases, petechiae]
    risk_factors: {multiple gestation: 2}
    script:
      epidemiology: The commonest cause of low platelets in pregnancy.
      pathophysiology: Dilution and faster turnover lower the count.
      presentation: A routine blood count late in pregnancy shows mildly low platelets, usually above 100 and seldom below 70, in a well woman whose counts were normal before. She has no bruising or bleeding, and blood pressure, liver tests and the smear are normal. The baby is unaffected.
      criteria: Mild isolated thrombocytopenia that resolves after birth.
      mimics: [immune_thrombocytopenia, hellp_syndrome]
      cant_miss_features: [hypertension, a count under 70]
      typical_course: Resolves within weeks of birth.
      management: Repeat counts.
  incomplete_abortion:
    name: Incomplete abortion
    synonyms: [incomplete miscarriage, incomplete spontaneous abortion]
    parents: [spontaneous_abortion]
    icd10: O03.4
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vaginal bleeding, retained tissue in uterus]
      usually: [open cervical os, passage of tissue from vagina, crampy abdominal pain, positive pregnancy test, heavy vaginal bleeding, pregnant in first trimester, pelvic pain]
      often: [tissue within cervical os, uterus small for dates, missed period, thickened endometrium]
      sometimes: [tachycardia, hemoglobin low, lightheadedness, lower abdominal tenderness, slowly rising hCG]
      against: [fetal heartbeat present, closed cervical os, fever]
    risk_factors: {recent abortion: 10}
    script:
      epidemiology: A common form of miscarriage.
      pathophysiology: Part of the conceptus is retained.
      presentation: In early pregnancy a woman passes clots and pieces of gray tissue, yet heavy bleeding and cramps continue. The cervix is open, with tissue in the canal, and the uterus is smaller than dates. Ultrasound shows heterogeneous retained material and no living embryo.
      criteria: Open os with retained tissue.
      mimics: [inevitable_abortion, ectopic_pregnancy]
      cant_miss_features: [hemorrhage, infection]
      typical_course: Bleeds until emptied.
      management: Misoprostol or aspiration.
  inevitable_abortion:
    name: Inevitable abortion
    synonyms: [inevitable miscarriage]
    parents: [spontaneous_abortion]
    icd10: O03.4
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vaginal bleeding, open cervical os]
      usually: [crampy abdominal pain, intrauterine pregnancy on ultrasound, positive pregnancy test, pregnant in first trimester, pelvic pain]
      often: [heavy vaginal bleeding, missed period, low back pain, absent fetal heartbeat, enlarged uterus, retained tissue in uterus, cervical effacement]
      sometimes: [leaking amniotic fluid, fetal heartbeat present, slowly rising hCG, subchorionic hematoma]
      against: [passage of tissue from vagina, closed cervical os, empty uterus on ultrasound, fever]
    script:
      epidemiology: A stage of miscarriage.
      pathophysiology: The cervix opens before expulsion.
      presentation: Before twenty weeks a woman has increasing vaginal bleeding and strong cramps but has passed no tissue. The cervical os is dilated, with blood or bulging membranes in it. Ultrasound shows the gestational sac still inside, low in the uterus.
      criteria: Open os without passage of tissue.
      mimics: [threatened_abortion, incomplete_abortion]
      cant_miss_features: [hemorrhage]
      typical_course: Expulsion follows.
      management: Expectant, medical or surgical evacuation.
  complete_abortion:
    name: Complete abortion
    synonyms: [complete miscarriage, complete spontaneous abortion]
    parents: [spontaneous_abortion]
    icd10: O03.9
    importance: 2
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [vaginal bleeding, empty uterus on ultrasound]
      usually: [passage of tissue from vagina, closed cervical os, bleeding and cramps subsided, positive pregnancy test, pregnant in first trimester]
      often: [crampy abdominal pain, uterus small for dates, pregnancy symptoms fading, missed period, thin endometrium]
      against: [retained tissue in uterus, adnexal mass, fetal heartbeat present, fever]
    script:
      epidemiology: A third of early miscarriages.
      pathophysiology: The whole conceptus is expelled.
      presentation: A woman in early pregnancy had heavy bleeding and cramps, passed a sac or solid white mass with clots, and then the pain stopped and bleeding dwindled to spotting. The cervix is closed, the uterus small, and ultrasound shows an empty cavity with normal adnexa.
      criteria: Empty uterus and falling hCG.
      mimics: [ectopic_pregnancy, incomplete_abortion]
      cant_miss_features: [hCG that fails to fall]
      typical_course: Resolves.
      management: Follow hCG; anti-D if needed.
  ruptured_ectopic_pregnancy:
    name: Ruptured ectopic pregnancy
    synonyms: [ruptured tubal pregnancy, ruptured ectopic]
    parents: [ectopic_pregnancy]
    icd10: O00.90
    importance: 5
    prevalence: rare
    age: [17, 43]
    female_share: 1
    course: [minutes, hours]
    findings:
      nearly_always: [positive pregnancy test, abdominal pain, pelvic free fluid]
      usually: [sudden abdominal pain, severe abdominal pain, tachycardia, hypotension, missed period, empty uterus on ultrasound, vaginal bleeding, peritoneal signs, lower abdominal pain, adnexal tenderness, lower abdominal tenderness, sudden pelvic pain, unilateral pelvic pain]
      often: [shoulder tip pain, syncope, pallor, hemoglobin low, cervical motion tenderness, adnexal mass, lightheadedness, shock, abdominal rigidity, thready pulse, abdominal pain worse with movement, complex adnexal mass, slowly rising hCG]
      sometimes: [syncope on standing, pain radiating to right shoulder, orthostatic tachycardia]
      rarely: [flank or periumbilical bruising]
      against: [intrauterine pregnancy on ultrasound]
    risk_factors: {previous ectopic pregnancy or tubal surgery: 6, pelvic_inflammatory_disease: 3, in vitro fertilization: 4}
    script:
      epidemiology: A leading cause of early maternal death.
      pathophysiology: The tube bursts.
      presentation: Six to eight weeks after her last period a woman has sudden severe lower abdominal pain, shoulder tip pain and faints. She is pale, tachycardic and hypotensive, with a guarded abdomen. The pregnancy test is positive, the uterus empty and the pelvis full of blood.
      criteria: Positive hCG with hemoperitoneum.
      mimics: [ruptured_ovarian_cyst, acute_appendicitis]
      cant_miss_features: [shock]
      typical_course: Fatal if untreated.
      management: Resuscitation and emergency surgery.
  partial_hydatidiform_mole:
    name: Partial hydatidiform mole
    synonyms: [partial mole, partial molar pregnancy, incomplete mole]
    parents: [hydatidiform_mole]
    icd10: O01.1
    importance: 3
    prevalence: rare
    age: [17, 45]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [positive pregnancy test, triploid molar tissue]
      usually: [vaginal bleeding, pregnant in first trimester, human_chorionic_gonadotropin high]
      often: [absent fetal heartbeat, uterus small for dates, missed period, crampy abdominal pain, nausea, intrauterine pregnancy on ultrasound]
      sometimes: [snowstorm uterus, oligohydramnios, low estimated fetal weight]
      against: [theca lutein cysts]
    script:
      epidemiology: One in 700 pregnancies.
      pathophysiology: Two sperm fertilize one egg.
      presentation: A woman seems to be miscarrying late in the first trimester, with bleeding and a uterus normal or small for dates. Ultrasound shows fetal parts and a thick placenta with cystic spaces. The tissue has some swollen villi, focal trophoblastic proliferation and a triploid karyotype, and stains for p57.
      criteria: Histology and ploidy.
      mimics: [missed_abortion, incomplete_abortion]
      cant_miss_features: [persistent hCG]
      typical_course: Rarely becomes malignant.
      management: Evacuation and hCG follow-up.
  invasive_mole:
    name: Invasive mole
    synonyms: [chorioadenoma destruens, invasive hydatidiform mole]
    parents: [gestational_trophoblastic_disease, gestational_trophoblastic_neoplasia]
    icd10: D39.2
    importance: 4
    prevalence: very_rare
    age: [17, 48]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [human_chorionic_gonadotropin high, positive pregnancy test]
      usually: [hCG plateau after mole, vaginal bleeding, enlarged uterus, uterine mass, uterine curettage]
      often: [theca lutein cysts, pelvic pain]
      sometimes: [hemoglobin low, pelvic free fluid, lung nodule]
      against: [trophoblast without villi, fetal heartbeat present]
    risk_factors: {hydatidiform_mole: 50}
    script:
      epidemiology: Follows 15 percent of complete moles.
      pathophysiology: Molar villi invade muscle.
      presentation: Weeks after evacuation of a molar pregnancy, bleeding continues, the uterus stays bulky and hCG plateaus or rises. Ultrasound shows a vascular mass burrowing into the uterine wall. Hydropic chorionic villi lie within the myometrium; distant spread is unusual.
      criteria: Plateauing or rising hCG.
      mimics: [choriocarcinoma, retained_products_of_conception]
      cant_miss_features: [perforation]
      typical_course: Nearly always cured.
      management: Methotrexate.
  chronic_hypertension_in_pregnancy:
    name: Chronic hypertension in pregnancy
    synonyms: [preexisting hypertension in pregnancy, chronic hypertension complicating pregnancy]
    parents: [hypertensive_disorder_of_pregnancy]
    icd10: O10.919
    importance: 3
    prevalence: uncommon
    age: [25, 45]
    female_share: 1
    course: [weeks, months]
    needs: [pregnant]
    findings:
      nearly_always: [high blood pressure, pregnant]
      usually: [hypertension before 20 weeks, asymptomatic, pregnant under 20 weeks]
      often: [fetal heartbeat present]
      sometimes: [headache, left ventricular hypertrophy, low estimated fetal weight, arteriovenous nicking]
      against: [urine_protein high, platelets low, elevated transaminases, snowstorm uterus]
    risk_factors: {obesity: 3, essential_hypertension: 10}
    script:
      epidemiology: Two percent of pregnancies.
      pathophysiology: Hypertension predates pregnancy.
      presentation: A well, often older or obese woman has blood pressure above 140/90 at prenatal visits before twenty weeks, or had it before conceiving. There is no proteinuria, headache or visual change, and platelets and liver enzymes are normal. It persists beyond twelve weeks postpartum.
      criteria: Onset before twenty weeks.
      mimics: [gestational_hypertension, preeclampsia]
      cant_miss_features: [new proteinuria]
      typical_course: A quarter develop preeclampsia.
      management: Labetalol or nifedipine, and aspirin.
  preterm_prelabor_rupture_of_membranes:
    name: Preterm prelabor rupture of membranes
    synonyms: [PPROM, preterm premature rupture of membranes, preterm PROM]
    parents: [prelabor_rupture_of_membranes]
    icd10: O42.919
    importance: 4
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [pregnant]
    findings:
      nearly_always: [leaking amniotic fluid, pregnant before term]
      usually: [positive ferning test, oligohydramnios, high vaginal pH, fetal heartbeat present]
      often: [closed cervical os, vaginal discharge, sudden onset, short cervix]
      sometimes: [irregular contractions, vaginal bleeding, uterus small for dates, pelvic pressure, variable decelerations]
      against: [fever, regular contractions, pregnant at term]
    risk_factors: {previous preterm delivery: 3, smoking: 2, bacterial_vaginosis: 2, multiple gestation: 2}
    script:
      epidemiology: Three percent of pregnancies.
      pathophysiology: Inflammation weakens the membranes.
      presentation: Before thirty-seven weeks a woman feels a gush or steady trickle of clear fluid from the vagina without contractions. Fluid pools in the posterior fornix, turns nitrazine paper blue and dries in a fern pattern. The amniotic fluid index is low.
      criteria: Pooling and ferning before term.
      mimics: [stress_incontinence, preterm_labor]
      cant_miss_features: [infection, cord prolapse]
      typical_course: Most deliver within a week.
      management: Antibiotics, steroids and timed delivery.
  polyhydramnios_disorder:
    name: Polyhydramnios
    synonyms: [hydramnios, excess amniotic fluid]
    icd10: O40.9XX0
    importance: 3
    prevalence: uncommon
    age: [18, 44]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [polyhydramnios]
      usually: [uterus large for dates, pregnant in third trimester, fetal heartbeat present]
      often: [dyspnea, abdominal distension, weight gain, bilateral leg swelling, fetal malpresentation]
      sometimes: [uterine contractions, fetal macrosomia, heartburn, double bubble sign, glucose high]
      against: [oligohydramnios]
    risk_factors: {diabetes_mellitus: 4, gestational_diabetes: 4, multiple gestation: 3}
    script:
      epidemiology: One percent of pregnancies.
      pathophysiology: The fetus makes too much urine or cannot swallow.
      presentation: Late in pregnancy the abdomen grows quickly and feels tight, and the woman is short of breath. Fundal height exceeds dates, fetal parts are hard to feel and heart tones are distant. The amniotic fluid index is 24 centimeters or more.
      criteria: Deepest pocket of 8 cm or more.
      mimics: [multiple_pregnancy, gestational_diabetes]
      cant_miss_features: [cord prolapse]
      typical_course: Mild cases often resolve.
      management: Seek a cause; amnioreduction if severe.
  oligohydramnios_disorder:
    name: Oligohydramnios
    synonyms: [low amniotic fluid, reduced amniotic fluid volume]
    icd10: O41.00X0
    importance: 3
    prevalence: uncommon
    age: [18, 44]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [oligohydramnios]
      usually: [uterus small for dates, fetal heartbeat present, pregnant in third trimester]
      often: [reduced fetal movement, asymptomatic, low estimated fetal weight]
      sometimes: [variable decelerations, congenital kidney anomaly, high blood pressure, fetal malpresentation, meconium stained fluid, clubfoot, kidney absent on imaging, late decelerations]
      against: [polyhydramnios, positive ferning test]
    risk_factors: {ACE inhibitor: 6, NSAID: 3, angiotensin receptor blocker: 3}
    script:
      epidemiology: Commonest after term.
      pathophysiology: Fetal urine output falls.
      presentation: At a late or overdue prenatal visit the fundal height lags behind dates, fetal parts are easily felt and movements are fewer. Ultrasound shows an amniotic fluid index of 5 centimeters or less, or no pocket deeper than 2. Cord compression causes variable decelerations.
      criteria: Ultrasound.
      mimics: [fetal_growth_restriction, prelabor_rupture_of_membranes]
      cant_miss_features: [fetal compromise]
      typical_course: Depends on the cause.
      management: Surveillance and timed delivery.
  multiple_pregnancy:
    name: Multiple pregnancy
    synonyms: [twin pregnancy, multifetal gestation, twin gestation, multifetal pregnancy]
    icd10: O30.90
    importance: 2
    prevalence: uncommon
    age: [20, 44]
    female_share: 1
    course: [weeks, months]
    needs: [pregnant, positive pregnancy test, missed period]
    findings:
      nearly_always: [multiple gestation]
      usually: [uterus large for dates, fetal heartbeat present, human_chorionic_gonadotropin high, intrauterine pregnancy on ultrasound]
      often: [nausea, vomiting, alpha_fetoprotein high, weight gain, fatigue, fetal malpresentation]
      sometimes: [hemoglobin low, dyspnea, shared placenta, short cervix, low estimated fetal weight]
      against: [snowstorm uterus]
    risk_factors: {in vitro fertilization: 8, fertility drug: 8}
    script:
      epidemiology: Three percent of births.
      pathophysiology: Two eggs are fertilized or one embryo splits.
      presentation: A woman, often after fertility treatment, has marked morning sickness, rapid weight gain and a uterus larger than her dates. Serum hCG and alpha-fetoprotein are higher than expected. Two heartbeats are heard and ultrasound shows two fetuses.
      criteria: Ultrasound.
      mimics: [hydatidiform_mole, polyhydramnios_disorder]
      cant_miss_features: [preterm labor]
      typical_course: Often delivers early.
      management: Establish chorionicity and monitor growth.
  twin_twin_transfusion_syndrome:
    name: Twin-twin transfusion syndrome
    synonyms: [twin-to-twin transfusion syndrome, TTTS, fetofetal transfusion syndrome]
    icd10: O43.029
    importance: 5
    prevalence: rare
    age: [18, 44]
    female_share: 1
    course: [days, weeks]
    needs: [multiple gestation]
    findings:
      nearly_always: [multiple gestation, discordant twin fluid]
      usually: [shared placenta, polyhydramnios, oligohydramnios, pregnant in second trimester]
      often: [uterus large for dates, abdominal distension, low estimated fetal weight]
      sometimes: [hydrops fetalis, dyspnea, uterine contractions, reduced fetal movement]
    script:
      epidemiology: A tenth of monochorionic twins.
      pathophysiology: Placental anastomoses shunt blood.
      presentation: In the second trimester of a twin pregnancy with one placenta, the abdomen enlarges rapidly. One twin is small, anemic and stuck against the wall with little fluid and an empty bladder; the other is large and plethoric, with excess fluid and heart failure.
      criteria: Discordant fluid pockets.
      mimics: [fetal_growth_restriction, polyhydramnios_disorder]
      cant_miss_features: [hydrops]
      typical_course: Often lethal untreated.
      management: Laser ablation.
  breech_presentation:
    name: Breech presentation
    synonyms: [breech, frank breech presentation, breech position]
    parents: [malpresentation]
    icd10: O32.1XX0
    importance: 3
    prevalence: uncommon
    age: [17, 44]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant]
    findings:
      nearly_always: [fetal malpresentation]
      usually: [fetal head in fundus, pregnant in third trimester, fetal heartbeat present]
      often: [asymptomatic, pregnant at term]
      sometimes: [upper abdominal pain, uterine contractions, leaking amniotic fluid, polyhydramnios]
    risk_factors: {uterine_fibroids: 2, multiple gestation: 3, placenta_previa: 2}
    script:
      epidemiology: Three percent at term.
      pathophysiology: The fetus fails to turn.
      presentation: Near term a woman feels a hard lump under her ribs and kicks low in the pelvis. A round, firm, ballotable head lies in the fundus, heart tones are loudest above the navel, and a soft irregular part or a foot presents at the cervix.
      criteria: Ultrasound.
      mimics: [normal_labor, umbilical_cord_prolapse]
      cant_miss_features: [cord prolapse]
      typical_course: Seldom turns after 37 weeks.
      management: External version or cesarean.
  arrest_of_active_labor:
    name: Arrest of active labor
    synonyms: [active phase arrest, arrest of dilation, secondary arrest of dilation, arrested active phase of labor]
    parents: [labor_dystocia]
    icd10: O62.1
    importance: 4
    prevalence: uncommon
    age: [17, 44]
    female_share: 1
    course: [hours]
    needs: [pregnant]
    findings:
      nearly_always: [uterine contractions, cervix stops dilating]
      usually: [pregnant at term, open cervical os, regular contractions, leaking amniotic fluid, prolonged labor]
      often: [cervical effacement, oxytocin, fetal heartbeat present, fetal macrosomia]
      sometimes: [fetal malpresentation, abnormal fetal heart tracing]
      against: [loss of fetal station, closed cervical os]
    risk_factors: {nulliparous: 3, obesity: 2}
    script:
      epidemiology: The leading reason for a first cesarean.
      pathophysiology: Power, passenger and pelvis are mismatched.
      presentation: A woman at term reaches six centimeters or more with ruptured membranes, then the cervix does not change for four hours despite adequate contractions, or for six hours despite oxytocin. The fetus is often large or occiput posterior.
      criteria: No change for four to six hours beyond 6 cm.
      mimics: [normal_labor, cephalopelvic_disproportion]
      cant_miss_features: [infection, rupture]
      typical_course: Does not progress.
      management: Cesarean delivery.
  cephalopelvic_disproportion:
    name: Cephalopelvic disproportion
    synonyms: [fetopelvic disproportion, obstructed labor due to disproportion]
    parents: [labor_dystocia]
    icd10: O33.9
    importance: 4
    prevalence: rare
    age: [15, 42]
    female_share: 1
    course: [hours]
    needs: [pregnant]
    findings:
      nearly_always: [prolonged labor]
      usually: [fetal head not descending, pregnant at term, regular contractions, open cervical os]
      often: [fetal macrosomia, leaking amniotic fluid, cervix stops dilating, uterus large for dates, cervical effacement]
      sometimes: [abnormal fetal heart tracing, short stature, tachycardia, gross hematuria]
      against: [loss of fetal station]
    risk_factors: {nulliparous: 3, gestational_diabetes: 3, large for gestational age: 3}
    script:
      epidemiology: Large babies and small pelves.
      pathophysiology: The head cannot pass.
      presentation: Despite strong contractions and hours of pushing at full dilation, the fetal head stays high and does not descend. It shows marked molding and caput. The baby is large, or the mother short with a narrow pelvis and prominent ischial spines.
      criteria: Failure of descent with adequate contractions.
      mimics: [arrest_of_active_labor, uterine_rupture]
      cant_miss_features: [a retraction ring]
      typical_course: Risks rupture and fistula.
      management: Cesarean delivery.
  shoulder_dystocia:
    name: Shoulder dystocia
    synonyms: [impacted shoulders, impacted fetal shoulder]
    parents: [labor_dystocia]
    icd10: O66.0
    importance: 5
    prevalence: rare
    age: [18, 44]
    female_share: 1
    course: [minutes]
    needs: [pregnant, just delivered]
    findings:
      nearly_always: [turtle sign]
      usually: [pregnant at term, fetal macrosomia]
      often: [prolonged labor, uterine contractions, uterus large for dates, shoulder dystocia at birth, large for gestational age, regular contractions]
      sometimes: [abnormal fetal heart tracing, birth canal laceration, heavy bleeding at delivery]
    risk_factors: {gestational_diabetes: 4, diabetes_mellitus: 4, obesity: 2, previous large baby: 3}
    script:
      epidemiology: One percent of vaginal births.
      pathophysiology: The shoulder lodges behind the symphysis.
      presentation: After a long second stage in a diabetic or obese mother with a large baby, the head delivers and then pulls back tightly against the perineum. Gentle downward traction fails to free the anterior shoulder, which is wedged behind the pubic bone.
      criteria: Extra maneuvers are needed.
      mimics: [cephalopelvic_disproportion, normal_labor]
      cant_miss_features: [asphyxia]
      typical_course: Injury rises by the minute.
      management: McRoberts maneuver and suprapubic pressure.
  uteroplacental_insufficiency:
    name: Uteroplacental insufficiency
    synonyms: [placental insufficiency, placental dysfunction]
    icd10: O36.5190
    importance: 5
    prevalence: uncommon
    age: [17, 44]
    female_share: 1
    course: [hours, days, weeks]
    needs: [pregnant]
    findings:
      usually: [late decelerations, pregnant in third trimester, abnormal fetal heart tracing]
      often: [reduced fetal movement, oligohydramnios, low estimated fetal weight, uterine contractions, uterus small for dates]
      sometimes: [high blood pressure, meconium stained fluid, fetal tachycardia, uterine tachysystole]
      against: [vaginal bleeding, fever]
    risk_factors: {smoking: 2, preeclampsia: 4, essential_hypertension: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Vascular disease and prolonged pregnancy.
      pathophysiology: The placenta delivers too little oxygen.
      presentation: In an overdue, hypertensive or diabetic pregnancy the baby moves less and fluid is scant. With each contraction the fetal heart slows smoothly, reaching its lowest after the peak and recovering after the contraction ends, with little variability. Umbilical artery diastolic flow is reduced.
      criteria: Late decelerations or abnormal Doppler.
      mimics: [umbilical_cord_compression, placental_abruption]
      cant_miss_features: [absent variability]
      typical_course: Progresses to acidosis.
      management: Resuscitate in utero and deliver.
  umbilical_cord_compression:
    name: Umbilical cord compression
    synonyms: [cord compression in labor]
    icd10: O69.2XX0
    importance: 4
    prevalence: uncommon
    age: [17, 44]
    female_share: 1
    course: [minutes, hours]
    needs: [pregnant]
    findings:
      nearly_always: [variable decelerations]
      usually: [uterine contractions, pregnant in third trimester, leaking amniotic fluid, open cervical os]
      often: [oligohydramnios, pregnant at term, regular contractions, cervical effacement]
      sometimes: [meconium stained fluid, oxytocin]
      against: [cord palpable in vagina, vaginal bleeding, fever]
    script:
      epidemiology: The commonest cause of decelerations.
      pathophysiology: Squeezed cord vessels trigger a vagal reflex.
      presentation: During labor, often just after the membranes rupture or when fluid is low, the fetal heart rate drops abruptly and recovers quickly in sharp V shapes that vary in depth and timing with contractions. No cord is felt in the vagina, and turning the mother helps.
      criteria: Variable decelerations.
      mimics: [umbilical_cord_prolapse, uteroplacental_insufficiency]
      cant_miss_features: [loss of variability]
      typical_course: Usually tolerated.
      management: Repositioning and amnioinfusion.
  vulvovaginal_hematoma:
    name: Vulvovaginal hematoma
    synonyms: [vulvar hematoma, vaginal hematoma, puerperal hematoma]
    icd10: O71.7
    importance: 4
    prevalence: rare
    age: [15, 43]
    female_share: 1
    course: [hours]
    needs: [postpartum, just delivered, trauma]
    findings:
      nearly_always: [tense purple vulvar mass]
      usually: [perineal pain, vulvar pain, vulvar swelling, postpartum]
      often: [severe pain, tachycardia, firm contracted uterus, hemoglobin low, unable to urinate, pelvic pressure, just delivered]
      sometimes: [hypotension, birth canal laceration, pelvic or perineal trauma]
      against: [fever, boggy uterus]
    risk_factors: {instrumental delivery: 4}
    script:
      epidemiology: One in 500 births.
      pathophysiology: A torn artery bleeds under intact skin.
      presentation: Hours after a forceps or vaginal delivery, or a straddle injury, a woman has severe perineal pain and rectal pressure and cannot void. The pulse climbs though the uterus is firm and little blood is seen. A tense, tender, purple mass bulges from the labium or vaginal wall.
      criteria: Examination.
      mimics: [obstetric_laceration, uterine_atony]
      cant_miss_features: [retroperitoneal extension]
      typical_course: Small ones resolve.
      management: Ice; evacuate if expanding.
  pelvic_girdle_pain_of_pregnancy:
    name: Pelvic girdle pain of pregnancy
    synonyms: [symphysis pubis dysfunction, pregnancy-related pelvic girdle pain]
    icd10: O26.899
    importance: 1
    prevalence: uncommon
    age: [18, 43]
    female_share: 1
    course: [days, weeks]
    needs: [pregnant, postpartum]
    findings:
      usually: [pubic symphysis tenderness, pelvic pain, pain with weight bearing, pregnant in third trimester]
      often: [low back pain, waddling gait, sacroiliac tenderness, buttock pain, relieved by rest, groin discomfort]
      sometimes: [joint clicking, thigh pain, postpartum]
      against: [fever, vaginal bleeding, regular contractions, leg weakness]
    risk_factors: {fetal macrosomia: 2}
    script:
      epidemiology: A fifth of pregnancies.
      pathophysiology: Lax ligaments let pelvic joints shear.
      presentation: Late in pregnancy or just after delivering a large baby, a woman has sharp pain over the pubic bone and back of the pelvis on walking, climbing stairs or turning in bed. She waddles, and the symphysis is tender. Strength and sensation are normal.
      criteria: Clinical.
      mimics: [round_ligament_pain, preterm_labor]
      cant_miss_features: [inability to walk]
      typical_course: Resolves after delivery.
      management: Support belt and physical therapy.
  supine_hypotensive_syndrome:
    name: Supine hypotensive syndrome
    synonyms: [aortocaval compression syndrome, supine hypotension of pregnancy]
    icd10: O26.50
    importance: 2
    prevalence: rare
    age: [17, 44]
    female_share: 1
    course: [minutes]
    needs: [pregnant]
    findings:
      nearly_always: [symptoms when supine in pregnancy]
      usually: [lightheadedness, hypotension, pregnant in third trimester]
      often: [nausea, pallor, sweating, tachycardia, spontaneous resolution]
      sometimes: [syncope, dyspnea, abnormal fetal heart tracing]
      against: [vaginal bleeding, chest pain, fever]
    risk_factors: {multiple gestation: 3}
    script:
      epidemiology: A tenth of women near term.
      pathophysiology: The uterus compresses the vena cava.
      presentation: A woman in late pregnancy becomes dizzy, pale, sweaty and nauseated a few minutes after lying flat on her back for an examination or scan, and her blood pressure drops. Everything clears promptly when she rolls onto her left side.
      criteria: Relief on turning.
      mimics: [vasovagal_syncope, pulmonary_embolism]
      cant_miss_features: [persisting hypotension]
      typical_course: Clears at once.
      management: Left lateral position.
  interstitial_pregnancy:
    name: Interstitial pregnancy
    synonyms: [interstitial ectopic pregnancy, cornual ectopic pregnancy, cornual pregnancy]
    parents: [ectopic_pregnancy]
    icd10: O00.80
    importance: 5
    prevalence: very_rare
    age: [18, 42]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, sac in the uterine cornu]
      usually: [missed period, lower abdominal pain, vaginal bleeding, empty uterus on ultrasound, lower abdominal tenderness, closed cervical os]
      often: [adnexal tenderness, unilateral pelvic pain, tachycardia, nausea, pregnant in first trimester]
      sometimes: [pelvic free fluid, hypotension, syncope, shock, hemoglobin low, enlarged uterus]
      against: [fever, passage of tissue from vagina]
    risk_factors: {previous ectopic pregnancy or tubal surgery: 10, in vitro fertilization: 5, pelvic_inflammatory_disease: 4, unprotected sex: 3, sexually active: 2}
    script:
      epidemiology: A few in a hundred ectopic pregnancies, often after salpingectomy.
      pathophysiology: The embryo implants in the part of the tube that runs through the uterine wall.
      presentation: Pain and spotting two to three months after the last period; ultrasound shows an empty cavity and an eccentric sac high in the fundus, where the fallopian tube meets the uterus, wrapped in a thin layer of myometrium.
      criteria: An eccentric sac apart from the cavity, with under 5 mm of myometrium around it.
      mimics: [ruptured_ectopic_pregnancy, threatened_abortion]
      cant_miss_features: [rupture with massive bleeding]
      typical_course: Ruptures later and bleeds more than other tubal pregnancies.
      management: Methotrexate if stable, otherwise cornual resection.
  cesarean_scar_pregnancy:
    name: Cesarean scar pregnancy
    synonyms: [cesarean scar ectopic pregnancy, caesarean scar pregnancy]
    parents: [ectopic_pregnancy]
    icd10: O00.80
    importance: 5
    prevalence: very_rare
    age: [24, 43]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, sac in cesarean scar, previous cesarean delivery]
      usually: [missed period, empty uterus on ultrasound, closed cervical os, pregnant in first trimester]
      often: [painless vaginal bleeding, asymptomatic, fetal heartbeat present, lower abdominal pain]
      sometimes: [nausea, hemoglobin low, hypotension]
      against: [fever, adnexal mass]
    script:
      epidemiology: About one in 2,000 pregnancies after a cesarean delivery.
      pathophysiology: The embryo implants in the niche of the uterine scar.
      presentation: Light painless bleeding early in pregnancy after a previous cesarean; ultrasound shows an empty cavity and cervix, with a vascular sac low in the front wall and little muscle between it and the bladder.
      criteria: A sac embedded in the scar on transvaginal ultrasound.
      mimics: [cervical_pregnancy, threatened_abortion]
      cant_miss_features: [uterine rupture]
      typical_course: Goes on to rupture or placenta accreta if left.
      management: Resection, guided aspiration or methotrexate into the sac.
  cervical_pregnancy:
    name: Cervical pregnancy
    synonyms: [cervical ectopic pregnancy]
    parents: [ectopic_pregnancy]
    icd10: O00.80
    importance: 5
    prevalence: very_rare
    age: [22, 43]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [positive pregnancy test, human_chorionic_gonadotropin high, sac in cervical canal]
      usually: [missed period, painless vaginal bleeding, empty uterus on ultrasound, pregnant in first trimester]
      often: [fetal heartbeat present, hemoglobin low]
      sometimes: [lower abdominal pain, tachycardia, hypotension, nausea]
      against: [fever, adnexal mass]
    risk_factors: {in vitro fertilization: 5, uterine curettage: 5}
    script:
      epidemiology: Under one in a hundred ectopic pregnancies, often after curettage.
      pathophysiology: The embryo implants in the endocervical canal.
      presentation: Painless and sometimes profuse bleeding in early pregnancy, with a soft, bluish, ballooned cervix; ultrasound shows an hourglass uterus and a vascular sac below the internal os that does not slide under the probe.
      criteria: A fixed, perfused sac below a closed internal os.
      mimics: [inevitable_abortion, cesarean_scar_pregnancy]
      cant_miss_features: [massive bleeding]
      typical_course: Bleeds heavily if disturbed.
      management: Methotrexate, with tamponade or embolization for bleeding.
  fetal_gastroschisis:
    name: Fetal gastroschisis
    synonyms: [prenatally diagnosed gastroschisis]
    parents: [gastroschisis]
    icd10: O35.FXX0
    importance: 4
    prevalence: very_rare
    age: [15, 32]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [fetal bowel floating free, alpha_fetoprotein high]
      usually: [pregnant, asymptomatic, abdominal wall defect, uncovered eviscerated bowel, fetal heartbeat present]
      often: [low estimated fetal weight, incidental finding]
      sometimes: [oligohydramnios, polyhydramnios, dilated bowel loops]
      against: [fetal viscera in a sac]
    risk_factors: {smoking: 2}
    script:
      epidemiology: Commonest in the pregnancies of young mothers who smoke.
      pathophysiology: Bowel herniates through a defect to the right of the cord.
      presentation: Raised maternal serum alpha-fetoprotein at a prenatal visit leads to an ultrasound that shows loops of fetal bowel floating freely in the amniotic cavity, without a covering membrane, beside a normally inserted cord.
      criteria: Uncovered bowel outside the fetal abdomen on ultrasound.
      mimics: [fetal_omphalocele, fetal_neural_tube_defect]
      cant_miss_features: [growth restriction, bowel dilation]
      typical_course: Most infants survive after repair.
      management: Serial scans and delivery at a surgical center.
  fetal_omphalocele:
    name: Fetal omphalocele
    synonyms: [prenatally diagnosed omphalocele, fetal exomphalos]
    parents: [omphalocele]
    icd10: O35.FXX0
    importance: 4
    prevalence: very_rare
    age: [18, 44]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [fetal viscera in a sac]
      usually: [pregnant, asymptomatic, alpha_fetoprotein high, abdominal wall defect, sac covered abdominal viscera, fetal heartbeat present]
      often: [polyhydramnios, incidental finding]
      sometimes: [low estimated fetal weight, fetal macrosomia]
      against: [fetal bowel floating free]
    risk_factors: {advanced maternal age: 2}
    script:
      epidemiology: About one pregnancy in 4,000, often with a trisomy.
      pathophysiology: Viscera stay herniated into the base of the cord.
      presentation: A prenatal ultrasound shows fetal bowel, and often liver, in a midline sac covered by a membrane, with the cord inserted at its apex; heart defects and other anomalies are often seen too.
      criteria: A covered midline hernia after twelve weeks.
      mimics: [fetal_gastroschisis, fetal_neural_tube_defect]
      cant_miss_features: [aneuploidy, heart defects]
      typical_course: The outlook depends on the other anomalies.
      management: Karyotype, fetal echocardiography and planned delivery.
  fetal_neural_tube_defect:
    name: Fetal neural tube defect
    synonyms: [prenatally diagnosed neural tube defect]
    parents: [neural_tube_defect]
    icd10: O35.00X0
    importance: 4
    prevalence: rare
    age: [16, 42]
    female_share: 1
    course: [weeks]
    needs: [pregnant]
    findings:
      nearly_always: [fetal spine or skull defect]
      usually: [pregnant, alpha_fetoprotein high, asymptomatic, fetal heartbeat present]
      often: [polyhydramnios, incidental finding]
      sometimes: [reduced fetal movement, fetal malpresentation, low estimated fetal weight]
      against: [fetal bowel floating free]
    risk_factors: {valproate: 12, anticonvulsant: 3, diabetes_mellitus: 3, obesity: 2, folate_deficiency: 5}
    script:
      epidemiology: About one pregnancy in a thousand, more without folic acid.
      pathophysiology: The neural tube fails to close in the fourth week.
      presentation: Second-trimester screening shows raised maternal alpha-fetoprotein, with acetylcholinesterase in the amniotic fluid; ultrasound shows an absent cranial vault, or splayed vertebrae with a sac, a lemon-shaped skull and a banana-shaped cerebellum.
      criteria: An open defect of skull or spine on ultrasound.
      mimics: [fetal_gastroschisis, multiple_pregnancy]
      cant_miss_features: [hydrocephalus]
      typical_course: Anencephaly is lethal; spina bifida disables according to its level.
      management: Counseling, and repair before or after birth.
