format: 1
category: dermatology
findings:
  rapidly spreading redness: {is: spreading redness, rate: rare, wordings: [rapidly spreading/advancing/expanding erythema/swelling, erythema spread hours, erythema beyond marked line/border]}
  raised border of redness: {is: [skin redness, sharply demarcated lesion], rate: rare, wordings: [raised sharply/well demarcated erythema, erythema raised border/edge/margin, fiery red plaque]}
  dishwater wound drainage: {by: skin_exam, rate: very_rare, wordings: [dishwater fluid/pus/discharge, thin gray wound drainage, watery brown wound discharge, foul-smelling wound drainage/discharge]}
  soft tissue crepitus: {by: skin_exam, rate: very_rare, wordings: [crepitus wound/skin/thigh/leg/calf, crackling under skin, crepitant swelling]}
  follicular pustules: {is: [pustules, follicular papules], rate: uncommon, wordings: [pustules/pimples/bumps hair follicles, pustules pierced/central hair, perifollicular pustules, bumps after shaving]}
  tense swollen fingertip: {is: finger pain, rate: rare, wordings: [swollen fingertip, finger pulp/pad swelling, throbbing fingertip]}
  vesicles on a finger: {is: vesicles, rate: rare, wordings: [blisters/vesicles fingertip/thumb, vesicles distal finger/phalanx]}
  scaly advancing border: {is: [annular lesions, scaly skin], rate: uncommon, wordings: [scaly border/edge/rim, active/advancing border scale, scaly central clearing, ring-shaped scaly]}
  subungual debris: {is: nail changes, rate: uncommon, wordings: [subungual hyperkeratosis, crumbly/crumbling nails/toenails, debris under nail]}
  boggy scalp mass: {is: scalp rash, rate: very_rare, wordings: [kerion, boggy scalp plaque/swelling, black dots scalp]}
  spaghetti and meatballs on scraping: {is: hyphae on skin scraping, rate: rare, wordings: [spaghetti meatballs, short hyphae round spores/yeast, Malassezia]}
  patches that do not tan: {is: hypopigmentation, rate: rare, wordings: [patches/spots/areas not tan, patches/spots noticeable after tanning/sun]}
  coral red fluorescence: {is: Wood lamp fluorescence, rate: very_rare, wordings: [coral-red/coral-pink fluorescence/Wood, coral fluorescence]}
  itchy close contacts: {is: sick contact, rate: uncommon, wordings: [family/partner/roommate/sibling/wife/husband also itching, household members itchy, similar itching family/partner/roommate/sibling]}
  mites on skin scraping: {by: lesion_swab, rate: very_rare, wordings: [mites/scybala scraping/microscopy, Sarcoptes, mite eggs feces]}
  black dots in lesion: {is: skin lesion, rate: rare, wordings: [thrombosed capillaries, black dots/specks wart/papule/sole, interrupts skin lines]}
  monomorphic punched-out erosions: {is: skin erosions, rate: very_rare, wordings: [punched-out erosions/vesicles, monomorphic vesicles/erosions, hemorrhagic crusts eczema]}
  probe to bone: {is: skin ulcer, rate: rare, wordings: [probes to bone, exposed bone ulcer]}
