format: 1
findings:
  # Blood smear
  schistocytes: {by: blood_smear, rate: rare, wordings: [fragmented red-cells/red-blood-cells/erythrocytes/RBC, helmet cells, red cell fragments/fragmentation, schizocytes]}
  spherocytes: {by: blood_smear, rate: rare, wordings: [microspherocytes, spherical red-cells/red-blood-cells/erythrocytes, red-cells/red-blood-cells/erythrocytes no central pallor]}
  target cells: {by: blood_smear, rate: rare, wordings: [codocytes, bullseye red-cells/erythrocytes]}
  sickle cells on smear: {by: blood_smear, rate: very_rare, wordings: [drepanocytes, sickled cells/erythrocytes, sickle-shaped/crescent-shaped cells/erythrocytes]}
  teardrop cells: {by: blood_smear, rate: rare, wordings: [dacrocytes, dacryocytes, teardrop/tear-drop erythrocytes/RBC/poikilocytes, tear drop cells, pear-shaped/tear-shaped/teardrop-shaped red-cells]}
  bite cells: {by: blood_smear, rate: very_rare, wordings: [degmacytes, =blister cells]}
  Heinz bodies: {by: blood_smear, rate: very_rare, wordings: [denatured hemoglobin inclusions, inclusions supravital stain]}
  Howell-Jolly bodies: {by: blood_smear, rate: rare, wordings: [nuclear remnants red-cells/erythrocytes, basophilic nuclear remnants]}
  basophilic stippling: {by: blood_smear, rate: rare, wordings: [stippled red-cells/erythrocytes, punctate basophilia, coarse stippling, blue dots red-cells/erythrocytes]}
  acanthocytes: {by: blood_smear, rate: rare, wordings: [spur cells, acanthocytosis, spiky/spiculated red-cells, red-cells thorny/irregular projections/spicules]}
  echinocytes: {by: blood_smear, rate: rare, wordings: [burr cells, crenated red-cells/erythrocytes, spiky/spiculated/crenated red-cells]}
  elliptocytes: {by: blood_smear, rate: rare, wordings: [ovalocytes, pencil cells, elliptical red-cells/erythrocytes]}
  macro-ovalocytes: {by: blood_smear, rate: rare, wordings: [macroovalocytes, oval macrocytes, large oval red-cells/erythrocytes]}
  hypersegmented neutrophils: {by: blood_smear, rate: rare, wordings: [hypersegmented polymorphonuclear/granulocytes/leukocytes, neutrophil hypersegmentation, multilobed neutrophils, neutrophils six lobes]}
  anisopoikilocytosis: {by: blood_smear, rate: uncommon, wordings: [poikilocytosis, poikilocytes, red cells varying shape]}
  polychromasia: {by: blood_smear, rate: rare, wordings: [polychromatophilia, polychromatic/polychromatophilic cells/erythrocytes]}
  rouleaux: {by: blood_smear, rate: rare, wordings: [stacked red-cells/red-blood-cells/erythrocytes, stack coins]}
  red cell agglutination: {by: blood_smear, rate: very_rare, wordings: [agglutinated/clumped red-cells/red-blood-cells/erythrocytes, erythrocyte/RBC agglutination/clumping, blood clumps tube/slide]}
  leukoerythroblastic smear: {by: blood_smear, rate: very_rare, wordings: [leukoerythroblastosis, leukoerythroblastic, leucoerythroblastic, nucleated red-cells immature granulocytes/myeloid]}
  blasts on smear: {by: blood_smear, is: blasts_percent high, rate: very_rare, when: blasts_percent high, wordings: [circulating/peripheral blasts, blast cells, large immature cells nucleoli, immature cells scant cytoplasm]}
  blasts above 20 percent: {by: blood_smear, is: blasts on smear, rate: very_rare, when: blasts_percent >= 20}
  Auer rods: {by: [blood_smear, bone_marrow_biopsy], rate: very_rare, wordings: [Auer bodies, needle-like/rod-shaped inclusions blasts/myeloblasts, azurophilic rods/needles, faggot cells, needle-shaped/needle-like/rod-shaped cytoplasmic inclusions, cells bundles rods], is: [myeloblasts]}
  myeloblasts: {by: [blood_smear, bone_marrow_biopsy], rate: very_rare, wordings: [myeloid blasts, myeloperoxidase/MPO positive blasts]}
  lymphoblasts: {by: [blood_smear, bone_marrow_biopsy], rate: very_rare, wordings: [lymphoid blasts, TdT positive]}
  smudge cells: {by: blood_smear, rate: very_rare, wordings: [basket cells, fragile/smudged lymphocytes, crushed/ruptured/disrupted lymphocytes, cells crushed/ruptured slide]}
  toxic granulation: {by: blood_smear, rate: uncommon, wordings: [toxic granules/vacuolation, Dohle bodies, neutrophils coarse dark granules]}
  dysplastic blood cells: {by: [blood_smear, bone_marrow_biopsy], rate: very_rare, wordings: [Pelger-Huet, hypogranular/hypolobated/bilobed neutrophils, trilineage/multilineage dysplasia, dyserythropoiesis, micromegakaryocytes, neutrophils two-lobed/pince-nez/spectacles, neutrophils few granules]}
  giant platelets: {by: blood_smear, rate: rare, wordings: [=large platelets, macrothrombocytes, megathrombocytes, platelets big/size red-cells, =enlarged/oversized platelets, =platelets enlarged]}
  platelet clumps: {by: blood_smear, rate: rare, wordings: [platelet aggregates smear]}
  parasites in red cells: {by: blood_smear, rate: very_rare, wordings: [intraerythrocytic parasites/rings/organisms, =ring forms, ring trophozoites, parasitemia, trophozoites erythrocytes/red-cells]}
  positive direct antiglobulin test: {by: autoantibody_tests, rate: rare, wordings: [positive Coombs, positive DAT, positive direct antiglobulin, red-cells coated C3/IgG/complement/antibody]}
  # Marrow and proteins
  hypercellular marrow: {by: bone_marrow_biopsy, rate: rare, wordings: [marrow hypercellularity/hyperplasia, packed marrow, hyperplasia all lineages, =trilineage hyperplasia]}
  hypocellular marrow: {by: bone_marrow_biopsy, rate: very_rare, wordings: [marrow hypocellularity/aplasia, aplastic/hypoplastic/acellular marrow, marrow replaced fat/adipocytes, marrow fat cells, marrow few hematopoietic, fatty/empty marrow]}
  marrow fibrosis: {by: bone_marrow_biopsy, rate: very_rare, wordings: [dry tap, reticulin fibrosis, fibrotic marrow]}
  excess marrow blasts: {by: bone_marrow_biopsy, rate: very_rare, wordings: [high marrow blasts, marrow infiltrated blasts, sheets blasts]}
  marrow plasmacytosis: {by: bone_marrow_biopsy, rate: very_rare, wordings: [clonal/monoclonal plasma cells, high marrow plasma cells, sheets plasma cells, clock-face/cartwheel chromatin, marrow cells eccentric nuclei]}
  ring sideroblasts: {by: bone_marrow_biopsy, rate: very_rare, wordings: [iron-laden mitochondria, perinuclear iron granules, iron granules encircling/around nuclei/nucleus]}
  hemophagocytosis: {by: bone_marrow_biopsy, rate: very_rare, wordings: [hemophagocytes, erythrophagocytosis, macrophages engulfing erythrocytes/red-cells, macrophages/histiocytes ingested/ingesting/phagocytosed red-cells/platelets]}
  monoclonal protein: {by: protein_electrophoresis, rate: rare, wordings: [=M spike, =M protein, =M band, paraprotein, paraproteinemia, monoclonal spike/band/peak/immunoglobulin/IgG/IgM/IgA, narrow/sharp/discrete band/spike/peak gamma]}
  Bence Jones protein: {is: monoclonal protein, rate: very_rare, wordings: [Bence Jones proteinuria, urine light chains]}
  positive ANCA: {by: autoantibody_tests, rate: rare, when: proteinase_3_antibody high or myeloperoxidase_antibody high, wordings: [ANCA, antineutrophil/anti-neutrophil cytoplasmic antibodies, antibodies against neutrophil myeloperoxidase/cytoplasm/proteinase, antibodies/autoantibodies myeloperoxidase]}
  antiphospholipid antibodies: {by: autoantibody_tests, rate: rare, when: cardiolipin_antibody high or beta_2_glycoprotein_antibody high or lupus_anticoagulant high, wordings: [anti-phospholipid antibodies]}
  hypocomplementemia: {by: [complement_c3, complement_c4], rate: rare, when: complement_c3 low or complement_c4 low or total_complement low, wordings: [low complement, complement consumption]}
  # Microbiology
  bacteria on Gram stain: {by: [lesion_swab, sputum_tests, blood_culture], rate: uncommon, wordings: [organisms Gram stain, =positive Gram stain]}
  gram-positive cocci: {is: bacteria on Gram stain, rate: uncommon, wordings: [GPC]}
  gram-positive cocci in clusters: {is: gram-positive cocci, rate: rare, wordings: [cocci clusters/clumps, grape-like cocci]}
  gram-positive cocci in chains: {is: gram-positive cocci, rate: rare, wordings: [cocci chains]}
  gram-positive diplococci: {is: gram-positive cocci, rate: rare, wordings: [lancet-shaped diplococci/cocci, gram-positive cocci pairs, lancet-shaped organisms/bacteria]}
  gram-negative diplococci: {is: bacteria on Gram stain, rate: rare, wordings: [intracellular diplococci, gram-negative cocci, kidney-shaped/bean-shaped diplococci, kidney-shaped/bean-shaped cocci, pairs cocci inside/within neutrophils]}
  gram-negative rods: {is: bacteria on Gram stain, rate: uncommon, wordings: [gram-negative bacilli/bacillus, GNR]}
  gram-negative coccobacilli: {is: bacteria on Gram stain, rate: rare, wordings: [coccobacilli, coccobacillus]}
  curved gram-negative rods: {is: gram-negative rods, rate: rare, wordings: [comma-shaped/curved/S-shaped rods/bacilli/bacteria/organisms]}
  gram-positive rods: {is: bacteria on Gram stain, rate: rare, wordings: [gram-positive bacilli/bacillus]}
  branching filamentous bacteria: {is: gram-positive rods, rate: very_rare, wordings: [branching/filamentous rods/bacilli, branching gram-positive, beaded filaments, Gram branching filaments]}
  acid-fast bacilli: {by: [sputum_tests, tissue_biopsy], rate: rare, wordings: [AFB, acid-fast bacteria/organisms/rods/bacillus, positive acid-fast/Ziehl-Neelsen, =acid-alcohol resistant/fast bacilli, =positive Ziehl, =Ziehl-Neelsen positive]}
  spirochetes: {by: [lesion_swab, tissue_biopsy], rate: very_rare, wordings: [corkscrew organisms/bacteria, positive darkfield/dark-field]}
  positive blood culture: {by: blood_culture, rate: rare, wordings: [blood cultures grew/grow/growing/grown/yielded/isolated]}
  positive urine culture: {by: urine_culture, rate: common, wordings: [urine culture grew/grow/growing/grown/yielded/isolated]}
  positive sputum culture: {by: sputum_tests, rate: uncommon, wordings: [sputum grew/grow/growing/yielded]}
  positive stool culture: {by: stool_tests, rate: rare, wordings: [stool grew/grow/growing/yielded]}
  positive wound culture: {by: lesion_swab, rate: uncommon, wordings: [wound/pus/abscess culture grew/grow/growing/yielded]}
  positive CSF culture: {by: lumbar_puncture, rate: very_rare, wordings: [CSF/cerebrospinal-fluid culture grew/grow/growing/yielded]}
  positive synovial fluid culture: {by: arthrocentesis, rate: very_rare, wordings: [synovial/joint culture grew/grow/growing/yielded]}
  Staphylococcus aureus isolated: {by: [blood_culture, lesion_swab, sputum_tests], rate: uncommon, wordings: [Staphylococcus/Staph aureus, =S aureus, MRSA, MSSA, coagulase-positive cocci/staphylococci]}
  Streptococcus pneumoniae isolated: {by: [sputum_tests, blood_culture], rate: rare, wordings: [=Streptococcus pneumoniae, =S pneumoniae, pneumococcus, pneumococci, positive pneumococcal antigen]}
  group A streptococcus detected: {by: [throat_swab, lesion_swab], rate: uncommon, wordings: [Streptococcus pyogenes, =S pyogenes, positive rapid strep/streptococcal, positive throat culture, =group A streptococcus]}
  Escherichia coli isolated: {by: [urine_culture, blood_culture], rate: uncommon, wordings: [Escherichia coli, =E coli]}
  Pseudomonas isolated: {by: [blood_culture, lesion_swab, sputum_tests], rate: rare, wordings: [Pseudomonas, aeruginosa]}
  fungal hyphae: {by: [lesion_swab, tissue_biopsy], rate: uncommon, wordings: [hyphae, fungal elements/filaments]}
  septate hyphae: {is: fungal hyphae, rate: rare, wordings: [acute-angle branching, septated hyphae, septate filaments, branching 45 degrees]}
  broad nonseptate hyphae: {is: fungal hyphae, rate: very_rare, wordings: [nonseptate/aseptate/pauciseptate/ribbon-like hyphae, right-angle/wide-angle branching]}
  yeast on microscopy: {by: [lesion_swab, genital_swab, tissue_biopsy], rate: uncommon, wordings: [budding yeast, yeast forms/cells]}
  pseudohyphae: {is: yeast on microscopy, rate: uncommon, wordings: [germ tubes, pseudomycelia]}
  encapsulated yeast: {by: [lumbar_puncture, tissue_biopsy], is: yeast on microscopy, rate: very_rare, wordings: [positive India ink, positive cryptococcal antigen, yeast thick capsule]}
  stool ova or parasites: {by: stool_tests, rate: rare, wordings: [positive ova parasites, stool ova/eggs/larvae/trophozoites/oocysts]}
  fecal leukocytes: {by: stool_tests, rate: uncommon, wordings: [stool white-cells/WBC/neutrophils, positive stool lactoferrin]}
  positive Clostridioides difficile test: {by: stool_tests, rate: rare, wordings: [positive difficile, =C diff positive, difficile toxin]}
  positive tuberculosis test: {by: tuberculosis_test, rate: uncommon, wordings: [positive tuberculin/PPD/Mantoux/IGRA/QuantiFERON/T-SPOT, positive interferon-gamma release, intradermal/tuberculin/PPD induration/firm-raised, skin test induration mm]}
  positive influenza test: {by: throat_swab, rate: uncommon, wordings: [positive influenza/flu]}
  positive SARS-CoV-2 test: {by: throat_swab, rate: uncommon, wordings: [positive SARS-CoV-2/COVID/COVID-19]}
  multinucleated giant cells on Tzanck smear: {by: lesion_swab, rate: rare, wordings: [positive Tzanck, Tzanck multinucleated], is: [multinucleated giant cells]}
  # Histology
  granulomas: {by: tissue_biopsy, rate: rare, wordings: [granulomatous inflammation/infiltrate, granulomata, epithelioid histiocytes]}
  caseating granulomas: {is: granulomas, rate: very_rare, wordings: [caseous/caseating necrosis, caseation, necrotizing granulomas, necrotizing granulomatous inflammation, granulomas central necrosis, granulomas acellular/necrotic/cheesy core/cores/center/centers]}
  noncaseating granulomas: {is: granulomas, rate: rare, wordings: [=non-caseating granulomas, nonnecrotizing granulomas, =non-necrotizing granulomas, noncaseating granulomatous, naked/sarcoidal granulomas]}
  multinucleated giant cells: {by: tissue_biopsy, rate: rare, wordings: [Langhans cells, multinucleate giant cells, large cells dozens/many nuclei, osteoclast-like cells]}
  malignant cells: {by: tissue_biopsy, rate: uncommon, wordings: [cancer/neoplastic/anaplastic cells, malignant/positive cytology, biopsy malignancy, pleomorphic hyperchromatic nuclei/cells, atypical mitoses, clusters atypical cells fluid, =high mitotic activity/rate/index, =multiple/frequent mitoses, =frequent mitotic activity/figures, =nuclear pleomorphism/atypia, =undifferentiated/poorly-differentiated carcinoma], denials: [=no atypia]}
  adenocarcinoma on biopsy: {is: malignant cells, rate: rare, wordings: [malignant/neoplastic glands, atypical glands invading/infiltrating, histology/pathology adenocarcinoma]}
  squamous carcinoma on biopsy: {is: malignant cells, rate: rare, wordings: [keratin pearls, intercellular bridges, malignant squamous cells]}
  signet ring cells: {is: malignant cells, rate: very_rare, wordings: [mucin displacing nucleus, mucin nuclei periphery/peripheral/displaced, mucin-filled cells nucleus pushed/displaced/eccentric]}
  small round blue cells: {is: malignant cells, rate: very_rare, wordings: [small blue cells, small round cell tumor, sheets small cells scant cytoplasm, sheets uniform small round cells]}
  spindle cells: {by: tissue_biopsy, rate: rare, wordings: [spindle-shaped cells, fusocellular, =fusiform cells]}
  psammoma bodies: {by: tissue_biopsy, rate: very_rare, wordings: [concentric/laminated calcifications, psammomatous]}
  neuroendocrine markers on biopsy: {by: tissue_biopsy, rate: very_rare, wordings: [synaptophysin, chromogranin stain/immunostain, salt pepper chromatin, nests uniform cells speckled/stippled chromatin]}
  Reed-Sternberg cells: {by: lymph_node_biopsy, is: malignant cells, rate: very_rare, wordings: [Reed-Sternberg, binucleate/bilobed cells prominent nucleoli, CD15 CD30 positive, giant/large cells two nuclei, binucleate/binucleated/bilobed giant/large cells, mirror-image nuclei, binucleated/multinucleated/bilobed cells owl-eye, lacunar cells lymph node]}
  atypical lymphoid infiltrate: {by: [lymph_node_biopsy, tissue_biopsy], rate: rare, wordings: [effaced/effacement node/nodal architecture, sheets atypical lymphocytes/lymphoid, monomorphic/monoclonal lymphoid]}
  reactive lymphoid hyperplasia: {by: lymph_node_biopsy, rate: rare, wordings: [reactive follicular/paracortical hyperplasia, reactive germinal centers]}
  lymphocytic infiltrate: {by: tissue_biopsy, rate: uncommon, wordings: [lymphocytic/lymphoplasmacytic/mononuclear infiltration, lymphoplasmacytic/mononuclear infiltrate]}
  neutrophilic infiltrate: {by: tissue_biopsy, rate: uncommon, wordings: [neutrophilic infiltration/inflammation, suppurative inflammation]}
  eosinophilic infiltrate: {by: tissue_biopsy, rate: rare, wordings: [eosinophilic infiltration, tissue eosinophilia, eosinophil-rich]}
  vasculitis on biopsy: {by: [tissue_biopsy, skin_biopsy], rate: rare, wordings: [fibrinoid necrosis, leukocytoclasia, vessel wall inflammation]}
  amyloid deposits: {by: tissue_biopsy, rate: very_rare, wordings: [Congo red, apple-green birefringence, congophilic, amyloid deposition/fibrils, green polarized light]}
  viral inclusion bodies: {by: tissue_biopsy, rate: very_rare, wordings: [intranuclear/viral inclusions, Cowdry, owl-eye inclusions, molded glassy nuclei, nuclear inclusion halo, nuclear inclusion clear zone]}
  foamy macrophages: {by: tissue_biopsy, rate: rare, wordings: [foam cells, foamy/lipid-laden histiocytes, lipid-laden macrophages, macrophages lipid droplets/vacuoles]}
  # Blood count rules
  severe anemia: {by: hemoglobin, is: hemoglobin low, rate: uncommon, when: hemoglobin < 8, wordings: [profound/marked anemia]}
  microcytic anemia: {by: hemoglobin, is: [hemoglobin low, mean_corpuscular_volume low], rate: uncommon, when: hemoglobin low and mean_corpuscular_volume low}
  normocytic anemia: {by: hemoglobin, is: hemoglobin low, rate: common, when: hemoglobin low and mean_corpuscular_volume normal, wordings: [normochromic anemia]}
  macrocytic anemia: {by: hemoglobin, is: [hemoglobin low, mean_corpuscular_volume high], rate: uncommon, when: hemoglobin low and mean_corpuscular_volume high}
  marked macrocytosis: {by: mean_corpuscular_volume, is: mean_corpuscular_volume high, rate: rare, when: mean_corpuscular_volume > 110 and mean_corpuscular_volume high}
  pancytopenia: {by: complete_blood_count, is: [hemoglobin low, white_blood_cells low, platelets low], rate: rare, when: hemoglobin low and white_blood_cells low and platelets low, wordings: [trilineage cytopenia, pancytopenic]}
  bicytopenia: {by: complete_blood_count, rate: uncommon, when: (hemoglobin low) + (white_blood_cells low) + (platelets low) >= 2}
  isolated thrombocytopenia: {by: complete_blood_count, is: platelets low, rate: uncommon, when: platelets < 100 and not (hemoglobin low) and not (white_blood_cells low)}
  platelets below 50: {by: platelets, is: platelets low, rate: rare, when: platelets < 50}
  severe thrombocytopenia: {by: platelets, is: platelets below 50, rate: rare, when: platelets < 30, wordings: [profound thrombocytopenia]}
  marked thrombocytosis: {by: platelets, is: platelets high, rate: rare, when: platelets > 600 and platelets high, wordings: [extreme thrombocytosis]}
  marked leukocytosis: {by: white_blood_cells, is: white_blood_cells high, rate: uncommon, when: white_blood_cells > 25 and white_blood_cells high}
  white cells above 50: {by: white_blood_cells, is: marked leukocytosis, rate: rare, when: white_blood_cells > 50, wordings: [extreme leukocytosis]}
  white cells above 100: {by: white_blood_cells, is: white cells above 50, rate: very_rare, when: white_blood_cells > 100, wordings: [hyperleukocytosis]}
  severe neutropenia: {by: neutrophils_absolute, is: neutrophils_absolute low, rate: rare, when: neutrophils_absolute < 0.5, wordings: [profound neutropenia]}
  marked lymphocytosis: {by: lymphocytes_absolute, is: lymphocytes_absolute high, rate: rare, when: lymphocytes_absolute > 10 and lymphocytes_absolute high}
  marked eosinophilia: {by: eosinophils_absolute, is: eosinophils_absolute high, rate: rare, when: eosinophils_absolute >= 1.5 and eosinophils_absolute high}
  ferritin below 15: {by: ferritin, is: ferritin low, rate: uncommon, when: ferritin < 15 and ferritin low}
  ferritin above 1000: {by: ferritin, is: ferritin high, rate: rare, when: ferritin > 1000}
  ferritin above 10000: {by: ferritin, is: ferritin above 1000, rate: very_rare, when: ferritin > 10000, wordings: [extreme hyperferritinemia]}
  microcytosis with normal ferritin: {by: ferritin, is: mean_corpuscular_volume low, rate: uncommon, when: mean_corpuscular_volume low and ferritin >= 30}
  Mentzer index below 13: {by: complete_blood_count, is: [mean_corpuscular_volume low, mentzer_index low], rate: rare, when: mean_corpuscular_volume low and mentzer_index < 13}
  hemolysis pattern: {by: [haptoglobin, lactate_dehydrogenase], rate: rare, when: (haptoglobin low and (lactate_dehydrogenase high or bilirubin_indirect high or reticulocytes_percent high)) or (lactate_dehydrogenase high and bilirubin_indirect high and reticulocytes_percent high), wordings: [laboratory evidence hemolysis, positive hemolysis markers/screen]}
  hypoproliferative anemia: {by: reticulocytes_percent, is: [hemoglobin low, reticulocyte_index low], rate: uncommon, when: hemoglobin low and reticulocyte_index low}
  isolated prolonged PTT: {by: coagulation_panel, is: partial_thromboplastin_time high, rate: rare, when: partial_thromboplastin_time high and (not (international_normalized_ratio high) or not (prothrombin_time high)), wordings: [isolated prolonged aPTT]}
  prolonged PT and PTT: {by: coagulation_panel, is: partial_thromboplastin_time high, rate: uncommon, when: partial_thromboplastin_time high and (international_normalized_ratio high or prothrombin_time high)}
  INR above 4: {by: international_normalized_ratio, is: international_normalized_ratio high, rate: rare, when: international_normalized_ratio > 4}
  CD4 below 200: {by: cd4_count, is: cd4_count low, rate: rare, when: cd4_count < 200}
  CD4 below 50: {by: cd4_count, is: CD4 below 200, rate: very_rare, when: cd4_count < 50}
  # Inflammation and enzymes
  elevated inflammatory markers: {by: [c_reactive_protein, erythrocyte_sedimentation_rate], rate: very_common, when: c_reactive_protein high or erythrocyte_sedimentation_rate high, wordings: [high inflammatory parameters/indices]}
  ESR above 50: {by: erythrocyte_sedimentation_rate, is: erythrocyte_sedimentation_rate high, rate: uncommon, when: erythrocyte_sedimentation_rate > 50 and erythrocyte_sedimentation_rate high}
  ESR above 100: {by: erythrocyte_sedimentation_rate, is: ESR above 50, rate: rare, when: erythrocyte_sedimentation_rate > 100}
  CRP above 100: {by: c_reactive_protein, is: c_reactive_protein high, rate: uncommon, when: c_reactive_protein > 100}
  lipase over three times normal: {by: lipase, is: lipase high, rate: rare, when: lipase >= 3 * upper(lipase), wordings: [markedly high lipase]}
  amylase over three times normal: {by: amylase, is: amylase high, rate: rare, when: amylase >= 3 * upper(amylase), wordings: [markedly high amylase]}
  creatine kinase over five times normal: {by: creatine_kinase, is: creatine_kinase high, rate: rare, when: creatine_kinase > 5 * upper(creatine_kinase), wordings: [markedly high creatine-kinase/CK/CPK]}
  creatine kinase above 5000: {by: creatine_kinase, is: creatine kinase over five times normal, rate: rare, when: creatine_kinase > 5000}
  elevated transaminases: {by: liver_panel, rate: common, when: alanine_aminotransferase high or aspartate_aminotransferase high, wordings: [abnormal/deranged liver enzymes, high/abnormal/deranged LFTs]}
  transaminases over five times normal: {by: liver_panel, is: elevated transaminases, rate: uncommon, when: alanine_aminotransferase > 5 * upper(alanine_aminotransferase) or aspartate_aminotransferase > 5 * upper(aspartate_aminotransferase), wordings: [markedly high transaminases/aminotransferases]}
  transaminases over 1000: {by: liver_panel, is: transaminases over five times normal, rate: rare, when: alanine_aminotransferase > 1000 or aspartate_aminotransferase > 1000, wordings: [transaminases/aminotransferases thousands]}
  hepatocellular pattern: {by: liver_panel, is: elevated transaminases, rate: uncommon, when: alanine_aminotransferase >= 2 * upper(alanine_aminotransferase) and (alanine_aminotransferase / upper(alanine_aminotransferase)) / (alkaline_phosphatase / upper(alkaline_phosphatase)) >= 5}
  cholestatic pattern: {by: liver_panel, is: alkaline_phosphatase high, rate: uncommon, when: alkaline_phosphatase >= 1.5 * upper(alkaline_phosphatase) and (alanine_aminotransferase / upper(alanine_aminotransferase)) / (alkaline_phosphatase / upper(alkaline_phosphatase)) <= 2, wordings: [cholestatic liver enzymes/tests, cholestatic picture/LFTs]}
  AST to ALT ratio above 2: {by: liver_panel, is: aspartate_aminotransferase high, rate: uncommon, when: aspartate_aminotransferase high and aspartate_aminotransferase / alanine_aminotransferase > 2}
  isolated high alkaline phosphatase: {by: liver_panel, is: alkaline_phosphatase high, rate: uncommon, when: alkaline_phosphatase high and not (alanine_aminotransferase high) and not (bilirubin_total high)}
  predominantly unconjugated bilirubin: {by: bilirubin_direct, is: bilirubin_total high, rate: uncommon, when: bilirubin_total high and bilirubin_direct / bilirubin_total < 0.25}
  predominantly conjugated bilirubin: {by: bilirubin_direct, is: bilirubin_total high, rate: uncommon, when: bilirubin_total high and bilirubin_direct / bilirubin_total > 0.5}
  protein gap: {by: liver_panel, is: globulin high, rate: uncommon, when: total_protein - albumin > 4 and globulin high, wordings: [=gamma gap]}
  albumin below 2.5: {by: albumin, is: albumin low, rate: uncommon, when: albumin < 2.5 and albumin low, wordings: [severe hypoalbuminemia]}
  # Glucose and lipids
  glucose above 200: {by: glucose, is: glucose high, rate: common, when: glucose >= 200}
  glucose above 250: {by: glucose, is: glucose above 200, rate: uncommon, when: glucose > 250, wordings: [marked/severe hyperglycemia, meter/glucometer reads HI/high, fingerstick/meter/glucometer too high register/read]}
  glucose above 600: {by: glucose, is: glucose above 250, rate: rare, when: glucose > 600}
  glucose below 55: {by: glucose, is: glucose low, rate: rare, when: glucose < 55 and glucose low, wordings: [severe/profound hypoglycemia]}
  diabetic-range HbA1c: {by: hemoglobin_a1c, is: hemoglobin_a1c high, rate: common, when: hemoglobin_a1c >= 6.5}
  prediabetic-range HbA1c: {by: hemoglobin_a1c, rate: very_common, when: hemoglobin_a1c >= 5.7 and hemoglobin_a1c < 6.5}
  hypoglycemia with unsuppressed insulin: {by: insulin_level, is: glucose low, rate: very_rare, when: glucose < 55 and glucose low and insulin_level >= 3, wordings: [hyperinsulinemic hypoglycemia]}
  triglycerides above 1000: {by: triglycerides, is: triglycerides high, rate: rare, when: triglycerides > 1000, wordings: [lipemic/milky serum/plasma]}
  LDL above 190: {by: ldl_cholesterol, is: ldl_cholesterol high, rate: uncommon, when: ldl_cholesterol >= 190}
  # Electrolytes and kidney
  severe hyponatremia: {by: sodium, is: sodium low, rate: rare, when: sodium < 125, wordings: [profound/marked hyponatremia]}
  severe hyperkalemia: {by: potassium, is: potassium high, rate: rare, when: potassium >= 6.5 and potassium high}
  severe hypokalemia: {by: potassium, is: potassium low, rate: rare, when: potassium < 2.5, wordings: [profound hypokalemia]}
  marked hypercalcemia: {by: calcium, is: calcium high, rate: rare, when: calcium >= 13, wordings: [severe hypercalcemia]}
  osmolality above 320: {by: osmolality, is: osmolality high, rate: rare, when: osmolality > 320}
  hypotonic hyponatremia with concentrated urine: {by: urine_osmolality, is: sodium low, rate: rare, when: sodium low and osmolality < 275 and urine_osmolality > 100, wordings: [inappropriately concentrated urine]}
  hyponatremia with urine sodium above 30: {by: urine_sodium, is: sodium low, rate: rare, when: sodium low and urine_sodium > 30}
  maximally dilute urine: {by: urine_osmolality, is: urine_osmolality low, rate: rare, when: urine_osmolality <= 100 and urine_osmolality low}
  hypernatremia with dilute urine: {by: urine_osmolality, is: [sodium high, urine_osmolality low], rate: very_rare, when: sodium high and urine_osmolality low, wordings: [inappropriately dilute urine]}
  urine sodium above 40: {by: urine_sodium, rate: common, when: urine_sodium > 40}
  GFR below 60: {by: glomerular_filtration_rate, is: glomerular_filtration_rate low, rate: common, when: glomerular_filtration_rate < 60 and glomerular_filtration_rate low}
  GFR below 30: {by: glomerular_filtration_rate, is: GFR below 60, rate: uncommon, when: glomerular_filtration_rate < 30 and glomerular_filtration_rate low}
  GFR below 15: {by: glomerular_filtration_rate, is: GFR below 30, rate: rare, when: glomerular_filtration_rate < 15 and glomerular_filtration_rate low}
  BUN to creatinine ratio above 20: {by: basic_metabolic_panel, is: [blood_urea_nitrogen high, urea_nitrogen_creatinine_ratio high], rate: common, when: blood_urea_nitrogen high and urea_nitrogen_creatinine_ratio > 20}
  fractional sodium excretion below 1: {by: urine_chemistry, rate: uncommon, when: creatinine high and 100 * urine_sodium * creatinine / (sodium * urine_creatinine) < 1, wordings: [low FENa, low fractional excretion sodium]}
  fractional sodium excretion above 2: {by: urine_chemistry, rate: rare, when: creatinine high and 100 * urine_sodium * creatinine / (sodium * urine_creatinine) > 2, wordings: [high FENa, high fractional excretion sodium]}
  positive urine anion gap: {by: urine_chemistry, rate: rare, when: bicarbonate low and urine_sodium + urine_potassium - urine_chloride > 0}
  nephrotic-range proteinuria: {by: [urine_protein_creatinine_ratio, urine_protein_excretion], is: urine_protein high, rate: rare, when: urine_protein_excretion >= 3500 or urine_protein_creatinine_ratio >= 3 or urine_albumin_creatinine_ratio >= 2200, wordings: [massive/heavy proteinuria]}
  albuminuria above 300: {by: urine_albumin_creatinine_ratio, is: urine_albumin_creatinine_ratio high, rate: uncommon, when: urine_albumin_creatinine_ratio > 300, wordings: [macroalbuminuria]}
  heme-positive urine without red cells: {by: urinalysis, is: urine_blood high, rate: rare, when: urine_blood high and not (urine_red_blood_cells high), wordings: [myoglobinuria, hemoglobinuria]}
  # Acid-base
  metabolic acidosis: {by: [blood_gas, basic_metabolic_panel], rate: uncommon, when: bicarbonate low and (ph < 7.38 or bicarbonate < 15 or (bicarbonate < 20 and anion_gap high))}
  high anion gap metabolic acidosis: {by: basic_metabolic_panel, is: [metabolic acidosis, anion_gap high], rate: uncommon, when: 'has("metabolic acidosis") and anion_gap high', wordings: [HAGMA, AGMA, wide gap acidosis]}
  normal anion gap metabolic acidosis: {by: basic_metabolic_panel, is: metabolic acidosis, rate: rare, when: 'has("metabolic acidosis") and not (anion_gap high)', wordings: [NAGMA, hyperchloremic acidosis, nongap acidosis, =non-anion gap metabolic acidosis, =non-gap acidosis]}
  metabolic alkalosis: {by: [blood_gas, basic_metabolic_panel], rate: uncommon, when: bicarbonate high and (ph > 7.42 or (bicarbonate > 32 and potassium low)), wordings: [contraction/hypochloremic/hypokalemic alkalosis]}
  respiratory acidosis: {by: blood_gas, is: pco2 high, rate: uncommon, when: pco2 high and ph < 7.38, wordings: [hypercapnic acidosis]}
  respiratory alkalosis: {by: blood_gas, is: pco2 low, rate: uncommon, when: pco2 low and ph > 7.42}
  lactate above 4: {by: lactate, is: lactate high, rate: rare, when: lactate >= 4}
  # Hormones
  TSH above 10: {by: thyroid_stimulating_hormone, is: thyroid_stimulating_hormone high, rate: rare, when: thyroid_stimulating_hormone > 10 and thyroid_stimulating_hormone high, wordings: [markedly high TSH]}
  suppressed TSH: {by: thyroid_stimulating_hormone, is: thyroid_stimulating_hormone low, rate: rare, when: thyroid_stimulating_hormone < 0.1, wordings: [undetectable TSH, suppressed/undetectable thyrotropin/thyroid-stimulating-hormone]}
  primary hypothyroid pattern: {by: thyroid_panel, is: thyroid_stimulating_hormone high, rate: rare, when: thyroid_stimulating_hormone high and (free_thyroxine low or (total_thyroxine low and thyroid_stimulating_hormone > 10))}
  thyrotoxic pattern: {by: thyroid_panel, is: thyroid_stimulating_hormone low, rate: rare, when: thyroid_stimulating_hormone low and (free_thyroxine high or free_triiodothyronine high or total_triiodothyronine high or (total_thyroxine high and thyroid_stimulating_hormone < 0.1)), wordings: [biochemical thyrotoxicosis]}
  subclinical hypothyroid pattern: {by: thyroid_panel, is: thyroid_stimulating_hormone high, rate: uncommon, when: thyroid_stimulating_hormone high and free_thyroxine normal}
  subclinical thyrotoxic pattern: {by: thyroid_panel, is: thyroid_stimulating_hormone low, rate: uncommon, when: thyroid_stimulating_hormone low and free_thyroxine normal}
  central hypothyroid pattern: {by: thyroid_panel, is: free_thyroxine low, rate: rare, when: free_thyroxine low and not (thyroid_stimulating_hormone high)}
  hypercalcemia with unsuppressed PTH: {by: parathyroid_hormone, is: calcium high, rate: rare, when: calcium high and parathyroid_hormone > 25, wordings: [PTH-dependent hypercalcemia]}
  hypercalcemia with suppressed PTH: {by: parathyroid_hormone, is: calcium high, rate: rare, when: calcium high and parathyroid_hormone <= 20, wordings: [PTH-independent hypercalcemia]}
  hypocalcemia without PTH rise: {by: parathyroid_hormone, is: calcium low, rate: very_rare, when: calcium low and not (parathyroid_hormone high)}
  high aldosterone to renin ratio: {by: [aldosterone, renin_activity], rate: rare, when: aldosterone >= 10 and aldosterone > 20 * renin_activity, wordings: [high ARR]}
  cortisol below 3: {by: cortisol, is: cortisol low, rate: very_rare, when: cortisol < 3 and cortisol low, wordings: [undetectable cortisol]}
  prolactin above 200: {by: prolactin, is: prolactin high, rate: very_rare, when: prolactin > 200 and prolactin high}
  LH to FSH ratio above 2: {by: [luteinizing_hormone, follicle_stimulating_hormone], rate: uncommon, when: luteinizing_hormone >= 5 and luteinizing_hormone / follicle_stimulating_hormone > 2, wordings: [high LH FSH ratio]}
  positive pregnancy test: {by: [urine_human_chorionic_gonadotropin, human_chorionic_gonadotropin], rate: common, when: female and (human_chorionic_gonadotropin high or urine_human_chorionic_gonadotropin high)}
  hCG above 100000: {by: human_chorionic_gonadotropin, is: human_chorionic_gonadotropin high, rate: rare, when: human_chorionic_gonadotropin > 100000, wordings: [markedly high hCG]}
  PSA above 10: {by: prostate_specific_antigen, is: prostate_specific_antigen high, rate: rare, when: prostate_specific_antigen > 10}
  ANA titer at least 320: {by: antinuclear_antibody_titer, is: antinuclear_antibody_titer high, rate: uncommon, when: antinuclear_antibody_titer >= 320, wordings: [strongly positive ANA]}
  # Body fluids
  neutrophilic pleocytosis: {by: lumbar_puncture, is: csf_white_blood_cells high, rate: very_rare, when: csf_white_blood_cells high and (csf_neutrophils_percent > 50 or csf_lymphocytes_percent < 30), wordings: [polymorphonuclear pleocytosis, CSF neutrophilic/neutrophil predominance]}
  lymphocytic pleocytosis: {by: lumbar_puncture, is: csf_white_blood_cells high, rate: rare, when: csf_white_blood_cells high and (csf_lymphocytes_percent > 50 or csf_neutrophils_percent < 30), wordings: [mononuclear pleocytosis, CSF lymphocytic/lymphocyte predominance, CSF lymphocytosis]}
  CSF white cells above 1000: {by: lumbar_puncture, is: csf_white_blood_cells high, rate: very_rare, when: csf_white_blood_cells > 1000, wordings: [purulent/turbid/cloudy CSF]}
  low CSF to blood glucose ratio: {by: lumbar_puncture, rate: very_rare, when: csf_glucose / glucose < 0.4}
  albuminocytologic dissociation: {by: lumbar_puncture, is: csf_protein high, rate: rare, when: csf_protein high and csf_white_blood_cells <= 10, wordings: [cytoalbuminologic/albuminocytological/cytoalbuminous dissociation]}
  xanthochromia: {by: lumbar_puncture, rate: very_rare, wordings: [xanthochromic, yellow CSF, supernatant yellow, yellow spinal/cerebrospinal fluid]}
  pleural exudate: {by: thoracentesis, rate: rare, when: pleural_protein / total_protein > 0.5 or pleural_lactate_dehydrogenase / lactate_dehydrogenase > 0.6 or pleural_lactate_dehydrogenase > 2 / 3 * upper(lactate_dehydrogenase), wordings: [exudative effusion, exudative pleural], is: [pleural effusion]}
  pleural transudate: {by: thoracentesis, rate: rare, when: pleural_protein / total_protein <= 0.5 and pleural_lactate_dehydrogenase / lactate_dehydrogenase <= 0.6 and pleural_lactate_dehydrogenase <= 2 / 3 * upper(lactate_dehydrogenase), wordings: [transudative effusion, transudative pleural], is: [pleural effusion]}
  high serum-ascites albumin gradient: {by: paracentesis, rate: rare, when: albumin - ascitic_albumin > 1.095, wordings: [high SAAG], is: [ascites]}
  low serum-ascites albumin gradient: {by: paracentesis, rate: very_rare, when: albumin - ascitic_albumin <= 1.095, wordings: [low SAAG], is: [ascites]}
  inflammatory synovial fluid: {by: arthrocentesis, is: synovial_white_blood_cells high, rate: uncommon, when: synovial_white_blood_cells > 2000, wordings: [inflammatory joint fluid, cloudy/turbid synovial/joint fluid]}
  synovial white cells above 50000: {by: arthrocentesis, is: inflammatory synovial fluid, rate: rare, when: synovial_white_blood_cells > 50000, wordings: [purulent synovial/joint fluid]}
  urate crystals in joint fluid: {by: arthrocentesis, rate: rare, wordings: [monosodium urate crystals, negatively birefringent, needle-shaped crystals, negative birefringence]}
  calcium pyrophosphate crystals in joint fluid: {by: arthrocentesis, rate: rare, wordings: [pyrophosphate/CPPD crystals, positively birefringent, rhomboid crystals, positive birefringence, blue parallel compensator/polarizer/polarized]}
  sweat chloride above 60: {by: sweat_chloride, is: sweat_chloride high, rate: very_rare, when: sweat_chloride >= 60}
  # Changes over time
  acute creatinine rise: {by: creatinine, rate: uncommon, when: 'rise(creatinine, 48) >= 0.3 or rise_ratio(creatinine, 168) >= 1.5', wordings: [rising/worsening/doubled creatinine, creatinine above baseline]}
  acute hemoglobin fall: {by: hemoglobin, rate: uncommon, when: 'fall(hemoglobin, 72) >= 2', wordings: [hemoglobin/hematocrit drop/dropped/falling/fell]}
  platelet fall by half: {by: platelets, rate: rare, when: 'fall_ratio(platelets, 240) <= 0.5', wordings: [platelets halved]}
  elevated troponin: {by: [troponin_i, troponin_t], rate: uncommon, when: troponin_i high or troponin_t high}
  troponin rise: {by: [troponin_i, troponin_t], is: elevated troponin, rate: rare, when: '(troponin_i high and rise_ratio(troponin_i, 24) >= 1.2) or (troponin_t high and rise_ratio(troponin_t, 24) >= 1.2)', wordings: [uptrending/dynamic troponin]}
  rapid sodium rise: {by: sodium, rate: very_rare, when: 'rise(sodium, 24) > 10', wordings: [rapid correction sodium/hyponatremia, overcorrection sodium/hyponatremia]}
  B lineage blasts: {is: [lymphoblasts], rate: very_rare, wordings: [blasts/lymphoblasts CD19/CD22/CD79a, =pre-B cells/blasts, ETV6-RUNX1, TEL-AML1, blasts/leukocytes/lymphoblasts positive CD10]}
  marrow myeloid maturation arrest: {by: [bone_marrow_biopsy], rate: very_rare, wordings: [maturation arrest promyelocyte/myelocyte/myeloid, ELANE/HAX1 mutation]}
  normal marrow maturation: {by: [bone_marrow_biopsy], rate: rare, wordings: [=normal bone marrow, =trilineage maturation, normal trilineage hematopoiesis]}
  neutrophil surface antibodies: {by: [autoantibody_tests], rate: very_rare, wordings: [antigranulocyte/anti-HNA antibodies, =granulocyte antibodies]}
  chronic isolated neutropenia: {is: [neutrophils_absolute low], rate: very_rare, wordings: [=chronic/isolated neutropenia, =isolated low neutrophil]}
  Epstein-Barr virus DNA detected: {by: [tissue_biopsy, lumbar_puncture], rate: very_rare, wordings: [PCR positive Epstein-Barr/EBV, EBV/Epstein-Barr DNA positive/detected]}
  extramedullary hematopoiesis: {by: [tissue_biopsy], rate: very_rare, wordings: [extramedullary erythropoiesis, myeloid metaplasia, paraspinal/paravertebral hematopoietic mass/tissue]}
  blood culture positive sooner from catheter: {is: [positive blood culture], rate: very_rare, wordings: [differential time positivity, catheter/line culture positive earlier/before peripheral, catheter tip culture grows/positive]}
