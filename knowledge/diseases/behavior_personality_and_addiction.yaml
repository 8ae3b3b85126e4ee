format: 1
category: psychiatry
findings:
  knuckle calluses: {by: skin_exam, rate: very_rare, wordings: [Russell sign, calluses/abrasions/scars knuckles, calluses dorsum/back hand]}
  sense of entitlement: {by: [mental_status_exam, history], rate: rare, wordings: [arrogant, haughty, demands special treatment, exploits others, belittles/condescending staff/others, deserves/expects special/preferential treatment, demands seen immediately/once, demands/insists chief/best/top doctor/physician/medicine/surgeon, rules not apply, belittles/demeans/berates receptionist/nurses/colleagues/coworkers/wife, refuses wait turn/line, =entitled, calls colleagues/staff/others idiots/incompetent/stupid, high-status/important people associate, demands VIP, condescending]}
  shallow dramatic emotions: {by: mental_status_exam, rate: rare, wordings: [dramatic/exaggerated emotions/gestures/manner, flirtatious, shallow emotions/affect, impressionistic speech, sweeping/grand/theatrical gestures, melodramatic, overly dramatic, speaks/sobs/cries dramatically, superficial emotions, colorful/vivid lacks detail, =as if on stage, =over the top emotional/manner, animated dramatic/theatrical/expressive]}
  bears grudges: {by: history, rate: rare, wordings: [holds grudges, doubts loyalty, reluctant confide, suspects coworkers/others exploiting/deceiving, not forgiven/forgive/forgives, unforgiving, confides no one, refuses confide, =sued several/multiple, litigious, questions/doubts wife/husband/partner faithfulness/fidelity, people wronged, remembers/dwells slights/insults]}
  prefers solitude: {by: history, rate: rare, wordings: [loner, prefers alone, solitary activities/job/hobbies, no desire/interest relationships/friends, indifferent praise/criticism, not want friends/relationships, content/happy alone, prefers/enjoys solitude/himself/herself, lives/lived remote/alone/isolated choice, not miss company/people, hermit, recluse, no interest dating/marriage/socializing, job avoid people, never wanted partner/friends/marry, prefers work/working alone, avoids company choice, =prefers being own/alone, =prefers be own/alone]}
  fear of rejection: {by: history, rate: rare, wordings: [afraid/fears rejected/criticized/criticism, hypersensitive/sensitive criticism/rejection, wants/desires friends shy/afraid, sure/certain/expects rejected/criticized, might criticized/rejected, crushed/devastated/hurt disapproval/criticism, fears/afraid disapproval/disliked, sure/certain liked, afraid/fears people not like, fear/afraid turned down, assumes/thinks people look down, holds back fear shame/ridicule]}
  excessive reliance on others: {by: history, rate: rare, wordings: [unable/difficulty make decisions without reassurance/advice, submissive, relies partner/husband/mother decisions, afraid being alone helpless, lets husband/wife/partner/mother/others choose/decide, husband/boyfriend/partner/mother makes/made decisions, =made/makes all decisions, unable manage/cope/function own, calls/asks advice small/minor/everyday choices/decisions, unable start project himself/herself, needs others decide, asks doctor/physician decide/tell, looks/turns husband/wife/mother before answering, defers husband/wife/partner/mother, depends/relies husband/wife/partner/parents everything, unable make/making decisions alone/own, not handle/manage making decisions, needs reassurance everyday decisions]}
  rigid and stubborn: {by: history, rate: rare, wordings: [inflexible, workaholic, insists done own way, everything/things must done way, =strict/rigid schedule/rules, stingy, rigid/scrupulous morals/ethics, refuses compromise, insists rules followed, miserly money/spending, accounts every penny/cent, frugal, penny-pinching, stubborn rigid/person/personality/colleagues/wife/husband, stubbornly insists/refuses, =done particular/specific/certain way, upset/angry/enraged plans/routine change, plans every/each detail/meal advance, unable tolerate disorder/mess/untidiness]}
  deceitfulness: {by: history, rate: rare, wordings: [deceitful, repeated/frequent lying, cons others, uses aliases, false/fake names/identities, swindling, swindled, conned, scammed, scams, lied get wants, pathological/habitual liar, lies constantly/repeatedly parents/teachers, fake/fraudulent investments/checks/charity/credentials, =con artist, embezzled/embezzlement, =very/highly manipulative, manipulative person/personality/charming, manipulative behavior, manipulates others/people/staff/friends]}
  drinking on waking: {is: heavy alcohol use, rate: rare, wordings: [drinks alcohol/beer/vodka morning, positive CAGE, drink steady hands/nerves, =eye-opener drink, needs eye-opener, needs morning drink]}
  alcohol blackouts: {is: heavy alcohol use, rate: rare, wordings: [blackouts drinking, memory gaps drinking, DUI, arrested driving intoxicated/drunk, unable remember night/nights drinking, nights unable remember drunk]}
  seeks early refills: {by: history, rate: rare, wordings: [early refill, lost/stolen prescription, runs out pills early, multiple prescribers, buys pills street, crushes/snorts/injects tablets/pills, =raising/raises/escalating own dose, forged/forges prescription/prescriptions]}
  loses or forgets things: {is: inattention, rate: uncommon, wordings: [loses homework/belongings/things, forgets assignments/chores/homework, disorganized schoolwork, daydreams class, procrastinates, procrastination, misses/forgets deadlines/appointments disorganized]}
  sensory sensitivities: {by: history, rate: rare, wordings: [sensitive/aversion textures/noises, covers ears sounds, sensory seeking/aversion, fascinated spinning, covers ears noises/noise, bothered tags/seams clothing, stares/fascinated ceiling fans]}
  difficulty falling asleep: {is: insomnia, rate: common, wordings: [lies awake hours, prolonged sleep latency, tosses turns, takes hour/hours drop/nod off, takes hour/hours fall asleep, =trouble/unable fall asleep]}
  frequent night waking: {is: insomnia, rate: common, wordings: [difficulty/trouble staying asleep, wakes often/repeatedly night, fragmented sleep]}
  no recall of night episodes: {by: history, rate: rare, wordings: [no memory/recollection episode morning, not remember next morning, inconsolable unresponsive night episode, remembers/recalls nothing morning/next/bed, not recognize parents night/screaming]}
  hand wringing with loss of hand use: {is: repetitive behaviors, rate: very_rare, wordings: [loss/lost purposeful hand, midline hand stereotypies, hand-wringing movements, rubs/squeezes/wrings hands together constantly, no longer picks/holds/grasps toys/spoon]}
  preoccupied with calories: {by: [history], rate: rare, wordings: [counts/counting calories, weighs herself/himself daily/repeatedly, preoccupied food/weight/dieting, hides food, weighs herself/himself times day, baggy clothes hide]}
  loss of control over eating: {is: [binge eating], rate: rare, wordings: [unable stop eating, feels out control eating, eats secret/secretly, eats until uncomfortably full, eats whole/entire cake/pizza/box/tub, eats one sitting, eats huge/enormous amounts, =painfully full, powerless stop eating/food]}
  splitting people into good and bad: {by: [mental_status_exam], rate: very_rare, wordings: [black white thinking, idealizes then devalues, only one understands, doctor/physician/therapist best/wonderful/perfect nurses/staff terrible/worst/incompetent, therapist/partner/boyfriend perfect now worthless/terrible/hates, loves then hates, nurses all terrible/horrible/incompetent]}
  scars from cutting: {is: [self-harm], by: [skin_exam], rate: rare, wordings: [linear/parallel/superficial scars/cuts wrists/forearms/thighs]}
  trouble with the law: {by: [history], rate: uncommon, wordings: [criminal record/charges, probation, juvenile detention, legal problems/trouble, arrested police/assault/theft/possession, rap sheet, parole, =in and out of jail/prison, felony/felonies]}
  irresponsible with work and money: {by: [history], rate: rare, wordings: [unable hold/keep job, fired multiple/several jobs, unpaid debts, fails pay child support, never held/kept job, not paid child support, =fired repeatedly, =repeatedly fired]}
  fantasies of success: {by: [history], rate: rare, wordings: [boasts/brags achievements/accomplishments/success, believes others envious/jealous, believes superior/smarter others, considers/thinks/believes more talented/intelligent/important, dreams/fantasizes fame/power/brilliance/wealth, name-drops, talks own success/achievements/accomplishments, believes/thinks colleagues/coworkers/people jealous/envy/envious, exaggerates achievements/talents/accomplishments, considers himself/herself superior/special/unique, finest/greatest/smartest country/world/field]}
  no close friends: {by: [history], rate: rare, wordings: [lacks close friends/relationships, =never dated, =few/no friends, =few/no close/real friends, =not have friends, =not have any/many friends]}
  odd speech: {by: [mental_status_exam], rate: rare, wordings: [vague/metaphorical/circumstantial/overelaborate speech, peculiar speech/manner]}
  feels inadequate: {is: [low self-esteem], rate: rare, wordings: [feels/feelings inferior/inadequacy/inept/unappealing, =not good enough, thinks/believes/sees inferior/inept/unappealing/boring/unlikable, socially inept, feels unattractive/unlikable/unwanted, not fit socially/social/peers]}
  substance use harms relationships: {by: [history], rate: uncommon, wordings: [wife/husband/family/partner concerned/complains/annoyed drinking, arguments about drinking/drugs, missed work hangover/drinking, guilty drinking, hides bottles, called sick Mondays, spends money drugs/alcohol/weed, gave up hobbies/activities drinking/drugs, pawned/pawns jewelry/belongings, irritated/annoyed criticized/confronted drinking]}
  smokes soon after waking: {is: [smoking], rate: uncommon, wordings: [first cigarette waking/morning, wants/trying quit smoking]}
  careless mistakes: {is: [inattention], rate: rare, wordings: [careless errors, not finish tasks/homework/assignments, not seem listen, not follow instructions, unfinished projects/tasks/chores, chores/tasks half done, zones/tunes out meetings/class/lectures]}
  disruptive in class: {by: [history], rate: uncommon, wordings: [disrupts class/classroom, teacher complains/complaints behavior, talks excessively class, sent principal, =talks class, =talking class]}
  fidgeting: {is: [restlessness], rate: uncommon, wordings: [fidgets, fidgety, squirms, unable sit still, never sat/sits still]}
  lines up toys: {is: [repetitive behaviors], rate: very_rare, wordings: [lining up toys/cars/objects, spins wheels/objects, no pretend/imaginative play, not point objects]}
  blames others: {by: [history], rate: rare, wordings: [blames others/siblings mistakes/misbehavior, spiteful, resentful, =someone/everyone else fault, never takes responsibility/blame]}
  suspended from school: {by: [history], rate: rare, wordings: [school suspension/suspensions, runs/ran away home, skips/skipping school, expelled school, =run away twice/repeatedly/overnight, =cuts/cutting school/class, sneaks out night]}
  premonitory urge: {by: [symptom], rate: very_rare, wordings: [urge before tic/movement, suppress tics/movements briefly/temporarily, suppressible movements/tics, build-up/tension/urge beforehand, =hold in briefly]}
  worry about sleep: {by: [symptom], rate: uncommon, wordings: [watches/watching clock, dreads bedtime, mind races bed/night, stares/checks clock night/bed, sleeps better hotels/couch/away, =worries/worried/anxious about sleep/sleeping, =worries/worried/anxious about not/getting/falling sleep/sleeping/asleep]}
  sleeps well on own schedule: {by: [history], rate: rare, wordings: [sleeps until noon/afternoon weekends, sleeps well/normally weekends/vacation/holidays, difficulty waking school/morning, sleeps until noon, =night owl]}
  episodes early in the night: {by: [history], rate: rare, wordings: [first third night, hours after falling asleep screaming, difficult/hard wake during episode, hour/hours after bedtime screaming/walking]}
  deep sleeper: {by: [history], rate: uncommon, wordings: [heavy sleeper, sleeps deeply/soundly hard wake]}
  hairs of varying length: {is: [broken hairs], rate: very_rare, wordings: [hairs different/varying/uneven lengths, irregular/bizarre shaped patch hair]}
  MECP2 mutation: {by: [genetic_test], rate: very_rare, wordings: [MECP2, methyl-CpG-binding protein]}
  remembers the dream: {by: [symptom], rate: rare, wordings: [alert after waking dream/nightmare, recalls/recounts/remembers dream/dreams/nightmare, tells parents/mother monster/dream]}
  difficulty with reading or arithmetic: {is: [learning difficulty], rate: rare, wordings: [dyslexia, dyscalculia, reads below grade level, struggles/difficulty spelling/math/phonics, reverses letters]}
  outbursts out of proportion: {is: temper outbursts, rate: rare, wordings: [outbursts/rage/anger/reaction proportion provocation/trigger, road rage, explodes/enraged minor/trivial, punched/punches wall, smashes/breaks objects angry, fist through door/wall/window, screaming/rage/outbursts small/minor/trivial frustrations/provocation, rammed car]}
  remorse after the act: {by: history, rate: rare, wordings: [remorseful, regrets/ashamed/guilty afterward/afterwards, feels remorse/regret, feels terrible/awful/ashamed later/afterward, rush then shame/guilt]}
  tension relieved by the act: {by: history, rate: rare, wordings: [tension before stealing/act/fire, relief/gratification/pleasure after stealing/act/fire, mounting/building tension relief]}
  steals unneeded objects: {by: history, rate: very_rare, wordings: [urge/impulse steal, steals/stealing/stolen/shoplifting inexpensive/worthless/trivial/unneeded items, steals/stole can afford, steals items not need, taking/takes/pockets shops/stores no use/need, unable resist stealing/taking/shoplifting]}
  fascination with fire: {by: history, rate: very_rare, wordings: [fascinated fire/fires/flames, enjoys/excited watching fires/burn/flames, urge set fires, deliberately set/setting fires]}
  uncontrolled gambling: {by: history, rate: rare, wordings: [gambling, gambles, chasing/chases losses, casino/poker/betting debt/debts/losses/lost, win back money, bets/wagers larger/increasing/bigger, sports/online bets/betting, slot machines, racetrack debts/losses]}
  early neglect or institutional care: {by: history, rate: rare, wordings: [orphanage, foster homes/placements, neglected infant/child/parents, history neglect, institutional care]}
  does not seek comfort: {by: history, rate: very_rare, wordings: [not seek/accept/respond comfort/comforting, resists/rejects hugs/affection/comforting/held, not attached/bonded caregivers/parents]}
  overfamiliar with strangers: {is: overfriendly manner, rate: very_rare, wordings: [hugs/approaches strangers, sits lap strangers/examiner/physician, wanders/goes/leaves off strangers/unfamiliar, indiscriminately friendly/affectionate]}
  poor adaptive skills: {by: history, rate: rare, wordings: [adaptive functioning/skills deficits/impaired/low, needs help dressing/money age, functions like younger child, special education]}
  limited vocabulary and grammar: {is: speech delay, rate: rare, wordings: [limited/small vocabulary, few words age, short simple sentences age, grammatical errors]}
  normal nonverbal skills: {by: history, rate: rare, wordings: [normal nonverbal intelligence/IQ, points gestures communicate, uses gestures]}
  stuttering: {by: symptom, rate: rare, wordings: [stutters, stammers, stammering, repeats/repetition/prolongs/prolongation sounds/syllables, speech blocks, dysfluency]}
  misses social rules of talk: {by: history, rate: very_rare, wordings: [takes things/jokes literally, not understand sarcasm/jokes/humor/idioms, difficulty taking turns conversation, pragmatic language deficits]}
  eats nonfood substances: {is: pica, rate: rare, wordings: [eats/eating dirt/clay/chalk/paper/starch/soap/soil, geophagia, =eats/eating laundry starch/detergent, =eats/eating detergent/cornstarch/ashes/plaster/charcoal]}
  avoids foods by texture or fear: {is: food restriction, rate: rare, wordings: [extremely/very picky/selective eater/eating, avoids/refuses foods texture/smell/color, fear/afraid choking/vomiting eating, eats only few foods]}
  soils underwear: {is: fecal incontinence, rate: rare, wordings: [soils/soiling underwear/pants/clothes, stool/feces underwear, defecates inappropriate places, smears/streaks/skid underwear/underpants]}
  gender incongruence: {by: history, rate: very_rare, wordings: [identifies as boy/girl/male/female assigned, born/trapped wrong body, wants/insists be opposite/other gender/sex, distress developing breasts/genitals gender, binds breasts/chest, =assigned female/male birth, =felt/feels like boy/girl, hates breasts/penis/genitals, =rather boy/girl, =insists boy/girl, prefers clothes/clothing/toys opposite sex/gender, gender identity differs/incongruent]}
  absent sexual thoughts: {is: low libido, rate: rare, wordings: [no/absent/few sexual thoughts/fantasies, never/rarely initiates sex/intercourse, difficulty becoming aroused]}
  unable to reach orgasm: {by: symptom, rate: rare, wordings: [anorgasmia, never/unable/difficulty/inability orgasm/climax, delayed orgasm]}
  atypical sexual urges: {by: history, rate: very_rare, wordings: [aroused/arousal exposing/watching/rubbing/spying strangers/unsuspecting, exposes genitals strangers, aroused/arousal shoes/undergarments/objects/humiliation, paraphilic urges]}
  sleepy in early evening: {by: symptom, rate: rare, wordings: [falls asleep early evening, unable/difficulty stay/staying awake evening/dinner, sleepy/bed 7/8 PM, advanced sleep phase]}
  crossed time zones: {by: history, rate: rare, wordings: [time zones, transatlantic/transpacific/eastward flight, jet lagged]}
  sleep time drifts daily: {by: symptom, rate: very_rare, wordings: [sleep/bedtime later each/every day/night, free-running sleep, sleep schedule drifts/cycles]}
  too little time in bed: {by: history, rate: uncommon, wordings: [sleeps only 4/5/four/five hours, catches up sleep weekends, sleeps longer weekends/vacation, stays up late studying/working]}
  poor sleep habits: {by: history, rate: uncommon, wordings: [television/phone/laptop/tablet bed/bedtime, coffee/caffeine/exercises evening/bedtime, irregular bedtime/bedtimes, long daytime/afternoon naps]}
  stranger wariness in infant: {by: history, rate: rare, wordings: [cries/crying/screams strangers/unfamiliar/babysitter, cries mother/parent leaves room, afraid/wary strangers]}
  tantrums when thwarted: {is: temper outbursts, rate: rare, wordings: [throws himself/herself floor, tantrums not get way, kicks screams floor]}
  imaginary friend: {by: history, rate: rare, wordings: [imaginary companion/playmate, invisible/pretend friend, talks stuffed animals/dolls]}
  childhood body curiosity: {by: history, rate: rare, wordings: [touches own genitals, playing doctor, curious bodies/genitals, undresses front others]}
  behaves well at school: {by: history, rate: uncommon, wordings: [teachers no concerns/problems/complaints, well-behaved school/daycare/preschool, gets along peers/classmates, plays well other children]}
  seeks independence from parents: {by: history, rate: rare, wordings: [argues parents curfew/clothes/chores, wants/demands more privacy/independence, spends more time friends/room, dyed hair, prefers friends family, calls/says mother/father/parents overbearing/controlling/nagging, embarrassed by parents, =no-longer/never talks parents/mother/father/her at home]}
  occasional memory lapses: {is: memory loss, rate: uncommon, wordings: [occasionally/sometimes forgets names/words/keys, remembers/recalls later, takes longer recall/learn]}
  lighter sleep with age: {is: sleep disturbance, rate: rare, wordings: [sleeps less/lighter than used/younger, wakes earlier than used]}
  tics for under a year: {is: tics, rate: rare, wordings: [tics/blinking/shrugging/sniffing began weeks ago, transient tic/tics]}
  single kind of tic: {is: tics, rate: rare, wordings: [only motor tics]}
  bodybuilding: {by: history, rate: rare, wordings: [bodybuilder, rapid/marked gain muscle mass/bulk, very/extremely muscular, competitive weightlifter]}
  exploits others for own ends: {by: [history], rate: rare, wordings: [takes credit work/ideas, uses friends/people/others get ahead, exploitative, =takes advantage friends/others/employees]}
  enraged by criticism: {by: [history], rate: rare, wordings: [furious/enraged/rage/outraged criticized/criticism/review/feedback, unable tolerate/accept criticism, quick take offense, easily offended/slighted]}
  seductive manner: {is: [attention seeking], rate: rare, wordings: [flirts, flirting, seductive, low-cut/provocative/skimpy dress/clothes/clothing/blouse/outfit, dressed provocatively/seductively, winks nurses/physician/doctor, miniskirt, compliments doctor/physician looks/eyes, sexually suggestive/provocative]}
  overestimates intimacy: {by: [history], rate: very_rare, wordings: [calls/calling physician/doctor/acquaintances dearest/best/closest friend, dearest friend first visit, considers relationships more intimate, hugs physician/doctor first, easily swayed/influenced]}
  reads threats into remarks: {is: [paranoia], rate: very_rare, wordings: [reads insults/threats/meanings compliments/remarks/comments, interprets/takes remarks/comments/compliments insults/attacks/threats, hidden meanings/motives/agenda, perceives attacks character/reputation]}
  indifferent to opinion of others: {by: [history], rate: very_rare, wordings: [not care people/others think, shrugs/unmoved/indifferent/unaffected praise/criticism, not bothered isolation/solitude]}
  longs for company: {by: [history], rate: rare, wordings: [like join coworkers/others, desires/wants close relationships, wants make friends, love/like marry/date, lonely wants/wishes, yearns/wishes friends/girlfriend/boyfriend/companionship/relationship, =longs for friends/companionship/closeness]}
  fear of being left to cope alone: {by: [history], rate: rare, wordings: [unable stand/bear/tolerate alone, terrified/afraid/fears look/care himself/herself, helpless alone, desperate/urgently new/another partner/relationship/boyfriend, feels helpless since left/divorce, =never lived alone, =uneasy/uncomfortable/helpless when alone, =fear/afraid/fears being alone]}
  submits to keep support: {is: [excessive reliance on others], rate: very_rare, wordings: [never disagrees, difficulty/afraid disagreeing/disagree/disagreement, stays/remains abusive husband/partner/boyfriend/relationship, volunteers unpleasant, tolerates abuse/infidelity, =anything to please, goes along whatever, agrees everything/others avoid losing/conflict]}
  will not delegate: {is: [perfectionism], rate: very_rare, wordings: [refuses/reluctant/unable delegate, not let assistants/others/colleagues help, redoes work, micromanages, micromanaging, done right yourself/himself/herself, only can do right/correctly/properly, =nobody/no-one else can do, others not do correctly/properly]}
  devoted to work over leisure: {by: [history], rate: rare, wordings: [not taken/takes vacation years, never takes vacation/vacations, works every weekend, no time friends/leisure/hobbies, excessively devoted work, works long hours expense health/family/friends]}
  eccentric appearance: {by: [history], rate: rare, wordings: [wears cape/cloak/robes/costume, mismatched/odd/peculiar/outlandish clothes/clothing/attire, dresses oddly/strangely, considered/find/regarded strange/odd/peculiar/weird coworkers/always/neighbors, eccentric dress/clothes/manner/personality/man/woman, =bizarre/odd dress/attire/clothing]}
  aroused by receiving pain: {is: [atypical sexual urges], rate: very_rare, wordings: [masochistic, aroused/arousal being hit/beaten/bound/choked/humiliated/whipped/spanked, aroused/arousal hitting/choking/bondage/whipping, sexual pleasure being hurt/beaten/humiliated, erotic asphyxiation]}
  aroused by inflicting pain: {is: [atypical sexual urges], rate: very_rare, wordings: [sadistic sexual/fantasies/urges, aroused/arousal inflicting/hurting/humiliating, aroused/arousal suffering others/partner]}
  aroused by exposing genitals: {is: [atypical sexual urges], rate: very_rare, wordings: [exposes/exposing genitals/penis strangers/public, indecent exposure, aroused/arousal exposing]}
  aroused by secret watching: {is: [atypical sexual urges], rate: very_rare, wordings: [=peeping tom, secretly watches/films undressing/naked/showering, aroused/arousal watching/spying unsuspecting/undressing]}
  aroused by objects: {is: [atypical sexual urges], rate: very_rare, wordings: [fetish, aroused/arousal shoes/undergarments/underwear/stockings/feet]}
