format: 1
code_words:
  # Left out of titles, terms and notes alike.
  ignored: [a, an, the, of, in, on, to, at, by, for, from, with, and, or, due, is, was, are, were, be, been, being, has, have, had, his, her, their, its, s, as,
    that, which, into, caused, involving, associated, following]
  # With a number beside them they are one word, so that "stage 4" is not any 4.
  labels: [stage, type, grade, class, degree, trimester]
  # A title may have these without the note saying them: they are empty, or the default.
  fillers: [disease, specified, site, part, region, level, condition, complication, uncomplicated, displaced, closed, encounter, routine, healing, status, applicable,
    current, episode, joint, side, disorder, manifestation, organism, agent, certain, use, single, fetus, indicator, native, affecting, finding, eye]
  # Only the words beside a condition can supply these.
  decisive: [right, left, bilateral]
  # The "with" convention does not carry these from one condition to another.
  unshared: [exacerbation, remission, intoxication, withdrawal]
  # In a title, "with" and "without" reach no further than these: "without foreign body of left hand".
  closing: [body]
  # They take their words away from the conditions that those might be mistaken for.
  no_condition: [tumor marker/markers, tumor necrosis factor, tumor board, pain clinic/scale/score/management, cancer center/clinic/antigen, ST depression, ST segment depression,
    "=absence of seizures", stroke volume, shock wave, "=labor and delivery", fall risk, wound care/clinic, "=cold water", flu/tetanus/pertussis/measles/varicella/shingles/zoster/rabies vaccine/shot/booster,
    hepatitis vaccine, vesicular murmur, cystic duct/artery, "=pain control", pain medication/medications, trauma center/bay/team, burn unit/center, stroke unit/team, diabetes clinic/educator,
    infectious disease consult/service/unit/department, nephrotic range, "=septic workup", blind spot, double blind, heart failure clinic, urethral catheter,
    "=fall precautions", "=tetanus status", "=veins compressible", "=compressible veins", "=PHQ 2", pale turbinates, "=brisk reflexes",
    "=stress test/testing/echo/echocardiogram", "=nervous system", "=present illness", "=HMB 45", "=PMS 2", functional impotence, ganglion cell/block, dorsal root ganglion,
    lymph/basal/stellate/trigeminal/geniculate/sympathetic/celiac/sentinel ganglion, "=infectious etiology/cause/origin/workup",
    "=foveal/foveolar/macular/surface/skin depression", "=sweat gland/test/chloride", "=electric/electrical/biphasic/defibrillator shock", "=blood and urine tests/cultures/analysis/samples",
    "=blood urine and stool", "=infectious diseases consultation/clinic/specialist", "=ganglion chain/biopsy/dissection", "=mass effect", "=mass index", "=lesion free", "=tumor free", "=free of tumor",
    "=infectious serology/screening", "=colic artery/vein/flexure/angle/frame/mucosa", "=GAD antibody", "=anti GAD", "=PAH gene", "=hypoglycemic agent/drug/medication/treatment",
    "=oral hypoglycemic", "=bleeding time", "=pain threshold", "=seizure threshold",
    "=hydatid of Morgagni", "=cystic pedicle", "=shock room/box", "=sweat duct",
    "=hepatitis A/B immune/immunity/nonimmune", "=rubella/varicella/measles/mumps immune/immunity/nonimmune", "=immune/immunity/nonimmune to rubella/varicella/measles/mumps",
    rotavirus/covid/influenza/pneumococcal/pneumonia/meningococcal/meningitis/polio/hpv/rsv/mumps/rubella/typhoid/diphtheria vaccine/shot/booster,
    "=tumor bed/antigen/committee", "=cancer committee", "=committee of tumors", "=heat shock protein", "=shock dose/absorber", "=shocks of steroids",
    "=hemophilia center/unit", "=anxiety/depression scale/inventory/questionnaire", "=coma scale/score 15", "=coma scale score 15", "=stroke code",
    "=pain unit/ladder", "=epilepsy/headache/obesity/allergy unit/department", "=infection/necrosis markers/parameters", "=myocardial necrosis/injury markers",
    "=markers of myocardial necrosis/injury", "=cholestasis enzymes", "=thrombosis/endocarditis/seizure/tetanus/rabies prophylaxis",
    "=deep vein thrombosis prophylaxis", "=tetanus toxoid/immunoglobulin", "=cough/nausea reflex", "=pharmacological/pharmacologic mydriasis", "=under mydriasis",
    "=CO2 pneumoperitoneum", "=pneumoperitoneum created/insufflation", "=pneumoperitoneum with Veress", "=controlled hypotension", "=therapeutic hypothermia",
    "=apnea test", "=HIV test ordered/requested/sent", "=cytoplasmic eosinophilia", "=basal hyperpigmentation", "=tear meniscus height", "=centric occlusion",
    "=physiological/physiologic lordosis/kyphosis", "=uterine anteversion", "=blister pack", "=filtration/filtering blister", "=colic vessels", "=depression of fovea",
    "=risk of bleeding", "=bleeding risk", "=inflammatory/fibrous pseudotumor"]
