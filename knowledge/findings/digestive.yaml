format: 1
findings:
  # Abdominal pain by site
  abdominal pain: {by: symptom, rate: very_common, wordings: [stomachache, bellyache, stomach pain/discomfort, abdominal discomfort, abd pain, gut pain]}
  upper abdominal pain: {is: abdominal pain, rate: common, wordings: [upper abdomen discomfort, upper stomach pain]}
  epigastric pain: {is: upper abdominal pain, rate: common, wordings: [epigastrium pain/discomfort, epigastric discomfort/distress, midepigastric pain/discomfort, epigastralgia, upper middle/central abdomen pain, pain pit stomach, pain below breastbone/sternum/xiphoid, pain top stomach/abdomen, pain high middle abdomen]}
  right upper quadrant pain: {is: upper abdominal pain, rate: uncommon, wordings: [right upper abdomen pain/discomfort, right upper quadrant discomfort, right subcostal/hypochondrium/hypochondriac pain, pain under/below right ribs/ribcage]}
  left upper quadrant pain: {is: upper abdominal pain, rate: uncommon, wordings: [left upper abdomen pain/discomfort, left upper quadrant discomfort, left subcostal/hypochondrium/hypochondriac pain, pain under/below left ribs/ribcage]}
  lower abdominal pain: {is: abdominal pain, rate: common, wordings: [lower abdomen discomfort/cramps, lower stomach pain/cramps, lower quadrant pain, pain below navel/umbilicus]}
  right lower quadrant pain: {is: lower abdominal pain, rate: uncommon, wordings: [right lower abdomen pain/discomfort/cramps, right lower quadrant discomfort/cramps, right iliac fossa pain, RIF pain, pain/stomachache near right hip bone]}
  left lower quadrant pain: {is: lower abdominal pain, rate: uncommon, wordings: [left lower abdomen pain/discomfort/cramps, left lower quadrant discomfort/cramps, left iliac fossa pain, LIF pain]}
  suprapubic pain: {is: lower abdominal pain, rate: uncommon, wordings: [suprapubic discomfort/pressure/cramps, hypogastric/hypogastrium pain, bladder pain/pressure/discomfort, pain above pubic bone, =pressure lower abdomen, =lower abdominal pressure, =pressure low abdomen]}
  periumbilical pain: {is: abdominal pain, rate: uncommon, wordings: [periumbilical discomfort/cramps, umbilical/umbilicus/navel pain, pain belly button, central/mid/middle abdominal pain, midabdominal pain]}
  diffuse abdominal pain: {is: abdominal pain, rate: common, wordings: [generalized/widespread abdominal pain/discomfort, diffuse abdominal discomfort, pain throughout/entire/whole abdomen]}
  # Abdominal pain by character and timing
  severe abdominal pain: {is: abdominal pain, rate: uncommon, wordings: [severe epigastric/periumbilical/stomach/quadrant pain, excruciating/intense/unbearable/agonizing abdominal/epigastric pain, worst abdominal/epigastric pain ever/life]}
  sudden abdominal pain: {is: abdominal pain, rate: uncommon, wordings: [sudden epigastric/periumbilical/stomach/quadrant pain, abdominal pain suddenly, acute onset abdominal/epigastric/quadrant pain]}
  crampy abdominal pain: {is: abdominal pain, rate: common, wordings: [abdominal/stomach/intestinal cramps/cramping, colicky/spasmodic/griping abdominal/periumbilical/quadrant pain, abdominal colic, abdominal pain waves, crampy periumbilical/quadrant pain, abdomen gripes/griping]}
  constant abdominal pain: {is: abdominal pain, rate: uncommon, wordings: [steady/continuous/unrelenting/persistent abdominal/epigastric/quadrant pain, constant epigastric/quadrant pain]}
  recurrent abdominal pain: {is: abdominal pain, rate: common, wordings: [episodic abdominal/epigastric/stomach/quadrant pain, episodes/attacks/bouts abdominal/epigastric/quadrant pain, recurrent epigastric/stomach/quadrant pain, abdominal pain comes goes]}
  chronic abdominal pain: {is: abdominal pain, rate: uncommon, wordings: [longstanding abdominal/epigastric pain, chronic epigastric/stomach pain], when: 'only(has("abdominal pain") and duration_days >= 90, 1) > 0'}
  burning epigastric pain: {is: epigastric pain, rate: uncommon, wordings: [epigastric/epigastrium burning/gnawing, burning/gnawing upper abdomen, burning/gnawing stomach]}
  abdominal pain radiating to back: {is: abdominal pain, rate: uncommon, wordings: [epigastric/quadrant/stomach pain radiating back, abdominal/epigastric pain through back, boring epigastric pain, bandlike/beltlike abdominal/epigastric pain, abdomen/epigastric pain wrapping/wraps back, round back like belt]}
  pain radiating to right shoulder: {by: symptom, rate: rare, wordings: [radiating right shoulder/scapula, pain referred right shoulder/scapula, radiating right subscapular/infrascapular, Boas sign]}
  shoulder tip pain: {by: symptom, rate: rare, wordings: [Kehr sign, abdominal/quadrant pain radiating left shoulder, pain referred left shoulder]}
  pain migrating to right lower quadrant: {is: right lower quadrant pain, rate: rare, wordings: [migrated/moved/shifted right lower quadrant/abdomen, migrated/moved/shifted right iliac fossa, periumbilical/umbilicus/navel pain migrated/moved/shifted, settled/moved/shifted low right, settled/shifted right lower abdomen, =now localized right lower quadrant]}
  pain after eating: {by: symptom, rate: uncommon, wordings: [postprandial pain/discomfort/cramps, pain/discomfort/cramps after eating/meal, pain worse/triggered/provoked eating/meal/food]}
  abdominal pain after eating: {is: [abdominal pain, pain after eating], rate: uncommon, wordings: [postprandial abdominal/epigastric/stomach/quadrant pain/discomfort, abdominal/epigastric/stomach/quadrant pain/discomfort/cramps after/worse eating/meal/food]}
  pain after fatty food: {is: pain after eating, rate: uncommon, wordings: [pain after/worse fatty/greasy/fried food/meal, fatty/greasy food intolerance, triggered/provoked fatty/greasy food/meal, after burgers/fries/chips/fried/greasy pain/attacks, after greasy/rich dinner/meal pain]}
  pain relieved by eating: {by: symptom, rate: rare, wordings: [pain/discomfort relieved food/meal/milk, pain empty stomach, hunger pain, settles/relieved snack/milk, eating/food takes away pain, eating takes-away, =relieved eating, =relieved after eating, =eating relieved]}
  relief with antacids: {by: symptom, rate: uncommon, wordings: [relieved antacid/Tums/Gaviscon/Maalox, relief/helps/responds antacid/Tums]}
  pain relieved by defecation: {is: abdominal pain, rate: uncommon, wordings: [relieved/relief/eases/resolves defecation/defecating, pain/discomfort/cramps relieved/relief/eases/resolves stool, pain go/goes/settles/subsides after stool, pain eases opened/opening bowels]}
  abdominal pain worse with movement: {is: abdominal pain, rate: uncommon, wordings: [abdominal/quadrant pain worse coughing/walking/jumping, pain bumps road/car, lies motionless/still abdominal pain, Dunphy sign, Markle sign, refuses/unable/no hop/jump abdomen, bumps car/road hurt/pain, pain cough walk, walks bent/hunched over abdomen/pain, =lies still/motionless]}
  abdominal pain waking from sleep: {is: abdominal pain, rate: rare, wordings: [night abdominal/epigastric/stomach pain, epigastric/stomach/abdominal pain wakes/awakens, epigastric/stomach/gnawing pain wakes]}
  abdominal pain out of proportion: {is: severe abdominal pain, rate: very_rare, wordings: [abdominal pain disproportionate, pain out proportion abdominal examination]}
  fear of eating: {by: symptom, rate: rare, wordings: [sitophobia, food fear, afraid eat, avoids eating pain]}
  # Swallowing and upper gut symptoms
  dysphagia: {by: symptom, rate: uncommon, wordings: [difficulty/unable/problems/impaired swallowing, hard swallow, food sticks/stuck, food catches/lodges throat/chest, food piles/hangs/holds up sternum/chest, food slow/slowly going down, food/toast/potato/solids not go down]}
  dysphagia for solids: {is: dysphagia, rate: uncommon, wordings: [difficulty/unable swallowing solid/meat/bread, meat/bread/solids sticks/stuck, solid food down slowly, unable get meat/bread/solids down, steak/meat/bread stuck/sticks/hangs, =dysphagia solid, =difficulty solid foods]}
  dysphagia for liquids: {is: dysphagia, rate: rare, wordings: [difficulty/unable swallowing liquid/fluid/water]}
  dysphagia for solids and liquids: {is: [dysphagia for solids, dysphagia for liquids], rate: rare, wordings: [difficulty swallowing solid liquid, swallows/swallowing even water/liquids, difficulty getting both food drinks down]}
  progressive dysphagia: {is: dysphagia, rate: rare, wordings: [worsening/increasing dysphagia, progressive/worsening/increasing difficulty swallowing, solids progressed liquids, now only soup/liquids/purees, first solids/meat now liquids/water]}
  intermittent dysphagia: {is: dysphagia, rate: rare, wordings: [episodic/occasional difficulty swallowing, occasional dysphagia, food occasionally/sometimes sticks/stuck]}
  oropharyngeal dysphagia: {is: dysphagia, rate: rare, wordings: [difficulty initiating swallow, transfer dysphagia, chokes/coughs swallowing/liquids, chokes eating/food/meals]}
  food impaction: {is: dysphagia, rate: rare, wordings: [food bolus obstruction, food/meat impacted/lodged esophagus, steak/chicken/meat/bread/bolus stuck/lodged chest/sternum/throat]}
  odynophagia: {by: symptom, rate: common, wordings: [pain swallowing, discomfort/burning swallowing]}
  heartburn: {by: symptom, rate: common, wordings: [pyrosis, retrosternal/substernal burning, burning behind breastbone/sternum, burning chest after meal/eating, reflux symptoms, hot/burning rises/rising sternum/chest, acid coming/comes up, burning creeps/travels/spreads up chest, =history reflux, =acid reflux, =burning sensation/feeling chest, =chest burning]}
  regurgitation of food or acid: {by: symptom, rate: uncommon, wordings: [acid/food/gastric regurgitation, regurgitates meals/liquids, food/acid comes back up, sour/acid/acidic taste, water brash, waterbrash, stomach juice/contents back mouth/throat, =regurgitation after eating], denials: [=no regurgitation]}
  regurgitation of undigested food: {is: regurgitation of food or acid, rate: rare, wordings: [undigested food, food pillow morning, brings up undigested/unchanged/old food, brings food hours after, food pillow, tablets/pills/food reappear mouth]}
  dyspepsia: {by: symptom, rate: common, wordings: [indigestion, upset stomach, dyspeptic symptoms, food/meals sit/sits stomach]}
  early satiety: {by: symptom, rate: uncommon, wordings: [full quickly/easily/early, full after bites, full after small meal/amount, postprandial/early fullness, unable finish meal, =fills up quickly/easily, full few bites/mouthfuls, manage/finish only half meal/sandwich/plate, full few spoonfuls]}
  belching: {by: symptom, rate: uncommon, wordings: [burping, eructation]}
  hiccups: {by: symptom, rate: rare, wordings: [hiccoughs, singultus]}
  nausea: {by: symptom, rate: very_common, wordings: [nauseated, nauseous, queasy, queasiness, sick stomach, N&V, =feels bit sick]}
  vomiting: {by: symptom, rate: very_common, wordings: [emesis, vomitus, =throwing up, =threw up, =thrown up, =throws up, =throw up, puking, =been sick twice, =been sick three/four/five/several times, =keeps being sick, =out of both ends]}
  persistent vomiting: {is: vomiting, rate: uncommon, wordings: [intractable/severe/profuse/protracted/incessant/continuous/uncontrollable vomiting/emesis, unable keep down food/fluids/liquids/anything, unable tolerate oral intake]}
  recurrent vomiting: {is: vomiting, rate: uncommon, wordings: [cyclic/cyclical/episodic/frequent vomiting/emesis, recurrent emesis]}
  bilious vomiting: {is: vomiting, rate: rare, wordings: [bilious emesis/vomitus, green/greenish vomit/vomitus/emesis, vomiting bile, bile stained vomit/vomitus/emesis/aspirate, comes/brings/bringing up green, =now/became/turned bilious]}
  nonbilious vomiting: {is: vomiting, rate: uncommon, wordings: [nonbilious emesis/vomitus, NBNB, vomit never/not green, vomiting without bile]}
  projectile vomiting: {is: vomiting, rate: rare, wordings: [projectile emesis, forceful/forcefully vomiting/emesis, feeds/vomit/milk fountain, feeds/vomit/milk hits/shoots wall/room]}
  feculent vomiting: {is: vomiting, rate: very_rare, wordings: [fecaloid vomiting, feculent emesis, vomit smells feces, =foul brown vomit, vomit smells stool]}
  vomiting after meals: {is: vomiting, rate: uncommon, wordings: [postprandial vomiting/emesis, vomiting/emesis after eating/feeding/feeds]}
  morning vomiting: {is: vomiting, rate: rare, wordings: [morning emesis, vomiting waking/awakening]}
  retching: {by: symptom, rate: uncommon, wordings: [dry heaves/heaving, heaves/heaving without bringing, dry heaves]}
  symptoms relieved by hot showers: {by: symptom, rate: very_rare, wordings: [nausea/vomiting relieved hot shower/bath, compulsive hot bathing/showers, frequent hot showers, scalding/hot water/shower/bath hours]}
  symptoms after dairy: {by: symptom, rate: rare, wordings: [bloating/diarrhea/cramps/gas/pain/symptoms after/worse milk/dairy/cheese/ice-cream, dairy intolerance, after latte/lattes/milkshake/ice-cream/cheese gas/bloating/diarrhea/cramps/stool, milk/milkshake/dairy gurgles/wind/bloating/gas/diarrhea, switching oat/soy/almond/lactose-free milk, stool/diarrhea after milk, symptoms related/linked milk/dairy]}
  symptoms after gluten: {by: symptom, rate: rare, wordings: [bloating/diarrhea/cramps/pain/symptoms after/worse wheat/bread/pasta/gluten, relieved gluten free diet, worse/bloating/diarrhea after pasta/bread/wheat/cereal, relieved cut/cutting/avoiding bread/wheat/gluten, bloated/foggy sandwiches/pasta/bread]}
  # Bleeding
  gastrointestinal bleeding: {by: symptom, rate: uncommon, wordings: [GI bleeding, intestinal/digestive bleeding, gastrointestinal/GI blood loss]}
  hematemesis: {is: [gastrointestinal bleeding, vomiting], rate: rare, wordings: [blood/bloody vomit/vomitus/emesis, threw/throwing up blood]}
  coffee ground vomiting: {is: hematemesis, rate: rare, wordings: [coffee ground, dark/brown granular material vomit/nasogastric]}
  melena: {is: gastrointestinal bleeding, rate: uncommon, wordings: [melenic, black/tarry stool, tar like stool, dark sticky stool, =stools darker, =melenic/melanic stool]}
  blood in stool: {is: gastrointestinal bleeding, rate: uncommon, wordings: [hematochezia, bloody/maroon stool, rectal/rectum/anal/anus bleeding, blood rectum, BRBPR, blood toilet bowl, blood mixed/stirred motion/motions]}
  blood on toilet paper: {is: blood in stool, rate: uncommon, wordings: [blood toilet tissue, blood wiping, blood coating/surface stool, bright/fresh blood tissue/paper]}
  painless rectal bleeding: {is: blood in stool, rate: rare, wordings: [painless hematochezia, painless blood/bloody stool/rectum, blood toilet/bowl no pain, painless bright red bleeding/blood]}
  currant jelly stool: {is: blood in stool, rate: very_rare, wordings: [jelly/jam like stool, redcurrant stool, stool/nappy/diaper jam/jelly, raspberry/strawberry jam nappy/diaper/stool]}
  occult blood in stool: {is: stool_occult_blood high, by: stool_tests, rate: uncommon, when: stool_occult_blood high, wordings: [guaiac/Hemoccult/FOBT positive, fecal occult blood, positive fecal immunochemical test, stool card blue, stool hidden blood], denials: [guaiac/Hemoccult/FOBT negative, heme negative stool]}
  # Bowel habit
  change in bowel habit: {by: symptom, rate: common, wordings: [altered/irregular bowel habit, changed stool pattern/frequency, stool/bowels looser more often/frequent, used go once now times, change stool frequency/form/consistency, =change bowel function], denials: [normal/regular bowel habit, =no change stool, =no stool changes]}
  diarrhea: {by: symptom, rate: common, wordings: [loose/runny/liquid/unformed stool, diarrheal, frequent stool, runny/watery/loose nappies/nappy/diapers, =loose bowels, =loose/runny/liquid motions, =out both ends]}
  watery diarrhea: {is: diarrhea, rate: common, wordings: [watery stool, secretory diarrhea, stool/diarrhea/runs like water, watery motions, =liquid stool]}
  profuse diarrhea: {is: diarrhea, rate: uncommon, wordings: [voluminous/copious/severe/explosive/massive diarrhea, large volume diarrhea/stool, voluminous/profuse watery stool, liters stool/diarrhea, =continuous/constant/nonstop diarrhea, continuous passage stool, stool/diarrhea pouring]}
  rice water stool: {is: watery diarrhea, rate: very_rare, wordings: [rice water diarrhea, cloudy/gray liquid/watery stool flecks]}
  bloody diarrhea: {is: [diarrhea, blood in stool], rate: uncommon, wordings: [blood diarrhea, dysentery, loose/watery bloody/blood stool, blood loose/liquid motions/poos]}
  chronic diarrhea: {is: diarrhea, rate: uncommon, wordings: [persistent/longstanding/recurrent/episodic diarrhea, chronic loose/watery stool], when: 'only(has("diarrhea") and duration_days >= 28, 1) > 0'}
  nocturnal diarrhea: {is: diarrhea, rate: rare, wordings: [diarrhea wakes/awakens, night stool, wakes defecate, wakes/gets-up night stool/defecate/bowels]}
  diarrhea despite fasting: {is: diarrhea, rate: very_rare, wordings: [diarrhea persists/continues fasting, stool/diarrhea even not eat]}
  steatorrhea: {by: symptom, rate: rare, wordings: [greasy/oily/fatty/bulky/floating stool, greasy/oily/fatty diarrhea, stool difficult/difficulty/hard flush, high fecal fat, Sudan stain positive, stool difficult/hard flush, oil droplets/drops bowl/toilet/stool]}
  foul smelling stool: {by: symptom, rate: uncommon, wordings: [malodorous/smelly/offensive stool/diarrhea, foul smelling diarrhea, stool/poos stink/stinky/offensive, horrible/awful/terrible smelling stool/motions]}
  mucus in stool: {by: symptom, rate: uncommon, wordings: [mucoid/mucous/slimy stool/diarrhea, mucus diarrhea/rectum, slime stool/motions/poos/diaper/nappy, slime rectum]}
  pale stool: {by: symptom, rate: rare, wordings: [clay/acholic/chalky/gray/putty stool, =white stool, light colored stool, acholia, hypocholia], denials: [=no change stool color, =no change color stool, =normal stool color]}
  constipation: {by: symptom, rate: common, wordings: [constipated, infrequent/hard/pellet/pebble stool, difficulty defecating, moves/opens bowels once/twice week, stool only once/twice week, bunged up, bowels/stool only once/twice week, bowels slowed/sluggish, =backed up bowels, needs prunes/laxatives, not opened/moved bowels days, sluggish bowels, goes/stool only every three/four/five days, not opened bowels days, goes days without stool, not proper stool week/days, =difficulty passing stool, =stool difficulty pass, =difficulty passing hard/her/his stool]}
  chronic constipation: {is: constipation, rate: uncommon, wordings: [longstanding/lifelong constipation], when: 'only(has("constipation") and duration_days >= 90, 1) > 0'}
  straining at stool: {by: symptom, rate: uncommon, wordings: [straining defecation/defecate/toilet, push hard stool/bowels, strains toilet, straining stools]}
  obstipation: {is: constipation, rate: rare, wordings: [unable/no pass flatus/gas/wind, no flatus, absolute constipation, passed nothing not even wind/gas, nothing out other end, =not passed stool/feces flatus/gas/wind, =unable pass stool flatus/gas/wind]}
  alternating diarrhea and constipation: {is: [diarrhea, constipation, change in bowel habit], rate: uncommon, wordings: [alternating bowel habit, constipation alternating loose stool, swings/alternates/alternating between blocked/constipated runs/loose/diarrhea]}
  narrow stool: {is: change in bowel habit, rate: rare, wordings: [low/smaller/change stool caliber, pencil/ribbon stool, =thin/thinner stool, =stool thinner]}
  tenesmus: {by: symptom, rate: uncommon, wordings: [incomplete evacuation/defecation, incomplete emptying bowel/rectum, constant urge defecate, need/urge go/defecate nothing comes, never feels emptied bowels, sense/feeling more to pass, never feels finished]}
  fecal urgency: {by: symptom, rate: uncommon, wordings: [bowel/rectal/defecation urgency, urgent need defecate, rush/dash/run toilet/bathroom stool/bowels/diarrhea, barely makes toilet stool/diarrhea/cramps]}
  fecal incontinence: {by: symptom, rate: uncommon, wordings: [bowel/anal incontinence, incontinent stool/bowel, loss bowel control, unable control bowel/stool, stool leakage/soiling/seepage]}
  bloating: {by: symptom, rate: common, wordings: [abdominal fullness, gassy, gassiness, =feels blown up, =feels bloated, abdomen blows up, looks months pregnant evening, =is bloated, feels bloated]}
  flatulence: {by: symptom, rate: uncommon, wordings: [excessive gas/flatus/wind, high flatus, farting, passes/passing/lots/excess/trapped/terrible wind]}
  worms in stool: {by: [symptom, stool_tests], rate: very_rare, wordings: [passed worm, proglottids, worm segments]}
  # Anus and rectum
  anal pain: {by: symptom, rate: uncommon, wordings: [rectal/perianal/anorectal/anus/rectum pain/discomfort, proctalgia, back-passage pain/throbs, anus throbs/throbbing, bottom throbs, pain/cramp inside back-passage]}
  pain on defecation: {by: symptom, rate: uncommon, wordings: [dyschezia, pain defecating, =painful bowel movements, =pain during stool, pain passing stool, cries passing stool]}
  anal itching: {by: symptom, rate: uncommon, wordings: [pruritus ani, perianal/anus/rectal itch, scratching anus/perianal/bottom, scratches/claws/scratching/itches bum/bottom/back-passage]}
  anal discharge: {by: [symptom, rectal_exam], rate: rare, wordings: [rectal/perianal/anus discharge/drainage/pus, pus stains underpants/underwear]}
  perianal mass: {by: rectal_exam, rate: uncommon, wordings: [anal/anus mass/nodule/swelling/bulge, perianal swelling/nodule/bulge]}
  tender fluctuant perianal mass: {is: perianal mass, rate: rare, wordings: [fluctuant/fluctuance perianal/anal/perirectal, tender indurated perianal/perirectal]}
  perianal fistula opening: {by: rectal_exam, rate: rare, wordings: [perianal sinus/opening, draining tract anus/perianal, hole/opening near/beside/next anus, cord/tract toward anal canal, hole leaking/draining pus anus]}
  perianal skin tags: {by: rectal_exam, rate: rare, wordings: [anal skin tag, sentinel pile/tag]}
  tear in anal canal: {by: rectal_exam, rate: rare, wordings: [anal/anoderm tear/crack/laceration, posterior midline tear/fissure, crack/split/tear posterior midline, crack/split anus]}
  tissue protruding from anus: {by: rectal_exam, rate: rare, wordings: [protruding/protrusion/prolapsing anus/rectum, mass protrudes defecation, comes/falls/bulges out back-passage/anus, slips back anus/back-passage, rectum inside out]}
  rectal mass: {by: [rectal_exam, colonoscopy], rate: rare, wordings: [rectum mass/tumor, lesion/growth cm from anal verge, hard/irregular lesion rectal examination]}
  stool impacted in rectum: {by: rectal_exam, rate: rare, wordings: [hard/impacted stool rectum/rectal/vault, loaded rectum, fecaloma]}
  empty rectum: {by: rectal_exam, rate: rare, wordings: [empty rectal vault/ampulla, no stool rectum/vault]}
  reduced anal tone: {by: rectal_exam, rate: rare, wordings: [low/lax/poor/absent/loss rectal/anal/sphincter tone, patulous anus, anal sphincter lax/flaccid/loose, anal/sphincter squeeze low/weak], denials: [normal rectal/anal/sphincter tone]}
  # Abdominal examination
  abdominal tenderness: {by: abdominal_exam, rate: common, wordings: [abdomen tender, abdominal pain palpation, winces pressure/palpation/pressing abdomen], denials: [abdomen nontender, soft nontender, benign abdomen]}
  epigastric tenderness: {is: abdominal tenderness, rate: common, wordings: [epigastrium/epigastric/midepigastric tender, epigastric/epigastrium pain palpation, upper abdomen tender]}
  right upper quadrant tenderness: {is: abdominal tenderness, rate: uncommon, wordings: [right upper quadrant/abdomen tender, right hypochondrium/subcostal tender, right upper quadrant pain palpation]}
  left upper quadrant tenderness: {is: abdominal tenderness, rate: rare, wordings: [left upper quadrant/abdomen tender, left hypochondrium/subcostal tender, tender spleen]}
  lower abdominal tenderness: {is: abdominal tenderness, rate: common, wordings: [lower abdomen/quadrants tender]}
  right lower quadrant tenderness: {is: lower abdominal tenderness, rate: uncommon, wordings: [right lower quadrant/abdomen tender, right iliac fossa tender, McBurney tender/tenderness/sign/pain, right lower quadrant pain palpation, third anterior superior iliac spine, between iliac spine umbilicus]}
  left lower quadrant tenderness: {is: lower abdominal tenderness, rate: uncommon, wordings: [left lower quadrant/abdomen tender, left iliac fossa tender, left lower quadrant pain palpation, winces/pain pressure/palpation/pressing left lower abdomen]}
  suprapubic tenderness: {is: lower abdominal tenderness, rate: uncommon, wordings: [suprapubic/hypogastric/bladder tender, suprapubic pain palpation, tender above pubis/pubic/symphysis]}
  periumbilical tenderness: {is: abdominal tenderness, rate: uncommon, wordings: [periumbilical/umbilical/umbilicus tender]}
  diffuse abdominal tenderness: {is: abdominal tenderness, rate: uncommon, wordings: [abdomen diffusely tender, generalized abdominal tenderness, tender all quadrants, tender throughout abdomen]}
  peritoneal signs: {is: abdominal tenderness, rate: uncommon, wordings: [peritonism, peritoneal irritation, peritonitic, acute/surgical abdomen]}
  abdominal guarding: {is: abdominal tenderness, rate: uncommon, wordings: [guarding, muscular defense, abdomen muscles tensed involuntarily, =abdominal defense/defence], denials: [abdomen soft]}
  rebound tenderness: {is: peritoneal signs, rate: uncommon, wordings: [rebound tender, rebound guarding, abdomen/quadrant rebound, Blumberg sign, pain release pressure/palpation, abdominal percussion tenderness, pain worse hand/pressure released, pain letting go, percussion tenderness abdomen]}
  abdominal rigidity: {is: [peritoneal signs, abdominal guarding], rate: rare, wordings: [rigid/boardlike abdomen, board like abdomen/rigidity, guarding rigidity]}
  Murphy sign: {is: right upper quadrant tenderness, rate: rare, wordings: [inspiratory/inspiration arrest/cessation/halt palpation, inspiratory arrest, stops/catches/halts breath/inspiration right upper quadrant, positive Murphy, probe over gallbladder pain/tenderness, stops breathing-in/inspiration right costal margin]}
  Rovsing sign: {is: abdominal tenderness, rate: rare, wordings: [positive Rovsing, left palpation elicits/causes/produces right lower pain, pressing/palpation left causes/produces pain right]}
  psoas sign: {by: abdominal_exam, rate: rare, wordings: [iliopsoas sign, positive psoas, abdominal/quadrant pain hip extension, pain passive extension right hip, extending/extension right hip pain]}
  obturator sign: {by: abdominal_exam, rate: rare, wordings: [positive obturator, abdominal/quadrant pain internal rotation hip, rotating/rotation flexed right thigh/hip inward/internal pain]}
  Carnett sign: {by: abdominal_exam, rate: very_rare, wordings: [pain/tenderness worse tensing abdominal muscles, pain/painful/tenderness lifts/raises/lifting/raising head off bed/table]}
  abdominal distension: {by: abdominal_exam, rate: common, wordings: [abdominal distention, high/increasing abdominal girth, swollen stomach, abdomen sticks out, abdomen ballooned, pot belly, meteorism, distended/protuberant/swollen abdomen, =enlarged/enlarging abdomen, =abdomen enlarged/enlarging], denials: [nondistended, abdomen flat, =no distension]}
  tympanitic abdomen: {by: abdominal_exam, rate: uncommon, wordings: [tympanitic, tympany, tympanic abdomen/percussion, drum-like abdomen, abdomen like drum]}
  ascites: {by: [abdominal_exam, abdominal_ultrasound], rate: uncommon, wordings: [shifting dullness, fluid wave/thrill, bulging flanks, ascitic fluid, =flank dullness, flanks dull percussion]}
  hyperactive bowel sounds: {by: abdominal_exam, rate: uncommon, wordings: [high/loud bowel sounds, borborygmi, hyperperistalsis, rumbling/gurgling abdomen, abdomen gurgles/rumbles/churns]}
  high pitched bowel sounds: {is: hyperactive bowel sounds, rate: rare, wordings: [tinkling/metallic/rushing bowel sounds, tinkling rushes/sounds, =tinkling]}
  reduced bowel sounds: {by: abdominal_exam, rate: uncommon, wordings: [hypoactive/absent/sluggish/quiet bowel sounds, silent abdomen], denials: [normal/normoactive bowel sounds]}
  visible peristalsis: {by: abdominal_exam, rate: very_rare, wordings: [peristaltic waves visible/abdomen/epigastrium]}
  succussion splash: {by: abdominal_exam, rate: very_rare, wordings: [gastric splash, splashing sound abdomen/epigastrium, sloshing/splashing sound/noise rocking/shaking/abdomen/meal]}
  hepatomegaly: {by: [abdominal_exam, abdominal_ultrasound], rate: uncommon, wordings: [enlarged/palpable liver, liver below costal margin, high liver span, big/huge liver, liver felt/edge below ribs, big liver, =liver big, =swollen liver], denials: [no organomegaly, no hepatosplenomegaly]}
  tender liver: {is: right upper quadrant tenderness, rate: rare, wordings: [liver tenderness, tender hepatomegaly, liver sore/painful]}
  nodular liver: {by: [abdominal_ultrasound, abdominal_exam], rate: rare, wordings: [liver nodularity, irregular/knobby liver edge/surface/contour, coarse liver echotexture, liver lumpy/knobbly/bumpy/craggy]}
  small liver: {by: abdominal_ultrasound, rate: rare, wordings: [shrunken/atrophic liver, low liver span]}
  splenomegaly: {by: [abdominal_exam, abdominal_ultrasound], rate: uncommon, wordings: [enlarged/palpable spleen, spleen below costal margin, spleen tip, splenic enlargement, spleen cm below ribs], denials: [no organomegaly, no hepatosplenomegaly]}
  massive splenomegaly: {is: splenomegaly, rate: very_rare, wordings: [marked/huge/giant splenomegaly, massively/markedly enlarged spleen, spleen crossing midline, spleen reaching umbilicus/pelvis, spleen extends umbilicus/pelvis/iliac]}
  hepatosplenomegaly: {is: [hepatomegaly, splenomegaly], rate: rare, wordings: [HSM, enlarged/palpable liver spleen, liver spleen felt below ribs, big liver spleen]}
  palpable gallbladder: {by: abdominal_exam, rate: very_rare, wordings: [Courvoisier sign, nontender enlarged/distended gallbladder, =enlarged gallbladder without tenderness, painless enlarged/distended gallbladder], is: [right upper quadrant mass]}
  abdominal mass: {by: [abdominal_exam, abdominal_ct], rate: uncommon, wordings: [palpable abdominal tumor, intraabdominal mass, quadrant mass]}
  epigastric mass: {is: abdominal mass, rate: rare, wordings: [epigastrium mass, upper abdominal mass]}
  right upper quadrant mass: {is: abdominal mass, rate: rare, wordings: [right hypochondrium/subcostal mass, hard lump right upper abdomen]}
  right lower quadrant mass: {is: abdominal mass, rate: rare, wordings: [right iliac fossa mass, right lower quadrant fullness]}
  left lower quadrant mass: {is: abdominal mass, rate: rare, wordings: [left iliac fossa mass, left lower quadrant fullness]}
  pulsatile abdominal mass: {is: abdominal mass, rate: rare, wordings: [pulsating/expansile abdominal/epigastric/periumbilical mass, pulsatile epigastric/periumbilical/umbilicus mass, prominent/widened aortic pulsation]}
  olive shaped abdominal mass: {is: abdominal mass, rate: very_rare, wordings: [palpable olive, olive mass abdomen/epigastric/pyloric/quadrant, =olive shaped mass]}
  sausage shaped abdominal mass: {is: abdominal mass, rate: very_rare, wordings: [sausage mass]}
  abdominal bruit: {by: abdominal_exam, rate: rare, wordings: [epigastric/flank/renal/periumbilical bruit, whooshing/blowing/swishing sound epigastrium/abdomen]}
  caput medusae: {by: abdominal_exam, rate: rare, wordings: [dilated/distended/engorged/prominent abdominal/periumbilical/umbilicus veins]}
  flank or periumbilical bruising: {by: abdominal_exam, rate: very_rare, wordings: [Cullen sign, Grey Turner sign, flank/periumbilical/umbilicus ecchymosis/bruising/discoloration], is: [bruising]}
  fetor hepaticus: {by: general_exam, rate: very_rare, wordings: [musty breath, breath sweet musty]}
  groin bulge: {by: abdominal_exam, rate: uncommon, wordings: [groin/inguinal mass/swelling, inguinal bulge, swelling groin down scrotum, lump/bulge groin crease, groin/inguinal protrusion]}
  bulge below inguinal ligament: {is: groin bulge, rate: very_rare, wordings: [mass/swelling below/inferior inguinal ligament, femoral canal mass/bulge, below lateral pubic tubercle, inferolateral pubic tubercle, medial femoral pulse/vein/vessels lump/bulge, lump/bulge top inner thigh, lump/bulge below groin crease]}
  abdominal wall bulge: {by: abdominal_exam, rate: uncommon, wordings: [incision/scar/periumbilical/ventral bulge/protrusion, umbilical mass/swelling]}
  reducible bulge: {by: abdominal_exam, rate: uncommon, wordings: [bulge/mass disappears lying/supine, bulge pushed back, swelling/lump/bulge disappears/flattens sleeps/lies/relaxed, pressed/pushed flat/back-in bulge/swelling/lump, =reducible mass/swelling/hernia, =reducible groin/umbilical/soft mass/swelling/hernia, =mass/swelling/hernia reducible, =easily reducible, hernia/mass easily/manually reducible/reduces, =hernia/mass reducible, eased/pushed/returned back abdomen]}
  bulge enlarging with straining: {by: abdominal_exam, rate: uncommon, wordings: [cough impulse, bulge/mass/swelling coughing/straining/Valsalva, swelling/bulge/lump appears/pops/bigger cries/crying, pops out cries/coughs/lifts]}
  irreducible bulge: {by: abdominal_exam, rate: rare, wordings: [irreducible/nonreducible mass/swelling/hernia, nonreducible bulge, unable push bulge back, lump/bulge not go back, lump/bulge stuck out, hernia not go back, hernia stuck out]}
  # Abdominal imaging
  free air in abdomen: {by: [abdominal_ct, abdominal_xray], rate: rare, wordings: [pneumoperitoneum, air/gas under/beneath/below diaphragm/hemidiaphragm, subdiaphragmatic/intraperitoneal/extraluminal air/gas, free air, Rigler sign, lucency/crescent below diaphragm/hemidiaphragm, both sides bowel wall visible/outlined]}
  free fluid in abdomen: {by: [abdominal_ultrasound, abdominal_ct], rate: uncommon, wordings: [free fluid, fluid Morison pouch, hemoperitoneum, =positive FAST, anechoic/fluid splenorenal/hepatorenal/Morison, fluid between liver kidney]}
  dilated bowel loops: {by: [abdominal_xray, abdominal_ct], rate: uncommon, wordings: [dilated/distended bowel/intestine, =dilated loops, =distended/dilated loops, =loops distended/dilated]}
  dilated small bowel: {is: dilated bowel loops, rate: rare, wordings: [distended small bowel/intestine, dilated small intestine, dilated jejunum/ileum/jejunal/ileal, fluid-filled jejunum/ileum/loops cm]}
  dilated colon: {is: dilated bowel loops, rate: rare, wordings: [colonic dilation/distension/distention, distended colon/cecum, dilated cecum/sigmoid, dilated large bowel, megacolon, colon/cecum 7/8/9/10/11/12/13/14 cm diameter/measures]}
  bowel air fluid levels: {by: [abdominal_xray, abdominal_ct], rate: rare, wordings: [multiple air fluid levels, abdominal/loops air fluid levels, stepladder pattern]}
  bowel transition point: {by: abdominal_ct, rate: rare, wordings: [transition point, collapsed/decompressed distal bowel/colon, abrupt change caliber bowel/loops/jejunum/ileum, collapsed loops beyond/distal/distally], is: [dilated bowel loops]}
  coffee bean sign: {is: dilated colon, rate: very_rare, wordings: [bent inner tube, inverted U loop, omega loop, kidney-shaped loop]}
  whirl sign: {by: abdominal_ct, rate: very_rare, wordings: [whirlpool sign, swirling/twisted mesentery/mesenteric, swirling/twisting mesenteric/ileocolic vessels, mesenteric vein wrapped/wraps around artery]}
  double bubble sign: {by: abdominal_xray, rate: very_rare, wordings: [double bubble, dilated stomach duodenum, two gas-filled/air-filled pockets/structures/bubbles abdomen]}
  bowel target sign: {by: abdominal_ultrasound, rate: very_rare, wordings: [doughnut/donut/pseudokidney sign, ultrasound target sign, concentric rings bowel, telescoping bowel, ultrasound concentric rings, air/pneumatic/hydrostatic enema reduces/reduction, bowel folded/telescoped/invaginated adjacent/itself, bowel invagination]}
  bowel wall thickening: {by: abdominal_ct, rate: uncommon, wordings: [thickened bowel/colon/colonic/sigmoid/ileum/ileal/cecum/intestinal]}
  pneumatosis intestinalis: {by: [abdominal_ct, abdominal_xray], rate: very_rare, wordings: [pneumatosis, air/gas bowel/intestinal wall, intramural gas/air, portal venous gas]}
  thumbprinting: {by: [abdominal_xray, abdominal_ct], rate: very_rare, wordings: [thumbprinting colon, thumb printing]}
  abdominal fat stranding: {by: abdominal_ct, rate: uncommon, wordings: [mesenteric/pericolic/pericolonic/periappendiceal stranding, fat stranding, inflamed/hazy fat around colon/sigmoid/appendix]}
  enlarged appendix: {by: [abdominal_ct, abdominal_ultrasound], rate: rare, wordings: [dilated/thickened/noncompressible/inflamed/distended/swollen appendix, appendicolith, appendiceal thickening/dilation, blind-ending/blind-ended tubular structure, noncompressible tubular structure]}
  colonic diverticula: {by: [abdominal_ct, colonoscopy], rate: uncommon, wordings: [sigmoid/colon diverticula/outpouchings, multiple diverticula, pouches/outpouchings/pockets colon/sigmoid, sac-like protrusions/outpouchings, small openings/orifices wall sigmoid/colon]}
  abdominal fluid collection: {by: abdominal_ct, rate: rare, wordings: [intraabdominal/subphrenic/pelvic/pericolic collection, rim enhancing abdominal collection, collection gallbladder bed/fossa, walled-off pocket/collection fluid pelvis/abdomen]}
  fecal loading: {by: abdominal_xray, rate: uncommon, wordings: [large stool burden, stool throughout colon, retained stool]}
  gallstones: {by: [abdominal_ultrasound, abdominal_ct], rate: uncommon, wordings: [gallbladder stones, gallbladder echogenic shadowing, gall stones, bright/echogenic foci shadows/shadowing mobile/gallbladder, echogenic foci dependent/roll/move gallbladder]}
  gallbladder sludge: {by: abdominal_ultrasound, rate: rare, wordings: [biliary sludge, microlithiasis]}
  gallbladder wall thickening: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [thickened/thick gallbladder, gallbladder wall edema]}
  pericholecystic fluid: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [fluid around/surrounding gallbladder, pericholecystic stranding/edema, rim fluid gallbladder]}
  dilated bile ducts: {by: [abdominal_ultrasound, abdominal_mri], rate: rare, wordings: [biliary dilation/dilatation, bile duct dilatation, dilated CBD, dilated intrahepatic/extrahepatic/common ducts, common/bile duct 10/11/12/13/14/15/16/18/20 mm, widened/dilated ducts within liver, intrahepatic ducts dilated/widened]}
  stone in bile duct: {by: [abdominal_mri, abdominal_ultrasound], rate: rare, wordings: [CBD stone, bile duct filling defect]}
  bile duct stricture: {by: abdominal_mri, rate: very_rare, wordings: [biliary stricture/narrowing, bile duct narrowing, ducts ending/cutoff/narrowing confluence/hilum/bifurcation]}
  beaded bile ducts: {is: bile duct stricture, rate: very_rare, wordings: [beading bile/biliary/intrahepatic, multifocal strictures ducts, alternating strictures dilation ducts, alternating narrowed/strictures widened/dilated ducts/segments]}
  pneumobilia: {by: [abdominal_ct, abdominal_xray], rate: very_rare, wordings: [air/gas biliary tree, air/gas bile ducts, aerobilia, branching gas/air center/central liver]}
  echogenic liver: {by: abdominal_ultrasound, rate: common, wordings: [hyperechoic/bright liver, high liver echogenicity, fatty infiltration liver, liver brighter kidney, bright liver]}
  liver mass: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [liver lesion/nodule/tumor]}
  multiple liver masses: {is: liver mass, rate: rare, wordings: [multiple liver lesions/nodules, multiple low-density/hypodense/hypoechoic lesions liver/both-lobes]}
  cystic liver lesion: {is: liver mass, rate: rare, wordings: [liver cyst, fluid filled liver lesion, liver fluid collection]}
  pancreatic mass: {by: [abdominal_ct, abdominal_mri], rate: rare, wordings: [pancreas mass/tumor/lesion, pancreatic lesion, lesion/mass head gland/pancreas, encasing superior mesenteric artery]}
  pancreatic calcifications: {by: [abdominal_ct, abdominal_xray], rate: rare, wordings: [calcified pancreas, pancreas/epigastric calcifications, speckled/stippled/scattered calcific/calcifications upper-abdomen/epigastrium]}
  peripancreatic inflammation: {by: abdominal_ct, rate: rare, wordings: [peripancreatic stranding/fluid/edema, swollen/enlarged/edematous pancreas]}
  dilated pancreatic duct: {by: [abdominal_ct, abdominal_mri], rate: very_rare, wordings: [pancreatic duct dilatation, double duct sign, chain lakes]}
  pancreatic cystic lesion: {by: [abdominal_ct, abdominal_mri], rate: rare, wordings: [pancreas/pancreatic cyst, encapsulated peripancreatic collection]}
  adrenal mass: {by: abdominal_ct, rate: rare, wordings: [adrenal/suprarenal nodule/tumor/lesion, suprarenal mass, mass above/atop kidney, mass top kidney]}
  peritoneal nodules: {by: abdominal_ct, rate: very_rare, wordings: [omental cake/caking, peritoneal implants/deposits/thickening/studding, soft tissue replacing omentum, omental cake/caking/thickening, tumor/mass/thickening omentum, peritoneum studded/nodules/tubercles]}
  # Endoscopy and function tests
  esophageal erosions: {by: upper_endoscopy, rate: uncommon, wordings: [esophagus erosions/ulcer/erythema, esophageal ulcer/ulceration, esophageal mucosal breaks, mucosal/lining breaks esophagus/Z-line, basal zone hyperplasia/thickening]}
  esophageal narrowing: {by: [upper_endoscopy, contrast_study], rate: rare, wordings: [narrowed esophagus]}
  esophageal mass: {by: upper_endoscopy, rate: rare, wordings: [esophagus mass/tumor, fungating/ulcerated/friable/exophytic growth/lesion esophagus]}
  esophageal rings: {by: upper_endoscopy, rate: rare, wordings: [esophagus rings/furrows/trachealization, linear furrows, stacked/concentric/circular rings/ridges esophagus/endoscopy, corrugated/ringed/feline esophagus, thin circumferential/concentric diaphragm/constriction/narrowing junction/esophagus]}
  white esophageal plaques: {by: upper_endoscopy, rate: rare, wordings: [white esophagus plaques/patches/exudates, cottage-cheese/curd-like/creamy patches/plaques esophagus]}
  dilated esophagus: {by: contrast_study, rate: very_rare, wordings: [megaesophagus]}
  bird beak esophagus: {is: esophageal narrowing, rate: very_rare, wordings: [bird beak, tapering gastroesophageal junction, esophagus tapers point, dilated esophagus tapering, rat tail esophagus]}
  absent esophageal peristalsis: {by: manometry, rate: very_rare, wordings: [aperistalsis, low/weak esophageal peristalsis, manometry no/absent contractions/peristalsis]}
  varices on endoscopy: {by: upper_endoscopy, rate: rare, wordings: [dilated/tortuous submucosal veins, dilated veins esophagus, portal hypertensive gastropathy]}
  ulcer on upper endoscopy: {by: upper_endoscopy, rate: uncommon, wordings: [ulcer/ulceration antrum/antral/duodenum/curvature, ulcer duodenal bulb, clean based ulcer]}
  gastric erosions: {by: upper_endoscopy, rate: uncommon, wordings: [erythematous/inflamed gastric/antral mucosa, stomach/antral erosions, erosions fundus/antrum/stomach]}
  gastric mass: {by: upper_endoscopy, rate: rare, wordings: [stomach/antrum/antral mass/tumor]}
  thickened gastric folds: {by: upper_endoscopy, rate: very_rare, wordings: [enlarged/giant/hypertrophic/prominent gastric folds, thickened/enlarged/prominent/hypertrophic rugae/rugal, giant/huge/cerebriform ridges/rugae/folds stomach, prominent rugae]}
  delayed gastric emptying: {by: nuclear_scan, rate: rare, wordings: [slow gastric emptying, retained food stomach, gastric retention, retention 4/four hours meal/gastric/scintigraphy, gastric retention scintigraphy]}
  villous atrophy: {by: upper_endoscopy, rate: rare, wordings: [blunted/flattened/atrophic villi, villous blunting/flattening, scalloped duodenal folds, flat mucosa duodenal/jejunal, flattened/blunted/shortened villi, elongated crypts, duodenal folds notched/scalloped/scalloping]}
  inflamed colonic mucosa: {by: colonoscopy, rate: uncommon, wordings: [friable/erythematous/granular/inflamed colon/colonic/rectal/sigmoid mucosa, colonic/colon/sigmoid ulcers/ulceration, anoscopy/proctoscopy friable/inflamed/erythematous mucosa, red granular bowel/rectum/colon]}
  continuous colonic inflammation: {is: inflamed colonic mucosa, rate: rare, wordings: [continuous inflammation/erythema/ulceration rectum, inflammation extending proximally rectum]}
  skip lesions: {by: colonoscopy, rate: rare, wordings: [discontinuous/segmental inflammation/ulcers colon/ileum, cobblestone/cobblestoning colon/ileum/colonoscopy]}
  terminal ileum inflammation: {by: [colonoscopy, abdominal_ct], rate: rare, wordings: [terminal ileitis, terminal ileum ulcers/thickening/narrowing/stricture/inflamed]}
  colonic pseudomembranes: {is: inflamed colonic mucosa, rate: very_rare, wordings: [yellow/yellowish plaques colon/colonic/sigmoid, pseudomembranes colon/colonoscopy/sigmoidoscopy, yellow plaques sigmoidoscopy/colonoscopy/colon, yellow-white plaques adherent mucosa]}
  polyps on colonoscopy: {by: colonoscopy, rate: uncommon, wordings: [sessile/pedunculated/adenomatous polyp, growth/lesion stalk colonoscopy/sigmoid/colon, pedunculated/sessile growth/lesion colon/sigmoid]}
  numerous colonic polyps: {is: polyps on colonoscopy, rate: very_rare, wordings: [hundreds/thousands/innumerable polyps, colon carpeted polyps, mucosa carpeted growths/polyps, polyps too many count]}
  colonic mass: {by: [colonoscopy, abdominal_ct], rate: rare, wordings: [colon/sigmoid/cecal/cecum mass, apple core lesion]}
  frequent small stools: {is: [diarrhea], rate: rare, wordings: [=small volume diarrhea/stool, =small volume bloody diarrhea/stool, =frequent small stool]}
  bulge above inguinal ligament: {is: [groin bulge], rate: rare, wordings: [bulge/mass/swelling/protrusion above/superior inguinal ligament, above medial pubic tubercle, superomedial pubic tubercle]}
  indurated anal ulcer: {by: [rectal_exam], rate: very_rare, wordings: [anal/perianal ulcer indurated/hard/everted/rolled, ulcerated anal/perianal mass, nonhealing anal/perianal ulcer]}
