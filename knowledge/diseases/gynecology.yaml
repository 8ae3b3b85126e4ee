format: 1
category: gynecology
findings:
  high vaginal pH: {by: genital_swab, rate: uncommon, wordings: [alkaline vaginal pH, vaginal pH above/greater 4.5, discharge/secretions pH 5/5.0/5.5/6/6.0/6.5], when: vaginal_ph > 4.5}
  trichomonads on wet mount: {by: genital_swab, rate: rare, wordings: [motile trichomonads, Trichomonas vaginalis, flagellated/motile/pear-shaped protozoa/organisms wet/saline/vaginal/discharge, motile flagellated protozoa/organisms, motile organisms vaginal/wet-mount/saline/discharge]}
  yellow green vaginal discharge: {is: vaginal discharge, rate: rare, wordings: [yellow/green/greenish/yellowish vaginal discharge, purulent vaginal discharge]}
  Bartholin gland swelling: {is: vulvar mass, rate: rare, wordings: [labial/labia/labium mass/swelling, mass/swelling introitus/vestibule, mass side/beside vaginal opening/entrance, mass/swelling 4/5/7/8 o'clock introitus/vestibule, mass posterior/inferior labia/labium]}
  object in vagina: {by: pelvic_exam, rate: very_rare, wordings: [retained/forgotten tampon/condom, toilet paper vagina, foreign body vagina/vaginal, wad/object/paper inside vagina]}
  vestibular tenderness: {by: pelvic_exam, rate: rare, wordings: [tender vestibule, pain touch vestibule/introitus, touch cotton tip/applicator pain, cotton swab pain/tenderness vestibule/introitus/vulva, =positive cotton swab test], is: [vulvar pain]}
  pain with vaginal penetration: {is: dyspareunia, rate: rare, wordings: [pain tampon insertion, pain penetration/entry, unable tolerate speculum/penetration, superficial dyspareunia, unable put/insert tampon, unable consummate, sex/penetration hitting wall]}
  vaginal muscle spasm: {by: pelvic_exam, rate: very_rare, wordings: [involuntary vaginal contraction/tightening, pelvic floor spasm/tightening, vagina tightens/clamps, tenses/clenches/closes/adducts thighs speculum, muscles clamp/tighten/contract penetration/speculum]}
  endometriotic implants: {by: [laparoscopy, pelvic_ultrasound], rate: rare, wordings: [powder burn lesions, endometrioma, endometrial glands outside uterus, blue-black/dark/brown/red spots/lesions/nodules peritoneum, peritoneal implants/deposits pelvis laparoscopy blue/brown, endometrial glands stroma hemosiderin]}
  thickened junctional zone: {by: [pelvic_ultrasound, abdominal_mri], rate: rare, wordings: [myometrial cysts, heterogeneous myometrium, endometrial glands myometrium, asymmetric myometrial thickening, junctional zone 12/13/14/15/16/18/20 mm, cysts myometrium, indistinct endometrial myometrial junction/border]}
  whorled myometrial mass: {is: uterine mass, rate: rare, wordings: [whorled smooth muscle, hypoechoic uterine/myometrial mass, submucosal/intramural/subserosal fibroid/myoma, hypoechoic/circumscribed masses myometrium, whorled cut surface, interlacing bundles smooth muscle uterus]}
  polypoid endometrial lesion: {by: pelvic_ultrasound, rate: rare, wordings: [focal endometrial lesion/thickening, endometrial feeding vessel, pedunculated mass uterine cavity, mass stalk cavity/endometrium, smooth/echogenic mass projecting endometrial/uterine cavity]}
  polyp at cervical os: {is: mass on cervix, rate: rare, wordings: [polypoid/pedunculated cervix/cervical/os, smooth red growth cervix, growth/mass stalk os/cervix, finger-like/fleshy growth protruding os]}
  intrauterine adhesions on imaging: {by: [pelvic_ultrasound, contrast_study], rate: very_rare, wordings: [uterine cavity synechiae/adhesions/bands, hysteroscopy adhesions]}
  no withdrawal bleeding: {by: endocrine_dynamic_test, rate: rare, wordings: [no bleeding progestin/progesterone challenge, no bleeding after medroxyprogesterone, not bleed after estrogen/progestin/progesterone]}
  uterine curettage: {by: history, rate: uncommon, wordings: [dilation/dilatation curettage, suction curettage/evacuation, surgical abortion, uterus scraped/scraping]}
  bulging hymen: {by: pelvic_exam, rate: very_rare, wordings: [bluish/blue bulging membrane/introitus, bulging vaginal membrane, blue/purple/tense membrane labia/introitus/vagina]}
  normal breast development: {by: breast_exam, rate: uncommon, wordings: [normal secondary sexual characteristics, breasts Tanner 4/5/IV/V, =breasts are fully developed, mature/adult breast development, well-developed breasts, breasts fully developed]}
  fused labia minora: {by: [genital_exam, pelvic_exam], rate: very_rare, wordings: [labia stuck/adherent together, labial fusion, midline labial raphe]}
  blocked fallopian tubes: {by: contrast_study, rate: rare, wordings: [tubal occlusion/blockage, hydrosalpinx, no spill/spillage hysterosalpingogram/contrast, dye/contrast not enter/reach peritoneal cavity, fallopian tubes not fill/opacify]}
  in vitro fertilization: {is: fertility drug, rate: rare, wordings: [IVF, egg/oocyte retrieval, embryo transfer, fertility treatment, eggs collected/harvested/retrieved]}
  onset during intercourse: {by: symptom, rate: rare, wordings: [began/started during/after intercourse/sex, sudden pain after/during intercourse, sudden/sharp pain sex hours ago]}
  normal vaginal pH: {by: [genital_swab], rate: uncommon, wordings: [acidic vaginal pH], when: vaginal_ph <= 4.5}
  odorless vaginal discharge: {is: [vaginal discharge], rate: uncommon, wordings: [odorless discharge, nonodorous discharge]}
  vulvar swelling: {by: [pelvic_exam], rate: rare, wordings: [swollen vulva, vulvar/vulval edema]}
  vaginal odor after sex: {is: [fishy vaginal odor], rate: rare, wordings: [odor/smell worse/stronger after intercourse/sex]}
  vaginal douching: {by: [history], rate: uncommon, wordings: [douches, douching, douche, rinses/washes/flushes inside vagina]}
  white cells on vaginal wet mount: {by: [genital_swab], rate: uncommon, wordings: [leukocytes/neutrophils wet mount, leukocytes/neutrophils vaginal/endocervical smear/swab]}
  thick fluid filled fallopian tube: {by: [pelvic_ultrasound], rate: rare, wordings: [thickened/dilated fallopian tube, cogwheel sign tube, inflamed/edematous fallopian tubes]}
  enlarged edematous ovary: {is: [adnexal mass], rate: rare, wordings: [ovarian stromal edema, twisted ovarian pedicle, edematous/swollen ovary, ovary times size, swirl/whirlpool vessels ovary/adnexa, ovary peripherally displaced follicles]}
  menstrual clots or flooding: {is: [heavy periods], rate: uncommon, wordings: [clots periods/menses, flooding periods, soaks pad/tampon every hour, periods last more week, changing/changes pad/tampon every hour, periods/menses lasting 8/9/10/12 days, bleeds through clothes/sheets period]}
  splinting to void or defecate: {by: [symptom], rate: very_rare, wordings: [splinting vagina/perineum, push/press vagina defecate/urinate, digital vaginal pressure stool, push back fingers urinating/stool, fingers vagina finish/empty urinating/stool/bowels, press/push wall vagina stool]}
  pelvic symptoms eased lying down: {by: [symptom], rate: rare, wordings: [pelvic pressure/heaviness/pain relieved/better lying, pelvic pressure/heaviness/pain worse standing]}
  thin endometrium: {by: [pelvic_ultrasound], rate: uncommon, wordings: [thin/atrophic endometrial stripe/lining, atrophic endometrium]}
  few ovarian follicles: {by: [pelvic_ultrasound], rate: rare, wordings: [low antral follicle count, =small ovaries, =ovaries are small, atrophic/shrunken ovaries]}
  recent menarche: {by: [history], rate: uncommon, wordings: [menarche months ago, menarche last year, periods started last year, periods/menses started/began months ago girl, first period months ago]}
  female karyotype: {by: [genetic_test], rate: rare, wordings: [46XX, =46 XX, karyotype XX]}
  violin string liver adhesions: {by: [laparoscopy], rate: very_rare, wordings: [violin string adhesions, perihepatic adhesions, liver/hepatic capsule enhancement, strands/bands between liver abdominal wall, adhesions liver diaphragm/peritoneum/wall]}
  red ring around cervical os: {by: [pelvic_exam], rate: rare, wordings: [red area around os, columnar epithelium ectocervix, everted endocervical epithelium]}
  ground glass ovarian cyst: {is: [adnexal mass], rate: rare, wordings: [homogeneous low level echoes cyst, chocolate cyst, ground glass echogenicity adnexal/ovarian, cyst thick brown fluid, cyst uniform/hazy/diffuse internal echoes, cyst thick dark/old blood]}
  divided uterine cavity: {by: [pelvic_ultrasound], rate: very_rare, wordings: [two uterine cavities/horns, heart shaped uterus, uterine septum, fundal cleft/indentation, =double cervix/uterus]}
  blood filled uterus: {by: [pelvic_ultrasound], rate: very_rare, wordings: [hematometra, uterus distended blood/fluid, hematocolpos]}
  narrow cervical canal: {by: [pelvic_exam], rate: very_rare, wordings: [pinpoint/stenotic/scarred cervical os, unable pass sound/dilator cervix]}
  dilated pelvic veins: {by: [pelvic_ultrasound], rate: very_rare, wordings: [pelvic/vulvar varicosities/varices, dilated ovarian/parauterine veins, ovarian vein reflux]}
  stool or gas from vagina: {by: [symptom], rate: very_rare, wordings: [stool/feces/flatus/gas through vagina, feculent vaginal discharge, brown malodorous vaginal discharge, passes/passing wind/air/gas vagina]}
  anterior vaginal wall prolapse: {is: [vaginal bulge], rate: rare, wordings: [anterior vaginal wall bulge/descent, bladder bulging vagina, front/anterior wall vagina balloons/bulges/descends/protrudes]}
  posterior vaginal wall prolapse: {is: [vaginal bulge], rate: rare, wordings: [posterior vaginal wall bulge/descent, rectum bulging vagina, back/posterior wall vagina balloons/bulges/descends/protrudes, protrusion posterior vaginal wall]}
  cervix at introitus: {is: [vaginal bulge], rate: rare, wordings: [cervix protruding/descends introitus/hymen, cervix outside vagina, uterine descent]}
  smooth cyst on cervix: {by: [pelvic_exam], rate: rare, wordings: [translucent/yellow cyst cervix, mucus filled cervical cyst, smooth dome bump cervix]}
  clear mucoid vaginal discharge: {is: [vaginal discharge], rate: uncommon, wordings: [clear/mucoid/stretchy vaginal discharge, egg white mucus discharge, lactobacilli wet mount, white/clear staining underwear]}
  endometrial plasma cells: {by: [endometrial_biopsy], rate: very_rare, wordings: [plasma cells endometrium/endometrial, CD138 endometrial]}
  bubble baths or poor wiping: {by: [history], rate: rare, wordings: [bubble baths, =wipes back to front, poor perineal hygiene]}
  missed contraceptive pills: {by: [history], rate: rare, wordings: [missed/forgets/skips contraceptive/birth-control pills, =started the pill], is: [missed medication, oral contraceptive]}
families:
  infertility: {name: Infertility, synonyms: [subfertility]}
  abnormal_uterine_bleeding: {name: Abnormal uterine bleeding, synonyms: [AUB]}
  dysmenorrhea: {name: Dysmenorrhea, synonyms: [painful menstruation]}
  endometritis: {name: Endometritis, synonyms: [uterine infection]}
  mullerian_anomaly: {name: Mullerian duct anomaly, synonyms: [Mullerian anomaly, paramesonephric duct anomaly]}
  secondary_ovarian_insufficiency: {name: Secondary ovarian insufficiency, synonyms: [secondary ovarian failure, central ovarian insufficiency], parents: [hypogonadotropic_hypogonadism]}
diseases:
  bacterial_vaginosis:
    name: Bacterial vaginosis
    synonyms: [BV, Gardnerella vaginitis, nonspecific vaginitis, Gardnerella vaginalis infection, anaerobic vaginosis]
    parents: [vaginitis]
    icd10: N76.0
    importance: 2
    prevalence: very_common
    age: [16, 50]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [vaginal discharge, high vaginal pH, clue cells]
      usually: [thin gray vaginal discharge, fishy vaginal odor, foul vaginal discharge]
      often: [vaginal odor after sex]
      sometimes: [vulvar itching, dysuria, asymptomatic, gram-negative coccobacilli, dyspareunia, yellow green vaginal discharge]
      against: [vulvar redness, fever, cervical motion tenderness, thick white vaginal discharge, normal vaginal pH]
    risk_factors: {sexually active: 2, multiple sexual partners: 2, intrauterine device: 1.5, smoking: 1.5, vaginal douching: 3, unprotected sex: 1.5}
    script:
      epidemiology: The commonest cause of abnormal discharge.
      pathophysiology: Anaerobes replace lactobacilli.
      presentation: A thin, milky, grayish-white discharge coats the vagina and smells fishy, especially after sex or a period, with little itching or soreness. The pH is above 4.5, the whiff test is positive, and epithelial cells are studded with bacteria.
      criteria: Three of the four Amsel criteria.
      mimics: [trichomoniasis, vulvovaginal_candidiasis, cervicitis]
      cant_miss_features: [pregnancy with preterm symptoms]
      typical_course: Often recurs.
      management: Metronidazole or clindamycin.
  vulvovaginal_candidiasis:
    name: Vulvovaginal candidiasis
    synonyms: [vaginal yeast infection, vaginal thrush, candida vaginitis, vaginal candidiasis, candidal vulvovaginitis, yeast infection, monilial vaginitis, candida vulvovaginitis, vulvovaginal yeast infection]
    parents: [vaginitis, candidiasis]
    icd10: B37.31
    importance: 1
    prevalence: very_common
    age: [16, 55]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [vulvar itching]
      usually: [vaginal discharge, thick white vaginal discharge, vulvar redness, pseudohyphae, yeast on microscopy, normal vaginal pH, itching]
      often: [vulvar pain, dysuria, dyspareunia, odorless vaginal discharge, vulvar swelling, genital itching]
      sometimes: [excoriations, satellite lesions, skin fissures, pain with vaginal penetration, symptoms before periods, white cells on vaginal wet mount, relapsing course]
      rarely: [normal vaginal wet mount]
      against: [fishy vaginal odor, high vaginal pH, fever, foul vaginal discharge]
    risk_factors: {antibiotic: 4, diabetes_mellitus: 3, pregnant: 2, SGLT2 inhibitor: 4, immunocompromised: 2, corticosteroid: 2, oral contraceptive: 1.3, hiv_infection: 2, vaginal douching: 2}
    script:
      epidemiology: Three in four women have it once.
      pathophysiology: Candida overgrows.
      presentation: Intense vulvar itching and burning with a thick, white, clumpy, odorless discharge like cottage cheese, often after antibiotics. The vulva is red and swollen, the pH is normal, and potassium hydroxide shows budding yeast.
      criteria: Symptoms with yeast on microscopy or culture.
      mimics: [bacterial_vaginosis, trichomoniasis, genital_herpes]
      cant_miss_features: [undiagnosed diabetes]
      typical_course: Clears in days with treatment.
      management: A topical azole or one dose of fluconazole.
  trichomoniasis:
    name: Trichomoniasis
    synonyms: [Trichomonas vaginitis, Trichomonas vaginalis infection, trich, trichomonal vaginitis, Trichomonas infection, trichomonas vaginalis]
    parents: [vaginitis, sexually_transmitted_infection]
    icd10: A59.9
    importance: 2
    prevalence: common
    age: [17, 50]
    female_share: 0.92
    course: [days, weeks]
    findings:
      usually: [vaginal discharge, yellow green vaginal discharge, foul vaginal discharge, trichomonads on wet mount, high vaginal pH, vulvar itching, white cells on vaginal wet mount]
      often: [frothy vaginal discharge, vulvar redness, dysuria, dyspareunia, vulvar pain]
      sometimes: [strawberry cervix, postcoital bleeding, friable cervix, fishy vaginal odor, urinary frequency, lower abdominal pain, urethral discharge, vulvar swelling, asymptomatic, sterile pyuria, genital itching, pelvic pain, pain with vaginal penetration, vaginal odor after sex]
      against: [fever]
    risk_factors: {multiple sexual partners: 4, unprotected sex: 3, sexually active: 2, previous sexually transmitted infection: 2, partner with infection: 4, vaginal douching: 2}
    script:
      epidemiology: The commonest nonviral sexually transmitted infection.
      pathophysiology: A protozoan inflames the vagina and urethra.
      presentation: After a new partner, a woman has a copious, frothy, yellow-green, bad-smelling discharge with itching, burning and painful sex. The cervix has punctate red spots like a strawberry, and the wet mount shows swimming flagellates.
      criteria: Nucleic acid test or wet mount.
      mimics: [bacterial_vaginosis, vulvovaginal_candidiasis, cervicitis]
      cant_miss_features: [coexisting HIV]
      typical_course: Persists for months untreated.
      management: Metronidazole for patient and partners.
  atrophic_vaginitis:
    name: Atrophic vaginitis
    synonyms: [genitourinary syndrome of menopause, vulvovaginal atrophy, vaginal atrophy, senile vaginitis, urogenital atrophy]
    parents: [vaginitis]
    icd10: N95.2
    importance: 1
    prevalence: common
    age: [50, 85]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [atrophic vaginal mucosa]
      usually: [vaginal dryness, dyspareunia, postmenopausal, high vaginal pH]
      often: [vulvar itching, vulvar pain, dysuria, urinary urgency, urinary frequency, pain with vaginal penetration, thin endometrium, estradiol low, gradual onset, resorbed labia minora, itching, white cells on vaginal wet mount, sterile urine culture]
      sometimes: [postmenopausal bleeding, postcoital bleeding, recurrent urinary infections, vaginal discharge, hot flashes, urinary incontinence, low libido, nocturia, vulvar redness, skin fissures, yellow green vaginal discharge, follicle_stimulating_hormone high, sparse body hair, watery blood tinged vaginal discharge, painless vaginal bleeding, vestibular tenderness]
      against: [thickened endometrium]
    risk_factors: {oophorectomy: 3, lactating: 3, breast_cancer: 2}
    script:
      epidemiology: Half of postmenopausal women.
      pathophysiology: Lack of estrogen thins the urogenital lining.
      presentation: Years after menopause the vagina feels dry, itchy and sore, and sex is painful with light spotting despite lubricant. The lining is thin, pale, smooth and shiny, with lost folds, petechiae and a narrow opening.
      criteria: Typical symptoms and appearance.
      mimics: [vulvovaginal_candidiasis, endometrial_cancer, vulvodynia]
      cant_miss_features: [postmenopausal bleeding]
      typical_course: Progressive untreated.
      management: Moisturizers and vaginal estrogen.
  pelvic_inflammatory_disease:
    name: Pelvic inflammatory disease
    synonyms: [PID, salpingitis, acute salpingitis, adnexitis, acute pelvic inflammatory disease, salpingo-oophoritis, upper genital tract infection]
    wordings: [PID]
    icd10: N73.9
    importance: 4
    prevalence: common
    age: [15, 40]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [lower abdominal pain]
      usually: [pelvic pain, cervical motion tenderness, adnexal tenderness, vaginal discharge, lower abdominal tenderness, uterine tenderness, purulent cervical discharge, c_reactive_protein high, white cells on vaginal wet mount]
      often: [fever, dyspareunia, deep dyspareunia, white_blood_cells high, erythrocyte_sedimentation_rate high, nausea, yellow green vaginal discharge, foul vaginal discharge, intermenstrual bleeding, malaise, Chlamydia trachomatis detected, constant abdominal pain, abdominal pain worse with movement, suprapubic tenderness]
      sometimes: [dysuria, postcoital bleeding, vomiting, chills, right upper quadrant pain, friable cervix, rebound tenderness, tachycardia, pelvic free fluid, low back pain, gram-negative diplococci, right lower quadrant pain, left lower quadrant pain, vaginal bleeding, gonococcus detected, thick fluid filled fallopian tube, abdominal guarding, heavy periods, painful periods, CRP above 100, right lower quadrant tenderness, left lower quadrant tenderness, abdominal fat stranding, chronic pelvic pain, unilateral pelvic pain, high vaginal pH, blocked fallopian tubes]
      against: [positive pregnancy test]
    risk_factors: {multiple sexual partners: 4, unprotected sex: 3, previous sexually transmitted infection: 3, sexually active: 2, intrauterine device: 1.5, partner with infection: 4, chlamydia_infection: 5, gonorrhea: 5, uterine curettage: 3, vaginal douching: 2, recent genitourinary infection: 3, recent abortion: 4}
    script:
      epidemiology: Mostly women under twenty-five.
      pathophysiology: Chlamydia, gonococci and anaerobes ascend to the tubes.
      presentation: A sexually active young woman has days of aching on both sides of the lower belly, starting after her period, with abnormal discharge, fever and deep pain during sex. Moving the cervix is exquisitely painful and pus comes from the os.
      criteria: Pelvic pain with cervical, uterine or adnexal tenderness.
      mimics: [ectopic_pregnancy, acute_appendicitis, endometriosis, ovarian_torsion]
      cant_miss_features: [tubo-ovarian abscess, positive pregnancy test]
      typical_course: May leave infertility and chronic pain.
      management: Ceftriaxone, doxycycline and metronidazole, and treat partners.
  tubo_ovarian_abscess:
    name: Tubo-ovarian abscess
    synonyms: [TOA, pyosalpinx, tuboovarian abscess]
    parents: [pelvic_inflammatory_disease]
    icd10: N70.93
    importance: 5
    prevalence: rare
    age: [18, 48]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [lower abdominal pain, complex adnexal mass, adnexal tenderness]
      usually: [fever, white_blood_cells high, c_reactive_protein high, pelvic pain, cervical motion tenderness, lower abdominal tenderness, tachycardia, CRP above 100, white cells on vaginal wet mount]
      often: [vaginal discharge, chills, nausea, vomiting, unilateral pelvic pain, purulent cervical discharge, high fever, abdominal guarding, pelvic free fluid, thick fluid filled fallopian tube, erythrocyte_sedimentation_rate high, malaise, abdominal fat stranding, uterine tenderness, constant abdominal pain, right lower quadrant tenderness, left lower quadrant tenderness, peritoneal signs, abdominal fluid collection]
      sometimes: [rebound tenderness, no response to antibiotics, hypotension, cancer_antigen_125 high, dyspareunia, right lower quadrant pain, left lower quadrant pain, Chlamydia trachomatis detected, gonococcus detected, loss of appetite, bilateral ovarian masses, yellow green vaginal discharge, spiking fever]
      against: [positive pregnancy test]
    risk_factors: {previous sexually transmitted infection: 4, multiple sexual partners: 3, intrauterine device: 2}
    script:
      epidemiology: Complicates pelvic inflammatory disease.
      pathophysiology: Pus walls off around tube and ovary.
      presentation: A woman with pelvic infection looks ill, with high fever, worsening lower belly pain and a very tender fullness beside the uterus. Ultrasound shows a thick-walled, multiloculated mass with debris replacing tube and ovary.
      criteria: An inflammatory adnexal mass on imaging.
      mimics: [acute_appendicitis, ovarian_torsion, ectopic_pregnancy]
      cant_miss_features: [rupture with sepsis]
      typical_course: May rupture.
      management: Intravenous antibiotics and drainage if large.
  cervicitis:
    name: Cervicitis
    synonyms: [acute cervicitis, mucopurulent cervicitis]
    icd10: N72
    importance: 2
    prevalence: uncommon
    age: [15, 38]
    female_share: 1
    course: [days, weeks]
    findings:
      usually: [purulent cervical discharge, friable cervix, vaginal discharge, white cells on vaginal wet mount]
      often: [postcoital bleeding, intermenstrual bleeding, dyspareunia, yellow green vaginal discharge, Chlamydia trachomatis detected, asymptomatic]
      sometimes: [dysuria, sterile pyuria, gram-negative diplococci, gonococcus detected, vulvar itching, urinary frequency, foul vaginal discharge, pelvic pain, vaginal bleeding, deep dyspareunia, trichomonads on wet mount, odorless vaginal discharge, red ring around cervical os, herpes simplex detected in lesion]
      against: [fever, adnexal tenderness]
    risk_factors: {multiple sexual partners: 4, unprotected sex: 3, sexually active: 2, partner with infection: 4, previous sexually transmitted infection: 2}
    script:
      epidemiology: Sexually active young women.
      pathophysiology: Chlamydia, gonorrhea or mycoplasma infects the endocervix.
      presentation: A young woman notices yellow discharge and spotting after sex. The cervix is red and swollen, oozes mucopus and bleeds when touched with a swab, but there is no fever or pelvic tenderness.
      criteria: Mucopus or easily induced cervical bleeding.
      mimics: [pelvic_inflammatory_disease, trichomoniasis, cervical_cancer]
      cant_miss_features: [pelvic tenderness]
      typical_course: May ascend if untreated.
      management: Test, then doxycycline with or without ceftriaxone.
  bartholin_cyst:
    name: Bartholin cyst or abscess
    synonyms: [Bartholin cyst, Bartholin abscess, Bartholin gland cyst, Bartholin duct cyst, Bartholin gland abscess, bartholinitis]
    icd10: N75.0
    importance: 2
    prevalence: uncommon
    age: [18, 45]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [vulvar mass]
      usually: [Bartholin gland swelling, vulvar pain]
      often: [dyspareunia, fluctuant swelling, tender mass, vulvar redness, vulvar swelling, pain aggravated by sitting, enlarging mass]
      sometimes: [fever, painless mass, soft mass, purulent skin drainage, perineal pain, vaginal discharge, skin warmth, asymptomatic, pain with vaginal penetration, inguinal lymphadenopathy, skin induration, severe pain, gonococcus detected, lump coming to a head]
    script:
      epidemiology: Two percent of young women.
      pathophysiology: The gland's duct blocks and may become infected.
      presentation: A round lump appears on one side of the vaginal opening, at four or eight o'clock in the lower labium. It is painless until infected, when it becomes hot, fluctuant and so tender that sitting, walking and sex hurt.
      criteria: A cystic mass at the posterior introitus.
      mimics: [epidermoid_cyst, vulvar_cancer]
      cant_miss_features: [a solid mass after forty]
      typical_course: May recur.
      management: Sitz baths, or drainage with a Word catheter.
  vaginal_foreign_body:
    name: Vaginal foreign body
    synonyms: [retained tampon, foreign body in the vagina]
    icd10: T19.2XXA
    importance: 2
    prevalence: rare
    age: [3, 45]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [object in vagina, vaginal discharge]
      usually: [foul vaginal discharge]
      often: [vaginal bleeding, vulvar redness, white cells on vaginal wet mount]
      sometimes: [dysuria, vulvar itching, pelvic pain, no response to antibiotics, yellow green vaginal discharge, lower abdominal pain, intermenstrual bleeding, vulvar pain, dyspareunia, high vaginal pH, postcoital bleeding, watery blood tinged vaginal discharge]
      against: [high fever]
    risk_factors: {tampon use: 5}
    script:
      epidemiology: Young girls and tampon users.
      pathophysiology: A retained object irritates and becomes colonized.
      presentation: A little girl has persistent, very foul, brown or blood-stained discharge from a wad of toilet paper in the vagina; in a woman, the rotten smell comes from a forgotten tampon.
      criteria: The object is seen.
      mimics: [bacterial_vaginosis, trichomoniasis]
      cant_miss_features: [button battery, abuse, toxic shock]
      typical_course: Resolves on removal.
      management: Removal or warm irrigation.
  vulvodynia:
    name: Vulvodynia
    synonyms: [vestibulodynia, vulvar vestibulitis, provoked vestibulodynia]
    icd10: N94.819
    importance: 2
    prevalence: uncommon
    age: [18, 60]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vulvar pain]
      usually: [vestibular tenderness, dyspareunia, pain with vaginal penetration]
      often: [pain aggravated by sitting, neuropathic pain, normal vaginal pH]
      sometimes: [allodynia, vaginal muscle spasm, dysuria, anxiety, low libido, depressed mood, vulvar itching, vulvar redness, avoidance behavior, perineal pain, unable to reach orgasm]
      against: [vaginal discharge, genital ulcer, white vulvar plaques]
    risk_factors: {fibromyalgia: 3, interstitial_cystitis: 4, irritable_bowel_syndrome: 2, vulvovaginal_candidiasis: 2}
    script:
      epidemiology: Common and underreported.
      pathophysiology: Vulvar nerves become sensitized.
      presentation: For months the vulva burns, stings or feels raw, provoked by sex, tampons, tight clothes or sitting. It looks normal and swabs are negative, yet light touch with a cotton tip at the vestibule is sharply painful.
      criteria: Three months of vulvar pain without a cause.
      mimics: [vaginismus, vulvovaginal_candidiasis, atrophic_vaginitis]
      cant_miss_features: [a visible lesion]
      typical_course: Chronic, often improving.
      management: Pelvic floor therapy, topical lidocaine and neuromodulators.
  vaginismus:
    name: Vaginismus
    synonyms: [genito-pelvic pain penetration disorder]
    parents: [sexual_dysfunction]
    icd10: N94.2
    importance: 2
    prevalence: uncommon
    age: [17, 40]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [pain with vaginal penetration]
      usually: [vaginal muscle spasm, dyspareunia]
      often: [anxiety, avoidance behavior]
      sometimes: [low libido, vulvar pain, difficulty conceiving, unable to reach orgasm, vestibular tenderness]
      against: [vaginal discharge, atrophic vaginal mucosa, deep dyspareunia]
    risk_factors: {psychological trauma: 3}
    script:
      epidemiology: Usually from first attempts at sex.
      pathophysiology: Fear and pain trigger pelvic floor guarding.
      presentation: A young woman has never managed intercourse or a tampon because the vagina clamps shut, like hitting a wall, and she dreads the pain. The genitals are normal but the pelvic muscles tighten as a speculum approaches.
      criteria: Six months of distressing difficulty with penetration.
      mimics: [vulvodynia, endometriosis]
      cant_miss_features: [sexual abuse]
      typical_course: Responds well to therapy.
      management: Pelvic floor therapy, dilators and counseling.
  endometriosis:
    name: Endometriosis
    synonyms: [pelvic endometriosis, deep infiltrating endometriosis]
    icd10: N80.9
    importance: 3
    prevalence: common
    age: [17, 45]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [endometriotic implants]
      usually: [painful periods, pelvic pain, cyclic pelvic pain, dyspareunia, chronic pelvic pain, lower abdominal pain]
      often: [deep dyspareunia, difficulty conceiving, pain on defecation, symptoms during periods, uterosacral nodularity, heavy periods, low back pain, fatigue, adnexal tenderness, bloating, chronic abdominal pain, lower abdominal tenderness]
      sometimes: [fixed retroverted uterus, adnexal mass, dysuria, intermenstrual bleeding, cancer_antigen_125 high, cervical motion tenderness, nausea, symptoms before periods, diarrhea, constipation, progressive course, urinary frequency, blood in stool, complex adnexal mass, pelvic pressure, ground glass ovarian cyst, suprapubic tenderness, peritoneal nodules, unilateral pelvic pain, blocked fallopian tubes, menstrual clots or flooding]
      rarely: [sciatica]
      against: [fever, postmenopausal, enlarged uterus]
    risk_factors: {family endometriosis: 5, nulliparous: 2, early menarche: 1.5}
    script:
      epidemiology: One in ten women of reproductive age.
      pathophysiology: Endometrial tissue outside the uterus bleeds and scars.
      presentation: A young woman has ever more painful periods, starting days before the flow, with deep pain during sex, painful bowel movements and trouble getting pregnant. The uterus is fixed and tilted back with tender nodules behind it; laparoscopy shows powder-burn spots and chocolate cysts.
      criteria: Imaging or laparoscopy.
      mimics: [primary_dysmenorrhea, adenomyosis, pelvic_inflammatory_disease, irritable_bowel_syndrome]
      cant_miss_features: [ureteral or bowel obstruction]
      typical_course: Persists until menopause.
      management: NSAIDs, hormonal suppression and excision.
  adenomyosis:
    name: Adenomyosis
    synonyms: [uterine adenomyosis, endometriosis interna]
    icd10: N80.03
    importance: 2
    prevalence: uncommon
    age: [33, 52]
    female_share: 1
    course: [months, years]
    findings:
      usually: [heavy periods, painful periods, enlarged uterus, globular uterus, thickened junctional zone, boggy uterus]
      often: [uterine tenderness, chronic pelvic pain, dyspareunia, hemoglobin low, fatigue, pelvic pain, menstrual clots or flooding, cyclic pelvic pain, lower abdominal pain, progressive course]
      sometimes: [pelvic pressure, intermenstrual bleeding, difficulty conceiving, bloating, ferritin low, microcytic anemia, deep dyspareunia, low back pain, pallor, cancer_antigen_125 high, endometriotic implants]
      against: [irregular enlarged uterus, positive pregnancy test, postmenopausal]
    risk_factors: {previous pregnancy: 2, previous cesarean delivery: 1.5, grand multiparity: 2, uterine curettage: 1.5}
    script:
      epidemiology: Parous women in their forties.
      pathophysiology: Endometrial glands grow within the myometrium.
      presentation: A mother in her forties has regular periods that have become very heavy and painful. The uterus is uniformly enlarged, soft, globular and tender, and imaging shows a thick, patchy muscle wall with tiny cysts.
      criteria: Ultrasound, MRI or histology.
      mimics: [uterine_fibroids, endometriosis]
      cant_miss_features: [severe anemia]
      typical_course: Resolves at menopause.
      management: A levonorgestrel device or hysterectomy.
  uterine_fibroids:
    name: Uterine fibroids
    synonyms: [uterine leiomyoma, fibroids, uterine myoma, leiomyomata uteri, fibroid uterus, uterine fibromyoma, submucosal leiomyoma, uterine leiomyomas, uterine leiomyomata, uterine fibroid, leiomyoma of the uterus, submucosal fibroid]
    icd10: D25.9
    importance: 2
    prevalence: common
    age: [28, 53]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [uterine mass]
      usually: [heavy periods, enlarged uterus, irregular enlarged uterus, whorled myometrial mass]
      often: [pelvic pressure, painful periods, pelvic pain, hemoglobin low, fatigue, urinary frequency, vaginal bleeding, menstrual clots or flooding, pelvic mass]
      sometimes: [constipation, dyspareunia, difficulty conceiving, bloating, abdominal distension, abdominal mass, low back pain, intermenstrual bleeding, microcytic anemia, pallor, lower abdominal pain, recurrent pregnancy loss, ferritin low, asymptomatic, incidental finding, lightheadedness, spindle cells, nocturia, exertional dyspnea, chronic pelvic pain, deep dyspareunia, mass on cervix, painless vaginal bleeding, polypoid endometrial lesion, polyp at cervical os, ferritin below 15]
      against: [postmenopausal]
    risk_factors: {African ancestry: 3, family uterine_fibroids: 2, nulliparous: 1.5, obesity: 1.5}
    script:
      epidemiology: Most women have some by fifty.
      pathophysiology: Benign estrogen-sensitive smooth muscle tumors.
      presentation: A woman around forty has long, heavy periods with clots, tiredness, and a dragging fullness in the pelvis with frequent urination. The uterus is enlarged, firm, lumpy and nontender, with well-circumscribed whorled masses of smooth muscle.
      criteria: Pelvic ultrasound.
      mimics: [adenomyosis, endometrial_polyp, uterine_sarcoma]
      cant_miss_features: [growth after menopause, severe anemia]
      typical_course: Shrink after menopause.
      management: Hormonal control, embolization, myomectomy or hysterectomy.
  endometrial_polyp:
    name: Endometrial polyp
    synonyms: [uterine polyp]
    icd10: N84.0
    importance: 2
    prevalence: uncommon
    age: [32, 68]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [polypoid endometrial lesion]
      usually: [vaginal bleeding, intermenstrual bleeding]
      often: [heavy periods, thickened endometrium, painless vaginal bleeding, asymptomatic, incidental finding]
      sometimes: [postmenopausal bleeding, postcoital bleeding, difficulty conceiving, irregular periods, hemoglobin low, vaginal discharge, painful periods, polyp at cervical os, menstrual clots or flooding]
      against: [enlarged uterus]
    risk_factors: {tamoxifen: 5, obesity: 2, estrogen therapy: 1.5, essential_hypertension: 1.3}
    script:
      epidemiology: Peaks in the forties.
      pathophysiology: A focal overgrowth of glands and stroma.
      presentation: A woman with regular cycles has light, painless spotting between periods. The uterus is of normal size, and saline ultrasound outlines a smooth, fleshy growth on a stalk in the cavity.
      criteria: Sonohysterography or hysteroscopy.
      mimics: [uterine_fibroids, endometrial_cancer, cervical_polyp]
      cant_miss_features: [bleeding after menopause]
      typical_course: Usually benign.
      management: Hysteroscopic removal.
  cervical_polyp:
    name: Cervical polyp
    synonyms: [endocervical polyp]
    icd10: N84.1
    importance: 1
    prevalence: uncommon
    age: [30, 62]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [polyp at cervical os]
      often: [postcoital bleeding, intermenstrual bleeding, vaginal bleeding, painless vaginal bleeding, asymptomatic, incidental finding]
      sometimes: [vaginal discharge, postmenopausal bleeding, watery blood tinged vaginal discharge]
      against: [pelvic pain, weight loss, abnormal cervical cytology]
    script:
      epidemiology: Common in parous women.
      pathophysiology: Endocervical mucosa overgrows.
      presentation: A woman in her forties has light, painless spotting after sex or between periods, or nothing at all. At a speculum examination a small, soft, smooth, cherry-red, teardrop-shaped growth on a thin stalk hangs from the opening of the cervix and bleeds when touched. The Pap smear is normal.
      criteria: Seen on speculum examination.
      mimics: [cervical_cancer, endometrial_polyp, cervicitis]
      cant_miss_features: [an irregular hard lesion]
      typical_course: Almost always benign.
      management: Twist off and send for histology.
  primary_dysmenorrhea:
    name: Primary dysmenorrhea
    synonyms: [functional dysmenorrhea, spasmodic dysmenorrhea]
    parents: [dysmenorrhea]
    icd10: N94.4
    importance: 1
    prevalence: common
    age: [13, 26]
    female_share: 1
    course: [hours, days, months, years]
    findings:
      nearly_always: [painful periods]
      usually: [lower abdominal pain, crampy abdominal pain, cyclic pelvic pain, symptoms during periods, relieved by NSAIDs, pelvic pain]
      often: [low back pain, nausea, fatigue, headache, symptom-free between episodes, currently menstruating, suprapubic pain, episodic course]
      sometimes: [diarrhea, vomiting, thigh pain, dizziness, bloating, heavy periods, recent menarche, declining school or work performance, suprapubic tenderness, irritability, sweating]
      against: [dyspareunia, adnexal mass, fever, uterosacral nodularity]
    risk_factors: {nulliparous: 1.5, early menarche: 1.5}
    script:
      epidemiology: Most adolescent girls.
      pathophysiology: Prostaglandins drive strong uterine contractions.
      presentation: A teenager has midline lower belly cramps that start with each period and last one to three days, spreading to the back and thighs with nausea and loose stools. She misses school but is well between periods, with a normal examination.
      criteria: A typical history without pelvic disease.
      mimics: [endometriosis, adenomyosis, pelvic_inflammatory_disease]
      cant_miss_features: [pain that resists treatment]
      typical_course: Eases with age.
      management: NSAIDs, heat and hormonal contraception.
  premenstrual_syndrome:
    name: Premenstrual syndrome
    synonyms: [PMS, premenstrual tension]
    wordings: [PMS]
    icd10: N94.3
    importance: 1
    prevalence: common
    age: [18, 46]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [symptoms before periods]
      usually: [irritability, mood swings, bloating, fatigue, breast pain, symptom-free between episodes]
      often: [anxiety, depressed mood, headache, increased appetite, tearfulness, cyclic breast pain, poor concentration, insomnia, episodic course, breast swelling, bilateral breast symptoms]
      sometimes: [weight gain, edema, acneiform eruption, lower abdominal pain, temper outbursts, food cravings or aversions, carbohydrate craving, low back pain, hypersomnia, myalgia, low libido, constipation, social withdrawal, feeling overwhelmed, feeling on edge]
      against: [amenorrhea, postmenopausal]
    script:
      epidemiology: A quarter of menstruating women.
      pathophysiology: Sensitivity to luteal hormone shifts.
      presentation: In the week before every period a woman feels irritable, moody, bloated and tired, with sore breasts, headaches and food cravings. It all lifts within a few days of bleeding, and she feels herself for the rest of the month.
      criteria: A symptom diary over two cycles.
      mimics: [premenstrual_dysphoric_disorder, major_depressive_disorder, hypothyroidism]
      cant_miss_features: [suicidal thoughts]
      typical_course: Recurs until menopause.
      management: Exercise, an SSRI or a combined contraceptive.
  premenstrual_dysphoric_disorder:
    name: Premenstrual dysphoric disorder
    synonyms: [PMDD, late luteal phase dysphoric disorder]
    parents: [premenstrual_syndrome, depressive_disorder]
    icd10: F32.81
    importance: 3
    prevalence: uncommon
    age: [18, 46]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [symptoms before periods]
      usually: [irritability, mood swings, depressed mood, anxiety, symptom-free between episodes, fatigue, declining school or work performance, poor concentration]
      often: [temper outbursts, tearfulness, anhedonia, hopelessness, bloating, breast pain, increased appetite, insomnia, hypersomnia, social withdrawal, episodic course, carbohydrate craving, feeling overwhelmed, feeling on edge]
      sometimes: [suicidal ideation, headache, guilt or worthlessness, weight gain, unstable relationships, myalgia, rejection sensitivity]
      against: [amenorrhea, elevated mood]
    script:
      epidemiology: About one in twenty-five menstruating women.
      pathophysiology: An abnormal brain response to progesterone metabolites.
      presentation: Each month, in the week before menses, a woman is overwhelmed by rage, despair and tension, fights with her partner and misses work. Her mood returns entirely to normal soon after bleeding starts.
      criteria: Five impairing luteal symptoms charted over two cycles.
      mimics: [major_depressive_disorder, bipolar_ii_disorder]
      cant_miss_features: [suicidal thoughts]
      typical_course: Recurs until menopause.
      management: An SSRI or a drospirenone contraceptive.
  anovulatory_uterine_bleeding:
    name: Anovulatory uterine bleeding
    synonyms: [dysfunctional uterine bleeding, anovulatory bleeding, ovulatory dysfunction bleeding, anovulatory cycles, DUB, anovulation, anovulatory abnormal uterine bleeding]
    parents: [abnormal_uterine_bleeding]
    icd10: N93.8
    importance: 2
    prevalence: common
    age: [12, 52]
    female_share: 1
    course: [weeks, months]
    findings:
      usually: [irregular periods, heavy periods, vaginal bleeding]
      often: [painless vaginal bleeding, intermenstrual bleeding, oligomenorrhea, fatigue, hemoglobin low, heavy vaginal bleeding, menstrual clots or flooding]
      sometimes: [lightheadedness, pallor, ferritin low, progesterone low, thickened endometrium, microcytic anemia, tachycardia, missed period, difficulty conceiving, dizziness, crowded endometrial glands, ferritin below 15]
      against: [positive pregnancy test, enlarged uterus, easy bruising, postmenopausal]
    risk_factors: {obesity: 2, polycystic_ovary_syndrome: 3, recent menarche: 5, psychosocial stress: 1.5}
    script:
      epidemiology: At both ends of reproductive life.
      pathophysiology: Without ovulation, unopposed estrogen builds an unstable lining.
      presentation: A girl in the first years after menarche, or a woman nearing menopause, skips periods and then bleeds heavily and unpredictably for many days, without cramps. The pelvic examination, pregnancy test and clotting are normal.
      criteria: Irregular bleeding without structural or clotting cause.
      mimics: [von_willebrand_disease, uterine_fibroids, endometrial_hyperplasia]
      cant_miss_features: [hemodynamic instability]
      typical_course: Settles as cycles mature.
      management: Progestin or combined contraceptive, and iron.
  polycystic_ovary_syndrome:
    name: Polycystic ovary syndrome
    synonyms: [PCOS, polycystic ovarian syndrome, Stein-Leventhal syndrome, polycystic ovarian disease, polycystic ovary disease, PCOD]
    wordings: [PCOS]
    icd10: E28.2
    importance: 2
    prevalence: common
    age: [15, 38]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [irregular periods]
      usually: [oligomenorrhea, hirsutism, multiple ovarian follicles, testosterone high, overweight]
      often: [acneiform eruption, obesity, weight gain, difficulty conceiving, LH to FSH ratio above 2, luteinizing_hormone high, acanthosis nigricans, oily skin, anti_mullerian_hormone high, insulin_level high, central obesity, echogenic liver, normal breast development]
      sometimes: [secondary amenorrhea, patterned hair loss, heavy periods, glucose high, dehydroepiandrosterone_sulfate high, triglycerides high, depressed mood, missed period, abnormal glucose tolerance test, prediabetic-range HbA1c, hdl_cholesterol low, thickened endometrium, high blood pressure, anxiety, crowded endometrial glands, menstrual clots or flooding, nodulocystic acne lesions, growths in skin folds]
      against: [clitoromegaly, purple striae, follicle_stimulating_hormone high, positive pregnancy test]
    risk_factors: {family polycystic_ovary_syndrome: 4, family diabetes_mellitus: 1.5}
    script:
      epidemiology: One in ten young women.
      pathophysiology: Insulin resistance and LH excess raise ovarian androgens.
      presentation: An overweight young woman has had infrequent, unpredictable periods since her teens, with acne, coarse hair on the chin, lip and belly, and trouble conceiving. The neck has dark velvety skin, and the ovaries show a string of small follicles.
      criteria: Two of anovulation, androgen excess and polycystic ovaries.
      mimics: [nonclassic_congenital_adrenal_hyperplasia, cushing_syndrome, hypothyroidism, prolactinoma]
      cant_miss_features: [rapid virilization]
      typical_course: Chronic, with risk of diabetes.
      management: Weight loss, combined contraceptive, metformin, and letrozole for fertility.
  functional_hypothalamic_amenorrhea:
    name: Functional hypothalamic amenorrhea
    synonyms: [hypothalamic amenorrhea, exercise-induced amenorrhea, athletic amenorrhea, female athlete triad, functional hypogonadotropic hypogonadism, stress-induced amenorrhea]
    parents: [secondary_ovarian_insufficiency]
    icd10: N91.1
    importance: 3
    prevalence: uncommon
    age: [14, 35]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [amenorrhea]
      usually: [secondary amenorrhea, estradiol low, luteinizing_hormone low, weight loss]
      often: [underweight, follicle_stimulating_hormone low, food restriction, low bone density, no withdrawal bleeding, fatigue, oligomenorrhea, compulsive exercise, missed period, thin endometrium]
      sometimes: [difficulty conceiving, bradycardia, vaginal dryness, low libido, cold intolerance, fracture, primary amenorrhea, light periods, dyspareunia, anxiety, perfectionism, total_triiodothyronine low, atrophic vaginal mucosa, preoccupied with calories, increased training load, recent life stressor]
      against: [positive pregnancy test, follicle_stimulating_hormone high, galactorrhea, hirsutism]
    risk_factors: {athlete: 8, distance running: 6, strenuous exercise: 6, psychosocial stress: 3, eating_disorder: 8, stress_fracture: 5}
    script:
      epidemiology: A third of secondary amenorrhea.
      pathophysiology: Energy deficit suppresses GnRH pulses.
      presentation: A lean runner, dancer or stressed student stops having periods after training harder and eating less. She may have a stress fracture. The pregnancy test is negative, estrogen is low, and gonadotropins are low or normal.
      criteria: Low estrogen without raised FSH, other causes excluded.
      mimics: [normal_pregnancy, anorexia_nervosa, prolactinoma, primary_ovarian_insufficiency]
      cant_miss_features: [eating disorder, bone loss]
      typical_course: Reverses with weight gain.
      management: More food, less training and psychological support.
  primary_ovarian_insufficiency:
    name: Primary ovarian insufficiency
    synonyms: [premature ovarian failure, premature menopause, premature ovarian insufficiency, primary ovarian failure, POI, early ovarian failure]
    icd10: E28.39
    importance: 3
    prevalence: uncommon
    age: [20, 40]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [follicle_stimulating_hormone high]
      usually: [amenorrhea, secondary amenorrhea, estradiol low, hot flashes, luteinizing_hormone high, anti_mullerian_hormone low, irregular periods, few ovarian follicles]
      often: [vaginal dryness, night sweats, difficulty conceiving, dyspareunia, oligomenorrhea, insomnia, no withdrawal bleeding, atrophic vaginal mucosa, thin endometrium, female karyotype]
      sometimes: [low libido, mood swings, low bone density, fatigue, irritability, depressed mood, missed period, primary amenorrhea, thyroid_peroxidase_antibody high]
      against: [positive pregnancy test]
    risk_factors: {chemotherapy: 10, pelvic radiotherapy: 15, autoimmune_disease: 3, turner_syndrome: 20, family fragile_x_syndrome: 10, hashimoto_thyroiditis: 4}
    script:
      epidemiology: One percent of women.
      pathophysiology: Follicles are depleted early.
      presentation: A woman under forty finds her periods spacing out and stopping, with hot flashes, night sweats, vaginal dryness and infertility. FSH is in the menopausal range and the ovaries are small with few follicles.
      criteria: Four months of disturbed cycles with high FSH before forty.
      mimics: [functional_hypothalamic_amenorrhea, normal_pregnancy, prolactinoma]
      cant_miss_features: [adrenal autoimmunity]
      typical_course: Usually permanent.
      management: Hormone replacement until the usual age of menopause.
  menopause:
    name: Menopause
    synonyms: [perimenopause, menopausal transition, climacteric, menopausal syndrome, menopausal symptoms, vasomotor symptoms of menopause, change of life]
    icd10: N95.1
    importance: 1
    prevalence: very_common
    age: [44, 57]
    female_share: 1
    course: [months, years]
    findings:
      usually: [hot flashes, night sweats, irregular periods, follicle_stimulating_hormone high, sleep disturbance, secondary amenorrhea, thin endometrium, few ovarian follicles]
      often: [amenorrhea, insomnia, vaginal dryness, mood swings, irritability, fatigue, estradiol low, sweating, flushing, low libido, oligomenorrhea, luteinizing_hormone high, frequent night waking, high vaginal pH, no withdrawal bleeding]
      sometimes: [dyspareunia, weight gain, palpitations, anxiety, poor concentration, depressed mood, joint pain, atrophic vaginal mucosa, missed period, heavy periods, heat intolerance, headache, urinary urgency, memory loss, light periods, dry skin, low bone density, anti_mullerian_hormone low, difficulty falling asleep, unable to reach orgasm, occasional memory lapses, pain with vaginal penetration, flushing with food or drink triggers]
      against: [weight loss, fever, positive pregnancy test, suppressed TSH]
    risk_factors: {oophorectomy: 5}
    script:
      epidemiology: Universal, at an average age of fifty-one.
      pathophysiology: Ovarian follicles run out and estrogen falls.
      presentation: A woman around fifty has periods that grow erratic and stop, with sudden waves of heat rising over the chest and face, drenching sweats that wake her, poor sleep, moodiness and vaginal dryness.
      criteria: Typical symptoms after forty-five, and twelve months without periods.
      mimics: [hyperthyroidism, normal_pregnancy, generalized_anxiety_disorder]
      cant_miss_features: [bleeding after a year without periods]
      typical_course: Flashes last about seven years.
      management: Hormone therapy or nonhormonal drugs if troublesome.
  asherman_syndrome:
    name: Asherman syndrome
    synonyms: [intrauterine adhesions, uterine synechiae]
    icd10: N85.6
    importance: 2
    prevalence: rare
    age: [23, 43]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [intrauterine adhesions on imaging]
      usually: [secondary amenorrhea, uterine curettage, difficulty conceiving, no withdrawal bleeding]
      often: [light periods, previous pregnancy loss, thin endometrium, normal breast development]
      sometimes: [cyclic pelvic pain, recurrent pregnancy loss, oligomenorrhea, painful periods]
      against: [follicle_stimulating_hormone high, positive pregnancy test, hot flashes]
    risk_factors: {heavy bleeding at delivery: 5, postpartum_endometritis: 8, recent abortion: 4, retained_products_of_conception: 8}
    script:
      epidemiology: Follows curettage of a pregnant uterus.
      pathophysiology: Scar replaces the basal endometrium.
      presentation: Periods become scanty or never return after a curettage for miscarriage or postpartum bleeding, and the woman cannot conceive. Hormones are normal, yet estrogen and progestin bring no bleed; fibrous bands cross the cavity.
      criteria: Adhesions on hysteroscopy.
      mimics: [sheehan_syndrome, primary_ovarian_insufficiency]
      cant_miss_features: [abnormal placentation later]
      typical_course: May recur.
      management: Hysteroscopic division and estrogen.
  imperforate_hymen:
    name: Imperforate hymen
    synonyms: [hymenal atresia]
    icd10: Q52.3
    importance: 3
    prevalence: rare
    age: [11, 17]
    female_share: 1
    course: [days, months]
    findings:
      nearly_always: [primary amenorrhea, bulging hymen]
      usually: [cyclic pelvic pain, lower abdominal pain, normal breast development, blood filled uterus]
      often: [pelvic mass, abdominal mass, back pain, pelvic pressure, crampy abdominal pain, suprapubic tenderness, recurrent abdominal pain, female karyotype]
      sometimes: [unable to urinate, constipation, pain on defecation, urinary frequency, dysuria, abdominal distension, enlarged uterus, hydronephrosis on imaging, nausea]
      against: [absent uterus]
    script:
      epidemiology: About one in two thousand girls.
      pathophysiology: Menstrual blood is trapped behind the hymen.
      presentation: A teenager with normal breasts has never had a period but gets monthly lower belly cramps, sometimes with trouble urinating. A tense bluish membrane bulges at the vaginal opening, with a blood-filled vagina behind it.
      criteria: Inspection and ultrasound.
      mimics: [mullerian_agenesis]
      cant_miss_features: [urinary retention]
      typical_course: Cured by surgery.
      management: Hymenotomy.
  mullerian_agenesis:
    name: Mullerian agenesis
    synonyms: [Mayer-Rokitansky-Kuster-Hauser syndrome, MRKH syndrome, Mullerian aplasia, vaginal agenesis]
    parents: [mullerian_anomaly]
    icd10: Q51.0
    importance: 2
    prevalence: rare
    age: [14, 20]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [primary amenorrhea, absent uterus, normal breast development, female karyotype]
      usually: [blind vaginal pouch, no withdrawal bleeding]
      often: [congenital kidney anomaly]
      sometimes: [dyspareunia, difficulty conceiving, scoliosis, cyclic pelvic pain, congenital vertebral anomaly, pain with vaginal penetration, hearing loss, kidney absent on imaging]
      against: [sparse body hair, testosterone high, follicle_stimulating_hormone high, short stature, male karyotype]
    script:
      epidemiology: One in five thousand girls.
      pathophysiology: The paramesonephric ducts fail to develop.
      presentation: A sixteen-year-old with normal height, breasts and pubic hair has never menstruated. The vagina is a short dimple and there is no uterus, but ovaries are normal and the karyotype is 46,XX. One kidney may be missing.
      criteria: Absent uterus with a female karyotype.
      mimics: [androgen_insensitivity_syndrome, imperforate_hymen, turner_syndrome]
      cant_miss_features: [kidney anomalies]
      typical_course: Lifelong uterine infertility.
      management: Counseling and vaginal dilation.
  mittelschmerz:
    name: Mittelschmerz
    synonyms: [ovulation pain, ovulatory pain, midcycle ovulation pain]
    icd10: N94.0
    importance: 1
    prevalence: uncommon
    age: [14, 38]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [midcycle pain]
      usually: [unilateral pelvic pain, lower abdominal pain, spontaneous resolution]
      often: [episodic course, right lower quadrant pain, left lower quadrant pain, adnexal tenderness, pelvic pain, symptom-free between episodes, sudden onset, sudden pelvic pain]
      sometimes: [intermenstrual bleeding, pelvic free fluid, nausea, lower abdominal tenderness, vaginal discharge, bloating, crampy abdominal pain, relieved by NSAIDs, right lower quadrant tenderness, left lower quadrant tenderness, clear mucoid vaginal discharge]
      against: [fever, positive pregnancy test, peritoneal signs, white_blood_cells high]
    script:
      epidemiology: Common in ovulating women.
      pathophysiology: Follicular fluid irritates the peritoneum.
      presentation: About two weeks after her period begins, a young woman has a mild twinge or ache low on one side, lasting hours to a day. It returns in other months, switching sides, and she is otherwise well.
      criteria: Brief midcycle pain with a normal examination.
      mimics: [acute_appendicitis, ruptured_ovarian_cyst, ectopic_pregnancy]
      cant_miss_features: [positive pregnancy test]
      typical_course: Resolves within two days.
      management: Reassurance and NSAIDs.
  functional_ovarian_cyst:
    name: Functional ovarian cyst
    synonyms: [follicular cyst of ovary, corpus luteum cyst, simple ovarian cyst, physiologic ovarian cyst, ovarian follicular cyst, physiological ovarian cyst, corpus luteal cyst]
    parents: [ovarian_cyst]
    icd10: N83.209
    importance: 1
    prevalence: common
    age: [15, 48]
    female_share: 1
    course: [days, weeks, months]
    findings:
      nearly_always: [adnexal mass]
      usually: [simple adnexal cyst, pelvic pain]
      often: [unilateral pelvic pain, lower abdominal pain, adnexal tenderness, incidental finding, bloating, pelvic pressure, asymptomatic, spontaneous resolution]
      sometimes: [irregular periods, dyspareunia, missed period, left lower quadrant pain, right lower quadrant pain, urinary frequency, nausea, low back pain, intermenstrual bleeding, lower abdominal tenderness, painful periods, right lower quadrant tenderness, left lower quadrant tenderness, deep dyspareunia, pelvic free fluid]
      against: [fever, ascites, postmenopausal]
    risk_factors: {fertility drug: 2}
    script:
      epidemiology: Very common before menopause.
      pathophysiology: A follicle or corpus luteum fails to regress.
      presentation: A young woman has a dull ache or heaviness low on one side, or no symptoms at all. A smooth, mobile swelling is felt beside the uterus, and ultrasound shows a thin-walled, single-chamber cyst of clear fluid.
      criteria: A simple cyst that resolves on follow-up.
      mimics: [ectopic_pregnancy, ovarian_teratoma, endometriosis, ovarian_cancer]
      cant_miss_features: [torsion, rupture]
      typical_course: Disappears within three cycles.
      management: Analgesia and repeat ultrasound if large.
  ruptured_ovarian_cyst:
    name: Ruptured ovarian cyst
    synonyms: [ovarian cyst rupture, ruptured corpus luteum, hemorrhagic ovarian cyst, ruptured corpus luteum cyst, ruptured hemorrhagic ovarian cyst, ruptured follicular cyst]
    parents: [ovarian_cyst]
    icd10: N83.209
    importance: 3
    prevalence: uncommon
    age: [16, 42]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [lower abdominal pain]
      usually: [sudden pelvic pain, unilateral pelvic pain, pelvic free fluid, adnexal tenderness, lower abdominal tenderness, sudden onset]
      often: [onset during intercourse, nausea, right lower quadrant pain, adnexal mass, midcycle pain, sudden abdominal pain, rebound tenderness, abdominal guarding, pelvic pain, severe abdominal pain, abdominal pain worse with movement]
      sometimes: [left lower quadrant pain, vaginal bleeding, shoulder tip pain, tachycardia, hemoglobin low, lightheadedness, vomiting, cervical motion tenderness, free fluid in abdomen, hypotension, syncope, right lower quadrant tenderness, left lower quadrant tenderness, abdominal distension, complex adnexal mass, dyspareunia]
      rarely: [pain radiating to right shoulder]
      against: [positive pregnancy test, fever, reduced ovarian blood flow]
    risk_factors: {strenuous exercise: 2, anticoagulant: 4}
    script:
      epidemiology: Common in ovulating women.
      pathophysiology: Cyst fluid or blood spills into the pelvis.
      presentation: During sex or exercise in the second half of her cycle, a young woman feels sudden sharp pain low on one side. The pregnancy test is negative; ultrasound shows free fluid and a collapsed cyst with normal ovarian flow.
      criteria: Free fluid with a negative pregnancy test.
      mimics: [ectopic_pregnancy, ovarian_torsion, acute_appendicitis]
      cant_miss_features: [hemoperitoneum with shock]
      typical_course: Usually settles in days.
      management: Analgesia, with laparoscopy for continued bleeding.
  ovarian_torsion:
    name: Ovarian torsion
    synonyms: [adnexal torsion, twisted ovary, torsion of the ovary, ovarian cyst torsion]
    icd10: N83.519
    importance: 5
    prevalence: uncommon
    age: [10, 45]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [lower abdominal pain, adnexal mass]
      usually: [sudden pelvic pain, unilateral pelvic pain, nausea, vomiting, severe abdominal pain, adnexal tenderness, reduced ovarian blood flow, lower abdominal tenderness, sudden onset, enlarged edematous ovary, severe pain]
      often: [right lower quadrant pain, left lower quadrant pain, pelvic free fluid, tachycardia, abdominal guarding, sudden abdominal pain, right lower quadrant tenderness, tender mass]
      sometimes: [whirl sign, white_blood_cells high, low-grade fever, flank pain, rebound tenderness, episodic course, left lower quadrant tenderness, pain radiating to groin, back pain, writhing in pain, cervical motion tenderness, loss of appetite, complex adnexal mass, right lower quadrant mass, left lower quadrant mass, ovarian mass with fat or teeth, onset during intercourse]
      against: [vaginal discharge]
    risk_factors: {ovarian_cyst: 8, ovarian_teratoma: 15, fertility drug: 6, strenuous exercise: 2, pregnant: 2, in vitro fertilization: 4}
    script:
      epidemiology: Usually with a mass over 5 cm.
      pathophysiology: The ovary twists on its vessels.
      presentation: A young woman with an ovarian cyst has abrupt, severe, one-sided pelvic pain with waves of vomiting, often after exercise and sometimes after earlier brief attacks. Ultrasound shows a big swollen ovary with peripheral follicles and poor Doppler flow.
      criteria: Seen at laparoscopy.
      mimics: [ectopic_pregnancy, ruptured_ovarian_cyst, acute_appendicitis, nephrolithiasis]
      cant_miss_features: [normal Doppler flow does not exclude it]
      typical_course: The ovary infarcts within hours to days.
      management: Emergency laparoscopic detorsion.
  ovarian_hyperstimulation_syndrome:
    name: Ovarian hyperstimulation syndrome
    synonyms: [OHSS]
    icd10: N98.1
    importance: 4
    prevalence: rare
    age: [23, 42]
    female_share: 1
    course: [days]
    needs: [fertility drug]
    findings:
      usually: [abdominal distension, abdominal pain, nausea, ascites, multiple ovarian follicles, adnexal mass, bloating, weight gain, estradiol high, enlarged edematous ovary]
      often: [vomiting, dyspnea, hematocrit high, oliguria, white_blood_cells high, tachycardia, pelvic free fluid, bilateral ovarian masses]
      sometimes: [pleural effusion, sodium low, creatinine high, positive pregnancy test, diarrhea, hypotension, albumin low, potassium high, leg swelling, elevated transaminases, abdominal tenderness, lower abdominal tenderness, bilateral pleural effusions, tense abdomen, adnexal tenderness, vulvar swelling]
    risk_factors: {polycystic_ovary_syndrome: 4, in vitro fertilization: 30}
    script:
      epidemiology: A few percent of stimulated cycles.
      pathophysiology: Ovarian VEGF makes capillaries leak.
      presentation: About a week after an hCG trigger injection or egg retrieval for IVF, a woman gains weight and swells rapidly, with bloating, belly pain, nausea, breathlessness and little urine. Ultrasound shows both ovaries huge and full of cysts, with ascites and sometimes pleural fluid. The hematocrit is high.
      criteria: Enlarged ovaries and fluid shift after stimulation.
      mimics: [ovarian_torsion, ectopic_pregnancy]
      cant_miss_features: [thrombosis, kidney failure]
      typical_course: Resolves in two weeks unless pregnant.
      management: Fluids, thromboprophylaxis and paracentesis.
  pelvic_organ_prolapse:
    name: Pelvic organ prolapse
    synonyms: [vaginal prolapse, genital prolapse, vaginal vault prolapse, urogenital prolapse, pelvic relaxation]
    icd10: N81.9
    importance: 2
    prevalence: common
    age: [48, 88]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vaginal bulge]
      usually: [pelvic pressure, anterior vaginal wall prolapse]
      often: [urine leakage on exertion, incomplete bladder emptying, urinary frequency, worse at end of day, low back pain, constipation, bulge enlarging with straining, atrophic vaginal mucosa, pelvic symptoms eased lying down, gradual onset, posterior vaginal wall prolapse, cervix at introitus]
      sometimes: [dyspareunia, straining at stool, urinary urgency, recurrent urinary infections, high postvoid residual, vaginal bleeding, splinting to void or defecate, weak urinary stream, vaginal discharge, fecal incontinence, urinary hesitancy, pelvic pain, nocturia, positive cough stress test]
    risk_factors: {previous vaginal deliveries: 4, grand multiparity: 4, postmenopausal: 2, obesity: 2, hysterectomy: 2, chronic constipation: 2, chronic cough: 2, heavy lifting: 2, instrumental delivery: 3}
    script:
      epidemiology: Common after vaginal births.
      pathophysiology: Pelvic floor supports weaken.
      presentation: An older mother of several feels heaviness and something coming down, like sitting on a ball, worse after standing and better lying flat. She pushes on the vagina to empty bladder or bowel; the wall or cervix descends when she bears down.
      criteria: Descent seen on straining.
      mimics: [stress_incontinence, urethral_diverticulum]
      cant_miss_features: [retention, ulceration]
      typical_course: Slowly progressive.
      management: Pelvic floor exercises, a pessary or surgery.
  labial_adhesions:
    name: Labial adhesions
    synonyms: [labial agglutination, labial synechiae, labial fusion]
    icd10: N90.89
    importance: 1
    prevalence: rare
    age: [3m, 6]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [fused labia minora]
      often: [asymptomatic, incidental finding]
      sometimes: [postvoid dribbling, dysuria, recurrent urinary infections, vulvar redness, vulvar itching, difficulty urinating, diaper area rash]
      against: [clitoromegaly, vaginal bleeding]
    script:
      epidemiology: Two percent of young girls.
      pathophysiology: Irritated low-estrogen skin heals together.
      presentation: A parent notices that a toddler's vaginal opening looks closed. The inner lips are stuck together along a thin, pale midline line, and urine may dribble out after she stands up.
      criteria: Inspection.
      mimics: [imperforate_hymen]
      cant_miss_features: [urinary obstruction]
      typical_course: Resolves by puberty.
      management: Observation, or estrogen cream if symptomatic.
  tubal_factor_infertility:
    name: Tubal factor infertility
    synonyms: [tubal infertility]
    parents: [infertility]
    icd10: N97.1
    importance: 2
    prevalence: uncommon
    age: [24, 42]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [difficulty conceiving, blocked fallopian tubes]
      often: [thick fluid filled fallopian tube]
      sometimes: [chronic pelvic pain, dyspareunia, painful periods, endometriotic implants, Chlamydia trachomatis detected]
      against: [irregular periods, low sperm count, follicle_stimulating_hormone high]
    risk_factors: {pelvic_inflammatory_disease: 10, previous sexually transmitted infection: 5, ectopic_pregnancy: 6, endometriosis: 3, previous abdominal surgery: 2, chlamydia_infection: 5, previous ectopic pregnancy or tubal surgery: 5}
    script:
      epidemiology: A quarter of female infertility.
      pathophysiology: Scarring blocks the tubes.
      presentation: A woman with regular ovulatory cycles and past chlamydia or pelvic infection has not conceived after more than a year. Her partner's semen is normal, and dye fails to spill from the tubes.
      criteria: Hysterosalpingography or laparoscopy.
      mimics: [endometriosis, male_infertility, polycystic_ovary_syndrome]
      cant_miss_features: [ectopic pregnancy]
      typical_course: Persists untreated.
      management: Tubal surgery or in vitro fertilization.
  fitz_hugh_curtis_syndrome:
    name: Fitz-Hugh-Curtis syndrome
    synonyms: [perihepatitis, gonococcal perihepatitis, chlamydial perihepatitis]
    parents: [pelvic_inflammatory_disease]
    icd10: A74.81
    importance: 4
    prevalence: rare
    age: [15, 38]
    female_share: 0.99
    course: [days, weeks]
    findings:
      nearly_always: [right upper quadrant pain]
      usually: [right upper quadrant tenderness, violin string liver adhesions, c_reactive_protein high, Chlamydia trachomatis detected, lower abdominal pain]
      often: [pleuritic chest pain, fever, vaginal discharge, cervical motion tenderness, adnexal tenderness, nausea, white_blood_cells high, abdominal pain worse with movement, erythrocyte_sedimentation_rate high, purulent cervical discharge]
      sometimes: [pain radiating to right shoulder, gonococcus detected, dyspareunia, vomiting, Murphy sign, intermenstrual bleeding, gram-negative diplococci]
      against: [gallstones, jaundice]
    risk_factors: {multiple sexual partners: 4, unprotected sex: 3, previous sexually transmitted infection: 3}
    script:
      epidemiology: Complicates about a tenth of pelvic inflammatory disease.
      pathophysiology: Chlamydia or gonococci inflame the liver capsule.
      presentation: A sexually active young woman has sharp pain under the right ribs, worse on breathing, coughing or moving, with or after lower belly pain and vaginal discharge. The gallbladder and liver enzymes are normal. CT shows an enhancing liver capsule, and laparoscopy violin-string adhesions to the abdominal wall.
      criteria: Perihepatic pain with genital infection and no biliary cause.
      mimics: [acute_cholecystitis, pleurisy]
      cant_miss_features: [tubo-ovarian abscess]
      typical_course: Responds to antibiotics.
      management: Treat as pelvic inflammatory disease, and treat partners.
  cervical_ectropion:
    name: Cervical ectropion
    synonyms: [cervical ectopy, cervical erosion, cervical eversion]
    icd10: N86
    importance: 1
    prevalence: uncommon
    age: [15, 38]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [red ring around cervical os]
      often: [postcoital bleeding, vaginal discharge, odorless vaginal discharge, asymptomatic, incidental finding, painless vaginal bleeding, friable cervix, normal vaginal pH, clear mucoid vaginal discharge]
      sometimes: [intermenstrual bleeding, dyspareunia]
      against: [fever, cervical motion tenderness, purulent cervical discharge, abnormal cervical cytology, postmenopausal]
    risk_factors: {oral contraceptive: 4, pregnant: 3}
    script:
      epidemiology: Common in adolescence, pregnancy and pill use.
      pathophysiology: Estrogen everts the columnar lining of the canal.
      presentation: A young woman who takes the pill or is pregnant has light painless spotting after sex or more clear, odorless mucus than usual. A flat, even, bright red, velvety ring surrounds the opening of the cervix and may bleed on touch. Swabs and the Pap smear are normal.
      criteria: Typical appearance with infection and neoplasia excluded.
      mimics: [cervicitis, cervical_cancer, cervical_polyp]
      cant_miss_features: [an irregular or hard cervix]
      typical_course: Regresses with age.
      management: Reassurance, or cautery if troublesome.
  prepubertal_vulvovaginitis:
    name: Prepubertal vulvovaginitis
    synonyms: [childhood vulvovaginitis, nonspecific vulvovaginitis of childhood]
    parents: [vaginitis]
    icd10: N76.0
    importance: 1
    prevalence: common
    age: [2, 9]
    female_share: 1
    course: [days, weeks]
    findings:
      usually: [vulvar redness, vulvar itching, vaginal discharge, itching]
      often: [vulvar pain, dysuria, genital itching, sterile urine culture]
      sometimes: [excoriations, yellow green vaginal discharge, foul vaginal discharge, vulvar swelling, urinary frequency, group A streptococcus detected]
      against: [fever, object in vagina, white vulvar plaques]
    risk_factors: {new skin product: 3, recent sore throat: 2, swimming: 1.5, bubble baths or poor wiping: 8}
    script:
      epidemiology: The commonest gynecologic complaint of young girls.
      pathophysiology: Thin unestrogenized skin is irritated by soap and fecal flora.
      presentation: A preschool or young school-age girl scratches or complains of soreness between the legs, with stinging on urination and a slight yellowish stain in her underwear. The vulva is red. She uses bubble baths, wears tight or wet clothes or wipes from back to front, and is otherwise well.
      criteria: Typical symptoms and appearance.
      mimics: [enterobiasis, vaginal_foreign_body, lichen_sclerosus, acute_cystitis]
      cant_miss_features: [bleeding, signs of abuse]
      typical_course: Improves within weeks but may recur.
      management: Gentle hygiene, no irritants and a barrier ointment.
  ovarian_endometrioma:
    name: Ovarian endometrioma
    synonyms: [endometrioma, chocolate cyst of the ovary, endometriotic cyst, ovarian endometriosis]
    parents: [endometriosis, ovarian_cyst]
    icd10: N80.129
    importance: 3
    prevalence: uncommon
    age: [22, 45]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [adnexal mass]
      usually: [ground glass ovarian cyst, painful periods, chronic pelvic pain]
      often: [deep dyspareunia, difficulty conceiving, unilateral pelvic pain, adnexal tenderness, cancer_antigen_125 high, endometriotic implants, cyclic pelvic pain, complex adnexal mass]
      sometimes: [uterosacral nodularity, pain on defecation, bilateral ovarian masses]
      against: [fever, positive pregnancy test, postmenopausal]
    risk_factors: {nulliparous: 2}
    script:
      epidemiology: A third of endometriosis.
      pathophysiology: Ectopic endometrium bleeds into the ovary.
      presentation: A woman with worsening period pain, deep pain during sex or infertility has a tender, poorly mobile adnexal mass. Ultrasound shows a persistent unilocular ovarian cyst filled with homogeneous ground-glass echoes. At surgery it spills thick, chocolate-brown old blood.
      criteria: Ultrasound or histology.
      mimics: [functional_ovarian_cyst, ovarian_teratoma]
      cant_miss_features: [solid nodules]
      typical_course: Persists.
      management: Hormonal suppression or cystectomy.
  cystocele:
    name: Cystocele
    synonyms: [anterior vaginal wall prolapse, prolapsed bladder, bladder prolapse, anterior compartment prolapse]
    parents: [pelvic_organ_prolapse]
    icd10: N81.10
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vaginal bulge]
      usually: [anterior vaginal wall prolapse, pelvic pressure]
      often: [urine leakage on exertion, incomplete bladder emptying, urinary frequency, pelvic symptoms eased lying down, bulge enlarging with straining, positive cough stress test]
      sometimes: [recurrent urinary infections, high postvoid residual, splinting to void or defecate, dyspareunia, soft mass, urine leakage with urgency, wears incontinence pads]
    risk_factors: {previous vaginal deliveries: 3, postmenopausal: 2, obesity: 2, hysterectomy: 2}
    script:
      epidemiology: The commonest prolapse.
      pathophysiology: Anterior support fails.
      presentation: A parous older woman feels vaginal fullness and a bulge that worsens with standing, leaks urine on coughing and cannot empty her bladder fully. When she bears down, a soft, smooth, reducible mass descends from the front wall of the vagina.
      criteria: Examination while straining.
      mimics: [rectocele, urethral_diverticulum]
      cant_miss_features: [retention]
      typical_course: Slowly progressive.
      management: Pelvic floor exercise, pessary or repair.
  rectocele:
    name: Rectocele
    synonyms: [posterior vaginal wall prolapse, posterior compartment prolapse]
    parents: [pelvic_organ_prolapse]
    icd10: N81.6
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vaginal bulge]
      usually: [posterior vaginal wall prolapse, pelvic pressure, constipation]
      often: [splinting to void or defecate, straining at stool, tenesmus, pelvic symptoms eased lying down, bulge enlarging with straining, hard lumpy stools]
      sometimes: [fecal incontinence, low back pain, dyspareunia]
    risk_factors: {previous vaginal deliveries: 3, postmenopausal: 2, obesity: 2, hysterectomy: 2}
    script:
      epidemiology: Follows childbirth and straining.
      pathophysiology: The rectovaginal septum weakens.
      presentation: A parous woman has pelvic heaviness and constipation, feels that stool gets trapped, and must press a finger against the back wall of the vagina to finish a bowel movement. Straining pushes a soft bulge forward from the posterior vaginal wall.
      criteria: Examination while straining.
      mimics: [cystocele, rectal_prolapse]
      cant_miss_features: [rectal bleeding]
      typical_course: Slowly progressive.
      management: Fiber, pessary or repair.
  uterine_prolapse:
    name: Uterine prolapse
    synonyms: [prolapsed uterus, procidentia, uterovaginal prolapse, uterine descent]
    parents: [pelvic_organ_prolapse]
    icd10: N81.4
    importance: 2
    prevalence: uncommon
    age: [48, 88]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vaginal bulge]
      usually: [cervix at introitus, pelvic pressure]
      often: [low back pain, pelvic symptoms eased lying down, bulge enlarging with straining, difficulty urinating, atrophic vaginal mucosa, worse at end of day, anterior vaginal wall prolapse]
      sometimes: [postmenopausal bleeding, urinary incontinence, dyspareunia, constipation, posterior vaginal wall prolapse]
      against: [hysterectomy]
    risk_factors: {previous vaginal deliveries: 3, postmenopausal: 2, obesity: 2}
    script:
      epidemiology: Rises with age and parity.
      pathophysiology: Uterosacral and cardinal ligaments fail.
      presentation: An older woman who has borne several children has a dragging sensation and backache, as if sitting on a ball, worse by evening and better lying down. The cervix descends to or through the vaginal opening, where it may be dry, ulcerated and bleed.
      criteria: Examination.
      mimics: [cystocele, cervical_polyp]
      cant_miss_features: [ureteral obstruction]
      typical_course: Slowly progressive.
      management: Pessary or surgery.
  rectovaginal_fistula:
    name: Rectovaginal fistula
    synonyms: [anovaginal fistula]
    icd10: N82.3
    importance: 3
    prevalence: rare
    age: [20, 72]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [stool or gas from vagina]
      usually: [foul vaginal discharge]
      often: [fecal incontinence, dyspareunia, vulvar redness, perineal pain]
      sometimes: [recurrent urinary infections, vulvar itching, anal pain, anal discharge, soils underwear]
      against: [urine pooling in vagina]
    risk_factors: {birth canal laceration: 15, postpartum: 5, crohn_disease: 15, pelvic radiotherapy: 10, difficult delivery: 3, instrumental delivery: 3, hysterectomy: 2}
    script:
      epidemiology: Mostly obstetric.
      pathophysiology: A tract joins rectum and vagina.
      presentation: Weeks after a delivery with a deep perineal tear, or with Crohn disease or pelvic radiation, a woman passes gas and foul brown discharge or stool through the vagina. A small, dark red, velvety opening is seen on the posterior vaginal wall.
      criteria: Examination or dye test.
      mimics: [vesicovaginal_fistula, bacterial_vaginosis]
      cant_miss_features: [cancer]
      typical_course: Seldom closes alone.
      management: Surgical repair.
  congenital_uterine_anomaly:
    name: Congenital uterine anomaly
    synonyms: [uterine malformation, congenital uterine malformation, Mullerian fusion defect]
    parents: [mullerian_anomaly]
    icd10: Q51.9
    importance: 2
    prevalence: rare
    age: [15, 38]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [divided uterine cavity]
      often: [recurrent pregnancy loss, previous pregnancy loss, asymptomatic, painful periods, previous preterm delivery, difficulty conceiving, congenital kidney anomaly]
      sometimes: [fetal malpresentation, kidney absent on imaging, dyspareunia, blood filled uterus, irregular enlarged uterus]
      against: [absent uterus, antiphospholipid antibodies]
    script:
      epidemiology: A few percent of women.
      pathophysiology: Paramesonephric ducts fail to fuse or resorb.
      presentation: A young woman with normal periods has repeated miscarriages, preterm births or breech babies. Imaging shows two endometrial cavities, divided by a septum under a smooth fundus, or as two horns of a heart-shaped bicornuate uterus, or a double uterus and cervix. One kidney may be missing.
      criteria: Three-dimensional ultrasound or MRI.
      mimics: [cervical_insufficiency, asherman_syndrome]
      cant_miss_features: [an obstructed horn]
      typical_course: Lifelong.
      management: Resect a septum.
  transverse_vaginal_septum:
    name: Transverse vaginal septum
    synonyms: [obstructing vaginal septum]
    parents: [mullerian_anomaly]
    icd10: Q52.11
    importance: 3
    prevalence: very_rare
    age: [11, 18]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [primary amenorrhea]
      usually: [cyclic pelvic pain, blood filled uterus, blind vaginal pouch, normal breast development]
      often: [pelvic mass, lower abdominal pain, enlarged uterus, female karyotype]
      sometimes: [difficulty urinating, low back pain, painful periods, pain with vaginal penetration]
      against: [bulging hymen, absent uterus]
    script:
      epidemiology: One in 50,000 girls.
      pathophysiology: The vaginal plate fails to canalize.
      presentation: A teenager with normal breasts and pubic hair has never menstruated but has monthly lower abdominal pain. The hymen is open and nothing bulges, yet the vagina is short and ends blindly with no cervix seen. Imaging shows the upper vagina and uterus distended with blood.
      criteria: MRI.
      mimics: [imperforate_hymen, mullerian_agenesis]
      cant_miss_features: [retention]
      typical_course: Pain worsens monthly.
      management: Resection.
  cervical_stenosis:
    name: Stenosis of the uterine cervix
    synonyms: [cervical os stenosis, stenotic cervix]
    icd10: N88.2
    importance: 2
    prevalence: rare
    age: [25, 70]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [narrow cervical canal]
      often: [painful periods, light periods, secondary amenorrhea, cyclic pelvic pain, blood filled uterus, difficulty conceiving]
      sometimes: [enlarged uterus, uterine tenderness, intermenstrual bleeding]
      against: [positive pregnancy test, hot flashes]
    risk_factors: {cervical conization: 25, pelvic radiotherapy: 5, uterine curettage: 3}
    script:
      epidemiology: Follows cervical surgery.
      pathophysiology: Scar narrows the canal.
      presentation: Months after a cone biopsy or loop excision, periods become scanty or stop while monthly cramping worsens, or the woman cannot conceive. The external os is a scarred pinpoint that will not admit a sound, and the uterus may be tender and distended with blood.
      criteria: A thin dilator will not pass.
      mimics: [asherman_syndrome, endometriosis]
      cant_miss_features: [pyometra]
      typical_course: May recur.
      management: Dilation.
  pelvic_congestion_syndrome:
    name: Pelvic congestion syndrome
    synonyms: [pelvic venous insufficiency, pelvic venous congestion, ovarian vein reflux syndrome]
    icd10: N94.89
    importance: 2
    prevalence: rare
    age: [25, 48]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [chronic pelvic pain, dilated pelvic veins]
      usually: [pelvic pressure, pelvic symptoms eased lying down]
      often: [deep dyspareunia, worse at end of day, varicose veins, painful periods, prolonged standing]
      sometimes: [low back pain, adnexal tenderness, urinary frequency, leg heaviness]
      against: [fever, postmenopausal, nulliparous]
    risk_factors: {previous vaginal deliveries: 2}
    script:
      epidemiology: Multiparous premenopausal women.
      pathophysiology: Ovarian veins reflux.
      presentation: A woman who has had several pregnancies has a dull, heavy pelvic ache for over six months, worse after long standing, before periods and for hours after sex, and eased by lying down. She has vulvar or thigh varicosities, and imaging shows dilated, tortuous ovarian veins.
      criteria: Symptoms with pelvic varices.
      mimics: [endometriosis, adenomyosis]
      cant_miss_features: [venous compression]
      typical_course: Eases after menopause.
      management: Progestins or embolization.
  nabothian_cyst:
    name: Nabothian cyst
    synonyms: [nabothian follicle, cervical retention cyst]
    icd10: N88.8
    importance: 1
    prevalence: rare
    age: [22, 55]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [smooth cyst on cervix]
      usually: [asymptomatic, incidental finding]
      often: [mass on cervix, previous vaginal deliveries]
      sometimes: [pelvic pressure, dyspareunia]
      against: [friable cervix, postcoital bleeding, abnormal cervical cytology, purulent cervical discharge, cervical motion tenderness]
    script:
      epidemiology: Common after childbirth.
      pathophysiology: Squamous epithelium covers a gland.
      presentation: At a routine speculum examination a parous woman without symptoms has one or more small, smooth, shiny, translucent or yellowish domes on the cervix, with fine regular vessels over them. They hold mucus and do not bleed; cytology is normal.
      criteria: Inspection.
      mimics: [cervical_polyp, cervical_cancer]
      cant_miss_features: [solid components]
      typical_course: Harmless.
      management: None.
  physiologic_leukorrhea:
    name: Physiologic leukorrhea
    synonyms: [physiological leukorrhea, physiologic vaginal discharge, physiological vaginal discharge, normal vaginal discharge]
    icd10: N89.8
    importance: 1
    prevalence: uncommon
    age: [10, 42]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [vaginal discharge]
      usually: [clear mucoid vaginal discharge, odorless vaginal discharge, normal vaginal pH, normal vaginal wet mount]
      often: [episodic course]
      sometimes: [pregnant, oral contraceptive, recent menarche, early breast development]
      against: [vulvar itching, fishy vaginal odor, clue cells, vulvar redness, pelvic pain, pseudohyphae, trichomonads on wet mount]
    script:
      epidemiology: Very common.
      pathophysiology: Estrogen increases secretions.
      presentation: A girl nearing menarche, or a woman at midcycle or in pregnancy, notices clear or white, odorless, mucoid discharge without itching, burning or pain. The vulva and cervix look normal, pH is under 4.5, and microscopy shows epithelial cells and lactobacilli with few leukocytes.
      criteria: Normal pH and microscopy.
      mimics: [bacterial_vaginosis, vulvovaginal_candidiasis]
      cant_miss_features: [bleeding]
      typical_course: Varies with the cycle.
      management: Reassurance.
  breakthrough_bleeding:
    name: Breakthrough bleeding
    synonyms: [unscheduled bleeding on hormonal contraception, contraceptive-related bleeding]
    parents: [abnormal_uterine_bleeding]
    icd10: N92.1
    importance: 1
    prevalence: uncommon
    age: [15, 48]
    female_share: 1
    course: [weeks, months]
    needs: [oral contraceptive, progestin, intrauterine device, estrogen therapy]
    findings:
      nearly_always: [vaginal bleeding]
      usually: [intermenstrual bleeding, painless vaginal bleeding]
      often: [irregular periods, new medication, missed medication, thin endometrium, sexually active]
      sometimes: [light periods, breast pain, nausea]
      against: [positive pregnancy test, fever, cervical motion tenderness, mass on cervix]
    risk_factors: {oral contraceptive: 4, progestin: 6, missed contraceptive pills: 8}
    script:
      epidemiology: A third of new users.
      pathophysiology: A thin endometrium sheds irregularly.
      presentation: In the first months of a low-dose pill, implant, injection or hormonal intrauterine device, or after missed pills, a woman has light, painless, unpredictable spotting between periods. The pregnancy test is negative and the cervix and uterus are normal.
      criteria: Timing and exclusion.
      mimics: [cervicitis, endometrial_polyp]
      cant_miss_features: [pregnancy]
      typical_course: Settles in three to six months.
      management: Reassurance or a change of method.
  chronic_endometritis:
    name: Chronic endometritis
    synonyms: [plasma cell endometritis]
    parents: [endometritis]
    icd10: N71.1
    importance: 2
    prevalence: rare
    age: [22, 48]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [endometrial plasma cells]
      usually: [plasma cell rich infiltrate]
      often: [intermenstrual bleeding, chronic pelvic pain, uterine tenderness, difficulty conceiving, vaginal discharge, vaginal bleeding]
      sometimes: [heavy periods, dyspareunia, recurrent pregnancy loss, postcoital bleeding, lower abdominal tenderness, cervical motion tenderness, purulent cervical discharge, lower abdominal pain]
      against: [high fever]
    risk_factors: {intrauterine device: 4, pelvic_inflammatory_disease: 4, recent abortion: 3, uterine curettage: 3}
    script:
      epidemiology: Common in unexplained infertility.
      pathophysiology: Low-grade infection persists.
      presentation: A woman with an intrauterine device, past pelvic infection or retained tissue has months of spotting between periods, a vague pelvic ache or infertility. She has no fever and the uterus is mildly tender. Biopsy shows plasma cells in the endometrial stroma.
      criteria: Plasma cells on biopsy.
      mimics: [endometrial_polyp, pelvic_inflammatory_disease]
      cant_miss_features: [tuberculosis]
      typical_course: Persists until treated.
      management: Doxycycline.
  degenerating_fibroid:
    name: Degenerating fibroid
    synonyms: [fibroid degeneration, red degeneration of a fibroid, degenerating leiomyoma, degenerating uterine leiomyoma]
    parents: [uterine_fibroids]
    icd10: D25.9
    importance: 3
    prevalence: rare
    age: [25, 50]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [uterine mass, abdominal pain]
      usually: [uterine tenderness, lower abdominal pain, irregular enlarged uterus, pelvic pain, whorled myometrial mass, lower abdominal tenderness]
      often: [low-grade fever, white_blood_cells high, nausea, pregnant in second trimester, uterus large for dates, constant abdominal pain, severe pain, sudden pelvic pain]
      sometimes: [vomiting, heavy periods, uterine contractions]
      against: [reduced ovarian blood flow, abnormal fetal heart tracing]
    risk_factors: {pregnant: 5, African ancestry: 2}
    script:
      epidemiology: A tenth of fibroids in pregnancy.
      pathophysiology: The tumor outgrows its blood supply.
      presentation: A woman with fibroids, typically in mid-pregnancy, develops constant, severe, well-localized pain over a firm tender lump on the uterus, with slight fever and leukocytosis but no bleeding. Ultrasound shows a myometrial mass with cystic areas exactly where it hurts.
      criteria: Pain over a fibroid on ultrasound.
      mimics: [placental_abruption, ovarian_torsion]
      cant_miss_features: [preterm labor]
      typical_course: Settles in a week or two.
      management: Analgesia.
  enterocele:
    name: Enterocele
    synonyms: [vaginal enterocele, small bowel prolapse]
    parents: [pelvic_organ_prolapse]
    icd10: N81.5
    importance: 2
    prevalence: rare
    age: [52, 85]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [vaginal bulge]
      usually: [pelvic pressure, pelvic symptoms eased lying down, bulge enlarging with straining, small bowel in vaginal bulge]
      often: [posterior vaginal wall prolapse, low back pain, pelvic pain]
      sometimes: [constipation, dyspareunia, vaginal discharge, tenesmus, straining at stool, vaginal bleeding]
    risk_factors: {hysterectomy: 6, previous vaginal deliveries: 3, postmenopausal: 2, obesity: 1.5}
    script:
      epidemiology: Mostly older parous women who have had a hysterectomy.
      pathophysiology: Peritoneum and small bowel herniate between the vagina and rectum.
      presentation: Years after hysterectomy, vaginal fullness with a dragging pelvic and low back ache that builds on standing and eases lying down. On straining, the apex and upper posterior vaginal wall bulge, and loops of bowel are felt between the rectum and vagina.
      criteria: Rectovaginal examination while straining, or defecography.
      mimics: [rectocele, uterine_prolapse, cystocele]
      cant_miss_features: [vaginal evisceration, bowel obstruction]
      typical_course: Enlarges slowly.
      management: Pessary, or repair with apical suspension.
  diminished_ovarian_reserve:
    name: Diminished ovarian reserve
    synonyms: [decreased ovarian reserve, low ovarian reserve, reduced ovarian reserve, poor ovarian reserve, age-related infertility, ovarian aging]
    parents: [infertility]
    icd10: E28.39
    importance: 2
    prevalence: uncommon
    age: [35, 46]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [difficulty conceiving]
      usually: [anti_mullerian_hormone low, few ovarian follicles]
      often: [follicle_stimulating_hormone high, unprotected sex, advanced maternal age]
      sometimes: [recurrent pregnancy loss, vaginal dryness, irregular periods, hot flashes]
      against: [amenorrhea, blocked fallopian tubes, low sperm count]
    risk_factors: {chemotherapy: 5, pelvic radiotherapy: 5, smoking: 1.5, endometriosis: 2}
    script:
      epidemiology: The leading cause of infertility in women near and over forty.
      pathophysiology: The number and quality of oocytes fall with age.
      presentation: A woman in her late thirties or forties has been trying to get pregnant for six months or more, with regular, sometimes shorter, menstrual cycles and a normal pelvic examination. Early-cycle FSH is raised, and anti-Mullerian hormone and the antral follicle count are low.
      criteria: Low anti-Mullerian hormone or antral follicle count while periods continue.
      mimics: [primary_ovarian_insufficiency, tubal_factor_infertility, male_infertility]
      cant_miss_features: [amenorrhea before forty]
      typical_course: Fertility declines until menopause.
      management: Prompt referral for assisted reproduction or donor oocytes.
