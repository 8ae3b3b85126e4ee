format: 1
category: dermatology
findings:
  atypical melanocytes: {by: skin_biopsy, rate: very_rare, wordings: [pagetoid melanocytes, HMB-45 positive, Melan-A positive, Breslow thickness/depth]}
  varied color in a mole: {is: irregular pigmented lesion, rate: rare, wordings: [variegated color/pigmentation, multiple/different/uneven colors/shades mole/lesion, color variation]}
  uniform pigmented lesion: {is: pigmented lesion, rate: uncommon, wordings: [symmetric/uniform/even mole/nevus, regular/smooth borders mole/macule, mole unchanged/stable]}
  palisading basaloid cells: {by: skin_biopsy, rate: rare, wordings: [peripheral palisading, basaloid nests/islands/cells, palisading nuclei]}
  keratin pearls: {is: squamous carcinoma on biopsy, rate: rare, wordings: [keratin whorls, intercellular bridges]}
  horn cysts: {by: [skin_biopsy, skin_exam], rate: rare, wordings: [keratin-filled cysts, pseudohorn cysts, milia-like cysts]}
  cheesy discharge from lump: {by: skin_exam, rate: rare, wordings: [cheesy/cheese-like material lump/nodule/cyst, foul-smelling white/cheesy material, keratinous material expressed]}
  doughy mass: {is: soft mass, rate: uncommon, wordings: [rubbery soft mass, fatty mass, slippage sign, lobulated soft mass]}
  dimple sign: {by: skin_exam, rate: rare, wordings: [dimples when pinched/squeezed, dimpling lateral pressure/compression, buttonhole nodule]}
  scar beyond wound margins: {is: raised scar, rate: rare, wordings: [scar extends/growing beyond, earlobe nodule/mass piercing, overgrown scar]}
  white hair patch: {by: skin_exam, rate: rare, wordings: [poliosis, leukotrichia, white forelock]}
  positive hair pull test: {is: hair loss, rate: rare, wordings: [hair pull positive, hair coming/falling clumps/handfuls, hair shedding]}
  smooth bald patch: {is: patchy hair loss, rate: rare, wordings: [smooth patch/area hair loss, round/circular bald patch/spot, nonscarring patch alopecia]}
  nail edge embedded in skin: {is: nail fold swelling, rate: rare, wordings: [toenail digging/growing into skin, red swollen side toenail, granulation tissue nail fold]}
  focal thick skin on foot: {is: hyperkeratosis, rate: uncommon, wordings: [hard/thick skin toe/sole/ball, central translucent core, callus foot/toe]}
  focal excess sweating: {is: sweating, rate: rare, wordings: [excessive sweating armpits/underarms/axillae/hands/feet, sweat stains shirts, dripping hands]}
  cerebriform lymphocytes: {by: skin_biopsy, is: atypical lymphoid infiltrate, rate: very_rare, wordings: [Pautrier microabscesses, cerebriform nuclei, epidermotropism, Sezary cells]}
  slit-like vascular spaces: {is: spindle cells, rate: very_rare, wordings: [slit-like vessels/spaces, HHV-8 positive, human herpesvirus 8]}
  many moles: {is: [pigmented lesion], rate: uncommon, wordings: [numerous/multiple/many moles/nevi, atypical/dysplastic nevi]}
  past sunburns: {is: [sun exposure], rate: uncommon, wordings: [history/multiple/blistering/childhood sunburns, tanning bed/beds/salon, burns easily]}
  lesion on nose or eyelid: {is: [lesion on sun-exposed skin], rate: rare, wordings: [papule/nodule/bump nose/nasal-ala, papule/nodule medial canthus]}
  lesion on lower lip or ear: {is: [lesion on sun-exposed skin], rate: rare, wordings: [nodule/plaque lower lip, nonhealing/indurated ulcer lower lip, nodule/plaque/ulcer helix/pinna]}
  arborizing vessels: {is: [telangiectasia], rate: rare, wordings: [branching/arborizing vessels/telangiectasia, tiny/fine/small blood vessels surface]}
  ulcer in old scar: {is: [skin ulcer], rate: very_rare, wordings: [Marjolin, ulcer/mass burn scar, ulcer/mass arising chronic wound/scar]}
  cutaneous horn: {is: [hyperkeratosis], rate: rare, wordings: [horn-like projection/growth, keratin horn]}
  atypical keratinocytes: {by: [skin_biopsy], rate: rare, wordings: [dysplastic keratinocytes, keratinocyte atypia/dysplasia]}
  waxy brown growth: {is: [pigmented lesion], rate: uncommon, wordings: [waxy/greasy brown/tan/black papule/plaque/growth/lesion, barnacle-like]}
  lesion unchanged for years: {by: [history], rate: uncommon, wordings: [mole/lump/spot/lesion unchanged/same years, not changed size/color]}
  lump on back neck or scalp: {is: [subcutaneous mass], rate: uncommon, wordings: [lump/nodule/cyst upper back, lump/nodule/cyst scalp, lump/nodule/cyst nape]}
  mature fat on biopsy or imaging: {by: [tissue_biopsy, soft_tissue_ultrasound], rate: rare, wordings: [mature adipocytes, encapsulated fat/fatty mass, homogeneous fat signal]}
  thick collagen bundles: {by: [skin_biopsy], rate: very_rare, wordings: [hyalinized/keloidal collagen, thick disorganized collagen]}
  friable red nodule: {is: [vascular skin lesion], rate: rare, wordings: [friable/glistening/moist red papule/nodule, raspberry-like, lobular capillary proliferation]}
  growths in skin folds: {by: [skin_exam], rate: uncommon, wordings: [catches jewelry/necklace, fleshy/hanging/flesh-colored growths/flaps neck/armpits/axillae, tags neck/armpits/axillae]}
  appeared weeks after birth: {by: [history], rate: rare, wordings: [appeared/noticed weeks after birth, not present birth]}
  absent melanocytes: {by: [skin_biopsy], rate: very_rare, wordings: [loss/absence melanocytes]}
  brown patches on cheeks: {is: [facial hyperpigmentation], rate: rare, wordings: [brown/tan/dark patches cheeks/forehead/upper-lip, centrofacial pigmentation]}
  miniaturized hairs: {by: [skin_exam], rate: uncommon, wordings: [hair/follicle miniaturization, vellus hairs scalp, scalp visible through hair]}
  club hairs: {is: [hair loss], rate: rare, wordings: [telogen hairs, white bulb hair, hair shower drain/brush/pillow]}
  peribulbar lymphocytes: {by: [skin_biopsy], rate: very_rare, wordings: [peribulbar infiltrate/inflammation, swarm bees]}
  sweating stops in sleep: {by: [history], rate: rare, wordings: [no sweating sleep/asleep, sweating only awake/daytime]}
  skin lines preserved in lesion: {by: [skin_exam], rate: rare, wordings: [skin lines preserved/intact/continue, preserved dermatoglyphics]}
