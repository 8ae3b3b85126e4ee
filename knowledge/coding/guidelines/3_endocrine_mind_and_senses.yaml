format: 1
scales:
  # In mg/100 ml. A number under 20 may be a percentage, and is left alone.
  blood_alcohol:
    before: [blood alcohol, bal, bac, alcohol/ethanol/etoh level]
    codes: {20: Y90.1, 40: Y90.2, 60: Y90.3, 80: Y90.4, 100: Y90.5, 120: Y90.6, 200: Y90.7, 240: Y90.8}
guidelines:
  # This comes first, since a stated cause overrules the presumption that a neuropathy is diabetic.
  polyneuropathy_from_drug:
    reason: Neuropathy that a drug caused has its own code
    has: [G62.9, T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {G62.9: G62.0}

  # Complications of diabetes are written as type 2, and the rules after them move each to the type that the note gives.
  diabetes_with_kidney_disease:
    section: I.A.15
    reason: Diabetes is presumed to cause chronic kidney disease
    when: [encounter]
    has: [E08-E13, N18]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.22]
  diabetic_kidney_disease_stage:
    reason: Diabetic chronic kidney disease takes a second code for its stage
    when: [encounter]
    has: [E08-E13 with .22]
    lacks: N18
    add: [N18]
  diabetic_nephropathy_with_stage:
    reason: Chronic kidney disease is the more specific of the two diabetic kidney codes
    when: [encounter]
    has: [E08-E13 with .22]
    drop: E08-E13 with .21
  diabetes_with_neuropathy:
    section: I.A.15
    reason: Diabetes is presumed to cause a polyneuropathy that has no other stated cause
    when: [encounter]
    has: [E08-E13, G62.9]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    says: [polyneuropathy, peripheral/sensory/sensorimotor neuropathy, dpn]
    replace: {G62.9: E11.42, E08-E13 with .40: E11.42}
  diabetes_with_unspecified_neuropathy:
    section: I.A.15
    reason: Diabetes is presumed to cause a neuropathy that has no other stated cause
    when: [encounter]
    has: [E08-E13, G62.9]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {G62.9: E11.40}
  diabetic_polyneuropathy_is_specific:
    reason: The kind of diabetic neuropathy is stated
    has: [E08-E13 with .41-.44]
    drop: E08-E13 with .40
  diabetes_with_gastroparesis:
    section: I.A.15
    reason: Diabetes is presumed to cause gastroparesis
    when: [encounter]
    has: [E08-E13, K31.84]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.43]
  diabetic_gastroparesis:
    reason: Gastroparesis is named by its own code after the diabetes
    when: [encounter]
    has: [E08-E13 with .43]
    says: [gastroparesis]
    add: [K31.84]
  diabetes_with_autonomic_neuropathy:
    section: I.A.15
    reason: Diabetes is presumed to cause autonomic neuropathy
    when: [encounter]
    has: [E08-E13, G90.9]
    says: [autonomic neuropathy]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {G90.9: E11.43}
  diabetes_with_mononeuropathy:
    section: I.A.15
    reason: Diabetes is presumed to cause a mononeuropathy of no stated cause
    when: [encounter]
    has: [E08-E13, G58.9]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic, entrapment, compression, pinched]
    replace: {G58.9: E11.41}
  diabetes_with_angiopathy:
    section: I.A.15
    reason: Diabetes is presumed to cause peripheral arterial disease
    when: [encounter]
    has: [E08-E13, I73.9]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {I73.9: E11.51}
  diabetes_with_limb_atherosclerosis:
    section: I.A.15
    reason: Diabetes is presumed to cause atherosclerosis of the limbs
    when: [encounter]
    has: [E08-E13, I70.2]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.51]
  diabetes_with_gangrene:
    section: I.A.15
    reason: Diabetes is presumed to cause gangrene of a limb
    when: [encounter]
    has: [E08-E13, "I96, I70.26"]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    says: [gangrene, gangrenous]
    add: [E11.52]
    drop: I96
  diabetic_gangrene_includes_angiopathy:
    reason: The code for diabetic gangrene includes the angiopathy
    has: [E08-E13 with .52]
    drop: E08-E13 with .51
  diabetes_with_foot_ulcer:
    section: I.A.15
    reason: Diabetes is presumed to cause a foot ulcer
    when: [encounter]
    has: [E08-E13, "L97.4, L97.5"]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.621]
  diabetes_with_leg_ulcer:
    section: I.A.15
    reason: Diabetes is presumed to cause a skin ulcer of no other stated cause
    when: [encounter]
    has: [E08-E13, "L97.1-L97.3, L97.8, L97.9"]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    lacks: "I83, I87; E08-E13 with .621"
    add: [E11.622]
  diabetic_heel_ulcer_site:
    reason: A diabetic ulcer takes a second code for its site and depth
    when: [encounter]
    has: [E08-E13 with .621]
    lacks: "L97, L89"
    says: [heel, midfoot]
    same_sentence: true
    add: [L97.409]
  diabetic_foot_ulcer_site:
    reason: A diabetic ulcer takes a second code for its site and depth
    when: [encounter]
    has: [E08-E13 with .621]
    lacks: "L97, L89"
    says: [foot, toe, toes, hallux, forefoot, plantar, dfu, metatarsal]
    same_sentence: true
    add: [L97.509]
  diabetic_ankle_ulcer_site:
    reason: A diabetic ulcer takes a second code for its site and depth
    when: [encounter]
    has: [E08-E13 with .622]
    lacks: "L97, L89"
    says: [ankle, malleolus]
    same_sentence: true
    add: [L97.309]
  diabetic_calf_ulcer_site:
    reason: A diabetic ulcer takes a second code for its site and depth
    when: [encounter]
    has: [E08-E13 with .622]
    lacks: "L97, L89"
    says: [calf]
    same_sentence: true
    add: [L97.209]
  diabetic_leg_ulcer_site:
    reason: A diabetic ulcer takes a second code for its site and depth
    when: [encounter]
    has: [E08-E13 with .622]
    lacks: "L97, L89"
    says: [leg, shin]
    same_sentence: true
    add: [L97.909]
  diabetes_with_osteomyelitis:
    section: I.A.15
    reason: Diabetes is presumed to cause osteomyelitis
    when: [encounter]
    has: [E08-E13, M86]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.69]
  diabetic_osteomyelitis:
    reason: Osteomyelitis is named by its own code after the diabetes
    when: [encounter]
    has: [E08-E13 with .69]
    lacks: M86
    says: [osteomyelitis]
    same_sentence: true
    add: [M86.9]
  diabetes_with_charcot_joint:
    section: I.A.15
    reason: Diabetes is presumed to cause a Charcot joint
    when: [encounter]
    has: [E08-E13, M14.6]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {M14.6: E11.610}
  diabetes_with_cataract:
    section: I.A.15
    reason: Diabetes is presumed to cause a cataract
    when: [encounter]
    has: [E08-E13, "H25, H26.9"]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.36]
    drop: H26.9
  diabetes_with_retinopathy:
    section: I.A.15
    reason: Diabetes is presumed to cause retinopathy
    when: [encounter]
    has: [E08-E13, "H35.00, H35.2"]
    lacks: E08-E13 with .31-.35
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {H35.00: E11.319, H35.2: E11.359}
  diabetic_retinopathy_includes_findings:
    reason: The code for diabetic retinopathy includes it
    when: [encounter]
    has: [E08-E13 with .31-.35]
    drop: "H35.00, H35.04, H35.2, H35.6, H35.81"
  diabetic_retinopathy_has_side:
    reason: The eye is stated
    has: ["E08-E13 with 7th character 1, 2, 3"]
    drop: E08-E13 with 7th character 9
  diabetic_retinopathy_is_graded:
    reason: The grade of the retinopathy is stated
    has: [E08-E13 with .32-.35]
    drop: E08-E13 with .31
  diabetes_with_periodontal_disease:
    section: I.A.15
    reason: Diabetes is presumed to cause periodontal disease
    when: [encounter]
    has: [E08-E13, K05.2-K05.6]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    add: [E11.630]
  diabetes_with_necrobiosis:
    section: I.A.15
    reason: Diabetes is presumed to cause necrobiosis lipoidica
    when: [encounter]
    has: [E08-E13, L92.1]
    unless: [not due/related/secondary to diabetes/dm, unrelated to diabetes/dm, unrelated to his/her/the diabetes, not due/related to his/her/the diabetes, nondiabetic, non diabetic]
    replace: {L92.1: E11.620}
  diabetes_with_hypoglycemia:
    section: I.A.15
    reason: Hypoglycemia in diabetes has a combination code
    when: [encounter]
    has: [E08-E13, "E15, E16.0, E16.2"]
    replace: {"E16.0, E16.2": E11.649, E15: E11.641}
  diabetes_with_hyperglycemia:
    section: I.A.15
    reason: Hyperglycemia in diabetes has a combination code
    when: [encounter]
    has: [E08-E13, R73.9]
    replace: {R73.9: E11.65}
  diabetes_poorly_controlled:
    reason: The Index leads from poorly controlled diabetes to hyperglycemia
    has: [E08-E13]
    says: [poorly/inadequately controlled, out of control, poor/inadequate glycemic/glucose/diabetic control]
    unless: [hypertension, htn, asthma, epilepsy, pain, hypoglycemia]
    same_sentence: true
    add: [E11.65]
  diabetes_with_ketoacidosis:
    section: I.A.15
    reason: Ketoacidosis in diabetes has a combination code
    has: [E08-E13, E87.29]
    says: [ketoacidosis]
    unless: [alcoholic/starvation ketoacidosis]
    replace: {E87.29: E11.10}
  diabetic_crisis_includes_signs:
    reason: High glucose and acidosis are part of a diabetic crisis
    when: [encounter]
    has: [E08-E13 with .0-.1]
    drop: "E87.20, R82.4, R11, R10.84, R10.9, R06.4; E08-E13 with .65"
  diabetic_coma_includes_coma:
    reason: The combination code includes the coma
    when: [encounter]
    has: ["E08-E13 with .01, .11, .641"]
    drop: "R40.20; E08-E13 with .00, .10, .649"
  diabetes_causing_lipids:
    reason: The note names diabetes as the cause
    when: [encounter]
    has: [E08-E13, E78]
    says: [diabetic hyperlipidemia/dyslipidemia, hyperlipidemia/dyslipidemia due/secondary to diabetes/dm/t2dm/type, hyperlipidemia/dyslipidemia associated with diabetes/type]
    add: [E11.69]
  diabetes_causing_erectile_dysfunction:
    reason: The note names diabetes as the cause
    when: [encounter]
    has: [E08-E13, N52]
    says: [diabetic erectile dysfunction, erectile dysfunction due/secondary to diabetes/dm/t2dm/type, erectile dysfunction associated with diabetes/type]
    add: [E11.69]
    replace: {N52.9: N52.1}
  diabetes_with_albuminuria:
    reason: The note joins the albuminuria to the diabetes
    when: [encounter]
    has: [E08-E13, R80]
    lacks: "N18; E08-E13 with .21-.22"
    says: [with microalbuminuria/albuminuria/proteinuria, with persistent/diabetic microalbuminuria/albuminuria/proteinuria]
    same_sentence: true
    add: [E11.29]

  # The type of diabetes.
  diabetes_of_type_1:
    section: I.C.4.a.2
    reason: Type 2 is the default only where no type is given
    has: [E11]
    says: [type 1/i/one diabetes/diabetic/dm, diabetes/mellitus/dm type 1/i, "diabetes/mellitus/dm , type 1/i", t1dm, t1d, dm1, dmt1, juvenile diabetes]
    unless: [type 2/ii diabetes/diabetic/dm, t2dm, dm2]
    replace: {E11: E10}
  diabetes_due_to_drug:
    section: I.C.4.a.6
    reason: Diabetes that a drug caused has its own category
    has: ["E11, E13"]
    says: [steroid/drug/prednisone/corticosteroid/glucocorticoid/medication/tacrolimus induced diabetes/dm, diabetes/mellitus/dm due/secondary to steroids/corticosteroids/prednisone/glucocorticoids/tacrolimus, diabetes/mellitus/dm due/secondary to long term steroid/steroids/corticosteroid/corticosteroids/prednisone, diabetes/mellitus/dm due/secondary to chronic steroid/steroids/corticosteroid/prednisone]
    replace: {"E11, E13": E09}
  diabetes_due_to_condition:
    section: I.C.4.a.6
    reason: Diabetes that another disease caused has its own category
    has: ["E11, E13", "E84, E24, E22.0, E83.11, K85, K86, C25, E40-E46"]
    says: [diabetes/mellitus/dm due/secondary to cystic/cushing/cushing's/acromegaly/hemochromatosis/pancreatitis/pancreatic/malnutrition, diabetes/mellitus/dm due/secondary to chronic/alcoholic/recurrent pancreatitis, secondary diabetes]
    replace: {"E11, E13": E08}
  secondary_diabetes:
    section: I.C.4.a.6
    reason: Secondary diabetes of no stated cause is of another type
    has: [E11]
    lacks: "E08, E09"
    says: [secondary diabetes/dm]
    replace: {E11: E13}
  diabetes_after_pancreatectomy:
    section: I.C.4.a.6.b.i
    reason: Diabetes after removal of the pancreas is postprocedural hypoinsulinemia
    has: ["E11, E13, E08"]
    says: [postpancreatectomy diabetes, post pancreatectomy diabetes, diabetes/mellitus/dm after/following pancreatectomy, diabetes/mellitus/dm after/following total/partial/distal/a/his/her pancreatectomy, diabetes/mellitus/dm due/secondary to pancreatectomy, diabetes/mellitus/dm due/secondary to total/partial/distal pancreatectomy]
    replace: {"E11, E08": E13}
    add: [E89.1]
    order: [E89.1, E13]
  absent_pancreas_with_diabetes:
    section: I.C.4.a.6.b.i
    reason: The loss of the pancreas is coded with the diabetes that it caused
    when: [encounter]
    has: [E89.1]
    lacks: Z90.41
    says: [pancreatectomy, postpancreatectomy]
    add: [Z90.410]
  complications_of_diabetes_due_to_condition:
    section: I.C.4.a.2
    reason: Type 2 is the default only where no type is given
    has: [E08]
    replace: {E11: E08}
  complications_of_diabetes_due_to_drug:
    section: I.C.4.a.2
    reason: Type 2 is the default only where no type is given
    has: [E09]
    replace: {E11: E09}
  complications_of_diabetes_other_type:
    section: I.C.4.a.2
    reason: Type 2 is the default only where no type is given
    has: [E13]
    replace: {E11: E13}
  complications_of_diabetes_type_1:
    section: I.C.4.a.2
    reason: Type 2 is the default only where no type is given
    has: [E10]
    replace: {E11: E10}
  diabetes_without_named_complication:
    reason: The note speaks of no complication
    has: [E08-E13 with .8]
    unless: [complication, complications, complicated]
    replace: {E08.8: E08.9, E09.8: E09.9, E10.8: E10.9, E11.8: E11.9, E13.8: E13.9}
  complicated_diabetes:
    reason: Diabetes with a complication is not also coded as without one
    has: [E08-E13 with .0-.8]
    drop: E08-E13 with .9
  diabetes_includes_symptoms:
    section: I.B.5
    reason: It is part of the diabetes
    when: [encounter]
    has: [E08-E13]
    drop: "R73, R81, R63.1, R63.2, R35.8"
  diabetic_neuropathy_includes_symptoms:
    section: I.B.5
    reason: It is part of the diabetic neuropathy
    when: [encounter]
    has: [E08-E13 with .40-.42]
    drop: "R20, G62.9, G63, M79.2, M79.67"
  hypoglycemia_includes_symptoms:
    section: I.B.5
    reason: It is part of the hypoglycemia
    when: [encounter]
    has: ["E16.0-E16.2; E08-E13 with .64"]
    drop: "R61, R25.1, R42, R41.0, R41.82, R00.2"
  insulin_dependence:
    section: I.C.4.a.3
    reason: Diabetes that is treated with insulin takes the code for its long-term use
    when: [encounter]
    has: ["E08, E09, E11, E13"]
    says: [insulin dependent/requiring/treated, iddm, insulin pump, basal/bolus/bedtime/mealtime insulin]
    unless: [non insulin, noninsulin, start/started/starting basal/insulin/bedtime]
    add: [Z79.4]
  temporary_insulin:
    section: I.C.4.a.3
    reason: Insulin that is given only for a time is not long-term use
    has: [Z79.4]
    says: [temporary, temporarily, insulin drip/infusion, one time, single dose, during the/this stay/admission]
    unless: [home, long term, chronic]
    same_sentence: true
    drop: Z79.4
  insulin_resistance_is_no_drug:
    reason: Insulin is named here as a hormone and not as a treatment
    has: [Z79.4]
    says: [insulin resistance/resistant/level/levels, non insulin]
    lacks: E08-E13
    same_sentence: true
    drop: Z79.4
  oral_diabetes_drugs:
    section: I.C.4.a.3
    reason: Diabetes that is treated with tablets takes the code for their long-term use
    when: [encounter]
    has: [E08-E13]
    says: [on/takes/taking/with oral agents/agent/hypoglycemics/antidiabetics, controlled/managed/treated with/on/by oral medication/medications/meds]
    same_sentence: true
    add: [Z79.84]
  insulin_pump_underdose:
    section: I.C.4.a.5.a
    reason: Too little insulin from a failed pump is a complication of the device, then underdosing
    when: [encounter]
    has: [E08-E13]
    says: [pump failure/malfunction/malfunctioned/failed/breakdown, malfunctioning/failed/broken insulin pump, failure/malfunction/breakdown of his/her/the insulin pump]
    and_says: [underdose, underdosing, underdosed, too little, ketoacidosis, dka, hyperglycemia]
    add: [T85.614, T38.3X6]
    order: [T85.6, T38.3, E08-E13]
  insulin_pump_overdose:
    section: I.C.4.a.5.b
    reason: Too much insulin from a failed pump is a complication of the device, then poisoning
    when: [encounter]
    has: [E08-E13]
    says: [pump failure/malfunction/malfunctioned/failed/breakdown, malfunctioning/failed/broken insulin pump, failure/malfunction/breakdown of his/her/the insulin pump]
    and_says: [overdose, too much, excess insulin]
    add: [T85.614, T38.3X1]
    order: [T85.6, T38.3, E08-E13]
  failed_pump_is_no_status:
    reason: The complication code names the device
    has: ["T85.614, T85.624, T85.633, T85.694"]
    drop: Z96.41
  diabetic_crisis_first:
    reason: A diabetic crisis is the reason for care
    has: ["E08-E13 with .0-.1, .64"]
    order: ["E08-E13 with .0-.1, .64", "E08-E13 with .2-.5, .61-.63, .65, .69", E86-E87]
  diabetes_before_ulcer:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .621-.622]
    order: [E08-E13 with .621-.622, "L97, L98.4"]
  diabetes_before_gastroparesis:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .43]
    order: [E08-E13 with .43, K31.84]
  diabetes_before_bone_infection:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .69]
    order: [E08-E13 with .69, "M86, N52.1, E78"]
  diabetes_before_eye_disease:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .3]
    order: [E08-E13 with .3, "H25, H28, H42, H43.1"]
  diabetes_before_arteries:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .5]
    order: [E08-E13 with .5, I70.2]
  diabetes_before_kidneys:
    section: I.A.13
    reason: The diabetes comes before its manifestation
    has: [E08-E13 with .2]
    order: [E08-E13 with .2, "N18, R80"]
  ask_uncontrolled_diabetes:
    reason: Uncontrolled diabetes has no default in the Index
    has: [E08-E13]
    says: [uncontrolled]
    unless: [hyperglycemia, hypoglycemia]
    same_sentence: true
    ask: Does "uncontrolled" mean hyperglycemia or hypoglycemia?
  ask_diabetes_type:
    section: I.C.4.a.2
    reason: Type 2 is only the default
    has: [E11]
    unless: [type 2/ii/two, t2dm, t2d, dm2, dmii, dmt2, niddm]
    ask: Which type of diabetes is it?

  # Weight and nutrition.
  body_mass_index_with_diagnosis:
    section: I.B.14
    reason: The body mass index is coded only beside a diagnosis that it measures
    when: [encounter]
    has: ["E66, E40-E46, R63.4, R63.5, R63.6, R64, E88.A, F50.0, R62.7"]
    except: [child, pregnant]
    add_scale: body_mass_index
  obesity_class_3_over_severe:
    reason: The class of obesity is more specific than "severe" or "morbid"
    has: [E66.81]
    drop: "E66.01, E66.9, E66.3"
  obesity_from_calories:
    reason: The note gives excess calories as the cause
    has: [E66.9]
    says: [excess/excessive calories/calorie/caloric, overeating]
    same_sentence: true
    replace: {E66.9: E66.09}
  obesity_with_hypoventilation:
    reason: Obesity with hypoventilation has a combination code
    has: [E66.2]
    drop: "E66.01, E66.09, E66.9, R06.89"
  obesity_is_specified:
    reason: The kind of obesity is stated
    has: ["E66.0, E66.1"]
    drop: "E66.9, E66.3"
  body_mass_index_of_obese_child:
    reason: A child's body mass index is coded by its percentile
    when: [encounter, child]
    has: [E66]
    lacks: Z68
    says: [95th/96th/97th/98th/99th percentile]
    and_says: [bmi, body mass index]
    unless: [120/140 %/percent]
    add: [Z68.54]
  body_mass_index_of_overweight_child:
    reason: A child's body mass index is coded by its percentile
    when: [encounter, child]
    has: [E66]
    lacks: Z68
    says: [85th/86th/87th/88th/89th/90th/91st/92nd/93rd/94th percentile]
    and_says: [bmi, body mass index]
    unless: [120/140 %/percent]
    add: [Z68.53]
  malnutrition_is_graded:
    reason: The degree of the malnutrition is stated
    has: [E40-E44]
    drop: E46
  ask_malnutrition_degree:
    reason: Malnutrition is coded by its degree
    has: [E46]
    ask: Is the malnutrition mild, moderate or severe?
  ask_obesity_class:
    reason: Obesity is coded by the class that the clinician states, and not from the index
    has: [E66.9]
    ask: Is the obesity class 1, 2 or 3?
  mixed_lipids:
    reason: High cholesterol with high triglycerides is mixed hyperlipidemia
    when: [encounter]
    has: [E78.00, E78.1]
    replace: {"E78.00, E78.1": E78.2}
  lipid_disorder_is_specified:
    reason: The kind of hyperlipidemia is stated
    when: [encounter]
    has: [E78.0-E78.4]
    drop: E78.5
  dehydration_includes_symptoms:
    section: I.B.5
    reason: It is part of the dehydration
    when: [encounter]
    has: [E86.0]
    drop: "R63.1, R68.2, E86.9"
  siadh_includes_hyponatremia:
    reason: Low sodium is part of the syndrome
    when: [encounter]
    has: [E22.2]
    drop: E87.1
  cystic_fibrosis_of_lung:
    reason: Cystic fibrosis is coded by its manifestations
    when: [encounter]
    has: [E84.9, "J47, J15, J18, J20"]
    replace: {E84.9: E84.0}
    order: [E84, J47]
  cystic_fibrosis_with_diabetes:
    reason: Cystic fibrosis is coded first, by its manifestations
    when: [encounter]
    has: [E08]
    says: [cystic fibrosis, cfrd]
    add: [E84.8]
    drop: E84.9
    order: [E84, E08]
  cystic_fibrosis_of_pancreas:
    reason: Cystic fibrosis is coded by its manifestations
    when: [encounter]
    has: [E84, K86.81]
    add: [E84.8]
    drop: E84.9
    order: [E84, K86.81]

  # The thyroid and other glands.
  hypothyroidism_after_treatment:
    reason: Hypothyroidism after removal or ablation of the gland is postprocedural
    has: [E03.9]
    says: [after/following/since/post thyroidectomy/radioiodine/ablation/rai, after/following/since/post total/subtotal/partial/a/her/his thyroidectomy, after/following/since/post radioactive iodine, s / p thyroidectomy/rai, s / p total thyroidectomy, due/secondary to thyroidectomy/radioiodine/radioactive, due/secondary to total thyroidectomy]
    same_sentence: true
    replace: {E03.9: E89.0}
  hypothyroidism_from_drug:
    reason: Hypothyroidism that a drug caused has its own code
    has: [E03.9, T36-T50 with fifth or sixth character 5]
    lacks: "T38.1, T38.2"
    same_sentence: true
    replace: {E03.9: E03.2}
  hypothyroidism_has_cause:
    reason: The cause of the hypothyroidism is stated
    when: [encounter]
    has: ["E89.0, E03.0-E03.8"]
    drop: E03.9
  thyrotoxicosis_with_nodular_goiter:
    reason: Thyrotoxicosis with a goiter has a combination code
    when: [encounter]
    has: [E05.90, E04.2]
    same_sentence: true
    replace: {E05.90: E05.20}
    drop: E04.2
  thyrotoxicosis_with_nodule:
    reason: Thyrotoxicosis with a goiter has a combination code
    when: [encounter]
    has: [E05.90, E04.1]
    same_sentence: true
    replace: {E05.90: E05.10}
    drop: E04.1
  thyrotoxicosis_with_diffuse_goiter:
    reason: Thyrotoxicosis with a goiter has a combination code
    when: [encounter]
    has: [E05.90, "E04.0, E04.9"]
    same_sentence: true
    replace: {E05.90: E05.00}
    drop: "E04.0, E04.9"
  thyroid_storm_with_cause:
    reason: The crisis is coded within the cause of the thyrotoxicosis
    has: [E05.91, E05.0-E05.2]
    replace: {E05.00: E05.01, E05.10: E05.11, E05.20: E05.21}
    drop: E05.9
  toxic_goiter_includes_goiter:
    reason: The combination code includes it
    when: [encounter]
    has: [E05.0-E05.2]
    drop: "E04, E05.90"
  thyroid_eye_disease:
    reason: Thyroid orbitopathy is coded with the thyroid disease
    when: [encounter]
    has: [H05.83]
    lacks: E05
    says: [graves]
    add: [E05.00]
  hypothyroidism_includes_symptoms:
    section: I.B.5
    reason: It is part of the hypothyroidism
    when: [encounter]
    has: ["E03, E89.0, E06.3"]
    drop: "R53.83, R63.5, R68.89, R94.6"
  renal_hyperparathyroidism:
    reason: Secondary hyperparathyroidism in kidney disease is of renal origin
    has: [E21.1, N18]
    replace: {E21.1: N25.81}
  hyperparathyroidism_includes_calcium:
    reason: High calcium is part of primary hyperparathyroidism
    when: [encounter]
    has: [E21.0]
    drop: E83.52
  cushing_syndrome_from_steroid:
    reason: The form that a drug caused has its own code
    has: [E24.9, T38.0X5]
    replace: {E24.9: E24.2}
  adrenal_insufficiency_from_steroid:
    reason: The form that a drug caused has its own code
    has: [E27.40, T38.0X5]
    replace: {E27.40: E27.3}
  polycystic_ovaries_include_symptoms:
    section: I.B.5
    reason: It is part of polycystic ovary syndrome
    when: [encounter]
    has: [E28.2]
    drop: "N91.5, N92.6, E28.1, N83.20"

  # Of use, abuse and dependence of one substance, only the highest is coded, and it takes the complications of the others.
  alcohol_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F10.2]
    replace: {"F10.120, F10.920": F10.220, "F10.121, F10.921": F10.221, "F10.129, F10.929": F10.229, "F10.130, F10.930": F10.230, "F10.131, F10.931": F10.231, "F10.132, F10.932": F10.232, "F10.139, F10.939": F10.239, "F10.14, F10.94": F10.24, "F10.150, F10.950": F10.250, "F10.151, F10.951": F10.251, "F10.159, F10.959": F10.259, "F10.180, F10.980": F10.280, "F10.181, F10.981": F10.281, "F10.182, F10.982": F10.282, "F10.188, F10.988": F10.288, F10.96: F10.26, F10.97: F10.27}
    drop: "F10.10, F10.90"
  alcohol_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F10.1]
    replace: {F10.920: F10.120, F10.921: F10.121, F10.929: F10.129, F10.930: F10.130, F10.931: F10.131, F10.932: F10.132, F10.939: F10.139, F10.94: F10.14, F10.950: F10.150, F10.951: F10.151, F10.959: F10.159, F10.980: F10.180, F10.981: F10.181, F10.982: F10.182, F10.988: F10.188}
    drop: F10.90
  alcohol_disorder_is_complicated:
    reason: The code with the complication includes it
    has: [F10 with fifth character 2-8]
    lacks: F10.9
    drop: "F10.10, F10.20"
  opioid_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F11.2]
    replace: {"F11.120, F11.920": F11.220, "F11.121, F11.921": F11.221, "F11.122, F11.922": F11.222, "F11.129, F11.929": F11.229, "F11.13, F11.93": F11.23, "F11.14, F11.94": F11.24, "F11.150, F11.950": F11.250, "F11.151, F11.951": F11.251, "F11.159, F11.959": F11.259, "F11.181, F11.981": F11.281, "F11.182, F11.982": F11.282, "F11.188, F11.988": F11.288}
    drop: "F11.10, F11.90"
  opioid_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F11.1]
    replace: {F11.920: F11.120, F11.921: F11.121, F11.922: F11.122, F11.929: F11.129, F11.93: F11.13, F11.94: F11.14, F11.950: F11.150, F11.951: F11.151, F11.959: F11.159, F11.981: F11.181, F11.982: F11.182, F11.988: F11.188}
    drop: F11.90
  opioid_disorder_is_complicated:
    reason: The code with the complication includes it
    has: [F11 with fifth character 2-8]
    lacks: F11.9
    drop: "F11.10, F11.20"
  cannabis_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F12.2]
    replace: {"F12.120, F12.920": F12.220, "F12.121, F12.921": F12.221, "F12.122, F12.922": F12.222, "F12.129, F12.929": F12.229, "F12.13, F12.93": F12.23, "F12.159, F12.959": F12.259}
    drop: "F12.10, F12.90"
  cannabis_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F12.1]
    replace: {F12.920: F12.120, F12.921: F12.121, F12.922: F12.122, F12.929: F12.129, F12.93: F12.13, F12.959: F12.159}
    drop: F12.90
  sedative_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F13.2]
    replace: {"F13.120, F13.920": F13.220, "F13.121, F13.921": F13.221, "F13.129, F13.929": F13.229, "F13.130, F13.930": F13.230, "F13.131, F13.931": F13.231, "F13.132, F13.932": F13.232, "F13.139, F13.939": F13.239, "F13.14, F13.94": F13.24, "F13.159, F13.959": F13.259}
    drop: "F13.10, F13.90"
  sedative_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F13.1]
    replace: {F13.920: F13.120, F13.921: F13.121, F13.929: F13.129, F13.930: F13.130, F13.931: F13.131, F13.932: F13.132, F13.939: F13.139, F13.94: F13.14, F13.959: F13.159}
    drop: F13.90
  cocaine_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F14.2]
    replace: {"F14.120, F14.920": F14.220, "F14.121, F14.921": F14.221, "F14.122, F14.922": F14.222, "F14.129, F14.929": F14.229, "F14.13, F14.93": F14.23, "F14.14, F14.94": F14.24, "F14.159, F14.959": F14.259}
    drop: "F14.10, F14.90"
  cocaine_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F14.1]
    replace: {F14.920: F14.120, F14.921: F14.121, F14.922: F14.122, F14.929: F14.129, F14.93: F14.13, F14.94: F14.14, F14.959: F14.159}
    drop: F14.90
  stimulant_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F15.2]
    replace: {"F15.120, F15.920": F15.220, "F15.121, F15.921": F15.221, "F15.122, F15.922": F15.222, "F15.129, F15.929": F15.229, "F15.13, F15.93": F15.23, "F15.14, F15.94": F15.24, "F15.159, F15.959": F15.259}
    drop: "F15.10, F15.90"
  stimulant_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F15.1]
    replace: {F15.920: F15.120, F15.921: F15.121, F15.922: F15.122, F15.929: F15.129, F15.93: F15.13, F15.94: F15.14, F15.959: F15.159}
    drop: F15.90
  hallucinogen_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F16.2]
    replace: {"F16.120, F16.920": F16.220, "F16.121, F16.921": F16.221, "F16.129, F16.929": F16.229, "F16.14, F16.94": F16.24, "F16.159, F16.959": F16.259}
    drop: "F16.10, F16.90"
  hallucinogen_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F16.1]
    replace: {F16.920: F16.120, F16.921: F16.121, F16.929: F16.129, F16.94: F16.14, F16.959: F16.159}
    drop: F16.90
  inhalant_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F18.2]
    replace: {"F18.120, F18.920": F18.220, "F18.121, F18.921": F18.221, "F18.129, F18.929": F18.229, "F18.14, F18.94": F18.24, "F18.159, F18.959": F18.259}
    drop: "F18.10, F18.90"
  inhalant_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F18.1]
    replace: {F18.920: F18.120, F18.921: F18.121, F18.929: F18.129, F18.94: F18.14, F18.959: F18.159}
    drop: F18.90
  other_substance_dependence_ranks_first:
    section: I.C.5.b.2
    reason: Dependence includes abuse and use of the same substance
    has: [F19.2]
    replace: {"F19.120, F19.920": F19.220, "F19.121, F19.921": F19.221, "F19.122, F19.922": F19.222, "F19.129, F19.929": F19.229, "F19.130, F19.930": F19.230, "F19.131, F19.931": F19.231, "F19.132, F19.932": F19.232, "F19.139, F19.939": F19.239, "F19.14, F19.94": F19.24, "F19.159, F19.959": F19.259}
    drop: "F19.10, F19.90"
  other_substance_abuse_ranks_first:
    section: I.C.5.b.2
    reason: Abuse includes use of the same substance
    has: [F19.1]
    replace: {F19.920: F19.120, F19.921: F19.121, F19.922: F19.122, F19.929: F19.129, F19.930: F19.130, F19.931: F19.131, F19.932: F19.132, F19.939: F19.139, F19.94: F19.14, F19.959: F19.159}
    drop: F19.90
  alcohol_withdrawal_delirium:
    reason: Withdrawal with delirium has a combination code
    has: ["F10.131, F10.231, F10.931"]
    drop: "F10.139, F10.239, F10.939, F05, R41.0"
  withdrawal_includes_symptoms:
    section: I.B.5
    reason: It is part of the withdrawal
    when: [encounter]
    has: [F10-F19 with fifth character 3]
    drop: "R25.1, R61, R11, R45.1, R00.0, R44, R19.7, M79.10, R45.0"
  intoxication_includes_symptoms:
    section: I.B.5
    reason: It is part of the intoxication
    when: [encounter]
    has: [F10-F19 with fifth character 2]
    drop: "R47.81, R26, R27.0, R41.82, R78.0"
  alcohol_disorder_includes_use:
    reason: The disorder includes the use
    has: [F10]
    drop: "Z72.89, R78.0"
  blood_alcohol_with_disorder:
    reason: An alcohol-related disorder takes the code for the blood alcohol level
    when: [encounter]
    has: [F10]
    add_scale: blood_alcohol
  opioid_induced_disorder:
    reason: A disorder that a misused substance induces is no adverse effect of a medicine
    has: ["F11 with .14-.18, .24-.28"]
    drop: T40.0-T40.4 with fifth or sixth character 5
  cannabis_induced_disorder:
    reason: A disorder that a misused substance induces is no adverse effect of a medicine
    has: ["F12 with .14-.18, .24-.28"]
    drop: T40.7 with fifth or sixth character 5
  cocaine_induced_disorder:
    reason: A disorder that a misused substance induces is no adverse effect of a medicine
    has: ["F14 with .14-.18, .24-.28"]
    drop: T40.5 with fifth or sixth character 5
  stimulant_induced_disorder:
    reason: A disorder that a misused substance induces is no adverse effect of a medicine
    has: ["F15 with .14-.18, .24-.28"]
    drop: T43.6 with fifth or sixth character 5
  nicotine_dependence_includes_use:
    section: I.C.5.b.2
    reason: Dependence includes use of the same substance
    has: [F17]
    drop: Z72.0
  nicotine_product_is_stated:
    reason: The tobacco product is stated
    has: [F17.21-F17.29]
    drop: F17.200
  smoker_of_cigarettes:
    reason: Packs are of cigarettes
    when: [encounter]
    has: [F17.200]
    says: [cigarette, cigarettes, ppd, pack/packs per/a day, pack/packs daily]
    replace: {F17.200: F17.210}
  ask_substance_severity:
    reason: A use disorder is coded by its severity
    has: [F10-F16 with .90]
    says: [use disorder, aud, oud]
    ask: Is the use disorder mild (abuse), or moderate or severe (dependence)?

  # Dementia follows the disease that causes it.
  dementia_in_disease:
    section: I.A.13
    reason: Dementia in a disease of the brain is coded as its manifestation
    has: [F03, "G30, G31.0, G31.83, G20, G10, A81.0"]
    replace: {F03: F02}
  dementia_in_stated_disease:
    section: I.A.13
    reason: Dementia in another disease is coded as its manifestation
    has: [F03, "B20, G35, G40, E83.01, E75, A52.1, G91.2, S06, G23.1, G31.85"]
    says: [dementia/disorder due/secondary to, dementia in/from]
    same_sentence: true
    replace: {F03: F02}
  alzheimer_implies_dementia:
    section: I.A.13
    reason: The Index pairs these diseases with the code for dementia
    when: [encounter]
    has: ["G30, G31.0, G31.83"]
    lacks: "F02, F06.7, G31.84"
    add: [F02.80]
  dementia_needs_parkinson_code:
    section: I.A.13
    reason: The disease comes before the dementia that it causes
    has: [F02]
    lacks: "G20, G31.83"
    says: [parkinson/parkinsons/parkinson's]
    same_sentence: true
    add: [G20.A1]
  dementia_needs_huntington_code:
    section: I.A.13
    reason: The disease comes before the dementia that it causes
    has: [F02]
    lacks: "G10, G31.83"
    says: [huntington/huntingtons/huntington's]
    same_sentence: true
    add: [G10]
  dementia_needs_hiv_code:
    section: I.A.13
    reason: The disease comes before the dementia that it causes
    has: [F02]
    lacks: "B20, G31.83"
    says: [hiv, aids]
    same_sentence: true
    add: [B20]
  vascular_dementia_is_specified:
    reason: The cause of the dementia is stated
    has: ["F01, F02, F10.27, F10.97"]
    drop: F03
  dementia_with_agitation:
    reason: Dementia is coded with the disturbance that goes with it
    has: [F01-F03]
    says: [agitation, agitated, combative, combativeness, aggression, aggressive, restlessness]
    same_sentence: true
    replace: {"F01.50, F01.518": F01.511, "F01.A0, F01.A18": F01.A11, "F01.B0, F01.B18": F01.B11, "F01.C0, F01.C18": F01.C11, "F02.80, F02.818": F02.811, "F02.A0, F02.A18": F02.A11, "F02.B0, F02.B18": F02.B11, "F02.C0, F02.C18": F02.C11, "F03.90, F03.918": F03.911, "F03.A0, F03.A18": F03.A11, "F03.B0, F03.B18": F03.B11, "F03.C0, F03.C18": F03.C11}
  dementia_with_psychosis:
    reason: Dementia is coded with the disturbance that goes with it
    has: [F01-F03]
    says: [hallucinations, hallucination, delusions, paranoia, psychosis, psychotic]
    same_sentence: true
    replace: {F01.50: F01.52, F01.A0: F01.A2, F01.B0: F01.B2, F01.C0: F01.C2, F02.80: F02.82, F02.A0: F02.A2, F02.B0: F02.B2, F02.C0: F02.C2, F03.90: F03.92, F03.A0: F03.A2, F03.B0: F03.B2, F03.C0: F03.C2}
  dementia_with_behavior:
    reason: Dementia is coded with the disturbance that goes with it
    has: [F01-F03]
    says: [behavioral/behavior disturbance/disturbances/problems, disinhibition]
    same_sentence: true
    replace: {F01.50: F01.518, F01.A0: F01.A18, F01.B0: F01.B18, F01.C0: F01.C18, F02.80: F02.818, F02.A0: F02.A18, F02.B0: F02.B18, F02.C0: F02.C18, F03.90: F03.918, F03.A0: F03.A18, F03.B0: F03.B18, F03.C0: F03.C18}
  dementia_with_anxiety:
    reason: Dementia is coded with the disturbance that goes with it
    has: [F01-F03]
    says: [with anxiety]
    same_sentence: true
    replace: {F01.50: F01.54, F01.A0: F01.A4, F01.B0: F01.B4, F01.C0: F01.C4, F02.80: F02.84, F02.A0: F02.A4, F02.B0: F02.B4, F02.C0: F02.C4, F03.90: F03.94, F03.A0: F03.A4, F03.B0: F03.B4, F03.C0: F03.C4}
  dementia_with_mood_disturbance:
    reason: Dementia is coded with the disturbance that goes with it
    has: [F01-F03]
    says: [mood disturbance, apathy, anhedonia]
    same_sentence: true
    replace: {F01.50: F01.53, F01.A0: F01.A3, F01.B0: F01.B3, F01.C0: F01.C3, F02.80: F02.83, F02.A0: F02.A3, F02.B0: F02.B3, F02.C0: F02.C3, F03.90: F03.93, F03.A0: F03.A3, F03.B0: F03.B3, F03.C0: F03.C3}
  dementia_with_wandering:
    reason: Wandering is a behavioral disturbance, and has a code of its own as well
    when: [encounter]
    has: [F01-F03]
    says: [wandering, wanders, wandered]
    add: [Z91.83]
    replace: {F01.50: F01.518, F01.A0: F01.A18, F01.B0: F01.B18, F01.C0: F01.C18, F02.80: F02.818, F02.A0: F02.A18, F02.B0: F02.B18, F02.C0: F02.C18, F03.90: F03.918, F03.A0: F03.A18, F03.B0: F03.B18, F03.C0: F03.C18}
  dementia_is_graded:
    section: I.C.5.d
    reason: The severity of the dementia is stated
    has: ["F01-F03 with .A, .B, .C"]
    drop: "F01.50, F02.80, F03.90"
  delirium_with_cause:
    reason: Delirium with a known physical cause is a mental disorder
    has: [R41.0]
    says: [delirium due/secondary to, delirium superimposed/from]
    lacks: F10-F19
    replace: {R41.0: F05}
  dementia_includes_symptoms:
    section: I.B.5
    reason: It is part of the dementia
    when: [encounter]
    has: [F01-F03]
    drop: "R41.0-R41.3, R41.81, R41.89, R41.9, R45.1, R45.6, R46.89, G31.84"
  dementia_includes_psychosis:
    reason: The combination code includes it
    when: [encounter]
    has: ["F01-F03 with .52, .82, .92, .A2, .B2, .C2"]
    drop: "R44, F22, F29"
  mild_neurocognitive_disorder_in_disease:
    reason: Mild neurocognitive disorder of a known cause is coded as its manifestation
    has: [G31.84, "G30, G31.0, G31.83, G20, G10, B20, S06"]
    says: [due/secondary to]
    same_sentence: true
    replace: {G31.84: F06.70}
  cause_before_dementia:
    section: I.A.13
    reason: The disease comes before the dementia that it causes
    has: ["F02, F06.7"]
    order: ["G30, G31.0, G31.83, G20, G10, A81.0, B20, G35, G91.2", "F02, F06.7", Z91.83]
  delirium_includes_symptoms:
    section: I.B.5
    reason: It is part of the delirium
    when: [encounter]
    has: [F05]
    drop: "R41.0, R41.82, R45.1, R44"
  cause_before_delirium:
    section: I.A.13
    reason: The physical cause comes before the delirium
    has: [F05]
    order: ["A00-B94, J09-J18, N39.0, E86-E87, F01-F03", F05]
  ask_dementia_severity:
    section: I.C.5.d
    reason: Dementia is coded by its severity
    has: ["F01.5, F02.8, F03.9"]
    ask: Is the dementia mild, moderate or severe?

  # Mood, anxiety and psychosis.
  recurrent_depression:
    reason: Depression that recurs has its own category
    has: ["F32.0-F32.5, F32.9"]
    says: [", recurrent", "( recurrent", "disorder/depression/mdd recurrent", "recurrent major/episode/depression/mdd/severe/moderate/mild"]
    same_sentence: true
    unless: [single episode]
    replace: {F32.0: F33.0, F32.1: F33.1, F32.2: F33.2, F32.3: F33.3, F32.4: F33.41, F32.5: F33.42, F32.9: F33.9}
  recurrent_depression_includes_episode:
    reason: The recurrent disorder includes its episode
    has: [F33]
    drop: "F32.9, F32.A"
  depression_is_specified:
    reason: A more specific diagnosis includes the depression
    when: [encounter]
    has: ["F32.0-F32.9, F31, F25, F53.0, F43.21, F43.23, F41.8, F06.3"]
    drop: F32.A
  bipolar_mixed_episode:
    reason: Bipolar disorder is coded by its current episode
    has: [F31.9]
    says: [mixed episode/features/state, episode mixed, ", mixed"]
    unless: [remission, manic depression/depressive]
    same_sentence: true
    replace: {F31.9: F31.60}
  bipolar_manic_episode:
    reason: Bipolar disorder is coded by its current episode
    has: [F31.9]
    says: [manic, mania]
    unless: [remission, manic depression/depressive]
    same_sentence: true
    replace: {F31.9: F31.10}
  bipolar_depressed_episode:
    reason: Bipolar disorder is coded by its current episode
    has: [F31.9]
    says: [depressed, depressive episode/phase]
    unless: [remission, manic depression/depressive]
    same_sentence: true
    replace: {F31.9: F31.30}
  bipolar_with_psychosis:
    reason: An episode with psychotic features has a combination code
    has: ["F31.1, F31.3, F31.4, F31.6"]
    says: [psychotic, psychosis]
    same_sentence: true
    replace: {F31.1: F31.2, "F31.3, F31.4": F31.5, F31.6: F31.64}
  depression_with_psychosis:
    reason: An episode with psychotic features has a combination code
    has: ["F32.2, F32.9, F33.2, F33.9"]
    says: [with psychotic/psychosis]
    same_sentence: true
    replace: {"F32.2, F32.9": F32.3, "F33.2, F33.9": F33.3}
  bipolar_includes_episodes:
    reason: Bipolar disorder includes its episodes
    when: [encounter]
    has: [F31]
    drop: "F30, F32.0-F32.5, F32.9, F33, F39"
  anxiety_is_specified:
    reason: A more specific diagnosis includes the anxiety
    when: [encounter]
    has: ["F40, F41.0-F41.8, F43.22, F43.23, F06.4"]
    drop: F41.9
  panic_with_agoraphobia:
    reason: Panic disorder with agoraphobia has a combination code
    has: [F40.0, F41.0]
    replace: {"F40.00, F41.0": F40.01}
  stress_disorder_includes_symptoms:
    section: I.B.5
    reason: It is part of the stress disorder
    when: [encounter]
    has: [F43.1]
    drop: "F51.5, R45.0, R45.4"
  psychosis_includes_symptoms:
    section: I.B.5
    reason: It is part of the psychotic disorder
    when: [encounter]
    has: ["F20, F23, F25, F31.2, F31.5, F31.64, F32.3, F33.3; F10-F19 with fifth character 5"]
    drop: "R44.0-R44.3, F22, F29"
  anorexia_nervosa_includes_symptoms:
    section: I.B.5
    reason: It is part of the eating disorder
    when: [encounter]
    has: [F50]
    drop: "R63.0, R63.2"
  pain_with_psychological_factors:
    section: I.C.5.a
    reason: Pain with related psychological factors takes a code from G89 as well
    when: [encounter]
    has: [F45.42]
    lacks: G89
    says: [chronic]
    add: [G89.29]
  psychogenic_pain_alone:
    section: I.C.5.a
    reason: Pain that is wholly psychological takes no code from G89
    has: [F45.41]
    drop: G89
  ask_depression_kind:
    reason: Major depression is coded by episode and severity
    has: ["F32.9, F32.A, F33.9"]
    ask: Is it major depression, single or recurrent, and how severe or in what remission?

  # Without a stated dominance, the right side is dominant and the left is not.
  paralysis_of_right_side:
    section: I.C.6.a
    reason: The right side is dominant by default
    has: ["G81.00, G81.10, G81.90, G83.10, G83.20, G83.30"]
    says: [right hemiplegia/hemiparesis/monoplegia/monoparesis, right sided/side/spastic/flaccid/arm/leg hemiplegia/hemiparesis/monoplegia/monoparesis, right sided spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis, hemiplegia/hemiparesis/monoplegia/monoparesis of/on/affecting the/his/her right, hemiplegia/hemiparesis/monoplegia/monoparesis of/on/affecting right, "hemiplegia/hemiparesis/monoplegia/monoparesis , right"]
    replace: {G81.00: G81.01, G81.10: G81.11, G81.90: G81.91, G83.10: G83.11, G83.20: G83.21, G83.30: G83.31}
  paralysis_of_left_side:
    section: I.C.6.a
    reason: The left side is nondominant by default
    has: ["G81.00, G81.10, G81.90, G83.10, G83.20, G83.30"]
    says: [left hemiplegia/hemiparesis/monoplegia/monoparesis, left sided/side/spastic/flaccid/arm/leg hemiplegia/hemiparesis/monoplegia/monoparesis, left sided spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis, hemiplegia/hemiparesis/monoplegia/monoparesis of/on/affecting the/his/her left, hemiplegia/hemiparesis/monoplegia/monoparesis of/on/affecting left, "hemiplegia/hemiparesis/monoplegia/monoparesis , left"]
    replace: {G81.00: G81.04, G81.10: G81.14, G81.90: G81.94, G83.10: G83.14, G83.20: G83.24, G83.30: G83.34}
  paralysis_beside_right:
    section: I.C.6.a
    reason: The right side is dominant by default
    has: ["G83.10, G83.20, G83.30"]
    says: [right]
    unless: [left]
    same_sentence: true
    replace: {G83.10: G83.11, G83.20: G83.21, G83.30: G83.31}
  paralysis_beside_left:
    section: I.C.6.a
    reason: The left side is nondominant by default
    has: ["G83.10, G83.20, G83.30"]
    says: [left]
    unless: [right]
    same_sentence: true
    replace: {G83.10: G83.14, G83.20: G83.24, G83.30: G83.34}
  left_paralysis_is_nondominant:
    section: I.C.6.a
    reason: The left side is nondominant by default
    has: [G81.92]
    unless: [left handed, left hand dominant, left dominant, dominant left, ambidextrous]
    replace: {G81.92: G81.94}
  paralysis_of_right_side_only:
    reason: The other side is named for the lesion or the hand, not the paralysis
    has: [G81]
    says: [right hemiplegia/hemiparesis/monoplegia/monoparesis, right sided/spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis]
    unless: [left hemiplegia/hemiparesis/monoplegia/monoparesis, left sided/spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis]
    drop: "G81 with fifth character 2, 4"
  paralysis_of_left_side_only:
    reason: The other side is named for the lesion or the hand, not the paralysis
    has: [G81]
    says: [left hemiplegia/hemiparesis/monoplegia/monoparesis, left sided/spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis]
    unless: [right hemiplegia/hemiparesis/monoplegia/monoparesis, right sided/spastic/flaccid hemiplegia/hemiparesis/monoplegia/monoparesis]
    drop: "G81 with fifth character 1, 3"
  paralysis_in_left_handed:
    section: I.C.6.a
    reason: In a left-handed patient the left side is dominant
    has: ["G81, G83.1-G83.3"]
    says: [left handed, left hand dominant, left dominant, dominant left, right nondominant, right non dominant, nondominant right]
    unless: [non dominant left]
    replace: {G81.01: G81.03, G81.04: G81.02, G81.11: G81.13, G81.14: G81.12, G81.91: G81.93, G81.94: G81.92, G83.11: G83.13, G83.14: G83.12, G83.21: G83.23, G83.24: G83.22, G83.31: G83.33, G83.34: G83.32}
  paralysis_in_ambidextrous:
    section: I.C.6.a
    reason: In an ambidextrous patient either side is dominant
    has: ["G81, G83.1-G83.3"]
    says: [ambidextrous]
    replace: {G81.04: G81.02, G81.14: G81.12, G81.94: G81.92, G83.14: G83.12, G83.24: G83.22, G83.34: G83.32}
  paralysis_includes_weakness:
    section: I.B.5
    reason: It is part of the paralysis
    when: [encounter]
    has: [G81-G83]
    drop: "R53.1, M62.81, R29.898"
  cerebral_palsy_includes_paralysis:
    reason: The code for cerebral palsy includes the paralysis
    when: [encounter]
    has: [G80]
    drop: "G81, G82, G83.0-G83.3"

  # Pain.
  chronic_pain_of_site:
    section: I.C.6.b.1.b
    reason: A code from G89 adds that the pain of a site is chronic
    when: [encounter]
    has: ["M54.2, M54.5, M54.6, M54.9, M25.5, M79.6"]
    lacks: "G89, F45.41, M15-M19, M47, M48, M50, M51"
    says: [chronic back/neck/knee/hip/shoulder/ankle/foot/leg/arm/wrist/elbow/lumbar/joint pain, chronic low/lower/upper/thoracic/right/left/bilateral back/knee/hip/shoulder/ankle/foot/leg/arm/wrist/elbow pain, chronic lbp]
    add: [G89.29]
  chronic_pain_after_trauma:
    section: I.C.6.b.4
    reason: The note gives an injury as the cause of the chronic pain
    has: [G89.29]
    says: [due/secondary to trauma/injury, due/secondary to a/an/old/prior trauma/injury, post traumatic, posttraumatic]
    same_sentence: true
    replace: {G89.29: G89.21}
  pain_of_neoplasm:
    section: I.C.6.b.5
    reason: Pain that a neoplasm causes has one code, acute or chronic
    has: [G89.3]
    drop: "G89.29, G89.1, R52"
  pain_is_specified:
    reason: The kind of pain is stated
    has: ["G89.0, G89.21, G89.22, G89.28, G89.4"]
    drop: "G89.29, R52"
  expected_postoperative_pain:
    section: I.C.6.b.3
    reason: Routine pain straight after surgery is not coded
    when: [encounter]
    has: ["G89.18, G89.12"]
    says: [expected, routine, usual, normal]
    unless: [than expected/usual, beyond, uncontrolled, severe]
    same_sentence: true
    drop: "G89.18, G89.12"
  site_of_pain_first:
    section: I.C.6.b.1.b.ii
    reason: Unless the visit is for pain control, the site or cause of the pain comes first
    has: [G89]
    order: ["M54, M25.5, M79.6, M79.1, R10, R07, R51, C00-D49", G89]
  pain_control_first:
    section: I.C.6.b.1.a
    reason: At a visit for pain control, the code from G89 comes first
    has: [G89]
    says: [for pain control/management/relief, for chronic/acute/cancer pain control/management, pain management/clinic/control visit/encounter/appointment/consult, pain clinic, for control/management of pain, for control/management of his/her/the/chronic/acute/severe/intractable pain, for control/management of cancer/neoplasm/tumor related/associated pain, for control/management of chronic/acute postoperative/low/neck/back/post]
    first: G89

  # Other disorders of the nervous system.
  epilepsy_is_specified:
    reason: The kind of epilepsy is stated
    when: [encounter]
    has: ["G40.0-G40.8, G40.A, G40.B, G40.C"]
    drop: G40.909
  epilepsy_poorly_controlled:
    reason: Poorly controlled and treatment-resistant mean intractable
    has: [G40]
    says: [poorly controlled, treatment/drug/medication resistant]
    unless: [diabetes, hypertension, not intractable]
    same_sentence: true
    replace: {G40.009: G40.019, G40.109: G40.119, G40.209: G40.219, G40.309: G40.319, G40.409: G40.419, G40.909: G40.919, G40.A09: G40.A19, G40.B09: G40.B19}
  migraine_poorly_controlled:
    reason: Poorly controlled and treatment-resistant mean intractable
    has: [G43]
    says: [poorly controlled, treatment/drug/medication resistant]
    unless: [diabetes, hypertension, not intractable]
    same_sentence: true
    replace: {G43.009: G43.019, G43.109: G43.119, G43.709: G43.719, G43.909: G43.919, G43.E09: G43.E19}
  essential_tremor_includes_tremor:
    section: I.B.5
    reason: The kind of tremor is stated
    when: [encounter]
    has: ["G25.0, G25.1"]
    drop: "R25.1, G25.2"
  encephalopathy_includes_symptoms:
    section: I.B.5
    reason: It is part of the encephalopathy
    when: [encounter]
    has: ["G92, G93.4, G93.1"]
    drop: "R41.0, R41.82, R40.0, R53.83"
  encephalopathy_is_specified:
    reason: The kind of encephalopathy is stated
    when: [encounter]
    has: ["G92, G93.41, G93.49, G93.1"]
    drop: G93.40
  nerve_lesion_includes_symptoms:
    section: I.B.5
    reason: It is part of the nerve disorder
    when: [encounter]
    has: ["G56, G57, G60-G62"]
    drop: "R20, M79.2, M79.64"
  facial_nerve_includes_symptoms:
    section: I.B.5
    reason: It is part of the cranial nerve disorder
    when: [encounter]
    has: ["G50, G51"]
    drop: "R29.810, R51.9"
  ask_encephalopathy_kind:
    reason: Encephalopathy is coded by its cause
    has: [G93.40]
    ask: Is the encephalopathy metabolic, toxic, hepatic, anoxic or of another kind?
  ask_sclerosis_course:
    reason: Multiple sclerosis is coded by its course
    has: [G35.D]
    ask: Is the multiple sclerosis relapsing-remitting, primary progressive or secondary progressive?
  ask_apnea_kind:
    reason: Sleep apnea is coded by its kind
    has: [G47.30]
    ask: Is the sleep apnea obstructive or central?

  # The eye and the ear.
  glaucoma_includes_findings:
    section: I.B.5
    reason: It is part of the glaucoma
    when: [encounter]
    has: [H40.1-H40.9]
    drop: "H40.05, H47.23, H53.4, H57.1"
  glaucoma_is_specified:
    section: I.C.7.a.1
    reason: The kind of glaucoma is stated
    when: [encounter]
    has: [H40.0-H40.8]
    drop: H40.9
  ask_glaucoma_stage:
    section: I.C.7.a.1
    reason: Glaucoma is coded by its stage
    has: [H40 with 7th character 0]
    ask: Is the glaucoma mild, moderate, severe or of indeterminate stage?
  ask_glaucoma_kind:
    section: I.C.7.a.1
    reason: Glaucoma is coded by its kind
    has: [H40.9]
    ask: Which kind of glaucoma is it, in which eye and at what stage?
  eye_disease_includes_blurring:
    section: I.B.5
    reason: Blurred vision is part of the eye disease
    when: [encounter]
    has: ["H25, H26, H33-H35, H40.2, H46, H52; E08-E13 with .3"]
    drop: "H53.8, H53.9, H54.7, H53.71, H53.15"
  wet_degeneration_includes_vessels:
    reason: The code for the degeneration includes it
    when: [encounter]
    has: [H35.32]
    drop: "H35.05, H35.30"
  vein_occlusion_includes_edema:
    reason: The 7th character of the occlusion gives the edema
    when: [encounter]
    has: ["H34.81, H34.83"]
    drop: "H35.81, H35.05"
  retinal_break_includes_symptoms:
    section: I.B.5
    reason: It is part of the detachment or tear
    when: [encounter]
    has: ["H33, H43.81"]
    drop: "H43.39, H53.19, H53.4"
  inflamed_eye_includes_symptoms:
    section: I.B.5
    reason: It is part of the inflammation
    when: [encounter]
    has: ["H00, H01.0, H10, H15, H16, H20, H04.12, B30"]
    drop: "H57.1, H57.89, H57.8A, H11.43, H53.14, H04.20, H02.84"
  cataract_is_specified:
    reason: The kind of cataract is stated
    when: [encounter]
    has: ["H25, H26.0-H26.3"]
    drop: H26.9
  ask_cataract_kind:
    reason: A cataract is coded by its kind and side
    has: [H26.9]
    ask: Is the cataract age-related, of which part of the lens, and in which eye?
  ear_disease_includes_symptoms:
    section: I.B.5
    reason: It is part of the ear disease
    when: [encounter]
    has: ["H60, H65, H66, H70, H73.0"]
    drop: "H92.0, H92.1, H93.8, R50.9"
  otitis_with_rupture:
    reason: Acute suppurative otitis media with a ruptured drum has a combination code
    has: [H66.00, H72]
    replace: {H66.00: H66.019}
    drop: H72
  ruptured_drum_is_included:
    reason: The combination code includes the rupture
    has: [H66.01]
    drop: H72
  otitis_media_is_specified:
    reason: The kind of otitis media is stated
    when: [encounter]
    has: ["H65, H66.0-H66.4"]
    same_sentence: true
    drop: H66.90
  vestibular_disorder_includes_symptoms:
    section: I.B.5
    reason: It is part of the vestibular disorder
    when: [encounter]
    has: ["H81, H83.0"]
    drop: "R42, R11, H55.0, R26.81, R26.89"
  meniere_includes_symptoms:
    section: I.B.5
    reason: It is part of Meniere's disease
    when: [encounter]
    has: [H81.0]
    drop: "H93.1, H93.8, H91.9"
  hearing_loss_is_specified:
    reason: The kind of hearing loss is stated
    when: [encounter]
    has: ["H90, H91.0-H91.2, H83.3"]
    drop: H91.9
  ask_otitis_kind:
    reason: Otitis media is coded by its kind
    has: [H66.9]
    ask: Is the otitis media serous or suppurative, and acute or chronic?
  ask_hearing_loss_kind:
    reason: Hearing loss is coded by its kind
    has: [H91.9]
    ask: Is the hearing loss conductive, sensorineural or mixed?
