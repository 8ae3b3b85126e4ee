format: 1
scales:
  preterm_weeks:
    after: [weeks, week, wks, wk]
    codes: {20: P07.21, 23: P07.22, 24: P07.23, 25: P07.24, 26: P07.25, 27: P07.26, 28: P07.31, 29: P07.32, 30: P07.33, 31: P07.34, 32: P07.35, 33: P07.36,
      34: P07.37, 35: P07.38, 36: P07.39, 37: '-'}
  # A note of a delivery may no longer speak of a pregnancy.
  delivery_weeks:
    after: [weeks, week, wks, wk]
    codes: {20: Z3A.20, 21: Z3A.21, 22: Z3A.22, 23: Z3A.23, 24: Z3A.24, 25: Z3A.25, 26: Z3A.26, 27: Z3A.27, 28: Z3A.28, 29: Z3A.29, 30: Z3A.30, 31: Z3A.31,
      32: Z3A.32, 33: Z3A.33, 34: Z3A.34, 35: Z3A.35, 36: Z3A.36, 37: Z3A.37, 38: Z3A.38, 39: Z3A.39, 40: Z3A.40, 41: Z3A.41, 42: Z3A.42, 43: Z3A.49}
  birth_weight:
    after: [grams, gram, g, gm]
    codes: {200: P07.01, 500: P07.02, 750: P07.03, 1000: P07.14, 1250: P07.15, 1500: P07.16, 1750: P07.17, 2000: P07.18, 2500: '-'}