families:
  normal_behavior: {name: Normal behavior, synonyms: [normal behaviour, no psychiatric diagnosis, no mental disorder]}
  normal_development: {name: Normal development, synonyms: [age-appropriate behavior, normal child development, normal childhood behavior, developmentally appropriate behavior, normal growth and development, age-appropriate development], parents: [normal_behavior]}
  sleep_disorder: {name: Sleep disorder, synonyms: [sleep-wake disorder]}
  circadian_rhythm_sleep_disorder: {name: Circadian rhythm sleep-wake disorder, synonyms: [circadian rhythm sleep disorder, circadian rhythm disorder], parents: [sleep_disorder]}
  parasomnia: {name: Parasomnia, parents: [sleep_disorder]}
  tic_disorder: {name: Tic disorder, parents: [neurodevelopmental_disorder]}
  neurodevelopmental_disorder: {name: Neurodevelopmental disorder}
  communication_disorder: {name: Communication disorder, synonyms: [speech and language disorder], parents: [neurodevelopmental_disorder]}
  impulse_control_disorder: {name: 'Disruptive, impulse-control and conduct disorder', synonyms: [impulse control disorder, disruptive behavior disorder]}
  sexual_dysfunction: {name: Sexual dysfunction}
  cluster_a_personality_disorder: {name: Cluster A personality disorder, parents: [personality_disorder]}
  cluster_b_personality_disorder: {name: Cluster B personality disorder, parents: [personality_disorder]}
  cluster_c_personality_disorder: {name: Cluster C personality disorder, parents: [personality_disorder]}
  paraphilic_disorder: {name: Paraphilic disorder, synonyms: [paraphilia]}
