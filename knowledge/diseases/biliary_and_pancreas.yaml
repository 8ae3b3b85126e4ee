format: 1
category: gastroenterology
findings:
  nonvisualized gallbladder on HIDA: {by: nuclear_scan, rate: very_rare, wordings: [nonfilling gallbladder, positive HIDA, no gallbladder filling/uptake]}
  calcified gallbladder wall: {by: [abdominal_ct, abdominal_xray], rate: very_rare, wordings: [porcelain gallbladder, rim calcification gallbladder]}
  gallbladder mass: {by: [abdominal_ultrasound, abdominal_ct], rate: very_rare, wordings: [gallbladder tumor, mass gallbladder fossa]}
  double duct sign: {is: [dilated bile ducts, dilated pancreatic duct], rate: very_rare, wordings: [dilated common bile pancreatic ducts]}
  diffusely enlarged pancreas: {by: abdominal_ct, rate: very_rare, wordings: [sausage shaped pancreas, capsule like rim pancreas]}
  abdominal pain relieved by leaning forward: {is: abdominal pain, rate: rare, wordings: [epigastric pain relieved leaning/sitting/bending forward, epigastric/abdominal pain worse supine]}
  bile in drain: {by: [abdominal_exam, nuclear_scan], rate: very_rare, wordings: [bilious drain/drainage, biloma, tracer/contrast leak cystic duct]}
  gas in gallbladder wall: {by: [abdominal_ct, abdominal_ultrasound], rate: very_rare, wordings: [air gallbladder wall/lumen, intramural gas gallbladder]}
  distended gallbladder on imaging: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [distended/hydropic/dilated gallbladder]}
  contracted gallbladder: {by: [abdominal_ultrasound], rate: rare, wordings: [shrunken/fibrotic gallbladder, Rokitansky Aschoff sinuses]}
  stone impacted in gallbladder neck: {is: [gallstones], rate: very_rare, wordings: [stone/gallstone/calculus cystic duct, stone/gallstone Hartmann pouch, impacted stone gallbladder infundibulum/neck]}
  pancreatic atrophy: {by: [abdominal_ct], rate: rare, wordings: [atrophic/shrunken pancreas, fatty replacement pancreas]}