diseases:
  cellulitis:
    name: Cellulitis
    synonyms: [bacterial cellulitis, acute cellulitis]
    icd10: L03.90
    importance: 3
    prevalence: common
    age: [15, 85]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [skin warmth, skin tenderness, spreading redness, poorly demarcated redness, edema, painful skin lesion, c_reactive_protein high]
      often: [unilateral leg swelling, leg pain, fever, white_blood_cells high, skin induration, skin wound, malaise, rash on legs]
      sometimes: [chills, red streaks, tender lymphadenopathy, tachycardia, blisters, arm swelling, purulent skin drainage, toe web lesions, fatigue]
      against: [pain out of proportion, soft tissue gas, bilateral leg swelling, noncompressible vein]
    risk_factors: {diabetes_mellitus: 2, obesity: 2, lymphedema: 6, tinea_pedis: 3, chronic_venous_insufficiency: 3, injection drug use: 3, insect bite: 3, animal bite: 4}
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
    icd10: A46
    importance: 3
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [raised border of redness, sharply demarcated lesion, fever, skin warmth, skin tenderness, chills, edema, spreading redness, white_blood_cells high, c_reactive_protein high]
      often: [malaise, facial redness, rash on legs, tender lymphadenopathy, sudden onset, painful skin lesion, skin induration, skin plaques]
      sometimes: [facial swelling, headache, blisters, red streaks, unilateral leg swelling, skin wound, nausea]
      against: [poorly demarcated redness]
    risk_factors: {lymphedema: 6, tinea_pedis: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Older adults, on the leg or face.
      pathophysiology: Group A streptococci infect the upper dermis and lymphatics.
      presentation: Abrupt fever and shivering precede a fiery red, shiny, hot, tender, raised plaque with a sharp step-like edge and orange-peel surface on the cheek, ear or shin.
      criteria: A raised, sharply bordered red plaque with fever.
      mimics: [cellulitis, allergic_contact_dermatitis, herpes_zoster]
      cant_miss_features: [necrosis, orbital spread]
      typical_course: Responds quickly but recurs.
      management: Penicillin and elevation.
  impetigo:
    name: Impetigo
    synonyms: [impetigo contagiosa, school sores, nonbullous impetigo]
    icd10: L01.00
    importance: 2
    prevalence: common
    age: [1, 14]
    course: [days, weeks]
    findings:
      nearly_always: [rash]
      usually: [honey-colored crusts, facial rash, skin redness]
      often: [perioral rash, vesicles, pustules, skin erosions, weeping skin, itchy rash, papules, Staphylococcus aureus isolated]
      sometimes: [flaccid bullae, regional lymphadenopathy, rash on arms, rash on legs, painful skin lesion, collarette scale, gram-positive cocci]
      rarely: [fever]
      against: [toxic appearance, oral ulcers]
    risk_factors: {daycare attendance: 2, atopic_dermatitis: 3, sick contact: 2, insect bite: 2}
    script:
      epidemiology: Young children in warm weather.
      pathophysiology: Staphylococci or streptococci infect the surface of the epidermis.
      presentation: A well child has red sores around the nose and mouth that blister, ooze and dry into golden honey-colored crusts, spreading by scratching and to playmates.
      criteria: Typical crusted erosions.
      mimics: [herpes_labialis, eczema_herpeticum, atopic_dermatitis]
      cant_miss_features: [later dark urine and edema]
      typical_course: Heals in two weeks without scars.
      management: Topical mupirocin, or cephalexin if extensive.
  skin_abscess:
    name: Skin abscess
    synonyms: [cutaneous abscess, furuncle, boil, carbuncle, soft tissue abscess]
    icd10: L02.91
    importance: 2
    prevalence: common
    age: [10, 65]
    female_share: 0.47
    course: [days]
    findings:
      nearly_always: [skin redness]
      usually: [fluctuant swelling, tender mass, painful skin lesion, skin warmth, skin tenderness, Staphylococcus aureus isolated]
      often: [purulent skin drainage, skin induration, tender red nodules, subcutaneous mass, enlarging mass, gram-positive cocci in clusters]
      sometimes: [fever, pustules, regional lymphadenopathy, white_blood_cells high, nodules in axillae or groin, recurrent skin abscesses]
    risk_factors: {injection drug use: 6, diabetes_mellitus: 2, obesity: 1.5, incarceration: 2}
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
    synonyms: [bacterial folliculitis, superficial folliculitis]
    icd10: L73.9
    importance: 1
    prevalence: common
    age: [12, 55]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [rash]
      usually: [follicular pustules, follicular papules, itchy rash, skin redness]
      often: [truncal rash, rash on legs, rash on buttocks, painful skin lesion]
      sometimes: [facial rash, scalp rash, crusting, groin rash]
      against: [comedones, high fever]
    risk_factors: {hot tub exposure: 20, diabetes_mellitus: 1.5, obesity: 1.5}
    script:
      epidemiology: Follows shaving, sweating or hot tubs.
      pathophysiology: Staphylococci or Pseudomonas infect hair follicles.
      presentation: Crops of small itchy or tender red bumps and pustules, each centered on a hair, appear in the beard, thighs, buttocks or under a swimsuit.
      criteria: Pustules centered on follicles.
      mimics: [acne_vulgaris, miliaria, keratosis_pilaris]
      cant_miss_features: [progression to abscess]
      typical_course: Clears in a week or two.
      management: Antiseptic washes and topical antibiotics.
  necrotizing_fasciitis:
    name: Necrotizing fasciitis
    synonyms: [necrotizing soft tissue infection, flesh-eating disease]
    icd10: M72.6
    importance: 5
    prevalence: rare
    age: [30, 80]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [skin redness, skin tenderness, c_reactive_protein high]
      usually: [pain out of proportion, severe pain, fever, edema, rapidly spreading redness, tachycardia, white_blood_cells high, toxic appearance, limb pain, skin warmth, rapid progression]
      often: [hemorrhagic bullae, skin necrosis, violaceous lesions, soft tissue crepitus, soft tissue gas, hypotension, skin induration, skin wound, lactate high, sodium low, creatinine high, creatine_kinase high, unilateral leg swelling, chills]
      sometimes: [dishwater wound drainage, confusion, numbness, vomiting, no response to antibiotics, positive blood culture, gram-positive cocci in chains]
    risk_factors: {diabetes_mellitus: 4, injection drug use: 5, recent surgery: 3, cirrhosis: 3, immunocompromised: 2}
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
    synonyms: [Ritter disease, SSSS]
    icd10: L00
    importance: 4
    prevalence: rare
    age: [0, 6]
    course: [hours, days]
    findings:
      nearly_always: [skin redness]
      usually: [Nikolsky sign, skin tenderness, flaccid bullae, skin sloughing, fever, irritability, erythroderma, desquamation]
      often: [perioral rash, crusting, flexural rash, poor feeding, Staphylococcus aureus isolated, generalized rash]
      sometimes: [purulent eye discharge, dehydration, white_blood_cells high, recent respiratory infection, sandpaper rash]
      against: [mucosal erosions, oral ulcers, target lesions]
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
    synonyms: [acute paronychia, nail fold infection]
    icd10: L03.019
    importance: 2
    prevalence: common
    age: [5, 65]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [nail fold swelling]
      usually: [finger pain, skin redness, skin tenderness]
      often: [purulent skin drainage, fluctuant swelling, skin warmth, painful skin lesion]
      sometimes: [toe pain, nail changes, thumb pain, skin wound]
      against: [grouped vesicles, high fever]
    risk_factors: {frequent wet work: 3, diabetes_mellitus: 1.5}
    script:
      epidemiology: Follows nail biting, hangnails or manicures.
      pathophysiology: Bacteria enter between the nail and its fold.
      presentation: The skin beside a fingernail becomes red, swollen and throbbing, and a bead of yellow pus collects at the cuticle.
      criteria: An inflamed tender nail fold.
      mimics: [felon, herpetic_whitlow, ingrown_toenail]
      cant_miss_features: [spread to pulp or tendon sheath]
      typical_course: Settles in days once drained.
      management: Warm soaks, drainage and sometimes antibiotics.
  felon:
    name: Felon
    synonyms: [pulp space infection, finger pulp abscess]
    icd10: L03.019
    importance: 3
    prevalence: rare
    age: [15, 65]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [finger pain, tense swollen fingertip]
      usually: [skin redness, skin tenderness, skin warmth, severe pain]
      often: [puncture wound, fluctuant swelling, night pain]
      sometimes: [fever, purulent skin drainage]
      against: [vesicles]
    risk_factors: {diabetes_mellitus: 2}
    script:
      epidemiology: Follows a splinter or finger prick.
      pathophysiology: Pus builds up in the closed compartments of the pulp.
      presentation: The pad of one fingertip is tense, red and throbbing enough to prevent sleep, with swelling that stops at the last joint crease.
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
      usually: [skin wound, tender lymphadenopathy, fever, skin tenderness]
      often: [chills, malaise, arm pain, axillary lymphadenopathy, skin warmth, white_blood_cells high]
      sometimes: [headache, inguinal lymphadenopathy, tachycardia]
      against: [palpable venous cord]
    script:
      epidemiology: Complicates wounds of the hand or foot.
      pathophysiology: Streptococci ascend the lymphatic channels.
      presentation: A tender red line runs up the arm or leg from an infected cut or blister toward sore swollen glands, with fever and chills.
      criteria: Linear redness leading from a wound to nodes.
      mimics: [superficial_thrombophlebitis, cellulitis, sporotrichosis]
      cant_miss_features: [sepsis]
      typical_course: Spreads within hours.
      management: Prompt antistreptococcal antibiotics.
  tinea_corporis:
    name: Tinea corporis
    synonyms: [ringworm, body ringworm, tinea circinata]
    parents: [dermatophytosis]
    icd10: B35.4
    importance: 1
    prevalence: common
    age: [3, 55]
    course: [days, weeks, months]
    findings:
      nearly_always: [scaly skin, hyphae on skin scraping]
      usually: [annular lesions, scaly advancing border, itchy rash, skin redness, enlarging skin lesion, sharply demarcated lesion]
      often: [skin plaques, truncal rash, rash on arms, coin-shaped lesions, expanding annular rash]
      sometimes: [rash on legs, facial rash, papules, pustules]
      against: [fever]
    risk_factors: {cat exposure: 3, dog exposure: 2, athlete: 3, topical corticosteroid: 2, diabetes_mellitus: 1.5}
    script:
      epidemiology: Spread by pets, wrestling and close contact.
      pathophysiology: Dermatophytes grow outward in the stratum corneum.
      presentation: An itchy round red patch slowly widens into a ring with a raised scaly edge and a clearing center; a KOH scraping shows branching segmented hyphae.
      criteria: Hyphae from the edge of a scaly ring.
      mimics: [nummular_eczema, granuloma_annulare, pityriasis_rosea, psoriasis]
      cant_miss_features: [extensive disease suggesting immunodeficiency]
      typical_course: Spreads until treated.
      management: Topical terbinafine or an azole.
  tinea_pedis:
    name: Tinea pedis
    synonyms: [athlete's foot, foot ringworm]
    parents: [dermatophytosis]
    icd10: B35.3
    importance: 1
    prevalence: common
    age: [14, 70]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [rash on feet]
      usually: [toe web lesions, itchy rash, scaly skin, hyphae on skin scraping]
      often: [skin maceration, skin fissures, skin redness, desquamation]
      sometimes: [vesicles, hyperkeratosis, thickened nails, discolored nails, unusual body odor, painful skin lesion, dry skin]
      against: [fever]
    risk_factors: {athlete: 3, swimming: 2, diabetes_mellitus: 1.5}
    script:
      epidemiology: Common in those who use closed shoes and shared showers.
      pathophysiology: Dermatophytes colonize warm damp skin.
      presentation: The skin between the outer toes is itchy, white, soggy, peeling and cracked, or the soles are dry and scaly in a moccasin pattern.
      criteria: Typical scale with hyphae.
      mimics: [dyshidrotic_eczema, erythrasma, psoriasis]
      cant_miss_features: [cellulitis]
      typical_course: Often recurs.
      management: Topical terbinafine and dry footwear.
  tinea_cruris:
    name: Tinea cruris
    synonyms: [jock itch, groin ringworm]
    parents: [dermatophytosis]
    icd10: B35.6
    importance: 1
    prevalence: common
    age: [14, 60]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [groin rash]
      usually: [itchy rash, scaly skin, scaly advancing border, skin redness, sharply demarcated lesion, hyphae on skin scraping]
      often: [annular lesions, skin plaques, intertriginous rash, genital itching]
      sometimes: [rash on buttocks, hyperpigmentation, toe web lesions]
      against: [satellite lesions, coral red fluorescence]
    risk_factors: {athlete: 3, obesity: 2, tinea_pedis: 4}
    script:
      epidemiology: Mostly men who sweat heavily.
      pathophysiology: Dermatophytes spread from the feet to the groin.
      presentation: An itchy red-brown patch with a curved scaly edge spreads from the groin crease down the inner thighs, sparing the scrotum.
      criteria: A scaly border containing hyphae.
      mimics: [candidal_intertrigo, erythrasma, psoriasis]
      cant_miss_features: [pain and swelling with fever]
      typical_course: Recurs unless the feet are treated.
      management: Topical antifungals and keeping dry.
  tinea_capitis:
    name: Tinea capitis
    synonyms: [scalp ringworm]
    parents: [dermatophytosis]
    icd10: B35.0
    importance: 2
    prevalence: uncommon
    age: [2, 12]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [scalp rash]
      usually: [patchy hair loss, scaly skin, scalp itching, broken hairs, hyphae on skin scraping]
      often: [postauricular or occipital lymphadenopathy, posterior cervical lymphadenopathy, boggy scalp mass, dandruff, skin redness]
      sometimes: [pustules, crusting, Wood lamp fluorescence, annular lesions]
      against: [exclamation point hairs]
    risk_factors: {African ancestry: 3, cat exposure: 2}
    script:
      epidemiology: School-age children.
      pathophysiology: Dermatophytes invade and weaken hair shafts.
      presentation: A child has itchy, scaly, round bald patches with hairs snapped off as black dots and swollen glands at the back of the neck, sometimes a boggy oozing lump.
      criteria: Fungus in plucked hairs.
      mimics: [alopecia_areata, seborrheic_dermatitis, trichotillomania]
      cant_miss_features: [kerion with scarring]
      typical_course: Persists without oral treatment.
      management: Oral terbinafine or griseofulvin.
  onychomycosis:
    name: Onychomycosis
    synonyms: [tinea unguium, fungal nail infection, nail fungus]
    parents: [dermatophytosis]
    icd10: B35.1
    importance: 1
    prevalence: common
    age: [30, 85]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [nail changes]
      usually: [thickened nails, discolored nails, subungual debris, hyphae on skin scraping]
      often: [onycholysis, brittle nails, toe web lesions, gradual onset]
      sometimes: [toe pain, scaly skin, white nails]
      against: [nail pitting]
    risk_factors: {tinea_pedis: 5, diabetes_mellitus: 2}
    script:
      epidemiology: Increasingly common with age.
      pathophysiology: Dermatophytes invade the nail bed from its free edge.
      presentation: One or more toenails slowly become thick, yellow, brittle and crumbly, lifting from the bed with chalky debris beneath.
      criteria: Fungus on microscopy or culture of clippings.
      mimics: [psoriasis, lichen_planus, melanoma]
      cant_miss_features: [a widening dark streak]
      typical_course: Slowly progressive.
      management: Oral terbinafine for three months.
  tinea_versicolor:
    name: Tinea versicolor
    synonyms: [pityriasis versicolor]
    icd10: B36.0
    importance: 1
    prevalence: common
    age: [13, 40]
    course: [weeks, months]
    findings:
      nearly_always: [truncal rash]
      usually: [hypopigmentation, macules, scaly skin, spaghetti and meatballs on scraping]
      often: [patches that do not tan, hyperpigmentation, nonitchy rash, rash on arms, confluent rash, Wood lamp fluorescence]
      sometimes: [itchy rash, salmon-colored rash, sweating, seasonal pattern, relapsing course]
      against: [depigmented patches, fever]
    risk_factors: {tropical travel: 2, heat exposure: 2, sun exposure: 2}
    script:
      epidemiology: Young adults in humid weather.
      pathophysiology: Malassezia overgrows and interferes with pigment.
      presentation: Many pale, tan or pink oval spots with fine powdery scale merge over the upper back, chest and shoulders, and stand out after a summer tan.
      criteria: Short hyphae and yeast clusters on a KOH scraping.
      mimics: [vitiligo, pityriasis_rosea, seborrheic_dermatitis]
      cant_miss_features: [numb patches]
      typical_course: Recurs, and color returns slowly.
      management: Ketoconazole or selenium sulfide shampoo.
  candidal_intertrigo:
    name: Candidal intertrigo
    synonyms: [cutaneous candidiasis, intertrigo, candidal diaper dermatitis]
    parents: [candidiasis]
    icd10: B37.2
    importance: 1
    prevalence: common
    age: [1m, 85]
    female_share: 0.58
    course: [days, weeks]
    findings:
      nearly_always: [skin redness]
      usually: [intertriginous rash, satellite lesions, itchy rash, pseudohyphae]
      often: [skin maceration, groin rash, pustules, painful skin lesion, papules, diaper area rash, skin plaques]
      sometimes: [skin fissures, weeping skin, skin erosions, scaly skin, scrapable white oral plaques]
      against: [rash sparing skin folds, fever]
    risk_factors: {obesity: 4, diabetes_mellitus: 3, antibiotic: 2}
    script:
      epidemiology: Infants and people with obesity or diabetes.
      pathophysiology: Candida overgrows in moist rubbing folds.
      presentation: A moist, beefy red, burning rash lies deep in the folds under the breasts, belly, groin or diaper, with small satellite spots and pustules beyond its edge.
      criteria: A fold rash with satellites or budding yeast.
      mimics: [tinea_cruris, diaper_dermatitis, erythrasma]
      cant_miss_features: [cellulitis]
      typical_course: Recurs while folds stay damp.
      management: Drying and topical nystatin or an azole.
  erythrasma:
    name: Erythrasma
    synonyms: [Corynebacterium minutissimum infection]
    icd10: L08.1
    importance: 1
    prevalence: rare
    age: [25, 75]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [intertriginous rash]
      usually: [coral red fluorescence, hyperpigmentation, sharply demarcated lesion, scaly skin]
      often: [groin rash, toe web lesions, nonitchy rash, skin redness]
      sometimes: [itchy rash, skin maceration]
      against: [hyphae on skin scraping, satellite lesions]
    risk_factors: {diabetes_mellitus: 3, obesity: 3}
    script:
      epidemiology: Adults with diabetes or in humid climates.
      pathophysiology: Corynebacteria in the surface layer make porphyrins.
      presentation: Flat, finely wrinkled, red-brown patches in the groin or armpit cause little itch and glow coral pink under a Wood lamp.
      criteria: Coral fluorescence.
      mimics: [tinea_cruris, candidal_intertrigo]
      cant_miss_features: [undiagnosed diabetes]
      typical_course: Chronic until treated.
      management: Topical clindamycin or oral erythromycin.
  scabies:
    name: Scabies
    synonyms: [Sarcoptes scabiei infestation, sarcoptic itch]
    icd10: B86
    importance: 2
    prevalence: common
    age: [1, 80]
    course: [days, weeks, months]
    findings:
      nearly_always: [itchy rash]
      usually: [itching at night, papules, excoriations, finger web lesions, rash on hands]
      often: [burrows, itchy close contacts, generalized itching, truncal rash, rash on arms, groin rash, genital itching, mites on skin scraping, linear lesions, flexural rash]
      sometimes: [vesicles, skin nodule, crusting, rash on palms and soles, sleep disturbance, pustules, rash on buttocks, eczematous rash]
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
    synonyms: [pediculosis capitis, pediculosis, head louse infestation]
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
      sometimes: [postauricular or occipital lymphadenopathy, papules, scalp rash, crusting, sleep disturbance]
      against: [patchy hair loss, fever]
    risk_factors: {daycare attendance: 2, crowded living: 2}
    script:
      epidemiology: Schoolchildren, by head contact.
      pathophysiology: Louse saliva causes itching.
      presentation: A child scratches the scalp behind the ears and at the nape, where tiny white eggs are glued firmly to hair shafts and small insects crawl.
      criteria: A live louse on combing.
      mimics: [seborrheic_dermatitis, tinea_capitis]
      cant_miss_features: [secondary impetigo]
      typical_course: Persists until treated.
      management: Permethrin or dimethicone, repeated, with wet combing.
  insect_bite_reaction:
    name: Insect bite reaction
    synonyms: [papular urticaria, arthropod bite reaction, bedbug bites, flea bites]
    icd10: L28.2
    importance: 1
    prevalence: common
    age: [1, 65]
    course: [hours, days]
    findings:
      nearly_always: [itching, skin lesion]
      usually: [itchy rash, papules, insect bite marks, insect bite, skin redness]
      often: [rash on legs, rash on arms, central punctum, wheals, excoriations]
      sometimes: [linear lesions, vesicles, edema, skin warmth, tense bullae]
      against: [fever, burrows, dyspnea]
    risk_factors: {outdoor exposure: 3, cat exposure: 2, dog exposure: 2, cruise or hotel stay: 3, mosquito bites: 5}
    script:
      epidemiology: Common in summer, with pets or after travel.
      pathophysiology: Insect saliva provokes a local allergic reaction.
      presentation: Itchy red bumps with a central dot appear in clusters or rows of three on exposed ankles, arms or neck, often noticed on waking or after time outside.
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
      often: [pearly papule, truncal rash, nonitchy rash, rash on arms, viral inclusion bodies]
      sometimes: [itchy rash, facial rash, groin rash, rash on legs, eczematous rash]
      against: [fever, painful skin lesion]
    risk_factors: {atopic_dermatitis: 2, swimming: 2, hiv_infection: 4}
    script:
      epidemiology: Children and sexually active adults.
      pathophysiology: A poxvirus infects the epidermis.
      presentation: A well child has clusters of small, smooth, firm, shiny, flesh-colored dome-shaped bumps, each with a central dimple and waxy core, on the trunk and armpits.
      criteria: Typical umbilicated papules.
      mimics: [common_wart, varicella, cryptococcosis]
      cant_miss_features: [giant facial lesions suggesting HIV]
      typical_course: Clears within about a year.
      management: Waiting, cantharidin or curettage.
  common_wart:
    name: Common wart
    synonyms: [verruca vulgaris, viral wart, plantar wart, cutaneous wart, verruca]
    icd10: B07.9
    importance: 1
    prevalence: common
    age: [5, 40]
    course: [weeks, months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [warty lesion, hyperkeratosis, papules]
      often: [black dots in lesion, rash on hands, skin-colored papules, rough scaly patch, rash on feet]
      sometimes: [foot pain, pain with weight bearing, dome-shaped lesion, enlarging skin lesion]
      against: [fever, itchy rash]
    risk_factors: {swimming: 2, immunocompromised: 3}
    script:
      epidemiology: Most frequent in schoolchildren.
      pathophysiology: Papillomavirus thickens the epidermis.
      presentation: Firm, rough, cauliflower-like, flesh-colored bumps grow on the fingers, knees or soles; they interrupt the skin lines and show tiny black dots when pared.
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
      usually: [monomorphic punched-out erosions, vesicles, painful skin lesion, fever, crusting, facial rash, eczematous rash, multinucleated giant cells on Tzanck smear]
      often: [malaise, lymphadenopathy, grouped vesicles, umbilicated papules, irritability, itchy rash, rapid progression]
      sometimes: [eyelid swelling, pustules]
    risk_factors: {eczema: 30}
    script:
      epidemiology: Mostly young children with atopic dermatitis.
      pathophysiology: Herpes simplex spreads through a damaged barrier.
      presentation: A child's eczema suddenly becomes painful, with fever and crops of identical dimpled blisters and small punched-out bloody crusted holes on the face and neck.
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
      usually: [vesicles on a finger, grouped vesicles, skin redness, painful skin lesion]
      often: [paresthesia, pain before rash, multinucleated giant cells on Tzanck smear, skin tenderness]
      sometimes: [fever, axillary lymphadenopathy, epitrochlear lymphadenopathy, red streaks, lip vesicles]
      against: [fluctuant swelling]
    risk_factors: {healthcare worker: 5}
    script:
      epidemiology: Thumb-sucking children and dental workers.
      pathophysiology: Herpes simplex enters broken finger skin.
      presentation: One fingertip tingles and burns, then swells with a cluster of clear blisters on a red base, while the pulp stays soft.
      criteria: Typical vesicles or viral PCR.
      mimics: [paronychia, felon, dyshidrotic_eczema]
      cant_miss_features: [spread to the eye]
      typical_course: Heals in three weeks and may recur.
      management: Cover it, consider acyclovir, and do not incise.
