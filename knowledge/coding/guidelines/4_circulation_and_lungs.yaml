format: 1
# Chapters 9 and 10: the circulatory and respiratory systems.
scales:
  stroke_scale:
    before: [nihss, nih stroke scale, national institutes of health stroke scale]
    codes: {0: R29.700, 1: R29.701, 2: R29.702, 3: R29.703, 4: R29.704, 5: R29.705, 6: R29.706, 7: R29.707, 8: R29.708, 9: R29.709, 10: R29.710,
      11: R29.711, 12: R29.712, 13: R29.713, 14: R29.714, 15: R29.715, 16: R29.716, 17: R29.717, 18: R29.718, 19: R29.719, 20: R29.720, 21: R29.721,
      22: R29.722, 23: R29.723, 24: R29.724, 25: R29.725, 26: R29.726, 27: R29.727, 28: R29.728, 29: R29.729, 30: R29.730, 31: R29.731, 32: R29.732,
      33: R29.733, 34: R29.734, 35: R29.735, 36: R29.736, 37: R29.737, 38: R29.738, 39: R29.739, 40: R29.740, 41: R29.741, 42: R29.742, 43: '-'}
guidelines:
  # Hypertension
  hypertension_with_renal_artery_stenosis:
    section: I.C.9.a.6
    reason: Hypertension that a narrowed renal artery causes is renovascular
    has: I10
    says: [due/secondary to renal artery stenosis, due/secondary to left/right/bilateral renal artery stenosis,
      due/secondary to fibromuscular dysplasia, renovascular]
    same_sentence: true
    when: encounter
    replace: {I10: I15.0}
  hypertension_with_endocrine_cause:
    section: I.C.9.a.6
    reason: Hypertension that an endocrine disorder causes is secondary
    has: [I10, "E05, E21, E22.0, E24, E26, D35.0, C74"]
    says: [hypertension/htn due/secondary to, hypertension/htn caused by, hypertension/htn from, hypertension/htn is due/secondary to]
    same_sentence: true
    when: encounter
    replace: {I10: I15.2}
  hypertension_with_kidney_cause:
    section: I.C.9.a.6
    reason: Hypertension that a kidney disorder causes is secondary
    has: [I10, "N00-N08, N11, N13, Q61"]
    says: [hypertension/htn due/secondary to, hypertension/htn caused by]
    same_sentence: true
    when: encounter
    replace: {I10: I15.1}
  secondary_hypertension_endocrine:
    section: I.C.9.a.6
    reason: The secondary hypertension has an endocrine cause
    has: [I15.9, "E05, E21, E22.0, E24, E26, D35.0, C74"]
    same_sentence: true
    when: encounter
    replace: {I15.9: I15.2}
  secondary_hypertension_renovascular:
    section: I.C.9.a.6
    reason: The secondary hypertension has a cause in the renal artery
    has: [I15.9, "I70.1, I77.3"]
    same_sentence: true
    when: encounter
    replace: {I15.9: I15.0}
  secondary_hypertension_not_essential:
    section: I.C.9.a.6
    reason: The hypertension is secondary
    has: I15
    when: encounter
    drop: I10
  renal_artery_stenosis_as_cause:
    section: I.C.9.a.6
    reason: The cause of secondary hypertension is coded too
    has: I15.0
    lacks: [I70.1, I77.3, Q27.1]
    says: [renal artery stenosis]
    when: encounter
    add: I70.1
  white_coat_hypertension:
    section: I.C.9.a.7
    reason: Transient hypertension is a raised reading, unless hypertension is established
    has: I10
    says: [white coat hypertension/htn/syndrome, transient hypertension/htn]
    unless: [essential/chronic/known/established hypertension/htn]
    when: encounter
    replace: {I10: R03.0}
  resistant_hypertension_base:
    section: I.C.9.a.12
    reason: The kind of hypertension is coded before its resistance
    has: I1A.0
    lacks: I10-I15
    when: encounter
    add: I10
  hypertensive_crisis_base:
    section: I.C.9.a.10
    reason: The hypertensive disease is coded with a crisis
    has: I16
    lacks: I10-I15
    says: [known/essential/chronic/longstanding hypertension/htn, history/hx of hypertension/htn]
    when: encounter
    add: I10
  hypertensive_heart_failure_kind:
    section: I.C.9.a.1
    reason: The heart failure is coded too
    has: "I11.0, I13.0, I13.2, I09.81"
    lacks: I50
    when: encounter
    add: I50
  hypertensive_end_stage_kidney:
    section: I.C.9.a.2
    reason: The stage of the kidney disease is coded too
    has: "I12, I13"
    lacks: N18.6
    says: [esrd, eskd, end stage renal/kidney]
    when: encounter
    add: N18.6
  hypertensive_kidney_stage:
    section: I.C.9.a.2
    reason: The stage of the kidney disease is coded too
    has: "I12, I13"
    lacks: N18
    when: encounter
    add: N18
  hypertensive_heart_disease:
    section: I.C.9.a.1
    reason: Hypertension is presumed to cause heart disease
    has: [I10, "I50, I51.4-I51.7, I51.89, I51.9"]
    unless: [not due/related/secondary to hypertension/htn, not caused by hypertension/htn, unrelated to hypertension/htn,
      unrelated to his/her/the hypertension/htn, not due/related to his/her/the hypertension/htn, nonhypertensive, non hypertensive, not hypertensive]
    when: encounter
    replace: {I10: I11.9}
  hypertensive_kidney_disease:
    section: I.C.9.a.2
    reason: Hypertension is presumed to cause chronic kidney disease
    has: [I10, "N18, N26"]
    unless: [not due/related/secondary to hypertension/htn, not caused by hypertension/htn, unrelated to hypertension/htn,
      unrelated to his/her/the hypertension/htn, not due/related to his/her/the hypertension/htn, nonhypertensive, non hypertensive, not hypertensive]
    when: encounter
    replace: {I10: I12.9}
  hypertensive_heart_then_kidney:
    section: I.C.9.a.3
    reason: Hypertension with both heart and chronic kidney disease has one code
    has: [I11, N18]
    unless: [not due/related/secondary to hypertension/htn, not caused by hypertension/htn, unrelated to hypertension/htn,
      unrelated to his/her/the hypertension/htn, not due/related to his/her/the hypertension/htn, nonhypertensive, non hypertensive, not hypertensive]
    when: encounter
    replace: {"I11, I12": I13.10}
  hypertensive_kidney_then_heart:
    section: I.C.9.a.3
    reason: Hypertension with both heart and chronic kidney disease has one code
    has: [I12, "I11, I50, I51.4-I51.7, I51.89, I51.9"]
    unless: [not due/related/secondary to hypertension/htn, not caused by hypertension/htn, unrelated to hypertension/htn,
      unrelated to his/her/the hypertension/htn, not due/related to his/her/the hypertension/htn, nonhypertensive, non hypertensive, not hypertensive]
    when: encounter
    replace: {"I11, I12": I13.10}
  hypertensive_heart_with_failure:
    section: I.C.9.a.1
    reason: Hypertension is presumed to cause heart failure
    has: [I11, I50]
    unless: [not due/related/secondary to hypertension/htn, not caused by hypertension/htn, unrelated to hypertension/htn,
      unrelated to his/her/the hypertension/htn, not due/related to his/her/the hypertension/htn, nonhypertensive, non hypertensive, not hypertensive]
    when: encounter
    replace: {I11.9: I11.0}
  hypertensive_kidney_stage_5:
    section: I.C.9.a.2
    reason: The kidney disease is at stage 5 or its end stage
    has: [I12, "N18.5, N18.6"]
    when: encounter
    replace: {I12.9: I12.0}
  hypertensive_heart_kidney_stage_5:
    section: I.C.9.a.3
    reason: The kidney disease is at stage 5 or its end stage
    has: [I13, "N18.5, N18.6"]
    when: encounter
    replace: {I13.10: I13.11, I13.0: I13.2}
  hypertensive_heart_kidney_with_failure:
    section: I.C.9.a.3
    reason: Hypertension is presumed to cause heart failure and chronic kidney disease
    has: [I13, I50]
    when: encounter
    replace: {I13.10: I13.0, I13.11: I13.2}
  hypertensive_heart_kidney_one_code:
    section: I.C.9.a.3
    reason: I13 includes hypertensive heart disease and hypertensive kidney disease
    has: I13
    when: encounter
    drop: [I10, I11, I12]
  hypertensive_heart_kidney_fullest:
    section: I.C.9.a.3
    reason: I13.2 includes it
    has: I13.2
    when: encounter
    drop: [I13.0, I13.1]
  hypertensive_disease_one_code:
    section: I.C.9.a
    reason: The combination code includes the hypertension
    has: "I11, I12"
    when: encounter
    drop: I10
  hypertensive_heart_enlargement:
    section: I.C.9.a.1
    reason: Hypertensive heart disease includes enlargement and degeneration of the heart
    has: "I11, I13"
    when: encounter
    drop: [I51.5, I51.7]
  hypertensive_disease_order:
    section: I.C.9.a
    reason: The hypertensive disease precedes the heart failure and the kidney disease
    has: I11-I13
    when: encounter
    order: [I11-I13, I50, N18]
  hypertensive_crisis_order:
    section: I.C.9.a.10
    reason: A crisis is usually the reason for the encounter
    has: I16
    when: encounter
    order: [I16, I10-I15]
  resistant_hypertension_order:
    section: I.C.9.a.12
    reason: The kind of hypertension is coded before its resistance
    has: I1A.0
    when: encounter
    order: [I10-I15, I1A.0]
  hypertensive_cerebrovascular_order:
    section: I.C.9.a.4
    reason: Cerebrovascular disease is coded before the hypertension
    has: "I60-I63, I67.4"
    when: encounter
    order: ["I60-I63, I67.4", I10-I15]
  hypertensive_retinopathy_base:
    section: I.C.9.a.5
    reason: Hypertensive retinopathy is coded with the hypertension
    has: H35.03
    lacks: [I10-I15, O10-O16]
    when: encounter
    add: I10
  hypertensive_crisis_kind:
    reason: A hypertensive crisis is an urgency or an emergency
    has: I16.9
    when: encounter
    ask: Is the hypertensive crisis an urgency, or an emergency with acute organ damage?

  # Heart failure
  heart_failure_combined:
    reason: Systolic with diastolic heart failure has one code
    has: [I50.2, I50.3]
    when: encounter
    replace: {"I50.20, I50.30": I50.40, "I50.21, I50.31": I50.41, "I50.22, I50.32": I50.42, "I50.23, I50.33": I50.43}
  heart_failure_with_systolic_dysfunction:
    reason: The note gives the heart failure as systolic
    has: I50.9
    says: [reduced ejection fraction, reduced ef/lvef, systolic type, failure due to systolic dysfunction]
    same_sentence: true
    when: encounter
    replace: {I50.9: I50.2}
  heart_failure_with_diastolic_dysfunction:
    reason: The note gives the heart failure as diastolic
    has: I50.9
    says: [preserved ejection fraction, preserved ef/lvef, diastolic type, failure due to diastolic dysfunction]
    same_sentence: true
    when: encounter
    replace: {I50.9: I50.3}
  heart_failure_exacerbated:
    reason: Decompensation or exacerbation is an acute phase of chronic heart failure
    has: "I50.2-I50.4, I50.81"
    says: [decompensated, decompensation, exacerbation, exacerbated, acute on chronic, adhf]
    unless: [copd/asthma exacerbation, exacerbation of copd/asthma, decompensated cirrhosis]
    same_sentence: true
    replace: {"I50.20, I50.22": I50.23, "I50.30, I50.32": I50.33, "I50.40, I50.42": I50.43, "I50.810, I50.812": I50.813}
  systolic_heart_failure_acute_on_chronic:
    section: I.B.8
    reason: Acute on chronic heart failure has one code
    has: [I50.21, "I50.22, I50.23"]
    when: encounter
    replace: {"I50.21, I50.22": I50.23}
  diastolic_heart_failure_acute_on_chronic:
    section: I.B.8
    reason: Acute on chronic heart failure has one code
    has: [I50.31, "I50.32, I50.33"]
    when: encounter
    replace: {"I50.31, I50.32": I50.33}
  combined_heart_failure_acute_on_chronic:
    section: I.B.8
    reason: Acute on chronic heart failure has one code
    has: [I50.41, "I50.42, I50.43"]
    when: encounter
    replace: {"I50.41, I50.42": I50.43}
  heart_failure_typed:
    reason: The type of heart failure is known
    has: I50.1-I50.8
    when: encounter
    drop: I50.9
  heart_failure_signs:
    section: I.B.5
    reason: It is part of heart failure
    has: I50
    when: encounter
    drop: [R06.0, R60, J81, R63.5, R09.89, R53.83, E87.70, R05]
  heart_failure_effusion:
    section: I.B.5
    reason: A pleural effusion is part of heart failure, unless it is evaluated or treated
    has: [I50, J90]
    unless: [thoracentesis, drained, chest tube, tapped, pigtail, parapneumonic, exudative]
    when: encounter
    drop: J90
  heart_failure_drained_effusion:
    reason: A treated effusion of heart failure is a manifestation
    has: [J90, I50]
    says: [effusion/effusions due/secondary to, effusion/effusions from]
    same_sentence: true
    when: encounter
    replace: {J90: J91.8}
  heart_failure_type:
    reason: Heart failure is coded by type and acuity
    has: I50.9
    when: encounter
    ask: Is the heart failure systolic, diastolic or both, and is it acute, chronic or acute on chronic?
  heart_failure_acuity:
    reason: Heart failure is coded by acuity
    has: "I50.20, I50.30, I50.40, I50.810"
    when: encounter
    ask: Is the heart failure acute, chronic or acute on chronic?
  heart_dysfunction_explained:
    reason: A more exact heart disease is coded
    has: "I50, I42, I25.5"
    when: encounter
    drop: I51.9

  # Coronary disease and angina
  coronary_disease_of_transplant:
    reason: The diseased arteries are those of a transplanted heart
    has: I25.10
    says: [of/in transplanted heart, of/in the/his/her transplanted heart]
    same_sentence: true
    when: encounter
    replace: {I25.10: I25.811}
  coronary_disease_of_graft:
    reason: The disease is in a bypass graft
    has: I25.10
    says: [of/in bypass/vein graft/grafts, of/in the/a/his/her bypass/vein graft/grafts, of/in autologous/saphenous vein,
      of/in the/a/an/his/her autologous/saphenous vein, of/in the svg]
    unless: [native]
    same_sentence: true
    when: encounter
    replace: {I25.10: I25.810}
  coronary_disease_with_unstable_angina:
    section: I.C.9.b
    reason: Coronary atherosclerosis is presumed to cause angina
    has: [I20.0, "I25.1, I25.7, I25.81"]
    unless: [angina due/secondary to anemia/aortic/severe, not due to cad/atherosclerosis]
    when: encounter
    replace: {"I25.10, I25.119": I25.110, "I25.810, I25.709": I25.700, I25.811: I25.750, I25.812: I25.760}
  coronary_disease_with_vasospastic_angina:
    section: I.C.9.b
    reason: Coronary atherosclerosis is presumed to cause angina
    has: [I20.1, "I25.1, I25.7, I25.81"]
    unless: [angina due/secondary to anemia/aortic/severe, not due to cad/atherosclerosis]
    when: encounter
    replace: {"I25.10, I25.119": I25.111, "I25.810, I25.709": I25.701, I25.811: I25.751, I25.812: I25.761}
  coronary_disease_with_refractory_angina:
    section: I.C.9.b
    reason: Coronary atherosclerosis is presumed to cause angina
    has: [I20.2, "I25.1, I25.7, I25.81"]
    unless: [angina due/secondary to anemia/aortic/severe, not due to cad/atherosclerosis]
    when: encounter
    replace: {"I25.10, I25.119": I25.112, "I25.810, I25.709": I25.702, I25.811: I25.752, I25.812: I25.762}
  coronary_disease_with_stable_angina:
    section: I.C.9.b
    reason: Coronary atherosclerosis is presumed to cause angina
    has: [I20.8, "I25.1, I25.7, I25.81"]
    unless: [angina due/secondary to anemia/aortic/severe, not due to cad/atherosclerosis]
    when: encounter
    replace: {"I25.10, I25.119": I25.118, "I25.810, I25.709": I25.708, I25.811: I25.758, I25.812: I25.768}
  coronary_disease_with_unspecified_angina:
    section: I.C.9.b
    reason: Coronary atherosclerosis is presumed to cause angina
    has: [I20.9, "I25.1, I25.7, I25.81"]
    unless: [angina due/secondary to anemia/aortic/severe, not due to cad/atherosclerosis]
    when: encounter
    replace: {"I25.10, I25.119": I25.119, "I25.810, I25.709": I25.709, I25.811: I25.759, I25.812: I25.769}
  coronary_vein_graft_with_angina:
    section: I.C.9.b
    reason: The diseased graft is of the patient's own vein
    has: I25.70
    says: [vein graft/grafts, autologous/saphenous vein, svg]
    when: encounter
    replace: {I25.700: I25.710, I25.701: I25.711, I25.702: I25.712, I25.708: I25.718, I25.709: I25.719}
  angina_in_combination:
    section: I.C.9.b
    reason: The combination code includes the angina
    has: "I25.11, I25.7"
    when: encounter
    drop: I20
  coronary_disease_with_angina_only:
    section: I.C.9.b
    reason: The code with angina includes it
    has: I25.11
    when: encounter
    drop: I25.10
  coronary_disease_angina_kind:
    section: I.C.9.b
    reason: The kind of angina is known
    has: I25.110-I25.118
    when: encounter
    drop: I25.119
  ischemic_heart_disease_explained:
    reason: A more exact ischemic heart disease is coded
    has: "I21, I22, I25.1, I25.7"
    when: encounter
    drop: I25.9
  coronary_disease_before_lesion:
    reason: The atherosclerosis is coded before the kind of lesion
    has: I25.82-I25.84
    lacks: [I25.1, I25.7, I25.81]
    when: encounter
    add: I25.10

  # Myocardial infarction
  infarction_long_ago:
    section: I.C.9.e.1
    reason: An infarction more than four weeks old is an old one
    has: I21
    says: [year/years/yrs/months ago, last year,
      in 2000/2001/2002/2003/2004/2005/2006/2007/2008/2009/2010/2011/2012/2013/2014/2015/2016/2017/2018/2019/2020/2021/2022/2023/2024,
      five/six/seven/eight/ten/5/6/7/8/10/12 weeks ago]
    unless: [acute, now, today, new]
    same_sentence: true
    when: [encounter, outpatient]
    replace: {I21: I25.2}
  subsequent_anterior_infarction:
    section: I.C.9.e.4
    reason: A new infarction within four weeks of another is a subsequent one
    has: [I21.0, "I21.1, I21.2, I21.3, I21.4, I21.9, I25.2"]
    says: [new/second/subsequent/another anterior/anteroseptal/anterolateral, new/second/subsequent/another acute anterior/anteroseptal/anterolateral,
      admitted/readmitted/returns/presents/now/today with/for anterior/anteroseptal/anterolateral,
      admitted/readmitted/returns/presents/now/today with/for a/an/acute anterior/anteroseptal/anterolateral,
      admitted/readmitted/returns/presents/now/today with/for an acute anterior/anteroseptal/anterolateral]
    and_says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days, subsequent, hospital day, same admission]
    when: encounter
    replace: {I21.0: I22.0}
  subsequent_inferior_infarction:
    section: I.C.9.e.4
    reason: A new infarction within four weeks of another is a subsequent one
    has: [I21.1, "I21.0, I21.2, I21.3, I21.4, I21.9, I25.2"]
    says: [new/second/subsequent/another inferior/inferolateral/inferoposterior,
      new/second/subsequent/another acute inferior/inferolateral/inferoposterior,
      admitted/readmitted/returns/presents/now/today with/for inferior/inferolateral/inferoposterior,
      admitted/readmitted/returns/presents/now/today with/for a/an/acute inferior/inferolateral/inferoposterior,
      admitted/readmitted/returns/presents/now/today with/for an acute inferior/inferolateral/inferoposterior]
    and_says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days, subsequent, hospital day, same admission]
    when: encounter
    replace: {I21.1: I22.1}
  subsequent_lateral_infarction:
    section: I.C.9.e.4
    reason: A new infarction within four weeks of another is a subsequent one
    has: [I21.2, "I21.0, I21.1, I21.3, I21.4, I21.9, I25.2"]
    says: [new/second/subsequent/another lateral/posterior/posterolateral/septal,
      new/second/subsequent/another acute lateral/posterior/posterolateral/septal,
      admitted/readmitted/returns/presents/now/today with/for lateral/posterior/posterolateral/septal,
      admitted/readmitted/returns/presents/now/today with/for a/an/acute lateral/posterior/posterolateral/septal,
      admitted/readmitted/returns/presents/now/today with/for an acute lateral/posterior/posterolateral/septal]
    and_says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days, subsequent, hospital day, same admission]
    when: encounter
    replace: {I21.2: I22.8}
  subsequent_non_st_infarction:
    section: I.C.9.e.4
    reason: A new infarction within four weeks of another is a subsequent one
    has: [I21.4, "I21.0, I21.1, I21.2, I21.3, I21.9, I25.2"]
    says: [new/second/subsequent/another nstemi/non, new/second/subsequent/another acute nstemi/non,
      admitted/readmitted/returns/presents/now/today with/for nstemi/non,
      admitted/readmitted/returns/presents/now/today with/for a/an/acute nstemi/non,
      admitted/readmitted/returns/presents/now/today with/for an acute nstemi/non]
    and_says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days, subsequent, hospital day, same admission]
    when: encounter
    replace: {I21.4: I22.2}
  recent_anterior_infarction:
    section: I.C.9.e.1
    reason: An infarction is acute for four weeks
    has: I25.2
    says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days]
    and_says: [anterior/anteroseptal/anterolateral]
    unless: [old, remote, year/years/months ago]
    same_sentence: true
    when: encounter
    replace: {I25.2: I21.09}
  recent_inferior_infarction:
    section: I.C.9.e.1
    reason: An infarction is acute for four weeks
    has: I25.2
    says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days]
    and_says: [inferior/inferolateral]
    unless: [old, remote, year/years/months ago]
    same_sentence: true
    when: encounter
    replace: {I25.2: I21.19}
  recent_non_st_infarction:
    section: I.C.9.e.1
    reason: An infarction is acute for four weeks
    has: I25.2
    says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days]
    and_says: [nstemi]
    unless: [old, remote, year/years/months ago]
    same_sentence: true
    when: encounter
    replace: {I25.2: I21.4}
  infarction_within_four_weeks:
    section: I.C.9.e.1
    reason: An infarction is acute for four weeks
    has: I25.2
    says: [day/days ago/earlier/prior/after, a/one/1 week ago/earlier/prior, two/three/four/2/3/4 weeks ago/earlier/prior/after, last week,
      within 4/four weeks, within 28 days]
    unless: [old, remote, year/years/months ago]
    same_sentence: true
    when: encounter
    replace: {I25.2: I21.9}
  subsequent_infarction_with_first:
    section: I.C.9.e.4
    reason: A subsequent infarction is always coded with the first
    has: I22
    lacks: I21
    when: encounter
    add: I21.9
  subsequent_infarction_order:
    section: I.C.9.e.4
    reason: The new infarction is the reason for the admission
    has: I22
    unless: [hospital day, same admission, during the/this stay/admission]
    when: encounter
    order: [I22, I21]
  type_2_infarction:
    section: I.C.9.e.5
    reason: An infarction from demand ischemia is of type 2, even if called STEMI or NSTEMI
    has: I21
    says: [type 2/ii mi/nstemi/stemi/myocardial, nstemi/mi/infarction type 2/ii, t2mi, demand ischemia, supply demand mismatch/imbalance,
      ischemic imbalance]
    when: encounter
    replace: {"I21.0-I21.4, I21.9": I21.A1}
  type_2_infarction_includes_demand:
    section: I.C.9.e.5
    reason: Demand ischemia is part of a type 2 infarction
    has: I21.A1
    when: encounter
    drop: I24.89
  type_2_infarction_cause:
    section: I.C.9.e.5
    reason: The cause of a type 2 infarction is coded first
    has: I21.A1
    says: [due/secondary to, caused by, from]
    same_sentence: true
    when: encounter
    order: ["D50-D64, I16, I47, I48, J44, J96, K92.2, R57", I21.A1]
  nstemi_becomes_stemi:
    section: I.C.9.e.1
    reason: An NSTEMI that evolves to a STEMI is coded as a STEMI, as is a STEMI that thrombolysis converts
    has: [I21.4, I21.0-I21.3]
    says: [evolved, evolving, evolves, progressed, converted, converts]
    when: encounter
    drop: I21.4
  infarction_site_known:
    section: I.C.9.e.1
    reason: The site of the infarction is known
    has: I21.0-I21.2
    lacks: I22
    when: encounter
    drop: [I21.3, I21.9]
  infarction_type_known:
    section: I.C.9.e.1
    reason: The type of the infarction is known
    has: "I21.3, I21.4, I21.A, I21.B"
    lacks: I22
    when: encounter
    drop: I21.9
  anterior_infarction_artery:
    reason: The artery of the infarction is named
    has: "I21.09, I21.3"
    says: [lad, left anterior descending]
    and_says: [culprit, occlusion, occluded, involving, thrombosis, thrombus, due to]
    unless: [prior, previous, old]
    when: encounter
    replace: {"I21.09, I21.3": I21.02}
  inferior_infarction_artery:
    reason: The artery of the infarction is named
    has: "I21.19, I21.3"
    says: [rca, right coronary]
    and_says: [culprit, occlusion, occluded, involving, thrombosis, thrombus, due to]
    unless: [prior, previous, old]
    when: encounter
    replace: {"I21.19, I21.3": I21.11}
  infarction_includes_angina:
    section: I.C.9.b
    reason: Angina that leads to an infarction is not coded
    has: "I21, I22"
    when: encounter
    replace: {I25.11: I25.10}
    drop: [I20, I24.9, I24.0, I5A]
  coronary_disease_beside_infarction:
    reason: Coronary disease is coded beside the infarction
    when: encounter
    has: ["I21, I22"]
    lacks: "I25.1, I25.7, I25.81"
    says: [coronary artery disease]
    add: [I25.10]
  infarction_before_coronary_disease:
    section: I.C.9.b
    reason: An infarction is coded before the coronary disease
    has: "I21, I22"
    when: encounter
    order: ["I21, I22", I25]
  infarction_signs:
    section: I.B.5
    reason: It is part of an infarction
    has: "I21, I22"
    when: encounter
    drop: [R07, R61, R06.0, R11, R79.89, R94.31, R74.8, M79.60, R68.84]
  angina_signs:
    section: I.B.5
    reason: It is part of angina
    has: "I20, I24, I25.11, I25.7"
    when: encounter
    drop: [R07, R61, R06.0]
  myocardial_injury_troponin:
    section: I.B.5
    reason: A raised troponin is part of myocardial injury
    has: "I5A, I24.89, I40, I51.4, I51.81"
    when: encounter
    drop: [R79.89, R07]
  unstable_angina_is_the_syndrome:
    reason: Unstable angina is the acute coronary syndrome
    has: "I20.0, I25.110"
    when: encounter
    drop: I24.9
  infarction_kind:
    reason: An infarction is coded by type and site
    has: I21.9
    when: encounter
    ask: Is the infarction a STEMI, an NSTEMI or of type 2, and which wall or artery does it involve?
  coronary_syndrome_kind:
    reason: An acute coronary syndrome has several codes
    has: I24.9
    when: encounter
    ask: Is the acute coronary syndrome unstable angina, an NSTEMI or a STEMI?

  # Valves, rhythm, heart muscle and pericardium
  three_valves:
    reason: Disease of several valves is presumed rheumatic, unless another cause is given
    has: ["I05, I34.0, I34.2", "I06, I35.0-I35.2", I07]
    unless: [nonrheumatic, non rheumatic, degenerative, calcific, functional, congenital, bicuspid, endocarditis, myxomatous, ischemic]
    when: encounter
    replace: {"I05, I34.0, I34.2, I06, I35.0-I35.2, I07": I08.3}
  mitral_and_aortic_valves:
    reason: Disease of several valves is presumed rheumatic, unless another cause is given
    has: ["I05, I34.0, I34.2", "I06, I35.0-I35.2"]
    unless: [nonrheumatic, non rheumatic, degenerative, calcific, functional, congenital, bicuspid, endocarditis, myxomatous, ischemic]
    when: encounter
    replace: {"I05, I34.0, I34.2, I06, I35.0-I35.2": I08.0}
  mitral_and_tricuspid_valves:
    reason: Disease of several valves is presumed rheumatic, unless another cause is given
    has: ["I05, I34.0, I34.2", I07]
    unless: [nonrheumatic, non rheumatic, degenerative, calcific, functional, congenital, bicuspid, endocarditis, myxomatous, ischemic]
    when: encounter
    replace: {"I05, I34.0, I34.2, I07": I08.1}
  aortic_and_tricuspid_valves:
    reason: Disease of several valves is presumed rheumatic, unless another cause is given
    has: ["I06, I35.0-I35.2", I07]
    unless: [nonrheumatic, non rheumatic, degenerative, calcific, functional, congenital, bicuspid, endocarditis, myxomatous, ischemic]
    when: encounter
    replace: {"I06, I35.0-I35.2, I07": I08.2}
  aortic_stenosis_with_insufficiency:
    reason: Aortic stenosis with insufficiency has one code
    has: [I35.0, I35.1]
    when: encounter
    replace: {"I35.0, I35.1": I35.2}
  mitral_stenosis_with_insufficiency:
    reason: Mitral stenosis with insufficiency has one code
    has: [I05.0, "I05.1, I34.0"]
    when: encounter
    replace: {"I05.0, I05.1, I34.0": I05.2}
  syncope_from_arrhythmia:
    section: I.B.5
    reason: The faint is a symptom of the arrhythmia
    has: [R55, "I44.1, I44.2, I45.9, I47.2, I49.5"]
    says: [due/secondary to, caused by, from]
    same_sentence: true
    when: encounter
    drop: R55
  viral_pericarditis:
    reason: The organism is coded too
    has: "I30.1, I40.0"
    lacks: [B00-B34, B97, U07.1, J09-J11]
    says: [viral pericarditis/myocarditis]
    when: encounter
    add: B97.89
  arrhythmia_named:
    reason: The arrhythmia is named
    has: "I47, I48, I49.0-I49.5"
    when: encounter
    drop: I49.9
  atrial_fibrillation_typed:
    reason: The type of atrial fibrillation is known
    has: I48.0-I48.2
    when: encounter
    drop: I48.91
  atrial_fibrillation_chronic_typed:
    reason: Persistent and permanent say more than chronic
    has: "I48.1, I48.21"
    when: encounter
    drop: I48.20
  atrial_fibrillation_type:
    reason: Atrial fibrillation is coded by type
    has: I48.91
    when: encounter
    ask: Is the atrial fibrillation paroxysmal, persistent, longstanding persistent or permanent?
  cardiac_arrest_from_heart_disease:
    reason: The arrest has a cardiac cause
    has: [I46.9, "I21, I22, I42, I44.2, I47.2, I49.0"]
    says: [arrest due/secondary to, arrest caused by, arrest from, complicated by]
    same_sentence: true
    when: encounter
    replace: {I46.9: I46.2}
  cardiac_arrest_from_other_disease:
    reason: The arrest has a cause outside the heart
    has: [I46.9, "E87.5, I26, J96, T17, T36-T50"]
    says: [arrest due/secondary to, arrest caused by, arrest from]
    same_sentence: true
    when: encounter
    replace: {I46.9: I46.8}
  cardiac_arrest_from_fibrillation:
    reason: The cause of an arrest is coded first
    has: I46.2
    lacks: I49.01
    says: [ventricular fibrillation, vf, vfib, v fib]
    when: encounter
    add: I49.01
  cardiac_arrest_order:
    reason: The cause of an arrest is coded first
    has: I46.2
    when: encounter
    order: ["I21, I22, I42, I44.2, I47.2, I49.0", I46.2]
  pericarditis_signs:
    section: I.B.5
    reason: It is part of pericarditis
    has: I30-I32
    when: encounter
    drop: R07

  # Stroke. A deficit that outlasts the event is a sequela, and the event itself is then not coded
  acute_infarction_with_deficit:
    section: I.C.9.d.1
    reason: The deficit belongs to a stroke that is still acute
    has: I69.3
    says: [acute, new, sudden, admitted, tpa, alteplase, tenecteplase, thrombectomy]
    unless: [sequela, sequelae, late effect/effects, residual, old, prior, previous, remote, past, history, hx, s / p, year/years/months ago,
      following, post stroke, rehab, rehabilitation]
    when: encounter
    replace: {I69.320: R47.01, I69.321: R47.02, I69.322: R47.1, I69.391: R13.10, I69.392: R29.810, I69.393: R27.0, I69.35: G81.90}
    add: I63.9
  acute_intracerebral_hemorrhage_with_deficit:
    section: I.C.9.d.1
    reason: The deficit belongs to a stroke that is still acute
    has: I69.1
    says: [acute, new, sudden, admitted, tpa, alteplase, tenecteplase, thrombectomy]
    unless: [sequela, sequelae, late effect/effects, residual, old, prior, previous, remote, past, history, hx, s / p, year/years/months ago,
      following, post stroke, rehab, rehabilitation]
    when: encounter
    replace: {I69.120: R47.01, I69.121: R47.02, I69.122: R47.1, I69.191: R13.10, I69.192: R29.810, I69.193: R27.0, I69.15: G81.90}
    add: I61.9
  acute_subarachnoid_hemorrhage_with_deficit:
    section: I.C.9.d.1
    reason: The deficit belongs to a stroke that is still acute
    has: I69.0
    says: [acute, new, sudden, admitted, tpa, alteplase, tenecteplase, thrombectomy]
    unless: [sequela, sequelae, late effect/effects, residual, old, prior, previous, remote, past, history, hx, s / p, year/years/months ago,
      following, post stroke, rehab, rehabilitation]
    when: encounter
    replace: {I69.020: R47.01, I69.021: R47.02, I69.022: R47.1, I69.091: R13.10, I69.092: R29.810, I69.093: R27.0, I69.05: G81.90}
    add: I60.9
  stroke_long_ago_with_deficit:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [I60-I63, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [year/years/yrs/months ago, last year,
      in 2000/2001/2002/2003/2004/2005/2006/2007/2008/2009/2010/2011/2012/2013/2014/2015/2016/2017/2018/2019/2020/2021/2022/2023/2024, sequela,
      sequelae, late effect/effects, from/since/following/after/to/of old/prior/previous/remote/past,
      from/since/following/after/to/of a/an/his/her old/prior/previous/remote/past, since his/her/the/a stroke/cva]
    unless: [acute, new, sudden, tpa, alteplase, tenecteplase, thrombectomy, today, this morning]
    when: encounter
    replace: {I63: I69.30, I60: I69.00, I61: I69.10, I62: I69.20}
  stroke_with_residual_deficit:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [I60-I63, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [residual, persistent, rehab, rehabilitation, post stroke/cva, following/after/from a/his/her stroke/cva]
    unless: [acute, new, sudden, tpa, alteplase, tenecteplase, thrombectomy, today, this morning]
    when: [encounter, outpatient]
    replace: {I63: I69.30, I60: I69.00, I61: I69.10, I62: I69.20}
  stroke_long_ago:
    section: I.C.9.d.3
    reason: A past stroke that left no deficit is personal history
    has: I63
    says: [year/years/yrs/months ago, last year,
      in 2000/2001/2002/2003/2004/2005/2006/2007/2008/2009/2010/2011/2012/2013/2014/2015/2016/2017/2018/2019/2020/2021/2022/2023/2024]
    unless: [acute, new, sudden, tpa, alteplase, tenecteplase, thrombectomy, today, this morning]
    same_sentence: true
    when: [encounter, outpatient]
    replace: {I63: Z86.73}
  past_stroke_with_deficit:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [Z86.73, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [residual, sequela, sequelae, late effect/effects, from/since/following/after/to/of old/prior/previous/remote/past,
      from/since/following/after/to/of a/an/his/her old/prior/previous/remote/past, since his/her/the/a stroke/cva, due/secondary to, from,
      left him/her with]
    and_says: [stroke, strokes, cva, infarct, infarction, cerebrovascular accident]
    same_sentence: true
    when: encounter
    replace: {Z86.73: I69.30}
  past_stroke_with_residual:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [Z86.73, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [residual]
    and_says: [stroke, strokes, cva, infarct, infarction, cerebrovascular accident]
    when: encounter
    replace: {Z86.73: I69.30}
  past_stroke_with_paralysis:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [Z86.73, "G81, R47.01"]
    lacks: [I60-I63, G45]
    says: [stroke, cva]
    same_sentence: true
    when: encounter
    replace: {Z86.73: I69.30}
  past_subarachnoid_hemorrhage_with_deficit:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [Z86.79, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [subarachnoid, sah]
    and_says: [residual, sequela, sequelae, late effect/effects, from/since/following/after/to/of old/prior/previous/remote/past,
      from/since/following/after/to/of a/an/his/her old/prior/previous/remote/past, since his/her/the/a stroke/cva, due/secondary to, from,
      left him/her with]
    same_sentence: true
    when: encounter
    replace: {Z86.79: I69.00}
  past_intracerebral_hemorrhage_with_deficit:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [Z86.79, "G81, G83.1-G83.3, R47, R13.1, R29.810, R27.0, R41.3, R41.4, R41.84, R41.89, R48.2, R53.1, M62.81, I69"]
    says: [intracerebral, intraparenchymal, cerebral/brain hemorrhage, hemorrhagic stroke/cva, ich]
    and_says: [residual, sequela, sequelae, late effect/effects, from/since/following/after/to/of old/prior/previous/remote/past,
      from/since/following/after/to/of a/an/his/her old/prior/previous/remote/past, since his/her/the/a stroke/cva, due/secondary to, from,
      left him/her with]
    same_sentence: true
    when: encounter
    replace: {Z86.79: I69.10}
  stroke_one_sided_weakness:
    reason: Weakness of one side from a stroke is hemiparesis
    has: ["R53.1, M62.81", "I60-I63, I69"]
    says: [right/left sided/side weakness, weakness of/on the/his/her right/left side]
    when: encounter
    replace: {"R53.1, M62.81": G81.90}
  stroke_weakness_side_right:
    section: I.C.6.a
    reason: The right side is taken as dominant
    has: [G81.90, "I60-I63, I69"]
    says: [right sided/side weakness, weakness of/on the/his/her right side]
    when: encounter
    replace: {G81.90: G81.91}
  stroke_weakness_side_left:
    section: I.C.6.a
    reason: The left side is taken as non-dominant
    has: ["G81.90, G81.92", "I60-I63, I69"]
    says: [left sided/side weakness, weakness of/on the/his/her left side]
    unless: [left handed, left hand dominant, left dominant, ambidextrous]
    when: encounter
    replace: {"G81.90, G81.92": G81.94}
  deficits_after_infarction:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: I69.3
    lacks: [I60-I63, G45]
    when: encounter
    replace: {"G81.01, G81.03, G81.11, G81.13, G81.91, G81.93": I69.351, "G81.04, G81.02, G81.14, G81.12, G81.94, G81.92": I69.354,
      "G83.21, G83.23": I69.331, "G83.24, G83.22": I69.334, "G83.11, G83.13": I69.341, "G83.14, G83.12": I69.344, G81: I69.359, G83.2: I69.339,
      G83.1: I69.349, R47.01: I69.320, R47.02: I69.321, R47.1: I69.322, R47.82: I69.323, R47: I69.328, R29.810: I69.392, R27.0: I69.393,
      R48.2: I69.390, R41.3: I69.311, R41.840: I69.310, "R41.4, R41.842": I69.312, R41.844: I69.314, R41.89: I69.319}
  old_deficits_beside_new_stroke:
    section: I.C.9.d.2
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [I69.3, "G81, G83.1, G83.2, R47"]
    says: [residual, sequela, sequelae]
    unless: [acute, new]
    same_sentence: true
    when: encounter
    replace: {"G81.01, G81.03, G81.11, G81.13, G81.91, G81.93": I69.351, "G81.04, G81.02, G81.14, G81.12, G81.94, G81.92": I69.354,
      "G83.21, G83.23": I69.331, "G83.24, G83.22": I69.334, "G83.11, G83.13": I69.341, "G83.14, G83.12": I69.344, G81: I69.359, G83.2: I69.339,
      G83.1: I69.349, R47.01: I69.320, R47.02: I69.321}
  dysphagia_after_infarction:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [R13.1, I69.3]
    lacks: [I60-I63, G45]
    when: encounter
    add: I69.391
  named_sequela_of_infarction:
    section: I.C.9.d.1
    reason: The sequela is named
    has: I69.31-I69.39
    when: encounter
    drop: I69.30
  deficits_after_subarachnoid_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: I69.0
    lacks: [I60-I63, G45]
    when: encounter
    replace: {"G81.01, G81.03, G81.11, G81.13, G81.91, G81.93": I69.051, "G81.04, G81.02, G81.14, G81.12, G81.94, G81.92": I69.054,
      "G83.21, G83.23": I69.031, "G83.24, G83.22": I69.034, "G83.11, G83.13": I69.041, "G83.14, G83.12": I69.044, G81: I69.059, G83.2: I69.039,
      G83.1: I69.049, R47.01: I69.020, R47.02: I69.021, R47.1: I69.022, R47.82: I69.023, R47: I69.028, R29.810: I69.092, R27.0: I69.093,
      R48.2: I69.090, R41.3: I69.011, R41.840: I69.010, "R41.4, R41.842": I69.012, R41.844: I69.014, R41.89: I69.019}
  dysphagia_after_subarachnoid_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [R13.1, I69.0]
    lacks: [I60-I63, G45]
    when: encounter
    add: I69.091
  named_sequela_of_subarachnoid_hemorrhage:
    section: I.C.9.d.1
    reason: The sequela is named
    has: I69.01-I69.09
    when: encounter
    drop: I69.00
  deficits_after_intracerebral_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: I69.1
    lacks: [I60-I63, G45]
    when: encounter
    replace: {"G81.01, G81.03, G81.11, G81.13, G81.91, G81.93": I69.151, "G81.04, G81.02, G81.14, G81.12, G81.94, G81.92": I69.154,
      "G83.21, G83.23": I69.131, "G83.24, G83.22": I69.134, "G83.11, G83.13": I69.141, "G83.14, G83.12": I69.144, G81: I69.159, G83.2: I69.139,
      G83.1: I69.149, R47.01: I69.120, R47.02: I69.121, R47.1: I69.122, R47.82: I69.123, R47: I69.128, R29.810: I69.192, R27.0: I69.193,
      R48.2: I69.190, R41.3: I69.111, R41.840: I69.110, "R41.4, R41.842": I69.112, R41.844: I69.114, R41.89: I69.119}
  dysphagia_after_intracerebral_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [R13.1, I69.1]
    lacks: [I60-I63, G45]
    when: encounter
    add: I69.191
  named_sequela_of_intracerebral_hemorrhage:
    section: I.C.9.d.1
    reason: The sequela is named
    has: I69.11-I69.19
    when: encounter
    drop: I69.10
  deficits_after_intracranial_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: I69.2
    lacks: [I60-I63, G45]
    when: encounter
    replace: {"G81.01, G81.03, G81.11, G81.13, G81.91, G81.93": I69.251, "G81.04, G81.02, G81.14, G81.12, G81.94, G81.92": I69.254,
      "G83.21, G83.23": I69.231, "G83.24, G83.22": I69.234, "G83.11, G83.13": I69.241, "G83.14, G83.12": I69.244, G81: I69.259, G83.2: I69.239,
      G83.1: I69.249, R47.01: I69.220, R47.02: I69.221, R47.1: I69.222, R47.82: I69.223, R47: I69.228, R29.810: I69.292, R27.0: I69.293,
      R48.2: I69.290, R41.3: I69.211, R41.840: I69.210, "R41.4, R41.842": I69.212, R41.844: I69.214, R41.89: I69.219}
  dysphagia_after_intracranial_hemorrhage:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: [R13.1, I69.2]
    lacks: [I60-I63, G45]
    when: encounter
    add: I69.291
  named_sequela_of_intracranial_hemorrhage:
    section: I.C.9.d.1
    reason: The sequela is named
    has: I69.21-I69.29
    when: encounter
    drop: I69.20
  seizures_after_infarction:
    section: I.C.9.d.1
    reason: A deficit that remains after a stroke is coded as its sequela
    has: ["G40, R56.9, H53.46", "I69.30, Z86.73"]
    says: [sequela, sequelae, late effect/effects, from/since/following/after/to/of old/prior/previous/remote/past,
      from/since/following/after/to/of a/an/his/her old/prior/previous/remote/past, since his/her/the/a stroke/cva, residual, post stroke]
    same_sentence: true
    when: encounter
    replace: {"I69.30, Z86.73": I69.398}
  dysphagia_after_stroke_type:
    reason: The type of dysphagia is coded too
    has: "I69.091, I69.191, I69.291, I69.391"
    lacks: R13.1
    when: encounter
    add: R13.1
  hemiplegia_after_stroke_right:
    section: I.C.9.d.1
    reason: The right side is taken as dominant
    has: I69
    says: [right hemiparesis/hemiplegia, right sided/side/spastic/flaccid/dominant/nondominant hemiparesis/hemiplegia/weakness,
      right sided spastic/flaccid/residual, hemiparesis/hemiplegia/weakness of/on/affecting the/his/her right,
      hemiparesis/hemiplegia of/on/affecting right, right dominant/nondominant/non-dominant side]
    replace: {I69.059: I69.051, I69.159: I69.151, I69.259: I69.251, I69.359: I69.351}
  monoplegia_after_stroke_right:
    section: I.C.9.d.1
    reason: The right side is taken as dominant
    has: I69
    says: [right arm/leg, right upper/lower limb/extremity]
    same_sentence: true
    replace: {I69.039: I69.031, I69.139: I69.131, I69.239: I69.231, I69.339: I69.331, I69.049: I69.041, I69.149: I69.141, I69.249: I69.241,
      I69.349: I69.341}
  hemiplegia_after_stroke_left:
    section: I.C.9.d.1
    reason: The left side is taken as non-dominant
    has: I69
    says: [left hemiparesis/hemiplegia, left sided/side/spastic/flaccid/dominant/nondominant hemiparesis/hemiplegia/weakness,
      left sided spastic/flaccid/residual, hemiparesis/hemiplegia/weakness of/on/affecting the/his/her left,
      hemiparesis/hemiplegia of/on/affecting left, left dominant/nondominant/non-dominant side]
    replace: {I69.059: I69.054, I69.159: I69.154, I69.259: I69.254, I69.359: I69.354}
  monoplegia_after_stroke_left:
    section: I.C.9.d.1
    reason: The left side is taken as non-dominant
    has: I69
    says: [left arm/leg, left upper/lower limb/extremity]
    same_sentence: true
    replace: {I69.039: I69.034, I69.139: I69.134, I69.239: I69.234, I69.339: I69.334, I69.049: I69.044, I69.149: I69.144, I69.249: I69.244,
      I69.349: I69.344}
  left_handed_after_stroke:
    section: I.C.9.d.1
    reason: The left side is dominant
    has: I69
    says: [left handed, left hand dominant, left dominant]
    replace: {I69.034: I69.032, I69.134: I69.132, I69.234: I69.232, I69.334: I69.332, I69.044: I69.042, I69.144: I69.142, I69.244: I69.242,
      I69.344: I69.342, I69.054: I69.052, I69.154: I69.152, I69.254: I69.252, I69.354: I69.352, I69.031: I69.033, I69.131: I69.133, I69.231: I69.233,
      I69.331: I69.333, I69.041: I69.043, I69.141: I69.143, I69.241: I69.243, I69.341: I69.343, I69.051: I69.053, I69.151: I69.153, I69.251: I69.253,
      I69.351: I69.353}
  ambidextrous_after_stroke:
    section: I.C.9.d.1
    reason: Either side is dominant in one who is ambidextrous
    has: I69
    says: [ambidextrous]
    replace: {I69.034: I69.032, I69.134: I69.132, I69.234: I69.232, I69.334: I69.332, I69.044: I69.042, I69.144: I69.142, I69.244: I69.242,
      I69.344: I69.342, I69.054: I69.052, I69.154: I69.152, I69.254: I69.252, I69.354: I69.352}
  sequela_not_history:
    section: I.C.9.d.3
    reason: A stroke that left a deficit is not coded as history
    has: I69.3
    unless: [tia, transient ischemic attack]
    when: encounter
    drop: Z86.73
  sequela_before_its_detail:
    reason: A sequela of stroke is coded before its detail
    has: I69
    when: encounter
    order: [I69, "R13.1, G40, R56.9, H53.46"]
  stroke_from_carotid_disease:
    reason: An infarction that a narrowed carotid causes has one code
    has: [I63.9, I65.2]
    says: [due/secondary to, caused by, from]
    same_sentence: true
    when: encounter
    replace: {I63.9: I63.239}
    drop: I65.2
  stroke_from_cerebral_artery:
    reason: An infarction that a blocked cerebral artery causes has one code
    has: [I63.9, I66.0]
    when: encounter
    replace: {I63.9: I63.519}
    drop: I66.0
  infarction_includes_its_occlusion:
    reason: The code for the infarction includes the occlusion that caused it
    when: encounter
    has: [I63.3-I63.5]
    drop: [I66]
  stroke_embolic:
    reason: The infarction is embolic
    has: "I63.5, I63.9"
    says: [embolism, embolus, embolic, cardioembolic]
    unless: [pulmonary]
    same_sentence: true
    when: encounter
    replace: {I63.511: I63.411, I63.512: I63.412, I63.519: I63.419, I63.521: I63.421, I63.522: I63.422, I63.531: I63.431, I63.532: I63.432,
      I63.9: I63.40}
    drop: [I66, I74.9]
  stroke_thrombotic:
    reason: The infarction is thrombotic
    has: "I63.5, I63.9"
    says: [due/secondary to thrombosis, thrombotic, mca/artery thrombosis]
    same_sentence: true
    when: encounter
    replace: {I63.511: I63.311, I63.512: I63.312, I63.519: I63.319, I63.521: I63.321, I63.522: I63.322, I63.531: I63.331, I63.532: I63.332,
      I63.9: I63.30}
    drop: [I66, I82.90, I74.9]
  stroke_kind_known:
    reason: The kind of stroke is known
    has: I63.0-I63.8
    when: encounter
    drop: I63.9
  stroke_scale_with_infarction:
    section: I.C.18.i
    reason: A cerebral infarction takes the code for its first NIH stroke scale score
    has: I63
    when: encounter
    add_scale: stroke_scale
  stroke_before_deficits:
    reason: A stroke is coded before its deficits
    has: I60-I63
    when: encounter
    order: [I60-I63, "G81, G83, R47, R29.7, R29.810, R13.1, I69"]
  intracranial_hemorrhage_signs:
    section: I.B.5
    reason: It is part of the hemorrhage
    has: I60-I62
    when: encounter
    drop: [R51, G44.53, R11]
  stroke_kind:
    reason: A stroke is coded by its cause and artery
    has: I63.9
    when: encounter
    ask: Is the stroke thrombotic or embolic, and which artery and side does it involve?

  # Arteries and veins
  limb_atherosclerosis_named:
    reason: The peripheral arterial disease is atherosclerotic
    has: ["I70.90, I70.2", I73.9]
    says: [claudication]
    when: encounter
    replace: {"I70.90, I70.209": I70.219, I70.201: I70.211, I70.202: I70.212, I70.203: I70.213}
  limb_atherosclerosis_with_ulcer_right:
    reason: Atherosclerosis of a leg is presumed to cause its ulcer
    has: ["I70.20-I70.22", L97]
    says: [right]
    unless: [left, bilateral, venous, pressure]
    when: encounter
    replace: {I70.20-I70.22: I70.23}
  limb_atherosclerosis_with_ulcer_left:
    reason: Atherosclerosis of a leg is presumed to cause its ulcer
    has: ["I70.20-I70.22", L97]
    says: [left]
    unless: [right, bilateral, venous, pressure]
    when: encounter
    replace: {I70.20-I70.22: I70.24}
  varicose_veins_with_ulcer:
    reason: Varicose veins of a leg are presumed to cause its ulcer
    has: ["I83.9, I83.1, I83.8", L97]
    same_sentence: true
    when: encounter
    replace: {"I83.91, I83.811, I83.891": I83.019, "I83.92, I83.812, I83.892": I83.029, I83.90: I83.009, I83.11: I83.219, I83.12: I83.229,
      I83.10: I83.209}
  vascular_ulcer_of_thigh:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.1]
    when: encounter
    replace: {I70.239: I70.231, I70.249: I70.241, I83.019: I83.011, I83.029: I83.021, I83.219: I83.211, I83.229: I83.221}
  vascular_ulcer_of_calf:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.2]
    when: encounter
    replace: {I70.239: I70.232, I70.249: I70.242, I83.019: I83.012, I83.029: I83.022, I83.219: I83.212, I83.229: I83.222}
  vascular_ulcer_of_ankle:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.3]
    when: encounter
    replace: {I70.239: I70.233, I70.249: I70.243, I83.019: I83.013, I83.029: I83.023, I83.219: I83.213, I83.229: I83.223}
  vascular_ulcer_of_heel:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.4]
    when: encounter
    replace: {I70.239: I70.234, I70.249: I70.244, I83.019: I83.014, I83.029: I83.024, I83.219: I83.214, I83.229: I83.224}
  vascular_ulcer_of_foot:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.5]
    when: encounter
    replace: {I70.239: I70.235, I70.249: I70.245, I83.019: I83.015, I83.029: I83.025, I83.219: I83.215, I83.229: I83.225}
  vascular_ulcer_of_lower_leg:
    reason: The code follows the site of the ulcer
    has: ["I70.23, I70.24, I83.0, I83.2", L97.8]
    when: encounter
    replace: {I70.239: I70.238, I70.249: I70.248, I83.019: I83.018, I83.029: I83.028, I83.219: I83.218, I83.229: I83.228}
  limb_atherosclerosis_with_gangrene:
    reason: Atherosclerosis of a leg is presumed to cause its gangrene
    has: I70.2
    says: [gangrene, gangrenous]
    when: encounter
    replace: {"I70.201, I70.211, I70.221, I70.23": I70.261, "I70.202, I70.212, I70.222, I70.24": I70.262, "I70.209, I70.219, I70.229": I70.269}
    drop: I96
  limb_atherosclerosis_worst_stage:
    reason: The worse stage of the disease includes the milder
    has: I70.23-I70.26
    when: encounter
    drop: I70.20-I70.22
  limb_atherosclerosis_rest_pain:
    reason: Rest pain includes claudication
    has: I70.22
    when: encounter
    drop: I70.20-I70.21
  limb_atherosclerosis_includes:
    reason: Atherosclerosis of the limb includes it
    has: I70.2-I70.7
    when: encounter
    drop: [I73.9, I70.90, I99.8, M79.6]
  vascular_ulcer_depth:
    reason: The site and depth of the ulcer are coded too
    has: "I70.23, I70.24, I83.0, I83.2, I87.01, I87.31, I87.33"
    lacks: L97
    when: encounter
    add: L97.909
  vascular_ulcer_right:
    reason: The ulcer is on the side of its cause
    has: [L97, "I70.23, I70.261, I83.01, I83.21, I87.011, I87.311"]
    when: encounter
    replace: {L97.201: L97.211, L97.202: L97.212, L97.203: L97.213, L97.209: L97.219, L97.301: L97.311, L97.302: L97.312, L97.303: L97.313,
      L97.309: L97.319, L97.401: L97.411, L97.402: L97.412, L97.403: L97.413, L97.409: L97.419, L97.501: L97.511, L97.502: L97.512, L97.503: L97.513,
      L97.509: L97.519, L97.901: L97.911, L97.902: L97.912, L97.903: L97.913, L97.909: L97.919}
  vascular_ulcer_left:
    reason: The ulcer is on the side of its cause
    has: [L97, "I70.24, I70.262, I83.02, I83.22, I87.012, I87.312"]
    when: encounter
    replace: {L97.201: L97.221, L97.202: L97.222, L97.203: L97.223, L97.209: L97.229, L97.301: L97.321, L97.302: L97.322, L97.303: L97.323,
      L97.309: L97.329, L97.401: L97.421, L97.402: L97.422, L97.403: L97.423, L97.409: L97.429, L97.501: L97.521, L97.502: L97.522, L97.503: L97.523,
      L97.509: L97.529, L97.901: L97.921, L97.902: L97.922, L97.903: L97.923, L97.909: L97.929}
  necrosis_of_an_organ:
    reason: Necrosis within a lesion or an organ is not gangrene
    has: I96
    unless: [gangrene, gangrenous, skin, cutaneous, toe, toes, finger, fingers, digit, digits, digital, foot, feet, heel, leg, limb, flap, eschar]
    when: encounter
    drop: I96
  vascular_ulcer_order:
    reason: The cause of an ulcer is coded first
    has: L97
    when: encounter
    order: ["I70.2-I70.7, I83, I87", L97]
  varicose_complication:
    reason: The varicose veins have a complication
    has: I83.0-I83.8
    when: encounter
    drop: [I83.9, M79.6]
  venous_thrombosis_signs:
    section: I.B.5
    reason: It is part of the thrombosis
    has: "I80, I82.4, I82.6"
    when: encounter
    drop: [M79.6, M79.89, R60.0, R60.9, R22.3, R22.4, R79.1]
  venous_thrombosis_site_known:
    reason: The vein is named
    has: "I82.41-I82.49, I82.4Y, I82.4Z"
    when: encounter
    drop: [I82.40, I82.90]
  embolism_with_cor_pulmonale:
    reason: Pulmonary embolism with acute cor pulmonale has one code
    has: [I26.9, "I26.09, I27.81"]
    says: [acute cor pulmonale]
    when: encounter
    replace: {I26.92: I26.02, I26.90: I26.01, I26.9: I26.09}
    drop: I27.81
  saddle_embolism_one_code:
    reason: The kind of pulmonary embolism is known
    has: "I26.01, I26.02, I26.92-I26.94"
    when: encounter
    drop: [I26.09, I26.99]
  pulmonary_embolism_signs:
    section: I.B.5
    reason: It is part of pulmonary embolism
    has: I26
    when: encounter
    drop: [R06.0, R06.82, R07, R00.0, R79.1]
  pulmonary_hypertension_from_left_heart:
    section: I.C.9.a.11
    reason: The pulmonary hypertension is due to left heart disease
    has: ["I27.20, I27.29", "I50, I05, I34, I35, I51.9"]
    says: [hypertension/htn due/secondary to, group 2]
    same_sentence: true
    when: encounter
    replace: {"I27.20, I27.29": I27.22}
  pulmonary_hypertension_from_lung:
    section: I.C.9.a.11
    reason: The pulmonary hypertension is due to lung disease
    has: ["I27.20, I27.29", "J43, J44, J47, J84, G47.3"]
    says: [hypertension/htn due/secondary to, group 3]
    same_sentence: true
    when: encounter
    replace: {"I27.20, I27.29": I27.23}
  aortic_dissection_pain:
    section: I.B.5
    reason: It is part of the dissection or rupture
    has: "I71.0, I71.1, I71.3"
    when: encounter
    drop: [R07, R10, M54.9]

  # Influenza
  influenza_identified:
    section: I.C.10.c
    reason: The influenza virus is identified
    has: "J11, J10"
    says: [influenza/flu a/b positive, positive for influenza/flu a/b, influenza a/b, influenza type a/b, h1n1, h3n2]
    when: encounter
    replace: {J11.1: J10.1, J11.00: J10.00, J11.08: J10.08, J11.2: J10.2, J11.81: J10.81, J11.82: J10.82, J11.83: J10.83}
  influenza_with_other_pneumonia:
    reason: Influenza with a pneumonia of another organism has its own code
    has: [J09-J11, J13-J16]
    when: encounter
    replace: {"J10.1, J10.00": J10.08, "J11.1, J11.00": J11.08, J09.X2: J09.X1}
  influenza_with_pneumonia:
    reason: Influenza with pneumonia has one code
    has: [J09-J11, "J18, J12.9"]
    when: encounter
    replace: {J10.1: J10.00, J11.1: J11.00, J09.X2: J09.X1}
    drop: [J18, J12.9]
  influenza_pneumonia_one_code:
    reason: The code with pneumonia includes it
    has: "J10.0, J11.0"
    when: encounter
    drop: [J10.1, J11.1]
  influenza_with_otitis:
    reason: Influenza with otitis media has one code
    has: [J10-J11, H66.9]
    when: encounter
    replace: {J10.1: J10.83, J11.1: J11.83}
    drop: H66.9
  influenza_with_gastroenteritis:
    reason: Influenza with gastroenteritis has one code
    has: [J10-J11, "K52.9, A09, A08.4"]
    when: encounter
    replace: {J10.1: J10.2, J11.1: J11.2}
    drop: [K52.9, A09, A08.4]
  influenza_signs:
    section: I.B.5
    reason: It is part of influenza
    has: J09-J11
    when: encounter
    drop: [R05, R50.9, R50.81, R68.83, M79.1, R52, R51, R53.8, R07.0, R09.81, J34.89, J02.9, J06.9, J00, J04.0, J22, B34.9]

  # Pneumonia
  ventilator_pneumonia_organism:
    section: I.C.10.d.1
    reason: The organism of a ventilator pneumonia takes a code from B95-B97, and J12-J18 are not used
    has: J95.851
    when: encounter
    replace: {J13: B95.3, J14: B96.3, J15.0: B96.1, J15.1: B96.5, J15.211: B95.61, J15.212: B95.62, J15.5: B96.20, J15.61: B96.83, J15.69: B96.89}
    drop: [J18, J15.9]
  pneumonia_from_pneumococcus:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B95.3]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J13}
    drop: B95.3
  pneumonia_from_haemophilus:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B96.3]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J14}
    drop: B96.3
  pneumonia_from_klebsiella:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B96.1]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.0}
    drop: B96.1
  pneumonia_from_pseudomonas:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B96.5]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.1}
    drop: B96.5
  pneumonia_from_mssa:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B95.61]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.211}
    drop: B95.61
  pneumonia_from_mrsa:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B95.62]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.212}
    drop: B95.62
  pneumonia_from_e_coli:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B96.2]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.5}
    drop: B96.2
  pneumonia_from_mycoplasma:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B96.0]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J15.7}
    drop: B96.0
  pneumonia_from_rsv:
    section: I.B.9
    reason: The pneumonia has one code with its organism
    has: ["J18, J15.9, J15.20, J15.69, J12.9", B97.4]
    unless: [uti, urinary, urine, wound, cellulitis, colonization, colonized, carrier]
    when: encounter
    replace: {"J18, J15.9, J15.20, J15.69, J12.9": J12.1}
    drop: B97.4
  resistant_staphylococcal_pneumonia:
    section: I.C.1.e.1
    reason: The code for MRSA pneumonia includes it
    has: J15.212
    when: encounter
    drop: [J15.211, J15.20, Z16.11]
  pneumonia_organism_included:
    section: I.B.9
    reason: The code for the pneumonia names its organism
    has: "J12.0-J12.3, J13, J14, J15.0-J15.7"
    lacks: [N10, N30, N39.0, L00-L08, M86, J95.851, I33]
    when: encounter
    drop: [B95, B96.0-B96.5, B97.0, B97.4, B97.81]
  pneumonia_kind_known:
    reason: The kind of pneumonia is known
    has: "J12-J17, J69, J85.1, A48.1, B59"
    when: encounter
    drop: J18
  lung_abscess_with_pneumonia:
    reason: A lung abscess with pneumonia has its own code
    has: [J85.2, J12-J18]
    when: encounter
    replace: {J85.2: J85.1}
    drop: J18
  pneumonia_signs:
    section: I.B.5
    reason: It is part of pneumonia
    has: "J12-J18, J69, J85, J95.851"
    when: encounter
    drop: [R05, R50.9, R50.81, R68.83, R06.0, R06.82, R07.1, R07.81, R07.89, R07.9, R09.3, R09.89, R91.8, R53.8, D72.829, J22, J98.8]
  pneumonia_cause:
    reason: Pneumonia is coded by its cause
    has: "J18.9, J15.9"
    when: [encounter, inpatient]
    ask: Is the organism of the pneumonia known or suspected, or is it due to aspiration?

  # Other infections of the airways
  bronchitis_in_a_child:
    reason: Bronchitis not called chronic is acute in a child
    has: J40
    when: [encounter, child]
    replace: {J40: J20.9}
  bronchiolitis_from_rsv:
    section: I.B.9
    reason: The infection has one code with its organism
    has: ["J21.9, J21.8, J20.9, J20.8", B97.4]
    when: encounter
    replace: {"J21.9, J21.8": J21.0, "J20.9, J20.8": J20.5}
  rsv_included:
    section: I.B.9
    reason: The code for the infection names its organism
    has: "J21.0, J20.5"
    when: encounter
    drop: B97.4
  streptococcal_throat:
    section: I.B.9
    reason: The infection has one code with its organism
    has: "J02.9, J03.90"
    says: [positive rapid strep, positive strep, strep positive, strep test/screen/swab positive, strep test/screen/swab is/was positive,
      strep is/was positive, positive for strep, positive for group a, due to group a]
    when: encounter
    replace: {J02.9: J02.0, J03.90: J03.00}
  viral_throat:
    reason: The organism is coded too
    has: "J02.8, J03.8"
    lacks: [B00-B34, B97, U07.1, J09-J11]
    says: [viral pharyngitis/tonsillitis, viral sore throat]
    when: encounter
    add: B97.89
  streptococcus_included:
    section: I.B.9
    reason: The code for the infection names its organism
    has: "J02.0, J03.0"
    when: encounter
    drop: [B95.0, B95.5, J02.9]
  throat_infection_signs:
    section: I.B.5
    reason: It is part of the throat infection
    has: "J02, J03, J36"
    when: encounter
    drop: [R07.0, R50.9, R13.10, R59.0, J35.1]
  throat_infection_named:
    section: I.B.5
    reason: A sore throat is part of it
    has: "J00, J03, J06, J36, J05.1, J02.8"
    when: encounter
    drop: J02.9
  cold_signs:
    section: I.B.5
    reason: It is part of an upper respiratory infection
    has: "J00, J06"
    when: encounter
    drop: [R05, R50.9, R09.81, R09.82, R06.7, R07.0, R51, R53.8, J34.89, B34.9]
  laryngitis_signs:
    section: I.B.5
    reason: It is part of the infection of the larynx
    has: "J04, J05, J37"
    when: encounter
    drop: [R49.0, R05, R06.1, R50.9]
  bronchitis_signs:
    section: I.B.5
    reason: It is part of the infection of the bronchi
    has: "J20-J22, J40-J42"
    when: encounter
    drop: [R05, R06.0, R06.2, R06.82, R09.3, R09.81, R09.89, R50.9, J34.89, J98.01]
  allergic_rhinitis_with_cause:
    reason: The cause of the rhinitis is known
    has: J30.1-J30.8
    when: encounter
    drop: J30.9

  # Obstructive disease and respiratory failure
  copd_exacerbated:
    section: I.C.10.a.1
    reason: The COPD is in exacerbation
    has: "J44.9, J44.89"
    says: [exacerbation, exacerbated, flare, flaring, decompensated]
    unless: [chf/hf/failure/hfref/hfpef/asthma/gout exacerbation/flare, exacerbation of asthma/chf/heart,
      decompensated heart/chf/hf/systolic/diastolic/hfref/hfpef/cirrhosis, failure]
    same_sentence: true
    when: encounter
    replace: {"J44.9, J44.89": J44.1}
  copd_with_lower_infection:
    reason: COPD with an acute lower respiratory infection has its own code
    has: [J44, "J09.X1, J10.0, J11.0, J12-J18, J20-J22"]
    when: encounter
    add: J44.0
  copd_with_asthma:
    reason: COPD with asthma is other specified COPD
    has: [J44.9, J45]
    when: encounter
    replace: {J44.9: J44.89}
  copd_includes_unspecified_asthma:
    reason: The type of asthma is coded with COPD only if it is given
    has: J44
    when: encounter
    drop: J45.909
  copd_with_chronic_bronchitis:
    reason: COPD with chronic bronchitis is chronic obstructive bronchitis
    has: ["J44.9, J43.9", J42]
    when: encounter
    replace: {"J44.9, J42": J44.89}
  copd_includes_bronchitis:
    reason: COPD includes it
    has: J44
    when: encounter
    drop: [J40, J42]
  copd_kind_known:
    reason: A more exact code for the COPD is given
    has: "J44.0, J44.1, J44.89, J43"
    when: encounter
    drop: J44.9
  copd_exacerbation_order:
    reason: The exacerbation is coded with the infection
    has: [J44.0, J44.1]
    when: encounter
    order: [J44.0, J44.1]
  asthma_exacerbated:
    section: I.C.10.a.1
    reason: The asthma is in exacerbation
    has: J45
    lacks: [J44, I50]
    says: [asthma exacerbation/attack/flare, exacerbation of asthma, acute exacerbation, in/with exacerbation]
    when: encounter
    replace: {J45.20: J45.21, J45.30: J45.31, J45.40: J45.41, J45.50: J45.51, J45.909: J45.901}
  asthma_with_status:
    reason: Status asthmaticus includes the exacerbation
    has: J45
    says: [status asthmaticus]
    when: encounter
    replace: {"J45.20, J45.21": J45.22, "J45.30, J45.31": J45.32, "J45.40, J45.41": J45.42, "J45.50, J45.51": J45.52, "J45.909, J45.901": J45.902}
  asthma_severity_known:
    reason: The severity of the asthma is known
    has: J45.2-J45.5
    when: encounter
    drop: J45.90
  obstructive_disease_signs:
    section: I.B.5
    reason: It is part of asthma or COPD
    has: "J43-J45, J47"
    when: encounter
    drop: [R05, R06.0, R06.2, R06.82, R09.3, R07.89, J98.01]
  asthma_severity:
    reason: Asthma is coded by severity
    has: J45.90
    when: encounter
    ask: Is the asthma mild intermittent, or mild, moderate or severe persistent?
  bronchiectasis_with_infection:
    reason: Bronchiectasis with an acute lower respiratory infection has its own code
    has: [J47.9, "J12-J18, J20-J22"]
    when: encounter
    replace: {J47.9: J47.0}
  respiratory_failure_hypoxic:
    reason: The respiratory failure is with hypoxia
    has: "J96.00, J96.10, J96.20, J96.90"
    says: [hypoxia, hypoxic, hypoxemia, hypoxemic]
    same_sentence: true
    when: encounter
    replace: {J96.00: J96.01, J96.10: J96.11, J96.20: J96.21, J96.90: J96.91}
  respiratory_failure_hypercapnic:
    reason: The respiratory failure is with hypercapnia
    has: "J96.00, J96.10, J96.20, J96.90"
    says: [hypercapnia, hypercapnic, hypercarbia, hypercarbic]
    same_sentence: true
    when: encounter
    replace: {J96.00: J96.02, J96.10: J96.12, J96.20: J96.22, J96.90: J96.92}
  acute_respiratory_failure_of_both_kinds:
    reason: Hypoxia and hypercapnia are each coded
    has: J96.0
    says: [hypoxic/hypoxemic/hypoxia/hypoxemia and hypercapnic/hypercarbic/hypercapnia,
      hypercapnic/hypercarbic/hypercapnia and hypoxic/hypoxemic/hypoxia/hypoxemia, hypoxic/hypoxemic hypercapnic/hypercarbic]
    same_sentence: true
    when: encounter
    add: [J96.01, J96.02]
  chronic_respiratory_failure_of_both_kinds:
    reason: Hypoxia and hypercapnia are each coded
    has: J96.1
    says: [hypoxic/hypoxemic/hypoxia/hypoxemia and hypercapnic/hypercarbic/hypercapnia,
      hypercapnic/hypercarbic/hypercapnia and hypoxic/hypoxemic/hypoxia/hypoxemia, hypoxic/hypoxemic hypercapnic/hypercarbic]
    same_sentence: true
    when: encounter
    add: [J96.11, J96.12]
  acute_on_chronic_respiratory_failure_of_both_kinds:
    reason: Hypoxia and hypercapnia are each coded
    has: J96.2
    says: [hypoxic/hypoxemic/hypoxia/hypoxemia and hypercapnic/hypercarbic/hypercapnia,
      hypercapnic/hypercarbic/hypercapnia and hypoxic/hypoxemic/hypoxia/hypoxemia, hypoxic/hypoxemic hypercapnic/hypercarbic]
    same_sentence: true
    when: encounter
    add: [J96.21, J96.22]
  respiratory_failure_acuity_known:
    reason: The acuity of the respiratory failure is known
    has: J96.0-J96.2
    when: encounter
    drop: J96.9
  respiratory_failure_acute_on_chronic:
    section: I.B.8
    reason: Acute on chronic respiratory failure has one code
    has: J96.2
    when: encounter
    drop: [J96.0, J96.1]
  distress_syndrome_includes_failure:
    reason: ARDS includes acute respiratory failure
    has: J80
    when: encounter
    drop: [J96.0, J96.9]
  respiratory_failure_kind:
    reason: Respiratory failure is coded by acuity and kind
    has: "J96.9, J96.00, J96.10, J96.20"
    when: encounter
    ask: Is the respiratory failure acute, chronic or both, and is it with hypoxia or hypercapnia?

  # Pleura
  malignant_effusion:
    reason: The effusion is malignant
    has: "J91.0, J91.8, J86, J94.0, J94.2"
    when: encounter
    drop: J90
  malignant_effusion_order:
    reason: The cancer is coded before its effusion
    has: J91.0
    when: encounter
    order: [C00-C96, J91.0]
  pneumothorax_after_procedure:
    reason: The pneumothorax is a complication of a procedure
    has: "J93.9, J93.83"
    says: [iatrogenic, postprocedural, procedure related]
    same_sentence: true
    when: encounter
    replace: {"J93.9, J93.83": J95.811}
  pleural_signs:
    section: I.B.5
    reason: It is part of the pleural disease
    has: "J90-J94, J86, J95.811"
    when: encounter
    drop: [R06.0, R07, R09.1]
