format: 1
category: hepatology
findings:
  hepatic steatosis on biopsy: {by: liver_biopsy, rate: rare, wordings: [macrovesicular steatosis, fat droplets/vacuoles hepatocytes, clear/fat/lipid vacuoles/droplets hepatocyte]}
  Mallory bodies: {by: liver_biopsy, rate: very_rare, wordings: [Mallory Denk bodies, Mallory hyaline, eosinophilic cytoplasmic inclusions hepatocytes]}
  ground glass hepatocytes: {by: liver_biopsy, rate: very_rare, wordings: [granular eosinophilic cytoplasm hepatocytes, hepatocytes finely granular, hepatocytes homogeneous pale/eosinophilic cytoplasm]}
  interface hepatitis: {by: liver_biopsy, rate: very_rare, wordings: [piecemeal necrosis, lymphoplasmacytic portal/periportal infiltrate, hepatocyte rosettes, limiting plate, plasma cells portal tracts]}
  bridging liver fibrosis: {by: liver_biopsy, rate: rare, wordings: [regenerative nodules, bridging fibrosis, high liver stiffness, regenerating/regenerative nodules, bands scar/fibrosis nodules]}
  florid duct lesion: {by: liver_biopsy, rate: very_rare, wordings: [destruction interlobular/intrahepatic bile ducts, granulomatous cholangitis, ductopenia]}
  onion skin bile duct fibrosis: {by: liver_biopsy, rate: very_rare, wordings: [concentric periductal fibrosis, onion skin fibrosis ducts, concentric collagen/fibrosis around ducts]}
  liver iron overload: {by: [liver_biopsy, abdominal_mri], rate: very_rare, wordings: [Prussian blue liver/hepatocytes, hemosiderin hepatocytes, high hepatic iron]}
  HFE mutation: {by: genetic_test, rate: very_rare, wordings: [C282Y, HFE gene]}
  low ceruloplasmin: {by: metabolic_screen, rate: very_rare, wordings: [ceruloplasmin decreased/reduced, low caeruloplasmin], when: ceruloplasmin low}
  black liver: {by: [liver_biopsy, laparoscopy], rate: very_rare, wordings: [darkly pigmented liver, dark granular pigment hepatocytes]}
  hepatic vein obstruction: {by: [abdominal_ultrasound, abdominal_ct], rate: very_rare, wordings: [hepatic vein thrombus/occlusion, absent flow hepatic veins, enlarged caudate lobe, clot hepatic veins]}
  portal vein clot: {by: [abdominal_ultrasound, abdominal_ct], rate: very_rare, wordings: [portal vein thrombus, cavernous transformation, absent flow portal vein, tangle/network veins/collaterals portal vein]}
  arterial enhancement with washout: {is: liver mass, rate: very_rare, wordings: [arterial hyperenhancement washout, portal venous washout, LI-RADS]}
  peripheral nodular enhancement: {is: liver mass, rate: very_rare, wordings: [centripetal filling/enhancement, well demarcated hyperechoic liver lesion, contrast puddles/pools rim/periphery, fills toward center, centripetal fill]}
  liver lesion with central scar: {is: liver mass, rate: very_rare, wordings: [central stellate scar liver, spoke wheel liver, star-shaped/stellate center/scar liver/lesion]}
  rim enhancing liver collection: {is: cystic liver lesion, rate: very_rare, wordings: [rim/ring enhancing liver lesion, hypoechoic liver lesion/collection, fluid collection liver lobe]}
  anchovy paste aspirate: {by: tissue_biopsy, rate: very_rare, wordings: [anchovy paste/sauce, chocolate colored aspirate, reddish brown aspirate]}
  hepatitis D markers: {by: hepatitis_serology, rate: very_rare, wordings: [anti HDV, HDV RNA, delta antigen]}
  hepatitis E markers: {by: hepatitis_serology, rate: very_rare, wordings: [anti HEV, HEV RNA/IgM]}
  sleep wake reversal: {is: sleep disturbance, rate: rare, wordings: [day night reversal, reversed/inverted sleep pattern/cycle, sleeping day awake/wandering night]}
  ascitic neutrophils above 250: {is: ascitic_neutrophils high, rate: very_rare, when: ascitic_neutrophils >= 250}
  microvesicular steatosis: {by: [liver_biopsy], rate: very_rare, wordings: [microvesicular fat/fatty, small fat droplets hepatocytes]}
  liver kidney microsomal antibody: {by: [autoantibody_tests], rate: very_rare, wordings: [anti LKM, LKM1, soluble liver antigen antibody]}
  creatinine unresponsive to volume: {by: [history], rate: very_rare, wordings: [no improvement/response albumin/fluid challenge, creatinine despite albumin/fluids/saline, oliguria despite albumin/fluids]}
  nutmeg liver: {by: [liver_biopsy, abdominal_ct], rate: very_rare, wordings: [centrilobular congestion, sinusoidal dilation/congestion, mottled liver enhancement, mottled red tan/yellow liver/surface]}
  dilated hepatic veins: {by: [abdominal_ultrasound], rate: rare, wordings: [dilated/plethoric inferior vena cava, engorged hepatic veins]}
  hepatocytes without portal tracts: {by: [liver_biopsy], rate: very_rare, wordings: [sheets hepatocytes without bile ducts, hepatocytes no/absent portal tracts/triads]}
  high hepatic copper: {by: [liver_biopsy, genetic_test], rate: very_rare, wordings: [rhodanine stain positive, ATP7B mutation, copper deposition/accumulation liver]}
  TIPS shunt: {by: [history], rate: very_rare, wordings: [transjugular intrahepatic portosystemic shunt, portocaval/portacaval shunt]}
  lactulose or rifaximin: {by: [medication], rate: rare, wordings: [lactulose, rifaximin]}
  ballooned hepatocytes: {by: [liver_biopsy], rate: rare, wordings: [hepatocyte ballooning, ballooning degeneration, perisinusoidal/chicken-wire fibrosis, swollen hepatocytes]}
  thin walled anechoic liver cyst: {is: cystic liver lesion, rate: rare, wordings: [anechoic liver lesion/cyst, liver cyst posterior acoustic enhancement, liver cyst without septations]}
  high urine coproporphyrin: {by: [urine_chemistry], rate: very_rare, wordings: [high total urinary coproporphyrin, high coproporphyrin excretion]}
  malignant endothelial cells: {by: [liver_biopsy], rate: very_rare, wordings: [CD31 positive, PECAM-1 positive, anastomosing vascular channels atypical cells]}
  vinyl chloride exposure: {is: chemical exposure, rate: very_rare, wordings: [polyvinyl chloride, PVC plant/factory, Thorotrast, plastics factory, PVC pipes/plant/factory/manufacture]}
  cloudy ascitic fluid: {is: [ascites], by: [paracentesis], rate: very_rare, wordings: [paracentesis cloudy/turbid, cloudy/turbid ascitic fluid, cloudy/turbid ascites]}
  wing-beating tremor: {is: [action tremor], rate: very_rare, wordings: [wing beating, arms flap elbows bent/flexed, batwing tremor]}
  negative viral hepatitis tests: {by: [hepatitis_serology], rate: uncommon, when: hepatitis_b_surface_antigen normal and hepatitis_c_antibody normal}
  delayed bubbles in left heart: {by: [echocardiogram], rate: very_rare, wordings: [saline/bubbles/microbubbles left atrium beats/cycles, intrapulmonary shunt/shunting, intrapulmonary vascular dilation]}
  hook-like metacarpal osteophytes: {is: [osteophytes], rate: very_rare, wordings: [hook/hooked/hook-shaped spurs/osteophytes]}
  hepatitis A IgG: {by: [hepatitis_a_igm], rate: very_common, wordings: [=hepatitis A IgG antibody, HAV IgG, =immune to hepatitis A]}
  blood filled liver cavities: {by: [abdominal_ct], rate: very_rare, wordings: [blood-filled cysts/spaces/lakes liver/hepatic, peliotic]}
families:
  liver_tumor: {name: Liver neoplasm, synonyms: [hepatic neoplasm]}
  benign_liver_tumor: {name: Benign liver tumor, synonyms: [benign hepatic neoplasm], parents: [liver_tumor]}
  liver_cancer: {name: Liver cancer, synonyms: [hepatic malignancy, malignant liver tumor], parents: [liver_tumor, cancer]}
  fatty_liver_disease: {name: Fatty liver disease, synonyms: [steatotic liver disease, fatty liver]}
  chronic_liver_disease: {name: Chronic liver disease}
  hereditary_hyperbilirubinemia: {name: Hereditary hyperbilirubinemia, synonyms: [inherited hyperbilirubinemia]}
