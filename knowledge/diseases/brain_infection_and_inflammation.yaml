format: 1
category: neurology
findings:
  basal meningeal enhancement: {is: meningeal enhancement, rate: very_rare, wordings: [basilar/basal meningeal/cistern enhancement/exudate, basal meningitis]}
  cryptococcal antigen detected: {by: lumbar_puncture, rate: very_rare, wordings: [positive cryptococcal antigen, India ink positive, positive latex agglutination CSF]}
  herpes simplex DNA in CSF: {by: lumbar_puncture, rate: very_rare, wordings: [CSF HSV PCR positive, periodic lateralized discharges]}
  NMDA receptor antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [anti-NMDA antibodies, NMDAR antibodies, extreme delta brush]}
  aquaporin-4 antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [AQP4, NMO-IgG, anti-aquaporin]}
  longitudinally extensive cord lesion: {is: spinal cord signal change, rate: very_rare, wordings: [longitudinally extensive myelitis, cord lesion spanning three/four/five segments]}
  restricted diffusion within brain lesion: {is: brain mass, rate: very_rare, wordings: [central restricted diffusion, ring-enhancing restricted diffusion]}
  JC virus detected: {by: lumbar_puncture, rate: very_rare, wordings: [JC virus PCR/DNA, John Cunningham virus]}
  measles antibodies in CSF: {by: lumbar_puncture, rate: very_rare, wordings: [high measles antibody/titer, anti-measles IgG CSF]}
  central pontine lesion: {by: brain_mri, rate: very_rare, wordings: [central pons hyperintensity/demyelination, trident pons]}
  amebae in CSF: {by: lumbar_puncture, rate: very_rare, wordings: [motile trophozoites/amebae CSF, Naegleria]}
  cloudy spinal fluid: {by: [lumbar_puncture], rate: rare, wordings: [turbid/cloudy/purulent CSF, turbid/cloudy/purulent cerebrospinal/spinal fluid, lumbar puncture cloudy/turbid fluid]}
  enterovirus in CSF: {by: [lumbar_puncture], rate: very_rare, wordings: [enterovirus/enteroviral/coxsackievirus/echovirus PCR positive]}
  tubercle bacilli in CSF: {by: [lumbar_puncture], rate: very_rare, wordings: [high CSF adenosine deaminase, cobweb clot/coagulum, Mycobacterium tuberculosis CSF, tuberculoma]}
  meningococcus isolated: {by: [blood_culture], rate: very_rare, wordings: [Neisseria meningitidis, meningococci]}
  onconeural or neuronal antibodies: {by: [autoantibody_tests], rate: very_rare, wordings: [anti-Hu, anti-Yo, anti-Ma2, LGI1, CASPR2, onconeural antibodies]}
  faciobrachial dystonic seizures: {is: [focal seizure], rate: very_rare, wordings: [faciobrachial, brief jerks face arm same side]}
  Haemophilus influenzae in culture: {by: lumbar_puncture, rate: very_rare, wordings: [Haemophilus influenzae grew/isolated/culture, growth chocolate agar factors V X]}
  group B streptococcus in culture: {by: lumbar_puncture, rate: very_rare, wordings: [Streptococcus agalactiae, group B streptococcus CSF/blood grew/isolated, positive CAMP test]}
  subdural pus collection: {by: brain_mri, rate: very_rare, wordings: [rim-enhancing subdural/crescentic collection, subdural pus, subdural collection restricted diffusion]}
  malignant cells in CSF: {is: malignant cells, rate: very_rare, wordings: [CSF cytology malignant/positive, spinal fluid tumor/malignant cells]}
  MOG antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [myelin oligodendrocyte glycoprotein antibody, MOG IgG positive, anti-MOG]}
  HTLV antibodies: {by: infection_serology, rate: very_rare, wordings: [HTLV-1 positive/antibody, human T-lymphotropic virus positive]}
families:
  autoimmune_encephalitis: {name: Autoimmune encephalitis, parents: [encephalitis, autoimmune_disease]}
  demyelinating_disease: {name: Demyelinating disease, synonyms: [demyelinating disorder, central nervous system demyelination]}
