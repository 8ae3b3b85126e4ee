format: 1
findings:
  # Birth
  born preterm: {by: history, rate: uncommon, wordings: [born premature/prematurely, premature/preterm infant/baby/neonate/newborn/boy/girl, =history of prematurity, preemie, ex-premature, born 24/25/26/27/28/29/30/31/32/33/34/35/36 weeks, =premature/preterm birth, =delivered prematurely], denials: [born term, full-term, term infant/newborn/neonate]}
  born post-term: {by: history, rate: rare, wordings: [post-term/postterm/postmature infant/newborn/neonate, born 42/43 weeks, postmaturity]}
  low birth weight: {by: history, rate: uncommon, wordings: [small gestational age, SGA, LBW, VLBW, low birthweight]}
  large for gestational age: {by: history, rate: uncommon, wordings: [macrosomia, macrosomic, LGA, high birth weight]}
  difficult delivery: {by: history, rate: uncommon, wordings: [forceps/vacuum delivery/extraction, instrumental/traumatic delivery/birth, birth trauma, delivered difficulty]}
  birth asphyxia: {by: history, rate: rare, wordings: [perinatal asphyxia/hypoxia, low Apgar, resuscitation birth/delivery, needed/required resuscitation/compressions birth, not breathing birth, =Apgars 0/1/2/3 0/1/2/3/4/5, =Apgar scores 0/1/2/3 0/1/2/3/4]}
  born breech: {by: history, rate: uncommon, wordings: [breech birth/delivery]}
  born by cesarean: {by: history, rate: common, wordings: [infant/newborn/baby/neonate delivered cesarean, born caesarean/C-section]}
  meconium stained fluid: {by: history, rate: rare, wordings: [meconium-stained, meconium amniotic/liquor, green amniotic fluid]}
  no prenatal care: {by: history, rate: uncommon, wordings: [no antenatal care, limited/poor/inadequate/little prenatal/antenatal care, home birth, born/delivered home, =missed prenatal checkups/visits/appointments, =missed several prenatal checkups/visits/appointments, =not received/sought/attended prenatal/antenatal care], denials: [regular/routine prenatal care]}
  maternal diabetes: {by: history, rate: uncommon, wordings: [infant diabetic mother, mother gestational diabetes, born diabetic mother, =diabetic mother, =mother on insulin]}
  maternal infection in pregnancy: {by: history, rate: rare, wordings: [mother fever/rash/infection pregnancy/trimester, maternal fever/chorioamnionitis, intrapartum fever, mother flu-like pregnancy]}
  maternal group B strep: {by: history, rate: rare, wordings: [mother/maternal GBS, mother group B streptococcus, GBS colonization]}
  prenatal alcohol exposure: {by: history, rate: rare, wordings: [mother drank pregnancy, mother/maternal alcohol pregnancy, utero alcohol]}
  prenatal drug exposure: {by: history, rate: rare, wordings: [mother/maternal heroin/opioid/methadone/cocaine pregnancy, maternal drug/substance use/abuse, utero drug exposure]}
  no vitamin K at birth: {by: history, rate: very_rare, wordings: [refused/declined vitamin K, not receive vitamin K, born home no injections/shots]}
  breastfed: {by: history, rate: uncommon, wordings: [exclusively/exclusive breastfed/breastfeeding, breast-fed, fed breast milk, infant/baby/newborn breastfeeds, only mother's milk, only breast milk, baby/infant/newborn nurses, =nurses every 2/3/4 hours]}
  formula fed: {by: history, rate: uncommon, wordings: [bottle-fed, formula feeding/feeds, infant formula, cow milk formula]}
  onset at birth: {by: history, rate: rare, wordings: [since/from birth, present/noted birth, shortly/immediately/soon/hours/minutes after birth/delivery newborn]}
  onset after weaning: {by: history, rate: rare, wordings: [after introduction/introducing/starting solids/fruit/juice, after weaned, introduction solid foods, since/after starting/introducing cereals/solids]}
  # Infant symptoms
  poor feeding: {by: symptom, rate: uncommon, wordings: [feeding poorly, difficulty feeding/breastfeeding/latching, refuses feed/bottle/breast, not feeding, decreased feeding, feeding refusal/intolerance/problems, =off feeds], denials: [feeding/feeds well]}
  weak suck: {is: poor feeding, rate: rare, wordings: [poor/feeble suck/sucking, difficulty sucking]}
  sweating with feeds: {by: symptom, rate: rare, wordings: [diaphoresis/diaphoretic feeding, tires/fatigue/breathless/tachypnea feeding, sweats breastfeeding/nursing]}
  choking with feeds: {by: symptom, rate: rare, wordings: [coughing/gagging/sputtering feeding, cyanosis/blue feeding]}
  spitting up: {by: symptom, rate: uncommon, wordings: [spits up, posseting, regurgitates milk/formula/feeds, spit-up, brings up milk/formula, milk dribbles after feeds, spits/spitting milk/formula]}
  hungry after vomiting: {by: symptom, rate: very_rare, wordings: [hungry vomiter, eager/wants feed after vomiting, sucks/feeds eagerly/hungrily afterward, wants feed again afterward/immediately, wants breast/bottle again once/immediately/straight], is: [vomiting]}
  back arching with feeds: {by: symptom, rate: rare, wordings: [arches back feeding, Sandifer]}
  excessive crying: {by: symptom, rate: uncommon, wordings: [inconsolable, inconsolably, persistent/constant/incessant crying, fussy, fussiness, crying hours, difficult console/soothe, screams/cries hours, nothing settles/soothes/calms/comforts, unable soothe/settle/console/calm baby/infant, shrieks/shrieking/screaming fits/bouts/spells, =crying excessively], denials: [consolable]}
  drawing up legs: {by: symptom, rate: rare, wordings: [draws/pulls knees/legs chest/abdomen, drawing up knees, pulls/draws up legs/knees, shrieks/screams/cries curls ball/up]}
  high-pitched cry: {by: symptom, rate: rare, wordings: [shrill cry, cat-like/mewing cry]}
  weak cry: {by: symptom, rate: rare, wordings: [feeble/hoarse/soft cry], denials: [strong/vigorous cry]}
  fewer wet diapers: {by: symptom, rate: uncommon, wordings: [decreased/less wet diapers/nappies, dry diapers/nappies, no wet diapers, fewer wet nappies, =one/two/three/1/2/3 wet diapers, only one/two wet nappy/nappies/diaper/diapers, no wet nappy/nappies], denials: [normal wet diapers], is: [oliguria]}
  crying without tears: {by: general_exam, rate: rare, wordings: [few tears, =no tears crying, =crying/cries no tears], is: [dehydration]}
  delayed passage of meconium: {by: symptom, rate: very_rare, wordings: [not passed meconium, failure/failed pass meconium, delayed meconium, no meconium passage, unable pass meconium, unable/inability pass meconium]}
  meconium ileus: {by: symptom, rate: very_rare, wordings: [inspissated meconium, meconium plug, microcolon]}
  delayed cord separation: {by: symptom, rate: very_rare, wordings: [delayed umbilical separation, umbilical cord/stump still attached, cord/stump not drop/fall/separate until]}
  cyanotic spells: {by: symptom, rate: very_rare, wordings: [turns blue crying, cyanosis worse crying, squats relieve, squatting cyanosis/dyspnea, tet/hypercyanotic spells, =blue spells], is: [cyanosis]}
  infant apnea: {by: symptom, rate: rare, wordings: [apneic spells/episodes infant/newborn/baby/neonate, baby/infant stopped breathing, apnea bradycardia episodes, pauses breathing baby/infant/newborn]}
  neonatal jaundice: {is: jaundice, rate: uncommon, wordings: [newborn/neonate jaundice, neonatal hyperbilirubinemia, required phototherapy], when: 'only(has("jaundice") and age < 0.08, 1) > 0'}
  jaundice in first day of life: {is: neonatal jaundice, rate: rare, wordings: [jaundice first 24 hours, jaundice birth, =jaundice 2/3/4/5/6/7/8/9/10/11/12/13/14/15/16/17/18/19/20/21/22/23 hours life/age]}
  prolonged neonatal jaundice: {is: neonatal jaundice, rate: rare, wordings: [prolonged jaundice newborn/infant, jaundice persisting beyond two weeks, jaundice/hyperbilirubinemia persists third/fourth week life]}
  # Infant signs
  bulging fontanelle: {by: general_exam, rate: rare, wordings: [full/tense fontanelle/fontanel, bulging fontanel, bulging soft spot, tense/full soft spot, =soft spot full/tense], denials: [flat/soft fontanelle/fontanel]}
  sunken fontanelle: {by: general_exam, rate: rare, wordings: [depressed fontanelle/fontanel, sunken fontanel, sunken soft spot], is: [dehydration]}
  large fontanelle: {by: general_exam, rate: rare, wordings: [wide/enlarged/widened fontanelle/fontanel, large fontanel, delayed fontanelle/fontanel closure, widened/separated/splayed sutures, soft spot still/wide open]}
  craniotabes: {by: general_exam, rate: very_rare, wordings: [soft skull, ping-pong skull, skull gives/yields/indents pressure]}
  rachitic rosary: {by: general_exam, rate: very_rare, wordings: [costochondral beading/enlargement/prominence, beading ribs, Harrison groove/sulcus, widened wrists]}
  newborn scalp swelling: {by: general_exam, rate: rare, wordings: [caput succedaneum, cephalohematoma, cephalhematoma, subgaleal, mass/swelling skull/scalp/head after birth, mass/swelling scalp/skull newborn/neonate]}
  jitteriness in infant: {by: general_exam, rate: rare, wordings: [jittery/tremulous/jitteriness newborn/neonate/baby, jittery/tremulous infant, shakes/tremors disturbed/handled]}
  abnormal Moro reflex: {by: neurological_exam, rate: rare, wordings: [absent/asymmetric/weak/poor/exaggerated/incomplete Moro, arm not move startled]}
  persistent primitive reflexes: {by: neurological_exam, rate: very_rare, wordings: [persistent/retained Moro/tonic-neck, retained primitive reflexes]}
  umbilical discharge: {by: general_exam, rate: rare, wordings: [umbilical/umbilicus/navel drainage/pus/oozing, umbilical stump red/discharge]}
  umbilical protrusion: {by: general_exam, rate: rare, wordings: [protruding/protuberant umbilicus/navel, umbilical bulge, umbilicus pops/sticks/pokes/bulges out, outie]}
  abdominal wall defect: {by: general_exam, rate: very_rare, wordings: [bowel/intestine/viscera protruding abdominal wall, herniated bowel sac umbilicus, exposed bowel loops]}
  hip instability in infant: {by: musculoskeletal_exam, rate: rare, wordings: [Ortolani, Barlow maneuver/test/sign, hip clunk, asymmetric gluteal/thigh/inguinal folds/creases, clunk abducting/abduction/adducting thigh/hip, =palpable/audible clunk]}
  sacral dimple: {by: general_exam, rate: rare, wordings: [lumbosacral/sacral/lumbar hair tuft/patch, lumbosacral dimple/pit, sacral pit]}
  hydrops fetalis: {by: [general_exam, pelvic_ultrasound], rate: very_rare, wordings: [fetal hydrops, hydropic infant/fetus/newborn, fetus/fetal ascites edema/effusion]}
  blueberry muffin rash: {is: rash, rate: very_rare, wordings: [=blueberry muffin, dermal erythropoiesis]}
  single umbilical artery: {by: general_exam, rate: very_rare, wordings: [two-vessel cord]}
  # Growth
  failure to thrive: {by: general_exam, rate: uncommon, wordings: [poor/inadequate/slow weight gain, faltering growth/weight, FTT, failure gain weight, weight below 3rd/third/5th/fifth percentile, weight 1st/2nd/3rd percentile, dropped/fallen percentiles, slid/slipped/crossed/dropped/fell centile/centiles/percentile], denials: [normal growth, growing well]}
  short stature: {by: general_exam, rate: uncommon, wordings: [short age, height/length below 3rd/third/5th/fifth percentile, height 1st/2nd/3rd percentile, shortest class, shorter peers/classmates, dwarfism, stunted, stunting, smallest class, growing/grown/tracks along third/3rd/fifth/5th percentile, below third/3rd centile, littlest/smallest/shortest among friends/peers]}
  slow growth: {by: general_exam, rate: rare, wordings: [growth retardation/delay/failure/deceleration, poor growth, low growth/height velocity, stopped growing]}
  short limbs: {is: short stature, rate: very_rare, wordings: [rhizomelia, rhizomelic, micromelia, disproportionate short stature, short extremities, proximal limb shortening]}
  tall stature: {by: general_exam, rate: rare, wordings: [tall age, height above 95th/97th/99th percentile, height 97th/98th/99th percentile, tallest class, taller peers/classmates, =tall thin, =tall and slender]}
  accelerated growth: {by: general_exam, rate: rare, wordings: [rapid/excessive linear growth, high growth/height velocity, somatic overgrowth]}
  hemihypertrophy: {by: general_exam, rate: very_rare, wordings: [hemihyperplasia, one side body larger, limb/asymmetric overgrowth]}
  delayed bone age: {by: bone_xray, rate: rare, wordings: [bone age less/younger/behind chronological, delayed skeletal maturation, bones/skeleton younger than age, skeletal age delayed/behind/lags, bone age lags, bone age years behind/delayed]}
  advanced bone age: {by: bone_xray, rate: rare, wordings: [bone age greater/older/ahead chronological, accelerated skeletal maturation, bones/skeleton older than age, skeletal age advanced/ahead]}
  delayed tooth eruption: {by: mouth_and_throat_exam, rate: rare, wordings: [delayed dentition/teething, retained primary/baby teeth, =teeth late, teeth slow come]}
  microcephaly: {by: head_and_neck_exam, rate: rare, wordings: [microcephalic, head circumference below percentile, head circumference 1st/2nd/3rd percentile, head growth deceleration, =small head, =head small], denials: [normocephalic]}
  macrocephaly: {by: head_and_neck_exam, rate: rare, wordings: [macrocephalic, large/enlarged/enlarging head circumference/size, =large head, head circumference above percentile, head circumference 97th/98th/99th percentile, rapid head growth, =big head]}
  # Dysmorphism
  dysmorphic features: {by: general_exam, rate: rare, wordings: [dysmorphic, dysmorphism, unusual/abnormal/distinctive/syndromic facies, unusual/distinctive facial features]}
  abnormal skull shape: {is: dysmorphic features, rate: rare, wordings: [plagiocephaly, brachycephaly, scaphocephaly, dolichocephaly, trigonocephaly, flat occiput, misshapen head, ridged/fused sutures]}
  prominent occiput: {is: dysmorphic features, rate: very_rare, wordings: [protruding occiput, occipital prominence]}
  frontal bossing: {by: general_exam, rate: rare, wordings: [prominent/bossed/broad/protruding forehead, skull bossing, heavy/prominent brow/brows, prominent supraorbital ridges, square/boxy forehead/head]}
  coarse facial features: {by: general_exam, rate: rare, wordings: [coarse facies/face/features, coarsening features/face, face/looks/appearance different/changed old/earlier photograph/photographs/photos, heavy/thickened facial features, gargoyle facies/face/features], is: [dysmorphic features]}
  flat facial profile: {is: dysmorphic features, rate: rare, wordings: [midface/midfacial/maxillary/malar hypoplasia, =flat/flattened face/facies/midface, =face/midface flat/flattened, =face flat/flattened]}
  long face: {is: dysmorphic features, rate: rare, wordings: [elongated/narrow face]}
  triangular face: {is: dysmorphic features, rate: very_rare, wordings: [triangular facies, =pointed chin]}
  elfin facies: {is: dysmorphic features, rate: very_rare, wordings: [elfin, elf-like face/facies]}
  upslanting palpebral fissures: {is: dysmorphic features, rate: rare, wordings: [upslanting/upslanted/upward-slanting eyes/fissures, slanted eyes, eyes slope/slant up/upward, =upward slanting/slant eyelids/eyes]}
  downslanting palpebral fissures: {is: dysmorphic features, rate: very_rare, wordings: [downslanting/downslanted/downward-slanting eyes/fissures]}
  short palpebral fissures: {is: dysmorphic features, rate: very_rare, wordings: [small/narrow palpebral fissures, small eye openings, blepharophimosis]}
  epicanthal folds: {is: dysmorphic features, rate: rare, wordings: [epicanthus, epicanthic folds]}
  hypertelorism: {is: dysmorphic features, rate: rare, wordings: [wide-set/widely-spaced/wide-spaced eyes, telecanthus]}
  almond-shaped eyes: {is: dysmorphic features, rate: very_rare, wordings: [almond eyes]}
  microphthalmia: {is: dysmorphic features, rate: very_rare, wordings: [microphthalmos, anophthalmia, =small eyes]}
  flat nasal bridge: {is: dysmorphic features, rate: rare, wordings: [depressed/broad/flattened/wide nasal bridge, flattened nose]}
  upturned nose: {is: dysmorphic features, rate: very_rare, wordings: [anteverted nares/nostrils]}
  smooth philtrum: {is: dysmorphic features, rate: very_rare, wordings: [flat/indistinct/long philtrum]}
  thin upper lip: {is: dysmorphic features, rate: very_rare, wordings: [thin vermilion/vermillion]}
  low-set ears: {is: dysmorphic features, rate: rare, wordings: [posteriorly rotated ears]}
  malformed ears: {is: dysmorphic features, rate: rare, wordings: [microtia, small/dysplastic/cupped ears, preauricular tags/pits, ear anomalies]}
  large ears: {is: dysmorphic features, rate: rare, wordings: [prominent/protruding/everted/big ears, macrotia]}
  micrognathia: {is: dysmorphic features, rate: rare, wordings: [retrognathia, small/receding/recessed jaw/chin/mandible, mandibular hypoplasia, =malformed/underdeveloped jaw]}
  prognathism: {by: general_exam, rate: rare, wordings: [prominent/protruding/large/enlarged jaw/mandible/chin, macrognathia, jaw/chin juts/jutting, new underbite]}
  cleft lip or palate: {by: mouth_and_throat_exam, rate: rare, wordings: [cleft lip/palate, orofacial cleft, bifid uvula, gap/split upper lip, gap/opening roof mouth, split lip nostril newborn], denials: [palate intact]}
  high-arched palate: {by: mouth_and_throat_exam, rate: rare, wordings: [arched/narrow palate]}
  webbed neck: {is: dysmorphic features, rate: very_rare, wordings: [neck webbing, pterygium colli, redundant/excess neck/nuchal skin, short broad neck, folds skin neck shoulders, broad neck skin folds]}
  low hairline: {is: dysmorphic features, rate: very_rare, wordings: [low posterior hairline]}
  widely spaced nipples: {is: dysmorphic features, rate: very_rare, wordings: [shield/broad chest, wide-spaced/wide-set nipples]}
  cubitus valgus: {is: dysmorphic features, rate: very_rare, wordings: [high/wide carrying angle]}
  single palmar crease: {is: dysmorphic features, rate: rare, wordings: [simian crease, transverse palmar crease, single crease palm, one/single line/crease crosses/across palm]}
  clinodactyly: {is: dysmorphic features, rate: rare, wordings: [curved/incurved fifth/little finger]}
  brachydactyly: {is: dysmorphic features, rate: rare, wordings: [short/stubby fingers/digits, trident hand, short/shortened fourth/fifth metacarpals]}
  polydactyly: {is: dysmorphic features, rate: rare, wordings: [extra/supernumerary finger/toe/digit, six fingers/toes]}
  syndactyly: {is: dysmorphic features, rate: rare, wordings: [webbed/fused fingers/toes/digits]}
  overlapping fingers: {is: dysmorphic features, rate: very_rare, wordings: [overriding fingers, clenched fists/hands overlapping, index finger lying/crossing over third/middle]}
  thumb or radius anomaly: {is: dysmorphic features, rate: very_rare, wordings: [absent/hypoplastic/triphalangeal/bifid/malformed thumb, absent/hypoplastic radius/radii, radial ray defect/anomaly, radial aplasia/hypoplasia, thumb missing, misshapen/missing/underdeveloped thumbs, thumbs three segments/phalanges]}
  small hands and feet: {is: dysmorphic features, rate: very_rare, wordings: [acromicria, tiny hands feet]}
  sandal gap: {is: dysmorphic features, rate: very_rare, wordings: [wide gap/space first second toes]}
  rocker-bottom feet: {is: dysmorphic features, rate: very_rare, wordings: [rocker-bottom, convex soles, vertical talus]}
  clubfoot: {by: musculoskeletal_exam, rate: rare, wordings: [clubfeet, talipes, equinovarus, club foot/feet]}
  limb hypoplasia: {is: dysmorphic features, rate: very_rare, wordings: [hypoplastic limbs/extremities, phocomelia, limb reduction defect]}
  aplasia cutis: {by: skin_exam, rate: very_rare, wordings: [cutis aplasia, congenital scalp defect]}
  pubic hair present: {by: [skin_exam], rate: common, wordings: [=pubic hair development/growth, =developed pubic hair, coarse/dark/curly hair labia/mons/pubis]}
  jaundice resistant to phototherapy: {is: [neonatal jaundice], rate: very_rare, wordings: [jaundice/bilirubin/hyperbilirubinemia despite phototherapy, jaundice/bilirubin worsens/persists/rises phototherapy, no response phototherapy]}
  failed newborn hearing screen: {is: [hearing loss], rate: rare, wordings: [failed/fails/abnormal hearing/auditory screen/screening, not pass hearing/auditory screen/screening, absent otoacoustic emissions]}
