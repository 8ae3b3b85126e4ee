format: 1
category: infectious_disease
findings:
  onset within hours of a meal: {by: history, rate: rare, wordings: [hours after picnic/potluck/buffet/barbecue, vomiting hours after eating/meal, sick hours after eating/meal]}
  others ill after same meal: {is: suspect food, rate: rare, wordings: [others/friends/guests/family ate same food/meal, others/friends/guests/attendees sick/ill picnic/party/meal, foodborne outbreak, other guests/diners/attendees sick/ill, wife/husband/friend/partner both vomiting/puking/sick after], denials: [none other guests/diners/attendees sick/ill, =no one else sick/ill, =nobody else sick/ill]}
  creamy food left out: {is: suspect food, rate: rare, wordings: [potato/egg/macaroni salad, mayonnaise, custard, cream pastry/pastries/puffs]}
  reheated meat or gravy: {is: suspect food, rate: very_rare, wordings: [reheated meat/stew/beef, gravy, meat left warm, stew/gravy/meat/roast kept warm]}
  positive norovirus test: {by: stool_tests, rate: rare, wordings: [norovirus detected/positive, Norwalk virus]}
  positive rotavirus test: {by: stool_tests, rate: very_rare, wordings: [rotavirus detected/positive, wheel shaped virus, segmented double stranded RNA virus]}
  Salmonella isolated: {is: positive stool culture, rate: rare, wordings: [culture grew Salmonella, Salmonella positive/detected, hydrogen sulfide producing, black colonies Hektoen]}
  Campylobacter isolated: {is: positive stool culture, rate: rare, wordings: [culture grew Campylobacter, Campylobacter positive/detected, grows 42 degrees, gull wing bacteria/rods]}
  Shigella isolated: {is: positive stool culture, rate: very_rare, wordings: [culture grew Shigella, Shigella positive/detected, nonmotile non lactose fermenting]}
  Shiga toxin detected: {by: stool_tests, rate: very_rare, wordings: [Shiga toxin positive, O157, non sorbitol fermenting]}
  Vibrio isolated: {is: positive stool culture, rate: very_rare, wordings: [culture grew Vibrio, TCBS agar, darting/shooting-star motility]}
  Yersinia in stool: {is: positive stool culture, rate: very_rare, wordings: [Yersinia enterocolitica isolated/grew, cold enrichment]}
  Giardia in stool: {is: stool ova or parasites, rate: rare, wordings: [Giardia antigen/cysts/trophozoites, flagellated binucleate trophozoites, pear-shaped two nuclei, binucleate flagellated trophozoites/organisms, pear shaped trophozoites, pear shaped organisms stool/duodenal]}
  Entamoeba detected: {by: [stool_tests, infection_serology], rate: very_rare, wordings: [Entamoeba/amebic antigen/serology/antibodies, trophozoites ingested/engulfed erythrocytes/RBCs, erythrophagocytosis trophozoites, trophozoites containing/ingested/engulfed red-cells/erythrocytes]}
  flask shaped colonic ulcers: {is: inflamed colonic mucosa, rate: very_rare, wordings: [flask shaped ulcers, flask like ulcers]}
  acid-fast oocysts: {is: stool ova or parasites, rate: very_rare, wordings: [oocysts stool, modified acid fast stain positive, modified Ziehl-Neelsen/Kinyoun round/oocysts, autofluorescent oocysts/spheres, spheres/oocysts glow/fluoresce ultraviolet]}
  positive tape test: {by: stool_tests, rate: very_rare, wordings: [eggs tape test, eggs adhesive/cellophane/Scotch tape, paddle test eggs, adhesive/tape/cellophane eggs/ova, eggs flattened one side]}
  thread like perianal worms: {is: worms in stool, rate: very_rare, wordings: [small/tiny/thin white worms, white threads stool/anus, worms anus/perianal, white cotton/threads moving/wriggling, tiny white worms]}
  larvae in stool: {is: stool ova or parasites, rate: very_rare, wordings: [rhabditiform/filariform larvae, larvae sputum, positive Strongyloides serology]}
  daughter cysts: {is: cystic liver lesion, rate: very_rare, wordings: [hydatid sand, water lily sign, eggshell calcification liver/cyst, calcified cyst wall liver, cyst containing smaller cysts]}
  positive Echinococcus serology: {by: infection_serology, rate: very_rare, wordings: [Echinococcus/hydatid antibodies, protoscolices, hooklets]}
  returned from trip with diarrhea: {is: [diarrhea, travel abroad], by: [history], rate: rare, wordings: [diarrhea during/after vacation/trip/holiday, diarrhea while traveling]}
  sulfurous burps: {is: [belching], rate: very_rare, wordings: [rotten egg burps/belching, sulfur/sulphur/eggy burps/belching]}
  large roundworm passed: {is: [worms in stool], rate: very_rare, wordings: [earthworm like worm, long round/pale/pink worm, vomited/coughed worm, mammillated/knobby eggs, Ascaris eggs/ova, passed/vomited/coughed earthworm, like earthworm]}
  hookworm eggs: {is: [stool ova or parasites], rate: very_rare, wordings: [thin shelled eggs/ova, Necator/Ancylostoma eggs/ova, hookworm ova]}
  barrel shaped eggs: {is: [stool ova or parasites], rate: very_rare, wordings: [bipolar/polar plugs eggs, lemon/football shaped eggs, Trichuris eggs/ova]}
  flat worm segments: {is: [worms in stool], rate: very_rare, wordings: [flat white segments stool, ribbon/noodle like worm, gravid proglottids, Taenia eggs/ova, flat white pieces/segments moving/noodles/underwear/stool, like noodles stool, passed long ribbon]}
  operculated eggs: {is: [stool ova or parasites], rate: very_rare, wordings: [operculate/operculated ova, fluke eggs/ova, leaf shaped worm/fluke]}
  fresh berries or herbs eaten: {is: [suspect food], rate: very_rare, wordings: [ate raspberries/basil/cilantro, imported berries/raspberries/produce, bagged salad]}
  contracted ileocecal region: {by: [abdominal_ct, colonoscopy], rate: very_rare, wordings: [conical/contracted/shrunken cecum, transverse ileal ulcers, gaping/patulous ileocecal valve, ileocecal thickening necrotic nodes]}
  high ascitic adenosine deaminase: {by: [paracentesis], rate: very_rare, wordings: [ascitic fluid high ADA, lymphocytic/lymphocyte predominant ascites, ascitic fluid lymphocytic predominance]}
  large oval oocysts: {is: acid-fast oocysts, rate: very_rare, wordings: [Cystoisospora/Isospora oocysts, ellipsoidal/elliptical oocysts, large oblong oocysts]}
families:
  intestinal_helminth_infection: {name: Intestinal helminth infection, synonyms: [intestinal helminthiasis, intestinal worms, intestinal worm infestation], parents: [intestinal_parasitic_infection]}
  intestinal_parasitic_infection: {name: Intestinal parasitic infection, synonyms: [intestinal parasitosis]}
