format: 1
category: infectious_disease
findings:
  positive malaria test: {by: blood_smear, rate: very_rare, wordings: [positive malaria antigen/smear/test, Plasmodium seen/detected, schizonts]}
  crescent gametocytes: {is: parasites in red cells, rate: very_rare, wordings: [banana-shaped/crescent-shaped gametocytes, multiple rings per red-cell, positive falciparum]}
  Schuffner dots: {is: parasites in red cells, rate: very_rare, wordings: [Schuffner/Schüffner stippling/granules, enlarged infected erythrocytes, positive vivax/ovale]}
  positive dengue test: {by: infection_serology, rate: very_rare, wordings: [positive dengue/NS1]}
  positive tourniquet test: {by: skin_exam, rate: very_rare, wordings: [petechiae blood pressure cuff, positive Rumpel-Leede/Hess]}
  positive Toxoplasma serology: {by: infection_serology, rate: rare, wordings: [positive Toxoplasma/toxoplasmosis, tachyzoites, bradyzoites]}
  amastigotes: {by: tissue_biopsy, rate: very_rare, wordings: [Leishman-Donovan bodies, positive rK39/Leishmania, macrophages kinetoplast, macrophages oval bodies rod-shaped, kinetoplast macrophages]}
  trypanosomes detected: {by: blood_smear, rate: very_rare, wordings: [trypomastigotes, trypanosomes, positive cruzi/Chagas]}
  Romana sign: {is: eyelid swelling, rate: very_rare, wordings: [Romaña sign, chagoma, unilateral painless periorbital swelling]}
  triatomine exposure: {is: insect bite, rate: very_rare, wordings: [kissing/reduviid/triatomine bug, thatched roof, adobe/mud house/hut]}
  schistosome eggs: {by: stool_tests, rate: very_rare, wordings: [Schistosoma eggs/ova, eggs/ova lateral/terminal spine, positive schistosomiasis/Schistosoma serology, eggs/ova spike/spine end/terminal/lateral/side]}
  periportal fibrosis: {by: abdominal_ultrasound, rate: very_rare, wordings: [pipestem/Symmers fibrosis]}
  bladder wall calcification: {by: abdominal_ct, rate: very_rare, wordings: [calcified bladder]}
  microfilariae: {by: blood_smear, rate: very_rare, wordings: [microfilaria, microfilaremia, positive filarial antigen, filarial dance, threadlike larvae/worms blood, sheathed larvae blood]}
  worm crossing eye: {by: eye_exam, rate: very_rare, wordings: [worm eye/conjunctiva, subconjunctival worm]}
  migratory limb swellings: {is: edema, rate: very_rare, wordings: [Calabar swellings, migratory/transient subcutaneous swellings]}
  larvae in muscle: {by: muscle_biopsy, rate: very_rare, wordings: [encysted/coiled larvae, positive Trichinella]}
  brain cyst with scolex: {by: brain_mri, rate: very_rare, wordings: [scolex, cyst with dot, cysticerci, multiple brain/parenchymal cysts]}
  small intracellular yeast: {is: yeast on microscopy, rate: very_rare, wordings: [yeast within/inside macrophages, macrophages filled yeast, intracellular yeast, positive Histoplasma, macrophages stuffed/filled/packed tiny/small oval organisms/yeast]}
  spherules with endospores: {by: tissue_biopsy, rate: very_rare, wordings: [endospores spherule, positive Coccidioides/coccidioidal, round/spherical structures packed/filled spores/endospores, spherules sputum/lavage/lung/biopsy/stain, thick-walled spherules]}
  broad-based budding yeast: {is: yeast on microscopy, rate: very_rare, wordings: [broad-based budding/buds, positive Blastomyces]}
  multiple budding yeast: {is: yeast on microscopy, rate: very_rare, wordings: [pilot/captain/mariner/ship wheel yeast/appearance]}
  cigar-shaped yeast: {is: yeast on microscopy, rate: very_rare, wordings: [cigar-shaped budding/organisms, Sporothrix]}
  Candida in blood: {is: positive blood culture, rate: very_rare, wordings: [candidemia, blood culture Candida/yeast]}
  grains in discharge: {is: purulent skin drainage, rate: very_rare, wordings: [black/white grains sinus/discharge/pus]}
  positive chikungunya test: {by: [infection_serology], rate: very_rare, wordings: [positive chikungunya/CHIKV]}
  positive Zika test: {by: [infection_serology], rate: very_rare, wordings: [positive Zika/ZIKV]}
  positive West Nile test: {by: [infection_serology], rate: very_rare, wordings: [positive West Nile, positive WNV]}
  positive Toxocara test: {by: [infection_serology], rate: very_rare, wordings: [positive Toxocara]}
  rash with islands of sparing: {is: [rash], rate: very_rare, wordings: [white islands sea red, islands sparing rash/erythema]}
  malaria pigment: {by: [blood_smear], rate: very_rare, wordings: [hemozoin, malarial pigment]}
  walking barefoot: {is: [soil exposure], rate: rare, wordings: [barefoot, walked without shoes]}
  maggot in skin: {by: skin_exam, rate: very_rare, wordings: [larva/maggot nodule/skin/wound/extracted, movement/wriggling sensation inside nodule/lump/boil, botfly]}
  worm emerging from skin: {by: skin_exam, rate: very_rare, wordings: [worm emerging/protruding blister/ulcer/foot/ankle/leg]}
