format: 1
findings:
  # Vision
  visual disturbance: {by: symptom, rate: common, wordings: [vision changes/problems/symptoms/complaints, abnormal vision], denials: [normal vision]}
  blurred vision: {is: visual disturbance, rate: common, wordings: [blurry/blurring/hazy/cloudy/foggy/fuzzy vision/sight/eyesight, blurriness]}
  vision loss: {is: visual disturbance, by: [symptom, eye_exam], rate: uncommon, wordings: [low/poor/impaired/worsening/declining/deteriorating vision/eyesight/sight, low/poor/impaired visual acuity, visual impairment, lost vision/sight, loss sight, blindness, blind eye, difficulty/unable seeing, counting fingers vision/acuity, light perception only], denials: [normal/intact visual acuity]}
  sudden vision loss: {is: vision loss, rate: rare, wordings: [acute vision loss, sudden blindness/blind, suddenly lost vision/sight, sudden low vision]}
  gradual vision loss: {is: vision loss, rate: uncommon, wordings: [progressive/progressively/slowly/gradually vision loss/decline/worsening/low/blurring, gradual blurring/decline vision]}
  monocular vision loss: {is: vision loss, rate: uncommon, wordings: [unilateral vision loss, vision loss/lost/low left/right/one eye, monocular blindness, blind/blindness left/right/one eye]}
  bilateral vision loss: {is: vision loss, rate: rare, wordings: [vision low/lost both eyes, bilateral blindness, binocular vision loss]}
  painless vision loss: {is: vision loss, rate: rare, wordings: [painless blindness, painless low/blurring/blurred vision]}
  painful vision loss: {is: [vision loss, eye pain], rate: rare, wordings: [painful blindness, =painful loss of vision]}
  transient vision loss: {is: visual disturbance, rate: rare, wordings: [amaurosis, temporary/brief/episodic vision loss, transient blindness, transient visual obscurations, vision goes/went black/dark seconds/minutes]}
  curtain over vision: {is: visual disturbance, rate: rare, wordings: [curtain/shade/veil/shadow vision/eye, curtain coming/descending/falling]}
  visual field defect: {is: visual disturbance, by: [eye_exam, retinal_imaging], rate: uncommon, wordings: [visual field loss/cut/deficit], denials: [visual fields full/intact/normal]}
  central vision loss: {is: visual field defect, rate: rare, wordings: [central/centrocecal/cecocentral scotoma, dark/blind/blurry/gray spot center/central/middle, central vision blurred/low]}
  peripheral vision loss: {is: visual field defect, rate: rare, wordings: [tunnel vision, constricted/constriction/narrowing visual fields, low/poor peripheral/side vision, arcuate scotoma/defect, peripheral field loss/defect]}
  scotoma: {is: visual field defect, rate: rare, wordings: [blind spot, dark spot/patch vision]}
  homonymous hemianopia: {is: [visual field defect, focal neurological deficit], rate: rare, wordings: [homonymous, left/right hemianopia/hemianopsia, quadrantanopia, quadrantanopsia, loss left/right half visual field]}
  bitemporal hemianopia: {is: visual field defect, rate: very_rare, wordings: [bitemporal hemianopsia/field/vision, loss temporal/outer fields both, bilateral temporal field defect/loss]}
  diplopia: {is: visual disturbance, rate: uncommon, wordings: [double vision, seeing double, sees two images]}
  floaters: {is: visual disturbance, rate: uncommon, wordings: [floating spots/specks, cobwebs vision, black spots/specks/dots vision]}
  photopsia: {is: visual disturbance, rate: uncommon, wordings: [flashes/flashing light, flashes vision/eye, sparks vision]}
  metamorphopsia: {is: visual disturbance, rate: rare, wordings: [lines wavy/distorted/bent/crooked, distorted vision, Amsler distortion/abnormal, micropsia]}
  halos around lights: {is: visual disturbance, rate: rare, wordings: [halos/haloes lights/vision, colored/rainbow halos/rings lights, seeing halos]}
  glare: {is: visual disturbance, rate: uncommon, wordings: [dazzled headlights, bothered headlights]}
  night blindness: {is: visual disturbance, rate: rare, wordings: [nyctalopia, poor/low/impaired night vision, difficulty seeing night/dark/dim, difficulty driving night, impaired dark adaptation]}
  impaired color vision: {is: visual disturbance, rate: rare, wordings: [dyschromatopsia, color/red desaturation, colors washed/faded/dull, low/loss color vision/perception, color blindness, abnormal Ishihara], denials: [normal color vision]}
  yellow-tinted vision: {is: visual disturbance, rate: very_rare, wordings: [xanthopsia, yellow/yellowish/yellow-green vision/halos]}
  poor near vision: {is: visual disturbance, rate: uncommon, wordings: [difficulty reading small/fine print, blurred near vision, holds reading/book farther, farsighted, loss accommodation]}
  poor distance vision: {is: visual disturbance, rate: common, wordings: [nearsighted, nearsightedness, myopic, blurred distance vision, difficulty seeing board/distant/far, squints see]}
  oscillopsia: {is: visual disturbance, rate: very_rare, wordings: [vision jumps/bounces/jiggles]}
  # Discomfort and surface
  eye pain: {by: symptom, rate: uncommon, wordings: [ophthalmalgia, eyeball pain, eye discomfort]}
  severe eye pain: {is: eye pain, rate: rare, wordings: [intense/excruciating/boring/deep eye pain]}
  pain with eye movement: {is: eye pain, rate: rare, wordings: [pain extraocular movements, pain moving eye, painful ophthalmoplegia]}
  photophobia: {by: symptom, rate: uncommon, wordings: [photophobic, light sensitivity/sensitive/intolerance, light hurts/bothers eyes, bothered/worse bright light, headache worse light]}
  red eye: {by: [eye_exam, symptom], rate: common, wordings: [eye redness, conjunctival injection/hyperemia/erythema/congestion/redness, injected conjunctiva/conjunctivae/sclera/eyes, bloodshot, scleral injection, =pink eye], denials: [conjunctiva/conjunctivae clear/normal]}
  unilateral red eye: {is: red eye, rate: uncommon, wordings: [left/right/one eye red/redness/injected, unilateral conjunctival injection]}
  bilateral red eyes: {is: red eye, rate: uncommon, wordings: [bilateral conjunctival injection/hyperemia/erythema, bilateral conjunctivitis, both eyes injected/redness]}
  nonpurulent conjunctival injection: {is: red eye, rate: rare, wordings: [nonexudative/non-exudative/nonpurulent/non-purulent conjunctivitis/conjunctival, conjunctival suffusion, limbic/limbal sparing]}
  ciliary flush: {is: red eye, rate: rare, wordings: [ciliary/perilimbal/circumcorneal/circumlimbal/limbal injection/flush/redness, redness around iris/cornea/limbus]}
  sectoral eye redness: {is: red eye, rate: rare, wordings: [sectoral/localized/focal episcleral/scleral injection/redness, violaceous sclera, episcleral injection]}
  blood under conjunctiva: {by: eye_exam, rate: rare, wordings: [bright red patch sclera/eye, blood white eye, conjunctival hemorrhage/petechiae]}
  eye discharge: {by: [eye_exam, symptom], rate: uncommon, wordings: [conjunctival discharge/exudate, eye drainage]}
  purulent eye discharge: {is: eye discharge, rate: uncommon, wordings: [mucopurulent/yellow/green/thick eye discharge/drainage, pus eye, eyelids/eyes/lids stuck/glued/matted, purulent conjunctivitis/conjunctival]}
  watery eyes: {by: symptom, rate: uncommon, wordings: [lacrimation, epiphora, eye tearing/watering, excessive tearing, teary eyes]}
  itchy eyes: {by: symptom, rate: uncommon, wordings: [rubs/rubbing eyes, itchy eyelids]}
  dry eyes: {by: symptom, rate: uncommon, wordings: [eye dryness, xerophthalmia, keratoconjunctivitis sicca, low tear production, abnormal/positive Schirmer, artificial tears]}
  gritty eyes: {by: symptom, rate: uncommon, wordings: [foreign body sensation eye, sand/grit/sandy/scratchy eyes, something in eye feels, burning/stinging/irritated eyes, eye irritation/grittiness]}
  chemosis: {by: eye_exam, rate: rare, wordings: [conjunctival swelling, chemotic]}
  conjunctival follicles: {by: eye_exam, rate: rare, wordings: [follicular conjunctivitis/reaction, tarsal follicles]}
  conjunctival papillae: {by: eye_exam, rate: rare, wordings: [cobblestone papillae/conjunctiva, papillary conjunctivitis/reaction, giant papillae]}
  conjunctival growth: {by: eye_exam, rate: rare, wordings: [triangular/wedge-shaped growth/tissue conjunctiva/cornea, fleshy growth eye/cornea, yellow nodule conjunctiva]}
  blue sclerae: {by: eye_exam, rate: very_rare, wordings: [blue/bluish/blue-gray sclera, bluish sclerae]}
  Bitot spots: {by: eye_exam, rate: very_rare, wordings: [Bitot, foamy patches/plaques conjunctiva, conjunctival xerosis, keratomalacia]}
  # Lids and orbit
  eyelid swelling: {by: eye_exam, rate: uncommon, wordings: [lid swelling, swollen lids, palpebral edema]}
  eyelid redness: {by: eye_exam, rate: uncommon, wordings: [red eyelid/lid, periorbital erythema/redness, red around eye]}
  eyelid nodule: {by: eye_exam, rate: uncommon, wordings: [eyelid/lid lump/bump/pustule/papule]}
  eyelid crusting: {by: eye_exam, rate: uncommon, wordings: [crusted/crusty/scaly/flaky eyelids/eyelashes/lashes, lid margin crusting/scales, collarettes lashes]}
  swelling over lacrimal sac: {by: eye_exam, rate: rare, wordings: [medial canthus swelling/mass/tenderness, swelling inner corner eye, pus/discharge punctum]}
  ptosis: {by: [eye_exam, neurological_exam], rate: uncommon, wordings: [drooping/droopy/droops eyelid/lid, blepharoptosis, ptotic, difficulty keeping eyes open]}
  bilateral ptosis: {is: ptosis, rate: rare, wordings: [both eyelids drooping/droop/droopy]}
  proptosis: {by: eye_exam, rate: rare, wordings: [exophthalmos, proptotic, bulging/protruding/protrusion eyes/globe, prominent eyes]}
  lid lag: {by: eye_exam, rate: rare, wordings: [lid/eyelid retraction, eyelid lag, sclera visible above iris, scleral show, von Graefe]}
  enophthalmos: {by: eye_exam, rate: very_rare, wordings: [sunken/recessed globe, posterior displacement globe]}
  # Pupils and eye movements
  abnormal pupils: {by: [eye_exam, neurological_exam], rate: uncommon, wordings: [pupillary abnormality], denials: [PERRL, PERRLA, pupils equal reactive, pupils normal]}
  mydriasis: {is: abnormal pupils, rate: uncommon, wordings: [dilated/enlarged/large/wide pupils, pupillary dilation/dilatation, mydriatic pupils]}
  miosis: {is: abnormal pupils, rate: uncommon, wordings: [constricted/small/pinpoint/miotic pupils, pupillary constriction]}
  anisocoria: {is: abnormal pupils, rate: rare, wordings: [unequal/asymmetric pupils, one pupil larger/smaller, left/right pupil larger/smaller]}
  poorly reactive pupil: {is: abnormal pupils, rate: rare, wordings: [fixed/nonreactive/non-reactive/unreactive/sluggish pupil, pupil not react/reactive, absent pupillary reflex/response, blown pupil]}
  fixed mid-dilated pupil: {is: [poorly reactive pupil, mydriasis], rate: very_rare, wordings: [mid-dilated/middilated pupil, moderately dilated fixed/nonreactive pupil]}
  irregular pupil: {is: abnormal pupils, rate: rare, wordings: [posterior synechiae, teardrop/peaked/misshapen pupil]}
  relative afferent pupillary defect: {is: abnormal pupils, rate: rare, wordings: [RAPD, afferent pupillary/pupil defect, Marcus Gunn pupil, swinging flashlight/light dilation/dilates/abnormal/positive]}
  light-near dissociation: {is: abnormal pupils, rate: very_rare, wordings: [Argyll Robertson, pupils accommodate not react, pupils constrict accommodation not light]}
  Horner sign: {is: [ptosis, miosis], rate: rare, wordings: [ptosis miosis, Horner, oculosympathetic palsy, drooping eyelid constricted/small pupil]}
  ophthalmoplegia: {by: [eye_exam, neurological_exam], rate: rare, wordings: [ophthalmoparesis, limited/restricted/impaired extraocular/eye movements/motility, extraocular muscle weakness/palsy, gaze palsy, unable move eye], denials: [extraocular movements/muscles intact/full/normal, EOMI]}
  third nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: rare, wordings: [oculomotor palsy/paralysis, III nerve palsy, eye down out, eye deviated downward outward/laterally]}
  sixth nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: rare, wordings: [abducens palsy/paralysis, VI nerve palsy, lateral rectus palsy/weakness, unable/impaired/limited abduct/abduction eye, lateral gaze palsy]}
  fourth nerve palsy: {is: [ophthalmoplegia, cranial nerve palsy], rate: very_rare, wordings: [trochlear palsy, superior oblique palsy/weakness, diplopia/double-vision downstairs/looking-down]}
  internuclear ophthalmoplegia: {is: ophthalmoplegia, rate: very_rare, wordings: [INO, impaired/unable/limited adduction/adduct eye, nystagmus abducting eye]}
  vertical gaze palsy: {is: ophthalmoplegia, rate: very_rare, wordings: [impaired/limited/restricted/paralysis upgaze/downgaze, impaired/limited/restricted/paralysis upward/downward/vertical gaze, unable look up/down/upward/downward, slow vertical saccades, supranuclear gaze palsy, Parinaud]}
  gaze deviation: {is: focal neurological deficit, by: neurological_exam, rate: rare, wordings: [gaze preference, eyes deviated left/right, conjugate deviation]}
  nystagmus: {by: [neurological_exam, eye_exam], rate: uncommon, wordings: [involuntary/jerking/rhythmic eye movements]}
  horizontal nystagmus: {is: nystagmus, rate: uncommon, wordings: [unidirectional/horizontal-torsional/left-beating/right-beating nystagmus]}
  vertical nystagmus: {is: nystagmus, rate: rare, wordings: [downbeat/downbeating nystagmus]}
  direction-changing nystagmus: {is: nystagmus, rate: rare, wordings: [gaze-evoked/bidirectional/multidirectional nystagmus]}
  rotatory nystagmus: {is: nystagmus, rate: rare, wordings: [torsional/rotary/rotational nystagmus]}
  opsoclonus: {by: neurological_exam, rate: very_rare, wordings: [dancing eyes, chaotic/multidirectional rapid eye movements]}
  eye misalignment: {by: eye_exam, rate: uncommon, wordings: [misaligned/crossed eyes, cross-eyed, esotropia, exotropia, hypertropia, eye turns/drifts inward/outward, asymmetric corneal light reflex, abnormal cover test, dysconjugate gaze]}
  # Anterior segment
  corneal opacity: {by: [slit_lamp, eye_exam], rate: rare, wordings: [cloudy/hazy/steamy/opaque cornea, corneal clouding/haze/edema/opacification/scarring]}
  corneal fluorescein uptake: {by: slit_lamp, rate: uncommon, wordings: [fluorescein staining/uptake, corneal epithelial defect, cornea stains]}
  dendritic corneal lesion: {is: corneal fluorescein uptake, rate: very_rare, wordings: [dendritic ulcer/pattern/keratitis, branching corneal/fluorescein, corneal dendrites]}
  corneal infiltrate: {by: slit_lamp, rate: rare, wordings: [white spot cornea, stromal infiltrate, corneal ulceration]}
  Kayser-Fleischer rings: {by: slit_lamp, rate: very_rare, wordings: [Kayser-Fleischer, brown/golden/copper/greenish ring cornea/iris/limbus, copper Descemet]}
  corneal arcus: {by: eye_exam, rate: uncommon, wordings: [arcus senilis/lipoides/cornealis, gray/white ring cornea]}
  anterior chamber cells: {by: slit_lamp, rate: rare, wordings: [cells flare, anterior chamber flare/inflammation/leukocytes, keratic precipitates, aqueous flare]}
  hypopyon: {is: anterior chamber cells, rate: very_rare, wordings: [pus anterior chamber, white layer anterior chamber]}
  blood in anterior chamber: {by: [slit_lamp, eye_exam], rate: very_rare, wordings: [layered blood iris, anterior chamber hemorrhage]}
  shallow anterior chamber: {by: slit_lamp, rate: rare, wordings: [narrow/closed angle gonioscopy, narrow anterior chamber, narrow iridocorneal angle]}
  raised intraocular pressure: {by: slit_lamp, rate: uncommon, wordings: [high IOP, high eye pressure, hard/firm/rock-hard globe/eye/eyeball, ocular hypertension], denials: [normal intraocular pressure]}
  lens opacity: {by: [slit_lamp, eye_exam], rate: uncommon, wordings: [cloudy/opaque lens, lens clouding/opacification, lenticular opacity]}
  lens dislocation: {by: slit_lamp, rate: very_rare, wordings: [ectopia lentis, subluxed/subluxation/displaced lens, iridodonesis]}
  Lisch nodules: {by: slit_lamp, rate: very_rare, wordings: [iris hamartomas/nodules, pigmented spots iris]}
  leukocoria: {by: eye_exam, rate: very_rare, wordings: [leucocoria, white pupil, white pupillary reflex, white glow eye, cat eye reflex]}
  absent red reflex: {by: fundoscopy, rate: rare, wordings: [low/dull/loss/abnormal red reflex], denials: [red reflex present/normal]}
  coloboma: {by: eye_exam, rate: very_rare, wordings: [keyhole pupil/iris]}
  # Fundus
  optic disc swelling: {by: fundoscopy, rate: rare, wordings: [disc/disk edema optic, swollen optic nerve, blurred/indistinct disc/disk margins, papillitis], denials: [sharp disc/disk margins, normal optic discs]}
  papilledema: {is: optic disc swelling, rate: rare, wordings: [papilloedema, bilateral optic disc/disk swelling]}
  optic disc pallor: {by: fundoscopy, rate: rare, wordings: [optic atrophy, pale optic disc/disk/nerve, optic disk/nerve pallor]}
  optic disc cupping: {by: fundoscopy, rate: rare, wordings: [high/enlarged/large cup-disc/cup-disk ratio, cupped disc/disk, optic cupping, enlarged optic cup, neuroretinal rim thinning]}
  retinal hemorrhages: {by: fundoscopy, rate: rare, wordings: [flame/flame-shaped/dot-blot/blot/intraretinal/preretinal/subhyaloid hemorrhages, retina hemorrhage, fundus hemorrhages]}
  diffuse retinal hemorrhages: {is: retinal hemorrhages, rate: very_rare, wordings: [blood thunder, hemorrhages four/all quadrants]}
  Roth spots: {is: retinal hemorrhages, rate: very_rare, wordings: [Roth, white-centered hemorrhages, retinal hemorrhages pale/white centers]}
  cotton wool spots: {by: fundoscopy, rate: rare, wordings: [cotton-wool, soft exudates, fluffy white retinal]}
  hard exudates: {by: fundoscopy, rate: rare, wordings: [yellow/lipid retinal exudates, macular star]}
  retinal microaneurysms: {by: fundoscopy, rate: uncommon, wordings: [microaneurysms fundus/fundoscopy/retina]}
  retinal neovascularization: {by: fundoscopy, rate: rare, wordings: [new vessels disc/retina, disc neovascularization, proliferative retinopathy]}
  arteriovenous nicking: {by: fundoscopy, rate: uncommon, wordings: [AV nicking/nipping, copper/silver wiring, retinal arteriolar narrowing]}
  dilated retinal veins: {by: fundoscopy, rate: rare, wordings: [tortuous/engorged retinal veins/vessels, sausage-link veins]}
  cherry-red spot: {by: fundoscopy, rate: very_rare, wordings: [cherry-red macula/fovea, red spot macula/fovea]}
  retinal whitening: {by: fundoscopy, rate: very_rare, wordings: [pale retina, retinal pallor, boxcarring, box-car vessels]}
  retinal embolus: {by: fundoscopy, rate: very_rare, wordings: [Hollenhorst, refractile plaque retinal]}
  drusen: {by: fundoscopy, rate: uncommon, wordings: [yellow deposits/spots macula/macular, yellow subretinal deposits]}
  macular edema: {by: [retinal_imaging, fundoscopy], rate: rare, wordings: [macular thickening, subretinal fluid/hemorrhage, cystoid macular]}
  retinal pigmentation: {by: fundoscopy, rate: very_rare, wordings: [bone spicule, pigmentary retinopathy, salt pepper retinopathy/fundus]}
  elevated retina: {by: fundoscopy, rate: very_rare, wordings: [detached/billowing/wrinkled/folded/corrugated retina, retinal tear/break, Shafer sign]}
  retinal inflammatory lesions: {by: fundoscopy, rate: very_rare, wordings: [chorioretinitis, retinochoroiditis, chorioretinal lesions/scars, necrotizing retinitis, retinal infiltrates/necrosis]}
  vitreous haze: {by: [fundoscopy, slit_lamp], rate: rare, wordings: [vitritis, vitreous cells/opacities/inflammation, obscured fundus, unable visualize fundus/retina]}
