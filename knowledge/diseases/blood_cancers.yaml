format: 1
category: hematology
findings:
  Philadelphia chromosome: {by: [genetic_test], rate: very_rare, wordings: [BCR-ABL, BCR-ABL1, =t 9 22, translocation chromosomes 9 22]}
  PML-RARA fusion: {by: [genetic_test], rate: very_rare, wordings: [=t 15 17, translocation chromosomes 15 17, retinoic acid receptor fusion/translocation]}
  JAK2 mutation: {by: [genetic_test], rate: very_rare, wordings: [JAK2 V617F, JAK2 positive, Janus kinase mutation, CALR/calreticulin mutation, =JAK-2 positive/mutation, =positive JAK-2, MPL mutation, V617F]}
  MYC translocation: {by: [genetic_test], rate: very_rare, wordings: [=t 8 14, c-myc rearrangement/overexpression, translocation chromosomes 8 14, translocation 8 14]}
  BCL2 translocation: {by: [genetic_test], rate: very_rare, wordings: [=t 14 18, BCL2/BCL-2 overexpression/rearrangement, translocation chromosomes 14 18, translocation 14 18]}
  cyclin D1 overexpression: {by: [lymph_node_biopsy], rate: very_rare, wordings: [=t 11 14, cyclin D1 positive, SOX11 positive, translocation 11 14]}
  low leukocyte alkaline phosphatase: {by: [blood_smear], rate: very_rare, wordings: [low LAP score, low neutrophil alkaline phosphatase], when: leukocyte_alkaline_phosphatase low}
  high leukocyte alkaline phosphatase: {by: [blood_smear], rate: very_rare, wordings: [high LAP score, high neutrophil alkaline phosphatase], when: leukocyte_alkaline_phosphatase high}
  CD5 positive B cells: {by: [flow_cytometry], rate: very_rare, wordings: [CD5 CD23 positive, CD5 CD19/CD20 coexpression, clonal B cells CD5, B cells express/coexpress CD5]}
  TdT positive blasts: {is: [lymphoblasts], rate: very_rare, wordings: [TdT positive, terminal deoxynucleotidyl transferase, CD10/CALLA positive blasts]}
  hairy cells: {by: [blood_smear], rate: very_rare, wordings: [hair-like/hairy cytoplasmic projections, TRAP positive, tartrate-resistant acid phosphatase, CD103 positive, fine/thin cytoplasmic projections]}
  dry tap: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [dry marrow aspirate, marrow not aspirable, unsuccessful marrow aspiration, aspirate/aspiration marrow nothing/fails, marrow difficult aspirate]}
  flower cells: {by: [blood_smear], rate: very_rare, wordings: [cloverleaf nuclei, flower-shaped nuclei, HTLV-1 positive, nuclei clover/cloverleaf/petals]}
  starry sky histology: {is: [atypical lymphoid infiltrate], rate: very_rare, wordings: [starry sky, tingible body macrophages sheets lymphocytes, scattered macrophages containing debris, basophilic cells lipid vacuoles, Ki-67 nearly all/100]}
  sheets of large B cells: {is: [atypical lymphoid infiltrate], rate: very_rare, wordings: [diffuse large lymphoid cells, large atypical lymphocytes CD20, large CD20 positive cells]}
  neoplastic lymphoid follicles: {is: [atypical lymphoid infiltrate], rate: very_rare, wordings: [back-to-back follicles, small cleaved cells, centrocytes, crowded follicles lymph node]}
  lymphoepithelial lesions: {is: [atypical lymphoid infiltrate], rate: very_rare, wordings: [marginal zone B cells, lymphocytes invading gastric glands, lymphocytes/B-cells invading/destroying/infiltrating glands]}
  node pain after alcohol: {by: [symptom], rate: very_rare, wordings: [lymph node pain alcohol, neck lump hurts after drinking]}
  erythromelalgia: {by: [symptom], rate: very_rare, wordings: [burning red hands/feet, burning pain redness fingers/toes, digital/finger/toe/hand/foot pain improves/relieved cold/cooling, digital/finger/toe/foot/hand pain relieved cold/cooling]}
  Birbeck granules: {by: [tissue_biopsy], rate: very_rare, wordings: [tennis racket granules/organelles, CD1a positive, langerin positive]}
  dense mast cell infiltrate: {by: [bone_marrow_biopsy, skin_biopsy], rate: very_rare, wordings: [mast cell aggregates/clusters, spindle mast cells, KIT D816V, marrow metachromatic granules, marrow/spindle-shaped CD117 tryptase/granules]}
  Darier sign: {by: [skin_exam], rate: very_rare, wordings: [lesions urticate when rubbed/stroked, urticaria pigmentosa, brown macules swell rubbing, rubbed/stroked turns red swells/puffs]}
  periorbital purpura: {is: [purpura], rate: very_rare, wordings: [pinch purpura, purpura around eyes, eyelid purpura]}
  abdominal lymphadenopathy: {by: [abdominal_ct], rate: rare, wordings: [para-aortic/periaortic/celiac lymphadenopathy/nodes, enlarged abdominal nodes], is: [lymphadenopathy]}
  hypermetabolic lymph nodes: {by: [nuclear_scan], rate: rare, wordings: [FDG-avid/PET-avid nodes/lymphadenopathy, FDG uptake nodes], is: [lymphadenopathy]}
  marrow lymphoid infiltration: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [marrow infiltrated lymphocytes/lymphoma, lymphoplasmacytic marrow, paratrabecular lymphoid aggregates]}
  high serum viscosity: {by: [protein_electrophoresis], rate: very_rare, wordings: [hyperviscosity, increased plasma viscosity]}
  high soluble IL-2 receptor: {by: [immune_function_tests], rate: very_rare, wordings: [high soluble CD25, high sCD25/sIL-2R, low NK cell activity]}
  cardiac uptake on bone tracer scan: {by: [nuclear_scan], rate: very_rare, wordings: [positive pyrophosphate/PYP/DPD scan, myocardial/cardiac pyrophosphate/PYP/DPD uptake, TTR mutation]}
  T-cell markers on blasts: {by: [flow_cytometry], rate: very_rare, wordings: [blasts CD3/CD7/CD2/CD1a, NOTCH1 mutation, precursor T cells, T lymphoblasts]}
  fever every three weeks: {is: [recurrent fever], rate: very_rare, wordings: [every 21 days, fever/ulcers/neutropenia every three/3 weeks, ELANE mutation]}
  tretinoin or arsenic therapy: {by: [medication], rate: very_rare, wordings: [ATRA, all-trans retinoic acid, arsenic trioxide]}
  CAR T-cell therapy: {by: [medication], rate: very_rare, wordings: [CAR-T, chimeric antigen receptor, blinatumomab, axicabtagene, tisagenlecleucel]}
  waxing and waning nodes: {is: [lymphadenopathy], rate: rare, wordings: [nodes/lumps/glands grow shrink, nodes/lymphadenopathy wax wane]}
  apical sparing of strain: {by: [echocardiogram], rate: very_rare, wordings: [strain preserved/spared apex, cherry on top strain]}
families:
  acute_leukemia: {name: Acute leukemia, synonyms: [acute leukaemia], parents: [leukemia]}
  b_cell_lymphoma: {name: B-cell lymphoma, synonyms: [B-cell non-Hodgkin lymphoma], parents: [non_hodgkin_lymphoma]}
  lymphoproliferative_disorder: {name: Lymphoproliferative disorder, synonyms: [lymphoproliferative disease]}
  plasma_cell_dyscrasia: {name: Plasma cell dyscrasia, synonyms: [plasma cell disorder, monoclonal gammopathy]}
  amyloidosis: {name: Amyloidosis, synonyms: [systemic amyloidosis, amyloid disease]}
  polycythemia: {name: Polycythemia, synonyms: [polycythaemia]}
  neutropenia: {name: Neutropenia, synonyms: [granulocytopenia]}
