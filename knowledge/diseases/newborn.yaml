format: 1
category: neonatology
findings:
  well thriving infant: {by: general_exam, rate: common, wordings: [infant/baby feeding well, infant/baby gaining weight well/appropriately, thriving infant/baby]}
  poor latch: {is: poor feeding, rate: rare, wordings: [difficulty/trouble latching, milk not come in, low milk supply]}
  blood group incompatibility: {by: history, rate: rare, wordings: [mother Rh-negative, mother blood type/group O, ABO/Rh incompatibility, no anti-D, no RhoGAM]}
  reticulogranular lungs: {is: bilateral lung infiltrates, rate: very_rare, wordings: [reticulogranular, diffuse granular opacities air bronchograms, fine granular lung pattern]}
  fluid in lung fissures: {by: chest_xray, rate: rare, wordings: [fluid interlobar/horizontal/minor fissure, perihilar streaking, sunburst pattern]}
  prolonged oxygen need since birth: {by: history, rate: very_rare, wordings: [oxygen 28 days, oxygen 36 weeks postmenstrual, unable wean oxygen infant, oxygen since birth]}
  germinal matrix bleed: {is: intracranial hemorrhage on imaging, rate: very_rare, wordings: [germinal matrix hemorrhage, cranial ultrasound hemorrhage/blood ventricles, subependymal hemorrhage]}
  scalp swelling limited by sutures: {is: newborn scalp swelling, rate: very_rare, wordings: [not cross suture lines, subperiosteal scalp collection, swelling confined parietal bone]}
  scalp swelling crossing sutures: {is: newborn scalp swelling, rate: very_rare, wordings: [crosses/crossing suture lines, pitting scalp edema]}
  instrumental delivery: {is: difficult delivery, rate: rare, wordings: [vacuum-assisted/forceps delivery, vacuum extraction, ventouse]}
  periventricular calcifications: {is: intracranial calcifications, rate: very_rare, wordings: [calcifications around/lining ventricles, periventricular calcium]}
  diffuse brain calcifications: {is: intracranial calcifications, rate: very_rare, wordings: [diffuse/scattered intracranial/intracerebral/parenchymal calcifications]}
  snuffles: {is: rhinorrhea, rate: very_rare, wordings: [persistent/bloody nasal discharge infant, copious rhinitis newborn]}
  Hutchinson teeth: {by: mouth_and_throat_exam, rate: very_rare, wordings: [notched/peg-shaped incisors, mulberry molars, saber shins]}
  cyanosis relieved by crying: {is: cyanosis, rate: very_rare, wordings: [cyanosis/blue improves/resolves crying, turns pink crying, cyanosis feeding improves cries]}
  catheter does not pass nose: {by: head_and_neck_exam, rate: very_rare, wordings: [unable pass catheter/tube nose/nares/nostril, catheter cannot passed nose/nares]}
  evening crying bouts: {is: excessive crying, rate: uncommon, wordings: [cries/crying evening/afternoon, cries three hours day, crying same time each day]}
  erupting tooth: {by: mouth_and_throat_exam, rate: uncommon, wordings: [tooth coming/breaking through, cutting teeth, gnawing/chewing objects/toys/fingers infant]}
  spell provoked by crying: {by: history, rate: rare, wordings: [holds breath crying/tantrum, blue/limp after crying/tantrum, passes out crying/tantrum/upset]}
  patterned injury: {by: skin_exam, rate: very_rare, wordings: [patterned/loop-shaped/handprint/belt bruises/marks, cigarette burns, immersion burn, stocking distribution burn, torn frenulum]}
  fracture typical of abuse: {is: fracture, rate: very_rare, wordings: [posterior rib fractures, metaphyseal corner/bucket-handle fracture, spiral fracture infant]}
  delay in seeking care: {by: history, rate: rare, wordings: [caregiver story changes, conflicting/inconsistent accounts/explanations, delayed seeking care injury]}
