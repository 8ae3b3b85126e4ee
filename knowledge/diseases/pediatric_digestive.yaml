format: 1
category: pediatric_surgery
findings:
  thickened pylorus: {by: abdominal_ultrasound, rate: very_rare, wordings: [elongated/hypertrophied pylorus, thickened pyloric muscle, elongated pyloric channel, outlet/pyloric channel mm long]}
  explosive stool after rectal exam: {by: rectal_exam, rate: very_rare, wordings: [squirt/blast sign, expulsion/gush/release stool gas rectal examination, forceful stool digital examination]}
  absent rectal ganglion cells: {by: tissue_biopsy, rate: very_rare, wordings: [no/absence/lack ganglion cells, aganglionic, absent Meissner/Auerbach plexus, absence/absent/lack Meissner/Auerbach/myenteric/submucosal plexi/plexus/plexuses, absence Meissner Auerbach]}
  colonic transition zone: {by: contrast_study, rate: very_rare, wordings: [transition zone enema/rectosigmoid, narrow rectum/rectosigmoid dilated proximal colon, narrow rectosigmoid/rectum wide/dilated colon above/proximal]}
  positive Meckel scan: {by: nuclear_scan, rate: very_rare, wordings: [ectopic gastric mucosa, pertechnetate uptake right lower, technetium uptake right lower]}
  malpositioned duodenum: {by: contrast_study, rate: very_rare, wordings: [corkscrew duodenum, ligament Treitz right, duodenojejunal junction right, reversed mesenteric artery vein, bands crossing/across duodenum, Ladd bands]}
  triple bubble sign: {by: abdominal_xray, rate: very_rare, wordings: [triple bubble, apple peel bowel]}
  gasless distal bowel: {by: abdominal_xray, rate: very_rare, wordings: [no/absent distal gas, gasless abdomen, paucity distal gas]}
  feeding tube coiled in esophagus: {by: chest_xray, rate: very_rare, wordings: [coiled nasogastric/orogastric tube, unable pass nasogastric/orogastric tube, blind esophageal pouch, catheter/tube unable advanced/passed stomach, catheter/tube stops/arrests 10 cm]}
  absent or tiny gallbladder: {by: abdominal_ultrasound, rate: very_rare, wordings: [triangular cord sign, atretic/absent gallbladder, no tracer excretion bowel/intestine, gallbladder cannot/not seen/identified/visualized ultrasound]}
  cystic bile duct dilation: {is: dilated bile ducts, rate: very_rare, wordings: [fusiform/cystic dilation common bile duct, cyst porta hepatis, spindle-shaped/fusiform widening/dilation duct]}
  scaphoid newborn abdomen: {by: abdominal_exam, rate: very_rare, wordings: [scaphoid/concave/sunken abdomen]}
  bowel loops in chest: {by: chest_xray, rate: very_rare, wordings: [bowel/intestinal loops hemithorax/thorax, gas filled loops chest/hemithorax]}
  uncovered eviscerated bowel: {is: abdominal wall defect, rate: very_rare, wordings: [bowel/intestines right umbilicus/cord, exposed/matted bowel loops, bowel without sac/membrane/covering]}
  sac covered abdominal viscera: {is: abdominal wall defect, rate: very_rare, wordings: [membrane/sac covered bowel/viscera/liver, cord inserts sac, midline sac umbilical, intestine/liver/bowel within/inside/covered membrane/sac abdomen, cord inserted/inserts apex/top sac/membrane]}
  calm between crying spells: {by: [symptom], rate: very_rare, wordings: [calm/playful/normal between crying episodes, intermittent inconsolable crying, episodes crying every minutes]}
  microcolon: {by: [contrast_study], rate: very_rare, wordings: [unused colon, small caliber colon enema]}
  frothy oral secretions in newborn: {is: [drooling], rate: very_rare, wordings: [frothy/foamy/copious oral secretions newborn, bubbles mouth nose, excessive oral secretions]}
  high gastric residuals: {by: [history], rate: very_rare, wordings: [feeding intolerance, bilious gastric aspirate/residuals, not tolerating feeds]}
  bile ductular proliferation: {by: [liver_biopsy], rate: very_rare, wordings: [bile duct proliferation, bile plugs biopsy]}
  heart sounds shifted right: {by: [cardiovascular_exam, chest_xray], rate: very_rare, wordings: [heart sounds right chest/side, heart displaced right, mediastinal shift right]}
  soap bubble bowel gas: {by: [abdominal_xray], rate: very_rare, wordings: [soap bubble right lower quadrant, Neuhauser sign, inspissated meconium, meconium pellets ileum]}
  high juice intake: {by: [history], rate: rare, wordings: [drinks lots/much juice, excessive juice, several cups/bottles juice]}
  food particles in stool: {by: [symptom], rate: rare, wordings: [undigested food/vegetables stool/diaper, peas carrots stool]}
  pancreas encircling duodenum: {by: [abdominal_ct, abdominal_mri], rate: very_rare, wordings: [ring/band pancreatic tissue duodenum, pancreatic tissue surrounding duodenum, collar/ring tissue around duodenum]}
  meconium from abnormal opening: {by: [rectal_exam], rate: very_rare, wordings: [meconium urine/urethra/vagina, meconium perineal fistula, flat perineum anal dimple, green/meconium material urine]}
  bile duct paucity: {by: [liver_biopsy], rate: very_rare, wordings: [paucity interlobular bile ducts, ductopenia, JAG1 mutation]}
  butterfly vertebrae: {is: congenital vertebral anomaly, rate: very_rare, wordings: [butterfly shaped vertebra, sagittal cleft vertebra, clefts vertebral bodies]}
  posterior embryotoxon: {by: [slit_lamp], rate: very_rare, wordings: [prominent Schwalbe line, embryotoxon]}
  delayed vomiting after trigger food: {is: vomiting, rate: very_rare, wordings: [repetitive vomiting hours after formula/cereal, vomiting after introducing rice/oat/soy, vomits each time same food, hours after cereal/rice/oats/formula/soy vomiting]}
  strains before soft stool: {by: [symptom], rate: rare, wordings: [strains/grunts/cries before passing soft stool, turns red straining soft stool, grunts/screams/cries before passing soft stool]}
  obstructing meconium plug: {by: [contrast_study], rate: very_rare, wordings: [passes/passed meconium plug, filling defects colon contrast enema, small left colon]}
  apple peel bowel: {rate: very_rare, wordings: [apple peel, ileum/bowel spirals around vessel, jejunum/ileum ends blindly], by: [laparoscopy]}
  absent rectoanal inhibitory reflex: {rate: very_rare, wordings: [internal sphincter not/fails relax, absent anorectal reflex], by: [manometry]}
  antimesenteric ileal pouch: {rate: very_rare, wordings: [pouch/outpouching/diverticulum antimesenteric, ectopic/heterotopic gastric mucosa], by: [laparoscopy]}
