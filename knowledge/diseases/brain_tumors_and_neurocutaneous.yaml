format: 1
category: neurology
findings:
  pseudopalisading necrosis: {by: tissue_biopsy, rate: very_rare, wordings: [pseudopalisading, microvascular proliferation necrosis, butterfly glioma/lesion, mass crossing corpus callosum]}
  nonenhancing brain mass: {is: brain mass, rate: very_rare, wordings: [non-enhancing/nonenhancing frontal/temporal mass/lesion]}
  dural tail: {is: extra-axial mass, rate: rare, wordings: [dural-based/dura-based mass, parasagittal/falcine mass, whorled meningothelial cells]}
  gray-white junction lesions: {is: multiple brain lesions, rate: rare, wordings: [lesions/masses gray-white junction, multiple enhancing masses brain]}
  Homer Wright rosettes: {by: tissue_biopsy, rate: very_rare, wordings: [Homer-Wright, neuroblastic rosettes]}
  cerebellar vermis mass: {is: posterior fossa mass, rate: very_rare, wordings: [midline cerebellar mass, vermis tumor]}
  cyst with mural nodule: {is: brain mass, rate: very_rare, wordings: [cystic mass enhancing nodule, mural nodule cerebellum/cerebellar]}
  Rosenthal fibers: {by: tissue_biopsy, rate: very_rare, wordings: [eosinophilic corkscrew fibers, hair-like glial processes, pink corkscrew fibers, hairlike processes, eosinophilic corkscrew processes/fibers]}
  fourth ventricle mass: {is: posterior fossa mass, rate: very_rare, wordings: [fourth/4th ventricle tumor, perivascular pseudorosettes, ependymal rosettes]}
  calcified suprasellar cyst: {is: sellar mass, rate: very_rare, wordings: [suprasellar calcification/calcified, cystic suprasellar mass, motor/machine oil fluid]}
  pineal mass: {is: brain mass, rate: very_rare, wordings: [pineal region tumor/lesion, mass compressing tectum/colliculi]}
  periventricular enhancing mass: {is: brain mass, rate: very_rare, wordings: [homogeneously enhancing periventricular, EBV DNA CSF, enhancing mass abutting/adjacent ventricle, Epstein-Barr DNA CSF, enhancing lesion/mass periventricular]}
  sunsetting eyes: {by: eye_exam, rate: very_rare, wordings: [setting sun sign/eyes, sunset eyes/sign, eyes driven/deviated/fixed downward, white/sclera showing/visible above iris infant]}
  neurofibromas: {is: skin nodule, rate: rare, wordings: [neurofibroma, multiple soft fleshy/flesh-colored nodules, rubbery skin nodules buttonhole, soft fleshy/rubbery bumps/papules skin, soft bumps/nodules pushed/invaginate skin]}
  bilateral vestibular schwannomas: {is: cerebellopontine angle mass, rate: very_rare, wordings: [bilateral acoustic neuromas, bilateral cerebellopontine masses]}
  facial angiofibromas: {is: papules, rate: very_rare, wordings: [adenoma sebaceum, angiofibromas cheeks/nose, red papules/bumps nose cheeks seizures, fibrous papules cheeks]}
  shagreen patch: {is: skin plaques, rate: very_rare, wordings: [leathery/orange-peel patch lower back, shagreen, rough/dimpled/pebbly/leathery plaque lower-back/lumbar/lumbosacral, flesh-colored/skin-colored plaque lower-back/lumbar/lumbosacral, connective tissue nevus]}
  cortical tubers: {by: brain_mri, rate: very_rare, wordings: [subependymal nodules, subependymal giant cell, cortical hamartomas, calcified nodules ventricle walls/lining]}
  leptomeningeal angioma: {by: brain_mri, rate: very_rare, wordings: [tram-track/tramline/gyriform calcification cortex/cortical/brain, leptomeningeal angiomatosis, leptomeningeal vascular malformation, parallel/curvilinear/serpentine calcifications cortex/cortical]}
  hemangioblastoma: {by: brain_mri, rate: very_rare, wordings: [hemangioblastomas, retinal angioma/angiomatosis, retinal capillary hemangioma]}
  toe walking: {is: abnormal gait, rate: rare, wordings: [scissoring legs, scissor gait, stands tiptoe, legs cross held upright, =walks toes/tiptoes, walks tiptoes/tiptoe]}
  oligodendroglial histology: {by: [tissue_biopsy], rate: very_rare, wordings: [1p 19q codeletion, chicken-wire capillaries/vasculature, oligodendrocytes perinuclear halos, round nuclei clear halos, delicate branching capillaries]}
  GFAP positive tumor: {by: [tissue_biopsy], rate: very_rare, wordings: [GFAP, glial fibrillary acidic protein]}
  bone thickening over tumor: {by: [head_ct], rate: very_rare, wordings: [hyperostosis skull/overlying/adjacent, calvarial hyperostosis]}
  internal auditory canal mass: {is: [cerebellopontine angle mass], rate: very_rare, wordings: [mass/tumor/enhancement internal auditory/acoustic canal/meatus, ice cream cone, Antoni A, Verocay bodies]}
  optic pathway glioma: {by: [brain_mri], rate: very_rare, wordings: [optic glioma, optic nerve glioma/tumor, sphenoid wing dysplasia]}
  cardiac rhabdomyoma: {is: [intracardiac mass], rate: very_rare, wordings: [rhabdomyoma, rhabdomyomas]}
  rapid head growth: {is: [macrocephaly], rate: very_rare, wordings: [head circumference crossing/increasing percentiles/rapidly, split/splayed/separated sutures, prominent/dilated scalp veins]}
  early hand preference: {by: [history], rate: very_rare, wordings: [hand preference/dominance infant/months, persistent fisting, uses only one hand]}
  expansile pontine mass: {is: brain mass, rate: very_rare, wordings: [pontine/pons/brainstem mass/tumor/expansion, enlarged pons encasing basilar, H3 K27M]}
  third ventricle cyst: {by: head_ct, rate: very_rare, wordings: [hyperdense mass/cyst foramen Monro, cyst/mass roof third ventricle, lesion foramen Monro]}
  cystic fourth ventricle: {by: brain_mri, rate: very_rare, wordings: [cystic dilation fourth ventricle, absent/hypoplastic/agenesis/hypoplasia vermis, enlarged posterior fossa]}
  frond-like ventricular mass: {is: brain mass, rate: very_rare, wordings: [cauliflower/lobulated/papillary intraventricular mass, enhancing mass lateral ventricle, choroid plexus mass]}
  ungual fibromas: {by: [skin_exam], rate: very_rare, wordings: [periungual/subungual fibromas, Koenen tumors, fleshy growths beside/around/under nails/toenails/fingernails]}
