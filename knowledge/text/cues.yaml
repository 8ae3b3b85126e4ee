format: 1
# Phrases that change how the words around them are read. The longest phrase wins, and a/b offers alternatives.
cues:
  # Negates up to the end of its item, or of a list that "or" closes.
  negates_next: ["no", not, not yet, without, never, nor, neither, nil, absent, negative, absence of, lack/lacks/lacking of, lacks, free of, rules/ruled out,
    w / o, no longer, no history/evidence/signs/sign of, no known/prior/previous/past/personal history of, no known]
  # Negates its own last word, or if it is one word the next.
  negates_word: [non, no/without change/improvement/relief/response/success, not improve/improved/improving/resolved/subsided/helped/help/relieved/alleviated/respond/responded/responding]
  # Negates a whole list.
  denies_next: [denies, denied, deny, denying, negative/neg/unremarkable for, does/did not have/report, not report, not had/noticed/experienced/have/experiencing/reporting/endorsing,
    not associated/accompanied with/by, pertinent negatives]
  negates_previous: [absent, negative, denied, none, ruled out, excluded, not present/seen/found/noted/detected/elicited/observed/palpable/palpated/appreciated/identified/heard/reported/visible,
    cannot be palpated/elicited/found/detected]
  doubts_next: [possible, possibly, probable, probably, suspected, suspect, suspicion of/for, suspicious for, questionable, query, rule out, r / o, maybe, may/might have/be, could be,
    concern/concerning/concerned for, cannot exclude, cannot rule out, unsure, not sure, uncertain, unclear, equivocal, likely, whether, evaluate/evaluated for]
  doubts_previous: [is/was/are suspected/possible/uncertain/unclear/equivocal/questionable, cannot be excluded, cannot be ruled out, not excluded, not ruled out, not been ruled out]
  # What follows is not said of anyone.
  hypothetical: [wants/wishes/plans/hopes/planning/hoping to become/get, size of a/an, return/call if/for, if he/she/you develops/develop, in case of, risk of/for, at risk, screening/screened/screen for, to prevent, prevention of, prophylaxis for/against,
    vaccinated/vaccination/vaccine/immunized/immunization against/for, watch/monitor for, afraid/fear/fearful/scared of having, worried/worries/fears/afraid that, should he/she,
    come back if, seek care/help/advice if, seek medical care/help/advice/attention if, transfuse/hold/withhold/notify if/when, transfuse/withhold for, titrate to/for, target a/an]
  past: [history of, h / o, hx of, hx, past/medical history, previous, previously, prior, formerly, former, used to, in childhood, as a child, in the past, status post, s / p, known,
    was/been diagnosed with, years/year ago, remote]
  resolved: [resolved, subsided, abated, has/have gone, went away, disappeared, cleared up]
  present: [c / o, now, currently, today, presents, presented, presenting, comes, complains, complaining, recent history of]
  relative: [mother, father, mom, mum, dad, parent, parents, sister, sisters, brother, brothers, sibling, siblings, son, sons, daughter, daughters, aunt, aunts, uncle, uncles, cousin, cousins,
    grandmother, grandfather, grandparent, grandparents, niece, nephew, twin, relative, relatives, family history, family member/members, family, fhx]
  other_person: [wife, husband, spouse, partner, girlfriend, boyfriend, friend, friends, roommate, roommates, classmate, classmates, coworker, coworkers, colleague, colleagues, neighbor, teacher, teachers]
  # After a person, these show that the person only tells the story.
  informant: [reports, report, reported, says, say, said, states, state, stated, notes, note, noted, notices, notice, noticed, describes, describe, explains, adds, mentions, mentioned, tells, told,
    brings, bring, brought, found, finds, thinks, think, believes, believe, feels, recalls, claims, complains, complain, denies, deny, concerned, worried, observed, witnessed, saw, heard, called, accompanies, insists, reveals]
  # Before a person, these show the same.
  companion: [by, with, to, from, per, at, for, toward, towards, about, hit, hits, called, told, visiting, visited]
    # A disease named just after these is a conclusion about the present illness.
  concludes: [shows, showed, reveals, revealed, confirms, confirmed, demonstrates, demonstrated, consistent/compatible with, diagnostic/indicative of, diagnosis, impression, assessment]
    # A disease named just after, or before, these is only talked of.
  unreal_next: [like, as if, resembling, resembles, mimicking, fears, feared, fear of, afraid, worried, worries, convinced, thinks/thought/believes he/she/it, mistaken for, misdiagnosed, tested/test/testing for]
  unreal_previous: [like, booster, vaccine, vaccination, immunization, shot, toxoid, antibody, antibodies, test, testing, screen, screening, serology, prophylaxis, clinic, exposure, contact]
  patient: [patient, he, she, pt, the child/boy/girl/baby/infant/newborn, examination]
  ends_scope: [has, have, had, reports, reported, complains, complaining, presents, presented, shows, showed, reveals, revealed, endorses, admits, notes, states, says, describes, developed, feels, felt,
    takes, taking, uses, smokes, drinks, there, he, she, patient, which, who, because, because of, due to, secondary to, despite, until, since, positive for, notable/remarkable/significant for, only, just, instead, now]
  ends_clause: [besides, but, however, although, though, whereas, except, apart/aside from, other than, yet, otherwise, nevertheless]
  joins: [and, with, "&", as well as, plus]
  closes_list: [or, nor, and / or]
  # After a comma or "and", these start a new statement.
  opens_item: [a, an, the, his, her, their, mild, mildly, moderate, severe, marked, markedly, slight, slightly, some, positive, normal, is, was, are, were, with, bilateral, diffuse]
  copula: [is, was, are, were, be, been, remains, appears, appear, seems]
  # Phrases that hold a cue's word and are no cue.
  inert: [coagulase/catalase/oxidase/rhesus/rhd negative, as though, mother/father of one/two/three/four/five/2/3/4/5, single/young/new mother, not only, gram negative/positive, no doubt, not able, could/can not, no longer able, family physician/doctor/medicine/practice/practitioner,
    with or without, whether or not, triple/rh/false negative, negative birefringence/pressure/thoughts/symptoms, twin pregnancy/gestation, prior to, relative to, relative afferent/bradycardia, father of the baby,
    most likely, not know, not remember, not recall, not stop, not go away,
    has/have gone numb/cold/blue/white/pale/gray/grey/black/purple/red/yellow/floppy/limp/stiff/rigid/weak/dead/blind/deaf/dark/blurry/blurred/quiet/hard/into/through/to/up]
  # "No appetite changes" is not "no appetite".
  change: [change, changes, problem, problems, issue, issues, abnormality, abnormalities, complaints, symptoms, disturbance, disturbances, loss, difficulty, difficulties, deficit, deficits, pain, tenderness, use, history]
  normal: [normal, normally, unremarkable, intact, wnl, within normal limits, within the normal/reference range/ranges/limits, within normal/reference range/ranges/limits, no abnormalities/abnormality, no other abnormalities, no acute abnormalities/abnormality/findings]
  # A full stop after these ends no sentence.
  abbreviation: [dr, mr, mrs, ms, vs, approx, e, g, i, s, st, y, o, h, c, fig]
  answers_yes: ["yes", present, positive, "y"]
  answers_no: ["no", none, denied, denies, absent, negative, never, nil, "n", "false"]
  # What is said of a laboratory test.
  high: [high, elevated, elevation, elevations, increased, increase, raised, rising, prolonged, prolongation, excess, above normal]
  low: [low, decreased, decrease, reduced, diminished, depressed, suppressed, deficient, below normal, undetectable]
  positive: [positive, pos, reactive, detected, present, trace, small, moderate, large, many, numerous, few]
  negative: [negative, neg, nonreactive, non reactive, not detected, absent, none, nil]
  no_result: [pending, ordered, sent, hemolyzed, haemolyzed, clotted, cancelled, canceled, not done/available, insufficient, qns, awaited]
  lab_filler: [show, reading, readings, level, levels, concentration, concentrations, count, counts, value, values, result, results, test, tests, testing, titer, titers, activity, is, was, are, were, of, at, measured, measures, reads, found, to, be, been, has, have,
    the, a, an, his, her, in, for, approximately, about, around, now, currently, today, only, still, again, returns, returned, comes/came back, as, markedly, mildly, slightly, significantly, moderately, severely, very, strongly, weakly,
    gone, rose, risen, fell, fallen, dropped, antibody, antibodies, serum, plasma, random, on admission/arrival/presentation, shows, showed, reveals, revealed, both, also]
  # Before a test's name, these make it another test, or no result. Before "age", they make it another age.
  lab_qualifier: [t, cd4, cd8, iron, transferrin, free, bone, specific, ionized, glycated, fetal, leukocyte, neutrophil, mean, anti, non, corrected, goal, target, aim, keep, maintain, cord, salivary, saliva, amniotic, gastric, fluid, drain, dialysate, bioavailable, reverse, unsaturated, oxidized,
    excretion of, fractional, hour, h, maternal, donor, vitreous, semen, hair, intracellular, rbc, platelet, erythrocyte, delta, menarche, menopause]
  # A value after these is an earlier one.
  baseline: [baseline, previously, previous, prior, from, up/down from, last week/month/year]
  range_label: ["n", nl, normal, ref, reference, range, normal/reference/ref range, normal value/values]
  male: [man, male, boy, gentleman, mr]
  female: [woman, female, girl, lady, mrs, primigravida, primigravid, multigravida, nulligravida, nulligravid, gravida, nulliparous, multiparous]
  male_pronoun: [he, his, him, himself]
  female_pronoun: [she, her, herself]
  newborn: [newborn, neonate]
  gestation: [gestation, gestational, pregnant, pregnancy, ga, ega]
  birth: [born, delivered, delivery, birth, miscarriage, miscarried, abortion, stillbirth, stillborn, termination, postpartum, previous, prior]
  # Beside a length of time, these make it the length of the illness.
  onset: [since, last week/month/year, after, for, over, past, last, during, within, of, history, history of, hx, hx of, h / o, ago, duration, x]