families:
  congenital_abdominal_wall_defect: {name: Congenital abdominal wall defect}
diseases:
  hypertrophic_pyloric_stenosis:
    name: Hypertrophic pyloric stenosis
    synonyms: [pyloric stenosis, infantile hypertrophic pyloric stenosis, congenital pyloric stenosis, infantile pyloric stenosis, congenital hypertrophic pyloric stenosis, idiopathic hypertrophic pyloric stenosis]
    icd10: Q40.0
    importance: 4
    prevalence: uncommon
    age: [2w, 10w]
    female_share: 0.2
    course: [days, weeks]
    findings:
      nearly_always: [vomiting, thickened pylorus]
      usually: [projectile vomiting, nonbilious vomiting, vomiting after meals, hungry after vomiting, recurrent vomiting, low urine chloride]
      often: [olive shaped abdominal mass, dehydration, weight loss, metabolic alkalosis, chloride low, potassium low, visible peristalsis, fewer wet diapers, failure to thrive, bicarbonate high, dry mucous membranes, persistent vomiting, progressive course, epigastric mass, right upper quadrant mass, weight loss despite good appetite, sunken eyes]
      sometimes: [sunken fontanelle, constipation, lethargy, jaundice, irritability, sodium low, dilated stomach, reduced skin turgor, tachycardia, spitting up, blood_urea_nitrogen high, crying without tears, no response to acid suppression, infrequent newborn stools, loss of subcutaneous fat]
      against: [bilious vomiting, fever, diarrhea]
    risk_factors: {macrolide: 6, formula fed: 2}
    script:
      epidemiology: About three in a thousand infants.
      pathophysiology: The pyloric muscle thickens.
      presentation: A firstborn boy of three to six weeks shoots milk across the room right after every feed and is hungry again at once; he loses weight, waves cross the upper belly and an olive is felt.
      criteria: Ultrasound.
      mimics: [infant_gastroesophageal_reflux, midgut_volvulus, congenital_adrenal_hyperplasia]
      cant_miss_features: [severe alkalosis, dehydration]
      typical_course: Worsens until treated.
      management: Correct electrolytes, then pyloromyotomy.
  intussusception:
    name: Intussusception
    synonyms: [ileocolic intussusception, intestinal intussusception, ileocecal intussusception, intestinal invagination]
    parents: [bowel_obstruction]
    icd10: K56.1
    importance: 5
    prevalence: uncommon
    age: [3m, 4]
    female_share: 0.36
    course: [hours, days]
    findings:
      nearly_always: [bowel target sign]
      usually: [abdominal pain, crampy abdominal pain, vomiting, drawing up legs, excessive crying, episodic course, occult blood in stool]
      often: [currant jelly stool, blood in stool, sausage shaped abdominal mass, lethargy, pallor, sudden abdominal pain, irritability, abdominal tenderness, right upper quadrant mass, poor feeding, calm between crying spells, mucus in stool, dilated bowel loops, bowel transition point]
      sometimes: [bilious vomiting, abdominal distension, diarrhea, fever, dilated small bowel, tachycardia, dehydration, abdominal mass, white_blood_cells high, nonbilious vomiting, bowel air fluid levels, recent gastroenteritis, hypotonia, fewer wet diapers, periumbilical pain, empty rectum, high pitched bowel sounds, right lower quadrant mass, enlarged mesenteric nodes]
    risk_factors: {recent infection: 2, iga_vasculitis: 10, meckel_diverticulum: 10}
    script:
      epidemiology: The commonest obstruction of infancy.
      pathophysiology: Ileum telescopes into the colon.
      presentation: An infant suddenly screams and pulls the knees to the chest every quarter hour, lying pale and quiet between, then vomits and passes red currant jelly stool; a sausage is felt on the right. Some show only vomiting with episodes of pallor and lethargy.
      criteria: Ultrasound.
      mimics: [viral_gastroenteritis, midgut_volvulus, meckel_diverticulum]
      cant_miss_features: [peritonitis, shock]
      typical_course: Infarcts if not reduced.
      management: Air enema, or surgery.
  hirschsprung_disease:
    name: Hirschsprung disease
    synonyms: [Hirschsprung's disease, congenital aganglionic megacolon, congenital megacolon, colonic aganglionosis, intestinal aganglionosis, aganglionic megacolon]
    parents: [bowel_obstruction]
    icd10: Q43.1
    importance: 4
    prevalence: rare
    age: [0, 3]
    female_share: 0.2
    course: [days, weeks, months]
    findings:
      nearly_always: [absent rectal ganglion cells]
      usually: [delayed passage of meconium, abdominal distension, constipation, colonic transition zone, dilated colon, empty rectum, absent rectoanal inhibitory reflex]
      often: [bilious vomiting, explosive stool after rectal exam, poor feeding, failure to thrive, chronic constipation, vomiting, dilated bowel loops, tight anal sphincter, present since birth, gasless distal bowel, onset at birth, bowel transition point]
      sometimes: [fever, foul smelling stool, narrow stool, tympanitic abdomen, irritability, bowel air fluid levels, fecal loading, straining at stool, abdominal mass, laxative, obstipation, visible peristalsis, left lower quadrant mass, gas throughout the bowel, infrequent newborn stools]
      against: [fecal incontinence, stool impacted in rectum]
    risk_factors: {down_syndrome: 30}
    script:
      epidemiology: One in 5,000 births.
      pathophysiology: Neural crest cells fail to reach the distal bowel.
      presentation: A newborn passes no meconium for two days, with a swollen belly and green vomit, or a child has been constipated since birth; the rectum is tight and empty, and stool squirts out as the finger is withdrawn.
      criteria: Rectal suction biopsy.
      mimics: [functional_constipation, cystic_fibrosis, jejunoileal_atresia]
      cant_miss_features: [enterocolitis]
      typical_course: Persists until resected.
      management: Irrigation and pull-through.
  meckel_diverticulum:
    name: Meckel diverticulum
    synonyms: [Meckel's diverticulum, Meckel diverticulitis, persistent vitelline duct]
    icd10: Q43.0
    importance: 3
    prevalence: rare
    age: [6m, 15]
    female_share: 0.3
    course: [hours, days, weeks]
    findings:
      usually: [painless rectal bleeding, blood in stool, positive Meckel scan, hemoglobin low, antimesenteric ileal pouch]
      often: [pallor, occult blood in stool, tachycardia]
      sometimes: [currant jelly stool, melena, right lower quadrant pain, vomiting, fatigue, bowel target sign, periumbilical pain, microcytic anemia, conjunctival pallor, episodic course, right lower quadrant tenderness, dilated small bowel, lightheadedness, periumbilical tenderness, bowel air fluid levels, abdominal fat stranding]
      against: [fever, tear in anal canal, diarrhea]
    script:
      epidemiology: Present in 2 percent, mostly silent.
      pathophysiology: A vitelline duct remnant secretes acid.
      presentation: A well toddler suddenly passes a large brick-red or maroon stool without pain, and is pale with a soft belly; a pertechnetate scan lights up ectopic gastric mucosa in the right lower abdomen.
      criteria: Pertechnetate scan or surgery.
      mimics: [intussusception, anal_fissure, acute_appendicitis]
      cant_miss_features: [shock, obstruction]
      typical_course: Bleeding recurs.
      management: Resection.
  midgut_volvulus:
    name: Midgut volvulus
    synonyms: [intestinal malrotation, malrotation with volvulus, malrotation, midgut malrotation, malrotation with midgut volvulus]
    parents: [volvulus]
    icd10: Q43.3
    importance: 5
    prevalence: rare
    age: [0, 1]
    female_share: 0.38
    course: [hours, days]
    findings:
      nearly_always: [vomiting]
      usually: [bilious vomiting, malpositioned duodenum, sudden onset, poor feeding, whirl sign]
      often: [abdominal distension, irritability, abdominal tenderness, tachycardia, gasless distal bowel, lethargy, abdominal pain, excessive crying, dehydration, periumbilical pain, diffuse abdominal pain, dilated bowel loops]
      sometimes: [blood in stool, double bubble sign, shock, metabolic acidosis, dilated stomach, drawing up legs, hypotension, lactate high, tachypnea, peritoneal signs, fewer wet diapers, failure to thrive, abdominal pain out of proportion, obstipation, bowel air fluid levels]
      rarely: [currant jelly stool, pneumatosis intestinalis]
      against: [nonbilious vomiting]
    script:
      epidemiology: Most present in the first month.
      pathophysiology: Malrotated gut twists on a narrow mesentery.
      presentation: A previously well baby in the first weeks suddenly vomits green, at first with a soft belly, then with distension, bloody stool and shock; contrast shows a corkscrew duodenum lying to the right.
      criteria: Upper gastrointestinal contrast study.
      mimics: [duodenal_atresia, necrotizing_enterocolitis, hypertrophic_pyloric_stenosis]
      cant_miss_features: [bowel necrosis]
      typical_course: Infarcts in hours.
      management: Emergency Ladd procedure.
  duodenal_atresia:
    name: Duodenal atresia
    synonyms: [congenital duodenal obstruction]
    parents: [bowel_obstruction]
    icd10: Q41.0
    importance: 5
    prevalence: rare
    age: [0, 3d]
    course: [hours, days]
    findings:
      nearly_always: [vomiting, double bubble sign]
      usually: [bilious vomiting, gasless distal bowel, onset at birth, poor feeding]
      often: [polyhydramnios, born preterm, dilated stomach, low birth weight, vomiting after meals]
      sometimes: [dehydration, delayed passage of meconium, scaphoid newborn abdomen, neonatal jaundice, dysmorphic features, heart murmur, hypotonia, metabolic alkalosis, high gastric residuals, nonbilious vomiting, upslanting palpebral fissures, single palmar crease, sunken fontanelle, projectile vomiting, visible peristalsis]
      against: [dilated colon]
    risk_factors: {down_syndrome: 50}
    script:
      epidemiology: A third have trisomy 21.
      pathophysiology: The duodenum fails to recanalize.
      presentation: Within hours of birth, after a pregnancy with excess fluid, a baby, often with Down syndrome, vomits bile with a flat lower belly; the film shows two bubbles and no gas beyond.
      criteria: Radiograph.
      mimics: [midgut_volvulus, jejunoileal_atresia]
      cant_miss_features: [unexcluded volvulus, heart defects]
      typical_course: Good after repair.
      management: Decompression and duodenoduodenostomy.
  jejunoileal_atresia:
    name: Jejunoileal atresia
    synonyms: [jejunal atresia, ileal atresia, small bowel atresia, intestinal atresia]
    parents: [bowel_obstruction]
    icd10: Q41.9
    importance: 5
    prevalence: rare
    age: [0, 3d]
    course: [hours, days]
    findings:
      nearly_always: [vomiting]
      usually: [bilious vomiting, abdominal distension, dilated small bowel, gasless distal bowel, onset at birth, microcolon]
      often: [triple bubble sign, delayed passage of meconium, polyhydramnios, bowel air fluid levels, born preterm, poor feeding, empty rectum, dilated stomach]
      sometimes: [neonatal jaundice, dehydration, low birth weight, visible peristalsis, high gastric residuals, tympanitic abdomen, apple peel bowel]
    risk_factors: {prenatal drug exposure: 5, cystic_fibrosis: 8}
    script:
      epidemiology: One in 5,000 births.
      pathophysiology: A fetal vascular accident destroys a segment.
      presentation: A newborn, sometimes exposed to cocaine or tobacco, has green vomiting and a distended belly on the first day; the film shows three or more dilated loops and a gasless colon.
      criteria: Radiograph and contrast enema.
      mimics: [duodenal_atresia, hirschsprung_disease]
      cant_miss_features: [perforation, short gut]
      typical_course: Good if enough bowel remains.
      management: Resection and anastomosis.
  esophageal_atresia:
    name: Esophageal atresia
    synonyms: [tracheoesophageal fistula, esophageal atresia with tracheoesophageal fistula, oesophageal atresia, tracheo-oesophageal fistula]
    icd10: Q39.1
    importance: 5
    prevalence: rare
    age: [0, 3d]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [feeding tube coiled in esophagus]
      usually: [drooling, choking with feeds, onset at birth, respiratory distress, frothy oral secretions in newborn]
      often: [polyhydramnios, cyanosis, cough, abdominal distension, spitting up, poor feeding, tachypnea, cyanotic spells, cough with eating, choking episode]
      sometimes: [crackles, lung opacity, gasless distal bowel, heart murmur, single umbilical artery, hypoxemia, chest retractions, nonbilious vomiting, born preterm, congenital vertebral anomaly, absent anal opening, thumb or radius anomaly, congenital kidney anomaly, milk through nose with feeds]
      against: [bilious vomiting]
    risk_factors: {vacterl_association: 50}
    script:
      epidemiology: One in 3,500 births.
      pathophysiology: The foregut fails to divide properly.
      presentation: A newborn froths at the mouth and coughs, chokes and turns blue with the first feed; a tube will not pass and coils in the upper chest, while air fills the stomach.
      criteria: Coiled tube on radiograph.
      mimics: [choanal_atresia, vascular_ring]
      cant_miss_features: [aspiration, heart defects]
      typical_course: Reflux and stricture follow repair.
      management: Pouch suction and surgical repair.
  necrotizing_enterocolitis:
    name: Necrotizing enterocolitis
    synonyms: [NEC, necrotising enterocolitis]
    icd10: P77.9
    importance: 5
    prevalence: rare
    age: [3d, 8w]
    female_share: 0.45
    course: [hours, days]
    findings:
      usually: [born preterm, abdominal distension, pneumatosis intestinalis, poor feeding, low birth weight, blood in stool, lethargy, dilated bowel loops, high gastric residuals]
      often: [bilious vomiting, temperature instability, infant apnea, abdominal tenderness, platelets low, metabolic acidosis, reduced bowel sounds, formula fed, c_reactive_protein high, occult blood in stool, vomiting]
      sometimes: [portal venous gas, free air in abdomen, bradycardia, hypotension, skin redness, white_blood_cells high, white_blood_cells low, sodium low, lactate high, tachycardia, diarrhea, positive blood culture, tube feeding, birth asphyxia, peritoneal signs, tense abdomen, gas throughout the bowel]
    script:
      epidemiology: Affects about 7 percent of very small infants.
      pathophysiology: Immature gut is invaded by bacteria and dies.
      presentation: In the second or third week a premature, formula-fed baby stops tolerating feeds, with a swollen, shiny belly, bloody stool, apnea and unstable temperature; the film shows bubbles of gas in the bowel wall.
      criteria: Clinical signs with pneumatosis.
      mimics: [neonatal_sepsis, midgut_volvulus]
      cant_miss_features: [perforation]
      typical_course: May leave strictures or short gut.
      management: Stop feeds, decompress, give antibiotics and operate for perforation.
  biliary_atresia:
    name: Biliary atresia
    synonyms: [extrahepatic biliary atresia]
    parents: [biliary_obstruction]
    icd10: Q44.2
    importance: 5
    prevalence: rare
    age: [2w, 3m]
    female_share: 0.58
    course: [weeks]
    findings:
      nearly_always: [jaundice, bilirubin_direct high, bilirubin_total high]
      usually: [prolonged neonatal jaundice, pale stool, dark urine, hepatomegaly, gamma_glutamyl_transferase high, absent or tiny gallbladder, predominantly conjugated bilirubin, elevated transaminases, alkaline_phosphatase high, bile ductular proliferation, scleral icterus, cholestatic pattern]
      often: [urine_bilirubin high, well thriving infant, contracted gallbladder]
      sometimes: [splenomegaly, failure to thrive, international_normalized_ratio high, abdominal distension, ascites, poor feeding, bridging liver fibrosis]
      against: [predominantly unconjugated bilirubin]
    script:
      epidemiology: The main reason for liver transplant in children.
      pathophysiology: The extrahepatic ducts are obliterated by fibrosis.
      presentation: A thriving term baby is still yellow at three to eight weeks, with chalky pale stools, dark urine staining the diaper and a firm liver; the bilirubin is conjugated and biopsy shows bile duct proliferation.
      criteria: Operative cholangiogram.
      mimics: [breast_milk_jaundice, choledochal_cyst, alpha_1_antitrypsin_deficiency]
      cant_miss_features: [diagnosis after 60 days, vitamin K bleeding]
      typical_course: Cirrhosis within months untreated.
      management: Early Kasai portoenterostomy.
  choledochal_cyst:
    name: Choledochal cyst
    synonyms: [biliary cyst, congenital bile duct cyst]
    icd10: Q44.4
    importance: 3
    prevalence: very_rare
    age: [0, 25]
    female_share: 0.77
    course: [weeks, months]
    findings:
      nearly_always: [cystic bile duct dilation]
      usually: [right upper quadrant pain, jaundice, bilirubin_direct high, alkaline_phosphatase high]
      often: [right upper quadrant mass, vomiting, recurrent abdominal pain, dark urine, elevated transaminases, bilirubin_total high, gamma_glutamyl_transferase high, nausea, right upper quadrant tenderness, cholestatic pattern, predominantly conjugated bilirubin]
      sometimes: [pale stool, fever, lipase high, hepatomegaly, itching, amylase high, prolonged neonatal jaundice, recurrent jaundice, stone in bile duct, cystic liver lesion]
    risk_factors: {East Asian ancestry: 6}
    script:
      epidemiology: Commoner in girls and in East Asia.
      pathophysiology: Pancreatic reflux weakens the duct wall.
      presentation: A young girl has bouts of belly pain and jaundice with a mass under the right ribs; ultrasound shows a cystic swelling of the bile duct separate from the gallbladder.
      criteria: Ultrasound and MRCP.
      mimics: [biliary_atresia, choledocholithiasis]
      cant_miss_features: [cholangitis, later cancer]
      typical_course: Complications increase with age.
      management: Excision.
  congenital_diaphragmatic_hernia:
    name: Congenital diaphragmatic hernia
    synonyms: [Bochdalek hernia]
    icd10: Q79.0
    importance: 5
    prevalence: rare
    age: [0, 2d]
    female_share: 0.45
    course: [minutes, hours]
    findings:
      nearly_always: [respiratory distress, bowel loops in chest]
      usually: [onset at birth, scaphoid newborn abdomen, unilateral decreased breath sounds, cyanosis, tachypnea, hypoxemia, heart sounds shifted right]
      often: [bowel sounds in chest, barrel chest, tracheal deviation, displaced apex beat, chest retractions, polyhydramnios, grunting, small underdeveloped lungs, nasal flaring, tachycardia, pco2 high, abdominal organs in chest, central cyanosis]
      sometimes: [high pulmonary artery pressure, refractory hypoxemia, intrathoracic stomach, birth asphyxia]
    script:
      epidemiology: One in 3,000 births.
      pathophysiology: Gut herniates through a pleuroperitoneal defect and stunts the lung.
      presentation: A newborn is blue and struggling from birth, with a sunken belly, a barrel chest, no breath sounds on the left and heart sounds on the right; bowel loops fill the left chest.
      criteria: Prenatal ultrasound or chest film.
      mimics: [neonatal_respiratory_distress_syndrome, tension_pneumothorax]
      cant_miss_features: [pulmonary hypertension]
      typical_course: Outcome depends on lung size.
      management: Intubate without mask ventilation, decompress, then repair.
  gastroschisis:
    name: Gastroschisis
    synonyms: [laparoschisis]
    parents: [congenital_abdominal_wall_defect]
    icd10: Q79.3
    importance: 5
    prevalence: rare
    age: [0, 1d]
    course: [minutes, hours]
    findings:
      nearly_always: [uncovered eviscerated bowel, abdominal wall defect]
      usually: [onset at birth, present since birth, alpha_fetoprotein high]
      often: [born preterm, low birth weight]
      sometimes: [hypothermia, dehydration, oligohydramnios, dilated bowel loops, polyhydramnios, prenatal drug exposure, low estimated fetal weight]
      against: [sac covered abdominal viscera, dysmorphic features]
    script:
      epidemiology: Linked to young maternal age.
      pathophysiology: A full-thickness defect beside the cord.
      presentation: The baby of a young mother is born with thick, matted loops of bowel hanging free through a small hole to the right of a normal cord, with no covering sac.
      criteria: Ultrasound or inspection.
      mimics: [omphalocele, umbilical_hernia]
      cant_miss_features: [bowel ischemia, heat and fluid loss]
      typical_course: Slow feeding but good survival.
      management: Wrap the bowel, decompress and close.
  omphalocele:
    name: Omphalocele
    synonyms: [exomphalos]
    parents: [congenital_abdominal_wall_defect]
    icd10: Q79.2
    importance: 5
    prevalence: rare
    age: [0, 1d]
    course: [minutes, hours]
    findings:
      nearly_always: [sac covered abdominal viscera, abdominal wall defect]
      usually: [onset at birth, present since birth, alpha_fetoprotein high]
      often: [umbilical protrusion, heart murmur, dysmorphic features]
      sometimes: [polyhydramnios, macroglossia, glucose low, large for gestational age, born preterm, respiratory distress, hemihypertrophy]
      against: [uncovered eviscerated bowel]
    risk_factors: {beckwith_wiedemann_syndrome: 50, edwards_syndrome: 30, patau_syndrome: 30}
    script:
      epidemiology: Half have other anomalies.
      pathophysiology: The midgut fails to return to the abdomen.
      presentation: A newborn has a midline defect at the navel with a shiny translucent sac of peritoneum and amnion holding bowel and often liver, the cord inserting at its top. Maternal alpha-fetoprotein was high, and heart defects, a trisomy or a large tongue with low blood sugar often accompany it.
      criteria: Ultrasound or inspection.
      mimics: [gastroschisis, umbilical_hernia]
      cant_miss_features: [sac rupture, heart defects]
      typical_course: Depends on associated anomalies.
      management: Protect the sac, screen and repair.
  infant_gastroesophageal_reflux:
    name: Infant gastroesophageal reflux
    synonyms: [infant reflux, physiologic reflux of infancy, infant regurgitation, infantile gastroesophageal reflux, gastroesophageal reflux in infants, posseting, physiologic gastroesophageal reflux, physiological reflux of infancy, physiological gastroesophageal reflux]
    icd10: K21.9
    importance: 1
    prevalence: common
    age: [2w, 10m]
    course: [weeks, months]
    findings:
      nearly_always: [spitting up]
      usually: [vomiting after meals, nonbilious vomiting, well thriving infant]
      often: [regurgitation of food or acid, irritability, reflux worse lying down]
      sometimes: [back arching with feeds, excessive crying, poor feeding, cough, hiccups, choking with feeds, sleep disturbance, formula fed, wheezing, recurrent vomiting, drawing up legs, milk through nose with feeds, evening crying bouts]
      rarely: [failure to thrive]
      against: [bilious vomiting, projectile vomiting, fever, dehydration]
    risk_factors: {born preterm: 2}
    script:
      epidemiology: Half of infants at four months.
      pathophysiology: The lower sphincter is immature.
      presentation: A content, well-growing baby of a few months effortlessly spits up or dribbles small amounts of milk after most feeds, more when laid flat or overfed. The vomit is never green, bloody or forceful, and the belly is soft; a few arch the back, fuss and refuse the bottle.
      criteria: History with normal growth.
      mimics: [hypertrophic_pyloric_stenosis, cow_milk_protein_allergy]
      cant_miss_features: [green vomit, poor growth]
      typical_course: Resolves by about one year.
      management: Reassurance and smaller or thickened feeds.
  cow_milk_protein_allergy:
    name: Cow's milk protein allergy
    synonyms: [food protein-induced allergic proctocolitis, allergic proctocolitis, milk protein allergy, cow's milk protein intolerance, cow milk allergy, milk protein-induced proctocolitis, CMPA, food protein-induced proctocolitis, allergic colitis of infancy]
    icd10: K52.29
    importance: 2
    prevalence: uncommon
    age: [1w, 9m]
    course: [days, weeks]
    findings:
      usually: [blood in stool, mucus in stool]
      often: [diarrhea, formula fed, spitting up, irritability, eczematous rash, occult blood in stool, painless rectal bleeding, well thriving infant, inflamed colonic mucosa]
      sometimes: [vomiting, excessive crying, failure to thrive, eosinophils_absolute high, breastfed, poor feeding, symptoms after dairy, eosinophilic infiltrate, hemoglobin low, flatulence, back arching with feeds, diaper area rash, bloody diarrhea, drawing up legs, nonbilious vomiting, vomiting after meals, villous atrophy, positive allergen test, evening crying bouts, fecal leukocytes]
      against: [fever, bilious vomiting, tear in anal canal]
    risk_factors: {atopic_dermatitis: 3, family asthma: 2}
    script:
      epidemiology: Affects 2 percent of infants.
      pathophysiology: Non-IgE inflammation of the distal colon.
      presentation: A well-looking young infant has loose stools streaked with blood and mucus, with eczema, spitting up or fussiness, all of which clear when dairy and soy leave the formula or the mother's diet.
      criteria: Response to elimination and challenge.
      mimics: [anal_fissure, intussusception, necrotizing_enterocolitis]
      cant_miss_features: [ill appearance, poor growth]
      typical_course: Outgrown by about one year.
      management: Hydrolyzed formula or maternal dairy avoidance.
  functional_abdominal_pain:
    name: Functional abdominal pain
    synonyms: [functional abdominal pain of childhood, recurrent abdominal pain of childhood, functional abdominal pain syndrome]
    parents: [functional_gastrointestinal_disorder]
    icd10: R10.84
    importance: 1
    prevalence: common
    age: [5, 16]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [abdominal pain]
      usually: [recurrent abdominal pain, periumbilical pain, worse with stress]
      often: [chronic abdominal pain, headache, anxiety, nausea, symptom-free between episodes, episodic course]
      sometimes: [fatigue, worse in the morning, pallor, school refusal, crampy abdominal pain, loss of appetite, periumbilical tenderness, dizziness, bloating, recent life stressor]
      against: [weight loss, fever, blood in stool, abdominal pain waking from sleep, elevated inflammatory markers]
    risk_factors: {psychosocial stress: 3, anxiety_disorder: 2}
    script:
      epidemiology: Affects a tenth of schoolchildren.
      pathophysiology: Heightened gut-brain sensitivity.
      presentation: A schoolchild, often anxious or conscientious, has months of vague tummy aches around the navel, mostly on school mornings and rarely on weekends, on holidays or at night, sometimes with headache. There is no vomiting, diarrhea or blood; growth, examination and blood tests are normal.
      criteria: Two months of pain without alarm features.
      mimics: [functional_constipation, celiac_disease, crohn_disease]
      cant_miss_features: [poor growth, night pain]
      typical_course: Often improves with time.
      management: Explanation, normal activity and psychological therapy.
  toddler_diarrhea:
    name: Toddler's diarrhea
    synonyms: [chronic nonspecific diarrhea of childhood, functional diarrhea of childhood, toddler diarrhoea]
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.1
    importance: 1
    prevalence: uncommon
    age: [10m, 4]
    female_share: 0.45
    course: [weeks, months]
    findings:
      nearly_always: [diarrhea]
      usually: [chronic diarrhea, food particles in stool, high juice intake]
      often: [watery diarrhea, well thriving infant, mucus in stool]
      sometimes: [foul smelling stool, flatulence, diaper area rash, recent gastroenteritis]
      against: [failure to thrive, weight loss, blood in stool, fever, nocturnal diarrhea, vomiting]
    script:
      epidemiology: The commonest chronic diarrhea in thriving young children.
      pathophysiology: Fast transit and excess fruit sugars overwhelm absorption.
      presentation: An active, happy, normally growing toddler who drinks much fruit juice passes four or more loose, mushy stools a day for weeks, with recognizable bits of peas and carrots. Stools get looser through the day and never come during sleep, and there is no pain, blood or fever.
      criteria: Over four weeks of painless loose stools with normal growth.
      mimics: [celiac_disease, giardiasis, lactose_intolerance]
      cant_miss_features: [poor growth]
      typical_course: Resolves by school age.
      management: Less juice, and normal fat and fiber.
  abdominal_migraine:
    name: Abdominal migraine
    parents: [functional_gastrointestinal_disorder]
    icd10: G43.D0
    importance: 2
    prevalence: rare
    age: [4, 14]
    female_share: 0.6
    course: [hours, months, years]
    findings:
      nearly_always: [abdominal pain]
      usually: [recurrent abdominal pain, periumbilical pain, episodic course, symptom-free between episodes, pallor, nausea, loss of appetite]
      often: [vomiting, severe abdominal pain, lethargy, worse with stress, spontaneous resolution, chronic abdominal pain, recurrent vomiting]
      sometimes: [headache, photophobia, phonophobia, abdominal pain waking from sleep, stereotyped vomiting attacks]
      against: [fever, weight loss, diarrhea, blood in stool]
    risk_factors: {family migraine: 8, motion_sickness: 3, symptoms while riding in vehicle: 2}
    script:
      epidemiology: Affects a few percent of schoolchildren.
      pathophysiology: A migraine variant acting through the gut-brain axis.
      presentation: A schoolchild from a family with migraine has stereotyped attacks of dull but intense pain around the navel, lasting hours to three days, with striking pallor, no appetite, nausea and a wish to lie down in the dark. Between attacks the child is entirely well for weeks.
      criteria: Five typical attacks with complete wellness between.
      mimics: [functional_abdominal_pain, cyclic_vomiting_syndrome, acute_appendicitis]
      cant_miss_features: [bilious vomiting, poor growth]
      typical_course: Often gives way to migraine headache.
      management: Trigger avoidance, early analgesia and prophylaxis if frequent.
  meconium_ileus:
    name: Meconium ileus
    parents: [bowel_obstruction]
    icd10: E84.11
    importance: 5
    prevalence: very_rare
    age: [0, 3d]
    course: [hours, days]
    findings:
      nearly_always: [delayed passage of meconium, abdominal distension]
      usually: [bilious vomiting, dilated small bowel, microcolon, soap bubble bowel gas, sweat_chloride high, poor feeding, onset at birth, meconium ileus]
      often: [empty rectum, gasless distal bowel, abdominal mass]
      sometimes: [polyhydramnios, free air in abdomen, respiratory distress, visible peristalsis]
      against: [explosive stool after rectal exam, double bubble sign]
    risk_factors: {cystic_fibrosis: 100, family cystic_fibrosis: 30}
    script:
      epidemiology: The first sign in about a sixth of cystic fibrosis.
      pathophysiology: Thick, sticky meconium plugs the terminal ileum.
      presentation: A newborn passes no meconium, vomits green and has a swollen, doughy belly from the first day. The film shows dilated loops with few fluid levels and a soap-bubble look in the right lower quadrant; an enema shows a tiny unused colon and pellets in the ileum.
      criteria: Contrast enema, then testing for cystic fibrosis.
      mimics: [hirschsprung_disease, jejunoileal_atresia]
      cant_miss_features: [perforation, volvulus]
      typical_course: Most clear with enemas.
      management: Water-soluble contrast enema, or surgery.
  annular_pancreas:
    name: Annular pancreas
    synonyms: [pancreas annulare]
    icd10: Q45.1
    importance: 4
    prevalence: very_rare
    age: [0, 50]
    female_share: 0.5
    course: [hours, days, months]
    findings:
      nearly_always: [pancreas encircling duodenum]
      usually: [vomiting, vomiting after meals, dilated stomach]
      often: [double bubble sign, bilious vomiting, nonbilious vomiting, poor feeding, polyhydramnios, epigastric pain, early satiety, abdominal distension]
      sometimes: [failure to thrive, pancreatitis, dehydration, weight loss]
      against: [olive shaped abdominal mass]
    risk_factors: {down_syndrome: 15}
    script:
      epidemiology: Rare, and often silent.
      pathophysiology: The ventral bud migrates abnormally.
      presentation: A newborn vomits feeds and has a double bubble with some gas beyond it, or an adult has fullness, pain and vomiting after meals or pancreatitis. Imaging shows a ring of pancreatic tissue encircling and narrowing the second part of the duodenum.
      criteria: Imaging or operation.
      mimics: [duodenal_atresia, midgut_volvulus]
      cant_miss_features: [volvulus]
      typical_course: Depends on the narrowing.
      management: Duodenal bypass.
  anorectal_malformation:
    name: Anorectal malformation
    synonyms: [imperforate anus, anal atresia]
    icd10: Q42.3
    importance: 4
    prevalence: rare
    age: [0, 3d]
    female_share: 0.44
    course: [hours, days]
    findings:
      nearly_always: [absent anal opening]
      usually: [delayed passage of meconium, abdominal distension, onset at birth]
      often: [meconium from abnormal opening, dilated bowel loops, poor feeding, congenital kidney anomaly, dilated colon]
      sometimes: [bilious vomiting, congenital vertebral anomaly, heart murmur, sacral dimple, single umbilical artery, stool in urine, perianal fistula opening]
    risk_factors: {down_syndrome: 5, maternal diabetes: 2}
    script:
      epidemiology: One birth in 5,000.
      pathophysiology: The cloaca fails to divide normally.
      presentation: A newborn passes no meconium and the belly swells over the first day. There is only a dimple where the anus should be, and meconium may appear in the urine, at the vaginal vestibule or through a pinhole on the perineum; spine, heart and kidney anomalies often accompany it.
      criteria: Perineal inspection.
      mimics: [hirschsprung_disease, meconium_ileus]
      cant_miss_features: [associated anomalies]
      typical_course: Obstructs without a wide fistula.
      management: Anoplasty or colostomy.
  alagille_syndrome:
    name: Alagille syndrome
    synonyms: [arteriohepatic dysplasia, syndromic bile duct paucity]
    parents: [cholestatic_liver_disease]
    icd10: Q44.71
    importance: 4
    prevalence: very_rare
    age: [2w, 6]
    female_share: 0.5
    course: [weeks, months, years]
    findings:
      usually: [bile duct paucity, jaundice, bilirubin_direct high, heart murmur, triangular face, gamma_glutamyl_transferase high, itching, cholestatic pattern, predominantly conjugated bilirubin, generalized itching, posterior embryotoxon, alkaline_phosphatase high]
      often: [butterfly vertebrae, frontal bossing, failure to thrive, hepatomegaly, xanthomas, total_cholesterol high, prolonged neonatal jaundice, murmur radiating to back, pulmonic area systolic murmur, hypertelorism]
      sometimes: [pale stool, congenital kidney anomaly, similar illness in family]
    script:
      epidemiology: Rare and autosomal dominant.
      pathophysiology: Faulty Notch signaling.
      presentation: An infant has lasting conjugated jaundice, then fierce itching, xanthomas and poor growth. The face has a broad forehead, deep-set eyes and a pointed chin; there is a murmur of peripheral pulmonary stenosis, butterfly vertebrae and posterior embryotoxon, and biopsy shows too few bile ducts.
      criteria: Clinical features or genetics.
      mimics: [biliary_atresia, alpha_1_antitrypsin_deficiency]
      cant_miss_features: [vitamin K deficiency]
      typical_course: Many need transplantation.
      management: Nutrition, vitamins and relief of itch.
  food_protein_induced_enterocolitis:
    name: Food protein-induced enterocolitis syndrome
    synonyms: [FPIES, food protein-induced enterocolitis]
    icd10: K52.21
    importance: 3
    prevalence: rare
    age: [1m, 18m]
    female_share: 0.46
    course: [hours, days, weeks]
    findings:
      nearly_always: [vomiting]
      usually: [delayed vomiting after trigger food, lethargy, pallor, recurrent vomiting, symptom-free between episodes]
      often: [diarrhea, dehydration, formula fed, onset after weaning, white_blood_cells high, hypotonia, symptoms after dairy, projectile vomiting, vomiting after meals, onset within hours of a meal]
      sometimes: [hypotension, failure to thrive, blood in stool, metabolic acidosis, spitting up]
      against: [wheals, wheezing, fever, positive allergen test]
    risk_factors: {food allergen ingestion: 5}
    script:
      epidemiology: Begins as foods are introduced.
      pathophysiology: Non-IgE immune reaction in the gut.
      presentation: One to four hours after cow's milk or soy formula, rice or oat cereal, an infant vomits over and over and turns pale, limp and sleepy, then has diarrhea. There are no hives, wheeze or fever; the baby recovers within a day, and it recurs with the same food.
      criteria: Typical repeated episodes or a challenge.
      mimics: [viral_gastroenteritis, sepsis, intussusception]
      cant_miss_features: [shock]
      typical_course: Usually outgrown by school age.
      management: Fluids, ondansetron and avoidance.
  infant_dyschezia:
    name: Infant dyschezia
    synonyms: [grunting baby syndrome]
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.09
    importance: 1
    prevalence: uncommon
    age: [1w, 6m]
    female_share: 0.5
    course: [days, weeks]
    findings:
      nearly_always: [straining at stool]
      usually: [strains before soft stool, excessive crying, calm between crying spells]
      often: [drawing up legs, episodic course, breastfed, facial redness, grunting]
      sometimes: [flatulence, irritability]
      against: [hard lumpy stools, failure to thrive, blood in stool, abdominal distension, delayed passage of meconium, vomiting, fever]
    script:
      epidemiology: Common in the first months.
      pathophysiology: The infant has yet to relax the pelvic floor while pushing.
      presentation: A thriving young baby strains, grunts, screams and turns red in the face for ten minutes or more, then passes a perfectly soft stool and is content. Feeding and weight gain are normal, meconium was passed on time, and the belly and anus are normal.
      criteria: Straining before soft stools under nine months.
      mimics: [functional_constipation, hirschsprung_disease, infantile_colic]
      cant_miss_features: [distension, poor growth]
      typical_course: Resolves in weeks.
      management: Reassurance.
  meconium_plug_syndrome:
    name: Meconium plug syndrome
    synonyms: [small left colon syndrome, functional immaturity of the colon]
    parents: [bowel_obstruction]
    icd10: P76.0
    importance: 3
    prevalence: rare
    age: [0, 3d]
    female_share: 0.5
    course: [hours, days]
    findings:
      nearly_always: [delayed passage of meconium]
      usually: [obstructing meconium plug, abdominal distension, dilated bowel loops]
      often: [poor feeding, bilious vomiting, vomiting, spontaneous resolution, born preterm, dilated colon]
      sometimes: [large for gestational age, colonic transition zone, tympanitic abdomen]
      against: [absent rectal ganglion cells, absent anal opening, free air in abdomen]
    risk_factors: {maternal diabetes: 8, magnesium sulfate: 4}
    script:
      epidemiology: One birth in about 1,000.
      pathophysiology: An immature colon moves poorly.
      presentation: A newborn, often of a diabetic mother or one given magnesium, passes no stool for two days and becomes distended. A contrast enema outlines a long cast of meconium in the left colon, which is then passed, after which the baby feeds and stools normally.
      criteria: Contrast enema.
      mimics: [hirschsprung_disease, meconium_ileus]
      cant_miss_features: [Hirschsprung disease, cystic fibrosis]
      typical_course: Resolves once the plug passes.
      management: Contrast enema and follow-up.
