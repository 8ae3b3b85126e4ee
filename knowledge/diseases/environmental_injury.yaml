format: 1
category: emergency_medicine
findings:
  fang marks: {is: puncture wound, rate: very_rare, wordings: [two/paired puncture marks/wounds]}
  scorpion encounter: {by: history, rate: very_rare, wordings: [scorpion, stung scorpion]}
  jellyfish contact: {is: seawater exposure, rate: very_rare, wordings: [jellyfish, tentacles, man-of-war]}
  woodpile or shed exposure: {by: history, rate: rare, wordings: [woodpile, stacking/moving firewood, cleaning shed/attic/garage, stored clothes/boxes attic/closet/basement, cleaning attic/shed]}
  white hard frozen skin: {by: skin_exam, rate: very_rare, wordings: [waxy white/pale fingers/toes/ears/nose, frozen fingers/toes, hard wooden fingers/toes, waxy wooden/hard/numb toes/fingers]}
  soot in airway: {by: mouth_and_throat_exam, rate: very_rare, wordings: [carbonaceous/sooty sputum, singed nasal hair/eyebrows, soot mouth/nose/nares/oropharynx]}
  electrical contact burns: {is: burn injury, rate: very_rare, wordings: [entry exit burns, Lichtenberg figures, ferning/fern-like skin]}
  symptoms while riding in vehicle: {by: symptom, rate: rare, wordings: [carsick, seasick, nausea/sick/dizzy riding car/boat/bus, nausea reading car, nausea boat/ship/ferry]}
  temperature below 32: {is: hypothermia, rate: very_rare, when: temperature < 32}
  struck by lightning: {is: electrical injury, rate: very_rare, wordings: [lightning strike/struck, found after/during thunderstorm, Lichtenberg, fern-like/ferning/feathering skin/marks]}
  prolonged wet feet: {by: history, rate: very_rare, wordings: [wet/damp/soaked boots/socks/shoes days, feet wet/immersed days]}
  stingray contact: {by: history, rate: very_rare, wordings: [stingray, barb foot/ankle wading]}
  fire ant contact: {is: insect sting, rate: very_rare, wordings: [=fire ant, =fire ants, ant mound/hill]}
  dusky center with pale ring: {is: [skin lesion], rate: very_rare, wordings: [blue/dusky/purple center white/pale/blanched ring, red white blue sign/lesion, sunken blue/dusky center]}
families:
  envenomation: {name: Envenomation, synonyms: [venomous bite or sting]}
  snakebite: {name: Snakebite, synonyms: [snake envenomation, venomous snakebite, snakebite envenoming], parents: [envenomation]}
  spider_envenomation: {name: Spider envenomation, synonyms: [spider bite, arachnidism], parents: [envenomation]}
  heat_illness: {name: Heat-related illness, synonyms: [heat illness, heat injury]}
  cold_injury: {name: Cold injury, synonyms: [cold-related injury]}
