format: 1
category: infectious_disease
findings:
  rose spots: {is: rash, rate: very_rare, wordings: [rose-colored spots/macules, salmon/pink macules/spots abdomen]}
  stepwise rising fever: {is: fever, rate: very_rare, wordings: [stepladder/step-ladder fever, fever rising daily/stepwise]}
  Salmonella Typhi isolated: {is: positive blood culture, rate: very_rare, wordings: [Salmonella Typhi/Paratyphi, positive Widal]}
  catheter site inflammation: {by: skin_exam, rate: rare, wordings: [catheter/PICC/port/line site red/pus/purulent/tender, exit site red/pus/purulent, red around catheter]}
  nasal or wound packing: {by: history, rate: rare, wordings: [nasal packing/tampon, wound packing, menstrual cup, contraceptive sponge]}
  risus sardonicus: {by: neurological_exam, rate: very_rare, wordings: [sardonic smile/grin, fixed grin/grimace, facial muscle spasm]}
  stimulus-triggered spasms: {is: muscle cramps, rate: very_rare, wordings: [spasms triggered/provoked noise/touch/light/stimuli, generalized painful muscle spasms]}
  sulfur granules: {by: tissue_biopsy, rate: very_rare, wordings: [yellow granules pus/discharge/drainage, sulphur granules]}
  Listeria isolated: {is: gram-positive rods, rate: very_rare, wordings: [Listeria monocytogenes, tumbling motility]}
  deli meat or soft cheese: {is: suspect food, rate: rare, wordings: [deli meat, soft cheese, queso fresco, =cold cuts]}
  thickened peripheral nerves: {by: neurological_exam, rate: very_rare, wordings: [thickened/enlarged/palpable ulnar/peroneal/auricular nerve, nerve thickening, cord-like/palpable/ropy nerve]}
  leonine facies: {is: skin thickening, rate: very_rare, wordings: [lion-like face, thickened/nodular earlobes]}
  internal jugular thrombosis: {by: neck_ultrasound, rate: very_rare, wordings: [jugular vein thrombus/thrombosis/thrombophlebitis/clot]}
  Fusobacterium isolated: {is: gram-negative rods, rate: very_rare, wordings: [Fusobacterium, necrophorum]}
  choroidal tubercles: {is: retinal inflammatory lesions, rate: very_rare, wordings: [choroid tubercles]}
  low systemic vascular resistance: {by: [cardiac_catheterization], rate: very_rare, wordings: [low SVR, low peripheral vascular resistance]}
  vasopressor requirement: {is: [hypotension], rate: rare, wordings: [required/started/needed vasopressors/pressors/norepinephrine, norepinephrine/noradrenaline infusion, =vasoactive drugs/support/amines]}
  coated tongue: {by: [mouth_and_throat_exam], rate: rare, wordings: [furred tongue, tongue coating]}
  coagulase-negative staphylococci isolated: {by: [blood_culture], rate: rare, wordings: [Staphylococcus epidermidis, =coagulase-negative staphylococci/staphylococcus], is: [gram-positive cocci]}
  Nocardia isolated: {is: [branching filamentous bacteria], rate: very_rare, wordings: [Nocardia, weakly/partially acid-fast rods/filaments/branching]}
  Actinomyces isolated: {is: [branching filamentous bacteria], rate: very_rare, wordings: [Actinomyces, anaerobic branching rods/filaments]}
  Neisseria meningitidis isolated: {is: [gram-negative diplococci], rate: very_rare, wordings: [grew/positive/isolated meningitidis, meningococcus isolated/detected]}
  Burkholderia pseudomallei isolated: {is: [gram-negative rods], rate: very_rare, wordings: [pseudomallei]}
  armadillo contact: {is: [animal contact], rate: very_rare, wordings: [armadillo, armadillos]}
  splenic microabscesses: {by: [abdominal_ct], rate: very_rare, wordings: [splenic abscess/abscesses, multiple hypodense/hypoechoic splenic lesions]}
  rusty nail or dirty wound: {is: [skin wound], rate: rare, wordings: [rusty nail/metal/wire, stepped nail, dirty/contaminated wound/cut]}
  unclean cord care: {by: history, rate: very_rare, wordings: [cord cut unsterile/dirty/unclean/knife/razor, dung/ghee/mud/ash applied cord/stump/umbilical]}
  black tar heroin injection: {is: injection drug use, rate: very_rare, wordings: [black tar heroin, skin popping]}
families:
  bacteremia: {name: Bacteremia, synonyms: [bloodstream infection, bacteraemia]}
  extrapulmonary_tuberculosis: {name: Extrapulmonary tuberculosis, synonyms: [extrapulmonary TB], parents: [tuberculosis]}
  meningococcal_disease: {name: Meningococcal disease, synonyms: [Neisseria meningitidis infection, meningococcal infection]}
  staphylococcus_aureus_infection: {name: Staphylococcus aureus infection, synonyms: [S. aureus infection]}
