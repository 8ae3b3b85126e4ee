format: 1
category: neurology
findings:
  leg weaker than arm: {is: hemiparesis, rate: very_rare, wordings: [weakness leg greater/more than arm, leg-predominant weakness, lower extremity weaker than upper]}
  alexia: {by: neurological_exam, rate: very_rare, wordings: [unable read able write, can write unable read, unable read own writing, unable read back]}
  lacunar infarct: {is: brain infarct on imaging, rate: rare, wordings: [lacune, small infarct internal-capsule/thalamus/pons, small deep/subcortical infarct, pure motor/sensory hemiparesis/stroke]}
  locked-in state: {is: quadriparesis, rate: very_rare, wordings: [=locked in syndrome, only vertical eye movements, communicates blinking]}
  lobar hemorrhage: {is: intraparenchymal hemorrhage, rate: very_rare, wordings: [lobar hematoma/bleed, parietal/occipital lobe hemorrhage/hematoma, cortical/occipital/parietal bleed/hematoma CT]}
  cortical microbleeds: {by: brain_mri, rate: rare, wordings: [lobar/cerebral microhemorrhages/microbleeds, superficial siderosis, gradient-echo/susceptibility dark/hypointense dots/foci]}
  deep brain hemorrhage: {is: intraparenchymal hemorrhage, rate: rare, wordings: [basal-ganglia/putamen/putaminal/thalamic/thalamus/pontine hemorrhage/hematoma, hyperdense/hyperdensity basal-ganglia/putamen/thalamus]}
  tangle of brain vessels: {by: angiography, rate: very_rare, wordings: [vascular nidus, tangle vessels, serpiginous flow voids, early draining vein, serpentine/cluster/tangle flow voids]}
  neck artery intramural hematoma: {by: angiography, rate: very_rare, wordings: [carotid/vertebral string/flame sign, carotid/vertebral intramural hematoma, carotid/vertebral tapering/flap, carotid/vertebral double lumen]}
  segmental cerebral vasoconstriction: {by: angiography, rate: very_rare, wordings: [beading cerebral/intracranial arteries, multifocal narrowing cerebral/intracranial arteries, cerebral vasospasm]}
  parieto-occipital edema: {is: brain edema on imaging, rate: very_rare, wordings: [parieto-occipital/occipital vasogenic edema, posterior white matter edema, bilateral parieto-occipital hyperintensities]}
  basal collateral vessels: {by: angiography, rate: very_rare, wordings: [puff smoke, lenticulostriate collaterals, bilateral terminal/distal internal carotid stenosis, hazy/cloud small vessels base brain/angiography]}
  prosopagnosia: {is: [agnosia], rate: very_rare, wordings: [unable/difficulty recognize/recognizing familiar faces, face blindness]}
  cortical blindness: {is: [bilateral vision loss], rate: very_rare, wordings: [Anton syndrome, blind reactive pupils]}
  deficit noticed on waking: {by: [history], rate: rare, wordings: [woke/awoke weakness/slurred/droop/paralysis, last known/seen well]}
  hyperdense artery sign: {is: [cerebral artery occlusion], rate: very_rare, wordings: [hyperdense/dense MCA/vessel/basilar sign, hyperdense middle cerebral artery]}
  middle cerebral territory infarct: {is: [brain infarct on imaging], rate: rare, wordings: [MCA/middle-cerebral territory/distribution infarct/hypodensity/diffusion, loss insular ribbon, M1 occlusion]}
  occipital infarct: {is: [brain infarct on imaging], rate: very_rare, wordings: [occipital lobe infarction/hypodensity, PCA/posterior-cerebral territory infarct, macular sparing]}
  cerebellar infarct: {is: [brain infarct on imaging], rate: very_rare, wordings: [infarction/hypodensity cerebellum/cerebellar, restricted diffusion cerebellum/cerebellar]}
  brainstem infarct: {is: [brain infarct on imaging], rate: very_rare, wordings: [pons/pontine/medulla/medullary/midbrain infarct/infarction, restricted diffusion pons/medulla/midbrain/brainstem]}
  cerebellar hematoma: {is: [intraparenchymal hemorrhage], rate: very_rare, wordings: [hemorrhage/bleed/hyperdensity cerebellum/cerebellar]}
  falls to one side: {is: [unsteadiness], rate: rare, wordings: [veers/veering/leaning/falling/swaying one side walking, lateropulsion, unable stand unaided, veers/lists/leans/falls toward left/right, =veers to left/right, unable sit/stand without support, veers left/right]}
  skew deviation: {by: [eye_exam], rate: very_rare, wordings: [vertical skew, positive test skew]}
  sentinel headache: {is: [headache], rate: very_rare, wordings: [warning headache/leak, sudden headache week/weeks earlier]}
  headache onset with exertion or sex: {is: [headache], rate: rare, wordings: [headache began/started lifting/exercising/weightlifting/defecating, coital headache, headache during running/runs/weightlifting, pounding head during running/runs/weightlifting, headache began/started sex/intercourse/orgasm, =headache during sex/intercourse/orgasm, headache came sex/intercourse/orgasm]}
  neck manipulation: {by: [history], rate: rare, wordings: [chiropractor, chiropractic manipulation/adjustment, roller coaster, neck massage/hyperextension]}
  facial boil: {by: [skin_exam], rate: rare, wordings: [furuncle/boil nose/nasal/lip/face, squeezed/popped/picked pimple/boil]}
  carotid narrowing on imaging: {is: [arterial stenosis on imaging], rate: uncommon, wordings: [carotid stenosis/plaque/narrowing duplex/ultrasound/Doppler, internal carotid stenosis/narrowing]}
  contralateral body sensory loss only: {is: hemisensory loss, rate: very_rare, wordings: [pure sensory stroke/deficit, isolated hemisensory loss]}
  thalamic lesion: {by: brain_mri, rate: very_rare, wordings: [thalamic/thalamus infarct/stroke/lacune/lesion, ventral posterolateral nucleus]}
  border zone infarcts: {is: brain infarct on imaging, rate: very_rare, wordings: [watershed infarct/infarcts/distribution brain/cerebral/cortical, border-zone infarct, man in barrel]}
  popcorn brain lesion: {by: brain_mri, rate: very_rare, wordings: [popcorn/mulberry lesion hemosiderin, hemosiderin rim/ring, popcorn-like brain/lobe lesion, mulberry-like lesion dark/hemosiderin rim]}
  orbital bruit: {by: eye_exam, rate: very_rare, wordings: [bruit over eye/orbit/globe, pulsatile/pulsating exophthalmos/proptosis, corkscrew/arterialized conjunctival/episcleral vessels, dilated superior ophthalmic vein]}
  anterior temporal white matter lesions: {is: white matter lesions, rate: very_rare, wordings: [anterior temporal pole hyperintensities, external capsule hyperintensities, NOTCH3]}
  loss of gray-white differentiation: {is: brain edema on imaging, rate: very_rare, wordings: [diffuse loss/blurring gray-white differentiation/junction, diffuse cortical restricted diffusion, laminar necrosis, cortex white-matter unable told-apart/distinguished, indistinct gray white matter]}
