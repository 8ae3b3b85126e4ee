format: 1
findings:
  # General
  skin lesion: {by: skin_exam, rate: very_common, wordings: [skin spot/growth/changes], denials: [skin clear/unremarkable]}
  rash: {is: skin lesion, rate: very_common, wordings: [exanthem, exanthema, skin eruption, red spots/blotches]}
  itching: {by: symptom, rate: very_common, wordings: [itchiness, scratching]}
  generalized itching: {is: itching, rate: uncommon, wordings: [diffuse/widespread itching, itching all over, itching whole/entire body]}
  itching at night: {is: itching, rate: uncommon, wordings: [itching worse night, itching wakes/awake, itching disturbs sleep, scratching/itching bedtime]}
  itching after bathing: {is: itching, rate: very_rare, wordings: [aquagenic itching, itching shower/bath/showering, itching hot/warm water, prickles/crawls/stings after bathing/bath/shower, dreads bathing/showers skin, itching warm/hot shower/bath, itching worse/increases after shower/bath, itching contact water]}
  itchy rash: {is: [rash, itching], rate: common, wordings: [itchy lesions/papules/plaques/patches/bumps/eruption/vesicles/blisters/spots]}
  nonitchy rash: {is: rash, rate: uncommon, wordings: [nonpruritic, =non-pruritic, non-itchy rash/lesions/spots/papules]}
  painful skin lesion: {is: skin lesion, rate: uncommon, wordings: [painful/tender/burning rash, painful/tender papules/plaques/vesicles/blisters, tender skin lesion]}
  skin tenderness: {by: skin_exam, rate: uncommon, wordings: [=skin pain, =painful skin, burning/stinging skin]}
  pain before rash: {by: symptom, rate: rare, wordings: [pain/burning/tingling preceded rash/eruption/blisters, burning/tingling before rash/blisters]}
  photosensitivity: {by: symptom, rate: uncommon, wordings: [photosensitive, rash sun/sunlight, sunburns easily, skin sensitive sun/sunlight, worse sun/sunlight, patches darken summer/sun]}
  # Flat and raised lesions
  macules: {is: skin lesion, rate: common, wordings: [macular rash/eruption/lesions, flat spots]}
  papules: {is: skin lesion, rate: common, wordings: [papular, small bumps, red bumps, raised spots]}
  maculopapular rash: {is: rash, rate: uncommon, wordings: [maculopapular, morbilliform, macules papules, measles-like rash]}
  skin plaques: {is: skin lesion, rate: common, wordings: [red/raised/thick/indurated plaques, raised patches]}
  skin nodule: {is: skin lesion, rate: uncommon, wordings: [dermal nodule, nodular rash, red/violaceous/purple/pink nodule, hard/firm itchy lumps/nodules, firm/shiny dome skin/temple/cheek/back]}
  subcutaneous nodules: {is: skin nodule, rate: uncommon, wordings: [nodules under/beneath skin, nodules extensor/elbows/olecranon]}
  tender red nodules: {is: skin nodule, rate: rare, wordings: [painful red nodules, tender/painful subcutaneous/violaceous nodules, tender/painful nodules shins/legs/pretibial, boil throbs/painful/swelled]}
  wheals: {is: rash, rate: uncommon, wordings: [hives, urticarial, welts, weals, nettle rash, raised itchy patches/plaques pale centers, itchy raised blotches, bumps like mosquito bites]}
  dermographism: {by: skin_exam, rate: rare, wordings: [dermatographism, dermatographia, wheal stroking/scratching skin, skin comes/swells up straps/scratched/pressed]}
  umbilicated papules: {is: papules, rate: rare, wordings: [central umbilication/dimple/dell, papules central depression, =umbilicated lesions, =umbilicated bumps, =umbilicated vesicles, =umbilicated nodules, =umbilicated center, =umbilicated papules/lesions/nodules/vesicles/pustules, umbilicated papules/lesions/vesicles/pustules/bumps/nodules/center, bumps dimple/pit middle/center, =umbilicated papules/lesions/vesicles/pustules/bumps/center, umbilicated lesions/bumps/vesicles/pustules, bumps pit/dimple each]}
  flat-topped violaceous papules: {is: papules, rate: rare, wordings: [flat-topped/polygonal papules/plaques, purple/violaceous itchy papules, lichenoid papules, lilac/purple many-sided/angular/flat bumps]}
  pearly papule: {is: papules, rate: rare, wordings: [pearly nodule/lesion/border/bump, translucent/waxy papule/nodule, shiny translucent, shiny/glassy bump fine/tiny vessels]}
  dome-shaped lesion: {is: skin lesion, rate: uncommon, wordings: [dome-shaped]}
  skin-colored papules: {is: papules, rate: uncommon, wordings: [flesh-colored/skin-colored bumps/nodule/lesions/growth, flesh-colored papules, flesh-colored domes/spots]}
  follicular papules: {is: papules, rate: uncommon, wordings: [folliculocentric, perifollicular papules/pustules, follicular pustules, bumps around hair follicles]}
  follicular hyperkeratosis: {is: skin lesion, rate: rare, wordings: [follicular plugging/plugs, perifollicular hyperkeratosis, keratotic follicular papules]}
  warty lesion: {is: skin lesion, rate: uncommon, wordings: [verrucous, wart-like, warty, cauliflower-like lesion/growth/papules, papillomatous, cauliflower-like bumps/surface, rough hard growths/bumps fingers/hands, grainy/rough hard bumps around nails]}
  stuck-on lesion: {is: skin lesion, rate: uncommon, wordings: [stuck-on/pasted-on appearance/papule/plaque, waxy brown plaque/papule, look/looks pasted/stuck/glued on growth/growths, =could picked/peeled off, blob/drop candle wax, =stuck-on appearance]}
  pedunculated skin lesion: {is: skin lesion, rate: uncommon, wordings: [skin tags, acrochordons, pedunculated/fleshy papules]}
  central keratin plug: {is: skin lesion, rate: rare, wordings: [keratin-filled crater, crateriform, central keratotic plug/core, cutaneous horn, like volcano, horny/keratin core/plug center/central/hard, central crater keratin]}
  central punctum: {is: skin lesion, rate: uncommon, wordings: [central pore, cheesy material expressed, lump/marble/nodule blackhead/pore center/top]}
  vascular skin lesion: {is: skin lesion, rate: uncommon, wordings: [bright/cherry red papule/nodule, vascular papule/nodule/plaque, strawberry-like lesion, ruby-red/ruby dots/bumps/papules/spots, strawberry-colored/strawberry raised patch/mark/birthmark]}
  xanthomas: {is: skin lesion, rate: rare, wordings: [xanthomata, yellow/yellowish papules/nodules, cholesterol deposits skin]}
  xanthelasma: {is: xanthomas, rate: rare, wordings: [yellow/yellowish plaques/deposits/patches eyelids]}
  tendon xanthomas: {is: xanthomas, rate: very_rare, wordings: [Achilles/tendinous xanthomas/xanthomata, nodules Achilles/extensor tendons]}
  comedones: {is: skin lesion, rate: uncommon, wordings: [comedo, comedonal, blackheads, whiteheads, plugged/clogged/blocked pores]}
  acneiform eruption: {is: rash, rate: common, wordings: [acneiform, pimples, zits, papulopustular, papules pustules]}
  burrows: {is: skin lesion, rate: rare, wordings: [thin wavy gray lines, linear tunnels skin]}
  insect bite marks: {is: skin lesion, rate: uncommon, wordings: [bite marks, central puncture mark, bumps tiny/central dot middle/center, each dot middle/center]}
  # Blisters and pus
  blisters: {is: skin lesion, rate: uncommon, wordings: [bullae, bullous, vesiculobullous, fluid-filled lesions/bumps]}
  vesicles: {is: blisters, rate: uncommon, wordings: [vesicular rash/lesions/eruption, small/tiny blisters, papulovesicular, vesiculopustular]}
  grouped vesicles: {is: [vesicles, rash], rate: uncommon, wordings: [clustered/cluster/herpetiform vesicles/blisters, grouped blisters, vesicles/blisters red base]}
  lesions in different stages: {is: rash, rate: rare, wordings: [lesions/vesicles various/different/varying stages, successive crops, papules vesicles crusts, new ones/spots/blisters keep appearing, blisters others scabbed/crusted]}
  tense bullae: {is: blisters, rate: rare, wordings: [tense blisters, firm blisters/bullae, subepidermal blisters/bullae, taut blisters/sacs, firm blisters not break]}
  flaccid bullae: {is: blisters, rate: rare, wordings: [flaccid/fragile blisters, fragile bullae, blisters/bullae rupture/break easily]}
  hemorrhagic bullae: {is: blisters, rate: very_rare, wordings: [hemorrhagic/blood-filled/violaceous/purple blisters, blood-filled/violaceous/purple bullae]}
  Nikolsky sign: {by: skin_exam, rate: very_rare, wordings: [Nikolsky, skin/epidermis sloughs/separates/slips/peels pressure/rubbing/stroking, rubbing/pressure top layer slide/slip/peel, lateral/sliding pressure shears/detaches skin, rubbing shear/shears skin, pressing blister extend/spread sideways/laterally]}
  skin sloughing: {is: [skin lesion, desquamation], rate: very_rare, wordings: [epidermal detachment/sloughing/necrolysis, denuded skin, skin peels sheets, scalded appearance]}
  pustules: {is: skin lesion, rate: uncommon, wordings: [pustular, pus-filled bumps/lesions/spots/blisters, vesiculopustular, vesiculopustules]}
  fluctuant swelling: {by: skin_exam, rate: uncommon, wordings: [fluctuance, fluctuant, collection pus, squishy liquid/fluid/center, boil squishy/soft]}
  purulent skin drainage: {is: skin lesion, rate: uncommon, wordings: [purulent/pus wound/ulcer/incision/lesion, draining/oozing pus, pus expressed, boils/lumps burst/leak/drain, leak/leaks foul fluid, cloudy fluid seeps/oozes wound/incision/staples]}
  draining sinus tract: {is: skin lesion, rate: rare, wordings: [sinus tracts, draining sinuses, cutaneous fistula, tunnels under skin, small opening/hole leaks/leaking/drains fluid/pus]}
  recurrent skin abscesses: {by: history, is: skin lesion, rate: rare, wordings: [recurrent boils/furuncles/furunculosis/abscesses, recurrent skin infections, keeps getting boils/abscesses]}
  # Surface
  scaly skin: {is: skin lesion, rate: common, wordings: [scaly, flaky/flaking skin, scaling skin/rash/plaques/patches/lesions/erythema, overlying/fine/adherent scale, papulosquamous]}
  silvery scale: {is: scaly skin, rate: uncommon, wordings: [silver/micaceous scale, silvery plaques, thick white scale, psoriasiform plaques]}
  greasy scale: {is: scaly skin, rate: uncommon, wordings: [oily/yellow/yellowish scale/flakes, greasy flakes/plaques/patches, yellow waxy/greasy crusts scalp/head/eyebrows]}
  dandruff: {is: scaly skin, rate: uncommon, wordings: [flaky/flaking/scaly scalp]}
  collarette scale: {is: scaly skin, rate: rare, wordings: [collarette, trailing scale, fine rim/collar scale]}
  fish-like scale: {is: scaly skin, rate: very_rare, wordings: [ichthyotic, ichthyosiform, plate-like/polygonal scales]}
  rough scaly patch: {is: scaly skin, rate: uncommon, wordings: [keratotic papule/plaque, gritty papule/patch/macule/plaque, rough papule/patch/plaque, =rough macule]}
  Auspitz sign: {by: skin_exam, rate: rare, wordings: [pinpoint/punctate bleeding scale/scraping, bleeds scale removed/scraped, picking/removing/lifting pinpoint bleeding]}
  desquamation: {is: skin lesion, rate: uncommon, wordings: [peeling skin, desquamating, exfoliation]}
  peeling of hands and feet: {is: desquamation, rate: rare, wordings: [peeling/desquamation palms/soles/fingers/fingertips/toes/hands, periungual/acral desquamation/peeling]}
  crusting: {is: skin lesion, rate: uncommon, wordings: [crusted lesions, scab, scabbed]}
  honey-colored crusts: {is: crusting, rate: rare, wordings: [golden/yellow/honey/amber crust, impetiginized, sores/scabs like cornflakes, sores/scabs brown sugar]}
  weeping skin: {is: skin lesion, rate: uncommon, wordings: [weeping/oozing rash/lesions/plaques/patches, serous oozing, weepy skin/sores/rash/patches/shins/itchy, ulcer/wound soaks bandages/dressings]}
  eczematous rash: {is: rash, rate: common, wordings: [eczematous, dry itchy patches, red scaly itchy patches]}
  lichenification: {is: [skin lesion, skin thickening], rate: uncommon, wordings: [lichenified, leathery skin, accentuated/exaggerated skin markings/lines]}
  excoriations: {is: skin lesion, rate: uncommon, wordings: [excoriated, scratch marks, picked-at/scratched lumps/bumps/nodules, scratched open/raw]}
  dry skin: {by: skin_exam, rate: common, wordings: [xerosis, xerotic, xeroderma, skin dryness, coarse/rough skin]}
  oily skin: {by: skin_exam, rate: uncommon, wordings: [greasy skin, seborrhea]}
  warm moist skin: {by: skin_exam, rate: uncommon, wordings: [warm sweaty skin, warm smooth/velvety skin]}
  skin fissures: {is: skin lesion, rate: uncommon, wordings: [cracked/cracking skin/heels/hands, fissured/fissuring hands/heels/fingers, split/chapped knuckles/fingertips/hands]}
  skin maceration: {is: skin lesion, rate: uncommon, wordings: [macerated, maceration, soggy skin]}
  hyperkeratosis: {is: skin lesion, rate: uncommon, wordings: [hyperkeratotic, callus, callosity]}
  palmoplantar keratoderma: {is: hyperkeratosis, rate: rare, wordings: [keratoderma, hyperkeratosis/thickened/hyperkeratotic palms/soles, palmoplantar hyperkeratosis]}
  sandpaper rash: {is: rash, rate: rare, wordings: [sandpaper-like rash/texture, scarlatiniform, fine rough papular rash]}
  skin atrophy: {by: skin_exam, rate: uncommon, wordings: [cigarette-paper, parchment-like skin, atrophic plaques/patches, skin like tissue paper, atrophic/papery skin, =thin/thinning skin, =skin thin/thinning, thin fragile/shiny/translucent skin]}
  fragile skin: {by: skin_exam, rate: rare, wordings: [skin fragility, skin tears easily]}
  hyperextensible skin: {by: skin_exam, rate: very_rare, wordings: [stretchy/hyperelastic/elastic skin, skin hyperextensibility/hyperelasticity]}
  skin thickening: {by: skin_exam, rate: rare, wordings: [tight/taut/hardened/sclerotic/bound-down skin, skin tightness/tightening/hardening/sclerosis, hidebound skin, skin unable pinched]}
  sclerodactyly: {is: skin thickening, rate: very_rare, wordings: [tight/taut/thickened/shiny skin fingers, tapered shiny fingers, acrosclerosis]}
  skin induration: {by: skin_exam, rate: uncommon, wordings: [indurated, induration, hard/hardened patch/plaque skin]}
  skin scarring: {is: skin lesion, rate: uncommon, wordings: [heals scarring, atrophic/pitted/depressed/cribriform scars]}
  raised scar: {is: skin scarring, rate: uncommon, wordings: [hypertrophic/keloidal/thick scar, scar beyond wound]}
  striae: {by: skin_exam, rate: uncommon, wordings: [stretch marks]}
  purple striae: {is: striae, rate: rare, wordings: [violaceous/purplish/red/wide striae, purple/violaceous/purplish/red stretch marks, purple/violaceous streaks/bands/lines abdomen/flanks/thighs]}
  calcinosis cutis: {is: [skin lesion, soft tissue calcification], rate: very_rare, wordings: [calcinosis, calcium deposits skin/fingers, subcutaneous calcifications, hard/chalky white deposits/lumps fingertips/fingers/pads, white deposits extrude, chalky lumps under skin]}
  # Ulcers and necrosis
  skin erosions: {is: skin lesion, rate: uncommon, wordings: [raw/eroded skin, crusted/shallow erosions skin, eroded plaques]}
  skin ulcer: {is: skin lesion, rate: uncommon, wordings: [skin ulceration/breakdown, ulcerated nodule/plaque/papule, crater slough, wound yellow slough, =open sore/sores]}
  leg ulcer: {is: skin ulcer, rate: uncommon, wordings: [ulcer/ulceration shin/calf/pretibial/ankle, leg ulceration]}
  medial malleolus ulcer: {is: leg ulcer, rate: rare, wordings: [ulcer/ulceration medial malleolus/malleolar/ankle, gaiter ulcer, ulcer inner ankle]}
  foot ulcer: {is: skin ulcer, rate: uncommon, wordings: [ulcer/ulceration toe/heel/plantar/sole/metatarsal, foot ulceration, hole/crater/wound under metatarsal/foot, hole/wound ball/sole/bottom foot]}
  fingertip ulcers: {is: skin ulcer, rate: very_rare, wordings: [digital/finger ulcers/ulceration, digital/fingertip pitting/pits]}
  ulcer over pressure point: {is: skin ulcer, rate: uncommon, wordings: [sacral/ischial/trochanteric/coccyx/sacrum ulcer/wound, ulcer bony prominence, open/sore/wound/crater/breakdown over tailbone/sacrum, ulcer/wound tailbone, sore/patch/wound sitting-bone/ischium]}
  painless skin ulcer: {is: skin ulcer, rate: rare, wordings: [painless ulcer leg/foot/arm/hand/plantar]}
  painful skin ulcer: {is: skin ulcer, rate: rare, wordings: [painful ulcer leg/foot/arm/shin/toe]}
  punched-out ulcer: {is: skin ulcer, rate: rare, wordings: [punched-out ulceration/erosions]}
  undermined ulcer edge: {is: skin ulcer, rate: very_rare, wordings: [undermined border/edge/margin, ulcer violaceous/purple border/edge, overhanging edge/border wound/ulcer]}
  rolled border: {is: skin lesion, rate: rare, wordings: [rolled/heaped/everted edges/margins, heaped/everted border]}
  nonhealing skin lesion: {is: skin lesion, rate: uncommon, wordings: [nonhealing/non-healing ulcer/wound/sore/lesion, ulcer/wound/sore/lesion not heal, chronic wound, scabs never heals/goes, bleeds scabs again/over, sore/wound never closed/healed]}
  bleeding skin lesion: {is: skin lesion, rate: uncommon, wordings: [lesion/mole/nodule/papule bleeds easily/occasionally, bleeding mole, friable papule/nodule, bleeds slightest/minor knock/touch/bump, bump/growth/spot bleeds shaving/towel/washing/easily]}
  skin necrosis: {is: skin lesion, rate: rare, wordings: [blackened skin, necrotic skin/ulcer/wound/plaque, ulcer/papule/blister necrotic center, skin black injection sites, skin turned black]}
  eschar: {is: skin necrosis, rate: rare, wordings: [black scab/crust, tache noire, ulcer black center]}
  gangrene: {is: skin necrosis, rate: rare, wordings: [gangrenous toe/foot/finger/digit, black/blackened/necrotic toes/fingers/digits, digital necrosis]}
  # Redness and vessels
  skin redness: {is: skin lesion, rate: common, wordings: [red patch/area, overlying/surrounding erythema, reddened skin, red warm, red leg/shin/calf/arm, =skin bright red, getting redder]}
  skin warmth: {by: skin_exam, rate: common, wordings: [warm/hot touch, local/localized/overlying/increased warmth, red warm/hot swollen, erythema warmth]}
  spreading redness: {is: skin redness, rate: uncommon, wordings: [expanding/extending/advancing erythema, redness spread, redness crept/creeping up, past/beyond pen/marker/marked line/outline]}
  sharply demarcated lesion: {is: skin lesion, rate: uncommon, wordings: [sharply/well/clearly demarcated plaque/erythema/patch/border/rash, well-defined plaque/patch/erythema, raised sharp border, sharply/crisply outlined/defined, crisp/sharp edges/borders patches/plaques]}
  poorly demarcated redness: {is: skin redness, rate: uncommon, wordings: [ill-defined/indistinct erythema, poorly defined erythema]}
  red streaks: {is: skin redness, rate: rare, wordings: [lymphangitic streaking/streaks, red line tracking/extending]}
  erythroderma: {is: [rash, skin redness, generalized rash], rate: rare, wordings: [erythrodermic, generalized erythema, diffuse erythema skin/body, sunburn-like rash, red skin entire body, whole body red]}
  blanching rash: {is: rash, rate: uncommon, wordings: [blanchable, blanches pressure, blanching macules/erythema/papules, rash fades pressure, turns white pressure/pressed]}
  nonblanching rash: {is: rash, rate: uncommon, wordings: [nonblanching, nonblanchable, =non-blanching, =non-blanchable, not blanch, rash not fade pressure/glass, rash/spots not fade/disappear pressed/pressure/glass/tumbler, =spots/rash not fade under glass/tumbler]}
  petechiae: {is: nonblanching rash, rate: uncommon, wordings: [petechial, petechia, pinpoint red/purple spots/dots/macules, pinpoint hemorrhages skin, pinpoint spots/dots legs/shins/ankles, tiny red dots/specks, peppered/sprinkled red specks/dots]}
  purpura: {is: nonblanching rash, rate: uncommon, wordings: [purpuric, purple spots/blotches, hemorrhagic rash]}
  palpable purpura: {is: purpura, rate: rare, wordings: [raised purpura/purpuric, purpuric/nonblanching papules, palpable purpuric/petechiae/nonblanching, vasculitic rash, raised/palpable non-blanching/nonblanching papules/lesions/rash]}
  retiform purpura: {is: purpura, rate: very_rare, wordings: [stellate/angulated/branching/necrotic purpura, purpura fulminans]}
  livedo reticularis: {by: skin_exam, rate: rare, wordings: [livedo, livedoid, net-like/lacy/reticular/reticulated purple/violaceous/bluish discoloration/mottling, purple/bluish net-like/netlike/lacy/fishnet pattern, purple/blue net-like/lacy/fishnet pattern legs/thighs/skin]}
  mottled skin: {by: skin_exam, rate: uncommon, wordings: [mottling, mottled extremities/legs/knees, cutis marmorata, blotchy knees]}
  telangiectasia: {is: skin lesion, rate: uncommon, wordings: [telangiectases, telangiectatic, visible/dilated small vessels skin/face, arborizing vessels, broken capillaries, thread veins, prominent/tiny/visible blood vessels face/cheeks/nose/skin, teleangiectasia, teleangiectatic, telangectasia]}
  spider angiomas: {is: telangiectasia, rate: rare, wordings: [spider nevi/nevus/naevi/angiomata/telangiectasia, vascular spiders]}
  palmar erythema: {by: skin_exam, rate: rare, wordings: [red palms, thenar hypothenar erythema]}
  port-wine stain: {is: [skin lesion, vascular skin lesion], rate: rare, wordings: [nevus flammeus, red/purple birthmark, port-wine birthmark]}
  violaceous lesions: {is: skin lesion, rate: rare, wordings: [violaceous/purple/purplish plaques/patches/macules/papules/rash, purple/purplish lesions, dusky/violaceous/purple skin]}
  salmon-colored rash: {is: rash, rate: rare, wordings: [salmon/salmon-pink rash/macules/patches/plaques]}
  # Pigment
  hyperpigmentation: {by: skin_exam, rate: uncommon, wordings: [hyperpigmented, darkening/darker/darkened skin, increased pigmentation, brown/dark patches]}
  generalized hyperpigmentation: {is: hyperpigmentation, rate: rare, wordings: [diffuse hyperpigmentation, bronze/bronzed/bronzing/tanned skin, tan without sun, slate-gray skin, tanned winter, looks tanned, tan/tanned winter, tan not fade/faded, skin shades darker, darker/tan sun not reach, bronze/bronzed/bronze-colored hyperpigmentation/pigmentation/discoloration]}
  hyperpigmented creases or mucosa: {is: hyperpigmentation, rate: very_rare, wordings: [hyperpigmentation/hyperpigmented/pigmentation/darkening creases/knuckles/buccal/gums/mucosa/scars, scars/knuckles/creases turned brown/dark]}
  facial hyperpigmentation: {is: hyperpigmentation, rate: uncommon, wordings: [brown/hyperpigmented patches/macules cheeks/forehead/face]}
  stasis pigmentation: {is: hyperpigmentation, rate: uncommon, wordings: [hemosiderin staining skin/legs/ankles, brown/brownish/brawny discoloration ankles/legs/shins, hyperpigmentation ankles/legs/shins, stasis changes, brown/rusty staining ankles/shins/legs, skin rusty brown]}
  acanthosis nigricans: {is: hyperpigmentation, rate: uncommon, wordings: [velvety hyperpigmented/dark/brown/hyperpigmentation, velvety plaques/patches/thickening neck/axilla/axillae, dark thickened skin neck/armpits, black/dark discoloration/patches axilla, dark hyperpigmentation axilla/axillary]}
  cafe-au-lait macules: {is: hyperpigmentation, rate: rare, wordings: [cafe-au-lait, café-au-lait, coffee-colored spots/macules/patches, light brown macules/birthmarks, light brown patch/patches, brown/tan patch jagged border/edge]}
  axillary freckling: {is: hyperpigmentation, rate: very_rare, wordings: [inguinal/groin/armpit/intertriginous/axilla/axillae freckles, Crowe sign, brown spots armpits]}
  lentigines: {is: [hyperpigmentation, pigmented lesion], rate: common, wordings: [lentigo, freckles, sun/age spots]}
  pigmented lips: {is: [hyperpigmentation, hyperpigmented creases or mucosa], rate: very_rare, wordings: [pigmented/hyperpigmented/dark/brown macules/spots lips/perioral, mucocutaneous pigmentation, freckles lips]}
  hypopigmentation: {by: skin_exam, rate: uncommon, wordings: [hypopigmented, patches not tan, lighter/pale patches, =light patches, light-colored patches]}
  depigmented patches: {is: hypopigmentation, rate: rare, wordings: [depigmented, depigmentation, milky/chalky/ivory white macules/patches, white patches skin, loss skin pigment, lost color/pigment patches]}
  ash-leaf spots: {is: hypopigmentation, rate: very_rare, wordings: [ash-leaf, hypomelanotic macules, leaf-shaped hypopigmented, oval/ellipsoid/elliptical/lanceolate/lance-shaped hypopigmented macules, confetti macules]}
  fair skin: {by: skin_exam, rate: common, wordings: [fair/light complexion, fair-skinned, light-skinned, Fitzpatrick I/II]}
  sun-damaged skin: {by: skin_exam, rate: common, wordings: [photodamage, photoaging, solar elastosis, actinic/sun damage]}
  pigmented lesion: {is: skin lesion, rate: common, wordings: [mole, nevus, nevi, brown/black/dark/pigmented macule/papule/nodule, dark/black/brown spot skin, brown/black growth/growths, round/flat brown/black spot, tan spots/macules]}
  irregular pigmented lesion: {is: pigmented lesion, rate: rare, wordings: [asymmetric/irregular mole/macule/nevus, irregular/notched border pigmented/brown/black/mole, asymmetric pigmented, variegated color/pigmentation, uneven/irregular pigmentation, multiple colors/shades lesion/mole, one half unlike/different other spot/mole/lesion, notched/ragged/scalloped edges brown/black, uneven/ragged/irregular outline darker/brown/mole, lopsided/asymmetric dark/black/brown patch/spot, =border irregularity, asymmetric lesion irregular border]}
  changing mole: {is: pigmented lesion, rate: rare, wordings: [growing/enlarging/evolving/darker/bigger mole, changing/enlarging/growing pigmented lesion, lesion/spot changed color, spot/mole/freckle grown darkened, looks different other moles]}
  enlarging skin lesion: {is: skin lesion, rate: uncommon, wordings: [growing skin lesion, enlarging/growing papule/plaque, papule/plaque/spot increasing size, lump/bump/growth grew cm weeks, =lesion high size, =lesion grown/grew]}
  # Shape and arrangement
  annular lesions: {is: skin lesion, rate: uncommon, wordings: [annular/ring-shaped/circinate/polycyclic/arcuate rash/plaque/patch, ring-shaped lesions, central clearing, ring-like rash/lesion, clearer/clear middle rash/patch, red circles/rings normal skin middle]}
  target lesions: {is: skin lesion, rate: rare, wordings: [targetoid, iris lesions, concentric rings rash/lesions/skin, dusky center]}
  expanding annular rash: {is: [annular lesions, rash], rate: rare, wordings: [erythema migrans, bulls-eye/bullseye rash/lesion, expanding red ring/patch/circle, expanding rash central clearing]}
  coin-shaped lesions: {is: skin lesion, rate: rare, wordings: [nummular/discoid/coin-shaped plaques/patches, discoid rash/lesions, round scaly plaques/patches]}
  serpiginous lesion: {is: skin lesion, rate: rare, wordings: [serpiginous/serpentine/snake-like/winding track/rash/tract/eruption, creeping eruption, itchy wavy/winding/snaking line/track]}
  linear lesions: {is: skin lesion, rate: uncommon, wordings: [linear rash/vesicles/papules/streaks/blisters, linear arrangement/distribution, bites row/line]}
  lacy rash: {is: rash, rate: rare, wordings: [lace-like/reticular/reticulated rash/eruption/erythema]}
  dermatomal rash: {is: rash, rate: uncommon, wordings: [rash/vesicles/blisters/eruption/lesions dermatome, dermatomal vesicles/eruption/blisters, zosteriform, band/stripe rash/blisters, rash/vesicles not cross midline]}
  satellite lesions: {is: skin lesion, rate: rare, wordings: [satellite papules/pustules]}
  nodules along lymphatics: {is: skin nodule, rate: very_rare, wordings: [sporotrichoid, nodular lymphangitis, nodules/lesions lymphatic drainage/channels, ascending nodules arm/forearm]}
  Koebner phenomenon: {by: skin_exam, rate: rare, wordings: [koebnerization, isomorphic response, lesions sites trauma/scratching]}
  pathergy: {by: skin_exam, rate: very_rare, wordings: [pustule/ulcer needle prick/stick, ulcer worse debridement, larger/enlarged/bigger after debridement, pustule blood drawn/draw site]}
  evanescent rash: {is: rash, rate: rare, wordings: [transient/fleeting/migratory rash, rash comes goes, rash appears fever spikes, lesions/wheals resolve/fade within hours]}
  herald patch: {is: skin lesion, rate: rare, wordings: [mother patch, single larger patch preceded/before/first, single oval patch days/week ago/earlier/before]}
  Christmas tree distribution: {is: rash, rate: rare, wordings: [Christmas/fir tree pattern, along cleavage/Langer lines, skin tension lines, oval patches/lesions/plaques following/parallel skin lines, long axes/axis skin/cleavage lines, long axes parallel ribs, ovals/patches/spots sloping spine, rash/ovals like tree branches]}
  confluent rash: {is: rash, rate: uncommon, wordings: [coalescing macules/papules/rash, confluent macules/erythema/papules]}
  # Distribution
  generalized rash: {is: rash, rate: uncommon, wordings: [diffuse/widespread/disseminated rash/eruption/exanthem, rash all over, rash whole/entire body, rash trunk extremities/limbs]}
  symmetric rash: {is: rash, rate: uncommon, wordings: [symmetric/symmetrical plaques/eruption/papules, symmetrical rash, symmetrically distributed lesions]}
  rash spreading from face downward: {is: rash, rate: rare, wordings: [cephalocaudal, rash began/started/appeared face/hairline spread, rash face spread trunk/body, rash behind ears spread]}
  rash spreading from limbs to trunk: {is: rash, rate: very_rare, wordings: [centripetal rash/spread, rash began/started wrists/ankles, rash wrists ankles spread, spots/macules/petechiae began wrists/ankles, rash/spots moved/spread inward]}
  rash spreading from trunk: {is: rash, rate: rare, wordings: [centrifugal rash/spread, =rash/spots began trunk/chest/torso, =began/started trunk/chest/torso spread]}
  rash after fever resolves: {is: rash, rate: rare, wordings: [rash fever subsided/broke/resolved, rash defervescence]}
  facial rash: {is: rash, rate: uncommon, wordings: [rash/papules/pustules/plaques/eruption cheeks/forehead/chin, papules/pustules/plaques/eruption/vesicles face]}
  facial redness: {is: skin redness, rate: uncommon, wordings: [centrofacial erythema, redness cheeks nose]}
  malar rash: {is: facial rash, rate: rare, wordings: [butterfly rash/erythema/distribution, malar erythema/eruption, rash cheeks nose, sparing nasolabial folds]}
  slapped cheek rash: {is: facial rash, rate: rare, wordings: [slapped cheeks, bright red cheeks]}
  nasolabial rash: {is: facial rash, rate: uncommon, wordings: [scale/scaly/greasy nasolabial/eyebrows/glabella, seborrheic distribution]}
  perioral rash: {is: facial rash, rate: rare, wordings: [rash/papules/crusts/lesions around mouth, perioral papules/crusts/lesions, periorificial]}
  heliotrope rash: {is: facial rash, rate: very_rare, wordings: [heliotrope, violaceous/purple/lilac/purplish eyelids, violaceous/purple periorbital rash, mauve/violet eyelids, dusky rash eyelids, purple/violaceous/lilac rash around eyes]}
  Gottron papules: {is: papules, rate: very_rare, wordings: [Gottron, papules/plaques/rash knuckles, violaceous/red/scaly papules metacarpophalangeal/interphalangeal/MCP, violet/purple/pink/scaly plaques/papules/bumps backs finger joints, pink/violet/scaly bumps knuckles]}
  scalp rash: {is: rash, rate: uncommon, wordings: [plaques/patches/lesions/papules/pustules scalp]}
  scalp itching: {is: itching, rate: uncommon, wordings: [scratching head, =itchy head, =head itches]}
  truncal rash: {is: rash, rate: uncommon, wordings: [rash/macules/papules/patches/plaques/vesicles/eruption trunk/torso, rash chest/back/abdomen]}
  rash on arms: {is: rash, rate: uncommon, wordings: [rash/papules/plaques/vesicles/eruption forearms/wrists, papules/plaques/vesicles arms]}
  rash on legs: {is: rash, rate: uncommon, wordings: [rash/papules/plaques/purpura/petechiae shins/thighs/ankles, papules/plaques/purpura/petechiae legs]}
  rash on buttocks: {is: rash, rate: rare, wordings: [purpura/papules/vesicles/lesions buttocks, gluteal rash]}
  rash on hands: {is: rash, rate: uncommon, wordings: [papules/vesicles/blisters/plaques/scaling hands/fingers, rash fingers]}
  rash on feet: {is: rash, rate: uncommon, wordings: [papules/vesicles/blisters/plaques/scaling feet, moccasin distribution]}
  rash on palms and soles: {is: rash, rate: rare, wordings: [rash/macules/papules/vesicles/lesions/spots/pustules palms/soles, palmoplantar rash/lesions/eruption, including/involving palms soles]}
  rash sparing palms and soles: {is: rash, rate: rare, wordings: [spares palms soles]}
  extensor rash: {is: rash, rate: uncommon, wordings: [rash/plaques/papules/vesicles/lesions/patches extensor, plaques/rash/patches/vesicles elbows/knees]}
  flexural rash: {is: rash, rate: uncommon, wordings: [rash/plaques/patches/papules/lesions flexor/flexures/antecubital, flexural distribution/patches/plaques, rash/patches popliteal, rash/patches behind knees, rash/patches elbow creases, itchy/rash inner elbows, itchy/rash backs knees]}
  intertriginous rash: {is: rash, rate: uncommon, wordings: [intertriginous, rash/plaques/patches/erythema skin-folds/inframammary/axilla/axillae/armpits, rash under breasts]}
  groin rash: {is: intertriginous rash, rate: uncommon, wordings: [rash/plaque/patch inguinal/crural, plaque/patch groin, rash inner thighs]}
  diaper area rash: {is: rash, rate: uncommon, wordings: [rash/erythema/plaques diaper/nappy]}
  finger web lesions: {is: skin lesion, rate: rare, wordings: [finger webs/webspaces, papules/burrows/rash/itching between fingers, interdigital papules/burrows, web spaces hands/fingers]}
  toe web lesions: {is: skin lesion, rate: uncommon, wordings: [toe webs, scaling/maceration/itching/peeling/fissures between toes, interdigital maceration/scaling]}
  nodules in axillae or groin: {is: skin nodule, rate: rare, wordings: [nodules/abscesses/boils axilla/axillae/armpits/groin/axillary, sore/recurrent lumps groin armpits, lumps armpits/groin burst/pop/drain/leak]}
  lesion on sun-exposed skin: {is: skin lesion, rate: uncommon, wordings: [sun-exposed, photodistributed, photodistribution, light-exposed areas]}
  rash at site of contact: {is: rash, rate: uncommon, wordings: [rash/erythema under/beneath watch/necklace/belt/bandage/ring, rash/erythema area contact, geometric rash, rash where touched/applied, right where button/watch/buckle/strap/ring sits/touches/rests]}
  mucosal erosions: {by: mouth_and_throat_exam, rate: rare, wordings: [mucosal involvement/sloughing/blisters, erosions lips/oral/buccal, hemorrhagic crusting lips, mucositis, mouth eyes eroded/raw, raw areas/patches mouth, gums/palate peeling/sloughing raw], denials: [sparing/spares/spared mucous membranes, mucosa spared]}
  anesthetic skin patch: {is: skin lesion, rate: very_rare, wordings: [hypoesthetic/numb/anesthetic patch/plaque/macule, patch/plaque/macule loss sensation]}
  # Hair
  hair loss: {by: symptom, rate: common, wordings: [alopecia, losing hair, hair falling, balding, baldness, thinning hair]}
  patchy hair loss: {is: hair loss, rate: uncommon, wordings: [bald patches/spots, patches/patchy alopecia, patches/circular/round hair loss, moth-eaten alopecia]}
  diffuse hair loss: {is: hair loss, rate: uncommon, wordings: [diffuse alopecia/thinning, hair shedding, hair clumps/handfuls, positive hair pull, =hair coming out, ponytail thinner]}
  patterned hair loss: {is: hair loss, rate: common, wordings: [receding hairline, frontal/temporal/vertex balding/recession, male-pattern, thinning crown/vertex, widened central hair parting/part, widened parting, hair creeping/moving/receding back temples, hair/hairline M shape, hair thinning top]}
  scarring alopecia: {is: hair loss, rate: rare, wordings: [cicatricial alopecia, loss follicular openings/ostia, scarring hair loss, hair not regrow, hair not grow back]}
  broken hairs: {by: skin_exam, rate: rare, wordings: [hairs varying/different lengths, black dots scalp, hair breakage], is: [hair loss]}
  exclamation point hairs: {by: skin_exam, rate: very_rare, wordings: [exclamation hairs, hairs tapered/narrow base], is: [hair loss]}
  loss of eyebrows: {is: hair loss, rate: rare, wordings: [madarosis, thinning/sparse eyebrows, loss eyelashes, lateral/outer third eyebrows]}
  sparse body hair: {by: skin_exam, rate: rare, wordings: [sparse/scant/low/loss axillary/pubic/facial hair, loss/low body hair, shaves less, =no pubic axillary hair, little pubic/axillary hair, shaves/razor only once/twice week, beard grows slowly]}
  hair loss on legs: {by: skin_exam, rate: uncommon, wordings: [hairless/shiny legs/shins/feet, loss/sparse hair shins/toes/feet, shiny hairless skin]}
  coarse or brittle hair: {by: skin_exam, rate: uncommon, wordings: [coarse/brittle/dry hair, hair straw]}
  fine hair: {by: skin_exam, rate: rare, wordings: [silky hair]}
  hirsutism: {by: skin_exam, rate: uncommon, wordings: [hirsute, excess/excessive/increased/unwanted facial/body hair, hair chin/upper-lip, terminal hair chest/face, male-pattern hair growth, =shaves her face, shaves/plucks/waxes chin/lip hair, woman/girl grown beard/mustache]}
  hypertrichosis: {by: skin_exam, rate: rare, wordings: [excessive hair growth, hairy patch, extra/excess hair temples/cheeks]}
  lanugo: {by: skin_exam, rate: rare, wordings: [downy hair, fine soft body hair, fine hair covering arms/body/back/face]}
  premature graying: {by: skin_exam, rate: rare, wordings: [white forelock, poliosis, prematurely gray hair]}
  nits: {by: skin_exam, rate: rare, wordings: [eggs hair shafts, white specks attached hair, live lice, combed out lice/insects/bugs, like sesame seed hair/scalp/combed]}
  # Nails
  nail changes: {by: skin_exam, rate: uncommon, wordings: [nail dystrophy/abnormalities, dystrophic nails/toenails/fingernails, onychodystrophy, ugly/deformed/misshapen toenails/nails, toenails/nails hard/difficult cut/trim]}
  clubbing: {is: nail changes, rate: uncommon, wordings: [clubbed fingers/nails/digits, bulbous/drumstick fingertips/fingers, high nail curvature/convexity, loss nail-bed/Lovibond angle, Schamroth sign, spongy nail beds, angle nail fold lost/obliterated]}
  nail pitting: {is: nail changes, rate: rare, wordings: [pitted nails/fingernails, pitting fingernails, small depressions/dents nails, nails like thimble]}
  onycholysis: {is: nail changes, rate: rare, wordings: [nail separation/lifting/detachment, oil drop/spot nails, nail/toenail lifts bed/tip]}
  thickened nails: {is: nail changes, rate: uncommon, wordings: [thick/thickened/crumbly/crumbling toenails/fingernails, thick/crumbly nails, subungual hyperkeratosis/debris]}
  discolored nails: {is: nail changes, rate: uncommon, wordings: [yellow/yellowish/discolored toenails/fingernails, yellow/yellowish nails, nail discoloration]}
  brittle nails: {is: nail changes, rate: uncommon, wordings: [brittle fingernails, nails break/split easily, fragile nails]}
  koilonychia: {is: nail changes, rate: rare, wordings: [spoon/spoon-shaped/spooning/concave nails/fingernails]}
  white nails: {is: [nail changes, discolored nails], rate: rare, wordings: [leukonychia, Terry nails, half-and-half nails]}
  transverse nail lines: {is: nail changes, rate: rare, wordings: [Beau/Mees/Muehrcke lines, horizontal/transverse grooves/ridges/bands nails/fingernails]}
  pigmented nail streak: {is: [nail changes, discolored nails], rate: rare, wordings: [melanonychia, dark/brown/black band/stripe/streak nail, dark/brown/black band/stripe/streak/line thumbnail/toenail/fingernail]}
  splinter hemorrhages: {is: nail changes, rate: rare, wordings: [linear hemorrhages/streaks under nails/fingernails, subungual linear/splinter, nail-bed hemorrhages, dark/red/brown lines under nails/fingernails]}
  nail fold swelling: {is: nail changes, rate: uncommon, wordings: [red/tender/pus nail-fold, periungual swelling/erythema, swelling/redness around nail, pus/yellow under cuticle, skin beside/next nail red/swollen]}
  abnormal nailfold capillaries: {is: nail changes, rate: very_rare, wordings: [dilated/dropout nailfold/nail-fold capillaries, periungual/nailfold telangiectasia, ragged cuticles]}
  # Bedside tests
  hyphae on skin scraping: {by: lesion_swab, rate: uncommon, wordings: [KOH hyphae, potassium hydroxide hyphae, positive KOH, dermatophyte culture, scraping/scrapings hyphae/filaments/fungus, branching septate hyphae/filaments scraping/KOH/scale], is: [fungal hyphae]}
  Wood lamp fluorescence: {by: skin_exam, rate: rare, wordings: [fluoresces Wood, coral-red/yellow-green fluorescence, glow/glows/fluoresce ultraviolet/UV/black light]}
  jagged cafe-au-lait patches: {is: [cafe-au-lait macules], rate: very_rare, wordings: [=coast of Maine, hyperpigmented/cafe-au-lait/brown macules/patches jagged/serpiginous/ragged borders, cafe-au-lait irregular borders, hyperpigmented/cafe-au-lait macules/patches respects/stops midline]}
  rash in shape of a worn object: {is: [rash at site of contact], rate: rare, wordings: [rash/erythema/dermatitis encircling wrist/finger/neck, band-like/band-shaped rash/erythema wrist/finger, rash shape/outline watch/strap/bracelet/necklace/sandal]}
