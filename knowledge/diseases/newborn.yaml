format: 1
category: neonatology
findings:
  well thriving infant: {by: general_exam, rate: common, wordings: [infant/baby feeding well, infant/baby gaining weight well/appropriately, thriving infant/baby, feeds/nurses well gaining/putting weight, content/happy between feeds well, regained/surpassed/passed birth weight, =6/7/8/six/eight wet diapers, following/tracking growth curve/centile/percentile]}
  poor latch: {is: poor feeding, rate: rare, wordings: [difficulty/trouble latching, milk not come in, difficulty attach/attaching baby/breast, not latch/latching, slipping/slips off breast/nipple, clicking noises/sounds feeding/breast]}
  blood group incompatibility: {by: history, rate: rare, wordings: [mother Rh-negative, mother blood type/group O, ABO/Rh incompatibility, no anti-D, no RhoGAM]}
  reticulogranular lungs: {is: bilateral lung infiltrates, rate: very_rare, wordings: [reticulogranular, diffuse granular opacities air bronchograms, fine granular lung pattern]}
  fluid in lung fissures: {by: chest_xray, rate: rare, wordings: [fluid interlobar/horizontal/minor fissure, perihilar streaking, sunburst pattern]}
  prolonged oxygen need since birth: {by: history, rate: very_rare, wordings: [oxygen 28 days, oxygen 36 weeks postmenstrual, unable wean oxygen infant, oxygen since birth]}
  germinal matrix bleed: {is: intracranial hemorrhage on imaging, rate: very_rare, wordings: [germinal matrix hemorrhage, cranial ultrasound hemorrhage/blood ventricles, subependymal hemorrhage, echogenic material/blood lateral ventricles]}
  scalp swelling limited by sutures: {is: newborn scalp swelling, rate: very_rare, wordings: [subperiosteal scalp collection, swelling confined parietal bone, stops/ends edges/margins/borders parietal, swelling/mass limited/bounded/confined suture/sutures, swelling/mass/bump not cross suture]}
  scalp swelling crossing sutures: {is: newborn scalp swelling, rate: very_rare, wordings: [pitting scalp edema, swelling/mass/bump crosses/crossing suture]}
  instrumental delivery: {is: difficult delivery, rate: rare, wordings: [vacuum-assisted/forceps delivery, vacuum extraction, ventouse, delivered/delivery suction cup, delivered vacuum/forceps, vacuum/forceps birth]}
  periventricular calcifications: {is: intracranial calcifications, rate: very_rare, wordings: [calcifications around/lining ventricles, periventricular calcium, bright/echogenic/hyperdense foci margins/walls/around lateral ventricles]}
  diffuse brain calcifications: {is: intracranial calcifications, rate: very_rare, wordings: [diffuse/scattered intracranial/intracerebral/parenchymal calcifications, calcifications cortex basal ganglia, hyperechoic/echogenic foci cortex basal ganglia, calcifications throughout brain/cortex]}
  snuffles: {is: rhinorrhea, rate: very_rare, wordings: [persistent/bloody nasal discharge infant, copious rhinitis newborn, runny blood-tinged nose, constant/copious runny nose infant/baby/newborn]}
  Hutchinson teeth: {by: mouth_and_throat_exam, rate: very_rare, wordings: [notched/peg-shaped incisors, mulberry molars, saber shins]}
  cyanosis relieved by crying: {is: cyanosis, rate: very_rare, wordings: [cyanosis/blue improves/resolves crying, turns pink crying, cyanosis feeding improves cries]}
  catheter does not pass nose: {by: head_and_neck_exam, rate: very_rare, wordings: [unable pass catheter/tube nose/nares/nostril, catheter cannot passed nose/nares, tube/catheter unable advanced nostril/nares, catheter/tube not pass nostril/nose/nares]}
  evening crying bouts: {is: excessive crying, rate: uncommon, wordings: [cries/crying evening/afternoon, cries three hours day, crying same time each day, screams/screaming evening/evenings/afternoon]}
  erupting tooth: {by: mouth_and_throat_exam, rate: uncommon, wordings: [tooth coming/breaking through, cutting teeth, gnawing/chewing objects/toys/fingers infant, gum white edge/tip/bud, putting everything mouth bite/chew]}
  spell provoked by crying: {by: history, rate: rare, wordings: [holds breath crying/tantrum, blue/limp after crying/tantrum, passes out crying/tantrum/upset, screamed/cried went/turned silent/blue/limp, blue/limp after scolded/frustrated/angry/upset, toy taken away cried/screamed, cries stops breathing]}
  patterned injury: {by: skin_exam, rate: very_rare, wordings: [patterned/loop-shaped/handprint/belt bruises/marks, cigarette burns, immersion burn, stocking distribution burn, torn frenulum, no splash marks, sharply demarcated scalds/burns, marks/bruises shaped cord/belt/hand/buckle, rectangular/geometric/looped bruise/bruises/discoloration/burn, tramline bruising/bruises, slap mark]}
  fracture typical of abuse: {is: fracture, rate: very_rare, wordings: [posterior rib fractures, metaphyseal corner/bucket-handle fracture, spiral fracture infant]}
  delay in seeking care: {by: history, rate: rare, wordings: [caregiver story changes, conflicting/inconsistent accounts/explanations, delayed seeking care injury]}
  meconium stained skin: {by: [general_exam], rate: very_rare, wordings: [green/yellow stained nails/cord/skin, meconium below cords, meconium trachea]}
  maternal fever in labor: {by: [history], rate: rare, wordings: [intrapartum fever, maternal fever, mother febrile labor, maternal chorioamnionitis]}
  group B streptococcus isolated: {by: [blood_culture], rate: very_rare, wordings: [Streptococcus agalactiae, blood/CSF culture group B streptococcus]}
  low cord blood pH: {by: [blood_gas], rate: very_rare, wordings: [cord blood acidosis/acidemia, umbilical artery acidosis/acidemia, cord gas acidosis]}
  low lecithin sphingomyelin ratio: {by: [history], rate: very_rare, wordings: [immature lecithin sphingomyelin, no antenatal steroids/corticosteroids]}
  brick dust in diaper: {by: [symptom], rate: very_rare, wordings: [brick-red/orange/pink stain diaper, urate crystals diaper, orange/pink/red crystals/powder diaper]}
  infrequent newborn stools: {by: [symptom], rate: rare, wordings: [few/infrequent stools newborn/baby, still passing meconium, still dark/black sticky/tarry stools]}
  frantic sucking: {by: [general_exam], rate: very_rare, wordings: [excessive/uncoordinated sucking]}
  limb pseudoparalysis: {by: [musculoskeletal_exam], rate: very_rare, wordings: [Parrot pseudoparalysis, pseudoparalysis, Wimberger sign, metaphyseal osteochondritis]}
  bruises in protected sites: {is: [bruising], rate: very_rare, wordings: [bruises ear/pinna/neck/buttocks/genitals, bruising nonmobile/nonambulatory infant, fingertip/grip bruises, bite marks child, ecchymosis/ecchymoses ear/pinna/buttock/genitals]}
  fearful of caregiver: {by: [mental_status_exam], rate: very_rare, wordings: [child afraid/fearful/wary parent/father/mother/caregiver, frozen watchfulness, child flinches, afraid/fearful left/alone uncle/stepfather/babysitter]}
  clenched fists when crying: {by: [symptom], rate: rare, wordings: [clenches/clenched fists crying, red face crying, clenches fists red], is: [excessive crying]}
  preductal saturation higher than postductal: {by: [vital_signs], rate: very_rare, wordings: [preductal postductal difference/gradient, right hand saturation higher foot/leg, right left shunt ductus, saturation right hand foot, saturation lower/low feet/legs than right arm/hand]}
  boggy shifting scalp swelling: {is: [newborn scalp swelling], rate: very_rare, wordings: [boggy/fluctuant scalp swelling extends neck/ears/orbits, scalp fluid wave, subgaleal collection/blood, squishy/boggy/fluctuant swelling whole/entire head/scalp, swelling pushes/displaces ears forward]}
  redness around umbilical stump: {by: [skin_exam], rate: very_rare, wordings: [periumbilical redness/cellulitis/induration, red/swollen umbilical stump, red skin around navel]}
  blue-gray sacral patch: {by: skin_exam, rate: rare, wordings: [blue-gray/slate-gray/bluish/gray-blue patch/macule sacrum/sacral/buttocks/lumbosacral/lower-back]}
  tiny white facial papules: {is: papules, rate: rare, wordings: [white/pearly pinhead/tiny/pinpoint papules/bumps nose/cheeks/chin/face, white dots/specks nose/chin/cheeks]}
  pustules leaving brown macules: {is: pustules, rate: very_rare, wordings: [pustules rupture/leaving hyperpigmented/pigmented/brown macules, pustules without erythema, pustules nonerythematous base]}
  pink patch on nape or eyelids: {by: skin_exam, rate: rare, wordings: [pink/salmon patch/macule nape/eyelids/glabella, patch darkens crying, flat pink/salmon marks/patches neck/eyelids/nape, pink marks/patches back neck]}
  moist red umbilical nodule: {is: umbilical discharge, rate: rare, wordings: [moist/pink/friable granulation/tissue/nodule umbilicus/umbilical/navel, wet/moist pink/red mass umbilicus, pink mass umbilicus cord]}
  infant found dead in sleep: {by: history, rate: very_rare, wordings: [found dead/lifeless/unresponsive crib/cot/bassinet, autopsy no cause, found cold not breathing, postmortem/autopsy finds/found nothing, postmortem/autopsy no explanation/cause]}
  unsafe infant sleep: {by: history, rate: rare, wordings: [bed sharing, co-sleeping, soft bedding, infant/baby sleeps prone, prone/face-down crib/cot, put/placed down/sleep stomach infant/baby/crib]}
  brief spell with full recovery in infant: {by: history, rate: rare, wordings: [infant/baby episode limp/blue/pale seconds, stopped breathing seconds back normal/baseline, blue/pale floppy/limp seconds]}
  inadequate feeding at home: {by: history, rate: rare, wordings: [diluting/diluted/watered formula, food insecurity, gains weight in hospital, inadequate caloric intake, extra/more water formula]}
  unkempt unsupervised child: {by: general_exam, rate: rare, wordings: [child dirty/unkempt/unwashed, left alone/unsupervised home, missed well-child visits/appointments, hoards/steals food, filthy/dirty clothes school, comes school hungry, clothes inappropriate/thin winter/weather]}
  sexualized behavior in child: {by: history, rate: very_rare, wordings: [age-inappropriate sexual knowledge/behavior/play, sexualized behavior/play, touched private parts, imitates sexual acts]}
  anogenital injury in child: {by: genital_exam, rate: very_rare, wordings: [hymenal tear/transection/notch/laceration, genital/perianal bruising/laceration child]}
  ruddy newborn: {is: plethora, rate: rare, wordings: [ruddy infant/newborn/baby/complexion, plethoric newborn/infant, beet/beefy/deep red baby/infant/newborn looks]}
  zigzag limb scars at birth: {is: skin scarring, rate: very_rare, wordings: [cicatricial lesions/scars, zigzag scars, dermatomal scars/scarring]}
  maternal anti-Ro antibodies: {by: history, rate: very_rare, wordings: [maternal lupus/anti-Ro/SSA, born mother lupus/Sjogren/SLE]}
  mother group O: {is: blood group incompatibility, rate: rare, wordings: [mother/maternal blood group/type O, ABO incompatibility/mismatch]}
  tight tongue frenulum: {by: mouth_and_throat_exam, rate: rare, wordings: [short/tight lingual frenulum, heart-shaped tongue, tongue tip notched, tongue unable past/beyond gums, band/membrane tethers tongue, unable protrude tongue past/beyond lips/gums]}
  eosinophils in pustule smear: {by: [skin_biopsy], rate: very_rare, wordings: [smear/scraping pustule/lesion eosinophils, Wright stain pustule eosinophils]}
  papule on blotchy red base: {is: [rash], rate: rare, wordings: [blotchy red central/center papule/pustule/bump, yellow papules/pustules red halo/flare, flea-bitten rash/appearance]}
