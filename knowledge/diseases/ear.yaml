format: 1
category: otolaryngology
findings:
  immobile tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [reduced/decreased/limited/poor mobility tympanic/eardrum/TM, immobile eardrum/TM, flat tympanogram, type B tympanogram]}
  ear popping: {by: symptom, rate: uncommon, wordings: [ears pop/crackle/click, crackling/clicking ear, unable pop/equalize ears]}
  cotton swab use: {by: history, rate: uncommon, wordings: [cotton swabs/buds ear, Q-tip, Q-tips]}
  recent air travel pressure change: {by: history, rate: uncommon, wordings: [ear pain flight/descent/landing, ear blocked flight/descent/landing, ear pain airplane]}
  difficulty hearing in noise: {is: hearing loss, rate: uncommon, wordings: [difficulty understanding/hearing/following conversation/speech noisy/crowded/background/restaurants, people mumble, turns up television/TV volume]}
  hears better in noise: {by: symptom, rate: very_rare, wordings: [paracusis, hearing better noisy/background]}
  audiometric notch at 4 kHz: {by: audiometry, is: high frequency hearing loss, rate: rare, wordings: [notch 4000/4-kHz, noise notch, dip 4000 Hz]}
  postauricular swelling: {by: ear_exam, rate: rare, wordings: [swelling/redness behind ear, retroauricular/postauricular erythema/swelling/fluctuance, mastoid swelling/erythema]}
  mastoid opacification: {by: head_and_neck_ct, rate: rare, wordings: [opacified/fluid mastoid air cells, mastoid septa destruction/coalescence]}
  temporal bone erosion: {by: head_and_neck_ct, rate: very_rare, wordings: [erosion scutum/ossicles/ossicular, skull base erosion/osteomyelitis, bony erosion ear canal]}
  foul ear discharge: {is: ear discharge, rate: rare, wordings: [foul-smelling/smelly/malodorous ear discharge/drainage, foul-smelling/malodorous otorrhea]}
  vertigo on rolling over in bed: {is: positional vertigo, rate: uncommon, wordings: [dizzy/spinning/vertigo rolling/turning bed, dizzy/spinning/vertigo looking up, spinning lying down]}
