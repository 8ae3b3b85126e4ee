format: 1
category: dermatology
findings:
  spongiosis: {by: skin_biopsy, rate: rare, wordings: [spongiotic dermatitis, intercellular epidermal edema]}
  psoriasiform histology: {by: skin_biopsy, rate: rare, wordings: [Munro microabscesses, elongated rete ridges, acanthosis parakeratosis, spongiform pustules, evenly/regularly elongated ridges, nuclei retained stratum corneum, neutrophils stratum corneum]}
  positive patch test: {by: allergy_tests, rate: rare, wordings: [patch testing positive/reaction]}
  frequent wet work: {by: history, rate: uncommon, wordings: [frequent/repeated handwashing, washes hands frequently, hands water frequently, cleaning products, hairdresser, bleach/detergents without gloves, sanitizer all day, frequent/constant hand sanitizer, =works/job dishwasher, works/job/employed dishwasher]}
  vesicles on sides of fingers: {is: [vesicles, rash on hands], rate: rare, wordings: [tapioca, deep-seated vesicles, blisters/vesicles sides/lateral fingers, =tiny/small blisters palms/fingers]}
  rash sparing skin folds: {is: rash, rate: rare, wordings: [spares/sparing skin/inguinal folds/creases, convex surfaces, groin/thigh creases/folds spared/clear]}
  Wickham striae: {is: skin lesion, rate: very_rare, wordings: [white lines surface papules, lacy/reticular white lines papules/plaques, fine white lines top/surface]}
  lichenoid infiltrate: {by: skin_biopsy, is: lymphocytic infiltrate, rate: very_rare, wordings: [band-like lymphocytic infiltrate, sawtooth/saw-tooth rete, Civatte bodies, wedge-shaped hypergranulosis]}
  drop-like papules: {is: papules, rate: rare, wordings: [guttate lesions/papules, raindrop/teardrop/drop-shaped papules/lesions/spots, small scaly papules trunk]}
  sheets of sterile pustules: {is: pustules, rate: very_rare, wordings: [lakes pus, sterile/nonfollicular pustules, widespread/coalescing pustules]}
  flushing with food or drink triggers: {is: flushing, rate: rare, wordings: [flushing/redness spicy, flushing/redness hot drinks, face red wine/alcohol, blushes easily, redness/flushing flares/triggered wine/coffee/curry/alcohol]}
  rhinophyma: {by: skin_exam, rate: very_rare, wordings: [bulbous nose, phymatous, thickened skin nose, nose lumpy/bumpy/knobbly]}
  double comedones: {is: comedones, rate: very_rare, wordings: [tombstone/double-headed/double-ended comedones, rope-like scars]}
  fleeting wheals: {is: wheals, rate: uncommon, wordings: [wheals/hives/welts come go, hives/wheals/lesions resolve/fade within hours, migratory/transient wheals/hives/welts, fade new ones appear/come elsewhere, move around gone next day, welts/hives/wheals move around, each/individual welt/wheal/patch/lesion/spot fades/disappears/lasts hours, fades hours without mark/trace]}
  hyperlinear palms: {by: skin_exam, rate: rare, wordings: [palmar hyperlinearity, accentuated palmar creases, palms extra/many/exaggerated lines]}
  infraorbital folds: {by: [skin_exam], rate: rare, wordings: [Dennie-Morgan, infraorbital creases/lines, extra fold under eyes]}
  metal or latex contact: {by: [history], rate: uncommon, wordings: [nickel, new necklace/earrings/bracelet/watch/jewelry, belt buckle, latex/rubber gloves, hair dye, jeans/pants button/snap/stud, cheap/costume earrings/jewelry, colored/dyed hair days ago]}
  stinging or burning skin: {by: [symptom], rate: uncommon, wordings: [skin/rash/face/hands stings/stinging, burning rash, skin burning sensation]}
  rash behind ears or in eyebrows: {is: [rash], rate: rare, wordings: [scale/flaking/flaky/rash/patches eyebrows, scale/flaking/rash/patches behind ears, retroauricular/postauricular scale/rash, scale glabella]}
  cracked paving skin: {is: [dry skin], rate: rare, wordings: [crazy paving skin, cracked porcelain, dry riverbed, craquele]}
  rash on wrists or ankles: {is: [rash], rate: uncommon, wordings: [papules/bumps/rash/plaques wrists, papules/bumps ankles]}
  nodulocystic acne lesions: {is: [acneiform eruption], rate: rare, wordings: [cystic/nodular/nodulocystic acne, cysts/nodules face back, ice-pick scars, pitted scars face/cheeks]}
  oil drop nails: {is: [nail changes], rate: very_rare, wordings: [oil spots/drop nail, salmon patches nail]}
  relief with antihistamines: {by: [history], rate: uncommon, wordings: [improved/relieved/resolved/responds antihistamines/cetirizine/loratadine/diphenhydramine]}
  resorbed labia minora: {by: [pelvic_exam], rate: very_rare, wordings: [loss/resorption/shrunken labia minora, buried clitoris, clitoral hood fusion/phimosis, figure eight vulva, cigarette/parchment paper skin]}
  palisading granulomas: {is: [granulomas], rate: very_rare, wordings: [palisading histiocytes, necrobiotic collagen, degenerated collagen mucin]}
  pinpoint wheals with sweating: {is: wheals, rate: rare, wordings: [pinpoint/tiny/punctate wheals/hives, hives/wheals after/with exercise/hot-shower/sweating, tiny/pinpoint bumps works-out/exercise/hot-shower/sweating, tiny bumps red halos/flare]}
  wheals on cold contact: {is: wheals, rate: very_rare, wordings: [positive ice cube test, hives/wheals/welts cold air/water/wind/weather/exposure, hives/wheals/welts ice]}
  monomorphic papulopustules: {is: acneiform eruption, rate: rare, wordings: [monomorphic/monomorphous/uniform papules/pustules/papulopustules/acne]}
  citrus or sap on skin: {is: plant contact, rate: rare, wordings: [squeezing/squeezed/cutting limes/lemons, lime juice, margaritas, wild parsnip, giant hogweed]}
  drip or handprint streaks: {is: linear lesions, rate: very_rare, wordings: [drip/handprint/streak pattern/shaped hyperpigmentation/erythema, bizarre streaks]}
  rubbing moist skin folds: {is: intertriginous rash, rate: uncommon, wordings: [moist/raw red under breasts/pannus, mirror image redness/erythema folds, chafing]}
  clear rim around lips: {is: [perioral rash], rate: very_rare, wordings: [clear/spared strip/rim/zone lips, sparing/spares vermilion border]}
  clear sweat droplets in skin: {is: [vesicles], rate: very_rare, wordings: [clear droplets/dewdrops skin/neck/chest/trunk, blisters/vesicles like dewdrops/droplets sweat]}
  overdressed or bundled: {by: [history], rate: rare, wordings: [bundled/swaddled/wrapped blankets/layers, overdressed, overbundled]}
  improves away from work: {by: [history], rate: rare, wordings: [rash/hands/skin better/clears vacation/weekends/holiday, better during week off], is: [symptoms better away from work]}
  hives for over six weeks: {is: [wheals], rate: rare, when: has("wheals") and duration_days > 42, wordings: [hives/welts/wheals most/every days months, daily hives/welts/wheals months]}
families:
  dermatitis_from_contact: {name: Contact dermatitis, synonyms: [contact eczema], parents: [eczema]}
  urticaria: {name: Urticaria, synonyms: [nettle rash]}
  photodermatosis: {name: Photodermatosis, synonyms: [photosensitivity disorder, photodermatitis]}