families:
  viral_hemorrhagic_fever: {name: Viral hemorrhagic fever, synonyms: [viral haemorrhagic fever]}
  arbovirus_infection: {name: Arbovirus infection, synonyms: [arboviral infection, arboviral disease]}
  chagas_disease: {name: Chagas disease, synonyms: [American trypanosomiasis, Trypanosoma cruzi infection, Chagas' disease]}
  filariasis: {name: Filariasis, synonyms: [filarial infection]}
diseases:
  malaria:
    name: Malaria
    synonyms: [Plasmodium infection, paludism]
    icd10: B54
    importance: 5
    prevalence: rare
    age: [3, 62]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [fever, parasites in red cells]
      usually: [chills, headache, sweating, travel abroad, platelets low, positive malaria test, malaise, myalgia, fatigue, rigors]
      often: [cyclical fever, high fever, hemoglobin low, splenomegaly, nausea, vomiting, bilirubin_total high, lactate_dehydrogenase high, tachycardia, mosquito bites, pallor, loss of appetite, c_reactive_protein high, hemolysis pattern, flu-like illness, night sweats, predominantly unconjugated bilirubin, spiking fever, bicytopenia]
      sometimes: [jaundice, diarrhea, abdominal pain, hepatomegaly, cough, dark urine, elevated transaminases, joint pain, white_blood_cells low, malaria pigment, sodium low, back pain, left upper quadrant tenderness, platelets below 50]
      rarely: [massive splenomegaly, relative bradycardia]
      against: [rash, lymphadenopathy]
    risk_factors: {travel to sub-Saharan Africa: 40, travel to South Asia: 10, tropical travel: 10, no malaria prophylaxis: 10, immigrant: 4}
    script:
      epidemiology: The first cause to exclude in fever after tropical travel.
      pathophysiology: Mosquito-borne Plasmodium invades and bursts red cells.
      presentation: Bouts of shaking chills, high fever and drenching sweats with headache and aches, weeks after a tropical trip without prophylaxis, with pallor, slight jaundice, a big spleen and low platelets.
      criteria: Thick and thin smears or a rapid antigen test.
      mimics: [dengue, typhoid_fever, babesiosis, influenza]
      cant_miss_features: [confusion, jaundice, breathlessness]
      typical_course: May turn severe within a day.
      management: Urgent antimalarials by species and severity.
  falciparum_malaria:
    name: Falciparum malaria
    synonyms: [Plasmodium falciparum malaria, malignant tertian malaria, Plasmodium falciparum infection, blackwater fever]
    parents: [malaria]
    icd10: B50.9
    importance: 5
    prevalence: rare
    age: [2, 62]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever, parasites in red cells]
      usually: [chills, headache, platelets low, hemoglobin low, travel to sub-Saharan Africa, positive malaria test, high fever, tachycardia, lactate_dehydrogenase high, bilirubin_total high]
      often: [crescent gametocytes, jaundice, splenomegaly, vomiting, myalgia, sweating, confusion, creatinine high, fatigue, pallor, rigors, malaise, nausea, hemolysis pattern, elevated transaminases, drowsiness, malaria pigment, CRP above 100, recurrent fever, platelets below 50]
      sometimes: [seizure, coma, glucose low, dark urine, lactate high, dyspnea, diarrhea, hypotension, metabolic acidosis, hepatomegaly, tachypnea, oliguria, pulmonary edema, retinal hemorrhages, glucose below 55, heme-positive urine without red cells, lactate above 4, cola colored urine, cyclical fever]
      against: [rash]
    risk_factors: {no malaria prophylaxis: 10, tropical travel: 10, pregnant: 2}
    script:
      epidemiology: Mostly acquired in Africa within the past month.
      pathophysiology: Infected red cells stick in small vessels of the brain and other organs.
      presentation: Irregular high fever, chills, headache and vomiting within a month of travel to Africa without prophylaxis progress to drowsiness, seizures, jaundice, black urine, kidney failure and low sugar; the smear shows many delicate rings, several to a cell, and banana-shaped gametocytes.
      criteria: Smear with parasite count.
      mimics: [vivax_malaria, bacterial_meningitis, typhoid_fever]
      cant_miss_features: [coma, acidosis, high parasitemia]
      typical_course: Kills within days untreated.
      management: Artemisinin combination, or intravenous artesunate if severe.
  vivax_malaria:
    name: Vivax malaria
    synonyms: [Plasmodium vivax malaria, benign tertian malaria, Plasmodium vivax infection]
    parents: [malaria]
    icd10: B51.9
    importance: 4
    prevalence: very_rare
    age: [5, 60]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [fever, parasites in red cells]
      usually: [cyclical fever, rigors, sweating, headache, Schuffner dots, platelets low, travel abroad, positive malaria test]
      often: [splenomegaly, hemoglobin low, myalgia, relapsing course, fatigue, nausea, malaise, high fever, bilirubin_total high, lactate_dehydrogenase high, pallor, symptom-free between episodes]
      sometimes: [jaundice, vomiting, hepatomegaly, white_blood_cells low]
      against: [coma]
    risk_factors: {travel to South Asia: 30, travel to Latin America: 12, travel to Southeast Asia: 12, malaria: 10, immigrant: 5, no malaria prophylaxis: 10}
    script:
      epidemiology: Asia, Latin America and the Horn of Africa.
      pathophysiology: Dormant liver hypnozoites cause relapses.
      presentation: Shaking chills, high fever, headache and drenching sweats every other day, feeling well in between, appearing or returning months after travel to South Asia or Latin America or after chloroquine alone, with pallor and a big spleen; enlarged stippled red cells hold ameboid trophozoites.
      criteria: Smear or PCR.
      mimics: [falciparum_malaria, relapsing_fever]
      cant_miss_features: [splenic rupture]
      typical_course: Relapses unless the liver stage is treated.
      management: Blood stage treatment, then primaquine after G6PD testing.
  dengue:
    name: Dengue
    synonyms: [dengue fever, breakbone fever, dengue virus infection]
    parents: [arbovirus_infection]
    icd10: A90
    importance: 4
    prevalence: rare
    age: [6, 60]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [headache, myalgia, high fever, joint pain, platelets low, white_blood_cells low, positive dengue test, travel abroad, elevated transaminases, fatigue]
      often: [retro-orbital pain, maculopapular rash, nausea, vomiting, petechiae, positive tourniquet test, mosquito bites, chills, bone pain, loss of appetite, sudden onset, severe headache, malaise, back pain, bicytopenia, hepatocellular pattern, widespread pain, polyarthralgia, gallbladder wall thickening, pain with eye movement]
      sometimes: [bleeding gums, epistaxis, flushing, biphasic fever, abdominal pain, lymphadenopathy, hematocrit high, rash with islands of sparing, diarrhea, itching, bilateral red eyes, hepatomegaly, easy bruising, altered taste, transaminases over five times normal, confluent rash, palatal petechiae, nonpurulent conjunctival injection, relative bradycardia, mucosal bleeding, platelets below 50]
    risk_factors: {tropical travel: 15, travel to Southeast Asia: 30, travel to Caribbean: 25, travel to Latin America: 20, travel to South Asia: 20}
    script:
      epidemiology: The commonest fever after travel to tropical Asia and the Americas.
      pathophysiology: Aedes mosquitoes transmit one of four flavivirus serotypes.
      presentation: Within two weeks of tropical travel, sudden high fever, pain behind the eyes and bone-breaking muscle and joint aches, then a red rash with white islands of sparing, bleeding gums, and low white cells and platelets.
      criteria: NS1 antigen, PCR or IgM.
      mimics: [chikungunya, malaria, zika_virus_infection, leptospirosis]
      cant_miss_features: [abdominal pain as fever falls, rising hematocrit]
      typical_course: Lasts a week, with danger when the fever ends.
      management: Fluids and acetaminophen, avoiding anti-inflammatory drugs.
  severe_dengue:
    name: Severe dengue
    synonyms: [dengue hemorrhagic fever, dengue shock syndrome, dengue haemorrhagic fever]
    parents: [dengue, viral_hemorrhagic_fever]
    icd10: A91
    importance: 5
    prevalence: very_rare
    age: [3, 55]
    course: [days]
    findings:
      nearly_always: [fever, platelets low]
      usually: [hematocrit high, abdominal pain, petechiae, vomiting, mucosal bleeding, positive dengue test, elevated transaminases, tachycardia, platelets below 50]
      often: [hypotension, narrow pulse pressure, pleural effusion, ascites, hepatomegaly, positive tourniquet test, lethargy, myalgia, headache, cold extremities, white_blood_cells low, persistent vomiting, restlessness, gallbladder wall thickening, albumin low, shock, bleeding gums, transaminases over five times normal, thready pulse, ferritin above 1000]
      sometimes: [hematemesis, melena, retro-orbital pain, epistaxis, dyspnea, partial_thromboplastin_time high, joint pain, transaminases over 1000, pericholecystic fluid, bilateral pleural effusions, worsening after initial improvement, blood under conjunctiva, biphasic fever, oozing from puncture sites, severe thrombocytopenia, prolonged PT and PTT]
    risk_factors: {tropical travel: 20, travel to Southeast Asia: 30, travel to South Asia: 20, travel to Latin America: 20}
    script:
      epidemiology: Mostly second infections with another serotype.
      pathophysiology: Antibody-enhanced infection makes capillaries leak.
      presentation: As a tropical fever subsides around the fifth day, severe belly pain, persistent vomiting, restlessness, pinpoint skin spots, bleeding from gums and gut and cold clammy shock with a narrow pulse pressure appear, with fluid in the chest and belly, a rising hematocrit and plunging platelets.
      criteria: Dengue with leak, bleeding or organ failure.
      mimics: [meningococcemia, falciparum_malaria, septic_shock]
      cant_miss_features: [narrow pulse pressure]
      typical_course: The leak lasts about two days.
      management: Carefully titrated intravenous fluid.
  chikungunya:
    name: Chikungunya
    synonyms: [chikungunya fever, chikungunya virus infection]
    parents: [arbovirus_infection]
    icd10: A92.0
    importance: 3
    prevalence: rare
    age: [15, 70]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [joint pain, fever]
      usually: [polyarthralgia, high fever, hand joint pain, myalgia, travel abroad, headache, positive chikungunya test]
      often: [maculopapular rash, joint swelling, symmetric polyarthritis, wrist pain, ankle pain, fatigue, mosquito bites, lymphocytes_absolute low, morning stiffness, sudden onset, knee pain, chills, c_reactive_protein high, severe pain, widespread pain, small joint arthritis, joint tenderness, wrist swelling, ankle joint swelling]
      sometimes: [bilateral red eyes, lymphadenopathy, platelets low, nausea, back pain, itchy rash, tenosynovitis, foot pain, prolonged morning stiffness, nonpurulent conjunctival injection, biphasic fever]
      against: [mucosal bleeding]
    risk_factors: {tropical travel: 15, travel to Caribbean: 25, travel to South Asia: 15, travel to Latin America: 15}
    script:
      epidemiology: Outbreaks across the tropics.
      pathophysiology: An Aedes-borne alphavirus infects joint tissue.
      presentation: Abrupt high fever with crippling symmetric pain and swelling of the hands, wrists, ankles and feet and a spotty rash days after a tropical trip; joint pain lingers long after the fever.
      criteria: PCR or IgM.
      mimics: [dengue, zika_virus_infection, rheumatoid_arthritis]
      cant_miss_features: [unrecognized dengue]
      typical_course: Arthritis may last months.
      management: Fluids and analgesia.
  zika_virus_infection:
    name: Zika virus infection
    synonyms: [Zika, Zika fever, Zika virus disease]
    parents: [arbovirus_infection]
    icd10: A92.5
    importance: 3
    prevalence: very_rare
    age: [15, 60]
    female_share: 0.6
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [maculopapular rash, itchy rash, low-grade fever, joint pain, nonpurulent conjunctival injection, travel abroad, positive Zika test]
      often: [headache, myalgia, retro-orbital pain, mosquito bites, fatigue, malaise, facial rash, truncal rash, hand joint pain, polyarthralgia]
      sometimes: [hand swelling, lymphadenopathy, sore throat, rash on palms and soles, nausea]
      against: [high fever]
    risk_factors: {travel to Latin America: 25, travel to Caribbean: 25, tropical travel: 10}
    script:
      epidemiology: Tropical regions, by mosquito or sex.
      pathophysiology: A flavivirus with affinity for fetal neural cells.
      presentation: A mild illness within two weeks of travel to Latin America or the Caribbean, or of sex with a traveler, with an itchy spotty pink rash spreading from the face, red eyes without discharge, aching puffy hands and feet, headache and little fever; platelets stay nearly normal.
      criteria: PCR of blood or urine.
      mimics: [dengue, chikungunya, rubella]
      cant_miss_features: [pregnancy, ascending weakness]
      typical_course: Clears in a week.
      management: Supportive care and fetal monitoring in pregnancy.
  yellow_fever:
    name: Yellow fever
    synonyms: [yellow fever virus infection]
    parents: [viral_hemorrhagic_fever, arbovirus_infection]
    icd10: A95.9
    importance: 5
    prevalence: very_rare
    age: [15, 65]
    female_share: 0.25
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [jaundice, headache, myalgia, vomiting, transaminases over five times normal, travel abroad, platelets low]
      often: [relative bradycardia, hematemesis, back pain, creatinine high, biphasic fever, urine_protein high, white_blood_cells low, mucosal bleeding, international_normalized_ratio high, chills, nausea, malaise, bilirubin_total high, epigastric pain, AST to ALT ratio above 2, transaminases over 1000, prolonged PT and PTT]
      sometimes: [oliguria, melena, confusion, bilateral red eyes, coffee ground vomiting, worsening after initial improvement, nonpurulent conjunctival injection, oozing from puncture sites]
    risk_factors: {travel to sub-Saharan Africa: 20, travel to Latin America: 20, unvaccinated: 5, mosquito bites: 4}
    script:
      epidemiology: Unvaccinated people in tropical Africa and South America.
      pathophysiology: A flavivirus kills midzonal liver cells.
      presentation: An unvaccinated traveler to the Amazon or tropical Africa has sudden fever, headache, backache, red eyes and a pulse slow for the fever, which remit briefly, then return with jaundice, black vomit, bleeding gums and kidney failure; the liver shows midzonal necrosis with Councilman bodies.
      criteria: PCR or IgM.
      mimics: [leptospirosis, falciparum_malaria, severe_dengue]
      cant_miss_features: [liver failure, bleeding]
      typical_course: The toxic phase kills up to half.
      management: Supportive intensive care.
  ebola_virus_disease:
    name: Ebola virus disease
    synonyms: [Ebola, Ebola hemorrhagic fever, Ebola virus infection]
    parents: [viral_hemorrhagic_fever]
    icd10: A98.4
    importance: 5
    prevalence: very_rare
    age: [10, 65]
    course: [days]
    needs: [travel to sub-Saharan Africa, travel abroad, immigrant]
    findings:
      nearly_always: [fever]
      usually: [fatigue, vomiting, diarrhea, myalgia, elevated transaminases, platelets low, travel to sub-Saharan Africa, headache]
      often: [abdominal pain, sick contact, hypotension, bilateral red eyes, abnormal bleeding, creatinine high, generalized weakness, loss of appetite, dehydration, joint pain, white_blood_cells low]
      sometimes: [hiccups, maculopapular rash, oozing from puncture sites, sore throat, confusion, hematemesis, bloody diarrhea, prolonged PT and PTT, profuse diarrhea, nonpurulent conjunctival injection, blood under conjunctiva, mucosal bleeding]
    risk_factors: {healthcare worker: 5, wild game exposure: 3}
    script:
      epidemiology: Outbreaks in central and west Africa.
      pathophysiology: A filovirus spread by body fluids causes fluid loss and coagulopathy.
      presentation: Within three weeks of nursing the sick, attending a funeral or handling bushmeat in an African outbreak area, sudden fever, headache, aches and prostration, then torrential vomiting and watery diarrhea, red eyes, hiccups, confusion and blood oozing from gums and needle sites, ending in shock.
      criteria: PCR under strict isolation.
      mimics: [falciparum_malaria, lassa_fever, typhoid_fever]
      cant_miss_features: [shock, exposed contacts]
      typical_course: Kills about half.
      management: Isolation, fluids and monoclonal antibodies.
  lassa_fever:
    name: Lassa fever
    synonyms: [Lassa hemorrhagic fever]
    parents: [viral_hemorrhagic_fever]
    icd10: A96.2
    importance: 5
    prevalence: very_rare
    age: [10, 60]
    course: [days, weeks]
    needs: [travel to sub-Saharan Africa, travel abroad, immigrant]
    findings:
      nearly_always: [fever]
      usually: [malaise, headache, sore throat, travel to sub-Saharan Africa, aspartate_aminotransferase high]
      often: [chest pain, vomiting, myalgia, urine_protein high, diarrhea, generalized weakness, abdominal pain, cough, back pain, pharyngeal erythema]
      sometimes: [facial swelling, mucosal bleeding, hearing loss, hypotension, bilateral red eyes, tonsillar exudate, creatinine high, confusion]
    risk_factors: {rodent exposure: 8}
    script:
      epidemiology: West Africa.
      pathophysiology: An arenavirus is shed by multimammate rats.
      presentation: Gradual fever, weakness, headache, sore throat and pain behind the breastbone after a stay in rural Nigeria or Sierra Leone in a house with rats, unresponsive to antimalarials and antibiotics, then vomiting, swelling of the face and neck, bleeding from the gums and later deafness.
      criteria: PCR.
      mimics: [falciparum_malaria, ebola_virus_disease, typhoid_fever]
      cant_miss_features: [shock, pregnancy]
      typical_course: Mostly mild but sometimes fatal.
      management: Isolation, supportive care and ribavirin.
  crimean_congo_hemorrhagic_fever:
    name: Crimean-Congo hemorrhagic fever
    synonyms: [CCHF]
    parents: [viral_hemorrhagic_fever]
    icd10: A98.0
    importance: 5
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever, platelets low]
      usually: [myalgia, headache, elevated transaminases, white_blood_cells low, abnormal bleeding, platelets below 50]
      often: [bruising, petechiae, epistaxis, vomiting, prolonged PT and PTT, creatine_kinase high, fatigue, chills, nausea, lactate_dehydrogenase high, bleeding gums, mucosal bleeding, oozing from puncture sites]
      sometimes: [melena, hepatomegaly, hematemesis, diarrhea, abdominal pain, facial redness, gross hematuria, blood under conjunctiva]
    risk_factors: {tick bite: 10, livestock exposure: 8, travel to Eastern Europe or Central Asia: 15, travel to Middle East or North Africa: 12, rural residence: 3}
    script:
      epidemiology: Herders and butchers from the Balkans to Central Asia and Africa.
      pathophysiology: A Hyalomma tick virus damages endothelium and liver.
      presentation: Days after a tick bite or slaughtering livestock in Turkey, the Balkans, Iran or Pakistan, abrupt fever, headache, vomiting and aches with a flushed face are followed by huge bruises, nosebleeds and gut bleeding, with very low platelets, leukopenia and high liver enzymes.
      criteria: PCR or IgM.
      mimics: [severe_dengue, leptospirosis, meningococcemia]
      cant_miss_features: [hemorrhage, spread to staff]
      typical_course: Kills up to a third.
      management: Isolation and blood products.
  west_nile_virus_infection:
    name: West Nile virus infection
    synonyms: [West Nile fever, West Nile encephalitis, West Nile neuroinvasive disease, West Nile virus, West Nile virus encephalitis]
    parents: [arbovirus_infection]
    icd10: A92.30
    importance: 4
    prevalence: rare
    age: [30, 85]
    female_share: 0.42
    course: [days]
    findings:
      nearly_always: [fever, positive West Nile test]
      usually: [headache, fatigue, myalgia]
      often: [confusion, lymphocytic pleocytosis, csf_protein high, neck stiffness, maculopapular rash, muscle weakness, tremor, mosquito bites, nausea, vomiting, malaise, chills, lethargy, loss of appetite, nuchal rigidity]
      sometimes: [asymmetric weakness, flaccid paralysis, hyporeflexia, myoclonus, parkinsonism, basal ganglia lesions, photophobia, diarrhea, ataxia, sodium low, seizure, back pain, areflexia, neutrophilic pleocytosis]
      rarely: [opsoclonus]
    risk_factors: {outdoor exposure: 3, organ transplant: 4}
    script:
      epidemiology: Late summer, and severe in older adults.
      pathophysiology: A flavivirus passes from birds through Culex mosquitoes.
      presentation: An older adult bitten by mosquitoes in late summer has fever, headache, aches and a trunk rash, then a stiff neck, confusion, coarse tremor and lopsided floppy limb weakness with lost reflexes and normal sensation; spinal fluid is lymphocytic with high protein and normal glucose.
      criteria: IgM in serum or CSF.
      mimics: [herpes_simplex_encephalitis, guillain_barre_syndrome, viral_meningitis]
      cant_miss_features: [respiratory weakness]
      typical_course: Neurologic recovery is slow.
      management: Supportive care.
  toxoplasmosis:
    name: Toxoplasmosis
    synonyms: [Toxoplasma gondii infection, acquired toxoplasmosis]
    icd10: B58.9
    importance: 2
    prevalence: rare
    age: [12, 50]
    course: [days, weeks]
    findings:
      nearly_always: [positive Toxoplasma serology]
      usually: [cervical lymphadenopathy, painless lymphadenopathy, fatigue]
      often: [low-grade fever, malaise, myalgia, headache, posterior cervical lymphadenopathy, reactive lymphoid hyperplasia]
      sometimes: [sore throat, atypical_lymphocytes_percent high, splenomegaly, retinal inflammatory lesions, blurred vision, floaters, night sweats, generalized lymphadenopathy, postauricular or occipital lymphadenopathy, maculopapular rash, elevated transaminases, vitreous haze, retinal pigmentation, scotoma, rubbery lymph nodes]
      against: [heterophile_antibody positive]
    risk_factors: {cat exposure: 5, undercooked meat: 4, wild game exposure: 2}
    script:
      epidemiology: Acquired from cat litter or undercooked meat.
      pathophysiology: A protozoon spreads and forms lifelong tissue cysts.
      presentation: Weeks of painless swollen neck glands and tiredness with little sore throat in a cat owner; or floaters and blurring from a white retinal patch beside an old pigmented scar, like a headlight in fog.
      criteria: IgM and IgG avidity.
      mimics: [infectious_mononucleosis, cat_scratch_disease, hodgkin_lymphoma]
      cant_miss_features: [pregnancy, visual loss]
      typical_course: Self-limited in healthy people.
      management: Treatment only for eye disease, pregnancy or immunosuppression.
  cerebral_toxoplasmosis:
    name: Cerebral toxoplasmosis
    synonyms: [toxoplasma encephalitis, CNS toxoplasmosis, toxoplasmic encephalitis]
    parents: [toxoplasmosis]
    icd10: B58.2
    importance: 5
    prevalence: rare
    age: [25, 60]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [ring-enhancing brain lesion, positive Toxoplasma serology]
      usually: [multiple brain lesions, headache, CD4 below 200, focal neurological deficit, confusion, brain edema on imaging]
      often: [fever, seizure, hemiparesis, basal ganglia lesions, lethargy, mass effect, drowsiness, gray-white junction lesions, CD4 below 50, progressive headache]
      sometimes: [aphasia, ataxia, personality change, vomiting, scrapable white oral plaques, weight loss, dysarthria, visual field defect, papilledema, cranial nerve palsy, nausea, solitary brain lesion]
      against: [nonenhancing white matter lesions]
    risk_factors: {missed medication: 2, cat exposure: 1.5, hiv_infection: 40, immunocompromised: 10, organ transplant: 8}
    script:
      epidemiology: AIDS with CD4 under 100 and no prophylaxis.
      pathophysiology: Latent brain cysts reactivate as necrotizing abscesses.
      presentation: A patient with untreated HIV has a week or two of headache, fever, confusion, one-sided weakness or seizures, with multiple ring-enhancing lesions and edema in the basal ganglia and at the gray-white junction.
      criteria: Imaging, IgG and response to treatment.
      mimics: [primary_cns_lymphoma, brain_abscess, progressive_multifocal_leukoencephalopathy]
      cant_miss_features: [herniation]
      typical_course: Improves within two weeks of therapy.
      management: Pyrimethamine, sulfadiazine and leucovorin.
  neurocysticercosis:
    name: Neurocysticercosis
    synonyms: [cysticercosis, cerebral cysticercosis]
    icd10: B69.0
    importance: 4
    prevalence: rare
    age: [12, 58]
    course: [hours, days, weeks, months]
    findings:
      usually: [seizure, brain cyst with scolex, multiple brain lesions, intracranial calcifications]
      often: [headache, ring-enhancing brain lesion, focal seizure, generalized tonic-clonic seizure, brain edema on imaging, recurrent seizures, postictal state]
      sometimes: [ventriculomegaly, vomiting, papilledema, focal neurological deficit, eosinophils_absolute high, confusion, nausea, raised intracranial pressure, blurred vision, lymphocytic pleocytosis, soft tissue calcification, cognitive impairment, progressive headache, gray-white junction lesions, stool ova or parasites, rhythmic jerking of one limb]
      against: [fever]
    risk_factors: {immigrant: 15, travel to Latin America: 15, travel to South Asia: 8, undercooked pork: 5, poor sanitation: 3, rural residence: 2}
    script:
      epidemiology: A leading cause of adult epilepsy in Latin America, Asia and Africa.
      pathophysiology: Swallowed Taenia solium eggs become cysts in the brain.
      presentation: A healthy afebrile immigrant from rural Latin America or India, where pigs roam free, has a first seizure or months of headaches; scans show several small round brain cysts, some with a dot inside or ring enhancement and edema, and scattered punctate calcifications.
      criteria: Imaging with serology.
      mimics: [cerebral_toxoplasmosis, brain_metastases, brain_abscess]
      cant_miss_features: [hydrocephalus]
      typical_course: Cysts degenerate and calcify over years.
      management: Antiseizure drugs, and albendazole with steroids for viable cysts.
  visceral_leishmaniasis:
    name: Visceral leishmaniasis
    synonyms: [kala-azar, Leishmania donovani infection, black fever, dumdum fever]
    parents: [leishmaniasis]
    icd10: B55.0
    importance: 4
    prevalence: very_rare
    age: [1, 55]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [fever, splenomegaly]
      usually: [weight loss, pancytopenia, hepatomegaly, amastigotes, massive splenomegaly, prolonged fever, fatigue, globulin high, pallor, protein gap, bicytopenia]
      often: [abdominal distension, albumin low, loss of appetite, night sweats, chills, generalized weakness, erythrocyte_sedimentation_rate high, cachexia, recurrent fever, malnourished appearance, ESR above 50]
      sometimes: [hyperpigmentation, lymphadenopathy, epistaxis, left upper quadrant pain, diarrhea, cough, hemophagocytosis, ferritin high, albumin below 2.5, generalized hyperpigmentation, generalized lymphadenopathy, platelets below 50, ferritin above 1000]
    risk_factors: {travel to South Asia: 20, travel to sub-Saharan Africa: 12, travel to Middle East or North Africa: 10, travel to Latin America: 6, fly bites: 10, hiv_infection: 5, immigrant: 5, rural residence: 3}
    script:
      epidemiology: India, East Africa, Brazil and the Mediterranean.
      pathophysiology: Sandfly-borne Leishmania fills macrophages of spleen and marrow.
      presentation: Months of spiking fever, weakness and wasting in someone from India, Sudan, Brazil or the Mediterranean, with a swollen belly from a huge spleen and big liver, darkening skin, pancytopenia and high globulins; marrow macrophages are stuffed with tiny oval amastigotes, each with a rod-shaped kinetoplast.
      criteria: Aspirate, PCR or rK39 serology.
      mimics: [malaria, hairy_cell_leukemia, disseminated_histoplasmosis]
      cant_miss_features: [bleeding, secondary infection]
      typical_course: Fatal untreated.
      management: Liposomal amphotericin B.
  cutaneous_leishmaniasis:
    name: Cutaneous leishmaniasis
    synonyms: [oriental sore, Baghdad boil, Aleppo boil, Delhi boil, chiclero ulcer]
    parents: [leishmaniasis]
    icd10: B55.1
    importance: 2
    prevalence: rare
    age: [8, 60]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [painless skin ulcer, nonhealing skin lesion, amastigotes, travel abroad, enlarging skin lesion]
      often: [rolled border, crusting, skin nodule, no response to antibiotics, granulomas, insect bite, papules, skin induration, skin plaques, rash on arms, rash on legs, facial rash]
      sometimes: [regional lymphadenopathy, nodules along lymphatics, satellite lesions, itching, skin scarring, leg ulcer]
      against: [fever]
    risk_factors: {travel to Middle East or North Africa: 25, travel to Latin America: 25, fly bites: 15, rural residence: 3}
    script:
      epidemiology: Soldiers and travelers from the Middle East and Latin America.
      pathophysiology: Leishmania multiplies at a sandfly bite.
      presentation: Weeks after sandfly bites in the Middle East or a Latin American jungle, a bite-like bump on the face, arm or leg slowly grows into a painless crusted ulcer with a raised firm edge like a volcano, and ignores antibiotics; biopsy shows macrophages holding tiny amastigotes.
      criteria: Smear, biopsy or PCR.
      mimics: [sporotrichosis, cutaneous_squamous_cell_carcinoma, pyoderma_gangrenosum]
      cant_miss_features: [nasal or oral spread]
      typical_course: Heals over months with a scar.
      management: Local or systemic therapy by species.
  acute_chagas_disease:
    name: Acute Chagas disease
    synonyms: [acute American trypanosomiasis]
    parents: [chagas_disease]
    icd10: B57.1
    importance: 4
    prevalence: very_rare
    age: [2, 45]
    course: [days, weeks]
    findings:
      usually: [fever, trypanosomes detected, malaise, travel to Latin America]
      often: [Romana sign, lymphadenopathy, hepatosplenomegaly, headache, myalgia, facial swelling, tachycardia, fatigue, loss of appetite, skin nodule, unilateral red eye]
      sometimes: [pericardial effusion, lymphocytes_absolute high, preauricular lymphadenopathy, rash, cardiomegaly, prolonged PR interval]
    risk_factors: {triatomine exposure: 40, rural residence: 3}
    script:
      epidemiology: Rural Latin America.
      pathophysiology: Trypanosoma cruzi enters from the feces of a kissing bug.
      presentation: A child or traveler in rural Latin America has prolonged fever and malaise with painless purplish swelling of one eyelid or a firm lump at a bite, swollen glands, a big liver and a fast pulse after sleeping in a mud or thatched hut; motile trypanosomes are seen in blood.
      criteria: Smear or PCR.
      mimics: [preseptal_cellulitis, infectious_mononucleosis, malaria]
      cant_miss_features: [myocarditis]
      typical_course: Subsides in two months into chronic infection.
      management: Benznidazole or nifurtimox.
  chronic_chagas_disease:
    name: Chronic Chagas disease
    synonyms: [Chagas cardiomyopathy, chronic American trypanosomiasis, Chagas heart disease]
    parents: [chagas_disease]
    icd10: B57.2
    importance: 4
    prevalence: rare
    age: [30, 72]
    course: [months, years]
    findings:
      nearly_always: [trypanosomes detected]
      usually: [cardiomegaly, exertional dyspnea]
      often: [right bundle branch block, reduced ejection fraction, left ventricular dilation, palpitations, bilateral leg swelling, fatigue, dysphagia, chronic constipation, ventricular ectopic beats, ventricular wall outpouching, left axis deviation, b_type_natriuretic_peptide high, displaced apex beat, dysphagia for solids and liquids, progressive dysphagia, absent esophageal peristalsis, global hypokinesis]
      sometimes: [dilated esophagus, dilated colon, syncope, intracardiac thrombus, orthopnea, regurgitation of undigested food, weight loss, third heart sound, wide complex tachycardia, jugular venous distension, bradycardia, abdominal distension, chest pain, bird beak esophagus, pathological Q waves, dropped QRS complexes, atrioventricular dissociation, low QRS voltage, fecal loading, washes food down]
      rarely: [sudden cardiac death]
    risk_factors: {travel to Latin America: 30, immigrant: 12, triatomine exposure: 20, heart_failure: 3, rural residence: 3}
    script:
      epidemiology: Decades after infection in rural Latin America.
      pathophysiology: Persistent parasites scar the heart and destroy gut ganglia.
      presentation: An immigrant from Bolivia, Brazil or Central America has heart failure, fainting and right bundle branch block with an apical aneurysm, or trouble swallowing and severe constipation from megaesophagus and megacolon.
      criteria: Two different antibody tests.
      mimics: [dilated_cardiomyopathy, achalasia]
      cant_miss_features: [ventricular arrhythmia, stroke]
      typical_course: Slowly progressive.
      management: Heart failure and rhythm care, with antiparasitic drugs if early.
  african_trypanosomiasis:
    name: African trypanosomiasis
    synonyms: [sleeping sickness, African sleeping sickness, human African trypanosomiasis, Trypanosoma brucei infection]
    icd10: B56.9
    importance: 5
    prevalence: very_rare
    age: [12, 62]
    course: [weeks, months]
    findings:
      nearly_always: [trypanosomes detected]
      usually: [recurrent fever, headache, travel to sub-Saharan Africa, lymphadenopathy, daytime sleepiness]
      often: [posterior cervical lymphadenopathy, personality change, confusion, insomnia, weight loss, itching, lymphocytic pleocytosis, fly bites, fatigue, sleep wake reversal, joint pain, hemoglobin low, csf_protein high, immunoglobulin_m high, generalized lymphadenopathy]
      sometimes: [painful skin lesion, tremor, ataxia, splenomegaly, coma, apathy, facial swelling, annular lesions]
    script:
      epidemiology: Rural Africa and game parks.
      pathophysiology: Tsetse-borne trypanosomes vary their coat and invade the brain.
      presentation: A painful sore at a tsetse fly bite, waves of fever and swollen glands at the back of the neck, then personality change, sleeping by day and wakefulness at night, drifting into coma.
      criteria: Parasites in blood, node or CSF.
      mimics: [malaria, tuberculous_meningitis, hiv_infection]
      cant_miss_features: [brain involvement]
      typical_course: Fatal untreated.
      management: Fexinidazole or other drugs by stage.
  schistosomiasis:
    name: Schistosomiasis
    synonyms: [bilharzia, bilharziasis, hepatosplenic schistosomiasis, Schistosoma mansoni infection, snail fever, intestinal schistosomiasis]
    icd10: B65.9
    importance: 3
    prevalence: very_rare
    age: [8, 55]
    female_share: 0.4
    course: [months, years]
    findings:
      usually: [schistosome eggs, eosinophils_absolute high, freshwater exposure, abdominal pain, stool ova or parasites]
      often: [hepatosplenomegaly, periportal fibrosis, fatigue, diarrhea, hemoglobin low, blood in stool, eosinophilic infiltrate]
      sometimes: [varices on endoscopy, hematemesis, ascites, platelets low, weight loss, granulomas, abdominal distension, massive splenomegaly, pallor, melena, high pulmonary artery pressure, immunoglobulin_e high, tenesmus, caput medusae]
    risk_factors: {travel to sub-Saharan Africa: 25, travel to Middle East or North Africa: 15, immigrant: 10, travel to Southeast Asia: 5}
    script:
      epidemiology: Africa, Brazil and East Asia, from snail-infested water.
      pathophysiology: Fluke eggs lodge in gut and portal tracts and cause fibrosis.
      presentation: Years after bathing in lakes or canals, belly pain and bloody stools, then a big spleen and bleeding varices with preserved liver function, eosinophilia and spined eggs in the stool.
      criteria: Eggs or serology.
      mimics: [cirrhosis, visceral_leishmaniasis, portal_vein_thrombosis]
      cant_miss_features: [variceal bleeding]
      typical_course: Fibrosis advances over years.
      management: Praziquantel.
  urinary_schistosomiasis:
    name: Urinary schistosomiasis
    synonyms: [urogenital schistosomiasis, Schistosoma haematobium infection]
    parents: [schistosomiasis]
    icd10: B65.0
    importance: 3
    prevalence: rare
    age: [7, 45]
    female_share: 0.3
    course: [weeks, months, years]
    findings:
      nearly_always: [urine_blood positive]
      usually: [gross hematuria, terminal hematuria, schistosome eggs, freshwater exposure, eosinophils_absolute high]
      often: [dysuria, urinary frequency, thickened bladder wall, bladder wall calcification, painless hematuria, urine_protein high, granulomas, sterile pyuria, sterile urine culture]
      sometimes: [hydronephrosis on imaging, suprapubic pain, hematospermia, hemoglobin low, bladder mass, urinary urgency, flank pain, dilated ureter, bilateral hydronephrosis]
    risk_factors: {travel to sub-Saharan Africa: 30, travel to Middle East or North Africa: 25, immigrant: 10, swimming: 2}
    script:
      epidemiology: Africa and the Middle East.
      pathophysiology: Eggs inflame the bladder wall.
      presentation: Blood at the end of the urine stream in a young man from Egypt or after swimming in Lake Malawi, with eosinophilia, a calcified bladder and eggs with a terminal spine.
      criteria: Eggs in urine or serology.
      mimics: [bladder_cancer, acute_cystitis, nephrolithiasis]
      cant_miss_features: [obstruction, squamous bladder cancer]
      typical_course: Scars the urinary tract over years.
      management: Praziquantel.
  acute_schistosomiasis:
    name: Acute schistosomiasis
    synonyms: [Katayama fever, Katayama syndrome]
    parents: [schistosomiasis]
    icd10: B65.9
    importance: 3
    prevalence: very_rare
    age: [15, 50]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [eosinophils_absolute high]
      usually: [fever, freshwater exposure, fatigue, travel to sub-Saharan Africa, dry cough, marked eosinophilia]
      often: [wheals, myalgia, headache, diarrhea, abdominal pain, hepatosplenomegaly, malaise, chills, night sweats, white_blood_cells high, immunoglobulin_e high, schistosome eggs]
      sometimes: [multiple lung nodules, wheezing, itchy rash, lymphadenopathy, weight loss, facial swelling, fleeting wheals, stool ova or parasites]
    script:
      epidemiology: Travelers a month or two after freshwater exposure.
      pathophysiology: Hypersensitivity to maturing flukes and first eggs.
      presentation: Three to eight weeks after swimming or rafting in an African lake or river, and perhaps a brief itchy rash, a traveler has night fevers, hives, dry cough, aches and diarrhea with a tender big liver, marked eosinophilia, small lung nodules and negative malaria smears.
      criteria: Exposure and eosinophilia, with later seroconversion.
      mimics: [malaria, strongyloidiasis, trichinellosis]
      cant_miss_features: [spinal cord signs]
      typical_course: Settles over weeks.
      management: Steroids, then praziquantel.
  lymphatic_filariasis:
    name: Lymphatic filariasis
    synonyms: [elephantiasis, Wuchereria bancrofti infection, bancroftian filariasis]
    parents: [filariasis]
    icd10: B74.9
    importance: 3
    prevalence: very_rare
    age: [15, 65]
    female_share: 0.35
    course: [months, years]
    findings:
      usually: [leg swelling, nonpitting edema, microfilariae, eosinophils_absolute high, localized limb swelling]
      often: [unilateral leg swelling, skin thickening, scrotal swelling, inguinal lymphadenopathy, recurrent fever, immunoglobulin_e high, leg heaviness, progressive course, Stemmer sign, scrotal transillumination, fluid around testis, painless scrotal swelling]
      sometimes: [red streaks, cloudy urine, nocturnal cough, hyperkeratosis, tender lymphadenopathy, testicular pain, arm swelling, wheezing, warty lesion, scrotal mass, scrotal heaviness, penile swelling, enlarged epididymis, marked eosinophilia]
    risk_factors: {immigrant: 15, travel to South Asia: 20, travel to sub-Saharan Africa: 15, tropical travel: 8}
    script:
      epidemiology: Long residence in the tropics.
      pathophysiology: Mosquito-borne worms block lymphatics.
      presentation: Repeated fevers with tender groin glands, then gradual enormous swelling of a leg or the scrotum with thick warty skin, sometimes milky urine; larvae appear in blood drawn at night.
      criteria: Antigen test or night smear.
      mimics: [lymphedema, hydrocele, chronic_venous_insufficiency]
      cant_miss_features: [bacterial cellulitis]
      typical_course: Swelling becomes permanent.
      management: Diethylcarbamazine, doxycycline and limb care.
  onchocerciasis:
    name: Onchocerciasis
    synonyms: [river blindness, Onchocerca volvulus infection]
    parents: [filariasis]
    icd10: B73.1
    importance: 3
    prevalence: very_rare
    age: [12, 65]
    female_share: 0.4
    course: [months, years]
    findings:
      usually: [itching, subcutaneous nodules, eosinophils_absolute high, microfilariae, travel to sub-Saharan Africa]
      often: [papules, lichenification, depigmented patches, gradual vision loss, corneal opacity, excoriations, generalized itching, hyperpigmentation, immunoglobulin_e high, hard mass, marked eosinophilia]
      sometimes: [inguinal lymphadenopathy, photophobia, skin atrophy, dry skin, red eye, optic disc pallor, itchy eyes, retinal inflammatory lesions, subcutaneous mass]
    risk_factors: {fly bites: 10, immigrant: 8}
    script:
      epidemiology: Near fast rivers in Africa.
      pathophysiology: Blackfly-borne larvae die in skin and eye.
      presentation: Relentless itching with scratched bumps and thickened, wrinkled, leopard-spotted skin on the shins, firm painless nodules over the hips and ribs, hanging groin folds and slowly clouding vision in someone who lived beside a fast African river; larvae wriggle out of skin snips.
      criteria: Skin snips.
      mimics: [scabies, loiasis, leprosy]
      cant_miss_features: [eye disease]
      typical_course: Blinds over years.
      management: Ivermectin with doxycycline.
  loiasis:
    name: Loiasis
    synonyms: [Loa loa infection, African eye worm]
    parents: [filariasis]
    icd10: B74.3
    importance: 2
    prevalence: very_rare
    age: [15, 65]
    course: [weeks, months, years]
    findings:
      usually: [eosinophils_absolute high, migratory limb swellings, travel to sub-Saharan Africa, microfilariae, marked eosinophilia]
      often: [worm crossing eye, itching, joint pain, immunoglobulin_e high, episodic course, arm swelling, hand swelling, gritty eyes, nonpitting edema]
      sometimes: [red eye, wheals, myalgia, fatigue, eye pain, eyelid swelling, itchy eyes]
    risk_factors: {fly bites: 8, immigrant: 6}
    script:
      epidemiology: Central African rainforest.
      pathophysiology: Deer fly-borne worms wander under the skin.
      presentation: Months or years after living in the rainforest of Cameroon, Gabon or Congo, itchy nonpitting swellings come and go around the wrists and ankles, and a thin worm is seen crawling across the white of the eye; there is marked eosinophilia, with sheathed larvae in daytime blood.
      criteria: A daytime smear or the worm itself.
      mimics: [onchocerciasis, allergic_angioedema]
      cant_miss_features: [encephalopathy on treating heavy infection]
      typical_course: Persists for years.
      management: Diethylcarbamazine after counting microfilariae.
  trichinellosis:
    name: Trichinellosis
    synonyms: [trichinosis, Trichinella infection]
    icd10: B75
    importance: 3
    prevalence: very_rare
    age: [15, 65]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [eosinophils_absolute high, myalgia]
      usually: [fever, periorbital edema, creatine_kinase high, undercooked meat, larvae in muscle, eyelid swelling, eosinophils_percent high, marked eosinophilia]
      often: [muscle tenderness, diarrhea, muscle weakness, headache, abdominal pain, white_blood_cells high, nausea, facial swelling, fatigue, lactate_dehydrogenase high, chills, others ill after same meal, creatine kinase over five times normal, eosinophilic infiltrate]
      sometimes: [splinter hemorrhages, blood under conjunctiva, rash, vomiting, cough, pain on chewing, bilateral red eyes, elevated troponin]
    risk_factors: {undercooked pork: 25, wild game exposure: 20}
    script:
      epidemiology: Follows undercooked pork, boar or bear.
      pathophysiology: Larvae migrate and encyst in striated muscle.
      presentation: A bout of diarrhea and cramps after undercooked pork, home-made sausage, boar or bear meat is followed in two weeks by fever, severe muscle pain and weakness, puffy eyelids and splinter hemorrhages, with marked eosinophilia and high creatine kinase; biopsy shows coiled larvae in muscle.
      criteria: Serology or muscle biopsy.
      mimics: [dermatomyositis, influenza, hypereosinophilic_syndrome]
      cant_miss_features: [myocarditis, encephalitis]
      typical_course: Resolves over weeks.
      management: Albendazole, with steroids if severe.
  toxocariasis:
    name: Toxocariasis
    synonyms: [visceral larva migrans, Toxocara infection]
    icd10: B83.0
    importance: 3
    prevalence: very_rare
    age: [1, 10]
    course: [weeks, months]
    findings:
      nearly_always: [eosinophils_absolute high]
      usually: [white_blood_cells high, hepatomegaly, immunoglobulin_e high, positive Toxocara test]
      often: [fever, cough, wheezing, abdominal pain, loss of appetite, migratory lung infiltrates, marked eosinophilia, malaise, globulin high, eosinophilic infiltrate]
      sometimes: [wheals, monocular vision loss, leukocoria, multiple liver masses, elevated transaminases, weight loss, hemoglobin low, retinal inflammatory lesions, eats nonfood substances, elevated retina, vitreous haze]
    risk_factors: {dog exposure: 6, pica: 10, soil exposure: 4}
    script:
      epidemiology: Toddlers who eat soil or play with puppies.
      pathophysiology: Dog roundworm larvae wander through organs.
      presentation: A young child who eats dirt has fever, wheeze and a big liver with very high eosinophils, or an older child loses sight in one eye from a retinal granuloma.
      criteria: Serology.
      mimics: [ascariasis, asthma, retinoblastoma]
      cant_miss_features: [eye involvement]
      typical_course: Usually self-limited.
      management: Albendazole.
  cutaneous_larva_migrans:
    name: Cutaneous larva migrans
    synonyms: [creeping eruption, hookworm-related cutaneous larva migrans, sandworm disease]
    icd10: B76.9
    importance: 1
    prevalence: rare
    age: [3, 55]
    course: [days, weeks]
    findings:
      nearly_always: [serpiginous lesion, itching]
      usually: [rash on feet, itchy rash, travel abroad]
      often: [linear lesions, papules, skin redness, enlarging skin lesion, excoriations]
      sometimes: [vesicles, rash on buttocks, eosinophils_absolute high, rash on legs, rash on hands, itching at night, crusting, blisters]
      against: [fever]
    risk_factors: {walking barefoot: 20, tropical travel: 8, travel to Caribbean: 10, seawater exposure: 3, travel to southeastern United States: 2}
    script:
      epidemiology: Visitors to tropical beaches.
      pathophysiology: Dog or cat hookworm larvae tunnel in the epidermis.
      presentation: An intensely itchy, raised, red, thread-like, snake-like winding track on the foot, buttock or thigh that creeps forward a centimeter or so each day, sometimes with small blisters, days after walking barefoot or lying on a tropical beach where dogs and cats roam.
      criteria: Inspection.
      mimics: [scabies, tinea_pedis, strongyloidiasis]
      cant_miss_features: [secondary infection]
      typical_course: Dies out in weeks.
      management: Ivermectin or albendazole.
  cerebral_malaria:
    name: Cerebral malaria
    parents: [falciparum_malaria]
    icd10: B50.0
    importance: 5
    prevalence: very_rare
    age: [1, 55]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [fever, altered mental status, positive malaria test]
      usually: [decreased consciousness, parasites in red cells, seizure, headache, hemoglobin low, platelets low]
      often: [coma, rigors, jaundice, glucose low, lactate high, retinal hemorrhages, splenomegaly, vomiting, creatinine high, stupor, retinal whitening, platelets below 50]
      sometimes: [abnormal posturing, dark urine, prolonged seizure]
      rarely: [hyperpyrexia]
      against: [neutrophilic pleocytosis, nuchal rigidity]
    risk_factors: {travel to sub-Saharan Africa: 40, tropical travel: 10, no malaria prophylaxis: 8}
    script:
      epidemiology: African children and nonimmune travelers.
      pathophysiology: Parasitized red cells block brain capillaries.
      presentation: After days of fever and chills following travel to Africa without prophylaxis, the patient becomes confused, convulses and sinks into coma, with pallor, jaundice and low glucose but a supple neck; the smear is crowded with ring forms and the spinal fluid is normal.
      criteria: Coma with falciparum parasitemia.
      mimics: [bacterial_meningitis, viral_encephalitis]
      cant_miss_features: [hypoglycemia]
      typical_course: A fifth die.
      management: Intravenous artesunate.
  mucocutaneous_leishmaniasis:
    name: Mucocutaneous leishmaniasis
    synonyms: [mucosal leishmaniasis, espundia]
    parents: [leishmaniasis]
    icd10: B55.2
    importance: 3
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.25
    course: [months, years]
    findings:
      usually: [nasal congestion, epistaxis, nasal crusting, amastigotes, skin scarring, travel to Latin America]
      often: [nasal septal perforation, nasal deformity, nonhealing oral ulcer, granulomas, lip swelling, skin ulcer]
      sometimes: [hoarseness, dysphagia, fly bites, saddle nose]
      against: [positive ANCA]
    script:
      epidemiology: Bolivia, Brazil and Peru.
      pathophysiology: Leishmania braziliensis spreads to the mucosa.
      presentation: Years after a slow-healing skin ulcer acquired in the Amazon, a stuffy, crusted, bleeding nose progresses to a hole in the septum and disfiguring destruction of the nose, upper lip and palate, with scanty amastigotes in granulomatous tissue.
      criteria: Biopsy with PCR.
      mimics: [granulomatosis_with_polyangiitis, paracoccidioidomycosis, leprosy]
      cant_miss_features: [airway obstruction]
      typical_course: Never heals untreated.
      management: Amphotericin or miltefosine.
  cercarial_dermatitis:
    name: Cercarial dermatitis
    synonyms: [swimmer's itch, schistosome dermatitis, clam digger's itch]
    icd10: B65.3
    importance: 1
    prevalence: rare
    age: [4, 45]
    course: [hours, days]
    needs: [freshwater exposure, swimming, seawater exposure]
    findings:
      nearly_always: [itchy rash]
      usually: [freshwater exposure, papules, rash on legs, swimming]
      often: [rash on arms, stinging or burning skin, maculopapular rash, excoriations]
      sometimes: [wheals, vesicles]
      against: [fever, burrows, hot tub exposure, serpiginous lesion]
    script:
      epidemiology: Summer bathers in lakes.
      pathophysiology: Bird schistosome larvae die in the skin.
      presentation: Within hours of wading in a shallow lake with ducks and snails, tingling gives way to intensely itchy red bumps on the legs and other skin that the swimsuit did not cover; the patient is otherwise well and companions have the same.
      criteria: Clinical.
      mimics: [folliculitis, insect_bite_reaction, cutaneous_larva_migrans]
      cant_miss_features: [secondary infection]
      typical_course: Fades in a week or two.
      management: Antihistamines and topical steroid.
  myiasis:
    name: Myiasis
    synonyms: [furuncular myiasis, botfly infestation, cutaneous myiasis]
    icd10: B87.9
    importance: 2
    prevalence: very_rare
    age: [10, 65]
    female_share: 0.45
    course: [weeks]
    findings:
      usually: [maggot in skin, skin nodule, central punctum, painful skin lesion]
      often: [itching, no response to antibiotics, skin redness, enlarging skin lesion, insect bite, weeping skin]
      sometimes: [regional lymphadenopathy]
      against: [fever]
    risk_factors: {travel to Latin America: 20, travel to sub-Saharan Africa: 10, tropical travel: 8}
    script:
      epidemiology: Travelers from Central America or Africa.
      pathophysiology: A fly larva grows under the skin.
      presentation: Weeks after an apparent insect bite in Belize, a boil-like lump on the scalp or a limb keeps growing despite antibiotics, oozes from a central breathing pore, and gives stabs of pain and a feeling of something moving inside.
      criteria: Finding the larva.
      mimics: [skin_abscess, epidermoid_cyst, cutaneous_leishmaniasis]
      cant_miss_features: [eye involvement]
      typical_course: The larva leaves in weeks.
      management: Occlusion and extraction.
  japanese_encephalitis:
    name: Japanese encephalitis
    synonyms: [Japanese B encephalitis]
    parents: [viral_encephalitis, arbovirus_infection]
    icd10: A83.0
    importance: 5
    prevalence: very_rare
    age: [2, 55]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [fever, altered mental status]
      usually: [headache, lymphocytic pleocytosis, vomiting, basal ganglia lesions]
      often: [seizure, parkinsonism, tremor, nuchal rigidity, coma, csf_protein high, mosquito bites, rural residence, stupor]
      sometimes: [flaccid paralysis, dystonia]
      against: [herpes simplex DNA in CSF, positive malaria test]
    risk_factors: {travel to Southeast Asia: 20, travel to South Asia: 15, travel to East Asia: 15}
    script:
      epidemiology: Rural Asia, near rice paddies and pigs.
      pathophysiology: A Culex-borne flavivirus attacks the thalami.
      presentation: An unvaccinated child or traveler in rural Asia during the monsoon has fever, headache and vomiting, then seizures and stupor with a mask-like face, tremor and rigidity; MRI shows lesions in both thalami.
      criteria: IgM in spinal fluid.
      mimics: [herpes_simplex_encephalitis, cerebral_malaria]
      cant_miss_features: [raised intracranial pressure]
      typical_course: A quarter die.
      management: Supportive care.
