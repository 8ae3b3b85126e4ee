format: 1
analytes:
  # Drug levels
  acetaminophen_level:
    name: Acetaminophen level
    aliases: [acetaminophen, paracetamol, paracetamol level, APAP]
    loinc: {3298-7: "Acetaminophen [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 151.16
    plausible: [0, 2500]
    ranges: {adult: [~, 30]}
    critical: [~, 150]
    high: {rate: rare}
  salicylate_level:
    name: Salicylate level
    aliases: [salicylate, salicylates, aspirin level]
    loinc: {4024-6: "Salicylates [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    other_units: [mg/L]
    molar_mass: 138.12
    plausible: [0, 250]
    ranges: {adult: [~, 30]}
    critical: [~, 40]
    high: {rate: very_rare}
  ethanol_level:
    name: Ethanol level
    aliases: [ethanol, blood alcohol, alcohol level, blood alcohol concentration, blood alcohol level, BAC, EtOH level, ethyl alcohol, alcohol ethyl, ethanol lvl]
    loinc: {5643-2: "Ethanol [Mass/volume] in Serum or Plasma", 5640-8: "Ethanol [Mass/volume] in Blood"}
    unit: mg/dL
    si_unit: mmol/L
    other_units: [g/dL]
    molar_mass: 46.07
    conversions: {"%": 1000}
    plausible: [0, 1500]
    ranges: {adult: [~, 10]}
    critical: [~, 300]
    high: {rate: uncommon}
  methanol_level:
    name: Methanol level
    aliases: [methanol]
    loinc: {5693-7: "Methanol [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 32.04
    plausible: [0, 1200]
    ranges: {adult: [~, 5]}
    critical: [~, 20]
    high: {rate: very_rare}
  ethylene_glycol_level:
    name: Ethylene glycol level
    aliases: [ethylene glycol]
    loinc: {5646-5: "Ethylene glycol [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: mmol/L
    molar_mass: 62.07
    plausible: [0, 2000]
    ranges: {adult: [~, 5]}
    critical: [~, 20]
    high: {rate: very_rare}
  lithium_level:
    name: Lithium level
    aliases: [lithium, Li]
    loinc: {14334-7: "Lithium [Moles/volume] in Serum or Plasma"}
    unit: mEq/L
    si_unit: mmol/L
    molar_mass: 6.94
    charge: 1
    plausible: [0, 15]
    ranges: {adult: [~, 1.2]}
    critical: [~, 2]
    high: {rate: very_rare, wordings: [supratherapeutic lithium]}
  digoxin_level:
    name: Digoxin level
    aliases: [digoxin]
    loinc: {10535-3: "Digoxin [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 780.94
    plausible: [0, 100]
    ranges: {adult: [~, 2]}
    critical: [~, 2.5]
    high: {rate: very_rare, wordings: [supratherapeutic digoxin]}
  phenytoin_level:
    name: Phenytoin level
    aliases: [phenytoin, Dilantin level, total phenytoin, phenytoin total]
    loinc: {3968-5: "Phenytoin [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 252.27
    plausible: [0, 150]
    ranges: {adult: [~, 20]}
    critical: [~, 30]
    high: {rate: very_rare, wordings: [supratherapeutic phenytoin]}
  free_phenytoin_level:
    name: Free phenytoin level
    aliases: [free phenytoin, phenytoin free, unbound phenytoin]
    loinc: {3969-3: "Phenytoin Free [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    molar_mass: 252.27
    plausible: [0, 30]
    ranges: {adult: [~, 2.2]}
    high: {rate: very_rare}
  valproate_level:
    name: Valproate level
    aliases: [valproate, valproic acid, valproic acid level, valproic acid total]
    loinc: {4086-5: "Valproate [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 144.21
    plausible: [0, 2500]
    ranges: {adult: [~, 125]}
    critical: [~, 150]
    high: {rate: very_rare, wordings: [supratherapeutic valproate]}
  carbamazepine_level:
    name: Carbamazepine level
    aliases: [carbamazepine]
    loinc: {3432-2: "Carbamazepine [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 236.27
    plausible: [0, 150]
    ranges: {adult: [~, 12]}
    critical: [~, 20]
    high: {rate: very_rare}
  phenobarbital_level:
    name: Phenobarbital level
    aliases: [phenobarbital, phenobarbitone, phenobarbitone level]
    loinc: {3948-7: "Phenobarbital [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 232.24
    plausible: [0, 400]
    ranges: {adult: [~, 40]}
    critical: [~, 60]
    high: {rate: very_rare}
  theophylline_level:
    name: Theophylline level
    aliases: [theophylline]
    loinc: {4049-3: "Theophylline [Mass/volume] in Serum or Plasma"}
    unit: ug/mL
    si_unit: umol/L
    other_units: [mg/L]
    molar_mass: 180.16
    plausible: [0, 350]
    ranges: {adult: [~, 20]}
    critical: [~, 25]
    high: {rate: very_rare}
  vancomycin_level:
    name: Vancomycin level
    aliases: [vancomycin, vancomycin trough, vanco trough, vanc trough, vancomycin random, random vancomycin, vancomycin Tr]
    loinc: {20578-1: "Vancomycin [Mass/volume] in Serum or Plasma", 4092-3: "Vancomycin [Mass/volume] in Serum or Plasma --trough"}
    unit: ug/mL
    si_unit: mg/L
    molar_mass: 1449.3
    plausible: [0, 300]
    ranges: {adult: [~, 20]}
    high: {rate: rare}
  gentamicin_trough:
    name: Gentamicin trough
    aliases: [gentamicin trough level, gent trough, gentamicin pre-dose]
    unit: ug/mL
    si_unit: mg/L
    plausible: [0, 100]
    ranges: {adult: [~, 2]}
    high: {rate: very_rare}
  tobramycin_trough:
    name: Tobramycin trough
    aliases: [tobramycin trough level, tobra trough, tobramycin pre-dose]
    unit: ug/mL
    si_unit: mg/L
    plausible: [0, 100]
    ranges: {adult: [~, 2]}
    high: {rate: very_rare}
  tacrolimus_level:
    name: Tacrolimus level
    aliases: [tacrolimus, tacroFK, FK506, tacrolimus trough, tacrolimus lvl, tacrolimus FK506]
    loinc: {11253-2: "Tacrolimus [Mass/volume] in Blood"}
    unit: ng/mL
    si_unit: ug/L
    molar_mass: 804.02
    plausible: [0, 200]
    ranges: {adult: [~, 15]}
    high: {rate: very_rare}
  cyclosporine_level:
    name: Cyclosporine level
    aliases: [cyclosporine, ciclosporin, cyclosporin, ciclosporin level, cyclosporin level, cyclosporine trough, ciclosporin trough, cyclosporine A level]
    loinc: {3520-4: "Cyclosporine [Mass/volume] in Blood"}
    unit: ng/mL
    molar_mass: 1202.6
    plausible: [0, 6000]
    ranges: {adult: [~, 400]}
    high: {rate: very_rare}
  sirolimus_level:
    name: Sirolimus level
    aliases: [sirolimus, sirolimus trough, rapamycin level]
    loinc: {29247-4: "Sirolimus [Mass/volume] in Blood"}
    unit: ng/mL
    molar_mass: 914.2
    plausible: [0, 250]
    ranges: {adult: [~, 20]}
    high: {rate: very_rare}
  # Metals
  lead_level:
    name: Blood lead level
    aliases: [lead level, blood lead, lead concentration, lead blood, venous lead, BLL]
    loinc: {5671-3: "Lead [Mass/volume] in Blood", 77307-7: "Lead [Mass/volume] in Venous blood"}
    unit: ug/dL
    si_unit: umol/L
    molar_mass: 207.2
    plausible: [0, 600]
    ranges: {adult: [~, 3.5]}
    critical: [~, 45]
    skewed: true
    high: {rate: rare}
  mercury_level:
    name: Mercury level
    aliases: [blood mercury, mercury concentration]
    loinc: {5685-3: "Mercury [Mass/volume] in Blood"}
    unit: ug/L
    si_unit: nmol/L
    molar_mass: 200.59
    plausible: [0, 20000]
    ranges: {adult: [~, 10]}
    skewed: true
    high: {rate: very_rare}
  copper:
    name: Copper
    aliases: [total copper]
    loinc: {5631-7: "Copper [Mass/volume] in Serum or Plasma", 14665-4: "Copper [Moles/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: umol/L
    molar_mass: 63.546
    plausible: [0, 1500]
    ranges: {adult: [70, 155], 0-6m: [20, 110], pregnant: [110, 300]}
    low: {rate: very_rare, wordings: [hypocupremia]}
    high: {rate: rare, wordings: [hypercupremia]}
  zinc:
    name: Zinc
    aliases: [Zn]
    loinc: {5763-8: "Zinc [Mass/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: umol/L
    molar_mass: 65.38
    plausible: [0, 1000]
    ranges: {adult: [60, 130], pregnant: [45, 110]}
    low: {rate: rare, wordings: [hypozincemia]}
    high: {rate: very_rare}
  # Vitamins
  vitamin_d:
    name: "25-Hydroxyvitamin D"
    aliases: [vitamin D, "25-OH vitamin D", "25(OH)D", "25-OHD", vitamin D 25-hydroxy, "25-hydroxy vitamin D", "25-hydroxyvitamin D3", "25-hydroxycholecalciferol", calcidiol, vit D, total vitamin D, vitamin D total, total 25-OH vitamin D, "25-OH vitamin D total", vitamin D 25-OH, vitamin D 25-OH total, "25-hydroxyvitamin D total", vit D 25-OH, vit D 25-hydroxy, "25-OH vit D", vitamin D 25-OH total IA, vitamin D 25-hydroxy total, total 25-hydroxyvitamin D, "25-hydroxyvitamin D3+25-hydroxyvitamin D2", "25-hydroxyvitamin D2+25-hydroxyvitamin D3"]
    loinc: {62292-8: "25-Hydroxyvitamin D3+25-Hydroxyvitamin D2 [Mass/volume] in Serum or Plasma", 1989-3: "25-hydroxyvitamin D3 [Mass/volume] in Serum or Plasma", 68438-1: "25-Hydroxyvitamin D3+25-Hydroxyvitamin D2 [Moles/volume] in Serum or Plasma", 14635-7: "25-hydroxyvitamin D3 [Moles/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 400.64
    plausible: [0, 1500]
    ranges: {adult: [20, 100]}
    low: {rate: common}
    high: {rate: very_rare}
  calcitriol:
    name: "1,25-Dihydroxyvitamin D"
    aliases: [calcitriol, "1,25-(OH)2D", "1,25-dihydroxyvitamin D3", "1,25-dihydroxycholecalciferol", "1,25-dihydroxy vitamin D", "1,25 vitamin D"]
    loinc: {1649-3: "Calcitriol [Mass/volume] in Serum or Plasma"}
    unit: pg/mL
    si_unit: pmol/L
    molar_mass: 416.64
    plausible: [0, 800]
    ranges: {adult: [18, 72], 0-16y: [24, 90], pregnant: [25, 160]}
    low: {rate: rare}
    high: {rate: very_rare}
  vitamin_a:
    name: Vitamin A
    aliases: [retinol]
    loinc: {2923-1: "Retinol [Mass/volume] in Serum or Plasma"}
    unit: ug/dL
    si_unit: umol/L
    molar_mass: 286.45
    plausible: [0, 2000]
    ranges: {adult: [30, 80], 0-12y: [18, 55]}
    low: {rate: very_rare}
    high: {rate: very_rare}
  vitamin_e:
    name: Vitamin E
    aliases: [alpha-tocopherol]
    loinc: {1823-4: "Alpha tocopherol [Mass/volume] in Serum or Plasma"}
    unit: mg/L
    si_unit: umol/L
    molar_mass: 430.71
    plausible: [0, 150]
    ranges: {adult: [5, ~], 0-18y: [3.5, ~]}
    low: {rate: very_rare}
  vitamin_c:
    name: Vitamin C
    aliases: [ascorbic acid, ascorbate]
    loinc: {1903-4: "Ascorbate [Mass/volume] in Serum or Plasma"}
    unit: mg/dL
    si_unit: umol/L
    molar_mass: 176.12
    plausible: [0, 30]
    ranges: {adult: [0.3, ~]}
    low: {rate: rare}
  thiamine:
    name: Thiamine
    aliases: [vitamin B1, thiamin, thiamine diphosphate]
    loinc: {32554-8: "Thiamine [Moles/volume] in Blood"}
    unit: nmol/L
    plausible: [0, 3000]
    ranges: {adult: [70, ~]}
    low: {rate: rare}
  vitamin_b6:
    name: Vitamin B6
    aliases: [pyridoxal phosphate, pyridoxal 5-phosphate, PLP]
    loinc: {30552-4: "Pyridoxal phosphate [Mass/volume] in Serum or Plasma"}
    unit: ng/mL
    si_unit: nmol/L
    molar_mass: 247.14
    plausible: [0, 1500]
    ranges: {adult: [5, 50]}
    low: {rate: rare}
    high: {rate: very_rare}
