format: 1
category: ophthalmology
findings:
  compensatory head tilt: {by: eye_exam, rate: rare, wordings: [tilts head opposite/away, diplopia improves/worse head tilt, chin tucked diplopia, holds head tipped/tilted shoulder]}
  vertical diplopia: {is: diplopia, rate: rare, wordings: [images one above other, vertical double vision, oblique/torsional diplopia]}
  horizontal diplopia: {is: diplopia, rate: rare, wordings: [images side by side, horizontal double vision, diplopia/double-vision lateral gaze]}
  facial anhidrosis: {is: reduced sweating, rate: very_rare, wordings: [no/absent sweating side face, hemifacial anhidrosis, side/half face stays dry, face not sweat]}
  optic nerve enhancement: {by: brain_mri, rate: very_rare, wordings: [enhancing optic nerve, optic nerve hyperintensity, delayed visual evoked potentials]}
  altitudinal field defect: {is: visual field defect, rate: very_rare, wordings: [altitudinal, loss lower/upper half vision, unable see bottom/top/lower/upper half]}
  refraction corrects vision: {by: eye_exam, rate: common, wordings: [vision/acuity improves pinhole, vision corrected glasses/lenses, squinting improves/helps]}
  eye strain: {by: symptom, rate: common, wordings: [eyestrain, asthenopia, eye fatigue, =tired eyes, =eyes tire/tired, =eyes feel/get tired]}
  diplopia resolves covering one eye: {is: [diplopia], rate: rare, wordings: [binocular diplopia, double-vision/diplopia resolves/disappears/goes covering/closing eye, covering/closing either eye fixes/resolves/relieves/abolishes]}
  diplopia looking down: {is: [diplopia], rate: very_rare, wordings: [double-vision/diplopia stairs/downstairs/downgaze, double-vision/diplopia looking down]}
  pupil slow to dilate: {is: [anisocoria], rate: very_rare, wordings: [dilation lag, anisocoria greater/worse dark/dim, apraclonidine reversal, pupil fails dilate cocaine, difference/asymmetry grows/greater/increases dark/dim]}
  crowded optic disc: {by: [fundoscopy], rate: very_rare, wordings: [disc at risk, small cup-to-disc ratio, small cupless disc, disc no/absent/tiny cup]}
  poor depth perception: {is: [visual disturbance], rate: rare, wordings: [low/absent stereopsis, difficulty judging distances]}
  failed vision screening: {by: [eye_exam], rate: uncommon, wordings: [failed school/preschool eye/vision test/screen, objects/cries covering one eye, fails/failed eye/vision check/screening, fusses/resists/protests eye patched/covered]}
  sits close to see: {is: [poor distance vision], rate: rare, wordings: [sits close television/TV/front, cannot see whiteboard/blackboard, road/street signs blurry]}
  holds print farther away: {is: [poor near vision], rate: uncommon, wordings: [holds phone/menu/newspaper/book arm length, needs brighter/more light read, needs reading glasses]}
  tonic pupil: {is: abnormal pupils, rate: very_rare, wordings: [pupil constricts dilute pilocarpine, slow redilation pupil, vermiform iris movements, segmental iris palsy, pupil slowly shrinks/constricts near/close, slow widen/redilate again]}
  cecocentral scotoma: {is: scotoma, rate: very_rare, wordings: [centrocecal scotoma, bilateral central scotomas]}
  ethambutol use: {by: medication, rate: rare, wordings: [ethambutol, RIPE therapy, four-drug tuberculosis therapy]}
  cavernous sinus enhancement: {by: brain_mri, rate: very_rare, wordings: [enhancing tissue cavernous sinus, enlarged cavernous sinus, superior orbital fissure enhancement]}
  red-green confusion: {is: impaired color vision, rate: rare, wordings: [confuses/distinguish red green, fails/failed Ishihara, mixes up colors, unable see numbers dotted plates, colors grass brown, unable tell ripe unripe]}
  smeared vision at all distances: {is: [blurred vision], rate: rare, wordings: [blurred/smeared/distorted all distances, blurred both near far, letters smeared/shadowed, vertical lines sharper/clearer horizontal, ghost images, cylindrical lens/correction]}
