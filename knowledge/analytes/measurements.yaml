format: 1
# Figures from tracings, scans and bedside tests. Like vital signs, they act through the rules of findings.
analytes:
  ejection_fraction: {name: Left ventricular ejection fraction, specimen: vital, aliases: [EF, LVEF, ejection fraction], unit: "%", plausible: [4, 95], ranges: {adult: [50, ~]}, test: echocardiogram}
  corrected_qt_interval: {name: Corrected QT interval, specimen: vital, aliases: [QTc, QTc interval, corrected QT], unit: ms, other_units: [s], conversions: {s: 1000, msec: 1, milliseconds: 1}, plausible: [200, 900], critical: [~, 550], ranges: {adult: [340, 470]}, test: ecg}
  qrs_duration: {name: QRS duration, specimen: vital, aliases: [QRS, QRS interval, QRS width], unit: ms, other_units: [s], conversions: {s: 1000, msec: 1, milliseconds: 1}, plausible: [30, 350], ranges: {adult: [~, 119]}, test: ecg}
  pr_interval: {name: PR interval, specimen: vital, unit: ms, other_units: [s], conversions: {s: 1000, msec: 1, milliseconds: 1}, plausible: [40, 700], ranges: {adult: [120, 200], 0-12y: [80, 180]}, test: ecg}
  fev1_fvc_ratio: {name: FEV1/FVC ratio, specimen: vital, aliases: [FEV1/FVC, FEV1 to FVC ratio], unit: "%", other_units: [fraction], plausible: [12, 100], ranges: {adult: [70, ~]}, test: pulmonary_function_tests}
  ankle_brachial_index: {name: Ankle-brachial index, specimen: vital, aliases: [ABI, ABPI, ankle brachial pressure index], unit: "", plausible: [0.05, 3], ranges: {adult: [0.9, 1.4]}, test: vascular_ultrasound}
  bone_density_t_score: {name: Bone density T-score, specimen: vital, aliases: [T-score], unit: "", plausible: [-8, 8], ranges: {adult: [-1, ~]}, test: bone_density}
  intraocular_pressure: {name: Intraocular pressure, specimen: vital, aliases: [IOP, tonometry, eye pressure], unit: mmHg, plausible: [1, 95], critical: [~, 40], ranges: {adult: [8, 21]}, test: eye_exam}
  wedge_pressure: {name: Pulmonary wedge pressure, specimen: vital, aliases: [PCWP, PAWP, pulmonary capillary wedge pressure, pulmonary artery wedge pressure], unit: mmHg, plausible: [0, 60], ranges: {adult: [4, 15]}, test: cardiac_catheterization}
  glasgow_coma_score: {name: Glasgow Coma Scale score, specimen: vital, aliases: [GCS, GCS score, Glasgow Coma Scale], unit: "", conversions: {/15: 1}, plausible: [3, 15], critical: [9, ~], ranges: {adult: [15, ~]}, test: neurological_exam}
  vaginal_ph: {name: Vaginal pH, specimen: vital, aliases: [vaginal fluid pH], unit: "", plausible: [3, 9], ranges: {adult: [3.5, 4.5]}, test: genital_swab}