headings:
  present: [chief complaint/complaints, presenting complaint/complaints, cc, hpi, history of present/presenting illness/complaint, presentation, history, symptoms, subjective, objective, review of systems, ros, physical exam/examination,
    exam, examination, pe, vitals, vital signs, labs, laboratory, laboratory studies/results/findings/tests, results, imaging, investigations, assessment, impression, social history, sh, physical examination notes, findings]
  past: [past history, past medical/surgical history, medical/surgical history, pmh, pmhx, psh, comorbidities, problem list, background, past medical and surgical history]
  family: [family history, family medical history, fh, fhx, family]
  denied: [absent findings/symptoms, pertinent negatives, negatives, denies, negative for, negative findings]
  medications: [medications, medication, meds, current/home medications, drugs, drug history]
  plan: [plan, allergies, allergy, differential, differential diagnosis, ddx, return precautions, instructions, recommendations]
specimens:
  blood: [serum, plasma, blood, arterial blood, arterial blood gas, abg, complete blood count, cbc, blood tests/work, laboratory studies/tests, labs, hematology, chemistry, whole blood, peripheral blood, serum or plasma, platelet poor plasma, serpl, bld, bmp, cmp, fbc, metabolic panel]
  urine: [urine, urinary, urinalysis, urine analysis/dipstick/studies/microscopy/sediment/tests/test/electrolytes, dipstick, ua, spot urine, random urine, urine random, ur]
  csf: [csf, cerebrospinal/spinal fluid, lumbar puncture, spinal tap, csf analysis, cerebral spinal fluid]
  stool: [stool, fecal, stool studies/analysis, faecal, feces, faeces]
  pleural: [pleural, pleural fluid, thoracentesis]
  ascitic: [ascitic, ascitic/peritoneal/ascites fluid, paracentesis, ascitic tap]
  synovial: [synovial, synovial/joint fluid, arthrocentesis, joint aspiration/aspirate]
  sweat: [sweat]
  other: [semen analysis, amniotic/pericardial/drain fluid, bronchoalveolar lavage, bone marrow aspirate/aspiration/biopsy, cord blood, dried blood spot/spots, newborn screen/screening panel, body fluid, bone marrow differential/smear/specimen/sample, red blood cell/cells specimen/sample, dialysis/seminal/gastric/cyst/vitreous fluid, seminal plasma, dialysate]
# More names of specimens, which would mislead in prose and count only in a field of a table or message.
specimen_fields:
  ascitic: [ascites]
  other: [red blood cells, erythrocytes, bone marrow, isolate, susceptibility, minimum inhibitory concentration, dialysate, saliva]
numbers:
  1: [one, a, an]
  2: [two, couple of, a couple of]
  3: [three, few, a few, several]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten, many]
  11: [eleven]
  12: [twelve]
  13: [thirteen]
  14: [fourteen]
  15: [fifteen]
  16: [sixteen]
  17: [seventeen]
  18: [eighteen]
  19: [nineteen]
  20: [twenty]
  30: [thirty]
  40: [forty]
  50: [fifty]
  60: [sixty]
  70: [seventy]
  80: [eighty]
  90: [ninety]
# In minutes.
periods:
  1: [minute, minutes, min, mins]
  60: [hour, hours, hr, hrs, h]
  1440: [day, days, d]
  10080: [week, weeks, wk, wks]
  43830: [month, months, mo, mos]
  525960: [year, years, yr, yrs, y]