diseases:
  physiologic_neonatal_jaundice:
    name: Physiologic neonatal jaundice
    synonyms: [physiologic jaundice, physiological jaundice of the newborn]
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
      sometimes: [drowsiness, born preterm]
      against: [jaundice in first day of life, pale stool, positive direct antiglobulin test, predominantly conjugated bilirubin, fever]
    risk_factors: {East Asian ancestry: 1.5, maternal diabetes: 1.5}
    script:
      epidemiology: Affects over half of newborns.
      pathophysiology: Rapid red cell turnover outpaces immature conjugation.
      presentation: A well, alert, term baby who is feeding normally turns yellow in the face and chest on the second to fourth day, with normal stools and urine.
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
      often: [scleral icterus]
      against: [pale stool, dark urine, poor feeding, dehydration, predominantly conjugated bilirubin]
    script:
      epidemiology: Healthy breastfed infants.
      pathophysiology: Milk enzymes increase the reabsorption of bilirubin.
      presentation: An exclusively breastfed baby who feeds eagerly and gains weight is still yellow at two to six weeks, with yellow stools and a normal examination.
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
      often: [poor latch, dehydration, scleral icterus, dry mucous membranes]
      sometimes: [drowsiness, sodium high, sunken fontanelle]
      against: [jaundice in first day of life, positive direct antiglobulin test]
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
    synonyms: [erythroblastosis fetalis, hemolytic disease of the fetus and newborn, ABO hemolytic disease, Rh hemolytic disease]
    parents: [neonatal_jaundice]
    icd10: P55.9
    importance: 4
    prevalence: uncommon
    age: [0, 5d]
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high]
      usually: [jaundice in first day of life, positive direct antiglobulin test, blood group incompatibility, predominantly unconjugated bilirubin, hemoglobin low, reticulocytes_percent high]
      often: [pallor, spherocytes, nucleated_red_cells high, hepatosplenomegaly, lactate_dehydrogenase high, polychromasia]
      sometimes: [hydrops fetalis, lethargy, poor feeding, edema, tachycardia]
    risk_factors: {no prenatal care: 4}
    script:
      epidemiology: Babies of group O or sensitized Rh-negative mothers.
      pathophysiology: Maternal IgG destroys fetal red cells.
      presentation: A newborn turns yellow within the first day, with pallor, a large liver and spleen, anemia and a positive Coombs test; severe cases are born swollen.
      criteria: Hemolysis with incompatible blood groups and maternal antibody.
      mimics: [g6pd_deficiency, hereditary_spherocytosis, neonatal_sepsis]
      cant_miss_features: [kernicterus, hydrops]
      typical_course: Bilirubin rises quickly and anemia may follow.
      management: Intensive phototherapy and exchange transfusion.
  kernicterus:
    name: Kernicterus
    synonyms: [bilirubin encephalopathy, acute bilirubin encephalopathy]
    icd10: P57.9
    importance: 5
    prevalence: very_rare
    age: [2d, 14d]
    course: [hours, days]
    findings:
      nearly_always: [neonatal jaundice, bilirubin_total high]
      usually: [lethargy, poor feeding, high-pitched cry, predominantly unconjugated bilirubin, basal ganglia lesions]
      often: [hypotonia, hypertonia, opisthotonus, abnormal Moro reflex, irritability]
      sometimes: [seizure, fever, infant apnea, sensorineural hearing loss, vertical gaze palsy]
    risk_factors: {born preterm: 4, g6pd_deficiency: 8, hemolytic_disease_of_the_newborn: 10}
    script:
      epidemiology: Rare where jaundice is screened.
      pathophysiology: Free bilirubin poisons the basal ganglia and brainstem.
      presentation: A deeply yellow newborn becomes sleepy and floppy and sucks poorly, then stiffens, arches backward and cries shrilly.
      criteria: Encephalopathy with extreme unconjugated bilirubin.
      mimics: [neonatal_sepsis, hypoxic_ischemic_encephalopathy]
      cant_miss_features: [apnea, seizures]
      typical_course: Leaves athetoid palsy and deafness.
      management: Emergency exchange transfusion.
  neonatal_respiratory_distress_syndrome:
    name: Neonatal respiratory distress syndrome
    synonyms: [hyaline membrane disease, respiratory distress syndrome of the newborn, surfactant deficiency, infant respiratory distress syndrome]
    icd10: P22.0
    importance: 5
    prevalence: common
    age: [0, 2d]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [respiratory distress, tachypnea]
      usually: [born preterm, grunting, chest retractions, nasal flaring, hypoxemia, cyanosis, reticulogranular lungs, ground glass opacities, onset at birth, low birth weight]
      often: [lung volume loss, decreased breath sounds, respiratory acidosis, tachycardia, progressive course]
      sometimes: [infant apnea, crackles]
      against: [born post-term, lung hyperinflation]
    risk_factors: {maternal diabetes: 4, born by cesarean: 2}
    script:
      epidemiology: Risk rises steeply with prematurity.
      pathophysiology: Without surfactant the alveoli collapse.
      presentation: Within minutes of birth a premature baby breathes fast, grunts, flares and retracts and turns blue, worsening over hours; the film shows small, diffusely hazy lungs with air bronchograms.
      criteria: Early distress in a preterm infant with a typical film.
      mimics: [transient_tachypnea_of_the_newborn, neonatal_sepsis, meconium_aspiration_syndrome]
      cant_miss_features: [pneumothorax]
      typical_course: Peaks at two or three days.
      management: CPAP and surfactant.
  transient_tachypnea_of_the_newborn:
    name: Transient tachypnea of the newborn
    synonyms: [wet lung, retained fetal lung fluid, TTN]
    icd10: P22.1
    importance: 2
    prevalence: common
    age: [0, 2d]
    female_share: 0.42
    course: [minutes, hours]
    findings:
      nearly_always: [tachypnea]
      usually: [born by cesarean, fluid in lung fissures, onset at birth, respiratory distress]
      often: [grunting, nasal flaring, chest retractions, lung hyperinflation, hypoxemia, increased pulmonary vascular markings]
      sometimes: [cyanosis, pleural effusion, crackles, poor feeding]
      against: [fever, reticulogranular lungs, meconium stained fluid]
    risk_factors: {maternal diabetes: 2, large for gestational age: 2}
    script:
      epidemiology: Term or late preterm babies born by cesarean.
      pathophysiology: Fetal lung fluid is absorbed slowly.
      presentation: A baby delivered by planned cesarean breathes rapidly within two hours, with mild retractions and clear lungs; the film shows streaky hila and fluid in the fissures.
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
      usually: [tachypnea, hypoxemia, chest retractions, cyanosis, bilateral lung infiltrates, lung hyperinflation, onset at birth]
      often: [born post-term, grunting, nasal flaring, crackles, rhonchi, birth asphyxia, barrel chest, abnormal fetal heart tracing, respiratory acidosis]
      sometimes: [air in pleural space, high pulmonary artery pressure, hypotonia]
      against: [born preterm]
    script:
      epidemiology: Term and post-term babies with fetal distress.
      pathophysiology: Inhaled meconium blocks airways and inactivates surfactant.
      presentation: A post-term baby born through thick green fluid, with stained nails and cord, is immediately blue and struggling to breathe; the film shows coarse patchy opacities and overinflation.
      criteria: Distress with meconium and a typical film.
      mimics: [neonatal_sepsis, transient_tachypnea_of_the_newborn]
      cant_miss_features: [pulmonary hypertension, pneumothorax]
      typical_course: Improves over a week.
      management: Ventilation, surfactant and nitric oxide as needed.
  bronchopulmonary_dysplasia:
    name: Bronchopulmonary dysplasia
    synonyms: [chronic lung disease of prematurity]
    icd10: P27.1
    importance: 3
    prevalence: uncommon
    age: [4w, 1]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [born preterm]
      usually: [prolonged oxygen need since birth, mechanical ventilation, low birth weight, tachypnea, hypoxemia, chest retractions, interstitial lung opacities]
      often: [lung hyperinflation, wheezing, crackles, failure to thrive, lung cysts, pco2 high]
      sometimes: [recurrent respiratory infections, high pulmonary artery pressure, poor feeding]
    risk_factors: {neonatal_respiratory_distress_syndrome: 10}
    script:
      epidemiology: Infants born before about 28 weeks.
      pathophysiology: Oxygen and ventilation arrest alveolar growth.
      presentation: A very premature infant who was ventilated still needs oxygen after a month, with fast breathing, retractions and hazy, sponge-like lungs.
      criteria: Oxygen need at 36 weeks postmenstrual age.
      mimics: [bronchiolitis, patent_ductus_arteriosus]
      cant_miss_features: [pulmonary hypertension]
      typical_course: Improves as the lungs grow.
      management: Oxygen, nutrition and protection from RSV.
  neonatal_sepsis:
    name: Neonatal sepsis
    synonyms: [sepsis of the newborn, early-onset neonatal sepsis, neonatal group B streptococcal infection, neonatal septicemia]
    parents: [sepsis]
    icd10: P36.9
    importance: 5
    prevalence: common
    age: [0, 4w]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [poor feeding, lethargy, c_reactive_protein high, positive blood culture, tachypnea, tachycardia, ill appearance]
      often: [fever, temperature instability, respiratory distress, irritability, hypotonia, grunting, bands_percent high, delayed capillary refill, neonatal jaundice, white_blood_cells high, procalcitonin high]
      sometimes: [hypothermia, infant apnea, vomiting, mottled skin, hypotension, white_blood_cells low, platelets low, glucose low, seizure, bulging fontanelle, abdominal distension, cyanosis, metabolic acidosis, gram-positive cocci in chains]
    risk_factors: {prolonged rupture of membranes: 6, maternal group B strep: 6, maternal infection in pregnancy: 6, born preterm: 4, no prenatal care: 3}
    script:
      epidemiology: Favored by prematurity, maternal fever and prolonged membrane rupture.
      pathophysiology: Group B streptococci, E. coli or Listeria invade the blood.
      presentation: 'A newborn is just not right: sleepy, floppy and feeding poorly, with fever or a low temperature, fast grunting breaths, mottled skin and jaundice.'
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
    importance: 4
    prevalence: common
    age: [0, 3d]
    course: [minutes, hours]
    findings:
      nearly_always: [glucose low]
      usually: [jitteriness in infant, glucose below 55]
      often: [poor feeding, lethargy, hypotonia, irritability, large for gestational age, maternal diabetes]
      sometimes: [seizure, infant apnea, tachypnea, cyanosis, hypothermia, high-pitched cry, insulin_level high, hematocrit high, plethora]
    risk_factors: {low birth weight: 4, born preterm: 3, beckwith_wiedemann_syndrome: 10}
    script:
      epidemiology: Large, small or premature babies and infants of diabetic mothers.
      pathophysiology: Excess insulin or small stores drop glucose after birth.
      presentation: Hours after birth a large plump baby of a diabetic mother is jittery, limp and feeds poorly, and recovers with glucose.
      criteria: Low plasma glucose.
      mimics: [neonatal_sepsis, neonatal_abstinence_syndrome, hypocalcemia]
      cant_miss_features: [seizures]
      typical_course: Usually resolves in two days.
      management: Feeds, dextrose gel or intravenous glucose.
  hypoxic_ischemic_encephalopathy:
    name: Neonatal hypoxic-ischemic encephalopathy
    synonyms: [hypoxic-ischemic encephalopathy, perinatal asphyxia]
    icd10: P91.60
    importance: 5
    prevalence: uncommon
    age: [0, 3d]
    course: [minutes, hours]
    findings:
      nearly_always: [birth asphyxia]
      usually: [hypotonia, lethargy, metabolic acidosis, abnormal Moro reflex, weak suck, onset at birth, lactate high]
      often: [seizure, difficult delivery, abnormal fetal heart tracing, infant apnea, basal ganglia lesions, meconium stained fluid, elevated transaminases]
      sometimes: [coma, creatinine high, oliguria, bradycardia, cyanosis]
    script:
      epidemiology: Follows abruption, cord accidents or obstructed labor.
      pathophysiology: Oxygen deprivation and reperfusion kill neurons.
      presentation: A term baby needing resuscitation, with low Apgar scores and acidotic cord blood, is floppy and unresponsive with weak reflexes and seizes in the first day.
      criteria: Encephalopathy with evidence of intrapartum hypoxia.
      mimics: [neonatal_sepsis, neonatal_hypoglycemia]
      cant_miss_features: [seizures, organ failure]
      typical_course: Severe cases leave cerebral palsy.
      management: Cooling within six hours and intensive care.
  neonatal_intraventricular_hemorrhage:
    name: Neonatal intraventricular hemorrhage
    synonyms: [germinal matrix hemorrhage of prematurity, intraventricular hemorrhage of the newborn]
    parents: [intracranial_hemorrhage]
    icd10: P52.3
    importance: 5
    prevalence: uncommon
    age: [0, 7d]
    course: [hours, days]
    findings:
      nearly_always: [born preterm, germinal matrix bleed]
      usually: [low birth weight]
      often: [bulging fontanelle, infant apnea, hypotonia, lethargy, hemoglobin low, ventriculomegaly]
      sometimes: [seizure, bradycardia, hypotension, pallor, macrocephaly, metabolic acidosis]
    risk_factors: {mechanical ventilation: 3}
    script:
      epidemiology: Very premature infants in the first three days.
      pathophysiology: Fragile germinal matrix vessels rupture.
      presentation: A tiny premature baby suddenly becomes pale, limp and apneic, with a tense fontanelle, seizures and a falling hematocrit.
      criteria: Cranial ultrasound.
      mimics: [neonatal_sepsis, hypoxic_ischemic_encephalopathy]
      cant_miss_features: [hydrocephalus]
      typical_course: Outcome depends on grade.
      management: Support, serial scans and drainage if needed.
  neonatal_abstinence_syndrome:
    name: Neonatal abstinence syndrome
    synonyms: [neonatal opioid withdrawal syndrome, neonatal drug withdrawal]
    icd10: P96.1
    importance: 3
    prevalence: uncommon
    age: [0, 7d]
    course: [hours, days]
    findings:
      nearly_always: [prenatal drug exposure]
      usually: [irritability, high-pitched cry, jitteriness in infant, hypertonia, poor feeding, tremor]
      often: [sneezing, diarrhea, sweating, tachypnea, vomiting, excessive crying, sleep disturbance, abnormal Moro reflex, urine_opiates positive]
      sometimes: [fever, seizure, mottled skin, low birth weight, nasal congestion, excoriations]
    risk_factors: {no prenatal care: 4}
    script:
      epidemiology: Babies exposed to opioids in pregnancy.
      pathophysiology: The drug supply stops abruptly at birth.
      presentation: On the second or third day a baby is inconsolable, shrill, stiff and trembling, with sneezing, yawning, sweating, frantic sucking and loose stools.
      criteria: Typical signs with known exposure.
      mimics: [neonatal_hypoglycemia, neonatal_sepsis]
      cant_miss_features: [seizures, dehydration]
      typical_course: Settles over weeks.
      management: Rooming in, swaddling, and morphine if needed.
  cephalohematoma:
    name: Cephalohematoma
    synonyms: [cephalhematoma]
    icd10: P12.0
    importance: 1
    prevalence: uncommon
    age: [0, 2w]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [newborn scalp swelling]
      usually: [scalp swelling limited by sutures, instrumental delivery]
      often: [neonatal jaundice, difficult delivery, well thriving infant, fluctuant swelling]
      sometimes: [large for gestational age, bilirubin_indirect high, prolonged labor, soft mass]
      against: [scalp swelling crossing sutures, hypotension]
    script:
      epidemiology: Follows vacuum or forceps delivery.
      pathophysiology: Blood collects under the periosteum.
      presentation: Hours after an assisted birth a firm lump appears over one parietal bone, stops at the suture lines and has normal overlying skin.
      criteria: A swelling bounded by sutures.
      mimics: [caput_succedaneum, child_physical_abuse]
      cant_miss_features: [an expanding boggy scalp with pallor]
      typical_course: Resorbs over weeks.
      management: Observation and bilirubin checks.
  caput_succedaneum:
    name: Caput succedaneum
    synonyms: [newborn scalp edema]
    icd10: P12.81
    importance: 1
    prevalence: uncommon
    age: [0, 2d]
    course: [hours]
    findings:
      nearly_always: [newborn scalp swelling]
      usually: [scalp swelling crossing sutures, onset at birth]
      often: [prolonged labor, instrumental delivery, well thriving infant, pitting edema]
      sometimes: [bruising, abnormal skull shape]
      against: [scalp swelling limited by sutures, hypotension, pallor]
    script:
      epidemiology: Follows long labor.
      pathophysiology: Pressure from the cervix makes the scalp edematous.
      presentation: At birth a soft, puffy, pitting swelling covers the crown and crosses the suture lines in a well baby.
      criteria: Superficial edema that shrinks from birth.
      mimics: [cephalohematoma]
      cant_miss_features: [growth of the swelling with shock]
      typical_course: Gone in a few days.
      management: Reassurance.
  congenital_cytomegalovirus_infection:
    name: Congenital cytomegalovirus infection
    synonyms: [congenital CMV, congenital CMV infection, cytomegalic inclusion disease]
    icd10: P35.1
    importance: 4
    prevalence: rare
    age: [0, 3m]
    course: [days, weeks]
    findings:
      usually: [sensorineural hearing loss, petechiae, neonatal jaundice, hepatosplenomegaly, periventricular calcifications, platelets low, low birth weight]
      often: [microcephaly, blueberry muffin rash, elevated transaminases, bilirubin_direct high, ventriculomegaly, cytomegalovirus_igm positive, maternal infection in pregnancy]
      sometimes: [seizure, retinal inflammatory lesions, hypotonia, developmental delay, poor feeding, viral inclusion bodies]
      against: [lens opacity]
    script:
      epidemiology: The commonest congenital infection.
      pathophysiology: The virus crosses the placenta and injures brain and cochlea.
      presentation: A small newborn with a small head has jaundice, petechiae, a large liver and spleen and a failed hearing screen, with calcium lining the ventricles.
      criteria: Virus in urine or saliva within three weeks of birth.
      mimics: [congenital_toxoplasmosis, congenital_rubella_syndrome]
      cant_miss_features: [progressive deafness]
      typical_course: May leave deafness and disability.
      management: Valganciclovir and hearing follow-up.
  congenital_toxoplasmosis:
    name: Congenital toxoplasmosis
    synonyms: [congenital Toxoplasma infection]
    icd10: P37.1
    importance: 4
    prevalence: very_rare
    age: [0, 6m]
    course: [days, weeks]
    findings:
      usually: [retinal inflammatory lesions, diffuse brain calcifications, ventriculomegaly]
      often: [macrocephaly, seizure, neonatal jaundice, hepatosplenomegaly, low birth weight, csf_protein high, maternal infection in pregnancy]
      sometimes: [blueberry muffin rash, platelets low, bulging fontanelle, lymphadenopathy, microcephaly, developmental delay, fever]
    risk_factors: {cat exposure: 8, undercooked meat: 6}
    script:
      epidemiology: Follows first infection in pregnancy.
      pathophysiology: Toxoplasma crosses the placenta to brain and retina.
      presentation: An infant whose mother handled cat litter or ate raw meat has an enlarging head from hydrocephalus, scattered brain calcifications, chorioretinitis and seizures.
      criteria: Specific IgM, IgA or PCR.
      mimics: [congenital_cytomegalovirus_infection, congenital_rubella_syndrome]
      cant_miss_features: [hydrocephalus, blindness]
      typical_course: Eye disease may recur.
      management: A year of pyrimethamine, sulfadiazine and folinic acid.
  congenital_rubella_syndrome:
    name: Congenital rubella syndrome
    synonyms: [congenital rubella]
    icd10: P35.0
    importance: 4
    prevalence: very_rare
    age: [0, 6m]
    course: [days, weeks, months]
    findings:
      usually: [sensorineural hearing loss, lens opacity, heart murmur, maternal infection in pregnancy, low birth weight]
      often: [continuous murmur, blueberry muffin rash, absent red reflex, leukocoria, hepatosplenomegaly, platelets low, microcephaly, neonatal jaundice, patent_ductus_arteriosus]
      sometimes: [microphthalmia, retinal pigmentation, developmental delay, raised intraocular pressure]
    risk_factors: {unvaccinated: 10, immigrant: 5, no prenatal care: 3}
    script:
      epidemiology: Babies of unvaccinated mothers infected early in pregnancy.
      pathophysiology: Rubella virus disrupts organ formation.
      presentation: After a maternal rash with joint pains in the first trimester, a small baby has cloudy cataracts, deafness, a machinery murmur and purple skin spots.
      criteria: Rubella IgM or PCR with typical defects.
      mimics: [congenital_cytomegalovirus_infection, congenital_toxoplasmosis]
      cant_miss_features: [heart failure, glaucoma]
      typical_course: Defects are permanent.
      management: Heart, eye and hearing care.
  congenital_syphilis:
    name: Congenital syphilis
    synonyms: [congenital lues, prenatal syphilis]
    icd10: A50.9
    importance: 4
    prevalence: rare
    age: [0, 2]
    course: [days, weeks, months]
    findings:
      nearly_always: [rapid_plasma_reagin positive, treponemal_antibody positive]
      usually: [hepatomegaly, rash]
      often: [snuffles, rash on palms and soles, peeling of hands and feet, maculopapular rash, neonatal jaundice, hepatosplenomegaly, periosteal reaction, hemoglobin low, lymphadenopathy, platelets low, low birth weight]
      sometimes: [Hutchinson teeth, saddle nose, frontal bossing, sensorineural hearing loss, blisters, fever, failure to thrive, hydrops fetalis]
    risk_factors: {no prenatal care: 12, prenatal drug exposure: 4}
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
    icd10: P35.2
    importance: 5
    prevalence: rare
    age: [3d, 5w]
    course: [hours, days]
    findings:
      usually: [vesicles, lethargy, poor feeding]
      often: [grouped vesicles, fever, seizure, irritability, elevated transaminases, lymphocytic pleocytosis, temperature instability, scalp rash, csf_protein high]
      sometimes: [red eye, bulging fontanelle, respiratory distress, platelets low, hypothermia, oral ulcers, temporal lobe signal change, neonatal jaundice]
    risk_factors: {genital_herpes: 10, maternal infection in pregnancy: 4}
    script:
      epidemiology: Acquired in the birth canal.
      pathophysiology: Herpes simplex spreads to skin, brain or viscera.
      presentation: In the second week a baby has clustered blisters on the scalp or near the eye, then becomes lethargic, seizes or looks septic with hepatitis and negative cultures.
      criteria: PCR of lesions, blood or CSF.
      mimics: [neonatal_sepsis, erythema_toxicum_neonatorum]
      cant_miss_features: [encephalitis, liver failure]
      typical_course: Often fatal untreated.
      management: Immediate high-dose acyclovir.
  ophthalmia_neonatorum:
    name: Ophthalmia neonatorum
    synonyms: [neonatal conjunctivitis, neonatal gonococcal conjunctivitis, neonatal chlamydial conjunctivitis]
    parents: [conjunctivitis]
    icd10: P39.1
    importance: 4
    prevalence: uncommon
    age: [1d, 3w]
    course: [hours, days]
    findings:
      nearly_always: [eye discharge]
      usually: [purulent eye discharge, eyelid swelling, red eye]
      often: [bilateral red eyes, chemosis, eyelid redness, eyelid crusting]
      sometimes: [gram-negative diplococci, watery eyes, cough, corneal opacity]
    risk_factors: {no prenatal care: 8, maternal infection in pregnancy: 4}
    script:
      epidemiology: Babies of mothers with untreated genital infection.
      pathophysiology: Gonococci or chlamydia infect the eye at birth.
      presentation: A newborn has swollen lids and red eyes with copious pus at two to five days, or a milder watery, then sticky, discharge in the second week.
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
      sometimes: [unilateral nasal discharge, coloboma, malformed ears, infant apnea]
    risk_factors: {charge_syndrome: 30}
    script:
      epidemiology: Rare, often part of CHARGE syndrome.
      pathophysiology: The back of the nose fails to open.
      presentation: A newborn breathes noisily and turns blue when quiet or feeding but pinks up on crying, and a catheter will not pass through the nose.
      criteria: CT showing the blocked choanae.
      mimics: [esophageal_atresia, laryngomalacia]
      cant_miss_features: [asphyxia]
      typical_course: Bilateral cases present at birth.
      management: An oral airway and surgical repair.
  erythema_toxicum_neonatorum:
    name: Erythema toxicum neonatorum
    synonyms: [erythema toxicum, toxic erythema of the newborn]
    icd10: P83.1
    importance: 1
    prevalence: common
    age: [1d, 10d]
    course: [hours, days]
    findings:
      nearly_always: [rash]
      usually: [pustules, papules, macules, truncal rash, well thriving infant, skin redness, rash sparing palms and soles]
      often: [facial rash, evanescent rash, eosinophilic infiltrate]
      against: [fever, lethargy, grouped vesicles, poor feeding]
    script:
      epidemiology: Affects about half of term newborns.
      pathophysiology: A harmless innate reaction around hair follicles.
      presentation: On the second day a contented baby has blotchy red spots with tiny yellow-white central bumps, like flea bites, that come and go on the trunk and face.
      criteria: A typical rash in a well newborn.
      mimics: [neonatal_herpes, miliaria, impetigo]
      cant_miss_features: [an unwell baby]
      typical_course: Gone within two weeks.
      management: Reassurance.
  infantile_colic:
    name: Infantile colic
    synonyms: [infant colic, baby colic]
    icd10: R10.83
    importance: 1
    prevalence: very_common
    age: [2w, 4m]
    course: [days, weeks]
    findings:
      nearly_always: [excessive crying]
      usually: [evening crying bouts, well thriving infant, irritability, episodic course]
      often: [drawing up legs, flatulence, symptom-free between episodes, sleep disturbance]
      sometimes: [spitting up, flushing, high-pitched cry]
      against: [fever, failure to thrive, bilious vomiting, blood in stool, lethargy]
    script:
      epidemiology: Affects a fifth of young infants.
      pathophysiology: The cause is unknown.
      presentation: A healthy, well-fed baby screams inconsolably for hours most evenings, red-faced with clenched fists and legs drawn up, and is normal in between.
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
      sometimes: [ear tugging, poor feeding, perioral rash, low-grade fever]
      against: [high fever, lethargy, oral ulcers, bulging tympanic membrane]
    script:
      epidemiology: From about six months of age.
      pathophysiology: An erupting tooth inflames the gum.
      presentation: A fussy but well baby dribbles, gnaws on everything and rubs a swollen gum where a tooth is coming through.
      criteria: Mild symptoms with an erupting tooth.
      mimics: [acute_otitis_media, herpetic_gingivostomatitis]
      cant_miss_features: [true fever]
      typical_course: Lasts a few days for each tooth.
      management: Chilled teething rings and comfort.
  breath_holding_spell:
    name: Breath-holding spell
    synonyms: [breath-holding attack, reflex anoxic seizure, cyanotic breath-holding spell]
    icd10: R06.89
    importance: 1
    prevalence: uncommon
    age: [6m, 4]
    course: [minutes, weeks, months]
    findings:
      nearly_always: [spell provoked by crying]
      usually: [transient loss of consciousness, cyanosis, rapid recovery of consciousness, apnea, symptom-free between episodes]
      often: [temper outbursts, hypotonia, episodic course]
      sometimes: [pallor, myoclonus, ferritin low, hemoglobin low]
      against: [postictal state, fever, heart murmur, developmental delay]
    risk_factors: {iron_deficiency_anemia: 3}
    script:
      epidemiology: Affects a few percent of toddlers.
      pathophysiology: Anger or pain triggers reflex apnea or bradycardia.
      presentation: After being scolded or bumped, a toddler cries hard, stops breathing, turns blue or pale and goes limp for under a minute, then is quickly back to normal.
      criteria: A typical provoked sequence.
      mimics: [epilepsy, long_qt_syndrome, tetralogy_of_fallot]
      cant_miss_features: [unprovoked spells]
      typical_course: Outgrown by school age.
      management: Reassurance, and iron if deficient.
  child_physical_abuse:
    name: Child physical abuse
    synonyms: [child abuse, nonaccidental trauma, non-accidental injury, battered child syndrome, child maltreatment]
    icd10: T74.12XA
    importance: 5
    prevalence: uncommon
    age: [0, 8]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [injury inconsistent with history, bruising]
      often: [bruises of different ages, patterned injury, delay in seeking care, fractures of different ages, fracture typical of abuse, fracture, irritability]
      sometimes: [burn injury, long bone fracture, failure to thrive, retinal hemorrhages, social withdrawal, limb pain, poor eye contact, recent fall, excessive crying]
      against: [blue sclerae, platelets low]
    risk_factors: {psychosocial stress: 2, born preterm: 1.5, developmental delay: 2}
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
    synonyms: [shaken baby syndrome, nonaccidental head injury]
    parents: [child_physical_abuse, traumatic_brain_injury]
    icd10: T74.4XXA
    importance: 5
    prevalence: rare
    age: [2w, 18m]
    female_share: 0.4
    course: [hours, days]
    findings:
      usually: [retinal hemorrhages, crescentic extra-axial collection, lethargy, injury inconsistent with history]
      often: [seizure, vomiting, bulging fontanelle, irritability, poor feeding, infant apnea, bruising, fracture typical of abuse, brain edema on imaging, delay in seeking care]
      sometimes: [macrocephaly, coma, excessive crying, hypotonia, fractures of different ages, hemoglobin low]
      against: [fever]
    script:
      epidemiology: Peaks at the age of most crying.
      pathophysiology: Violent shaking tears bridging veins and injures brain and retina.
      presentation: A previously well infant is suddenly limp, sleepy, vomiting or seizing after no injury or a trivial fall, with a full fontanelle, subdural blood and retinal hemorrhages.
      criteria: Typical injuries without an adequate explanation.
      mimics: [bacterial_meningitis, vitamin_k_deficiency]
      cant_miss_features: [raised intracranial pressure]
      typical_course: Often fatal or disabling.
      management: Neurocritical care and child protection.
