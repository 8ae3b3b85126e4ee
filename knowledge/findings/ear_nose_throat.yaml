format: 1
findings:
  # Ear
  ear pain: {by: symptom, rate: common, wordings: [earache, otalgia, ear discomfort]}
  ear tugging: {by: symptom, rate: uncommon, wordings: [pulling/tugging/rubbing/grabbing ear]}
  ear fullness: {by: symptom, rate: uncommon, wordings: [aural fullness/pressure, ear pressure/popping, blocked/plugged/clogged/full ear]}
  ear itching: {by: symptom, rate: uncommon, wordings: [itchy ear canal]}
  ear discharge: {by: [ear_exam, symptom], rate: uncommon, wordings: [otorrhea, ear drainage/draining, fluid leaking ear, runny ear]}
  purulent ear discharge: {is: ear discharge, rate: uncommon, wordings: [purulent/foul/malodorous otorrhea, pus ear, foul/yellow/green/malodorous/purulent ear discharge/drainage]}
  chronic ear discharge: {is: ear discharge, rate: rare, wordings: [chronic/persistent/recurrent otorrhea, persistent/recurrent ear discharge/drainage]}
  recurrent ear infections: {by: history, rate: uncommon, wordings: [recurrent/frequent/multiple otitis, frequent/multiple/chronic ear infections]}
  hearing loss: {by: [symptom, audiometry], rate: common, wordings: [deaf, deafness, hard hearing, low/impaired/muffled/poor/difficulty hearing, hearing impairment/deficit/aids, unable hear, hypoacusis, turns up television/volume, failed hearing screen/test], denials: [hearing normal/intact]}
  unilateral hearing loss: {is: hearing loss, rate: uncommon, wordings: [hearing loss right/left, low/muffled/difficulty hearing right/left ear, asymmetric/one-sided hearing loss, deaf one/right/left ear]}
  bilateral hearing loss: {is: hearing loss, rate: uncommon, wordings: [bilateral deafness, symmetric hearing loss, low hearing both ears]}
  sudden hearing loss: {is: hearing loss, rate: rare, wordings: [sudden deafness, acute hearing loss]}
  progressive hearing loss: {is: hearing loss, rate: uncommon, wordings: [gradual/gradually/progressively/worsening hearing, progressive deafness]}
  fluctuating hearing loss: {is: hearing loss, rate: rare, wordings: [episodic/episodes hearing loss, fluctuating hearing]}
  sensorineural hearing loss: {by: [audiometry, ear_exam], is: hearing loss, rate: uncommon, wordings: [sensorineural, SNHL, nerve deafness, Weber lateralizes unaffected/contralateral/good]}
  conductive hearing loss: {by: [audiometry, ear_exam], is: hearing loss, rate: uncommon, wordings: [conductive deafness/loss, air bone gap, =bone conduction greater than air, =bone conduction is greater than air, =bone conduction better than air, Rinne negative/abnormal, Weber lateralizes affected]}
  high frequency hearing loss: {by: audiometry, is: hearing loss, rate: uncommon, wordings: [high frequency/tone loss, difficulty hearing high pitched, difficulty hearing/understanding noisy/crowded/background]}
  low frequency hearing loss: {by: audiometry, is: hearing loss, rate: rare, wordings: [low frequency/tone loss]}
  tinnitus: {by: symptom, rate: common, wordings: [ringing/buzzing/roaring/hissing/humming ears]}
  unilateral tinnitus: {is: tinnitus, rate: uncommon, wordings: [tinnitus right/left, ringing/buzzing/roaring right/left/one ear]}
  pulsatile tinnitus: {is: tinnitus, rate: rare, wordings: [whooshing/swishing/pulsing ear, hears heartbeat/pulse ear, pulse synchronous tinnitus]}
  hyperacusis: {by: symptom, rate: rare, wordings: [sounds abnormally/uncomfortably loud, sounds seem louder]}
  abnormal tympanic membrane: {by: ear_exam, rate: common, wordings: [abnormal eardrum/otoscopy], denials: [normal/clear/pearly/translucent tympanic-membrane/eardrum/TM/TMs, normal otoscopy]}
  red tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [red/injected/inflamed/hyperemic tympanic-membrane/eardrum/TM/ear-drum]}
  bulging tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [bulging eardrum/TM/ear-drum, pus/purulent behind tympanic/eardrum]}
  retracted tympanic membrane: {is: abnormal tympanic membrane, rate: uncommon, wordings: [retracted eardrum/TM, retraction pocket, tympanic retraction]}
  perforated tympanic membrane: {is: abnormal tympanic membrane, rate: rare, wordings: [perforation/perforated/ruptured/hole tympanic/eardrum/TM]}
  middle ear effusion: {is: abnormal tympanic membrane, rate: uncommon, wordings: [middle ear fluid, fluid/bubbles behind tympanic/eardrum/TM, dull/opaque/amber/immobile tympanic/eardrum/TM, low/poor mobility tympanic/eardrum, flat tympanogram, loss cone light]}
  middle ear mass: {by: ear_exam, rate: very_rare, wordings: [mass behind tympanic/eardrum, retrotympanic mass, pearly/white mass tympanic/ear, keratin debris attic/tympanic]}
  hemotympanum: {is: abnormal tympanic membrane, rate: very_rare, wordings: [blood behind tympanic/eardrum]}
  swollen ear canal: {by: ear_exam, rate: uncommon, wordings: [red/swollen/inflamed auditory/ear canal, debris auditory/ear canal]}
  tragal tenderness: {by: ear_exam, rate: uncommon, wordings: [tragus tender/tenderness/pain, pain pulling/traction/manipulation/moving pinna/auricle, pain manipulation/traction ear]}
  ear canal granulation tissue: {by: ear_exam, rate: very_rare, wordings: [granulation auditory/ear canal, granulation bone cartilage junction, aural polyp]}
  ear canal vesicles: {by: ear_exam, rate: very_rare, wordings: [vesicles/vesicular/blisters auditory/auricle/pinna/ear/concha]}
  ear wax occlusion: {by: ear_exam, rate: uncommon, wordings: [cerumen/wax/earwax occluding/blocking/obscuring/plug]}
  mastoid tenderness: {by: ear_exam, rate: rare, wordings: [mastoid/postauricular/retroauricular tender/tenderness/swelling/red/pain, swelling/red/tender/tenderness behind ear]}
  protruding auricle: {by: ear_exam, rate: very_rare, wordings: [auricle/pinna displaced/protrusion, ear pushed/displaced forward/outward]}
  swollen red auricle: {by: ear_exam, rate: rare, wordings: [red/swollen/inflamed auricle/pinna, auricular chondritis, ear cartilage swelling/inflammation, cauliflower ear]}
  # Nose and sinuses
  rhinorrhea: {by: symptom, rate: very_common, wordings: [runny/running/dripping nose, nasal discharge/drainage/secretions, coryza, coryzal, sniffles, rhinorrhoea]}
  clear rhinorrhea: {is: rhinorrhea, rate: common, wordings: [watery rhinorrhea, clear/watery nasal discharge/drainage/secretions]}
  purulent nasal discharge: {is: rhinorrhea, rate: uncommon, wordings: [purulent/mucopurulent rhinorrhea, yellow/green/thick/mucopurulent/purulent nasal discharge/drainage/mucus/secretions, pus nose, pus middle meatus]}
  unilateral nasal discharge: {is: rhinorrhea, rate: rare, wordings: [unilateral rhinorrhea, discharge/drainage one/right/left nostril/naris, foul/malodorous nasal discharge]}
  nasal congestion: {by: symptom, rate: very_common, wordings: [stuffy/blocked/congested/stuffed nose, nasal obstruction/blockage/stuffiness, sinus congestion, difficulty breathing through nose]}
  unilateral nasal obstruction: {is: nasal congestion, rate: rare, wordings: [blocked/obstruction/obstructed one/right/left nostril, right/left/one-sided nasal obstruction/blockage]}
  sneezing: {by: symptom, rate: common, wordings: [sneezes, sternutation]}
  nasal itching: {by: symptom, rate: uncommon, wordings: [allergic salute, transverse nasal crease, rubs nose]}
  postnasal drip: {by: symptom, rate: common, wordings: [postnasal/post-nasal drip/drainage/discharge, mucus/drainage/dripping back throat]}
  epistaxis: {by: symptom, rate: uncommon, wordings: [nosebleed, nose bleed/bleeding, bloody nose, bloody nasal discharge, blood nostril/nares]}
  recurrent epistaxis: {is: epistaxis, rate: uncommon, wordings: [frequent/multiple/episodes/recurrent epistaxis/nosebleeds, frequent/recurrent nose bleeds]}
  loss of smell: {by: symptom, rate: uncommon, wordings: [anosmia, hyposmia, unable smell, low/impaired/lost/poor sense smell, lost smell]}
  altered taste: {by: symptom, rate: uncommon, wordings: [dysgeusia, ageusia, hypogeusia, loss/lost/change/low taste]}
  metallic taste: {is: altered taste, rate: rare, wordings: [tastes metal]}
  sinus pain: {is: facial pain, rate: common, wordings: [sinus pressure/fullness, facial pressure, sinus headache, maxillary pain/pressure, facial pain bending/leaning forward, pressure cheeks]}
  sinus tenderness: {by: head_and_neck_exam, rate: uncommon, wordings: [sinus/maxillary tender/tenderness, tenderness over cheeks, sinus pain percussion/palpation]}
  recurrent sinusitis: {by: history, rate: uncommon, wordings: [frequent/multiple sinusitis, recurrent/frequent/chronic/multiple sinus infections]}
  sinus opacification: {by: head_and_neck_ct, rate: uncommon, wordings: [opacified sinus, sinus mucosal thickening, sinus air fluid level]}
  swollen nasal mucosa: {by: head_and_neck_exam, rate: common, wordings: [swollen/enlarged/hypertrophy/red/congested turbinates, red/inflamed nasal mucosa]}
  pale boggy nasal mucosa: {is: swollen nasal mucosa, rate: uncommon, wordings: [pale/boggy/bluish turbinates, pale/boggy/bluish nasal mucosa]}
  nasal polyps: {by: [head_and_neck_exam, laryngoscopy], rate: uncommon, wordings: [nasal polyposis, grape-like/glistening/translucent mass nasal]}
  nasal mass: {by: [laryngoscopy, head_and_neck_ct], rate: rare, wordings: [nasopharyngeal/nasopharynx/sinonasal mass/tumor]}
  nasal crusting: {by: head_and_neck_exam, rate: rare, wordings: [nasal ulcers/ulceration/crusts]}
  nasal septal perforation: {by: head_and_neck_exam, rate: very_rare, wordings: [perforated/hole nasal septum]}
  saddle nose: {by: head_and_neck_exam, rate: very_rare, wordings: [collapsed/collapse nasal bridge]}
  black nasal or palatal eschar: {by: head_and_neck_exam, rate: very_rare, wordings: [black/necrotic/eschar turbinate/palate, black/necrotic nasal eschar/mucosa/septum]}
  mouth breathing: {by: symptom, rate: uncommon, wordings: [=mouth breather, adenoid facies, hyponasal voice/speech]}
  # Throat and voice
  sore throat: {by: symptom, rate: very_common, wordings: [throat pain/discomfort/irritation, scratchy throat, pharyngeal pain, pharyngodynia]}
  severe sore throat: {is: sore throat, rate: uncommon, wordings: [intense/excruciating/worst throat pain]}
  unilateral sore throat: {is: sore throat, rate: rare, wordings: [right/left/one-sided throat pain, throat pain one side]}
  pharyngeal erythema: {by: mouth_and_throat_exam, rate: common, wordings: [red/injected/inflamed/hyperemic/congested throat/pharynx/oropharynx/tonsils, pharyngeal/oropharyngeal/tonsillar injection/red], denials: [oropharynx/throat/pharynx clear/normal]}
  tonsillar exudate: {by: mouth_and_throat_exam, rate: uncommon, wordings: [exudate/exudative tonsils/pharynx/pharyngeal/oropharynx/throat/pharyngitis/tonsillitis, white patches/spots/coating tonsils/throat, pus tonsils], denials: [oropharynx/throat/pharynx clear/normal]}
  enlarged tonsils: {by: mouth_and_throat_exam, rate: common, wordings: [tonsillar enlargement/hypertrophy/swelling, swollen/large/kissing/hypertrophic tonsils, adenotonsillar hypertrophy]}
  unilateral tonsillar swelling: {is: enlarged tonsils, rate: rare, wordings: [peritonsillar swelling/bulge/fullness/mass, asymmetric tonsils, right/left tonsil enlarged/swollen/displaced/mass, bulging soft palate]}
  uvular deviation: {by: mouth_and_throat_exam, rate: rare, wordings: [uvula deviated/displaced/deviation/pushed/shifted], denials: [uvula midline]}
  pharyngeal pseudomembrane: {by: mouth_and_throat_exam, rate: very_rare, wordings: [gray/grayish/grey/adherent membrane/pseudomembrane pharynx/tonsils/throat/oropharynx/pharyngeal, membrane bleeds scraping]}
  pharyngeal cobblestoning: {by: mouth_and_throat_exam, rate: uncommon, wordings: [cobblestone/cobblestoning pharynx/throat/oropharynx]}
  posterior pharyngeal bulge: {by: [mouth_and_throat_exam, head_and_neck_ct], rate: very_rare, wordings: [bulging/swelling posterior pharyngeal wall, widened/swelling/thickening prevertebral/retropharyngeal]}
  palatal petechiae: {by: mouth_and_throat_exam, rate: rare, wordings: [petechiae palate, Forchheimer spots]}
  posterior oral vesicles: {by: mouth_and_throat_exam, rate: rare, wordings: [vesicles/ulcers/vesicular soft-palate/uvula/tonsillar-pillars/oropharynx/pharynx]}
  hoarseness: {by: symptom, rate: common, wordings: [hoarse, dysphonia, raspy/husky/breathy/rough/gravelly voice, voice change/loss, lost voice, aphonia]}
  persistent hoarseness: {is: hoarseness, rate: uncommon, wordings: [chronic/progressive hoarseness, =months of hoarseness, =month history of hoarseness]}
  muffled voice: {by: symptom, rate: rare, wordings: [hot potato, muffled speech, plummy voice]}
  throat clearing: {by: symptom, rate: uncommon, wordings: [clears throat frequently/constantly]}
  globus sensation: {by: symptom, rate: uncommon, wordings: [globus pharyngeus, feeling/sensation/feels lump throat, foreign body sensation throat]}
  throat tightness: {by: symptom, rate: rare, wordings: [throat closing/swelling/tight/constriction, laryngeal/uvular/uvula edema]}
  drooling: {by: general_exam, rate: uncommon, wordings: [sialorrhea, hypersalivation, excessive/high/profuse salivation/saliva, unable swallow/handle saliva/secretions, pooling saliva/secretions, dribbling saliva]}
  trismus: {by: mouth_and_throat_exam, rate: rare, wordings: [lockjaw, unable/difficulty/limited/restricted open/opening mouth/jaw, jaw stiffness/spasm/rigidity]}
  swollen epiglottis: {by: [laryngoscopy, head_and_neck_ct], rate: very_rare, wordings: [thumb/thumbprint sign epiglottis/neck, cherry red epiglottis, enlarged/thickened epiglottis]}
  steeple sign: {by: chest_xray, rate: very_rare, wordings: [subglottic narrowing]}
  vocal cord lesion: {by: laryngoscopy, rate: rare, wordings: [vocal cord/fold mass/nodule/polyp/lesion, laryngeal/glottic/supraglottic mass/lesion]}
  vocal cord immobility: {by: laryngoscopy, rate: rare, wordings: [vocal cord/fold immobile/paralyzed/paresis/fixed/palsy]}
  # Mouth and teeth
  mouth pain: {by: symptom, rate: uncommon, wordings: [mouth soreness/burning/discomfort]}
  oral ulcers: {by: mouth_and_throat_exam, rate: uncommon, wordings: [mouth ulceration/erosions, =mouth sores, =sores in mouth, aphthous, aphthae, canker sores, ulcers/ulceration buccal/tongue/palate/gingiva/lip, stomatitis], denials: [oral mucosa normal/intact]}
  recurrent oral ulcers: {is: oral ulcers, rate: uncommon, wordings: [recurrent/frequent/episodes aphthous/aphthae/canker, frequent/episodes mouth ulcers]}
  painless oral ulcers: {is: oral ulcers, rate: rare, wordings: [painless ulcer palate/tongue/buccal/lip]}
  nonhealing oral ulcer: {is: oral ulcers, rate: rare, wordings: [nonhealing/non-healing/indurated/persistent ulcer mouth/tongue/lip/buccal]}
  oral vesicles: {by: mouth_and_throat_exam, rate: uncommon, wordings: [vesicles/blisters/vesicular mouth/buccal/tongue/gingiva/gums]}
  lip vesicles: {by: mouth_and_throat_exam, rate: uncommon, wordings: [vesicles/blisters/vesicular lip/vermilion/perioral, =cold sores, =fever blisters]}
  oral mass: {by: mouth_and_throat_exam, rate: rare, wordings: [mass/growth/tumor tongue/palate/buccal/gingiva, exophytic lesion mouth/tongue]}
  white oral plaques: {by: mouth_and_throat_exam, rate: uncommon, wordings: [white plaques/patches/lesions mouth/tongue/buccal/palate]}
  scrapable white oral plaques: {is: white oral plaques, rate: uncommon, wordings: [white plaques/patches scraped/wiped/scrape off, curd-like/cottage-cheese tongue/mouth/buccal, easily scraped]}
  adherent white oral plaques: {is: white oral plaques, rate: rare, wordings: [unable/not scraped/wiped off, nonscrapable plaques/patches, corrugated lateral tongue]}
  lacy white oral streaks: {by: mouth_and_throat_exam, rate: rare, wordings: [Wickham striae, lacy/reticular/lacelike white buccal/mouth]}
  Koplik spots: {by: mouth_and_throat_exam, rate: very_rare, wordings: [white/bluish/gray spots buccal, grains salt/sand buccal]}
  dry mouth: {by: symptom, rate: common, wordings: [xerostomia, mouth dryness, low saliva/salivary flow/pool, cotton mouth, water swallow dry food]}
  halitosis: {by: symptom, rate: uncommon, wordings: [bad/foul/malodorous/fetid/smelly breath, oral malodor]}
  glossitis: {by: mouth_and_throat_exam, rate: rare, wordings: [smooth/beefy/atrophic/glossy/inflamed/depapillated/magenta/sore tongue, loss/atrophy papillae tongue/lingual, burning tongue]}
  strawberry tongue: {by: mouth_and_throat_exam, rate: rare, wordings: [raspberry tongue, red tongue prominent/enlarged papillae, bright red tongue]}
  macroglossia: {by: mouth_and_throat_exam, rate: rare, wordings: [enlarged/large/thick/protruding tongue, scalloped tongue, teeth indentations tongue]}
  tongue swelling: {by: mouth_and_throat_exam, rate: rare, wordings: [lingual edema, tongue angioedema]}
  cracked red lips: {by: mouth_and_throat_exam, rate: rare, wordings: [cracked/fissured/red lips, cheilitis]}
  angular cheilitis: {by: mouth_and_throat_exam, rate: rare, wordings: [angular stomatitis, cheilosis, perleche, cracks/fissures/fissuring/cracking corners/angles mouth/lips]}
  gingival hyperplasia: {by: mouth_and_throat_exam, rate: rare, wordings: [gingival/gum overgrowth/hypertrophy/enlargement/hyperplasia]}
  inflamed gums: {by: mouth_and_throat_exam, rate: uncommon, wordings: [swollen/red/tender/spongy/inflamed/sore gums/gingiva/gingival]}
  bleeding gums: {by: [mouth_and_throat_exam, symptom], rate: uncommon, wordings: [gingival/gingiva bleeding, gums bleed brushing, blood brushing teeth]}
  gingival lead line: {by: mouth_and_throat_exam, rate: very_rare, wordings: [Burton line, blue/bluish/gray/dark line gums/gingiva/gingival]}
  toothache: {by: symptom, rate: common, wordings: [tooth/teeth/dental/molar pain, odontalgia, tooth/teeth sensitive/sensitivity]}
  tooth tender to percussion: {by: mouth_and_throat_exam, rate: uncommon, wordings: [tooth/molar tender/tenderness, tooth pain biting/tapping/chewing]}
  poor dentition: {by: mouth_and_throat_exam, rate: common, wordings: [poor dental/oral hygiene, decayed/carious/rotten/decay teeth/tooth/molar, dental cavities], denials: [good dentition]}
  loose teeth: {by: mouth_and_throat_exam, rate: rare, wordings: [tooth/teeth loosening/mobility/loss, receding gums, gingival recession]}
  dental enamel erosion: {by: mouth_and_throat_exam, rate: rare, wordings: [enamel erosion/eroded/loss, dental erosions, eroded teeth, perimolysis]}
  teeth grinding: {by: symptom, rate: uncommon, wordings: [grinds/clenches teeth, jaw clenching, worn teeth]}
  jaw pain: {by: symptom, rate: uncommon, wordings: [mandibular/mandible pain, jaw discomfort]}
  jaw claudication: {is: jaw pain, rate: very_rare, wordings: [jaw pain/cramping chewing, masticatory claudication]}
  jaw clicking: {by: head_and_neck_exam, rate: uncommon, wordings: [jaw/TMJ/temporomandibular clicking/popping/crepitus/locking]}
  temporomandibular tenderness: {by: head_and_neck_exam, rate: uncommon, wordings: [TMJ/temporomandibular/masseter tender/tenderness/pain]}
  jaw swelling: {by: head_and_neck_exam, rate: rare, wordings: [jaw/mandible/mandibular mass/swelling]}
  floor of mouth swelling: {by: mouth_and_throat_exam, rate: very_rare, wordings: [floor mouth induration/elevated/woody, sublingual swelling, tongue displaced/pushed upward/superiorly]}
  # Salivary glands and neck
  salivary gland swelling: {by: head_and_neck_exam, rate: rare, wordings: [salivary gland enlarged/mass]}
  parotid swelling: {is: salivary gland swelling, rate: rare, wordings: [parotid enlarged/mass/hypertrophy/fullness, parotitis, swelling front ear, swelling angle jaw/mandible]}
  bilateral parotid swelling: {is: parotid swelling, rate: rare, wordings: [bilateral parotid enlarged/hypertrophy, chipmunk cheeks]}
  submandibular swelling: {by: head_and_neck_exam, rate: rare, wordings: [submandibular/submental mass/induration, enlarged submandibular gland, swelling under jaw/chin]}
  salivary pain with meals: {by: symptom, rate: very_rare, wordings: [parotid/submandibular/salivary pain/swelling eating/meals, cheek/jaw swelling eating/meals]}
  pus from salivary duct: {by: mouth_and_throat_exam, rate: very_rare, wordings: [pus/purulent Stensen/Wharton, pus/purulent parotid duct]}
  neck swelling: {by: head_and_neck_exam, rate: uncommon, wordings: [neck fullness, bull neck]}
  neck mass: {by: head_and_neck_exam, rate: uncommon, wordings: [neck nodule/bump/growth]}
  midline neck mass: {is: neck mass, rate: rare, wordings: [midline neck swelling/cyst, mass/cyst hyoid, mass/swelling moves/elevates/rises tongue protrusion]}
  lateral neck mass: {is: neck mass, rate: rare, wordings: [mass/cyst/swelling sternocleidomastoid, lateral neck swelling/cyst]}
  neck mass moving with swallowing: {is: neck mass, rate: rare, wordings: [moves/rises/elevates swallowing/deglutition]}
  anterior neck pain: {by: symptom, rate: rare, wordings: [pain front neck, thyroid pain]}
  goiter: {by: [head_and_neck_exam, neck_ultrasound], rate: uncommon, wordings: [goitre, thyromegaly, enlarged/swollen thyroid], denials: [normal thyroid gland/examination, thyroid not palpable]}
  diffuse goiter: {is: goiter, rate: uncommon, wordings: [diffuse/diffusely/symmetric/symmetrically/smooth/uniformly enlarged thyroid, diffuse thyromegaly, smooth/symmetric goiter]}
  nodular goiter: {is: [goiter, thyroid nodule], rate: rare, wordings: [multinodular/lumpy/nodular thyroid, multiple thyroid nodules]}
  firm goiter: {is: goiter, rate: rare, wordings: [firm/rubbery thyroid, rubbery goiter]}
  thyroid nodule: {by: [head_and_neck_exam, neck_ultrasound], rate: uncommon, wordings: [thyroid mass, nodule thyroid lobe]}
  hard fixed thyroid mass: {is: thyroid nodule, rate: very_rare, wordings: [hard/stony/woody/fixed thyroid, hard/fixed goiter]}
  suspicious thyroid nodule: {by: neck_ultrasound, is: thyroid nodule, rate: rare, wordings: [hypoechoic thyroid nodule, microcalcifications thyroid, taller than wide]}
  thyroid tenderness: {by: head_and_neck_exam, rate: rare, wordings: [tender thyroid/goiter, thyroid painful palpation]}
  thyroid bruit: {by: head_and_neck_exam, rate: very_rare, wordings: [bruit/thrill goiter, thyroid thrill]}
  high radioiodine uptake: {by: nuclear_scan, rate: rare, wordings: [high radioactive iodine uptake, high RAIU, high thyroid uptake]}
  diffuse high radioiodine uptake: {is: high radioiodine uptake, rate: rare, wordings: [diffuse/diffusely/homogeneous high uptake, diffuse radioiodine/iodine uptake]}
  hot thyroid nodule: {by: nuclear_scan, is: thyroid nodule, rate: very_rare, wordings: [hot/hyperfunctioning/autonomous nodule, focal/patchy iodine/radioiodine/thyroid uptake]}
  cold thyroid nodule: {by: nuclear_scan, is: thyroid nodule, rate: rare, wordings: [cold/hypofunctioning/nonfunctioning nodule]}
  low radioiodine uptake: {by: nuclear_scan, rate: rare, wordings: [low/absent/suppressed/minimal iodine/radioiodine/thyroid uptake, low RAIU]}
  Pemberton sign: {by: head_and_neck_exam, rate: very_rare, wordings: [facial plethora/congestion/flushing raising arms]}
