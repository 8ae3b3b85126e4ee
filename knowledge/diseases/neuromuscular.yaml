format: 1
category: neurology
findings:
  unable to close eye: {is: facial weakness, rate: rare, wordings: [incomplete eye/eyelid closure, lagophthalmos, difficulty closing eye, eye/eyelid not/unable shut, eye/eyelid not close, sleeps eyes partly/half/slightly open, lids/eyes stay open sleeps]}
  ganglioside antibodies: {by: autoantibody_tests, rate: very_rare, wordings: [anti-GM1, anti-GQ1b, GQ1b antibodies]}
  reduced monofilament sensation: {is: foot numbness or tingling, by: neurological_exam, rate: uncommon, wordings: [low/absent/loss monofilament, loss protective sensation, unable/not feel filament/monofilament, pin/nail/tack/blister foot/heel not felt, unable feel monofilament/filament]}
  inverted champagne bottle legs: {is: muscle atrophy, rate: very_rare, wordings: [stork legs, distal leg/calf wasting/atrophy, peroneal atrophy, legs upside-down/inverted bottles, thin lower legs]}
  hand tingling at night: {is: [hand numbness or tingling], rate: uncommon, wordings: [hand/fingers numbness/tingling night/wakes, shaking/shakes/flicking hand relief/relieves, flick sign, hands/fingers dead night, hang hands side bed]}
  claw hand: {is: hand weakness, rate: rare, wordings: [clawing fingers/hand, ulnar claw, Froment sign, fingers curled knuckles extended/hyperextended/back]}
  numbness on back of hand: {is: hand numbness or tingling, rate: rare, wordings: [numbness/sensation-loss dorsum/dorsal hand, first dorsal web space hand]}
  nerve compression posture: {by: history, rate: rare, wordings: [asleep arm over chair, axillary crutches, prolonged squatting, leaning elbows, habitually/often/sits legs crossed/crossing, sits knee over other]}
  numbness on top of foot: {is: foot numbness or tingling, rate: rare, wordings: [numbness/tingling dorsum/dorsal foot, low sensation dorsum foot, weak foot eversion]}
  outer thigh burning or numbness: {is: leg numbness, rate: rare, wordings: [lateral/anterolateral/outer thigh numbness/tingling/burning, low sensation lateral/anterolateral thigh]}
  tight belt or clothing: {by: history, rate: rare, wordings: [tight pants/jeans/belt/waistband, tool/utility/duty belt]}
  burning or tingling sole: {is: foot numbness or tingling, rate: rare, wordings: [sole/plantar tingling/burning/numbness, tingling tapping medial malleolus, burning/tingling/numbness bottom foot/feet]}
  waiter's tip posture: {is: arm weakness, rate: very_rare, wordings: [waiter tip, arm adducted internally/medially rotated, arm adducted pronated extended, arm turned/rotated inward elbow straight/extended, palm facing backward, newborn arm limp side]}
  shoulder dystocia at birth: {is: difficult delivery, rate: rare, wordings: [shoulder dystocia, shoulder stuck delivery]}
  limb color and temperature change: {by: musculoskeletal_exam, rate: rare, wordings: [hand/foot/limb changes color temperature, shiny skin altered hair/nail growth, temperature asymmetry limb, sudomotor/vasomotor changes, hand/foot warmer/colder/sweatier than other, shiny blotchy hand/foot, nails hair grow differently/faster, hand/forearm/foot warmer/cooler swollen than, hand/forearm/foot warmer/cooler than left/right/opposite/contralateral]}
  positive ice pack or edrophonium test: {by: neurological_exam, rate: very_rare, wordings: [ptosis improves ice, improves/improvement edrophonium/neostigmine, positive Tensilon, MuSK antibodies, eyelids/droop lift/improves/resolves ice]}
  increment on repetitive stimulation: {by: nerve_conduction, rate: very_rare, wordings: [incremental response, voltage-gated calcium channel antibodies, postexercise facilitation]}
  absent or reduced dystrophin: {by: muscle_biopsy, rate: very_rare, wordings: [dystrophin deletion/mutation/deficiency, absent/low/truncated dystrophin, muscle replaced fat fibrous]}
  frontal balding with long thin face: {by: head_and_neck_exam, rate: very_rare, wordings: [hatchet face, temporal/temporalis wasting frontal balding, myopathic facies]}
  mouth droops to one side: {is: [facial weakness], rate: uncommon, wordings: [drooping corner mouth, crooked/lopsided/asymmetric smile, flattened/loss nasolabial fold, food/liquid dribbles mouth, corner mouth sags/droops, dribbles/drools/leaks corner mouth]}
  pain behind the ear: {by: [symptom], rate: rare, wordings: [retroauricular/postauricular pain, pain behind ear]}
  reduced vital capacity: {by: [pulmonary_function_tests], rate: rare, wordings: [low/falling/declining vital capacity, weak cough, respiratory muscle weakness, count only one breath, single breath count]}
  onion bulb nerves: {by: [tissue_biopsy], rate: very_rare, wordings: [onion bulb formation, palpably thickened/hypertrophic nerves, PMP22 duplication]}
  steppage gait: {is: [foot drop], rate: rare, wordings: [high-stepping/slapping gait, foot slaps, trips/catches toes]}
  weak finger spreading: {is: [hand weakness], rate: rare, wordings: [weak/weakness finger abduction/adduction, interossei/interosseous weakness/wasting/atrophy, hypothenar wasting/atrophy, Wartenberg sign, unable/difficulty spread fingers, unable hold paper between fingers]}
  weak thumb abduction: {is: [hand weakness], rate: rare, wordings: [weak/weakness thumb opposition/abduction, weak abductor pollicis brevis, weak pinch, difficulty/unable touching thumb little finger]}
  drops objects: {is: [clumsiness], rate: uncommon, wordings: [dropping/drops things/objects/cups]}
  jaw tires with chewing: {is: [bulbar weakness], rate: rare, wordings: [fatigue/tired/tiring/tires chewing, nasal/hypernasal speech/voice, voice fades talking, chewing wears/exhausts]}
  SMN1 deletion: {by: [genetic_test], rate: very_rare, wordings: [SMN1, survival motor neuron deletion/mutation]}
  CTG repeat expansion: {by: [genetic_test], rate: very_rare, wordings: [CTG repeats, DMPK, dive bomber discharges]}
  numb outer shoulder: {is: [arm numbness], rate: very_rare, wordings: [numbness/sensation-loss lateral shoulder/deltoid, regimental badge, low sensation over deltoid, outer upper arm numb, outer upper arm no feeling]}
  deltoid weakness: {is: [arm weakness], rate: rare, wordings: [weak/weakness shoulder abduction, deltoid atrophy/wasting/paralysis]}
  calf cramps at night: {is: [muscle cramps], rate: uncommon, wordings: [nocturnal/night/nighttime leg/calf cramps, charley horse, cramp relieved stretching, calf knot/knots night/woken, calf seizes/seizing night/woken, pulling toes up releases/relieves]}
  anterior thigh numbness: {is: leg numbness, rate: very_rare, wordings: [numbness/sensation front/anterior/anteromedial thigh, numbness medial leg/shin/calf, front thigh low feeling]}
  weak thigh adduction: {is: leg weakness, rate: very_rare, wordings: [weak/weakness hip/leg adduction, adductor weakness, numbness inner/medial thigh, unable squeeze/press/bring knees/thighs together, inside thigh numb]}
  weak knee flexion: {is: leg weakness, rate: very_rare, wordings: [hamstring weakness, weakness flexing knee, flail foot, unable bend knee strongly/resistance]}
  gluteal injection: {by: history, rate: rare, wordings: [intramuscular injection buttock, injection gluteal region]}
  unable to make OK sign: {is: hand weakness, rate: very_rare, wordings: [abnormal/weak OK sign, hand benediction, unable flex thumb index finger, weak pinch thumb index, unable bend/flex index middle fingers fist, unable make circle thumb index]}
  trapezius weakness: {is: muscle weakness, rate: very_rare, wordings: [weak/weakness shoulder shrug, drooping shoulder, unable shrug, trapezius atrophy]}
  failure to wean from ventilator: {is: mechanical ventilation, rate: rare, wordings: [difficulty/unable/failed wean/weaning ventilator, failed spontaneous breathing trials, unable come off ventilator/machine]}
  reduced epidermal nerve fibers: {by: skin_biopsy, rate: very_rare, wordings: [reduced intraepidermal nerve fiber density]}
  motor conduction block: {by: nerve_conduction, rate: very_rare, wordings: [conduction block motor nerves, anti-GM1 antibodies]}
  warm-up phenomenon: {is: myotonia, rate: very_rare, wordings: [stiffness improves/eases repeated movement/contractions, muscular/Herculean/athletic build stiffness, stiff/freezes loosens after few steps/strides/movements, loosens after few strides/steps]}
  attacks after potassium or rest: {is: episodic weakness, rate: very_rare, wordings: [weakness after bananas/potassium-rich, weakness resting after exercise]}
  androgen receptor repeat expansion: {by: genetic_test, rate: very_rare, wordings: [androgen receptor CAG/repeat, perioral/chin fasciculations]}
  sarcoglycan or calpain deficiency: {by: muscle_biopsy, rate: very_rare, wordings: [absent/reduced sarcoglycan/dysferlin/calpain, dystrophic biopsy normal dystrophin]}
  arm raised overhead injury: {is: [trauma], rate: very_rare, wordings: [grabbed/caught branch/ledge/railing fall, upward traction arm, hyperabduction injury arm]}
  weakness as shoulder pain fades: {is: [arm weakness], rate: very_rare, wordings: [pain faded/subsided/eased weakness arm/shoulder, pain faded/subsided unable raise arm, shoulder pain followed weakness]}
families:
  peripheral_neuropathy: {name: Peripheral neuropathy, synonyms: [peripheral nerve disease, peripheral nerve disorder]}
  mononeuropathy: {name: Mononeuropathy, synonyms: [focal neuropathy], parents: [peripheral_neuropathy]}
  entrapment_neuropathy: {name: Entrapment neuropathy, synonyms: [nerve entrapment, compression neuropathy, nerve compression syndrome], parents: [mononeuropathy]}
  myopathy: {name: Myopathy, synonyms: [muscle disease]}
  motor_neuron_disorder: {name: Motor neuron disorder, synonyms: [anterior horn cell disease]}
  periodic_paralysis: {name: Periodic paralysis, parents: [myopathy]}
  neuromuscular_junction_disorder: {name: Neuromuscular junction disorder, synonyms: [myasthenic syndrome]}
  facial_nerve_palsy: {name: Facial nerve palsy, synonyms: [peripheral facial palsy, seventh cranial nerve palsy, facial nerve paralysis, lower motor neuron facial palsy], parents: [cranial_neuropathy]}
  postamputation_pain: {name: Postamputation pain}
