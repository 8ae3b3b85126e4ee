format: 1
category: dermatology
findings:
  rapidly spreading redness: {is: spreading redness, rate: rare, wordings: [rapidly spreading/advancing/expanding erythema/swelling, erythema spread hours, erythema beyond marked line/border]}
  raised border of redness: {is: [skin redness, sharply demarcated lesion], rate: rare, wordings: [raised sharply/well demarcated erythema, erythema raised border/edge/margin, fiery red plaque, step-like edge, edge set off normal skin]}
  dishwater wound drainage: {by: skin_exam, rate: very_rare, wordings: [dishwater fluid/pus/discharge, thin gray wound drainage, watery brown wound discharge, foul-smelling wound drainage/discharge, thin murky/gray fluid incision/wound]}
  soft tissue crepitus: {by: skin_exam, rate: very_rare, wordings: [crepitus wound/skin/thigh/leg/calf, crackling under skin, crepitant swelling]}
  follicular pustules: {is: [pustules, follicular papules], rate: uncommon, wordings: [pustules/pimples/bumps hair follicles, pustules pierced/central hair, perifollicular pustules, bumps after shaving, each hair middle/center, whiteheads/spots around hairs]}
  tense swollen fingertip: {is: finger pain, rate: rare, wordings: [swollen fingertip, finger pulp/pad swelling, throbbing fingertip, pad/pulp tight/tense red/throbbing, thumb pad/pulp swelling/throbbing]}
  vesicles on a finger: {is: vesicles, rate: rare, wordings: [blisters/vesicles fingertip/thumb, vesicles distal finger/phalanx]}
  scaly advancing border: {is: [annular lesions, scaly skin], rate: uncommon, wordings: [scaly border/edge/rim, active/advancing border scale, scaly central clearing, ring-shaped scaly]}
  subungual debris: {is: nail changes, rate: uncommon, wordings: [subungual hyperkeratosis, crumbly/crumbling nails/toenails, debris under nail, chalky/crumbly material/debris underneath, =thick crumbling/crumbly]}
  boggy scalp mass: {is: scalp rash, rate: very_rare, wordings: [kerion, boggy scalp plaque/swelling, black dots scalp, spongy/soggy/oozing lump/swelling scalp]}
  spaghetti and meatballs on scraping: {is: hyphae on skin scraping, rate: rare, wordings: [spaghetti meatballs, short hyphae round spores/yeast, Malassezia]}
  patches that do not tan: {is: hypopigmentation, rate: rare, wordings: [patches/spots/areas not tan, patches/spots noticeable after tanning/sun, =not get/turn dark after sun]}
  coral red fluorescence: {is: Wood lamp fluorescence, rate: very_rare, wordings: [coral-red/coral-pink fluorescence/Wood, coral fluorescence, glow/glows/fluoresce pink/red ultraviolet/Wood]}
  itchy close contacts: {is: sick contact, rate: uncommon, wordings: [family/partner/roommate/sibling/wife/husband also itching, household members itchy, similar itching family/partner/roommate/sibling, everyone home/house itching/scratching, brothers/sisters/siblings/parents/carers/caregivers scratching/itching, =girlfriend/boyfriend/partner/wife/husband/brother/sister/roommate scratching/itching]}
  mites on skin scraping: {by: lesion_swab, rate: very_rare, wordings: [mites/scybala scraping/microscopy, Sarcoptes, mite eggs feces]}
  black dots in lesion: {is: skin lesion, rate: rare, wordings: [thrombosed capillaries, black dots/specks wart/papule/sole, interrupts skin lines, paring/shaving black/dark dots/specks, pinpoint black specks/dots, fingerprint/skin lines go around, little/tiny black seeds]}
  monomorphic punched-out erosions: {is: skin erosions, rate: very_rare, wordings: [punched-out erosions/vesicles, monomorphic vesicles/erosions, hemorrhagic crusts eczema]}
  probe to bone: {is: skin ulcer, rate: rare, wordings: [probes to bone, exposed bone ulcer, probe hard gritty, probe touches/reaches/strikes/taps bone/hard]}
  shaving or waxing: {by: [history], rate: uncommon, wordings: [after shaving/waxing, shaves/shaved legs/beard/groin, razor bumps, shave/shaves/shaving daily/closely]}
  nail biting or manicure: {by: [history], rate: uncommon, wordings: [bites/biting nails/fingernails, hangnail, manicure, picks/trimmed cuticles, artificial nails]}
  communal showers or sweaty footwear: {by: [history], rate: uncommon, wordings: [locker room, communal/public/gym showers, sweaty feet/socks, occlusive footwear/boots]}
  skin contact sport: {is: [athlete], rate: rare, wordings: [wrestler, wrestling, judo, jiu-jitsu]}
  moccasin scaling: {rate: rare, wordings: [moccasin distribution/pattern, scaling/peeling soles sides feet, powdery soles], is: [rash on feet, scaly skin]}
  rash sparing scrotum: {is: [groin rash], rate: rare, wordings: [scrotum spared, scrotal sparing, scrotum not involved/affected]}
  orange peel skin: {by: [skin_exam], rate: rare, wordings: [orange-peel texture/surface leg/cheek/plaque, peau d'orange leg/cheek/plaque, surface dimpled like citrus/orange rind/peel]}
  lump coming to a head: {is: [tender mass], rate: rare, wordings: [lump/nodule/swelling central pustule, lump/swelling white/yellow head, pus-filled lump, =yellow/white point/head swelling/lump/center, swelling/lump pointing center]}
  subcorneal cleavage: {by: [skin_biopsy], rate: very_rare, wordings: [subcorneal split/blister, split/cleavage granular layer, split/cleavage stratum granulosum]}
  fascial fluid or necrosis: {by: [musculoskeletal_mri], rate: very_rare, wordings: [fluid/gas along fascia/fascial, fascial thickening/necrosis, necrotic/gray fascia, tissue/fascial planes separate/dissect finger]}
  molluscum bodies: {is: [viral inclusion bodies], rate: very_rare, wordings: [Henderson-Patterson/Henderson-Paterson bodies, waxy/cheesy central core, white core expressed/squeezed]}
  bedbug exposure: {is: [insect bite], rate: rare, wordings: [bedbugs, bed bugs, blood spots sheets/mattress, secondhand/used mattress, rusty/dark/brown specks/spots/stains sheets/mattress]}
  bites in rows: {is: [insect bite marks], rate: rare, wordings: [breakfast lunch dinner, clusters of three bites/papules, =lines/rows/groups three bites/bumps, =lines/rows three, bites/papules row/rows, itchy bumps row/rows]}
  inflamed surgical incision: {by: [skin_exam], rate: rare, wordings: [incision red/erythematous/indurated/purulent/pus, surgical wound/site red/purulent/pus, redness around stitches/staples/sutures, fluid/pus seeps/oozes/drains between staples/stitches/sutures]}
  wound dehiscence: {is: [poor wound healing], rate: rare, wordings: [incision/wound dehisced/gaping, wound edges separated]}
  lice in pubic hair: {by: [genital_exam], rate: very_rare, wordings: [nits/insects/eggs/specks pubic hair, maculae ceruleae, Pthirus/Phthirus, specks/spots underwear itch, tiny moving dots/insects hairs, gray-blue spots/macules thighs/abdomen]}
  ulcer beneath thick crust: {is: skin ulcer, rate: rare, wordings: [ulcer under/beneath crust, ulcers thick/adherent crust, oyster shell crust]}
  several draining heads: {is: purulent skin drainage, rate: rare, wordings: [pus/draining multiple/several openings/heads/follicles, cluster/coalescing boils/furuncles, sieve-like]}
  rash under swimsuit: {is: rash, rate: rare, wordings: [rash/papules/pustules covered/under swimsuit/bathing-suit, bathing suit distribution, bumps/rash/pustules where bathing-suit/swimsuit]}
  wart on sole: {is: warty lesion, rate: uncommon, wordings: [wart/verrucous/hyperkeratotic/rough papule/lesion/growth sole/plantar/heel, interrupts/disrupts skin lines]}
  beefy red rash in diaper folds: {is: diaper area rash, rate: rare, wordings: [beefy red diaper/plaques/rash, diaper rash involving/including folds/creases]}
  bright red perianal ring: {is: [skin redness, perianal redness], rate: rare, wordings: [sharply/well demarcated perianal erythema, perianal erythema/rash, =bright/beefy red perianal, =bright/beefy red around anus, bright/beefy red skin/rash/ring perianal/anus]}
  thick crusts teeming with mites: {is: mites on skin scraping, rate: very_rare, wordings: [numerous/innumerable/abundant mites, thick hyperkeratotic crusted plaques hands]}
  ingrown beard hairs: {is: follicular papules, rate: rare, wordings: [ingrown hairs, hairs curling/curving back skin, papules/bumps beard area, razor bumps, hairs re-enter/reenter/pierce/curl skin, bumps jaw/neck shave/shaving]}
families:
  skin_and_soft_tissue_infection: {name: Skin and soft tissue infection, synonyms: [bacterial skin infection, SSTI, pyoderma]}
  fungal_skin_infection: {name: Fungal skin infection, synonyms: [superficial mycosis, dermatomycosis, cutaneous fungal infection]}
  pediculosis: {name: Pediculosis, synonyms: [lice infestation, louse infestation]}
diseases:
  cellulitis:
    name: Cellulitis
    synonyms: [bacterial cellulitis, acute cellulitis]
    parents: [skin_and_soft_tissue_infection]
    icd10: L03.90
    importance: 3
    prevalence: common
    age: [15, 85]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [skin warmth, skin tenderness, spreading redness, poorly demarcated redness, edema, painful skin lesion, c_reactive_protein high]
      often: [unilateral leg swelling, leg pain, fever, white_blood_cells high, skin induration, skin wound, malaise, rash on legs, neutrophils_percent high, erythrocyte_sedimentation_rate high]
      sometimes: [chills, red streaks, tender lymphadenopathy, tachycardia, blisters, arm swelling, purulent skin drainage, toe web lesions, fatigue, orange peel skin, inguinal lymphadenopathy, hand swelling, swollen foot, facial swelling, pain with weight bearing, rash on arms, CRP above 100, calf tenderness, tense bullae, injection site swelling, calf swelling, gram-positive cocci, rapidly spreading redness]
      against: [pain out of proportion, soft tissue gas, bilateral leg swelling, noncompressible vein]
    risk_factors: {diabetes_mellitus: 2, obesity: 2, lymphedema: 6, tinea_pedis: 3, chronic_venous_insufficiency: 3, injection drug use: 3, insect bite: 3, animal bite: 4, thorn injury: 2, human bite: 3, rusty nail or dirty wound: 3}
    script:
      epidemiology: Common in adults, usually on one lower leg.
      pathophysiology: Streptococci or staphylococci enter a skin break and infect the deep dermis.
      presentation: Over a few days an area of one leg or arm becomes red, hot, swollen and tender with a flat indistinct spreading edge, often near a cut or athlete's foot, with fever and chills.
      criteria: Spreading unilateral redness, warmth, swelling and tenderness.
      mimics: [erysipelas, deep_vein_thrombosis, stasis_dermatitis, necrotizing_fasciitis]
      cant_miss_features: [pain out of proportion, shock]
      typical_course: Improves within three days of antibiotics.
      management: Antistreptococcal antibiotics and elevation.
  erysipelas:
    name: Erysipelas
    synonyms: [St Anthony's fire]
    parents: [skin_and_soft_tissue_infection]
    icd10: A46
    importance: 3
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [raised border of redness, sharply demarcated lesion, fever, skin warmth, skin tenderness, chills, edema, spreading redness, white_blood_cells high, c_reactive_protein high]
      often: [malaise, facial redness, rash on legs, tender lymphadenopathy, sudden onset, painful skin lesion, skin induration, skin plaques, orange peel skin, high fever, neutrophils_percent high, leg pain, rigors, localized limb swelling, group A streptococcus detected, rapidly spreading redness]
      sometimes: [facial swelling, headache, blisters, red streaks, unilateral leg swelling, skin wound, nausea, swollen red auricle, periorbital edema, vomiting, antistreptolysin_o high, toe web lesions, CRP above 100, tense bullae, gram-positive cocci in chains]
      against: [poorly demarcated redness]
    risk_factors: {lymphedema: 6, tinea_pedis: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Older adults, on the leg or face.
      pathophysiology: Group A streptococci infect the upper dermis and lymphatics.
      presentation: Abrupt high fever, shivering and malaise precede a fiery red, shiny, hot, tender, swollen, raised plaque with a sharp step-like edge and orange-peel surface on the cheek, ear or shin, spreading over hours from a small crack in the skin, with tender nearby glands.
      criteria: A raised, sharply bordered red plaque with fever.
      mimics: [cellulitis, allergic_contact_dermatitis, herpes_zoster]
      cant_miss_features: [necrosis, orbital spread]
      typical_course: Responds quickly but recurs.
      management: Penicillin and elevation.
  impetigo:
    name: Impetigo
    synonyms: [impetigo contagiosa, school sores, nonbullous impetigo]
    parents: [skin_and_soft_tissue_infection]
    icd10: L01.00
    importance: 2
    prevalence: common
    age: [1, 14]
    course: [days, weeks]
    findings:
      nearly_always: [rash]
      usually: [honey-colored crusts, facial rash, skin redness, positive wound culture]
      often: [perioral rash, vesicles, pustules, skin erosions, weeping skin, itchy rash, papules, Staphylococcus aureus isolated]
      sometimes: [flaccid bullae, regional lymphadenopathy, rash on arms, rash on legs, painful skin lesion, collarette scale, gram-positive cocci, group A streptococcus detected, excoriations, satellite lesions, rash on hands, enlarging skin lesion, nasal crusting, coin-shaped lesions, submandibular lymphadenopathy, gram-positive cocci in clusters, gram-positive cocci in chains, itchy close contacts]
      rarely: [fever]
      against: [toxic appearance, oral ulcers]
    risk_factors: {daycare attendance: 2, atopic_dermatitis: 3, sick contact: 2, insect bite: 2, skin contact sport: 3}
    script:
      epidemiology: Young children in warm weather.
      pathophysiology: Staphylococci or streptococci infect the surface of the epidermis.
      presentation: A well child has itchy red sores around the nose and mouth or on scratched limbs that blister, burst, ooze and dry into golden honey-colored stuck-on crusts, spreading by scratching and to playmates; infants may have large floppy blisters that leave a rim of scale.
      criteria: Typical crusted erosions.
      mimics: [herpes_labialis, eczema_herpeticum, atopic_dermatitis]
      cant_miss_features: [later dark urine and edema]
      typical_course: Heals in two weeks without scars.
      management: Topical mupirocin, or cephalexin if extensive.
  skin_abscess:
    name: Skin abscess
    synonyms: [cutaneous abscess, furuncle, boil, soft tissue abscess, furunculosis, subcutaneous abscess, skin boil]
    parents: [skin_and_soft_tissue_infection]
    icd10: L02.91
    importance: 2
    prevalence: common
    age: [10, 65]
    female_share: 0.47
    course: [days]
    findings:
      nearly_always: [skin redness]
      usually: [fluctuant swelling, tender mass, painful skin lesion, skin warmth, skin tenderness, Staphylococcus aureus isolated, bacteria on Gram stain]
      often: [purulent skin drainage, skin induration, tender red nodules, subcutaneous mass, enlarging mass, gram-positive cocci in clusters, lump coming to a head, edema, positive wound culture]
      sometimes: [fever, pustules, regional lymphadenopathy, white_blood_cells high, nodules in axillae or groin, recurrent skin abscesses, chills, malaise, buttock pain, spreading redness, skin wound, c_reactive_protein high, localized limb swelling, injection site swelling, foul smelling wound, facial boil, needle track marks, lump on back neck or scalp]
    risk_factors: {injection drug use: 6, diabetes_mellitus: 2, obesity: 1.5, incarceration: 2, human bite: 3, shaving or waxing: 2, skin contact sport: 3}
    script:
      epidemiology: Common at all ages, often from MRSA.
      pathophysiology: Staphylococci wall off a collection of pus in the skin.
      presentation: A red, hot, throbbing lump grows over days on the buttock, thigh, neck or armpit, softens, comes to a head and drains pus; it is often blamed on a spider bite.
      criteria: A tender fluctuant collection.
      mimics: [epidermoid_cyst, cellulitis, hidradenitis_suppurativa]
      cant_miss_features: [sepsis, central facial site]
      typical_course: Heals after drainage.
      management: Incision and drainage, with antibiotics if extensive.
  folliculitis:
    name: Folliculitis
    synonyms: [bacterial folliculitis, superficial folliculitis, staphylococcal folliculitis]
    parents: [skin_and_soft_tissue_infection]
    icd10: L73.9
    importance: 1
    prevalence: common
    age: [12, 55]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [rash]
      usually: [follicular pustules, follicular papules, itchy rash, skin redness]
      often: [truncal rash, rash on legs, rash on buttocks, painful skin lesion, pustules, skin tenderness, gram-positive cocci in clusters]
      sometimes: [facial rash, scalp rash, crusting, groin rash, rash on arms, Staphylococcus aureus isolated, Pseudomonas isolated, excoriations, malaise, scalp itching, monomorphic papulopustules]
      against: [comedones, high fever]
    risk_factors: {hot tub exposure: 20, diabetes_mellitus: 1.5, obesity: 1.5, shaving or waxing: 6}
    script:
      epidemiology: Follows shaving, sweating or hot tubs.
      pathophysiology: Staphylococci or Pseudomonas infect hair follicles.
      presentation: Crops of small itchy or tender red bumps and white-topped pustules, each centered on a hair, appear in the beard, scalp, thighs, buttocks or armpits after shaving or sweating, or under the swimsuit a day or two after a hot tub; there are no blackheads and the patient feels well.
      criteria: Pustules centered on follicles.
      mimics: [acne_vulgaris, miliaria, keratosis_pilaris]
      cant_miss_features: [progression to abscess]
      typical_course: Clears in a week or two.
      management: Antiseptic washes and topical antibiotics.
  necrotizing_fasciitis:
    name: Necrotizing fasciitis
    synonyms: [necrotizing soft tissue infection, flesh-eating disease, necrotising fasciitis, necrotizing fasciitis of the limb, streptococcal gangrene]
    parents: [skin_and_soft_tissue_infection]
    icd10: M72.6
    importance: 5
    prevalence: rare
    age: [30, 80]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [skin redness, skin tenderness, c_reactive_protein high]
      usually: [pain out of proportion, severe pain, fever, edema, rapidly spreading redness, tachycardia, white_blood_cells high, toxic appearance, limb pain, skin warmth, rapid progression, fascial fluid or necrosis, positive wound culture]
      often: [hemorrhagic bullae, skin necrosis, violaceous lesions, soft tissue crepitus, soft tissue gas, hypotension, skin induration, skin wound, lactate high, sodium low, creatinine high, creatine_kinase high, unilateral leg swelling, chills, CRP above 100, bands_percent high, poorly demarcated redness, tachypnea, glucose high, dusky skin lesions, high fever, marked leukocytosis, leg pain, localized limb swelling, foul smelling wound, pain despite opioids]
      sometimes: [dishwater wound drainage, confusion, numbness, vomiting, no response to antibiotics, positive blood culture, gram-positive cocci in chains, group A streptococcus detected, metabolic acidosis, platelets low, myalgia, creatine kinase over five times normal, lactate above 4, skin sloughing, eschar, toxic granulation, gram-positive rods, inflamed surgical incision, vasopressor requirement]
    risk_factors: {diabetes_mellitus: 4, injection drug use: 5, recent surgery: 3, cirrhosis: 3, immunocompromised: 2, rusty nail or dirty wound: 3}
    script:
      epidemiology: Rare, favored by diabetes, wounds and injection.
      pathophysiology: Bacteria spread along fascia and thrombose its vessels.
      presentation: After a minor wound, excruciating pain extends beyond a swollen, woody, red area that spreads by the hour and turns dusky purple with bloody blisters and crackling, while the patient becomes feverish, confused and shocked.
      criteria: Necrotic fascia at surgical exploration.
      mimics: [cellulitis, gas_gangrene, deep_vein_thrombosis]
      cant_miss_features: [shock, bullae, crepitus]
      typical_course: Fatal without prompt surgery.
      management: Emergency debridement and broad antibiotics with clindamycin.
  staphylococcal_scalded_skin_syndrome:
    name: Staphylococcal scalded skin syndrome
    synonyms: [Ritter disease, SSSS, scalded skin syndrome]
    parents: [staphylococcus_aureus_infection]
    icd10: L00
    importance: 4
    prevalence: rare
    age: [0, 6]
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [Nikolsky sign, skin tenderness, flaccid bullae, skin sloughing, fever, irritability, erythroderma, desquamation, subcorneal cleavage]
      often: [perioral rash, crusting, flexural rash, poor feeding, Staphylococcus aureus isolated, generalized rash, facial redness, skin erosions, malaise, excessive crying, intertriginous rash]
      sometimes: [purulent eye discharge, dehydration, white_blood_cells high, recent respiratory infection, sandpaper rash, facial swelling, skin fissures, rhinorrhea, tachycardia, high fever, gram-positive cocci in clusters, rapidly spreading redness]
      against: [mucosal erosions, oral ulcers, target lesions]
    risk_factors: {impetigo: 10, conjunctivitis: 3}
    script:
      epidemiology: Infants and preschool children.
      pathophysiology: Exfoliative toxin cleaves desmoglein 1 in the granular layer.
      presentation: A fretful feverish infant has tender red skin beginning around the mouth and folds, then fragile blisters that peel in thin sheets like a scald, with radial crusts around the lips but a normal mouth.
      criteria: Superficial peeling with spared mucosa.
      mimics: [toxic_epidermal_necrolysis, impetigo, scarlet_fever]
      cant_miss_features: [dehydration, sepsis]
      typical_course: Heals in two weeks without scars.
      management: Intravenous antistaphylococcal antibiotics, fluids and skin care.
  paronychia:
    name: Paronychia
    synonyms: [acute paronychia, nail fold infection, perionychia, paronychial infection]
    parents: [skin_and_soft_tissue_infection]
    icd10: L03.019
    importance: 2
    prevalence: common
    age: [5, 65]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [nail fold swelling]
      usually: [finger pain, skin redness, skin tenderness]
      often: [purulent skin drainage, fluctuant swelling, skin warmth, painful skin lesion, edema]
      sometimes: [toe pain, nail changes, thumb pain, skin wound, Staphylococcus aureus isolated, discolored nails, transverse nail lines, tense swollen fingertip, lump coming to a head]
      against: [grouped vesicles, high fever]
    risk_factors: {frequent wet work: 3, diabetes_mellitus: 1.5, nail biting or manicure: 8}
    script:
      epidemiology: Follows nail biting, hangnails or manicures.
      pathophysiology: Bacteria enter between the nail and its fold.
      presentation: A few days after nail biting, a torn hangnail or a manicure, the skin beside or at the base of one fingernail becomes red, shiny, swollen and throbbing, and a bead of yellow-white pus collects under the cuticle; the finger pad stays soft and there is no fever.
      criteria: An inflamed tender nail fold.
      mimics: [felon, herpetic_whitlow, ingrown_toenail]
      cant_miss_features: [spread to pulp or tendon sheath]
      typical_course: Settles in days once drained.
      management: Warm soaks, drainage and sometimes antibiotics.
  felon:
    name: Felon
    synonyms: [pulp space infection, finger pulp abscess]
    parents: [skin_and_soft_tissue_infection]
    icd10: L03.019
    importance: 3
    prevalence: rare
    age: [15, 65]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [finger pain, tense swollen fingertip]
      usually: [skin redness, skin tenderness, skin warmth, severe pain]
      often: [puncture wound, fluctuant swelling, night pain, Staphylococcus aureus isolated, thumb pain, skin induration, gram-positive cocci in clusters, positive wound culture]
      sometimes: [fever, purulent skin drainage, white_blood_cells high, limited range of motion, red streaks]
      against: [vesicles]
    risk_factors: {diabetes_mellitus: 2, thorn injury: 3, nail biting or manicure: 3}
    script:
      epidemiology: Follows a splinter or finger prick.
      pathophysiology: Pus builds up in the closed compartments of the pulp.
      presentation: Days after a splinter, needle prick or glucose finger stick, the pad of one thumb or fingertip is tense, red, hot and throbbing enough to prevent sleep, with swelling that stops at the last joint crease and may point with pus; the finger still bends without tendon pain.
      criteria: A tense tender distal pulp.
      mimics: [paronychia, herpetic_whitlow, infectious_flexor_tenosynovitis]
      cant_miss_features: [osteomyelitis]
      typical_course: May necrose if undrained.
      management: Drainage and antistaphylococcal antibiotics.
  lymphangitis:
    name: Lymphangitis
    synonyms: [acute lymphangitis, ascending lymphangitis]
    icd10: L03.91
    importance: 3
    prevalence: uncommon
    age: [5, 70]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [red streaks]
      usually: [skin wound, tender lymphadenopathy, fever, skin tenderness, spreading redness]
      often: [chills, malaise, arm pain, axillary lymphadenopathy, skin warmth, white_blood_cells high, skin redness, c_reactive_protein high, painful skin lesion, edema]
      sometimes: [headache, inguinal lymphadenopathy, tachycardia, leg pain, epitrochlear lymphadenopathy, myalgia, purulent skin drainage, insect bite, gram-positive cocci in chains, group A streptococcus detected]
      against: [palpable venous cord]
    risk_factors: {cat bite: 3}
    script:
      epidemiology: Complicates wounds of the hand or foot.
      pathophysiology: Streptococci ascend the lymphatic channels.
      presentation: A day or two after an infected cut, bite or blister on the hand or foot, a warm tender red line or streak runs up the inner arm or leg toward sore swollen glands in the armpit or groin, lengthening by the hour, with fever, chills and headache.
      criteria: Linear redness leading from a wound to nodes.
      mimics: [superficial_thrombophlebitis, cellulitis, sporotrichosis]
      cant_miss_features: [sepsis]
      typical_course: Spreads within hours.
      management: Prompt antistreptococcal antibiotics.
  tinea_corporis:
    name: Tinea corporis
    synonyms: [ringworm, body ringworm, tinea circinata, tinea gladiatorum]
    parents: [dermatophytosis]
    icd10: B35.4
    importance: 1
    prevalence: common
    age: [3, 55]
    course: [days, weeks, months]
    findings:
      nearly_always: [scaly skin, hyphae on skin scraping]
      usually: [annular lesions, scaly advancing border, itchy rash, skin redness, enlarging skin lesion, sharply demarcated lesion, fungal hyphae]
      often: [skin plaques, truncal rash, rash on arms, coin-shaped lesions, expanding annular rash, septate hyphae]
      sometimes: [rash on legs, facial rash, papules, pustules, vesicles, crusting, hyperpigmentation, itchy close contacts, spongiosis]
      against: [fever]
    risk_factors: {cat exposure: 3, dog exposure: 2, athlete: 3, topical corticosteroid: 2, diabetes_mellitus: 1.5, skin contact sport: 8}
    script:
      epidemiology: Spread by pets, wrestling and close contact.
      pathophysiology: Dermatophytes grow outward in the stratum corneum.
      presentation: One or a few itchy round or oval red patches on the arm, trunk or leg slowly widen into rings with a raised scaly edge and a clearing center, after contact with a kitten or wrestling, and spread under steroid cream; a KOH scraping shows branching segmented hyphae.
      criteria: Hyphae from the edge of a scaly ring.
      mimics: [nummular_eczema, granuloma_annulare, pityriasis_rosea, psoriasis]
      cant_miss_features: [extensive disease suggesting immunodeficiency]
      typical_course: Spreads until treated.
      management: Topical terbinafine or an azole.
  tinea_pedis:
    name: Tinea pedis
    synonyms: [athlete's foot, foot ringworm, athletes foot]
    parents: [dermatophytosis]
    icd10: B35.3
    importance: 1
    prevalence: common
    age: [14, 70]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [rash on feet]
      usually: [toe web lesions, itchy rash, scaly skin, hyphae on skin scraping, fungal hyphae]
      often: [skin maceration, skin fissures, skin redness, desquamation, moccasin scaling, septate hyphae, scaly advancing border]
      sometimes: [vesicles, hyperkeratosis, thickened nails, discolored nails, unusual body odor, painful skin lesion, dry skin, burning or tingling sole, skin erosions, excoriations, groin rash, burning feet, peeling of hands and feet, palmoplantar keratoderma, subungual debris]
      against: [fever]
    risk_factors: {athlete: 3, swimming: 2, diabetes_mellitus: 1.5, communal showers or sweaty footwear: 5}
    script:
      epidemiology: Common in those who use closed shoes and shared showers.
      pathophysiology: Dermatophytes colonize warm damp skin.
      presentation: The skin between the fourth and fifth toes is itchy, burning, white, soggy, peeling and cracked, with an odor, or the soles and sides of the feet are dry and scaly in a moccasin pattern, sometimes with instep blisters, in someone who wears sweaty shoes or uses locker room showers.
      criteria: Typical scale with hyphae.
      mimics: [dyshidrotic_eczema, erythrasma, psoriasis]
      cant_miss_features: [cellulitis]
      typical_course: Often recurs.
      management: Topical terbinafine and dry footwear.
  tinea_cruris:
    name: Tinea cruris
    synonyms: [jock itch, groin ringworm, dhobi itch]
    parents: [dermatophytosis]
    icd10: B35.6
    importance: 1
    prevalence: common
    age: [14, 60]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [groin rash]
      usually: [itchy rash, scaly skin, scaly advancing border, skin redness, sharply demarcated lesion, hyphae on skin scraping, fungal hyphae]
      often: [annular lesions, skin plaques, intertriginous rash, genital itching, rash sparing scrotum, enlarging skin lesion, rash on legs, septate hyphae]
      sometimes: [rash on buttocks, hyperpigmentation, toe web lesions, excoriations, papules, sweating, thickened nails, lichenification, scrotal redness, expanding annular rash, rubbing moist skin folds]
      against: [satellite lesions, coral red fluorescence]
    risk_factors: {athlete: 3, obesity: 2, tinea_pedis: 4, communal showers or sweaty footwear: 3}
    script:
      epidemiology: Mostly men who sweat heavily.
      pathophysiology: Dermatophytes spread from the feet to the groin.
      presentation: A sweaty or athletic young man, often with athlete's foot, has an itchy red-brown half-moon patch with a sharp raised scaly edge and clearing center that spreads from the groin creases down the inner thighs, sparing the scrotum and penis; a scraping shows branching hyphae.
      criteria: A scaly border containing hyphae.
      mimics: [candidal_intertrigo, erythrasma, psoriasis]
      cant_miss_features: [pain and swelling with fever]
      typical_course: Recurs unless the feet are treated.
      management: Topical antifungals and keeping dry.
  tinea_capitis:
    name: Tinea capitis
    synonyms: [scalp ringworm, ringworm of the scalp]
    parents: [dermatophytosis]
    icd10: B35.0
    importance: 2
    prevalence: uncommon
    age: [2, 12]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [scalp rash]
      usually: [patchy hair loss, scaly skin, scalp itching, broken hairs, hyphae on skin scraping, fungal hyphae]
      often: [postauricular or occipital lymphadenopathy, posterior cervical lymphadenopathy, boggy scalp mass, dandruff, skin redness, enlarging skin lesion]
      sometimes: [pustules, crusting, Wood lamp fluorescence, annular lesions, purulent skin drainage, scalp tenderness, scarring alopecia, itchy close contacts, smooth bald patch, follicular pustules, scaly advancing border]
      against: [exclamation point hairs]
    risk_factors: {African ancestry: 3, cat exposure: 2}
    script:
      epidemiology: School-age children.
      pathophysiology: Dermatophytes invade and weaken hair shafts.
      presentation: A school-age child has one or more itchy, scaly, slowly widening round bald patches on the scalp, with hairs snapped off as black dots and swollen glands at the back of the neck, sometimes a boggy tender lump oozing pus; plucked hairs show fungal spores.
      criteria: Fungus in plucked hairs.
      mimics: [alopecia_areata, seborrheic_dermatitis, trichotillomania]
      cant_miss_features: [kerion with scarring]
      typical_course: Persists without oral treatment.
      management: Oral terbinafine or griseofulvin.
  onychomycosis:
    name: Onychomycosis
    synonyms: [tinea unguium, fungal nail infection, nail fungus, toenail fungus, fungal toenail infection]
    parents: [dermatophytosis]
    icd10: B35.1
    importance: 1
    prevalence: common
    age: [30, 85]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [nail changes]
      usually: [thickened nails, discolored nails, subungual debris, hyphae on skin scraping, fungal hyphae]
      often: [onycholysis, brittle nails, toe web lesions, gradual onset, septate hyphae]
      sometimes: [toe pain, scaly skin, white nails, moccasin scaling, pain from tight shoes, hyperkeratosis]
      against: [nail pitting]
    risk_factors: {tinea_pedis: 5, diabetes_mellitus: 2, communal showers or sweaty footwear: 2}
    script:
      epidemiology: Increasingly common with age.
      pathophysiology: Dermatophytes invade the nail bed from its free edge.
      presentation: Over months or years one or more toenails, usually the big toe first, become thick, yellow-brown or white, brittle and crumbly from the free edge backward, lifting from the bed with chalky debris beneath; they are hard to trim, rub in shoes and often accompany athlete's foot.
      criteria: Fungus on microscopy or culture of clippings.
      mimics: [psoriasis, lichen_planus, melanoma]
      cant_miss_features: [a widening dark streak]
      typical_course: Slowly progressive.
      management: Oral terbinafine for three months.
  tinea_versicolor:
    name: Tinea versicolor
    synonyms: [pityriasis versicolor]
    parents: [fungal_skin_infection]
    icd10: B36.0
    importance: 1
    prevalence: common
    age: [13, 40]
    course: [weeks, months]
    findings:
      nearly_always: [truncal rash]
      usually: [hypopigmentation, macules, scaly skin, spaghetti and meatballs on scraping, fungal hyphae, yeast on microscopy]
      often: [patches that do not tan, hyperpigmentation, nonitchy rash, rash on arms, confluent rash, Wood lamp fluorescence, sharply demarcated lesion, coin-shaped lesions]
      sometimes: [itchy rash, salmon-colored rash, sweating, seasonal pattern, relapsing course, facial rash, worse with heat, oily skin]
      against: [depigmented patches, fever]
    risk_factors: {tropical travel: 2, heat exposure: 2, sun exposure: 2}
    script:
      epidemiology: Young adults in humid weather.
      pathophysiology: Malassezia overgrows and interferes with pigment.
      presentation: A teenager or young adult in hot humid weather notices many pale, tan or pink oval spots with fine powdery scale that merge over the upper back, chest, neck and shoulders, barely itch and stand out after a summer tan; a scraping shows short hyphae and round yeasts.
      criteria: Short hyphae and yeast clusters on a KOH scraping.
      mimics: [vitiligo, pityriasis_rosea, seborrheic_dermatitis]
      cant_miss_features: [numb patches]
      typical_course: Recurs, and color returns slowly.
      management: Ketoconazole or selenium sulfide shampoo.
  candidal_intertrigo:
    name: Candidal intertrigo
    synonyms: [cutaneous candidiasis, skin fold candidiasis, candida intertrigo]
    parents: [candidiasis, fungal_skin_infection, intertrigo]
    icd10: B37.2
    importance: 1
    prevalence: common
    age: [1m, 85]
    female_share: 0.58
    course: [days, weeks]
    findings:
      nearly_always: [skin redness]
      usually: [intertriginous rash, satellite lesions, itchy rash, pseudohyphae, rubbing moist skin folds]
      often: [skin maceration, groin rash, pustules, painful skin lesion, papules, diaper area rash, skin plaques, yeast on microscopy, symmetric rash]
      sometimes: [skin fissures, weeping skin, skin erosions, scaly skin, scrapable white oral plaques, unusual body odor, genital itching, sweating, worse with heat, anal itching]
      against: [rash sparing skin folds, fever]
    risk_factors: {obesity: 4, diabetes_mellitus: 3, antibiotic: 2}
    script:
      epidemiology: Infants and people with obesity or diabetes.
      pathophysiology: Candida overgrows in moist rubbing folds.
      presentation: A moist, shiny, beefy red, itchy or burning rash lies deep in the folds under the breasts, belly, armpits, groin or diaper of an obese or diabetic adult or a baby, with soggy cracked skin and small satellite spots and pustules beyond its edge; a scraping shows budding yeast.
      criteria: A fold rash with satellites or budding yeast.
      mimics: [tinea_cruris, diaper_dermatitis, erythrasma]
      cant_miss_features: [cellulitis]
      typical_course: Recurs while folds stay damp.
      management: Drying and topical nystatin or an azole.
  erythrasma:
    name: Erythrasma
    synonyms: [Corynebacterium minutissimum infection]
    parents: [skin_and_soft_tissue_infection]
    icd10: L08.1
    importance: 1
    prevalence: rare
    age: [25, 75]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [intertriginous rash]
      usually: [coral red fluorescence, hyperpigmentation, sharply demarcated lesion, scaly skin]
      often: [groin rash, toe web lesions, nonitchy rash, skin redness, macules, symmetric rash, rubbing moist skin folds]
      sometimes: [itchy rash, skin maceration, gram-positive rods, sweating, skin fissures]
      against: [hyphae on skin scraping, satellite lesions]
    risk_factors: {diabetes_mellitus: 3, obesity: 3}
    script:
      epidemiology: Adults with diabetes or in humid climates.
      pathophysiology: Corynebacteria in the surface layer make porphyrins.
      presentation: An overweight or diabetic adult has flat, sharply edged, finely wrinkled and scaly red-brown patches in the groin, armpits or toe webs with no central clearing; they cause little itch, ignore antifungal cream, show no hyphae and glow coral pink under a Wood lamp.
      criteria: Coral fluorescence.
      mimics: [tinea_cruris, candidal_intertrigo]
      cant_miss_features: [undiagnosed diabetes]
      typical_course: Chronic until treated.
      management: Topical clindamycin or oral erythromycin.
  scabies:
    name: Scabies
    synonyms: [Sarcoptes scabiei infestation, sarcoptic itch, scabies infestation]
    icd10: B86
    importance: 2
    prevalence: common
    age: [1, 80]
    course: [days, weeks, months]
    findings:
      nearly_always: [itchy rash]
      usually: [itching at night, papules, excoriations, finger web lesions, rash on hands]
      often: [burrows, itchy close contacts, generalized itching, truncal rash, rash on arms, groin rash, genital itching, mites on skin scraping, linear lesions, flexural rash, rash on wrists or ankles]
      sometimes: [vesicles, skin nodule, rash on palms and soles, sleep disturbance, pustules, rash on buttocks, eczematous rash, hyperkeratosis, eosinophils_absolute high, irritability, rash on legs, rash on feet, crusting, honey-colored crusts, no response to antihistamines, spongiosis, vesicles on sides of fingers, worse with heat, eosinophilic infiltrate, vesicles on a finger]
      against: [fever]
    risk_factors: {crowded living: 4, nursing home residence: 4, homelessness: 4, incarceration: 4, daycare attendance: 2}
    script:
      epidemiology: Spreads in households and institutions.
      pathophysiology: Mites burrow in the skin and provoke allergy.
      presentation: Relentless itch, worst at night, comes with small scratched red bumps and thin wavy gray lines in the finger webs, wrists, armpits, waistline and genitals; others at home itch too.
      criteria: Burrows or mites, or a typical rash with itchy contacts.
      mimics: [atopic_dermatitis, insect_bite_reaction, dermatitis_herpetiformis]
      cant_miss_features: [crusted scabies]
      typical_course: Persists until treated.
      management: Permethrin or ivermectin for all contacts, and laundering.
  head_lice:
    name: Head lice
    synonyms: [pediculosis capitis, head louse infestation, head lice infestation]
    parents: [pediculosis]
    icd10: B85.0
    importance: 1
    prevalence: common
    age: [3, 13]
    female_share: 0.68
    course: [days, weeks]
    findings:
      nearly_always: [nits]
      usually: [scalp itching]
      often: [excoriations, itchy close contacts, itching at night]
      sometimes: [postauricular or occipital lymphadenopathy, papules, scalp rash, crusting, sleep disturbance, sick contact, irritability, insect bite marks, posterior cervical lymphadenopathy, rash behind ears or in eyebrows]
      against: [patchy hair loss, fever]
    risk_factors: {daycare attendance: 2, crowded living: 2}
    script:
      epidemiology: Schoolchildren, by head contact.
      pathophysiology: Louse saliva causes itching.
      presentation: A schoolchild keeps scratching the scalp behind the ears and at the nape and feels something crawling; tiny white or brown oval eggs are glued firmly to hair shafts near the roots and will not flick off like dandruff, and sesame-sized insects are found on combing.
      criteria: A live louse on combing.
      mimics: [seborrheic_dermatitis, tinea_capitis]
      cant_miss_features: [secondary impetigo]
      typical_course: Persists until treated.
      management: Permethrin or dimethicone, repeated, with wet combing.
  insect_bite_reaction:
    name: Insect bite reaction
    synonyms: [papular urticaria, arthropod bite reaction, flea bites, mosquito bite reaction]
    icd10: L28.2
    importance: 1
    prevalence: common
    age: [1, 65]
    course: [hours, days]
    findings:
      nearly_always: [itching, skin lesion]
      usually: [itchy rash, papules, insect bite marks, insect bite, skin redness]
      often: [rash on legs, rash on arms, central punctum, wheals, excoriations, rash on wrists or ankles, relief with antihistamines, eosinophilic infiltrate]
      sometimes: [linear lesions, vesicles, edema, skin warmth, tense bullae, bites in rows, crusting, itchy close contacts, skin induration, hyperpigmentation, facial rash]
      against: [fever, burrows, dyspnea]
    risk_factors: {outdoor exposure: 3, cat exposure: 2, dog exposure: 2, cruise or hotel stay: 3, mosquito bites: 5, bedbug exposure: 20, flea or louse exposure: 8}
    script:
      epidemiology: Common in summer, with pets or after travel.
      pathophysiology: Insect saliva provokes a local allergic reaction.
      presentation: Very itchy red bumps or welts with a central dot appear in clusters or rows of three on exposed ankles, arms, face or neck, often noticed on waking, after a hotel stay, around pets or after time outside; they are scratched, may blister, and the patient is otherwise well.
      criteria: Grouped papules on exposed skin after likely exposure.
      mimics: [scabies, acute_urticaria, cellulitis]
      cant_miss_features: [anaphylaxis, spreading infection]
      typical_course: Fades in a week or two.
      management: Antihistamines, topical steroids and removal of the source.
  molluscum_contagiosum:
    name: Molluscum contagiosum
    synonyms: [molluscum, water warts]
    icd10: B08.1
    importance: 1
    prevalence: common
    age: [1, 25]
    course: [weeks, months]
    findings:
      nearly_always: [papules]
      usually: [umbilicated papules, dome-shaped lesion, skin-colored papules]
      often: [pearly papule, truncal rash, nonitchy rash, rash on arms, viral inclusion bodies, molluscum bodies, asymptomatic]
      sometimes: [itchy rash, facial rash, groin rash, rash on legs, eczematous rash, flexural rash, Koebner phenomenon, skin redness, sick contact, painless eyelid lump]
      rarely: [conjunctival follicles, eyelid nodule]
      against: [fever, painful skin lesion]
    risk_factors: {atopic_dermatitis: 2, swimming: 2, hiv_infection: 4, shaving or waxing: 2}
    script:
      epidemiology: Children and sexually active adults.
      pathophysiology: A poxvirus infects the epidermis.
      presentation: A well child has had for months clusters of small, smooth, firm, shiny, painless, pearly or flesh-colored dome-shaped bumps, each with a central dimple and waxy core, on the trunk, armpits and behind the knees; adults get them around the genitals, and biopsy shows large pink cytoplasmic inclusions.
      criteria: Typical umbilicated papules.
      mimics: [common_wart, varicella, cryptococcosis]
      cant_miss_features: [giant facial lesions suggesting HIV]
      typical_course: Clears within about a year.
      management: Waiting, cantharidin or curettage.
  common_wart:
    name: Common wart
    synonyms: [verruca vulgaris, viral wart, cutaneous wart, verruca, common warts, skin wart]
    icd10: B07.8
    importance: 1
    prevalence: common
    age: [5, 40]
    course: [weeks, months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [warty lesion, hyperkeratosis, papules]
      often: [black dots in lesion, rash on hands, skin-colored papules, rough scaly patch, rash on feet, nonitchy rash, sharply demarcated lesion, koilocytes]
      sometimes: [foot pain, pain with weight bearing, dome-shaped lesion, enlarging skin lesion, focal thick skin on foot, bleeding skin lesion, Koebner phenomenon, koilocytes in wart]
      rarely: [cutaneous horn]
      against: [fever, itchy rash]
    risk_factors: {swimming: 2, immunocompromised: 3, slaughterhouse or veterinary work: 3, nail biting or manicure: 3}
    script:
      epidemiology: Most frequent in schoolchildren.
      pathophysiology: Papillomavirus thickens the epidermis.
      presentation: Firm, rough, painless, cauliflower-like, flesh-colored or gray bumps grow over months on the fingers, around the nails, or on the knees; on the sole they are flat and feel like a pebble in the shoe. They interrupt the skin lines and show tiny black dots that bleed when pared.
      criteria: Typical appearance.
      mimics: [corns_and_calluses, molluscum_contagiosum, cutaneous_squamous_cell_carcinoma]
      cant_miss_features: [ulceration in an older adult]
      typical_course: Most clear within two years.
      management: Salicylic acid or cryotherapy.
  eczema_herpeticum:
    name: Eczema herpeticum
    synonyms: [Kaposi varicelliform eruption]
    icd10: B00.0
    importance: 4
    prevalence: rare
    age: [3m, 35]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [monomorphic punched-out erosions, vesicles, painful skin lesion, fever, crusting, facial rash, eczematous rash, multinucleated giant cells on Tzanck smear, herpes simplex detected in lesion]
      often: [malaise, lymphadenopathy, grouped vesicles, umbilicated papules, irritability, itchy rash, rapid progression, weeping skin, skin redness, viral inclusion bodies]
      sometimes: [eyelid swelling, pustules, poor feeding, red eye, lip vesicles, rash on arms, truncal rash, no response to antibiotics, honey-colored crusts, forehead or nose tip vesicles]
    risk_factors: {eczema: 30}
    script:
      epidemiology: Mostly young children with atopic dermatitis.
      pathophysiology: Herpes simplex spreads through a damaged barrier.
      presentation: A child's eczema suddenly worsens and becomes painful, with fever, swollen glands and crops of identical dimpled blisters that turn into small round punched-out bloody crusted holes on the face, neck and arms, often after contact with a cold sore; a smear shows multinucleated giant cells.
      criteria: Herpes simplex in lesions on eczematous skin.
      mimics: [impetigo, varicella, atopic_dermatitis]
      cant_miss_features: [keratitis, dissemination]
      typical_course: Heals in weeks with treatment.
      management: Immediate systemic acyclovir.
  herpetic_whitlow:
    name: Herpetic whitlow
    synonyms: [digital herpes simplex, herpes whitlow]
    icd10: B00.89
    importance: 2
    prevalence: rare
    age: [1, 45]
    female_share: 0.55
    course: [days]
    findings:
      nearly_always: [finger pain]
      usually: [vesicles on a finger, grouped vesicles, skin redness, painful skin lesion, herpes simplex detected in lesion]
      often: [paresthesia, pain before rash, multinucleated giant cells on Tzanck smear, skin tenderness, edema, tense swollen fingertip]
      sometimes: [fever, axillary lymphadenopathy, epitrochlear lymphadenopathy, red streaks, lip vesicles, oral ulcers, crusting, itching, episodic course, no response to antibiotics, lesion recurring at same site]
      against: [fluctuant swelling]
    risk_factors: {healthcare worker: 5, nail biting or manicure: 3}
    script:
      epidemiology: Thumb-sucking children and dental workers.
      pathophysiology: Herpes simplex enters broken finger skin.
      presentation: One fingertip of a dental worker, nurse or thumb-sucking child tingles and burns, then becomes red, swollen and very painful with a cluster of small clear blisters that merge and turn cloudy, while the pulp stays soft and holds no pus; it may recur in the same spot.
      criteria: Typical vesicles or viral PCR.
      mimics: [paronychia, felon, dyshidrotic_eczema]
      cant_miss_features: [spread to the eye]
      typical_course: Heals in three weeks and may recur.
      management: Cover it, consider acyclovir, and do not incise.
  surgical_site_infection:
    name: Surgical site infection
    synonyms: [postoperative wound infection, surgical wound infection, incisional infection, superficial surgical site infection, wound infection after surgery]
    icd10: T81.49XA
    importance: 3
    prevalence: common
    age: [18, 85]
    course: [days, weeks]
    needs: [recent surgery, inflamed surgical incision]
    findings:
      nearly_always: [inflamed surgical incision]
      usually: [skin redness, skin tenderness, purulent skin drainage, skin warmth, c_reactive_protein high, positive wound culture]
      often: [fever, white_blood_cells high, skin induration, edema, malaise, poor wound healing, Staphylococcus aureus isolated, low-grade fever, bacteria on Gram stain, gram-positive cocci, gram-positive cocci in clusters]
      sometimes: [wound dehiscence, fluctuant swelling, chills, tachycardia, spreading redness, abdominal pain, foul smelling wound, coagulase-negative staphylococci isolated]
      against: [soft tissue crepitus, pain out of proportion]
    risk_factors: {diabetes_mellitus: 2, obesity: 2, smoking: 1.5, corticosteroid: 2}
    script:
      epidemiology: Complicates a few percent of operations, most after bowel or emergency surgery.
      pathophysiology: Skin or gut bacteria seeded at surgery multiply in the wound.
      presentation: Five to ten days after an operation the incision hurts more instead of less and becomes red, warm, swollen and firm around the stitches or staples, then leaks cloudy fluid or pus and may gape, with mild fever.
      criteria: Pus or inflammation at the incision within thirty days.
      mimics: [cellulitis, necrotizing_fasciitis, intra_abdominal_abscess, allergic_contact_dermatitis]
      cant_miss_features: [dusky skin or crepitus, fascial dehiscence]
      typical_course: Heals over weeks once drained.
      management: Open and drain the wound, with antibiotics for cellulitis or systemic signs.
  pubic_lice:
    name: Pubic lice
    synonyms: [pediculosis pubis, crab lice, phthiriasis, Pthirus pubis infestation]
    parents: [sexually_transmitted_infection, pediculosis]
    icd10: B85.3
    importance: 1
    prevalence: rare
    age: [16, 45]
    course: [days, weeks]
    findings:
      nearly_always: [lice in pubic hair]
      usually: [genital itching, nits, sexually active]
      often: [itching at night, excoriations, papules, groin rash, itchy close contacts]
      sometimes: [macules, inguinal lymphadenopathy, eyelid crusting, anal itching]
      against: [fever, burrows, genital ulcer]
    risk_factors: {multiple sexual partners: 4}
    script:
      epidemiology: Sexually active young adults.
      pathophysiology: Pthirus pubis grips coarse hair and feeds on blood.
      presentation: Intense itching of the pubic area, worse at night, weeks after a new partner, with tiny tan crab-like insects and eggs stuck to the base of the hairs, blue-gray spots on the lower belly and thighs and rust-colored specks in the underwear.
      criteria: Lice or nits on coarse hair.
      mimics: [scabies, tinea_cruris, folliculitis]
      cant_miss_features: [other sexually transmitted infections]
      typical_course: Persists until treated.
      management: Permethrin, laundering and partner treatment.
  ecthyma_gangrenosum:
    name: Ecthyma gangrenosum
    parents: [skin_and_soft_tissue_infection]
    icd10: L08.89
    importance: 5
    prevalence: very_rare
    age: [1, 78]
    course: [hours, days]
    findings:
      nearly_always: [skin lesion]
      usually: [fever, eschar, skin necrosis, Pseudomonas isolated, skin redness, rapid progression, gram-negative rods, positive wound culture]
      often: [hemorrhagic bullae, skin ulcer, positive blood culture, neutrophils_absolute low, tachycardia, skin induration, toxic appearance, chills, violaceous lesions, painless skin ulcer]
      sometimes: [hypotension, pustules, rash on buttocks, groin rash, rash on legs, leg ulcer, dusky skin lesions]
    risk_factors: {severe neutropenia: 30, chemotherapy: 15, leukemia: 15, immunocompromised: 8, burn injury: 5}
    script:
      epidemiology: Neutropenic and other immunocompromised patients.
      pathophysiology: Pseudomonas invades vessel walls and infarcts the skin.
      presentation: A feverish patient on chemotherapy has painless red spots on the buttocks, groin, armpits or limbs that within a day turn into bloody blisters and then punched-out ulcers with a gray-black center and a red halo.
      criteria: Typical lesions with blood or tissue culture.
      mimics: [pyoderma_gangrenosum, necrotizing_fasciitis, cutaneous_anthrax]
      cant_miss_features: [septic shock]
      typical_course: Often fatal if treatment is delayed.
      management: Immediate antipseudomonal antibiotics.
  bullous_impetigo:
    name: Bullous impetigo
    synonyms: [staphylococcal bullous impetigo]
    parents: [impetigo, staphylococcus_aureus_infection]
    icd10: L01.03
    importance: 2
    prevalence: uncommon
    age: [0, 8]
    course: [days]
    findings:
      nearly_always: [blisters]
      usually: [flaccid bullae, skin erosions, collarette scale, crusting, Staphylococcus aureus isolated]
      often: [truncal rash, diaper area rash, itching, weeping skin, gram-positive cocci in clusters, subcorneal cleavage, vesicles]
      sometimes: [fever, facial rash, skin sloughing, honey-colored crusts]
      against: [Nikolsky sign, mucosal erosions, toxic appearance]
    risk_factors: {daycare attendance: 2, atopic_dermatitis: 2}
    script:
      epidemiology: Infants and young children.
      pathophysiology: Local staphylococcal exfoliative toxin cleaves desmoglein 1.
      presentation: A well young child has small blisters on the trunk, diaper area or limbs that enlarge into flaccid bullae of clear then cloudy yellow fluid. They burst, leaving shiny round erosions with a collar of scale and a thin brown varnish-like crust.
      criteria: Clinical, with culture of blister fluid.
      mimics: [staphylococcal_scalded_skin_syndrome, varicella, thermal_burn]
      cant_miss_features: [widespread peeling]
      typical_course: Heals without scars.
      management: Antistaphylococcal antibiotics.
  ecthyma:
    name: Ecthyma
    synonyms: [ulcerative impetigo, streptococcal ecthyma]
    parents: [skin_and_soft_tissue_infection]
    icd10: L08.0
    importance: 2
    prevalence: rare
    age: [3, 75]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [skin ulcer]
      usually: [ulcer beneath thick crust, punched-out ulcer, crusting, rash on legs, painful skin lesion, group A streptococcus detected, leg ulcer, positive wound culture]
      often: [pustules, purulent skin drainage, regional lymphadenopathy, skin redness, Staphylococcus aureus isolated, painful skin ulcer, gram-positive cocci in chains]
      sometimes: [fever, skin scarring, honey-colored crusts, eschar]
      against: [severe neutropenia]
    risk_factors: {homelessness: 4, insect bite: 3, tropical travel: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Favored by poor hygiene and humid heat.
      pathophysiology: Streptococcal infection erodes through the epidermis.
      presentation: Neglected bites or scratches on the shins become pustules and then thick, adherent gray-yellow crusts. Lifting a crust reveals a tender, punched-out, pus-filled ulcer with a raised violet rim. The patient is otherwise well, and the sores heal slowly with scars.
      criteria: Clinical, with culture.
      mimics: [impetigo, ecthyma_gangrenosum, cutaneous_leishmaniasis]
      cant_miss_features: [spreading cellulitis]
      typical_course: Scars over weeks.
      management: Oral antibiotics and wound care.
  carbuncle:
    name: Carbuncle
    synonyms: [carbunculosis]
    parents: [skin_abscess, staphylococcus_aureus_infection]
    icd10: L02.93
    importance: 3
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [painful skin lesion, skin redness]
      usually: [several draining heads, purulent skin drainage, tender mass, skin induration, Staphylococcus aureus isolated, lump on back neck or scalp, gram-positive cocci in clusters, positive wound culture]
      often: [fever, malaise, fluctuant swelling, skin warmth, white_blood_cells high, follicular pustules, lump coming to a head]
      sometimes: [chills, regional lymphadenopathy, skin necrosis, facial boil, recurrent skin abscesses]
    risk_factors: {diabetes_mellitus: 4, obesity: 2}
    script:
      epidemiology: Older men, especially with diabetes.
      pathophysiology: Staphylococcal abscesses of adjacent follicles merge.
      presentation: A diabetic man has a large, hot, very painful, firm red swelling on the nape, back or thigh, made of a cluster of boils that discharge pus through several openings like a sieve. He feels feverish and generally unwell.
      criteria: Clinical.
      mimics: [epidermoid_cyst, hidradenitis_suppurativa, cellulitis]
      cant_miss_features: [sepsis]
      typical_course: Heals with a scar.
      management: Drainage and antibiotics.
  hot_tub_folliculitis:
    name: Hot tub folliculitis
    synonyms: [Pseudomonas folliculitis, spa pool folliculitis, hot tub rash, Pseudomonas aeruginosa folliculitis]
    parents: [folliculitis]
    icd10: L73.8
    importance: 1
    prevalence: rare
    age: [4, 55]
    course: [hours, days]
    findings:
      nearly_always: [rash, hot tub exposure]
      usually: [follicular pustules, follicular papules, itchy rash, truncal rash, Pseudomonas isolated]
      often: [rash under swimsuit, rash on buttocks, skin tenderness, malaise, swimming, rash sparing palms and soles, itchy close contacts]
      sometimes: [low-grade fever, ear pain, axillary lymphadenopathy]
      against: [burrows]
    script:
      epidemiology: Clusters among users of poorly chlorinated tubs.
      pathophysiology: Pseudomonas invades waterlogged follicles.
      presentation: One or two days after soaking in a hot tub, whirlpool or heated pool, itchy, tender red papules and pustules centered on hair follicles erupt over the trunk and buttocks, densest under the bathing suit. Companions have the same rash.
      criteria: Clinical.
      mimics: [insect_bite_reaction, scabies]
      cant_miss_features: [immunosuppression]
      typical_course: Clears within two weeks.
      management: Observation; ciprofloxacin if severe.
  plantar_wart:
    name: Plantar wart
    synonyms: [verruca plantaris, plantar verruca, plantar warts, foot wart]
    parents: [common_wart]
    icd10: B07.0
    importance: 1
    prevalence: common
    age: [6, 40]
    course: [weeks, months]
    findings:
      nearly_always: [wart on sole]
      usually: [black dots in lesion, hyperkeratosis, foot pain, pain with weight bearing, focal thick skin on foot]
      often: [papules, forefoot pain, painful skin lesion, gradual onset]
      sometimes: [heel pain, enlarging skin lesion, koilocytes in wart, pain from tight shoes]
      against: [skin lines preserved in lesion, fever]
    risk_factors: {communal showers or sweaty footwear: 3, swimming: 2}
    script:
      epidemiology: Schoolchildren and young adults.
      pathophysiology: Human papillomavirus infects the thick skin of the sole.
      presentation: A rough, flat, thickened spot on the heel or ball of the foot hurts like a pebble in the shoe, and more when pinched sideways. It interrupts the skin lines, and paring reveals black dots of thrombosed capillaries with pinpoint bleeding.
      criteria: Clinical.
      mimics: [corns_and_calluses, acral_lentiginous_melanoma]
      cant_miss_features: [ulceration]
      typical_course: Most clear within two years.
      management: Salicylic acid or cryotherapy.
  kerion:
    name: Kerion
    synonyms: [kerion celsi, inflammatory tinea capitis]
    parents: [tinea_capitis]
    icd10: B35.0
    importance: 3
    prevalence: rare
    age: [2, 12]
    female_share: 0.4
    course: [weeks]
    findings:
      nearly_always: [boggy scalp mass]
      usually: [patchy hair loss, pustules, purulent skin drainage, scalp tenderness, crusting, postauricular or occipital lymphadenopathy, hyphae on skin scraping]
      often: [broken hairs, scalp itching, scaly skin, no response to antibiotics, posterior cervical lymphadenopathy, weeping skin, fungal hyphae, follicular pustules]
      sometimes: [fever, scarring alopecia, several draining heads]
    risk_factors: {animal contact: 3, African ancestry: 2}
    script:
      epidemiology: Children, often after animal contact.
      pathophysiology: An intense immune response to scalp dermatophytes.
      presentation: A child's scaly scalp patch swells into a tender, boggy, raised mass studded with pustules, oozing pus and matted with crust. Hairs fall out or slide out easily, the occipital nodes are enlarged, and antibiotics have made no difference.
      criteria: Microscopy and fungal culture.
      mimics: [skin_abscess, impetigo]
      cant_miss_features: [scarring]
      typical_course: May leave permanent baldness.
      management: Oral griseofulvin or terbinafine.
  candidal_diaper_dermatitis:
    name: Candidal diaper dermatitis
    synonyms: [Candida diaper rash, yeast diaper rash, diaper candidiasis, monilial diaper dermatitis]
    parents: [diaper_dermatitis, candidiasis, fungal_skin_infection]
    icd10: B37.2
    importance: 1
    prevalence: common
    age: [2w, 2]
    course: [days, weeks]
    findings:
      nearly_always: [diaper area rash]
      usually: [beefy red rash in diaper folds, satellite lesions, intertriginous rash, skin redness, papules, pseudohyphae]
      often: [pustules, sharply demarcated lesion, groin rash, irritability, scaly skin, perianal redness]
      sometimes: [scrapable white oral plaques, diarrhea, skin erosions]
      against: [rash sparing skin folds, fever]
    risk_factors: {antibiotic: 3}
    script:
      epidemiology: Infants, often after antibiotics.
      pathophysiology: Candida overgrows in warm occluded skin.
      presentation: An infant's diaper rash has lasted over three days despite barrier cream. It is beefy red with a sharp scaly edge, runs deep into the groin creases, and is ringed by satellite papules and pustules. There may be oral thrush.
      criteria: Clinical.
      mimics: [seborrheic_dermatitis, perianal_streptococcal_dermatitis, zinc_deficiency]
      cant_miss_features: [poor growth]
      typical_course: Clears in a week with treatment.
      management: Topical nystatin or an azole.
  perianal_streptococcal_dermatitis:
    name: Perianal streptococcal dermatitis
    synonyms: [perianal strep, perianal streptococcal cellulitis, streptococcal perianal dermatitis]
    parents: [skin_and_soft_tissue_infection]
    icd10: L08.89
    importance: 2
    prevalence: rare
    age: [6m, 10]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [bright red perianal ring]
      usually: [anal itching, pain on defecation, sharply demarcated lesion, group A streptococcus detected, perianal redness]
      often: [anal pain, blood in stool, constipation, tear in anal canal, stool withholding, itching]
      sometimes: [anal discharge, diaper area rash, sore throat, blood on toilet paper]
      against: [satellite lesions, positive tape test]
    risk_factors: {recent sore throat: 3, sick contact: 2}
    script:
      epidemiology: Young children, mostly boys.
      pathophysiology: Group A streptococci infect perianal skin.
      presentation: A young child has an itchy, sore bottom, cries on passing stool and holds it back, with streaks of blood. A bright red, moist, sharply demarcated ring surrounds the anus, with small fissures. A family member recently had strep throat.
      criteria: Perianal swab.
      mimics: [enterobiasis, anal_fissure, candidal_diaper_dermatitis]
      cant_miss_features: [spreading redness]
      typical_course: Responds quickly but may recur.
      management: Oral beta-lactam.
  crusted_scabies:
    name: Crusted scabies
    synonyms: [Norwegian scabies, hyperkeratotic scabies]
    parents: [scabies]
    icd10: B86
    importance: 3
    prevalence: very_rare
    age: [30, 90]
    course: [weeks, months]
    findings:
      nearly_always: [crusting, mites on skin scraping]
      usually: [thick crusts teeming with mites, hyperkeratosis, scaly skin, rash on hands, skin plaques]
      often: [itching, skin fissures, thickened nails, itchy close contacts, scalp rash, generalized rash, eosinophils_absolute high, finger web lesions, subungual debris]
      sometimes: [erythroderma, burrows, palmoplantar keratoderma]
    risk_factors: {immunocompromised: 10, hiv_infection: 8, nursing home residence: 6, dementia: 3}
    script:
      epidemiology: Immunosuppressed or frail people.
      pathophysiology: Mites multiply unchecked into millions.
      presentation: An immunosuppressed or institutionalized patient develops thick, gray-yellow, crumbling, fissured crusts on the hands, feet, elbows and scalp, with thickened nails and surprisingly little itch. Steroid creams make it worse, the caregivers are all itching, and scrapings teem with mites.
      criteria: Skin scraping.
      mimics: [psoriasis, exfoliative_dermatitis]
      cant_miss_features: [sepsis]
      typical_course: Causes outbreaks.
      management: Isolation, ivermectin and permethrin.
  bedbug_bites:
    name: Bedbug bites
    synonyms: [bed bug bites, cimicosis, bedbug infestation]
    parents: [insect_bite_reaction]
    icd10: B88.8
    importance: 1
    prevalence: uncommon
    age: [3, 70]
    course: [days, weeks]
    findings:
      nearly_always: [itchy rash]
      usually: [bites in rows, papules, insect bite marks, bedbug exposure, rash on arms]
      often: [central punctum, wheals, worse in the morning, excoriations, itchy close contacts, rash on legs, linear lesions]
      sometimes: [facial rash, vesicles, rash on wrists or ankles]
      against: [burrows, finger web lesions, fever]
    risk_factors: {cruise or hotel stay: 5, homelessness: 4, crowded living: 2}
    script:
      epidemiology: Hotels, shelters and apartments.
      pathophysiology: Hypersensitivity to the saliva of Cimex.
      presentation: After a hotel stay, a move or a secondhand mattress, the patient wakes each morning with new itchy red bumps in lines or clusters of three on the exposed arms, neck and face, each with a central dot. The sheets show blood specks.
      criteria: Finding the bugs.
      mimics: [scabies, acute_urticaria]
      cant_miss_features: [secondary infection]
      typical_course: Each bite fades in a week.
      management: Extermination and topical steroid.
  pseudofolliculitis_barbae:
    name: Pseudofolliculitis barbae
    synonyms: [razor bumps, shaving bumps, pseudofolliculitis]
    icd10: L73.1
    importance: 1
    prevalence: uncommon
    age: [15, 50]
    female_share: 0.1
    course: [weeks, months, years]
    findings:
      nearly_always: [ingrown beard hairs, shaving or waxing]
      usually: [papules, facial rash]
      often: [pustules, hyperpigmentation, itching, skin tenderness, relapsing course, follicular pustules]
      sometimes: [raised scar, groin rash]
      against: [comedones, fever, hyphae on skin scraping]
    risk_factors: {African ancestry: 8}
    script:
      epidemiology: Men with tightly curled hair.
      pathophysiology: Cut hairs curve back into the skin and inflame it.
      presentation: A man with tightly curled hair who must shave closely has firm, tender, itchy, dark papules and pustules on the beard area and front of the neck. Hairs can be seen looping back into the skin, and it clears when he grows a beard.
      criteria: Clinical.
      mimics: [folliculitis, acne_vulgaris]
      cant_miss_features: [keloids]
      typical_course: Persists while shaving continues.
      management: Stop close shaving.