families:
  congenital_infection: {name: Congenital infection, synonyms: [TORCH infection, TORCH syndrome, perinatal infection]}
  birth_injury: {name: Birth injury, synonyms: [birth trauma]}
  child_maltreatment: {name: Child maltreatment, synonyms: [child abuse and neglect]}
  benign_newborn_skin_condition: {name: Benign newborn skin condition, synonyms: [benign neonatal rash]}
diseases:
  physiologic_neonatal_jaundice:
    name: Physiologic neonatal jaundice
    synonyms: [physiologic jaundice, physiological jaundice of the newborn, physiological jaundice, physiologic jaundice of the newborn, physiological neonatal jaundice, physiologic hyperbilirubinemia]
    parents: [neonatal_jaundice]
    icd10: P59.9
    importance: 2
    prevalence: very_common
    age: [2d, 8d]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high, predominantly unconjugated bilirubin]
      usually: [well thriving infant, bilirubin_indirect high]
      often: [scleral icterus, breastfed]
      sometimes: [drowsiness, born preterm, formula fed, spontaneous resolution]
      against: [jaundice in first day of life, pale stool, positive direct antiglobulin test, predominantly conjugated bilirubin, fever, lethargy, hepatosplenomegaly]
    risk_factors: {East Asian ancestry: 1.5, maternal diabetes: 1.5, instrumental delivery: 3}
    script:
      epidemiology: Affects over half of newborns.
      pathophysiology: Rapid red cell turnover outpaces immature conjugation.
      presentation: A well, alert, term baby who is feeding normally turns yellow in the eyes, face and chest on the second to fourth day of life, with yellow stools and pale urine. Bilirubin is modestly raised and unconjugated, the Coombs test is negative, hemoglobin is normal, and the color fades within two weeks.
      criteria: Unconjugated jaundice after the first day and below treatment thresholds.
      mimics: [breastfeeding_jaundice, hemolytic_disease_of_the_newborn, biliary_atresia]
      cant_miss_features: [lethargy, arching]
      typical_course: Fades by two weeks.
      management: Frequent feeds and bilirubin checks, with phototherapy above threshold.
  breast_milk_jaundice:
    name: Breast milk jaundice
    synonyms: [late-onset breast milk jaundice]
    parents: [neonatal_jaundice]
    icd10: P59.3
    importance: 1
    prevalence: common
    age: [6d, 10w]
    course: [days, weeks]
    findings:
      nearly_always: [neonatal jaundice, breastfed, predominantly unconjugated bilirubin, bilirubin_total high]
      usually: [prolonged neonatal jaundice, well thriving infant, bilirubin_indirect high]
      often: [scleral icterus, asymptomatic]
      against: [pale stool, dark urine, poor feeding, dehydration, predominantly conjugated bilirubin]
    risk_factors: {East Asian ancestry: 1.5}
    script:
      epidemiology: Healthy breastfed infants.
      pathophysiology: Milk enzymes increase the reabsorption of bilirubin.
      presentation: An exclusively breastfed baby who feeds eagerly, wets plenty of diapers and has regained birth weight is still yellow at two to six weeks of age. Stools are yellow, urine is pale and the examination is otherwise normal. Bilirubin is unconjugated, with no anemia or hemolysis and normal thyroid tests.
      criteria: Prolonged unconjugated jaundice with other causes excluded.
      mimics: [biliary_atresia, congenital_hypothyroidism, breastfeeding_jaundice]
      cant_miss_features: [pale stools]
      typical_course: Clears by twelve weeks.
      management: Continue breastfeeding and monitor.
  breastfeeding_jaundice:
    name: Breastfeeding jaundice
    synonyms: [suboptimal intake jaundice, lactation failure jaundice, breastfeeding failure jaundice]
    parents: [neonatal_jaundice]
    icd10: P59.8
    importance: 3
    prevalence: common
    age: [2d, 8d]
    course: [days]
    findings:
      nearly_always: [neonatal jaundice, breastfed, predominantly unconjugated bilirubin, bilirubin_total high]
      usually: [poor feeding, weight loss, fewer wet diapers, bilirubin_indirect high]
      often: [poor latch, dehydration, scleral icterus, dry mucous membranes, infrequent newborn stools, brick dust in diaper, failure to lactate]
      sometimes: [drowsiness, sodium high, sunken fontanelle, irritability, weak suck, cracked nipples, reduced skin turgor, excessive crying, orange diaper crystals, high-pitched cry, inadequate feeding at home]
      against: [jaundice in first day of life, positive direct antiglobulin test]
    risk_factors: {born by cesarean: 2}
    script:
      epidemiology: First week, often a first baby.
      pathophysiology: Low intake slows stooling and recycles bilirubin.
      presentation: A breastfed newborn who latches poorly becomes yellow in the first week, has lost about a tenth of birth weight and passes few stools and wet diapers with brick-red crystals.
      criteria: Unconjugated jaundice with inadequate intake.
      mimics: [physiologic_neonatal_jaundice, breast_milk_jaundice, neonatal_sepsis]
      cant_miss_features: [hypernatremia]
      typical_course: Resolves as intake improves.
      management: Lactation support, more feeds and phototherapy if needed.
  hemolytic_disease_of_the_newborn:
    name: Hemolytic disease of the newborn
    synonyms: [erythroblastosis fetalis, hemolytic disease of the fetus and newborn, Rh hemolytic disease, rhesus disease, Rh incompatibility, isoimmune hemolytic disease of the newborn, HDN, Rh hemolytic disease of the newborn, alloimmune hemolytic disease of the newborn, haemolytic disease of the newborn]
    parents: [neonatal_jaundice, hemolytic_anemia]
    icd10: P55.9
    importance: 4
    prevalence: uncommon
    age: [0, 5d]
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high]
      usually: [jaundice in first day of life, positive direct antiglobulin test, blood group incompatibility, predominantly unconjugated bilirubin, hemoglobin low, reticulocytes_percent high, bilirubin_indirect high]
      often: [pallor, spherocytes, nucleated_red_cells high, hepatosplenomegaly, lactate_dehydrogenase high, polychromasia, scleral icterus, hematocrit low, maternal anti-D antibodies, Rh negative blood, hemolysis pattern]
      sometimes: [hydrops fetalis, lethargy, poor feeding, edema, tachycardia, ascites, pleural effusion, respiratory distress, polyhydramnios, glucose low, haptoglobin low, jaundice resistant to phototherapy, anasarca]
      rarely: [blueberry muffin rash]
    risk_factors: {no prenatal care: 4}
    script:
      epidemiology: Babies of group O or sensitized Rh-negative mothers.
      pathophysiology: Maternal IgG destroys fetal red cells.
      presentation: The baby of a group O mother, or the second baby of an Rh-negative mother who had no anti-D, turns yellow within the first day. There is pallor, a large liver and spleen, anemia with many reticulocytes and a positive direct Coombs test. Severe cases are born swollen, with ascites and effusions.
      criteria: Hemolysis with incompatible blood groups and maternal antibody.
      mimics: [g6pd_deficiency, hereditary_spherocytosis, neonatal_sepsis]
      cant_miss_features: [kernicterus, hydrops]
      typical_course: Bilirubin rises quickly and anemia may follow.
      management: Intensive phototherapy and exchange transfusion.
  kernicterus:
    name: Kernicterus
    synonyms: [bilirubin encephalopathy, acute bilirubin encephalopathy, chronic bilirubin encephalopathy, bilirubin-induced neurologic dysfunction]
    icd10: P57.9
    importance: 5
    prevalence: very_rare
    age: [2d, 14d]
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high]
      usually: [lethargy, poor feeding, high-pitched cry, predominantly unconjugated bilirubin, basal ganglia lesions, bilirubin_indirect high, weak suck]
      often: [hypotonia, hypertonia, opisthotonus, abnormal Moro reflex, irritability, scleral icterus, drowsiness, jaundice in first day of life, blood group incompatibility, bilateral hearing loss]
      sometimes: [seizure, fever, infant apnea, sensorineural hearing loss, vertical gaze palsy, dystonia, chorea, developmental delay, sunsetting eyes, positive direct antiglobulin test, hemoglobin low, persistent primitive reflexes]
    risk_factors: {born preterm: 4, g6pd_deficiency: 8, hemolytic_disease_of_the_newborn: 10, crigler_najjar_syndrome: 30}
    script:
      epidemiology: Rare where jaundice is screened.
      pathophysiology: Free bilirubin poisons the basal ganglia and brainstem.
      presentation: A deeply yellow newborn, jaundiced down to the palms and soles, becomes sleepy and floppy and sucks poorly, then stiffens, arches the neck and back and cries shrilly. Unconjugated bilirubin is extreme and MRI shows a bright globus pallidus. Survivors have writhing movements, deafness and limited upward gaze.
      criteria: Encephalopathy with extreme unconjugated bilirubin.
      mimics: [neonatal_sepsis, hypoxic_ischemic_encephalopathy]
      cant_miss_features: [apnea, seizures]
      typical_course: Leaves athetoid palsy and deafness.
      management: Emergency exchange transfusion.
  neonatal_respiratory_distress_syndrome:
    name: Neonatal respiratory distress syndrome
    synonyms: [hyaline membrane disease, respiratory distress syndrome of the newborn, surfactant deficiency, infant respiratory distress syndrome, neonatal RDS, respiratory distress syndrome of prematurity, surfactant deficiency disorder, NRDS]
    icd10: P22.0
    importance: 5
    prevalence: common
    age: [0, 2d]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [respiratory distress, tachypnea]
      usually: [born preterm, grunting, chest retractions, nasal flaring, hypoxemia, cyanosis, reticulogranular lungs, ground glass opacities, onset at birth, low birth weight, air bronchograms, marked tachypnea, increased oxygen requirement]
      often: [lung volume loss, decreased breath sounds, respiratory acidosis, tachycardia, progressive course, pco2 high, po2 low, accessory muscle use, low lecithin sphingomyelin ratio, central cyanosis]
      sometimes: [infant apnea, crackles, lethargy, hypotonia, metabolic acidosis, pallor]
      against: [born post-term, lung hyperinflation]
    risk_factors: {maternal diabetes: 4, born by cesarean: 2, multiple gestation: 2, birth asphyxia: 2}
    script:
      epidemiology: Risk rises steeply with prematurity.
      pathophysiology: Without surfactant the alveoli collapse.
      presentation: Within minutes of birth a premature baby, or the baby of a diabetic mother, breathes fast, grunts, flares the nostrils, draws in the ribs and turns blue, needing more oxygen over hours. The film shows small lungs with a diffuse, fine, ground-glass granularity and air bronchograms. Hyaline membranes line collapsed alveoli.
      criteria: Early distress in a preterm infant with a typical film.
      mimics: [transient_tachypnea_of_the_newborn, neonatal_sepsis, meconium_aspiration_syndrome]
      cant_miss_features: [pneumothorax]
      typical_course: Peaks at two or three days.
      management: CPAP and surfactant.
  transient_tachypnea_of_the_newborn:
    name: Transient tachypnea of the newborn
    synonyms: [wet lung, retained fetal lung fluid, TTN, transient tachypnoea of the newborn, transient neonatal tachypnea]
    icd10: P22.1
    importance: 2
    prevalence: common
    age: [0, 2d]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [tachypnea]
      usually: [born by cesarean, fluid in lung fissures, onset at birth, respiratory distress, marked tachypnea]
      often: [grunting, nasal flaring, chest retractions, lung hyperinflation, hypoxemia, increased pulmonary vascular markings, spontaneous resolution]
      sometimes: [cyanosis, pleural effusion, crackles, poor feeding, tachycardia, barrel chest, interstitial lung opacities, born preterm, cardiomegaly]
      against: [fever, reticulogranular lungs, meconium stained fluid]
    risk_factors: {maternal diabetes: 2, large for gestational age: 2}
    script:
      epidemiology: Term or late preterm babies born by cesarean.
      pathophysiology: Fetal lung fluid is absorbed slowly.
      presentation: A term or late preterm baby delivered by planned cesarean without labor breathes rapidly within two hours, with mild grunting and retractions, clear lungs and little need for oxygen. The film shows well-expanded lungs with streaky hila and fluid in the fissures. Breathing is normal within three days.
      criteria: Mild distress that resolves within three days.
      mimics: [neonatal_respiratory_distress_syndrome, neonatal_sepsis]
      cant_miss_features: [rising oxygen need]
      typical_course: Resolves in one to three days.
      management: Oxygen or CPAP and observation.
  meconium_aspiration_syndrome:
    name: Meconium aspiration syndrome
    synonyms: [meconium aspiration]
    icd10: P24.01
    importance: 5
    prevalence: uncommon
    age: [0, 2d]
    course: [minutes, hours]
    findings:
      nearly_always: [meconium stained fluid, respiratory distress]
      usually: [tachypnea, hypoxemia, chest retractions, cyanosis, bilateral lung infiltrates, lung hyperinflation, onset at birth, marked tachypnea]
      often: [born post-term, grunting, nasal flaring, crackles, rhonchi, birth asphyxia, barrel chest, abnormal fetal heart tracing, respiratory acidosis, meconium stained skin, coarse crackles, tachycardia, pco2 high, central cyanosis]
      sometimes: [air in pleural space, high pulmonary artery pressure, hypotonia, lung volume loss, metabolic acidosis, preductal saturation higher than postductal, desquamation, low birth weight, difficult delivery, refractory hypoxemia]
      against: [born preterm]
    script:
      epidemiology: Term and post-term babies with fetal distress.
      pathophysiology: Inhaled meconium blocks airways and inactivates surfactant.
      presentation: After fetal distress, a term or post-term baby is born through thick green fluid, with stained, peeling skin, nails and cord, and is at once blue, grunting and struggling to breathe. The chest is barrel-shaped with coarse crackles. The film shows patchy, ropy opacities, overinflation and sometimes a pneumothorax.
      criteria: Distress with meconium and a typical film.
      mimics: [neonatal_sepsis, transient_tachypnea_of_the_newborn]
      cant_miss_features: [pulmonary hypertension, pneumothorax]
      typical_course: Improves over a week.
      management: Ventilation, surfactant and nitric oxide as needed.
  bronchopulmonary_dysplasia:
    name: Bronchopulmonary dysplasia
    synonyms: [chronic lung disease of prematurity, neonatal chronic lung disease]
    icd10: P27.1
    importance: 3
    prevalence: uncommon
    age: [4w, 1]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [born preterm]
      usually: [prolonged oxygen need since birth, mechanical ventilation, low birth weight, tachypnea, hypoxemia, chest retractions, interstitial lung opacities]
      often: [lung hyperinflation, wheezing, crackles, failure to thrive, lung cysts, pco2 high, respiratory distress, lung volume loss, respiratory acidosis, increased oxygen requirement]
      sometimes: [recurrent respiratory infections, high pulmonary artery pressure, poor feeding, cyanotic spells, cough, right ventricular hypertrophy, bicarbonate high, nasal flaring, tachycardia, failure to wean from ventilator]
    risk_factors: {neonatal_respiratory_distress_syndrome: 10, patent_ductus_arteriosus: 3}
    script:
      epidemiology: Infants born before about 28 weeks.
      pathophysiology: Oxygen and ventilation arrest alveolar growth.
      presentation: A baby born very early and very small, who was ventilated for respiratory distress syndrome, still needs oxygen after a month or at 36 weeks, with fast breathing, retractions, wheeze, crackles and poor weight gain. The film shows hazy, overinflated, sponge-like lungs with coarse streaks and small cysts.
      criteria: Oxygen need at 36 weeks postmenstrual age.
      mimics: [bronchiolitis, patent_ductus_arteriosus]
      cant_miss_features: [pulmonary hypertension]
      typical_course: Improves as the lungs grow.
      management: Oxygen, nutrition and protection from RSV.
  neonatal_sepsis:
    name: Neonatal sepsis
    synonyms: [sepsis of the newborn, early-onset neonatal sepsis, neonatal group B streptococcal infection, neonatal septicemia, late-onset neonatal sepsis, sepsis neonatorum]
    parents: [sepsis]
    icd10: P36.9
    importance: 5
    prevalence: common
    age: [0, 4w]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [poor feeding, lethargy, c_reactive_protein high, positive blood culture, tachypnea, tachycardia, ill appearance]
      often: [fever, temperature instability, respiratory distress, irritability, hypotonia, grunting, bands_percent high, delayed capillary refill, neonatal jaundice, white_blood_cells high, procalcitonin high, group B streptococcus isolated, weak suck, chest retractions, toxic granulation]
      sometimes: [hypothermia, infant apnea, vomiting, mottled skin, hypotension, white_blood_cells low, platelets low, glucose low, seizure, bulging fontanelle, abdominal distension, cyanosis, metabolic acidosis, gram-positive cocci in chains, Escherichia coli isolated, weak cry, pallor, hypoxemia, bradycardia, lactate high, fewer wet diapers, nasal flaring, neutrophils_absolute low, stupor, birth asphyxia, meconium stained fluid, high-pitched cry, cyanotic spells, jaundice in first day of life, jitteriness in infant, abnormal Moro reflex, umbilical discharge, positive CSF culture, coagulase-negative staphylococci isolated]
    risk_factors: {prolonged rupture of membranes: 6, maternal group B strep: 6, maternal infection in pregnancy: 6, born preterm: 4, no prenatal care: 3, maternal fever in labor: 8, low birth weight: 3}
    script:
      epidemiology: Favored by prematurity, maternal fever and prolonged membrane rupture.
      pathophysiology: Group B streptococci, E. coli or Listeria invade the blood.
      presentation: A newborn, often premature or born after maternal fever or long-ruptured membranes, is just not right. The baby is sleepy, floppy and feeding poorly, with fever or a low temperature, fast grunting breaths, pauses in breathing, mottled skin and jaundice. Blood culture grows group B streptococci or E. coli.
      criteria: A positive blood or CSF culture, or a convincing clinical course.
      mimics: [neonatal_herpes, congenital_adrenal_hyperplasia, coarctation_of_the_aorta]
      cant_miss_features: [shock, meningitis]
      typical_course: Progresses within hours.
      management: Cultures and immediate ampicillin with gentamicin.
  neonatal_hypoglycemia:
    name: Neonatal hypoglycemia
    synonyms: [transient neonatal hypoglycemia, hypoglycemia of the newborn]
    parents: [hypoglycemia]
    icd10: P70.4
    importance: 5
    prevalence: common
    age: [0, 3d]
    course: [minutes, hours]
    findings:
      nearly_always: [glucose low]
      usually: [jitteriness in infant, glucose below 55]
      often: [poor feeding, lethargy, hypotonia, irritability, large for gestational age, maternal diabetes, tremor, weak suck, symptoms relieved by sugar]
      sometimes: [seizure, infant apnea, tachypnea, cyanosis, hypothermia, high-pitched cry, insulin_level high, hematocrit high, plethora, weak cry, sweating, pallor, tachycardia, abnormal Moro reflex, asymptomatic, cyanotic spells, temperature instability]
    risk_factors: {low birth weight: 4, born preterm: 3, beckwith_wiedemann_syndrome: 10, birth asphyxia: 3}
    script:
      epidemiology: Large, small or premature babies and infants of diabetic mothers.
      pathophysiology: Excess insulin or small stores drop glucose after birth.
      presentation: A few hours after birth, a large, plump, ruddy baby of a diabetic mother, or a small or premature one, is jittery and tremulous, then limp and sleepy, with a weak or shrill cry and poor feeding. There may be apnea or a seizure. Heel-stick glucose is low, and feeding or dextrose corrects it.
      criteria: Low plasma glucose.
      mimics: [neonatal_sepsis, neonatal_abstinence_syndrome, hypocalcemia]
      cant_miss_features: [seizures]
      typical_course: Usually resolves in two days.
      management: Feeds, dextrose gel or intravenous glucose.
  hypoxic_ischemic_encephalopathy:
    name: Neonatal hypoxic-ischemic encephalopathy
    synonyms: [hypoxic-ischemic encephalopathy, perinatal asphyxia, HIE, neonatal asphyxia, birth asphyxia]
    icd10: P91.60
    importance: 5
    prevalence: uncommon
    age: [0, 3d]
    course: [minutes, hours]
    findings:
      nearly_always: [birth asphyxia]
      usually: [hypotonia, lethargy, metabolic acidosis, abnormal Moro reflex, weak suck, onset at birth, lactate high, low cord blood pH]
      often: [seizure, difficult delivery, abnormal fetal heart tracing, infant apnea, basal ganglia lesions, meconium stained fluid, elevated transaminases, decreased consciousness, hyporeflexia, poor feeding, weak cry, brain edema on imaging, EEG slowing, respiratory distress]
      sometimes: [coma, creatinine high, oliguria, bradycardia, cyanosis, hypertonia, abnormal pupils, glucose low, hypotension, jitteriness in infant, automatisms, born post-term, high-pitched cry, abnormal posturing, temperature instability, slow breathing]
    risk_factors: {placental_abruption: 8, umbilical_cord_prolapse: 10, uterine_rupture: 10, born breech: 2, shoulder dystocia at birth: 4, maternal fever in labor: 3}
    script:
      epidemiology: Follows abruption, cord accidents or obstructed labor.
      pathophysiology: Oxygen deprivation and reperfusion kill neurons.
      presentation: After an abruption, cord accident or obstructed labor, a term baby is born limp and not breathing and needs resuscitation, with low Apgar scores and acidotic cord blood. The baby stays floppy and unresponsive, with a weak suck and absent Moro reflex, and seizes in the first day. MRI shows injured basal ganglia.
      criteria: Encephalopathy with evidence of intrapartum hypoxia.
      mimics: [neonatal_sepsis, neonatal_hypoglycemia]
      cant_miss_features: [seizures, organ failure]
      typical_course: Severe cases leave cerebral palsy.
      management: Cooling within six hours and intensive care.
  neonatal_intraventricular_hemorrhage:
    name: Neonatal intraventricular hemorrhage
    synonyms: [germinal matrix hemorrhage of prematurity, intraventricular hemorrhage of the newborn, periventricular-intraventricular hemorrhage, IVH of prematurity, germinal matrix hemorrhage]
    parents: [intracranial_hemorrhage]
    icd10: P52.3
    importance: 5
    prevalence: uncommon
    age: [0, 7d]
    course: [hours, days]
    findings:
      nearly_always: [born preterm, germinal matrix bleed]
      usually: [low birth weight]
      often: [bulging fontanelle, infant apnea, hypotonia, lethargy, hemoglobin low, ventriculomegaly, hematocrit low, sudden onset, apnea]
      sometimes: [seizure, bradycardia, hypotension, pallor, macrocephaly, metabolic acidosis, acute hemoglobin fall, weak suck, abnormal Moro reflex, cyanosis, abnormal posturing, temperature instability, asymptomatic, respiratory distress, birth asphyxia, high-pitched cry]
    risk_factors: {mechanical ventilation: 3, neonatal_respiratory_distress_syndrome: 4}
    script:
      epidemiology: Very premature infants in the first three days.
      pathophysiology: Fragile germinal matrix vessels rupture.
      presentation: In the first three days a tiny baby born before 32 weeks suddenly becomes pale, limp and apneic, with a slow heart, low pressure, a tense bulging fontanelle, seizures and a falling hematocrit. Head ultrasound shows blood in the germinal matrix and enlarging lateral ventricles. Small bleeds are silent.
      criteria: Cranial ultrasound.
      mimics: [neonatal_sepsis, hypoxic_ischemic_encephalopathy]
      cant_miss_features: [hydrocephalus]
      typical_course: Outcome depends on grade.
      management: Support, serial scans and drainage if needed.
  neonatal_abstinence_syndrome:
    name: Neonatal abstinence syndrome
    synonyms: [neonatal opioid withdrawal syndrome, neonatal drug withdrawal, NOWS, neonatal withdrawal syndrome, neonatal opioid withdrawal]
    icd10: P96.1
    importance: 3
    prevalence: uncommon
    age: [0, 7d]
    course: [hours, days]
    findings:
      nearly_always: [prenatal drug exposure]
      usually: [irritability, high-pitched cry, jitteriness in infant, hypertonia, poor feeding, tremor]
      often: [sneezing, diarrhea, sweating, tachypnea, vomiting, excessive crying, sleep disturbance, abnormal Moro reflex, urine_opiates positive, frantic sucking, yawning, hyperreflexia, watery diarrhea]
      sometimes: [fever, seizure, mottled skin, low birth weight, nasal congestion, excoriations, tachycardia, weight loss, myoclonus, diaper area rash, nasal flaring, spitting up, temperature instability]
    risk_factors: {no prenatal care: 4, opioid: 8, heroin: 10, injection drug use: 8}
    script:
      epidemiology: Babies exposed to opioids in pregnancy.
      pathophysiology: The drug supply stops abruptly at birth.
      presentation: On the second or third day, a small baby whose mother used heroin, methadone or pain pills is inconsolable, shrill, stiff and trembling and hardly sleeps. There is repeated sneezing and yawning, a stuffy nose, sweating, fast breathing, frantic sucking with poor feeding, vomiting and loose stools. Glucose is normal.
      criteria: Typical signs with known exposure.
      mimics: [neonatal_hypoglycemia, neonatal_sepsis]
      cant_miss_features: [seizures, dehydration]
      typical_course: Settles over weeks.
      management: Rooming in, swaddling, and morphine if needed.
  cephalohematoma:
    name: Cephalohematoma
    synonyms: [cephalhematoma, cephalhaematoma, subperiosteal hematoma of the newborn]
    parents: [birth_injury]
    icd10: P12.0
    importance: 1
    prevalence: uncommon
    age: [0, 2w]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [newborn scalp swelling]
      usually: [scalp swelling limited by sutures, instrumental delivery]
      often: [neonatal jaundice, difficult delivery, well thriving infant, fluctuant swelling, hard mass, abnormal skull shape]
      sometimes: [large for gestational age, bilirubin_indirect high, prolonged labor, soft mass, predominantly unconjugated bilirubin, skull fracture on imaging]
      against: [scalp swelling crossing sutures, hypotension]
    script:
      epidemiology: Follows vacuum or forceps delivery.
      pathophysiology: Blood collects under the periosteum.
      presentation: Hours to a day after a vacuum or forceps birth, a firm, tense, well-defined lump appears over one parietal bone of a well baby. It stops at the suture lines, does not pit or transilluminate, and has normal overlying skin. Jaundice may follow, and it takes weeks to shrink, sometimes with a calcified rim.
      criteria: A swelling bounded by sutures.
      mimics: [caput_succedaneum, child_physical_abuse]
      cant_miss_features: [an expanding boggy scalp with pallor]
      typical_course: Resorbs over weeks.
      management: Observation and bilirubin checks.
  caput_succedaneum:
    name: Caput succedaneum
    synonyms: [newborn scalp edema]
    parents: [birth_injury]
    icd10: P12.81
    importance: 1
    prevalence: uncommon
    age: [0, 2d]
    course: [hours]
    findings:
      nearly_always: [newborn scalp swelling]
      usually: [scalp swelling crossing sutures, onset at birth]
      often: [prolonged labor, instrumental delivery, well thriving infant, pitting edema, spontaneous resolution, soft mass]
      sometimes: [bruising, abnormal skull shape]
      against: [scalp swelling limited by sutures, hypotension, pallor]
    risk_factors: {large for gestational age: 3}
    script:
      epidemiology: Follows long labor.
      pathophysiology: Pressure from the cervix makes the scalp edematous.
      presentation: At birth, after a long labor or vacuum extraction, a soft, puffy, pitting swelling with vague edges covers the crown of a well baby. It crosses the suture lines and the midline, often with molding of the head and slight bruising, is largest at delivery and disappears within two or three days.
      criteria: Superficial edema that shrinks from birth.
      mimics: [cephalohematoma]
      cant_miss_features: [growth of the swelling with shock]
      typical_course: Gone in a few days.
      management: Reassurance.
  congenital_cytomegalovirus_infection:
    name: Congenital cytomegalovirus infection
    synonyms: [congenital CMV, congenital CMV infection, cytomegalic inclusion disease]
    parents: [congenital_infection, cytomegalovirus_infection]
    icd10: P35.1
    importance: 4
    prevalence: rare
    age: [0, 3m]
    course: [days, weeks]
    findings:
      usually: [sensorineural hearing loss, petechiae, neonatal jaundice, hepatosplenomegaly, periventricular calcifications, platelets low, low birth weight, cytomegalovirus DNA detected]
      often: [microcephaly, blueberry muffin rash, elevated transaminases, bilirubin_direct high, ventriculomegaly, cytomegalovirus_igm positive, maternal infection in pregnancy, purpura, failed newborn hearing screen, bilateral hearing loss]
      sometimes: [seizure, retinal inflammatory lesions, hypotonia, developmental delay, poor feeding, viral inclusion bodies, hemoglobin low, lethargy, born preterm, white matter lesions, failure to thrive, jaundice in first day of life, prolonged neonatal jaundice, hydrops fetalis, progressive hearing loss]
      rarely: [microphthalmia]
      against: [lens opacity, macrocephaly]
    risk_factors: {contact with young children: 2}
    script:
      epidemiology: The commonest congenital infection.
      pathophysiology: The virus crosses the placenta and injures brain and cochlea.
      presentation: After a mild flu-like illness in the mother, a growth-restricted newborn with a small head has jaundice, petechiae or blueberry-muffin spots, a large liver and spleen and a failed hearing screen. Imaging shows calcium lining dilated ventricles. Urine or saliva PCR is positive, and cells hold owl's-eye inclusions.
      criteria: Virus in urine or saliva within three weeks of birth.
      mimics: [congenital_toxoplasmosis, congenital_rubella_syndrome]
      cant_miss_features: [progressive deafness]
      typical_course: May leave deafness and disability.
      management: Valganciclovir and hearing follow-up.
  congenital_toxoplasmosis:
    name: Congenital toxoplasmosis
    synonyms: [congenital Toxoplasma infection]
    parents: [congenital_infection, toxoplasmosis]
    icd10: P37.1
    importance: 4
    prevalence: very_rare
    age: [0, 6m]
    course: [days, weeks]
    findings:
      usually: [retinal inflammatory lesions, diffuse brain calcifications, ventriculomegaly, positive Toxoplasma serology]
      often: [macrocephaly, seizure, neonatal jaundice, hepatosplenomegaly, low birth weight, csf_protein high, maternal infection in pregnancy, posterior_uveitis, retinal pigmentation]
      sometimes: [blueberry muffin rash, platelets low, bulging fontanelle, lymphadenopathy, microcephaly, developmental delay, fever, eye misalignment, microphthalmia, nystagmus, hemoglobin low, sensorineural hearing loss, hypotonia, petechiae, poor feeding, prolonged neonatal jaundice, purpura, lethargy, failed newborn hearing screen, lens opacity]
      rarely: [hydrops fetalis, leukocoria]
    risk_factors: {cat exposure: 8, undercooked meat: 6}
    script:
      epidemiology: Follows first infection in pregnancy.
      pathophysiology: Toxoplasma crosses the placenta to brain and retina.
      presentation: An infant whose mother handled cat litter or ate raw meat in pregnancy has a rapidly enlarging head from hydrocephalus, seizures, jaundice and a large liver and spleen. Calcifications are scattered through the cortex and basal ganglia, and the retina shows yellow-white patches or pigmented scars of chorioretinitis.
      criteria: Specific IgM, IgA or PCR.
      mimics: [congenital_cytomegalovirus_infection, congenital_rubella_syndrome]
      cant_miss_features: [hydrocephalus, blindness]
      typical_course: Eye disease may recur.
      management: A year of pyrimethamine, sulfadiazine and folinic acid.
  congenital_rubella_syndrome:
    name: Congenital rubella syndrome
    synonyms: [congenital rubella, Gregg syndrome]
    parents: [congenital_infection]
    icd10: P35.0
    importance: 4
    prevalence: very_rare
    age: [0, 6m]
    course: [days, weeks, months]
    findings:
      usually: [sensorineural hearing loss, lens opacity, heart murmur, maternal infection in pregnancy, low birth weight, bilateral hearing loss]
      often: [continuous murmur, blueberry muffin rash, absent red reflex, leukocoria, hepatosplenomegaly, platelets low, microcephaly, neonatal jaundice, patent_ductus_arteriosus, petechiae, purpura, failed newborn hearing screen]
      sometimes: [microphthalmia, retinal pigmentation, developmental delay, raised intraocular pressure, failure to thrive, corneal opacity, hemoglobin low, bounding pulse, pulmonic area systolic murmur, nystagmus, jaundice in first day of life]
    risk_factors: {unvaccinated: 10, immigrant: 5, no prenatal care: 3}
    script:
      epidemiology: Babies of unvaccinated mothers infected early in pregnancy.
      pathophysiology: Rubella virus disrupts organ formation.
      presentation: An unvaccinated mother had a fever, rash, swollen neck glands and joint pains in the first trimester. Her small baby has white pupils from cataracts, fails the hearing screen, and has a continuous machinery murmur of a patent ductus, purple blueberry-muffin spots, a large liver and a salt-and-pepper retina.
      criteria: Rubella IgM or PCR with typical defects.
      mimics: [congenital_cytomegalovirus_infection, congenital_toxoplasmosis]
      cant_miss_features: [heart failure, glaucoma]
      typical_course: Defects are permanent.
      management: Heart, eye and hearing care.
  congenital_syphilis:
    name: Congenital syphilis
    synonyms: [congenital lues, prenatal syphilis]
    parents: [congenital_infection, syphilis]
    icd10: A50.9
    importance: 4
    prevalence: rare
    age: [0, 2]
    course: [days, weeks, months]
    findings:
      nearly_always: [rapid_plasma_reagin positive, treponemal_antibody positive]
      usually: [hepatomegaly, rash]
      often: [snuffles, rash on palms and soles, peeling of hands and feet, maculopapular rash, neonatal jaundice, hepatosplenomegaly, periosteal reaction, hemoglobin low, lymphadenopathy, platelets low, low birth weight, desquamation, elevated transaminases, maternal infection in pregnancy]
      sometimes: [Hutchinson teeth, saddle nose, frontal bossing, sensorineural hearing loss, blisters, fever, failure to thrive, hydrops fetalis, limb pseudoparalysis, born preterm, skin fissures, corneal opacity, condylomata lata, reactive CSF VDRL, irritability, spirochetes, refuses to use arm, prolonged neonatal jaundice, flat nasal bridge, nasal deformity, purulent nasal discharge, nasal septal perforation, retinal pigmentation, retinal inflammatory lesions, epitrochlear lymphadenopathy, generalized lymphadenopathy]
      rarely: [craniotabes, blueberry muffin rash]
    risk_factors: {no prenatal care: 12, prenatal drug exposure: 4, syphilis: 30}
    script:
      epidemiology: Babies of untreated mothers.
      pathophysiology: Treponemes cross the placenta.
      presentation: An infant born without prenatal care has persistent snuffles, a coppery peeling rash on palms and soles, a large liver and painful bones; later come notched teeth, a saddle nose and bowed shins.
      criteria: Serology compared with the mother's, with examination.
      mimics: [congenital_cytomegalovirus_infection, neonatal_sepsis]
      cant_miss_features: [neurosyphilis]
      typical_course: Leaves late deformities if untreated.
      management: Ten days of penicillin.
  neonatal_herpes:
    name: Neonatal herpes
    synonyms: [neonatal herpes simplex infection, neonatal HSV infection, congenital herpes]
    parents: [congenital_infection]
    icd10: P35.2
    importance: 5
    prevalence: rare
    age: [3d, 5w]
    course: [hours, days]
    findings:
      usually: [vesicles, lethargy, poor feeding, herpes simplex detected in lesion]
      often: [grouped vesicles, fever, seizure, irritability, elevated transaminases, lymphocytic pleocytosis, temperature instability, scalp rash, csf_protein high, herpes simplex DNA in CSF, multinucleated giant cells on Tzanck smear, ill appearance]
      sometimes: [red eye, bulging fontanelle, respiratory distress, platelets low, hypothermia, oral ulcers, temporal lobe signal change, neonatal jaundice, infant apnea, hypotonia, hepatomegaly, prothrombin_time high, crusting, no response to antibiotics, csf_red_blood_cells high, transaminases over 1000, weak suck, oral vesicles, retinal inflammatory lesions]
    risk_factors: {genital_herpes: 10, maternal infection in pregnancy: 4}
    script:
      epidemiology: Acquired in the birth canal.
      pathophysiology: Herpes simplex spreads to skin, brain or viscera.
      presentation: In the second or third week after a vaginal birth, a baby has clustered blisters on a red base on the scalp, mouth or near the eye. The baby then feeds poorly, becomes lethargic, seizes or looks septic, with hepatitis, lymphocytes in the spinal fluid and negative cultures. The mother often recalls no sores.
      criteria: PCR of lesions, blood or CSF.
      mimics: [neonatal_sepsis, erythema_toxicum_neonatorum]
      cant_miss_features: [encephalitis, liver failure]
      typical_course: Often fatal untreated.
      management: Immediate high-dose acyclovir.
  ophthalmia_neonatorum:
    name: Ophthalmia neonatorum
    synonyms: [neonatal conjunctivitis]
    parents: [conjunctivitis]
    icd10: P39.1
    importance: 4
    prevalence: uncommon
    age: [1d, 3w]
    course: [hours, days]
    findings:
      nearly_always: [eye discharge]
      usually: [purulent eye discharge, eyelid swelling, red eye]
      often: [bilateral red eyes, chemosis, eyelid redness, eyelid crusting, Chlamydia trachomatis detected, eyelids stuck on waking]
      sometimes: [gram-negative diplococci, watery eyes, cough, corneal opacity, gonococcus detected, unilateral red eye, nasal congestion, irritability, staccato cough, conjunctival papillae]
    risk_factors: {no prenatal care: 8, maternal infection in pregnancy: 4, chlamydia_infection: 8, gonorrhea: 8}
    script:
      epidemiology: Babies of mothers with untreated genital infection.
      pathophysiology: Gonococci or chlamydia infect the eye at birth.
      presentation: A newborn, often born at home or without prenatal care or eye ointment, has tensely swollen lids and red eyes pouring thick pus at two to five days, with gram-negative diplococci. Chlamydia instead causes a milder watery, then sticky or blood-stained, discharge at five to fourteen days.
      criteria: Gram stain, culture and nucleic acid tests.
      mimics: [nasolacrimal_duct_obstruction, neonatal_herpes]
      cant_miss_features: [corneal perforation]
      typical_course: Gonococcal disease can blind within days.
      management: Ceftriaxone or an oral macrolide according to cause.
  choanal_atresia:
    name: Choanal atresia
    synonyms: [congenital choanal atresia]
    icd10: Q30.0
    importance: 4
    prevalence: rare
    age: [0, 4w]
    female_share: 0.62
    course: [minutes, hours, days]
    findings:
      nearly_always: [catheter does not pass nose]
      usually: [cyanosis relieved by crying, respiratory distress, nasal congestion, onset at birth]
      often: [choking with feeds, cyanotic spells, poor feeding, chest retractions]
      sometimes: [unilateral nasal discharge, coloboma, malformed ears, infant apnea, stridor, mouth breathing, heart murmur, unilateral nasal obstruction, hypoxemia, snoring]
    risk_factors: {charge_syndrome: 30}
    script:
      epidemiology: Rare, often part of CHARGE syndrome.
      pathophysiology: The back of the nose fails to open.
      presentation: A newborn breathes noisily, retracts and turns blue when quiet or feeding, but pinks up on crying. No air moves through the nostrils, a catheter will not pass into the throat, and CT shows a bony or membranous plate at the back of the nose. One-sided cases present later with constant discharge.
      criteria: CT showing the blocked choanae.
      mimics: [esophageal_atresia, laryngomalacia]
      cant_miss_features: [asphyxia]
      typical_course: Bilateral cases present at birth.
      management: An oral airway and surgical repair.
  erythema_toxicum_neonatorum:
    name: Erythema toxicum neonatorum
    synonyms: [erythema toxicum, toxic erythema of the newborn]
    parents: [benign_newborn_skin_condition]
    icd10: P83.1
    importance: 1
    prevalence: common
    age: [1d, 10d]
    course: [hours, days]
    findings:
      nearly_always: [rash]
      usually: [pustules, papules, macules, truncal rash, well thriving infant, skin redness, rash sparing palms and soles, eosinophils in pustule smear, papule on blotchy red base]
      often: [facial rash, evanescent rash, eosinophilic infiltrate, maculopapular rash, blanching rash, spontaneous resolution, rash on arms, rash on legs]
      sometimes: [eosinophils_absolute high, wheals]
      against: [fever, lethargy, grouped vesicles, poor feeding]
    script:
      epidemiology: Affects about half of term newborns.
      pathophysiology: A harmless innate reaction around hair follicles.
      presentation: On the second or third day a contented, afebrile term baby who feeds well has blotchy red spots with tiny yellow-white central bumps or pustules, like flea bites. They come and go on the trunk, face and upper limbs, sparing the palms and soles. A smear shows eosinophils and no organisms.
      criteria: A typical rash in a well newborn.
      mimics: [neonatal_herpes, miliaria, impetigo]
      cant_miss_features: [an unwell baby]
      typical_course: Gone within two weeks.
      management: Reassurance.
  infantile_colic:
    name: Infantile colic
    synonyms: [infant colic, baby colic, three-month colic, colic of infancy]
    icd10: R10.83
    importance: 1
    prevalence: very_common
    age: [2w, 4m]
    course: [days, weeks]
    findings:
      nearly_always: [excessive crying]
      usually: [evening crying bouts, well thriving infant, irritability, episodic course]
      often: [drawing up legs, flatulence, symptom-free between episodes, sleep disturbance, clenched fists when crying, worse at end of day]
      sometimes: [spitting up, flushing, high-pitched cry, abdominal distension, back arching with feeds]
      against: [fever, failure to thrive, bilious vomiting, blood in stool, lethargy]
    script:
      epidemiology: Affects a fifth of young infants.
      pathophysiology: The cause is unknown.
      presentation: A healthy, well-fed baby of about six weeks screams inconsolably for more than three hours, most late afternoons or evenings, red-faced with clenched fists, a tight belly and legs drawn up, often passing gas. Feeding, stools, weight gain and the examination are normal, and the baby is content in between.
      criteria: Recurrent prolonged crying in a thriving infant under five months.
      mimics: [infant_gastroesophageal_reflux, cow_milk_protein_allergy, intussusception]
      cant_miss_features: [bruising, fever, caregiver exhaustion]
      typical_course: Peaks at six weeks and ends by four months.
      management: Reassurance, soothing and support for parents.
  teething:
    name: Teething
    synonyms: [teething syndrome, primary tooth eruption]
    icd10: K00.7
    importance: 1
    prevalence: common
    age: [4m, 30m]
    course: [days]
    findings:
      usually: [drooling, erupting tooth, irritability, inflamed gums]
      often: [sleep disturbance, excessive crying, well thriving infant]
      sometimes: [ear tugging, poor feeding, perioral rash, low-grade fever, mouth pain, loss of appetite, facial redness, flushing, frequent night waking, clinging to parent]
      against: [high fever, lethargy, oral ulcers, bulging tympanic membrane]
    script:
      epidemiology: From about six months of age.
      pathophysiology: An erupting tooth inflames the gum.
      presentation: A fussy but well baby of six months to two years dribbles constantly, gnaws on fingers and toys, wakes at night and is a little off solid food. The cheeks are flushed and the chin is chapped. One spot on the gum is red, swollen and tender where a tooth is coming through.
      criteria: Mild symptoms with an erupting tooth.
      mimics: [acute_otitis_media, herpetic_gingivostomatitis]
      cant_miss_features: [true fever]
      typical_course: Lasts a few days for each tooth.
      management: Chilled teething rings and comfort.
  breath_holding_spell:
    name: Breath-holding spell
    synonyms: [breath-holding attack, reflex anoxic seizure, cyanotic breath-holding spell, pallid breath-holding spell, breath-holding spells]
    icd10: R06.89
    importance: 1
    prevalence: uncommon
    age: [6m, 4]
    course: [minutes, weeks, months]
    findings:
      nearly_always: [spell provoked by crying]
      usually: [transient loss of consciousness, cyanosis, rapid recovery of consciousness, apnea, symptom-free between episodes, cyanotic spells]
      often: [temper outbursts, hypotonia, episodic course, syncope with trigger, excessive crying, normal EEG during episode, unresponsive during spells]
      sometimes: [pallor, myoclonus, ferritin low, hemoglobin low, opisthotonus, bradycardia, eyes rolled back]
      against: [postictal state, fever, heart murmur, developmental delay]
    risk_factors: {iron_deficiency_anemia: 3}
    script:
      epidemiology: Affects a few percent of toddlers.
      pathophysiology: Anger or pain triggers reflex apnea or bradycardia.
      presentation: After being scolded, frustrated or bumped, a toddler cries hard, stops breathing after breathing out, turns blue or pale and goes limp for under a minute, sometimes with brief stiffening or a few jerks. The child is quickly back to normal. Spells never occur in sleep, and development is normal.
      criteria: A typical provoked sequence.
      mimics: [epilepsy, long_qt_syndrome, tetralogy_of_fallot]
      cant_miss_features: [unprovoked spells]
      typical_course: Outgrown by school age.
      management: Reassurance, and iron if deficient.
  child_physical_abuse:
    name: Child physical abuse
    synonyms: [child abuse, nonaccidental trauma, non-accidental injury, battered child syndrome, physical child abuse, inflicted injury, abusive injury]
    parents: [child_maltreatment]
    icd10: T74.12XA
    importance: 5
    prevalence: uncommon
    age: [0, 8]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [injury inconsistent with history, bruising]
      often: [bruises of different ages, patterned injury, delay in seeking care, fractures of different ages, fracture typical of abuse, fracture, irritability, bruises in protected sites]
      sometimes: [burn injury, long bone fracture, failure to thrive, retinal hemorrhages, social withdrawal, limb pain, poor eye contact, recent fall, excessive crying, fearful of caregiver, broken ribs on imaging, skull fracture on imaging, limp, refuses to use arm, periosteal reaction, abdominal tenderness, skin scarring, thermal_burn, scald or flame contact, raccoon eyes, scalp injury]
      rarely: [blood under conjunctiva]
      against: [blue sclerae, platelets low]
    risk_factors: {psychosocial stress: 2, born preterm: 1.5, developmental delay: 2, human bite: 3}
    script:
      epidemiology: Infants and toddlers are at greatest risk.
      pathophysiology: A caregiver inflicts the injury.
      presentation: 'A young child is brought late with an injury that does not fit the changing story or the child''s abilities: bruises on ears, neck or trunk, shaped marks, sharply edged scalds or healing fractures.'
      criteria: Injuries unexplained by accident or disease.
      mimics: [osteogenesis_imperfecta, immune_thrombocytopenia, hemophilia]
      cant_miss_features: [head or abdominal injury]
      typical_course: Escalates without intervention.
      management: Protect the child, do a skeletal survey and report.
  abusive_head_trauma:
    name: Abusive head trauma
    synonyms: [shaken baby syndrome, nonaccidental head injury, shaken infant syndrome, inflicted head injury]
    parents: [child_physical_abuse, traumatic_brain_injury]
    icd10: T74.4XXA
    importance: 5
    prevalence: rare
    age: [2w, 18m]
    female_share: 0.4
    course: [hours, days]
    findings:
      usually: [retinal hemorrhages, crescentic extra-axial collection, lethargy, injury inconsistent with history, diffuse retinal hemorrhages]
      often: [seizure, vomiting, bulging fontanelle, irritability, poor feeding, infant apnea, bruising, fracture typical of abuse, brain edema on imaging, delay in seeking care, decreased consciousness, intracranial hemorrhage on imaging, bruises of different ages]
      sometimes: [macrocephaly, coma, excessive crying, hypotonia, fractures of different ages, hemoglobin low, bruises in protected sites, skull fracture on imaging, broken ribs on imaging, subarachnoid blood, pallor, bradycardia, abnormal pupils, high-pitched cry, scalp injury, contusions on brain imaging, papilledema, blood in vitreous]
      against: [fever]
    script:
      epidemiology: Peaks at the age of most crying.
      pathophysiology: Violent shaking tears bridging veins and injures brain and retina.
      presentation: A previously well infant, left with a caregiver and crying a lot, is suddenly limp, sleepy, vomiting, apneic or seizing after no injury or a trivial fall. The fontanelle is full. There are subdural bleeds of different ages, many-layered retinal hemorrhages and healing posterior rib fractures, often with no outward mark.
      criteria: Typical injuries without an adequate explanation.
      mimics: [bacterial_meningitis, vitamin_k_deficiency]
      cant_miss_features: [raised intracranial pressure]
      typical_course: Often fatal or disabling.
      management: Neurocritical care and child protection.
  persistent_pulmonary_hypertension_of_the_newborn:
    name: Persistent pulmonary hypertension of the newborn
    synonyms: [PPHN, persistent fetal circulation]
    parents: [pulmonary_hypertension]
    icd10: P29.30
    importance: 5
    prevalence: uncommon
    age: [0, 2d]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [hypoxemia, high pulmonary artery pressure]
      usually: [cyanosis, tachypnea, respiratory distress, preductal saturation higher than postductal, refractory hypoxemia, onset at birth, severe hypoxemia, central cyanosis]
      often: [loud pulmonic second sound, chest retractions, grunting, systolic murmur, right ventricular dilation, differential cyanosis, metabolic acidosis, tachycardia, hypotension, single second heart sound, left lower sternal systolic murmur]
      sometimes: [decreased pulmonary vascular markings, parasternal heave, nasal flaring]
      against: [egg shaped heart, boot shaped heart]
    risk_factors: {meconium stained fluid: 6, birth asphyxia: 5, born post-term: 3, congenital_diaphragmatic_hernia: 20, maternal diabetes: 2, born by cesarean: 2}
    script:
      epidemiology: About two in a thousand births.
      pathophysiology: Pulmonary vessels fail to relax after birth.
      presentation: Within hours of a stressful birth, a term or post-term baby is blue and breathing fast, with swinging oxygen levels far worse than the chest film suggests. Saturation is higher in the right hand than the feet. Echocardiography shows a normally built heart with high pulmonary pressure and right-to-left ductal flow.
      criteria: Echocardiography.
      mimics: [transposition_of_the_great_arteries, neonatal_sepsis, meconium_aspiration_syndrome]
      cant_miss_features: [duct-dependent heart disease]
      typical_course: Improves over days in most.
      management: Oxygen, ventilation, inhaled nitric oxide and sometimes ECMO.
  apnea_of_prematurity:
    name: Apnea of prematurity
    synonyms: [idiopathic apnea of prematurity]
    icd10: P28.49
    importance: 3
    prevalence: uncommon
    age: [1d, 6w]
    female_share: 0.47
    course: [hours, days]
    findings:
      nearly_always: [born preterm, infant apnea]
      usually: [bradycardia, hypoxemia, low birth weight, episodic course, symptom-free between episodes]
      often: [cyanotic spells, cyanosis]
      sometimes: [pallor, hypotonia]
      against: [fever, seizure, lethargy, c_reactive_protein high, bulging fontanelle]
    script:
      epidemiology: Nearly all infants born before 28 weeks.
      pathophysiology: Respiratory control is immature.
      presentation: From the second or third day, a baby born before 34 weeks has repeated pauses in breathing of twenty seconds or more, with a slowing heart and falling saturation, that end with gentle stimulation. Between spells the baby looks well, and glucose, cultures and head ultrasound are normal.
      criteria: Apnea in a preterm infant with other causes excluded.
      mimics: [neonatal_sepsis, neonatal_intraventricular_hemorrhage, neonatal_hypoglycemia]
      cant_miss_features: [new or worsening spells]
      typical_course: Resolves near term age.
      management: Caffeine and CPAP.
  subgaleal_hemorrhage:
    name: Subgaleal hemorrhage
    synonyms: [subgaleal hematoma, subaponeurotic hemorrhage]
    parents: [birth_injury]
    icd10: P12.2
    importance: 5
    prevalence: rare
    age: [0, 3d]
    female_share: 0.42
    course: [hours]
    findings:
      nearly_always: [newborn scalp swelling]
      usually: [boggy shifting scalp swelling, scalp swelling crossing sutures, instrumental delivery, pallor, tachycardia, hemoglobin low, fluctuant swelling]
      often: [hypotension, lethargy, hypotonia, macrocephaly, bruising, delayed capillary refill, neonatal jaundice, progressive course, metabolic acidosis]
      sometimes: [shock, seizure, periorbital edema, protruding auricle, prothrombin_time high, tachypnea, birth asphyxia, skull fracture on imaging]
      against: [scalp swelling limited by sutures]
    risk_factors: {hemophilia: 10, prolonged labor: 2, large for gestational age: 3}
    script:
      epidemiology: Mostly after vacuum extraction.
      pathophysiology: Torn emissary veins bleed beneath the aponeurosis.
      presentation: In the hours after a vacuum delivery, a boggy, fluctuant swelling spreads across the whole scalp, crossing the sutures toward the neck and pushing the ears forward, and shifts when the head is moved. The head circumference grows as the baby turns pale, limp and tachycardic with a falling hematocrit.
      criteria: An expanding diffuse scalp swelling with blood loss.
      mimics: [caput_succedaneum, cephalohematoma]
      cant_miss_features: [hemorrhagic shock]
      typical_course: Can kill within hours.
      management: Urgent transfusion and correction of clotting.
  omphalitis:
    name: Omphalitis
    synonyms: [umbilical stump infection, neonatal omphalitis]
    icd10: P38.9
    importance: 5
    prevalence: rare
    age: [2d, 3w]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [redness around umbilical stump]
      usually: [umbilical discharge, skin redness, purulent skin drainage, skin tenderness]
      often: [fever, skin warmth, skin induration, irritability, poor feeding, white_blood_cells high, c_reactive_protein high, Staphylococcus aureus isolated, spreading redness, positive wound culture]
      sometimes: [lethargy, delayed cord separation, abdominal distension, tachycardia, positive blood culture, skin necrosis, bleeding from umbilical stump, foul smelling wound, temperature instability]
    risk_factors: {poor sanitation: 4, low birth weight: 2, prolonged rupture of membranes: 2, leukocyte_adhesion_deficiency: 30, not screened at birth: 3, no prenatal care: 3}
    script:
      epidemiology: Rare where birth and cord care are clean.
      pathophysiology: Skin and bowel bacteria invade the stump.
      presentation: In the first two weeks, often after a home birth or unclean cord care, the umbilical stump oozes foul-smelling pus and the skin around the navel turns red, warm, swollen and tender. As the redness spreads over the belly, the baby becomes feverish or sleepy and feeds poorly.
      criteria: Pus with periumbilical cellulitis.
      mimics: [neonatal_sepsis, cellulitis]
      cant_miss_features: [necrotizing fasciitis]
      typical_course: Can spread within hours.
      management: Cultures and intravenous broad-spectrum antibiotics.
  congenital_dermal_melanocytosis:
    name: Congenital dermal melanocytosis
    synonyms: [Mongolian spot, slate gray nevus, Mongolian blue spot]
    parents: [benign_newborn_skin_condition]
    icd10: Q82.8
    importance: 1
    prevalence: uncommon
    age: [0, 2]
    course: [days, weeks, months]
    findings:
      nearly_always: [blue-gray sacral patch, onset at birth]
      usually: [present since birth, macules, asymptomatic, well thriving infant]
      often: [rash on buttocks, hyperpigmentation, nonblanching rash, incidental finding, lesion unchanged for years]
      against: [skin tenderness, bruises of different ages, fracture]
    risk_factors: {East Asian ancestry: 4, African ancestry: 4}
    script:
      epidemiology: Most Asian, Black and Hispanic newborns.
      pathophysiology: Melanocytes remain in the dermis.
      presentation: A healthy baby has flat, blue-gray or slate patches with indistinct edges over the lower back and buttocks, present since birth. They look like bruises but are not tender or swollen and do not change color from day to day.
      criteria: Clinical.
      mimics: [child_physical_abuse, congenital_melanocytic_nevus]
      cant_miss_features: [tender or changing marks]
      typical_course: Fades in childhood.
      management: Document and reassure.
  neonatal_milia:
    name: Neonatal milia
    synonyms: [milk spots, milia of the newborn]
    parents: [benign_newborn_skin_condition]
    icd10: L72.0
    importance: 1
    prevalence: uncommon
    age: [0, 2m]
    course: [days, weeks]
    findings:
      nearly_always: [tiny white facial papules]
      usually: [facial rash, well thriving infant, asymptomatic, nonitchy rash]
      often: [present since birth, lesion on nose or eyelid, dome-shaped lesion, spontaneous resolution]
      against: [skin redness, fever, vesicles, pustules]
    script:
      epidemiology: Nearly half of newborns.
      pathophysiology: Keratin is trapped in tiny follicular cysts.
      presentation: A well newborn has scattered firm, pearly white or yellow pinhead bumps, one to two millimeters wide, across the nose, cheeks, chin and forehead. The skin around them is not red, and similar white pearls may lie on the palate.
      criteria: Clinical.
      mimics: [neonatal_acne, erythema_toxicum_neonatorum, miliaria]
      cant_miss_features: [vesicles]
      typical_course: Clears in weeks.
      management: None.
  neonatal_acne:
    name: Neonatal acne
    synonyms: [neonatal cephalic pustulosis, baby acne, acne neonatorum]
    parents: [benign_newborn_skin_condition]
    icd10: L70.4
    importance: 1
    prevalence: uncommon
    age: [2w, 3m]
    female_share: 0.4
    course: [days, weeks]
    findings:
      nearly_always: [facial rash]
      usually: [papules, pustules, well thriving infant, acneiform eruption, nonitchy rash]
      often: [skin redness, appeared weeks after birth, spontaneous resolution, facial redness]
      sometimes: [scalp rash]
      against: [fever, vesicles, comedones, greasy scale]
    script:
      epidemiology: One newborn in five.
      pathophysiology: An inflammatory response to Malassezia and maternal hormones.
      presentation: At about three weeks of age a thriving baby develops small red papules and pustules on the cheeks, forehead and chin, more obvious when warm or crying. There are no blackheads or scale, and the rash does not bother the baby.
      criteria: Clinical.
      mimics: [neonatal_milia, erythema_toxicum_neonatorum, seborrheic_dermatitis]
      cant_miss_features: [vesicles, fever]
      typical_course: Clears by four months.
      management: Gentle washing.
  transient_neonatal_pustular_melanosis:
    name: Transient neonatal pustular melanosis
    synonyms: [neonatal pustular melanosis, pustular melanosis]
    parents: [benign_newborn_skin_condition]
    icd10: P83.88
    importance: 1
    prevalence: uncommon
    age: [0, 1w]
    course: [hours, days]
    findings:
      nearly_always: [skin lesion]
      usually: [pustules leaving brown macules, onset at birth, collarette scale, hyperpigmentation, well thriving infant, macules]
      often: [facial rash, truncal rash, neutrophilic infiltrate]
      sometimes: [rash on palms and soles]
      against: [fever, skin redness, eosinophilic infiltrate, lethargy]
    risk_factors: {African ancestry: 6}
    script:
      epidemiology: About 5 percent of Black newborns.
      pathophysiology: Sterile subcorneal pustules of unknown cause.
      presentation: A well term baby is born with fragile pustules with no surrounding redness on the forehead, chin, back and even the palms and soles. They wipe away, leaving a fine collar of scale and freckle-like brown spots. A smear shows neutrophils without organisms.
      criteria: Clinical.
      mimics: [erythema_toxicum_neonatorum, neonatal_herpes]
      cant_miss_features: [ill infant]
      typical_course: Spots fade over months.
      management: None.
  nevus_simplex:
    name: Nevus simplex
    synonyms: [salmon patch, stork bite, angel's kiss, stork mark]
    parents: [benign_newborn_skin_condition]
    icd10: Q82.5
    importance: 1
    prevalence: uncommon
    age: [0, 1]
    course: [days, weeks, months]
    findings:
      nearly_always: [pink patch on nape or eyelids]
      usually: [present since birth, blanching rash, macules, asymptomatic, well thriving infant]
      often: [vascular skin lesion, facial redness, symmetric rash, spontaneous resolution]
      against: [enlarging skin lesion, skin nodule, seizure]
    script:
      epidemiology: Nearly half of newborns.
      pathophysiology: Fetal dermal capillaries stay dilated.
      presentation: A healthy newborn has flat, pale pink, blanching patches with feathery edges in the midline, on the nape of the neck, between the eyebrows or on both upper eyelids. They flush darker with crying and fade over the first year or two.
      criteria: Clinical.
      mimics: [capillary_malformation, infantile_hemangioma]
      cant_miss_features: [one-sided dark stain]
      typical_course: Fades, except on the nape.
      management: None.
  gonococcal_ophthalmia_neonatorum:
    name: Neonatal gonococcal conjunctivitis
    synonyms: [gonococcal ophthalmia neonatorum, gonococcal conjunctivitis of the newborn]
    parents: [ophthalmia_neonatorum]
    icd10: A54.31
    importance: 5
    prevalence: rare
    age: [1d, 6d]
    course: [hours, days]
    findings:
      nearly_always: [purulent eye discharge, gonococcus detected]
      usually: [eyelid swelling, chemosis, bilateral red eyes, gram-negative diplococci]
      often: [eyelid redness, rapid progression, eyelid crusting, periorbital edema]
      sometimes: [corneal opacity, irritability, fever]
      against: [staccato cough]
    risk_factors: {no prenatal care: 6, maternal infection in pregnancy: 4, not screened at birth: 4}
    script:
      epidemiology: Infants who missed eye prophylaxis.
      pathophysiology: Gonococci are acquired in the birth canal.
      presentation: Two to five days after a home birth without eye ointment or prenatal care, both of a newborn's eyelids become tensely swollen and red, with copious thick yellow-green pus that wells up again after wiping. The cornea can ulcerate within a day.
      criteria: Gram stain and culture.
      mimics: [chlamydial_ophthalmia_neonatorum, nasolacrimal_duct_obstruction]
      cant_miss_features: [corneal perforation]
      typical_course: Blinding if untreated.
      management: Systemic cephalosporin and irrigation.
  chlamydial_ophthalmia_neonatorum:
    name: Neonatal chlamydial conjunctivitis
    synonyms: [inclusion conjunctivitis of the newborn, chlamydial ophthalmia neonatorum]
    parents: [ophthalmia_neonatorum]
    icd10: P39.1
    importance: 3
    prevalence: uncommon
    age: [5d, 3w]
    course: [days]
    findings:
      nearly_always: [eye discharge, red eye, Chlamydia trachomatis detected]
      usually: [eyelid swelling, watery eyes]
      often: [purulent eye discharge, chemosis, bilateral red eyes, eyelid crusting, conjunctival papillae, eyelid redness]
      sometimes: [staccato cough, nasal congestion]
      against: [gram-negative diplococci, fever]
    risk_factors: {no prenatal care: 4, maternal infection in pregnancy: 4, not screened at birth: 2}
    script:
      epidemiology: The commonest infectious neonatal conjunctivitis.
      pathophysiology: Chlamydia is acquired in the birth canal.
      presentation: Five to fourteen days after vaginal birth, a baby has mildly swollen lids and a watery discharge that turns mucopurulent or blood stained, from red, thickened, friable conjunctivae. Eye ointment at birth did not prevent it, and a staccato cough may follow.
      criteria: Nucleic acid test.
      mimics: [gonococcal_ophthalmia_neonatorum, nasolacrimal_duct_obstruction]
      cant_miss_features: [pneumonia]
      typical_course: Scars if untreated.
      management: Oral macrolide.
  abo_hemolytic_disease:
    name: ABO hemolytic disease of the newborn
    synonyms: [ABO hemolytic disease, ABO incompatibility of the newborn, ABO isoimmunization]
    parents: [hemolytic_disease_of_the_newborn]
    icd10: P55.1
    importance: 3
    prevalence: uncommon
    age: [0, 3d]
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, mother group O, bilirubin_total high]
      usually: [jaundice in first day of life, predominantly unconjugated bilirubin, positive direct antiglobulin test, reticulocytes_percent high, spherocytes]
      often: [hemoglobin low, scleral icterus, polychromasia]
      sometimes: [pallor, poor feeding]
      against: [hydrops fetalis, maternal anti-D antibodies, pale stool]
    script:
      epidemiology: Group A or B infants of group O mothers.
      pathophysiology: Maternal IgG anti-A or anti-B crosses the placenta.
      presentation: A well-looking baby with blood group A or B, often the firstborn of a group O mother, turns yellow within the first day. Anemia is mild, reticulocytes are raised, the smear shows spherocytes and the direct Coombs test is weakly positive.
      criteria: Blood groups and antiglobulin test.
      mimics: [physiologic_neonatal_jaundice, hereditary_spherocytosis, g6pd_deficiency]
      cant_miss_features: [rapid bilirubin rise]
      typical_course: Usually mild.
      management: Phototherapy.
  neonatal_polycythemia:
    name: Neonatal polycythemia
    synonyms: [polycythemia neonatorum, neonatal hyperviscosity syndrome, polycythemia of the newborn]
    icd10: P61.1
    importance: 3
    prevalence: uncommon
    age: [0, 3d]
    course: [hours, days]
    findings:
      nearly_always: [hematocrit high, hemoglobin high]
      usually: [ruddy newborn]
      often: [lethargy, poor feeding, jitteriness in infant, tachypnea, glucose low, neonatal jaundice, cyanosis]
      sometimes: [hypotonia, platelets low, irritability, seizure, weak suck]
    risk_factors: {maternal diabetes: 4, low birth weight: 3, large for gestational age: 2, born post-term: 2}
    script:
      epidemiology: A few percent of newborns.
      pathophysiology: Fetal hypoxia or placental transfusion raises blood viscosity.
      presentation: Hours after birth a small, post-term or diabetic mother's baby, or one with delayed cord clamping, looks ruddy and deep red. The infant is drowsy, jittery, breathing fast and feeding poorly, with low glucose and a venous hematocrit above 65 percent.
      criteria: Venous hematocrit.
      mimics: [neonatal_sepsis, neonatal_hypoglycemia]
      cant_miss_features: [seizures]
      typical_course: Settles over days.
      management: Hydration; partial exchange if symptomatic.
  infant_of_diabetic_mother:
    name: Infant of a diabetic mother
    synonyms: [diabetic fetopathy, syndrome of infant of a diabetic mother]
    icd10: P70.1
    importance: 3
    prevalence: uncommon
    age: [0, 3d]
    course: [hours, days]
    needs: [maternal diabetes]
    findings:
      nearly_always: [maternal diabetes]
      usually: [large for gestational age]
      often: [glucose low, jitteriness in infant, plethora, tachypnea, hematocrit high, neonatal jaundice, difficult delivery, insulin_level high, glucose below 55, ruddy newborn, fetal macrosomia]
      sometimes: [calcium low, asymmetric septal hypertrophy, heart murmur, shoulder dystocia at birth, poor feeding, microcolon, systolic murmur, delayed passage of meconium]
    script:
      epidemiology: Follows poorly controlled maternal diabetes.
      pathophysiology: Maternal glucose drives fetal hyperinsulinism.
      presentation: A large, plump, ruddy, puffy-faced baby is born with difficulty to a mother with poorly controlled diabetes. Within hours the infant is jittery and breathing fast, with low glucose and calcium, a high hematocrit and a thickened ventricular septum on echocardiography.
      criteria: Maternal history and screening.
      mimics: [beckwith_wiedemann_syndrome, neonatal_sepsis]
      cant_miss_features: [seizures, outflow obstruction]
      typical_course: Mostly resolves in weeks.
      management: Early feeding and glucose monitoring.
  congenital_varicella_syndrome:
    name: Congenital varicella syndrome
    synonyms: [fetal varicella syndrome, congenital varicella, varicella embryopathy]
    parents: [congenital_infection]
    icd10: P35.8
    importance: 4
    prevalence: very_rare
    age: [0, 1m]
    course: [hours, days, weeks]
    findings:
      usually: [zigzag limb scars at birth, limb hypoplasia, maternal infection in pregnancy, low birth weight, present since birth]
      often: [lens opacity, microphthalmia, retinal inflammatory lesions, microcephaly, seizure, brain atrophy, chickenpox contact]
      sometimes: [clubfoot, varicella zoster virus detected, Horner sign]
    script:
      epidemiology: Follows chickenpox before 20 weeks of pregnancy.
      pathophysiology: The virus damages developing nerves and skin.
      presentation: A small newborn whose mother had an itchy blistering rash in early pregnancy has depressed zigzag scars in a dermatomal pattern, a short, underdeveloped limb with malformed digits, cataracts or small eyes, chorioretinitis, and a small head with cortical atrophy and seizures.
      criteria: Maternal history and viral testing.
      mimics: [congenital_rubella_syndrome, congenital_cytomegalovirus_infection]
      cant_miss_features: [seizures]
      typical_course: Permanent disability.
      management: Supportive care.
  neonatal_lupus:
    name: Neonatal lupus
    synonyms: [neonatal lupus erythematosus, neonatal lupus syndrome]
    icd10: P00.89
    importance: 4
    prevalence: very_rare
    age: [0, 3m]
    female_share: 0.55
    course: [hours, days, weeks]
    findings:
      nearly_always: [ro_antibody positive]
      usually: [maternal anti-Ro antibodies]
      often: [annular lesions, facial rash, scalp rash, bradycardia, atrioventricular dissociation, photosensitivity, la_antibody positive, scaly skin]
      sometimes: [platelets low, elevated transaminases, hydrops fetalis, hepatomegaly, severe bradycardia, dropped QRS complexes]
    risk_factors: {family systemic_lupus_erythematosus: 20, family sjogren_syndrome: 20}
    script:
      epidemiology: Two percent of infants of anti-Ro positive mothers.
      pathophysiology: Maternal antibodies injure skin and conduction tissue.
      presentation: The baby of a mother with lupus or Sjogren syndrome has a persistently slow heartbeat from complete heart block, or develops red scaly rings around the eyes and on the scalp after sunlight or phototherapy. Platelets may be low and liver enzymes raised.
      criteria: Maternal and infant antibodies with ECG.
      mimics: [tinea_corporis, seborrheic_dermatitis]
      cant_miss_features: [heart block]
      typical_course: The rash clears but block is permanent.
      management: Sun protection and pacing if needed.
  umbilical_granuloma:
    name: Umbilical granuloma
    synonyms: [granuloma of the umbilicus]
    icd10: P83.81
    importance: 1
    prevalence: uncommon
    age: [1w, 2m]
    course: [days, weeks]
    findings:
      nearly_always: [moist red umbilical nodule]
      usually: [umbilical discharge, well thriving infant]
      often: [painless mass, pedunculated skin lesion, friable red nodule, soft mass, umbilical protrusion]
      sometimes: [bleeding from umbilical stump, delayed cord separation]
      against: [fever, redness around umbilical stump, urine from umbilicus]
    script:
      epidemiology: The commonest umbilical mass in newborns.
      pathophysiology: Granulation tissue overgrows after the cord separates.
      presentation: After the cord stump falls off, a well baby's navel stays wet and stains the clothes. At its base sits a small, soft, moist, pink, velvety lump that is not tender and may bleed slightly. The surrounding skin is normal.
      criteria: Clinical.
      mimics: [omphalitis, patent_urachus]
      cant_miss_features: [urine or stool drainage]
      typical_course: Resolves with treatment.
      management: Silver nitrate or salt.
  brief_resolved_unexplained_event:
    name: Brief resolved unexplained event
    synonyms: [BRUE, apparent life-threatening event, ALTE]
    icd10: R68.13
    importance: 3
    prevalence: uncommon
    age: [1w, 10m]
    course: [minutes, hours]
    findings:
      nearly_always: [spontaneous resolution]
      usually: [brief spell with full recovery in infant, infant apnea, sudden onset, well thriving infant, apnea]
      often: [cyanosis, hypotonia, pallor, decreased consciousness, choking with feeds, cyanotic spells, choking episode]
      sometimes: [spitting up, hypertonia]
      against: [fever, bruising, bulging fontanelle, respiratory distress, spell provoked by crying]
    risk_factors: {born preterm: 2}
    script:
      epidemiology: Infants under a year.
      pathophysiology: Unknown; often immature airway reflexes.
      presentation: Frightened parents report that their baby suddenly stopped breathing, turned pale or blue and went limp for less than a minute, then recovered completely. By arrival the infant is alert and feeding, with normal vital signs and examination and nothing to explain it.
      criteria: A diagnosis of exclusion.
      mimics: [infant_gastroesophageal_reflux, abusive_head_trauma, pertussis]
      cant_miss_features: [repeated events, age under two months]
      typical_course: Seldom recurs.
      management: Risk assessment and brief observation.
  sudden_infant_death_syndrome:
    name: Sudden infant death syndrome
    synonyms: [SIDS, crib death, cot death]
    icd10: R99
    importance: 5
    prevalence: rare
    age: [1m, 7m]
    female_share: 0.4
    course: [minutes, hours]
    findings:
      nearly_always: [infant found dead in sleep]
      usually: [cardiac arrest, unsafe infant sleep, apnea, well thriving infant]
      often: [cyanosis, cold extremities]
      sometimes: [recent respiratory infection]
      against: [bruising, fracture, retinal hemorrhages]
    risk_factors: {secondhand smoke: 3, born preterm: 3, low birth weight: 2, prenatal drug exposure: 3, formula fed: 2}
    script:
      epidemiology: Peaks at two to four months.
      pathophysiology: Failed arousal in a vulnerable sleeping infant.
      presentation: A previously healthy baby of two to four months is put down to sleep, often face down, on soft bedding or in a smoking household, and is found lifeless in the morning. There are no injuries, and autopsy and scene investigation find no cause.
      criteria: Unexplained after full investigation.
      mimics: [abusive_head_trauma, long_qt_syndrome]
      cant_miss_features: [signs of injury]
      typical_course: Fatal.
      management: Family support; prevention by supine sleep.
  nonorganic_failure_to_thrive:
    name: Nonorganic failure to thrive
    synonyms: [psychosocial failure to thrive]
    parents: [malnutrition]
    icd10: R62.51
    importance: 3
    prevalence: uncommon
    age: [1m, 3]
    course: [weeks, months]
    findings:
      nearly_always: [failure to thrive]
      usually: [inadequate feeding at home, underweight, malnourished appearance]
      often: [poor feeding, irritability, loss of subcutaneous fat, psychosocial stress, poor diet]
      sometimes: [developmental delay, high juice intake, poor eye contact, hemoglobin low, poor bonding with baby, poor latch]
      against: [chronic diarrhea, heart murmur, recurrent infections, dysmorphic features, persistent vomiting]
    risk_factors: {early neglect or institutional care: 3}
    script:
      epidemiology: Most poor weight gain in infancy.
      pathophysiology: Too few calories are offered or taken.
      presentation: An infant's weight slides across two percentile lines while length and head size are preserved. The household is poor or stressed, formula is overdiluted or meals are chaotic. Examination and tests are otherwise normal, and the child gains quickly when fed properly.
      criteria: Feeding history and catch-up growth.
      mimics: [celiac_disease, cystic_fibrosis, child_neglect]
      cant_miss_features: [dehydration]
      typical_course: Reversible.
      management: Feeding advice and social support.
  child_neglect:
    name: Child neglect
    synonyms: [neglect of a child, parental neglect, physical neglect of a child]
    parents: [child_maltreatment]
    icd10: T74.02XA
    importance: 4
    prevalence: uncommon
    age: [0, 12]
    course: [weeks, months]
    findings:
      usually: [unkempt unsupervised child]
      often: [failure to thrive, inadequate feeding at home, delay in seeking care, poor dentition, speech delay, unvaccinated, malnourished appearance, social withdrawal]
      sometimes: [diaper area rash, nits, flat back of head, poor eye contact, declining school or work performance, poor bonding with baby, injury inconsistent with history, loss of subcutaneous fat]
    risk_factors: {family substance_use_disorder: 4, homelessness: 3}
    script:
      epidemiology: The commonest form of maltreatment.
      pathophysiology: A caregiver fails to meet basic needs.
      presentation: A thin, withdrawn, hungry child is dirty and dressed wrongly for the weather, with untreated tooth decay, lice or severe diaper rash. Vaccines, appointments and school have been missed, the child is left alone, and the caregiver seems indifferent or impaired.
      criteria: Multidisciplinary assessment.
      mimics: [nonorganic_failure_to_thrive, child_physical_abuse]
      cant_miss_features: [injuries]
      typical_course: Harms growth and development.
      management: Report to child protection.
  child_sexual_abuse:
    name: Child sexual abuse
    synonyms: [sexual abuse of a child, child molestation]
    parents: [child_maltreatment]
    icd10: T74.22XA
    importance: 5
    prevalence: rare
    age: [3, 15]
    female_share: 0.8
    course: [days, weeks, months]
    findings:
      usually: [behavioral change]
      often: [sexualized behavior in child, nightmares, social withdrawal, anxiety, declining school or work performance, fearful of caregiver]
      sometimes: [anogenital injury in child, bedwetting, vaginal discharge, vaginal bleeding, dysuria, recurrent abdominal pain, gonococcus detected, Chlamydia trachomatis detected, self-harm, tear in anal canal, school refusal, distress at trauma reminders]
    risk_factors: {gonorrhea: 50, chlamydia_infection: 20}
    script:
      epidemiology: Underreported; the offender is usually known to the child.
      pathophysiology: Abuse causes psychological and sometimes physical injury.
      presentation: A child becomes withdrawn or fearful of a particular adult, has nightmares, wets the bed again and does worse at school, or shows knowledge and behavior inappropriate for age. Examination is usually normal; unexplained injury or a sexually transmitted infection is strong evidence.
      criteria: Disclosure and specialist assessment.
      mimics: [prepubertal_vulvovaginitis, lichen_sclerosus]
      cant_miss_features: [ongoing danger, suicidality]
      typical_course: Lasting harm without support.
      management: Ensure safety, report and refer to a child protection team.
  ankyloglossia:
    name: Ankyloglossia
    synonyms: [tongue-tie, tongue tie]
    icd10: Q38.1
    importance: 1
    prevalence: uncommon
    age: [0, 4m]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [tight tongue frenulum]
      usually: [poor latch, breastfed, present since birth]
      often: [poor feeding, cracked nipples, irritability]
      sometimes: [failure to thrive, weak suck, speech difficulty]
      against: [fever, hypotonia, cleft lip or palate]
    script:
      epidemiology: About one newborn in twenty.
      pathophysiology: A short frenulum tethers the tongue.
      presentation: A breastfed newborn keeps slipping off the breast, clicks, feeds for a long time and gains slowly, and the mother's nipples are sore. The tongue cannot lift or pass the lower gum, and its tip is notched like a heart by a tight band.
      criteria: Examination with a feeding assessment.
      mimics: [orofacial_cleft, breastfeeding_jaundice]
      cant_miss_features: [weight loss]
      typical_course: Often loosens.
      management: Lactation support or frenotomy.
