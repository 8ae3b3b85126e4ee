format: 1
guidelines:
  # Primary and secondary sites
  metastasis_site_known:
    reason: The sites of the metastases are named
    has: ["C77-C78, C79.0-C79.8, C7B, C80.0"]
    drop: [C79.9]
  cancer_site_known:
    section: I.C.2.k
    reason: The site of the cancer is named
    has: ["C00-C76, C4A, C7A, C81-C96"]
    unless: [unknown primary, primary unknown, second primary]
    drop: [C80.1]
  tumor_is_known_malignant:
    reason: The tumor is the cancer that the note names
    has: ["C00-C96, C4A, C7A, C7B"]
    drop: [D49.9]
  breast_primary_is_gone:
    section: I.C.2.d
    reason: A primary cancer that was removed and is no longer treated is history
    when: encounter
    has: [C50]
    says: [mastectomy, lumpectomy]
    and_says: [years ago, no further treatment/therapy, no longer treated, previously resected/excised/removed]
    unless: [recurrent, recurrence, recurred, new, newly, on/receiving tamoxifen/anastrozole/letrozole/chemotherapy/radiation/leuprolide, adjuvant]
    replace: {C50: Z85.3}
  colon_primary_is_gone:
    section: I.C.2.d
    reason: A primary cancer that was removed and is no longer treated is history
    when: encounter
    has: [C18]
    says: [colectomy, hemicolectomy, resected, resection]
    and_says: [years ago, no further treatment/therapy, no longer treated, previously resected/excised/removed]
    unless: [recurrent, recurrence, recurred, new, newly, on/receiving tamoxifen/anastrozole/letrozole/chemotherapy/radiation/leuprolide, adjuvant]
    replace: {C18: Z85.038}
  prostate_primary_is_gone:
    section: I.C.2.d
    reason: A primary cancer that was removed and is no longer treated is history
    when: encounter
    has: [C61]
    says: [prostatectomy]
    and_says: [years ago, no further treatment/therapy, no longer treated, previously resected/excised/removed]
    unless: [recurrent, recurrence, recurred, new, newly, on/receiving tamoxifen/anastrozole/letrozole/chemotherapy/radiation/leuprolide, adjuvant]
    replace: {C61: Z85.46}
  metastasis_of_former_primary:
    section: I.C.2.d
    reason: The primary cancer is gone, and is coded as history
    when: encounter
    has: ["C77-C79, C7B", Z85]
    drop: [C80.1]
    order: ["C77-C79, C7B", Z85]
  metastasis_without_primary:
    section: I.C.2.k
    reason: A metastasis whose origin is not known takes a code for the unknown primary
    when: encounter
    has: ["C77-C78, C79.0-C79.8"]
    lacks: [C00-C76, C4A, C7A, C80-C96, Z85]
    add: [C80.1]
  primary_before_its_metastases:
    section: I.C.2.l.1
    reason: The primary cancer comes before a metastasis of no stated site
    has: ["C00-C76, C4A, C7A", C79.9]
    order: ["C00-C76, C4A, C7A", C79.9]
  metastasis_before_unknown_primary:
    section: I.C.2.k
    reason: A known metastasis comes before an unknown primary
    has: [C80.1, "C77-C78, C79.0-C79.8"]
    order: ["C77-C78, C79.0-C79.8", C80.1]
  primary_before_where_it_spreads:
    section: I.C.2.l.1
    reason: The primary cancer comes first unless treatment is directed at a metastasis
    has: ["C00-C76, C4A, C7A", "C77-C79, C7B"]
    says: [metastatic cancer/carcinoma/adenocarcinoma/melanoma/prostate/breast/lung/colon/colorectal/rectal/pancreatic/ovarian/gastric/renal/bladder/esophageal/left/right]
    same_sentence: true
    unless: [from]
    order: ["C00-C76, C4A, C7A", "C77-C79, C7B"]
  treatment_of_metastasis:
    section: I.C.2.l.2
    reason: The secondary site comes first when treatment is directed at it
    has: ["C77-C79, C7B"]
    says: [directed at/to/toward the metastasis/metastases/mets/metastatic/secondary, directed at/to/toward the brain/liver/bone/lung/spine, directed only/solely at/to/toward, treatment/resection/ablation/excision/radiosurgery/embolization/removal of/for/to the/a/his/her metastasis/metastases/mets/metastatic/secondary, treatment/resection/ablation/excision/radiosurgery/embolization/removal of/for/to the/a/his/her brain/liver/bone/lung/hepatic metastasis/metastases/mets/metastatic/secondary, treatment/resection/ablation/excision/radiosurgery/embolization/removal of/for/to brain/liver/bone/lung/hepatic metastasis/metastases/mets/metastatic/secondary, metastasis/metastases/mets/metastatic/secondary only, only the metastasis/metastases/mets/metastatic/secondary, whole brain, wedge resection of the metastasis/metastases/mets/metastatic/secondary]
    unless: [directed at/to/toward the primary, treatment of the primary]
    order: ["C77-C79, C7B", "C00-C76, C4A, C7A"]
  lymphoma_does_not_metastasize:
    section: I.C.2.t
    reason: A lymphoma that spreads is coded by its own sites
    when: encounter
    has: [C81-C86]
    lacks: [C00-C76, C4A, C7A]
    drop: [C77-C79]
  malignant_effusion_from_cancer:
    reason: A malignant effusion has its own code
    has: [J90, "C00-C96, C4A, C7A, C7B"]
    says: [malignant pleural/effusion/left/right, effusion due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to cancer/malignancy/tumor/neoplasm/carcinoma/metastasis/metastases/mets/metastatic/myeloma/lymphoma/leukemia]
    same_sentence: true
    replace: {J90: J91.0}
  cancer_before_its_manifestations:
    reason: The cancer is coded before what it causes
    has: ["C00-C96, C4A, C7A, C7B"]
    order: ["C00-C96, C4A, C7A, C7B", "J91.0, R18.0, R53.0, D63.0, G13.0, G13.1, G73.1, M36.0, M36.1, M90.6, E34.0, E88.A, R64"]
  receptor_status_follows_cancer:
    reason: Receptor status follows the cancer
    has: ["Z17, Z19"]
    order: ["C00-C96, C4A, C7A, C7B, D05", "Z17, Z19"]
  prostate_cancer_resists_castration:
    reason: Castration resistance takes its own code
    when: encounter
    has: [C61]
    says: [castration/castrate/hormone resistant/refractory, CRPC, mCRPC]
    add: [Z19.2]
  breast_cancer_triple_negative:
    reason: Receptor status takes its own code
    when: encounter
    has: [C50]
    says: [triple negative, TNBC]
    add: [Z17.421]
  cancer_in_transplant:
    section: I.C.2.r
    reason: Cancer in a transplanted organ is a complication of the transplant
    has: [C80.2]
    order: [T86, C80.2, "C00-C76, C4A, C7A"]

  # Encounters for therapy
  visit_for_chemotherapy:
    section: I.C.2.e.2
    reason: The encounter is for chemotherapy
    when: encounter
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily/adjuvant/neoadjuvant/palliative/high-dose/induction/consolidation/maintenance/IV/intravenous/antineoplastic/outpatient/inpatient chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, for administration/infusion of chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP infusion/session/administration today/only]
    unless: [consult, consultation, discuss, to plan, held, postponed, cancelled, canceled, deferred, chemotherapy/chemo/radiation/immunotherapy induced/related/associated]
    add: [Z51.11]
  visit_for_chemotherapy_cycle:
    section: I.C.2.e.2
    reason: The encounter is for chemotherapy
    when: encounter
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [day/cycle 1/2/3/4/5/6/7/8 of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, for cycle/round/dose/infusion, for first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily cycle/round/dose/infusion/course, for his/her/the/a first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily cycle/round/dose/infusion/course/scheduled, to receive, infusion center/visit/suite]
    and_says: [chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    unless: [consult, consultation, discuss, to plan, held, postponed, cancelled, canceled, deferred, chemotherapy/chemo/radiation/immunotherapy induced/related/associated]
    add: [Z51.11]
  visit_for_immunotherapy:
    section: I.C.2.e.2
    reason: The encounter is for immunotherapy
    when: encounter
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for immunotherapy/pembrolizumab/nivolumab/Keytruda/Opdivo/ipilimumab/atezolizumab/durvalumab, here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily/adjuvant/neoadjuvant/palliative/high-dose/induction/consolidation/maintenance/IV/intravenous/antineoplastic/outpatient/inpatient immunotherapy/pembrolizumab/nivolumab/Keytruda/Opdivo/ipilimumab/atezolizumab/durvalumab, for administration/infusion of immunotherapy/pembrolizumab/nivolumab/Keytruda/Opdivo/ipilimumab/atezolizumab/durvalumab, immunotherapy/pembrolizumab/nivolumab/Keytruda/Opdivo/ipilimumab/atezolizumab/durvalumab infusion/session/administration today/only, day/cycle 1/2/3/4/5/6/7/8 of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, for cycle/round/dose/infusion, for first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily cycle/round/dose/infusion/course, for his/her/the/a first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily cycle/round/dose/infusion/course/scheduled, to receive, infusion center/visit/suite]
    and_says: [immunotherapy/pembrolizumab/nivolumab/Keytruda/Opdivo/ipilimumab/atezolizumab/durvalumab]
    unless: [consult, consultation, discuss, to plan, held, postponed, cancelled, canceled, deferred, chemotherapy/chemo/radiation/immunotherapy induced/related/associated]
    add: [Z51.12]
  immunotherapy_is_not_chemotherapy:
    section: I.C.2.e.2
    reason: The cycle is of immunotherapy
    has: [Z51.12, Z51.11]
    unless: [chemotherapy/chemo/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    drop: [Z51.11]
  visit_for_radiotherapy:
    section: I.C.2.e.2
    reason: The encounter is for radiation therapy
    when: encounter
    has: ["C00-C96, C4A, C7A, C7B, D00-D49"]
    says: [here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for radiation/radiotherapy/XRT/EBRT/IMRT/SBRT/external-beam/whole-brain, here/presents/presenting/admitted/admission/encounter/returns/visit/seen/comes-in/solely/only/today for first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily/adjuvant/neoadjuvant/palliative/high-dose/induction/consolidation/maintenance/IV/intravenous/antineoplastic/outpatient/inpatient radiation/radiotherapy/XRT/EBRT/IMRT/SBRT/external-beam/whole-brain, for administration/infusion of radiation/radiotherapy/XRT/EBRT/IMRT/SBRT/external-beam/whole-brain, radiation/radiotherapy/XRT/EBRT/IMRT/SBRT/external-beam/whole-brain session/fraction/treatment today/only, for fraction, fraction of radiation/radiotherapy, for his/her/the/a first/second/third/fourth/fifth/sixth/next/final/last/scheduled/planned/weekly/daily fraction/radiation]
    unless: [consult, consultation, discuss, to plan, held, postponed, cancelled, canceled, deferred, chemotherapy/chemo/radiation/immunotherapy induced/related/associated]
    add: [Z51.0]
  visit_for_radiation_fraction:
    section: I.C.2.e.2
    reason: The encounter is for radiation therapy
    when: encounter
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [fraction]
    and_says: [radiation/radiotherapy/XRT/EBRT/IMRT/SBRT/external-beam/whole-brain]
    same_sentence: true
    unless: [consult, consultation, discuss, to plan, held, postponed, cancelled, canceled, deferred, chemotherapy/chemo/radiation/immunotherapy induced/related/associated, ejection, completed]
    add: [Z51.0]
  visit_for_effect_of_therapy:
    section: I.C.2.c
    reason: The encounter is for an effect of the therapy, and not for the therapy
    has: ["Z51.0, Z51.1"]
    says: [for chemotherapy/chemo/radiation/immunotherapy induced/related/associated, for radiation proctitis/cystitis/dermatitis/pneumonitis/esophagitis/enteritis]
    drop: [Z51.0, Z51.1]
  brachytherapy_codes_the_cancer:
    section: I.C.2.e.2
    reason: An encounter to implant radioactive elements is coded by the cancer
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [brachytherapy, radioactive seed/seeds/implant/implants, seed implant/implantation]
    unless: [external beam, EBRT]
    drop: [Z51.0]
  therapy_comes_first:
    section: I.C.2.e.2
    reason: An encounter chiefly for therapy is coded first, and then the cancer
    has: ["Z51.0, Z51.1"]
    first: [Z51.0, Z51.1]
  therapy_then_cancer:
    section: I.C.2.e.3
    reason: Complications of the therapy follow the cancer
    has: ["Z51.0, Z51.1"]
    order: ["Z51.0, Z51.1", "C00-C96, C4A, C7A, C7B", "E86, R11, T45.1X5"]
  therapy_is_not_long_term_use:
    reason: The code for the encounter already says that the drug is given
    when: encounter
    has: [Z51.1]
    drop: [Z79.63, Z92.21]

  # Anemia
  anemia_from_chemotherapy:
    section: I.C.2.c.2
    reason: Anemia due to chemotherapy has its own code
    has: [D64.9]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {D64.9: D64.81}
  anemia_from_acute_bleeding:
    reason: Anemia from acute blood loss has its own code
    has: ["D64.9, D50.0"]
    says: [acute blood loss, acute posthemorrhagic, acute on chronic blood loss]
    same_sentence: true
    replace: {"D64.9, D50.0": D62}
  anemia_from_chronic_bleeding:
    reason: Anemia from chronic blood loss has its own code
    has: ["D64.9, D50.9"]
    says: [chronic blood loss, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to blood loss, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to chronic GI/gastrointestinal/menstrual blood/bleeding]
    same_sentence: true
    replace: {"D64.9, D50.9": D50.0}
  anemia_from_iron_deficiency:
    reason: Anemia with iron deficiency has one code
    has: ["D64.9, D50", E61.1]
    replace: {D64.9: D50.9}
    drop: [E61.1]
  anemia_named_for_iron:
    reason: Anemia with iron deficiency has one code
    has: [E61.1]
    says: [iron deficiency anemia]
    replace: {E61.1: D50.9}
  anemia_from_b12_deficiency:
    reason: Anemia from vitamin B12 deficiency has one code
    has: ["D64.9, D53.1, D53.9", E53.8]
    says: [B12, B 12, cobalamin]
    same_sentence: true
    replace: {"D64.9, D53.1, D53.9": D51.9}
    drop: [E53.8]
  anemia_from_folate_deficiency:
    reason: Anemia from folate deficiency has one code
    has: ["D64.9, D53.1, D53.9", E53.8]
    says: [folate, folic]
    same_sentence: true
    replace: {"D64.9, D53.1, D53.9": D52.9}
    drop: [E53.8]
  anemia_kind_is_known:
    reason: The note says which anemia it is
    when: encounter
    has: ["D46, D50-D63, D64.0-D64.8"]
    drop: [D64.9]
  anemia_said_due_to_cancer:
    section: I.C.2.c.1
    reason: Anemia due to a cancer is anemia in neoplastic disease
    has: ["D64.9, D63.8", "C00-C96, C4A, C7A, C7B"]
    says: [anemia due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/in/of]
    same_sentence: true
    unless: [radiation, radiotherapy, CKD, kidney disease, bleeding, blood loss]
    replace: {"D64.9, D63.8": D63.0}
  anemia_named_for_cancer:
    section: I.C.2.c.1
    reason: Anemia due to a cancer is anemia in neoplastic disease
    has: [D64.9]
    says: [cancer/malignancy/tumor/neoplasm related/associated/induced anemia, anemia of/in malignancy/cancer]
    replace: {D64.9: D63.0}
  anemia_with_kidney_disease:
    section: I.A.15
    reason: Anemia with chronic kidney disease is presumed due to it
    when: encounter
    has: ["D64.9, D63.8", N18]
    unless: [unrelated to, not due/related to]
    replace: {"D64.9, D63.8": D63.1}
  anemia_with_cancer:
    section: I.A.15
    reason: Anemia with a cancer is presumed due to it
    when: encounter
    has: [D64.9, "C00-C43, C45-C96"]
    unless: [unrelated to, not due/related to, radiation, radiotherapy, bleeding, blood loss, postoperative]
    replace: {D64.9: D63.0}
  renal_anemia_needs_kidney_disease:
    section: I.A.13
    reason: Anemia in chronic kidney disease needs the code for that disease
    has: [D63.1]
    lacks: [N18]
    add: [N18.9]
  renal_anemia_follows_kidney_disease:
    section: I.A.13
    reason: The kidney disease comes before its anemia
    has: [D63.1]
    order: [N18, D63.1]
  chronic_disease_before_its_anemia:
    section: I.A.13
    reason: The underlying disease comes before its anemia
    has: [D63.8]
    order: ["A00-B94, E00-E07, I50, K50-K51, K70-K77, M05-M08, M30-M36, M45, M86", D63.8]
  cancer_before_its_anemia:
    section: I.C.2.c.1
    reason: The cancer comes first even when only its anemia is treated
    has: [D63.0]
    order: ["C00-C96, C4A, C7A, C7B, D00-D49", D63.0]

  # Other effects of cancer and its treatment
  neutropenia_from_chemotherapy:
    reason: Neutropenia due to chemotherapy has its own code
    has: ["D70.9, D70.2"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {"D70.9, D70.2": D70.1}
  pancytopenia_from_chemotherapy:
    reason: Pancytopenia due to chemotherapy has its own code
    has: ["D61.818, D61.811"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {"D61.818, D61.811": D61.810}
  thrombocytopenia_from_chemotherapy:
    reason: Thrombocytopenia due to chemotherapy has its own code
    has: [D69.6]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {D69.6: D69.59}
  mucositis_from_chemotherapy:
    reason: Mucositis due to chemotherapy has its own code
    has: ["K12.30, K12.1"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {"K12.30, K12.1": K12.31}
  neuropathy_from_chemotherapy:
    reason: Neuropathy due to chemotherapy has its own code
    has: [G62.9]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {G62.9: G62.0}
  diarrhea_from_chemotherapy:
    reason: Diarrhea due to chemotherapy has its own code
    has: [R19.7]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    replace: {R19.7: K52.1}
  chemotherapy_has_adverse_effect:
    section: I.C.2.c.2
    reason: An effect of chemotherapy takes the code for its adverse effect
    when: encounter
    has: ["D64.81, D61.810, D70.1, K12.31"]
    lacks: [T45.1X5]
    add: [T45.1X5A]
  chemotherapy_harms_nerves_or_gut:
    section: I.C.19.e.5.a
    reason: An effect of chemotherapy takes the code for its adverse effect
    when: encounter
    has: ["G62.0, K52.1, D69.59, R11"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to/after/following his/her/the/recent chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP induced/related/associated, effect of chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP, effect of his/her/the chemotherapy/chemo/antineoplastic/cisplatin/carboplatin/oxaliplatin/paclitaxel/docetaxel/doxorubicin/cyclophosphamide/gemcitabine/cytarabine/FOLFOX/FOLFIRINOX/R-CHOP]
    same_sentence: true
    lacks: [T45.1X5]
    add: [T45.1X5A]
  anemia_of_therapy_first:
    section: I.C.2.c.2
    reason: Anemia from chemotherapy comes before the cancer and the adverse effect
    has: [D64.81]
    lacks: [Z51.0, Z51.1]
    order: [D64.81, "C00-C96, C4A, C7A, C7B", T45.1X5]
  anemia_from_radiotherapy:
    section: I.C.2.c.2
    reason: An effect of radiotherapy takes an external cause
    when: encounter
    has: ["D61.2, D64.89, D64.9"]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to radiation/radiotherapy, radiation/radiotherapy induced]
    same_sentence: true
    add: [Y84.2]
  neutropenia_with_fever:
    reason: Fever with neutropenia takes its own code
    when: encounter
    has: [D70]
    says: [febrile neutropenia, neutropenic fever, fever, febrile]
    lacks: [A02.1, A20.7, A21.7, A22.7, A26.7, A32.7, A39.2-A39.4, A40-A41, A42.7, A54.86, B00.7, B37.7]
    replace: {R50.9: R50.81}
    add: [R50.81]
  neutropenia_before_fever:
    reason: Neutropenia comes before its fever
    has: [D70, R50.81]
    order: [D70, R50.81]
  pancytopenia_takes_in_cytopenias:
    reason: Pancytopenia includes each low count
    when: encounter
    has: [D61.81]
    drop: [D64.9, D69.6, D72.819]
  dehydration_with_cancer:
    section: I.C.2.c.3
    reason: Dehydration comes before the cancer when only it is treated
    has: [E86.0, "C00-C96, C4A, C7A, C7B"]
    says: [rehydration, rehydrated, hydration, IV/intravenous fluids, only the dehydration, for dehydration, with dehydration]
    lacks: [Z51.0, Z51.1]
    order: [E86.0, "C00-C96, C4A, C7A, C7B"]
  pain_from_cancer:
    section: I.C.6.b.5
    reason: Pain due to a neoplasm has its own code
    has: ["C00-C96, C4A, C7A, C7B"]
    says: [pain due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to cancer/malignancy/tumor/neoplasm/carcinoma/metastasis/metastases/mets/metastatic/myeloma/lymphoma/leukemia, pain due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to his/her/the/bone/bony/spinal/liver/vertebral/widespread/advanced cancer/malignancy/tumor/neoplasm/carcinoma/metastasis/metastases/mets/metastatic/myeloma/lymphoma/leukemia, pain due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to his/her/the bone/bony/spinal/liver/vertebral cancer/malignancy/tumor/neoplasm/carcinoma/metastasis/metastases/mets/metastatic/myeloma/lymphoma/leukemia, pain due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to lung/breast/prostate/pancreatic/colon/ovarian/rectal cancer/malignancy/tumor/neoplasm/carcinoma/metastasis/metastases/mets/metastatic/myeloma/lymphoma/leukemia, cancer/neoplasm/tumor/malignancy related/associated pain, cancer/neoplasm/tumor/malignancy related/associated back/bone/abdominal/chest/chronic/acute pain, pain of malignancy]
    add: [G89.3]
  cancer_pain_needs_no_site:
    section: I.C.6.b.5
    reason: Pain due to a neoplasm needs no other code for the pain
    when: encounter
    has: [G89.3]
    drop: [R52, G89.29, G89.1, M54.5, M54.6, M54.9, M89.8X, M79.6, M25.5, R10.1-R10.3, R10.84, R10.9, R07.89, R07.9]
  cancer_before_its_pain:
    section: I.C.6.b.5
    reason: The neoplasm comes first unless the encounter is for the pain
    has: [G89.3]
    unless: [pain control/management/clinic, control/management/relief of pain, control/management/relief of his/her/the/severe/cancer/neoplasm/intractable pain/cancer/related/neoplasm, for uncontrolled/intractable/severe pain/cancer/neoplasm, for cancer/neoplasm pain/related, celiac plexus block, analgesia]
    order: ["C00-C96, C4A, C7A, C7B", G89.3]
  encounter_for_cancer_pain:
    section: I.C.6.b.5
    reason: The pain comes first when the encounter is to control it
    has: [G89.3]
    says: [pain control/management/clinic, control/management/relief of pain, control/management/relief of his/her/the/severe/cancer/neoplasm/intractable pain/cancer/related/neoplasm, for uncontrolled/intractable/severe pain/cancer/neoplasm, for cancer/neoplasm pain/related, celiac plexus block, analgesia]
    order: [G89.3, "C00-C96, C4A, C7A, C7B"]
  fracture_through_tumor:
    section: I.C.2.l.6
    reason: A pathological fracture due to a neoplasm has its own codes
    has: [M84.4, "C40-C41, C79.5, C90, D16"]
    unless: [osteoporosis, osteoporotic]
    replace: {M84.48: M84.58, M84.4: M84.5}
  vertebra_collapses_from_tumor:
    section: I.C.2.l.6
    reason: A vertebra that collapses from a neoplasm is a pathological fracture
    has: [M48.5, "C41.2, C79.5, C90"]
    same_sentence: true
    unless: [osteoporosis, osteoporotic]
    replace: {M48.5: M84.58}
  vertebra_breaks_through_tumor:
    section: I.C.2.l.6
    reason: A pathological fracture due to a neoplasm is no injury
    has: ["S12, S22.0, S22.3-S22.4, S32.0-S32.1", "C41, C79.5, C90"]
    says: [pathologic, pathological]
    unless: [osteoporosis, osteoporotic]
    replace: {"S12, S22.0, S22.3-S22.4, S32.0-S32.1": M84.58}
  fracture_is_the_focus:
    section: I.C.2.l.6
    reason: The fracture comes before the neoplasm when it is what is treated
    has: [M84.5]
    says: [fixation, ORIF, nailing, nail, kyphoplasty, vertebroplasty, arthroplasty, repair, splinted, casted, treatment of the fracture]
    lacks: [Z51.0, Z51.1]
    order: [M84.5, "C00-C96, C4A, C7A, C7B"]
  nodal_cancer_takes_in_its_signs:
    section: I.C.2.g
    reason: The enlarged nodes are the neoplasm itself
    when: encounter
    has: ["C77, C81-C88, C91"]
    drop: [R59]
  leukemia_takes_in_its_counts:
    section: I.B.5
    reason: It is a routine finding of leukemia
    when: encounter
    has: [C91-C95]
    drop: [D72.829, D72.820]
  skin_tumor_takes_in_its_lesion:
    section: I.C.2.g
    reason: The lesion is the neoplasm itself
    when: encounter
    has: ["C43-C44, D03-D04, D17, D22-D23"]
    drop: [L98.9, R22]
  neoplastic_polyp_is_named:
    reason: The polyp is coded by its histology
    when: encounter
    has: [D12]
    unless: [hyperplastic]
    drop: [K63.5, K62.1]

  # Blood and immunity
  sickle_cell_pain_is_crisis:
    reason: Sickle-cell disease with a crisis has its own code
    has: [D57.1]
    says: [crisis, vaso occlusive, vasoocclusive, VOC]
    replace: {D57.1: D57.00}
  sickle_crisis_takes_in_its_pain:
    section: I.B.5
    reason: It is part of the sickle-cell crisis
    when: encounter
    has: ["D57.0, D57.21, D57.41, D57.43, D57.45, D57.81"]
    drop: [D57.1, R52, M79.6, M54.5, M54.9, M25.5, R07.9, R10.9, D64.9]
  sickle_crisis_is_specified:
    reason: The kind of crisis is named
    when: encounter
    has: [D57.01-D57.09]
    drop: [D57.00]
  sickle_cell_with_fever:
    reason: Fever with sickle-cell disease takes its own code
    has: ["D57.0-D57.2, D57.4", R50.9]
    replace: {R50.9: R50.81}
  thrombocytopenia_kind_is_known:
    reason: The note says which thrombocytopenia it is, and bruising is its routine sign
    when: encounter
    has: ["D69.3-D69.5, D75.82, M31.1"]
    drop: [D69.6, D69.2, R23.3]
  lung_sarcoidosis_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of pulmonary sarcoidosis
    when: encounter
    has: ["D86.0, D86.2"]
    drop: [R05, R06.00, R06.02, R59.0]
  fibroid_takes_in_its_signs:
    section: I.B.5
    reason: It is a routine sign of fibroids
    when: encounter
    has: [D25]
    drop: [R10.2, N85.2, R19.0]
  heparin_has_adverse_effect:
    reason: Heparin-induced thrombocytopenia takes the code for the adverse effect
    when: encounter
    has: [D75.82]
    lacks: [T45.515]
    add: [T45.515A]
  immunodeficiency_from_drugs:
    reason: Immunodeficiency due to drugs has its own code
    has: [D84.9]
    says: [due-to/secondary-to/caused-by/from/related-to/associated-with/attributed-to chemotherapy/chemo/medication/medications/drugs/steroids/prednisone/methotrexate/tacrolimus/immunosuppressants/immunosuppressive/long-term/chronic]
    same_sentence: true
    replace: {D84.9: D84.821}

  # Questions
  cancer_site_unclear:
    section: I.C.2.k
    reason: A cancer is coded by its site
    has: [C80.1]
    unless: [unknown primary/origin, primary unknown, primary site unknown, occult primary]
    ask: Where did the cancer begin?
  metastasis_site_unclear:
    reason: A metastasis is coded by its site
    has: [C79.9]
    ask: To which sites has the cancer spread?
  tumor_behavior_unclear:
    section: I.C.2
    reason: A neoplasm is coded by its behavior
    has: [D49]
    ask: Is the tumor benign, in situ, malignant or of uncertain behavior?
  lymphoma_type_unclear:
    reason: A lymphoma is coded by its type and sites
    has: [C85.90]
    ask: Which type of lymphoma is it, and which sites does it involve?
  leukemia_type_unclear:
    section: I.C.2.n
    reason: A leukemia is coded by its type and remission
    has: [C95]
    ask: Which type of leukemia is it, and is it in remission or relapse?
  anemia_cause_unclear:
    reason: Anemia is coded by its cause
    has: [D64.9]
    ask: What type of anemia is it, or what causes it?
  blood_loss_anemia_course_unclear:
    reason: Anemia from blood loss is coded as acute or chronic
    has: [D50.0]
    unless: [chronic, iron]
    ask: Is the blood loss acute or chronic?
  pancytopenia_cause_unclear:
    reason: Pancytopenia is coded by its cause
    has: [D61.818]
    ask: Is the pancytopenia due to chemotherapy, another drug or a disease?
