format: 1
findings:
  # Tobacco and alcohol
  smoking: {by: history, rate: very_common, wordings: [smoker, smokes/smoked, cigarettes, tobacco use/abuse/dependence, pack-year, packs day/daily, ppd smoker, cigars], denials: [nonsmoker, non-smoker, never-smoker, =no toxic habits, =denies tobacco, =no tobacco]}
  heavy smoking: {is: smoking, rate: common, wordings: [heavy/chain smoker, smokes/smoked heavily, 20/25/30/35/40/45/50/60/70/80 pack-year, pack daily/day 20/25/30/35/40/45/50 years, =two/2/three/3 packs day/daily, =two/2/three/3 packs per/each/every day, =two/2/three/3 packs cigarettes day/daily, =two/2/three/3 packs cigarettes per/each/every day]}
  former smoking: {is: smoking, rate: very_common, wordings: [ex-smoker, former/previous/past smoker, quit/stopped smoking]}
  secondhand smoke: {by: history, rate: common, wordings: [passive smoking, second-hand smoke, smoke exposure home, =parents/father/mother/household smokes/smoke, =parents/father/mother smoker/smokers]}
  vaping: {by: history, rate: uncommon, wordings: [vapes, e-cigarettes, electronic cigarettes]}
  chewing tobacco: {by: history, rate: uncommon, wordings: [smokeless tobacco, betel, areca, uses/dips snuff, gutka]}
  alcohol use: {by: history, rate: very_common, wordings: [drinks/consumes alcohol, drinks beer/wine/liquor, alcohol consumption/intake, social drinker, drinks socially, glass wine, beers, EtOH, =occasional/social wine/beer, =alcohol drinker], denials: [nondrinker, non-drinker, teetotal, teetotaler, =not take/consume/use alcohol, =no toxic habits]}
  heavy alcohol use: {is: alcohol use, rate: common, wordings: [heavy drinker/drinking, drinks heavily, excessive/excess/chronic/heavy alcohol, alcohol misuse, pint/bottle/fifth vodka/whiskey/liquor/gin/rum, bottle wine daily/day/night, six-pack daily/day/night, drinks spirits heavily, 4/5/6/7/8/10/12 beers daily/day/night, =4/5/6/7/8/10/12 drinks daily/day/night, =4/5/6/7/8/10/12 drinks per/every/each day/night, 4/5/6/7/8/10/12 alcoholic drinks daily/day/night, six/eight/ten/twelve cans/pints lager/beer/cider day/night, four/five/six/eight/ten/several beers daily/day/night, =four/five/six/eight/ten/several drinks daily/day/night, =four/five/six/eight/ten/several drinks per/every/each day/night, four/five/six/eight/ten/several alcoholic drinks daily/day/night, bottle/bottles wine each/every evening/night/day, drunk heavily years, bottle spirits day/daily, four/five/six whiskies/vodkas/gins night/day, enolism]}
  alcohol binge: {is: alcohol use, rate: uncommon, wordings: [binge drinking, drinking spree/bender, night heavy drinking, drank heavily party/weekend, large amount alcohol]}
  recent alcohol cessation: {is: alcohol use, rate: rare, wordings: [last drink days/hours ago, suddenly/abruptly/recently stopped/quit drinking/alcohol, cut down drinking recently]}
  injection drug use: {by: history, rate: uncommon, wordings: [intravenous/IV drug use/abuse/user, injects drugs, IVDU, IVDA, PWID, shares needles, needle sharing, skin popping, shot/shoots/injected/injecting heroin/meth/methamphetamine/cocaine, =parenteral drug use/user/abuse/addiction, =addicted/addict parenteral drugs]}
  high caffeine intake: {by: history, rate: common, wordings: [excessive/heavy caffeine/coffee, energy drinks, 4/5/6/8/several/many cups coffee, lots/lot coffee]}
  # Living conditions
  sedentary lifestyle: {by: history, rate: very_common, wordings: [sedentary, physical inactivity, physically inactive, rarely exercises, desk job, takes no exercise]}
  homelessness: {by: history, rate: uncommon, wordings: [homeless, unhoused, undomiciled, lives shelter/streets, sleeps rough]}
  incarceration: {by: history, rate: uncommon, wordings: [prison, jail, prisoner, inmate, correctional facility]}
  nursing home residence: {by: history, rate: uncommon, wordings: [nursing home/facility, long-term care facility, =care home, assisted living]}
  crowded living: {by: history, rate: uncommon, wordings: [dormitory, dorm, barracks, military recruit, overcrowded, refugee/summer camp, boarding school, =crowded housing/conditions/house/home/apartment, lives/living crowded]}
  daycare attendance: {by: history, rate: common, wordings: [daycare, =day care, attends nursery/preschool/kindergarten, childcare center]}
  poor sanitation: {by: history, rate: uncommon, wordings: [poor hygiene, unsanitary, no running water, open defecation]}
  rural residence: {by: history, rate: common, wordings: [rural area/village/community, lives countryside/village]}
  old housing: {by: history, rate: uncommon, wordings: [peeling/chipping paint, lead paint/pipes, renovating old house/home, home renovation, =old/older house/building/apartment/home, house/building/apartment/home built]}
  psychosocial stress: {by: history, rate: very_common, wordings: [under stress, feels stressed, stressful job/event/life/period, work/emotional/financial/family stress, stressor, recent divorce/breakup, lost job]}
  bereavement: {by: history, rate: uncommon, wordings: [bereaved, grieving, husband/wife/spouse died/passed recently, =husband/wife/spouse/son/daughter died/passed, widowed recently, since/after funeral, =son/daughter/husband/wife/child killed, =lost husband/wife/son/daughter, death husband/wife/spouse/partner, =loss husband/wife/spouse/partner, =recently deceased, =after/since grandfather/grandmother/mother/father/brother/sister death, =after/since death grandfather/grandmother/mother/father/brother/sister/friend, =grandfather/grandmother/mother/father/brother/sister recently died/passed, unexpected/sudden/recent death parents, =death of both parents]}
  psychological trauma: {by: history, rate: uncommon, wordings: [traumatic event/experience, combat veteran/exposure, witnessed death/violence/shooting, childhood abuse/trauma, sexual assault/abuse, raped, domestic/partner violence, robbed/held/threatened gunpoint/knifepoint, roadside bomb, improvised explosive, returned/back deployment/combat/war, deployed/served Iraq/Afghanistan/Vietnam, witnessed/saw friend/comrade/man killed/shot/die, survived fire/earthquake/hurricane/shooting/explosion/attack, crash/accident driver/passenger/friend died/killed, held hostage, abused child physically/sexually, gunman, =mass/school shooting, carjacked, sexually/violently assaulted, =attacked parking/street/alley/stranger/knifepoint, saw/pulled/found dead child/body/bodies, kidnapped held, tortured prison/prisoner, =was mugged, =being mugged]}
  # Ancestry and family
  similar illness in family: {by: history, rate: common, wordings: [similar symptoms/condition/problem/episodes/findings mother/father/brother/sister/sibling/uncle/aunt/cousin/grandfather/grandmother/relatives, family history similar, runs family, same condition/disorder mother/father/brother/sister/sibling/uncle, affected relatives/siblings, positive family history, father/mother similar event, father/mother/brother/sister same/similar attacks/spells, mother/father/brother/sister similarly affected, =mother/father/dad/mom/mum/brother/sister same], denials: [family history unremarkable/noncontributory]}
  affected maternal male relatives: {is: similar illness in family, rate: rare, wordings: [maternal uncle/grandfather similar/same, mother brother similar/same, X-linked pattern/inheritance, maternal uncle wheelchair, mother brother wheelchair, maternal uncle/uncles died child/childhood/infancy/young, mother brother died child/childhood/infancy/young, grandfather/uncle mother side bleeding/same]}
  consanguinity: {by: history, rate: rare, wordings: [consanguineous, parents cousins, parents related blood, cousin marriage], denials: [nonconsanguineous, non-consanguineous, unrelated parents]}
  sibling death in infancy: {by: history, rate: rare, wordings: [brother/sister/sibling died infancy/infant/newborn/neonatal, brother/sister/sibling died cot/crib/SIDS]}
  African ancestry: {by: history, rate: very_common, wordings: [African-American, Afro-Caribbean, African descent, =Black man, =Black woman, =Black male, =Black female, =Black boy, =Black girl]}
  East Asian ancestry: {by: history, rate: common, wordings: [Asian descent/ancestry/man/woman/boy/girl, Chinese/Japanese/Korean/Vietnamese/Filipino descent/man/woman/boy/girl]}
  Mediterranean ancestry: {by: history, rate: common, wordings: [Mediterranean/Greek/Italian/Turkish/Armenian/Arab/Sephardic descent/origin/man/woman/boy/girl, Middle Eastern descent/origin]}
  Ashkenazi ancestry: {by: history, rate: uncommon, wordings: [Ashkenazi, Jewish descent/ancestry/heritage]}
  # Travel or residence
  travel abroad: {by: history, rate: common, wordings: [recent/foreign/international/overseas travel, traveled/trip/vacation abroad/overseas, returned trip/vacation/abroad, returning traveler, recently traveled]}
  immigrant: {is: travel abroad, rate: common, wordings: [immigrated, emigrated, refugee, migrant, foreign-born, asylum seeker, adopted abroad/internationally]}
  tropical travel: {is: travel abroad, rate: uncommon, wordings: [tropics, tropical country/region/area, developing country, endemic area/region, malaria-endemic]}
  travel to sub-Saharan Africa: {is: tropical travel, rate: uncommon, wordings: [Africa, safari, Nigeria, Ghana, Kenya, Tanzania, Uganda, Ethiopia, Somalia, Sudan, Congo, Cameroon, Senegal, Mali, Malawi, Zambia, Zimbabwe, Mozambique, Angola, Liberia, Sierra Leone, Gambia, Rwanda, Burundi, Ivory Coast, Burkina Faso, Gabon, Benin, Togo, Eritrea, Madagascar, Botswana, Namibia]}
  travel to South Asia: {is: tropical travel, rate: uncommon, wordings: [=South Asia, India, Pakistan, Bangladesh, Nepal, Sri Lanka, Afghanistan, Bhutan, Indian subcontinent]}
  travel to Southeast Asia: {is: tropical travel, rate: uncommon, wordings: [Southeast Asia, Thailand, Vietnam, Cambodia, Laos, Myanmar, Burma, Indonesia, Bali, Malaysia, Philippines, Singapore, Borneo, =New Guinea]}
  travel to East Asia: {is: travel abroad, rate: uncommon, wordings: [=East Asia, China, Japan, Korea, Taiwan, Hong Kong, Mongolia]}
  travel to Latin America: {is: tropical travel, rate: uncommon, wordings: [=Latin America, =South America, =Central America, Mexico, Guatemala, Honduras, Salvador, Nicaragua, Costa Rica, Panama, Belize, Colombia, Venezuela, Ecuador, Peru, Bolivia, Brazil, Paraguay, Argentina, Chile, Guyana, Amazon jungle/basin/rainforest, Cancun]}
  travel to Caribbean: {is: tropical travel, rate: uncommon, wordings: [Caribbean, Haiti, Dominican Republic, Jamaica, Cuba, Puerto Rico, Bahamas, Trinidad, Barbados]}
  travel to Middle East or North Africa: {is: travel abroad, rate: uncommon, wordings: [=Middle East, =North Africa, Egypt, Morocco, Algeria, Tunisia, Libya, Saudi Arabia, Yemen, Iraq, Iran, Syria, Lebanon, Israel, Kuwait, Oman, Dubai, Hajj, travel/trip/visit/immigrated/returned Turkey/Jordan]}
  travel to Eastern Europe or Central Asia: {is: travel abroad, rate: uncommon, wordings: [Eastern Europe, =Central Asia, Russia, Ukraine, Romania, Bulgaria, Moldova, Belarus, Kazakhstan, Uzbekistan, Tajikistan, Balkans]}
  travel to southwestern United States: {by: history, rate: uncommon, wordings: [Arizona, =New Mexico, Nevada, Utah, California, San Joaquin, Tucson, southwest/southwestern US/USA/United-States/desert, west Texas]}
  travel to Ohio or Mississippi valley: {by: history, rate: uncommon, wordings: [Ohio, Mississippi, Missouri, Kentucky, Tennessee, Indiana, Illinois, Arkansas, Great Lakes, Midwest, Michigan]}
  travel to Lyme endemic area: {by: history, rate: uncommon, wordings: [New England, Connecticut, Massachusetts, Vermont, New Hampshire, Rhode Island, Pennsylvania, Cape Cod, Nantucket, Long Island, upstate New York, Wisconsin, Minnesota, northeastern US/USA/United-States, =trip/travel/vacation/camping/hiking/lives/returned/rural Maine, =lives/living/trip/vacation/camping/hiking/rural/coastal Maine, =lives/camping/hiking/trip/vacation/rural/coastal Maine]}
  travel to southeastern United States: {by: history, rate: uncommon, wordings: [North/South Carolina, Oklahoma, Alabama, Louisiana, Florida, Gulf Coast, southeastern US/USA/United-States]}
  long journey: {by: history, rate: uncommon, wordings: [long/long-haul/transatlantic/international/overnight flight, long car/bus/road trip/ride/drive, hour/hours flight, prolonged travel, drove/driving/flew 8/9/10/11/12/14/16/18/20 hours]}
  cruise or hotel stay: {by: history, rate: uncommon, wordings: [cruise, resort stay, convention, stay/stayed/staying/guest/slept hotel, hotel room/spa/shower]}
  high altitude: {by: history, rate: rare, wordings: [mountain climbing, mountaineering, rapid ascent, ski resort, climbing Everest/Kilimanjaro, Himalayas, climber summit/ascent/ascending, mountaineer, base camp, ascent/ascending/expedition mountain, elevation/altitude meters/metres, meters/metres/feet above sea level, =high elevation]}
  scuba diving: {by: history, rate: rare, wordings: [scuba, deep-sea diving/diver, surfaced/surfacing dive]}
  no malaria prophylaxis: {by: history, rate: rare, wordings: [not take malaria prophylaxis/pills, no preventive pills/tablets]}
  # Outdoors and environment
  outdoor exposure: {by: history, rate: common, wordings: [hiking, hike, camping, walk/trip/playing/cabin woods, wooded area, forest, backpacking, trekking, tall grass, campsite]}
  freshwater exposure: {by: history, rate: uncommon, wordings: [swimming/swam/wading/bathing lake/river/pond/freshwater/stream, fresh water swimming, rafting, kayaking, floodwater, triathlon]}
  seawater exposure: {by: history, rate: uncommon, wordings: [swimming/swam/wading ocean/sea, saltwater, brackish water, surfing, fisherman]}
  swimming: {by: history, rate: common, wordings: [swimmer, swam, swim team, water park, surfer]}
  hot tub exposure: {by: history, rate: rare, wordings: [=hot tub, jacuzzi, whirlpool, spa pool]}
  water aerosol exposure: {by: history, rate: rare, wordings: [cooling tower, air conditioning/conditioner, humidifier, decorative fountain]}
  soil exposure: {by: history, rate: uncommon, wordings: [gardening, gardener, landscaper, landscaping, digging soil/dirt, excavation, barefoot, dust storm, compost]}
  thorn injury: {is: [soil exposure, puncture wound], rate: rare, wordings: [rose thorn/bush, pricked thorn, splinter injury, sphagnum moss]}
  plant contact: {by: history, rate: uncommon, wordings: [poison ivy/oak/sumac, clearing brush/weeds, brushed plants]}
  cave or bat exposure: {by: history, rate: rare, wordings: [cave, caving, spelunking, bats attic/bedroom/room/exposure, bat droppings/guano]}
  sun exposure: {by: history, rate: common, wordings: [sunbathing, sunburns, works outdoors, outdoor worker, lifeguard, ultraviolet exposure, asleep/day/afternoon/hours beach, hours/day in sun, no sunscreen, tanning bed/salon/booth/outdoors/beach, suntan]}
  little sun exposure: {by: history, rate: uncommon, wordings: [limited/minimal/low sun/sunlight exposure, rarely goes outside/outdoors, housebound, homebound, stays indoors]}
  heat exposure: {by: history, rate: uncommon, wordings: [heatwave, hot humid day/weather, sauna, working/exercising heat, =heat wave, =hot day, =hot car, =hot day/car, =hot summer day]}
  cold exposure: {by: history, rate: uncommon, wordings: [found snow/outside winter, freezing temperatures/weather, subzero, cold water immersion, stranded snow, found outside/outdoors/bench/street January/February/December]}
  smoke inhalation: {by: history, rate: rare, wordings: [house/building/apartment fire, burning building/house, rescued fire, soot nose/mouth/nares/sputum, singed nasal hair, curtains/kitchen/mattress/sofa/furniture/house/room caught fire, =kitchen/warehouse/factory/residential/structure fire, inhaled smoke fire]}
  combustion fume exposure: {by: history, rate: rare, wordings: [space/kerosene/gas/propane heater, faulty furnace/boiler, generator indoors, car exhaust, running car garage, charcoal indoors, wood stove, biomass fuel, indoor cooking fire, kerosene/coal/charcoal stove/grill indoors/heat, heat/heats kerosene/charcoal/oven]}
  mold exposure: {by: history, rate: uncommon, wordings: [moldy, mouldy, damp house/basement, water-damaged]}
  submersion: {by: history, rate: rare, wordings: [near-drowning, pulled pool/water/lake, found underwater, submerged]}
  electrical injury: {by: history, rate: rare, wordings: [electrocuted, electrocution, struck lightning, touched live wire, high-voltage line/wire/cable/shock/current]}
  loud noise exposure: {by: history, rate: uncommon, wordings: [noise exposure, loud music/machinery/concerts, noisy workplace/factory, gunfire, jackhammer, rock concerts]}
  allergen exposure: {by: history, rate: uncommon, wordings: [pollen exposure/season, dust mites, pet dander, exposure latex, mowing lawn/grass, cut grass]}
  new skin product: {by: history, rate: uncommon, wordings: [new soap/detergent/lotion/cosmetic/shampoo/perfume/cream/jewelry/deodorant, hair dye, nickel]}
  # Occupation
  healthcare worker: {by: history, rate: common, wordings: [works/employed nurse/hospital/physician, health care worker, nursing/medical student, phlebotomist, nurse aide]}
  farm exposure: {by: history, rate: uncommon, wordings: [farmer, farm, farmworker, rancher, ranch, agricultural worker, barn, moldy/baling hay, silo]}
  occupational dust exposure: {by: history, rate: uncommon, wordings: [dust exposure, dusty workplace/environment, construction worker, miner, mining industry/company, textile/cotton mill]}
  asbestos exposure: {is: occupational dust exposure, rate: rare, wordings: [asbestos, shipyard, shipbuilding, shipbuilder, insulation worker/installer, pipefitter, plumber, roofer, boilermaker, brake mechanic, demolition, =dry-dock, =ship building/breaking]}
  silica exposure: {is: occupational dust exposure, rate: rare, wordings: [silica, sandblasting, sandblaster, quarry, stonecutter, stone cutting, stonemason, foundry, engineered stone, glass manufacturing]}
  coal dust exposure: {is: occupational dust exposure, rate: rare, wordings: [coal mine/miner/mining/worker]}
  beryllium exposure: {is: occupational dust exposure, rate: very_rare, wordings: [beryllium, aerospace, aircraft manufacturing]}
  wood dust exposure: {is: occupational dust exposure, rate: rare, wordings: [carpenter, woodworker, sawmill, furniture maker]}
  chemical exposure: {by: history, rate: uncommon, wordings: [chemical plant/factory/fumes/spill, industrial chemicals, toxic fumes, chlorine gas, cleaning chemicals]}
  solvent exposure: {is: chemical exposure, rate: rare, wordings: [solvents, benzene, toluene, paint thinner, petroleum refinery, vinyl chloride, =dry cleaning]}
  dye or rubber industry: {is: chemical exposure, rate: rare, wordings: [aniline, aromatic amines, dye/rubber/leather/tire factory/plant/industry, naphthylamine]}
  pesticide exposure: {is: chemical exposure, rate: rare, wordings: [pesticide, insecticide, organophosphate, herbicide, spraying crops/fields, crop dusting]}
  heavy metal exposure: {is: chemical exposure, rate: rare, wordings: [battery factory/recycling/plant/manufacturing, smelter, smelting, welder, welding, firing/shooting range, mercury/arsenic/cadmium exposure, moonshine, glazed pottery]}
  radiation exposure: {by: history, rate: rare, wordings: [ionizing radiation, nuclear accident/plant/fallout, radioactive fallout/contamination, radon, uranium, Chernobyl]}
  symptoms better away from work: {by: history, rate: rare, wordings: [improves weekends/vacation/holidays, worse workplace/workdays, resolves away work]}
  repetitive use: {by: history, rate: common, wordings: [repetitive motion/movements/strain/activity/work, overuse injury, typing keyboard/computer, typist, assembly line, vibrating tools, jackhammer, hammering work/job/nails, practicing/drills/rehearsing hours day]}
  prolonged standing: {by: history, rate: common, wordings: [stands long periods/hours, on feet all day, stands all day]}
  shift work: {by: history, rate: common, wordings: [night/rotating/overnight shifts]}
  screen use: {by: history, rate: common, wordings: [prolonged computer/screen, screen time, hours computer]}
  # Animals and insects
  animal contact: {by: history, rate: very_common, wordings: [animal exposure, owns/household pets, veterinarian, petting zoo, zookeeper, =pet exposure, =pets home, =has pets, =works/worked/working with animals]}
  cat exposure: {is: animal contact, rate: common, wordings: [kitten, cat scratch/litter/feces, litter box, pet/stray/owns/adopted/new cat, cats home]}
  dog exposure: {is: animal contact, rate: common, wordings: [puppy, pet/stray/owns/adopted/new dog, dogs home, sheepdog, =dog walking/walker, kennel, sick/unwell dogs]}
  bird exposure: {is: animal contact, rate: uncommon, wordings: [parrot, parakeet, pigeon, cockatiel, budgerigar, pet birds, bird droppings/breeder/keeper, poultry farm/worker, chicken coop, aviary]}
  livestock exposure: {is: animal contact, rate: uncommon, wordings: [livestock, cattle, sheep, goats, pigs, lambing, farm animals, shepherd, slaughterhouse, abattoir, butcher, dairy farm/farmer, animal hides, wool sorter, herder, herdsman, rancher, animal husbandry]}
  rodent exposure: {is: animal contact, rate: rare, wordings: [rodents, rats, mice, mouse droppings, prairie dogs, hamster, sewer/sewage worker]}
  wild game exposure: {is: animal contact, rate: rare, wordings: [rabbits, hares, hunting trip/deer/game, animal carcass, armadillo, deer hunter, trapper, bushmeat]}
  reptile exposure: {is: animal contact, rate: rare, wordings: [turtle, iguana, pet lizard/snake, reptile]}
  aquarium exposure: {by: history, rate: rare, wordings: [aquarium, fish tank, handling fish]}
  animal bite: {is: animal contact, rate: uncommon, wordings: [bitten animal/raccoon/skunk/fox/bat/monkey/rat, raccoon/skunk/fox/bat/monkey/rat bite]}
  dog bite: {is: [animal bite, dog exposure], rate: uncommon, wordings: [bitten/bit dog]}
  cat bite: {is: [animal bite, cat exposure], rate: rare, wordings: [bitten/bit cat]}
  human bite: {by: history, rate: rare, wordings: [fight bite, punched mouth/teeth, bitten person/child, clenched fist injury], is: [skin wound]}
  snake bite: {by: history, rate: rare, wordings: [snakebite, bitten snake, rattlesnake, viper, cobra, copperhead, fang marks]}
  insect bite: {by: history, rate: common, wordings: [bug bites, bitten insect/bug, arthropod bite]}
  tick bite: {is: insect bite, rate: uncommon, wordings: [tick exposure, removed/attached/engorged/embedded tick, bitten tick, found tick]}
  mosquito bites: {is: insect bite, rate: uncommon, wordings: [mosquito exposure, bitten mosquitoes]}
  flea or louse exposure: {is: insect bite, rate: rare, wordings: [fleas, flea bites, body lice/louse]}
  fly bites: {is: insect bite, rate: rare, wordings: [sandfly, sandflies, tsetse, blackfly, deer fly, bitten flies/sandflies]}
  insect sting: {by: history, rate: uncommon, wordings: [bee/wasp/hornet/yellow-jacket sting, stung, fire ants]}
  spider bite: {by: history, rate: rare, wordings: [bitten spider, black widow, brown recluse]}
  # Diet and ingestion
  suspect food: {by: history, rate: common, wordings: [picnic, buffet, potluck, barbecue, street food/vendor, spoiled/contaminated/leftover food, potato/egg salad, mayonnaise, street/roadside stall/vendor/food, after takeaway/takeout, tasted/smelled off food/chicken/meat/fish, dodgy/bad kebab/curry/burger/prawns/takeaway, =ate restaurant, =ate local/new/seafood/buffet restaurant, =after restaurant meal]}
  undercooked meat: {is: suspect food, rate: uncommon, wordings: [raw/undercooked/rare beef/hamburger/burger/steak, raw meat, tartare, ground beef]}
  undercooked poultry or eggs: {is: suspect food, rate: uncommon, wordings: [raw/undercooked chicken/poultry/eggs/turkey, cookie dough]}
  undercooked pork: {is: undercooked meat, rate: rare, wordings: [raw pork, bear/boar meat, homemade sausage, pork intestines, chitterlings]}
  seafood ingestion: {by: history, rate: uncommon, wordings: [seafood, ate/eating fish/tuna/shrimp/crab/lobster/shellfish, barracuda, grouper, mackerel, mahi-mahi, pufferfish]}
  raw seafood: {is: [seafood ingestion, suspect food], rate: uncommon, wordings: [oysters, raw/undercooked fish/shellfish/clams/crab, undercooked seafood, sushi, sashimi, ceviche, uncooked/raw pike/perch/salmon/trout, raw carp]}
  unpasteurized dairy: {is: suspect food, rate: rare, wordings: [unpasteurized, unpasteurised, raw milk, soft/goat cheese, queso fresco, deli meats]}
  reheated rice: {is: suspect food, rate: rare, wordings: [fried/leftover rice]}
  home-canned food: {is: suspect food, rate: very_rare, wordings: [home-canned, home canning, home-preserved, homemade canned/preserves, bulging can, preserved/canned/bottled jars herself/himself/home, canned own vegetables/beans]}
  honey ingestion: {by: history, rate: rare, wordings: [fed/given/ate honey, honey pacifier]}
  wild mushroom ingestion: {by: history, rate: very_rare, wordings: [wild/foraged/picked mushrooms, foraging, Amanita]}
  fava bean ingestion: {by: history, rate: very_rare, wordings: [fava, broad beans]}
  untreated water: {by: history, rate: uncommon, wordings: [unfiltered/contaminated/unpurified/unboiled water, drank/drinking stream/river/lake/creek, =well water]}
  food allergen ingestion: {by: history, rate: uncommon, wordings: [ate/eating/ingested peanuts/nuts/sesame/cashews/walnuts, peanut butter, first taste egg/peanut/fish, after prawn/prawns/shrimp/shellfish, something/food/cookie cashews/peanuts/nuts/sesame]}
  poor diet: {by: history, rate: common, wordings: [poor/inadequate nutrition, inadequate/restricted/limited/restrictive diet, tea toast diet, food insecurity, picky eater], denials: [balanced/healthy diet]}
  vegan diet: {by: history, rate: uncommon, wordings: [vegan, vegetarian, plant-based diet, avoids meat/animal-products]}
  diet low in fruit and vegetables: {is: poor diet, rate: uncommon, wordings: [no fruits vegetables, rarely/few fruits/vegetables, diet canned/processed food, eats only crackers/nuggets/toast/pasta/bread]}
  low fiber diet: {by: history, rate: common, wordings: [low fiber/fibre, little fiber]}
  high fat diet: {by: history, rate: common, wordings: [fast/junk food, diet fried/fatty foods, Western diet]}
  high purine intake: {by: history, rate: uncommon, wordings: [=red meat, organ meats, purine-rich, steak dinner]}
  high salt intake: {by: history, rate: common, wordings: [salty food/meal/snacks, high sodium/salt diet, dietary indiscretion]}
  excess cow milk intake: {by: history, rate: rare, wordings: [excessive/large/mostly cow milk, drinks lot milk]}
  prolonged fasting: {by: history, rate: uncommon, wordings: [skipped/missed meals, starvation, hunger strike, not eaten days, crash diet, Ramadan, march/hike/exercise without food]}
  low fluid intake: {by: history, rate: common, wordings: [poor/inadequate fluid/water intake, drinks little water, not drinking enough, hardly/barely drinks water/fluids]}
  excess water intake: {by: history, rate: rare, wordings: [excessive/compulsive water drinking, drinks gallons/liters water]}
  toxic ingestion: {by: history, rate: uncommon, wordings: [overdose, overdosed, empty pill/medication bottle, swallowed/ingested pills/tablets/poison, intentional/accidental ingestion, took/swallowed whole/entire bottle, =empty bottle/bottles pills, swallowed packet/handful/box paracetamol/acetaminophen/Tylenol/aspirin, =took/swallowed handful tablets/pills]}
  caustic ingestion: {is: toxic ingestion, rate: very_rare, wordings: [swallowed/drank/ingested bleach/lye/acid/alkali/drain-cleaner, corrosive ingestion, got/swallowed/drank drain/oven cleaner]}
  swallowed object: {by: history, rate: rare, wordings: [swallowed coin/battery/magnet/toy/bone, foreign body ingestion, playing small toys/beads/coins, playing loose change, playing coins/marbles/magnets/batteries, put coin/marble/magnet mouth]}
  # Contacts and immunity
  sick contact: {by: history, rate: very_common, wordings: [ill contacts, classmates/coworkers/roommate/friends/wife/husband/others sick/ill, classmates/coworkers/roommate/friends/wife/husband/others/household similar symptoms/illness, outbreak, contact infected/sick person, same bug, going around work/school/daycare/office, son/daughter/brother/sister/wife/husband same illness/symptoms, classmate/flatmate/roommate/coworker same, classmate/sibling strep, kids/children/husband/wife/sibling/coworkers same thing/bug, going around work/school/daycare, children/kids nursery/daycare/school upset/bug/sick, half class off/sick/out, passengers/classmates/residents/coworkers same/similar, half class had, dorm/class/office/household has same, boyfriend/girlfriend/partner/schoolmates/mates/colleagues/playmates similar symptoms/illness, family members sick/ill currently/recently]}
  tuberculosis contact: {by: history, rate: rare, wordings: [tuberculosis/TB exposure, TB contact, exposed tuberculosis/TB, wife/husband/partner/roommate/cellmate/coworker diagnosed/treated tuberculosis/TB]}
  unvaccinated: {by: history, rate: uncommon, wordings: [not vaccinated/immunized, unimmunized, no vaccinations/immunizations/vaccines, incomplete/missed/refused/declined/unknown vaccinations/immunizations/vaccines, behind vaccines/immunizations, immunizations/vaccinations not up-to-date, skipped/missed/never/no flu-shot/shots, =not received routine/childhood vaccinations/immunizations, =not received routine childhood vaccinations/immunizations, =received no vaccinations/vaccines], denials: [immunizations/vaccinations/vaccines up-to-date, fully vaccinated/immunized, =updated/complete vaccination schedule, =correctly vaccinated, =vaccinated correctly]}
  recent vaccination: {by: history, rate: uncommon, wordings: [recently vaccinated/immunized, after vaccination/vaccine/immunization, received vaccine days/weeks ago, hours/days after booster]}
  immunocompromised: {by: history, rate: uncommon, wordings: [immunosuppressed, immunosuppression, immunocompromise, immunodeficient, weakened immune system], denials: [immunocompetent]}
  organ transplant: {is: immunocompromised, rate: rare, wordings: [kidney/liver/heart/lung/pancreas transplant/transplantation/allograft, transplant recipient, organ transplantation, receiving/received kidney/liver donor/brother/sister, donor/transplanted kidney/liver/heart]}
  stem cell transplant: {is: immunocompromised, rate: rare, wordings: [marrow transplant/transplantation, stem cell transplantation, HSCT, BMT, allogeneic transplant, receiving/received marrow/stem-cells donor]}
  asplenia: {by: history, rate: rare, wordings: [asplenic, splenectomy, spleen removed, hyposplenism, autosplenectomy, absent spleen]}
  recent infection: {by: history, rate: very_common, wordings: [preceding/antecedent/prior/recent viral illness, preceding/antecedent infection, recent febrile illness, recovered infection/illness, postviral]}
  recent respiratory infection: {is: recent infection, rate: common, wordings: [recent/preceding/antecedent cold/URI/flu/influenza/COVID, upper respiratory infection/illness ago/earlier/prior/preceding/recent, cold/flu/URI weeks ago/earlier, flu-like illness ago/earlier/preceding, after upper respiratory infection, recovered cold/flu, =weeks/days after a cold, weeks/days after cold/flu, cold last week, =cold last week, =since a cold, =caught a cold, =weeks/days after cold, =cold beforehand, got/getting over cold/flu, =upper airway infection]}
  recent sore throat: {is: recent infection, rate: uncommon, wordings: [sore throat weeks ago/earlier/prior, recent/preceding pharyngitis/tonsillitis/strep, pharyngitis/strep weeks ago/earlier, throat infection ago/earlier/recent]}
  recent gastroenteritis: {is: recent infection, rate: uncommon, wordings: [diarrhea/gastroenteritis weeks ago/earlier/prior, recent/preceding/antecedent diarrheal/gastrointestinal illness/infection, diarrheal illness ago/earlier, recent food poisoning, preceding diarrhea, stomach/tummy bug/flu weeks/fortnight ago]}
  recent skin infection: {is: recent infection, rate: rare, wordings: [recent/preceding impetigo/pyoderma, skin infection/impetigo weeks ago/earlier]}
  recent genitourinary infection: {is: recent infection, rate: uncommon, wordings: [recent urethritis/chlamydia/UTI, recent urinary infection, urethritis/chlamydia weeks/month ago/earlier]}
  # Sexual history
  sexually active: {by: history, rate: very_common, wordings: [sexual activity, sexual partner, has sex]}
  unprotected sex: {is: sexually active, rate: common, wordings: [unprotected intercourse, condomless, no condoms, inconsistent/inconsistently/rarely/occasionally/sometimes condoms, no barrier protection/contraception, seldom/infrequently/sporadically uses condoms, condom split/broke/slipped, =not use protection], denials: [consistently/always condoms]}
  multiple sexual partners: {is: sexually active, rate: common, wordings: [multiple/many/casual/anonymous partners, new sexual partner, one-night stand, high-risk sexual, two/three/four/five sexual/male/female partners], denials: [monogamous]}
  sex between men: {is: sexually active, rate: uncommon, wordings: [MSM, homosexual/gay/bisexual man/male, =men who have sex with men, =man who has sex with men, =active with men and women, =active with both men and women, =sexual relationship/relations with other men, =sex with other men]}
  receptive anal sex: {is: sexually active, rate: uncommon, wordings: [anal intercourse/sex]}
  commercial sex: {is: multiple sexual partners, rate: rare, wordings: [sex worker/work, prostitute, prostitution, transactional sex]}
  previous sexually transmitted infection: {by: history, rate: uncommon, wordings: [history/prior/past STI/STD, previous STI/STD, history/prior sexually transmitted, treated chlamydia/gonorrhea]}
  partner with infection: {is: sexually active, rate: rare, wordings: [partner diagnosed/treated chlamydia/gonorrhea/syphilis/herpes/HIV/STI, partner discharge/sores, HIV-positive partner]}
  tattoo or piercing: {by: history, rate: common, wordings: [tattoo, body/ear/nose/tongue piercing]}
  needlestick: {by: history, rate: rare, wordings: [needle stick, sharps injury, stuck needle], is: [puncture wound]}
  # Exercise and trauma
  athlete: {by: history, rate: common, wordings: [plays football/soccer/basketball/tennis/baseball/volleyball/hockey/rugby/golf/sports, football/soccer/basketball/tennis/baseball/volleyball player/practice/game, gymnast, dancer, wrestler, competitive sports, football/soccer/basketball/tennis/baseball/volleyball/hockey/rugby/track/swim team]}
  distance running: {is: athlete, rate: uncommon, wordings: [runner, jogging, jogger, cross-country, track team, runs miles/kilometers, =runs daily, =runs every/most day/days]}
  strenuous exercise: {by: history, rate: uncommon, wordings: [intense/vigorous/extreme/heavy/excessive exercise/workout/training, marathon, CrossFit, boot camp, increased training/mileage]}
  heavy lifting: {by: history, rate: common, wordings: [weightlifting, weightlifter, lifts weights, manual labor, lifting/moving/carrying heavy/furniture, =lifting/moving/carrying boxes]}
  trauma: {by: history, rate: very_common, wordings: [injured work/playing/game, recent injury/accident, traumatic injury, sustained injury], denials: [atraumatic onset, nontraumatic]}
  blunt trauma: {is: trauma, rate: common, wordings: [direct blow, blunt injury/force, assaulted, tackled, struck bat/ball/object, punched/kicked/beaten face/head/chest/abdomen/back/side/fight/leg/arm]}
  high-energy trauma: {is: blunt trauma, rate: uncommon, wordings: [polytrauma, major trauma, fell/fall height/ladder/roof/scaffold/horse, blast injury, high-speed crash/collision, hit/crashed 50/60/70/80 mph, ejected vehicle/car, thrown motorcycle]}
  motor vehicle collision: {is: high-energy trauma, rate: uncommon, wordings: [car/vehicle/motorcycle/traffic/automobile accident/crash/collision, MVA, MVC, restrained/unrestrained driver/passenger, hit/struck car/truck, rear-ended, hit/struck/against steering wheel, ejected/thrown car/vehicle/motorcycle, came/thrown/knocked off motorcycle/motorbike, struck/hit bumper, =collided tree/car/truck/vehicle/pole]}
  recent fall: {is: trauma, rate: common, wordings: [fell ground/floor/stairs/down/bathroom/ice/bicycle, slipped fell, tripped fell, ground-level/mechanical fall, =fell onto left/right side/hip/shoulder, fell off bike/ladder/horse/swing/bed, tumble, tripped landed, =since fall, fell off trampoline/slide/monkey-bars, =after fall, =sustained/sustaining/suffered fall, =fell from bed/bicycle/bike/ladder/chair/couch]}
  fall on outstretched hand: {is: recent fall, rate: uncommon, wordings: [fell/landed outstretched hand/arm, FOOSH, fall outstretched arm, =fell/landed hand/wrist, hand out break fall, =fell straight arm]}
  twisting injury: {is: trauma, rate: uncommon, wordings: [twisted knee/ankle, rolled ankle, inversion/eversion/pivoting injury, pivoted, planted foot twisted, landed awkwardly]}
  head trauma: {is: trauma, rate: common, wordings: [head injury, hit/struck/bumped/banged head, blow head, knocked out]}
  neck trauma: {is: trauma, rate: uncommon, wordings: [neck injury/manipulation, whiplash, chiropractic, chiropractor, neck hyperextension, strangulation, dived/dove/diving shallow]}
  back trauma: {is: trauma, rate: uncommon, wordings: [back/spine injury, injured back, landed back]}
  chest trauma: {is: trauma, rate: uncommon, wordings: [chest injury, blow chest, struck/hit/kicked chest, elbow/kick/blow ribs]}
  abdominal trauma: {is: trauma, rate: uncommon, wordings: [abdominal/flank injury, blow abdomen/flank, struck/hit/kicked/punched abdomen, handlebar, seat belt sign]}
  pelvic or perineal trauma: {is: trauma, rate: rare, wordings: [pelvic/perineal/straddle/genital/scrotal injury/trauma, kicked groin, fell/landed astride, fell/landed bicycle bar/crossbar, hit/struck/kicked crotch/scrotum/testis]}
  eye trauma: {is: trauma, rate: uncommon, wordings: [eye injury, hit/struck/poked/scratched eye, metal grinding]}
  facial trauma: {is: trauma, rate: uncommon, wordings: [facial/nasal injury, punched/hit/struck face/nose/jaw, elbowed/kicked/headbutted nose/face/jaw]}
  penetrating trauma: {is: trauma, rate: rare, wordings: [stab wound/injury, stabbed assailant/fight/altercation, gunshot, penetrating injury/wound, impaled, knife wound, =shot chest/abdomen/neck, =stabbed chest/abdomen/neck]}
  crush injury: {is: trauma, rate: rare, wordings: [crushed machinery/vehicle, trapped/pinned under, rubble, building collapse, crushed against/between wall/cars/truck]}
  skin wound: {is: trauma, rate: common, wordings: [laceration, abrasion, open wound, cut finger/hand/foot/leg/arm, scraped knee/leg/arm, break skin, grazed knee/leg/arm/hand/elbow/shin]}
  puncture wound: {is: skin wound, rate: uncommon, wordings: [stepped nail/glass, rusty nail, dirty/contaminated wound, splinter/thorn finger/thumb/foot/hand, pricked finger/thumb]}
  burn injury: {is: trauma, rate: uncommon, wordings: [scald burn/injury, thermal/flame burn, second-degree/third-degree/full-thickness burns, burns body surface]}
  injury inconsistent with history: {by: history, rate: rare, wordings: [inconsistent/changing/implausible story/explanation, unexplained injuries, injury not consistent mechanism, rolled off sofa/couch/bed]}
  immobility: {by: history, rate: uncommon, wordings: [prolonged immobilization, bedridden, bedbound, bed rest, wheelchair-bound, confined bed]}
  limb cast: {is: immobility, rate: rare, wordings: [plaster/fiberglass cast, tight cast/splint, =leg/arm cast, =cast leg/arm, =cast left/right leg/arm, =cast tibial/ankle/wrist/forearm fracture]}
  prolonged time on floor: {by: history, rate: rare, wordings: [found floor hours/days, long lie, =found down, lying floor overnight/hours], is: [immobility]}
  # Surgery and procedures
  recent surgery: {by: history, rate: common, wordings: [postoperative, postoperatively, post-op, after surgery/operation, surgery/operation days/weeks/hours ago/earlier, recent operation, underwent days/hours ago/earlier, POD, recovery room, PACU, third/fourth/fifth/sixth/seventh day after resection/operation/colectomy/laparotomy, =days/weeks after hip/knee replacement]}
  recent orthopedic surgery: {is: recent surgery, rate: uncommon, wordings: [recent hip/knee replacement/arthroplasty/surgery, hip/knee replacement/arthroplasty days/weeks ago, fracture fixation, ORIF, intramedullary nailing]}
  previous abdominal surgery: {by: history, rate: very_common, wordings: [abdominal surgery/operation, laparotomy, abdominal surgical scar, hernia repair, pelvic surgery, two/three cesarean deliveries/sections, =scar right/left lower/upper quadrant, =midline/laparotomy/appendectomy scar, =scar abdomen, =abdominal scar]}
  appendectomy: {is: previous abdominal surgery, rate: common, wordings: [appendicectomy, appendix removed, =appendix out, appendix taken out]}
  cholecystectomy: {is: previous abdominal surgery, rate: common, wordings: [gallbladder removed/removal/surgery, gallbladder taken out]}
  hysterectomy: {is: previous abdominal surgery, rate: common, wordings: [uterus/womb removed, TAH]}
  oophorectomy: {is: previous abdominal surgery, rate: uncommon, wordings: [ovaries removed, salpingo-oophorectomy, BSO]}
  gastric surgery: {is: previous abdominal surgery, rate: uncommon, wordings: [gastrectomy, Billroth, antrectomy, fundoplication, esophagectomy, stomach removed]}
  bariatric surgery: {is: gastric surgery, rate: uncommon, wordings: [gastric bypass/sleeve/band, Roux-en-Y, sleeve gastrectomy, =weight loss surgery/operation]}
  bowel resection: {is: previous abdominal surgery, rate: uncommon, wordings: [colectomy, hemicolectomy, ileal/ileocecal/intestinal/colon resection, ileostomy, colostomy, anterior resection, small bowel removed/resected]}
  neck surgery: {by: history, rate: uncommon, wordings: [thyroidectomy, parathyroidectomy, thyroid surgery/removed, neck dissection, scar across/base/front neck, collar scar/incision]}
  cardiac surgery: {by: history, rate: uncommon, wordings: [CABG, coronary bypass, open-heart surgery, sternotomy, cardiopulmonary bypass, valve surgery/repair]}
  neurosurgery: {by: history, rate: rare, wordings: [craniotomy, brain/pituitary/transsphenoidal surgery, craniectomy]}
  spinal surgery: {by: history, rate: uncommon, wordings: [laminectomy, discectomy, =back surgery, lumbar fusion]}
  eye surgery: {by: history, rate: uncommon, wordings: [cataract surgery/extraction, LASIK, vitrectomy, intravitreal injection, lens implant/replaced/replacement, intraocular lens]}
  lymph node dissection: {by: history, rate: rare, wordings: [lymphadenectomy, axillary dissection/clearance, mastectomy]}
  general anesthesia: {by: history, rate: uncommon, wordings: [anesthesia induction, general anesthetic, under anesthesia, intraoperative, intraoperatively]}
  spinal puncture: {by: history, rate: rare, wordings: [epidural/spinal anesthesia/injection/catheter/analgesia, after/recent lumbar puncture, dural puncture]}
  recent vascular procedure: {by: history, rate: rare, wordings: [recent/after catheterization/angiography/angioplasty/PCI, cardiac catheterization days/week ago, femoral artery puncture/access, endovascular repair, stent placed days ago, coronary angiography/angiogram days ago]}
  recent endoscopy: {by: history, rate: rare, wordings: [after endoscopy/colonoscopy/ERCP/bronchoscopy/dilation, recent colonoscopy/ERCP, post-ERCP, underwent/had esophagogastroduodenoscopy/gastroscopy/endoscopy/EGD/colonoscopy/ERCP yesterday, esophagogastroduodenoscopy/gastroscopy/endoscopy/EGD/colonoscopy/ERCP previous day, esophagogastroduodenoscopy/gastroscopy/endoscopy/EGD/colonoscopy/ERCP hours ago/earlier, after esophagogastroduodenoscopy/gastroscopy/EGD, recent esophagogastroduodenoscopy/gastroscopy/EGD, underwent esophageal dilation/dilatation]}
  recent urologic procedure: {by: history, rate: rare, wordings: [recent/after cystoscopy/TURP, recent/after prostate biopsy, urinary/urethral instrumentation]}
  recent dental procedure: {by: history, rate: uncommon, wordings: [dental work/procedure/extraction/cleaning/surgery, tooth extraction/extracted/pulled, root canal]}
  joint injection: {by: history, rate: rare, wordings: [intra-articular injection, knee/shoulder steroid injection]}
  recent hospitalization: {by: history, rate: common, wordings: [discharged hospital, hospital stay, hospital day, nosocomial, hospitalized days/weeks ago, came/come out hospital, recently hospitalized/discharged, =recently admitted, =recent admission, admitted hospital recently]}
  critical illness: {by: history, rate: uncommon, wordings: [intensive care, ICU, critically ill]}
  mechanical ventilation: {is: critical illness, rate: rare, wordings: [intubated, intubation, ventilator, mechanically ventilated, endotracheal tube, tracheostomy]}
  blood transfusion: {by: history, rate: uncommon, wordings: [transfusion, transfused, packed red cells, PRBC, received units blood, unit/units packed cells, received/given/units blood-products, bag/bags blood/platelets/plasma]}
  multiple transfusions: {is: blood transfusion, rate: rare, wordings: [regular/chronic/frequent/repeated/monthly transfusions, transfusion-dependent, massive transfusion]}
  radiation therapy: {by: history, rate: uncommon, wordings: [radiotherapy, irradiation, radiation treatment, chemoradiation, received/underwent radiation, brachytherapy]}
  head and neck radiotherapy: {is: radiation therapy, rate: rare, wordings: [neck/cranial/brain radiotherapy/irradiation, neck/cranial radiation therapy]}
  chest radiotherapy: {is: radiation therapy, rate: rare, wordings: [chest/mediastinal/mantle/breast radiotherapy/irradiation, mediastinal/mantle radiation, chest radiation therapy]}
  pelvic radiotherapy: {is: radiation therapy, rate: rare, wordings: [pelvic/abdominal/prostate radiotherapy/irradiation, pelvic radiation therapy, external beam prostate/cervical/rectal]}
  dialysis: {by: history, rate: uncommon, wordings: [hemodialysis, haemodialysis, renal replacement therapy, dialyzed]}
  peritoneal dialysis: {is: dialysis, rate: rare, wordings: [CAPD, PD catheter, fluid/dialysate exchanges abdominal catheter]}
  missed dialysis: {is: dialysis, rate: rare, wordings: [skipped/missed hemodialysis, skipped dialysis]}
  parenteral nutrition: {by: history, rate: rare, wordings: [TPN, intravenous feeding/nutrition, hyperalimentation]}
  tube feeding: {by: history, rate: rare, wordings: [gastrostomy, PEG tube, enteral feeding/nutrition, =feeding tube]}
  nasogastric suction: {by: history, rate: rare, wordings: [nasogastric/NG drainage/decompression, NG suction]}
  # Devices
  central venous catheter: {by: history, rate: uncommon, wordings: [central line, PICC, port-a-cath, Hickman, tunneled/dialysis catheter, subclavian/jugular catheter/line, implanted port]}
  peripheral intravenous catheter: {by: history, rate: uncommon, wordings: [IV/intravenous site/cannula, peripheral IV]}
  urinary catheter: {by: history, rate: uncommon, wordings: [Foley, indwelling/suprapubic/bladder/urethral catheter, self-catheterization, intermittent catheterization]}
  prosthetic heart valve: {by: history, rate: rare, wordings: [prosthetic/mechanical/bioprosthetic/artificial valve, valve replacement/prosthesis, TAVR, TAVI, metal/metallic/artificial/pig/tissue mitral/aortic valve]}
  cardiac device: {by: history, rate: uncommon, wordings: [pacemaker, implantable/implanted defibrillator, AICD, LVAD]}
  coronary stent: {by: history, rate: uncommon, wordings: [drug-eluting stent, cardiac stent, percutaneous coronary intervention, coronary angioplasty, stented heart/coronary/LAD, stent LAD/RCA/circumflex]}
  vascular graft: {by: history, rate: rare, wordings: [aortic/bypass/Dacron graft, aneurysm repair, endograft]}
  prosthetic joint: {by: history, rate: uncommon, wordings: [hip/knee/joint/shoulder replacement/arthroplasty/prosthesis, artificial hip/knee/joint, orthopedic hardware, =new knee/hip put/implanted/fitted, knee/hip replaced, tibial/femoral/acetabular component]}
  ventricular shunt: {by: history, rate: rare, wordings: [ventriculoperitoneal/VP/CSF shunt, external ventricular drain, tube brain/head abdomen]}
  contact lens use: {by: history, rate: common, wordings: [contact lens/lenses, wears contacts]}
  dentures: {by: history, rate: common, wordings: [false teeth, dental prosthesis]}
  tampon use: {by: history, rate: uncommon, wordings: [tampon, menstrual cup, nasal packing]}
  outbreak in village or camp: {is: [sick contact], rate: very_rare, wordings: [villagers/neighbors died similar/same illness, others village/camp ill/sick similar, epidemic/outbreak village/camp, cholera outbreak/epidemic]}
  outdoor manual labor: {by: [history], rate: uncommon, wordings: [=construction site, roofer, farmhand, =farm/field laborer, landscaper, =road crew]}