diseases:
  viper_envenomation:
    name: Viper envenomation
    synonyms: [pit viper bite, rattlesnake bite, crotalid envenomation, viper bite, copperhead bite, adder bite, cottonmouth bite]
    parents: [snakebite]
    icd10: T63.091A
    importance: 5
    prevalence: rare
    age: [8, 65]
    female_share: 0.25
    course: [minutes, hours]
    findings:
      nearly_always: [snake bite]
      usually: [limb pain, edema, fang marks, bruising]
      often: [nausea, platelets low, fibrinogen low, international_normalized_ratio high, tachycardia, vomiting, severe pain, skin tenderness, skin redness, d_dimer high, prolonged PT and PTT, INR above 4]
      sometimes: [hemorrhagic bullae, hypotension, metallic taste, perioral paresthesia, mucosal bleeding, creatine_kinase high, skin necrosis, tender lymphadenopathy, oozing from puncture sites, creatinine high, dizziness, sweating, tense muscle compartment, creatine kinase over five times normal, schistocytes]
    risk_factors: {outdoor exposure: 3, rural residence: 2}
    script:
      epidemiology: Warm months outdoors.
      pathophysiology: Venom enzymes digest tissue and consume clotting factors.
      presentation: Two puncture marks on the hand or ankle after a snake strikes a hiker or gardener, with immediate burning pain, then swelling, bruising and blood blisters advancing up the limb, nausea, a metallic taste and oozing from the wound and gums; platelets and fibrinogen fall and blood will not clot.
      criteria: Progressive swelling or coagulopathy after a bite.
      mimics: [elapid_envenomation, cellulitis]
      cant_miss_features: [shock, bleeding]
      typical_course: Coagulopathy may recur for days.
      management: Immobilize and give antivenom.
  elapid_envenomation:
    name: Elapid envenomation
    synonyms: [coral snake bite, cobra bite, krait bite, neurotoxic snakebite]
    parents: [snakebite]
    icd10: T63.091A
    importance: 5
    prevalence: very_rare
    age: [8, 65]
    female_share: 0.25
    course: [hours]
    findings:
      nearly_always: [snake bite]
      usually: [ptosis, muscle weakness, fang marks]
      often: [diplopia, dysphagia, dysarthria, dyspnea, descending weakness, paresthesia, drooling, vomiting, nausea, ophthalmoplegia, blurred vision, hyporeflexia, bulbar weakness, bilateral ptosis]
      sometimes: [flaccid paralysis, abdominal pain, shallow breathing, neck weakness, fasciculations, drowsiness]
    script:
      epidemiology: Asia, Africa, Australia and the southern United States.
      pathophysiology: Neurotoxins block the neuromuscular junction.
      presentation: Hours after a nearly painless bite from a coral snake with red, yellow and black bands, a krait or a cobra, with little local swelling, drooping eyelids, double vision, slurred speech, drooling and trouble swallowing descend to limb weakness and paralysis of breathing.
      criteria: Paralysis after a bite.
      mimics: [botulism, myasthenia_gravis, viper_envenomation]
      cant_miss_features: [respiratory failure]
      typical_course: Paralysis may last days.
      management: Antivenom and ventilation.
  black_widow_spider_bite:
    name: Black widow spider bite
    synonyms: [latrodectism, black widow envenomation, black widow bite, Latrodectus envenomation]
    parents: [spider_envenomation]
    icd10: T63.311A
    importance: 3
    prevalence: rare
    age: [8, 65]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      usually: [spider bite, muscle cramps, abdominal pain, sweating, severe pain]
      often: [abdominal rigidity, high blood pressure, tachycardia, back pain, nausea, restlessness, target lesions, muscle rigidity, anxiety, limb pain, skin redness, severe abdominal pain]
      sometimes: [vomiting, chest pain, headache, fasciculations, fang marks, tremor, periorbital edema, paresthesia, white_blood_cells high]
      against: [skin necrosis]
    risk_factors: {woodpile or shed exposure: 10}
    script:
      epidemiology: Woodpiles, sheds and garages.
      pathophysiology: Latrotoxin releases neurotransmitters en masse.
      presentation: A pinprick bite in a woodpile, shed or garage, leaving a small pale spot with a red ring, is followed within an hour by severe muscle cramps spreading to the chest, back and belly, which is board-hard but not tender, with sweating, vomiting, restlessness and high blood pressure.
      criteria: Clinical.
      mimics: [perforated_peptic_ulcer, tetanus, scorpion_sting]
      cant_miss_features: [severe hypertension]
      typical_course: Resolves in three days.
      management: Opioids, benzodiazepines and antivenom if severe.
  brown_recluse_spider_bite:
    name: Brown recluse spider bite
    synonyms: [loxoscelism, necrotic arachnidism, brown recluse bite, Loxosceles envenomation]
    parents: [spider_envenomation]
    icd10: T63.331A
    importance: 3
    prevalence: rare
    age: [8, 68]
    course: [hours, days]
    findings:
      nearly_always: [skin lesion]
      usually: [painful skin lesion, spider bite, skin necrosis, skin redness]
      often: [eschar, skin ulcer, blisters, violaceous lesions, edema, skin induration, enlarging skin lesion, skin tenderness, dusky center with pale ring, painful skin ulcer, dusky skin lesions]
      sometimes: [fever, malaise, myalgia, nausea, itching, target lesions, chills, maculopapular rash, hemorrhagic bullae]
      rarely: [hemolysis pattern]
    risk_factors: {woodpile or shed exposure: 8}
    script:
      epidemiology: The south central United States.
      pathophysiology: Sphingomyelinase D kills skin.
      presentation: A bite barely felt while dressing, sleeping or clearing an attic becomes over hours a painful blister with a sinking blue center, pale ring and red rim, then over days a black dry scab and a deep necrotic ulcer on the thigh, arm or trunk, sometimes with fever and dark urine.
      criteria: Clinical.
      mimics: [skin_abscess, pyoderma_gangrenosum, cutaneous_anthrax]
      cant_miss_features: [hemolysis]
      typical_course: Heals over weeks.
      management: Wound care, with delayed debridement.
  scorpion_sting:
    name: Scorpion sting
    synonyms: [scorpion envenomation, scorpionism]
    parents: [envenomation]
    icd10: T63.2X1A
    importance: 4
    prevalence: rare
    age: [1, 60]
    course: [minutes, hours]
    findings:
      nearly_always: [scorpion encounter]
      usually: [limb pain, paresthesia]
      often: [restlessness, tachycardia, drooling, sweating, high blood pressure, sudden onset, severe pain, agitation, numbness]
      sometimes: [opsoclonus, fasciculations, involuntary movements, vomiting, blurred vision, pulmonary edema, nystagmus, dysphagia, respiratory distress, abdominal pain, fever, tongue fasciculations, labile blood pressure]
    risk_factors: {travel to southwestern United States: 8}
    script:
      epidemiology: Deserts and tropics, and worst in children.
      pathophysiology: Venom holds sodium channels open.
      presentation: Instant burning pain and tingling in a hand or foot after putting on a shoe or lifting a rock in the desert, much worse on tapping, with little to see; a child may thrash, jerk, sweat and drool with roving eyes, a racing pulse and noisy breathing.
      criteria: Clinical.
      mimics: [black_widow_spider_bite, organophosphate_poisoning]
      cant_miss_features: [airway compromise, heart failure]
      typical_course: Resolves in two days.
      management: Analgesia, sedation and antivenom.
  jellyfish_sting:
    name: Jellyfish sting
    synonyms: [jellyfish envenomation]
    parents: [envenomation]
    icd10: T63.621A
    importance: 2
    prevalence: rare
    age: [5, 55]
    course: [minutes, hours]
    needs: [seawater exposure, swimming]
    findings:
      nearly_always: [painful skin lesion]
      usually: [jellyfish contact, linear lesions, skin redness, sudden onset]
      often: [wheals, itching, swimming, severe pain, edema, rash on legs, rash on arms]
      sometimes: [blisters, nausea, muscle cramps, paresthesia, papules, vomiting, sweating, dyspnea]
    script:
      epidemiology: Sea bathers.
      pathophysiology: Stinging cells inject venom.
      presentation: Sudden burning, stinging pain on a leg or arm while swimming or wading in the sea, followed within minutes by whip-like red or purple raised lines and welts where tentacles touched, which itch and may blister; severe stings cause cramps, vomiting and collapse.
      criteria: Clinical.
      mimics: [acute_urticaria, allergic_contact_dermatitis]
      cant_miss_features: [collapse, anaphylaxis]
      typical_course: Pain eases in hours.
      management: Remove tentacles and immerse in hot water.
  tick_paralysis:
    name: Tick paralysis
    synonyms: [tick toxicosis]
    icd10: T63.481A
    importance: 4
    prevalence: very_rare
    age: [1, 12]
    female_share: 0.62
    course: [hours, days]
    findings:
      nearly_always: [muscle weakness]
      usually: [ascending weakness, tick bite, ataxia, areflexia, bilateral leg weakness, outdoor exposure]
      often: [flaccid paralysis, fatigue, unsteadiness, symmetric weakness, irritability, rapid progression, quadriparesis]
      sometimes: [paresthesia, dysphagia, dyspnea, dysarthria, ophthalmoplegia, facial weakness, arm weakness, bilateral ptosis]
      against: [fever, albuminocytologic dissociation]
    script:
      epidemiology: Young children in spring.
      pathophysiology: A feeding tick secretes a neurotoxin.
      presentation: Days after playing or camping in the woods, a child becomes tired and unsteady and within a day or two is paralyzed from the legs upward, with lost reflexes, normal sensation, no fever and normal spinal fluid; an engorged tick hides in the scalp or behind the ear.
      criteria: Recovery after removing the tick.
      mimics: [guillain_barre_syndrome, botulism]
      cant_miss_features: [respiratory failure]
      typical_course: Reverses within a day or so.
      management: Find and remove the tick.
  heat_stroke:
    name: Heat stroke
    synonyms: [heatstroke, sunstroke, classic heat stroke, nonexertional heat stroke]
    parents: [heat_illness]
    icd10: T67.01XA
    importance: 5
    prevalence: rare
    age: [14, 88]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [altered mental status, high fever]
      usually: [heat exposure, tachycardia, confusion, tachypnea, hyperpyrexia, creatine_kinase high]
      often: [hot dry skin, hypotension, strenuous exercise, creatinine high, elevated transaminases, flushing, dehydration, vomiting, lactate high, dizziness, nausea, dry mucous membranes, blood_urea_nitrogen high, metabolic acidosis, creatine kinase over five times normal, transaminases over five times normal, respiratory alkalosis, stupor, prolonged PT and PTT]
      sometimes: [seizure, coma, sweating, headache, syncope, platelets low, international_normalized_ratio high, dark urine, agitation, ataxia, dysarthria, oliguria, potassium high, muscle cramps, diarrhea, white_blood_cells high, transaminases over 1000, lactate above 4, bounding pulse, hyperventilation, marked tachycardia, wide pulse pressure, oozing from puncture sites, schistocytes]
      against: [muscle rigidity]
    risk_factors: {anticholinergic drug: 3, diuretic: 2, athlete: 3}
    script:
      epidemiology: Athletes and laborers, and the elderly in heat waves.
      pathophysiology: Heat overwhelms cooling and injures every organ.
      presentation: Collapse and confusion during hard exercise on a hot humid day, or an old person found in a stifling room, with hot skin and a core temperature above 40 degrees.
      criteria: Hyperthermia with brain dysfunction after heat exposure.
      mimics: [heat_exhaustion, sepsis, neuroleptic_malignant_syndrome, thyroid_storm]
      cant_miss_features: [coagulopathy, rhabdomyolysis]
      typical_course: Outcome depends on the speed of cooling.
      management: Immediate ice water immersion or evaporative cooling.
  heat_exhaustion:
    name: Heat exhaustion
    synonyms: [heat prostration]
    parents: [heat_illness]
    icd10: T67.5XXA
    importance: 3
    prevalence: uncommon
    age: [12, 80]
    female_share: 0.38
    course: [hours]
    findings:
      nearly_always: [heat exposure]
      usually: [sweating, fatigue, dizziness, headache, nausea, tachycardia, generalized weakness]
      often: [muscle cramps, excessive thirst, fever, strenuous exercise, dehydration, clammy skin, lightheadedness, malaise, dry mucous membranes, sun exposure, BUN to creatinine ratio above 20, orthostatic tachycardia, reduced skin turgor]
      sometimes: [vomiting, syncope, orthostatic hypotension, pallor, low fluid intake, flushing, dark urine, tachypnea, irritability, blood_urea_nitrogen high, exertional syncope, thready pulse]
      against: [confusion, seizure, hyperpyrexia]
    script:
      epidemiology: Work or sport in hot weather.
      pathophysiology: Salt and water loss limits circulation.
      presentation: After hours of work or sport in hot humid weather with too little to drink, heavy sweating, pale clammy skin, thirst, weakness, headache, nausea, muscle cramps and faintness, with a fast pulse, a temperature under 40 degrees and a clear head, improving with shade and fluids.
      criteria: Heat illness with normal mental state.
      mimics: [heat_stroke, volume_depletion, hyponatremia]
      cant_miss_features: [confusion]
      typical_course: Recovers in hours.
      management: Shade, cooling and salted fluids.
  accidental_hypothermia:
    name: Accidental hypothermia
    synonyms: [environmental hypothermia, exposure hypothermia, primary hypothermia]
    parents: [cold_injury]
    icd10: T68.XXXA
    importance: 5
    prevalence: rare
    age: [20, 92]
    female_share: 0.35
    course: [hours]
    findings:
      nearly_always: [hypothermia]
      usually: [cold exposure, altered mental status, bradycardia, cold extremities]
      often: [temperature below 32, Osborn waves, hypotension, slow breathing, dysarthria, chills, hyporeflexia, pallor, lethargy, confusion, drowsiness, severe bradycardia, stupor, slow sinus rhythm]
      sometimes: [ataxia, coma, prolonged QT interval, irregularly irregular pulse, muscle rigidity, creatine_kinase high, cyanosis, prolonged PR interval, wide QRS complex, mydriasis, metabolic acidosis, glucose low, cardiac arrest, thready pulse, absent P waves, frailty, peripheral cyanosis]
    risk_factors: {homelessness: 8, heavy alcohol use: 4, submersion: 8, prolonged time on floor: 5}
    script:
      epidemiology: The homeless, the intoxicated and the frail.
      pathophysiology: Cooling slows brain, heart and clotting.
      presentation: Found outdoors in winter, pulled from cold water or lying in an unheated home, pale and cold to the touch, shivering, mumbling and clumsy, or stiff and unresponsive and no longer shivering, with slow breathing, a slow weak pulse and J waves on the ECG.
      criteria: Core temperature below 35 degrees.
      mimics: [myxedema_coma, sepsis, hypoglycemia]
      cant_miss_features: [ventricular fibrillation]
      typical_course: Even prolonged arrest may be survived.
      management: Gentle handling and rewarming.
  frostbite:
    name: Frostbite
    synonyms: [freezing cold injury]
    parents: [cold_injury]
    icd10: T33.90XA
    importance: 4
    prevalence: rare
    age: [15, 70]
    female_share: 0.25
    course: [hours, days]
    findings:
      nearly_always: [cold exposure]
      usually: [numbness, white hard frozen skin, cold extremities]
      often: [blisters, finger pain, toe pain, edema, peripheral cyanosis, paresthesia, pallor, skin induration, skin redness, foot numbness or tingling, cold pale limb, dusky skin lesions, purple swollen toes or fingers]
      sometimes: [hemorrhagic bullae, gangrene, hypothermia, mottled skin, skin necrosis, eschar, clumsiness, delayed capillary refill, violaceous lesions, diminished peripheral pulses, tense bullae]
    risk_factors: {homelessness: 6, heavy alcohol use: 3, high altitude: 3}
    script:
      epidemiology: Mountaineers and people without shelter.
      pathophysiology: Ice crystals and thrombosis destroy tissue.
      presentation: Fingers, toes, ears, cheeks or nose sting and then turn numb, white or gray, waxy and hard as wood after hours in freezing weather; on thawing they throb, redden, swell and form clear or blood-filled blisters, and the tips may turn black and mummify over weeks.
      criteria: Clinical.
      mimics: [primary_raynaud_phenomenon, acute_limb_ischemia]
      cant_miss_features: [blood-filled blisters, hypothermia]
      typical_course: Dead tissue demarcates over weeks.
      management: Rapid rewarming in warm water, analgesia and delayed surgery.
  acute_mountain_sickness:
    name: Acute mountain sickness
    synonyms: [mountain sickness, altitude sickness]
    parents: [altitude_illness]
    icd10: T70.29XA
    importance: 2
    prevalence: uncommon
    age: [12, 70]
    course: [hours, days]
    needs: [high altitude]
    findings:
      nearly_always: [headache]
      usually: [fatigue, nausea, dizziness, loss of appetite]
      often: [insomnia, exertional dyspnea, malaise, generalized weakness, lightheadedness, throbbing headache, bilateral headache, mild dull headache]
      sometimes: [vomiting, tachycardia, respiratory alkalosis, irritability, peripheral edema, hypoxemia, palpitations]
      against: [ataxia, confusion, crackles]
    script:
      epidemiology: Rapid ascent above 2,500 meters.
      pathophysiology: Hypoxia dilates cerebral vessels.
      presentation: A hangover-like throbbing headache with nausea, poor appetite, tiredness, lightheadedness and broken sleep, six to twelve hours after flying or driving to a high ski resort or climbing fast on a trek; the gait is steady, the mind clear and the lungs sound normal.
      criteria: Headache and other symptoms after ascent.
      mimics: [high_altitude_cerebral_edema, carbon_monoxide_poisoning, migraine]
      cant_miss_features: [ataxia, breathlessness at rest]
      typical_course: Settles in two days.
      management: Stop ascending, with analgesia and acetazolamide.
  high_altitude_pulmonary_edema:
    name: High-altitude pulmonary edema
    synonyms: [HAPE, high altitude pulmonary oedema]
    parents: [altitude_illness, noncardiogenic_pulmonary_edema]
    icd10: T70.29XA
    importance: 5
    prevalence: rare
    age: [14, 62]
    female_share: 0.25
    course: [hours, days]
    needs: [high altitude]
    findings:
      nearly_always: [dyspnea, hypoxemia]
      usually: [cough, crackles, tachycardia, tachypnea, fatigue, bilateral lung infiltrates, severe hypoxemia]
      often: [dyspnea at rest, pulmonary edema, cyanosis, headache, pink frothy sputum, chest tightness, exercise intolerance, dry cough, generalized weakness, respiratory alkalosis, high pulmonary artery pressure, diffuse crackles, central cyanosis]
      sometimes: [low-grade fever, orthopnea, hemoptysis, nausea, confusion, white_blood_cells high, right heart strain]
      against: [cardiomegaly]
    script:
      epidemiology: Two to four days after rapid ascent.
      pathophysiology: Uneven hypoxic vasoconstriction makes lung capillaries leak.
      presentation: Two to four days after a rapid ascent, a fit climber or skier lags behind with a dry cough, then is breathless at rest with blue lips, a racing pulse, crackles and pink froth; the film shows patchy fluffy shadows with a normal heart, and oxygen or descent helps quickly.
      criteria: Hypoxemia and patchy edema after ascent.
      mimics: [community_acquired_pneumonia, pulmonary_embolism]
      cant_miss_features: [drowsiness]
      typical_course: Can kill within hours.
      management: Oxygen, descent and nifedipine.
  high_altitude_cerebral_edema:
    name: High-altitude cerebral edema
    synonyms: [HACE, high altitude cerebral oedema]
    parents: [altitude_illness]
    icd10: T70.29XA
    importance: 5
    prevalence: rare
    age: [16, 62]
    female_share: 0.3
    course: [hours, days]
    needs: [high altitude]
    findings:
      nearly_always: [altered mental status]
      usually: [ataxia, headache, confusion, drowsiness, brain edema on imaging, raised intracranial pressure]
      often: [vomiting, hypoxemia, papilledema, fatigue, nausea, severe headache, ataxic gait, behavioral change, tachycardia]
      sometimes: [hallucinations, coma, retinal hemorrhages, dysarthria, dyspnea, seizure, blurred vision, stupor]
    script:
      epidemiology: Usually above 4,000 meters.
      pathophysiology: Hypoxia makes brain capillaries leak.
      presentation: After several days above 4,000 meters, a climber with worsening headache and vomiting starts staggering as if drunk, cannot walk heel to toe, behaves irrationally and becomes confused and sleepy, sliding into coma; the optic discs are swollen and MRI shows edema of the corpus callosum.
      criteria: Ataxia or altered mind after ascent.
      mimics: [accidental_hypothermia, hypoglycemia, ischemic_stroke]
      cant_miss_features: [coma]
      typical_course: Fatal within a day untreated.
      management: Descent, oxygen and dexamethasone.
  decompression_sickness:
    name: Decompression sickness
    synonyms: [caisson disease, decompression illness, diver's disease]
    icd10: T70.3XXA
    importance: 5
    prevalence: rare
    age: [18, 62]
    female_share: 0.25
    course: [minutes, hours]
    needs: [scuba diving]
    findings:
      usually: [joint pain, paresthesia]
      often: [shoulder pain, fatigue, numbness, elbow pain, limb pain, malaise, dizziness]
      sometimes: [mottled skin, itching, leg weakness, vertigo, dyspnea, unable to urinate, headache, confusion, chest pain, knee pain, back pain, livedo reticularis, ataxia, cough, nausea, sensory level, hearing loss]
    script:
      epidemiology: Divers who ascend fast or fly soon after.
      pathophysiology: Dissolved nitrogen forms bubbles in tissue.
      presentation: Within minutes to hours of surfacing from a deep, long or repeated scuba dive, ascending too fast or flying soon after, deep boring pain in a shoulder, elbow or knee unchanged by movement, itchy marbled skin, unusual fatigue, tingling, vertigo, or weak legs with retention of urine.
      criteria: Symptoms after a dive.
      mimics: [air_embolism, muscle_strain]
      cant_miss_features: [spinal cord signs]
      typical_course: Usually reverses with early treatment.
      management: Oxygen and recompression.
  drowning:
    name: Drowning
    synonyms: [near drowning, nonfatal drowning, submersion injury]
    icd10: T75.1XXA
    importance: 5
    prevalence: rare
    age: [1, 50]
    female_share: 0.25
    course: [minutes, hours]
    findings:
      nearly_always: [submersion]
      usually: [hypoxemia, cough, tachypnea, crackles, dyspnea]
      often: [decreased consciousness, bilateral lung infiltrates, cyanosis, hypothermia, vomiting, metabolic acidosis, respiratory distress, pulmonary edema, tachycardia, lactate high, respiratory acidosis, diffuse crackles, severe hypoxemia, central cyanosis]
      sometimes: [cardiac arrest, pink frothy sputum, wheezing, apnea, coma, bradycardia, seizure, rhonchi, confusion, slow breathing, foaming at the mouth]
    script:
      epidemiology: Toddlers and young men.
      pathophysiology: Inhaled water washes out surfactant and causes hypoxia.
      presentation: Pulled from a pool, bath, lake or the sea limp, cold and blue, or coughing froth and vomiting water, perhaps after rescue breaths; breathing is fast with crackles and low oxygen that may worsen over the next hours, and the chest film shows fluffy shadows in both lungs.
      criteria: Respiratory impairment after submersion.
      mimics: [aspiration_pneumonitis, long_qt_syndrome]
      cant_miss_features: [hypoxic brain injury, neck injury]
      typical_course: Depends on the time under water.
      management: Rescue breaths, oxygen and rewarming.
  electrical_injury:
    name: Electrical injury
    synonyms: [electrocution, electric shock injury, electrical burn]
    icd10: T75.4XXA
    importance: 5
    prevalence: rare
    age: [3, 58]
    female_share: 0.15
    course: [minutes, hours]
    findings:
      nearly_always: [electrical injury]
      usually: [burn injury]
      often: [electrical contact burns, creatine_kinase high, limb pain, paresthesia, transient loss of consciousness, creatine kinase over five times normal, heme-positive urine without red cells, leathery insensate burn]
      sometimes: [dark urine, cardiac arrest, palpitations, confusion, tense muscle compartment, perforated tympanic membrane, potassium high, myalgia, muscle weakness, chest pain, elevated troponin, ventricular ectopic beats, creatinine high, amnesia for the event, seizure, dipstick blood without red cells, creatine kinase above 5000, irregular pulse, eschar]
    script:
      epidemiology: Electricians, toddlers and people struck by lightning.
      pathophysiology: Current disturbs heart rhythm and heats deep tissue.
      presentation: An electrician or child is thrown back by or frozen to a live wire or outlet, or a hiker is struck by lightning, with brief unconsciousness, tingling limbs and small charred entry and exit wounds hiding deep muscle damage, a tense swollen limb, dark urine and an irregular pulse.
      criteria: History with ECG and creatine kinase.
      mimics: [thermal_burn, rhabdomyolysis]
      cant_miss_features: [arrhythmia, compartment syndrome]
      typical_course: Deep injury declares itself over days.
      management: Monitoring, fluids and burn care.
  smoke_inhalation_injury:
    name: Smoke inhalation injury
    synonyms: [inhalation injury, airway burn]
    icd10: T59.811A
    importance: 5
    prevalence: rare
    age: [3, 80]
    female_share: 0.38
    course: [minutes, hours]
    findings:
      nearly_always: [smoke inhalation]
      usually: [cough, soot in airway, dyspnea, tachypnea]
      often: [hoarseness, burn injury, wheezing, carboxyhemoglobin high, hypoxemia, tachycardia, sore throat, respiratory distress, pharyngeal erythema, rhonchi, lactate above 4, laryngeal redness]
      sometimes: [stridor, confusion, headache, bilateral lung infiltrates, bilateral red eyes, lactate high, dizziness, facial swelling, drooling, chest tightness, scald or flame contact, swollen epiglottis]
    risk_factors: {combustion fume exposure: 10}
    script:
      epidemiology: Fires in enclosed spaces.
      pathophysiology: Heat swells the upper airway and chemicals injure the bronchi.
      presentation: Rescued from a fire in a closed room, coughing and short of breath, with facial burns, singed eyebrows and nose hairs, soot in the mouth, black sputum and a hoarse voice, then growing stridor and wheeze over hours; the first chest film is often normal.
      criteria: Laryngoscopy or bronchoscopy.
      mimics: [carbon_monoxide_poisoning, cyanide_poisoning]
      cant_miss_features: [airway closure]
      typical_course: Swelling peaks within a day.
      management: Full oxygen and early intubation.
  acute_radiation_syndrome:
    name: Acute radiation syndrome
    synonyms: [radiation sickness, radiation poisoning]
    icd10: T66.XXXA
    importance: 5
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.25
    course: [hours, days, weeks]
    needs: [radiation exposure]
    findings:
      usually: [vomiting, nausea, lymphocytes_absolute low, fatigue]
      often: [diarrhea, pancytopenia, skin redness, fever, headache, loss of appetite, malaise, neutrophils_absolute low, platelets low, severe neutropenia]
      sometimes: [hair loss, mucosal bleeding, confusion, petechiae, oral ulcers, abdominal pain, desquamation, hypocellular marrow]
    script:
      epidemiology: Industrial and nuclear accidents.
      pathophysiology: Radiation kills dividing cells of marrow and gut.
      presentation: Nausea and vomiting within hours of a reactor accident or handling an industrial radiation source, with reddened skin and a fast fall in lymphocytes; after a quiet interval of days to weeks come fever, mouth ulcers, bleeding, diarrhea and hair loss as blood counts collapse.
      criteria: Time to vomiting and serial lymphocyte counts.
      mimics: [aplastic_anemia, food_poisoning]
      cant_miss_features: [vomiting within an hour]
      typical_course: Counts are lowest at several weeks.
      management: Decontamination, growth factors and supportive care.
  motion_sickness:
    name: Motion sickness
    synonyms: [travel sickness, seasickness, car sickness, kinetosis, airsickness, sea sickness]
    icd10: T75.3XXA
    importance: 1
    prevalence: uncommon
    age: [3, 50]
    female_share: 0.62
    course: [minutes, hours]
    findings:
      nearly_always: [nausea]
      usually: [symptoms while riding in vehicle, dizziness]
      often: [vomiting, pallor, sweating, malaise, symptom-free between episodes]
      sometimes: [headache, drowsiness, yawning, fatigue, belching, drooling, loss of appetite, retching, dizziness with busy visual scenes]
      against: [hearing loss, fever, diarrhea]
    risk_factors: {migraine: 2}
    script:
      epidemiology: Children and people with migraine.
      pathophysiology: Visual and vestibular signals conflict.
      presentation: Queasiness, yawning, watering mouth, pallor, cold sweat, dizziness and vomiting while riding in a car, bus, boat or plane, worse when reading or in the back seat, better when watching the horizon, and easing soon after the motion stops; hearing and examination are normal between trips.
      criteria: Clinical.
      mimics: [vestibular_migraine, benign_paroxysmal_positional_vertigo]
      cant_miss_features: [symptoms that persist at rest]
      typical_course: Adapts with exposure.
      management: Watch the horizon, with scopolamine or an antihistamine.
  hymenoptera_sting_reaction:
    name: Local reaction to an insect sting
    synonyms: [bee sting reaction, wasp sting reaction, hymenoptera sting, large local sting reaction]
    parents: [envenomation]
    icd10: T63.481A
    importance: 1
    prevalence: uncommon
    age: [3, 70]
    course: [minutes, hours, days]
    needs: [insect sting, insect bite]
    findings:
      nearly_always: [skin redness]
      usually: [insect sting, edema, painful skin lesion, sudden onset, itching, symptoms minutes after exposure]
      often: [skin warmth, central punctum, skin induration, skin tenderness, outdoor exposure, positive allergen test, relief with antihistamines]
      sometimes: [hand swelling, arm swelling, swollen foot, wheals, facial swelling, pustules]
      against: [hypotension, wheezing, throat tightness, fever]
    script:
      epidemiology: Summer stings of bees, wasps and fire ants.
      pathophysiology: Venom causes local inflammation, amplified in some people by IgE.
      presentation: A sharp sting outdoors is followed by burning, redness and a firm, warm, itchy swelling around a central puncture, which may grow for two days to cover much of the limb, without fever, distant hives, breathlessness or faintness.
      criteria: Swelling contiguous with the sting and no systemic signs.
      mimics: [cellulitis, anaphylaxis, insect_bite_reaction]
      cant_miss_features: [a sting in the mouth, systemic symptoms]
      typical_course: Settles within a week.
      management: Remove the stinger, then ice, antihistamines and a short steroid course if large.
  heat_cramps:
    name: Heat cramps
    synonyms: [exercise-associated muscle cramps, miner's cramps]
    parents: [heat_illness]
    icd10: T67.2XXA
    importance: 1
    prevalence: uncommon
    age: [13, 55]
    female_share: 0.3
    course: [minutes, hours]
    needs: [heat exposure, strenuous exercise]
    findings:
      nearly_always: [muscle cramps]
      usually: [heat exposure, strenuous exercise, sweating]
      often: [calf pain, thigh pain, excessive thirst, athlete, fatigue, muscle tenderness]
      sometimes: [abdominal pain, sodium low, tachycardia]
      against: [confusion, high fever, dark urine, hypotension]
    script:
      epidemiology: Athletes and laborers.
      pathophysiology: Salt loss and muscle fatigue.
      presentation: During or after hours of sweaty work or sport in hot weather, drinking only water, the calves, thighs or belly wall seize in brief, hard, painful knots; temperature, blood pressure and alertness are normal and stretching helps.
      criteria: Clinical.
      mimics: [heat_exhaustion, rhabdomyolysis]
      cant_miss_features: [confusion]
      typical_course: Clears in hours.
      management: Rest, stretching and salty fluids.
  heat_syncope:
    name: Heat syncope
    synonyms: [heat collapse]
    parents: [heat_illness]
    icd10: T67.1XXA
    importance: 2
    prevalence: rare
    age: [13, 80]
    female_share: 0.55
    course: [minutes, hours]
    needs: [heat exposure]
    findings:
      nearly_always: [syncope]
      usually: [heat exposure, prolonged standing, lightheadedness, rapid recovery of consciousness]
      often: [sweating, pallor, clammy skin, orthostatic hypotension, low fluid intake, syncope with prodrome, syncope on standing, worse with heat, feeling warm before fainting, symptoms relieved by lying down]
      sometimes: [nausea, tachycardia]
      against: [high fever, confusion, chest pain, postictal state]
    script:
      epidemiology: Unacclimatized people.
      pathophysiology: Blood pools in dilated skin vessels.
      presentation: After standing a long while in the hot sun, or on stopping exercise, a person goes lightheaded and faints, and wakes promptly once lying in the shade, with cool moist skin, a normal temperature and a normal ECG.
      criteria: Fainting in heat with normal core temperature.
      mimics: [vasovagal_syncope, heat_exhaustion, heat_stroke]
      cant_miss_features: [collapse during exertion]
      typical_course: Recovers in minutes.
      management: Shade, lying flat and fluids.
  exertional_heat_stroke:
    name: Exertional heat stroke
    synonyms: [exertional heatstroke]
    parents: [heat_stroke]
    icd10: T67.02XA
    importance: 5
    prevalence: rare
    age: [14, 45]
    female_share: 0.2
    course: [minutes, hours]
    needs: [strenuous exercise, distance running, athlete, outdoor manual labor]
    findings:
      nearly_always: [high fever, altered mental status]
      usually: [hyperpyrexia, strenuous exercise, heat exposure, tachycardia, creatine_kinase high, tachypnea, creatine kinase over five times normal, confusion, sweating]
      often: [hypotension, creatinine high, elevated transaminases, vomiting, syncope, dark urine, flushing, lactate high, creatine kinase above 5000, heme-positive urine without red cells]
      sometimes: [seizure, prolonged PT and PTT, platelets low, hot dry skin, cola colored urine]
      against: [nuchal rigidity, lead-pipe rigidity]
    risk_factors: {outdoor manual labor: 4, antipsychotic: 2}
    script:
      epidemiology: Athletes, recruits and laborers.
      pathophysiology: Muscle makes heat faster than it can be lost.
      presentation: A young athlete or recruit collapses while training on a hot humid day, confused or convulsing and often still drenched in sweat, with a rectal temperature above forty degrees, followed by muscle breakdown, kidney and liver injury and bleeding.
      criteria: Core temperature above 40 with brain dysfunction after exertion.
      mimics: [heat_exhaustion, hyponatremia, malignant_hyperthermia]
      cant_miss_features: [multiorgan failure]
      typical_course: Good if cooled within half an hour.
      management: Ice water immersion.
  lightning_injury:
    name: Lightning injury
    synonyms: [lightning strike injury]
    parents: [electrical_injury]
    icd10: T75.00XA
    importance: 5
    prevalence: very_rare
    age: [12, 60]
    female_share: 0.2
    course: [minutes, hours]
    needs: [struck by lightning, electrical injury, outdoor exposure]
    findings:
      nearly_always: [struck by lightning]
      usually: [transient loss of consciousness, confusion, outdoor exposure]
      often: [burn injury, amnesia for the event, perforated tympanic membrane, paresthesia, bilateral leg weakness, hearing loss, mottled skin]
      sometimes: [cardiac arrest, mydriasis, apnea, singed hair]
    script:
      epidemiology: Golfers, hikers and farm workers.
      pathophysiology: A massive brief current flashes over the body.
      presentation: A golfer is found down after a thunderstorm with shredded clothes, dazed or pulseless, with red fern-like branching marks on the skin, burst eardrums and cold, blue, temporarily paralyzed legs.
      criteria: Clinical.
      mimics: [concussion, ventricular_fibrillation]
      cant_miss_features: [respiratory arrest]
      typical_course: Cataracts and neuropathy may follow.
      management: Resuscitation and monitoring.
  trench_foot:
    name: Trench foot
    synonyms: [immersion foot, nonfreezing cold injury]
    parents: [cold_injury]
    icd10: T69.029A
    importance: 3
    prevalence: rare
    age: [18, 65]
    female_share: 0.2
    course: [days]
    needs: [prolonged wet feet, cold exposure, homelessness]
    findings:
      usually: [prolonged wet feet, foot pain, foot numbness or tingling, skin maceration, swollen foot, cold exposure]
      often: [mottled skin, burning feet, blisters, skin redness, homelessness, cold extremities, cold pale limb]
      sometimes: [foot ulcer, gangrene, diminished peripheral pulses, purple swollen toes or fingers]
      against: [white hard frozen skin, fever]
    script:
      epidemiology: Homeless people, soldiers and hikers.
      pathophysiology: Long wet cooling injures nerves and vessels.
      presentation: After days in cold wet boots above freezing, both feet are numb, white, wrinkled and swollen, and on warming turn red, blistered and fiercely painful, with a smell of decay.
      criteria: Clinical.
      mimics: [frostbite, chilblains, cellulitis]
      cant_miss_features: [gangrene]
      typical_course: Cold sensitivity may last years.
      management: Dry, elevate and rewarm slowly.
  stingray_injury:
    name: Stingray injury
    synonyms: [stingray envenomation, stingray sting]
    parents: [envenomation]
    icd10: T63.511A
    importance: 3
    prevalence: very_rare
    age: [10, 60]
    female_share: 0.3
    course: [minutes, hours]
    needs: [seawater exposure, stingray contact]
    findings:
      usually: [stingray contact, severe pain, puncture wound, foot pain, seawater exposure]
      often: [swollen foot, skin redness, sudden onset, pain out of proportion]
      sometimes: [nausea, sweating, muscle cramps, syncope]
      against: [linear lesions]
    script:
      epidemiology: Waders on sandy shores.
      pathophysiology: A barbed spine injects heat-labile venom.
      presentation: While wading in shallow surf a bather steps on something that whips the ankle, leaving a jagged bleeding puncture with dusky edges and immediate agonizing pain that eases in hot water.
      criteria: Clinical.
      mimics: [jellyfish_sting, vibrio_vulnificus_infection]
      cant_miss_features: [retained barb]
      typical_course: Pain fades in two days.
      management: Hot water immersion and wound care.
  fire_ant_sting:
    name: Fire ant sting
    synonyms: [fire ant bites, fire ant envenomation]
    parents: [hymenoptera_sting_reaction]
    icd10: T63.421A
    importance: 1
    prevalence: rare
    age: [2, 65]
    course: [hours, days]
    findings:
      usually: [fire ant contact, pustules, stinging or burning skin, itching, rash on legs, symptoms minutes after exposure]
      often: [wheals, rash on feet, skin redness, outdoor exposure, papules]
      sometimes: [swollen foot, travel to southeastern United States]
      against: [fever]
    script:
      epidemiology: The southern United States.
      pathophysiology: Alkaloid venom kills skin cells.
      presentation: After stepping on a dirt mound in the yard, there is instant fiery burning of the feet and ankles with clustered welts, which by the next day become itchy white sterile pustules.
      criteria: Clinical.
      mimics: [folliculitis, insect_bite_reaction]
      cant_miss_features: [anaphylaxis]
      typical_course: Clears in a week.
      management: Cold compresses and antihistamines.
