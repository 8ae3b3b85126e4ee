format: 1
guidelines:
  # Routine examinations
  routine_examination_of_a_child:
    reason: A child's routine examination has its own code
    when: [encounter, child]
    has: [Z00.0]
    replace: {Z00.00: Z00.129, Z00.01: Z00.121}
  routine_examination_of_a_newborn:
    reason: A newborn's routine examination has its own code
    when: [encounter, newborn]
    has: [Z00.12]
    replace: {Z00.12: Z00.111}
  routine_examination_in_the_first_week:
    reason: The newborn is under eight days old
    when: encounter
    has: [Z00.111]
    says: [2/3/4/5/6/7/two/three/four/five/six/seven day/days old]
    replace: {Z00.111: Z00.110}
  routine_examination_after_the_first_week:
    reason: The newborn is eight to 28 days old
    when: encounter
    has: [Z00.110]
    says: [2/3/two/three week/weeks old, 8/9/10/11/12/13/14/15/16/17/18/19/20/21/22/23/24/25/26/27/28/ten day/days old]
    replace: {Z00.110: Z00.111}
  routine_examination_finds_something:
    section: IV.P
    reason: The routine examination found something abnormal
    when: encounter
    has: ["Z00.00, Z00.129, Z01.00, Z01.10, Z01.20, Z01.30, Z01.419", "A00-N99, Q00-R99"]
    says: [abnormal finding/findings, found, finds, reveals, revealed, shows, showed, noted, notes, discovered, detected, identified, palpated, heard, incidental, incidentally, newly, new diagnosis/finding/onset, a new, is/was diagnosed, uncontrolled, worsening]
    unless: [no abnormal/new findings, without abnormal findings, no abnormalities, normal exam/examination, exam/examination normal, exam/examination is/was normal]
    replace: {Z00.00: Z00.01, Z00.129: Z00.121, Z01.00: Z01.01, Z01.10: Z01.118, Z01.20: Z01.21, Z01.30: Z01.31, Z01.419: Z01.411}
  routine_examination_with_a_sign:
    section: IV.P
    reason: The routine examination found something abnormal
    when: encounter
    has: ["Z00.00, Z00.129, Z01.00, Z01.10, Z01.20, Z01.30, Z01.419", "R01, R03, R16, R19.0, R21, R22, R59, R62, R94, N63, H61.2, H65, H66"]
    replace: {Z00.00: Z00.01, Z00.129: Z00.121, Z01.00: Z01.01, Z01.10: Z01.118, Z01.20: Z01.21, Z01.30: Z01.31, Z01.419: Z01.411}
  hearing_test_after_failed_screening:
    reason: The test follows a failed screening
    when: encounter
    same_sentence: true
    has: [R94.120]
    says: [after/following a/the failed, after/following failed/failing]
    and_says: [test, exam, examination, evaluation, audiogram]
    replace: {R94.120: Z01.110}
  examination_of_a_known_condition:
    reason: A check of known hypertension is coded to the disease
    when: encounter
    has: [Z01.3, I10-I15]
    drop: [Z01.3]
  smear_within_gynecological_examination:
    section: I.C.21.c.5
    reason: A screening that is part of the routine examination needs no code
    when: encounter
    has: [Z01.41]
    drop: [Z12.4, Z12.39]
  administrative_examination_only:
    reason: An examination for a third party is not a general examination
    when: encounter
    has: [Z02.0-Z02.6]
    lacks: [Z00.1]
    drop: [Z00.00]

  # Preoperative examinations
  preoperative_examination:
    section: IV.M
    reason: The visit is for a preoperative evaluation
    when: encounter
    lacks: [Z01.81]
    same_sentence: true
    says: [preoperative/preop/preprocedural/presurgical exam/examination/evaluation/assessment/clearance/physical/visit/consult/consultation, pre op/operative exam/examination/evaluation/assessment/clearance/physical/visit/consult/consultation, preoperative/preop medical, clearance before/for/prior]
    unless: [sports, work, school, creatinine]
    except: inpatient
    add: [Z01.818]
  preoperative_heart_examination:
    section: IV.M
    reason: The preoperative examination is of the heart
    when: encounter
    same_sentence: true
    has: [Z01.818]
    says: [cardiovascular, cardiac, cardiology, cardiologist, ecg, ekg]
    replace: {Z01.818: Z01.810}
  preoperative_lung_examination:
    section: IV.M
    reason: The preoperative examination is of the lungs
    when: encounter
    same_sentence: true
    has: [Z01.818]
    says: [respiratory/pulmonary exam/examination/evaluation/clearance, pulmonology, pulmonologist, spirometry]
    replace: {Z01.818: Z01.811}
  operation_still_to_come:
    section: IV.M
    reason: The operation has not been done yet
    when: encounter
    same_sentence: true
    has: [Z01.81, "Z89, Z90, Z93-Z96, Z98"]
    unless: [history, hx, s / p, status post, previous, has a, with a]
    drop: [Z89, Z90, Z93-Z96, Z98]

  # Screening
  colon_screening:
    section: I.C.21.c.5
    reason: The test is a screening
    when: encounter
    same_sentence: true
    says: [screening, screen]
    and_says: [colonoscopy, sigmoidoscopy, cologuard, colon/colorectal cancer]
    add: [Z12.11]
  mammogram_screening:
    section: I.C.21.c.5
    reason: The test is a screening
    when: encounter
    same_sentence: true
    says: [screening]
    and_says: [mammogram, mammography]
    unless: [diagnostic, recalled, callback, abnormal screening, recent, last]
    add: [Z12.31]
  mammogram_is_the_breast_screening:
    reason: The code for a screening mammogram includes it
    when: encounter
    has: [Z12.31]
    drop: [Z12.39]
  prostate_screening:
    section: I.C.21.c.5
    reason: The test is a screening
    when: encounter
    same_sentence: true
    says: [screening, screen]
    and_says: [psa, prostate]
    lacks: [C61, Z85.46]
    add: [Z12.5]
  bone_screening:
    section: I.C.21.c.5
    reason: The test is a screening
    when: encounter
    same_sentence: true
    says: [screening, screen]
    and_says: [dexa, dxa, bone density, osteoporosis]
    add: [Z13.820]
  screening_with_a_site:
    reason: The note says which cancer is screened for
    when: encounter
    has: [Z12.0-Z12.8]
    drop: [Z12.9]
  screening_with_an_object:
    reason: The note says what is screened for
    when: encounter
    has: ["Z11, Z12, Z13.0-Z13.8, Z36"]
    drop: [Z13.9]
  diagnostic_test_is_no_screening:
    section: I.C.21.c.5
    reason: A test done for a sign or symptom is diagnostic
    when: encounter
    has: [R00-R99]
    says: [diagnostic colonoscopy/mammogram/mammography]
    drop: [Z12.11, Z12.3]
  covid_screening_after_exposure:
    reason: A test after an exposure or a positive result is no screening
    when: encounter
    has: ["Z20.822, U07.1"]
    drop: [Z11.52]

  # Follow-up after treatment that is complete
  cancer_follow_up:
    section: I.C.21.c.8
    reason: The visit is surveillance after completed treatment of a cancer
    when: encounter
    has: [Z85]
    lacks: [A00-T88, Z00-Z02, Z11-Z13, Z42-Z51]
    says: [follow up, followup, f / u, surveillance, recheck]
    add: [Z08]
  cancer_surveillance:
    section: I.C.21.c.8
    reason: The visit is surveillance after completed treatment of a cancer
    when: encounter
    same_sentence: true
    has: [Z85]
    lacks: [C00-C96, Z12]
    says: [surveillance, follow up after/following, follow up exam/examination/visit after/following]
    add: [Z08]
  cancer_has_recurred:
    section: I.C.21.c.8
    reason: A condition that has recurred is coded in place of the follow-up
    when: encounter
    has: [Z08, C00-C96]
    drop: [Z08]
  follow_up_of_a_cured_condition:
    section: I.C.21.c.8
    reason: The visit follows completed treatment of a condition that is gone
    when: encounter
    has: ["Z86, Z87.0-Z87.7, Z87.81, Z87.82"]
    lacks: [A00-T88, U07-U09, Z00-Z02, Z08, Z11-Z13, Z42-Z51, Z79]
    says: [follow up, followup, f / u, recheck, surveillance]
    add: [Z09]
  follow_up_of_a_cancer_only:
    section: I.C.21.c.8
    reason: Follow-up of a cancer has its own code
    when: encounter
    has: [Z09, Z85]
    lacks: [Z86, Z87, C00-C96]
    replace: {Z09: Z08}
  follow_up_of_an_active_condition:
    section: I.C.21.c.8
    reason: A condition that is still there is coded in place of the follow-up
    when: encounter
    has: [Z09, "A00-Q99, S00-T88"]
    unless: [resolved, completed, cured, healed]
    drop: [Z09]

  # Observation
  examined_after_a_crash:
    section: I.C.21.c.6
    reason: An examination after a transport accident found no injury
    when: encounter
    lacks: [A00-T88]
    says: [mvc, mva, car/vehicle/traffic/bicycle/motorcycle accident/crash/collision, rear ended]
    and_says: [exam, examination, examined, evaluation, evaluated, checked, observation, observed]
    add: [Z04.1]
  examined_after_a_work_accident:
    section: I.C.21.c.6
    reason: An examination after an accident at work found no injury
    when: encounter
    lacks: [A00-T88, Z04.1]
    says: [work/workplace accident, accident/fall/fell at work]
    and_says: [exam, examination, examined, evaluation, evaluated, checked, observation, observed]
    add: [Z04.2]
  examined_after_a_fall:
    section: I.C.21.c.6
    reason: An examination after an accident found no injury
    when: encounter
    has: [W00-W19]
    lacks: [A00-T88, Z00-Z04]
    says: [exam, examination, examined, evaluation, evaluated, checked, observation, observed]
    add: [Z04.3]
  swallowed_object_ruled_out:
    section: I.C.21.c.6
    reason: A suspected swallowed object was ruled out
    when: encounter
    lacks: [A00-T88]
    says: [swallowed, swallowing, ingestion, ingested]
    and_says: [no foreign body, foreign body ruled out, foreign body was/is ruled out]
    add: [Z03.821]
  suspicion_ruled_out:
    section: I.C.21.c.6
    reason: A condition suspected without signs or symptoms was ruled out
    when: encounter
    lacks: [A00-T88, U07, Z00-Z39]
    except: [newborn, pregnant]
    says: [observation, observed]
    and_says: [ruled out]
    add: [Z03.89]
  observation_found_something:
    section: I.C.21.c.6
    reason: An injury that is found is coded in place of the observation
    when: encounter
    has: [S00-T88]
    drop: [Z04.1-Z04.3, Z71.1]

  # Aftercare
  joint_replacement_aftercare:
    section: I.C.21.c.7
    reason: The visit is for care while a joint replacement heals
    when: encounter
    has: [Z96.6]
    lacks: [T84, M97, S00-S99, Z01.81]
    same_sentence: true
    says: [aftercare, rehab, rehabilitation, physical therapy, postoperative/postop visit/check/follow, post op/operative visit/check/follow, day/days/week/weeks after/post/s/status]
    add: [Z47.1]
  joint_aftercare_is_specific:
    section: I.C.21.c.7
    reason: Aftercare of a joint replacement has its own code
    when: encounter
    has: [Z47.1]
    drop: [Z47.89, Z48.89, Z51.89, Z09, Z98.890]
  replaced_knee:
    section: I.C.21.c.7
    reason: The replaced joint is named
    when: encounter
    same_sentence: true
    has: [Z47.1]
    lacks: [Z96.65]
    says: [knee, tka, tkr]
    add: [Z96.65]
  replaced_hip:
    section: I.C.21.c.7
    reason: The replaced joint is named
    when: encounter
    same_sentence: true
    has: [Z47.1]
    lacks: [Z96.64]
    says: [hip, tha, thr]
    add: [Z96.64]
  replaced_shoulder:
    section: I.C.21.c.7
    reason: The replaced joint is named
    when: encounter
    same_sentence: true
    has: [Z47.1]
    lacks: [Z96.61]
    says: [shoulder]
    add: [Z96.61]
  amputation_aftercare:
    section: I.C.21.c.7
    reason: The visit is for care while an amputation heals
    when: encounter
    same_sentence: true
    has: [Z89]
    lacks: [T87]
    says: [aftercare, postoperative/postop visit/check, post op visit/check]
    add: [Z47.81]
  bypass_aftercare_status:
    section: I.C.21.c.7
    reason: A status code says what the aftercare follows
    when: encounter
    has: [Z48.812]
    lacks: [I25.7, I25.81]
    says: [cabg, coronary bypass, coronary artery bypass]
    add: [Z95.1]
  transplant_aftercare:
    section: I.C.21.c.7
    reason: The visit is for care after a kidney transplant
    when: encounter
    same_sentence: true
    has: [Z94.0]
    lacks: [T86]
    says: [aftercare]
    add: [Z48.22]
  digestive_surgery_aftercare:
    section: I.C.21.c.7
    reason: Surgical aftercare is coded by body system
    when: encounter
    has: ["Z48.89, Z51.89"]
    says: [cholecystectomy, appendectomy, colectomy, hemicolectomy, gastrectomy, hernia repair, herniorrhaphy, bowel/colon resection, fundoplication, hemorrhoidectomy]
    replace: {"Z48.89, Z51.89": Z48.815}
  circulatory_surgery_aftercare:
    section: I.C.21.c.7
    reason: Surgical aftercare is coded by body system
    when: encounter
    has: ["Z48.89, Z51.89"]
    says: [cabg, coronary/artery/femoral bypass, valve replacement/repair, endarterectomy, aneurysm repair, heart/cardiac/vascular surgery]
    replace: {"Z48.89, Z51.89": Z48.812}
  genitourinary_surgery_aftercare:
    section: I.C.21.c.7
    reason: Surgical aftercare is coded by body system
    when: encounter
    has: ["Z48.89, Z51.89"]
    says: [hysterectomy, oophorectomy, prostatectomy, turp, nephrectomy, cystectomy, vasectomy]
    replace: {"Z48.89, Z51.89": Z48.816}
  sense_organ_surgery_aftercare:
    section: I.C.21.c.7
    reason: Surgical aftercare is coded by body system
    when: encounter
    has: ["Z48.89, Z51.89"]
    says: [cataract/eye/ear surgery, cataract extraction, vitrectomy, tympanoplasty]
    replace: {"Z48.89, Z51.89": Z48.810}
  orthopedic_surgery_aftercare:
    section: I.C.21.c.7
    reason: Orthopedic aftercare has its own code
    when: encounter
    has: ["Z48.89, Z51.89"]
    says: [arthroscopy, laminectomy, discectomy, fusion, meniscectomy, bunionectomy, cuff repair, acl reconstruction]
    replace: {"Z48.89, Z51.89": Z47.89}
  aftercare_with_a_kind:
    section: I.C.21.c.7
    reason: The kind of aftercare is stated
    when: encounter
    has: ["Z43-Z47, Z48.0-Z48.3, Z48.81"]
    drop: [Z48.89, Z51.89, Z98.890]
  no_aftercare_code_for_injuries:
    section: I.C.21.c.7
    reason: Aftercare of an injury is the injury's code with the 7th character for a subsequent encounter
    when: encounter
    has: ["S00-T34, M80, M84.3-M84.6"]
    drop: [Z47.89, Z48.00, Z48.02, Z48.89, Z51.89, Z09]
  pacemaker_care:
    reason: The device is a pacemaker
    when: encounter
    same_sentence: true
    has: [Z45.09]
    says: [pacemaker]
    replace: {Z45.09: Z45.01}
  stoma_care_includes_status:
    section: I.C.21.c.7
    reason: The code for care or a complication of the opening says that it is there
    when: encounter
    has: ["Z43, K94, J95.0, N99.5"]
    drop: [Z93]
  cardiac_device_care_includes_status:
    section: I.C.21.c.7
    reason: The code for care or a complication of the device says that it is there
    when: encounter
    has: ["Z45.0, T82.1"]
    drop: [Z95.0, Z95.810]
  contraceptive_care_includes_status:
    section: I.C.21.c.7
    reason: The code for care or a complication of the device says that it is there
    when: encounter
    has: ["Z30.43, Z30.46, Z30.017, T83.3"]
    drop: [Z97.5, Z30.09, Z30.9]
  sterilization_is_done_now:
    reason: The sterilization is not yet a status
    when: encounter
    has: [Z30.2]
    drop: [Z98.5]
  prophylactic_removal_is_done_now:
    section: I.C.21.c.13
    reason: The organ is removed in this encounter
    when: encounter
    same_sentence: true
    has: [Z40.0]
    says: [admitted, admission, presents, here, scheduled, encounter]
    drop: [Z90.1, Z90.7]

  # Status and history
  operation_of_this_encounter:
    section: I.C.21.c.3
    reason: An operation done in this encounter is not yet a status
    when: encounter
    same_sentence: true
    has: ["Z89, Z90, Z93-Z96, Z98"]
    lacks: [Z08, Z09, Z42-Z48, Z85]
    says: [underwent, undergoes, undergoing, performed, taken to, taken for, treated with/by, was/is done, was/is placed/inserted/implanted]
    unless: [ago, prior, previous, previously, history, hx, s / p, status post, last year/month, as a child]
    drop: [Z89, Z90, Z93-Z96, Z98]
  organ_is_still_diseased:
    section: I.C.21.c.3
    reason: An operation done in this encounter is not yet a status
    when: encounter
    has: [Z90.49, "K35-K37, K80.0-K80.2, K81"]
    unless: [ago, prior, previous, history, hx]
    drop: [Z90.49]
  graft_disease_includes_status:
    section: I.C.21.c.3
    reason: The code for disease of the graft says that it is there
    when: encounter
    has: ["I25.70-I25.73, I25.79, I25.810, T82.21"]
    drop: [Z95.1]
  stent_includes_angioplasty:
    reason: The code for a stent includes the angioplasty
    when: encounter
    has: [Z95.5]
    drop: [Z98.61]
  bariatric_complication_includes_status:
    section: I.C.21.c.3
    reason: The code for the complication says that the operation was done
    when: encounter
    has: ["K95, O99.84"]
    drop: [Z98.84]
  menopausal_disorder_includes_status:
    section: I.C.21.c.3
    reason: The menopause is not without symptoms
    when: encounter
    has: [N95]
    drop: [Z78.0]
  smoker_is_no_former_smoker:
    reason: The patient still uses tobacco
    when: encounter
    has: ["F17.200, F17.210, Z72.0"]
    drop: [Z87.891]
  named_drug_allergy:
    reason: The drug is named
    when: encounter
    has: [Z88.0-Z88.8]
    drop: [Z88.9]
  history_of_a_vague_symptom:
    section: IV.J
    reason: A past symptom has no bearing once the note gives a diagnosis
    when: encounter
    has: [Z87.898, "A00-T88, U07"]
    drop: [Z87.898]

  # Exposure and immunization
  exposure_became_covid:
    section: I.C.21.c.1
    reason: The disease itself is coded
    when: encounter
    has: [U07.1]
    drop: [Z20.822, Z20.828, Z20.9]
  exposure_became_infection:
    section: I.C.21.c.1
    reason: The disease itself is coded
    when: encounter
    has: ["A00-A09, A37, A38, B01, B05, B26, B27, B34, J00-J22"]
    drop: [Z20.818, Z20.820, Z20.828, Z20.9]
  exposure_became_tuberculosis:
    section: I.C.21.c.1
    reason: The disease itself is coded
    when: encounter
    has: [A15-A19]
    drop: [Z20.1, Z11.1]
  exposure_became_venereal_infection:
    section: I.C.21.c.1
    reason: The disease itself is coded
    when: encounter
    has: [A50-A64]
    drop: [Z20.2]
  vaccine_given:
    section: I.C.21.c.2
    reason: A vaccine is given
    when: encounter
    same_sentence: true
    lacks: [Z28.0-Z28.2, Z28.8, T50.A, T50.B, T50.Z, T88.0, T88.1, R50.83]
    says: [vaccine, vaccines, vaccination, vaccinations, immunization, immunizations, flu/tetanus/covid/shingles/pneumonia shot/booster, tdap, dtap, mmr, shingrix, prevnar, gardasil]
    and_says: [given, administered, receives, received, gets, today, here for, presents for, in for, visit for, encounter for, updated]
    unless: [up to date, ago, last year/month/week, yesterday, previously, declined, declines, refused, refuses, not given]
    add: [Z23]
  vaccine_not_given:
    reason: The vaccine was not given
    when: encounter
    has: ["Z28.0-Z28.2, Z28.8"]
    unless: [administered, received]
    drop: [Z23]
  vaccines_are_current:
    section: I.C.21.c.2
    reason: No vaccine is given at this visit
    when: encounter
    has: [Z23]
    says: [up to date, utd, current, complete, reviewed]
    unless: [given, administered, received, receives, due for, here for]
    drop: [Z23]
  caregiver_refuses_vaccine:
    reason: The caregiver refused the vaccine
    when: encounter
    same_sentence: true
    has: [Z28.21]
    says: [mother/mom/father/dad/parent/parents/guardian/caregiver declined/declines/decline/refused/refuses/refuse]
    replace: {Z28.21: Z28.82}

  # Other reasons for a visit
  pregnancy_test_negative:
    reason: The visit is for a pregnancy test that is negative
    when: encounter
    lacks: [A00-T88, Z30, Z32.01]
    says: [for/requests/requesting pregnancy test, for/requests/requesting a pregnancy test]
    and_says: [negative]
    replace: {Z32.00: Z32.02}
    add: [Z32.02]
  pregnancy_test_only:
    reason: The result of the test is coded
    when: encounter
    has: [Z32.0]
    drop: [Z33.1]
  counseling_with_a_subject:
    reason: The note says what the counseling is for
    when: encounter
    has: ["A00-T88, Z30, Z31, Z55-Z65, Z69, Z70, Z71.0-Z71.8"]
    drop: [Z71.9]
  allergy_shot_given:
    reason: The visit is for desensitization
    when: encounter
    says: [allergy shot/shots/injection/injections]
    unless: [consider, discussed, recommended, stopped, previously, history]
    add: [Z51.6]
    first: Z51.6
  visit_has_a_diagnosis:
    reason: The condition is the reason for the visit
    when: encounter
    has: ["A00-T88, U07-U09, Z00-Z02, Z21"]
    drop: [Z76.89, Z71.2]
  living_alone_as_a_problem:
    section: I.C.21.c.17
    reason: A social circumstance is coded only when it is a problem or a risk
    when: encounter
    has: [Z60.2]
    unless: [problem, problems, risk, difficulty, unable, cannot, struggles, struggling, help, support, isolated, lonely, barrier, unsafe, concern, affects, affecting, complicates, complicating, because, social work/worker]
    drop: [Z60.2]
  homelessness_with_a_kind:
    reason: The kind of homelessness is stated
    when: encounter
    has: [Z59.01-Z59.02]
    drop: [Z59.00]
  homelessness_question:
    section: I.C.21.c.17
    reason: Homelessness is coded by kind
    when: encounter
    has: [Z59.00]
    ask: "Is the patient sheltered or unsheltered?"

  # Sequence
  circumstances_follow_conditions:
    reason: The condition comes before a circumstance that goes with it
    when: encounter
    order: ["A00-T88, U07-U09", "Z11, Z13, Z20, Z22, Z23, Z29, Z51.5"]
  examination_before_its_extras:
    section: I.C.21.c.2
    reason: A vaccine or screening at a routine examination is secondary
    when: encounter
    order: [Z00-Z02, Z11-Z13, Z23]
  screening_first:
    section: I.C.21.c.5
    reason: "A screening that is the reason for the visit comes first, and what it finds follows"
    when: encounter
    same_sentence: true
    has: [Z11-Z13]
    lacks: [Z00, Z01, O00-O9A, Z34]
    says: [here/presents/presented/in/seen/visit/encounter/referred/comes/came/only for, screening colonoscopy/mammogram/mammography/dexa/dxa, asymptomatic, routine screening]
    unless: [also, due for, ordered, overdue]
    first: Z11-Z13
  aftercare_first:
    section: I.C.21.c.7
    reason: Aftercare is the reason for the visit
    when: [encounter, outpatient]
    lacks: [T80-T88]
    first: "Z43, Z45, Z47, Z48"
  drug_monitoring_first:
    reason: The visit is for monitoring a drug
    when: encounter
    has: [Z51.81]
    lacks: [T36-T50, R79.1]
    first: Z51.81
  follow_up_first:
    section: I.C.21.c.8
    reason: The follow-up code comes before the history code
    when: encounter
    first: "Z08, Z09"
  examination_first:
    section: I.C.21.c.16
    reason: "The examination comes first, and what it finds follows"
    when: encounter
    first: "Z00, Z01.0-Z01.4, Z02, Z04"
  preoperative_examination_first:
    section: IV.M
    reason: The preoperative examination comes before the reason for surgery
    when: [encounter, outpatient]
    first: Z01.81
  donor_or_prophylaxis_first:
    reason: The operation is the reason for the encounter
    when: encounter
    says: [admitted, admission, presents, encounter]
    first: "Z40, Z52.3-Z52.6"

  # Listing every condition leaves out what is no condition of the patient.
  no_condition_encounter:
    reason: "It is a kind of encounter or care, not a condition"
    when: all_mentions
    drop: [Z00-Z13, Z23-Z36, Z39-Z49, Z51.0, Z51.1, Z51.6, Z51.8, Z52, Z53, Z66, Z69-Z71, Z75, Z76]
  no_condition_procedure:
    reason: "It is a procedure or device, not a condition"
    when: all_mentions
    drop: [Z89, Z90, Z92-Z95, Z96.0, Z96.2-Z96.9, Z97, Z98, Z99.1, Z99.2, Z99.8]
  no_condition_drug:
    reason: "It is a treatment, not a condition"
    when: all_mentions
    drop: [Z79]
  no_condition_circumstance:
    reason: "It is a circumstance or a trait, not a condition"
    when: all_mentions
    drop: [Z17, Z19, Z20, Z55-Z65, Z67, Z72, Z73, Z77, Z78, Z80-Z84, Z91.1]
  no_condition_external_cause:
    reason: "It is an external cause, not a condition"
    when: all_mentions
    drop: [V00-Y99]
  no_condition_death:
    reason: "It is an outcome, not a condition"
    when: all_mentions
    drop: [R99]
  no_condition_test_result:
    reason: "It is an unspecific test result, not a condition"
    when: all_mentions
    drop: [R40.24, R70, R71, R74.02, R74.8, R75-R77, R79.0, R79.8, R79.9, R82.5, R82.79, R82.89, R82.90, R82.998, R83-R86, R88-R90, R92-R94]
  no_condition_without_site:
    reason: "The word alone names no site, and so no condition"
    when: all_mentions
    drop: [T14.8, T14.90, C79.9]

  # An adjective is read as its noun, but alone it describes a tissue or a specimen.
  lone_necrotic:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [I96]
    says: [necrotic]
    unless: [necrosis, necroses, necrosed, necrotizing, gangrene, gangrenous, sphacelus]
    drop: I96
  lone_hemorrhagic:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [R58]
    says: [hemorrhagic, haemorrhagic]
    unless: [hemorrhage, hemorrhages, haemorrhage, haemorrhages, bleeding, bleed, bleeds, bled, blood/hematic loss, exsanguination, ecchymosis, ecchymoses, ecchymotic]
    drop: R58
  lone_infectious:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [B99.9]
    says: [infectious]
    unless: [infection, infections, superinfection, infectious disease/process]
    drop: B99.9
  lone_granulomatous:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [L92.9]
    says: [granulomatous]
    unless: [granuloma, granulomas, granulomata, granulomatous dermatitis, granulation, hypergranulation, proud flesh]
    drop: L92.9
  lone_aneurysmal:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [I72.9]
    says: [aneurysmal]
    unless: [aneurysm, aneurysms, pseudoaneurysm, aneurysmal dilatation/dilation]
    drop: I72.9
  lone_emphysematous:
    reason: The adjective alone names no condition
    when: all_mentions
    has: [J43.9]
    says: [emphysematous]
    unless: [emphysema, lung, lungs, pulmonary, bulla, bullae]
    drop: J43.9
  lone_ganglion:
    reason: The word alone mostly means a lymph node or a nerve's ganglion
    when: all_mentions
    has: [M67.40]
    unless: [ganglion cyst/cysts, synovial, tendon, joint]
    drop: M67.40

  # Listing every condition also lists the general one that a longer name holds. The engine does so within a category;
  # these rules do so across categories, where the one is truly a kind of the other.
  general_infection:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A00-B94, J00-J22, J98.8, K04.7, L00-L08, N10, N15, N30, N39.0, O23, O86, T80.2, T81.4, T82.6, T82.7, T83.5, T83.6, T84.5-T84.7, T85.7"]
    says: [infection]
    same_sentence: true
    add: B99.9
    order: ["A00-B94, J00-J22, J98.8, K04.7, L00-L08, N10, N15, N30, N39.0, O23, O86, T80.2, T81.4, T82.6, T82.7, T83.5, T83.6, T84.5-T84.7, T85.7", B99.9]
  general_anemia:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["D46, D50-D63, D64.0-D64.8"]
    says: [anemia, anaemia]
    same_sentence: true
    add: D64.9
    order: ["D46, D50-D63, D64.0-D64.8", D64.9]
  general_heart_disease:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["I05-I13, I20-I27, I34-I38, Q20-Q24"]
    says: [heart disease, cardiopathy]
    same_sentence: true
    add: I51.9
    order: ["I05-I13, I20-I27, I34-I38, Q20-Q24", I51.9]
  general_hepatitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["B15-B19, K70.1, K71, K72, K73, K75.2-K75.8"]
    says: [hepatitis]
    same_sentence: true
    add: K75.9
    order: ["B15-B19, K70.1, K71, K72, K73, K75.2-K75.8", K75.9]
  general_liver_disease:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["K70-K72, K76.0-K76.8"]
    says: [liver disease, hepatopathy]
    same_sentence: true
    add: K76.9
    order: ["K70-K72, K76.0-K76.8", K76.9]
  general_shock:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A48.3, R65.21, R57.0-R57.8, T78.0, T78.2, T79.4, T81.1"]
    says: [shock]
    same_sentence: true
    add: R57.9
    order: ["A48.3, R65.21, R57.0-R57.8, T78.0, T78.2, T79.4, T81.1", R57.9]
  general_colitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["K50, K51, K55"]
    says: [colitis]
    same_sentence: true
    add: K52.9
    order: ["K50, K51, K55", K52.9]
  general_dermatitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["L13, L20-L27, L71.0"]
    says: [dermatitis]
    same_sentence: true
    add: L30.9
    order: ["L13, L20-L27, L71.0", L30.9]
  general_erythema:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["B08.3, L51.0, L51.8, L51.9, L52"]
    says: [erythema]
    same_sentence: true
    add: L53.9
    order: ["B08.3, L51.0, L51.8, L51.9, L52", L53.9]
  general_pneumonia:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["B59, J12-J17, J69, J82, J84"]
    says: [pneumonia]
    same_sentence: true
    add: J18.9
    order: ["B59, J12-J17, J69, J82, J84", J18.9]
  general_venous_thrombosis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["G08, I67.6, I81, I82.0-I82.3, I82.8"]
    says: [thrombosis]
    same_sentence: true
    add: I82.90
    order: ["G08, I67.6, I81, I82.0-I82.3, I82.8", I82.90]
  general_aneurysm:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["I25.3, I25.41, I28.1, I67.1, I71"]
    says: [aneurysm]
    same_sentence: true
    add: I72.9
    order: ["I25.3, I25.41, I28.1, I67.1, I71", I72.9]
  general_kidney_disease:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E08-E13 with .2, M32.14, N00-N08, N11-N15, N18, Q61"]
    says: [nephropathy, kidney/renal disease]
    same_sentence: true
    add: N28.9
    order: ["E08-E13 with .2, M32.14, N00-N08, N11-N15, N18, Q61", N28.9]
  general_meningitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A17.0, A32.1, A39.0, A87, B37.5, B45.1, G00-G02"]
    says: [meningitis]
    same_sentence: true
    add: G03.9
    order: ["A17.0, A32.1, A39.0, A87, B37.5, B45.1, G00-G02", G03.9]
  general_encephalitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A83-A86, B00.4"]
    says: [encephalitis]
    same_sentence: true
    add: G04.90
    order: ["A83-A86, B00.4", G04.90]
  general_encephalopathy:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E51.2, G92, G93.1, G93.41-G93.49, I67.4, I67.83, K76.82"]
    says: [encephalopathy]
    same_sentence: true
    add: G93.40
    order: ["E51.2, G92, G93.1, G93.41-G93.49, I67.4, I67.83, K76.82", G93.40]
  general_conjunctivitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A74.0, B30"]
    says: [conjunctivitis]
    same_sentence: true
    add: H10.9
    order: ["A74.0, B30", H10.9]
  general_keratitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["B00.52, B02.33, B60.13"]
    says: [keratitis]
    same_sentence: true
    add: H16.9
    order: ["B00.52, B02.33, B60.13", H16.9]
  general_retinopathy:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E08-E13 with .3, H35.01-H35.09, H35.1, H35.2"]
    says: [retinopathy]
    same_sentence: true
    add: H35.00
    order: ["E08-E13 with .3, H35.01-H35.09, H35.1, H35.2", H35.00]
  general_uveitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["H30, H44.11"]
    says: [uveitis]
    same_sentence: true
    add: H20.9
    order: ["H30, H44.11", H20.9]
  general_cirrhosis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["K70.3, K71.7, K74.3-K74.5, K74.69"]
    says: [cirrhosis]
    same_sentence: true
    add: K74.60
    order: ["K70.3, K71.7, K74.3-K74.5, K74.69", K74.60]
  general_vasculitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["D69.0, I67.7, L95, M30, M31"]
    says: [vasculitis]
    same_sentence: true
    add: I77.6
    order: ["D69.0, I67.7, L95, M30, M31", I77.6]
  general_hypothyroidism:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E02, E03.0-E03.8, E06.3, E89.0"]
    says: [hypothyroidism]
    same_sentence: true
    add: E03.9
    order: ["E02, E03.0-E03.8, E06.3, E89.0", E03.9]
  general_malnutrition:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E40-E44"]
    says: [malnutrition]
    same_sentence: true
    add: E46
    order: ["E40-E44", E46]
  general_obesity:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["E66.0-E66.2, E66.8"]
    says: [obesity]
    same_sentence: true
    add: E66.9
    order: ["E66.0-E66.2, E66.8", E66.9]
  general_intellectual_disability:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["F70-F73"]
    says: [mental retardation, intellectual disability]
    same_sentence: true
    add: F79
    order: ["F70-F73", F79]
  general_hemangioma:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["D18.01-D18.09"]
    says: [hemangioma, hemangiomas]
    same_sentence: true
    add: D18.00
    order: ["D18.01-D18.09", D18.00]
  general_enlarged_nodes:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["R59.0, R59.1"]
    says: [lymphadenopathy, lymphadenopathies, adenopathy, adenopathies]
    same_sentence: true
    add: R59.9
    order: ["R59.0, R59.1", R59.9]
  general_hemorrhage:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["R04"]
    says: [hemorrhage, bleeding]
    same_sentence: true
    add: R58
    order: ["R04", R58]
  general_swelling:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["R22"]
    says: [swelling]
    same_sentence: true
    add: R60.9
    order: ["R22", R60.9]
  general_fever:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["R50.8"]
    says: [fever]
    same_sentence: true
    add: R50.9
    order: ["R50.8", R50.9]
  general_scar:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["L91.0"]
    says: [scar]
    same_sentence: true
    add: L90.5
    order: ["L91.0", L90.5]
  general_granuloma:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["L98.0"]
    says: [granuloma]
    same_sentence: true
    add: L92.9
    order: ["L98.0", L92.9]
  general_peritonitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A18.31, K35.2, K35.3, T85.71"]
    says: [peritonitis]
    same_sentence: true
    add: K65.9
    order: ["A18.31, K35.2, K35.3, T85.71", K65.9]
  general_pancreatitis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["K85.0-K85.8"]
    says: [acute pancreatitis]
    same_sentence: true
    add: K85.90
    order: ["K85.0-K85.8", K85.90]
  general_pulmonary_fibrosis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["J84.11, J84.17"]
    says: [pulmonary/lung fibrosis]
    same_sentence: true
    add: J84.10
    order: ["J84.11, J84.17", J84.10]
  general_brain_hemorrhage:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["I60, I61, I62.0, I62.1"]
    says: [intracranial hemorrhage/bleeding]
    same_sentence: true
    add: I62.9
    order: ["I60, I61, I62.0, I62.1", I62.9]
  general_edema:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["H02.84, H05.22, H11.42, H18.2, H35.81, J38.4, N48.89, N50.89"]
    says: [edema]
    same_sentence: true
    add: R60.9
    order: ["H02.84, H05.22, H11.42, H18.2, H35.81, J38.4, N48.89, N50.89", R60.9]
  general_endocarditis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["A39.51, B37.6, I33, I39"]
    says: [endocarditis]
    same_sentence: true
    add: I38
    order: ["A39.51, B37.6, I33, I39", I38]
  general_myopathy:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["G71, G72.0-G72.8"]
    says: [myopathy]
    same_sentence: true
    add: G72.9
    order: ["G71, G72.0-G72.8", G72.9]
  general_urinary_infection:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["B37.4, N10, N30, T83.5"]
    says: [urinary infection, urinary tract infection]
    same_sentence: true
    add: N39.0
    order: ["B37.4, N10, N30, T83.5", N39.0]
  general_psychosis:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["F10-F19, F23, F53.1"]
    says: [psychosis]
    same_sentence: true
    add: F29
    order: ["F10-F19, F23, F53.1", F29]
  general_hydrocephalus:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["Q03, Q05"]
    says: [hydrocephalus]
    same_sentence: true
    add: G91.9
    order: ["Q03, Q05", G91.9]
  general_abdominal_pain:
    reason: The general condition is named within a longer name
    when: all_mentions
    has: ["R10.1, R10.3, R10.84"]
    says: [abdominal pain]
    same_sentence: true
    add: R10.9
    order: ["R10.1, R10.3, R10.84", R10.9]

  # These general codes leave open a site or an organism that the note states.
  stated_nodes:
    reason: The note states its site or kind
    when: all_mentions
    has: ["R59.0"]
    unless: [generalized/diffuse/widespread lymphadenopathy/lymphadenopathies/adenopathy, polyadenopathy]
    drop: R59.1
  stated_back_pain:
    reason: The note states its site or kind
    when: all_mentions
    has: ["M54.4-M54.6"]
    drop: M54.9
  stated_tumor_site:
    reason: The note states its site or kind
    when: all_mentions
    has: ["C00-C25, C30-C75"]
    drop: [C26.0, C76, C80.1]
  stated_limb_pain:
    reason: The note states its site or kind
    when: all_mentions
    has: ["M79.601-M79.606, M79.62-M79.67"]
    drop: M79.609
  stated_aortic_aneurysm:
    reason: The note states its site or kind
    when: all_mentions
    has: ["I71.1-I71.6"]
    drop: I71.9
  stated_infarction:
    reason: The note states its site or kind
    when: all_mentions
    has: ["I21.0-I21.4"]
    drop: I21.9
  stated_viral_hepatitis:
    reason: The note states its site or kind
    when: all_mentions
    has: ["B15-B18, B19.1, B19.2"]
    drop: B19.9
  stated_staphylococcus:
    reason: The note states its site or kind
    when: all_mentions
    has: ["B95.6, B95.7"]
    drop: B95.8

  stated_apnea:
    reason: The note states its site or kind
    when: all_mentions
    has: ["G47.3, P28.3, P28.4"]
    drop: R06.81
  stated_illness:
    reason: The note states its site or kind
    when: all_mentions
    has: [R69]
    says: [mental/psychiatric/like/febrile/viral/critical illness]
    drop: R69
  stated_psoriasis:
    reason: The note states its site or kind
    when: all_mentions
    has: [L40.5]
    unless: [psoriasis]
    drop: L40.9
  past_infarction:
    reason: An infarction in the patient's history is an old one (guideline I.C.9.e.1)
    when: all_mentions
    has: [I21.9]
    says: [history/antecedent/antecedents of myocardial infarction, history/antecedent/antecedents of a/an/acute myocardial infarction, history/antecedent/antecedents of ami/mi]
    unless: [days/weeks ago/before/earlier, recent, family history]
    same_sentence: true
    replace: {I21.9: I25.2}
  # The Index gives these along with what the note names.
  listed_peritoneal_irritation:
    reason: The Index refers irritation of the peritoneum to peritonitis
    when: all_mentions
    has: [R19.8]
    says: [peritoneal irritation]
    same_sentence: true
    replace: {R19.8: K65.9}
  listed_urinary_source:
    reason: The source of the sepsis is a condition of its own
    when: all_mentions
    has: ["A40, A41, R65.2"]
    lacks: ["N10-N13, N30, N39.0, N41, T83.5"]
    says: [of urinary origin/focus/source, urinary focus/source]
    same_sentence: true
    add: N39.0
  listed_hepatitis_c:
    reason: One word serves both kinds of hepatitis
    when: all_mentions
    has: [B19.1]
    lacks: ["B17.1, B18.2, B19.2"]
    says: [hepatitis b and c]
    same_sentence: true
    add: B19.20
  listed_alzheimer_dementia:
    reason: The Index codes Alzheimer disease with its dementia
    when: all_mentions
    has: [G30]
    lacks: [F02]
    add: F02.80
  listed_arrest_rhythm:
    reason: The rhythm that caused the arrest is a condition of its own
    when: all_mentions
    has: [I46.2]
    says: [ventricular fibrillation]
    add: I49.01
  listed_nodal_spread:
    reason: Lymph nodes that a carcinoma has invaded are secondary sites
    when: all_mentions
    has: [C00-C75]
    lacks: [C77, C81-C96]
    says: [lymph node invasion/infiltration/involvement, nodal invasion/involvement, positive lymph nodes, positive nodes, pn1, pn2, pn3]
    add: C77.9

  # A code that does not fit the sex stays, since it may be right.
  ask_female_code_for_male:
    reason: The code is of a female organ or a pregnancy
    when: [encounter, male]
    has: ["A34, C51-C58, D06, D25-D28, D39, E28, N70-N98, O00-O9A"]
    ask: The patient seems to be male, and this code is of a female organ or a pregnancy. Is the condition the patient's own, and is the sex right?
  ask_male_code_for_female:
    reason: The code is of a male organ
    when: [encounter, female]
    has: ["C60-C63, D29, D40, E29, N40-N53"]
    ask: The patient seems to be female, and this code is of a male organ. Is the condition the patient's own, and is the sex right?
  ask_adult_code_for_child:
    reason: The code is of an adult's condition
    when: [encounter, child]
    has: ["F01-F03, G30, G31.1, H25, H35.31, H35.32, I25.1, I70.2, M80.0, M81.0, N40, N52, N95, R41.81, R54, Z00.0, Z78.0"]
    ask: The patient seems to be a child, and this code is of an adult's condition. Is the condition the patient's own, and is the age right?
  ask_child_code_for_adult:
    reason: The code is of a newborn or a child
    when: [encounter, adult, age_given]
    has: ["P00-P96, R10.83, R62.51, R68.11, R68.12, R68.13, Z00.1, Z05, Z38"]
    ask: The patient seems to be an adult, and this code is of a newborn or a child. Is the condition the patient's own, and is the age right?
  ask_pregnancy_code_for_age:
    reason: The code is of a pregnancy
    when: [encounter, over_64]
    except: [male]
    has: ["O00-O9A, Z33-Z34, Z37, Z39, Z3A"]
    ask: The patient seems to be over 64, and this code is of a pregnancy. Is the condition the patient's own and current, and is the age right?