diseases:
  acute_myeloid_leukemia:
    name: Acute myeloid leukemia
    synonyms: [AML, acute myelogenous leukemia, acute myeloblastic leukemia, acute myeloid leukaemia, acute nonlymphocytic leukemia, acute monocytic leukemia, acute myelocytic leukemia, acute granulocytic leukemia]
    wordings: [AML]
    parents: [leukemia, acute_leukemia]
    icd10: C92.00
    importance: 5
    prevalence: rare
    age: [25, 85]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [hemoglobin low, excess marrow blasts]
      usually: [fatigue, platelets low, blasts on smear, myeloblasts, blasts above 20 percent, pallor, lactate_dehydrogenase high, easy bruising, hypercellular marrow, bicytopenia, hypoproliferative anemia]
      often: [white_blood_cells high, Auer rods, fever, petechiae, bleeding gums, neutrophils_absolute low, exertional dyspnea, uric_acid high, recurrent infections, epistaxis, platelets below 50, generalized weakness, normocytic anemia, malaise, loss of appetite, severe thrombocytopenia, mucosal bleeding, dysplastic blood cells, marked leukocytosis, severe neutropenia]
      sometimes: [pancytopenia, gingival hyperplasia, weight loss, bone pain, splenomegaly, night sweats, white cells above 50, hepatomegaly, sore throat, purpura, tachycardia, conjunctival pallor, heavy periods, white_blood_cells low, skin nodule, severe anemia, headache, lymphadenopathy, inflamed gums, no response to antibiotics, palatal petechiae, prolonged bleeding from cuts, macrocytic anemia, white cells above 100, sternal tenderness]
      rarely: [Roth spots]
      against: [TdT positive blasts]
    risk_factors: {myelodysplastic_syndrome: 30, chemotherapy: 6, down_syndrome: 10, solvent exposure: 3, radiation exposure: 3}
    script:
      epidemiology: The commonest acute leukemia of adults.
      pathophysiology: Myeloid blasts crowd out normal marrow.
      presentation: An older adult has a few weeks of exhaustion, pallor, fevers, bruising and bleeding or swollen gums. The smear shows large myeloperoxidase-positive blasts with needle-like Auer rods, with anemia and low platelets.
      criteria: At least 20% myeloid blasts or a defining genetic change.
      mimics: [acute_lymphoblastic_leukemia, myelodysplastic_syndrome, aplastic_anemia]
      cant_miss_features: [leukostasis, neutropenic sepsis]
      typical_course: Fatal in weeks untreated.
      management: Urgent induction therapy, often with transplant.
  acute_promyelocytic_leukemia:
    name: Acute promyelocytic leukemia
    synonyms: [APL, APML, AML M3, promyelocytic leukemia]
    parents: [acute_myeloid_leukemia]
    icd10: C92.40
    importance: 5
    prevalence: very_rare
    age: [18, 65]
    course: [days, weeks]
    findings:
      nearly_always: [PML-RARA fusion, platelets low, hypercellular marrow]
      usually: [Auer rods, promyelocytes_percent high, hemoglobin low, bruising, fibrinogen low, d_dimer high, prothrombin_time high, fatigue, bleeding gums, excess marrow blasts, bicytopenia, mucosal bleeding]
      often: [pancytopenia, petechiae, epistaxis, partial_thromboplastin_time high, fever, pallor, blasts on smear, white_blood_cells low, easy bruising, purpura, lactate_dehydrogenase high, platelets below 50, myeloblasts, severe thrombocytopenia, blasts above 20 percent, severe neutropenia, prolonged PT and PTT]
      sometimes: [oozing from puncture sites, heavy periods, headache, schistocytes, gross hematuria, exertional dyspnea, white_blood_cells high, intracranial hemorrhage on imaging, prolonged bleeding after procedures]
      against: [lymphadenopathy]
    script:
      epidemiology: A tenth of myeloid leukemia.
      pathophysiology: PML-RARA arrests maturation and triggers coagulopathy.
      presentation: A young or middle-aged adult has sudden widespread bruising and bleeding from gums and nose, with low counts and consumptive coagulopathy. Heavily granulated promyelocytes with bilobed nuclei contain bundles of Auer rods.
      criteria: The fusion gene.
      mimics: [disseminated_intravascular_coagulation, aplastic_anemia]
      cant_miss_features: [intracranial hemorrhage]
      typical_course: Highly curable after the first weeks.
      management: Immediate all-trans retinoic acid, with arsenic.
  acute_lymphoblastic_leukemia:
    name: Acute lymphoblastic leukemia
    synonyms: [acute lymphocytic leukemia, acute lymphoid leukemia, ALL, acute lymphoblastic leukaemia]
    parents: [leukemia, acute_leukemia]
    icd10: C91.00
    importance: 5
    prevalence: rare
    age: [1, 25]
    female_share: 0.44
    course: [days, weeks]
    findings:
      nearly_always: [excess marrow blasts]
      usually: [hemoglobin low, platelets low, lymphoblasts, TdT positive blasts, blasts on smear, fatigue, pallor, fever, lactate_dehydrogenase high, hepatosplenomegaly, easy bruising, bicytopenia, hypoproliferative anemia]
      often: [bone pain, lymphadenopathy, petechiae, white_blood_cells high, neutrophils_absolute low, leg pain, uric_acid high, loss of appetite, recurrent infections, cervical lymphadenopathy, blasts above 20 percent, normocytic anemia, hypercellular marrow, painless lymphadenopathy, platelets below 50, marked leukocytosis, severe neutropenia, marked lymphocytosis]
      sometimes: [limp, epistaxis, weight loss, pancytopenia, anterior mediastinal mass, bleeding gums, night sweats, headache, joint pain, white cells above 50, irritability, bone tenderness, night pain, lethargy, purpura, generalized lymphadenopathy, abdominal pain, white_blood_cells low, unable to bear weight, dyspnea, polyarthralgia, enlarged firm testis, vertebral collapse, palatal petechiae, recurrent fever, rubbery lymph nodes, bruises of different ages, mucosal bleeding, smudge cells, severe thrombocytopenia, white cells above 100, sternal tenderness, pain in both legs]
      rarely: [testicular mass]
      against: [Auer rods]
    risk_factors: {down_syndrome: 20, radiation exposure: 3}
    script:
      epidemiology: The commonest childhood cancer.
      pathophysiology: Lymphoid precursors replace the marrow.
      presentation: A preschool child has weeks of tiredness, pallor, fevers, bruises and leg pain that wakes him or makes him refuse to walk, with enlarged nodes, liver and spleen. Teenage boys may have a mediastinal mass. Blasts are TdT positive.
      criteria: At least 20% lymphoblasts in marrow.
      mimics: [immune_thrombocytopenia, aplastic_anemia, infectious_mononucleosis]
      cant_miss_features: [airway compression, tumor lysis]
      typical_course: Nine in ten children are cured.
      management: Multiagent chemotherapy with intrathecal treatment.
  chronic_myeloid_leukemia:
    name: Chronic myeloid leukemia
    synonyms: [CML, chronic myelogenous leukemia, chronic granulocytic leukemia, chronic myelocytic leukemia, chronic myeloid leukaemia]
    wordings: [CML]
    parents: [leukemia, myeloproliferative_neoplasm]
    icd10: C92.10
    importance: 4
    prevalence: rare
    age: [30, 80]
    female_share: 0.42
    course: [months]
    findings:
      nearly_always: [white_blood_cells high, Philadelphia chromosome, marked leukocytosis]
      usually: [white cells above 50, neutrophils_absolute high, basophils_absolute high, myelocytes_percent high, metamyelocytes_percent high, splenomegaly, fatigue, low leukocyte alkaline phosphatase, hypercellular marrow, lactate_dehydrogenase high]
      often: [white cells above 100, platelets high, hemoglobin low, eosinophils_absolute high, weight loss, night sweats, early satiety, uric_acid high, massive splenomegaly, asymptomatic, bands_percent high, leukoerythroblastic smear, myeloblasts]
      sometimes: [left upper quadrant pain, hepatomegaly, pallor, fever, bone pain, incidental finding, abdominal distension, malaise, loss of appetite, easy bruising, vitamin_b12 high, blasts on smear, promyelocytes_percent high, left upper quadrant tenderness, giant platelets, marrow fibrosis, marked thrombocytosis, sternal tenderness]
      rarely: [prolonged erection, blasts above 20 percent, excess marrow blasts]
      against: [high leukocyte alkaline phosphatase, toxic granulation, lymphadenopathy]
    risk_factors: {radiation exposure: 3}
    script:
      epidemiology: About 15% of adult leukemia.
      pathophysiology: The BCR-ABL1 kinase drives granulocyte production.
      presentation: A middle-aged adult has fatigue, sweats, weight loss and fullness under the left ribs from a big spleen, or no symptoms. The white count is huge, with granulocytes at every stage of maturation, basophilia and few blasts.
      criteria: Detection of BCR-ABL1.
      mimics: [leukemoid_reaction, primary_myelofibrosis]
      cant_miss_features: [blast crisis]
      typical_course: Near-normal survival on treatment.
      management: Tyrosine kinase inhibitor.
  chronic_lymphocytic_leukemia:
    name: Chronic lymphocytic leukemia
    synonyms: [CLL, small lymphocytic lymphoma, chronic lymphatic leukemia, chronic lymphoid leukemia, chronic lymphocytic leukaemia, B-cell chronic lymphocytic leukemia]
    wordings: [CLL]
    parents: [leukemia, lymphoproliferative_disorder]
    icd10: C91.10
    importance: 3
    prevalence: uncommon
    age: [52, 88]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [lymphocytes_absolute high, CD5 positive B cells]
      usually: [white_blood_cells high, marked lymphocytosis, smudge cells, lymphocytes_percent high, painless lymphadenopathy, hypercellular marrow, marked leukocytosis]
      often: [asymptomatic, fatigue, splenomegaly, generalized lymphadenopathy, cervical lymphadenopathy, hemoglobin low, immunoglobulin_g low, white cells above 50, incidental finding, axillary lymphadenopathy, inguinal lymphadenopathy, rubbery lymph nodes, marrow lymphoid infiltration, painless mass, atypical lymphoid infiltrate]
      sometimes: [platelets low, recurrent infections, night sweats, weight loss, hepatomegaly, positive direct antiglobulin test, early satiety, pallor, easy bruising, fever, beta_2_microglobulin high, lactate_dehydrogenase high, abdominal lymphadenopathy, white cells above 100, waxing and waning nodes, neck mass, herpes_zoster, massive splenomegaly, retroperitoneal lymphadenopathy, monoclonal protein, bicytopenia]
      rarely: [epitrochlear lymphadenopathy, spherocytes]
      against: [blasts on smear]
    script:
      epidemiology: The commonest adult leukemia in the West.
      pathophysiology: Mature clonal B cells accumulate.
      presentation: An older adult is found to have a very high count of small mature lymphocytes with smudge cells, feeling well or only tired, with painless rubbery nodes in the neck, armpits and groin and an enlarged spleen.
      criteria: At least 5,000 clonal B cells per microliter.
      mimics: [mantle_cell_lymphoma, hairy_cell_leukemia]
      cant_miss_features: [Richter transformation, autoimmune hemolysis]
      typical_course: Indolent over years.
      management: Observation, then BTK or BCL2 inhibitors.
  hairy_cell_leukemia:
    name: Hairy cell leukemia
    synonyms: [leukemic reticuloendotheliosis]
    parents: [leukemia, lymphoproliferative_disorder]
    icd10: C91.40
    importance: 3
    prevalence: very_rare
    age: [40, 75]
    female_share: 0.2
    course: [months]
    findings:
      nearly_always: [hairy cells]
      usually: [splenomegaly, pancytopenia, fatigue, dry tap, monocytes_absolute low, platelets low, hemoglobin low, bicytopenia]
      often: [massive splenomegaly, early satiety, recurrent infections, marrow fibrosis, easy bruising, left upper quadrant pain, neutrophils_absolute low, white_blood_cells low, generalized weakness, marrow lymphoid infiltration, atypical lymphoid infiltrate, severe neutropenia, hypoproliferative anemia]
      sometimes: [weight loss, pallor, fever, petechiae, hepatomegaly, abdominal distension, hypocellular marrow, platelets below 50]
      against: [lymphadenopathy]
    script:
      epidemiology: Two percent of leukemias.
      pathophysiology: BRAF-mutant B cells infiltrate marrow and spleen.
      presentation: A middle-aged man has fatigue, bruising, repeated infections and a dragging fullness from a massive spleen, without enlarged nodes. All counts are low, monocytes are absent, and the marrow cannot be aspirated. Lymphocytes have fine hair-like projections, stain for TRAP and carry a BRAF mutation.
      criteria: Morphology and flow cytometry.
      mimics: [primary_myelofibrosis, chronic_lymphocytic_leukemia]
      cant_miss_features: [infection]
      typical_course: Long remissions.
      management: Cladribine.
  adult_t_cell_leukemia:
    name: Adult T-cell leukemia
    synonyms: [adult T-cell leukemia/lymphoma, adult T-cell lymphoma, ATLL]
    parents: [leukemia, non_hodgkin_lymphoma]
    icd10: C91.50
    importance: 4
    prevalence: very_rare
    age: [38, 75]
    course: [weeks, months]
    findings:
      usually: [flower cells, generalized lymphadenopathy, calcium high, lactate_dehydrogenase high, lymphocytes_absolute high, white_blood_cells high]
      often: [rash, skin plaques, lytic bone lesion, hepatosplenomegaly, fatigue, weight loss, marked hypercalcemia, hypercalcemia with suppressed PTH, painless lymphadenopathy, marked lymphocytosis]
      sometimes: [confusion, constipation, fever, skin nodule, papules, itching, bone pain, night sweats, atypical lymphoid infiltrate, excessive thirst, multiple lytic bone lesions, white cells above 50]
    risk_factors: {travel to Caribbean: 8, East Asian ancestry: 4, injection drug use: 3}
    script:
      epidemiology: A few percent of HTLV-1 carriers.
      pathophysiology: The retrovirus transforms CD4 cells.
      presentation: An adult from Japan, the Caribbean or West Africa who carries HTLV-1 has rapidly spreading skin plaques and nodules, enlarged nodes, liver and spleen, lytic bone lesions and high calcium with thirst and confusion. Circulating CD4 lymphocytes have multilobed flower-shaped nuclei.
      criteria: T cell malignancy with HTLV-1.
      mimics: [multiple_myeloma, non_hodgkin_lymphoma]
      cant_miss_features: [hypercalcemia]
      typical_course: Aggressive.
      management: Chemotherapy, antivirals and transplant.
  myelodysplastic_syndrome:
    name: Myelodysplastic syndrome
    synonyms: [MDS, myelodysplasia, myelodysplastic neoplasm]
    wordings: [MDS]
    parents: [cancer]
    icd10: D46.9
    importance: 4
    prevalence: uncommon
    age: [60, 90]
    female_share: 0.4
    course: [months]
    findings:
      nearly_always: [hemoglobin low]
      usually: [dysplastic blood cells, fatigue, mean_corpuscular_volume high, hypoproliferative anemia, hypercellular marrow, pallor]
      often: [platelets low, neutrophils_absolute low, white_blood_cells low, pancytopenia, exertional dyspnea, red_cell_distribution_width high, macro-ovalocytes, easy bruising, ferritin high, macrocytic anemia, generalized weakness, bicytopenia]
      sometimes: [ring sideroblasts, recurrent infections, petechiae, asymptomatic, blasts on smear, weight loss, incidental finding, multiple transfusions, conjunctival pallor, epistaxis, fever, lactate_dehydrogenase high, anisopoikilocytosis, anemia unresponsive to iron, mucosal bleeding, teardrop cells, basophilic stippling, elliptocytes, myeloblasts, giant platelets, hypocellular marrow, marrow fibrosis, excess marrow blasts, marked macrocytosis, platelets below 50, severe thrombocytopenia, severe neutropenia, ferritin above 1000]
      rarely: [Auer rods]
      against: [blasts above 20 percent, vitamin_b12 low, massive splenomegaly, hypersegmented neutrophils]
    risk_factors: {chemotherapy: 6, radiation therapy: 3, solvent exposure: 3, radiation exposure: 3}
    script:
      epidemiology: Mostly over seventy.
      pathophysiology: A mutant stem cell clone makes blood ineffectively.
      presentation: An elderly person has slowly worsening tiredness, bruising or infections, with macrocytic anemia despite normal B12 and folate. Neutrophils are hypogranular with bilobed pseudo-Pelger-Huet nuclei, and the marrow is cellular but dysplastic.
      criteria: Cytopenia with dysplasia and under 20% blasts.
      mimics: [vitamin_b12_deficiency, aplastic_anemia, acute_myeloid_leukemia]
      cant_miss_features: [leukemic transformation]
      typical_course: A third progress to leukemia.
      management: Transfusion, growth factors, hypomethylating drugs or transplant.
  polycythemia_vera:
    name: Polycythemia vera
    synonyms: [polycythemia rubra vera, primary polycythemia, PV, polycythaemia vera, Vaquez disease]
    parents: [myeloproliferative_neoplasm, polycythemia]
    icd10: D45
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [hemoglobin high, hematocrit high, JAK2 mutation]
      usually: [red_blood_cells high, erythropoietin low, plethora, platelets high, hypercellular marrow]
      often: [white_blood_cells high, itching after bathing, headache, splenomegaly, dizziness, fatigue, high blood pressure, uric_acid high, itching, generalized itching, itching at night, visual disturbance]
      sometimes: [erythromelalgia, blurred vision, tinnitus, podagra, early satiety, ferritin low, night sweats, epistaxis, basophils_absolute high, transient neurological deficit, facial redness, bilateral red eyes, hepatomegaly, paresthesia, incidental finding, lactate_dehydrogenase high, dilated retinal veins, increased marrow megakaryocytes, weight loss, gout, vertigo, transient vision loss, giant platelets, marrow fibrosis, marked thrombocytosis]
      rarely: [massive splenomegaly]
      against: [erythropoietin high, hypoxemia]
    risk_factors: {venous_thromboembolism: 3, budd_chiari_syndrome: 20}
    script:
      epidemiology: Two per 100,000 a year.
      pathophysiology: JAK2 activation drives red cell production.
      presentation: A ruddy-faced older adult has headaches, dizziness, blurred vision and intense itching after a hot shower, with burning red hands or feet, gout or a clot, and an enlarged spleen. Hematocrit is high and erythropoietin low.
      criteria: High hemoglobin, JAK2 mutation and typical marrow.
      mimics: [secondary_polycythemia, essential_thrombocythemia]
      cant_miss_features: [stroke, hepatic vein thrombosis]
      typical_course: May evolve to myelofibrosis.
      management: Phlebotomy, aspirin and cytoreduction.
  secondary_polycythemia:
    name: Secondary polycythemia
    synonyms: [secondary erythrocytosis, hypoxic erythrocytosis]
    parents: [polycythemia]
    icd10: D75.1
    importance: 2
    prevalence: uncommon
    age: [30, 80]
    female_share: 0.28
    course: [months, years]
    findings:
      nearly_always: [hemoglobin high, hematocrit high]
      usually: [red_blood_cells high, erythropoietin high]
      often: [plethora, hypoxemia, headache, fatigue, facial redness]
      sometimes: [dizziness, cyanosis, snoring, exertional dyspnea, daytime sleepiness, clubbing, asymptomatic, incidental finding, high blood pressure, obesity, carboxyhemoglobin high, chronic cough, morning headache, dilated retinal veins]
      against: [JAK2 mutation, splenomegaly, platelets high, erythropoietin low]
    risk_factors: {chronic_obstructive_pulmonary_disease: 6, sleep_apnea: 5, smoking: 3, high altitude: 6, anabolic steroid: 10, renal_cell_carcinoma: 6}
    script:
      epidemiology: Far commoner than polycythemia vera.
      pathophysiology: Hypoxia, androgens or a tumor raise erythropoietin.
      presentation: A smoker, a person with lung disease or sleep apnea, a mountain dweller or a testosterone user has a ruddy face and high hematocrit, with normal white cells, platelets and spleen, and erythropoietin that is not suppressed.
      criteria: Erythrocytosis with a cause and no JAK2 mutation.
      mimics: [polycythemia_vera, volume_depletion]
      cant_miss_features: [kidney or liver tumor]
      typical_course: Follows its cause.
      management: Treat the cause.
  essential_thrombocythemia:
    name: Essential thrombocythemia
    synonyms: [essential thrombocytosis, primary thrombocythemia, primary thrombocytosis, essential thrombocythaemia]
    parents: [myeloproliferative_neoplasm]
    icd10: D47.3
    importance: 3
    prevalence: rare
    age: [30, 82]
    female_share: 0.63
    course: [months, years]
    findings:
      nearly_always: [platelets high]
      usually: [marked thrombocytosis, JAK2 mutation, increased marrow megakaryocytes]
      often: [asymptomatic, headache, giant platelets, fatigue]
      sometimes: [erythromelalgia, splenomegaly, dizziness, visual disturbance, easy bruising, epistaxis, transient neurological deficit, white_blood_cells high, paresthesia, incidental finding, bleeding gums, blue toes, unilateral leg swelling, livedo reticularis, previous pregnancy loss, chest pain, burning feet, transient vision loss, prolonged bleeding after procedures, platelet clumps]
      against: [ferritin low, c_reactive_protein high, Philadelphia chromosome, hemoglobin high]
    script:
      epidemiology: One or two per 100,000 a year.
      pathophysiology: JAK2, CALR or MPL mutations drive megakaryocytes.
      presentation: A persistently very high platelet count is found by chance, or with headaches, visual spells, burning red fingers and toes, clots or paradoxical bleeding, without iron deficiency or inflammation. The marrow has large staghorn megakaryocytes.
      criteria: Sustained clonal thrombocytosis.
      mimics: [polycythemia_vera, iron_deficiency_anemia]
      cant_miss_features: [thrombosis]
      typical_course: Indolent.
      management: Aspirin, with hydroxyurea for high risk.
  primary_myelofibrosis:
    name: Primary myelofibrosis
    synonyms: [myelofibrosis, agnogenic myeloid metaplasia, idiopathic myelofibrosis, myelofibrosis with myeloid metaplasia, chronic idiopathic myelofibrosis]
    parents: [myeloproliferative_neoplasm]
    icd10: D47.4
    importance: 4
    prevalence: rare
    age: [52, 85]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [marrow fibrosis, splenomegaly]
      usually: [teardrop cells, hemoglobin low, fatigue, leukoerythroblastic smear, dry tap, JAK2 mutation, lactate_dehydrogenase high]
      often: [massive splenomegaly, early satiety, weight loss, night sweats, hepatomegaly, nucleated_red_cells high, pallor, left upper quadrant pain, uric_acid high, extramedullary hematopoiesis, blasts on smear, hypercellular marrow, bicytopenia, hypoproliferative anemia]
      sometimes: [platelets low, platelets high, white_blood_cells high, bone pain, itching, fever, pancytopenia, abdominal distension, generalized weakness, exertional dyspnea, easy bruising, anisopoikilocytosis, osteosclerosis, giant platelets, loss of appetite, left upper quadrant tenderness, elliptocytes, myeloblasts, marked thrombocytosis, marked leukocytosis]
      rarely: [white cells above 50]
      against: [Philadelphia chromosome, lymphadenopathy]
    script:
      epidemiology: One per 100,000 a year.
      pathophysiology: Clonal megakaryocytes provoke marrow scarring.
      presentation: An older adult has profound fatigue, weight loss, sweats and early fullness from a huge spleen. The smear shows teardrop and nucleated red cells with immature granulocytes, and marrow aspiration is dry because of reticulin fibrosis.
      criteria: Fibrotic marrow with a clonal marker.
      mimics: [chronic_myeloid_leukemia, hairy_cell_leukemia]
      cant_miss_features: [leukemic transformation]
      typical_course: Median survival about six years.
      management: JAK inhibitor or transplant.
  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    synonyms: [Hodgkin disease, classical Hodgkin lymphoma, Hodgkin's, nodular sclerosis Hodgkin lymphoma, classic Hodgkin lymphoma]
    parents: [lymphoma]
    icd10: C81.90
    importance: 4
    prevalence: rare
    age: [14, 65]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [lymphadenopathy, Reed-Sternberg cells]
      usually: [painless lymphadenopathy, cervical lymphadenopathy, rubbery lymph nodes, mediastinal lymphadenopathy, erythrocyte_sedimentation_rate high, hypermetabolic lymph nodes]
      often: [night sweats, weight loss, fever, fatigue, supraclavicular lymphadenopathy, mediastinal mass, generalized itching, neck mass, hemoglobin low, lactate_dehydrogenase high, anterior mediastinal mass, neck swelling, c_reactive_protein high, painless mass, widened mediastinum, enlarging mass, lateral neck mass, atypical lymphoid infiltrate, ESR above 50]
      sometimes: [cough, splenomegaly, axillary lymphadenopathy, eosinophils_absolute high, dyspnea, cyclical fever, node pain after alcohol, chest pain, loss of appetite, hilar lymphadenopathy, inguinal lymphadenopathy, hepatomegaly, white_blood_cells high, lymphocytes_absolute low, albumin low, pallor, abdominal lymphadenopathy, excoriations, prolonged fever, bilateral hilar lymphadenopathy, waxing and waning nodes, retroperitoneal lymphadenopathy, itching at night, evening fever, posterior cervical lymphadenopathy, generalized lymphadenopathy, matted lymph nodes, eosinophilic infiltrate, lymphocytic pleural fluid]
      rarely: [worse with alcohol]
      against: [tender lymphadenopathy]
    risk_factors: {hiv_infection: 6, infectious_mononucleosis: 2}
    script:
      epidemiology: Peaks in the twenties and after sixty.
      pathophysiology: Malignant B cells recruit an inflammatory infiltrate and spread node to node.
      presentation: A young adult has a painless rubbery lump in the neck or above the collarbone growing for weeks, with drenching night sweats, fevers, weight loss and itching, and a mediastinal mass. Biopsy shows binucleate owl-eye cells positive for CD15 and CD30.
      criteria: Excisional biopsy.
      mimics: [non_hodgkin_lymphoma, tuberculosis, sarcoidosis]
      cant_miss_features: [airway or caval compression]
      typical_course: Most are cured.
      management: Chemotherapy with or without radiation.
  diffuse_large_b_cell_lymphoma:
    name: Diffuse large B-cell lymphoma
    synonyms: [DLBCL, large B-cell lymphoma]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma]
    icd10: C83.30
    importance: 4
    prevalence: uncommon
    age: [40, 85]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [sheets of large B cells]
      usually: [painless lymphadenopathy, enlarging mass, lactate_dehydrogenase high, fatigue, hypermetabolic lymph nodes]
      often: [night sweats, weight loss, fever, cervical lymphadenopathy, hemoglobin low, rapid progression, neck mass, loss of appetite, abdominal lymphadenopathy, rubbery lymph nodes, erythrocyte_sedimentation_rate high]
      sometimes: [splenomegaly, abdominal mass, abdominal pain, generalized lymphadenopathy, axillary lymphadenopathy, inguinal lymphadenopathy, mediastinal mass, uric_acid high, calcium high, itching, hepatomegaly, early satiety, dyspnea, pleural effusion, marrow lymphoid infiltration, platelets low, supraclavicular lymphadenopathy, beta_2_microglobulin high, pallor, hilar lymphadenopathy, anterior mediastinal mass, enlarged mesenteric nodes, retroperitoneal lymphadenopathy, lateral neck mass, matted lymph nodes, lymphocytic pleural fluid]
      rarely: [testicular mass, gastric mass, unilateral tonsillar swelling, deep soft tissue mass]
      against: [Reed-Sternberg cells]
    risk_factors: {hiv_infection: 10, organ transplant: 8, immunosuppressant: 2, autoimmune_disease: 2}
    script:
      epidemiology: The commonest lymphoma.
      pathophysiology: Large B cells proliferate and efface the node.
      presentation: An older adult has a rapidly enlarging painless mass of nodes in the neck or abdomen, or at a site such as stomach or testis, with fever, drenching sweats and weight loss. Biopsy shows sheets of large CD20-positive cells.
      criteria: Excisional biopsy.
      mimics: [hodgkin_lymphoma, follicular_lymphoma, tuberculosis]
      cant_miss_features: [cord or caval compression]
      typical_course: Aggressive but curable in most.
      management: Rituximab with chemotherapy.
  follicular_lymphoma:
    name: Follicular lymphoma
    synonyms: [follicle center lymphoma]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma]
    icd10: C82.90
    importance: 3
    prevalence: rare
    age: [42, 82]
    course: [months, years]
    findings:
      nearly_always: [lymphadenopathy, neoplastic lymphoid follicles]
      usually: [painless lymphadenopathy, BCL2 translocation, generalized lymphadenopathy]
      often: [cervical lymphadenopathy, inguinal lymphadenopathy, axillary lymphadenopathy, fluctuating course, rubbery lymph nodes, splenomegaly, fatigue, abdominal lymphadenopathy, marrow lymphoid infiltration, hypermetabolic lymph nodes, asymptomatic, neck mass, waxing and waning nodes, painless mass]
      sometimes: [night sweats, weight loss, lactate_dehydrogenase high, hemoglobin low, abdominal mass, fever, early satiety, beta_2_microglobulin high, pleural effusion, groin bulge, enlarged mesenteric nodes, retroperitoneal lymphadenopathy, pelvic lymphadenopathy, lateral neck mass]
      rarely: [marked lymphocytosis]
      against: [Reed-Sternberg cells, tender lymphadenopathy]
    script:
      epidemiology: The commonest indolent lymphoma.
      pathophysiology: BCL2 overexpression blocks apoptosis.
      presentation: A middle-aged or older adult who feels well has painless nodes in the neck, armpits and groin that wax and wane over months or years. Biopsy shows closely packed follicles of small cleaved cells expressing BCL2.
      criteria: Node biopsy.
      mimics: [chronic_lymphocytic_leukemia, diffuse_large_b_cell_lymphoma]
      cant_miss_features: [transformation]
      typical_course: Relapses over many years.
      management: Observation or rituximab-based treatment.
  burkitt_lymphoma:
    name: Burkitt lymphoma
    synonyms: [Burkitt tumor]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma]
    icd10: C83.70
    importance: 5
    prevalence: very_rare
    age: [3, 45]
    female_share: 0.25
    course: [days, weeks]
    findings:
      nearly_always: [starry sky histology, MYC translocation]
      usually: [lactate_dehydrogenase high, enlarging mass, rapid progression, uric_acid high, small round blue cells]
      often: [abdominal mass, abdominal pain, jaw swelling, lymphadenopathy, abdominal distension, weight loss, fever, hypermetabolic lymph nodes, painless lymphadenopathy]
      sometimes: [night sweats, facial swelling, loose teeth, vomiting, ascites, potassium high, abdominal lymphadenopathy, neck mass, bowel wall thickening, right lower quadrant mass, fatigue, hemoglobin low, proptosis, creatinine high, marrow lymphoid infiltration, enlarged mesenteric nodes, oral mass, rubbery lymph nodes]
      rarely: [bowel target sign]
    risk_factors: {hiv_infection: 20, travel to sub-Saharan Africa: 8}
    script:
      epidemiology: Endemic, sporadic and immunodeficiency forms.
      pathophysiology: MYC translocation, often with Epstein-Barr virus, drives extreme proliferation.
      presentation: A child from equatorial Africa has a fast-growing jaw tumor, or a child or adult with HIV has a rapidly expanding ileocecal mass. Biopsy shows sheets of medium basophilic lymphocytes dotted with macrophages, like a starry sky.
      criteria: Biopsy with MYC rearrangement.
      mimics: [diffuse_large_b_cell_lymphoma, neuroblastoma]
      cant_miss_features: [tumor lysis, bowel obstruction]
      typical_course: Doubles in days but is curable.
      management: Intensive chemotherapy with lysis prophylaxis.
  mantle_cell_lymphoma:
    name: Mantle cell lymphoma
    synonyms: [centrocytic lymphoma]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma]
    icd10: C83.10
    importance: 4
    prevalence: very_rare
    age: [52, 82]
    female_share: 0.25
    course: [months]
    findings:
      nearly_always: [cyclin D1 overexpression]
      usually: [generalized lymphadenopathy, painless lymphadenopathy, CD5 positive B cells, atypical lymphoid infiltrate]
      often: [splenomegaly, fatigue, weight loss, night sweats, lymphocytes_absolute high, lactate_dehydrogenase high, hemoglobin low, marrow lymphoid infiltration, abdominal lymphadenopathy, cervical lymphadenopathy, hypermetabolic lymph nodes, rubbery lymph nodes]
      sometimes: [polyps on colonoscopy, fever, hepatomegaly, platelets low, abdominal pain, enlarged tonsils, numerous colonic polyps, massive splenomegaly, smudge cells, white cells above 50, marked lymphocytosis]
    script:
      epidemiology: About 6% of lymphomas.
      pathophysiology: Cyclin D1 translocation drives the cell cycle.
      presentation: An older man has widespread painless nodes, a large spleen and sometimes many bowel polyps or circulating lymphoma cells. The small B cells express CD5 and cyclin D1 but not CD23.
      criteria: Biopsy with cyclin D1.
      mimics: [chronic_lymphocytic_leukemia, follicular_lymphoma]
      cant_miss_features: [blastoid change]
      typical_course: Relapsing.
      management: Chemoimmunotherapy and BTK inhibitors.
  malt_lymphoma:
    name: MALT lymphoma
    synonyms: [extranodal marginal zone lymphoma, MALToma, mucosa-associated lymphoid tissue lymphoma, gastric MALT lymphoma]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma]
    icd10: C88.40
    importance: 3
    prevalence: rare
    age: [45, 80]
    course: [months, years]
    findings:
      nearly_always: [atypical lymphoid infiltrate]
      usually: [lymphoepithelial lesions]
      often: [epigastric pain, dyspepsia, thickened gastric folds, gastric mass, weight loss, positive Helicobacter pylori test, curved gram-negative rods]
      sometimes: [ulcer on upper endoscopy, nausea, early satiety, hemoglobin low, parotid swelling, occult blood in stool, fatigue, loss of appetite, vomiting, melena, ulcer in stomach, proptosis, incidental finding, burning epigastric pain, abdominal lymphadenopathy, parotid mass, monoclonal protein]
    risk_factors: {helicobacter_pylori_gastritis: 8, sjogren_syndrome: 15, hashimoto_thyroiditis: 4}
    script:
      epidemiology: About 7% of lymphomas.
      pathophysiology: Chronic antigen stimulation produces a marginal zone clone.
      presentation: An older adult with chronic Helicobacter gastritis has persistent indigestion and thick nodular gastric folds, or a patient with Sjogren syndrome has a lasting parotid swelling. Biopsy shows small B cells invading the glands.
      criteria: Biopsy.
      mimics: [peptic_ulcer_disease, gastritis]
      cant_miss_features: [transformation]
      typical_course: Indolent.
      management: Helicobacter eradication, radiation or rituximab.
  multiple_myeloma:
    name: Multiple myeloma
    synonyms: [myeloma, plasma cell myeloma, Kahler disease, myelomatosis]
    parents: [cancer, plasma_cell_dyscrasia]
    icd10: C90.00
    importance: 4
    prevalence: uncommon
    age: [50, 86]
    female_share: 0.44
    course: [weeks, months]
    findings:
      nearly_always: [monoclonal protein, marrow plasmacytosis]
      usually: [bone pain, hemoglobin low, normocytic anemia, fatigue, lytic bone lesion, free_light_chain_ratio high, erythrocyte_sedimentation_rate high, back pain, total_protein high, protein gap, ESR above 50]
      often: [multiple lytic bone lesions, creatinine high, calcium high, rouleaux, Bence Jones protein, beta_2_microglobulin high, immunoglobulin_g high, urine_protein high, weight loss, vertebral collapse, globulin high, blood_urea_nitrogen high, ESR above 100, low back pain, generalized weakness, back pain at night, mechanical back pain, hypercellular marrow, hypoproliferative anemia]
      sometimes: [pathologic fracture, recurrent infections, constipation, confusion, polyuria, albumin low, anion_gap low, pallor, spinal tenderness, parathyroid_hormone low, platelets low, bone tenderness, night pain, height loss, low bone density, thoracic back pain, excessive thirst, nausea, uric_acid high, foamy urine, immunoglobulin_a high, recurrent respiratory infections, chest wall tenderness, GFR below 30, pneumonia, pain along a rib, rib_fracture, marked hypercalcemia, nephrotic-range proteinuria, hypercalcemia with suppressed PTH, kyphosis, fragility fracture, recurrent fractures, cord compression on imaging, spine fracture on imaging, amyloid deposits, macrocytic anemia, bicytopenia, sternal tenderness, pain unrelieved by rest]
      rarely: [macroglossia, leukoerythroblastic smear]
      against: [lymphadenopathy, sclerotic bone lesion]
    risk_factors: {monoclonal_gammopathy_of_undetermined_significance: 20, African ancestry: 2}
    script:
      epidemiology: Median age about seventy.
      pathophysiology: Clonal plasma cells erode bone and secrete paraprotein.
      presentation: An older adult has persistent back or rib pain, tiredness and repeated infections, with anemia, high calcium and kidney impairment. X-rays show punched-out skull and spine lesions, red cells stack in rouleaux, and electrophoresis shows an M spike.
      criteria: Clonal marrow plasma cells with organ damage or a defining biomarker.
      mimics: [monoclonal_gammopathy_of_undetermined_significance, waldenstrom_macroglobulinemia, osteoporosis]
      cant_miss_features: [cord compression, kidney failure]
      typical_course: Relapsing over years.
      management: Combination therapy, transplant and bone protection.
  monoclonal_gammopathy_of_undetermined_significance:
    name: Monoclonal gammopathy of undetermined significance
    synonyms: [MGUS, benign monoclonal gammopathy]
    parents: [plasma_cell_dyscrasia]
    icd10: D47.2
    importance: 2
    prevalence: uncommon
    age: [55, 90]
    female_share: 0.45
    course: [years]
    findings:
      nearly_always: [monoclonal protein]
      usually: [asymptomatic, incidental finding]
      often: [total_protein high, immunoglobulin_g high, free_light_chain_ratio high, protein gap]
      sometimes: [erythrocyte_sedimentation_rate high, paresthesia, rouleaux, Bence Jones protein]
      against: [lytic bone lesion, calcium high, hemoglobin low, bone pain]
    script:
      epidemiology: Three percent of people over fifty.
      pathophysiology: A small stable plasma cell clone.
      presentation: A well older adult has a small monoclonal spike found during tests for something else, with normal calcium, kidney function and blood count, no bone lesions and under ten percent plasma cells in the marrow.
      criteria: M protein under 3 g/dL without organ damage.
      mimics: [multiple_myeloma, al_amyloidosis]
      cant_miss_features: [new bone pain or anemia]
      typical_course: One percent progress each year.
      management: Periodic monitoring.
  waldenstrom_macroglobulinemia:
    name: Waldenstrom macroglobulinemia
    synonyms: [lymphoplasmacytic lymphoma, Waldenstrom disease, primary macroglobulinemia]
    parents: [non_hodgkin_lymphoma, b_cell_lymphoma, plasma_cell_dyscrasia]
    icd10: C88.00
    importance: 4
    prevalence: very_rare
    age: [55, 85]
    female_share: 0.38
    course: [months]
    findings:
      nearly_always: [monoclonal protein, immunoglobulin_m high]
      usually: [fatigue, hemoglobin low, erythrocyte_sedimentation_rate high, total_protein high, rouleaux, marrow lymphoid infiltration, ESR above 50]
      often: [blurred vision, headache, epistaxis, lymphadenopathy, splenomegaly, dilated retinal veins, foot numbness or tingling, weight loss, dizziness, high serum viscosity, protein gap, normocytic anemia, generalized weakness, hypercellular marrow, Bence Jones protein, atypical lymphoid infiltrate]
      sometimes: [retinal hemorrhages, night sweats, Raynaud phenomenon, bleeding gums, hepatomegaly, cryoglobulin high, confusion, tinnitus, pallor, platelets low, easy bruising, beta_2_microglobulin high, abdominal lymphadenopathy, venous beading, recurrent epistaxis, diffuse retinal hemorrhages, generalized lymphadenopathy, painless lymphadenopathy, mucosal bleeding, red cell agglutination, positive direct antiglobulin test, marrow plasmacytosis]
      rarely: [amyloid deposits]
      against: [lytic bone lesion, calcium high]
    script:
      epidemiology: Three per million a year.
      pathophysiology: MYD88-mutant lymphoplasmacytic cells secrete IgM.
      presentation: An older man has fatigue, headaches, blurred vision, nosebleeds and numb feet, with enlarged nodes and spleen and sausage-like retinal veins. There is an IgM spike and thick serum but no bone lesions.
      criteria: IgM paraprotein with marrow infiltration.
      mimics: [multiple_myeloma, chronic_lymphocytic_leukemia]
      cant_miss_features: [hyperviscosity]
      typical_course: Indolent.
      management: Plasmapheresis for viscosity, then rituximab or a BTK inhibitor.
  al_amyloidosis:
    name: AL amyloidosis
    synonyms: [primary amyloidosis, light chain amyloidosis, immunoglobulin light chain amyloidosis, primary systemic amyloidosis]
    parents: [plasma_cell_dyscrasia, amyloidosis]
    icd10: E85.81
    importance: 4
    prevalence: rare
    age: [50, 82]
    female_share: 0.4
    course: [months]
    findings:
      nearly_always: [amyloid deposits]
      usually: [fatigue, monoclonal protein, urine_protein high, peripheral edema, free_light_chain_ratio high, nt_pro_bnp high]
      often: [nephrotic-range proteinuria, albumin low, exertional dyspnea, weight loss, left ventricular hypertrophy, diastolic dysfunction, low QRS voltage, hepatomegaly, Bence Jones protein, creatinine high, leg swelling, apical sparing of strain]
      sometimes: [macroglossia, periorbital purpura, orthostatic hypotension, foot numbness or tingling, median nerve sensory symptoms, easy bruising, diarrhea, jugular venous distension, foamy urine, alkaline_phosphatase high, speckled myocardium, elevated troponin, biatrial enlargement, pleural effusion, orthostatic dizziness, early satiety, marrow plasmacytosis, late gadolinium enhancement of myocardium, enlarged kidneys, cholestatic pattern, albumin below 2.5, autonomic dysfunction, axonal neuropathy on nerve conduction, pathological Q waves, bilateral pleural effusions, raccoon eyes, hand tingling at night, anasarca, rouleaux]
      rarely: [jaw claudication]
    risk_factors: {multiple_myeloma: 30, monoclonal_gammopathy_of_undetermined_significance: 10}
    script:
      epidemiology: One per 100,000 a year.
      pathophysiology: Misfolded light chains deposit in organs.
      presentation: An older adult has fatigue, weight loss, swollen legs with heavy proteinuria and stiff-heart failure, plus an enlarged tooth-indented tongue, bruising around the eyes and carpal tunnel syndrome. Congo red staining shows apple-green birefringence.
      criteria: Tissue amyloid typed as light chain.
      mimics: [multiple_myeloma, aa_amyloidosis, nephrotic_syndrome]
      cant_miss_features: [cardiac involvement]
      typical_course: Survival depends on the heart.
      management: Daratumumab-based therapy or transplant.
  aa_amyloidosis:
    name: AA amyloidosis
    synonyms: [secondary amyloidosis, reactive amyloidosis]
    parents: [amyloidosis]
    icd10: E85.3
    importance: 4
    prevalence: very_rare
    age: [30, 75]
    course: [months, years]
    findings:
      nearly_always: [amyloid deposits, urine_protein high]
      usually: [nephrotic-range proteinuria, peripheral edema, albumin low, creatinine high, c_reactive_protein high]
      often: [erythrocyte_sedimentation_rate high, fatigue, foamy urine, total_cholesterol high, leg swelling]
      sometimes: [hepatosplenomegaly, diarrhea, enlarged kidneys, weight loss, anasarca, periorbital edema, hemoglobin low, joint pain, blood_urea_nitrogen high, ascites]
      against: [monoclonal protein, macroglossia]
    risk_factors: {rheumatoid_arthritis: 20, inflammatory_bowel_disease: 6, bronchiectasis: 8, spondyloarthritis: 8, tuberculosis: 5, familial_mediterranean_fever: 40, osteomyelitis: 5, injection drug use: 4}
    script:
      epidemiology: Complicates longstanding inflammation.
      pathophysiology: Serum amyloid A deposits mainly in the kidneys.
      presentation: After many years of rheumatoid arthritis, chronic infection or periodic fever, a patient develops frothy urine, leg swelling and kidney failure with an enlarged liver and spleen. Kidney biopsy stains with Congo red.
      criteria: Tissue amyloid typed as AA.
      mimics: [al_amyloidosis, membranous_nephropathy]
      cant_miss_features: [kidney failure]
      typical_course: Progresses while inflammation lasts.
      management: Suppress the underlying disease.
  systemic_mastocytosis:
    name: Systemic mastocytosis
    synonyms: [mastocytosis, mast cell disease]
    icd10: D47.02
    importance: 3
    prevalence: very_rare
    age: [22, 70]
    course: [months, years]
    findings:
      nearly_always: [dense mast cell infiltrate]
      usually: [tryptase high, flushing, itching, Darier sign, episodic course]
      often: [diarrhea, crampy abdominal pain, hyperpigmentation, wheals, fatigue, macules, presyncope, itchy rash, spindle cells, brown spots that urticate, flushing with food or drink triggers, relief with antihistamines]
      sometimes: [syncope, hypotension, palpitations, bone pain, low bone density, hepatosplenomegaly, heartburn, headache, eosinophils_absolute high, papules, truncal rash, dermographism, nausea, lightheadedness, tachycardia, hemoglobin low, worse with alcohol, ulcer on upper endoscopy, insect sting, fragility fracture, sclerotic bone lesion, hot flashes, generalized itching, ulcer in duodenum, vertebral collapse, worse with heat, marrow fibrosis]
    risk_factors: {anaphylaxis: 6}
    script:
      epidemiology: One in 10,000.
      pathophysiology: KIT-mutant mast cells accumulate and release mediators.
      presentation: An adult with red-brown freckle-like spots that swell and itch when rubbed has attacks of flushing, cramps, diarrhea, palpitations and fainting, set off by alcohol, aspirin, opioids or stings. Baseline tryptase is high.
      criteria: Marrow mast cell aggregates with minor criteria.
      mimics: [neuroendocrine_tumor, anaphylaxis, pheochromocytoma]
      cant_miss_features: [anaphylaxis]
      typical_course: Usually indolent.
      management: Antihistamines, epinephrine at hand and KIT inhibitors.
  langerhans_cell_histiocytosis:
    name: Langerhans cell histiocytosis
    synonyms: [histiocytosis X, eosinophilic granuloma, Hand-Schuller-Christian disease, Letterer-Siwe disease]
    icd10: C96.6
    importance: 4
    prevalence: very_rare
    age: [3m, 15]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [Birbeck granules]
      usually: [lytic bone lesion, bone pain]
      often: [rash, scalp rash, tender mass, papules, bone tenderness, bony mass]
      sometimes: [polyuria, excessive thirst, chronic ear discharge, recurrent ear infections, greasy scale, lymphadenopathy, hepatosplenomegaly, proptosis, fever, loose teeth, vertebral collapse, lung cysts, diaper area rash, petechiae, crusting, eosinophilic infiltrate, multiple lytic bone lesions, absent posterior pituitary bright spot, failure to thrive, limp, eczematous rash, periosteal reaction, mastoid opacification, scalp tenderness, hemoglobin low, rash behind ears or in eyebrows, receding gums, jaw swelling, multinucleated giant cells]
      rarely: [blueberry muffin rash]
    script:
      epidemiology: Five per million children a year.
      pathophysiology: BRAF-driven dendritic cells infiltrate tissue.
      presentation: A young child has a tender scalp lump over a punched-out skull lesion, a stubborn cradle-cap or diaper rash, draining ears and great thirst. Biopsy shows cells with grooved coffee-bean nuclei, positive for S100 and CD1a.
      criteria: Biopsy with CD1a and langerin.
      mimics: [neuroblastoma, seborrheic_dermatitis]
      cant_miss_features: [liver or marrow involvement]
      typical_course: Single lesions do well.
      management: Curettage or chemotherapy.
  hemophagocytic_lymphohistiocytosis:
    name: Hemophagocytic lymphohistiocytosis
    synonyms: [HLH, hemophagocytic syndrome, macrophage activation syndrome]
    icd10: D76.1
    importance: 5
    prevalence: very_rare
    age: [0, 65]
    course: [days, weeks]
    findings:
      nearly_always: [fever, ferritin above 1000]
      usually: [splenomegaly, platelets low, hemoglobin low, triglycerides high, hemophagocytosis, elevated transaminases, lactate_dehydrogenase high, prolonged fever, high fever, high soluble IL-2 receptor, c_reactive_protein high, bicytopenia]
      often: [ferritin above 10000, pancytopenia, fibrinogen low, hepatomegaly, neutrophils_absolute low, lymphadenopathy, d_dimer high, no response to antibiotics, bilirubin_total high, albumin low, fatigue, tachycardia, white_blood_cells low, hepatosplenomegaly, platelets below 50, CRP above 100, transaminases over five times normal]
      sometimes: [rash, altered mental status, jaundice, seizure, sodium low, hypotension, petechiae, prolonged PT and PTT, creatinine high, weight loss, severe anemia, spiking fever, generalized lymphadenopathy, severe thrombocytopenia, severe neutropenia]
    risk_factors: {lymphoma: 10, infectious_mononucleosis: 8, autoimmune_disease: 3}
    script:
      epidemiology: Familial in infants, secondary in adults.
      pathophysiology: Uncontrolled T cell and macrophage activation.
      presentation: A very ill infant, or an adult with Epstein-Barr infection, lymphoma or Still disease, has unremitting fever despite antibiotics, a large liver and spleen and falling counts. Ferritin is extreme, triglycerides high, and marrow macrophages engulf blood cells.
      criteria: Five of eight HLH-2004 criteria.
      mimics: [sepsis, leukemia]
      cant_miss_features: [multiorgan failure]
      typical_course: Fatal untreated.
      management: Dexamethasone, etoposide and treatment of the trigger.
  tumor_lysis_syndrome:
    name: Tumor lysis syndrome
    synonyms: [TLS, tumour lysis syndrome, acute tumor lysis syndrome]
    icd10: E88.3
    importance: 5
    prevalence: rare
    age: [4, 80]
    female_share: 0.42
    course: [hours, days]
    findings:
      nearly_always: [uric_acid high]
      usually: [potassium high, phosphorus high, calcium low, creatinine high, lactate_dehydrogenase high, blood_urea_nitrogen high, chemotherapy]
      often: [oliguria, nausea, vomiting, lethargy, muscle cramps, generalized weakness, uric acid crystals in urine, bicarbonate low, acute creatinine rise, fatigue, severe hyperkalemia, GFR below 30, blasts on smear]
      sometimes: [peaked T waves, tetany, seizure, palpitations, flank pain, white cells above 50, paresthesia, metabolic acidosis, confusion, prolonged QT interval, diarrhea, edema, loss of appetite, anuria, Chvostek sign, lymphoblasts, white cells above 100]
      against: [calcium high, creatine kinase above 5000]
    risk_factors: {leukemia: 30, lymphoma: 30, B-cell or integrin antibody: 5}
    script:
      epidemiology: Follows treatment of fast-growing blood cancers.
      pathophysiology: Dying cells release potassium, phosphate and purines.
      presentation: One to three days after starting chemotherapy for leukemia or bulky lymphoma, a patient has nausea, cramps, falling urine output and arrhythmia. Uric acid, potassium and phosphate are high and calcium is low.
      criteria: Two typical metabolic changes around treatment.
      mimics: [rhabdomyolysis, acute_kidney_injury]
      cant_miss_features: [hyperkalemic arrest]
      typical_course: Resolves within a week with support.
      management: Fluids, rasburicase and dialysis if needed.
  febrile_neutropenia:
    name: Febrile neutropenia
    synonyms: [neutropenic fever, neutropenic sepsis]
    parents: [neutropenia]
    icd10: D70.9
    importance: 5
    prevalence: uncommon
    age: [5, 80]
    course: [hours, days]
    needs: [chemotherapy, cancer, stem cell transplant, immunosuppressant, severe neutropenia]
    findings:
      nearly_always: [fever, neutrophils_absolute low]
      usually: [severe neutropenia, white_blood_cells low, chemotherapy, tachycardia, c_reactive_protein high]
      often: [chills, malaise, fatigue, platelets low, hemoglobin low, oral ulcers, mouth pain]
      sometimes: [positive blood culture, hypotension, rigors, cough, diarrhea, sore throat, Pseudomonas isolated, high fever, sweating, abdominal pain, tachypnea, pancytopenia, procalcitonin high, catheter site inflammation, anal pain, lactate high, CRP above 100, scrapable white oral plaques]
    risk_factors: {leukemia: 5, central venous catheter: 2, clozapine: 3}
    script:
      epidemiology: Common during chemotherapy.
      pathophysiology: Gut and skin organisms invade without neutrophils.
      presentation: A week or two after chemotherapy a patient develops fever and chills, often with a sore mouth but no pus or other localizing signs, and the neutrophil count is below 500.
      criteria: Fever with neutrophils under 500.
      mimics: [sepsis, agranulocytosis]
      cant_miss_features: [septic shock]
      typical_course: May kill within hours.
      management: Cultures and an antipseudomonal beta-lactam within an hour.
  agranulocytosis:
    name: Agranulocytosis
    synonyms: [drug-induced agranulocytosis, drug-induced neutropenia]
    parents: [neutropenia]
    icd10: D70.9
    importance: 5
    prevalence: rare
    age: [20, 82]
    female_share: 0.65
    course: [days]
    findings:
      nearly_always: [neutrophils_absolute low, severe neutropenia]
      usually: [white_blood_cells low, fever, sore throat]
      often: [oral ulcers, chills, malaise, pharyngeal erythema, new medication, c_reactive_protein high, high fever, fatigue]
      sometimes: [odynophagia, tachycardia, inflamed gums, positive blood culture, tonsillar exudate, cervical lymphadenopathy, myalgia, severe sore throat, rigors, hypotension]
      against: [platelets low, blasts on smear, splenomegaly]
    risk_factors: {antithyroid drug: 60, clozapine: 60, carbamazepine: 8, sulfonamide: 5, dapsone: 8, hyperthyroidism: 4, azathioprine: 3}
    script:
      epidemiology: A few per thousand on high-risk drugs.
      pathophysiology: Immune or toxic loss of granulocyte precursors.
      presentation: Within the first months of methimazole, clozapine or another culprit drug, a patient has sudden fever, a severe sore throat and mouth ulcers. Neutrophils have almost vanished while hemoglobin and platelets are normal.
      criteria: Neutrophils under 500 with a culprit drug.
      mimics: [aplastic_anemia, leukemia, pharyngitis]
      cant_miss_features: [sepsis]
      typical_course: Recovers in one to three weeks.
      management: Stop the drug, with antibiotics and G-CSF.
  leukemoid_reaction:
    name: Leukemoid reaction
    synonyms: [reactive leukocytosis, neutrophilic leukemoid reaction]
    icd10: D72.823
    importance: 3
    prevalence: rare
    age: [20, 88]
    course: [days]
    findings:
      nearly_always: [white_blood_cells high, neutrophils_absolute high]
      usually: [marked leukocytosis, high leukocyte alkaline phosphatase, toxic granulation, bands_percent high, fever, c_reactive_protein high, hypercellular marrow]
      often: [white cells above 50, metamyelocytes_percent high, tachycardia]
      sometimes: [myelocytes_percent high, procalcitonin high, cough, diarrhea, chills, hypotension, platelets high, leukoerythroblastic smear]
      against: [Philadelphia chromosome, basophils_absolute high, splenomegaly, blasts above 20 percent]
    risk_factors: {sepsis: 5, corticosteroid: 2, pneumonia: 4}
    script:
      epidemiology: Severe infection, cancer or growth factors.
      pathophysiology: Cytokines drive a normal marrow hard.
      presentation: During severe pneumonia, Clostridioides difficile colitis, an abscess or growth factor treatment, the white count soars above 50,000 with mature neutrophils and bands showing toxic granules, vacuoles and Dohle bodies, without basophilia, blasts or a large spleen. Leukocyte alkaline phosphatase is high, and the count falls with recovery.
      criteria: Extreme neutrophilia with a cause and no clone.
      mimics: [chronic_myeloid_leukemia]
      cant_miss_features: [fulminant colitis]
      typical_course: Resolves with the cause.
      management: Treat the cause.
  hypereosinophilic_syndrome:
    name: Hypereosinophilic syndrome
    synonyms: [HES, idiopathic hypereosinophilic syndrome]
    icd10: D72.119
    importance: 4
    prevalence: very_rare
    age: [20, 62]
    female_share: 0.35
    course: [weeks, months]
    findings:
      nearly_always: [eosinophils_absolute high, marked eosinophilia]
      usually: [white_blood_cells high, fatigue, eosinophilic infiltrate, hypercellular marrow]
      often: [itching, rash, cough, dyspnea, marked leukocytosis]
      sometimes: [splenomegaly, diarrhea, abdominal pain, fever, weight loss, paresthesia, intracardiac thrombus, elevated troponin, tryptase high, vitamin_b12 high, wheezing, wheals, myalgia, night sweats, bilateral lung infiltrates, diastolic dysfunction, immunoglobulin_e high, brain infarct on imaging, hepatomegaly, white cells above 50]
      against: [stool ova or parasites, positive ANCA]
    script:
      epidemiology: Rare.
      pathophysiology: Clonal or cytokine-driven eosinophils injure organs.
      presentation: An adult has months of very high eosinophils without parasites, allergy or a culprit drug, with fatigue, an itchy rash or swellings, cough, diarrhea and neuropathy. The heart stiffens from endomyocardial fibrosis with apical clots and emboli. Tissue is packed with eosinophils, and some carry a FIP1L1-PDGFRA fusion.
      criteria: Eosinophils over 1,500 with organ damage and no secondary cause.
      mimics: [anca_associated_vasculitis, chronic_myeloid_leukemia]
      cant_miss_features: [endomyocardial fibrosis]
      typical_course: Chronic.
      management: Corticosteroids, imatinib or mepolizumab.
  transthyretin_amyloidosis:
    name: Transthyretin amyloidosis
    synonyms: [ATTR amyloidosis, senile systemic amyloidosis, familial amyloid polyneuropathy]
    parents: [amyloidosis]
    icd10: E85.82
    importance: 4
    prevalence: rare
    age: [58, 92]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [amyloid deposits]
      usually: [cardiac uptake on bone tracer scan, exertional dyspnea, left ventricular hypertrophy, diastolic dysfunction, nt_pro_bnp high, peripheral edema, fatigue, late gadolinium enhancement of myocardium, apical sparing of strain]
      often: [speckled myocardium, low QRS voltage, biatrial enlargement, jugular venous distension, irregularly irregular pulse, elevated troponin, median nerve sensory symptoms, foot numbness or tingling, progressive dyspnea, leg swelling, autonomic dysfunction, axonal neuropathy on nerve conduction, impaired pain and temperature sense]
      sometimes: [orthostatic hypotension, syncope, orthopnea, pleural effusion, diarrhea, weight loss, bibasilar crackles, tendon tear, hand tingling at night]
      against: [macroglossia, nephrotic-range proteinuria, periorbital purpura]
    risk_factors: {carpal_tunnel_syndrome: 5, lumbar_spinal_stenosis: 3, African ancestry: 2, heart_failure: 3}
    script:
      epidemiology: Older men, or carriers of a dominant variant.
      pathophysiology: Misfolded transthyretin deposits in heart, nerves and ligaments.
      presentation: An older man with earlier carpal tunnel surgery on both sides, spinal stenosis or a ruptured biceps tendon develops breathlessness, leg swelling, atrial fibrillation and numb feet. The heart walls are thick and sparkling yet ECG voltage is low, and bone tracer lights up the myocardium.
      criteria: Cardiac tracer uptake without a monoclonal protein, or typed tissue.
      mimics: [al_amyloidosis, hypertrophic_cardiomyopathy, heart_failure_with_preserved_ejection_fraction]
      cant_miss_features: [heart block]
      typical_course: Progresses over years.
      management: Tafamidis or gene silencers, with diuretics.
  t_cell_acute_lymphoblastic_leukemia:
    name: T-cell acute lymphoblastic leukemia
    synonyms: [T-ALL, T-lymphoblastic lymphoma, T-lymphoblastic leukemia, precursor T-cell acute lymphoblastic leukemia, T-cell lymphoblastic lymphoma]
    parents: [acute_lymphoblastic_leukemia]
    icd10: C91.00
    importance: 5
    prevalence: very_rare
    age: [8, 28]
    female_share: 0.27
    course: [days, weeks]
    findings:
      nearly_always: [T-cell markers on blasts]
      usually: [anterior mediastinal mass, lymphoblasts, TdT positive blasts, white_blood_cells high, lymphadenopathy, fatigue, lactate_dehydrogenase high, blasts on smear, blasts above 20 percent, excess marrow blasts]
      often: [dyspnea, cough, hemoglobin low, platelets low, fever, facial swelling, hepatosplenomegaly, night sweats, weight loss, white cells above 100, painless lymphadenopathy]
      sometimes: [dysphagia, stridor, pleural effusion, jugular venous distension, easy bruising, orthopnea, dilated chest wall veins]
      against: [Auer rods, Reed-Sternberg cells, B lineage blasts]
    script:
      epidemiology: Mostly adolescent boys.
      pathophysiology: Thymic precursors proliferate.
      presentation: A teenage boy has weeks of cough, breathlessness when lying flat, trouble swallowing and a swollen face from a large anterior mediastinal mass, with swollen nodes and a very high white count. Blasts express TdT, CD3 and CD7.
      criteria: T lymphoblasts in marrow or tissue.
      mimics: [hodgkin_lymphoma, thymoma]
      cant_miss_features: [airway compression]
      typical_course: Rapid.
      management: Multiagent chemotherapy.
  richter_transformation:
    name: Richter transformation
    synonyms: [Richter syndrome]
    parents: [diffuse_large_b_cell_lymphoma]
    icd10: C83.30
    importance: 4
    prevalence: very_rare
    age: [55, 85]
    female_share: 0.35
    course: [weeks]
    needs: [chronic_lymphocytic_leukemia]
    findings:
      nearly_always: [lymphadenopathy, atypical lymphoid infiltrate]
      usually: [rapid progression, lactate_dehydrogenase high, sheets of large B cells, hypermetabolic lymph nodes, weight loss, fever, night sweats]
      often: [splenomegaly, fatigue, hemoglobin low, platelets low, lymphocytes_absolute high, abdominal lymphadenopathy, enlarging mass, painless lymphadenopathy, marked lymphocytosis]
      sometimes: [calcium high, abdominal pain, smudge cells]
      rarely: [Reed-Sternberg cells]
    risk_factors: {chronic_lymphocytic_leukemia: 50}
    script:
      epidemiology: Affects one in twenty with chronic lymphocytic leukemia.
      pathophysiology: The clone becomes an aggressive lymphoma.
      presentation: A patient with years of stable chronic lymphocytic leukemia suddenly declines, with fever, drenching sweats, weight loss and one rapidly growing group of lymph nodes. LDH is very high, and biopsy of the brightest node on PET shows sheets of large cells.
      criteria: Node biopsy.
      mimics: [chronic_lymphocytic_leukemia, tuberculosis]
      cant_miss_features: [tumor lysis]
      typical_course: Poor prognosis.
      management: Chemoimmunotherapy.
  smoldering_multiple_myeloma:
    name: Smoldering multiple myeloma
    synonyms: [smoldering myeloma, asymptomatic myeloma]
    parents: [multiple_myeloma]
    icd10: C90.00
    importance: 3
    prevalence: very_rare
    age: [50, 85]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [monoclonal protein, marrow plasmacytosis]
      usually: [asymptomatic, incidental finding, total_protein high, free_light_chain_ratio high]
      often: [protein gap, immunoglobulin_g high, erythrocyte_sedimentation_rate high]
      sometimes: [rouleaux, Bence Jones protein]
      against: [lytic bone lesion, calcium high, creatinine high, hemoglobin low, bone pain]
    script:
      epidemiology: Found by chance in older adults.
      pathophysiology: A plasma cell clone has not yet harmed organs.
      presentation: A well older adult with a high total protein has an M spike of at least 3 g/dL or ten to sixty percent plasma cells in the marrow, but normal calcium, creatinine and hemoglobin and no bone lesions.
      criteria: Myeloma-range clone without organ damage.
      mimics: [monoclonal_gammopathy_of_undetermined_significance, multiple_myeloma]
      cant_miss_features: [progression]
      typical_course: A tenth progress each year at first.
      management: Close monitoring.
  post_transplant_lymphoproliferative_disorder:
    name: Post-transplant lymphoproliferative disorder
    synonyms: [PTLD, post-transplant lymphoma, posttransplant lymphoproliferative disease]
    parents: [lymphoproliferative_disorder]
    icd10: D47.Z1
    importance: 4
    prevalence: very_rare
    age: [3, 70]
    course: [weeks, months]
    needs: [organ transplant, stem cell transplant]
    findings:
      usually: [lymphadenopathy, fever, Epstein-Barr virus in tumor, lactate_dehydrogenase high, atypical lymphoid infiltrate, fatigue, Epstein-Barr virus DNA detected]
      often: [weight loss, night sweats, sheets of large B cells, abdominal pain, hypermetabolic lymph nodes, splenomegaly, abdominal lymphadenopathy]
      sometimes: [enlarged tonsils, abdominal mass, multiple lung nodules, brain mass, hemoglobin low]
    risk_factors: {organ transplant: 30, calcineurin inhibitor: 5}
    script:
      epidemiology: Commonest in the first year after transplant.
      pathophysiology: Epstein-Barr virus drives B cells unchecked.
      presentation: Months after an organ transplant, a patient on tacrolimus has fever, weight loss, night sweats and enlarged nodes or masses in the gut, brain or graft. The Epstein-Barr viral load is high and biopsy shows proliferating B cells.
      criteria: Biopsy.
      mimics: [cytomegalovirus_infection, acute_transplant_rejection]
      cant_miss_features: [bowel perforation]
      typical_course: Variable.
      management: Less immunosuppression, and rituximab.
  reactive_thrombocytosis:
    name: Reactive thrombocytosis
    synonyms: [secondary thrombocytosis, postsplenectomy thrombocytosis]
    icd10: D75.838
    importance: 1
    prevalence: uncommon
    age: [1, 80]
    course: [days, weeks]
    findings:
      nearly_always: [platelets high]
      usually: [incidental finding]
      often: [elevated inflammatory markers, asymptomatic, recent infection]
      sometimes: [ferritin low, microcytic anemia, white_blood_cells high, fever, Howell-Jolly bodies, marked thrombocytosis]
      against: [JAK2 mutation, splenomegaly, erythromelalgia]
    risk_factors: {asplenia: 10, recent surgery: 3, iron_deficiency_anemia: 4}
    script:
      epidemiology: The cause of most high platelet counts.
      pathophysiology: Cytokines stimulate normal megakaryocytes.
      presentation: A high platelet count is noticed during an infection, inflammation or iron deficiency, or after surgery or splenectomy. There is no clotting, bleeding or large spleen, the platelets look normal, and the count falls as the cause resolves.
      criteria: A cause is present and the count normalizes.
      mimics: [essential_thrombocythemia]
      cant_miss_features: [occult cancer]
      typical_course: Transient.
      management: Treat the cause.
  cyclic_neutropenia:
    name: Cyclic neutropenia
    synonyms: [cyclical neutropenia, cyclic hematopoiesis, periodic neutropenia]
    parents: [neutropenia]
    icd10: D70.4
    importance: 3
    prevalence: very_rare
    age: [6m, 15]
    course: [months, years]
    findings:
      nearly_always: [neutrophils_absolute low]
      usually: [fever every three weeks, recurrent oral ulcers, inflamed gums, recurrent infections, symptom-free between episodes]
      often: [severe neutropenia, sore throat, cervical lymphadenopathy, similar illness in family, monocytes_absolute high, malaise, cyclical fever]
      sometimes: [recurrent skin abscesses, loose teeth, abdominal pain, oral ulcer with red halo]
      against: [platelets low, hepatosplenomegaly]
    script:
      epidemiology: Dominantly inherited.
      pathophysiology: Mutant elastase makes neutrophil output oscillate.
      presentation: Every three weeks a child has several days of fever, painful mouth ulcers, sore gums and skin infections, and is well in between. Serial counts show neutrophils falling near zero with each episode and then recovering.
      criteria: Serial counts over six weeks.
      mimics: [aphthous_stomatitis, familial_mediterranean_fever]
      cant_miss_features: [clostridial sepsis]
      typical_course: Eases after puberty.
      management: Filgrastim.
  leukostasis:
    name: Leukostasis
    synonyms: [symptomatic hyperleukocytosis, leukostasis syndrome]
    icd10: D72.828
    importance: 5
    prevalence: very_rare
    age: [5, 80]
    course: [hours, days]
    findings:
      nearly_always: [white cells above 100]
      usually: [blasts on smear, dyspnea, hypoxemia, headache, confusion, hemoglobin low, platelets low, blasts above 20 percent, excess marrow blasts]
      often: [blurred vision, fever, bilateral lung infiltrates, myeloblasts, retinal hemorrhages, lactate_dehydrogenase high, dizziness, dilated retinal veins]
      sometimes: [prolonged erection, focal neurological deficit, uric_acid high, diffuse retinal hemorrhages, lymphoblasts]
    risk_factors: {acute_myeloid_leukemia: 30, chronic_myeloid_leukemia: 8}
    script:
      epidemiology: Mostly in acute myeloid leukemia.
      pathophysiology: Blasts plug small vessels.
      presentation: A patient with acute leukemia and a white count above one hundred thousand becomes breathless and hypoxic, with headache, blurred vision, drowsiness or priapism. The retinal veins are engorged and the lungs show diffuse infiltrates.
      criteria: Lung or brain symptoms with hyperleukocytosis.
      mimics: [pneumonia, tumor_lysis_syndrome]
      cant_miss_features: [brain hemorrhage]
      typical_course: Fatal in days untreated.
      management: Urgent cytoreduction.
  cytokine_release_syndrome:
    name: Cytokine release syndrome
    synonyms: [CAR T-cell cytokine release syndrome]
    icd10: D89.839
    importance: 5
    prevalence: very_rare
    age: [5, 78]
    course: [hours, days]
    needs: [CAR T-cell therapy, B-cell or integrin antibody]
    findings:
      nearly_always: [fever]
      usually: [tachycardia, hypotension, c_reactive_protein high, ferritin high, fatigue, ferritin above 1000]
      often: [hypoxemia, rigors, myalgia, headache, high fever, dyspnea]
      sometimes: [confusion, elevated transaminases, creatinine high, pulmonary edema, onset during infusion, ferritin above 10000, vasopressor requirement]
      against: [positive blood culture]
    risk_factors: {CAR T-cell therapy: 50}
    script:
      epidemiology: Follows most CAR T-cell infusions.
      pathophysiology: Activated T cells and macrophages release interleukin 6.
      presentation: Within days of CAR T-cell or bispecific antibody treatment for lymphoma or leukemia, a patient has high fever, rigors and muscle aches, then low blood pressure and hypoxia from capillary leak. CRP and ferritin soar, and cultures are negative.
      criteria: Fever after immune effector therapy.
      mimics: [febrile_neutropenia, hemophagocytic_lymphohistiocytosis]
      cant_miss_features: [shock]
      typical_course: Resolves in a week.
      management: Tocilizumab and steroids.
  severe_congenital_neutropenia:
    name: Severe congenital neutropenia
    synonyms: [Kostmann syndrome, Kostmann disease, infantile genetic agranulocytosis, congenital agranulocytosis]
    parents: [neutropenia, primary_immunodeficiency]
    icd10: D70.0
    importance: 4
    prevalence: very_rare
    age: [0, 1]
    female_share: 0.5
    course: [days, weeks, months]
    findings:
      nearly_always: [neutrophils_absolute low, severe neutropenia]
      usually: [marrow myeloid maturation arrest, recurrent infections, fever, chronic isolated neutropenia, neutrophils_percent low, monocytes_percent high]
      often: [monocytes_absolute high, eosinophils_percent high, recurrent skin abscesses, oral ulcers, inflamed gums, recurrent ear infections, white_blood_cells low]
      sometimes: [honey-colored crusts, failure to thrive, lung consolidation, positive blood culture, similar illness in family, hemoglobin low]
      against: [blasts on smear, normal marrow maturation, platelets low]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: A few per million births.
      pathophysiology: Mutations, most often of ELANE, halt neutrophil maturation at the promyelocyte.
      presentation: From the first weeks of life, bacterial infections of the umbilicus, skin, mouth and lungs that make little pus; neutrophils are almost absent on every count since birth, while monocytes and eosinophils are raised.
      criteria: Neutrophils persistently under 500 with marrow maturation arrest.
      mimics: [cyclic_neutropenia, autoimmune_neutropenia_of_infancy]
      cant_miss_features: [sepsis, leukemic transformation]
      typical_course: Fatal infections without treatment, and a lasting risk of leukemia.
      management: G-CSF, prompt antibiotics, and stem cell transplant if refractory.
  autoimmune_neutropenia_of_infancy:
    name: Autoimmune neutropenia of infancy
    synonyms: [chronic benign neutropenia, chronic benign neutropenia of childhood, primary autoimmune neutropenia, benign neutropenia of infancy]
    parents: [neutropenia]
    icd10: D70.8
    importance: 2
    prevalence: rare
    age: [5m, 3]
    female_share: 0.52
    course: [weeks, months]
    findings:
      nearly_always: [neutrophils_absolute low]
      usually: [chronic isolated neutropenia, neutrophil surface antibodies, normal marrow maturation, neutrophils_percent low]
      often: [severe neutropenia, incidental finding, asymptomatic, monocytes_percent high, well thriving infant, recurrent ear infections]
      sometimes: [fever, recurrent respiratory infections, white_blood_cells low, inflamed gums, hypercellular marrow]
      against: [platelets low, hepatosplenomegaly, blasts on smear, failure to thrive, marrow myeloid maturation arrest]
    script:
      epidemiology: The commonest chronic neutropenia of early childhood.
      pathophysiology: Antibodies against neutrophil antigens clear mature cells from the blood.
      presentation: A healthy, normally growing infant or toddler is found to have an isolated low neutrophil count on repeated blood tests, with only minor infections; hemoglobin and platelets are normal, and the marrow is cellular with normal maturation.
      criteria: Neutropenia for over three months in a well child, ideally with antibodies.
      mimics: [severe_congenital_neutropenia, cyclic_neutropenia]
      cant_miss_features: [fever with severe neutropenia]
      typical_course: Remits by itself within two to three years.
      management: Observation, and prompt assessment of fevers.
  duffy_null_neutrophil_count:
    name: Duffy-null associated neutrophil count
    synonyms: [benign ethnic neutropenia, constitutional neutropenia]
    parents: [neutropenia]
    icd10: Z67.A1
    importance: 1
    prevalence: rare
    age: [2, 65]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [neutrophils_absolute low]
      usually: [asymptomatic, incidental finding, chronic isolated neutropenia, white_blood_cells low, normal marrow maturation]
      often: [neutrophils_percent low]
      sometimes: [lymphocytes_percent high, similar illness in family]
      against: [recurrent infections, severe neutropenia, platelets low, splenomegaly, fever]
    risk_factors: {African ancestry: 30}
    script:
      epidemiology: A normal variant in people of African or Middle Eastern descent.
      pathophysiology: Red cells lack the Duffy antigen, and more neutrophils stay in the tissues.
      presentation: A well person has a mildly low neutrophil count on routine testing, stable over years, with no infections, mouth ulcers, enlarged nodes or spleen, and otherwise normal blood counts and smear.
      criteria: Stable mild neutropenia with the Duffy-null phenotype.
      mimics: [agranulocytosis, cyclic_neutropenia]
      cant_miss_features: [other cytopenias]
      typical_course: Lifelong and harmless.
      management: Reassurance.
  b_cell_acute_lymphoblastic_leukemia:
    name: B-cell acute lymphoblastic leukemia
    synonyms: [precursor B-cell acute lymphoblastic leukemia, pre-B-cell acute lymphoblastic leukemia, B-lymphoblastic leukemia, B-ALL, pre-B ALL]
    parents: [acute_lymphoblastic_leukemia]
    icd10: C91.00
    importance: 5
    prevalence: very_rare
    age: [1, 20]
    female_share: 0.46
    course: [days, weeks]
    findings:
      nearly_always: [excess marrow blasts, B lineage blasts]
      usually: [TdT positive blasts, hemoglobin low, platelets low, blasts on smear, fatigue, pallor, fever, lactate_dehydrogenase high, hepatosplenomegaly, easy bruising]
      often: [bone pain, petechiae, cervical lymphadenopathy, white_blood_cells high, neutrophils_absolute low, loss of appetite, leg pain]
      sometimes: [epistaxis, limp, white cells above 50, pancytopenia, weight loss, bleeding gums, uric_acid high]
      against: [Auer rods, anterior mediastinal mass]
    risk_factors: {down_syndrome: 20}
    script:
      epidemiology: Most lymphoblastic leukemia of childhood, peaking at two to five years.
      pathophysiology: A clone of B precursors replaces the marrow.
      presentation: A young child with weeks of pallor, fever, bruising and bone pain, with large nodes, liver and spleen; marrow blasts stain for TdT, CD10 and CD19 and not for myeloperoxidase.
      criteria: Marrow lymphoblasts of B lineage on flow cytometry.
      mimics: [t_cell_acute_lymphoblastic_leukemia, acute_myeloid_leukemia]
      cant_miss_features: [tumor lysis, neutropenic sepsis]
      typical_course: Cured in about nine children in ten.
      management: Multiagent chemotherapy with central nervous system prophylaxis.
  lymphocyte_depleted_hodgkin_lymphoma:
    name: Lymphocyte-depleted Hodgkin lymphoma
    synonyms: [lymphocyte-depleted classical Hodgkin lymphoma, lymphocyte depletion Hodgkin disease]
    parents: [hodgkin_lymphoma]
    icd10: C81.30
    importance: 4
    prevalence: very_rare
    age: [35, 80]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [Reed-Sternberg cells, lymphadenopathy]
      usually: [fever, weight loss, night sweats, fatigue, hemoglobin low, erythrocyte_sedimentation_rate high, abdominal lymphadenopathy]
      often: [splenomegaly, hepatomegaly, pallor, lactate_dehydrogenase high, lymphocytes_absolute low, Epstein-Barr virus in tumor, albumin low, loss of appetite]
      sometimes: [mediastinal lymphadenopathy, cervical lymphadenopathy, platelets low, alkaline_phosphatase high, generalized itching]
    risk_factors: {hiv_infection: 15, infectious_mononucleosis: 2}
    script:
      epidemiology: The rarest classical subtype, in older men and people with HIV.
      pathophysiology: Epstein-Barr virus often drives abundant tumor cells with few reactive lymphocytes.
      presentation: An older or HIV-positive man has fever, drenching sweats and wasting, with advanced disease in abdominal nodes, spleen, liver and marrow. Biopsy shows many pleomorphic Reed-Sternberg cells in a hypocellular, fibrotic background with few lymphocytes.
      criteria: Node biopsy with CD30 and CD15 positive cells and scant lymphocytes.
      mimics: [diffuse_large_b_cell_lymphoma, miliary_tuberculosis]
      cant_miss_features: [marrow failure]
      typical_course: The most aggressive subtype, with the poorest prognosis.
      management: Combination chemotherapy.
  mixed_cellularity_hodgkin_lymphoma:
    name: Mixed cellularity Hodgkin lymphoma
    synonyms: [mixed cellularity classical Hodgkin lymphoma, mixed cellularity Hodgkin disease]
    parents: [hodgkin_lymphoma]
    icd10: C81.20
    importance: 4
    prevalence: very_rare
    age: [8, 75]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [Reed-Sternberg cells, lymphadenopathy]
      usually: [painless lymphadenopathy, cervical lymphadenopathy, eosinophilic infiltrate, Epstein-Barr virus in tumor, erythrocyte_sedimentation_rate high]
      often: [fever, night sweats, weight loss, fatigue, neck mass, splenomegaly, rubbery lymph nodes, hemoglobin low, abdominal lymphadenopathy]
      sometimes: [eosinophils_absolute high, generalized itching, axillary lymphadenopathy, mediastinal lymphadenopathy]
      against: [tender lymphadenopathy]
    risk_factors: {hiv_infection: 10, infectious_mononucleosis: 2}
    script:
      epidemiology: A fifth of classical cases, in boys, older men and people with HIV.
      pathophysiology: Tumor cells, often carrying Epstein-Barr virus, recruit mixed inflammatory cells.
      presentation: Painless peripheral nodes with fever, sweats and weight loss, usually sparing the mediastinum. Biopsy shows plentiful classic Reed-Sternberg cells among eosinophils, plasma cells, histiocytes and lymphocytes, without bands of collagen.
      criteria: Node biopsy.
      mimics: [diffuse_large_b_cell_lymphoma, tuberculous_lymphadenitis]
      cant_miss_features: [marrow involvement]
      typical_course: Usually curable.
      management: Combination chemotherapy.