diseases:
  bacterial_meningitis:
    name: Bacterial meningitis
    synonyms: [acute bacterial meningitis, pyogenic meningitis, purulent meningitis, septic meningitis]
    parents: [meningitis]
    icd10: G00.9
    importance: 5
    prevalence: uncommon
    age: [0, 80]
    course: [hours, days]
    findings:
      nearly_always: [fever, csf_white_blood_cells high, csf_protein high]
      usually: [headache, neck stiffness, nuchal rigidity, altered mental status, neutrophilic pleocytosis, csf_glucose low, white_blood_cells high, positive CSF culture, csf_opening_pressure high, vomiting, c_reactive_protein high, tachycardia, ill appearance, cloudy spinal fluid, CRP above 100, bacteria on Gram stain]
      often: [photophobia, high fever, severe headache, confusion, lethargy, Kernig sign, Brudzinski sign, CSF white cells above 1000, gram-positive diplococci, positive blood culture, nausea, low CSF to blood glucose ratio, csf_lactate high, procalcitonin high, Streptococcus pneumoniae isolated, drowsiness, bilateral headache, raised intracranial pressure]
      sometimes: [seizure, bulging fontanelle, irritability, poor feeding, petechiae, cranial nerve palsy, hypotension, chills, sodium low, neck pain, meningeal enhancement, ear pain, coma, phonophobia, stupor, abnormal posturing, toxic granulation, gram-negative diplococci, neck pain with movement]
      rarely: [projectile vomiting, gram-negative coccobacilli]
    risk_factors: {asplenia: 8, otitis_media: 3, sinusitis: 2, neurosurgery: 8, immunocompromised: 3, unvaccinated: 3, heavy alcohol use: 2, basilar_skull_fracture: 10, ventricular shunt: 6, spinal puncture: 3}
    script:
      epidemiology: Infants, the elderly and the asplenic are most at risk.
      pathophysiology: Bacteria inflame the subarachnoid space.
      presentation: Over hours, high fever, severe headache, a stiff neck, vomiting, light sensitivity and growing confusion; infants are irritable and floppy with a bulging fontanelle. Spinal fluid is cloudy with neutrophils, low glucose and high protein.
      criteria: Purulent CSF with positive stain, culture or PCR.
      mimics: [viral_meningitis, subarachnoid_hemorrhage, herpes_simplex_encephalitis]
      cant_miss_features: [shock, purpura, herniation]
      typical_course: Fatal untreated.
      management: Immediate antibiotics and dexamethasone.
  meningococcal_meningitis:
    name: Meningococcal meningitis
    synonyms: [Neisseria meningitidis meningitis, epidemic cerebrospinal meningitis]
    parents: [bacterial_meningitis, meningococcal_disease]
    icd10: A39.0
    importance: 5
    prevalence: rare
    age: [3m, 28]
    course: [hours, days]
    findings:
      nearly_always: [fever, csf_white_blood_cells high]
      usually: [headache, nuchal rigidity, neck stiffness, petechiae, gram-negative diplococci, neutrophilic pleocytosis, csf_glucose low, csf_protein high, vomiting, white_blood_cells high, altered mental status, tachycardia, rapid progression, meningococcus isolated, cloudy spinal fluid, CSF white cells above 1000, low CSF to blood glucose ratio, positive CSF culture]
      often: [photophobia, purpura, myalgia, Kernig sign, Brudzinski sign, high fever, lethargy, positive blood culture, nonblanching rash, severe headache, nausea, c_reactive_protein high, csf_opening_pressure high, chills, ill appearance]
      sometimes: [hypotension, seizure, platelets low, sore throat, cold extremities, leg pain]
    risk_factors: {crowded living: 6, asplenia: 10, terminal_complement_deficiency: 30, unvaccinated: 4}
    script:
      epidemiology: Students, recruits and young children.
      pathophysiology: Meningococci invade from the nasopharynx.
      presentation: A student living in a dormitory has a flu-like day and then high fever, headache, stiff neck and drowsiness, with pinpoint purple spots on the legs and trunk that do not fade under a glass.
      criteria: Meningococci in CSF.
      mimics: [meningococcemia, viral_meningitis, rocky_mountain_spotted_fever]
      cant_miss_features: [shock]
      typical_course: Can kill within a day.
      management: Ceftriaxone at once and prophylaxis for contacts.
  viral_meningitis:
    name: Viral meningitis
    synonyms: [aseptic meningitis, enteroviral meningitis, acute viral meningitis, enterovirus meningitis, acute aseptic meningitis]
    parents: [meningitis]
    icd10: A87.9
    importance: 3
    prevalence: uncommon
    age: [1m, 45]
    course: [hours, days]
    findings:
      nearly_always: [headache, csf_white_blood_cells high]
      usually: [fever, neck stiffness, photophobia, lymphocytic pleocytosis, nausea, nuchal rigidity, malaise]
      often: [vomiting, csf_protein high, severe headache, myalgia, recent infection, fatigue, enterovirus in CSF, frontal headache, bilateral headache]
      sometimes: [Kernig sign, Brudzinski sign, sore throat, diarrhea, maculopapular rash, irritability, neck pain, loss of appetite, chills, low-grade fever, genital vesicles, retro-orbital pain, lethargy, neutrophilic pleocytosis, phonophobia, meningeal enhancement, neck pain with movement]
      against: [csf_glucose low, confusion, focal neurological deficit, positive CSF culture, cloudy spinal fluid]
    risk_factors: {sick contact: 2}
    script:
      epidemiology: Children and young adults in summer.
      pathophysiology: Enteroviruses or herpesviruses inflame the meninges.
      presentation: Fever, bad headache, light sensitivity and a mildly stiff neck after a cold or stomach upset, in a patient who is miserable but fully alert; spinal fluid is clear with lymphocytes, normal glucose and no organisms.
      criteria: Lymphocytic CSF with negative cultures.
      mimics: [bacterial_meningitis, migraine, viral_encephalitis]
      cant_miss_features: [confusion]
      typical_course: Resolves in ten days.
      management: Supportive care once bacteria are excluded.
  tuberculous_meningitis:
    name: Tuberculous meningitis
    synonyms: [TB meningitis, tubercular meningitis, meningeal tuberculosis, tuberculosis meningitis, Mycobacterium tuberculosis meningitis]
    parents: [meningitis, tuberculosis, extrapulmonary_tuberculosis]
    icd10: A17.0
    importance: 5
    prevalence: rare
    age: [1, 65]
    course: [days, weeks]
    findings:
      nearly_always: [csf_protein high, csf_white_blood_cells high]
      usually: [headache, fever, lymphocytic pleocytosis, csf_glucose low, nuchal rigidity, confusion, basal meningeal enhancement, vomiting, gradual onset, csf_opening_pressure high, progressive headache, caseating granulomas]
      often: [weight loss, night sweats, cranial nerve palsy, ventriculomegaly, sodium low, lethargy, positive tuberculosis test, malaise, neck stiffness, tubercle bacilli in CSF, prolonged fever, low CSF to blood glucose ratio, loss of appetite, hypotonic hyponatremia with concentrated urine, raised intracranial pressure, headache over 72 hours, positive CSF culture]
      sometimes: [sixth nerve palsy, diplopia, seizure, hemiparesis, acid-fast bacilli, cough, papilledema, miliary pattern, brain infarct on imaging, personality change, choroidal tubercles, Kernig sign, photophobia, severe hyponatremia, hyponatremia with urine sodium above 30, neutrophilic pleocytosis, xanthochromia, Brudzinski sign, stupor, ring-enhancing brain lesion, multiple brain lesions, basal ganglia lesions, upper lobe opacity, cloudy spinal fluid, abnormal posturing, third nerve palsy, evening fever]
    risk_factors: {hiv_infection: 10, tuberculosis contact: 10, immigrant: 5, travel to South Asia: 4, immunocompromised: 4}
    script:
      epidemiology: Young children and people with HIV in endemic regions.
      pathophysiology: A tubercle ruptures and coats the base of the brain.
      presentation: Weeks of low fever, malaise and worsening headache lead to vomiting, neck stiffness, double vision and drowsiness; spinal fluid has lymphocytes, very high protein, low glucose and a cobweb clot.
      criteria: Positive CSF culture or PCR, or a typical picture.
      mimics: [cryptococcal_meningitis, bacterial_meningitis]
      cant_miss_features: [hydrocephalus]
      typical_course: Fatal untreated.
      management: Antituberculous drugs with dexamethasone.
  cryptococcal_meningitis:
    name: Cryptococcal meningitis
    synonyms: [cryptococcal meningoencephalitis, Cryptococcus neoformans meningitis]
    parents: [meningitis, cryptococcosis]
    icd10: B45.1
    importance: 5
    prevalence: rare
    age: [24, 65]
    female_share: 0.33
    course: [days, weeks]
    findings:
      nearly_always: [headache, cryptococcal antigen detected]
      usually: [fever, csf_opening_pressure high, encapsulated yeast, csf_protein high, lymphocytic pleocytosis, CD4 below 200, malaise, gradual onset, raised intracranial pressure]
      often: [confusion, csf_glucose low, nausea, vomiting, neck stiffness, lethargy, photophobia, progressive headache, positive CSF culture, low-grade fever, low CSF to blood glucose ratio, headache over 72 hours]
      sometimes: [papilledema, blurred vision, sixth nerve palsy, seizure, umbilicated papules, weight loss, CD4 below 50, nuchal rigidity, personality change, diplopia, meningeal enhancement, white oral plaques, hearing loss, Kernig sign, Brudzinski sign, basal ganglia lesions, stupor]
    risk_factors: {hiv_infection: 30, organ transplant: 12, immunocompromised: 8, bird exposure: 2}
    script:
      epidemiology: Advanced HIV and transplant recipients.
      pathophysiology: Inhaled yeast spreads to the meninges.
      presentation: A patient with untreated HIV has two weeks of mounting headache, low fever and mental slowing with little neck stiffness; opening pressure is very high and India ink shows budding yeasts with wide clear capsules.
      criteria: Cryptococcal antigen or culture in CSF.
      mimics: [tuberculous_meningitis, cerebral_toxoplasmosis]
      cant_miss_features: [raised pressure]
      typical_course: Fatal untreated.
      management: Amphotericin, flucytosine and repeated lumbar puncture.
  herpes_simplex_encephalitis:
    name: Herpes simplex encephalitis
    synonyms: [HSV encephalitis, herpes encephalitis, herpetic encephalitis, herpes simplex virus encephalitis, HSV-1 encephalitis, herpes simplex meningoencephalitis]
    parents: [viral_encephalitis]
    icd10: B00.4
    importance: 5
    prevalence: rare
    age: [10, 80]
    course: [hours, days]
    findings:
      nearly_always: [altered mental status, fever, herpes simplex DNA in CSF]
      usually: [headache, confusion, temporal lobe signal change, lymphocytic pleocytosis, csf_protein high, behavioral change, seizure, disorientation]
      often: [personality change, aphasia, memory loss, csf_red_blood_cells high, focal seizure, vomiting, drowsiness, temporal lobe discharges, EEG slowing, nausea, high fever, generalized tonic-clonic seizure, anterograde amnesia, viral inclusion bodies]
      sometimes: [olfactory hallucinations, hemiparesis, neck stiffness, agitation, hallucinations, csf_opening_pressure high, sodium low, coma, brain edema on imaging, lethargy, photophobia, disorganized behavior, xanthochromia, nuchal rigidity, raised intracranial pressure, prolonged seizure, postictal state, fluctuating cognition, stupor, expressive aphasia, receptive aphasia, intraparenchymal hemorrhage, mass effect, meningeal enhancement, visual hallucinations, disorganized speech, fails to recognize relatives, automatisms, staring spells, word-finding difficulty, retrograde amnesia, abnormal posturing, rhythmic jerking of one limb]
      against: [csf_glucose low]
    script:
      epidemiology: The commonest fatal sporadic encephalitis.
      pathophysiology: HSV-1 causes hemorrhagic necrosis of the temporal lobes.
      presentation: A few days of fever and headache with bizarre behavior, confusion, word-finding trouble, odd smells and seizures; MRI shows swelling of one medial temporal lobe and the spinal fluid has lymphocytes and red cells.
      criteria: HSV PCR in CSF.
      mimics: [bacterial_meningitis, anti_nmda_receptor_encephalitis, brain_abscess]
      cant_miss_features: [delayed acyclovir]
      typical_course: Most die untreated.
      management: Intravenous acyclovir on suspicion.
  viral_encephalitis:
    name: Viral encephalitis
    synonyms: [arboviral encephalitis, viral meningoencephalitis, acute viral encephalitis]
    parents: [encephalitis]
    icd10: A86
    importance: 5
    prevalence: rare
    age: [2, 82]
    course: [days]
    findings:
      nearly_always: [altered mental status, fever]
      usually: [headache, confusion, lymphocytic pleocytosis, csf_protein high, lethargy, EEG slowing]
      often: [seizure, vomiting, neck stiffness, tremor, myalgia, behavioral change, photophobia, disorientation, drowsiness, nausea, malaise]
      sometimes: [flaccid paralysis, maculopapular rash, basal ganglia lesions, ataxia, parkinsonism, coma, myoclonus, hemiparesis, agitation, nuchal rigidity, sodium low, hyperreflexia, Kernig sign, prolonged seizure, stupor, meningeal enhancement, epileptiform discharges, temporal lobe discharges]
      against: [csf_glucose low]
    risk_factors: {mosquito bites: 8, tick bite: 3, travel to Southeast Asia: 3, immunocompromised: 2}
    script:
      epidemiology: Summer outbreaks spread by mosquitoes or ticks.
      pathophysiology: West Nile, Japanese encephalitis or another virus invades the brain.
      presentation: A flu-like fever, headache and vomiting, often in late summer after mosquito or tick bites, progress over days to confusion, odd behavior, drowsiness, tremor and seizures, sometimes with a floppy weak limb; spinal fluid shows lymphocytes and normal glucose, and MRI may show bright thalami.
      criteria: Encephalopathy with inflammation and viral IgM or PCR.
      mimics: [herpes_simplex_encephalitis, bacterial_meningitis]
      cant_miss_features: [coma]
      typical_course: Slow, often incomplete recovery.
      management: Supportive care, with acyclovir until herpes is excluded.
  anti_nmda_receptor_encephalitis:
    name: Anti-NMDA receptor encephalitis
    synonyms: [NMDAR encephalitis, anti-NMDAR encephalitis, NMDA receptor encephalitis]
    parents: [encephalitis, autoimmune_encephalitis]
    icd10: G04.81
    importance: 5
    prevalence: rare
    age: [8, 42]
    female_share: 0.8
    course: [days, weeks]
    findings:
      nearly_always: [behavioral change, NMDA receptor antibodies]
      usually: [psychosis, seizure, memory loss, confusion, agitation, orofacial dyskinesia, lymphocytic pleocytosis, EEG slowing]
      often: [hallucinations, paranoia, autonomic dysfunction, catatonia, mutism, insomnia, headache, fever, decreased consciousness, tachycardia, adnexal mass, labile blood pressure, anxiety, speech difficulty, personality change, involuntary movements, auditory hallucinations, visual hallucinations, delusions, disorganized speech, disorganized behavior, involuntary grimacing]
      sometimes: [csf_oligoclonal_bands high, temporal lobe signal change, dystonia, flu-like illness, ovarian mass with fat or teeth, muscle rigidity, drooling, mechanical ventilation, prolonged seizure, fluctuating cognition, anterograde amnesia, chorea, epileptiform discharges, pressured speech, persecutory delusions, disinhibition, automatisms, staring spells, responding to internal stimuli, temperature instability]
    risk_factors: {ovarian_teratoma: 30}
    script:
      epidemiology: Young women, often with an ovarian teratoma.
      pathophysiology: Antibodies strip NMDA receptors from synapses.
      presentation: After a flu-like week a young woman becomes anxious, paranoid and psychotic, then has seizures, loses speech and develops chewing and grimacing movements, unstable pulse and blood pressure and hypoventilation.
      criteria: NMDA receptor antibodies in CSF.
      mimics: [herpes_simplex_encephalitis, brief_psychotic_disorder, neuroleptic_malignant_syndrome]
      cant_miss_features: [hypoventilation]
      typical_course: Most recover slowly with treatment.
      management: Immunotherapy and tumor removal.
  brain_abscess:
    name: Brain abscess
    synonyms: [cerebral abscess, intracranial abscess, pyogenic brain abscess, intracerebral abscess, bacterial brain abscess]
    icd10: G06.0
    importance: 5
    prevalence: rare
    age: [5, 70]
    female_share: 0.32
    course: [days, weeks]
    findings:
      nearly_always: [ring-enhancing brain lesion]
      usually: [headache, progressive headache, brain edema on imaging, restricted diffusion within brain lesion, fever, focal neurological deficit, c_reactive_protein high, solitary brain lesion]
      often: [vomiting, confusion, seizure, hemiparesis, white_blood_cells high, mass effect, drowsiness, nausea, erythrocyte_sedimentation_rate high, lethargy, raised intracranial pressure, gray-white junction lesions, bacteria on Gram stain, gram-positive cocci, gram-positive cocci in chains]
      sometimes: [papilledema, aphasia, ataxia, neck stiffness, morning headache, focal seizure, unilateral headache, personality change, ear discharge, sinus opacification, positive blood culture, arm weakness, neutrophilic pleocytosis, nuchal rigidity, expressive aphasia, pronator drift, multiple brain lesions, mastoid opacification, stupor, severe headache, visual disturbance, chills, visual field defect, homonymous hemianopia, rhythmic jerking of one limb]
    risk_factors: {sinusitis: 6, otitis_media: 6, mastoiditis: 10, congenital_heart_disease: 8, endocarditis: 8, poor dentition: 3, neurosurgery: 6, injection drug use: 4, recent dental procedure: 3, immunocompromised: 3, pneumonia: 2, lung_abscess: 5, bronchiectasis: 3}
    script:
      epidemiology: Follows sinus, ear, dental or heart infection.
      pathophysiology: Streptococci and anaerobes form a walled cavity.
      presentation: Two weeks of steadily worsening one-sided headache with fever, vomiting, a seizure or weakness after sinusitis, an ear infection or dental work; imaging shows a smooth thin ring with surrounding edema and a diffusion-bright center.
      criteria: Ring lesion with pus on aspiration.
      mimics: [glioblastoma, brain_metastases, cerebral_toxoplasmosis]
      cant_miss_features: [herniation, ventricular rupture]
      typical_course: Fatal untreated.
      management: Aspiration and prolonged antibiotics.
  progressive_multifocal_leukoencephalopathy:
    name: Progressive multifocal leukoencephalopathy
    synonyms: [PML, JC virus encephalopathy]
    parents: [demyelinating_disease]
    icd10: A81.2
    importance: 4
    prevalence: very_rare
    age: [28, 72]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [white matter lesions]
      usually: [JC virus detected, progressive course, cognitive impairment, hemiparesis, multiple brain lesions, nonenhancing white matter lesions, viral inclusion bodies]
      often: [ataxia, homonymous hemianopia, speech difficulty, confusion, CD4 below 200, clumsiness, abnormal gait, muscle weakness, memory loss, progressive cognitive decline, CD4 below 50]
      sometimes: [seizure, personality change, aphasia, dysarthria, vision loss, hyperreflexia, hemisensory loss, word-finding difficulty, rapidly progressive dementia, expressive aphasia, executive dysfunction, behavioral change, unsteadiness, recurrent falls, leg weakness, scrapable white oral plaques]
      against: [fever, mass effect, ring-enhancing brain lesion]
    risk_factors: {hiv_infection: 40, B-cell or integrin antibody: 50, immunocompromised: 15, lymphoma: 6}
    script:
      epidemiology: Advanced HIV or natalizumab treatment.
      pathophysiology: JC virus lyses oligodendrocytes.
      presentation: A patient with advanced HIV, or on natalizumab or rituximab, develops clumsiness, one-sided weakness, slurred speech, field loss and mental slowing over weeks without fever or headache; MRI shows asymmetric nonenhancing white matter patches with no mass effect, and biopsy enlarged oligodendrocyte nuclei with inclusions.
      criteria: Typical MRI and JC virus in CSF.
      mimics: [multiple_sclerosis, cerebral_toxoplasmosis, primary_cns_lymphoma]
      cant_miss_features: [immune reconstitution]
      typical_course: Often fatal in months.
      management: Restore immunity.
  subacute_sclerosing_panencephalitis:
    name: Subacute sclerosing panencephalitis
    synonyms: [SSPE, Dawson disease]
    parents: [encephalitis]
    icd10: A81.1
    importance: 4
    prevalence: very_rare
    age: [5, 20]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [cognitive impairment, measles antibodies in CSF]
      usually: [myoclonus, declining school or work performance, behavioral change, periodic sharp wave complexes, progressive course, csf_oligoclonal_bands high, viral inclusion bodies]
      often: [seizure, ataxia, personality change, white matter lesions, spasticity, vision loss, progressive cognitive decline, recurrent falls, rapidly progressive dementia, EEG slowing]
      sometimes: [developmental regression, muscle rigidity, brain atrophy, mutism, disorganized behavior]
      against: [fever]
    risk_factors: {measles: 30, unvaccinated: 15, immigrant: 4}
    script:
      epidemiology: Years after measles in infancy.
      pathophysiology: Mutant measles virus persists in the brain.
      presentation: An unvaccinated child who had a febrile rash as a toddler falls behind at school and changes in personality, then has regular body jerks every few seconds, dementia and rigidity.
      criteria: Measles antibodies in CSF with periodic EEG complexes.
      mimics: [adrenoleukodystrophy, juvenile_myoclonic_epilepsy]
      cant_miss_features: [aspiration]
      typical_course: Fatal in one to three years.
      management: Supportive care.
  multiple_sclerosis:
    name: Multiple sclerosis
    synonyms: [relapsing-remitting multiple sclerosis, disseminated sclerosis, MS, primary progressive multiple sclerosis]
    parents: [autoimmune_disease, demyelinating_disease]
    icd10: G35.D
    importance: 4
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.73
    course: [days, weeks, months, years]
    findings:
      nearly_always: [white matter lesions]
      usually: [periventricular demyelinating lesions, relapsing neurological episodes, csf_oligoclonal_bands high, fatigue, numbness, paresthesia, hyperreflexia, muscle weakness, multiple brain lesions]
      often: [blurred vision, leg weakness, unsteadiness, spasticity, Babinski sign, urinary urgency, symptoms worse with heat, spinal cord signal change, monocular vision loss, abnormal gait, leg numbness, impaired vibration or position sense, relapsing course, foot numbness or tingling, urine leakage with urgency, asymmetric weakness, worse with heat]
      sometimes: [internuclear ophthalmoplegia, Lhermitte sign, diplopia, pain with eye movement, nystagmus, intention tremor, ataxia, vertigo, urinary incontinence, optic disc pallor, relative afferent pupillary defect, scanning speech, depressed mood, facial numbness, band-like trunk sensation, clonus, poor concentration, optic nerve enhancement, impaired color vision, leg heaviness, painful vision loss, arm numbness, continuous vertigo, progressive cognitive decline, cranial nerve palsy, pronator drift, Hoffmann sign, dysdiadochokinesia, spastic gait, sensory level, hemisensory loss, urinary hesitancy, incomplete bladder emptying, unable to reach orgasm, loss of hand dexterity, tremor with writing or drinking, pseudobulbar affect, executive dysfunction, brain atrophy, impaired pain and temperature sense, high postvoid residual, trigeminal distribution pain, horizontal diplopia, diplopia resolves covering one eye, drops objects, visual field defect, central vision loss, oscillopsia, horizontal nystagmus, vertical nystagmus, direction-changing nystagmus, optic disc swelling, urine leak before reaching toilet]
      rarely: [ring-enhancing brain lesion]
      against: [fever, areflexia]
    risk_factors: {optic_neuritis: 15, family multiple_sclerosis: 8, smoking: 1.5}
    script:
      epidemiology: Young women at higher latitudes.
      pathophysiology: Immune attacks demyelinate the central nervous system.
      presentation: A young woman has separate episodes months apart, each lasting weeks, of painful blurred vision in one eye, double vision, numb or weak legs, imbalance or bladder urgency, with fatigue, worse after a hot shower; MRI shows ovoid periventricular plaques.
      criteria: Lesions disseminated in space and time.
      mimics: [neuromyelitis_optica, vitamin_b12_deficiency, conversion_disorder]
      cant_miss_features: [cord compression]
      typical_course: Relapses, often then progression.
      management: Steroids for relapses and disease-modifying therapy.
  neuromyelitis_optica:
    name: Neuromyelitis optica
    synonyms: [Devic disease, neuromyelitis optica spectrum disorder, NMOSD, NMO, Devic syndrome]
    parents: [autoimmune_disease, demyelinating_disease]
    icd10: G36.0
    importance: 4
    prevalence: rare
    age: [22, 62]
    female_share: 0.87
    course: [days, weeks]
    findings:
      usually: [aquaporin-4 antibodies, longitudinally extensive cord lesion, vision loss, bilateral leg weakness, sensory level, relapsing neurological episodes]
      often: [pain with eye movement, bilateral vision loss, unable to urinate, paresthesia, hyperreflexia, Babinski sign, csf_white_blood_cells high, relative afferent pupillary defect, optic nerve enhancement, leg numbness, csf_protein high, painful vision loss, optic disc pallor]
      sometimes: [hiccups, persistent vomiting, optic disc swelling, antinuclear_antibody_titer high, impaired color vision, band-like trunk sensation, quadriparesis, urinary incontinence, neuropathic pain, clonus, Lhermitte sign, impaired pain and temperature sense, symptoms worse with heat, sudden vision loss, central vision loss]
      rarely: [internuclear ophthalmoplegia]
      against: [periventricular demyelinating lesions, csf_oligoclonal_bands high]
    risk_factors: {optic_neuritis: 10, sjogren_syndrome: 5, African ancestry: 2, East Asian ancestry: 2}
    script:
      epidemiology: Mostly women.
      pathophysiology: Aquaporin-4 antibodies destroy astrocytes.
      presentation: Severe, often bilateral optic neuritis and attacks of paraplegia with bladder failure, or weeks of intractable hiccups and vomiting; the cord lesion spans three or more segments and the brain is nearly normal.
      criteria: A core syndrome with aquaporin-4 antibody.
      mimics: [multiple_sclerosis, transverse_myelitis]
      cant_miss_features: [respiratory failure]
      typical_course: Relapsing and disabling.
      management: Steroids, plasma exchange and immunotherapy.
  acute_disseminated_encephalomyelitis:
    name: Acute disseminated encephalomyelitis
    synonyms: [ADEM, postinfectious encephalomyelitis]
    parents: [encephalitis, demyelinating_disease]
    icd10: G04.00
    importance: 4
    prevalence: rare
    age: [2, 25]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [altered mental status, white matter lesions]
      usually: [recent infection, multiple brain lesions, lethargy, focal neurological deficit, hyperreflexia]
      often: [fever, headache, ataxia, hemiparesis, vomiting, lymphocytic pleocytosis, csf_protein high, irritability, Babinski sign, confusion, muscle weakness, drowsiness, leg weakness, unsteadiness, EEG slowing]
      sometimes: [seizure, vision loss, spinal cord signal change, recent vaccination, unable to urinate, cranial nerve palsy, neck stiffness, basal ganglia lesions, response to steroids, nuchal rigidity, quadriparesis, clonus, sensory level, ring-enhancing brain lesion, stupor]
      against: [relapsing neurological episodes]
    script:
      epidemiology: Children after an infection.
      pathophysiology: A single immune attack on myelin.
      presentation: One to three weeks after a viral illness a child becomes drowsy and confused with weakness, unsteadiness and visual loss all at once; MRI shows large fluffy white matter patches of the same age.
      criteria: Encephalopathy with multifocal demyelination.
      mimics: [viral_encephalitis, multiple_sclerosis]
      cant_miss_features: [brain swelling]
      typical_course: Most recover fully.
      management: High-dose steroids.
  transverse_myelitis:
    name: Transverse myelitis
    synonyms: [acute transverse myelitis, acute myelitis]
    parents: [myelopathy]
    icd10: G37.3
    importance: 4
    prevalence: rare
    age: [10, 55]
    female_share: 0.55
    course: [hours, days, weeks]
    findings:
      nearly_always: [spinal cord signal change]
      usually: [bilateral leg weakness, sensory level, leg numbness, paresthesia, unable to urinate, csf_white_blood_cells high]
      often: [back pain, recent infection, hyperreflexia, Babinski sign, csf_protein high, urinary incontinence, constipation, impaired vibration or position sense, abnormal gait, band-like trunk sensation, impaired pain and temperature sense, progressive course, distended bladder, symmetric weakness]
      sometimes: [flaccid paralysis, fecal incontinence, fever, Lhermitte sign, hyporeflexia, longitudinally extensive cord lesion, reduced anal tone, spasticity, neuropathic pain, high postvoid residual, quadriparesis, ascending weakness, areflexia, clonus, leg heaviness, urinary hesitancy, incomplete bladder emptying]
      against: [cord compression on imaging, facial weakness]
    risk_factors: {multiple_sclerosis: 5, systemic_lupus_erythematosus: 5}
    script:
      epidemiology: Young people, often after infection.
      pathophysiology: Inflammation interrupts a segment of the cord.
      presentation: Over hours to days both legs become weak and numb up to a sharp line on the trunk, with a tight band around the chest and inability to pass urine; MRI shows a bright swollen cord without compression.
      criteria: Bilateral cord signs with inflammation and no compression.
      mimics: [guillain_barre_syndrome, spinal_epidural_abscess, anterior_spinal_artery_syndrome]
      cant_miss_features: [high cervical lesion]
      typical_course: A third recover fully.
      management: Steroids and plasma exchange.
  osmotic_demyelination_syndrome:
    name: Osmotic demyelination syndrome
    synonyms: [central pontine myelinolysis, pontine myelinolysis, extrapontine myelinolysis]
    parents: [demyelinating_disease]
    icd10: G37.2
    importance: 5
    prevalence: very_rare
    age: [30, 70]
    course: [days]
    findings:
      usually: [rapid sodium rise, central pontine lesion, quadriparesis, dysarthria, dysphagia, altered mental status, hyperreflexia]
      often: [Babinski sign, ophthalmoplegia, pseudobulbar affect, malnourished appearance, recent hospitalization, severe hyponatremia, bulbar weakness]
      sometimes: [locked-in state, seizure, parkinsonism, diplopia, mutism, spasticity, coma, facial weakness, sodium low, ataxia, basal ganglia lesions, stupor]
    risk_factors: {hyponatremia: 40, heavy alcohol use: 8, cirrhosis: 4, hypokalemia: 3}
    script:
      epidemiology: Malnourished drinkers treated for hyponatremia.
      pathophysiology: A fast osmotic rise kills pontine oligodendrocytes.
      presentation: Two to six days after a very low sodium was corrected quickly with saline, a patient who had improved cannot speak or swallow and becomes weak in all four limbs or locked in.
      criteria: Typical course with a central pontine lesion.
      mimics: [basilar_artery_occlusion, wernicke_encephalopathy]
      cant_miss_features: [airway loss]
      typical_course: Recovery is slow and variable.
      management: Prevent by slow correction, and support.
  primary_amebic_meningoencephalitis:
    name: Primary amebic meningoencephalitis
    synonyms: [Naegleria fowleri infection, naegleriasis, brain-eating amoeba infection, Naegleria meningoencephalitis]
    parents: [encephalitis]
    icd10: B60.2
    importance: 5
    prevalence: very_rare
    age: [5, 30]
    female_share: 0.27
    course: [hours, days]
    findings:
      nearly_always: [fever, headache, altered mental status]
      usually: [freshwater exposure, amebae in CSF, nuchal rigidity, vomiting, neutrophilic pleocytosis, csf_glucose low, csf_protein high, rapid progression, csf_opening_pressure high, low CSF to blood glucose ratio]
      often: [seizure, photophobia, coma, brain edema on imaging, csf_red_blood_cells high, swimming, frontal headache, severe headache, nausea, cloudy spinal fluid, no response to antibiotics, CSF white cells above 1000]
      sometimes: [loss of smell, altered taste, Kernig sign, Brudzinski sign]
      against: [positive CSF culture]
    script:
      epidemiology: Young swimmers in warm fresh water.
      pathophysiology: Naegleria climbs the olfactory nerves.
      presentation: Five days after diving in a warm lake or rinsing the sinuses with tap water, severe frontal headache, fever, altered smell and a stiff neck race to coma; the spinal fluid is purulent without bacteria.
      criteria: Amebae in CSF by microscopy or PCR.
      mimics: [bacterial_meningitis, herpes_simplex_encephalitis]
      cant_miss_features: [brain swelling]
      typical_course: Nearly always fatal.
      management: Amphotericin and miltefosine.
  limbic_encephalitis:
    name: Limbic encephalitis
    synonyms: [autoimmune limbic encephalitis, paraneoplastic limbic encephalitis, LGI1 encephalitis]
    parents: [autoimmune_encephalitis]
    icd10: G04.81
    importance: 4
    prevalence: rare
    age: [42, 78]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [memory loss]
      usually: [seizure, confusion, temporal lobe signal change, onconeural or neuronal antibodies, behavioral change, anterograde amnesia]
      often: [personality change, sodium low, focal seizure, temporal lobe discharges, lymphocytic pleocytosis, csf_protein high, irritability, sleep disturbance, disorientation, response to steroids, EEG slowing]
      sometimes: [faciobrachial dystonic seizures, hallucinations, weight loss, lung mass, rapidly progressive dementia, csf_oligoclonal_bands high, depressed mood, fluctuating cognition, visual hallucinations, delusions, disorganized behavior, repeats questions, low cognitive screening score, automatisms, staring spells, retrograde amnesia, many brief spells daily]
      against: [high fever, herpes simplex DNA in CSF]
    risk_factors: {small_cell_lung_cancer: 25, testicular_cancer: 8, thymoma: 10, smoking: 2}
    script:
      epidemiology: Middle-aged and older adults, some with an occult cancer.
      pathophysiology: An immune attack inflames the medial temporal lobes.
      presentation: Over a few weeks an afebrile adult loses short-term memory, becomes irritable and confused and has frequent small seizures or brief jerks of the face and arm; the sodium may be low and MRI shows both hippocampi bright and swollen.
      criteria: Subacute amnesia or seizures with bilateral medial temporal change or a neuronal antibody.
      mimics: [herpes_simplex_encephalitis, creutzfeldt_jakob_disease, anti_nmda_receptor_encephalitis]
      cant_miss_features: [occult cancer, status epilepticus]
      typical_course: Often improves with early treatment.
      management: Immunotherapy and a search for tumor.
  pneumococcal_meningitis:
    name: Pneumococcal meningitis
    synonyms: [Streptococcus pneumoniae meningitis, S. pneumoniae meningitis]
    parents: [bacterial_meningitis]
    icd10: G00.1
    importance: 5
    prevalence: rare
    age: [3m, 85]
    course: [hours, days]
    findings:
      nearly_always: [fever, csf_white_blood_cells high, csf_protein high]
      usually: [headache, nuchal rigidity, neck stiffness, altered mental status, neutrophilic pleocytosis, csf_glucose low, gram-positive diplococci, Streptococcus pneumoniae isolated, white_blood_cells high, cloudy spinal fluid, csf_opening_pressure high, tachycardia, CSF white cells above 1000, low CSF to blood glucose ratio, positive CSF culture]
      often: [vomiting, photophobia, Kernig sign, Brudzinski sign, lethargy, high fever, positive blood culture, nausea]
      sometimes: [seizure, ear pain, cough, lung consolidation, bulging fontanelle, hearing loss]
      against: [gram-negative diplococci, gram-positive rods]
    risk_factors: {asplenia: 15, otitis_media: 5, sinusitis: 3, basilar_skull_fracture: 15, sickle_cell_disease: 8, heavy alcohol use: 3}
    script:
      epidemiology: The commonest bacterial meningitis of adults.
      pathophysiology: Pneumococci reach the meninges from blood, ear or sinus.
      presentation: After an ear, sinus or lung infection, an adult develops high fever, severe headache, a rigid neck and confusion within a day. The spinal fluid is turbid, with thousands of neutrophils, low glucose and lancet-shaped gram-positive cocci in pairs.
      criteria: Pneumococci in CSF.
      mimics: [meningococcal_meningitis, listeria_meningitis]
      cant_miss_features: [coma, shock]
      typical_course: One in five dies, and deafness is common.
      management: Ceftriaxone, vancomycin and dexamethasone.
  listeria_meningitis:
    name: Listeria meningitis
    synonyms: [Listeria monocytogenes meningitis, listerial meningitis, Listeria meningoencephalitis, neurolisteriosis]
    parents: [bacterial_meningitis, listeriosis]
    icd10: A32.11
    importance: 5
    prevalence: very_rare
    age: [0, 90]
    course: [days]
    findings:
      nearly_always: [fever, csf_white_blood_cells high]
      usually: [headache, altered mental status, neck stiffness, csf_protein high, Listeria isolated, neutrophilic pleocytosis, white_blood_cells high, positive CSF culture]
      often: [gram-positive rods, nuchal rigidity, csf_glucose low, vomiting, positive blood culture, confusion, lethargy, deli meat or soft cheese, CSF white cells above 1000, low CSF to blood glucose ratio, cloudy spinal fluid]
      sometimes: [ataxia, cranial nerve palsy, seizure, diarrhea, lymphocytic pleocytosis, photophobia, poor feeding, facial weakness]
      against: [gram-positive diplococci, gram-negative diplococci]
    risk_factors: {immunocompromised: 8, corticosteroid: 5, organ transplant: 8, unpasteurized dairy: 8, heavy alcohol use: 3}
    script:
      epidemiology: Affects the very young, the old and the immunosuppressed.
      pathophysiology: Foodborne Listeria invades meninges and brainstem.
      presentation: An elderly, transplanted or steroid-treated patient, or a newborn, has several days of fever, headache and confusion, sometimes after soft cheese or cold cuts, and fails to improve on ceftriaxone. Spinal fluid grows small gram-positive rods with tumbling motility.
      criteria: Listeria in CSF or blood with meningitis.
      mimics: [pneumococcal_meningitis, tuberculous_meningitis]
      cant_miss_features: [brainstem involvement]
      typical_course: Mortality is high.
      management: Ampicillin with gentamicin.
  haemophilus_meningitis:
    name: Haemophilus influenzae meningitis
    synonyms: [Hib meningitis, Haemophilus meningitis, H. influenzae meningitis, Haemophilus influenzae type b meningitis]
    parents: [bacterial_meningitis]
    icd10: G00.0
    importance: 5
    prevalence: very_rare
    age: [2m, 6]
    course: [hours, days]
    findings:
      nearly_always: [fever, csf_white_blood_cells high]
      usually: [gram-negative coccobacilli, Haemophilus influenzae in culture, neutrophilic pleocytosis, csf_glucose low, csf_protein high, lethargy, irritability, vomiting, nuchal rigidity, white_blood_cells high, CSF white cells above 1000, low CSF to blood glucose ratio, cloudy spinal fluid, positive CSF culture]
      often: [bulging fontanelle, poor feeding, headache, seizure, recent respiratory infection, Brudzinski sign]
      sometimes: [hearing loss, ear pain, photophobia]
    risk_factors: {unvaccinated: 30, asplenia: 6, daycare attendance: 2}
    script:
      epidemiology: Rare where children are vaccinated.
      pathophysiology: Encapsulated Haemophilus spreads from the throat.
      presentation: An unimmunized infant or toddler with a recent cold or ear infection becomes feverish, drowsy and irritable, with vomiting, a stiff neck or a bulging fontanelle. Purulent spinal fluid shows small pleomorphic gram-negative coccobacilli that grow on chocolate agar.
      criteria: The organism in CSF.
      mimics: [pneumococcal_meningitis, meningococcal_meningitis]
      cant_miss_features: [subdural effusion, shock]
      typical_course: Often leaves deafness.
      management: Ceftriaxone and dexamethasone.
  neonatal_meningitis:
    name: Neonatal bacterial meningitis
    synonyms: [neonatal meningitis, meningitis of the newborn]
    parents: [bacterial_meningitis]
    icd10: G00.8
    importance: 5
    prevalence: uncommon
    age: [0, 2m]
    course: [hours, days]
    findings:
      nearly_always: [csf_white_blood_cells high]
      usually: [fever, poor feeding, lethargy, irritability, csf_protein high, csf_glucose low, neutrophilic pleocytosis, positive CSF culture, low CSF to blood glucose ratio]
      often: [bulging fontanelle, seizure, hypotonia, vomiting, temperature instability, high-pitched cry, group B streptococcus in culture, gram-positive cocci in chains, tachypnea, tachycardia, white_blood_cells high, CSF white cells above 1000, weak suck, cloudy spinal fluid]
      sometimes: [infant apnea, Escherichia coli isolated, gram-negative rods, nuchal rigidity, jaundice, stupor, maternal infection in pregnancy, weak cry, jitteriness in infant, abnormal Moro reflex, hypertonia, gram-positive rods]
    risk_factors: {maternal group B strep: 6, born preterm: 4, prolonged rupture of membranes: 4, no prenatal care: 3, maternal fever in labor: 8}
    script:
      epidemiology: Commonest in preterm babies.
      pathophysiology: Birth canal bacteria seed the meninges.
      presentation: A baby in the first weeks of life feeds poorly, is floppy or inconsolable when held, and has fever or a low temperature, a tense bulging fontanelle, apnea or twitching. Spinal fluid is purulent and grows group B streptococcus or Escherichia coli.
      criteria: Purulent CSF in a newborn.
      mimics: [neonatal_sepsis, neonatal_herpes]
      cant_miss_features: [seizures, shock]
      typical_course: Often leaves disability.
      management: Ampicillin with cefotaxime or gentamicin.
  subdural_empyema:
    name: Subdural empyema
    synonyms: [subdural abscess, intracranial subdural empyema]
    icd10: G06.0
    importance: 5
    prevalence: very_rare
    age: [5, 50]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [subdural pus collection]
      usually: [fever, headache, altered mental status, white_blood_cells high, sinus opacification, c_reactive_protein high, focal neurological deficit]
      often: [hemiparesis, seizure, vomiting, nuchal rigidity, crescentic extra-axial collection, mass effect, purulent nasal discharge, sinus pain, progressive headache, raised intracranial pressure, meningeal enhancement]
      sometimes: [papilledema, aphasia, ear discharge, facial swelling, neutrophilic pleocytosis, stupor, sinus tenderness]
    risk_factors: {sinusitis: 20, mastoiditis: 10, neurosurgery: 10}
    script:
      epidemiology: Mostly young males with sinusitis.
      pathophysiology: Pus spreads between dura and arachnoid.
      presentation: A teenage boy with a week of frontal sinusitis develops high fever, worsening headache, vomiting, drowsiness, focal seizures and weakness of one side. Contrast imaging shows a crescent of fluid with an enhancing rim over the hemisphere or along the falx.
      criteria: An enhancing subdural collection of pus.
      mimics: [brain_abscess, bacterial_meningitis]
      cant_miss_features: [herniation]
      typical_course: Progresses within days.
      management: Emergency drainage and antibiotics.
  leptomeningeal_metastases:
    name: Leptomeningeal metastases
    synonyms: [leptomeningeal carcinomatosis, carcinomatous meningitis, neoplastic meningitis, meningeal carcinomatosis, leptomeningeal disease]
    parents: [cancer]
    icd10: C79.32
    importance: 4
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.6
    course: [weeks]
    findings:
      usually: [headache, meningeal enhancement, malignant cells in CSF, csf_protein high, cranial nerve palsy]
      often: [nausea, vomiting, diplopia, confusion, leg weakness, back pain, csf_glucose low, lymphocytic pleocytosis, csf_opening_pressure high, abnormal gait, weight loss, low CSF to blood glucose ratio, progressive headache, nuchal rigidity, raised intracranial pressure]
      sometimes: [facial weakness, neck stiffness, seizure, hearing loss, urinary incontinence, ventriculomegaly, facial numbness, facial weakness involving forehead, third nerve palsy]
      against: [high fever]
    risk_factors: {cancer: 30, breast_cancer: 3, lung_cancer: 3}
    script:
      epidemiology: A late complication of cancer.
      pathophysiology: Tumor seeds the subarachnoid space.
      presentation: 'A patient with advanced breast or lung cancer or melanoma gathers deficits at several levels over weeks: headache and vomiting, double vision, facial weakness, radicular pain and weak legs. MRI shows sugar-coating enhancement of the meninges and spinal fluid holds tumor cells.'
      criteria: Positive cytology or typical MRI.
      mimics: [brain_metastases, tuberculous_meningitis]
      cant_miss_features: [hydrocephalus]
      typical_course: Survival is months.
      management: Radiotherapy, systemic or intrathecal therapy and palliation.
  mog_antibody_disease:
    name: MOG antibody-associated disease
    synonyms: [MOGAD, anti-MOG disease]
    parents: [demyelinating_disease, autoimmune_disease]
    icd10: G37.81
    importance: 4
    prevalence: very_rare
    age: [4, 50]
    course: [days]
    findings:
      nearly_always: [MOG antibodies]
      usually: [vision loss, optic nerve enhancement, pain with eye movement, response to steroids]
      often: [optic disc swelling, bilateral vision loss, headache, recent infection, lymphocytic pleocytosis, longitudinally extensive cord lesion, bilateral leg weakness, white matter lesions, relapsing neurological episodes, painful vision loss, relative afferent pupillary defect]
      sometimes: [unable to urinate, confusion, seizure, fever, sensory level, sudden vision loss, central vision loss, optic disc pallor]
      against: [aquaporin-4 antibodies, csf_oligoclonal_bands positive]
    script:
      epidemiology: Children and young adults.
      pathophysiology: Antibodies attack a myelin surface protein.
      presentation: A child or young adult loses vision painfully in both eyes after an infection, with markedly swollen discs and long enhancing optic nerves, or develops myelitis of the conus. Aquaporin-4 antibodies and oligoclonal bands are absent, and steroids work quickly.
      criteria: A demyelinating attack with MOG antibodies.
      mimics: [neuromyelitis_optica, multiple_sclerosis]
      cant_miss_features: [blindness]
      typical_course: Recovers well but may relapse.
      management: Steroids.
  htlv_associated_myelopathy:
    name: HTLV-1-associated myelopathy
    synonyms: [tropical spastic paraparesis, HAM/TSP]
    parents: [myelopathy]
    icd10: G04.1
    importance: 3
    prevalence: very_rare
    age: [30, 65]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [HTLV antibodies, bilateral leg weakness]
      usually: [spasticity, hyperreflexia, Babinski sign, spastic gait, urinary urgency, progressive course]
      often: [low back pain, urinary incontinence, constipation, paresthesia, lymphocytic pleocytosis, impaired vibration or position sense]
      sometimes: [difficulty with erections, clonus, spinal cord signal change]
      against: [cord compression on imaging]
    risk_factors: {travel to Caribbean: 10, immigrant: 5, injection drug use: 3}
    script:
      epidemiology: Affects a few percent of carriers.
      pathophysiology: Retroviral inflammation damages the thoracic cord.
      presentation: A middle-aged woman from the Caribbean, Japan or Africa has years of slowly increasing stiffness and weakness of both legs, back pain and an urgent, leaking bladder. Reflexes are brisk with upgoing toes, sensation is little affected, and the thoracic cord is thin.
      criteria: Spastic paraparesis with HTLV-1 antibodies in CSF.
      mimics: [multiple_sclerosis, hereditary_spastic_paraplegia]
      cant_miss_features: [cord compression]
      typical_course: Slowly progressive.
      management: Steroids and care of spasticity and bladder.
