format: 1
category: dermatology
findings:
  atypical melanocytes: {by: skin_biopsy, rate: very_rare, wordings: [pagetoid melanocytes, HMB-45 positive, Breslow thickness/depth, atypical pigmented cells epidermis/dermis]}
  varied color in a mole: {is: irregular pigmented lesion, rate: rare, wordings: [variegated color/pigmentation, multiple/different/uneven colors/shades mole/lesion, color variation, shades brown black/blue/red]}
  uniform pigmented lesion: {is: pigmented lesion, rate: uncommon, wordings: [symmetric/uniform/even mole/nevus, regular/smooth borders mole/macule, mole unchanged/stable, same/one/even color throughout, evenly brown/tan/colored/pigmented]}
  palisading basaloid cells: {by: skin_biopsy, rate: rare, wordings: [peripheral palisading, basaloid nests/islands/cells, palisading nuclei, cells like picket fence, islands/nests dark blue cells, clefts/retraction stroma nests/islands]}
  keratin pearls: {is: squamous carcinoma on biopsy, rate: rare, wordings: [keratin whorls, intercellular bridges]}
  horn cysts: {by: [skin_biopsy, skin_exam], rate: rare, wordings: [keratin-filled cysts, pseudohorn cysts, milia-like cysts]}
  cheesy discharge from lump: {by: skin_exam, rate: rare, wordings: [cheesy/cheese-like material lump/nodule/cyst, foul-smelling white/cheesy material, keratinous material expressed, squeezing/squeezed white paste/material, foul white paste, leaks/oozes stuff/material cheese/toothpaste]}
  doughy mass: {is: soft mass, rate: uncommon, wordings: [rubbery soft mass, slippage sign, lobulated soft mass, rubbery lobulated, slips/slides away under finger/fingers, =fatty mass]}
  dimple sign: {by: skin_exam, rate: rare, wordings: [dimples when pinched/squeezed, dimpling lateral pressure/compression, buttonhole nodule, sinks/puckers/retracts/dips inward pinched/squeezed]}
  scar beyond wound margins: {is: raised scar, rate: rare, wordings: [scar extends/growing beyond, earlobe nodule/mass piercing, overgrown scar, larger/bigger/beyond original wound/hole/cut/incision/injury, growth/lump lobe/earlobe pierced/piercing]}
  white hair patch: {by: skin_exam, rate: rare, wordings: [poliosis, leukotrichia, white forelock, lashes/eyelashes turned/gone white]}
  positive hair pull test: {is: hair loss, rate: rare, wordings: [hair pull positive, hair shedding, hair clumps/handfuls, tugging/pulling yields hairs]}
  smooth bald patch: {is: patchy hair loss, rate: rare, wordings: [smooth patch/area hair loss, round/circular bald patch/spot, nonscarring patch alopecia]}
  nail edge embedded in skin: {is: nail fold swelling, rate: rare, wordings: [toenail digging/growing into skin, red swollen side toenail, granulation tissue nail fold, corner/edge nail digs/grows/cuts flesh/skin, toenail cutting/pressing/poking skin/flesh]}
  focal thick skin on foot: {is: hyperkeratosis, rate: uncommon, wordings: [hard/thick skin toe/sole/ball, central translucent core, callus foot/toe]}
  focal excess sweating: {is: sweating, rate: rare, wordings: [excessive sweating armpits/underarms/axillae/hands/feet, sweat stains shirts, dripping hands]}
  cerebriform lymphocytes: {by: skin_biopsy, is: atypical lymphoid infiltrate, rate: very_rare, wordings: [Pautrier microabscesses, cerebriform nuclei, epidermotropism, Sezary cells, lymphocytes convoluted/folded nuclei, atypical lymphocytes epidermis]}
  slit-like vascular spaces: {is: spindle cells, rate: very_rare, wordings: [slit-like vessels/spaces, HHV-8 positive, human herpesvirus 8]}
  many moles: {is: [pigmented lesion], rate: uncommon, wordings: [atypical/dysplastic nevi, numerous/multiple/many moles, =numerous/multiple/many nevi, numerous/multiple/many melanocytic/pigmented nevi]}
  past sunburns: {is: [sun exposure], rate: uncommon, wordings: [history/multiple/blistering/childhood sunburns, tanning bed/beds/salon, burns easily]}
  lesion on nose or eyelid: {is: [lesion on sun-exposed skin], rate: rare, wordings: [papule/nodule/bump nose/nasal-ala, papule/nodule medial canthus]}
  lesion on lower lip or ear: {is: [lesion on sun-exposed skin], rate: rare, wordings: [nodule/plaque lower lip, nonhealing/indurated ulcer lower lip, nodule/plaque/ulcer helix/pinna]}
  arborizing vessels: {is: [telangiectasia], rate: rare, wordings: [branching/arborizing vessels/telangiectasia, tiny/fine/small blood vessels surface, fine/tiny vessels crossing/across/over bump/surface/translucent]}
  ulcer in old scar: {is: [skin ulcer], rate: very_rare, wordings: [Marjolin, ulcer/mass burn scar, ulcer/mass arising chronic wound/scar, sore/wound old/burn scar, sore scar not healed]}
  cutaneous horn: {is: [hyperkeratosis], rate: rare, wordings: [horn-like projection/growth, keratin horn]}
  atypical keratinocytes: {by: [skin_biopsy], rate: rare, wordings: [dysplastic keratinocytes, keratinocyte atypia/dysplasia]}
  waxy brown growth: {is: [pigmented lesion], rate: uncommon, wordings: [waxy/greasy brown/tan/black papule/plaque/growth/lesion, barnacle-like, =greasy/waxy rough]}
  lesion unchanged for years: {by: [history], rate: uncommon, wordings: [mole/lump/spot/lesion unchanged/same years, not changed size/color, looked/stayed same since childhood/teens/adolescence]}
  lump on back neck or scalp: {is: [subcutaneous mass], rate: uncommon, wordings: [lump/nodule/cyst upper back, lump/nodule/cyst scalp, lump/nodule/cyst nape]}
  mature fat on biopsy or imaging: {by: [tissue_biopsy, soft_tissue_ultrasound], rate: rare, wordings: [mature adipocytes, encapsulated fat/fatty mass, homogeneous fat signal]}
  thick collagen bundles: {by: [skin_biopsy], rate: very_rare, wordings: [hyalinized/keloidal collagen, thick disorganized collagen]}
  friable red nodule: {is: [vascular skin lesion], rate: rare, wordings: [friable/glistening/moist red papule/nodule, raspberry-like, lobular capillary proliferation, red growth/bump like raspberry, moist bright red growth/bump, red blob/bump/growth not stop bleeding]}
  growths in skin folds: {by: [skin_exam], rate: uncommon, wordings: [catches jewelry/necklace, fleshy/hanging/flesh-colored growths/flaps neck/armpits/axillae, tags neck/armpits/axillae]}
  appeared weeks after birth: {by: [history], rate: rare, wordings: [appeared/noticed weeks after birth]}
  absent melanocytes: {by: [skin_biopsy], rate: very_rare, wordings: [loss/absence melanocytes]}
  brown patches on cheeks: {is: [facial hyperpigmentation], rate: rare, wordings: [brown/tan/dark patches cheeks/forehead/upper-lip, centrofacial pigmentation, muddy/brown/blotchy discoloration cheekbones/cheeks/forehead]}
  miniaturized hairs: {by: [skin_exam], rate: uncommon, wordings: [hair/follicle miniaturization, vellus hairs scalp, scalp visible through hair, hairs vary/varying thickness/caliber/diameter]}
  club hairs: {is: [hair loss], rate: rare, wordings: [telogen hairs, white bulb hair, hair shower drain/brush/pillow]}
  peribulbar lymphocytes: {by: [skin_biopsy], rate: very_rare, wordings: [peribulbar infiltrate/inflammation, swarm bees]}
  sweating stops in sleep: {by: [history], rate: rare, wordings: [no sweating sleep/asleep, sweating only awake/daytime, not happen asleep sweating]}
  skin lines preserved in lesion: {by: [skin_exam], rate: rare, wordings: [skin lines preserved/intact/continue, preserved dermatoglyphics]}
  blue-black nodule: {is: pigmented lesion, rate: very_rare, wordings: [black/blue-black/darkly-pigmented nodule, vertical growth phase, black/jet-black/blue-black dome/bump/lump skin/firm]}
  pigmented lesion on palm or sole: {is: pigmented lesion, rate: rare, wordings: [dark/black/brown/pigmented patch/macule/spot/lesion sole/heel/palm, parallel ridge pattern]}
  pigment spreading onto nail fold: {is: pigmented nail streak, rate: very_rare, wordings: [pigment/pigmentation extends/spreads cuticle/nail-fold, periungual pigmentation, color/pigment spills/extends/spreads cuticle]}
  large irregular facial macule: {is: irregular pigmented lesion, rate: very_rare, wordings: [irregular/variegated/uneven brown/tan/pigmented macule/patch cheek/face/temple, Hutchinson freckle, flat brown stain/patch/mark cheek/temple spread/enlarging/uneven/irregular]}
  fried egg mole: {is: pigmented lesion, rate: rare, wordings: [mole/nevus raised center flat rim/periphery, mole/nevus fuzzy/indistinct/fading border, bridging nests rete, nevus architectural disorder]}
  full-thickness keratinocyte atypia: {is: atypical keratinocytes, rate: very_rare, wordings: [full thickness atypia/dysplasia epidermis/keratinocytes, atypical keratinocytes intact basement membrane, windblown epidermis, atypical cells entire/whole/throughout epidermis]}
  CK20 positive tumor cells: {by: skin_biopsy, rate: very_rare, wordings: [perinuclear dot CK20/cytokeratin, Merkel cell polyomavirus]}
  bruise-like spreading plaque: {is: violaceous lesions, rate: very_rare, wordings: [bruise-like patch/plaque/lesion, purple nodules/plaques lymphedematous arm, purple plaque/patch scalp]}
  malignant vascular channels: {by: skin_biopsy, rate: very_rare, wordings: [atypical/pleomorphic/malignant endothelial cells, anastomosing vascular channels, CD31 positive]}
  bluish spot under nail: {is: nail changes, rate: very_rare, wordings: [blue/bluish/red-blue/purple nodule/spot/papule under/beneath nail/fingernail, subungual nodule, =blue beneath nail]}
  pinpoint nail tenderness: {is: finger pain, rate: very_rare, wordings: [pinpoint/exquisite tenderness nail/fingertip, Love pin test, fingertip pain cold]}
  blow to a nail: {is: trauma, rate: rare, wordings: [finger/thumb slammed/caught/shut door, hit thumb/finger hammer, dropped weight/object toe, stubbed toe]}
  smooth scalp lump: {is: subcutaneous mass, rate: rare, wordings: [smooth/firm/mobile scalp lump/nodule/cyst, trichilemmal keratinization]}
  scar raised within wound margins: {is: raised scar, rate: rare, wordings: [scar confined/limited/within wound/incision margins/borders/boundaries, scar not extend beyond, stays/remains inside/within line/limits cut/incision/wound]}
  yellow lobulated facial papules: {is: papules, rate: rare, wordings: [yellow/yellowish papules forehead/face/cheeks, yellow papules central dell/umbilication, crown vessels, enlarged sebaceous glands/lobules, yellow bumps forehead/face/cheeks, doughnut-shaped/donut-shaped bumps/papules]}
  hairy pigmented birthmark: {is: pigmented lesion, rate: rare, wordings: [brown/pigmented/dark patch/plaque/birthmark coarse hair, hairy mole/nevus/birthmark, mole since birth, born brown/black patch/mole, patch/mole/birthmark grows hair]}
  dark marks where rash healed: {is: hyperpigmentation, rate: uncommon, wordings: [dark/brown marks/spots/patches after acne/rash/eczema healed/cleared, hyperpigmentation site previous/prior inflammation/lesions/acne, brown/dark marks/spots where/wherever pimples/rash/acne/bites, pimples/acne/rash left/leaves brown/dark marks]}
  tight hairstyle: {by: history, rate: rare, wordings: [tight braids/ponytail/bun/cornrows, hair extensions/weave, cornrows]}
  hair loss along hairline: {is: hair loss, rate: rare, wordings: [hair loss/thinning along hairline/margins, fringe sign, band frontotemporal hair loss]}
  redness and scale around hairs: {is: scalp rash, rate: rare, wordings: [perifollicular erythema/scale/scaling, loss follicular openings/ostia]}
  white hair and skin from birth: {is: hypopigmentation, rate: very_rare, wordings: [white hair pale/white skin, generalized/diffuse hypopigmentation skin hair, no/absent pigment skin hair, snow-white hair, white hair eyelashes/eyebrows infant/birth]}
  translucent irises: {by: eye_exam, rate: very_rare, wordings: [iris transillumination, pink/translucent iris/irides, foveal hypoplasia, hypopigmented fundus]}
  severe burns from minimal sun: {is: photosensitivity, rate: very_rare, wordings: [severe/blistering sunburn minimal/brief sun/exposure, extreme sensitivity sun/sunlight, severe burn/sunburn minutes outside/outdoors/sun, blistered/burned minutes outdoors/outside/sun]}
  defective DNA excision repair: {by: genetic_test, rate: very_rare, wordings: [nucleotide excision repair, unrepaired pyrimidine/thymine dimers]}
  lump at outer eyebrow: {is: subcutaneous mass, rate: very_rare, wordings: [lump/nodule/cyst lateral/outer eyebrow/brow, mass frontozygomatic suture]}
  brown spots that urticate: {is: [hyperpigmentation, Darier sign], rate: very_rare, wordings: [brown/tan macules/papules/spots swell/urticate/wheal rubbed/stroked/scratched, =rubbed/stroked turns red swells/puffs]}
