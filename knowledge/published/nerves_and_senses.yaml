format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
findings:
  jolt accentuation of headache: {by: neurological_exam, is: headache, rate: uncommon, wordings: [jolt accentuation, positive jolt test]}
  head turning during episode: {by: symptom, rate: rare, wordings: [head turned/deviated during seizure/episode/convulsion, versive seizure, forced head version]}
  pigment in vitreous: {by: slit_lamp, rate: very_rare, wordings: [Shafer sign, vitreous tobacco dust, pigmented cells vitreous]}
  cloudy tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [opaque/opacified tympanic membrane, cloudy/opaque eardrum]}
  no relief from decongestants: {by: symptom, rate: rare, wordings: [no improvement/response decongestants, not relieved decongestants, despite decongestants]}
published:
  bacterial_meningitis:
    - {finding: bacteria on Gram stain, sensitivity: 0.86, specificity: 1, source: "PMID:17062865", via: GetTheDiagnosis}
    - {finding: csf_lactate high, sensitivity: 0.89, specificity: 0.96, source: "PMID:17062865", via: GetTheDiagnosis}
    - {finding: csf_glucose low, sensitivity: 0.51, specificity: 0.98, source: "PMID:17062865", via: GetTheDiagnosis}
    - {finding: low CSF to blood glucose ratio, sensitivity: 0.7, specificity: 0.96, source: "PMID:17062865", via: GetTheDiagnosis}
    - {finding: jolt accentuation of headache, sensitivity: 0.97, specificity: 0.6, source: "PMID:10411200", via: GetTheDiagnosis}
  cryptococcal_meningitis:
    - {finding: cryptococcal antigen detected, sensitivity: 0.93, specificity: 0.93, source: "PMID:7929757", via: GetTheDiagnosis}
  subarachnoid_hemorrhage:
    - {finding: subarachnoid blood, sensitivity: 0.92, specificity: 1, source: "PMID:18155383", via: GetTheDiagnosis}
    - {finding: transient loss of consciousness, sensitivity: 0.18, specificity: 0.96, source: "PMID:12110111", via: GetTheDiagnosis}
    - {finding: photophobia, sensitivity: 0.09, specificity: 0.96, source: "PMID:12110111", via: GetTheDiagnosis}
    - {finding: altered mental status, sensitivity: 0.17, specificity: 0.91, source: "PMID:12110111", via: GetTheDiagnosis}
    - {finding: neck stiffness, sensitivity: 0.61, specificity: 0.9, source: "PMID:21030443", via: GetTheDiagnosis}
  ischemic_stroke:
    - {finding: brain infarct on imaging, sensitivity: 0.97, specificity: 1, source: "PMID:12147827", via: GetTheDiagnosis}
  generalized_tonic_clonic_epilepsy:  # Studies of epilepsy as a whole, mostly against syncope
    - {finding: epileptiform discharges, sensitivity: 0.5, specificity: 0.96, source: "PMID:16197858", via: GetTheDiagnosis}
    - {finding: tongue biting, sensitivity: 0.45, specificity: 0.97, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: prolactin high, sensitivity: 0.46, specificity: 0.96, source: "PMID:16157897", via: GetTheDiagnosis}
    - {finding: incontinence during episode, sensitivity: 0.23, specificity: 0.96, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: deja vu, sensitivity: 0.14, specificity: 0.96, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: myalgia, sensitivity: 0.16, specificity: 0.95, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: cyanosis, sensitivity: 0.33, specificity: 0.94, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: amnesia for the event, sensitivity: 0.53, specificity: 0.87, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: postictal state, sensitivity: 0.94, specificity: 0.69, source: "PMID:12103268", via: GetTheDiagnosis}
    - {finding: head turning during episode, sensitivity: 0.43, specificity: 0.97, source: "PMID:12103268", via: GetTheDiagnosis}
  psychogenic_nonepileptic_seizures:
    - {finding: nonepileptic seizure features, sensitivity: 0.64, specificity: 0.74, source: "PMID:18617856", via: GetTheDiagnosis}
  myasthenia_gravis:
    - {finding: positive ice pack or edrophonium test, sensitivity: 0.85, specificity: 0.96, source: "PMID:15840866", via: GetTheDiagnosis}
    - {finding: acetylcholine_receptor_antibody positive, sensitivity: 0.8, specificity: 1, source: "PMID:15229790", via: GetTheDiagnosis}
  neuromyelitis_optica:
    - {finding: aquaporin-4 antibodies, sensitivity: 0.73, specificity: 0.91, source: "PMID:15589308", via: GetTheDiagnosis}
  parkinson_disease:
    - {finding: response to levodopa, sensitivity: 0.71, specificity: 0.81, source: "PMID:12210878", via: GetTheDiagnosis}
    - {finding: resting tremor, sensitivity: 0.69, specificity: 0.66, source: "PMID:9923759", via: GetTheDiagnosis}
  diabetic_neuropathy:
    - {finding: Romberg sign, sensitivity: 0.18, specificity: 1, source: "PMID:12422324", via: GetTheDiagnosis}
    - {finding: absent knee reflex, sensitivity: 0.13, specificity: 1, source: "PMID:12422324", via: GetTheDiagnosis}
    - {finding: impaired vibration or position sense, sensitivity: 0.8, specificity: 0.98, source: "PMID:11213874", via: GetTheDiagnosis}
    - {finding: impaired pain and temperature sense, sensitivity: 0.59, specificity: 0.97, source: "PMID:11213874", via: GetTheDiagnosis}
    - {finding: reduced monofilament sensation, sensitivity: 0.77, specificity: 0.96, source: "PMID:11213874", via: GetTheDiagnosis}
    - {finding: absent ankle reflexes, sensitivity: 0.72, specificity: 0.91, source: "PMID:12422324", via: GetTheDiagnosis}
  retinal_detachment:
    - {finding: blood in vitreous, sensitivity: 0.536, specificity: 0.946, source: "PMID:19934426", via: GetTheDiagnosis}
    - {finding: pigment in vitreous, sensitivity: 0.774, specificity: 0.982, source: "PMID:19934426", via: GetTheDiagnosis}
  bacterial_conjunctivitis:
    - {finding: purulent eye discharge, sensitivity: 0.92, specificity: 0.27, source: "PMID:15201195", via: GetTheDiagnosis}
  acute_otitis_media:
    - {finding: cloudy tympanic membrane, sensitivity: 0.908, specificity: 0.917, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: immobile tympanic membrane, sensitivity: 0.965, specificity: 0.885, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: bulging tympanic membrane, sensitivity: 0.612, specificity: 0.969, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: ear pain, sensitivity: 0.57, specificity: 0.87, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: ear tugging, sensitivity: 0.42, specificity: 0.87, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: recent respiratory infection, sensitivity: 0.96, specificity: 0.29, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: cough, sensitivity: 0.47, specificity: 0.45, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: excessive crying, sensitivity: 0.55, specificity: 0.69, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: loss of appetite, sensitivity: 0.36, specificity: 0.66, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: sleep disturbance, sensitivity: 0.64, specificity: 0.51, source: "PMID:14506123", via: GetTheDiagnosis}
    - {finding: rhinorrhea, sensitivity: 0.75, specificity: 0.43, source: "PMID:14506123", via: GetTheDiagnosis}
  acute_sinusitis:
    - {finding: upper tooth pain, sensitivity: 0.18, specificity: 0.93, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: headache, sensitivity: 0.68, specificity: 0.3, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: sinus opacification, sensitivity: 0.6, specificity: 0.84, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: no relief from decongestants, sensitivity: 0.41, specificity: 0.8, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: purulent nasal discharge, sensitivity: 0.51, specificity: 0.76, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: sinus tenderness, sensitivity: 0.48, specificity: 0.65, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: recent respiratory infection, sensitivity: 0.5, specificity: 0.61, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: facial pain, sensitivity: 0.52, specificity: 0.48, source: "PMID:7857391", via: GetTheDiagnosis}
    - {finding: cough, sensitivity: 0.7, specificity: 0.44, source: "PMID:7857391", via: GetTheDiagnosis}
  streptococcal_pharyngitis:
    - {finding: group A streptococcus detected, sensitivity: 0.83, specificity: 0.99, source: "PMID:15069046", via: GetTheDiagnosis}
  peritonsillar_abscess:
    - {finding: peritonsillar collection, sensitivity: 1, specificity: 0.75, source: "PMID:10435129", via: GetTheDiagnosis}
  sialolithiasis:
    - {finding: salivary duct stone, sensitivity: 0.8, specificity: 0.8, source: "PMID:10966693", via: GetTheDiagnosis}