diseases:
  viral_gastroenteritis:
    name: Viral gastroenteritis
    synonyms: [stomach flu, stomach bug, gastric flu, acute viral gastroenteritis, viral enteritis, viral diarrhea, tummy bug, intestinal flu]
    parents: [gastroenteritis]
    icd10: A08.4
    importance: 2
    prevalence: very_common
    age: [6m, 65]
    course: [hours, days]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, vomiting, nausea, crampy abdominal pain, loss of appetite]
      often: [fever, low-grade fever, malaise, fatigue, sick contact, dehydration, hyperactive bowel sounds, diffuse abdominal pain, sudden onset, positive norovirus test]
      sometimes: [headache, myalgia, chills, tachycardia, dry mucous membranes, diffuse abdominal tenderness, bloating, lightheadedness, fewer wet diapers, potassium low, bicarbonate low, generalized weakness, poor feeding, irritability, nonbilious vomiting, epigastric pain, sunken eyes, reduced skin turgor, blood_urea_nitrogen high, BUN to creatinine ratio above 20, crying without tears, sunken fontanelle, periumbilical pain, pain relieved by defecation, retching, profuse diarrhea, periumbilical tenderness, others ill after same meal]
      against: [blood in stool, peritoneal signs, fecal leukocytes, bloody diarrhea]
    risk_factors: {daycare attendance: 2, similar illness in family: 2, crowded living: 2, contact with young children: 2}
    script:
      epidemiology: The commonest cause of acute diarrhea.
      pathophysiology: Viruses damage small bowel enterocytes.
      presentation: A day or two of nausea, vomiting, stomach cramps and frequent loose watery stools without blood, with slight fever, body aches and thirst, after others at home, daycare or school had the same bug. The belly is soft with active bowel sounds, and the mouth may be dry.
      criteria: Clinical.
      mimics: [food_poisoning, bacterial_gastroenteritis, acute_appendicitis]
      cant_miss_features: [severe dehydration, bilious vomiting]
      typical_course: Resolves within a week.
      management: Oral rehydration.
  norovirus_gastroenteritis:
    name: Norovirus gastroenteritis
    synonyms: [norovirus infection, norovirus, winter vomiting disease, Norwalk virus infection]
    parents: [viral_gastroenteritis]
    icd10: A08.11
    importance: 2
    prevalence: common
    age: [2, 85]
    course: [hours, days]
    findings:
      usually: [vomiting, watery diarrhea, nausea, crampy abdominal pain, sudden onset, positive norovirus test, sick contact]
      often: [low-grade fever, myalgia, headache, malaise, dehydration, persistent vomiting, loss of appetite, fever, chills, fatigue, nonbilious vomiting, profuse diarrhea]
      sometimes: [tachycardia, others ill after same meal, hyperactive bowel sounds, projectile vomiting, dry mucous membranes, diffuse abdominal tenderness, lightheadedness, potassium low, fewer wet diapers, crying without tears, retching, returned from trip with diarrhea, reduced skin turgor, sunken eyes]
      against: [blood in stool, fecal leukocytes, bloody diarrhea]
    risk_factors: {cruise or hotel stay: 8, nursing home residence: 3, crowded living: 2, raw seafood: 2}
    script:
      epidemiology: The leading cause of gastroenteritis outbreaks.
      pathophysiology: A very contagious calicivirus blunts villi.
      presentation: Abrupt forceful vomiting, nausea, cramps and watery diarrhea without blood sweep through a cruise ship, school, camp or nursing home a day or two after exposure or after raw oysters. Aches and a mild fever are common, stool has no white cells, and it is over within three days.
      criteria: Outbreak pattern or stool PCR.
      mimics: [staphylococcal_food_poisoning, rotavirus_gastroenteritis]
      cant_miss_features: [dehydration in the frail]
      typical_course: Lasts one to three days.
      management: Rehydration and handwashing.
  rotavirus_gastroenteritis:
    name: Rotavirus gastroenteritis
    synonyms: [rotavirus infection, rotavirus, rotaviral enteritis]
    parents: [viral_gastroenteritis]
    icd10: A08.0
    importance: 3
    prevalence: uncommon
    age: [3m, 4]
    course: [hours, days]
    findings:
      nearly_always: [watery diarrhea]
      usually: [vomiting, fever, dehydration, positive rotavirus test, poor feeding, nonbilious vomiting]
      often: [profuse diarrhea, irritability, lethargy, dry mucous membranes, fewer wet diapers, sunken eyes, tachycardia, sick contact, bicarbonate low]
      sometimes: [sunken fontanelle, crying without tears, reduced skin turgor, abdominal pain, foul smelling stool, hyperactive bowel sounds, delayed capillary refill, weight loss, metabolic acidosis, sodium high, blood_urea_nitrogen high, diaper area rash, normal anion gap metabolic acidosis]
      against: [blood in stool, fecal leukocytes]
    risk_factors: {unvaccinated: 6, daycare attendance: 3}
    script:
      epidemiology: The main cause of severe infant diarrhea where unvaccinated.
      pathophysiology: Villous damage and an enterotoxin cause fluid loss.
      presentation: In winter an unvaccinated infant or toddler in daycare has fever and vomiting for a day or two, then ten or more watery yellow-green stools a day without blood. The child is fussy or listless, with a dry mouth, sunken eyes, no tears and few wet diapers.
      criteria: Stool antigen or PCR.
      mimics: [norovirus_gastroenteritis, intussusception]
      cant_miss_features: [hypovolemic shock]
      typical_course: Lasts three to eight days.
      management: Rehydration, with vaccine for prevention.
  food_poisoning:
    name: Food poisoning
    synonyms: [foodborne illness, foodborne intoxication, bacterial food poisoning]
    parents: [gastroenteritis]
    icd10: A05.9
    importance: 2
    prevalence: common
    age: [5, 70]
    course: [hours, days]
    findings:
      usually: [suspect food, nausea, vomiting, diarrhea, crampy abdominal pain, sudden onset]
      often: [watery diarrhea, onset within hours of a meal, others ill after same meal, loss of appetite, malaise, generalized weakness, diffuse abdominal pain, nonbilious vomiting]
      sometimes: [fever, chills, dehydration, headache, sweating, bloating, hyperactive bowel sounds, diffuse abdominal tenderness, lightheadedness, tachycardia, dry mucous membranes, myalgia, fatigue, epigastric pain, retching, profuse diarrhea, creamy food left out, Salmonella isolated, Campylobacter isolated, reduced skin turgor, positive stool culture]
      against: [peritoneal signs]
    risk_factors: {wild mushroom ingestion: 5}
    script:
      epidemiology: Very common and mostly unreported.
      pathophysiology: Toxins or microbes in food irritate the gut.
      presentation: Hours after a restaurant meal, takeout, street food or leftovers that seemed off, sudden nausea, repeated vomiting, stomach cramps and watery diarrhea begin, and others who ate the same dish are sick too. The patient feels weak and sweaty, has a soft belly and recovers in a day or two.
      criteria: Compatible illness after a shared or suspect meal.
      mimics: [viral_gastroenteritis, acute_appendicitis]
      cant_miss_features: [neurological symptoms, bloody stool]
      typical_course: Clears in a day or two.
      management: Rehydration.
  staphylococcal_food_poisoning:
    name: Staphylococcal food poisoning
    synonyms: [Staphylococcus aureus food poisoning, staphylococcal gastroenteritis, staph food poisoning]
    parents: [food_poisoning]
    icd10: A05.0
    importance: 2
    prevalence: uncommon
    age: [5, 70]
    course: [hours]
    findings:
      nearly_always: [vomiting, nausea]
      usually: [onset within hours of a meal, crampy abdominal pain, sudden onset, suspect food, creamy food left out, others ill after same meal]
      often: [watery diarrhea, persistent vomiting, retching, malaise, generalized weakness, nonbilious vomiting]
      sometimes: [dehydration, sweating, tachycardia, headache, dry mucous membranes, epigastric pain, hyperactive bowel sounds, diffuse abdominal tenderness, lightheadedness, projectile vomiting]
      against: [fever, blood in stool, reheated rice]
    script:
      epidemiology: Occurs in outbreaks from food handlers.
      pathophysiology: Preformed heat-stable enterotoxin.
      presentation: Two to six hours after potato salad, ham, custard or cream pastries left out at a picnic, several people begin vomiting violently with cramps and no fever, and recover by next day.
      criteria: Short incubation with vomiting.
      mimics: [bacillus_cereus_food_poisoning, norovirus_gastroenteritis]
      cant_miss_features: [dehydration]
      typical_course: Over within a day.
      management: Fluids.
  bacillus_cereus_food_poisoning:
    name: Bacillus cereus food poisoning
    synonyms: [fried rice syndrome, Bacillus cereus gastroenteritis, Bacillus cereus infection, B. cereus food poisoning]
    parents: [food_poisoning]
    icd10: A05.4
    importance: 2
    prevalence: rare
    age: [5, 70]
    course: [hours]
    findings:
      usually: [reheated rice, vomiting, nausea, onset within hours of a meal, crampy abdominal pain, sudden onset, suspect food]
      often: [watery diarrhea, others ill after same meal, malaise]
      sometimes: [dehydration, retching, persistent vomiting, tachycardia, dry mucous membranes, hyperactive bowel sounds, epigastric pain, generalized weakness]
      against: [fever, blood in stool]
    script:
      epidemiology: Linked to starchy food kept warm.
      pathophysiology: Spores survive cooking and make cereulide or enterotoxin.
      presentation: Vomiting starts one to five hours after fried or reheated rice from a buffet or takeout; a second form gives cramps and watery diarrhea eight to sixteen hours after meat or sauces.
      criteria: Food history.
      mimics: [staphylococcal_food_poisoning, clostridium_perfringens_food_poisoning]
      cant_miss_features: [liver failure]
      typical_course: Over within a day.
      management: Fluids.
  clostridium_perfringens_food_poisoning:
    name: Clostridium perfringens food poisoning
    synonyms: [Clostridium perfringens gastroenteritis]
    parents: [food_poisoning]
    icd10: A05.2
    importance: 2
    prevalence: rare
    age: [10, 80]
    course: [hours]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, crampy abdominal pain, suspect food, others ill after same meal, sudden onset]
      often: [reheated meat or gravy, nausea, bloating]
      sometimes: [dehydration, flatulence, malaise, hyperactive bowel sounds, diffuse abdominal tenderness, loss of appetite, gram-positive rods, vomiting, onset within hours of a meal]
      against: [fever, blood in stool]
    script:
      epidemiology: Common in catered meals.
      pathophysiology: Enterotoxin is released as bacteria sporulate in the gut.
      presentation: Eight to sixteen hours after beef stew, roast meat, turkey or gravy that was cooked in bulk and kept warm at a banquet, cafeteria or holiday meal, many diners have belly cramps and watery diarrhea. There is little vomiting and no fever, and all recover within a day.
      criteria: Food history or stool toxin.
      mimics: [bacillus_cereus_food_poisoning, norovirus_gastroenteritis]
      cant_miss_features: [necrotizing enteritis]
      typical_course: Over within a day.
      management: Fluids.
  salmonella_gastroenteritis:
    name: Salmonella gastroenteritis
    synonyms: [salmonellosis, nontyphoidal Salmonella infection, Salmonella enteritis, Salmonella enterocolitis, Salmonella infection, Salmonella food poisoning, nontyphoidal salmonellosis]
    parents: [bacterial_gastroenteritis]
    icd10: A02.0
    importance: 3
    prevalence: uncommon
    age: [6m, 70]
    course: [hours, days]
    findings:
      nearly_always: [diarrhea]
      usually: [fever, crampy abdominal pain, nausea, Salmonella isolated, fecal leukocytes]
      often: [vomiting, watery diarrhea, bloody diarrhea, chills, headache, myalgia, white_blood_cells high, diffuse abdominal tenderness, dehydration, gram-negative rods, malaise, loss of appetite, c_reactive_protein high, hyperactive bowel sounds, diffuse abdominal pain, inflamed colonic mucosa]
      sometimes: [mucus in stool, tachycardia, positive blood culture, others ill after same meal, dry mucous membranes, tenesmus, high fever, occult blood in stool, bowel wall thickening, fewer wet diapers, periumbilical pain, profuse diarrhea, foul smelling stool, right lower quadrant tenderness, terminal ileum inflammation, enlarged mesenteric nodes, crypt abscesses, creamy food left out, returned from trip with diarrhea, reduced skin turgor, sunken eyes]
    risk_factors: {undercooked poultry or eggs: 10, reptile exposure: 15, suspect food: 3, travel abroad: 2}
    script:
      epidemiology: A leading foodborne infection.
      pathophysiology: Bacteria invade ileal and colonic mucosa.
      presentation: One to three days after undercooked chicken or eggs, or handling a pet turtle, come fever, cramps, vomiting and loose, sometimes bloody stools; culture grows motile non-lactose-fermenting rods that make hydrogen sulfide.
      criteria: Stool culture or PCR.
      mimics: [campylobacter_enteritis, shigellosis]
      cant_miss_features: [bacteremia, aortitis]
      typical_course: Resolves within a week.
      management: Fluids, with antibiotics only for severe or high-risk cases.
  campylobacter_enteritis:
    name: Campylobacter enteritis
    synonyms: [campylobacteriosis, Campylobacter jejuni infection, Campylobacter gastroenteritis, Campylobacter infection, Campylobacter colitis]
    parents: [bacterial_gastroenteritis]
    icd10: A04.5
    importance: 3
    prevalence: uncommon
    age: [1, 65]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [diarrhea, abdominal pain]
      usually: [crampy abdominal pain, fever, Campylobacter isolated, fecal leukocytes, malaise]
      often: [bloody diarrhea, nausea, headache, myalgia, periumbilical pain, abdominal tenderness, white_blood_cells high, curved gram-negative rods, watery diarrhea, loss of appetite, occult blood in stool, c_reactive_protein high, inflamed colonic mucosa]
      sometimes: [vomiting, right lower quadrant pain, mucus in stool, tenesmus, dehydration, chills, tachycardia, severe abdominal pain, right lower quadrant tenderness, bowel wall thickening, hyperactive bowel sounds, foul smelling stool, profuse diarrhea, terminal ileum inflammation, enlarged mesenteric nodes, crypt abscesses, friable colonic mucosa, others ill after same meal, returned from trip with diarrhea]
    risk_factors: {undercooked poultry or eggs: 10, unpasteurized dairy: 6, dog exposure: 2, suspect food: 3, travel abroad: 2}
    script:
      epidemiology: The commonest bacterial enteritis in rich countries.
      pathophysiology: Invasion inflames the ileum and colon.
      presentation: A few days after barbecued chicken, raw milk or a sick puppy, fever and aches precede severe cramps and diarrhea that turns bloody; stool grows curved, oxidase-positive rods at 42 degrees.
      criteria: Stool culture or PCR.
      mimics: [salmonella_gastroenteritis, acute_appendicitis, ulcerative_colitis]
      cant_miss_features: [later ascending weakness]
      typical_course: Resolves in a week.
      management: Fluids, with azithromycin if severe.
  shigellosis:
    name: Shigellosis
    synonyms: [bacillary dysentery, Shigella dysentery, Shigella gastroenteritis, Shigella infection]
    parents: [bacterial_gastroenteritis]
    icd10: A03.9
    importance: 3
    prevalence: uncommon
    age: [1, 45]
    course: [hours, days]
    findings:
      nearly_always: [diarrhea]
      usually: [fever, bloody diarrhea, crampy abdominal pain, mucus in stool, tenesmus, fecal leukocytes, Shigella isolated]
      often: [high fever, vomiting, nausea, lower abdominal tenderness, white_blood_cells high, dehydration, malaise, sick contact, gram-negative rods, watery diarrhea, fecal urgency, loss of appetite, lower abdominal pain, occult blood in stool, frequent bowel movements, friable colonic mucosa, frequent small stools]
      sometimes: [seizure, bands_percent high, inflamed colonic mucosa, tachycardia, chills, headache, lethargy, dry mucous membranes, sodium low, hyperactive bowel sounds, left lower quadrant tenderness, crypt abscesses, others ill after same meal, returned from trip with diarrhea, reduced skin turgor, sunken eyes]
      rarely: [tissue protruding from anus]
    risk_factors: {daycare attendance: 4, sex between men: 5, travel abroad: 3, poor sanitation: 4}
    script:
      epidemiology: Spreads from person to person with a tiny dose.
      pathophysiology: Shigella invades colonic epithelium.
      presentation: High fever and cramps with watery stools that become frequent, small, bloody and full of mucus, with painful straining, in a daycare child or traveler; young children may have a seizure.
      criteria: Stool culture or PCR.
      mimics: [campylobacter_enteritis, amebiasis, shiga_toxin_escherichia_coli_infection]
      cant_miss_features: [seizures, toxic megacolon]
      typical_course: Lasts about a week.
      management: Fluids and antibiotics by susceptibility.
  shiga_toxin_escherichia_coli_infection:
    name: Shiga toxin-producing Escherichia coli infection
    synonyms: [enterohemorrhagic E. coli infection, EHEC, STEC infection, 'E. coli O157:H7 infection', hemorrhagic colitis, enterohemorrhagic Escherichia coli infection, E. coli O157 infection, verotoxin-producing E. coli infection]
    parents: [bacterial_gastroenteritis]
    icd10: A04.3
    importance: 4
    prevalence: rare
    age: [1, 70]
    course: [days]
    findings:
      nearly_always: [diarrhea, Shiga toxin detected]
      usually: [bloody diarrhea, crampy abdominal pain, abdominal tenderness, white_blood_cells high, inflamed colonic mucosa, positive stool culture]
      often: [vomiting, nausea, severe abdominal pain, bowel wall thickening, dehydration, Escherichia coli isolated, watery diarrhea, occult blood in stool, loss of appetite, fatigue]
      sometimes: [low-grade fever, platelets low, creatinine high, schistocytes, fecal leukocytes, pallor, oliguria, hemoglobin low, tachycardia, others ill after same meal, gram-negative rods, right lower quadrant tenderness, thumbprinting, hemolysis pattern]
      against: [high fever]
    risk_factors: {undercooked meat: 15, unpasteurized dairy: 5, livestock exposure: 5, suspect food: 3}
    script:
      epidemiology: Cattle are the reservoir.
      pathophysiology: Shiga toxin injures colonic and renal endothelium.
      presentation: Three or four days after an undercooked hamburger, raw greens, unpasteurized juice or a petting zoo, severe belly cramps and watery diarrhea turn frankly bloody, with little or no fever. Stool grows colonies that do not ferment sorbitol; a week later a child may turn pale and pass little urine.
      criteria: Stool toxin assay or PCR.
      mimics: [shigellosis, ischemic_colitis, intussusception]
      cant_miss_features: [pallor, falling urine output]
      typical_course: A tenth of children develop hemolytic uremic syndrome.
      management: Fluids, avoiding antibiotics and antimotility drugs.
  travelers_diarrhea:
    name: Traveler's diarrhea
    synonyms: [travellers' diarrhoea, enterotoxigenic E. coli infection, ETEC infection, turista, travelers' diarrhea, traveller's diarrhoea, Montezuma's revenge, Delhi belly, enterotoxigenic Escherichia coli infection]
    parents: [bacterial_gastroenteritis]
    icd10: A04.1
    importance: 2
    prevalence: common
    age: [10, 70]
    course: [hours, days]
    needs: [travel abroad]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, crampy abdominal pain, nausea, fecal urgency]
      often: [malaise, loss of appetite, bloating, suspect food, sudden onset, returned from trip with diarrhea, fatigue]
      sometimes: [vomiting, low-grade fever, dehydration, hyperactive bowel sounds, untreated water, flatulence, diffuse abdominal tenderness, dry mucous membranes, tachycardia, headache, Escherichia coli isolated, profuse diarrhea, positive norovirus test, Salmonella isolated, Campylobacter isolated, Giardia in stool, positive stool culture, fecal leukocytes]
      against: [blood in stool, high fever, chronic diarrhea]
    risk_factors: {travel to Latin America: 3, travel to South Asia: 3, tropical travel: 2}
    script:
      epidemiology: Affects up to half of travelers to poorer regions.
      pathophysiology: Heat-labile and heat-stable toxins drive secretion.
      presentation: In the first week of a trip to Mexico, India or another warm country, after street food or ice, come urgent watery stools, cramps and nausea without blood or much fever.
      criteria: Three or more loose stools a day with travel.
      mimics: [giardiasis, norovirus_gastroenteritis, cholera]
      cant_miss_features: [fever after malaria exposure, dysentery]
      typical_course: Resolves in three to five days.
      management: Fluids, loperamide and azithromycin if severe.
  cholera:
    name: Cholera
    synonyms: [Vibrio cholerae infection]
    parents: [bacterial_gastroenteritis]
    icd10: A00.9
    importance: 5
    prevalence: very_rare
    age: [2, 65]
    course: [hours, days]
    findings:
      nearly_always: [watery diarrhea, dehydration]
      usually: [profuse diarrhea, rice water stool, vomiting, tachycardia, sunken eyes, reduced skin turgor, dry mucous membranes, Vibrio isolated, bicarbonate low, diarrhea despite fasting]
      often: [hypotension, muscle cramps, potassium low, excessive thirst, lethargy, oliguria, creatinine high, curved gram-negative rods, sudden onset, metabolic acidosis, blood_urea_nitrogen high, generalized weakness, thready pulse, BUN to creatinine ratio above 20, returned from trip with diarrhea]
      sometimes: [shock, cold extremities, tachypnea, delayed capillary refill, sodium low, hematocrit high, glucose low, nausea, crampy abdominal pain, pale stool, severe hypokalemia, normal anion gap metabolic acidosis, crying without tears, anuria, flat neck veins, drowsiness, loss of appetite, others ill after same meal, narrow pulse pressure]
      against: [fever, blood in stool, fecal leukocytes]
    risk_factors: {untreated water: 15, poor sanitation: 20, travel to South Asia: 15, travel to sub-Saharan Africa: 15, travel to Caribbean: 8, raw seafood: 3, crowded living: 3, outbreak in village or camp: 15, sick contact: 2, floodwater or sewage exposure: 3}
    script:
      epidemiology: Epidemic where water is unsafe.
      pathophysiology: Toxin raises cyclic AMP and chloride secretion.
      presentation: Painless, torrential rice-water diarrhea with flecks of mucus drains liters within hours after a flood or in a refugee camp, leaving sunken eyes, wrinkled hands and leg cramps; stool holds darting comma-shaped rods.
      criteria: Stool culture or rapid test.
      mimics: [travelers_diarrhea, rotavirus_gastroenteritis]
      cant_miss_features: [hypovolemic shock]
      typical_course: Can kill in hours.
      management: Rapid rehydration and doxycycline.
  vibrio_parahaemolyticus_gastroenteritis:
    name: Vibrio parahaemolyticus gastroenteritis
    synonyms: [Vibrio parahaemolyticus infection, Vibrio gastroenteritis]
    parents: [bacterial_gastroenteritis]
    icd10: A05.3
    importance: 2
    prevalence: rare
    age: [18, 70]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [diarrhea]
      usually: [seafood ingestion, raw seafood, watery diarrhea, crampy abdominal pain, nausea, Vibrio isolated]
      often: [vomiting, fever, chills, headache, malaise, sudden onset, abdominal tenderness]
      sometimes: [bloody diarrhea, dehydration, curved gram-negative rods, others ill after same meal, myalgia, fecal leukocytes, white_blood_cells high, tachycardia, hyperactive bowel sounds]
      against: [hemorrhagic bullae]
    script:
      epidemiology: The main seafood-borne bacterial diarrhea.
      pathophysiology: A salt-loving vibrio makes a hemolysin.
      presentation: Within a day of eating raw oysters, sushi or undercooked crab, shrimp or other shellfish on the coast in summer come explosive watery diarrhea, cramps, nausea, vomiting, headache and mild fever. Stool grows curved, salt-loving rods, and the illness settles over about three days.
      criteria: Stool culture on selective agar.
      mimics: [norovirus_gastroenteritis, vibrio_vulnificus_infection]
      cant_miss_features: [sepsis in liver disease]
      typical_course: Self-limited.
      management: Fluids, with doxycycline if severe.
  yersiniosis:
    name: Yersiniosis
    synonyms: [Yersinia enterocolitica infection, Yersinia enterocolitis, Yersinia infection, Yersinia gastroenteritis]
    parents: [bacterial_gastroenteritis]
    icd10: A04.6
    importance: 3
    prevalence: rare
    age: [6m, 35]
    course: [days, weeks]
    findings:
      usually: [diarrhea, fever, abdominal pain, Yersinia in stool, white_blood_cells high]
      often: [right lower quadrant pain, right lower quadrant tenderness, vomiting, nausea, terminal ileum inflammation, enlarged mesenteric nodes, fecal leukocytes, c_reactive_protein high, loss of appetite, crampy abdominal pain]
      sometimes: [bloody diarrhea, sore throat, tender red nodules, joint pain, gram-negative coccobacilli, mucus in stool, rebound tenderness, malaise, watery diarrhea, arthritis, tender nodules on shins, abdominal lymphadenopathy, others ill after same meal]
      rarely: [right lower quadrant mass]
      against: [enlarged appendix]
    risk_factors: {undercooked pork: 15, unpasteurized dairy: 5, hereditary_hemochromatosis: 8, dog exposure: 2}
    script:
      epidemiology: Mostly young children in cool climates.
      pathophysiology: Bacteria invade Peyer patches.
      presentation: A child has fever, diarrhea and right lower belly pain that mimics appendicitis, sometimes with a sore throat, after pork, chitterlings or raw milk; the ileum and mesenteric nodes are swollen and the appendix is normal.
      criteria: Stool culture or PCR.
      mimics: [acute_appendicitis, crohn_disease]
      cant_miss_features: [sepsis in iron overload]
      typical_course: Lasts one to three weeks.
      management: Supportive, with antibiotics if invasive.
  clostridioides_difficile_infection:
    name: Clostridioides difficile infection
    synonyms: [Clostridium difficile infection, C. difficile colitis, C. diff, pseudomembranous colitis, Clostridium difficile colitis, Clostridioides difficile colitis, C. difficile infection, C. diff colitis, C. difficile diarrhea, Clostridium difficile-associated diarrhea, pseudomembranous enterocolitis, Clostridioides difficile-associated diarrhea]
    parents: [bacterial_gastroenteritis]
    icd10: A04.72
    importance: 4
    prevalence: uncommon
    age: [30, 90]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [diarrhea, positive Clostridioides difficile test]
      usually: [watery diarrhea, antibiotic, crampy abdominal pain, white_blood_cells high, abdominal tenderness]
      often: [fever, foul smelling stool, profuse diarrhea, lower abdominal pain, colonic pseudomembranes, bowel wall thickening, nausea, loss of appetite, fecal leukocytes, albumin low, dehydration, tachycardia, malaise, c_reactive_protein high, inflamed colonic mucosa, diffuse abdominal pain, lower abdominal tenderness, abdominal fat stranding]
      sometimes: [marked leukocytosis, creatinine high, abdominal distension, mucus in stool, occult blood in stool, hypotension, dry mucous membranes, potassium low, lactate high, dilated colon, hyperactive bowel sounds, left lower quadrant tenderness, bloody diarrhea, CRP above 100, nocturnal diarrhea, thumbprinting, friable colonic mucosa]
    risk_factors: {clindamycin: 4, recent hospitalization: 6, nursing home residence: 3, proton pump inhibitor: 2, inflammatory_bowel_disease: 3}
    script:
      epidemiology: The main cause of hospital diarrhea.
      pathophysiology: Toxins A and B injure a colon stripped of its flora.
      presentation: During or weeks after antibiotics or a hospital stay come many foul watery stools a day, with lower cramps, fever and a very high white count; the colon is studded with raised yellow-white plaques.
      criteria: Diarrhea with a positive toxin test.
      mimics: [ulcerative_colitis, ischemic_colitis, viral_gastroenteritis]
      cant_miss_features: [megacolon, ileus, shock]
      typical_course: Recurs in a fifth.
      management: Fidaxomicin or oral vancomycin.
  cytomegalovirus_colitis:
    name: Cytomegalovirus colitis
    synonyms: [CMV colitis]
    parents: [cytomegalovirus_infection]
    icd10: B25.8
    importance: 4
    prevalence: very_rare
    age: [25, 75]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [diarrhea]
      usually: [immunocompromised, abdominal pain, fever, viral inclusion bodies, inflamed colonic mucosa, weight loss]
      often: [bloody diarrhea, CD4 below 50, tenesmus, fatigue, hemoglobin low, bowel wall thickening, abdominal tenderness, cytomegalovirus DNA detected, CD4 below 200, watery diarrhea, loss of appetite, chronic diarrhea, malaise, friable colonic mucosa, fecal leukocytes]
      sometimes: [white_blood_cells low, floaters, fecal urgency, albumin low, platelets low, nausea]
    risk_factors: {hiv_infection: 25, organ transplant: 25, ulcerative_colitis: 5, aids: 30, immunosuppressant: 5}
    script:
      epidemiology: Affects the severely immunosuppressed.
      pathophysiology: Reactivated virus causes ischemic ulcers.
      presentation: A patient with AIDS, an organ transplant or steroid-resistant colitis has weeks of frequent small bloody stools, cramps, urgency, fever and wasting. The colon has patchy redness and deep punched-out ulcers, whose biopsy shows greatly enlarged cells with owl-eye intranuclear inclusions.
      criteria: Biopsy with immunostaining.
      mimics: [clostridioides_difficile_infection, cryptosporidiosis, graft_versus_host_disease]
      cant_miss_features: [perforation, retinitis]
      typical_course: Progresses untreated.
      management: Ganciclovir.
  giardiasis:
    name: Giardiasis
    synonyms: [Giardia infection, Giardia lamblia infection, beaver fever, lambliasis, Giardia duodenalis infection, Giardia intestinalis infection]
    parents: [gastroenteritis, intestinal_parasitic_infection]
    icd10: A07.1
    importance: 2
    prevalence: uncommon
    age: [1, 55]
    course: [days, weeks]
    findings:
      nearly_always: [diarrhea]
      usually: [foul smelling stool, bloating, flatulence, crampy abdominal pain, Giardia in stool, steatorrhea, nausea, fatigue]
      often: [weight loss, watery diarrhea, chronic diarrhea, belching, loss of appetite, abdominal distension, malaise]
      sometimes: [vomiting, symptoms after dairy, villous atrophy, failure to thrive, sulfurous burps, epigastric pain, hyperactive bowel sounds, diffuse abdominal tenderness, pale stool, returned from trip with diarrhea, chronic abdominal pain, alternating diarrhea and constipation, tympanitic abdomen, intraepithelial lymphocytosis]
      against: [blood in stool, fever, fecal leukocytes, eosinophils_absolute high]
    risk_factors: {untreated water: 15, outdoor exposure: 4, freshwater exposure: 4, daycare attendance: 3, travel abroad: 3, selective_iga_deficiency: 6, common_variable_immunodeficiency: 8, contact with young children: 2}
    script:
      epidemiology: The commonest gut protozoan.
      pathophysiology: Trophozoites coat the duodenum and impair absorption.
      presentation: A week or two after camping and drinking from a stream come greasy, foul, floating stools with bloating, gas, sulfurous burps and weight loss; stool shows pear-shaped flagellated trophozoites or oval cysts.
      criteria: Stool antigen or PCR.
      mimics: [celiac_disease, lactose_intolerance, cryptosporidiosis]
      cant_miss_features: [growth failure]
      typical_course: May persist for weeks.
      management: Tinidazole or metronidazole.
  amebiasis:
    name: Amebiasis
    synonyms: [amoebiasis, amebic dysentery, amebic colitis, Entamoeba histolytica infection, intestinal amebiasis, amoebic dysentery, amoebic colitis]
    parents: [gastroenteritis, intestinal_parasitic_infection]
    icd10: A06.9
    importance: 3
    prevalence: rare
    age: [5, 65]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [diarrhea]
      usually: [bloody diarrhea, crampy abdominal pain, mucus in stool, Entamoeba detected, gradual onset, stool ova or parasites, abdominal tenderness]
      often: [tenesmus, weight loss, flask shaped colonic ulcers, fever, fatigue, occult blood in stool, lower abdominal pain, loss of appetite, inflamed colonic mucosa, lower abdominal tenderness, friable colonic mucosa]
      sometimes: [white_blood_cells high, hemoglobin low, right lower quadrant mass, nausea, chronic diarrhea, bowel wall thickening, dehydration, flatulence, returned from trip with diarrhea, right lower quadrant tenderness, foul smelling stool, fecal leukocytes]
      rarely: [colonic mass]
    risk_factors: {tropical travel: 8, travel to South Asia: 5, travel to Latin America: 5, immigrant: 5, untreated water: 4, sex between men: 3}
    script:
      epidemiology: Endemic where sanitation is poor.
      pathophysiology: Entamoeba invades the colonic wall.
      presentation: Over one to three weeks after tropical travel, cramps and stools with blood and mucus build up with little fever; the colon has flask-shaped ulcers and the trophozoites contain swallowed red cells.
      criteria: Stool antigen or PCR.
      mimics: [shigellosis, ulcerative_colitis]
      cant_miss_features: [fulminant colitis with steroids, liver abscess]
      typical_course: Subacute and relapsing.
      management: Metronidazole, then paromomycin.
  cryptosporidiosis:
    name: Cryptosporidiosis
    synonyms: [Cryptosporidium infection, Cryptosporidium enteritis]
    parents: [gastroenteritis, intestinal_parasitic_infection]
    icd10: A07.2
    importance: 3
    prevalence: rare
    age: [1, 55]
    course: [days, weeks, months]
    findings:
      nearly_always: [watery diarrhea]
      usually: [acid-fast oocysts, crampy abdominal pain, loss of appetite]
      often: [profuse diarrhea, chronic diarrhea, weight loss, nausea, dehydration, low-grade fever, CD4 below 200, fatigue, malaise]
      sometimes: [vomiting, potassium low, alkaline_phosphatase high, dry mucous membranes, tachycardia, CD4 below 50, cachexia, bloating, right upper quadrant pain, sick contact, diffuse abdominal tenderness, diarrhea despite fasting, villous atrophy, fever, returned from trip with diarrhea, reduced skin turgor]
      against: [blood in stool, fecal leukocytes]
    risk_factors: {hiv_infection: 20, swimming: 4, untreated water: 4, livestock exposure: 4, daycare attendance: 2, organ transplant: 5}
    script:
      epidemiology: A leading cause of waterborne outbreaks.
      pathophysiology: Chlorine-resistant parasites infect the brush border.
      presentation: Watery diarrhea without blood, with cramps and nausea, follows a swimming pool, water park or contact with calves and lasts two weeks; in AIDS it is voluminous and unending, with wasting. A modified acid-fast stain of stool shows tiny round red oocysts, which stud the brush border on biopsy.
      criteria: Stool antigen, PCR or stain.
      mimics: [giardiasis, cyclosporiasis]
      cant_miss_features: [severe dehydration, cholangiopathy]
      typical_course: Two weeks if immunity is normal.
      management: Fluids, nitazoxanide and restored immunity.
  cyclosporiasis:
    name: Cyclosporiasis
    synonyms: [Cyclospora infection, Cyclospora cayetanensis infection]
    parents: [gastroenteritis, intestinal_parasitic_infection]
    icd10: A07.4
    importance: 2
    prevalence: very_rare
    age: [15, 70]
    course: [days, weeks]
    findings:
      nearly_always: [watery diarrhea]
      usually: [acid-fast oocysts, fatigue, loss of appetite, weight loss, crampy abdominal pain, nausea]
      often: [bloating, flatulence, relapsing course, chronic diarrhea, myalgia, fresh berries or herbs eaten, malaise, fluctuating course, profuse diarrhea]
      sometimes: [low-grade fever, vomiting, dehydration, headache, belching, others ill after same meal, returned from trip with diarrhea, villous atrophy]
      against: [blood in stool]
    risk_factors: {tropical travel: 6, suspect food: 3, hiv_infection: 3}
    script:
      epidemiology: Causes summer outbreaks from fresh produce.
      pathophysiology: A coccidian infects the small bowel.
      presentation: A week after imported raspberries, basil or salad, or travel to Nepal or Peru, waxing and waning watery diarrhea drags on with profound tiredness; large autofluorescent oocysts are in the stool.
      criteria: Stool PCR or stain.
      mimics: [cryptosporidiosis, giardiasis]
      cant_miss_features: [dehydration]
      typical_course: Relapses for weeks untreated.
      management: Trimethoprim-sulfamethoxazole.
  enterobiasis:
    name: Enterobiasis
    synonyms: [pinworm infection, pinworms, threadworms, Enterobius vermicularis infection, threadworm infection, oxyuriasis]
    parents: [intestinal_helminth_infection]
    icd10: B80
    importance: 1
    prevalence: common
    age: [2, 12]
    course: [days, weeks]
    findings:
      nearly_always: [anal itching]
      usually: [itching at night, positive tape test, worse at night]
      often: [thread like perianal worms, sleep disturbance, irritability, excoriations]
      sometimes: [vulvar itching, abdominal pain, bedwetting, similar illness in family, restlessness, vaginal discharge, loss of appetite, teeth grinding, dysuria, skin redness, vulvar redness, perianal redness, frequent night waking, itchy close contacts]
      against: [fever, weight loss, eosinophils_absolute high]
    risk_factors: {daycare attendance: 2}
    script:
      epidemiology: The commonest worm in temperate countries.
      pathophysiology: Females lay eggs on perianal skin at night.
      presentation: A well schoolchild scratches an itchy bottom at night and sleeps badly; parents may see tiny white threads moving around the anus, and morning tape picks up flattened oval eggs.
      criteria: Seen worms or tape test.
      mimics: [scabies, hemorrhoids]
      cant_miss_features: [secondary skin infection]
      typical_course: Reinfection is common.
      management: Two doses of mebendazole or pyrantel for the household.
  ascariasis:
    name: Ascariasis
    synonyms: [roundworm infection, Ascaris lumbricoides infection, Ascaris infection]
    parents: [intestinal_helminth_infection]
    icd10: B77.9
    importance: 3
    prevalence: rare
    age: [2, 40]
    course: [days, weeks, months]
    findings:
      nearly_always: [stool ova or parasites]
      usually: [abdominal pain, eosinophils_absolute high]
      often: [worms in stool, abdominal distension, nausea, loss of appetite, large roundworm passed, crampy abdominal pain, eosinophils_percent high]
      sometimes: [dry cough, wheezing, migratory lung infiltrates, vomiting, weight loss, failure to thrive, dilated small bowel, constipation, diarrhea, dilated bile ducts, low-grade fever, abdominal mass, bilious vomiting, malnourished appearance, immunoglobulin_e high, right upper quadrant pain, dyspnea, periumbilical pain, bowel air fluid levels, marked eosinophilia]
    risk_factors: {poor sanitation: 10, tropical travel: 8, immigrant: 8, soil exposure: 3, rural residence: 2}
    script:
      epidemiology: The commonest human helminth.
      pathophysiology: Larvae cross the lungs and mature in the gut.
      presentation: A child from a tropical village has a passing cough with eosinophilia, then belly pain, and passes or vomits a long, pale, earthworm-like worm; stool has knobby oval eggs, and a tangle can block the ileum.
      criteria: Eggs or worms in stool.
      mimics: [hookworm_infection, strongyloidiasis]
      cant_miss_features: [bowel or biliary obstruction]
      typical_course: Worms live one to two years.
      management: Albendazole.
  hookworm_infection:
    name: Hookworm infection
    synonyms: [ancylostomiasis, necatoriasis, hookworm disease, Necator americanus infection, Ancylostoma duodenale infection]
    parents: [intestinal_helminth_infection]
    icd10: B76.9
    importance: 3
    prevalence: rare
    age: [4, 60]
    course: [weeks, months]
    findings:
      nearly_always: [stool ova or parasites]
      usually: [microcytic anemia, eosinophils_absolute high, fatigue, ferritin low, pallor, hookworm eggs]
      often: [soil exposure, occult blood in stool, epigastric pain, iron low, generalized weakness, conjunctival pallor, total_iron_binding_capacity high, eosinophils_percent high, ferritin below 15]
      sometimes: [diarrhea, itchy rash, rash on feet, dry cough, exertional dyspnea, pica, albumin low, weight loss, failure to thrive, melena, koilonychia, palpitations, nausea, peripheral edema, wheezing, toe web lesions, severe anemia, flow murmur, eats nonfood substances, marked eosinophilia]
    risk_factors: {poor sanitation: 8, tropical travel: 8, immigrant: 8, farm exposure: 3, rural residence: 3, walking barefoot: 5}
    script:
      epidemiology: Widespread in the rural tropics.
      pathophysiology: Worms attach to the small bowel and feed on blood.
      presentation: A barefoot farmer or child in the tropics had an itchy rash on the feet and a cough, and is now pale and tired with iron deficiency and eosinophilia; stool has thin-shelled eggs.
      criteria: Eggs in stool.
      mimics: [iron_deficiency_anemia, strongyloidiasis]
      cant_miss_features: [severe anemia]
      typical_course: Persists for years.
      management: Albendazole and iron.
  strongyloidiasis:
    name: Strongyloidiasis
    synonyms: [Strongyloides infection, Strongyloides stercoralis infection, Strongyloides hyperinfection]
    parents: [intestinal_helminth_infection]
    icd10: B78.9
    importance: 3
    prevalence: rare
    age: [15, 80]
    female_share: 0.4
    course: [weeks, months, years]
    findings:
      usually: [eosinophils_absolute high, larvae in stool]
      often: [epigastric pain, diarrhea, itchy rash, immunoglobulin_e high, bloating, cough, eosinophils_percent high]
      sometimes: [serpiginous lesion, wheals, rash on buttocks, wheezing, weight loss, nausea, bilateral lung infiltrates, fever, positive blood culture, soil exposure, vomiting, loss of appetite, dyspnea, hemoglobin low, albumin low, hemoptysis, chronic diarrhea, asymptomatic, Escherichia coli isolated, bacteremia, burning epigastric pain, anal itching, fleeting wheals, eosinophilic infiltrate, marked eosinophilia]
    risk_factors: {immigrant: 8, tropical travel: 8, corticosteroid: 4, poor sanitation: 4, rural residence: 2, travel to southeastern United States: 2, walking barefoot: 5}
    script:
      epidemiology: Endemic in warm, moist regions.
      pathophysiology: Autoinfection sustains the worm for life.
      presentation: Years after living in the tropics, a patient has eosinophilia, upper belly pain, wheeze and a fast-moving itchy track on the buttocks; steroids unleash hyperinfection with gram-negative sepsis. Stool shows larvae rather than eggs.
      criteria: Serology or larvae in stool.
      mimics: [hookworm_infection, ascariasis]
      cant_miss_features: [hyperinfection under steroids]
      typical_course: Lifelong if untreated.
      management: Ivermectin.
  trichuriasis:
    name: Trichuriasis
    synonyms: [whipworm infection, Trichuris trichiura infection]
    parents: [intestinal_helminth_infection]
    icd10: B79
    importance: 2
    prevalence: very_rare
    age: [2, 15]
    course: [weeks, months]
    findings:
      nearly_always: [stool ova or parasites]
      usually: [diarrhea, abdominal pain, barrel shaped eggs]
      often: [eosinophils_absolute high, mucus in stool, bloody diarrhea, tenesmus, microcytic anemia, failure to thrive, eosinophils_percent high]
      sometimes: [tissue protruding from anus, clubbing, pica, pallor, fatigue, weight loss, chronic diarrhea, worms in stool, abdominal distension, nocturnal diarrhea, slow growth]
    risk_factors: {poor sanitation: 10, tropical travel: 8, immigrant: 8}
    script:
      epidemiology: Common in poor tropical communities.
      pathophysiology: Worms thread into the colonic mucosa.
      presentation: A stunted, anemic child in the tropics has chronic mucoid bloody stools and a prolapsed rectum studded with thin worms; the eggs are barrel-shaped with a plug at each end.
      criteria: Eggs in stool.
      mimics: [amebiasis, hookworm_infection]
      cant_miss_features: [rectal prolapse, anemia]
      typical_course: Persists for years.
      management: Mebendazole or albendazole.
  tapeworm_infection:
    name: Tapeworm infection
    synonyms: [taeniasis, intestinal cestode infection, Taenia saginata infection]
    parents: [intestinal_helminth_infection]
    icd10: B71.9
    importance: 2
    prevalence: rare
    age: [8, 65]
    course: [weeks, months]
    findings:
      usually: [worms in stool, stool ova or parasites, flat worm segments]
      often: [abdominal pain, nausea, weight loss, eosinophils_absolute high]
      sometimes: [diarrhea, anal itching, increased appetite, fatigue, vitamin_b12 low, macrocytic anemia, bloating, loss of appetite, operculated eggs, pallor, glossitis, paresthesia, epigastric pain, asymptomatic, weight loss despite good appetite]
    risk_factors: {undercooked meat: 8, undercooked pork: 8, raw seafood: 6, immigrant: 4, travel abroad: 2}
    script:
      epidemiology: Occurs wherever meat or fish is eaten raw.
      pathophysiology: Larval cysts mature into gut tapeworms.
      presentation: Someone who eats raw beef, pork or freshwater fish notices flat, white, moving segments like noodles in the stool or underwear, with mild belly discomfort; the fish tapeworm can cause B12 deficiency.
      criteria: Segments or eggs in stool.
      mimics: [enterobiasis, ascariasis]
      cant_miss_features: [seizures from cysticercosis]
      typical_course: Persists for years.
      management: Praziquantel.
  echinococcosis:
    name: Echinococcosis
    synonyms: [hydatid disease, hydatid cyst, cystic echinococcosis, Echinococcus granulosus infection, hydatidosis, Echinococcus infection, hepatic hydatid cyst]
    icd10: B67.90
    importance: 3
    prevalence: very_rare
    age: [12, 65]
    course: [months, years]
    findings:
      usually: [cystic liver lesion, positive Echinococcus serology, daughter cysts, right upper quadrant pain, hepatomegaly]
      often: [eosinophils_absolute high, nausea, right upper quadrant mass, alkaline_phosphatase high]
      sometimes: [lung cysts, cough, jaundice, fever, weight loss, wheals, early satiety, incidental finding, vomiting, right upper quadrant tenderness, abdominal distension, chest pain, dyspnea, hemoptysis, itching, elevated transaminases, lung mass, thin walled anechoic liver cyst]
    risk_factors: {livestock exposure: 12, dog exposure: 6, immigrant: 8, travel to Middle East or North Africa: 6, travel to Eastern Europe or Central Asia: 6, farm exposure: 4, rural residence: 3}
    script:
      epidemiology: Endemic in sheep-raising regions.
      pathophysiology: Dog tapeworm larvae form cysts in liver and lung.
      presentation: A sheep farmer with dogs has slowly growing fullness under the right ribs; imaging shows a large liver cyst with septa, daughter cysts and an eggshell-calcified wall, whose rupture can cause anaphylaxis.
      criteria: Imaging with serology.
      mimics: [amebic_liver_abscess, pyogenic_liver_abscess]
      cant_miss_features: [rupture with anaphylaxis]
      typical_course: Grows over years.
      management: Albendazole with surgery or controlled aspiration.
  clonorchiasis:
    name: Clonorchiasis
    synonyms: [Chinese liver fluke infection, Clonorchis sinensis infection, liver fluke infection]
    icd10: B66.1
    importance: 3
    prevalence: very_rare
    age: [25, 75]
    female_share: 0.35
    course: [months, years]
    findings:
      usually: [stool ova or parasites, right upper quadrant pain, dilated bile ducts, operculated eggs]
      often: [eosinophils_absolute high, alkaline_phosphatase high, fatigue, hepatomegaly, loss of appetite, dyspepsia, cholestatic pattern]
      sometimes: [jaundice, fever, diarrhea, weight loss, stone in bile duct, nausea, gamma_glutamyl_transferase high, bilirubin_total high, elevated transaminases, right upper quadrant tenderness, immunoglobulin_e high, itching, recurrent jaundice, bile duct stricture, marked eosinophilia]
    risk_factors: {raw seafood: 10, travel to East Asia: 15, travel to Southeast Asia: 15, East Asian ancestry: 6}
    script:
      epidemiology: Endemic in China, Korea and Vietnam.
      pathophysiology: Flukes inflame the bile ducts.
      presentation: A person from China, Korea or Southeast Asia who has long eaten raw or pickled freshwater fish has dull right upper belly pain, indigestion, bouts of jaundice with fever and pigment stones. The small bile ducts are diffusely dilated, and stool holds small operculated eggs.
      criteria: Eggs in stool or bile.
      mimics: [choledocholithiasis, cholangiocarcinoma]
      cant_miss_features: [cholangiocarcinoma]
      typical_course: Lasts decades.
      management: Praziquantel.
  antibiotic_associated_diarrhea:
    name: Antibiotic-associated diarrhea
    synonyms: [antibiotic-induced diarrhea, antibiotic-associated diarrhoea]
    parents: [drug_induced_diarrhea]
    icd10: K52.1
    importance: 2
    prevalence: uncommon
    age: [1, 85]
    female_share: 0.52
    course: [days]
    needs: [antibiotic]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea]
      often: [crampy abdominal pain, bloating, flatulence, nausea, new medication, recent infection]
      sometimes: [loss of appetite, fecal urgency, hyperactive bowel sounds, diaper area rash]
      against: [positive Clostridioides difficile test, fever, blood in stool, marked leukocytosis]
    risk_factors: {penicillin: 2, macrolide: 1.5}
    script:
      epidemiology: Affects up to a fifth of antibiotic courses.
      pathophysiology: Disturbed flora leave carbohydrate unfermented, and some drugs speed the gut.
      presentation: A few days into amoxicillin-clavulanate or another antibiotic, a patient who otherwise feels well passes several loose stools a day, with mild cramps, gas and rumbling. There is no fever, blood or tenderness, the toxin test is negative, and it stops soon after the course ends.
      criteria: Mild diarrhea on antibiotics without Clostridioides difficile.
      mimics: [clostridioides_difficile_infection, viral_gastroenteritis]
      cant_miss_features: [fever, leukocytosis]
      typical_course: Settles within days of stopping.
      management: Fluids, and stop or change the antibiotic if possible.
  intestinal_tuberculosis:
    name: Intestinal tuberculosis
    synonyms: [ileocecal tuberculosis, tuberculous enteritis, gastrointestinal tuberculosis]
    parents: [tuberculosis]
    icd10: A18.32
    importance: 4
    prevalence: very_rare
    age: [15, 60]
    female_share: 0.52
    course: [weeks, months]
    findings:
      usually: [abdominal pain, weight loss, fever, terminal ileum inflammation, contracted ileocecal region, positive tuberculosis test, erythrocyte_sedimentation_rate high, chronic abdominal pain, enlarged mesenteric nodes]
      often: [right lower quadrant pain, right lower quadrant mass, night sweats, caseating granulomas, abdominal lymphadenopathy, diarrhea, hemoglobin low, loss of appetite, evening fever, right lower quadrant tenderness, inflamed colonic mucosa, malnourished appearance, multinucleated giant cells]
      sometimes: [acid-fast bacilli, ascites, dilated small bowel, upper lobe opacity, alternating diarrhea and constipation, peritoneal nodules, skip lesions, colonic mass, right colon mass]
    risk_factors: {immigrant: 8, travel to South Asia: 6, hiv_infection: 6, tuberculosis contact: 6}
    script:
      epidemiology: Common where tuberculosis is endemic.
      pathophysiology: Bacilli infect ileocecal lymphoid tissue.
      presentation: A migrant from a high-burden country has months of colicky right lower abdominal pain, evening fever, night sweats and wasting, with a lump in the iliac fossa. The ileum has transverse ulcers and strictures, the cecum is shrunken, and biopsy shows large caseating granulomas.
      criteria: Biopsy with culture or PCR.
      mimics: [crohn_disease, right_sided_colon_cancer]
      cant_miss_features: [obstruction]
      typical_course: Progressive untreated.
      management: Six months of antituberculous drugs.
  tuberculous_peritonitis:
    name: Tuberculous peritonitis
    synonyms: [peritoneal tuberculosis]
    parents: [tuberculosis, peritonitis]
    icd10: A18.31
    importance: 4
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [ascites]
      usually: [abdominal distension, abdominal pain, fever, weight loss, high ascitic adenosine deaminase, low serum-ascites albumin gradient, peritoneal nodules, ascitic_protein high, ascitic_white_blood_cells high, cancer_antigen_125 high]
      often: [night sweats, caseating granulomas, positive tuberculosis test, loss of appetite, diffuse abdominal tenderness, diffuse abdominal pain, abdominal lymphadenopathy]
      sometimes: [pleural effusion]
      against: [malignant cells]
    risk_factors: {immigrant: 8, hiv_infection: 6, cirrhosis: 3, tuberculosis contact: 6}
    script:
      epidemiology: Follows the distribution of tuberculosis.
      pathophysiology: Latent peritoneal foci reactivate.
      presentation: Over weeks the belly swells and aches, with low fever, night sweats and weight loss, and feels doughy. The straw-colored fluid is rich in protein, lymphocytes and adenosine deaminase; laparoscopy shows the peritoneum studded with small white tubercles that contain caseating granulomas.
      criteria: Peritoneal biopsy.
      mimics: [peritoneal_carcinomatosis, spontaneous_bacterial_peritonitis]
      cant_miss_features: [obstruction]
      typical_course: Fatal if neglected.
      management: Antituberculous drugs.
  cystoisosporiasis:
    name: Cystoisosporiasis
    synonyms: [isosporiasis, Isospora belli infection, Cystoisospora belli infection]
    parents: [gastroenteritis, intestinal_parasitic_infection]
    icd10: A07.3
    importance: 3
    prevalence: very_rare
    age: [18, 60]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, large oval oocysts, weight loss, crampy abdominal pain]
      often: [chronic diarrhea, eosinophils_absolute high, dehydration, nausea, malaise, CD4 below 200, loss of appetite, profuse diarrhea]
      sometimes: [low-grade fever, steatorrhea, vomiting, potassium low, villous atrophy]
      against: [blood in stool]
    risk_factors: {hiv_infection: 20, tropical travel: 5, immigrant: 3}
    script:
      epidemiology: Tropical, and opportunistic in AIDS.
      pathophysiology: A coccidian invades enterocytes.
      presentation: A person with AIDS or from the tropics has weeks of profuse, watery, nonbloody diarrhea with cramps and wasting, and often eosinophilia. Modified acid-fast stain of the stool shows large, elongated oval oocysts, and the illness responds quickly to trimethoprim-sulfamethoxazole.
      criteria: Oocysts in stool.
      mimics: [cryptosporidiosis, cyclosporiasis]
      cant_miss_features: [dehydration]
      typical_course: Relapses in the immunosuppressed.
      management: Trimethoprim-sulfamethoxazole.
  diphyllobothriasis:
    name: Diphyllobothriasis
    synonyms: [fish tapeworm infection, Diphyllobothrium latum infection]
    parents: [tapeworm_infection]
    icd10: B70.0
    importance: 2
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.5
    course: [months, years]
    findings:
      usually: [stool ova or parasites, operculated eggs, raw seafood]
      often: [flat worm segments, fatigue, vitamin_b12 low, diarrhea, abdominal pain]
      sometimes: [macrocytic anemia, hypersegmented neutrophils, paresthesia, glossitis, pallor, weight loss, eosinophils_absolute high, nausea, asymptomatic, foot numbness or tingling, marked macrocytosis, macro-ovalocytes]
      against: [intrinsic_factor_antibody high]
    script:
      epidemiology: Cold lake regions and raw fish eaters.
      pathophysiology: The worm takes up vitamin B12.
      presentation: Someone who eats raw or pickled freshwater fish or salmon passes a long ribbon of broad, flat segments, or becomes tired and pale with a sore tongue and tingling feet. Red cells are large, vitamin B12 is low, and the stool holds oval eggs with a lid.
      criteria: Eggs or segments in stool.
      mimics: [pernicious_anemia, clonorchiasis]
      cant_miss_features: [neuropathy]
      typical_course: Persists for years.
      management: Praziquantel and vitamin B12.