diseases:
  melanoma:
    name: Melanoma
    synonyms: [malignant melanoma, cutaneous melanoma, superficial spreading melanoma, nodular melanoma, lentigo maligna melanoma, acral lentiginous melanoma, melanoma skin cancer]
    parents: [skin_cancer]
    icd10: C43.9
    importance: 4
    prevalence: uncommon
    age: [28, 85]
    female_share: 0.45
    course: [weeks, months, years]
    findings:
      nearly_always: [pigmented lesion, atypical melanocytes]
      usually: [irregular pigmented lesion, changing mole, varied color in a mole, enlarging skin lesion]
      often: [fair skin, lesion on sun-exposed skin, macules, sun-damaged skin]
      sometimes: [bleeding skin lesion, itching, skin nodule, skin ulcer, regional lymphadenopathy, crusting, painful skin lesion, hard or fixed lymph nodes, papules, skin plaques]
      rarely: [pigmented nail streak, weight loss, lactate_dehydrogenase high, multiple lung nodules]
      against: [stuck-on lesion, uniform pigmented lesion]
    risk_factors: {sun exposure: 2.5, family melanoma: 4, immunocompromised: 2, many moles: 4, past sunburns: 2.5, African ancestry: 0.2}
    script:
      epidemiology: Fair-skinned adults with sunburns or many moles.
      pathophysiology: Ultraviolet mutations, often in BRAF, transform melanocytes.
      presentation: A mole on the back or leg has grown and darkened, becoming asymmetric with notched borders and mixed brown, black, red and blue colors, wider than six millimeters, and sometimes itches or bleeds.
      criteria: Excisional biopsy.
      mimics: [melanocytic_nevus, seborrheic_keratosis, basal_cell_carcinoma]
      cant_miss_features: [ulceration, enlarged nodes]
      typical_course: Outlook depends on thickness.
      management: Wide excision, node staging and immunotherapy if advanced.
  basal_cell_carcinoma:
    name: Basal cell carcinoma
    synonyms: [rodent ulcer, basal cell cancer, BCC, basal cell epithelioma, nodular basal cell carcinoma, basalioma]
    parents: [skin_cancer]
    icd10: C44.91
    importance: 3
    prevalence: common
    age: [45, 90]
    female_share: 0.44
    course: [months, years]
    findings:
      nearly_always: [skin lesion, palisading basaloid cells]
      usually: [pearly papule, telangiectasia, lesion on sun-exposed skin, nonhealing skin lesion, enlarging skin lesion]
      often: [rolled border, bleeding skin lesion, skin ulcer, skin nodule, sun-damaged skin, fair skin, crusting, lesion on nose or eyelid, arborizing vessels, gradual onset, papules]
      sometimes: [pigmented lesion, scaly skin, skin plaques, dome-shaped lesion, painless skin ulcer, itching, skin redness, skin scarring]
      against: [lymphadenopathy, central keratin plug, rapid progression]
    risk_factors: {sun exposure: 3, organ transplant: 4, radiation therapy: 2, past sunburns: 2, African ancestry: 0.1, skin_cancer: 4}
    script:
      epidemiology: The commonest human cancer.
      pathophysiology: Ultraviolet damage activates hedgehog signaling in basal cells.
      presentation: A shiny, pearly pink bump with fine visible vessels and a rolled edge grows slowly on the nose, eyelid or cheek, and repeatedly bleeds, scabs and fails to heal. Biopsy shows nests of basaloid cells with palisading nuclei at their rim.
      criteria: Biopsy.
      mimics: [cutaneous_squamous_cell_carcinoma, melanocytic_nevus, keratoacanthoma]
      cant_miss_features: [invasion near the eye or ear]
      typical_course: Invades locally and very rarely spreads.
      management: Excision or Mohs surgery.
  cutaneous_squamous_cell_carcinoma:
    name: Cutaneous squamous cell carcinoma
    synonyms: [squamous cell carcinoma of the skin, squamous cell skin cancer, cutaneous SCC]
    parents: [skin_cancer]
    icd10: C44.92
    importance: 3
    prevalence: uncommon
    age: [55, 92]
    female_share: 0.36
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion, squamous carcinoma on biopsy]
      usually: [lesion on sun-exposed skin, nonhealing skin lesion, enlarging skin lesion, scaly skin, sun-damaged skin, keratin pearls, atypical keratinocytes]
      often: [skin nodule, skin ulcer, crusting, bleeding skin lesion, hyperkeratosis, skin induration, skin plaques, fair skin, rough scaly patch, lesion on lower lip or ear, skin redness, hard mass]
      sometimes: [painful skin lesion, central keratin plug, regional lymphadenopathy, skin scarring, ulcer in old scar, cutaneous horn, warty lesion, itching, rolled border]
      against: [pearly papule]
    risk_factors: {sun exposure: 3, organ transplant: 15, actinic_keratosis: 5, smoking: 1.5, past sunburns: 2, immunocompromised: 3}
    script:
      epidemiology: Older outdoor workers and transplant recipients.
      pathophysiology: Cumulative ultraviolet damage transforms keratinocytes.
      presentation: A firm, red, scaly or crusted tender lump on the lower lip, ear, bald scalp or back of the hand, or in an old burn scar, grows over months and ulcerates.
      criteria: Biopsy showing invasive atypical keratinocytes.
      mimics: [actinic_keratosis, basal_cell_carcinoma, keratoacanthoma]
      cant_miss_features: [numbness, enlarged nodes]
      typical_course: A few percent metastasize.
      management: Excision with margins.
  actinic_keratosis:
    name: Actinic keratosis
    synonyms: [solar keratosis, senile keratosis, actinic keratoses]
    icd10: L57.0
    importance: 2
    prevalence: common
    age: [50, 90]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [rough scaly patch]
      usually: [lesion on sun-exposed skin, sun-damaged skin, skin redness, fair skin, atypical keratinocytes, scaly skin]
      often: [papules, hyperkeratosis, facial rash, scalp rash, rash on hands, macules, gradual onset, asymptomatic]
      sometimes: [itching, painful skin lesion, central keratin plug, crusting, cutaneous horn, lesion on lower lip or ear, lentigines, skin plaques]
      against: [skin ulcer, skin induration, pearly papule, stuck-on lesion]
    risk_factors: {sun exposure: 4, organ transplant: 4, past sunburns: 2}
    script:
      epidemiology: Older fair-skinned people.
      pathophysiology: Sun damage makes basal keratinocytes dysplastic.
      presentation: Several small, dry, rough pink spots that feel like sandpaper persist on the bald scalp, face, ears and backs of the hands, and return when picked. A farmer or sailor can feel the gritty white scale more easily than see it.
      criteria: Gritty macules on sun-damaged skin.
      mimics: [cutaneous_squamous_cell_carcinoma, seborrheic_keratosis]
      cant_miss_features: [thickening or tenderness]
      typical_course: A few become squamous cancer.
      management: Cryotherapy or fluorouracil cream, and sun protection.
  keratoacanthoma:
    name: Keratoacanthoma
    synonyms: [molluscum sebaceum]
    icd10: L85.8
    importance: 2
    prevalence: rare
    age: [50, 85]
    female_share: 0.4
    course: [weeks]
    findings:
      nearly_always: [skin nodule]
      usually: [central keratin plug, dome-shaped lesion, enlarging skin lesion, rapid progression, lesion on sun-exposed skin]
      often: [sun-damaged skin, fair skin, squamous carcinoma on biopsy, hyperkeratosis, sharply demarcated lesion, hard mass, skin redness]
      sometimes: [painful skin lesion, spontaneous resolution, telangiectasia, crusting, rolled border, cutaneous horn, rash on hands]
      against: [pigmented lesion]
    risk_factors: {sun exposure: 3, immunocompromised: 3}
    script:
      epidemiology: Older sun-exposed adults.
      pathophysiology: A follicular squamous tumor grows fast and then regresses.
      presentation: A dome-shaped nodule like a volcano, with a central horny crater, shoots up on the face or forearm within six weeks. It is firm, round and pink with smooth shoulders around a plug of keratin, and may shrink by itself to a scar.
      criteria: Excisional biopsy.
      mimics: [cutaneous_squamous_cell_carcinoma, basal_cell_carcinoma]
      cant_miss_features: [invasive carcinoma]
      typical_course: May regress over months.
      management: Excision.
  seborrheic_keratosis:
    name: Seborrheic keratosis
    synonyms: [seborrheic wart, basal cell papilloma, senile wart, seborrhoeic keratosis, seborrheic keratoses, seborrhoeic wart]
    icd10: L82.1
    importance: 1
    prevalence: common
    age: [45, 90]
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [stuck-on lesion, pigmented lesion, sharply demarcated lesion, warty lesion, horn cysts, waxy brown growth]
      often: [skin plaques, papules, truncal rash, asymptomatic, gradual onset, hyperkeratosis]
      sometimes: [itching, greasy scale, enlarging skin lesion, crusting, lesion unchanged for years, similar illness in family, scaly skin]
      against: [skin ulcer, atypical melanocytes, pearly papule]
    script:
      epidemiology: Nearly universal in old age.
      pathophysiology: Immature keratinocytes form a benign clone.
      presentation: Waxy, greasy, tan to black, warty raised growths with sharp edges look pasted onto the back, chest or temples and catch on clothing. An older person has many, with a crumbly, pitted surface; biopsy shows basaloid cells and keratin-filled horn cysts.
      criteria: Typical appearance or dermoscopy.
      mimics: [melanoma, melanocytic_nevus, actinic_keratosis]
      cant_miss_features: [a sudden eruption of many]
      typical_course: Slowly multiply.
      management: None, or cryotherapy if irritated.
  melanocytic_nevus:
    name: Melanocytic nevus
    synonyms: [benign mole, common nevus, benign nevus, benign melanocytic nevus, nevocellular nevus, compound nevus, intradermal nevus, junctional nevus, melanocytic naevus]
    icd10: D22.9
    importance: 1
    prevalence: common
    age: [5, 50]
    course: [months, years]
    findings:
      nearly_always: [pigmented lesion]
      usually: [uniform pigmented lesion, asymptomatic, sharply demarcated lesion, lesion unchanged for years]
      often: [macules, papules, dome-shaped lesion, onset in childhood]
      sometimes: [fair skin, many moles, skin-colored papules, soft mass]
      against: [irregular pigmented lesion, changing mole, bleeding skin lesion, atypical melanocytes, varied color in a mole, skin ulcer]
    script:
      epidemiology: Most adults have dozens.
      pathophysiology: Melanocytes form stable benign nests.
      presentation: A small, round, evenly brown, flat or softly raised spot with a smooth border has looked the same for years. It is symmetric, one color, narrower than a pencil eraser, may sprout a hair, and neither itches nor bleeds.
      criteria: Symmetry and stability.
      mimics: [melanoma, seborrheic_keratosis, dermatofibroma]
      cant_miss_features: [change in size, shape or color]
      typical_course: Stable.
      management: Observation, with excision if it changes.
  epidermoid_cyst:
    name: Epidermoid cyst
    synonyms: [sebaceous cyst, epidermal inclusion cyst, epidermal cyst, infundibular cyst, keratin cyst, wen]
    icd10: L72.0
    importance: 1
    prevalence: common
    age: [18, 65]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      usually: [subcutaneous mass, central punctum, mobile mass, painless mass, skin nodule]
      often: [dome-shaped lesion, cheesy discharge from lump, gradual onset, enlarging mass, lump on back neck or scalp, hard mass, asymptomatic]
      sometimes: [tender mass, skin redness, fluctuant swelling, purulent skin drainage, skin warmth, lesion unchanged for years]
      against: [fever, fixed mass, doughy mass, lymphadenopathy]
    risk_factors: {acne_vulgaris: 2}
    script:
      epidemiology: The commonest skin cyst.
      pathophysiology: Trapped epidermis fills with keratin.
      presentation: A firm, round, movable lump under the skin of the back, neck or face has a tiny central dark pore and sometimes releases smelly white cheesy material. It grows slowly and turns red and sore if it ruptures.
      criteria: A dermal nodule with a punctum.
      mimics: [lipoma, skin_abscess]
      cant_miss_features: [rapid growth]
      typical_course: Persists and may inflame.
      management: Excision with its wall if troublesome.
  lipoma:
    name: Lipoma
    synonyms: [subcutaneous lipoma, benign fatty tumor, fatty lump]
    icd10: D17.9
    importance: 1
    prevalence: common
    age: [30, 70]
    course: [months, years]
    findings:
      nearly_always: [subcutaneous mass, mature fat on biopsy or imaging]
      usually: [soft mass, mobile mass, painless mass, doughy mass, gradual onset]
      often: [asymptomatic, subcutaneous nodules, lump on back neck or scalp, lesion unchanged for years]
      sometimes: [enlarging mass, similar illness in family]
      rarely: [tender mass]
      against: [hard mass, fixed mass, skin redness, central punctum, rapid progression, weight loss]
    script:
      epidemiology: The commonest soft tissue tumor.
      pathophysiology: Mature fat cells form an encapsulated lobule.
      presentation: A soft, doughy, painless lump under normal skin on the shoulder, back or arm slips under the fingers and has barely grown in years. It is round, lobulated and a few centimeters wide, with no pore, warmth or tenderness.
      criteria: Typical feel, with imaging if large or deep.
      mimics: [epidermoid_cyst, soft_tissue_sarcoma]
      cant_miss_features: [size over five centimeters, deep fixation]
      typical_course: Stable.
      management: Observation or excision.
  dermatofibroma:
    name: Dermatofibroma
    synonyms: [benign fibrous histiocytoma, cutaneous fibrous histiocytoma]
    icd10: D23.9
    importance: 1
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [dimple sign, skin nodule, pigmented lesion, asymptomatic]
      often: [papules, hard mass, dome-shaped lesion, rash on legs, spindle cells, lesion unchanged for years, hyperpigmentation]
      sometimes: [itching, insect bite, skin tenderness, sharply demarcated lesion]
      against: [changing mole, skin ulcer, bleeding skin lesion, atypical melanocytes]
    script:
      epidemiology: Young women, on the legs.
      pathophysiology: Fibroblasts proliferate after minor injury.
      presentation: A small, hard, pink-brown button in the skin of the lower leg puckers inward when pinched and never changes. A young woman nicks it when shaving and recalls an insect bite there; dermoscopy shows a white scar-like center with a brown rim.
      criteria: A firm nodule that dimples.
      mimics: [melanocytic_nevus, melanoma, keloid]
      cant_miss_features: [continued growth]
      typical_course: Persists harmlessly.
      management: Reassurance.
  keloid:
    name: Keloid
    synonyms: [keloid scar, cheloid]
    icd10: L91.0
    importance: 1
    prevalence: uncommon
    age: [10, 40]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [raised scar]
      usually: [scar beyond wound margins, skin nodule]
      often: [itching, enlarging skin lesion, hard mass, hyperpigmentation, skin plaques, thick collagen bundles, gradual onset, dome-shaped lesion]
      sometimes: [painful skin lesion, skin wound, skin redness, skin tenderness, similar illness in family, burn injury]
      against: [skin ulcer, central punctum]
    risk_factors: {African ancestry: 6, tattoo or piercing: 6, recent surgery: 2, acne_vulgaris: 2}
    script:
      epidemiology: Young people with darker skin.
      pathophysiology: Fibroblasts keep making collagen after a wound heals.
      presentation: Months after a piercing, acne or surgery, a firm, smooth, shiny, itchy growth spreads beyond the original wound on the earlobe, chest or shoulder. It is rubbery, hairless and pink or dark, with claw-like extensions, and returns after being cut out.
      criteria: A scar that outgrows its wound.
      mimics: [dermatofibroma, epidermoid_cyst]
      cant_miss_features: [ulceration]
      typical_course: Recurs after excision.
      management: Steroid injections, silicone and pressure.
  pyogenic_granuloma:
    name: Pyogenic granuloma
    synonyms: [lobular capillary hemangioma, granuloma pyogenicum, granuloma gravidarum]
    icd10: L98.0
    importance: 1
    prevalence: uncommon
    age: [3, 45]
    female_share: 0.55
    course: [weeks]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [bleeding skin lesion, enlarging skin lesion, papules, friable red nodule]
      often: [rapid progression, pedunculated skin lesion, dome-shaped lesion, skin nodule, rash on hands, skin redness, nonhealing skin lesion]
      sometimes: [skin wound, crusting, oral mass, collarette scale, skin ulcer, bleeding gums, painful skin lesion]
      against: [fever]
    risk_factors: {pregnant: 5, retinoid: 3}
    script:
      epidemiology: Children and pregnant women.
      pathophysiology: Capillaries proliferate after minor injury.
      presentation: A glistening, bright red, raspberry-like bump on a finger, lip or gum grows within weeks and bleeds profusely at the slightest knock. The moist, soft nodule has a collar of scale, and often follows a small cut or appears in pregnancy.
      criteria: Typical history, with histology.
      mimics: [melanoma, cherry_angioma, bacillary_angiomatosis]
      cant_miss_features: [amelanotic melanoma]
      typical_course: Persists until removed.
      management: Shave excision and cautery.
  cherry_angioma:
    name: Cherry angioma
    synonyms: [Campbell de Morgan spot, senile angioma, cherry hemangioma, senile hemangioma, red mole]
    icd10: D18.01
    importance: 1
    prevalence: uncommon
    age: [30, 85]
    course: [months, years]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [papules, dome-shaped lesion, truncal rash, asymptomatic]
      often: [sharply demarcated lesion, nonitchy rash, gradual onset, lesion unchanged for years]
      sometimes: [bleeding skin lesion, blanching rash, violaceous lesions, rash on arms]
      against: [fever, platelets low, rapid progression, skin ulcer]
    script:
      epidemiology: Most adults over thirty have some.
      pathophysiology: Dilated capillaries cluster in the upper dermis.
      presentation: Several tiny, smooth, bright ruby-red domed spots dot the chest and abdomen and increase with age. They are one to five millimeters wide, neither itch nor hurt, and bleed only if scratched, in a healthy middle-aged or older adult.
      criteria: Typical appearance.
      mimics: [pyogenic_granuloma, melanoma]
      cant_miss_features: [a rapidly growing lesion]
      typical_course: Persist harmlessly.
      management: Reassurance.
  skin_tag:
    name: Skin tag
    synonyms: [acrochordon, fibroepithelial polyp, soft fibroma, skin tags]
    icd10: L91.8
    importance: 1
    prevalence: uncommon
    age: [30, 75]
    course: [months, years]
    findings:
      nearly_always: [pedunculated skin lesion]
      usually: [skin-colored papules, asymptomatic, growths in skin folds]
      often: [soft mass, intertriginous rash, gradual onset, painless mass]
      sometimes: [acanthosis nigricans, itching, pigmented lesion, bleeding skin lesion, skin tenderness]
      against: [skin ulcer, hard mass, warty lesion]
    risk_factors: {obesity: 3, diabetes_mellitus: 2, pregnant: 2}
    script:
      epidemiology: Common with obesity and insulin resistance.
      pathophysiology: Friction produces a fibrous outgrowth of skin.
      presentation: Small, soft, flesh-colored flaps hang by a stalk from the neck, armpits or eyelids and snag on jewelry. An overweight adult has several in the groin or under the breasts too, painless unless one twists and turns black.
      criteria: Typical appearance.
      mimics: [common_wart, melanocytic_nevus]
      cant_miss_features: [undiagnosed diabetes]
      typical_course: Persist harmlessly.
      management: Snip excision if troublesome.
  infantile_hemangioma:
    name: Infantile hemangioma
    synonyms: [strawberry hemangioma, strawberry nevus, capillary hemangioma of infancy, strawberry birthmark, infantile haemangioma, hemangioma of infancy]
    icd10: D18.01
    importance: 2
    prevalence: common
    age: [1w, 10m]
    female_share: 0.72
    course: [weeks, months]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [enlarging skin lesion, sharply demarcated lesion, appeared weeks after birth]
      often: [skin plaques, skin nodule, soft mass, blanching rash, skin redness, well thriving infant, rapid progression, painless mass]
      sometimes: [skin ulcer, bleeding skin lesion, present since birth, dome-shaped lesion, telangiectasia, violaceous lesions, eyelid swelling, spontaneous resolution]
      rarely: [stridor]
      against: [port-wine stain, fever, platelets low]
    risk_factors: {born preterm: 2.5}
    script:
      epidemiology: The commonest tumor of infancy.
      pathophysiology: Endothelial cells proliferate and later involute.
      presentation: A few weeks after birth a bright red, raised, soft, strawberry-like patch appears on the head or neck and grows quickly for months. It is compressible, lobulated and painless, and later turns gray and shrinks.
      criteria: Typical appearance and growth.
      mimics: [sturge_weber_syndrome, pyogenic_granuloma]
      cant_miss_features: [a site near the eye or airway]
      typical_course: Shrinks over several years.
      management: Observation, or propranolol if it threatens function.
  mycosis_fungoides:
    name: Mycosis fungoides
    synonyms: [cutaneous T-cell lymphoma, CTCL, Alibert-Bazin disease]
    parents: [non_hodgkin_lymphoma]
    icd10: C84.00
    importance: 3
    prevalence: rare
    age: [45, 82]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [rash, cerebriform lymphocytes]
      usually: [skin plaques, scaly skin, itchy rash, truncal rash, skin redness]
      often: [rash on buttocks, progressive course, eczematous rash, skin atrophy, gradual onset, sharply demarcated lesion, symmetric rash]
      sometimes: [skin nodule, erythroderma, lymphadenopathy, hypopigmentation, skin ulcer, patchy hair loss, lactate_dehydrogenase high, annular lesions, hyperpigmentation, telangiectasia, palmoplantar keratoderma, eosinophils_absolute high, topical corticosteroid]
      against: [hyphae on skin scraping]
    script:
      epidemiology: Older adults.
      pathophysiology: Malignant CD4 T cells home to the epidermis.
      presentation: Itchy, scaly, finely wrinkled patches on the buttocks and other covered skin are treated as eczema for years, then thicken into plaques and tumors. Biopsy shows atypical lymphocytes with cerebriform nuclei collecting in the epidermis as Pautrier microabscesses.
      criteria: Biopsy with clonal epidermotropic T cells.
      mimics: [psoriasis, nummular_eczema, tinea_corporis]
      cant_miss_features: [erythroderma with circulating cells]
      typical_course: Indolent over decades.
      management: Topical steroids, phototherapy and systemic therapy if advanced.
  vitiligo:
    name: Vitiligo
    synonyms: [acquired leukoderma]
    parents: [autoimmune_disease]
    icd10: L80
    importance: 1
    prevalence: uncommon
    age: [6, 50]
    course: [months, years]
    findings:
      nearly_always: [depigmented patches]
      usually: [sharply demarcated lesion, symmetric rash, macules, nonitchy rash, absent melanocytes]
      often: [rash on hands, facial rash, Wood lamp fluorescence, progressive course, patches that do not tan, gradual onset, asymptomatic, enlarging skin lesion]
      sometimes: [white hair patch, Koebner phenomenon, perioral rash, thyroid_peroxidase_antibody high, premature graying, rash on feet, extensor rash, groin rash, psychosocial stress]
      against: [scaly skin, anesthetic skin patch, hyphae on skin scraping, skin atrophy]
    risk_factors: {hashimoto_thyroiditis: 4, type_1_diabetes: 3, pernicious_anemia: 3, family vitiligo: 5, autoimmune_disease: 2}
    script:
      epidemiology: Affects about one percent of people.
      pathophysiology: T cells destroy melanocytes.
      presentation: Smooth, chalk-white, sharply edged patches without itch or scale spread symmetrically on the hands, around the eyes and mouth, and over the knees. The milky skin feels normal, burns in the sun, glows under a Wood lamp and may grow white hairs.
      criteria: Complete pigment loss accentuated by a Wood lamp.
      mimics: [tinea_versicolor, leprosy, lichen_sclerosus]
      cant_miss_features: [associated thyroid or adrenal disease]
      typical_course: Unpredictable spread.
      management: Topical steroids, tacrolimus or ruxolitinib, and phototherapy.
  melasma:
    name: Melasma
    synonyms: [chloasma, mask of pregnancy]
    icd10: L81.1
    importance: 1
    prevalence: uncommon
    age: [22, 50]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [facial hyperpigmentation]
      usually: [symmetric rash, macules, lesion on sun-exposed skin, nonitchy rash, brown patches on cheeks]
      often: [gradual onset, asymptomatic, sharply demarcated lesion]
      sometimes: [seasonal pattern, similar illness in family]
      against: [scaly skin, skin redness, hyperpigmented creases or mucosa, itching, joint pain]
    risk_factors: {pregnant: 6, oral contraceptive: 4, sun exposure: 3, estrogen therapy: 3}
    script:
      epidemiology: Women with darker skin, in pregnancy or on the pill.
      pathophysiology: Hormones and light stimulate melanocytes.
      presentation: Flat, blotchy, brown patches appear symmetrically on the cheeks, forehead and upper lip and darken in summer. A woman who is pregnant or on the pill has a mask-like tan with irregular edges that neither itches nor scales.
      criteria: Typical facial pigmentation.
      mimics: [addison_disease, discoid_lupus_erythematosus]
      cant_miss_features: [generalized darkening]
      typical_course: Fades slowly and relapses.
      management: Sunscreen and hydroquinone.
  alopecia_areata:
    name: Alopecia areata
    synonyms: [spot baldness, alopecia totalis, alopecia universalis]
    parents: [autoimmune_disease]
    icd10: L63.9
    importance: 1
    prevalence: uncommon
    age: [5, 50]
    course: [weeks, months]
    findings:
      nearly_always: [hair loss]
      usually: [patchy hair loss, smooth bald patch, exclamation point hairs, peribulbar lymphocytes]
      often: [sudden onset, positive hair pull test, sharply demarcated lesion, asymptomatic]
      sometimes: [nail pitting, loss of eyebrows, relapsing course, psychosocial stress, spontaneous resolution, white hair patch, brittle nails, sparse body hair, thyroid_peroxidase_antibody high]
      against: [scaly skin, scarring alopecia, hair pulling, hyphae on skin scraping, hairs of varying length]
    risk_factors: {hashimoto_thyroiditis: 3, vitiligo: 4, atopic_dermatitis: 2, down_syndrome: 4, family alopecia_areata: 4}
    script:
      epidemiology: Usually starts before forty.
      pathophysiology: T cells attack growing hair bulbs.
      presentation: One or more completely smooth, round, coin-sized bald patches appear suddenly on the scalp or beard, with no redness or scale and short tapered hairs at the edge. The nails may be finely pitted, and regrowing hair is often white at first.
      criteria: Nonscarring patches with tapered hairs.
      mimics: [tinea_capitis, trichotillomania, secondary_syphilis]
      cant_miss_features: [rapid total loss]
      typical_course: Often regrows within a year.
      management: Steroid injections, or JAK inhibitors if extensive.
  androgenetic_alopecia:
    name: Androgenetic alopecia
    synonyms: [male pattern baldness, female pattern hair loss, male pattern hair loss, androgenic alopecia, male pattern alopecia, pattern baldness, common baldness]
    icd10: L64.9
    importance: 1
    prevalence: common
    age: [20, 70]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [hair loss]
      usually: [patterned hair loss, gradual onset, family hair loss, miniaturized hairs]
      often: [progressive course, fine hair]
      sometimes: [diffuse hair loss, low self-esteem, hirsutism, oily skin]
      against: [patchy hair loss, scaly skin, scarring alopecia, positive hair pull test, sudden onset, exclamation point hairs]
    risk_factors: {polycystic_ovary_syndrome: 3, anabolic steroid: 3}
    script:
      epidemiology: Half of men by fifty, and many women.
      pathophysiology: Dihydrotestosterone miniaturizes susceptible follicles.
      presentation: Over years the hairline recedes at the temples and the crown thins in a man, or the central parting widens in a woman, on a healthy scalp. Hairs become short and fine without much shedding, and a father or grandfather is bald.
      criteria: Patterned miniaturization.
      mimics: [telogen_effluvium, alopecia_areata]
      cant_miss_features: [virilization]
      typical_course: Slowly progressive.
      management: Minoxidil and finasteride.
  telogen_effluvium:
    name: Telogen effluvium
    synonyms: [stress-related hair shedding, postpartum hair loss]
    icd10: L65.0
    importance: 1
    prevalence: uncommon
    age: [18, 62]
    female_share: 0.85
    course: [weeks, months]
    findings:
      nearly_always: [hair loss]
      usually: [diffuse hair loss, positive hair pull test, club hairs]
      often: [psychosocial stress, sudden onset]
      sometimes: [ferritin low, transverse nail lines, weight loss, fatigue, anxiety, new medication, poor diet, recent hospitalization]
      against: [patchy hair loss, scarring alopecia, scaly skin, exclamation point hairs, patterned hair loss, broken hairs]
    risk_factors: {postpartum: 8, recent surgery: 3, recent infection: 3, bariatric surgery: 4, covid_19: 3}
    script:
      epidemiology: Mostly women after childbirth, illness or dieting.
      pathophysiology: A stress shifts many follicles into rest together.
      presentation: About three months after a birth, fever, operation or crash diet, hair comes out by the handful in the shower and brush, thinning all over without bald spots. The scalp looks normal, and a gentle tug releases hairs with small white bulbs.
      criteria: Diffuse shedding of club hairs after a trigger.
      mimics: [androgenetic_alopecia, hypothyroidism, iron_deficiency_anemia]
      cant_miss_features: [thyroid disease]
      typical_course: Regrows within a year.
      management: Reassurance and correction of the trigger.
  ingrown_toenail:
    name: Ingrown toenail
    synonyms: [onychocryptosis, ingrowing toenail, unguis incarnatus, ingrown nail]
    icd10: L60.0
    importance: 1
    prevalence: common
    age: [12, 55]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [toe pain]
      usually: [nail edge embedded in skin, nail fold swelling, skin redness, skin tenderness]
      often: [purulent skin drainage, pain with weight bearing, pain from tight shoes, skin warmth]
      sometimes: [bleeding skin lesion, limp, thickened nails, crusting, relapsing course, focal excess sweating, nail changes]
      against: [fever, red streaks]
    script:
      epidemiology: Teenagers and young adults.
      pathophysiology: A nail spike pierces the side fold.
      presentation: After tight shoes or cutting the nail too short, the side of the big toenail is red, swollen and painful, with oozing and heaped-up flesh. The corner of the nail digs into the fold, which hurts in shoes and bleeds or drains pus.
      criteria: A nail edge buried in an inflamed fold.
      mimics: [paronychia, gout]
      cant_miss_features: [infection in a diabetic foot]
      typical_course: Often recurs.
      management: Soaks and lifting the edge, or partial avulsion with phenol.
  corns_and_calluses:
    name: Corns and calluses
    synonyms: [foot corn, clavus, plantar callus, callosity, heloma]
    icd10: L84
    importance: 1
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [hyperkeratosis]
      usually: [focal thick skin on foot, pain with weight bearing, foot pain, skin lines preserved in lesion]
      often: [toe pain, forefoot pain, painful skin lesion, pain from tight shoes, gradual onset]
      sometimes: [hammer toes, skin fissures, limp, deviated big toe, dry skin, heel pain]
      against: [black dots in lesion, skin ulcer, fever, bleeding skin lesion]
    risk_factors: {hallux_valgus: 3, prolonged standing: 2}
    script:
      epidemiology: Common with tight shoes or toe deformity.
      pathophysiology: Repeated pressure thickens the horny layer.
      presentation: A hard yellowish patch with a glassy core on a toe or the ball of the foot hurts like a pebble when walking; skin lines run through it. Paring shows solid keratin without black dots or bleeding points.
      criteria: Hyperkeratosis at a pressure point without bleeding dots.
      mimics: [common_wart, morton_neuroma]
      cant_miss_features: [an ulcer beneath it in diabetes]
      typical_course: Recurs while pressure continues.
      management: Paring, padding and wider shoes.
  primary_hyperhidrosis:
    name: Primary hyperhidrosis
    synonyms: [primary focal hyperhidrosis, essential hyperhidrosis, palmar hyperhidrosis, axillary hyperhidrosis]
    icd10: L74.519
    importance: 1
    prevalence: uncommon
    age: [12, 35]
    course: [months, years]
    findings:
      nearly_always: [sweating]
      usually: [focal excess sweating, sweaty palms, worse with stress, sweating stops in sleep]
      often: [onset in childhood, similar illness in family, worse with heat]
      sometimes: [anxiety, skin maceration, unusual body odor, social withdrawal, fear of social scrutiny, clammy skin, low self-esteem]
      against: [night sweats, weight loss, fever, palpitations, suppressed TSH, high blood pressure]
    script:
      epidemiology: Begins in adolescence, often in families.
      pathophysiology: Sympathetic drive to eccrine glands is excessive.
      presentation: Both palms, soles or armpits drip with sweat by day, soaking shirts and paper and causing embarrassment, but stay dry during sleep. A healthy young person avoids handshakes and changes clothes several times a day.
      criteria: Six months of symmetric focal sweating without a cause.
      mimics: [hyperthyroidism, social_anxiety_disorder, pheochromocytoma]
      cant_miss_features: [night sweats or weight loss]
      typical_course: Persistent.
      management: Aluminum chloride, iontophoresis, glycopyrrolate or botulinum toxin.
  solar_lentigo:
    name: Solar lentigo
    synonyms: [senile lentigo, actinic lentigo, solar lentigines]
    icd10: L81.4
    importance: 1
    prevalence: uncommon
    age: [45, 88]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [pigmented lesion]
      usually: [lentigines, macules, lesion on sun-exposed skin, uniform pigmented lesion, sharply demarcated lesion, asymptomatic, sun-damaged skin]
      often: [fair skin, gradual onset, lesion unchanged for years, facial hyperpigmentation]
      sometimes: [rash on hands]
      against: [irregular pigmented lesion, bleeding skin lesion, atypical melanocytes, scaly skin]
    risk_factors: {sun exposure: 3, past sunburns: 2}
    script:
      epidemiology: Most fair-skinned people over sixty.
      pathophysiology: Chronic ultraviolet light increases pigment along lengthened rete ridges.
      presentation: Flat, smooth, evenly tan or brown age spots with sharp edges, from a few millimeters to two centimeters wide, gather over years on the backs of the hands, forearms, face and shoulders; they neither itch nor bleed and do not fade in winter.
      criteria: Uniform macules on sun-damaged skin.
      mimics: [melanoma, seborrheic_keratosis, melasma]
      cant_miss_features: [uneven color suggesting lentigo maligna]
      typical_course: Persist and slowly multiply.
      management: Sun protection, with cryotherapy or laser if wished.