diseases:
  sepsis:
    name: Sepsis
    synonyms: [septicemia, blood poisoning, severe sepsis, septicaemia, bacterial sepsis, sepsis syndrome]
    icd10: A41.9
    importance: 5
    prevalence: common
    age: [30, 92]
    course: [hours, days]
    findings:
      usually: [fever, tachycardia, tachypnea, white_blood_cells high, ill appearance, c_reactive_protein high, procalcitonin high, lactate high, neutrophils_percent high, CRP above 100]
      often: [hypotension, confusion, chills, rigors, lethargy, generalized weakness, positive blood culture, bands_percent high, creatinine high, oliguria, dyspnea, platelets low, hypoxemia, metabolic acidosis, malaise, loss of appetite, drowsiness, dehydration, blood_urea_nitrogen high, high fever, GFR below 60, gram-positive cocci, fast sinus rhythm]
      sometimes: [hypothermia, white_blood_cells low, mottled skin, vomiting, bilirubin_total high, cough, dysuria, clammy skin, international_normalized_ratio high, toxic granulation, warm extremities, delayed capillary refill, nausea, abdominal pain, diarrhea, myalgia, lightheadedness, glucose high, respiratory alkalosis, lung opacity, urine_leukocyte_esterase positive, foul smelling urine, predominantly conjugated bilirubin, glucose above 200, lactate above 4, bounding pulse, stupor, marked tachypnea, wide pulse pressure, Streptococcus pneumoniae isolated, marked leukocytosis, Klebsiella isolated, increased oxygen requirement, catheter site inflammation]
    risk_factors: {immunocompromised: 3, diabetes_mellitus: 2, urinary catheter: 3, recent surgery: 2, chemotherapy: 3, nursing home residence: 3, cirrhosis: 2}
    script:
      epidemiology: Commonest in the old, the very young and the immunosuppressed.
      pathophysiology: A dysregulated response to infection injures organs.
      presentation: Someone with a chest, urine, belly or skin infection becomes rapidly very unwell, with fever and shaking chills or a low temperature, racing pulse, fast breathing, new confusion, falling blood pressure and little urine.
      criteria: Infection with new organ dysfunction.
      mimics: [acute_pancreatitis, pulmonary_embolism, adrenal_crisis]
      cant_miss_features: [hypotension, lactate above 4, mottling]
      typical_course: May reach shock within hours.
      management: Cultures, prompt antibiotics, fluids and source control.
  septic_shock:
    name: Septic shock
    synonyms: [endotoxic shock, sepsis with shock]
    parents: [sepsis, distributive_shock]
    icd10: R65.21
    importance: 5
    prevalence: uncommon
    age: [35, 92]
    course: [hours, days]
    findings:
      nearly_always: [hypotension, lactate high]
      usually: [tachycardia, tachypnea, fever, refractory hypotension, altered mental status, shock, white_blood_cells high, oliguria, creatinine high, procalcitonin high, high anion gap metabolic acidosis, toxic appearance, c_reactive_protein high, vasopressor requirement, low systemic vascular resistance, CRP above 100]
      often: [lactate above 4, warm extremities, positive blood culture, platelets low, bands_percent high, mottled skin, hypoxemia, chills, delayed capillary refill, confusion, lethargy, rigors, dyspnea, neutrophils_percent high, GFR below 30, thready pulse, flat neck veins, marked tachypnea, toxic granulation, gram-positive cocci, prolonged PT and PTT]
      sometimes: [hypothermia, bounding pulse, wide pulse pressure, elevated transaminases, international_normalized_ratio high, white_blood_cells low, cold extremities, lung opacity, bilirubin_total high, gram-negative rods, abdominal pain, transaminases over five times normal, stupor, anuria, granular casts, global hypokinesis, marked tachycardia, peripheral cyanosis, oozing from puncture sites, platelets below 50, marked leukocytosis, ferritin above 1000]
      against: [jugular venous distension, high wedge pressure]
    risk_factors: {immunocompromised: 3, diabetes_mellitus: 2, urinary catheter: 3, recent surgery: 2, central venous catheter: 2}
    script:
      epidemiology: The commonest form of shock in intensive care.
      pathophysiology: Infection causes vasodilation, capillary leak and cellular dysfunction.
      presentation: A febrile, confused patient stays hypotensive despite fluid boluses, at first with warm flushed skin and bounding pulses, later mottled; urine output falls and lactate climbs, with high cardiac output and low systemic vascular resistance.
      criteria: Vasopressor need and lactate above 2 despite fluids.
      mimics: [cardiogenic_shock, hypovolemic_shock, adrenal_crisis, anaphylaxis]
      cant_miss_features: [an undrained source]
      typical_course: Kills about a third.
      management: Immediate antibiotics, fluids, norepinephrine and source control.
  meningococcemia:
    name: Meningococcemia
    synonyms: [meningococcal sepsis, meningococcal septicemia, invasive meningococcal disease, meningococcaemia, meningococcal septicaemia]
    parents: [sepsis, bacteremia, meningococcal_disease]
    icd10: A39.4
    importance: 5
    prevalence: rare
    age: [3m, 25]
    course: [hours, days]
    findings:
      nearly_always: [fever]
      usually: [petechiae, nonblanching rash, purpura, tachycardia, toxic appearance, gram-negative diplococci, positive blood culture, lethargy, Neisseria meningitidis isolated, c_reactive_protein high]
      often: [hypotension, headache, vomiting, myalgia, leg pain, cold extremities, neck stiffness, confusion, platelets low, prolonged PT and PTT, white_blood_cells high, rapid progression, rash on legs, lactate high, tachypnea, high fever, chills, malaise, shock, delayed capillary refill, d_dimer high, drowsiness, lactate above 4, nuchal rigidity, vasopressor requirement]
      sometimes: [retiform purpura, mottled skin, sore throat, gangrene, fibrinogen low, glucose low, oozing from puncture sites, joint pain, irritability, photophobia, creatinine high, skin necrosis, palpable purpura, dusky skin lesions, hemorrhagic bullae, rash on wrists or ankles, refractory hypotension, schistocytes, positive CSF culture, platelets below 50]
    risk_factors: {asplenia: 10, terminal_complement_deficiency: 30, crowded living: 5, unvaccinated: 3}
    script:
      epidemiology: Infants, students in dormitories and recruits.
      pathophysiology: Meningococcal endotoxin causes shock and intravascular clotting.
      presentation: A flu-like fever turns within hours to collapse, with aching legs, cold hands and a rapidly spreading rash of pinpoint spots and purple blotches that do not fade under a glass; bleeding into both adrenals worsens the shock.
      criteria: Blood culture or PCR.
      mimics: [rocky_mountain_spotted_fever, iga_vasculitis, toxic_shock_syndrome]
      cant_miss_features: [purpura fulminans, adrenal hemorrhage]
      typical_course: Can kill within a day.
      management: Immediate ceftriaxone, resuscitation and prophylaxis for contacts.
  toxic_shock_syndrome:
    name: Toxic shock syndrome
    synonyms: [staphylococcal toxic shock syndrome, TSS]
    icd10: A48.3
    importance: 5
    prevalence: rare
    age: [13, 45]
    female_share: 0.8
    course: [hours, days]
    findings:
      nearly_always: [fever, rash]
      usually: [hypotension, high fever, erythroderma, tachycardia, vomiting, myalgia, diarrhea, creatinine high, generalized rash]
      often: [confusion, bilateral red eyes, creatine_kinase high, elevated transaminases, platelets low, white_blood_cells high, headache, rash on palms and soles, lightheadedness, currently menstruating, chills, Staphylococcus aureus isolated, sudden onset, toxic appearance, malaise, nausea, bands_percent high, blanching rash, pharyngeal erythema, CRP above 100, nonpurulent conjunctival injection, refractory hypotension, warm extremities, toxic granulation, vasopressor requirement, red swollen hands and feet]
      sometimes: [peeling of hands and feet, strawberry tongue, sore throat, vaginal discharge, abdominal pain, syncope, oliguria, desquamation, bilirubin_total high, lactate high, object in vagina, creatine kinase over five times normal, profuse diarrhea, gram-positive cocci in clusters]
    risk_factors: {tampon use: 30, nasal or wound packing: 30, recent surgery: 3, postpartum: 3}
    script:
      epidemiology: Linked to tampons, nasal packing and wounds.
      pathophysiology: A staphylococcal superantigen activates T cells en masse.
      presentation: A young woman on her period has sudden high fever, vomiting, watery diarrhea, muscle aches and faintness with a diffuse flat sunburn-like rash and red eyes; a tampon is found in place, and the palms and soles peel a week or two later.
      criteria: Fever, rash, hypotension and three organ systems involved.
      mimics: [septic_shock, meningococcemia, scarlet_fever]
      cant_miss_features: [refractory shock]
      typical_course: Organ failure develops within two days.
      management: Remove the source, give fluids, and vancomycin with clindamycin.
  streptococcal_toxic_shock_syndrome:
    name: Streptococcal toxic shock syndrome
    synonyms: [toxic shock-like syndrome]
    icd10: A48.3
    importance: 5
    prevalence: very_rare
    age: [15, 80]
    course: [hours, days]
    findings:
      nearly_always: [hypotension]
      usually: [fever, tachycardia, group A streptococcus detected, creatinine high, limb pain, positive blood culture, gram-positive cocci in chains, bands_percent high, toxic appearance, c_reactive_protein high, shock]
      often: [pain out of proportion, skin redness, confusion, platelets low, creatine_kinase high, elevated transaminases, hypoxemia, vomiting, lactate high, myalgia, chills, tachypnea, edema, rapid progression, prolonged PT and PTT, lactate above 4, peeling of hands and feet, spreading redness, refractory hypotension, rapidly spreading redness, vasopressor requirement]
      sometimes: [erythroderma, hemorrhagic bullae, diarrhea, sore throat, skin necrosis, desquamation, strawberry tongue]
    risk_factors: {skin wound: 4, varicella: 5, postpartum: 5, recent surgery: 2}
    script:
      epidemiology: Complicates invasive group A streptococcal infection.
      pathophysiology: Streptococcal superantigens cause capillary leak.
      presentation: Severe limb pain at a minor cut or bruise with fever, then within hours shock, kidney failure and respiratory distress, often with spreading soft tissue infection and chains of cocci in the blood.
      criteria: Group A streptococcus with shock and organ failure.
      mimics: [toxic_shock_syndrome, necrotizing_fasciitis, septic_shock]
      cant_miss_features: [necrotizing infection]
      typical_course: Kills over a third.
      management: Penicillin, clindamycin, resuscitation and debridement.
  catheter_related_bloodstream_infection:
    name: Catheter-related bloodstream infection
    synonyms: [central line-associated bloodstream infection, CLABSI, central line infection, line sepsis, catheter-related sepsis, CRBSI, central venous catheter infection, central line-associated blood stream infection, catheter-related blood stream infection]
    parents: [bacteremia]
    icd10: T80.211A
    importance: 4
    prevalence: uncommon
    age: [20, 85]
    course: [hours, days]
    needs: [central venous catheter, dialysis, parenteral nutrition, peripheral intravenous catheter]
    findings:
      nearly_always: [fever, positive blood culture]
      usually: [chills, tachycardia, white_blood_cells high, central venous catheter, c_reactive_protein high]
      often: [catheter site inflammation, rigors, gram-positive cocci in clusters, malaise, coagulase-negative staphylococci isolated, procalcitonin high, neutrophils_percent high, blood culture positive sooner from catheter, spiking fever]
      sometimes: [hypotension, confusion, Staphylococcus aureus isolated, gram-negative rods, Candida in blood, nausea, lactate high, tachypnea, purulent skin drainage]
    risk_factors: {dialysis: 3, parenteral nutrition: 4, chemotherapy: 3}
    script:
      epidemiology: Patients with central lines.
      pathophysiology: Skin organisms form a biofilm on the catheter.
      presentation: Fever and shaking chills with no other source in a patient with a central line, port or dialysis catheter, often just after it is flushed, with redness or pus at the exit site and coagulase-negative staphylococci in the blood.
      criteria: The same organism from line and vein, earlier from the line.
      mimics: [infective_endocarditis, invasive_candidiasis, drug_fever]
      cant_miss_features: [persistent bacteremia]
      typical_course: Clears when the line is removed.
      management: Paired cultures, vancomycin and usually line removal.
  staphylococcus_aureus_bacteremia:
    name: Staphylococcus aureus bacteremia
    synonyms: [staphylococcal bacteremia, MRSA bacteremia, staphylococcal sepsis, MSSA bacteremia]
    parents: [bacteremia, staphylococcus_aureus_infection]
    icd10: R78.81
    importance: 5
    prevalence: rare
    age: [25, 88]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [positive blood culture, Staphylococcus aureus isolated]
      usually: [fever, gram-positive cocci in clusters, chills, tachycardia, white_blood_cells high, c_reactive_protein high]
      often: [malaise, rigors, myalgia, fatigue, high fever, procalcitonin high, neutrophils_percent high, erythrocyte_sedimentation_rate high, CRP above 100]
      sometimes: [back pain, joint pain, hypotension, confusion, purulent skin drainage, catheter site inflammation, multiple lung nodules, creatinine high, skin redness, lactate high, new heart murmur, valve vegetation, needle track marks]
    risk_factors: {injection drug use: 8, dialysis: 8, central venous catheter: 5, diabetes_mellitus: 2, recent skin infection: 4, peripheral intravenous catheter: 3, vascular graft: 3, prosthetic joint: 2}
    script:
      epidemiology: Follows lines, dialysis, injection and skin infection.
      pathophysiology: The organism enters the blood and seeds valves, bones and devices.
      presentation: Abrupt fever and rigors in a patient with a boil, wound, cannula or needle use, with clusters of coagulase-positive cocci in blood cultures; new back or joint pain signals seeding.
      criteria: Any positive blood culture.
      mimics: [infective_endocarditis, catheter_related_bloodstream_infection, vertebral_osteomyelitis]
      cant_miss_features: [new murmur, spinal pain]
      typical_course: Relapses if undertreated.
      management: At least two weeks of intravenous antibiotics, with echocardiography.
  overwhelming_postsplenectomy_infection:
    name: Overwhelming postsplenectomy infection
    synonyms: [postsplenectomy sepsis, OPSI]
    parents: [sepsis]
    icd10: A40.3
    importance: 5
    prevalence: rare
    age: [2, 70]
    course: [hours, days]
    needs: [asplenia, sickle_cell_disease, Howell-Jolly bodies]
    findings:
      nearly_always: [fever]
      usually: [hypotension, tachycardia, positive blood culture, Howell-Jolly bodies, rigors, toxic appearance, Streptococcus pneumoniae isolated]
      often: [confusion, gram-positive diplococci, purpura, platelets low, vomiting, lactate high, white_blood_cells high, rapid progression, chills, myalgia, malaise, tachypnea, prolonged PT and PTT, creatinine high, shock, refractory hypotension]
      sometimes: [headache, cough, diarrhea, gangrene, neck stiffness, mottled skin, retiform purpura, target cells, gram-negative diplococci]
    risk_factors: {unvaccinated: 3, dog bite: 4}
    script:
      epidemiology: A lifelong risk after loss of the spleen.
      pathophysiology: Encapsulated bacteria are not cleared from the blood.
      presentation: Years after a splenectomy for trauma or blood disease, a brief flu-like fever with shaking chills, vomiting and aches turns within hours to shock, spreading purple blotches and coma. There is an old left upper abdominal scar, and the smear shows Howell-Jolly bodies and sometimes diplococci.
      criteria: Sepsis in an asplenic patient.
      mimics: [meningococcemia, babesiosis]
      cant_miss_features: [purpura fulminans]
      typical_course: Kills up to half.
      management: Immediate ceftriaxone and vancomycin.
  typhoid_fever:
    name: Typhoid fever
    synonyms: [enteric fever, typhoid, Salmonella Typhi infection, typhus abdominalis]
    icd10: A01.00
    importance: 4
    prevalence: rare
    age: [4, 45]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [headache, abdominal pain, malaise, loss of appetite, high fever, travel abroad, Salmonella Typhi isolated, elevated transaminases]
      often: [stepwise rising fever, prolonged fever, constipation, diarrhea, relative bradycardia, rose spots, hepatosplenomegaly, chills, abdominal tenderness, dry cough, white_blood_cells low, gram-negative rods, myalgia, nausea, coated tongue, fatigue, ill appearance, splenomegaly, c_reactive_protein high, eosinophils_absolute low, diffuse abdominal pain, fecal leukocytes]
      sometimes: [confusion, abdominal distension, blood in stool, platelets low, hemoglobin low, vomiting, lethargy, weight loss, positive stool culture, right lower quadrant tenderness, terminal ileum inflammation, enlarged mesenteric nodes, returned from trip with diarrhea, evening fever]
      rarely: [free air in abdomen]
    risk_factors: {travel to South Asia: 30, travel to Southeast Asia: 8, travel to sub-Saharan Africa: 6, travel to Latin America: 5, untreated water: 4, poor sanitation: 5, floodwater or sewage exposure: 3}
    script:
      epidemiology: Mostly acquired in South Asia from food or water.
      pathophysiology: Salmonella Typhi invades Peyer patches and spreads in macrophages.
      presentation: A returned traveler has fever climbing day by day for over a week, headache, belly pain, constipation then pea-soup diarrhea, a pulse slow for the fever, a coated tongue, a big spleen and faint salmon spots on the trunk.
      criteria: Blood or marrow culture.
      mimics: [malaria, dengue, amebic_liver_abscess, brucellosis]
      cant_miss_features: [ileal perforation, intestinal bleeding]
      typical_course: Complications come in the third week.
      management: Ceftriaxone or azithromycin.
  tetanus:
    name: Tetanus
    synonyms: [generalized tetanus, Clostridium tetani infection]
    icd10: A35
    importance: 5
    prevalence: very_rare
    age: [10, 85]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [muscle rigidity]
      usually: [trismus, muscle cramps, neck stiffness, stimulus-triggered spasms, dysphagia, skin wound, unvaccinated]
      often: [risus sardonicus, opisthotonus, puncture wound, sweating, tachycardia, abdominal rigidity, back pain, jaw pain, hyperreflexia, rusty nail or dirty wound, hypertonia, back stiffness, autonomic dysfunction, clear sensorium]
      sometimes: [fever, labile blood pressure, dyspnea, drooling, creatine_kinase high, poor feeding, irritability, restlessness, high blood pressure, dysarthria, stridor, jaw locking or deviation, gram-positive rods]
      against: [decreased consciousness]
    risk_factors: {injection drug use: 5, soil exposure: 4, immigrant: 3, farm exposure: 2, dog bite: 3}
    script:
      epidemiology: Unvaccinated people with dirty wounds, and newborns with a contaminated cord.
      pathophysiology: Tetanospasmin blocks release of glycine and GABA.
      presentation: A week after stepping on a rusty nail or a dirty cut, lockjaw, a stiff neck and a fixed grin, then a board-like belly and painful back-arching spasms set off by noise or touch while fully awake.
      criteria: Clinical.
      mimics: [acute_dystonic_reaction, hypocalcemia, rabies]
      cant_miss_features: [laryngospasm, autonomic storms]
      typical_course: Spasms last for weeks.
      management: Immune globulin, wound care, metronidazole, benzodiazepines and vaccination.
  botulism:
    name: Botulism
    synonyms: [foodborne botulism, Clostridium botulinum poisoning]
    icd10: A05.1
    importance: 5
    prevalence: very_rare
    age: [15, 70]
    course: [hours, days]
    findings:
      nearly_always: [cranial nerve palsy]
      usually: [diplopia, blurred vision, bilateral ptosis, dysphagia, dysarthria, descending weakness, dry mouth, symmetric weakness]
      often: [mydriasis, poorly reactive pupil, ophthalmoplegia, bilateral facial weakness, dyspnea, constipation, nausea, vomiting, hyporeflexia, flaccid paralysis, home-canned food, fatigue, bulbar weakness, arm weakness, neck weakness, increment on repetitive stimulation, autonomic dysfunction, dysphagia for solids and liquids, oropharyngeal dysphagia, clear sensorium, reduced vital capacity]
      sometimes: [abdominal pain, unable to urinate, absent gag reflex, dizziness, hoarseness, shallow breathing, others ill after same meal, orthostatic hypotension, quadriparesis, respiratory acidosis, areflexia, decrement on repetitive stimulation, unable to swallow saliva, poor near vision, reduced sweating]
      against: [fever, numbness, confusion]
    risk_factors: {injection drug use: 8, suspect food: 3}
    script:
      epidemiology: Home-canned food, or wounds in people who inject heroin.
      pathophysiology: Botulinum toxin blocks acetylcholine release.
      presentation: A day after eating home-preserved food, double and blurred vision, drooping lids, dilated pupils, dry mouth, slurred speech and trouble swallowing, then symmetric floppy weakness moving down the body, with a clear mind, normal feeling and no fever.
      criteria: Clinical, confirmed by toxin assay.
      mimics: [myasthenia_gravis, guillain_barre_syndrome, tick_paralysis]
      cant_miss_features: [respiratory failure]
      typical_course: Recovery takes weeks to months.
      management: Antitoxin at once and ventilatory support.
  infant_botulism:
    name: Infant botulism
    synonyms: [infantile botulism]
    parents: [botulism]
    icd10: A48.51
    importance: 5
    prevalence: rare
    age: [2w, 10m]
    course: [days]
    findings:
      nearly_always: [hypotonia]
      usually: [constipation, poor feeding, weak suck, weak cry, ptosis, lethargy, muscle weakness, bulbar weakness]
      often: [neck weakness, hyporeflexia, absent gag reflex, poorly reactive pupil, drooling, descending weakness, bilateral facial weakness, irritability, symmetric weakness, increment on repetitive stimulation, bilateral ptosis]
      sometimes: [respiratory distress, apnea, mydriasis, ophthalmoplegia, choking with feeds, dehydration, breastfed, fewer wet diapers, abnormal Moro reflex, poor latch]
      against: [fever]
    risk_factors: {honey ingestion: 30, soil exposure: 4}
    script:
      epidemiology: Infants exposed to honey or dust.
      pathophysiology: Swallowed spores germinate in the gut and release toxin.
      presentation: A previously healthy baby becomes constipated, then feeds poorly with a weak suck and feeble cry, drooping eyelids, an expressionless face and loss of head control, ending up floppy like a rag doll.
      criteria: Toxin or organism in stool.
      mimics: [spinal_muscular_atrophy, neonatal_sepsis, congenital_hypothyroidism]
      cant_miss_features: [respiratory failure]
      typical_course: Full recovery over weeks with support.
      management: Botulism immune globulin and supportive care.
  listeriosis:
    name: Listeriosis
    synonyms: [Listeria infection, Listeria monocytogenes infection, Listeria bacteremia]
    icd10: A32.9
    importance: 5
    prevalence: rare
    age: [22, 88]
    female_share: 0.6
    course: [days]
    findings:
      nearly_always: [fever]
      usually: [positive blood culture, Listeria isolated, myalgia, malaise]
      often: [headache, chills, diarrhea, nausea, flu-like illness, white_blood_cells high, confusion, neck stiffness, csf_white_blood_cells high, c_reactive_protein high, csf_protein high, fatigue, nuchal rigidity]
      sometimes: [back pain, vomiting, ataxia, cranial nerve palsy, uterine contractions, reduced fetal movement, seizure, csf_glucose low, positive CSF culture, lethargy, fetal tachycardia, abdominal pain, meconium stained fluid, neutrophilic pleocytosis, others ill after same meal]
    risk_factors: {pregnant: 12, immunocompromised: 8, unpasteurized dairy: 10, deli meat or soft cheese: 12, corticosteroid: 4, organ transplant: 5, immunosuppressant: 3}
    script:
      epidemiology: Pregnant, elderly and immunosuppressed people.
      pathophysiology: A cold-tolerant intracellular rod crosses gut, placenta and meninges.
      presentation: A pregnant woman has flu-like fever, backache and diarrhea after soft cheese or deli meat, then preterm labor or stillbirth; an older or immunosuppressed adult has meningitis or brainstem signs; gram-positive rods show tumbling motility.
      criteria: Blood or CSF culture.
      mimics: [influenza, bacterial_meningitis, chorioamnionitis]
      cant_miss_features: [fetal loss, rhombencephalitis]
      typical_course: Invasive disease kills one in five.
      management: Ampicillin, often with gentamicin.
  actinomycosis:
    name: Actinomycosis
    synonyms: [Actinomyces infection, cervicofacial actinomycosis]
    icd10: A42.9
    importance: 3
    prevalence: rare
    age: [20, 65]
    female_share: 0.35
    course: [weeks, months]
    findings:
      usually: [draining sinus tract, sulfur granules, branching filamentous bacteria, jaw swelling, Actinomyces isolated]
      often: [hard mass, purulent skin drainage, neck mass, skin induration, low-grade fever, poor dentition, gram-positive rods, painless mass, enlarging mass, erythrocyte_sedimentation_rate high, facial swelling, submandibular swelling, several draining heads]
      sometimes: [trismus, weight loss, jaw pain, pelvic mass, abdominal mass, lung mass, cough, fatigue, white_blood_cells high, hemoglobin low, lower abdominal pain, chest pain, right lower quadrant mass, tooth cavity, toothache, fixed mass]
      against: [acid-fast bacilli]
    risk_factors: {recent dental procedure: 8, facial trauma: 4, intrauterine device: 4, diabetes_mellitus: 2}
    script:
      epidemiology: Follows dental work, jaw injury or long use of an intrauterine device.
      pathophysiology: An anaerobic mouth commensal burrows across tissue planes.
      presentation: Weeks after a tooth extraction a firm woody lump slowly grows at the angle of the jaw and opens through sinus tracts draining pus with yellow gritty granules made of branching gram-positive filaments that are not acid-fast.
      criteria: Histology or anaerobic culture.
      mimics: [nocardiosis, tuberculous_lymphadenitis, dental_abscess]
      cant_miss_features: [bone invasion]
      typical_course: Indolent and relapsing.
      management: Months of penicillin, with drainage.
  nocardiosis:
    name: Nocardiosis
    synonyms: [Nocardia infection, pulmonary nocardiosis]
    icd10: A43.9
    importance: 4
    prevalence: rare
    age: [30, 78]
    female_share: 0.35
    course: [weeks, months]
    findings:
      usually: [fever, cough, branching filamentous bacteria, lung opacity, acid-fast bacilli, Nocardia isolated]
      often: [productive cough, dyspnea, weight loss, night sweats, lung cavity, multiple lung nodules, fatigue, gram-positive rods, white_blood_cells high, ring-enhancing brain lesion, headache, malaise, lung consolidation, c_reactive_protein high, no response to antibiotics, lung mass, positive sputum culture]
      sometimes: [hemoptysis, subcutaneous nodules, seizure, focal neurological deficit, pleuritic chest pain, confusion, pleural effusion, nodules along lymphatics, fluctuant swelling, multiple brain lesions, lobar consolidation, upper lobe opacity, upper lobe cavity]
    risk_factors: {immunocompromised: 12, corticosteroid: 8, organ transplant: 15, hiv_infection: 6, soil exposure: 2, immunosuppressant: 5}
    script:
      epidemiology: Mostly people on steroids or after transplantation.
      pathophysiology: An inhaled soil organism forms abscesses in lung, brain and skin.
      presentation: An immunosuppressed patient has weeks of fever, cough and weight loss with cavitating lung nodules, then a brain abscess or skin lumps; sputum shows beaded branching aerobic gram-positive filaments that are weakly acid-fast.
      criteria: Modified acid-fast stain and culture.
      mimics: [pulmonary_tuberculosis, actinomycosis, invasive_aspergillosis]
      cant_miss_features: [brain abscess]
      typical_course: Relapses without long treatment.
      management: Months of trimethoprim-sulfamethoxazole.
  leprosy:
    name: Leprosy
    synonyms: [Hansen disease, Hansen's disease, Mycobacterium leprae infection]
    icd10: A30.9
    importance: 3
    prevalence: very_rare
    age: [15, 70]
    female_share: 0.4
    course: [months, years]
    findings:
      nearly_always: [skin lesion]
      usually: [anesthetic skin patch, thickened peripheral nerves, numbness, hypopigmentation]
      often: [skin plaques, skin nodule, acid-fast bacilli, granulomas, impaired pain and temperature sense, hand numbness or tingling, nonitchy rash, foot numbness or tingling, gradual onset, dry skin, sharply demarcated lesion]
      sometimes: [leonine facies, loss of eyebrows, hand weakness, foot ulcer, foot drop, nasal congestion, saddle nose, foamy macrophages, epistaxis, claw hand, hand muscle atrophy, painless burns on hands, annular lesions, reduced sweating, tender red nodules, mononeuritis multiplex, facial weakness involving forehead, distal weakness, axonal neuropathy on nerve conduction, painless skin ulcer, unable to close eye, steppage gait, weak finger spreading, noncaseating granulomas]
    risk_factors: {immigrant: 15, travel to South Asia: 10, travel to Latin America: 6, travel to Southeast Asia: 6, travel to sub-Saharan Africa: 6, armadillo contact: 30}
    script:
      epidemiology: India, Brazil and Indonesia, and after armadillo contact.
      pathophysiology: Mycobacterium leprae infects cool skin and Schwann cells.
      presentation: Pale or reddish dry hairless skin patches with no feeling, thickened cord-like nerves, painless burns and clawed fingers; or many nodules with a lion-like face, thick earlobes and lost eyebrows.
      criteria: Numb patches, thick nerves or bacilli on smear.
      mimics: [tinea_versicolor, vitiligo, sarcoidosis]
      cant_miss_features: [acute neuritis, eye involvement]
      typical_course: Slowly disabling.
      management: Dapsone, rifampin and clofazimine.
  miliary_tuberculosis:
    name: Miliary tuberculosis
    synonyms: [disseminated tuberculosis, miliary TB, disseminated TB, hematogenous tuberculosis]
    parents: [tuberculosis]
    icd10: A19.9
    importance: 5
    prevalence: rare
    age: [15, 80]
    course: [weeks, months]
    findings:
      nearly_always: [fever]
      usually: [miliary pattern, weight loss, night sweats, fatigue, loss of appetite, cough, hemoglobin low, prolonged fever, caseating granulomas, erythrocyte_sedimentation_rate high]
      often: [dyspnea, hepatosplenomegaly, lymphadenopathy, acid-fast bacilli, positive tuberculosis test, alkaline_phosphatase high, sodium low, malaise, generalized weakness, elevated transaminases, c_reactive_protein high, albumin low, no response to antibiotics, multinucleated giant cells, ESR above 50]
      sometimes: [pancytopenia, headache, confusion, choroidal tubercles, abdominal pain, sterile pyuria, chills, hypoxemia, pleural effusion, crackles, cachexia, splenic microabscesses, cholestatic pattern, multiple brain lesions, hilar lymphadenopathy, abdominal lymphadenopathy, evening fever, generalized lymphadenopathy, bicytopenia, ferritin above 1000]
      rarely: [leukoerythroblastic smear, hemophagocytosis]
    risk_factors: {hiv_infection: 15, TNF inhibitor: 15, immigrant: 8, tuberculosis contact: 10, immunocompromised: 5, homelessness: 4, incarceration: 4}
    script:
      epidemiology: Infants, the old and the immunosuppressed.
      pathophysiology: Tubercle bacilli seed many organs through the blood.
      presentation: Weeks of fever, sweats and wasting with a big liver and spleen and low blood counts; the chest film shows innumerable tiny millet seed nodules spread evenly through both lungs.
      criteria: Culture, PCR or histology from any site.
      mimics: [disseminated_histoplasmosis, sarcoidosis, lung_metastases]
      cant_miss_features: [meningitis, adrenal failure]
      typical_course: Fatal untreated.
      management: Prompt four-drug therapy.
  tuberculous_lymphadenitis:
    name: Tuberculous lymphadenitis
    synonyms: [scrofula, lymph node tuberculosis, tuberculous cervical lymphadenitis, TB lymphadenitis]
    parents: [tuberculosis, extrapulmonary_tuberculosis]
    icd10: A18.2
    importance: 3
    prevalence: rare
    age: [10, 55]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [lymphadenopathy]
      usually: [cervical lymphadenopathy, painless lymphadenopathy, caseating granulomas, positive tuberculosis test, neck mass]
      often: [matted lymph nodes, low-grade fever, weight loss, night sweats, acid-fast bacilli, erythrocyte_sedimentation_rate high, no response to antibiotics, enlarging mass, lateral neck mass, posterior cervical lymphadenopathy, multinucleated giant cells, hypermetabolic lymph nodes]
      sometimes: [draining sinus tract, suppurative lymph nodes, supraclavicular lymphadenopathy, fatigue, cough, mediastinal lymphadenopathy, axillary lymphadenopathy, loss of appetite, hemoglobin low, hilar lymphadenopathy, cystic neck mass, evening fever, anterior cervical lymphadenopathy, submandibular lymphadenopathy]
    risk_factors: {immigrant: 10, tuberculosis contact: 10, hiv_infection: 8, travel to South Asia: 5}
    script:
      epidemiology: The commonest tuberculosis outside the lung.
      pathophysiology: Bacilli reactivate in lymph nodes and caseate.
      presentation: Slowly enlarging painless matted lumps on one side of the neck in someone from an endemic country, unchanged by antibiotics, with mild fever and weight loss, softening into a cold abscess that drains through the skin; nodes have necrotic centers, and biopsy shows caseating granulomas with Langhans giant cells.
      criteria: Aspirate or biopsy with culture and PCR.
      mimics: [hodgkin_lymphoma, cat_scratch_disease, sarcoidosis]
      cant_miss_features: [HIV coinfection]
      typical_course: Forms sinuses and scars untreated.
      management: Six months of antituberculous drugs.
  melioidosis:
    name: Melioidosis
    synonyms: [Burkholderia pseudomallei infection, Whitmore disease]
    icd10: A24.9
    importance: 5
    prevalence: very_rare
    age: [30, 72]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [fever, Burkholderia pseudomallei isolated]
      usually: [cough, lung consolidation, gram-negative rods, white_blood_cells high, c_reactive_protein high]
      often: [positive blood culture, dyspnea, weight loss, chills, lung cavity, tachycardia, splenic microabscesses, productive cough, malaise, glucose high, upper lobe opacity, positive sputum culture]
      sometimes: [hypotension, fluctuant swelling, liver mass, skin ulcer, joint pain, abdominal pain, dysuria, parotid swelling, confusion, lobar consolidation, upper lobe cavity, suppurative lymph nodes]
    risk_factors: {travel to Southeast Asia: 40, diabetes_mellitus: 8, soil exposure: 4, heavy alcohol use: 3, walking barefoot: 3, floodwater or sewage exposure: 3}
    script:
      epidemiology: Southeast Asia and northern Australia in the wet season.
      pathophysiology: A soil bacterium enters skin or lung and forms abscesses.
      presentation: A diabetic rice farmer or traveler has severe pneumonia or sepsis after monsoon rains, with many abscesses in the spleen, liver, prostate or skin, and bipolar-staining rods in wrinkled colonies.
      criteria: Culture.
      mimics: [pulmonary_tuberculosis, klebsiella_pneumonia]
      cant_miss_features: [septic shock]
      typical_course: Often fatal, and may relapse.
      management: Ceftazidime or meropenem, then months of trimethoprim-sulfamethoxazole.
  vibrio_vulnificus_infection:
    name: Vibrio vulnificus infection
    synonyms: [Vibrio vulnificus sepsis]
    icd10: A41.59
    importance: 5
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.2
    course: [hours, days]
    findings:
      nearly_always: [fever]
      usually: [hemorrhagic bullae, skin redness, chills, limb pain, tachycardia, positive blood culture, Vibrio isolated, positive wound culture]
      often: [hypotension, leg swelling, skin necrosis, skin wound, diarrhea, vomiting, curved gram-negative rods, rapid progression, lactate high, white_blood_cells high, pain out of proportion, toxic appearance, platelets low, creatinine high, skin tenderness, spreading redness, rapidly spreading redness]
      sometimes: [abdominal pain, confusion, purpura, dusky skin lesions]
    risk_factors: {raw seafood: 30, seawater exposure: 30, cirrhosis: 15, hereditary_hemochromatosis: 20, heavy alcohol use: 4, travel to southeastern United States: 2}
    script:
      epidemiology: Warm coasts, in people with liver disease or iron overload.
      pathophysiology: A marine bacterium invades from gut or wound.
      presentation: Within a day of eating raw oysters or cutting a leg in warm seawater, a man with liver disease or iron overload has fever, chills, vomiting and shock, with fast-spreading, very painful swelling of the legs, large blood-filled blisters and dead skin; curved gram-negative rods grow from blood.
      criteria: Blood or wound culture.
      mimics: [necrotizing_fasciitis, cellulitis, gas_gangrene]
      cant_miss_features: [shock, necrosis]
      typical_course: Sepsis kills half.
      management: Doxycycline with ceftriaxone, and debridement.
  gas_gangrene:
    name: Gas gangrene
    synonyms: [clostridial myonecrosis, Clostridium perfringens myonecrosis]
    icd10: A48.0
    importance: 5
    prevalence: very_rare
    age: [18, 80]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [limb pain]
      usually: [pain out of proportion, soft tissue gas, tachycardia, fever, gram-positive rods, toxic appearance, skin wound, edema, soft tissue crepitus, severe pain, positive wound culture]
      often: [hemorrhagic bullae, skin necrosis, hypotension, purulent skin drainage, creatine_kinase high, white_blood_cells high, rapid progression, lactate high, subcutaneous emphysema, dishwater wound drainage, violaceous lesions, rapidly spreading redness, sweating, creatinine high, sudden onset, leg pain, creatine kinase over five times normal, dusky skin lesions, foul smelling wound, pain despite opioids]
      sometimes: [jaundice, confusion, hemolysis pattern, spherocytes, inflamed surgical incision]
    risk_factors: {penetrating trauma: 10, crush injury: 10, recent surgery: 3, injection drug use: 5, colorectal_cancer: 5, diabetes_mellitus: 2, farm exposure: 2, rusty nail or dirty wound: 8}
    script:
      epidemiology: Deep dirty wounds, or spontaneously with bowel cancer.
      pathophysiology: Clostridial alpha toxin destroys muscle and red cells.
      presentation: Sudden agonizing pain in a contaminated wound, tense swelling, bronze then purple skin with dark blisters, thin foul sweetish discharge and crackling under the fingers, with gas streaking through muscle on X-ray.
      criteria: Dead muscle at surgery with large gram-positive rods.
      mimics: [necrotizing_fasciitis, cellulitis, acute_compartment_syndrome]
      cant_miss_features: [shock, hemolysis]
      typical_course: Advances by the hour.
      management: Emergency debridement, penicillin and clindamycin.
  lemierre_syndrome:
    name: Lemierre syndrome
    synonyms: [septic jugular thrombophlebitis, postanginal sepsis, Lemierre's syndrome]
    icd10: I80.8
    importance: 5
    prevalence: very_rare
    age: [14, 32]
    course: [days, weeks]
    findings:
      nearly_always: [fever]
      usually: [sore throat, neck pain, rigors, internal jugular thrombosis, multiple lung nodules, white_blood_cells high, positive blood culture, tachycardia]
      often: [Fusobacterium isolated, neck swelling, pleuritic chest pain, dyspnea, cough, lung cavity, recent sore throat, toxic appearance, CRP above 100, gram-negative rods, high fever, odynophagia, cervical lymphadenopathy, malaise, tachypnea, lung mass, severe sore throat, enlarged tonsils, spiking fever, anterior cervical lymphadenopathy]
      sometimes: [trismus, pleural effusion, platelets low, joint pain, hypotension, tonsillar exudate, hemoptysis, elevated transaminases, worsening after initial improvement, unilateral sore throat, unilateral tonsillar swelling, lateral neck mass, anterior neck pain]
    script:
      epidemiology: Healthy adolescents and young adults.
      pathophysiology: Fusobacterium spreads from the tonsil into the jugular vein.
      presentation: A week after a sore throat a young person has rigors, a tender swelling along one side of the neck, then pleuritic pain and breathlessness from cavitating septic emboli in the lungs.
      criteria: Jugular thrombus on imaging with anaerobic bacteremia.
      mimics: [peritonsillar_abscess, infective_endocarditis, infectious_mononucleosis]
      cant_miss_features: [septic emboli, shock]
      typical_course: Often fatal untreated.
      management: Weeks of antibiotics with anaerobic cover.
  neonatal_tetanus:
    name: Neonatal tetanus
    synonyms: [tetanus neonatorum]
    parents: [tetanus]
    icd10: A33
    importance: 5
    prevalence: very_rare
    age: [3d, 3w]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [trismus, poor feeding, muscle rigidity, stimulus-triggered spasms, opisthotonus, hypertonia, unclean cord care]
      often: [risus sardonicus, excessive crying, umbilical discharge, no prenatal care, unvaccinated, fever, weak suck]
      sometimes: [apnea, cyanosis]
      against: [hypotonia, bulging fontanelle]
    script:
      epidemiology: Home births to unvaccinated mothers.
      pathophysiology: Spores germinate in the cord stump.
      presentation: A baby born at home, whose cord was cut with a dirty blade or dressed with dung, feeds normally for some days and then cannot open the mouth to suck, becomes stiff with clenched fists, and arches in spasms at any touch or noise.
      criteria: Clinical.
      mimics: [neonatal_sepsis, hypocalcemia, bacterial_meningitis]
      cant_miss_features: [apnea]
      typical_course: Often fatal.
      management: Immune globulin, metronidazole and sedation.
  wound_botulism:
    name: Wound botulism
    parents: [botulism]
    icd10: A48.52
    importance: 5
    prevalence: very_rare
    age: [22, 60]
    female_share: 0.35
    course: [days]
    needs: [injection drug use, skin wound, heroin]
    findings:
      usually: [descending weakness, diplopia, ptosis, dysphagia, dysarthria, injection drug use, bulbar weakness]
      often: [black tar heroin injection, blurred vision, mydriasis, dry mouth, dyspnea, fluctuant swelling, needle track marks, neck weakness, hyporeflexia, bilateral ptosis]
      sometimes: [fever, increment on repetitive stimulation, injection site swelling, gram-positive rods]
      against: [numbness, home-canned food, response to naloxone]
    script:
      epidemiology: People who inject heroin under the skin.
      pathophysiology: Toxin is made in an anaerobic wound.
      presentation: A person who injects black tar heroin and has a skin abscess develops double vision, drooping lids, slurred speech and trouble swallowing, then weakness descending to the arms and breathing muscles, while staying alert with normal sensation and no vomiting.
      criteria: Toxin in serum or organism in the wound.
      mimics: [myasthenia_gravis, miller_fisher_syndrome, opioid_overdose]
      cant_miss_features: [respiratory failure]
      typical_course: Months to recover.
      management: Antitoxin, debridement and penicillin.
  lepromatous_leprosy:
    name: Lepromatous leprosy
    synonyms: [multibacillary leprosy, lepromatous Hansen disease]
    parents: [leprosy]
    icd10: A30.5
    importance: 3
    prevalence: very_rare
    age: [18, 70]
    female_share: 0.35
    course: [months, years]
    findings:
      usually: [skin nodule, acid-fast bacilli, thickened peripheral nerves, numbness, skin plaques, symmetric rash]
      often: [leonine facies, loss of eyebrows, stocking-glove sensory loss, foamy macrophages, nasal congestion, facial rash, hypopigmentation, reduced monofilament sensation]
      sometimes: [epistaxis, saddle nose, claw hand, foot ulcer, painless burns on hands, tender nodules on shins, eyelash loss, nasal deformity, nasal crusting, nasal septal perforation]
      against: [itchy rash]
    risk_factors: {immigrant: 6, armadillo contact: 20, travel to South Asia: 5}
    script:
      epidemiology: The tropics.
      pathophysiology: A weak Th1 response lets bacilli multiply.
      presentation: Over years many symmetric nodules and plaques thicken the face and earlobes into a lion-like look, with lost eyebrows, a stuffy collapsing nose and numb, burned hands and feet; biopsy shows foamy macrophages packed with acid-fast bacilli, and the lepromin test is negative.
      criteria: Many bacilli on smear or biopsy.
      mimics: [tuberculoid_leprosy, sarcoidosis, mycosis_fungoides]
      cant_miss_features: [leprosy reactions]
      typical_course: Progressive.
      management: Dapsone, rifampin and clofazimine.
  tuberculoid_leprosy:
    name: Tuberculoid leprosy
    synonyms: [paucibacillary leprosy, tuberculoid Hansen disease]
    parents: [leprosy]
    icd10: A30.1
    importance: 3
    prevalence: very_rare
    age: [10, 60]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [anesthetic skin patch]
      usually: [hypopigmentation, thickened peripheral nerves, sharply demarcated lesion, granulomas, numbness, noncaseating granulomas]
      often: [skin plaques, annular lesions, dry skin, nonitchy rash, reduced sweating, multinucleated giant cells]
      sometimes: [claw hand, foot drop, patches that do not tan]
      against: [leonine facies, hyphae on skin scraping, itchy rash]
    risk_factors: {immigrant: 6, armadillo contact: 20, travel to South Asia: 5}
    script:
      epidemiology: The tropics.
      pathophysiology: A strong Th1 response confines the bacilli.
      presentation: An immigrant has one or a few pale, dry, hairless patches with a sharp raised rim that cannot feel touch or pinprick, and a thick cord-like nerve nearby; biopsy shows granulomas around nerves with hardly any bacilli, and the lepromin test is positive.
      criteria: Up to five numb lesions.
      mimics: [tinea_corporis, vitiligo, lepromatous_leprosy]
      cant_miss_features: [nerve damage]
      typical_course: Indolent.
      management: Multidrug therapy for six months.
  abdominal_tuberculosis:
    name: Abdominal tuberculosis
    synonyms: [gastrointestinal and peritoneal tuberculosis, abdominal TB]
    parents: [extrapulmonary_tuberculosis]
    icd10: A18.39
    importance: 4
    prevalence: very_rare
    age: [18, 60]
    female_share: 0.55
    course: [weeks, months]
    findings:
      usually: [abdominal pain, weight loss, fever, caseating granulomas, positive tuberculosis test, loss of appetite, chronic abdominal pain, enlarged mesenteric nodes]
      often: [ascites, night sweats, abdominal distension, low serum-ascites albumin gradient, peritoneal nodules, terminal ileum inflammation, abdominal lymphadenopathy, hemoglobin low, ascitic_protein high]
      sometimes: [right lower quadrant mass, chronic diarrhea, acid-fast bacilli, upper lobe opacity, cancer_antigen_125 high, alternating diarrhea and constipation, retroperitoneal lymphadenopathy, evening fever, matted lymph nodes]
    risk_factors: {immigrant: 6, tuberculosis contact: 8, hiv_infection: 5}
    script:
      epidemiology: Endemic countries and HIV.
      pathophysiology: Bacilli infect the ileocecal bowel, nodes and peritoneum.
      presentation: Months of belly pain, evening fever, sweats and wasting come with a doughy swollen abdomen or a right lower mass; the ascites is lymphocytic and rich in protein and adenosine deaminase, the peritoneum is studded with white tubercles, and the ileocecal region is ulcerated.
      criteria: Biopsy with culture or PCR.
      mimics: [crohn_disease, epithelial_ovarian_cancer, cirrhosis]
      cant_miss_features: [bowel obstruction]
      typical_course: Progressive.
      management: Antituberculous therapy.
