format: 1
findings:
  # Ear
  ear pain: {by: symptom, rate: common, wordings: [earache, otalgia, ear discomfort, ear throbbing]}
  ear tugging: {by: symptom, rate: uncommon, wordings: [pulling/tugging/rubbing/grabbing ear]}
  ear fullness: {by: symptom, rate: uncommon, wordings: [aural fullness/pressure, ear pressure/popping, blocked/plugged/clogged/full ear]}
  ear itching: {by: symptom, rate: uncommon, wordings: [itchy ear canal]}
  ear discharge: {by: [ear_exam, symptom], rate: uncommon, wordings: [otorrhea, ear drainage/draining, fluid leaking ear, runny ear, ear weeping/oozing/leaking]}
  purulent ear discharge: {is: ear discharge, rate: uncommon, wordings: [purulent/foul/malodorous otorrhea, pus ear, foul/yellow/green/malodorous/purulent ear discharge/drainage]}
  chronic ear discharge: {is: ear discharge, rate: rare, wordings: [chronic/persistent/recurrent otorrhea, persistent/recurrent ear discharge/drainage]}
  recurrent ear infections: {by: history, rate: uncommon, wordings: [recurrent/frequent/multiple otitis, frequent/multiple/chronic ear infections]}
  hearing loss: {by: [symptom, audiometry], rate: common, wordings: [deaf, deafness, hard hearing, low/impaired/muffled/poor/difficulty hearing, hearing impairment/deficit/aids, unable hear, hypoacusis, turns up television/volume, failed hearing screen/test, not pass hearing screen/test, turns TV/television up loud, voices/everything sound muffled, hears poorly/less, hearing dull, asks people/others repeat, =hearing problems/issues/trouble, hypoacusia, =not pass auditory screening, =failed auditory screening], denials: [hearing normal/intact]}
  unilateral hearing loss: {is: hearing loss, rate: uncommon, wordings: [hearing loss right/left, low/muffled/difficulty hearing right/left ear, asymmetric/one-sided hearing loss, deaf one/right/left ear, switch/switched phone/telephone ear, unable hear right/left ear, unable hear left/right/one ear]}
  bilateral hearing loss: {is: hearing loss, rate: uncommon, wordings: [bilateral deafness, symmetric hearing loss, low hearing both ears]}
  sudden hearing loss: {is: hearing loss, rate: rare, wordings: [sudden deafness, acute hearing loss, woke unable hear, woke deaf, hearing gone/lost overnight]}
  progressive hearing loss: {is: hearing loss, rate: uncommon, wordings: [gradual/gradually/progressively/worsening hearing, progressive deafness]}
  fluctuating hearing loss: {is: hearing loss, rate: rare, wordings: [episodic/episodes hearing loss, fluctuating hearing]}
  sensorineural hearing loss: {by: [audiometry, ear_exam], is: hearing loss, rate: uncommon, wordings: [sensorineural, SNHL, nerve deafness, Weber lateralizes unaffected/contralateral/good, tuning fork louder unaffected/good/better ear]}
  conductive hearing loss: {by: [audiometry, ear_exam], is: hearing loss, rate: uncommon, wordings: [conductive deafness/loss, air bone gap, =bone conduction greater than air, =bone conduction is greater than air, =bone conduction better than air, Weber lateralizes affected, =fork louder bone, =louder mastoid than, =bone conduction exceeds air, =bone conduction longer than air]}
  high frequency hearing loss: {by: audiometry, is: hearing loss, rate: uncommon, wordings: [high frequency/tone loss, difficulty hearing high pitched, difficulty hearing/understanding noisy/crowded/background, audiogram slopes/sloping higher/high, difficulty hearing women/children voices]}
  low frequency hearing loss: {by: audiometry, is: hearing loss, rate: rare, wordings: [low frequency/tone loss]}
  tinnitus: {by: symptom, rate: common, wordings: [ringing/buzzing/roaring/hissing/humming ears, ear rings/buzzes/hums/hisses, whistling ear, whine/whining/whistle ears, =ears ring]}
  unilateral tinnitus: {is: tinnitus, rate: uncommon, wordings: [tinnitus right/left, ringing/buzzing/roaring right/left/one ear, right/left/one ear rings/buzzes/hisses]}
  pulsatile tinnitus: {is: tinnitus, rate: rare, wordings: [whooshing/swishing/pulsing ear, hears heartbeat/pulse ear, pulse synchronous tinnitus, whooshing/swishing/rushing time heartbeat/pulse, hears whooshing/swishing]}
  hyperacusis: {by: symptom, rate: rare, wordings: [sounds abnormally/uncomfortably loud, sounds seem louder, sounds/noises too loud, =hypersensitivity sound/sounds]}
  abnormal tympanic membrane: {by: ear_exam, rate: common, wordings: [abnormal eardrum/otoscopy], denials: [normal/clear/pearly/translucent tympanic-membrane/eardrum/TM/TMs, normal otoscopy]}
  red tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [red/injected/inflamed/hyperemic tympanic-membrane/eardrum/TM/ear-drum, drum red, tympanic hyperemia]}
  bulging tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [bulging eardrum/TM/ear-drum, pus/purulent behind tympanic/eardrum]}
  retracted tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [retracted eardrum/TM, retraction pocket, tympanic retraction, drum/eardrum pulled/sucked/drawn inward]}
  perforated tympanic membrane: {is: abnormal tympanic membrane, rate: rare, wordings: [perforation/perforated/ruptured/hole tympanic/eardrum/TM, hole/tear drum/eardrum]}
  middle ear effusion: {is: abnormal tympanic membrane, rate: uncommon, wordings: [middle ear fluid, fluid/bubbles behind tympanic/eardrum/TM, dull/opaque/amber/immobile tympanic/eardrum/TM, low/poor mobility tympanic/eardrum, flat tympanogram, loss cone light, eardrum/drum bubbles/fluid-level, pus/fluid behind drum]}
  middle ear mass: {by: ear_exam, rate: very_rare, wordings: [mass behind tympanic/eardrum, retrotympanic mass, keratin debris attic/tympanic, pearly/white mass tympanic/eardrum/middle-ear]}
  hemotympanum: {is: abnormal tympanic membrane, rate: very_rare, wordings: [blood behind tympanic/eardrum, eardrum/tympanic-membrane blue/purple, drum/eardrum blue/purple]}
  swollen ear canal: {by: ear_exam, rate: uncommon, wordings: [red/swollen/inflamed auditory/ear canal, debris auditory/ear canal]}
  tragal tenderness: {by: ear_exam, rate: uncommon, wordings: [tragus tender/tenderness/pain, pain pulling/traction/manipulation/moving pinna/auricle, pain manipulation/traction ear, pain/winces pulling/touching pinna/auricle/outer-ear/earlobe]}
  ear canal granulation tissue: {by: ear_exam, rate: very_rare, wordings: [granulation auditory/ear canal, granulation bone cartilage junction, aural polyp, red/friable tissue floor canal]}
  ear canal vesicles: {by: ear_exam, rate: very_rare, wordings: [vesicles/vesicular/blisters auditory/auricle/pinna/ear/concha], is: [vesicles]}
  ear wax occlusion: {by: ear_exam, rate: uncommon, wordings: [canal filled/blocked/packed brown/waxy material, cerumen/earwax occluding/blocking/obscuring/plug, wax occluding/blocking/obscuring, =wax plug, brown plug drum/canal/ear]}
  mastoid tenderness: {by: ear_exam, rate: rare, wordings: [mastoid/postauricular/retroauricular tender/tenderness/swelling/red/pain, swelling/red/tender/tenderness behind ear]}
  protruding auricle: {by: ear_exam, rate: very_rare, wordings: [auricle/pinna displaced/protrusion, ear pushed/displaced forward/outward]}
  swollen red auricle: {by: ear_exam, rate: rare, wordings: [red/swollen/inflamed auricle/pinna, auricular chondritis, ear cartilage swelling/inflammation, cauliflower ear, red/hot swollen outer-ear, tender outer-ear]}
  # Nose and sinuses
  rhinorrhea: {by: symptom, rate: very_common, wordings: [runny/running/dripping nose, nasal discharge/drainage/secretions, coryza, coryzal, sniffles, rhinorrhoea, streaming nose]}
  clear rhinorrhea: {is: rhinorrhea, rate: common, wordings: [watery rhinorrhea, clear/watery nasal discharge/drainage/secretions]}
  purulent nasal discharge: {is: rhinorrhea, rate: uncommon, wordings: [purulent/mucopurulent rhinorrhea, yellow/green/thick/mucopurulent/purulent nasal discharge/drainage/mucus/secretions, pus nose, pus middle meatus, green/yellow snot, blowing green/yellow]}
  unilateral nasal discharge: {is: rhinorrhea, rate: rare, wordings: [unilateral rhinorrhea, discharge/drainage one/right/left nostril/naris, foul/malodorous nasal discharge, one-side nose runs/run/running, one nostril runs/running/snot]}
  nasal congestion: {by: symptom, rate: very_common, wordings: [stuffy/blocked/congested/stuffed nose, nasal obstruction/blockage/stuffiness, sinus congestion, difficulty breathing through nose, unable breathe through nose/nostrils/nostril, unable breathe through either side]}
  unilateral nasal obstruction: {is: nasal congestion, rate: rare, wordings: [blocked/obstruction/obstructed one/right/left nostril, right/left/one-sided nasal obstruction/blockage]}
  sneezing: {by: symptom, rate: common, wordings: [sneezes, sternutation]}
  nasal itching: {by: symptom, rate: uncommon, wordings: [allergic salute, transverse nasal crease, rubs nose]}
  postnasal drip: {by: symptom, rate: common, wordings: [postnasal/post-nasal drip/drainage/discharge, mucus/drainage/dripping back throat]}
  epistaxis: {by: symptom, rate: uncommon, wordings: [nosebleed, nose bleed/bleeding, bloody nose, bloody nasal discharge, blood nostril/nares]}
  recurrent epistaxis: {is: epistaxis, rate: uncommon, wordings: [frequent/multiple/episodes/recurrent epistaxis/nosebleeds, frequent/recurrent nose bleeds]}
  loss of smell: {by: symptom, rate: uncommon, wordings: [anosmia, hyposmia, unable smell, low/impaired/lost/poor sense smell, lost smell, barely/hardly smell, unable identify/recognize odors/scents/smells, unable tell coffee peppermint]}
  altered taste: {by: symptom, rate: uncommon, wordings: [dysgeusia, ageusia, hypogeusia, loss/lost/change/low taste, food tastes odd/strange/different/bland/funny, unable taste, food tastes cardboard/bland/odd/strange/different, food tastes nothing/bland, food no flavor]}
  metallic taste: {is: altered taste, rate: rare, wordings: [tastes metal]}
  sinus pain: {is: facial pain, rate: common, wordings: [sinus pressure/fullness, facial pressure, sinus headache, maxillary pain/pressure, facial pain bending/leaning forward, pressure cheeks]}
  sinus tenderness: {by: head_and_neck_exam, rate: uncommon, wordings: [sinus/maxillary tender/tenderness, tenderness over cheeks, sinus pain percussion/palpation]}
  recurrent sinusitis: {by: history, rate: uncommon, wordings: [frequent/multiple sinusitis, recurrent/frequent/chronic/multiple sinus infections]}
  sinus opacification: {by: head_and_neck_ct, rate: uncommon, wordings: [opacified sinus, sinus mucosal thickening, sinus air fluid level, pansinusitis, =occupied/occupation maxillary/ethmoid/frontal/sphenoid sinus]}
  swollen nasal mucosa: {by: head_and_neck_exam, rate: common, wordings: [swollen/enlarged/hypertrophy/red/congested turbinates, red/inflamed nasal mucosa]}
  pale boggy nasal mucosa: {is: swollen nasal mucosa, rate: uncommon, wordings: [pale/boggy/bluish turbinates, pale/boggy/bluish nasal mucosa]}
  nasal polyps: {by: [head_and_neck_exam, laryngoscopy], rate: uncommon, wordings: [nasal polyposis, grape-like/glistening/translucent mass nasal, grape-like growths nose, shiny/glistening/gray/pale growths nostrils/nose, grape-like/glistening swellings/masses/growths nostrils/nose]}
  nasal mass: {by: [laryngoscopy, head_and_neck_ct], rate: rare, wordings: [nasopharyngeal/nasopharynx/sinonasal mass/tumor]}
  nasal crusting: {by: head_and_neck_exam, rate: rare, wordings: [nasal ulcers/ulceration/crusts]}
  nasal septal perforation: {by: head_and_neck_exam, rate: very_rare, wordings: [perforated/hole nasal septum, light one nostril seen other]}
  saddle nose: {by: head_and_neck_exam, rate: very_rare, wordings: [collapsed/collapse nasal bridge]}
  black nasal or palatal eschar: {by: head_and_neck_exam, rate: very_rare, wordings: [black/necrotic/eschar turbinate/palate, black/necrotic nasal eschar/mucosa/septum]}
  mouth breathing: {by: symptom, rate: uncommon, wordings: [=mouth breather, adenoid facies, hyponasal voice/speech]}
  # Throat and voice
  sore throat: {by: symptom, rate: very_common, wordings: [throat pain/discomfort/irritation, scratchy throat, pharyngeal pain, pharyngodynia, sorethroat]}
  severe sore throat: {is: sore throat, rate: uncommon, wordings: [intense/excruciating throat pain, worst throat pain ever/life]}
  unilateral sore throat: {is: sore throat, rate: rare, wordings: [right/left/one-sided throat pain, throat pain one side, throat moved right/left side]}
  pharyngeal erythema: {by: mouth_and_throat_exam, rate: common, wordings: [red/injected/inflamed/hyperemic/congested throat/pharynx/oropharynx/tonsils, pharyngeal/oropharyngeal/tonsillar injection/red], denials: [oropharynx/throat/pharynx clear/normal]}
  tonsillar exudate: {by: mouth_and_throat_exam, rate: uncommon, wordings: [exudate/exudative tonsils/pharynx/pharyngeal/oropharynx/throat/pharyngitis/tonsillitis, white patches/spots/coating tonsils/throat, pus tonsils, pus back throat, tonsils coated/covered yellow/white], denials: [oropharynx/throat/pharynx clear/normal]}
  enlarged tonsils: {by: mouth_and_throat_exam, rate: common, wordings: [tonsillar enlargement/hypertrophy/swelling, swollen/large/kissing/hypertrophic tonsils, adenotonsillar hypertrophy, tonsils meet/touch midline, big/huge tonsils]}
  unilateral tonsillar swelling: {is: enlarged tonsils, rate: rare, wordings: [peritonsillar swelling/bulge/fullness/mass, asymmetric tonsils, right/left tonsil enlarged/swollen/displaced/mass, bulging soft palate, one/right/left tonsil bigger/larger]}
  uvular deviation: {by: mouth_and_throat_exam, rate: rare, wordings: [uvula deviated/displaced/deviation/pushed/shifted], denials: [uvula midline]}
  pharyngeal pseudomembrane: {by: mouth_and_throat_exam, rate: very_rare, wordings: [gray/grayish/grey/adherent membrane/pseudomembrane pharynx/tonsils/throat/oropharynx/pharyngeal, membrane bleeds scraping, gray layer/coating/film tonsils/uvula bleeds, bleeds scraped tonsils]}
  pharyngeal cobblestoning: {by: mouth_and_throat_exam, rate: uncommon, wordings: [cobblestone/cobblestoning pharynx/throat/oropharynx, back throat bumpy/pebbled]}
  posterior pharyngeal bulge: {by: [mouth_and_throat_exam, head_and_neck_ct], rate: very_rare, wordings: [bulging/swelling posterior pharyngeal wall, widened/swelling/thickening prevertebral/retropharyngeal]}
  palatal petechiae: {by: mouth_and_throat_exam, rate: rare, wordings: [petechiae palate, Forchheimer spots], is: [petechiae]}
  posterior oral vesicles: {by: mouth_and_throat_exam, rate: rare, wordings: [vesicles/ulcers/vesicular soft-palate/uvula/tonsillar-pillars/oropharynx/pharynx]}
  hoarseness: {by: symptom, rate: common, wordings: [hoarse, dysphonia, raspy/husky/breathy/rough/gravelly voice, voice change/loss, lost voice, aphonia, husky/croaky/raspy cry, croaky voice, only/barely speak whisper, weak airy voice]}
  persistent hoarseness: {is: hoarseness, rate: uncommon, wordings: [chronic/progressive hoarseness, =months of hoarseness, =month history of hoarseness]}
  muffled voice: {by: symptom, rate: rare, wordings: [hot potato, muffled speech, plummy voice, speaks/talks mouth full, voice duck/quack, thick voice, talks/speaks marble/marbles mouth]}
  throat clearing: {by: symptom, rate: uncommon, wordings: [clears throat frequently/constantly]}
  globus sensation: {by: symptom, rate: uncommon, wordings: [globus pharyngeus, feeling/sensation/feels lump throat, foreign body sensation throat, ball/something stuck throat, =something back throat]}
  throat tightness: {by: symptom, rate: rare, wordings: [throat closing/swelling/tight/constriction, laryngeal/uvular/uvula edema]}
  drooling: {by: general_exam, rate: uncommon, wordings: [sialorrhea, hypersalivation, excessive/high/profuse salivation/saliva, unable swallow/handle saliva/secretions, pooling saliva/secretions, dribbling saliva, dribbles saliva, saliva running/dripping/drips mouth/chin, spits out saliva, unable swallow spit, =dribbles constantly, dribbling cup/chin]}
  trismus: {by: mouth_and_throat_exam, rate: rare, wordings: [lockjaw, unable/difficulty/limited/restricted open/opening mouth/jaw, jaw stiffness/spasm/rigidity, open mouth only fingers/cm/fingerbreadths, barely/hardly open mouth, unable get spoon/finger between teeth, impossible/impossibility open mouth], denials: [=good/normal mouth opening]}
  swollen epiglottis: {by: [laryngoscopy, head_and_neck_ct], rate: very_rare, wordings: [thumb/thumbprint sign epiglottis/neck, cherry red epiglottis, enlarged/thickened epiglottis, thumb-shaped/thumb-like shadow/epiglottis, lateral film/xray swelling base tongue]}
  steeple sign: {by: chest_xray, rate: very_rare, wordings: [subglottic narrowing]}
  vocal cord lesion: {by: laryngoscopy, rate: rare, wordings: [vocal cord/fold mass/nodule/polyp/lesion, laryngeal/glottic/supraglottic mass/lesion]}
  vocal cord immobility: {by: laryngoscopy, rate: rare, wordings: [vocal cord/fold immobile/paralyzed/paresis/fixed/palsy, vocal cord/fold not move, cord/fold motionless]}
  # Mouth and teeth
  mouth pain: {by: symptom, rate: uncommon, wordings: [mouth soreness/burning/discomfort]}
  oral ulcers: {by: mouth_and_throat_exam, rate: uncommon, wordings: [mouth ulceration/erosions, =mouth sores, =sores in mouth, aphthous, aphthae, canker sores, ulcers/ulceration buccal/tongue/palate/gingiva/lip, stomatitis, craters/ulcers inside cheeks/lip], denials: [oral mucosa normal/intact]}
  recurrent oral ulcers: {is: oral ulcers, rate: uncommon, wordings: [recurrent/frequent/episodes aphthous/aphthae/canker, frequent/episodes mouth ulcers]}
  painless oral ulcers: {is: oral ulcers, rate: rare, wordings: [painless ulcer palate/tongue/buccal/lip]}
  nonhealing oral ulcer: {is: oral ulcers, rate: rare, wordings: [nonhealing/non-healing/indurated/persistent ulcer mouth/tongue/lip/buccal]}
  oral vesicles: {by: mouth_and_throat_exam, rate: uncommon, wordings: [vesicles/blisters/vesicular mouth/buccal/tongue/gingiva/gums]}
  lip vesicles: {by: mouth_and_throat_exam, rate: uncommon, wordings: [vesicles/blisters/vesicular lip/vermilion/perioral, =cold sores, =fever blisters]}
  oral mass: {by: mouth_and_throat_exam, rate: rare, wordings: [mass/growth/tumor tongue/palate/buccal/gingiva, exophytic lesion mouth/tongue]}
  white oral plaques: {by: mouth_and_throat_exam, rate: uncommon, wordings: [white plaques/patches/lesions mouth/tongue/buccal/palate, creamy patches/plaques palate/tongue/mouth, white area/patch inside cheek, white area tongue/mouth/gum, white plaques throat]}
  scrapable white oral plaques: {is: white oral plaques, rate: uncommon, wordings: [white plaques/patches scraped/wiped/scrape off, curd-like/cottage-cheese tongue/mouth/buccal, easily scraped, creamy/white patches/plaques/coating come/rub/wipe/scrape off, come off tongue blade/depressor, leaving raw/red/bleeding base]}
  adherent white oral plaques: {is: white oral plaques, rate: rare, wordings: [unable/not scraped/wiped off, nonscrapable plaques/patches, corrugated lateral tongue, stays/remains rubbed/scraped/wiped gauze/blade, white not rub/come off, not scrape/wipe/rub away]}
  lacy white oral streaks: {by: mouth_and_throat_exam, rate: rare, wordings: [Wickham striae, lacy/reticular/lacelike white buccal/mouth, white net-like/lacy/web-like/fern-like pattern/lines inside cheeks, net/network/lattice/web white lines, white lines inside cheeks]}
  Koplik spots: {by: mouth_and_throat_exam, rate: very_rare, wordings: [white/bluish/gray spots buccal, grains salt/sand buccal]}
  dry mouth: {by: symptom, rate: common, wordings: [xerostomia, mouth dryness, low saliva/salivary flow/pool, cotton mouth, water swallow dry food]}
  halitosis: {by: symptom, rate: uncommon, wordings: [bad/foul/malodorous/fetid/smelly breath, oral malodor, breath stinks/stinky/reeks, breath stinks, embarrassed breath]}
  glossitis: {by: mouth_and_throat_exam, rate: rare, wordings: [smooth/beefy/atrophic/glossy/inflamed/depapillated/magenta/sore tongue, loss/atrophy papillae tongue/lingual, burning tongue, tongue raw]}
  strawberry tongue: {by: mouth_and_throat_exam, rate: rare, wordings: [raspberry tongue, red tongue prominent/enlarged papillae, bright red tongue]}
  macroglossia: {by: mouth_and_throat_exam, rate: rare, wordings: [enlarged/large/thick/protruding tongue, scalloped tongue, teeth indentations tongue, tongue too big]}
  tongue swelling: {by: mouth_and_throat_exam, rate: rare, wordings: [lingual edema, tongue angioedema, tongue feels too big, tongue feels thick]}
  cracked red lips: {by: mouth_and_throat_exam, rate: rare, wordings: [cheilitis, cracked/fissured lips, =red lips, =lips red, chapped cherry/red lips]}
  angular cheilitis: {by: mouth_and_throat_exam, rate: rare, wordings: [angular stomatitis, cheilosis, perleche, cracks/fissures/fissuring/cracking corners/angles mouth/lips, corners mouth split/cracked/raw, cracked skin around mouth]}
  gingival hyperplasia: {by: mouth_and_throat_exam, rate: rare, wordings: [gingival/gum overgrowth/hypertrophy/enlargement/hyperplasia, gums grown/overgrown thick/over, gums cover teeth]}
  inflamed gums: {by: mouth_and_throat_exam, rate: uncommon, wordings: [swollen/red/tender/spongy/inflamed/sore gums/gingiva/gingival]}
  bleeding gums: {by: [mouth_and_throat_exam, symptom], rate: uncommon, wordings: [gingival/gingiva bleeding, gums bleed brushing, blood brushing teeth, spits pink/blood brushing, blood toothbrush, gingivorrhagia]}
  gingival lead line: {by: mouth_and_throat_exam, rate: very_rare, wordings: [Burton line, blue/bluish/gray/dark line gums/gingiva/gingival]}
  toothache: {by: symptom, rate: common, wordings: [tooth/teeth/dental/molar pain, odontalgia, tooth/teeth sensitive/sensitivity, tooth/molar throbs/throbbing]}
  tooth tender to percussion: {by: mouth_and_throat_exam, rate: uncommon, wordings: [tooth/molar tender/tenderness, tooth pain biting/tapping/chewing, tooth feels high/raised]}
  poor dentition: {by: mouth_and_throat_exam, rate: common, wordings: [poor dental/oral hygiene, decayed/carious/rotten/decay teeth/tooth/molar, dental cavities], denials: [good dentition]}
  loose teeth: {by: mouth_and_throat_exam, rate: rare, wordings: [tooth/teeth loosening/mobility/loss, receding gums, gingival recession]}
  dental enamel erosion: {by: mouth_and_throat_exam, rate: rare, wordings: [enamel erosion/eroded/loss, dental erosions, eroded teeth, perimolysis, enamel worn/eroded]}
  teeth grinding: {by: symptom, rate: uncommon, wordings: [grinds/clenches teeth, jaw clenching, worn teeth, gnashing, clenches jaw/teeth]}
  jaw pain: {by: symptom, rate: uncommon, wordings: [mandibular/mandible pain, jaw discomfort]}
  jaw claudication: {is: jaw pain, rate: very_rare, wordings: [jaw pain/cramping chewing, masticatory claudication, chewing makes jaw ache]}
  jaw clicking: {by: head_and_neck_exam, rate: uncommon, wordings: [jaw/TMJ/temporomandibular clicking/popping/crepitus/locking, jaw clunks/clunking, clunks opening]}
  temporomandibular tenderness: {by: head_and_neck_exam, rate: uncommon, wordings: [TMJ/temporomandibular/masseter tender/tenderness/pain, pressing/tender chewing/masticatory muscles]}
  jaw swelling: {by: head_and_neck_exam, rate: rare, wordings: [jaw/mandible/mandibular mass/swelling], is: [facial swelling]}
  floor of mouth swelling: {by: mouth_and_throat_exam, rate: very_rare, wordings: [floor mouth induration/elevated/woody, sublingual swelling, tongue displaced/pushed upward/superiorly]}
  # Salivary glands and neck
  salivary gland swelling: {by: head_and_neck_exam, rate: rare, wordings: [salivary gland enlarged/mass]}
  parotid swelling: {is: salivary gland swelling, rate: rare, wordings: [parotid enlarged/mass/hypertrophy/fullness, parotitis, swelling front ear, swelling angle jaw/mandible]}
  bilateral parotid swelling: {is: parotid swelling, rate: rare, wordings: [bilateral parotid enlarged/hypertrophy, chipmunk cheeks]}
  submandibular swelling: {by: head_and_neck_exam, rate: rare, wordings: [submandibular/submental mass/induration, enlarged submandibular gland, swelling under jaw/chin], is: [neck swelling]}
  salivary pain with meals: {by: symptom, rate: very_rare, wordings: [parotid/submandibular/salivary pain/swelling eating/meals, cheek/jaw swelling eating/meals]}
  pus from salivary duct: {by: mouth_and_throat_exam, rate: very_rare, wordings: [pus/purulent Stensen/Wharton, pus/purulent parotid duct]}
  neck swelling: {by: head_and_neck_exam, rate: uncommon, wordings: [neck fullness, bull neck, front neck/throat looks fatter/fuller/thicker, collars/necklaces tight/tighter]}
  neck mass: {by: head_and_neck_exam, rate: uncommon, wordings: [neck nodule/bump/growth]}
  midline neck mass: {is: neck mass, rate: rare, wordings: [midline neck swelling/cyst, mass/cyst hyoid, mass/swelling moves/elevates/rises tongue protrusion]}
  lateral neck mass: {is: neck mass, rate: rare, wordings: [mass/cyst/swelling sternocleidomastoid, lateral neck swelling/cyst]}
  neck mass moving with swallowing: {is: neck mass, rate: rare, wordings: [=moves/rises/elevates swallowing/deglutition, mass/nodule/swelling moves/rises/elevates swallowing/deglutition]}
  anterior neck pain: {by: symptom, rate: rare, wordings: [pain front neck, thyroid pain, moving voice-box/larynx painful, tender larynx/hyoid], is: [neck pain]}
  goiter: {by: [head_and_neck_exam, neck_ultrasound], rate: uncommon, wordings: [goitre, thyromegaly, enlarged/swollen thyroid], denials: [normal thyroid gland/examination, thyroid not palpable]}
  diffuse goiter: {is: goiter, rate: uncommon, wordings: [diffuse/diffusely/symmetric/symmetrically/smooth/uniformly enlarged thyroid, diffuse thyromegaly, smooth/symmetric goiter]}
  nodular goiter: {is: [goiter, thyroid nodule], rate: rare, wordings: [multiple thyroid nodules, multinodular thyroid/gland, knobbly/bumpy/bosselated thyroid/gland, =lumpy/nodular thyroid, =hot cold areas/nodules]}
  firm goiter: {is: goiter, rate: rare, wordings: [firm/rubbery thyroid, rubbery goiter]}
  thyroid nodule: {by: [head_and_neck_exam, neck_ultrasound], rate: uncommon, wordings: [thyroid mass, nodule thyroid lobe]}
  hard fixed thyroid mass: {is: thyroid nodule, rate: very_rare, wordings: [hard/stony/woody/fixed thyroid, hard/fixed goiter]}
  suspicious thyroid nodule: {by: neck_ultrasound, is: thyroid nodule, rate: rare, wordings: [hypoechoic thyroid nodule, microcalcifications thyroid, taller than wide, nodule punctate echogenic foci, hypoechoic nodule microcalcifications]}
  thyroid tenderness: {by: head_and_neck_exam, rate: rare, wordings: [tender thyroid/goiter, thyroid painful palpation, winces/pain thyroid touched/pressed/palpated, tender gland front neck, tender gland below larynx]}
  thyroid bruit: {by: head_and_neck_exam, rate: very_rare, wordings: [bruit/thrill goiter, thyroid thrill]}
  high radioiodine uptake: {by: nuclear_scan, rate: rare, wordings: [high radioactive iodine uptake, high RAIU, high thyroid uptake]}
  diffuse high radioiodine uptake: {is: high radioiodine uptake, rate: rare, wordings: [diffuse/diffusely/homogeneous high uptake, diffuse radioiodine/iodine uptake]}
  hot thyroid nodule: {by: nuclear_scan, is: thyroid nodule, rate: very_rare, wordings: [hot/hyperfunctioning/autonomous nodule, focal/patchy iodine/radioiodine/thyroid uptake, nodule/lump takes up tracer/iodine, high tracer nodule rest suppressed]}
  cold thyroid nodule: {by: nuclear_scan, is: thyroid nodule, rate: rare, wordings: [cold/hypofunctioning/nonfunctioning nodule]}
  low radioiodine uptake: {by: nuclear_scan, rate: rare, wordings: [low/absent/suppressed/minimal iodine/radioiodine/thyroid uptake, low RAIU, thyroid/gland takes up little/no iodine/tracer, no/little/low tracer thyroid/gland, low/absent uptake scintigraphy/iodine-123, =radioiodine/iodine uptake 1/2/3]}
  Pemberton sign: {by: head_and_neck_exam, rate: very_rare, wordings: [facial plethora/congestion/flushing raising arms, raises/lifts arms face red/flushes/purple]}
  pain set off by touching ear or tonsil: {by: [symptom], rate: very_rare, wordings: [touching/tapping/stimulating ear/tragus/tonsil triggers/provokes pain throat/tonsil, tonsillar trigger zone]}
