format: 1
category: neurosurgery
findings:
  skull fracture on imaging: {is: fracture, by: head_ct, rate: rare, wordings: [skull/calvarial fracture, temporal/parietal/petrous/occipital bone fracture]}
  raccoon eyes: {is: bruising, by: head_and_neck_exam, rate: rare, wordings: [bilateral periorbital ecchymosis/bruising, panda eyes, bruising around both eyes, purple/blue discoloration around both eyes, two black eyes]}
  Battle sign: {is: bruising, by: head_and_neck_exam, rate: very_rare, wordings: [mastoid/postauricular/retroauricular ecchymosis/bruising, bruising behind ear, purple/blue discoloration behind ear]}
  CSF leak from nose or ear: {by: head_and_neck_exam, rate: very_rare, wordings: [CSF rhinorrhea/otorrhea, clear fluid leaking/draining ear/nose, beta-2 transferrin]}
  punctate gray-white junction hemorrhages: {by: brain_mri, rate: very_rare, wordings: [punctate/petechial hemorrhages corpus-callosum/junction, blurring gray-white junction, shear injury, tiny/small/multiple hemorrhages corpus-callosum]}
  arms weaker than legs: {is: arm weakness, rate: very_rare, wordings: [weakness upper extremities greater/more than lower, weakness arms greater/worse than legs, upper extremity predominant weakness, arms weak legs spared, weak hands/arms can walk, barely/unable lift/grip arms moves legs]}
  dissociated hemicord signs: {by: neurological_exam, rate: very_rare, wordings: [ipsilateral weakness contralateral pain temperature, contralateral loss pain temperature, cord hemisection]}
  preserved vibration and position sense: {by: neurological_exam, rate: uncommon, wordings: [vibration/proprioception preserved/spared, dorsal columns spared]}
  syrinx: {is: spinal cord signal change, rate: very_rare, wordings: [fluid-filled cavity cord, central cord cavity/cyst, dilated central canal]}
  tonsillar descent: {by: brain_mri, rate: rare, wordings: [cerebellar tonsils below foramen magnum, low-lying cerebellar tonsils, cerebellar tonsillar ectopia/herniation, low/descended cerebellar tonsils]}
  painless burns on hands: {by: symptom, rate: very_rare, wordings: [burns/cuts hands without noticing/feeling, unable feel hot/heat hands, painless burns, =old burn marks/scars hand]}
  epidural rim-enhancing collection: {is: paraspinal collection, rate: very_rare, wordings: [epidural enhancing collection, epidural pus/phlegmon]}
  dazed after impact: {is: [altered mental status], rate: rare, wordings: [dazed, saw/seeing stars, bell rung, stunned after hit/blow, got up slowly hit/tackle/collision, foggy after hit/blow/collision]}
  scalp injury: {is: [head trauma], rate: uncommon, wordings: [scalp hematoma/laceration/contusion, boggy swelling temple/scalp, goose egg head]}
  blow to the temple: {is: [head trauma], rate: rare, wordings: [struck/hit/blow temple, struck/hit side head, temporal/temporoparietal hematoma/trauma]}
  hypodense subdural collection: {is: [crescentic extra-axial collection], rate: very_rare, wordings: [hypodense/isodense/low-density crescent/crescentic/subdural, subdural membranes]}
  intracranial air: {by: [head_ct], rate: very_rare, wordings: [pneumocephalus, air inside skull, pneumoencephalon, pneumoencephalus]}
  neck hyperextension injury: {is: [neck trauma], rate: rare, wordings: [hyperextension injury, fell/fall forward chin/forehead/face, hyperextended neck, landed/struck chin, head snapped/snapping/forced backward]}
  spine fracture on imaging: {is: [fracture], rate: rare, wordings: [burst fracture, fracture-dislocation spine/cervical/thoracic, cervical/vertebral fracture, facet dislocation, retropulsed fragment]}
  absent bulbocavernosus reflex: {by: [rectal_exam], rate: very_rare, wordings: [absent/loss anal wink, absent/loss bulbocavernosus]}
  bilateral sciatica: {is: [sciatica, pain in both legs], rate: rare, wordings: [pain radiating/shooting down both legs, bilateral radicular/radiating leg pain, pain down both legs]}
  band-like trunk sensation: {by: [symptom], rate: rare, wordings: [band-like/girdle/belt-like tightness/pain/sensation trunk/torso/abdomen, MS hug, tight band/hug/belt around trunk/ribs/waist, hug feeling ribs/chest]}
  loss of hand dexterity: {is: [clumsiness], rate: uncommon, wordings: [difficulty/trouble buttoning/buttons, clumsy hands, loss dexterity, difficulty fine motor, unable/difficulty pick-up coins, unable fasten/button/tie buttons/necklace/shoelaces/shirt, fumbles small things/objects, difficulty manipulating objects]}
  recent aortic surgery: {by: history, rate: rare, wordings: [aortic/aneurysm repair, aortic cross-clamping, TEVAR], is: [recent surgery]}
  absent brainstem reflexes: {by: neurological_exam, rate: very_rare, wordings: [absent oculocephalic/oculovestibular/cough reflex, no response cold caloric, positive apnea test, no spontaneous respirations/breaths, eyes not move ice water, not blink gag, no breathing effort ventilator]}
  wakeful without awareness: {is: decreased consciousness, rate: very_rare, wordings: [eyes open not track/follow, sleep-wake cycles preserved/present, no purposeful response/movement, unaware surroundings, opens eyes not tracks/follows, not responds purposefully, opens eyes sleep-wake cycles]}
  brain herniation on imaging: {is: mass effect, rate: very_rare, wordings: [uncal/transtentorial/subfalcine herniation, effaced/effacement basal/suprasellar cisterns, medial temporal lobe displaced]}
  contusions on brain imaging: {is: intracranial hemorrhage on imaging, rate: rare, wordings: [frontal/temporal/cortical hemorrhagic contusions, coup contrecoup, salt pepper frontal/temporal hemorrhages, patchy/mixed-density hemorrhage frontal/temporal lobes]}
  palpable skull depression: {by: head_and_neck_exam, rate: very_rare, wordings: [skull step-off/depression, depressed skull/bone fragment, boggy scalp hematoma, dent skull/scalp]}
  low-lying conus: {by: spine_mri, rate: very_rare, wordings: [thickened/fatty filum, conus below L2/L3, low conus medullaris]}
  spinal epidural blood: {is: cord compression on imaging, rate: very_rare, wordings: [spinal/thoracic/lumbar epidural blood/hemorrhage, dorsal epidural hyperintense collection]}
  intradural spinal mass: {by: spine_mri, rate: very_rare, wordings: [intramedullary/extramedullary mass/tumor, dumbbell tumor/mass, enhancing mass within spinal cord, mass inside/within dura, intradural extramedullary]}
  dorsal column signal change: {is: spinal cord signal change, rate: very_rare, wordings: [posterior/dorsal columns hyperintensity/signal/demyelination, inverted V sign]}
  shunt hardware fault: {by: head_ct, rate: very_rare, wordings: [shunt disconnection/kink/fracture/blocked, shunt reservoir not refill, swelling along shunt]}
