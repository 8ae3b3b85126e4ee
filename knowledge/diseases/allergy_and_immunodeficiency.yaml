format: 1
category: immunology
families:
  allergic_reaction: {name: Allergic reaction, synonyms: [acute allergic reaction, immediate hypersensitivity reaction, type I hypersensitivity reaction]}
  primary_antibody_deficiency: {name: Primary antibody deficiency, synonyms: [humoral immunodeficiency, B-cell immunodeficiency], parents: [primary_immunodeficiency]}
  complement_deficiency: {name: Complement deficiency, synonyms: [complement component deficiency], parents: [primary_immunodeficiency]}
findings:
  symptoms minutes after exposure: {by: [symptom], rate: rare, wordings: [minutes after eating/sting/injection/infusion, immediately after eating/sting/injection, shortly after peanuts/shellfish/sting, minutes after taste/bite/egg/milk/peanut/shrimp, minutes/hour after capsule/tablet/dose, within minutes stung]}
  positive allergen test: {by: [allergy_tests], rate: uncommon, wordings: [positive skin prick test, positive specific IgE, positive RAST]}
  low C1 inhibitor: {by: [immune_function_tests], rate: very_rare, wordings: [low/deficient C1 esterase inhibitor, reduced C1-INH function], when: c1_inhibitor low}
  no response to antihistamines: {by: [history], rate: rare, wordings: [antihistamines did not help, unresponsive antihistamines/epinephrine]}
  poor vaccine antibody response: {by: [immune_function_tests], rate: very_rare, wordings: [low/absent vaccine titers, no antibody response vaccination, nonprotective pneumococcal/tetanus titers]}
  absent B cells: {by: [flow_cytometry], rate: very_rare, wordings: [low/absent CD19/CD20 cells, low B lymphocytes, BTK mutation]}
  low T cells: {by: [flow_cytometry], rate: very_rare, wordings: [low/absent CD3 cells, low/absent TRECs, low T lymphocytes, =absent T cells, =T cells absent]}
  absent tonsils: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [small/hypoplastic tonsils, no tonsillar tissue, scant lymphoid tissue]}
  absent thymic shadow: {by: [chest_xray], rate: very_rare, wordings: [no thymic shadow, thymic aplasia/hypoplasia, absent thymus]}
  abnormal neutrophil oxidative burst: {by: [immune_function_tests], rate: very_rare, wordings: [abnormal dihydrorhodamine test, reduced/absent respiratory/oxidative burst, NADPH oxidase deficiency]}
  catalase-positive infections: {is: [recurrent infections], rate: very_rare, wordings: [Serratia/Burkholderia infection/abscess, recurrent Aspergillus/Nocardia infections]}
  infection without pus: {by: [skin_exam], rate: very_rare, wordings: [no pus formation, absent pus, wounds lack neutrophils, absent CD18]}
  giant leukocyte granules: {by: [blood_smear], rate: very_rare, wordings: [giant granules neutrophils/granulocytes, large cytoplasmic lysosomal granules, neutrophils huge/giant inclusions/granules]}
  silvery hair: {by: [skin_exam], rate: very_rare, wordings: [partial albinism, silver/silvery-gray hair]}
  retained primary teeth: {by: [mouth_and_throat_exam], rate: very_rare, wordings: [retained baby/deciduous teeth, double/two rows teeth]}
  cold abscesses: {is: [recurrent skin abscesses], rate: very_rare, wordings: [noninflamed abscesses, abscesses without warmth/redness]}
  chromosome 22q11 deletion: {by: [genetic_test], rate: very_rare, wordings: [microdeletion chromosome 22]}
  conjunctival telangiectasia: {is: [telangiectasia], rate: very_rare, wordings: [oculocutaneous/ocular telangiectasia, dilated vessels sclera/conjunctiva, dilated/tortuous vessels whites eyes]}
  recurrent Neisseria infections: {is: [recurrent infections], rate: very_rare, wordings: [recurrent/previous/second meningococcal infection/meningitis, recurrent gonococcal infection, recurrent bacterial meningitis]}
  graft tenderness: {by: [abdominal_exam], rate: very_rare, wordings: [tender allograft/graft, pain over transplant/graft, tender transplanted kidney, pain/tender new kidney]}
  graft lymphocytic infiltrate: {is: [lymphocytic infiltrate], rate: very_rare, wordings: [endotheliitis, allograft mononuclear infiltrate, C4d staining, tubulitis graft/allograft/transplant]}
  graft fibrosis: {by: [tissue_biopsy], rate: very_rare, wordings: [graft/allograft vasculopathy/arteriosclerosis, allograft interstitial fibrosis, vanishing bile ducts, transplant glomerulopathy, concentric thickening arterial walls atrophic tubules, graft/allograft arteriosclerosis]}
  mottled graft: {by: [laparoscopy], rate: very_rare, wordings: [graft/kidney cyanotic mottled, graft dusky after reperfusion/unclamping, graft capillary thrombosis, organ/graft turns blue/mottled/blotchy]}
  itchy mouth after food: {by: [symptom], rate: rare, wordings: [itchy/tingling mouth/palate/throat/tongue after eating, oral itching/pruritus, tongue/mouth feels funny/spicy/fuzzy]}
  opportunistic infections in child: {is: [recurrent infections], rate: very_rare, wordings: [recurrent/persistent thrush/candidiasis infant, disseminated BCG, recurrent viral fungal infections]}
  latex exposure: {by: [history], rate: rare, wordings: [latex gloves/condom/balloon/catheter, rubber gloves, =blowing up balloons party, after blowing balloons]}
  reaction to raw fruit: {by: [symptom], rate: rare, wordings: [itching/tingling raw/fresh apple/apples/fruit/peach/carrot/melon, tolerates cooked fruit, reaction banana/avocado/kiwi]}
  injection site swelling: {by: [skin_exam], rate: rare, wordings: [swelling/redness/induration injection/vaccination site, swelling site booster/vaccine, swollen/red where needle/shot]}
  disseminated BCG or atypical mycobacteria: {by: [history], rate: very_rare, wordings: [disseminated BCG, BCGosis, disseminated mycobacterial infection, low interferon gamma, IL-12 receptor defect/mutation]}
  FOXP3 mutation: {by: [genetic_test], rate: very_rare, wordings: [FOXP3, absent regulatory T cells]}
  crypt cell apoptosis: {by: [colonoscopy], rate: very_rare, wordings: [apoptotic/apoptosis crypts, crypt dropout]}
  small platelets: {by: [blood_smear], rate: very_rare, wordings: [=small/tiny platelets, =platelets small/tiny, platelets unusually/abnormally small, microthrombocytopenia, microthrombocytes]}
  blood pressure medication: {by: [medication], rate: very_common, wordings: [=blood pressure pill/pills/tablet/tablets/medicine, antihypertensive]}
  CD40 ligand deficiency: {by: [lymph_node_biopsy], rate: very_rare, wordings: [absent/defective/mutation CD40L/CD154, absent/defective/mutation CD40 ligand, defective class switching]}
  absent germinal centers: {by: [lymph_node_biopsy], rate: very_rare, wordings: [nodes no lymphoid follicles]}
  isolated immunoglobulin deficiency: {by: [immunoglobulin_a], rate: very_rare, wordings: [low one/single immunoglobulin isotype/class]}
