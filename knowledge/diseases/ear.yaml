format: 1
category: otolaryngology
findings:
  immobile tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [reduced/decreased/limited/poor mobility tympanic/eardrum/TM, immobile eardrum/TM, flat tympanogram, type B tympanogram, not move puff air, not move insufflation/pneumatic, eardrum/drum/TM barely/not move]}
  ear popping: {by: symptom, rate: uncommon, wordings: [ears pop/crackle/click, crackling/clicking ear, unable pop/equalize ears]}
  cotton swab use: {by: history, rate: uncommon, wordings: [cotton swabs/buds ear, Q-tip, Q-tips]}
  recent air travel pressure change: {by: history, rate: uncommon, wordings: [ear pain flight/descent/landing, ear blocked flight/descent/landing, ear pain airplane]}
  difficulty hearing in noise: {is: hearing loss, rate: uncommon, wordings: [difficulty understanding/hearing/following conversation/speech noisy/crowded/background/restaurants, people mumble, turns up television/TV volume, misses words crowds/noise/restaurants, unable make-out words]}
  hears better in noise: {by: symptom, rate: very_rare, wordings: [paracusis, hearing better noisy/background, conversation/speech better noisy]}
  audiometric notch at 4 kHz: {by: audiometry, is: high frequency hearing loss, rate: rare, wordings: [notch 4000/4-kHz, noise notch, dip 4000 Hz, audiogram/audiometry dip/notch]}
  postauricular swelling: {by: ear_exam, rate: rare, wordings: [swelling/redness behind ear, retroauricular/postauricular erythema/swelling/fluctuance, mastoid swelling/erythema]}
  mastoid opacification: {by: head_and_neck_ct, rate: rare, wordings: [opacified/fluid mastoid air cells, mastoid septa destruction/coalescence]}
  temporal bone erosion: {by: head_and_neck_ct, rate: very_rare, wordings: [erosion scutum/ossicles/ossicular, skull base erosion/osteomyelitis, bony erosion ear canal]}
  foul ear discharge: {is: ear discharge, rate: rare, wordings: [foul-smelling/smelly/malodorous ear discharge/drainage, foul-smelling/malodorous otorrhea]}
  vertigo on rolling over in bed: {is: positional vertigo, rate: uncommon, wordings: [dizzy/spinning/vertigo rolling/turning bed, dizzy/spinning/vertigo looking up, spinning lying down, whirls/spins turns/rolls bed, dizzy/spinning/whirls top shelf]}
  hearing aid or earplug use: {by: [history], rate: uncommon, wordings: [wears/uses hearing aids, earplugs, earbuds]}
  debris in ear canal: {by: [ear_exam], rate: uncommon, wordings: [ear/auditory canal debris, macerated ear/auditory canal]}
  fungal growth in ear canal: {is: [debris in ear canal], rate: very_rare, wordings: [black spores/dots ear/canal, fuzzy/fluffy/cottony ear/canal, wet newspaper debris, hyphae ear/canal, canal white fluff/fuzz, canal speckled black]}
  absent stapedial reflex: {by: [audiometry], rate: very_rare, wordings: [absent acoustic reflex/reflexes, Carhart notch, stapes fixation, Schwartze sign, type As tympanogram]}
  dull tympanic membrane: {is: [abnormal tympanic membrane], rate: uncommon, wordings: [opaque/cloudy/amber/yellow tympanic/eardrum/TM, dull eardrum/TM, loss/absent light reflex tympanic/eardrum/TM, drum/drums dull/amber/opaque]}
  reduced caloric response: {by: [audiometry], rate: very_rare, wordings: [caloric weakness/hypofunction/paresis, canal paresis, unilateral vestibular hypofunction]}
  autophony: {by: [symptom], rate: rare, wordings: [own voice loud/echoes ear, hears own breathing/eyeballs/footsteps]}
  vertigo with sound or pressure: {is: [vertigo], rate: very_rare, wordings: [Tullio, Hennebert, positive fistula test, vertigo/dizziness loud sounds/noises, vertigo/dizziness straining/sneezing/Valsalva]}
  object in ear canal: {by: [ear_exam], rate: very_rare, wordings: [foreign body ear, bead/insect/toy/eraser ear canal, put/stuck bead/object ear, lodged/wedged ear canal, something stuck/lodged ear]}
  fluctuant auricle: {is: [swollen red auricle], rate: very_rare, wordings: [fluctuant/boggy swelling pinna/auricle, blood collection pinna/auricle, cauliflower ear, tense/squishy/purple/doughy swelling outer-ear/pinna/auricle]}
  dizziness with busy visual scenes: {is: [dizziness], rate: rare, wordings: [dizzy/dizziness/unsteady supermarket/crowds/scrolling/traffic, visual vertigo, constant rocking/swaying sensation, dizzy/dizziness/unsteady/worse grocery/supermarket aisles, feels on boat]}
  blisters on eardrum: {is: abnormal tympanic membrane, rate: rare, wordings: [bullae/blisters/blebs/vesicles tympanic/eardrum/TM, fluid-filled bubbles/blisters surface drum/eardrum]}
  pulsating red mass behind eardrum: {is: middle ear mass, rate: very_rare, wordings: [red/reddish/vascular/pulsatile mass behind tympanic/eardrum/TM, rising sun sign, cherry/red/blue bulge/mass behind drum]}
  ear cartilage piercing: {is: tattoo or piercing, rate: rare, wordings: [cartilage/helix/upper-ear piercing/pierced, stud/piercing top/upper ear]}
  positive fistula test: {is: vertigo with sound or pressure, rate: very_rare, wordings: [Hennebert sign, pneumolabyrinth, vertigo sneezing/straining/Valsalva/nose-blowing]}
families:
  sensorineural_deafness: {name: Sensorineural deafness, synonyms: [sensorineural hearing loss, nerve deafness]}
  peripheral_vertigo: {name: Peripheral vertigo, synonyms: [peripheral vestibular disorder, inner ear vertigo]}