families:
  cranial_neuropathy: {name: Cranial neuropathy, synonyms: [cranial nerve disorder, cranial mononeuropathy]}
  optic_neuropathy: {name: Optic neuropathy, synonyms: [optic nerve disorder]}
diseases:
  oculomotor_nerve_palsy:
    name: Oculomotor nerve palsy
    synonyms: [third cranial nerve palsy, diabetic third nerve palsy, cranial nerve III palsy, third nerve paralysis, CN III palsy, oculomotor palsy, oculomotor neuropathy, oculomotor nerve paralysis]
    parents: [cranial_neuropathy]
    icd10: H49.00
    importance: 4
    prevalence: rare
    age: [45, 85]
    course: [hours, days, weeks]
    findings:
      nearly_always: [ophthalmoplegia]
      usually: [third nerve palsy, ptosis, diplopia, sudden onset, eye misalignment]
      often: [headache, retro-orbital pain, eye pain, diplopia resolves covering one eye, vertical diplopia, horizontal diplopia]
      sometimes: [mydriasis, anisocoria, poorly reactive pupil, intracranial aneurysm on imaging, hemoglobin_a1c high, blurred vision, high blood pressure, head trauma, glucose high, poor near vision]
      against: [miosis, fatigable weakness, proptosis]
    risk_factors: {diabetes_mellitus: 7, essential_hypertension: 2.5}
    script:
      epidemiology: Older people with diabetes or hypertension.
      pathophysiology: Microvascular ischemia or compression injures the nerve.
      presentation: One eyelid suddenly droops shut, and when it is lifted there is double vision with the eye resting down and out; a normal pupil suggests diabetic ischemia and a dilated pupil an aneurysm.
      criteria: Typical ptosis and motility deficit.
      mimics: [intracranial_aneurysm, myasthenia_gravis, horner_syndrome]
      cant_miss_features: [dilated pupil]
      typical_course: Ischemic palsies recover in three months.
      management: Urgent angiography, then risk factor control.
  trochlear_nerve_palsy:
    name: Trochlear nerve palsy
    synonyms: [fourth cranial nerve palsy, superior oblique palsy, CN IV palsy, cranial nerve IV palsy, trochlear palsy, trochlear nerve injury]
    parents: [cranial_neuropathy]
    icd10: H49.10
    importance: 2
    prevalence: rare
    age: [10, 80]
    female_share: 0.4
    course: [days, weeks, months]
    findings:
      nearly_always: [diplopia]
      usually: [fourth nerve palsy, vertical diplopia, compensatory head tilt, eye misalignment, diplopia looking down, diplopia resolves covering one eye]
      often: [head trauma, blurred vision]
      sometimes: [neck pain, dizziness, headache, torticollis, eye strain, sudden onset]
      against: [ptosis, abnormal pupils]
    risk_factors: {diabetes_mellitus: 3, essential_hypertension: 2}
    script:
      epidemiology: Congenital, traumatic or microvascular.
      pathophysiology: The superior oblique is weak.
      presentation: After a blow to the head, or in an older diabetic, there is double vision with one image above the other or tilted, worst when reading or walking downstairs, and relieved by tilting the head away from the higher eye; lids and pupils are normal.
      criteria: Hypertropia worse on opposite gaze and same-side tilt.
      mimics: [oculomotor_nerve_palsy, myasthenia_gravis]
      cant_miss_features: [other neurological signs]
      typical_course: Often recovers.
      management: Prisms or surgery.
  abducens_nerve_palsy:
    name: Abducens nerve palsy
    synonyms: [sixth cranial nerve palsy, lateral rectus palsy, abducens palsy, CN VI palsy, cranial nerve VI palsy, abducent nerve palsy, abducens nerve injury]
    parents: [cranial_neuropathy]
    icd10: H49.20
    importance: 3
    prevalence: rare
    age: [40, 85]
    course: [days, weeks]
    findings:
      nearly_always: [sixth nerve palsy]
      usually: [diplopia, horizontal diplopia, eye misalignment, sudden onset, diplopia resolves covering one eye]
      often: [headache, blurred vision]
      sometimes: [retro-orbital pain, head trauma, papilledema, dizziness, high blood pressure, hemoglobin_a1c high, eye strain]
      against: [ptosis, abnormal pupils]
    risk_factors: {diabetes_mellitus: 5, essential_hypertension: 2}
    script:
      epidemiology: The commonest ocular motor palsy.
      pathophysiology: Ischemia, pressure or injury weakens the lateral rectus.
      presentation: An older person with diabetes or hypertension has side-by-side double vision, worse at distance and looking to one side, that goes on covering either eye; one eye turns inward and cannot move out past the midline, and the head is turned to compensate.
      criteria: Isolated abduction deficit.
      mimics: [idiopathic_intracranial_hypertension, myasthenia_gravis]
      cant_miss_features: [papilledema]
      typical_course: Ischemic cases recover in months.
      management: Imaging, patching and prisms.
  horner_syndrome:
    name: Horner syndrome
    synonyms: [oculosympathetic paresis, Bernard-Horner syndrome, Horner's syndrome]
    icd10: G90.2
    importance: 3
    prevalence: rare
    age: [15, 80]
    course: [days, weeks, months]
    findings:
      nearly_always: [miosis, ptosis]
      usually: [Horner sign, anisocoria, facial anhidrosis, pupil slow to dilate]
      often: [enophthalmos]
      sometimes: [neck pain, headache, unilateral red eye, apical lung mass, shoulder pain, flushing, nasal congestion, neck mass]
      against: [mydriasis, ophthalmoplegia]
    risk_factors: {neck surgery: 6, neck trauma: 5, lung_cancer: 5}
    script:
      epidemiology: Occurs at any age.
      pathophysiology: The sympathetic path to the eye is interrupted.
      presentation: One lid droops slightly and that pupil is smaller and slow to dilate, most obvious in dim light, with a dry forehead on the same side and normal eye movements.
      criteria: Confirmation with apraclonidine or cocaine drops.
      mimics: [oculomotor_nerve_palsy, cervical_artery_dissection, pancoast_tumor]
      cant_miss_features: [neck pain, apical mass]
      typical_course: Depends on the cause.
      management: Image the whole pathway.
  optic_neuritis:
    name: Optic neuritis
    synonyms: [retrobulbar neuritis, demyelinating optic neuritis, papillitis, retrobulbar optic neuritis, acute optic neuritis]
    parents: [optic_neuropathy]
    icd10: H46.9
    importance: 4
    prevalence: uncommon
    age: [18, 48]
    female_share: 0.75
    course: [hours, days, weeks]
    findings:
      nearly_always: [vision loss]
      usually: [monocular vision loss, pain with eye movement, impaired color vision, relative afferent pupillary defect, eye pain, blurred vision, optic nerve enhancement, central vision loss]
      often: [optic disc swelling, painful vision loss, white matter lesions, retro-orbital pain, scotoma, cloudy vision, red-green confusion]
      sometimes: [photopsia, symptoms worse with heat, headache, periventricular demyelinating lesions, csf_oligoclonal_bands high, optic disc pallor, visual field defect, recent infection, poor depth perception, sudden vision loss, globe tenderness, worse with heat]
      against: [red eye, raised intraocular pressure]
    risk_factors: {multiple_sclerosis: 20}
    script:
      epidemiology: Young women, often as a first sign of multiple sclerosis.
      pathophysiology: Inflammation demyelinates the optic nerve.
      presentation: Over a few days one eye becomes dim and blurred in the center, colors and especially red look washed out, and it hurts to move the eye; the eye is white, the disc often normal and the pupil dilates on the swinging light test.
      criteria: Painful subacute loss with an afferent defect.
      mimics: [ischemic_optic_neuropathy, neuromyelitis_optica, multiple_sclerosis]
      cant_miss_features: [bilateral loss]
      typical_course: Recovers over weeks.
      management: MRI and high-dose steroids.
  ischemic_optic_neuropathy:
    name: Anterior ischemic optic neuropathy
    synonyms: [nonarteritic anterior ischemic optic neuropathy, NAION, ischemic optic neuropathy, AION]
    parents: [optic_neuropathy]
    icd10: H47.019
    importance: 4
    prevalence: rare
    age: [50, 82]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [vision loss, optic disc swelling, visual field defect]
      usually: [sudden vision loss, painless vision loss, monocular vision loss, relative afferent pupillary defect, altitudinal field defect, crowded optic disc]
      often: [impaired color vision, retinal hemorrhages, blurred vision, deficit noticed on waking, high blood pressure]
      sometimes: [optic disc pallor, central vision loss, recent hypotensive episode, curtain over vision]
      rarely: [transient vision loss]
      against: [pain with eye movement, cherry-red spot, jaw claudication, ESR above 50]
    risk_factors: {essential_hypertension: 2, diabetes_mellitus: 2.5, obstructive_sleep_apnea: 3, phosphodiesterase inhibitor: 3, sleep_apnea: 3}
    script:
      epidemiology: Over 50 with a crowded disc.
      pathophysiology: The optic nerve head infarcts.
      presentation: An older person with hypertension, diabetes or sleep apnea wakes with painless loss of the lower or upper half of vision in one eye; the pupil has an afferent defect, the disc is swollen with splinter hemorrhages, and the other disc is small and crowded.
      criteria: Typical loss with disc edema and normal inflammatory markers.
      mimics: [giant_cell_arteritis, optic_neuritis, central_retinal_artery_occlusion]
      cant_miss_features: [giant cell arteritis]
      typical_course: Usually permanent.
      management: Exclude arteritis and treat risk factors.
  leber_hereditary_optic_neuropathy:
    name: Leber hereditary optic neuropathy
    synonyms: [LHON, Leber optic atrophy]
    parents: [mitochondrial_disease, optic_neuropathy]
    icd10: H47.22
    importance: 3
    prevalence: very_rare
    age: [14, 35]
    female_share: 0.15
    course: [weeks, months]
    findings:
      nearly_always: [vision loss]
      usually: [painless vision loss, bilateral vision loss, central vision loss, impaired color vision, affected maternal male relatives, maternal inheritance]
      often: [optic disc pallor, blurred vision, similar illness in family, optic disc swelling, scotoma, progressive course, red-green confusion]
      sometimes: [monocular vision loss, tremor, sudden vision loss]
      against: [pain with eye movement]
    risk_factors: {smoking: 2}
    script:
      epidemiology: Young men, inherited from the mother.
      pathophysiology: A mitochondrial variant kills retinal ganglion cells.
      presentation: A young man painlessly loses central vision in one eye and weeks later in the other, with faded colors and a dense central blind spot; the discs are first red with fine tortuous vessels and then pale. His mother's brothers went blind at the same age.
      criteria: A mitochondrial DNA variant.
      mimics: [optic_neuritis, methanol_poisoning]
      cant_miss_features: [cardiac conduction defects]
      typical_course: Usually permanent.
      management: Idebenone and low vision aids.
  myopia:
    name: Myopia
    synonyms: [nearsightedness, shortsightedness, near-sightedness, short-sightedness]
    parents: [refractive_error]
    icd10: H52.10
    importance: 1
    prevalence: common
    age: [7, 28]
    course: [months, years]
    findings:
      nearly_always: [poor distance vision]
      usually: [blurred vision, gradual onset, refraction corrects vision]
      often: [eye strain, headache, gradual vision loss, sits close to see, frequent changes of glasses, difficulty driving at night]
      sometimes: [night blindness, declining school or work performance, failed vision screening, frontal headache, bilateral vision loss, eye rubbing, mild dull headache, glare]
      against: [red eye, eye pain, poor near vision]
    risk_factors: {family myopia: 3, East Asian ancestry: 2, screen use: 1.5}
    script:
      epidemiology: Begins at school age.
      pathophysiology: The eye is too long, so light focuses before the retina.
      presentation: A schoolchild or student squints to see the board, sits close to the television and cannot read road signs, with tired eyes and headaches; distant things are blurry while reading is clear, and a pinhole or minus lens restores sharp sight.
      criteria: Minus refraction.
      mimics: [astigmatism, keratoconus]
      cant_miss_features: [retinal tear]
      typical_course: Stabilizes in the twenties.
      management: Concave lenses.
  hyperopia:
    name: Hyperopia
    synonyms: [farsightedness, hypermetropia, longsightedness]
    parents: [refractive_error]
    icd10: H52.00
    importance: 1
    prevalence: uncommon
    age: [4, 45]
    course: [months, years]
    findings:
      usually: [poor near vision, eye strain, blurred vision, refraction corrects vision, gradual onset]
      often: [frontal headache, worse at end of day]
      sometimes: [eye misalignment, poor concentration, watery eyes, failed vision screening, declining school or work performance, holds print farther away, eye pain, eye rubbing, mild dull headache, shallow anterior chamber]
      against: [red eye, poor distance vision]
    script:
      epidemiology: Common in children.
      pathophysiology: The eye is too short.
      presentation: Reading, homework and other close work bring blur, tired aching eyes and a frontal headache by evening while distance is clear; a child avoids books, rubs the eyes or has one eye turn in when focusing, and plus lenses relieve it.
      criteria: Plus refraction under cycloplegia.
      mimics: [presbyopia, astigmatism]
      cant_miss_features: [amblyopia]
      typical_course: Stable.
      management: Convex lenses.
  presbyopia:
    name: Presbyopia
    synonyms: [age-related farsightedness]
    parents: [refractive_error]
    icd10: H52.4
    importance: 1
    prevalence: common
    age: [41, 58]
    course: [months, years]
    findings:
      nearly_always: [poor near vision]
      usually: [gradual onset, blurred vision, eye strain, refraction corrects vision, holds print farther away]
      often: [headache, worse at end of day, gradual vision loss]
      sometimes: [frontal headache, screen use]
      against: [red eye, eye pain, metamorphopsia, poor distance vision]
    script:
      epidemiology: Universal from the mid-forties.
      pathophysiology: The lens stiffens and cannot accommodate.
      presentation: Someone in the forties or fifties holds menus, books and the phone at arm's length and needs brighter light for small print or threading a needle, with tired eyes and headaches after close work; distance vision is unchanged and reading glasses fix it.
      criteria: Reduced accommodation corrected by a plus lens.
      mimics: [hyperopia, cataract]
      cant_miss_features: [sudden change]
      typical_course: Progresses until 60.
      management: Reading glasses.
  astigmatism:
    name: Astigmatism
    synonyms: [corneal astigmatism]
    parents: [refractive_error]
    icd10: H52.209
    importance: 1
    prevalence: uncommon
    age: [5, 45]
    course: [months, years]
    findings:
      nearly_always: [blurred vision]
      usually: [eye strain, refraction corrects vision, gradual onset, smeared vision at all distances]
      often: [headache, poor distance vision, poor near vision, glare, difficulty driving at night]
      sometimes: [halos around lights, night blindness, failed vision screening, frontal headache, worse at end of day, eye rubbing, frequent changes of glasses, mild dull headache, sits close to see]
      against: [red eye, eye pain]
    script:
      epidemiology: Common at all ages.
      pathophysiology: The cornea curves unequally in two meridians.
      presentation: Letters look smeared, stretched or shadowed both near and far, headlights streak at night, and the patient narrows the eyes to see and gets tired eyes and headaches after reading; the eyes look healthy and a cylindrical lens sharpens everything.
      criteria: Cylindrical refraction.
      mimics: [myopia, keratoconus]
      cant_miss_features: [rapid change]
      typical_course: Stable.
      management: Cylindrical lenses.
  strabismus:
    name: Strabismus
    synonyms: [squint, infantile esotropia, intermittent exotropia, heterotropia, childhood strabismus, crossed eyes]
    icd10: H50.9
    importance: 3
    prevalence: common
    age: [4m, 7]
    course: [weeks, months, years]
    findings:
      nearly_always: [eye misalignment]
      usually: [onset in childhood, gradual onset]
      often: [poor depth perception]
      sometimes: [compensatory head tilt, diplopia, vision loss, eye strain, worse at end of day, clumsiness, failed vision screening, episodic course, headache, present since birth, horizontal diplopia, diplopia resolves covering one eye]
      against: [leukocoria, papilledema, ptosis]
    risk_factors: {family strabismus: 4, born preterm: 3, cerebral_palsy: 5, hyperopia: 4}
    script:
      epidemiology: Three percent of children.
      pathophysiology: Binocular alignment fails to develop.
      presentation: Parents notice one eye turning in or drifting out, more when the child is tired; the light reflex is off center and the eye moves to fix when the other is covered.
      criteria: A deviation on cover testing.
      mimics: [amblyopia, abducens_nerve_palsy, retinoblastoma]
      cant_miss_features: [white pupil, sudden onset]
      typical_course: Causes amblyopia untreated.
      management: Glasses, patching and surgery.
  amblyopia:
    name: Amblyopia
    synonyms: [lazy eye]
    icd10: H53.009
    importance: 3
    prevalence: uncommon
    age: [3, 9]
    course: [months, years]
    findings:
      nearly_always: [vision loss]
      usually: [monocular vision loss, onset in childhood, failed vision screening, poor depth perception]
      often: [eye misalignment, blurred vision, incidental finding, poor distance vision]
      sometimes: [clumsiness, ptosis, asymptomatic, compensatory head tilt, eye strain, bumps into things, sits close to see]
      against: [eye pain, relative afferent pupillary defect, leukocoria]
    risk_factors: {strabismus: 10, born preterm: 2, hyperopia: 3}
    script:
      epidemiology: Two percent of children.
      pathophysiology: The brain suppresses a blurred or misaligned eye.
      presentation: A child fails a vision screen in one eye or objects when the good eye is covered, with poor depth perception; the eye looks healthy and glasses do not fully correct it.
      criteria: Reduced corrected acuity without a structural cause.
      mimics: [myopia, retinoblastoma]
      cant_miss_features: [abnormal red reflex]
      typical_course: Permanent unless treated young.
      management: Glasses and patching.
  internuclear_ophthalmoplegia_syndrome:
    name: Internuclear ophthalmoplegia
    synonyms: [medial longitudinal fasciculus syndrome, medial longitudinal fasciculus lesion, MLF syndrome]
    icd10: H51.20
    importance: 4
    prevalence: rare
    age: [20, 80]
    course: [hours, days, weeks]
    findings:
      nearly_always: [internuclear ophthalmoplegia]
      usually: [diplopia, horizontal nystagmus, horizontal diplopia]
      often: [blurred vision, periventricular demyelinating lesions, brainstem infarct, dizziness, diplopia resolves covering one eye]
      sometimes: [skew deviation, oscillopsia, ataxia, vertical nystagmus]
      against: [ptosis, mydriasis, fatigable weakness]
    risk_factors: {multiple_sclerosis: 15, essential_hypertension: 1.5}
    script:
      epidemiology: From demyelination or stroke.
      pathophysiology: The medial longitudinal fasciculus is interrupted.
      presentation: 'Vision doubles on looking to one side: one eye fails to move inward while the other jerks with nystagmus as it moves outward, yet both converge normally on a near target. It is bilateral in young people with multiple sclerosis and unilateral after stroke.'
      criteria: Adduction lag with abducting nystagmus.
      mimics: [oculomotor_nerve_palsy, myasthenia_gravis]
      cant_miss_features: [brainstem stroke]
      typical_course: Often improves.
      management: MRI and treatment of the cause.
  adie_tonic_pupil:
    name: Adie tonic pupil
    synonyms: [Holmes-Adie syndrome, Adie syndrome, Adie pupil]
    icd10: H57.059
    importance: 1
    prevalence: rare
    age: [20, 50]
    female_share: 0.72
    course: [days, weeks, months]
    findings:
      nearly_always: [anisocoria]
      usually: [tonic pupil, mydriasis, poorly reactive pupil, light-near dissociation, hyporeflexia]
      often: [blurred vision, photophobia, poor near vision, incidental finding, absent ankle reflexes]
      sometimes: [glare, irregular pupil]
      against: [ptosis, diplopia, eye pain, decreased consciousness]
    script:
      epidemiology: Young women.
      pathophysiology: The ciliary ganglion is denervated.
      presentation: A healthy young woman notices that one pupil is larger, with some glare and blur when reading. It barely reacts to light, constricts slowly on near gaze and redilates slowly, and shrinks with dilute pilocarpine; ankle and knee jerks are absent.
      criteria: Supersensitivity to dilute pilocarpine.
      mimics: [oculomotor_nerve_palsy, neurosyphilis]
      cant_miss_features: [third nerve palsy]
      typical_course: Benign.
      management: Reassurance.
  toxic_optic_neuropathy:
    name: Toxic and nutritional optic neuropathy
    synonyms: [toxic optic neuropathy, nutritional optic neuropathy, ethambutol optic neuropathy, tobacco-alcohol amblyopia]
    parents: [optic_neuropathy]
    icd10: H46.3
    importance: 4
    prevalence: rare
    age: [25, 78]
    course: [weeks, months]
    findings:
      nearly_always: [bilateral vision loss]
      usually: [impaired color vision, gradual vision loss, painless vision loss, cecocentral scotoma, blurred vision]
      often: [optic disc pallor, central vision loss, red-green confusion]
      sometimes: [vitamin_b12 low, foot numbness or tingling]
      against: [pain with eye movement, relative afferent pupillary defect]
    risk_factors: {ethambutol use: 40, heavy alcohol use: 4, poor diet: 3, linezolid: 8, amiodarone: 3, tuberculosis: 8}
    script:
      epidemiology: From ethambutol, alcohol or B12 deficiency.
      pathophysiology: Mitochondria fail in the papillomacular fibers.
      presentation: Months into tuberculosis treatment, or with heavy drinking and a poor diet, central vision fades painlessly and equally in both eyes, and red and green look washed out. There are central blind spots, and later pallor of the temporal discs.
      criteria: Symmetric central loss with an exposure.
      mimics: [optic_neuritis, leber_hereditary_optic_neuropathy]
      cant_miss_features: [chiasmal compression]
      typical_course: Reversible if caught early.
      management: Stop the toxin and replace vitamins.
  tolosa_hunt_syndrome:
    name: Tolosa-Hunt syndrome
    synonyms: [idiopathic cavernous sinus inflammation]
    parents: [cranial_neuropathy]
    icd10: H49.40
    importance: 3
    prevalence: very_rare
    age: [22, 70]
    course: [days, weeks]
    findings:
      nearly_always: [ophthalmoplegia, retro-orbital pain]
      usually: [diplopia, response to steroids, cavernous sinus enhancement, unilateral headache, third nerve palsy, ptosis]
      often: [sixth nerve palsy, facial numbness, eye pain, diplopia resolves covering one eye, severe eye pain, pain with eye movement]
      sometimes: [fourth nerve palsy, proptosis, relapsing course, trigeminal distribution pain, vertical diplopia, horizontal diplopia]
      against: [fever, intracranial aneurysm on imaging]
    script:
      epidemiology: Very rare.
      pathophysiology: Granulomatous inflammation fills the cavernous sinus.
      presentation: Days of steady boring pain behind one eye are followed by double vision, a drooping lid and a numb forehead, without fever. MRI shows enhancing tissue in the cavernous sinus, and the pain melts within two days of steroids.
      criteria: Painful ophthalmoplegia with other causes excluded.
      mimics: [cavernous_sinus_thrombosis, intracranial_aneurysm]
      cant_miss_features: [mucormycosis, lymphoma]
      typical_course: Remits and may recur.
      management: Steroids.
  congenital_color_blindness:
    name: Congenital color vision deficiency
    synonyms: [color blindness, red-green color blindness, daltonism, congenital color blindness]
    icd10: H53.50
    importance: 1
    prevalence: uncommon
    age: [4, 25]
    female_share: 0.06
    course: [years]
    findings:
      nearly_always: [impaired color vision]
      usually: [red-green confusion, onset in childhood]
      often: [affected maternal male relatives, incidental finding, failed vision screening, similar illness in family]
      sometimes: [learning difficulty]
      against: [vision loss, eye pain, optic disc pallor, progressive course]
    script:
      epidemiology: One male in twelve.
      pathophysiology: An X-linked cone pigment is missing or shifted.
      presentation: A boy mixes up red, green and brown crayons, or a young man fails the dotted number plates at a job examination. Acuity and the fundi are normal, it has never changed, and his mother's father was the same.
      criteria: Color plate testing.
      mimics: [toxic_optic_neuropathy]
      cant_miss_features: [acquired color loss]
      typical_course: Lifelong and stable.
      management: Explanation.
