format: 1
findings:
  # Headache and facial pain
  headache: {by: symptom, rate: very_common, wordings: [head pain, cephalalgia, cephalgia, head pounding/throbbing]}
  severe headache: {is: headache, rate: common, wordings: [intense/excruciating/terrible/unbearable/splitting/debilitating/agonizing headache, severe/excruciating/intense head pain]}
  thunderclap headache: {is: severe headache, rate: rare, wordings: [worst headache life/ever, sudden severe/excruciating/explosive/intense headache, headache maximal/peaked seconds/minute, explosive headache]}
  unilateral headache: {is: headache, rate: uncommon, wordings: [one-sided/left-sided/right-sided/hemicranial headache, headache/head-pain one/left/right side, left/right temporal/frontal/frontotemporal/parietal headache, hemicrania]}
  bilateral headache: {is: headache, rate: common, wordings: [holocranial/holocephalic/diffuse/generalized/global/bifrontal/bitemporal headache, headache whole/entire head]}
  throbbing headache: {is: headache, rate: uncommon, wordings: [pulsating/pulsatile/pounding headache, throbbing/pulsating/pounding head pain]}
  band-like headache: {is: headache, rate: uncommon, wordings: [bandlike/pressing/tightening/squeezing/viselike/vise-like/pressure-like headache, band around/across head/forehead, tight band head, nonpulsatile/nonthrobbing headache]}
  frontal headache: {is: headache, rate: common, wordings: [forehead pain/headache/pressure, headache front head]}
  temporal headache: {is: headache, rate: uncommon, wordings: [temple pain/headache, pain temporal region/area]}
  occipital headache: {is: headache, rate: uncommon, wordings: [occipital/occiput/suboccipital pain, posterior headache, headache back head, pain base skull, =pain in the back of the head]}
  retro-orbital pain: {by: symptom, rate: uncommon, wordings: [retroorbital/retrobulbar/periorbital/supraorbital/orbital pain/headache, retro-orbital headache, pain/headache/pressure behind/around eye]}
  morning headache: {is: headache, rate: uncommon, wordings: [headache waking/awakening, wakes up headache]}
  headache waking from sleep: {is: headache, rate: rare, wordings: [night headache, headache wakes/awakens sleep/night]}
  headache worse lying down: {is: headache, rate: rare, wordings: [headache worse supine/recumbent/lying/recumbency, headache relieved standing/upright]}
  headache worse with straining: {is: headache, rate: uncommon, wordings: [headache worse/triggered/provoked coughing/sneezing/Valsalva/bending/straining]}
  orthostatic headache: {is: headache, rate: rare, wordings: [postural headache, headache worse standing/upright/sitting, headache relieved/resolves lying/supine/recumbent]}
  headache worse with activity: {is: headache, rate: uncommon, wordings: [headache worse movement/exertion/exercise/walking, exertional headache]}
  recurrent headaches: {is: headache, rate: common, wordings: [episodic/frequent/chronic/daily/periodic headaches, headache attacks/episodes, headaches times week/month]}
  progressive headache: {is: headache, rate: uncommon, wordings: [worsening/progressively headache, headaches increasing frequency/severity/intensity]}
  headaches in clusters: {is: recurrent headaches, rate: rare, wordings: [headache/attacks same time day/night, headache several times day, headaches bouts weeks]}
  headache relieved by dark room: {is: headache, rate: uncommon, wordings: [dark/darkened quiet room, lie/lying/rest/sleep dark/darkened room, headache relieved sleep]}
  cranial autonomic symptoms: {by: symptom, rate: rare, wordings: [ipsilateral lacrimation/tearing/rhinorrhea, ipsilateral nasal congestion, ipsilateral conjunctival injection, headache tearing/lacrimation]}
  aura: {by: symptom, rate: uncommon, wordings: [preceding aura, warning sensation before seizure]}
  visual aura: {is: aura, rate: uncommon, wordings: [scintillating/shimmering scotoma, zigzag/zig-zag/wavy-shimmering/jagged lines/lights, fortification spectra, shimmering/sparkling lights, teichopsia]}
  epigastric aura: {is: aura, rate: very_rare, wordings: [rising epigastric/stomach/abdominal sensation/feeling]}
  deja vu: {by: symptom, rate: rare, wordings: [déjà vu, jamais vu, strange feeling familiarity]}
  phonophobia: {by: symptom, rate: uncommon, wordings: [sound/noise sensitivity/sensitive/intolerance, sonophobia, bothered/worse loud noise/sounds, headache worse noise/sound]}
  facial pain: {by: symptom, rate: uncommon, wordings: [cheek pain, facial neuralgia]}
  electric shock facial pain: {is: facial pain, rate: rare, wordings: [shooting/stabbing/lancinating/electric/shock-like face/cheek/jaw pain, electric shock face/cheek/jaw]}
  facial pain triggered by touch: {is: facial pain, rate: rare, wordings: [pain triggered/provoked/brought shaving/wind, face/cheek pain triggered chewing/talking/eating, pain brushing teeth, facial trigger zone/point, face/cheek pain touching/washing/shaving]}
  scalp tenderness: {by: head_and_neck_exam, rate: rare, wordings: [scalp pain, pain combing/brushing hair]}
  pericranial muscle tenderness: {by: head_and_neck_exam, rate: uncommon, wordings: [pericranial tenderness, tender scalp neck muscles]}
  neck stiffness: {by: [symptom, neurological_exam], rate: uncommon, wordings: [stiff neck], denials: [neck supple]}
  meningism: {by: neurological_exam, rate: uncommon, wordings: [meningismus, meningeal signs/irritation]}
  nuchal rigidity: {is: [meningism, neck stiffness], rate: uncommon, wordings: [neck rigidity/rigid, nuchal stiffness, resistance/resists neck flexion, pain passive neck flexion, unable chin chest]}
  Kernig sign: {is: meningism, rate: rare, wordings: [Kernig, pain/resistance knee extension hip flexed]}
  Brudzinski sign: {is: meningism, rate: rare, wordings: [Brudzinski, neck flexion hips/knees flexion, flexing neck involuntary hip/knee]}
  raised intracranial pressure: {by: [lumbar_puncture, head_ct], rate: rare, wordings: [high ICP, intracranial hypertension, Cushing triad/reflex]}
  # Dizziness and faints
  dizziness: {by: symptom, rate: very_common, wordings: [dizzy, giddy, giddiness, woozy]}
  lightheadedness: {is: dizziness, rate: common, wordings: [lightheaded, light-headed, light-headedness]}
  presyncope: {is: lightheadedness, rate: common, wordings: [presyncopal, pre-syncope, near syncope/faint/syncopal, nearly/almost fainted/passed-out, feels faint, faintness, about/going pass-out/faint]}
  orthostatic dizziness: {is: dizziness, rate: common, wordings: [dizzy/dizziness/lightheaded/lightheadedness/light-headed standing/rising/getting-up, postural dizziness/lightheadedness, orthostatic intolerance/lightheadedness/symptoms]}
  vertigo: {is: dizziness, rate: uncommon, wordings: [vertiginous, room/world/surroundings/everything spinning/spins, spinning sensation/feeling, rotatory/rotational dizziness]}
  positional vertigo: {is: vertigo, rate: uncommon, wordings: [vertigo/spinning/dizziness/dizzy rolling/turning bed, vertigo/spinning/dizziness triggered/provoked head movement/position/turning, vertigo/spinning/dizzy looking-up/lying-down]}
  episodic vertigo: {is: vertigo, rate: uncommon, wordings: [recurrent vertigo, vertigo/spinning episodes/attacks/spells]}
  vertigo lasting seconds: {is: vertigo, rate: uncommon, wordings: [brief vertigo/spinning, vertigo/spinning/dizziness lasts seconds, vertigo/spinning/dizziness less minute]}
  vertigo lasting hours: {is: vertigo, rate: rare, wordings: [vertigo/spinning/dizziness lasts hours, vertigo/spinning minutes hours]}
  continuous vertigo: {is: vertigo, rate: rare, wordings: [constant/persistent/sustained/unremitting vertigo/spinning]}
  Dix-Hallpike test positive: {by: neurological_exam, rate: rare, wordings: [Dix-Hallpike, Hallpike, positional nystagmus, nystagmus supine head turned]}
  abnormal head impulse test: {by: neurological_exam, rate: rare, wordings: [positive head impulse/thrust, corrective/catch-up saccade, abnormal head thrust], denials: [normal head impulse/thrust]}
  transient loss of consciousness: {by: symptom, rate: common, wordings: [loss/lost/loses consciousness, LOC, blackout, blacked out, briefly unconscious/unresponsive]}
  syncope: {is: transient loss of consciousness, rate: common, wordings: [syncopal, fainted, fainting, =passed out, =passing out, =passes out]}
  exertional syncope: {is: syncope, rate: rare, wordings: [syncope/fainted/collapsed/passed-out exercise/exertion/running/playing/swimming/sports, lost/loss consciousness exercise/exertion/running/playing]}
  syncope without warning: {is: syncope, rate: rare, wordings: [syncope/fainted/collapsed/passed-out no prodrome/warning, sudden syncope, syncope/fainted/passed-out supine/seated]}
  syncope with prodrome: {is: syncope, rate: uncommon, wordings: [nausea/warm/sweaty/lightheaded/pale before fainting/syncope/passing-out, syncope/fainting preceded nausea/warmth/sweating/lightheadedness/diaphoresis, vasovagal prodrome]}
  syncope with trigger: {is: syncope, rate: uncommon, wordings: [syncope/fainted/passed-out prolonged standing, syncope/fainted/passed-out blood/needle/venipuncture/injection/fright/crowded, situational syncope, syncope/fainted/passed-out urinating/micturition/defecation/coughing/shaving]}
  syncope on standing: {is: syncope, rate: uncommon, wordings: [orthostatic/postural syncope, fainted/passed-out standing-up/getting-up/rising]}
  rapid recovery of consciousness: {by: symptom, rate: uncommon, wordings: [regained consciousness quickly/seconds/spontaneously/immediately/promptly, quickly/immediately returned baseline, rapid spontaneous recovery]}
  recurrent falls: {by: symptom, rate: common, wordings: [frequent/multiple falls, =fallen several times, falling frequently/often, keeps falling]}
  drop attacks: {by: symptom, rate: rare, wordings: [atonic seizure, sudden loss postural tone, head drops episodes]}
  # Seizures
  seizure: {by: symptom, rate: uncommon, wordings: [convulsion, convulsing, convulsive, seizing, epileptic fit, ictal activity]}
  generalized tonic-clonic seizure: {is: seizure, rate: uncommon, wordings: [tonic-clonic, grand mal, GTCS, generalized seizure/convulsion, jerking/shaking all extremities/limbs, jerking arms legs, stiffened jerking/shaking, whole body jerking]}
  focal seizure: {is: seizure, rate: rare, wordings: [partial seizure, Jacksonian march, rhythmic jerking/twitching left/right arm/hand/leg/face, focal motor activity]}
  staring spells: {by: symptom, rate: rare, wordings: [staring episodes/blankly/spell, blank stare, stares space, absence seizure, behavioral arrest, zones/spaces out, daydreaming episodes]}
  automatisms: {by: symptom, rate: rare, wordings: [lip smacking, chewing movements episode, picking/fumbling clothes, repetitive hand fumbling]}
  eyelid fluttering: {by: symptom, rate: rare, wordings: [eyelid myoclonia/flickering, rapid blinking episode]}
  prolonged seizure: {is: seizure, rate: rare, wordings: [continuous/ongoing/unremitting seizure/convulsions, still seizing, seizures without regaining consciousness]}
  recurrent seizures: {is: seizure, rate: uncommon, wordings: [multiple/frequent/refractory/intractable/drug-resistant seizures]}
  epileptic spasms: {is: seizure, rate: very_rare, wordings: [flexor/extensor spasms clusters, jackknife/salaam spasms/attacks/seizures]}
  postictal state: {by: symptom, rate: uncommon, wordings: [postictal, post-ictal, confused/confusion/drowsy/sleepy/disoriented after seizure/episode/event/convulsion, confused regaining consciousness]}
  tongue biting: {by: symptom, rate: rare, wordings: [bit/bitten/bite tongue, lateral tongue laceration]}
  incontinence during episode: {by: symptom, rate: rare, wordings: [incontinence/incontinent/urinated/wet during seizure/episode/event, lost bladder control seizure/episode]}
  nonepileptic seizure features: {by: symptom, rate: rare, wordings: [eyes closed during episode/seizure/event, pelvic thrusting, side-to-side head shaking, asynchronous limb movements/thrashing, resists eye opening]}
  # Consciousness and cognition
  altered mental status: {by: mental_status_exam, rate: common, wordings: [AMS, altered mentation/sensorium/mental-state, mental status change, encephalopathic, encephalopathy], denials: [alert oriented, normal mental status, mentation normal/intact]}
  confusion: {is: altered mental status, rate: common, wordings: [confused, delirious, muddled, not making sense, incoherent]}
  disorientation: {is: confusion, rate: uncommon, wordings: [disoriented, disorientated, not oriented, oriented only person/self/name, not know date/year/where], denials: [fully oriented, oriented person place time, oriented x3/x4]}
  fluctuating cognition: {is: altered mental status, rate: uncommon, wordings: [fluctuating consciousness/alertness/attention/confusion/mental-status, waxing waning confusion/consciousness/mental/alertness, lucid periods, sundowning, confusion worse night/evening]}
  decreased consciousness: {is: altered mental status, rate: uncommon, wordings: [impaired/depressed/altered/clouded consciousness, low responsiveness/alertness, less responsive, low GCS], denials: [fully conscious/alert, awake alert]}
  lethargy: {by: [symptom, mental_status_exam], rate: common, wordings: [lethargic, listless, listlessness]}
  drowsiness: {is: decreased consciousness, rate: common, wordings: [drowsy, somnolent, somnolence]}
  stupor: {is: decreased consciousness, rate: uncommon, wordings: [stuporous, obtunded, obtundation, difficult/difficulty/hard arouse/rouse/awaken, barely/minimally/poorly responsive/arousable, responds/responsive/arousable only pain/stimuli]}
  coma: {is: decreased consciousness, rate: rare, wordings: [comatose, unarousable, unrousable, unconscious, =found unresponsive, =patient is unresponsive, =became unresponsive, unresponsive pain/stimuli/voice, unable aroused/roused/woken]}
  lucid interval: {by: history, rate: very_rare, wordings: [regained consciousness then deteriorated, initially lucid/alert then unconscious/drowsy]}
  abnormal posturing: {by: neurological_exam, rate: rare, wordings: [decerebrate, decorticate, extensor/flexor posturing]}
  cognitive impairment: {by: mental_status_exam, rate: common, wordings: [cognitive decline/deficit/dysfunction/deterioration/difficulty, impaired cognition, low MMSE/MoCA, mental decline/deterioration], denials: [cognition intact/normal, cognitively intact]}
  progressive cognitive decline: {is: cognitive impairment, rate: uncommon, wordings: [progressive/gradual/worsening/insidious memory/forgetfulness/cognitive, increasingly forgetful]}
  rapidly progressive dementia: {is: progressive cognitive decline, rate: very_rare, wordings: [rapid/rapidly cognitive/mental decline/deterioration, rapidly worsening/progressive memory]}
  memory loss: {is: cognitive impairment, rate: common, wordings: [forgetful, forgetfulness, forgets, amnesia, amnestic, poor/impaired/declining memory, memory problems/impairment/deficit/lapses/difficulty, difficulty remembering/recalling, misplaces things/items/keys], denials: [memory intact/normal]}
  anterograde amnesia: {is: memory loss, rate: uncommon, wordings: [short-term/recent memory loss/impaired/impairment/poor, unable form new memories, repeats/repetitive same questions, repetitive questioning, forgets recent events/conversations, impaired/poor delayed recall]}
  retrograde amnesia: {is: memory loss, rate: rare, wordings: [unable remember/recall past/identity, autobiographical memory loss, loss remote memory]}
  amnesia for the event: {by: symptom, rate: uncommon, wordings: [no memory/recollection event/episode, unable/not remember/recall event/episode/happened]}
  confabulation: {by: mental_status_exam, rate: very_rare, wordings: [confabulates, makes-up/invents/fabricates stories/memories/answers]}
  getting lost: {is: cognitive impairment, rate: uncommon, wordings: [lost familiar places/neighborhood/surroundings, =got lost, lost driving/walking home, found wandering, unable find way home]}
  executive dysfunction: {is: cognitive impairment, rate: uncommon, wordings: [difficulty planning/multitasking, impaired executive function, poor planning/abstraction, dysexecutive]}
  impaired daily activities: {by: history, rate: uncommon, wordings: [difficulty/unable managing finances/bills, needs help/assistance dressing/bathing, impaired/dependent ADLs, difficulty/assistance activities daily living, forgets pay bills, leaves stove], denials: [independent activities daily living]}
  visuospatial impairment: {is: cognitive impairment, rate: rare, wordings: [visuospatial deficit/dysfunction/difficulty, unable/difficulty/abnormal draw/copy clock/pentagons, constructional apraxia]}
  apraxia: {by: neurological_exam, rate: rare, wordings: [apraxic, dyspraxia, unable perform learned movements/tasks]}
  agnosia: {by: neurological_exam, rate: rare, wordings: [prosopagnosia, astereognosis, agraphesthesia, unable/not/difficulty recognize faces/objects/family]}
  hemispatial neglect: {is: focal neurological deficit, rate: rare, wordings: [hemineglect, hemi-neglect, left/left-sided/spatial/unilateral neglect, ignores left side, shaves/eats only one/right side/half, extinction simultaneous stimulation]}
  frontal release signs: {by: neurological_exam, rate: rare, wordings: [palmomental/snout/glabellar reflex, Myerson sign]}
  developmental delay: {by: history, rate: uncommon, wordings: [delayed development/milestones, missed milestones, not meeting/reached milestones, behind milestones, psychomotor/developmentally delay], denials: [normal development, meeting/met/reached milestones, developmentally normal/appropriate]}
  motor delay: {is: developmental delay, rate: uncommon, wordings: [delayed walking/sitting/crawling, late walking/walker, not yet walking/sitting/crawling, unable sit unsupported]}
  speech delay: {is: developmental delay, rate: uncommon, wordings: [language delay, late talker/talking, not yet talking/speaking, speaks only few words, nonverbal]}
  developmental regression: {by: history, rate: rare, wordings: [loss/lost/losing milestones/skills, regression milestones/skills/language/speech/motor, psychomotor regression, neuroregression]}
  intellectual impairment: {by: history, rate: uncommon, wordings: [intellectual disability/deficit, intellectually disabled, mental retardation, low IQ/intelligence, cognitive delay], denials: [normal intelligence/intellect]}
  learning difficulty: {by: history, rate: uncommon, wordings: [learning disability/problems, special education, struggles/difficulty reading/math/schoolwork]}
  # Speech and cranial nerves
  focal neurological deficit: {by: neurological_exam, rate: uncommon, wordings: [focal deficit/signs, focal neurologic deficit/signs/findings/symptoms, lateralizing signs, neurologic/neurological deficit], denials: [nonfocal, non-focal, neurologically intact]}
  transient neurological deficit: {by: symptom, rate: uncommon, wordings: [transient weakness/hemiparesis/aphasia/numbness, weakness/speech/deficit/numbness resolved minutes/hour/completely/spontaneously]}
  speech difficulty: {by: symptom, rate: uncommon, wordings: [difficulty/unable speaking/talking/speak, speech disturbance/impairment/problems, abnormal/impaired speech], denials: [normal/clear speech]}
  aphasia: {is: [speech difficulty, focal neurological deficit], rate: uncommon, wordings: [aphasic, dysphasia, dysphasic, language deficit/disturbance]}
  expressive aphasia: {is: aphasia, rate: rare, wordings: [Broca/nonfluent/non-fluent/motor aphasia, nonfluent/telegraphic/effortful/halting/agrammatic speech, unable/difficulty produce/get-out words]}
  receptive aphasia: {is: aphasia, rate: rare, wordings: [Wernicke/fluent/sensory aphasia, impaired/poor comprehension, fluent nonsensical/meaningless speech, paraphasia, paraphasic, unable/difficulty understand speech/language]}
  word-finding difficulty: {is: speech difficulty, rate: uncommon, wordings: [anomia, anomic, difficulty/unable naming objects, word-finding problems/pauses, struggles find words]}
  dysarthria: {is: speech difficulty, rate: uncommon, wordings: [dysarthric, slurred/slurring/garbled/thick speech/words, difficulty articulating]}
  scanning speech: {is: [dysarthria, cerebellar signs], rate: rare, wordings: [staccato/ataxic/explosive speech, scanning dysarthria]}
  hypophonia: {by: neurological_exam, rate: rare, wordings: [hypophonic, soft/quiet/monotone/monotonous voice/speech]}
  cranial nerve palsy: {by: neurological_exam, rate: uncommon, wordings: [cranial neuropathy, cranial nerve deficit/palsies/involvement/abnormality], denials: [cranial nerves intact/normal]}
  facial weakness: {is: cranial nerve palsy, rate: uncommon, wordings: [facial droop/drooping/palsy/paralysis/paresis/asymmetry, drooping mouth, asymmetric/crooked/lopsided smile, flattened/flattening/loss nasolabial fold, seventh/VII nerve palsy], denials: [face symmetric]}
  facial weakness involving forehead: {is: facial weakness, rate: rare, wordings: [unable/difficulty wrinkle forehead, unable/difficulty raise eyebrow, unable/difficulty/incomplete close/closure eye/eyelid, peripheral facial palsy/paralysis, lower motor neuron facial, upper lower face weakness/paralysis, loss forehead wrinkles/creases]}
  facial weakness sparing forehead: {is: [facial weakness, focal neurological deficit], rate: rare, wordings: [forehead spared/sparing, lower facial droop/weakness, central facial palsy/paresis, upper motor neuron facial]}
  bilateral facial weakness: {is: facial weakness, rate: very_rare, wordings: [facial diplegia, bifacial weakness, bilateral facial palsy/paralysis]}
  facial numbness: {is: numbness, rate: uncommon, wordings: [numb/tingling face/cheek/chin, low/loss facial sensation, trigeminal sensory loss, facial paresthesia/hypoesthesia]}
  absent corneal reflex: {by: neurological_exam, rate: rare, wordings: [low/loss/impaired corneal reflex/sensation], denials: [corneal reflex intact]}
  bulbar weakness: {is: cranial nerve palsy, rate: rare, wordings: [bulbar palsy/symptoms/signs/dysfunction, palatal weakness/palsy/paralysis, low/impaired palate elevation, nasal speech/voice]}
  absent gag reflex: {by: neurological_exam, rate: rare, wordings: [low/loss/impaired/weak gag reflex], denials: [gag intact]}
  tongue deviation: {is: cranial nerve palsy, rate: rare, wordings: [tongue deviates, hypoglossal palsy, tongue weakness]}
  tongue fasciculations: {is: fasciculations, rate: very_rare, wordings: [tongue twitching/fibrillations, tongue wasting fasciculations]}
  pseudobulbar affect: {by: symptom, rate: rare, wordings: [involuntary/uncontrollable/inappropriate/pathological laughing/laughter, emotional incontinence]}
  # Motor system
  muscle weakness: {by: [neurological_exam, symptom], rate: common, wordings: [low/loss strength/power, motor weakness/deficit, weak muscles, paresis, paralysis, paralyzed, limb/extremity weakness/weak], denials: [normal/full/intact strength/power, motor intact]}
  hemiparesis: {is: [muscle weakness, focal neurological deficit], rate: uncommon, wordings: [hemiplegia, hemiplegic, hemiparetic, left-sided/right-sided/one-sided/unilateral weakness/paralysis, weakness/weak/paralysis left/right/one side, left/right arm leg weakness/weak, unable move left/right side]}
  arm weakness: {is: muscle weakness, rate: uncommon, wordings: [weak arm, arm paralysis/paresis, unable move arm, low strength arm]}
  hand weakness: {is: muscle weakness, rate: uncommon, wordings: [weak hand/grip/fingers/thumb, low grip strength, grip weakness, dropping things/objects, difficulty gripping/grasping, difficulty opening jars]}
  leg weakness: {is: muscle weakness, rate: uncommon, wordings: [weak legs, leg paralysis/paresis, unable move leg, low strength leg]}
  bilateral leg weakness: {is: leg weakness, rate: rare, wordings: [paraparesis, paraplegia, paraplegic, both legs weak/paralysis, unable move both legs, diplegia, symmetric leg weakness]}
  quadriparesis: {is: [arm weakness, bilateral leg weakness], rate: rare, wordings: [quadriplegia, tetraparesis, tetraplegia, weakness/paralysis four/all limbs/extremities, weakness upper lower extremities]}
  proximal muscle weakness: {is: muscle weakness, rate: uncommon, wordings: [proximal weakness/myopathy, shoulder/hip/pelvic/limb girdle weakness, difficulty/unable rising/standing/getting-up chair/seated/squat, difficulty/unable combing/brushing hair, weakness climbing stairs, weakness deltoids/hip-flexors/thighs]}
  distal weakness: {is: muscle weakness, rate: rare, wordings: [low distal strength, weakness feet/ankles, weak distally]}
  symmetric weakness: {is: muscle weakness, rate: rare, wordings: [symmetrical weakness, symmetric/symmetrical paralysis]}
  asymmetric weakness: {is: muscle weakness, rate: rare, wordings: [asymmetrical weakness, asymmetric/asymmetrical paralysis, monoparesis, monoplegia]}
  ascending weakness: {is: muscle weakness, rate: very_rare, wordings: [ascending paralysis, weakness spread/progressed/moved upward, weakness began/started legs/feet arms, weakness legs progressed/spread arms]}
  descending weakness: {is: muscle weakness, rate: very_rare, wordings: [descending paralysis, weakness spread/progressed downward]}
  fatigable weakness: {is: muscle weakness, rate: rare, wordings: [fatigability muscle/ptosis, fatigable ptosis/diplopia, weakness/ptosis/diplopia/drooping/double-vision worse evening/end-day/use, weakness/ptosis/diplopia relieved rest, ptosis/droop sustained upgaze/upward-gaze, jaw tires/fatigue chewing]}
  weakness improving with use: {is: muscle weakness, rate: very_rare, wordings: [strength/reflexes improves repeated/sustained contraction/use/effort, post-exercise facilitation, weakness improves exercise/activity]}
  episodic weakness: {is: muscle weakness, rate: rare, wordings: [episodic paralysis, attacks paralysis/weakness]}
  flaccid paralysis: {is: muscle weakness, rate: rare, wordings: [flaccid weakness/paresis/paraplegia/quadriparesis/limbs/legs]}
  neck weakness: {is: muscle weakness, rate: rare, wordings: [neck flexor/extensor weakness, dropped head, difficulty holding head up]}
  foot drop: {is: leg weakness, rate: rare, wordings: [footdrop, weak/weakness/unable/impaired dorsiflexion/dorsiflex, steppage/high-stepping/slapping gait, drags foot/toes, unable walk heels]}
  wrist drop: {is: arm weakness, rate: rare, wordings: [wristdrop, weak/weakness/unable wrist extension/extend]}
  pronator drift: {is: focal neurological deficit, rate: uncommon, wordings: [arm drift]}
  Gowers sign: {is: proximal muscle weakness, rate: very_rare, wordings: [Gowers, Gower, uses hands/arms push/stand floor, hands thighs stand/rise, walks/climbs hands up legs]}
  calf pseudohypertrophy: {by: neurological_exam, rate: very_rare, wordings: [calf/calves hypertrophy/enlarged/bulky, pseudohypertrophy]}
  muscle atrophy: {by: neurological_exam, rate: uncommon, wordings: [muscle wasting, amyotrophy, loss/low muscle bulk, wasted/atrophic muscles, quadriceps/calf/deltoid atrophy/wasting], denials: [normal bulk]}
  hand muscle atrophy: {is: muscle atrophy, rate: rare, wordings: [interosseous/interossei/hypothenar/intrinsic atrophy/wasting, hand wasting/atrophy]}
  thenar atrophy: {is: hand muscle atrophy, rate: rare, wordings: [thenar wasting/flattening]}
  fasciculations: {by: neurological_exam, rate: rare, wordings: [muscle twitching/twitches, fasciculating]}
  myotonia: {by: neurological_exam, rate: very_rare, wordings: [myotonic, delayed muscle/grip relaxation, difficulty/unable/slow releasing grip/handshake/doorknob]}
  upper motor neuron signs: {by: neurological_exam, rate: uncommon, wordings: [pyramidal/UMN/corticospinal/long-tract signs]}
  hyperreflexia: {by: neurological_exam, rate: uncommon, wordings: [hyperreflexic, brisk/exaggerated/hyperactive/high reflexes/DTRs, brisk knee jerks, =reflexes are 3+, =reflexes are 4+], denials: [normal reflexes]}
  hyporeflexia: {by: neurological_exam, rate: uncommon, wordings: [hyporeflexic, low/hypoactive/depressed/sluggish reflexes/DTRs, =reflexes are 1+], denials: [normal reflexes, reflexes intact]}
  areflexia: {is: hyporeflexia, rate: rare, wordings: [areflexic, absent/loss reflexes/DTRs]}
  absent ankle reflexes: {is: hyporeflexia, rate: uncommon, wordings: [absent/low/loss ankle/Achilles jerk/reflex]}
  absent knee reflex: {is: hyporeflexia, rate: rare, wordings: [absent/low/loss knee/patellar jerk/reflex]}
  delayed reflex relaxation: {by: neurological_exam, rate: rare, wordings: [slow/prolonged relaxation reflexes, hung-up reflexes, delayed/slow relaxation ankle/Achilles, Woltman sign]}
  Babinski sign: {is: upper motor neuron signs, rate: uncommon, wordings: [Babinski, extensor/upgoing/up-going plantar, upgoing/up-going toes, stroking sole toe extension/dorsiflexion], denials: [downgoing toes/plantars, flexor plantar response/reflex]}
  Hoffmann sign: {is: upper motor neuron signs, rate: rare, wordings: [Hoffman sign/reflex, Hoffmann reflex, flicking finger thumb flexion]}
  clonus: {is: hyperreflexia, rate: rare, wordings: [ankle/sustained/inducible clonus]}
  hypertonia: {by: neurological_exam, rate: uncommon, wordings: [hypertonic muscles/limbs, high muscle tone, high tone limbs/legs/arms/extremities, hypertonicity], denials: [normal tone]}
  spasticity: {is: [hypertonia, upper motor neuron signs], rate: uncommon, wordings: [spastic, clasp-knife]}
  muscle rigidity: {is: hypertonia, rate: rare, wordings: [generalized/limb/axial/extremity/arm rigidity, rigidity bradykinesia/tremor, rigid muscles/limbs/extremities, lead-pipe rigidity]}
  cogwheel rigidity: {is: muscle rigidity, rate: rare, wordings: [cogwheel, cogwheeling, ratchet-like/ratcheting/ratchety resistance]}
  hypotonia: {by: neurological_exam, rate: uncommon, wordings: [hypotonic infant/baby/muscles/limbs, low/poor muscle tone, floppy infant/baby/limbs, floppiness, flaccidity, low tone limbs/extremities], denials: [normal tone]}
  opisthotonus: {by: neurological_exam, rate: very_rare, wordings: [opisthotonos, opisthotonic, rigid arched back]}
  tetany: {by: neurological_exam, rate: rare, wordings: [carpopedal/carpal spasm, hands cramp claw]}
  Chvostek sign: {by: neurological_exam, rate: rare, wordings: [Chvostek, tapping cheek/face/facial-nerve twitching/contraction/spasm, tapping front ear twitching/contraction]}
  Trousseau sign: {is: tetany, rate: rare, wordings: [spasm/contraction/flexion blood pressure cuff, cuff inflation spasm]}
  inconsistent neurological signs: {by: neurological_exam, rate: rare, wordings: [Hoover sign, give-way/giveway/collapsing weakness, nonanatomic/non-anatomic/nondermatomal sensory, distractible/entrainable tremor, inconsistent examination/weakness, astasia-abasia]}
  # Movement and gait
  tremor: {by: [neurological_exam, symptom], rate: common, wordings: [tremulous, tremulousness, trembling, shaky, shakiness, shaking hands]}
  resting tremor: {is: tremor, rate: rare, wordings: [rest tremor, pill-rolling, tremor relieved/disappears/subsides movement/action]}
  action tremor: {is: tremor, rate: uncommon, wordings: [postural/kinetic tremor, tremor/shaking outstretched, tremor/shaking writing/holding/eating/cup, tremor worse movement/activity]}
  fine tremor: {is: tremor, rate: uncommon, wordings: [fine trembling/shaking hands]}
  intention tremor: {is: [tremor, cerebellar signs], rate: rare, wordings: [tremor approaching/reaching/nears target, tremor finger-nose, terminal tremor]}
  asymmetric tremor: {is: tremor, rate: rare, wordings: [unilateral tremor, tremor left/right/one hand/arm]}
  head tremor: {is: tremor, rate: rare, wordings: [titubation, voice tremor, head bobbing tremor]}
  tremor relieved by alcohol: {is: tremor, rate: rare, wordings: [tremor/shaking relieved/subsides/lessens alcohol/wine/drink/beer]}
  asterixis: {by: neurological_exam, rate: rare, wordings: [flapping tremor, liver flap, flapping hands/wrists extended/outstretched/dorsiflexed]}
  parkinsonism: {by: neurological_exam, rate: uncommon, wordings: [parkinsonian, extrapyramidal signs/symptoms/features]}
  bradykinesia: {is: parkinsonism, rate: uncommon, wordings: [bradykinetic, akinesia, slow/slowness movements, slow finger tapping, difficulty initiating movement]}
  masked face: {by: neurological_exam, rate: rare, wordings: [hypomimia, masked/mask-like/masklike facies/face, expressionless face, low facial expression, infrequent blinking]}
  micrographia: {by: symptom, rate: rare, wordings: [small/smaller/cramped/tiny handwriting]}
  postural instability: {by: neurological_exam, rate: uncommon, wordings: [retropulsion, positive pull test, falls backward, impaired postural reflexes]}
  involuntary movements: {by: [neurological_exam, symptom], rate: uncommon, wordings: [abnormal/uncontrollable movements, dyskinesia, hyperkinetic movements]}
  chorea: {is: involuntary movements, rate: rare, wordings: [choreiform, choreic, choreoathetosis, choreoathetoid, athetosis, dance-like/writhing/flinging movements, irregular/purposeless/random jerky movements, hemiballismus, milkmaid grip]}
  dystonia: {is: involuntary movements, rate: rare, wordings: [dystonic, sustained muscle contraction twisting, twisting postures, oculogyric crisis, involuntary neck twisting/turning, blepharospasm]}
  myoclonus: {is: involuntary movements, rate: rare, wordings: [myoclonic, muscle jerks, sudden brief jerks, startle jerks, shock-like jerks]}
  tics: {is: involuntary movements, rate: rare, wordings: [motor tic, repetitive blinking/shrugging/grimacing, shoulder shrugging blinking, premonitory urge]}
  vocal tics: {is: tics, rate: rare, wordings: [phonic tic, coprolalia, involuntary/repetitive grunting/sniffing/vocalizations/barking, involuntary swearing/obscenities]}
  orofacial dyskinesia: {is: involuntary movements, rate: rare, wordings: [involuntary/repetitive tongue/lip/mouth/chewing movements, repetitive tongue protrusion, lip puckering/pursing involuntary, orolingual/buccolingual dyskinesia]}
  akathisia: {by: symptom, rate: rare, wordings: [inner/motor restlessness, compelled keep moving]}
  abnormal gait: {by: [neurological_exam, symptom], rate: common, wordings: [gait disturbance/abnormality/difficulty/impairment/disorder, difficulty walking/ambulating, impaired gait], denials: [normal/steady gait]}
  unsteadiness: {is: abnormal gait, rate: common, wordings: [unsteady, poor/loss/impaired/losing balance, balance problems/difficulty, off balance, gait imbalance/instability, disequilibrium, stumbling, wobbly walking]}
  ataxia: {by: neurological_exam, rate: uncommon, wordings: [ataxic, incoordination, uncoordinated, poor/impaired/loss coordination], denials: [coordination intact/normal]}
  ataxic gait: {is: [ataxia, unsteadiness], rate: uncommon, wordings: [gait/truncal ataxia, wide-based/broad-based/staggering/drunken/lurching gait, unable/difficulty/impaired tandem]}
  cerebellar signs: {by: neurological_exam, rate: uncommon, wordings: [cerebellar dysfunction/syndrome/ataxia], denials: [cerebellar function/testing intact/normal]}
  dysmetria: {is: [ataxia, cerebellar signs], rate: rare, wordings: [past-pointing, limb/appendicular ataxia, abnormal/impaired/difficulty/unable finger-nose/heel-shin, overshoots target], denials: [finger-nose intact/normal]}
  dysdiadochokinesia: {is: cerebellar signs, rate: rare, wordings: [dysdiadochokinesis, impaired/difficulty/unable/slow/clumsy rapid alternating movements]}
  clumsiness: {by: symptom, rate: uncommon, wordings: [clumsy, loss dexterity, difficulty buttoning/buttons, difficulty/impaired fine motor]}
  Romberg sign: {by: neurological_exam, rate: rare, wordings: [Romberg, sways/falls/unsteady/loses-balance eyes closed, sensory ataxia, unsteady/balance worse dark]}
  shuffling gait: {is: abnormal gait, rate: rare, wordings: [shuffles, festinating, festination, short/small steps, low arm swing, freezing gait, en bloc turning]}
  magnetic gait: {is: abnormal gait, rate: rare, wordings: [feet stuck/glued floor/ground, gait apraxia, difficulty lifting feet floor]}
  spastic gait: {is: [abnormal gait, spasticity], rate: rare, wordings: [scissoring, scissor gait, circumduction, stiff-legged gait]}
  waddling gait: {is: abnormal gait, rate: rare, wordings: [waddles, myopathic gait]}
  # Sensation
  numbness: {by: [symptom, neurological_exam], rate: common, wordings: [numb, sensory loss/deficit/impairment, low/loss/impaired/no sensation, hypoesthesia, hypesthesia, loss feeling, low light touch], denials: [sensation intact/normal, sensory intact/normal]}
  paresthesia: {by: symptom, rate: common, wordings: [tingling, tingly, pins needles, prickling sensation, dysesthesia, paraesthesia]}
  hand numbness or tingling: {is: paresthesia, rate: uncommon, wordings: [numbness/numb/tingling/paresthesia hand/fingers/fingertips]}
  foot numbness or tingling: {is: paresthesia, rate: uncommon, wordings: [numbness/numb/tingling/paresthesia feet/foot/toes/soles, pins needles feet]}
  arm numbness: {is: numbness, rate: uncommon, wordings: [numb arm, numbness/numb forearm, low/loss sensation arm/forearm]}
  leg numbness: {is: numbness, rate: uncommon, wordings: [numb leg, numbness/numb thigh/calf, low/loss sensation leg/thigh/calf]}
  perioral paresthesia: {is: paresthesia, rate: rare, wordings: [perioral/circumoral numbness/tingling, tingling/numbness/numb around mouth, tingling/numb/numbness lips]}
  stocking-glove sensory loss: {is: numbness, rate: uncommon, wordings: [stocking-glove, stocking distribution/pattern, distal symmetric sensory, length-dependent, low/loss sensation feet, low/loss/absent/abnormal monofilament]}
  hemisensory loss: {is: [numbness, focal neurological deficit], rate: rare, wordings: [hemianesthesia, hemihypesthesia, left-sided/right-sided/one-sided/unilateral numbness, numbness/numb left/right/one side, low/loss sensation left/right side]}
  dermatomal sensory loss: {is: numbness, rate: uncommon, wordings: [numbness/hypoesthesia dermatome/dermatomal, low/loss sensation dermatome/dermatomal]}
  median nerve sensory symptoms: {is: hand numbness or tingling, rate: uncommon, wordings: [numbness/tingling/paresthesia/numb thumb index, numbness/tingling/paresthesia first/radial/lateral three fingers/digits, median nerve distribution]}
  ulnar nerve sensory symptoms: {is: hand numbness or tingling, rate: rare, wordings: [numbness/tingling/paresthesia/numb little/fifth/pinky/small finger/digit, ulnar distribution]}
  sensory level: {is: numbness, rate: rare, wordings: [sensation/sensory loss/low/absent below level/umbilicus/nipples/waist, numb/numbness below waist/chest/umbilicus]}
  saddle anesthesia: {is: numbness, rate: rare, wordings: [saddle/perineal/perianal numbness/anesthesia/hypoesthesia/paresthesia, low/loss saddle/perineal/perianal sensation, numb groin buttocks]}
  impaired vibration or position sense: {by: neurological_exam, rate: uncommon, wordings: [low/loss/impaired/absent vibration/vibratory/proprioception/proprioceptive, low/loss/impaired/absent position sense, dorsal/posterior column signs], denials: [vibration/proprioception intact/preserved/normal]}
  impaired pain and temperature sense: {is: numbness, rate: rare, wordings: [low/loss/impaired/absent pain temperature sensation, low/loss/impaired/absent pinprick, low/loss/impaired temperature sensation, dissociated sensory loss, painless burns], denials: [pinprick intact/normal]}
  cape-like sensory loss: {is: impaired pain and temperature sense, rate: very_rare, wordings: [cape/cape-like/shawl distribution sensory/sensation, suspended sensory loss]}
  crossed neurological signs: {is: focal neurological deficit, rate: very_rare, wordings: [ipsilateral face contralateral body, crossed sensory/hemiparesis/hemiplegia]}
  Tinel sign: {by: neurological_exam, rate: rare, wordings: [Tinel, tapping/percussion wrist/nerve tingling/paresthesia]}
  Phalen sign: {by: neurological_exam, rate: rare, wordings: [Phalen, wrist flexion reproduces/provokes/causes tingling/paresthesia/numbness, backs hands together tingling]}
  neuropathic pain: {by: symptom, rate: uncommon, wordings: [electric/lancinating/shock-like pain, nerve pain, neuralgia, burning tingling pain]}
  burning feet: {is: neuropathic pain, rate: uncommon, wordings: [burning soles/toes/foot]}
  allodynia: {by: neurological_exam, rate: rare, wordings: [hyperalgesia, hyperesthesia, light touch causes/provokes/elicits pain, painful even light touch, pain bedsheets/clothing touching]}
  Lhermitte sign: {by: symptom, rate: rare, wordings: [Lhermitte, electric/shock down spine/back, electric/shock neck flexion/bending]}
  symptoms worse with heat: {by: symptom, rate: rare, wordings: [Uhthoff, vision/weakness/numbness worse heat/hot, symptoms worse hot shower/bath]}
  relapsing neurological episodes: {by: history, rate: rare, wordings: [previous/prior episode numbness/weakness/vision-loss resolved, disseminated time space]}
  autonomic dysfunction: {by: neurological_exam, rate: rare, wordings: [dysautonomia, autonomic instability/failure/neuropathy/symptoms]}
  # Sleep
  sleep disturbance: {by: symptom, rate: very_common, wordings: [poor/disturbed/disrupted/restless/fragmented sleep, sleep problems, sleeping poorly/badly]}
  insomnia: {is: sleep disturbance, rate: common, wordings: [difficulty/unable sleeping, sleepless, sleeplessness, difficulty/unable falling/staying asleep, lies awake, frequent awakenings]}
  early morning awakening: {is: insomnia, rate: uncommon, wordings: [wakes early unable sleep, early waking, terminal insomnia]}
  unrefreshing sleep: {is: sleep disturbance, rate: common, wordings: [nonrestorative/non-restorative sleep, wakes unrefreshed/tired/exhausted, not rested/refreshed]}
  daytime sleepiness: {by: symptom, rate: common, wordings: [daytime somnolence/drowsiness, excessive sleepiness, sleepy day, falls asleep driving/work/class/meetings/day, dozes/nods off, frequent naps]}
  hypersomnia: {by: symptom, rate: uncommon, wordings: [hypersomnolence, oversleeping, sleeping more/excessively, sleeps too much, excessive sleep]}
  sleep attacks: {is: daytime sleepiness, rate: rare, wordings: [irresistible sleep/naps/sleepiness, suddenly falls asleep]}
  cataplexy: {by: symptom, rate: very_rare, wordings: [weakness/collapse/buckle/falls laughing/laughter/emotion/excited, loss muscle tone emotion/laughing]}
  sleep paralysis: {by: symptom, rate: rare, wordings: [unable move waking/awakening, unable move falling asleep, paralyzed waking/awakening]}
  hypnagogic hallucinations: {by: symptom, rate: rare, wordings: [hypnagogic, hypnopompic, hallucinations/sees/hears falling asleep]}
  dream enactment: {by: symptom, rate: rare, wordings: [acts/acting out dreams, punching/kicking/thrashing sleep/asleep/dreams]}
  nightmares: {by: symptom, rate: uncommon, wordings: [bad/frightening/distressing/disturbing/terrifying dreams]}
  sleepwalking: {by: symptom, rate: rare, wordings: [somnambulism, walks asleep]}
  screaming during sleep: {by: symptom, rate: rare, wordings: [wakes screaming, screams/screaming night inconsolable]}
  urge to move legs: {by: symptom, rate: uncommon, wordings: [restless legs night/evening, crawling/creeping sensation legs, leg discomfort relieved movement/walking]}
  delayed sleep phase: {is: sleep disturbance, rate: uncommon, wordings: [night owl, sleep-wake reversal/inversion, day-night reversal]}
  # Imaging and tests
  intracranial hemorrhage on imaging: {by: [head_ct, brain_mri], rate: rare, wordings: [intracranial bleed/blood/hematoma, brain bleed]}
  intraparenchymal hemorrhage: {is: intracranial hemorrhage on imaging, rate: rare, wordings: [intraparenchymal/intracerebral/lobar hematoma/hyperdensity, basal-ganglia/thalamic/putaminal/pontine/cerebellar/lobar hemorrhage/hyperdensity]}
  subarachnoid blood: {is: intracranial hemorrhage on imaging, rate: rare, wordings: [blood/hyperdensity/hyperattenuation cisterns/sulci/sylvian, subarachnoid hyperdensity]}
  crescentic extra-axial collection: {by: [head_ct, brain_mri], rate: rare, wordings: [crescent/crescentic/crescent-shaped hyperdensity/hypodensity/collection/hematoma/hemorrhage, subdural collection, collection/hematoma crosses suture lines]}
  biconvex extra-axial collection: {by: [head_ct, brain_mri], rate: very_rare, wordings: [biconvex/lens-shaped/lentiform/lenticular hyperdensity/collection/hematoma/hemorrhage/hyperdense]}
  brain infarct on imaging: {by: [brain_mri, head_ct], rate: uncommon, wordings: [restricted diffusion, diffusion restriction, hypodensity/hypoattenuation territory, loss gray-white differentiation, hyperdense MCA, cortical/lacunar/subcortical infarcts, ischemic lesion brain]}
  brain mass: {by: [brain_mri, head_ct], rate: rare, wordings: [intracranial/cerebral/intra-axial/intraparenchymal mass, space-occupying lesion brain, frontal/temporal/parietal/occipital lobe mass]}
  ring-enhancing brain lesion: {is: brain mass, rate: rare, wordings: [ring-enhancing lesion/mass, ring enhancement, rim-enhancing brain/cerebral/lobe]}
  multiple brain lesions: {by: [brain_mri, head_ct], rate: rare, wordings: [multiple intracranial/cerebral lesions/masses, multiple ring-enhancing, lesions gray-white junction]}
  extra-axial mass: {is: brain mass, rate: rare, wordings: [dural-based/dura-based/parasagittal mass, dural tail]}
  posterior fossa mass: {is: brain mass, rate: very_rare, wordings: [cerebellar/vermis/infratentorial/brainstem mass/tumor, fourth ventricle mass]}
  cerebellopontine angle mass: {is: brain mass, rate: very_rare, wordings: [cerebellopontine tumor/lesion, internal auditory/acoustic canal/meatus mass]}
  sellar mass: {by: brain_mri, rate: rare, wordings: [pituitary/suprasellar/intrasellar/sella mass/lesion, enlarged sella/pituitary]}
  mass effect: {by: [head_ct, brain_mri], rate: rare, wordings: [midline shift, sulcal/ventricular/cisternal effacement, uncal/subfalcine/transtentorial herniation]}
  brain edema on imaging: {by: [head_ct, brain_mri], rate: rare, wordings: [vasogenic/perilesional edema, brain swelling]}
  ventriculomegaly: {by: [head_ct, brain_mri], rate: rare, wordings: [dilated/enlarged lateral/cerebral/third ventricles, ventricular enlargement brain/sulci, enlarged ventricles brain/head/sulci]}
  brain atrophy: {by: [brain_mri, head_ct], rate: uncommon, wordings: [cerebral/cortical atrophy, cerebral/brain volume loss, widened/prominent sulci]}
  hippocampal atrophy: {is: brain atrophy, rate: rare, wordings: [medial/mesial temporal atrophy/sclerosis, hippocampal sclerosis]}
  frontotemporal atrophy: {is: brain atrophy, rate: very_rare, wordings: [frontal atrophy, knife-edge gyri]}
  cerebellar atrophy: {by: brain_mri, rate: very_rare, wordings: [vermis/vermian atrophy]}
  white matter lesions: {by: brain_mri, rate: uncommon, wordings: [white matter hyperintensities/changes/abnormalities/disease, leukoaraiosis, leukoencephalopathy]}
  periventricular demyelinating lesions: {is: white matter lesions, rate: rare, wordings: [periventricular plaques/lesions, demyelinating plaques/lesions, Dawson fingers, juxtacortical/callosal lesions]}
  temporal lobe signal change: {by: brain_mri, rate: very_rare, wordings: [temporal lobe hyperintensity/edema/enhancement/necrosis/hemorrhage, medial/mesial temporal hyperintensity, limbic hyperintensity]}
  basal ganglia lesions: {by: [brain_mri, head_ct], rate: rare, wordings: [basal ganglia hyperintensity/signal/necrosis, putamen/putaminal/globus-pallidus hyperintensity/lesions/necrosis]}
  intracranial calcifications: {by: head_ct, rate: rare, wordings: [cerebral/brain/intracerebral/periventricular/basal-ganglia calcifications]}
  meningeal enhancement: {by: brain_mri, rate: rare, wordings: [leptomeningeal/pachymeningeal/dural enhancement, basilar/basal exudates]}
  intracranial aneurysm on imaging: {by: angiography, rate: rare, wordings: [berry aneurysm, communicating artery aneurysm, aneurysm circle Willis]}
  cerebral artery occlusion: {by: angiography, rate: rare, wordings: [large vessel occlusion, MCA/basilar/M1 occlusion/thrombus]}
  venous sinus filling defect: {by: [angiography, brain_mri], rate: very_rare, wordings: [empty delta sign, sagittal/transverse/sigmoid sinus thrombus/occlusion]}
  spinal cord signal change: {by: spine_mri, rate: rare, wordings: [cord hyperintensity/hyperintense, intramedullary spinal lesion, spinal cord lesion/enhancement/edema]}
  cord compression on imaging: {by: spine_mri, rate: rare, wordings: [compressing/compresses/impinging cord, thecal sac compression, epidural mass]}
  epileptiform discharges: {by: eeg, rate: rare, wordings: [epileptiform, spike-wave, spikes/sharp-waves EEG, polyspike, interictal spikes/discharges]}
  generalized spike-wave discharges: {is: epileptiform discharges, rate: rare, wordings: [3-Hz/3Hz spike-wave, generalized polyspike/spike-wave]}
  EEG slowing: {by: eeg, rate: uncommon, wordings: [diffuse/generalized background slowing, triphasic waves, diffuse slow waves]}
  slow nerve conduction: {by: nerve_conduction, rate: rare, wordings: [low conduction velocity, prolonged distal/F-wave latencies, demyelinating polyneuropathy/neuropathy/pattern, temporal dispersion]}
  axonal neuropathy on nerve conduction: {by: nerve_conduction, rate: rare, wordings: [axonal polyneuropathy/neuropathy/loss, low sensory/motor action potential amplitude]}
  denervation on electromyography: {by: nerve_conduction, rate: rare, wordings: [denervation, fibrillation potentials, positive sharp waves, neurogenic pattern/changes]}
  myopathic electromyography: {by: nerve_conduction, rate: rare, wordings: [myopathic pattern/changes/potentials/EMG, small polyphasic motor unit]}
  decrement on repetitive stimulation: {by: nerve_conduction, rate: very_rare, wordings: [decremental response, repetitive nerve stimulation decrement/decline]}
