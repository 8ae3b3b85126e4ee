format: 1
category: ophthalmology
findings:
  enlarged cornea: {by: eye_exam, rate: very_rare, wordings: [buphthalmos, megalocornea, enlarged globe/eyeball]}
  choroidal neovascularization: {by: retinal_imaging, rate: rare, wordings: [subretinal neovascular membrane, gray-green macular lesion, geographic atrophy]}
  Weiss ring: {by: fundoscopy, rate: rare, wordings: [ring-shaped floater, detached posterior hyaloid]}
  blood in vitreous: {is: vitreous haze, rate: rare, wordings: [fundus obscured blood, red haze/tint vision, unable visualize fundus]}
  serous macular detachment: {is: macular edema, rate: very_rare, wordings: [smokestack leakage, dome-shaped macular elevation, neurosensory detachment macula]}
  intraocular mass: {by: fundoscopy, rate: very_rare, wordings: [retinal/choroidal mass/tumor, calcified mass eye/globe, Flexner-Wintersteiner]}
  attenuated retinal vessels: {by: fundoscopy, rate: rare, wordings: [narrowed/attenuation retinal arterioles/arteries, thin retinal vessels]}
diseases:
  cataract:
    name: Cataract
    synonyms: [age-related cataract, senile cataract, nuclear sclerotic cataract]
    wordings: [cataracts]
    icd10: H25.9
    importance: 2
    prevalence: common
    age: [56, 90]
    female_share: 0.56
    course: [months, years]
    findings:
      nearly_always: [lens opacity]
      usually: [gradual vision loss, blurred vision, glare, painless vision loss, night blindness, bilateral vision loss]
      often: [halos around lights, absent red reflex, poor distance vision, impaired color vision, poor near vision]
      sometimes: [diplopia, leukocoria]
      against: [eye pain, red eye, relative afferent pupillary defect, metamorphopsia]
    risk_factors: {diabetes_mellitus: 2, corticosteroid: 3, smoking: 1.7}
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
    synonyms: [open-angle glaucoma, chronic glaucoma, POAG]
    parents: [glaucoma]
    icd10: H40.1190
    importance: 3
    prevalence: common
    age: [48, 88]
    course: [months, years]
    findings:
      nearly_always: [optic disc cupping]
      usually: [raised intraocular pressure, peripheral vision loss, gradual onset]
      often: [gradual vision loss, painless vision loss, asymptomatic, bilateral vision loss, incidental finding]
      sometimes: [night blindness, blurred vision, scotoma]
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
    synonyms: [acute glaucoma, angle-closure glaucoma, narrow-angle glaucoma, closed-angle glaucoma]
    parents: [glaucoma]
    icd10: H40.219
    importance: 5
    prevalence: uncommon
    age: [48, 85]
    female_share: 0.72
    course: [minutes, hours, days]
    findings:
      nearly_always: [eye pain, raised intraocular pressure, red eye]
      usually: [severe eye pain, unilateral red eye, blurred vision, fixed mid-dilated pupil, corneal opacity, headache, nausea, halos around lights, shallow anterior chamber, sudden onset, vision loss]
      often: [vomiting, ciliary flush, unilateral headache, watery eyes, poorly reactive pupil, frontal headache]
      sometimes: [photophobia]
      against: [miosis, purulent eye discharge]
    risk_factors: {East Asian ancestry: 3, hyperopia: 4, anticholinergic drug: 4, decongestant: 3}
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
      often: [irritability, present since birth]
      sometimes: [red eye]
      against: [purulent eye discharge]
    risk_factors: {consanguinity: 5, sturge_weber_syndrome: 20}
    script:
      epidemiology: One birth in 10,000.
      pathophysiology: The drainage angle is malformed.
      presentation: A baby with strikingly large, cloudy eyes tears constantly, squeezes the lids and turns from light.
      criteria: High pressure with corneal enlargement.
      mimics: [nasolacrimal_duct_obstruction, retinoblastoma]
      cant_miss_features: [corneal clouding]
      typical_course: Blinds untreated.
      management: Angle surgery.
  age_related_macular_degeneration:
    name: Age-related macular degeneration
    synonyms: [macular degeneration, AMD, ARMD, senile macular degeneration]
    icd10: H35.30
    importance: 3
    prevalence: common
    age: [62, 93]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [vision loss]
      usually: [central vision loss, drusen, gradual vision loss, metamorphopsia, painless vision loss, blurred vision, poor near vision]
      often: [bilateral vision loss, night blindness, scotoma, choroidal neovascularization]
      sometimes: [macular edema, retinal hemorrhages, sudden vision loss]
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
    synonyms: [proliferative diabetic retinopathy, nonproliferative diabetic retinopathy, diabetic macular edema]
    icd10: E11.319
    importance: 3
    prevalence: common
    age: [35, 78]
    course: [weeks, months, years]
    findings:
      nearly_always: [diabetes_mellitus, retinal microaneurysms]
      usually: [retinal hemorrhages, hard exudates, blurred vision, hemoglobin_a1c high]
      often: [cotton wool spots, gradual vision loss, macular edema, floaters, retinal neovascularization, painless vision loss, bilateral vision loss]
      sometimes: [asymptomatic, night blindness, blood in vitreous, scotoma]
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
    icd10: H35.039
    importance: 3
    prevalence: uncommon
    age: [42, 80]
    course: [weeks, months, years]
    findings:
      nearly_always: [high blood pressure]
      usually: [arteriovenous nicking, attenuated retinal vessels, essential_hypertension]
      often: [retinal hemorrhages, cotton wool spots, severe hypertension, blurred vision, headache, hard exudates, asymptomatic]
      sometimes: [papilledema, left ventricular hypertrophy]
      against: [eye pain]
    script:
      epidemiology: Long or severe hypertension.
      pathophysiology: Retinal arterioles narrow, harden and leak.
      presentation: In a poorly controlled hypertensive the arterioles look like copper or silver wire and nick the veins, with flame hemorrhages and fluffy white spots.
      criteria: Typical fundus with hypertension.
      mimics: [diabetic_retinopathy, hypertensive_emergency]
      cant_miss_features: [disc swelling]
      typical_course: Regresses with control.
      management: Lower blood pressure.
  retinal_detachment:
    name: Retinal detachment
    synonyms: [rhegmatogenous retinal detachment, detached retina]
    icd10: H33.009
    importance: 5
    prevalence: uncommon
    age: [42, 80]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [elevated retina]
      usually: [floaters, photopsia, curtain over vision, painless vision loss, monocular vision loss, visual field defect, sudden onset]
      often: [blurred vision, peripheral vision loss, sudden vision loss]
      sometimes: [relative afferent pupillary defect, metamorphopsia, absent red reflex, blood in vitreous]
      against: [eye pain, red eye, transient vision loss]
    risk_factors: {myopia: 5, eye surgery: 4, eye trauma: 4, marfan_syndrome: 6}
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
      sometimes: [blurred vision]
      against: [curtain over vision, vision loss, eye pain, elevated retina, red eye]
    risk_factors: {myopia: 3, eye surgery: 2}
    script:
      epidemiology: Most people by 70.
      pathophysiology: The aging vitreous peels off the retina.
      presentation: A new cobweb or ring drifts across one eye, with brief arcs of light at the side in the dark; acuity and field are normal.
      criteria: A separated vitreous with an intact retina.
      mimics: [retinal_detachment, migraine_with_aura]
      cant_miss_features: [retinal tear]
      typical_course: Symptoms fade over months.
      management: Dilated examination and return advice.
  vitreous_hemorrhage:
    name: Vitreous hemorrhage
    synonyms: [vitreous bleed]
    icd10: H43.10
    importance: 4
    prevalence: uncommon
    age: [38, 80]
    course: [hours, days]
    findings:
      nearly_always: [blood in vitreous]
      usually: [floaters, painless vision loss, sudden vision loss, monocular vision loss, blurred vision]
      often: [absent red reflex, retinal neovascularization]
      sometimes: [photopsia, worse in the morning]
      against: [eye pain, red eye, relative afferent pupillary defect]
    risk_factors: {diabetes_mellitus: 6, diabetic_retinopathy: 15, eye trauma: 4, anticoagulant: 2}
    script:
      epidemiology: Mostly proliferative diabetic retinopathy.
      pathophysiology: Fragile or torn vessels bleed into the vitreous.
      presentation: A diabetic suddenly sees dark streaks, cobwebs and a red haze that fill one eye painlessly; the red reflex is lost and the fundus cannot be seen.
      criteria: Blood on examination or ultrasound.
      mimics: [retinal_detachment, retinal_vein_occlusion]
      cant_miss_features: [hidden retinal tear]
      typical_course: Clears over months.
      management: Ultrasound, laser or vitrectomy.
  central_retinal_artery_occlusion:
    name: Central retinal artery occlusion
    synonyms: [CRAO, retinal artery occlusion, eye stroke]
    icd10: H34.10
    importance: 5
    prevalence: rare
    age: [52, 86]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [sudden vision loss, monocular vision loss]
      usually: [painless vision loss, relative afferent pupillary defect, cherry-red spot, retinal whitening]
      often: [attenuated retinal vessels, retinal embolus, carotid bruit]
      sometimes: [transient vision loss, irregularly irregular pulse, curtain over vision]
      against: [eye pain, red eye, diffuse retinal hemorrhages, floaters]
    risk_factors: {essential_hypertension: 2.5, atrial_fibrillation: 3, carotid_artery_stenosis: 8, diabetes_mellitus: 2, smoking: 2, dyslipidemia: 1.7}
    script:
      epidemiology: Older people with vascular disease.
      pathophysiology: An embolus infarcts the inner retina.
      presentation: Within seconds one eye goes almost completely and painlessly black; the retina is milky pale with a cherry-red spot at the fovea and thread-like segmented arteries.
      criteria: Typical fundus with sudden loss.
      mimics: [retinal_vein_occlusion, giant_cell_arteritis, retinal_detachment]
      cant_miss_features: [giant cell arteritis, stroke]
      typical_course: Permanent after a few hours.
      management: Emergency stroke assessment.
  retinal_vein_occlusion:
    name: Retinal vein occlusion
    synonyms: [central retinal vein occlusion, CRVO, branch retinal vein occlusion]
    icd10: H34.8192
    importance: 4
    prevalence: uncommon
    age: [50, 86]
    course: [hours, days, weeks]
    findings:
      nearly_always: [retinal hemorrhages]
      usually: [painless vision loss, monocular vision loss, dilated retinal veins, diffuse retinal hemorrhages, blurred vision, macular edema, sudden vision loss]
      often: [cotton wool spots, optic disc swelling, relative afferent pupillary defect]
      against: [eye pain, cherry-red spot]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2, glaucoma: 4, polycythemia_vera: 5, smoking: 1.5}
    script:
      epidemiology: Older people with hypertension or glaucoma.
      pathophysiology: A retinal vein thromboses.
      presentation: The patient wakes with painless blurring of one eye; the fundus looks like blood and thunder, with flame hemorrhages in every quadrant, engorged tortuous veins and a swollen disc.
      criteria: Typical fundus.
      mimics: [central_retinal_artery_occlusion, diabetic_retinopathy]
      cant_miss_features: [neovascular glaucoma]
      typical_course: Variable recovery.
      management: Anti-VEGF and risk factor control.
  central_serous_chorioretinopathy:
    name: Central serous chorioretinopathy
    synonyms: [central serous retinopathy]
    icd10: H35.719
    importance: 2
    prevalence: rare
    age: [28, 55]
    female_share: 0.17
    course: [days, weeks]
    findings:
      nearly_always: [serous macular detachment]
      usually: [blurred vision, metamorphopsia, central vision loss, monocular vision loss, painless vision loss]
      often: [impaired color vision, psychosocial stress]
      against: [eye pain, drusen, relative afferent pupillary defect]
    risk_factors: {corticosteroid: 8}
    script:
      epidemiology: Stressed men and steroid users.
      pathophysiology: Choroidal fluid leaks under the macula.
      presentation: A driven man of 40 notices a dim gray spot in the center of one eye in which things look smaller and bent.
      criteria: Subretinal fluid on tomography.
      mimics: [age_related_macular_degeneration, optic_neuritis]
      cant_miss_features: [neovascularization]
      typical_course: Usually clears in three months.
      management: Stop steroids and observe.
  retinitis_pigmentosa:
    name: Retinitis pigmentosa
    synonyms: [rod-cone dystrophy]
    icd10: H35.52
    importance: 3
    prevalence: rare
    age: [10, 42]
    female_share: 0.45
    course: [years]
    findings:
      nearly_always: [night blindness]
      usually: [peripheral vision loss, retinal pigmentation, gradual vision loss, attenuated retinal vessels, bilateral vision loss]
      often: [optic disc pallor, similar illness in family, painless vision loss]
      sometimes: [photopsia, sensorineural hearing loss, glare, lens opacity]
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
    synonyms: [retinal blastoma]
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
      sometimes: [red eye, proptosis, nystagmus, small round blue cells, raised intraocular pressure]
      against: [fever]
    risk_factors: {family retinoblastoma: 50, family osteosarcoma: 5}
    script:
      epidemiology: The commonest eye cancer of children.
      pathophysiology: Both RB1 alleles are lost.
      presentation: Parents notice a white glow in one pupil of their toddler in flash photographs, or a new squint; a chalky calcified mass fills the retina.
      criteria: Examination under anesthesia with imaging.
      mimics: [strabismus, congenital_glaucoma, toxocariasis]
      cant_miss_features: [optic nerve spread]
      typical_course: Curable when confined.
      management: Chemotherapy, focal treatment or enucleation.
  uveal_melanoma:
    name: Uveal melanoma
    synonyms: [choroidal melanoma, ocular melanoma]
    parents: [cancer]
    icd10: C69.30
    importance: 4
    prevalence: rare
    age: [45, 80]
    course: [weeks, months]
    findings:
      nearly_always: [intraocular mass]
      often: [blurred vision, photopsia, floaters, visual field defect, painless vision loss, incidental finding, elevated retina, monocular vision loss]
      sometimes: [metamorphopsia, liver mass]
      against: [red eye]
    risk_factors: {fair skin: 3}
    script:
      epidemiology: The commonest primary eye cancer of adults.
      pathophysiology: Choroidal melanocytes turn malignant.
      presentation: A fair-skinned adult has blur, flashes or a shadow in one eye, and a brown dome or mushroom-shaped mass with orange pigment lies under the retina.
      criteria: Fundoscopy and ultrasound.
      mimics: [retinal_detachment, age_related_macular_degeneration]
      cant_miss_features: [liver metastases]
      typical_course: Half metastasize.
      management: Plaque radiation or enucleation.
  retinopathy_of_prematurity:
    name: Retinopathy of prematurity
    synonyms: [retrolental fibroplasia]
    icd10: H35.109
    importance: 4
    prevalence: rare
    age: [4w, 5m]
    course: [weeks]
    needs: [born preterm, low birth weight]
    findings:
      nearly_always: [born preterm]
      usually: [low birth weight, retinal neovascularization, mechanical ventilation, incidental finding]
      often: [dilated retinal veins]
      sometimes: [leukocoria, elevated retina, eye misalignment, nystagmus, absent red reflex]
    risk_factors: {bronchopulmonary_dysplasia: 4}
    script:
      epidemiology: Infants born before 31 weeks.
      pathophysiology: Oxygen arrests and then deranges retinal vessel growth.
      presentation: Screening of a tiny premature baby who needed prolonged oxygen shows a ridge between vascular and avascular retina, with tortuous vessels and new tufts.
      criteria: Staged findings on dilated examination.
      mimics: [retinoblastoma, congenital_glaucoma]
      cant_miss_features: [retinal detachment]
      typical_course: Most regress.
      management: Laser or anti-VEGF.
