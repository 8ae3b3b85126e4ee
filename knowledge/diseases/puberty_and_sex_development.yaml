format: 1
category: endocrinology
families:
  precocious_puberty: {name: Precocious puberty, synonyms: [sexual precocity, pubertas praecox]}
  disorder_of_sex_development: {name: Disorder of sex development, synonyms: [difference of sex development, disorder of sexual differentiation, disorder of sexual development]}
  hypogonadotropic_hypogonadism: {name: Hypogonadotropic hypogonadism, synonyms: [secondary hypogonadism, central hypogonadism]}
findings:
  late puberty: {by: [general_exam], rate: rare, wordings: [delayed puberty, not started puberty, no secondary sexual characteristics, absent/no breast development, no signs puberty, underdeveloped secondary sexual characteristics, voice not broken/deepened, lack breast development, pubertal delay, sexual infantilism, not begun/started shave, =no growth spurt, =not growth spurt, =not gone through growth spurt, not had/started growth spurt]}
  early puberty: {by: [general_exam], rate: rare, wordings: [precocious/premature puberty]}
  male karyotype: {by: [genetic_test], rate: very_rare, wordings: [46 XY, XY karyotype]}
  late bloomer in family: {by: [history], rate: rare, wordings: [father/mother late bloomer, father/mother late puberty/growth-spurt, father not shave until, father/brother kept/continued growing school/college, father/mother/brother matured/developed late, mother first period 16/17/18]}
  polyostotic ground-glass bone lesions: {by: [bone_xray], rate: very_rare, wordings: [polyostotic fibrous dysplasia, ground-glass bone/femur lesions, shepherd crook deformity]}
  absent olfactory bulbs: {by: [brain_mri], rate: very_rare, wordings: [hypoplastic/aplastic olfactory bulbs/tracts, olfactory bulb hypoplasia/aplasia/agenesis]}
  mirror movements: {by: [neurological_exam], rate: very_rare, wordings: [bimanual synkinesis, synkinesia hands]}
  low dihydrotestosterone: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [low DHT, high testosterone dihydrotestosterone/DHT ratio]}
  early pubic hair: {is: [early puberty], rate: rare, wordings: [premature/early/precocious pubarche/adrenarche, early/premature axillary hair, premature pubic hair, pubic hair age 4/5/6/7, few/sparse curly/coarse hairs labia/mons, =early/premature pubic axillary hair], when: 'only(age < 8, has("pubic hair present"))'}
  early breast development: {is: [early puberty], rate: rare, wordings: [breast buds/budding, premature thelarche, premature breast development, mounds/buds tissue below nipples]}
  short parents: {by: [history], rate: rare, wordings: [parents short, father/mother short stature, low midparental height]}
  11-deoxycortisol elevated: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [high deoxycortisol, high deoxycorticosterone]}
  maternal virilization in pregnancy: {by: [history], rate: very_rare, wordings: [mother hirsutism/virilization/acne during pregnancy, mother voice deepened pregnancy, mother facial hair pregnancy, maternal virilization]}
  pubertal LH response to GnRH: {is: [luteinizing_hormone high], rate: very_rare, wordings: [LH rises/increases after GnRH/leuprolide/releasing-hormone, pubertal response GnRH/leuprolide]}
  flat LH response to GnRH: {is: [luteinizing_hormone low], rate: very_rare, wordings: [LH not rise/increase GnRH/leuprolide, prepubertal/suppressed response GnRH/leuprolide]}
  normal growth velocity: {by: [history], rate: uncommon, wordings: [normal growth rate, growth parallel curve/percentile, grown/growing/tracks along percentile/curve, growth steady, growing along usual line/curve, tracking centile/percentile, growing same rate peers]}
  normal bone age: {by: [bone_xray], rate: uncommon, wordings: [bone age equals/matches/consistent chronological, bone age matches, bone age appropriate]}
  enlarged penis in a boy: {is: [early puberty], rate: very_rare, wordings: [=big/enlarged/large penis/phallus, =penile/phallic enlargement]}
