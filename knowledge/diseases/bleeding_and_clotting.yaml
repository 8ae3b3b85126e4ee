format: 1
category: hematology
families:
  bleeding_disorder: {name: Bleeding disorder, synonyms: [hemorrhagic disorder]}
  coagulopathy: {name: Coagulopathy, synonyms: [coagulation disorder, coagulation defect], parents: [bleeding_disorder]}
  platelet_function_disorder: {name: Platelet function disorder, synonyms: [platelet dysfunction, qualitative platelet disorder, thrombocytopathy], parents: [bleeding_disorder]}
  thrombocytopenia: {name: Thrombocytopenia, synonyms: [thrombopenia]}
  hemolytic_transfusion_reaction: {name: Hemolytic transfusion reaction, synonyms: [incompatible blood transfusion], parents: [transfusion_reaction]}
findings:
  increased marrow megakaryocytes: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [megakaryocytic hyperplasia, abundant/numerous megakaryocytes, increased/clustered/enlarged/atypical megakaryocytes, marrow increased/enlarged/clustered/hyperlobulated megakaryocytes, abundance megakaryocytes]}
  platelet factor 4 antibody: {by: [autoantibody_tests], rate: very_rare, wordings: [PF4 antibodies, positive serotonin release assay, heparin antibodies positive]}
  mixing study corrects: {by: [coagulation_panel], rate: very_rare, wordings: [PTT corrects mixing, corrects with normal plasma]}
  mixing study does not correct: {by: [coagulation_panel], rate: very_rare, wordings: [mixing fails correct, no correction mixing, factor inhibitor, Bethesda titer, remains/stays after mixing/adding normal plasma]}
  abnormal ristocetin aggregation: {by: [coagulation_panel], rate: very_rare, wordings: [reduced/absent/impaired ristocetin aggregation/agglutination, no aggregation ristocetin, abnormal ristocetin assay]}
  absent aggregation with ADP: {by: [coagulation_panel], rate: very_rare, wordings: [no/impaired platelet aggregation ADP/collagen/epinephrine, glycoprotein IIb IIIa deficiency, =not with ADP, platelets not/fail clump/aggregate ADP, deficient/absent/defective/lack GPIIb/GpIIb/IIb IIIa, platelets deficient/lacking IIIa receptors, deficient/deficiency/absent/low GPIIb/GpIIb-IIIa/IIb-IIIa, platelet deficient IIIa, absent/low CD41/CD61]}
  activated protein C resistance: {by: [coagulation_panel], rate: rare, wordings: [APC resistance, Leiden mutation, PTT unchanged activated protein C, activated protein C fails/not prolong]}
  heparin resistance: {by: [coagulation_panel], rate: very_rare, wordings: [PTT fails rise heparin, PTT unchanged despite heparin, subtherapeutic despite heparin, PTT not rise despite heparin]}
  onset during transfusion: {is: [blood transfusion], rate: rare, wordings: [minutes/hours after/into transfusion, during transfusion, after starting transfusion, minutes after/into unit blood/cells/plasma/platelets, minutes after blood/plasma/platelets started/hung, minutes/hour/hours bag blood/platelets/plasma, end bag/unit blood/transfusion, =while receiving blood/plasma/platelets]}
  oral blood blisters: {is: [mucosal bleeding], rate: very_rare, wordings: [wet purpura, hemorrhagic/blood blisters/bullae mouth/buccal, dark/purple/blood blister inside cheek]}
  bleeding after circumcision: {is: [prolonged bleeding after procedures], rate: very_rare, wordings: [bleeding/oozing/bled circumcision, oozing/oozed circumcision]}
  new red cell alloantibody: {by: [autoantibody_tests], rate: very_rare, wordings: [positive antibody screen, anti-Kidd/anti-Jka/anti-Duffy/anti-Kell, positive indirect Coombs]}
  platelet count normal in citrate: {by: [complete_blood_count], rate: very_rare, wordings: [normal platelets citrate/heparin tube, EDTA dependent clumping/agglutination]}
  prothrombin G20210A: {by: [genetic_test], rate: very_rare, wordings: [G20210A, 20210A, factor II mutation]}
  clot soluble in urea: {by: [coagulation_panel], rate: very_rare, wordings: [abnormal urea clot solubility, clot dissolves urea, low factor XIII]}
  migratory thrombophlebitis: {by: [skin_exam], rate: very_rare, wordings: [migrating/migratory phlebitis, recurrent tender cords different sites, thrombophlebitis migrans]}
  pink plasma: {by: [complete_blood_count], rate: very_rare, wordings: [hemoglobinemia, high plasma free hemoglobin, supernatant pink/red]}
  pain along infusion vein: {by: [symptom], rate: rare, wordings: [burning along vein, burning/pain infusion/IV site]}
