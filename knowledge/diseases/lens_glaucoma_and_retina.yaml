format: 1
category: ophthalmology
findings:
  enlarged cornea: {by: eye_exam, rate: very_rare, wordings: [buphthalmos, megalocornea, enlarged globe/eyeball, large cloudy eyes/corneas, corneal diameter high/13/14]}
  choroidal neovascularization: {by: retinal_imaging, rate: rare, wordings: [subretinal neovascular membrane, gray-green macular lesion, blood fluid under macula, subretinal hemorrhage macula]}
  Weiss ring: {by: fundoscopy, rate: rare, wordings: [ring-shaped floater, detached posterior hyaloid]}
  blood in vitreous: {is: vitreous haze, rate: rare, wordings: [fundus obscured blood, red haze/tint vision, unable visualize fundus, red fog/haze eye, no view retina/fundus, hemovitreous, hemovitreum]}
  serous macular detachment: {is: macular edema, rate: very_rare, wordings: [smokestack leakage, dome-shaped macular elevation, neurosensory detachment macula, blister/bubble fluid under macula, subretinal fluid macula]}
  intraocular mass: {by: fundoscopy, rate: very_rare, wordings: [retinal/choroidal mass/tumor, calcified mass eye/globe, Flexner-Wintersteiner]}
  attenuated retinal vessels: {by: fundoscopy, rate: rare, wordings: [narrowed/attenuation retinal arterioles/arteries, thin retinal vessels, threadlike arterioles, narrowed vessels waxy disc]}
  macular atrophy: {by: [fundoscopy], rate: rare, wordings: [geographic atrophy, macular pigment mottling/changes, retinal pigment epithelium atrophy]}
  difficulty driving at night: {is: [visual disturbance], rate: uncommon, wordings: [trouble/difficulty/avoids/stopped night driving, bothered/dazzled/blinded headlights]}
  cloudy vision: {is: [blurred vision], rate: uncommon, wordings: [cloudy/foggy/misty/hazy/filmy vision/sight, looking through frosted/dirty glass/window, glasses need cleaning, glasses seem/feel dirty/smudged]}
  bumps into things: {is: [visual disturbance], rate: rare, wordings: [bumps/bumping into objects/furniture/doorframes/people, misses objects side, walks/walking door-frames/doorframes]}
  open drainage angle: {by: [slit_lamp], rate: rare, wordings: [open angles gonioscopy, retinal nerve fiber layer thinning, arcuate scotoma/defect, nasal step field/perimetry]}
  onset in dim light or after dilation: {by: [history], rate: very_rare, wordings: [eye pain movie/theater/cinema, after dilating/mydriatic drops, after pupil dilation]}
  copper or silver wiring: {by: [fundoscopy], rate: rare, wordings: [copper/silver wire/wiring arterioles/arteries, copper/silver wiring, arteriolar light reflex widened]}
  retinal tear: {by: [fundoscopy], rate: very_rare, wordings: [retinal break/hole, horseshoe tear, tobacco dust vitreous, Shafer sign]}
  boxcar retinal vessels: {by: [fundoscopy], rate: very_rare, wordings: [boxcarring/box-carring, cattle trucking, segmentation blood column]}
  venous beading: {is: [dilated retinal veins], rate: rare, wordings: [intraretinal microvascular abnormalities, beaded retinal veins]}
  abnormal electroretinogram: {by: [retinal_imaging], rate: very_rare, wordings: [low/flat/extinguished electroretinogram/ERG]}
  micropsia: {is: [metamorphopsia], rate: very_rare, wordings: [objects look/appear smaller]}
  sectoral retinal hemorrhages: {is: retinal hemorrhages, rate: very_rare, wordings: [hemorrhages one quadrant, wedge-shaped retinal hemorrhages, superotemporal flame hemorrhages]}
  sectoral retinal whitening: {is: retinal whitening, rate: very_rare, wordings: [wedge/sector retinal pallor/whitening, whitening along branch artery/arteriole]}
  iris neovascularization: {by: slit_lamp, rate: very_rare, wordings: [rubeosis iridis, rubeosis, new vessels iris]}
  full-thickness foveal defect: {by: retinal_imaging, rate: very_rare, wordings: [round red spot/hole fovea/macula, Watzke-Allen sign, gap/defect all layers fovea, full-thickness defect fovea/macula]}
  macular surface wrinkling: {by: fundoscopy, rate: very_rare, wordings: [cellophane sheen/reflex macula, wrinkling/puckering retinal surface, glistening membrane macula, film/membrane puckers/wrinkles macula]}
  cloudy posterior capsule: {by: slit_lamp, rate: very_rare, wordings: [hazy/opaque posterior capsule, Elschnig pearls, haze behind intraocular lens, membrane/film behind implant/lens hazy/cloudy]}
  bull's eye macula: {is: macular atrophy, rate: very_rare, wordings: [bull's-eye maculopathy, parafoveal ring depigmentation/thinning, ring scotoma, pale/depigmented ring around fovea/macula]}
  retinitis beside a scar: {is: retinal inflammatory lesions, rate: very_rare, wordings: [headlight in fog, white retinal lesion adjacent pigmented scar, chorioretinal scar]}
families:
  retinopathy: {name: Retinopathy, synonyms: [retinal disease, retinal disorder]}