diseases:
  acute_otitis_media:
    name: Acute otitis media
    synonyms: [acute middle ear infection, acute suppurative otitis media, AOM]
    parents: [otitis_media]
    icd10: H66.90
    importance: 2
    prevalence: very_common
    age: [4m, 12]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [abnormal tympanic membrane]
      usually: [ear pain, bulging tympanic membrane, red tympanic membrane, fever, middle ear effusion, immobile tympanic membrane, recent respiratory infection]
      often: [ear tugging, irritability, rhinorrhea, cough, nasal congestion, hearing loss, excessive crying, sleep disturbance, loss of appetite, ear fullness]
      sometimes: [purulent ear discharge, poor feeding, vomiting, perforated tympanic membrane, headache, conductive hearing loss, sore throat]
      against: [tragal tenderness, mastoid tenderness]
    risk_factors: {daycare attendance: 2, secondhand smoke: 1.7, recurrent ear infections: 3, cleft lip or palate: 3}
    script:
      epidemiology: Most children have it by age three.
      pathophysiology: Bacteria infect middle ear fluid trapped after a cold.
      presentation: A few days into a cold, a child develops earache, fever, fussiness and night waking and pulls at the ear; the eardrum is red, opaque, bulging and does not move.
      criteria: A bulging drum with acute symptoms.
      mimics: [otitis_externa, otitis_media_with_effusion, mastoiditis]
      cant_miss_features: [swelling behind the ear, facial palsy]
      typical_course: Usually settles within three days.
      management: Analgesia, with amoxicillin if young, severe or persistent.
  otitis_media_with_effusion:
    name: Otitis media with effusion
    synonyms: [glue ear, serous otitis media, secretory otitis media]
    parents: [otitis_media]
    icd10: H65.90
    importance: 2
    prevalence: common
    age: [1, 12]
    course: [weeks, months]
    findings:
      nearly_always: [middle ear effusion]
      usually: [hearing loss, conductive hearing loss, immobile tympanic membrane, ear fullness]
      often: [retracted tympanic membrane, recent respiratory infection, recurrent ear infections, ear popping, nasal congestion]
      sometimes: [speech delay, inattention, ear pain, tinnitus, mouth breathing, snoring, unsteadiness]
      against: [fever, bulging tympanic membrane]
    risk_factors: {acute_otitis_media: 4, down_syndrome: 4, cleft lip or palate: 5, allergic_rhinitis: 2}
    script:
      epidemiology: The commonest cause of childhood hearing loss.
      pathophysiology: Poor eustachian ventilation leaves sterile fluid in the middle ear.
      presentation: After a cold or ear infection a child hears poorly and turns the television up, without pain or fever; the drum is dull, amber and retracted with bubbles behind it.
      criteria: Effusion without acute inflammation.
      mimics: [acute_otitis_media, eustachian_tube_dysfunction, cerumen_impaction]
      cant_miss_features: [one-sided effusion in an adult]
      typical_course: Most clear in three months.
      management: Observation, then ventilation tubes.
  chronic_suppurative_otitis_media:
    name: Chronic suppurative otitis media
    synonyms: [chronic otitis media, CSOM]
    parents: [otitis_media]
    icd10: H66.3X9
    importance: 3
    prevalence: uncommon
    age: [2, 55]
    course: [weeks, months, years]
    findings:
      nearly_always: [ear discharge, perforated tympanic membrane]
      usually: [chronic ear discharge, purulent ear discharge, hearing loss, conductive hearing loss, recurrent ear infections]
      often: [unilateral hearing loss, foul ear discharge]
      sometimes: [tinnitus, ear fullness, ear pain, Pseudomonas isolated]
      against: [fever, tragal tenderness]
    script:
      epidemiology: Commonest where access to care is poor.
      pathophysiology: Infection persists behind an unhealed perforation.
      presentation: One ear has drained mucus and pus painlessly on and off for months, especially after getting wet, with dull hearing and a central hole in the eardrum.
      criteria: Discharge through a perforation for over six weeks.
      mimics: [cholesteatoma, otitis_externa]
      cant_miss_features: [headache, vertigo or facial palsy]
      typical_course: Recurs until the drum is repaired.
      management: Ear cleaning, quinolone drops and tympanoplasty.
  otitis_externa:
    name: Otitis externa
    synonyms: [swimmer's ear, acute otitis externa, external otitis, outer ear infection]
    icd10: H60.90
    importance: 2
    prevalence: common
    age: [5, 65]
    course: [days]
    findings:
      nearly_always: [ear pain]
      usually: [tragal tenderness, swollen ear canal, ear discharge, ear itching]
      often: [ear fullness, hearing loss, purulent ear discharge]
      sometimes: [jaw pain, preauricular lymphadenopathy, low-grade fever, conductive hearing loss, Pseudomonas isolated, swollen red auricle]
      against: [bulging tympanic membrane, mastoid tenderness, high fever]
    risk_factors: {swimming: 8, cotton swab use: 3, eczema: 2, freshwater exposure: 3}
    script:
      epidemiology: Common in swimmers and in summer.
      pathophysiology: Moisture and scratching let Pseudomonas or staphylococci infect the canal.
      presentation: After swimming, one ear itches and then becomes very painful, worse on pulling the earlobe or chewing, with a red swollen canal full of wet debris and muffled hearing.
      criteria: Canal inflammation with tragal or pinna tenderness.
      mimics: [acute_otitis_media, necrotizing_otitis_externa]
      cant_miss_features: [granulations in a diabetic patient]
      typical_course: Improves within three days of drops.
      management: Antibiotic and steroid drops and a dry ear.
  necrotizing_otitis_externa:
    name: Necrotizing otitis externa
    synonyms: [malignant otitis externa, malignant external otitis]
    parents: [otitis_externa]
    icd10: H60.20
    importance: 4
    prevalence: rare
    age: [55, 90]
    female_share: 0.35
    course: [weeks]
    findings:
      nearly_always: [ear pain]
      usually: [ear canal granulation tissue, purulent ear discharge, severe pain, swollen ear canal, worse at night, erythrocyte_sedimentation_rate high, Pseudomonas isolated, temporal bone erosion, tragal tenderness]
      often: [headache, hearing loss, no response to antibiotics, foul ear discharge, jaw pain, glucose high, c_reactive_protein high]
      sometimes: [facial weakness involving forehead, fever, cranial nerve palsy, trismus, mastoid tenderness]
    risk_factors: {diabetes_mellitus: 20, immunocompromised: 5}
    script:
      epidemiology: Older people with diabetes.
      pathophysiology: Pseudomonas spreads from the canal into the skull base.
      presentation: An elderly diabetic patient has weeks of deep unrelenting nighttime earache and foul drainage despite drops, with granulation tissue on the floor of the canal and later facial droop.
      criteria: Persistent otitis externa with bone involvement.
      mimics: [otitis_externa, mastoiditis, cholesteatoma]
      cant_miss_features: [cranial nerve palsies]
      typical_course: Progresses without long treatment.
      management: Six weeks of antipseudomonal antibiotics.
  mastoiditis:
    name: Mastoiditis
    synonyms: [acute mastoiditis]
    icd10: H70.009
    importance: 4
    prevalence: rare
    age: [6m, 14]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [mastoid tenderness, mastoid opacification]
      usually: [postauricular swelling, protruding auricle, ear pain, fever, abnormal tympanic membrane, white_blood_cells high, c_reactive_protein high]
      often: [bulging tympanic membrane, red tympanic membrane, purulent ear discharge, irritability, hearing loss, headache, recent respiratory infection]
      sometimes: [lethargy, poor feeding, ear tugging, no response to antibiotics, vomiting]
    risk_factors: {otitis_media: 10, recurrent ear infections: 3}
    script:
      epidemiology: A rare complication of otitis media in young children.
      pathophysiology: Pus destroys the mastoid air cells.
      presentation: A child with a recent ear infection has persistent fever and a red, tender, boggy swelling behind the ear that pushes it outward and forward.
      criteria: Postauricular inflammation with otitis media.
      mimics: [acute_otitis_media, otitis_externa, cervical_lymphadenitis]
      cant_miss_features: [meningism, sinus thrombosis]
      typical_course: May spread into the skull.
      management: Intravenous antibiotics and drainage.
  cholesteatoma:
    name: Cholesteatoma
    synonyms: [acquired cholesteatoma, middle ear cholesteatoma]
    icd10: H71.90
    importance: 3
    prevalence: rare
    age: [5, 60]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [abnormal tympanic membrane]
      usually: [middle ear mass, chronic ear discharge, foul ear discharge, conductive hearing loss, unilateral hearing loss, recurrent ear infections, temporal bone erosion]
      often: [retracted tympanic membrane, perforated tympanic membrane, no response to antibiotics, progressive hearing loss, ear fullness]
      sometimes: [vertigo, tinnitus, ear pain, ear canal granulation tissue]
      rarely: [facial weakness]
    script:
      epidemiology: Follows long-standing middle ear disease.
      pathophysiology: Trapped squamous epithelium expands and erodes bone.
      presentation: One ear has scanty, foul, painless discharge that keeps returning despite antibiotics, with worsening hearing and a pearly white flaky mass in a pocket at the top of the drum.
      criteria: Keratin in a retraction pocket or middle ear.
      mimics: [chronic_suppurative_otitis_media, otitis_externa]
      cant_miss_features: [vertigo, facial palsy]
      typical_course: Slowly destructive.
      management: Surgical removal.
  cerumen_impaction:
    name: Cerumen impaction
    synonyms: [impacted earwax, earwax blockage, impacted cerumen]
    icd10: H61.20
    importance: 1
    prevalence: common
    age: [10, 90]
    course: [days, weeks]
    findings:
      nearly_always: [ear wax occlusion]
      usually: [hearing loss, ear fullness]
      often: [unilateral hearing loss, conductive hearing loss]
      sometimes: [ear pain, tinnitus, ear itching, dizziness, sudden hearing loss]
      against: [fever, purulent ear discharge, sensorineural hearing loss]
    risk_factors: {cotton swab use: 5}
    script:
      epidemiology: Common in older people and hearing aid users.
      pathophysiology: Wax builds up and seals the canal.
      presentation: One ear feels plugged and muffled, often after a shower or using cotton swabs, and brown wax hides the eardrum.
      criteria: Symptoms with obstructing wax.
      mimics: [otitis_media_with_effusion, sudden_sensorineural_hearing_loss]
      cant_miss_features: [hearing loss persisting after removal]
      typical_course: Resolves on removal.
      management: Softening drops and irrigation or suction.
  tympanic_membrane_perforation:
    name: Tympanic membrane perforation
    synonyms: [ruptured eardrum, perforated eardrum, traumatic eardrum perforation]
    icd10: H72.90
    importance: 2
    prevalence: uncommon
    age: [3, 55]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [perforated tympanic membrane]
      usually: [unilateral hearing loss, ear pain, conductive hearing loss, sudden onset]
      often: [ear discharge, tinnitus, ear fullness, trauma]
      sometimes: [vertigo, hemotympanum]
      against: [high fever]
    risk_factors: {cotton swab use: 8, scuba diving: 6, loud noise exposure: 3, acute_otitis_media: 4}
    script:
      epidemiology: Follows a slap, blast, dive, swab or infection.
      pathophysiology: Pressure or an object tears the drum.
      presentation: A sudden sharp earache and pop are followed by relief, a little bloody fluid, ringing and muffled hearing, with a visible tear in the drum.
      criteria: A hole seen at otoscopy.
      mimics: [acute_otitis_media, basilar_skull_fracture]
      cant_miss_features: [persistent vertigo]
      typical_course: Most heal in two months.
      management: Keep the ear dry and recheck.
  eustachian_tube_dysfunction:
    name: Eustachian tube dysfunction
    synonyms: [blocked eustachian tube, obstructive eustachian tube dysfunction]
    icd10: H69.90
    importance: 1
    prevalence: common
    age: [5, 65]
    course: [days, weeks]
    findings:
      nearly_always: [ear fullness]
      usually: [ear popping, hearing loss]
      often: [retracted tympanic membrane, nasal congestion, recent respiratory infection, ear pain, recent air travel pressure change]
      sometimes: [tinnitus, conductive hearing loss, rhinorrhea, dizziness]
      against: [fever, ear discharge, sensorineural hearing loss]
    risk_factors: {allergic_rhinitis: 3, sinusitis: 2}
    script:
      epidemiology: Common after colds and with allergies.
      pathophysiology: A swollen tube fails to equalize middle ear pressure.
      presentation: The ears feel blocked or underwater, with popping and crackling on swallowing and pain when a plane descends.
      criteria: Pressure symptoms with negative middle ear pressure.
      mimics: [otitis_media_with_effusion, cerumen_impaction, temporomandibular_disorder]
      cant_miss_features: [persistent one-sided symptoms]
      typical_course: Usually settles in weeks.
      management: Autoinflation and treatment of rhinitis.
  otosclerosis:
    name: Otosclerosis
    synonyms: [otospongiosis]
    icd10: H80.90
    importance: 2
    prevalence: uncommon
    age: [18, 50]
    female_share: 0.66
    course: [months, years]
    findings:
      nearly_always: [progressive hearing loss, conductive hearing loss]
      usually: [bilateral hearing loss, gradual onset]
      often: [tinnitus, family hearing loss, hears better in noise, low frequency hearing loss]
      sometimes: [unilateral hearing loss, dizziness]
      against: [ear pain, ear discharge, abnormal tympanic membrane]
    risk_factors: {pregnant: 2, osteogenesis_imperfecta: 5}
    script:
      epidemiology: Young adults, often with an affected parent.
      pathophysiology: Abnormal bone fixes the stapes footplate.
      presentation: A young woman slowly loses hearing, worse in pregnancy, yet follows speech better in noisy rooms; the eardrums look normal and bone conduction exceeds air conduction.
      criteria: Conductive loss with a normal drum and absent stapedial reflexes.
      mimics: [otitis_media_with_effusion, cholesteatoma, presbycusis]
      cant_miss_features: [sudden worsening]
      typical_course: Progresses over years.
      management: Hearing aids or stapedotomy.
  presbycusis:
    name: Presbycusis
    synonyms: [age-related hearing loss, presbyacusis]
    icd10: H91.10
    importance: 2
    prevalence: common
    age: [60, 95]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [hearing loss, sensorineural hearing loss]
      usually: [bilateral hearing loss, progressive hearing loss, high frequency hearing loss, difficulty hearing in noise, gradual onset]
      often: [tinnitus]
      sometimes: [social withdrawal, hyperacusis]
      against: [unilateral hearing loss, ear pain, vertigo, conductive hearing loss]
    script:
      epidemiology: Affects a third of people over 65.
      pathophysiology: Hair cells at the cochlear base are lost.
      presentation: An older person gradually struggles to follow conversation in restaurants, misses high-pitched voices, says others mumble and turns up the television; both ears look normal.
      criteria: Symmetric sloping sensorineural loss.
      mimics: [noise_induced_hearing_loss, cerumen_impaction, vestibular_schwannoma]
      cant_miss_features: [asymmetry]
      typical_course: Slowly progressive.
      management: Hearing aids.
  noise_induced_hearing_loss:
    name: Noise induced hearing loss
    synonyms: [acoustic trauma, occupational hearing loss, noise deafness]
    icd10: H83.3X9
    importance: 2
    prevalence: uncommon
    age: [20, 70]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [loud noise exposure, hearing loss, sensorineural hearing loss]
      usually: [bilateral hearing loss, high frequency hearing loss, tinnitus, audiometric notch at 4 kHz, difficulty hearing in noise, gradual onset]
      often: [progressive hearing loss]
      sometimes: [hyperacusis]
      against: [vertigo, ear pain, conductive hearing loss]
    script:
      epidemiology: Factory workers, soldiers and musicians.
      pathophysiology: Loud sound destroys outer hair cells.
      presentation: After years around machinery, gunfire or loud music, both ears ring and high tones and speech in crowds are hard to hear.
      criteria: A notched audiogram with noise exposure.
      mimics: [presbycusis, ototoxicity]
      cant_miss_features: [asymmetry]
      typical_course: Permanent, but stops when exposure ends.
      management: Hearing protection and aids.
  sudden_sensorineural_hearing_loss:
    name: Sudden sensorineural hearing loss
    synonyms: [sudden deafness, idiopathic sudden hearing loss]
    icd10: H91.20
    importance: 4
    prevalence: rare
    age: [30, 75]
    course: [hours, days]
    findings:
      nearly_always: [sudden hearing loss, unilateral hearing loss, sensorineural hearing loss]
      usually: [tinnitus, ear fullness, sudden onset]
      often: [unilateral tinnitus, dizziness]
      sometimes: [vertigo, recent respiratory infection]
      against: [ear wax occlusion, abnormal tympanic membrane, ear pain, focal neurological deficit]
    script:
      epidemiology: Mostly middle-aged adults.
      pathophysiology: Presumed viral or vascular cochlear injury.
      presentation: The patient wakes deaf in one ear, with ringing and a blocked feeling; the canal and drum are normal and the tuning fork is heard in the good ear.
      criteria: A loss of 30 dB at three frequencies within three days.
      mimics: [cerumen_impaction, meniere_disease, vestibular_schwannoma]
      cant_miss_features: [brainstem signs]
      typical_course: About half recover.
      management: Urgent steroids, audiometry and MRI.
  benign_paroxysmal_positional_vertigo:
    name: Benign paroxysmal positional vertigo
    synonyms: [BPPV, benign positional vertigo, canalithiasis]
    icd10: H81.10
    importance: 2
    prevalence: common
    age: [35, 85]
    female_share: 0.68
    course: [days, weeks]
    findings:
      nearly_always: [vertigo, positional vertigo]
      usually: [vertigo lasting seconds, episodic vertigo, Dix-Hallpike test positive, vertigo on rolling over in bed, symptom-free between episodes]
      often: [nausea, rotatory nystagmus, unsteadiness, sudden onset]
      sometimes: [vomiting, lightheadedness, recurrent falls]
      against: [hearing loss, tinnitus, continuous vertigo, focal neurological deficit]
    risk_factors: {head trauma: 2, osteoporosis: 1.5}
    script:
      epidemiology: The commonest cause of vertigo.
      pathophysiology: Loose otoconia move within a semicircular canal.
      presentation: The room spins for less than a minute on rolling over in bed, looking up or bending down, with nausea but normal hearing, and stops when the head is still.
      criteria: Delayed, fatigable torsional nystagmus on positional testing.
      mimics: [vestibular_neuritis, meniere_disease, vestibular_migraine, orthostatic_hypotension]
      cant_miss_features: [downbeat nystagmus, neurological signs]
      typical_course: Resolves in weeks and often recurs.
      management: The Epley maneuver.
  meniere_disease:
    name: Meniere disease
    synonyms: [Meniere's disease, endolymphatic hydrops, Meniere syndrome]
    icd10: H81.09
    importance: 2
    prevalence: uncommon
    age: [28, 68]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [episodic vertigo, hearing loss]
      usually: [vertigo lasting hours, tinnitus, ear fullness, unilateral hearing loss, fluctuating hearing loss, sensorineural hearing loss, low frequency hearing loss, nausea]
      often: [vomiting, unilateral tinnitus, unsteadiness, horizontal nystagmus, symptom-free between episodes]
      sometimes: [sweating, drop attacks, hyperacusis, progressive hearing loss]
      against: [vertigo lasting seconds, focal neurological deficit, conductive hearing loss]
    script:
      epidemiology: Usually begins in middle age.
      pathophysiology: Excess endolymph distends the labyrinth.
      presentation: Recurrent attacks of spinning and vomiting last from twenty minutes to hours, with pressure, roaring and muffled hearing in one ear.
      criteria: Two attacks with low-frequency sensorineural loss and fluctuating ear symptoms.
      mimics: [vestibular_migraine, labyrinthitis, vestibular_schwannoma]
      cant_miss_features: [drop attacks, neurological signs]
      typical_course: Attacks wane as hearing declines.
      management: Salt restriction, diuretics, betahistine or intratympanic therapy.
  vestibular_neuritis:
    name: Vestibular neuritis
    synonyms: [vestibular neuronitis, acute unilateral vestibulopathy]
    icd10: H81.20
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    course: [hours, days]
    findings:
      nearly_always: [vertigo]
      usually: [continuous vertigo, nausea, vomiting, unsteadiness, horizontal nystagmus, abnormal head impulse test, sudden onset]
      often: [recent respiratory infection, positional vertigo, Romberg sign]
      sometimes: [oscillopsia, sweating, pallor]
      against: [hearing loss, tinnitus, direction-changing nystagmus, focal neurological deficit]
    script:
      epidemiology: Healthy adults, often after a viral illness.
      pathophysiology: Inflammation silences one vestibular nerve.
      presentation: Severe constant spinning with vomiting lasts for days after a cold, worse with head movement; the patient veers to one side but can stand, and hearing is normal.
      criteria: Acute vestibular syndrome with a peripheral examination pattern.
      mimics: [cerebellar_stroke, labyrinthitis, benign_paroxysmal_positional_vertigo]
      cant_miss_features: [inability to stand, skew deviation]
      typical_course: Improves over days to weeks.
      management: Brief antiemetics and early vestibular exercises.
  labyrinthitis:
    name: Labyrinthitis
    synonyms: [viral labyrinthitis, acute labyrinthitis, inner ear infection]
    icd10: H83.09
    importance: 3
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [vertigo, hearing loss]
      usually: [continuous vertigo, unilateral hearing loss, tinnitus, nausea, vomiting, unsteadiness, horizontal nystagmus, sensorineural hearing loss]
      often: [recent respiratory infection, ear fullness, abnormal head impulse test, sudden onset]
      sometimes: [ear pain, fever, positional vertigo]
      against: [focal neurological deficit, direction-changing nystagmus]
    risk_factors: {otitis_media: 4}
    script:
      epidemiology: Follows viral or middle ear infection.
      pathophysiology: Both the cochlea and vestibule are inflamed.
      presentation: Days of continuous spinning, vomiting and imbalance follow a cold, together with new ringing and hearing loss in one ear.
      criteria: Acute peripheral vertigo with sensorineural loss.
      mimics: [vestibular_neuritis, meniere_disease, cerebellar_stroke]
      cant_miss_features: [meningism, brainstem signs]
      typical_course: Balance recovers in weeks, and hearing variably.
      management: Steroids, brief antiemetics, and antibiotics if bacterial.
  ototoxicity:
    name: Ototoxicity
    synonyms: [drug-induced hearing loss, ototoxic hearing loss]
    icd10: H91.09
    importance: 3
    prevalence: uncommon
    age: [5, 85]
    course: [days, weeks, months]
    needs: [aminoglycoside, platinum chemotherapy, loop diuretic, vancomycin, aspirin, antimalarial, chemotherapy]
    findings:
      usually: [bilateral hearing loss, sensorineural hearing loss, tinnitus, high frequency hearing loss]
      often: [unsteadiness, progressive hearing loss]
      sometimes: [oscillopsia, dizziness, abnormal head impulse test, creatinine high]
      against: [ear pain, conductive hearing loss]
    risk_factors: {aminoglycoside: 10, platinum chemotherapy: 10, chronic_kidney_disease: 2}
    script:
      epidemiology: Patients given aminoglycosides, cisplatin or high-dose diuretics.
      pathophysiology: The drug damages inner ear hair cells.
      presentation: During or after treatment both ears ring and lose high tones, and vision may bounce when walking.
      criteria: New bilateral loss during exposure.
      mimics: [presbycusis, noise_induced_hearing_loss]
      cant_miss_features: [drug accumulation in renal failure]
      typical_course: Often permanent.
      management: Stop or change the drug and monitor hearing.
