format: 1
category: breast_surgery
findings:
  well circumscribed solid breast mass: {is: breast mass, rate: rare, wordings: [oval/circumscribed hypoechoic breast mass, well-defined solid breast mass, popcorn calcification breast, =wider than tall]}
  cystic breast lesion: {by: breast_imaging, rate: rare, wordings: [anechoic breast, fluid-filled breast mass/cyst, blue dome cyst, breast thin-walled posterior enhancement, breast anechoic posterior acoustic enhancement]}
  rubbery breast mass: {is: breast mass, rate: rare, wordings: [rubbery breast, marble-like breast mass, marble breast]}
  invasive carcinoma on breast biopsy: {is: malignant cells, rate: rare, wordings: [estrogen receptor positive, HER2 positive, infiltrating duct-like cells/nests, triple negative]}
  single file tumor cells: {is: malignant cells, rate: very_rare, wordings: [single file cells/pattern, loss E-cadherin, cells infiltrating rows/lines/chains, rows one cell wide/thick, linear arrangement tumor cells stroma, malignant/tumor cells arranged row/rows/line/lines, Indian file]}
  malignant cells confined to ducts: {is: malignant cells, rate: very_rare, wordings: [comedo necrosis, ducts central necrosis, ductal cells intact basement membrane, ducts filled pleomorphic/atypical/malignant cells, not breach/invade/penetrate basement membrane ducts]}
  dermal lymphatic tumor emboli: {by: skin_biopsy, rate: very_rare, wordings: [dermal lymphatic invasion, tumor cells dermal lymphatics]}
  Paget cells: {by: skin_biopsy, rate: very_rare, wordings: [large pale/clear cells epidermis, intraepidermal adenocarcinoma cells]}
  leaf-like breast histology: {by: tissue_biopsy, rate: very_rare, wordings: [leaf-like projections/architecture/pattern, cellular stroma clefts/fronds, epithelial-lined clefts/cysts stroma, leaflike projections/pattern]}
  intraductal mass: {by: [breast_imaging, tissue_biopsy], rate: very_rare, wordings: [mass within duct breast, papillary fibrovascular core duct, intraductal filling defect, dilated duct enclosing/containing mass]}
  oil cyst: {by: breast_imaging, rate: very_rare, wordings: [eggshell/rim calcification breast, necrotic adipocytes/fat breast]}
  breast trauma: {is: trauma, rate: rare, wordings: [breast injury/blow, seat belt breast, breast reduction/reconstruction]}
  green nipple discharge: {is: nipple discharge, rate: rare, wordings: [sticky/thick/greenish/multicolored nipple discharge, green/toothpaste/cheesy material/secretion nipples]}
  subareolar mass: {is: breast mass, rate: rare, wordings: [mass beneath/under/behind nipple/areola, retroareolar mass]}
  milky breast aspirate: {by: tissue_biopsy, rate: very_rare, wordings: [aspiration milky fluid breast, fat fluid level breast, needle/aspiration yields creamy/milky liquid/fluid]}
  upper outer quadrant breast mass: {is: [breast mass], rate: rare, wordings: [mass upper outer quadrant, mass upper outer breast, mass axillary tail]}
  irregular hypoechoic breast lesion: {is: [suspicious mammogram], rate: rare, wordings: [taller than wide breast, irregular hypoechoic breast, BI-RADS 4/5, posterior shadowing breast mass]}
  breast thickening: {by: [breast_exam], rate: rare, wordings: [thickened/indurated area breast, breast induration, ill-defined firmness breast, vague firmness/thickening/fullness breast]}
  warm breast: {by: [breast_exam], rate: rare, wordings: [hot breast, breast warmth]}
  bilateral breast symptoms: {by: [breast_exam], rate: uncommon, wordings: [both breasts tender/painful/swollen/lumpy, =bilateral breast pain/tenderness/swelling/nodularity, =breast pain/tenderness/swelling bilaterally]}
  fibroepithelial breast histology: {by: [tissue_biopsy], rate: very_rare, wordings: [fibroepithelial lesion, stroma compressing ducts/glands, slit-like ducts stroma]}
  apocrine metaplasia: {by: [tissue_biopsy], rate: very_rare, wordings: [sclerosing adenosis, apocrine change, stromal fibrosis cysts breast]}
  breast mass vanishes on aspiration: {by: [tissue_biopsy], rate: very_rare, wordings: [mass disappears/collapses/resolves aspiration, clear/straw/green fluid aspirated breast, vanishes/disappears after needle/aspiration fluid]}
  spontaneous single duct discharge: {is: [nipple discharge], rate: rare, wordings: [unilateral/spontaneous nipple discharge, discharge single/one duct, serous nipple discharge, fluid/drop one/single opening/duct/orifice nipple/areola, stains one/left/right cup bra]}
  pus from breast: {by: [breast_exam], rate: very_rare, wordings: [purulent nipple discharge, pus aspirated/drained breast, pus nipple/milk]}
  dilated subareolar ducts: {by: [breast_imaging], rate: very_rare, wordings: [dilated retroareolar/lactiferous ducts, periductal plasma cells, breast dilated duct]}
  cord on breast: {by: [breast_exam], rate: very_rare, wordings: [tender cord breast, cord-like structure breast/chest wall, linear groove breast arm raised, string-like/rope-like/cord-like ridge/band breast, ridge/cord under skin breast]}
  noninvasive lobular proliferation: {by: [tissue_biopsy], rate: very_rare, wordings: [lobules distended/filled discohesive cells, lobular neoplasia, lobules uniform cells intact basement membrane]}
  sclerosed crowded acini: {by: [tissue_biopsy], rate: very_rare, wordings: [compressed acini fibrous stroma, increased acini stromal fibrosis, lobulocentric proliferation myoepithelial, lobulocentric proliferation]}
  shooting nipple pain: {is: [breast pain], rate: rare, wordings: [burning/shooting/stabbing nipple pain, shiny flaky nipple/areola, stabbing/shooting pain breast after feeds/nursing, nipples pink shiny]}
  milk bleb: {by: [breast_exam], rate: very_rare, wordings: [white dot/spot/bleb nipple, milk blister]}
  breast lump shrinks after feeding: {is: [breast mass], rate: very_rare, wordings: [shrinks/softens/smaller after nursing/breastfeeding/pumping]}