diseases:
  biliary_colic:
    name: Biliary colic
    synonyms: [symptomatic cholelithiasis, gallstone attack, gallbladder attack, symptomatic gallstones, gallstone colic, gallbladder colic]
    parents: [gallstone_disease]
    icd10: K80.20
    importance: 2
    prevalence: common
    age: [25, 75]
    female_share: 0.7
    course: [hours, weeks, months]
    findings:
      nearly_always: [gallstones, upper abdominal pain]
      usually: [right upper quadrant pain, pain after fatty food, nausea, recurrent abdominal pain, abdominal pain after eating, episodic course]
      often: [pain radiating to right shoulder, epigastric pain, vomiting, spontaneous resolution, right upper quadrant tenderness, abdominal pain radiating to back, symptom-free between episodes]
      sometimes: [bloating, belching, abdominal pain waking from sleep, severe abdominal pain, sweating, crampy abdominal pain, dyspepsia, gallbladder sludge, sudden abdominal pain, constant abdominal pain, worse at night]
      against: [fever, jaundice, Murphy sign, cholecystectomy, white_blood_cells high, pericholecystic fluid]
    risk_factors: {obesity: 2.5, pregnant: 2, bariatric surgery: 3, estrogen therapy: 1.5, hemolytic_anemia: 3}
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
      often: [vomiting, pain after fatty food, pericholecystic fluid, pain radiating to right shoulder, loss of appetite, tachycardia, abdominal guarding, epigastric pain, severe abdominal pain, distended gallbladder on imaging, stone impacted in gallbladder neck, neutrophils_percent high, abdominal pain after eating]
      sometimes: [chills, elevated transaminases, alkaline_phosphatase high, bilirubin_total high, abdominal pain radiating to back, gallbladder sludge, palpable gallbladder, recurrent abdominal pain, rebound tenderness]
      rarely: [jaundice, gas in gallbladder wall]
      against: [cholecystectomy]
    risk_factors: {obesity: 2, pregnant: 2, diabetes_mellitus: 1.5, biliary_colic: 5}
    script:
      epidemiology: Complicates gallstones, most often in middle-aged women.
      pathophysiology: A stone blocks the cystic duct and the gallbladder becomes inflamed.
      presentation: Steady pain under the right ribs lasts over six hours, often after a heavy meal, spreading to the shoulder blade with fever and vomiting; the patient catches her breath when the area is pressed.
      criteria: Local signs, systemic inflammation and typical imaging.
      mimics: [biliary_colic, acute_cholangitis, acute_pancreatitis]
      cant_miss_features: [peritonitis, gas in the gallbladder wall]
      typical_course: May become gangrenous or perforate.
      management: Fluids, antibiotics and early cholecystectomy.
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
      often: [nausea, bloating, dyspepsia, right upper quadrant tenderness, belching, contracted gallbladder, epigastric pain, episodic course, abdominal pain after eating]
      sometimes: [calcified gallbladder wall, pain radiating to right shoulder, flatulence, vomiting, abdominal pain radiating to back, chronic abdominal pain]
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
      sometimes: [jaundice, hypotension, Murphy sign, vomiting, nausea, abdominal distension, reduced bowel sounds, palpable gallbladder, lactate high, abdominal guarding]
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
      management: Antibiotics and cholecystostomy.
  choledocholithiasis:
    name: Choledocholithiasis
    synonyms: [common bile duct stone, bile duct stones, CBD stone, common bile duct calculus, common duct stone]
    parents: [gallstone_disease]
    icd10: K80.50
    importance: 4
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.6
    course: [hours, days, weeks]
    findings:
      nearly_always: [stone in bile duct]
      usually: [right upper quadrant pain, dilated bile ducts, alkaline_phosphatase high, bilirubin_total high, bilirubin_direct high, gamma_glutamyl_transferase high, elevated transaminases, gallstones, jaundice, nausea]
      often: [dark urine, pale stool, vomiting, epigastric pain, right upper quadrant tenderness, cholestatic pattern, recurrent abdominal pain, pain after fatty food, scleral icterus, urine_bilirubin high, predominantly conjugated bilirubin, abdominal pain after eating]
      sometimes: [itching, pain radiating to right shoulder, abdominal pain radiating to back, lipase high, severe abdominal pain, crampy abdominal pain, loss of appetite]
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
    synonyms: [ascending cholangitis, bacterial cholangitis, cholangitis, acute ascending cholangitis, suppurative cholangitis, biliary sepsis]
    icd10: K83.09
    importance: 5
    prevalence: uncommon
    age: [45, 90]
    course: [hours, days]
    findings:
      nearly_always: [fever, bilirubin_total high, alkaline_phosphatase high]
      usually: [jaundice, right upper quadrant pain, white_blood_cells high, dilated bile ducts, right upper quadrant tenderness, chills, elevated transaminases, stone in bile duct, tachycardia, c_reactive_protein high, bilirubin_direct high, gamma_glutamyl_transferase high]
      often: [rigors, high fever, nausea, vomiting, dark urine, gallstones, positive blood culture, cholestatic pattern, scleral icterus, neutrophils_percent high, ill appearance, malaise]
      sometimes: [hypotension, confusion, pale stool, itching, lactate high, epigastric pain, Escherichia coli isolated, bile duct stricture, platelets low, creatinine high, tachypnea]
    risk_factors: {gallstone_disease: 5, recent endoscopy: 5, primary_sclerosing_cholangitis: 10}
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
    parents: [cancer]
    icd10: C22.1
    importance: 4
    prevalence: rare
    age: [52, 86]
    female_share: 0.45
    course: [weeks, months]
    findings:
      usually: [jaundice, painless jaundice, weight loss, alkaline_phosphatase high, bilirubin_total high, dilated bile ducts, bile duct stricture, cancer_antigen_19_9 high, itching, dark urine, cholestatic pattern, adenocarcinoma on biopsy, bilirubin_direct high, gamma_glutamyl_transferase high]
      often: [pale stool, fatigue, loss of appetite, right upper quadrant pain, liver mass, hepatomegaly, carcinoembryonic_antigen high, elevated transaminases, scleral icterus]
      sometimes: [palpable gallbladder, fever, excoriations, nausea, night sweats, albumin low, international_normalized_ratio high]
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
    synonyms: [gallbladder carcinoma, gallbladder adenocarcinoma, carcinoma of the gallbladder]
    parents: [cancer]
    icd10: C23
    importance: 4
    prevalence: rare
    age: [55, 88]
    female_share: 0.7
    course: [weeks, months]
    findings:
      usually: [gallbladder mass, gallstones, right upper quadrant pain, weight loss, adenocarcinoma on biopsy, gallbladder wall thickening]
      often: [jaundice, loss of appetite, nausea, alkaline_phosphatase high, cancer_antigen_19_9 high, fatigue, bilirubin_total high, right upper quadrant tenderness]
      sometimes: [right upper quadrant mass, calcified gallbladder wall, palpable gallbladder, liver mass, dilated bile ducts, vomiting, itching, dark urine, carcinoembryonic_antigen high, hepatomegaly, ascites, hemoglobin low]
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
      often: [elevated transaminases, alkaline_phosphatase high, dilated bile ducts, nausea, abdominal pain after eating, epigastric pain, symptom-free between episodes, right upper quadrant tenderness]
      sometimes: [lipase high, pain radiating to right shoulder, opioid, vomiting, abdominal pain radiating to back, pain after fatty food, amylase high, bilirubin_total high]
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
      usually: [right upper quadrant pain, abdominal fluid collection, bile in drain, white_blood_cells high, bilirubin_total high, abdominal tenderness]
      often: [fever, nausea, vomiting, alkaline_phosphatase high, abdominal distension, tachycardia, right upper quadrant tenderness, free fluid in abdomen, loss of appetite, c_reactive_protein high, elevated transaminases]
      sometimes: [jaundice, pain radiating to right shoulder, peritoneal signs, reduced bowel sounds, malaise]
    risk_factors: {cholecystectomy: 10}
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
    synonyms: [gallstone pancreatitis, acute alcoholic pancreatitis, biliary pancreatitis, necrotizing pancreatitis, hypertriglyceridemic pancreatitis, post-ERCP pancreatitis]
    parents: [pancreatitis]
    icd10: K85.90
    importance: 5
    prevalence: common
    age: [25, 80]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, lipase high, abdominal tenderness]
      usually: [epigastric pain, lipase over three times normal, amylase high, severe abdominal pain, nausea, vomiting, epigastric tenderness, abdominal pain radiating to back, peripancreatic inflammation, white_blood_cells high, constant abdominal pain, amylase over three times normal]
      often: [tachycardia, sudden abdominal pain, abdominal pain relieved by leaning forward, fever, abdominal guarding, reduced bowel sounds, gallstones, elevated transaminases, glucose high, c_reactive_protein high, loss of appetite, abdominal distension]
      sometimes: [calcium low, left upper quadrant pain, abdominal pain after eating, hypotension, jaundice, pleural effusion, triglycerides above 1000, blood_urea_nitrogen high, hematocrit high, tachypnea, dehydration, sweating, lactate_dehydrogenase high, abdominal fluid collection]
      rarely: [flank or periumbilical bruising]
    risk_factors: {heavy alcohol use: 6, alcohol binge: 4, gallstone_disease: 4, hypertriglyceridemia: 5, recent endoscopy: 4, azathioprine: 4, valproate: 3}
    script:
      epidemiology: Mostly from gallstones or alcohol.
      pathophysiology: Enzymes activate within the gland.
      presentation: After heavy drinking or with gallstones, severe steady upper belly pain bores through to the back, eased by sitting forward, with repeated vomiting; lipase is over three times normal and the gland is swollen.
      criteria: Two of typical pain, threefold lipase and imaging.
      mimics: [perforated_peptic_ulcer, acute_cholecystitis, acute_mesenteric_ischemia]
      cant_miss_features: [organ failure, infected necrosis]
      typical_course: Most settle in a week.
      management: Fluids, analgesia, early feeding and treatment of the cause.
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
      often: [steatorrhea, abdominal pain after eating, dilated pancreatic duct, glucose high, diarrhea, nausea, epigastric tenderness, foul smelling stool, stool_fat high, abdominal pain relieved by leaning forward, bloating, vitamin_d low, pancreatic atrophy, hemoglobin_a1c high, chronic diarrhea]
      sometimes: [lipase high, vomiting, underweight, jaundice, pancreatic cystic lesion, fear of eating, loss of appetite, flatulence, fatigue, albumin low, pain after fatty food, alkaline_phosphatase high]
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
    parents: [pancreatitis]
    icd10: K86.1
    importance: 3
    prevalence: very_rare
    age: [48, 80]
    female_share: 0.25
    course: [weeks, months]
    findings:
      usually: [immunoglobulin_g4 high, diffusely enlarged pancreas, painless jaundice, alkaline_phosphatase high, bilirubin_total high, response to steroids]
      often: [weight loss, epigastric pain, bile duct stricture, glucose high, pancreatic mass, dark urine, storiform fibrosis, dilated bile ducts, immunoglobulin_g high, elevated transaminases, gamma_glutamyl_transferase high, fatigue]
      sometimes: [salivary gland swelling, lipase high, steatorrhea, itching, pale stool, loss of appetite, cancer_antigen_19_9 high, lymphadenopathy]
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
    course: [weeks]
    findings:
      nearly_always: [pancreatic cystic lesion]
      usually: [epigastric pain, pancreatitis, amylase high, epigastric tenderness]
      often: [early satiety, nausea, vomiting, epigastric mass, lipase high, weight loss, abdominal distension, abdominal pain radiating to back, loss of appetite, bloating, abdominal fluid collection, constant abdominal pain]
      sometimes: [jaundice, fever, left upper quadrant pain, pancreatic calcifications, unilateral pleural effusion, dilated pancreatic duct, abdominal pain after eating]
    risk_factors: {heavy alcohol use: 5, abdominal trauma: 3}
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
    synonyms: [pancreatic adenocarcinoma, pancreatic carcinoma, pancreatic ductal adenocarcinoma, carcinoma of the head of the pancreas, cancer of the pancreas, pancreatic head cancer, adenocarcinoma of the pancreas]
    parents: [cancer]
    icd10: C25.9
    importance: 4
    prevalence: uncommon
    age: [52, 86]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [pancreatic mass]
      usually: [weight loss, loss of appetite, fatigue, epigastric pain, jaundice, cancer_antigen_19_9 high, alkaline_phosphatase high, bilirubin_total high, adenocarcinoma on biopsy]
      often: [dark urine, pale stool, painless jaundice, abdominal pain radiating to back, itching, dilated bile ducts, double duct sign, glucose high, nausea, bilirubin_direct high, cholestatic pattern, elevated transaminases, scleral icterus, gamma_glutamyl_transferase high]
      sometimes: [palpable gallbladder, steatorrhea, back pain, multiple liver masses, cachexia, epigastric mass, depressed mood, palpable venous cord, early satiety, hepatomegaly, ascites, hemoglobin_a1c high, vomiting, hemoglobin low, abdominal pain waking from sleep]
    risk_factors: {smoking: 2.5, chronic_pancreatitis: 6, diabetes_mellitus: 2, family pancreatic_cancer: 3}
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
      sometimes: [vitamin_a low, vitamin_e low, international_normalized_ratio high, failure to thrive, albumin low, pancreatic calcifications, weight loss despite good appetite, low bone density, glucose high, muscle atrophy, night blindness, easy bruising]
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
