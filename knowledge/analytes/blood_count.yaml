format: 1
analytes:
  # Red cells
  hemoglobin:
    name: Hemoglobin
    aliases: [hemoglobin, haemoglobin, Hb, Hgb, hemoglobin concentration, haemoglobin concentration, total hemoglobin, tHb, haemoglobin estimation, Hgb Bld-mCnc, Hgb BldA-mCnc, hemoglobin total, haemoglobin total, ctHb, POC hemoglobin, hemoglobin POC, Hb concentration]
    loinc: {718-7: "Hemoglobin [Mass/volume] in Blood", 59260-0: "Hemoglobin [Moles/volume] in Blood", 30313-1: "Hemoglobin [Mass/volume] in Arterial blood"}
    unit: g/dL
    si_unit: g/L
    molar_mass: 16114.5
    plausible: [1, 27]
    critical: [7, 20]
    ranges: {adult: [12, 17.5], male: [13, 17.5], female: [12, 16], 0-14d: [13.5, 22.5], 14d-1m: [10.5, 20], 1m-2m: [9.2, 17], 2m-6m: [9.2, 14], 6m-2y: [10.5, 14], 2-6y: [11, 14.5], 6-12y: [11.5, 15.5], 12-18y: [12, 17], 12-18y male: [12.3, 17], 12-18y female: [11.8, 16], pregnant: [10.5, 15], trimester 1: [11, 15], trimester 2: [10.5, 14.8], trimester 3: [10.5, 15]}
    test: complete_blood_count
    group: red cell mass
    low: {rate: common, wordings: [anemia, anemic]}
    high: {rate: rare, wordings: [polycythemia, erythrocytosis]}
  hematocrit:
    name: Hematocrit
    aliases: [hematocrit, haematocrit, Hct, crit, PCV, packed cell volume, hematocrit calculated, calculated hematocrit, Hct VFr Bld, Hct VFr Bld Auto, POC hematocrit, hematocrit POC, spun hematocrit, Hct calc, hematocrit %, Hct %]
    loinc: {4544-3: "Hematocrit [Volume Fraction] of Blood by Automated count", 20570-8: "Hematocrit [Volume Fraction] of Blood", 31100-1: "Hematocrit [Volume Fraction] of Blood by Impedance", 4545-0: "Hematocrit [Volume Fraction] of Blood by Centrifugation"}
    unit: "%"
    si_unit: L/L
    plausible: [4, 85]
    critical: [20, 62]
    ranges: {adult: [35, 52], male: [38.5, 53], female: [35, 47], 0-14d: [41, 67], 14d-1m: [31, 60], 1m-2m: [28, 52], 2m-6m: [28, 42], 6m-2y: [31, 42], 2-6y: [32, 43], 6-12y: [34, 46], 12-18y: [35, 51], 12-18y male: [36, 51], 12-18y female: [34.5, 47], pregnant: [30, 44]}
    test: complete_blood_count
    group: red cell mass
    low: {rate: common}
    high: {rate: rare, wordings: [hemoconcentration]}
  red_blood_cells:
    name: Red blood cell count
    aliases: [red blood cells, red blood cell, red blood cell count, red cell count, red cells, RBC, RBCs, RBC count, RCC, erythrocytes, erythrocyte count, red blood count, total red cell count, "RBC # Bld Auto", red blood cell (RBC) count, erythrocytes count, total RBC count]
    loinc: {789-8: "Erythrocytes [#/volume] in Blood by Automated count", 26453-1: "Erythrocytes [#/volume] in Blood"}
    unit: x10^12/L
    si_unit: x10^12/L
    other_units: [/uL]
    plausible: [0.3, 10]
    ranges: {adult: [3.8, 5.9], male: [4.1, 5.9], female: [3.7, 5.4], 0-14d: [3.8, 6.6], 14d-2m: [2.8, 5.8], 2m-6m: [2.8, 4.9], 6m-12y: [3.7, 5.4], pregnant: [3, 4.9]}
    test: complete_blood_count
    group: red cell mass
    low: {rate: common}
    high: {rate: uncommon}
  mean_corpuscular_volume:
    name: Mean corpuscular volume
    aliases: [mean corpuscular volume, MCV, mean cell volume, mean red cell volume, mean cellular volume, erythrocyte mean corpuscular volume, MCV RBC Auto, mean corpuscular vol]
    loinc: {787-2: "MCV [Entitic mean volume] in Red Blood Cells by Automated count", 30428-7: "MCV [Entitic mean volume] in Red Blood Cells"}
    unit: fL
    si_unit: fL
    plausible: [40, 160]
    ranges: {adult: [80, 100], 0-14d: [90, 123], 14d-2m: [82, 115], 2m-6m: [73, 105], 6m-2y: [70, 87], 2-6y: [73, 89], 6-12y: [76, 95], 12-18y: [78, 99], pregnant: [80, 102]}
    test: complete_blood_count
    group: red cell size
    low: {rate: uncommon, wordings: [microcytic, microcytosis, microcytes]}
    high: {rate: uncommon, wordings: [macrocytic, macrocytosis, macrocytes]}
  mean_corpuscular_hemoglobin:
    name: Mean corpuscular hemoglobin
    aliases: [mean corpuscular hemoglobin, mean corpuscular haemoglobin, MCH, mean cell hemoglobin, mean cell haemoglobin, mean cell Hb, mean corpuscular Hb, erythrocyte mean corpuscular hemoglobin, MCH RBC Qn Auto, mean corpuscular Hgb]
    loinc: {785-6: "MCH [Entitic mass] by Automated count", 28539-5: "MCH [Entitic mass]"}
    unit: pg
    si_unit: pg
    conversions: {pg/cell: 1, fmol: 16.1145}
    plausible: [9, 60]
    ranges: {adult: [26, 34.5], 0-2m: [28, 40], 2m-6m: [25, 35], 6m-6y: [23, 31], 6-18y: [25, 34]}
    test: complete_blood_count
    group: red cell size
    low: {rate: uncommon}
    high: {rate: uncommon}
  mean_corpuscular_hemoglobin_concentration:
    name: Mean corpuscular hemoglobin concentration
    aliases: [mean corpuscular hemoglobin concentration, mean corpuscular haemoglobin concentration, MCHC, mean cell hemoglobin concentration, mean cell haemoglobin concentration, mean corpuscular Hb concentration, mean cell Hb concentration, mean cell haemoglobin conc, erythrocyte mean corpuscular hemoglobin concentration, MCHC RBC Auto-mCnc, mean corpuscular Hgb conc, mean corpuscular Hb conc, mean cell Hb conc]
    loinc: {786-4: "MCHC [Entitic Mass/volume] in Red Blood Cells by Automated count", 28540-3: "MCHC [Entitic Mass/volume] in Red Blood Cells"}
    unit: g/dL
    si_unit: g/L
    molar_mass: 16114.5
    conversions: {"%": 1, "% Hb/cell": 1}
    plausible: [18, 48]
    ranges: {adult: [31, 36], 0-6m: [29, 37]}
    test: complete_blood_count
    low: {rate: uncommon, wordings: [hypochromic, hypochromia]}
    high: {rate: rare, wordings: [hyperchromic]}
  red_cell_distribution_width:
    name: Red cell distribution width
    aliases: [red cell distribution width, red blood cell distribution width, RBC distribution width, erythrocyte distribution width, RDW, RDW-CV, RDW RBC Auto-Rto, RDW %, red cell distribution width CV, red cell distribut width, red blood cell distribut width]
    loinc: {788-0: "Erythrocyte [DistWidth] in Blood by Automated count", 30385-9: "Erythrocyte [DistWidth] in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [8, 45]
    ranges: {adult: [~, 15], 0-2m: [~, 19], 2m-2y: [~, 16], pregnant: [~, 16]}
    test: complete_blood_count
    high: {rate: common, wordings: [anisocytosis]}
  red_cell_distribution_width_sd:
    name: Red cell distribution width (SD)
    aliases: [RDW-SD, RDW, red cell distribution width SD, red cell distribution width, RDW standard deviation, erythrocyte distribution width, RBC distribution width SD]
    loinc: {21000-5: "Erythrocyte distribution width [Entitic volume] by Automated count"}
    unit: fL
    si_unit: fL
    plausible: [25, 150]
    ranges: {adult: [~, 52], 0-2m: [~, 70]}
    test: complete_blood_count
    high: {rate: common}
  reticulocytes_percent:
    name: Reticulocytes (percent)
    aliases: [reticulocytes, reticulocyte, reticulocyte count, retic, retics, retic count, reticulocyte percent, reticulocyte percentage, reticulocytes percent, reticulocyte count automated, reticulocytes %, reticulocyte %, retic %, "% reticulocytes", retic ct pct, retic count percent, reticulocytes/100 erythrocytes]
    loinc: {4679-7: "Reticulocytes/Erythrocytes in Blood", 17849-1: "Reticulocytes/Erythrocytes in Blood by Automated count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 70]
    ranges: {adult: [0.5, 2.5], 0-4d: [1.8, 7], 4d-7d: [0.3, 5], 7d-6m: [0.3, 3.2], pregnant: [0.5, 3]}
    skewed: true
    group: reticulocytes
    low: {rate: rare, wordings: [reticulocytopenia]}
    high: {rate: uncommon, wordings: [reticulocytosis]}
  reticulocytes_absolute:
    name: Reticulocytes (absolute)
    aliases: [reticulocytes, reticulocyte count, retics, retic count, absolute reticulocyte count, absolute reticulocytes, reticulocytes absolute, reticulocyte count absolute, absolute retic count, retic, reticulocyte, retic abs, retic absolute, retic ct abs, reticulocyte absolute, absolute retic]
    loinc: {14196-0: "Reticulocytes [#/volume] in Blood", 60474-4: "Reticulocytes [#/volume] in Blood by Automated count"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL, x10^12/L]
    plausible: [0, 1500]
    ranges: {adult: [20, 125], 0-7d: [20, 400], pregnant: [20, 150]}
    skewed: true
    group: reticulocytes
    low: {rate: rare}
    high: {rate: uncommon}
  reticulocyte_hemoglobin:
    name: Reticulocyte hemoglobin
    aliases: [reticulocyte haemoglobin, reticulocyte hemoglobin content, reticulocyte hemoglobin equivalent, Ret-He, retic Hgb, retic hemoglobin]
    unit: pg
    plausible: [8, 60]
    ranges: {adult: [28, ~], 0-12y: [25, ~]}
    low: {rate: uncommon}
  nucleated_red_cells:
    name: Nucleated red cells
    aliases: [nucleated red cells, nucleated red blood cells, nucleated RBC, nucleated RBCs, NRBC, NRBCs, nucleated erythrocytes, normoblasts, NRBC %, "% NRBC", NRBC percent, NRBC auto, nucleated RBC %, nucleated erythrocytes/100 leukocytes, NRBC/100 WBC]
    loinc: {58413-6: "Nucleated erythrocytes/Leukocytes [Ratio] in Blood by Automated count", 19048-8: "Nucleated erythrocytes/Leukocytes [Ratio] in Blood"}
    unit: "%"
    si_unit: "%"
    conversions: {/100 WBC: 1, /100 WBCs: 1}
    plausible: [0, 2000]
    ranges: {adult: [~, 1], 0-7d: [~, 10]}
    test: complete_blood_count
    high: {rate: rare, wordings: [normoblastemia, erythroblastemia]}
  nucleated_red_cells_absolute:
    name: Nucleated red cells (absolute)
    aliases: [NRBC absolute, NRBC abs, absolute NRBC, nucleated RBC absolute, absolute nucleated RBC]
    unit: "x10^9/L"
    plausible: [0, 300]
    ranges: {adult: [~, 0.02], 0-7d: [~, 2]}
    test: complete_blood_count
    high: {rate: rare}

  # White cells
  white_blood_cells:
    name: White blood cell count
    aliases: [white blood cells, white blood cell, white blood cell count, white blood count, white cell count, white cells, white count, WBC, WBCs, WBC count, WCC, leukocytes, leukocyte, leukocyte count, leucocytes, leucocyte count, total leukocyte count, total leucocyte count, total white cell count, total WBC, total white blood cell count, total white count, total WBC count, "WBC # Bld", "WBC # Bld Auto", white blood cell (WBC) count, leukocytes count, auto WBC, WBC total, total leukocytes, total white blood count]
    loinc: {6690-2: "Leukocytes [#/volume] in Blood by Automated count", 26464-8: "Leukocytes [#/volume] in Blood", 804-5: "Leukocytes [#/volume] in Blood by Manual count", 49498-9: "Leukocytes [#/volume] in Blood by Estimate"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 900]
    critical: [1.5, 40]
    ranges: {adult: [3.8, 11], 0-3d: [9, 32], 3d-1m: [5, 21], 1m-2y: [5.5, 17.5], 2-6y: [5, 15.5], 6-12y: [4.3, 13.5], 12-18y: [4, 12.5], pregnant: [5.5, 16]}
    skewed: true
    test: complete_blood_count
    group: white cells
    low: {rate: uncommon, wordings: [leukopenia, leucopenia, leukopenic, leukocytopenia]}
    high: {rate: very_common, wordings: [leukocytosis, leucocytosis]}
  neutrophils_absolute:
    name: Neutrophils (absolute)
    aliases: [neutrophils, neutrophil, neutrophil count, absolute neutrophil count, absolute neutrophils, neutrophils absolute, neutrophils abs, abs neutrophils, ANC, neut, neuts, neut abs, segmented neutrophils, granulocytes, absolute granulocyte count, neutro, neutrophils absolute count, "Neutrophils # Bld", "Neutrophils # Bld Auto", neutro absolute, neutro abs, neut absolute, neutrophil absolute, neutrophil abs, absolute neutrophil, abs neut, abs neutrophil count, neutrophils absolute auto, segs absolute, granulocyte count]
    loinc: {751-8: "Neutrophils [#/volume] in Blood by Automated count", 26499-4: "Neutrophils [#/volume] in Blood"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 400]
    critical: [0.5, ~]
    ranges: {adult: [1.5, 8], 0-3d: [3, 26], 3d-1m: [1.2, 10], 1m-1y: [1, 8.5], 1-12y: [1.5, 8.5], pregnant: [2.5, 13]}
    skewed: true
    test: complete_blood_count
    group: white cells
    low: {rate: uncommon, wordings: [neutropenia, neutropenic, granulocytopenia]}
    high: {rate: very_common, wordings: [neutrophilia, neutrophilic leukocytosis, granulocytosis]}
    formula: "white_blood_cells * neutrophils_percent / 100"
  neutrophils_percent:
    name: Neutrophils (percent)
    aliases: [neutrophils, neutrophil, neutrophil count, neutrophils percent, neutrophil percent, neutrophil percentage, percent neutrophils, segmented neutrophils, neutrophils segmented, segmented, segs, polys, polymorphs, PMN, PMNs, polymorphonuclear leukocytes, polymorphonuclear cells, neut, neuts, granulocytes, neutro, Neutrophils NFr Bld, Neutrophils NFr Bld Auto, neutrophils/100 leukocytes, segmented neutrophils/100 leukocytes, neutrophils.segmented/100 leukocytes, neutrophils %, neutrophil %, neut %, neutro %, segs %, "% neutrophils", neutrophils relative, relative neutrophils, neutro auto, segs man, seg neutrophils]
    loinc: {770-8: "Neutrophils/Leukocytes in Blood by Automated count", 26511-6: "Neutrophils/Leukocytes in Blood", 26505-8: "Segmented neutrophils/Leukocytes in Blood", 769-0: "Neutrophils.segmented/100 leukocytes in Blood by Manual count", 31160-5: "Polymorphonuclear cells/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [37, 75], 0-7d: [30, 80], 7d-2y: [15, 60], 2-12y: [25, 70], pregnant: [45, 85]}
    test: complete_blood_count
    group: white cells
    low: {rate: uncommon}
    high: {rate: very_common}
  bands_percent:
    name: Band neutrophils (percent)
    aliases: [bands, band forms, band cells, band neutrophils, neutrophils bands, banded neutrophils, bands percent, band count, stabs, stab cells, band form neutrophils/100 leukocytes, neutrophils.band form/100 leukocytes, band form neutrophils, bands %, "% bands", band neutrophils %, bands relative, band man]
    loinc: {26508-2: "Band form neutrophils/100 leukocytes in Blood", 764-1: "Band form neutrophils/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 90]
    ranges: {adult: [~, 6], 0-1m: [~, 15], 1m-6y: [~, 10]}
    test: complete_blood_count
    group: white cells
    high: {rate: uncommon, wordings: [bandemia, "=left shift", "=left shifted"]}
  bands_absolute:
    name: Band neutrophils (absolute)
    aliases: [bands, band neutrophils, absolute band count, absolute bands, bands absolute, band form neutrophils, neutrophils.band form, bands abs, absolute band neutrophils]
    loinc: {26507-4: "Band form neutrophils [#/volume] in Blood", 763-3: "Neutrophils.band form [#/volume] in Blood by Manual count"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 150]
    ranges: {adult: [~, 0.8], 0-1m: [~, 3.5], 1m-6y: [~, 1.5], pregnant: [~, 1.2]}
    test: complete_blood_count
    group: white cells
    high: {rate: uncommon}
    formula: "white_blood_cells * bands_percent / 100"
  lymphocytes_absolute:
    name: Lymphocytes (absolute)
    aliases: [lymphocytes, lymphocyte, lymphocyte count, absolute lymphocyte count, absolute lymphocytes, lymphocytes absolute, lymphocytes abs, abs lymphocytes, total lymphocyte count, ALC, lymphs, lymphs abs, lymphocytes absolute count, "Lymphocytes # Bld", "Lymphocytes # Bld Auto", lymphs absolute, lymph absolute, lymph abs, lymphocyte absolute, lymphocyte abs, abs lymph, absolute lymphs, lymphocytes absolute auto]
    loinc: {731-0: "Lymphocytes [#/volume] in Blood by Automated count", 26474-7: "Lymphocytes [#/volume] in Blood"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 900]
    ranges: {adult: [0.9, 4.5], 0-1m: [2, 13], 1m-2y: [2.8, 12], 2-6y: [1.7, 9], 6-12y: [1.3, 6.5], 12-18y: [1.1, 5.2]}
    skewed: true
    test: complete_blood_count
    group: lymphocytes
    low: {rate: common, wordings: [lymphopenia, lymphocytopenia, lymphopenic]}
    high: {rate: uncommon, wordings: [lymphocytosis]}
    formula: "white_blood_cells * lymphocytes_percent / 100"
  lymphocytes_percent:
    name: Lymphocytes (percent)
    aliases: [lymphocytes, lymphocyte, lymphocyte count, lymphocytes percent, lymphocyte percent, lymphocyte percentage, percent lymphocytes, lymphs, Lymphocytes NFr Bld, Lymphocytes NFr Bld Auto, lymphocytes/100 leukocytes, lymphocytes %, lymphocyte %, lymph %, lymphs %, lym %, "% lymphocytes", lymphocytes relative, relative lymphocytes, lymph auto, lymph man]
    loinc: {736-9: "Lymphocytes/Leukocytes in Blood by Automated count", 26478-8: "Lymphocytes/Leukocytes in Blood", 737-7: "Lymphocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [16, 50], 0-7d: [12, 55], 7d-2y: [30, 78], 2-12y: [20, 65], pregnant: [9, 42]}
    test: complete_blood_count
    group: lymphocytes
    low: {rate: very_common}
    high: {rate: uncommon}
  monocytes_absolute:
    name: Monocytes (absolute)
    aliases: [monocytes, monocyte, monocyte count, absolute monocyte count, absolute monocytes, monocytes absolute, monocytes abs, abs monocytes, monos, "Monocytes # Bld", "Monocytes # Bld Auto", mono absolute, mono abs, monos absolute, monocyte absolute, monocyte abs, abs mono, monocytes absolute count, monocytes absolute auto]
    loinc: {742-7: "Monocytes [#/volume] in Blood by Automated count", 26484-6: "Monocytes [#/volume] in Blood", 743-5: "Monocytes [#/volume] in Blood by Manual count"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 300]
    ranges: {adult: [0.1, 1], 0-1m: [0.2, 3], 1m-2y: [0.2, 1.9], 2-12y: [0.1, 1.3], pregnant: [0.1, 1.4]}
    skewed: true
    test: complete_blood_count
    group: monocytes
    low: {rate: rare, wordings: [monocytopenia]}
    high: {rate: uncommon, wordings: [monocytosis]}
    formula: "white_blood_cells * monocytes_percent / 100"
  monocytes_percent:
    name: Monocytes (percent)
    aliases: [monocytes, monocyte, monocyte count, monocytes percent, monocyte percent, monocyte percentage, percent monocytes, monos, Monocytes NFr Bld, Monocytes NFr Bld Auto, monocytes/100 leukocytes, monocytes %, monocyte %, mono %, monos %, "% monocytes", monocytes relative, relative monocytes, mono auto, monocyte man]
    loinc: {5905-5: "Monocytes/Leukocytes in Blood by Automated count", 26485-3: "Monocytes/Leukocytes in Blood", 744-3: "Monocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 13], 0-2m: [~, 18]}
    test: complete_blood_count
    group: monocytes
    high: {rate: uncommon}
  eosinophils_absolute:
    name: Eosinophils (absolute)
    aliases: [eosinophils, eosinophil, eosinophil count, absolute eosinophil count, absolute eosinophils, eosinophils absolute, eosinophils abs, abs eosinophils, total eosinophil count, AEC, eos, "Eosinophil # Bld", "Eosinophil # Bld Auto", eos absolute, eos abs, eosinophil absolute, eosinophil abs, abs eos, eosinophils absolute count, eosinophils absolute auto]
    loinc: {711-2: "Eosinophils [#/volume] in Blood by Automated count", 26449-9: "Eosinophils [#/volume] in Blood"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 300]
    ranges: {adult: [~, 0.5], 0-2y: [~, 1], 2-12y: [~, 0.7], pregnant: [~, 0.6]}
    skewed: true
    test: complete_blood_count
    group: eosinophils
    high: {rate: uncommon, wordings: [eosinophilia, hypereosinophilia]}
    formula: "white_blood_cells * eosinophils_percent / 100"
  eosinophils_percent:
    name: Eosinophils (percent)
    aliases: [eosinophils, eosinophil, eosinophil count, eosinophils percent, eosinophil percent, eosinophil percentage, percent eosinophils, eos, Eosinophil NFr Bld, Eosinophil NFr Bld Auto, eosinophils/100 leukocytes, eosinophils %, eosinophil %, eos %, eo %, "% eosinophils", eosinophils relative, relative eosinophils, eos auto, eos man]
    loinc: {713-8: "Eosinophils/Leukocytes in Blood by Automated count", 26450-7: "Eosinophils/Leukocytes in Blood", 714-6: "Eosinophils/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 7]}
    test: complete_blood_count
    group: eosinophils
    high: {rate: uncommon}
  basophils_absolute:
    name: Basophils (absolute)
    aliases: [basophils, basophil, basophil count, absolute basophil count, absolute basophils, basophils absolute, basophils abs, abs basophils, baso, basos, "Basophils # Bld", "Basophils # Bld Auto", baso absolute, baso abs, basos absolute, basophil absolute, basophil abs, abs baso, basophils absolute count, basophils absolute auto]
    loinc: {704-7: "Basophils [#/volume] in Blood by Automated count", 26444-0: "Basophils [#/volume] in Blood"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 100]
    ranges: {adult: [~, 0.2], 0-1m: [~, 0.5]}
    test: complete_blood_count
    group: basophils
    high: {rate: rare, wordings: [basophilia]}
    formula: "white_blood_cells * basophils_percent / 100"
  basophils_percent:
    name: Basophils (percent)
    aliases: [basophils, basophil, basophil count, basophils percent, basophil percent, basophil percentage, percent basophils, baso, basos, Basophils NFr Bld, Basophils NFr Bld Auto, basophils/100 leukocytes, basophils %, basophil %, baso %, basos %, "% basophils", basophils relative, relative basophils, basophil auto, baso auto, basophil man]
    loinc: {706-2: "Basophils/Leukocytes in Blood by Automated count", 30180-4: "Basophils/Leukocytes in Blood", 707-0: "Basophils/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 80]
    ranges: {adult: [~, 2]}
    test: complete_blood_count
    group: basophils
    high: {rate: rare}
  immature_granulocytes_percent:
    name: Immature granulocytes (percent)
    aliases: [immature granulocytes, immature granulocyte, immature granulocytes percent, immature grans, imm gran, immature granulocytes/100 leukocytes, immature granulocytes %, immature gran %, IG %, "% immature granulocytes", immature granulocytes relative]
    loinc: {71695-1: "Immature granulocytes/Leukocytes in Blood by Automated count", 38518-7: "Immature granulocytes/100 leukocytes in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 90]
    ranges: {adult: [~, 1], 0-14d: [~, 4], pregnant: [~, 3]}
    test: complete_blood_count
    group: immature granulocytes
    high: {rate: uncommon}
  immature_granulocytes_absolute:
    name: Immature granulocytes (absolute)
    aliases: [immature granulocytes, immature granulocytes absolute, absolute immature granulocytes, immature granulocyte count, immature grans, immature grans abs, immature granulocytes abs, immature gran absolute, abs immature granulocytes, IG absolute, absolute immature granulocyte count]
    loinc: {53115-2: "Immature granulocytes [#/volume] in Blood by Automated count"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 400]
    ranges: {adult: [~, 0.1], 0-14d: [~, 1], 14d-2y: [~, 0.2], pregnant: [~, 0.4]}
    test: complete_blood_count
    group: immature granulocytes
    high: {rate: uncommon}
  metamyelocytes_percent:
    name: Metamyelocytes (percent)
    aliases: [metamyelocytes, metamyelocyte, metas, metamyelocytes/100 leukocytes, metamyelocytes %, metamyelocytes relative]
    loinc: {28541-1: "Metamyelocytes/100 leukocytes in Blood", 740-1: "Metamyelocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 70]
    ranges: {adult: [~, 1], 0-14d: [~, 4], pregnant: [~, 2]}
    test: complete_blood_count
    group: immature granulocytes
    high: {rate: rare}
  myelocytes_percent:
    name: Myelocytes (percent)
    aliases: [myelocytes, myelocyte, myelos, myelocytes/100 leukocytes, myelocytes %, myelocytes relative]
    loinc: {26498-6: "Myelocytes/100 leukocytes in Blood", 749-2: "Myelocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 80]
    ranges: {adult: [~, 0.5], 0-14d: [~, 2], pregnant: [~, 2]}
    test: complete_blood_count
    group: immature granulocytes
    high: {rate: rare}
  promyelocytes_percent:
    name: Promyelocytes (percent)
    aliases: [promyelocytes, promyelocyte, promyelocytes/100 leukocytes, promyelocytes %, promyelocytes relative]
    loinc: {26524-9: "Promyelocytes/100 leukocytes in Blood", 783-1: "Promyelocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 0]}
    test: complete_blood_count
    group: immature granulocytes
    high: {rate: very_rare}
  blasts_percent:
    name: Blasts (percent)
    aliases: [blasts, blast cells, blast forms, blast count, blast percentage, blasts percent, blasts/100 leukocytes, blasts %, blasts relative]
    loinc: {26446-5: "Blasts/100 leukocytes in Blood", 709-6: "Blasts/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    critical: [~, 20]
    ranges: {adult: [~, 0], 0-7d: [~, 2]}
    test: complete_blood_count
    high: {rate: rare}
  atypical_lymphocytes_percent:
    name: Atypical lymphocytes (percent)
    aliases: [atypical lymphocytes, atypical lymphs, reactive lymphocytes, reactive lymphs, variant lymphocytes, atyps, variant lymphocytes/100 leukocytes, lymphocytes variant/100 leukocytes, atypical lymphocytes %, reactive lymphocytes %, atypical lymphocytes relative]
    loinc: {13046-8: "Variant lymphocytes/100 leukocytes in Blood", 735-1: "Variant lymphocytes/100 leukocytes in Blood by Manual count"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 6]}
    test: complete_blood_count
    high: {rate: rare}
  plasma_cells_percent:
    name: Plasma cells in blood (percent)
    aliases: [plasma cells/100 leukocytes, plasma cells/leukocytes, circulating plasma cells]
    loinc: {13047-6: "Plasma cells/Leukocytes in Blood"}
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 1]}
    test: complete_blood_count
    high: {rate: very_rare}
  leukocyte_alkaline_phosphatase:
    name: Leukocyte alkaline phosphatase score
    aliases: [leukocyte alkaline phosphatase, leucocyte alkaline phosphatase, leucocyte alkaline phosphatase score, neutrophil alkaline phosphatase, neutrophil alkaline phosphatase score, LAP score, NAP score]
    unit: ""
    si_unit: ""
    plausible: [0, 400]
    ranges: {adult: [20, 130], pregnant: [20, 300]}
    low: {rate: very_rare}
    high: {rate: very_rare}

  # Platelets
  platelets:
    name: Platelet count
    aliases: [platelets, platelet, platelet count, platelets count, Plt, Plts, Plt count, thrombocytes, thrombocyte count, "Platelet # Bld", "Platelet # Bld Auto", platelet cnt, Plt cnt, platelet count automated, total platelet count]
    loinc: {777-3: "Platelets [#/volume] in Blood by Automated count", 26515-7: "Platelets [#/volume] in Blood"}
    unit: x10^9/L
    si_unit: x10^9/L
    other_units: [/uL]
    plausible: [0, 5000]
    critical: [20, 1000]
    ranges: {adult: [150, 450], 0-14d: [150, 500], 14d-2y: [150, 600], 2-12y: [150, 500], pregnant: [130, 450]}
    test: complete_blood_count
    low: {rate: common, wordings: [thrombocytopenia, thrombocytopenic, thrombopenia]}
    high: {rate: uncommon, wordings: [thrombocytosis, thrombocythemia]}
  mean_platelet_volume:
    name: Mean platelet volume
    aliases: [mean platelet volume, MPV, platelet mean volume, PMV Bld Auto, mean platelet vol, mean Plt volume]
    loinc: {32623-1: "Platelet [Entitic mean volume] in Blood by Automated count"}
    unit: fL
    si_unit: fL
    plausible: [3, 25]
    ranges: {adult: [6.5, 12.5]}
    test: complete_blood_count
    low: {rate: rare}
    high: {rate: uncommon}
  platelet_distribution_width:
    name: Platelet distribution width
    aliases: [PDW, PDW-SD]
    loinc: {32207-3: "Platelet distribution width [Entitic volume] in Blood by Automated count"}
    unit: fL
    plausible: [3, 700]
    ranges: {adult: [~, 18]}
    test: complete_blood_count
    high: {rate: uncommon}
  immature_platelet_fraction:
    name: Immature platelet fraction
    aliases: [immature platelet fraction %, immature platelets, reticulated platelets]
    unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 7.5]}
    high: {rate: uncommon}
  plateletcrit:
    name: Plateletcrit
    aliases: [PCT, thrombocrit]
    unit: "%"
    si_unit: "%"
    plausible: [0.001, 3]
    ranges: {adult: [0.12, 0.45], 0-12y: [0.12, 0.6]}
    test: complete_blood_count
    low: {rate: common}
    high: {rate: uncommon}

  # Sedimentation and hemolysis
  erythrocyte_sedimentation_rate:
    name: Erythrocyte sedimentation rate
    aliases: [erythrocyte sedimentation rate, ESR, sed rate, sedimentation rate, Westergren sedimentation rate, ESR Westergren, ESR Bld Qn Westrgrn, sedimentation rate Westergren, sed rate by modified Westergren, sed rate Westergren, sed rate automated, ESR automated, erythrocyte sed rate]
    loinc: {30341-2: "Erythrocyte [Sedimentation Rate] in Blood", 4537-7: "Erythrocyte [Sedimentation Rate] in Blood by Westergren method"}
    unit: mm/h
    si_unit: mm/h
    conversions: {mm/hr: 1, mm/hour: 1, mm: 1}
    plausible: [0, 200]
    ranges: {adult: [~, 22], male: [~, 17], female: [~, 25], 0-12y: [~, 20], 50y+: [~, 30], 50y+ male: [~, 25], 50y+ female: [~, 35], pregnant: [~, 70]}
    skewed: true
    group: inflammation
    high: {rate: common}
  haptoglobin:
    name: Haptoglobin
    aliases: [haptoglobin, haptoglobins, hapto]
    loinc: {4542-7: "Haptoglobin [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: g/L
    plausible: [0, 1200]
    ranges: {adult: [30, ~], 0-6m: [0, ~], 6m-18y: [15, ~]}
    low: {rate: rare, wordings: [undetectable haptoglobin]}
  glucose_6_phosphate_dehydrogenase:
    name: Glucose-6-phosphate dehydrogenase
    aliases: [glucose-6-phosphate dehydrogenase, glucose-6-phosphate dehydrogenase activity, G6PD, G-6-PD, G6PD activity, G6PD quantitative, quantitative G6PD, G6PD quant]
    loinc: {32546-4: "Glucose-6-Phosphate dehydrogenase [Enzymatic activity/mass] in Red Blood Cells"}
    unit: U/g
    si_unit: U/g
    conversions: {U/g Hb: 1, U/g/Hb: 1}
    plausible: [0, 50]
    ranges: {adult: [6, ~]}
    low: {rate: rare}

  # Hemoglobin fractions
  hemoglobin_a:
    name: Hemoglobin A
    aliases: [HbA, Hb A, Hgb A, hemoglobin A fraction, adult hemoglobin, hemoglobin A, haemoglobin A, hemogloblin A]
    loinc: {4546-8: "Hemoglobin A/Hemoglobin.total in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [94, ~], 0-2m: [8, ~], 2m-6m: [35, ~], 6m-2y: [85, ~], pregnant: [91, ~]}
    group: hemoglobin fractions
    low: {rate: rare}
  hemoglobin_a2:
    name: Hemoglobin A2
    aliases: [hemoglobin A2, haemoglobin A2, HbA2, Hb A2, Hgb A2]
    loinc: {4551-8: "Hemoglobin A2/Hemoglobin.total in Blood", 34660-1: "Hemoglobin A2/Hemoglobin.total in Blood by Chromatography column"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 15]
    ranges: {adult: [1.5, 3.5], 0-1y: [~, 3.5]}
    group: hemoglobin fractions
    low: {rate: rare}
    high: {rate: rare}
  hemoglobin_f:
    name: Hemoglobin F
    aliases: [hemoglobin F, haemoglobin F, HbF, Hb F, Hgb F, fetal hemoglobin, fetal haemoglobin, foetal haemoglobin]
    loinc: {4576-5: "Hemoglobin F/Hemoglobin.total in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 2], 0-2m: [~, 92], 2m-6m: [~, 62], 6m-1y: [~, 12], 1-2y: [~, 5], pregnant: [~, 5]}
    group: hemoglobin fractions
    high: {rate: rare}
  hemoglobin_s:
    name: Hemoglobin S
    aliases: [hemoglobin S, haemoglobin S, HbS, Hb S, Hgb S, sickle hemoglobin, sickle haemoglobin, hemogloblin S]
    loinc: {4625-0: "Hemoglobin S/Hemoglobin.total in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 0]}
    group: hemoglobin fractions
    high: {rate: rare}
  hemoglobin_c:
    name: Hemoglobin C
    aliases: [hemoglobin C, haemoglobin C, HbC, Hb C, Hgb C]
    loinc: {4563-3: "Hemoglobin C/Hemoglobin.total in Blood"}
    unit: "%"
    si_unit: "%"
    plausible: [0, 100]
    ranges: {adult: [~, 0]}
    group: hemoglobin fractions
    high: {rate: very_rare}