families:
  glioma: {name: Glioma, synonyms: [glial tumor], parents: [brain_tumor]}
  astrocytoma: {name: Astrocytoma, synonyms: [astrocytic tumor], parents: [glioma]}
diseases:
  glioblastoma:
    name: Glioblastoma
    synonyms: [glioblastoma multiforme, GBM, grade 4 astrocytoma]
    parents: [brain_tumor, cancer, astrocytoma]
    icd10: C71.9
    importance: 4
    prevalence: uncommon
    age: [45, 82]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [headache, progressive headache, ring-enhancing brain lesion, brain edema on imaging, mass effect, pseudopalisading necrosis, focal neurological deficit, progressive course, solitary brain lesion]
      often: [morning headache, hemiparesis, seizure, personality change, confusion, nausea, vomiting, memory loss, papilledema, headache worse lying down, GFAP positive tumor, raised intracranial pressure]
      sometimes: [aphasia, homonymous hemianopia, headache worse with straining, headache waking from sleep, blurred vision, drowsiness, unsteadiness, focal seizure, word-finding difficulty, Babinski sign, facial weakness, fatigue, pronator drift, hand weakness, worse in the morning, postictal state, progressive cognitive decline, expressive aphasia, receptive aphasia, hemispatial neglect, facial weakness sparing forehead, hemisensory loss, intraparenchymal hemorrhage, multiple brain lesions, morning vomiting, corpus callosum lesion, executive dysfunction, headache most days, mouth droops to one side, rhythmic jerking of one limb]
      against: [fever]
    script:
      epidemiology: The commonest malignant primary brain tumor.
      pathophysiology: Astrocytic cells infiltrate and outgrow their blood supply.
      presentation: An older adult has weeks of worsening headaches on waking with vomiting, a change in personality, one-sided weakness or a first seizure; MRI shows an irregular ring-enhancing mass with a necrotic center crossing the corpus callosum.
      criteria: Histology with necrosis or vascular proliferation.
      mimics: [brain_metastases, brain_abscess, primary_cns_lymphoma]
      cant_miss_features: [herniation]
      typical_course: Median survival is 15 months.
      management: Resection, radiation and temozolomide.
  low_grade_glioma:
    name: Low-grade glioma
    synonyms: [diffuse astrocytoma, low-grade astrocytoma, diffuse low-grade glioma]
    parents: [brain_tumor, glioma]
    icd10: C71.9
    importance: 4
    prevalence: rare
    age: [22, 55]
    female_share: 0.43
    course: [minutes, months, years]
    findings:
      nearly_always: [brain mass]
      usually: [seizure, nonenhancing brain mass]
      often: [focal seizure, headache, intracranial calcifications, recurrent seizures, generalized tonic-clonic seizure, oligodendroglial histology, GFAP positive tumor]
      sometimes: [personality change, memory loss, hemiparesis, word-finding difficulty, morning headache, incidental finding, mass effect, progressive headache, papilledema, cognitive impairment, postictal state, mild dull headache, visual field defect, rhythmic jerking of one limb]
      against: [fever, ring-enhancing brain lesion]
    script:
      epidemiology: Young and middle-aged adults.
      pathophysiology: IDH-mutant glial cells infiltrate slowly.
      presentation: A healthy adult in the thirties has a first seizure; MRI shows a nonenhancing, often calcified frontal lobe mass, and biopsy round nuclei with clear halos like fried eggs and chicken-wire capillaries.
      criteria: Histology and molecular typing.
      mimics: [glioblastoma, focal_epilepsy]
      cant_miss_features: [new enhancement]
      typical_course: Transforms over years.
      management: Resection, then surveillance or adjuvant therapy.
  meningioma:
    name: Meningioma
    synonyms: [intracranial meningioma]
    parents: [brain_tumor]
    icd10: D32.9
    importance: 3
    prevalence: uncommon
    age: [40, 82]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [extra-axial mass]
      usually: [dural tail, gradual onset, headache]
      often: [seizure, progressive headache, incidental finding, psammoma bodies, focal neurological deficit, intracranial calcifications, mass effect, brain edema on imaging, progressive course]
      sometimes: [leg weakness, personality change, loss of smell, gradual vision loss, papilledema, hemiparesis, memory loss, bone thickening over tumor, focal seizure, hyperreflexia, Babinski sign, apathy, proptosis, asymptomatic, morning headache, mild dull headache, headache waking from sleep, headache worse with straining, raised intracranial pressure, postictal state, progressive cognitive decline, cranial nerve palsy, pronator drift, posterior fossa mass, cerebellopontine angle mass, meningeal enhancement, executive dysfunction, word-finding difficulty, headache most days, bumps into things, visual field defect, rhythmic jerking of one limb]
      rarely: [homonymous hemianopia, bitemporal hemianopia, optic disc pallor]
      against: [fever]
    risk_factors: {head and neck radiotherapy: 6, neurofibromatosis_type_2: 30, progestin: 2, radiation exposure: 3}
    script:
      epidemiology: The commonest primary intracranial tumor, mostly in women.
      pathophysiology: Arachnoid cap cells grow and compress the brain.
      presentation: A middle-aged woman has slowly worsening headaches, a seizure or a weak leg, or no symptoms; imaging shows a round, evenly enhancing mass attached to the dura with a tail, and histology shows whorls and laminated calcifications.
      criteria: Typical imaging or histology.
      mimics: [brain_metastases, glioblastoma]
      cant_miss_features: [optic nerve compression]
      typical_course: Grows slowly.
      management: Observation, resection or radiosurgery.
  brain_metastases:
    name: Brain metastases
    synonyms: [cerebral metastases, metastatic brain tumor, brain metastasis, secondary brain tumor, metastatic brain cancer, intracranial metastases, metastatic brain disease]
    parents: [brain_tumor, cancer]
    icd10: C79.31
    importance: 4
    prevalence: uncommon
    age: [45, 82]
    course: [days, weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [multiple brain lesions, brain edema on imaging, headache, gray-white junction lesions, progressive course]
      often: [ring-enhancing brain lesion, hemiparesis, confusion, seizure, weight loss, nausea, vomiting, morning headache, progressive headache, mass effect, focal neurological deficit, raised intracranial pressure, solitary brain lesion]
      sometimes: [ataxia, papilledema, aphasia, personality change, lung mass, cough, focal seizure, memory loss, visual field defect, unsteadiness, lethargy, intraparenchymal hemorrhage, headache waking from sleep, headache worse lying down, headache worse with straining, postictal state, expressive aphasia, facial weakness sparing forehead, pronator drift, posterior fossa mass, morning vomiting, word-finding difficulty, headache most days, mild dull headache, homonymous hemianopia, rhythmic jerking of one limb]
      against: [fever]
    risk_factors: {lung_cancer: 25, breast_cancer: 10, melanoma: 20, renal_cell_carcinoma: 10, smoking: 2.5, cancer: 8}
    script:
      epidemiology: The commonest brain tumors of adults.
      pathophysiology: Tumor emboli lodge at the gray-white junction.
      presentation: A smoker or a patient with lung, breast or kidney cancer or melanoma develops headaches, a seizure, confusion or weakness over weeks; MRI shows several round, well-circumscribed enhancing lesions with a lot of edema.
      criteria: Typical imaging with known cancer, or biopsy.
      mimics: [glioblastoma, brain_abscess]
      cant_miss_features: [herniation]
      typical_course: Survival is often months.
      management: Dexamethasone, radiation and selected surgery.
  vestibular_schwannoma:
    name: Vestibular schwannoma
    synonyms: [acoustic neuroma, acoustic neurinoma, acoustic schwannoma, acoustic neurilemmoma, vestibular neurilemmoma, eighth nerve schwannoma]
    parents: [brain_tumor]
    icd10: D33.3
    importance: 3
    prevalence: uncommon
    age: [35, 75]
    course: [months, years]
    findings:
      nearly_always: [hearing loss, cerebellopontine angle mass]
      usually: [unilateral hearing loss, sensorineural hearing loss, progressive hearing loss, unilateral tinnitus, unsteadiness, gradual onset, internal auditory canal mass]
      often: [dizziness, ear fullness, high frequency hearing loss, difficulty hearing in noise]
      sometimes: [facial numbness, absent corneal reflex, vertigo, headache, facial weakness, ataxia, spindle cells, nystagmus, sudden hearing loss, falls to one side, abnormal head impulse test, altered taste, episodic vertigo, facial weakness involving forehead, horizontal nystagmus]
      against: [conductive hearing loss, ear discharge]
    risk_factors: {neurofibromatosis_type_2: 40}
    script:
      epidemiology: Middle-aged adults.
      pathophysiology: Schwann cells of the vestibular nerve proliferate.
      presentation: Hearing fades in one ear over years, noticed on the telephone, with ringing in that ear and vague imbalance, and later a numb cheek; MRI shows an enhancing mass in the internal auditory canal, positive for S-100.
      criteria: Contrast MRI.
      mimics: [meniere_disease, presbycusis, meningioma]
      cant_miss_features: [brainstem compression]
      typical_course: Grows slowly.
      management: Observation, radiosurgery or resection.
  medulloblastoma:
    name: Medulloblastoma
    synonyms: [cerebellar medulloblastoma]
    parents: [brain_tumor, cancer]
    icd10: C71.6
    importance: 5
    prevalence: rare
    age: [2, 14]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [posterior fossa mass]
      usually: [headache, vomiting, ataxic gait, morning headache, cerebellar vermis mass, ventriculomegaly, papilledema, small round blue cells, raised intracranial pressure]
      often: [morning vomiting, lethargy, Homer Wright rosettes, nystagmus, recurrent falls, clumsiness, irritability, progressive headache, nausea, unsteadiness, fourth ventricle mass, mass effect, recurrent vomiting]
      sometimes: [diplopia, sixth nerve palsy, dysmetria, macrocephaly, torticollis, headache waking from sleep, back pain, declining school or work performance, headache worse lying down, headache worse with straining, intention tremor, dysdiadochokinesia, projectile vomiting, tonsillar descent, compensatory head tilt, horizontal nystagmus]
      against: [fever]
    script:
      epidemiology: The commonest malignant brain tumor of children.
      pathophysiology: An embryonal vermis tumor blocks the fourth ventricle.
      presentation: A young child has weeks of early morning headaches and vomiting and a wide, wobbly walk with falls; imaging shows a solid midline cerebellar mass with hydrocephalus and sometimes drop metastases along the spine.
      criteria: Histology.
      mimics: [pilocytic_astrocytoma, ependymoma]
      cant_miss_features: [acute hydrocephalus]
      typical_course: Seven in ten are cured.
      management: Resection, craniospinal radiation and chemotherapy.
  pilocytic_astrocytoma:
    name: Pilocytic astrocytoma
    synonyms: [juvenile pilocytic astrocytoma, cerebellar astrocytoma]
    parents: [brain_tumor, astrocytoma]
    icd10: C71.9
    importance: 4
    prevalence: rare
    age: [4, 20]
    course: [weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [posterior fossa mass, cyst with mural nodule, Rosenthal fibers, headache, vomiting, ataxia]
      often: [dysmetria, morning headache, papilledema, clumsiness, ventriculomegaly, nystagmus, intention tremor, GFAP positive tumor, nausea, ataxic gait, progressive headache, raised intracranial pressure, mass effect]
      sometimes: [vision loss, diplopia, morning vomiting, dysdiadochokinesia, lethargy, torticollis, headache waking from sleep, headache worse lying down, projectile vomiting, falls to one side, compensatory head tilt, visual field defect]
    risk_factors: {neurofibromatosis_type_1: 15}
    script:
      epidemiology: The commonest brain tumor of children.
      pathophysiology: A circumscribed glioma driven by BRAF.
      presentation: A schoolchild has months of headaches, vomiting and clumsiness of one arm and leg; MRI shows a cyst with an enhancing nodule in a cerebellar hemisphere, with hair-like GFAP-positive cells on biopsy.
      criteria: Histology.
      mimics: [medulloblastoma, ependymoma]
      cant_miss_features: [hydrocephalus]
      typical_course: Usually cured.
      management: Resection.
  ependymoma:
    name: Ependymoma
    synonyms: [posterior fossa ependymoma]
    parents: [brain_tumor, glioma]
    icd10: C71.9
    importance: 4
    prevalence: very_rare
    age: [1, 18]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [fourth ventricle mass, headache, vomiting, ventriculomegaly]
      often: [ataxia, papilledema, lethargy, morning headache, irritability, intracranial calcifications, GFAP positive tumor, nausea, ataxic gait, progressive headache, raised intracranial pressure, morning vomiting]
      sometimes: [torticollis, cranial nerve palsy, macrocephaly, neck pain, nystagmus, diplopia, failure to thrive, headache waking from sleep, projectile vomiting, compensatory head tilt]
    script:
      epidemiology: Young children.
      pathophysiology: Ependymal cells of the fourth ventricle proliferate.
      presentation: A small child has persistent vomiting, headache and unsteadiness with a head tilt; a mass fills the fourth ventricle and squeezes out of its foramina, with tumor cells arranged around vessels.
      criteria: Histology.
      mimics: [medulloblastoma, pilocytic_astrocytoma]
      cant_miss_features: [hydrocephalus]
      typical_course: Often recurs locally.
      management: Resection and radiation.
  craniopharyngioma:
    name: Craniopharyngioma
    synonyms: [Rathke pouch tumor]
    parents: [brain_tumor]
    icd10: D44.4
    importance: 4
    prevalence: rare
    age: [4, 60]
    course: [months, years]
    findings:
      nearly_always: [sellar mass]
      usually: [calcified suprasellar cyst, headache, visual disturbance]
      often: [bitemporal hemianopia, short stature, slow growth, peripheral vision loss, vomiting, fatigue, insulin_like_growth_factor_1 low, intracranial calcifications, bumps into things]
      sometimes: [polyuria, excessive thirst, weight gain, amenorrhea, papilledema, prolactin high, central hypothyroid pattern, delayed bone age, late puberty, ventriculomegaly, optic disc pallor, low libido, cortisol low, cold intolerance, morning headache, progressive headache, raised intracranial pressure, morning vomiting, secondary amenorrhea, primary amenorrhea, galactorrhea, sparse body hair]
    script:
      epidemiology: Children of 5 to 14 and older adults.
      pathophysiology: Remnants of Rathke pouch compress the chiasm and pituitary.
      presentation: A child with headaches has stopped growing, is late in puberty, drinks constantly and bumps into things at the sides; imaging shows a calcified cystic mass above the sella, holding oily fluid with cholesterol crystals.
      criteria: Imaging and histology.
      mimics: [nonfunctioning_pituitary_adenoma, prolactinoma]
      cant_miss_features: [adrenal failure, visual loss]
      typical_course: Benign but recurrent.
      management: Surgery, radiation and hormone replacement.
  pineal_tumor:
    name: Pineal tumor
    synonyms: [pinealoma, pineal germinoma, pineal gland tumor, pineal region tumor, pineal neoplasm]
    parents: [brain_tumor]
    icd10: D44.5
    importance: 4
    prevalence: very_rare
    age: [8, 30]
    female_share: 0.2
    course: [weeks, months]
    findings:
      nearly_always: [pineal mass]
      usually: [headache, vertical gaze palsy, ventriculomegaly, vomiting]
      often: [light-near dissociation, papilledema, diplopia, nystagmus, nausea, lethargy, progressive headache, raised intracranial pressure]
      sometimes: [ataxia, human_chorionic_gonadotropin high, polyuria, lid lag, insomnia, early puberty, alpha_fetoprotein high, blurred vision, intracranial calcifications, excessive thirst, morning vomiting, vertical diplopia]
    script:
      epidemiology: Adolescent boys.
      pathophysiology: A germ cell tumor presses on the tectum and aqueduct.
      presentation: A teenage boy has headaches and vomiting and cannot look up; the pupils constrict for near objects but not to light, the eyes jerk inward on attempted upgaze, and puberty may be early.
      criteria: Imaging with markers or biopsy.
      mimics: [craniopharyngioma, hydrocephalus]
      cant_miss_features: [acute hydrocephalus]
      typical_course: Germinomas are highly curable.
      management: CSF diversion and radiation.
  primary_cns_lymphoma:
    name: Primary central nervous system lymphoma
    synonyms: [primary CNS lymphoma, cerebral lymphoma, PCNSL]
    parents: [brain_tumor, non_hodgkin_lymphoma]
    icd10: C83.390
    importance: 4
    prevalence: rare
    age: [35, 80]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [periventricular enhancing mass, confusion, focal neurological deficit, atypical lymphoid infiltrate, progressive course, solitary brain lesion]
      often: [headache, personality change, memory loss, hemiparesis, ring-enhancing brain lesion, csf_protein high, lethargy, brain edema on imaging, sheets of large B cells, progressive headache, progressive cognitive decline, mass effect, Epstein-Barr virus DNA detected, corpus callosum lesion, csf_white_blood_cells high]
      sometimes: [seizure, CD4 below 50, floaters, weight loss, response to steroids, multiple brain lesions, aphasia, ataxia, vomiting, blurred vision, rapidly progressive dementia, cranial nerve palsy, basal ganglia lesions, apathy, visual field defect, homonymous hemianopia, vitreous haze]
    risk_factors: {hiv_infection: 30, organ transplant: 15, immunocompromised: 6}
    script:
      epidemiology: Advanced HIV, transplant recipients and the elderly.
      pathophysiology: Large B cells, often EBV-driven, grow around cerebral vessels.
      presentation: An elderly person, or one with AIDS or a transplant, has weeks of confusion, personality change, headache and weakness, with a solitary enhancing mass beside the ventricles that does not shrink on toxoplasmosis treatment but melts with steroids; biopsy shows large B cells cuffing the vessels.
      criteria: Stereotactic biopsy.
      mimics: [cerebral_toxoplasmosis, glioblastoma]
      cant_miss_features: [herniation]
      typical_course: Aggressive.
      management: High-dose methotrexate.
  hydrocephalus:
    name: Hydrocephalus
    synonyms: [obstructive hydrocephalus, congenital hydrocephalus, noncommunicating hydrocephalus, water on the brain]
    icd10: G91.9
    importance: 5
    prevalence: uncommon
    age: [0, 12]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [ventriculomegaly]
      usually: [vomiting, macrocephaly, irritability, lethargy, raised intracranial pressure]
      often: [bulging fontanelle, sunsetting eyes, poor feeding, headache, developmental delay, papilledema, rapid head growth, drowsiness, headache worse lying down, progressive headache]
      sometimes: [sixth nerve palsy, spasticity, seizure, bradycardia, high-pitched cry, frontal bossing, hyperreflexia, large fontanelle, vertical gaze palsy, abnormal gait, nausea, morning headache, diplopia, headache waking from sleep, headache worse with straining, projectile vomiting, morning vomiting]
      against: [fever]
    risk_factors: {ventricular shunt: 30, born preterm: 5, meningitis: 5, spina_bifida: 20, neonatal_intraventricular_hemorrhage: 15}
    script:
      epidemiology: Infants after hemorrhage, infection or malformation, and anyone with a shunt.
      pathophysiology: CSF flow or absorption is blocked.
      presentation: A baby's head grows rapidly across percentiles, with a tense fontanelle, split sutures, prominent scalp veins, downturned eyes, vomiting and sleepiness; an older child or one with a blocked shunt has headache and drowsiness.
      criteria: Enlarged ventricles with raised pressure.
      mimics: [medulloblastoma, bacterial_meningitis]
      cant_miss_features: [bradycardia, coma]
      typical_course: Progressive.
      management: Shunt or third ventriculostomy.
  neurofibromatosis_type_1:
    name: Neurofibromatosis type 1
    synonyms: [von Recklinghausen disease, NF1, neurofibromatosis 1, peripheral neurofibromatosis, neurofibromatosis type I]
    wordings: [NF1]
    parents: [neurofibromatosis]
    icd10: Q85.01
    importance: 3
    prevalence: uncommon
    age: [1, 30]
    course: [years]
    findings:
      nearly_always: [cafe-au-lait macules]
      usually: [axillary freckling, neurofibromas, Lisch nodules, onset in childhood]
      often: [learning difficulty, similar illness in family, macrocephaly, subcutaneous nodules, hyperpigmentation, skin-colored papules]
      sometimes: [scoliosis, short stature, vision loss, seizure, high blood pressure, headache, bowed legs, proptosis, optic pathway glioma, pedunculated skin lesion, inattention, developmental delay, soft mass, itching, early puberty, deep soft tissue mass, kyphosis, difficulty with reading or arithmetic, optic disc pallor, subcutaneous mass, trunk asymmetry]
    risk_factors: {family neurofibromatosis: 30}
    script:
      epidemiology: One birth in 3,000, dominant.
      pathophysiology: Loss of neurofibromin overactivates RAS.
      presentation: Six or more flat, light brown, coffee-colored patches since infancy, freckles in the armpits and groin, soft fleshy skin bumps from puberty and tan spots on the iris, with learning problems, optic glioma or a bowed tibia.
      criteria: Two cardinal features.
      mimics: [neurofibromatosis_type_2, mccune_albright_syndrome, tuberous_sclerosis]
      cant_miss_features: [painful growing mass, visual loss]
      typical_course: Tumors accumulate.
      management: Yearly surveillance.
  neurofibromatosis_type_2:
    name: Neurofibromatosis type 2
    synonyms: [NF2, NF2-related schwannomatosis, neurofibromatosis 2, central neurofibromatosis, neurofibromatosis type II]
    parents: [neurofibromatosis]
    icd10: Q85.02
    importance: 3
    prevalence: very_rare
    age: [14, 35]
    course: [months, years]
    findings:
      nearly_always: [cerebellopontine angle mass]
      usually: [bilateral vestibular schwannomas, bilateral hearing loss, sensorineural hearing loss, tinnitus, unsteadiness]
      often: [lens opacity, extra-axial mass, similar illness in family, skin nodule, progressive hearing loss, internal auditory canal mass, dural tail]
      sometimes: [facial weakness, cafe-au-lait macules, headache, vertigo, blurred vision, facial numbness, ataxia, dizziness, neurofibromas, difficulty hearing in noise, unilateral tinnitus]
    risk_factors: {family neurofibromatosis: 30}
    script:
      epidemiology: Dominant, presenting around 20.
      pathophysiology: Loss of merlin on chromosome 22.
      presentation: A young adult loses hearing in both ears with ringing and imbalance, has early cataracts and a parent deafened by brain tumors; MRI shows masses on both eighth nerves and meningiomas.
      criteria: Bilateral vestibular schwannomas.
      mimics: [vestibular_schwannoma, neurofibromatosis_type_1]
      cant_miss_features: [brainstem compression]
      typical_course: Progressive deafness.
      management: Surveillance, surgery and bevacizumab.
  tuberous_sclerosis:
    name: Tuberous sclerosis
    synonyms: [tuberous sclerosis complex, Bourneville disease, epiloia, TSC]
    icd10: Q85.1
    importance: 3
    prevalence: rare
    age: [2m, 20]
    course: [months, years]
    findings:
      usually: [ash-leaf spots, seizure, cortical tubers, facial angiofibromas, developmental delay, hypopigmentation]
      often: [shagreen patch, intellectual impairment, epileptic spasms, renal mass, intracardiac mass, recurrent seizures, intracranial calcifications, cardiac rhabdomyoma, fat containing renal mass, learning difficulty, onset in childhood, epileptiform discharges, macules]
      sometimes: [impaired social interaction, renal cysts, similar illness in family, lung cysts, heart murmur, hypsarrhythmia, Wood lamp fluorescence, facial rash, hyperactivity, gross hematuria, ventriculomegaly, ungual fibromas, facial redness, sclerotic bone lesion, cafe-au-lait macules, abdominal mass, flank pain, inattention, declining school or work performance, abdominal pain, white hair patch]
    risk_factors: {family tuberous_sclerosis: 30}
    script:
      epidemiology: One birth in 6,000.
      pathophysiology: TSC1 or TSC2 loss lets hamartomas grow.
      presentation: A child with seizures and slow development has pale leaf-shaped spots, red acne-like bumps across the nose and cheeks, a leathery patch on the lower back and growths by the nails, with cardiac rhabdomyoma and renal angiomyolipomas.
      criteria: Two major features or a causal variant.
      mimics: [neurofibromatosis_type_1, sturge_weber_syndrome]
      cant_miss_features: [hydrocephalus, renal bleeding]
      typical_course: Lifelong.
      management: Seizure control, mTOR inhibitors and surveillance.
  sturge_weber_syndrome:
    name: Sturge-Weber syndrome
    synonyms: [encephalotrigeminal angiomatosis, Sturge-Weber disease, encephalofacial angiomatosis]
    icd10: Q85.89
    importance: 3
    prevalence: rare
    age: [0, 8]
    course: [minutes, months, years]
    findings:
      nearly_always: [port-wine stain]
      usually: [seizure, leptomeningeal angioma, present since birth, focal seizure, intracranial calcifications, onset at birth]
      often: [hemiparesis, developmental delay, raised intraocular pressure, intellectual impairment, brain atrophy, recurrent seizures, facial redness, rhythmic jerking of one limb, meningeal enhancement, epileptiform discharges, rash stopping at midline]
      sometimes: [homonymous hemianopia, headache, transient neurological deficit, learning difficulty, vision loss, enlarged cornea, prolonged seizure, optic disc cupping]
    script:
      epidemiology: Sporadic.
      pathophysiology: A somatic GNAQ variant malforms vessels of face, eye and meninges.
      presentation: An infant with a flat purple-red birthmark over one forehead and upper eyelid, which does not fade, develops seizures and weakness of the opposite side, slow development and an enlarged eye from glaucoma; the cortex beneath is shrunken, with tram-track calcification.
      criteria: Facial stain with leptomeningeal angioma.
      mimics: [tuberous_sclerosis, infantile_hemangioma]
      cant_miss_features: [glaucoma]
      typical_course: Variable.
      management: Seizure and eye pressure control, and laser.
  von_hippel_lindau_disease:
    name: Von Hippel-Lindau disease
    synonyms: [VHL syndrome, von Hippel-Lindau syndrome, VHL disease]
    parents: [hereditary_cancer_syndrome]
    icd10: Q85.83
    importance: 4
    prevalence: very_rare
    age: [15, 45]
    course: [months, years]
    findings:
      usually: [hemangioblastoma, renal cysts, posterior fossa mass, similar illness in family]
      often: [renal mass, headache, ataxia, pancreatic cystic lesion, cyst with mural nodule, vision loss, clear cell kidney tumor, multiple bilateral renal cysts, intraocular mass, unsteadiness]
      sometimes: [adrenal mass, high blood pressure, hemoglobin high, normetanephrine high, gross hematuria, hearing loss, flank pain, palpitations, sweating, epididymal cystic mass, vomiting, elevated retina, pancreatic mass, hard exudates, dilated retinal veins]
    risk_factors: {family renal_cell_carcinoma: 10, family pheochromocytoma: 10}
    script:
      epidemiology: Dominant, in young adults.
      pathophysiology: VHL loss on chromosome 3 stabilizes hypoxia signals.
      presentation: A young adult has headaches and unsteadiness from a cystic cerebellar tumor with a vascular nodule, or failing sight from a red retinal tumor with dilated feeding vessels, with cysts of the kidneys and pancreas, bilateral clear cell kidney cancer or pheochromocytoma, and relatives with the same.
      criteria: Typical tumors or a VHL variant.
      mimics: [autosomal_dominant_polycystic_kidney_disease, tuberous_sclerosis]
      cant_miss_features: [renal cancer]
      typical_course: Tumors recur.
      management: Surveillance, surgery and belzutifan.
  cerebral_palsy:
    name: Cerebral palsy
    synonyms: [spastic diplegia, spastic cerebral palsy, Little disease, CP, spastic hemiplegic cerebral palsy]
    icd10: G80.9
    importance: 3
    prevalence: uncommon
    age: [6m, 5]
    female_share: 0.43
    course: [months, years]
    findings:
      nearly_always: [motor delay]
      usually: [spasticity, hyperreflexia, hypertonia, abnormal gait, developmental delay]
      often: [toe walking, persistent primitive reflexes, Babinski sign, clonus, speech delay, intellectual impairment, joint contracture, white matter lesions, hemiparesis, spastic gait]
      sometimes: [seizure, eye misalignment, drooling, dystonia, poor feeding, hypotonia, microcephaly, early hand preference, scoliosis, dysarthria, chorea, dysphagia, failure to thrive, neck weakness, quadriparesis, difficult delivery, maternal infection in pregnancy, weak suck, choking with feeds, abnormal Moro reflex, intoeing, teeth grinding]
      against: [developmental regression, areflexia]
    risk_factors: {born preterm: 10, birth asphyxia: 10, low birth weight: 5, multiple gestation: 3, kernicterus: 20}
    script:
      epidemiology: Two births in a thousand, mostly preterm.
      pathophysiology: A fixed injury to the developing brain.
      presentation: A child born prematurely is late to sit and walk, with stiff legs that scissor, walking on tiptoe, or a strong hand preference before one year; reflexes are brisk and no skills have been lost.
      criteria: A nonprogressive motor disorder of early origin.
      mimics: [duchenne_muscular_dystrophy, metachromatic_leukodystrophy]
      cant_miss_features: [regression, hip dislocation]
      typical_course: Lifelong.
      management: Therapy, orthoses and spasticity treatment.
  oligodendroglioma:
    name: Oligodendroglioma
    synonyms: [oligodendroglial tumor]
    parents: [glioma, cancer]
    icd10: C71.9
    importance: 4
    prevalence: very_rare
    age: [28, 60]
    female_share: 0.43
    course: [months, years]
    findings:
      nearly_always: [brain mass]
      usually: [oligodendroglial histology, seizure, intracranial calcifications]
      often: [headache, focal seizure, nonenhancing brain mass, personality change, recurrent seizures, generalized tonic-clonic seizure]
      sometimes: [hemiparesis, cognitive impairment, mass effect, papilledema, GFAP positive tumor, progressive headache, rhythmic jerking of one limb]
      against: [pseudopalisading necrosis, dural tail, fever]
    script:
      epidemiology: About one glioma in twenty.
      pathophysiology: IDH-mutant glial cells infiltrate slowly.
      presentation: An adult of about forty has seizures and months of headache or subtle personality change. Imaging shows a calcified frontal lobe mass involving the cortex; biopsy shows round nuclei with clear halos like fried eggs amid chicken-wire capillaries, with 1p/19q codeletion.
      criteria: Histology with 1p/19q codeletion.
      mimics: [low_grade_glioma, meningioma]
      cant_miss_features: [raised pressure]
      typical_course: Survival often exceeds ten years.
      management: Resection, radiotherapy and chemotherapy.
  brainstem_glioma:
    name: Brainstem glioma
    synonyms: [diffuse intrinsic pontine glioma, DIPG, pontine glioma]
    parents: [glioma, cancer]
    icd10: C71.7
    importance: 4
    prevalence: very_rare
    age: [3, 12]
    course: [weeks, months]
    findings:
      nearly_always: [expansile pontine mass]
      usually: [cranial nerve palsy, ataxia, diplopia, sixth nerve palsy, progressive course, posterior fossa mass]
      often: [facial weakness, hemiparesis, hyperreflexia, Babinski sign, dysarthria, dysphagia, eye misalignment, mouth droops to one side, unsteadiness, horizontal diplopia]
      sometimes: [headache, vomiting, drooling, nystagmus, bulbar weakness, morning vomiting]
      rarely: [internuclear ophthalmoplegia]
      against: [fever]
    script:
      epidemiology: Children of five to ten.
      pathophysiology: A histone-mutant glioma infiltrates the pons.
      presentation: Over a month or two a young schoolchild develops an inturned eye, a lopsided face, slurred speech, clumsy walking and brisk reflexes, with little headache. MRI shows a diffusely swollen pons wrapping around the basilar artery.
      criteria: Typical MRI.
      mimics: [medulloblastoma, acute_disseminated_encephalomyelitis]
      cant_miss_features: [aspiration]
      typical_course: Usually fatal within two years.
      management: Radiotherapy and palliation.
  cerebellar_hemangioblastoma:
    name: Hemangioblastoma
    synonyms: [cerebellar hemangioblastoma, Lindau tumor]
    parents: [brain_tumor]
    icd10: D43.1
    importance: 4
    prevalence: very_rare
    age: [20, 60]
    course: [weeks, months]
    findings:
      nearly_always: [posterior fossa mass]
      usually: [hemangioblastoma, cyst with mural nodule, headache, ataxia]
      often: [vomiting, dysmetria, dizziness, nystagmus, ventriculomegaly, papilledema]
      sometimes: [hemoglobin high, erythropoietin high, renal mass, renal cysts, intention tremor, dysdiadochokinesia, morning vomiting, falls to one side]
      against: [Rosenthal fibers]
    risk_factors: {von_hippel_lindau_disease: 50}
    script:
      epidemiology: A quarter have von Hippel-Lindau disease.
      pathophysiology: VHL loss drives a vascular tumor.
      presentation: An adult has months of occipital headache and unsteadiness, and sometimes a high hematocrit. MRI shows a cerebellar cyst with a brightly enhancing nodule, made of closely packed thin-walled capillaries and foamy lipid-laden stromal cells.
      criteria: Imaging and histology.
      mimics: [pilocytic_astrocytoma, brain_metastases]
      cant_miss_features: [hydrocephalus]
      typical_course: Benign.
      management: Resection and VHL screening.
  colloid_cyst:
    name: Colloid cyst of the third ventricle
    synonyms: [colloid cyst, third ventricular colloid cyst]
    parents: [brain_tumor]
    icd10: G93.0
    importance: 4
    prevalence: very_rare
    age: [20, 55]
    course: [weeks, months]
    findings:
      nearly_always: [third ventricle cyst]
      usually: [headache, episodic course, ventriculomegaly]
      often: [severe headache, vomiting, nausea, papilledema, headache worse lying down, raised intracranial pressure]
      sometimes: [drop attacks, memory loss, abnormal gait, syncope, thunderclap headache, incidental finding, headache worse with straining]
    script:
      epidemiology: Rare.
      pathophysiology: A cyst blocks CSF flow like a ball valve.
      presentation: A young adult has abrupt, severe headaches with vomiting that come and go with changes of head position, sometimes with the legs giving way. CT shows a small round hyperdense mass at the foramen of Monro and enlarged lateral ventricles.
      criteria: Typical imaging.
      mimics: [migraine, subarachnoid_hemorrhage]
      cant_miss_features: [acute hydrocephalus]
      typical_course: Can cause sudden death.
      management: Resection.
  dandy_walker_malformation:
    name: Dandy-Walker malformation
    synonyms: [Dandy-Walker syndrome]
    icd10: Q03.1
    importance: 3
    prevalence: very_rare
    age: [0, 2]
    course: [weeks, months]
    findings:
      nearly_always: [cystic fourth ventricle]
      usually: [ventriculomegaly, macrocephaly, developmental delay]
      often: [prominent occiput, hypotonia, ataxia, rapid head growth, bulging fontanelle, nystagmus, irritability, vomiting]
      sometimes: [seizure, sunsetting eyes, large fontanelle]
      against: [tonsillar descent]
    script:
      epidemiology: One in thirty thousand births.
      pathophysiology: The vermis and ventricular outlets fail to form.
      presentation: An infant has a rapidly enlarging head with a bulging occiput, delayed motor milestones and poor coordination. Imaging shows a large posterior fossa filled by a cystic fourth ventricle, a small or absent cerebellar vermis and hydrocephalus.
      criteria: Typical MRI.
      mimics: [chiari_malformation, hydrocephalus]
      cant_miss_features: [raised pressure]
      typical_course: Variable disability.
      management: Shunting and developmental support.
