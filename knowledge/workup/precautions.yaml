format: 1
# An analyte that the offline orchestrator orders before certain tests, where `when` is true and `settles` is not known.
precautions:
  pregnancy_before_radiation:
    reason: pregnancy must be excluded before radiation
    when: female and age >= 12 and age <= 50
    settles: pregnant
    order: human_chorionic_gonadotropin
    before: [abdominal_ct, abdominal_xray, contrast_study, nuclear_scan, angiography, ct_pulmonary_angiogram]