diseases:
  anorexia_nervosa:
    name: Anorexia nervosa
    synonyms: [anorexia nervosa restricting type, anorexia nervosa binge-eating/purging type]
    parents: [eating_disorder]
    icd10: F50.00
    importance: 4
    prevalence: uncommon
    age: [12, 28]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [underweight, weight loss, food restriction, fear of gaining weight]
      usually: [distorted body image, amenorrhea, bradycardia, fatigue, cold intolerance, malnourished appearance, loss of subcutaneous fat]
      often: [compulsive exercise, lanugo, hypotension, dry skin, constipation, low bone density, hair loss, depressed mood, dizziness, perfectionism, cachexia, poor insight, estradiol low, luteinizing_hormone low, follicle_stimulating_hormone low, anxiety, preoccupied with calories, secondary amenorrhea, social withdrawal, irritability, missed meal, prolonged fasting, no withdrawal bleeding, thin endometrium, slow sinus rhythm]
      sometimes: [purging, hypothermia, potassium low, white_blood_cells low, hemoglobin low, syncope, prolonged QT interval, phosphorus low, orthostatic hypotension, peripheral edema, glucose low, stress_fracture, brittle nails, bloating, early satiety, total_cholesterol high, total_triiodothyronine low, sodium low, elevated transaminases, muscle atrophy, laxative, cold extremities, poor concentration, severe bradycardia, coarse or brittle hair, fine hair, fragility fracture, flat T waves, U waves, delayed gastric emptying, self-harm, diffuse hair loss, binge eating, vomiting, primary amenorrhea, insomnia, loss of appetite, guilt or worthlessness, rigid and stubborn, loss of control over eating, scars from cutting, knuckle calluses, late systolic murmur, dry mucous membranes, scaly skin, angular cheilitis, dental enamel erosion, parotid swelling, orthostatic tachycardia, peripheral cyanosis, sallow complexion, acanthocytes, hypocellular marrow]
      against: [overweight, suppressed TSH]
    risk_factors: {athlete: 2, distance running: 2}
    script:
      epidemiology: Mostly adolescent girls and young women.
      pathophysiology: Dieting becomes self-sustaining in a genetically vulnerable person.
      presentation: A very thin teenager still thinks she is fat, skips meals, counts calories and exercises for hours; her periods have stopped, she is always cold, and she has a slow pulse and fine downy hair.
      criteria: Restriction to a low weight with fear of gain and disturbed body image.
      mimics: [bulimia_nervosa, hyperthyroidism, celiac_disease, major_depressive_disorder]
      cant_miss_features: [arrhythmia, refeeding syndrome, suicide]
      typical_course: Often protracted, with high mortality.
      management: Supervised refeeding and family-based therapy.
  bulimia_nervosa:
    name: Bulimia nervosa
    synonyms: [bulimia]
    wordings: [bulimic]
    parents: [eating_disorder]
    icd10: F50.20
    importance: 3
    prevalence: uncommon
    age: [14, 32]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [binge eating]
      usually: [purging, fear of gaining weight, distorted body image, guilt or worthlessness, loss of control over eating]
      often: [dental enamel erosion, bilateral parotid swelling, knuckle calluses, potassium low, metabolic alkalosis, chloride low, depressed mood, food restriction, laxative, compulsive exercise, irregular periods, vomiting, fatigue, low self-esteem, bicarbonate high, preoccupied with calories, remorse after the act, recurrent vomiting, vomiting after meals, oligomenorrhea, worse with stress, psychosocial stress]
      sometimes: [amylase high, sore throat, heartburn, dizziness, bloating, anxiety, poor dentition, magnesium low, dehydration, constipation, muscle cramps, generalized weakness, palpitations, hematemesis, blood under conjunctiva, diuretic, low urine chloride, self-harm, facial swelling, severe hypokalemia, flat T waves, U waves, esophageal erosions, urine_sodium low, scars from cutting, dry skin, brittle nails, sodium low, weight loss, calcium low, carbohydrate craving, tooth sensitivity, tooth cavity, angular cheilitis]
      against: [underweight]
    script:
      epidemiology: Mostly young women of normal weight.
      pathophysiology: Restriction, bingeing and purging reinforce each other.
      presentation: A young woman of normal weight secretly eats huge amounts, feels out of control and ashamed, then vomits or takes laxatives; she has puffy cheeks, worn tooth enamel, scarred knuckles and low potassium.
      criteria: Weekly binges and compensation for three months.
      mimics: [anorexia_nervosa, binge_eating_disorder, gitelman_syndrome]
      cant_miss_features: [hypokalemic arrhythmia, esophageal rupture]
      typical_course: Relapsing.
      management: Cognitive behavioral therapy and fluoxetine.
  binge_eating_disorder:
    name: Binge eating disorder
    synonyms: [compulsive overeating, binge-eating syndrome]
    parents: [eating_disorder]
    icd10: F50.819
    importance: 2
    prevalence: uncommon
    age: [17, 52]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [binge eating]
      usually: [guilt or worthlessness, weight gain, obesity, loss of control over eating, remorse after the act]
      often: [depressed mood, low self-esteem, worse with stress, anxiety, increased appetite, overweight, psychosocial stress]
      sometimes: [bloating, fatigue, distorted body image, insomnia, heartburn, social withdrawal, high blood pressure, glucose high, preoccupied with calories, carbohydrate craving]
      against: [purging, underweight, compulsive exercise, laxative, knuckle calluses]
    script:
      epidemiology: The commonest eating disorder.
      pathophysiology: Eating is used to regulate distress.
      presentation: At least weekly eats very large amounts quickly and alone, when not hungry and until uncomfortably full, then feels disgusted and guilty, but does not vomit, fast or overexercise. Wrappers are hidden, diets keep failing and weight climbs.
      criteria: Weekly binges for three months without compensation.
      mimics: [bulimia_nervosa, major_depressive_disorder, primary_obesity]
      cant_miss_features: [suicidal thoughts]
      typical_course: Chronic and relapsing.
      management: Cognitive behavioral therapy and sometimes lisdexamfetamine.
  borderline_personality_disorder:
    name: Borderline personality disorder
    synonyms: [emotionally unstable personality disorder, borderline personality, EUPD, emotionally unstable personality]
    parents: [personality_disorder, cluster_b_personality_disorder]
    icd10: F60.3
    importance: 3
    prevalence: uncommon
    age: [16, 40]
    female_share: 0.74
    course: [years]
    findings:
      usually: [unstable relationships, mood swings, impulsivity, self-harm, chronic emptiness, temper outbursts]
      often: [suicide attempt, suicidal ideation, risky behavior, depressed mood, anxiety, psychological trauma, irritability, low self-esteem, splitting people into good and bad, scars from cutting, fear of rejection, recent life stressor, fear of being left to cope alone, hopelessness, rejection sensitivity, outbursts out of proportion]
      sometimes: [dissociative symptoms, paranoia, binge eating, illicit drug use, heavy alcohol use, multiple sexual partners, tearfulness, aggressive behavior, insomnia, guilt or worthlessness, toxic ingestion, shallow dramatic emotions, excessive reliance on others, trouble with the law, irresponsible with work and money, feels inadequate, tension relieved by the act, depressed mood for years, seeks reassurance]
      against: [decreased need for sleep]
    risk_factors: {early neglect or institutional care: 3}
    script:
      epidemiology: Emerges in adolescence, often after adversity.
      pathophysiology: Emotional sensitivity meets poor regulation.
      presentation: A young adult with intense, stormy, short-lived relationships dreads being abandoned, feels empty and unsure who she is, and swings within hours between adoring and hating a partner or therapist. Breakups bring rage, suicide threats, overdoses, cutting or burning, and impulsive sex, spending, binges or driving.
      criteria: Five of nine features of pervasive instability.
      mimics: [bipolar_ii_disorder, histrionic_personality_disorder, posttraumatic_stress_disorder]
      cant_miss_features: [suicide]
      typical_course: Often eases by middle age.
      management: Dialectical behavior therapy.
  antisocial_personality_disorder:
    name: Antisocial personality disorder
    synonyms: [sociopathy, dissocial personality disorder, psychopathy, ASPD, antisocial personality, sociopathic personality disorder]
    parents: [personality_disorder, cluster_b_personality_disorder]
    icd10: F60.2
    importance: 2
    prevalence: uncommon
    age: [18, 48]
    female_share: 0.22
    course: [years]
    findings:
      nearly_always: [antisocial behavior]
      usually: [lack of remorse, deceitfulness, aggressive behavior, impulsivity, incarceration, risky behavior, trouble with the law]
      often: [irritability, illicit drug use, heavy alcohol use, temper outbursts, declining school or work performance, irresponsible with work and money, blames others, onset in childhood, sense of entitlement, exploits others for own ends]
      sometimes: [suspended from school, unstable relationships, multiple sexual partners, secondary gain, alcohol blackouts, uncontrolled gambling]
      against: [psychosis, guilt or worthlessness, decreased need for sleep]
    risk_factors: {conduct_disorder: 20, early neglect or institutional care: 3}
    script:
      epidemiology: Mostly men, and common in prisons.
      pathophysiology: Heritable callousness combines with childhood adversity.
      presentation: An adult who bullied, stole, set fires or hurt animals as a child goes on breaking rules and laws, with fights, arrests, prison, fraud, aliases and lies. Superficially charming, he cons and exploits people, is fired from jobs, neglects debts and children, and blames his victims without remorse.
      criteria: Pervasive violation of others after eighteen, with earlier conduct disorder.
      mimics: [narcissistic_personality_disorder, conduct_disorder, bipolar_i_disorder]
      cant_miss_features: [violence]
      typical_course: Lessens with age.
      management: Firm limits and treatment of addiction.
  narcissistic_personality_disorder:
    name: Narcissistic personality disorder
    synonyms: [narcissistic personality, NPD, pathological narcissism]
    parents: [personality_disorder, cluster_b_personality_disorder]
    icd10: F60.81
    importance: 1
    prevalence: uncommon
    age: [20, 58]
    female_share: 0.3
    course: [years]
    findings:
      usually: [grandiosity, lack of remorse, attention seeking, fantasies of success, sense of entitlement]
      often: [irritability, temper outbursts, unstable relationships, poor insight, blames others, exploits others for own ends, enraged by criticism]
      sometimes: [depressed mood, deceitfulness, fear of rejection, perfectionism, bears grudges, psychosocial stress, flamboyant appearance]
      against: [decreased need for sleep, psychosis, self-harm, pressured speech]
    script:
      epidemiology: More often diagnosed in men.
      pathophysiology: Grandiosity protects fragile self-esteem.
      presentation: An arrogant adult considers himself superior, special and more talented than colleagues, boasts of achievements, status and important connections, and demands admiration, praise and the best treatment without waiting. He belittles staff as incompetent idiots, takes credit, ignores the feelings of others, thinks them envious, and is furious when criticized.
      criteria: Lifelong grandiosity, need for admiration and lack of empathy.
      mimics: [antisocial_personality_disorder, histrionic_personality_disorder, bipolar_i_disorder]
      cant_miss_features: [suicide after humiliation]
      typical_course: Enduring.
      management: Psychotherapy.
  histrionic_personality_disorder:
    name: Histrionic personality disorder
    synonyms: [hysterical personality, histrionic personality]
    parents: [personality_disorder, cluster_b_personality_disorder]
    icd10: F60.4
    importance: 1
    prevalence: rare
    age: [18, 50]
    female_share: 0.7
    course: [years]
    findings:
      nearly_always: [attention seeking]
      usually: [shallow dramatic emotions, mood swings, seductive manner]
      often: [disinhibition, unstable relationships, impulsivity, tearfulness, flamboyant appearance, overestimates intimacy]
      sometimes: [multiple unexplained symptoms, depressed mood, preoccupation with appearance, temper outbursts, multiple sexual partners, excessive reliance on others, anxiety, sense of entitlement, fear of rejection, seeks reassurance]
      against: [self-harm, decreased need for sleep, psychosis, prefers solitude]
    script:
      epidemiology: More often diagnosed in women.
      pathophysiology: Self-worth depends on being noticed.
      presentation: A lively, animated, theatrical adult must be the center of attention and sulks or makes a scene when ignored. She dresses in tight, revealing or flashy clothes, flirts with and compliments the doctor, shows exaggerated, shallow, shifting emotions, tells colorful vague stories, and treats acquaintances as intimate friends.
      criteria: Lifelong excessive emotionality and attention seeking.
      mimics: [borderline_personality_disorder, narcissistic_personality_disorder]
      cant_miss_features: [suicidal gestures]
      typical_course: Enduring.
      management: Psychotherapy.
  paranoid_personality_disorder:
    name: Paranoid personality disorder
    synonyms: [paranoid personality]
    parents: [personality_disorder, cluster_a_personality_disorder]
    icd10: F60.0
    importance: 1
    prevalence: uncommon
    age: [20, 62]
    female_share: 0.38
    course: [years]
    findings:
      nearly_always: [paranoia]
      usually: [bears grudges, irritability]
      often: [social withdrawal, hypervigilance, temper outbursts, poor insight, no close friends, blames others, rigid and stubborn, reads threats into remarks, enraged by criticism]
      sometimes: [anxiety, aggressive behavior, ideas of reference, unstable relationships, functioning otherwise preserved]
      against: [hallucinations, delusions, disorganized speech, magical thinking, memory loss]
    risk_factors: {family schizophrenia: 2}
    script:
      epidemiology: More often diagnosed in men.
      pathophysiology: A lasting bias reads hostility into neutral acts.
      presentation: Since early adulthood a guarded, suspicious person assumes that coworkers, neighbors, friends and doctors mean to cheat, exploit, undermine or harm him. He trusts and confides in nobody, doubts his spouse's fidelity, reads insults into harmless remarks, sues, and never forgives those who wronged him, without hallucinations or fixed delusions.
      criteria: Lifelong unjustified suspicion without psychosis.
      mimics: [delusional_disorder, schizotypal_personality_disorder, schizophrenia]
      cant_miss_features: [violence]
      typical_course: Enduring.
      management: An open, consistent approach and psychotherapy.
  schizoid_personality_disorder:
    name: Schizoid personality disorder
    synonyms: [schizoid personality]
    parents: [personality_disorder, cluster_a_personality_disorder]
    icd10: F60.1
    importance: 1
    prevalence: rare
    age: [18, 58]
    female_share: 0.35
    course: [years]
    findings:
      nearly_always: [prefers solitude]
      usually: [social withdrawal, flat affect, no close friends]
      often: [anhedonia, low libido, poor eye contact, poverty of speech, impaired social interaction, functioning otherwise preserved, onset in childhood, indifferent to opinion of others]
      sometimes: [apathy, shift work]
      against: [psychosis, magical thinking, fear of rejection, paranoia, repetitive behaviors, depressed mood, longs for company]
    risk_factors: {family schizophrenia: 2}
    script:
      epidemiology: Seldom seeks care.
      pathophysiology: A stable, partly heritable emotional detachment.
      presentation: A lifelong loner is content living and working alone, choosing a solitary or night job and hobbies away from people. He wants no friends, partner, dating or sex, rarely contacts family, seems cold, aloof and detached, and is unmoved by praise, criticism or loss, without odd beliefs or fear of rejection.
      criteria: Lifelong detachment and restricted emotion.
      mimics: [avoidant_personality_disorder, schizotypal_personality_disorder, autism_spectrum_disorder]
      cant_miss_features: [emerging psychosis]
      typical_course: Enduring.
      management: Supportive therapy if wanted.
  schizotypal_personality_disorder:
    name: Schizotypal personality disorder
    synonyms: [schizotypal disorder, schizotypal personality]
    parents: [personality_disorder, cluster_a_personality_disorder]
    icd10: F21
    importance: 2
    prevalence: rare
    age: [18, 52]
    female_share: 0.42
    course: [years]
    findings:
      nearly_always: [magical thinking]
      usually: [social withdrawal, ideas of reference, paranoia, no close friends, odd speech, eccentric appearance]
      often: [flat affect, impaired social interaction, anxiety, prefers solitude, disorganized behavior, poor eye contact]
      sometimes: [self-neglect, dissociative symptoms, depressed mood, fear of social scrutiny, onset in childhood]
      against: [auditory hallucinations, delusions, disorientation]
    risk_factors: {family schizophrenia: 5}
    script:
      epidemiology: Commoner in relatives of people with schizophrenia.
      pathophysiology: Lies on the schizophrenia spectrum.
      presentation: An eccentric, oddly dressed adult believes in telepathy, a sixth sense, auras, crystals, tarot, spirits, spells or aliens, and that thoughts can influence events. Speech is vague and metaphorical, coincidences seem personal, and shadows become presences. Suspicious and uneasy with people, she has few friends but no sustained psychosis.
      criteria: Lifelong oddness and social deficits.
      mimics: [schizophrenia, schizoid_personality_disorder, paranoid_personality_disorder]
      cant_miss_features: [transition to psychosis]
      typical_course: Enduring.
      management: Psychotherapy and social skills training.
  avoidant_personality_disorder:
    name: Avoidant personality disorder
    synonyms: [anxious personality disorder, avoidant personality]
    parents: [personality_disorder, cluster_c_personality_disorder]
    icd10: F60.6
    importance: 2
    prevalence: uncommon
    age: [16, 48]
    female_share: 0.55
    course: [years]
    findings:
      nearly_always: [fear of rejection]
      usually: [low self-esteem, social withdrawal, fear of social scrutiny, avoidance behavior, feels inadequate, longs for company]
      often: [anxiety, poor eye contact, depressed mood, onset in childhood, no close friends, fear of public speaking, rejection sensitivity]
      sometimes: [flushing, guilt or worthlessness, declining school or work performance, school refusal]
      against: [prefers solitude, psychosis, magical thinking, grandiosity, indifferent to opinion of others]
    script:
      epidemiology: Overlaps with severe social anxiety.
      pathophysiology: An inhibited temperament is reinforced by rejection.
      presentation: A lonely, lifelong shy adult longs for friends, dating and marriage but holds back for fear of being rejected, criticized, ridiculed or embarrassed. She feels inadequate, inferior, awkward and unappealing, turns down promotions, invitations and new activities, and joins in only when certain of being liked.
      criteria: Lifelong inhibition, inadequacy and sensitivity to criticism.
      mimics: [social_anxiety_disorder, schizoid_personality_disorder, dependent_personality_disorder]
      cant_miss_features: [depression]
      typical_course: Enduring.
      management: Cognitive behavioral therapy.
  dependent_personality_disorder:
    name: Dependent personality disorder
    synonyms: [dependent personality]
    parents: [personality_disorder, cluster_c_personality_disorder]
    icd10: F60.7
    importance: 2
    prevalence: rare
    age: [18, 55]
    female_share: 0.65
    course: [years]
    findings:
      nearly_always: [excessive reliance on others]
      usually: [low self-esteem, anxiety, fear of being left to cope alone, submits to keep support]
      often: [fear of separation, fear of rejection, depressed mood, tearfulness, recent life stressor, seeks reassurance, feels inadequate, excessive worry]
      sometimes: [psychological trauma, insomnia, feeling overwhelmed, longs for company]
      against: [self-harm, temper outbursts, psychosis, grandiosity, prefers solitude]
    script:
      epidemiology: More often diagnosed in women.
      pathophysiology: A lasting belief of being unable to cope alone.
      presentation: A submissive, clinging adult lets a husband, partner or parent make everyday decisions, choose clothes and handle bills, and constantly needs advice and reassurance. She never disagrees, goes along with unpleasant demands or abuse, feels helpless and frightened alone, and urgently finds another relationship when one ends.
      criteria: Lifelong submissive, clinging need for care.
      mimics: [borderline_personality_disorder, avoidant_personality_disorder]
      cant_miss_features: [domestic abuse]
      typical_course: Enduring.
      management: Psychotherapy and assertiveness training.
  obsessive_compulsive_personality_disorder:
    name: Obsessive-compulsive personality disorder
    synonyms: [OCPD, anankastic personality disorder, obsessive-compulsive personality, compulsive personality disorder]
    parents: [personality_disorder, cluster_c_personality_disorder]
    icd10: F60.5
    importance: 1
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.4
    course: [years]
    findings:
      nearly_always: [perfectionism]
      usually: [rigid and stubborn, devoted to work over leisure]
      often: [irritability, anxiety, poor insight, psychosocial stress, functioning otherwise preserved, onset in childhood, will not delegate]
      sometimes: [declining school or work performance, insomnia, flat affect, muscle tension, excessive worry, no close friends, headache]
      against: [obsessions, compulsions, knows thoughts are irrational]
    script:
      epidemiology: One of the commonest personality disorders.
      pathophysiology: A lasting need for order and control.
      presentation: A meticulous perfectionist is fixated on rules, order, lists, schedules, details and punctuality, and misses deadlines redoing work until flawless. He micromanages, cannot delegate, works weekends without vacations or leisure, counts every penny, and stubbornly insists on his own way, seeing nothing wrong and having no rituals.
      criteria: Lifelong perfectionism and control without true obsessions.
      mimics: [obsessive_compulsive_disorder, narcissistic_personality_disorder]
      cant_miss_features: [depression]
      typical_course: Enduring.
      management: Psychotherapy.
  alcohol_use_disorder:
    name: Alcohol use disorder
    synonyms: [alcoholism, alcohol dependence, alcohol abuse, alcohol addiction, AUD, alcohol misuse, alcohol dependence syndrome]
    wordings: [EtOH abuse, chronic alcoholic]
    parents: [substance_use_disorder]
    icd10: F10.20
    importance: 3
    prevalence: common
    age: [20, 68]
    female_share: 0.32
    course: [months, years]
    findings:
      nearly_always: [heavy alcohol use]
      usually: [unable to cut down, substance tolerance, substance craving, gamma_glutamyl_transferase high]
      often: [drinking on waking, alcohol blackouts, insomnia, declining school or work performance, tremor, anxiety, depressed mood, mean_corpuscular_volume high, AST to ALT ratio above 2, elevated transaminases, high blood pressure, irritability, fatigue, ethanol_level high, substance use harms relationships, aspartate_aminotransferase high, risky behavior]
      sometimes: [hepatomegaly, recurrent falls, dyspepsia, memory loss, platelets low, magnesium low, sweating, palmar erythema, smell of alcohol, trouble with the law, spider angiomas, nausea, loss of appetite, difficulty with erections, folate low, triglycerides high, echogenic liver, tachycardia, self-neglect, foot numbness or tingling, heartburn, morning vomiting, deceitfulness, frequent night waking, irresponsible with work and money, brain atrophy, parotid swelling, malnourished appearance, plethora, macrocytic anemia]
      rarely: [ring sideroblasts]
    risk_factors: {family alcohol_use_disorder: 3, smoking: 2, essential_hypertension: 1.5}
    script:
      epidemiology: Affects about one adult in ten each year.
      pathophysiology: Reward and stress circuits adapt to repeated drinking.
      presentation: Drinks more and longer than intended, has failed to cut back, needs a morning drink to steady the shakes, and continues despite blackouts, missed work, arguments and driving offenses. The family is worried, and blood tests show large red cells and a high GGT.
      criteria: Two of eleven criteria within a year.
      mimics: [major_depressive_disorder, generalized_anxiety_disorder]
      cant_miss_features: [withdrawal seizures, Wernicke encephalopathy]
      typical_course: Chronic and relapsing.
      management: Counseling, safe withdrawal, thiamine and naltrexone or acamprosate.
  opioid_use_disorder:
    name: Opioid use disorder
    synonyms: [opioid dependence, opioid addiction, heroin addiction, opiate abuse, opioid abuse, opiate dependence, opiate addiction, OUD, heroin dependence, narcotic addiction, prescription opioid misuse]
    parents: [substance_use_disorder]
    icd10: F11.20
    importance: 4
    prevalence: uncommon
    age: [18, 58]
    female_share: 0.42
    course: [months, years]
    needs: [opioid, heroin, injection drug use]
    findings:
      usually: [substance craving, substance tolerance, unable to cut down, urine_opiates positive]
      often: [seeks early refills, constipation, miosis, drowsiness, declining school or work performance, depressed mood, social withdrawal, insomnia, needle track marks, substance use harms relationships]
      sometimes: [weight loss, low libido, recurrent skin abscesses, anxiety, trouble with the law, irritability, sweating, myalgia, mood swings, self-neglect, deceitfulness, visits many hospitals, hepatitis_c_antibody positive, diarrhea, recent life stressor, daytime sleepiness, back pain, risky behavior, irresponsible with work and money]
    risk_factors: {hepatitis_c: 4}
    script:
      epidemiology: Often begins with prescribed painkillers.
      pathophysiology: Opioid receptors adapt, causing tolerance and craving.
      presentation: Takes ever more oxycodone or heroin, runs out early, reports lost prescriptions, feels sick without it and neglects work and family; pupils are small and the arms may show needle tracks.
      criteria: Two of eleven criteria within a year.
      mimics: [opioid_withdrawal, major_depressive_disorder]
      cant_miss_features: [overdose, endocarditis]
      typical_course: Chronic and relapsing.
      management: Buprenorphine or methadone, with take-home naloxone.
  cannabis_use_disorder:
    name: Cannabis use disorder
    synonyms: [cannabis dependence, marijuana addiction, cannabis abuse, marijuana use disorder, marijuana dependence]
    parents: [substance_use_disorder]
    icd10: F12.20
    importance: 2
    prevalence: uncommon
    age: [14, 38]
    female_share: 0.32
    course: [months, years]
    needs: [cannabis]
    findings:
      usually: [unable to cut down, substance craving, substance tolerance, declining school or work performance]
      often: [apathy, poor concentration, bilateral red eyes, increased appetite, irritability, social withdrawal, anxiety, memory loss, substance use harms relationships]
      sometimes: [cough, insomnia, paranoia, depressed mood, dry mouth, drowsiness, tachycardia, weight gain, behavioral change, fatigue, trouble with the law]
    script:
      epidemiology: Mostly adolescents and young men.
      pathophysiology: Cannabinoid receptors adapt to daily use.
      presentation: Smokes marijuana every day, has lost motivation, lets grades and hobbies slide, has red eyes and poor memory, and becomes irritable and sleepless on trying to stop. Parents notice the smell, constant snacking and new friends.
      criteria: Two of eleven criteria within a year.
      mimics: [major_depressive_disorder, attention_deficit_hyperactivity_disorder]
      cant_miss_features: [psychosis]
      typical_course: Often persists for years.
      management: Motivational and behavioral therapy.
  stimulant_use_disorder:
    name: Stimulant use disorder
    synonyms: [stimulant dependence, cocaine use disorder, methamphetamine use disorder, cocaine addiction, cocaine dependence, cocaine abuse, methamphetamine addiction, amphetamine use disorder]
    parents: [substance_use_disorder]
    icd10: F15.20
    importance: 3
    prevalence: uncommon
    age: [18, 52]
    female_share: 0.35
    course: [months, years]
    needs: [stimulant, cocaine, amphetamine]
    findings:
      usually: [substance craving, unable to cut down, weight loss, insomnia, substance tolerance]
      often: [irritability, mood swings, paranoia, loss of appetite, tachycardia, mydriasis, urine_cocaine positive, urine_amphetamines positive, declining school or work performance, anxiety, risky behavior, high blood pressure, substance use harms relationships, restlessness, behavioral change, increased energy, irresponsible with work and money, repeated skin picking]
      sometimes: [poor dentition, excoriations, epistaxis, nasal septal perforation, teeth grinding, depressed mood, trouble with the law, tactile hallucinations, palpitations, chest pain, decreased need for sleep, hypersomnia, rhinorrhea, needle track marks, elevated mood, grandiosity, pressured speech, hypersexuality, persecutory delusions, deceitfulness, seeks early refills, tooth cavity]
    script:
      epidemiology: Mostly young adults.
      pathophysiology: Dopamine surges reinforce binges.
      presentation: Cycles between sleepless, talkative binges and exhausted crashes, losing weight, money and work, with nosebleeds from snorting cocaine or rotten teeth and picked skin from methamphetamine. The pupils are wide, the pulse fast and the manner jumpy and suspicious.
      criteria: Two of eleven criteria within a year.
      mimics: [bipolar_i_disorder, hyperthyroidism]
      cant_miss_features: [myocardial infarction, psychosis]
      typical_course: Chronic and relapsing.
      management: Contingency management.
  tobacco_use_disorder:
    name: Tobacco use disorder
    synonyms: [nicotine dependence, tobacco dependence, nicotine addiction, nicotine use disorder, smoking addiction]
    parents: [substance_use_disorder]
    icd10: F17.200
    importance: 2
    prevalence: uncommon
    age: [16, 70]
    female_share: 0.45
    course: [years]
    needs: [smoking, vaping, chewing tobacco]
    findings:
      usually: [unable to cut down, substance craving, smokes soon after waking]
      often: [heavy smoking, substance tolerance, morning cough, irritability]
      sometimes: [anxiety, halitosis, exertional dyspnea, poor dentition, restlessness, insomnia, chronic cough, productive cough, poor concentration, increased appetite, discolored nails]
    script:
      epidemiology: The leading preventable cause of death.
      pathophysiology: Nicotine reinforces use and causes withdrawal.
      presentation: Lights the first cigarette within minutes of waking, has tried many times to quit but relapses with cravings and irritability, and keeps smoking despite a cough and medical advice. The fingers and teeth are stained yellow and the clothes smell of smoke.
      criteria: Two of eleven criteria within a year.
      mimics: [nicotine_withdrawal, chronic_bronchitis]
      cant_miss_features: [hemoptysis or weight loss]
      typical_course: Most people need several attempts to quit.
      management: Counseling with varenicline or nicotine replacement.
  attention_deficit_hyperactivity_disorder:
    name: Attention-deficit/hyperactivity disorder
    synonyms: [ADHD, attention deficit disorder, hyperkinetic disorder, attention deficit hyperactivity disorder, ADD]
    wordings: [ADHD]
    parents: [neurodevelopmental_disorder]
    icd10: F90.9
    importance: 2
    prevalence: common
    age: [4, 24]
    female_share: 0.32
    course: [months, years]
    findings:
      nearly_always: [inattention]
      usually: [hyperactivity, impulsivity, poor concentration, restlessness, declining school or work performance, loses or forgets things, onset in childhood, fidgeting, careless mistakes]
      often: [learning difficulty, disruptive in class]
      sometimes: [temper outbursts, insomnia, defiance, low self-esteem, irritability, executive dysfunction, anxiety, mood swings, risky behavior, impaired social interaction, clumsiness, misplaces things, sensory sensitivities, difficulty falling asleep, suspended from school, difficulty with reading or arithmetic, tantrums when thwarted, pacing and unable to sit still, feeling overwhelmed]
      against: [developmental regression, automatisms, psychosis, elevated mood, hearing loss]
    risk_factors: {family attention_deficit_hyperactivity_disorder: 5, born preterm: 2, prenatal alcohol exposure: 2}
    script:
      epidemiology: Affects about one child in twenty.
      pathophysiology: Highly heritable delay in executive control.
      presentation: Both at school and at home a child cannot sit still, blurts out answers, interrupts, makes careless mistakes, loses things, seems not to listen and leaves homework and chores unfinished.
      criteria: Six months of symptoms in two settings, starting before twelve.
      mimics: [absence_epilepsy, oppositional_defiant_disorder, obstructive_sleep_apnea]
      cant_miss_features: [hearing loss or seizures]
      typical_course: Often persists into adulthood.
      management: Parent training, school support and stimulants.
  autism_spectrum_disorder:
    name: Autism spectrum disorder
    synonyms: [autism, autistic disorder, Asperger syndrome, pervasive developmental disorder, childhood autism, autistic spectrum disorder, infantile autism, Asperger's syndrome, Asperger disorder]
    wordings: [autistic]
    parents: [neurodevelopmental_disorder]
    icd10: F84.0
    importance: 3
    prevalence: common
    age: [18m, 12]
    female_share: 0.22
    course: [months, years]
    findings:
      nearly_always: [impaired social interaction]
      usually: [poor eye contact, repetitive behaviors, restricted interests, speech delay, sensory sensitivities]
      often: [temper outbursts, echolalia, developmental delay, intellectual impairment, prefers solitude, hyperactivity, sleep disturbance, inattention, lines up toys, hand flapping, no close friends, onset in childhood, misses social rules of talk, odd speech, poor adaptive skills, limited vocabulary and grammar, avoids foods by texture or fear]
      sometimes: [developmental regression, self-harm, anxiety, clumsiness, toe walking, learning difficulty, aggressive behavior, constipation, seizure, flat affect, macrocephaly, compulsions, rigid and stubborn, disruptive in class, outbursts out of proportion, eats nonfood substances, tantrums when thwarted, school refusal, checking or ordering rituals, hyperacusis, pica]
      against: [hearing loss, microcephaly]
    risk_factors: {family autism_spectrum_disorder: 8, fragile_x_syndrome: 10, born preterm: 2}
    script:
      epidemiology: Affects one or two children in a hundred, mostly boys.
      pathophysiology: A largely genetic difference in brain development.
      presentation: A toddler speaks late, does not point, answer to his name or meet the eye, plays alone lining up cars, flaps his hands and melts down when routines change. An older child misses social cues and talks only about one interest.
      criteria: Early social communication deficits with restricted, repetitive behavior.
      mimics: [attention_deficit_hyperactivity_disorder, fragile_x_syndrome, rett_syndrome]
      cant_miss_features: [deafness, loss of motor skills]
      typical_course: Lifelong.
      management: Early behavioral, speech and educational support.
  rett_syndrome:
    name: Rett syndrome
    synonyms: [Rett disorder]
    parents: [neurodevelopmental_disorder]
    icd10: F84.2
    importance: 3
    prevalence: rare
    age: [6m, 4]
    female_share: 0.99
    course: [months, years]
    findings:
      nearly_always: [developmental regression, hand wringing with loss of hand use, MECP2 mutation]
      usually: [microcephaly, speech delay, abnormal gait, intellectual impairment, repetitive behaviors]
      often: [seizure, hyperventilation, impaired social interaction, teeth grinding, ataxia, scoliosis, hypotonia, poor eye contact, sleep disturbance, developmental delay, irritability, constipation, slow growth, mutism, small hands and feet]
      sometimes: [apnea, spasticity, tremor, cold extremities, prolonged QT interval, epileptiform discharges, toe walking, staring spells, hand flapping]
      against: [macrocephaly, hepatosplenomegaly]
    script:
      epidemiology: Almost only girls.
      pathophysiology: A new MECP2 variant disrupts neuronal maturation.
      presentation: A girl who developed normally for six to eighteen months loses her words and purposeful hand use, constantly wrings or mouths her hands, walks unsteadily, and her head growth slows.
      criteria: Typical regression, supported by MECP2 testing.
      mimics: [autism_spectrum_disorder, angelman_syndrome]
      cant_miss_features: [seizures, long QT interval]
      typical_course: Regression, plateau, then motor decline.
      management: Supportive care and seizure control.
  oppositional_defiant_disorder:
    name: Oppositional defiant disorder
    synonyms: [oppositional disorder, ODD]
    parents: [impulse_control_disorder]
    icd10: F91.3
    importance: 2
    prevalence: common
    age: [4, 15]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [defiance]
      usually: [temper outbursts, irritability, blames others]
      often: [behavioral change, declining school or work performance, impulsivity, disruptive in class, tantrums when thwarted]
      sometimes: [aggressive behavior, inattention, hyperactivity, suspended from school, low self-esteem, mood swings, bears grudges, psychosocial stress, rigid and stubborn, outbursts out of proportion, irritable between outbursts]
      against: [antisocial behavior, psychosis, lack of remorse, trouble with the law]
    risk_factors: {attention_deficit_hyperactivity_disorder: 5}
    script:
      epidemiology: Affects about one child in thirty.
      pathophysiology: Difficult temperament meets coercive family cycles.
      presentation: For over six months a child argues with parents and teachers, refuses requests, loses his temper, annoys people on purpose and blames others, but does not steal, destroy property or hurt people or animals.
      criteria: Six months of angry, defiant or vindictive behavior.
      mimics: [conduct_disorder, attention_deficit_hyperactivity_disorder]
      cant_miss_features: [abuse at home]
      typical_course: Often improves, but may become conduct disorder.
      management: Parent management training.
  conduct_disorder:
    name: Conduct disorder
    synonyms: [conduct-dissocial disorder]
    parents: [impulse_control_disorder]
    icd10: F91.9
    importance: 3
    prevalence: uncommon
    age: [8, 17]
    female_share: 0.27
    course: [months, years]
    findings:
      nearly_always: [antisocial behavior]
      usually: [aggressive behavior, defiance, deceitfulness, declining school or work performance, suspended from school]
      often: [lack of remorse, impulsivity, temper outbursts, risky behavior, illicit drug use, irritability, trouble with the law, disruptive in class, blames others]
      sometimes: [alcohol use, smoking, inattention, psychological trauma, learning difficulty]
      against: [psychosis, elevated mood]
    risk_factors: {attention_deficit_hyperactivity_disorder: 3, oppositional_defiant_disorder: 6, early neglect or institutional care: 3}
    script:
      epidemiology: Mostly adolescent boys.
      pathophysiology: Heritable traits combine with harsh or neglectful rearing.
      presentation: A teenager bullies and fights, steals, lies, sets fires, hurts animals, skips school and runs away, with suspensions and arrests and little sign of guilt. He breaks into houses, destroys property, threatens classmates and stays out all night.
      criteria: Three serious violations of rights or rules in a year, before eighteen.
      mimics: [oppositional_defiant_disorder, antisocial_personality_disorder]
      cant_miss_features: [weapons, abuse at home]
      typical_course: May become antisocial personality disorder.
      management: Family and multisystemic therapy.
  tourette_syndrome:
    name: Tourette syndrome
    synonyms: [Tourette disorder, Gilles de la Tourette syndrome, Tourette's, Tourette's syndrome, Tourette's disorder]
    parents: [tic_disorder]
    icd10: F95.2
    importance: 2
    prevalence: uncommon
    age: [5, 16]
    female_share: 0.22
    course: [months, years]
    findings:
      nearly_always: [tics, vocal tics]
      usually: [involuntary movements, worse with stress, onset in childhood, fluctuating course, premonitory urge]
      often: [throat clearing, inattention, compulsions, hyperactivity, anxiety, involuntary grimacing, tension relieved by the act]
      sometimes: [obsessions, echolalia, disruptive in class, impulsivity, temper outbursts, declining school or work performance, low self-esteem, sleep disturbance, dry cough, fidgeting, stuttering, eyelid twitch, checking or ordering rituals]
      against: [chorea, altered mental status, epileptiform discharges, developmental regression]
    risk_factors: {attention_deficit_hyperactivity_disorder: 5, obsessive_compulsive_disorder: 5, family tics: 6}
    script:
      epidemiology: Begins around six, mostly in boys.
      pathophysiology: Heritable disinhibition of basal ganglia circuits.
      presentation: For over a year a boy has repeatedly blinked, grimaced, shrugged and jerked his head, and sniffed, grunted or blurted words; he feels an urge beforehand and can hold it back briefly.
      criteria: Multiple motor tics and a vocal tic for a year, before eighteen.
      mimics: [sydenham_chorea, obsessive_compulsive_disorder, juvenile_myoclonic_epilepsy]
      cant_miss_features: [self-injurious tics]
      typical_course: Peaks near eleven and usually wanes.
      management: Habit reversal training, guanfacine or an antipsychotic.
  insomnia_disorder:
    name: Insomnia disorder
    synonyms: [primary insomnia, chronic insomnia, psychophysiological insomnia, nonorganic insomnia, chronic insomnia disorder, psychophysiologic insomnia]
    parents: [sleep_disorder]
    icd10: F51.01
    importance: 2
    prevalence: common
    age: [20, 82]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [insomnia]
      usually: [difficulty falling asleep, fatigue, frequent night waking, unrefreshing sleep]
      often: [poor concentration, irritability, early morning awakening, daytime sleepiness, psychosocial stress, anxiety, worry about sleep, worse with stress]
      sometimes: [headache, declining school or work performance, memory loss, depressed mood, muscle tension, recent life stressor, malaise, racing thoughts, careless mistakes, excessive worry]
      against: [anhedonia, witnessed apneas in sleep, urge to move legs, decreased need for sleep, sleeps well on own schedule, weight loss]
    risk_factors: {high caffeine intake: 2, shift work: 2, screen use: 1.5}
    script:
      epidemiology: Affects about one adult in ten.
      pathophysiology: Conditioned arousal and worry about sleep perpetuate it.
      presentation: Most nights for months lies awake watching the clock or wakes and cannot get back to sleep, dreads bedtime, and is tired, short-tempered and unfocused by day. There is no snoring, leg restlessness or loss of pleasure, and naps do not come.
      criteria: Poor sleep three nights a week for three months despite the opportunity.
      mimics: [major_depressive_disorder, obstructive_sleep_apnea, restless_legs_syndrome]
      cant_miss_features: [drowsy driving]
      typical_course: Often chronic.
      management: Cognitive behavioral therapy for insomnia.
  delayed_sleep_phase_disorder:
    name: Delayed sleep phase disorder
    synonyms: [delayed sleep-wake phase disorder, delayed sleep phase syndrome, circadian rhythm sleep disorder delayed sleep phase type, delayed sleep-wake phase syndrome]
    parents: [circadian_rhythm_sleep_disorder]
    icd10: G47.21
    importance: 1
    prevalence: uncommon
    age: [12, 28]
    female_share: 0.48
    course: [months, years]
    findings:
      nearly_always: [delayed sleep phase]
      usually: [difficulty falling asleep, daytime sleepiness, fatigue, sleeps well on own schedule]
      often: [poor concentration, declining school or work performance, irritability, worse in the morning, screen use]
      sometimes: [depressed mood, high caffeine intake, headache, inattention, sleep wake reversal]
      against: [early morning awakening, cataplexy, frequent night waking, witnessed apneas in sleep, anhedonia]
    script:
      epidemiology: Common in adolescents.
      pathophysiology: The body clock runs later than the social day.
      presentation: A teenage night owl cannot fall asleep before two or three and can hardly be roused for school, but on weekends and vacations sleeps soundly until noon and feels fine.
      criteria: A stable late sleep pattern on diary or actigraphy.
      mimics: [insomnia_disorder, major_depressive_disorder, narcolepsy]
      cant_miss_features: [drowsy driving]
      typical_course: Often eases in adulthood.
      management: Morning light, evening melatonin and a fixed schedule.
  sleep_terrors:
    name: Sleep terrors
    synonyms: [night terrors, sleep terror disorder, pavor nocturnus, non-REM sleep arousal disorder sleep terror type]
    parents: [parasomnia]
    icd10: F51.4
    importance: 1
    prevalence: uncommon
    age: [2, 10]
    female_share: 0.47
    course: [weeks, months]
    findings:
      nearly_always: [screaming during sleep]
      usually: [no recall of night episodes, sweating, episodic course, symptom-free between episodes, episodes early in the night, spontaneous resolution]
      often: [tachycardia, tachypnea, sleepwalking, agitation, worse at night, confusion, excessive crying, unresponsive during spells]
      sometimes: [flushing, mydriasis, sleep deprivation, similar illness in family]
      against: [tongue biting, nightmares, fever, epileptiform discharges]
    script:
      epidemiology: Common in preschool and early school years.
      pathophysiology: A partial arousal from deep sleep.
      presentation: An hour or two after falling asleep a child sits up screaming, wide-eyed, sweaty and inconsolable, does not recognize the parents, settles within minutes and remembers nothing in the morning.
      criteria: Typical episodes early in the night with amnesia.
      mimics: [focal_epilepsy, rem_sleep_behavior_disorder]
      cant_miss_features: [stereotyped events suggesting seizures]
      typical_course: Outgrown by adolescence.
      management: Reassurance, enough sleep and a safe bedroom.
  nocturnal_enuresis:
    name: Nocturnal enuresis
    synonyms: [primary nocturnal enuresis, enuresis, monosymptomatic enuresis, bed-wetting disorder, primary enuresis]
    icd10: N39.44
    importance: 1
    prevalence: common
    age: [5, 12]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [bedwetting]
      usually: [onset in childhood, deep sleeper]
      often: [similar illness in family, low self-esteem]
      sometimes: [constipation, psychosocial stress, snoring, social withdrawal, nocturia, recent life stressor, fecal loading]
      against: [dysuria, excessive thirst, weight loss, urine_glucose high, weak urinary stream, urinary urgency, leg weakness, lumbar hair tuft, polyuria]
    risk_factors: {family bedwetting: 5, attention_deficit_hyperactivity_disorder: 2}
    script:
      epidemiology: Affects one five-year-old in seven.
      pathophysiology: Night urine output exceeds bladder capacity in a deep sleeper.
      presentation: A healthy child over five who is dry by day still wets the bed several nights a week, sleeps deeply and avoids sleepovers; a parent did the same, and urinalysis is normal.
      criteria: Repeated wetting in sleep after five without another cause.
      mimics: [type_1_diabetes, acute_cystitis, functional_constipation]
      cant_miss_features: [new thirst and weight loss]
      typical_course: Usually resolves with age.
      management: Reassurance, an alarm or desmopressin.
  trichotillomania:
    name: Trichotillomania
    synonyms: [hair-pulling disorder, compulsive hair pulling]
    parents: [obsessive_compulsive_related_disorder]
    icd10: F63.3
    importance: 2
    prevalence: uncommon
    age: [8, 30]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [hair loss]
      usually: [hair pulling, patchy hair loss, broken hairs, worse with stress, hairs of varying length, tension relieved by the act]
      often: [anxiety, psychosocial stress, loss of eyebrows, eyelash loss, remorse after the act]
      sometimes: [compulsions, depressed mood, guilt or worthlessness, social withdrawal, low self-esteem, recent life stressor, excoriations, repeated skin picking]
      rarely: [epigastric mass]
      against: [exclamation point hairs, scaly skin, hyphae on skin scraping, smooth bald patch, scarring alopecia]
    script:
      epidemiology: Usually begins around puberty, mostly in girls.
      pathophysiology: A repetitive habit relieves tension.
      presentation: A stressed girl has oddly shaped, incompletely bald patches with broken hairs of different lengths on a normal scalp, and sparse lashes or brows, and may admit to an urge to pull.
      criteria: Recurrent pulling with hair loss despite attempts to stop.
      mimics: [alopecia_areata, tinea_capitis]
      cant_miss_features: [a gastric hairball]
      typical_course: Waxes and wanes.
      management: Habit reversal training.
  nightmare_disorder:
    name: Nightmare disorder
    synonyms: [dream anxiety disorder]
    parents: [parasomnia]
    icd10: F51.5
    importance: 1
    prevalence: uncommon
    age: [4, 35]
    female_share: 0.58
    course: [weeks, months]
    findings:
      nearly_always: [nightmares]
      usually: [remembers the dream, anxiety, episodic course]
      often: [frequent night waking, worry about sleep, fatigue, tearfulness, psychosocial stress]
      sometimes: [sweating, palpitations, daytime sleepiness, irritability, screaming during sleep]
      against: [no recall of night episodes, flashbacks, dream enactment, tongue biting]
    risk_factors: {beta blocker: 2, antidepressant: 1.5, sleep deprivation: 2}
    script:
      epidemiology: Common in children, and in adults under stress.
      pathophysiology: Frightening dreams cause waking from REM sleep.
      presentation: In the second half of the night a child or young adult wakes fully from a vivid, frightening dream, is alert at once, can be comforted and tells the story in detail, then is afraid to go back to sleep and tired next day.
      criteria: Repeated, well-remembered bad dreams that cause distress.
      mimics: [sleep_terrors, posttraumatic_stress_disorder, rem_sleep_behavior_disorder]
      cant_miss_features: [undisclosed trauma]
      typical_course: Usually fades with age.
      management: Reassurance, regular sleep and imagery rehearsal.
  sleepwalking_disorder:
    name: Sleepwalking disorder
    synonyms: [somnambulism, sleep walking disorder]
    parents: [parasomnia]
    icd10: F51.3
    importance: 1
    prevalence: uncommon
    age: [4, 16]
    female_share: 0.48
    course: [months, years]
    findings:
      nearly_always: [sleepwalking]
      usually: [no recall of night episodes, episodes early in the night, episodic course, symptom-free between episodes]
      often: [confusion, similar illness in family, sleep deprivation, staring spells]
      sometimes: [daytime sleepiness, worse with stress, screaming during sleep, bedwetting]
      against: [tongue biting, epileptiform discharges, dream enactment]
    risk_factors: {sedative: 4, obstructive_sleep_apnea: 2}
    script:
      epidemiology: Peaks in school-age children and runs in families.
      pathophysiology: A partial arousal from deep sleep frees movement.
      presentation: An hour or two after falling asleep a child gets up and wanders about with open, glassy eyes, mumbles, may open doors or urinate in odd places, is hard to wake, can be led back to bed and remembers nothing in the morning.
      criteria: Repeated walking out of deep sleep with amnesia.
      mimics: [sleep_terrors, focal_epilepsy, rem_sleep_behavior_disorder]
      cant_miss_features: [injury during episodes]
      typical_course: Usually outgrown by adolescence.
      management: A safe home, enough sleep and scheduled waking.
  specific_learning_disorder:
    name: Specific learning disorder
    synonyms: [specific learning disability, developmental learning disorder, learning disorder]
    parents: [neurodevelopmental_disorder]
    icd10: F81.9
    importance: 2
    prevalence: uncommon
    age: [6, 14]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [learning difficulty]
      usually: [difficulty with reading or arithmetic, declining school or work performance]
      often: [low self-esteem, similar illness in family, anxiety, normal nonverbal skills]
      sometimes: [inattention, school refusal, disruptive in class, speech delay, irritability, careless mistakes]
      against: [intellectual impairment, developmental regression, hearing loss, staring spells]
    risk_factors: {attention_deficit_hyperactivity_disorder: 3, born preterm: 2}
    script:
      epidemiology: Affects five to ten schoolchildren in a hundred.
      pathophysiology: Heritable differences impair the processing of speech sounds or numbers.
      presentation: A bright, sociable child reads slowly and haltingly, guesses at words, spells badly or cannot master arithmetic despite extra help, and avoids reading aloud, while doing well in other subjects, behaving well at home and having normal hearing and vision.
      criteria: An academic skill well below age for six months despite help.
      mimics: [attention_deficit_hyperactivity_disorder, absence_epilepsy, myopia]
      cant_miss_features: [unrecognized hearing or vision loss]
      typical_course: Persists, but improves with teaching.
      management: Psychoeducational testing and structured instruction.
  intermittent_explosive_disorder:
    name: Intermittent explosive disorder
    synonyms: [IED, episodic dyscontrol syndrome]
    parents: [impulse_control_disorder]
    icd10: F63.81
    importance: 3
    prevalence: uncommon
    age: [12, 42]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [temper outbursts]
      usually: [outbursts out of proportion, aggressive behavior, remorse after the act, impulsivity]
      often: [symptom-free between episodes, episodic course, irritability, trouble with the law, tension relieved by the act]
      sometimes: [palpitations, depressed mood, psychological trauma, unstable relationships, disruptive in class, suspended from school]
      against: [lack of remorse, irritable between outbursts, elevated mood, psychosis, deceitfulness]
    script:
      epidemiology: Young men.
      pathophysiology: Poor serotonergic restraint of aggression.
      presentation: A young man flies into sudden unplanned rages over trivial provocations such as traffic or a wrong order, shouting, punching walls or hitting people for under half an hour, then feels relief, regret and shame; his mood is normal in between, but he has lost jobs and partners.
      criteria: Recurrent impulsive aggression out of proportion.
      mimics: [antisocial_personality_disorder, disruptive_mood_dysregulation_disorder, borderline_personality_disorder]
      cant_miss_features: [injury to others]
      typical_course: Chronic.
      management: Cognitive behavioral therapy and an SSRI.
  kleptomania:
    name: Kleptomania
    synonyms: [compulsive stealing, pathological stealing]
    parents: [impulse_control_disorder]
    icd10: F63.2
    importance: 2
    prevalence: very_rare
    age: [15, 50]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [steals unneeded objects]
      usually: [tension relieved by the act, remorse after the act, impulsivity, guilt or worthlessness]
      often: [trouble with the law, anxiety, depressed mood, antisocial behavior, episodic course]
      sometimes: [binge eating, worse with stress, low self-esteem, deceitfulness]
      against: [lack of remorse, elevated mood, psychosis]
    script:
      epidemiology: Rare, mostly women.
      pathophysiology: Failure to resist a rewarding impulse.
      presentation: A woman who can well afford them repeatedly takes cheap trinkets that she does not need from shops, on impulse and alone, with mounting tension beforehand and relief afterward; she is ashamed, and throws away, gives away or secretly returns what she took.
      criteria: Recurrent theft without need, gain or anger.
      mimics: [antisocial_personality_disorder, conduct_disorder, bipolar_i_disorder]
      cant_miss_features: [suicide after arrest]
      typical_course: Waxes and wanes.
      management: Cognitive behavioral therapy.
  pyromania:
    name: Pyromania
    synonyms: [pathological fire-setting]
    parents: [impulse_control_disorder]
    icd10: F63.1
    importance: 3
    prevalence: very_rare
    age: [11, 35]
    female_share: 0.15
    course: [months, years]
    findings:
      nearly_always: [fascination with fire]
      usually: [tension relieved by the act, antisocial behavior, impulsivity]
      often: [trouble with the law, episodic course, no close friends, learning difficulty]
      sometimes: [burn injury, depressed mood, remorse after the act, singed hair]
      against: [secondary gain, psychosis, aggressive behavior, elevated mood]
    script:
      epidemiology: Rare, mostly young men.
      pathophysiology: Failure to resist a rewarding impulse.
      presentation: A youth has deliberately set several fires, tense and excited beforehand and gratified as he watches the flames; he collects lighters, follows fire engines and hangs around the fire station, but seeks no money or revenge and does not otherwise fight, steal or break rules.
      criteria: Repeated fire-setting for its own sake.
      mimics: [conduct_disorder, antisocial_personality_disorder]
      cant_miss_features: [danger to life]
      typical_course: Episodic.
      management: Behavioral therapy.
  gambling_disorder:
    name: Gambling disorder
    synonyms: [pathological gambling, compulsive gambling, gambling addiction]
    icd10: F63.0
    importance: 3
    prevalence: rare
    age: [18, 62]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [uncontrolled gambling]
      usually: [unable to cut down, deceitfulness, irresponsible with work and money]
      often: [risky behavior, irritability, restlessness, anxiety, depressed mood, impulsivity, psychosocial stress, insomnia, remorse after the act]
      sometimes: [suicidal ideation, heavy alcohol use, trouble with the law, guilt or worthlessness]
      against: [decreased need for sleep, pressured speech]
    risk_factors: {dopaminergic drug: 8}
    script:
      epidemiology: About one in two hundred adults.
      pathophysiology: Intermittent reward drives addiction.
      presentation: Bets ever larger sums at casinos or online, returns to win back losses, lies to a spouse about the debts, borrows from relatives and misses work, and becomes restless and irritable on trying to stop; sleep, speech and energy are not those of mania.
      criteria: Four features of addiction to gambling in a year.
      mimics: [bipolar_i_disorder, antisocial_personality_disorder]
      cant_miss_features: [suicide]
      typical_course: Relapsing.
      management: Cognitive behavioral therapy and peer support.
  reactive_attachment_disorder:
    name: Reactive attachment disorder
    synonyms: [attachment disorder of early childhood, inhibited attachment disorder]
    parents: [trauma_related_disorder]
    icd10: F94.1
    importance: 3
    prevalence: rare
    age: [1, 7]
    course: [months, years]
    findings:
      nearly_always: [early neglect or institutional care]
      usually: [does not seek comfort, social withdrawal, flat affect, irritability]
      often: [poor eye contact, impaired social interaction, depressed mood, temper outbursts, speech delay, psychological trauma]
      sometimes: [aggressive behavior, failure to thrive, hypervigilance, developmental delay, no close friends]
      against: [overfamiliar with strangers, restricted interests]
    script:
      epidemiology: Severely neglected children.
      pathophysiology: No stable caregiver was available for attachment.
      presentation: A young child adopted from an orphanage or moved through several foster homes is withdrawn and watchful, rarely smiles, does not go to anyone when hurt and stiffens when hugged, hoards food, and has unexplained spells of fear, sadness or irritability.
      criteria: Inhibited attachment after insufficient care.
      mimics: [autism_spectrum_disorder, disinhibited_social_engagement_disorder, posttraumatic_stress_disorder]
      cant_miss_features: [continuing abuse]
      typical_course: Improves with stable care.
      management: Consistent nurturing caregivers.
  disinhibited_social_engagement_disorder:
    name: Disinhibited social engagement disorder
    synonyms: [disinhibited attachment disorder]
    parents: [trauma_related_disorder]
    icd10: F94.2
    importance: 2
    prevalence: very_rare
    age: [1, 9]
    course: [months, years]
    findings:
      nearly_always: [overfamiliar with strangers, early neglect or institutional care]
      usually: [disinhibition]
      often: [attention seeking, impulsivity, inattention, hyperactivity, speech delay, psychological trauma]
      sometimes: [developmental delay, failure to thrive, temper outbursts]
      against: [social withdrawal, elfin facies, fear of separation]
    script:
      epidemiology: Children reared in institutions.
      pathophysiology: Neglect prevents selective attachment.
      presentation: A child adopted after early neglect runs up to unfamiliar adults, hugs them, climbs into the doctor's lap and asks personal questions, and would walk off with any stranger without once looking back to check on the adoptive parents.
      criteria: Indiscriminate sociability after insufficient care.
      mimics: [williams_syndrome, attention_deficit_hyperactivity_disorder, reactive_attachment_disorder]
      cant_miss_features: [exploitation]
      typical_course: May persist.
      management: Stable care and supervision.
  intellectual_disability:
    name: Intellectual disability
    synonyms: [intellectual developmental disorder, mental retardation, general learning disability]
    wordings: [mild intellectual disability]
    parents: [neurodevelopmental_disorder]
    icd10: F79
    importance: 2
    prevalence: uncommon
    age: [3, 16]
    female_share: 0.4
    course: [years]
    findings:
      nearly_always: [intellectual impairment]
      usually: [poor adaptive skills, developmental delay, speech delay, learning difficulty]
      often: [motor delay, declining school or work performance, difficulty with reading or arithmetic, inattention, onset in childhood, limited vocabulary and grammar]
      sometimes: [temper outbursts, hyperactivity, seizure, clumsiness, dysmorphic features, self-harm, repetitive behaviors, disruptive in class, eats nonfood substances, hand flapping, pica]
      against: [developmental regression]
    risk_factors: {born preterm: 3, prenatal alcohol exposure: 3, birth asphyxia: 3}
    script:
      epidemiology: One in a hundred.
      pathophysiology: Many genetic and acquired causes limit brain development.
      presentation: A sociable child who walked and talked late is far behind in every subject, acts like a much younger child, and still needs help with dressing, telling time and handling money; the IQ is under seventy and hearing and vision are normal.
      criteria: Intellectual and adaptive deficits from childhood.
      mimics: [specific_learning_disorder, autism_spectrum_disorder, fragile_x_syndrome]
      cant_miss_features: [treatable metabolic disease]
      typical_course: Lifelong.
      management: Special education and a search for the cause.
  language_disorder:
    name: Language disorder
    synonyms: [developmental language disorder, expressive language disorder, specific language impairment, expressive language delay, isolated speech delay]
    parents: [communication_disorder]
    icd10: F80.9
    importance: 2
    prevalence: uncommon
    age: [18m, 7]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [speech delay]
      usually: [limited vocabulary and grammar, normal nonverbal skills]
      often: [temper outbursts, learning difficulty, word-finding difficulty, behaves well at school, speech difficulty]
      sometimes: [difficulty with reading or arithmetic, social withdrawal, inattention]
      against: [hearing loss, poor eye contact, repetitive behaviors, motor delay, developmental regression]
    risk_factors: {family speech delay: 3}
    script:
      epidemiology: Seven in a hundred preschoolers.
      pathophysiology: A heritable weakness of language learning.
      presentation: A preschooler uses few words and short ungrammatical phrases and grows frustrated when not understood, yet points, gestures, makes good eye contact, pretends and plays with other children; motor milestones, puzzles and the hearing test are all normal.
      criteria: Language well below age without another cause.
      mimics: [autism_spectrum_disorder, intellectual_disability, otitis_media_with_effusion]
      cant_miss_features: [hearing loss]
      typical_course: Many catch up.
      management: Audiometry and speech therapy.
  childhood_onset_fluency_disorder:
    name: Childhood-onset fluency disorder
    synonyms: [developmental stuttering, stuttering disorder, stammering disorder]
    parents: [communication_disorder]
    icd10: F80.81
    importance: 1
    prevalence: uncommon
    age: [2, 10]
    female_share: 0.25
    course: [months, years]
    findings:
      nearly_always: [stuttering]
      usually: [worse with stress, speech difficulty]
      often: [anxiety, fear of public speaking, avoidance behavior, onset in childhood, fluctuating course, normal nonverbal skills]
      sometimes: [social withdrawal, low self-esteem, tics]
      against: [focal neurological deficit, hearing loss, developmental delay]
    risk_factors: {family stuttering: 5}
    script:
      epidemiology: One in twenty young children.
      pathophysiology: Heritable mistiming of speech movements.
      presentation: A boy repeats first sounds and syllables, drags out consonants and gets stuck in silent blocks with blinking and facial tension, swaps hard words for easy ones and dreads reading aloud; it is worse under pressure and vanishes when he sings.
      criteria: Persistent dysfluency that causes distress.
      mimics: [language_disorder, tourette_syndrome, selective_mutism]
      cant_miss_features: [sudden adult onset]
      typical_course: Most recover.
      management: Speech therapy.
  social_communication_disorder:
    name: Social (pragmatic) communication disorder
    synonyms: [social communication disorder, pragmatic language impairment]
    parents: [communication_disorder]
    icd10: F80.82
    importance: 2
    prevalence: rare
    age: [4, 14]
    female_share: 0.3
    course: [years]
    findings:
      nearly_always: [misses social rules of talk]
      usually: [impaired social interaction, no close friends]
      often: [speech delay, poor eye contact, social withdrawal, learning difficulty, odd speech]
      sometimes: [inattention, anxiety, low self-esteem]
      against: [repetitive behaviors, restricted interests, sensory sensitivities, intellectual impairment]
    script:
      epidemiology: School-age children.
      pathophysiology: Impaired social use of language.
      presentation: A child of normal intelligence and vocabulary does not greet people or take turns in conversation, talks to teachers as to playmates, takes jokes and idioms literally and misses nonverbal cues, so has few friends; there are no rituals, repetitive movements or fixed interests.
      criteria: Pragmatic deficits without repetitive behavior.
      mimics: [autism_spectrum_disorder, language_disorder, social_anxiety_disorder]
      cant_miss_features: [bullying]
      typical_course: Often persists.
      management: Social skills and speech therapy.
  provisional_tic_disorder:
    name: Provisional tic disorder
    synonyms: [transient tic disorder, transient tics of childhood, habit spasm]
    parents: [tic_disorder]
    icd10: F95.0
    importance: 1
    prevalence: uncommon
    age: [4, 12]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [tics]
      usually: [tics for under a year, worse with stress]
      often: [single kind of tic, premonitory urge, fluctuating course, involuntary movements, no functional impairment, involuntary grimacing]
      sometimes: [throat clearing, vocal tics, anxiety, inattention]
      against: [staring spells, chorea, developmental regression, developmental delay]
    script:
      epidemiology: Up to a fifth of schoolchildren.
      pathophysiology: Immature basal ganglia inhibition.
      presentation: For some weeks or months a healthy schoolchild has been blinking hard, wrinkling the nose, shrugging or sniffing many times a day, more when tired or nervous and never in sleep; he can hold it back briefly, stays fully aware, and the examination is normal.
      criteria: Tics for less than a year.
      mimics: [tourette_syndrome, persistent_tic_disorder, sydenham_chorea]
      cant_miss_features: [loss of awareness]
      typical_course: Usually fades.
      management: Reassurance.
  persistent_tic_disorder:
    name: Persistent motor or vocal tic disorder
    synonyms: [chronic tic disorder, chronic motor tic disorder, persistent motor tic disorder, chronic vocal tic disorder]
    parents: [tic_disorder]
    icd10: F95.1
    importance: 1
    prevalence: rare
    age: [6, 17]
    female_share: 0.3
    course: [years]
    findings:
      nearly_always: [tics]
      usually: [single kind of tic, premonitory urge, worse with stress, fluctuating course]
      often: [involuntary movements, onset in childhood, involuntary grimacing]
      sometimes: [anxiety, inattention, compulsions, throat clearing]
      against: [tics for under a year, chorea, staring spells, developmental delay]
    risk_factors: {family tics: 4}
    script:
      epidemiology: One in a hundred children.
      pathophysiology: Corticostriatal disinhibition.
      presentation: For more than a year a child has had waxing and waning blinks, grimaces, head jerks or shoulder shrugs, preceded by an urge and briefly suppressible, but has never made any sounds; less often there are grunts or throat clearing alone without movements.
      criteria: Motor or vocal tics, not both, for over a year.
      mimics: [tourette_syndrome, provisional_tic_disorder]
      cant_miss_features: [neurological signs]
      typical_course: Eases in adolescence.
      management: Habit reversal training.
  encopresis:
    name: Encopresis
    synonyms: [functional fecal incontinence, functional encopresis, retentive encopresis]
    icd10: F98.1
    importance: 2
    prevalence: uncommon
    age: [4, 11]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [fecal incontinence]
      usually: [soils underwear, constipation, stool withholding, overflow soiling]
      often: [stool impacted in rectum, fecal loading, hard lumpy stools, abdominal pain, pain on defecation, psychosocial stress]
      sometimes: [bedwetting, abdominal mass, low self-esteem, defiance, tear in anal canal, left lower quadrant mass, dilated colon]
      against: [reduced anal tone, delayed passage of meconium, lumbar hair tuft, failure to thrive]
    script:
      epidemiology: Mostly boys over four.
      pathophysiology: Withheld stool stretches the rectum and leaks.
      presentation: A toilet-trained schoolboy has been soiling his underwear for months, seems not to notice and hides the dirty clothes; he avoids the school toilet and passes rare huge painful stools, and the rectum is packed while anal tone and the spine are normal.
      criteria: Monthly soiling for three months after age four.
      mimics: [functional_constipation, hirschsprung_disease, spina_bifida]
      cant_miss_features: [spinal cord signs]
      typical_course: Resolves over months.
      management: Disimpaction, laxatives and toilet routine.
  pica_disorder:
    name: Pica
    synonyms: [allotriophagy, pica eating disorder]
    parents: [eating_disorder]
    icd10: F98.3
    importance: 2
    prevalence: rare
    age: [2, 35]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [pica]
      usually: [eats nonfood substances]
      often: [abdominal pain, constipation, hemoglobin low, ferritin low, fatigue, ferritin below 15]
      sometimes: [pallor, lead_level high, vomiting, poor dentition, radiopaque material in gut, developmental delay]
      against: [fear of gaining weight]
    risk_factors: {pregnant: 3, autism_spectrum_disorder: 6, intellectual_disability: 6}
    script:
      epidemiology: Children, pregnant women and people with developmental disability.
      pathophysiology: Often linked with iron deficiency.
      presentation: For over a month a person older than two has craved and eaten things that are not food, such as dirt, clay, chalk, paper, starch or paint chips, outside any cultural custom, and may come with belly pain, constipation, worn teeth or anemia.
      criteria: Persistent eating of nonfood substances.
      mimics: [iron_deficiency_anemia, lead_poisoning]
      cant_miss_features: [bezoar, lead poisoning]
      typical_course: Often remits.
      management: Replace iron and use behavioral measures.
  avoidant_restrictive_food_intake_disorder:
    name: Avoidant/restrictive food intake disorder
    synonyms: [ARFID, selective eating disorder]
    parents: [eating_disorder]
    icd10: F50.82
    importance: 3
    prevalence: rare
    age: [4, 20]
    course: [months, years]
    findings:
      nearly_always: [food restriction]
      usually: [avoids foods by texture or fear, weight loss, underweight]
      often: [loss of appetite, anxiety, slow growth, early satiety, poor diet, sensory sensitivities, fatigue, fear of eating]
      sometimes: [abdominal pain, choking episode, constipation, nausea, hemoglobin low]
      against: [fear of gaining weight, distorted body image, purging]
    risk_factors: {autism_spectrum_disorder: 5}
    script:
      epidemiology: Children and adolescents.
      pathophysiology: Sensory aversion, low appetite or conditioned fear.
      presentation: A child eats only a handful of bland foods because of their texture or smell, or has refused solids since a choking scare, and is falling off the growth curve; there is no wish to be thin, and the child would like to gain weight.
      criteria: Restriction with nutritional harm and normal body image.
      mimics: [anorexia_nervosa, eosinophilic_esophagitis, celiac_disease]
      cant_miss_features: [malnutrition]
      typical_course: Persists untreated.
      management: Nutrition and exposure therapy.
  gender_dysphoria:
    name: Gender dysphoria
    synonyms: [gender identity disorder]
    icd10: F64.9
    importance: 2
    prevalence: rare
    age: [5, 35]
    course: [months, years]
    findings:
      nearly_always: [gender incongruence]
      usually: [depressed mood, anxiety]
      often: [social withdrawal, onset in childhood, low self-esteem, psychosocial stress, preoccupation with appearance]
      sometimes: [suicidal ideation, self-harm, school refusal, declining school or work performance, insomnia]
      against: [psychosis, ambiguous genitalia]
    script:
      epidemiology: Under one in a hundred.
      pathophysiology: Experienced gender differs from assigned sex.
      presentation: For more than six months, often since early childhood, the patient has felt and wished to be treated as another gender, prefers its clothes, name and pronouns, and is deeply distressed by the breasts, periods, beard or genitals that puberty brings.
      criteria: Incongruence with distress for six months.
      mimics: [body_dysmorphic_disorder, normal_adolescence]
      cant_miss_features: [suicide]
      typical_course: Usually persists after puberty.
      management: Support and specialist assessment.
  female_sexual_interest_arousal_disorder:
    name: Female sexual interest/arousal disorder
    synonyms: [female hypoactive sexual desire disorder, female sexual arousal disorder]
    parents: [sexual_dysfunction]
    icd10: F52.22
    importance: 1
    prevalence: uncommon
    age: [22, 62]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [low libido]
      usually: [absent sexual thoughts]
      often: [psychosocial stress, vaginal dryness, unable to reach orgasm, gradual onset, fatigue]
      sometimes: [anxiety, low self-esteem, dyspareunia, guilt or worthlessness, pain with vaginal penetration]
      against: [anhedonia, SSRI, atrophic vaginal mucosa, prolactin high]
    risk_factors: {oophorectomy: 2}
    script:
      epidemiology: The commonest sexual complaint of women.
      pathophysiology: Psychological, relational and hormonal factors.
      presentation: For over six months a woman has had little interest in sex, no fantasies and little arousal or pleasure, never initiates and turns her partner down, which distresses her; mood, relationship, medicines, hormones and the pelvic examination do not explain it.
      criteria: Distressing low interest or arousal for six months.
      mimics: [major_depressive_disorder, atrophic_vaginitis, female_orgasmic_disorder]
      cant_miss_features: [partner violence]
      typical_course: Fluctuates.
      management: Sex therapy.
  male_hypoactive_sexual_desire_disorder:
    name: Male hypoactive sexual desire disorder
    synonyms: [male low sexual desire disorder]
    parents: [sexual_dysfunction]
    icd10: F52.0
    importance: 1
    prevalence: rare
    age: [25, 68]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [low libido]
      usually: [absent sexual thoughts]
      often: [psychosocial stress, gradual onset, anxiety]
      sometimes: [difficulty with erections, low self-esteem, fatigue, guilt or worthlessness]
      against: [testosterone low, anhedonia, SSRI, prolactin high, small testes]
    script:
      epidemiology: A few in a hundred men.
      pathophysiology: Psychological and relational factors.
      presentation: For over six months a man has had almost no sexual thoughts or wish for sex, which troubles him and strains his marriage; he still has morning erections and enjoys other things, takes no medicines, and testosterone and prolactin are normal.
      criteria: Distressing low desire for six months.
      mimics: [male_hypogonadism, major_depressive_disorder, erectile_dysfunction]
      cant_miss_features: [pituitary tumor]
      typical_course: Fluctuates.
      management: Sex therapy.
  female_orgasmic_disorder:
    name: Female orgasmic disorder
    synonyms: [female anorgasmia, inhibited female orgasm]
    parents: [sexual_dysfunction]
    icd10: F52.31
    importance: 1
    prevalence: rare
    age: [18, 55]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [unable to reach orgasm]
      usually: [sexually active]
      often: [anxiety, psychosocial stress, low self-esteem]
      sometimes: [guilt or worthlessness, psychological trauma, depressed mood]
      against: [absent sexual thoughts, SSRI, dyspareunia, vaginal muscle spasm, numbness]
    script:
      epidemiology: A tenth of women.
      pathophysiology: Anxiety, inhibition or inadequate stimulation.
      presentation: A healthy woman desires sex, becomes aroused and lubricates normally and has no pain, but for over six months has rarely or never reached a climax, alone or with a partner, despite adequate stimulation, and is distressed by it.
      criteria: Distressing absent or delayed orgasm for six months.
      mimics: [female_sexual_interest_arousal_disorder, vaginismus]
      cant_miss_features: [neurological disease]
      typical_course: Responds well.
      management: Education and directed self-stimulation.
  advanced_sleep_phase_disorder:
    name: Advanced sleep phase disorder
    synonyms: [advanced sleep-wake phase disorder, advanced sleep phase syndrome, circadian rhythm sleep disorder advanced sleep phase type]
    parents: [circadian_rhythm_sleep_disorder]
    icd10: G47.22
    importance: 1
    prevalence: rare
    age: [50, 85]
    course: [months, years]
    findings:
      nearly_always: [sleepy in early evening]
      usually: [early morning awakening, sleeps well on own schedule, insomnia]
      often: [daytime sleepiness, fatigue, worse at end of day, functioning otherwise preserved]
      sometimes: [irritability, worry about sleep]
      against: [difficulty falling asleep, anhedonia, depressed mood, witnessed apneas in sleep, delayed sleep phase]
    script:
      epidemiology: Older adults, sometimes familial.
      pathophysiology: The body clock runs early.
      presentation: An older adult cannot keep awake past seven or eight in the evening, dozes at dinners and shows, and is wide awake at three or four in the morning; sleep is sound and long enough when that schedule is followed, and mood is normal.
      criteria: A stable early sleep period with distress.
      mimics: [major_depressive_disorder, insomnia_disorder, age_related_sleep_changes]
      cant_miss_features: [drowsy evening driving]
      typical_course: Stable.
      management: Evening bright light.
  shift_work_sleep_disorder:
    name: Shift work sleep disorder
    synonyms: [shift work disorder, circadian rhythm sleep disorder shift work type]
    parents: [circadian_rhythm_sleep_disorder]
    icd10: G47.26
    importance: 2
    prevalence: uncommon
    age: [20, 60]
    course: [weeks, months]
    needs: [shift work]
    findings:
      usually: [daytime sleepiness, insomnia, fatigue, difficulty falling asleep]
      often: [poor concentration, unrefreshing sleep, irritability, sleeps well on own schedule, careless mistakes, high caffeine intake, declining school or work performance]
      sometimes: [headache, depressed mood, dyspepsia, frequent night waking]
      against: [cataplexy, witnessed apneas in sleep, anhedonia]
    script:
      epidemiology: A fifth of night workers.
      pathophysiology: Work hours oppose the body clock.
      presentation: Since starting night or rotating shifts, a nurse or guard nods off and makes mistakes at work, then lies awake or sleeps only a few broken hours in daylight; sleep and alertness return to normal on vacations and day shifts.
      criteria: Three months of insomnia or sleepiness tied to shifts.
      mimics: [insomnia_disorder, obstructive_sleep_apnea, narcolepsy]
      cant_miss_features: [drowsy driving]
      typical_course: Lasts as long as the schedule.
      management: Timed light, naps and melatonin.
  jet_lag:
    name: Jet lag
    synonyms: [jet lag disorder, jet lag syndrome, time zone change syndrome, circadian rhythm sleep disorder jet lag type]
    parents: [circadian_rhythm_sleep_disorder]
    icd10: G47.25
    importance: 1
    prevalence: uncommon
    age: [18, 70]
    course: [days]
    needs: [crossed time zones, long journey, travel abroad]
    findings:
      usually: [crossed time zones, insomnia, daytime sleepiness, fatigue, long journey]
      often: [difficulty falling asleep, poor concentration, irritability, headache, malaise, early morning awakening]
      sometimes: [constipation, loss of appetite, nausea, dyspepsia]
      against: [fever, dyspnea, unilateral leg swelling]
    script:
      epidemiology: Most long-haul travelers.
      pathophysiology: The body clock lags behind local time.
      presentation: In the days after flying across several time zones, especially eastward, a traveler lies awake at night, is sleepy and foggy through daytime meetings, and has a dull headache, poor appetite and sluggish bowels, all improving a little each day.
      criteria: Sleep disturbance after crossing two or more zones.
      mimics: [insomnia_disorder, acute_viral_syndrome]
      cant_miss_features: [fever after travel]
      typical_course: About a day for each zone.
      management: Timed light and melatonin.
  non_24_hour_sleep_wake_disorder:
    name: Non-24-hour sleep-wake disorder
    synonyms: [free-running sleep disorder, hypernychthemeral syndrome]
    parents: [circadian_rhythm_sleep_disorder]
    icd10: G47.24
    importance: 2
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [sleep time drifts daily]
      usually: [insomnia, daytime sleepiness, episodic course]
      often: [bilateral vision loss, fatigue, difficulty falling asleep, sleeps well on own schedule, poor concentration, declining school or work performance]
      sometimes: [depressed mood, irritability]
      against: [cataplexy, witnessed apneas in sleep]
    script:
      epidemiology: Half of totally blind people.
      pathophysiology: Without light the clock runs free.
      presentation: A totally blind person falls asleep and wakes about an hour later every day, so that weeks of sleepless nights and irresistible daytime naps alternate with weeks of normal sleep as the rhythm drifts right around the clock.
      criteria: Progressive daily delay on a sleep diary.
      mimics: [delayed_sleep_phase_disorder, insomnia_disorder]
      cant_miss_features: [depression]
      typical_course: Chronic.
      management: Melatonin or tasimelteon.
  insufficient_sleep_syndrome:
    name: Insufficient sleep syndrome
    synonyms: [behaviorally induced insufficient sleep syndrome, chronic sleep deprivation, chronic sleep restriction]
    parents: [sleep_disorder]
    icd10: F51.12
    importance: 1
    prevalence: uncommon
    age: [14, 50]
    course: [weeks, months]
    findings:
      nearly_always: [daytime sleepiness]
      usually: [too little time in bed, sleep deprivation, fatigue, sleeps well on own schedule]
      often: [poor concentration, irritability, high caffeine intake, declining school or work performance, screen use, unrefreshing sleep]
      sometimes: [headache, careless mistakes, sleep paralysis, yawning, refreshing naps]
      against: [cataplexy, witnessed apneas in sleep, difficulty falling asleep, anhedonia]
    risk_factors: {shift work: 3}
    script:
      epidemiology: The commonest cause of sleepiness.
      pathophysiology: Accumulated sleep debt.
      presentation: A student or a parent with two jobs allows only five hours in bed on weekdays, falls asleep at once, needs several alarms and much coffee, and dozes in class or at the wheel, but sleeps far longer and feels well on weekends and vacations.
      criteria: Sleepiness that clears with longer sleep.
      mimics: [narcolepsy, obstructive_sleep_apnea, delayed_sleep_phase_disorder]
      cant_miss_features: [drowsy driving]
      typical_course: Reversible.
      management: More time in bed.
  inadequate_sleep_hygiene:
    name: Inadequate sleep hygiene
    synonyms: [poor sleep hygiene]
    parents: [sleep_disorder]
    icd10: Z72.821
    importance: 1
    prevalence: uncommon
    age: [14, 65]
    course: [weeks, months]
    findings:
      nearly_always: [poor sleep habits, insomnia]
      usually: [difficulty falling asleep, fatigue]
      often: [screen use, high caffeine intake, daytime sleepiness, unrefreshing sleep, frequent night waking, poor concentration]
      sometimes: [irritability, alcohol use, smoking, headache, worry about sleep]
      against: [anhedonia, witnessed apneas in sleep, urge to move legs]
    risk_factors: {shift work: 3}
    script:
      epidemiology: Common in young adults.
      pathophysiology: Habits keep the brain aroused at bedtime.
      presentation: Lies awake for hours and is tired by day, but keeps no regular bedtime, naps in the afternoon, drinks coffee or alcohol and exercises late in the evening, and works, watches television or scrolls on a phone in bed; mood and examination are normal.
      criteria: Insomnia explained by habits.
      mimics: [insomnia_disorder, delayed_sleep_phase_disorder, generalized_anxiety_disorder]
      cant_miss_features: [drowsy driving]
      typical_course: Resolves with new habits.
      management: Sleep hygiene advice.
  age_related_sleep_changes:
    name: Normal age-related sleep changes
    synonyms: [age-related sleep changes, normal sleep changes of aging]
    parents: [normal_aging]
    icd10: Z71.1
    importance: 1
    prevalence: uncommon
    age: [65, 90]
    course: [months, years]
    findings:
      usually: [lighter sleep with age, frequent night waking, early morning awakening, independent in daily activities, no functional impairment]
      often: [sleepy in early evening, difficulty falling asleep, gradual onset, refreshing naps]
      sometimes: [nocturia, worry about sleep]
      against: [anhedonia, depressed mood, witnessed apneas in sleep, weight loss, dream enactment]
    script:
      epidemiology: Most older people.
      pathophysiology: Deep sleep dwindles and the clock advances.
      presentation: A healthy, active older person is concerned about sleeping only six hours, taking longer to drop off, waking briefly a few times and rising earlier than in youth, but feels rested, takes a short nap, and has normal mood, energy and memory.
      criteria: Lighter sleep without daytime impairment.
      mimics: [insomnia_disorder, advanced_sleep_phase_disorder, major_depressive_disorder]
      cant_miss_features: [sedative use]
      typical_course: Stable.
      management: Reassurance without hypnotics.
  normal_aging:
    name: Normal aging
    synonyms: [normal ageing, normal cognitive aging, age-related cognitive decline, age-associated memory impairment, benign senescent forgetfulness, age-related memory loss]
    icd10: R41.81
    importance: 1
    prevalence: uncommon
    age: [62, 90]
    female_share: 0.55
    course: [months, years]
    findings:
      nearly_always: [independent in daily activities]
      usually: [occasional memory lapses, no functional impairment, gradual onset]
      often: [misplaces things, word-finding difficulty, lighter sleep with age]
      sometimes: [health anxiety, frequent night waking, early morning awakening, loses or forgets things]
      against: [getting lost, impaired daily activities, low cognitive screening score, personality change, repeats questions, disorientation, anhedonia]
    script:
      epidemiology: Universal.
      pathophysiology: Processing and retrieval slow with age.
      presentation: An older person worries about dementia after sometimes mislaying keys or blanking on a name that comes back later, yet lives alone, drives, cooks, pays the bills and keeps up with friends; the family has no concerns and cognitive testing is normal.
      criteria: Minor lapses with normal testing and function.
      mimics: [mild_cognitive_impairment, alzheimer_disease, depressive_pseudodementia]
      cant_miss_features: [loss of daily function]
      typical_course: Changes very slowly.
      management: Reassurance.
  normal_infant_development:
    name: Normal infant development
    synonyms: [normal stranger anxiety, stranger anxiety, normal separation anxiety, developmentally normal separation anxiety, normal infant behavior]
    parents: [normal_development]
    icd10: Z00.129
    importance: 1
    prevalence: uncommon
    age: [5m, 2]
    course: [weeks, months]
    findings:
      usually: [stranger wariness in infant]
      often: [clinging to parent, fear of separation, excessive crying, asymptomatic, daycare attendance]
      sometimes: [frequent night waking, irritability, evening crying bouts]
      against: [developmental delay, developmental regression, failure to thrive, fever, poor eye contact, hypotonia]
    script:
      epidemiology: Nearly all infants.
      pathophysiology: Attachment and object permanence emerge.
      presentation: A thriving baby who sits, babbles and plays peekaboo has begun at about eight months to cry when a stranger or grandparent comes near and to cling and scream when a parent leaves the room, but settles within minutes and feeds and grows well.
      criteria: Behavior and milestones that fit the age.
      mimics: [separation_anxiety_disorder, autism_spectrum_disorder, infantile_colic]
      cant_miss_features: [loss of skills]
      typical_course: Fades by the third year.
      management: Reassurance.
  temper_tantrums:
    name: Normal toddler tantrums
    synonyms: [temper tantrums, normal toddler behavior, terrible twos, normal toddler development]
    parents: [normal_development]
    icd10: Z00.129
    importance: 1
    prevalence: uncommon
    age: [1, 4]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [temper outbursts]
      usually: [tantrums when thwarted]
      often: [defiance, behaves well at school, symptom-free between episodes, excessive crying, irritability]
      sometimes: [aggressive behavior, hyperactivity, clinging to parent]
      against: [speech delay, poor eye contact, repetitive behaviors, developmental regression, irritable between outbursts, developmental delay]
    script:
      epidemiology: Most children of two and three.
      pathophysiology: The wish for autonomy outruns language and self-control.
      presentation: A two-year-old says no to everything, will not share, and when tired or refused a treat drops to the floor kicking and screaming for a few minutes, then is cheerful and affectionate again; speech, eye contact, play and growth are normal.
      criteria: Brief tantrums with normal development.
      mimics: [oppositional_defiant_disorder, autism_spectrum_disorder, breath_holding_spell]
      cant_miss_features: [self-injury]
      typical_course: Fades by five.
      management: Calm consistent limits.
  normal_childhood_behavior:
    name: Normal preschool and school-age behavior
    synonyms: [normal preschool development, normal school-age development, normal childhood sexual exploration, normal imaginative play]
    parents: [normal_development]
    icd10: Z00.129
    importance: 1
    prevalence: uncommon
    age: [3, 11]
    course: [weeks, months]
    findings:
      usually: [behaves well at school, no functional impairment]
      often: [imaginary friend, asymptomatic, tantrums when thwarted]
      sometimes: [childhood body curiosity, hyperactivity, specific fear, nightmares, magical thinking, bedwetting, defiance, inattention, clinging to parent]
      against: [declining school or work performance, developmental delay, developmental regression, social withdrawal, antisocial behavior, disruptive in class]
    script:
      epidemiology: A frequent worry of parents.
      pathophysiology: Imagination, curiosity and energy are part of growing up.
      presentation: Parents worry because a young child talks to an imaginary friend, fears the dark, is curious about bodies, or is boisterous at home, but the child has friends, follows rules and learns well at school, and has met every milestone.
      criteria: Behavior that fits the age without impairment.
      mimics: [attention_deficit_hyperactivity_disorder, oppositional_defiant_disorder, autism_spectrum_disorder]
      cant_miss_features: [adult sexual knowledge]
      typical_course: Outgrown.
      management: Reassurance.
  normal_adolescence:
    name: Normal adolescent behavior
    synonyms: [normal adolescence, normal adolescent development, normal teenage behavior]
    parents: [normal_development]
    icd10: Z00.3
    importance: 1
    prevalence: uncommon
    age: [12, 18]
    course: [months]
    findings:
      usually: [seeks independence from parents, no functional impairment]
      often: [mood swings, irritability, behavioral change, defiance, behaves well at school, preoccupation with appearance]
      sometimes: [delayed sleep phase, screen use, alcohol use, sexually active, irregular periods, recent menarche]
      against: [declining school or work performance, anhedonia, suicidal ideation, antisocial behavior, weight loss, psychosis, self-harm]
    script:
      epidemiology: Universal.
      pathophysiology: Identity forms as the teenager separates from the family.
      presentation: Parents complain that their teenager has become moody and private, argues about curfew, sleeps late on weekends, has changed hair and clothes and prefers friends to family; grades are steady, and the teenager enjoys sports and friendships and denies sadness or regular drug use.
      criteria: Independence-seeking with intact function.
      mimics: [oppositional_defiant_disorder, major_depressive_disorder, cannabis_use_disorder]
      cant_miss_features: [falling grades, self-harm]
      typical_course: Settles with maturity.
      management: Reassurance and confidential screening.
  sedative_use_disorder:
    name: Sedative, hypnotic or anxiolytic use disorder
    synonyms: [benzodiazepine use disorder, benzodiazepine dependence, benzodiazepine abuse, sedative dependence, sedative use disorder]
    parents: [substance_use_disorder]
    icd10: F13.20
    importance: 3
    prevalence: rare
    age: [20, 72]
    female_share: 0.6
    course: [months, years]
    needs: [sedative, benzodiazepine, barbiturate]
    findings:
      usually: [substance tolerance, unable to cut down, seeks early refills, anxiety, insomnia]
      often: [substance craving, drowsiness, memory loss, poor concentration, substance use harms relationships, urine_benzodiazepines positive, irritability]
      sometimes: [dysarthria, unsteadiness, recurrent falls, tremor, visits many hospitals, declining school or work performance]
    script:
      epidemiology: Follows long prescriptions.
      pathophysiology: GABA receptors adapt to the drug.
      presentation: Takes ever more alprazolam or sleeping pills than prescribed, runs out early, reports lost prescriptions and sees several doctors; relatives notice drowsiness, slurred speech, forgetfulness and falls, and each attempt to stop brings shaking, panic and sleepless nights.
      criteria: Two features of addiction within a year.
      mimics: [alcohol_use_disorder, generalized_anxiety_disorder, benzodiazepine_withdrawal]
      cant_miss_features: [withdrawal seizures]
      typical_course: Relapsing.
      management: A slow taper with therapy.
  anabolic_steroid_misuse:
    name: Anabolic steroid misuse
    synonyms: [anabolic steroid abuse, anabolic-androgenic steroid use, anabolic steroid use, androgen abuse]
    parents: [substance_use_disorder]
    icd10: F55.3
    importance: 3
    prevalence: rare
    age: [16, 42]
    female_share: 0.06
    course: [months, years]
    findings:
      usually: [bodybuilding, acneiform eruption, small testes, luteinizing_hormone low, athlete]
      often: [anabolic steroid, gynecomastia, aggressive behavior, irritability, weight gain, hematocrit high, hdl_cholesterol low, follicle_stimulating_hormone low, low sperm count, high blood pressure, azoospermia]
      sometimes: [difficulty conceiving, patterned hair loss, mood swings, elevated transaminases, striae, virilization, low libido, outbursts out of proportion, hirsutism, oily skin, nodulocystic acne lesions, monomorphic papulopustules, abnormal sperm motility or shape]
    script:
      epidemiology: Young male lifters.
      pathophysiology: Outside androgen suppresses the gonadal axis.
      presentation: A very muscular young athlete who has bulked up quickly has become irritable and aggressive, with acne over the back, tender breast tissue, a receding hairline and small soft testes; hematocrit is high while HDL, gonadotropins and sperm count are low.
      criteria: Androgen effects with suppressed gonadotropins.
      mimics: [klinefelter_syndrome, leydig_cell_tumor, bipolar_i_disorder]
      cant_miss_features: [cardiomyopathy, depression on stopping]
      typical_course: Recovers over months.
      management: Stop the drug.
  sexual_masochism_disorder:
    name: Sexual masochism disorder
    synonyms: [sexual masochism]
    parents: [paraphilic_disorder]
    icd10: F65.51
    importance: 2
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [aroused by receiving pain]
      often: [sexually active, guilt or worthlessness, functioning otherwise preserved]
      sometimes: [anxiety, depressed mood, hypersexuality, psychosocial stress, bruising, burn injury, patterned injury, bruises in protected sites]
      against: [psychosis, elevated mood, cognitive impairment]
    script:
      epidemiology: Usually begins in adolescence or early adult life, and seldom comes to medical attention.
      pathophysiology: The cause is unknown; learning and conditioning are thought to contribute.
      presentation: Sexual arousal depends on being hit, bound, choked, burned or humiliated by a partner; bruises, rope marks or burns may be found at examination and are explained as the result of consensual sexual activity.
      criteria: Intense recurrent arousal from being made to suffer for six months or more, with distress or impairment; without these it is an interest and not a disorder.
      mimics: [bipolar_i_disorder, obsessive_compulsive_disorder, frontotemporal_dementia]
      cant_miss_features: [risk of harm to self or others, coercion]
      typical_course: Long-lasting, often waning with age.
      management: Assess safety and consent; psychotherapy, and sometimes an SSRI, when there is distress or risk.
  sexual_sadism_disorder:
    name: Sexual sadism disorder
    synonyms: [sexual sadism]
    parents: [paraphilic_disorder]
    icd10: F65.52
    importance: 2
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.1
    course: [months, years]
    findings:
      nearly_always: [aroused by inflicting pain]
      often: [sexually active, guilt or worthlessness, functioning otherwise preserved]
      sometimes: [anxiety, depressed mood, hypersexuality, psychosocial stress, trouble with the law, aggressive behavior, lack of remorse]
      against: [psychosis, elevated mood, cognitive impairment]
    script:
      epidemiology: Usually begins in adolescence or early adult life, and seldom comes to medical attention.
      pathophysiology: The cause is unknown; learning and conditioning are thought to contribute.
      presentation: Recurrent sexual fantasies, urges or acts in which arousal comes from the physical or psychological suffering of another person, by restraining, beating or humiliating them, causing distress or carried out without consent.
      criteria: Intense recurrent arousal for six months or more, with distress, impairment or acts against a person who does not consent; without these it is an interest and not a disorder.
      mimics: [bipolar_i_disorder, obsessive_compulsive_disorder, frontotemporal_dementia]
      cant_miss_features: [risk of harm to self or others, coercion]
      typical_course: Long-lasting, often waning with age.
      management: Assess safety and consent; psychotherapy, and sometimes an SSRI, when there is distress or risk.
  exhibitionistic_disorder:
    name: Exhibitionistic disorder
    synonyms: [exhibitionism]
    parents: [paraphilic_disorder]
    icd10: F65.2
    importance: 2
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.05
    course: [months, years]
    findings:
      nearly_always: [aroused by exposing genitals]
      often: [sexually active, guilt or worthlessness, functioning otherwise preserved]
      sometimes: [anxiety, depressed mood, hypersexuality, psychosocial stress, trouble with the law, impulsivity, tension relieved by the act]
      against: [psychosis, elevated mood, cognitive impairment]
    script:
      epidemiology: Usually begins in adolescence or early adult life, and seldom comes to medical attention.
      pathophysiology: The cause is unknown; learning and conditioning are thought to contribute.
      presentation: A man repeatedly exposes his genitals to unsuspecting strangers in parks or other public places, is sexually aroused by their shock, and is often referred after an arrest for indecent exposure.
      criteria: Intense recurrent arousal for six months or more, with distress, impairment or acts against a person who does not consent; without these it is an interest and not a disorder.
      mimics: [bipolar_i_disorder, obsessive_compulsive_disorder, frontotemporal_dementia]
      cant_miss_features: [risk of harm to self or others, coercion]
      typical_course: Long-lasting, often waning with age.
      management: Assess safety and consent; psychotherapy, and sometimes an SSRI, when there is distress or risk.
  voyeuristic_disorder:
    name: Voyeuristic disorder
    synonyms: [voyeurism]
    parents: [paraphilic_disorder]
    icd10: F65.3
    importance: 2
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.15
    course: [months, years]
    findings:
      nearly_always: [aroused by secret watching]
      often: [sexually active, guilt or worthlessness, functioning otherwise preserved]
      sometimes: [anxiety, depressed mood, hypersexuality, psychosocial stress, trouble with the law, impulsivity, social withdrawal]
      against: [psychosis, elevated mood, cognitive impairment]
    script:
      epidemiology: Usually begins in adolescence or early adult life, and seldom comes to medical attention.
      pathophysiology: The cause is unknown; learning and conditioning are thought to contribute.
      presentation: An adult is sexually aroused by secretly watching or filming unsuspecting people who are naked, undressing or having sex, through windows, with binoculars or hidden cameras, and is often referred after being caught.
      criteria: Intense recurrent arousal for six months or more, with distress, impairment or acts against a person who does not consent; without these it is an interest and not a disorder.
      mimics: [bipolar_i_disorder, obsessive_compulsive_disorder, frontotemporal_dementia]
      cant_miss_features: [risk of harm to self or others, coercion]
      typical_course: Long-lasting, often waning with age.
      management: Assess safety and consent; psychotherapy, and sometimes an SSRI, when there is distress or risk.
  fetishistic_disorder:
    name: Fetishistic disorder
    synonyms: [fetishism]
    parents: [paraphilic_disorder]
    icd10: F65.0
    importance: 2
    prevalence: very_rare
    age: [18, 50]
    female_share: 0.05
    course: [months, years]
    findings:
      nearly_always: [aroused by objects]
      often: [sexually active, guilt or worthlessness, functioning otherwise preserved]
      sometimes: [anxiety, depressed mood, hypersexuality, psychosocial stress, difficulty with erections, low self-esteem, social withdrawal]
      against: [psychosis, elevated mood, cognitive impairment]
    script:
      epidemiology: Usually begins in adolescence or early adult life, and seldom comes to medical attention.
      pathophysiology: The cause is unknown; learning and conditioning are thought to contribute.
      presentation: Sexual arousal depends on nonliving objects such as shoes, underwear, leather or rubber, or on a nongenital body part such as the feet, with collecting of the items, shame and strain in relationships.
      criteria: Intense recurrent arousal from objects or nongenital body parts for six months or more, with distress or impairment; without these it is an interest and not a disorder.
      mimics: [bipolar_i_disorder, obsessive_compulsive_disorder, frontotemporal_dementia]
      cant_miss_features: [risk of harm to self or others, coercion]
      typical_course: Long-lasting, often waning with age.
      management: Assess safety and consent; psychotherapy, and sometimes an SSRI, when there is distress or risk.