code_classes:
  # They yield to a diagnosis.
  symptoms: R00-R99
  # Their titles are no terms, since tables or guidelines lead to them.
  untitled: [C00-C80, C7A-C7B, D00-D44, D48-D49, D3A, T36-T65, V00-Y99, Z3A, Z68, Z79, Z37-Z38, Z67, Z80-Z87, R40.21-R40.24, R29.7, R99]
  # Reached only by their own names, since their titles would fit any condition of their category.
  named_only: [H26.0]
  # They or their effects may last, so that a date long past does not make them history.
  outlasting: [A15-A19, C00-D49, I60-I63, M86, U07.1]
  # Not coded while uncertain, even for an inpatient.
  certain_only: [B20, J09-J10, A92.5, U07.1]
  # Named by a procedure or device, and so not coded while that is only planned.
  statuses: [Z89-Z90, Z93-Z99]
  # Circumstances, which are coded whether or not they are past or lie ahead.
  timeless: [V00-Y99, Z00-Z99]
  # Kinds of visit, which are not coded while they lie ahead.
  visits: Z00-Z13, Z23, Z47-Z48
  # Their names hold a type of tumor, which is then no second condition.
  tumors: C00-D49
  # Substances that can have an adverse effect, or be underdosed.
  medicines: T36-T50
  # Sequenced after the diagnoses, unless a guideline puts them first.
  supplementary: [B95-B97, Z14-Z19, Z28, Z37, Z3A, Z53-Z99]
  # External causes, which come last.
  last: V00-Y99
scales:
  trimester:
    in_pregnancy: true
    after: [weeks, week, wks, wk, w]
    words: {4: first trimester, 14: second trimester, 28: third trimester}
  gestation_weeks:
    in_pregnancy: true
    after: [weeks, week, wks, wk, w]
    codes: {4: Z3A.01, 8: Z3A.08, 9: Z3A.09, 10: Z3A.10, 11: Z3A.11, 12: Z3A.12, 13: Z3A.13, 14: Z3A.14, 15: Z3A.15, 16: Z3A.16, 17: Z3A.17, 18: Z3A.18,
      19: Z3A.19, 20: Z3A.20, 21: Z3A.21, 22: Z3A.22, 23: Z3A.23, 24: Z3A.24, 25: Z3A.25, 26: Z3A.26, 27: Z3A.27,
      28: Z3A.28, 29: Z3A.29, 30: Z3A.30, 31: Z3A.31, 32: Z3A.32, 33: Z3A.33, 34: Z3A.34, 35: Z3A.35, 36: Z3A.36,
      37: Z3A.37, 38: Z3A.38, 39: Z3A.39, 40: Z3A.40, 41: Z3A.41, 42: Z3A.42, 43: Z3A.49}
  body_mass_index:
    before: [bmi, body mass index]
    codes: {10: Z68.1, 20: Z68.20, 21: Z68.21, 22: Z68.22, 23: Z68.23, 24: Z68.24, 25: Z68.25, 26: Z68.26, 27: Z68.27, 28: Z68.28,
      29: Z68.29, 30: Z68.30, 31: Z68.31, 32: Z68.32, 33: Z68.33, 34: Z68.34, 35: Z68.35, 36: Z68.36, 37: Z68.37,
      38: Z68.38, 39: Z68.39, 40: Z68.41, 45: Z68.42, 50: Z68.43, 60: Z68.44, 70: Z68.45}
