format: 1
category: psychiatry
findings:
  depressed mood for years: {is: depressed mood, rate: rare, wordings: [sad/depressed long remember, always been sad/gloomy, =depressed/sad/down/gloomy for years, =depressed/sad/down/gloomy 2/3/4/5/6/two/three/four/five/several years, down/gloomy/unhappy long remember, depressed/sad most life, =always felt sad/down/depressed, =depressed/sad/down for years, depressed/sad years, feeling-down years, =depressed for years, =sad for years, =down for years, depressed/sad several/many years, feeling down years, =feeling down years, =feeling/felt down/sad most time years, down/sad/depressed most time since years]}
  poor bonding with baby: {by: history, rate: rare, wordings: [difficulty/unable bonding/bond baby/infant, no interest baby/infant, feels bad mother, detached baby/infant, feels nothing baby, terrible/unfit/inadequate mother, no love/connection baby, failing parent/mother, baby/son/daughter deserves better mother, leaves baby/infant care mother/husband]}
  thoughts of harming baby: {by: symptom, rate: very_rare, wordings: [thoughts/voices harm/hurt/kill baby/infant, believes baby evil/possessed/devil, baby/infant demon/devil/possessed/Satan, baby/infant swapped/switched/replaced believes]}
  recent life stressor: {is: psychosocial stress, rate: common, wordings: [recent breakup/divorce/separation, =broke up, laid off, moved new city/school, started college, =lost job, =let go firm/job/company, boyfriend/girlfriend/partner ended relationship, filed divorce, failed exam/exams, recently retired/demoted/evicted, financial difficulty/problems, parents divorce/divorced/separated]}
  carbohydrate craving: {is: increased appetite, rate: rare, wordings: [craves carbohydrates/carbs/starchy, comfort eating, craves bread/pasta/starches]}
  hypomanic episodes: {is: previous manic episode, rate: rare, wordings: [periods/episodes high energy productivity, days little sleep productive, hypomania, periods/times unusually confident/productive/energetic/talkative, days upbeat energetic, stretch/spell/spells days wired/outgoing/energized, periods/stretches unusually chatty/outgoing, week/weeks/days unusually/very outgoing/excitable/elated, period/periods/spell excitability/elation]}
  psychosis outside mood episodes: {is: psychosis, by: history, rate: very_rare, wordings: [voices/hallucinations/delusions without mood symptoms, voices/hallucinations/delusions persist mood normal/stable, psychotic absence mood, voices/hallucinations/delusions continue/continued/remain mood normal/stable, voices/hallucinations/delusions even mood/depressed, voices/delusions before mood symptoms, voices/delusions between mood/depressive/manic episodes, still hears voices mood, mood recovered/improved/normalized voices/delusions]}
  jealous or erotomanic delusions: {is: delusions, rate: very_rare, wordings: [convinced wife/husband/partner unfaithful/cheating/affair, believes celebrity love, erotomania, delusional jealousy, certain/believes/accuses/insists wife/husband/partner affair/cheating/unfaithful/infidelity, =secretly in love, believes/convinced famous/actor/singer/boss love, tracks/follows/inspects wife/husband car/phone/clothes]}
  school refusal: {by: history, rate: rare, wordings: [refuses go/attend school, avoids school, stomachaches school days/mornings, begs/begged stay home school], is: [avoidance behavior]}
  sudden loss of personal memory: {is: memory loss, rate: very_rare, wordings: [unable recall/remember own name/identity, autobiographical memory loss, fugue, found far home no memory, unable remember/recall anything assault/attack/rape, no memory personal/past life, unable recall/remember name address, not recall/remember important events life]}
  alternate identities: {by: [mental_status_exam, history], rate: very_rare, wordings: [multiple/distinct/different personalities/identities, alter personality, speaks different voice name, strangers/people call another/different name, speaks child voice times]}
  self-induced illness: {by: history, rate: very_rare, wordings: [tampering/tampered sample/wound/thermometer, hidden syringes, fabricated/falsified symptoms/records, eager invasive procedures/surgery, symptoms only unobserved, syringe/syringes/vial/vials found bag/purse/room/belongings, eager/insists surgery/operation/procedures, knows/familiar medical terms/terminology/jargon, injecting/injected herself/himself feces/saliva, refuses release/access old/previous records, enjoys/relishes attention staff/nurses, worse whenever discharge planned, =sick role, rubbing/putting/smearing dirt/feces wound, wound heals only cast/occlusive]}
  symptoms vanish when unobserved: {by: history, rate: very_rare, wordings: [walks/moves normally unobserved/unaware, seen walking normally, exaggerated symptoms, demands work note/excuse, seen/observed walking/running/laughing parking/waiting/briskly, limp disappears, normal thinks not watched/observed, normally not know watching/watched/observed]}
  flight of ideas: {is: [racing thoughts], by: [mental_status_exam], rate: rare, wordings: [jumps topic topic, jumping between ideas/topics, rapidly shifting topics]}
  sudden grand projects: {by: [history], rate: rare, wordings: [increased goal-directed activity, started several/multiple/many projects/businesses, quit job start business, writing novel all night, start/started three/four companies/businesses, all night painting/cleaning/writing]}
  flamboyant appearance: {by: [mental_status_exam], rate: rare, wordings: [flamboyant, brightly colored clothing/clothes, excessive/heavy/garish makeup]}
  feeling overwhelmed: {by: [symptom], rate: common, wordings: [unable cope, difficulty coping, =burned/burnt out, burnout]}
  feeling on edge: {is: [anxiety], rate: uncommon, wordings: [keyed up, =on edge, unable/difficulty relax/relaxing, unable unwind, =feels/feeling/always wound up, revved up, =feels/feeling edge, edgy]}
  fear of losing control: {is: [anxiety], rate: rare, wordings: [fear/afraid losing control/mind, feels going crazy]}
  attacks peak within minutes: {by: [symptom], rate: uncommon, wordings: [attacks without warning/trigger, episodes/spells peak minutes, symptoms peak minutes, =peak within 5/10 minutes, =come without warning, panic/fear/terror/attacks out-of-the-blue]}
  housebound: {by: [history], rate: rare, wordings: [rarely/never leaves house/home, homebound, only goes out accompanied/companion, afraid unable escape, not left house/home/apartment/flat, rarely leaves/left apartment/flat, stays close/blocks home fear, not go/been out alone]}
  fear of public speaking: {is: [fear of social scrutiny], rate: rare, wordings: [anxious/nervous/terrified/dreads presentations/speeches, stage fright, avoids parties/presentations]}
  checking or ordering rituals: {is: [compulsions], rate: rare, wordings: [checks/checking repeatedly, counts/counting repeatedly/steps, arranges/arranging objects/items symmetry/exact, washes hands many/multiple/dozens times, make/making sure stove/door/oven off/locked, returns home check, taps/tap/flips/touches switch times, must even/symmetrical/aligned arranged, =feel/feels just right, erases rewrites, prevent something bad happening, spends hours cleaning/showering/washing]}
  knows thoughts are irrational: {by: [mental_status_exam], rate: rare, wordings: [knows/recognizes/realizes irrational/senseless/unreasonable, ego-dystonic, knows makes no sense, knows/admits silly/ridiculous/excessive/absurd, horrified/ashamed/disturbed thoughts, =never act on]}
  seeks cosmetic procedures: {by: [history], rate: rare, wordings: [requests/wants/multiple cosmetic/plastic surgery/surgeries/surgeons, requests rhinoplasty, hours mirror], is: [preoccupation with appearance]}
  seeks reassurance: {by: [history], rate: rare, wordings: [repeatedly/constantly seeks/asks reassurance, not reassured, searches/researching symptoms online/internet, requests more tests/scans, repeatedly/keeps asks okay, demands/insists more/further/repeat tests/scans, normal tests/scans/results not eased/relieved concern/fear, calls office/clinic/doctor times week, books/makes appointments weekly/repeatedly]}
  distress at trauma reminders: {by: [symptom], rate: rare, wordings: [triggered loud noises/fireworks/reminders, distress/panic reminded/reminders, intrusive memories/images, dives/ducks cover, fireworks/helicopters/backfire upset/panic/hides, panics/sweats/shakes passing/near scene/site]}
  responding to internal stimuli: {is: [hallucinations], by: [mental_status_exam], rate: rare, wordings: [internally preoccupied, laughs/laughing himself/herself, =talks/talking/mumbling/muttering himself/herself, =as if listening, talks/shouts unseen/invisible, talks/argues empty room, whispering/talking/arguing invisible/imaginary people, arguing/talking/shouting someone unseen, talks/talking/converses/conversing inanimate objects]}
  bizarre delusions: {is: [delusions], rate: very_rare, wordings: [believes chip/device implanted, believes aliens/government controlling, bizarre beliefs, chip/microchip/transmitter brain/teeth, believes replaced impostor/impostors, aliens abducted/controlling, satellites/aliens beam/transmit/control, aliens implanted, believes/convinced/insists/claims technology/transmitter/microchip/tracker implanted]}
  somatic delusions: {is: [delusions], rate: very_rare, wordings: [convinced infested/parasites/infestation, delusional parasitosis, convinced emits odor]}
  functioning otherwise preserved: {by: [history], rate: uncommon, wordings: [continues work/function well/normally, work/job unaffected, continues perform well, never missed work, performs well job/work, apart behaves/functions normally, manages own affairs, =keeps up home/household/responsibilities, =still attends/enjoys, =continues enjoy/attend]}
  distractible symptoms: {is: [inconsistent neurological signs], rate: rare, wordings: [improves/disappears distraction/distracted, tremor entrainment, astasia-abasia]}
  clinging to parent: {is: [fear of separation], rate: rare, wordings: [clings mother/parent/father, clingy, refuses sleep alone, worries parent/mother die/harm, follows mother/parent/father around/room, insists sleeping mother/parents bed, =insists on sleeping in bed, not let mother/parent out sight, calls mother/home make sure, hangs/holds onto mother/father/parent leg/skirt, sobs/cries school gate/drop-off]}
  visits many hospitals: {by: [history], rate: rare, wordings: [numerous admissions, left against medical advice, leaves/left hospital without informing/telling, eloped/absconded hospital/ward, =signed out against advice, =multiple/different/several hospitals, =multiple other/local hospitals]}
  unexplained gaps in time: {is: [memory loss], rate: very_rare, wordings: [gaps memory, finds items/clothes not remember buying, =loses time]}
  yearning for the dead: {is: [prolonged grief], rate: rare, wordings: [keeps belongings/room untouched, wishes join deceased/husband/wife, visits grave/cemetery daily, sets place table still, room exactly left/kept, part died with, longs/yearns/pines dead/late husband/wife/son/daughter, misses deceased/dead grandfather/grandmother/mother/father, =misses late/dead/deceased husband/wife/son/daughter]}
  senses the dead person: {by: [symptom], rate: rare, wordings: [hears/sees deceased/late husband/wife, hears voice deceased, feels presence deceased, thinks hears call name, glimpses late/dead husband/wife, talks/speaks/spoken deceased/dead grandfather/grandmother/mother/father/husband/wife]}
  guilt or nihilistic delusions: {is: delusions, rate: very_rare, wordings: [nihilistic/guilt/poverty delusions, mood-congruent delusions/psychotic/hallucinations, believes organs/insides/body rotting/dead, believes deserves punishment/punished, voices worthless/deserves, Cotard, sure/believes/convinced bankrupted/ruined/destitute, believes/sure/convinced caused war/disaster/deaths, bowels/organs turned stone/dust, unforgivable/unpardonable sin]}
  mood brightens with good events: {by: symptom, rate: rare, wordings: [mood reactivity, reactive mood, mood brightens/improves/lifts positive/good/pleasant events/news, cheers up friends/visit]}
  leaden limbs: {by: symptom, rate: rare, wordings: [leaden paralysis, arms/legs/limbs feel heavy lead, leaden arms/legs/feeling], is: [fatigue]}
  rejection sensitivity: {by: symptom, rate: rare, wordings: [sensitive/sensitivity criticism/rejection, easily hurt criticism], is: [fear of rejection]}
  mood unlifted by good events: {is: anhedonia, rate: rare, wordings: [nonreactive/unreactive mood, lack mood reactivity, nothing cheers up, melancholic features]}
  mood change after starting a substance: {by: history, rate: rare, wordings: [mood/depression/mania began/started after starting/taking medication/prednisone/steroids/interferon/isotretinoin, depressed only during/after binges/drinking/cocaine, mood normal sober/abstinent]}
  gives up on memory testing: {by: mental_status_exam, rate: rare, wordings: [poor/little effort testing/tasks, =don't know answers, gives up easily testing/questions, distressed/complains own memory, recall improves cues/encouragement, right/correct/correctly encouraged/prompted]}
  irritable between outbursts: {is: irritability, rate: rare, wordings: [irritable/angry between outbursts/tantrums, irritable/angry most day, =persistently/chronically/constantly irritable/angry, between grumpy/cranky/grouchy, grumpy/cranky/irritable nearly all time]}
  speaks only at home: {by: history, rate: very_rare, wordings: [not speak/talk school/class/teacher, talks/speaks normally/freely home, talkative home, whispers/nods only school, refuses speak school/class, not word class/school, silent class/school, chatters/chatty home, reluctant/unwilling/fails speak/talk school/class, whispers answers mother/father/parent, not answer teacher/teachers]}
  anxiety only when performing: {is: anxiety, rate: rare, wordings: [stage fright, comfortable social gatherings/parties, only playing/speaking/performing audience, trembling/shaking/nervous audience/stage, anxious/nervous/anxiety giving speeches, anxious/nervous/anxiety presentations/recitals, anxious/nervous/anxiety before/during performances]}
  response to lorazepam challenge: {by: history, rate: very_rare, wordings: [lorazepam challenge, speaks/moves after lorazepam]}
  fixed posturing: {is: catatonia, rate: very_rare, wordings: [motionless hours, limb/arm remains/stays position placed, resists instructions/movement motionless, maintains posture against gravity, arm stays/remains air, holds awkward/odd/uncomfortable position/pose]}
  belief of infestation: {is: somatic delusions, rate: very_rare, wordings: [convinced/believes/insists infested/parasites/bugs/worms/mites, matchbox/specimen sign, brings lint/debris/specimens bag/jar/container]}
  unable to discard possessions: {by: history, rate: very_rare, wordings: [hoards, hoarding, difficulty/unable/refuses/distress discarding/throwing possessions/items/things/away, saves/keeps old newspapers/magazines/junk, might need someday, panics/upset/distressed get rid, =not throw anything away]}
  cluttered home: {by: history, rate: very_rare, wordings: [home/house/apartment/rooms cluttered/clutter, narrow paths through house/rooms, =piles/stacks newspapers/boxes/belongings/junk, filled/stacked/piled floor ceiling, unable use stove/bed/kitchen clutter/belongings]}
  repeated skin picking: {by: history, rate: rare, wordings: [picks/picking skin/scabs/pimples/cuticles, urge pick skin, =unable stop picking]}
  wandered far with lost identity: {by: history, rate: very_rare, wordings: [found wandering another/distant city/town/state, not know/remember/recall own name/identity, assumed new identity/name, found miles from home, not remember how arrived/got, found bus/train station unable recall name]}
  symptoms only with one caregiver: {by: history, rate: very_rare, wordings: [symptoms/episodes only witnessed/present mother/caregiver, improves/resolves separated/away mother/caregiver, symptoms recur after mother/caregiver visits, recovers/well hospital mother away/absent, only mother seen/sees episodes/spells]}
  caregiver presses for procedures: {by: history, rate: very_rare, wordings: [mother/caregiver insists/demands/requests invasive/more tests/procedures/surgery, mother/caregiver tampering/injecting, pleased/eager/enthusiastic procedures/tests proposed]}
  convinced of being pregnant: {by: history, rate: very_rare, wordings: [convinced/insists she pregnant]}
  no functional impairment: {by: history, rate: uncommon, wordings: [continues work/perform well, still enjoys friends/hobbies/activities, not interfere/affect work/school/daily, doing well school/work, good grades, never caused problems work/school]}
  demands admission: {by: [history], rate: rare, wordings: [=insists/demands admitted/admission/hospitalization/hospitalized, =insists/demands being/be admitted/hospitalized, =refuses discharge, new symptoms when told discharge]}
  refuses examination: {by: [history], rate: uncommon, wordings: [=refuses physical examination, =refuses to be examined, uncooperative examination/evaluation, =refuses diagnostic testing/tests]}
families:
  mood_disorder: {name: Mood disorder, synonyms: [affective disorder]}
  obsessive_compulsive_related_disorder: {name: Obsessive-compulsive and related disorder, synonyms: [obsessive-compulsive spectrum disorder]}
  somatic_symptom_related_disorder: {name: Somatic symptom and related disorder, synonyms: [psychosomatic disorder]}
  dissociative_disorder: {name: Dissociative disorder}
  trauma_related_disorder: {name: Trauma- and stressor-related disorder, synonyms: [stress-related disorder]}
diseases:
  major_depressive_disorder:
    name: Major depressive disorder
    synonyms: [major depression, MDD, unipolar depression, major depressive episode, major depressive illness, recurrent depressive disorder, endogenous depression, major depressive disorder single episode, recurrent major depression, unipolar major depression]
    wordings: [MDD]
    parents: [depressive_disorder]
    icd10: F32.9
    importance: 4
    prevalence: very_common
    age: [15, 72]
    female_share: 0.64
    course: [weeks, months]
    findings:
      nearly_always: [depressed mood]
      usually: [anhedonia, fatigue, sleep disturbance, poor concentration, guilt or worthlessness, insomnia]
      often: [loss of appetite, hopelessness, suicidal ideation, weight loss, early morning awakening, tearfulness, psychomotor retardation, social withdrawal, anxiety, irritability, apathy, low libido, declining school or work performance, low self-esteem, flat affect, unrefreshing sleep, frequent night waking, feels inadequate, mood unlifted by good events]
      sometimes: [hypersomnia, weight gain, increased appetite, headache, memory loss, poor eye contact, self-neglect, suicide attempt, restlessness, feeling overwhelmed, poverty of speech, agitation, constipation, back pain, self-harm, recent life stressor, difficulty falling asleep, worse in the morning, generalized weakness, chronic emptiness, prefers solitude, scars from cutting, excessive worry, depressed mood for years, school refusal, feeling on edge, housebound, leaden limbs, gives up on memory testing]
      rarely: [delusions, auditory hallucinations]
      against: [previous manic episode, elevated mood, decreased need for sleep, thyroid_stimulating_hormone high]
    risk_factors: {family depressive_disorder: 2.5, psychosocial stress: 2, bereavement: 1.5, heavy alcohol use: 1.5}
    script:
      epidemiology: Affects one person in six during life.
      pathophysiology: Genetic vulnerability and stress alter mood circuits.
      presentation: For at least two weeks feels sad or empty most of the day and no longer enjoys hobbies or friends, wakes early, eats little, is tired, cannot concentrate, feels worthless and may think of death.
      criteria: Five of nine symptoms for two weeks, including low mood or anhedonia.
      mimics: [adjustment_disorder, bipolar_ii_disorder, hypothyroidism, persistent_depressive_disorder]
      cant_miss_features: [suicidal plan, psychosis]
      typical_course: Episodes last months and often recur.
      management: Psychotherapy, an antidepressant and a safety plan.
  persistent_depressive_disorder:
    name: Persistent depressive disorder
    synonyms: [dysthymia, dysthymic disorder, chronic depression]
    parents: [depressive_disorder]
    icd10: F34.1
    importance: 3
    prevalence: common
    age: [16, 62]
    female_share: 0.64
    course: [years]
    findings:
      nearly_always: [depressed mood]
      usually: [depressed mood for years, fatigue, low self-esteem]
      often: [poor concentration, hopelessness, insomnia, hypersomnia, loss of appetite, increased appetite, irritability, social withdrawal, gradual onset, apathy, functioning otherwise preserved, feels inadequate]
      sometimes: [anhedonia, anxiety, guilt or worthlessness, tearfulness, weight gain, declining school or work performance, low libido, onset in childhood, psychomotor retardation, difficulty falling asleep, early morning awakening, unrefreshing sleep]
      against: [previous manic episode, psychosis, suicide attempt, hypomanic episodes]
    risk_factors: {family depressive_disorder: 2}
    script:
      epidemiology: Often begins in adolescence.
      pathophysiology: Temperament and early adversity sustain low mood.
      presentation: Has felt down more days than not for over two years, perhaps as long as can be remembered, with low energy, poor self-esteem and pessimism, while still managing to work.
      criteria: Two years of low mood with two further symptoms and no two-month remission.
      mimics: [major_depressive_disorder, cyclothymic_disorder, hypothyroidism]
      cant_miss_features: [suicidal thoughts]
      typical_course: Chronic, with superimposed major episodes.
      management: Psychotherapy with an antidepressant.
  postpartum_depression:
    name: Postpartum depression
    synonyms: [postnatal depression, peripartum depression, perinatal depression, major depressive disorder with peripartum onset, puerperal depression, postpartum major depression]
    parents: [depressive_disorder, major_depressive_disorder]
    icd10: F53.0
    importance: 4
    prevalence: common
    age: [17, 43]
    female_share: 1
    course: [weeks, months]
    needs: [postpartum]
    findings:
      nearly_always: [depressed mood]
      usually: [anhedonia, fatigue, insomnia, guilt or worthlessness, tearfulness, anxiety]
      often: [poor bonding with baby, loss of appetite, poor concentration, irritability, hopelessness, social withdrawal, feeling overwhelmed, excessive worry, low self-esteem, apathy, difficulty falling asleep, feels inadequate]
      sometimes: [suicidal ideation, thoughts of harming baby, weight loss, self-neglect, mood swings, flat affect, psychomotor retardation, low libido, panic attacks, poor eye contact, recent life stressor]
      against: [psychosis, elevated mood, suppressed TSH]
    risk_factors: {depressive_disorder: 4, psychosocial stress: 2}
    script:
      epidemiology: Follows about one birth in eight.
      pathophysiology: Hormonal withdrawal and lost sleep act on a vulnerable mother.
      presentation: Weeks after giving birth, a mother is persistently sad, exhausted and tearful, cannot sleep even when the baby sleeps, takes no pleasure in the child and feels she is a bad mother.
      criteria: A major depressive episode in the months after delivery.
      mimics: [postpartum_blues, postpartum_thyroiditis, postpartum_psychosis]
      cant_miss_features: [thoughts of suicide or harming the baby]
      typical_course: Lasts months if untreated.
      management: Psychotherapy and an SSRI.
  postpartum_blues:
    name: Postpartum blues
    synonyms: [baby blues, maternity blues, postnatal blues, maternal blues, third-day blues]
    icd10: O90.6
    importance: 1
    prevalence: common
    age: [17, 43]
    female_share: 1
    course: [days]
    needs: [postpartum]
    findings:
      usually: [tearfulness, mood swings, depressed mood, irritability, fatigue]
      often: [anxiety, insomnia, spontaneous resolution, feeling overwhelmed, functioning otherwise preserved]
      sometimes: [poor concentration, loss of appetite, restlessness, excessive worry, headache]
      against: [suicidal ideation, psychosis, anhedonia, thoughts of harming baby, hopelessness, poor bonding with baby]
    script:
      epidemiology: Affects about half of new mothers.
      pathophysiology: Hormone levels fall abruptly after birth.
      presentation: Two to five days after delivery a mother cries for no reason and feels moody and overwhelmed, but still enjoys and cares for her baby and recovers within two weeks.
      criteria: Mild symptoms that end within two weeks of birth.
      mimics: [postpartum_depression, postpartum_psychosis]
      cant_miss_features: [symptoms beyond two weeks]
      typical_course: Resolves unaided.
      management: Reassurance, sleep and follow-up.
  postpartum_psychosis:
    name: Postpartum psychosis
    synonyms: [puerperal psychosis, postnatal psychosis]
    parents: [psychotic_disorder]
    icd10: F53.1
    importance: 5
    prevalence: rare
    age: [17, 43]
    female_share: 1
    course: [days, weeks]
    needs: [postpartum]
    findings:
      nearly_always: [psychosis]
      usually: [delusions, insomnia, agitation, disorganized behavior, mood swings]
      often: [auditory hallucinations, paranoia, thoughts of harming baby, confusion, disorganized speech, elevated mood, depressed mood, irritability, poor insight, sudden onset, decreased need for sleep, behavioral change, anxiety, sleep deprivation, previous manic episode, persecutory delusions, flight of ideas]
      sometimes: [suicidal ideation, pressured speech, grandiosity, responding to internal stimuli, self-neglect, poor bonding with baby, visual hallucinations, racing thoughts, increased energy, catatonia]
      against: [fever]
    risk_factors: {bipolar_disorder: 25, family bipolar_disorder: 5}
    script:
      epidemiology: Follows one or two births in a thousand.
      pathophysiology: Childbirth triggers an illness closely related to bipolar disorder.
      presentation: Within two weeks of delivery a mother stops sleeping, grows agitated, suspicious and perplexed, believes that the baby is evil or in danger and hears voices telling her to harm it.
      criteria: Psychosis in the weeks after delivery without a medical cause.
      mimics: [postpartum_depression, delirium, bipolar_i_disorder]
      cant_miss_features: [infanticide, suicide]
      typical_course: Escalates quickly and responds well to treatment.
      management: Emergency admission, an antipsychotic and lithium.
  seasonal_affective_disorder:
    name: Seasonal affective disorder
    synonyms: [winter depression, seasonal depression, major depressive disorder with seasonal pattern, winter blues]
    parents: [depressive_disorder, major_depressive_disorder]
    icd10: F33.9
    importance: 2
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.75
    course: [weeks, months]
    findings:
      nearly_always: [depressed mood, seasonal mood pattern]
      usually: [fatigue, hypersomnia, anhedonia, increased appetite, seasonal pattern]
      often: [weight gain, carbohydrate craving, poor concentration, social withdrawal, irritability, little sun exposure, daytime sleepiness, apathy, episodic course, symptom-free between episodes, psychomotor retardation, sleeps long without refreshment]
      sometimes: [low libido, hopelessness, declining school or work performance, guilt or worthlessness, tearfulness, mood brightens with good events, leaden limbs]
      against: [previous manic episode, psychosis, thyroid_stimulating_hormone high]
    script:
      epidemiology: Commoner at high latitudes and in young women.
      pathophysiology: Short days shift circadian rhythms.
      presentation: Every fall and winter becomes low, sluggish and withdrawn, oversleeps, craves starchy food and gains weight, then feels entirely well again when spring and longer days return. It has happened for several years running and lifts on sunny vacations.
      criteria: Depression in the same season for two years with full remission.
      mimics: [major_depressive_disorder, bipolar_ii_disorder, hypothyroidism]
      cant_miss_features: [suicidal thoughts]
      typical_course: Recurs yearly.
      management: Morning bright light, therapy or an antidepressant.
  bipolar_i_disorder:
    name: Bipolar I disorder
    synonyms: [bipolar 1 disorder, bipolar disorder type I, mania, manic episode, acute mania, bipolar mania, bipolar type 1, bipolar I, bipolar affective disorder type 1, bipolar disorder manic episode]
    parents: [bipolar_disorder]
    icd10: F31.9
    importance: 4
    prevalence: uncommon
    age: [16, 48]
    course: [days, weeks]
    findings:
      usually: [elevated mood, decreased need for sleep, increased energy, pressured speech, racing thoughts, grandiosity, risky behavior, irritability, poor insight]
      often: [inattention, agitation, hypersexuality, delusions, impulsivity, previous manic episode, mood swings, insomnia, behavioral change, restlessness, flight of ideas, sudden grand projects, poor concentration, irresponsible with work and money, disinhibition]
      sometimes: [auditory hallucinations, paranoia, aggressive behavior, depressed mood, disorganized speech, disorganized behavior, suicidal ideation, flamboyant appearance, hyperactivity, weight loss, missed medication, declining school or work performance, heavy alcohol use, pacing and unable to sit still, hopelessness, sleep deprivation, self-harm, psychomotor retardation, persecutory delusions, ideas of reference, catatonia, trouble with the law, fantasies of success, fidgeting, uncontrolled gambling, hypomanic episodes, responding to internal stimuli]
      against: [disorientation, urine_amphetamines positive, urine_cocaine positive, suppressed TSH]
    risk_factors: {family bipolar_disorder: 8, depressive_disorder: 4, antidepressant: 2, lithium: 8, SSRI: 2}
    script:
      epidemiology: Affects one in a hundred, starting around twenty.
      pathophysiology: A highly heritable instability of mood regulation.
      presentation: For over a week has barely slept yet is bursting with energy, talks nonstop, jumps between ideas, claims special gifts, starts grand schemes, spends recklessly and dresses flamboyantly, often after earlier depressions.
      criteria: One manic episode lasting a week or needing admission.
      mimics: [bipolar_ii_disorder, schizoaffective_disorder, amphetamine_intoxication, hyperthyroidism]
      cant_miss_features: [dangerous behavior, suicide]
      typical_course: Recurrent manic and depressive episodes.
      management: Lithium, valproate or an antipsychotic.
  bipolar_ii_disorder:
    name: Bipolar II disorder
    synonyms: [bipolar 2 disorder, bipolar disorder type II, bipolar type 2, bipolar II, bipolar affective disorder type 2]
    parents: [bipolar_disorder]
    icd10: F31.81
    importance: 4
    prevalence: uncommon
    age: [16, 48]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      usually: [depressed mood, hypomanic episodes, decreased need for sleep, increased energy, anhedonia, fatigue, episodic course, mood swings]
      often: [elevated mood, hypersomnia, irritability, racing thoughts, pressured speech, poor concentration, guilt or worthlessness, suicidal ideation, anxiety, sudden grand projects, hopelessness, insomnia, no functional impairment, flight of ideas]
      sometimes: [risky behavior, impulsivity, increased appetite, hypersexuality, inattention, psychomotor retardation, suicide attempt, grandiosity, social withdrawal, self-harm, apathy, loss of appetite, tearfulness, depressed mood for years, flamboyant appearance]
      against: [psychosis]
    risk_factors: {family bipolar_disorder: 6, depressive_disorder: 3, antidepressant: 2}
    script:
      epidemiology: Begins in early adulthood and is often mistaken for depression.
      pathophysiology: A heritable instability of mood regulation.
      presentation: Seeks help for recurrent depression, and recalls spells of four days or more of feeling unusually confident, chatty and productive on little sleep, noticed by others but without psychosis, admission or serious trouble.
      criteria: Hypomania and major depression without any mania.
      mimics: [major_depressive_disorder, bipolar_i_disorder, cyclothymic_disorder, borderline_personality_disorder]
      cant_miss_features: [suicide]
      typical_course: Recurrent, mostly depressive.
      management: Quetiapine, lamotrigine or lithium.
  cyclothymic_disorder:
    name: Cyclothymic disorder
    synonyms: [cyclothymia]
    parents: [bipolar_disorder]
    icd10: F34.0
    importance: 2
    prevalence: rare
    age: [15, 40]
    course: [years]
    findings:
      nearly_always: [mood swings]
      usually: [depressed mood, elevated mood, increased energy, episodic course, hypomanic episodes]
      often: [irritability, decreased need for sleep, fatigue, poor concentration, impulsivity, fluctuating course, functioning otherwise preserved]
      sometimes: [hypersomnia, low self-esteem, unstable relationships, social withdrawal, racing thoughts, insomnia, anxiety, pressured speech, risky behavior, flight of ideas, sudden grand projects]
      against: [psychosis, suicide attempt]
    risk_factors: {family bipolar_disorder: 4}
    script:
      epidemiology: Begins in adolescence or early adulthood.
      pathophysiology: A mild, chronic form of bipolar mood instability.
      presentation: For more than two years has had frequent ups and downs, a few days upbeat and energetic and then days gloomy and tired, never severe enough to be mania or major depression.
      criteria: Two years of subthreshold highs and lows.
      mimics: [bipolar_ii_disorder, borderline_personality_disorder, persistent_depressive_disorder]
      cant_miss_features: [progression to mania]
      typical_course: Chronic.
      management: Psychotherapy and sometimes a mood stabilizer.
  adjustment_disorder:
    name: Adjustment disorder
    synonyms: [adjustment reaction, situational depression, adjustment disorder with depressed mood, adjustment disorder with anxiety, stress response syndrome, adjustment disorder with mixed anxiety and depressed mood, adjustment disorder with disturbance of conduct]
    parents: [trauma_related_disorder]
    icd10: F43.20
    importance: 2
    prevalence: common
    age: [12, 65]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [psychosocial stress]
      usually: [recent life stressor, depressed mood, anxiety]
      often: [tearfulness, insomnia, declining school or work performance, poor concentration, irritability, social withdrawal, feeling overwhelmed, excessive worry, difficulty falling asleep, mood brightens with good events]
      sometimes: [fatigue, headache, loss of appetite, hopelessness, restlessness, low self-esteem, abdominal pain, temper outbursts, palpitations, suicidal ideation, functioning otherwise preserved, hypersomnia, increased appetite, weight gain, memory loss, school refusal, feeling on edge]
      against: [psychosis, flashbacks, guilt or worthlessness, psychomotor retardation, previous manic episode]
    script:
      epidemiology: Common at any age.
      pathophysiology: An identifiable stress overwhelms coping.
      presentation: Within three months of a breakup, move, lost job or new diagnosis, feels tearful, worried and unable to cope at work or school, but still enjoys some things and lacks the full picture of depression.
      criteria: Impairing distress after a stressor that meets no other diagnosis.
      mimics: [major_depressive_disorder, generalized_anxiety_disorder, acute_stress_disorder]
      cant_miss_features: [suicidal thoughts]
      typical_course: Ends within six months of the stress.
      management: Supportive psychotherapy.
  prolonged_grief_disorder:
    name: Prolonged grief disorder
    synonyms: [complicated grief, persistent complex bereavement disorder, pathological grief, complicated bereavement, pathologic grief, traumatic grief]
    parents: [trauma_related_disorder]
    icd10: F43.81
    importance: 2
    prevalence: uncommon
    age: [35, 88]
    female_share: 0.65
    course: [months, years]
    needs: [bereavement]
    findings:
      usually: [prolonged grief, depressed mood, tearfulness, social withdrawal, yearning for the dead]
      often: [insomnia, emotional numbing, avoidance behavior, guilt or worthlessness, anhedonia, hopelessness, irritability, poor concentration, fatigue, senses the dead person]
      sometimes: [suicidal ideation, loss of appetite, weight loss, anxiety, declining school or work performance, self-neglect, chronic emptiness, distress at trauma reminders]
      against: [delusions, previous manic episode]
    script:
      epidemiology: Follows up to one bereavement in ten.
      pathophysiology: Adaptation to the loss stalls.
      presentation: More than a year after a loved one died, still yearns for them daily, cannot accept the death, keeps their belongings untouched and feels that life has no meaning without them.
      criteria: Disabling yearning at least twelve months after the death.
      mimics: [major_depressive_disorder, posttraumatic_stress_disorder]
      cant_miss_features: [a wish to join the dead]
      typical_course: Persists for years untreated.
      management: Grief-focused psychotherapy.
  generalized_anxiety_disorder:
    name: Generalized anxiety disorder
    synonyms: [GAD, generalised anxiety disorder, anxiety neurosis]
    wordings: [GAD]
    parents: [anxiety_disorder]
    icd10: F41.1
    importance: 2
    prevalence: very_common
    age: [11, 65]
    female_share: 0.66
    course: [months, years]
    findings:
      nearly_always: [excessive worry, anxiety]
      usually: [restlessness, insomnia, muscle tension, fatigue, poor concentration, irritability, feeling on edge]
      often: [headache, palpitations, worse with stress, psychosocial stress, difficulty falling asleep, feeling overwhelmed, frequent night waking, fidgeting, recent life stressor]
      sometimes: [sweating, tremor, nausea, neck pain, dizziness, diarrhea, chest tightness, depressed mood, dry mouth, band-like headache, abdominal pain, dyspnea, unrefreshing sleep, declining school or work performance, seeks reassurance, teeth grinding, back pain, globus sensation, chronic abdominal pain, nail biting or manicure, perfectionism, fine tremor, racing thoughts, hyperventilation, worry about sleep, pacing and unable to sit still, hypervigilance, school refusal, knows thoughts are irrational, sweaty palms]
      against: [suppressed TSH, psychosis, weight loss, flashbacks, compulsions]
    risk_factors: {family anxiety_disorder: 2.5}
    script:
      epidemiology: Affects about one in twenty, more often women.
      pathophysiology: An inherited anxious temperament sustains worry.
      presentation: For over six months worries uncontrollably about many everyday things such as work, money, health and family, feels keyed up and irritable, has tight shoulders and lies awake with a busy mind.
      criteria: Six months of excessive worry with three somatic or cognitive symptoms.
      mimics: [hyperthyroidism, panic_disorder, major_depressive_disorder, caffeine_intoxication]
      cant_miss_features: [suicidal thoughts]
      typical_course: Chronic and fluctuating.
      management: Cognitive behavioral therapy and an SSRI or SNRI.
  panic_disorder:
    name: Panic disorder
    synonyms: [episodic paroxysmal anxiety, panic attack disorder, recurrent panic attacks, panic disorder without agoraphobia]
    parents: [anxiety_disorder]
    icd10: F41.0
    importance: 2
    prevalence: common
    age: [16, 48]
    female_share: 0.68
    course: [minutes, weeks, months]
    findings:
      nearly_always: [anxiety]
      usually: [panic attacks, palpitations, dyspnea, sweating, sense of impending doom, episodic course, fear of further attacks, sudden onset, dizziness, tremor, spontaneous resolution, episodic dyspnea]
      often: [chest tightness, chest pain, paresthesia, hyperventilation, nausea, avoidance behavior, tachycardia, symptom-free between episodes, lightheadedness, fear of losing control, attacks peak within minutes, choking episode, paroxysmal palpitations, recent life stressor, feeling on edge, sweaty palms, fast sinus rhythm]
      sometimes: [dissociative symptoms, perioral paresthesia, throat tightness, chills, respiratory alkalosis, fear of crowds or leaving home, hand numbness or tingling, tachypnea, hot flashes, presyncope, insomnia, health anxiety, abdominal pain, dry mouth, flushing, excessive worry, dyspnea at rest, muscle tension, school refusal, feeling overwhelmed, housebound, seeks reassurance]
      against: [hypoxemia, elevated troponin, suppressed TSH, severe hypertension]
    risk_factors: {psychosocial stress: 2, family anxiety_disorder: 3}
    script:
      epidemiology: Begins in young adults, twice as often in women.
      pathophysiology: Bodily sensations are misread and trigger the fear response.
      presentation: Out of the blue come surges of terror with a pounding heart, breathlessness, chest tightness, shaking, tingling fingers and fear of dying, peaking within ten minutes; tests are normal and the patient dreads the next one.
      criteria: Recurrent unexpected attacks with a month of worry or avoidance.
      mimics: [paroxysmal_supraventricular_tachycardia, hyperthyroidism, pheochromocytoma, pulmonary_embolism]
      cant_miss_features: [an unrecognized cardiac or pulmonary cause]
      typical_course: Waxes and wanes.
      management: Cognitive behavioral therapy and an SSRI.
  agoraphobia:
    name: Agoraphobia
    synonyms: [agoraphobia without panic disorder]
    parents: [anxiety_disorder]
    icd10: F40.00
    importance: 2
    prevalence: uncommon
    age: [17, 52]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [fear of crowds or leaving home, anxiety]
      usually: [avoidance behavior, social withdrawal]
      often: [panic attacks, fear of further attacks, palpitations, sweating, dizziness, dyspnea, housebound, fear of losing control, attacks peak within minutes]
      sometimes: [depressed mood, declining school or work performance, tremor, nausea, chest tightness, excessive reliance on others, dissociative symptoms, sense of impending doom, specific fear, dizziness with busy visual scenes, excessive worry, school refusal, knows thoughts are irrational]
      against: [psychosis, flashbacks]
    risk_factors: {panic_disorder: 10}
    script:
      epidemiology: Often follows panic attacks in young adults.
      pathophysiology: Avoidance reinforces fear of being trapped without help.
      presentation: Avoids buses, lines, malls, theaters and open spaces for fear of being unable to escape or get help, goes out only with a companion, orders everything in and may become housebound.
      criteria: Six months of fear of two or more kinds of public situation.
      mimics: [panic_disorder, social_anxiety_disorder, specific_phobia]
      cant_miss_features: [depression]
      typical_course: Chronic without treatment.
      management: Graded exposure and an SSRI.
  social_anxiety_disorder:
    name: Social anxiety disorder
    synonyms: [social phobia]
    parents: [anxiety_disorder]
    icd10: F40.10
    importance: 2
    prevalence: common
    age: [11, 35]
    female_share: 0.57
    course: [months, years]
    findings:
      nearly_always: [fear of social scrutiny, anxiety]
      usually: [avoidance behavior, fear of public speaking]
      often: [sweating, flushing, tremor, palpitations, social withdrawal, low self-esteem, poor eye contact, fear of rejection, rejection sensitivity, feels inadequate, knows thoughts are irrational]
      sometimes: [nausea, panic attacks, dry mouth, declining school or work performance, depressed mood, alcohol use, school refusal, insomnia, onset in childhood, sweaty palms, dyspnea, dizziness, excessive worry, longs for company, no close friends, voice tremor, muscle tension, feeling on edge, attacks peak within minutes, housebound, clinging to parent, anxiety only when performing]
      against: [psychosis, prefers solitude]
    script:
      epidemiology: Usually begins in the early teens.
      pathophysiology: An inhibited temperament breeds fear of judgment.
      presentation: Dreads presentations, parties, meeting strangers or eating in public for fear of being embarrassed, blushes, sweats and trembles when watched, and turns down classes or promotions despite wishing for company.
      criteria: Six months of impairing fear of scrutiny.
      mimics: [avoidant_personality_disorder, panic_disorder, agoraphobia]
      cant_miss_features: [alcohol misuse]
      typical_course: Chronic without treatment.
      management: Cognitive behavioral therapy and an SSRI, or propranolol for performances.
  specific_phobia:
    name: Specific phobia
    synonyms: [simple phobia, isolated phobia]
    parents: [anxiety_disorder]
    icd10: F40.298
    importance: 1
    prevalence: uncommon
    age: [6, 45]
    female_share: 0.67
    course: [months, years]
    findings:
      nearly_always: [specific fear, anxiety]
      usually: [avoidance behavior]
      often: [palpitations, sweating, tremor, panic attacks, dyspnea, onset in childhood, symptom-free between episodes, knows thoughts are irrational, functioning otherwise preserved, attacks peak within minutes]
      sometimes: [syncope with trigger, nausea, dizziness, chest tightness, tachycardia, tearfulness, fear of losing control, presyncope, fear of further attacks, clinging to parent, sweaty palms]
      against: [excessive worry, flashbacks, fear of social scrutiny, compulsions]
    script:
      epidemiology: Common, though few seek care.
      pathophysiology: A conditioned fear is kept alive by avoidance.
      presentation: Immediate, intense fear of one particular thing, such as flying, heights, spiders, dogs, needles or blood, known to be excessive, with great efforts to avoid it and calm at all other times.
      criteria: Six months of disproportionate fear of one object or situation.
      mimics: [panic_disorder, agoraphobia, social_anxiety_disorder]
      cant_miss_features: [avoidance of needed medical care]
      typical_course: Persists unless confronted.
      management: Exposure therapy.
  separation_anxiety_disorder:
    name: Separation anxiety disorder
    synonyms: [separation anxiety disorder of childhood]
    parents: [anxiety_disorder]
    icd10: F93.0
    importance: 2
    prevalence: uncommon
    age: [4, 12]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [fear of separation, anxiety]
      usually: [school refusal, excessive worry, clinging to parent]
      often: [abdominal pain, headache, nightmares, tearfulness, temper outbursts, insomnia, recent life stressor, seeks reassurance, symptom-free between episodes, chronic abdominal pain]
      sometimes: [nausea, vomiting, social withdrawal, declining school or work performance, irritability, bedwetting, poor concentration, excessive reliance on others, fear of being left to cope alone]
      against: [weight loss, fever]
    script:
      epidemiology: The commonest anxiety disorder of young children.
      pathophysiology: Anxious temperament meets a loss or change.
      presentation: A child clings, cries and has stomachaches on school mornings but is well on weekends, fears that something terrible will happen to a parent, and will not sleep alone or stay with friends.
      criteria: Four weeks of excessive distress at separation.
      mimics: [generalized_anxiety_disorder, social_anxiety_disorder, functional_abdominal_pain]
      cant_miss_features: [bullying or abuse]
      typical_course: Usually improves with treatment.
      management: Cognitive behavioral therapy and prompt return to school.
  obsessive_compulsive_disorder:
    name: Obsessive-compulsive disorder
    synonyms: [OCD, obsessional neurosis]
    wordings: [OCD]
    parents: [obsessive_compulsive_related_disorder]
    icd10: F42.9
    importance: 3
    prevalence: common
    age: [9, 38]
    female_share: 0.52
    course: [months, years]
    findings:
      nearly_always: [obsessions, compulsions]
      usually: [anxiety, checking or ordering rituals, knows thoughts are irrational]
      often: [declining school or work performance, avoidance behavior, depressed mood, guilt or worthlessness, excessive worry, worse with stress, tension relieved by the act]
      sometimes: [dry skin, rash on hands, insomnia, tics, perfectionism, poor concentration, seeks reassurance, skin fissures, social withdrawal, irritability, fatigue, suicidal ideation, onset in childhood, tearfulness, sleep disturbance, fear of losing control, housebound, repeated skin picking]
      against: [hallucinations, delusions]
    risk_factors: {tourette_syndrome: 8, family obsessive_compulsive_disorder: 4}
    script:
      epidemiology: Affects about one in fifty, starting in youth.
      pathophysiology: Corticostriatal loops are overactive, and rituals briefly relieve anxiety.
      presentation: Unwanted thoughts of germs, harm or doubt keep intruding, and hours each day go on washing until the hands are raw, checking locks and stoves, counting or arranging, though the patient knows it is senseless.
      criteria: Time-consuming or impairing obsessions or compulsions.
      mimics: [obsessive_compulsive_personality_disorder, generalized_anxiety_disorder, body_dysmorphic_disorder]
      cant_miss_features: [suicidal thoughts]
      typical_course: Chronic and fluctuating.
      management: Exposure with response prevention and an SSRI.
  body_dysmorphic_disorder:
    name: Body dysmorphic disorder
    synonyms: [dysmorphophobia, body dysmorphia]
    parents: [obsessive_compulsive_related_disorder]
    icd10: F45.22
    importance: 3
    prevalence: uncommon
    age: [14, 38]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [preoccupation with appearance]
      usually: [anxiety, social withdrawal, low self-esteem]
      often: [compulsions, depressed mood, avoidance behavior, poor insight, fear of social scrutiny, declining school or work performance, seeks cosmetic procedures, seeks reassurance, distorted body image, fear of rejection, repeated skin picking]
      sometimes: [suicidal ideation, ideas of reference, excoriations, obsessions, housebound, guilt or worthlessness, perfectionism, feels inadequate, checking or ordering rituals, visits many hospitals]
      against: [purging, underweight, hallucinations, fear of gaining weight]
    risk_factors: {acne_vulgaris: 2}
    script:
      epidemiology: Begins in adolescence and is common in cosmetic clinics.
      pathophysiology: Attention fixes on details of appearance.
      presentation: Is convinced that the nose, skin or hair is hideous though others see nothing wrong, spends hours checking mirrors and camouflaging, avoids going out and keeps seeking cosmetic surgery without satisfaction.
      criteria: Impairing preoccupation with a slight or unseen flaw, with repetitive acts.
      mimics: [obsessive_compulsive_disorder, anorexia_nervosa, social_anxiety_disorder]
      cant_miss_features: [suicide]
      typical_course: Chronic.
      management: Cognitive behavioral therapy and an SSRI.
  posttraumatic_stress_disorder:
    name: Posttraumatic stress disorder
    synonyms: [PTSD, post-traumatic stress disorder, shell shock, combat stress disorder, post-traumatic stress syndrome]
    wordings: [PTSD]
    parents: [trauma_related_disorder]
    icd10: F43.10
    importance: 3
    prevalence: common
    age: [9, 62]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [psychological trauma]
      usually: [flashbacks, nightmares, hypervigilance, avoidance behavior, insomnia, anxiety, irritability, distress at trauma reminders]
      often: [emotional numbing, poor concentration, depressed mood, guilt or worthlessness, social withdrawal, anhedonia, temper outbursts, feeling on edge, declining school or work performance, fatigue, difficulty falling asleep, frequent night waking, remembers the dream]
      sometimes: [dissociative symptoms, panic attacks, heavy alcohol use, suicidal ideation, palpitations, sweating, aggressive behavior, headache, hopelessness, tearfulness, risky behavior, amnesia for the event, restlessness, screaming during sleep, dream enactment, inattention, self-harm, scars from cutting, outbursts out of proportion, unrefreshing sleep, muscle tension, excessive worry]
      against: [elevated mood]
    risk_factors: {motor vehicle collision: 2}
    script:
      epidemiology: Follows combat, assault, accidents and disasters.
      pathophysiology: Fear memories fail to extinguish.
      presentation: Months after combat, rape or a crash, relives it in nightmares and flashbacks, avoids reminders, feels numb and distant from family, scans for danger and jumps at loud noises. Sleep is broken, the temper is short, and guilt and drinking are common.
      criteria: Intrusion, avoidance, negative mood and arousal for over a month after trauma.
      mimics: [acute_stress_disorder, adjustment_disorder, panic_disorder]
      cant_miss_features: [suicide, substance misuse]
      typical_course: May last for years.
      management: Trauma-focused therapy and an SSRI.
  acute_stress_disorder:
    name: Acute stress disorder
    synonyms: [acute stress reaction]
    parents: [trauma_related_disorder]
    icd10: F43.0
    importance: 2
    prevalence: uncommon
    age: [14, 62]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [psychological trauma]
      usually: [flashbacks, nightmares, hypervigilance, avoidance behavior, insomnia, anxiety, distress at trauma reminders]
      often: [dissociative symptoms, emotional numbing, poor concentration, irritability, tearfulness, feeling on edge, sudden onset, difficulty falling asleep]
      sometimes: [palpitations, depressed mood, amnesia for the event, guilt or worthlessness, social withdrawal, restlessness, sweating, tremor, panic attacks, loss of appetite, headache, memory loss, feeling overwhelmed]
      against: [psychosis]
    risk_factors: {motor vehicle collision: 4}
    script:
      epidemiology: Affects up to a fifth of people after trauma.
      pathophysiology: An overwhelming event sets off a persistent fear response.
      presentation: In the days or first few weeks after an assault, accident or witnessed death, feels dazed and unreal, keeps seeing it happen, cannot sleep, startles easily and avoids the place.
      criteria: Trauma symptoms lasting three days to one month.
      mimics: [posttraumatic_stress_disorder, adjustment_disorder, concussion]
      cant_miss_features: [suicidal thoughts]
      typical_course: Resolves or becomes posttraumatic stress disorder.
      management: Trauma-focused cognitive behavioral therapy.
  schizophrenia:
    name: Schizophrenia
    synonyms: [paranoid schizophrenia, schizophrenic disorder, chronic schizophrenia, dementia praecox]
    wordings: [schizophrenic]
    parents: [psychotic_disorder]
    icd10: F20.9
    importance: 4
    prevalence: uncommon
    age: [16, 40]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [psychosis]
      usually: [delusions, auditory hallucinations, persecutory delusions, social withdrawal, flat affect, declining school or work performance, poor insight, disorganized speech, clear sensorium, psychosis for over six months]
      often: [disorganized behavior, self-neglect, ideas of reference, apathy, poverty of speech, thought interference, poor eye contact, behavioral change, poor concentration, insomnia, responding to internal stimuli, bizarre delusions, gradual onset, impaired daily activities, no close friends, odd speech]
      sometimes: [agitation, anhedonia, aggressive behavior, suicidal ideation, anxiety, grandiosity, magical thinking, depressed mood, psychomotor retardation, irritability, missed medication, suicide attempt, homelessness, hopelessness, mutism, prefers solitude, eccentric appearance, executive dysfunction, housebound]
      rarely: [catatonia, visual hallucinations]
      against: [disorientation, fluctuating cognition, elevated mood, fever, urine_amphetamines positive, psychosis for one to six months]
    risk_factors: {family schizophrenia: 8, cannabis: 2}
    script:
      epidemiology: Affects nearly one in a hundred, starting in early adulthood.
      pathophysiology: A heritable neurodevelopmental disorder with excess striatal dopamine.
      presentation: Over more than six months a young adult withdraws, drops out and stops washing, hears voices commenting, believes that agents are watching or controlling his thoughts, and speaks in a rambling way with a blank face.
      criteria: Two core psychotic symptoms with six months of decline.
      mimics: [schizophreniform_disorder, schizoaffective_disorder, substance_induced_psychotic_disorder, bipolar_i_disorder]
      cant_miss_features: [command hallucinations, suicide]
      typical_course: Chronic with relapses.
      management: Antipsychotics and psychosocial support.
  schizophreniform_disorder:
    name: Schizophreniform disorder
    synonyms: [schizophreniform psychosis]
    parents: [psychotic_disorder]
    icd10: F20.81
    importance: 4
    prevalence: uncommon
    age: [16, 38]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [psychosis]
      usually: [delusions, auditory hallucinations, paranoia, disorganized speech, social withdrawal, poor insight, persecutory delusions, psychosis for one to six months]
      often: [flat affect, self-neglect, declining school or work performance, ideas of reference, insomnia, responding to internal stimuli, bizarre delusions, behavioral change, poor eye contact, disorganized behavior, odd speech, clear sensorium]
      sometimes: [thought interference, agitation, poverty of speech, anxiety, apathy, poor concentration, grandiosity, visual hallucinations, catatonia]
      against: [disorientation, elevated mood, urine_amphetamines positive, psychosis for under a month, psychosis for over six months]
    risk_factors: {family schizophrenia: 5}
    script:
      epidemiology: Young adults in a first psychotic episode.
      pathophysiology: Shares the mechanisms of schizophrenia.
      presentation: A previously well student has for two to five months heard voices, felt spied on, talked incoherently and kept to his room, with no drug use or major mood episode.
      criteria: Schizophrenic symptoms lasting one to six months.
      mimics: [schizophrenia, brief_psychotic_disorder, substance_induced_psychotic_disorder]
      cant_miss_features: [suicide]
      typical_course: Two thirds go on to schizophrenia.
      management: An antipsychotic and early intervention.
  brief_psychotic_disorder:
    name: Brief psychotic disorder
    synonyms: [brief reactive psychosis, acute and transient psychotic disorder, acute transient psychosis]
    parents: [psychotic_disorder]
    icd10: F23
    importance: 4
    prevalence: rare
    age: [18, 48]
    female_share: 0.62
    course: [days, weeks]
    findings:
      nearly_always: [psychosis]
      usually: [delusions, sudden onset, psychosocial stress, disorganized behavior, auditory hallucinations, paranoia, psychosis for under a month]
      often: [disorganized speech, agitation, insomnia, mood swings, recent life stressor, spontaneous resolution, behavioral change, persecutory delusions, anxiety, poor insight, ideas of reference, clear sensorium]
      sometimes: [responding to internal stimuli, confusion, visual hallucinations, bizarre delusions, catatonia, pressured speech]
      against: [fever, urine_amphetamines positive, gradual onset, urine_cocaine positive, psychosis for one to six months, psychosis for over six months]
    risk_factors: {bereavement: 4, psychological trauma: 3}
    script:
      epidemiology: Uncommon, often after severe stress.
      pathophysiology: Stress precipitates psychosis in a vulnerable person.
      presentation: Days after a death, breakup or other shock, a previously well adult abruptly hears voices, becomes suspicious and behaves bizarrely, then returns completely to normal within a month. Drug screens and scans are normal, and there was no earlier decline.
      criteria: Psychosis lasting a day to a month with full recovery.
      mimics: [schizophreniform_disorder, substance_induced_psychotic_disorder, delirium]
      cant_miss_features: [harm to self or others]
      typical_course: Resolves within a month.
      management: Safety and a short antipsychotic course.
  schizoaffective_disorder:
    name: Schizoaffective disorder
    synonyms: [schizoaffective psychosis]
    parents: [psychotic_disorder]
    icd10: F25.9
    importance: 4
    prevalence: rare
    age: [18, 48]
    female_share: 0.58
    course: [months, years]
    findings:
      nearly_always: [psychosis]
      usually: [auditory hallucinations, delusions, depressed mood, psychosis outside mood episodes, paranoia, sleep disturbance]
      often: [anhedonia, elevated mood, decreased need for sleep, grandiosity, disorganized speech, social withdrawal, guilt or worthlessness, suicidal ideation, flat affect, self-neglect, pressured speech, declining school or work performance, poor insight, fatigue, persecutory delusions, poor concentration, previous manic episode, ideas of reference, disorganized behavior, flight of ideas]
      sometimes: [responding to internal stimuli, suicide attempt, hopelessness, loss of appetite, racing thoughts, increased energy, risky behavior, hypersexuality, psychomotor retardation, visual hallucinations, thought interference, catatonia, disinhibition, tearfulness, weight loss, apathy, bizarre delusions, sudden grand projects]
      against: [disorientation]
    risk_factors: {family schizophrenia: 4, family bipolar_disorder: 3}
    script:
      epidemiology: About a third as common as schizophrenia.
      pathophysiology: Shares genetic risk with schizophrenia and bipolar disorder.
      presentation: Has long spells of major depression or mania together with voices and delusions, but the voices have also continued for weeks at times when mood was entirely normal. Work and self-care decline over the years, with repeated admissions.
      criteria: Mood episodes for most of the illness, with two weeks of psychosis alone.
      mimics: [schizophrenia, bipolar_i_disorder, major_depressive_disorder]
      cant_miss_features: [suicide]
      typical_course: Chronic and episodic.
      management: An antipsychotic with a mood stabilizer or antidepressant.
  delusional_disorder:
    name: Delusional disorder
    synonyms: [paranoid disorder, persistent delusional disorder]
    parents: [psychotic_disorder]
    icd10: F22
    importance: 3
    prevalence: rare
    age: [32, 75]
    female_share: 0.52
    course: [months, years]
    findings:
      nearly_always: [delusions]
      usually: [paranoia, functioning otherwise preserved, poor insight, clear sensorium]
      often: [persecutory delusions, jealous or erotomanic delusions, irritability, ideas of reference, anxiety]
      sometimes: [social withdrawal, tactile hallucinations, insomnia, somatic delusions, grandiosity, excoriations, depressed mood, aggressive behavior, bears grudges, no functional impairment, hypervigilance]
      against: [auditory hallucinations, disorganized speech, flat affect, memory loss, disorientation, self-neglect]
    script:
      epidemiology: Begins in middle or late life.
      pathophysiology: The cause is unknown.
      presentation: For months is unshakably convinced of one plausible thing, such as being poisoned by a neighbor, cheated on, infested or loved by a celebrity, yet works, dresses and converses normally and hears no voices.
      criteria: A month of delusions with otherwise preserved function.
      mimics: [schizophrenia, paranoid_personality_disorder, alzheimer_disease]
      cant_miss_features: [violence toward the supposed persecutor]
      typical_course: Often persistent.
      management: A trusting relationship and an antipsychotic.
  substance_induced_psychotic_disorder:
    name: Substance-induced psychotic disorder
    synonyms: [drug-induced psychosis, substance-induced psychosis, medication-induced psychotic disorder, amphetamine psychosis, methamphetamine-induced psychosis, cannabis-induced psychosis, steroid psychosis, stimulant psychosis, substance/medication-induced psychotic disorder, cocaine-induced psychosis, glucocorticoid-induced psychosis, steroid-induced psychosis, toxic psychosis]
    parents: [psychotic_disorder]
    icd10: F19.959
    importance: 4
    prevalence: uncommon
    age: [16, 55]
    female_share: 0.32
    course: [hours, days, weeks]
    needs: [illicit drug use, stimulant, cannabis, corticosteroid, dopaminergic drug, heavy alcohol use]
    findings:
      nearly_always: [psychosis]
      usually: [paranoia, delusions, hallucinations, agitation, insomnia]
      often: [persecutory delusions, auditory hallucinations, visual hallucinations, tactile hallucinations, tachycardia, anxiety, aggressive behavior, mydriasis, disorganized behavior, urine_amphetamines positive, sudden onset, behavioral change, restlessness, poor insight, ideas of reference]
      sometimes: [excoriations, urine_cocaine positive, high blood pressure, weight loss, poor dentition, sweating, pressured speech, responding to internal stimuli, disorganized speech, spontaneous resolution, bilateral red eyes, grandiosity, decreased need for sleep]
    risk_factors: {amphetamine: 8, cocaine: 4}
    script:
      epidemiology: Common among heavy users of stimulants and cannabis.
      pathophysiology: The drug raises dopamine signaling.
      presentation: During heavy methamphetamine, cocaine or cannabis use, or on high-dose steroids, becomes sleepless, paranoid and agitated, sees shadows and picks at bugs felt crawling under the skin, clearing with abstinence.
      criteria: Psychosis that begins with exposure and resolves after it.
      mimics: [schizophrenia, bipolar_i_disorder, delirium]
      cant_miss_features: [violence, hyperthermia]
      typical_course: Clears in days to weeks.
      management: Stop the substance and give short-term sedation or an antipsychotic.
  somatic_symptom_disorder:
    name: Somatic symptom disorder
    synonyms: [somatization disorder, somatoform disorder, Briquet syndrome, somatization, somatisation disorder, somatoform pain disorder, bodily distress disorder]
    parents: [somatic_symptom_related_disorder]
    icd10: F45.1
    importance: 2
    prevalence: common
    age: [18, 58]
    female_share: 0.78
    course: [months, years]
    findings:
      usually: [multiple unexplained symptoms, health anxiety, fatigue, anxiety]
      often: [abdominal pain, headache, back pain, nausea, dizziness, depressed mood, worse with stress, bloating, joint pain, insomnia, seeks reassurance, excessive worry, declining school or work performance, psychosocial stress, chronic abdominal pain]
      sometimes: [chest pain, palpitations, paresthesia, pelvic pain, dyspnea, visits many hospitals, widespread pain, diarrhea, generalized weakness, dyspareunia, globus sensation, recent life stressor]
      against: [weight loss, fever, elevated inflammatory markers, secondary gain, self-induced illness]
    risk_factors: {psychological trauma: 2}
    script:
      epidemiology: Common in primary care, mostly in women.
      pathophysiology: Attention and fear amplify bodily sensations.
      presentation: Has had distressing pains, stomach trouble and tiredness for years, has seen many doctors and had many normal tests, and devotes so much time and worry to the symptoms that life revolves around them.
      criteria: Six months of symptoms with excessive thoughts, feelings or behavior.
      mimics: [illness_anxiety_disorder, fibromyalgia, conversion_disorder]
      cant_miss_features: [a new organic disease]
      typical_course: Chronic and fluctuating.
      management: Regular visits with one clinician and cognitive behavioral therapy.
  illness_anxiety_disorder:
    name: Illness anxiety disorder
    synonyms: [hypochondriasis, hypochondria, health anxiety disorder, hypochondriacal disorder]
    parents: [somatic_symptom_related_disorder]
    icd10: F45.21
    importance: 2
    prevalence: uncommon
    age: [20, 58]
    course: [months, years]
    findings:
      nearly_always: [health anxiety, anxiety]
      usually: [excessive worry, seeks reassurance]
      often: [multiple unexplained symptoms, insomnia, asymptomatic, compulsions, psychosocial stress]
      sometimes: [depressed mood, avoidance behavior, poor concentration, panic attacks, visits many hospitals, declining school or work performance, palpitations, headache, feeling on edge, bereavement, fatigue, bloating, recent life stressor]
      against: [weight loss, hallucinations, fever, secondary gain]
    risk_factors: {obsessive_compulsive_disorder: 3, anxiety_disorder: 2}
    script:
      epidemiology: Begins in early or middle adulthood.
      pathophysiology: Normal sensations are misread as grave disease.
      presentation: With few or no symptoms, is preoccupied with having cancer or another grave disease, checks the body and searches online for hours, and asks for more tests although repeated normal results never reassure.
      criteria: Six months of preoccupation with illness and minimal symptoms.
      mimics: [somatic_symptom_disorder, generalized_anxiety_disorder, delusional_disorder]
      cant_miss_features: [harm from needless tests]
      typical_course: Chronic and relapsing.
      management: Scheduled visits, therapy and an SSRI.
  conversion_disorder:
    name: Conversion disorder
    synonyms: [functional neurological disorder, functional neurological symptom disorder, conversion hysteria, FND, dissociative neurological symptom disorder, conversion reaction, functional neurologic disorder, functional neurologic symptom disorder]
    parents: [somatic_symptom_related_disorder]
    icd10: F44.9
    importance: 2
    prevalence: uncommon
    age: [12, 52]
    female_share: 0.74
    course: [hours, days, weeks]
    findings:
      usually: [inconsistent neurological signs, sudden onset, psychosocial stress, muscle weakness]
      often: [leg weakness, numbness, abnormal gait, indifference to symptoms, anxiety, fatigue, distractible symptoms, paresthesia, recent life stressor]
      sometimes: [vision loss, tremor, nonepileptic seizure features, arm weakness, speech difficulty, dissociative symptoms, hemiparesis, bilateral leg weakness, mutism, globus sensation, depressed mood, headache, normal EEG during episode, dizziness, hoarseness, hemisensory loss, stuttering, arm numbness, bereavement, visits many hospitals, sudden vision loss, peripheral vision loss]
      against: [Babinski sign, muscle atrophy, brain infarct on imaging, areflexia, secondary gain]
    risk_factors: {psychological trauma: 3}
    script:
      epidemiology: A common reason for neurology referral, mostly in young women.
      pathophysiology: Brain networks for movement and sensation malfunction without damage.
      presentation: After an argument or loss, suddenly cannot move a leg, see or speak, though reflexes and imaging are normal, the Hoover sign is positive and findings fit no anatomy and change with distraction.
      criteria: Positive signs of incompatibility with neurological disease.
      mimics: [multiple_sclerosis, ischemic_stroke, malingering]
      cant_miss_features: [coexisting neurological disease]
      typical_course: Often remits, but may recur.
      management: Clear explanation, physiotherapy and psychotherapy.
  factitious_disorder:
    name: Factitious disorder
    synonyms: [Munchausen syndrome, factitious disorder imposed on self, Munchausen's syndrome, factitious illness]
    parents: [somatic_symptom_related_disorder]
    icd10: F68.10
    importance: 3
    prevalence: rare
    age: [20, 52]
    female_share: 0.68
    course: [weeks, months, years]
    findings:
      usually: [self-induced illness, multiple unexplained symptoms, recent hospitalization]
      often: [poor wound healing, abdominal pain, attention seeking, recurrent infections, previous abdominal surgery, symptoms vanish when unobserved, visits many hospitals, deceitfulness, demands admission]
      sometimes: [recurrent fever, inconsistent neurological signs, skin ulcer, hypoglycemia with unsuppressed insulin, gross hematuria, hemoglobin low, recurrent skin abscesses, depressed mood, diarrhea, positive blood culture, self-harm, scars from cutting, distractible symptoms, injury inconsistent with history, normal EEG during episode]
      against: [secondary gain]
    risk_factors: {healthcare worker: 8, borderline_personality_disorder: 4}
    script:
      epidemiology: Rare, often in people with health care training.
      pathophysiology: Illness is faked or induced in order to be cared for.
      presentation: Has been admitted to many hospitals with dramatic, inconsistent illnesses, knows medical terms, welcomes invasive tests, contaminates wounds or samples, gains nothing outward and leaves angrily when confronted. Scars cover the abdomen, and syringes may be found hidden at the bedside.
      criteria: Proven deception without external reward.
      mimics: [malingering, somatic_symptom_disorder, conversion_disorder]
      cant_miss_features: [self-induced sepsis or poisoning]
      typical_course: Chronic.
      management: A nonpunitive discussion and coordinated care.
  malingering:
    name: Malingering
    synonyms: [feigned illness]
    icd10: Z76.5
    importance: 1
    prevalence: rare
    age: [18, 58]
    female_share: 0.35
    course: [hours, days, weeks, months]
    findings:
      nearly_always: [secondary gain]
      usually: [symptoms vanish when unobserved, inconsistent neurological signs]
      often: [back pain, severe pain, multiple unexplained symptoms, irritability, deceitfulness, refuses examination, normal EEG during episode]
      sometimes: [neck pain, headache, memory loss, muscle weakness, distractible symptoms, seeks early refills, visits many hospitals, pain out of proportion, abnormal gait, auditory hallucinations, motor vehicle collision, limp, recent fall, demands admission, chest pain, abdominal pain, numbness, trouble with the law]
      against: [muscle atrophy, fever]
    risk_factors: {incarceration: 6, antisocial_personality_disorder: 6, substance_use_disorder: 3, homelessness: 5}
    script:
      epidemiology: Seen where illness brings money, drugs or exemption.
      pathophysiology: Symptoms are deliberately feigned for a reward.
      presentation: Reports severe, vague complaints that do not match the examination, resists tests and treatment, and asks for disability papers, opioids or time off, yet moves normally when thought to be unobserved.
      criteria: Evidence of intentional feigning with an external incentive.
      mimics: [factitious_disorder, conversion_disorder, somatic_symptom_disorder]
      cant_miss_features: [real disease dismissed as feigned]
      typical_course: Ends when the incentive does.
      management: Objective documentation and avoidance of needless treatment.
  dissociative_amnesia:
    name: Dissociative amnesia
    synonyms: [psychogenic amnesia]
    parents: [dissociative_disorder]
    icd10: F44.0
    importance: 2
    prevalence: very_rare
    age: [16, 52]
    female_share: 0.62
    course: [hours, days]
    findings:
      nearly_always: [memory loss]
      usually: [sudden loss of personal memory, retrograde amnesia, psychological trauma, sudden onset, psychosocial stress]
      often: [dissociative symptoms, confusion, amnesia for the event, indifference to symptoms, recent life stressor, spontaneous resolution]
      sometimes: [depressed mood, anxiety, unexplained gaps in time, disorientation, emotional numbing, blunt trauma, fails to recognize relatives]
      against: [anterograde amnesia, focal neurological deficit, head trauma, seizure, ethanol_level high]
    script:
      epidemiology: Rare, after overwhelming stress.
      pathophysiology: Retrieval of personal memories is blocked.
      presentation: After a terrible event, cannot recall who they are or a stretch of their own life, and may be found wandering in a distant town, yet learns new things normally and has normal scans.
      criteria: Autobiographical memory loss with no neurological cause.
      mimics: [transient_global_amnesia, concussion, malingering]
      cant_miss_features: [suicide as memory returns]
      typical_course: Memory often returns abruptly.
      management: Safety and psychotherapy.
  dissociative_identity_disorder:
    name: Dissociative identity disorder
    synonyms: [multiple personality disorder, split personality]
    parents: [dissociative_disorder]
    icd10: F44.81
    importance: 3
    prevalence: very_rare
    age: [16, 45]
    female_share: 0.85
    course: [years]
    findings:
      nearly_always: [alternate identities]
      usually: [memory loss, psychological trauma, dissociative symptoms, depressed mood, unexplained gaps in time]
      often: [self-harm, flashbacks, auditory hallucinations, suicide attempt, headache, personality change, nightmares, anxiety, mood swings, behavioral change, suicidal ideation]
      sometimes: [insomnia, unstable relationships, nonepileptic seizure features, illicit drug use, scars from cutting, distress at trauma reminders]
      against: [disorganized speech, epileptiform discharges]
    risk_factors: {child_physical_abuse: 10}
    script:
      epidemiology: Rare, usually after severe childhood abuse.
      pathophysiology: Identity fails to integrate under early trauma.
      presentation: Loses hours or days, finds purchases and notes she cannot remember, and is told that at times she speaks and acts as a different person with another name and voice.
      criteria: Two or more identities with recurrent memory gaps.
      mimics: [borderline_personality_disorder, posttraumatic_stress_disorder, schizophrenia]
      cant_miss_features: [suicide]
      typical_course: Chronic.
      management: Long-term trauma-focused psychotherapy.
  depersonalization_derealization_disorder:
    name: Depersonalization-derealization disorder
    synonyms: [depersonalization disorder, derealization disorder, depersonalization-derealization syndrome]
    parents: [dissociative_disorder]
    icd10: F48.1
    importance: 2
    prevalence: rare
    age: [14, 32]
    course: [months, years]
    findings:
      nearly_always: [dissociative symptoms]
      usually: [anxiety, emotional numbing]
      often: [poor concentration, depressed mood, episodic course, psychosocial stress, worse with stress, fear of losing control, functioning otherwise preserved]
      sometimes: [lightheadedness, panic attacks, altered time or sensory perception, fatigue, insomnia, memory loss, recent life stressor]
      against: [psychosis, automatisms, alternate identities, epileptiform discharges]
    risk_factors: {psychological trauma: 3, cannabis: 2, hallucinogen: 3}
    script:
      epidemiology: Begins in the teens or early twenties.
      pathophysiology: Emotional processing is dampened under stress.
      presentation: Repeatedly feels like an outside observer of their own body, or a robot, and that the world is foggy, dreamlike or behind glass, while knowing that this is only a feeling.
      criteria: Persistent detachment with intact reality testing.
      mimics: [panic_disorder, temporal_lobe_epilepsy, posttraumatic_stress_disorder]
      cant_miss_features: [focal seizures]
      typical_course: Episodic or continuous.
      management: Psychotherapy.
  normal_grief:
    name: Normal grief
    synonyms: [uncomplicated bereavement, normal bereavement, grief reaction, normal grief reaction, uncomplicated grief, acute grief, bereavement reaction]
    icd10: Z63.4
    importance: 1
    prevalence: common
    age: [6, 90]
    female_share: 0.62
    course: [days, weeks, months]
    needs: [bereavement]
    findings:
      usually: [depressed mood, tearfulness, insomnia]
      often: [yearning for the dead, loss of appetite, fatigue, poor concentration, functioning otherwise preserved, fluctuating course, senses the dead person, recent life stressor, mood brightens with good events]
      sometimes: [weight loss, anxiety, social withdrawal, irritability, emotional numbing, guilt or worthlessness, auditory hallucinations, no functional impairment, behaves well at school, difficulty falling asleep, feeling overwhelmed]
      against: [suicidal ideation, psychomotor retardation, delusions, self-neglect]
    script:
      epidemiology: Follows most close bereavements.
      pathophysiology: A natural adaptation to loss.
      presentation: In the weeks or months after a spouse, parent or child dies, sadness and crying come in waves with reminders, with poor sleep and appetite and perhaps a glimpse or the voice of the dead person, yet self-esteem, daily tasks and moments of pleasure remain.
      criteria: Distress centered on the loss that eases and spares function.
      mimics: [major_depressive_disorder, prolonged_grief_disorder, adjustment_disorder]
      cant_miss_features: [suicidal intent]
      typical_course: Eases over six to twelve months.
      management: Support, reassurance and follow-up.
  psychotic_depression:
    name: Major depressive disorder with psychotic features
    synonyms: [psychotic depression, major depression with psychotic features, delusional depression, depressive psychosis, depression with psychotic features]
    parents: [major_depressive_disorder]
    icd10: F32.3
    importance: 4
    prevalence: uncommon
    age: [22, 80]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [depressed mood, psychosis]
      usually: [anhedonia, delusions, guilt or worthlessness, insomnia, loss of appetite, fatigue]
      often: [guilt or nihilistic delusions, auditory hallucinations, persecutory delusions, suicidal ideation, psychomotor retardation, weight loss, poor concentration, hopelessness, social withdrawal, self-neglect, flat affect, mood unlifted by good events]
      sometimes: [agitation, somatic delusions, tearfulness, suicide attempt, ideas of reference, mutism, catatonia, pacing and unable to sit still, responding to internal stimuli]
      against: [psychosis outside mood episodes, previous manic episode, elevated mood]
    risk_factors: {depressive_disorder: 4}
    script:
      epidemiology: More frequent in older depressed inpatients.
      pathophysiology: Severe depression distorts reality testing.
      presentation: Weeks of deep sadness, poor sleep and weight loss are followed by a fixed belief of having sinned, being ruined or rotting inside, or by voices saying the patient is worthless and deserves to die; the psychosis never occurs when mood is normal.
      criteria: Psychosis confined to a major depressive episode.
      mimics: [schizoaffective_disorder, bipolar_depression, schizophrenia]
      cant_miss_features: [suicide, refusal to eat]
      typical_course: Remits with treatment and often recurs.
      management: Antidepressant with antipsychotic, or electroconvulsive therapy.
  atypical_depression:
    name: Major depressive disorder with atypical features
    synonyms: [atypical depression, depression with atypical features, major depression with atypical features]
    parents: [major_depressive_disorder]
    icd10: F32.89
    importance: 3
    prevalence: uncommon
    age: [15, 45]
    female_share: 0.7
    course: [weeks, months]
    findings:
      nearly_always: [depressed mood]
      usually: [mood brightens with good events, hypersomnia, increased appetite, weight gain, fatigue, leaden limbs]
      often: [rejection sensitivity, anhedonia, poor concentration, guilt or worthlessness, carbohydrate craving, anxiety, daytime sleepiness, low self-esteem, hopelessness, fear of rejection, sleeps long without refreshment]
      sometimes: [suicidal ideation, social withdrawal, tearfulness, loss of control over eating]
      against: [weight loss, previous manic episode, seasonal mood pattern, thyroid_stimulating_hormone high]
    script:
      epidemiology: Mostly young women.
      pathophysiology: A depressive episode with reversed vegetative signs.
      presentation: A young adult is low for months but cheers up briefly with good news or company, sleeps twelve hours, overeats and gains weight, feels that the arms and legs are as heavy as lead, and is crushed by small criticisms or rejection.
      criteria: Mood reactivity with two reversed or interpersonal features.
      mimics: [seasonal_affective_disorder, hypothyroidism, bipolar_depression]
      cant_miss_features: [suicide]
      typical_course: Often chronic.
      management: Psychotherapy and an SSRI, or a monoamine oxidase inhibitor.
  melancholic_depression:
    name: Major depressive disorder with melancholic features
    synonyms: [melancholic depression, melancholia, depression with melancholic features]
    parents: [major_depressive_disorder]
    icd10: F32.2
    importance: 4
    prevalence: uncommon
    age: [35, 85]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [depressed mood, anhedonia]
      usually: [mood unlifted by good events, early morning awakening, worse in the morning, weight loss, loss of appetite, psychomotor retardation, guilt or worthlessness]
      often: [fatigue, hopelessness, suicidal ideation, poor concentration, flat affect, agitation, social withdrawal]
      sometimes: [constipation, low libido, self-neglect, pacing and unable to sit still]
      against: [mood brightens with good events, hypersomnia, weight gain]
    script:
      epidemiology: Commoner in later life.
      pathophysiology: Severe depression with disturbed circadian and stress hormone rhythms.
      presentation: An older adult takes no pleasure in anything, cannot be cheered even by grandchildren, wakes at four and feels worst in the morning, moves and speaks slowly, has stopped eating and lost much weight, and is consumed by excessive guilt.
      criteria: Total anhedonia with three melancholic features.
      mimics: [psychotic_depression, hypothyroidism, pancreatic_cancer]
      cant_miss_features: [suicide]
      typical_course: Episodic, with good recovery.
      management: Antidepressants or electroconvulsive therapy.
  bipolar_depression:
    name: Bipolar depression
    synonyms: [bipolar disorder current episode depressed, depressive episode of bipolar disorder, bipolar I disorder depressed]
    parents: [bipolar_disorder]
    icd10: F31.30
    importance: 4
    prevalence: uncommon
    age: [17, 55]
    female_share: 0.55
    course: [weeks, months]
    needs: [previous manic episode, hypomanic episodes, bipolar_disorder]
    findings:
      nearly_always: [depressed mood]
      usually: [previous manic episode, anhedonia, fatigue, poor concentration]
      often: [hypersomnia, insomnia, guilt or worthlessness, suicidal ideation, psychomotor retardation, hopelessness, irritability, social withdrawal]
      sometimes: [weight gain, loss of appetite, psychosis, racing thoughts, suicide attempt, early morning awakening, leaden limbs, mood unlifted by good events, decreased need for sleep, risky behavior]
    risk_factors: {family bipolar_disorder: 6, lithium: 6}
    script:
      epidemiology: The commonest phase of bipolar illness.
      pathophysiology: The depressive pole of an inherited mood instability.
      presentation: Presents with weeks of sadness, oversleeping, slowness and suicidal thoughts, and only on questioning recalls an earlier week or more of sleepless energy, fast talk and reckless spending, sometimes set off by an antidepressant or ending in admission to hospital.
      criteria: Major depression after any manic or hypomanic episode.
      mimics: [major_depressive_disorder, bipolar_ii_disorder, borderline_personality_disorder]
      cant_miss_features: [suicide]
      typical_course: Recurs.
      management: Quetiapine, lurasidone, lithium or lamotrigine, never an antidepressant alone.
  substance_induced_mood_disorder:
    name: Substance-induced mood disorder
    synonyms: [substance-induced depressive disorder, medication-induced depressive disorder, drug-induced depression, substance/medication-induced depressive disorder, substance-induced bipolar disorder, medication-induced mood disorder]
    wordings: [drug-induced mania, steroid-induced mania, alcohol-induced depressive disorder]
    parents: [mood_disorder]
    icd10: F19.94
    importance: 3
    prevalence: uncommon
    age: [18, 70]
    female_share: 0.45
    course: [days, weeks]
    needs: [new medication, corticosteroid, heavy alcohol use, illicit drug use, stimulant, retinoid, dopaminergic drug, anabolic steroid]
    findings:
      usually: [mood change after starting a substance, depressed mood, insomnia, irritability]
      often: [fatigue, anhedonia, poor concentration, mood swings, anxiety, new medication, increased energy]
      sometimes: [elevated mood, pressured speech, decreased need for sleep, suicidal ideation, agitation, loss of appetite, grandiosity, hopelessness, racing thoughts, hypersexuality, flight of ideas, sudden grand projects]
      against: [previous manic episode, disorientation]
    risk_factors: {corticosteroid: 5, heavy alcohol use: 3, cocaine: 4}
    script:
      epidemiology: Follows alcohol, stimulants, glucocorticoids or interferon.
      pathophysiology: A drug alters monoamine signaling.
      presentation: Someone with no psychiatric history becomes depressed, tearful or sleeplessly euphoric and irritable within days or weeks of starting high-dose prednisone or another drug, or during heavy drinking or cocaine use, and mood returns to normal within a month of stopping.
      criteria: Mood disturbance that begins and ends with a substance.
      mimics: [major_depressive_disorder, bipolar_i_disorder, delirium]
      cant_miss_features: [suicide]
      typical_course: Clears within a month.
      management: Stop or reduce the drug.
  depression_due_to_medical_condition:
    name: Depressive disorder due to another medical condition
    synonyms: [secondary depression, organic depression, depression due to a medical condition]
    wordings: [post-stroke depression]
    parents: [depressive_disorder]
    icd10: F06.31
    importance: 3
    prevalence: uncommon
    age: [45, 88]
    course: [weeks, months]
    needs: [stroke, parkinson_disease, hypothyroidism, multiple_sclerosis, cushing_syndrome, pancreatic_cancer, traumatic_brain_injury, huntington_disease]
    findings:
      nearly_always: [depressed mood]
      usually: [anhedonia, fatigue, sleep disturbance]
      often: [apathy, poor concentration, loss of appetite, tearfulness, psychomotor retardation, social withdrawal, hopelessness]
      sometimes: [weight loss, memory loss, hemiparesis, guilt or worthlessness, suicidal ideation, irritability]
      against: [previous manic episode]
    script:
      epidemiology: Affects a third after stroke or with Parkinson disease.
      pathophysiology: The illness disturbs mood circuits directly.
      presentation: A first depression appears late in life in step with a stroke, Parkinson disease, multiple sclerosis or an endocrine illness, with apathy, tearfulness, poor sleep and appetite, and loss of interest in rehabilitation, and it waxes and wanes with that disease.
      criteria: Depression that is a physiological result of a disease.
      mimics: [major_depressive_disorder, adjustment_disorder, delirium]
      cant_miss_features: [suicide]
      typical_course: Follows the cause.
      management: Treat the cause and give an antidepressant.
  depressive_pseudodementia:
    name: Depressive pseudodementia
    synonyms: [pseudodementia, depression-related cognitive impairment, dementia syndrome of depression, dementia of depression]
    parents: [major_depressive_disorder]
    icd10: F32.89
    importance: 3
    prevalence: uncommon
    age: [60, 88]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [memory loss]
      usually: [depressed mood, poor concentration, anhedonia, gives up on memory testing, insomnia, fatigue]
      often: [psychomotor retardation, loss of appetite, weight loss, social withdrawal, guilt or worthlessness, early morning awakening, flat affect, low cognitive screening score, tearfulness]
      sometimes: [self-neglect, impaired daily activities, misplaces things]
      against: [getting lost, aphasia, confabulation]
    risk_factors: {bereavement: 4, depressive_disorder: 4}
    script:
      epidemiology: Depressed older adults.
      pathophysiology: Depression impairs attention and effort.
      presentation: An older person, often recently widowed, complains bitterly of failing memory that began a few months ago, answers that he does not know and gives up on testing though he does better when encouraged, wakes early, eats little and has dropped his hobbies.
      criteria: Cognitive deficits that clear as depression lifts.
      mimics: [alzheimer_disease, mild_cognitive_impairment, hypothyroidism]
      cant_miss_features: [suicide]
      typical_course: Reversible, though later dementia is more likely.
      management: Treat the depression.
  disruptive_mood_dysregulation_disorder:
    name: Disruptive mood dysregulation disorder
    synonyms: [DMDD, severe mood dysregulation]
    parents: [depressive_disorder]
    icd10: F34.81
    importance: 2
    prevalence: uncommon
    age: [6, 15]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [temper outbursts, irritability]
      usually: [irritable between outbursts, aggressive behavior]
      often: [disruptive in class, declining school or work performance, defiance, suspended from school, depressed mood, behavioral change, mood swings, outbursts out of proportion]
      sometimes: [inattention, hyperactivity, anxiety, no close friends, impulsivity]
      against: [elevated mood, decreased need for sleep, lack of remorse]
    script:
      epidemiology: School-age children, mostly boys.
      pathophysiology: Poor tolerance of frustration.
      presentation: For over a year, starting before ten, a child has exploded in screaming, hitting and throwing things at least three times a week over trivial frustrations, both at home and at school, and stays cranky and angry nearly all day between the outbursts.
      criteria: Frequent outbursts with persistent irritability for twelve months.
      mimics: [oppositional_defiant_disorder, intermittent_explosive_disorder, bipolar_i_disorder]
      cant_miss_features: [self-harm]
      typical_course: Leads to depression or anxiety.
      management: Behavioral therapy and parent training.
  substance_induced_anxiety_disorder:
    name: Substance-induced anxiety disorder
    synonyms: [medication-induced anxiety disorder, substance/medication-induced anxiety disorder, drug-induced anxiety, caffeine-induced anxiety disorder]
    parents: [anxiety_disorder]
    icd10: F19.980
    importance: 2
    prevalence: uncommon
    age: [16, 60]
    course: [days, weeks]
    needs: [high caffeine intake, stimulant, cannabis, decongestant, bronchodilator, new medication, corticosteroid]
    findings:
      nearly_always: [anxiety]
      usually: [restlessness, insomnia, palpitations]
      often: [tremor, panic attacks, tachycardia, sweating, irritability, feeling on edge, new medication, high caffeine intake]
      sometimes: [poor concentration, high blood pressure, weight loss, mydriasis, headache, fear of losing control, attacks peak within minutes]
      against: [suppressed TSH, fever]
    script:
      epidemiology: Users of stimulants, caffeine, cannabis or decongestants.
      pathophysiology: A drug raises adrenergic arousal.
      presentation: A previously calm person becomes jittery, sleepless and panicky, with a pounding heart, sweating and shaky hands, soon after starting diet pills, a stimulant, albuterol, a decongestant or many energy drinks, and settles again once the substance is stopped.
      criteria: Anxiety that begins and ends with a substance.
      mimics: [panic_disorder, generalized_anxiety_disorder, hyperthyroidism]
      cant_miss_features: [arrhythmia]
      typical_course: Clears in days or weeks.
      management: Stop the substance.
  selective_mutism:
    name: Selective mutism
    synonyms: [elective mutism]
    parents: [anxiety_disorder]
    icd10: F94.0
    importance: 2
    prevalence: rare
    age: [3, 9]
    female_share: 0.6
    course: [months, years]
    findings:
      nearly_always: [speaks only at home]
      usually: [mutism, anxiety]
      often: [fear of social scrutiny, poor eye contact, social withdrawal, clinging to parent, declining school or work performance, normal nonverbal skills]
      sometimes: [fear of separation, school refusal, temper outbursts, no close friends]
      against: [repetitive behaviors, hearing loss, developmental regression, developmental delay]
    risk_factors: {family anxiety_disorder: 3}
    script:
      epidemiology: Appears on starting school.
      pathophysiology: An extreme form of social anxiety.
      presentation: A shy child who chatters normally with parents and siblings at home has not said a word to teachers or classmates for months, nods, points or whispers instead, and hides behind a parent in the office; hearing, language and play are normal.
      criteria: Failure to speak in certain settings for over a month.
      mimics: [social_anxiety_disorder, autism_spectrum_disorder, language_disorder]
      cant_miss_features: [abuse]
      typical_course: Often gives way to social anxiety.
      management: Graded behavioral therapy.
  performance_anxiety:
    name: Performance-only social anxiety disorder
    synonyms: [performance anxiety, stage fright, social anxiety disorder performance only, glossophobia]
    parents: [social_anxiety_disorder]
    icd10: F40.10
    importance: 1
    prevalence: uncommon
    age: [14, 50]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [anxiety]
      usually: [fear of public speaking, anxiety only when performing, palpitations, sweating, fear of social scrutiny]
      often: [tremor, avoidance behavior, flushing, dry mouth, nausea, symptom-free between episodes, sweaty palms]
      sometimes: [lightheadedness, panic attacks, dyspnea, insomnia, voice tremor, knows thoughts are irrational]
      against: [social withdrawal, fear of crowds or leaving home, no close friends]
    script:
      epidemiology: Students, musicians and professionals.
      pathophysiology: Fear of being judged sets off an adrenergic surge.
      presentation: Before every presentation, speech or recital the heart pounds, the hands and voice shake, the face flushes and the mind goes blank for fear of humiliation, so that promotions are declined; yet the patient has many friends and enjoys parties and dates.
      criteria: Social fear restricted to public performance.
      mimics: [panic_disorder, specific_phobia, avoidant_personality_disorder]
      cant_miss_features: [sedative misuse]
      typical_course: Persists with avoidance.
      management: Cognitive behavioral therapy and propranolol as needed.
  catatonic_syndrome:
    name: Catatonic syndrome
    synonyms: [catatonia, catatonic disorder, catatonic stupor, catatonic state]
    icd10: F06.1
    importance: 4
    prevalence: rare
    age: [16, 70]
    course: [days, weeks]
    findings:
      nearly_always: [catatonia]
      usually: [mutism, fixed posturing, psychomotor retardation, response to lorazepam challenge]
      often: [stupor, muscle rigidity, loss of appetite, echolalia, flat affect, staring spells, social withdrawal, repetitive behaviors]
      sometimes: [agitation, dehydration, depressed mood, psychosis, creatine_kinase high, involuntary grimacing]
      against: [hyperpyrexia, clonus]
    risk_factors: {bipolar_disorder: 10, schizophrenia: 10, depressive_disorder: 4}
    script:
      epidemiology: A tenth of psychiatric inpatients.
      pathophysiology: Reduced GABA activity in motor circuits.
      presentation: A patient with a mood or psychotic illness lies awake, motionless and mute, staring, refusing food and resisting instructions; a raised arm stays wherever it is placed like bent wax, words and gestures may be echoed, and lorazepam brings movement back within minutes.
      criteria: Three catatonic signs.
      mimics: [neuroleptic_malignant_syndrome, delirium, anti_nmda_receptor_encephalitis]
      cant_miss_features: [fever with autonomic instability, venous thrombosis]
      typical_course: Resolves with treatment.
      management: Lorazepam or electroconvulsive therapy.
  delusional_parasitosis:
    name: Delusional parasitosis
    synonyms: [delusional infestation, delusions of parasitosis, Morgellons disease]
    parents: [delusional_disorder]
    icd10: F22
    importance: 2
    prevalence: rare
    age: [45, 80]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [belief of infestation]
      usually: [itching, tactile hallucinations, excoriations, poor insight, functioning otherwise preserved]
      often: [repeated skin picking, anxiety, insomnia, visits many hospitals, skin erosions, skin scarring]
      sometimes: [depressed mood, social withdrawal, skin ulcer]
      against: [burrows, mites on skin scraping, itchy close contacts, urine_amphetamines positive]
    script:
      epidemiology: Mostly older women.
      pathophysiology: A somatic delusion.
      presentation: An otherwise well woman is unshakably sure that bugs or worms crawl under her skin, has seen many doctors and exterminators, and brings lint and scabs in a bag as proof; there are dug-out sores within reach but no burrows, and scrapings are negative.
      criteria: A fixed false belief of infestation.
      mimics: [scabies, stimulant_use_disorder, excoriation_disorder]
      cant_miss_features: [self-applied pesticides]
      typical_course: Chronic.
      management: Rapport and an antipsychotic.
  hoarding_disorder:
    name: Hoarding disorder
    synonyms: [compulsive hoarding]
    parents: [obsessive_compulsive_related_disorder]
    icd10: F42.3
    importance: 2
    prevalence: rare
    age: [35, 82]
    female_share: 0.55
    course: [years]
    findings:
      nearly_always: [unable to discard possessions]
      usually: [cluttered home, poor insight, anxiety]
      often: [social withdrawal, depressed mood, self-neglect, gradual onset, progressive course]
      sometimes: [perfectionism, poor concentration, recurrent falls, irritability, compulsions, panic attacks]
      against: [hallucinations, progressive cognitive decline, disinhibition]
    script:
      epidemiology: Presents in later life.
      pathophysiology: Excessive attachment to objects.
      presentation: Relatives or a landlord find the home so packed with stacks of old newspapers, boxes and worthless items that the bed and stove cannot be used; the patient insists that they may be needed one day and becomes distraught when anything is thrown away.
      criteria: Persistent difficulty discarding, with disabling clutter.
      mimics: [obsessive_compulsive_disorder, frontotemporal_dementia, obsessive_compulsive_personality_disorder]
      cant_miss_features: [fire hazard]
      typical_course: Worsens by the decade.
      management: Cognitive behavioral therapy.
  excoriation_disorder:
    name: Excoriation disorder
    synonyms: [skin-picking disorder, dermatillomania, neurotic excoriation, psychogenic excoriation]
    parents: [obsessive_compulsive_related_disorder]
    icd10: F42.4
    importance: 2
    prevalence: rare
    age: [13, 50]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [repeated skin picking]
      usually: [excoriations, skin scarring, worse with stress]
      often: [anxiety, crusting, skin erosions, facial rash, rash on arms, psychosocial stress, hyperpigmentation, remorse after the act, tension relieved by the act]
      sometimes: [depressed mood, guilt or worthlessness, hair pulling, social withdrawal]
      against: [burrows, belief of infestation, itching at night]
    risk_factors: {obsessive_compulsive_disorder: 4}
    script:
      epidemiology: Mostly women, from adolescence.
      pathophysiology: A body-focused repetitive habit.
      presentation: When tense or bored she picks for hours at pimples and scabs on the face, arms and shoulders, feels relief and then shame, and cannot stop; there are scabbed sores and scars in all stages wherever the hands reach, sparing the middle of the back.
      criteria: Recurrent picking with lesions and failed attempts to stop.
      mimics: [prurigo_nodularis, scabies, delusional_parasitosis]
      cant_miss_features: [skin infection]
      typical_course: Waxes and wanes.
      management: Habit reversal training.
  dissociative_fugue:
    name: Dissociative fugue
    synonyms: [dissociative amnesia with dissociative fugue, fugue state, psychogenic fugue]
    parents: [dissociative_amnesia]
    icd10: F44.1
    importance: 3
    prevalence: very_rare
    age: [18, 60]
    course: [hours, days, weeks]
    findings:
      nearly_always: [wandered far with lost identity, sudden loss of personal memory]
      usually: [retrograde amnesia, memory loss, psychosocial stress, sudden onset]
      often: [psychological trauma, recent life stressor, confusion, unexplained gaps in time, indifference to symptoms, fails to recognize relatives]
      sometimes: [depressed mood, anxiety, dissociative symptoms, bereavement]
      against: [focal neurological deficit, repeats questions, head trauma]
    script:
      epidemiology: Follows overwhelming stress.
      pathophysiology: Autobiographical memory is shut off from awareness.
      presentation: Days after a divorce, bankruptcy or disaster, a person is found at a bus station in a distant city, alert and tidy but unable to say who he is or how he got there, sometimes living under a new name; examination, imaging and toxicology are normal.
      criteria: Purposeful travel with amnesia for identity.
      mimics: [transient_global_amnesia, dissociative_identity_disorder, malingering]
      cant_miss_features: [suicide on recovery]
      typical_course: Ends abruptly.
      management: Safety and psychotherapy.
  factitious_disorder_imposed_on_another:
    name: Factitious disorder imposed on another
    synonyms: [Munchausen syndrome by proxy, Munchausen by proxy, medical child abuse, factitious disorder by proxy, fabricated or induced illness]
    icd10: F68.A
    importance: 4
    prevalence: very_rare
    age: [1m, 11]
    course: [weeks, months]
    findings:
      usually: [symptoms only with one caregiver, caregiver presses for procedures, visits many hospitals, multiple unexplained symptoms]
      often: [recent hospitalization, episodic course, recurrent vomiting, diarrhea, seizure, failure to thrive, deceitfulness]
      sometimes: [infant apnea, hypoglycemia with unsuppressed insulin, c_peptide low, recurrent infections, gross hematuria, sibling death in infancy, lethargy, fever, syncope, glucose below 55, decreased consciousness, injury inconsistent with history]
    script:
      epidemiology: Young children, usually at the hands of a mother.
      pathophysiology: A caregiver fabricates or causes illness for attention.
      presentation: A small child has been admitted again and again for vomiting, apnea, seizures or low sugar that only the mother witnesses, with normal workups; she is attentive, medically knowledgeable and eager for invasive tests, and the child recovers whenever she is away.
      criteria: Deception about another person's illness without outside reward.
      mimics: [child_physical_abuse, cyclic_vomiting_syndrome, malingering]
      cant_miss_features: [poisoning, suffocation]
      typical_course: Escalates.
      management: Protect the child and report.
  pseudocyesis:
    name: Pseudocyesis
    synonyms: [false pregnancy, phantom pregnancy, pseudopregnancy]
    parents: [somatic_symptom_related_disorder]
    icd10: F45.8
    importance: 2
    prevalence: very_rare
    age: [18, 45]
    female_share: 1
    course: [weeks, months]
    findings:
      nearly_always: [convinced of being pregnant]
      usually: [amenorrhea, abdominal distension, empty uterus on ultrasound, nausea, secondary amenorrhea]
      often: [weight gain, breast pain, breast swelling, difficulty conceiving, morning vomiting, psychosocial stress]
      sometimes: [galactorrhea, depressed mood, previous pregnancy loss, anxiety, food cravings or aversions]
      against: [positive pregnancy test, intrauterine pregnancy on ultrasound, enlarged uterus]
    script:
      epidemiology: Women who long for or dread pregnancy.
      pathophysiology: Stress alters hypothalamic hormones and posture.
      presentation: A woman with years of infertility or a lost pregnancy comes for prenatal care with missed periods, morning sickness, tender breasts and a growing belly, and feels the baby move, yet the pregnancy test is negative and ultrasound shows an empty uterus with a thin stripe.
      criteria: Signs and conviction of pregnancy without one.
      mimics: [normal_pregnancy, delusional_disorder, prolactinoma]
      cant_miss_features: [depression on disclosure]
      typical_course: Resolves with acceptance.
      management: Gentle disclosure and counseling.
  normal_stress_response:
    name: Normal stress response
    synonyms: [normal reaction to stress, normal stress reaction, normal sadness, normal anxiety, normal worry]
    parents: [normal_behavior]
    icd10: Z73.3
    importance: 1
    prevalence: uncommon
    age: [14, 75]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [psychosocial stress]
      usually: [no functional impairment, recent life stressor, functioning otherwise preserved]
      often: [anxiety, depressed mood, difficulty falling asleep, tearfulness, fatigue, feeling overwhelmed]
      sometimes: [irritability, headache, muscle tension, poor concentration, feeling on edge]
      against: [anhedonia, suicidal ideation, declining school or work performance, weight loss, psychosis, guilt or worthlessness, delusions]
    script:
      epidemiology: Universal.
      pathophysiology: A proportionate emotional response.
      presentation: After a breakup, a move or trouble at work, a person feels sad or worried at times and has a few nights of poor sleep, but goes on working well, eats normally, still enjoys friends and hobbies, and looks forward to the future.
      criteria: Proportionate distress without impairment.
      mimics: [adjustment_disorder, major_depressive_disorder, generalized_anxiety_disorder]
      cant_miss_features: [suicidal thoughts]
      typical_course: Fades over weeks.
      management: Reassurance.
