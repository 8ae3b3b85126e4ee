format: 1
category: gastroenterology
findings:
  nonvisualized gallbladder on HIDA: {by: nuclear_scan, rate: very_rare, wordings: [nonfilling gallbladder, positive HIDA, no gallbladder filling/uptake]}
  calcified gallbladder wall: {by: [abdominal_ct, abdominal_xray], rate: very_rare, wordings: [porcelain gallbladder, rim calcification gallbladder, rim calcium/calcification right upper abdomen, rim calcium/calcification gallbladder]}
  gallbladder mass: {by: [abdominal_ultrasound, abdominal_ct], rate: very_rare, wordings: [gallbladder tumor, mass gallbladder fossa, irregular thickening gallbladder, gallbladder growing/invading liver]}
  double duct sign: {is: [dilated bile ducts, dilated pancreatic duct], rate: very_rare, wordings: [dilated common bile pancreatic ducts]}
  diffusely enlarged pancreas: {by: abdominal_ct, rate: very_rare, wordings: [sausage shaped pancreas, capsule like rim pancreas, sausage-like/sausage pancreas]}
  abdominal pain relieved by leaning forward: {is: abdominal pain, rate: rare, wordings: [epigastric pain relieved leaning/sitting/bending forward, epigastric/abdominal pain worse supine, curling up helps/relieves, sits hunched relief, knees chest relieves abdomen, =pain relieved fetal position]}
  bile in drain: {by: [abdominal_exam, nuclear_scan], rate: very_rare, wordings: [bilious drain/drainage, biloma, tracer/contrast leak cystic duct]}
  gas in gallbladder wall: {by: [abdominal_ct, abdominal_ultrasound], rate: very_rare, wordings: [air gallbladder wall/lumen, intramural gas gallbladder]}
  distended gallbladder on imaging: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [distended/hydropic/dilated gallbladder, enlarged gallbladder]}
  contracted gallbladder: {by: [abdominal_ultrasound], rate: rare, wordings: [shrunken/fibrotic gallbladder, Rokitansky Aschoff sinuses, gallbladder collapsed/shrunken]}
  stone impacted in gallbladder neck: {is: [gallstones], rate: very_rare, wordings: [stone/gallstone/calculus cystic duct, stone/gallstone Hartmann pouch, impacted stone gallbladder infundibulum/neck]}
  pancreatic atrophy: {by: [abdominal_ct], rate: rare, wordings: [atrophic/shrunken pancreas, fatty replacement pancreas]}
  nonenhancing pancreas: {by: [abdominal_ct], rate: very_rare, wordings: [pancreatic necrosis, nonenhancing/necrotic areas pancreas, lack enhancement pancreas, gas pancreatic bed, gland/pancreas not take contrast, gland/pancreas not enhance]}
  recent ERCP: {is: recent endoscopy, rate: very_rare, wordings: [after/following/underwent ERCP, underwent/after endoscopic retrograde cholangiopancreatography, recent sphincterotomy, stone pulled/extracted/removed duct endoscope/endoscopic/endoscopically]}
  low gallbladder ejection fraction: {by: [nuclear_scan], rate: very_rare, wordings: [reduced/poor gallbladder emptying, pain reproduced cholecystokinin/CCK]}
  hepatic duct compressed by stone: {by: [abdominal_mri, abdominal_ultrasound], rate: very_rare, wordings: [extrinsic compression common hepatic duct, cystic duct stone compressing duct]}
  polypoid gallbladder lesion: {by: [abdominal_ultrasound], rate: rare, wordings: [nonshadowing/immobile gallbladder wall lesion, polyp gallbladder wall, nonmobile echogenic focus gallbladder]}
  ampullary mass: {by: [upper_endoscopy], rate: very_rare, wordings: [mass/tumor ampulla Vater, ulcerated/bulging duodenal papilla, periampullary mass, silver stool, growth/mass/lesion major/duodenal papilla]}
  blood from ampulla: {by: [upper_endoscopy], rate: very_rare, wordings: [blood/clot duodenal papilla, clot bile duct, hepatic artery pseudoaneurysm]}
  mucin producing pancreatic cyst: {is: pancreatic cystic lesion, rate: very_rare, wordings: [mucin extruding papilla/ampulla, fish mouth papilla, cyst communicating pancreatic duct, high cyst fluid CEA, jelly/mucus/mucin gaping/patulous papilla, fish mouth papilla/ampulla, cysts communicates pancreatic duct]}
  bile escaping on imaging: {by: [abdominal_ct], rate: very_rare, wordings: [tracer pools/leaks/extravasation outside ducts/biliary, contrast extravasation cystic duct stump, biloma]}
  recent liver or bile duct procedure: {by: [history], rate: rare, wordings: [after liver biopsy, after transhepatic drainage/cholangiography]}
  biliary stent: {by: [history], rate: rare, wordings: [stent/tube bile duct, biliary/CBD stent]}
families:
  biliary_obstruction: {name: Biliary obstruction, synonyms: [obstructive jaundice, bile duct obstruction, extrahepatic cholestasis]}
  pancreatic_tumor: {name: Pancreatic neoplasm}
  biliary_tract_cancer: {name: Biliary tract cancer, synonyms: [biliary cancer], parents: [cancer]}