diseases:
  bell_palsy:
    name: Bell palsy
    synonyms: [idiopathic facial paralysis, idiopathic facial nerve palsy, Bell's palsy, acute idiopathic facial palsy, idiopathic peripheral facial palsy]
    parents: [facial_nerve_palsy]
    icd10: G51.0
    importance: 2
    prevalence: uncommon
    age: [15, 70]
    course: [hours, days]
    findings:
      nearly_always: [facial weakness, facial weakness involving forehead]
      usually: [unable to close eye, sudden onset, mouth droops to one side]
      often: [drooling, ear pain, altered taste, dry eyes, facial numbness, pain behind the ear, deficit noticed on waking]
      sometimes: [hyperacusis, recent respiratory infection, dysarthria, headache, gritty eyes, red eye, absent corneal reflex, facial pain, dry mouth, watery eyes, punctate corneal staining, eyelid turned outward]
      against: [facial weakness sparing forehead, hemiparesis, ear canal vesicles, arm weakness, erythema migrans]
    risk_factors: {pregnant: 3, diabetes_mellitus: 2}
    script:
      epidemiology: The commonest facial palsy.
      pathophysiology: The facial nerve swells in its canal.
      presentation: The patient wakes with one whole side of the face drooping, cannot raise the eyebrow, wrinkle the forehead or close the eye, and dribbles from the corner of the mouth, with an ache behind the ear, dulled taste and loud sounds; the limbs are normal.
      criteria: Isolated lower motor neuron palsy peaking within 72 hours.
      mimics: [ischemic_stroke, early_disseminated_lyme_disease]
      cant_miss_features: [forehead sparing, corneal exposure]
      typical_course: Most recover in three months.
      management: Early prednisone and eye protection.
  guillain_barre_syndrome:
    name: Guillain-Barre syndrome
    synonyms: [acute inflammatory demyelinating polyneuropathy, acute inflammatory demyelinating polyradiculoneuropathy, GBS, AIDP, Guillain-Barré syndrome, acute idiopathic polyneuritis, Landry paralysis, acute inflammatory polyneuropathy, acute polyradiculoneuritis]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G61.0
    importance: 5
    prevalence: uncommon
    age: [8, 78]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [muscle weakness, hyporeflexia]
      usually: [ascending weakness, bilateral leg weakness, areflexia, symmetric weakness, paresthesia, recent infection, albuminocytologic dissociation, csf_protein high, slow nerve conduction, abnormal gait, foot numbness or tingling, progressive course]
      often: [recent gastroenteritis, recent respiratory infection, back pain, arm weakness, facial weakness, autonomic dysfunction, hand numbness or tingling, flaccid paralysis, leg pain, reduced vital capacity, unsteadiness, distal weakness, facial weakness involving forehead, bulbar weakness, absent knee reflex, pain in both legs]
      sometimes: [dyspnea, dysphagia, bilateral facial weakness, labile blood pressure, tachycardia, ophthalmoplegia, ataxia, ganglioside antibodies, quadriparesis, unable to urinate, recent vaccination, neck weakness, orthostatic hypotension, respiratory acidosis, axonal neuropathy on nerve conduction, leg heaviness, oropharyngeal dysphagia, absent gag reflex, Campylobacter isolated, unable to close eye, failure to wean from ventilator]
      against: [sensory level, hyperreflexia, fever, csf_white_blood_cells high]
    risk_factors: {campylobacter_enteritis: 15, viral_gastroenteritis: 3}
    script:
      epidemiology: The commonest acute flaccid paralysis.
      pathophysiology: Postinfectious antibodies attack peripheral nerves.
      presentation: Two weeks after diarrhea or a cold, tingling toes and weakness of both legs climb over days to the arms and face, with trouble on stairs, back ache and absent reflexes; spinal fluid has high protein and no cells.
      criteria: Progressive symmetric weakness with areflexia peaking within four weeks.
      mimics: [transverse_myelitis, botulism, tick_paralysis, myasthenia_gravis]
      cant_miss_features: [falling vital capacity, dysautonomia]
      typical_course: Most recover over months.
      management: Immunoglobulin or plasma exchange, with respiratory monitoring.
  chronic_inflammatory_demyelinating_polyneuropathy:
    name: Chronic inflammatory demyelinating polyneuropathy
    synonyms: [CIDP, chronic inflammatory demyelinating polyradiculoneuropathy]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G61.81
    importance: 3
    prevalence: rare
    age: [30, 75]
    female_share: 0.37
    course: [months, years]
    findings:
      nearly_always: [slow nerve conduction, hyporeflexia]
      usually: [symmetric weakness, proximal muscle weakness, distal weakness, areflexia, paresthesia, csf_protein high, impaired vibration or position sense, progressive course, bilateral leg weakness]
      often: [stocking-glove sensory loss, unsteadiness, fatigue, albuminocytologic dissociation, arm weakness, relapsing course, foot numbness or tingling, hand numbness or tingling, abnormal gait, hand weakness, absent knee reflex, reduced monofilament sensation]
      sometimes: [foot drop, tremor, onion bulb nerves, Romberg sign, muscle atrophy, response to steroids, recurrent falls, quadriparesis, ascending weakness, action tremor, loss of hand dexterity, hand muscle atrophy, relapsing neurological episodes, steppage gait, monoclonal protein]
      against: [hyperreflexia, sensory level]
    script:
      epidemiology: Middle-aged and older men.
      pathophysiology: Chronic immune demyelination of nerves and roots.
      presentation: Over more than two months both legs and arms weaken, at the hips and shoulders as well as the hands and feet, with numbness, imbalance and lost reflexes; nerves show conduction block and onion bulbs.
      criteria: Eight weeks of progression with demyelinating studies.
      mimics: [guillain_barre_syndrome, diabetic_neuropathy, charcot_marie_tooth_disease]
      cant_miss_features: [paraprotein]
      typical_course: Progressive or relapsing.
      management: Immunoglobulin or steroids.
  diabetic_neuropathy:
    name: Diabetic peripheral neuropathy
    synonyms: [diabetic neuropathy, diabetic polyneuropathy, diabetic sensorimotor polyneuropathy, diabetic distal symmetric polyneuropathy, diabetic sensory neuropathy]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: E11.42
    importance: 3
    prevalence: common
    age: [42, 82]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [foot numbness or tingling, diabetes_mellitus]
      usually: [stocking-glove sensory loss, impaired vibration or position sense, absent ankle reflexes, reduced monofilament sensation, hemoglobin_a1c high, gradual onset, paresthesia, glucose high, diabetic-range HbA1c]
      often: [burning feet, neuropathic pain, worse at night, foot pain, unsteadiness, axonal neuropathy on nerve conduction, impaired pain and temperature sense, numbness on top of foot, burning or tingling sole, pain in both legs]
      sometimes: [foot ulcer, hand numbness or tingling, allodynia, Romberg sign, difficulty with erections, orthostatic hypotension, insomnia, dry skin, callused ulcer rim, hammer toes, recurrent falls, leg pain, polyuria, retinal microaneurysms, distal weakness, absent knee reflex, autonomic dysfunction, steppage gait, calf cramps at night, reduced sweating]
      against: [hyperreflexia, proximal muscle weakness]
    risk_factors: {diabetic_retinopathy: 3, obesity: 1.5, metformin: 2, insulin therapy: 3}
    script:
      epidemiology: Half of people with long diabetes.
      pathophysiology: Hyperglycemia damages the longest axons.
      presentation: Someone with years of poorly controlled diabetes has numbness, pins and needles and burning in both feet, creeping up like socks, worse in bed at night, as if walking on cotton wool, with unnoticed sores.
      criteria: Distal symmetric sensory loss in diabetes without another cause.
      mimics: [vitamin_b12_deficiency, alcoholic_neuropathy, peripheral_artery_disease]
      cant_miss_features: [foot ulcer]
      typical_course: Slowly progressive.
      management: Glucose control, foot care and neuropathic analgesics.
  alcoholic_neuropathy:
    name: Alcoholic neuropathy
    synonyms: [alcoholic polyneuropathy, alcohol-related peripheral neuropathy]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G62.1
    importance: 2
    prevalence: uncommon
    age: [38, 72]
    female_share: 0.3
    course: [months, years]
    needs: [heavy alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [heavy alcohol use, foot numbness or tingling]
      usually: [stocking-glove sensory loss, absent ankle reflexes, burning feet, impaired vibration or position sense, axonal neuropathy on nerve conduction, gradual onset]
      often: [unsteadiness, distal weakness, muscle cramps, mean_corpuscular_volume high, gamma_glutamyl_transferase high, poor diet, paresthesia, neuropathic pain, calf pain, reduced monofilament sensation, burning or tingling sole, pain in both legs]
      sometimes: [Romberg sign, muscle atrophy, hand numbness or tingling, calf tenderness, AST to ALT ratio above 2, thiamine low, foot drop, malnourished appearance, areflexia, steppage gait]
    script:
      epidemiology: Long-term heavy drinkers.
      pathophysiology: Ethanol and poor nutrition damage axons.
      presentation: A heavy drinker of many years has painful burning, numb feet with pins and needles creeping up both legs, tender cramping calves and an unsteady walk, worse in the dark; ankle jerks and vibration sense are lost and the red cells are large.
      criteria: Axonal neuropathy with heavy drinking.
      mimics: [diabetic_neuropathy, vitamin_b12_deficiency]
      cant_miss_features: [thiamine deficiency]
      typical_course: Improves slowly with abstinence.
      management: Abstinence and B vitamins.
  drug_induced_neuropathy:
    name: Drug-induced peripheral neuropathy
    synonyms: [chemotherapy-induced peripheral neuropathy, CIPN, isoniazid neuropathy, drug-induced polyneuropathy, medication-induced neuropathy]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G62.0
    importance: 2
    prevalence: uncommon
    age: [25, 78]
    course: [weeks, months]
    needs: [chemotherapy, isoniazid, metronidazole, nitrofurantoin, linezolid, amiodarone, antiretroviral, phenytoin]
    findings:
      nearly_always: [paresthesia]
      usually: [foot numbness or tingling, hand numbness or tingling, stocking-glove sensory loss, absent ankle reflexes, axonal neuropathy on nerve conduction]
      often: [burning feet, neuropathic pain, impaired vibration or position sense, unsteadiness, hyporeflexia, gradual onset, reduced monofilament sensation, burning or tingling sole]
      sometimes: [foot drop, distal weakness, constipation, worse with cold, loss of hand dexterity, allodynia, Romberg sign, muscle cramps, vitamin_b6 low, areflexia, drops objects]
      against: [hyperreflexia]
    risk_factors: {vinca alkaloid or taxane: 10, platinum chemotherapy: 10, isoniazid: 5, dapsone: 3}
    script:
      epidemiology: Common with vincristine, taxanes, platinum and isoniazid.
      pathophysiology: The drug injures axons or sensory ganglia.
      presentation: Weeks into chemotherapy or tuberculosis treatment, the fingertips and toes on both sides tingle, burn and go numb in a glove and stocking pattern, making buttons difficult and walking unsteady and worsening with each cycle; ankle jerks are lost, and cold objects may sting.
      criteria: Symmetric neuropathy following exposure.
      mimics: [diabetic_neuropathy, guillain_barre_syndrome]
      cant_miss_features: [motor weakness]
      typical_course: Partly reverses.
      management: Reduce or stop the drug.
  charcot_marie_tooth_disease:
    name: Charcot-Marie-Tooth disease
    synonyms: [hereditary motor and sensory neuropathy, peroneal muscular atrophy, CMT, HMSN]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G60.0
    importance: 2
    prevalence: rare
    age: [6, 35]
    course: [years]
    findings:
      nearly_always: [distal weakness, gradual onset]
      usually: [pes cavus, foot drop, hyporeflexia, hammer toes, inverted champagne bottle legs, slow nerve conduction, similar illness in family, abnormal gait]
      often: [stocking-glove sensory loss, impaired vibration or position sense, recurrent falls, clumsiness, hand muscle atrophy, absent ankle reflexes, steppage gait, onion bulb nerves, foot numbness or tingling, weak great toe extension, areflexia, loss of hand dexterity, reduced monofilament sensation, weak finger spreading]
      sometimes: [scoliosis, tremor, ankle inversion injury, claw hand, foot pain, muscle cramps, toe walking, absent knee reflex, axonal neuropathy on nerve conduction, weak push off, weak thumb abduction]
      against: [hyperreflexia, Babinski sign]
    script:
      epidemiology: The commonest inherited neuropathy.
      pathophysiology: Usually a PMP22 duplication disturbs myelin.
      presentation: A teenager who was always a clumsy runner trips and sprains the ankles, with high arches, curled toes, thin lower legs and a high-stepping slapping gait; a parent has the same feet.
      criteria: Typical nerve conduction and genetics.
      mimics: [friedreich_ataxia, chronic_inflammatory_demyelinating_polyneuropathy]
      cant_miss_features: [neurotoxic drugs]
      typical_course: Very slowly progressive.
      management: Orthoses and therapy.
  carpal_tunnel_syndrome:
    name: Carpal tunnel syndrome
    synonyms: [median neuropathy at the wrist, median nerve entrapment, CTS, median nerve compression]
    parents: [entrapment_neuropathy]
    icd10: G56.00
    importance: 2
    prevalence: common
    age: [28, 70]
    female_share: 0.72
    course: [weeks, months, years]
    findings:
      nearly_always: [hand numbness or tingling]
      usually: [median nerve sensory symptoms, hand tingling at night, Phalen sign, worse at night, paresthesia, slow nerve conduction]
      often: [Tinel sign, wrist pain, hand pain, hand weakness, repetitive use, clumsiness, pain worse with use, drops objects, gradual onset]
      sometimes: [thenar atrophy, arm pain, sleep disturbance, weak thumb abduction, loss of hand dexterity, neuropathic pain, thumb pain, finger pain]
      against: [ulnar nerve sensory symptoms, hyperreflexia, foot numbness or tingling]
    risk_factors: {pregnant: 3, obesity: 2, diabetes_mellitus: 2, hypothyroidism: 2, rheumatoid_arthritis: 2, dialysis: 4, acromegaly: 5}
    script:
      epidemiology: The commonest entrapment neuropathy.
      pathophysiology: The median nerve is squeezed under the flexor retinaculum.
      presentation: Tingling and numbness of the thumb, index and middle fingers wake the patient at night and ease with shaking the hand; typing, driving or holding a phone brings it on, and objects get dropped.
      criteria: Typical symptoms, with slowing across the wrist.
      mimics: [ulnar_neuropathy, cervical_spondylosis, de_quervain_tenosynovitis]
      cant_miss_features: [thenar wasting]
      typical_course: Often progressive.
      management: Night splint, injection or release.
  ulnar_neuropathy:
    name: Ulnar neuropathy
    synonyms: [cubital tunnel syndrome, ulnar nerve entrapment, ulnar nerve palsy, ulnar nerve injury, Guyon canal syndrome, ulnar nerve compression, ulnar neuropathy at the elbow]
    parents: [mononeuropathy]
    icd10: G56.20
    importance: 2
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [ulnar nerve sensory symptoms]
      usually: [hand numbness or tingling, hand weakness, slow nerve conduction, numbness]
      often: [elbow pain, Tinel sign, hand muscle atrophy, clumsiness, worse at night, claw hand, weak finger spreading, paresthesia, hand tingling at night]
      sometimes: [nerve compression posture, repetitive use, medial epicondyle tenderness, drops objects, hand pain, loss of hand dexterity, arm pain, denervation on electromyography, leaning on elbows, numbness on back of hand]
      against: [median nerve sensory symptoms, neck pain radiating to arm]
    risk_factors: {golf or throwing: 2}
    script:
      epidemiology: The second commonest entrapment.
      pathophysiology: The nerve is compressed at the elbow or wrist.
      presentation: The little and ring fingers tingle and go numb when the elbow is bent or leaned on, or after long cycling, with weak grip and finger spreading, wasting between the knuckles and clawing.
      criteria: Ulnar deficit with focal slowing.
      mimics: [carpal_tunnel_syndrome, klumpke_palsy]
      cant_miss_features: [wasting]
      typical_course: Mild cases recover.
      management: Avoid pressure, splint or decompress.
  radial_neuropathy:
    name: Radial neuropathy
    synonyms: [radial nerve palsy, Saturday night palsy, radial nerve injury, honeymoon palsy, crutch palsy, radial nerve compression]
    parents: [mononeuropathy]
    icd10: G56.30
    importance: 2
    prevalence: uncommon
    age: [18, 68]
    female_share: 0.3
    course: [hours, days, weeks]
    findings:
      nearly_always: [wrist drop]
      usually: [hand weakness, numbness on back of hand, sudden onset]
      often: [nerve compression posture, arm weakness, alcohol binge, paresthesia, slow nerve conduction, deficit noticed on waking]
      sometimes: [arm pain, long bone fracture, denervation on electromyography, reduced arm reflex, drops objects, arm numbness, weak elbow extension, reduced biceps or brachioradialis reflex]
      against: [facial weakness, hyperreflexia]
    risk_factors: {humerus_fracture: 30, prolonged time on floor: 3}
    script:
      epidemiology: Follows deep sleep on the arm, crutches or humeral fracture.
      pathophysiology: The nerve is crushed in the spiral groove.
      presentation: After sleeping drunk with an arm over a chair, the patient cannot lift the wrist or straighten the fingers, and the back of the hand near the thumb is numb.
      criteria: Isolated radial deficit.
      mimics: [ischemic_stroke, lead_poisoning]
      cant_miss_features: [open fracture]
      typical_course: Recovers in two to three months.
      management: Wrist splint.
  peroneal_neuropathy:
    name: Common peroneal neuropathy
    synonyms: [peroneal nerve palsy, common fibular neuropathy, common peroneal nerve injury, fibular nerve palsy, peroneal nerve entrapment, peroneal nerve injury, common peroneal neuropathy, common peroneal nerve palsy, common fibular nerve injury, peroneal nerve compression]
    parents: [mononeuropathy]
    icd10: G57.30
    importance: 2
    prevalence: uncommon
    age: [18, 72]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [foot drop]
      usually: [numbness on top of foot, abnormal gait, leg weakness, slow nerve conduction, steppage gait, weak great toe extension]
      often: [nerve compression posture, leg numbness, paresthesia]
      sometimes: [Tinel sign, lateral knee pain, recurrent falls, weight loss, denervation on electromyography, muscle atrophy, recent surgery, long bone fracture, blow to outside of knee]
      against: [low back pain, absent ankle reflexes, Babinski sign]
    risk_factors: {limb cast: 10, immobility: 3, trauma: 2}
    script:
      epidemiology: The commonest leg mononeuropathy.
      pathophysiology: The nerve is compressed at the fibular neck.
      presentation: After habitual leg crossing, a tight cast or a blow to the outer knee, one foot slaps and the toes catch, with a high-stepping gait, weak dorsiflexion and eversion, normal inversion and numbness over the top of the foot.
      criteria: Peroneal deficit with block at the fibular head.
      mimics: [lumbar_disc_herniation, amyotrophic_lateral_sclerosis]
      cant_miss_features: [compartment syndrome]
      typical_course: Recovers over months.
      management: Relieve pressure and brace.
  meralgia_paresthetica:
    name: Meralgia paresthetica
    synonyms: [lateral femoral cutaneous neuropathy, lateral femoral cutaneous nerve entrapment, Bernhardt-Roth syndrome]
    parents: [entrapment_neuropathy]
    icd10: G57.10
    importance: 1
    prevalence: uncommon
    age: [28, 68]
    course: [weeks, months]
    findings:
      nearly_always: [outer thigh burning or numbness]
      usually: [paresthesia, thigh pain, neuropathic pain]
      often: [tight belt or clothing, allodynia, prolonged standing, weight gain]
      sometimes: [pain with weight bearing, Tinel sign, relieved by rest, lateral hip pain, gradual onset, nerve compression posture]
      against: [leg weakness, absent knee reflex, positive straight leg raise]
    risk_factors: {obesity: 4, pregnant: 4, diabetes_mellitus: 2}
    script:
      epidemiology: Obesity, pregnancy and tight belts.
      pathophysiology: The nerve is pinched under the inguinal ligament.
      presentation: An overweight or pregnant person, or one who wears a tight belt, has burning, tingling and numbness in an oval patch on the outer thigh, sensitive to clothing, worse standing or walking and eased by sitting, with normal strength and reflexes.
      criteria: Pure sensory loss in the nerve's territory.
      mimics: [lumbar_disc_herniation, greater_trochanteric_pain_syndrome]
      cant_miss_features: [weakness]
      typical_course: Usually resolves.
      management: Loose clothing, weight loss and nerve block.
  tarsal_tunnel_syndrome:
    name: Tarsal tunnel syndrome
    synonyms: [posterior tibial neuralgia, tibial nerve entrapment]
    parents: [entrapment_neuropathy]
    icd10: G57.50
    importance: 1
    prevalence: rare
    age: [28, 68]
    female_share: 0.58
    course: [weeks, months]
    findings:
      nearly_always: [foot pain]
      usually: [burning or tingling sole, Tinel sign, paresthesia, pain with weight bearing]
      often: [ankle pain, worse at night, heel pain, neuropathic pain, slow nerve conduction, foot numbness or tingling, burning feet, arch pain]
      sometimes: [prolonged standing, relieved by rest, toe pain, ankle inversion injury, plantar heel tenderness, reduced monofilament sensation]
      against: [stocking-glove sensory loss, pain with first steps]
    risk_factors: {flat feet: 3, ankle_fracture: 4, distance running: 2}
    script:
      epidemiology: Follows ankle injury or flat feet.
      pathophysiology: The tibial nerve is compressed behind the medial malleolus.
      presentation: Burning and tingling spread from the inner ankle into the sole and toes of one foot, worse after standing and at night, and reproduced by tapping behind the ankle bone.
      criteria: Typical symptoms with a Tinel sign.
      mimics: [plantar_fasciitis, diabetic_neuropathy]
      cant_miss_features: [mass in the tunnel]
      typical_course: Chronic.
      management: Orthoses, injection or release.
  erb_palsy:
    name: Erb palsy
    synonyms: [Erb-Duchenne palsy, upper brachial plexus injury, neonatal brachial plexus palsy, Erb's palsy, obstetric brachial plexus palsy]
    parents: [brachial_plexus_injury]
    icd10: P14.0
    importance: 3
    prevalence: uncommon
    age: [0, 2m]
    course: [hours, days, weeks]
    findings:
      nearly_always: [arm weakness]
      usually: [waiter's tip posture, abnormal Moro reflex, shoulder dystocia at birth, large for gestational age, onset at birth, difficult delivery, refuses to use arm, weak elbow flexion, reduced biceps or brachioradialis reflex]
      often: [hyporeflexia, limited shoulder motion, maternal diabetes]
      sometimes: [elevated hemidiaphragm, fracture, instrumental delivery, born breech, flaccid paralysis, reduced arm reflex, deltoid weakness, prolonged labor, birth asphyxia]
      against: [claw hand, fever]
    script:
      epidemiology: Large babies after shoulder dystocia.
      pathophysiology: Traction stretches the C5 and C6 roots.
      presentation: A big newborn after a difficult delivery holds one arm limp at the side, turned inward with the elbow straight and wrist flexed; the Moro reflex is absent on that side but the grasp is intact.
      criteria: Upper trunk weakness from birth.
      mimics: [clavicle_fracture, klumpke_palsy]
      cant_miss_features: [phrenic palsy]
      typical_course: Most recover by six months.
      management: Physical therapy, and surgery if not recovering.
  klumpke_palsy:
    name: Klumpke palsy
    synonyms: [lower brachial plexus injury, Dejerine-Klumpke palsy, Klumpke paralysis]
    parents: [brachial_plexus_injury]
    icd10: P14.1
    importance: 3
    prevalence: very_rare
    age: [0, 45]
    female_share: 0.4
    course: [hours, days, weeks]
    findings:
      nearly_always: [hand weakness]
      usually: [claw hand, ulnar nerve sensory symptoms, arm weakness]
      often: [Horner sign, ptosis, miosis, hand muscle atrophy, difficult delivery, trauma, arm numbness, weak finger spreading, arm raised overhead injury, C8 root pattern, weak thumb abduction, reduced arm reflex]
      sometimes: [shoulder dystocia at birth, born breech, anisocoria, denervation on electromyography, abnormal Moro reflex]
      against: [waiter's tip posture, hyperreflexia]
    risk_factors: {large for gestational age: 3, maternal diabetes: 3, instrumental delivery: 3}
    script:
      epidemiology: Rare, at birth or after grabbing a branch in a fall.
      pathophysiology: Upward traction tears the C8 and T1 roots.
      presentation: After the arm is yanked overhead, the hand is paralyzed and clawed with no grasp and a numb inner forearm, often with a droopy lid and small pupil; the shoulder moves normally.
      criteria: Lower trunk deficit.
      mimics: [erb_palsy, ulnar_neuropathy, pancoast_tumor]
      cant_miss_features: [root avulsion]
      typical_course: Recovery is often incomplete.
      management: Therapy and nerve repair.
  neuralgic_amyotrophy:
    name: Neuralgic amyotrophy
    synonyms: [Parsonage-Turner syndrome, brachial neuritis, acute brachial plexitis, idiopathic brachial plexopathy, brachial plexus neuritis]
    parents: [peripheral_neuropathy]
    icd10: G54.5
    importance: 2
    prevalence: rare
    age: [20, 62]
    female_share: 0.33
    course: [days, weeks]
    findings:
      nearly_always: [shoulder pain, arm weakness]
      usually: [severe pain, sudden onset, muscle atrophy, denervation on electromyography, night pain, limited shoulder motion, weakness as shoulder pain fades, asymmetric weakness]
      often: [scapular winging, arm numbness, recent infection, rotator cuff weakness, deltoid weakness, arm pain, neuropathic pain, outer shoulder pain, shoulder blade pain]
      sometimes: [recent vaccination, recent surgery, numb outer shoulder, paresthesia, elevated hemidiaphragm, reduced arm reflex, neck pain radiating to arm, weak elbow flexion]
      against: [Spurling sign, limited passive shoulder motion]
    script:
      epidemiology: Men after infection, surgery or vaccination.
      pathophysiology: Immune inflammation of the brachial plexus.
      presentation: Abrupt, excruciating pain in one shoulder, often waking the patient after a virus, vaccination or operation, lasts a week or two and fades as the shoulder becomes weak and wasted, with a winged shoulder blade, a numb patch and no injury.
      criteria: Pain followed by patchy plexus weakness.
      mimics: [rotator_cuff_tear, cervical_spondylosis]
      cant_miss_features: [phrenic palsy]
      typical_course: Recovers over two years.
      management: Analgesia and therapy.
  complex_regional_pain_syndrome:
    name: Complex regional pain syndrome
    synonyms: [reflex sympathetic dystrophy, causalgia, CRPS, Sudeck atrophy, algodystrophy, shoulder-hand syndrome]
    icd10: G90.50
    importance: 3
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.75
    course: [weeks, months]
    findings:
      nearly_always: [limb pain]
      usually: [allodynia, neuropathic pain, pain out of proportion, limb color and temperature change, edema, limited range of motion, trauma]
      often: [hand pain, foot pain, skin redness, skin warmth, sweating, joint stiffness, hand swelling, muscle weakness, severe pain, constant symptoms, arm pain]
      sometimes: [mottled skin, nail changes, periarticular osteopenia, tremor, increased uptake on bone scan, cold extremities, hypertrichosis, skin atrophy, dystonia, insomnia, puffy fingers, arm swelling, leg pain, recent fall, wrist swelling, pain despite opioids, focal excess sweating]
      against: [fever, c_reactive_protein high]
    risk_factors: {fracture: 8, limb cast: 6, recent orthopedic surgery: 5}
    script:
      epidemiology: Women after a wrist or ankle injury.
      pathophysiology: Inflammation, autonomic change and central sensitization.
      presentation: Weeks after a fracture or sprain has healed, the hand or foot burns far more than it should, cannot bear a bedsheet's touch, and is swollen, sweaty, shiny and alternately red and blue with altered hair and nails.
      criteria: Budapest criteria.
      mimics: [cellulitis, deep_vein_thrombosis]
      cant_miss_features: [compartment syndrome]
      typical_course: Most improve within a year.
      management: Graded therapy and neuropathic analgesia.
  amyotrophic_lateral_sclerosis:
    name: Amyotrophic lateral sclerosis
    synonyms: [ALS, motor neuron disease, Lou Gehrig disease, motor neurone disease, MND, Lou Gehrig's disease]
    wordings: [ALS]
    parents: [motor_neuron_disorder]
    icd10: G12.21
    importance: 4
    prevalence: uncommon
    age: [45, 80]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [muscle weakness, progressive course]
      usually: [fasciculations, muscle atrophy, hyperreflexia, asymmetric weakness, denervation on electromyography, gradual onset, hand weakness]
      often: [dysarthria, dysphagia, tongue fasciculations, Babinski sign, spasticity, muscle cramps, weight loss, leg weakness, hand muscle atrophy, foot drop, arm weakness, bulbar weakness, reduced vital capacity, impaired daily activities, distal weakness, Hoffmann sign, dysphagia for liquids, progressive dysphagia, oropharyngeal dysphagia, preserved vibration and position sense, weak finger spreading, weak thumb abduction]
      sometimes: [pseudobulbar affect, dyspnea, drooling, recurrent falls, creatine_kinase high, neck weakness, loss of hand dexterity, drops objects, clonus, fatigue, hoarseness, orthopnea, choking episode, respiratory acidosis, quadriparesis, spastic gait, dysphagia for solids and liquids, cough with eating, quadriceps wasting, slow careful eating, executive dysfunction, claw hand, steppage gait, jaw tires with chewing, calf cramps at night, failure to wean from ventilator, vocal fatigue]
      against: [numbness, ophthalmoplegia, urinary incontinence, sensory level]
    risk_factors: {family amyotrophic_lateral_sclerosis: 15}
    script:
      epidemiology: Peaks in the sixties.
      pathophysiology: Upper and lower motor neurons degenerate.
      presentation: Painless weakness starts in one hand or foot and spreads over months, with wasting, cramps and twitching muscles yet brisk reflexes, then slurred speech, choking and a quivering tongue; sensation, eye movements and bladder are spared.
      criteria: Progressive upper and lower motor neuron signs.
      mimics: [cervical_myelopathy, myasthenia_gravis, inclusion_body_myositis]
      cant_miss_features: [respiratory failure]
      typical_course: Death in three to five years.
      management: Riluzole, ventilation and nutrition.
  spinal_muscular_atrophy:
    name: Spinal muscular atrophy
    synonyms: [Werdnig-Hoffmann disease, SMA type 1, SMA, infantile spinal muscular atrophy]
    parents: [motor_neuron_disorder]
    icd10: G12.9
    importance: 4
    prevalence: rare
    age: [0, 2]
    course: [weeks, months]
    findings:
      nearly_always: [hypotonia, muscle weakness, SMN1 deletion]
      usually: [areflexia, motor delay, tongue fasciculations, proximal muscle weakness, symmetric weakness, denervation on electromyography]
      often: [poor feeding, weak cry, weak suck, paradoxical breathing, muscle atrophy, neck weakness, choking with feeds, abnormal Moro reflex, reduced vital capacity]
      sometimes: [recurrent respiratory infections, failure to thrive, reduced fetal movement, respiratory distress, scoliosis, fasciculations, joint contracture, tremor, bulbar weakness, waddling gait, Gowers sign, abnormal newborn screen]
      against: [hyperreflexia, ptosis, cardiomegaly]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: Recessive, one birth in 10,000.
      pathophysiology: SMN1 loss kills anterior horn cells.
      presentation: A bright-eyed, alert baby of a few months is increasingly floppy, lies in a frog-leg posture and cannot hold up the head, roll or sit, with a weak cry and suck, no reflexes, a quivering tongue, a bell-shaped chest and belly breathing; eye movements are normal.
      criteria: Biallelic SMN1 deletion.
      mimics: [infant_botulism, pompe_disease, prader_willi_syndrome]
      cant_miss_features: [respiratory failure]
      typical_course: Severe forms kill by two untreated.
      management: Urgent gene or splicing therapy.
  myasthenia_gravis:
    name: Myasthenia gravis
    synonyms: [myasthenia, autoimmune myasthenia, ocular myasthenia, ocular myasthenia gravis]
    parents: [autoimmune_disease, neuromuscular_junction_disorder]
    icd10: G70.00
    importance: 4
    prevalence: uncommon
    age: [18, 80]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      nearly_always: [muscle weakness]
      usually: [fatigable weakness, ptosis, diplopia, worse at end of day, acetylcholine_receptor_antibody high, decrement on repetitive stimulation, relieved by rest, positive ice pack or edrophonium test, fluctuating course]
      often: [dysphagia, dysarthria, proximal muscle weakness, bilateral ptosis, ophthalmoplegia, fatigue, bulbar weakness, worse with exertion, blurred vision, jaw tires with chewing, generalized weakness, bilateral facial weakness, oropharyngeal dysphagia, diplopia resolves covering one eye]
      sometimes: [dyspnea, neck weakness, anterior mediastinal mass, facial weakness, reduced vital capacity, arm weakness, hypophonia, cough with eating, unable to close eye, vocal fatigue, dysphagia for liquids, dysphagia for solids and liquids, intermittent dysphagia, symptoms worse with heat, choking episode, vertical diplopia, horizontal diplopia, worse with heat]
      against: [numbness, areflexia, abnormal pupils]
    risk_factors: {thymoma: 30, autoimmune_disease: 2}
    script:
      epidemiology: Young women and older men.
      pathophysiology: Antibodies block acetylcholine receptors.
      presentation: Drooping eyelids and double vision that are absent on waking and worsen by evening, with a jaw that tires while chewing, nasal speech and arms that fail when combing hair; rest restores strength, and pupils, reflexes and sensation are normal.
      criteria: Fatigable weakness with antibodies or decrement.
      mimics: [lambert_eaton_syndrome, botulism, amyotrophic_lateral_sclerosis]
      cant_miss_features: [myasthenic crisis]
      typical_course: Fluctuating.
      management: Pyridostigmine, immunotherapy and thymectomy.
  lambert_eaton_syndrome:
    name: Lambert-Eaton myasthenic syndrome
    synonyms: [Lambert-Eaton syndrome, LEMS, Eaton-Lambert syndrome]
    parents: [autoimmune_disease, neuromuscular_junction_disorder]
    icd10: G70.80
    importance: 4
    prevalence: rare
    age: [42, 76]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [proximal muscle weakness]
      usually: [hyporeflexia, weakness improving with use, increment on repetitive stimulation, dry mouth, bilateral leg weakness, fatigue, decrement on repetitive stimulation, symmetric weakness]
      often: [difficulty with erections, constipation, abnormal gait, lung mass, weight loss, autonomic dysfunction, absent knee reflex, fatigable weakness, leg heaviness]
      sometimes: [ptosis, diplopia, cough, orthostatic hypotension, dry eyes, myalgia, dysphagia, waddling gait, hilar mass, reduced sweating, areflexia, bulbar weakness, jaw tires with chewing, bilateral ptosis]
      against: [hyperreflexia, creatine_kinase high]
    risk_factors: {small_cell_lung_cancer: 50, smoking: 5}
    script:
      epidemiology: Half have small cell lung cancer.
      pathophysiology: Antibodies block presynaptic calcium channels.
      presentation: An older smoker struggles to rise from a chair or climb stairs and has a dry mouth and impotence; reflexes are absent but they and strength return briefly after a few seconds of exercise.
      criteria: Increment on stimulation with antibodies.
      mimics: [myasthenia_gravis, polymyositis]
      cant_miss_features: [occult cancer]
      typical_course: Follows the tumor.
      management: Treat the cancer and give amifampridine.
  duchenne_muscular_dystrophy:
    name: Duchenne muscular dystrophy
    synonyms: [DMD, pseudohypertrophic muscular dystrophy, Duchenne dystrophy]
    parents: [muscular_dystrophy, myopathy]
    icd10: G71.01
    importance: 4
    prevalence: rare
    age: [2, 7]
    female_share: 0.01
    course: [months, years]
    findings:
      nearly_always: [proximal muscle weakness, creatine_kinase high]
      usually: [Gowers sign, calf pseudohypertrophy, waddling gait, recurrent falls, motor delay, creatine kinase over five times normal, absent or reduced dystrophin, progressive course, creatine kinase above 5000, dystrophin absent on biopsy, symmetric weakness]
      often: [toe walking, lumbar hyperlordosis, hyporeflexia, affected maternal male relatives, elevated transaminases, myopathic electromyography, clumsiness, aldolase high, bilateral leg weakness, pathological Q waves]
      sometimes: [learning difficulty, scoliosis, reduced ejection fraction, speech delay, joint contracture, neck weakness, fatigue, reduced vital capacity, short PR interval, global hypokinesis]
      rarely: [dystrophin present but reduced, macroglossia]
      against: [numbness, hyperreflexia]
    script:
      epidemiology: One boy in 4,000, X-linked.
      pathophysiology: A frameshift abolishes dystrophin.
      presentation: A preschool boy who walked late falls often, waddles on tiptoe, cannot run, jump or climb stairs, and gets up from the floor by walking his hands up his thighs; his calves are large and firm.
      criteria: Very high creatine kinase and a DMD variant.
      mimics: [becker_muscular_dystrophy, spinal_muscular_atrophy]
      cant_miss_features: [cardiomyopathy]
      typical_course: Wheelchair by about 12.
      management: Steroids with cardiac and respiratory care.
  becker_muscular_dystrophy:
    name: Becker muscular dystrophy
    synonyms: [Becker dystrophy]
    parents: [muscular_dystrophy, myopathy]
    icd10: G71.01
    importance: 3
    prevalence: rare
    age: [6, 30]
    female_share: 0.01
    course: [months, years]
    findings:
      nearly_always: [creatine_kinase high]
      usually: [proximal muscle weakness, calf pseudohypertrophy, absent or reduced dystrophin, gradual onset, myopathic electromyography, dystrophin present but reduced, symmetric weakness]
      often: [Gowers sign, muscle cramps, waddling gait, affected maternal male relatives, reduced ejection fraction, exertional muscle pain, progressive course, creatine kinase over five times normal, exercise intolerance, quadriceps wasting, weak knee extension]
      sometimes: [toe walking, exertional dyspnea, recurrent falls, elevated transaminases, lumbar hyperlordosis, left ventricular dilation, dark urine, calf pain, creatine kinase above 5000, fatigue, clumsiness]
      against: [numbness, dystrophin absent on biopsy]
    script:
      epidemiology: X-linked and milder than Duchenne.
      pathophysiology: An in-frame deletion shortens dystrophin.
      presentation: A teenager or young man has slowly growing trouble running and climbing stairs, cramps and bulky calves, but still walks after 16; a maternal uncle had weakness or heart failure.
      criteria: An in-frame DMD variant.
      mimics: [duchenne_muscular_dystrophy, polymyositis]
      cant_miss_features: [cardiomyopathy]
      typical_course: Slowly progressive.
      management: Cardiac surveillance and therapy.
  myotonic_dystrophy:
    name: Myotonic dystrophy
    synonyms: [Steinert disease, myotonic muscular dystrophy, dystrophia myotonica, myotonic dystrophy type 1, DM1, myotonia atrophica, Curschmann-Steinert disease]
    parents: [muscular_dystrophy, myopathy]
    icd10: G71.11
    importance: 3
    prevalence: rare
    age: [14, 50]
    course: [years]
    findings:
      nearly_always: [muscle weakness, CTG repeat expansion]
      usually: [myotonia, distal weakness, facial weakness, frontal balding with long thin face, similar illness in family, muscle atrophy, bilateral facial weakness, myopathic electromyography]
      often: [bilateral ptosis, lens opacity, daytime sleepiness, hand weakness, patterned hair loss, small testes, prolonged PR interval, creatine_kinase high, neck weakness, long face, hand muscle atrophy]
      sometimes: [dysphagia, foot drop, glucose high, difficulty conceiving, constipation, palpitations, dysarthria, fatigue, learning difficulty, myalgia, testosterone low, wide QRS complex, high-arched palate, oropharyngeal dysphagia, unable to close eye, reduced vital capacity, steppage gait]
      rarely: [atrioventricular dissociation]
    script:
      epidemiology: The commonest adult dystrophy, dominant with anticipation.
      pathophysiology: A CTG expansion in DMPK disturbs splicing.
      presentation: A young adult cannot let go after a handshake or turning a doorknob, and has weak hands and ankles, a long thin face with droopy lids, frontal balding, early cataracts and sleepiness.
      criteria: A CTG expansion.
      mimics: [facioscapulohumeral_dystrophy, myasthenia_gravis]
      cant_miss_features: [heart block]
      typical_course: Slowly progressive.
      management: Cardiac monitoring and support.
  facioscapulohumeral_dystrophy:
    name: Facioscapulohumeral muscular dystrophy
    synonyms: [FSHD, Landouzy-Dejerine dystrophy]
    parents: [muscular_dystrophy, myopathy]
    icd10: G71.02
    importance: 2
    prevalence: rare
    age: [10, 40]
    course: [years]
    findings:
      nearly_always: [muscle weakness]
      usually: [scapular winging, facial weakness, arm weakness, asymmetric weakness, gradual onset, similar illness in family, bilateral facial weakness]
      often: [muscle atrophy, foot drop, creatine_kinase high, myopathic electromyography, shoulder pain, unable to close eye, proximal muscle weakness, progressive course, limited shoulder motion]
      sometimes: [lumbar hyperlordosis, hearing loss, fatigue, waddling gait, steppage gait, weak elbow flexion]
      against: [numbness, ophthalmoplegia]
    script:
      epidemiology: Dominant, beginning in the teens.
      pathophysiology: DUX4 is wrongly expressed in muscle.
      presentation: A young person who never could whistle or use a straw and sleeps with eyes ajar has trouble raising the arms overhead, with jutting shoulder blades and thin upper arms.
      criteria: D4Z4 contraction.
      mimics: [myotonic_dystrophy, neuralgic_amyotrophy]
      cant_miss_features: [respiratory weakness]
      typical_course: Slow, with normal lifespan.
      management: Therapy and scapular fixation.
  hypokalemic_periodic_paralysis:
    name: Hypokalemic periodic paralysis
    synonyms: [familial periodic paralysis, hypoKPP, Westphal disease]
    parents: [periodic_paralysis]
    icd10: G72.3
    importance: 4
    prevalence: rare
    age: [8, 30]
    female_share: 0.28
    course: [hours]
    findings:
      nearly_always: [muscle weakness, potassium low]
      usually: [episodic weakness, flaccid paralysis, hyporeflexia, proximal muscle weakness, weakness after carbohydrate meal, symptom-free between episodes, sudden onset, symmetric weakness]
      often: [quadriparesis, similar illness in family, strenuous exercise, U waves, worse in the morning, bilateral leg weakness, deficit noticed on waking, spontaneous resolution]
      sometimes: [flat T waves, severe hypokalemia, myalgia, creatine_kinase high, areflexia, leg heaviness, ST depression]
      against: [numbness, suppressed TSH, metabolic acidosis, high blood pressure]
    script:
      epidemiology: Dominant, in adolescent boys.
      pathophysiology: A channel defect shifts potassium into muscle.
      presentation: A teenager wakes unable to move the arms and legs the morning after hard exercise and a big starchy meal, alert with normal sensation and breathing, and recovers within a day.
      criteria: Recurrent paralysis with low potassium and normal thyroid.
      mimics: [thyrotoxic_periodic_paralysis, guillain_barre_syndrome]
      cant_miss_features: [arrhythmia]
      typical_course: Attacks lessen with age.
      management: Cautious potassium and acetazolamide.
  miller_fisher_syndrome:
    name: Miller Fisher syndrome
    synonyms: [Fisher syndrome, Miller Fisher variant]
    parents: [guillain_barre_syndrome]
    icd10: G61.0
    importance: 4
    prevalence: very_rare
    age: [15, 72]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [ophthalmoplegia, hyporeflexia]
      usually: [ataxia, areflexia, diplopia, ataxic gait, unsteadiness, ganglioside antibodies, recent infection]
      often: [ptosis, recent respiratory infection, paresthesia, albuminocytologic dissociation, csf_protein high, mydriasis, dizziness, bilateral facial weakness, bulbar weakness, diplopia resolves covering one eye, bilateral ptosis]
      sometimes: [facial weakness, dysphagia, dysarthria, recent gastroenteritis, blurred vision, diarrhea, descending weakness, horizontal diplopia, unable to close eye]
      against: [hyperreflexia, confusion, fever]
    risk_factors: {campylobacter_enteritis: 8}
    script:
      epidemiology: A rare variant of Guillain-Barre syndrome.
      pathophysiology: Antibodies to GQ1b attack ocular motor and sensory nerves.
      presentation: A week or two after a cold or diarrhea, an alert adult develops double vision and a staggering walk over a few days; both eyes barely move and all tendon reflexes are absent, yet limb strength is normal.
      criteria: Ophthalmoplegia, ataxia and areflexia, usually with GQ1b antibodies.
      mimics: [wernicke_encephalopathy, botulism, myasthenia_gravis]
      cant_miss_features: [respiratory weakness]
      typical_course: Recovers over two to three months.
      management: Observation, with immunoglobulin if severe.
  axillary_neuropathy:
    name: Axillary nerve injury
    synonyms: [axillary nerve palsy, axillary neuropathy, circumflex nerve palsy]
    parents: [mononeuropathy]
    icd10: S44.30XA
    importance: 2
    prevalence: rare
    age: [16, 78]
    female_share: 0.35
    course: [hours, days, weeks]
    findings:
      nearly_always: [arm weakness]
      usually: [deltoid weakness, numb outer shoulder, shoulder pain, limited shoulder motion, trauma, denervation on electromyography]
      often: [muscle atrophy, shoulder contour loss, joint dislocation, recent fall, paresthesia, outer shoulder pain, humeral head out of socket]
      sometimes: [sports injury, long bone fracture, recent orthopedic surgery, fall onto shoulder]
      against: [hand weakness, hyperreflexia, neck pain radiating to arm]
    risk_factors: {shoulder_dislocation: 30, humerus_fracture: 15}
    script:
      epidemiology: Follows shoulder dislocation or a fracture of the surgical neck of the humerus.
      pathophysiology: The nerve is stretched as it winds around the humerus.
      presentation: After a dislocated shoulder or a broken upper arm, the patient cannot lift the arm out to the side and has a numb patch over the outer shoulder; weeks later the deltoid is flat and wasted, while the elbow and hand work normally.
      criteria: Isolated deltoid weakness with sensory loss over it.
      mimics: [rotator_cuff_tear, neuralgic_amyotrophy, cervical_radiculopathy]
      cant_miss_features: [arterial injury]
      typical_course: Most recover in three to six months.
      management: Physical therapy, with nerve repair if there is no recovery.
  nocturnal_leg_cramps:
    name: Nocturnal leg cramps
    synonyms: [night cramps, idiopathic leg cramps, sleep-related leg cramps]
    icd10: G47.62
    importance: 1
    prevalence: common
    age: [45, 88]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [muscle cramps]
      usually: [calf cramps at night, calf pain, worse at night, episodic course, symptom-free between episodes, sudden onset, night pain]
      often: [sleep disturbance, spontaneous resolution, foot pain, severe pain, relieved by massage]
      sometimes: [frequent night waking, muscle tenderness, thigh pain, fatigue, calf tenderness]
      against: [urge to move legs, claudication, unilateral leg swelling, muscle weakness]
    risk_factors: {pregnant: 4, diuretic: 2, dialysis: 4, cirrhosis: 4}
    script:
      epidemiology: A third of people over 60, and many in pregnancy.
      pathophysiology: Motor nerve endings discharge spontaneously.
      presentation: A sudden, painful knotting of one calf or foot wakes the patient from sleep; the muscle is hard for seconds to minutes, eases with stretching or standing, and is a little sore next day. Pulses, strength and sensation are normal.
      criteria: Typical cramps with a normal examination.
      mimics: [restless_legs_syndrome, peripheral_artery_disease, hypokalemia]
      cant_miss_features: [weakness with fasciculations]
      typical_course: Comes and goes.
      management: Calf stretching and a review of medication.
  myasthenic_crisis:
    name: Myasthenic crisis
    synonyms: [myasthenia gravis crisis]
    parents: [myasthenia_gravis]
    icd10: G70.01
    importance: 5
    prevalence: rare
    age: [20, 82]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [dyspnea, muscle weakness]
      usually: [reduced vital capacity, dysphagia, ptosis, fatigable weakness, bulbar weakness, acetylcholine_receptor_antibody positive, tachypnea, shallow breathing, decrement on repetitive stimulation, bilateral ptosis]
      often: [diplopia, dysarthria, neck weakness, pco2 high, accessory muscle use, recent infection, hypoxemia, tachycardia, drooling, respiratory acidosis, quadriparesis, jaw tires with chewing]
      sometimes: [fever, cough, paradoxical breathing, unable to speak full sentences, unable to swallow saliva, failure to wean from ventilator]
      against: [miosis, fasciculations, areflexia]
    risk_factors: {myasthenia_gravis: 40, fluoroquinolone: 3, aminoglycoside: 3, recent surgery: 2, cholinesterase inhibitor: 5}
    script:
      epidemiology: Affects one myasthenic in six.
      pathophysiology: Transmission fails in breathing muscles.
      presentation: After an infection, operation or new antibiotic, a patient with myasthenia becomes breathless, with a weak cough, nasal voice, choking and a head that droops. Breathing is rapid and shallow, the vital capacity falls and carbon dioxide rises; pupils and reflexes are normal.
      criteria: Myasthenic weakness threatening ventilation.
      mimics: [guillain_barre_syndrome, botulism]
      cant_miss_features: [respiratory arrest]
      typical_course: Recovers over weeks.
      management: Ventilation with plasma exchange or immunoglobulin.
  femoral_neuropathy:
    name: Femoral neuropathy
    synonyms: [femoral nerve injury, femoral nerve palsy, femoral nerve compression]
    parents: [mononeuropathy]
    icd10: G57.20
    importance: 3
    prevalence: rare
    age: [22, 80]
    course: [days, weeks]
    findings:
      nearly_always: [weak knee extension]
      usually: [anterior thigh numbness, absent knee reflex, abnormal gait, leg weakness]
      often: [thigh pain, recurrent falls, quadriceps wasting, groin discomfort, denervation on electromyography, joint instability, positive femoral stretch test]
      sometimes: [retroperitoneal blood]
      against: [foot drop, Babinski sign, weak thigh adduction]
    risk_factors: {recent surgery: 5, anticoagulant: 4, recent vascular procedure: 6, postpartum: 4, pelvic_fracture: 5}
    script:
      epidemiology: Mostly iatrogenic.
      pathophysiology: The nerve is compressed in the pelvis or groin.
      presentation: After pelvic surgery, childbirth in lithotomy, groin catheterization or a psoas bleed, the knee buckles on stairs. The patient cannot straighten the knee, the knee jerk is lost, and the front of the thigh and inner shin are numb.
      criteria: Quadriceps weakness with normal adduction.
      mimics: [lumbar_disc_herniation, diabetic_amyotrophy]
      cant_miss_features: [retroperitoneal hematoma]
      typical_course: Recovers over months.
      management: Relieve the cause and brace the knee.
  obturator_neuropathy:
    name: Obturator neuropathy
    synonyms: [obturator nerve injury, obturator nerve entrapment, obturator nerve palsy]
    parents: [mononeuropathy]
    icd10: G57.80
    importance: 2
    prevalence: very_rare
    age: [22, 75]
    female_share: 0.65
    course: [days, weeks]
    findings:
      nearly_always: [weak thigh adduction]
      usually: [leg numbness, abnormal gait, thigh pain]
      often: [groin discomfort, paresthesia, denervation on electromyography]
      sometimes: [muscle atrophy]
      against: [absent knee reflex, foot drop]
    risk_factors: {recent surgery: 6, lymph node dissection: 10, postpartum: 5, pelvic_fracture: 5}
    script:
      epidemiology: Rare, after pelvic surgery.
      pathophysiology: The nerve is injured on the pelvic wall.
      presentation: After pelvic lymph node dissection or a difficult delivery, the patient cannot pull the thigh inward or cross the legs, walks with the leg swinging outward, and has a numb, aching patch on the inner thigh. The knee jerk is normal.
      criteria: Isolated adductor weakness.
      mimics: [femoral_neuropathy, lumbar_disc_herniation]
      cant_miss_features: [pelvic tumor]
      typical_course: Often recovers.
      management: Physiotherapy.
  sciatic_neuropathy:
    name: Sciatic neuropathy
    synonyms: [sciatic nerve injury, sciatic nerve palsy]
    parents: [mononeuropathy]
    icd10: G57.00
    importance: 3
    prevalence: rare
    age: [15, 80]
    course: [days, weeks]
    findings:
      usually: [foot drop, weak knee flexion, absent ankle reflexes, foot numbness or tingling, leg weakness, denervation on electromyography, leg numbness]
      often: [sciatica, buttock pain, weak push off, neuropathic pain, steppage gait, numbness on top of foot, S1 root pattern, weak great toe extension]
      sometimes: [muscle atrophy, positive straight leg raise, nerve compression posture]
      against: [absent knee reflex, Babinski sign, disc protrusion]
    risk_factors: {gluteal injection: 20, hip_dislocation: 20, recent orthopedic surgery: 8, prolonged time on floor: 4, prosthetic joint: 4}
    script:
      epidemiology: Mostly traumatic or iatrogenic.
      pathophysiology: The nerve is damaged behind the hip.
      presentation: After a posterior hip dislocation, hip replacement or a misplaced injection in the buttock, the foot is flail, moving neither up nor down, and knee flexion is weak. The ankle jerk is gone and the sole and outer leg are numb and burning.
      criteria: Peroneal and tibial deficits together.
      mimics: [peroneal_neuropathy, lumbar_disc_herniation]
      cant_miss_features: [compressing hematoma]
      typical_course: Slow, partial recovery.
      management: Bracing and pain control.
  proximal_median_neuropathy:
    name: Proximal median neuropathy
    synonyms: [high median nerve lesion, proximal median nerve injury, high median nerve palsy]
    parents: [mononeuropathy]
    icd10: G56.10
    importance: 3
    prevalence: rare
    age: [5, 65]
    course: [days, weeks]
    findings:
      usually: [unable to make OK sign, median nerve sensory symptoms, hand weakness, weak thumb abduction]
      often: [arm pain, thenar atrophy, pain turning the forearm, denervation on electromyography, drops objects]
      sometimes: [elbow pain, Tinel sign]
      against: [Phalen sign, hand tingling at night, wrist drop]
    risk_factors: {supracondylar_humerus_fracture: 20, penetrating trauma: 6, repetitive use: 2, elbow_fracture: 15}
    script:
      epidemiology: Follows elbow injury or pronator entrapment.
      pathophysiology: The median nerve is damaged above the wrist.
      presentation: After a supracondylar fracture or a wound near the elbow, the thumb, index and middle fingers will not flex when making a fist, the thumb cannot oppose, and pronation is weak. The radial palm, including the thenar skin, is numb.
      criteria: Median deficits including forearm muscles.
      mimics: [carpal_tunnel_syndrome, cervical_radiculopathy]
      cant_miss_features: [brachial artery injury]
      typical_course: Stretch injuries recover.
      management: Splinting or repair.
  long_thoracic_neuropathy:
    name: Long thoracic nerve injury
    synonyms: [long thoracic nerve palsy, serratus anterior palsy, long thoracic neuropathy]
    parents: [mononeuropathy]
    icd10: G58.8
    importance: 2
    prevalence: rare
    age: [18, 70]
    course: [days, weeks, months]
    findings:
      nearly_always: [scapular winging]
      usually: [arm weakness, limited shoulder motion, pain with overhead activity]
      often: [shoulder pain, shoulder blade pain, denervation on electromyography]
      against: [numbness, trapezius weakness, facial weakness]
    risk_factors: {lymph node dissection: 15, breast_cancer: 4, overhead work or sport: 3, penetrating trauma: 3, recent surgery: 3}
    script:
      epidemiology: Follows axillary surgery or traction.
      pathophysiology: Serratus anterior is denervated.
      presentation: After mastectomy with axillary dissection, a stab to the side of the chest or carrying a heavy pack, the patient cannot raise the arm above the head to comb her hair. The inner border of the shoulder blade juts out on pushing against a wall.
      criteria: Medial winging without sensory loss.
      mimics: [spinal_accessory_neuropathy, neuralgic_amyotrophy]
      cant_miss_features: [muscular dystrophy if bilateral]
      typical_course: Often recovers within two years.
      management: Physiotherapy.
  spinal_accessory_neuropathy:
    name: Spinal accessory nerve injury
    synonyms: [accessory nerve palsy, spinal accessory nerve palsy, cranial nerve XI palsy, eleventh nerve palsy]
    parents: [cranial_neuropathy]
    icd10: G52.8
    importance: 2
    prevalence: very_rare
    age: [18, 75]
    course: [weeks, months]
    findings:
      nearly_always: [trapezius weakness]
      usually: [shoulder pain, limited shoulder motion, arm weakness]
      often: [scapular winging, muscle atrophy, neck pain, denervation on electromyography]
      sometimes: [neck weakness, pain with overhead activity, shoulder blade pain]
      against: [numbness]
    risk_factors: {neck surgery: 30, lymph node dissection: 10, neck trauma: 4}
    script:
      epidemiology: Mostly after neck surgery.
      pathophysiology: The superficial nerve is cut or stretched.
      presentation: Weeks after a lymph node biopsy in the posterior triangle or a neck dissection, one shoulder aches and droops. The patient cannot shrug or lift the arm sideways above the horizontal, and the trapezius is wasted.
      criteria: Trapezius denervation.
      mimics: [long_thoracic_neuropathy, rotator_cuff_tear]
      cant_miss_features: [skull base tumor]
      typical_course: Persists if the nerve is cut.
      management: Physiotherapy or early repair.
  musculocutaneous_neuropathy:
    name: Musculocutaneous nerve injury
    synonyms: [musculocutaneous neuropathy, musculocutaneous nerve palsy]
    parents: [mononeuropathy]
    icd10: S44.40XA
    importance: 2
    prevalence: very_rare
    age: [18, 60]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [weak elbow flexion]
      usually: [reduced arm reflex, arm numbness, arm weakness, reduced biceps or brachioradialis reflex]
      often: [arm pain, muscle atrophy, paresthesia, denervation on electromyography]
      against: [wrist drop, deltoid weakness, neck pain radiating to arm]
    risk_factors: {heavy lifting: 4, shoulder_dislocation: 6, overhead work or sport: 3}
    script:
      epidemiology: Rare in isolation.
      pathophysiology: The nerve is stretched within coracobrachialis.
      presentation: After heavy weight training, pitching or a shoulder injury, bending the elbow and turning the palm up are weak, the biceps reflex is absent, and a strip along the outer forearm is numb, while the shoulder and hand are strong.
      criteria: Biceps weakness with lateral forearm numbness.
      mimics: [cervical_radiculopathy, erb_palsy]
      cant_miss_features: [plexus injury]
      typical_course: Usually recovers.
      management: Rest and physiotherapy.
  diabetic_amyotrophy:
    name: Diabetic amyotrophy
    synonyms: [diabetic lumbosacral radiculoplexus neuropathy, proximal diabetic neuropathy, Bruns-Garland syndrome]
    parents: [peripheral_neuropathy]
    icd10: E11.44
    importance: 3
    prevalence: rare
    age: [50, 80]
    female_share: 0.4
    course: [weeks, months]
    needs: [diabetes_mellitus, hemoglobin_a1c high]
    findings:
      nearly_always: [leg weakness]
      usually: [thigh pain, proximal muscle weakness, asymmetric weakness, weight loss, absent knee reflex, quadriceps wasting, denervation on electromyography, diabetic-range HbA1c, hemoglobin_a1c high]
      often: [weak knee extension, hip pain, neuropathic pain, severe pain, csf_protein high, joint instability, albuminocytologic dissociation]
      sometimes: [foot drop, recurrent falls, positive femoral stretch test]
      against: [Babinski sign]
    risk_factors: {diabetes_mellitus: 20}
    script:
      epidemiology: One in a hundred diabetics.
      pathophysiology: Microvasculitis injures roots and plexus.
      presentation: An older man with type 2 diabetes gets severe burning pain in one hip and thigh, then within weeks the thigh wastes and he cannot rise from a chair or climb stairs. He has lost much weight, the knee jerk is absent and spine MRI is unrevealing.
      criteria: The clinical picture with EMG.
      mimics: [lumbar_disc_herniation, femoral_neuropathy]
      cant_miss_features: [malignant plexopathy]
      typical_course: Improves over one to two years.
      management: Pain relief and physiotherapy.
  diabetic_autonomic_neuropathy:
    name: Diabetic autonomic neuropathy
    synonyms: [diabetic dysautonomia, diabetic cardiovascular autonomic neuropathy]
    parents: [peripheral_neuropathy]
    icd10: E11.43
    importance: 3
    prevalence: rare
    age: [35, 80]
    course: [months, years]
    needs: [diabetes_mellitus, hemoglobin_a1c high]
    findings:
      usually: [orthostatic hypotension, orthostatic dizziness, stocking-glove sensory loss, hemoglobin_a1c high, autonomic dysfunction, diabetic-range HbA1c]
      often: [tachycardia, difficulty with erections, constipation, early satiety, reduced sweating, incomplete bladder emptying, foot numbness or tingling, sweating, delayed gastric emptying, retinal microaneurysms, positive tilt table test, symptoms relieved by lying down]
      sometimes: [nocturnal diarrhea, syncope, high postvoid residual, exercise intolerance, nausea, syncope on standing, alternating diarrhea and constipation, urinary hesitancy, retained food in stomach, abnormal pupils, labile blood pressure]
      rarely: [light-near dissociation]
      against: [parkinsonism]
    risk_factors: {diabetes_mellitus: 15, diabetic_retinopathy: 3}
    script:
      epidemiology: Long-standing diabetes.
      pathophysiology: Hyperglycemia damages autonomic fibers.
      presentation: After many years of poorly controlled diabetes, the patient is faint on standing, with a falling pressure but a fixed fast pulse, and has impotence, early fullness, night diarrhea, a sluggish bladder, dry feet and no warning of hypoglycemia.
      criteria: Abnormal autonomic reflex tests.
      mimics: [multiple_system_atrophy, al_amyloidosis]
      cant_miss_features: [silent infarction]
      typical_course: Slowly progressive.
      management: Glucose control and symptomatic treatment.
  small_fiber_neuropathy:
    name: Small fiber neuropathy
    synonyms: [small fiber sensory neuropathy, small fibre neuropathy]
    parents: [polyneuropathy, peripheral_neuropathy]
    icd10: G62.89
    importance: 2
    prevalence: rare
    age: [35, 75]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [neuropathic pain]
      usually: [burning feet, reduced epidermal nerve fibers, impaired pain and temperature sense, worse at night, paresthesia, preserved vibration and position sense, burning or tingling sole]
      often: [allodynia, foot numbness or tingling, sleep disturbance, autonomic dysfunction]
      sometimes: [reduced sweating, orthostatic dizziness, dry eyes]
      against: [muscle weakness, areflexia, slow nerve conduction]
    risk_factors: {prediabetes: 4, sjogren_syndrome: 5}
    script:
      epidemiology: Often with prediabetes, or idiopathic.
      pathophysiology: Thin pain fibers degenerate.
      presentation: Both feet burn, prickle and cannot bear the bedsheets at night. Pinprick and temperature sense are dulled in the toes, but strength, reflexes, vibration sense and nerve conduction studies are normal; a skin biopsy shows too few nerve endings.
      criteria: Reduced epidermal fiber density.
      mimics: [diabetic_neuropathy, tarsal_tunnel_syndrome]
      cant_miss_features: [amyloidosis]
      typical_course: Slow.
      management: Treat the cause and the pain.
  critical_illness_weakness:
    name: ICU-acquired weakness
    synonyms: [critical illness neuromyopathy, critical illness polyneuropathy, critical illness myopathy, intensive care unit-acquired weakness]
    icd10: G62.81
    importance: 3
    prevalence: rare
    age: [35, 85]
    course: [days, weeks]
    needs: [critical illness, mechanical ventilation, sepsis]
    findings:
      nearly_always: [muscle weakness]
      usually: [failure to wean from ventilator, quadriparesis, symmetric weakness, hyporeflexia, critical illness]
      often: [muscle atrophy, flaccid paralysis, axonal neuropathy on nerve conduction, myopathic electromyography, proximal muscle weakness, areflexia, reduced vital capacity]
      sometimes: [creatine_kinase high, numbness]
      against: [Babinski sign, ophthalmoplegia, albuminocytologic dissociation]
    risk_factors: {sepsis: 8, corticosteroid: 3}
    script:
      epidemiology: Common after long intensive care.
      pathophysiology: Inflammation and disuse injure axons and myosin.
      presentation: As sedation is lifted after a week or more of sepsis and organ failure, an alert patient cannot be weaned from the ventilator and barely moves the limbs, which are flaccid, wasted and areflexic. The face and eye movements are spared.
      criteria: Diffuse weakness arising in critical illness.
      mimics: [guillain_barre_syndrome, myasthenic_crisis]
      cant_miss_features: [cord lesion]
      typical_course: Recovers over months.
      management: Early mobilization.
  multifocal_motor_neuropathy:
    name: Multifocal motor neuropathy
    synonyms: [multifocal motor neuropathy with conduction block, MMN]
    parents: [peripheral_neuropathy, autoimmune_disease]
    icd10: G61.82
    importance: 3
    prevalence: very_rare
    age: [25, 62]
    female_share: 0.27
    course: [months, years]
    findings:
      nearly_always: [asymmetric weakness, distal weakness]
      usually: [motor conduction block, hand weakness, hyporeflexia, progressive course]
      often: [wrist drop, fasciculations, muscle cramps, ganglioside antibodies, hand muscle atrophy, worse with cold, loss of hand dexterity, weak finger spreading]
      sometimes: [foot drop, weak thumb abduction, stepwise course, reduced arm reflex]
      against: [numbness, upper motor neuron signs, bulbar weakness]
    script:
      epidemiology: Rare, mostly men.
      pathophysiology: GM1 antibodies block motor nodes.
      presentation: A man in his forties has slowly spreading, painless weakness of one hand and then the other, with finger or wrist drop, cramps and twitching but little wasting, no numbness and no brisk reflexes. Motor nerves show conduction block.
      criteria: Motor conduction block with normal sensory studies.
      mimics: [amyotrophic_lateral_sclerosis, chronic_inflammatory_demyelinating_polyneuropathy]
      cant_miss_features: [being mistaken for ALS]
      typical_course: Slow and treatable.
      management: Immunoglobulin.
  limb_girdle_muscular_dystrophy:
    name: Limb-girdle muscular dystrophy
    synonyms: [LGMD, limb girdle dystrophy]
    parents: [muscular_dystrophy, myopathy]
    icd10: G71.039
    importance: 3
    prevalence: very_rare
    age: [8, 40]
    course: [years]
    findings:
      nearly_always: [proximal muscle weakness, creatine_kinase high]
      usually: [progressive course, symmetric weakness, waddling gait, myopathic electromyography, sarcoglycan or calpain deficiency, creatine kinase over five times normal]
      often: [Gowers sign, scapular winging, muscle atrophy, lumbar hyperlordosis, similar illness in family, quadriceps wasting]
      sometimes: [calf pseudohypertrophy, reduced ejection fraction, creatine kinase above 5000, toe walking, exertional muscle pain]
      against: [absent or reduced dystrophin, facial weakness, numbness]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Rare, mostly recessive.
      pathophysiology: Muscle membrane proteins are defective.
      presentation: A teenager or young adult of either sex has years of growing difficulty running, climbing stairs and lifting the arms, with a waddle and winged shoulder blades. The face and intellect are spared, creatine kinase is high, and dystrophin is normal.
      criteria: Genetic testing.
      mimics: [becker_muscular_dystrophy, polymyositis]
      cant_miss_features: [cardiomyopathy]
      typical_course: Slowly progressive.
      management: Physiotherapy and cardiac follow-up.
  myotonia_congenita:
    name: Myotonia congenita
    synonyms: [Thomsen disease, Becker myotonia, congenital myotonia]
    parents: [myopathy]
    icd10: G71.12
    importance: 2
    prevalence: very_rare
    age: [3, 25]
    course: [years]
    findings:
      nearly_always: [myotonia]
      usually: [warm-up phenomenon, onset in childhood, similar illness in family]
      often: [worse with cold, calf pseudohypertrophy, recurrent falls, muscle cramps, clumsiness]
      sometimes: [myalgia, lid lag]
      against: [muscle atrophy, frontal balding with long thin face, lens opacity]
    script:
      epidemiology: Rare.
      pathophysiology: Chloride channel defects delay relaxation.
      presentation: A strikingly muscular child is stiff on first getting up, cannot let go after a handshake and may topple when starting to run, but loosens with repeated movement. Tapping a muscle leaves a dimple; there is no wasting, cataract or heart disease.
      criteria: Myotonic discharges and a CLCN1 variant.
      mimics: [myotonic_dystrophy, hyperkalemic_periodic_paralysis]
      cant_miss_features: [succinylcholine reaction]
      typical_course: Stable.
      management: Mexiletine.
  hyperkalemic_periodic_paralysis:
    name: Hyperkalemic periodic paralysis
    synonyms: [Gamstorp disease, adynamia episodica hereditaria]
    parents: [periodic_paralysis]
    icd10: G72.3
    importance: 3
    prevalence: very_rare
    age: [2, 25]
    course: [minutes, hours, years]
    findings:
      nearly_always: [episodic weakness]
      usually: [attacks after potassium or rest, potassium high, symptom-free between episodes, similar illness in family, hyporeflexia, onset in childhood]
      often: [myotonia, worse with cold, worse with fasting, flaccid paralysis, proximal muscle weakness, quadriparesis, peaked T waves, symmetric weakness]
      sometimes: [creatine_kinase high, paresthesia, lid lag]
      against: [potassium low, creatinine high]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: Muscle sodium channels fail to inactivate.
      presentation: Since early childhood the patient has had attacks of limp weakness lasting under two hours, on resting after exercise, fasting, cold or eating bananas. The eyelids are slow to relax, potassium is high in attacks, and a parent has the same.
      criteria: Typical attacks with an SCN4A variant.
      mimics: [hypokalemic_periodic_paralysis, hyperkalemia]
      cant_miss_features: [arrhythmia]
      typical_course: Attacks lessen with age.
      management: Carbohydrate, albuterol and thiazides.
  kennedy_disease:
    name: Spinal and bulbar muscular atrophy
    synonyms: [Kennedy disease, bulbospinal muscular atrophy, Kennedy syndrome]
    parents: [motor_neuron_disorder]
    icd10: G12.1
    importance: 3
    prevalence: very_rare
    age: [30, 62]
    female_share: 0
    course: [years]
    findings:
      nearly_always: [androgen receptor repeat expansion]
      usually: [proximal muscle weakness, tongue fasciculations, gynecomastia, muscle cramps, hyporeflexia, creatine_kinase high, fasciculations]
      often: [dysarthria, dysphagia, action tremor, muscle atrophy, affected maternal male relatives, difficulty with erections, denervation on electromyography, bulbar weakness, oropharyngeal dysphagia]
      sometimes: [jaw tires with chewing]
      against: [upper motor neuron signs]
    script:
      epidemiology: Rare and X-linked.
      pathophysiology: A repeat expansion makes the androgen receptor toxic.
      presentation: A middle-aged man has years of cramps, hand tremor and slowly weakening hips and shoulders, with twitching of the chin and a wasted tongue, nasal speech, enlarged breasts and reduced fertility. A maternal uncle was the same.
      criteria: Genetic testing.
      mimics: [amyotrophic_lateral_sclerosis]
      cant_miss_features: [aspiration]
      typical_course: Very slow.
      management: Supportive care.
  benign_acute_childhood_myositis:
    name: Benign acute childhood myositis
    synonyms: [influenza-associated myositis, childhood viral myositis]
    parents: [myopathy]
    icd10: M60.009
    importance: 2
    prevalence: rare
    age: [3, 13]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [calf pain, creatine_kinase high]
      usually: [recent respiratory infection, muscle tenderness, abnormal gait, pain in both legs, calf tenderness]
      often: [toe walking, unable to bear weight, fever, positive influenza test, white_blood_cells low, aspartate_aminotransferase high, creatine kinase over five times normal]
      sometimes: [cough]
      against: [areflexia, joint swelling, cola colored urine]
    risk_factors: {influenza: 15}
    script:
      epidemiology: School-age boys in influenza season.
      pathophysiology: Viral inflammation of muscle.
      presentation: As a bout of influenza subsides, a schoolboy wakes with pain in both calves and refuses to walk, or walks stiffly on tiptoe. The calves are tender, strength and reflexes are normal, and creatine kinase is raised.
      criteria: Calf pain with high creatine kinase after a virus.
      mimics: [guillain_barre_syndrome, rhabdomyolysis]
      cant_miss_features: [myoglobinuria]
      typical_course: Resolves within a week.
      management: Rest and fluids.
  benign_fasciculation_syndrome:
    name: Benign fasciculation syndrome
    synonyms: [benign fasciculations]
    icd10: R25.3
    importance: 1
    prevalence: rare
    age: [22, 55]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [fasciculations]
      usually: [worse with stress, anxiety]
      often: [muscle cramps, health anxiety, high caffeine intake, fatigue, strenuous exercise, eyelid twitch]
      sometimes: [paresthesia, sleep deprivation]
      against: [muscle weakness, muscle atrophy, denervation on electromyography, upper motor neuron signs]
    script:
      epidemiology: Common in health workers.
      pathophysiology: Motor axons are overexcitable.
      presentation: An anxious young adult who fears motor neuron disease has months of flickering twitches in the calves, eyelids and thumbs, worse after exercise, coffee or poor sleep. There is no weakness or wasting, and reflexes and electromyography are otherwise normal.
      criteria: Fasciculation alone with normal EMG.
      mimics: [amyotrophic_lateral_sclerosis, hypocalcemia]
      cant_miss_features: [weakness]
      typical_course: Harmless.
      management: Reassurance.
  phantom_limb_pain:
    name: Phantom limb pain
    synonyms: [phantom limb syndrome, phantom pain]
    parents: [postamputation_pain]
    icd10: G54.6
    importance: 2
    prevalence: rare
    age: [22, 82]
    female_share: 0.35
    course: [days, weeks, months, years]
    needs: [limb amputation]
    findings:
      nearly_always: [limb amputation, limb pain]
      usually: [sensation in a missing limb, neuropathic pain, paresthesia, episodic course]
      often: [leg pain, foot pain, sleep disturbance, recent surgery, worse at night]
      sometimes: [arm pain, muscle cramps, itching, depressed mood, anxiety, worse with stress]
      against: [fever, purulent skin drainage]
    risk_factors: {peripheral_artery_disease: 3, diabetes_mellitus: 2, acute_limb_ischemia: 3}
    script:
      epidemiology: Affects most people after the loss of a limb.
      pathophysiology: Severed nerves fire abnormally, and the cord and sensory cortex reorganize.
      presentation: Days to weeks after an amputation, bouts of burning, shooting, cramping, tingling or electric pain are felt in the part of the limb that is gone, often the toes or fingers. The stump is healing well, without infection or ischemia.
      criteria: Pain felt in the absent part, with causes in the stump excluded.
      mimics: [stump_neuroma, surgical_site_infection, complex_regional_pain_syndrome]
      cant_miss_features: [stump infection, stump ischemia]
      typical_course: Often eases over months, but may persist.
      management: Mirror therapy, gabapentinoids or tricyclics, and rehabilitation.
  stump_neuroma:
    name: Amputation stump neuroma
    synonyms: [stump neuroma, amputation neuroma]
    parents: [postamputation_pain]
    icd10: T87.30
    importance: 2
    prevalence: very_rare
    age: [22, 78]
    female_share: 0.35
    course: [months, years]
    needs: [limb amputation]
    findings:
      nearly_always: [limb amputation, limb pain]
      usually: [trigger point in stump, neuropathic pain]
      often: [tender mass, paresthesia, Tinel sign, pain with weight bearing, leg pain, gradual onset]
      sometimes: [sensation in a missing limb, sleep disturbance, arm pain]
      against: [fever, purulent skin drainage]
    script:
      epidemiology: A common cause of lasting pain in a residual limb.
      pathophysiology: Axons sprout from a cut nerve into a tangled, sensitive nodule.
      presentation: Months after an amputation, one spot on the healed stump becomes exquisitely tender. Tapping a small firm nodule there, or wearing the prosthesis socket, sends a sharp electric shock along the nerve, and a local anesthetic injection abolishes it.
      criteria: A focal trigger point, with a nodule on ultrasound and relief by nerve block.
      mimics: [phantom_limb_pain, osteomyelitis]
      cant_miss_features: [stump infection]
      typical_course: Persists until treated.
      management: Socket adjustment, injection, or excision with reinnervation.
