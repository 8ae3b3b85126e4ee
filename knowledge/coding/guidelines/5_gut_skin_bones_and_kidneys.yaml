format: 1
# Chapters 11 to 14: the digestive system, the skin, bones and joints, and the genitourinary system.
guidelines:
  # Bleeding and its source
  variceal_bleed_source:
    section: I.A.15
    reason: Varices are coded with bleeding when no other source is named
    has: [I85, "K92.0, K92.1, K92.2"]
    lacks: [K25-K29, K22.6, K22.11, K57, K55.2, K31.82]
    unless: [nonbleeding, non bleeding, not bleeding, without bleeding/hemorrhage, incidental, incidentally, unrelated, not the source/cause,
      hemorrhoids]
    when: encounter
    replace: {I85.00: I85.01, I85.10: I85.11}
  ulcer_bleed_source:
    section: I.A.15
    reason: The Index links a peptic ulcer with gastrointestinal bleeding
    has: ["K25-K28, K22.1", "K92.0, K92.1, K92.2"]
    lacks: [K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2,
      K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21,
      K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11]
    unless: [nonbleeding, non bleeding, not bleeding, without bleeding/hemorrhage, incidental, incidentally, unrelated, not the source/cause,
      hemorrhoids]
    when: encounter
    replace: {K22.10: K22.11, K25.9: K25.4, K25.7: K25.4, K25.3: K25.0, K25.5: K25.6, K25.1: K25.2, K26.9: K26.4, K26.7: K26.4, K26.3: K26.0,
      K26.5: K26.6, K26.1: K26.2, K27.9: K27.4, K27.7: K27.4, K27.3: K27.0, K28.9: K28.4, K28.7: K28.4, K28.3: K28.0}
  gastritis_bleed_source:
    section: I.A.15
    reason: The Index links gastritis, duodenitis and esophagitis with bleeding
    has: ["K29, K20.8, K20.9, K21.0", "K92.0, K92.1, K92.2"]
    lacks: [K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2,
      K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21,
      K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11]
    unless: [nonbleeding, non bleeding, not bleeding, without bleeding/hemorrhage, incidental, incidentally, unrelated, not the source/cause,
      hemorrhoids]
    when: encounter
    replace: {K29.00: K29.01, K29.20: K29.21, K29.30: K29.31, K29.40: K29.41, K29.50: K29.51, K29.60: K29.61, K29.70: K29.71, K29.80: K29.81,
      K29.90: K29.91, K20.80: K20.81, K20.90: K20.91, K21.00: K21.01}
  lower_bleed_source:
    section: I.A.15
    reason: The Index links diverticular disease and angiodysplasia with bleeding
    has: ["K57, K55.2, K31.81", "K92.1, K92.2, K62.5"]
    lacks: [K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2,
      K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21,
      K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11]
    unless: [nonbleeding, non bleeding, not bleeding, without bleeding/hemorrhage, incidental, incidentally, unrelated, not the source/cause,
      hemorrhoids]
    when: encounter
    replace: {K57.10: K57.11, K57.12: K57.13, K57.20: K57.21, K57.30: K57.31, K57.32: K57.33, K57.50: K57.51, K57.80: K57.81, K57.90: K57.91,
      K57.92: K57.93, K55.20: K55.21, K31.819: K31.811}
  bleed_in_its_source:
    section: I.B.9
    reason: The code of its source includes the bleeding
    has: ["K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2, K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21, K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11"]
    when: encounter
    drop: [K92.0, K92.1, K92.2, K62.5, R58]
  hemorrhoids_bleed:
    reason: Bleeding is part of the code for hemorrhoids
    has: [K64]
    when: encounter
    drop: [K62.5, R58]
  bleed_before_anemia:
    reason: The source of bleeding is sequenced before the anemia that it caused
    has: ["K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2, K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21, K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11",
      D62]
    unless: [admitted for transfusion, admitted for anemia]
    order: ["K20.81, K20.91, K21.01, K22.11, K22.6, K25.0, K25.2, K25.4, K25.6, K26.0, K26.2, K26.4, K26.6, K27.0, K27.2, K27.4, K27.6, K28.0, K28.2, K28.4, K28.6, K29.01, K29.21, K29.31, K29.41, K29.51, K29.61, K29.71, K29.81, K29.91, K31.811, K31.82, K55.21, K57.01, K57.11, K57.13, K57.21, K57.31, K57.33, K57.51, K57.81, K57.91, K57.93, K63.81, I85.01, I85.11",
      D62]
  bleed_source_query:
    reason: The code depends on the source
    has: [K92.2]
    ask: What is the source of the gastrointestinal bleeding?

  # Esophagus and stomach
  reflux_with_esophagitis:
    section: I.A.15
    reason: One code covers reflux disease with esophagitis
    has: [K21, "K20.9"]
    when: encounter
    replace: {K21.9: K21.00, K20.90: K21.00, K20.91: K21.01}
  reflux_with_erosive_esophagitis:
    reason: Reflux disease with erosive esophagitis is coded as with esophagitis
    has: [K21.9]
    says: [erosive esophagitis]
    when: encounter
    replace: {K21.9: K21.00}
  ulcer_perforation_included:
    section: I.B.9
    reason: The ulcer's code includes the perforation
    has: ["K25.1, K25.2, K25.5, K25.6, K26.1, K26.2, K26.5, K26.6, K27.1, K27.2, K27.5, K27.6"]
    when: encounter
    drop: [K63.1, K66.8]
  peptic_ulcer_site_known:
    reason: The site of the peptic ulcer is known
    has: ["K25, K26, K28"]
    when: encounter
    drop: [K27.9]
  peptic_ulcer_query:
    reason: The code depends on site and acuity
    has: [K27]
    ask: Is the ulcer gastric or duodenal, and is it acute or chronic?

  # Appendix and hernia
  appendicitis_perforated:
    section: I.A.15
    reason: One code covers appendicitis with perforation
    has: ["K35.80, K35.30, K35.31, K35.89, K37"]
    says: [perforation, perforated, rupture, ruptured]
    unless: [non perforated/ruptured]
    same_sentence: true
    replace: {"K35.80, K35.30, K35.31, K35.89, K37": K35.32}
  appendicitis_generalized:
    section: I.A.15
    reason: One code covers appendicitis with generalized peritonitis
    has: ["K35.3, K35.8, K37"]
    says: [generalized/diffuse peritonitis]
    when: encounter
    replace: {K35.32: K35.201, K35.33: K35.211, "K35.30, K35.31, K35.8, K37": K35.209}
  appendicitis_generalized_perforated:
    section: I.A.15
    reason: One code covers appendicitis with generalized peritonitis and perforation
    has: [K35.2]
    says: [perforation, perforated, rupture, ruptured]
    unless: [non perforated/ruptured]
    when: encounter
    replace: {K35.209: K35.201, K35.219: K35.211}
  appendicitis_peritonitis:
    section: I.A.15
    reason: One code covers appendicitis with peritonitis
    has: ["K35.8, K37", "K65.0, K65.9"]
    when: encounter
    replace: {K35.891: K35.31, "K35.8, K37": K35.30}
  appendicitis_abscess:
    section: I.A.15
    reason: One code covers appendicitis with abscess
    has: ["K35, K37", "K65.1, L02.91"]
    when: encounter
    replace: {K35.201: K35.211, K35.209: K35.219, "K35.3, K35.8, K37": K35.33}
  appendicitis_includes:
    section: I.B.9
    reason: The appendicitis code includes it
    has: ["K35.2, K35.3"]
    when: encounter
    drop: [K35.80, K37, K65.0, K65.1, K65.9, L02.91, I96, K63.1]
  appendicitis_query:
    reason: The code depends on acuity and complications
    has: [K37]
    ask: Is the appendicitis acute, and is there perforation, peritonitis, gangrene or abscess?
  hernia_obstructs:
    section: I.A.15
    reason: One code covers a hernia with intestinal obstruction
    has: [K40-K46, "K56.60, K56.69"]
    same_sentence: true
    when: encounter
    replace: {K40.90: K40.30, K40.91: K40.31, K40.20: K40.00, K40.21: K40.01, K41.90: K41.30, K41.91: K41.31, K42.9: K42.0, K43.2: K43.0,
      K43.5: K43.3, K43.9: K43.6, K45.8: K45.0, K46.9: K46.0}
  hernia_gangrene:
    reason: A hernia with both gangrene and obstruction is classified with gangrene
    has: [K40-K46]
    says: [gangrene, gangrenous]
    same_sentence: true
    replace: {"K40.90, K40.30": K40.40, "K40.91, K40.31": K40.41, "K40.20, K40.00": K40.10, "K41.90, K41.30": K41.40, "K42.9, K42.0": K42.1,
      "K43.2, K43.0": K43.1, "K43.5, K43.3": K43.4, "K43.9, K43.6": K43.7, "K44.9, K44.0": K44.1, "K46.9, K46.0": K46.1}
    drop: [I96]
  hernia_includes_obstruction:
    section: I.B.9
    reason: The hernia's code includes the obstruction
    has: ["K40.0, K40.1, K40.3, K40.4, K41.0, K41.1, K41.3, K41.4, K42.0, K42.1, K43.0, K43.1, K43.3, K43.4, K43.6, K43.7, K45.0, K45.1, K46.0, K46.1"]
    when: encounter
    drop: [K56.60, K56.69, R10, R11, R14.0]

  # Intestine
  inflammatory_bowel_uncomplicated:
    reason: No complication of the inflammatory bowel disease is stated
    has: ["K50, K51"]
    unless: [with complication/complications, complicated]
    replace: {K50.019: K50.00, K50.119: K50.10, K50.819: K50.80, K50.919: K50.90, K51.019: K51.00, K51.219: K51.20, K51.319: K51.30, K51.519: K51.50,
      K51.919: K51.90}
  crohn_fistula:
    section: I.A.15
    reason: The Index links Crohn disease with a fistula, which is also coded
    has: [K50, "K60.3-K60.5, K63.2, N32.1, N82.2, N82.3"]
    when: encounter
    replace: {"K50.00, K50.019": K50.013, "K50.10, K50.119": K50.113, "K50.80, K50.819": K50.813, "K50.90, K50.919": K50.913}
  crohn_abscess:
    section: I.A.15
    reason: The Index links Crohn disease with an abscess
    has: [K50, "K61, K63.0, K65.1"]
    when: encounter
    replace: {"K50.00, K50.019": K50.014, "K50.10, K50.119": K50.114, "K50.80, K50.819": K50.814, "K50.90, K50.919": K50.914}
  inflammatory_bowel_obstruction:
    section: I.A.15
    reason: The Index links inflammatory bowel disease with obstruction
    has: ["K50, K51", "K56.60, K56.69"]
    when: encounter
    replace: {K50.00: K50.012, K50.10: K50.112, K50.80: K50.812, K50.90: K50.912, K51.00: K51.012, K51.50: K51.512, K51.90: K51.912}
    drop: [K56.60, K56.69]
  inflammatory_bowel_bleeding:
    section: I.A.15
    reason: The Index links inflammatory bowel disease with rectal bleeding
    has: ["K50, K51"]
    says: [rectal bleeding, hematochezia, bloody diarrhea/stool/stools, brbpr]
    when: encounter
    replace: {K50.00: K50.011, K50.10: K50.111, K50.80: K50.811, K50.90: K50.911, K51.00: K51.011, K51.20: K51.211, K51.30: K51.311, K51.50: K51.511,
      K51.80: K51.811, K51.90: K51.911}
    drop: [K62.5, K92.1, K92.2]
  diverticulitis_perforated:
    section: I.A.15
    reason: One code covers diverticulitis with perforation or abscess
    has: ["K57.12, K57.13, K57.32, K57.33, K57.92, K57.93"]
    says: [abscess, perforation, perforated, microperforation]
    same_sentence: true
    unless: [neither, nor]
    replace: {K57.12: K57.00, K57.13: K57.01, K57.32: K57.20, K57.33: K57.21, K57.92: K57.80, K57.93: K57.81}
  diverticulitis_with_named_abscess:
    section: I.A.15
    reason: One code covers diverticulitis with perforation or abscess
    has: ["K57.32, K57.33, K57.92, K57.93", "K63.0, K63.1, K65.1"]
    when: encounter
    replace: {K57.32: K57.20, K57.33: K57.21, K57.92: K57.80, K57.93: K57.81}
  diverticulitis_of_colon:
    reason: The site of the diverticular disease is the large intestine
    has: ["K57.8, K57.9"]
    says: [sigmoid, colon, colonic, cecal, large intestine/bowel]
    same_sentence: true
    replace: {K57.80: K57.20, K57.81: K57.21, K57.90: K57.30, K57.91: K57.31, K57.92: K57.32, K57.93: K57.33}
  diverticulitis_includes:
    section: I.B.9
    reason: The diverticulitis code includes it
    has: ["K57.0, K57.2, K57.4, K57.8"]
    when: encounter
    drop: [K63.0, K63.1, L02.91, K57.30, K57.32, K57.90, K57.92]
  integral_to_diverticulitis:
    section: I.B.5
    reason: It is part of diverticulitis
    has: ["K57.0, K57.12, K57.13, K57.2, K57.32, K57.33, K57.8, K57.92, K57.93"]
    when: encounter
    drop: [R10, R50.9, R11.0, D72.829, K57.30, K57.90]
  adhesive_obstruction:
    section: I.A.15
    reason: One code covers adhesions with obstruction
    has: ["K56.60, K56.69"]
    says: [adhesions, adhesion, adhesive, adhesional]
    when: encounter
    replace: {K56.600: K56.51, K56.601: K56.52, "K56.609, K56.699": K56.50}
  adhesions_included:
    section: I.B.9
    reason: The obstruction's code includes the adhesions
    has: [K56.5]
    when: encounter
    drop: [K66.0]
  obstruction_query:
    reason: The code depends on extent and cause
    has: [K56.609]
    ask: Is the obstruction partial or complete, and what is its cause?
  irritable_bowel_mixed:
    section: I.A.15
    reason: Irritable bowel with both constipation and diarrhea is mixed
    has: [K58]
    says: [diarrhea]
    and_says: [constipation]
    when: encounter
    replace: {K58: K58.2}
  constipation_from_drug:
    reason: Constipation caused by a drug has its own code
    has: ["K59.00, K59.09", T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {"K59.00, K59.09": K59.03}
  integral_to_anal:
    section: I.B.5
    reason: Local pain is part of the anal condition
    has: ["K60, K61, K64"]
    when: encounter
    drop: [K62.89, L29.0, R19.8]

  # Liver
  alcoholic_cirrhosis_beside_varices:
    section: I.A.13
    reason: The cirrhosis that underlies the varices is also coded
    says: [alcoholic/etoh cirrhosis, alcoholic liver cirrhosis]
    has: [I85]
    lacks: [K70.3]
    add: [K70.30]
  cirrhosis_beside_varices:
    section: I.A.13
    reason: The cirrhosis that underlies the varices is also coded
    says: [cirrhosis]
    has: [I85]
    lacks: [K70.3, K71.7, K74]
    add: [K74.60]
  liver_disease_from_alcohol:
    reason: Liver disease that is due to alcohol has its own category
    has: ["K74.6, K75.9, K76.0, K76.9, K72"]
    says: [due/secondary/related/attributed to alcohol/alcoholism/etoh/ethanol,
      due/secondary/related/attributed to chronic/heavy/longstanding alcohol/alcoholism/etoh, from alcohol/alcoholism, caused by alcohol/alcoholism,
      alcohol induced/related/associated]
    same_sentence: true
    replace: {K74.6: K70.30, K75.9: K70.10, K76.0: K70.0, K76.9: K70.9, "K72.00, K72.10, K72.90": K70.40, "K72.01, K72.11, K72.91": K70.41}
  alcoholic_liver_with_ascites:
    section: I.A.15
    reason: One code covers alcoholic cirrhosis or hepatitis with ascites
    has: ["K70.10, K70.30", R18.8]
    when: encounter
    replace: {K70.10: K70.11, K70.30: K70.31}
  ascites_included:
    section: I.B.9
    reason: The liver code includes the ascites
    has: ["K70.11, K70.31, K71.51"]
    when: encounter
    drop: [R18.8, R14.0]
  alcoholic_liver_is_specified:
    reason: The alcoholic liver disease is coded more exactly
    has: [K70.1-K70.4]
    when: encounter
    drop: [K70.9, K76.9]
  secondary_varices:
    reason: Varices in cirrhosis or portal hypertension are secondary
    has: [I85.0, "K70, K71.7, K74, K76.6, B65"]
    replace: {I85.00: I85.10, I85.01: I85.11}
  varices_in_liver_disease:
    reason: The varices are those of the liver disease
    has: ["I85, I86.4"]
    unless: [varicose]
    when: encounter
    drop: [I83.90]
  bleeding_varices_only:
    reason: Varices that bleed are not also coded as without bleeding
    has: ["I85.01, I85.11"]
    when: encounter
    drop: [I85.00, I85.10]
  liver_before_varices:
    section: I.A.13
    reason: The underlying liver disease is coded before secondary varices
    has: [I85.1]
    order: ["K70, K71, K74", K76.6, I85.1]
  liver_before_portal_hypertension:
    reason: Portal hypertension is coded before the gastropathy that it causes
    has: [K76.6, K31.89]
    order: [K76.6, K31.89]
  alcohol_dependence_beside_its_disease:
    section: I.A.13
    reason: Alcohol dependence is an additional code
    has: ["K70, K85.2, K86.0, K29.2"]
    says: [alcohol dependence, alcoholism]
    lacks: [F10]
    add: [F10.20]
  alcohol_abuse_beside_its_disease:
    section: I.A.13
    reason: Alcohol abuse is an additional code
    has: ["K70, K85.2, K86.0, K29.2"]
    says: [alcohol abuse]
    lacks: [F10]
    add: [F10.10]
  liver_before_alcohol_use:
    section: I.A.13
    reason: Alcohol abuse or dependence is an additional code
    has: ["K70, K85.2, K86.0, K29.2", F10]
    unless: [detox, detoxification, admitted for alcohol]
    order: ["K70, K85.2, K86.0, K29.2", F10]
  integral_to_hepatic_encephalopathy:
    section: I.B.5
    reason: Altered mentation is part of hepatic encephalopathy
    has: [K76.82]
    when: encounter
    drop: [R41.0, R41.82, R40.0, R27.8, R53.83, G93.40, E72.20]
  steatohepatitis_includes_steatosis:
    reason: Steatohepatitis includes the fatty liver
    has: [K75.81]
    when: encounter
    drop: [K76.0]
  cirrhosis_query:
    reason: The code depends on the cause
    has: [K74.60]
    lacks: [B18, K75.4, K75.81]
    ask: What is the cause of the cirrhosis?
  liver_failure_query:
    reason: The code depends on acuity and cause
    has: [K72.90]
    ask: Is the liver failure acute or chronic, and is it due to alcohol or a drug?

  # Gallbladder, bile ducts and pancreas
  gallstones_acute_on_chronic:
    section: I.A.15
    reason: One code covers gallstones with acute and chronic cholecystitis
    has: ["K80.0-K80.2, K81"]
    says: [acute on/and chronic cholecystitis, acute on/and chronic calculous cholecystitis]
    replace: {"K80.00, K80.10, K80.20": K80.12, "K80.01, K80.11, K80.21": K80.13}
  gallstones_acute_cholecystitis:
    section: I.A.15
    reason: One code covers gallstones with acute cholecystitis
    has: [K80, K81.0]
    when: encounter
    replace: {"K80.20, K80.10": K80.00, "K80.21, K80.11": K80.01, "K80.50, K80.40": K80.42, "K80.51, K80.41": K80.43, K80.70: K80.62, K80.71: K80.63}
  gallstones_chronic_cholecystitis:
    section: I.A.15
    reason: One code covers gallstones with chronic cholecystitis
    has: [K80, K81.1]
    when: encounter
    replace: {K80.20: K80.10, K80.21: K80.11, K80.50: K80.44, K80.51: K80.45, K80.70: K80.64, K80.71: K80.65}
  gallstones_cholecystitis:
    section: I.A.15
    reason: One code covers gallstones with cholecystitis
    has: [K80, K81.9]
    when: encounter
    replace: {K80.20: K80.10, K80.21: K80.11, K80.50: K80.40, K80.51: K80.41, K80.70: K80.60, K80.71: K80.61}
  colic_from_gallstones:
    reason: Biliary colic is part of gallstones in the gallbladder
    has: [K80.0-K80.2, K80.50]
    unless: [choledocholithiasis, duct, cbd]
    when: encounter
    drop: [K80.50]
  stones_in_gallbladder_and_duct:
    section: I.B.9
    reason: One code covers stones in both the gallbladder and the bile duct
    has: [K80.0-K80.2, K80.4-K80.5]
    says: [cholelithiasis, gallbladder, acute/chronic calculous]
    when: encounter
    replace: {"K80.00, K80.42": K80.62, "K80.01, K80.43": K80.63, "K80.10, K80.44": K80.64, "K80.11, K80.45": K80.65, K80.12: K80.66, K80.13: K80.67,
      K80.40: K80.60, K80.41: K80.61, "K80.20, K80.50": K80.70, "K80.21, K80.51": K80.71}
  duct_stone_obstructs_both:
    section: I.B.9
    reason: One code covers the stones, the cholecystitis and the obstruction
    has: ["K80.6, K80.7", "K80.71, K80.51"]
    when: encounter
    replace: {K80.60: K80.61, K80.62: K80.63, K80.64: K80.65, K80.66: K80.67, K80.70: K80.71}
  both_stones_included:
    section: I.B.9
    reason: The combination code includes these stones
    has: [K80.6]
    when: encounter
    drop: [K80.0-K80.2, K80.4, K80.5, K80.7]
  duct_stone_acute_cholangitis:
    section: I.A.15
    reason: One code covers a bile duct stone with acute cholangitis
    has: ["K80.30, K80.31, K80.5"]
    says: [acute cholangitis, acute ascending/suppurative/obstructive cholangitis]
    when: encounter
    replace: {"K80.30, K80.50": K80.32, "K80.31, K80.51": K80.33}
  duct_stone_cholangitis:
    section: I.A.15
    reason: One code covers a bile duct stone with cholangitis
    has: [K80.5, K83.09]
    when: encounter
    replace: {K80.50: K80.30, K80.51: K80.31}
  gallstones_obstruct:
    section: I.A.15
    reason: One code covers the stones and the obstruction
    has: [K80, "K83.1, K82.0"]
    when: encounter
    replace: {K80.00: K80.01, K80.10: K80.11, K80.12: K80.13, K80.20: K80.21, K80.30: K80.31, K80.32: K80.33, K80.40: K80.41, K80.42: K80.43,
      K80.44: K80.45, K80.50: K80.51, K80.60: K80.61, K80.62: K80.63, K80.64: K80.65, K80.70: K80.71}
    drop: [K83.1, K82.0]
  cholangitis_included:
    section: I.B.9
    reason: The stone's code includes the cholangitis
    has: [K80.3]
    when: encounter
    drop: [K83.09]
  cholecystitis_included:
    section: I.B.9
    reason: The stone's code includes the cholecystitis
    has: ["K80.0, K80.1, K80.4, K80.6"]
    when: encounter
    drop: [K81, K80.2]
  gallbladder_gangrene:
    section: I.A.13
    reason: Gangrene of the gallbladder is an additional code
    has: ["K80.0, K80.1, K80.4, K80.6, K81"]
    says: [gangrenous cholecystitis/gallbladder, gangrenous calculous/acalculous cholecystitis, gangrene of the gallbladder, gallbladder gangrene,
      cholecystitis with gangrene]
    add: [K82.A1]
    drop: [I96]
  gallbladder_perforation:
    section: I.A.13
    reason: Perforation in cholecystitis has its own additional code
    has: [K82.2, "K80.0, K80.1, K80.4, K80.6, K81"]
    replace: {K82.2: K82.A2}
  integral_to_biliary:
    section: I.B.5
    reason: These findings are part of biliary disease
    has: ["K80, K81, K83.0, K83.1"]
    when: encounter
    drop: [R10, R11, R50.9, R17, D72.829]
  cholecystitis_query:
    reason: The code depends on acuity and stones
    has: [K81.9]
    ask: Is the cholecystitis acute or chronic, and are there gallstones?
  pancreatitis_from_alcohol:
    reason: Pancreatitis that is due to alcohol has its own code
    has: ["K85.9, K86.1"]
    says: [due/secondary/related/attributed to alcohol/alcoholism/etoh,
      due/secondary/related/attributed to chronic/heavy/longstanding alcohol/alcoholism/etoh, from alcohol/alcoholism, caused by alcohol/alcoholism,
      alcohol induced/related, alcoholic]
    same_sentence: true
    replace: {K85.90: K85.20, K85.91: K85.21, K85.92: K85.22, K86.1: K86.0}
  pancreatitis_from_gallstones:
    reason: Pancreatitis that is due to gallstones is biliary
    has: [K85.9]
    says: [due/secondary to gallstones/cholelithiasis/choledocholithiasis, from gallstones, caused by gallstones, gallstone, biliary]
    same_sentence: true
    replace: {K85.90: K85.10, K85.91: K85.11, K85.92: K85.12}
  pancreatitis_from_drug:
    reason: Pancreatitis caused by a drug has its own code
    has: [K85.9, T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {K85.90: K85.30, K85.91: K85.31, K85.92: K85.32}
  pancreatitis_from_other_cause:
    reason: Pancreatitis of another stated cause is other pancreatitis
    has: [K85.90]
    says: [due/secondary to hypertriglyceridemia/hypercalcemia, due/secondary to severe hypertriglyceridemia]
    same_sentence: true
    replace: {K85.90: K85.80}
  pancreatitis_infected_necrosis:
    section: I.A.15
    reason: One code covers pancreatitis with infected necrosis
    has: [K85]
    says: [infected necrosis, infected pancreatic necrosis]
    when: encounter
    replace: {K85.0: K85.02, K85.1: K85.12, K85.2: K85.22, K85.3: K85.32, K85.8: K85.82, K85.9: K85.92}
    drop: [I96]
  pancreatitis_sterile_necrosis:
    section: I.A.15
    reason: One code covers pancreatitis with necrosis
    has: [K85]
    says: [necrosis, necrotizing]
    same_sentence: true
    replace: {K85.00: K85.01, K85.10: K85.11, K85.20: K85.21, K85.30: K85.31, K85.80: K85.81, K85.90: K85.91}
    drop: [I96]
  pancreatitis_query:
    reason: The code depends on cause and necrosis
    has: [K85.90]
    ask: What caused the pancreatitis, and is there necrosis?
  integral_to_celiac:
    section: I.B.5
    reason: These symptoms are part of celiac disease
    has: [K90.0]
    when: encounter
    drop: [R19.7, R14.0, K90.9, K52.9]
  dental_pain:
    section: I.B.5
    reason: Toothache is part of the dental condition
    has: ["K01, K02, K04, K05"]
    when: encounter
    drop: [K08.89, R68.84, R22.0]

  # Pressure ulcers
  deep_tissue_injury:
    section: I.C.12.a.7
    reason: Deep tissue pressure injury has its own codes
    has: [L89 with sixth character 9]
    says: [deep tissue, dti, dtpi]
    same_sentence: true
    replace: {L89.009: L89.006, L89.019: L89.016, L89.029: L89.026, L89.109: L89.106, L89.119: L89.116, L89.129: L89.126, L89.139: L89.136,
      L89.149: L89.146, L89.159: L89.156, L89.209: L89.206, L89.219: L89.216, L89.229: L89.226, L89.309: L89.306, L89.319: L89.316, L89.329: L89.326,
      L89.509: L89.506, L89.519: L89.516, L89.529: L89.526, L89.609: L89.606, L89.619: L89.616, L89.629: L89.626, L89.819: L89.816, L89.899: L89.896}
  unstageable_pressure_ulcer:
    section: I.C.12.a.2
    reason: An ulcer whose stage cannot be clinically determined is unstageable
    has: [L89 with sixth character 9]
    says: [unstageable, cannot be staged, could not be staged, unable to stage, stage cannot be determined, covered by/with/in eschar,
      obscured by eschar/slough]
    replace: {L89.009: L89.000, L89.019: L89.010, L89.029: L89.020, L89.109: L89.100, L89.119: L89.110, L89.129: L89.120, L89.139: L89.130,
      L89.149: L89.140, L89.159: L89.150, L89.209: L89.200, L89.219: L89.210, L89.229: L89.220, L89.309: L89.300, L89.319: L89.310, L89.329: L89.320,
      L89.509: L89.500, L89.519: L89.510, L89.529: L89.520, L89.609: L89.600, L89.619: L89.610, L89.629: L89.620, L89.819: L89.810, L89.899: L89.890}
  pressure_ulcer_stage_four:
    section: I.C.12.a.1
    reason: The stage of the pressure ulcer is stated apart from its site
    has: [L89 with sixth character 9]
    says: [stage 4/iv]
    lacks: [N18, C00-C96, "L89 with sixth character 0, 1, 2, 3, 4 or 6"]
    when: encounter
    replace: {L89.009: L89.004, L89.019: L89.014, L89.029: L89.024, L89.109: L89.104, L89.119: L89.114, L89.129: L89.124, L89.139: L89.134,
      L89.149: L89.144, L89.159: L89.154, L89.209: L89.204, L89.219: L89.214, L89.229: L89.224, L89.309: L89.304, L89.319: L89.314, L89.329: L89.324,
      L89.509: L89.504, L89.519: L89.514, L89.529: L89.524, L89.609: L89.604, L89.619: L89.614, L89.629: L89.624, L89.819: L89.814, L89.899: L89.894}
  pressure_ulcer_stage_three:
    section: I.C.12.a.1
    reason: The stage of the pressure ulcer is stated apart from its site
    has: [L89 with sixth character 9]
    says: [stage 3/iii]
    lacks: [N18, C00-C96, "L89 with sixth character 0, 1, 2, 3, 4 or 6"]
    when: encounter
    replace: {L89.009: L89.003, L89.019: L89.013, L89.029: L89.023, L89.109: L89.103, L89.119: L89.113, L89.129: L89.123, L89.139: L89.133,
      L89.149: L89.143, L89.159: L89.153, L89.209: L89.203, L89.219: L89.213, L89.229: L89.223, L89.309: L89.303, L89.319: L89.313, L89.329: L89.323,
      L89.509: L89.503, L89.519: L89.513, L89.529: L89.523, L89.609: L89.603, L89.619: L89.613, L89.629: L89.623, L89.819: L89.813, L89.899: L89.893}
  pressure_ulcer_stage_two:
    section: I.C.12.a.1
    reason: The stage of the pressure ulcer is stated apart from its site
    has: [L89 with sixth character 9]
    says: [stage 2/ii]
    lacks: [N18, C00-C96, "L89 with sixth character 0, 1, 2, 3, 4 or 6"]
    when: encounter
    replace: {L89.009: L89.002, L89.019: L89.012, L89.029: L89.022, L89.109: L89.102, L89.119: L89.112, L89.129: L89.122, L89.139: L89.132,
      L89.149: L89.142, L89.159: L89.152, L89.209: L89.202, L89.219: L89.212, L89.229: L89.222, L89.309: L89.302, L89.319: L89.312, L89.329: L89.322,
      L89.509: L89.502, L89.519: L89.512, L89.529: L89.522, L89.609: L89.602, L89.619: L89.612, L89.629: L89.622, L89.819: L89.812, L89.899: L89.892}
  pressure_ulcer_stage_one:
    section: I.C.12.a.1
    reason: The stage of the pressure ulcer is stated apart from its site
    has: [L89 with sixth character 9]
    says: [stage 1/i]
    lacks: [N18, C00-C96, "L89 with sixth character 0, 1, 2, 3, 4 or 6"]
    when: encounter
    replace: {L89.009: L89.001, L89.019: L89.011, L89.029: L89.021, L89.109: L89.101, L89.119: L89.111, L89.129: L89.121, L89.139: L89.131,
      L89.149: L89.141, L89.159: L89.151, L89.209: L89.201, L89.219: L89.211, L89.229: L89.221, L89.309: L89.301, L89.319: L89.311, L89.329: L89.321,
      L89.509: L89.501, L89.519: L89.511, L89.529: L89.521, L89.609: L89.601, L89.619: L89.611, L89.629: L89.621, L89.819: L89.811, L89.899: L89.891}
  pressure_ulcer_reaches_stage_two:
    section: I.C.12.a.6
    reason: An ulcer that worsens during a stay is coded at its first and its highest stage
    has: [L89]
    says: [progressed/progressing/worsened/advanced/evolved/deteriorated to/into stage-2/stage-ii/a-stage-2/a-stage-ii]
    lacks: [L89 with sixth character 2]
    when: [encounter, inpatient]
    add: [L89.92]
  pressure_ulcer_reaches_stage_three:
    section: I.C.12.a.6
    reason: An ulcer that worsens during a stay is coded at its first and its highest stage
    has: [L89]
    says: [progressed/progressing/worsened/advanced/evolved/deteriorated to/into stage-3/stage-iii/a-stage-3/a-stage-iii]
    lacks: [L89 with sixth character 3]
    when: [encounter, inpatient]
    add: [L89.93]
  pressure_ulcer_reaches_stage_four:
    section: I.C.12.a.6
    reason: An ulcer that worsens during a stay is coded at its first and its highest stage
    has: [L89]
    says: [progressed/progressing/worsened/advanced/evolved/deteriorated to/into stage-4/stage-iv/a-stage-4/a-stage-iv]
    lacks: [L89 with sixth character 4]
    when: [encounter, inpatient]
    add: [L89.94]
  pressure_ulcer_site_known:
    section: I.C.12.a.1
    reason: The site of the pressure ulcer is known
    has: [L89.0-L89.8]
    when: encounter
    drop: [L89.9]
  healed_pressure_ulcer:
    section: I.C.12.a.4
    reason: A pressure ulcer that has completely healed is not coded
    has: [L89]
    says: [completely/fully healed, healed completely]
    unless: [new, but, stage 1/2/3/4, healing, at discharge, by discharge]
    same_sentence: true
    when: encounter
    drop: [L89]
  healed_skin_ulcer:
    section: I.C.12.b.1
    reason: An ulcer that has completely healed is not coded
    has: ["L97, L98.4"]
    says: [completely/fully healed, healed completely]
    unless: [new, but, healing, at discharge, by discharge]
    same_sentence: true
    when: encounter
    drop: [L97, L98.4]
  healed_diabetic_foot_ulcer:
    section: I.C.21.c.4
    reason: A diabetic foot ulcer that has healed is personal history
    has: [E08-E13]
    lacks: "L97.4, L97.5; E08-E13 with .621"
    says: [healed foot/toe/heel/plantar ulcer/ulcers, healed diabetic/left/right foot/toe/heel/plantar ulcer/ulcers, foot/toe/heel/plantar ulcer/ulcers healed,
      foot/toe/heel/plantar ulcer/ulcers has/have/is/are/now healed, "foot/toe/heel/plantar ulcer/ulcers , now healed"]
    when: encounter
    add: [Z86.31]
  healed_peptic_ulcer:
    section: I.C.21.c.4
    reason: A peptic ulcer that has healed is personal history
    lacks: K25-K28
    says: [healed peptic/gastric/duodenal/stomach ulcer/ulcers, peptic/gastric/duodenal/stomach ulcer/ulcers healed, peptic/gastric/duodenal/stomach ulcer/ulcers has/have/is/are/now healed,
      "peptic/gastric/duodenal/stomach ulcer/ulcers , now healed"]
    when: encounter
    add: [Z87.11]
  pressure_ulcer_findings:
    section: I.B.5
    reason: It is part of the pressure ulcer
    has: [L89]
    when: encounter
    drop: [L53.9, L98.9, L98.499, R23.4]
  gangrene_before_ulcer:
    section: I.A.13
    reason: Associated gangrene is coded before the ulcer
    has: [I96, "L89, L97"]
    order: [I96, "L89, L97"]
  pressure_ulcer_stage_query:
    section: I.C.12.a.1
    reason: The code depends on the stage
    has: ["L89.90, L89 with sixth character 9"]
    ask: What is the stage of the pressure ulcer?
  pressure_ulcer_site_query:
    section: I.C.12.a.1
    reason: The code depends on the site
    has: [L89.9]
    ask: Where is the pressure ulcer?

  # Other skin ulcers
  varicose_veins_with_leg_ulcer:
    section: I.A.15
    reason: The Index links varicose veins with an ulcer of the leg
    has: [I83.9, L97]
    lacks: [E08-E13, I70]
    when: encounter
    replace: {I83.90: I83.009, I83.91: I83.019, I83.92: I83.029}
  varicose_ulcer_of_calf:
    reason: The site of the varicose ulcer is known
    has: [I83.0, L97.2]
    when: encounter
    replace: {I83.009: I83.002, I83.019: I83.012, I83.029: I83.022}
  varicose_ulcer_of_ankle:
    reason: The site of the varicose ulcer is known
    has: [I83.0, L97.3]
    when: encounter
    replace: {I83.009: I83.003, I83.019: I83.013, I83.029: I83.023}
  venous_ulcer_site:
    section: I.A.13
    reason: The site and depth of a venous ulcer are an additional code
    has: ["I83.0, I83.2, I87.01, I87.03, I87.31, I87.33"]
    lacks: [L97]
    when: encounter
    add: [L97.909]
  leg_ulcer_of_calf:
    reason: The part of the leg is known
    has: [L97.9]
    says: [calf]
    same_sentence: true
    replace: {L97.911: L97.211, L97.912: L97.212, L97.913: L97.213, L97.914: L97.214, L97.915: L97.215, L97.916: L97.216, L97.919: L97.219,
      L97.921: L97.221, L97.922: L97.222, L97.923: L97.223, L97.924: L97.224, L97.925: L97.225, L97.926: L97.226, L97.929: L97.229}
  leg_ulcer_of_ankle:
    reason: The part of the leg is known
    has: [L97.9]
    says: [ankle ulcer, ulcer of/on/at the ankle, malleolus, malleolar]
    same_sentence: true
    replace: {L97.911: L97.311, L97.912: L97.312, L97.913: L97.313, L97.914: L97.314, L97.915: L97.315, L97.916: L97.316, L97.919: L97.319,
      L97.921: L97.321, L97.922: L97.322, L97.923: L97.323, L97.924: L97.324, L97.925: L97.325, L97.926: L97.326, L97.929: L97.329}
  leg_ulcer_of_shin:
    reason: The part of the leg is known
    has: [L97.9]
    says: [shin, pretibial]
    same_sentence: true
    replace: {L97.911: L97.811, L97.912: L97.812, L97.913: L97.813, L97.914: L97.814, L97.915: L97.815, L97.916: L97.816, L97.919: L97.819,
      L97.921: L97.821, L97.922: L97.822, L97.923: L97.823, L97.924: L97.824, L97.925: L97.825, L97.926: L97.826, L97.929: L97.829}
  ulcer_bone_necrosis:
    reason: The depth of the ulcer is necrosis of bone
    has: [L97]
    says: [necrosis of bone, necrosis of the bone, bone necrosis, necrotic bone]
    when: encounter
    replace: {L97.109: L97.104, L97.119: L97.114, L97.129: L97.124, L97.209: L97.204, L97.219: L97.214, L97.229: L97.224, L97.309: L97.304,
      L97.319: L97.314, L97.329: L97.324, L97.409: L97.404, L97.419: L97.414, L97.429: L97.424, L97.509: L97.504, L97.519: L97.514, L97.529: L97.524,
      L97.809: L97.804, L97.819: L97.814, L97.829: L97.824, L97.909: L97.904, L97.919: L97.914, L97.929: L97.924}
    drop: [I96, M87.9]
  ulcer_muscle_necrosis:
    reason: The depth of the ulcer is necrosis of muscle
    has: [L97]
    says: [necrosis of muscle, necrosis of the muscle, muscle necrosis, necrotic muscle]
    unless: [gangrene]
    when: encounter
    replace: {L97.109: L97.103, L97.119: L97.113, L97.129: L97.123, L97.209: L97.203, L97.219: L97.213, L97.229: L97.223, L97.309: L97.303,
      L97.319: L97.313, L97.329: L97.323, L97.409: L97.403, L97.419: L97.413, L97.429: L97.423, L97.509: L97.503, L97.519: L97.513, L97.529: L97.523,
      L97.809: L97.803, L97.819: L97.813, L97.829: L97.823, L97.909: L97.903, L97.919: L97.913, L97.929: L97.923}
    drop: [I96, M62.89]
  ulcer_to_bone:
    reason: The ulcer involves bone
    has: [L97]
    says: [exposed bone, bone exposed/involvement/exposure, to bone, to the bone, involving bone]
    replace: {L97.109: L97.106, L97.119: L97.116, L97.129: L97.126, L97.209: L97.206, L97.219: L97.216, L97.229: L97.226, L97.309: L97.306,
      L97.319: L97.316, L97.329: L97.326, L97.409: L97.406, L97.419: L97.416, L97.429: L97.426, L97.509: L97.506, L97.519: L97.516, L97.529: L97.526,
      L97.809: L97.806, L97.819: L97.816, L97.829: L97.826, L97.909: L97.906, L97.919: L97.916, L97.929: L97.926}
  ulcer_to_muscle:
    reason: The ulcer involves muscle
    has: [L97]
    says: [exposed muscle, muscle exposed/involvement/exposure, to/into muscle, to/into the muscle, involving muscle]
    replace: {L97.109: L97.105, L97.119: L97.115, L97.129: L97.125, L97.209: L97.205, L97.219: L97.215, L97.229: L97.225, L97.309: L97.305,
      L97.319: L97.315, L97.329: L97.325, L97.409: L97.405, L97.419: L97.415, L97.429: L97.425, L97.509: L97.505, L97.519: L97.515, L97.529: L97.525,
      L97.809: L97.805, L97.819: L97.815, L97.829: L97.825, L97.909: L97.905, L97.919: L97.915, L97.929: L97.925}
  ulcer_to_fat:
    reason: The ulcer exposes the fat layer
    has: [L97]
    says: [fat layer, exposed fat, fat exposed, subcutaneous fat, to/into subcutaneous tissue, to/into the subcutaneous, exposed subcutaneous]
    replace: {L97.109: L97.102, L97.119: L97.112, L97.129: L97.122, L97.209: L97.202, L97.219: L97.212, L97.229: L97.222, L97.309: L97.302,
      L97.319: L97.312, L97.329: L97.322, L97.409: L97.402, L97.419: L97.412, L97.429: L97.422, L97.509: L97.502, L97.519: L97.512, L97.529: L97.522,
      L97.809: L97.802, L97.819: L97.812, L97.829: L97.822, L97.909: L97.902, L97.919: L97.912, L97.929: L97.922}
  ulcer_to_skin:
    reason: The ulcer is limited to breakdown of skin
    has: [L97]
    says: [skin breakdown, breakdown of skin, breakdown of the skin, limited to skin, limited to the skin]
    replace: {L97.109: L97.101, L97.119: L97.111, L97.129: L97.121, L97.209: L97.201, L97.219: L97.211, L97.229: L97.221, L97.309: L97.301,
      L97.319: L97.311, L97.329: L97.321, L97.409: L97.401, L97.419: L97.411, L97.429: L97.421, L97.509: L97.501, L97.519: L97.511, L97.529: L97.521,
      L97.809: L97.801, L97.819: L97.811, L97.829: L97.821, L97.909: L97.901, L97.919: L97.911, L97.929: L97.921}
  ulcer_depth_query:
    reason: The code depends on the depth
    has: [L97 with sixth character 9]
    ask: "How deep is the ulcer: skin, fat, muscle or bone, and is there necrosis?"

  # Other skin conditions
  dermatosis_findings:
    section: I.B.5
    reason: Rash, redness and itch are part of the skin disease
    has: ["L10-L28, L30, L40-L52, L55, L56, L70, L71"]
    when: encounter
    drop: [R21, L53.9, L29.9, L98.9, R23.4, R23.8]
  skin_lesion_is_diagnosed:
    section: I.B.5
    reason: The skin lesion has a diagnosis
    has: ["L57.0, L72, L82, L91"]
    when: encounter
    drop: [L98.9, R22]
  eczema_dry_skin:
    section: I.B.5
    reason: Dry skin is part of atopic dermatitis
    has: [L20]
    when: encounter
    drop: [L85.3, L30.9]
  dermatitis_is_specified:
    reason: The kind of dermatitis is known
    has: [L21-L27]
    when: encounter
    drop: [L30.9]
  rash_from_drug:
    reason: A rash caused by a medicine taken internally is a drug eruption
    has: ["R21, L30.9", T36-T48 with fifth or sixth character 5]
    same_sentence: true
    replace: {"R21, L30.9": L27.0}
  hives_from_drug:
    reason: Hives caused by a medicine are allergic urticaria
    has: [L50.9, T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {L50.9: L50.0}
  contact_dermatitis_from_plants:
    reason: Dermatitis from poison ivy, oak or sumac is allergic contact dermatitis due to plants
    has: [L23.7]
    drop: [L25.9, L25.5, L23.9]
  contact_dermatitis_from_metal:
    reason: The allergen is a metal
    has: ["L23.9, L25.9"]
    says: [nickel, chromium, cobalt, jewelry]
    same_sentence: true
    replace: {"L23.9, L25.9": L23.0}
  contact_dermatitis_from_detergent:
    reason: Dermatitis from detergents is irritant
    has: ["L24.9, L25.9"]
    says: [detergent, detergents, dish soap]
    same_sentence: true
    replace: {"L24.9, L25.9": L24.0}
  psoriasis_with_arthritis:
    reason: The arthritis is psoriatic
    has: [L40.5]
    when: encounter
    drop: [L40.9, M25.5]
  contact_dermatitis_query:
    reason: The code depends on kind and agent
    has: [L25.9]
    ask: Is the contact dermatitis allergic or irritant, and what caused it?
  cellulitis_query:
    reason: The code depends on site and side
    has: ["L03.90, L03.119, L02.91"]
    ask: Where is the skin infection, and on which side?

  # Osteoporosis and pathological fractures
  fracture_in_neoplasm:
    section: I.C.2.l.6
    reason: A pathological fracture due to a neoplasm has its own subcategory
    has: ["M84.4, M48.5", "C40, C41, C79.5, C90"]
    replace: {"M84.41": M84.519, M84.42: M84.529, M84.43: M84.539, "M84.451, M84.452, M84.453": M84.553, M84.454: M84.550, M84.459: M84.559,
      M84.46: M84.569, "M84.48, M48.5": M84.58, M84.40: M84.50}
  pathological_fracture_in_osteoporosis:
    section: I.C.13.d.2
    reason: One code covers osteoporosis with a current pathological fracture
    has: ["M84.4, M48.5", "M80, M81"]
    when: encounter
    replace: {M84.41: M80.019, M84.42: M80.029, M84.43: M80.039, M84.454: M80.0B9, M84.45: M80.059, M84.46: M80.069, M84.47: M80.079,
      "M84.48, M48.5": M80.08, M84.40: M80.00}
  minor_fracture_in_osteoporosis:
    section: I.C.13.d.2
    reason: A fracture in osteoporosis, from trauma that would not break a healthy bone, is pathological
    has: ["S12, S22, S32, S42, S52, S62.1, S72, S82, S92", "M80, M81"]
    unless: [mva, mvc, collision, crash, motor vehicle, motorcycle, car accident, ladder, roof, stairs, horse, bicycle, skiing, struck, assault,
      assaulted, high energy, traumatic fracture, not due/related to osteoporosis, unrelated]
    when: encounter
    replace: {"S12, S22.0, S32.0": M80.08, S22.2-S22.4: M80.0A, S32.1-S32.9: M80.0B9, S42.0-S42.1: M80.019, S42.2-S42.4: M80.029,
      "S52, S62.1": M80.039, S72: M80.059, S82.1-S82.4: M80.069, "S82.5, S82.6, S82.8, S92": M80.079}
  fracture_in_other_osteoporosis:
    section: I.C.13.d.2
    reason: The osteoporosis is not that of age
    has: [M80.0, M81.8]
    replace: {M80.00: M80.80, M80.01: M80.819, M80.02: M80.829, M80.03: M80.839, M80.05: M80.859, M80.06: M80.869, M80.07: M80.879, M80.08: M80.88,
      M80.0A: M80.8A, M80.0B: M80.8B9}
  osteoporosis_with_fracture_only:
    section: I.C.13.d.1
    reason: Osteoporosis without fracture is not coded beside a current osteoporotic fracture
    has: [M80]
    when: encounter
    drop: [M81, M85.8, T14.8]
  osteoporotic_fracture_site_known:
    section: I.C.13.d.2
    reason: The site of the osteoporotic fracture is known
    has: ["M80.01-M80.08, M80.0A, M80.0B, M80.81-M80.88"]
    when: encounter
    drop: [M80.00, M80.80]
  osteoporosis_from_drug:
    reason: Osteoporosis caused by a drug is other osteoporosis
    has: [M81.0, T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {M81.0: M81.8}
  osteoporosis_includes_osteopenia:
    reason: Osteoporosis includes low bone mass
    has: [M81]
    when: encounter
    drop: [M85.8]
  pathological_fracture_pain:
    section: I.B.5
    reason: Local pain is part of the fracture
    has: ["M80, M84.3-M84.7, M48.4, M48.5"]
    when: encounter
    drop: [M25.5, M54.5, M54.6, M54.9, M79.6, M89.8X]
  pathological_fracture_query:
    reason: The code depends on the cause
    has: ["M84.4, M48.5"]
    ask: Is the fracture due to osteoporosis, a neoplasm, another disease or trauma?

  # Joints and soft tissue
  osteoarthritis_is_primary:
    reason: Osteoarthritis of a named joint is primary unless another kind is stated
    has: ["M16.9, M17.9, M18.9"]
    says: [right, left, r, l, rt, lt]
    same_sentence: true
    replace: {M16.9: M16.10, M17.9: M17.10, M18.9: M18.10}
  osteoarthritis_of_both:
    section: I.B.13
    reason: One code covers osteoarthritis of both sides
    has: ["M16.9, M17.9, M18.9"]
    says: [bilateral, bilaterally, both]
    same_sentence: true
    replace: {M16.9: M16.0, M17.9: M17.0, M18.9: M18.0}
  both_knees:
    section: I.B.13
    reason: One code covers osteoarthritis of both knees
    has: [M17.11, M17.12]
    replace: {"M17.11, M17.12": M17.0}
  both_hips:
    section: I.B.13
    reason: One code covers osteoarthritis of both hips
    has: [M16.11, M16.12]
    replace: {"M16.11, M16.12": M16.0}
  knee_pain_explained:
    section: I.B.5
    reason: Pain and stiffness are part of the knee disorder
    has: ["M17, M22, M23, M70.4, M70.5, M76.5, M71.2, M92.5"]
    when: encounter
    drop: [M25.56, M25.66, M25.50, M25.60]
  hip_pain_explained:
    section: I.B.5
    reason: Pain and stiffness are part of the hip disorder
    has: ["M16, M70.6, M70.7, M87.05"]
    when: encounter
    drop: [M25.55, M25.65, M25.50, M25.60]
  shoulder_pain_explained:
    section: I.B.5
    reason: Pain and stiffness are part of the shoulder disorder
    has: ["M75, M19.01"]
    when: encounter
    drop: [M25.51, M25.61, M25.50, M25.60]
  elbow_pain_explained:
    section: I.B.5
    reason: Pain is part of the elbow disorder
    has: ["M77.0, M77.1, M70.2, M70.3, M19.02"]
    when: encounter
    drop: [M25.52, M25.42]
  hand_pain_explained:
    section: I.B.5
    reason: Pain is part of the hand or wrist disorder
    has: ["M18, M19.03, M19.04, M65.3, M65.4, M67.43"]
    when: encounter
    drop: [M25.53, M25.54, M79.64]
  foot_pain_explained:
    section: I.B.5
    reason: Pain is part of the foot disorder
    has: ["M72.2, M76.6, M77.3, M77.4, M20.1-M20.4, M21.61, M19.07, L60.0"]
    when: encounter
    drop: [M25.57, M79.67]
  arthritis_findings:
    section: I.B.5
    reason: Joint pain, swelling and stiffness are part of the arthritis
    has: ["M00, M02, M05, M06, M08, M10, M11, M1A, M15"]
    when: encounter
    drop: [M25.4, M25.5, M25.6, M79.64, M79.67, M79.89, L53.9, R22.3, R22.4, R60.0]
  gout_includes_hyperuricemia:
    reason: Gout includes the raised uric acid
    has: ["M10, M1A"]
    when: encounter
    drop: [E79.0]
  gout_from_kidney:
    reason: Gout due to renal impairment has its own subcategory
    has: ["M10.9, M1A.9"]
    says: [due/secondary to renal/ckd/kidney, due/secondary to chronic kidney/renal]
    same_sentence: true
    replace: {M10.9: M10.30, M1A.9: M1A.30}
  gout_from_drug:
    reason: Gout caused by a drug has its own subcategory
    has: ["M10.9, M1A.9", T36-T50 with fifth or sixth character 5]
    same_sentence: true
    replace: {M10.9: M10.20, M1A.9: M1A.20}
  rheumatoid_factor_present:
    reason: Rheumatoid arthritis with rheumatoid factor is seropositive
    has: [M06.9]
    says: [seropositive, rf positive, positive rf, rheumatoid factor positive, positive rheumatoid factor, with rheumatoid factor]
    replace: {M06.9: M05.9}
  rheumatoid_query:
    reason: The code depends on serology and joints
    has: [M06.9]
    ask: Is rheumatoid factor present, and which joints or organs are involved?
  lupus_nephritis:
    section: I.A.15
    reason: One code covers lupus with glomerular disease
    has: [M32.9, "N03-N05, N08"]
    when: encounter
    replace: {M32.9: M32.14}
    drop: [N05, N08]
  lupus_pericarditis:
    section: I.A.15
    reason: One code covers lupus with pericarditis
    has: [M32.9, "I30.9, I31.9"]
    when: encounter
    replace: {M32.9: M32.12}
    drop: [I30.9, I31.9]
  lupus_organ_known:
    reason: The lupus has organ involvement
    has: [M32.1]
    when: encounter
    drop: [M32.9]
  integral_to_fibromyalgia:
    section: I.B.5
    reason: Widespread pain is part of the condition
    has: ["M79.7, M35.3, M60, M62.82, M33"]
    when: encounter
    drop: [M79.1, R52]
  calcaneal_apophysitis:
    reason: Sever disease is juvenile osteochondrosis of the tarsus
    says: [sever's/sever/severs disease]
    add: [M92.60]
  osteomyelitis_query:
    reason: The code depends on acuity and site
    has: [M86.9]
    ask: Is the osteomyelitis acute, subacute or chronic, and in which bone?

  # Spine
  lumbar_disc_with_radiculopathy:
    section: I.A.15
    reason: One code covers a disc disorder with radiculopathy or sciatica
    has: ["M51.2, M51.3, M51.9", "M54.10, M54.14-M54.17, M54.3, M54.4"]
    when: encounter
    replace: {"M51.24, M51.34": M51.14, "M51.26, M51.36, M51.9": M51.16, "M51.27, M51.37": M51.17}
  lumbar_disc_includes:
    section: I.B.9
    reason: The disc code includes the radiculopathy and pain
    has: [M51.1]
    when: encounter
    drop: [M54.10, M54.14-M54.17, M54.3-M54.5, M54.9, M79.60, R20.0, R20.2]
  cervical_disc_with_radiculopathy:
    section: I.A.15
    reason: One code covers a cervical disc disorder with radiculopathy
    has: ["M50.2, M50.3, M50.9", "M54.10-M54.13"]
    when: encounter
    replace: {"M50.221, M50.321": M50.121, "M50.222, M50.322": M50.122, "M50.223, M50.323": M50.123, "M50.20, M50.30, M50.90": M50.10}
  cervical_disc_with_myelopathy:
    section: I.A.15
    reason: One code covers a cervical disc disorder with myelopathy
    has: ["M50.2, M50.3, M50.9", "G95.9, G99.2"]
    when: encounter
    replace: {"M50.221, M50.321": M50.021, "M50.222, M50.322": M50.022, "M50.223, M50.323": M50.023, "M50.20, M50.30, M50.90": M50.00}
    drop: [G95.9, G99.2]
  cervical_disc_includes:
    section: I.B.9
    reason: The disc code includes the radiculopathy and pain
    has: [M50.1]
    when: encounter
    drop: [M54.10-M54.13, M79.60, R20.0, R20.2]
  spondylosis_with_radiculopathy:
    section: I.A.15
    reason: One code covers spondylosis with radiculopathy
    has: ["M47.81, M47.9", M54.1]
    when: encounter
    replace: {M47.812: M47.22, M47.814: M47.24, M47.816: M47.26, M47.817: M47.27, M47.9: M47.20}
    drop: [M54.1]
  lumbago_with_sciatica:
    section: I.A.15
    reason: One code covers low back pain with sciatica
    has: [M54.3, "M54.5, M54.9"]
    when: encounter
    replace: {M54.30: M54.40, M54.31: M54.41, M54.32: M54.42}
    drop: [M54.5, M54.9]
  stenosis_with_claudication:
    section: I.A.15
    reason: One code covers lumbar stenosis with neurogenic claudication
    has: [M48.062]
    when: encounter
    drop: [M48.061, M48.00, I73.9, M79.60]
  disc_degeneration_with_back_pain:
    section: I.A.15
    reason: The code for disc degeneration says that there is back pain
    has: ["M51.369, M51.379", "M54.5, M54.9"]
    when: encounter
    replace: {M51.369: M51.360, M51.379: M51.370}
  back_pain_explained:
    section: I.B.5
    reason: Back pain is part of the spinal disorder
    has: ["M45, M46, M47.26, M47.27, M47.816, M47.817, M48.06, M51, M54.16, M54.17, M54.4, M43.16, M43.17"]
    when: encounter
    drop: [M54.5, M54.9]
  neck_pain_explained:
    section: I.B.5
    reason: Neck pain is part of the spinal disorder
    has: ["M47.12, M47.22, M47.812, M48.02, M50, M54.12"]
    when: encounter
    drop: [M54.2]
  radiating_pain_explained:
    section: I.B.5
    reason: Limb pain and tingling are part of radiculopathy
    has: ["M54.1, M54.3, M54.4, M47.2"]
    when: encounter
    drop: [M79.60, R20.0, R20.2]

  # Kidney
  kidney_disease_on_dialysis:
    reason: Chronic kidney disease that needs chronic dialysis is end stage
    has: ["N18.5, N18.9", Z99.2]
    lacks: [N17]
    when: encounter
    replace: {"N18.5, N18.9": N18.6, I12.9: I12.0, I13.10: I13.11, I13.0: I13.2}
  end_stage_only:
    section: I.C.14.a.1
    reason: When both a stage and end stage renal disease are documented, only the latter is coded
    has: [N18.6]
    when: encounter
    drop: [N18.1-N18.5, N18.9]
  dialysis_status:
    section: I.A.13
    reason: Dialysis status is an additional code to end stage renal disease
    has: [N18.6]
    says: [dialysis, hemodialysis, hd, capd, dialyzes, dialyzed]
    unless: [not on dialysis/hemodialysis, not yet, declines, declined, refuses, start, starting, initiate, initiation, will need, planning,
      preparation]
    when: encounter
    add: [Z99.2]
  short_term_dialysis:
    reason: Dialysis for acute kidney injury is no dependence
    has: [N17, Z99.2]
    lacks: [N18.5, N18.6]
    unless: [dependent, dependence, chronic/maintenance dialysis/hemodialysis]
    when: encounter
    drop: [Z99.2]
  highest_stage_five:
    section: I.C.14.a.1
    reason: The most advanced stage is coded
    has: [N18.5]
    when: encounter
    drop: [N18.1-N18.4, N18.9]
  highest_stage_four:
    section: I.C.14.a.1
    reason: The most advanced stage is coded
    has: [N18.4]
    when: encounter
    drop: [N18.1-N18.3, N18.9]
  kidney_failure_is_specified:
    reason: The kidney disease is coded more exactly
    has: ["N17, N18"]
    when: encounter
    drop: [N19, N28.9, R94.4, R79.89, R34, R39.2]
  tubular_necrosis_only:
    reason: Tubular necrosis is the more specific acute kidney failure
    has: [N17.0]
    when: encounter
    drop: [N17.9, I96]
  kidney_before_its_effects:
    section: I.A.13
    reason: Chronic kidney disease is coded before what it causes
    has: [N18, "D63.1, N25.81"]
    order: [N18, "D63.1, N25.81"]
  acute_before_chronic_kidney:
    reason: The acute kidney failure is the reason for care
    has: [N17, N18]
    order: [N17, N18]
  acute_on_chronic_kidney_failure:
    section: I.B.8
    reason: Acute and chronic kidney failure are both coded
    says: [acute on/and chronic kidney/renal failure/injury/disease]
    add: [N17.9]
  chronic_under_acute_kidney_failure:
    section: I.B.8
    reason: Acute and chronic kidney failure are both coded
    says: [acute on/and chronic kidney/renal failure/injury/disease]
    lacks: [N18]
    add: [N18.9]
  transplant_complication_includes_status:
    section: I.C.14.a.2
    reason: The status is not coded beside a complication of the transplanted kidney
    has: [T86.1]
    when: encounter
    drop: [Z94.0]
    order: [T86.1, N17-N19]
  kidney_stage_query:
    section: I.C.14.a.1
    reason: The code depends on the stage
    has: [N18.9]
    ask: What is the stage of the chronic kidney disease?
  kidney_stage_three_query:
    section: I.C.14.a.1
    reason: Stage 3 is divided
    has: [N18.30]
    ask: Is the chronic kidney disease stage 3a or 3b?
  kidney_failure_query:
    reason: The code depends on acuity
    has: [N19]
    ask: Is the kidney failure acute or chronic?
  transplant_query:
    section: I.C.14.a.2
    reason: Kidney disease after a transplant need not be a complication of it
    has: [N18, Z94.0]
    ask: Is the kidney disease a complication of the transplant, such as failure or rejection?
  glomerular_findings:
    section: I.B.5
    reason: Proteinuria and edema are part of glomerular disease
    has: [N00-N05]
    when: encounter
    drop: [R80.9, R60, R31, E88.09]

  # Urinary tract
  hydronephrosis_with_stone:
    section: I.A.15
    reason: One code covers hydronephrosis with an obstructing stone
    has: [N13.3, N20]
    when: encounter
    replace: {N13.3: N13.2}
  hydronephrosis_with_stricture:
    section: I.A.15
    reason: One code covers hydronephrosis with ureteral stricture
    has: [N13.3, N13.5]
    says: [stricture, stenosis]
    when: encounter
    replace: {N13.3: N13.1}
  hydronephrosis_with_junction_obstruction:
    section: I.A.15
    reason: One code covers hydronephrosis with ureteropelvic junction obstruction
    has: [N13.3, N13.5]
    says: [upj, ureteropelvic, upjo]
    when: encounter
    replace: {N13.3: N13.0}
  hydronephrosis_includes:
    section: I.B.9
    reason: The hydronephrosis code includes it
    has: ["N13.0, N13.1, N13.2"]
    when: encounter
    drop: [N13.3, N13.4, N13.5, N13.9]
  obstructing_stone_included:
    section: I.B.9
    reason: The hydronephrosis code includes the stone
    has: [N13.2]
    when: encounter
    drop: [N20]
  hydronephrosis_with_infection:
    section: I.A.15
    reason: Hydronephrosis with infection is pyonephrosis
    has: [N13.0-N13.3, "N10, N12, N39.0, N13.6"]
    when: encounter
    replace: {N13.0-N13.3: N13.6}
    drop: [N10, N12, N39.0]
  stones_in_kidney_and_ureter:
    section: I.B.9
    reason: One code covers stones in both kidney and ureter
    has: [N20.0, N20.1]
    when: encounter
    replace: {"N20.0, N20.1": N20.2}
  integral_to_stone:
    section: I.B.5
    reason: Colic, flank pain and nausea are part of a urinary stone
    has: ["N20, N13.2, N13.6"]
    when: encounter
    drop: [N23, R10, R11, R31, M54.50, M54.9]
  cystitis_with_hematuria:
    section: I.A.15
    reason: One code covers cystitis with hematuria
    has: [N30, R31]
    when: encounter
    replace: {N30.00: N30.01, N30.10: N30.11, N30.20: N30.21, N30.30: N30.31, N30.40: N30.41, N30.80: N30.81, N30.90: N30.91}
    drop: [R31]
  urinary_infection_site_known:
    reason: The site of the urinary infection is known
    has: ["N10, N12, N13.6, N30.0, N30.8, N30.9, N34.1, N34.2"]
    when: encounter
    drop: [N39.0]
  integral_to_pyelonephritis:
    section: I.B.5
    reason: Fever and flank pain are part of pyelonephritis
    has: ["N10, N12, N13.6"]
    when: encounter
    drop: [R50.9, R68.83, R10, R11, M54.50, M54.9, D72.829]
  pyelonephritis_query:
    reason: The code depends on acuity
    has: [N12]
    ask: Is the kidney inflammation acute or chronic?
  mixed_incontinence:
    section: I.B.9
    reason: Stress and urge incontinence together are mixed
    has: [N39.3, N39.41]
    replace: {"N39.3, N39.41": N39.46}
  integral_to_overactive_bladder:
    section: I.B.5
    reason: Urgency and frequency are part of overactive bladder
    has: [N32.81]
    when: encounter
    drop: [R39.15, R35.0]
    order: [N32.81, N39.4]

  # Genital organs
  prostate_with_symptoms:
    section: I.A.15
    reason: The Index links an enlarged prostate with lower urinary tract symptoms
    has: ["N40.0, N40.2", "R33, R35.0, R35.1, R39.1, N13.8, N13.9, N32.0, N39.4"]
    when: encounter
    replace: {N40.0: N40.1, N40.2: N40.3}
  prostate_with_luts:
    section: I.A.15
    reason: One code covers an enlarged prostate with lower urinary tract symptoms
    has: [N40.0]
    says: [luts, lower urinary tract symptoms, obstructive symptoms, urinary symptoms]
    when: encounter
    replace: {N40.0: N40.1}
  prostate_symptom_codes:
    section: I.A.13
    reason: The tabular list names these codes for the symptoms of an enlarged prostate
    has: ["N40.1, N40.3"]
    when: encounter
    replace: {R33.9: R33.8, "N13.9, N32.0": N13.8}
    drop: [N40.0, R39.9]
  prostate_retention:
    section: I.A.13
    reason: Retention is an additional code to an enlarged prostate
    has: [N40.1]
    says: [retention]
    lacks: [R33]
    when: encounter
    add: [R33.8]
  prostate_obstruction:
    section: I.A.13
    reason: Urinary obstruction is an additional code to an enlarged prostate
    has: [N40.1]
    says: [with obstruction, urinary/outlet obstruction]
    when: encounter
    add: [N13.8]
  prostate_nocturia:
    section: I.A.13
    reason: Nocturia is an additional code to an enlarged prostate
    has: [N40.1]
    says: [nocturia]
    when: encounter
    add: [R35.1]
  prostate_frequency:
    section: I.A.13
    reason: Frequency is an additional code to an enlarged prostate
    has: [N40.1]
    says: [frequency]
    when: encounter
    add: [R35.0]
  prostate_urgency:
    section: I.A.13
    reason: Urgency is an additional code to an enlarged prostate
    has: [N40.1]
    says: [urgency]
    when: encounter
    add: [R39.15]
  prostate_hesitancy:
    section: I.A.13
    reason: Hesitancy is an additional code to an enlarged prostate
    has: [N40.1]
    says: [hesitancy]
    when: encounter
    add: [R39.11]
  prostate_before_symptoms:
    section: I.A.13
    reason: The enlarged prostate is coded before its symptoms
    has: [N40.1]
    order: [N40.1, "N13.8, N39.4, R33, R35, R39.1"]
  epididymo_orchitis:
    section: I.B.9
    reason: One code covers epididymitis with orchitis
    has: [N45.1, N45.2]
    when: encounter
    replace: {"N45.1, N45.2": N45.3}
  integral_to_scrotal:
    section: I.B.5
    reason: Pain and swelling are part of the scrotal condition
    has: ["N43, N44.0, N45"]
    when: encounter
    drop: [N50.81, N50.82, N50.89, R60.9]
  integral_to_vaginitis:
    section: I.B.5
    reason: Discharge and itch are part of vaginitis
    has: ["N76.0-N76.3, N95.2, B37.3"]
    when: encounter
    drop: [N89.8, L29.2, L29.3]
  prolapse_includes_cystocele:
    reason: Uterovaginal prolapse includes a cystocele or rectocele
    has: [N81.2-N81.4]
    when: encounter
    drop: [N81.1, N81.6, N81.9]
  heavy_irregular_menses:
    section: I.A.15
    reason: One code covers heavy menstruation with an irregular cycle
    has: [N92.0, "N92.6, N92.1"]
    when: encounter
    replace: {"N92.0, N92.6": N92.1}
  uterine_bleeding_is_specified:
    reason: The kind of bleeding is known
    has: ["N92.0, N92.1, N92.4, N95.0, N93.0"]
    when: encounter
    drop: [N93.9]
  bleeding_after_menopause:
    reason: Vaginal bleeding after the menopause has its own code
    has: [N93.9]
    says: [postmenopausal, post menopausal]
    when: encounter
    replace: {N93.9: N95.0}
    drop: [Z78.0]
  breast_lump_query:
    reason: The code depends on side and quadrant
    has: ["N63.0, N63.10, N63.20"]
    ask: In which breast and quadrant is the lump?