diseases:
  immune_thrombocytopenia:
    name: Immune thrombocytopenia
    synonyms: [ITP, idiopathic thrombocytopenic purpura, immune thrombocytopenic purpura, autoimmune thrombocytopenia, Werlhof disease, primary immune thrombocytopenia, autoimmune thrombocytopenic purpura, acute immune thrombocytopenia]
    wordings: [ITP]
    parents: [autoimmune_disease, thrombocytopenia]
    icd10: D69.3
    importance: 4
    prevalence: uncommon
    age: [2, 75]
    female_share: 0.6
    course: [days, weeks, months]
    findings:
      nearly_always: [platelets low]
      usually: [isolated thrombocytopenia, platelets below 50, petechiae, easy bruising, increased marrow megakaryocytes]
      often: [severe thrombocytopenia, purpura, epistaxis, bleeding gums, giant platelets, mean_platelet_volume high, recent respiratory infection, bleeding_time high, nonblanching rash, rash on legs, bruising, mucosal bleeding]
      sometimes: [heavy periods, fatigue, asymptomatic, prolonged bleeding from cuts, oral blood blisters, palatal petechiae, nonitchy rash, incidental finding, sudden onset, menstrual clots or flooding, recurrent epistaxis, bruises of different ages, prolonged bleeding after procedures, antiphospholipid antibodies]
      rarely: [gross hematuria, gastrointestinal bleeding, blood under conjunctiva, positive direct antiglobulin test]
      against: [splenomegaly, schistocytes, lymphadenopathy, fever]
    risk_factors: {systemic_lupus_erythematosus: 6, hiv_infection: 4, hepatitis_c: 3, recent infection: 2, recent vaccination: 2}
    script:
      epidemiology: Young children and adult women.
      pathophysiology: Autoantibodies clear platelets.
      presentation: A well child a few weeks after a virus, or a young woman, suddenly has pinpoint red spots on the legs, unexplained bruises, nosebleeds and bleeding gums. The spleen is not enlarged, and only the platelets are low.
      criteria: Isolated platelets under 100 with no other cause.
      mimics: [leukemia, thrombotic_thrombocytopenic_purpura, von_willebrand_disease]
      cant_miss_features: [intracranial bleeding]
      typical_course: Self-limited in children, often chronic in adults.
      management: Observation, corticosteroids or immunoglobulin.
  thrombotic_thrombocytopenic_purpura:
    name: Thrombotic thrombocytopenic purpura
    synonyms: [TTP, Moschcowitz syndrome]
    parents: [thrombotic_microangiopathy]
    icd10: M31.19
    importance: 5
    prevalence: rare
    age: [20, 62]
    female_share: 0.7
    course: [days]
    findings:
      nearly_always: [platelets low, hemoglobin low, schistocytes, lactate_dehydrogenase high, adamts13 low]
      usually: [platelets below 50, haptoglobin low, bilirubin_indirect high, reticulocytes_percent high, fatigue, altered mental status, petechiae, hemolysis pattern, bicytopenia, predominantly unconjugated bilirubin, polychromasia]
      often: [confusion, headache, fever, creatinine high, purpura, pallor, jaundice, severe thrombocytopenia, urine_blood high, urine_protein high, bleeding_time high, easy bruising, generalized weakness, normocytic anemia, fluctuating cognition, anisopoikilocytosis]
      sometimes: [seizure, focal neurological deficit, abdominal pain, nausea, dark urine, elevated troponin, vomiting, scleral icterus, speech difficulty, transient neurological deficit, blurred vision, tachycardia, blood_urea_nitrogen high, severe anemia, dysarthria, stupor]
      against: [prolonged PT and PTT, fibrinogen low, positive direct antiglobulin test, bloody diarrhea]
    risk_factors: {pregnant: 3, hiv_infection: 4, systemic_lupus_erythematosus: 4, antiplatelet: 2}
    script:
      epidemiology: A few per million a year.
      pathophysiology: ADAMTS13 deficiency lets von Willebrand multimers form platelet thrombi.
      presentation: A young woman has days of fatigue, headache and fluctuating confusion or stroke-like spells, with fever, pinpoint purple spots and mild jaundice. Platelets are very low and red cells are fragmented, yet clotting times are normal.
      criteria: Microangiopathic hemolysis with ADAMTS13 under 10%.
      mimics: [hemolytic_uremic_syndrome, disseminated_intravascular_coagulation, immune_thrombocytopenia]
      cant_miss_features: [stroke, cardiac ischemia]
      typical_course: Nine in ten die untreated.
      management: Urgent plasma exchange, steroids and caplacizumab.
  hemolytic_uremic_syndrome:
    name: Hemolytic uremic syndrome
    synonyms: [HUS, haemolytic uraemic syndrome, Shiga toxin-associated hemolytic uremic syndrome]
    parents: [thrombotic_microangiopathy]
    icd10: D59.30
    importance: 5
    prevalence: rare
    age: [6m, 14]
    course: [days]
    findings:
      nearly_always: [hemoglobin low, platelets low, creatinine high, schistocytes]
      usually: [bloody diarrhea, recent gastroenteritis, oliguria, pallor, lactate_dehydrogenase high, blood_urea_nitrogen high, haptoglobin low, urine_blood high, urine_protein high, lethargy, abdominal pain, diarrhea, bicytopenia, GFR below 60]
      often: [vomiting, high blood pressure, edema, reticulocytes_percent high, bilirubin_indirect high, white_blood_cells high, irritability, fatigue, dark urine, Shiga toxin detected, hemolysis pattern, acute creatinine rise, platelets below 50, predominantly unconjugated bilirubin, GFR below 30, GFR below 15, polychromasia, positive stool culture]
      sometimes: [petechiae, jaundice, potassium high, seizure, fever, Escherichia coli isolated, bruising, periorbital edema, gross hematuria, anuria, sodium low, metabolic acidosis, dehydration, scleral icterus, severe anemia, fewer wet diapers, echogenic kidneys, echinocytes]
      against: [prolonged PT and PTT, adamts13 low, positive direct antiglobulin test]
    risk_factors: {undercooked meat: 8, livestock exposure: 4, unpasteurized dairy: 3, animal contact: 2}
    script:
      epidemiology: A leading cause of acute kidney injury in children.
      pathophysiology: Shiga toxin or complement injures glomerular endothelium.
      presentation: About a week after bloody diarrhea from undercooked hamburger or a petting farm, a young child becomes pale, listless and puffy and passes little urine. There is anemia with fragmented cells, low platelets and kidney failure.
      criteria: Microangiopathic hemolysis, thrombocytopenia and kidney injury.
      mimics: [thrombotic_thrombocytopenic_purpura, disseminated_intravascular_coagulation]
      cant_miss_features: [hyperkalemia, seizure]
      typical_course: Most children recover.
      management: Supportive care and dialysis, with eculizumab for the complement form.
  heparin_induced_thrombocytopenia:
    name: Heparin-induced thrombocytopenia
    synonyms: [HIT, heparin-induced thrombocytopenia and thrombosis, HITT, heparin-induced thrombocytopenia type 2]
    parents: [thrombocytopenia]
    icd10: D75.829
    importance: 5
    prevalence: rare
    age: [42, 85]
    female_share: 0.55
    course: [days]
    needs: [heparin, recent surgery, recent hospitalization, dialysis]
    findings:
      nearly_always: [platelet fall by half, platelet factor 4 antibody]
      usually: [platelets low, heparin, d_dimer high]
      often: [unilateral leg swelling, noncompressible vein, leg pain, isolated thrombocytopenia, platelets below 50]
      sometimes: [dyspnea, pulmonary artery filling defect, skin necrosis, cold pale limb, pleuritic chest pain, calf pain, hypoxemia, tachycardia, gangrene, diminished peripheral pulses, focal neurological deficit, painful skin lesion, asymptomatic, calf tenderness, retiform purpura, calf swelling]
      against: [severe thrombocytopenia, petechiae, schistocytes]
    risk_factors: {cardiac surgery: 4, recent orthopedic surgery: 4}
    script:
      epidemiology: Up to a few percent on unfractionated heparin.
      pathophysiology: Antibodies to heparin and platelet factor 4 activate platelets.
      presentation: Five to ten days after starting heparin, often after surgery, the platelet count halves and the patient clots rather than bleeds, with a swollen leg, pulmonary embolism, a cold limb or black skin at injection sites.
      criteria: 4Ts score with antibody and functional assay.
      mimics: [disseminated_intravascular_coagulation, immune_thrombocytopenia]
      cant_miss_features: [limb ischemia, pulmonary embolism]
      typical_course: Half thrombose if untreated.
      management: Stop heparin and give a nonheparin anticoagulant.
  disseminated_intravascular_coagulation:
    name: Disseminated intravascular coagulation
    synonyms: [DIC, consumptive coagulopathy, defibrination syndrome, disseminated intravascular coagulopathy, consumption coagulopathy]
    wordings: [DIC]
    parents: [coagulopathy]
    icd10: D65
    importance: 5
    prevalence: rare
    age: [15, 85]
    course: [hours, days]
    findings:
      nearly_always: [platelets low, d_dimer high]
      usually: [prothrombin_time high, international_normalized_ratio high, partial_thromboplastin_time high, prolonged PT and PTT, fibrinogen low, fibrin_degradation_products high, abnormal bleeding, hemoglobin low, tachycardia]
      often: [oozing from puncture sites, schistocytes, petechiae, purpura, bruising, hypotension, creatinine high, lactate_dehydrogenase high, fever, mucosal bleeding, bleeding_time high, platelets below 50, bicytopenia]
      sometimes: [altered mental status, gastrointestinal bleeding, gross hematuria, gangrene, retiform purpura, oliguria, dyspnea, factor_viii low, bleeding gums, epistaxis, heavy vaginal bleeding, thrombin_time high, antithrombin low, lactate high, shock, tachypnea, jaundice, dusky skin lesions, violaceous lesions, hemorrhagic bullae, peripheral cyanosis, prolonged bleeding after procedures, severe thrombocytopenia, hemolysis pattern]
    risk_factors: {sepsis: 20, placental_abruption: 30, acute_promyelocytic_leukemia: 50, cancer: 3, high-energy trauma: 5, postpartum: 3, pancreatitis: 3, snake bite: 8}
    script:
      epidemiology: Always secondary to severe illness.
      pathophysiology: Widespread coagulation consumes platelets and factors.
      presentation: A critically ill patient with sepsis, trauma, cancer or an obstetric catastrophe oozes blood from IV sites, wounds and gums, with spreading bruises, dusky digits and failing organs. Platelets and fibrinogen fall while clotting times and D-dimer rise.
      criteria: Low platelets and fibrinogen with long PT and high D-dimer.
      mimics: [thrombotic_thrombocytopenic_purpura, cirrhosis]
      cant_miss_features: [major hemorrhage, purpura fulminans]
      typical_course: High mortality.
      management: Treat the cause and replace components if bleeding.
  hemophilia_a:
    name: Hemophilia A
    synonyms: [factor VIII deficiency, classic hemophilia, haemophilia A]
    parents: [hemophilia]
    icd10: D66
    importance: 4
    prevalence: rare
    age: [0, 20]
    female_share: 0.02
    course: [hours, days, years]
    findings:
      nearly_always: [factor_viii low, partial_thromboplastin_time high]
      usually: [isolated prolonged PTT, hemarthrosis, easy bruising, prolonged bleeding after procedures, mixing study corrects]
      often: [deep tissue hematoma, joint swelling, joint pain, knee swelling, affected maternal male relatives, limited range of motion, joint effusion, onset in childhood, monoarthritis, bleeding after circumcision]
      sometimes: [gross hematuria, hemoglobin low, warm joint, epistaxis, limp, ankle pain, elbow pain, knee pain, joint deformity, bleeding gums, thigh pain, deep soft tissue mass, joint space narrowing, quadriceps wasting, joint tenderness, severe pain, elbow swelling, ankle joint swelling, immediate knee swelling, recurrent epistaxis, bruises of different ages, prolonged bleeding from cuts]
      against: [petechiae, platelets low, prothrombin_time high, bleeding_time high]
    risk_factors: {family hemophilia: 30, family abnormal bleeding: 8}
    script:
      epidemiology: One in 5,000 boys.
      pathophysiology: X-linked lack of factor VIII.
      presentation: A boy bleeds for hours after circumcision or a tooth extraction and gets big bruises, deep muscle hematomas and hot swollen knees or ankles after trivial knocks. A maternal uncle is affected. Only the PTT is prolonged.
      criteria: Low factor VIII with normal von Willebrand factor.
      mimics: [hemophilia_b, von_willebrand_disease]
      cant_miss_features: [intracranial bleeding, compartment syndrome]
      typical_course: Repeated bleeds destroy joints.
      management: Factor VIII or emicizumab.
  hemophilia_b:
    name: Hemophilia B
    synonyms: [factor IX deficiency, Christmas disease, haemophilia B]
    parents: [hemophilia]
    icd10: D67
    importance: 4
    prevalence: very_rare
    age: [0, 20]
    female_share: 0.02
    course: [hours, days, years]
    findings:
      nearly_always: [factor_ix low, partial_thromboplastin_time high]
      usually: [isolated prolonged PTT, hemarthrosis, easy bruising, prolonged bleeding after procedures, mixing study corrects]
      often: [deep tissue hematoma, joint swelling, joint pain, affected maternal male relatives, knee swelling, joint effusion, onset in childhood, limited range of motion, monoarthritis]
      sometimes: [gross hematuria, hemoglobin low, epistaxis, bleeding after circumcision, warm joint, limp, joint deformity, immediate knee swelling, joint tenderness, severe pain, recurrent epistaxis, prolonged bleeding from cuts]
      against: [factor_viii low, petechiae, platelets low, prothrombin_time high]
    risk_factors: {family hemophilia: 30, family abnormal bleeding: 8}
    script:
      epidemiology: One in 25,000 boys.
      pathophysiology: X-linked lack of factor IX.
      presentation: A boy has recurrent bleeding into joints and muscles and delayed oozing after surgery or dental work, with affected men on his mother's side. The PTT is long and corrects on mixing; factor VIII is normal and factor IX low.
      criteria: Low factor IX activity.
      mimics: [hemophilia_a, von_willebrand_disease]
      cant_miss_features: [intracranial bleeding]
      typical_course: Arthropathy without prophylaxis.
      management: Factor IX.
  acquired_hemophilia:
    name: Acquired hemophilia
    synonyms: [acquired hemophilia A, acquired factor VIII inhibitor]
    parents: [hemophilia]
    icd10: D68.311
    importance: 5
    prevalence: very_rare
    age: [30, 88]
    course: [days, weeks]
    findings:
      nearly_always: [partial_thromboplastin_time high, factor_viii low, mixing study does not correct]
      usually: [isolated prolonged PTT, bruising, deep tissue hematoma, hemoglobin low]
      often: [mucosal bleeding, prolonged bleeding after procedures, easy bruising, limb pain]
      sometimes: [gross hematuria, gastrointestinal bleeding, pallor, fatigue, arm swelling, leg swelling, retroperitoneal blood, epistaxis, tense muscle compartment, localized limb swelling, oozing from puncture sites]
      rarely: [hemarthrosis]
      against: [platelets low, onset in childhood]
    risk_factors: {postpartum: 8, autoimmune_disease: 3, cancer: 3}
    script:
      epidemiology: One or two per million a year.
      pathophysiology: An autoantibody neutralizes factor VIII.
      presentation: An elderly person or new mother who never bled before develops huge spontaneous bruises and muscle hematomas. The PTT alone is prolonged and does not correct when mixed with normal plasma.
      criteria: Low factor VIII with an inhibitor.
      mimics: [anticoagulant_related_bleeding, antiphospholipid_syndrome]
      cant_miss_features: [retroperitoneal bleeding]
      typical_course: Usually remits with treatment.
      management: Bypassing agents and immunosuppression.
  von_willebrand_disease:
    name: Von Willebrand disease
    synonyms: [vWD, von Willebrand factor deficiency, von Willebrand disorder, von Willebrand disease type 1]
    parents: [coagulopathy]
    icd10: D68.00
    importance: 3
    prevalence: uncommon
    age: [4, 42]
    female_share: 0.68
    course: [months, years]
    findings:
      nearly_always: [von_willebrand_factor_activity low]
      usually: [von_willebrand_factor_antigen low, easy bruising, heavy periods, bleeding_time high, abnormal ristocetin aggregation, mucosal bleeding]
      often: [recurrent epistaxis, prolonged bleeding after procedures, bleeding gums, prolonged bleeding from cuts, partial_thromboplastin_time high, factor_viii low, family abnormal bleeding, similar illness in family, epistaxis, onset in childhood, menstrual clots or flooding]
      sometimes: [hemoglobin low, ferritin low, heavy bleeding at delivery, fatigue, mixing study corrects, isolated prolonged PTT, pallor, microcytic anemia, gastrointestinal bleeding, heavy vaginal bleeding, recent dental procedure, painful periods, recent menarche, nosebleed despite packing, bruises of different ages, ferritin below 15]
      rarely: [petechiae, deep tissue hematoma]
      against: [platelets low, prothrombin_time high, hemarthrosis]
    script:
      epidemiology: The commonest inherited bleeding disorder.
      pathophysiology: Too little or faulty von Willebrand factor impairs platelet adhesion.
      presentation: A teenage girl has had very heavy periods since menarche, frequent nosebleeds, easy bruising and prolonged bleeding after dental extraction, as has her mother. The platelet count and PT are normal, and the PTT is normal or slightly long.
      criteria: Bleeding history with low antigen or activity.
      mimics: [hemophilia_a, immune_thrombocytopenia]
      cant_miss_features: [postpartum hemorrhage]
      typical_course: Lifelong and usually mild.
      management: Desmopressin, tranexamic acid or concentrate.
  glanzmann_thrombasthenia:
    name: Glanzmann thrombasthenia
    synonyms: [Glanzmann disease, thrombasthenia]
    parents: [platelet_function_disorder]
    icd10: D69.1
    importance: 3
    prevalence: very_rare
    age: [0, 18]
    course: [years]
    findings:
      nearly_always: [absent aggregation with ADP, bleeding_time high]
      usually: [easy bruising, epistaxis, bleeding gums, petechiae, mucosal bleeding]
      often: [heavy periods, prolonged bleeding from cuts, prolonged bleeding after procedures, purpura, hemoglobin low, onset in childhood, recurrent epistaxis]
      sometimes: [ferritin low, gastrointestinal bleeding, bleeding after circumcision, family abnormal bleeding, pallor, menstrual clots or flooding, nosebleed despite packing]
      against: [platelets low, giant platelets, abnormal ristocetin aggregation, partial_thromboplastin_time high]
    risk_factors: {consanguinity: 10}
    script:
      epidemiology: Very rare and recessive.
      pathophysiology: Platelets lack the fibrinogen receptor.
      presentation: A child has lifelong nosebleeds, gum bleeding and petechiae despite a normal platelet count and clotting times. Platelets lie singly on the smear and aggregate with ristocetin but not with ADP, collagen or epinephrine.
      criteria: Aggregometry and flow cytometry.
      mimics: [bernard_soulier_syndrome, von_willebrand_disease]
      cant_miss_features: [major hemorrhage]
      typical_course: Lifelong.
      management: Antifibrinolytics, platelets or factor VIIa.
  bernard_soulier_syndrome:
    name: Bernard-Soulier syndrome
    synonyms: [glycoprotein Ib deficiency, giant platelet syndrome]
    parents: [platelet_function_disorder]
    icd10: D69.1
    importance: 3
    prevalence: very_rare
    age: [0, 22]
    course: [years]
    findings:
      nearly_always: [giant platelets, abnormal ristocetin aggregation, bleeding_time high]
      usually: [platelets low, easy bruising, epistaxis, mean_platelet_volume high, mucosal bleeding, isolated thrombocytopenia]
      often: [bleeding gums, heavy periods, petechiae, prolonged bleeding after procedures, onset in childhood, prolonged bleeding from cuts, purpura, recurrent epistaxis, platelets below 50]
      sometimes: [hemoglobin low, gastrointestinal bleeding, family abnormal bleeding, heavy vaginal bleeding, increased marrow megakaryocytes]
      against: [von_willebrand_factor_antigen low, partial_thromboplastin_time high]
    risk_factors: {consanguinity: 10}
    script:
      epidemiology: Very rare and recessive.
      pathophysiology: Platelets lack the von Willebrand factor receptor.
      presentation: A child has mucosal bleeding out of proportion to a mildly low platelet count, with huge platelets on the smear. They fail to agglutinate with ristocetin even after normal plasma is added.
      criteria: Aggregometry and flow cytometry.
      mimics: [immune_thrombocytopenia, von_willebrand_disease]
      cant_miss_features: [major hemorrhage]
      typical_course: Lifelong.
      management: Antifibrinolytics and platelets.
  uremic_platelet_dysfunction:
    name: Uremic platelet dysfunction
    synonyms: [uremic bleeding, uremic coagulopathy]
    parents: [platelet_function_disorder]
    icd10: D69.1
    importance: 3
    prevalence: rare
    age: [40, 85]
    course: [days, weeks]
    findings:
      nearly_always: [blood_urea_nitrogen high, creatinine high, abnormal bleeding]
      usually: [bleeding_time high, easy bruising, hemoglobin low, GFR below 15]
      often: [epistaxis, bleeding gums, oozing from puncture sites, fatigue, mucosal bleeding]
      sometimes: [gastrointestinal bleeding, purpura, prolonged bleeding after procedures, prolonged bleeding from cuts, pallor, nausea, itching, recurrent epistaxis]
      against: [prothrombin_time high, platelets below 50]
    risk_factors: {chronic_kidney_disease: 15, missed dialysis: 15}
    script:
      epidemiology: Advanced kidney failure.
      pathophysiology: Uremic toxins impair platelet adhesion and aggregation.
      presentation: A patient with advanced kidney failure bruises easily and oozes from the nose, gums or needle sites, although the platelet count, PT and PTT are normal. The bleeding time is prolonged.
      criteria: Bleeding in uremia with normal counts and clotting times.
      mimics: [von_willebrand_disease, anticoagulant_related_bleeding]
      cant_miss_features: [subdural or pericardial bleeding]
      typical_course: Improves with dialysis.
      management: Desmopressin and dialysis.
  anticoagulant_related_bleeding:
    name: Anticoagulant-related bleeding
    synonyms: [over-anticoagulation, supratherapeutic INR, anticoagulant-induced coagulopathy, warfarin-induced coagulopathy, warfarin toxicity, warfarin overanticoagulation]
    parents: [coagulopathy]
    icd10: D68.32
    importance: 4
    prevalence: uncommon
    age: [52, 92]
    course: [hours, days]
    needs: [anticoagulant]
    findings:
      usually: [abnormal bleeding, international_normalized_ratio high, prothrombin_time high, bruising]
      often: [INR above 4, partial_thromboplastin_time high, epistaxis, bleeding gums, hemoglobin low, gross hematuria, easy bruising, new medication, mucosal bleeding, prolonged bleeding after procedures, prolonged bleeding from cuts]
      sometimes: [melena, deep tissue hematoma, back pain, lightheadedness, tachycardia, blood in stool, fatigue, pallor, hypotension, retroperitoneal blood, acute hemoglobin fall, prolonged PT and PTT, blood under conjunctiva, flank pain, intraparenchymal hemorrhage, painless rectal bleeding, painless hematuria, menstrual clots or flooding, nosebleed despite packing, recurrent epistaxis, oozing from puncture sites, isolated prolonged PTT]
      rarely: [hemarthrosis, flank or periumbilical bruising]
      against: [platelets low, fibrinogen low]
    risk_factors: {warfarin: 4, antibiotic: 3, amiodarone: 3, antifungal: 3, NSAID: 2, chronic_kidney_disease: 2, prosthetic heart valve: 3}
    script:
      epidemiology: A few percent of users each year.
      pathophysiology: Interaction or accumulation deepens anticoagulation.
      presentation: An older patient on warfarin or another blood thinner, after a new antibiotic or a dosing mistake, has large bruises, nosebleeds, bleeding gums or blood in the urine or stool, with a high INR and normal platelets.
      criteria: Bleeding with excess anticoagulant effect.
      mimics: [disseminated_intravascular_coagulation, immune_thrombocytopenia]
      cant_miss_features: [intracranial or retroperitoneal bleeding]
      typical_course: Settles on reversal.
      management: Hold the drug and reverse it for major bleeding.
  factor_v_leiden:
    name: Factor V Leiden
    synonyms: [factor V Leiden thrombophilia, factor V Leiden mutation]
    parents: [thrombophilia]
    icd10: D68.51
    importance: 3
    prevalence: uncommon
    age: [18, 55]
    female_share: 0.55
    course: [days, years]
    findings:
      nearly_always: [activated protein C resistance]
      usually: [family venous_thromboembolism]
      often: [venous_thromboembolism, unilateral leg swelling, noncompressible vein, d_dimer high, calf pain, asymptomatic]
      sometimes: [pulmonary artery filling defect, dyspnea, recurrent pregnancy loss, venous sinus filling defect, pleuritic chest pain, calf tenderness, calf swelling, tachycardia, skin warmth, palpable venous cord, Homans sign]
      against: [partial_thromboplastin_time high, platelets low]
    risk_factors: {oral contraceptive: 2, pregnant: 2}
    script:
      epidemiology: Carried by one in twenty Europeans.
      pathophysiology: Mutant factor V resists cleavage by protein C.
      presentation: A young white adult has an unprovoked or recurrent leg clot or pulmonary embolism, perhaps on the pill or in pregnancy, and relatives have had clots too. Routine clotting times are normal.
      criteria: Resistance assay or genotype.
      mimics: [antiphospholipid_syndrome, protein_c_deficiency]
      cant_miss_features: [pulmonary embolism]
      typical_course: Most carriers never clot.
      management: Anticoagulate thrombosis and avoid estrogen.
  protein_c_deficiency:
    name: Protein C deficiency
    synonyms: [hereditary protein C deficiency]
    parents: [thrombophilia]
    icd10: D68.59
    importance: 3
    prevalence: rare
    age: [15, 50]
    course: [days, years]
    findings:
      nearly_always: [protein_c low]
      usually: [family venous_thromboembolism]
      often: [venous_thromboembolism, unilateral leg swelling, noncompressible vein, d_dimer high]
      sometimes: [skin necrosis, pulmonary artery filling defect, retiform purpura, recurrent pregnancy loss, calf pain, dyspnea, pleuritic chest pain, portal vein clot, venous sinus filling defect, painful skin lesion, hemorrhagic bullae, palpable venous cord, calf swelling]
      against: [partial_thromboplastin_time high]
    risk_factors: {warfarin_skin_necrosis: 50}
    script:
      epidemiology: One in several hundred.
      pathophysiology: Factors Va and VIIIa are not inactivated.
      presentation: A young adult whose relatives have had clots develops recurrent unprovoked leg thrombosis or pulmonary embolism, or painful purple patches that blister and turn black on the thighs or breasts a few days after starting warfarin. Routine clotting times are normal. Homozygous newborns develop purpura fulminans.
      criteria: Low protein C activity off warfarin.
      mimics: [factor_v_leiden, antithrombin_deficiency]
      cant_miss_features: [warfarin necrosis]
      typical_course: Recurrent thrombosis.
      management: Anticoagulation with heparin cover.
  antithrombin_deficiency:
    name: Antithrombin deficiency
    synonyms: [antithrombin III deficiency]
    parents: [thrombophilia]
    icd10: D68.59
    importance: 3
    prevalence: very_rare
    age: [15, 50]
    course: [days, years]
    findings:
      nearly_always: [antithrombin low]
      usually: [family venous_thromboembolism]
      often: [heparin resistance, venous_thromboembolism, unilateral leg swelling, noncompressible vein, d_dimer high]
      sometimes: [pulmonary artery filling defect, dyspnea, recurrent pregnancy loss, calf pain, pleuritic chest pain, portal vein clot, renal vein filling defect, venous sinus filling defect, pulmonary_embolism, calf swelling]
    risk_factors: {nephrotic_syndrome: 8}
    script:
      epidemiology: Rare and dominant, or acquired.
      pathophysiology: Thrombin and factor Xa go uninhibited.
      presentation: A young person with a strong family history of venous thrombosis, or with nephrotic syndrome, has an unprovoked swollen painful leg, pulmonary embolism or mesenteric clot, often in pregnancy. Heparin is given, but the PTT and anti-Xa level barely rise despite escalating doses.
      criteria: Low antithrombin activity.
      mimics: [factor_v_leiden, protein_c_deficiency]
      cant_miss_features: [pulmonary embolism]
      typical_course: High recurrence.
      management: Long-term anticoagulation.
  warfarin_skin_necrosis:
    name: Warfarin-induced skin necrosis
    synonyms: [warfarin necrosis, coumarin necrosis]
    icd10: T45.515A
    importance: 4
    prevalence: very_rare
    age: [35, 78]
    female_share: 0.75
    course: [days]
    needs: [warfarin]
    findings:
      nearly_always: [painful skin lesion]
      usually: [skin necrosis, purpura, sharply demarcated lesion, protein_c low, international_normalized_ratio high]
      often: [hemorrhagic bullae, retiform purpura, eschar, rash on legs, new medication, violaceous lesions, skin plaques, skin redness, dusky skin lesions, INR above 4]
      sometimes: [rash on buttocks, breast pain, thigh pain, truncal rash, skin ulcer, petechiae, breast redness]
      against: [platelets low]
    risk_factors: {protein_c_deficiency: 50, obesity: 2}
    script:
      epidemiology: One in several thousand starting warfarin.
      pathophysiology: Protein C falls first and skin venules thrombose.
      presentation: Three to five days after starting warfarin without heparin cover, an overweight woman develops painful, sharply outlined red patches on the breasts, thighs, buttocks or belly that turn purple, blister with blood and become black. Biopsy shows fibrin thrombi in dermal vessels without inflammation.
      criteria: Typical timing and lesions.
      mimics: [heparin_induced_thrombocytopenia, disseminated_intravascular_coagulation]
      cant_miss_features: [extensive necrosis]
      typical_course: May need grafting.
      management: Stop warfarin, and give vitamin K, heparin and protein C.
  antiphospholipid_syndrome:
    name: Antiphospholipid syndrome
    synonyms: [antiphospholipid antibody syndrome, Hughes syndrome, APS, APLS]
    parents: [thrombophilia, autoimmune_disease]
    icd10: D68.61
    importance: 4
    prevalence: rare
    age: [20, 55]
    female_share: 0.8
    course: [days, months, years]
    findings:
      nearly_always: [antiphospholipid antibodies]
      usually: [lupus_anticoagulant high, cardiolipin_antibody high]
      often: [recurrent pregnancy loss, previous pregnancy loss, partial_thromboplastin_time high, mixing study does not correct, platelets low, livedo reticularis, venous_thromboembolism, unilateral leg swelling, antinuclear_antibody_titer high, noncompressible vein, beta_2_glycoprotein_antibody high, isolated prolonged PTT]
      sometimes: [rapid_plasma_reagin high, focal neurological deficit, brain infarct on imaging, headache, pulmonary artery filling defect, valve vegetation, leg ulcer, joint pain, calf pain, pleuritic chest pain, d_dimer high, hemiparesis, transient neurological deficit, urine_protein high, seizure, venous sinus filling defect, heart murmur, calf tenderness, thickened mitral valve, retiform purpura, splinter hemorrhages, hemoglobin low, haptoglobin low, dyspnea, calf swelling, isolated thrombocytopenia, low estimated fetal weight]
      rarely: [chorea, transient vision loss, schistocytes]
    risk_factors: {systemic_lupus_erythematosus: 20, stroke: 3, family recurrent pregnancy loss: 2}
    script:
      epidemiology: Young women, often with lupus.
      pathophysiology: Antibodies to phospholipid-binding proteins promote thrombosis.
      presentation: A young woman has repeated miscarriages and a leg clot or early stroke, with a lacy purple skin pattern and mildly low platelets. The PTT is prolonged and fails to correct, and the syphilis screen is falsely positive.
      criteria: Thrombosis or pregnancy loss with antibodies twelve weeks apart.
      mimics: [factor_v_leiden, systemic_lupus_erythematosus]
      cant_miss_features: [catastrophic multiorgan thrombosis]
      typical_course: Recurs without treatment.
      management: Warfarin, or heparin with aspirin in pregnancy.
  acute_hemolytic_transfusion_reaction:
    name: Acute hemolytic transfusion reaction
    synonyms: [ABO-incompatible transfusion reaction, acute hemolytic reaction, immediate hemolytic transfusion reaction]
    parents: [transfusion_reaction, hemolytic_transfusion_reaction]
    icd10: T80.310A
    importance: 5
    prevalence: rare
    age: [15, 88]
    course: [minutes, hours]
    needs: [blood transfusion]
    findings:
      usually: [onset during transfusion, fever, chills, tachycardia, hypotension, dark urine, positive direct antiglobulin test, lactate_dehydrogenase high, haptoglobin low, predominantly unconjugated bilirubin, cola colored urine, blood group incompatibility, hemolysis pattern]
      often: [flank pain, back pain, heme-positive urine without red cells, bilirubin_indirect high, dyspnea, anxiety, creatinine high, hemoglobin low, oliguria, pink plasma, rigors, gross hematuria, high fever, spherocytes]
      sometimes: [oozing from puncture sites, chest pain, jaundice, nausea, prolonged PT and PTT, sense of impending doom, flushing, tachypnea, potassium high, vomiting, pain along infusion vein, red cell agglutination]
      against: [wheals]
    script:
      epidemiology: Usually an identification error.
      pathophysiology: Preformed antibodies lyse donor cells in the circulation.
      presentation: Within minutes of starting a red cell transfusion the patient has fever, chills, flank pain, burning at the IV site and a sense of doom, then low blood pressure, red-brown urine and oozing.
      criteria: Hemolysis with a positive antiglobulin test after transfusion.
      mimics: [febrile_nonhemolytic_transfusion_reaction, sepsis]
      cant_miss_features: [shock, kidney failure]
      typical_course: Severity follows the volume given.
      management: Stop the transfusion and give saline.
  delayed_hemolytic_transfusion_reaction:
    name: Delayed hemolytic transfusion reaction
    synonyms: [delayed transfusion reaction]
    parents: [transfusion_reaction, hemolytic_transfusion_reaction]
    icd10: T80.911A
    importance: 3
    prevalence: rare
    age: [15, 85]
    female_share: 0.62
    course: [days, weeks]
    needs: [blood transfusion]
    findings:
      nearly_always: [hemoglobin low]
      usually: [positive direct antiglobulin test, bilirubin_indirect high, lactate_dehydrogenase high, jaundice, fatigue, new red cell alloantibody, predominantly unconjugated bilirubin, hemolysis pattern]
      often: [low-grade fever, dark urine, haptoglobin low, reticulocytes_percent high, spherocytes, pallor, polychromasia]
      sometimes: [scleral icterus, back pain, exertional dyspnea, malaise, tachycardia, acute hemoglobin fall]
      against: [onset during transfusion, hypotension]
    risk_factors: {sickle_cell_disease: 8, multiple transfusions: 4}
    script:
      epidemiology: Commoner in sickle cell disease.
      pathophysiology: A memory antibody response to minor antigens clears donor cells.
      presentation: Three days to two weeks after an uneventful transfusion, a previously transfused or pregnant patient has mild fever, jaundice and an unexpected fall in hemoglobin, with a newly positive antibody screen.
      criteria: New alloantibody with hemolysis.
      mimics: [warm_autoimmune_hemolytic_anemia, acute_blood_loss_anemia]
      cant_miss_features: [hyperhemolysis]
      typical_course: Usually self-limited.
      management: Antigen-negative blood in future.
  febrile_nonhemolytic_transfusion_reaction:
    name: Febrile nonhemolytic transfusion reaction
    synonyms: [febrile transfusion reaction, FNHTR, nonhemolytic febrile transfusion reaction]
    parents: [transfusion_reaction]
    icd10: R50.84
    importance: 2
    prevalence: uncommon
    age: [10, 88]
    course: [hours]
    needs: [blood transfusion]
    findings:
      nearly_always: [fever]
      usually: [onset during transfusion, chills]
      often: [rigors, headache, malaise, tachycardia]
      sometimes: [flushing, nausea]
      against: [hypotension, dark urine, positive direct antiglobulin test, hypoxemia]
    script:
      epidemiology: The commonest transfusion reaction.
      pathophysiology: Cytokines accumulate from donor leukocytes in storage.
      presentation: One to six hours into or after a transfusion the patient has a temperature rise with chills and headache, but normal blood pressure, breathing and urine color, and no evidence of hemolysis.
      criteria: Fever after excluding hemolysis and sepsis.
      mimics: [acute_hemolytic_transfusion_reaction, sepsis]
      cant_miss_features: [hypotension]
      typical_course: Resolves in hours.
      management: Pause the transfusion, give acetaminophen and use leukoreduced blood.
  transfusion_related_acute_lung_injury:
    name: Transfusion-related acute lung injury
    synonyms: [TRALI]
    parents: [transfusion_reaction, noncardiogenic_pulmonary_edema]
    icd10: J95.84
    importance: 5
    prevalence: rare
    age: [18, 85]
    course: [hours]
    needs: [blood transfusion]
    findings:
      nearly_always: [dyspnea, hypoxemia, bilateral lung infiltrates]
      usually: [onset during transfusion, tachypnea, tachycardia, crackles, pulmonary edema, dyspnea at rest, severe hypoxemia, increased oxygen requirement]
      often: [fever, hypotension, respiratory distress, sudden dyspnea, pao2_fio2_ratio low, diffuse crackles, flat neck veins, low-grade fever, marked tachypnea]
      sometimes: [pink frothy sputum, white_blood_cells low, cyanosis, cough, chills, accessory muscle use, mechanical ventilation, refractory hypoxemia]
      against: [jugular venous distension, b_type_natriuretic_peptide high, high blood pressure]
    script:
      epidemiology: A leading cause of transfusion death.
      pathophysiology: Donor antibodies activate neutrophils in the lung.
      presentation: Within six hours of plasma, platelets or blood, the patient becomes acutely breathless and hypoxic with fever and low blood pressure. Both lungs are white on X-ray, but neck veins and heart size are normal.
      criteria: Noncardiogenic edema within six hours of transfusion.
      mimics: [transfusion_associated_circulatory_overload, anaphylaxis]
      cant_miss_features: [respiratory failure]
      typical_course: Clears in two to four days.
      management: Stop the transfusion and support breathing.
  transfusion_associated_circulatory_overload:
    name: Transfusion-associated circulatory overload
    synonyms: [TACO]
    parents: [transfusion_reaction]
    icd10: E87.71
    importance: 4
    prevalence: rare
    age: [55, 92]
    course: [hours]
    needs: [blood transfusion]
    findings:
      nearly_always: [dyspnea]
      usually: [onset during transfusion, pulmonary edema, crackles, hypoxemia, high blood pressure, jugular venous distension, b_type_natriuretic_peptide high, tachycardia, high wedge pressure, dyspnea at rest]
      often: [orthopnea, third heart sound, peripheral edema, cough, tachypnea, bilateral lung infiltrates, respiratory distress, bibasilar crackles, cardiomegaly, diffuse crackles, increased pulmonary vascular markings, increased oxygen requirement]
      sometimes: [bilateral pleural effusions, pink frothy sputum, headache, reduced ejection fraction, wheezing, severe hypertension, loop diuretic, fluid in lung fissures]
      against: [fever, hypotension]
    risk_factors: {heart_failure: 5, chronic_kidney_disease: 3}
    script:
      epidemiology: About one in a hundred transfused patients.
      pathophysiology: Infused volume exceeds cardiac reserve.
      presentation: An elderly patient with heart or kidney disease becomes breathless and cannot lie flat after several units of blood, with rising blood pressure, distended neck veins and crackles that improve with a diuretic.
      criteria: Hydrostatic edema within twelve hours of transfusion.
      mimics: [transfusion_related_acute_lung_injury, heart_failure]
      cant_miss_features: [respiratory failure]
      typical_course: Responds quickly.
      management: Oxygen, diuretic and slower transfusion.
  allergic_transfusion_reaction:
    name: Allergic transfusion reaction
    synonyms: [urticarial transfusion reaction]
    parents: [transfusion_reaction, allergic_reaction]
    icd10: T80.89XA
    importance: 3
    prevalence: uncommon
    age: [5, 85]
    course: [minutes, hours]
    needs: [blood transfusion]
    findings:
      usually: [onset during transfusion, wheals, itching, relief with antihistamines]
      often: [flushing, rash, symptoms minutes after exposure, fleeting wheals]
      sometimes: [lip swelling, wheezing, dyspnea, hypotension, tachycardia, immunoglobulin_a low, facial swelling, stridor, throat tightness, nausea, generalized rash, hypoxemia]
      against: [fever, dark urine]
    risk_factors: {selective_iga_deficiency: 20}
    script:
      epidemiology: One to three percent of plasma and platelet transfusions.
      pathophysiology: The recipient reacts to donor plasma proteins.
      presentation: Minutes to a few hours into a transfusion of plasma, platelets or red cells, itchy raised hives and flushing appear without fever or dark urine, and settle with an antihistamine. In IgA-deficient recipients it may escalate within seconds to minutes to wheeze, swollen lips, stridor and shock.
      criteria: Allergic signs within four hours.
      mimics: [anaphylaxis, acute_hemolytic_transfusion_reaction]
      cant_miss_features: [airway swelling]
      typical_course: Usually mild.
      management: Antihistamine, or epinephrine if severe, and washed products.
  senile_purpura:
    name: Senile purpura
    synonyms: [actinic purpura, solar purpura, Bateman purpura]
    icd10: D69.2
    importance: 1
    prevalence: uncommon
    age: [65, 97]
    female_share: 0.5
    course: [weeks, months, years]
    findings:
      nearly_always: [bruising]
      usually: [purpura, easy bruising, skin atrophy, rash on arms, sun-damaged skin]
      often: [fragile skin, rash on hands, nonblanching rash, lesion on sun-exposed skin, relapsing course, violaceous lesions, hyperpigmentation]
      sometimes: [lentigines, skin scarring, bruises of different ages]
      against: [platelets low, mucosal bleeding, palpable purpura, fever]
    risk_factors: {corticosteroid: 3, antiplatelet: 2, anticoagulant: 2}
    script:
      epidemiology: A tenth of older adults.
      pathophysiology: Sun-damaged dermis no longer supports small vessels.
      presentation: A well elderly person keeps getting flat, painless, irregular dark purple blotches on the backs of the hands and forearms after trivial knocks, in thin, wrinkled, easily torn skin. They fade to brown stains. There is no other bleeding, and platelets and clotting times are normal.
      criteria: Typical site with normal hemostasis.
      mimics: [immune_thrombocytopenia, scurvy, al_amyloidosis]
      cant_miss_features: [bruises at unusual sites]
      typical_course: Recurs harmlessly.
      management: Reassurance and skin protection.
  protein_s_deficiency:
    name: Protein S deficiency
    synonyms: [hereditary protein S deficiency]
    parents: [thrombophilia]
    icd10: D68.59
    importance: 3
    prevalence: very_rare
    age: [15, 55]
    female_share: 0.55
    course: [days, years]
    findings:
      nearly_always: [protein_s low]
      usually: [family venous_thromboembolism]
      often: [venous_thromboembolism, unilateral leg swelling, noncompressible vein, d_dimer high]
      sometimes: [calf pain, dyspnea, pleuritic chest pain, pulmonary artery filling defect, venous sinus filling defect, portal vein clot, recurrent pregnancy loss, skin necrosis, palpable venous cord, calf swelling]
      against: [partial_thromboplastin_time high]
    script:
      epidemiology: Rare and dominant.
      pathophysiology: Protein C lacks its cofactor.
      presentation: A young adult whose relatives have had clots develops an unprovoked or recurrent swollen painful leg, pulmonary embolism, or thrombosis of the cerebral or mesenteric veins. Routine clotting times are normal, and free protein S stays low outside pregnancy and off warfarin.
      criteria: Repeatedly low free protein S.
      mimics: [protein_c_deficiency, factor_v_leiden]
      cant_miss_features: [pulmonary embolism]
      typical_course: Thrombosis tends to recur.
      management: Anticoagulate thrombosis and avoid estrogen.
  drug_induced_thrombocytopenia:
    name: Drug-induced thrombocytopenia
    synonyms: [drug-induced immune thrombocytopenia, quinine-induced thrombocytopenia, medication-induced thrombocytopenia]
    parents: [thrombocytopenia]
    icd10: D69.59
    importance: 4
    prevalence: rare
    age: [20, 85]
    course: [days]
    needs: [new medication, antibiotic, antimalarial, anticonvulsant, antiplatelet]
    findings:
      nearly_always: [platelets low]
      usually: [severe thrombocytopenia, petechiae, isolated thrombocytopenia, platelet fall by half, new medication]
      often: [purpura, easy bruising, epistaxis, bleeding gums, oral blood blisters, sudden onset]
      sometimes: [gross hematuria, increased marrow megakaryocytes, fever, palatal petechiae, prolonged bleeding from cuts]
      against: [schistocytes, splenomegaly, prolonged PT and PTT, platelet factor 4 antibody]
    risk_factors: {sulfonamide: 6, vancomycin: 6, linezolid: 8, antimalarial: 6, rifampin: 3}
    script:
      epidemiology: Caused by quinine, sulfonamides, vancomycin and others.
      pathophysiology: Drug-dependent antibodies destroy platelets.
      presentation: About a week after starting trimethoprim-sulfamethoxazole, vancomycin or quinine, or hours after abciximab, a patient has sudden petechiae, bruises and bleeding gums. Platelets are under twenty thousand with other counts and clotting times normal.
      criteria: Recovery after the drug is stopped.
      mimics: [immune_thrombocytopenia, heparin_induced_thrombocytopenia]
      cant_miss_features: [intracranial bleeding]
      typical_course: Recovers in a week.
      management: Stop the drug for good.
  pseudothrombocytopenia:
    name: Pseudothrombocytopenia
    synonyms: [EDTA-dependent pseudothrombocytopenia, spurious thrombocytopenia]
    icd10: R79.89
    importance: 1
    prevalence: rare
    age: [15, 85]
    course: [days, months]
    findings:
      nearly_always: [platelets low, platelet clumps]
      usually: [asymptomatic, incidental finding, platelet count normal in citrate, isolated thrombocytopenia]
      sometimes: [platelets below 50, mean_platelet_volume high]
      against: [petechiae, abnormal bleeding, splenomegaly, schistocytes]
    script:
      epidemiology: One in a thousand blood counts.
      pathophysiology: EDTA lets antibodies clump platelets in the tube.
      presentation: A healthy person with no bruising or bleeding has a low platelet count on a routine automated test. The smear shows large clumps of platelets, and the count is normal when repeated in a citrate or heparin tube.
      criteria: Clumps on the smear and a normal citrate count.
      mimics: [immune_thrombocytopenia]
      cant_miss_features: [needless treatment]
      typical_course: An artifact.
      management: None.
  prothrombin_gene_mutation:
    name: Prothrombin gene mutation
    synonyms: [prothrombin G20210A mutation, prothrombin thrombophilia, factor II G20210A mutation]
    parents: [thrombophilia]
    icd10: D68.52
    importance: 3
    prevalence: very_rare
    age: [18, 60]
    course: [days, years]
    findings:
      nearly_always: [prothrombin G20210A]
      usually: [family venous_thromboembolism]
      often: [unilateral leg swelling, calf pain, noncompressible vein, d_dimer high]
      sometimes: [pulmonary artery filling defect, dyspnea, pleuritic chest pain, venous sinus filling defect, recurrent pregnancy loss, calf swelling]
      against: [activated protein C resistance, partial_thromboplastin_time high]
    risk_factors: {venous_thromboembolism: 8, oral contraceptive: 3}
    script:
      epidemiology: Carried by two in a hundred Europeans.
      pathophysiology: A variant in the untranslated region raises prothrombin.
      presentation: A young white adult has an unprovoked deep vein thrombosis, pulmonary embolism or cerebral vein thrombosis, often on the pill, and relatives have had clots. Clotting times and activated protein C testing are normal, and plasma prothrombin is high.
      criteria: Genetic test.
      mimics: [factor_v_leiden, protein_c_deficiency]
      cant_miss_features: [pulmonary embolism]
      typical_course: Lifelong modest risk.
      management: Anticoagulate clots and avoid estrogen.
  factor_xi_deficiency:
    name: Factor XI deficiency
    synonyms: [hemophilia C, Rosenthal syndrome, plasma thromboplastin antecedent deficiency]
    parents: [coagulopathy]
    icd10: D68.1
    importance: 3
    prevalence: very_rare
    age: [5, 60]
    course: [days, years]
    findings:
      nearly_always: [factor_xi low, isolated prolonged PTT]
      usually: [prolonged bleeding after procedures, mixing study corrects]
      often: [heavy periods, easy bruising, similar illness in family, incidental finding]
      sometimes: [epistaxis, heavy bleeding at delivery, asymptomatic, recurrent epistaxis]
      against: [hemarthrosis, factor_viii low, factor_ix low, platelets low]
    risk_factors: {Ashkenazi ancestry: 20}
    script:
      epidemiology: Autosomal and common in Ashkenazi Jews.
      pathophysiology: Thrombin generation is poorly amplified.
      presentation: A man or woman of Ashkenazi descent bleeds for a long time after dental extraction, tonsillectomy or childbirth, but never spontaneously into joints. The PTT is prolonged and corrects on mixing, with normal factors VIII and IX.
      criteria: Low factor XI.
      mimics: [hemophilia_a, von_willebrand_disease]
      cant_miss_features: [surgical bleeding]
      typical_course: Mild.
      management: Tranexamic acid or plasma for procedures.
  factor_xiii_deficiency:
    name: Factor XIII deficiency
    synonyms: [fibrin-stabilizing factor deficiency]
    parents: [coagulopathy]
    icd10: D68.2
    importance: 4
    prevalence: very_rare
    age: [0, 25]
    course: [days, years]
    findings:
      nearly_always: [clot soluble in urea]
      usually: [bleeding from umbilical stump, prolonged bleeding after procedures, easy bruising]
      often: [poor wound healing, deep tissue hematoma, intracranial hemorrhage on imaging, intracranial_hemorrhage]
      sometimes: [hemarthrosis, recurrent pregnancy loss, bleeding after circumcision, similar illness in family, wound dehiscence]
      against: [partial_thromboplastin_time high, prothrombin_time high, platelets low]
    risk_factors: {consanguinity: 8}
    script:
      epidemiology: Recessive and very rare.
      pathophysiology: Fibrin is not cross-linked.
      presentation: A newborn oozes from the umbilical stump, and later has bleeding that restarts a day after injury, poor wound healing or a brain hemorrhage. Platelets, PT, PTT and bleeding time are all normal, but the clot dissolves in urea.
      criteria: Low factor XIII activity.
      mimics: [hemophilia_a, child_physical_abuse]
      cant_miss_features: [intracranial hemorrhage]
      typical_course: Lifelong.
      management: Monthly concentrate.
  coagulopathy_of_liver_disease:
    name: Coagulopathy of liver disease
    synonyms: [hepatic coagulopathy, cirrhotic coagulopathy]
    parents: [coagulopathy]
    icd10: D68.4
    importance: 4
    prevalence: rare
    age: [35, 75]
    female_share: 0.4
    course: [weeks, months]
    needs: [cirrhosis, heavy alcohol use, jaundice, viral_hepatitis]
    findings:
      nearly_always: [prothrombin_time high, international_normalized_ratio high]
      usually: [easy bruising, platelets low, albumin low, bilirubin_total high, nodular liver]
      often: [prolonged PT and PTT, fibrinogen low, factor_viii high, mixing study corrects, jaundice, ascites, splenomegaly, epistaxis, bleeding gums]
      sometimes: [spider angiomas, prolonged bleeding after procedures, mucosal bleeding, prolonged bleeding from cuts, oozing from puncture sites]
      against: [factor_viii low, schistocytes]
    risk_factors: {cirrhosis: 15}
    script:
      epidemiology: Usual in advanced cirrhosis.
      pathophysiology: The liver makes too few clotting factors.
      presentation: A patient with cirrhosis bruises easily and oozes from gums and puncture sites. The INR is high and does not correct with vitamin K, platelets are moderately low, factor V is low and factor VIII is normal or high.
      criteria: Long PT with low factor V and preserved VIII.
      mimics: [vitamin_k_deficiency, disseminated_intravascular_coagulation]
      cant_miss_features: [variceal bleeding]
      typical_course: Follows the liver disease.
      management: Blood products only for bleeding.
  trousseau_syndrome:
    name: Trousseau syndrome
    synonyms: [Trousseau sign of malignancy]
    parents: [thrombophilia, paraneoplastic_syndrome]
    icd10: I82.1
    importance: 4
    prevalence: very_rare
    age: [50, 85]
    course: [weeks, months]
    findings:
      usually: [migratory thrombophlebitis, palpable venous cord, weight loss, d_dimer high]
      often: [skin redness, leg pain, arm pain, pancreatic mass, loss of appetite, epigastric pain, noncompressible vein, fatigue, adenocarcinoma on biopsy, episodic course]
      sometimes: [jaundice, cancer_antigen_19_9 high, pulmonary artery filling defect, unilateral leg swelling, valve vegetation, calf swelling, schistocytes]
    risk_factors: {pancreatic_cancer: 30, cancer: 6, smoking: 2}
    script:
      epidemiology: Accompanies pancreatic, gastric and lung adenocarcinoma.
      pathophysiology: Tumor mucins and tissue factor activate clotting.
      presentation: An older adult who is losing weight has tender red cords under the skin that fade in one limb and reappear in another or on the chest. Imaging finds a hidden cancer, most often of the pancreas.
      criteria: Recurrent migratory thrombosis with cancer.
      mimics: [superficial_thrombophlebitis, thromboangiitis_obliterans]
      cant_miss_features: [occult cancer]
      typical_course: Recurs while the tumor remains.
      management: Heparin and cancer treatment.
  septic_transfusion_reaction:
    name: Septic transfusion reaction
    synonyms: [transfusion-transmitted bacterial infection, transfusion-associated sepsis, bacterial contamination of blood products]
    parents: [transfusion_reaction, sepsis]
    icd10: T80.22XA
    importance: 5
    prevalence: very_rare
    age: [10, 85]
    course: [minutes, hours]
    needs: [blood transfusion]
    findings:
      nearly_always: [fever]
      usually: [onset during transfusion, rigors, hypotension, tachycardia, high fever, positive blood culture]
      often: [nausea, vomiting, white_blood_cells high, lactate high, tachypnea]
      sometimes: [gram-negative rods, gram-positive cocci, confusion, dyspnea]
      against: [positive direct antiglobulin test, wheals, haptoglobin low]
    script:
      epidemiology: Mostly follows platelets.
      pathophysiology: Bacteria grow in the stored unit.
      presentation: During or soon after a platelet transfusion the patient has a fever above 39, shaking chills, vomiting and shock. There is no hemolysis, hives or lung edema, the Coombs test is negative, and the bag and the patient grow the same organism.
      criteria: Matching cultures.
      mimics: [acute_hemolytic_transfusion_reaction, febrile_nonhemolytic_transfusion_reaction]
      cant_miss_features: [septic shock]
      typical_course: Can kill within hours.
      management: Stop the unit and give antibiotics.
  anaphylactic_transfusion_reaction:
    name: Anaphylactic transfusion reaction
    synonyms: [transfusion anaphylaxis, anaphylactic reaction to blood products]
    parents: [allergic_transfusion_reaction, anaphylaxis]
    icd10: T80.51XA
    importance: 5
    prevalence: very_rare
    age: [5, 80]
    course: [minutes]
    needs: [blood transfusion]
    findings:
      nearly_always: [onset during transfusion]
      usually: [hypotension, wheezing, dyspnea, wheals, tachycardia]
      often: [lip swelling, stridor, itching, flushing, immunoglobulin_a low, hypoxemia, respiratory distress, symptoms minutes after exposure, throat tightness]
      sometimes: [recurrent respiratory infections, vomiting, tryptase high, tongue swelling]
      against: [fever, pulmonary edema, positive direct antiglobulin test]
    risk_factors: {selective_iga_deficiency: 40, celiac_disease: 3}
    script:
      epidemiology: Classically in IgA deficiency.
      pathophysiology: Recipient antibodies react with donor plasma proteins.
      presentation: Within seconds to minutes of starting a transfusion, a patient with a history of sinus and gut infections has hives, swollen lips, wheeze, stridor and shock, without fever or hemolysis.
      criteria: Anaphylaxis during transfusion.
      mimics: [transfusion_related_acute_lung_injury, acute_hemolytic_transfusion_reaction]
      cant_miss_features: [airway obstruction]
      typical_course: Reverses with treatment.
      management: Epinephrine, and washed cells in future.