families:
  breast_tumor: {name: Breast tumor, synonyms: [breast neoplasm]}
  benign_breast_disease: {name: Benign breast disease, synonyms: [benign breast disorder]}
  male_breast_enlargement: {name: Gynecomastia, synonyms: [gynaecomastia]}
diseases:
  invasive_ductal_carcinoma:
    name: Invasive ductal carcinoma
    synonyms: [invasive ductal carcinoma of the breast, infiltrating ductal carcinoma, invasive breast carcinoma of no special type, IDC, ductal breast cancer, invasive ductal breast cancer, invasive ductal breast carcinoma, infiltrating duct carcinoma]
    parents: [breast_cancer]
    icd10: C50.919
    importance: 4
    prevalence: common
    age: [38, 84]
    female_share: 0.99
    course: [weeks, months]
    findings:
      nearly_always: [invasive carcinoma on breast biopsy]
      usually: [breast mass, painless breast mass, hard fixed breast mass, suspicious mammogram, irregular hypoechoic breast lesion]
      often: [axillary lymphadenopathy, enlarging mass, upper outer quadrant breast mass, hard mass, fixed mass]
      sometimes: [breast skin dimpling, nipple retraction, bloody nipple discharge, weight loss, bone pain, breast pain, hard or fixed lymph nodes, fatigue, breast swelling, breast thickening, asymptomatic, spontaneous single duct discharge, supraclavicular lymphadenopathy, skin thickening, cancer_antigen_15_3 high, back pain, breast redness, well circumscribed solid breast mass, painless lymphadenopathy, orange peel skin]
      rarely: [skin ulcer, arm swelling]
      against: [fever, cystic breast lesion, single file tumor cells]
    risk_factors: {family breast_cancer: 2.5, BRCA mutation: 8, chest radiotherapy: 4, nulliparous: 1.3, estrogen therapy: 1.3, postmenopausal: 1.5, early menarche: 1.3, obesity: 1.3, family ovarian_cancer: 2, alcohol use: 1.2}
    script:
      epidemiology: One in eight women gets breast cancer.
      pathophysiology: Duct epithelium invades the stroma.
      presentation: A woman over fifty finds a painless, hard, irregular lump fixed in the upper outer breast, with dimpled skin, a pulled-in nipple or firm armpit nodes. Mammography shows a spiculated mass with clustered microcalcifications.
      criteria: Imaging and core biopsy.
      mimics: [fibroadenoma, breast_cyst, fat_necrosis_of_breast]
      cant_miss_features: [bone or brain spread]
      typical_course: Mostly curable when early.
      management: Surgery, radiation and systemic therapy by receptor status.
  invasive_lobular_carcinoma:
    name: Invasive lobular carcinoma
    synonyms: [infiltrating lobular carcinoma, lobular breast cancer, invasive lobular breast cancer, ILC]
    parents: [breast_cancer]
    icd10: C50.919
    importance: 4
    prevalence: uncommon
    age: [48, 84]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [single file tumor cells]
      usually: [breast mass, painless breast mass, invasive carcinoma on breast biopsy, irregular hypoechoic breast lesion]
      often: [suspicious mammogram, axillary lymphadenopathy, hard fixed breast mass, breast thickening, upper outer quadrant breast mass]
      sometimes: [breast skin dimpling, nipple retraction, breast swelling, weight loss, asymptomatic, signet ring cells, bone pain, breast pain, hard or fixed lymph nodes, fatigue, enlarging mass, fixed mass]
    risk_factors: {family breast_cancer: 2, estrogen therapy: 2, postmenopausal: 1.5, BRCA mutation: 5}
    script:
      epidemiology: A tenth of breast cancers.
      pathophysiology: Loss of E-cadherin lets cells spread diffusely.
      presentation: An older woman has a vague thickening rather than a distinct lump, sometimes in both breasts, and poorly seen on mammography. Small uniform cells lacking E-cadherin infiltrate in single file.
      criteria: Core biopsy.
      mimics: [invasive_ductal_carcinoma, fibrocystic_breast_changes]
      cant_miss_features: [disease in the other breast]
      typical_course: May recur late.
      management: Surgery and endocrine therapy.
  inflammatory_breast_cancer:
    name: Inflammatory breast cancer
    synonyms: [inflammatory breast carcinoma, inflammatory carcinoma of the breast]
    parents: [breast_cancer]
    icd10: C50.A0
    importance: 4
    prevalence: rare
    age: [35, 72]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [breast redness, breast swelling]
      usually: [breast skin dimpling, axillary lymphadenopathy, skin warmth, dermal lymphatic tumor emboli, skin thickening, warm breast, invasive carcinoma on breast biopsy, breast thickening, skin redness, orange peel skin]
      often: [breast pain, no response to antibiotics, breast mass, nipple retraction, rapid progression, suspicious mammogram, irregular hypoechoic breast lesion]
      sometimes: [itching, weight loss, supraclavicular lymphadenopathy, hard or fixed lymph nodes, bone pain, fatigue, nipple discharge, matted lymph nodes]
      against: [fever, lactating]
    risk_factors: {obesity: 2, African ancestry: 1.5, BRCA mutation: 5}
    script:
      epidemiology: A few percent of breast cancers.
      pathophysiology: Tumor plugs the dermal lymphatics.
      presentation: Over weeks one breast becomes swollen, heavy, red and warm, with thick pitted skin like orange peel and armpit nodes. There is no fever, and antibiotics for supposed mastitis do nothing.
      criteria: Typical appearance with cancer on biopsy.
      mimics: [mastitis, breast_abscess]
      cant_miss_features: [mastitis that does not respond]
      typical_course: Aggressive.
      management: Chemotherapy, mastectomy and radiation.
  ductal_carcinoma_in_situ:
    name: Ductal carcinoma in situ
    synonyms: [DCIS, intraductal carcinoma, comedocarcinoma]
    parents: [breast_cancer]
    icd10: D05.10
    importance: 3
    prevalence: uncommon
    age: [45, 76]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [malignant cells confined to ducts, suspicious mammogram]
      usually: [asymptomatic]
      often: [incidental finding]
      sometimes: [breast mass, bloody nipple discharge, spontaneous single duct discharge, intraductal mass, painless breast mass, upper outer quadrant breast mass]
      against: [axillary lymphadenopathy, breast skin dimpling, weight loss]
    risk_factors: {family breast_cancer: 2, BRCA mutation: 4, nulliparous: 1.3}
    script:
      epidemiology: A fifth of screen-detected cancers.
      pathophysiology: Malignant cells stay within ducts.
      presentation: A routine screening mammogram shows a cluster of fine, pleomorphic, linear or branching microcalcifications in a well woman with no lump, skin change or armpit nodes. Core biopsy shows ducts filled with malignant cells in solid or cribriform patterns, with central comedo necrosis and an intact basement membrane.
      criteria: Core biopsy.
      mimics: [invasive_ductal_carcinoma, fibrocystic_breast_changes]
      cant_miss_features: [hidden invasion]
      typical_course: Some become invasive.
      management: Excision, often with radiation.
  paget_disease_of_breast:
    name: Paget disease of the breast
    synonyms: [mammary Paget disease, Paget disease of the nipple]
    parents: [breast_cancer]
    icd10: C50.019
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.99
    course: [months, years]
    findings:
      nearly_always: [nipple rash, Paget cells]
      usually: [itching, scaly skin, crusting]
      often: [eczematous rash, breast mass, nipple discharge, suspicious mammogram, skin erosions, nonhealing skin lesion, weeping skin, skin redness, malignant cells confined to ducts, skin plaques, invasive carcinoma on breast biopsy]
      sometimes: [bloody nipple discharge, nipple retraction, breast pain, skin ulcer, bleeding skin lesion, subareolar mass, axillary lymphadenopathy, cracked nipples, breast redness, spontaneous single duct discharge]
    script:
      epidemiology: One or two percent of breast cancers.
      pathophysiology: Ductal cancer cells migrate into the nipple skin.
      presentation: For months one nipple has been red, scaly, itchy and oozing, spreading out to the areola, and steroid cream for eczema has failed. Large pale haloed cells lie in the epidermis.
      criteria: Nipple biopsy.
      mimics: [atopic_dermatitis, allergic_contact_dermatitis]
      cant_miss_features: [underlying invasive cancer]
      typical_course: Follows the underlying tumor.
      management: Breast imaging and surgery.
  fibroadenoma:
    name: Fibroadenoma
    synonyms: [breast fibroadenoma, breast mouse, fibroadenoma of the breast]
    parents: [breast_tumor, benign_breast_disease]
    icd10: D24.9
    importance: 1
    prevalence: common
    age: [15, 35]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [breast mass]
      usually: [mobile breast mass, painless breast mass, rubbery breast mass, well circumscribed solid breast mass, fibroepithelial breast histology]
      often: [upper outer quadrant breast mass, mobile mass, painless mass, asymptomatic]
      sometimes: [cyclic breast pain, incidental finding, enlarging mass, breast pain]
      against: [axillary lymphadenopathy, breast skin dimpling, nipple discharge, hard fixed breast mass, breast redness, postmenopausal]
    risk_factors: {African ancestry: 1.5, pregnant: 1.5}
    script:
      epidemiology: The commonest breast lump under thirty.
      pathophysiology: Benign estrogen-sensitive stroma and glands.
      presentation: A young woman finds a single painless, smooth, firm, rubbery lump like a marble that slips about under the fingers. It is oval and well defined on ultrasound and may swell a little before periods or in pregnancy.
      criteria: Ultrasound, with biopsy if atypical.
      mimics: [breast_cyst, phyllodes_tumor, invasive_ductal_carcinoma]
      cant_miss_features: [rapid growth]
      typical_course: Stable or shrinks.
      management: Observation or excision.
  fibrocystic_breast_changes:
    name: Fibrocystic breast changes
    synonyms: [fibrocystic breast disease, fibrocystic change, cyclical mastalgia, fibrocystic breasts, fibroadenosis, benign fibrocystic disease, fibrocystic changes of the breast, fibrocystic disease of the breast, cyclic mastalgia, mammary dysplasia]
    parents: [benign_breast_disease]
    icd10: N60.19
    importance: 1
    prevalence: common
    age: [24, 50]
    female_share: 1
    course: [months, years]
    findings:
      usually: [breast pain, cyclic breast pain, lumpy breasts, symptoms before periods, bilateral breast symptoms]
      often: [breast mass, cystic breast lesion, breast swelling, mobile breast mass, apocrine metaplasia, breast thickening, upper outer quadrant breast mass, episodic course, tender mass]
      sometimes: [green nipple discharge, breast mass vanishes on aspiration, rubbery breast mass]
      against: [axillary lymphadenopathy, breast skin dimpling, fever, postmenopausal, bloody nipple discharge]
    risk_factors: {high caffeine intake: 1.5}
    script:
      epidemiology: Half of premenopausal women.
      pathophysiology: Cyclic hormones cause fibrosis and small cysts.
      presentation: Both breasts become tender, heavy and lumpy in the week before each period and ease once it starts. They feel ropy and nodular, mostly in the upper outer parts, with no dominant mass.
      criteria: Clinical, imaging any dominant lump.
      mimics: [breast_cyst, fibroadenoma]
      cant_miss_features: [a persistent lump]
      typical_course: Resolves at menopause.
      management: A supportive bra and NSAIDs.
  breast_cyst:
    name: Breast cyst
    synonyms: [simple breast cyst]
    parents: [benign_breast_disease]
    icd10: N60.09
    importance: 1
    prevalence: common
    age: [33, 54]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [breast mass, cystic breast lesion]
      usually: [mobile breast mass, breast mass vanishes on aspiration]
      often: [breast pain, fluctuant breast mass, soft mass, tender mass, mobile mass]
      sometimes: [cyclic breast pain, sudden onset, painless breast mass, lumpy breasts, incidental finding, symptoms before periods, upper outer quadrant breast mass, bilateral breast symptoms]
      against: [fever, breast redness, axillary lymphadenopathy, breast skin dimpling]
    script:
      epidemiology: Common before menopause.
      pathophysiology: A lobule distends with fluid.
      presentation: A woman in her forties suddenly notices a smooth, round, mobile and slightly tender lump like a grape. It is fluid-filled on ultrasound and disappears when clear or green fluid is drawn off.
      criteria: Ultrasound.
      mimics: [fibroadenoma, invasive_ductal_carcinoma]
      cant_miss_features: [bloody aspirate]
      typical_course: May recur.
      management: Reassurance or aspiration.
  intraductal_papilloma:
    name: Intraductal papilloma
    synonyms: [breast duct papilloma, intraductal papilloma of the breast, ductal papilloma]
    parents: [breast_tumor, benign_breast_disease]
    icd10: D24.9
    importance: 2
    prevalence: uncommon
    age: [32, 58]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [nipple discharge]
      usually: [bloody nipple discharge, intraductal mass, spontaneous single duct discharge]
      often: [dilated subareolar ducts]
      sometimes: [subareolar mass, breast pain, painless breast mass, incidental finding, well circumscribed solid breast mass, cystic breast lesion]
      against: [axillary lymphadenopathy, breast skin dimpling, hard fixed breast mass, fever, suspicious mammogram, galactorrhea, nipple rash]
    script:
      epidemiology: The commonest cause of bloody nipple discharge.
      pathophysiology: A frond with a fibrovascular core grows in a duct.
      presentation: A premenopausal woman finds spots of blood or straw-colored fluid in her bra, coming by itself from one duct of one nipple. No lump is felt and the mammogram is normal.
      criteria: Ultrasound and biopsy.
      mimics: [ductal_carcinoma_in_situ, mammary_duct_ectasia]
      cant_miss_features: [atypia]
      typical_course: Benign.
      management: Duct excision.
  phyllodes_tumor:
    name: Phyllodes tumor
    synonyms: [cystosarcoma phyllodes, phylloides tumor]
    parents: [breast_tumor]
    icd10: D48.60
    importance: 3
    prevalence: rare
    age: [35, 60]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [breast mass]
      usually: [leaf-like breast histology, painless breast mass, enlarging mass, mobile breast mass, well circumscribed solid breast mass, fibroepithelial breast histology]
      often: [breast swelling, rapid progression, hard mass, spindle cells]
      sometimes: [breast pain, upper outer quadrant breast mass, dilated chest wall veins, rubbery breast mass, cystic breast lesion]
      rarely: [skin ulcer, multiple lung nodules]
      against: [axillary lymphadenopathy, nipple discharge, fever]
    script:
      epidemiology: Under one percent of breast tumors.
      pathophysiology: Periductal stroma overgrows.
      presentation: A woman in her forties has a large, firm, smooth, lobulated, mobile, painless breast mass that has grown quickly over a few months and stretches the shiny skin, with prominent veins but no armpit nodes. It resembles a big fibroadenoma on imaging. Cellular stroma forms leaf-like projections into epithelium-lined clefts.
      criteria: Excisional histology.
      mimics: [fibroadenoma, invasive_ductal_carcinoma]
      cant_miss_features: [malignant stroma]
      typical_course: Recurs locally.
      management: Wide excision.
  fat_necrosis_of_breast:
    name: Fat necrosis of the breast
    synonyms: [breast fat necrosis, traumatic fat necrosis of the breast]
    parents: [benign_breast_disease]
    icd10: N64.1
    importance: 1
    prevalence: uncommon
    age: [35, 72]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [breast mass]
      usually: [breast trauma]
      often: [oil cyst, painless breast mass, hard fixed breast mass, foamy macrophages, bruising, hard mass]
      sometimes: [breast skin dimpling, breast pain, suspicious mammogram, multinucleated giant cells, nipple retraction, breast redness, tender mass, breast thickening, subareolar mass, irregular hypoechoic breast lesion, cystic breast lesion]
      against: [axillary lymphadenopathy, malignant cells]
    risk_factors: {chest trauma: 6, motor vehicle collision: 4, recent surgery: 2, chest radiotherapy: 4, obesity: 1.5}
    script:
      epidemiology: Follows trauma, surgery or radiation.
      pathophysiology: Injured fat saponifies and scars.
      presentation: Weeks after a seat belt injury, blow or breast surgery, a firm irregular lump with skin tethering mimics cancer. Imaging shows a calcified oil cyst, and biopsy dead fat with foamy macrophages.
      criteria: Imaging or biopsy.
      mimics: [invasive_ductal_carcinoma]
      cant_miss_features: [cancer]
      typical_course: Slowly resolves.
      management: Reassurance once proven.
  mastitis:
    name: Mastitis
    synonyms: [lactational mastitis, puerperal mastitis, acute mastitis, breast infection, lactation mastitis, infectious mastitis, postpartum mastitis]
    icd10: N61.0
    importance: 2
    prevalence: common
    age: [19, 42]
    female_share: 1
    course: [hours, days]
    findings:
      nearly_always: [breast pain, breast redness]
      usually: [fever, lactating, breast swelling, postpartum, malaise, skin warmth, warm breast]
      often: [chills, myalgia, cracked nipples, flu-like illness, fatigue, white_blood_cells high, breast thickening, c_reactive_protein high]
      sometimes: [axillary lymphadenopathy, tachycardia, Staphylococcus aureus isolated, headache, high fever, rigors, red streaks, poor latch, nausea, breast mass, spreading redness, shooting nipple pain, gram-positive cocci in clusters]
      rarely: [pus from breast]
      against: [fluctuant breast mass]
    risk_factors: {breast_engorgement: 4}
    script:
      epidemiology: One in ten nursing mothers.
      pathophysiology: Milk stasis and skin bacteria inflame a segment.
      presentation: A few weeks into breastfeeding, a mother with a cracked nipple feels fluish and feverish, and a wedge of one breast turns red, hot, hard and painful, without a fluctuant lump.
      criteria: Clinical.
      mimics: [breast_abscess, breast_engorgement, inflammatory_breast_cancer]
      cant_miss_features: [abscess]
      typical_course: Improves in two days.
      management: Keep feeding, with NSAIDs and antistaphylococcal antibiotics.
  breast_abscess:
    name: Breast abscess
    synonyms: [lactational breast abscess, subareolar abscess]
    icd10: N61.1
    importance: 3
    prevalence: uncommon
    age: [19, 52]
    female_share: 0.99
    course: [days, weeks]
    findings:
      nearly_always: [breast pain, breast mass]
      usually: [fluctuant breast mass, breast redness, fever, breast swelling, white_blood_cells high, tender mass, warm breast, pus from breast, gram-positive cocci in clusters, positive wound culture]
      often: [lactating, postpartum, axillary lymphadenopathy, no response to antibiotics, Staphylococcus aureus isolated, malaise, cystic breast lesion, skin warmth, c_reactive_protein high, fluctuant swelling, breast thickening, chills]
      sometimes: [nipple discharge, subareolar mass, cracked nipples, tachycardia, nipple retraction, draining sinus tract, flu-like illness, myalgia, irregular hypoechoic breast lesion, lump coming to a head]
    risk_factors: {mastitis: 10, smoking: 2, diabetes_mellitus: 2}
    script:
      epidemiology: Nursing mothers and smokers.
      pathophysiology: Infection walls off.
      presentation: A nursing mother's mastitis fails to settle on antibiotics, or a smoker develops pain beside the areola. A throbbing, very tender, fluctuant lump forms under hot, shiny, red skin, with fever and sore armpit nodes. Ultrasound shows a thick-walled fluid collection, and a needle draws pus that grows staphylococci.
      criteria: Ultrasound and aspiration.
      mimics: [mastitis, galactocele, inflammatory_breast_cancer]
      cant_miss_features: [sepsis]
      typical_course: Needs drainage.
      management: Aspiration and antibiotics.
  breast_engorgement:
    name: Breast engorgement
    synonyms: [postpartum breast engorgement]
    icd10: O92.79
    importance: 1
    prevalence: uncommon
    age: [17, 43]
    female_share: 1
    course: [hours, days]
    needs: [postpartum, lactating]
    findings:
      nearly_always: [breast pain, breast swelling]
      usually: [postpartum, lactating, bilateral breast symptoms]
      often: [skin warmth, poor latch, warm breast, breast thickening]
      sometimes: [low-grade fever, cracked nipples, lumpy breasts]
      against: [high fever, breast redness, fluctuant breast mass, rigors, uterine tenderness]
    script:
      epidemiology: Very common in the first week.
      pathophysiology: Milk and edema distend the breasts.
      presentation: Three to five days after birth, as the milk comes in, both breasts become tight, hard, heavy and tender all over, and the baby struggles to latch. There is no focal redness.
      criteria: Clinical.
      mimics: [mastitis]
      cant_miss_features: [focal redness with fever]
      typical_course: Eases within days.
      management: Frequent feeding and cold packs.
  galactocele:
    name: Galactocele
    synonyms: [milk cyst, lacteal cyst]
    parents: [benign_breast_disease]
    icd10: N64.89
    importance: 1
    prevalence: rare
    age: [20, 42]
    female_share: 1
    course: [days, weeks]
    findings:
      nearly_always: [breast mass]
      usually: [lactating, painless breast mass, mobile breast mass, cystic breast lesion, milky breast aspirate, painless mass, mobile mass]
      often: [subareolar mass, postpartum, fluctuant breast mass, soft mass]
      sometimes: [well circumscribed solid breast mass]
      against: [fever, breast redness]
    script:
      epidemiology: The commonest benign lump of lactation.
      pathophysiology: A blocked duct retains milk.
      presentation: During breastfeeding or soon after weaning, a woman finds a soft, smooth, mobile, painless lump near the areola, without fever, warmth or redness. Ultrasound shows a well-defined cyst, sometimes with a fat-fluid level, and a needle draws off milky or creamy fluid, after which the lump collapses.
      criteria: Ultrasound or aspiration.
      mimics: [breast_abscess, fibroadenoma]
      cant_miss_features: [a solid mass]
      typical_course: Usually resolves.
      management: Observation or aspiration.
  mammary_duct_ectasia:
    name: Mammary duct ectasia
    synonyms: [duct ectasia, plasma cell mastitis]
    parents: [benign_breast_disease]
    icd10: N60.49
    importance: 1
    prevalence: uncommon
    age: [42, 68]
    female_share: 1
    course: [weeks, months]
    findings:
      usually: [nipple discharge, green nipple discharge, dilated subareolar ducts]
      often: [nipple retraction, subareolar mass, breast pain]
      sometimes: [breast redness, bloody nipple discharge, tender mass, breast thickening, foamy macrophages, asymptomatic, postmenopausal, warm breast, spontaneous single duct discharge]
      against: [axillary lymphadenopathy, fever, malignant cells, weight loss]
    risk_factors: {smoking: 3}
    script:
      epidemiology: Around menopause.
      pathophysiology: Subareolar ducts widen and inflame.
      presentation: A smoker around or after menopause has thick, sticky, green, brown or cheesy discharge from several ducts of one or both nipples, with a slit-like inverted nipple and a tender thickening behind the areola. Imaging shows dilated subareolar ducts, and biopsy shows debris within them and plasma cells around them.
      criteria: Imaging that excludes cancer.
      mimics: [intraductal_papilloma, invasive_ductal_carcinoma]
      cant_miss_features: [a hard mass]
      typical_course: Often settles.
      management: Reassurance or duct excision.
  physiologic_gynecomastia:
    name: Physiologic gynecomastia
    synonyms: [pubertal gynecomastia, benign gynecomastia of adolescence, physiological gynecomastia, adolescent gynecomastia, physiologic pubertal gynecomastia]
    parents: [male_breast_enlargement]
    icd10: N62
    importance: 1
    prevalence: uncommon
    age: [11, 17]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [gynecomastia]
      usually: [subareolar mass]
      often: [breast pain, breast swelling, rubbery breast mass, mobile breast mass, bilateral breast symptoms, tender mass]
      sometimes: [anxiety, asymptomatic]
      against: [small testes, testicular mass, nipple discharge, axillary lymphadenopathy, human_chorionic_gonadotropin high, weight loss]
    script:
      epidemiology: Half of adolescent boys.
      pathophysiology: Estrogen briefly outpaces androgen.
      presentation: A healthy boy of about thirteen, in mid-puberty, is embarrassed by a tender, firm, rubbery, mobile disc a few centimeters wide beneath one or both nipples. There is no discharge or skin change, he takes no drugs, and his testes, growth and hormone levels are normal.
      criteria: Typical age and a normal examination.
      mimics: [klinefelter_syndrome, leydig_cell_tumor]
      cant_miss_features: [a testicular mass]
      typical_course: Regresses within two years.
      management: Reassurance.
  drug_induced_gynecomastia:
    name: Drug-induced gynecomastia
    synonyms: [medication-induced gynecomastia]
    parents: [male_breast_enlargement]
    icd10: N62
    importance: 1
    prevalence: uncommon
    age: [20, 82]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [gynecomastia]
      usually: [breast swelling]
      often: [breast pain, subareolar mass, bilateral breast symptoms, rubbery breast mass, mobile breast mass]
      sometimes: [low libido, difficulty with erections, tender mass, estradiol high, testosterone low]
      against: [testicular mass, bloody nipple discharge, axillary lymphadenopathy, hard fixed breast mass]
    risk_factors: {potassium-sparing diuretic: 20, anabolic steroid: 20, H2 blocker: 4, antipsychotic: 4, antifungal: 3, cannabis: 2, digoxin: 3, new medication: 3, prostate_cancer: 8, bodybuilding: 3}
    script:
      epidemiology: A fifth of adult gynecomastia.
      pathophysiology: A drug tips the balance toward estrogen.
      presentation: Weeks to months after starting spironolactone, an antiandrogen, finasteride, cimetidine, ketoconazole or bodybuilding steroids, a man notices sore, enlarging breasts. Tender, firm, rubbery, mobile tissue spreads concentrically beneath both nipples, without skin change, discharge or nodes. The testes hold no mass.
      criteria: Onset with a causative drug.
      mimics: [male_hypogonadism, invasive_ductal_carcinoma]
      cant_miss_features: [an eccentric hard mass]
      typical_course: Regresses if caught early.
      management: Stop or change the drug.
  male_breast_cancer:
    name: Male breast cancer
    synonyms: [breast cancer in men, carcinoma of the male breast]
    parents: [breast_cancer]
    icd10: C50.929
    importance: 4
    prevalence: rare
    age: [52, 85]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [breast mass]
      usually: [painless breast mass, hard fixed breast mass, subareolar mass, invasive carcinoma on breast biopsy, suspicious mammogram]
      often: [nipple retraction, axillary lymphadenopathy, breast skin dimpling, irregular hypoechoic breast lesion]
      sometimes: [bloody nipple discharge, skin ulcer, weight loss, spontaneous single duct discharge, hard or fixed lymph nodes, fixed mass]
      against: [bilateral breast symptoms]
    risk_factors: {BRCA mutation: 20, klinefelter_syndrome: 20, family breast_cancer: 3}
    script:
      epidemiology: One percent of breast cancer.
      pathophysiology: Usually hormone-sensitive ductal carcinoma.
      presentation: An older man, often with breast cancer in the family, has a painless, hard, irregular lump just off center beneath one nipple. The nipple is pulled in, ulcerated or bleeds, the mass is fixed to skin, and axillary nodes are enlarged.
      criteria: Core biopsy.
      mimics: [drug_induced_gynecomastia, lipoma]
      cant_miss_features: [bone pain]
      typical_course: Often found late.
      management: Mastectomy and tamoxifen.
  lobular_carcinoma_in_situ:
    name: Lobular carcinoma in situ
    synonyms: [LCIS]
    parents: [breast_tumor]
    icd10: D05.00
    importance: 3
    prevalence: rare
    age: [40, 60]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [noninvasive lobular proliferation]
      usually: [asymptomatic, incidental finding]
      sometimes: [suspicious mammogram, lumpy breasts]
      against: [hard fixed breast mass, axillary lymphadenopathy, invasive carcinoma on breast biopsy, bloody nipple discharge, breast skin dimpling]
    risk_factors: {family breast_cancer: 2}
    script:
      epidemiology: An incidental finding.
      pathophysiology: Loss of E-cadherin.
      presentation: A premenopausal woman has a breast biopsy for another reason, with no lump of its own. The lobules are filled and distended by small, uniform, loosely cohesive cells that lack E-cadherin and do not cross the basement membrane. It is often multifocal and bilateral.
      criteria: Histology.
      mimics: [ductal_carcinoma_in_situ, invasive_lobular_carcinoma]
      cant_miss_features: [a pleomorphic variant]
      typical_course: Raises cancer risk in both breasts.
      management: Surveillance and chemoprevention.
  sclerosing_adenosis:
    name: Sclerosing adenosis
    synonyms: [sclerosing adenosis of the breast]
    parents: [benign_breast_disease]
    icd10: N60.29
    importance: 1
    prevalence: rare
    age: [30, 55]
    female_share: 1
    course: [months]
    findings:
      nearly_always: [sclerosed crowded acini]
      often: [suspicious mammogram, asymptomatic, incidental finding, breast mass, lumpy breasts]
      sometimes: [breast pain, cyclic breast pain, apocrine metaplasia, irregular hypoechoic breast lesion, upper outer quadrant breast mass]
      against: [axillary lymphadenopathy, invasive carcinoma on breast biopsy, breast skin dimpling]
    script:
      epidemiology: Common in benign biopsies.
      pathophysiology: Acini and stroma proliferate.
      presentation: A woman in her forties has clustered calcifications or a small firm area on a screening mammogram that mimics cancer. Biopsy shows an enlarged lobule with crowded acini compressed and distorted by dense fibrous stroma, still lined by myoepithelial cells.
      criteria: Histology.
      mimics: [invasive_ductal_carcinoma, fibrocystic_breast_changes]
      cant_miss_features: [atypia]
      typical_course: Benign.
      management: Routine screening.
  mondor_disease:
    name: Mondor disease
    synonyms: [superficial thrombophlebitis of the breast, Mondor cord]
    parents: [superficial_thrombophlebitis]
    icd10: I80.8
    importance: 1
    prevalence: very_rare
    age: [28, 60]
    female_share: 0.9
    course: [days, weeks]
    findings:
      nearly_always: [cord on breast]
      usually: [breast pain, palpable venous cord]
      often: [breast skin dimpling, chest wall tenderness, sudden onset]
      sometimes: [breast redness, noncompressible vein]
      against: [fever, nipple discharge, axillary lymphadenopathy]
    risk_factors: {breast trauma: 6, recent surgery: 4, strenuous exercise: 2}
    script:
      epidemiology: Follows surgery or strain.
      pathophysiology: A chest wall vein clots.
      presentation: After breast surgery, a knock or hard exercise, a woman feels sudden pain and a firm, tender, string-like cord running under the skin of the outer breast toward the abdomen. Raising the arm draws it into a groove. There is no mass or fever.
      criteria: Examination and ultrasound.
      mimics: [mastitis, inflammatory_breast_cancer]
      cant_miss_features: [underlying cancer]
      typical_course: Resolves in six weeks.
      management: Anti-inflammatory drugs.
  plugged_milk_duct:
    name: Plugged milk duct
    synonyms: [blocked milk duct, clogged milk duct, plugged duct, lactiferous duct obstruction]
    parents: [benign_breast_disease]
    icd10: O92.79
    importance: 1
    prevalence: uncommon
    age: [18, 43]
    female_share: 1
    course: [hours, days]
    needs: [lactating, postpartum]
    findings:
      nearly_always: [lactating, breast mass]
      usually: [breast pain, postpartum, tender mass]
      often: [breast thickening, mobile breast mass, spontaneous resolution, breast lump shrinks after feeding, poor latch]
      sometimes: [cracked nipples, breast swelling, milk bleb, warm breast, shooting nipple pain]
      against: [fever, breast redness, chills, fluctuant breast mass, bilateral breast symptoms]
    script:
      epidemiology: Common in lactation.
      pathophysiology: Milk stagnates in one segment.
      presentation: A nursing mother who missed a feed or wore a tight bra has a small, tender, firm, wedge-shaped lump in one breast, sometimes with a white bleb on the nipple. It softens after feeding. She feels well, with no fever or redness.
      criteria: Clinical.
      mimics: [mastitis, galactocele]
      cant_miss_features: [a lump that persists]
      typical_course: Clears in two days.
      management: Continued feeding.
  nipple_candidiasis:
    name: Nipple candidiasis
    synonyms: [nipple thrush, mammary candidiasis, candidal infection of the nipple]
    parents: [candidiasis]
    icd10: B37.89
    importance: 1
    prevalence: rare
    age: [18, 43]
    female_share: 1
    course: [days, weeks]
    needs: [lactating, postpartum]
    findings:
      nearly_always: [lactating, breast pain]
      usually: [shooting nipple pain, bilateral breast symptoms, nipple rash]
      often: [cracked nipples, itching, postpartum, pain out of proportion]
      sometimes: [satellite lesions, yeast on microscopy, poor latch]
      against: [fever, breast mass]
    risk_factors: {antibiotic: 3, vulvovaginal_candidiasis: 3}
    script:
      epidemiology: Often follows antibiotics.
      pathophysiology: Yeast passes between mouth and nipple.
      presentation: A nursing mother who had been feeding comfortably develops burning, itching nipples and shooting pain deep in both breasts during and after feeds. The nipples are pink, shiny and flaky, and the baby has white mouth patches. There is no fever or lump.
      criteria: Clinical.
      mimics: [mastitis, plugged_milk_duct]
      cant_miss_features: [fever]
      typical_course: Clears with treatment.
      management: Antifungals for mother and baby.