families:
  subdural_hematoma: {name: Subdural hematoma, synonyms: [subdural hemorrhage, subdural haematoma, SDH], parents: [intracranial_hemorrhage]}
  spinal_cord_compression: {name: Spinal cord compression, synonyms: [compressive myelopathy], parents: [myelopathy]}
  myelopathy: {name: Myelopathy, synonyms: [spinal cord disease, spinal cord disorder]}
  brain_herniation: {name: Brain herniation, synonyms: [cerebral herniation, brain herniation syndrome]}
  skull_fracture: {name: Skull fracture, synonyms: [cranial fracture, fractured skull], parents: [fracture]}
diseases:
  concussion:
    name: Concussion
    synonyms: [mild traumatic brain injury, mild TBI, minor head injury, cerebral concussion, brain concussion, mTBI, sports-related concussion, commotio cerebri]
    parents: [traumatic_brain_injury]
    icd10: S06.0XAA
    importance: 3
    prevalence: common
    age: [5, 70]
    female_share: 0.4
    course: [minutes, hours, days]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [head trauma]
      usually: [headache, dizziness, poor concentration]
      often: [confusion, nausea, amnesia for the event, photophobia, fatigue, transient loss of consciousness, unsteadiness, memory loss, drowsiness, dazed after impact]
      sometimes: [vomiting, phonophobia, blurred vision, irritability, disorientation, neck pain, tinnitus, insomnia, retrograde amnesia, sports injury, scalp injury, repeats questions, anterograde amnesia, mood swings, lightheadedness, blow to the temple, mild dull headache]
      against: [intracranial hemorrhage on imaging, hemiparesis, anisocoria, coma]
    risk_factors: {athlete: 3, motor vehicle collision: 2, recent fall: 2}
    script:
      epidemiology: Common in contact sports, falls and crashes.
      pathophysiology: Acceleration disturbs brain function without visible damage.
      presentation: After a blow to the head in a tackle or fall the patient is dazed, sees stars or blacks out briefly, repeats questions and cannot recall the event, then has headache, dizziness, nausea and fogginess; examination and CT are normal.
      criteria: Transient dysfunction after head injury with a Glasgow score of 13 to 15.
      mimics: [epidural_hematoma, acute_subdural_hematoma]
      cant_miss_features: [repeated vomiting, worsening drowsiness]
      typical_course: Resolves in one to four weeks.
      management: Brief rest and graded return to activity.
  post_concussion_syndrome:
    name: Post-concussion syndrome
    synonyms: [postconcussive syndrome, persistent post-concussive symptoms, postconcussion syndrome, post-concussional syndrome]
    icd10: F07.81
    importance: 2
    prevalence: uncommon
    age: [12, 65]
    female_share: 0.55
    course: [weeks, months]
    needs: [head trauma, concussion, motor vehicle collision]
    findings:
      nearly_always: [headache]
      usually: [head trauma, poor concentration, dizziness, fatigue, irritability]
      often: [memory loss, insomnia, photophobia, phonophobia, anxiety, depressed mood, declining school or work performance, headache most days, dazed after impact, mild dull headache]
      sometimes: [blurred vision, nausea, neck pain, tinnitus, mood swings, unsteadiness, daytime sleepiness, eye strain, recurrent headaches, personality change, vertigo, loses or forgets things, vertigo on rolling over in bed, dizziness with busy visual scenes, executive dysfunction, hyperacusis]
      against: [focal neurological deficit, crescentic extra-axial collection]
    risk_factors: {concussion: 15}
    script:
      epidemiology: Follows one in six concussions.
      pathophysiology: Physiological and psychological factors prolong symptoms.
      presentation: Weeks or months after a mild head injury the patient still has headaches, dizziness, brain fog, poor sleep, irritability and intolerance of light, noise and screens, and struggles at school or work; examination and scans are normal.
      criteria: Symptoms for over four weeks after concussion.
      mimics: [chronic_subdural_hematoma, migraine]
      cant_miss_features: [progressive symptoms]
      typical_course: Most recover within months.
      management: Reassurance, graded exercise and symptom treatment.
  epidural_hematoma:
    name: Epidural hematoma
    synonyms: [extradural hematoma, extradural hemorrhage, epidural hemorrhage, extradural haematoma, epidural haematoma, EDH, acute epidural hematoma, intracranial epidural hematoma]
    parents: [traumatic_brain_injury, intracranial_hemorrhage]
    icd10: S06.4XAA
    importance: 5
    prevalence: uncommon
    age: [5, 50]
    female_share: 0.25
    course: [minutes, hours]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [head trauma, biconvex extra-axial collection]
      usually: [headache, decreased consciousness, skull fracture on imaging, vomiting, transient loss of consciousness, rapid progression]
      often: [lucid interval, anisocoria, mydriasis, poorly reactive pupil, hemiparesis, confusion, mass effect, nausea, bradycardia, high blood pressure, severe headache, blow to the temple, scalp injury, drowsiness, stupor, progressive headache, raised intracranial pressure, dazed after impact]
      sometimes: [coma, seizure, third nerve palsy, Babinski sign, abnormal posturing, slow breathing, sports injury, hyperreflexia, papilledema, raccoon eyes, contusions on brain imaging, wide pulse pressure]
      against: [crescentic extra-axial collection]
    risk_factors: {motor vehicle collision: 2}
    script:
      epidemiology: Young people struck on the temple.
      pathophysiology: A fracture tears the middle meningeal artery.
      presentation: Hit on the side of the head, the patient is briefly knocked out, wakes and seems fine, then over hours has worsening headache, vomiting and drowsiness with one blown pupil and opposite weakness; CT shows a lens-shaped clot not crossing sutures.
      criteria: Biconvex extra-axial blood on CT.
      mimics: [acute_subdural_hematoma, concussion]
      cant_miss_features: [dilated pupil, Cushing triad]
      typical_course: Herniation within hours.
      management: Emergency craniotomy.
  acute_subdural_hematoma:
    name: Acute subdural hematoma
    synonyms: [acute subdural hemorrhage, acute subdural haematoma, traumatic subdural hematoma]
    parents: [traumatic_brain_injury, intracranial_hemorrhage, subdural_hematoma]
    icd10: S06.5XAA
    importance: 5
    prevalence: uncommon
    age: [25, 92]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [crescentic extra-axial collection]
      usually: [head trauma, decreased consciousness, headache, confusion, mass effect]
      often: [recent fall, hemiparesis, vomiting, anisocoria, transient loss of consciousness, nausea, high blood pressure, progressive course, scalp injury, drowsiness, stupor, progressive headache, raised intracranial pressure, contusions on brain imaging]
      sometimes: [coma, seizure, lucid interval, bradycardia, dysarthria, Babinski sign, unsteadiness, poorly reactive pupil, international_normalized_ratio high, mydriasis, skull fracture on imaging, abnormal posturing, aphasia, dazed after impact, third nerve palsy, slow breathing]
      against: [biconvex extra-axial collection, hypodense subdural collection]
    risk_factors: {anticoagulant: 6, heavy alcohol use: 3, motor vehicle collision: 4, antiplatelet: 2}
    script:
      epidemiology: Older people who fall, especially on anticoagulants.
      pathophysiology: Bridging veins tear.
      presentation: After a fall or crash with a blow to the head, headache, confusion and drowsiness deepen over hours to days, with one-sided weakness or unequal pupils; CT shows a bright crescent over the hemisphere crossing sutures, with midline shift.
      criteria: Hyperdense crescentic blood on CT.
      mimics: [epidural_hematoma, intracerebral_hemorrhage]
      cant_miss_features: [herniation]
      typical_course: High mortality when large.
      management: Reverse anticoagulation and evacuate.
  chronic_subdural_hematoma:
    name: Chronic subdural hematoma
    synonyms: [chronic subdural hemorrhage, subacute subdural hematoma, chronic subdural haematoma]
    parents: [intracranial_hemorrhage, subdural_hematoma]
    icd10: I62.03
    importance: 4
    prevalence: uncommon
    age: [60, 95]
    female_share: 0.33
    course: [days, weeks, months]
    findings:
      nearly_always: [crescentic extra-axial collection]
      usually: [headache, confusion, abnormal gait, progressive course, gradual onset, hypodense subdural collection]
      often: [head trauma, recent fall, cognitive impairment, hemiparesis, drowsiness, memory loss, unsteadiness, recurrent falls, personality change, mass effect, fluctuating cognition, mild dull headache, progressive cognitive decline, low cognitive screening score]
      sometimes: [speech difficulty, seizure, urinary incontinence, nausea, pronator drift, Babinski sign, progressive headache, lethargy, apathy, disorientation, hyperreflexia, vomiting, brain atrophy, dizziness, leg weakness, headache worse with straining, expressive aphasia, facial weakness sparing forehead, scalp injury, stupor, word-finding difficulty, headache most days, headache over 72 hours, frailty]
      against: [fever]
    risk_factors: {anticoagulant: 5, heavy alcohol use: 4, dementia: 2, antiplatelet: 2}
    script:
      epidemiology: Elderly people and heavy drinkers with shrunken brains.
      pathophysiology: A slow venous bleed liquefies and enlarges.
      presentation: Weeks after a minor or forgotten fall an elderly person becomes gradually muddled, sleepy and unsteady, with a dull headache and mild weakness of one side that waxes and wanes; CT shows a dark crescent-shaped collection.
      criteria: A hypodense or isodense crescent on CT.
      mimics: [alzheimer_disease, ischemic_stroke, normal_pressure_hydrocephalus]
      cant_miss_features: [falling consciousness]
      typical_course: Progressive but reversible.
      management: Burr hole drainage.
  diffuse_axonal_injury:
    name: Diffuse axonal injury
    synonyms: [traumatic axonal injury, DAI, axonal shear injury]
    parents: [traumatic_brain_injury]
    icd10: S06.2XAA
    importance: 5
    prevalence: rare
    age: [14, 55]
    female_share: 0.27
    course: [minutes, hours, days]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [decreased consciousness]
      usually: [coma, head trauma, motor vehicle collision, high-energy trauma, punctate gray-white junction hemorrhages]
      often: [abnormal posturing, Babinski sign, brain edema on imaging, mechanical ventilation, hyperreflexia, white matter lesions, scalp injury, contusions on brain imaging, cortical microbleeds, abnormal pupils]
      sometimes: [autonomic dysfunction, seizure, poorly reactive pupil, subarachnoid blood, hypertonia, tachycardia, high blood pressure, memory loss, skull fracture on imaging]
      against: [lucid interval]
    script:
      epidemiology: High-speed crashes.
      pathophysiology: Rotational deceleration shears axons.
      presentation: Unconscious from the moment of a high-speed collision and failing to wake, with a CT that looks nearly normal for so deep a coma; MRI shows scattered tiny hemorrhages at the gray-white junction, corpus callosum and brainstem.
      criteria: Prolonged coma with shear lesions.
      mimics: [acute_subdural_hematoma]
      cant_miss_features: [raised intracranial pressure]
      typical_course: Lasting disability is common.
      management: Neurocritical care and rehabilitation.
  basilar_skull_fracture:
    name: Basilar skull fracture
    synonyms: [skull base fracture, basal skull fracture, base of skull fracture]
    parents: [fracture, traumatic_brain_injury, skull_fracture]
    icd10: S02.109A
    importance: 5
    prevalence: rare
    age: [10, 70]
    female_share: 0.27
    course: [hours, days]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [head trauma, skull fracture on imaging]
      usually: [headache]
      often: [raccoon eyes, Battle sign, hemotympanum, CSF leak from nose or ear, hearing loss, vomiting, transient loss of consciousness, confusion, ear discharge, scalp injury, cranial nerve palsy]
      sometimes: [clear rhinorrhea, facial weakness, loss of smell, vertigo, epistaxis, decreased consciousness, intracranial air, conductive hearing loss, nausea, facial trauma, dizziness, tinnitus, facial weakness involving forehead, dazed after impact, blow to the temple, contusions on brain imaging, mastoid opacification, unable to close eye, air fluid level in sinus, sudden hearing loss, perforated tympanic membrane, mastoid tenderness, unilateral nasal discharge, blood under conjunctiva]
    risk_factors: {motor vehicle collision: 3, high-energy trauma: 3}
    script:
      epidemiology: Severe blunt head injury.
      pathophysiology: The skull base cracks and tears the dura.
      presentation: After a heavy blow to the head there is bruising around both eyes or behind the ear, blood behind the eardrum, and clear watery fluid dripping from the nose or ear that leaves a halo on gauze.
      criteria: Fracture on thin-slice CT.
      mimics: [concussion, epidural_hematoma]
      cant_miss_features: [meningitis, carotid injury]
      typical_course: Most leaks seal in a week.
      management: Admit, elevate the head and avoid nasal tubes.
  spinal_cord_injury:
    name: Spinal cord injury
    synonyms: [traumatic spinal cord injury, spinal cord transection, spinal cord trauma]
    wordings: [paraplegic, quadriplegic, tetraplegic]
    icd10: S14.109A
    importance: 5
    prevalence: rare
    age: [15, 75]
    female_share: 0.22
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [muscle weakness]
      usually: [sensory level, bilateral leg weakness, numbness, spinal tenderness, spinal cord signal change, fracture, unable to urinate, flaccid paralysis, areflexia, spine fracture on imaging]
      often: [quadriparesis, neck pain, back pain, neck trauma, back trauma, reduced anal tone, cord compression on imaging, paresthesia, absent bulbocavernosus reflex, impaired pain and temperature sense, impaired vibration or position sense, leg numbness]
      sometimes: [hypotension, bradycardia, prolonged erection, warm extremities, shallow breathing, Babinski sign, recent fall, distended bladder, fecal incontinence, dyspnea, vertebral step-off, clonus, saddle anesthesia, neck hyperextension injury, high postvoid residual, reduced vital capacity, temperature instability]
    risk_factors: {motor vehicle collision: 4, high-energy trauma: 4}
    script:
      epidemiology: Young men in crashes, dives and falls.
      pathophysiology: Fracture or dislocation crushes the cord.
      presentation: After a crash, fall from height or dive into shallow water the patient cannot move or feel the legs or all four limbs, with a level on the trunk, floppy limbs, absent reflexes and a full bladder.
      criteria: A motor and sensory level with imaging.
      mimics: [central_cord_syndrome, cauda_equina_syndrome]
      cant_miss_features: [respiratory failure, neurogenic shock]
      typical_course: Spinal shock gives way to spasticity.
      management: Immobilize, support perfusion and decompress.
  central_cord_syndrome:
    name: Central cord syndrome
    synonyms: [central cervical cord syndrome]
    parents: [spinal_cord_injury]
    icd10: S14.129A
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.28
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [arm weakness]
      usually: [arms weaker than legs, hand weakness, neck pain, neck trauma, spinal cord signal change, spinal canal narrowing, hand numbness or tingling, neck hyperextension injury]
      often: [recent fall, impaired pain and temperature sense, neuropathic pain, unable to urinate, cape-like sensory loss, osteophytes, motor vehicle collision, facial trauma, loss of hand dexterity, paresthesia, arm numbness, quadriparesis, cord compression on imaging, reduced arm reflex]
      sometimes: [leg weakness, hyperreflexia, preserved vibration and position sense, hyporeflexia, spinal tenderness, Hoffmann sign, spine fracture on imaging]
    risk_factors: {cervical_spondylosis: 6}
    script:
      epidemiology: Older people with cervical spondylosis.
      pathophysiology: Hyperextension pinches the center of the cord.
      presentation: An older person falls forward onto the chin or is rear-ended, and has weak, burning, clumsy hands and arms while the legs move almost normally; films show spondylosis but no fracture.
      criteria: Arm weakness greater than leg weakness after neck injury.
      mimics: [cervical_myelopathy, syringomyelia]
      cant_miss_features: [instability]
      typical_course: Legs recover first and hands last.
      management: Collar, perfusion support and decompression.
  brown_sequard_syndrome:
    name: Brown-Sequard syndrome
    synonyms: [spinal cord hemisection, hemicord syndrome, Brown-Séquard syndrome, hemisection of the spinal cord]
    parents: [spinal_cord_injury]
    icd10: G83.81
    importance: 5
    prevalence: very_rare
    age: [15, 60]
    female_share: 0.3
    course: [hours, days, weeks]
    findings:
      nearly_always: [leg weakness, impaired pain and temperature sense]
      usually: [dissociated hemicord signs, impaired vibration or position sense, asymmetric weakness, sensory level, spinal cord signal change, Babinski sign]
      often: [penetrating trauma, back trauma, hyperreflexia, hemiparesis, back pain, leg numbness, abnormal gait]
      sometimes: [Horner sign, spasticity, neck trauma, clonus, neck pain, cord compression on imaging, spine fracture on imaging]
      against: [facial weakness]
    script:
      epidemiology: Rare, classically from a stab wound.
      pathophysiology: One half of the cord is interrupted.
      presentation: After a stab in the back or neck, one leg is paralyzed and has lost vibration and position sense, while the other leg is strong but cannot feel pinprick or temperature from two segments below the wound.
      criteria: Ipsilateral motor with contralateral spinothalamic loss.
      mimics: [transverse_myelitis, anterior_spinal_artery_syndrome]
      cant_miss_features: [compression]
      typical_course: Most walk again.
      management: Urgent MRI and treatment of the cause.
  anterior_spinal_artery_syndrome:
    name: Anterior spinal artery syndrome
    synonyms: [anterior cord syndrome, spinal cord infarction, anterior spinal cord syndrome, spinal stroke, anterior spinal artery occlusion, anterior spinal artery infarction, ventral cord syndrome]
    parents: [myelopathy]
    icd10: G95.11
    importance: 5
    prevalence: rare
    age: [45, 82]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [bilateral leg weakness]
      usually: [sudden onset, impaired pain and temperature sense, preserved vibration and position sense, sensory level, flaccid paralysis, unable to urinate, areflexia, spinal cord signal change]
      often: [back pain, fecal incontinence, urinary incontinence, reduced anal tone, recent aortic surgery, leg numbness]
      sometimes: [hypotension, quadriparesis, Babinski sign, neck pain, spine fracture on imaging, distended bladder, hyperreflexia, band-like trunk sensation, recent hypotensive episode]
      against: [impaired vibration or position sense]
    risk_factors: {aortic_aneurysm: 20, aortic_dissection: 20, recent surgery: 5, vascular graft: 10}
    script:
      epidemiology: Follows aortic surgery or dissection.
      pathophysiology: The front two thirds of the cord infarcts.
      presentation: On waking from aortic aneurysm repair, or after sudden back pain, both legs are flaccid and paralyzed with urinary retention and loss of pain and temperature below a level, while vibration and position sense remain intact.
      criteria: An abrupt anterior cord deficit without compression.
      mimics: [transverse_myelitis, cauda_equina_syndrome]
      cant_miss_features: [aortic dissection]
      typical_course: Recovery is limited.
      management: Raise perfusion pressure and drain CSF.
  cauda_equina_syndrome:
    name: Cauda equina syndrome
    synonyms: [cauda equina compression]
    icd10: G83.4
    importance: 5
    prevalence: uncommon
    age: [28, 72]
    course: [hours, days, weeks]
    findings:
      nearly_always: [low back pain]
      usually: [saddle anesthesia, sciatica, difficulty urinating, unable to urinate, leg weakness, leg numbness, absent ankle reflexes, reduced anal tone, disc protrusion, high postvoid residual]
      often: [urinary incontinence, bilateral leg weakness, fecal incontinence, hyporeflexia, positive straight leg raise, distended bladder, severe pain, paresthesia, spinal canal narrowing, bilateral sciatica, leg pain, impaired pain and temperature sense, pain in both legs, areflexia, urinary hesitancy, absent knee reflex, spinal pain with coughing]
      sometimes: [difficulty with erections, foot drop, constipation, abnormal gait, absent bulbocavernosus reflex, asymmetric weakness, spinal tenderness, incomplete bladder emptying, buttock pain, perineal pain, spine fracture on imaging, weak urinary stream, weak push off, weak great toe extension, L5 root pattern, S1 root pattern]
      against: [hyperreflexia, Babinski sign]
    risk_factors: {heavy lifting: 2, cancer: 3, spinal surgery: 3, back trauma: 2, lumbar_disc_herniation: 6}
    script:
      epidemiology: Complicates two percent of lumbar disc herniations.
      pathophysiology: A central disc or mass compresses the lumbosacral roots.
      presentation: Severe low back pain shooting down both legs, with numbness of the buttocks, groin and inner thighs noticed when wiping, inability to pass urine or loss of bladder and bowel control, weak legs and a lax anal sphincter.
      criteria: Sphincter or saddle deficit with compression on MRI.
      mimics: [metastatic_spinal_cord_compression, spinal_epidural_abscess]
      cant_miss_features: [painless retention]
      typical_course: Permanent unless relieved quickly.
      management: Emergency MRI and decompression.
  metastatic_spinal_cord_compression:
    name: Metastatic spinal cord compression
    synonyms: [malignant spinal cord compression, epidural spinal cord compression, MSCC, neoplastic spinal cord compression]
    parents: [spinal_cord_compression]
    icd10: G95.29
    importance: 5
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.42
    course: [days, weeks]
    findings:
      nearly_always: [back pain, cord compression on imaging]
      usually: [cancer, bilateral leg weakness, spinal tenderness, back pain at night, abnormal gait, progressive course, hyperreflexia, pain unrelieved by rest]
      often: [thoracic back pain, sensory level, Babinski sign, leg numbness, unable to urinate, urinary incontinence, weight loss, vertebral collapse, lytic bone lesion, paresthesia, severe pain, unsteadiness, urinary hesitancy, impaired pain and temperature sense]
      sometimes: [constipation, fecal incontinence, sclerotic bone lesion, alkaline_phosphatase high, calcium high, spasticity, band-like trunk sensation, spinal pain with coughing, reduced anal tone, low back pain, recurrent falls, clonus, prostate_specific_antigen high, fatigue, sciatica, saddle anesthesia, spinal cord signal change, leg heaviness, distended bladder, spine fracture on imaging, asymmetric weakness, high postvoid residual]
    risk_factors: {prostate_cancer: 8, breast_cancer: 6, lung_cancer: 6, multiple_myeloma: 10}
    script:
      epidemiology: Affects one in twenty people with advanced cancer.
      pathophysiology: A vertebral metastasis grows into the epidural space.
      presentation: A patient with prostate, breast or lung cancer has weeks of worsening mid-back pain, worse lying down at night and band-like around the chest, then heavy weak legs, numbness rising to a level and trouble passing urine.
      criteria: Epidural tumor compressing the cord on MRI.
      mimics: [spinal_epidural_abscess, cauda_equina_syndrome, transverse_myelitis]
      cant_miss_features: [loss of walking]
      typical_course: Paraplegia within days.
      management: Dexamethasone, urgent MRI, and surgery or radiation.
  spinal_epidural_abscess:
    name: Spinal epidural abscess
    synonyms: [epidural abscess, spinal abscess]
    icd10: G06.1
    importance: 5
    prevalence: rare
    age: [30, 78]
    female_share: 0.37
    course: [days, weeks]
    findings:
      nearly_always: [back pain, erythrocyte_sedimentation_rate high, c_reactive_protein high, epidural rim-enhancing collection, elevated inflammatory markers]
      usually: [fever, spinal tenderness, white_blood_cells high, progressive course, Staphylococcus aureus isolated, positive blood culture, severe pain, pain unrelieved by rest]
      often: [bilateral leg weakness, cord compression on imaging, leg numbness, unable to urinate, chills, back pain at night, malaise, vertebral endplate destruction, low back pain, ESR above 50, tachycardia, CRP above 100, hemoglobin low, paraspinal tenderness, gram-positive cocci, gram-positive cocci in clusters]
      sometimes: [sensory level, hyperreflexia, neck pain, sciatica, urinary incontinence, Babinski sign, reduced anal tone, thoracic back pain, paresthesia, night sweats, saddle anesthesia, fecal incontinence, abnormal gait, positive straight leg raise, nuchal rigidity, quadriparesis, distended bladder, band-like trunk sensation, limited spinal mobility, needle track marks, spinal pain with coughing]
    risk_factors: {injection drug use: 15, diabetes_mellitus: 3, spinal puncture: 8, spinal surgery: 8, dialysis: 5, immunocompromised: 3, recent skin infection: 4}
    script:
      epidemiology: People who inject drugs, have diabetes or had a spinal procedure.
      pathophysiology: Staphylococci seed the epidural space.
      presentation: A person who injects drugs, has diabetes or had a spinal procedure has fever and severe focal back pain, exquisitely tender to percussion, progressing over days to shooting root pain, leg weakness, numbness and urinary retention; inflammatory markers are very high and MRI shows pus pressing on the cord.
      criteria: An enhancing epidural collection on MRI.
      mimics: [metastatic_spinal_cord_compression, transverse_myelitis]
      cant_miss_features: [any weakness]
      typical_course: Paralysis may be abrupt.
      management: Antibiotics and urgent drainage.
  cervical_myelopathy:
    name: Cervical spondylotic myelopathy
    synonyms: [cervical myelopathy, degenerative cervical myelopathy, cervical cord compression, spondylotic myelopathy, cervical spondylotic myelopathy, compressive cervical myelopathy]
    parents: [spinal_cord_compression]
    icd10: M47.12
    importance: 4
    prevalence: uncommon
    age: [48, 85]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [cord compression on imaging]
      usually: [hand numbness or tingling, clumsiness, abnormal gait, hyperreflexia, neck pain, hand weakness, Hoffmann sign, spinal canal narrowing, gradual onset, unsteadiness, loss of hand dexterity]
      often: [Babinski sign, spasticity, neck stiffness, bilateral leg weakness, urinary urgency, spinal cord signal change, osteophytes, impaired vibration or position sense, clonus, spastic gait, disc degeneration, progressive course, arm weakness, drops objects, neck pain with movement]
      sometimes: [Lhermitte sign, hand muscle atrophy, neck pain radiating to arm, recurrent falls, Romberg sign, limited neck motion, urinary incontinence, leg numbness, disc protrusion, quadriparesis, sensory level, leg heaviness, urinary hesitancy, urine leakage with urgency, impaired pain and temperature sense, weak finger spreading, deltoid weakness, stepwise course, reduced arm reflex, reduced biceps or brachioradialis reflex]
      against: [tongue fasciculations, dysarthria]
    risk_factors: {rheumatoid_arthritis: 3, cervical_spondylosis: 6}
    script:
      epidemiology: The commonest cord disorder after 55.
      pathophysiology: Discs and osteophytes narrow the cervical canal.
      presentation: Slowly worsening numb, clumsy hands that fumble buttons and drop things, with a stiff unsteady walk, aching neck and urinary urgency; leg reflexes are brisk with upgoing toes, and bending the neck sends a shock down the spine.
      criteria: Long tract signs with cervical compression on MRI.
      mimics: [amyotrophic_lateral_sclerosis, multiple_sclerosis, vitamin_b12_deficiency]
      cant_miss_features: [rapid decline]
      typical_course: Stepwise deterioration.
      management: Surgical decompression.
  syringomyelia:
    name: Syringomyelia
    synonyms: [hydromyelia, hydrosyringomyelia, spinal syrinx]
    parents: [myelopathy]
    icd10: G95.0
    importance: 3
    prevalence: rare
    age: [15, 55]
    course: [months, years]
    findings:
      nearly_always: [syrinx]
      usually: [cape-like sensory loss, impaired pain and temperature sense, hand weakness, preserved vibration and position sense, gradual onset, arm numbness]
      often: [painless burns on hands, hand muscle atrophy, hyporeflexia, neck pain, tonsillar descent, neuropathic pain, arm weakness, scoliosis, progressive course, hand numbness or tingling, weak finger spreading]
      sometimes: [spasticity, Horner sign, occipital headache, fasciculations, hyperreflexia, shoulder pain, claw hand, Babinski sign, reduced arm reflex, neck pain radiating to arm, distal weakness, spastic gait, loss of hand dexterity, drops objects, trunk asymmetry]
    risk_factors: {chiari_malformation: 30, spinal_cord_injury: 10, neck trauma: 3}
    script:
      epidemiology: Accompanies Chiari malformation or old cord injury.
      pathophysiology: A central cavity cuts the crossing spinothalamic fibers.
      presentation: A young adult burns or cuts the hands without feeling it; pain and temperature are lost over both shoulders and arms like a cape while touch and vibration are spared, and the hands waste and weaken.
      criteria: A syrinx on MRI.
      mimics: [amyotrophic_lateral_sclerosis, cervical_myelopathy]
      cant_miss_features: [bulbar signs]
      typical_course: Slowly progressive.
      management: Decompress the cause or shunt.
  chiari_malformation:
    name: Chiari malformation
    synonyms: [Chiari I malformation, Arnold-Chiari malformation, Chiari type 1 malformation, Chiari malformation type I]
    icd10: G93.5
    importance: 3
    prevalence: rare
    age: [8, 48]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [tonsillar descent]
      usually: [occipital headache, headache worse with straining, neck pain, recurrent headaches]
      often: [dizziness, unsteadiness, hand numbness or tingling, syrinx]
      sometimes: [vertical nystagmus, dysphagia, ataxia, scoliosis, tinnitus, hyperreflexia, hand weakness, diplopia, incidental finding, vertigo, blurred vision, hoarseness, nausea, cape-like sensory loss, central apneas, worse with exertion, bulbar weakness, headache onset with exertion or sex, headache most days, headache provoked by neck movement, shooting occipital pain, oscillopsia]
      against: [fever]
    script:
      epidemiology: Presents in adolescence or early adulthood.
      pathophysiology: Cerebellar tonsils crowd the foramen magnum.
      presentation: Brief bursting pain at the back of the head and neck whenever the patient coughs, sneezes, laughs or strains, with dizziness, imbalance, tingling hands and downbeat nystagmus; MRI shows peg-like tonsils below the skull.
      criteria: Tonsils at least 5 mm below the foramen magnum.
      mimics: [spontaneous_intracranial_hypotension, migraine]
      cant_miss_features: [central apnea]
      typical_course: Stable or slowly progressive.
      management: Posterior fossa decompression if symptomatic.
  autonomic_dysreflexia:
    name: Autonomic dysreflexia
    synonyms: [autonomic hyperreflexia]
    icd10: G90.4
    importance: 5
    prevalence: rare
    age: [18, 70]
    female_share: 0.22
    course: [minutes, hours]
    needs: [spinal_cord_injury, quadriparesis]
    findings:
      nearly_always: [high blood pressure, spinal_cord_injury]
      usually: [severe hypertension, throbbing headache, sweating, flushing, sudden onset, bradycardia, autonomic dysfunction]
      often: [distended bladder, nasal congestion, anxiety, urinary catheter, blurred vision, severe headache, piloerection, facial redness, labile blood pressure]
      sometimes: [stool impacted in rectum, constipation, nausea, pallor, restlessness, chest tightness, unable to urinate, seizure, spasticity, palpitations, cold extremities, focal excess sweating]
    script:
      epidemiology: People with cord injury at T6 or above.
      pathophysiology: A noxious stimulus triggers unchecked sympathetic discharge.
      presentation: A quadriplegic patient with a blocked catheter or impacted bowel suddenly has a pounding headache, very high blood pressure and slow pulse, flushed and sweating above the injury and pale with goosebumps below it.
      criteria: A systolic rise over 20 mmHg with a trigger.
      mimics: [pheochromocytoma]
      cant_miss_features: [brain hemorrhage]
      typical_course: Resolves when the trigger is removed.
      management: Sit upright, drain the bladder and give a fast vasodilator.
  neurogenic_shock:
    name: Neurogenic shock
    parents: [distributive_shock]
    icd10: R57.8
    importance: 5
    prevalence: rare
    age: [15, 75]
    female_share: 0.22
    course: [minutes, hours]
    findings:
      nearly_always: [hypotension, muscle weakness]
      usually: [bradycardia, warm extremities, flaccid paralysis, sensory level, quadriparesis, areflexia, spine fracture on imaging, neck trauma]
      often: [neck pain, spinal tenderness, reduced anal tone, refractory hypotension, unable to urinate, numbness, spinal cord signal change, dry skin, flat neck veins, slow sinus rhythm, vasopressor requirement]
      sometimes: [hypothermia, prolonged erection, shallow breathing, flushing, back trauma, severe bradycardia, wide pulse pressure]
      against: [tachycardia, clammy skin, fever]
    risk_factors: {spinal_cord_injury: 20, motor vehicle collision: 4, high-energy trauma: 4, spinal puncture: 3}
    script:
      epidemiology: Follows cord injury above T6.
      pathophysiology: Loss of sympathetic outflow dilates vessels and slows the heart.
      presentation: After a dive, fall or crash with a neck injury, a paralyzed patient has low blood pressure that responds poorly to fluids, with a slow pulse and warm, dry, pink limbs, absent reflexes and no source of bleeding.
      criteria: Hypotension without tachycardia after cord injury, with hemorrhage excluded.
      mimics: [hemorrhagic_shock, spinal_cord_injury, septic_shock]
      cant_miss_features: [hidden hemorrhage, respiratory failure]
      typical_course: Lasts days to weeks.
      management: Fluids, vasopressors, atropine and spinal stabilization.
  uncal_herniation:
    name: Uncal herniation
    synonyms: [lateral transtentorial herniation]
    parents: [brain_herniation]
    icd10: G93.5
    importance: 5
    prevalence: rare
    age: [10, 85]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [decreased consciousness, mass effect]
      usually: [anisocoria, mydriasis, poorly reactive pupil, brain herniation on imaging, hemiparesis, third nerve palsy, coma, raised intracranial pressure]
      often: [high blood pressure, bradycardia, abnormal posturing, vomiting, headache, Babinski sign, intracranial hemorrhage on imaging, ptosis, wide pulse pressure, stupor]
      sometimes: [Cheyne Stokes breathing, papilledema, lucid interval, slow breathing, severe hypertension, skull fracture on imaging]
    risk_factors: {head trauma: 6, brain_tumor: 8, intracranial_hemorrhage: 10}
    script:
      epidemiology: The end stage of a one-sided mass.
      pathophysiology: The medial temporal lobe compresses the third nerve and midbrain.
      presentation: A patient with an expanding hematoma or tumor sinks into coma while one pupil becomes fixed and dilated and the eye turns down and out. Hemiparesis, extensor posturing, rising blood pressure, a slow pulse and irregular breathing follow.
      criteria: Coma and a blown pupil with mass effect.
      mimics: [epidural_hematoma, weber_syndrome]
      cant_miss_features: [respiratory arrest]
      typical_course: Fatal within hours untreated.
      management: Osmotic therapy and emergency decompression.
  brain_death:
    name: Brain death
    synonyms: [death by neurologic criteria, brainstem death]
    icd10: G93.82
    importance: 5
    prevalence: rare
    age: [5, 80]
    course: [hours, days]
    needs: [coma]
    findings:
      nearly_always: [coma, absent brainstem reflexes, poorly reactive pupil, apnea]
      usually: [mechanical ventilation, absent corneal reflex, absent gag reflex, mydriasis, brain edema on imaging]
      often: [intracranial hemorrhage on imaging, hypotension, polyuria, loss of gray-white differentiation, areflexia]
      sometimes: [sodium high]
      against: [abnormal posturing, seizure, temperature below 32]
    risk_factors: {cardiac arrest: 10, head trauma: 5}
    script:
      epidemiology: Seen in intensive care.
      pathophysiology: Pressure stops all blood flow to the brain.
      presentation: After a catastrophic head injury, hemorrhage or arrest, a warm, unsedated, ventilated patient has no response to pain, fixed pupils, and no corneal, gag, cough or caloric reflexes, and takes no breath as carbon dioxide rises. Spinal reflexes may persist.
      criteria: Coma, absent brainstem reflexes and apnea without confounders.
      mimics: [barbiturate_overdose, accidental_hypothermia, locked_in_syndrome]
      cant_miss_features: [sedation, hypothermia]
      typical_course: Irreversible.
      management: Formal determination and family support.
  persistent_vegetative_state:
    name: Persistent vegetative state
    synonyms: [unresponsive wakefulness syndrome, vegetative state]
    icd10: R40.3
    importance: 3
    prevalence: very_rare
    age: [15, 80]
    course: [weeks, months]
    findings:
      nearly_always: [wakeful without awareness]
      usually: [tube feeding, spasticity, urinary incontinence, EEG slowing, mutism]
      often: [brain atrophy, hyperreflexia, Babinski sign, joint contracture, abnormal posturing]
      sometimes: [seizure]
      against: [absent brainstem reflexes, locked-in state]
    risk_factors: {cardiac arrest: 20, traumatic_brain_injury: 20}
    script:
      epidemiology: Follows severe brain injury.
      pathophysiology: The cortex is lost while the brainstem survives.
      presentation: A month or more after a cardiac arrest or severe head injury, the patient opens the eyes, sleeps and wakes, breathes unaided, yawns and grimaces, but never tracks, speaks, follows a command or responds with purpose.
      criteria: No awareness on repeated examination.
      mimics: [locked_in_syndrome, brain_death]
      cant_miss_features: [covert awareness]
      typical_course: Recovery grows unlikely after months.
      management: Supportive care.
  cerebral_contusion:
    name: Cerebral contusion
    synonyms: [brain contusion, coup-contrecoup injury, cortical contusion, hemorrhagic cerebral contusion]
    parents: [traumatic_brain_injury]
    icd10: S06.33AA
    importance: 5
    prevalence: uncommon
    age: [12, 85]
    female_share: 0.3
    course: [hours, days]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [contusions on brain imaging, head trauma]
      usually: [headache, confusion, transient loss of consciousness, amnesia for the event]
      often: [vomiting, drowsiness, scalp injury, brain edema on imaging, skull fracture on imaging, agitation, intraparenchymal hemorrhage, recent fall, mass effect, dazed after impact]
      sometimes: [seizure, hemiparesis, personality change, loss of smell, aphasia, subarachnoid blood, disinhibition, retrograde amnesia]
    risk_factors: {motor vehicle collision: 3, anticoagulant: 2}
    script:
      epidemiology: Common in moderate and severe head injury.
      pathophysiology: The brain bruises against the skull.
      presentation: After a fall onto the back of the head or a crash, the patient stays confused, drowsy or agitated with headache and vomiting. CT shows patchy hemorrhages with surrounding edema in the inferior frontal lobes and temporal poles, opposite the point of impact.
      criteria: Cortical hemorrhagic lesions after trauma.
      mimics: [concussion, acute_subdural_hematoma]
      cant_miss_features: [delayed swelling]
      typical_course: May enlarge for three days.
      management: Observation, repeat CT and pressure control.
  skull_vault_fracture:
    name: Skull vault fracture
    synonyms: [calvarial fracture, linear skull fracture, depressed skull fracture, cranial vault fracture]
    parents: [skull_fracture]
    icd10: S02.0XXA
    importance: 4
    prevalence: rare
    age: [0, 70]
    female_share: 0.35
    course: [hours, days]
    needs: [head trauma, trauma]
    findings:
      nearly_always: [skull fracture on imaging, head trauma]
      usually: [scalp injury, headache, scalp tenderness]
      often: [palpable skull depression, vomiting, transient loss of consciousness, recent fall]
      sometimes: [confusion, seizure, intracranial air, irritability, drowsiness, dazed after impact, blow to the temple, contusions on brain imaging]
      against: [Battle sign, raccoon eyes]
    script:
      epidemiology: Common in infants who fall and in assault.
      pathophysiology: Direct impact breaks the calvarium.
      presentation: After a fall from a height or a blow with a hard object, there is a tender boggy swelling or laceration of the scalp, sometimes with a palpable step or dent. CT shows a lucent line or a sunken fragment in the parietal or frontal bone.
      criteria: The fracture on CT.
      mimics: [basilar_skull_fracture, concussion]
      cant_miss_features: [epidural hematoma, abuse]
      typical_course: Linear fractures heal alone.
      management: Observation, or elevation if depressed.
  conus_medullaris_syndrome:
    name: Conus medullaris syndrome
    synonyms: [conus syndrome]
    parents: [myelopathy]
    icd10: G95.81
    importance: 5
    prevalence: very_rare
    age: [20, 80]
    course: [hours, days]
    findings:
      usually: [saddle anesthesia, unable to urinate, low back pain, reduced anal tone, cord compression on imaging, bilateral leg weakness, sudden onset]
      often: [fecal incontinence, urinary incontinence, difficulty with erections, hyperreflexia, Babinski sign, symmetric weakness, absent ankle reflexes, high postvoid residual, urinary hesitancy, incomplete bladder emptying, distended bladder, ankle jerks lost with knee jerks kept]
      sometimes: [spine fracture on imaging, fasciculations, high-energy trauma, sciatica, bilateral sciatica, spinal tenderness, recent fall]
      against: [asymmetric weakness]
    risk_factors: {back trauma: 5, cancer: 5}
    script:
      epidemiology: Follows L1 fracture, disc or tumor.
      pathophysiology: The sacral cord segments are damaged.
      presentation: Sudden back pain at the thoracolumbar junction comes with early retention of urine, fecal incontinence, impotence and symmetric numbness around the anus. Leg weakness is mild and equal on both sides, with brisk knee jerks, and there is little radicular pain.
      criteria: A conus lesion on MRI.
      mimics: [cauda_equina_syndrome, transverse_myelitis]
      cant_miss_features: [permanent incontinence]
      typical_course: Sphincters often recover poorly.
      management: Emergency MRI and decompression.
  spinal_epidural_hematoma:
    name: Spinal epidural hematoma
    synonyms: [spinal extradural hematoma]
    parents: [spinal_cord_compression]
    icd10: G95.19
    importance: 5
    prevalence: very_rare
    age: [40, 85]
    course: [hours, days]
    findings:
      nearly_always: [spinal epidural blood]
      usually: [back pain, bilateral leg weakness, sudden onset, leg numbness, rapid progression]
      often: [unable to urinate, sensory level, severe pain, spinal tenderness, hyporeflexia, saddle anesthesia]
      sometimes: [neck pain, reduced anal tone, international_normalized_ratio high, platelets low, neck pain radiating to arm, quadriparesis]
      against: [fever]
    risk_factors: {anticoagulant: 15, spinal puncture: 20, spinal surgery: 15, antiplatelet: 2}
    script:
      epidemiology: Rare, mostly with anticoagulation.
      pathophysiology: Epidural veins bleed into the canal.
      presentation: Hours after an epidural catheter, lumbar puncture or spine operation, an anticoagulated patient has sudden severe back pain followed by spreading numbness and weakness of both legs and urinary retention, without fever. MRI shows a posterior collection of blood compressing the cord.
      criteria: Epidural blood on MRI.
      mimics: [spinal_epidural_abscess, anterior_spinal_artery_syndrome]
      cant_miss_features: [paraplegia]
      typical_course: Outcome depends on hours to surgery.
      management: Reversal and emergency laminectomy.
  spinal_cord_tumor:
    name: Spinal cord tumor
    synonyms: [intradural spinal tumor, spinal cord neoplasm, primary spinal cord tumor]
    icd10: D49.7
    importance: 4
    prevalence: very_rare
    age: [10, 70]
    course: [months, years]
    findings:
      nearly_always: [intradural spinal mass]
      usually: [back pain, progressive course, bilateral leg weakness, numbness, hyperreflexia]
      often: [back pain at night, sensory level, Babinski sign, spasticity, abnormal gait, cord compression on imaging, paresthesia, urinary incontinence, leg numbness, albuminocytologic dissociation, spinal cord signal change, pain unrelieved by rest]
      sometimes: [neck pain, syrinx, dissociated hemicord signs, scoliosis, csf_protein high, xanthochromia, sciatica, quadriparesis, Hoffmann sign, clonus, spastic gait, saddle anesthesia, reduced anal tone, band-like trunk sensation, asymmetric weakness, impaired pain and temperature sense, spinal pain with coughing]
      against: [fever]
    risk_factors: {neurofibromatosis: 15, von_hippel_lindau_disease: 10}
    script:
      epidemiology: Uncommon at any age.
      pathophysiology: An ependymoma, astrocytoma, meningioma or schwannoma compresses the tracts.
      presentation: Months of back or neck pain, worse lying down at night, are followed by creeping numbness, stiff weak legs and bladder trouble. MRI shows an enhancing mass expanding the cord, or a meningioma or dumbbell schwannoma pressing on it from inside the dura.
      criteria: Contrast MRI and histology.
      mimics: [cervical_myelopathy, syringomyelia]
      cant_miss_features: [paraplegia]
      typical_course: Slowly progressive.
      management: Resection.
  tethered_cord_syndrome:
    name: Tethered cord syndrome
    synonyms: [tethered spinal cord, tight filum terminale syndrome]
    icd10: Q06.8
    importance: 3
    prevalence: very_rare
    age: [1, 25]
    course: [months, years]
    findings:
      nearly_always: [low-lying conus]
      usually: [abnormal gait, leg weakness, urinary incontinence]
      often: [low back pain, lumbar hair tuft, sacral dimple, pes cavus, scoliosis, leg pain, constipation, leg numbness, hyporeflexia, unfused vertebral arch]
      sometimes: [recurrent urinary infections, bedwetting, toe walking, muscle atrophy, doughy mass, sciatica, saddle anesthesia, clubfoot, reduced anal tone, soils underwear]
    risk_factors: {spina_bifida: 30}
    script:
      epidemiology: Children with spinal dysraphism.
      pathophysiology: The anchored cord is stretched.
      presentation: During a growth spurt, a child with a hairy patch, dimple or fatty lump over the lower spine develops back and leg pain, a clumsy gait, high-arched feet, scoliosis and new wetting. MRI shows a low conus held by a thick filum.
      criteria: Symptoms with a low conus.
      mimics: [spinal_cord_tumor, charcot_marie_tooth_disease]
      cant_miss_features: [bladder damage]
      typical_course: Worsens with growth.
      management: Surgical release.
  subacute_combined_degeneration:
    name: Subacute combined degeneration
    synonyms: [subacute combined degeneration of the spinal cord, vitamin B12 myelopathy, Lichtheim disease, combined systems disease]
    parents: [vitamin_b12_deficiency, myelopathy]
    icd10: G32.0
    importance: 4
    prevalence: rare
    age: [20, 85]
    course: [weeks, months]
    findings:
      nearly_always: [impaired vibration or position sense]
      usually: [paresthesia, foot numbness or tingling, Romberg sign, ataxic gait, vitamin_b12 low, methylmalonic_acid high, dorsal column signal change, unsteadiness]
      often: [Babinski sign, bilateral leg weakness, hyperreflexia, absent ankle reflexes, macrocytic anemia, hand numbness or tingling, fatigue, spasticity, homocysteine high, recurrent falls, clumsiness, mean_corpuscular_volume high, macro-ovalocytes, marked macrocytosis]
      sometimes: [glossitis, memory loss, pallor, hypersegmented neutrophils, clonus, spastic gait, Lhermitte sign, loss of hand dexterity]
    risk_factors: {vegan diet: 6, gastric surgery: 6, inhalant use: 10, pernicious_anemia: 15, metformin: 2}
    script:
      epidemiology: Follows prolonged B12 deficiency.
      pathophysiology: Dorsal columns and corticospinal tracts demyelinate.
      presentation: Symmetric tingling of the feet and hands progresses to a stiff, unsteady walk that is worse in the dark. Vibration and position sense are lost, the toes go up and Romberg's test is positive, in a vegan, after gastrectomy or with nitrous oxide use.
      criteria: Myelopathy with B12 deficiency.
      mimics: [copper_deficiency, neurosyphilis]
      cant_miss_features: [permanent paraparesis]
      typical_course: Reversible if treated early.
      management: Parenteral B12.
  ventricular_shunt_malfunction:
    name: Ventricular shunt malfunction
    synonyms: [VP shunt malfunction, ventriculoperitoneal shunt obstruction, ventriculoperitoneal shunt malfunction, VP shunt failure, blocked VP shunt]
    icd10: T85.09XA
    importance: 5
    prevalence: uncommon
    age: [0, 50]
    course: [hours, days]
    needs: [ventricular shunt]
    findings:
      nearly_always: [ventricular shunt]
      usually: [headache, vomiting, ventriculomegaly, lethargy, raised intracranial pressure]
      often: [irritability, shunt hardware fault, nausea, drowsiness, daytime sleepiness, headache worse lying down, progressive headache]
      sometimes: [papilledema, bulging fontanelle, sunsetting eyes, seizure, bradycardia, sixth nerve palsy, ataxia, high blood pressure, projectile vomiting, morning vomiting, vertical gaze palsy, positive CSF culture, coagulase-negative staphylococci isolated]
      against: [high fever]
    risk_factors: {hydrocephalus: 10, spina_bifida: 5}
    script:
      epidemiology: Four in ten shunts fail within two years.
      pathophysiology: The catheter blocks, breaks or migrates.
      presentation: A child with a ventriculoperitoneal shunt develops headache, repeated vomiting, irritability and increasing sleepiness without fever or diarrhea. The ventricles are larger than on the last scan, and radiographs may show kinked or disconnected tubing.
      criteria: Symptoms with enlarging ventricles.
      mimics: [viral_gastroenteritis, bacterial_meningitis]
      cant_miss_features: [herniation, shunt infection]
      typical_course: Can kill within hours.
      management: Urgent revision.