diseases:
  acute_otitis_media:
    name: Acute otitis media
    synonyms: [acute middle ear infection, acute suppurative otitis media, AOM, bacterial otitis media, purulent otitis media, suppurative otitis media, acute bacterial otitis media]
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
      often: [ear tugging, irritability, rhinorrhea, cough, nasal congestion, hearing loss, excessive crying, sleep disturbance, loss of appetite, ear fullness, dull tympanic membrane, mastoid opacification]
      sometimes: [purulent ear discharge, poor feeding, vomiting, perforated tympanic membrane, headache, conductive hearing loss, sore throat, high fever, cervical lymphadenopathy, worse at night, purulent eye discharge, diarrhea, lethargy, white_blood_cells high, unsteadiness, ear popping, blisters on eardrum, pain behind the ear, enlarged adenoids, purulent nasal discharge, Streptococcus pneumoniae isolated]
      against: [tragal tenderness, mastoid tenderness]
    risk_factors: {daycare attendance: 2, secondhand smoke: 1.7, recurrent ear infections: 3, cleft lip or palate: 3, formula fed: 1.4, down_syndrome: 2}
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
    synonyms: [glue ear, serous otitis media, secretory otitis media, OME, nonsuppurative otitis media]
    parents: [otitis_media]
    icd10: H65.90
    importance: 2
    prevalence: common
    age: [1, 12]
    course: [weeks, months]
    findings:
      nearly_always: [middle ear effusion]
      usually: [hearing loss, conductive hearing loss, immobile tympanic membrane, ear fullness, dull tympanic membrane]
      often: [retracted tympanic membrane, recent respiratory infection, recurrent ear infections, ear popping, nasal congestion, mastoid opacification]
      sometimes: [speech delay, inattention, ear pain, tinnitus, snoring, unsteadiness, bilateral hearing loss, unilateral hearing loss, difficulty hearing in noise, declining school or work performance, enlarged adenoids, asymptomatic, ear tugging, autophony, fluctuating hearing loss, mouth breathing, low frequency hearing loss, swollen nasal mucosa, enlarged tonsils]
      against: [fever, bulging tympanic membrane]
    risk_factors: {acute_otitis_media: 4, down_syndrome: 4, cleft lip or palate: 5, allergic_rhinitis: 2, daycare attendance: 1.5, secondhand smoke: 1.5, formula fed: 2}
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
      often: [unilateral hearing loss, foul ear discharge, progressive hearing loss]
      sometimes: [tinnitus, ear fullness, ear pain, Pseudomonas isolated, mastoid opacification, ear canal granulation tissue, debris in ear canal, no response to antibiotics, relapsing course, speech delay, Staphylococcus aureus isolated, dizziness, ear itching, retracted tympanic membrane]
      against: [fever, tragal tenderness]
    risk_factors: {acute_otitis_media: 4, cleft lip or palate: 3, crowded living: 2, swimming: 1.5}
    script:
      epidemiology: Commonest where access to care is poor.
      pathophysiology: Infection persists behind an unhealed perforation.
      presentation: One ear has drained mucus and pus painlessly on and off for months or years since childhood ear infections, especially after colds or getting wet. Hearing is dull and there is no fever; the eardrum has a central hole through which wet, swollen middle ear lining is seen.
      criteria: Discharge through a perforation for over six weeks.
      mimics: [cholesteatoma, otitis_externa]
      cant_miss_features: [headache, vertigo or facial palsy]
      typical_course: Recurs until the drum is repaired.
      management: Ear cleaning, quinolone drops and tympanoplasty.
  otitis_externa:
    name: Otitis externa
    synonyms: [swimmer's ear, acute otitis externa, external otitis, outer ear infection, acute diffuse otitis externa, bacterial otitis externa]
    icd10: H60.90
    importance: 2
    prevalence: common
    age: [5, 65]
    course: [days]
    findings:
      nearly_always: [ear pain]
      usually: [tragal tenderness, swollen ear canal, ear discharge, ear itching, debris in ear canal]
      often: [ear fullness, hearing loss, purulent ear discharge, ear tugging]
      sometimes: [jaw pain, preauricular lymphadenopathy, low-grade fever, conductive hearing loss, Pseudomonas isolated, swollen red auricle, foul ear discharge, pain on chewing, unilateral hearing loss, severe pain, tinnitus, cervical lymphadenopathy, sleep disturbance, postauricular swelling, postauricular or occipital lymphadenopathy]
      against: [bulging tympanic membrane, mastoid tenderness, high fever]
    risk_factors: {swimming: 8, cotton swab use: 3, eczema: 2, freshwater exposure: 3, hearing aid or earplug use: 2.5, seawater exposure: 3, psoriasis: 1.5}
    script:
      epidemiology: Common in swimmers and in summer.
      pathophysiology: Moisture and scratching let Pseudomonas or staphylococci infect the canal.
      presentation: A few days after swimming or poking with cotton swabs, one ear itches and then becomes very painful, worse on pulling the ear, pressing the tragus or chewing. The canal is red, swollen nearly shut and full of wet white debris, with discharge, muffled hearing and little fever.
      criteria: Canal inflammation with tragal or pinna tenderness.
      mimics: [acute_otitis_media, necrotizing_otitis_externa]
      cant_miss_features: [granulations in a diabetic patient]
      typical_course: Improves within three days of drops.
      management: Antibiotic and steroid drops and a dry ear.
  necrotizing_otitis_externa:
    name: Necrotizing otitis externa
    synonyms: [malignant otitis externa, malignant external otitis, necrotizing external otitis, necrotising otitis externa]
    parents: [otitis_externa]
    icd10: H60.20
    importance: 4
    prevalence: rare
    age: [55, 90]
    female_share: 0.35
    course: [weeks]
    findings:
      nearly_always: [ear pain]
      usually: [ear canal granulation tissue, purulent ear discharge, severe pain, swollen ear canal, worse at night, erythrocyte_sedimentation_rate high, Pseudomonas isolated, temporal bone erosion, tragal tenderness, night pain, ESR above 50]
      often: [headache, hearing loss, no response to antibiotics, foul ear discharge, jaw pain, glucose high, c_reactive_protein high, diabetic-range HbA1c, chronic ear discharge, pain out of proportion]
      sometimes: [facial weakness involving forehead, fever, cranial nerve palsy, trismus, mastoid tenderness, debris in ear canal, pain on chewing, hemoglobin_a1c high, mastoid opacification, increased uptake on bone scan, dysphagia, hoarseness, conductive hearing loss, white_blood_cells high, postauricular swelling, unable to close eye, pain behind the ear, swollen red auricle]
    risk_factors: {diabetes_mellitus: 20, immunocompromised: 5}
    script:
      epidemiology: Older people with diabetes.
      pathophysiology: Pseudomonas spreads from the canal into the skull base.
      presentation: An elderly patient with poorly controlled diabetes has weeks of deep, unrelenting nighttime earache, headache and foul drainage despite drops, with pain on chewing. Granulation tissue sits on the floor of the canal where bone meets cartilage, the sedimentation rate is very high, and facial droop follows.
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
      usually: [postauricular swelling, protruding auricle, ear pain, fever, abnormal tympanic membrane, white_blood_cells high, c_reactive_protein high, pain behind the ear]
      often: [bulging tympanic membrane, red tympanic membrane, purulent ear discharge, irritability, hearing loss, headache, recent respiratory infection, middle ear effusion, erythrocyte_sedimentation_rate high, immobile tympanic membrane]
      sometimes: [lethargy, poor feeding, ear tugging, no response to antibiotics, vomiting, high fever, perforated tympanic membrane, temporal bone erosion, swollen ear canal, conductive hearing loss, ill appearance, loss of appetite, cervical lymphadenopathy, cranial nerve palsy, facial weakness involving forehead, foul ear discharge, dull tympanic membrane, worsening after initial improvement, swollen red auricle, postauricular or occipital lymphadenopathy, gram-positive diplococci, Streptococcus pneumoniae isolated]
      rarely: [facial weakness]
    risk_factors: {otitis_media: 10, recurrent ear infections: 3}
    script:
      epidemiology: A rare complication of otitis media in young children.
      pathophysiology: Pus destroys the mastoid air cells.
      presentation: A young child with an ear infection in the past two weeks has persistent fever, earache and discharge, with a red, tender, boggy swelling behind the ear that erases the crease and pushes the ear outward and forward. The drum bulges and CT shows opacified, coalescing air cells.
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
      sometimes: [vertigo, tinnitus, ear pain, ear canal granulation tissue, mastoid opacification, purulent ear discharge, debris in ear canal, headache, vertigo with sound or pressure, Pseudomonas isolated, episodic vertigo, facial weakness involving forehead, immobile tympanic membrane, postauricular swelling, unilateral tinnitus]
      rarely: [facial weakness, mastoid tenderness]
    risk_factors: {otitis_media: 5, cleft lip or palate: 5, eustachian_tube_dysfunction: 3}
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
    synonyms: [impacted earwax, earwax blockage, impacted cerumen, earwax impaction, ear wax impaction, earwax buildup]
    icd10: H61.20
    importance: 1
    prevalence: common
    age: [10, 90]
    course: [days, weeks]
    findings:
      nearly_always: [ear wax occlusion]
      usually: [hearing loss, ear fullness]
      often: [unilateral hearing loss, conductive hearing loss]
      sometimes: [ear pain, tinnitus, ear itching, dizziness, sudden hearing loss, gradual onset, bilateral hearing loss, cough, autophony, difficulty hearing in noise, sudden onset, ear popping, ear tugging, fluctuating hearing loss, unilateral tinnitus]
      rarely: [unsteadiness, vertigo]
      against: [fever, purulent ear discharge, sensorineural hearing loss]
    risk_factors: {cotton swab use: 5, hearing aid or earplug use: 4}
    script:
      epidemiology: Common in older people and hearing aid users.
      pathophysiology: Wax builds up and seals the canal.
      presentation: One or both ears feel plugged, itchy and muffled, sometimes with ringing, often suddenly after a shower or after using cotton swabs, earbuds or a hearing aid. Hard brown wax fills the canal and hides the eardrum, and hearing returns at once when it is washed out.
      criteria: Symptoms with obstructing wax.
      mimics: [otitis_media_with_effusion, sudden_sensorineural_hearing_loss]
      cant_miss_features: [hearing loss persisting after removal]
      typical_course: Resolves on removal.
      management: Softening drops and irrigation or suction.
  tympanic_membrane_perforation:
    name: Tympanic membrane perforation
    synonyms: [ruptured eardrum, perforated eardrum, traumatic eardrum perforation, perforated tympanic membrane, tympanic membrane rupture, burst eardrum]
    icd10: H72.90
    importance: 2
    prevalence: uncommon
    age: [3, 55]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [perforated tympanic membrane]
      usually: [unilateral hearing loss, ear pain, conductive hearing loss, sudden onset]
      often: [ear discharge, tinnitus, ear fullness, trauma, unilateral tinnitus, pop at injury]
      sometimes: [vertigo, hemotympanum, ear popping, sudden hearing loss, recent air travel pressure change, purulent ear discharge, dizziness, immobile tympanic membrane, chronic ear discharge, low frequency hearing loss]
      against: [high fever]
    risk_factors: {cotton swab use: 8, scuba diving: 6, loud noise exposure: 3, acute_otitis_media: 4}
    script:
      epidemiology: Follows a slap, blast, dive, swab or infection.
      pathophysiology: Pressure or an object tears the drum.
      presentation: After a slap, blast, dive or cotton swab, or at the height of an ear infection, a sudden sharp earache and pop are followed by relief, a little bloody fluid, ringing and muffled hearing. Air whistles through on blowing the nose, and a ragged hole is seen in the drum.
      criteria: A hole seen at otoscopy.
      mimics: [acute_otitis_media, basilar_skull_fracture]
      cant_miss_features: [persistent vertigo]
      typical_course: Most heal in two months.
      management: Keep the ear dry and recheck.
  eustachian_tube_dysfunction:
    name: Eustachian tube dysfunction
    synonyms: [blocked eustachian tube, obstructive eustachian tube dysfunction, ETD]
    icd10: H69.90
    importance: 1
    prevalence: common
    age: [5, 65]
    course: [days, weeks]
    findings:
      nearly_always: [ear fullness]
      usually: [ear popping, hearing loss]
      often: [retracted tympanic membrane, nasal congestion, recent respiratory infection, ear pain, recent air travel pressure change]
      sometimes: [tinnitus, conductive hearing loss, rhinorrhea, dizziness, autophony, immobile tympanic membrane, postnasal drip, sneezing, fluctuating hearing loss, swollen nasal mucosa, middle ear effusion, dull tympanic membrane, enlarged adenoids]
      against: [fever, ear discharge, sensorineural hearing loss]
    risk_factors: {allergic_rhinitis: 3, sinusitis: 2}
    script:
      epidemiology: Common after colds and with allergies.
      pathophysiology: A swollen tube fails to equalize middle ear pressure.
      presentation: After a cold or in allergy season the ears feel blocked, full or underwater, with muffled hearing, popping and crackling on swallowing or yawning, and pain when a plane descends. The ears will not clear; there is no fever or discharge and the drum is retracted.
      criteria: Pressure symptoms with negative middle ear pressure.
      mimics: [otitis_media_with_effusion, cerumen_impaction, temporomandibular_disorder]
      cant_miss_features: [persistent one-sided symptoms]
      typical_course: Usually settles in weeks.
      management: Autoinflation and treatment of rhinitis.
  otosclerosis:
    name: Otosclerosis
    synonyms: [otospongiosis, stapedial otosclerosis]
    icd10: H80.90
    importance: 2
    prevalence: uncommon
    age: [18, 50]
    female_share: 0.66
    course: [months, years]
    findings:
      nearly_always: [progressive hearing loss, conductive hearing loss]
      usually: [bilateral hearing loss, gradual onset, absent stapedial reflex, progressive course]
      often: [tinnitus, family hearing loss, hears better in noise, low frequency hearing loss]
      sometimes: [unilateral hearing loss, dizziness, sensorineural hearing loss, ear fullness, autophony, unilateral tinnitus]
      rarely: [pulsatile tinnitus]
      against: [ear pain, ear discharge, abnormal tympanic membrane]
    risk_factors: {pregnant: 2, osteogenesis_imperfecta: 5}
    script:
      epidemiology: Young adults, often with an affected parent.
      pathophysiology: Abnormal bone fixes the stapes footplate.
      presentation: A young woman slowly and painlessly loses hearing for low tones in one ear and then both, worse in pregnancy, as her mother did. She speaks softly and follows speech better in noisy rooms; the eardrums look normal and bone conduction exceeds air conduction.
      criteria: Conductive loss with a normal drum and absent stapedial reflexes.
      mimics: [otitis_media_with_effusion, cholesteatoma, presbycusis]
      cant_miss_features: [sudden worsening]
      typical_course: Progresses over years.
      management: Hearing aids or stapedotomy.
  presbycusis:
    name: Presbycusis
    synonyms: [age-related hearing loss, presbyacusis, age-related sensorineural hearing loss]
    parents: [sensorineural_deafness]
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
      sometimes: [social withdrawal, hyperacusis, depressed mood, irritability, memory loss]
      against: [unilateral hearing loss, ear pain, vertigo, conductive hearing loss]
    risk_factors: {loud noise exposure: 1.5, diabetes_mellitus: 1.3, smoking: 1.3}
    script:
      epidemiology: Affects a third of people over 65.
      pathophysiology: Hair cells at the cochlear base are lost.
      presentation: Over years an older person struggles to follow conversation in restaurants or on the telephone, misses women's and children's voices, says others mumble and turns up the television, often with ringing. Both ears look normal and the audiogram slopes down equally in the high tones.
      criteria: Symmetric sloping sensorineural loss.
      mimics: [noise_induced_hearing_loss, cerumen_impaction, vestibular_schwannoma]
      cant_miss_features: [asymmetry]
      typical_course: Slowly progressive.
      management: Hearing aids.
  noise_induced_hearing_loss:
    name: Noise-induced hearing loss
    synonyms: [acoustic trauma, occupational hearing loss, noise deafness, NIHL, industrial deafness, noise-induced sensorineural hearing loss]
    parents: [sensorineural_deafness]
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
      sometimes: [hyperacusis, ear fullness, sleep disturbance, unilateral hearing loss, sudden hearing loss]
      against: [vertigo, ear pain, conductive hearing loss]
    script:
      epidemiology: Factory workers, soldiers and musicians.
      pathophysiology: Loud sound destroys outer hair cells.
      presentation: After years around factory machinery, power tools, gunfire or loud music without ear protection, both ears ring and high tones and speech in crowds are hard to hear. The eardrums are normal, air conduction exceeds bone, and the audiogram has a notch at 4000 Hz.
      criteria: A notched audiogram with noise exposure.
      mimics: [presbycusis, ototoxicity]
      cant_miss_features: [asymmetry]
      typical_course: Permanent, but stops when exposure ends.
      management: Hearing protection and aids.
  sudden_sensorineural_hearing_loss:
    name: Sudden sensorineural hearing loss
    synonyms: [sudden deafness, idiopathic sudden hearing loss, SSNHL, idiopathic sudden sensorineural hearing loss]
    parents: [sensorineural_deafness]
    icd10: H91.20
    importance: 4
    prevalence: rare
    age: [30, 75]
    course: [hours, days]
    findings:
      nearly_always: [sudden hearing loss, unilateral hearing loss, sensorineural hearing loss]
      usually: [tinnitus, ear fullness, sudden onset]
      often: [unilateral tinnitus, dizziness]
      sometimes: [vertigo, recent respiratory infection, ear popping, unsteadiness, hyperacusis, nausea, difficulty hearing in noise, response to steroids, low frequency hearing loss]
      against: [ear wax occlusion, abnormal tympanic membrane, ear pain, focal neurological deficit, conductive hearing loss]
    script:
      epidemiology: Mostly middle-aged adults.
      pathophysiology: Presumed viral or vascular cochlear injury.
      presentation: A middle-aged patient wakes deaf in one ear, or notices it on the telephone after a pop, with ringing, a blocked feeling and sometimes dizziness. The canal and drum are normal, and a tuning fork on the forehead is heard in the good ear.
      criteria: A loss of 30 dB at three frequencies within three days.
      mimics: [cerumen_impaction, meniere_disease, vestibular_schwannoma]
      cant_miss_features: [brainstem signs]
      typical_course: About half recover.
      management: Urgent steroids, audiometry and MRI.
  benign_paroxysmal_positional_vertigo:
    name: Benign paroxysmal positional vertigo
    synonyms: [BPPV, benign positional vertigo, canalithiasis, benign paroxysmal postural vertigo, cupulolithiasis]
    parents: [peripheral_vertigo]
    icd10: H81.10
    importance: 2
    prevalence: common
    age: [35, 85]
    female_share: 0.68
    course: [days, weeks]
    findings:
      nearly_always: [vertigo, positional vertigo]
      usually: [vertigo lasting seconds, episodic vertigo, Dix-Hallpike test positive, vertigo on rolling over in bed, symptom-free between episodes]
      often: [nausea, rotatory nystagmus, unsteadiness, sudden onset, worse in the morning, spontaneous resolution, vertical nystagmus]
      sometimes: [vomiting, lightheadedness, recurrent falls, anxiety, sweating, horizontal nystagmus]
      against: [hearing loss, tinnitus, focal neurological deficit, continuous vertigo]
    risk_factors: {head trauma: 2, osteoporosis: 1.5, vestibular_neuritis: 3, migraine: 1.5, vitamin_d_deficiency: 1.3}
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
    synonyms: [Meniere's disease, endolymphatic hydrops, Meniere syndrome, Menière disease, idiopathic endolymphatic hydrops]
    parents: [peripheral_vertigo]
    icd10: H81.09
    importance: 2
    prevalence: uncommon
    age: [28, 68]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [episodic vertigo, hearing loss]
      usually: [vertigo lasting hours, tinnitus, ear fullness, unilateral hearing loss, fluctuating hearing loss, sensorineural hearing loss, low frequency hearing loss, nausea]
      often: [vomiting, unilateral tinnitus, unsteadiness, horizontal nystagmus, symptom-free between episodes, reduced caloric response, sudden onset, spontaneous resolution, difficulty hearing in noise]
      sometimes: [sweating, drop attacks, hyperacusis, progressive hearing loss, pallor, fatigue, anxiety, Romberg sign, headache, worse with stress, falls to one side, bilateral hearing loss, sudden hearing loss, rotatory nystagmus]
      against: [vertigo lasting seconds, focal neurological deficit, conductive hearing loss]
    risk_factors: {high salt intake: 2, migraine: 1.5}
    script:
      epidemiology: Usually begins in middle age.
      pathophysiology: Excess endolymph distends the labyrinth.
      presentation: A middle-aged adult has recurrent unprovoked attacks of spinning, sweating and vomiting that last from twenty minutes to several hours, heralded by pressure, roaring and muffled hearing in one ear. Hearing for low tones comes and goes at first and then declines; between attacks balance is normal.
      criteria: Two attacks with low-frequency sensorineural loss and fluctuating ear symptoms.
      mimics: [vestibular_migraine, labyrinthitis, vestibular_schwannoma]
      cant_miss_features: [drop attacks, neurological signs]
      typical_course: Attacks wane as hearing declines.
      management: Salt restriction, diuretics, betahistine or intratympanic therapy.
  vestibular_neuritis:
    name: Vestibular neuritis
    synonyms: [vestibular neuronitis, acute unilateral vestibulopathy, acute peripheral vestibulopathy, acute vestibular neuritis]
    parents: [peripheral_vertigo]
    icd10: H81.20
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    course: [hours, days]
    findings:
      nearly_always: [vertigo]
      usually: [continuous vertigo, nausea, vomiting, unsteadiness, horizontal nystagmus, abnormal head impulse test, sudden onset, reduced caloric response]
      often: [recent respiratory infection, positional vertigo, Romberg sign, rotatory nystagmus, constant symptoms, falls to one side, recurrent vomiting]
      sometimes: [oscillopsia, sweating, pallor, blurred vision, malaise, recurrent falls, anxiety, retching, dizziness with busy visual scenes]
      against: [hearing loss, tinnitus, direction-changing nystagmus, focal neurological deficit, Dix-Hallpike test positive]
    script:
      epidemiology: Healthy adults, often after a viral illness.
      pathophysiology: Inflammation silences one vestibular nerve.
      presentation: Severe constant spinning with nausea and vomiting builds over hours and lasts for days after a cold, worse with head movement. The patient veers to one side but can stand; nystagmus beats one way, a quick head turn provokes a catch-up eye movement, and hearing is normal without ringing.
      criteria: Acute vestibular syndrome with a peripheral examination pattern.
      mimics: [cerebellar_stroke, labyrinthitis, benign_paroxysmal_positional_vertigo]
      cant_miss_features: [inability to stand, skew deviation]
      typical_course: Improves over days to weeks.
      management: Brief antiemetics and early vestibular exercises.
  labyrinthitis:
    name: Labyrinthitis
    synonyms: [viral labyrinthitis, acute labyrinthitis, inner ear infection, otitis interna]
    parents: [peripheral_vertigo]
    icd10: H83.09
    importance: 3
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [vertigo, hearing loss]
      usually: [continuous vertigo, unilateral hearing loss, tinnitus, nausea, vomiting, unsteadiness, horizontal nystagmus, sensorineural hearing loss]
      often: [recent respiratory infection, ear fullness, abnormal head impulse test, sudden onset, reduced caloric response, sudden hearing loss, unilateral tinnitus, falls to one side]
      sometimes: [ear pain, fever, positional vertigo, Romberg sign, rotatory nystagmus, sweating, headache, malaise, middle ear effusion, oscillopsia, persistent vomiting]
      against: [focal neurological deficit, direction-changing nystagmus]
    risk_factors: {otitis_media: 4}
    script:
      epidemiology: Follows viral or middle ear infection.
      pathophysiology: Both the cochlea and vestibule are inflamed.
      presentation: A week after a cold or ear infection come days of continuous spinning, nausea, vomiting and imbalance, worse with any head movement, together with new ringing and hearing loss in one ear. Nystagmus beats one way, the patient veers to the affected side, and there are no brainstem signs.
      criteria: Acute peripheral vertigo with sensorineural loss.
      mimics: [vestibular_neuritis, meniere_disease, cerebellar_stroke]
      cant_miss_features: [meningism, brainstem signs]
      typical_course: Balance recovers in weeks, and hearing variably.
      management: Steroids, brief antiemetics, and antibiotics if bacterial.
  ototoxicity:
    name: Ototoxicity
    synonyms: [drug-induced hearing loss, ototoxic hearing loss, aminoglycoside ototoxicity, cisplatin ototoxicity, drug-induced ototoxicity]
    icd10: H91.09
    importance: 3
    prevalence: uncommon
    age: [5, 85]
    course: [days, weeks, months]
    needs: [aminoglycoside, platinum chemotherapy, loop diuretic, vancomycin, aspirin, antimalarial, chemotherapy, macrolide, antibiotic]
    findings:
      usually: [bilateral hearing loss, sensorineural hearing loss, tinnitus, high frequency hearing loss]
      often: [unsteadiness, progressive hearing loss]
      sometimes: [oscillopsia, dizziness, abnormal head impulse test, creatinine high, difficulty hearing in noise, ear fullness, Romberg sign, reduced caloric response, vertigo, nausea, ataxic gait]
      against: [ear pain, conductive hearing loss]
    risk_factors: {aminoglycoside: 10, platinum chemotherapy: 10, chronic_kidney_disease: 2}
    script:
      epidemiology: Patients given aminoglycosides, cisplatin or high-dose diuretics.
      pathophysiology: The drug damages inner ear hair cells.
      presentation: During or after gentamicin, cisplatin, high-dose furosemide or aspirin, often with poor kidney function, both ears ring and lose high tones. The patient may be unsteady in the dark, with vision that bounces when walking; the eardrums are normal and the loss is sensorineural.
      criteria: New bilateral loss during exposure.
      mimics: [presbycusis, noise_induced_hearing_loss]
      cant_miss_features: [drug accumulation in renal failure]
      typical_course: Often permanent.
      management: Stop or change the drug and monitor hearing.
  otomycosis:
    name: Otomycosis
    synonyms: [fungal otitis externa, fungal ear infection]
    parents: [otitis_externa]
    icd10: B36.9
    importance: 2
    prevalence: uncommon
    age: [15, 70]
    female_share: 0.5
    course: [days, weeks]
    findings:
      usually: [ear itching, fungal growth in ear canal, ear fullness, fungal hyphae]
      often: [ear discharge, ear pain, hearing loss, swollen ear canal, no response to antibiotics, septate hyphae]
      sometimes: [tinnitus, conductive hearing loss, tragal tenderness, perforated tympanic membrane, foul ear discharge, chronic ear discharge, yeast on microscopy, pseudohyphae]
      against: [fever, bulging tympanic membrane]
    risk_factors: {swimming: 3, antibiotic: 3, diabetes_mellitus: 2, hearing aid or earplug use: 3, cotton swab use: 2, tropical travel: 2}
    script:
      epidemiology: Humid climates, and after antibiotic ear drops.
      pathophysiology: Aspergillus or Candida overgrows the damp canal.
      presentation: After swimming or a course of antibiotic drops, one ear itches deeply and feels blocked, with more itch than pain. The canal holds fluffy white threads dotted with black spores, or a plug like wet newspaper or curds, and there is no fever.
      criteria: Fungal debris at otoscopy or microscopy.
      mimics: [otitis_externa, cerumen_impaction, chronic_suppurative_otitis_media]
      cant_miss_features: [severe pain in a diabetic patient]
      typical_course: Clears with cleaning but often recurs.
      management: Thorough cleaning and clotrimazole or acidifying drops.
  ear_foreign_body:
    name: Foreign body in the ear
    synonyms: [ear foreign body, aural foreign body, ear canal foreign body]
    icd10: T16.9XXA
    importance: 2
    prevalence: uncommon
    age: [1, 12]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [object in ear canal]
      often: [ear pain, ear fullness, unilateral hearing loss, sudden onset]
      sometimes: [ear discharge, foul ear discharge, ear itching, ear tugging, tinnitus, swollen ear canal, irritability, asymptomatic, cough, purulent ear discharge, tragal tenderness]
      against: [fever]
    risk_factors: {cotton swab use: 3}
    script:
      epidemiology: Young children, and adults with insects or cotton tips.
      pathophysiology: An object lodges in the canal and irritates its skin.
      presentation: A preschool child pushed a bead, bean or bit of toy into one ear, or an adult wakes with buzzing and scratching from an insect. The ear hurts and feels blocked, later with a smelly discharge, and the object is seen in the canal.
      criteria: Seen at otoscopy.
      mimics: [cerumen_impaction, otitis_externa]
      cant_miss_features: [button battery, perforation]
      typical_course: Resolves on removal.
      management: Removal under direct vision, urgently for a battery.
  ear_barotrauma:
    name: Ear barotrauma
    synonyms: [middle ear barotrauma, barotitis media, airplane ear, aerotitis, ear squeeze, otic barotrauma, barotitis]
    icd10: T70.0XXA
    importance: 2
    prevalence: uncommon
    age: [8, 62]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [ear pain, ear fullness, hearing loss, sudden onset, recent air travel pressure change, abnormal tympanic membrane]
      often: [ear popping, retracted tympanic membrane, red tympanic membrane, middle ear effusion, conductive hearing loss, nasal congestion, sudden hearing loss]
      sometimes: [hemotympanum, tinnitus, vertigo, perforated tympanic membrane, ear discharge, severe pain, immobile tympanic membrane, dull tympanic membrane, unilateral tinnitus, bulging tympanic membrane]
      against: [fever]
    risk_factors: {scuba diving: 25, long journey: 6, recent respiratory infection: 2, allergic_rhinitis: 2}
    script:
      epidemiology: Fliers and divers, especially with a cold.
      pathophysiology: Unequalized pressure stretches the drum and draws fluid or blood into the middle ear.
      presentation: During the descent of a flight or a dive, someone with a stuffy nose cannot clear the ears and has sudden sharp earache, followed by fullness and muffled hearing. The drum is retracted and streaked with blood, with fluid behind it or a tear, and there is no fever.
      criteria: Ear symptoms and signs straight after a pressure change.
      mimics: [acute_otitis_media, eustachian_tube_dysfunction, decompression_sickness]
      cant_miss_features: [vertigo with sensorineural loss]
      typical_course: Heals in days to weeks.
      management: Analgesia, autoinflation and no diving until healed.
  auricular_hematoma:
    name: Auricular hematoma
    synonyms: [pinna hematoma, hematoma auris, subperichondrial hematoma of the ear]
    icd10: S00.439A
    importance: 2
    prevalence: rare
    age: [13, 45]
    female_share: 0.15
    course: [hours, days]
    findings:
      nearly_always: [fluctuant auricle]
      usually: [ear pain, trauma, sudden onset]
      often: [bruising, skin tenderness, sports injury, blunt trauma]
      sometimes: [skin warmth, ear fullness, skin wound, hearing loss]
      against: [fever, ear discharge]
    risk_factors: {athlete: 5, anticoagulant: 2, skin contact sport: 3}
    script:
      epidemiology: Wrestlers, boxers and rugby players.
      pathophysiology: A shearing blow lifts the perichondrium, and blood separates the cartilage from its supply.
      presentation: Hours after a blow to the side of the head in wrestling, boxing or rugby, the upper outer ear is a tense, tender, purplish, fluctuant swelling that wipes out its normal folds. The lobe, canal and eardrum are normal and there is no fever.
      criteria: A fluctuant collection on the pinna after injury.
      mimics: [cellulitis, relapsing_polychondritis]
      cant_miss_features: [infection of cartilage, head injury]
      typical_course: Leaves a cauliflower ear unless drained.
      management: Prompt drainage and a pressure dressing.
  persistent_postural_perceptual_dizziness:
    name: Persistent postural-perceptual dizziness
    synonyms: [PPPD, chronic subjective dizziness, phobic postural vertigo]
    icd10: H81.8X9
    importance: 2
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.68
    course: [months, years]
    findings:
      nearly_always: [dizziness]
      usually: [dizziness with busy visual scenes, unsteadiness, constant symptoms, anxiety]
      often: [lightheadedness, fatigue, poor concentration, worse with stress, avoidance behavior, fluctuating course, symptoms relieved by lying down]
      sometimes: [nausea, headache, depressed mood, health anxiety, blurred vision, vertigo, symptoms while riding in vehicle]
      against: [nystagmus, hearing loss, focal neurological deficit, orthostatic hypotension]
    risk_factors: {anxiety_disorder: 4, vestibular_neuritis: 8, benign_paroxysmal_positional_vertigo: 4, migraine: 3, concussion: 3}
    script:
      epidemiology: A leading cause of chronic dizziness in middle age.
      pathophysiology: After a vestibular upset the brain keeps relying on vision and stiff postural control.
      presentation: For months since an attack of vertigo or panic, the patient has felt a rocking, swaying unsteadiness on most days, without spinning or falls. It is worse when upright, walking, in supermarket aisles, crowds or scrolling screens, and examination, hearing and scans are normal.
      criteria: Three months of dizziness worsened by posture, motion and visual stimuli.
      mimics: [vestibular_migraine, orthostatic_hypotension, generalized_anxiety_disorder]
      cant_miss_features: [progressive ataxia]
      typical_course: Persists untreated, and usually improves with therapy.
      management: Explanation, vestibular rehabilitation, cognitive therapy and an SSRI.
  bullous_myringitis:
    name: Bullous myringitis
    synonyms: [myringitis bullosa, bullous hemorrhagic myringitis]
    parents: [acute_otitis_media]
    icd10: H73.019
    importance: 2
    prevalence: rare
    age: [2, 30]
    course: [hours, days]
    findings:
      nearly_always: [ear pain, blisters on eardrum]
      usually: [red tympanic membrane, severe pain, sudden onset, recent respiratory infection, middle ear effusion]
      often: [fever, hearing loss, ear fullness, ear discharge, rhinorrhea, immobile tympanic membrane, bulging tympanic membrane]
      sometimes: [cough, irritability, ear tugging]
      against: [tragal tenderness, facial weakness]
    script:
      epidemiology: Children and young adults in winter.
      pathophysiology: Middle ear pathogens blister the drum.
      presentation: During a cold, sudden and very severe throbbing pain strikes one ear. Otoscopy shows one or more clear or blood-filled blisters on an inflamed eardrum. When a blister bursts, a little bloody fluid drains and the pain eases at once.
      criteria: Otoscopy.
      mimics: [ramsay_hunt_syndrome, otitis_externa]
      cant_miss_features: [sensorineural loss]
      typical_course: Settles in days.
      management: Analgesia and antibiotics as for otitis media.
  auricular_perichondritis:
    name: Auricular perichondritis
    synonyms: [perichondritis, perichondritis of the pinna, pinna perichondritis]
    icd10: H61.009
    importance: 3
    prevalence: rare
    age: [13, 60]
    female_share: 0.6
    course: [days]
    findings:
      nearly_always: [swollen red auricle, ear pain]
      usually: [earlobe sparing, skin warmth, skin tenderness, Pseudomonas isolated]
      often: [ear cartilage piercing, purulent skin drainage, trauma]
      sometimes: [fever, fluctuant auricle, protruding auricle, no response to antibiotics, swollen ear canal, tragal tenderness]
      against: [nasal cartilage inflammation, bulging tympanic membrane]
    risk_factors: {diabetes_mellitus: 2}
    script:
      epidemiology: Follows high ear piercing or injury.
      pathophysiology: Pseudomonas infects the perichondrium.
      presentation: Days after a piercing through the upper ear cartilage, the pinna becomes red, hot, swollen and exquisitely tender while the soft earlobe is spared. Pus may collect under the skin, cephalexin does not help, and the canal and drum look normal.
      criteria: Clinical.
      mimics: [relapsing_polychondritis, auricular_hematoma, otitis_externa]
      cant_miss_features: [abscess]
      typical_course: Can leave a cauliflower ear.
      management: Remove jewelry, give a fluoroquinolone and drain pus.
  jugulotympanic_paraganglioma:
    name: Jugulotympanic paraganglioma
    synonyms: [glomus tympanicum, glomus jugulare, glomus jugulare tumor, middle ear paraganglioma]
    parents: [neuroendocrine_tumor]
    icd10: D44.7
    importance: 3
    prevalence: very_rare
    age: [40, 75]
    female_share: 0.8
    course: [months, years]
    findings:
      usually: [pulsatile tinnitus, pulsating red mass behind eardrum, unilateral hearing loss, conductive hearing loss, unilateral tinnitus, gradual onset]
      often: [ear fullness, temporal bone erosion, neuroendocrine markers on biopsy, progressive hearing loss]
      sometimes: [hoarseness, dysphagia, cranial nerve palsy, vertigo, ear pain, red tympanic membrane, vocal cord immobility]
      rarely: [ear discharge]
      against: [fever]
    script:
      epidemiology: Middle-aged women.
      pathophysiology: A vascular tumor of middle ear or jugular paraganglia.
      presentation: A middle-aged woman hears her heartbeat whooshing in one ear and slowly loses hearing on that side. A reddish-blue pulsating mass lies behind the lower eardrum and blanches with pneumatic pressure. Large tumors erode the jugular foramen and cause hoarseness.
      criteria: CT and MRI, without biopsy.
      mimics: [cholesteatoma, otosclerosis]
      cant_miss_features: [lower cranial nerve palsies]
      typical_course: Grows slowly.
      management: Surgery, radiotherapy or observation.
  perilymphatic_fistula:
    name: Perilymphatic fistula
    synonyms: [perilymph fistula, labyrinthine fistula, round window rupture]
    parents: [peripheral_vertigo]
    icd10: H83.19
    importance: 3
    prevalence: rare
    age: [15, 65]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      usually: [vertigo with sound or pressure, vertigo, sensorineural hearing loss, unilateral hearing loss, unsteadiness]
      often: [positive fistula test, episodic vertigo, tinnitus, ear fullness, nystagmus, nausea, fluctuating hearing loss, ear popping, pop at injury, sudden hearing loss, unilateral tinnitus]
      sometimes: [autophony, horizontal nystagmus]
      against: [fever, focal neurological deficit]
    risk_factors: {head trauma: 8, scuba diving: 10, heavy lifting: 3}
    script:
      epidemiology: Follows head injury, diving or ear surgery.
      pathophysiology: Perilymph leaks through the oval or round window.
      presentation: After a blow to the head, a dive or a heavy lift, the patient feels a pop in one ear and loses hearing. Brief vertigo and nystagmus return with every sneeze, strain, nose blow or loud noise, and with pressure on the ear canal.
      criteria: History, CT and surgical exploration.
      mimics: [meniere_disease, benign_paroxysmal_positional_vertigo]
      cant_miss_features: [meningitis]
      typical_course: May seal with rest.
      management: Avoid straining; surgical patch if persistent.
  primary_tinnitus:
    name: Primary tinnitus
    synonyms: [idiopathic tinnitus]
    icd10: H93.19
    importance: 1
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.45
    course: [weeks, months, years]
    findings:
      nearly_always: [tinnitus]
      usually: [constant symptoms, gradual onset]
      often: [worse at night, insomnia, high frequency hearing loss, worse with stress, anxiety, unilateral tinnitus]
      sometimes: [poor concentration, hyperacusis, difficulty hearing in noise]
      against: [pulsatile tinnitus, vertigo, unilateral hearing loss, ear wax occlusion, abnormal tympanic membrane]
    risk_factors: {loud noise exposure: 3}
    script:
      epidemiology: One adult in ten.
      pathophysiology: Auditory pathways generate sound after losing input.
      presentation: An adult hears a steady high-pitched ringing, buzzing or hissing in both ears that nobody else can hear. It is most intrusive in a quiet room and at bedtime. It does not pulse, there is no dizziness, and the ears look normal.
      criteria: Normal examination with audiometry.
      mimics: [presbycusis, vestibular_schwannoma, salicylate_poisoning]
      cant_miss_features: [one-sided or pulsatile sound]
      typical_course: Most people habituate.
      management: Sound therapy and counseling.
