format: 1
scales:
  # These codes presume that less than a tenth of the body has third-degree burns.
  burn_extent:
    after: ["% tbsa", "% total body", "% of total body", "% body surface", "% of body surface", "% of the body", percent tbsa, percent of body, percent of total body]
    codes: {0: T31.0, 10: T31.10, 20: T31.20, 30: T31.30, 40: T31.40, 50: T31.50, 60: T31.60, 70: T31.70, 80: T31.80, 90: T31.90}
guidelines:
  # Injuries
  lone_wound_is_no_injury:
    reason: The word alone is mostly said of a surgical wound or an ulcer
    has: [T14.8]
    says: [wound, wounds]
    unless: [open/stab/puncture/gunshot/traumatic wound/wounds, contusion, contusions, hematoma, bruise, bruises, abrasion, abrasions, laceration, lacerations, fracture,
      fractures, sprain, dislocation, strain, crush, skin tear, bite, splinter]
    drop: T14.8
  lone_hypersensitivity:
    reason: The word alone mostly means tenderness or a mechanism
    has: [T78.40]
    unless: [allergy, allergies, allergic, hypersensitivity reaction/reactions]
    drop: T78.40
  aortic_arch_is_anatomy:
    reason: The aortic arch is named, and no malformation of it
    has: [Q25.49]
    unless: [congenital, anomaly, anomalous, malformation, bovine, cervical aortic arch, dextroposition, overriding]
    drop: Q25.49
  renal_pelvis_is_anatomy:
    reason: The renal pelvis is no pelvic kidney
    has: [Q63.2]
    unless: [pelvic kidney/kidneys, ectopic, ectopia, ectopy, malrotated, malrotation, congenital]
    drop: Q63.2
  kidney_injury_without_trauma:
    reason: Without trauma, injury of the kidney or liver is a disease
    has: ["S37.00, S36.119"]
    lacks: V00-Y38, S00-S35, S38-S99
    unless: [trauma, traumatic, blunt, penetrating, accident, iatrogenic]
    drop: S37.00, S36.119
  bleeding_in_head_is_not_traumatic:
    reason: The bleeding had no injury for its cause
    has: ["S06.5, S06.4"]
    says: [nontraumatic, non traumatic, spontaneous, atraumatic]
    replace: {S06.5: I62.00, S06.4: I62.1}
  bleeding_in_head_is_traumatic:
    reason: Intracranial bleeding after an accident or a blow is an injury
    when: [encounter]
    has: ["I60.9, I61.9, I62", "V00-W22, Y00-Y09, S00-S09"]
    unless: [nontraumatic, non traumatic, spontaneous, aneurysm, aneurysmal, hypertensive, stroke]
    replace: {I62.0: S06.5XA, I62.1: S06.4XA, I60.9: S06.6XA, I61.9: S06.36A}
  chest_air_or_blood_is_traumatic:
    reason: With a chest injury, a pneumothorax or hemothorax is traumatic
    when: [encounter]
    has: ["J93.9, J94.2", "S21, S22, S27, V00-V99"]
    unless: [spontaneous, iatrogenic, postprocedural]
    replace: {J93.9: S27.0, J94.2: S27.1}
  traumatic_hemopneumothorax:
    reason: Air and blood together have one code
    has: [S27.1]
    says: [hemopneumothorax, pneumothorax]
    replace: {"S27.0, S27.1": S27.2}
  rotator_cuff_tear_is_traumatic:
    reason: A tear from an acute injury is coded in chapter 19
    when: [encounter]
    has: ["M75.10, M75.12", V00-W19]
    unless: [nontraumatic, degenerative, chronic]
    replace: {"M75.10, M75.12": S46.01}
  head_injury_without_unconsciousness:
    reason: The note denies a loss of consciousness
    has: [S06]
    denies: [loss of consciousness, loc, lost/lose consciousness, unconscious, knocked out]
    unless: [loss of consciousness, loc, lost/lose consciousness, unconscious, knocked out]
    replace: {"S06.0XA, S06.0X9": S06.0X0, "S06.1XA, S06.1X9": S06.1X0, "S06.2XA, S06.2X9": S06.2X0, "S06.33A, S06.339": S06.330, "S06.36A, S06.369": S06.360,
      "S06.4XA, S06.4X9": S06.4X0, "S06.5XA, S06.5X9": S06.5X0, "S06.6XA, S06.6X9": S06.6X0, "S06.9XA, S06.9X9": S06.9X0}
  head_injury_with_unconsciousness:
    reason: The note states a loss of consciousness
    has: [S06]
    says: [loss of consciousness, loc, lost/lose consciousness, unconscious, knocked out]
    unless: [unknown, unclear, unsure, uncertain]
    replace: {S06.0XA: S06.0X9, S06.1XA: S06.1X9, S06.2XA: S06.2X9, S06.33A: S06.339, S06.36A: S06.369, S06.4XA: S06.4X9, S06.5XA: S06.5X9, S06.6XA: S06.6X9,
      S06.9XA: S06.9X9}
  head_injury_briefly_unconscious:
    reason: The loss of consciousness lasted 30 minutes or less
    has: [S06]
    says: [loss of consciousness, loc, lost/lose consciousness, unconscious, knocked out]
    and_says: [seconds, 1/2/3/4/5/6/7/8/10/12/15/20/25/30/one/two/three/five/ten/few/several minute/minutes/min]
    same_sentence: true
    replace: {S06.0X9: S06.0X1, S06.1X9: S06.1X1, S06.2X9: S06.2X1, S06.339: S06.331, S06.369: S06.361, S06.4X9: S06.4X1, S06.5X9: S06.5X1, S06.6X9: S06.6X1,
      S06.9X9: S06.9X1}
  concussion_yields_to_brain_injury:
    reason: A concussion with another intracranial injury is coded to that injury
    when: [encounter]
    has: [S06.1-S06.8]
    drop: S06.0, S06.9
  concussion_is_the_brain_injury:
    reason: The concussion is the brain injury
    when: [encounter]
    has: [S06.0]
    drop: S06.9
  brain_injury_symptoms:
    section: I.B.5
    reason: These are symptoms of the brain injury
    when: [encounter]
    has: [S06]
    lacks: S00-T88 with 7th character S, F07.81
    drop: S09.90, R51, R11, R42, R55, R41.0, R41.3, R41.82, R40.20, R40.4
  injury_is_specified:
    section: I.C.19.b
    reason: A more specific injury is coded
    when: [encounter]
    has: ["S00-S99, T15-T34"]
    drop: T14.8, T14.90, T07
  injury_type_is_specified:
    reason: The type of injury is known
    when: [encounter]
    has: ["T14.8, T07"]
    drop: T14.90
  injury_of_head_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: [S00-S08]
    lacks: S00-T88 with 7th character S
    drop: S09.90, S09.92, S09.93
  injury_of_neck_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: [S10-S17]
    lacks: S00-T88 with 7th character S
    drop: S19.9, M54.2
  injury_of_chest_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S20-S28, S29.0"]
    lacks: S00-T88 with 7th character S
    drop: S29.9, R07.1, R07.8, R07.9, M54.6
  injury_of_lower_back_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S30.0, S32, S33, S39.012"]
    lacks: S00-T88 with 7th character S
    drop: S39.92, M54.50, M54.59, M54.9, M62.830
  injury_of_abdomen_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S30.1, S31.1, S31.6, S36, S37"]
    lacks: S00-T88 with 7th character S
    drop: S39.91, R10
  injury_of_shoulder_and_arm_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: [S40-S48]
    lacks: S00-T88 with 7th character S
    drop: S49.9, M25.51, M25.41, M79.60, M79.62
  injury_of_elbow_and_forearm_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S50-S58, S42.4"]
    lacks: S00-T88 with 7th character S
    drop: S59.9, M25.52, M25.42, M79.63
  injury_of_wrist_and_hand_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S60-S68, S52.5, S52.6"]
    lacks: S00-T88 with 7th character S
    drop: S69.9, M25.53, M25.43, M25.54, M79.64, R22.3
  injury_of_hip_and_thigh_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: [S70-S78]
    lacks: S00-T88 with 7th character S
    drop: S79.9, M25.55, M79.65
  injury_of_knee_and_leg_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: [S80-S88]
    lacks: S00-T88 with 7th character S
    drop: S89.9, M25.56, M25.46, M79.66, M79.60
  injury_of_ankle_and_foot_explains:
    section: I.B.5
    reason: The injury that is diagnosed includes the pain and swelling of its site
    when: [encounter]
    has: ["S90-S98, S82.3, S82.5, S82.6, S82.8"]
    lacks: S00-T88 with 7th character S
    drop: S99.9, M25.57, M25.47, M79.67, R22.4
  injury_general_symptoms:
    section: I.B.5
    reason: Pain, swelling and bleeding are part of an injury
    when: [encounter]
    has: ["S00-S99, T20-T25"]
    lacks: S00-T88 with 7th character S
    drop: R52, R58, R60.0, R60.9, R22.9, M79.89, R23.3, R26.2
  superficial_injury_right_shoulder:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S42.0-S42.2, S43.0, S41.0 with final character 1, 4"]
    drop: S40.011, S40.211
  superficial_injury_left_shoulder:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S42.0-S42.2, S43.0, S41.0 with final character 2, 5"]
    drop: S40.012, S40.212
  superficial_injury_right_forearm:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S51.8, S52.2, S52.3 with final character 1, 4"]
    drop: S50.11, S50.811
  superficial_injury_left_forearm:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S51.8, S52.2, S52.3 with final character 2, 5"]
    drop: S50.12, S50.812
  superficial_injury_right_wrist:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S52.5, S62.0, S62.1, S61.5 with final character 1, 4"]
    drop: S60.211, S60.811
  superficial_injury_left_wrist:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S52.5, S62.0, S62.1, S61.5 with final character 2, 5"]
    drop: S60.212, S60.812
  superficial_injury_right_hip:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S72.0-S72.2, S73.0 with final character 1, 4"]
    drop: S70.01, S70.211
  superficial_injury_left_hip:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S72.0-S72.2, S73.0 with final character 2, 5"]
    drop: S70.02, S70.212
  superficial_injury_right_knee:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S81.0, S82.0, S82.1 with final character 1, 4"]
    drop: S80.01, S80.211
  superficial_injury_left_knee:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S81.0, S82.0, S82.1 with final character 2, 5"]
    drop: S80.02, S80.212
  superficial_injury_right_ankle:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S82.5, S82.6, S82.84, S82.85, S91.0, S93.4 with final character 1, 4"]
    drop: S90.01, S90.511
  superficial_injury_left_ankle:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S82.5, S82.6, S82.84, S82.85, S91.0, S93.4 with final character 2, 5"]
    drop: S90.02, S90.512
  superficial_injury_chest:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: [S22.2-S22.5]
    drop: S20.2
  superficial_injury_nose:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: [S02.2]
    drop: S00.31, S00.33, R04.0
  superficial_injury_scalp:
    section: I.C.19.b.1
    reason: A superficial injury is not coded with a more severe one of the same site
    when: [encounter]
    has: ["S01.0, S02.0"]
    drop: S00.01, S00.03
  swallowed_object_is_located:
    reason: The place of the foreign body is known
    has: [T18.0-T18.5]
    drop: T18.9
  several_ribs:
    reason: More than one rib is broken
    has: [S22.3]
    says: [ribs, rib fractures]
    replace: {S22.3: S22.4}
  flail_chest_includes_ribs:
    reason: A flail chest includes its rib fractures
    has: [S22.5]
    drop: S22.3, S22.4
  injury_takes_no_aftercare_code:
    section: I.C.19.a
    reason: Aftercare of an injury is coded by its 7th character, and not by a Z code
    when: [encounter]
    has: [S00-T34]
    unless: [joint/hip/knee replacement, arthroplasty]
    drop: Z47.89, Z48.00-Z48.02, Z48.8, Z09, Z46.89, Z51.89
  severe_injury_first:
    section: I.C.19.b
    reason: The most serious injury comes first
    when: [encounter]
    has: [S00-S99]
    order: ["S06.1-S06.8, S14.1, S24.1, S34.1, S25, S26, S35", "S27, S36, S37", "S72, S12, S32", "S02, S22, S42, S52, S82, S06.0, S06.9", "S62, S92",
      "S01, S11, S21, S31, S41, S51, S61, S71, S81, S91, S13, S16, S43, S53, S63, S83, S93", "S00, S10, S20, S30, S40, S50, S60, S70, S80, S90"]
  ask_fracture_site:
    reason: A fracture or wound needs its site
    when: [encounter]
    has: ["T14.8, T14.90"]
    ask: What kind of injury is it, and at which site and side?
  ask_cause_of_injury:
    section: I.C.20
    reason: An injury may take codes for its cause
    when: [encounter]
    has: [S00-T34]
    lacks: V00-Y99
    ask: How did the injury happen, where, and during what activity?

  # Burns
  burning_is_no_burn:
    reason: A burning feeling is no burn
    has: [T20-T30]
    says: [burning]
    unless: [burn, burns, burned, burnt, scald, scalds, scalded, corrosion, caustic, corrosive]
    drop: T20-T30
  burn_site_is_known:
    section: I.C.19.d.5
    reason: The site of the burn is known
    when: [encounter]
    has: [T20-T28]
    drop: T30
  burn_symptoms:
    section: I.B.5
    reason: Redness and blisters are the burn itself
    when: [encounter]
    has: [T20-T25]
    drop: L53.9, R23.8, S60.42, S60.52, S80.82, S90.42, S90.82
  burn_extent:
    section: I.C.19.d.6
    reason: The extent of the burn is stated
    when: [encounter]
    has: [T20-T25 with fourth character 0-3]
    lacks: T31, S00-T88 with 7th character S
    add_scale: burn_extent
  deepest_burn_first:
    section: I.C.19.d.1
    reason: The burn of the highest degree comes first
    has: [T20-T25]
    order: ["T20-T25 with fourth character 3, 7", "T20-T25 with fourth character 2, 6", "T20-T25 with fourth character 1, 5", "T31, T32"]
  ask_burn_degree:
    section: I.C.19.d
    reason: A burn is coded by its depth
    has: ["T20-T25 with fourth character 0, 4"]
    ask: Of what degree is the burn, and how much of the body surface does it cover?

  # Poisoning, adverse effects and underdosing
  smoke_inhalation_is_toxic_effect:
    reason: J70.5 takes the toxic effect of smoke first
    when: [encounter]
    has: [J70.5]
    lacks: T59.81
    add: [T59.811]
  overdose_of_unnamed_drug:
    section: I.C.19.e.5.b
    reason: An overdose is a poisoning, even when the drug is not named
    lacks: T36-T65, Z87.898, Z91.5
    says: [overdose, overdosed]
    unless: [history/risk of, prior/previous/past overdose, overdose prevention/education/risk]
    add: [T50.901]
  overdose_substance_is_known:
    section: I.C.19.e
    reason: The substance is named
    has: ["T36-T49, T50.0-T50.8, T50.91, T51-T64"]
    unless: [unknown]
    drop: T50.901-T50.904, T65.9
  sting_of_bee_reaction:
    section: I.B.5
    reason: The toxic effect includes the local reaction
    when: [encounter]
    has: [T63.4]
    drop: T78.40, R60, R22, L53.9, R52
  overdose_of_unknown_drug_self_harm:
    section: I.C.19.e.5.b
    reason: The overdose was intended
    has: [T50.901]
    says: [intentional, intentionally, deliberate, deliberately, suicide, suicidal]
    replace: {T50.901: T50.902}
  suicide_attempt_has_its_means:
    reason: The poisoning or injury code says more than T14.91
    when: [encounter]
    has: [T36-T65 with fifth or sixth character 2; T71; X71-X83]
    drop: T14.91, R45.851, R45.88
  poisoning_is_no_adverse_effect:
    section: I.C.19.e.5.b
    reason: A poisoning is not also an unspecified adverse effect
    when: [encounter]
    has: [T36-T65 with fifth or sixth character 1-4]
    drop: T88.7, T14.90
  anaphylaxis_to_drug:
    reason: Anaphylaxis to a drug that was properly given has its own code
    has: [T78.2, T36-T50 with fifth or sixth character 5]
    replace: {T78.2: T88.6}
  anaphylaxis_to_peanut:
    reason: Anaphylaxis to a food is coded by the food
    has: ["T78.2, T78.00"]
    says: [peanut/peanuts]
    same_sentence: true
    replace: {"T78.2, T78.00": T78.01}
  anaphylaxis_to_shellfish:
    reason: Anaphylaxis to a food is coded by the food
    has: ["T78.2, T78.00"]
    says: [shellfish/shrimp/crab/lobster]
    same_sentence: true
    replace: {"T78.2, T78.00": T78.02}
  anaphylaxis_to_nuts:
    reason: Anaphylaxis to a food is coded by the food
    has: ["T78.2, T78.00"]
    says: [cashew/cashews/walnut/walnuts/almond/almonds/sesame, tree nut/nuts]
    same_sentence: true
    replace: {"T78.2, T78.00": T78.05}
  anaphylaxis_symptoms:
    section: I.B.5
    reason: These are part of anaphylaxis
    when: [encounter]
    has: ["T78.0, T78.2, T80.5, T88.6"]
    drop: T78.40, T78.1, T88.7, L50.0, L50.9, R21, L29.9, R06.0, R06.1, R06.2, I95.9, R57.9, R22.0, R11
  angioedema_symptoms:
    section: I.B.5
    reason: The swelling is the angioedema
    when: [encounter]
    has: [T78.3]
    drop: R22.0, R22.1, R60, K13.0, K14.8
  adverse_effect_is_named:
    section: I.C.19.e.5.a
    reason: The nature of the adverse effect is coded
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 5, "A00-R99, T78.3, T88.6"]
    drop: T88.7, T78.40
  adverse_effect_follows_its_nature:
    section: I.C.19.e.5.a
    reason: The nature of an adverse effect comes before the drug
    has: [T36-T50 with fifth or sixth character 5]
    order: ["A00-E07, E10-R99, T78, T88.6", T36-T50 with fifth or sixth character 5]
  underdosing_for_cost:
    section: I.C.19.e.5.c
    reason: Underdosing takes a code for its reason
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 6]
    says: [afford, cost, costs, expensive, financial, money, rationing, lost his/her insurance, cannot/unable afford, not afford, unable to afford]
    add: [Z91.120]
    drop: Z91.128, Z91.13, Z91.14, Z91.19
  underdosing_cannot_afford:
    section: I.C.19.e.5.c
    reason: Underdosing takes a code for its reason
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 6]
    denies: [afford]
    add: [Z91.120]
    drop: Z91.128, Z91.13, Z91.14, Z91.19
  underdosing_from_age:
    section: I.C.19.e.5.c
    reason: Underdosing takes a code for its reason
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 6]
    lacks: Z91.12
    says: [age related debility]
    add: [Z91.130]
    drop: Z91.138, Z91.14, Z91.19, R54
  underdosing_forgotten:
    section: I.C.19.e.5.c
    reason: Underdosing takes a code for its reason
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 6]
    lacks: Z91.12, Z91.130
    says: [forgets, forgot, forgetting, forgotten, unintentional, unintentionally, misunderstood]
    add: [Z91.138]
    drop: Z91.14, Z91.19
  underdosing_by_choice:
    section: I.C.19.e.5.c
    reason: Underdosing takes a code for its reason
    when: [encounter]
    has: [T36-T50 with fifth or sixth character 6]
    lacks: Z91.12, Z91.13
    says: [intentional, intentionally, deliberately, on his/her own, decided, chose, refuses, stopped taking]
    add: [Z91.128]
    drop: Z91.14, Z91.19
  underdosing_is_never_first:
    section: I.C.19.e.5.c
    reason: The condition comes before the underdosing
    has: [T36-T50 with fifth or sixth character 6]
    order: [A00-R99, T36-T50 with fifth or sixth character 6, Z91.1]
  poisoning_first:
    section: I.C.19.e.5.b
    reason: A poisoning or toxic effect comes before its manifestations
    when: [encounter]
    lacks: O00-O9A
    first: T36-T65 with fifth or sixth character 1-4
  poisoning_needs_no_cause_code:
    section: I.C.19.e
    reason: A toxic effect code includes its external cause
    when: [encounter]
    has: [T63]
    drop: W57, W59.1, T14.8

  # Abuse
  abuse_of_adult:
    section: I.C.19.f
    reason: The patient is an adult
    when: [adult]
    has: [T74.0-T74.3]
    lacks: T74.02, T74.12, T74.22, T74.32
    replace: {T74.0: T74.01, T74.1: T74.11, T74.2: T74.21, T74.3: T74.31}
  abuse_of_child:
    section: I.C.19.f
    reason: The patient is a child
    when: [child]
    has: ["T74, T76"]
    replace: {T74.0: T74.02, T74.1: T74.12, T74.2: T74.22, T74.3: T74.32, T74.9: T74.92, T76.0: T76.02, T76.1: T76.12, T76.2: T76.22, T76.3: T76.32, T76.9: T76.92}
  suspected_child_physical_abuse:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [child]
    says: [suspected/possible physical abuse, suspected/possible child physical abuse, suspected/possible nonaccidental trauma, suspected/possible non accidental trauma]
    add: [T76.12]
    drop: T74
  suspected_adult_physical_abuse:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [adult]
    says: [suspected/possible physical abuse]
    add: [T76.11]
    drop: T74
  suspected_child_sexual_abuse:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [child]
    says: [suspected/possible sexual abuse, suspected/possible child sexual abuse]
    add: [T76.22]
    drop: T74
  suspected_adult_sexual_abuse:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [adult]
    says: [suspected/possible sexual abuse]
    add: [T76.21]
    drop: T74
  suspected_child_neglect:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [child]
    says: [suspected/possible neglect, suspected/possible child/elder neglect]
    add: [T76.02]
    drop: T74
  suspected_adult_neglect:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [adult]
    says: [suspected/possible neglect, suspected/possible elder neglect]
    add: [T76.01]
    drop: T74
  suspected_child_maltreatment:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [child]
    says: [suspected/possible child/elder abuse/maltreatment]
    add: [T76.92]
    drop: T74
  suspected_adult_maltreatment:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    when: [adult]
    says: [suspected/possible elder abuse/maltreatment]
    add: [T76.91]
    drop: T74
  suspected_child_abuse_any_age:
    section: I.C.19.f
    reason: Abuse that is only suspected is coded in T76
    lacks: T76
    says: [suspected/possible child abuse]
    add: [T76.92]
    drop: T74
  abuse_by_husband:
    section: I.C.19.f
    reason: Confirmed abuse takes a code for the perpetrator
    has: [T74]
    says: [by her/his husband]
    unless: [brought/accompanied by, brought in by]
    same_sentence: true
    add: [Y07.010]
  abuse_by_wife:
    section: I.C.19.f
    reason: Confirmed abuse takes a code for the perpetrator
    has: [T74]
    says: [by her/his wife]
    unless: [brought/accompanied by, brought in by]
    same_sentence: true
    add: [Y07.020]
  abuse_by_boyfriend:
    section: I.C.19.f
    reason: Confirmed abuse takes a code for the perpetrator
    has: [T74]
    says: [by her/his boyfriend]
    unless: [brought/accompanied by, brought in by]
    same_sentence: true
    add: [Y07.030]
  abuse_by_father:
    section: I.C.19.f
    reason: Confirmed abuse takes a code for the perpetrator
    has: [T74]
    says: [by her/his/the father]
    unless: [brought/accompanied by, brought in by]
    same_sentence: true
    add: [Y07.11]
  abuse_by_mother:
    section: I.C.19.f
    reason: Confirmed abuse takes a code for the perpetrator
    has: [T74]
    says: [by her/his/the mother]
    unless: [brought/accompanied by, brought in by]
    same_sentence: true
    add: [Y07.12]
  suspected_abuse_has_no_perpetrator:
    section: I.C.19.f
    reason: Suspected abuse takes no code for the cause or the perpetrator
    has: [T76]
    drop: Y07, Y09
  abuse_first:
    section: I.C.19.f
    reason: Abuse comes before the injuries that it caused
    when: [encounter]
    lacks: O00-O9A
    first: T74, T76

  # Complications of care
  dislocated_joint_is_a_prosthesis:
    reason: Dislocation of a joint prosthesis is a mechanical complication
    has: ["S73.0, S83.1"]
    says: [prosthesis, prosthetic, arthroplasty, hip/knee replacement, tha, tka]
    same_sentence: true
    replace: {"S73.0, S83.1": T84.02}
  catheter_infection_names_infection:
    reason: The complication code takes another for the infection
    when: [encounter]
    has: [T83.51]
    lacks: N10, N12, N30, N34, N39.0
    add: [N39.0]
  urinary_infection_due_to_catheter:
    section: I.B.16
    reason: The provider links the infection to the catheter
    has: ["N39.0, N30, N10"]
    lacks: T83.51
    says: [due/secondary/related to indwelling/foley/catheter, due/secondary/related to a/an/his/her/the indwelling/foley/catheter/urinary/chronic,
      catheter associated/related]
    unless: [suprapubic, nephrostomy]
    same_sentence: true
    add: [T83.511]
  joint_complication_includes_status:
    section: I.C.21.c.3
    reason: The complication code says that the device is there
    when: [encounter]
    has: ["T84.0, T84.5"]
    drop: Z96.6
  cardiac_device_complication_includes_status:
    section: I.C.21.c.3
    reason: The complication code says that the device is there
    when: [encounter]
    has: [T82.1]
    drop: Z95.0, Z95.810
  catheter_complication_includes_status:
    section: I.C.21.c.3
    reason: The complication code says that the device is there
    when: [encounter]
    has: ["T83.0, T83.51"]
    drop: Z96.0, Z97.8
  shunt_complication_includes_status:
    section: I.C.21.c.3
    reason: The complication code says that the device is there
    when: [encounter]
    has: ["T85.0, T85.730"]
    drop: Z98.2
  iud_complication_includes_status:
    section: I.C.21.c.3
    reason: The complication code says that the device is there
    when: [encounter]
    has: [T83.3]
    drop: Z97.5
  complication_is_named:
    reason: The complication is named
    when: [encounter]
    has: ["T80-T81.8, T82-T87"]
    drop: T81.9, T88.9
  wound_infection_depth_superficial:
    reason: A surgical site infection is coded by its depth
    has: ["T81.40, T81.49"]
    says: [superficial]
    same_sentence: true
    replace: {"T81.40, T81.49": T81.41}
  wound_infection_depth_deep:
    reason: A surgical site infection is coded by its depth
    has: ["T81.40, T81.49"]
    says: [deep]
    same_sentence: true
    replace: {"T81.40, T81.49": T81.42}
  dehiscence_of_surgical_wound:
    reason: The wound is a surgical one
    has: [T81.30]
    says: [surgical, incision, postoperative, post op, operation, surgery, laparotomy]
    replace: {T81.30: T81.31}
  device_infection_first:
    section: I.C.19.g
    reason: The complication code comes before the infection that it caused
    when: [encounter]
    has: ["T80.2, T81.4, T82.6, T82.7, T83.5, T83.6, T84.5-T84.7, T85.7"]
    lacks: O00-O9A
    order: ["T80.2, T81.4, T82.6, T82.7, T83.5, T83.6, T84.5-T84.7, T85.7", "A40, A41, A49, B95, B96, N10, N30, N39.0, L02, L03, R78.81, R65.2, I33, M00, K65"]
  transplant_complication_first:
    section: I.C.19.g.3
    reason: The transplant complication comes before the code that specifies it
    when: [encounter]
    has: [T86]
    lacks: O00-O9A
    order: [T86, "N17, N18, K72, I50, D89.81, B25, D47.Z1, C80.2"]

  # Sequelae
  sequela_follows_its_residual:
    section: I.C.19.a
    reason: The residual condition comes before the injury that left it
    has: [S00-T88 with 7th character S]
    order: [A00-R99, S00-T88 with 7th character S]

  # External causes
  fall_with_injury:
    section: I.C.20
    reason: The injury came from a fall
    when: [encounter]
    has: [S00-S99]
    lacks: V00-W19
    says: [fell, fall from/at/on/onto, after/from/in a fall]
    unless: [fell asleep]
    add: [W19]
  fall_cause_ladder:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [ladder, stepladder]
    same_sentence: true
    replace: {W19: W11}
  fall_cause_stairs:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [stairs, staircase, steps, stairway, downstairs]
    same_sentence: true
    replace: {W19: W10.9}
  fall_cause_bed:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [from/off/of bed, from/off/of the/his/her/a bed]
    same_sentence: true
    replace: {W19: W06}
  fall_cause_chair:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [from/off/of a/the/his/her chair]
    same_sentence: true
    replace: {W19: W07}
  fall_cause_wheelchair:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [from/off/of a/the/his/her wheelchair]
    same_sentence: true
    replace: {W19: W05.0}
  fall_cause_roof:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [roof]
    same_sentence: true
    replace: {W19: W13.2}
  fall_cause_scaffolding:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [scaffold, scaffolding]
    same_sentence: true
    replace: {W19: W12}
  fall_cause_tree:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [from/of a/the tree]
    same_sentence: true
    replace: {W19: W14}
  fall_cause_bicycle:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [bicycle, bike]
    same_sentence: true
    replace: {W19: V18.0}
  fall_cause_horse:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [horse]
    same_sentence: true
    replace: {W19: V80.010}
  fall_cause_skateboard:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [skateboard, skateboarding]
    same_sentence: true
    replace: {W19: V00.131}
  fall_cause_monkey_bars:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [monkey bars, jungle gym]
    same_sentence: true
    replace: {W19: W09.2}
  fall_cause_bath:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [shower, bathtub]
    same_sentence: true
    replace: {W19: W18.2}
  fall_cause_tripping:
    section: I.C.20
    reason: The note says how the patient fell
    has: [W19]
    says: [tripped, slipped, stumbled, tripping, slipping]
    same_sentence: true
    replace: {W19: W01.0}
  cause_is_dog_bite:
    section: I.C.20
    reason: The note names the animal
    lacks: W53-W59, T63
    says: [bite, bites, bitten, bit him/her/his/the]
    and_says: [dog, puppy, pit bull]
    same_sentence: true
    add: [W54.0]
  cause_is_cat_bite:
    section: I.C.20
    reason: The note names the animal
    lacks: W53-W59, T63
    says: [bite, bites, bitten, bit him/her/his/the]
    and_says: [cat, kitten]
    same_sentence: true
    add: [W55.01]
  cause_is_insect_bite:
    section: I.C.20
    reason: The note names the animal
    lacks: W53-W59, T63
    says: [bite, bites, bitten, bit him/her/his/the]
    and_says: [insect, tick, mosquito, flea, bug, bedbug]
    same_sentence: true
    add: [W57]
  cause_is_scissors:
    section: I.C.20
    reason: The note says what made the wound
    when: [encounter]
    has: ["S01, S11, S21, S31, S41, S51, S61, S71, S81, S91"]
    lacks: V00-Y38
    says: [scissors]
    add: [W27.2]
  cause_is_knife:
    section: I.C.20
    reason: The note says what made the wound
    when: [encounter]
    has: ["S01, S11, S21, S31, S41, S51, S61, S71, S81, S91"]
    lacks: V00-Y38
    says: [knife]
    add: [W26.0]
  cause_is_glass:
    section: I.C.20
    reason: The note says what made the wound
    when: [encounter]
    has: ["S01, S11, S21, S31, S41, S51, S61, S71, S81, S91"]
    lacks: V00-Y38
    says: [glass]
    add: [W25]
  cause_is_nail:
    section: I.C.20
    reason: The note says what made the wound
    when: [encounter]
    has: ["S01, S11, S21, S31, S41, S51, S61, S71, S81, S91"]
    lacks: V00-Y38
    says: [stepped/stepping on a nail, stepped/stepping on a rusty nail]
    add: [W45.0]
  cause_is_gunshot:
    section: I.C.20
    reason: The note says what made the wound
    when: [encounter]
    has: ["S01, S11, S21, S31, S41, S51, S61, S71, S81, S91"]
    lacks: V00-Y38
    says: [gunshot, gsw, bullet]
    add: [W34.00]
  burn_cause_boiling_water:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [boiling water]
    add: [X12]
  burn_cause_tap_water:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [hot tap/bath water]
    add: [X11.8]
  burn_cause_hot_drink:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [coffee, tea]
    add: [X10.0]
  burn_cause_hot_food:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [soup, noodles]
    add: [X10.1]
  burn_cause_hot_oil:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [grease, hot/cooking oil]
    add: [X10.2]
  burn_cause_steam:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [steam]
    add: [X13.1]
  burn_cause_stove:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [stove, oven]
    add: [X15.0]
  burn_cause_flame:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [flame, flames]
    add: [X08.8]
  burn_cause_iron:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [hot/curling iron]
    add: [X15.8]
  burn_cause_heater:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [radiator, heater]
    add: [X16]
  burn_cause_exhaust:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [exhaust pipe, muffler]
    add: [X17]
  burn_cause_campfire:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [campfire, bonfire]
    add: [X03.0]
  burn_cause_hot_water:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [hot water]
    add: [X11.8]
  burn_cause_hot_pan:
    section: I.C.20
    reason: The note names the source of the burn
    when: [encounter]
    has: [T20-T30]
    lacks: X00-X19
    says: [hot pan/pot/skillet]
    add: [X15.3]
  fall_is_specified:
    section: I.C.20
    reason: The kind of fall is known
    has: ["W00-W17, W18.0-W18.2, V00, V18, V28, V80"]
    drop: W19, W18.30
  fall_on_level_is_specified:
    section: I.C.20
    reason: The kind of fall is known
    has: [W18.3]
    drop: W19
  fall_on_ice:
    reason: A slip on ice or snow has its own code
    has: ["W01, W19, W00.9"]
    says: [on ice/snow, on the/black ice, icy]
    and_says: [slipped, slip, slipping]
    add: [W00.0]
    drop: W01, W19, W00.9
  fall_from_height_is_no_slip:
    section: I.C.20
    reason: The fall was from one level to another
    has: ["W05-W17, W18.1, W18.2"]
    drop: W01
  collision_is_specified:
    section: I.C.20
    reason: The kind of transport accident is known
    has: [V00-V86]
    drop: V87.7, V89.2
  car_occupant_is_specified:
    section: I.C.20
    reason: The patient's place in the car is known
    has: ["V40-V48, V49.4, V49.5"]
    drop: V49.9
  car_collision_is_specified:
    section: I.C.20
    reason: What the car hit is known
    has: [V40-V48]
    drop: V49
  assault_is_specified:
    section: I.C.20
    reason: The means of the assault is known
    has: ["X92-Y04, Y08"]
    drop: Y09
  assault_with_knife:
    section: I.C.20
    reason: The means of the assault is known
    has: [Y09]
    says: [knife]
    replace: {Y09: X99.1}
  wound_by_stabbing:
    section: I.C.20.h
    reason: The injury was an assault, and no accident
    has: [W26.0]
    says: [stabbed by, was stabbed]
    replace: {W26.0: X99.1}
  wound_by_assault:
    section: I.C.20.h
    reason: The injury was an assault, and no accident
    has: ["W34.00, W26.0, W50.3", X92-Y09]
    replace: {W34.00: X95.9, W26.0: X99.1, W50.3: Y04.1}
    drop: Y09
  wound_by_self_harm:
    section: I.C.20.h
    reason: The injury was self-inflicted, and no accident
    has: ["W34.00, W26.0"]
    says: [self inflicted, suicide attempt, intentionally, deliberately]
    unless: [accidental, accidentally]
    replace: {W34.00: X74.9, W26.0: X78.1}
  injured_at_home:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at home, in/at his/her/their home/house]
    same_sentence: true
    add: [Y92.00]
  injured_at_nursing_home:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at/in the/a/her/his nursing home]
    same_sentence: true
    add: [Y92.12]
  injured_at_school:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at school]
    same_sentence: true
    add: [Y92.21]
  injured_at_park:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at/in the/a park]
    same_sentence: true
    add: [Y92.830]
  injured_at_supermarket:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at/in the/a supermarket/grocery]
    same_sentence: true
    add: [Y92.512]
  injured_at_restaurant:
    section: I.C.20.b
    reason: The place of the injury is stated
    when: [encounter]
    has: [V00-Y09]
    lacks: Y92
    says: [at/in the/a restaurant]
    same_sentence: true
    add: [Y92.511]
  injured_by_twisting:
    section: I.C.20
    reason: The injury came from twisting a joint
    when: [encounter]
    has: ["S83, S93, S82, S92"]
    lacks: V00-X50
    says: [twisted/rolled/inverted his/her/the/right/left/ankle/knee]
    add: [X50.1]
  foreign_body_is_coin:
    reason: A foreign body in an orifice takes a code for its kind
    when: [encounter]
    has: [T15-T19]
    says: [coin, penny, quarter, nickel, dime]
    add: [W44.E2]
  foreign_body_is_button_battery:
    reason: A foreign body in an orifice takes a code for its kind
    when: [encounter]
    has: [T15-T19]
    says: [button battery]
    add: [W44.A1]
  foreign_body_is_magnet:
    reason: A foreign body in an orifice takes a code for its kind
    when: [encounter]
    has: [T15-T19]
    says: [magnet, magnets]
    add: [W44.D0]
  foreign_body_is_bead:
    reason: A foreign body in an orifice takes a code for its kind
    when: [encounter]
    has: [T15-T19]
    says: [bead]
    add: [W44.B1]
  foreign_body_is_insect:
    reason: A foreign body in an orifice takes a code for its kind
    when: [encounter]
    has: [T15-T19]
    says: [insect, cockroach, bug]
    add: [W44.F4]
  injured_at_work:
    section: I.C.20.k
    reason: The injury happened at work
    when: [encounter]
    has: [V00-Y09]
    says: [at work, on the job]
    same_sentence: true
    add: [Y99.0]
  place_and_activity_once:
    section: I.C.20.b
    reason: Place, activity and status are coded only at the initial encounter
    when: [encounter]
    has: ["S00-T88 with 7th character D, G, K, S"]
    drop: Y92, Y93, Y99
  place_and_activity_need_an_event:
    section: I.C.20.c
    reason: Place and activity go with an injury or an external cause
    when: [encounter]
    lacks: M00-M99, S00-T88, V00-Y38
    drop: Y92, Y93
  external_cause_order:
    section: I.C.20.f
    reason: Terrorism, cataclysms and transport lead the causes; place, activity and status follow them
    has: [V00-Y99]
    order: [Y38, X34-X39, V00-V99, "W00-X32, X50-Y37", Y92, Y93, Y99]
  right_distal_radius_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S52.51-S52.59 with sixth character 1"]
    drop: [S52.501]
  left_distal_radius_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S52.51-S52.59 with sixth character 2"]
    drop: [S52.502]
  right_hip_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S72.01, S72.05, S72.09, S72.10 with sixth character 1; S72.02-S72.04, S72.06, S72.11-S72.14 with sixth character 1 or 4; S72.21, S72.24"]
    drop: [S72.001]
  left_hip_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S72.01, S72.05, S72.09, S72.10 with sixth character 2; S72.02-S72.04, S72.06, S72.11-S72.14 with sixth character 2 or 5; S72.22, S72.25"]
    drop: [S72.002]
  right_upper_humerus_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S42.21-S42.29 with sixth character 1"]
    drop: [S42.201]
  left_upper_humerus_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S42.21-S42.29 with sixth character 2"]
    drop: [S42.202]
  right_upper_tibia_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S82.11-S82.19 with sixth character 1"]
    drop: [S82.101]
  left_upper_tibia_fracture_is_specified:
    reason: The note says more exactly where the bone is broken
    when: encounter
    has: ["S82.11-S82.19 with sixth character 2"]
    drop: [S82.102]
