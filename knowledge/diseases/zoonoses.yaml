format: 1
category: infectious_disease
findings:
  erythema migrans: {is: expanding annular rash, rate: very_rare, wordings: [erythema chronicum migrans, bullseye/bull's-eye rash]}
  morulae in leukocytes: {by: blood_smear, rate: very_rare, wordings: [morulae, morula, mulberry inclusions]}
  morulae in monocytes: {is: morulae in leukocytes, rate: very_rare, wordings: [monocytes morulae/morula, positive Ehrlichia, monocytes berry-like/mulberry/mulberry-like clusters/inclusions]}
  morulae in neutrophils: {is: morulae in leukocytes, rate: very_rare, wordings: [neutrophils/granulocytes morulae/morula, positive Anaplasma, neutrophils/granulocytes berry-like/mulberry/mulberry-like clusters/inclusions]}
  Maltese cross in red cells: {is: parasites in red cells, rate: very_rare, wordings: [Maltese cross erythrocytes/smear/intraerythrocytic, merozoite tetrads, positive Babesia, tetrads red-cells/erythrocytes/smear, cross-shaped inclusions]}
  positive rickettsial serology: {by: infection_serology, rate: very_rare, wordings: [positive Rickettsia/rickettsial/Orientia/Weil-Felix]}
  positive Coxiella serology: {by: infection_serology, rate: very_rare, wordings: [positive/high Coxiella/burnetii, fibrin ring granulomas]}
  positive Brucella test: {by: infection_serology, rate: very_rare, wordings: [positive/grew Brucella, positive Rose Bengal]}
  positive Leptospira test: {by: infection_serology, rate: very_rare, wordings: [positive Leptospira/leptospirosis, positive microscopic agglutination]}
  animal birth exposure: {is: livestock exposure, rate: very_rare, wordings: [lambing, birthing/delivering sheep/goats/cattle/lambs/calves, animal placenta, calving season/cows/cattle, =calving season, assisted/helped calving cow, animals/livestock products conception, animal/sheep/goat/cattle afterbirth, aborted animal/lambs/calves, animal birth fluids/products]}
  animal hide or wool exposure: {is: animal contact, rate: very_rare, wordings: [animal/goat hides, wool mill/sorter/factory, tannery, goatskin/animal-hide drums]}
  rabbit exposure: {is: animal contact, rate: rare, wordings: [rabbits, hares, skinning/skinned rabbit]}
  cat scratch: {is: cat exposure, rate: rare, wordings: [scratched cat/kitten, kitten scratch]}
  bubo: {is: tender lymphadenopathy, rate: very_rare, wordings: [buboes, exquisitely tender lymph node]}
  bipolar staining rods: {is: gram-negative rods, rate: very_rare, wordings: [bipolar staining bacilli/coccobacilli, safety pin appearance]}
  hydrophobia: {by: symptom, rate: very_rare, wordings: [fear water/drinking, aerophobia, throat/pharyngeal spasms drinking/water]}
  Negri bodies: {is: viral inclusion bodies, rate: very_rare, wordings: [eosinophilic cytoplasmic inclusions hippocampal/Purkinje]}
  bat or wild carnivore bite: {is: animal bite, rate: very_rare, wordings: [bat/raccoon/skunk/fox bite/bitten, bat bedroom, stray dog bite/bitten]}
  multiple annular patches: {is: [annular lesions], rate: very_rare, wordings: [multiple erythema migrans, multiple/several red rings, multiple annular erythematous patches]}
  floodwater or sewage exposure: {is: [freshwater exposure], rate: rare, wordings: [floodwater, flood water, waded/wading flood, sewer/sewage worker, rice paddy/paddies]}
  slaughterhouse or veterinary work: {is: [livestock exposure], rate: rare, wordings: [slaughterhouse, abattoir, veterinarian, meatpacking, butcher]}
  stellate granulomas: {is: [granulomas], rate: very_rare, wordings: [stellate abscesses/microabscesses/necrosis, suppurative granulomas]}
  macular star: {by: [fundoscopy], rate: very_rare, wordings: [neuroretinitis, stellate macular exudates]}
  Pasteurella isolated: {is: [gram-negative coccobacilli], rate: very_rare, wordings: [Pasteurella, multocida]}
  positive Francisella test: {by: [infection_serology], rate: very_rare, wordings: [positive/grew Francisella/tularensis]}
  positive hantavirus test: {by: [infection_serology], rate: very_rare, wordings: [positive hantavirus/Puumala/Hantaan]}
  Capnocytophaga isolated: {by: blood_culture, rate: very_rare, wordings: [Capnocytophaga, canimorsus]}
families:
  rickettsial_infection: {name: Rickettsial infection, synonyms: [rickettsiosis, rickettsial disease]}
  typhus: {name: Typhus, synonyms: [typhus fever], parents: [rickettsial_infection]}
  spotted_fever: {name: Spotted fever rickettsiosis, synonyms: [spotted fever group rickettsiosis], parents: [rickettsial_infection]}
  anthrax: {name: Anthrax, synonyms: [Bacillus anthracis infection]}
  hantavirus_infection: {name: Hantavirus infection, synonyms: [hantavirus disease]}
  bartonellosis: {name: Bartonella infection, synonyms: [bartonellosis]}
diseases:
  lyme_disease:
    name: Lyme disease
    synonyms: [Lyme borreliosis, early Lyme disease, borreliosis, Borrelia burgdorferi infection, early localized Lyme disease]
    icd10: A69.20
    importance: 3
    prevalence: uncommon
    age: [4, 72]
    course: [days, weeks]
    findings:
      usually: [expanding annular rash, rash, fatigue, outdoor exposure]
      often: [erythema migrans, annular lesions, target lesions, tick bite, headache, myalgia, joint pain, fever, chills, malaise, lyme_antibody positive, flu-like illness, skin redness, enlarging skin lesion, low-grade fever]
      sometimes: [neck stiffness, regional lymphadenopathy, skin warmth, nonitchy rash, erythrocyte_sedimentation_rate high, rash on legs, truncal rash, itching, loss of appetite, elevated transaminases, insect bite]
      against: [scaly skin, cough]
    risk_factors: {travel to Lyme endemic area: 10}
    script:
      epidemiology: Summer in the northeastern and upper midwestern United States and Europe.
      pathophysiology: Borrelia from an Ixodes tick spreads outward in the skin.
      presentation: A week or two after hiking or camping in the woods, a painless red patch expands over days into a large ring with central clearing like a bull's eye, with tiredness, headache, aches and mild fever.
      criteria: Erythema migrans is enough, as early serology is often negative.
      mimics: [cellulitis, tinea_corporis, anaplasmosis]
      cant_miss_features: [heart block, facial palsy]
      typical_course: Spreads to nerves, heart and joints untreated.
      management: Doxycycline or amoxicillin.
  early_disseminated_lyme_disease:
    name: Early disseminated Lyme disease
    synonyms: [Lyme neuroborreliosis, neuroborreliosis, Bannwarth syndrome, disseminated Lyme disease]
    parents: [lyme_disease]
    icd10: A69.29
    importance: 4
    prevalence: rare
    age: [6, 70]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [lyme_antibody positive]
      usually: [fatigue, outdoor exposure]
      often: [facial weakness involving forehead, headache, expanding annular rash, joint pain, myalgia, fever, tick bite, neck stiffness, lymphocytic pleocytosis, annular lesions, multiple annular patches, malaise, csf_protein high]
      sometimes: [bilateral facial weakness, prolonged PR interval, atrioventricular dissociation, bradycardia, syncope, lightheadedness, palpitations, neuropathic pain, paresthesia, dyspnea, erythema migrans, dropped QRS complexes, chest pain, back pain, diplopia, unable to close eye, migratory joint pain, photophobia, nuchal rigidity, mouth droops to one side]
    risk_factors: {travel to Lyme endemic area: 15}
    script:
      epidemiology: Weeks to months after an untreated tick bite.
      pathophysiology: Borrelia spreads by blood to skin, nerves and heart.
      presentation: Weeks after a summer rash or camping trip, drooping of one or both sides of the face, headache with a stiff neck, shooting root pains, several red rings, or dizziness and fainting from heart block in a young person.
      criteria: Two-tier serology.
      mimics: [bell_palsy, viral_meningitis, complete_heart_block, sarcoidosis]
      cant_miss_features: [complete heart block]
      typical_course: Usually resolves with treatment.
      management: Doxycycline, or ceftriaxone with monitoring for carditis.
  lyme_arthritis:
    name: Lyme arthritis
    synonyms: [late Lyme disease]
    parents: [lyme_disease]
    icd10: A69.23
    importance: 3
    prevalence: rare
    age: [5, 68]
    female_share: 0.4
    course: [days, weeks, months]
    findings:
      nearly_always: [lyme_antibody positive, joint swelling]
      usually: [knee swelling, knee pain, monoarthritis, joint effusion, inflammatory synovial fluid]
      often: [warm joint, episodic course, erythrocyte_sedimentation_rate high, outdoor exposure, fatigue, limp, joint stiffness, limited range of motion, c_reactive_protein high, synovial_neutrophils_percent high, joint tenderness]
      sometimes: [tick bite, oligoarthritis, migratory joint pain, expanding annular rash, low-grade fever, popliteal mass, myalgia, ankle pain, synovial white cells above 50000]
      against: [unable to bear weight, positive synovial fluid culture, pustules]
    risk_factors: {travel to Lyme endemic area: 15}
    script:
      epidemiology: Months after untreated infection.
      pathophysiology: Borrelia provokes synovial inflammation.
      presentation: One knee swells hugely, on and off, and is warm and stiff, yet hurts surprisingly little and can still bear weight, months after time in tick country and a forgotten rash. There is little fever, and the joint fluid is inflammatory with no crystals and no growth.
      criteria: IgG serology, with joint fluid PCR.
      mimics: [septic_arthritis, juvenile_idiopathic_arthritis, reactive_arthritis]
      cant_miss_features: [fever with inability to walk]
      typical_course: Most clear with antibiotics.
      management: Four weeks of doxycycline.
  rocky_mountain_spotted_fever:
    name: Rocky Mountain spotted fever
    synonyms: [RMSF, Rickettsia rickettsii infection]
    parents: [spotted_fever]
    icd10: A77.0
    importance: 5
    prevalence: rare
    age: [3, 70]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [headache, rash, myalgia, high fever, malaise, platelets low, outdoor exposure]
      often: [rash spreading from limbs to trunk, rash on palms and soles, petechiae, maculopapular rash, tick bite, nausea, vomiting, sodium low, elevated transaminases, chills, abdominal pain, positive rickettsial serology, severe headache, macules, rash on arms, rash on legs, loss of appetite, tachycardia, ill appearance, rash on wrists or ankles]
      sometimes: [confusion, bilateral red eyes, hypotension, edema, photophobia, purpura, creatinine high, joint pain, neck stiffness, calf pain, lethargy, periorbital edema, diarrhea, nuchal rigidity, nonpurulent conjunctival injection, vasculitis on biopsy]
    risk_factors: {travel to southeastern United States: 8, dog exposure: 1.5}
    script:
      epidemiology: Spring and summer in the southeastern and south central United States.
      pathophysiology: Tick-borne rickettsiae infect vascular endothelium.
      presentation: Sudden fever, bad headache and muscle aches after camping, then on the third to fifth day pink spots on the wrists and ankles that spread to palms, soles and trunk and turn petechial, with low platelets and sodium.
      criteria: Clinical, confirmed later by serology.
      mimics: [meningococcemia, ehrlichiosis, measles]
      cant_miss_features: [confusion, shock]
      typical_course: Kills a fifth untreated.
      management: Doxycycline at once, at any age.
  ehrlichiosis:
    name: Ehrlichiosis
    synonyms: [human monocytic ehrlichiosis, Ehrlichia chaffeensis infection]
    icd10: A77.40
    importance: 4
    prevalence: rare
    age: [20, 78]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [headache, myalgia, malaise, platelets low, white_blood_cells low, elevated transaminases, outdoor exposure, aspartate_aminotransferase high]
      often: [tick bite, chills, nausea, joint pain, sodium low, morulae in monocytes, lymphocytes_absolute low, fatigue, high fever, loss of appetite, c_reactive_protein high, bicytopenia]
      sometimes: [confusion, maculopapular rash, vomiting, cough, diarrhea, abdominal pain, creatinine high, hemoglobin low, ferritin high, neck stiffness, transaminases over five times normal, platelets below 50, ferritin above 1000]
      rarely: [hemophagocytosis]
    risk_factors: {travel to southeastern United States: 10, travel to Ohio or Mississippi valley: 2}
    script:
      epidemiology: Lone star tick country in the southeastern United States.
      pathophysiology: Ehrlichia multiplies within monocytes.
      presentation: A summer flu-like illness after a tick bite, with fever, headache and aches but usually no rash, low white cells and platelets, raised liver enzymes and mulberry-like clusters within monocytes.
      criteria: PCR or serology.
      mimics: [anaplasmosis, rocky_mountain_spotted_fever, babesiosis]
      cant_miss_features: [encephalopathy, shock]
      typical_course: Responds within two days.
      management: Doxycycline.
  anaplasmosis:
    name: Anaplasmosis
    synonyms: [human granulocytic anaplasmosis, human granulocytic ehrlichiosis, Anaplasma phagocytophilum infection]
    icd10: A79.82
    importance: 4
    prevalence: rare
    age: [25, 80]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [headache, myalgia, malaise, chills, platelets low, white_blood_cells low, elevated transaminases, outdoor exposure]
      often: [tick bite, morulae in neutrophils, nausea, joint pain, fatigue, high fever, sweating, lymphocytes_absolute low, c_reactive_protein high, bicytopenia]
      sometimes: [cough, confusion, loss of appetite, vomiting, hemoglobin low, creatinine high, sodium low]
      against: [rash]
    risk_factors: {travel to Lyme endemic area: 12}
    script:
      epidemiology: Shares its tick and range with Lyme disease.
      pathophysiology: Anaplasma multiplies within neutrophils.
      presentation: Fever, chills, headache and aches without rash a week after a deer tick bite in New England or the upper Midwest, with leukopenia, low platelets, mild hepatitis and berry-like inclusions in granulocytes.
      criteria: PCR or smear.
      mimics: [ehrlichiosis, babesiosis, lyme_disease]
      cant_miss_features: [coinfection, organ failure]
      typical_course: Responds within two days.
      management: Doxycycline.
  babesiosis:
    name: Babesiosis
    synonyms: [Babesia infection, Babesia microti infection]
    icd10: B60.00
    importance: 4
    prevalence: rare
    age: [30, 82]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [parasites in red cells]
      usually: [fever, fatigue, chills, sweating, hemoglobin low, platelets low, hemolysis pattern, lactate_dehydrogenase high]
      often: [Maltese cross in red cells, myalgia, headache, tick bite, outdoor exposure, elevated transaminases, dark urine, bilirubin_indirect high, haptoglobin low, reticulocytes_percent high, malaise, loss of appetite, pallor, generalized weakness, predominantly unconjugated bilirubin, bicytopenia]
      sometimes: [jaundice, splenomegaly, dyspnea, nausea, joint pain, dry cough, hepatomegaly, creatinine high, lyme_antibody positive, heme-positive urine without red cells, cola colored urine, recurrent fever, relative bradycardia, platelets below 50]
    risk_factors: {travel to Lyme endemic area: 15, asplenia: 8, blood transfusion: 2}
    script:
      epidemiology: The coastal northeastern United States, and severe without a spleen.
      pathophysiology: A tick-borne protozoon lyses red cells.
      presentation: Fever, drenching sweats, fatigue and dark urine after a summer on Nantucket or Long Island, with hemolytic anemia and rings or Maltese cross tetrads inside red cells, without tropical travel.
      criteria: Smear or PCR.
      mimics: [malaria, anaplasmosis, lyme_disease]
      cant_miss_features: [high parasitemia, respiratory distress]
      typical_course: Mild in most but relapsing in the immunosuppressed.
      management: Atovaquone with azithromycin.
  scrub_typhus:
    name: Scrub typhus
    synonyms: [tsutsugamushi disease, Orientia tsutsugamushi infection]
    parents: [typhus]
    icd10: A75.3
    importance: 4
    prevalence: very_rare
    age: [10, 70]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [headache, myalgia, eschar, elevated transaminases, chills, positive rickettsial serology]
      often: [lymphadenopathy, maculopapular rash, platelets low, cough, outdoor exposure, bilateral red eyes, malaise, high fever, c_reactive_protein high, regional lymphadenopathy, generalized lymphadenopathy]
      sometimes: [hepatosplenomegaly, confusion, dyspnea, hearing loss, vomiting, abdominal pain, creatinine high, bilateral lung infiltrates, sodium low, lymphocytic pleocytosis, relative bradycardia, nuchal rigidity, nonpurulent conjunctival injection]
    risk_factors: {travel to Southeast Asia: 25, travel to South Asia: 25, travel to East Asia: 25, farm exposure: 3, rural residence: 3}
    script:
      epidemiology: Rural Asia and the Pacific.
      pathophysiology: Orientia from a chigger bite infects endothelium.
      presentation: A week or more of high fever, headache, muscle aches, cough and swollen glands after farming or trekking in Asia, with a painless black scab like a cigarette burn hidden in the armpit, groin or under the breast, a faint trunk rash, low platelets and raised liver enzymes.
      criteria: Serology or PCR.
      mimics: [dengue, leptospirosis, typhoid_fever]
      cant_miss_features: [pneumonitis, encephalitis]
      typical_course: Lasts weeks untreated.
      management: Doxycycline or azithromycin.
  murine_typhus:
    name: Murine typhus
    synonyms: [endemic typhus, flea-borne typhus, Rickettsia typhi infection]
    parents: [typhus]
    icd10: A75.2
    importance: 3
    prevalence: very_rare
    age: [8, 65]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [headache, myalgia, chills, elevated transaminases, positive rickettsial serology]
      often: [maculopapular rash, truncal rash, platelets low, nausea, sodium low, joint pain, malaise, loss of appetite, vomiting, high fever, lactate_dehydrogenase high, albumin low]
      sometimes: [rash spreading from trunk, cough, abdominal pain, white_blood_cells low, splenomegaly, relative bradycardia]
      against: [eschar]
    risk_factors: {flea or louse exposure: 15, rodent exposure: 8, cat exposure: 2}
    script:
      epidemiology: Texas, California and warm ports.
      pathophysiology: Rickettsia typhi is carried by fleas of rats and opossums.
      presentation: A week or two of unexplained fever, chills, headache, aches and nausea with a faint pink trunk rash and no scab, low platelets, low sodium and raised liver enzymes, in someone in Texas, California or a tropical port living near rats, opossums or flea-ridden cats.
      criteria: Serology.
      mimics: [rocky_mountain_spotted_fever, ehrlichiosis, typhoid_fever]
      cant_miss_features: [confusion]
      typical_course: Usually mild.
      management: Doxycycline.
  epidemic_typhus:
    name: Epidemic typhus
    synonyms: [louse-borne typhus, Rickettsia prowazekii infection]
    parents: [typhus]
    icd10: A75.0
    importance: 5
    prevalence: very_rare
    age: [10, 70]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [severe headache, high fever, myalgia, rash spreading from trunk, maculopapular rash, positive rickettsial serology]
      often: [rash sparing palms and soles, confusion, petechiae, chills, cough, platelets low, malaise, elevated transaminases, toxic appearance, truncal rash]
      sometimes: [hypotension, gangrene, bilateral red eyes, photophobia, splenomegaly, vomiting, stupor]
    risk_factors: {flea or louse exposure: 25, homelessness: 6, crowded living: 5, incarceration: 4}
    script:
      epidemiology: Refugee camps, prisons and war.
      pathophysiology: Body lice transmit rickettsiae that injure small vessels.
      presentation: Abrupt high fever, intense headache, muscle pain and delirium in a refugee camp, prison or shelter where body lice infest the clothing, with a pink then petechial rash that begins on the trunk and armpits and spreads outward, sparing face, palms and soles.
      criteria: Serology or PCR.
      mimics: [typhoid_fever, relapsing_fever, meningococcemia]
      cant_miss_features: [stupor, gangrene]
      typical_course: Often fatal untreated, and may recur years later.
      management: Doxycycline and delousing.
  african_tick_bite_fever:
    name: African tick bite fever
    synonyms: [Rickettsia africae infection]
    parents: [spotted_fever]
    icd10: A77.8
    importance: 2
    prevalence: very_rare
    age: [18, 70]
    course: [days]
    findings:
      usually: [fever, eschar, headache, myalgia, travel to sub-Saharan Africa, outdoor exposure]
      often: [regional lymphadenopathy, tick bite, maculopapular rash, fatigue, positive rickettsial serology, chills, malaise, tender lymphadenopathy, rash on legs]
      sometimes: [vesicles, neck pain, joint pain, inguinal lymphadenopathy, red streaks, elevated transaminases]
    script:
      epidemiology: Safari travelers to southern Africa.
      pathophysiology: Aggressive cattle ticks inoculate Rickettsia africae.
      presentation: About a week after a safari, hunt or bush walk in southern Africa, mild fever, headache and aching neck muscles with one or several black crusted sores ringed in red on the legs, tender draining groin nodes and sometimes a sparse blistering rash; companions are often affected too.
      criteria: Clinical, with eschar PCR.
      mimics: [malaria, mediterranean_spotted_fever, cutaneous_anthrax]
      cant_miss_features: [coexisting malaria]
      typical_course: Mild and self-limited.
      management: Doxycycline.
  mediterranean_spotted_fever:
    name: Mediterranean spotted fever
    synonyms: [boutonneuse fever, Rickettsia conorii infection]
    parents: [spotted_fever]
    icd10: A77.1
    importance: 4
    prevalence: very_rare
    age: [5, 75]
    course: [days]
    findings:
      nearly_always: [fever, rash]
      usually: [eschar, maculopapular rash, headache, myalgia, rash on palms and soles, positive rickettsial serology]
      often: [platelets low, elevated transaminases, tick bite, joint pain, high fever, chills, malaise, generalized rash, c_reactive_protein high]
      sometimes: [petechiae, confusion, sodium low, vomiting, bilateral red eyes, regional lymphadenopathy]
    risk_factors: {dog exposure: 4, travel to Middle East or North Africa: 10}
    script:
      epidemiology: Summer around the Mediterranean.
      pathophysiology: Dog ticks transmit Rickettsia conorii.
      presentation: High fever and headache with a black spot at the bite and a bumpy red rash over the body including the palms and soles, after contact with dogs in southern Europe or North Africa.
      criteria: Serology or PCR.
      mimics: [rocky_mountain_spotted_fever, meningococcemia, measles]
      cant_miss_features: [organ failure]
      typical_course: Usually recovers in ten days.
      management: Doxycycline.
  q_fever:
    name: Q fever
    synonyms: [Coxiella burnetii infection, coxiellosis, acute Q fever, query fever]
    icd10: A78
    importance: 3
    prevalence: rare
    age: [22, 70]
    female_share: 0.28
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [headache, fatigue, myalgia, elevated transaminases, positive Coxiella serology, chills, alanine_aminotransferase high]
      often: [dry cough, lung opacity, sweating, high fever, platelets low, malaise, severe headache, c_reactive_protein high, loss of appetite, flu-like illness]
      sometimes: [hepatomegaly, pleuritic chest pain, nausea, valve vegetation, weight loss, joint pain, dyspnea, granulomas, prolonged fever, splenomegaly, alkaline_phosphatase high, transaminases over five times normal, relative bradycardia, noncaseating granulomas, neutrophils without organisms in sputum]
      against: [rash]
    risk_factors: {livestock exposure: 15, animal birth exposure: 30, farm exposure: 6, slaughterhouse or veterinary work: 15, rural residence: 3}
    script:
      epidemiology: Farmers, veterinarians and slaughterhouse workers.
      pathophysiology: Coxiella is inhaled from birth products of sheep, goats and cattle.
      presentation: Sudden high fever, chills and severe headache behind the eyes with dry cough, mild pneumonia and hepatitis in a farmer or veterinarian, weeks after helping with lambing or calving; the white count is normal, liver biopsy shows doughnut granulomas, and culture-negative endocarditis may follow.
      criteria: Phase I and II serology or PCR.
      mimics: [brucellosis, influenza, psittacosis]
      cant_miss_features: [valve disease, pregnancy]
      typical_course: Usually clears in weeks but may turn chronic.
      management: Doxycycline.
  brucellosis:
    name: Brucellosis
    synonyms: [undulant fever, Malta fever, Brucella infection]
    icd10: A23.9
    importance: 3
    prevalence: rare
    age: [12, 65]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [fever]
      usually: [night sweats, fatigue, joint pain, malaise, positive Brucella test, recurrent fever]
      often: [low back pain, myalgia, headache, weight loss, hepatosplenomegaly, chills, elevated transaminases, positive blood culture, loss of appetite, gram-negative coccobacilli, prolonged fever, elevated inflammatory markers, generalized weakness, polyarthralgia, evening fever]
      sometimes: [lymphadenopathy, sacroiliitis, testicular pain, white_blood_cells low, hemoglobin low, platelets low, depressed mood, hip pain, monoarthritis, vertebral endplate destruction, abdominal pain, granulomas, scrotal swelling, pancytopenia, back pain at night, sacroiliac tenderness, paraspinal collection, testicular tenderness, nausea, vomiting, cough, constipation, limited spinal mobility, relative bradycardia, generalized lymphadenopathy, noncaseating granulomas, bicytopenia]
    risk_factors: {unpasteurized dairy: 30, livestock exposure: 12, travel to Middle East or North Africa: 8, travel to Latin America: 3, slaughterhouse or veterinary work: 15, animal birth exposure: 20, immigrant: 3, rural residence: 3, wild game exposure: 3}
    script:
      epidemiology: The Mediterranean, Middle East and Latin America.
      pathophysiology: Brucella from raw milk or livestock survives within macrophages.
      presentation: Weeks of fever that rises and falls in waves, drenching moldy-smelling sweats, joint and low back pain and a big liver and spleen after unpasteurized goat cheese or work with animals.
      criteria: Culture or agglutination titers.
      mimics: [typhoid_fever, miliary_tuberculosis, infective_endocarditis, q_fever]
      cant_miss_features: [endocarditis, spondylitis]
      typical_course: Relapses if undertreated.
      management: Six weeks of doxycycline with rifampin or an aminoglycoside.
  leptospirosis:
    name: Leptospirosis
    synonyms: [Leptospira infection]
    icd10: A27.9
    importance: 4
    prevalence: rare
    age: [15, 60]
    female_share: 0.25
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [myalgia, headache, chills, positive Leptospira test, elevated transaminases]
      often: [nonpurulent conjunctival injection, calf pain, jaundice, creatinine high, platelets low, nausea, vomiting, creatine_kinase high, bilirubin_total high, white_blood_cells high, freshwater exposure, muscle tenderness, high fever, malaise, urine_protein high, urine_blood positive, c_reactive_protein high, dark urine, bilateral red eyes, CRP above 100, calf tenderness]
      sometimes: [biphasic fever, hemoptysis, oliguria, neck stiffness, abdominal pain, photophobia, potassium low, cough, diarrhea, bilateral lung infiltrates, hepatomegaly, lymphocytic pleocytosis, sodium low, hypotension, dyspnea, creatine kinase over five times normal, nuchal rigidity, worsening after initial improvement, blood under conjunctiva, relative bradycardia, spirochetes, pain in both legs]
    risk_factors: {rodent exposure: 10, tropical travel: 6, farm exposure: 4, floodwater or sewage exposure: 15, rural residence: 2}
    script:
      epidemiology: Floods, sewers, farms and tropical water sports.
      pathophysiology: Spirochetes from animal urine enter through skin or mucosa.
      presentation: A week or two after wading, surfing or rafting, abrupt fever, headache, severe calf pain and red eyes without pus; severe cases turn deeply yellow with kidney failure and lung bleeding.
      criteria: PCR or serology.
      mimics: [dengue, malaria, hepatitis_a, hemorrhagic_fever_with_renal_syndrome]
      cant_miss_features: [pulmonary hemorrhage, kidney failure]
      typical_course: Most recover, sometimes after a second meningitic phase.
      management: Doxycycline, or penicillin if severe.
  tularemia:
    name: Tularemia
    synonyms: [rabbit fever, Francisella tularensis infection, ulceroglandular tularemia]
    icd10: A21.9
    importance: 4
    prevalence: very_rare
    age: [5, 70]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [tender lymphadenopathy, regional lymphadenopathy, skin ulcer, chills, headache, malaise, positive Francisella test]
      often: [myalgia, axillary lymphadenopathy, painful skin ulcer, gram-negative coccobacilli, outdoor exposure, fatigue, sudden onset, inguinal lymphadenopathy, cervical lymphadenopathy]
      sometimes: [suppurative lymph nodes, eschar, cough, lung opacity, sore throat, red eye, no response to antibiotics, stellate granulomas, pleural effusion, relative bradycardia, elevated transaminases, lobar consolidation, hilar lymphadenopathy, tonsillar exudate, preauricular lymphadenopathy, epitrochlear lymphadenopathy]
    risk_factors: {rabbit exposure: 40, wild game exposure: 15, tick bite: 8, rural residence: 3, cat bite: 3}
    script:
      epidemiology: Hunters and people bitten by ticks or deer flies.
      pathophysiology: Francisella multiplies in macrophages of skin and nodes.
      presentation: Sudden fever, chills and headache with a tender punched-out ulcer with a raised rim on the hand or at a tick bite, and large painful draining nodes in the armpit or groin that may suppurate, days after skinning a rabbit or hunting; penicillins and cephalosporins do nothing.
      criteria: Serology, with the laboratory warned before culture.
      mimics: [cat_scratch_disease, plague, sporotrichosis]
      cant_miss_features: [pneumonia]
      typical_course: Lingers for weeks untreated.
      management: Gentamicin, ciprofloxacin or doxycycline.
  plague:
    name: Plague
    synonyms: [bubonic plague, Yersinia pestis infection, Black Death, septicemic plague]
    icd10: A20.9
    importance: 5
    prevalence: very_rare
    age: [8, 70]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [fever]
      usually: [bubo, chills, headache, inguinal lymphadenopathy, white_blood_cells high, toxic appearance, bipolar staining rods, tachycardia]
      often: [myalgia, hypotension, positive blood culture, vomiting, high fever, malaise, sudden onset, platelets low, tachypnea, suppurative lymph nodes]
      sometimes: [axillary lymphadenopathy, hemoptysis, cough, purpura, gangrene, abdominal pain, confusion, lung consolidation, dyspnea, gram-negative coccobacilli]
    risk_factors: {rodent exposure: 20, flea or louse exposure: 20, travel to southwestern United States: 12, wild game exposure: 3}
    script:
      epidemiology: The rural southwestern United States and Madagascar.
      pathophysiology: Rodent fleas inoculate Yersinia pestis.
      presentation: Sudden high fever and prostration with an exquisitely tender egg-sized swelling in the groin or armpit after flea bites or contact with prairie dogs; fingers may blacken, and rods look like safety pins.
      criteria: Culture or PCR of aspirate or blood.
      mimics: [tularemia, cat_scratch_disease, lymphogranuloma_venereum]
      cant_miss_features: [pneumonia, shock]
      typical_course: Kills half untreated.
      management: Gentamicin or a fluoroquinolone, and isolation.
  cutaneous_anthrax:
    name: Cutaneous anthrax
    synonyms: [malignant pustule, Bacillus anthracis skin infection]
    parents: [anthrax]
    icd10: A22.0
    importance: 4
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.25
    course: [days]
    findings:
      nearly_always: [skin lesion]
      usually: [eschar, painless skin ulcer, edema, gram-positive rods, localized limb swelling]
      often: [regional lymphadenopathy, vesicles, fever, itching, malaise, papules, skin necrosis, skin redness, rash on arms, rash on hands]
      sometimes: [headache, facial swelling, white_blood_cells high, hemorrhagic bullae]
      against: [painful skin ulcer]
    risk_factors: {animal hide or wool exposure: 40, livestock exposure: 15}
    script:
      epidemiology: Handlers of livestock, hides and wool.
      pathophysiology: Bacillus anthracis spores germinate in a cut and release edema toxin.
      presentation: An itchy pimple on the arm or face blisters and becomes a painless ulcer with a coal-black scab, ringed by striking jelly-like swelling; large boxcar-shaped gram-positive rods grow in chains.
      criteria: Culture or PCR.
      mimics: [brown_recluse_spider_bite, tularemia, scrub_typhus]
      cant_miss_features: [airway edema, sepsis]
      typical_course: Heals over weeks.
      management: Ciprofloxacin or doxycycline.
  inhalational_anthrax:
    name: Inhalational anthrax
    synonyms: [pulmonary anthrax, woolsorter disease, inhalation anthrax]
    parents: [anthrax]
    icd10: A22.1
    importance: 5
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [widened mediastinum, dyspnea, pleural effusion, dry cough, malaise, gram-positive rods, positive blood culture, tachycardia]
      often: [chest pain, sweating, myalgia, hypotension, bloody pleural fluid, mediastinal lymphadenopathy, confusion, vomiting, chills, fatigue, hypoxemia, tachypnea, white_blood_cells high, flu-like illness]
      sometimes: [headache, shock, cyanosis]
      against: [rhinorrhea]
    risk_factors: {animal hide or wool exposure: 40, livestock exposure: 5}
    script:
      epidemiology: Wool and hide workers, or deliberate release.
      pathophysiology: Inhaled spores cause hemorrhagic mediastinitis.
      presentation: A wool, hide or mail worker has a few days of fever, aches and dry cough without a runny nose, then abrupt breathlessness, chest pain, drenching sweats and shock. Imaging shows a widened mediastinum and bloody pleural effusions, and large boxcar gram-positive rods grow from blood.
      criteria: Blood culture or PCR.
      mimics: [influenza, aortic_dissection, acute_mediastinitis]
      cant_miss_features: [meningitis, shock]
      typical_course: Usually fatal if treated late.
      management: Combined antibiotics, antitoxin and drainage.
  cat_scratch_disease:
    name: Cat scratch disease
    synonyms: [cat scratch fever, Bartonella henselae infection, Bartonella lymphadenitis, benign lymphoreticulosis]
    parents: [bartonellosis]
    icd10: A28.1
    importance: 2
    prevalence: uncommon
    age: [3, 35]
    course: [days, weeks]
    findings:
      nearly_always: [lymphadenopathy]
      usually: [tender lymphadenopathy, regional lymphadenopathy, cat exposure]
      often: [axillary lymphadenopathy, cat scratch, papules, low-grade fever, malaise, fatigue, Bartonella detected, granulomas, cervical lymphadenopathy, stellate granulomas, tender mass, erythrocyte_sedimentation_rate high, reactive lymphoid hyperplasia]
      sometimes: [epitrochlear lymphadenopathy, suppurative lymph nodes, headache, loss of appetite, inguinal lymphadenopathy, splenomegaly, unilateral red eye, skin redness, pustules, preauricular lymphadenopathy, myalgia, prolonged fever, no response to antibiotics, crusting, lateral neck mass, conjunctival follicles, submandibular lymphadenopathy]
      rarely: [macular star, splenic microabscesses, optic disc swelling, retinal inflammatory lesions]
      against: [generalized lymphadenopathy]
    script:
      epidemiology: Children and young adults with kittens.
      pathophysiology: Bartonella henselae causes granulomas in draining nodes.
      presentation: A small crusted bump at a kitten scratch on the hand is followed in two weeks by a large tender gland in the armpit, elbow or neck and mild fever; biopsy shows stellate necrotizing granulomas.
      criteria: Exposure with serology.
      mimics: [cervical_lymphadenitis, tuberculous_lymphadenitis, tularemia, hodgkin_lymphoma]
      cant_miss_features: [visual loss, encephalopathy]
      typical_course: Resolves in two to four months.
      management: Observation or azithromycin.
  relapsing_fever:
    name: Relapsing fever
    synonyms: [tick-borne relapsing fever, louse-borne relapsing fever]
    icd10: A68.9
    importance: 4
    prevalence: very_rare
    age: [8, 65]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [recurrent fever, headache, myalgia, rigors, spirochetes, platelets low]
      often: [joint pain, nausea, splenomegaly, sweating, high fever, vomiting, tachycardia, malaise, symptom-free between episodes]
      sometimes: [jaundice, petechiae, confusion, hepatomegaly, abdominal pain, epistaxis, elevated transaminases, cyclical fever]
    risk_factors: {tick bite: 8, flea or louse exposure: 10, rodent exposure: 5, travel to sub-Saharan Africa: 5}
    script:
      epidemiology: Rustic mountain cabins, and refugees with lice.
      pathophysiology: Borrelia repeatedly changes its surface antigens.
      presentation: Three days of high fever and aches end in a drenching crisis, then return after a well week, again and again, following a night in a rodent-infested cabin; spirochetes are seen on the blood smear.
      criteria: Smear during fever, or PCR.
      mimics: [malaria, leptospirosis, brucellosis]
      cant_miss_features: [a reaction after the first antibiotic dose]
      typical_course: Relapses grow milder.
      management: Doxycycline under observation.
  rat_bite_fever:
    name: Rat bite fever
    synonyms: [Streptobacillus moniliformis infection, Haverhill fever]
    icd10: A25.9
    importance: 4
    prevalence: very_rare
    age: [4, 60]
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [rodent exposure, polyarthralgia, maculopapular rash, chills]
      often: [animal bite, rash on palms and soles, migratory joint pain, headache, vomiting, myalgia, joint swelling, white_blood_cells high, elevated inflammatory markers, malaise, gram-negative rods, polyarthritis]
      sometimes: [petechiae, pustules, sore throat, recurrent fever, purpura, positive blood culture, lymphadenopathy]
    script:
      epidemiology: Owners of pet rats and laboratory workers.
      pathophysiology: Streptobacillus from a rat's mouth enters the blood.
      presentation: Days after a bite or scratch from a pet or wild rat that has already healed, abrupt fever, chills, headache and vomiting, then migrating pain and swelling of several joints and a spotty, petechial or pustular rash on the hands and feet, including palms and soles.
      criteria: Culture or PCR.
      mimics: [disseminated_gonococcal_infection, rocky_mountain_spotted_fever]
      cant_miss_features: [endocarditis]
      typical_course: Kills one in ten untreated.
      management: Penicillin.
  pasteurella_infection:
    name: Pasteurella infection
    synonyms: [pasteurellosis, Pasteurella multocida infection, infected animal bite]
    icd10: A28.0
    importance: 3
    prevalence: uncommon
    age: [4, 80]
    female_share: 0.6
    course: [hours, days]
    needs: [animal bite, cat exposure, dog exposure]
    findings:
      nearly_always: [skin redness]
      usually: [animal bite, skin warmth, skin tenderness, edema, skin wound, Pasteurella isolated, positive wound culture]
      often: [cat bite, dog bite, hand swelling, hand pain, purulent skin drainage, puncture wound, gram-negative coccobacilli, spreading redness, painful skin lesion, c_reactive_protein high, rapid progression]
      sometimes: [fever, red streaks, regional lymphadenopathy, tenosynovitis, white_blood_cells high, limited range of motion, chills, fluctuant swelling, rapidly spreading redness]
    risk_factors: {cat scratch: 5}
    script:
      epidemiology: Follows many cat bites and some dog bites.
      pathophysiology: Teeth inoculate Pasteurella deep in the tissue.
      presentation: Within a day of a cat or dog bite, the hand becomes intensely painful, red, hot and swollen around the puncture marks, with cloudy drainage, stiff fingers, red streaks up the arm and sometimes fever; small gram-negative coccobacilli with a mousy odor grow from the wound.
      criteria: Clinical, with wound culture.
      mimics: [cellulitis, cat_scratch_disease, infectious_flexor_tenosynovitis]
      cant_miss_features: [tendon or joint involvement]
      typical_course: Spreads fast but responds well.
      management: Irrigation, amoxicillin-clavulanate, and review of tetanus and rabies risk.
  mycobacterium_marinum_infection:
    name: Mycobacterium marinum infection
    synonyms: [fish tank granuloma, swimming pool granuloma]
    icd10: A31.1
    importance: 2
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [skin lesion]
      usually: [skin nodule, aquarium exposure, rash on hands, granulomas]
      often: [nodules along lymphatics, skin ulcer, acid-fast bacilli, no response to antibiotics, skin wound, violaceous lesions, nontuberculous mycobacteria isolated, crusting, nonhealing skin lesion, rash on arms, papules]
      sometimes: [tenosynovitis, seawater exposure, warty lesion, finger pain, hand swelling, painless skin ulcer, caseating granulomas]
      against: [fever]
    script:
      epidemiology: Aquarium keepers and fish handlers.
      pathophysiology: A water mycobacterium grows in cool injured skin.
      presentation: Weeks after scraping a finger while cleaning a fish tank or handling fish, a red-purple nodule on the hand crusts or ulcerates and others appear in a line up the forearm. The patient feels well, antibiotics fail, and biopsy shows granulomas with acid-fast bacilli that grow when cool.
      criteria: Biopsy cultured at low temperature.
      mimics: [sporotrichosis, nocardiosis, cutaneous_leishmaniasis]
      cant_miss_features: [tendon involvement]
      typical_course: Indolent.
      management: Months of clarithromycin with ethambutol.
  rabies:
    name: Rabies
    synonyms: [rabies encephalitis, rabies virus infection, human rabies]
    icd10: A82.9
    importance: 5
    prevalence: very_rare
    age: [4, 65]
    female_share: 0.35
    course: [days]
    findings:
      usually: [fever, agitation, hydrophobia, confusion, drooling, dysphagia, animal bite, viral inclusion bodies]
      often: [paresthesia, hallucinations, anxiety, headache, muscle cramps, Negri bodies, lymphocytic pleocytosis, autonomic dysfunction, malaise, restlessness, sweating, tachycardia, insomnia, fluctuating cognition, dysphagia for liquids, unable to swallow saliva, foaming at the mouth]
      sometimes: [seizure, ascending weakness, coma, aggressive behavior, vomiting, mydriasis, flaccid paralysis, itching, labile blood pressure]
    risk_factors: {bat or wild carnivore bite: 40, cave or bat exposure: 20, dog bite: 6, travel abroad: 3}
    script:
      epidemiology: Dog bites abroad and bat contact in the Americas.
      pathophysiology: The virus travels up nerves to the brain.
      presentation: Weeks to months after a bite, tingling at the scar and fever, then agitation, foaming saliva and terrifying throat spasms at the sight of water or a draft of air, followed by paralysis and coma.
      criteria: PCR of saliva and nape skin.
      mimics: [tetanus, herpes_simplex_encephalitis, delirium_tremens]
      cant_miss_features: [exposed contacts]
      typical_course: Almost always fatal.
      management: Palliation, as only prophylaxis before symptoms works.
  hantavirus_pulmonary_syndrome:
    name: Hantavirus pulmonary syndrome
    synonyms: [hantavirus cardiopulmonary syndrome, Sin Nombre virus infection]
    parents: [hantavirus_infection]
    icd10: B33.4
    importance: 5
    prevalence: very_rare
    age: [15, 65]
    female_share: 0.38
    course: [days]
    findings:
      nearly_always: [fever, platelets low, positive hantavirus test]
      usually: [myalgia, dyspnea, hypoxemia, bilateral lung infiltrates, tachypnea, hematocrit high, white_blood_cells high, tachycardia, severe hypoxemia]
      often: [pulmonary edema, hypotension, cough, headache, vomiting, atypical_lymphocytes_percent high, lactate high, chills, malaise, nausea, crackles, pleural effusion, lactate_dehydrogenase high, rapid progression, sudden dyspnea, diffuse crackles, bilateral pleural effusions]
      sometimes: [diarrhea, abdominal pain, elevated transaminases, creatinine high, refractory hypoxemia, marked leukocytosis]
      against: [rhinorrhea]
    risk_factors: {rodent exposure: 40, travel to southwestern United States: 10, rural residence: 3}
    script:
      epidemiology: The rural western Americas.
      pathophysiology: Virus from deer mouse droppings makes lung capillaries leak.
      presentation: Fever, headache and severe muscle aches weeks after sweeping out a mouse-infested cabin or barn in the rural West, then within hours cough, breathlessness, flooding of both lungs and shock with a normal-sized heart; the blood shows low platelets, hemoconcentration, a left shift and immunoblasts.
      criteria: IgM serology.
      mimics: [influenza, acute_respiratory_distress_syndrome, legionnaires_disease]
      cant_miss_features: [cardiogenic shock]
      typical_course: Kills a third.
      management: Intensive care with early extracorporeal support.
  hemorrhagic_fever_with_renal_syndrome:
    name: Hemorrhagic fever with renal syndrome
    synonyms: [nephropathia epidemica, Korean hemorrhagic fever, HFRS]
    parents: [hantavirus_infection, viral_hemorrhagic_fever]
    icd10: A98.5
    importance: 4
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.3
    course: [days]
    findings:
      nearly_always: [fever, positive hantavirus test]
      usually: [creatinine high, platelets low, headache, urine_protein high, back pain, oliguria]
      often: [abdominal pain, vomiting, blurred vision, petechiae, facial redness, urine_blood positive, white_blood_cells high, myalgia, flank pain, nausea, chills, c_reactive_protein high, GFR below 30]
      sometimes: [hypotension, polyuria, bilateral red eyes, elevated transaminases, hematocrit high, blood under conjunctiva, anuria, nonpurulent conjunctival injection]
    risk_factors: {rodent exposure: 25, travel to East Asia: 8, travel to Eastern Europe or Central Asia: 8, rural residence: 3}
    script:
      epidemiology: Rural Asia and Europe.
      pathophysiology: Rodent hantaviruses injure renal capillaries.
      presentation: Abrupt fever, headache, loin and belly pain, vomiting, blurred vision and a flushed face with petechiae, weeks after exposure to rodent droppings on a farm or in a forest cabin; low platelets and heavy proteinuria accompany low blood pressure and scant urine, followed by a heavy diuresis.
      criteria: IgM serology.
      mimics: [leptospirosis, hemolytic_uremic_syndrome]
      cant_miss_features: [shock, bleeding]
      typical_course: The kidneys usually recover.
      management: Careful fluids and dialysis if needed.
  lyme_carditis:
    name: Lyme carditis
    synonyms: [Lyme myocarditis, cardiac Lyme disease]
    parents: [early_disseminated_lyme_disease]
    icd10: A69.29
    importance: 4
    prevalence: very_rare
    age: [15, 55]
    female_share: 0.3
    course: [days, weeks]
    findings:
      nearly_always: [lyme_antibody positive]
      usually: [prolonged PR interval, bradycardia, lightheadedness, fatigue]
      often: [atrioventricular dissociation, syncope, palpitations, dyspnea, erythema migrans, flu-like illness, dropped QRS complexes, outdoor exposure]
      sometimes: [chest pain, joint pain, fever, facial weakness, elevated troponin, progressive PR lengthening, severe bradycardia]
    risk_factors: {tick bite: 12, travel to Lyme endemic area: 12}
    script:
      epidemiology: One in a hundred with Lyme disease.
      pathophysiology: Spirochetes inflame the atrioventricular node.
      presentation: A few weeks after summer camping in the Northeast and perhaps an expanding red rash, a fit young man becomes dizzy, breathless or faints, with a slow pulse and an atrioventricular block that shifts between first degree and complete within hours.
      criteria: Heart block with positive serology.
      mimics: [complete_heart_block, myocarditis, sarcoidosis]
      cant_miss_features: [asystole]
      typical_course: Resolves in weeks.
      management: Ceftriaxone and temporary pacing.
  pneumonic_plague:
    name: Pneumonic plague
    synonyms: [plague pneumonia]
    parents: [plague]
    icd10: A20.2
    importance: 5
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [fever, cough]
      usually: [hemoptysis, dyspnea, rapid progression, bipolar staining rods, lung consolidation, toxic appearance, tachypnea]
      often: [chest pain, hypoxemia, hypotension, white_blood_cells high, headache, chills, lobar consolidation]
      sometimes: [bubo, purpura]
    risk_factors: {rodent exposure: 15, travel to southwestern United States: 10, flea or louse exposure: 10}
    script:
      epidemiology: The rural American Southwest and Madagascar.
      pathophysiology: Yersinia pestis is inhaled or seeds the lung.
      presentation: Two days after handling a sick cat or prairie dog, a person has sudden high fever, chest pain and cough with watery bloody sputum that races to respiratory failure and shock; the sputum shows gram-negative rods shaped like safety pins.
      criteria: Culture or PCR.
      mimics: [inhalational_anthrax, hantavirus_pulmonary_syndrome, tularemia]
      cant_miss_features: [spread by droplets]
      typical_course: Fatal in days untreated.
      management: Gentamicin or a fluoroquinolone with isolation.
  weil_disease:
    name: Weil disease
    synonyms: [Weil syndrome, icteric leptospirosis, icterohemorrhagic leptospirosis, severe leptospirosis]
    parents: [leptospirosis]
    icd10: A27.0
    importance: 5
    prevalence: very_rare
    age: [18, 65]
    female_share: 0.2
    course: [days, weeks]
    findings:
      nearly_always: [jaundice, fever]
      usually: [creatinine high, myalgia, positive Leptospira test, bilirubin_total high, platelets low, nonpurulent conjunctival injection, headache, predominantly conjugated bilirubin]
      often: [calf pain, oliguria, creatine_kinase high, elevated transaminases, white_blood_cells high, vomiting, hepatomegaly, GFR below 30, calf tenderness]
      sometimes: [hemoptysis, petechiae, potassium low, hypotension, anuria, blood under conjunctiva, biphasic fever, abnormal bleeding, spirochetes, platelets below 50]
      against: [transaminases over 1000]
    risk_factors: {floodwater or sewage exposure: 30, rodent exposure: 10, freshwater exposure: 8}
    script:
      epidemiology: A tenth of leptospirosis.
      pathophysiology: Spirochetes injure capillaries in liver, kidney and lung.
      presentation: A sewer worker or flood victim has fever, aching calves and red eyes without discharge, then turns deep orange-yellow with kidney failure, low platelets and bleeding from skin or lungs, while the transaminases are only modestly raised.
      criteria: PCR or microscopic agglutination.
      mimics: [hepatitis_a, falciparum_malaria, yellow_fever]
      cant_miss_features: [pulmonary hemorrhage]
      typical_course: A tenth die.
      management: Intravenous penicillin and dialysis.
  capnocytophaga_infection:
    name: Capnocytophaga infection
    synonyms: [Capnocytophaga canimorsus infection, Capnocytophaga sepsis]
    icd10: A28.8
    importance: 5
    prevalence: very_rare
    age: [40, 80]
    female_share: 0.3
    course: [hours, days]
    needs: [dog bite, dog exposure, animal bite]
    findings:
      nearly_always: [fever]
      usually: [dog bite, Capnocytophaga isolated, positive blood culture, tachycardia, gram-negative rods]
      often: [hypotension, purpura, platelets low, vomiting, confusion, prolonged PT and PTT, creatinine high, myalgia]
      sometimes: [gangrene, spreading redness, retiform purpura]
    risk_factors: {asplenia: 20, heavy alcohol use: 5, cirrhosis: 5}
    script:
      epidemiology: People without a spleen or with alcoholism.
      pathophysiology: A dog mouth organism invades the blood.
      presentation: About three days after a trivial dog bite or lick, a man with no spleen or heavy drinking develops fever, vomiting and shock with spreading purpura and blackening fingers; slender gram-negative rods are seen inside neutrophils and grow slowly.
      criteria: Blood culture or PCR.
      mimics: [meningococcemia, pasteurella_infection, overwhelming_postsplenectomy_infection]
      cant_miss_features: [purpura fulminans]
      typical_course: A quarter die.
      management: A penicillin with a beta-lactamase inhibitor.
