format: 1
findings:
  # Prostate, scrotum and penis
  enlarged prostate: {by: rectal_exam, rate: uncommon, wordings: [prostatomegaly, prostatic enlargement, large prostate, =prostate hypertrophy, =hypertrophic/adenomatous prostate]}
  smooth enlarged prostate: {is: enlarged prostate, rate: uncommon, wordings: [symmetrically/uniformly/diffusely/symmetric enlarged prostate, rubbery prostate, symmetrically/uniformly/smoothly enlarged gland rectal, smooth rubbery enlarged gland]}
  prostate nodule: {by: rectal_exam, rate: rare, wordings: [hard/nodular/irregular/indurated/asymmetric prostate, prostate mass/induration, rectal examination hard/stony/irregular lobe/gland, firm/craggy prostate, obliterated/loss median sulcus]}
  tender prostate: {by: rectal_exam, rate: rare, wordings: [boggy prostate, prostate/prostatic tenderness, pain prostate palpation]}
  perineal pain: {by: symptom, rate: uncommon, wordings: [perineum pain/discomfort, perineal discomfort/pressure, pain between scrotum anus]}
  testicular pain: {by: symptom, rate: uncommon, wordings: [scrotal/scrotum/testicle/testis/testes/hemiscrotum pain/discomfort, orchialgia]}
  sudden testicular pain: {is: testicular pain, rate: rare, wordings: [sudden scrotal/scrotum/testicle/testis pain, acute onset testicular/scrotal pain, acute scrotum]}
  testicular tenderness: {by: genital_exam, rate: uncommon, wordings: [tender testicle/testis/testes/scrotum/hemiscrotum, scrotal tenderness], is: [testicular pain]}
  epididymal tenderness: {is: [testicular tenderness, testicular pain], rate: rare, wordings: [tender/swollen/enlarged/indurated epididymis, tender/tenderness posterior testis/testicle]}
  scrotal swelling: {by: genital_exam, rate: uncommon, wordings: [swollen/enlarged scrotum/hemiscrotum/testicle/testis, testicular swelling, scrotal enlargement]}
  scrotal redness: {by: genital_exam, rate: rare, wordings: [red scrotum/hemiscrotum/scrotal], is: [skin redness]}
  scrotal mass: {by: [genital_exam, scrotal_ultrasound], rate: uncommon, wordings: [scrotum/hemiscrotum mass/bulge]}
  testicular mass: {is: scrotal mass, rate: rare, wordings: [testicle/testis mass/nodule, testicular nodule, hard testicle/testis, intratesticular mass/lesion, mass inseparable testis/testicle]}
  painless testicular mass: {is: testicular mass, rate: rare, wordings: [painless testicle/testis mass/nodule, painless testicular nodule/enlargement]}
  scrotal transillumination: {by: genital_exam, rate: rare, wordings: [scrotum/scrotal/hemiscrotum transilluminates, mass/swelling transilluminates, positive transillumination, scrotum/testis glows/lights penlight/flashlight/torch, light shines/passes through scrotum/swelling, lights up flashlight/penlight, light scrotum shines through], is: [scrotal swelling]}
  bag of worms scrotum: {by: [genital_exam, scrotal_ultrasound], rate: rare, wordings: [dilated/tortuous pampiniform, dilated/tortuous scrotal veins, bag worms, ropy/squishy/twisted/tangled/enlarged veins testis/scrotum, tangle/tangled cords testis/scrotum]}
  high riding testis: {by: genital_exam, rate: very_rare, wordings: [high riding testicle, horizontal/transverse testis/testicle, bell clapper, testis higher than other/right/left, testis lies crosswise/sideways/horizontally, elevated testis scrotum]}
  absent cremasteric reflex: {by: genital_exam, rate: very_rare, wordings: [loss/negative cremasteric reflex, stroking thigh no elevation testis/testicle], denials: [cremasteric reflex intact/present/normal]}
  Prehn sign: {by: genital_exam, rate: rare, wordings: [pain relieved/relief elevation/lifting scrotum/testicle/testis/scrotal]}
  reduced testicular blood flow: {by: scrotal_ultrasound, rate: very_rare, wordings: [absent/low flow testis/testicle/testicular, no perfusion testis]}
  increased testicular blood flow: {by: scrotal_ultrasound, rate: rare, wordings: [high flow testis/testicle/epididymis, epididymal/testicular hyperemia, Doppler high flow scrotum, hypervascular epididymis]}
  small testes: {by: genital_exam, rate: rare, wordings: [testicular atrophy, low testicular volume/size, testes pea-sized, prepubertal testes, =testes 1/2/3 mL, =small testicles, =testes are small, =small firm testes, =small soft testes, atrophic/shrunken testicles/testis, testicles shrunk/shrinking, =testis is smaller]}
  large testes: {by: genital_exam, rate: very_rare, wordings: [macroorchidism, macro orchidism, large testicles, testicular volume/size increased]}
  testis not in scrotum: {by: genital_exam, rate: rare, wordings: [empty scrotum/hemiscrotum, nonpalpable/impalpable testis/testes/testicle, testis/testicle inguinal canal, only one testis scrotum/sac, testis not felt/palpated/palpable scrotum, testis missing scrotum/sac, underdeveloped/hypoplastic scrotum/hemiscrotum]}
  urethral discharge: {by: [symptom, genital_exam], rate: uncommon, wordings: [penile/penis/urethra/meatus discharge/pus/drip]}
  purulent urethral discharge: {is: urethral discharge, rate: rare, wordings: [purulent/yellow/green/thick/mucopurulent penile/urethral/meatus discharge]}
  blood at urethral meatus: {by: genital_exam, rate: very_rare, wordings: [blood meatus, urethral bleeding, blood tip penis]}
  penile pain: {by: symptom, rate: rare, wordings: [penis/glans pain, painful erection]}
  inflamed glans: {by: genital_exam, rate: rare, wordings: [red/swollen glans/foreskin/prepuce, head/tip penis red]}
  foreskin not retractable: {by: genital_exam, rate: rare, wordings: [unable retract foreskin, tight/nonretractile/nonretractable foreskin, unable pull back foreskin, unable pull back skin penis, foreskin not pull/retract]}
  penile curvature: {by: genital_exam, rate: rare, wordings: [curved/bent penis, chordee]}
  prolonged erection: {by: symptom, rate: very_rare, wordings: [persistent/sustained erection, erection lasting hours, erection not go down/away, erection not subside]}
  difficulty with erections: {by: symptom, rate: uncommon, wordings: [impotence, impotent, unable/difficulty achieve/maintain/sustain erection, weak/poor erections, erectile difficulty/problems, goes/going soft sex/intercourse, unable/difficulty get/keep erection, unable/difficulty/harder get/stay hard, loses erection sex/intercourse/penetration, erections not firm/rigid, unable get/keep erection, =unable keep it up partner, erections too soft, erections not last, problems/difficulty performing bed/sexually]}
  loss of morning erections: {by: symptom, rate: rare, wordings: [no/low morning/night erections, no longer wakes erections], denials: [normal/preserved morning/night erections]}
  painful ejaculation: {by: symptom, rate: rare, wordings: [ejaculatory pain, dysorgasmia]}
  hematospermia: {by: symptom, rate: rare, wordings: [blood/bloody semen/ejaculate, hemospermia, rusty/brown/red/pink semen/ejaculate]}
  low sperm count: {by: semen_analysis, rate: rare, wordings: [oligospermia, oligozoospermia, low sperm concentration, 1/2/3/4/5/8/10 million sperm, few sperm]}
  azoospermia: {is: low sperm count, rate: very_rare, wordings: [no sperm/spermatozoa]}
  # Either sex
  low libido: {by: symptom, rate: uncommon, wordings: [loss/no/poor libido, low/loss/no sex/sexual drive/desire/interest, lost interest sex]}
  difficulty conceiving: {by: history, rate: uncommon, wordings: [infertility, infertile, subfertility, unable/failure conceive, unable/difficulty become/get/getting pregnant, trying conceive unsuccessfully/year, trying baby/child/pregnancy without success, trying baby months/year/years, not conceived/pregnant despite intercourse/trying, no pregnancy/conception years regular/unprotected sex/intercourse, not fallen/gotten pregnant years, failed/unsuccessful attempts conception/conceive/pregnancy, trying get/become pregnant months/year/years, trying conceive months/years, trying get/become pregnant unsuccessful]}
  genital ulcer: {by: genital_exam, rate: rare, wordings: [penile/penis/vulvar/vulva/labial/labia/scrotal/glans/vaginal ulcer/ulceration, genital ulceration, open sore penis/vulva/labia/genital]}
  painful genital ulcer: {is: genital ulcer, rate: rare, wordings: [painful/tender penile/penis/vulvar/vulva/labia/scrotal/glans ulcer, tender genital ulcer, painful/tender genital/penile/vulvar sore/sores, painful penile/genital/vulvar lesions ulcers/ulcerated]}
  painless genital ulcer: {is: genital ulcer, rate: rare, wordings: [painless penile/penis/vulvar/vulva/labia/glans ulcer, chancre]}
  genital vesicles: {by: genital_exam, rate: rare, wordings: [genital/penile/penis/vulvar/vulva/labia blisters/vesicles/vesicular], is: [vesicles]}
  warty genital lesions: {by: genital_exam, rate: uncommon, wordings: [cauliflower/verrucous/warty genital/penile/penis/vulvar/vulva/labia/perianal, genital/penile/vulvar growths], is: [warty lesion]}
  genital itching: {by: symptom, rate: uncommon, wordings: [penile/penis/scrotal/pubic itch]}
  ambiguous genitalia: {by: genital_exam, rate: very_rare, wordings: [atypical/virilized/indeterminate genitalia, labioscrotal fusion, phallus-like structure, fused labial/labioscrotal folds, phallus urethra base]}
  micropenis: {by: genital_exam, rate: very_rare, wordings: [microphallus, =small penis/phallus, =penis/phallus small, =penis is small]}
  clitoromegaly: {by: genital_exam, rate: very_rare, wordings: [enlarged clitoris, clitoral enlargement/hypertrophy, clitoris grown/growing/bigger]}
  # Menstruation
  amenorrhea: {by: symptom, rate: uncommon, wordings: [amenorrheic, absent menses/menstruation, no menstrual period months, periods/menses stopped/ceased, no periods/menses since, no periods months, amennorhea, amenorhea, not menstruated months/since/year]}
  primary amenorrhea: {is: amenorrhea, rate: rare, wordings: [never menstruated, never menstrual period, no menarche, not started/begun menstruating/periods/menses, yet start/begin periods/menses, =has yet to menstruate, no first period yet, =never had a period, =delayed menarche, not had/experienced/reached first menses/period, not reached/attained menarche]}
  secondary amenorrhea: {is: amenorrhea, rate: uncommon, wordings: [cessation menses/menstruation, periods/menses not returned/resumed]}
  missed period: {by: symptom, rate: uncommon, wordings: [missed/delayed/overdue menses/menstruation, =late period, =period is late, overdue period, last period/menses 6/7/8/9/10/six/seven/eight/nine/ten weeks ago, LMP 6/7/8/9/10 weeks ago, period/menses weeks late, =delayed period/menses]}
  irregular periods: {by: symptom, rate: common, wordings: [irregular menses/menstruation/menstrual/cycles, menstrual irregularity, unpredictable/erratic periods/menses, periods all-over place, periods/bleeds anywhere every weeks months, periods/cycles vary/varying length, =period/periods/menses every 10/14/15/20/21 to 40/45/50/60/90 days], denials: [regular menses/periods, regular menstrual cycles]}
  oligomenorrhea: {is: irregular periods, rate: uncommon, wordings: [infrequent periods/menses/menstrual, long menstrual cycles, skips periods]}
  light periods: {by: symptom, rate: rare, wordings: [hypomenorrhea, scant/scanty/lighter menses/periods]}
  vaginal bleeding: {by: [symptom, pelvic_exam], rate: common, wordings: [vaginal spotting, uterine bleeding, blood vagina, bloody vaginal discharge, blood/bleeding cervical os, PV bleeding, brown/light/dark/pink spotting, =spotting for, blood underwear weeks gestation, bleeding like light period, =bleeding/spotting early pregnancy]}
  heavy vaginal bleeding: {is: vaginal bleeding, rate: uncommon, wordings: [profuse/massive/brisk/excessive vaginal bleeding, soaking pads, vaginal bleeding clots]}
  painless vaginal bleeding: {is: vaginal bleeding, rate: rare, wordings: [painless vaginal spotting, vaginal bleeding without pain/cramps/contractions]}
  heavy periods: {by: symptom, rate: common, wordings: [menorrhagia, hypermenorrhea, menometrorrhagia, heavy/heavier/prolonged/excessive menses/menstrual/menstruation, heavier periods, periods/menses clots, pad/tampon every hour periods/menses, soaks/soaked pads/tampons period/periods/menses, monthly bleeding heavy, doubles protection/pads period/bleeding, periods last eight/nine/ten/8/9/10 days, bleeds through clothes/sheets period]}
  intermenstrual bleeding: {is: vaginal bleeding, rate: uncommon, wordings: [metrorrhagia, bleeding/spotting between periods/menses/cycles, intermenstrual spotting, =breakthrough/irregular bleeding, irregular vaginal/uterine bleeding, bleeding/spotting middle month/cycle, spotting mid-pack, unscheduled bleeding/spotting]}
  postcoital bleeding: {is: vaginal bleeding, rate: rare, wordings: [bleeding/spotting after intercourse/sex/coitus, postcoital spotting, post coital bleeding]}
  postmenopausal bleeding: {is: [vaginal bleeding, postmenopausal], rate: rare, wordings: [bleeding/spotting after menopause, postmenopausal spotting], when: 'only(has("vaginal bleeding") and (has("postmenopausal") or age >= 58), 1) > 0'}
  painful periods: {by: symptom, rate: common, wordings: [dysmenorrhea, menstrual cramps/pain, pain/cramps menses/menstruation, period cramps], is: [pelvic pain]}
  symptoms before periods: {by: symptom, rate: uncommon, wordings: [premenstrual, before menses/menstruation, week/days before period, luteal phase symptoms, week/days leading/run up period, resolve/lift/settle/subside after period/menses starts, second half cycle]}
  symptoms during periods: {by: symptom, rate: uncommon, wordings: [catamenial, perimenstrual, coincides menses/menstruation, each/every start/onset period/menses, worse during menses/menstruation, =worse/worsens during periods, worse menstrual periods]}
  midcycle pain: {by: symptom, rate: rare, wordings: [mid cycle pain, pain ovulation, pain/twinge two weeks before/after period, pain/twinge halfway/midway/middle cycle, pain/twinge midway/halfway between periods, pain alternates/switches sides month, pain/twinge day 14 cycle], is: [pelvic pain]}
  currently menstruating: {by: history, rate: common, wordings: [currently period, menses/period started/began days ago]}
  postmenopausal: {by: history, rate: very_common, wordings: [post menopausal, menopause years ago, underwent/reached menopause, menopause age, =went through the change, =last period/menses 2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/18/20/25/two/three/four/five/six/seven/eight/ten/several/many years ago, =last menstrual period 2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/18/20/25/two/three/four/five/six/seven/eight/ten/several/many years ago, =periods/menses stopped/ceased/ended 2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/18/20/25/two/three/four/five/six/seven/eight/ten/several/many years ago, =years after/since last period/menses], denials: [premenopausal]}
  early menarche: {by: history, rate: uncommon, wordings: [early onset menstruation/menses]}
  hot flashes: {by: symptom, rate: uncommon, wordings: [hot flushes, vasomotor symptoms, sudden feels boiling/hot red/flushed, spells/waves/surges warmth/heat sweating/face/chest]}
  # Pelvis, vulva and vagina
  pelvic pain: {by: symptom, rate: common, wordings: [pelvic discomfort/cramps, adnexal/ovarian pain]}
  chronic pelvic pain: {is: pelvic pain, rate: uncommon, wordings: [longstanding/persistent/recurrent pelvic pain], when: 'only(has("pelvic pain") and duration_days >= 180, 1) > 0'}
  cyclic pelvic pain: {is: pelvic pain, rate: rare, wordings: [cyclic/cyclical pelvic pain, cyclic/cyclical lower abdominal pain, pelvic pain every/each month, lower abdominal pain every/each month, =cyclical pelvic pain]}
  sudden pelvic pain: {is: pelvic pain, rate: rare, wordings: [acute onset pelvic pain, sudden adnexal pain]}
  unilateral pelvic pain: {is: pelvic pain, rate: uncommon, wordings: [right/left pelvic/adnexal pain, one sided pelvic pain, =pain low down right/left]}
  pelvic pressure: {by: symptom, rate: uncommon, wordings: [vaginal pressure, pelvic/vaginal heaviness/dragging, =pelvic/vaginal fullness, =fullness pelvis/vagina, feeling/sensation fullness pelvis/vagina]}
  dyspareunia: {by: symptom, rate: uncommon, wordings: [pain/discomfort intercourse/sex/coitus/penetration, sex/intercourse uncomfortable, stings/burns sex/intercourse, pain making love]}
  deep dyspareunia: {is: dyspareunia, rate: uncommon, wordings: [pain deep penetration/intercourse]}
  vaginal discharge: {by: [symptom, pelvic_exam], rate: common, wordings: [leukorrhea, discharge vault/fornix/speculum, more discharge than usual, discharge underwear/underpants/knickers]}
  thick white vaginal discharge: {is: vaginal discharge, rate: uncommon, wordings: [curd/curdy/curdlike/clumpy/cheesy discharge, thick white discharge, cottage-cheese discharge/vaginal, white clumps vagina, discharge/clumps ricotta/yogurt, cottage cheese discharge/vaginal]}
  thin gray vaginal discharge: {is: vaginal discharge, rate: uncommon, wordings: [thin homogeneous discharge, off white discharge, thin watery milky discharge, thin white/milky vaginal discharge, =gray discharge, gray vaginal discharge, gray thin/white/fishy discharge]}
  frothy vaginal discharge: {is: vaginal discharge, rate: rare, wordings: [frothy/foamy discharge, green/greenish vaginal discharge]}
  foul vaginal discharge: {is: vaginal discharge, rate: uncommon, wordings: [malodorous/smelly/offensive vaginal discharge, vaginal odor/malodor, amniotic fluid smells/foul/malodorous, foul brown discharge underpants/underwear, unpleasant/bad/strong smell/odor down there, unpleasant/bad/strong smell vagina, =foul vulvar discharge]}
  fishy vaginal odor: {is: foul vaginal discharge, rate: uncommon, wordings: [fishy discharge, positive whiff/amine test, fishy/amine odor KOH/potassium]}
  purulent cervical discharge: {is: vaginal discharge, rate: uncommon, wordings: [mucopurulent/yellow/purulent cervix/endocervical/os discharge, mucopurulent/yellow cervical discharge, purulent/mucopurulent vaginal discharge, pus/mucopus os/cervix/endocervix]}
  clue cells: {by: genital_swab, rate: uncommon, wordings: [epithelial cells coated/covered/studded bacteria/coccobacilli, stippled epithelial cells, cells borders obscured bacteria/coccobacilli, squamous cells adherent/coated/covered bacteria/coccobacilli]}
  vulvar itching: {is: genital itching, rate: uncommon, wordings: [vaginal/vulva/vulvovaginal/labial itch, pruritus vulvae, =itchy down below, =itching down there, scratching/itchy private parts girl/woman]}
  vulvar pain: {by: symptom, rate: uncommon, wordings: [vulvar/vulva/vaginal/vulvovaginal burning/irritation/soreness, vaginal/labial/vulva pain, raw/burning entrance/opening vagina]}
  vulvar redness: {by: pelvic_exam, rate: uncommon, wordings: [red/inflamed vulva/labia/vulvovaginal/introitus, red/inflamed vaginal mucosa/walls]}
  white vulvar plaques: {by: pelvic_exam, rate: rare, wordings: [white/porcelain/ivory vulva/labia/vulvar patches/plaques, parchment vulva/vulvar]}
  vulvar mass: {by: pelvic_exam, rate: rare, wordings: [vulva/labia/labial/labium/introitus mass/nodule/swelling]}
  vaginal dryness: {by: symptom, rate: uncommon, wordings: [dry vagina, low vaginal lubrication, needs/uses lubricant, =dry down below, =dry down there, sex/intercourse/love feels sandpaper]}
  atrophic vaginal mucosa: {by: pelvic_exam, rate: uncommon, wordings: [thin/pale vaginal mucosa/epithelium, loss vaginal rugae, vagina/vaginal smooth shiny, vagina/vaginal loss folds, flattened/few rugae]}
  vaginal bulge: {by: pelvic_exam, rate: uncommon, wordings: [protruding/protrusion vagina/introitus, something coming/falling out vagina, soft mass opening/entrance vagina, =sitting on a ball]}
  blind vaginal pouch: {by: pelvic_exam, rate: very_rare, wordings: [blind/short/shortened/absent vagina, vaginal dimple, vagina ends cm/blindly, no cervix seen/visualized/palpable]}
  cervical motion tenderness: {by: pelvic_exam, rate: rare, wordings: [cervical excitation, chandelier sign, pain/tender movement/motion cervix, cries/winces/jumps/pain cervix moved/manipulated/rocked, pain manipulation/palpation cervix]}
  friable cervix: {by: pelvic_exam, rate: uncommon, wordings: [cervical friability, cervix bleeds touch/contact/easily, inflamed/red cervix]}
  strawberry cervix: {by: pelvic_exam, rate: very_rare, wordings: [punctate hemorrhages/petechiae cervix, colpitis macularis]}
  mass on cervix: {by: pelvic_exam, rate: rare, wordings: [exophytic/fungating/ulcerated cervix, cervix lesion/growth]}
  abnormal cervical cytology: {by: cervical_cytology, rate: uncommon, wordings: [abnormal Pap, HSIL, LSIL, ASCUS, squamous intraepithelial lesion, koilocytes], denials: [normal Pap]}
  adnexal tenderness: {by: pelvic_exam, rate: uncommon, wordings: [tender adnexa/adnexal/ovary, forniceal tenderness]}
  pelvic mass: {by: [pelvic_exam, pelvic_ultrasound], rate: uncommon, wordings: [pelvic tumor]}
  adnexal mass: {is: pelvic mass, rate: uncommon, wordings: [ovarian/ovary/adnexa/tubal mass, adnexal fullness, enlarged ovary]}
  complex adnexal mass: {is: adnexal mass, rate: rare, wordings: [complex/solid/septated/multiloculated/multilocular ovarian/adnexal mass/cyst, solid components septations, cyst papillary projections/excrescences, thick septations ovarian/adnexal, cyst multiple compartments/locules ovary]}
  simple adnexal cyst: {is: adnexal mass, rate: uncommon, wordings: [simple/anechoic/unilocular ovarian/adnexal cyst, thin walled ovarian cyst, thin-walled fluid-filled ovary]}
  uterine tenderness: {by: pelvic_exam, rate: rare, wordings: [tender uterus/uterine, fundal tenderness, fundus tender, pain/painful pressing/palpation fundus/uterus]}
  enlarged uterus: {by: [pelvic_exam, pelvic_ultrasound], rate: uncommon, wordings: [bulky/large uterus, uterine enlargement]}
  irregular enlarged uterus: {is: enlarged uterus, rate: uncommon, wordings: [irregular/irregularly/lumpy/nodular/lobulated/asymmetric uterus, irregular uterine contour]}
  globular uterus: {is: enlarged uterus, rate: rare, wordings: [uniformly/symmetrically/diffusely enlarged uterus]}
  boggy uterus: {by: pelvic_exam, rate: rare, wordings: [soft/atonic/flaccid uterus, boggy fundus, fundus soft, doughy/spongy uterus/fundus, uterus fails contract]}
  fixed retroverted uterus: {by: pelvic_exam, rate: rare, wordings: [immobile/fixed uterus, low uterine mobility]}
  uterosacral nodularity: {by: pelvic_exam, rate: rare, wordings: [nodules/nodularity/thickening uterosacral/rectovaginal, nodules/nodularity cul-de-sac, nodules/nodularity posterior fornix]}
  absent uterus: {by: pelvic_ultrasound, rate: very_rare, wordings: [rudimentary uterus, uterine agenesis, =no cervix seen/visible/palpable, uterus not visualized/seen/identified]}
  uterine mass: {is: pelvic mass, rate: uncommon, wordings: [myometrial/intramural/subserosal mass, uterus mass]}
  thickened endometrium: {by: pelvic_ultrasound, rate: uncommon, wordings: [endometrial thickening, thick/thickened endometrial stripe/lining, thick lining uterus, endometrium/endometrial 12/13/14/15/16/18/20/22/25 mm, lining uterus 12/14/15/16/18/20 mm, stripe 12/13/14/15/16/18/20/22/25 mm]}
  multiple ovarian follicles: {by: pelvic_ultrasound, rate: uncommon, wordings: [string pearls ovary/ovarian, multiple peripheral follicles, multiple small ovarian cysts, polycystic morphology]}
  reduced ovarian blood flow: {by: pelvic_ultrasound, rate: very_rare, wordings: [absent/low flow ovary/ovarian/adnexal, twisted ovarian pedicle]}
  pelvic free fluid: {is: free fluid in abdomen, rate: uncommon, wordings: [fluid cul-de-sac, fluid pouch Douglas, fluid rectouterine], by: pelvic_ultrasound}
  intrauterine device: {by: history, rate: common, wordings: [IUD, IUCD, intrauterine system/contraceptive, Mirena, copper coil]}
  # Pregnancy
  pregnant: {by: history, rate: common, wordings: [=currently pregnant, =weeks pregnant, =months pregnant, =current pregnancy, =gravid uterus, =gravid abdomen, =week gestational age, =week of her pregnancy], when: gestation_weeks > 0, denials: [nonpregnant]}
  pregnant in first trimester: {is: pregnant, rate: uncommon, wordings: [=bleeding/spotting early pregnancy], when: gestation_weeks > 0 and gestation_weeks < 14}
  pregnant in second trimester: {is: pregnant, rate: uncommon, when: gestation_weeks >= 14 and gestation_weeks < 28}
  pregnant in third trimester: {is: pregnant, rate: uncommon, when: gestation_weeks >= 28}
  pregnant under 20 weeks: {is: pregnant, rate: uncommon, when: gestation_weeks > 0 and gestation_weeks < 20}
  pregnant beyond 20 weeks: {is: pregnant, rate: uncommon, when: gestation_weeks >= 20}
  pregnant before term: {is: pregnant beyond 20 weeks, rate: uncommon, when: gestation_weeks >= 20 and gestation_weeks < 37}
  pregnant at term: {is: pregnant in third trimester, rate: uncommon, when: gestation_weeks >= 37}
  multiple gestation: {by: pelvic_ultrasound, rate: rare, wordings: [twin/triplet pregnancy/gestation, expecting twins, dichorionic, monochorionic, two separate/distinct/fetal heartbeats, two gestational sacs, two fetuses, =pregnant with twins, =weeks with twins]}
  previous pregnancy: {by: history, rate: very_common, wordings: [prior/past/earlier/last pregnancy, multiparous, multipara, multiparity]}
  grand multiparity: {is: previous pregnancy, rate: uncommon, wordings: [grand multipara/multiparous]}
  nulliparous: {by: history, rate: very_common, wordings: [nulliparity, nullipara, nulligravid, nulligravida, G0, G0P0]}
  previous cesarean delivery: {is: previous pregnancy, rate: common, wordings: [prior/previous/past/history cesarean/caesarean/C-section, first/second/third/last child/baby delivered cesarean/caesarean/C-section, =lower segment transverse cesarean, =low transverse cesarean, first/second/third/last child/pregnancy delivered cesarean/caesarean/C-section]}
  previous vaginal deliveries: {is: previous pregnancy, rate: very_common, wordings: [prior/multiple/past/history vaginal deliveries/births, two/three/four/five babies/children vaginally, =vaginal birth]}
  previous pregnancy loss: {is: previous pregnancy, rate: common, wordings: [prior/previous/past/history miscarriage/stillbirth, prior/previous/history spontaneous abortion]}
  recurrent pregnancy loss: {is: previous pregnancy loss, rate: rare, wordings: [recurrent/multiple/two/three/consecutive miscarriages, recurrent/multiple/two/three spontaneous abortions]}
  postpartum: {by: history, rate: uncommon, wordings: [post partum, puerperium, puerperal, recently gave birth, recent childbirth, gave birth days/weeks ago, days/weeks after giving birth, days/weeks after childbirth, days/weeks after cesarean/caesarean/C-section, days/weeks after vaginal delivery, delivered baby/infant/boy/girl days/weeks ago, weeks/months after having baby, months after delivery/childbirth, gave birth months ago, months after giving birth, gave birth two/three/four/2/3/4 months ago, days/weeks after delivery baby, =days/weeks after delivery, =had a baby 2/3/4/5/6/two/three/four/five/six days/weeks ago, weeks/months after son/daughter/baby born, postnatal check/visit, delivered baby days/weeks ago]}
  heavy bleeding at delivery: {by: history, rate: rare, wordings: [severe/massive/excessive/profuse bleeding delivery/childbirth, delivery complicated bleeding, delivery complicated blood loss], when: 'only(has("just delivered") and has("heavy vaginal bleeding"), 1) > 0'}
  lactating: {by: history, rate: uncommon, wordings: [=is breastfeeding her, =breastfeeds her, breastfeeding/nursing woman, =she is breastfeeding]}
  failure to lactate: {by: symptom, rate: very_rare, wordings: [unable breastfeed/lactate, agalactia, lactation failure, no/low milk production/supply, milk never/not came/come]}
  foul lochia: {by: pelvic_exam, rate: very_rare, wordings: [malodorous/purulent/offensive lochia], is: [foul vaginal discharge]}
  uterine contractions: {by: [symptom, fetal_monitoring], rate: uncommon, wordings: [regular/painful contractions, contractions every minutes, labor pains], denials: [=no contractions]}
  rigid uterus: {by: abdominal_exam, rate: very_rare, wordings: [hypertonic/woody/tense/tetanic uterus, uterine hypertonus/tachysystole/rigidity, not relax/soften between contractions, uterus hard wood/board]}
  leaking amniotic fluid: {by: [symptom, pelvic_exam], rate: rare, wordings: [water broke, leaking/leakage fluid vagina, ruptured membranes, pooling fluid vagina/fornix, positive nitrazine/ferning/fern, rush/trickle/gush clear/warm liquid/fluid down legs, waters broke/broken, rush fluid/liquid vagina, gush fluid vagina/legs/pregnant/gestation/contractions, gush clear fluid], denials: [membranes intact]}
  prolonged rupture of membranes: {by: history, rate: rare, wordings: [membranes ruptured 18/24 hours]}
  prolonged labor: {by: history, rate: rare, wordings: [protracted/obstructed/arrested labor, prolonged second stage]}
  open cervical os: {by: pelvic_exam, rate: rare, wordings: [dilated os, os admits finger/fingertip, cervix cm dilated, =os is open, os 1/2/3 cm open, dilated/effaced cervix, =open cervix, =cervix is open, =cervix 1/2/3/4/5 cm open], denials: [closed cervix/os]}
  closed cervical os: {by: pelvic_exam, rate: common, wordings: [closed cervix/os]}
  passage of tissue from vagina: {by: [symptom, pelvic_exam], rate: rare, wordings: [passed/passing/passage fetal/pregnancy tissue, passed/passing clots tissue, tissue cervical os, products conception os/vagina, passed gray/fleshy tissue/material/mass, passed something fleshy, =passed a sac, =passing/passed/passage any tissue, =passing/passed/passage tissue]}
  uterus large for dates: {by: abdominal_exam, rate: rare, wordings: [uterus/uterine/fundal larger/greater expected/dates/gestational]}
  uterus small for dates: {by: abdominal_exam, rate: rare, wordings: [uterus/uterine/fundal smaller/less/lagging expected/dates/gestational]}
  reduced fetal movement: {by: symptom, rate: rare, wordings: [no/less/fewer fetal movements/kicks, baby moving less, not felt baby/fetus kick/move/moving, baby stopped kicking/moving, baby quieter/kicking less, =fetus not moved/moving], denials: [normal/good/active fetal movement]}
  abnormal fetal heart tracing: {by: fetal_monitoring, rate: rare, wordings: [fetal distress/bradycardia, nonreassuring fetal/tracing, sinusoidal fetal/tracing, prolonged decelerations, smooth wave-like/undulating/sine fetal/tracing, =fetal heart rate drops/falls/dropped 60/65/70/75/80/85/90], denials: [reassuring fetal tracing, reactive nonstress test]}
  fetal tachycardia: {is: abnormal fetal heart tracing, rate: rare, wordings: [high fetal heart rate]}
  absent fetal heartbeat: {by: pelvic_ultrasound, rate: rare, wordings: [no fetal/embryonic cardiac activity, no fetal heart tones/sounds, embryo/fetus no heartbeat, no cardiac motion/flicker, no fetal heartbeat, crown-rump no cardiac, unable detect/hear/find fetal heart/heartbeat, no heart sounds/tones Doppler, overlapping fetal skull bones]}
  intrauterine pregnancy on ultrasound: {by: pelvic_ultrasound, rate: uncommon, wordings: [intrauterine gestational sac, viable/live intrauterine pregnancy, fetal pole uterus, embryo/fetus/sac uterus ultrasound]}
  empty uterus on ultrasound: {by: pelvic_ultrasound, rate: rare, wordings: [empty uterus, empty uterine cavity], when: not has("intrauterine pregnancy on ultrasound")}
  snowstorm uterus: {by: pelvic_ultrasound, rate: very_rare, wordings: [snowstorm appearance/pattern, grape like vesicles/clusters, cluster/bunch grapes uterus/intrauterine, echogenic uterus mass multiple cystic spaces, intrauterine mass cystic spaces, honeycomb/Swiss-cheese uterus]}
  placenta covering cervix: {by: pelvic_ultrasound, rate: rare, wordings: [low lying placenta, placenta covering/overlying os, placenta/placental extending/lying across/over internal os/opening]}
  polyhydramnios: {by: pelvic_ultrasound, rate: rare, wordings: [hydramnios, high/excess/excessive amniotic fluid, amniotic fluid index 26/28/30/32/35 cm, =deepest pocket fluid 9/10/11/12/14 cm, =deepest vertical pocket 9/10/11/12/14 cm, fetal parts hard/difficult feel/palpate, =amniotic fluid index 25/26/27/28/29/30/31/32/33/34/35/36/37/38/39/40/41/42/43/44/45]}
  oligohydramnios: {by: pelvic_ultrasound, rate: rare, wordings: [anhydramnios, low/scant amniotic fluid, little fluid around fetus/baby, little fluid before birth, =amniotic fluid index 1/2/3/4 cm, almost no amniotic fluid]}
  # Breast
  breast mass: {by: [breast_exam, breast_imaging], rate: uncommon, wordings: [breast nodule/tumor, knot/bump breast]}
  hard fixed breast mass: {is: breast mass, rate: rare, wordings: [hard/fixed/immobile/irregular/nonmobile breast mass, mass stuck/fixed/adherent/tethered chest wall, stony/gritty breast, hard knot breast], when: 'only(has("breast mass") and has("fixed mass"), 1) > 0'}
  mobile breast mass: {is: breast mass, rate: uncommon, wordings: [rubbery/movable/smooth/circumscribed breast mass, breast mass slips/slides/moves fingers/freely], when: 'only(has("breast mass") and has("mobile mass"), 1) > 0'}
  painless breast mass: {is: breast mass, rate: uncommon, wordings: [painless breast nodule], when: 'only(has("breast mass") and has("painless mass"), 1) > 0'}
  fluctuant breast mass: {is: breast mass, rate: rare, wordings: [breast fluctuance, breast fluid collection]}
  lumpy breasts: {by: breast_exam, rate: uncommon, wordings: [nodular/ropy breasts, breast nodularity/lumpiness, knobbly/bumpy/granular breasts, cord-like/rope-like thickenings breasts/quadrants]}
  breast pain: {by: symptom, rate: uncommon, wordings: [mastalgia, mastodynia, breast tenderness/tender/discomfort, boobs tender/pain]}
  cyclic breast pain: {is: breast pain, rate: uncommon, wordings: [cyclical/premenstrual breast pain/tenderness, breast pain/tenderness before menses/period]}
  breast redness: {by: breast_exam, rate: rare, wordings: [red/warm/inflamed breast, boob red], is: [skin redness]}
  breast swelling: {by: breast_exam, rate: uncommon, wordings: [engorged breast, breast engorgement/fullness]}
  breast skin dimpling: {by: breast_exam, rate: rare, wordings: [peau orange, peau d'orange, breast dimpling/puckering/tethering, orange peel breast, skin puckers/puckered/dimpled over mass, skin pitted orange, skin rind/peel orange, dent/dimple skin raises/lifts arm]}
  nipple retraction: {by: breast_exam, rate: rare, wordings: [inverted nipple, nipple inversion, nipple turned/pulled/drawn inward/inwards, nipple slit-like/indentation/sunken]}
  nipple discharge: {by: [symptom, breast_exam], rate: uncommon, wordings: [breast discharge, nipple fluid/leaking/secretion]}
  bloody nipple discharge: {is: nipple discharge, rate: rare, wordings: [blood/bleeding/serosanguineous nipple, bloody breast discharge, blood/rust/red/brown stains/spots bra, red/rust/pink fluid nipple/areola]}
  galactorrhea: {is: nipple discharge, rate: rare, wordings: [milky/milk/white nipple/breast discharge, milk leaking/expressed nipples]}
  nipple rash: {by: breast_exam, rate: rare, wordings: [eczematous/scaly/crusted/ulcerated nipple/areola], is: [rash]}
  cracked nipples: {by: breast_exam, rate: rare, wordings: [nipple fissures]}
  gynecomastia: {by: breast_exam, rate: uncommon, wordings: [male/man/boy breast enlargement, enlarged breast tissue, subareolar glandular tissue, disc/button/mound tissue under nipple/areola, glandular/rubbery tissue under/behind nipple/areola, tissue behind/below nipples man, man boobs, boy/man growing breasts, firm/rubbery disc behind/under areola/nipple]}
  suspicious mammogram: {by: breast_imaging, rate: rare, wordings: [spiculated breast/mammogram/mammography, clustered/pleomorphic microcalcifications, breast/mammogram/mammography microcalcifications, architectural distortion breast/mammogram, mammogram/mammography star-shaped/stellate/irregular density/mass/opacity, mammogram linear/branching/cluster calcifications, fine linear branching calcifications]}
  normal vaginal wet mount: {by: [genital_swab], rate: rare, wordings: [wet mount normal/unremarkable, wet mount no abnormalities/organisms, saline microscopy normal/unremarkable]}
  sac in the uterine cornu: {by: [pelvic_ultrasound], rate: very_rare, wordings: [interstitial line sign, sac/mass/lesion cornu/cornua/cornual, sac/mass/lesion junction fallopian tube uterine/uterus, eccentric sac thin myometrium, sac/mass interstitial portion tube, thin myometrial mantle]}
  sac in cesarean scar: {by: [pelvic_ultrasound], rate: very_rare, wordings: [gestational sac cesarean/hysterotomy scar, sac embedded/implanted scar/niche]}
  sac in cervical canal: {by: [pelvic_ultrasound], rate: very_rare, wordings: [gestational sac below internal os, gestational sac implanted cervix/endocervical, barrel-shaped/ballooned cervix sac]}
  fetal bowel floating free: {by: [pelvic_ultrasound], rate: very_rare, wordings: [bowel/intestines/viscera floating/suspended/free amniotic, free-floating bowel loops, fetal paraumbilical defect]}
  fetal viscera in a sac: {by: [pelvic_ultrasound], rate: very_rare, wordings: [fetal/fetus liver/bowel/viscera herniated/herniating sac/membrane, fetal/fetus midline sac cord insertion]}
  fetal spine or skull defect: {by: [pelvic_ultrasound], rate: very_rare, wordings: [=lemon sign, =banana sign, fetal/fetus absent calvarium/cranial-vault, fetal/fetus splayed vertebrae, fetal/fetus lumbosacral sac/defect]}
  small bowel in vaginal bulge: {is: [vaginal bulge], rate: very_rare, wordings: [bowel loops rectovaginal, peristalsis vaginal wall/bulge, small bowel herniating vagina]}
