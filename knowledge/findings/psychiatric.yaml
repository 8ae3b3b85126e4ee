format: 1
findings:
  # Mood
  depressed mood: {by: [symptom, mental_status_exam], rate: common, wordings: [low/sad mood, sadness, feels/feeling sad/depressed/blue/miserable/unhappy, =feeling down, =feels down, dysphoria, dysphoric, depressive symptoms, depressed affect], denials: [euthymic, normal mood]}
  anhedonia: {by: symptom, rate: common, wordings: [loss/lost/no/low/little interest activities/hobbies/things, no/loss/little pleasure, no longer enjoys, not enjoy, =lost interest, =loss of interest]}
  hopelessness: {by: symptom, rate: uncommon, wordings: [hopeless, despair, no hope future]}
  guilt or worthlessness: {by: symptom, rate: uncommon, wordings: [guilt, guilty, worthless, worthlessness, self-blame, blames himself/herself, feels burden/failure]}
  low self-esteem: {by: symptom, rate: uncommon, wordings: [poor self-esteem/self-image, feels inadequate/inferior, feelings inadequacy, lacks confidence]}
  tearfulness: {by: [symptom, mental_status_exam], rate: uncommon, wordings: [tearful, crying spells, cries easily, weepy]}
  suicidal ideation: {by: symptom, rate: uncommon, wordings: [suicidal, thoughts suicide/death, thoughts/thinking killing himself/herself/myself, wants/wishes die/dead, better off dead, end life thoughts/plan, life not worth living]}
  suicide attempt: {by: history, rate: uncommon, wordings: [attempted suicide, tried kill himself/herself, suicide note, intentional overdose]}
  self-harm: {by: history, rate: uncommon, wordings: [self-injury, self-injurious, self-mutilation, self-inflicted, cuts/cutting/burns himself/herself, cutting wrists]}
  irritability: {by: symptom, rate: common, wordings: [irritable, short-tempered, easily annoyed/angered, cranky, snaps people/family]}
  mood swings: {by: symptom, rate: uncommon, wordings: [labile mood/affect, emotional/mood/affective lability/instability, emotionally labile, moody, moodiness]}
  elevated mood: {by: [mental_status_exam, symptom], rate: rare, wordings: [euphoria, euphoric, elated, elation, expansive mood/affect, manic, hypomanic, top world feels]}
  grandiosity: {by: mental_status_exam, rate: rare, wordings: [grandiose, inflated self-esteem, believes special powers/mission/chosen, delusions grandeur, exaggerated self-importance]}
  decreased need for sleep: {by: symptom, rate: rare, wordings: [not/little/less need sleep, not tired despite sleep, sleeps hours energetic/rested, not slept days energetic]}
  increased energy: {by: symptom, rate: rare, wordings: [full energy, high goal-directed activity, excessive/boundless energy, unusually/very energetic, many new projects]}
  pressured speech: {by: mental_status_exam, rate: rare, wordings: [rapid/fast speech, talkative, talks rapidly/fast/nonstop/quickly, speaks rapidly/quickly, difficult interrupt]}
  racing thoughts: {by: [symptom, mental_status_exam], rate: rare, wordings: [flight ideas, mind racing, jumps topic]}
  risky behavior: {by: history, rate: uncommon, wordings: [reckless behavior/driving/spending, spending/shopping spree, excessive spending, sexual indiscretions, maxed credit cards, risk-taking]}
  hypersexuality: {by: history, rate: rare, wordings: [hypersexual, high libido, high sex/sexual drive]}
  previous manic episode: {by: history, rate: rare, wordings: [prior/past/history mania/hypomania, prior/past manic/hypomanic episode]}
  psychomotor retardation: {by: mental_status_exam, rate: uncommon, wordings: [psychomotor slowing, slow speech/thinking/thought, bradyphrenia, long speech latency]}
  apathy: {by: [symptom, mental_status_exam], rate: uncommon, wordings: [apathetic, abulia, avolition, amotivation, no/low/loss motivation/initiative, unmotivated]}
  seasonal mood pattern: {by: history, rate: rare, wordings: [depressed/mood/sad every winter, mood improves spring/summer]}
  prolonged grief: {by: symptom, rate: rare, wordings: [yearning/longing deceased, preoccupied deceased, unable accept death]}
  # Anxiety and trauma
  anxiety: {by: symptom, rate: very_common, wordings: [anxious, nervous feeling/feels, nervousness, apprehensive, =feels on edge, keyed up]}
  excessive worry: {is: anxiety, rate: common, wordings: [constant/uncontrollable/persistent worry, worries constantly/everything/excessively, unable/difficulty control/stop worrying, worries many things]}
  panic attacks: {is: anxiety, rate: uncommon, wordings: [panic, panicky, episodes/attacks intense fear/anxiety/terror, sudden intense/overwhelming fear, anxiety attacks]}
  sense of impending doom: {by: symptom, rate: uncommon, wordings: [impending doom, fear dying, feels/thought going die, fear losing control, fear going crazy]}
  fear of further attacks: {is: anxiety, rate: rare, wordings: [worry/worried/afraid/fear another attack/episode, anticipatory anxiety]}
  avoidance behavior: {by: symptom, rate: uncommon, wordings: [avoids situations/places/reminders, phobic avoidance, avoids talking/thinking event/accident/trauma]}
  fear of crowds or leaving home: {is: anxiety, rate: rare, wordings: [afraid/fear/avoids leaving house/home, afraid/fear/avoids crowds/crowded/public-transportation, fear unable escape]}
  fear of social scrutiny: {is: anxiety, rate: uncommon, wordings: [fear/afraid/worried embarrassment/embarrassed/judged/humiliated/humiliation/scrutiny, fear/anxious/avoids public speaking, anxious/avoids social situations/gatherings, stage fright]}
  specific fear: {is: anxiety, rate: uncommon, wordings: [phobia, fear/afraid/terrified heights/flying/spiders/needles/snakes/dogs/elevators, irrational fear]}
  fear of separation: {is: anxiety, rate: rare, wordings: [distress separated/separation parent/mother, clingy, refuses sleep alone, worries harm parents]}
  health anxiety: {is: anxiety, rate: uncommon, wordings: [preoccupied/preoccupation illness/health/symptoms, worried/convinced serious illness/disease, worried despite reassurance/negative/normal, hypochondriacal]}
  muscle tension: {by: symptom, rate: uncommon, wordings: [tense muscles, feels tense, unable/difficulty relax]}
  restlessness: {by: [symptom, mental_status_exam], rate: common, wordings: [restless, fidgety, fidgets, unable/difficulty sit still, pacing room/around, squirms]}
  obsessions: {by: symptom, rate: rare, wordings: [obsessive/intrusive/unwanted thoughts, obsessional, fear contamination/germs, recurrent doubts]}
  compulsions: {by: symptom, rate: rare, wordings: [compulsive behavior/washing/checking/counting, rituals, ritualistic, recurrent/repeatedly/excessive handwashing/hand-washing, checks locks/stove/door repeatedly/times]}
  flashbacks: {by: symptom, rate: rare, wordings: [reliving/relives event/trauma/accident, re-experiencing, intrusive memories/recollections/images]}
  hypervigilance: {by: symptom, rate: rare, wordings: [hypervigilant, hyperarousal, easily startled, exaggerated startle, jumpy, constantly guard]}
  emotional numbing: {by: symptom, rate: rare, wordings: [emotionally numb/detached, feels detached/estranged others]}
  dissociative symptoms: {by: symptom, rate: rare, wordings: [depersonalization, derealization, dissociative episodes, feels unreal/dreamlike, detached/outside own body, watching himself/herself outside]}
  # Psychosis
  psychosis: {by: mental_status_exam, rate: uncommon, wordings: [psychotic, out touch reality]}
  hallucinations: {is: psychosis, by: [symptom, mental_status_exam], rate: uncommon, wordings: [hallucinating, hallucinatory, responding internal stimuli, perceptual disturbances]}
  auditory hallucinations: {is: hallucinations, rate: uncommon, wordings: [hears/hearing/heard voices, voices telling/commenting/commanding, command hallucinations, hearing things]}
  visual hallucinations: {is: hallucinations, rate: rare, wordings: [=seeing things, sees people/animals/children/insects not there/present, sees strangers/animals/bugs room/walls]}
  tactile hallucinations: {is: hallucinations, rate: rare, wordings: [formication, bugs/insects crawling skin]}
  olfactory hallucinations: {by: symptom, rate: very_rare, wordings: [phantosmia, smell burning rubber, olfactory aura, smells odor not there]}
  delusions: {is: psychosis, rate: uncommon, wordings: [delusional, fixed false belief, bizarre beliefs]}
  paranoia: {by: mental_status_exam, rate: uncommon, wordings: [paranoid, suspicious others/people, suspiciousness, distrustful, mistrustful, distrusts others]}
  persecutory delusions: {is: [delusions, paranoia], rate: rare, wordings: [paranoid delusions, delusions persecution, believes/convinced/thinks followed/watched/spied/spying/poisoned/plotting/monitored, believes government/FBI/CIA/neighbors, accuses stealing]}
  ideas of reference: {by: mental_status_exam, rate: rare, wordings: [delusions reference, referential thinking/delusions, television/TV/radio messages, special/hidden messages]}
  thought interference: {is: delusions, rate: very_rare, wordings: [thought insertion/broadcasting/withdrawal, thoughts controlled/inserted, delusions control, others read mind]}
  disorganized speech: {by: mental_status_exam, rate: rare, wordings: [disorganized thought/thinking, thought disorder/blocking, loose/loosening associations, tangential, tangentiality, word salad, derailment, neologisms, clang associations], denials: [linear/logical/organized thought]}
  disorganized behavior: {by: [mental_status_exam, history], rate: rare, wordings: [bizarre/odd/strange/erratic behavior, acting/behaving strangely/bizarrely/oddly]}
  flat affect: {by: mental_status_exam, rate: uncommon, wordings: [blunted/restricted/constricted/flattened affect, affective flattening, low/little emotional expression], denials: [normal/full/appropriate affect]}
  poverty of speech: {by: mental_status_exam, rate: rare, wordings: [alogia, monosyllabic, one-word answers, low speech output]}
  mutism: {by: mental_status_exam, rate: rare, wordings: [remains/became/patient mute, refuses speak, stopped speaking/talking]}
  catatonia: {by: mental_status_exam, rate: very_rare, wordings: [catatonic, waxy flexibility, catalepsy, holds/maintains posture/position hours, negativism, echopraxia]}
  echolalia: {by: mental_status_exam, rate: rare, wordings: [repeats/echoes words/phrases others/examiner, repeats phrases]}
  self-neglect: {by: [mental_status_exam, history], rate: uncommon, wordings: [poor grooming/self-care, poor personal hygiene, disheveled, unkempt, stopped bathing/showering, neglects hygiene/appearance], denials: [well groomed]}
  poor insight: {by: mental_status_exam, rate: uncommon, wordings: [no/limited/impaired insight, anosognosia, unaware deficits], denials: [good/intact insight]}
  # Behavior and attention
  behavioral change: {by: history, rate: uncommon, wordings: [behavior change/problems/disturbance, abnormal/unusual behavior, behavioral problems/disturbance, not acting himself/herself]}
  personality change: {is: behavioral change, rate: uncommon, wordings: [altered/different personality, like different person, out character]}
  disinhibition: {by: [history, mental_status_exam], rate: rare, wordings: [disinhibited, socially/sexually inappropriate, inappropriate comments/behavior/jokes/remarks, tactless, lewd]}
  hyperorality: {by: history, rate: very_rare, wordings: [puts objects mouth compulsively, new craving/preference sweets]}
  agitation: {by: mental_status_exam, rate: common, wordings: [agitated, combative, psychomotor agitation], denials: [calm cooperative]}
  aggressive behavior: {by: history, rate: uncommon, wordings: [physical/verbal aggression, aggressive toward/outbursts, =become aggressive, violent behavior/outbursts, hostile, belligerent, physical fights, homicidal]}
  temper outbursts: {by: history, rate: uncommon, wordings: [tantrums, angry/anger/explosive/rage outbursts, loses temper, intense anger]}
  poor concentration: {by: symptom, rate: common, wordings: [difficulty/unable concentrating/focusing/focus, low/impaired concentration, brain fog, indecisive, difficulty thinking]}
  inattention: {by: [mental_status_exam, history], rate: uncommon, wordings: [inattentive, distractible, distractibility, easily distracted, short/poor/impaired attention, difficulty paying/sustaining attention, careless mistakes, not finish tasks/homework, unable months/world backward]}
  hyperactivity: {by: history, rate: uncommon, wordings: [hyperactive child/behavior/boy/girl, driven motor, leaves seat, unable/difficulty remain/stay seated, runs climbs excessively]}
  impulsivity: {by: history, rate: uncommon, wordings: [impulsive, blurts answers, interrupts others/class, difficulty waiting turn, acts without thinking, poor impulse control]}
  declining school or work performance: {by: history, rate: uncommon, wordings: [poor/declining/worsening/dropping/falling/failing/slipping grades, poor/declining/deteriorating/worsening school/academic/work/job performance, failing classes/school, fired job]}
  social withdrawal: {by: history, rate: uncommon, wordings: [socially withdrawn/isolated, social isolation, =become withdrawn, isolates himself/herself, stopped seeing friends, stays room alone, withdrawn/avoids friends]}
  impaired social interaction: {by: [history, mental_status_exam], rate: rare, wordings: [poor/impaired social skills/reciprocity/communication, plays alone, no interest peers/children, not respond name, difficulty making friends, misses/difficulty social cues, no joint attention]}
  poor eye contact: {by: mental_status_exam, rate: uncommon, wordings: [avoids/limited/no/little/minimal/low eye contact, averts gaze], denials: [good eye contact]}
  repetitive behaviors: {by: [history, mental_status_exam], rate: rare, wordings: [stereotypies, stereotyped movements/behavior, hand flapping/wringing, body rocking, rocks back forth, lines up toys]}
  restricted interests: {by: history, rate: rare, wordings: [fixated/narrow/intense interests, insistence sameness, rigid/strict routines, upset change routine]}
  defiance: {by: history, rate: uncommon, wordings: [defiant, oppositional, argues adults/teachers/authority, refuses follow rules, vindictive, deliberately annoys, talks back]}
  antisocial behavior: {by: history, rate: rare, wordings: [cruelty/cruel/tortures/hurting animals, sets fires, vandalism, shoplifting, stealing lying, truancy, bullies others, repeated/multiple arrests, violates rights others]}
  lack of remorse: {by: [history, mental_status_exam], rate: rare, wordings: [no guilt/empathy, callous, remorseless, loss empathy]}
  unstable relationships: {by: history, rate: rare, wordings: [intense/stormy/tumultuous/chaotic relationships, fear abandonment, idealization devaluation]}
  chronic emptiness: {by: symptom, rate: rare, wordings: [feels/feelings empty/emptiness inside, feelings emptiness, unstable self-image/identity]}
  attention seeking: {by: [history, mental_status_exam], rate: rare, wordings: [center attention, theatrical, seductive/provocative behavior/dress, need admiration]}
  perfectionism: {by: history, rate: uncommon, wordings: [perfectionist, perfectionistic, preoccupied order/details/rules/lists, unable delegate]}
  magical thinking: {by: mental_status_exam, rate: rare, wordings: [eccentric behavior/dress/appearance/ideas, odd beliefs, believes telepathy/clairvoyance, superstitious]}
  hair pulling: {by: history, rate: rare, wordings: [pulls/plucks out hair/eyelashes/eyebrows, twirls pulls hair]}
  multiple unexplained symptoms: {by: history, rate: uncommon, wordings: [medically unexplained, multiple somatic complaints, extensive negative/unrevealing workup, seen multiple/many doctors/physicians, doctor shopping]}
  indifference to symptoms: {by: mental_status_exam, rate: very_rare, wordings: [belle indifference, unconcerned/indifferent symptoms/deficit/paralysis]}
  secondary gain: {by: history, rate: rare, wordings: [seeking disability/compensation, pending lawsuit/litigation, external incentive, avoid jail/military]}
  # Eating and addiction
  binge eating: {by: history, rate: rare, wordings: [food binges, eats large amounts food, loss control eating, binges food/purges, uncontrollable eating]}
  purging: {by: history, rate: rare, wordings: [self-induced vomiting, induces vomiting, makes herself/himself vomit/throw-up, purges, laxatives/diuretics lose weight]}
  food restriction: {by: history, rate: uncommon, wordings: [restricts calories/intake/eating/food, caloric restriction, strict/extreme dieting, counts calories, refuses eat weight]}
  fear of gaining weight: {by: symptom, rate: rare, wordings: [afraid/terrified/worried gaining weight, fear/afraid becoming fat, preoccupied/preoccupation weight]}
  distorted body image: {by: symptom, rate: rare, wordings: [believes/feels/thinks/considers fat/overweight, body image disturbance/distortion, dissatisfied body shape]}
  preoccupation with appearance: {by: symptom, rate: rare, wordings: [perceived defect/flaw, mirror checking, believes ugly/deformed, preoccupied appearance]}
  compulsive exercise: {by: history, rate: rare, wordings: [exercises compulsively/obsessively, exercises hours lose weight, exercises compensate eating/binge]}
  substance craving: {by: symptom, rate: uncommon, wordings: [craves/cravings alcohol/drug/opioids/nicotine/drink, strong urge drink/use]}
  unable to cut down: {by: history, rate: uncommon, wordings: [unsuccessful/failed attempts quit/cut-down, unable stop/quit drinking/using/gambling, continued use/drinking despite, drinks more intended]}
  substance tolerance: {by: history, rate: uncommon, wordings: [needs more same effect, increasing amounts/doses effect, tolerance alcohol/opioids]}