diseases:
  hepatocellular_injury:
    name: Hepatocellular injury
    synonyms: [acute hepatitis, acute liver injury]
    icd10: K75.9
    importance: 3
    prevalence: uncommon
    age: [15, 75]
    course: [days, weeks]
    findings:
      nearly_always: [elevated transaminases, alanine_aminotransferase high]
      usually: [aspartate_aminotransferase high, hepatocellular pattern, fatigue]
      often: [transaminases over five times normal, bilirubin_total high, nausea, loss of appetite, jaundice, dark urine, right upper quadrant pain, malaise, gamma_glutamyl_transferase high]
      sometimes: [tender liver, hepatomegaly, international_normalized_ratio high, vomiting, pale stool, itching, lactate_dehydrogenase high]
      against: [dilated bile ducts, creatine kinase over five times normal]
    script:
      epidemiology: A common pattern with many causes.
      pathophysiology: Viruses, drugs, ischemia or immunity damage hepatocytes.
      presentation: Tiredness, nausea, poor appetite, a dull ache under the right ribs, dark urine and sometimes yellow eyes, or only abnormal blood tests. The aminotransferases are raised far more than alkaline phosphatase, the liver may be enlarged and tender, and the bile ducts are of normal size.
      criteria: ALT disproportionately raised against alkaline phosphatase.
      mimics: [choledocholithiasis, rhabdomyolysis]
      cant_miss_features: [rising INR, confusion]
      typical_course: Depends on the cause.
      management: Stop hepatotoxins and find the cause.
  hepatitis_a:
    name: Hepatitis A
    synonyms: [hepatitis A virus infection, acute hepatitis A, infectious hepatitis, HAV infection, hep A, acute hepatitis A infection, hepatitis A infection]
    parents: [viral_hepatitis]
    icd10: B15.9
    importance: 3
    prevalence: uncommon
    age: [5, 55]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [hepatitis_a_igm high, transaminases over five times normal]
      usually: [jaundice, dark urine, fatigue, nausea, loss of appetite, fever, bilirubin_total high, transaminases over 1000, hepatomegaly, malaise, hepatocellular pattern, right upper quadrant pain, predominantly conjugated bilirubin]
      often: [vomiting, tender liver, pale stool, scleral icterus, alkaline_phosphatase high, bilirubin_direct high, urine_bilirubin high, right upper quadrant tenderness, flu-like illness, gallbladder wall thickening, ballooned hepatocytes]
      sometimes: [itching, diarrhea, myalgia, joint pain, headache, splenomegaly, weight loss, chills, sick contact, international_normalized_ratio high, suspect food, generalized itching, others ill after same meal]
      against: [dilated bile ducts]
    risk_factors: {travel abroad: 6, raw seafood: 5, sex between men: 3, homelessness: 5, daycare attendance: 2, untreated water: 3, unvaccinated: 3, floodwater or sewage exposure: 3}
    script:
      epidemiology: Spreads by the fecal-oral route.
      pathophysiology: Immune attack on infected hepatocytes.
      presentation: About a month after travel or raw shellfish, abrupt fever, nausea, loss of appetite and distaste for cigarettes are followed by dark urine, pale stools, yellow eyes and a tender liver.
      criteria: Anti-HAV IgM.
      mimics: [acute_hepatitis_b, hepatitis_e, drug_induced_liver_injury]
      cant_miss_features: [coagulopathy, confusion]
      typical_course: Resolves in two months and is never chronic.
      management: Supportive care and vaccination of contacts.
  acute_hepatitis_b:
    name: Acute hepatitis B
    synonyms: [acute HBV infection, serum hepatitis, acute hepatitis B infection, acute hepatitis B virus infection]
    parents: [hepatitis_b]
    icd10: B16.9
    importance: 4
    prevalence: rare
    age: [18, 58]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [hepatitis_b_core_igm high, hepatitis_b_surface_antigen high, transaminases over five times normal, hepatitis_b_dna high]
      usually: [fatigue, jaundice, nausea, loss of appetite, dark urine, bilirubin_total high, hepatitis_b_e_antigen high, hepatitis_b_core_antibody high, hepatocellular pattern, right upper quadrant pain, malaise]
      often: [transaminases over 1000, tender liver, hepatomegaly, low-grade fever, vomiting, joint pain, pale stool, scleral icterus, bilirubin_direct high, alkaline_phosphatase high, predominantly conjugated bilirubin, ballooned hepatocytes]
      sometimes: [rash, itching, international_normalized_ratio high, wheals, myalgia, splenomegaly, urine_bilirubin high, weight loss, polyarthralgia, arthritis, gallbladder wall thickening]
      against: [hepatitis_b_surface_antibody high]
    risk_factors: {injection drug use: 12, unprotected sex: 5, multiple sexual partners: 5, sex between men: 4, needlestick: 10, tattoo or piercing: 3, receptive anal sex: 3}
    script:
      epidemiology: Spreads by blood and sex.
      pathophysiology: Cytotoxic T cells attack infected hepatocytes.
      presentation: Two or three months after unprotected sex, a shared needle or a needlestick, an unvaccinated adult has joint pains, hives, low fever and tiredness, which give way to nausea, loss of appetite, dark urine, jaundice and a tender liver. Aminotransferases exceed a thousand, with surface antigen and core IgM.
      criteria: Surface antigen with core IgM.
      mimics: [hepatitis_a, hepatitis_c]
      cant_miss_features: [liver failure]
      typical_course: Most adults clear it.
      management: Supportive care, with antivirals if severe.
  chronic_hepatitis_b:
    name: Chronic hepatitis B
    synonyms: [chronic HBV infection, hepatitis B carrier state, chronic hepatitis B infection, chronic hepatitis B virus infection, chronic active hepatitis B]
    parents: [hepatitis_b, chronic_liver_disease]
    icd10: B18.1
    importance: 3
    prevalence: uncommon
    age: [18, 70]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [hepatitis_b_surface_antigen high, hepatitis_b_core_antibody high]
      usually: [hepatitis_b_dna high]
      often: [elevated transaminases, fatigue, asymptomatic, hepatitis_b_e_antigen high, ground glass hepatocytes, lymphocytic infiltrate]
      sometimes: [right upper quadrant pain, hepatomegaly, jaundice, joint pain, platelets low, splenomegaly, loss of appetite, bridging liver fibrosis, malaise, nausea, spider angiomas, albumin low, alpha_fetoprotein high, incidental finding, interface hepatitis, nodular liver, palmar erythema, transaminases over five times normal, hepatocellular pattern, bilirubin_total high, dark urine, right upper quadrant tenderness, scleral icterus]
      rarely: [low-grade fever, bilirubin_direct high]
      against: [hepatitis_b_surface_antibody high, hepatitis_b_core_igm high]
    risk_factors: {immigrant: 6, East Asian ancestry: 6, injection drug use: 5, hiv_infection: 4, family hepatitis_b: 10, tattoo or piercing: 2}
    script:
      epidemiology: Mostly acquired at birth or in childhood.
      pathophysiology: Viral DNA persists in hepatocytes.
      presentation: A person born in Asia or Africa, or whose mother was a carrier, feels well or merely tired, and screening shows mildly raised liver enzymes with surface antigen persisting beyond six months, core IgG and no surface antibody. Biopsy shows hepatocytes with finely granular ground-glass cytoplasm.
      criteria: Surface antigen for over six months.
      mimics: [hepatitis_c, nonalcoholic_fatty_liver_disease]
      cant_miss_features: [liver cancer, reactivation]
      typical_course: May progress to cirrhosis.
      management: Tenofovir or entecavir when active, with cancer surveillance.
  hepatitis_c:
    name: Hepatitis C
    synonyms: [chronic hepatitis C, hepatitis C virus infection, HCV infection, hepatitis C infection, chronic HCV infection]
    wordings: [HCV, hep C]
    parents: [viral_hepatitis]
    icd10: B19.20
    importance: 3
    prevalence: uncommon
    age: [22, 72]
    female_share: 0.38
    course: [weeks, months, years]
    findings:
      nearly_always: [hepatitis_c_antibody high, hepatitis_c_rna high]
      usually: [elevated transaminases, fatigue]
      often: [asymptomatic, injection drug use, hepatocellular pattern, lymphocytic infiltrate]
      sometimes: [jaundice, joint pain, right upper quadrant pain, nausea, hepatomegaly, loss of appetite, platelets low, cryoglobulin high, palpable purpura, spider angiomas, bridging liver fibrosis, dark urine, itching, malaise, myalgia, splenomegaly, palmar erythema, rheumatoid_factor high, bilirubin_total high, incidental finding, weight loss, albumin low, protein gap, polyarthralgia, nodular liver, echogenic liver, needle track marks, hepatic steatosis on biopsy, isolated thrombocytopenia]
    risk_factors: {blood transfusion: 3, tattoo or piercing: 3, hiv_infection: 5, incarceration: 5, dialysis: 4, needlestick: 5, heroin: 8, porphyria_cutanea_tarda: 15}
    script:
      epidemiology: Blood-borne, mainly through injection.
      pathophysiology: A mutating RNA virus evades clearance.
      presentation: Years after injecting drugs, a prison tattoo or an old transfusion, a patient has only tiredness, aching joints and fluctuating mild enzyme rises, or presents with purpura of the legs, blistered hands or cirrhosis. Antibody and viral RNA are positive, and biopsy shows portal lymphoid aggregates and fibrosis.
      criteria: Antibody confirmed by RNA.
      mimics: [chronic_hepatitis_b, alcoholic_liver_disease]
      cant_miss_features: [cirrhosis, liver cancer]
      typical_course: Usually chronic if untreated.
      management: Direct-acting antivirals cure nearly all.
  hepatitis_d:
    name: Hepatitis D
    synonyms: [delta hepatitis, hepatitis D superinfection, hepatitis D virus infection, HDV infection]
    parents: [viral_hepatitis]
    icd10: B17.0
    importance: 4
    prevalence: very_rare
    age: [20, 60]
    female_share: 0.35
    course: [days, weeks, months]
    findings:
      nearly_always: [hepatitis D markers, hepatitis_b_surface_antigen high, elevated transaminases]
      usually: [jaundice, fatigue, bilirubin_total high, nausea, transaminases over five times normal, hepatitis_b_core_antibody high, hepatocellular pattern]
      often: [dark urine, right upper quadrant pain, international_normalized_ratio high, loss of appetite, malaise, hepatomegaly, scleral icterus, tender liver, bridging liver fibrosis]
      sometimes: [ascites, confusion, fever, vomiting, transaminases over 1000, splenomegaly, platelets low, needle track marks]
    risk_factors: {injection drug use: 8, hepatitis_b: 10}
    script:
      epidemiology: Occurs only with hepatitis B.
      pathophysiology: A defective virus borrows the surface antigen.
      presentation: A stable hepatitis B carrier, often one who injects drugs or comes from an endemic region, suddenly becomes tired, nauseated and jaundiced, with dark urine and very high aminotransferases despite a low hepatitis B viral load, or progresses unusually quickly to cirrhosis and liver failure.
      criteria: Anti-HDV and RNA.
      mimics: [acute_hepatitis_b, hepatitis_a]
      cant_miss_features: [liver failure]
      typical_course: Rapid fibrosis.
      management: Peginterferon or bulevirtide.
  hepatitis_e:
    name: Hepatitis E
    synonyms: [hepatitis E virus infection, HEV infection, acute hepatitis E]
    parents: [viral_hepatitis]
    icd10: B17.2
    importance: 3
    prevalence: rare
    age: [15, 70]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [hepatitis E markers, transaminases over five times normal]
      usually: [jaundice, fatigue, nausea, loss of appetite, dark urine, bilirubin_total high, hepatocellular pattern, malaise]
      often: [fever, right upper quadrant pain, vomiting, hepatomegaly, transaminases over 1000, scleral icterus, tender liver, alkaline_phosphatase high, bilirubin_direct high, predominantly conjugated bilirubin]
      sometimes: [itching, international_normalized_ratio high, confusion, pale stool, diarrhea, joint pain, myalgia, asterixis, drowsiness]
      against: [hepatitis_a_igm high]
    risk_factors: {travel to South Asia: 10, untreated water: 5, pregnant: 4, undercooked pork: 5, wild game exposure: 2, floodwater or sewage exposure: 3}
    script:
      epidemiology: Waterborne in poor regions and zoonotic elsewhere.
      pathophysiology: An enteric RNA virus infects hepatocytes.
      presentation: Some weeks after drinking contaminated water in South Asia or Africa, or eating undercooked pork or game, come fever, nausea, vomiting, dark urine and jaundice with very high aminotransferases and negative tests for hepatitis A, B and C. In late pregnancy it can become fulminant, with confusion and bleeding.
      criteria: IgM or RNA.
      mimics: [hepatitis_a, drug_induced_liver_injury]
      cant_miss_features: [liver failure in pregnancy]
      typical_course: Usually self-limited.
      management: Supportive care, with ribavirin if chronic.
  alcoholic_hepatitis:
    name: Alcoholic hepatitis
    synonyms: [alcohol-associated hepatitis, acute alcoholic hepatitis, alcoholic steatohepatitis, alcohol-related hepatitis]
    parents: [alcoholic_liver_disease, hepatocellular_injury]
    icd10: K70.10
    importance: 4
    prevalence: uncommon
    age: [30, 65]
    female_share: 0.35
    course: [days, weeks]
    needs: [alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [heavy alcohol use, aspartate_aminotransferase high, bilirubin_total high]
      usually: [jaundice, AST to ALT ratio above 2, hepatomegaly, tender liver, loss of appetite, gamma_glutamyl_transferase high, international_normalized_ratio high, albumin low, mean_corpuscular_volume high, fatigue, white_blood_cells high, predominantly conjugated bilirubin, hepatic steatosis on biopsy, negative viral hepatitis tests, neutrophilic infiltrate]
      often: [fever, right upper quadrant pain, nausea, ascites, platelets low, spider angiomas, Mallory bodies, dark urine, tachycardia, alkaline_phosphatase high, abdominal distension, echogenic liver, scleral icterus, bilirubin_direct high, prothrombin_time high, palmar erythema, ballooned hepatocytes, high serum-ascites albumin gradient, bridging liver fibrosis, malnourished appearance, macrocytic anemia]
      sometimes: [vomiting, confusion, asterixis, sodium low, weight loss, splenomegaly, muscle atrophy, peripheral edema, albumin below 2.5, nodular liver, caput medusae, fetor hepaticus, varices on endoscopy, drinking on waking, smell of alcohol, marked leukocytosis, ferritin above 1000, prolonged PT and PTT]
      rarely: [abdominal bruit]
      against: [transaminases over 1000, dilated bile ducts]
    script:
      epidemiology: Follows years of heavy drinking.
      pathophysiology: Alcohol causes neutrophilic steatohepatitis.
      presentation: A long-term heavy drinker turns yellow over weeks, with fever, no appetite and a large tender liver; AST is about twice ALT and under 400, and biopsy shows ballooned cells, Mallory bodies and neutrophils.
      criteria: Recent jaundice, heavy drinking and typical enzymes.
      mimics: [acute_cholangitis, viral_hepatitis, cirrhosis]
      cant_miss_features: [encephalopathy, kidney failure, infection]
      typical_course: Severe cases have high early mortality.
      management: Abstinence, nutrition and steroids if severe.
  alcoholic_fatty_liver:
    name: Alcoholic fatty liver
    synonyms: [alcoholic steatosis, alcohol-related fatty liver, alcoholic fatty liver disease, alcoholic hepatic steatosis]
    parents: [alcoholic_liver_disease, fatty_liver_disease]
    icd10: K70.0
    importance: 2
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.3
    course: [weeks, months, years]
    needs: [alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [heavy alcohol use]
      usually: [echogenic liver, gamma_glutamyl_transferase high, aspartate_aminotransferase high, hepatomegaly, hepatic steatosis on biopsy]
      often: [AST to ALT ratio above 2, mean_corpuscular_volume high, asymptomatic, fatigue, triglycerides high, alanine_aminotransferase high, incidental finding, elevated transaminases]
      sometimes: [right upper quadrant pain, nausea, ferritin high, tender liver, loss of appetite, malaise, uric_acid high, high blood pressure]
      against: [jaundice, ascites]
    script:
      epidemiology: Develops in most heavy drinkers.
      pathophysiology: Excess NADH drives fat synthesis.
      presentation: A heavy drinker who feels well, or has only vague fullness under the right ribs, has a smooth enlarged liver that is bright on ultrasound, with raised GGT, large red cells and AST above ALT. Large fat droplets fill the hepatocytes, and all reverses within weeks of abstinence.
      criteria: Steatosis with heavy intake.
      mimics: [nonalcoholic_fatty_liver_disease, alcoholic_hepatitis]
      cant_miss_features: [jaundice]
      typical_course: Reverses within weeks of abstinence.
      management: Stop drinking.
  nonalcoholic_fatty_liver_disease:
    name: Nonalcoholic fatty liver disease
    synonyms: [NAFLD, MASLD, metabolic dysfunction-associated steatotic liver disease, non-alcoholic fatty liver disease, MAFLD, nonalcoholic fatty liver, nonalcoholic hepatic steatosis]
    parents: [fatty_liver_disease]
    icd10: K76.0
    importance: 2
    prevalence: common
    age: [25, 72]
    female_share: 0.47
    course: [months, years]
    findings:
      nearly_always: [echogenic liver]
      usually: [alanine_aminotransferase high, obesity, hepatic steatosis on biopsy, asymptomatic, negative viral hepatitis tests]
      often: [aspartate_aminotransferase high, triglycerides high, hepatomegaly, fatigue, gamma_glutamyl_transferase high, hdl_cholesterol low, hemoglobin_a1c high, glucose high, central obesity, high blood pressure, ldl_cholesterol high, total_cholesterol high]
      sometimes: [right upper quadrant pain, acanthosis nigricans, ferritin high, incidental finding, malaise, bridging liver fibrosis, alkaline_phosphatase high, weight gain, fib4_index high, hepatocellular pattern, ballooned hepatocytes]
      against: [heavy alcohol use, jaundice, transaminases over five times normal, AST to ALT ratio above 2]
    risk_factors: {type_2_diabetes: 3, metabolic_syndrome: 4, dyslipidemia: 2, polycystic_ovary_syndrome: 2, hypertriglyceridemia: 2, tamoxifen: 2, high fat diet: 2}
    script:
      epidemiology: Affects over a quarter of adults.
      pathophysiology: Insulin resistance loads hepatocytes with fat.
      presentation: An overweight person with diabetes or high triglycerides, who drinks little, has mildly raised ALT on routine tests and a bright liver on ultrasound, with at most tiredness or a dull right-sided ache.
      criteria: Steatosis with metabolic risk and little alcohol.
      mimics: [alcoholic_fatty_liver, hepatitis_c, hereditary_hemochromatosis]
      cant_miss_features: [advanced fibrosis]
      typical_course: A minority progress to cirrhosis.
      management: Weight loss and metabolic control.
  cirrhosis:
    name: Cirrhosis
    synonyms: [liver cirrhosis, hepatic cirrhosis, decompensated cirrhosis, end-stage liver disease, cirrhosis of the liver]
    wordings: [cirrhotic, chronic liver disease]
    parents: [chronic_liver_disease]
    icd10: K74.60
    importance: 4
    prevalence: uncommon
    age: [38, 78]
    female_share: 0.38
    course: [weeks, months, years]
    findings:
      usually: [fatigue, nodular liver, platelets low, albumin low, international_normalized_ratio high, aspartate_aminotransferase high, bilirubin_total high, ascites, splenomegaly, abdominal distension, bridging liver fibrosis, high serum-ascites albumin gradient]
      often: [jaundice, spider angiomas, palmar erythema, bilateral leg swelling, varices on endoscopy, loss of appetite, easy bruising, hemoglobin low, sodium low, alkaline_phosphatase high, prothrombin_time high, fib4_index high, small liver, protein gap, echogenic liver, bicytopenia, prolonged PT and PTT]
      sometimes: [gynecomastia, caput medusae, small testes, itching, hepatomegaly, weight gain, weight loss, muscle atrophy, confusion, asterixis, white nails, clubbing, dark urine, hematemesis, mean_corpuscular_volume high, AST to ALT ratio above 2, fetor hepaticus, palmar cord, melena, predominantly conjugated bilirubin, albumin below 2.5, severe hyponatremia, hypotonic hyponatremia with concentrated urine, respiratory alkalosis, pleural transudate, umbilical protrusion, gallbladder wall thickening, generalized itching, tense abdomen, sparse body hair, sleep wake reversal, lactulose or rifaximin, calf cramps at night, anasarca, target cells, acanthocytes, echinocytes, macrocytic anemia, isolated thrombocytopenia]
      against: [jugular venous distension]
    risk_factors: {heavy alcohol use: 12, hepatitis_c: 15, hepatitis_b: 8, nonalcoholic_fatty_liver_disease: 5, hereditary_hemochromatosis: 8, injection drug use: 3}
    script:
      epidemiology: The end stage of chronic liver diseases.
      pathophysiology: Fibrosis and nodules cause portal hypertension and synthetic failure.
      presentation: After years of alcohol, viral hepatitis or fatty liver, the belly and ankles swell while muscles waste, with yellow eyes, easy bruising, spider veins, red palms and enlarged breasts; the liver is shrunken and nodular.
      criteria: Imaging, elastography or biopsy.
      mimics: [heart_failure, budd_chiari_syndrome, nephrotic_syndrome]
      cant_miss_features: [variceal bleeding, infected ascites, liver cancer]
      typical_course: Survival shortens once decompensated.
      management: Treat the cause and complications, and consider transplant.
  hepatic_encephalopathy:
    name: Hepatic encephalopathy
    synonyms: [portosystemic encephalopathy, hepatic coma, portal-systemic encephalopathy]
    icd10: K76.82
    importance: 5
    prevalence: uncommon
    age: [40, 78]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [altered mental status]
      usually: [confusion, asterixis, ammonia high, drowsiness, disorientation, cirrhosis, bilirubin_total high, international_normalized_ratio high, albumin low, nodular liver]
      often: [jaundice, ascites, sleep wake reversal, spider angiomas, lethargy, dysarthria, platelets low, behavioral change, poor concentration, EEG slowing, lactulose or rifaximin, scleral icterus, abdominal distension, respiratory alkalosis, fluctuating cognition, small liver, varices on endoscopy, psychomotor retardation, low cognitive screening score]
      sometimes: [fetor hepaticus, constipation, gastrointestinal bleeding, potassium low, coma, palmar erythema, hyperreflexia, sodium low, TIPS shunt, memory loss, agitation, melena, splenomegaly, peripheral edema, ataxia, caput medusae, gynecomastia, musty odor, laxative, stupor, disorganized speech, hyperventilation, pulling at lines, coarse tremor]
      against: [focal neurological deficit]
    risk_factors: {heavy alcohol use: 5, hepatitis_c: 5, missed medication: 2, sedative: 2}
    script:
      epidemiology: Affects a third of people with cirrhosis.
      pathophysiology: Gut ammonia bypasses the liver and swells astrocytes.
      presentation: A patient with cirrhosis becomes muddled and sleepy by day and awake at night after a bleed, infection, constipation or missed lactulose, with slurred speech, musty breath and a flapping tremor of the outstretched hands.
      criteria: Clinical, after excluding other causes.
      mimics: [wernicke_encephalopathy, chronic_subdural_hematoma, hypoglycemia]
      cant_miss_features: [coma, occult infection]
      typical_course: Reversible but recurrent.
      management: Treat the trigger, with lactulose and rifaximin.
  spontaneous_bacterial_peritonitis:
    name: Spontaneous bacterial peritonitis
    synonyms: [primary peritonitis, infected ascites, SBP, primary bacterial peritonitis]
    parents: [peritonitis]
    icd10: K65.2
    importance: 5
    prevalence: rare
    age: [38, 78]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [ascites, ascitic neutrophils above 250]
      usually: [fever, abdominal pain, abdominal distension, diffuse abdominal tenderness, ascitic_white_blood_cells high, high serum-ascites albumin gradient, albumin low, bilirubin_total high, nodular liver]
      often: [confusion, jaundice, white_blood_cells high, tachycardia, creatinine high, international_normalized_ratio high, diffuse abdominal pain, chills, platelets low, c_reactive_protein high, spider angiomas, malaise, peripheral edema, cloudy ascitic fluid, low-grade fever, albumin below 2.5, constant abdominal pain, varices on endoscopy]
      sometimes: [hypotension, diarrhea, rebound tenderness, reduced bowel sounds, asterixis, Escherichia coli isolated, nausea, vomiting, sodium low, lethargy, positive blood culture, splenomegaly, caput medusae, palmar erythema, tense abdomen, lactulose or rifaximin, Streptococcus pneumoniae isolated, Klebsiella isolated]
      rarely: [gram-positive diplococci]
      against: [free air in abdomen]
    risk_factors: {cirrhosis: 60, heavy alcohol use: 4, hepatitis_c: 4, nephrotic_syndrome: 10}
    script:
      epidemiology: Common in inpatients with ascites.
      pathophysiology: Gut bacteria translocate into protein-poor fluid.
      presentation: A cirrhotic patient with ascites develops low fever, diffuse belly discomfort or new confusion; the tapped fluid is cloudy with at least 250 neutrophils per microliter and grows a single gut organism.
      criteria: Ascitic neutrophils of 250 or more.
      mimics: [gastrointestinal_perforation, hepatic_encephalopathy]
      cant_miss_features: [kidney failure, shock]
      typical_course: Recurs without prophylaxis.
      management: Cefotaxime and albumin.
  hepatorenal_syndrome:
    name: Hepatorenal syndrome
    synonyms: [HRS-AKI]
    parents: [acute_kidney_injury]
    icd10: K76.7
    importance: 5
    prevalence: rare
    age: [40, 75]
    female_share: 0.35
    course: [days, weeks]
    needs: [cirrhosis, ascites, acute_liver_failure, alcoholic_hepatitis]
    findings:
      nearly_always: [creatinine high, ascites]
      usually: [oliguria, urine_sodium low, fractional sodium excretion below 1, bland urine sediment, blood_urea_nitrogen high, jaundice, sodium low, bilirubin_total high, albumin low, international_normalized_ratio high, acute creatinine rise, creatinine unresponsive to volume, high serum-ascites albumin gradient, nodular liver]
      often: [hypotension, peripheral edema, confusion, abdominal distension, fatigue, platelets low, scleral icterus, spider angiomas, GFR below 30, albumin below 2.5, small liver, varices on endoscopy, hyaline casts]
      sometimes: [asterixis, potassium high, nausea, splenomegaly, tachycardia, loss of appetite, severe hyponatremia, caput medusae, fetor hepaticus, palmar erythema, anuria, lactulose or rifaximin]
      against: [granular casts, hydronephrosis on imaging, nephrotic-range proteinuria]
    script:
      epidemiology: Often follows infection or bleeding.
      pathophysiology: Splanchnic vasodilation provokes renal vasoconstriction.
      presentation: In advanced cirrhosis with tense ascites, urine dwindles and creatinine climbs despite stopping diuretics and giving albumin; the sediment is bland, urine sodium is very low and the kidneys look normal.
      criteria: Kidney injury unresponsive to volume without other cause.
      mimics: [prerenal_azotemia, acute_tubular_necrosis]
      cant_miss_features: [hyperkalemia, infection]
      typical_course: Fatal in weeks untreated.
      management: Terlipressin, albumin and transplant.
  acute_liver_failure:
    name: Acute liver failure
    synonyms: [fulminant hepatic failure, fulminant hepatitis, acute hepatic failure, fulminant liver failure]
    parents: [hepatocellular_injury]
    icd10: K72.00
    importance: 5
    prevalence: rare
    age: [15, 65]
    female_share: 0.6
    course: [days, weeks]
    findings:
      nearly_always: [international_normalized_ratio high, elevated transaminases, altered mental status, bilirubin_total high]
      usually: [jaundice, transaminases over 1000, confusion, ammonia high, nausea, prothrombin_time high, fatigue, hepatocellular pattern, prolonged PT and PTT]
      often: [asterixis, vomiting, right upper quadrant pain, drowsiness, creatinine high, lactate high, glucose low, platelets low, metabolic acidosis, tachycardia, malaise, loss of appetite, scleral icterus, dark urine, lethargy, INR above 4, disorientation, predominantly conjugated bilirubin, lactate above 4, small liver, negative viral hepatitis tests, ferritin above 1000]
      sometimes: [hypotension, abnormal bleeding, coma, brain edema on imaging, ascites, fetor hepaticus, easy bruising, tender liver, agitation, acetaminophen_level high, fibrinogen low, oliguria, glucose below 55, raised intracranial pressure, stupor, abnormal posturing, sleep wake reversal, oozing from puncture sites, ferritin above 10000, vasopressor requirement]
      against: [cirrhosis]
    risk_factors: {acetaminophen: 6, toxic ingestion: 6, herbal supplement: 4, wild mushroom ingestion: 20, hepatitis_b: 5}
    script:
      epidemiology: Mostly from acetaminophen, other drugs or viruses.
      pathophysiology: Massive hepatocyte death.
      presentation: Within days to weeks a person with a previously healthy liver goes from nausea to jaundice, confusion and bruising, with enzymes in the thousands, a rising INR and low blood sugar.
      criteria: INR of 1.5 or more with encephalopathy and no cirrhosis.
      mimics: [sepsis, alcoholic_hepatitis]
      cant_miss_features: [cerebral edema, hypoglycemia]
      typical_course: Often fatal without transplant.
      management: Intensive care, acetylcysteine and transplant referral.
  drug_induced_liver_injury:
    name: Drug-induced liver injury
    synonyms: [DILI, drug-induced hepatitis, toxic hepatitis, drug hepatotoxicity, drug-induced cholestasis, drug-induced hepatotoxicity, herb-induced liver injury, drug-induced liver disease, medication-induced hepatitis, isoniazid hepatitis, halothane hepatitis]
    parents: [hepatocellular_injury]
    icd10: K71.9
    importance: 4
    prevalence: uncommon
    age: [20, 80]
    female_share: 0.57
    course: [days, weeks]
    findings:
      nearly_always: [elevated transaminases]
      usually: [new medication, transaminases over five times normal, fatigue, bilirubin_total high, negative viral hepatitis tests]
      often: [jaundice, nausea, dark urine, loss of appetite, alkaline_phosphatase high, itching, right upper quadrant pain, hepatocellular pattern, malaise, scleral icterus, gamma_glutamyl_transferase high, bilirubin_direct high, predominantly conjugated bilirubin]
      sometimes: [cholestatic pattern, fever, rash, eosinophils_absolute high, hepatomegaly, international_normalized_ratio high, pale stool, vomiting, tender liver, transaminases over 1000, centrilobular liver necrosis, generalized itching, hepatic steatosis on biopsy, ballooned hepatocytes, painless jaundice, eosinophilic infiltrate]
      against: [dilated bile ducts]
    risk_factors: {isoniazid: 20, rifampin: 5, herbal supplement: 8, anabolic steroid: 10, antibiotic: 3, valproate: 5, methotrexate: 4, amiodarone: 4, checkpoint inhibitor: 10, statin: 1.5, antifungal: 4, nitrofurantoin: 4, phenytoin: 4, carbamazepine: 3, antithyroid drug: 4, penicillin: 3, acetaminophen: 2, methyldopa: 3, antiretroviral: 3, azathioprine: 3, volatile anesthetic or succinylcholine: 2}
    script:
      epidemiology: Antibiotics and supplements are the main causes.
      pathophysiology: Idiosyncratic metabolic or immune injury.
      presentation: Days to months after starting isoniazid, amoxicillin-clavulanate, nitrofurantoin, an anticonvulsant or a herbal or bodybuilding product come tiredness, nausea, itching, dark urine and jaundice, sometimes with rash, fever and eosinophilia. Liver enzymes are high, viral tests are negative and the ducts are normal; stopping the drug brings recovery.
      criteria: Compatible timing with other causes excluded.
      mimics: [viral_hepatitis, autoimmune_hepatitis]
      cant_miss_features: [jaundice with high ALT, rising INR]
      typical_course: Usually resolves after withdrawal.
      management: Stop the drug.
  ischemic_hepatitis:
    name: Ischemic hepatitis
    synonyms: [shock liver, hypoxic hepatitis, ischaemic hepatitis, hypoxic liver injury]
    parents: [hepatocellular_injury]
    icd10: K72.00
    importance: 5
    prevalence: rare
    age: [45, 88]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [transaminases over five times normal]
      usually: [transaminases over 1000, lactate_dehydrogenase high, hypotension, creatinine high, lactate high, international_normalized_ratio high, hepatocellular pattern, centrilobular liver necrosis, recent hypotensive episode, negative viral hepatitis tests]
      often: [bilirubin_total high, tachycardia, altered mental status, shock, hypoxemia, blood_urea_nitrogen high, oliguria, reduced ejection fraction]
      sometimes: [tender liver, jaundice, nausea, glucose low, right upper quadrant pain, hepatomegaly, cold extremities, metabolic acidosis, elevated troponin, jugular venous distension, INR above 4]
    risk_factors: {heart_failure: 8, cardiac arrest: 20, septic_shock: 15, critical illness: 10}
    script:
      epidemiology: The commonest cause of extreme enzyme rises in hospital.
      pathophysiology: Hypoxia kills centrilobular cells.
      presentation: A day after shock, cardiac arrest, severe hypoxia or worsening heart failure, aminotransferases and LDH leap into the thousands, with a raised INR and creatinine but little jaundice. The values halve within days as the circulation recovers; the liver shows necrosis around the central veins without inflammation.
      criteria: Abrupt transient rise after circulatory failure.
      mimics: [acetaminophen_poisoning, viral_hepatitis]
      cant_miss_features: [ongoing shock]
      typical_course: Enzymes normalize in about ten days.
      management: Restore perfusion.
  autoimmune_hepatitis:
    name: Autoimmune hepatitis
    synonyms: [lupoid hepatitis, autoimmune chronic active hepatitis, AIH]
    parents: [hepatocellular_injury, autoimmune_disease]
    icd10: K75.4
    importance: 4
    prevalence: rare
    age: [12, 72]
    female_share: 0.78
    course: [weeks, months]
    findings:
      nearly_always: [elevated transaminases, interface hepatitis]
      usually: [fatigue, smooth_muscle_antibody high, antinuclear_antibody_titer high, immunoglobulin_g high, hepatocellular pattern, transaminases over five times normal, negative viral hepatitis tests, lymphocytic infiltrate]
      often: [jaundice, joint pain, bilirubin_total high, hepatomegaly, loss of appetite, nausea, right upper quadrant pain, protein gap, malaise, total_protein high, response to steroids, ANA titer at least 320, plasma cell rich infiltrate]
      sometimes: [amenorrhea, itching, spider angiomas, splenomegaly, dark urine, weight loss, liver kidney microsomal antibody, scleral icterus, international_normalized_ratio high, albumin low, transaminases over 1000, positive ANCA, bridging liver fibrosis, missed period, predominantly conjugated bilirubin, polyarthralgia, nodular liver, palmar erythema, recurrent jaundice]
      against: [mitochondrial_antibody high]
    risk_factors: {autoimmune_disease: 4, hashimoto_thyroiditis: 3, nitrofurantoin: 3}
    script:
      epidemiology: Mostly women, at any age.
      pathophysiology: T cells attack hepatocytes.
      presentation: A woman with thyroid or other autoimmune disease has fatigue, aching joints and jaundice, with high aminotransferases, high IgG and smooth muscle antibodies; biopsy shows plasma cells spilling across the portal interface.
      criteria: Antibodies, IgG and histology with viruses excluded.
      mimics: [drug_induced_liver_injury, wilson_disease, primary_biliary_cholangitis]
      cant_miss_features: [liver failure]
      typical_course: Relapses when treatment stops.
      management: Prednisone and azathioprine.
  primary_biliary_cholangitis:
    name: Primary biliary cholangitis
    synonyms: [primary biliary cirrhosis, PBC]
    parents: [autoimmune_disease, cholestatic_liver_disease, chronic_liver_disease]
    icd10: K74.3
    importance: 3
    prevalence: rare
    age: [38, 72]
    female_share: 0.9
    course: [months, years]
    findings:
      nearly_always: [alkaline_phosphatase high, mitochondrial_antibody high]
      usually: [fatigue, generalized itching, gamma_glutamyl_transferase high, cholestatic pattern, total_cholesterol high, immunoglobulin_m high, florid duct lesion, negative viral hepatitis tests, lymphocytic infiltrate]
      often: [hepatomegaly, excoriations, elevated transaminases, antinuclear_antibody_titer high, dry eyes, dry mouth, bilirubin_total high, itching at night, isolated high alkaline phosphatase, bridging liver fibrosis]
      sometimes: [jaundice, xanthelasma, xanthomas, hyperpigmentation, right upper quadrant pain, splenomegaly, steatorrhea, low bone density, scleral icterus, dark urine, joint pain, vitamin_d low, granulomas, asymptomatic, Raynaud phenomenon, protein gap, LDL above 190, ANA titer at least 320, nodular liver, varices on endoscopy, spider angiomas, palmar erythema, generalized hyperpigmentation, night blindness, painless jaundice, noncaseating granulomas, itching of palms and soles]
      against: [dilated bile ducts, beaded bile ducts]
    risk_factors: {sjogren_syndrome: 8, hashimoto_thyroiditis: 3, limited_cutaneous_systemic_sclerosis: 8}
    script:
      epidemiology: Nine in ten are women.
      pathophysiology: Immune destruction of small bile ducts.
      presentation: A middle-aged woman has months of tiredness and itching without rash, worse at night, with dry eyes and yellow eyelid plaques; alkaline phosphatase is high, the ducts look normal and antimitochondrial antibody is positive.
      criteria: Two of cholestasis, antibody and histology.
      mimics: [primary_sclerosing_cholangitis, autoimmune_hepatitis]
      cant_miss_features: [rising bilirubin]
      typical_course: Slowly progresses to cirrhosis.
      management: Ursodeoxycholic acid.
  primary_sclerosing_cholangitis:
    name: Primary sclerosing cholangitis
    synonyms: [PSC, sclerosing cholangitis]
    parents: [cholestatic_liver_disease, chronic_liver_disease]
    icd10: K83.01
    importance: 4
    prevalence: rare
    age: [20, 62]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [alkaline_phosphatase high, beaded bile ducts]
      usually: [gamma_glutamyl_transferase high, cholestatic pattern, fatigue, bile duct stricture, inflammatory_bowel_disease, positive ANCA, negative viral hepatitis tests]
      often: [itching, jaundice, bilirubin_total high, elevated transaminases, right upper quadrant pain, hepatomegaly, onion skin bile duct fibrosis, bilirubin_direct high, dilated bile ducts, inflamed colonic mucosa, continuous colonic inflammation, generalized itching, bridging liver fibrosis]
      sometimes: [weight loss, fever, dark urine, pale stool, splenomegaly, bloody diarrhea, scleral icterus, excoriations, asymptomatic, chronic diarrhea, immunoglobulin_m high, chills, vitamin_d low, isolated high alkaline phosphatase, nodular liver, varices on endoscopy, recurrent fever, painless jaundice, recurrent jaundice]
      against: [mitochondrial_antibody high]
    risk_factors: {ulcerative_colitis: 8}
    script:
      epidemiology: Most have inflammatory bowel disease.
      pathophysiology: Fibrosing inflammation of large and small ducts.
      presentation: A young man with ulcerative colitis has months of fatigue, itching and sometimes jaundice or feverish attacks, with a high alkaline phosphatase. Cholangiography shows alternating strictures and dilations of the intrahepatic and extrahepatic ducts like beads on a string, and biopsy shows concentric onion-skin fibrosis.
      criteria: Cholestasis with typical MRCP.
      mimics: [primary_biliary_cholangitis, cholangiocarcinoma]
      cant_miss_features: [dominant stricture, bile duct or colon cancer]
      typical_course: Progresses over one or two decades.
      management: Dilation of strictures, surveillance and transplant.
  wilson_disease:
    name: Wilson disease
    synonyms: [Wilson's disease, hepatolenticular degeneration]
    icd10: E83.01
    importance: 4
    prevalence: rare
    age: [6, 38]
    course: [weeks, months, years]
    findings:
      nearly_always: [low ceruloplasmin, urine_copper_excretion high]
      usually: [Kayser-Fleischer rings, elevated transaminases, high hepatic copper, negative viral hepatitis tests]
      often: [tremor, dysarthria, personality change, declining school or work performance, jaundice, hepatomegaly, basal ganglia lesions, dystonia, copper low, fatigue, abnormal gait, bilirubin_total high, clumsiness, behavioral change, hepatocellular pattern, action tremor, echogenic liver, coarse tremor, hepatic steatosis on biopsy, bridging liver fibrosis]
      sometimes: [parkinsonism, drooling, ataxia, depressed mood, irritability, psychosis, splenomegaly, hemolysis pattern, alkaline_phosphatase low, chorea, ascites, dysphagia, hemoglobin low, muscle rigidity, nodular liver, platelets low, international_normalized_ratio high, mood swings, uric_acid low, wing-beating tremor, risus sardonicus, transaminases over five times normal, AST to ALT ratio above 2, cogwheel rigidity, resting tremor, micrographia, intention tremor, masked face, small liver, varices on endoscopy, spider angiomas, loss of hand dexterity, tremor with writing or drinking, involuntary grimacing, bradykinesia, ballooned hepatocytes, lens opacity, recurrent jaundice]
    risk_factors: {family wilson_disease: 50, consanguinity: 4}
    script:
      epidemiology: Autosomal recessive, one in 30,000.
      pathophysiology: ATP7B failure lets copper build up in liver and brain.
      presentation: A teenager or young adult has liver disease together with a wing-beating tremor, slurred speech, drooling, clumsiness or a change of personality and falling grades; golden-brown rings edge the corneas.
      criteria: Low ceruloplasmin, high urine copper and rings or genetics.
      mimics: [autoimmune_hepatitis, huntington_disease]
      cant_miss_features: [liver failure with hemolysis]
      typical_course: Fatal untreated.
      management: Chelation and zinc.
  hereditary_hemochromatosis:
    name: Hereditary hemochromatosis
    synonyms: [hemochromatosis, haemochromatosis, bronze diabetes, hereditary haemochromatosis, primary hemochromatosis, HFE hemochromatosis]
    parents: [iron_overload]
    icd10: E83.110
    importance: 3
    prevalence: uncommon
    age: [35, 68]
    female_share: 0.3
    course: [months, years]
    findings:
      nearly_always: [ferritin high, transferrin_saturation high]
      usually: [fatigue, iron high, HFE mutation, elevated transaminases, liver iron overload, alanine_aminotransferase high, negative viral hepatitis tests]
      often: [joint pain, hand joint pain, generalized hyperpigmentation, hepatomegaly, glucose high, low libido, difficulty with erections, ferritin above 1000, total_iron_binding_capacity low, polyarthralgia, joint space narrowing, bridging liver fibrosis]
      sometimes: [small testes, chondrocalcinosis, right upper quadrant pain, polyuria, exertional dyspnea, testosterone low, amenorrhea, nodular liver, reduced ejection fraction, hemoglobin_a1c high, excessive thirst, generalized weakness, weight loss, splenomegaly, sparse body hair, peripheral edema, gynecomastia, hook-like metacarpal osteophytes, heart_failure, hepatocellular pattern, diabetic-range HbA1c, arthritis, small joint arthritis, diastolic dysfunction, secondary amenorrhea, spider angiomas]
      against: [microcytic anemia]
    risk_factors: {family hereditary_hemochromatosis: 20, diabetes_mellitus: 2, family cirrhosis: 3, erectile_dysfunction: 2}
    script:
      epidemiology: Common in people of northern European descent.
      pathophysiology: Low hepcidin allows excess iron absorption.
      presentation: A middle-aged man has tiredness, aching second and third knuckles, lost libido, new diabetes and skin bronzed without sun, with a large liver and very high ferritin and transferrin saturation.
      criteria: Iron overload with HFE genotype.
      mimics: [alcoholic_liver_disease, nonalcoholic_fatty_liver_disease, addison_disease]
      cant_miss_features: [cirrhosis, cardiomyopathy]
      typical_course: Normal life span if treated early.
      management: Phlebotomy.
  gilbert_syndrome:
    name: Gilbert syndrome
    synonyms: [Gilbert's syndrome, Gilbert disease, benign unconjugated hyperbilirubinemia, Meulengracht disease]
    parents: [hereditary_hyperbilirubinemia]
    icd10: E80.4
    importance: 1
    prevalence: uncommon
    age: [13, 40]
    female_share: 0.3
    course: [days, years]
    findings:
      nearly_always: [bilirubin_total high, predominantly unconjugated bilirubin]
      usually: [scleral icterus, bilirubin_indirect high]
      often: [recurrent jaundice, worse with fasting, asymptomatic, worse with stress, jaundice, incidental finding, spontaneous resolution, missed meal, negative viral hepatitis tests, painless jaundice]
      sometimes: [fatigue, recent infection, strenuous exercise, prolonged fasting, dehydration, alcohol binge, nausea]
      against: [elevated transaminases, hemoglobin low, reticulocytes_percent high, dark urine, hepatomegaly, alkaline_phosphatase high, haptoglobin low]
    script:
      epidemiology: Affects about one in twenty.
      pathophysiology: Reduced UGT1A1 activity.
      presentation: A healthy young man notices slightly yellow eyes during fasting, exams, hard exercise or a cold; only the indirect bilirubin is mildly raised, with normal enzymes, blood count and urine.
      criteria: Isolated unconjugated bilirubin without hemolysis.
      mimics: [hemolytic_anemia, viral_hepatitis]
      cant_miss_features: [abnormal enzymes]
      typical_course: Harmless and lifelong.
      management: Reassurance.
  crigler_najjar_syndrome:
    name: Crigler-Najjar syndrome
    synonyms: [congenital nonhemolytic jaundice]
    parents: [hereditary_hyperbilirubinemia]
    icd10: E80.5
    importance: 5
    prevalence: very_rare
    age: [0, 1]
    course: [days, weeks, months]
    findings:
      nearly_always: [jaundice, bilirubin_total high, predominantly unconjugated bilirubin]
      usually: [prolonged neonatal jaundice, bilirubin_indirect high, neonatal jaundice, scleral icterus]
      often: [jaundice resistant to phototherapy]
      sometimes: [lethargy, hypotonia, opisthotonus, poor feeding, high-pitched cry, seizure, hypertonia, sensorineural hearing loss, developmental delay]
      against: [elevated transaminases, positive direct antiglobulin test, reticulocytes_percent high, pale stool, hepatomegaly]
    risk_factors: {consanguinity: 10}
    script:
      epidemiology: Very rare and recessive.
      pathophysiology: UGT1A1 is absent or nearly so.
      presentation: A newborn, often of related parents, has deep jaundice from the first days that persists for weeks and rebounds after phototherapy, with very high indirect bilirubin, normal stools, no hemolysis and normal liver enzymes. Sleepiness, poor feeding, a shrill cry and back arching signal kernicterus.
      criteria: Genetic testing.
      mimics: [breast_milk_jaundice, hemolytic_disease_of_the_newborn, gilbert_syndrome]
      cant_miss_features: [kernicterus]
      typical_course: Lifelong.
      management: Phototherapy and transplant, or phenobarbital in type 2.
  dubin_johnson_syndrome:
    name: Dubin-Johnson syndrome
    synonyms: [chronic idiopathic jaundice]
    parents: [hereditary_hyperbilirubinemia]
    icd10: E80.6
    importance: 1
    prevalence: very_rare
    age: [12, 40]
    female_share: 0.45
    course: [days, years]
    findings:
      nearly_always: [bilirubin_total high, bilirubin_direct high]
      usually: [predominantly conjugated bilirubin, scleral icterus, black liver, recurrent jaundice]
      often: [dark urine, urine_bilirubin high, asymptomatic, jaundice, incidental finding, painless jaundice]
      sometimes: [fatigue, oral contraceptive, worse with stress, recent infection, right upper quadrant pain]
      against: [elevated transaminases, alkaline_phosphatase high, itching, dilated bile ducts]
    script:
      epidemiology: Rare and recessive.
      pathophysiology: MRP2 failure blocks bilirubin excretion.
      presentation: A well teenager or young adult has mild on-and-off yellow eyes and dark urine during illness, pregnancy or use of the pill, without itching. Direct bilirubin is raised while liver enzymes and blood count are normal; the liver is black, with coarse dark pigment granules in the hepatocytes.
      criteria: Isolated conjugated bilirubin with typical urine coproporphyrins.
      mimics: [gilbert_syndrome, choledocholithiasis]
      cant_miss_features: [abnormal enzymes]
      typical_course: Harmless.
      management: Reassurance.
  budd_chiari_syndrome:
    name: Budd-Chiari syndrome
    synonyms: [hepatic vein thrombosis, hepatic venous outflow obstruction]
    icd10: I82.0
    importance: 4
    prevalence: very_rare
    age: [20, 60]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [hepatic vein obstruction]
      usually: [ascites, hepatomegaly, right upper quadrant pain, abdominal distension, elevated transaminases, high serum-ascites albumin gradient]
      often: [tender liver, jaundice, splenomegaly, bilateral leg swelling, bilirubin_total high, nausea, nutmeg liver, alkaline_phosphatase high, international_normalized_ratio high, albumin low, ascitic_protein high, fatigue, flat neck veins, transaminases over five times normal, negative viral hepatitis tests]
      sometimes: [caput medusae, varices on endoscopy, hemoglobin high, platelets high, JAK2 mutation, vomiting, weight gain, hematemesis, scleral icterus, transaminases over 1000, nodular liver, tense abdomen, activated protein C resistance, antiphospholipid antibodies]
      against: [jugular venous distension]
    risk_factors: {polycythemia_vera: 50, paroxysmal_nocturnal_hemoglobinuria: 50, oral contraceptive: 4, thrombophilia: 10, postpartum: 4}
    script:
      epidemiology: Usually has a prothrombotic cause.
      pathophysiology: Blocked outflow congests the liver.
      presentation: A young woman on the pill or a patient with polycythemia quickly develops right upper belly pain, a large tender liver and ascites, with flat neck veins; Doppler shows no hepatic vein flow.
      criteria: Doppler, CT or MRI.
      mimics: [cirrhosis, constrictive_pericarditis, portal_vein_thrombosis]
      cant_miss_features: [liver failure]
      typical_course: Leads to cirrhosis.
      management: Anticoagulation, angioplasty or shunt.
  portal_vein_thrombosis:
    name: Portal vein thrombosis
    synonyms: [extrahepatic portal vein obstruction]
    icd10: I81
    importance: 4
    prevalence: rare
    age: [20, 75]
    female_share: 0.45
    course: [days, weeks, months]
    findings:
      nearly_always: [portal vein clot]
      usually: [abdominal pain, splenomegaly]
      often: [varices on endoscopy, platelets low, nausea, d_dimer high]
      sometimes: [hematemesis, melena, ascites, fever, abdominal distension, diarrhea, right upper quadrant pain, epigastric pain, vomiting, hemoglobin low, caput medusae, JAK2 mutation, elevated transaminases, incidental finding, c_reactive_protein high, high serum-ascites albumin gradient]
      rarely: [massive splenomegaly, antiphospholipid antibodies]
      against: [hepatic vein obstruction]
    risk_factors: {cirrhosis: 15, myeloproliferative_neoplasm: 20, thrombophilia: 8, hepatocellular_carcinoma: 15, pancreatitis: 5}
    script:
      epidemiology: Common in advanced cirrhosis.
      pathophysiology: Stasis and hypercoagulability block portal inflow.
      presentation: Belly pain, or a variceal bleed with a large spleen but near-normal liver tests, arises in a patient with cirrhosis, a clotting tendency or abdominal infection; the portal vein is clotted or replaced by collaterals.
      criteria: Doppler or contrast CT.
      mimics: [budd_chiari_syndrome, cirrhosis]
      cant_miss_features: [bowel infarction, variceal bleeding]
      typical_course: Becomes a cavernoma.
      management: Anticoagulation and variceal care.
  hepatocellular_carcinoma:
    name: Hepatocellular carcinoma
    synonyms: [hepatoma, HCC, primary liver cancer, liver cell carcinoma, hepatocellular cancer]
    parents: [cancer, liver_cancer]
    icd10: C22.0
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [liver mass]
      usually: [alpha_fetoprotein high, arterial enhancement with washout, weight loss, cirrhosis, elevated transaminases, right upper quadrant pain, nodular liver, fatigue]
      often: [hepatomegaly, ascites, jaundice, loss of appetite, alkaline_phosphatase high, albumin low, abdominal distension, platelets low, bilirubin_total high, splenomegaly, international_normalized_ratio high, varices on endoscopy, bridging liver fibrosis]
      sometimes: [right upper quadrant mass, early satiety, portal vein clot, fever, abdominal bruit, spider angiomas, cachexia, hepatitis_b_surface_antigen high, hepatitis_c_antibody high, peripheral edema, nausea, multiple liver masses, cholestatic pattern, AST to ALT ratio above 2, high serum-ascites albumin gradient, epigastric mass, caput medusae, palmar erythema]
      rarely: [hemoglobin high, glucose low, calcium high, pain radiating to right shoulder]
    risk_factors: {hepatitis_b: 15, hepatitis_c: 12, hereditary_hemochromatosis: 8, heavy alcohol use: 3, East Asian ancestry: 2, chronic_hepatitis_b: 20}
    script:
      epidemiology: Mostly arises in cirrhosis.
      pathophysiology: Chronic injury or aflatoxin transforms hepatocytes.
      presentation: A patient with cirrhosis or chronic hepatitis B worsens, with weight loss, right upper belly pain and new or bloody ascites; a liver mass lights up in the arterial phase and washes out, and AFP is high.
      criteria: Typical multiphase imaging or biopsy.
      mimics: [liver_metastases, cholangiocarcinoma, hepatic_adenoma]
      cant_miss_features: [rupture, portal invasion]
      typical_course: Poor unless found early.
      management: Resection, ablation, transplant or systemic therapy.
  liver_metastases:
    name: Liver metastases
    synonyms: [hepatic metastases, metastatic liver disease, secondary liver cancer, liver metastasis, liver secondaries]
    parents: [cancer, liver_tumor]
    icd10: C78.7
    importance: 4
    prevalence: uncommon
    age: [48, 86]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [liver mass]
      usually: [multiple liver masses, weight loss, alkaline_phosphatase high, fatigue, loss of appetite, hepatomegaly]
      often: [right upper quadrant pain, elevated transaminases, nodular liver, hemoglobin low, carcinoembryonic_antigen high, lactate_dehydrogenase high, adenocarcinoma on biopsy, gamma_glutamyl_transferase high, albumin low, malaise, cholestatic pattern]
      sometimes: [jaundice, ascites, early satiety, cachexia, nausea, night sweats, bilirubin_total high, tender liver, abdominal distension, fever, occult blood in stool, multiple lung nodules, colonic mass, isolated high alkaline phosphatase, epigastric mass, right upper quadrant mass, painless jaundice]
    risk_factors: {colorectal_cancer: 20, pancreatic_cancer: 15, breast_cancer: 6, lung_cancer: 8, gastric_cancer: 10, colon_cancer: 20}
    script:
      epidemiology: Far commoner than primary liver cancer.
      pathophysiology: Tumor cells seed through portal or arterial blood.
      presentation: A patient with past bowel, lung or breast cancer loses weight and has a dull right upper ache and a hard, knobby, enlarged liver holding many round lesions of different sizes.
      criteria: Imaging and biopsy.
      mimics: [hepatocellular_carcinoma, pyogenic_liver_abscess]
      cant_miss_features: [biliary obstruction, liver failure]
      typical_course: Usually progressive.
      management: Systemic therapy, and resection in selected cases.
  hepatic_adenoma:
    name: Hepatic adenoma
    synonyms: [hepatocellular adenoma, liver cell adenoma, liver adenoma]
    parents: [benign_liver_tumor]
    icd10: D13.4
    importance: 3
    prevalence: very_rare
    age: [20, 48]
    female_share: 0.9
    course: [weeks, months, years]
    findings:
      nearly_always: [liver mass]
      usually: [oral contraceptive, hepatocytes without portal tracts]
      often: [right upper quadrant pain, incidental finding, asymptomatic]
      sometimes: [hepatomegaly, sudden abdominal pain, free fluid in abdomen, hypotension, alkaline_phosphatase high, right upper quadrant mass, right upper quadrant tenderness, nausea, epigastric pain, hemoglobin low, tachycardia, gamma_glutamyl_transferase high, severe abdominal pain, shock]
      against: [alpha_fetoprotein high, cirrhosis, liver lesion with central scar]
    risk_factors: {anabolic steroid: 20, glycogen_storage_disease: 20, obesity: 2, bodybuilding: 3}
    script:
      epidemiology: Linked to estrogens and androgens.
      pathophysiology: Benign clonal growth of hepatocytes.
      presentation: A young woman on the pill for years, or a steroid user, has a solitary well-defined liver mass, found by chance or when it bleeds; it consists of sheets of hepatocytes without bile ducts.
      criteria: MRI or biopsy.
      mimics: [focal_nodular_hyperplasia, hepatocellular_carcinoma]
      cant_miss_features: [rupture, malignant change]
      typical_course: May shrink off hormones.
      management: Stop hormones, and resect if large or in men.
  hepatic_hemangioma:
    name: Hepatic hemangioma
    synonyms: [liver hemangioma, cavernous hemangioma of the liver, hepatic haemangioma, hepatic cavernous hemangioma]
    parents: [benign_liver_tumor]
    icd10: D18.03
    importance: 1
    prevalence: uncommon
    age: [30, 65]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [liver mass]
      usually: [peripheral nodular enhancement, incidental finding, asymptomatic]
      sometimes: [right upper quadrant pain, early satiety, hepatomegaly, nausea]
      rarely: [right upper quadrant mass]
      against: [alpha_fetoprotein high, weight loss, elevated transaminases, cirrhosis]
    script:
      epidemiology: The commonest benign liver tumor.
      pathophysiology: A venous malformation.
      presentation: A scan done for another reason in a well woman shows a bright, uniform, sharply defined liver lesion that enhances in discontinuous peripheral nodules and slowly fills toward the center. Liver tests are normal; it is a spongy red mass of blood-filled cavernous spaces lined by flat endothelium.
      criteria: Typical imaging without biopsy.
      mimics: [liver_metastases, focal_nodular_hyperplasia]
      cant_miss_features: [consumptive coagulopathy]
      typical_course: Stable.
      management: None unless symptomatic.
  focal_nodular_hyperplasia:
    name: Focal nodular hyperplasia
    synonyms: [FNH]
    parents: [benign_liver_tumor]
    icd10: K76.89
    importance: 1
    prevalence: rare
    age: [20, 50]
    female_share: 0.88
    course: [months, years]
    findings:
      nearly_always: [liver mass]
      usually: [liver lesion with central scar, incidental finding, asymptomatic]
      sometimes: [right upper quadrant pain, gamma_glutamyl_transferase high, hepatomegaly, early satiety]
      rarely: [right upper quadrant mass]
      against: [alpha_fetoprotein high, weight loss, cirrhosis, fever]
    script:
      epidemiology: The second commonest benign liver mass.
      pathophysiology: Hyperplasia around an anomalous artery.
      presentation: A healthy young woman has an incidental solitary, lobulated liver mass that enhances evenly in the arterial phase around a central star-shaped scar with radiating spoke-wheel vessels. Liver tests and alpha-fetoprotein are normal, and biopsy shows normal hepatocytes divided by fibrous septa with proliferating bile ductules.
      criteria: MRI with hepatobiliary contrast.
      mimics: [hepatic_adenoma, hepatic_hemangioma]
      cant_miss_features: [atypical imaging]
      typical_course: Stable.
      management: No treatment.
  pyogenic_liver_abscess:
    name: Pyogenic liver abscess
    synonyms: [bacterial liver abscess, pyogenic hepatic abscess]
    parents: [liver_abscess]
    icd10: K75.0
    importance: 4
    prevalence: rare
    age: [40, 85]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [fever, rim enhancing liver collection, c_reactive_protein high]
      usually: [right upper quadrant pain, white_blood_cells high, alkaline_phosphatase high, chills, right upper quadrant tenderness, malaise, CRP above 100]
      often: [hepatomegaly, elevated transaminases, positive blood culture, loss of appetite, nausea, weight loss, albumin low, tachycardia, rigors, tender liver, spiking fever, hemoglobin low, bilirubin_total high, erythrocyte_sedimentation_rate high, cholestatic pattern, constant abdominal pain, bacteria on Gram stain, ESR above 50]
      sometimes: [jaundice, night sweats, elevated hemidiaphragm, unilateral pleural effusion, pain radiating to right shoulder, vomiting, Klebsiella isolated, Escherichia coli isolated, cough, hypotension]
      rarely: [Murphy sign, pneumobilia]
    risk_factors: {diabetes_mellitus: 4, acute_cholangitis: 8, acute_diverticulitis: 4, East Asian ancestry: 2, recent liver or bile duct procedure: 10, biliary stent: 5}
    script:
      epidemiology: Mostly biliary or portal in origin.
      pathophysiology: Klebsiella, coliforms or streptococci seed the liver.
      presentation: An older diabetic or a patient with biliary or bowel infection has a week or two of swinging fever, rigors and right upper belly pain; CT shows a rim-enhancing, loculated liver collection.
      criteria: Imaging and aspirate culture.
      mimics: [amebic_liver_abscess, acute_cholangitis]
      cant_miss_features: [rupture, endophthalmitis]
      typical_course: Fatal untreated.
      management: Drainage and weeks of antibiotics.
  amebic_liver_abscess:
    name: Amebic liver abscess
    synonyms: [amoebic liver abscess, hepatic amebiasis, amebic hepatic abscess]
    parents: [liver_abscess]
    icd10: A06.4
    importance: 4
    prevalence: rare
    age: [18, 55]
    female_share: 0.12
    course: [days, weeks]
    findings:
      nearly_always: [cystic liver lesion, Entamoeba detected, fever]
      usually: [right upper quadrant pain, tender liver, white_blood_cells high, alkaline_phosphatase high, hepatomegaly, rim enhancing liver collection]
      often: [anchovy paste aspirate, weight loss, loss of appetite, chills, elevated transaminases, elevated hemidiaphragm, malaise, c_reactive_protein high, hemoglobin low, right upper quadrant tenderness, CRP above 100, constant abdominal pain, spiking fever]
      sometimes: [diarrhea, cough, pain radiating to right shoulder, unilateral pleural effusion, night sweats, nausea, bloody diarrhea, pleuritic chest pain, vomiting, jaundice, cholestatic pattern, right sided chest pain, right upper quadrant mass, stool ova or parasites]
      rarely: [hiccups]
      against: [positive blood culture, daughter cysts]
    risk_factors: {tropical travel: 10, immigrant: 10, travel to Latin America: 8, travel to South Asia: 8}
    script:
      epidemiology: Mostly young men from endemic areas.
      pathophysiology: Trophozoites travel up the portal vein.
      presentation: A young man, months after living in Mexico or India and perhaps after dysentery, has fever and right upper belly pain; a single right lobe cavity holds odorless reddish-brown fluid like anchovy paste.
      criteria: Imaging with serology.
      mimics: [pyogenic_liver_abscess, echinococcosis]
      cant_miss_features: [rupture into pleura or pericardium]
      typical_course: Responds within days.
      management: Metronidazole, then paromomycin.
  reye_syndrome:
    name: Reye syndrome
    synonyms: [Reye's syndrome]
    icd10: G93.7
    importance: 5
    prevalence: very_rare
    age: [2, 15]
    course: [hours, days]
    findings:
      nearly_always: [altered mental status, elevated transaminases]
      usually: [aspirin, persistent vomiting, recent infection, ammonia high, lethargy, confusion, hepatomegaly, international_normalized_ratio high, microvesicular steatosis, prothrombin_time high, raised intracranial pressure, hepatic steatosis on biopsy]
      often: [glucose low, seizure, brain edema on imaging, irritability, coma, drowsiness, recent respiratory infection, agitation, transaminases over five times normal, recurrent vomiting, glucose below 55, stupor, echogenic liver]
      sometimes: [papilledema, hyperventilation, metabolic acidosis, hyperreflexia, abnormal posturing, csf_opening_pressure high, tachypnea, transaminases over 1000, worsening after initial improvement, positive influenza test]
      against: [jaundice, csf_white_blood_cells high]
    risk_factors: {influenza: 8, varicella: 10}
    script:
      epidemiology: Very rare since aspirin warnings.
      pathophysiology: Mitochondrial injury of liver and brain.
      presentation: A child given aspirin for flu or chickenpox begins to recover, then vomits relentlessly and becomes confused, combative and comatose, with a large liver but no jaundice; biopsy shows microvesicular fat.
      criteria: Encephalopathy with fatty liver and no other cause.
      mimics: [viral_encephalitis, salicylate_poisoning, acute_liver_failure]
      cant_miss_features: [cerebral edema, hypoglycemia]
      typical_course: Progresses over days.
      management: Glucose and control of intracranial pressure.
  cholestatic_liver_disease:
    name: Cholestatic liver disease
    synonyms: [cholestasis, cholestatic liver injury, cholestatic jaundice]
    icd10: K83.1
    importance: 3
    prevalence: uncommon
    age: [25, 85]
    female_share: 0.55
    course: [days, weeks, months]
    findings:
      nearly_always: [alkaline_phosphatase high]
      usually: [gamma_glutamyl_transferase high, cholestatic pattern, bilirubin_total high, bilirubin_direct high, generalized itching]
      often: [jaundice, itching, dark urine, pale stool, fatigue, scleral icterus, elevated transaminases, predominantly conjugated bilirubin, bile_acids high, urine_bilirubin high, dilated bile ducts, total_cholesterol high]
      sometimes: [right upper quadrant pain, nausea, loss of appetite, excoriations, hepatomegaly, steatorrhea, weight loss, xanthelasma, international_normalized_ratio high, vitamin_d low, itching at night, target cells, itching of palms and soles]
      against: [predominantly unconjugated bilirubin, transaminases over 1000]
    risk_factors: {gallstone_disease: 2, parenteral nutrition: 5, anabolic steroid: 4, new medication: 2}
    script:
      epidemiology: A common pattern with obstructive, drug and immune causes.
      pathophysiology: Bile fails to flow, within the liver or in the large ducts.
      presentation: Itching all over without a rash, tiredness, tea-colored urine, pale clay-colored stools and yellow eyes, or only abnormal blood tests. Alkaline phosphatase and GGT are raised far more than the aminotransferases, the bilirubin is conjugated, and ultrasound shows whether the bile ducts are dilated.
      criteria: Alkaline phosphatase of liver origin raised out of proportion to ALT.
      mimics: [hepatocellular_injury, choledocholithiasis, pancreatic_cancer]
      cant_miss_features: [fever, painless jaundice with weight loss]
      typical_course: Depends on the cause.
      management: Image the ducts, relieve any obstruction, stop culprit drugs and treat itching.
  congestive_hepatopathy:
    name: Congestive hepatopathy
    synonyms: [cardiac cirrhosis, passive hepatic congestion, cardiac hepatopathy]
    icd10: K76.1
    importance: 3
    prevalence: rare
    age: [45, 88]
    female_share: 0.45
    course: [weeks, months]
    findings:
      usually: [hepatomegaly, jugular venous distension, bilateral leg swelling, dilated hepatic veins, hepatojugular reflux, nutmeg liver, bilirubin_total high, exertional dyspnea, plethoric inferior vena cava]
      often: [tender liver, right upper quadrant pain, ascites, elevated transaminases, alkaline_phosphatase high, gamma_glutamyl_transferase high, b_type_natriuretic_peptide high, fatigue, high serum-ascites albumin gradient, ascitic_protein high, negative viral hepatitis tests, tricuspid regurgitant jet]
      sometimes: [pulsatile liver, jaundice, early satiety, nausea, international_normalized_ratio high, holosystolic murmur, cholestatic pattern, prominent jugular v waves, left lower sternal systolic murmur, gallbladder wall thickening, bridging liver fibrosis]
      against: [hepatic vein obstruction]
    risk_factors: {heart_failure: 15, tricuspid_regurgitation: 15, constrictive_pericarditis: 20, pulmonary_hypertension: 8}
    script:
      epidemiology: Accompanies chronic right heart failure.
      pathophysiology: High venous pressure congests the center of the liver lobule.
      presentation: A patient with right heart failure has a dull ache under the right ribs, a large, smooth, tender liver, swollen legs and distended neck veins, with mildly abnormal liver tests. The hepatic veins are dilated, the ascites is rich in protein, and the cut liver is mottled like nutmeg.
      criteria: Liver congestion with raised right heart pressure and no other cause.
      mimics: [cirrhosis, budd_chiari_syndrome, ischemic_hepatitis]
      cant_miss_features: [constrictive pericarditis, low cardiac output]
      typical_course: Improves with decongestion, or slowly scars.
      management: Diuretics and treatment of the heart disease.
  hepatopulmonary_syndrome:
    name: Hepatopulmonary syndrome
    icd10: K76.81
    importance: 4
    prevalence: very_rare
    age: [35, 72]
    female_share: 0.45
    course: [months]
    findings:
      nearly_always: [alveolar_arterial_gradient high]
      usually: [exertional dyspnea, hypoxemia, cirrhosis, platypnea, spider angiomas, po2 low, low diffusing capacity, delayed bubbles in left heart, nodular liver]
      often: [clubbing, cyanosis, fatigue, splenomegaly, platelets low, albumin low, progressive dyspnea, ascites, bilirubin_total high, respiratory alkalosis, central cyanosis]
      sometimes: [jaundice, palmar erythema, varices on endoscopy, refractory hypoxemia, symptoms relieved by lying down]
      against: [orthopnea, pulmonary edema]
    risk_factors: {hepatitis_c: 3, heavy alcohol use: 3}
    script:
      epidemiology: Affects a minority of people with portal hypertension.
      pathophysiology: Dilated lung capillaries shunt blood past the alveoli.
      presentation: A patient with cirrhosis grows breathless, worse on sitting or standing up and better lying flat, with blue lips, clubbed fingers and many spider veins. Oxygen saturation falls when upright, the lungs are clear, and injected bubbles reach the left heart after several beats.
      criteria: Liver disease, impaired oxygenation and intrapulmonary shunt on contrast echocardiography.
      mimics: [pulmonary_arterial_hypertension, pleural_effusion, hereditary_hemorrhagic_telangiectasia]
      cant_miss_features: [severe hypoxemia]
      typical_course: Progresses without a transplant.
      management: Oxygen and liver transplantation.
  alcoholic_cirrhosis:
    name: Alcoholic cirrhosis
    synonyms: [alcohol-related cirrhosis, alcohol-associated cirrhosis, Laennec cirrhosis, alcoholic liver cirrhosis]
    parents: [cirrhosis, alcoholic_liver_disease]
    icd10: K70.30
    importance: 4
    prevalence: uncommon
    age: [40, 72]
    female_share: 0.3
    course: [weeks, months, years]
    needs: [alcohol use, alcohol_use_disorder]
    findings:
      nearly_always: [heavy alcohol use]
      usually: [nodular liver, albumin low, platelets low, ascites, AST to ALT ratio above 2, fatigue, international_normalized_ratio high, bilirubin_total high, abdominal distension, bridging liver fibrosis]
      often: [spider angiomas, palmar erythema, jaundice, splenomegaly, peripheral edema, gynecomastia, mean_corpuscular_volume high, varices on endoscopy, gamma_glutamyl_transferase high, high serum-ascites albumin gradient, muscle atrophy, small liver, hepatic steatosis on biopsy, ballooned hepatocytes, negative viral hepatitis tests, macrocytic anemia]
      sometimes: [caput medusae, small testes, palmar cord, asterixis, parotid swelling, drinking on waking, lactulose or rifaximin, bilateral parotid swelling, malnourished appearance, target cells, acanthocytes]
    script:
      epidemiology: About half of cirrhosis deaths.
      pathophysiology: Alcohol injury drives stellate cells to scar the liver.
      presentation: After many years of heavy drinking the belly and ankles swell, muscles waste and the eyes turn yellow. There are spider nevi, red palms, breast enlargement, small testes and big parotids; platelets and albumin are low, AST exceeds ALT, and the liver is shrunken and finely nodular.
      criteria: Cirrhosis with a drinking history.
      mimics: [alcoholic_hepatitis, hepatitis_c, hereditary_hemochromatosis]
      cant_miss_features: [variceal bleeding, infection]
      typical_course: Abstinence prolongs survival.
      management: Abstinence, nutrition, treatment of complications and transplantation.
  nonalcoholic_steatohepatitis:
    name: Nonalcoholic steatohepatitis
    synonyms: [NASH, MASH, metabolic dysfunction-associated steatohepatitis, non-alcoholic steatohepatitis]
    parents: [nonalcoholic_fatty_liver_disease, chronic_liver_disease]
    icd10: K75.81
    importance: 3
    prevalence: uncommon
    age: [35, 70]
    female_share: 0.52
    course: [months, years]
    findings:
      nearly_always: [hepatic steatosis on biopsy]
      usually: [ballooned hepatocytes, alanine_aminotransferase high, aspartate_aminotransferase high, echogenic liver, obesity, negative viral hepatitis tests, central obesity]
      often: [fatigue, hepatomegaly, triglycerides high, glucose high, asymptomatic, gamma_glutamyl_transferase high, ferritin high, hepatocellular pattern]
      sometimes: [right upper quadrant pain, acanthosis nigricans, Mallory bodies, bridging liver fibrosis, fib4_index high, nodular liver, spider angiomas, severe obesity]
      against: [heavy alcohol use, transaminases over 1000]
    risk_factors: {type_2_diabetes: 3, metabolic_syndrome: 3, diabetes_mellitus: 3}
    script:
      epidemiology: A fifth of fatty liver.
      pathophysiology: Insulin resistance and lipotoxicity inflame the liver.
      presentation: An obese person with diabetes who drinks little has tiredness, a vague right upper ache and ALT persistently above AST, with negative viral and autoimmune tests. The liver is bright and stiff; biopsy shows large fat droplets, ballooned hepatocytes, lobular inflammation and chicken-wire fibrosis.
      criteria: Steatosis, ballooning and inflammation.
      mimics: [alcoholic_hepatitis, autoimmune_hepatitis]
      cant_miss_features: [advanced fibrosis]
      typical_course: May reach cirrhosis.
      management: Weight loss and metabolic treatment.
  acute_hepatitis_c:
    name: Acute hepatitis C
    synonyms: [acute HCV infection, acute hepatitis C infection]
    parents: [hepatitis_c]
    icd10: B17.10
    importance: 3
    prevalence: rare
    age: [18, 55]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [hepatitis_c_rna positive, elevated transaminases]
      usually: [transaminases over five times normal, fatigue, hepatocellular pattern]
      often: [hepatitis_c_antibody positive, nausea, loss of appetite, jaundice, dark urine, bilirubin_total high, right upper quadrant pain, malaise, asymptomatic]
      sometimes: [low-grade fever, hepatomegaly, myalgia, transaminases over 1000, needle track marks]
      against: [hepatitis_a_igm positive, hepatitis_b_core_igm positive, nodular liver]
    risk_factors: {injection drug use: 20, needlestick: 15, tattoo or piercing: 3}
    script:
      epidemiology: Mostly people who inject drugs.
      pathophysiology: T cells attack newly infected hepatocytes.
      presentation: Two to twelve weeks after sharing needles or a needlestick, mild tiredness, nausea and sometimes jaundice appear, with transaminases in the high hundreds. Tests for hepatitis A and B are negative; hepatitis C RNA is present while the antibody is still negative or newly positive.
      criteria: RNA with seroconversion.
      mimics: [acute_hepatitis_b, hepatitis_a]
      cant_miss_features: [liver failure]
      typical_course: Most become chronic.
      management: Direct-acting antivirals.
  portal_hypertension:
    name: Portal hypertension
    synonyms: [portal venous hypertension]
    icd10: K76.6
    importance: 4
    prevalence: rare
    age: [30, 75]
    female_share: 0.38
    course: [weeks, months, years]
    findings:
      usually: [splenomegaly, varices on endoscopy, platelets low, ascites, high serum-ascites albumin gradient]
      often: [caput medusae, abdominal distension, hematemesis, melena, hemoglobin low, nodular liver, white_blood_cells low, peripheral edema, small liver, bridging liver fibrosis]
      sometimes: [hemorrhoidal cushions, portal vein clot, periportal fibrosis, jaundice, spider angiomas, palmar erythema]
    risk_factors: {cirrhosis: 20, schistosomiasis: 15, heavy alcohol use: 3}
    script:
      epidemiology: Mostly due to cirrhosis.
      pathophysiology: Resistance to portal flow opens collaterals.
      presentation: In cirrhosis, schistosomiasis or portal vein blockage, the spleen enlarges, platelets fall, fluid fills the belly and dilated veins radiate from the navel. Varices in the esophagus and rectum may bleed, and Doppler shows a wide portal vein with slow or reversed flow and collaterals.
      criteria: Collaterals or a raised venous pressure gradient.
      mimics: [budd_chiari_syndrome, constrictive_pericarditis]
      cant_miss_features: [variceal bleeding]
      typical_course: Follows the cause.
      management: Beta blockers, banding, diuretics or a shunt.
  rotor_syndrome:
    name: Rotor syndrome
    synonyms: [Rotor's syndrome, Rotor-type hyperbilirubinemia]
    parents: [hereditary_hyperbilirubinemia]
    icd10: E80.6
    importance: 1
    prevalence: very_rare
    age: [3, 30]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [bilirubin_direct high, bilirubin_total high]
      usually: [jaundice, predominantly conjugated bilirubin, high urine coproporphyrin, scleral icterus, urine_bilirubin positive, painless jaundice]
      often: [recurrent jaundice, dark urine, asymptomatic, onset in childhood, nonvisualized gallbladder on HIDA]
      sometimes: [similar illness in family, fatigue]
      against: [black liver, elevated transaminases, alkaline_phosphatase high, itching]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Very rare and recessive.
      pathophysiology: Hepatic reuptake transporters are missing.
      presentation: A healthy young person has mild, fluctuating jaundice and dark urine without itching. Bilirubin is mostly conjugated, while liver enzymes and blood counts are normal; total urinary coproporphyrin is raised, and the liver is of normal color, with no black pigment on biopsy.
      criteria: Coproporphyrin pattern or genetics.
      mimics: [dubin_johnson_syndrome, gilbert_syndrome]
      cant_miss_features: [biliary obstruction]
      typical_course: Harmless.
      management: Reassurance.
  simple_hepatic_cyst:
    name: Simple hepatic cyst
    synonyms: [simple liver cyst, benign liver cyst, hepatic cyst]
    icd10: K76.89
    importance: 1
    prevalence: uncommon
    age: [40, 82]
    female_share: 0.62
    course: [months, years]
    findings:
      nearly_always: [cystic liver lesion]
      usually: [thin walled anechoic liver cyst, incidental finding, asymptomatic]
      sometimes: [right upper quadrant pain, early satiety, hepatomegaly, bloating, nausea, right upper quadrant mass, renal cysts]
      against: [fever, daughter cysts, positive Echinococcus serology, rim enhancing liver collection, weight loss, alpha_fetoprotein high, jaundice]
    script:
      epidemiology: Found in one adult in twenty.
      pathophysiology: An isolated bile duct remnant fills with fluid.
      presentation: A scan done for another reason shows a round, thin-walled, echo-free space in the liver with posterior acoustic enhancement and no septa, calcification or contrast uptake. Liver tests are normal and the patient is well; only very large ones cause a dull ache or early fullness.
      criteria: Ultrasound.
      mimics: [echinococcosis, hepatic_hemangioma]
      cant_miss_features: [septa or mural nodules]
      typical_course: Stable.
      management: None; unroofing if symptomatic.
  hepatic_angiosarcoma:
    name: Hepatic angiosarcoma
    synonyms: [angiosarcoma of the liver, liver angiosarcoma, hepatic hemangiosarcoma]
    parents: [liver_cancer, sarcoma]
    icd10: C22.3
    importance: 4
    prevalence: very_rare
    age: [50, 80]
    female_share: 0.25
    course: [weeks, months]
    findings:
      nearly_always: [liver mass]
      usually: [malignant endothelial cells, right upper quadrant pain, weight loss, hepatomegaly, fatigue]
      often: [multiple liver masses, vinyl chloride exposure, alkaline_phosphatase high, hemoglobin low, platelets low, jaundice, ascites, spindle cells]
      sometimes: [free fluid in abdomen, schistocytes]
      against: [alpha_fetoprotein high]
    risk_factors: {pesticide exposure: 3, anabolic steroid: 3}
    script:
      epidemiology: Very rare.
      pathophysiology: Sinusoidal endothelium turns malignant.
      presentation: Decades after working with vinyl chloride or arsenic, an older man has right upper pain, weight loss and a large liver holding several hemorrhagic masses, which may rupture. Alpha-fetoprotein is normal, and biopsy shows blood-filled channels lined by atypical spindle cells that express CD31.
      criteria: Histology.
      mimics: [hepatocellular_carcinoma, hepatic_hemangioma]
      cant_miss_features: [rupture]
      typical_course: Usually fatal within a year.
      management: Resection if possible.
  hepatoblastoma:
    name: Hepatoblastoma
    parents: [liver_cancer]
    icd10: C22.2
    importance: 4
    prevalence: very_rare
    age: [2m, 4]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [liver mass, alpha_fetoprotein high]
      usually: [abdominal mass, abdominal distension, hepatomegaly, right upper quadrant mass]
      often: [loss of appetite, platelets high, hemoglobin low, weight loss]
      sometimes: [abdominal pain, vomiting, hemihypertrophy, early puberty, multiple lung nodules, small round blue cells]
      against: [renal mass, urine_vanillylmandelic_acid high]
    risk_factors: {beckwith_wiedemann_syndrome: 30, low birth weight: 5, family familial_adenomatous_polyposis: 15, born preterm: 4}
    script:
      epidemiology: The commonest liver cancer of young children.
      pathophysiology: Fetal liver precursors proliferate.
      presentation: A parent notices that an infant or toddler has a swelling belly with a firm, painless lump under the right ribs, and poor appetite. There is no jaundice; alpha-fetoprotein is enormously raised, platelets are high, and imaging shows one large solid tumor in the liver.
      criteria: Imaging, alpha-fetoprotein and biopsy.
      mimics: [wilms_tumor, neuroblastoma]
      cant_miss_features: [rupture, lung metastases]
      typical_course: Mostly curable.
      management: Chemotherapy and resection.
  sinusoidal_obstruction_syndrome:
    name: Sinusoidal obstruction syndrome
    synonyms: [hepatic veno-occlusive disease, veno-occlusive disease of the liver]
    icd10: K76.5
    importance: 5
    prevalence: very_rare
    age: [2, 65]
    female_share: 0.45
    course: [days, weeks]
    needs: [stem cell transplant, chemotherapy, herbal supplement]
    findings:
      nearly_always: [bilirubin_total high]
      usually: [weight gain, tender liver, hepatomegaly, ascites, jaundice, right upper quadrant pain, stem cell transplant, platelets low, high serum-ascites albumin gradient]
      often: [peripheral edema, elevated transaminases, abdominal distension, creatinine high]
      sometimes: [centrilobular liver necrosis, confusion, pleural effusion]
      against: [hepatic vein obstruction, jugular venous distension]
    risk_factors: {cyclophosphamide: 4}
    script:
      epidemiology: Follows about a tenth of myeloablative transplants.
      pathophysiology: Injured endothelium plugs the sinusoids.
      presentation: Within three weeks of conditioning for a stem cell transplant, or after bush teas, the patient gains weight from fluid and develops a painful swollen liver, ascites and jaundice, with platelets that resist transfusion. Doppler shows reversed portal flow although the large hepatic veins are open.
      criteria: Jaundice, tender liver and fluid gain.
      mimics: [graft_versus_host_disease, budd_chiari_syndrome]
      cant_miss_features: [multiorgan failure]
      typical_course: Severe cases are often fatal.
      management: Defibrotide and fluid management.
  parenteral_nutrition_cholestasis:
    name: Parenteral nutrition-associated cholestasis
    synonyms: [TPN cholestasis, parenteral nutrition-associated liver disease, intestinal failure-associated liver disease, TPN-induced cholestasis]
    parents: [cholestatic_liver_disease]
    icd10: K71.0
    importance: 3
    prevalence: very_rare
    age: [2w, 75]
    female_share: 0.48
    course: [weeks, months]
    needs: [parenteral nutrition]
    findings:
      nearly_always: [parenteral nutrition]
      usually: [bilirubin_direct high, jaundice, alkaline_phosphatase high, gamma_glutamyl_transferase high, elevated transaminases, predominantly conjugated bilirubin]
      often: [hepatomegaly, gallbladder sludge, echogenic liver, dark urine, cholestatic pattern]
      sometimes: [itching, splenomegaly, gallstones, hepatic steatosis on biopsy]
      against: [dilated bile ducts, Murphy sign]
    risk_factors: {born preterm: 5, short_bowel_syndrome: 8}
    script:
      epidemiology: Common with prolonged intravenous feeding.
      pathophysiology: Gut rest and lipid emulsions impair bile flow.
      presentation: After more than two weeks of intravenous feeding with nothing by mouth, a premature infant or an adult with a short bowel slowly turns yellow. Conjugated bilirubin and alkaline phosphatase rise; ultrasound shows gallbladder sludge with normal ducts, and tests improve once enteral feeds resume.
      criteria: Exclusion of obstruction and infection.
      mimics: [biliary_atresia, acalculous_cholecystitis]
      cant_miss_features: [liver failure]
      typical_course: Reversible early.
      management: Enteral feeding and modified lipids.
  crigler_najjar_syndrome_type_1:
    name: Crigler-Najjar syndrome type 1
    synonyms: [Crigler-Najjar syndrome type I, type 1 Crigler-Najjar syndrome]
    parents: [crigler_najjar_syndrome]
    icd10: E80.5
    importance: 5
    prevalence: very_rare
    age: [0, 2m]
    female_share: 0.5
    course: [days, weeks]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high, bilirubin_indirect high]
      usually: [predominantly unconjugated bilirubin, prolonged neonatal jaundice, scleral icterus, jaundice resistant to phototherapy]
      often: [lethargy, poor feeding, hypotonia]
      sometimes: [opisthotonus, high-pitched cry, seizure, hypertonia]
      against: [elevated transaminases, positive direct antiglobulin test, reticulocytes_percent high, pale stool, hepatomegaly]
    risk_factors: {consanguinity: 10}
    script:
      epidemiology: Autosomal recessive, about one in a million births.
      pathophysiology: Bilirubin glucuronosyltransferase is wholly absent.
      presentation: A newborn turns deeply yellow in the first days, and unconjugated bilirubin keeps rising and persists for weeks despite phototherapy, with normal stools, blood count and liver enzymes. Phenobarbital has no effect. A relative may have died in infancy.
      criteria: Severe unconjugated jaundice without hemolysis, and two null UGT1A1 variants.
      mimics: [breast_milk_jaundice, hemolytic_disease_of_the_newborn, gilbert_syndrome]
      cant_miss_features: [kernicterus]
      typical_course: Kernicterus in infancy if untreated.
      management: Daily phototherapy, exchange transfusion and liver transplantation.
  peliosis_hepatis:
    name: Peliosis hepatis
    synonyms: [hepatic peliosis]
    icd10: K76.4
    importance: 3
    prevalence: very_rare
    age: [20, 65]
    course: [hours, weeks, months]
    findings:
      usually: [blood filled liver cavities]
      often: [asymptomatic, incidental finding, hepatomegaly, elevated transaminases, multiple liver masses, right upper quadrant pain]
      sometimes: [right upper quadrant tenderness, sudden abdominal pain, severe abdominal pain, free fluid in abdomen, hypotension, tachycardia, shock, hemoglobin low, jaundice, alkaline_phosphatase high]
      against: [alpha_fetoprotein high]
    risk_factors: {anabolic steroid: 40, bodybuilding: 10, oral contraceptive: 3, azathioprine: 10, aids: 15, organ transplant: 5}
    script:
      epidemiology: Rare; seen with anabolic steroids, azathioprine, wasting illness and Bartonella infection in AIDS.
      pathophysiology: Injured sinusoids dilate into blood-filled cavities.
      presentation: Often silent, with an enlarged liver and blood-filled cystic spaces on imaging; in a muscular user of anabolic steroids it may rupture, giving sudden right upper abdominal pain, hemoperitoneum and shock.
      criteria: Blood-filled cavities on imaging or histology.
      mimics: [hepatic_adenoma, hepatic_hemangioma, hepatic_angiosarcoma]
      cant_miss_features: [rupture with hemoperitoneum]
      typical_course: May regress when the cause is removed.
      management: Stop the drug or treat the infection; embolization or surgery for bleeding.
