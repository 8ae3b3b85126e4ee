format: 1
findings:
  # Vision
  visual disturbance: {by: symptom, rate: common, wordings: [vision changes/problems/symptoms/complaints, abnormal vision, =vision deficit/difficulty/disturbance/alteration], denials: [normal vision]}
  blurred vision: {is: visual disturbance, rate: common, wordings: [blurry/blurring/hazy/cloudy/foggy/fuzzy vision/sight/eyesight, vision out focus, everything fuzzy/blurred/hazy, blurry eye/eyes, signs/print/things/words look fuzzy/blurry]}
  vision loss: {is: visual disturbance, by: [symptom, eye_exam], rate: uncommon, wordings: [low/poor/impaired/worsening/declining/deteriorating vision/eyesight/sight, low/poor/impaired visual acuity, visual impairment, lost vision/sight, loss sight, blindness, blind eye, difficulty/unable seeing, counting fingers vision/acuity, light perception only, acuity 20-60/20-70/20-80/20-100/20-200/20-400, perceive/sees only hand-movement/hand-motion, dimming vision, =no perception light, =no light perception, acuity hand movement/motion], denials: [normal/intact visual acuity]}
  sudden vision loss: {is: vision loss, rate: rare, wordings: [acute vision loss, sudden blindness/blind, suddenly lost vision/sight, sudden low vision, eye/vision suddenly went black/dark]}
  gradual vision loss: {is: vision loss, rate: uncommon, wordings: [progressive/progressively/slowly/gradually vision loss/decline/worsening/low/blurring, gradual blurring/decline vision]}
  monocular vision loss: {is: vision loss, rate: uncommon, wordings: [unilateral vision loss, vision loss/lost/low left/right/one eye, monocular blindness, blind/blindness left/right/one eye, left/right/one eye went black/dark, =unable see left/right/one eye, =unable see out left/right/one eye]}
  bilateral vision loss: {is: vision loss, rate: rare, wordings: [vision low/lost both eyes, bilateral blindness, binocular vision loss]}
  painless vision loss: {is: vision loss, rate: rare, wordings: [painless blindness, painless low/blurring/blurred vision]}
  painful vision loss: {is: [vision loss, eye pain], rate: rare, wordings: [painful blindness, =painful loss of vision]}
  transient vision loss: {is: visual disturbance, rate: rare, wordings: [amaurosis, temporary/brief/episodic vision loss, transient blindness, transient visual obscurations, vision goes/went black/dark seconds/minutes, vision blacks/grays out, vision dark/dims seconds]}
  curtain over vision: {is: visual disturbance, rate: rare, wordings: [curtain/shade/veil/shadow vision/eye, curtain coming/descending/falling, veil/shadow/curtain covering/spreading half/field/sees, blind pulled down eye/vision]}
  visual field defect: {is: visual disturbance, by: [eye_exam, retinal_imaging], rate: uncommon, wordings: [visual field loss/cut/deficit], denials: [visual fields full/intact/normal]}
  central vision loss: {is: visual field defect, rate: rare, wordings: [central/centrocecal/cecocentral scotoma, dark/blind/blurry/gray spot center/central/middle, central vision blurred/low, smudge/blur/blank middle/center vision/looks, smudge middle, center vision missing/blurred, difficulty making-out faces, dim/gray/dark patch/blotch center vision/view/eye, blotch/smudge/spot hides/blocks faces, missing spot/letters middle words, lost center vision, letters missing middle/center, unable recognize/see faces sees edges/sides]}
  peripheral vision loss: {is: visual field defect, rate: rare, wordings: [tunnel vision, constricted/constriction/narrowing visual fields, low/poor peripheral/side vision, arcuate scotoma/defect, peripheral field loss/defect, looking through tube/tunnel/straw, not see cars/things/people side/sides, arc-shaped field defect]}
  scotoma: {is: visual field defect, rate: rare, wordings: [blind spot, dark spot/patch vision, part vision missing, gray/dim/black blotch/patch vision/view]}
  homonymous hemianopia: {is: [visual field defect, focal neurological deficit], rate: rare, wordings: [homonymous, left/right hemianopia/hemianopsia, quadrantanopia, quadrantanopsia, loss left/right half visual field, not blink threat left/right]}
  bitemporal hemianopia: {is: visual field defect, rate: very_rare, wordings: [bitemporal hemianopsia/field/vision, loss temporal/outer fields both, bilateral temporal field defect/loss, outer/temporal half/halves both/either/each visual field, outer half/halves field/fields, not see either side]}
  diplopia: {is: visual disturbance, rate: uncommon, wordings: [double vision, seeing double, sees two images, sees double, seeing two everything, saw double, sees two things/everything]}
  floaters: {is: visual disturbance, rate: uncommon, wordings: [floating spots/specks, cobwebs vision, black spots/specks/dots vision, cobweb/specks/threads/squiggles drifting/floating, cobweb eye, swarm flies/gnats/dots, new black dots/specks, saw dark strands, myodesopsia, miodesopsia, muscae volitantes]}
  photopsia: {is: visual disturbance, rate: uncommon, wordings: [flashes/flashing light, flashes vision/eye, sparks vision, saw/sees lightning eye, sees sparkles, =arcs/streaks/sparks/flickers light]}
  metamorphopsia: {is: visual disturbance, rate: rare, wordings: [distorted vision, Amsler distortion/abnormal, micropsia, door-frames/doorframes/edges/blinds/tiles bent/wavy/crooked/warped, lines distorted/bent/crooked, =lines wavy, straight lines wavy, lines look wavy, lines pinched/kinked/warped, print/letters crooked/wavy/distorted]}
  halos around lights: {is: visual disturbance, rate: rare, wordings: [halos/haloes lights/vision, colored/rainbow halos/rings lights, seeing halos, colored/rainbow circles/rings lamps/lights/streetlights]}
  glare: {is: visual disturbance, rate: uncommon, wordings: [dazzled headlights, bothered headlights, starbursts, sun/headlights/lights blinds/dazzle]}
  night blindness: {is: visual disturbance, rate: rare, wordings: [nyctalopia, poor/low/impaired night vision, difficulty seeing night/dark/dim, difficulty driving night, impaired dark adaptation, bumps things dusk/dark/night]}
  impaired color vision: {is: visual disturbance, rate: rare, wordings: [dyschromatopsia, color/red desaturation, colors washed/faded/dull, low/loss color vision/perception, color blindness, abnormal Ishihara, red objects washed, =red looks washed/faded, colors look gray/grayer/paler/drab], denials: [normal color vision]}
  yellow-tinted vision: {is: visual disturbance, rate: very_rare, wordings: [xanthopsia, yellow/yellowish/yellow-green vision/halos]}
  poor near vision: {is: visual disturbance, rate: uncommon, wordings: [difficulty reading small/fine print, blurred near vision, holds reading/book farther, farsighted, loss accommodation, needs magnifier/magnifying read]}
  poor distance vision: {is: visual disturbance, rate: common, wordings: [nearsighted, nearsightedness, myopic, blurred distance vision, difficulty seeing board/distant/far, squints see]}
  oscillopsia: {is: visual disturbance, rate: rare, wordings: [vision jumps/bounces/jiggles, signs/surroundings/world bounce/bob/jiggle walking]}
  # Discomfort and surface
  eye pain: {by: symptom, rate: uncommon, wordings: [ophthalmalgia, eyeball pain, eye discomfort]}
  severe eye pain: {is: eye pain, rate: rare, wordings: [intense/excruciating/boring/deep eye pain, eye agonizing/excruciating]}
  pain with eye movement: {is: eye pain, rate: rare, wordings: [pain extraocular movements, pain moving eye, painful ophthalmoplegia, pain rolls/rolling eyes, eye pain looks side]}
  photophobia: {by: symptom, rate: uncommon, wordings: [photophobic, light sensitivity/sensitive/intolerance, light hurts/bothers eyes, bothered/worse bright light, headache worse light, unable bear/stand/tolerate light, shields eyes light, screams/cries/winces light switched/turned, wears sunglasses indoors]}
  red eye: {by: [eye_exam, symptom], rate: common, wordings: [eye redness, conjunctival injection/hyperemia/erythema/congestion/redness, injected conjunctiva/conjunctivae/sclera/eyes, bloodshot, scleral injection, =pink eye], denials: [conjunctiva/conjunctivae clear/normal]}
  unilateral red eye: {is: red eye, rate: uncommon, wordings: [left/right/one eye red/redness/injected, unilateral conjunctival injection]}
  bilateral red eyes: {is: red eye, rate: uncommon, wordings: [bilateral conjunctival injection/hyperemia/erythema, bilateral conjunctivitis, both eyes injected/redness, both eyes pink/bloodshot]}
  nonpurulent conjunctival injection: {is: red eye, rate: rare, wordings: [nonexudative/non-exudative/nonpurulent/non-purulent conjunctivitis/conjunctival, conjunctival suffusion, limbic/limbal sparing]}
  ciliary flush: {is: red eye, rate: rare, wordings: [ciliary/perilimbal/circumcorneal/circumlimbal/limbal injection/flush/redness, redness around iris/cornea/limbus, red ring around cornea/iris, red/reddest around iris, red/reddest around colored eye]}
  sectoral eye redness: {is: red eye, rate: rare, wordings: [sectoral/localized/focal episcleral/scleral injection/redness, violaceous sclera, episcleral injection]}
  blood under conjunctiva: {by: eye_exam, rate: rare, wordings: [bright red patch sclera/eye, blood white eye, conjunctival hemorrhage/petechiae]}
  eye discharge: {by: [eye_exam, symptom], rate: uncommon, wordings: [conjunctival discharge/exudate, eye drainage, sticky lashes/eye/eyes, crusty/gunky eyes]}
  purulent eye discharge: {is: eye discharge, rate: uncommon, wordings: [mucopurulent/yellow/green/thick eye discharge/drainage, pus eye, eyelids/eyes/lids stuck/glued/matted, purulent conjunctivitis/conjunctival, eye goop/gunk/goo, lashes glued/stuck/matted, creamy/yellow/green matter eyes, pus pouring eye]}
  watery eyes: {by: symptom, rate: uncommon, wordings: [lacrimation, epiphora, eye tearing/watering, excessive tearing, teary eyes, eyes stream/streaming/weepy/weeping/runny, tears running/spill/overflow cheek, eyes stream/streaming, lachrymation]}
  itchy eyes: {by: symptom, rate: uncommon, wordings: [rubs/rubbing eyes, itchy eyelids]}
  dry eyes: {by: symptom, rate: uncommon, wordings: [eye dryness, xerophthalmia, keratoconjunctivitis sicca, low tear production, abnormal/positive Schirmer, artificial tears, eyes parched, unable produce/make tears]}
  gritty eyes: {by: symptom, rate: uncommon, wordings: [foreign body sensation eye, sand/grit/sandy/scratchy eyes, something in eye feels, burning/stinging/irritated eyes, eye irritation/grittiness, feels something stuck eye, feeling full sand, blink/blinking feels glass/sandpaper, scratches blinks]}
  chemosis: {by: eye_exam, rate: rare, wordings: [conjunctival swelling, chemotic]}
  conjunctival follicles: {by: eye_exam, rate: rare, wordings: [follicular conjunctivitis/reaction, tarsal follicles]}
  conjunctival papillae: {by: eye_exam, rate: rare, wordings: [cobblestone papillae/conjunctiva, papillary conjunctivitis/reaction, giant papillae]}
  conjunctival growth: {by: eye_exam, rate: rare, wordings: [triangular/wedge-shaped growth/tissue conjunctiva/cornea, fleshy growth eye/cornea, yellow nodule conjunctiva, triangular/wing-shaped/wedge tissue/growth eye, tissue creeping/growing/extending onto cornea/iris]}
  blue sclerae: {by: eye_exam, rate: very_rare, wordings: [blue/bluish/blue-gray sclera, bluish sclerae]}
  Bitot spots: {by: eye_exam, rate: very_rare, wordings: [Bitot, foamy patches/plaques conjunctiva, conjunctival xerosis, keratomalacia, foamy patches/plaques conjunctiva/sclera/cornea/eye]}
  # Lids and orbit
  eyelid swelling: {by: eye_exam, rate: uncommon, wordings: [lid swelling, swollen lids, palpebral edema, eyelids/eyes puffed shut]}
  eyelid redness: {by: eye_exam, rate: uncommon, wordings: [red eyelid/lid, periorbital erythema/redness, red around eye]}
  eyelid nodule: {by: eye_exam, rate: uncommon, wordings: [eyelid/lid lump/bump/pustule/papule]}
  eyelid crusting: {by: eye_exam, rate: uncommon, wordings: [crusted/crusty/scaly/flaky eyelids/eyelashes/lashes, lid margin crusting/scales, collarettes lashes]}
  swelling over lacrimal sac: {by: eye_exam, rate: rare, wordings: [medial canthus swelling/mass/tenderness, swelling inner corner eye, pus/discharge punctum, swelling/mass/tenderness lacrimal/tear duct/sac]}
  ptosis: {by: [eye_exam, neurological_exam], rate: uncommon, wordings: [drooping/droopy/droops eyelid/lid, blepharoptosis, ptotic, difficulty keeping eyes open, upper eyelid hangs/sits low/lower, unable open/lift eyelid, upper eyelid sags/sinks]}
  bilateral ptosis: {is: ptosis, rate: rare, wordings: [both eyelids drooping/droop/droopy]}
  proptosis: {by: eye_exam, rate: rare, wordings: [exophthalmos, proptotic, bulging/protruding/protrusion eyes/globe, prominent eyes, eyes popping/standing/sticking out, eyes look bigger/larger]}
  lid lag: {by: eye_exam, rate: rare, wordings: [lid/eyelid retraction, eyelid lag, sclera visible above iris, scleral show, von Graefe, looks startled, staring/startled gaze/expression]}
  enophthalmos: {by: eye_exam, rate: very_rare, wordings: [sunken/recessed globe, posterior displacement globe, =eye looks sunken]}
  # Pupils and eye movements
  abnormal pupils: {by: [eye_exam, neurological_exam], rate: uncommon, wordings: [pupillary abnormality], denials: [PERRL, PERRLA, pupils equal reactive, pupils normal, isocoric/isochoric pupils, normoreactive pupils, =symmetric reactive pupils]}
  mydriasis: {is: abnormal pupils, rate: uncommon, wordings: [dilated/enlarged/large/wide pupils, pupillary dilation/dilatation, mydriatic pupils, huge pupils, =pupils 7/8/9 mm]}
  miosis: {is: abnormal pupils, rate: uncommon, wordings: [constricted/small/pinpoint/miotic pupils, pupillary constriction, =pupils 1 mm, pinpoint pupils]}
  anisocoria: {is: abnormal pupils, rate: rare, wordings: [unequal/asymmetric pupils, one pupil larger/smaller, left/right pupil larger/smaller]}
  poorly reactive pupil: {is: abnormal pupils, rate: rare, wordings: [fixed/nonreactive/non-reactive/unreactive/sluggish pupil, pupil not react/reactive, absent pupillary reflex/response, blown pupil, barely/hardly reacts light]}
  fixed mid-dilated pupil: {is: [poorly reactive pupil, mydriasis], rate: very_rare, wordings: [mid-dilated/middilated pupil, moderately dilated fixed/nonreactive pupil]}
  irregular pupil: {is: abnormal pupils, rate: rare, wordings: [posterior synechiae, teardrop/peaked/misshapen pupil, pupil scalloped]}
  relative afferent pupillary defect: {is: abnormal pupils, rate: rare, wordings: [RAPD, afferent pupillary/pupil defect, Marcus Gunn pupil, swinging flashlight/light dilation/dilates/abnormal/positive, light swung/moved eye pupils dilate, pupil dilates light shone/swung]}
  light-near dissociation: {is: abnormal pupils, rate: very_rare, wordings: [Argyll Robertson, pupils accommodate not react, pupils constrict accommodation not light, pupil constricts/shrinks near/close not light]}
  Horner sign: {is: [ptosis, miosis], rate: rare, wordings: [ptosis miosis, Horner, oculosympathetic palsy, drooping eyelid constricted/small pupil]}
  ophthalmoplegia: {by: [eye_exam, neurological_exam], rate: rare, wordings: [ophthalmoparesis, limited/restricted/impaired extraocular/eye movements/motility, extraocular muscle weakness/palsy, gaze palsy, unable move eye, eye not move fully, eyes barely move], denials: [extraocular movements/muscles intact/full/normal, EOMI]}
  third nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: rare, wordings: [oculomotor palsy/paralysis, III nerve palsy, eye deviated downward outward/laterally, =down and out, eye looks/points/rests outward downward]}
  sixth nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: rare, wordings: [abducens palsy/paralysis, VI nerve palsy, lateral rectus palsy/weakness, unable/impaired/limited abduct/abduction eye, lateral gaze palsy, eye not/unable abduct, eye not-move/unable-move fully outward, =not/unable move outward, eye not move laterally]}
  fourth nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: very_rare, wordings: [trochlear palsy, superior oblique palsy/weakness, diplopia/double-vision downstairs/looking-down]}
  internuclear ophthalmoplegia: {is: ophthalmoplegia, rate: very_rare, wordings: [INO, impaired/unable/limited adduction/adduct eye, nystagmus abducting eye, eye fails/unable/not move toward nose other jerks/beats, eye fails move toward nose, eye fails adduct]}
  vertical gaze palsy: {is: ophthalmoplegia, rate: very_rare, wordings: [impaired/limited/restricted/paralysis upgaze/downgaze, impaired/limited/restricted/paralysis upward/downward/vertical gaze, unable look up/down/upward/downward, slow vertical saccades, supranuclear gaze palsy, Parinaud, =unable raise eyes]}
  gaze deviation: {is: focal neurological deficit, by: neurological_exam, rate: rare, wordings: [gaze preference, eyes deviated left/right, conjugate deviation, both eyes turned/deviated left/right, eyes deviate toward]}
  nystagmus: {by: [neurological_exam, eye_exam], rate: uncommon, wordings: [involuntary/jerking/rhythmic eye movements, eyes jiggle/flick/oscillate/jerk/dance side]}
  horizontal nystagmus: {is: nystagmus, rate: uncommon, wordings: [unidirectional/horizontal-torsional/left-beating/right-beating nystagmus, eyes beat/jerk left/right]}
  vertical nystagmus: {is: nystagmus, rate: rare, wordings: [downbeat/downbeating nystagmus, eyes jerk/beat up down, upbeat nystagmus, eyes flick/beat/jerk up down]}
  direction-changing nystagmus: {is: nystagmus, rate: rare, wordings: [gaze-evoked/bidirectional/multidirectional nystagmus, nystagmus changes direction, beat right gaze left gaze]}
  rotatory nystagmus: {is: nystagmus, rate: rare, wordings: [torsional/rotary/rotational nystagmus]}
  opsoclonus: {by: neurological_exam, rate: very_rare, wordings: [dancing eyes, chaotic/multidirectional rapid eye movements]}
  eye misalignment: {by: eye_exam, rate: uncommon, wordings: [misaligned/crossed eyes, cross-eyed, esotropia, exotropia, hypertropia, eye turns/drifts inward/outward, asymmetric corneal light reflex, abnormal cover test, dysconjugate gaze, eye sits higher, reflection light/penlight off-center, uncovered eye moves fix/fixate, eye drifts/turns toward nose, eye wanders, =turned-in eye]}
  # Anterior segment
  corneal opacity: {by: [slit_lamp, eye_exam], rate: rare, wordings: [cloudy/hazy/steamy/opaque cornea, corneal clouding/haze/edema/opacification/scarring]}
  corneal fluorescein uptake: {by: slit_lamp, rate: uncommon, wordings: [fluorescein staining/uptake, corneal epithelial defect, cornea stains, cornea glows/stains green, green blue light cornea, dye uptake/defect cornea]}
  dendritic corneal lesion: {is: corneal fluorescein uptake, rate: very_rare, wordings: [dendritic ulcer/pattern/keratitis, branching corneal/fluorescein, corneal dendrites, branching/tree-like defect/ulcer dye/stain/knobs, terminal bulbs, =dye branching, corneal lesion/ulcer tree-like, pseudodendrites]}
  corneal infiltrate: {by: slit_lamp, rate: rare, wordings: [white spot cornea, stromal infiltrate, corneal ulceration]}
  Kayser-Fleischer rings: {by: slit_lamp, rate: very_rare, wordings: [Kayser-Fleischer, brown/golden/copper/greenish ring cornea/iris/limbus, copper Descemet, golden/brown/copper band/ring edge/periphery/rim cornea/iris]}
  corneal arcus: {by: eye_exam, rate: uncommon, wordings: [arcus senilis/lipoides/cornealis, gray/white ring cornea]}
  anterior chamber cells: {by: slit_lamp, rate: rare, wordings: [cells flare, anterior chamber flare/inflammation/leukocytes, keratic precipitates, aqueous flare]}
  hypopyon: {is: anterior chamber cells, rate: very_rare, wordings: [pus anterior chamber, white layer anterior chamber, layer pus cornea/eye]}
  blood in anterior chamber: {by: [slit_lamp, eye_exam], rate: very_rare, wordings: [layered blood iris, anterior chamber hemorrhage, red fluid level iris, blood pooled/layering front iris/eye, blood behind cornea, blood level iris]}
  shallow anterior chamber: {by: slit_lamp, rate: rare, wordings: [narrow/closed angle gonioscopy, narrow anterior chamber, narrow iridocorneal angle]}
  raised intraocular pressure: {by: slit_lamp, rate: uncommon, wordings: [high IOP, high eye pressure, ocular hypertension, hard/firm/rock-hard globe/eyeball, =hard/firm/rock-hard eye, eye hard/firm touch/palpation/rock/stone], denials: [normal intraocular pressure], when: intraocular_pressure high}
  lens opacity: {by: [slit_lamp, eye_exam], rate: uncommon, wordings: [cloudy/opaque lens, lens clouding/opacification, lenticular opacity, lenses cloudy/opaque, opacity behind pupil]}
  lens dislocation: {by: slit_lamp, rate: very_rare, wordings: [ectopia lentis, subluxed/subluxation/displaced lens, iridodonesis, lenses slipped/dislocated/displaced/subluxed, lenses displaced/dislocated/subluxed]}
  Lisch nodules: {by: slit_lamp, rate: very_rare, wordings: [iris hamartomas/nodules, pigmented spots iris]}
  leukocoria: {by: eye_exam, rate: very_rare, wordings: [leucocoria, white pupil, white pupillary reflex, white glow eye, cat eye reflex], is: [absent red reflex]}
  absent red reflex: {by: fundoscopy, rate: rare, wordings: [low/dull/loss/abnormal red reflex, no orange/red glow pupil], denials: [red reflex present/normal]}
  coloboma: {by: eye_exam, rate: very_rare, wordings: [keyhole pupil/iris]}
  # Fundus
  optic disc swelling: {by: fundoscopy, rate: rare, wordings: [disc/disk edema optic, swollen optic nerve, blurred/indistinct disc/disk margins, papillitis, =disc swollen, =swollen disc], denials: [sharp disc/disk margins, normal optic discs]}
  papilledema: {is: optic disc swelling, rate: rare, wordings: [papilloedema, bilateral optic disc/disk swelling, optic nerve heads elevated/swollen]}
  optic disc pallor: {by: fundoscopy, rate: rare, wordings: [optic atrophy, pale optic disc/disk/nerve, optic disk/nerve pallor]}
  optic disc cupping: {by: fundoscopy, rate: rare, wordings: [high/enlarged/large cup-disc/cup-disk ratio, cupped disc/disk, optic cupping, enlarged optic cup, neuroretinal rim thinning, notching rim optic/disc/neuroretinal]}
  retinal hemorrhages: {by: fundoscopy, rate: rare, wordings: [flame/flame-shaped/dot-blot/blot/intraretinal/preretinal/subhyaloid hemorrhages, retina hemorrhage, fundus hemorrhages]}
  diffuse retinal hemorrhages: {is: retinal hemorrhages, rate: very_rare, wordings: [blood thunder, hemorrhages four/all quadrants]}
  Roth spots: {is: retinal hemorrhages, rate: very_rare, wordings: [Roth, white-centered hemorrhages, retinal hemorrhages pale/white centers]}
  cotton wool spots: {by: fundoscopy, rate: rare, wordings: [soft exudates, fluffy white retinal, cotton-wool exudates/patches/retina/fundoscopy, cotton-wool spots/exudates/patches/retina/fundus, cotton-wool patches/exudates/retina/fundus/fundoscopy]}
  hard exudates: {by: fundoscopy, rate: rare, wordings: [yellow/lipid retinal exudates, macular star, waxy yellow deposits, circinate exudates]}
  retinal microaneurysms: {by: fundoscopy, rate: uncommon, wordings: [microaneurysms fundus/fundoscopy/retina, tiny red dots fundoscopy/retina/fundus]}
  retinal neovascularization: {by: fundoscopy, rate: rare, wordings: [new vessels disc/retina, disc neovascularization, proliferative retinopathy]}
  arteriovenous nicking: {by: fundoscopy, rate: uncommon, wordings: [AV nicking/nipping, copper/silver wiring, retinal arteriolar narrowing]}
  dilated retinal veins: {by: fundoscopy, rate: rare, wordings: [tortuous/engorged retinal veins/vessels, sausage-link veins, engorged twisting/tortuous veins fundoscopy/fundus]}
  cherry-red spot: {by: fundoscopy, rate: very_rare, wordings: [cherry-red macula/fovea, red spot macula/fovea, red dot fovea/macula]}
  retinal whitening: {by: fundoscopy, rate: very_rare, wordings: [pale retina, retinal pallor, boxcarring, box-car vessels, retina milky/opaque]}
  retinal embolus: {by: fundoscopy, rate: very_rare, wordings: [Hollenhorst, refractile plaque retinal, yellow/bright/glistening fleck/plaque/crystal arteriole, bright/yellow fleck/crystal retinal artery/arteriole]}
  drusen: {by: fundoscopy, rate: uncommon, wordings: [yellow deposits/spots macula/macular, yellow subretinal deposits, yellow deposits/spots central/beneath retina, yellow deposits fundoscopy]}
  macular edema: {by: [retinal_imaging, fundoscopy], rate: rare, wordings: [macular thickening, subretinal fluid/hemorrhage, cystoid macular]}
  retinal pigmentation: {by: fundoscopy, rate: very_rare, wordings: [pigmentary retinopathy, salt pepper retinopathy/fundus, black/pigment clumps periphery/retina/fundus, bone spicule pigment/pigmentation/retina/fundus/deposits]}
  elevated retina: {by: fundoscopy, rate: very_rare, wordings: [detached/billowing/wrinkled/folded/corrugated retina, retinal tear/break, Shafer sign, retina ballooning/undulating/lifted]}
  retinal inflammatory lesions: {by: fundoscopy, rate: very_rare, wordings: [chorioretinitis, retinochoroiditis, chorioretinal lesions/scars, necrotizing retinitis, retinal infiltrates/necrosis, retinal/choroidal inflammation]}
  vitreous haze: {by: [fundoscopy, slit_lamp], rate: rare, wordings: [vitritis, vitreous cells/opacities/inflammation, obscured fundus, unable visualize fundus/retina, vitreous turbidity/opacity]}
