format: 1
guidelines:
  # HIV
  hiv_without_illness:
    section: I.C.1.a.2.d
    reason: HIV infection that has caused no illness is a status
    when: encounter
    has: [B20]
    says: [asymptomatic, HIV positive, positive for HIV, HIV test positive, never had any/an HIV/AIDS/opportunistic, no HIV related, no history of opportunistic/AIDS]
    unless: [AIDS, HIV disease, symptomatic HIV, acquired immunodeficiency/immune]
    lacks: [A07.2-A07.3, A15-A19, A31.0-A31.2, A81.2, B25, B37.0, B37.1, B37.81, B38.7, B39.3, B45, B58, B59, C46, C83.390, C83.7, E88.A, R64]
    replace: {B20: Z21}
  hiv_with_defining_illness:
    section: I.C.1.a.2.d
    reason: An HIV-related illness makes the infection HIV disease
    has: [Z21, "A31.2, A81.2, B37.81, B45.1, B58.2, B59, C46"]
    replace: {Z21: B20}
  hiv_with_related_illness:
    section: I.C.1.a.2.f
    reason: A patient who has had an HIV-related illness always has HIV disease
    has: [Z21]
    says: [HIV/AIDS related/associated/defining, due/secondary to HIV/AIDS]
    unless: [no HIV/AIDS related, no history of HIV/AIDS, never had]
    replace: {Z21: B20}
  hiv_disease_over_status:
    section: I.C.1.a.2.f
    reason: HIV disease takes the place of the status and of an inconclusive test
    has: [B20]
    drop: [Z21, R75, Z20.6, D84.9, D84.81]
  hiv_test_inconclusive:
    section: I.C.1.a.2.e
    reason: An inconclusive test is no diagnosis of HIV
    has: ["B20, Z21"]
    says: [inconclusive, indeterminate, equivocal]
    and_says: [test, testing, serology, screen, assay, western blot, result, results]
    same_sentence: true
    unless: [AIDS, viral load, CD4, HIV disease, confirmed]
    replace: {"B20, Z21": R75}
  hiv_only_tested_for:
    section: I.C.1.a.2.h
    reason: A test for HIV is no diagnosis of it
    when: encounter
    has: [B20]
    says: [screening/screened/testing/tested/test for HIV, HIV test/testing/screening/screen]
    unless: [AIDS, positive, reactive, viral load, CD4, HIV disease, confirmed, confirms, antiretroviral]
    replace: {B20: Z11.4}
  hiv_only_feared:
    section: I.C.1.a.1
    reason: A fear of HIV is no diagnosis of it
    when: encounter
    has: [B20]
    says: [worried/anxious/concerned/worries/worry about HIV, fear/afraid of HIV]
    unless: [AIDS, positive, reactive, viral load, CD4, HIV disease, confirmed, confirms, antiretroviral]
    drop: [B20]
  hiv_prophylaxis_visit:
    section: I.C.1.a.2.j
    reason: Pre-exposure prophylaxis has its own code
    when: encounter
    says: [for/start/starting/starts/on/requests/continue PrEP]
    and_says: [HIV, Truvada, Descovy, Apretude]
    lacks: [Z21]
    add: [Z29.81]
  hiv_only_prevented:
    section: I.C.1.a.2.j
    reason: Prophylaxis is given to those who have no HIV
    when: encounter
    has: [Z29.81]
    drop: [B20]
    first: Z29.81
  hiv_on_antiretrovirals:
    section: I.C.1.a.2.i
    reason: Antiretroviral therapy is long-term drug therapy
    when: encounter
    has: ["B20, Z21"]
    says: [on/takes/taking/continues/continue antiretroviral/antiretrovirals/ART/HAART/Biktarvy/Triumeq/Genvoya/Dovato/dolutegravir, managed/controlled/suppressed with/by antiretroviral/antiretrovirals/ART/HAART, long term antiretroviral]
    add: [Z79.899]
  hiv_before_related_condition:
    section: I.C.1.a.2.a
    reason: HIV disease comes before the conditions that it causes
    has: [B20]
    order: [B20, "A07.2-A07.3, A15-A19, A31.0-A31.2, A81.2, B25, B37.0, B37.1, B37.81, B38.7, B39.3, B45, B58, B59, C46, C83.390, C83.7, E88.A, R64, A40-A41, B00, B02, B37, C81-C86, F02, G63, J13-J18"]
  hiv_related_encounter:
    section: I.C.1.a.2.a
    reason: HIV disease is first in an encounter for a condition related to it
    has: [B20]
    says: [HIV/AIDS related/associated/defining, due/secondary/related to HIV/AIDS, due/secondary/related to his/her HIV/AIDS]
    unless: [unrelated, not related]
    lacks: [S00-T34, O00-O9A]
    first: B20
  hiv_after_injury:
    section: I.C.1.a.2.b
    reason: An unrelated condition that brings the patient in comes before HIV disease
    has: [B20, "S00-T34, K35, K80"]
    order: ["S00-T34, K35, K80", B20]
  hiv_status_follows:
    reason: The status of HIV infection follows any illness
    has: [Z21]
    order: [A00-T88, Z21]
  hiv_hemolytic_uremic_syndrome:
    section: I.C.1.a.2.a
    reason: Hemolytic-uremic syndrome from HIV comes before it
    has: [B20, "D59.30, D59.31"]
    replace: {D59.30: D59.31}
    first: D59.31
  hiv_stage_unclear:
    section: I.C.1.a.2
    reason: HIV infection is coded by whether it has ever caused illness
    has: [B20]
    lacks: [A07.2-A07.3, A15-A19, A31.0-A31.2, A81.2, B25, B37.0, B37.1, B37.81, B38.7, B39.3, B45, B58, B59, C46, C83.390, C83.7, E88.A, R64]
    unless: [AIDS, HIV disease, symptomatic, HIV related/associated]
    ask: Has the HIV infection ever caused an illness, or is it asymptomatic?

  # Sepsis and its organism
  septic_shock_implies_sepsis:
    section: I.C.1.d.2
    reason: Severe sepsis and septic shock need a code for the systemic infection
    has: [R65.2]
    lacks: [A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7, P36, O85]
    add: [A41.9]
  sepsis_named_with_shock:
    section: I.C.1.d.2
    reason: Septic shock has its own code beside the sepsis
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7"]
    says: [septic shock]
    same_sentence: true
    unless: [risk, possible, suspected, if]
    add: [R65.21]
  sepsis_named_severe:
    section: I.C.1.d.1.b
    reason: Severe sepsis has its own code beside the sepsis
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7"]
    says: [severe sepsis, sepsis severe, severe MRSA/MSSA/pneumococcal/streptococcal/staphylococcal/enterococcal/Pseudomonas/Klebsiella/gram-negative/candidal/E-coli sepsis]
    lacks: [R65.2]
    add: [R65.20]
  sepsis_from_procedure:
    section: I.C.1.d.5.b
    reason: Sepsis after a procedure also takes a code for its organism
    has: ["T81.44, O86.04"]
    lacks: [A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7]
    add: [A41.9]
  sepsis_due_to_mrsa:
    section: I.C.1.d.1.a
    reason: Sepsis due to MRSA has its own code
    has: ["A41.9, A41.2", "B95.62, J15.212, A49.02"]
    same_sentence: true
    replace: {"A41.9, A41.2": A41.02}
  sepsis_due_to_mssa:
    section: I.C.1.d.1.a
    reason: Sepsis due to Staphylococcus aureus has its own code
    has: ["A41.9, A41.2", "B95.61, J15.211, A49.01"]
    same_sentence: true
    replace: {"A41.9, A41.2": A41.01}
  sepsis_due_to_other_staphylococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to another staphylococcus has its own code
    has: ["A41.9, A41.2", B95.7]
    same_sentence: true
    replace: {"A41.9, A41.2": A41.1}
  sepsis_due_to_staphylococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to a staphylococcus has its own code
    has: [A41.9, "B95.8, J15.20"]
    same_sentence: true
    replace: {A41.9: A41.2}
  sepsis_due_to_group_a_streptococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to group A streptococcus has its own code
    has: ["A41.9, A40.9", B95.0]
    same_sentence: true
    replace: {"A41.9, A40.9": A40.0}
  sepsis_due_to_group_b_streptococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to group B streptococcus has its own code
    has: ["A41.9, A40.9", "B95.1, J15.3"]
    same_sentence: true
    replace: {"A41.9, A40.9": A40.1}
  sepsis_due_to_pneumococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to pneumococcus has its own code
    has: ["A41.9, A40.9", "B95.3, J13, G00.1"]
    same_sentence: true
    replace: {"A41.9, A40.9": A40.3}
  sepsis_due_to_enterococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to enterococcus has its own code
    has: [A41.9, B95.2]
    same_sentence: true
    replace: {A41.9: A41.81}
  sepsis_due_to_other_streptococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to another streptococcus has its own code
    has: ["A41.9, A40.9", B95.4]
    same_sentence: true
    replace: {"A41.9, A40.9": A40.8}
  sepsis_due_to_streptococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to a streptococcus has its own code
    has: [A41.9, B95.5]
    same_sentence: true
    replace: {A41.9: A40.9}
  sepsis_due_to_escherichia_coli:
    section: I.C.1.d.1.a
    reason: Sepsis due to Escherichia coli has its own code
    has: ["A41.9, A41.50", "B96.2, J15.5"]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.51}
  sepsis_due_to_pseudomonas:
    section: I.C.1.d.1.a
    reason: Sepsis due to Pseudomonas has its own code
    has: ["A41.9, A41.50", "B96.5, J15.1"]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.52}
  sepsis_due_to_haemophilus:
    section: I.C.1.d.1.a
    reason: Sepsis due to Haemophilus influenzae has its own code
    has: [A41.9, "B96.3, J14"]
    same_sentence: true
    replace: {A41.9: A41.3}
  sepsis_due_to_acinetobacter:
    section: I.C.1.d.1.a
    reason: Sepsis due to Acinetobacter has its own code
    has: ["A41.9, A41.50", "B96.83, J15.61"]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.54}
  sepsis_due_to_klebsiella_or_proteus:
    section: I.C.1.d.1.a
    reason: Sepsis due to another gram-negative organism has its own code
    has: ["A41.9, A41.50", "B96.1, B96.4, B96.82, J15.0"]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.59}
  sepsis_due_to_anaerobe:
    section: I.C.1.d.1.a
    reason: Sepsis due to an anaerobe has its own code
    has: [A41.9, "B96.6, B96.7, A04.7"]
    same_sentence: true
    replace: {A41.9: A41.4}
  sepsis_due_to_salmonella:
    section: I.C.1.d.1.a
    reason: Sepsis due to Salmonella has its own code
    has: [A41.9, "A02.0, A02.9"]
    same_sentence: true
    replace: {A41.9: A02.1}
  sepsis_due_to_listeria:
    section: I.C.1.d.1.a
    reason: Sepsis due to Listeria has its own code
    has: [A41.9, A32.9]
    same_sentence: true
    replace: {A41.9: A32.7}
  sepsis_due_to_meningococcus:
    section: I.C.1.d.1.a
    reason: Sepsis due to meningococcus has its own code
    has: [A41.9, "A39.0, A39.9"]
    same_sentence: true
    replace: {A41.9: A39.4}
  sepsis_due_to_candida:
    section: I.C.1.d.1.a
    reason: Sepsis due to Candida has its own code
    has: [A41.9, B37.9]
    same_sentence: true
    replace: {A41.9: B37.7}
  septic_pneumonia_mrsa:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.02]
    says: [MRSA pneumonia]
    replace: {J18.9: J15.212}
  septic_pneumonia_mssa:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.01]
    says: [MSSA/aureus pneumonia]
    replace: {J18.9: J15.211}
  septic_pneumonia_pneumococcus:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A40.3]
    says: [pneumococcal/pneumoniae pneumonia]
    replace: {J18.9: J13}
  septic_pneumonia_coli:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.51]
    says: [coli pneumonia]
    replace: {J18.9: J15.5}
  septic_pneumonia_pseudomonas:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.52]
    says: [Pseudomonas/pseudomonal/aeruginosa pneumonia]
    replace: {J18.9: J15.1}
  septic_pneumonia_klebsiella:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.59]
    says: [Klebsiella pneumonia]
    replace: {J18.9: J15.0}
  septic_pneumonia_haemophilus:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.3]
    says: [Haemophilus/influenzae pneumonia]
    replace: {J18.9: J14}
  septic_pneumonia_gram_negative:
    section: I.C.1.d.4
    reason: The organism of the sepsis is that of the pneumonia
    has: [J18.9, A41.50]
    says: [negative pneumonia]
    replace: {J18.9: J15.69}
  sepsis_due_to_serratia:
    section: I.C.1.d.1.a
    reason: Sepsis due to this gram-negative organism has its own code
    has: ["A41.9, A41.50"]
    says: [Serratia]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.53}
  sepsis_due_to_other_gram_negative:
    section: I.C.1.d.1.a
    reason: Sepsis due to this gram-negative organism has its own code
    has: ["A41.9, A41.50"]
    says: [Enterobacter/Citrobacter/Stenotrophomonas/Providencia/Aeromonas/Moraxella]
    same_sentence: true
    replace: {"A41.9, A41.50": A41.59}
  sepsis_due_to_gram_negative:
    section: I.C.1.d.1.a
    reason: Gram-negative sepsis has its own code
    has: [A41.9]
    says: [gram negative]
    same_sentence: true
    replace: {A41.9: A41.50}
  sepsis_resistant_staphylococcus:
    section: I.C.1.e.1.a
    reason: Methicillin resistance makes it MRSA sepsis
    has: [A41.01]
    says: [MRSA, methicillin/oxacillin resistant]
    same_sentence: true
    replace: {A41.01: A41.02}
  sepsis_due_to_virus:
    section: I.C.1.g.1.d
    reason: Viral sepsis is other specified sepsis
    has: [A41.9, "U07.1, J12.82, J09-J11"]
    says: [sepsis due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to COVID/SARS/influenza, COVID/COVID-19/influenza sepsis]
    same_sentence: true
    replace: {A41.9: A41.89}
  sepsis_organism_known:
    section: I.C.1.d.1.a
    reason: The sepsis is coded by its organism
    when: encounter
    has: ["A02.1, A32.7, A39.2-A39.4, A40, A41.0-A41.8, A54.86, B37.7"]
    drop: [A41.9]
  sepsis_names_staphylococcus:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A41.0-A41.2]
    drop: [B95.6-B95.8, A49.0]
  sepsis_names_streptococcus:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A40]
    drop: [B95.0, B95.1, B95.3-B95.5, A49.1]
  sepsis_names_enterococcus:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A41.81]
    drop: [B95.2]
  sepsis_names_coli:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A41.51]
    drop: [B96.20]
  sepsis_names_pseudomonas:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A41.52]
    drop: [B96.5]
  sepsis_names_gram_negative:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: ["A41.3, A41.53, A41.54, A41.59"]
    drop: [B96.1, B96.3, B96.4, B96.83, B96.89]
  sepsis_names_anaerobe:
    section: I.C.1.b
    reason: The code for the sepsis already names the organism
    when: encounter
    has: [A41.4]
    drop: [B96.6, B96.7]

  # Severe sepsis
  sepsis_causes_organ_dysfunction:
    section: I.C.1.d.1.a.iii
    reason: Sepsis that causes acute organ dysfunction is severe sepsis
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "N17, J96.0, J96.2, J96.9, J80, G93.40, G93.41, G93.49, K72.0, K72.9, D65, G72.81, G62.81"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to sepsis/septicemia, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to the/his/her/this sepsis, sepsis induced/related/associated, septic encephalopathy/AKI/ATN, sepsis with associated/resulting/resultant]
    lacks: [R65.2]
    unless: [unrelated to, not due/related to]
    add: [R65.20]
  sepsis_leads_to_organ_dysfunction:
    section: I.C.1.d.1.a.iii
    reason: Sepsis that causes acute organ dysfunction is severe sepsis
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "N17, J96.0, J96.2, J96.9, J80, G93.40, G93.41, G93.49, K72.0, K72.9, D65, G72.81, G62.81"]
    says: [causing, which/that caused/led, which/that has caused, leading to, resulting/resulted in, complicated by, with associated/resulting/resultant]
    same_sentence: true
    lacks: [R65.2]
    unless: [unrelated to, not due/related to]
    add: [R65.20]
  sepsis_with_organ_failure:
    section: I.C.1.d.1.a.iii
    reason: Sepsis with acute organ dysfunction is severe sepsis
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7"]
    says: [organ dysfunction/failure, multiorgan/multisystem dysfunction/failure, MODS]
    lacks: [R65.2]
    add: [R65.20]
  sepsis_shock_is_septic:
    section: I.C.1.d.2
    reason: Shock with sepsis is septic shock
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", R57.9]
    same_sentence: true
    replace: {R57.9: R65.21}
  septic_shock_after_procedure:
    section: I.C.1.d.5.c
    reason: Septic shock after a procedure has its own code
    has: [R65.21, "T81.4, O86.0"]
    replace: {R65.21: T81.12XA}
  septic_shock_takes_in_severity:
    section: I.C.1.d.2
    reason: Septic shock includes severe sepsis and its low blood pressure
    when: encounter
    has: [R65.21]
    drop: [R65.20, R57.9, R57.8, I95.9, I95.89, R03.1]
  sepsis_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of sepsis
    when: encounter
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7"]
    drop: [R78.81, R65.1, R50.9, R50.81, R68.83, R00.0, R06.82, D72.829, D72.825, R53.1, R53.8, B99.9, A49.9]
  sepsis_comes_first:
    section: I.C.1.d.4
    reason: The systemic infection comes first, then severe sepsis, then the local infection and the failing organs
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7"]
    lacks: [B20, O00-O9A, T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7, T88.0, S00-T34]
    unless: [not present on admission, not POA, developed/develops sepsis/severe/septic, became septic, after admission, on hospital/postoperative day, later developed]
    first: [A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7]
  severe_sepsis_follows_sepsis:
    section: I.C.1.d.1.b
    reason: Severe sepsis follows the systemic infection, and precedes the failing organs
    has: [R65.2]
    order: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", R65.2, "N17, J96.0, J96.2, J96.9, J80, G93.40, G93.41, G93.49, K72.0, K72.9, D65, G72.81, G62.81"]
  severe_sepsis_before_its_source:
    section: I.C.1.d.4
    reason: Severe sepsis on admission precedes the local infection
    has: [R65.2]
    unless: [not present on admission, not POA, developed/develops sepsis/severe/septic, became septic, after admission, on hospital/postoperative day, later developed]
    order: [R65.2, "G00-G07, H60, H66, H70, I33, J01-J06, J09-J22, J36, J85-J86, K04.7, K35-K37, K57, K61, K65, K75.0, K81, K83.0, L00-L08, M00, M46.2-M46.5, M60.0, M72.6, M86, N10, N12, N13.6, N15.1, N30, N34, N39.0, N41, N45, N61, N70-N73"]
  sepsis_follows_complication:
    section: I.C.1.d.5
    reason: An infected wound or device comes before the sepsis that it causes
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7, T88.0"]
    order: ["T80.2, T81.40-T81.43, T81.49, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7, T88.0", T81.44, "A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "R65.2, T81.12"]
  sepsis_after_wound_infection:
    section: I.C.1.d.5.b
    reason: Sepsis from a surgical wound takes the code for sepsis after a procedure
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "T81.40-T81.43, T81.49"]
    same_sentence: true
    add: [T81.44XA]
  sirs_with_organ_dysfunction:
    section: I.C.18.g
    reason: Noninfectious SIRS is coded with its organ dysfunction
    has: [R65.10, "N17, J96.0, J96.2, J96.9, J80, G93.40, G93.41, G93.49, K72.0, K72.9, D65, G72.81, G62.81"]
    same_sentence: true
    replace: {R65.10: R65.11}
  sirs_follows_its_cause:
    section: I.C.18.g
    reason: SIRS follows the condition that causes it
    has: [R65.1]
    order: ["C00-I99, K85, S00-T88", R65.1]
  sepsis_organism_unknown:
    section: I.C.1.d.1.a
    reason: Sepsis is coded by its organism
    has: [A41.9]
    unless: [no organism, cultures negative, organism unknown/unspecified]
    ask: Which organism caused the sepsis, if it is known?
  sepsis_organ_link_unclear:
    section: I.C.1.d.1.a.iv
    reason: Organ dysfunction makes sepsis severe only when the two are linked
    has: ["A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7", "N17, J96.0, J96.2, J96.9, J80, G93.40, G93.41, G93.49, K72.0, K72.9, D65, G72.81, G62.81"]
    lacks: [R65.2, T81.12]
    ask: Is the acute organ dysfunction due to the sepsis?
  urosepsis_unclear:
    section: I.C.1.d.1.a.ii
    reason: Urosepsis has no code of its own
    says: [urosepsis]
    lacks: [A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7]
    ask: Does urosepsis mean sepsis from the urinary tract, or a urinary infection alone?

  # COVID-19
  covid_pneumonia_needs_covid:
    section: I.C.1.g.1.c.i
    reason: COVID-19 pneumonia takes the code for the infection too
    has: [J12.82]
    lacks: [U09.9]
    add: [U07.1]
  covid_is_over:
    section: I.C.1.g.1.m
    reason: A lasting effect of COVID-19 is a post-COVID condition
    when: encounter
    has: ["U07.1, Z86.16"]
    says: [sequela/sequelae/residual, late effect/effects, long/post COVID, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/since/after/following prior/previous/past/resolved/earlier COVID, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/since a/his/her prior/previous/past/resolved/earlier COVID, lingering]
    same_sentence: true
    unless: [reinfection, new COVID, active COVID, current COVID, again]
    replace: {"U07.1, Z86.16": U09.9}
  post_covid_is_no_infection:
    section: I.C.1.g.1.m
    reason: The infection itself is over
    when: encounter
    has: [U09.9]
    unless: [reinfection, new COVID, active COVID, current COVID, again, positive today]
    drop: [U07.1, Z86.16]
  post_covid_is_no_other_history:
    section: I.C.1.g.1.m
    reason: The earlier infection was COVID-19
    has: [U09.9, Z86.19]
    says: [COVID/COVID-19 infection]
    same_sentence: true
    drop: [Z86.19]
  post_covid_follows_its_effects:
    section: I.C.1.g.1.m
    reason: The lasting symptom or condition comes before the post-COVID code
    has: [U09.9]
    order: [A00-T88, U09.9]
  covid_test_negative:
    section: I.C.1.g.1.f
    reason: A negative test is no diagnosis of COVID-19
    when: encounter
    has: [U07.1]
    says: [screening/testing for COVID, COVID/COVID-19 test/testing/swab/PCR]
    and_says: [pending, sent, ordered, preoperative, pre op, screening]
    unless: [positive, confirmed, detected]
    drop: [U07.1]
  covid_only_exposed:
    section: I.C.1.g.1.e
    reason: Exposure to COVID-19 is no diagnosis of it
    when: encounter
    has: [U07.1]
    says: [contact with, exposed to, exposure]
    and_says: [negative, asymptomatic, no symptoms, pending, ruled out]
    unless: [tested/tests/test/is/was/PCR/antigen/swab positive, confirmed COVID, diagnosed with]
    lacks: [J12.82]
    replace: {U07.1: Z20.822}
  covid_with_pneumonia:
    section: I.C.1.g.1.c.i
    reason: Pneumonia due to COVID-19 has its own code
    has: [U07.1, "J18.9, J12.9, J12.89, J18.0"]
    same_sentence: true
    unless: [bacterial, aspiration]
    replace: {"J18.9, J12.9, J12.89, J18.0": J12.82}
  covid_with_bronchitis:
    section: I.C.1.g.1.c.ii
    reason: Acute bronchitis due to COVID-19 is due to another specified organism
    has: [U07.1, J20.9]
    replace: {J20.9: J20.8}
  covid_with_respiratory_infection:
    section: I.C.1.g.1.c.iii
    reason: A respiratory infection due to COVID-19 is another specified respiratory disorder
    has: [U07.1]
    says: [respiratory infection]
    lacks: [J00-J22, J98.8]
    same_sentence: true
    add: [J98.8]
  covid_with_pharyngitis:
    section: I.C.1.g.1.c
    reason: Pharyngitis due to COVID-19 is due to another specified organism
    has: [U07.1, J02.9]
    says: [pharyngitis]
    same_sentence: true
    replace: {J02.9: J02.8}
  covid_with_enteritis:
    section: I.C.1.g.1.d
    reason: Enteritis due to COVID-19 is another viral enteritis
    has: [U07.1, "A08.4, A09, K52.9"]
    same_sentence: true
    replace: {"A08.4, A09, K52.9": A08.39}
  covid_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine part of confirmed COVID-19
    when: encounter
    has: [U07.1]
    drop: [Z20.822, Z11.52, B34.2, B34.9, B97.2, R05, R50.9, R06.00, R06.02, R09.81, R53.8, M79.10, R68.83, R51.9]
  covid_before_manifestations:
    section: I.C.1.g.1.b
    reason: COVID-19 comes before its manifestations
    has: [U07.1]
    order: [U07.1, "A08.39, D68.8, I26, I40, J00-J22, J40, J80, J96, J98.8, M35.81, R00-R64"]
  covid_inflammatory_syndrome_later:
    section: I.C.1.g.1.l
    reason: Multisystem inflammatory syndrome after COVID-19 is a post-COVID condition
    has: [M35.81, Z86.16]
    replace: {Z86.16: U09.9}
  covid_exposure_follows_symptoms:
    section: I.C.1.g.1.g
    reason: Symptoms come before the exposure
    has: [Z20.822, R00-R69]
    order: [R00-R69, Z20.822]

  # Organisms and resistance
  mrsa_is_not_susceptible:
    section: I.C.1.e.1
    reason: The Staphylococcus aureus is resistant to methicillin
    has: [B95.61]
    says: [resistant to methicillin/oxacillin, methicillin/oxacillin resistant]
    same_sentence: true
    replace: {B95.61: B95.62}
  mrsa_includes_resistance:
    section: I.C.1.e.1.a
    reason: A code for MRSA already says that it resists penicillins
    has: ["A41.02, A49.02, B95.62, J15.212, Z22.322"]
    drop: [Z16.11]
  mrsa_pneumonia_names_organism:
    section: I.C.1.e.1.a
    reason: The combination code already names MRSA
    has: [J15.212]
    lacks: [L00-L08, M00, M86, N39.0, T80-T88]
    drop: [B95.62]
  mrsa_only_carried:
    section: I.C.1.e.1.c
    reason: Carrying MRSA is no infection
    has: [B95.62]
    says: [colonization, colonized, carrier, carriage, nasal/nares swab/screen, nares, MRSA screen]
    same_sentence: true
    lacks: [G00-G07, H60, H66, H70, I33, J01-J06, J09-J22, J36, J85-J86, K04.7, K35-K37, K57, K61, K65, K75.0, K81, K83.0, L00-L08, M00, M46.2-M46.5, M60.0, M72.6, M86, N10, N12, N13.6, N15.1, N30, N34, N39.0, N41, N45, N61, N70-N73, T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7, R78.81]
    replace: {B95.62: Z22.322}
  mrsa_carried_and_infecting:
    section: I.C.1.e.1.d
    reason: A carrier who is infected with MRSA takes both codes
    has: [Z22.322, "L00-L08, M00, M86, N39.0"]
    says: [MRSA cellulitis/abscess/infection/osteomyelitis/UTI/wound/impetigo, due to MRSA]
    add: [B95.62]
  organism_resists_vancomycin:
    section: I.C.1.c
    reason: Resistance to vancomycin takes its own code
    says: [VRE, vancomycin resistant, resistant/resistance to vancomycin]
    has: ["A00-A09, A20-A79, B95-B96, J13-J15, N39.0"]
    lacks: [Z22.3]
    add: [Z16.21]
  organism_resists_carbapenems:
    section: I.C.1.c
    reason: Resistance to carbapenems takes its own code
    says: [CRE, resistant/resistance to carbapenem/carbapenems/meropenem/imipenem/ertapenem]
    has: ["A00-A09, A20-A79, B95-B96, J13-J15, N39.0"]
    lacks: [Z22.3]
    add: [Z16.13]
  organism_resists_many_antibiotics:
    section: I.C.1.c
    reason: Resistance to several antibiotics takes its own code
    says: [resistant/resistance to multiple/several/many antibiotics/drugs, MDR]
    has: ["A00-A09, A20-A79, B95-B96, J13-J15, N39.0"]
    lacks: [Z22.3]
    add: [Z16.24]
  tuberculosis_resists_drugs:
    section: I.C.1.c
    reason: Multidrug-resistant tuberculosis takes a code for the resistance
    has: [A15-A19]
    says: [MDR, XDR, multidrug/multi-drug resistant]
    replace: {Z16.24: Z16.342}
    add: [Z16.342]
  resisted_drug_has_no_effect:
    section: I.C.1.c
    reason: The drug is named for the resistance of the organism, and has no adverse effect
    has: [T36-T37 with fifth or sixth character 5]
    says: [vancomycin/methicillin/oxacillin/penicillin/ampicillin/carbapenem/cephalosporin/ceftriaxone/quinolone/fluoroquinolone/ciprofloxacin/macrolide/isoniazid/rifampin/fluconazole/antibiotic resistant/sensitive/susceptible]
    same_sentence: true
    unless: [adverse, reaction, induced, toxicity, rash]
    drop: [T36-T37]
  resistance_needs_an_infection:
    section: I.C.1.c
    reason: Resistance follows the infection and its organism
    has: [Z16]
    order: ["A00-B94, D00-T88", B95-B97, Z16]
  organism_without_site:
    reason: An infection with no site is coded by its organism
    when: encounter
    has: [B95-B97]
    lacks: [A00-B94, E08-E13 with .62, G00-G09, H00-H95, I30-I41, I76, I80, I96, J00-J99, K00-K95, L00-L99, M00-M99, N00-N99, O00-P96, R78.81, R82.7, R82.81, S00-T88, U07.1, Z20, Z22, Z23, Z29]
    replace: {B95.62: A49.02, B95.61: A49.01, B95.0-B95.5: A49.1, B96.0: A49.3, B96.3: A49.2, "B95.7-B95.8, B96.1-B96.8": A49.8, B97.0: B34.0, B97.1: B34.1, B97.6: B34.3, B97.4: B33.8, B97.8: B34.8}
  infection_has_a_site:
    section: I.C.1.b
    reason: The infection has a site, so its organism takes a supplementary code
    when: encounter
    has: ["A49, B34.0-B34.3, B34.8", "G00-G07, H60, H66, H70, I33, J01-J06, J36, J85-J86, K04.7, K35-K37, K57, K61, K65, K75.0, K81, K83.0, L00-L08, M00, M46.2-M46.5, M60.0, M72.6, M86, N10, N12, N13.6, N15.1, N30, N34, N39.0, N41, N45, N61, N70-N73, T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7, R78.81"]
    replace: {A49.02: B95.62, A49.01: B95.61, A49.2: B96.3, A49.3: B96.0, B34.0: B97.0, B34.1: B97.10, B34.3: B97.6}
  infection_is_named:
    reason: The note says which infection it is
    when: encounter
    has: ["A00-B94, B95-B97, U07.1, J98.8, G00-G07, H60, H66, H70, I33, J01-J06, J09-J22, J36, J85-J86, K04.7, K35-K37, K57, K61, K65, K75.0, K81, K83.0, L00-L08, M00, M46.2-M46.5, M60.0, M72.6, M86, N10, N12, N13.6, N15.1, N30, N34, N39.0, N41, N45, N61, N70-N73, T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7"]
    drop: [B99.9]
  bacterial_infection_is_named:
    reason: The note says which bacterial infection it is
    when: encounter
    has: ["A00-A48, A49.0-A49.8, G00-G07, H60, H66, H70, I33, J01-J06, J09-J22, J36, J85-J86, K04.7, K35-K37, K57, K61, K65, K75.0, K81, K83.0, L00-L08, M00, M46.2-M46.5, M60.0, M72.6, M86, N10, N12, N13.6, N15.1, N30, N34, N39.0, N41, N45, N61, N70-N73, T80.2, T81.4, T82.6-T82.7, T83.5-T83.6, T84.5-T84.7, T85.7"]
    drop: [A49.9]
  viral_infection_is_named:
    reason: The note says which viral infection it is
    when: encounter
    has: ["A08, A80-B33, B34.0-B34.8, J00, J06, J09-J12, J20-J21"]
    drop: [B34.9]
  bacteremia_before_organism:
    section: I.C.1.b
    reason: The organism follows the condition
    has: [R78.81, B95-B96]
    order: [R78.81, B95-B96]

  # Infections whose code includes the organ that they affect
  combined_candida_esophagus:
    section: I.B.9
    reason: Candidal esophagitis has one code
    has: [K20.9, B37.9]
    same_sentence: true
    replace: {"K20.9, B37.9": B37.81}
  combined_candida_vagina:
    section: I.B.9
    reason: Candidal vaginitis has one code
    has: ["N76.0, N76.2", B37.9]
    same_sentence: true
    replace: {"N76.0, N76.2, B37.9": B37.31}
  combined_candida_urine:
    section: I.B.9
    reason: Candidal urinary infection has one code
    has: [N39.0, B37.9]
    same_sentence: true
    replace: {"N39.0, B37.9": B37.49}
  combined_gonococcus_urethra:
    section: I.B.9
    reason: Gonococcal urethritis has one code
    has: ["N34.1, N34.2", A54.9]
    same_sentence: true
    replace: {"N34.1, N34.2, A54.9": A54.01}
  combined_gonococcus_cervix:
    section: I.B.9
    reason: Gonococcal cervicitis has one code
    has: [N72, A54.9]
    same_sentence: true
    replace: {"N72, A54.9": A54.03}
  combined_gonococcus_pelvis:
    section: I.B.9
    reason: Gonococcal pelvic inflammatory disease has one code
    has: ["N70, N73.0, N73.9", A54.9]
    same_sentence: true
    replace: {"N70, N73.0, N73.9, A54.9": A54.24}
  combined_chlamydia_urethra:
    section: I.B.9
    reason: Chlamydial urethritis has one code
    has: ["N34.1, N34.2", A74.9]
    same_sentence: true
    replace: {"N34.1, N34.2, A74.9": A56.01}
  combined_chlamydia_cervix:
    section: I.B.9
    reason: Chlamydial cervicitis has one code
    has: [N72, A74.9]
    same_sentence: true
    replace: {"N72, A74.9": A56.09}
  combined_chlamydia_pelvis:
    section: I.B.9
    reason: Chlamydial pelvic inflammatory disease has one code
    has: ["N70, N73.0, N73.9", A74.9]
    same_sentence: true
    replace: {"N70, N73.0, N73.9, A74.9": A56.11}
  combined_chlamydia_epididymis:
    section: I.B.9
    reason: Chlamydial epididymitis has one code
    has: [N45.1-N45.3, A74.9]
    same_sentence: true
    replace: {"N45.1-N45.3, A74.9": A56.19}
  combined_trichomonas_vagina:
    section: I.B.9
    reason: Trichomonal vaginitis has one code
    has: [N76.0, A59.9]
    same_sentence: true
    replace: {"N76.0, A59.9": A59.01}
  combined_lyme_joint:
    section: I.B.9
    reason: Lyme arthritis has one code
    has: ["M13, M19.9, M00.9", A69.20]
    same_sentence: true
    replace: {"M13, M19.9, M00.9, A69.20": A69.23}
  combined_salmonella_bowel:
    section: I.B.9
    reason: Salmonella enteritis has one code
    has: ["A09, K52.9", A02.9]
    same_sentence: true
    replace: {"A09, K52.9, A02.9": A02.0}
  combined_herpes_brain:
    section: I.B.9
    reason: Herpes encephalitis has one code
    has: ["G04.90, A86", B00.9]
    same_sentence: true
    replace: {"G04.90, A86, B00.9": B00.4}
  combined_cryptococcus_meninges:
    section: I.B.9
    reason: Cryptococcal meningitis has one code
    has: [G03.9, B45.9]
    same_sentence: true
    replace: {"G03.9, B45.9": B45.1}
  combined_meningococcus_meninges:
    section: I.B.9
    reason: Meningococcal meningitis has one code
    has: ["G03.9, G00.9", A39.9]
    same_sentence: true
    replace: {"G03.9, G00.9, A39.9": A39.0}
  combined_enterovirus_meninges:
    section: I.B.9
    reason: Enteroviral meningitis has one code
    has: ["G03.9, G03.0, A87.9", "B97.1, B34.1"]
    same_sentence: true
    replace: {"G03.9, G03.0, A87.9, B97.1, B34.1": A87.0}
  pneumonia_of_named_infection:
    section: I.B.9
    reason: The code for the infection includes its pneumonia
    when: encounter
    has: ["A48.1, B59, B01.2, B05.2, B25.0, A37.01, A37.11, A37.81, A37.91, A15.0"]
    drop: [J18.9]
  enteritis_of_named_infection:
    section: I.B.5
    reason: It is a routine part of an intestinal infection
    when: encounter
    has: [A00-A09]
    drop: [K52.9, R19.7, R11, R10.1, R10.3, R10.84, R10.9, R50.9]
  enteritis_organism_known:
    reason: The intestinal infection is coded by its organism
    when: encounter
    has: ["A00-A03, A04.0-A04.8, A05.0-A05.8, A06-A07, A08.0-A08.3"]
    drop: [A09, A08.4, A04.9, A05.9]
  difficile_has_recurred:
    reason: Recurrent Clostridioides difficile infection has its own code
    has: [A04.72]
    says: [recurrent, recurrence, relapse, relapsed, second/third/fourth episode]
    same_sentence: true
    replace: {A04.72: A04.71}
  hepatitis_c_is_chronic:
    reason: Chronic viral hepatitis has its own codes
    has: [B19.20, B18.2]
    drop: [B19.20]
  hepatitis_b_is_chronic:
    reason: Chronic viral hepatitis has its own codes
    has: [B19.10, "B18.0-B18.1, B16"]
    drop: [B19.10]
  retinitis_of_cytomegalovirus:
    section: I.A.13
    reason: The retinitis takes a manifestation code after the infection
    when: encounter
    has: [B25.8]
    says: [retinitis, chorioretinitis]
    same_sentence: true
    add: [H32]
  hepatitis_before_its_cirrhosis:
    reason: The viral hepatitis comes before the cirrhosis that it causes
    has: [B18, K74]
    order: [B18, K74]
  esophageal_thrush_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of esophageal candidiasis
    when: encounter
    has: [B37.81]
    drop: [R13.1]
  mouth_virus_takes_in_its_sores:
    section: I.B.5
    reason: The sores are part of this infection
    when: encounter
    has: ["B00.2, B08.4, B08.5"]
    drop: [K13.7, K12.1, J02.9]
  zoster_is_not_chickenpox:
    reason: The varicella-zoster virus here causes zoster
    has: [B02]
    drop: [B01.9]
  postherpetic_rash_is_over:
    reason: The zoster is coded by its complication
    when: encounter
    has: [B02.0-B02.8]
    drop: [B02.9, M79.2, Z86.19]
  tuberculosis_site_known:
    reason: The tuberculosis is coded by its site
    when: encounter
    has: ["A15.0-A15.8, A17-A19, Z22.7"]
    drop: [A15.9, R76.1]
  exanthem_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of this infection
    when: encounter
    has: ["A38, A46, A69.2, B00-B09, B35-B36, B37.2, B85-B86"]
    drop: [R21, L29.9, R23.8, R50.9]
  systemic_infection_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of this infection
    when: encounter
    has: ["A20-A28, A75-A79, A83-A99, B34, B50-B54, B60.0"]
    drop: [R50.9, R68.83, R51.9, M79.10, R53.8]
  lung_infection_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of this infection
    when: encounter
    has: ["A15, A37, A48.1, B59"]
    drop: [R05, R50.9, R61, R06.00, R06.02]
  genital_infection_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of this infection
    when: encounter
    has: ["A54.0, A56.0, A59.0, B37.3"]
    drop: [R30.0, R36.9, N89.8, L29.2, L29.3, N76.0]
  viral_hepatitis_course_unclear:
    reason: Viral hepatitis is coded as acute or chronic
    has: ["B19.10, B19.20"]
    ask: Is the viral hepatitis acute or chronic?
  tuberculosis_site_unclear:
    reason: Tuberculosis is coded by its site
    has: [A15.9]
    ask: Is the tuberculosis active or latent, and which organ does it affect?
  syphilis_stage_unclear:
    reason: Syphilis is coded by its stage
    has: [A53.9]
    ask: Is the syphilis primary, secondary, latent or late?
  infection_site_unclear:
    reason: An infection is coded by its site and organism
    has: ["B99.9, A49.9"]
    ask: Where is the infection, and what causes it?
