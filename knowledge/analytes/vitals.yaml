format: 1
# Their findings (fever, tachycardia) are rules in findings/general.yaml.
analytes:
  temperature:
    name: Temperature
    specimen: vital
    aliases: [temp, T, Tmax, body temperature, oral temperature, rectal temperature, axillary temperature, fever, febrile]
    loinc: {8310-5: Body temperature, 8331-1: "Oral temperature"}
    unit: °C
    other_units: [°F]
    conversions: {°F: [0.555555556, -17.7777778], fahrenheit: [0.555555556, -17.7777778], celsius: 1, Cel: 1}
    plausible: [20, 46]
    critical: [32, 41]
    ranges: {adult: [35, 37.9]}
    test: vital_signs
  heart_rate:
    name: Heart rate
    specimen: vital
    aliases: [pulse, pulse rate, HR, P]
    loinc: {8867-4: Heart rate}
    unit: /min
    conversions: {bpm: 1, beats/min: 1, beats/minute: 1}
    plausible: [10, 330]
    critical: [40, 150]
    ranges: {adult: [50, 100], 0-3m: [100, 175], 3m-1y: [90, 160], 1-3y: [80, 145], 3-6y: [70, 130], 6-12y: [60, 118]}
    test: vital_signs
  respiratory_rate:
    name: Respiratory rate
    specimen: vital
    aliases: [respirations, respiration, respiration rate, RR, resp, resp rate, breathing rate]
    loinc: {9279-1: Respiratory rate}
    unit: /min
    conversions: {breaths/min: 1, breaths/minute: 1, bpm: 1}
    plausible: [2, 130]
    critical: [8, 35]
    ranges: {adult: [10, 20], 0-3m: [30, 60], 3m-1y: [24, 50], 1-3y: [20, 40], 3-6y: [18, 34], 6-12y: [14, 28]}
    test: vital_signs
  blood_pressure_systolic:
    name: Systolic blood pressure
    specimen: vital
    aliases: [blood pressure, BP, SBP, systolic BP, systolic pressure]
    loinc: {8480-6: Systolic blood pressure}
    unit: mmHg
    plausible: [25, 320]
    critical: [80, 200]
    ranges: {adult: [90, 139], 0-1m: [60, 105], 1m-1y: [70, 105], 1-6y: [76, 114], 6-13y: [84, 125]}
    test: vital_signs
  blood_pressure_diastolic:
    name: Diastolic blood pressure
    specimen: vital
    aliases: [DBP, diastolic BP, diastolic pressure]
    loinc: {8462-4: Diastolic blood pressure}
    unit: mmHg
    plausible: [5, 220]
    critical: [~, 120]
    ranges: {adult: [50, 89], 0-1y: [30, 74], 1-6y: [38, 74], 6-13y: [45, 81]}
    test: vital_signs
  oxygen_saturation:
    name: Oxygen saturation
    specimen: vital
    aliases: [SpO2, SaO2, O2 sat, O2 saturation, O2 sats, sats, saturating, saturation, pulse oximetry, pulse ox, oxygen sat]
    loinc: {59408-5: Oxygen saturation in Arterial blood by Pulse oximetry, 2708-6: Oxygen saturation in Arterial blood}
    unit: "%"
    other_units: [fraction]
    plausible: [25, 100]
    critical: [88, ~]
    ranges: {adult: [94, ~]}
    test: vital_signs
  body_mass_index:
    name: Body mass index
    specimen: vital
    aliases: [BMI]
    loinc: {39156-5: "Body mass index (BMI) [Ratio]"}
    unit: kg/m2
    plausible: [8, 110]
    ranges: {adult: [18.5, 25], 0-18y: [~, ~]}
    test: vital_signs