diseases:
  cataract:
    name: Cataract
    synonyms: [age-related cataract, senile cataract, nuclear sclerotic cataract, senile cataracts, nuclear cataract, acquired cataract]
    wordings: [cataracts]
    icd10: H26.9
    importance: 2
    prevalence: common
    age: [56, 90]
    female_share: 0.56
    course: [months, years]
    findings:
      nearly_always: [lens opacity]
      usually: [gradual vision loss, blurred vision, glare, painless vision loss, night blindness, bilateral vision loss]
      often: [halos around lights, absent red reflex, poor distance vision, impaired color vision, poor near vision, difficulty driving at night, cloudy vision, gradual onset, progressive course]
      sometimes: [diplopia, leukocoria, frequent changes of glasses, monocular vision loss, recurrent falls, photophobia, yellow-tinted vision, poor depth perception]
      against: [eye pain, red eye, relative afferent pupillary defect, metamorphopsia]
    risk_factors: {diabetes_mellitus: 2, corticosteroid: 3, smoking: 1.7, eye trauma: 2, sun exposure: 1.3, radiation exposure: 2}
    script:
      epidemiology: The leading cause of blindness worldwide.
      pathophysiology: Lens proteins aggregate.
      presentation: Sight has slowly become cloudy, like looking through frosted glass, with dazzle and halos from oncoming headlights, faded yellowish colors and frequent changes of glasses; the lens is hazy and the red reflex dull.
      criteria: A lens opacity that explains the loss.
      mimics: [age_related_macular_degeneration, open_angle_glaucoma]
      cant_miss_features: [afferent pupil defect]
      typical_course: Slowly progressive.
      management: Lens replacement.
  open_angle_glaucoma:
    name: Primary open-angle glaucoma
    synonyms: [open-angle glaucoma, chronic glaucoma, POAG, chronic open-angle glaucoma, chronic simple glaucoma]
    parents: [glaucoma]
    icd10: H40.1190
    importance: 3
    prevalence: common
    age: [48, 88]
    course: [months, years]
    findings:
      nearly_always: [optic disc cupping]
      usually: [raised intraocular pressure, peripheral vision loss, gradual onset, open drainage angle]
      often: [gradual vision loss, painless vision loss, asymptomatic, bilateral vision loss, incidental finding, visual field defect]
      sometimes: [night blindness, blurred vision, scotoma, bumps into things, difficulty driving at night, optic disc pallor, frequent changes of glasses, relative afferent pupillary defect]
      against: [eye pain, red eye, shallow anterior chamber]
    risk_factors: {family glaucoma: 4, African ancestry: 4, corticosteroid: 2, diabetes_mellitus: 1.5, myopia: 2}
    script:
      epidemiology: Two percent of people over 40.
      pathophysiology: Poor trabecular outflow damages the optic nerve.
      presentation: Side vision shrinks unnoticed over years until the patient bumps into door frames or misses cars alongside, with tunnel vision and preserved reading; the optic cups are enlarged and eye pressure is high.
      criteria: Cupping and field loss with an open angle.
      mimics: [cataract, retinitis_pigmentosa]
      cant_miss_features: [advanced field loss]
      typical_course: Irreversible.
      management: Prostaglandin drops, laser or surgery.
  acute_angle_closure_glaucoma:
    name: Acute angle-closure glaucoma
    synonyms: [acute glaucoma, angle-closure glaucoma, narrow-angle glaucoma, closed-angle glaucoma, acute closed-angle glaucoma, acute angle closure, acute congestive glaucoma, acute narrow-angle glaucoma, primary angle-closure glaucoma]
    parents: [glaucoma]
    icd10: H40.219
    importance: 5
    prevalence: uncommon
    age: [48, 85]
    female_share: 0.72
    course: [minutes, hours, days]
    findings:
      nearly_always: [eye pain, raised intraocular pressure, red eye]
      usually: [severe eye pain, unilateral red eye, blurred vision, fixed mid-dilated pupil, corneal opacity, headache, nausea, halos around lights, shallow anterior chamber, sudden onset, vision loss, painful vision loss]
      often: [vomiting, ciliary flush, unilateral headache, watery eyes, poorly reactive pupil, onset in dim light or after dilation, mydriasis, severe headache, cloudy vision, frontal headache, sudden vision loss]
      sometimes: [photophobia, globe tenderness, anisocoria, abdominal pain, retro-orbital pain, irregular pupil, anterior chamber cells, optic disc cupping]
      against: [miosis, purulent eye discharge]
    risk_factors: {East Asian ancestry: 3, anticholinergic drug: 4, decongestant: 3, hyperopia: 4, tricyclic antidepressant: 3, antihistamine: 2}
    script:
      epidemiology: Older, farsighted and Asian women.
      pathophysiology: The iris blocks aqueous drainage.
      presentation: In a dark theater or after dilating drops one eye suddenly becomes intensely painful and red, with misty vision, rainbow halos, headache and vomiting; the cornea is steamy, the pupil mid-dilated and fixed and the globe rock hard.
      criteria: Very high pressure with a closed angle.
      mimics: [anterior_uveitis, cluster_headache, migraine]
      cant_miss_features: [delayed treatment]
      typical_course: Blinds within a day or two.
      management: Acetazolamide, pressure-lowering drops and iridotomy.
  congenital_glaucoma:
    name: Primary congenital glaucoma
    synonyms: [infantile glaucoma, congenital glaucoma]
    parents: [glaucoma]
    icd10: Q15.0
    importance: 4
    prevalence: rare
    age: [0, 2]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [raised intraocular pressure]
      usually: [enlarged cornea, watery eyes, photophobia, corneal opacity, optic disc cupping]
      often: [irritability, present since birth, unable to open eye for pain, forced eyelid closure]
      sometimes: [red eye, eye rubbing, excessive crying, vision loss, nystagmus, absent red reflex]
      against: [purulent eye discharge]
    risk_factors: {consanguinity: 5, sturge_weber_syndrome: 20}
    script:
      epidemiology: One birth in 10,000.
      pathophysiology: The drainage angle is malformed.
      presentation: A baby with strikingly large, cloudy, bluish corneas tears constantly without discharge, squeezes the lids shut, rubs the eyes and turns from light; the eye pressure is high, the optic discs are cupped and fine horizontal lines cross the cornea.
      criteria: High pressure with corneal enlargement.
      mimics: [nasolacrimal_duct_obstruction, retinoblastoma]
      cant_miss_features: [corneal clouding]
      typical_course: Blinds untreated.
      management: Angle surgery.
  age_related_macular_degeneration:
    name: Age-related macular degeneration
    synonyms: [macular degeneration, AMD, ARMD, senile macular degeneration, age-related maculopathy]
    parents: [retinopathy]
    icd10: H35.30
    importance: 3
    prevalence: common
    age: [62, 93]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [vision loss]
      usually: [central vision loss, drusen, gradual vision loss, metamorphopsia, painless vision loss, blurred vision, poor near vision]
      often: [bilateral vision loss, night blindness, scotoma, choroidal neovascularization, macular atrophy, gradual onset]
      sometimes: [macular edema, retinal hemorrhages, sudden vision loss, monocular vision loss, prosopagnosia, impaired color vision, difficulty driving at night, visual hallucinations, cloudy vision, poor depth perception, glare, retinal pigmentation]
      against: [peripheral vision loss, eye pain, red eye]
    risk_factors: {smoking: 3, family age_related_macular_degeneration: 3}
    script:
      epidemiology: The leading cause of blindness in older people in rich countries.
      pathophysiology: The macula atrophies or is invaded by leaky vessels.
      presentation: An elderly person has increasing trouble reading and recognizing faces, with a smudge in the center of vision and door frames that look wavy, while side vision is intact; yellow deposits dot the macula.
      criteria: Drusen with atrophy or neovascularization.
      mimics: [cataract, diabetic_retinopathy]
      cant_miss_features: [new distortion]
      typical_course: Slow when dry and rapid when wet.
      management: Supplements, and anti-VEGF injections if wet.
  diabetic_retinopathy:
    name: Diabetic retinopathy
    synonyms: [nonproliferative diabetic retinopathy, diabetic macular edema, diabetic eye disease]
    parents: [retinopathy]
    icd10: E11.319
    importance: 3
    prevalence: common
    age: [35, 78]
    course: [weeks, months, years]
    findings:
      nearly_always: [diabetes_mellitus, retinal microaneurysms]
      usually: [retinal hemorrhages, hard exudates, blurred vision, hemoglobin_a1c high, diabetic-range HbA1c]
      often: [cotton wool spots, gradual vision loss, macular edema, floaters, retinal neovascularization, painless vision loss, bilateral vision loss, glucose high, gradual onset]
      sometimes: [asymptomatic, night blindness, blood in vitreous, scotoma, venous beading, sudden vision loss, foot numbness or tingling, metamorphopsia, urine_protein high, impaired color vision, retinal laser treatment, difficulty driving at night, cloudy vision, central vision loss, poor near vision]
      against: [eye pain, red eye]
    risk_factors: {essential_hypertension: 1.7, diabetic_nephropathy: 4}
    script:
      epidemiology: A third of people with diabetes.
      pathophysiology: Retinal capillaries leak and close.
      presentation: After years of poorly controlled diabetes, vision in both eyes is patchy and blurred with floaters; the fundus shows microaneurysms, dot and blot hemorrhages, yellow exudates and fronds of new vessels.
      criteria: Typical fundus lesions.
      mimics: [hypertensive_retinopathy, retinal_vein_occlusion]
      cant_miss_features: [new vessels]
      typical_course: Progressive.
      management: Glucose control, anti-VEGF and laser.
  hypertensive_retinopathy:
    name: Hypertensive retinopathy
    synonyms: [hypertensive fundus changes]
    parents: [retinopathy]
    icd10: H35.039
    importance: 3
    prevalence: uncommon
    age: [42, 80]
    course: [weeks, months, years]
    findings:
      nearly_always: [high blood pressure]
      usually: [arteriovenous nicking, attenuated retinal vessels, essential_hypertension]
      often: [retinal hemorrhages, cotton wool spots, severe hypertension, blurred vision, headache, hard exudates, asymptomatic, copper or silver wiring]
      sometimes: [papilledema, left ventricular hypertrophy, macular edema, vision loss, creatinine high, incidental finding, missed medication, diffuse retinal hemorrhages, retinal microaneurysms]
      against: [eye pain]
    script:
      epidemiology: Long or severe hypertension.
      pathophysiology: Retinal arterioles narrow, harden and leak.
      presentation: A poorly controlled hypertensive has no symptoms, or headache and blurred sight; the narrowed arterioles look like copper or silver wire and nick the veins where they cross, with flame hemorrhages, fluffy white spots, a macular star and, at worst, swollen discs.
      criteria: Typical fundus with hypertension.
      mimics: [diabetic_retinopathy, hypertensive_emergency]
      cant_miss_features: [disc swelling]
      typical_course: Regresses with control.
      management: Lower blood pressure.
  retinal_detachment:
    name: Retinal detachment
    synonyms: [rhegmatogenous retinal detachment, detached retina, acute retinal detachment, ablatio retinae]
    parents: [retinopathy]
    icd10: H33.20
    importance: 5
    prevalence: uncommon
    age: [42, 80]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [elevated retina]
      usually: [floaters, photopsia, curtain over vision, painless vision loss, monocular vision loss, visual field defect, sudden onset, retinal tear]
      often: [blurred vision, peripheral vision loss, sudden vision loss]
      sometimes: [relative afferent pupillary defect, metamorphopsia, absent red reflex, blood in vitreous, progressive course, central vision loss, low eye pressure, Weiss ring, poor distance vision, cloudy vision]
      against: [eye pain, red eye, transient vision loss]
    risk_factors: {myopia: 5, eye surgery: 4, eye trauma: 4, marfan_syndrome: 6, diabetic_retinopathy: 3}
    script:
      epidemiology: Myopic people and those after cataract surgery.
      pathophysiology: Fluid passes through a tear and lifts the retina.
      presentation: Flashes of light and a shower of new floaters in one eye are followed by a dark curtain spreading from the edge across the vision, without pain; the retina is gray, wrinkled and billowing.
      criteria: Detachment on dilated examination or ultrasound.
      mimics: [posterior_vitreous_detachment, vitreous_hemorrhage, central_retinal_artery_occlusion]
      cant_miss_features: [threatened macula]
      typical_course: Blinds untreated.
      management: Urgent surgical repair.
  posterior_vitreous_detachment:
    name: Posterior vitreous detachment
    synonyms: [vitreous detachment]
    icd10: H43.819
    importance: 2
    prevalence: uncommon
    age: [50, 80]
    female_share: 0.58
    course: [hours, days, weeks]
    findings:
      nearly_always: [floaters]
      usually: [photopsia, Weiss ring, sudden onset]
      sometimes: [blurred vision, retinal tear, blood in vitreous, cloudy vision]
      against: [curtain over vision, vision loss, eye pain, elevated retina, red eye]
    risk_factors: {myopia: 3, eye surgery: 2}
    script:
      epidemiology: Most people by 70.
      pathophysiology: The aging vitreous peels off the retina.
      presentation: An older or nearsighted adult suddenly notices a cobweb, ring or fly drifting across one eye, most obvious against a white wall, with brief arcs of light at the side in the dark; there is no pain or curtain, and acuity and field are normal.
      criteria: A separated vitreous with an intact retina.
      mimics: [retinal_detachment, migraine_with_aura]
      cant_miss_features: [retinal tear]
      typical_course: Symptoms fade over months.
      management: Dilated examination and return advice.
  vitreous_hemorrhage:
    name: Vitreous hemorrhage
    synonyms: [vitreous bleed, vitreous haemorrhage]
    icd10: H43.10
    importance: 4
    prevalence: uncommon
    age: [38, 80]
    course: [hours, days]
    findings:
      nearly_always: [blood in vitreous]
      usually: [floaters, painless vision loss, sudden vision loss, monocular vision loss, blurred vision]
      often: [absent red reflex, retinal neovascularization, cloudy vision, sudden onset]
      sometimes: [photopsia, worse in the morning, retinal tear, retinal hemorrhages, hemoglobin_a1c high, scotoma, retinal laser treatment, curtain over vision, elevated retina]
      against: [eye pain, red eye, relative afferent pupillary defect]
    risk_factors: {diabetes_mellitus: 6, diabetic_retinopathy: 15, eye trauma: 4, anticoagulant: 2}
    script:
      epidemiology: Mostly proliferative diabetic retinopathy.
      pathophysiology: Fragile or torn vessels bleed into the vitreous.
      presentation: A diabetic suddenly sees dark streaks, soot, cobwebs and a red haze that fill one eye painlessly, worse after lying down; the red reflex is lost, the fundus cannot be seen and ultrasound shows echoes floating in the vitreous.
      criteria: Blood on examination or ultrasound.
      mimics: [retinal_detachment, retinal_vein_occlusion]
      cant_miss_features: [hidden retinal tear]
      typical_course: Clears over months.
      management: Ultrasound, laser or vitrectomy.
  central_retinal_artery_occlusion:
    name: Central retinal artery occlusion
    synonyms: [CRAO, retinal artery occlusion, eye stroke, central retinal artery embolism]
    parents: [retinopathy]
    icd10: H34.10
    importance: 5
    prevalence: rare
    age: [52, 86]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [sudden vision loss, monocular vision loss, sudden onset]
      usually: [painless vision loss, relative afferent pupillary defect, cherry-red spot, retinal whitening, visual field defect]
      often: [attenuated retinal vessels, retinal embolus, carotid bruit, boxcar retinal vessels, high blood pressure, carotid narrowing on imaging]
      sometimes: [transient vision loss, irregularly irregular pulse, curtain over vision, poorly reactive pupil, optic disc pallor, altitudinal field defect, deficit noticed on waking]
      against: [eye pain, red eye, diffuse retinal hemorrhages, floaters]
    risk_factors: {essential_hypertension: 2.5, atrial_fibrillation: 3, carotid_artery_stenosis: 8, diabetes_mellitus: 2, smoking: 2, dyslipidemia: 1.7}
    script:
      epidemiology: Older people with vascular disease.
      pathophysiology: An embolus infarcts the inner retina.
      presentation: Within seconds one eye of an older person with carotid disease or atrial fibrillation goes almost completely and painlessly black, down to hand movements; the pupil has an afferent defect, and the retina is milky pale with a cherry-red spot at the fovea and thread-like segmented arteries.
      criteria: Typical fundus with sudden loss.
      mimics: [retinal_vein_occlusion, giant_cell_arteritis, retinal_detachment]
      cant_miss_features: [giant cell arteritis, stroke]
      typical_course: Permanent after a few hours.
      management: Emergency stroke assessment.
  retinal_vein_occlusion:
    name: Retinal vein occlusion
    synonyms: [central retinal vein occlusion, CRVO, retinal vein thrombosis, central retinal vein thrombosis]
    parents: [retinopathy]
    icd10: H34.8192
    importance: 4
    prevalence: uncommon
    age: [50, 86]
    course: [hours, days, weeks]
    findings:
      nearly_always: [retinal hemorrhages]
      usually: [painless vision loss, monocular vision loss, dilated retinal veins, diffuse retinal hemorrhages, blurred vision, macular edema, sudden vision loss]
      often: [cotton wool spots, optic disc swelling, relative afferent pupillary defect, high blood pressure]
      sometimes: [metamorphopsia, raised intraocular pressure, retinal neovascularization, central vision loss, arteriovenous nicking, floaters, visual field defect, deficit noticed on waking, blood in vitreous, cloudy vision, hard exudates]
      against: [eye pain, cherry-red spot]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2, glaucoma: 4, polycythemia_vera: 5, smoking: 1.5}
    script:
      epidemiology: Older people with hypertension or glaucoma.
      pathophysiology: A retinal vein thromboses.
      presentation: An older person with hypertension, diabetes or glaucoma wakes with painless blurring of one eye; the fundus looks like blood and thunder, with flame hemorrhages in every quadrant or in one wedge, engorged tortuous veins, cotton wool spots and a swollen disc and macula.
      criteria: Typical fundus.
      mimics: [central_retinal_artery_occlusion, diabetic_retinopathy]
      cant_miss_features: [neovascular glaucoma]
      typical_course: Variable recovery.
      management: Anti-VEGF and risk factor control.
  central_serous_chorioretinopathy:
    name: Central serous chorioretinopathy
    synonyms: [central serous retinopathy]
    parents: [retinopathy]
    icd10: H35.719
    importance: 2
    prevalence: rare
    age: [28, 55]
    female_share: 0.17
    course: [days, weeks]
    findings:
      nearly_always: [serous macular detachment]
      usually: [blurred vision, metamorphopsia, central vision loss, monocular vision loss, painless vision loss, elevated retina]
      often: [impaired color vision, psychosocial stress, micropsia, scotoma]
      sometimes: [spontaneous resolution, poor near vision, relapsing course, cloudy vision]
      rarely: [choroidal neovascularization]
      against: [eye pain, drusen, relative afferent pupillary defect]
    risk_factors: {corticosteroid: 8}
    script:
      epidemiology: Stressed men and steroid users.
      pathophysiology: Choroidal fluid leaks under the macula.
      presentation: A driven, stressed man of 40, or someone taking steroids, notices a dim gray spot in the center of one eye in which things look smaller, bent and washed out, without pain; a clear round blister of fluid lifts the macula on tomography.
      criteria: Subretinal fluid on tomography.
      mimics: [age_related_macular_degeneration, optic_neuritis]
      cant_miss_features: [neovascularization]
      typical_course: Usually clears in three months.
      management: Stop steroids and observe.
  retinitis_pigmentosa:
    name: Retinitis pigmentosa
    synonyms: [rod-cone dystrophy, pigmentary retinal dystrophy]
    parents: [retinopathy]
    icd10: H35.52
    importance: 3
    prevalence: rare
    age: [10, 42]
    female_share: 0.45
    course: [years]
    findings:
      nearly_always: [night blindness, abnormal electroretinogram]
      usually: [peripheral vision loss, retinal pigmentation, gradual vision loss, attenuated retinal vessels, bilateral vision loss]
      often: [optic disc pallor, similar illness in family, painless vision loss, bumps into things, difficulty driving at night, progressive course]
      sometimes: [photopsia, sensorineural hearing loss, glare, lens opacity, macular edema, clumsiness, impaired color vision, macular atrophy]
      against: [eye pain]
    risk_factors: {consanguinity: 3}
    script:
      epidemiology: One in 4,000, inherited.
      pathophysiology: Rods and then cones degenerate.
      presentation: Poor sight in dim light since the teens, then tripping over things as the field narrows to a tunnel; the retina has black bone-spicule clumps, thin vessels and a waxy disc.
      criteria: Typical fundus with a reduced electroretinogram.
      mimics: [vitamin_a_deficiency, open_angle_glaucoma]
      cant_miss_features: [deafness]
      typical_course: Progresses over decades.
      management: Low vision support and gene testing.
  retinoblastoma:
    name: Retinoblastoma
    parents: [cancer]
    icd10: C69.20
    importance: 5
    prevalence: rare
    age: [1m, 4]
    course: [weeks, months]
    findings:
      nearly_always: [intraocular mass]
      usually: [leukocoria, absent red reflex]
      often: [eye misalignment, vision loss]
      sometimes: [red eye, proptosis, nystagmus, small round blue cells, raised intraocular pressure, eye pain, anisocoria, Homer Wright rosettes, elevated retina, eyelid swelling, failed vision screening]
      rarely: [hypopyon, blood in anterior chamber]
      against: [fever]
    risk_factors: {family retinoblastoma: 50, family osteosarcoma: 5}
    script:
      epidemiology: The commonest eye cancer of children.
      pathophysiology: Both RB1 alleles are lost.
      presentation: Parents notice a white glow like a cat's eye in one pupil of their baby or toddler in flash photographs, or a new squint; the red reflex is missing and a chalky white, calcified mass rises from the retina, with rosettes of small blue cells.
      criteria: Examination under anesthesia with imaging.
      mimics: [strabismus, congenital_glaucoma, toxocariasis]
      cant_miss_features: [optic nerve spread]
      typical_course: Curable when confined.
      management: Chemotherapy, focal treatment or enucleation.
  uveal_melanoma:
    name: Uveal melanoma
    synonyms: [choroidal melanoma, ocular melanoma, intraocular melanoma, malignant melanoma of the choroid]
    parents: [cancer]
    icd10: C69.30
    importance: 4
    prevalence: rare
    age: [45, 80]
    course: [weeks, months]
    findings:
      nearly_always: [intraocular mass]
      often: [blurred vision, photopsia, floaters, visual field defect, painless vision loss, incidental finding, elevated retina, monocular vision loss, asymptomatic]
      sometimes: [metamorphopsia, liver mass, retinal pigmentation, raised intraocular pressure, spindle cells, blood in vitreous, curtain over vision]
      against: [red eye]
    risk_factors: {fair skin: 3}
    script:
      epidemiology: The commonest primary eye cancer of adults.
      pathophysiology: Choroidal melanocytes turn malignant.
      presentation: A fair-skinned, light-eyed adult has painless blur, flashes, floaters or a shadow in one eye, or no symptoms at a routine check; a brown dome or mushroom-shaped mass with orange pigment lies under the retina and is hollow on ultrasound.
      criteria: Fundoscopy and ultrasound.
      mimics: [retinal_detachment, age_related_macular_degeneration]
      cant_miss_features: [liver metastases]
      typical_course: Half metastasize.
      management: Plaque radiation or enucleation.
  retinopathy_of_prematurity:
    name: Retinopathy of prematurity
    synonyms: [retrolental fibroplasia, ROP]
    parents: [retinopathy]
    icd10: H35.109
    importance: 4
    prevalence: rare
    age: [4w, 5m]
    course: [weeks]
    needs: [born preterm, low birth weight]
    findings:
      nearly_always: [born preterm]
      usually: [low birth weight, retinal neovascularization, mechanical ventilation, incidental finding]
      often: [dilated retinal veins, prolonged oxygen need since birth]
      sometimes: [leukocoria, elevated retina, eye misalignment, nystagmus, absent red reflex, blood in vitreous, vision loss, poor distance vision]
    risk_factors: {bronchopulmonary_dysplasia: 4}
    script:
      epidemiology: Infants born before 31 weeks.
      pathophysiology: Oxygen arrests and then deranges retinal vessel growth.
      presentation: Screening of a tiny baby born before 31 weeks, who needed prolonged oxygen and ventilation, shows a ridge between vascular and avascular retina, with dilated tortuous vessels and new tufts; neglected cases have a white pupil, squint or roving eyes.
      criteria: Staged findings on dilated examination.
      mimics: [retinoblastoma, congenital_glaucoma]
      cant_miss_features: [retinal detachment]
      typical_course: Most regress.
      management: Laser or anti-VEGF.
  congenital_cataract:
    name: Congenital cataract
    synonyms: [infantile cataract, neonatal cataract]
    parents: [cataract]
    icd10: Q12.0
    importance: 4
    prevalence: rare
    age: [0, 2]
    female_share: 0.5
    course: [days, weeks, months]
    findings:
      nearly_always: [lens opacity]
      usually: [absent red reflex, leukocoria, present since birth]
      often: [nystagmus, eye misalignment, vision loss, poor eye contact, incidental finding]
      sometimes: [similar illness in family, microphthalmia, photophobia, failed vision screening]
      against: [intraocular mass, red eye]
    risk_factors: {galactosemia: 20, down_syndrome: 8, maternal infection in pregnancy: 5, family cataract: 5}
    script:
      epidemiology: About three births in 10,000.
      pathophysiology: Genetic, metabolic or infectious injury clouds the developing lens.
      presentation: At a newborn or well-baby check the red reflex is dull or absent and one or both pupils look gray or white; the baby does not fix on faces or follow, and later has wandering, wobbling eyes or a squint.
      criteria: A lens opacity in infancy.
      mimics: [retinoblastoma, retinopathy_of_prematurity, congenital_glaucoma]
      cant_miss_features: [retinoblastoma, galactosemia]
      typical_course: Causes permanent amblyopia if not cleared early.
      management: Surgery within weeks, optical correction and patching.
  posterior_uveitis:
    name: Posterior uveitis
    synonyms: [chorioretinitis, choroiditis, retinochoroiditis]
    parents: [uveitis]
    icd10: H30.90
    importance: 4
    prevalence: rare
    age: [15, 60]
    female_share: 0.52
    course: [days, weeks, months]
    findings:
      nearly_always: [visual disturbance]
      usually: [floaters, blurred vision, retinal inflammatory lesions, vitreous haze, vision loss]
      often: [painless vision loss, scotoma, monocular vision loss, macular edema, anterior chamber cells, retinal pigmentation, cloudy vision]
      sometimes: [photopsia, photophobia, metamorphopsia, optic disc swelling, keratic precipitates, positive Toxoplasma serology, retinal hemorrhages, relapsing course]
      against: [severe eye pain, purulent eye discharge]
    risk_factors: {sarcoidosis: 10, behcet_disease: 20, syphilis: 8, tuberculosis: 5, immunocompromised: 3}
    script:
      epidemiology: Toxoplasmosis is the commonest cause.
      pathophysiology: Infection or autoimmunity inflames the choroid and retina.
      presentation: A young adult has increasing floaters and hazy sight with blind patches in a white, painless eye; the vitreous is full of cells, and a fluffy yellow-white retinal patch shines like a headlight in fog beside an old pigmented scar.
      criteria: Retinal or choroidal inflammation on dilated examination.
      mimics: [anterior_uveitis, cytomegalovirus_retinitis, vitreous_hemorrhage]
      cant_miss_features: [retinal necrosis, macular involvement]
      typical_course: Recurs and scars.
      management: Treat any infection, then give steroids or immunosuppression.
  neovascular_macular_degeneration:
    name: Wet age-related macular degeneration
    synonyms: [wet macular degeneration, neovascular age-related macular degeneration, exudative macular degeneration, wet AMD]
    parents: [age_related_macular_degeneration]
    icd10: H35.3290
    importance: 4
    prevalence: uncommon
    age: [62, 92]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [choroidal neovascularization]
      usually: [metamorphopsia, central vision loss, drusen, painless vision loss, monocular vision loss, blurred vision]
      often: [scotoma, retinal hemorrhages, macular edema, sudden vision loss, poor near vision]
      sometimes: [hard exudates, micropsia, photopsia]
      against: [eye pain, peripheral vision loss]
    risk_factors: {smoking: 3, age_related_macular_degeneration: 8}
    script:
      epidemiology: A tenth of macular degeneration.
      pathophysiology: Choroidal new vessels leak under the macula.
      presentation: Over days to weeks an elderly smoker finds that door frames and lines of print look wavy in one eye, and a dark blot covers the center of vision. The macula shows a gray-green membrane with subretinal fluid and blood among drusen.
      criteria: Neovascularization on OCT or angiography.
      mimics: [central_serous_chorioretinopathy, macular_hole]
      cant_miss_features: [submacular hemorrhage]
      typical_course: Scars within months untreated.
      management: Prompt anti-VEGF injections.
  dry_macular_degeneration:
    name: Dry age-related macular degeneration
    synonyms: [dry macular degeneration, nonexudative macular degeneration, atrophic macular degeneration, dry AMD]
    parents: [age_related_macular_degeneration]
    icd10: H35.3190
    importance: 3
    prevalence: uncommon
    age: [60, 92]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [drusen]
      usually: [gradual vision loss, central vision loss, bilateral vision loss, painless vision loss, poor near vision, blurred vision]
      often: [macular atrophy, scotoma, retinal pigmentation, difficulty driving at night]
      sometimes: [metamorphopsia, night blindness]
      against: [choroidal neovascularization, sudden vision loss, peripheral vision loss]
    risk_factors: {smoking: 3, family age_related_macular_degeneration: 3}
    script:
      epidemiology: Most macular degeneration.
      pathophysiology: Deposits build up and the pigment epithelium atrophies.
      presentation: Over years an older person needs ever brighter light to read and has trouble recognizing faces, while side vision stays good. Both maculae show yellow drusen and patches of pigment loss, without blood or fluid.
      criteria: Drusen and atrophy without new vessels.
      mimics: [cataract, neovascular_macular_degeneration]
      cant_miss_features: [conversion to wet disease]
      typical_course: Slow.
      management: Stop smoking, AREDS vitamins and grid monitoring.
  proliferative_diabetic_retinopathy:
    name: Proliferative diabetic retinopathy
    synonyms: [proliferative retinopathy of diabetes]
    parents: [diabetic_retinopathy]
    icd10: E11.3599
    importance: 4
    prevalence: rare
    age: [28, 75]
    course: [days, weeks, months]
    needs: [diabetes_mellitus, hemoglobin_a1c high]
    findings:
      nearly_always: [retinal neovascularization]
      usually: [retinal microaneurysms, retinal hemorrhages, blurred vision, hemoglobin_a1c high]
      often: [floaters, blood in vitreous, cotton wool spots, hard exudates, venous beading, painless vision loss, macular edema, retinal laser treatment]
      sometimes: [sudden vision loss, elevated retina, iris neovascularization, metamorphopsia, diffuse retinal hemorrhages]
    risk_factors: {diabetes_mellitus: 20, diabetic_nephropathy: 3}
    script:
      epidemiology: Long-standing diabetes.
      pathophysiology: Ischemic retina releases VEGF.
      presentation: A patient with decades of poorly controlled diabetes has blurred vision or a sudden shower of floaters. Fronds of fine new vessels grow from the disc and along the arcades, with blot hemorrhages, beaded veins and boat-shaped preretinal blood.
      criteria: New vessels on disc or retina.
      mimics: [retinal_vein_occlusion, hypertensive_retinopathy]
      cant_miss_features: [traction detachment]
      typical_course: Blinds if untreated.
      management: Panretinal laser or anti-VEGF.
  branch_retinal_vein_occlusion:
    name: Branch retinal vein occlusion
    synonyms: [BRVO, retinal branch vein occlusion]
    parents: [retinal_vein_occlusion]
    icd10: H34.8392
    importance: 3
    prevalence: rare
    age: [50, 85]
    course: [days, weeks]
    findings:
      nearly_always: [sectoral retinal hemorrhages]
      usually: [blurred vision, painless vision loss, monocular vision loss, dilated retinal veins]
      often: [visual field defect, macular edema, cotton wool spots, arteriovenous nicking, high blood pressure, metamorphopsia]
      sometimes: [asymptomatic, blood in vitreous, copper or silver wiring, sudden vision loss, hard exudates, retinal microaneurysms, retinal neovascularization]
      against: [diffuse retinal hemorrhages, eye pain]
    risk_factors: {essential_hypertension: 4, smoking: 1.5}
    script:
      epidemiology: Older hypertensive adults.
      pathophysiology: An artery compresses a vein at a crossing.
      presentation: An older hypertensive patient notices painless blurring of part of the field of one eye. Flame hemorrhages, cotton wool spots and a dilated tortuous vein fill a single wedge of retina, fanning out from an arteriovenous crossing.
      criteria: Sectoral hemorrhages.
      mimics: [diabetic_retinopathy, branch_retinal_artery_occlusion]
      cant_miss_features: [neovascularization]
      typical_course: Often improves.
      management: Anti-VEGF for edema.
  branch_retinal_artery_occlusion:
    name: Branch retinal artery occlusion
    synonyms: [BRAO, retinal branch artery occlusion]
    parents: [retinopathy]
    icd10: H34.239
    importance: 5
    prevalence: rare
    age: [50, 85]
    female_share: 0.4
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset, sectoral retinal whitening]
      usually: [visual field defect, painless vision loss, monocular vision loss, retinal embolus]
      often: [altitudinal field defect, carotid narrowing on imaging, scotoma, attenuated retinal vessels, sudden vision loss]
      sometimes: [carotid bruit, transient vision loss, boxcar retinal vessels, curtain over vision, relative afferent pupillary defect]
      against: [eye pain, cherry-red spot]
    risk_factors: {essential_hypertension: 2, carotid_artery_stenosis: 6, atrial_fibrillation: 3, smoking: 2}
    script:
      epidemiology: Older adults with atherosclerosis.
      pathophysiology: An embolus blocks a retinal branch.
      presentation: Part of the field of one eye, often the upper or lower half, goes dark suddenly and painlessly. A wedge of retina is pale and swollen beyond a bright yellow plaque lodged at the fork of an arteriole.
      criteria: Sectoral retinal infarction.
      mimics: [central_retinal_artery_occlusion, ischemic_optic_neuropathy]
      cant_miss_features: [stroke]
      typical_course: The field defect persists.
      management: Urgent stroke workup.
  macular_hole:
    name: Macular hole
    synonyms: [full-thickness macular hole, idiopathic macular hole]
    parents: [retinopathy]
    icd10: H35.349
    importance: 3
    prevalence: rare
    age: [58, 82]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [full-thickness foveal defect]
      usually: [central vision loss, metamorphopsia, monocular vision loss, painless vision loss, blurred vision]
      often: [scotoma, poor near vision, gradual vision loss]
      sometimes: [poor depth perception, macular edema]
      against: [eye pain, choroidal neovascularization]
    risk_factors: {myopia: 2, eye trauma: 3}
    script:
      epidemiology: Older women.
      pathophysiology: Vitreous traction opens the fovea.
      presentation: A woman in her sixties covers one eye and finds that the other has a small blank spot in the very center, with letters missing and lines pinched inward. A round, red, punched-out defect lies at the fovea.
      criteria: A full-thickness gap on OCT.
      mimics: [epiretinal_membrane, neovascular_macular_degeneration]
      cant_miss_features: [detachment in myopes]
      typical_course: Seldom closes alone.
      management: Vitrectomy with gas.
  epiretinal_membrane:
    name: Epiretinal membrane
    synonyms: [macular pucker, cellophane maculopathy]
    parents: [retinopathy]
    icd10: H35.379
    importance: 2
    prevalence: rare
    age: [55, 85]
    course: [months, years]
    findings:
      nearly_always: [macular surface wrinkling]
      usually: [metamorphopsia, blurred vision, gradual onset, painless vision loss]
      often: [monocular vision loss, poor near vision, incidental finding]
      sometimes: [micropsia, macular edema, diplopia, central vision loss]
      against: [eye pain]
    risk_factors: {posterior_vitreous_detachment: 4, eye surgery: 2}
    script:
      epidemiology: Common after sixty.
      pathophysiology: A glial sheet contracts on the macula.
      presentation: An older adult has slowly increasing waviness and blur in one eye, with objects seeming a different size than in the other. The macula has a glistening cellophane sheen with fine wrinkles and dragged vessels.
      criteria: A surface membrane on OCT.
      mimics: [macular_hole, dry_macular_degeneration]
      cant_miss_features: [retinal tear]
      typical_course: Often stable.
      management: Observation or peeling.
  posterior_capsule_opacification:
    name: Posterior capsule opacification
    synonyms: [secondary cataract, after-cataract, posterior capsular opacity]
    icd10: H26.499
    importance: 2
    prevalence: uncommon
    age: [55, 90]
    course: [months]
    needs: [eye surgery, cataract]
    findings:
      nearly_always: [cloudy posterior capsule]
      usually: [blurred vision, gradual vision loss, glare, painless vision loss, eye surgery]
      often: [cloudy vision, difficulty driving at night, halos around lights, monocular vision loss, poor distance vision]
      sometimes: [poor near vision]
      against: [eye pain, red eye]
    script:
      epidemiology: Follows one cataract operation in five.
      pathophysiology: Lens cells grow across the capsule.
      presentation: Months or years after successful cataract surgery, sight in that eye slowly clouds again with glare from headlights, as if the cataract had returned. The eye is white and painless, with a pearly film behind the implant.
      criteria: Capsular haze at the slit lamp.
      mimics: [dry_macular_degeneration, epiretinal_membrane]
      cant_miss_features: [retinal detachment]
      typical_course: Cured by treatment.
      management: YAG laser capsulotomy.
  neovascular_glaucoma:
    name: Neovascular glaucoma
    synonyms: [rubeotic glaucoma, ninety-day glaucoma]
    parents: [glaucoma]
    icd10: H40.849
    importance: 4
    prevalence: very_rare
    age: [45, 85]
    course: [days, weeks]
    findings:
      nearly_always: [iris neovascularization, raised intraocular pressure]
      usually: [eye pain, vision loss, unilateral red eye, corneal opacity, painful vision loss]
      often: [headache, retinal neovascularization, retinal hemorrhages, poorly reactive pupil, visual field defect, severe eye pain, ciliary flush, relative afferent pupillary defect, optic disc cupping]
      sometimes: [blood in anterior chamber, nausea, halos around lights, globe tenderness, retinal laser treatment, blood in vitreous, peripheral vision loss, fixed mid-dilated pupil]
    risk_factors: {diabetic_retinopathy: 15, retinal_vein_occlusion: 25, diabetes_mellitus: 4}
    script:
      epidemiology: Follows retinal ischemia.
      pathophysiology: New vessels seal the drainage angle.
      presentation: Three months after a retinal vein occlusion, or with advanced diabetic retinopathy, an already poorly seeing eye turns red and aching. The pressure is very high, the cornea hazy, and fine new vessels creep over the iris.
      criteria: Rubeosis with high pressure.
      mimics: [acute_angle_closure_glaucoma, anterior_uveitis]
      cant_miss_features: [blindness]
      typical_course: Often blinds.
      management: Anti-VEGF, laser and a drainage implant.
  hydroxychloroquine_retinopathy:
    name: Hydroxychloroquine retinopathy
    synonyms: [chloroquine retinopathy, antimalarial retinopathy, hydroxychloroquine retinal toxicity]
    parents: [retinopathy]
    icd10: H35.389
    importance: 3
    prevalence: very_rare
    age: [35, 78]
    female_share: 0.85
    course: [months, years]
    needs: [antimalarial]
    findings:
      usually: [bull's eye macula, scotoma, gradual vision loss, bilateral vision loss, antimalarial]
      often: [impaired color vision, poor near vision, blurred vision, abnormal electroretinogram, central vision loss, retinal pigmentation]
      sometimes: [night blindness, asymptomatic, attenuated retinal vessels, red-green confusion, photopsia]
      against: [eye pain]
    risk_factors: {systemic_lupus_erythematosus: 5, rheumatoid_arthritis: 3, chronic_kidney_disease: 2}
    script:
      epidemiology: Rises with dose and duration.
      pathophysiology: The drug poisons parafoveal photoreceptors.
      presentation: After more than five years of hydroxychloroquine for lupus or arthritis, letters drop out when reading and colors dull in both eyes. There is a ring of field loss around fixation and a bull's-eye ring of depigmentation around each fovea.
      criteria: Parafoveal loss on OCT and fields.
      mimics: [dry_macular_degeneration]
      cant_miss_features: [progression after stopping]
      typical_course: Irreversible.
      management: Stop the drug.
  ocular_toxoplasmosis:
    name: Ocular toxoplasmosis
    synonyms: [toxoplasma chorioretinitis, toxoplasmic retinochoroiditis, toxoplasma retinitis]
    parents: [posterior_uveitis, toxoplasmosis]
    icd10: B58.01
    importance: 3
    prevalence: rare
    age: [12, 50]
    course: [days, weeks]
    findings:
      nearly_always: [retinal inflammatory lesions]
      usually: [retinitis beside a scar, floaters, blurred vision, vitreous haze, positive Toxoplasma serology, monocular vision loss]
      often: [anterior chamber cells, scotoma, photophobia, retinal whitening, retinal pigmentation]
      sometimes: [eye pain, red eye, raised intraocular pressure, central vision loss, optic disc swelling]
      rarely: [choroidal neovascularization]
    risk_factors: {cat exposure: 3, undercooked meat: 3, immunocompromised: 2}
    script:
      epidemiology: The commonest infectious posterior uveitis.
      pathophysiology: Retinal cysts reactivate.
      presentation: A young adult has new floaters and hazy vision in one eye. Through a cloudy vitreous a fluffy white patch of retinitis shines like a headlight in fog, next to an old black-edged scar.
      criteria: The typical lesion with positive serology.
      mimics: [cytomegalovirus_retinitis, toxocariasis]
      cant_miss_features: [macular involvement]
      typical_course: Heals in two months and may recur.
      management: Antiparasitic drugs with steroids.
