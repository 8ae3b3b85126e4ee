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
diseases:
  melanoma:
    name: Melanoma
    synonyms: [malignant melanoma, cutaneous melanoma, superficial spreading melanoma, nodular melanoma]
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
      sometimes: [bleeding skin lesion, itching, skin nodule, skin ulcer, regional lymphadenopathy, crusting]
      rarely: [pigmented nail streak, weight loss]
      against: [stuck-on lesion, uniform pigmented lesion]
    risk_factors: {sun exposure: 2.5, family melanoma: 4, immunocompromised: 2}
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
    synonyms: [rodent ulcer, basal cell cancer, BCC]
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
      often: [rolled border, bleeding skin lesion, skin ulcer, skin nodule, sun-damaged skin, fair skin, crusting]
      sometimes: [pigmented lesion, scaly skin, skin plaques, dome-shaped lesion]
      against: [lymphadenopathy]
    risk_factors: {sun exposure: 3, organ transplant: 4, radiation therapy: 2}
    script:
      epidemiology: The commonest human cancer.
      pathophysiology: Ultraviolet damage activates hedgehog signaling in basal cells.
      presentation: A shiny, pearly pink bump with fine visible vessels and a rolled edge grows slowly on the nose, eyelid or cheek, and repeatedly bleeds, scabs and fails to heal.
      criteria: Biopsy.
      mimics: [cutaneous_squamous_cell_carcinoma, melanocytic_nevus, keratoacanthoma]
      cant_miss_features: [invasion near the eye or ear]
      typical_course: Invades locally and very rarely spreads.
      management: Excision or Mohs surgery.
  cutaneous_squamous_cell_carcinoma:
    name: Cutaneous squamous cell carcinoma
    synonyms: [squamous cell carcinoma of the skin, squamous cell skin cancer]
    parents: [skin_cancer]
    icd10: C44.92
    importance: 3
    prevalence: uncommon
    age: [55, 92]
    female_share: 0.36
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion, squamous carcinoma on biopsy]
      usually: [lesion on sun-exposed skin, nonhealing skin lesion, enlarging skin lesion, scaly skin, sun-damaged skin, keratin pearls]
      often: [skin nodule, skin ulcer, crusting, bleeding skin lesion, hyperkeratosis, skin induration, skin plaques, fair skin, rough scaly patch]
      sometimes: [painful skin lesion, central keratin plug, regional lymphadenopathy, skin scarring]
      against: [pearly papule]
    risk_factors: {sun exposure: 3, organ transplant: 15, actinic_keratosis: 5, smoking: 1.5}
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
    synonyms: [solar keratosis]
    icd10: L57.0
    importance: 2
    prevalence: common
    age: [50, 90]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [rough scaly patch]
      usually: [lesion on sun-exposed skin, sun-damaged skin, skin redness, fair skin]
      often: [papules, hyperkeratosis, facial rash, scalp rash, rash on hands, macules]
      sometimes: [itching, painful skin lesion, central keratin plug, crusting]
      against: [skin ulcer, skin induration]
    risk_factors: {sun exposure: 4, organ transplant: 4}
    script:
      epidemiology: Older fair-skinned people.
      pathophysiology: Sun damage makes basal keratinocytes dysplastic.
      presentation: Several small, dry, rough pink spots that feel like sandpaper persist on the bald scalp, face, ears and backs of the hands, and return when picked.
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
      often: [sun-damaged skin, fair skin, squamous carcinoma on biopsy]
      sometimes: [painful skin lesion, spontaneous resolution, telangiectasia]
    risk_factors: {sun exposure: 3}
    script:
      epidemiology: Older sun-exposed adults.
      pathophysiology: A follicular squamous tumor grows fast and then regresses.
      presentation: A dome-shaped nodule like a volcano, with a central horny crater, shoots up on the face or forearm within six weeks.
      criteria: Excisional biopsy.
      mimics: [cutaneous_squamous_cell_carcinoma, basal_cell_carcinoma]
      cant_miss_features: [invasive carcinoma]
      typical_course: May regress over months.
      management: Excision.
  seborrheic_keratosis:
    name: Seborrheic keratosis
    synonyms: [seborrheic wart, basal cell papilloma, senile wart]
    icd10: L82.1
    importance: 1
    prevalence: common
    age: [45, 90]
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [stuck-on lesion, pigmented lesion, sharply demarcated lesion, warty lesion, horn cysts]
      often: [skin plaques, papules, truncal rash, asymptomatic, gradual onset]
      sometimes: [itching, greasy scale, enlarging skin lesion, crusting]
      against: [skin ulcer, atypical melanocytes]
    script:
      epidemiology: Nearly universal in old age.
      pathophysiology: Immature keratinocytes form a benign clone.
      presentation: Waxy, greasy, tan to black, warty raised growths with sharp edges look pasted onto the back, chest or temples and catch on clothing.
      criteria: Typical appearance or dermoscopy.
      mimics: [melanoma, melanocytic_nevus, actinic_keratosis]
      cant_miss_features: [a sudden eruption of many]
      typical_course: Slowly multiply.
      management: None, or cryotherapy if irritated.
  melanocytic_nevus:
    name: Melanocytic nevus
    synonyms: [benign mole, common nevus, benign nevus, benign melanocytic nevus]
    icd10: D22.9
    importance: 1
    prevalence: common
    age: [5, 50]
    course: [months, years]
    findings:
      nearly_always: [pigmented lesion]
      usually: [uniform pigmented lesion, asymptomatic, sharply demarcated lesion]
      often: [macules, papules, dome-shaped lesion, onset in childhood]
      sometimes: [fair skin]
      against: [irregular pigmented lesion, changing mole, bleeding skin lesion, atypical melanocytes]
    script:
      epidemiology: Most adults have dozens.
      pathophysiology: Melanocytes form stable benign nests.
      presentation: A small, round, evenly brown, flat or softly raised spot with a smooth border has looked the same for years.
      criteria: Symmetry and stability.
      mimics: [melanoma, seborrheic_keratosis, dermatofibroma]
      cant_miss_features: [change in size, shape or color]
      typical_course: Stable.
      management: Observation, with excision if it changes.
  epidermoid_cyst:
    name: Epidermoid cyst
    synonyms: [sebaceous cyst, epidermal inclusion cyst, epidermal cyst]
    icd10: L72.0
    importance: 1
    prevalence: common
    age: [18, 65]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      usually: [subcutaneous mass, central punctum, mobile mass, painless mass, skin nodule]
      often: [dome-shaped lesion, cheesy discharge from lump, gradual onset, enlarging mass]
      sometimes: [tender mass, skin redness, fluctuant swelling]
      against: [fever, fixed mass]
    script:
      epidemiology: The commonest skin cyst.
      pathophysiology: Trapped epidermis fills with keratin.
      presentation: A firm, round, movable lump under the skin of the back, neck or face has a tiny central dark pore and sometimes releases smelly white cheesy material.
      criteria: A dermal nodule with a punctum.
      mimics: [lipoma, skin_abscess]
      cant_miss_features: [rapid growth]
      typical_course: Persists and may inflame.
      management: Excision with its wall if troublesome.
  lipoma:
    name: Lipoma
    synonyms: [subcutaneous lipoma, benign fatty tumor]
    icd10: D17.9
    importance: 1
    prevalence: common
    age: [30, 70]
    course: [months, years]
    findings:
      nearly_always: [subcutaneous mass]
      usually: [soft mass, mobile mass, painless mass, doughy mass, gradual onset]
      often: [asymptomatic, subcutaneous nodules]
      sometimes: [enlarging mass]
      against: [hard mass, fixed mass, skin redness, central punctum]
    script:
      epidemiology: The commonest soft tissue tumor.
      pathophysiology: Mature fat cells form an encapsulated lobule.
      presentation: A soft, doughy, painless lump under normal skin on the shoulder, back or arm slips under the fingers and has barely grown in years.
      criteria: Typical feel, with imaging if large or deep.
      mimics: [epidermoid_cyst, soft_tissue_sarcoma]
      cant_miss_features: [size over five centimeters, deep fixation]
      typical_course: Stable.
      management: Observation or excision.
  dermatofibroma:
    name: Dermatofibroma
    synonyms: [benign fibrous histiocytoma]
    icd10: D23.9
    importance: 1
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [dimple sign, skin nodule, pigmented lesion, asymptomatic]
      often: [papules, hard mass, dome-shaped lesion, rash on legs, spindle cells]
      sometimes: [itching, insect bite]
      against: [changing mole, skin ulcer]
    script:
      epidemiology: Young women, on the legs.
      pathophysiology: Fibroblasts proliferate after minor injury.
      presentation: A small, hard, pink-brown button in the skin of the lower leg puckers inward when pinched and never changes.
      criteria: A firm nodule that dimples.
      mimics: [melanocytic_nevus, melanoma, keloid]
      cant_miss_features: [continued growth]
      typical_course: Persists harmlessly.
      management: Reassurance.
  keloid:
    name: Keloid
    synonyms: [keloid scar]
    icd10: L91.0
    importance: 1
    prevalence: uncommon
    age: [10, 40]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [raised scar]
      usually: [scar beyond wound margins, skin nodule]
      often: [itching, enlarging skin lesion, hard mass, hyperpigmentation, skin plaques]
      sometimes: [painful skin lesion, skin wound]
      against: [skin ulcer]
    risk_factors: {African ancestry: 6, tattoo or piercing: 6, recent surgery: 2}
    script:
      epidemiology: Young people with darker skin.
      pathophysiology: Fibroblasts keep making collagen after a wound heals.
      presentation: Months after a piercing, acne or surgery, a firm, smooth, shiny, itchy growth spreads beyond the original wound on the earlobe, chest or shoulder.
      criteria: A scar that outgrows its wound.
      mimics: [dermatofibroma, epidermoid_cyst]
      cant_miss_features: [ulceration]
      typical_course: Recurs after excision.
      management: Steroid injections, silicone and pressure.
  pyogenic_granuloma:
    name: Pyogenic granuloma
    synonyms: [lobular capillary hemangioma]
    icd10: L98.0
    importance: 1
    prevalence: uncommon
    age: [3, 45]
    female_share: 0.55
    course: [weeks]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [bleeding skin lesion, enlarging skin lesion, papules]
      often: [rapid progression, pedunculated skin lesion, dome-shaped lesion, skin nodule, rash on hands]
      sometimes: [skin wound, crusting, oral mass, collarette scale]
    risk_factors: {pregnant: 5, retinoid: 3}
    script:
      epidemiology: Children and pregnant women.
      pathophysiology: Capillaries proliferate after minor injury.
      presentation: A glistening, bright red, raspberry-like bump on a finger, lip or gum grows within weeks and bleeds profusely at the slightest knock.
      criteria: Typical history, with histology.
      mimics: [melanoma, cherry_angioma, bacillary_angiomatosis]
      cant_miss_features: [amelanotic melanoma]
      typical_course: Persists until removed.
      management: Shave excision and cautery.
  cherry_angioma:
    name: Cherry angioma
    synonyms: [Campbell de Morgan spot, senile angioma, cherry hemangioma]
    icd10: D18.01
    importance: 1
    prevalence: uncommon
    age: [30, 85]
    course: [months, years]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [papules, dome-shaped lesion, truncal rash, asymptomatic]
      often: [sharply demarcated lesion, nonitchy rash, gradual onset]
      sometimes: [bleeding skin lesion, blanching rash]
      against: [fever, platelets low]
    script:
      epidemiology: Most adults over thirty have some.
      pathophysiology: Dilated capillaries cluster in the upper dermis.
      presentation: Several tiny, smooth, bright ruby-red domed spots dot the chest and abdomen and increase with age.
      criteria: Typical appearance.
      mimics: [pyogenic_granuloma, melanoma]
      cant_miss_features: [a rapidly growing lesion]
      typical_course: Persist harmlessly.
      management: Reassurance.
  skin_tag:
    name: Skin tag
    synonyms: [acrochordon, fibroepithelial polyp]
    icd10: L91.8
    importance: 1
    prevalence: uncommon
    age: [30, 75]
    course: [months, years]
    findings:
      nearly_always: [pedunculated skin lesion]
      usually: [skin-colored papules, asymptomatic]
      often: [soft mass, intertriginous rash, gradual onset]
      sometimes: [acanthosis nigricans, itching, pigmented lesion]
      against: [skin ulcer]
    risk_factors: {obesity: 3, diabetes_mellitus: 2, pregnant: 2}
    script:
      epidemiology: Common with obesity and insulin resistance.
      pathophysiology: Friction produces a fibrous outgrowth of skin.
      presentation: Small, soft, flesh-colored flaps hang by a stalk from the neck, armpits or eyelids and snag on jewelry.
      criteria: Typical appearance.
      mimics: [common_wart, melanocytic_nevus]
      cant_miss_features: [undiagnosed diabetes]
      typical_course: Persist harmlessly.
      management: Snip excision if troublesome.
  infantile_hemangioma:
    name: Infantile hemangioma
    synonyms: [strawberry hemangioma, strawberry nevus, capillary hemangioma of infancy]
    icd10: D18.01
    importance: 2
    prevalence: common
    age: [1w, 10m]
    female_share: 0.72
    course: [weeks, months]
    findings:
      nearly_always: [vascular skin lesion]
      usually: [enlarging skin lesion, sharply demarcated lesion]
      often: [skin plaques, skin nodule, soft mass, blanching rash, skin redness]
      sometimes: [skin ulcer, bleeding skin lesion, present since birth]
      rarely: [stridor]
      against: [port-wine stain, fever]
    risk_factors: {born preterm: 2.5}
    script:
      epidemiology: The commonest tumor of infancy.
      pathophysiology: Endothelial cells proliferate and later involute.
      presentation: A few weeks after birth a bright red, raised, soft, strawberry-like patch appears on the head or neck and grows quickly for months.
      criteria: Typical appearance and growth.
      mimics: [sturge_weber_syndrome, pyogenic_granuloma]
      cant_miss_features: [a site near the eye or airway]
      typical_course: Shrinks over several years.
      management: Observation, or propranolol if it threatens function.
  mycosis_fungoides:
    name: Mycosis fungoides
    synonyms: [cutaneous T-cell lymphoma]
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
      often: [rash on buttocks, progressive course, eczematous rash, skin atrophy]
      sometimes: [skin nodule, erythroderma, lymphadenopathy, hypopigmentation, skin ulcer, patchy hair loss, lactate_dehydrogenase high]
    script:
      epidemiology: Older adults.
      pathophysiology: Malignant CD4 T cells home to the epidermis.
      presentation: Itchy, scaly, finely wrinkled patches on the buttocks and other covered skin are treated as eczema for years, then thicken into plaques and tumors.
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
      usually: [sharply demarcated lesion, symmetric rash, macules, nonitchy rash]
      often: [rash on hands, facial rash, Wood lamp fluorescence, progressive course, patches that do not tan]
      sometimes: [white hair patch, Koebner phenomenon, perioral rash, thyroid_peroxidase_antibody high]
      against: [scaly skin, anesthetic skin patch]
    risk_factors: {hashimoto_thyroiditis: 4, type_1_diabetes: 3, pernicious_anemia: 3, family vitiligo: 5}
    script:
      epidemiology: Affects about one percent of people.
      pathophysiology: T cells destroy melanocytes.
      presentation: Smooth, chalk-white, sharply edged patches without itch or scale spread symmetrically on the hands, around the eyes and mouth, and over the knees.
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
      usually: [symmetric rash, macules, lesion on sun-exposed skin, nonitchy rash]
      often: [gradual onset, asymptomatic]
      against: [scaly skin, skin redness, hyperpigmented creases or mucosa]
    risk_factors: {pregnant: 6, oral contraceptive: 4, sun exposure: 3}
    script:
      epidemiology: Women with darker skin, in pregnancy or on the pill.
      pathophysiology: Hormones and light stimulate melanocytes.
      presentation: Flat, blotchy, brown patches appear symmetrically on the cheeks, forehead and upper lip and darken in summer.
      criteria: Typical facial pigmentation.
      mimics: [addison_disease, discoid_lupus_erythematosus]
      cant_miss_features: [generalized darkening]
      typical_course: Fades slowly and relapses.
      management: Sunscreen and hydroquinone.
  alopecia_areata:
    name: Alopecia areata
    synonyms: [spot baldness]
    parents: [autoimmune_disease]
    icd10: L63.9
    importance: 1
    prevalence: uncommon
    age: [5, 50]
    course: [weeks, months]
    findings:
      nearly_always: [hair loss]
      usually: [patchy hair loss, smooth bald patch, exclamation point hairs]
      often: [sudden onset, positive hair pull test]
      sometimes: [nail pitting, loss of eyebrows, relapsing course, psychosocial stress]
      against: [scaly skin, scarring alopecia, hair pulling]
    risk_factors: {hashimoto_thyroiditis: 3, vitiligo: 4, atopic_dermatitis: 2, down_syndrome: 4}
    script:
      epidemiology: Usually starts before forty.
      pathophysiology: T cells attack growing hair bulbs.
      presentation: One or more completely smooth, round, coin-sized bald patches appear suddenly on the scalp or beard, with no redness or scale and short tapered hairs at the edge.
      criteria: Nonscarring patches with tapered hairs.
      mimics: [tinea_capitis, trichotillomania, secondary_syphilis]
      cant_miss_features: [rapid total loss]
      typical_course: Often regrows within a year.
      management: Steroid injections, or JAK inhibitors if extensive.
  androgenetic_alopecia:
    name: Androgenetic alopecia
    synonyms: [male pattern baldness, female pattern hair loss, male pattern hair loss, androgenic alopecia]
    icd10: L64.9
    importance: 1
    prevalence: common
    age: [20, 70]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [hair loss]
      usually: [patterned hair loss, gradual onset, family hair loss]
      often: [progressive course, fine hair]
      sometimes: [diffuse hair loss]
      against: [patchy hair loss, scaly skin, scarring alopecia, positive hair pull test]
    risk_factors: {polycystic_ovary_syndrome: 3, anabolic steroid: 3}
    script:
      epidemiology: Half of men by fifty, and many women.
      pathophysiology: Dihydrotestosterone miniaturizes susceptible follicles.
      presentation: Over years the hairline recedes at the temples and the crown thins in a man, or the central parting widens in a woman, on a healthy scalp.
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
      usually: [diffuse hair loss, positive hair pull test]
      often: [psychosocial stress]
      sometimes: [ferritin low, transverse nail lines, weight loss, fatigue]
      against: [patchy hair loss, scarring alopecia, scaly skin]
    risk_factors: {postpartum: 8, recent surgery: 3, recent infection: 3, bariatric surgery: 4}
    script:
      epidemiology: Mostly women after childbirth, illness or dieting.
      pathophysiology: A stress shifts many follicles into rest together.
      presentation: About three months after a birth, fever, operation or crash diet, hair comes out by the handful in the shower and brush, thinning all over without bald spots.
      criteria: Diffuse shedding of club hairs after a trigger.
      mimics: [androgenetic_alopecia, hypothyroidism, iron_deficiency_anemia]
      cant_miss_features: [thyroid disease]
      typical_course: Regrows within a year.
      management: Reassurance and correction of the trigger.
  ingrown_toenail:
    name: Ingrown toenail
    synonyms: [onychocryptosis, ingrowing toenail, unguis incarnatus]
    icd10: L60.0
    importance: 1
    prevalence: common
    age: [12, 55]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [toe pain]
      usually: [nail edge embedded in skin, nail fold swelling, skin redness, skin tenderness]
      often: [purulent skin drainage, pain with weight bearing]
      sometimes: [bleeding skin lesion, limp, thickened nails]
      against: [fever, podagra]
    script:
      epidemiology: Teenagers and young adults.
      pathophysiology: A nail spike pierces the side fold.
      presentation: After tight shoes or cutting the nail too short, the side of the big toenail is red, swollen and painful, with oozing and heaped-up flesh.
      criteria: A nail edge buried in an inflamed fold.
      mimics: [paronychia, gout]
      cant_miss_features: [infection in a diabetic foot]
      typical_course: Often recurs.
      management: Soaks and lifting the edge, or partial avulsion with phenol.
  corns_and_calluses:
    name: Corns and calluses
    synonyms: [foot corn, clavus, plantar callus, callosity]
    icd10: L84
    importance: 1
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [hyperkeratosis]
      usually: [focal thick skin on foot, pain with weight bearing, foot pain]
      often: [toe pain, forefoot pain, painful skin lesion]
      sometimes: [hammer toes, skin fissures]
      against: [black dots in lesion, skin ulcer]
    risk_factors: {hallux_valgus: 3, prolonged standing: 2}
    script:
      epidemiology: Common with tight shoes or toe deformity.
      pathophysiology: Repeated pressure thickens the horny layer.
      presentation: A hard yellowish patch with a glassy core on a toe or the ball of the foot hurts like a pebble when walking; skin lines run through it.
      criteria: Hyperkeratosis at a pressure point without bleeding dots.
      mimics: [common_wart, morton_neuroma]
      cant_miss_features: [an ulcer beneath it in diabetes]
      typical_course: Recurs while pressure continues.
      management: Paring, padding and wider shoes.
  primary_hyperhidrosis:
    name: Primary hyperhidrosis
    synonyms: [primary focal hyperhidrosis, essential hyperhidrosis]
    icd10: L74.519
    importance: 1
    prevalence: uncommon
    age: [12, 35]
    course: [months, years]
    findings:
      nearly_always: [sweating]
      usually: [focal excess sweating, sweaty palms, worse with stress]
      often: [onset in childhood, similar illness in family, worse with heat]
      sometimes: [anxiety, skin maceration, unusual body odor]
      against: [night sweats, weight loss, fever, palpitations]
    script:
      epidemiology: Begins in adolescence, often in families.
      pathophysiology: Sympathetic drive to eccrine glands is excessive.
      presentation: Both palms, soles or armpits drip with sweat by day, soaking shirts and paper and causing embarrassment, but stay dry during sleep.
      criteria: Six months of symmetric focal sweating without a cause.
      mimics: [hyperthyroidism, social_anxiety_disorder, pheochromocytoma]
      cant_miss_features: [night sweats or weight loss]
      typical_course: Persistent.
      management: Aluminum chloride, iontophoresis, glycopyrrolate or botulinum toxin.