families:
  benign_skin_tumor: {name: Benign skin tumor, synonyms: [benign skin lesion, benign skin growth, benign neoplasm of skin]}
  nonmelanoma_skin_cancer: {name: Nonmelanoma skin cancer, synonyms: [non-melanoma skin cancer], parents: [skin_cancer]}
  alopecia: {name: Alopecia, synonyms: [hair loss disorder]}
  pigmentation_disorder: {name: Disorder of skin pigmentation, synonyms: [pigmentary disorder, dyschromia]}
diseases:
  melanoma:
    name: Melanoma
    synonyms: [malignant melanoma, cutaneous melanoma, superficial spreading melanoma, melanoma skin cancer]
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
      sometimes: [bleeding skin lesion, itching, skin nodule, skin ulcer, regional lymphadenopathy, crusting, painful skin lesion, hard or fixed lymph nodes, papules, skin plaques, brain mass, hypermetabolic lymph nodes, painless lymphadenopathy]
      rarely: [pigmented nail streak, weight loss, lactate_dehydrogenase high, multiple lung nodules]
      against: [stuck-on lesion, uniform pigmented lesion]
    risk_factors: {sun exposure: 2.5, family melanoma: 4, immunocompromised: 2, many moles: 4, past sunburns: 2.5, African ancestry: 0.2, blond hair and blue eyes: 2}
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
    parents: [skin_cancer, nonmelanoma_skin_cancer]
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
      sometimes: [pigmented lesion, scaly skin, skin plaques, dome-shaped lesion, painless skin ulcer, itching, skin redness, skin scarring, enlarging mass, painless eyelid lump, eyelash loss, eyelid nodule, lesion on lower lip or ear, friable red nodule]
      against: [lymphadenopathy, central keratin plug, rapid progression]
    risk_factors: {sun exposure: 3, organ transplant: 4, radiation therapy: 2, past sunburns: 2, African ancestry: 0.1, skin_cancer: 4, blond hair and blue eyes: 2}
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
    synonyms: [squamous cell carcinoma of the skin, squamous cell skin cancer, cutaneous SCC, skin squamous cell carcinoma, squamous cell carcinoma of skin]
    parents: [skin_cancer, nonmelanoma_skin_cancer]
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
      sometimes: [painful skin lesion, central keratin plug, regional lymphadenopathy, skin scarring, ulcer in old scar, cutaneous horn, warty lesion, itching, rolled border, tender mass, painless skin ulcer, lesion on nose or eyelid]
      against: [pearly papule]
    risk_factors: {sun exposure: 3, organ transplant: 15, actinic_keratosis: 5, smoking: 1.5, past sunburns: 2, immunocompromised: 3, arsenic_poisoning: 8, blond hair and blue eyes: 2, immunosuppressant: 3}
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
      sometimes: [itching, painful skin lesion, central keratin plug, crusting, cutaneous horn, lesion on lower lip or ear, lentigines, skin plaques, warty lesion, lesion on nose or eyelid]
      against: [skin ulcer, skin induration, pearly papule, stuck-on lesion]
    risk_factors: {sun exposure: 4, organ transplant: 4, past sunburns: 2, blond hair and blue eyes: 2}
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
      often: [sun-damaged skin, fair skin, squamous carcinoma on biopsy, hyperkeratosis, sharply demarcated lesion, hard mass, skin redness, rash on arms, keratin pearls, atypical keratinocytes]
      sometimes: [painful skin lesion, spontaneous resolution, telangiectasia, crusting, rolled border, cutaneous horn, rash on hands, warty lesion, lesion on nose or eyelid, lesion on lower lip or ear]
      against: [pigmented lesion]
    risk_factors: {sun exposure: 3, immunocompromised: 3, past sunburns: 2}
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
    parents: [benign_skin_tumor]
    icd10: L82.1
    importance: 1
    prevalence: common
    age: [45, 90]
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [stuck-on lesion, pigmented lesion, sharply demarcated lesion, warty lesion, horn cysts, waxy brown growth]
      often: [skin plaques, papules, truncal rash, asymptomatic, gradual onset, hyperkeratosis, uniform pigmented lesion]
      sometimes: [itching, greasy scale, enlarging skin lesion, crusting, lesion unchanged for years, similar illness in family, scaly skin, irregular pigmented lesion, varied color in a mole]
      rarely: [cutaneous horn]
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
    synonyms: [benign mole, common nevus, benign nevus, benign melanocytic nevus, nevocellular nevus, compound nevus, intradermal nevus, junctional nevus, melanocytic naevus, acquired melanocytic nevus, pigmented nevus]
    parents: [benign_skin_tumor]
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
    parents: [benign_skin_tumor]
    icd10: L72.0
    importance: 1
    prevalence: common
    age: [18, 65]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      usually: [subcutaneous mass, central punctum, mobile mass, painless mass, skin nodule]
      often: [dome-shaped lesion, cheesy discharge from lump, gradual onset, enlarging mass, lump on back neck or scalp, hard mass, asymptomatic]
      sometimes: [tender mass, skin redness, fluctuant swelling, purulent skin drainage, skin warmth, lesion unchanged for years, comedones]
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
      sometimes: [enlarging mass, similar illness in family, deep soft tissue mass]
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
    parents: [benign_skin_tumor]
    icd10: D23.9
    importance: 1
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [dimple sign, skin nodule, pigmented lesion, asymptomatic]
      often: [papules, hard mass, dome-shaped lesion, rash on legs, spindle cells, lesion unchanged for years, hyperpigmentation, uniform pigmented lesion]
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
    parents: [benign_skin_tumor]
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
    parents: [benign_skin_tumor]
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
    parents: [benign_skin_tumor]
    icd10: L91.8
    importance: 1
    prevalence: uncommon
    age: [30, 75]
    course: [months, years]
    findings:
      nearly_always: [pedunculated skin lesion]
      usually: [skin-colored papules, asymptomatic, growths in skin folds]
      often: [soft mass, intertriginous rash, gradual onset, painless mass, lesion unchanged for years]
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
    synonyms: [strawberry hemangioma, strawberry nevus, capillary hemangioma of infancy, strawberry birthmark, infantile haemangioma, hemangioma of infancy, capillary hemangioma, superficial infantile hemangioma, strawberry angioma]
    parents: [benign_skin_tumor]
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
      sometimes: [skin ulcer, bleeding skin lesion, present since birth, dome-shaped lesion, telangiectasia, violaceous lesions, eyelid swelling, spontaneous resolution, scalp rash]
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
      usually: [skin plaques, scaly skin, itchy rash, truncal rash, skin redness, lymphocytic infiltrate]
      often: [rash on buttocks, progressive course, eczematous rash, skin atrophy, gradual onset, sharply demarcated lesion, symmetric rash, generalized itching]
      sometimes: [skin nodule, erythroderma, lymphadenopathy, hypopigmentation, skin ulcer, patchy hair loss, lactate_dehydrogenase high, annular lesions, hyperpigmentation, telangiectasia, palmoplantar keratoderma, eosinophils_absolute high, topical corticosteroid, coin-shaped lesions, psoriasiform histology, generalized lymphadenopathy]
      against: [hyphae on skin scraping]
    risk_factors: {eczema: 2}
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
    parents: [autoimmune_disease, pigmentation_disorder]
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
    parents: [pigmentation_disorder]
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
    risk_factors: {pregnant: 6, oral contraceptive: 4, sun exposure: 3, estrogen therapy: 3, previous pregnancy: 2, progestin: 2}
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
    synonyms: [alopecia totalis, alopecia universalis]
    parents: [autoimmune_disease, alopecia]
    icd10: L63.9
    importance: 1
    prevalence: uncommon
    age: [5, 50]
    course: [weeks, months]
    findings:
      nearly_always: [hair loss]
      usually: [patchy hair loss, smooth bald patch, exclamation point hairs, peribulbar lymphocytes]
      often: [sudden onset, positive hair pull test, sharply demarcated lesion, asymptomatic, lymphocytic infiltrate]
      sometimes: [nail pitting, loss of eyebrows, relapsing course, psychosocial stress, spontaneous resolution, white hair patch, brittle nails, sparse body hair, thyroid_peroxidase_antibody high, eyelash loss, recent life stressor]
      rarely: [depigmented patches]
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
    parents: [alopecia]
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
    parents: [alopecia]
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
      sometimes: [ferritin low, transverse nail lines, weight loss, fatigue, anxiety, new medication, poor diet, recent hospitalization, recent life stressor]
      against: [patchy hair loss, scarring alopecia, scaly skin, exclamation point hairs, patterned hair loss, broken hairs]
    risk_factors: {postpartum: 8, recent surgery: 3, recent infection: 3, bariatric surgery: 4, covid_19: 3, pneumonia: 3}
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
      sometimes: [bleeding skin lesion, limp, thickened nails, crusting, relapsing course, focal excess sweating, nail changes, friable red nodule]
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
      often: [toe pain, forefoot pain, painful skin lesion, pain from tight shoes, gradual onset, skin thickening]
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
    synonyms: [primary focal hyperhidrosis, essential hyperhidrosis, palmar hyperhidrosis, axillary hyperhidrosis, idiopathic hyperhidrosis]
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
    parents: [pigmentation_disorder]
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
      sometimes: [rash on hands, brown patches on cheeks]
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
  nodular_melanoma:
    name: Nodular melanoma
    synonyms: [nodular malignant melanoma]
    parents: [melanoma]
    icd10: C43.9
    importance: 4
    prevalence: rare
    age: [40, 85]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion, atypical melanocytes]
      usually: [blue-black nodule, enlarging skin lesion, skin nodule, dome-shaped lesion, changing mole]
      often: [bleeding skin lesion, skin ulcer, crusting, sun-damaged skin, itching, lesion on sun-exposed skin]
      sometimes: [regional lymphadenopathy, friable red nodule, varied color in a mole]
      against: [lesion unchanged for years, stuck-on lesion]
    risk_factors: {fair skin: 3, past sunburns: 2, many moles: 3, family melanoma: 2}
    script:
      epidemiology: About 15 percent of melanomas, mostly in older men.
      pathophysiology: Melanocytes invade vertically from the outset.
      presentation: A firm, raised, uniformly blue-black or dark brown dome-shaped nodule on the trunk, head or neck grows over weeks to months, then ulcerates, crusts and bleeds. It is often symmetric and sometimes pink. Biopsy shows deep atypical melanocytes with no radial growth phase.
      criteria: Excisional biopsy.
      mimics: [pyogenic_granuloma, basal_cell_carcinoma, seborrheic_keratosis]
      cant_miss_features: [ulceration, enlarged nodes]
      typical_course: Metastasizes early.
      management: Wide excision, sentinel node biopsy and staging.
  lentigo_maligna_melanoma:
    name: Lentigo maligna melanoma
    synonyms: [invasive lentigo maligna]
    parents: [melanoma]
    icd10: C43.9
    importance: 4
    prevalence: rare
    age: [60, 90]
    course: [months, years]
    findings:
      nearly_always: [pigmented lesion, lesion on sun-exposed skin, atypical melanocytes]
      usually: [large irregular facial macule, macules, varied color in a mole, enlarging skin lesion, sun-damaged skin, gradual onset]
      often: [changing mole, lentigines, facial hyperpigmentation]
      sometimes: [skin nodule, lesion on nose or eyelid, bleeding skin lesion]
      against: [stuck-on lesion, uniform pigmented lesion]
    risk_factors: {sun exposure: 4, fair skin: 3, actinic_keratosis: 2, past sunburns: 2}
    script:
      epidemiology: Elderly people with decades of outdoor exposure.
      pathophysiology: Atypical melanocytes spread along the basal layer for years before invading.
      presentation: An elderly outdoor worker has a flat, freckle-like stain on the cheek, nose or temple that has slowly widened over years to several centimeters, with an irregular outline and uneven tan, brown and black color. A nodule within it signals invasion.
      criteria: Biopsy.
      mimics: [solar_lentigo, seborrheic_keratosis]
      cant_miss_features: [new nodule]
      typical_course: Slow radial growth.
      management: Staged or wide excision.
  acral_lentiginous_melanoma:
    name: Acral lentiginous melanoma
    synonyms: [acral melanoma, subungual melanoma, nail melanoma]
    parents: [melanoma]
    icd10: C43.9
    importance: 4
    prevalence: rare
    age: [45, 85]
    course: [months, years]
    findings:
      nearly_always: [atypical melanocytes]
      usually: [pigmented lesion on palm or sole, irregular pigmented lesion, enlarging skin lesion, varied color in a mole]
      often: [pigmented nail streak, macules, changing mole, nonhealing skin lesion]
      sometimes: [pigment spreading onto nail fold, foot ulcer, bleeding skin lesion, skin nodule, inguinal lymphadenopathy, onycholysis, brittle nails]
      against: [blow to a nail, lesion on sun-exposed skin]
    risk_factors: {African ancestry: 2, East Asian ancestry: 2}
    script:
      epidemiology: The commonest melanoma in dark skin.
      pathophysiology: Arises from acral melanocytes, unrelated to sunlight.
      presentation: A dark-skinned or Asian adult has an enlarging, irregular brown-black patch on the sole, heel or palm, or a widening dark longitudinal band in the thumb or great toe nail that does not grow out and spills onto the cuticle.
      criteria: Biopsy of the skin or nail matrix.
      mimics: [subungual_hematoma, plantar_wart, melanocytic_nevus]
      cant_miss_features: [ulceration, nail destruction]
      typical_course: Often diagnosed late.
      management: Wide excision and staging.
  dysplastic_nevus:
    name: Dysplastic nevus
    synonyms: [atypical nevus, atypical mole, Clark nevus, dysplastic naevus]
    parents: [melanocytic_nevus]
    icd10: D22.9
    importance: 2
    prevalence: uncommon
    age: [15, 55]
    course: [months, years]
    findings:
      nearly_always: [pigmented lesion]
      usually: [irregular pigmented lesion, fried egg mole, many moles, varied color in a mole, macules]
      often: [asymptomatic, lesion unchanged for years, papules, atypical melanocytes]
      sometimes: [changing mole, lesion on sun-exposed skin, uniform pigmented lesion]
      against: [bleeding skin lesion, skin ulcer, regional lymphadenopathy]
    risk_factors: {family melanoma: 3, fair skin: 2, past sunburns: 2}
    script:
      epidemiology: Common in fair skin and often familial.
      pathophysiology: A benign melanocytic proliferation with disordered architecture.
      presentation: A young adult with many moles has several on the back and trunk wider than 5 mm, with fuzzy irregular edges, mixed tan, brown and pink color and a raised center on a flat rim like a fried egg. They remain stable.
      criteria: Dermoscopy, and biopsy if changing.
      mimics: [melanoma, seborrheic_keratosis]
      cant_miss_features: [change, bleeding]
      typical_course: Stable, but marks a raised melanoma risk.
      management: Surveillance and sun protection.
  bowen_disease:
    name: Bowen disease
    synonyms: [squamous cell carcinoma in situ of the skin, cutaneous squamous cell carcinoma in situ, intraepidermal carcinoma]
    parents: [cutaneous_squamous_cell_carcinoma]
    icd10: D04.9
    importance: 3
    prevalence: uncommon
    age: [55, 90]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [skin lesion, full-thickness keratinocyte atypia]
      usually: [skin plaques, scaly skin, sharply demarcated lesion, skin redness, lesion on sun-exposed skin, enlarging skin lesion, nonhealing skin lesion, squamous carcinoma on biopsy]
      often: [crusting, sun-damaged skin, rough scaly patch, rash on legs]
      sometimes: [itching, bleeding skin lesion, coin-shaped lesions, warty lesion]
      rarely: [cutaneous horn, keratin pearls]
      against: [response to steroids, symmetric rash]
    risk_factors: {sun exposure: 3, fair skin: 2, immunocompromised: 3, past sunburns: 2}
    script:
      epidemiology: Older fair-skinned adults.
      pathophysiology: Malignant keratinocytes fill the epidermis without breaching the basement membrane.
      presentation: An older person has a single, well-defined, red scaly or crusted plaque with an irregular outline on the shin, hand or face. It widens slowly over months or years, looks like eczema or psoriasis, and does not clear with steroid cream.
      criteria: Biopsy.
      mimics: [nummular_eczema, psoriasis, actinic_keratosis]
      cant_miss_features: [nodule, ulceration]
      typical_course: A few percent become invasive.
      management: Excision, curettage or topical fluorouracil.
  marjolin_ulcer:
    name: Marjolin ulcer
    synonyms: [burn scar carcinoma, scar carcinoma]
    parents: [cutaneous_squamous_cell_carcinoma]
    icd10: C44.92
    importance: 4
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [ulcer in old scar, nonhealing skin lesion, squamous carcinoma on biopsy]
      usually: [skin ulcer, skin scarring, enlarging skin lesion, skin induration, keratin pearls, atypical keratinocytes]
      often: [rolled border, bleeding skin lesion, foul smelling wound, painful skin lesion, leg ulcer, no response to antibiotics]
      sometimes: [regional lymphadenopathy, draining sinus tract, skin nodule, painless skin ulcer]
      rarely: [sun-damaged skin]
    risk_factors: {burn injury: 15, osteomyelitis: 5}
    script:
      epidemiology: Arises decades after a burn or chronic wound.
      pathophysiology: Chronic injury drives squamous carcinoma in scar.
      presentation: Many years after a severe burn, or in a chronic wound or osteomyelitis sinus, an ulcer opens in the old scar and will not heal. It enlarges with heaped-up, everted, hard edges, excess granulation tissue, bleeding and a foul discharge.
      criteria: Biopsy of the edge.
      mimics: [venous_leg_ulcer, pyoderma_gangrenosum]
      cant_miss_features: [enlarged nodes]
      typical_course: Aggressive and often metastatic.
      management: Wide excision.
  merkel_cell_carcinoma:
    name: Merkel cell carcinoma
    synonyms: [Merkel cell cancer, cutaneous neuroendocrine carcinoma]
    parents: [nonmelanoma_skin_cancer, neuroendocrine_tumor]
    icd10: C4A.9
    importance: 4
    prevalence: very_rare
    age: [60, 90]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [skin nodule, CK20 positive tumor cells]
      usually: [enlarging skin lesion, painless mass, lesion on sun-exposed skin, dome-shaped lesion, violaceous lesions, small round blue cells, neuroendocrine markers on biopsy]
      often: [regional lymphadenopathy, sun-damaged skin, skin redness]
      sometimes: [telangiectasia, skin ulcer, vascular skin lesion, hard or fixed lymph nodes, lesion on nose or eyelid, friable red nodule]
      against: [lesion unchanged for years]
    risk_factors: {immunocompromised: 8, fair skin: 3, chronic_lymphocytic_leukemia: 10, past sunburns: 2}
    script:
      epidemiology: Elderly or immunosuppressed fair-skinned people.
      pathophysiology: Polyomavirus or ultraviolet light transforms neuroendocrine skin cells.
      presentation: An elderly or immunosuppressed person has a painless, firm, shiny, red to violet dome-shaped nodule on the sun-exposed head, neck or arm that doubles in size within weeks. Biopsy shows sheets of small blue cells with dot-like cytokeratin 20 staining.
      criteria: Biopsy with immunostains.
      mimics: [basal_cell_carcinoma, nodular_melanoma, epidermoid_cyst]
      cant_miss_features: [enlarged nodes]
      typical_course: Recurs and spreads early.
      management: Excision, radiotherapy and immunotherapy.
  cutaneous_angiosarcoma:
    name: Cutaneous angiosarcoma
    synonyms: [angiosarcoma of the skin, lymphangiosarcoma, Stewart-Treves syndrome, radiation-associated angiosarcoma]
    parents: [sarcoma]
    icd10: C49.9
    importance: 4
    prevalence: very_rare
    age: [55, 90]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [malignant vascular channels]
      usually: [bruise-like spreading plaque, violaceous lesions, enlarging skin lesion, skin nodule]
      often: [arm swelling, bleeding skin lesion, skin plaques, bruising, skin ulcer, satellite lesions, spindle cells, vascular skin lesion]
      sometimes: [scalp rash, regional lymphadenopathy, skin induration]
    risk_factors: {lymphedema: 20, lymph node dissection: 15, radiation therapy: 10, breast_cancer: 10}
    script:
      epidemiology: The elderly scalp, or years after radiotherapy or lymphedema.
      pathophysiology: A malignant tumor of endothelium.
      presentation: Years after mastectomy with axillary dissection and radiation, purple bruise-like patches and firm nodules spread over the chronically swollen arm or the breast, then bleed and ulcerate. In old men a similar enlarging bruise appears on the scalp or face without injury.
      criteria: Biopsy with endothelial markers.
      mimics: [kaposi_sarcoma, cellulitis]
      cant_miss_features: [lung metastases]
      typical_course: Poor prognosis.
      management: Wide excision with radiotherapy or chemotherapy.
  glomus_tumor:
    name: Glomus tumor
    synonyms: [subungual glomus tumor, glomus tumour]
    parents: [benign_skin_tumor]
    icd10: D18.01
    importance: 2
    prevalence: rare
    age: [20, 60]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [finger pain]
      usually: [pinpoint nail tenderness, bluish spot under nail, worse with cold, episodic course, severe pain]
      often: [nail changes, painful skin lesion, skin nodule, tender mass]
      sometimes: [night pain, vascular skin lesion, discolored nails]
      against: [fever, blow to a nail, purulent skin drainage]
    script:
      epidemiology: Mostly young women.
      pathophysiology: A benign tumor of the thermoregulatory smooth muscle cells of the glomus body.
      presentation: A woman has months of stabbing attacks of pain in one fingertip, set off by cold or the lightest knock. A tiny red-blue spot a few millimeters wide shows beneath the nail, and pressing it with a pin is excruciating.
      criteria: The triad of pain, point tenderness and cold sensitivity, with MRI.
      mimics: [subungual_hematoma, acral_lentiginous_melanoma, paronychia]
      cant_miss_features: [spreading nail pigment]
      typical_course: Persists until removed.
      management: Excision.
  pilar_cyst:
    name: Pilar cyst
    synonyms: [trichilemmal cyst, isthmus-catagen cyst]
    parents: [benign_skin_tumor]
    icd10: L72.11
    importance: 1
    prevalence: uncommon
    age: [30, 70]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [smooth scalp lump]
      usually: [painless mass, mobile mass, lump on back neck or scalp, gradual onset, skin nodule]
      often: [dome-shaped lesion, asymptomatic, similar illness in family, lesion unchanged for years, subcutaneous nodules, hard mass]
      sometimes: [tender mass, enlarging mass, cheesy discharge from lump]
      against: [central punctum, fixed mass, fever]
    script:
      epidemiology: Middle-aged women, often familial.
      pathophysiology: A keratin cyst of the outer root sheath.
      presentation: One or several smooth, firm, round, mobile lumps lie under the scalp and catch the comb. They grow very slowly, do not hurt, and have no central punctum. Relatives often have the same, and the thick-walled cyst shells out whole.
      criteria: Clinical.
      mimics: [epidermoid_cyst, lipoma]
      cant_miss_features: [rapid growth]
      typical_course: Benign.
      management: Excision if bothersome.
  hypertrophic_scar:
    name: Hypertrophic scar
    synonyms: [hypertrophic scarring]
    icd10: L91.0
    importance: 1
    prevalence: uncommon
    age: [10, 55]
    course: [weeks, months]
    findings:
      nearly_always: [raised scar]
      usually: [scar raised within wound margins, skin redness, linear lesions, skin induration]
      often: [itching, recent surgery, skin wound, burn injury, thick collagen bundles]
      sometimes: [painful skin lesion, joint contracture, spontaneous resolution]
      against: [scar beyond wound margins, purulent skin drainage]
    script:
      epidemiology: Follows burns and wounds under tension.
      pathophysiology: Excess type III collagen is laid down in parallel bundles.
      presentation: Within one or two months of surgery, a cut or a burn, the scar becomes thick, raised, firm, pink and itchy, but stays within the borders of the original wound. It lies over a joint or the chest and slowly flattens.
      criteria: Clinical.
      mimics: [keloid, dermatofibroma]
      cant_miss_features: [contracture]
      typical_course: Regresses over one to two years.
      management: Silicone, pressure or steroid injection.
  sebaceous_hyperplasia:
    name: Sebaceous hyperplasia
    synonyms: [sebaceous gland hyperplasia, senile sebaceous hyperplasia]
    parents: [benign_skin_tumor]
    icd10: L73.8
    importance: 1
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [yellow lobulated facial papules]
      usually: [umbilicated papules, asymptomatic, lesion unchanged for years, gradual onset]
      often: [oily skin, skin-colored papules, dome-shaped lesion, telangiectasia, sun-damaged skin]
      sometimes: [lesion on nose or eyelid]
      against: [bleeding skin lesion, skin ulcer, itching]
    risk_factors: {calcineurin inhibitor: 5}
    script:
      epidemiology: Older adults and transplant recipients.
      pathophysiology: Sebaceous lobules enlarge around a follicle.
      presentation: An older adult has several soft, yellowish, 2 to 4 mm papules on the forehead, nose and cheeks, each a ring of tiny lobules around a central dimple. Fine vessels skirt the edge without crossing the center, and the bumps never bleed.
      criteria: Dermoscopy.
      mimics: [basal_cell_carcinoma, molluscum_contagiosum]
      cant_miss_features: [bleeding]
      typical_course: Persistent and harmless.
      management: Reassurance or cautery.
  congenital_melanocytic_nevus:
    name: Congenital melanocytic nevus
    synonyms: [congenital nevus, giant hairy nevus, giant congenital nevus, congenital mole]
    parents: [melanocytic_nevus]
    icd10: D22.9
    importance: 2
    prevalence: uncommon
    age: [0, 12]
    course: [days, weeks, months, years]
    findings:
      nearly_always: [pigmented lesion, present since birth]
      usually: [hairy pigmented birthmark, sharply demarcated lesion, uniform pigmented lesion, asymptomatic, hyperpigmentation]
      often: [skin plaques, hypertrichosis, well thriving infant, macules, lesion unchanged for years]
      sometimes: [satellite lesions, warty lesion, varied color in a mole]
      against: [bleeding skin lesion, blanching rash]
    script:
      epidemiology: About one newborn in a hundred.
      pathophysiology: A mosaic NRAS mutation expands a melanocyte clone.
      presentation: A child has had a well-defined brown to black patch or plaque since birth, which grows in proportion with the body, becomes raised and pebbly, and sprouts coarse dark hair. Giant ones cover the trunk like bathing trunks, with satellite spots.
      criteria: Clinical.
      mimics: [congenital_dermal_melanocytosis, melanoma]
      cant_miss_features: [new nodule, seizures]
      typical_course: Lifelong; giant lesions carry melanoma risk.
      management: Observation, or excision when large or changing.
  capillary_malformation:
    name: Port-wine birthmark
    synonyms: [nevus flammeus, capillary malformation, port-wine nevus]
    icd10: Q82.5
    importance: 2
    prevalence: uncommon
    age: [0, 10]
    course: [days, weeks, months, years]
    findings:
      nearly_always: [port-wine stain, present since birth]
      usually: [macules, sharply demarcated lesion, blanching rash, asymptomatic, vascular skin lesion, onset at birth]
      often: [facial redness, rash stopping at midline, well thriving infant, violaceous lesions, lesion unchanged for years]
      sometimes: [skin thickening]
      against: [appeared weeks after birth, seizure, spontaneous resolution]
    script:
      epidemiology: Three newborns in a thousand.
      pathophysiology: A mosaic GNAQ mutation leaves dermal capillaries dilated.
      presentation: A flat, sharply outlined, pink to deep red-purple patch is present at birth on one side of the face or a limb. It blanches on pressure, grows with the child, never fades, and darkens and thickens in adult life.
      criteria: Clinical.
      mimics: [sturge_weber_syndrome, infantile_hemangioma, nevus_simplex]
      cant_miss_features: [forehead involvement, glaucoma]
      typical_course: Permanent.
      management: Pulsed dye laser.
  benign_acanthosis_nigricans:
    name: Acanthosis nigricans
    synonyms: [benign acanthosis nigricans, obesity-associated acanthosis nigricans]
    parents: [pigmentation_disorder]
    icd10: L83
    importance: 2
    prevalence: uncommon
    age: [10, 60]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [acanthosis nigricans]
      usually: [obesity, hyperpigmentation, skin thickening, symmetric rash, gradual onset]
      often: [skin plaques, intertriginous rash, growths in skin folds, insulin_level high, weight gain, nonitchy rash, central obesity]
      sometimes: [glucose high, itching, irregular periods]
      against: [weight loss]
    risk_factors: {type_2_diabetes: 4, polycystic_ovary_syndrome: 4, family diabetes_mellitus: 2}
    script:
      epidemiology: Common with obesity.
      pathophysiology: High insulin levels stimulate keratinocyte growth.
      presentation: An overweight adolescent or adult has symmetric, dark, thick, velvety skin on the back of the neck, in the armpits and in the groin. It looks dirty but does not scrub off, causes no discomfort, and is dotted with skin tags.
      criteria: Clinical.
      mimics: [erythrasma, addison_disease]
      cant_miss_features: [sudden spread with weight loss]
      typical_course: Fades with weight loss.
      management: Screen for diabetes and treat insulin resistance.
  postinflammatory_hyperpigmentation:
    name: Postinflammatory hyperpigmentation
    synonyms: [post-inflammatory hyperpigmentation, postinflammatory melanosis]
    parents: [pigmentation_disorder]
    icd10: L81.0
    importance: 1
    prevalence: uncommon
    age: [12, 60]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [hyperpigmentation]
      usually: [dark marks where rash healed, macules, nonitchy rash]
      often: [facial hyperpigmentation, asymptomatic, sun exposure]
      sometimes: [rash on legs, truncal rash, spontaneous resolution, acneiform eruption, brown patches on cheeks]
      against: [generalized hyperpigmentation, changing mole, scaly skin]
    risk_factors: {acne_vulgaris: 4, eczema: 3, African ancestry: 3}
    script:
      epidemiology: Commonest in darker skin.
      pathophysiology: Inflammation drives melanin into the epidermis and dermis.
      presentation: Flat, smooth, tan to dark brown or gray marks remain exactly where acne, eczema, bites or a burn have healed. They do not itch or scale, darken in the sun, and match the shape and distribution of the earlier rash.
      criteria: Clinical.
      mimics: [melasma, fixed_drug_eruption]
      cant_miss_features: [generalized darkening]
      typical_course: Fades over months.
      management: Sunscreen and treatment of the cause.
  traction_alopecia:
    name: Traction alopecia
    synonyms: [traction hair loss]
    parents: [alopecia]
    icd10: L65.8
    importance: 1
    prevalence: uncommon
    age: [8, 55]
    female_share: 0.95
    course: [months, years]
    findings:
      nearly_always: [hair loss, tight hairstyle]
      usually: [hair loss along hairline, gradual onset]
      often: [broken hairs, patchy hair loss, scalp tenderness, miniaturized hairs]
      sometimes: [follicular pustules, scalp itching, scarring alopecia, smooth bald patch]
      against: [exclamation point hairs, hyphae on skin scraping, diffuse hair loss]
    risk_factors: {African ancestry: 6}
    script:
      epidemiology: Women and girls who wear tight styles.
      pathophysiology: Sustained pulling damages follicles.
      presentation: A woman or girl who wears tight braids, cornrows, extensions or a ponytail gradually loses hair at the temples and along the frontal hairline. A fringe of short fine hairs is left at the edge, and the scalp is sore after styling.
      criteria: Clinical.
      mimics: [alopecia_areata, trichotillomania, lichen_planopilaris]
      cant_miss_features: [scarring]
      typical_course: Reversible early.
      management: Loosen the hairstyle.
  lichen_planopilaris:
    name: Lichen planopilaris
    synonyms: [follicular lichen planus, frontal fibrosing alopecia]
    parents: [alopecia, lichen_planus]
    icd10: L66.10
    importance: 2
    prevalence: rare
    age: [40, 75]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [hair loss, scarring alopecia]
      usually: [redness and scale around hairs, patchy hair loss, scalp itching, lichenoid infiltrate, progressive course]
      often: [scalp tenderness, hair loss along hairline, loss of eyebrows, stinging or burning skin, positive hair pull test, scaly skin]
      sometimes: [lacy white oral streaks, nail changes]
      against: [hyphae on skin scraping, exclamation point hairs]
    script:
      epidemiology: Mostly women after menopause.
      pathophysiology: Lymphocytes destroy follicular stem cells.
      presentation: A middle-aged woman has an itching, burning scalp with smooth, shiny, white bald patches that lack follicle openings, and redness and scale around the hairs at their edges. In the frontal form the hairline recedes as a band and the eyebrows vanish.
      criteria: Scalp biopsy.
      mimics: [discoid_lupus_erythematosus, alopecia_areata]
      cant_miss_features: [rapid spread]
      typical_course: The loss is permanent.
      management: Corticosteroids or hydroxychloroquine.
  oculocutaneous_albinism:
    name: Oculocutaneous albinism
    synonyms: [albinism, tyrosinase deficiency]
    parents: [pigmentation_disorder]
    icd10: E70.329
    importance: 3
    prevalence: very_rare
    age: [0, 15]
    course: [months, years]
    findings:
      nearly_always: [white hair and skin from birth, hypopigmentation]
      usually: [translucent irises, nystagmus, photophobia, present since birth, fair skin, photosensitivity, poor distance vision, horizontal nystagmus]
      often: [eye misalignment, blond hair and blue eyes, similar illness in family, glare]
      sometimes: [sun-damaged skin, sits close to see]
      against: [developmental delay, recurrent infections, musty odor]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: Autosomal recessive, about 1 in 17,000.
      pathophysiology: Melanocytes are normal in number but cannot make melanin.
      presentation: From birth a child has milk-white skin, white or pale yellow hair and lashes, and light blue or pink translucent irises, far paler than the family. The eyes jerk, squint and shun light, vision is poor, and the skin burns without tanning.
      criteria: Eye findings and genetic testing.
      mimics: [vitiligo, chediak_higashi_syndrome, phenylketonuria]
      cant_miss_features: [skin cancer]
      typical_course: Lifelong.
      management: Sun protection and eye care.
  xeroderma_pigmentosum:
    name: Xeroderma pigmentosum
    synonyms: [xeroderma pigmentosa]
    icd10: Q82.1
    importance: 4
    prevalence: very_rare
    age: [1, 15]
    course: [months, years]
    findings:
      nearly_always: [photosensitivity, defective DNA excision repair]
      usually: [severe burns from minimal sun, lentigines, lesion on sun-exposed skin, dry skin, sun-damaged skin, onset in childhood]
      often: [photophobia, skin_cancer, hypopigmentation, hyperpigmentation, telangiectasia, skin atrophy, rough scaly patch, nonhealing skin lesion, blisters]
      sometimes: [corneal opacity, sensorineural hearing loss, developmental delay]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Autosomal recessive.
      pathophysiology: Ultraviolet pyrimidine dimers cannot be excised from DNA.
      presentation: A young child blisters after minutes in the sun and is heavily freckled by age two. Exposed skin becomes dry, thin, mottled and prematurely aged, the eyes are red and light sensitive, and several skin cancers appear before the age of ten.
      criteria: DNA repair or genetic testing.
      mimics: [oculocutaneous_albinism, porphyria_cutanea_tarda]
      cant_miss_features: [melanoma]
      typical_course: Early skin cancers shorten life.
      management: Strict ultraviolet avoidance and surveillance.
  cutaneous_mastocytosis:
    name: Cutaneous mastocytosis
    synonyms: [urticaria pigmentosa, maculopapular cutaneous mastocytosis, mastocytoma]
    icd10: D47.01
    importance: 2
    prevalence: rare
    age: [0, 8]
    course: [months, years]
    findings:
      nearly_always: [dense mast cell infiltrate, skin lesion]
      usually: [Darier sign, brown spots that urticate, hyperpigmentation, itching, macules, truncal rash]
      often: [papules, flushing, wheals, dermographism, worse with heat, relief with antihistamines]
      sometimes: [blisters, diarrhea, tryptase high]
      against: [hepatosplenomegaly, fever]
    script:
      epidemiology: Mostly begins before age two.
      pathophysiology: KIT-mutant mast cells gather in the dermis.
      presentation: A young child has scattered tan or reddish-brown macules and papules on the trunk that turn red, itch and swell into hives when rubbed or after a warm bath. Some blister, and the child has spells of flushing but is otherwise well.
      criteria: Darier sign and biopsy.
      mimics: [chronic_urticaria, systemic_mastocytosis]
      cant_miss_features: [anaphylaxis]
      typical_course: Usually clears by puberty.
      management: Antihistamines and trigger avoidance.