diseases:
  congenital_adrenal_hyperplasia:
    name: Congenital adrenal hyperplasia
    synonyms: [CAH, 21-hydroxylase deficiency, classic congenital adrenal hyperplasia, salt-wasting congenital adrenal hyperplasia, adrenogenital syndrome]
    icd10: E25.0
    importance: 5
    prevalence: rare
    age: [0, 5]
    course: [days, weeks, months]
    findings:
      nearly_always: [hydroxyprogesterone high]
      usually: [sodium low, potassium high, adrenocorticotropic_hormone high, cortisol low, testosterone high, renin_activity high]
      often: [ambiguous genitalia, clitoromegaly, vomiting, dehydration, poor feeding, lethargy, hypotension, failure to thrive, weight loss, hyperpigmentation, glucose low, metabolic acidosis, aldosterone low, virilization, dehydroepiandrosterone_sulfate high, nonbilious vomiting, oligomenorrhea, generalized hyperpigmentation, female karyotype, abnormal newborn screen, reduced skin turgor]
      sometimes: [early puberty, advanced bone age, accelerated growth, shock, acneiform eruption, sunken fontanelle, tachycardia, dry mucous membranes, early pubic hair, tall stature, hirsutism, blood_urea_nitrogen high, irritability, fewer wet diapers, testis not in scrotum, severe hyponatremia, severe hyperkalemia, glucose below 55, enlarged penis in a boy, peaked T waves, primary amenorrhea, hyperpigmented creases or mucosa, sunken eyes]
      against: [metabolic alkalosis, absent uterus]
    risk_factors: {consanguinity: 4, sibling death in infancy: 5, not screened at birth: 4}
    script:
      epidemiology: One in 15,000 births.
      pathophysiology: An enzyme block diverts cortisol precursors to androgens.
      presentation: A newborn girl has an enlarged clitoris and fused labia, or a boy with a dark scrotum returns at one to three weeks vomiting, dehydrated and in shock with low sodium and high potassium. Milder boys show early pubic hair and rapid growth.
      criteria: Very high 17-hydroxyprogesterone.
      mimics: [hypertrophic_pyloric_stenosis, sepsis, five_alpha_reductase_deficiency]
      cant_miss_features: [salt-wasting crisis]
      typical_course: Lifelong.
      management: Hydrocortisone, fludrocortisone and salt.
  nonclassic_congenital_adrenal_hyperplasia:
    name: Nonclassic congenital adrenal hyperplasia
    synonyms: [late-onset congenital adrenal hyperplasia, nonclassic 21-hydroxylase deficiency]
    parents: [congenital_adrenal_hyperplasia]
    icd10: E25.0
    importance: 2
    prevalence: rare
    age: [6, 32]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [hydroxyprogesterone high]
      usually: [hirsutism, irregular periods, testosterone high]
      often: [acneiform eruption, oligomenorrhea, dehydroepiandrosterone_sulfate high, early puberty, advanced bone age, acne_vulgaris]
      sometimes: [difficulty conceiving, patterned hair loss, clitoromegaly, multiple ovarian follicles, short stature, early pubic hair, accelerated growth, secondary amenorrhea, oily skin, unusual body odor, tall stature, primary amenorrhea, nodulocystic acne lesions, virilization]
      against: [sodium low, ambiguous genitalia, adrenal mass]
    risk_factors: {Ashkenazi ancestry: 5, Mediterranean ancestry: 2}
    script:
      epidemiology: About one in a thousand.
      pathophysiology: Partial 21-hydroxylase deficiency raises adrenal androgens.
      presentation: A teenage girl or young woman who had early pubic hair has gradually increasing facial and body hair, stubborn acne and infrequent periods. Electrolytes are normal, and morning 17-hydroxyprogesterone is raised.
      criteria: High basal or stimulated 17-hydroxyprogesterone.
      mimics: [polycystic_ovary_syndrome, cushing_syndrome]
      cant_miss_features: [rapid virilization]
      typical_course: Stable.
      management: Oral contraceptive, antiandrogen or low-dose glucocorticoid.
  male_hypogonadism:
    name: Male hypogonadism
    synonyms: [testosterone deficiency, androgen deficiency, late-onset hypogonadism, hypogonadism, andropause]
    icd10: E29.1
    importance: 2
    prevalence: uncommon
    age: [35, 80]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [testosterone low]
      usually: [low libido, fatigue, difficulty with erections]
      often: [loss of morning erections, depressed mood, small testes, weight gain, luteinizing_hormone high, follicle_stimulating_hormone high, muscle weakness]
      sometimes: [gynecomastia, sparse body hair, hot flashes, low bone density, difficulty conceiving, low sperm count, poor concentration, muscle atrophy, hemoglobin low, luteinizing_hormone low, generalized weakness, irritability, central obesity, insomnia, follicle_stimulating_hormone low, fragility fracture, azoospermia, absent sexual thoughts, abnormal sperm motility or shape, eunuchoid habitus]
    risk_factors: {obesity: 2, opioid: 4, type_2_diabetes: 2, anabolic steroid: 5, chemotherapy: 3, hereditary_hemochromatosis: 5, orchitis: 5}
    script:
      epidemiology: Rises with age and obesity.
      pathophysiology: Testicular or pituitary failure lowers testosterone.
      presentation: A man has lost his sex drive and morning erections and feels tired and flat, with less muscle, more belly fat, less need to shave, tender breast tissue and small soft testes.
      criteria: Symptoms with two low morning testosterone levels.
      mimics: [depressive_disorder, prolactinoma, erectile_dysfunction]
      cant_miss_features: [pituitary mass]
      typical_course: Persistent.
      management: Treat the cause or replace testosterone.
  kallmann_syndrome:
    name: Kallmann syndrome
    synonyms: [anosmic hypogonadotropic hypogonadism, olfactogenital dysplasia]
    parents: [hypogonadotropic_hypogonadism]
    icd10: E23.0
    importance: 2
    prevalence: rare
    age: [13, 26]
    female_share: 0.22
    course: [years]
    findings:
      nearly_always: [loss of smell, luteinizing_hormone low, follicle_stimulating_hormone low]
      usually: [late puberty, testosterone low, small testes, sparse body hair, absent olfactory bulbs]
      often: [micropenis, primary amenorrhea, estradiol low, testis not in scrotum, delayed bone age, low libido, eunuchoid habitus, low sperm count, no withdrawal bleeding]
      sometimes: [difficulty conceiving, cleft lip or palate, hearing loss, gynecomastia, azoospermia, mirror movements, congenital kidney anomaly, low bone density, difficulty with erections, tall stature, high-arched palate, kidney absent on imaging]
      against: [follicle_stimulating_hormone high, sellar mass]
    script:
      epidemiology: Mostly boys.
      pathophysiology: GnRH and olfactory neurons fail to migrate.
      presentation: A teenager of normal height has not begun puberty, with small testes and no facial hair or voice change, or no breasts or periods, and has never been able to smell. MRI shows absent olfactory bulbs.
      criteria: Hypogonadotropic hypogonadism with anosmia.
      mimics: [constitutional_delay_of_growth_and_puberty, klinefelter_syndrome]
      cant_miss_features: [osteoporosis]
      typical_course: Usually lifelong.
      management: Sex steroids, and gonadotropins for fertility.
  androgen_insensitivity_syndrome:
    name: Androgen insensitivity syndrome
    synonyms: [complete androgen insensitivity syndrome, testicular feminization, CAIS, Morris syndrome, testicular feminization syndrome, androgen insensitivity, androgen resistance syndrome]
    parents: [disorder_of_sex_development]
    icd10: E34.50
    importance: 3
    prevalence: rare
    age: [12, 22]
    female_share: 0.97
    course: [years]
    findings:
      nearly_always: [male karyotype, absent uterus]
      usually: [primary amenorrhea, blind vaginal pouch, sparse body hair, testosterone high, normal breast development]
      often: [luteinizing_hormone high, groin bulge, tall stature, testis not in scrotum, no withdrawal bleeding]
      sometimes: [dyspareunia, difficulty conceiving, estradiol high, pelvic mass, anti_mullerian_hormone high, eunuchoid habitus]
      against: [hirsutism, virilization, short stature, cyclic pelvic pain]
    script:
      epidemiology: One in 20,000 to 60,000 XY births.
      pathophysiology: The androgen receptor does not work.
      presentation: A tall teenage girl with well-developed breasts has never had a period and has almost no pubic or underarm hair. The vagina is short and blind, there is no uterus, and testes lie in the groin or abdomen.
      criteria: XY karyotype with female phenotype and male-range testosterone.
      mimics: [mullerian_agenesis, five_alpha_reductase_deficiency, turner_syndrome]
      cant_miss_features: [gonadal tumor]
      typical_course: Infertile but otherwise healthy.
      management: Counseling, with gonadectomy and estrogen considered after puberty.
  five_alpha_reductase_deficiency:
    name: 5-alpha-reductase deficiency
    synonyms: [steroid 5-alpha-reductase type 2 deficiency, 5-alpha reductase 2 deficiency]
    parents: [disorder_of_sex_development]
    icd10: E29.1
    importance: 3
    prevalence: very_rare
    age: [0, 18]
    female_share: 0.7
    course: [years]
    findings:
      nearly_always: [male karyotype, absent uterus, low dihydrotestosterone]
      usually: [ambiguous genitalia, virilization, clitoromegaly, testis not in scrotum]
      often: [primary amenorrhea, blind vaginal pouch, micropenis, groin bulge, testosterone high, ventral urethral opening, sparse body hair, vulvar mass]
      against: [gynecomastia, hydroxyprogesterone high, normal breast development]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Rare and recessive.
      pathophysiology: Testosterone is not converted to dihydrotestosterone.
      presentation: A child raised as a girl masculinizes at puberty, with a deepening voice, muscle growth and an enlarging phallus, but no breasts or periods. Testes are in the groin, and the ratio of testosterone to dihydrotestosterone is high.
      criteria: High testosterone to dihydrotestosterone ratio or a mutation.
      mimics: [androgen_insensitivity_syndrome, congenital_adrenal_hyperplasia]
      cant_miss_features: [psychological distress]
      typical_course: Virilization at puberty.
      management: Specialist care guided by gender identity.
  central_precocious_puberty:
    name: Central precocious puberty
    synonyms: [gonadotropin-dependent precocious puberty, true precocious puberty, idiopathic precocious puberty]
    parents: [precocious_puberty]
    icd10: E22.8
    importance: 3
    prevalence: uncommon
    age: [3, 8]
    female_share: 0.88
    course: [months]
    findings:
      nearly_always: [early puberty]
      usually: [advanced bone age, accelerated growth, luteinizing_hormone high, early breast development, pubertal LH response to GnRH]
      often: [tall stature, estradiol high, follicle_stimulating_hormone high, acneiform eruption, unusual body odor, breast swelling, early pubic hair]
      sometimes: [vaginal bleeding, early menarche, testosterone high, large testes, mood swings, headache, vaginal discharge, brain mass, oily skin, overweight, enlarged penis in a boy]
      against: [luteinizing_hormone low, adnexal mass, delayed bone age, flat LH response to GnRH, normal bone age]
    risk_factors: {obesity: 2}
    script:
      epidemiology: Mostly idiopathic in girls.
      pathophysiology: The hypothalamic gonadal axis activates early.
      presentation: A girl under eight develops breasts and then pubic hair, or a boy under nine has enlarging testes, with a growth spurt, body odor and acne. Bone age is advanced and LH rises after GnRH.
      criteria: Early puberty with pubertal LH.
      mimics: [mccune_albright_syndrome, nonclassic_congenital_adrenal_hyperplasia]
      cant_miss_features: [brain tumor]
      typical_course: Early growth plate closure shortens adult height.
      management: Brain MRI and a GnRH agonist.
  mccune_albright_syndrome:
    name: McCune-Albright syndrome
    synonyms: [Albright syndrome]
    icd10: Q78.1
    importance: 3
    prevalence: very_rare
    age: [1, 10]
    female_share: 0.8
    course: [months, years]
    findings:
      usually: [early puberty, cafe-au-lait macules, polyostotic ground-glass bone lesions, advanced bone age, jagged cafe-au-lait patches]
      often: [vaginal bleeding, estradiol high, luteinizing_hormone low, recurrent fractures, bone pain, accelerated growth, simple adnexal cyst, alkaline_phosphatase high, early breast development, follicle_stimulating_hormone low, expansile bone lesion, flat LH response to GnRH, fracture]
      sometimes: [limp, limb deformity, thyroid_stimulating_hormone low, phosphorus low, pathologic fracture, tall stature, scoliosis, goiter, facial swelling, leg length discrepancy, increased uptake on bone scan, nodular goiter, enlarged hands and feet, early pubic hair]
      rarely: [cushingoid appearance]
      against: [axillary freckling, Lisch nodules]
    script:
      epidemiology: Very rare and sporadic.
      pathophysiology: A mosaic GNAS mutation activates hormone signaling.
      presentation: A little girl has vaginal bleeding and early breast growth from ovarian cysts, large light brown patches with jagged coast of Maine borders that stop at the midline, and a limp, facial asymmetry or repeated fractures through expansile ground-glass bone lesions. Estradiol is high while gonadotropins are suppressed.
      criteria: Two of fibrous dysplasia, skin patches and autonomous endocrine excess.
      mimics: [central_precocious_puberty, neurofibromatosis]
      cant_miss_features: [optic nerve compression]
      typical_course: Bone lesions settle in adulthood.
      management: Aromatase inhibitor and orthopedic care.
  constitutional_delay_of_growth_and_puberty:
    name: Constitutional delay of growth and puberty
    synonyms: [constitutional growth delay, constitutional delay of puberty, constitutional delay, constitutional delay of growth, constitutional delayed puberty, constitutional pubertal delay]
    icd10: E30.0
    importance: 1
    prevalence: uncommon
    age: [10, 17]
    female_share: 0.25
    course: [years]
    findings:
      nearly_always: [delayed bone age]
      usually: [short stature, late puberty, late bloomer in family, normal growth velocity]
      often: [small testes, sparse body hair, testosterone low, luteinizing_hormone low]
      sometimes: [primary amenorrhea, low self-esteem, follicle_stimulating_hormone low, estradiol low, delayed tooth eruption, slow growth, asymptomatic]
      against: [loss of smell, follicle_stimulating_hormone high, weight loss, dysmorphic features, normal bone age]
    script:
      epidemiology: The commonest cause of delayed puberty.
      pathophysiology: An inherited slow tempo of maturation.
      presentation: A healthy teenage boy is shorter than his classmates and has not started puberty, but grows steadily along a low percentile. His father was a late bloomer, and bone age lags two years or more.
      criteria: Delayed bone age with normal growth velocity and no disease.
      mimics: [growth_hormone_deficiency, kallmann_syndrome, celiac_disease]
      cant_miss_features: [falling growth velocity]
      typical_course: Normal adult height is reached late.
      management: Reassurance, sometimes brief testosterone.
  premature_adrenarche:
    name: Premature adrenarche
    synonyms: [premature pubarche, benign premature adrenarche]
    icd10: E27.0
    importance: 1
    prevalence: uncommon
    age: [4, 9]
    female_share: 0.85
    course: [months]
    findings:
      nearly_always: [early pubic hair]
      usually: [unusual body odor, dehydroepiandrosterone_sulfate high, normal growth velocity]
      often: [acneiform eruption, oily skin, overweight, tall stature, normal bone age]
      sometimes: [advanced bone age, acanthosis nigricans, low birth weight, accelerated growth]
      against: [early breast development, clitoromegaly, large testes, hydroxyprogesterone high, luteinizing_hormone high]
    script:
      epidemiology: Common in overweight girls.
      pathophysiology: The adrenal begins to secrete weak androgens early.
      presentation: A healthy, often overweight girl under eight or boy under nine grows pubic and underarm hair, with adult body odor and mild acne. There is no breast development, testicular or clitoral enlargement or growth spurt, and bone age is normal or barely advanced.
      criteria: Isolated pubarche with mildly raised DHEA sulfate.
      mimics: [central_precocious_puberty, nonclassic_congenital_adrenal_hyperplasia]
      cant_miss_features: [rapid virilization]
      typical_course: Puberty follows at the normal time.
      management: Reassurance and growth monitoring.
  premature_thelarche:
    name: Premature thelarche
    synonyms: [benign premature thelarche, isolated premature thelarche]
    icd10: E30.8
    importance: 1
    prevalence: uncommon
    age: [6m, 7]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [early breast development]
      usually: [breast swelling, normal bone age, normal growth velocity]
      often: [asymptomatic, fluctuating course, bilateral breast symptoms]
      sometimes: [breast mass, subareolar mass, breast pain]
      against: [early pubic hair, advanced bone age, accelerated growth, vaginal bleeding, luteinizing_hormone high]
    script:
      epidemiology: Mostly girls under three.
      pathophysiology: Transient ovarian activity stimulates sensitive breast tissue.
      presentation: A well toddler girl has small soft breast buds on one or both sides that wax and wane. She has no pubic hair, body odor, vaginal bleeding or growth spurt, and both bone age and hormone levels are normal for her age.
      criteria: Isolated breast growth with normal growth and bone age.
      mimics: [central_precocious_puberty, mccune_albright_syndrome]
      cant_miss_features: [accelerating growth]
      typical_course: Usually regresses.
      management: Reexamine every few months.
  familial_short_stature:
    name: Familial short stature
    synonyms: [genetic short stature]
    icd10: R62.52
    importance: 1
    prevalence: uncommon
    age: [3, 16]
    female_share: 0.42
    course: [years]
    findings:
      nearly_always: [short stature]
      usually: [short parents, asymptomatic, normal growth velocity, normal bone age]
      sometimes: [low self-esteem, incidental finding, low birth weight, underweight]
      against: [delayed bone age, slow growth, late puberty, dysmorphic features, insulin_like_growth_factor_1 low, weight loss]
    script:
      epidemiology: A leading cause of short stature.
      pathophysiology: Many inherited variants set a low height potential.
      presentation: A healthy, well-proportioned child has always been among the shortest in class but grows steadily along or just below the third percentile. Both parents are short, puberty comes on time, and bone age matches the child's actual age.
      criteria: Normal growth velocity and bone age with height in the parental range.
      mimics: [constitutional_delay_of_growth_and_puberty, growth_hormone_deficiency, turner_syndrome]
      cant_miss_features: [crossing percentiles]
      typical_course: Adult height matches the parents.
      management: Reassurance.
  eleven_beta_hydroxylase_deficiency:
    name: 11-beta-hydroxylase deficiency
    synonyms: [11β-hydroxylase deficiency, 11-hydroxylase deficiency, CYP11B1 deficiency]
    parents: [congenital_adrenal_hyperplasia]
    icd10: E25.0
    importance: 4
    prevalence: very_rare
    age: [0, 12]
    course: [months, years]
    findings:
      nearly_always: [11-deoxycortisol elevated]
      usually: [high blood pressure, renin_activity low, testosterone high, virilization, aldosterone low, adrenocorticotropic_hormone high]
      often: [ambiguous genitalia, clitoromegaly, potassium low, early pubic hair, advanced bone age, accelerated growth, hydroxyprogesterone high, cortisol low, acneiform eruption, enlarged penis in a boy, tall stature]
      sometimes: [hyperpigmentation, female karyotype, hirsutism, small testes, acne_vulgaris]
      rarely: [sodium low, renin_activity high]
      against: [hypotension, potassium high]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: The second commonest adrenal hyperplasia.
      pathophysiology: Deoxycorticosterone and androgens build up behind the block.
      presentation: A girl is born with an enlarged clitoris and fused labia, or a young boy has pubic hair, acne and rapid growth, and the blood pressure is high with low potassium and suppressed renin rather than salt wasting.
      criteria: High 11-deoxycortisol.
      mimics: [congenital_adrenal_hyperplasia, seventeen_alpha_hydroxylase_deficiency]
      cant_miss_features: [severe hypertension]
      typical_course: Lifelong.
      management: Hydrocortisone.
  seventeen_alpha_hydroxylase_deficiency:
    name: 17-alpha-hydroxylase deficiency
    synonyms: [17α-hydroxylase deficiency, 17-hydroxylase deficiency, CYP17A1 deficiency]
    parents: [congenital_adrenal_hyperplasia]
    icd10: E25.0
    importance: 3
    prevalence: very_rare
    age: [10, 25]
    female_share: 0.85
    course: [years]
    findings:
      nearly_always: [high blood pressure]
      usually: [potassium low, primary amenorrhea, late puberty, sparse body hair, renin_activity low, testosterone low, estradiol low, cortisol low, adrenocorticotropic_hormone high, follicle_stimulating_hormone high]
      often: [male karyotype, absent uterus, blind vaginal pouch, metabolic alkalosis, 11-deoxycortisol elevated, eunuchoid habitus]
      sometimes: [headache, muscle weakness, ambiguous genitalia, testis not in scrotum]
      rarely: [sodium low]
      against: [virilization, normal breast development, hydroxyprogesterone high, testosterone high, potassium high, renin_activity high]
    script:
      epidemiology: Recessive and very rare.
      pathophysiology: Steroid synthesis is diverted to mineralocorticoids.
      presentation: A teenager raised as a girl has no periods, breasts or pubic hair, and is found to have hypertension and low potassium. Cortisol and sex steroids are low, and those with an XY karyotype have a blind vagina, no uterus and undescended testes.
      criteria: High deoxycorticosterone with low androgens.
      mimics: [androgen_insensitivity_syndrome, turner_syndrome]
      cant_miss_features: [severe hypertension]
      typical_course: Lifelong.
      management: Glucocorticoid and sex steroids.
  aromatase_deficiency:
    name: Aromatase deficiency
    synonyms: [placental aromatase deficiency, CYP19A1 deficiency]
    parents: [disorder_of_sex_development]
    icd10: E25.8
    importance: 3
    prevalence: very_rare
    age: [0, 20]
    female_share: 0.8
    course: [years]
    findings:
      nearly_always: [estradiol low]
      usually: [maternal virilization in pregnancy, ambiguous genitalia, testosterone high, clitoromegaly, follicle_stimulating_hormone high, female karyotype, virilization]
      often: [primary amenorrhea, late puberty, tall stature, low bone density, delayed bone age, multiple ovarian follicles, acneiform eruption, luteinizing_hormone high, eunuchoid habitus]
      sometimes: [hirsutism, fragility fracture]
      against: [hydroxyprogesterone high, absent uterus, normal breast development]
    script:
      epidemiology: Recessive and very rare.
      pathophysiology: Androgens cannot be turned into estrogens.
      presentation: A mother grows facial hair and her voice deepens in pregnancy, and her XX infant has ambiguous genitalia with a normal uterus. In adolescence the girl is tall, with no breasts or periods, acne, cystic ovaries and osteoporosis.
      criteria: Undetectable estrogens with high androgens.
      mimics: [congenital_adrenal_hyperplasia, five_alpha_reductase_deficiency]
      cant_miss_features: [osteoporosis]
      typical_course: Lifelong.
      management: Estrogen replacement.
  swyer_syndrome:
    name: Swyer syndrome
    synonyms: [XY gonadal dysgenesis, XY complete gonadal dysgenesis, XY pure gonadal dysgenesis]
    parents: [disorder_of_sex_development]
    icd10: Q99.1
    importance: 3
    prevalence: very_rare
    age: [13, 22]
    female_share: 1
    course: [years]
    findings:
      nearly_always: [primary amenorrhea, male karyotype, follicle_stimulating_hormone high]
      usually: [streak ovaries, late puberty, estradiol low, luteinizing_hormone high]
      often: [tall stature, delayed bone age, low bone density, sparse body hair, no withdrawal bleeding]
      sometimes: [adnexal mass, eunuchoid habitus]
      against: [absent uterus, normal breast development, short stature, testosterone high]
    script:
      epidemiology: Very rare.
      pathophysiology: SRY failure leaves streak gonads that make no hormones.
      presentation: A teenage girl of normal or tall height has never menstruated and has no breast development. The vagina is normal and a small uterus is present, the gonads are fibrous streaks, FSH is high and the karyotype is 46,XY.
      criteria: XY karyotype with a uterus and streak gonads.
      mimics: [androgen_insensitivity_syndrome, turner_syndrome]
      cant_miss_features: [gonadoblastoma]
      typical_course: Permanent.
      management: Gonadectomy and hormone replacement.
  peripheral_precocious_puberty:
    name: Peripheral precocious puberty
    synonyms: [gonadotropin-independent precocious puberty, precocious pseudopuberty, pseudoprecocious puberty]
    parents: [precocious_puberty]
    icd10: E30.1
    importance: 3
    prevalence: very_rare
    age: [1, 8]
    female_share: 0.6
    course: [months]
    findings:
      nearly_always: [early puberty]
      usually: [luteinizing_hormone low, advanced bone age, accelerated growth, follicle_stimulating_hormone low, flat LH response to GnRH]
      often: [early pubic hair, early breast development, estradiol high, testosterone high, acneiform eruption, tall stature]
      sometimes: [vaginal bleeding, adnexal mass, adrenal mass, testicular mass, cafe-au-lait macules, dehydroepiandrosterone_sulfate high, enlarged penis in a boy, virilization, unusual body odor]
      against: [luteinizing_hormone high, pubertal LH response to GnRH]
    script:
      epidemiology: Rarer than the central form.
      pathophysiology: Sex steroids come from gonad, adrenal or outside.
      presentation: A young child grows fast and develops breasts, vaginal bleeding, pubic hair or a large penis out of the usual order, with advanced bone age. Sex steroids are high, but LH is suppressed and does not rise after GnRH stimulation.
      criteria: High sex steroids with suppressed LH.
      mimics: [central_precocious_puberty, premature_adrenarche]
      cant_miss_features: [gonadal or adrenal tumor]
      typical_course: Depends on the source.
      management: Treat the source.