diseases:
  anaphylaxis:
    name: Anaphylaxis
    synonyms: [anaphylactic shock, anaphylactic reaction, severe allergic reaction, systemic allergic reaction, acute anaphylaxis, systemic anaphylaxis]
    parents: [allergic_reaction]
    icd10: T78.2XXA
    importance: 5
    prevalence: uncommon
    age: [2, 70]
    course: [minutes, hours]
    findings:
      usually: [sudden onset, wheals, dyspnea, itching, tachycardia, symptoms minutes after exposure, tryptase high]
      often: [wheezing, lip swelling, throat tightness, hypotension, flushing, facial swelling, lightheadedness, tachypnea, tongue swelling, chest tightness, nausea, generalized rash, skin redness, anxiety, presyncope, generalized itching, respiratory distress, positive allergen test, fleeting wheals]
      sometimes: [stridor, vomiting, crampy abdominal pain, diarrhea, hoarseness, syncope, hypoxemia, sense of impending doom, cough, dysphagia, shock, periorbital edema, dizziness, palpitations, itchy mouth after food, warm extremities, cyanosis, altered mental status, rhinorrhea, accessory muscle use, eyelid swelling, thready pulse, unable to speak full sentences, latex exposure, flat neck veins, onset during infusion, itchy palate or throat, muffled voice, itchy eyes, refractory hypotension, vasopressor requirement]
      rarely: [metallic taste]
      against: [fever]
    risk_factors: {food allergen ingestion: 15, insect sting: 15, food_allergy: 8, penicillin: 4, iodinated contrast: 5, new medication: 3, seafood ingestion: 4, asthma: 2, general anesthesia: 3, antibiotic: 2, cephalosporin: 3}
    script:
      epidemiology: Lifetime risk of about two percent.
      pathophysiology: Mast cells release mediators throughout the body.
      presentation: Within minutes of peanuts, shellfish, a bee sting or a drug, itchy hives and flushing spread, the lips and tongue swell and the throat tightens, with wheeze, vomiting, faintness and falling blood pressure.
      criteria: Acute skin signs with airway, circulatory or gut involvement.
      mimics: [angioedema, asthma, panic_disorder]
      cant_miss_features: [airway obstruction, shock]
      typical_course: Peaks in minutes and may recur hours later.
      management: Immediate intramuscular epinephrine, oxygen and fluids.
  food_allergy:
    name: Food allergy
    synonyms: [IgE-mediated food allergy, peanut allergy, food hypersensitivity, allergic reaction to food, egg allergy, shellfish allergy, tree nut allergy]
    parents: [allergic_reaction]
    icd10: T78.19XA
    importance: 3
    prevalence: common
    age: [6m, 35]
    course: [minutes, hours]
    findings:
      usually: [food allergen ingestion, symptoms minutes after exposure, wheals, itching, positive allergen test]
      often: [lip swelling, flushing, vomiting, episodic course, immunoglobulin_e high, rash, itchy mouth after food, sudden onset, itchy rash, relief with antihistamines, onset within hours of a meal, fleeting wheals, itchy palate or throat]
      sometimes: [crampy abdominal pain, diarrhea, nausea, periorbital edema, perioral paresthesia, sneezing, throat tightness, cough, facial swelling, perioral rash, rhinorrhea, eosinophils_absolute high, skin redness, symptoms after dairy, reaction to raw fruit, nasal itching, tongue swelling, itchy eyes]
      against: [fever, hypotension, wheezing, stridor]
    risk_factors: {eczema: 4, asthma: 2, seafood ingestion: 3}
    script:
      epidemiology: Several percent of children.
      pathophysiology: Food-specific IgE triggers mast cells.
      presentation: Each time a child or young adult eats nuts, egg, milk or shellfish, within minutes to two hours the mouth itches, the lips puff and hives appear, sometimes with vomiting or cramps, settling with an antihistamine.
      criteria: Reproducible history with sensitization or a challenge.
      mimics: [anaphylaxis, lactose_intolerance]
      cant_miss_features: [wheeze or faintness]
      typical_course: Milk and egg allergy are often outgrown.
      management: Avoidance and an epinephrine autoinjector.
  allergic_angioedema:
    name: Allergic angioedema
    synonyms: [histaminergic angioedema, mast cell-mediated angioedema, Quincke edema]
    parents: [angioedema, allergic_reaction]
    icd10: T78.3XXA
    importance: 4
    prevalence: uncommon
    age: [5, 70]
    female_share: 0.55
    course: [minutes, hours]
    findings:
      usually: [lip swelling, facial swelling, sudden onset]
      often: [periorbital edema, wheals, itching, eyelid swelling, symptoms minutes after exposure, nonpitting edema, urticaria, relief with antihistamines, fleeting wheals]
      sometimes: [tongue swelling, throat tightness, hand swelling, flushing, perioral paresthesia, episodic course, positive allergen test, skin redness, dysphagia, hoarseness, swollen foot, itchy mouth after food, muffled voice, floor of mouth swelling]
      against: [fever, hypotension, complement_c4 low, ACE inhibitor]
    risk_factors: {food allergen ingestion: 6, NSAID: 3, insect sting: 5, new medication: 3}
    script:
      epidemiology: Often accompanies urticaria.
      pathophysiology: Histamine makes deep skin vessels leak.
      presentation: Soon after a food, sting or painkiller, the lips, eyelids or face swell up, puffy, tight and tingling, usually with itchy hives. Breathing and blood pressure are normal, and antihistamines help.
      criteria: Clinical picture and response to antihistamines.
      mimics: [anaphylaxis, hereditary_angioedema, ace_inhibitor_angioedema]
      cant_miss_features: [tongue or throat swelling]
      typical_course: Resolves in a day or two.
      management: Antihistamines, with epinephrine for airway involvement.
  ace_inhibitor_angioedema:
    name: ACE inhibitor-induced angioedema
    synonyms: [ACE inhibitor angioedema, drug-induced angioedema]
    parents: [angioedema]
    icd10: T78.3XXA
    importance: 5
    prevalence: uncommon
    age: [42, 82]
    female_share: 0.55
    course: [hours]
    needs: [ACE inhibitor, angiotensin receptor blocker, blood pressure medication]
    findings:
      usually: [lip swelling, facial swelling, sudden onset]
      often: [tongue swelling, nonpitting edema, no response to antihistamines]
      sometimes: [muffled voice, dysphagia, drooling, stridor, dyspnea, throat tightness, abdominal pain, hoarseness, floor of mouth swelling, dysarthria, periorbital edema, neck swelling, episodic course, bowel wall thickening, new medication, dry cough, macroglossia, swollen epiglottis]
      against: [wheals, itching, fever]
    risk_factors: {African ancestry: 4, ACE inhibitor: 3, essential_hypertension: 2}
    script:
      epidemiology: Under one percent of users.
      pathophysiology: Bradykinin accumulates.
      presentation: Days to years after starting lisinopril or a similar blood pressure pill, the lips, tongue or face swell over hours, often lopsidedly, with no hives or itch and little response to antihistamines.
      criteria: Angioedema without hives on the drug.
      mimics: [hereditary_angioedema, anaphylaxis]
      cant_miss_features: [airway obstruction]
      typical_course: Resolves in one to three days.
      management: Protect the airway and stop the drug for good.
  hereditary_angioedema:
    name: Hereditary angioedema
    synonyms: [C1 inhibitor deficiency, C1 esterase inhibitor deficiency, hereditary angioneurotic edema, HAE]
    parents: [angioedema]
    icd10: D84.1
    importance: 5
    prevalence: rare
    age: [5, 40]
    female_share: 0.55
    course: [hours, days]
    findings:
      nearly_always: [complement_c4 low, low C1 inhibitor, hypocomplementemia]
      usually: [episodic course, facial swelling, nonpitting edema]
      often: [lip swelling, hand swelling, vomiting, no response to antihistamines, crampy abdominal pain, onset in childhood, nausea, similar illness in family, recurrent abdominal pain, diffuse abdominal pain]
      sometimes: [tongue swelling, throat tightness, stridor, hoarseness, diarrhea, bowel wall thickening, scrotal swelling, dyspnea, periorbital edema, swollen foot, dysphagia, severe abdominal pain, free fluid in abdomen, worse with stress, erythema marginatum, muffled voice, swollen epiglottis]
      against: [wheals, itching, fever]
    risk_factors: {recent dental procedure: 4, estrogen therapy: 2, family angioedema: 30}
    script:
      epidemiology: One in 50,000, dominant.
      pathophysiology: Lack of C1 inhibitor releases bradykinin.
      presentation: Since childhood there have been attacks of nonitchy swelling of the face, hands, feet or genitals without hives, and bouts of severe colicky belly pain, lasting days after dental work, injury or stress. A parent has the same.
      criteria: Low C4 with low C1 inhibitor level or function.
      mimics: [ace_inhibitor_angioedema, allergic_angioedema]
      cant_miss_features: [laryngeal edema]
      typical_course: Attacks last two to five days.
      management: C1 inhibitor or icatibant, and prophylaxis.
  serum_sickness:
    name: Serum sickness
    synonyms: [serum sickness-like reaction, serum sickness reaction]
    icd10: T80.69XA
    importance: 3
    prevalence: rare
    age: [1, 60]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [fever, joint pain, wheals, itching, new medication, itchy rash]
      often: [lymphadenopathy, joint swelling, malaise, hypocomplementemia, erythrocyte_sedimentation_rate high, polyarthralgia, c_reactive_protein high, generalized rash, complement_c3 low, complement_c4 low, knee pain, wrist pain, hand pain, arthritis, joint tenderness]
      sometimes: [urine_protein high, facial swelling, hand swelling, myalgia, palpable purpura, eosinophils_absolute high, annular lesions, maculopapular rash, headache, urine_blood high, nausea, white_blood_cells high, high fever, migratory joint pain, hand joint pain, polyarthritis, target lesions, injection site swelling, fleeting wheals, ankle joint swelling, generalized lymphadenopathy, vasculitis on biopsy, rash after amoxicillin]
      against: [mucosal erosions, hypotension]
    risk_factors: {penicillin: 5, cephalosporin: 6, B-cell or integrin antibody: 10, TNF inhibitor: 5, snake bite: 10, sulfonamide: 3, antibiotic: 3}
    script:
      epidemiology: Follows foreign proteins and some antibiotics.
      pathophysiology: Immune complexes deposit and consume complement.
      presentation: One to two weeks after antivenom, a monoclonal antibody or an antibiotic such as cefaclor, a patient has fever, an itchy hive-like rash, aching swollen joints and enlarged nodes, with the mouth spared.
      criteria: Fever, rash and arthralgia at the typical interval.
      mimics: [vasculitis, anaphylaxis]
      cant_miss_features: [nephritis]
      typical_course: Resolves in a week or two.
      management: Stop the agent, with antihistamines, NSAIDs or steroids.
  common_variable_immunodeficiency:
    name: Common variable immunodeficiency
    synonyms: [CVID, common variable immune deficiency, acquired hypogammaglobulinemia]
    parents: [primary_immunodeficiency, primary_antibody_deficiency]
    icd10: D83.9
    importance: 3
    prevalence: rare
    age: [10, 50]
    course: [years]
    findings:
      nearly_always: [immunoglobulin_g low, recurrent infections]
      usually: [immunoglobulin_a low, recurrent respiratory infections, recurrent sinusitis, poor vaccine antibody response]
      often: [immunoglobulin_m low, recurrent ear infections, chronic diarrhea, dilated bronchi, chronic cough, fatigue, globulin low, productive cough, pneumonia, sinusitis, sinus opacification]
      sometimes: [splenomegaly, lymphadenopathy, platelets low, weight loss, noncaseating granulomas, stool ova or parasites, Giardia in stool, fever, lung consolidation, joint pain, hemoglobin low, villous atrophy, crackles, total_protein low, intraepithelial lymphocytosis, purulent nasal discharge, sinus pain, generalized lymphadenopathy, positive direct antiglobulin test, Streptococcus pneumoniae isolated, reactive lymphoid hyperplasia]
      against: [absent B cells, hiv_screen high]
    risk_factors: {autoimmune_disease: 3, giardiasis: 5}
    script:
      epidemiology: One in 25,000.
      pathophysiology: B cells fail to become plasma cells.
      presentation: A teenager or young adult has had repeated sinusitis, ear infections and pneumonias, chronic giardial diarrhea and perhaps autoimmune cytopenia. Immunoglobulins are low and vaccines do not take, although B cell numbers are normal.
      criteria: Low IgG with low IgA or IgM and poor vaccine response.
      mimics: [x_linked_agammaglobulinemia, selective_iga_deficiency, cystic_fibrosis]
      cant_miss_features: [lymphoma, bronchiectasis]
      typical_course: Lifelong.
      management: Immunoglobulin replacement.
  selective_iga_deficiency:
    name: Selective IgA deficiency
    synonyms: [IgA deficiency, isolated IgA deficiency]
    parents: [primary_immunodeficiency, primary_antibody_deficiency]
    icd10: D80.2
    importance: 2
    prevalence: uncommon
    age: [4, 45]
    course: [years]
    findings:
      nearly_always: [immunoglobulin_a low, isolated immunoglobulin deficiency]
      often: [asymptomatic, recurrent respiratory infections, recurrent sinusitis, recurrent ear infections]
      sometimes: [chronic diarrhea, stool ova or parasites, eczematous rash, onset during transfusion, wheezing, Giardia in stool, bloating, incidental finding, nasal congestion, recurrent urinary infections, purulent nasal discharge, sinus opacification]
      against: [immunoglobulin_g low, immunoglobulin_m low]
    risk_factors: {celiac_disease: 10, anaphylaxis: 4, giardiasis: 5, asthma: 2}
    script:
      epidemiology: One in 600 Europeans.
      pathophysiology: B cells fail to secrete IgA.
      presentation: A mostly healthy person has frequent sinus and chest infections, giardiasis, allergies or celiac disease, or has anaphylaxis during a blood transfusion. IgA is undetectable while IgG and IgM are normal.
      criteria: Absent IgA with normal IgG and IgM after age four.
      mimics: [common_variable_immunodeficiency]
      cant_miss_features: [transfusion anaphylaxis]
      typical_course: Usually benign.
      management: Treat infections and use washed blood products.
  x_linked_agammaglobulinemia:
    name: X-linked agammaglobulinemia
    synonyms: [Bruton agammaglobulinemia, XLA, Bruton disease, Bruton X-linked agammaglobulinemia, congenital agammaglobulinemia, Bruton tyrosine kinase deficiency]
    parents: [primary_immunodeficiency, primary_antibody_deficiency]
    icd10: D80.0
    importance: 4
    prevalence: very_rare
    age: [5m, 5]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [immunoglobulin_g low, absent B cells, recurrent infections]
      usually: [immunoglobulin_a low, immunoglobulin_m low, recurrent respiratory infections, recurrent ear infections, absent tonsils, absent germinal centers]
      often: [recurrent sinusitis, affected maternal male relatives, chronic diarrhea, fever, poor vaccine antibody response, globulin low, onset in childhood, otitis_media, pneumonia]
      sometimes: [failure to thrive, neutrophils_absolute low, cough, Giardia in stool, Streptococcus pneumoniae isolated, lung consolidation, arthritis, dilated bronchi, immunoglobulin_e low, giardiasis, purulent nasal discharge, sinus opacification]
      against: [low T cells, lymphadenopathy]
    script:
      epidemiology: One in 200,000.
      pathophysiology: BTK deficiency arrests B cell development.
      presentation: From about six months, as maternal antibody fades, a boy has one bacterial ear, sinus or lung infection after another, plus giardia or enterovirus. Tonsils and nodes are tiny, B cells absent and all immunoglobulins low.
      criteria: Absent B cells with a BTK mutation.
      mimics: [common_variable_immunodeficiency, severe_combined_immunodeficiency]
      cant_miss_features: [enteroviral encephalitis]
      typical_course: Good with treatment.
      management: Immunoglobulin replacement, avoiding live vaccines.
  severe_combined_immunodeficiency:
    name: Severe combined immunodeficiency
    synonyms: [SCID, adenosine deaminase deficiency, bubble boy disease, severe combined immunodeficiency disease, severe combined immune deficiency]
    parents: [primary_immunodeficiency]
    icd10: D81.9
    importance: 5
    prevalence: very_rare
    age: [1m, 1]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [low T cells, recurrent infections]
      usually: [lymphocytes_absolute low, failure to thrive, chronic diarrhea, white oral plaques, absent thymic shadow, immunoglobulin_g low, recurrent respiratory infections, opportunistic infections in child, absent germinal centers]
      often: [absent tonsils, immunoglobulin_a low, immunoglobulin_m low, fever, cough, diaper area rash, interstitial lung opacities, absent B cells, pneumocystis_pneumonia, abnormal newborn screen, scrapable white oral plaques]
      sometimes: [erythroderma, recurrent ear infections, Pneumocystis on stain, tachypnea, poor feeding, hypoxemia, eczematous rash, affected maternal male relatives]
      against: [calcium low, hiv_screen high]
    risk_factors: {consanguinity: 6, sibling death in infancy: 10, not screened at birth: 4}
    script:
      epidemiology: One in 58,000 births.
      pathophysiology: T cells fail to develop, disabling B cells too.
      presentation: In the first months a baby has persistent thrush, chronic diarrhea, Pneumocystis or severe viral pneumonia and fails to gain weight. Lymphocytes are very low and there is no thymic shadow or palpable lymphoid tissue.
      criteria: Very low T cells with a causal genotype.
      mimics: [digeorge_syndrome, x_linked_agammaglobulinemia]
      cant_miss_features: [live vaccines, unirradiated blood]
      typical_course: Fatal in infancy untreated.
      management: Isolation and stem cell transplant.
  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    synonyms: [eczema-thrombocytopenia-immunodeficiency syndrome]
    parents: [primary_immunodeficiency]
    icd10: D82.0
    importance: 4
    prevalence: very_rare
    age: [1m, 5]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [platelets low]
      usually: [eczematous rash, recurrent infections, mean_platelet_volume low, petechiae, small platelets, isolated thrombocytopenia]
      often: [recurrent ear infections, recurrent respiratory infections, easy bruising, blood in stool, immunoglobulin_e high, immunoglobulin_a high, immunoglobulin_m low, affected maternal male relatives, purpura, itchy rash, platelets below 50, otitis_media, facial rash, scaly skin, mucosal bleeding, prolonged bleeding from cuts, severe thrombocytopenia]
      sometimes: [epistaxis, prolonged bleeding after procedures, failure to thrive, bloody diarrhea, bleeding after circumcision, hemoglobin low, eosinophils_absolute high, poor vaccine antibody response, pneumonia, flexural rash, recurrent epistaxis, positive direct antiglobulin test]
      against: [giant platelets]
    risk_factors: {eczema: 5}
    script:
      epidemiology: A few per million boys.
      pathophysiology: WAS protein loss disables the blood cell cytoskeleton.
      presentation: A baby boy has itchy scaly eczema on the face and limbs, repeated ear, sinus and chest infections, and bleeding, with pinpoint petechiae, bruises, bloody stools or oozing after circumcision. Platelets are few and unusually small; IgE and IgA are high and IgM is low. A maternal uncle died young.
      criteria: Microthrombocytopenia with a WAS mutation.
      mimics: [immune_thrombocytopenia, hyper_ige_syndrome]
      cant_miss_features: [bleeding, lymphoma]
      typical_course: Shortened survival without transplant.
      management: Stem cell transplant.
  chronic_granulomatous_disease:
    name: Chronic granulomatous disease
    synonyms: [CGD]
    parents: [primary_immunodeficiency]
    icd10: D71.8
    importance: 4
    prevalence: very_rare
    age: [3m, 12]
    female_share: 0.15
    course: [months, years]
    findings:
      nearly_always: [abnormal neutrophil oxidative burst, recurrent infections]
      usually: [recurrent skin abscesses, recurrent respiratory infections, fever]
      often: [catalase-positive infections, suppurative lymph nodes, Staphylococcus aureus isolated, granulomas, lymphadenopathy, failure to thrive, white_blood_cells high, pneumonia, recurrent fever, noncaseating granulomas]
      sometimes: [cystic liver lesion, hepatosplenomegaly, chronic diarrhea, septate hyphae, affected maternal male relatives, immunoglobulin_g high, rim enhancing liver collection, multiple lung nodules, cough, tender fluctuant perianal mass, hemoglobin low, erythrocyte_sedimentation_rate high, bone pain, liver_abscess, recurrent oral ulcers, gram-positive cocci in clusters]
      against: [immunoglobulin_g low, neutrophils_absolute low]
    script:
      epidemiology: One in 200,000, mostly X-linked.
      pathophysiology: Phagocytes lack NADPH oxidase.
      presentation: A young boy has repeated skin, lymph node, lung and liver abscesses with Staphylococcus, Serratia, Burkholderia, Nocardia or Aspergillus, and granulomas. Blood counts and antibodies are normal but neutrophils produce no oxidative burst.
      criteria: Dihydrorhodamine test.
      mimics: [leukocyte_adhesion_deficiency, hyper_ige_syndrome]
      cant_miss_features: [invasive aspergillosis]
      typical_course: Lifelong infections.
      management: Antibacterial and antifungal prophylaxis, interferon gamma or transplant.
  leukocyte_adhesion_deficiency:
    name: Leukocyte adhesion deficiency
    synonyms: [leukocyte adhesion defect, CD18 deficiency, leukocyte adhesion deficiency type 1]
    parents: [primary_immunodeficiency]
    icd10: D71.1
    importance: 4
    prevalence: very_rare
    age: [0, 5]
    course: [weeks, months]
    findings:
      nearly_always: [white_blood_cells high, recurrent infections]
      usually: [delayed cord separation, infection without pus, neutrophils_absolute high, marked leukocytosis, poor wound healing]
      often: [inflamed gums, skin ulcer, fever, umbilical discharge, white cells above 50, recurrent skin abscesses]
      sometimes: [recurrent ear infections, failure to thrive, recurrent respiratory infections, loose teeth, oral ulcers, skin redness, Staphylococcus aureus isolated, skin necrosis, receding gums]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: One per million.
      pathophysiology: Neutrophils lacking beta-2 integrin cannot leave vessels.
      presentation: An infant whose umbilical cord stayed attached for over a month has recurrent skin and gum infections that form no pus and heal badly, while the blood neutrophil count is strikingly high.
      criteria: Absent CD18 on flow cytometry.
      mimics: [chronic_granulomatous_disease]
      cant_miss_features: [sepsis]
      typical_course: Severe forms are fatal in childhood.
      management: Antibiotics and transplant.
  chediak_higashi_syndrome:
    name: Chediak-Higashi syndrome
    synonyms: [Chediak-Higashi disease]
    parents: [primary_immunodeficiency]
    icd10: E70.330
    importance: 4
    prevalence: very_rare
    age: [3m, 10]
    course: [months, years]
    findings:
      nearly_always: [giant leukocyte granules]
      usually: [recurrent infections, silvery hair, hypopigmentation]
      often: [neutrophils_absolute low, recurrent skin abscesses, easy bruising, nystagmus, photophobia, recurrent respiratory infections, fair skin, blond hair and blue eyes]
      sometimes: [hepatosplenomegaly, pancytopenia, paresthesia, fever, lymphadenopathy, inflamed gums, ataxia, Staphylococcus aureus isolated, photosensitivity, hemophagocytosis, bleeding_time high, loose teeth, severe neutropenia]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Extremely rare.
      pathophysiology: LYST mutation disrupts lysosome trafficking.
      presentation: A pale, fair child with silvery gray hair, light-sensitive eyes and nystagmus has recurrent staphylococcal and streptococcal skin and chest infections, gum disease, easy bruising and later numbness and clumsiness. The smear shows giant granules inside neutrophils. An accelerated phase brings fever, a large spleen and pancytopenia.
      criteria: Giant granules and genotype.
      mimics: [chronic_granulomatous_disease]
      cant_miss_features: [hemophagocytic phase]
      typical_course: Often fatal in childhood.
      management: Stem cell transplant.
  hyper_ige_syndrome:
    name: Hyper-IgE syndrome
    synonyms: [Job syndrome, hyperimmunoglobulin E syndrome, STAT3 deficiency, autosomal dominant hyper-IgE syndrome]
    parents: [primary_immunodeficiency]
    icd10: D82.4
    importance: 3
    prevalence: very_rare
    age: [6m, 20]
    course: [years]
    findings:
      nearly_always: [immunoglobulin_e high]
      usually: [eczematous rash, recurrent skin abscesses, eosinophils_absolute high, recurrent respiratory infections, coarse facial features, cold abscesses, eczema]
      often: [retained primary teeth, recurrent fractures, Staphylococcus aureus isolated, lung cysts, scoliosis, itchy rash, recurrent ear infections, frontal bossing, marked eosinophilia]
      sometimes: [white oral plaques, joint hypermobility, recurrent sinusitis, dilated bronchi, high-arched palate, thickened nails, pustules, gram-positive cocci in clusters]
      against: [platelets low]
    script:
      epidemiology: One per million.
      pathophysiology: STAT3 loss impairs Th17 cells and neutrophil recruitment.
      presentation: A child with severe eczema from infancy has recurrent cold staphylococcal boils and pneumonias leaving air cysts, a coarse face with a broad nose, baby teeth that never fall out and fractures after minor injury.
      criteria: Very high IgE with typical features and genotype.
      mimics: [wiskott_aldrich_syndrome, chronic_granulomatous_disease, eczema]
      cant_miss_features: [fungal lung infection]
      typical_course: Lifelong.
      management: Antistaphylococcal prophylaxis and skin care.
  hyper_igm_syndrome:
    name: Hyper-IgM syndrome
    synonyms: [CD40 ligand deficiency, hyperimmunoglobulin M syndrome]
    parents: [primary_immunodeficiency]
    icd10: D80.5
    importance: 4
    prevalence: very_rare
    age: [4m, 5]
    female_share: 0.1
    course: [months, years]
    findings:
      nearly_always: [immunoglobulin_g low, recurrent infections]
      usually: [immunoglobulin_m high, immunoglobulin_a low, recurrent respiratory infections, CD40 ligand deficiency, absent germinal centers]
      often: [immunoglobulin_e low, neutrophils_absolute low, chronic diarrhea, recurrent ear infections, failure to thrive, interstitial lung opacities, pneumocystis_pneumonia]
      sometimes: [oral ulcers, recurrent sinusitis, Pneumocystis on stain, acid-fast oocysts, fever, cough, affected maternal male relatives, poor vaccine antibody response, lymphadenopathy, scrapable white oral plaques, severe neutropenia]
      against: [absent B cells, immunoglobulin_m low]
    script:
      epidemiology: Very rare, mostly X-linked.
      pathophysiology: Defective CD40 signaling prevents class switching.
      presentation: A baby boy has recurrent sinus and lung infections, Pneumocystis pneumonia and Cryptosporidium diarrhea. IgM is normal or high while IgG, IgA and IgE are very low, and nodes lack germinal centers.
      criteria: Immunoglobulin pattern and genotype.
      mimics: [x_linked_agammaglobulinemia, severe_combined_immunodeficiency]
      cant_miss_features: [sclerosing cholangitis]
      typical_course: Serious without transplant.
      management: Immunoglobulin, prophylaxis and transplant.
  digeorge_syndrome:
    name: DiGeorge syndrome
    synonyms: [22q11.2 deletion syndrome, velocardiofacial syndrome, thymic aplasia, 22q11 deletion syndrome, Shprintzen syndrome, CATCH-22, DiGeorge anomaly, DiGeorge sequence]
    parents: [primary_immunodeficiency]
    icd10: D82.1
    importance: 4
    prevalence: rare
    age: [0, 6]
    course: [days, months, years]
    findings:
      nearly_always: [chromosome 22q11 deletion]
      usually: [calcium low, dysmorphic features, heart murmur, parathyroid_hormone low]
      often: [absent thymic shadow, low T cells, recurrent infections, cleft lip or palate, low-set ears, micrognathia, developmental delay, seizure, cyanosis, phosphorus high, poor feeding, hypocalcemia without PTH rise, Chvostek sign, systolic murmur, malformed ears, congenital kidney anomaly, ventricular septal shunt]
      sometimes: [tetany, hypertelorism, lymphocytes_absolute low, white oral plaques, short palpebral fissures, jitteriness in infant, opportunistic infections in child, single great artery, overriding aorta, speech delay, learning difficulty, recurrent ear infections, recurrent respiratory infections, failure to thrive, long face, Trousseau sign, choking with feeds, difficulty with reading or arithmetic, milk through nose with feeds, giant platelets]
    risk_factors: {congenital_heart_disease: 10}
    script:
      epidemiology: One in 4,000 births.
      pathophysiology: The third and fourth pharyngeal pouches fail to develop.
      presentation: A newborn with truncus arteriosus, interrupted arch or tetralogy has twitching or seizures from low calcium, a cleft palate, small jaw and low-set ears. There is no thymic shadow, and viral and fungal infections recur.
      criteria: 22q11.2 deletion.
      mimics: [severe_combined_immunodeficiency, hypoparathyroidism]
      cant_miss_features: [duct-dependent heart disease]
      typical_course: Later learning and psychotic disorders.
      management: Calcium, cardiac repair and immune assessment.
  ataxia_telangiectasia:
    name: Ataxia-telangiectasia
    synonyms: [Louis-Bar syndrome]
    parents: [primary_immunodeficiency]
    icd10: G11.3
    importance: 4
    prevalence: very_rare
    age: [1, 10]
    course: [months, years]
    findings:
      nearly_always: [ataxia]
      usually: [conjunctival telangiectasia, alpha_fetoprotein high, recurrent respiratory infections, immunoglobulin_a low, cerebellar atrophy, progressive course, ataxic gait]
      often: [dysarthria, nystagmus, recurrent sinusitis, lymphocytes_absolute low, recurrent falls, slow growth, telangiectasia, unsteadiness, clumsiness, intention tremor]
      sometimes: [chorea, immunoglobulin_g low, drooling, motor delay, hyporeflexia, dysmetria, dystonia, recurrent ear infections, dilated bronchi, cafe-au-lait macules]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: One in 100,000.
      pathophysiology: ATM loss impairs repair of DNA breaks.
      presentation: A toddler becomes progressively wobbly with slurred speech and jerky eye movements, then develops spidery red vessels on the whites of the eyes and repeated sinus and lung infections. Alpha-fetoprotein is high.
      criteria: High alpha-fetoprotein and ATM mutations.
      mimics: [friedreich_ataxia, cerebral_palsy]
      cant_miss_features: [lymphoma, radiation sensitivity]
      typical_course: Wheelchair by adolescence.
      management: Supportive care, avoiding X-rays.
  terminal_complement_deficiency:
    name: Terminal complement deficiency
    synonyms: [late complement component deficiency, C5-C9 deficiency, membrane attack complex deficiency]
    parents: [primary_immunodeficiency, complement_deficiency]
    icd10: D84.1
    importance: 4
    prevalence: very_rare
    age: [8, 35]
    course: [days, years]
    findings:
      nearly_always: [total_complement low]
      usually: [recurrent Neisseria infections]
      often: [fever, gram-negative diplococci, headache, neck stiffness, petechiae, similar illness in family, meningism]
      sometimes: [joint pain, positive blood culture, disseminated_gonococcal_infection]
      against: [immunoglobulin_g low, complement_c3 low]
    risk_factors: {meningitis: 10}
    script:
      epidemiology: Rare and recessive.
      pathophysiology: No membrane attack complex forms to lyse Neisseria.
      presentation: An otherwise healthy teenager or young adult has a second bout of meningococcal meningitis or disseminated gonorrhea. Total hemolytic complement is nearly absent while C3, C4 and immunoglobulins are normal.
      criteria: Absent CH50 with a missing component.
      mimics: [common_variable_immunodeficiency, meningitis]
      cant_miss_features: [meningococcemia]
      typical_course: Recurrent infections.
      management: Meningococcal vaccines and standby antibiotics.
  chronic_mucocutaneous_candidiasis:
    name: Chronic mucocutaneous candidiasis
    synonyms: [CMC]
    parents: [primary_immunodeficiency, candidiasis]
    icd10: B37.2
    importance: 3
    prevalence: very_rare
    age: [6m, 20]
    course: [years]
    findings:
      nearly_always: [white oral plaques]
      usually: [scrapable white oral plaques, thickened nails, recurrent infections, onset in childhood, pseudohyphae]
      often: [angular cheilitis, intertriginous rash, scaly skin, crusting, subungual debris]
      sometimes: [calcium low, odynophagia, cortisol low, discolored nails, nail fold swelling, diaper area rash, yeast on microscopy, white esophageal plaques, patchy hair loss, similar illness in family]
      against: [hiv_screen high, immunoglobulin_g low]
    risk_factors: {hypoparathyroidism: 20, addison_disease: 20}
    script:
      epidemiology: Rare.
      pathophysiology: AIRE or STAT1 defects disable interleukin-17 immunity.
      presentation: From early childhood, thrush and crusted yeast infections of skin and nails keep returning but never invade, and other infections are handled normally. Some also develop hypoparathyroidism and adrenal failure.
      criteria: Persistent superficial candidiasis with a genetic cause.
      mimics: [severe_combined_immunodeficiency, hyper_ige_syndrome]
      cant_miss_features: [adrenal crisis]
      typical_course: Lifelong.
      management: Azoles and endocrine screening.
  graft_versus_host_disease:
    name: Graft-versus-host disease
    synonyms: [GVHD, GvHD, acute graft-versus-host disease, graft-versus-host reaction, graft vs host disease]
    icd10: D89.813
    importance: 4
    prevalence: rare
    age: [5, 70]
    course: [days, weeks, months]
    needs: [stem cell transplant, organ transplant, blood transfusion]
    findings:
      usually: [stem cell transplant, rash, maculopapular rash, diarrhea]
      often: [jaundice, bilirubin_total high, alkaline_phosphatase high, crampy abdominal pain, rash on palms and soles, itching, nausea, elevated transaminases, loss of appetite, watery diarrhea, skin redness, crypt cell apoptosis, cholestatic pattern, lymphocytic infiltrate]
      sometimes: [bloody diarrhea, vomiting, desquamation, dry eyes, dry mouth, skin thickening, oral ulcers, fever, weight loss, full-thickness epidermal necrosis, lacy white oral streaks, erythroderma, hepatomegaly, scleral icterus, joint contracture, hyperpigmentation, platelets low, stinging or burning skin, chronic diarrhea, palmar erythema, profuse diarrhea, skin sloughing, mucosal erosions, positive Schirmer test]
    risk_factors: {leukemia: 4}
    script:
      epidemiology: Up to half of allogeneic transplants.
      pathophysiology: Donor T cells attack skin, gut and liver.
      presentation: Weeks after an allogeneic marrow transplant, an itchy or burning rash starts on the palms, soles and ears, with profuse watery or bloody diarrhea and jaundice. The chronic form brings dry eyes and mouth and tight skin.
      criteria: Typical features with apoptosis on biopsy.
      mimics: [acute_transplant_rejection, gastroenteritis]
      cant_miss_features: [severe gut disease, infection]
      typical_course: May become chronic.
      management: Corticosteroids, then ruxolitinib.
  acute_transplant_rejection:
    name: Acute transplant rejection
    synonyms: [acute rejection, acute allograft rejection, acute cellular rejection, acute graft rejection]
    parents: [transplant_rejection]
    icd10: T86.91
    importance: 5
    prevalence: rare
    age: [15, 72]
    female_share: 0.4
    course: [days, weeks]
    needs: [organ transplant]
    findings:
      usually: [graft lymphocytic infiltrate, creatinine high, interstitial inflammation on kidney biopsy]
      often: [oliguria, fever, graft tenderness, high blood pressure, malaise, blood_urea_nitrogen high, urine_protein high, missed medication, acute creatinine rise]
      sometimes: [elevated transaminases, bilirubin_total high, dyspnea, edema, weight gain, reduced ejection fraction, tacrolimus_level low, fatigue, jaundice, alkaline_phosphatase high, cough, urine_white_blood_cells high, enlarged kidneys, GFR below 30]
      against: [tacrolimus_level high, hydronephrosis on imaging]
    script:
      epidemiology: About a tenth of grafts in the first year.
      pathophysiology: Recipient T cells or antibodies attack donor antigens.
      presentation: 'Weeks to months after an organ transplant, often after missed tablets, graft function worsens: creatinine rises with less urine, fever and a tender kidney, or liver tests climb, or breathlessness appears. Biopsy shows a dense lymphocytic infiltrate.'
      criteria: Graft biopsy.
      mimics: [chronic_transplant_rejection, acute_tubular_necrosis]
      cant_miss_features: [graft loss]
      typical_course: Usually reversible.
      management: High-dose steroids and stronger immunosuppression.
  chronic_transplant_rejection:
    name: Chronic transplant rejection
    synonyms: [chronic rejection, chronic allograft nephropathy, chronic allograft dysfunction, chronic graft rejection]
    parents: [transplant_rejection]
    icd10: T86.91
    importance: 4
    prevalence: rare
    age: [20, 75]
    female_share: 0.4
    course: [months, years]
    needs: [organ transplant]
    findings:
      usually: [graft fibrosis, gradual onset, creatinine high, tubular atrophy and interstitial fibrosis]
      often: [high blood pressure, urine_protein high, fatigue, progressive course, arterial wall thickening]
      sometimes: [edema, progressive dyspnea, dry cough, obstructive spirometry, alkaline_phosphatase high, small kidneys, hyaline arteriolosclerosis]
      against: [fever, graft tenderness]
    script:
      epidemiology: The main cause of late graft loss.
      pathophysiology: Low-grade immune injury scars vessels and parenchyma.
      presentation: Months to years after transplantation the graft slowly fails, with creeping creatinine, hypertension and proteinuria in a kidney, breathlessness and obliterative bronchiolitis in a lung, or vanishing bile ducts in a liver. Biopsy shows thickened narrowed arteries, interstitial fibrosis and atrophy.
      criteria: Graft biopsy.
      mimics: [acute_transplant_rejection, chronic_kidney_disease]
      cant_miss_features: [graft failure]
      typical_course: Irreversible.
      management: Optimize immunosuppression and plan retransplantation.
  hyperacute_transplant_rejection:
    name: Hyperacute transplant rejection
    synonyms: [hyperacute rejection, hyperacute graft rejection]
    parents: [transplant_rejection]
    icd10: T86.91
    importance: 5
    prevalence: very_rare
    age: [18, 70]
    course: [minutes, hours]
    needs: [organ transplant]
    findings:
      usually: [mottled graft, anuria, sudden onset, recent surgery, oliguria]
      often: [creatinine high, fever, graft tenderness, neutrophilic infiltrate]
      sometimes: [platelets low, hypotension, blood group incompatibility]
      against: [graft fibrosis]
    script:
      epidemiology: Very rare with crossmatching.
      pathophysiology: Preformed antibodies activate complement on graft endothelium.
      presentation: In the operating room, within minutes of releasing the vascular clamps, the transplanted kidney turns from pink to blue, mottled, swollen and flabby and makes no urine. The recipient had earlier pregnancies, transfusions or grafts. Histology shows widespread small vessel thrombosis with neutrophils and fibrinoid necrosis.
      criteria: Immediate graft failure with thrombosis.
      mimics: [acute_transplant_rejection, renal_vein_thrombosis]
      cant_miss_features: [consumptive coagulopathy]
      typical_course: The graft is lost.
      management: Remove the graft.
  drug_allergy:
    name: Drug allergy
    synonyms: [allergic drug reaction, immediate drug hypersensitivity, drug-induced urticaria, allergic reaction to medication]
    parents: [allergic_reaction]
    icd10: T88.7XXA
    importance: 3
    prevalence: uncommon
    age: [2, 80]
    female_share: 0.6
    course: [minutes, hours]
    needs: [new medication, antibiotic, NSAID, iodinated contrast]
    findings:
      usually: [wheals, itching, symptoms minutes after exposure, new medication, sudden onset]
      often: [generalized rash, flushing, lip swelling, relief with antihistamines, positive allergen test, generalized itching, fleeting wheals, rash after amoxicillin]
      sometimes: [periorbital edema, wheezing, throat tightness, nausea, injection site swelling, onset during infusion, tongue swelling]
      against: [fever, mucosal erosions, hypotension, skin sloughing]
    risk_factors: {penicillin: 6, cephalosporin: 3, sulfonamide: 3}
    script:
      epidemiology: Most often from beta-lactams.
      pathophysiology: Drug-specific IgE triggers mast cells.
      presentation: Within an hour of a dose of amoxicillin or another medicine taken before, itchy raised hives spread over the body, sometimes with puffy lips or eyelids. Blood pressure and breathing are normal, and there is no fever, blistering or mouth soreness.
      criteria: Typical timing, confirmed by skin test or challenge.
      mimics: [acute_urticaria, morbilliform_drug_eruption, anaphylaxis]
      cant_miss_features: [anaphylaxis]
      typical_course: Fades in a day or two.
      management: Stop the drug and give antihistamines.
  latex_allergy:
    name: Latex allergy
    synonyms: [natural rubber latex allergy, latex hypersensitivity]
    parents: [allergic_reaction]
    icd10: T65.811A
    importance: 3
    prevalence: rare
    age: [5, 60]
    female_share: 0.65
    course: [minutes, hours]
    findings:
      nearly_always: [latex exposure]
      usually: [itching, wheals, symptoms minutes after exposure, positive allergen test]
      often: [rash at site of contact, rash on hands, sneezing, itchy eyes, rhinorrhea, reaction to raw fruit, fleeting wheals, relief with antihistamines]
      sometimes: [wheezing, lip swelling, hypotension, symptoms better away from work, itchy mouth after food, itchy palate or throat, nasal itching, throat tightness, tongue swelling]
    risk_factors: {healthcare worker: 6, spina_bifida: 30, metal or latex contact: 5, dye or rubber industry: 2}
    script:
      epidemiology: Affects health workers and those with many operations.
      pathophysiology: IgE binds rubber tree proteins.
      presentation: Minutes after putting on rubber gloves, a dental visit or contact with a condom or balloon, a nurse or a child with spina bifida has hives, sneezing, itchy eyes or wheeze. Banana, avocado or kiwi may cause similar reactions.
      criteria: History with specific IgE.
      mimics: [allergic_contact_dermatitis, irritant_contact_dermatitis]
      cant_miss_features: [anaphylaxis in surgery]
      typical_course: Persists.
      management: Avoidance.
  oral_allergy_syndrome:
    name: Oral allergy syndrome
    synonyms: [pollen-food allergy syndrome, pollen-food syndrome]
    parents: [food_allergy]
    icd10: T78.19XA
    importance: 1
    prevalence: uncommon
    age: [8, 50]
    course: [minutes]
    findings:
      nearly_always: [itchy mouth after food]
      usually: [reaction to raw fruit, symptoms minutes after exposure, itchy palate or throat, spontaneous resolution]
      often: [lip swelling, perioral paresthesia, positive allergen test, seasonal pattern, relief with antihistamines]
      sometimes: [sneezing, ear itching, throat tightness, tongue swelling]
      against: [hypotension, wheezing, vomiting]
    risk_factors: {allergic_rhinitis: 10, food allergen ingestion: 5}
    script:
      epidemiology: The commonest adult food allergy.
      pathophysiology: Pollen IgE cross-reacts with labile plant proteins.
      presentation: A person with spring hay fever gets itching and tingling of the lips, mouth and throat within minutes of biting a raw apple, peach, carrot or melon. It passes in half an hour, and the same food cooked causes nothing.
      criteria: History with pollen sensitization.
      mimics: [food_allergy, allergic_angioedema]
      cant_miss_features: [throat swelling]
      typical_course: Stays mild.
      management: Cook or avoid the food.
  arthus_reaction:
    name: Arthus reaction
    synonyms: [Arthus phenomenon, local type III hypersensitivity reaction]
    icd10: T78.41XA
    importance: 2
    prevalence: very_rare
    age: [4, 70]
    course: [hours, days]
    needs: [recent vaccination, injection site swelling]
    findings:
      nearly_always: [injection site swelling]
      usually: [recent vaccination, skin redness, skin induration, painful skin lesion, arm pain, vasculitis on biopsy]
      often: [arm swelling, skin warmth, skin tenderness, localized limb swelling]
      sometimes: [skin necrosis, purpura, low-grade fever, fibrinoid necrosis of arteries, neutrophilic infiltrate, dusky skin lesions]
      against: [wheezing, generalized rash, purulent skin drainage]
    script:
      epidemiology: Follows closely spaced boosters.
      pathophysiology: Preformed IgG makes immune complexes in skin vessels.
      presentation: Four to twelve hours after a tetanus booster, the injection site becomes severely painful, swollen, hard and red, sometimes with bleeding or necrosis at its center. Biopsy shows small-vessel vasculitis with neutrophils and fibrinoid necrosis.
      criteria: Timing and site.
      mimics: [cellulitis, serum_sickness]
      cant_miss_features: [skin necrosis]
      typical_course: Settles in days.
      management: Cold packs and longer booster intervals.
  transient_hypogammaglobulinemia_of_infancy:
    name: Transient hypogammaglobulinemia of infancy
    synonyms: [transient hypogammaglobulinemia]
    parents: [primary_immunodeficiency, primary_antibody_deficiency]
    icd10: D80.7
    importance: 2
    prevalence: rare
    age: [5m, 3]
    female_share: 0.35
    course: [months]
    findings:
      nearly_always: [immunoglobulin_g low]
      usually: [recurrent respiratory infections, recurrent infections]
      often: [recurrent ear infections, immunoglobulin_a low, cough, rhinorrhea]
      sometimes: [fever, wheezing, eczematous rash, recurrent sinusitis]
      against: [absent B cells, absent tonsils, poor vaccine antibody response, failure to thrive, low T cells]
    script:
      epidemiology: Affects infants past six months.
      pathophysiology: Own IgG production lags as maternal antibody wanes.
      presentation: A thriving infant has repeated colds and ear infections after six months of age. IgG is low, but B and T cell numbers, tonsils and antibody responses to vaccines are normal, and levels rise by age three or four.
      criteria: Low IgG that normalizes.
      mimics: [x_linked_agammaglobulinemia, common_variable_immunodeficiency]
      cant_miss_features: [invasive infection]
      typical_course: Resolves.
      management: Observation.
  ipex_syndrome:
    name: IPEX syndrome
    synonyms: [IPEX, immune dysregulation polyendocrinopathy enteropathy X-linked syndrome]
    parents: [primary_immunodeficiency, autoimmune_disease]
    icd10: D82.8
    importance: 4
    prevalence: very_rare
    age: [0, 1]
    female_share: 0
    course: [weeks, months]
    findings:
      nearly_always: [chronic diarrhea, FOXP3 mutation]
      usually: [failure to thrive, eczematous rash, glucose high, villous atrophy, immunoglobulin_e high, eczema, diabetes_mellitus]
      often: [watery diarrhea, eosinophils_absolute high, affected maternal male relatives, thyroid_peroxidase_antibody high, recurrent infections]
      sometimes: [positive direct antiglobulin test, platelets low, lymphadenopathy, nail changes]
    script:
      epidemiology: X-linked and very rare.
      pathophysiology: Regulatory T cells are lacking.
      presentation: A baby boy has intractable watery diarrhea, failure to thrive, widespread eczema and type 1 diabetes in the first months of life, often with thyroiditis or autoimmune cytopenias. Maternal uncles died in infancy.
      criteria: FOXP3 mutation.
      mimics: [wiskott_aldrich_syndrome, severe_combined_immunodeficiency]
      cant_miss_features: [sepsis]
      typical_course: Fatal early untreated.
      management: Stem cell transplant.
  interleukin_12_receptor_deficiency:
    name: Interleukin-12 receptor deficiency
    synonyms: [IL-12 receptor deficiency, IL-12 receptor beta 1 deficiency]
    parents: [primary_immunodeficiency]
    icd10: D84.89
    importance: 4
    prevalence: very_rare
    age: [2m, 12]
    course: [weeks, months]
    findings:
      usually: [disseminated BCG or atypical mycobacteria, acid-fast bacilli, fever, lymphadenopathy, recurrent infections]
      often: [Salmonella isolated, hepatosplenomegaly, failure to thrive, nontuberculous mycobacteria isolated, weight loss]
      sometimes: [draining sinus tract, white oral plaques, lytic bone lesion, suppurative lymph nodes]
      against: [low T cells, abnormal neutrophil oxidative burst, hiv_screen high]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Recessive and very rare.
      pathophysiology: T cells make too little interferon gamma.
      presentation: A young child has disseminated mycobacterial infection after BCG vaccine, or repeated Salmonella infections, with fever, draining nodes and a large liver and spleen. Lymphocyte counts and immunoglobulins are normal, granulomas are poorly formed and interferon gamma is low.
      criteria: Genetic or cytokine testing.
      mimics: [chronic_granulomatous_disease, severe_combined_immunodeficiency]
      cant_miss_features: [disseminated infection]
      typical_course: Relapsing.
      management: Antimycobacterials and interferon gamma.