diseases:
  atopic_dermatitis:
    name: Atopic dermatitis
    synonyms: [atopic eczema, infantile eczema, flexural eczema, childhood eczema, allergic eczema]
    parents: [eczema]
    icd10: L20.9
    importance: 2
    prevalence: very_common
    age: [2m, 40]
    course: [weeks, months, years]
    findings:
      nearly_always: [itchy rash]
      usually: [dry skin, eczematous rash, flexural rash, skin redness, scaly skin, excoriations, relapsing course, onset in childhood]
      often: [lichenification, papules, itching at night, facial rash, rash on arms, rash on legs, rash on hands, skin plaques, symmetric rash, sleep disturbance, immunoglobulin_e high, spongiosis, worse at night]
      sometimes: [weeping skin, crusting, skin fissures, vesicles, extensor rash, truncal rash, hyperpigmentation, worse with stress, worse with cold, eosinophils_absolute high, hyperlinear palms, infraorbital folds, rash on wrists or ankles, hypopigmentation, follicular hyperkeratosis, seasonal pattern, irritability, scalp rash, positive allergen test, response to steroids, facial redness, skin thickening, itchy eyes, generalized itching, honey-colored crusts, eye rubbing, rash behind ears or in eyebrows, allergic shiners, pale boggy nasal mucosa, eyelid redness, worse with heat]
      rarely: [erythroderma]
      against: [burrows, fever, silvery scale, nonhealing skin lesion, rash at site of contact]
    risk_factors: {asthma: 3, allergic_rhinitis: 3, food_allergy: 3, family eczema: 4, family asthma: 2.5, family allergic_rhinitis: 2}
    script:
      epidemiology: Affects up to a fifth of children, usually from infancy.
      pathophysiology: A weak skin barrier permits type 2 inflammation.
      presentation: Intensely itchy, dry, red, scaly patches come and go on the cheeks of infants or in the elbow creases, behind the knees and on the neck and wrists later; scratching disturbs sleep and thickens the skin, often alongside asthma or hay fever.
      criteria: Itch with relapsing eczema in the typical sites for age.
      mimics: [allergic_contact_dermatitis, seborrheic_dermatitis, scabies, psoriasis]
      cant_miss_features: [punched-out erosions with fever]
      typical_course: Flares and remits, often easing with age.
      management: Emollients, topical steroids or calcineurin inhibitors, and biologics if severe.
  allergic_contact_dermatitis:
    name: Allergic contact dermatitis
    synonyms: [contact allergy, poison ivy dermatitis, allergic contact eczema, nickel dermatitis, rhus dermatitis, poison oak dermatitis, Toxicodendron dermatitis, urushiol dermatitis, nickel allergy]
    parents: [eczema, dermatitis_from_contact]
    icd10: L23.9
    importance: 2
    prevalence: common
    age: [5, 70]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [itchy rash]
      usually: [skin redness, rash at site of contact, eczematous rash, positive patch test, spongiosis]
      often: [vesicles, papules, sharply demarcated lesion, linear lesions, weeping skin, scaly skin, rash on hands, rash on arms, skin plaques, penile swelling]
      sometimes: [facial rash, rash on legs, eyelid swelling, crusting, tense bullae, excoriations, lichenification, edema, dry skin, stinging or burning skin, blisters, facial swelling, truncal rash, rash on feet, skin fissures, scalp rash, improves away from work, arm swelling, latex exposure, flexural rash, scalp itching, rash in shape of a worn object, vulvar swelling, vesicles on sides of fingers, rash on wrists or ankles, symptoms better away from work, eyelid redness, vesicles on a finger]
      against: [fever, dermatomal rash]
    risk_factors: {new skin product: 10, plant contact: 20, outdoor exposure: 3, chemical exposure: 3, metal or latex contact: 10, frequent wet work: 2, tattoo or piercing: 2}
    script:
      epidemiology: Common at all ages, from plants, nickel, fragrance, dyes and rubber.
      pathophysiology: Sensitized T cells mount a delayed reaction to a hapten.
      presentation: One to three days after hiking, gardening, or wearing new jewelry, cosmetics, gloves or adhesive, a very itchy red rash with weeping blisters appears in streaks or a sharply outlined shape exactly where the skin was touched.
      criteria: Eczema matching an exposure, confirmed by patch testing.
      mimics: [irritant_contact_dermatitis, atopic_dermatitis, cellulitis, herpes_zoster]
      cant_miss_features: [airway or eyelid swelling]
      typical_course: Clears within three weeks of avoidance.
      management: Avoid the allergen and use topical or oral steroids.
  irritant_contact_dermatitis:
    name: Irritant contact dermatitis
    synonyms: [irritant dermatitis, irritant hand eczema]
    parents: [eczema, dermatitis_from_contact]
    icd10: L24.9
    importance: 1
    prevalence: common
    age: [15, 65]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [rash]
      usually: [rash on hands, skin redness, dry skin, scaly skin, itchy rash, rash at site of contact]
      often: [skin fissures, painful skin lesion, eczematous rash, finger web lesions, symptoms better away from work, stinging or burning skin, spongiosis, improves away from work]
      sometimes: [vesicles, lichenification, desquamation, sharply demarcated lesion, rash on arms, weeping skin, worse with cold, papules, peeling of hands and feet, skin erosions, vesicles on sides of fingers, rash sparing skin folds]
      against: [fever, positive patch test]
    risk_factors: {frequent wet work: 12, chemical exposure: 6, new skin product: 4, healthcare worker: 3, atopic_dermatitis: 2, solvent exposure: 4, plant contact: 2}
    script:
      epidemiology: The commonest occupational skin disease.
      pathophysiology: Water, soap and solvents directly damage the barrier.
      presentation: A cleaner, nurse, cook, mechanic or hairdresser who washes often or handles detergents and solvents has dry, chapped, red, glazed, cracked skin on the backs of the hands and between the fingers. It stings and burns more than it itches, worsens in winter and improves on vacation.
      criteria: Dermatitis confined to irritant exposure with negative patch tests.
      mimics: [allergic_contact_dermatitis, dyshidrotic_eczema, psoriasis]
      cant_miss_features: [secondary infection]
      typical_course: Persists while exposure continues.
      management: Gloves, soap substitutes, emollients and short steroid courses.
  seborrheic_dermatitis:
    name: Seborrheic dermatitis
    synonyms: [seborrheic eczema, cradle cap, seborrhoeic dermatitis, infantile seborrheic dermatitis, seborrhea, seborrhoeic eczema]
    parents: [eczema]
    icd10: L21.9
    importance: 1
    prevalence: common
    age: [2w, 75]
    female_share: 0.42
    course: [weeks, months, years]
    findings:
      nearly_always: [scaly skin]
      usually: [greasy scale, scalp rash, dandruff, skin redness]
      often: [nasolabial rash, facial rash, scalp itching, itchy rash, relapsing course, skin plaques, oily skin, rash behind ears or in eyebrows, facial redness, spongiosis]
      sometimes: [eyelid crusting, truncal rash, intertriginous rash, worse with stress, worse with cold, diaper area rash, symmetric rash, ear itching, salmon-colored rash, seasonal pattern, hypopigmentation, nonitchy rash, dry skin, crusting, flaky lash bases, psoriasiform histology, eyelid redness, appeared weeks after birth]
      against: [silvery scale, fever, broken hairs]
    risk_factors: {parkinson_disease: 5, hiv_infection: 5}
    script:
      epidemiology: Peaks in early infancy and again in adults.
      pathophysiology: Sebum-rich skin reacts to Malassezia yeast.
      presentation: Greasy yellow flakes on pink patches affect the scalp, eyebrows, sides of the nose, behind the ears and mid chest, with mild itch and dandruff; a well baby has thick adherent waxy scale on the crown.
      criteria: Typical scale in sebaceous areas.
      mimics: [psoriasis, atopic_dermatitis, tinea_capitis, rosacea]
      cant_miss_features: [abrupt severe disease suggesting HIV]
      typical_course: Clears in infants and relapses in adults.
      management: Antifungal shampoo or cream and mild topical steroids.
  dyshidrotic_eczema:
    name: Dyshidrotic eczema
    synonyms: [pompholyx, dyshidrosis, acute palmoplantar eczema, vesicular hand eczema, dyshidrotic dermatitis]
    parents: [eczema]
    icd10: L30.1
    importance: 1
    prevalence: uncommon
    age: [15, 50]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [vesicles, itchy rash]
      usually: [vesicles on sides of fingers, rash on hands, relapsing course]
      often: [rash on palms and soles, rash on feet, peeling of hands and feet, symmetric rash, skin fissures, scaly skin, vesicles on a finger]
      sometimes: [tense bullae, worse with stress, sweaty palms, skin redness, painful skin lesion, stinging or burning skin, grouped vesicles, worse with heat, weeping skin, dry skin, spongiosis, nail changes, crusting, seasonal pattern, positive patch test, itching of palms and soles]
      against: [fever, burrows]
    risk_factors: {atopic_dermatitis: 3, frequent wet work: 3}
    script:
      epidemiology: Mostly young adults, worse in warm weather.
      pathophysiology: Spongiosis under thick palmar skin forms deep vesicles.
      presentation: A young adult who sweats, is stressed or often has wet hands gets crops of intensely itchy, tiny, deep, clear blisters like tapioca along the sides of the fingers, palms and soles. Over two or three weeks they dry, peel and crack painfully, then recur.
      criteria: Recurrent vesicles of palms or soles with negative fungal scraping.
      mimics: [allergic_contact_dermatitis, tinea_pedis, scabies]
      cant_miss_features: [secondary infection]
      typical_course: Each flare lasts about three weeks.
      management: Potent topical steroids and hand care.
  nummular_eczema:
    name: Nummular eczema
    synonyms: [discoid eczema, nummular dermatitis]
    parents: [eczema]
    icd10: L30.0
    importance: 1
    prevalence: uncommon
    age: [20, 75]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [coin-shaped lesions, itchy rash]
      usually: [skin plaques, scaly skin, rash on legs, dry skin, eczematous rash]
      often: [crusting, weeping skin, rash on arms, sharply demarcated lesion, skin redness, relapsing course]
      sometimes: [vesicles, truncal rash, excoriations, papules, worse with cold, rash on hands, spongiosis, hyperpigmentation, itching at night, lichenification, honey-colored crusts, positive patch test, rash on wrists or ankles]
      against: [hyphae on skin scraping]
    script:
      epidemiology: Adults with dry skin, mostly in winter.
      pathophysiology: Barrier failure produces localized eczema.
      presentation: An adult with dry skin, mostly in winter, has several very itchy, round, coin-shaped, well-defined red plaques on the shins, forearms and backs of the hands. They ooze and crust, then turn dry and scaly without central clearing. Fungal scrapings are negative and antifungal cream has not helped.
      criteria: Discoid eczema with a negative fungal scraping.
      mimics: [tinea_corporis, psoriasis, impetigo]
      cant_miss_features: [secondary infection]
      typical_course: Relapses over months.
      management: Emollients and potent topical steroids.
  stasis_dermatitis:
    name: Stasis dermatitis
    synonyms: [venous eczema, varicose eczema, gravitational eczema, venous stasis dermatitis, stasis eczema]
    parents: [eczema]
    icd10: I87.2
    importance: 2
    prevalence: common
    age: [55, 90]
    female_share: 0.55
    course: [weeks, months, years]
    findings:
      nearly_always: [rash on legs]
      usually: [bilateral leg swelling, stasis pigmentation, itchy rash, scaly skin, skin redness, pitting edema]
      often: [varicose veins, eczematous rash, leg heaviness, weeping skin, symmetric rash, worse at end of day, venous reflux, leg symptoms relieved by elevation, dry skin, spongiosis, rash on wrists or ankles]
      sometimes: [medial malleolus ulcer, skin induration, leg pain, crusting, lichenification, skin plaques, excoriations, skin warmth, no response to antibiotics, unilateral leg swelling, shallow granulating ulcer, positive patch test, lipodermatosclerosis]
      against: [fever, white_blood_cells high]
    risk_factors: {chronic_venous_insufficiency: 10, obesity: 2, heart_failure: 2, deep_vein_thrombosis: 3, prolonged standing: 2, varicose_veins: 4}
    script:
      epidemiology: Older adults with venous insufficiency.
      pathophysiology: Venous hypertension leaks fluid and red cells into the skin.
      presentation: In an older, heavy person who stands a lot or has had leg clots, both lower legs are chronically swollen, aching, itchy, red and scaly, with rusty brown staining around the inner ankles, varicose veins and sometimes oozing. There is no fever, and antibiotics for supposed cellulitis make no difference.
      criteria: Eczema of the gaiter area with signs of venous disease.
      mimics: [cellulitis, allergic_contact_dermatitis, asteatotic_eczema]
      cant_miss_features: [ulceration, one hot swollen leg]
      typical_course: Chronic, and may ulcerate.
      management: Compression, elevation, emollients and topical steroids.
  lichen_simplex_chronicus:
    name: Lichen simplex chronicus
    synonyms: [neurodermatitis]
    parents: [eczema]
    icd10: L28.0
    importance: 1
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [lichenification, itching]
      usually: [itchy rash, skin plaques, excoriations]
      often: [hyperpigmentation, scaly skin, sharply demarcated lesion, itching at night, worse with stress, rash on legs, skin thickening, hyperkeratosis, psoriasiform histology]
      sometimes: [genital itching, dry skin, anxiety, rash on wrists or ankles, rash on arms, scalp itching, vulvar itching, anal itching, skin redness, sleep disturbance]
    risk_factors: {atopic_dermatitis: 3}
    script:
      epidemiology: Adults, often atopic or anxious.
      pathophysiology: Habitual scratching thickens skin and feeds the itch.
      presentation: A single leathery, dark, thickened, scaly plaque with exaggerated skin lines like tree bark sits within easy reach, on the nape, ankle, wrist, scrotum or vulva. It itches in intense bouts at rest, at night and under stress, and has been rubbed and scratched habitually for months.
      criteria: A lichenified plaque with a history of rubbing.
      mimics: [psoriasis, lichen_planus, nummular_eczema]
      cant_miss_features: [ulceration within the plaque]
      typical_course: Persists until scratching stops.
      management: Potent steroids under occlusion and habit reversal.
  asteatotic_eczema:
    name: Asteatotic eczema
    synonyms: [xerotic eczema, xerosis cutis, eczema craquele, winter itch, asteatotic dermatitis, xerosis, xerotic dermatitis]
    parents: [eczema]
    icd10: L85.3
    importance: 1
    prevalence: common
    age: [55, 95]
    course: [weeks, months]
    findings:
      nearly_always: [dry skin, itching]
      usually: [scaly skin, rash on legs]
      often: [skin fissures, itchy rash, excoriations, worse with cold, seasonal pattern, itching after bathing, cracked paving skin, spongiosis]
      sometimes: [generalized itching, skin redness, rash on arms, eczematous rash, truncal rash, itching at night, stinging or burning skin, symmetric rash, desquamation]
      against: [fever, burrows]
    risk_factors: {hypothyroidism: 2, diuretic: 1.5}
    script:
      epidemiology: Older adults in heated homes in winter.
      pathophysiology: Loss of skin lipids lets the surface dry and crack.
      presentation: Each winter, in a heated home, an older person's shins, arms and flanks become tight, itchy, rough, dull and flaky, with a network of fine red cracks like crazy paving or a dry riverbed. Long hot showers and soap make it worse and moisturizer relieves it.
      criteria: Dry cracked skin that responds to emollients.
      mimics: [stasis_dermatitis, ichthyosis_vulgaris, scabies]
      cant_miss_features: [itch with weight loss]
      typical_course: Returns each winter.
      management: Thick emollients and short lukewarm baths.
  diaper_dermatitis:
    name: Diaper dermatitis
    synonyms: [diaper rash, nappy rash, irritant diaper dermatitis, napkin dermatitis, irritant diaper rash]
    parents: [eczema]
    icd10: L22
    importance: 1
    prevalence: very_common
    age: [2w, 2]
    course: [days, weeks]
    findings:
      nearly_always: [diaper area rash]
      usually: [skin redness, rash on buttocks, rash sparing skin folds]
      often: [groin rash, papules, irritability, perianal redness]
      sometimes: [skin erosions, scaly skin, excessive crying, skin maceration, diarrhea, satellite lesions, skin tenderness, painful skin lesion, vulvar redness, scrotal redness, sharply demarcated lesion]
      against: [fever, generalized rash]
    script:
      epidemiology: Most infants have it at some time.
      pathophysiology: Urine, stool and friction irritate occluded skin.
      presentation: A well baby has a shiny, glazed, red, sore rash on the buttocks, genitals, lower belly and upper thighs where the diaper touches, sparing the depths of the creases. It follows diarrhea or infrequent changes, and the baby cries when wiped. Severe cases have raw shallow erosions.
      criteria: Redness of convex surfaces under the diaper.
      mimics: [candidal_intertrigo, seborrheic_dermatitis, impetigo]
      cant_miss_features: [blisters, petechiae or poor growth]
      typical_course: Clears within a week of care.
      management: Frequent changes, air and zinc barrier paste.
  psoriasis:
    name: Psoriasis
    synonyms: [plaque psoriasis, psoriasis vulgaris, chronic plaque psoriasis, scalp psoriasis]
    icd10: L40.9
    importance: 2
    prevalence: common
    age: [15, 70]
    course: [weeks, months, years]
    findings:
      nearly_always: [scaly skin]
      usually: [skin plaques, silvery scale, sharply demarcated lesion, extensor rash, skin redness, symmetric rash, psoriasiform histology]
      often: [scalp rash, itchy rash, nail pitting, Auspitz sign, relapsing course, salmon-colored rash, truncal rash, rash on legs, rash on arms, dry skin, neutrophilic infiltrate]
      sometimes: [onycholysis, Koebner phenomenon, joint pain, dandruff, skin fissures, intertriginous rash, worse with stress, thickened nails, rash on palms and soles, oil drop nails, scalp itching, rash on buttocks, rash behind ears or in eyebrows, subungual debris, worse with cold, bleeding skin lesion, papules, rash on hands, arthritis, confluent rash, splinter hemorrhages, itching at night, coin-shaped lesions, palmoplantar keratoderma, drop-like papules]
      rarely: [anal itching, erythroderma]
      against: [hyphae on skin scraping, fever]
    risk_factors: {family psoriasis: 5, psoriatic_arthritis: 20, lithium: 3, beta blocker: 1.5, obesity: 1.5, smoking: 1.5}
    script:
      epidemiology: Affects about two percent of adults.
      pathophysiology: IL-23 and IL-17 drive rapid epidermal growth.
      presentation: Thick, raised, sharply outlined red plaques with silvery white scale persist on the elbows, knees, scalp and lower back; picking the scale leaves pinpoint bleeding, and the nails are pitted.
      criteria: Typical plaques in typical sites.
      mimics: [seborrheic_dermatitis, nummular_eczema, tinea_corporis, mycosis_fungoides]
      cant_miss_features: [erythroderma, swollen joints]
      typical_course: Lifelong, with flares.
      management: Topical steroids and vitamin D analogs, phototherapy, methotrexate or biologics.
  guttate_psoriasis:
    name: Guttate psoriasis
    synonyms: [eruptive psoriasis]
    parents: [psoriasis]
    icd10: L40.4
    importance: 2
    prevalence: uncommon
    age: [6, 35]
    course: [days, weeks]
    findings:
      nearly_always: [papules, scaly skin]
      usually: [drop-like papules, truncal rash, recent sore throat, salmon-colored rash]
      often: [silvery scale, generalized rash, rash on arms, rash on legs, itchy rash, antistreptolysin_o high, sudden onset, rash sparing palms and soles, skin redness, psoriasiform histology]
      sometimes: [Koebner phenomenon, scalp rash, Auspitz sign, skin plaques, recent respiratory infection, group A streptococcus detected, symmetric rash, facial rash]
      against: [herald patch]
    risk_factors: {family psoriasis: 4, streptococcal_pharyngitis: 8}
    script:
      epidemiology: Children and young adults.
      pathophysiology: Streptococcal antigens trigger psoriatic T cells.
      presentation: Two or three weeks after strep throat, a child or young adult suddenly develops dozens to hundreds of small salmon-pink, drop-shaped spots with fine silvery scale, showered over the trunk, upper arms and thighs. They itch mildly, spare the palms and soles, and there was no herald patch.
      criteria: An abrupt eruption of small psoriatic papules.
      mimics: [pityriasis_rosea, secondary_syphilis, tinea_corporis]
      cant_miss_features: [erythroderma]
      typical_course: Usually clears in three months.
      management: Topical therapy and ultraviolet light.
  pustular_psoriasis:
    name: Pustular psoriasis
    synonyms: [generalized pustular psoriasis, von Zumbusch psoriasis]
    parents: [psoriasis]
    icd10: L40.1
    importance: 4
    prevalence: very_rare
    age: [25, 70]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [pustules, skin redness]
      usually: [sheets of sterile pustules, fever, generalized rash, painful skin lesion, malaise, white_blood_cells high, c_reactive_protein high, neutrophilic infiltrate]
      often: [erythroderma, chills, desquamation, joint pain, tachycardia, psoriasiform histology, neutrophils_absolute high, skin plaques, scaly skin, erythrocyte_sedimentation_rate high, truncal rash, skin tenderness]
      sometimes: [calcium low, albumin low, steroid withdrawal, nail changes, itching, annular lesions, onycholysis]
    risk_factors: {corticosteroid: 4, pregnant: 2}
    script:
      epidemiology: Rare, often after stopping systemic steroids.
      pathophysiology: Unchecked IL-36 signaling floods the epidermis with neutrophils.
      presentation: A patient with psoriasis, often after stopping prednisone or during pregnancy, becomes feverish and shivery as fiery, burning, tender skin is studded with waves of pinhead sterile pustules that merge into lakes of pus and peel. Biopsy shows neutrophils collected in spongiform pustules under the horny layer.
      criteria: Widespread sterile pustules with systemic inflammation.
      mimics: [dress_syndrome, exfoliative_dermatitis, staphylococcal_scalded_skin_syndrome]
      cant_miss_features: [sepsis, hypocalcemia]
      typical_course: Recurrent dangerous flares.
      management: Admit and give spesolimab, cyclosporine or acitretin.
  lichen_planus:
    name: Lichen planus
    synonyms: [lichen ruber planus]
    icd10: L43.9
    importance: 2
    prevalence: uncommon
    age: [30, 70]
    female_share: 0.55
    course: [weeks, months]
    findings:
      usually: [flat-topped violaceous papules, itchy rash, Wickham striae, lichenoid infiltrate, papules]
      often: [lacy white oral streaks, rash on arms, rash on legs, flexural rash, Koebner phenomenon, symmetric rash, skin plaques, hyperpigmentation, rash on wrists or ankles, violaceous lesions]
      sometimes: [mouth pain, oral ulcers, nail changes, scaly skin, genital itching, scarring alopecia, truncal rash, linear lesions, mucosal erosions, inflamed gums, dyspareunia, excoriations]
      against: [fever]
    risk_factors: {hepatitis_c: 5, thiazide: 1.5, ACE inhibitor: 1.5}
    script:
      epidemiology: Middle-aged adults, linked to hepatitis C.
      pathophysiology: Cytotoxic T cells attack basal keratinocytes.
      presentation: Very itchy, shiny, purple, polygonal, flat-topped bumps with fine white lines cluster on the inner wrists and ankles, with a lacy white network inside the cheeks; biopsy shows a band of lymphocytes and sawtooth ridges.
      criteria: Typical papules or a lichenoid biopsy.
      mimics: [psoriasis, lichen_simplex_chronicus, oral_leukoplakia]
      cant_miss_features: [nonhealing oral erosion]
      typical_course: Skin clears in a year or two.
      management: Potent topical steroids.
  pityriasis_rosea:
    name: Pityriasis rosea
    synonyms: [pityriasis rosea of Gibert]
    icd10: L42
    importance: 1
    prevalence: common
    age: [10, 35]
    female_share: 0.58
    course: [days, weeks]
    findings:
      nearly_always: [truncal rash]
      usually: [herald patch, scaly skin, Christmas tree distribution, salmon-colored rash, collarette scale]
      often: [itchy rash, skin plaques, papules, macules, rash sparing palms and soles, rash on arms, recent respiratory infection, generalized rash, skin redness, symmetric rash, spongiosis]
      sometimes: [annular lesions, malaise, headache, sore throat, nonitchy rash, rash on legs, fatigue, maculopapular rash, coin-shaped lesions, hyperpigmentation, drop-like papules]
      against: [rash on palms and soles, hyphae on skin scraping, rapid_plasma_reagin positive]
    script:
      epidemiology: Teenagers and young adults.
      pathophysiology: Probably reactivation of herpesvirus 6 or 7.
      presentation: One large oval pink scaly patch is followed a week or two later by many smaller oval spots along the skin lines of the back and chest, like a fir tree, with little itch.
      criteria: The typical sequence, with syphilis excluded.
      mimics: [secondary_syphilis, guttate_psoriasis, tinea_corporis]
      cant_miss_features: [onset in early pregnancy]
      typical_course: Fades in six to eight weeks.
      management: Reassurance and relief of itch.
  acne_vulgaris:
    name: Acne vulgaris
    synonyms: [acne, common acne, cystic acne, nodulocystic acne, comedonal acne]
    icd10: L70.0
    importance: 1
    prevalence: very_common
    age: [12, 30]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [acneiform eruption]
      usually: [comedones, facial rash, pustules, papules, oily skin]
      often: [truncal rash, skin scarring, follicular pustules]
      sometimes: [skin nodule, hyperpigmentation, painful skin lesion, skin redness, symptoms before periods, worse with stress, nodulocystic acne lesions, low self-esteem, follicular papules, skin tenderness, relapsing course, symptoms during periods]
      against: [fever, flushing, scaly skin]
    risk_factors: {polycystic_ovary_syndrome: 3, anabolic steroid: 5, lithium: 2}
    script:
      epidemiology: Affects most adolescents.
      pathophysiology: Androgen-driven sebum plugs follicles, which Cutibacterium inflames.
      presentation: A teenager with oily skin has months of blackheads, whiteheads, red pimples and pus-filled spots on the forehead, cheeks, chin, chest and back, flaring before periods or exams. Severe cases have deep tender nodules and cysts that leave dark marks and pitted scars, and cause embarrassment.
      criteria: Comedones with or without inflamed lesions.
      mimics: [rosacea, folliculitis, perioral_dermatitis]
      cant_miss_features: [scarring, virilization]
      typical_course: Usually settles in the twenties.
      management: Topical retinoid and benzoyl peroxide, oral tetracyclines or isotretinoin.
  rosacea:
    name: Rosacea
    synonyms: [acne rosacea, papulopustular rosacea, erythematotelangiectatic rosacea]
    icd10: L71.9
    importance: 1
    prevalence: common
    age: [30, 65]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [facial redness]
      usually: [flushing, telangiectasia, facial rash]
      often: [papules, pustules, flushing with food or drink triggers, worse with alcohol, worse with heat, photosensitivity, fair skin, relapsing course, stinging or burning skin, rash worse with warmth or sunlight]
      sometimes: [rhinophyma, gritty eyes, dry eyes, red eye, painful skin lesion, worse with stress, malar rash, acneiform eruption, dry skin, eyelid crusting, facial swelling, skin thickening, worse with cold, eyelid redness, symptoms after spicy food, blocked meibomian glands, flaky lash bases, itchy eyes]
      rarely: [eyelid nodule]
      against: [comedones, joint pain, fever]
    script:
      epidemiology: Fair-skinned adults over thirty.
      pathophysiology: Overactive facial vessels and innate immunity.
      presentation: A fair-skinned middle-aged adult's cheeks, nose, forehead and chin flush with wine, spicy food, hot drinks, heat and sun, and stay red, with visible small vessels, stinging, bumps and pustules but no blackheads. The eyes may feel gritty, and in men the nose may thicken.
      criteria: Persistent central facial redness or phymatous change.
      mimics: [acne_vulgaris, seborrheic_dermatitis, systemic_lupus_erythematosus]
      cant_miss_features: [keratitis]
      typical_course: Chronic, with flares.
      management: Trigger avoidance, topical metronidazole or ivermectin, and doxycycline.
  perioral_dermatitis:
    name: Perioral dermatitis
    synonyms: [periorificial dermatitis]
    icd10: L71.0
    importance: 1
    prevalence: uncommon
    age: [16, 45]
    female_share: 0.88
    course: [weeks, months]
    findings:
      nearly_always: [perioral rash]
      usually: [papules, skin redness, facial rash, clear rim around lips]
      often: [pustules, scaly skin, painful skin lesion, itchy rash, stinging or burning skin, acneiform eruption]
      sometimes: [dry skin, nasolabial rash, vesicles, symmetric rash, relapsing course, facial redness, monomorphic papulopustules]
      against: [comedones, honey-colored crusts]
    risk_factors: {topical corticosteroid: 10, inhaled corticosteroid: 3, new skin product: 2}
    script:
      epidemiology: Young women, often using facial steroids.
      pathophysiology: Steroids and heavy creams disturb the follicular barrier.
      presentation: A young woman or child using a steroid cream, inhaler or heavy cosmetics has clusters of tiny red burning bumps and pustules with fine scale around the mouth, chin and nose, sparing a thin rim beside the lips. There are no blackheads, and it flares whenever the steroid is stopped.
      criteria: Grouped papules around the mouth without comedones.
      mimics: [rosacea, acne_vulgaris, impetigo]
      cant_miss_features: [eye involvement]
      typical_course: Clears over weeks with treatment.
      management: Stop steroids and use metronidazole or a tetracycline.
  hidradenitis_suppurativa:
    name: Hidradenitis suppurativa
    synonyms: [acne inversa, Verneuil disease]
    icd10: L73.2
    importance: 2
    prevalence: uncommon
    age: [16, 45]
    female_share: 0.74
    course: [months, years]
    findings:
      nearly_always: [nodules in axillae or groin]
      usually: [painful skin lesion, recurrent skin abscesses, purulent skin drainage, relapsing course, skin scarring, tender mass]
      often: [draining sinus tract, tender red nodules, fluctuant swelling, double comedones, intertriginous rash, subcutaneous nodules, skin tenderness, skin redness, foul smelling wound, several draining heads]
      sometimes: [unusual body odor, symptoms before periods, skin induration, groin rash, rash on buttocks, raised scar, itching, pustules, no response to antibiotics, similar illness in family, hyperpigmentation, groin discomfort, perianal mass, perianal fistula opening, painful skin ulcer, nodulocystic acne lesions, rubbing moist skin folds, worse with heat, follicular pustules, lump coming to a head]
    risk_factors: {obesity: 3, smoking: 3, crohn_disease: 3, shaving or waxing: 2}
    script:
      epidemiology: Young adults, mostly women who smoke or are obese.
      pathophysiology: Blocked follicles rupture and form inflamed tunnels.
      presentation: Since puberty an overweight smoker has had deep painful boils that keep returning in the armpits, groin, buttocks and under the breasts despite antibiotics and drainage. They burst with foul-smelling pus and leave interconnecting tunnels, paired blackheads and thick rope-like scars.
      criteria: Typical lesions in folds, recurring twice in six months.
      mimics: [skin_abscess, epidermoid_cyst, crohn_disease]
      cant_miss_features: [squamous cancer in old lesions]
      typical_course: Chronic and scarring.
      management: Clindamycin, tetracyclines, biologics and excision.
  keratosis_pilaris:
    name: Keratosis pilaris
    synonyms: [chicken skin]
    icd10: L85.8
    importance: 1
    prevalence: uncommon
    age: [3, 30]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [follicular papules]
      usually: [follicular hyperkeratosis, rash on arms, dry skin, symmetric rash]
      often: [rash on legs, extensor rash, nonitchy rash, skin-colored papules, worse with cold]
      sometimes: [facial rash, rash on buttocks, skin redness, itching, onset in childhood, similar illness in family, seasonal pattern, asymptomatic]
      against: [pustules]
    risk_factors: {atopic_dermatitis: 3}
    script:
      epidemiology: Very frequent in children and teenagers.
      pathophysiology: Keratin plugs hair follicles.
      presentation: A healthy child or teenager has countless tiny, rough, painless, skin-colored or pink bumps, like permanent goose flesh or sandpaper, on the backs of the upper arms, thighs and cheeks. Each is a plugged follicle. They barely itch, worsen in dry winter air and run in families with eczema.
      criteria: Keratotic follicular papules at typical sites.
      mimics: [folliculitis, acne_vulgaris, atopic_dermatitis]
      cant_miss_features: [perifollicular bleeding suggesting scurvy]
      typical_course: Fades with age.
      management: Urea or lactic acid moisturizers.
  miliaria:
    name: Miliaria
    synonyms: [heat rash, prickly heat, miliaria rubra, miliaria crystallina, sweat rash]
    icd10: L74.3
    importance: 1
    prevalence: uncommon
    age: [0, 45]
    course: [hours, days]
    findings:
      nearly_always: [rash]
      usually: [papules, truncal rash, heat exposure, itchy rash]
      often: [vesicles, sweating, skin redness, intertriginous rash, worse with heat, stinging or burning skin, rash worse with warmth or sunlight]
      sometimes: [pustules, facial rash, blanching rash, flexural rash, groin rash, irritability, clear sweat droplets in skin]
      against: [ill appearance]
    risk_factors: {tropical travel: 3, overdressed or bundled: 8}
    script:
      epidemiology: Infants and people in hot humid weather.
      pathophysiology: Blocked sweat ducts leak into the epidermis.
      presentation: In hot humid weather, after heavy sweating, fever or overbundling a baby, crops of tiny red prickly stinging bumps or clear dewdrop blisters appear on the neck, chest, back and skin folds under clothing. They are not centered on hairs, the patient is well, and cooling clears them.
      criteria: Nonfollicular papules that clear with cooling.
      mimics: [folliculitis, viral_exanthem, erythema_toxicum_neonatorum]
      cant_miss_features: [heat exhaustion]
      typical_course: Clears in days.
      management: Cooling and loose clothing.
  granuloma_annulare:
    name: Granuloma annulare
    synonyms: [localized granuloma annulare]
    icd10: L92.0
    importance: 1
    prevalence: uncommon
    age: [5, 60]
    female_share: 0.68
    course: [weeks, months]
    findings:
      nearly_always: [annular lesions]
      usually: [papules, nonitchy rash, skin plaques, granulomas, palisading granulomas]
      often: [rash on hands, rash on feet, skin-colored papules, enlarging skin lesion, skin redness, asymptomatic]
      sometimes: [rash on arms, rash on legs, violaceous lesions, truncal rash, subcutaneous nodules, rash on wrists or ankles, itching, expanding annular rash]
      against: [scaly skin, hyphae on skin scraping]
    risk_factors: {diabetes_mellitus: 2}
    script:
      epidemiology: Children and younger women.
      pathophysiology: Palisading histiocytes surround altered collagen and mucin.
      presentation: A smooth, firm, flesh-colored or pink ring of small beaded bumps with a slightly sunken clear center, without scale or itch, slowly widens on the back of a hand, foot, ankle or elbow despite antifungal cream. Biopsy shows histiocytes palisading around degenerated collagen and mucin.
      criteria: A nonscaly ring, with biopsy if in doubt.
      mimics: [tinea_corporis, sarcoidosis, lyme_disease]
      cant_miss_features: [numbness in the lesion]
      typical_course: Half clear within two years.
      management: Observation or local steroids.
  polymorphous_light_eruption:
    name: Polymorphous light eruption
    synonyms: [polymorphic light eruption, sun allergy]
    parents: [photodermatosis]
    icd10: L56.4
    importance: 1
    prevalence: uncommon
    age: [15, 45]
    female_share: 0.75
    course: [hours, days]
    findings:
      nearly_always: [sun exposure, itchy rash]
      usually: [photosensitivity, lesion on sun-exposed skin, papules, rash on arms, seasonal pattern]
      often: [skin redness, truncal rash, skin plaques, symmetric rash, relapsing course]
      sometimes: [vesicles, fair skin, stinging or burning skin, rash on hands, rash on legs, spontaneous resolution, maculopapular rash, strap lines in a burn, rash sparing skin folds]
      against: [fever, joint pain]
    script:
      epidemiology: Young women in temperate spring.
      pathophysiology: A delayed immune reaction to ultraviolet light.
      presentation: Hours to a day or two after the first strong sunshine of spring or a sunny vacation, a young woman gets itchy, burning red bumps, plaques or tiny blisters on the upper chest, forearms and hands, sparing the face. It clears without scars, lessens through summer and returns each year.
      criteria: A recurring delayed rash on exposed skin.
      mimics: [sunburn, systemic_lupus_erythematosus, miliaria]
      cant_miss_features: [features of lupus]
      typical_course: Fades in a week and lessens through summer.
      management: Sun protection and topical steroids.
  exfoliative_dermatitis:
    name: Exfoliative dermatitis
    synonyms: [exfoliative erythroderma, generalized exfoliative dermatitis, erythroderma]
    icd10: L26
    importance: 4
    prevalence: rare
    age: [40, 85]
    female_share: 0.35
    course: [days, weeks, months]
    findings:
      nearly_always: [erythroderma, scaly skin]
      usually: [desquamation, generalized itching, chills, generalized rash, skin redness, confluent rash]
      often: [malaise, lymphadenopathy, peripheral edema, tachycardia, fever, albumin low, leg swelling, generalized lymphadenopathy]
      sometimes: [hypothermia, dehydration, palmoplantar keratoderma, diffuse hair loss, nail changes, eosinophils_absolute high, skin warmth, skin fissures, lichenification, weight loss, white_blood_cells high, hemoglobin low, excoriations, peeling of hands and feet, psoriasiform histology]
      against: [Nikolsky sign, mucosal erosions]
    risk_factors: {psoriasis: 10, eczema: 5, mycosis_fungoides: 20, new medication: 3}
    script:
      epidemiology: Mostly older men with a prior skin disease.
      pathophysiology: Inflammation of the whole skin loses heat, fluid and protein.
      presentation: An older man with psoriasis, eczema, skin lymphoma or a new drug becomes bright red, hot, tight and itchy over more than ninety percent of the body and sheds scale constantly. He shivers, with a fast pulse, swollen ankles, enlarged nodes, thick palms and thinning hair.
      criteria: Redness and scale over nine tenths of the body.
      mimics: [dress_syndrome, toxic_epidermal_necrolysis, mycosis_fungoides]
      cant_miss_features: [heart failure, sepsis]
      typical_course: Depends on the cause.
      management: Warmth, fluids, emollients and treatment of the cause.
  ichthyosis_vulgaris:
    name: Ichthyosis vulgaris
    synonyms: [ichthyosis, fish scale disease]
    icd10: Q80.0
    importance: 1
    prevalence: rare
    age: [3m, 25]
    course: [months, years]
    findings:
      nearly_always: [dry skin, scaly skin]
      usually: [fish-like scale, onset in childhood, rash on legs, extensor rash, worse with cold]
      often: [hyperlinear palms, follicular hyperkeratosis, itching, similar illness in family, rash on arms, symmetric rash, hyperkeratosis]
      sometimes: [skin fissures, truncal rash, cracked paving skin, reduced sweating]
    risk_factors: {atopic_dermatitis: 4}
    script:
      epidemiology: The commonest inherited scaling disorder.
      pathophysiology: Filaggrin loss impairs the skin barrier.
      presentation: Since early childhood, the skin has been very dry and rough, with fine white or gray polygonal plate-like scales resembling fish skin over the shins, outer arms and trunk. The creases are spared, the palms are deeply lined, a parent is affected, and it worsens each winter.
      criteria: Typical scale with a family history.
      mimics: [asteatotic_eczema, atopic_dermatitis]
      cant_miss_features: [new onset in an adult]
      typical_course: Lifelong but mild.
      management: Urea or lactic acid emollients.
  acute_urticaria:
    name: Acute urticaria
    synonyms: [allergic urticaria, acute hives, acute allergic urticaria]
    parents: [urticaria]
    icd10: L50.9
    importance: 2
    prevalence: common
    age: [1, 65]
    female_share: 0.58
    course: [hours, days]
    findings:
      nearly_always: [wheals, itchy rash]
      usually: [fleeting wheals, sudden onset, blanching rash, skin redness]
      often: [generalized rash, truncal rash, rash on arms, rash on legs, skin plaques, relief with antihistamines, confluent rash]
      sometimes: [lip swelling, eyelid swelling, dermographism, annular lesions, facial rash, recent respiratory infection, generalized itching, papules, facial swelling, hand swelling, symptoms minutes after exposure, flushing, excoriations, positive allergen test, latex exposure]
      against: [hypotension, wheezing, scaly skin, blisters, hives for over six weeks]
    risk_factors: {food allergen ingestion: 6, new medication: 4, antibiotic: 2, insect sting: 3, NSAID: 2, allergen exposure: 3}
    script:
      epidemiology: One in five people has an episode.
      pathophysiology: Mast cells release histamine in the upper dermis.
      presentation: Very itchy raised pink welts with pale centers appear suddenly after an infection, food or drug, change shape, move around and each fade within a day without a mark; breathing is normal.
      criteria: Transient wheals for under six weeks.
      mimics: [anaphylaxis, erythema_multiforme, morbilliform_drug_eruption]
      cant_miss_features: [throat tightness, wheeze or faintness]
      typical_course: Settles in days.
      management: Nonsedating antihistamines and trigger avoidance.
  chronic_urticaria:
    name: Chronic urticaria
    synonyms: [chronic spontaneous urticaria, chronic idiopathic urticaria, chronic hives]
    parents: [urticaria]
    icd10: L50.8
    importance: 2
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [wheals, itchy rash]
      usually: [fleeting wheals, episodic course, hives for over six weeks]
      often: [dermographism, lip swelling, generalized rash, itching at night, sleep disturbance, blanching rash, skin redness, relief with antihistamines, relapsing course, truncal rash, generalized itching]
      sometimes: [eyelid swelling, worse with stress, worse with heat, worse with cold, thyroid_peroxidase_antibody high, facial swelling, rash on arms, rash on legs, annular lesions, fatigue, no response to antihistamines]
      against: [fever, purpura]
    risk_factors: {hashimoto_thyroiditis: 3, NSAID: 1.5}
    script:
      epidemiology: Mostly women of working age.
      pathophysiology: Autoantibodies activate skin mast cells.
      presentation: For more than six weeks a woman has had itchy raised pink welts on most days, worse in the evening, without any consistent food or trigger. Each welt vanishes within hours and leaves no mark while new ones appear elsewhere, sometimes with lip or eyelid swelling. Allergy tests are negative.
      criteria: Recurrent wheals for over six weeks.
      mimics: [acute_urticaria, systemic_mastocytosis, bullous_pemphigoid]
      cant_miss_features: [painful wheals that bruise]
      typical_course: Remits over years.
      management: High-dose antihistamines, then omalizumab.
  lichen_sclerosus:
    name: Lichen sclerosus
    synonyms: [lichen sclerosus et atrophicus, vulvar lichen sclerosus]
    icd10: L90.0
    importance: 3
    prevalence: uncommon
    age: [5, 85]
    female_share: 0.88
    course: [months, years]
    findings:
      usually: [white vulvar plaques, vulvar itching, skin atrophy, genital itching]
      often: [dyspareunia, vulvar pain, hypopigmentation, skin fissures, anal itching, skin plaques, itching at night, skin scarring, resorbed labia minora, pain with vaginal penetration, lymphocytic infiltrate]
      sometimes: [dysuria, excoriations, purpura, foreskin not retractable, pain on defecation, constipation, skin erosions, depigmented patches, vulvar redness, lichenification, fragile skin, weak urinary stream, Koebner phenomenon]
      against: [vaginal discharge]
    risk_factors: {postmenopausal: 3, autoimmune_disease: 2}
    script:
      epidemiology: Postmenopausal women and prepubertal girls.
      pathophysiology: Autoimmune inflammation thins the epidermis and scleroses the dermis.
      presentation: Severe vulvar itch and soreness accompany porcelain-white, thin, crinkled skin like cigarette paper in a figure of eight around the vulva and anus, with shrunken labia minora and a spared vagina.
      criteria: Typical white plaques, with biopsy if thickened.
      mimics: [atrophic_vaginitis, lichen_planus, vulvar_cancer, vitiligo]
      cant_miss_features: [a persistent lump or ulcer]
      typical_course: Scars if untreated and raises cancer risk.
      management: Clobetasol ointment and surveillance.
  pityriasis_alba:
    name: Pityriasis alba
    synonyms: [pityriasis simplex faciei]
    parents: [pigmentation_disorder]
    icd10: L30.5
    importance: 1
    prevalence: uncommon
    age: [3, 16]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [hypopigmentation]
      usually: [facial rash, scaly skin, dry skin]
      often: [macules, nonitchy rash, patches that do not tan, sun exposure, asymptomatic]
      sometimes: [rash on arms, itching, seasonal pattern, coin-shaped lesions]
      against: [depigmented patches, hyphae on skin scraping, anesthetic skin patch]
    risk_factors: {atopic_dermatitis: 4}
    script:
      epidemiology: One child in twenty.
      pathophysiology: Mild eczema briefly reduces pigment transfer.
      presentation: A well child with dry or eczema-prone skin has several round or oval pale patches with blurred edges and fine powdery scale on the cheeks and upper arms. They hardly itch and stand out after summer tanning. They are not chalk white, and scrapings show no fungus.
      criteria: Ill-defined pale patches at typical sites.
      mimics: [vitiligo, tinea_versicolor]
      cant_miss_features: [numbness in a patch]
      typical_course: Color returns over months.
      management: Emollients and sunscreen.
  prurigo_nodularis:
    name: Prurigo nodularis
    synonyms: [nodular prurigo, picker's nodules]
    icd10: L28.1
    importance: 2
    prevalence: rare
    age: [35, 80]
    female_share: 0.57
    course: [months, years]
    findings:
      nearly_always: [itching, skin nodule]
      usually: [excoriations, itchy rash, rash on arms, rash on legs, symmetric rash, extensor rash, hyperkeratosis]
      often: [hyperpigmentation, dome-shaped lesion, crusting, papules, lichenification, sleep disturbance, itching at night, skin scarring, hard mass, repeated skin picking]
      sometimes: [truncal rash, dry skin, anxiety, bleeding skin lesion]
      against: [burrows, fever]
    risk_factors: {atopic_dermatitis: 4, chronic_kidney_disease: 3, hiv_infection: 4}
    script:
      epidemiology: Middle-aged and older adults.
      pathophysiology: Itch nerves and scratching sustain each other.
      presentation: An adult has months of unbearable itch and dozens of firm, dome-shaped, warty, dark nodules with picked, crusted tops, scattered symmetrically over the outer arms, legs and shoulders. The middle of the back, which cannot be reached, is spared, and sleep is ruined.
      criteria: Chronic itch with multiple scratched nodules.
      mimics: [lichen_planus, scabies, lichen_simplex_chronicus]
      cant_miss_features: [underlying lymphoma or organ failure]
      typical_course: Persists for years.
      management: Potent steroids, phototherapy, dupilumab or nemolizumab.
  cholinergic_urticaria:
    name: Cholinergic urticaria
    synonyms: [exercise-induced hives]
    parents: [chronic_urticaria]
    icd10: L50.5
    importance: 1
    prevalence: rare
    age: [12, 35]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      nearly_always: [wheals, itching]
      usually: [pinpoint wheals with sweating, fleeting wheals, worse with heat, worse with exertion, truncal rash, episodic course]
      often: [flushing, stinging or burning skin, worse with stress, sweating, relief with antihistamines, papules, skin redness, hives for over six weeks]
      sometimes: [wheezing, lightheadedness]
      against: [fever, hypotension]
    script:
      epidemiology: Adolescents and young adults.
      pathophysiology: A rise in core temperature triggers mast cells.
      presentation: Minutes after exercise, a hot shower, spicy food or embarrassment, a young adult prickles and breaks out in countless itchy pinpoint wheals, each within a large red flare, over the chest, neck and arms. They vanish within an hour of cooling down.
      criteria: Exercise or warm bath challenge.
      mimics: [miliaria, anaphylaxis]
      cant_miss_features: [wheeze, faintness]
      typical_course: Eases over years.
      management: Antihistamines.
  cold_urticaria:
    name: Cold urticaria
    synonyms: [cold-induced urticaria, cold contact urticaria, cold hives]
    parents: [chronic_urticaria]
    icd10: L50.2
    importance: 2
    prevalence: rare
    age: [8, 45]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [wheals, itching]
      usually: [wheals on cold contact, worse with cold, cold exposure, fleeting wheals, episodic course, symptoms minutes after exposure]
      often: [skin redness, hand swelling, swimming, relief with antihistamines, hives for over six weeks]
      sometimes: [lip swelling, lightheadedness, syncope, presyncope]
      against: [fever, palpable purpura]
    script:
      epidemiology: Young adults.
      pathophysiology: Cooling degranulates skin mast cells.
      presentation: Itchy welts and swelling appear within minutes on skin exposed to cold wind, water or objects, worst on rewarming, and fade within an hour or two. Iced drinks swell the lips, and an ice cube held on the forearm raises a wheal.
      criteria: Ice cube test.
      mimics: [chilblains, primary_raynaud_phenomenon]
      cant_miss_features: [collapse while swimming]
      typical_course: Remits over years.
      management: Antihistamines and avoidance of cold water.
  drug_induced_acne:
    name: Drug-induced acne
    synonyms: [steroid acne, steroid-induced acne, acne medicamentosa, acneiform drug eruption, steroid folliculitis]
    parents: [drug_eruption]
    icd10: L70.8
    importance: 1
    prevalence: rare
    age: [15, 60]
    female_share: 0.45
    course: [days, weeks]
    needs: [corticosteroid, anabolic steroid, lithium, isoniazid, phenytoin, chemotherapy, topical corticosteroid]
    findings:
      nearly_always: [acneiform eruption]
      usually: [monomorphic papulopustules, papules, pustules, truncal rash, new medication]
      often: [follicular papules, rash on arms, facial rash, sudden onset, follicular pustules]
      sometimes: [itching, cushingoid appearance]
      against: [comedones, fever]
    risk_factors: {corticosteroid: 6, anabolic steroid: 8, lithium: 3, bodybuilding: 3}
    script:
      epidemiology: Follows steroids, androgens, lithium and EGFR inhibitors.
      pathophysiology: The drug inflames follicles directly.
      presentation: A few weeks after starting prednisone, anabolic steroids or lithium, a crop of small red papules and pustules, all the same size and at the same stage, appears abruptly over the chest, back, shoulders and upper arms. There are no blackheads or cysts.
      criteria: Timing and uniform lesions.
      mimics: [acne_vulgaris, folliculitis]
      cant_miss_features: [fever with sheets of pustules]
      typical_course: Clears after withdrawal.
      management: Stop the drug if possible.
  phytophotodermatitis:
    name: Phytophotodermatitis
    synonyms: [margarita burn, lime dermatitis, berloque dermatitis]
    parents: [photodermatosis, dermatitis_from_contact]
    icd10: L56.2
    importance: 1
    prevalence: rare
    age: [5, 60]
    course: [days]
    findings:
      nearly_always: [skin lesion, sun exposure]
      usually: [citrus or sap on skin, drip or handprint streaks, hyperpigmentation, lesion on sun-exposed skin, skin redness, rash on hands, stinging or burning skin]
      often: [blisters, sharply demarcated lesion, rash on arms, outdoor exposure, nonitchy rash, tense bullae]
      sometimes: [perioral rash]
      against: [fever, generalized rash]
    script:
      epidemiology: Summer, in bartenders and gardeners.
      pathophysiology: Plant psoralens react with ultraviolet A.
      presentation: A day or two after squeezing limes or brushing wild parsnip in the sun, burning red patches and blisters appear in odd streaks, drips and handprints on the hands, arms or thighs. They hurt rather than itch, and leave brown stains.
      criteria: Clinical.
      mimics: [allergic_contact_dermatitis, thermal_burn]
      cant_miss_features: [extensive blistering]
      typical_course: Pigment fades over months.
      management: Cool compresses and sun protection.
  intertrigo:
    name: Intertrigo
    synonyms: [intertriginous dermatitis, simple intertrigo, skin fold dermatitis]
    icd10: L30.4
    importance: 1
    prevalence: uncommon
    age: [30, 90]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [intertriginous rash, skin redness]
      usually: [rubbing moist skin folds, skin maceration, itching, stinging or burning skin]
      often: [groin rash, symmetric rash, skin fissures, weeping skin, worse with heat, sweating]
      sometimes: [unusual body odor, skin erosions]
      against: [coral red fluorescence, scaly advancing border, fever]
    risk_factors: {obesity: 5, diabetes_mellitus: 2, immobility: 2}
    script:
      epidemiology: Obese or bedbound people in warm weather.
      pathophysiology: Friction and trapped moisture inflame opposing skin.
      presentation: Moist, raw, red patches mirror each other on both sides of a skin fold under the breasts, beneath the belly, in the groin or in the armpits. They chafe, sting, itch and smell, with soggy skin and a crack along the crease.
      criteria: Clinical.
      mimics: [tinea_cruris, erythrasma, psoriasis]
      cant_miss_features: [cellulitis]
      typical_course: Recurs.
      management: Keep folds dry and treat secondary infection.