guidelines:
  # Whose record it is, and whether the mother delivered
  mother_delivered:
    section: I.C.15.b.5
    reason: The mother's record of a delivery gives its outcome
    when: [encounter]
    except: [male]
    lacks: Z37, Z39, O00-O08
    says: [delivered/delivers a/an/of, delivery/birth of a/an/single/one/liveborn/viable/healthy/twins/twin/triplets, she/patient delivered/delivers, gave/gives birth,
      delivered healthy/live/liveborn/viable twins, delivered twins/triplets, resulting/resulted in a liveborn/live/single/healthy/viable, outcome of delivery]
    and_says: [infant, baby, boy, girl, male, female, son, daughter, newborn, neonate, liveborn, stillborn, twins, twin, triplets, live birth]
    unless: [ago, days/weeks/week/months postpartum, last week/month/year]
    add: [Z37.0]
  mother_delivered_liveborn:
    section: I.C.15.b.5
    reason: The mother's record of a delivery gives its outcome
    when: [encounter]
    has: ["O10-O82, O98-O9A"]
    lacks: Z37, P00-P96
    says: [single liveborn, liveborn infant/male/female/boy/girl/twins, viable/healthy infant/male/female/boy/girl]
    and_says: [labor, admitted, gravida, primigravida, multigravida, laceration, episiotomy]
    add: [Z37.0]
  no_birth_code_for_mother:
    section: I.C.16.a.2
    reason: Z38 is never used on the mother's record
    when: [encounter]
    has: [Z37]
    drop: Z38
  outcome_twins:
    section: I.C.15.b.5
    reason: The outcome is twins
    has: [Z37.0]
    says: [twins, twin]
    replace: {Z37.0: Z37.2}
  outcome_triplets:
    section: I.C.15.b.5
    reason: The outcome is triplets
    has: [Z37.0]
    says: [triplets, triplet]
    replace: {Z37.0: Z37.51}
  outcome_stillbirth:
    section: I.C.15.b.5
    reason: On the mother's record a stillbirth is an outcome of delivery
    when: [encounter]
    has: [Z37]
    says: [stillborn, stillbirth]
    replace: {Z37.0: Z37.1, P95: O36.4}
  newborn_born_vaginally:
    section: I.C.16.a.2
    reason: The birth admission is coded by place and type of delivery
    when: [encounter, newborn]
    lacks: Z37, Z38.0, Z38.1, Z38.3-Z38.8, Z00.11
    says: [born/delivered vaginally, vaginal delivery/birth, nsvd, svd]
    unless: [readmitted, transferred from/in, office, clinic, days/day/weeks/week old, ago, discharged from, at home, outside hospital]
    add: [Z38.00]
    drop: Z38.2
  newborn_born_by_cesarean:
    section: I.C.16.a.2
    reason: The birth admission is coded by place and type of delivery
    when: [encounter, newborn]
    lacks: Z37, Z38.01, Z38.1, Z38.3-Z38.8, Z00.11
    says: [cesarean, caesarean, c section]
    and_says: [born, delivered, liveborn, delivery]
    unless: [readmitted, transferred from/in, office, clinic, days/day/weeks/week old, ago, discharged from, outside hospital]
    add: [Z38.01]
    drop: Z38.2, Z38.00
  newborn_twin:
    section: I.C.16.a.2
    reason: A twin has its own birth codes
    has: [Z38]
    says: [twin, twins]
    replace: {Z38.00: Z38.30, Z38.01: Z38.31, Z38.2: Z38.5}
  newborn_birth_coded_once:
    section: I.C.16.a.2
    reason: Z38 is assigned only at the hospital of birth
    when: [encounter]
    says: [readmitted, transferred from, office, clinic, well child/baby]
    drop: Z38
  no_maternal_codes_for_newborn:
    section: I.C.15.a.2
    reason: Chapter 15 is never used on the newborn's record
    when: [encounter, newborn]
    has: ["Z38, P00-P94, Z00.11, Z05"]
    lacks: Z37, Z39
    replace: {O77.0: P96.83, O36.59: P05.9, O36.6: P08.1, O24.4: P70.0, O60: P07.30}
    drop: O00-O9A, Z3A, Z34, Z98.891
  no_newborn_codes_for_mother:
    section: I.C.16.a.1
    reason: Chapter 16 is never used on the mother's record
    when: [encounter]
    has: [Z37]
    replace: {P05: O36.59, "P08.0, P08.1": O36.6, P96.83: O77.0}
    drop: P00-P96
  fetal_findings_in_pregnancy:
    section: I.C.15.e.1
    reason: A fetal condition takes a maternal care code on the mother's record
    when: [encounter, pregnant]
    replace: {P05: O36.59, "P08.0, P08.1": O36.6, P83.2: O36.2, P95: O36.4}
    drop: P07
  pregnancy_is_not_incidental:
    section: I.C.15.a.1
    reason: Only the provider can say that a pregnancy is incidental
    when: [encounter]
    has: [Z33.1, "A00-T88, U07, Z21, Z22.330, Z34, Z37, Z72.0, Z87.5, Z98.84, Z98.891"]
    unless: [incidental, incidentally]
    drop: Z33.1
  pregnancy_is_not_current:
    reason: The patient is not pregnant now
    when: [encounter]
    except: [pregnant]
    drop: Z33.1
  incidental_pregnancy_stated:
    section: I.C.15.a.1
    reason: The provider states that the pregnancy is incidental
    when: [encounter, pregnant]
    lacks: O00-O9A
    says: [pregnancy is/was incidental, incidental pregnancy, incidentally pregnant, incidental to, not affecting/complicating the/her pregnancy,
      does not affect/complicate the/her pregnancy]
    add: [Z33.1]

  # Hypertension and diabetes
  pregnancy_pressure_is_gestational:
    reason: Gestational hypertension and preeclampsia include the raised pressure
    when: [encounter]
    has: [O13-O15]
    unless: [chronic/preexisting/essential hypertension/htn, pre existing, superimposed]
    drop: I10, O16, R03.0
  pregnancy_essential_hypertension:
    section: I.C.15.d
    reason: Hypertension from before the pregnancy is coded in O10
    when: [encounter, pregnant]
    has: ["I10, O16, O10.9"]
    lacks: Z32.02, Z33.1, Z30, Z31
    says: [essential/primary/benign hypertension/htn]
    replace: {"I10, O16, O10.91": O10.01}
  pregnancy_chronic_hypertension:
    section: I.C.15.d
    reason: Hypertension from before the pregnancy is coded in O10
    when: [encounter, pregnant]
    has: ["I10, O16"]
    lacks: Z32.02, Z33.1, Z30, Z31
    says: [chronic/preexisting/longstanding hypertension/htn, pre existing, chtn, before/predating/predates pregnancy, before/predating/predates the/this/her pregnancy,
      history of hypertension/htn]
    replace: {"I10, O16": O10.91}
  pregnancy_hypertension_unspecified:
    reason: Hypertension in pregnancy takes a chapter 15 code
    when: [encounter, pregnant]
    has: [I10]
    lacks: Z32.02, Z33.1, Z30, Z31, O10, O11
    replace: {I10: O16.9}
  pregnancy_hypertension_heart:
    section: I.C.15.d
    reason: Pre-existing hypertensive disease takes O10 and its own code
    when: [encounter, pregnant]
    has: [I11]
    lacks: Z32.02, Z33.1, Z30, Z31
    add: [O10.11]
    drop: O16, O10.0, O10.9
  pregnancy_hypertension_kidney:
    section: I.C.15.d
    reason: Pre-existing hypertensive disease takes O10 and its own code
    when: [encounter, pregnant]
    has: [I12]
    lacks: Z32.02, Z33.1, Z30, Z31
    add: [O10.21]
    drop: O16, O10.0, O10.9
  pregnancy_hypertension_heart_and_kidney:
    section: I.C.15.d
    reason: Pre-existing hypertensive disease takes O10 and its own code
    when: [encounter, pregnant]
    has: [I13]
    lacks: Z32.02, Z33.1, Z30, Z31
    add: [O10.31]
    drop: O16, O10.0, O10.9
  pregnancy_hypertension_secondary:
    section: I.C.15.d
    reason: Pre-existing hypertensive disease takes O10 and its own code
    when: [encounter, pregnant]
    has: [I15]
    lacks: Z32.02, Z33.1, Z30, Z31
    add: [O10.41]
    drop: O16, O10.0, O10.9
  preeclampsia_on_chronic_hypertension:
    reason: Preeclampsia with pre-existing hypertension has a combination code
    has: [O14, O10]
    replace: {O14: O11.9}
  superimposed_preeclampsia_type:
    reason: O11 takes a code from O10 for the type of hypertension
    when: [encounter]
    has: [O11]
    lacks: O10
    add: [O10.91]
    drop: I10
  preeclampsia_includes_signs:
    section: I.B.5
    reason: These are part of preeclampsia
    when: [encounter]
    has: ["O11, O14, O15"]
    drop: O12, O13, O16, R80, R60, R03.0, R51
  hellp_includes_signs:
    section: I.B.5
    reason: These define HELLP syndrome
    when: [encounter]
    has: [O14.2]
    drop: O14.0, O14.1, O14.9, D69.6, R74.0, R74.8, O99.11
  eclampsia_includes_seizure:
    section: I.B.5
    reason: Eclampsia is preeclampsia with seizures
    when: [encounter]
    has: [O15]
    drop: O14.0, O14.1, O14.9, R56
  preeclampsia_severe_features:
    reason: Severe features make preeclampsia severe
    has: [O14.9]
    says: [severe features]
    replace: {O14.9: O14.1}
  gestational_diabetes_is_the_diabetes:
    section: I.C.15.i
    reason: Gestational diabetes is not coded with other diabetes or abnormal glucose
    when: [encounter]
    has: [O24.4]
    drop: E11.9, E11.65, O24.9, O24.3, O99.81, R73
  gestational_diabetes_diet:
    section: I.C.15.i
    reason: The code says how it is controlled
    has: [O24.419]
    says: [diet, dietary, diet controlled, nutrition therapy]
    replace: {O24.419: O24.410}
  gestational_diabetes_oral:
    section: I.C.15.i
    reason: With diet and an oral drug, only the drug is coded
    has: ["O24.410, O24.419"]
    says: [metformin, glyburide, oral hypoglycemic/hypoglycemics/agent/agents/medication]
    replace: {"O24.410, O24.419": O24.415}
  gestational_diabetes_insulin:
    section: I.C.15.i
    reason: With diet and insulin, only the insulin is coded
    has: [O24.41]
    says: [insulin, nph, glargine, lispro]
    unless: [insulin resistance, may/might need/require insulin, insulin will/may/might/would be, insulin if, consider/considering insulin]
    replace: {O24.41: O24.414}
  gestational_diabetes_no_drug_status:
    section: I.C.15.i
    reason: Long-term diabetes drugs are not coded with gestational diabetes
    has: [O24.4]
    drop: Z79.4, Z79.84, Z79.85
  pregnancy_diabetes_type_1:
    section: I.C.15.g
    reason: Diabetes in pregnancy takes O24 first, then its own code
    when: [encounter, pregnant]
    has: [E10]
    lacks: Z32.02, Z33.1, Z30, Z31, O24.4
    add: [O24.01]
    drop: O24.3, O24.9
  pregnancy_diabetes_type_2:
    section: I.C.15.g
    reason: Diabetes in pregnancy takes O24 first, then its own code
    when: [encounter, pregnant]
    has: [E11]
    lacks: Z32.02, Z33.1, Z30, Z31, O24.4
    add: [O24.11]
    drop: O24.3, O24.9
  pregnancy_diabetes_other:
    section: I.C.15.g
    reason: Diabetes in pregnancy takes O24 first, then its own code
    when: [encounter, pregnant]
    has: ["E08, E09, E13"]
    lacks: Z32.02, Z33.1, Z30, Z31, O24.4
    add: [O24.81]
    drop: O24.3, O24.9
  pregnancy_type_1_manifestation:
    section: I.C.15.g
    reason: O24.0 takes a code from E10
    when: [encounter]
    has: [O24.0]
    lacks: E10
    add: [E10.9]
  pregnancy_type_2_manifestation:
    section: I.C.15.g
    reason: O24.1 takes a code from E11
    when: [encounter]
    has: [O24.1]
    lacks: E11
    add: [E11.9]

  # Conditions that chapter 15 codes by itself
  pregnancy_own_codes:
    section: I.C.15.a.1
    reason: In pregnancy this condition has a chapter 15 code of its own
    when: [encounter, pregnant]
    lacks: Z32.02, Z33.1, Z30, Z31, O00-O08
    replace: {N39.0: O23.4, N30: O23.1, "N10, N12": O23.0, N34: O23.2, N72: O23.51, "N76.0, N76.1": O23.59, K64: O22.4, I83: O22.0, N88.3: O34.3, E40-E46: O25.1,
      Z22.330: O99.820, R73.0: O99.810, Z98.891: O34.219, N96: O26.2, N93.9: O46.9}
  pregnancy_spotting:
    reason: Spotting has its own code
    when: [encounter, pregnant]
    has: [O46.9]
    says: [spotting]
    replace: {O46.9: O26.85}
  pregnancy_early_bleeding:
    reason: Bleeding before 20 weeks is hemorrhage in early pregnancy
    when: [encounter, pregnant]
    has: [O46.9]
    says: [first trimester, 5/6/7/8/9/10/11/12/13/14/15/16/17/18/19 weeks]
    replace: {O46.9: O20.9}
  pregnancy_vomiting:
    reason: Vomiting with no other cause is coded as vomiting of pregnancy
    when: [encounter, pregnant]
    has: ["R11.1, R11.2"]
    lacks: Z32.02, Z33.1, Z30, Z31, A00-N99, O00-O20, O22-O9A, S00-T88
    replace: {"R11.1, R11.2": O21.9}
  hyperemesis_metabolic:
    reason: Hyperemesis with dehydration or disturbed electrolytes has a combination code
    has: [O21.0, "E86, E87, R82.4, E88.89"]
    replace: {O21.0: O21.1}
  hyperemesis_includes_vomiting:
    section: I.B.5
    reason: Nausea and vomiting are the condition itself
    when: [encounter]
    has: [O21]
    drop: R11
  previa_with_bleeding:
    reason: Placenta previa with bleeding has a combination code
    has: [O44, "O46, O20.9, N93.9, R58"]
    replace: {O44.0: O44.1, O44.2: O44.3, O44.4: O44.5}
  obstetric_bleeding_explained:
    section: I.B.5
    reason: Bleeding and cramping are part of this condition
    when: [encounter]
    has: ["O00-O04, O20.0, O44, O45, O72"]
    drop: O46.9, O20.9, O26.85, N93.9, R58, R10
  labor_includes_pain:
    section: I.B.5
    reason: Pain is part of labor
    when: [encounter]
    has: ["O47, O60, Z37"]
    drop: R10
  obstetric_urinary_symptoms:
    section: I.B.5
    reason: These are symptoms of the infection
    when: [encounter]
    has: ["O23.0-O23.4, O86.2"]
    drop: R30, R35, R39.15, R10, R50.9, R82.81
  cholestasis_of_pregnancy_itch:
    section: I.B.5
    reason: Itching is the symptom of obstetric cholestasis
    when: [encounter]
    has: [O26.64]
    drop: L29
  atony_with_hemorrhage:
    reason: Atony with hemorrhage is postpartum hemorrhage
    has: [O72.1]
    drop: O62.2
  scar_low_transverse:
    reason: The type of cesarean scar is stated
    has: [O34.219]
    says: [low transverse, ltcs]
    replace: {O34.219: O34.211}
  scar_classical:
    reason: The type of cesarean scar is stated
    has: [O34.219]
    says: [classical, vertical]
    replace: {O34.219: O34.212}
  twins_dichorionic:
    reason: The placentation is stated
    has: [O30.0]
    says: [dichorionic, di di]
    replace: {O30.00: O30.04}
  twins_monochorionic:
    reason: The placentation is stated
    has: [O30.00]
    says: [monochorionic]
    and_says: [diamniotic]
    replace: {O30.00: O30.03}
  elderly_first_pregnancy:
    reason: A first pregnancy at 35 or over is that of an elderly primigravida
    has: [O09.52]
    says: [primigravida, first pregnancy, g1, g1p0]
    replace: {O09.52: O09.51}
  pregnancy_after_obstetric_history:
    reason: In pregnancy, an obstetric history makes the supervision high-risk
    when: [encounter, pregnant]
    lacks: Z32.02, Z33.1, Z30, Z31, Z37
    replace: {Z87.51: O09.21}
  pregnancy_after_ectopic:
    reason: In pregnancy, an obstetric history makes the supervision high-risk
    when: [encounter, pregnant]
    has: [Z87.59]
    lacks: O00
    says: [ectopic]
    replace: {Z87.59: O09.1}

  # Other conditions take a chapter 15 code, and then their own
  pregnancy_with_tuberculosis:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [A15-A19]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.0
    add: [O98.01]
  pregnancy_with_syphilis:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [A50-A53]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.1
    add: [O98.11]
  pregnancy_with_gonorrhea:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [A54]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.2
    add: [O98.21]
  pregnancy_with_sexual_infection:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [A55-A64]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.3
    add: [O98.319]
  pregnancy_with_viral_hepatitis:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [B15-B19]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.4
    add: [O98.41]
  pregnancy_with_virus:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["A80-B09, B25-B34, U07.1"]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.5
    add: [O98.51]
  pregnancy_with_protozoa:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [B50-B64]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.6
    add: [O98.61]
  pregnancy_with_hiv:
    section: I.C.15.f
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["B20, Z21"]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.7
    add: [O98.71]
  pregnancy_with_other_infection:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["A00-A09, A20-A49, A65-A79, B35-B49, B65-B89"]
    lacks: Z32.02, Z33.1, Z30, Z31, O98.8
    add: [O98.81]
  pregnancy_with_anemia:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["D50-D57.2, D57.4-D64"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.01
    add: [O99.01]
  pregnancy_with_blood_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [D65-D89]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.11
    add: [O99.11]
  pregnancy_with_obesity:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["E66.0-E66.2, E66.8, E66.9"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.21
    add: [O99.21]
  pregnancy_with_endocrine_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["E00-E07, E20-E35, E50-E64, E70-E88"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.28, O21.1
    add: [O99.28]
  pregnancy_with_alcohol:
    section: I.C.15.l.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [F10]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.31
    add: [O99.31]
  pregnancy_with_drug_use:
    section: I.C.15.l.3
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["F11-F16, F18, F19"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.32
    add: [O99.32]
  pregnancy_with_tobacco:
    section: I.C.15.l.2
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["F17, Z72.0"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.33
    add: [O99.330]
  pregnancy_with_mental_disorder:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["F01-F09, F20-F52, F54-F99"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.34
    add: [O99.34]
  pregnancy_with_nervous_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["G00-G83, G90-G99"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.35
    add: [O99.35]
  pregnancy_with_circulatory_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["I00-I09, I20-I25, I27-I79"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.41
    add: [O99.41]
  pregnancy_with_respiratory_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [J00-J99]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.51
    add: [O99.51]
  pregnancy_with_digestive_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["K00-K63, K65-K68, K80-K95"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.61
    add: [O99.61]
  pregnancy_with_liver_disorder:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [K70-K77]
    lacks: Z32.02, Z33.1, Z30, Z31, O26.61
    add: [O26.61]
  pregnancy_with_skin_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [L00-L99]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.71
    add: [O99.71]
  pregnancy_with_other_disease:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["H00-H95, M00-M99, N13, N20-N23, R82.71"]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.891
    add: [O99.891]
  pregnancy_with_bariatric_status:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [Z98.84]
    lacks: Z32.02, Z33.1, Z30, Z31, O99.84
    add: [O99.84]
  pregnancy_with_deep_thrombosis:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["I82.4, I82.6"]
    lacks: Z32.02, Z33.1, Z30, Z31, O22.3
    add: [O22.3]
  pregnancy_with_fibroid:
    section: I.C.15.a.1
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [D25]
    lacks: Z32.02, Z33.1, Z30, Z31, O34.1
    add: [O34.1]
  pregnancy_with_cancer:
    section: I.C.2.l.3
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: [C00-C96]
    lacks: Z32.02, Z33.1, Z30, Z31, O9A.1
    add: [O9A.11]
  pregnancy_with_injury:
    section: I.C.15.m
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["S00-T34, T36-T71, T75, T78"]
    lacks: Z32.02, Z33.1, Z30, Z31, O9A.2
    add: [O9A.21]
  pregnancy_with_physical_abuse:
    section: I.C.15.r
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["T74.11, T76.11"]
    lacks: Z32.02, Z33.1, Z30, Z31, O9A.3
    add: [O9A.31]
  pregnancy_with_sexual_abuse:
    section: I.C.15.r
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["T74.21, T76.21"]
    lacks: Z32.02, Z33.1, Z30, Z31, O9A.4
    add: [O9A.41]
  pregnancy_with_psychological_abuse:
    section: I.C.15.r
    reason: A condition is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["T74.31, T76.31"]
    lacks: Z32.02, Z33.1, Z30, Z31, O9A.5
    add: [O9A.51]
  pregnancy_with_embolism:
    section: I.C.15.a.1
    reason: Pulmonary embolism in pregnancy is an obstetric embolism
    when: [encounter, pregnant]
    has: [I26]
    lacks: Z32.02, Z33.1, Z30, Z31
    replace: {I26: O88.21}
  pregnancy_with_symptom:
    section: I.C.15.a.1
    reason: A symptom is presumed to affect the pregnancy
    when: [encounter, pregnant]
    has: ["R10, R51, R42, R55, R06.0, R07, R00.2"]
    lacks: Z32.02, Z33.1, Z30, Z31, O00-O08, O10-O9A
    add: [O26.89]
  name_the_obstetric_obesity:
    reason: The chapter 15 code takes another for the condition itself
    when: [encounter]
    has: [O99.21]
    lacks: E66
    add: [E66.9]
  name_the_obstetric_anemia:
    reason: The chapter 15 code takes another for the condition itself
    when: [encounter]
    has: [O99.0]
    lacks: D50-D64
    add: [D64.9]
  name_the_obstetric_syphilis:
    reason: The chapter 15 code takes another for the condition itself
    when: [encounter]
    has: [O98.1]
    lacks: A50-A53
    add: [A53.9]
  name_the_obstetric_gonorrhea:
    reason: The chapter 15 code takes another for the condition itself
    when: [encounter]
    has: [O98.2]
    lacks: A54
    add: [A54.9]
  name_the_obstetric_tuberculosis:
    reason: The chapter 15 code takes another for the condition itself
    when: [encounter]
    has: [O98.0]
    lacks: A15-A19
    add: [A15.9]

  # Childbirth and the puerperium
  in_childbirth:
    section: I.C.15.a.3
    reason: When she delivers during the admission, the code for childbirth is used
    when: [encounter]
    has: [Z37]
    replace: {O10.01: O10.02, O10.11: O10.12, O10.21: O10.22, O10.31: O10.32, O10.41: O10.42, O10.91: O10.92, "O11.1-O11.3, O11.9": O11.4, "O13.1-O13.3, O13.9": O13.4,
      O14.00-O14.03: O14.04, O14.10-O14.13: O14.14, O14.20-O14.23: O14.24, O14.90-O14.93: O14.94, "O16.1-O16.3, O16.9": O16.4, O24.01: O24.02, O24.11: O24.12,
      O24.31: O24.32, O24.410: O24.420, O24.414: O24.424, O24.415: O24.425, O24.419: O24.429, O24.81: O24.82, O24.91: O24.92, O25.1: O25.2, O26.61: O26.62,
      O98.01: O98.02, O98.11: O98.12, O98.21: O98.22, O98.31: O98.32, O98.41: O98.42, O98.51: O98.52, O98.61: O98.62, O98.71: O98.72, O98.81: O98.82, O98.91: O98.92,
      O99.01: O99.02, O99.11: O99.12, O99.41: O99.42, O99.51: O99.52, O99.61: O99.62, O99.71: O99.72, O99.210-O99.213: O99.214, O99.280-O99.283: O99.284,
      O99.310-O99.313: O99.314, O99.320-O99.323: O99.324, O99.330-O99.333: O99.334, O99.340-O99.343: O99.344, O99.350-O99.353: O99.354, O99.840-O99.843: O99.844,
      O99.810: O99.814, O99.820: O99.824, O99.891: O99.892, O9A.11: O9A.12, O9A.21: O9A.22, O60.02: O60.12, O60.03: O60.14, O60.00: O60.10}
  delivery_ends_supervision:
    section: I.C.15.b.2
    reason: Supervision codes are for the prenatal period only
    when: [encounter]
    has: [Z37]
    drop: O09, Z34, Z33.1
  perineal_tear_at_delivery:
    reason: A tear at delivery is an obstetric laceration
    when: [encounter]
    has: [Z37]
    replace: {S31.41: O70.9}
    drop: T14.8, T14.90
  perineal_tear_degree_1:
    reason: A tear at delivery is coded by its degree
    when: [encounter]
    has: ["Z37, O70"]
    lacks: O70.0
    says: [first/1st degree laceration/tear/perineal]
    add: [O70.0]
    drop: O70.9
  perineal_tear_degree_2:
    reason: A tear at delivery is coded by its degree
    when: [encounter]
    has: ["Z37, O70"]
    lacks: O70.1
    says: [second/2nd degree laceration/tear/perineal]
    add: [O70.1]
    drop: O70.9
  perineal_tear_degree_3:
    reason: A tear at delivery is coded by its degree
    when: [encounter]
    has: ["Z37, O70"]
    lacks: O70.2
    says: [third/3rd degree laceration/tear/perineal]
    add: [O70.2]
    drop: O70.9
  perineal_tear_degree_4:
    reason: A tear at delivery is coded by its degree
    when: [encounter]
    has: ["Z37, O70"]
    lacks: O70.3
    says: [fourth/4th degree laceration/tear/perineal]
    add: [O70.3]
    drop: O70.9
  puerperium_own_codes:
    section: I.C.15.o.1
    reason: In the six weeks after delivery this condition has a chapter 15 code
    when: [encounter]
    except: [male, newborn, pregnant]
    says: [postpartum, post partum, puerperal, puerperium, days/weeks/week after delivery/childbirth, days/weeks/week after giving birth,
      days/weeks/week after vaginal/cesarean delivery]
    unless: [history of postpartum, prior/previous postpartum, months/years postpartum]
    replace: {N39.0: O86.20, N30: O86.22, "N10, N12": O86.21, N71: O86.12, N61.0: O91.22, N61.1: O91.12, K64: O87.2, I26: O88.23, T81.41: O86.01, T81.42: O86.02,
      "T81.40, T81.49": O86.00, "T81.30, T81.31": O90.0, D64.9: O90.81}
  puerperium_thrombosis:
    section: I.C.15.o.1
    reason: Deep thrombosis after delivery takes O87.1 first
    when: [encounter]
    except: [male, newborn, pregnant]
    has: [I82.4]
    says: [postpartum, post partum, puerperal, puerperium, days/weeks/week after delivery/childbirth, days/weeks/week after giving birth,
      days/weeks/week after vaginal/cesarean delivery]
    unless: [history of postpartum, prior/previous postpartum, months/years postpartum]
    add: [O87.1]
  puerperium_character:
    section: I.C.15.o.1
    reason: After delivery, the code for the puerperium is used
    when: [encounter]
    lacks: Z37
    says: [postpartum, post partum, puerperal, puerperium, days/weeks/week after delivery/childbirth, days/weeks/week after giving birth,
      days/weeks/week after vaginal/cesarean delivery]
    unless: [history of postpartum, prior/previous postpartum, months/years postpartum, weeks gestation/pregnant, trimester]
    replace: {O10.019: O10.03, O10.919: O10.93, O11.9: O11.5, O13.9: O13.5, O14.00: O14.05, O14.10: O14.15, O14.20: O14.25, O14.90: O14.95, O15.9: O15.2, O16.9: O16.5,
      O24.410: O24.430, O24.414: O24.434, O24.415: O24.435, O24.419: O24.439, O23.40: O86.20}
  postpartum_depression_pair:
    reason: Postpartum depression takes a chapter 15 code first
    when: [encounter]
    has: [F53]
    unless: [months/years postpartum]
    add: [O99.345]
  mastitis_while_nursing:
    reason: Mastitis in a nursing mother is associated with lactation
    when: [encounter]
    has: ["N61, O91.12, O91.22"]
    says: [breastfeeding, breast feeding, lactating, lactation, nursing mother]
    replace: {"N61.0, O91.22": O91.23, "N61.1, O91.12": O91.13}
    drop: Z39.1
  puerperal_infection_symptoms:
    section: I.B.5
    reason: Fever and pain are part of the infection
    when: [encounter]
    has: ["O85, O86.0-O86.2, O91, O41.1"]
    drop: R50, O86.4, O75.2, R10, N64.4
  puerperal_sepsis_no_a41:
    section: I.C.15.k
    reason: Puerperal sepsis takes an organism code from B95-B96, and none from A40-A41
    has: [O85]
    replace: {A40.0: B95.0, A40.1: B95.1, A41.01: B95.61, A41.02: B95.62, A41.51: B96.20}
    drop: A40, A41
  normal_delivery:
    section: I.C.15.n.1
    reason: A vaginal delivery at term without complication is O80
    when: [encounter]
    has: [Z37.0]
    lacks: O00-O9A
    says: [vaginal delivery/birth, vaginally, nsvd, svd, normal delivery]
    add: [O80]
  normal_delivery_stands_alone:
    section: I.C.15.n.1
    reason: O80 and O82 are not used with any other chapter 15 code
    has: ["O00-O77, O85-O9A"]
    drop: O80, O82
  normal_delivery_outcome:
    section: I.C.15.n.3
    reason: The only outcome that goes with O80 is a single live birth
    when: [encounter]
    has: [O80]
    lacks: Z37, Z39
    unless: [ago, postpartum, prior, previous, history]
    add: [Z37.0]
  delivery_is_past:
    reason: A delivery before this encounter is not coded
    when: [encounter]
    has: ["O80, O82"]
    lacks: Z37
    drop: O80, O82

  # Supervision, weeks of gestation and sequence
  prenatal_visit:
    section: I.C.15.b.1
    reason: A prenatal visit without complication is coded in Z34
    when: [encounter, pregnant]
    lacks: O00-O9A, Z34, Z37, Z33.2, Z33.3
    says: [prenatal/antenatal/ob/obstetric visit/check/checkup/care/appointment, normal/uncomplicated/healthy pregnancy]
    add: [Z34.9]
    drop: Z33.1
  prenatal_first_pregnancy:
    section: I.C.15.b.1
    reason: It is her first pregnancy
    has: [Z34.9]
    says: [first pregnancy, primigravida, g1, g1p0]
    replace: {Z34.9: Z34.0}
  prenatal_later_pregnancy:
    section: I.C.15.b.1
    reason: She has been pregnant before
    has: [Z34.9]
    says: [second/third/fourth/fifth pregnancy, multigravida, g2, g3, g4, g2p0, g2p1, g3p1, g3p2, g4p2, g4p3]
    replace: {Z34.9: Z34.8}
  prenatal_visit_is_not_normal:
    section: I.C.15.b.1
    reason: Z34 is not used with a chapter 15 code
    has: [O00-O9A]
    drop: Z34, Z33.1, Z32.01
  high_risk_has_its_reason:
    reason: The reason for the high risk is coded
    when: [encounter]
    has: [O09.0-O09.8]
    drop: O09.9
  obstetric_complication_is_named:
    reason: The complication is named
    has: ["O00-O25, O26.0-O26.8, O28-O74, O85-O89, O98-O9A"]
    drop: O26.9, O75.9
  postpartum_visit_is_not_routine:
    reason: Routine postpartum care is for a mother without complications
    when: [encounter]
    has: [O85-O92]
    drop: Z39.2
  weeks_of_gestation:
    section: I.C.21.c.11
    reason: The weeks of gestation are added, except with an abortive outcome or after delivery
    when: [encounter, pregnant]
    has: ["O09-O9A, Z34, Z36"]
    lacks: O00-O08, Z33.2, Z39
    add_scale: gestation_weeks
  weeks_at_delivery:
    section: I.C.21.c.11
    reason: The weeks of gestation are added to a delivery
    when: [encounter]
    has: [Z37]
    lacks: Z3A, O00-O08
    add_scale: delivery_weeks
  preterm_delivery_trimester:
    reason: Labor and delivery were in the third trimester
    has: [O60.10, Z3A.28-Z3A.36]
    replace: {O60.10: O60.14}
  chapter_15_first:
    section: I.C.15.a.1
    reason: Chapter 15 codes come before those of other chapters
    when: [encounter]
    first: O00-O9A
  obstetric_status_order:
    reason: The weeks of gestation and the outcome follow the diagnoses
    has: ["Z3A, Z37"]
    order: ["O00-O9A, Z34, Z36", "A00-N99, Q00-T88, Z21", Z37, Z3A]
  superimposed_preeclampsia_order:
    reason: O11 comes before the type of hypertension
    has: [O11]
    order: [O11, O10]
  ask_hypertension_in_pregnancy:
    reason: Hypertension in pregnancy is coded by its onset
    has: [O16]
    ask: Is the hypertension pre-existing or gestational, and is there preeclampsia?
  ask_gestational_diabetes_control:
    section: I.C.15.i
    reason: Gestational diabetes is coded by its control
    has: ["O24.419, O24.429, O24.439"]
    ask: Is the gestational diabetes controlled by diet, an oral drug or insulin?
  ask_weeks_of_gestation:
    reason: Most chapter 15 codes need the trimester
    when: [encounter, pregnant]
    has: ["O09-O77, O98-O9A"]
    lacks: Z3A, O00-O08
    ask: How many completed weeks of gestation?

  # Newborns
  newborn_own_codes:
    section: I.C.16.a.5
    reason: A condition of the first 28 days is presumed perinatal
    when: [encounter, newborn]
    lacks: O00-O9A, Z37, Z39
    replace: {"R17, E80.6": P59.9, E16.2: P70.4, A40.1: P36.0, A41.51: P36.4, A41.0: P36.2, A41.9: P36.9, R06.03: P22.9, J80: P22.0, R06.82: P22.1, R06.81: P28.40,
      J96: P28.5, R23.0: P28.2, J93: P25.1, R00.1: P29.12, R00.0: P29.11, R56.9: P90, R50.9: P81.9, "T68, R68.0": P80.9, E86.0: P74.1, E83.51: P71.1, E87.0: P74.21,
      E87.1: P74.22, E87.5: P74.31, E87.6: P74.32, D69.6: P61.0, D75.1: P61.1, D64.9: P61.4, R63.3: P92.9, R62.51: P92.6, R11.10: P92.09, R11.14: P92.01, K21.9: P78.83,
      K55.3: P77.9, N39.0: P39.3, "B37.0, B37.2": P37.5, "H10.0, H10.3, H10.9": P39.1, N43.3: P83.5, "R09.02, R09.01": P84, I27.2: P29.30, L53.0: P83.1, G93.1: P91.60,
      I61.5: P52.3, "F11.23, F11.93": P96.1}
  newborn_sepsis_organism:
    section: I.C.16.f
    reason: The newborn sepsis code names the organism
    has: [P36.9]
    says: [group b strep/streptococcus/streptococcal, gbs]
    unless: [gbs negative]
    same_sentence: true
    replace: {P36.9: P36.0}
  newborn_sepsis_no_organism_code:
    section: I.C.16.f
    reason: P36 already names the organism
    has: [P36.0-P36.5]
    drop: B95, B96, P36.9
  newborn_breathing_explained:
    section: I.B.5
    reason: These are signs of the lung disease
    when: [encounter]
    has: ["P22.0, P22.1, P23, P24"]
    drop: P22.9
  newborn_hemolytic_jaundice:
    section: I.B.5
    reason: Hemolytic disease of the newborn includes its jaundice
    when: [encounter]
    has: ["P55, P58, P59.0, P59.3"]
    drop: P59.9
  newborn_abo:
    reason: Blood group incompatibility in a newborn is hemolytic disease
    when: [encounter, newborn]
    lacks: O00-O9A, Z37, Z39
    says: [abo incompatibility/isoimmunization]
    add: [P55.1]
    drop: T80.3, P59.9
  newborn_preterm_jaundice:
    reason: Jaundice of a preterm newborn has its own code
    when: [encounter, newborn]
    has: [P59.9]
    says: [jaundice of prematurity, due to prematurity, associated with prematurity/preterm]
    replace: {P59.9: P59.0}
  newborn_of_gestational_diabetic:
    reason: The syndrome includes the infant's hypoglycemia
    when: [encounter, newborn]
    has: ["P70.4, P70.1, P08.0, P08.1"]
    lacks: Z37
    says: [mother with gestational diabetes, maternal gestational diabetes, gestational diabetic mother]
    add: [P70.0]
    drop: P70.4, P70.1, P08.0, P08.1, Z83.3
  newborn_preterm_stated:
    section: I.C.16.d
    reason: Prematurity is coded when it is documented
    when: [encounter, newborn]
    lacks: O00-O9A, Z37, Z39, P07.2, P07.3
    says: [preterm/premature male/female/boy/girl/twin/liveborn/infant/newborn]
    add: [P07.30]
  newborn_weeks:
    section: I.C.16.d
    reason: Prematurity is coded by the completed weeks of gestation
    when: [encounter]
    has: ["P07.20, P07.30"]
    add_scale: preterm_weeks
  newborn_weeks_known:
    section: I.C.16.d
    reason: The weeks of gestation are known
    has: ["P07.21-P07.26, P07.31-P07.39"]
    drop: P07.20, P07.30
  newborn_weight:
    section: I.C.16.d
    reason: Prematurity and low birth weight are coded by the recorded weight
    when: [encounter]
    has: [P07]
    lacks: P05
    add_scale: birth_weight
  newborn_weight_known:
    section: I.C.16.d
    reason: The birth weight is known
    has: ["P07.01-P07.03, P07.14-P07.18"]
    drop: P07.00, P07.10
  newborn_weight_before_weeks:
    section: I.C.16.d
    reason: The birth weight comes before the gestational age
    has: [P07]
    order: ["P07.0, P07.1", "P07.2, P07.3"]
  newborn_sepsis_ruled_out:
    section: I.C.16.b.1
    reason: The sepsis was only suspected
    when: [encounter, newborn]
    has: [P36.9]
    says: [sepsis ruled out, sepsis was/is ruled out]
    add: [Z05.1]
    drop: P36.9
  newborn_infection_ruled_out:
    section: I.C.16.b.1
    reason: A suspected condition that is ruled out in a well newborn is coded in Z05
    when: [encounter, newborn]
    lacks: O00-O9A, Z37, Z39, P35-P39, P22, P81, P92
    says: [observed, observation, evaluated, evaluation]
    denies: [sepsis, infection]
    add: [Z05.1]
  birth_comes_first:
    section: I.C.16.a.2
    reason: Z38 is the principal diagnosis of the birth admission
    when: [encounter]
    first: Z38
  no_newborn_codes_before_delivery:
    section: I.C.16.a.1
    reason: Chapter 16 is never used on the mother's record
    when: [encounter, pregnant]
    except: newborn
    has: [O00-O9A, Z3A]
    drop: P00-P96
