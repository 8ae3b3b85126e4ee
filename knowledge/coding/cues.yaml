format: 1
# Phrases that change how a condition is coded. Each matches word for word; a/b offers alternatives.
code_cues:
  # The setting. With neither, it is outpatient.
  inpatient: [admitted, readmitted, admission, inpatient, hospitalized, hospitalization, discharge diagnosis/diagnoses/dx/summary, principal diagnosis, final diagnosis/diagnoses/dx, hospital course/day/stay, icu]
  outpatient: [office, clinic, outpatient, urgent care, not admitted, sent home, ed visit/diagnosis]
  # What follows one of these is sequenced before what precedes it.
  diagnosis: [assessment, impression, diagnosis, diagnoses, dx, diagnosed with, problem list, a / p]
  # What follows in the sentence is the reason for the encounter.
  reason: [principal/primary diagnosis/dx, reason for, mainly/solely/primarily/only/chiefly for, admitted/hospitalized/readmitted for, here for, visit for, seen for, admitted with]
  # They part one condition's words from the next one's.
  links: [due to, caused by, secondary to, from, because of, complicated by, after, following, causing, where, which, who, in the setting of]
  doubt: [presumed, presumptive, compatible with, consistent with, suggestive of, working diagnosis, versus, vs]
  # All the rest of the clause is uncertain.
  doubted_list: [workup for, work up for, differential includes/included/diagnosis/diagnoses, differential is, ddx, also considered, we/i considered, considerations include]
  # The patient has none of the rest of the clause.
  not_had: [return/er/ed precautions, precautions for/regarding, warned, cautioned, warning signs, signs to watch, may/can/could lead to, may/can/could cause, side effects include/including,
    risks of/include/including, to exclude/prevent/avoid/detect, to rule out, to look/check/assess/evaluate/screen for, prn, as needed for, return/call/go/seek for/if/with any/worsening/new, seek care/attention,
    worried/anxious/concerned/worries about having/getting/catching/developing,
    doubt, do not think/believe/suspect, low suspicion for/of, watch/watching/monitor/monitoring for, if he/she/they has/have/gets/develops/develop/notices]
  # Nor what stands before one of these, since the last comma.
  not_had_before: [precautions given/reviewed/discussed/provided, is/are/was/were/seems/felt/thought unlikely, is/are/seems less likely, outgrown, outgrew, ruled out by/with/on/after/via/using]
  # What stands before one of these in the sentence lies ahead.
  future: [in one/two/three/four/six/ten/a/1/2/3/4/5/6/7/8/10/12/14 day/days/week/weeks/month/months/year, is/are due, due in, next week/month/year/visit, tomorrow, is/was scheduled, will be]
  # Before a condition that ends, such as a cancer or a stroke: it is personal history.
  history: [history, hx, h / o, previous, prior, past, old, remote, s / p, status post, survivor of, had]
  # Straight after such a condition, these say the same, as does a year: "in 2015".
  long_ago: [as a child/teenager/teen/baby, as an infant, in childhood/infancy/adolescence, in the past, last year, years ago, a/one/1 year ago,
    two/three/four/five/six/seven/eight/nine/ten/many/several/2/3/4/5/6/7/8/9/10/12/15/20/25/30 years ago]
  # In the sentence: it has ended.
  over: [completed treatment/therapy, no evidence of recurrence/disease, no recurrence, ned, resolved, cured, eradicated, disease free, cancer free, survivor, fully healed/recovered, years out]
  # In the sentence: it is still being treated.
  active: [on/receiving/undergoing/for chemotherapy/chemo/radiation/radiotherapy/immunotherapy/tamoxifen/anastrozole/letrozole, currently treated, under treatment, active, recurrent, metastatic,
    now with recurrence/relapse/progression/metastasis/metastases/mets, now with local/disease/biochemical recurrence/relapse/progression]
  # Before a procedure or a drug.
  planned: [evaluated/evaluation/listed/waiting for, scheduled for, plan, planned, planning, will, recommend, recommended, consider, considering, candidate for, referred for, needs, awaiting, start, started, starting, begin, prescribed, given,
    for elective, admitted for, not yet on, discussed, declined, stop, stopped, discontinued]
  # The 7th character: anywhere in the note for a subsequent encounter, unless an illness follows, and in the sentence for a sequela.
  subsequent: [subsequent encounter, routine/delayed/normal healing, healing well/normally/routinely/as/nicely, is healing, nonunion, malunion, cast removal/change/check, suture/staple removal, wound check/recheck,
    follow up of/for, f / u, recheck, aftercare, removal of sutures/staples]
  sequela: [sequela, sequelae, late effect/effects, residual of/from, as a result of an old, from an old]
  pregnant: [pregnant, pregnancy, gestation, gestational, trimester, ob visit/clinic, prenatal, antenatal, antepartum, gravida, primigravida, multigravida, gravidarum, preeclampsia, ega, in labor, preterm labor, trial of labor, iup, siup,
    positive pregnancy test, positive urine/serum/home pregnancy test, pregnancy test positive, pregnancy test is/was positive]
  newborn: [newborn, neonate, liveborn infant/male/female/boy/girl born/delivered, neonatal]
  # The sites that follow are secondary.
  spread_to: [metastatic/metastasis/metastases/mets/metastasized/spread/spreading to/in/into, metastases involving, metastatic carcinoma/cancer/adenocarcinoma/melanoma/disease to/in]
  # After one of those, the origin follows.
  spread_from: [from, primary]
  # The sentence's conditions are not presumed to be linked to others.
  unrelated: [not due/related/attributed/secondary to, unrelated to, not caused by, not from]
  # Before a code, in feedback on a batch.
  refuses: [remove, drop, instead of, rather than, in place of]
  # Near a substance.
  poisoning: [overdose, overdosed, poisoning, poisoned, ingestion, ingested, swallowed, by mistake, mistakenly, accidentally, too much/many, double dose, wrong dose/drug/medication, toxic effect, suicide attempt, inhalation of]
  self_harm: [intentional, intentionally, deliberate, deliberately, suicide, suicidal, self harm, on purpose, to end his/her life, to kill himself/herself]
  assault: [assault, homicide, homicidal]
  undetermined: [undetermined intent, intent undetermined/unclear, intent cannot be determined, intent could not be determined]
  adverse: [adverse effect/effects/reaction/event, side effect/effects, induced, toxicity, allergic reaction, reaction to]
  # Straight before a medicine.
  causes: [due to, caused by, secondary to, attributed to]
  underdosing: [underdosing, underdosed, skipping, skipped, skips, missed, missing, stopped taking, not taking, not been taking, ran out of, rationing, taking less/half, takes less/half, noncompliance with, nonadherence to, noncompliant with,
    forgets, forgot, forgetting, cut back on]
  long_term: [long term, longterm, chronic, daily, "on", takes, taking, maintained, continues, continue, maintenance, uses, using, treated/controlled/managed with/by, lifelong, nightly, requiring]
  # A phase of a lasting condition, which is over if a date long past follows it or one of the next list precedes it.
  episode: [exacerbation, exacerbations, exac, flare, flares, flare up/ups, flareup]
  bygone: [history of, hx of, h / o, previous, prior, past, old, remote]
  # One of the first is over if one of the second stands beside it, unless the sentence has one of the third.
  ulcer: [ulcer, ulcers, ulceration, ulcerations, decubitus, pressure sore/sores/injury]
  healed: [healed, now/fully/completely/well/since healed, now fully/completely/well healed, healed completely/fully]
  returned: [recurred, reopened, opened, broke/broken down, returned, again, ongoing, persists]
  # A short aside that follows one of the first and holds one of the second says what an allergy once did.
  allergy: [allergy, allergies, allergic to, intolerance, intolerant to/of]
  reaction: [rash, rashes, hives, urticaria, itch, itching, pruritus, anaphylaxis, angioedema, swelling, wheeze, wheezing, bronchospasm, dyspnea, shortness of breath, cough, nausea, vomiting,
    diarrhea, upset, headache, dizziness, myalgia, myalgias, confusion, hallucinations, dermatitis, stevens johnson]
  # Where a poisoning's sentence has one of the first, one of the second does not make it self-harm.
  accident: [accidental, accidentally, unintentional, unintentionally, inadvertent, inadvertently, by mistake/accident, mistakenly]
  ideation: [suicidal ideation/ideations/thoughts, thoughts of suicide, thoughts of self harm, suicide risk/screen/screening]
  # Of two stages with one of the second list between them, the later counts.
  stage: [stage 1/2/3/4/5/i/ii/iii/iv/v/iiia/iiib]
  becomes: [to, progressed/progressing/advanced/worsened/worsening/improved to, has/which/now progressed/advanced/worsened/improved to]
  # Before the first word of a pregnancy, or said of an outpatient today: the pregnancy is over.
  postpartum: [postpartum day/visit/check/checkup/exam/follow, post partum day/visit/check, day/days/week/weeks postpartum, day/days/week/weeks post partum,
    days/week/weeks after delivery/childbirth, days/week/weeks after giving birth]
  # A cue that lies wholly within one of these is none.
  inert: [pregnancy test/tests/testing/status/prevention/planning, planning/considering/desires/desiring/attempting/avoid/avoiding/prevent pregnancy, planning/considering a pregnancy,
    get/getting/become/becoming pregnant, future pregnancy, prenatal vitamin/vitamins,
    non/partially/partly/nearly/almost/mostly/largely/incompletely/poorly/half/until/once/when/if/not/never healed, not/almost/nearly/until/once/never fully/completely/yet/well healed,
    year/years/yr old, past day/days/week/weeks/few,
    f / u with, return for suture/staple/cast removal, return for wound check/recheck, recheck if/as,
    not ruled out by/with/on/after/via/using, not/cannot be/been/yet ruled out by/with/on/after/via/using]
  # Beside a number of weeks that is no length of gestation.
  not_measure: [in, for, every, within, ago, after, last, past, x, postpartum]