diseases:
  biliary_colic:
    name: Biliary colic
    synonyms: [symptomatic cholelithiasis, gallstone attack, gallbladder attack, symptomatic gallstones, gallstone colic, gallbladder colic, symptomatic gallstone disease]
    parents: [gallstone_disease]
    icd10: K80.50
    importance: 2
    prevalence: common
    age: [25, 75]
    female_share: 0.7
    course: [hours, weeks, months]
    findings:
      nearly_always: [gallstones, upper abdominal pain]
      usually: [right upper quadrant pain, pain after fatty food, nausea, recurrent abdominal pain, abdominal pain after eating, episodic course]
      often: [pain radiating to right shoulder, epigastric pain, vomiting, spontaneous resolution, right upper quadrant tenderness, abdominal pain radiating to back, symptom-free between episodes]
      sometimes: [bloating, belching, abdominal pain waking from sleep, severe abdominal pain, sweating, crampy abdominal pain, dyspepsia, gallbladder sludge, sudden abdominal pain, constant abdominal pain, worse at night, no response to acid suppression, shoulder blade pain]
      against: [fever, jaundice, Murphy sign, cholecystectomy, white_blood_cells high, pericholecystic fluid]
    risk_factors: {obesity: 2.5, pregnant: 2, bariatric surgery: 3, estrogen therapy: 1.5, hemolytic_anemia: 3, fibrate: 2, GLP-1 agonist: 2, high fat diet: 2}
    script:
      epidemiology: Affects a fifth of people with gallstones.
      pathophysiology: A stone briefly blocks the cystic duct.
      presentation: After rich or fatty meals an overweight woman gets attacks of steady, strong pain under the right ribs or in the upper middle belly, spreading to the right shoulder blade, with nausea; each fades within a few hours.
      criteria: Typical attacks with stones on ultrasound.
      mimics: [acute_cholecystitis, peptic_ulcer_disease, functional_dyspepsia]
      cant_miss_features: [pain beyond six hours, fever, jaundice]
      typical_course: Attacks recur.
      management: Analgesia and elective cholecystectomy.
  acute_cholecystitis:
    name: Acute cholecystitis
    synonyms: [acute calculous cholecystitis, acute gallbladder inflammation]
    parents: [cholecystitis]
    icd10: K81.0
    importance: 4
    prevalence: common
    age: [30, 80]
    female_share: 0.6
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, gallstones, right upper quadrant tenderness]
      usually: [right upper quadrant pain, nausea, Murphy sign, white_blood_cells high, gallbladder wall thickening, fever, constant abdominal pain, c_reactive_protein high, nonvisualized gallbladder on HIDA]
      often: [vomiting, pain after fatty food, pericholecystic fluid, pain radiating to right shoulder, loss of appetite, tachycardia, abdominal guarding, epigastric pain, severe abdominal pain, distended gallbladder on imaging, stone impacted in gallbladder neck, neutrophils_percent high, abdominal pain after eating, CRP above 100, abdominal pain worse with movement, abdominal fat stranding]
      sometimes: [chills, elevated transaminases, alkaline_phosphatase high, bilirubin_total high, abdominal pain radiating to back, gallbladder sludge, palpable gallbladder, recurrent abdominal pain, rebound tenderness, abdominal pain waking from sleep, right upper quadrant mass, stone in bile duct, shoulder blade pain]
      rarely: [jaundice, gas in gallbladder wall]
      against: [cholecystectomy]
    risk_factors: {obesity: 2, pregnant: 2, diabetes_mellitus: 1.5, biliary_colic: 5, GLP-1 agonist: 2}
    script:
      epidemiology: Complicates gallstones, most often in middle-aged women.
      pathophysiology: A stone blocks the cystic duct and the gallbladder becomes inflamed.
      presentation: Steady pain under the right ribs lasts over six hours, often after a heavy meal, spreading to the shoulder blade with fever and vomiting; the patient catches her breath when the area is pressed.
      criteria: Local signs, systemic inflammation and typical imaging.
      mimics: [biliary_colic, acute_cholangitis, acute_pancreatitis]
      cant_miss_features: [peritonitis, gas in the gallbladder wall]
      typical_course: May become gangrenous or perforate.
      management: Fasting, intravenous fluids, analgesia, antiemetics and antibiotics, then early laparoscopic cholecystectomy and postoperative review. Gallbladder drainage if unfit for surgery; ERCP for duct stones.
  chronic_cholecystitis:
    name: Chronic cholecystitis
    synonyms: [chronic calculous cholecystitis]
    parents: [cholecystitis]
    icd10: K81.1
    importance: 2
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [gallstones]
      usually: [right upper quadrant pain, recurrent abdominal pain, gallbladder wall thickening, pain after fatty food]
      often: [nausea, bloating, dyspepsia, right upper quadrant tenderness, belching, contracted gallbladder, epigastric pain, episodic course, abdominal pain after eating, gallbladder sludge]
      sometimes: [calcified gallbladder wall, pain radiating to right shoulder, flatulence, vomiting, abdominal pain radiating to back, chronic abdominal pain, abdominal pain waking from sleep, Murphy sign, no response to acid suppression]
      against: [fever, cholecystectomy, pericholecystic fluid]
    risk_factors: {obesity: 2}
    script:
      epidemiology: The usual finding in removed gallbladders.
      pathophysiology: Repeated obstruction scars the wall.
      presentation: Months or years of nagging, recurrent aches in the right upper belly after meals, with nausea, belching, bloating and intolerance of fat, but no fever. The gallbladder is shrunken, thick-walled and full of stones, with fibrosis and mucosal outpouchings, and is sometimes calcified like porcelain.
      criteria: Symptoms with imaging.
      mimics: [biliary_colic, functional_dyspepsia, gallbladder_cancer]
      cant_miss_features: [gallbladder cancer]
      typical_course: Recurrent.
      management: Cholecystectomy.
  acalculous_cholecystitis:
    name: Acalculous cholecystitis
    synonyms: [acute acalculous cholecystitis]
    parents: [cholecystitis]
    icd10: K81.0
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.33
    course: [hours, days]
    findings:
      nearly_always: [gallbladder wall thickening]
      usually: [fever, white_blood_cells high, right upper quadrant tenderness, pericholecystic fluid, critical illness, nonvisualized gallbladder on HIDA, distended gallbladder on imaging, c_reactive_protein high]
      often: [right upper quadrant pain, gallbladder sludge, alkaline_phosphatase high, bilirubin_total high, elevated transaminases, tachycardia]
      sometimes: [jaundice, hypotension, Murphy sign, vomiting, nausea, abdominal distension, reduced bowel sounds, palpable gallbladder, lactate high, abdominal guarding, pain radiating to right shoulder, recent hypotensive episode]
      against: [gallstones, cholecystectomy]
    risk_factors: {parenteral nutrition: 10, mechanical ventilation: 6, burn injury: 8, recent surgery: 4}
    script:
      epidemiology: Affects the critically ill.
      pathophysiology: Stasis and ischemia inflame the wall.
      presentation: A ventilated, fasting patient after major trauma, burns or surgery has unexplained fever and right upper belly tenderness; the gallbladder is distended and thick with surrounding fluid but no stones.
      criteria: Ultrasound or HIDA scan.
      mimics: [acute_cholangitis, sepsis]
      cant_miss_features: [gangrene]
      typical_course: Perforates early.
      management: Intravenous fluids, analgesia, broad-spectrum antibiotics and treatment of the underlying illness. Drainage by cholecystostomy, or cholecystectomy if fit or for gangrene or perforation.
  choledocholithiasis:
    name: Choledocholithiasis
    synonyms: [common bile duct stone, bile duct stones, CBD stone, common bile duct calculus, common duct stone, retained common bile duct stone, bile duct calculi]
    parents: [gallstone_disease, biliary_obstruction]
    icd10: K80.50
    importance: 4
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.6
    course: [hours, days, weeks]
    findings:
      nearly_always: [stone in bile duct]
      usually: [right upper quadrant pain, dilated bile ducts, alkaline_phosphatase high, bilirubin_total high, bilirubin_direct high, gamma_glutamyl_transferase high, elevated transaminases, gallstones, jaundice, nausea]
      often: [dark urine, pale stool, vomiting, epigastric pain, right upper quadrant tenderness, cholestatic pattern, recurrent abdominal pain, pain after fatty food, scleral icterus, urine_bilirubin high, predominantly conjugated bilirubin, abdominal pain after eating, transaminases over five times normal, gallbladder sludge]
      sometimes: [itching, pain radiating to right shoulder, abdominal pain radiating to back, lipase high, severe abdominal pain, crampy abdominal pain, loss of appetite, generalized itching, distended gallbladder on imaging, recurrent jaundice]
      rarely: [transaminases over 1000]
      against: [fever, weight loss]
    risk_factors: {obesity: 1.5, biliary_colic: 4, cholecystectomy: 1.5}
    script:
      epidemiology: Found in a tenth of people with symptomatic gallstones.
      pathophysiology: A stone lodges in the common duct.
      presentation: A patient with gallstones, or whose gallbladder was removed, has prolonged attacks of right upper or epigastric pain with nausea and vomiting, followed by yellow eyes, dark urine, pale stools and itching, without fever. Bilirubin and alkaline phosphatase are high, and the common bile duct is dilated above a stone.
      criteria: Ultrasound, MRCP or endoscopic ultrasound.
      mimics: [acute_cholangitis, pancreatic_cancer, viral_hepatitis]
      cant_miss_features: [fever, pancreatitis]
      typical_course: May pass or cause cholangitis.
      management: ERCP and cholecystectomy.
  acute_cholangitis:
    name: Acute cholangitis
    synonyms: [ascending cholangitis, bacterial cholangitis, cholangitis, acute ascending cholangitis, suppurative cholangitis, biliary sepsis, acute suppurative cholangitis, acute bacterial cholangitis]
    icd10: K83.09
    importance: 5
    prevalence: uncommon
    age: [45, 90]
    course: [hours, days]
    findings:
      nearly_always: [fever, bilirubin_total high, alkaline_phosphatase high]
      usually: [jaundice, right upper quadrant pain, white_blood_cells high, dilated bile ducts, right upper quadrant tenderness, chills, elevated transaminases, stone in bile duct, tachycardia, c_reactive_protein high, bilirubin_direct high, gamma_glutamyl_transferase high, predominantly conjugated bilirubin]
      often: [rigors, high fever, nausea, vomiting, dark urine, gallstones, positive blood culture, cholestatic pattern, scleral icterus, neutrophils_percent high, ill appearance, malaise, CRP above 100, transaminases over five times normal, constant abdominal pain, spiking fever]
      sometimes: [hypotension, confusion, pale stool, itching, lactate high, epigastric pain, Escherichia coli isolated, bile duct stricture, platelets low, creatinine high, tachypnea, pain radiating to right shoulder, pain after fatty food, Murphy sign, gallbladder sludge, distended gallbladder on imaging, Klebsiella isolated]
      rarely: [pneumobilia]
    risk_factors: {gallstone_disease: 5, recent endoscopy: 5, primary_sclerosing_cholangitis: 10, biliary stent: 20, recent liver or bile duct procedure: 10}
    script:
      epidemiology: Mostly due to duct stones.
      pathophysiology: Bacteria multiply behind an obstruction and enter the blood.
      presentation: An older patient with gallstones or a stent has high fever with shaking chills, jaundice and right upper belly pain; low blood pressure and confusion mark pus under pressure in a dilated duct.
      criteria: Inflammation, cholestasis and duct imaging.
      mimics: [acute_cholecystitis, pyogenic_liver_abscess, alcoholic_hepatitis]
      cant_miss_features: [shock, confusion]
      typical_course: Quickly becomes septic shock.
      management: Antibiotics and urgent biliary drainage.
  cholangiocarcinoma:
    name: Cholangiocarcinoma
    synonyms: [bile duct cancer, Klatskin tumor, bile duct carcinoma, hilar cholangiocarcinoma, intrahepatic cholangiocarcinoma]
    parents: [cancer, biliary_tract_cancer]
    icd10: C22.1
    importance: 4
    prevalence: rare
    age: [52, 86]
    female_share: 0.45
    course: [weeks, months]
    findings:
      usually: [jaundice, painless jaundice, weight loss, alkaline_phosphatase high, bilirubin_total high, dilated bile ducts, bile duct stricture, cancer_antigen_19_9 high, itching, dark urine, cholestatic pattern, adenocarcinoma on biopsy, bilirubin_direct high, gamma_glutamyl_transferase high, predominantly conjugated bilirubin]
      often: [pale stool, fatigue, loss of appetite, right upper quadrant pain, liver mass, hepatomegaly, carcinoembryonic_antigen high, elevated transaminases, scleral icterus, generalized itching]
      sometimes: [palpable gallbladder, fever, excoriations, nausea, night sweats, albumin low, international_normalized_ratio high, contracted gallbladder, right upper quadrant mass, distended gallbladder on imaging, abdominal lymphadenopathy]
      against: [pancreatic mass, alpha_fetoprotein high]
    risk_factors: {primary_sclerosing_cholangitis: 50, clonorchiasis: 30, choledochal_cyst: 30, ulcerative_colitis: 4}
    script:
      epidemiology: Rare except where liver flukes are endemic.
      pathophysiology: Chronic inflammation transforms duct epithelium.
      presentation: Deepening painless jaundice, itching, dark urine, pale stools and weight loss develop over weeks in an older person, or in one with sclerosing cholangitis or liver flukes. The intrahepatic ducts are dilated above a stricture or mass at the hilum, the pancreas is normal, and biopsy shows glands in dense stroma.
      criteria: MRCP with cytology or biopsy.
      mimics: [pancreatic_cancer, primary_sclerosing_cholangitis]
      cant_miss_features: [cholangitis]
      typical_course: Usually unresectable.
      management: Resection, or stenting and chemotherapy.
  gallbladder_cancer:
    name: Gallbladder cancer
    synonyms: [gallbladder carcinoma, gallbladder adenocarcinoma, carcinoma of the gallbladder, adenocarcinoma of the gallbladder, cancer of the gallbladder]
    parents: [cancer, biliary_tract_cancer]
    icd10: C23
    importance: 4
    prevalence: rare
    age: [55, 88]
    female_share: 0.7
    course: [weeks, months]
    findings:
      usually: [gallbladder mass, gallstones, right upper quadrant pain, weight loss, adenocarcinoma on biopsy, gallbladder wall thickening]
      often: [jaundice, loss of appetite, nausea, alkaline_phosphatase high, cancer_antigen_19_9 high, fatigue, bilirubin_total high, right upper quadrant tenderness, cholestatic pattern, predominantly conjugated bilirubin, bile duct stricture, polypoid gallbladder lesion]
      sometimes: [right upper quadrant mass, calcified gallbladder wall, palpable gallbladder, liver mass, dilated bile ducts, vomiting, itching, dark urine, carcinoembryonic_antigen high, hepatomegaly, ascites, hemoglobin low, peritoneal nodules, generalized itching, abdominal lymphadenopathy, painless jaundice]
    risk_factors: {chronic_cholecystitis: 5}
    script:
      epidemiology: Commonest in South America and northern India.
      pathophysiology: Chronic irritation leads to adenocarcinoma.
      presentation: An elderly woman with long-standing gallstones has a constant right upper ache, weight loss and later jaundice; an irregular mass or thick calcified wall replaces the gallbladder and invades the liver.
      criteria: Imaging and histology.
      mimics: [chronic_cholecystitis, cholangiocarcinoma]
      cant_miss_features: [biliary obstruction]
      typical_course: Usually found late.
      management: Radical resection if early.
  sphincter_of_oddi_dysfunction:
    name: Sphincter of Oddi dysfunction
    synonyms: [papillary stenosis, biliary sphincter disorder]
    icd10: K83.4
    importance: 2
    prevalence: rare
    age: [25, 60]
    female_share: 0.85
    course: [months, years]
    findings:
      nearly_always: [upper abdominal pain]
      usually: [cholecystectomy, right upper quadrant pain, recurrent abdominal pain, episodic course]
      often: [elevated transaminases, alkaline_phosphatase high, dilated bile ducts, nausea, abdominal pain after eating, epigastric pain, symptom-free between episodes, right upper quadrant tenderness, chronic abdominal pain]
      sometimes: [lipase high, pain radiating to right shoulder, opioid, vomiting, abdominal pain radiating to back, pain after fatty food, amylase high, bilirubin_total high, dilated pancreatic duct]
      against: [stone in bile duct, fever]
    script:
      epidemiology: Mostly women after cholecystectomy.
      pathophysiology: The sphincter is narrowed or in spasm.
      presentation: Months or years after her gallbladder was removed, a woman again has attacks of steady right upper or epigastric pain spreading to the back, lasting half an hour or more and made worse by opioids. Liver or pancreatic enzymes rise during pain and then normalize; the duct is wide but holds no stone.
      criteria: Biliary pain with abnormal enzymes or duct and no stone.
      mimics: [choledocholithiasis, functional_dyspepsia]
      cant_miss_features: [retained stone]
      typical_course: Recurrent.
      management: Sphincterotomy when obstruction is proven.
  bile_leak:
    name: Bile leak
    synonyms: [bile duct injury, postcholecystectomy bile leak, biliary leak, iatrogenic bile duct injury]
    icd10: K91.89
    importance: 4
    prevalence: rare
    age: [25, 80]
    female_share: 0.6
    course: [days]
    needs: [cholecystectomy, recent surgery, abdominal trauma]
    findings:
      nearly_always: [abdominal pain]
      usually: [right upper quadrant pain, abdominal fluid collection, bile in drain, white_blood_cells high, bilirubin_total high, abdominal tenderness, bile escaping on imaging]
      often: [fever, nausea, vomiting, alkaline_phosphatase high, abdominal distension, tachycardia, right upper quadrant tenderness, free fluid in abdomen, loss of appetite, c_reactive_protein high, elevated transaminases, low-grade fever]
      sometimes: [jaundice, pain radiating to right shoulder, peritoneal signs, reduced bowel sounds, malaise, abdominal rigidity, pericholecystic fluid]
    risk_factors: {cholecystectomy: 10, recent liver or bile duct procedure: 10}
    script:
      epidemiology: Follows about one in a hundred cholecystectomies.
      pathophysiology: The cystic stump or a duct leaks.
      presentation: Several days after laparoscopic cholecystectomy, right upper belly pain worsens instead of easing and spreads to the shoulder, with nausea, bloating, fever and mild jaundice. Fluid collects in the gallbladder bed or green bile comes from the drain, and tracer or contrast escapes from the cystic duct stump.
      criteria: HIDA scan or ERCP.
      mimics: [choledocholithiasis, intra_abdominal_abscess]
      cant_miss_features: [bile peritonitis]
      typical_course: Most seal after stenting.
      management: Drainage and ERCP stent.
  acute_pancreatitis:
    name: Acute pancreatitis
    synonyms: [acute interstitial pancreatitis, acute edematous pancreatitis]
    parents: [pancreatitis]
    icd10: K85.90
    importance: 5
    prevalence: common
    age: [25, 80]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, lipase high, abdominal tenderness]
      usually: [epigastric pain, lipase over three times normal, amylase high, severe abdominal pain, nausea, vomiting, epigastric tenderness, abdominal pain radiating to back, peripancreatic inflammation, white_blood_cells high, constant abdominal pain, amylase over three times normal, abdominal fat stranding]
      often: [tachycardia, sudden abdominal pain, abdominal pain relieved by leaning forward, fever, abdominal guarding, reduced bowel sounds, gallstones, elevated transaminases, glucose high, c_reactive_protein high, loss of appetite, abdominal distension, back pain, retching, CRP above 100, abdominal pain worse with movement, recurrent vomiting]
      sometimes: [calcium low, left upper quadrant pain, abdominal pain after eating, hypotension, jaundice, pleural effusion, triglycerides above 1000, blood_urea_nitrogen high, hematocrit high, tachypnea, dehydration, sweating, lactate_dehydrogenase high, abdominal fluid collection, dilated small bowel, glucose above 200, pleural exudate, periumbilical pain, pain after fatty food, left upper quadrant tenderness, periumbilical tenderness, abdominal rigidity, gallbladder sludge, stone in bile duct, pancreatic cystic lesion, bilateral pleural effusions]
      rarely: [flank or periumbilical bruising, hiccups]
    risk_factors: {heavy alcohol use: 6, alcohol binge: 4, gallstone_disease: 4, hypertriglyceridemia: 5, recent endoscopy: 4, azathioprine: 4, valproate: 3}
    script:
      epidemiology: Mostly from gallstones or alcohol.
      pathophysiology: Enzymes activate within the gland.
      presentation: After heavy drinking or with gallstones, severe steady upper belly pain bores through to the back, eased by sitting forward, with repeated vomiting; lipase is over three times normal and the gland is swollen.
      criteria: Two of typical pain, threefold lipase and imaging.
      mimics: [perforated_peptic_ulcer, acute_cholecystitis, acute_mesenteric_ischemia]
      cant_miss_features: [organ failure, infected necrosis]
      typical_course: Most settle in a week.
      management: Intravenous fluids, analgesia, antiemetics, early feeding and close monitoring for organ failure. Treat the cause, with cholecystectomy for gallstones and ERCP for cholangitis. Antibiotics and drainage only for infected collections.
  chronic_pancreatitis:
    name: Chronic pancreatitis
    synonyms: [chronic calcific pancreatitis, chronic alcoholic pancreatitis]
    parents: [pancreatitis]
    icd10: K86.1
    importance: 3
    prevalence: uncommon
    age: [32, 70]
    female_share: 0.3
    course: [months, years]
    findings:
      usually: [epigastric pain, recurrent abdominal pain, abdominal pain radiating to back, weight loss, pancreatic calcifications, heavy alcohol use, stool_elastase low, chronic abdominal pain]
      often: [steatorrhea, abdominal pain after eating, dilated pancreatic duct, glucose high, diarrhea, nausea, epigastric tenderness, foul smelling stool, stool_fat high, abdominal pain relieved by leaning forward, bloating, vitamin_d low, pancreatic atrophy, hemoglobin_a1c high, chronic diarrhea, back pain, constant abdominal pain]
      sometimes: [lipase high, vomiting, underweight, jaundice, pancreatic cystic lesion, fear of eating, loss of appetite, flatulence, fatigue, albumin low, pain after fatty food, alkaline_phosphatase high, lipase over three times normal, cholestatic pattern, glucose above 200, diabetic-range HbA1c, bile duct stricture, pancreatic mass, malnourished appearance, weight loss despite good appetite, worse with alcohol, abnormal glucose tolerance test]
      rarely: [night blindness]
      against: [fever]
    risk_factors: {smoking: 3, acute_pancreatitis: 10, cystic_fibrosis: 6, diabetes_mellitus: 2}
    script:
      epidemiology: Mostly from alcohol and smoking.
      pathophysiology: Repeated injury replaces the gland with scar.
      presentation: A long-time drinker has recurring upper belly pain through to the back after meals, with weight loss, oily stools that are hard to flush and new diabetes; the pancreas is shrunken and calcified.
      criteria: Calcification or duct changes on imaging.
      mimics: [pancreatic_cancer, peptic_ulcer_disease]
      cant_miss_features: [pancreatic cancer, pseudocyst]
      typical_course: Progresses to gland failure.
      management: Abstinence, analgesia and enzymes.
  autoimmune_pancreatitis:
    name: Autoimmune pancreatitis
    synonyms: [IgG4-related pancreatitis, lymphoplasmacytic sclerosing pancreatitis]
    parents: [pancreatitis, igg4_related_disease]
    icd10: K86.1
    importance: 3
    prevalence: very_rare
    age: [48, 80]
    female_share: 0.25
    course: [weeks, months]
    findings:
      usually: [immunoglobulin_g4 high, diffusely enlarged pancreas, painless jaundice, alkaline_phosphatase high, bilirubin_total high, response to steroids, lymphocytic infiltrate, plasma cell rich infiltrate]
      often: [weight loss, epigastric pain, bile duct stricture, glucose high, pancreatic mass, dark urine, storiform fibrosis, dilated bile ducts, immunoglobulin_g high, elevated transaminases, gamma_glutamyl_transferase high, fatigue, cholestatic pattern, predominantly conjugated bilirubin]
      sometimes: [salivary gland swelling, lipase high, steatorrhea, itching, pale stool, loss of appetite, cancer_antigen_19_9 high, lymphadenopathy, submandibular swelling, lipase over three times normal, pancreatic atrophy]
      against: [pancreatic calcifications]
    risk_factors: {igg4_related_disease: 50}
    script:
      epidemiology: Rare, mostly in older men.
      pathophysiology: IgG4 plasma cell infiltration with storiform fibrosis.
      presentation: An older man has painless jaundice and weight loss that suggest cancer, but the whole pancreas is swollen like a sausage with a narrow duct, IgG4 is high and steroids melt it away.
      criteria: Imaging, serology, histology and steroid response.
      mimics: [pancreatic_cancer, primary_sclerosing_cholangitis]
      cant_miss_features: [missed cancer]
      typical_course: Responds but often relapses.
      management: Steroids.
  pancreatic_pseudocyst:
    name: Pancreatic pseudocyst
    synonyms: [pseudocyst of the pancreas]
    icd10: K86.3
    importance: 3
    prevalence: rare
    age: [30, 70]
    female_share: 0.3
    course: [days, weeks, months]
    findings:
      nearly_always: [pancreatic cystic lesion]
      usually: [epigastric pain, pancreatitis, amylase high, epigastric tenderness]
      often: [early satiety, nausea, vomiting, epigastric mass, lipase high, weight loss, abdominal distension, abdominal pain radiating to back, loss of appetite, bloating, abdominal fluid collection, constant abdominal pain, lipase over three times normal, amylase over three times normal]
      sometimes: [jaundice, fever, left upper quadrant pain, pancreatic calcifications, unilateral pleural effusion, dilated pancreatic duct, abdominal pain after eating, left upper quadrant tenderness, abdominal pain relieved by leaning forward, bilious vomiting]
    risk_factors: {heavy alcohol use: 5, abdominal trauma: 3, chronic_pancreatitis: 10}
    script:
      epidemiology: Follows about a tenth of pancreatitis.
      pathophysiology: Leaked juice is enclosed by granulation tissue.
      presentation: A month or more after pancreatitis, upper belly pain, early fullness and vomiting persist with a palpable mass; CT shows a round, walled collection of enzyme-rich fluid without an epithelial lining.
      criteria: Encapsulated fluid after four weeks.
      mimics: [pancreatic_cancer, chronic_pancreatitis]
      cant_miss_features: [infection, pseudoaneurysm]
      typical_course: Many resolve.
      management: Observe, or drain if symptomatic.
  pancreatic_cancer:
    name: Pancreatic cancer
    synonyms: [pancreatic adenocarcinoma, pancreatic carcinoma, pancreatic ductal adenocarcinoma, carcinoma of the head of the pancreas, cancer of the pancreas, pancreatic head cancer, adenocarcinoma of the pancreas, pancreatic malignancy, carcinoma of the pancreas, pancreatic head adenocarcinoma]
    parents: [cancer, pancreatic_tumor]
    icd10: C25.9
    importance: 4
    prevalence: uncommon
    age: [52, 86]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [pancreatic mass]
      usually: [weight loss, loss of appetite, fatigue, epigastric pain, jaundice, cancer_antigen_19_9 high, alkaline_phosphatase high, bilirubin_total high, adenocarcinoma on biopsy, dilated pancreatic duct]
      often: [dark urine, pale stool, painless jaundice, abdominal pain radiating to back, itching, dilated bile ducts, double duct sign, glucose high, nausea, bilirubin_direct high, cholestatic pattern, elevated transaminases, scleral icterus, gamma_glutamyl_transferase high, predominantly conjugated bilirubin, constant abdominal pain, bile duct stricture, liver mass, pancreatic atrophy, distended gallbladder on imaging]
      sometimes: [palpable gallbladder, steatorrhea, back pain, multiple liver masses, cachexia, epigastric mass, depressed mood, palpable venous cord, early satiety, hepatomegaly, ascites, hemoglobin_a1c high, vomiting, hemoglobin low, abdominal pain waking from sleep, thoracic back pain, back pain at night, migratory thrombophlebitis, glucose above 200, chronic abdominal pain, pain after eating, foul smelling stool, peritoneal nodules, generalized itching, abdominal pain relieved by leaning forward, abdominal lymphadenopathy, no response to acid suppression]
      rarely: [lipase over three times normal, pancreatic cystic lesion]
    risk_factors: {smoking: 2.5, chronic_pancreatitis: 6, diabetes_mellitus: 2, family pancreatic_cancer: 3, BRCA mutation: 5}
    script:
      epidemiology: A leading cause of cancer death.
      pathophysiology: KRAS-driven ductal cancer, usually in the head.
      presentation: An older smoker loses weight and turns yellow, with dark urine, pale stools, itching and a painless swollen gallbladder, or has gnawing upper belly and back pain at night, new diabetes or migrating vein clots.
      criteria: Pancreatic CT and biopsy.
      mimics: [choledocholithiasis, chronic_pancreatitis, cholangiocarcinoma]
      cant_miss_features: [cholangitis, thrombosis]
      typical_course: Usually advanced at diagnosis.
      management: Resection if possible, chemotherapy and stenting.
  exocrine_pancreatic_insufficiency:
    name: Exocrine pancreatic insufficiency
    synonyms: [pancreatic insufficiency, pancreatic exocrine insufficiency, EPI]
    parents: [malabsorption_syndrome]
    icd10: K86.81
    importance: 3
    prevalence: rare
    age: [1, 78]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [stool_elastase low]
      usually: [steatorrhea, weight loss, stool_fat high, chronic diarrhea, foul smelling stool, bloating]
      often: [flatulence, vitamin_d low, crampy abdominal pain, fatigue, pale stool, pancreatic atrophy, abdominal distension]
      sometimes: [vitamin_a low, vitamin_e low, international_normalized_ratio high, failure to thrive, albumin low, pancreatic calcifications, weight loss despite good appetite, low bone density, glucose high, muscle atrophy, night blindness, easy bruising, pain after fatty food, dilated pancreatic duct, food particles in stool]
      against: [villous atrophy, blood in stool]
    risk_factors: {chronic_pancreatitis: 30, cystic_fibrosis: 40, pancreatic_cancer: 10, heavy alcohol use: 3}
    script:
      epidemiology: Follows chronic pancreatitis, cystic fibrosis or resection.
      pathophysiology: Too little lipase reaches the gut.
      presentation: After chronic pancreatitis, cystic fibrosis or pancreatic surgery, stools are bulky, pale, oily, foul and hard to flush, with gas, bloating and weight loss despite a good appetite. Fat-soluble vitamins and fecal elastase are low, xylose absorption and duodenal biopsy are normal, and enzyme capsules help.
      criteria: Low fecal elastase.
      mimics: [celiac_disease, small_intestinal_bacterial_overgrowth]
      cant_miss_features: [underlying cancer]
      typical_course: Permanent.
      management: Enzymes with meals and vitamins.
  gallstone_pancreatitis:
    name: Gallstone pancreatitis
    synonyms: [biliary pancreatitis, acute biliary pancreatitis, acute gallstone pancreatitis]
    parents: [acute_pancreatitis, gallstone_disease]
    icd10: K85.10
    importance: 4
    prevalence: uncommon
    age: [30, 82]
    female_share: 0.65
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, lipase high]
      usually: [gallstones, epigastric pain, lipase over three times normal, alanine_aminotransferase high, epigastric tenderness, nausea, vomiting, amylase high, peripancreatic inflammation, amylase over three times normal]
      often: [abdominal pain radiating to back, bilirubin_total high, alkaline_phosphatase high, dilated bile ducts, pain after fatty food, right upper quadrant pain, white_blood_cells high, tachycardia, severe abdominal pain, transaminases over five times normal, gallbladder sludge, abdominal pain relieved by leaning forward]
      sometimes: [jaundice, stone in bile duct, fever, cholestatic pattern, predominantly conjugated bilirubin, pain radiating to right shoulder, Murphy sign, gallbladder wall thickening, pericholecystic fluid]
    risk_factors: {obesity: 2, heavy alcohol use: 0.4}
    script:
      epidemiology: The commonest cause of pancreatitis.
      pathophysiology: A passing stone blocks the ampulla.
      presentation: A woman with past attacks after fatty meals has sudden, severe upper abdominal pain boring to the back, with vomiting. Lipase is more than three times normal, ALT is above 150, and ultrasound shows small stones in the gallbladder, sometimes with a widened common duct.
      criteria: Pancreatitis with stones or raised ALT.
      mimics: [acute_cholecystitis, alcoholic_pancreatitis]
      cant_miss_features: [cholangitis, necrosis]
      typical_course: Recurs unless the gallbladder is removed.
      management: Intravenous fluids, analgesia, antiemetics, early feeding and close monitoring for organ failure. ERCP for cholangitis or persistent obstruction. Cholecystectomy in the same admission if mild, and after recovery if severe.
  alcoholic_pancreatitis:
    name: Acute alcoholic pancreatitis
    synonyms: [alcohol-induced pancreatitis, alcoholic pancreatitis, alcohol-induced acute pancreatitis]
    parents: [acute_pancreatitis]
    icd10: K85.20
    importance: 4
    prevalence: uncommon
    age: [28, 62]
    female_share: 0.25
    course: [hours, days]
    needs: [alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [abdominal pain, lipase high, heavy alcohol use]
      usually: [epigastric pain, lipase over three times normal, epigastric tenderness, vomiting, nausea, peripancreatic inflammation]
      often: [alcohol binge, abdominal pain radiating to back, amylase high, tachycardia, white_blood_cells high, abdominal pain relieved by leaning forward, gamma_glutamyl_transferase high, severe abdominal pain]
      sometimes: [AST to ALT ratio above 2, mean_corpuscular_volume high, calcium low, fever, pancreatic calcifications, smell of alcohol]
      against: [gallstones]
    script:
      epidemiology: The second commonest cause of pancreatitis.
      pathophysiology: Alcohol primes enzyme activation in acini.
      presentation: A day or two after a binge, a long-term heavy drinker has constant severe upper abdominal pain going through to the back, eased by leaning forward, with repeated vomiting. Lipase is high, red cells are large, and ultrasound shows no gallstones or duct dilation.
      criteria: Pancreatitis with heavy drinking and no stones.
      mimics: [gallstone_pancreatitis, acute_gastritis]
      cant_miss_features: [necrosis, withdrawal]
      typical_course: Recurs and may turn chronic.
      management: Intravenous fluids, analgesia, antiemetics, early feeding and close monitoring for organ failure. Thiamine, electrolyte replacement, treatment of withdrawal and support for abstinence. Follow up for collections.
  hypertriglyceridemic_pancreatitis:
    name: Hypertriglyceridemic pancreatitis
    synonyms: [hypertriglyceridemia-induced pancreatitis, hyperlipidemic pancreatitis]
    parents: [acute_pancreatitis]
    icd10: K85.80
    importance: 4
    prevalence: rare
    age: [20, 55]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, triglycerides high]
      usually: [triglycerides above 1000, epigastric pain, lipase high, vomiting, nausea, epigastric tenderness, peripancreatic inflammation, severe abdominal pain]
      often: [lipemic serum, abdominal pain radiating to back, glucose high, sodium low, tachycardia, white_blood_cells high, lipase over three times normal, glucose above 250, abdominal pain relieved by leaning forward, hemoglobin_a1c high, total_cholesterol high, hdl_cholesterol low, recurrent abdominal pain, back pain, pain after eating]
      sometimes: [eruptive xanthomas, lipemia retinalis, calcium low, pain after fatty food]
      against: [gallstones]
    risk_factors: {diabetes_mellitus: 3, hypertriglyceridemia: 10, obesity: 2, estrogen therapy: 2}
    script:
      epidemiology: The third commonest cause of pancreatitis.
      pathophysiology: Free fatty acids injure the gland.
      presentation: A young adult with uncontrolled diabetes or a family lipid disorder has severe upper abdominal pain and vomiting. The blood sample looks milky, yellow papules dot the elbows and buttocks, and triglycerides exceed 1,000; sodium and amylase may read falsely low.
      criteria: Pancreatitis with triglycerides over 1,000.
      mimics: [diabetic_ketoacidosis, alcoholic_pancreatitis]
      cant_miss_features: [organ failure]
      typical_course: Often severe and recurrent.
      management: Intravenous fluids, analgesia, brief fasting and an insulin infusion, with monitoring of triglycerides, glucose and organ function; apheresis if refractory. Later a fibrate, a low-fat diet and abstinence from alcohol.
  necrotizing_pancreatitis:
    name: Necrotizing pancreatitis
    synonyms: [acute necrotizing pancreatitis, hemorrhagic pancreatitis, necrotising pancreatitis]
    wordings: [infected pancreatic necrosis]
    parents: [acute_pancreatitis]
    icd10: K85.91
    importance: 5
    prevalence: rare
    age: [32, 78]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [nonenhancing pancreas, abdominal pain]
      usually: [epigastric pain, lipase high, fever, tachycardia, white_blood_cells high, peripancreatic inflammation, abdominal fluid collection, c_reactive_protein high, CRP above 100, lipase over three times normal]
      often: [hypotension, calcium low, creatinine high, hypoxemia, vomiting, abdominal distension, pleural effusion, lactate high, abdominal pain radiating to back, peritoneal signs]
      sometimes: [flank or periumbilical bruising, confusion, pancreatic cystic lesion, abdominal pain relieved by leaning forward, marked leukocytosis, vasopressor requirement]
    risk_factors: {heavy alcohol use: 4, gallstone_disease: 3, pancreatitis: 10}
    script:
      epidemiology: Up to a fifth of attacks.
      pathophysiology: The gland and nearby fat infarct.
      presentation: Days into an attack of pancreatitis the patient worsens, with fever, shock, breathlessness, low calcium and sometimes bruising of the flanks or navel. Contrast CT shows parts of the gland that do not enhance; gas bubbles in the dead tissue mean that it is infected.
      criteria: Contrast CT after three days.
      mimics: [pancreatic_pseudocyst, acute_mesenteric_ischemia]
      cant_miss_features: [infection, organ failure]
      typical_course: Lasts weeks.
      management: Intensive care monitoring, intravenous fluids, analgesia and enteral feeding. If infected, antibiotics and delayed drainage, then necrosectomy if needed. Treat the cause and follow up for diabetes and exocrine insufficiency.
  post_ercp_pancreatitis:
    name: Post-ERCP pancreatitis
    synonyms: [ERCP-induced pancreatitis]
    parents: [acute_pancreatitis]
    icd10: K85.80
    importance: 4
    prevalence: rare
    age: [25, 78]
    female_share: 0.65
    course: [hours, days]
    needs: [recent endoscopy]
    findings:
      nearly_always: [abdominal pain, lipase high, recent ERCP]
      usually: [epigastric pain, lipase over three times normal, amylase high, epigastric tenderness, nausea, amylase over three times normal]
      often: [vomiting, abdominal pain radiating to back, peripancreatic inflammation, tachycardia, white_blood_cells high]
      sometimes: [low-grade fever, reduced bowel sounds, abdominal distension, abdominal pain relieved by leaning forward]
      against: [free air in abdomen]
    risk_factors: {sphincter_of_oddi_dysfunction: 3, choledocholithiasis: 3}
    script:
      epidemiology: Follows about one procedure in twenty.
      pathophysiology: Papillary trauma and contrast injure the duct.
      presentation: Within a day of endoscopic retrograde cholangiopancreatography, often with difficult cannulation or sphincterotomy, new upper abdominal pain spreads to the back with nausea and vomiting. Lipase and amylase are over three times normal, and imaging shows a swollen pancreas without free or retroperitoneal air.
      criteria: New pain with raised enzymes at a day.
      mimics: [acute_cholangitis, gastrointestinal_perforation]
      cant_miss_features: [duodenal perforation]
      typical_course: Usually mild.
      management: Intravenous fluids, analgesia, antiemetics, early feeding and close monitoring for organ failure. Image for perforation or collections if it does not settle.
  emphysematous_cholecystitis:
    name: Emphysematous cholecystitis
    synonyms: [gas-forming cholecystitis, clostridial cholecystitis]
    parents: [acute_cholecystitis]
    icd10: K81.0
    importance: 5
    prevalence: very_rare
    age: [52, 85]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [gas in gallbladder wall]
      usually: [right upper quadrant pain, fever, right upper quadrant tenderness, white_blood_cells high, tachycardia]
      often: [nausea, vomiting, gallstones, glucose high, gallbladder wall thickening, pericholecystic fluid, Murphy sign, bilirubin_total high, distended gallbladder on imaging]
      sometimes: [pneumobilia, hypotension, soft tissue crepitus, confusion, palpable gallbladder, gram-positive rods, Klebsiella isolated]
      against: [cholecystectomy]
    risk_factors: {diabetes_mellitus: 8}
    script:
      epidemiology: One in a hundred acute cholecystitis.
      pathophysiology: Gas-forming bacteria invade an ischemic wall.
      presentation: An older diabetic man has right upper abdominal pain, fever and vomiting and quickly becomes septic; the abdominal wall may crackle. Imaging shows a ring of gas in the gallbladder wall and an air-fluid level in its lumen, made by clostridia or coliforms.
      criteria: CT.
      mimics: [acute_cholangitis, gallstone_ileus]
      cant_miss_features: [gangrene, perforation]
      typical_course: Rapidly progressive.
      management: Intravenous fluids, analgesia, broad-spectrum antibiotics with anaerobic cover and emergency cholecystectomy, or drainage if unfit. Control glucose and monitor for sepsis.
  asymptomatic_gallstones:
    name: Asymptomatic gallstones
    synonyms: [asymptomatic cholelithiasis, silent gallstones, incidental gallstones]
    parents: [gallstone_disease]
    icd10: K80.20
    importance: 1
    prevalence: uncommon
    age: [35, 82]
    female_share: 0.66
    course: [months, years]
    findings:
      nearly_always: [gallstones]
      usually: [asymptomatic, incidental finding]
      sometimes: [gallbladder sludge, bloating]
      against: [right upper quadrant pain, Murphy sign, fever, jaundice, gallbladder wall thickening, dilated bile ducts, pain after fatty food, lipase high, cholecystectomy]
    risk_factors: {obesity: 2, bariatric surgery: 2, hemolytic_anemia: 3}
    script:
      epidemiology: One adult in eight.
      pathophysiology: Cholesterol or pigment crystallizes in bile.
      presentation: An ultrasound or CT done for an unrelated reason shows mobile, shadowing stones in a thin-walled gallbladder. The patient has never had attacks of upper abdominal pain, jaundice or fever, the abdomen is not tender, and the bile ducts and liver tests are normal.
      criteria: Stones without biliary symptoms.
      mimics: [gallbladder_polyp, biliary_colic]
      cant_miss_features: [a gallbladder mass]
      typical_course: About two in a hundred a year become symptomatic.
      management: Observation.
  porcelain_gallbladder:
    name: Porcelain gallbladder
    synonyms: [calcified gallbladder, calcifying cholecystitis]
    parents: [chronic_cholecystitis]
    icd10: K82.8
    importance: 3
    prevalence: very_rare
    age: [50, 82]
    female_share: 0.82
    course: [months, years]
    findings:
      nearly_always: [calcified gallbladder wall]
      usually: [gallstones, incidental finding]
      often: [asymptomatic, right upper quadrant pain, recurrent abdominal pain, gallbladder wall thickening]
      sometimes: [right upper quadrant mass, palpable gallbladder, pain after fatty food, nausea, contracted gallbladder, gallbladder mass]
      against: [fever, Murphy sign, cholecystectomy]
    risk_factors: {obesity: 1.5}
    script:
      epidemiology: Rare, mostly in older women.
      pathophysiology: A chronically inflamed wall calcifies.
      presentation: An older woman with gallstones has little or no pain, and sometimes a firm, nontender lump under the right ribs. A plain film or CT shows a thin eggshell rim of calcium outlining the gallbladder, whose wall is brittle and bluish at operation.
      criteria: CT.
      mimics: [gallbladder_cancer, echinococcosis]
      cant_miss_features: [gallbladder cancer]
      typical_course: Carries a modest cancer risk.
      management: Cholecystectomy in selected patients.
  mirizzi_syndrome:
    name: Mirizzi syndrome
    synonyms: [Mirizzi's syndrome]
    parents: [gallstone_disease, biliary_obstruction]
    icd10: K83.1
    importance: 4
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.65
    course: [days, weeks]
    findings:
      nearly_always: [gallstones]
      usually: [hepatic duct compressed by stone, stone impacted in gallbladder neck, jaundice, right upper quadrant pain, dilated bile ducts, bilirubin_total high, alkaline_phosphatase high, cholestatic pattern, predominantly conjugated bilirubin, bile duct stricture]
      often: [fever, dark urine, nausea, right upper quadrant tenderness, elevated transaminases, contracted gallbladder, white_blood_cells high, gallbladder wall thickening]
      sometimes: [pale stool, itching, Murphy sign, palpable gallbladder]
      against: [stone in bile duct]
    script:
      epidemiology: Under one in a hundred with stones.
      pathophysiology: An impacted stone compresses the hepatic duct.
      presentation: A patient with long-standing gallstones has right upper pain, jaundice and sometimes fever. Imaging shows a large stone wedged in the gallbladder neck or cystic duct, pressing on the common hepatic duct from outside, with dilated ducts above and a normal, empty common bile duct below.
      criteria: MRCP or ERCP.
      mimics: [choledocholithiasis, cholangiocarcinoma]
      cant_miss_features: [cholangitis, fistula]
      typical_course: May erode into the duct.
      management: Stenting and careful cholecystectomy.
  biliary_dyskinesia:
    name: Biliary dyskinesia
    synonyms: [functional gallbladder disorder, gallbladder dyskinesia]
    parents: [functional_gastrointestinal_disorder]
    icd10: K82.8
    importance: 2
    prevalence: rare
    age: [15, 55]
    female_share: 0.8
    course: [months, years]
    findings:
      nearly_always: [low gallbladder ejection fraction]
      usually: [right upper quadrant pain, recurrent abdominal pain, pain after fatty food, nausea]
      often: [episodic course, epigastric pain, bloating, symptom-free between episodes, pain radiating to right shoulder, chronic abdominal pain]
      sometimes: [vomiting, right upper quadrant tenderness]
      against: [gallstones, fever, jaundice, elevated transaminases, gallbladder wall thickening, cholecystectomy]
    script:
      epidemiology: Mostly young women.
      pathophysiology: The gallbladder empties poorly.
      presentation: A young woman has repeated attacks of right upper abdominal pain and nausea after fatty meals, just like gallstone colic, but ultrasound shows no stones and liver tests, lipase and endoscopy are normal. A cholecystokinin-stimulated HIDA scan shows an ejection fraction under 35 percent.
      criteria: Biliary pain without stones.
      mimics: [biliary_colic, functional_dyspepsia]
      cant_miss_features: [missed small stones]
      typical_course: May remit.
      management: Observation or cholecystectomy.
  gallbladder_polyp:
    name: Gallbladder polyp
    synonyms: [cholesterol polyp, polyp of the gallbladder]
    icd10: K82.4
    importance: 2
    prevalence: uncommon
    age: [30, 70]
    female_share: 0.48
    course: [months, years]
    findings:
      nearly_always: [polypoid gallbladder lesion]
      usually: [incidental finding, asymptomatic]
      sometimes: [right upper quadrant pain, nausea, dyspepsia, gallstones, pain after fatty food, bloating]
      against: [fever, jaundice, weight loss, Murphy sign, dilated bile ducts, cholecystectomy]
    risk_factors: {obesity: 1.5, primary_sclerosing_cholangitis: 3, dyslipidemia: 1.5}
    script:
      epidemiology: One adult in twenty.
      pathophysiology: Lipid-laden macrophages or adenoma raise the mucosa.
      presentation: Ultrasound in a well adult shows a small bright nodule attached to the gallbladder wall that casts no shadow and does not move when the patient rolls over. Most are cholesterol deposits a few millimeters across; one over a centimeter, sessile or growing may be neoplastic.
      criteria: Ultrasound.
      mimics: [asymptomatic_gallstones, gallbladder_cancer]
      cant_miss_features: [size over a centimeter]
      typical_course: Mostly stable.
      management: Surveillance, or cholecystectomy if large.
  ampullary_cancer:
    name: Ampullary cancer
    synonyms: [ampullary carcinoma, carcinoma of the ampulla of Vater, ampullary adenocarcinoma]
    parents: [biliary_tract_cancer]
    icd10: C24.1
    importance: 4
    prevalence: very_rare
    age: [50, 84]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [ampullary mass]
      usually: [jaundice, dilated bile ducts, alkaline_phosphatase high, bilirubin_direct high, adenocarcinoma on biopsy, cholestatic pattern, predominantly conjugated bilirubin, dilated pancreatic duct]
      often: [painless jaundice, occult blood in stool, hemoglobin low, weight loss, double duct sign, itching, dark urine, pale stool, bile duct stricture, generalized itching, distended gallbladder on imaging]
      sometimes: [palpable gallbladder, melena, recurrent jaundice, cancer_antigen_19_9 high]
      against: [pancreatic mass]
    risk_factors: {familial_adenomatous_polyposis: 30}
    script:
      epidemiology: Rare except in polyposis.
      pathophysiology: A small tumor blocks the ampulla and bleeds.
      presentation: An older adult has painless jaundice that may wax and wane, together with anemia and blood in pale or silvery stools. Both bile and pancreatic ducts are dilated down to the duodenum with no pancreatic mass, and endoscopy shows an ulcerated growth at the papilla.
      criteria: Endoscopic biopsy.
      mimics: [pancreatic_cancer, cholangiocarcinoma]
      cant_miss_features: [cholangitis]
      typical_course: Often resectable.
      management: Pancreaticoduodenectomy.
  benign_biliary_stricture:
    name: Benign biliary stricture
    synonyms: [postoperative biliary stricture, postcholecystectomy stricture]
    parents: [biliary_obstruction]
    icd10: K83.1
    importance: 3
    prevalence: rare
    age: [30, 75]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [bile duct stricture]
      usually: [dilated bile ducts, alkaline_phosphatase high, jaundice, bilirubin_direct high, cholecystectomy, cholestatic pattern]
      often: [itching, dark urine, right upper quadrant pain, pale stool, gamma_glutamyl_transferase high, elevated transaminases, fever, predominantly conjugated bilirubin, generalized itching]
      sometimes: [rigors, recurrent jaundice, painless jaundice]
      against: [pancreatic mass, beaded bile ducts, malignant cells]
    risk_factors: {organ transplant: 5, chronic_pancreatitis: 5, recent liver or bile duct procedure: 10}
    script:
      epidemiology: Mostly follows surgery.
      pathophysiology: Injury or ischemia scars the duct.
      presentation: Months or years after a difficult gallbladder operation, liver transplant or chronic pancreatitis, jaundice and itching creep on, with bouts of fever. Cholangiography shows one short, smooth narrowing, often beside surgical clips, with dilated ducts above it and no stone or mass.
      criteria: Cholangiography with benign sampling.
      mimics: [cholangiocarcinoma, choledocholithiasis]
      cant_miss_features: [cholangitis]
      typical_course: May cause biliary cirrhosis.
      management: Stenting or hepaticojejunostomy.
  hemobilia:
    name: Hemobilia
    synonyms: [haemobilia, biliary tract hemorrhage]
    parents: [upper_gastrointestinal_bleeding]
    icd10: K83.8
    importance: 4
    prevalence: very_rare
    age: [20, 75]
    female_share: 0.38
    course: [hours, days]
    findings:
      usually: [blood from ampulla, melena, right upper quadrant pain, hemoglobin low, bilirubin_total high, recent liver or bile duct procedure]
      often: [jaundice, hematemesis, alkaline_phosphatase high, dilated bile ducts, elevated transaminases, tachycardia, crampy abdominal pain]
      sometimes: [hypotension, fever, liver injury on imaging]
      against: [ulcer on upper endoscopy]
    risk_factors: {abdominal trauma: 10, recent ERCP: 6, liver_laceration: 15}
    script:
      epidemiology: Rare and mostly iatrogenic.
      pathophysiology: An artery bleeds into a bile duct.
      presentation: Days or weeks after a liver biopsy, biliary procedure or liver injury come colicky right upper pain, jaundice and black stools or vomited blood. Endoscopy finds no ulcer but blood trickling from the ampulla, and angiography shows a hepatic artery pseudoaneurysm.
      criteria: Endoscopy and angiography.
      mimics: [bleeding_peptic_ulcer, choledocholithiasis]
      cant_miss_features: [shock]
      typical_course: Bleeds intermittently.
      management: Arterial embolization.
  intraductal_papillary_mucinous_neoplasm:
    name: Intraductal papillary mucinous neoplasm
    synonyms: [IPMN, intraductal papillary mucinous tumor]
    parents: [pancreatic_tumor]
    icd10: D13.6
    importance: 3
    prevalence: rare
    age: [55, 85]
    female_share: 0.48
    course: [months, years]
    findings:
      nearly_always: [pancreatic cystic lesion]
      usually: [mucin producing pancreatic cyst, incidental finding]
      often: [dilated pancreatic duct, asymptomatic, epigastric pain]
      sometimes: [pancreatitis, weight loss, lipase high, steatorrhea, jaundice, glucose high, back pain, cancer_antigen_19_9 high, pancreatic atrophy, nausea, pancreatic mass]
      against: [fever]
    script:
      epidemiology: The commonest cystic pancreatic neoplasm.
      pathophysiology: Papillary epithelium fills ducts with mucin.
      presentation: An older adult has a grape-like cluster of cysts in the pancreatic head that communicates with a widened duct, found by chance or after unexplained pancreatitis. Thick mucus oozes from a gaping, fish-mouth papilla, and the cyst fluid is viscous and rich in CEA.
      criteria: MRCP and endoscopic ultrasound.
      mimics: [pancreatic_pseudocyst, chronic_pancreatitis]
      cant_miss_features: [mural nodule, jaundice]
      typical_course: May become invasive.
      management: Surveillance or resection.
