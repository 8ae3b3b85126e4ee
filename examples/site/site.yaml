# Try it: noso diagnose examples/anemia.txt --knowledge examples/site
format: 1
analytes:
  hemoglobin:
    aliases: [HGB-LAB]
    ranges: {adult: [11.5, 17], male: [13, 17], female: [11.5, 15]}
findings:
  fatigue: {wordings: [knackered]}
diseases:
  lyme_disease: {prevalence: common}