diseases:
  ischemic_stroke:
    name: Ischemic stroke
    synonyms: [acute ischemic stroke, cerebral infarction, brain infarction, embolic stroke, cardioembolic stroke, ischaemic stroke, thrombotic stroke, cerebral infarct, ischemic cerebrovascular accident, acute cerebral infarction, thromboembolic stroke]
    parents: [stroke]
    icd10: I63.9
    importance: 5
    prevalence: common
    age: [50, 92]
    course: [minutes, hours, days]
    findings:
      nearly_always: [focal neurological deficit, sudden onset, brain infarct on imaging]
      usually: [hemiparesis, arm weakness, speech difficulty, facial weakness, high blood pressure]
      often: [dysarthria, aphasia, leg weakness, facial weakness sparing forehead, hemisensory loss, numbness, Babinski sign, pronator drift, cerebral artery occlusion, abnormal gait, expressive aphasia, arterial stenosis on imaging, middle cerebral territory infarct, mouth droops to one side]
      sometimes: [confusion, homonymous hemianopia, dysphagia, headache, dizziness, hyperreflexia, gaze deviation, irregularly irregular pulse, carotid bruit, ataxia, recent fall, vision loss, deficit noticed on waking, hand weakness, arm numbness, facial numbness, hemispatial neglect, unsteadiness, word-finding difficulty, carotid narrowing on imaging, drowsiness, glucose high, clumsiness, severe hypertension, receptive aphasia, mass effect, oropharyngeal dysphagia, loss of hand dexterity, lacunar infarct, tongue deviation]
      rarely: [intracardiac thrombus]
      against: [intracranial hemorrhage on imaging, glucose below 55, facial weakness involving forehead, transient neurological deficit]
    risk_factors: {essential_hypertension: 3, atrial_fibrillation: 4, diabetes_mellitus: 2, smoking: 2, dyslipidemia: 1.5, transient_ischemic_attack: 4, coronary_artery_disease: 1.5, sickle_cell_disease: 10, carotid_artery_stenosis: 4, patent_foramen_ovale: 2, prosthetic heart valve: 3}
    script:
      epidemiology: A leading cause of death and disability in older adults.
      pathophysiology: A thrombus or embolus blocks a cerebral artery.
      presentation: Sudden drooping of one side of the face, a weak or numb arm and leg on one side and slurred or garbled speech, often found on waking, in an older person with hypertension or atrial fibrillation; early CT shows no bleed and MRI restricted diffusion.
      criteria: A sudden focal deficit with infarction and no hemorrhage.
      mimics: [intracerebral_hemorrhage, transient_ischemic_attack, hypoglycemia, bell_palsy]
      cant_miss_features: [thrombolysis window, falling consciousness]
      typical_course: Maximal early, with partial recovery over months.
      management: Urgent thrombolysis or thrombectomy, then secondary prevention.
  middle_cerebral_artery_stroke:
    name: Middle cerebral artery stroke
    synonyms: [MCA stroke, middle cerebral artery infarction, middle cerebral artery occlusion, middle cerebral artery syndrome, MCA infarct]
    parents: [ischemic_stroke]
    icd10: I63.519
    importance: 5
    prevalence: uncommon
    age: [50, 92]
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset, brain infarct on imaging, focal neurological deficit]
      usually: [hemiparesis, arm weakness, facial weakness sparing forehead, hemisensory loss, speech difficulty, cerebral artery occlusion, high blood pressure, middle cerebral territory infarct]
      often: [aphasia, expressive aphasia, hemispatial neglect, gaze deviation, homonymous hemianopia, dysarthria, Babinski sign, leg weakness, pronator drift, arm numbness, mouth droops to one side]
      sometimes: [receptive aphasia, confusion, apraxia, hyperreflexia, irregularly irregular pulse, carotid bruit, drowsiness, hyperdense artery sign, deficit noticed on waking, dysphagia, mass effect, carotid narrowing on imaging, word-finding difficulty, mutism, bumps into things]
      against: [intracranial hemorrhage on imaging, leg weaker than arm, transient neurological deficit]
    risk_factors: {atrial_fibrillation: 5, essential_hypertension: 2.5, smoking: 2, diabetes_mellitus: 1.7}
    script:
      epidemiology: The commonest large-vessel stroke.
      pathophysiology: An embolus from the heart or carotid blocks the artery.
      presentation: Abrupt weakness and numbness of the face and arm more than the leg, eyes turned away from the weak side, with halting or nonsensical speech if the right side is weak, or neglect of the left; hyperdense vessel sign.
      criteria: A cortical deficit with infarction in this territory.
      mimics: [intracerebral_hemorrhage, lacunar_stroke]
      cant_miss_features: [malignant edema]
      typical_course: Swelling peaks at three to five days.
      management: Thrombolysis and thrombectomy.
  anterior_cerebral_artery_stroke:
    name: Anterior cerebral artery stroke
    synonyms: [ACA stroke, anterior cerebral artery infarction, anterior cerebral artery syndrome, anterior cerebral artery occlusion]
    parents: [ischemic_stroke]
    icd10: I63.529
    importance: 5
    prevalence: rare
    age: [50, 90]
    course: [minutes, hours, days]
    findings:
      nearly_always: [leg weakness, brain infarct on imaging]
      usually: [sudden onset, leg weaker than arm, leg numbness, Babinski sign, abnormal gait, high blood pressure]
      often: [urinary incontinence, apathy, frontal release signs, hyperreflexia, personality change, cerebral artery occlusion, hemiparesis, focal neurological deficit, poverty of speech, psychomotor retardation]
      sometimes: [mutism, expressive aphasia, apraxia, confusion, executive dysfunction, recent fall, irregularly irregular pulse, flat affect, arm weakness, deficit noticed on waking, carotid narrowing on imaging, gaze deviation]
      against: [homonymous hemianopia, intracranial hemorrhage on imaging, back pain]
    risk_factors: {essential_hypertension: 2.5, atrial_fibrillation: 4, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: About two in a hundred strokes.
      pathophysiology: The medial frontal and parietal cortex infarcts.
      presentation: Sudden weakness and numbness of one leg and foot with the arm and face nearly spared, with new urinary incontinence, a grasp reflex and abulia, the patient slow, silent and indifferent.
      criteria: Medial frontal infarction.
      mimics: [middle_cerebral_artery_stroke, meningioma]
      cant_miss_features: [thrombolysis window]
      typical_course: Partial recovery.
      management: Reperfusion and secondary prevention.
  posterior_cerebral_artery_stroke:
    name: Posterior cerebral artery stroke
    synonyms: [PCA stroke, occipital stroke, occipital infarction, posterior cerebral artery infarction, posterior cerebral artery occlusion]
    parents: [ischemic_stroke]
    icd10: I63.539
    importance: 5
    prevalence: rare
    age: [50, 90]
    course: [minutes, hours, days]
    findings:
      nearly_always: [brain infarct on imaging, visual disturbance]
      usually: [homonymous hemianopia, sudden onset, vision loss, high blood pressure, occipital infarct]
      often: [headache, hemisensory loss, alexia, confusion, cerebral artery occlusion, blurred vision, painless vision loss, sudden vision loss, bumps into things]
      sometimes: [memory loss, agnosia, visual hallucinations, dizziness, irregularly irregular pulse, prosopagnosia, cortical blindness, impaired color vision, peripheral vision loss, anterograde amnesia, hemispatial neglect, deficit noticed on waking, visuospatial impairment, photopsia]
      against: [relative afferent pupillary defect, eye pain, intracranial hemorrhage on imaging]
    risk_factors: {atrial_fibrillation: 4, essential_hypertension: 2.5, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: About one stroke in twelve.
      pathophysiology: The occipital lobe and thalamus infarct.
      presentation: The patient suddenly bumps into things on one side and has lost the same half of the visual field in both eyes with macular sparing; may be unable to read though able to write, or to recognize faces; strength and pupils are normal.
      criteria: Occipital infarction with a field defect.
      mimics: [migraine_with_aura, retinal_detachment]
      cant_miss_features: [basilar occlusion]
      typical_course: The field defect often persists.
      management: Reperfusion and secondary prevention.
  lacunar_stroke:
    name: Lacunar stroke
    synonyms: [lacunar infarction, small vessel stroke, pure motor stroke, lacunar syndrome, pure motor hemiparesis, lacunar ischemic stroke]
    parents: [ischemic_stroke]
    icd10: I63.81
    importance: 5
    prevalence: uncommon
    age: [50, 88]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [focal neurological deficit]
      usually: [lacunar infarct, hemiparesis, sudden onset, high blood pressure, arm weakness, leg weakness]
      often: [facial weakness sparing forehead, dysarthria, hemisensory loss, white matter lesions, Babinski sign, clumsiness, numbness, mouth droops to one side]
      sometimes: [ataxia, hyperreflexia, fluctuating course, pronator drift, deficit noticed on waking, hand weakness, facial numbness, paresthesia, abnormal gait, dysphagia, loss of hand dexterity, arteriovenous nicking, stepwise course]
      against: [aphasia, hemispatial neglect, homonymous hemianopia, decreased consciousness, intracranial hemorrhage on imaging]
    risk_factors: {essential_hypertension: 5, diabetes_mellitus: 2.5, smoking: 2}
    script:
      epidemiology: A quarter of ischemic strokes.
      pathophysiology: Lipohyalinosis blocks a small penetrating artery.
      presentation: An alert patient with long hypertension or diabetes has equal weakness of face, arm and leg on one side, or pure one-sided numbness, or slurred speech with a clumsy hand, without aphasia, neglect or field loss.
      criteria: A lacunar syndrome with a deep infarct under 15 mm.
      mimics: [middle_cerebral_artery_stroke, intracerebral_hemorrhage]
      cant_miss_features: [stuttering progression]
      typical_course: Recovery is often good.
      management: Thrombolysis if eligible, antiplatelets and blood pressure control.
  lateral_medullary_syndrome:
    name: Lateral medullary syndrome
    synonyms: [Wallenberg syndrome, posterior inferior cerebellar artery syndrome, lateral medullary infarction, PICA syndrome, lateral medullary stroke]
    parents: [brainstem_stroke]
    icd10: G46.3
    importance: 5
    prevalence: rare
    age: [35, 85]
    female_share: 0.35
    course: [hours, days]
    findings:
      usually: [vertigo, ataxia, dysphagia, Horner sign, crossed neurological signs, impaired pain and temperature sense, nystagmus, facial numbness, sudden onset, brain infarct on imaging, nausea, unsteadiness, brainstem infarct, oropharyngeal dysphagia, vocal cord immobility, horizontal nystagmus]
      often: [hoarseness, vomiting, absent gag reflex, ptosis, miosis, dysarthria, dysmetria, headache, hiccups, uvular deviation, falls to one side, ataxic gait, high blood pressure, bulbar weakness, continuous vertigo, dysphagia for liquids, preserved vibration and position sense, rotatory nystagmus]
      sometimes: [neck pain, diplopia, absent corneal reflex, skew deviation, facial anhidrosis, hemisensory loss, neck manipulation, choking episode, cough with eating, vertical diplopia, oscillopsia, direction-changing nystagmus]
      against: [hemiparesis, aphasia]
    risk_factors: {essential_hypertension: 2.5, smoking: 2, diabetes_mellitus: 2, neck trauma: 4}
    script:
      epidemiology: The commonest brainstem stroke syndrome.
      pathophysiology: Vertebral or PICA occlusion infarcts the lateral medulla.
      presentation: Sudden vertigo, vomiting and falling to one side, with hoarse voice, trouble swallowing, hiccups and a droopy lid with small pupil; pain and temperature are lost on that side of the face and the opposite side of the body, with normal strength.
      criteria: Crossed sensory loss with medullary infarction.
      mimics: [cerebellar_stroke, vestibular_neuritis]
      cant_miss_features: [aspiration, dissection]
      typical_course: Most walk again.
      management: Stroke care and swallow assessment.
  cerebellar_stroke:
    name: Cerebellar stroke
    synonyms: [cerebellar infarction, cerebellar infarct, cerebellar ischemic stroke]
    parents: [ischemic_stroke]
    icd10: I63.549
    importance: 5
    prevalence: uncommon
    age: [45, 88]
    female_share: 0.4
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset]
      usually: [vertigo, ataxic gait, unsteadiness, nausea, vomiting, dysmetria, nystagmus, brain infarct on imaging, high blood pressure, cerebellar infarct]
      often: [continuous vertigo, direction-changing nystagmus, dysarthria, occipital headache, dysdiadochokinesia, intention tremor, falls to one side, dizziness, mass effect, horizontal nystagmus]
      sometimes: [vertical nystagmus, diplopia, drowsiness, neck pain, ventriculomegaly, skew deviation, irregularly irregular pulse, clumsiness, recent fall, cerebral artery occlusion, deficit noticed on waking, scanning speech, oscillopsia]
      rarely: [Horner sign]
      against: [abnormal head impulse test, vertigo lasting seconds]
    risk_factors: {essential_hypertension: 3, atrial_fibrillation: 4, diabetes_mellitus: 2, smoking: 2, neck manipulation: 5}
    script:
      epidemiology: Often mistaken for inner ear disease.
      pathophysiology: A cerebellar artery is blocked.
      presentation: Abrupt continuous dizziness, vomiting and occipital headache in a patient with vascular risk factors, who cannot stand or walk unaided, veers to one side and overshoots on finger-to-nose testing; nystagmus changes direction and the head impulse is normal.
      criteria: Central signs with cerebellar infarction on MRI.
      mimics: [vestibular_neuritis, lateral_medullary_syndrome, intracerebral_hemorrhage]
      cant_miss_features: [brainstem compression]
      typical_course: Swelling peaks on day three.
      management: Reperfusion, observation and decompression.
  basilar_artery_occlusion:
    name: Basilar artery occlusion
    synonyms: [basilar artery thrombosis, basilar artery stroke, basilar thrombosis]
    parents: [ischemic_stroke]
    icd10: I63.22
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [brain infarct on imaging]
      usually: [sudden onset, dysarthria, decreased consciousness, cerebral artery occlusion, ophthalmoplegia, Babinski sign, muscle weakness, brainstem infarct]
      often: [quadriparesis, vertigo, diplopia, dysphagia, coma, vomiting, ataxia, facial weakness, hemiparesis, crossed neurological signs, headache, nystagmus, high blood pressure, nausea, hyperreflexia, stupor, bulbar weakness]
      sometimes: [locked-in state, miosis, abnormal posturing, third nerve palsy, hyperdense artery sign, skew deviation, fluctuating course, cortical blindness, absent gag reflex, homonymous hemianopia, Horner sign, internuclear ophthalmoplegia, vertical gaze palsy, vertical nystagmus, direction-changing nystagmus]
    risk_factors: {essential_hypertension: 2.5, atrial_fibrillation: 4, smoking: 2, neck manipulation: 5}
    script:
      epidemiology: One stroke in a hundred.
      pathophysiology: The pons and midbrain lose their blood supply.
      presentation: Stuttering vertigo, double vision and slurred speech progress to weakness of all four limbs, small pupils and coma, or to a locked-in patient who is awake but can only blink and look up and down.
      criteria: Occlusion on CT angiography.
      mimics: [intracerebral_hemorrhage, osmotic_demyelination_syndrome]
      cant_miss_features: [airway loss]
      typical_course: Usually fatal or disabling untreated.
      management: Emergency thrombectomy.
  transient_ischemic_attack:
    name: Transient ischemic attack
    synonyms: [TIA, mini-stroke, transient ischaemic attack, transient cerebral ischemia]
    wordings: [TIA]
    icd10: G45.9
    importance: 5
    prevalence: common
    age: [50, 90]
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset]
      usually: [transient neurological deficit, spontaneous resolution, speech difficulty, high blood pressure]
      often: [arm weakness, hemiparesis, facial weakness, dysarthria, aphasia, numbness, symptom-free between episodes, facial weakness sparing forehead]
      sometimes: [monocular vision loss, curtain over vision, carotid bruit, hemisensory loss, leg weakness, irregularly irregular pulse, arterial stenosis on imaging, dizziness, episodic course, retinal embolus, carotid narrowing on imaging, hand weakness, arm numbness, facial numbness, word-finding difficulty, clumsiness, unsteadiness, diplopia, confusion, expressive aphasia, loss of hand dexterity, transient vision loss, episodic vertigo, mouth droops to one side, drops objects]
      rarely: [homonymous hemianopia]
      against: [brain infarct on imaging, seizure, transient loss of consciousness, intracranial hemorrhage on imaging, gradually spreading symptoms]
    risk_factors: {essential_hypertension: 2.5, atrial_fibrillation: 3, diabetes_mellitus: 2, smoking: 2, dyslipidemia: 1.7, coronary_artery_disease: 1.5, carotid_artery_stenosis: 5, prosthetic heart valve: 3}
    script:
      epidemiology: Older adults with vascular risk factors.
      pathophysiology: A small embolus briefly blocks a cerebral or retinal artery.
      presentation: Sudden weakness of an arm, facial droop, slurred or lost speech, or a shade falling over one eye, lasting minutes to an hour and then resolving completely; by arrival the patient is back to normal and so is the examination.
      criteria: A transient focal deficit without infarction.
      mimics: [ischemic_stroke, migraine_with_aura, focal_epilepsy, hypoglycemia]
      cant_miss_features: [repeated attacks, carotid stenosis]
      typical_course: Stroke risk is highest within two days.
      management: Immediate antiplatelets, carotid imaging and rhythm monitoring.
  vertebrobasilar_insufficiency:
    name: Vertebrobasilar insufficiency
    synonyms: [posterior circulation TIA, vertebrobasilar ischemia, vertebrobasilar TIA]
    parents: [transient_ischemic_attack]
    icd10: G45.0
    importance: 4
    prevalence: rare
    age: [55, 88]
    female_share: 0.4
    course: [minutes, hours, days, weeks, months]
    findings:
      nearly_always: [dizziness]
      usually: [episodic vertigo, unsteadiness, transient neurological deficit, symptom-free between episodes, arterial stenosis on imaging]
      often: [diplopia, dysarthria, blurred vision, nausea, ataxia, sudden onset, high blood pressure, episodic course]
      sometimes: [drop attacks, perioral paresthesia, dysphagia, syncope, occipital headache, nystagmus, vomiting, transient vision loss, recurrent falls, facial numbness, falls to one side]
      against: [hearing loss, Dix-Hallpike test positive]
    risk_factors: {essential_hypertension: 2.5, smoking: 2, diabetes_mellitus: 2, dyslipidemia: 2}
    script:
      epidemiology: Older people with atherosclerosis.
      pathophysiology: Vertebral or basilar stenosis intermittently starves the brainstem.
      presentation: Repeated spells lasting minutes of vertigo with double vision, slurred speech, numbness around the mouth or sudden buckling of the legs, sometimes on standing or tipping the head back, in an elderly vascular patient.
      criteria: Transient brainstem symptoms with arterial disease.
      mimics: [vestibular_migraine, cerebellar_stroke]
      cant_miss_features: [crescendo attacks]
      typical_course: May herald basilar occlusion.
      management: Antiplatelets and a statin.
  intracerebral_hemorrhage:
    name: Intracerebral hemorrhage
    synonyms: [hemorrhagic stroke, intraparenchymal brain hemorrhage, hypertensive intracerebral hemorrhage, cerebral hemorrhage, intracerebral haemorrhage, haemorrhagic stroke, ICH, intracerebral hematoma, spontaneous intracerebral hemorrhage, hypertensive hemorrhage, intracerebral bleed]
    parents: [stroke, intracranial_hemorrhage]
    icd10: I61.9
    importance: 5
    prevalence: uncommon
    age: [45, 90]
    female_share: 0.45
    course: [minutes, hours]
    findings:
      nearly_always: [intraparenchymal hemorrhage, sudden onset]
      usually: [focal neurological deficit, hemiparesis, high blood pressure, decreased consciousness, headache]
      often: [deep brain hemorrhage, severe hypertension, vomiting, severe headache, nausea, dysarthria, facial weakness, hemisensory loss, mass effect, Babinski sign, confusion, rapid progression, gaze deviation, arm weakness, leg weakness, drowsiness, brain edema on imaging, raised intracranial pressure, facial weakness sparing forehead, pronator drift, mouth droops to one side]
      sometimes: [aphasia, coma, seizure, ataxia, anisocoria, bradycardia, miosis, lobar hemorrhage, abnormal posturing, poorly reactive pupil, hyperreflexia, ventriculomegaly, international_normalized_ratio high, Cheyne Stokes breathing, stupor, missed medication, progressive headache, thunderclap headache, nuchal rigidity, expressive aphasia, receptive aphasia, hemispatial neglect, cortical microbleeds, headache onset with exertion or sex, visual field defect, homonymous hemianopia, slow breathing]
      against: [transient neurological deficit]
    risk_factors: {essential_hypertension: 4, anticoagulant: 5, cocaine: 5, heavy alcohol use: 2, amphetamine: 4}
    script:
      epidemiology: One stroke in eight.
      pathophysiology: A small artery weakened by hypertension ruptures.
      presentation: During activity a poorly controlled hypertensive develops one-sided weakness that worsens over minutes to hours, with headache, vomiting and increasing drowsiness; blood pressure is very high and CT shows a bright hyperdense clot in the basal ganglia, thalamus, pons or cerebellum.
      criteria: Parenchymal blood on CT.
      mimics: [ischemic_stroke, subarachnoid_hemorrhage]
      cant_miss_features: [herniation, anticoagulation]
      typical_course: A third die within a month.
      management: Lower blood pressure, reverse anticoagulation and consult neurosurgery.
  subarachnoid_hemorrhage:
    name: Subarachnoid hemorrhage
    synonyms: [SAH, ruptured cerebral aneurysm, ruptured berry aneurysm, aneurysmal subarachnoid hemorrhage, subarachnoid haemorrhage, subarachnoid bleed, ruptured intracranial aneurysm, spontaneous subarachnoid hemorrhage, ruptured saccular aneurysm]
    parents: [stroke, intracranial_hemorrhage]
    icd10: I60.9
    importance: 5
    prevalence: uncommon
    age: [30, 75]
    female_share: 0.6
    course: [minutes, hours, days]
    findings:
      nearly_always: [headache, severe headache, subarachnoid blood, sudden onset]
      usually: [thunderclap headache, nausea, vomiting, neck stiffness, xanthochromia, csf_red_blood_cells high, intracranial aneurysm on imaging, high blood pressure]
      often: [nuchal rigidity, photophobia, decreased consciousness, occipital headache, transient loss of consciousness, neck pain, confusion, csf_opening_pressure high, raised intracranial pressure]
      sometimes: [seizure, third nerve palsy, coma, retinal hemorrhages, Kernig sign, ventriculomegaly, low-grade fever, sodium low, diplopia, sentinel headache, headache onset with exertion or sex, Brudzinski sign, severe hypertension, T wave inversion, csf_protein high, drowsiness, syncope, heavy lifting, hypotonic hyponatremia with concentrated urine, hyponatremia with urine sodium above 30, headache worse with straining, stupor, intraparenchymal hemorrhage, ST depression, U waves, abnormal posturing, onset during intercourse, blood in vitreous, neck pain with movement]
      rarely: [ST elevation, projectile vomiting]
      against: [gradual onset]
    risk_factors: {smoking: 2.5, essential_hypertension: 2.5, autosomal_dominant_polycystic_kidney_disease: 8, family subarachnoid_hemorrhage: 4, family intracranial_aneurysm: 4, cocaine: 3, ehlers_danlos_syndrome: 4, renal cysts: 2}
    script:
      epidemiology: Peaks in the fifties.
      pathophysiology: A saccular aneurysm bursts into the subarachnoid space.
      presentation: The worst headache of life explodes within seconds, like a blow to the back of the head, often during exertion or sex, with vomiting, a stiff neck, light sensitivity and brief collapse; CT shows blood in the basal cisterns.
      criteria: Blood on CT or xanthochromia.
      mimics: [migraine, bacterial_meningitis, reversible_cerebral_vasoconstriction_syndrome]
      cant_miss_features: [rebleeding, hydrocephalus, vasospasm]
      typical_course: A third die.
      management: Secure the aneurysm and give nimodipine.
  intracranial_aneurysm:
    name: Unruptured intracranial aneurysm
    synonyms: [cerebral aneurysm, berry aneurysm, brain aneurysm, posterior communicating artery aneurysm, saccular aneurysm, unruptured cerebral aneurysm, intracranial aneurysm]
    icd10: I67.1
    importance: 4
    prevalence: rare
    age: [35, 75]
    female_share: 0.68
    course: [days, weeks, months]
    findings:
      nearly_always: [intracranial aneurysm on imaging]
      often: [incidental finding, asymptomatic, headache, third nerve palsy, ptosis, diplopia, mydriasis]
      sometimes: [retro-orbital pain, anisocoria, poorly reactive pupil, visual field defect, unilateral headache, eye pain, blurred vision, high blood pressure, eye misalignment, facial pain, thunderclap headache]
      rarely: [bitemporal hemianopia]
      against: [subarachnoid blood]
    risk_factors: {autosomal_dominant_polycystic_kidney_disease: 8, smoking: 2.5, essential_hypertension: 2, family intracranial_aneurysm: 4}
    script:
      epidemiology: Present silently in three percent of adults.
      pathophysiology: A branch point of the circle of Willis balloons.
      presentation: Found by chance on a scan, or announced by pain behind one eye with a drooping lid, a dilated pupil and an eye turned down and out as the sac presses on the third nerve.
      criteria: A saccular outpouching on angiography.
      mimics: [oculomotor_nerve_palsy, subarachnoid_hemorrhage]
      cant_miss_features: [new third nerve palsy]
      typical_course: Rupture risk grows with size.
      management: Surveillance, coiling or clipping.
  cerebral_venous_thrombosis:
    name: Cerebral venous thrombosis
    synonyms: [cerebral venous sinus thrombosis, dural sinus thrombosis, superior sagittal sinus thrombosis, CVST, venous sinus thrombosis, dural venous sinus thrombosis, transverse sinus thrombosis, cerebral vein thrombosis, sagittal sinus thrombosis, cerebral sinovenous thrombosis]
    parents: [stroke]
    icd10: I67.6
    importance: 5
    prevalence: rare
    age: [18, 55]
    female_share: 0.75
    course: [days, weeks]
    findings:
      nearly_always: [headache, venous sinus filling defect]
      usually: [progressive headache, severe headache, d_dimer high, csf_opening_pressure high]
      often: [seizure, papilledema, vomiting, nausea, hemiparesis, blurred vision, headache worse lying down, brain edema on imaging, intraparenchymal hemorrhage, progressive course, raised intracranial pressure, headache over 72 hours]
      sometimes: [confusion, drowsiness, diplopia, sixth nerve palsy, aphasia, thunderclap headache, brain infarct on imaging, focal seizure, generalized tonic-clonic seizure, headache worse with straining, photophobia, leg weakness, transient vision loss, pulsatile tinnitus, worse in the morning, postictal state, expressive aphasia, mass effect, activated protein C resistance, mastoid opacification, stupor, rhythmic jerking of one limb]
      rarely: [antiphospholipid antibodies]
    risk_factors: {postpartum: 12, pregnant: 3, oral contraceptive: 6, thrombophilia: 8, cancer: 3, dehydration: 2, venous_thromboembolism: 4, estrogen therapy: 3, mastoiditis: 8}
    script:
      epidemiology: Young women on estrogen or after childbirth.
      pathophysiology: A clot in a dural sinus raises pressure and causes venous infarcts.
      presentation: A headache builds relentlessly over days, worse lying down, in a woman on the pill or just delivered, followed by blurred vision, swollen discs, seizures or weakness; venography shows an empty delta sign.
      criteria: A filling defect on CT or MR venography.
      mimics: [idiopathic_intracranial_hypertension, subarachnoid_hemorrhage, eclampsia]
      cant_miss_features: [herniation]
      typical_course: Most recover with treatment.
      management: Anticoagulation even when there is hemorrhage.
  cavernous_sinus_thrombosis:
    name: Cavernous sinus thrombosis
    synonyms: [septic cavernous sinus thrombosis, cavernous sinus thrombophlebitis]
    parents: [cerebral_venous_thrombosis]
    icd10: G08
    importance: 5
    prevalence: rare
    age: [8, 65]
    course: [hours, days]
    findings:
      nearly_always: [headache, ophthalmoplegia]
      usually: [fever, proptosis, periorbital edema, chemosis, ptosis, diplopia, white_blood_cells high, venous sinus filling defect, eye pain]
      often: [sixth nerve palsy, third nerve palsy, facial numbness, papilledema, vision loss, lethargy, positive blood culture, Staphylococcus aureus isolated, vomiting, severe headache, poorly reactive pupil, eyelid swelling, c_reactive_protein high, red eye, tachycardia, retro-orbital pain, progressive headache, pain with eye movement, eyelid redness]
      sometimes: [nuchal rigidity, confusion, dilated retinal veins, facial boil, sinus opacification, chills, facial swelling, absent corneal reflex, photophobia, severe eye pain, trigeminal distribution pain, horizontal diplopia, purulent nasal discharge, sinus pain, sinus tenderness, relative afferent pupillary defect, Horner sign, fourth nerve palsy]
    risk_factors: {sinusitis: 8, recent skin infection: 10, recent dental procedure: 3, diabetes_mellitus: 2}
    script:
      epidemiology: Follows infection of the mid-face, sinuses or teeth.
      pathophysiology: Infection spreads through valveless facial veins.
      presentation: Days after squeezing a boil on the nose or a sinus infection, high fever and headache with a swollen bulging eye, paralysis of eye movements and a numb forehead, spreading to the other eye within two days.
      criteria: Cavernous filling defect on contrast imaging.
      mimics: [orbital_cellulitis, pituitary_apoplexy]
      cant_miss_features: [bilateral signs]
      typical_course: Fatal untreated.
      management: Intravenous antibiotics, drainage and anticoagulation.
  cervical_artery_dissection:
    name: Cervical artery dissection
    synonyms: [cervicocephalic arterial dissection, craniocervical artery dissection]
    icd10: I77.71
    importance: 5
    prevalence: rare
    age: [22, 58]
    female_share: 0.45
    course: [hours, days, weeks]
    findings:
      nearly_always: [neck artery intramural hematoma]
      usually: [neck pain, headache, unilateral headache, sudden onset]
      often: [Horner sign, ptosis, miosis, brain infarct on imaging, neck trauma, focal neurological deficit, arterial stenosis on imaging, intimal flap]
      sometimes: [vertigo, ataxia, hemiparesis, aphasia, pulsatile tinnitus, transient vision loss, facial pain, occipital headache, transient neurological deficit, nausea, dysarthria, neck manipulation, anisocoria, dizziness, vomiting, thunderclap headache, tongue deviation, facial numbness, neck hyperextension injury, headache onset with exertion or sex, headache over 72 hours]
    risk_factors: {motor vehicle collision: 4, marfan_syndrome: 5, heavy lifting: 2, migraine: 1.5, ehlers_danlos_syndrome: 6, fibromuscular_dysplasia: 10}
    script:
      epidemiology: A leading cause of stroke in the young.
      pathophysiology: Blood splits the wall of a carotid or vertebral artery.
      presentation: After chiropractic manipulation, whiplash, a roller coaster or sport, a young adult has new one-sided neck pain and headache with a droopy lid and small pupil, or vertigo and unsteadiness, then a stroke hours or days later.
      criteria: Mural hematoma or tapered lumen on angiography.
      mimics: [migraine, cluster_headache, cervicogenic_headache]
      cant_miss_features: [ischemic symptoms]
      typical_course: Heals over months.
      management: Antiplatelet or anticoagulant therapy.
  cerebral_arteriovenous_malformation:
    name: Cerebral arteriovenous malformation
    synonyms: [brain AVM, cerebral AVM, intracranial arteriovenous malformation, brain arteriovenous malformation]
    icd10: Q28.2
    importance: 4
    prevalence: rare
    age: [10, 50]
    course: [minutes, hours, months]
    findings:
      nearly_always: [tangle of brain vessels]
      usually: [headache]
      often: [intraparenchymal hemorrhage, seizure, focal seizure, sudden onset, vomiting, focal neurological deficit, severe headache]
      sometimes: [hemiparesis, recurrent headaches, decreased consciousness, subarachnoid blood, pulsatile tinnitus, incidental finding, lobar hemorrhage, nausea, generalized tonic-clonic seizure, unilateral headache, neck stiffness, intracranial calcifications, visual field defect, thunderclap headache, postictal state, hemisensory loss, deep brain hemorrhage, homonymous hemianopia, rhythmic jerking of one limb]
    risk_factors: {hereditary_hemorrhagic_telangiectasia: 20}
    script:
      epidemiology: The main cause of brain hemorrhage in the young.
      pathophysiology: Arteries drain straight into veins through a nidus.
      presentation: A child or young adult with normal blood pressure has a sudden lobar bleed, a first seizure or headaches always on one side; imaging shows a bag of worms of flow voids with feeding arteries and an early draining vein.
      criteria: A nidus on angiography.
      mimics: [subarachnoid_hemorrhage, low_grade_glioma]
      cant_miss_features: [hemorrhage]
      typical_course: Bleeds in two to four percent a year.
      management: Surgery, embolization or radiosurgery.
  cerebral_amyloid_angiopathy:
    name: Cerebral amyloid angiopathy
    synonyms: [congophilic angiopathy, amyloid angiopathy, CAA]
    icd10: I68.0
    importance: 4
    prevalence: rare
    age: [65, 92]
    course: [hours, days, months]
    findings:
      nearly_always: [cortical microbleeds]
      usually: [lobar hemorrhage, white matter lesions, focal neurological deficit, sudden onset]
      often: [cognitive impairment, headache, confusion, hemiparesis, memory loss, amyloid deposits, amyloid plaques and tangles]
      sometimes: [seizure, transient neurological deficit, homonymous hemianopia, drowsiness, aphasia, vomiting, subarachnoid blood, paresthesia, progressive cognitive decline, relapsing course, low cognitive screening score, gradually spreading symptoms, stepwise course]
      against: [deep brain hemorrhage]
    risk_factors: {alzheimer_disease: 5, anticoagulant: 3}
    script:
      epidemiology: The main cause of lobar hemorrhage in the elderly.
      pathophysiology: Beta amyloid weakens cortical arteries.
      presentation: An elderly person with failing memory and no hypertension has recurrent spontaneous bleeds in the occipital or parietal lobes, or spreading spells of tingling; susceptibility MRI shows many cortical microbleeds.
      criteria: Multiple strictly lobar hemorrhages after age 50.
      mimics: [intracerebral_hemorrhage, transient_ischemic_attack]
      cant_miss_features: [anticoagulant use]
      typical_course: Recurrent bleeds and dementia.
      management: Control blood pressure and avoid anticoagulants.
  reversible_cerebral_vasoconstriction_syndrome:
    name: Reversible cerebral vasoconstriction syndrome
    synonyms: [RCVS, Call-Fleming syndrome]
    icd10: I67.841
    importance: 4
    prevalence: rare
    age: [22, 60]
    female_share: 0.75
    course: [hours, days, weeks]
    findings:
      nearly_always: [thunderclap headache]
      usually: [segmental cerebral vasoconstriction, recurrent headaches, bilateral headache, nausea, sudden onset, severe headache, arterial stenosis on imaging]
      often: [vomiting, photophobia, high blood pressure, worse with exertion, headache onset with exertion or sex, occipital headache, string of beads artery, visual disturbance]
      sometimes: [seizure, subarachnoid blood, focal neurological deficit, blurred vision, confusion, brain infarct on imaging, parieto-occipital edema, lobar hemorrhage, onset during intercourse]
      against: [intracranial aneurysm on imaging, fever]
    risk_factors: {postpartum: 8, SSRI: 3, cocaine: 5, cannabis: 3, triptan: 3, decongestant: 3}
    script:
      epidemiology: Women after delivery or on vasoactive drugs.
      pathophysiology: Cerebral arterial tone is transiently disordered.
      presentation: Several explosive headaches over one or two weeks, each peaking in seconds and set off by sex, straining or a hot shower; CT and spinal fluid are normal and angiography shows a string of beads.
      criteria: Segmental narrowing that resolves within three months.
      mimics: [subarachnoid_hemorrhage, cervical_artery_dissection]
      cant_miss_features: [stroke]
      typical_course: Self-limited.
      management: Remove triggers and give nimodipine.
  posterior_reversible_encephalopathy_syndrome:
    name: Posterior reversible encephalopathy syndrome
    synonyms: [PRES, reversible posterior leukoencephalopathy syndrome, posterior leukoencephalopathy]
    parents: [encephalopathy]
    icd10: I67.83
    importance: 5
    prevalence: rare
    age: [15, 70]
    female_share: 0.65
    course: [hours, days]
    findings:
      nearly_always: [parieto-occipital edema]
      usually: [seizure, headache, confusion, high blood pressure, visual disturbance, white matter lesions]
      often: [severe hypertension, generalized tonic-clonic seizure, bilateral vision loss, blurred vision, vomiting, drowsiness, creatinine high, nausea, EEG slowing, sudden vision loss]
      sometimes: [homonymous hemianopia, visual hallucinations, papilledema, hyperreflexia, cortical blindness, severe headache, prolonged seizure, agitation, urine_protein high, thunderclap headache, postictal state, intraparenchymal hemorrhage, stupor, bumps into things, photopsia]
    risk_factors: {preeclampsia: 10, calcineurin inhibitor: 12, chemotherapy: 4, chronic_kidney_disease: 4, organ transplant: 5, systemic_lupus_erythematosus: 5, postpartum: 5}
    script:
      epidemiology: Complicates severe hypertension, renal failure and immunosuppressants.
      pathophysiology: Failed autoregulation causes vasogenic edema.
      presentation: Headache, confusion, seizures and cortical blindness with normal pupils develop over hours during a surge in blood pressure or tacrolimus treatment; MRI shows symmetric swelling of the posterior white matter.
      criteria: Typical symptoms with posterior vasogenic edema.
      mimics: [posterior_cerebral_artery_stroke, cerebral_venous_thrombosis]
      cant_miss_features: [status epilepticus]
      typical_course: Reverses in days to weeks.
      management: Lower blood pressure, stop the cause and treat seizures.
  moyamoya_disease:
    name: Moyamoya disease
    synonyms: [moyamoya syndrome, moyamoya]
    icd10: I67.5
    importance: 4
    prevalence: very_rare
    age: [4, 48]
    female_share: 0.65
    course: [days, months, years]
    findings:
      nearly_always: [basal collateral vessels]
      usually: [transient neurological deficit, hemiparesis, brain infarct on imaging, arterial stenosis on imaging, carotid narrowing on imaging]
      often: [headache, episodic course, speech difficulty, arm weakness, cerebral artery occlusion]
      sometimes: [seizure, intraparenchymal hemorrhage, cognitive impairment, chorea, aphasia, facial weakness, numbness, learning difficulty, transient vision loss, deep brain hemorrhage, middle cerebral territory infarct, relapsing neurological episodes]
    risk_factors: {East Asian ancestry: 8, sickle_cell_disease: 15, down_syndrome: 15, neurofibromatosis_type_1: 10}
    script:
      epidemiology: Children and young adults, especially East Asian.
      pathophysiology: The terminal carotids narrow and fragile collaterals form.
      presentation: A child has repeated spells of one-sided weakness brought on by crying, blowing on hot food or exercise, or a young adult has a brain bleed; angiography shows a puff of smoke at the base of the brain.
      criteria: Terminal carotid stenosis with basal collaterals.
      mimics: [ischemic_stroke, hemiplegic_migraine]
      cant_miss_features: [stroke]
      typical_course: Progressive.
      management: Surgical revascularization.
  cerebellar_hemorrhage:
    name: Cerebellar hemorrhage
    synonyms: [cerebellar haemorrhage, cerebellar bleed]
    parents: [intracerebral_hemorrhage]
    icd10: I61.4
    importance: 5
    prevalence: rare
    age: [50, 88]
    female_share: 0.45
    course: [minutes, hours]
    findings:
      nearly_always: [cerebellar hematoma, sudden onset]
      usually: [occipital headache, vomiting, nausea, ataxic gait, dizziness, high blood pressure, unsteadiness]
      often: [vertigo, severe hypertension, severe headache, dysmetria, nystagmus, dysarthria, drowsiness, falls to one side, ventriculomegaly, continuous vertigo, dysdiadochokinesia, mass effect, horizontal nystagmus, direction-changing nystagmus]
      sometimes: [neck stiffness, facial weakness, gaze deviation, coma, diplopia, thunderclap headache, projectile vomiting, tonsillar descent, abnormal posturing, vertical nystagmus]
      against: [hemiparesis, aphasia]
    risk_factors: {essential_hypertension: 4, anticoagulant: 5}
    script:
      epidemiology: About one brain hemorrhage in ten.
      pathophysiology: A small artery near the dentate nucleus ruptures.
      presentation: An older hypertensive suddenly has a severe headache at the back of the head, repeated vomiting and dizziness and cannot stand or walk, though the limbs are strong; drowsiness follows within hours, and CT shows a bright clot in the posterior fossa.
      criteria: Cerebellar blood on CT.
      mimics: [cerebellar_stroke, subarachnoid_hemorrhage, vestibular_neuritis]
      cant_miss_features: [brainstem compression, hydrocephalus]
      typical_course: May progress abruptly to coma.
      management: Lower blood pressure, reverse anticoagulation and evacuate large clots.
  brainstem_stroke:
    name: Brainstem stroke
    synonyms: [brainstem infarction, pontine infarction, midbrain infarction, brain stem stroke, pontine stroke, brainstem ischemic stroke]
    parents: [ischemic_stroke]
    icd10: G46.3
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.42
    course: [minutes, hours, days]
    findings:
      nearly_always: [brainstem infarct]
      usually: [sudden onset, hemiparesis, dysarthria, cranial nerve palsy, high blood pressure, unsteadiness]
      often: [crossed neurological signs, diplopia, vertigo, ataxia, nystagmus, dysphagia, facial weakness, Babinski sign, nausea, hemisensory loss, bulbar weakness, oropharyngeal dysphagia]
      sometimes: [third nerve palsy, sixth nerve palsy, tongue deviation, ptosis, internuclear ophthalmoplegia, facial weakness involving forehead, facial numbness, hearing loss, impaired vibration or position sense, continuous vertigo, quadriparesis, hiccups, lacunar infarct, deficit noticed on waking, falls to one side, absent gag reflex, vertical diplopia, horizontal diplopia, mouth droops to one side, Horner sign, vertical gaze palsy, vertical nystagmus, direction-changing nystagmus]
      against: [aphasia, hemispatial neglect]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2.5, smoking: 2, atrial_fibrillation: 2, neck manipulation: 5}
    script:
      epidemiology: About one ischemic stroke in ten.
      pathophysiology: A branch of the vertebral or basilar artery is blocked.
      presentation: Sudden double vision, dizziness and slurred speech with a cranial nerve palsy on one side, such as a drooping lid and down-and-out eye, a paralyzed face or a deviated tongue, and weakness or numbness of the opposite arm and leg.
      criteria: Crossed signs with a brainstem infarct on MRI.
      mimics: [lateral_medullary_syndrome, basilar_artery_occlusion, lacunar_stroke]
      cant_miss_features: [basilar occlusion, aspiration]
      typical_course: May stutter over the first days.
      management: Reperfusion if eligible, swallow assessment and secondary prevention.
  amaurosis_fugax:
    name: Amaurosis fugax
    synonyms: [transient monocular blindness, retinal TIA]
    parents: [transient_ischemic_attack]
    icd10: G45.3
    importance: 5
    prevalence: uncommon
    age: [52, 85]
    female_share: 0.42
    course: [minutes, hours, days, weeks]
    findings:
      nearly_always: [transient vision loss]
      usually: [monocular vision loss, painless vision loss, sudden onset, spontaneous resolution]
      often: [curtain over vision, carotid bruit, carotid narrowing on imaging, high blood pressure, episodic course, symptom-free between episodes, sudden vision loss]
      sometimes: [retinal embolus, blurred vision, irregularly irregular pulse, ldl_cholesterol high]
      against: [eye pain, floaters, visual aura, jaw claudication, papilledema]
    risk_factors: {carotid_artery_stenosis: 10, essential_hypertension: 2, smoking: 2, dyslipidemia: 2, diabetes_mellitus: 1.5}
    script:
      epidemiology: Older adults with carotid atheroma.
      pathophysiology: A small embolus briefly blocks a retinal artery.
      presentation: A dark shade or curtain comes down painlessly over one eye for a few minutes and then lifts, leaving normal sight, in an older smoker or hypertensive; there may be a bruit in the neck or a glinting yellow fleck in a retinal arteriole.
      criteria: Brief monocular loss with full recovery and no ocular cause.
      mimics: [migraine_with_aura, giant_cell_arteritis, retinal_detachment]
      cant_miss_features: [giant cell arteritis, severe carotid stenosis]
      typical_course: Warns of stroke or retinal infarction.
      management: Antiplatelets, a statin and urgent carotid imaging.
  carotid_artery_dissection:
    name: Carotid artery dissection
    synonyms: [internal carotid artery dissection, carotid dissection, internal carotid dissection]
    parents: [cervical_artery_dissection]
    icd10: I77.71
    importance: 5
    prevalence: rare
    age: [25, 60]
    course: [hours, days]
    findings:
      nearly_always: [neck artery intramural hematoma]
      usually: [unilateral headache, neck pain, sudden onset, carotid narrowing on imaging]
      often: [Horner sign, ptosis, miosis, hemiparesis, facial pain, brain infarct on imaging, anisocoria, arm weakness, middle cerebral territory infarct]
      sometimes: [aphasia, transient vision loss, pulsatile tinnitus, carotid bruit, tongue deviation, retro-orbital pain, facial weakness sparing forehead, eye pain, hand weakness, expressive aphasia, hemisensory loss, mouth droops to one side, anterior neck pain, curtain over vision]
      against: [facial anhidrosis, cerebellar infarct]
    risk_factors: {neck trauma: 10, neck manipulation: 6, motor vehicle collision: 4, fibromuscular_dysplasia: 10, ehlers_danlos_syndrome: 10}
    script:
      epidemiology: A leading cause of stroke in the young.
      pathophysiology: Blood splits the carotid wall and forms emboli.
      presentation: After a minor neck injury or a fall with an object in the mouth, a young person has pain in one side of the neck, face and head, with a drooping lid and small pupil but normal sweating, followed by transient blindness or weakness of the opposite side.
      criteria: Mural hematoma or a tapered lumen.
      mimics: [vertebral_artery_dissection, cluster_headache]
      cant_miss_features: [stroke]
      typical_course: Heals over months.
      management: Antithrombotic therapy.
  vertebral_artery_dissection:
    name: Vertebral artery dissection
    synonyms: [vertebral dissection]
    parents: [cervical_artery_dissection]
    icd10: I77.74
    importance: 5
    prevalence: rare
    age: [22, 55]
    course: [hours, days]
    findings:
      nearly_always: [neck artery intramural hematoma]
      usually: [neck pain, occipital headache, vertigo, sudden onset]
      often: [ataxia, nausea, vomiting, nystagmus, cerebellar infarct, unsteadiness, dysarthria, dysmetria, continuous vertigo]
      sometimes: [Horner sign, diplopia, dysphagia, facial numbness, brainstem infarct, hoarseness, crossed neurological signs, falls to one side, headache provoked by neck movement, pain behind the ear, direction-changing nystagmus, neck pain with movement]
      against: [aphasia]
    risk_factors: {neck manipulation: 25, neck trauma: 10, ehlers_danlos_syndrome: 8}
    script:
      epidemiology: Young adults, often after minor trauma.
      pathophysiology: A wall tear sends emboli to the posterior circulation.
      presentation: Days after chiropractic manipulation, a roller coaster ride or a sudden twist of the neck, a young adult has severe pain at the back of the neck and head, then spinning vertigo, vomiting, clumsiness, slurred speech and double vision from a cerebellar or medullary infarct.
      criteria: Mural hematoma on angiography.
      mimics: [carotid_artery_dissection, cervical_strain]
      cant_miss_features: [basilar occlusion]
      typical_course: Usually heals.
      management: Antithrombotic therapy.
  medial_medullary_syndrome:
    name: Medial medullary syndrome
    synonyms: [Dejerine syndrome, medial medullary infarction]
    parents: [brainstem_stroke]
    icd10: G46.3
    importance: 5
    prevalence: very_rare
    age: [50, 85]
    female_share: 0.4
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset, hemiparesis]
      usually: [tongue deviation, impaired vibration or position sense, brainstem infarct, dysarthria, arm weakness, leg weakness]
      often: [hyperreflexia, Babinski sign, crossed neurological signs, high blood pressure, hemisensory loss]
      sometimes: [vertigo, nystagmus, dysphagia]
      against: [aphasia, Horner sign, impaired pain and temperature sense]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: A rare brainstem stroke.
      pathophysiology: Anterior spinal or vertebral branches occlude.
      presentation: An older hypertensive patient suddenly has a weak arm and leg on one side with the face spared, loses vibration and position sense on that side, and the protruded tongue points the other way, toward the infarct in the paramedian medulla.
      criteria: The crossed triad with a medial medullary infarct.
      mimics: [lateral_medullary_syndrome, lacunar_stroke]
      cant_miss_features: [respiratory failure]
      typical_course: Partial recovery.
      management: Acute stroke care.
  lateral_pontine_syndrome:
    name: Lateral pontine syndrome
    synonyms: [anterior inferior cerebellar artery syndrome, AICA stroke, anterior inferior cerebellar artery infarction, anterior inferior cerebellar artery occlusion]
    parents: [brainstem_stroke]
    icd10: G46.3
    importance: 5
    prevalence: very_rare
    age: [50, 85]
    female_share: 0.4
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset]
      usually: [vertigo, facial weakness involving forehead, unilateral hearing loss, ataxia, nystagmus, brainstem infarct, vomiting, impaired pain and temperature sense, horizontal nystagmus]
      often: [facial numbness, Horner sign, dysmetria, crossed neurological signs, tinnitus, altered taste, cerebellar infarct, high blood pressure, dysarthria, hemisensory loss, continuous vertigo, falls to one side, unable to close eye, mouth droops to one side, sudden hearing loss]
      sometimes: [absent corneal reflex, unilateral tinnitus, direction-changing nystagmus]
      against: [hoarseness, aphasia]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: A rare posterior circulation stroke.
      pathophysiology: The anterior inferior cerebellar artery occludes.
      presentation: Sudden vertigo, vomiting and falling to one side come with paralysis of the whole face, deafness, a dry eye and loss of taste on that side, and loss of pain and temperature sense on the same side of the face and the opposite side of the body.
      criteria: A lateral pontine infarct on MRI.
      mimics: [lateral_medullary_syndrome, labyrinthitis]
      cant_miss_features: [basilar occlusion]
      typical_course: Partial recovery.
      management: Acute stroke care.
  weber_syndrome:
    name: Weber syndrome
    synonyms: [medial midbrain syndrome, ventral midbrain syndrome, superior alternating hemiplegia]
    parents: [brainstem_stroke]
    icd10: G46.3
    importance: 5
    prevalence: very_rare
    age: [50, 85]
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset, hemiparesis, third nerve palsy]
      usually: [ptosis, diplopia, brainstem infarct, crossed neurological signs, mydriasis]
      often: [facial weakness sparing forehead, Babinski sign, hyperreflexia, dysarthria, high blood pressure, arm weakness, leg weakness]
      sometimes: [vertical diplopia]
      against: [coma, aphasia, mass effect]
    risk_factors: {essential_hypertension: 3, diabetes_mellitus: 2}
    script:
      epidemiology: A rare stroke.
      pathophysiology: Paramedian midbrain branches occlude.
      presentation: An alert older patient abruptly has a drooping lid and an eye turned down and out with a wide pupil on one side, and weakness of the lower face, arm and leg on the other, from an infarct of the cerebral peduncle.
      criteria: Third nerve palsy with opposite hemiparesis.
      mimics: [uncal_herniation, oculomotor_nerve_palsy]
      cant_miss_features: [basilar occlusion]
      typical_course: Partial recovery.
      management: Acute stroke care.
  locked_in_syndrome:
    name: Locked-in syndrome
    icd10: G83.5
    importance: 5
    prevalence: very_rare
    age: [35, 80]
    course: [hours, days, weeks]
    findings:
      nearly_always: [locked-in state, quadriparesis]
      usually: [brainstem infarct, speech difficulty, dysphagia, bilateral facial weakness, Babinski sign, hyperreflexia, sudden onset, bulbar weakness, clear sensorium]
      often: [cerebral artery occlusion, ophthalmoplegia, mechanical ventilation, mutism, miosis]
      sometimes: [central pontine lesion, vertigo, pseudobulbar affect]
      against: [vertical gaze palsy, areflexia]
    risk_factors: {basilar_artery_occlusion: 30, essential_hypertension: 2, rapid sodium rise: 10}
    script:
      epidemiology: Usually follows basilar occlusion.
      pathophysiology: Motor tracts are cut in the pons with arousal spared.
      presentation: The patient lies unable to move the limbs or face, speak or swallow, yet is awake and understands everything, answering questions by blinking or looking up and down. Horizontal gaze is lost, sensation and the EEG are normal, and the ventral pons is destroyed.
      criteria: Preserved awareness with quadriplegia and anarthria.
      mimics: [persistent_vegetative_state, guillain_barre_syndrome]
      cant_miss_features: [being mistaken for coma]
      typical_course: Mostly permanent.
      management: Supportive care and communication aids.
  thalamic_stroke:
    name: Thalamic stroke
    synonyms: [thalamic infarction, thalamic infarct]
    parents: [ischemic_stroke]
    icd10: I63.81
    importance: 5
    prevalence: rare
    age: [50, 88]
    course: [minutes, hours, days]
    findings:
      nearly_always: [sudden onset, thalamic lesion]
      usually: [hemisensory loss, numbness, paresthesia, high blood pressure, lacunar infarct]
      often: [facial numbness, arm numbness, leg numbness, contralateral body sensory loss only, impaired pain and temperature sense, impaired vibration or position sense]
      sometimes: [drowsiness, memory loss, ataxia, vertical gaze palsy, anterograde amnesia, deficit noticed on waking]
      against: [hemispatial neglect, intracranial hemorrhage on imaging]
    risk_factors: {essential_hypertension: 4, diabetes_mellitus: 2, smoking: 2}
    script:
      epidemiology: Common among small vessel strokes.
      pathophysiology: A thalamic perforator occludes.
      presentation: A hypertensive patient suddenly goes numb and tingly over one entire side, face, arm, trunk and leg, splitting at the midline, with every kind of sensation reduced but strength, speech and visual fields normal. MRI shows a small infarct in the opposite thalamus.
      criteria: A thalamic infarct on MRI.
      mimics: [transient_ischemic_attack, multiple_sclerosis]
      cant_miss_features: [top of the basilar embolus]
      typical_course: May give way to central pain.
      management: Acute stroke care.
  central_post_stroke_pain:
    name: Central post-stroke pain
    synonyms: [thalamic pain syndrome, Dejerine-Roussy syndrome, thalamic syndrome]
    icd10: G89.0
    importance: 2
    prevalence: rare
    age: [50, 85]
    course: [weeks, months]
    needs: [stroke, thalamic lesion]
    findings:
      nearly_always: [neuropathic pain]
      usually: [allodynia, hemisensory loss, thalamic lesion, paresthesia, impaired pain and temperature sense, limb pain, constant symptoms]
      often: [worse with cold, numbness, severe pain, sleep disturbance]
      sometimes: [hemiparesis, depressed mood, facial pain, ataxia, lacunar infarct]
      against: [joint swelling]
    risk_factors: {stroke: 30, essential_hypertension: 2}
    script:
      epidemiology: Follows about one stroke in twelve.
      pathophysiology: Damaged sensory pathways become overactive.
      presentation: Weeks to months after a stroke that left one side numb, the same side begins to burn, with sharp paroxysms of pain set off by light touch, clothing or cold. Sensation remains dulled there, and imaging shows an old lesion in the opposite thalamus.
      criteria: Neuropathic pain in the territory of a stroke.
      mimics: [complex_regional_pain_syndrome]
      cant_miss_features: [new stroke]
      typical_course: Chronic.
      management: Amitriptyline, lamotrigine or gabapentinoids.
  watershed_infarction:
    name: Watershed infarction
    synonyms: [watershed stroke, border zone infarction, watershed cerebral infarct]
    parents: [ischemic_stroke]
    icd10: I63.89
    importance: 5
    prevalence: rare
    age: [55, 88]
    course: [hours, days]
    findings:
      nearly_always: [border zone infarcts]
      usually: [proximal muscle weakness, arm weakness, recent hypotensive episode, focal neurological deficit, arterial stenosis on imaging]
      often: [confusion, hypotension, carotid narrowing on imaging, leg weakness, aphasia, hyperreflexia]
      sometimes: [cortical blindness, visuospatial impairment, syncope, seizure, homonymous hemianopia]
      against: [intracranial hemorrhage on imaging]
    risk_factors: {cardiac arrest: 10, cardiac surgery: 10, carotid_artery_stenosis: 8}
    script:
      epidemiology: Follows severe hypotension.
      pathophysiology: Flow fails at the ends of arterial territories.
      presentation: After shock, cardiac arrest or heart surgery, the patient wakes with weakness of both shoulders and hips while hands, feet and face are spared, or with trouble seeing and finding words. Imaging shows bilateral wedge-shaped infarcts between the major arterial territories.
      criteria: Border zone infarcts on MRI.
      mimics: [anoxic_brain_injury, central_cord_syndrome]
      cant_miss_features: [ongoing shock]
      typical_course: Variable recovery.
      management: Restore perfusion and treat carotid disease.
  cerebral_vasospasm:
    name: Vasospasm after subarachnoid hemorrhage
    synonyms: [delayed cerebral ischemia, post-subarachnoid hemorrhage vasospasm]
    icd10: I67.848
    importance: 5
    prevalence: rare
    age: [35, 75]
    female_share: 0.6
    course: [hours, days]
    needs: [subarachnoid_hemorrhage, subarachnoid blood, intracranial_aneurysm]
    findings:
      usually: [segmental cerebral vasoconstriction, focal neurological deficit, altered mental status, recent hospitalization, subarachnoid blood, arterial stenosis on imaging]
      often: [hemiparesis, arm weakness, leg weakness, aphasia, drowsiness, headache, brain infarct on imaging, facial weakness, neurosurgery]
      sometimes: [sodium low, low-grade fever, middle cerebral territory infarct, worsening after initial improvement]
    risk_factors: {subarachnoid_hemorrhage: 50, smoking: 2}
    script:
      epidemiology: Affects a third after aneurysm rupture.
      pathophysiology: Blood breakdown products constrict arteries.
      presentation: Three to fourteen days after a ruptured aneurysm has been clipped or coiled, a recovering patient becomes drowsy and confused with new weakness or aphasia. CT shows no fresh bleeding or hydrocephalus, and transcranial Doppler shows high velocities in narrowed arteries.
      criteria: A delayed deficit with arterial narrowing.
      mimics: [hydrocephalus, subarachnoid_hemorrhage]
      cant_miss_features: [infarction]
      typical_course: Peaks at one week.
      management: Nimodipine, induced hypertension and angioplasty.
  cerebral_cavernous_malformation:
    name: Cerebral cavernous malformation
    synonyms: [cavernoma, cerebral cavernous angioma, cerebral cavernous hemangioma]
    icd10: Q28.3
    importance: 3
    prevalence: rare
    age: [15, 55]
    course: [days, weeks, months]
    findings:
      nearly_always: [popcorn brain lesion]
      often: [seizure, focal seizure, headache, incidental finding, recurrent seizures, brain mass, multiple brain lesions]
      sometimes: [intraparenchymal hemorrhage, focal neurological deficit, diplopia, similar illness in family, intracranial calcifications, hemiparesis, cortical microbleeds]
      against: [tangle of brain vessels, fever]
    risk_factors: {radiation therapy: 3}
    script:
      epidemiology: Found in one in two hundred people.
      pathophysiology: Low-flow vascular caverns leak repeatedly.
      presentation: A young adult has a first seizure, headaches or a small brain bleed. MRI shows a well-defined popcorn or mulberry lesion of mixed signal with a dark hemosiderin rim, invisible on angiography, made of dilated thin-walled channels with no brain between them.
      criteria: Typical MRI.
      mimics: [cerebral_arteriovenous_malformation, low_grade_glioma]
      cant_miss_features: [brainstem bleeding]
      typical_course: Often quiet.
      management: Observation or resection.
  carotid_cavernous_fistula:
    name: Carotid-cavernous fistula
    synonyms: [caroticocavernous fistula, carotid-cavernous sinus fistula]
    icd10: I67.1
    importance: 4
    prevalence: very_rare
    age: [20, 80]
    course: [days, weeks]
    findings:
      usually: [orbital bruit, proptosis, chemosis, unilateral red eye, raised intraocular pressure]
      often: [pulsatile tinnitus, diplopia, headache, sixth nerve palsy, ophthalmoplegia, eye pain, blurred vision, eyelid swelling, third nerve palsy]
      sometimes: [dilated retinal veins, ptosis, horizontal diplopia, fourth nerve palsy]
      against: [fever]
    risk_factors: {head trauma: 15, basilar_skull_fracture: 15}
    script:
      epidemiology: Follows trauma, or arises in older women.
      pathophysiology: Carotid blood shunts into the cavernous sinus.
      presentation: Weeks after a head injury, one eye becomes red, swollen and bulging and pulsates with the heartbeat, with double vision and a whooshing noise in the head. The conjunctival vessels are corkscrew shaped and a bruit is heard over the orbit.
      criteria: The shunt on angiography.
      mimics: [cavernous_sinus_thrombosis, thyroid_eye_disease]
      cant_miss_features: [vision loss]
      typical_course: Direct fistulas progress.
      management: Endovascular closure.
  cadasil:
    name: CADASIL
    synonyms: [cerebral autosomal dominant arteriopathy with subcortical infarcts and leukoencephalopathy]
    icd10: I67.850
    importance: 3
    prevalence: very_rare
    age: [30, 60]
    course: [years]
    findings:
      nearly_always: [white matter lesions]
      usually: [anterior temporal white matter lesions, lacunar infarct, similar illness in family, cognitive impairment, family stroke]
      often: [recurrent headaches, visual aura, transient neurological deficit, depressed mood, apathy, executive dysfunction, stepwise course, hemiparesis, family dementia, stroke, progressive cognitive decline]
      sometimes: [cortical microbleeds, seizure, low cognitive screening score, pseudobulbar affect, relapsing neurological episodes]
      against: [csf_oligoclonal_bands positive]
    script:
      epidemiology: The commonest inherited stroke disorder.
      pathophysiology: NOTCH3 variants thicken small arteries.
      presentation: An adult without vascular risk factors has migraine with aura, then repeated small strokes in the forties, depression and early dementia, as a parent did. MRI shows confluent white matter change reaching the anterior temporal poles and external capsules.
      criteria: Genetic testing.
      mimics: [multiple_sclerosis, vascular_dementia]
      cant_miss_features: [stroke]
      typical_course: Stepwise decline.
      management: Risk factor control and counseling.
  anoxic_brain_injury:
    name: Anoxic brain injury
    synonyms: [hypoxic-ischemic brain injury, anoxic encephalopathy, hypoxic brain injury, postanoxic encephalopathy, global cerebral ischemia]
    parents: [encephalopathy]
    icd10: G93.1
    importance: 5
    prevalence: uncommon
    age: [5, 85]
    course: [hours, days]
    needs: [cardiac arrest, submersion, severe hypoxemia, shock, apnea]
    findings:
      nearly_always: [altered mental status]
      usually: [coma, cardiac arrest, mechanical ventilation, EEG slowing]
      often: [loss of gray-white differentiation, myoclonus, poorly reactive pupil, abnormal posturing, seizure, lactate high, absent corneal reflex, Babinski sign, anterograde amnesia, recent hypotensive episode]
      sometimes: [memory loss, basal ganglia lesions, cortical blindness, border zone infarcts, absent gag reflex]
    risk_factors: {submersion: 10, opioid_overdose: 5}
    script:
      epidemiology: The main cause of death after resuscitation.
      pathophysiology: Neurons die within minutes without oxygen.
      presentation: After resuscitation from cardiac arrest, drowning or hanging, the patient fails to wake, with sluggish pupils, posturing and myoclonic jerks. CT shows diffuse swelling with loss of gray-white differentiation; survivors have amnesia from necrosis of the hippocampus.
      criteria: Persistent encephalopathy after global hypoxia.
      mimics: [brain_death, nonconvulsive_status_epilepticus]
      cant_miss_features: [seizures]
      typical_course: Ranges from recovery to brain death.
      management: Temperature control and delayed prognostication.
