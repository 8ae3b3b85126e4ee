format: 1
category: metabolic
families:
  inborn_error_of_metabolism: {name: Inborn error of metabolism, synonyms: [inherited metabolic disorder, inherited metabolic disease]}
  amino_acid_disorder: {name: Amino acid disorder, synonyms: [aminoacidopathy, disorder of amino acid metabolism], parents: [inborn_error_of_metabolism]}
  urea_cycle_disorder: {name: Urea cycle disorder, synonyms: [urea cycle defect], parents: [inborn_error_of_metabolism]}
  carbohydrate_metabolism_disorder: {name: Inborn error of carbohydrate metabolism, parents: [inborn_error_of_metabolism]}
  fatty_acid_oxidation_disorder: {name: Fatty acid oxidation disorder, synonyms: [fatty acid oxidation defect, beta-oxidation defect], parents: [inborn_error_of_metabolism]}
  mitochondrial_disease: {name: Mitochondrial disease, synonyms: [mitochondrial disorder, mitochondrial cytopathy], parents: [inborn_error_of_metabolism]}
  peroxisomal_disorder: {name: Peroxisomal disorder, synonyms: [peroxisomal disease], parents: [inborn_error_of_metabolism]}
  mucopolysaccharidosis: {name: Mucopolysaccharidosis, parents: [lysosomal_storage_disease]}
  sphingolipidosis: {name: Sphingolipidosis, parents: [lysosomal_storage_disease]}
  leukodystrophy: {name: Leukodystrophy}
findings:
  musty odor: {is: unusual body odor, rate: very_rare, wordings: [mousy odor/smell, musty smell/urine]}
  phenylalanine elevated: {by: metabolic_screen, rate: very_rare, wordings: [hyperphenylalaninemia, phenylketones urine]}
  maple syrup odor: {is: unusual body odor, rate: very_rare, wordings: [sweet-smelling urine/diaper/earwax, burnt sugar smell/odor, caramel smell/odor]}
  branched-chain amino acids elevated: {by: metabolic_screen, rate: very_rare, wordings: [high leucine/isoleucine/valine, alloisoleucine]}
  methionine elevated: {by: metabolic_screen, rate: very_rare, wordings: [hypermethioninemia, homocystine urine, positive nitroprusside homocystine]}
  ochronosis: {by: skin_exam, rate: very_rare, wordings: [blue-black ear/cartilage/sclera/sclerae, bluish/gray pigment ears/cartilage, dark/brown spots sclera, ear cartilage blue/slate/black, brown/black spots whites eyes]}
  homogentisic acid in urine: {by: metabolic_screen, rate: very_rare, wordings: [high homogentisic/homogentisate]}
  orotic acid elevated: {by: metabolic_screen, rate: very_rare, wordings: [orotic acid urine, high orotate, low citrulline]}
  abnormal urine organic acids: {by: metabolic_screen, rate: very_rare, wordings: [high propionic/propionylcarnitine/methylcitrate, high isovaleric, organic aciduria]}
  symptoms after protein: {by: history, rate: very_rare, wordings: [vomiting/lethargy/confusion after high-protein, avoids protein/meat vomiting, protein aversion]}
  urine reducing substances: {by: metabolic_screen, rate: very_rare, wordings: [reducing sugar/substance urine, positive Clinitest, galactosuria, fructosuria, copper reduction test, positive Benedict]}
  symptoms after fructose: {by: history, rate: very_rare, wordings: [after fruit/juice/sucrose vomiting/lethargy, aversion sweets/fruit, introduction fruit/juice]}
  doll-like face: {by: head_and_neck_exam, rate: very_rare, wordings: [doll facies, cherubic face, fat/chubby cheeks thin limbs/extremities]}
  glycogen accumulation on biopsy: {by: [liver_biopsy, muscle_biopsy], rate: very_rare, wordings: [glycogen-filled/glycogen-laden cells/lysosomes/hepatocytes, subsarcolemmal glycogen, excess glycogen, limit dextrin, glycogen short outer branches/chains, =high glycogen content]}
  second wind phenomenon: {by: symptom, rate: very_rare, wordings: [=second wind, resume exercise after brief rest, rests briefly carry-on/continue/resume, exercise easier after brief/short rest]}
  flat exercise lactate: {by: metabolic_screen, rate: very_rare, wordings: [no rise lactate exercise, lactate fails rise, absent myophosphorylase]}
  hypoketotic hypoglycemia: {is: glucose low, by: metabolic_screen, rate: very_rare, wordings: [nonketotic hypoglycemia, hypoglycemia without ketones/ketosis, hypoglycemia low/absent ketones]}
  abnormal acylcarnitines: {by: metabolic_screen, rate: very_rare, wordings: [high octanoylcarnitine, high medium-chain acylcarnitines, dicarboxylic aciduria/acids]}
  Gaucher cells: {by: bone_marrow_biopsy, rate: very_rare, wordings: [crumpled/wrinkled tissue paper, low glucocerebrosidase/beta-glucosidase, cytoplasm crumpled/wrinkled/crinkled paper/silk]}
  Erlenmeyer flask deformity: {by: bone_xray, rate: very_rare, wordings: [Erlenmeyer, flask-shaped distal femur, flared lower/distal femurs]}
  startle to sound in infant: {by: neurological_exam, rate: very_rare, wordings: [exaggerated startle noise/sound, startles easily noises, excessive startle reflex, jumps/jerks slightest noise/sound]}
  hexosaminidase deficiency: {by: metabolic_screen, rate: very_rare, wordings: [low/absent hexosaminidase, GM2 ganglioside accumulation, onion-skin lysosomes]}
  sphingomyelinase deficiency: {by: metabolic_screen, rate: very_rare, wordings: [low/absent sphingomyelinase, sphingomyelin accumulation]}
  angiokeratomas: {is: vascular skin lesion, rate: very_rare, wordings: [angiokeratoma, dark red papules groin/umbilicus/buttocks, bathing trunk distribution]}
  cornea verticillata: {by: slit_lamp, rate: very_rare, wordings: [whorled/whorl-like corneal, vortex keratopathy]}
  alpha-galactosidase deficiency: {by: metabolic_screen, rate: very_rare, wordings: [low/absent alpha-galactosidase, high globotriaosylceramide, ceramide trihexoside]}
  globoid cells: {by: [tissue_biopsy, metabolic_screen], rate: very_rare, wordings: [low/deficient galactocerebrosidase, high psychosine, white matter multinucleated macrophages]}
  arylsulfatase A deficiency: {by: metabolic_screen, rate: very_rare, wordings: [low/absent arylsulfatase, high sulfatides, metachromatic granules nerve/urine/Schwann/brain]}
  urine glycosaminoglycans elevated: {by: metabolic_screen, rate: very_rare, wordings: [heparan/dermatan sulfate, mucopolysaccharides urine]}
  dysostosis multiplex: {by: bone_xray, rate: very_rare, wordings: [oar-shaped ribs, beaked vertebrae, J-shaped sella]}
  self-biting: {is: self-harm, rate: very_rare, wordings: [bites/biting/chews own lips/fingers, mutilated lips/fingers, chewed/bitten away/off lip/fingertips]}
  orange diaper crystals: {is: urine crystals, by: history, rate: very_rare, wordings: [orange sand diaper, orange/red-orange crystals/grains diaper]}
  very long chain fatty acids elevated: {by: metabolic_screen, rate: very_rare, wordings: [high VLCFA, ABCD1 mutation/variant]}
  ragged red fibers: {by: muscle_biopsy, rate: very_rare, wordings: [ragged-red, subsarcolemmal mitochondria, parking lot inclusions]}
  maternal inheritance: {is: similar illness in family, rate: very_rare, wordings: [maternally inherited, mother all siblings affected]}
  abnormal newborn screen: {by: [metabolic_screen], rate: rare, wordings: [positive newborn screen/screening, abnormal heel prick]}
  not screened at birth: {by: [history], rate: rare, wordings: [no newborn screening, born at home, missed newborn screen]}
  blond hair and blue eyes: {is: [fair skin], rate: uncommon, wordings: [blond/blonde/fair/light hair, light/pale blue eyes]}
  lens displaced downward: {is: [lens dislocation], rate: very_rare, wordings: [downward/inferior/inferonasal lens dislocation/subluxation/displacement, lens down inward, lenses down/downward inward]}
  glutamine elevated: {by: [metabolic_screen], rate: very_rare, wordings: [high plasma glutamine]}
  galactose-1-phosphate elevated: {by: [metabolic_screen], rate: very_rare, wordings: [high galactose, low/absent galactose-1-phosphate uridyltransferase, low/absent GALT]}
  acid alpha-glucosidase low: {by: [metabolic_screen], rate: very_rare, wordings: [low/absent/deficient acid maltase, low/absent/deficient alpha-glucosidase, GAA mutation]}
  iduronidase low: {by: [metabolic_screen], rate: very_rare, wordings: [low/absent/deficient iduronidase, IDUA mutation]}
  iduronate sulfatase low: {by: [metabolic_screen], rate: very_rare, wordings: [low/absent/deficient iduronate, IDS mutation]}
  HPRT activity low: {by: [metabolic_screen], rate: very_rare, wordings: [low/absent HGPRT/HPRT, HPRT1 mutation]}
  mitochondrial DNA mutation: {by: [genetic_test], rate: very_rare, wordings: [A3243G, MT-TL1, mtDNA mutation/deletion]}
  intervertebral disc calcification: {is: [soft tissue calcification], rate: very_rare, wordings: [calcified intervertebral discs/disks, wafer-like disc calcification, calcified discs]}
  propionic acid elevated: {is: [abnormal urine organic acids], rate: very_rare, wordings: [high propionic acid, high propionylcarnitine, methylcitrate, hydroxypropionate]}
  succinylacetone elevated: {by: [metabolic_screen], rate: very_rare, wordings: [succinylacetone, high tyrosine, cabbage odor/smell]}
  neutral aminoaciduria: {is: [aminoaciduria], rate: very_rare, wordings: [neutral amino acids urine, tryptophan urine, indican urine]}
  kinky hair: {is: [coarse or brittle hair], rate: very_rare, wordings: [pili torti, steely/twisted/wiry hair, ATP7A mutation, steel wool, shafts twisted]}
  high plasma lysosomal enzymes: {by: [metabolic_screen], rate: very_rare, wordings: [high serum/plasma lysosomal enzymes/hydrolases, mannose-6-phosphate defect/absent, phosphotransferase deficiency, fibroblast inclusions]}
  low free carnitine: {by: [metabolic_screen], rate: very_rare, wordings: [low carnitine, low muscle/plasma carnitine]}
  pyruvate and alanine elevated: {by: [metabolic_screen], rate: very_rare, wordings: [high pyruvate, low pyruvate dehydrogenase activity]}
  pebbly skin papules: {is: [papules], rate: very_rare, wordings: [pebbly/pebbled/ivory bumps/papules/skin]}
  cabbage odor: {is: [unusual body odor], rate: very_rare, wordings: [smells cabbage]}
diseases:
  phenylketonuria:
    name: Phenylketonuria
    synonyms: [PKU, phenylalanine hydroxylase deficiency, classic phenylketonuria, Folling disease]
    wordings: [PKU]
    parents: [amino_acid_disorder]
    icd10: E70.0
    importance: 4
    prevalence: rare
    age: [2m, 5]
    course: [months, years]
    findings:
      nearly_always: [phenylalanine elevated]
      usually: [developmental delay, intellectual impairment, musty odor, fair skin]
      often: [eczematous rash, seizure, microcephaly, hypopigmentation, hyperactivity, speech delay, blond hair and blue eyes, not screened at birth, abnormal newborn screen, motor delay]
      sometimes: [vomiting, hyperreflexia, tremor, irritability, behavioral change, hypertonia, slow growth, impaired social interaction]
    risk_factors: {consanguinity: 5, immigrant: 4}
    script:
      epidemiology: Recessive, and usually found by newborn screening.
      pathophysiology: Phenylalanine cannot be converted to tyrosine and poisons the brain.
      presentation: An unscreened infant, normal at birth, falls behind in development and has seizures, eczema, a musty or mousy smell, and paler skin, blonder hair and bluer eyes than the family. A baby born at home or abroad has missed the heel prick test.
      criteria: High plasma phenylalanine.
      mimics: [homocystinuria, congenital_hypothyroidism, autism_spectrum_disorder]
      cant_miss_features: [irreversible brain injury]
      typical_course: Normal development with early treatment.
      management: A lifelong low-phenylalanine diet.
  maple_syrup_urine_disease:
    name: Maple syrup urine disease
    synonyms: [MSUD, branched-chain ketoaciduria, branched-chain alpha-ketoacid dehydrogenase deficiency]
    parents: [amino_acid_disorder]
    icd10: E71.0
    importance: 5
    prevalence: very_rare
    age: [3d, 1m]
    course: [hours, days]
    findings:
      nearly_always: [branched-chain amino acids elevated]
      usually: [maple syrup odor, poor feeding, lethargy, vomiting, urine_ketones high]
      often: [hypertonia, irritability, seizure, opisthotonus, hypotonia, metabolic acidosis, dystonia, weak suck, high-pitched cry, abnormal urine organic acids, abnormal newborn screen]
      sometimes: [glucose low, coma, apnea, brain edema on imaging, ataxia, developmental delay, weight loss, ammonia high, bulging fontanelle, abnormal Moro reflex, stupor]
    risk_factors: {consanguinity: 6, not screened at birth: 4}
    script:
      epidemiology: Recessive, and commoner among Mennonites.
      pathophysiology: Branched-chain ketoacid dehydrogenase fails and leucine accumulates.
      presentation: In the first week a baby feeds poorly, vomits and grows drowsy, alternating between floppy and stiff with arching, and the diapers smell sweet like burnt sugar. Seizures and coma follow as leucine, isoleucine and valine rise.
      criteria: High leucine with alloisoleucine.
      mimics: [organic_acidemia, ornithine_transcarbamylase_deficiency, neonatal_sepsis]
      cant_miss_features: [cerebral edema]
      typical_course: Fatal within weeks untreated.
      management: Stop protein, give glucose, dialyze, then a special diet.
  homocystinuria:
    name: Homocystinuria
    synonyms: [cystathionine beta-synthase deficiency, classic homocystinuria, CBS deficiency, cystathionine synthase deficiency]
    parents: [amino_acid_disorder]
    icd10: E72.11
    importance: 4
    prevalence: very_rare
    age: [3, 25]
    course: [months, years]
    findings:
      nearly_always: [homocysteine high]
      usually: [lens dislocation, marfanoid habitus, intellectual impairment, methionine elevated, tall stature, poor distance vision, lens displaced downward]
      often: [low bone density, venous_thromboembolism, developmental delay, arachnodactyly, scoliosis, fair skin, high-arched palate, learning difficulty, blond hair and blue eyes, pectus excavatum, long face]
      sometimes: [stroke, seizure, kyphosis, facial redness, livedo reticularis, pectus carinatum, knock knees, pes cavus, behavioral change, joint stiffness, hemiparesis, arm weakness, psychosis, abnormal newborn screen, lens opacity]
      against: [joint hypermobility, dilated aortic root]
    risk_factors: {consanguinity: 5, not screened at birth: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Homocysteine accumulates and damages vessels and connective tissue.
      presentation: A tall, thin, fair child with learning problems has lenses displaced downward and inward, stiff joints, fragile bones and a stroke or clot at a young age. Long limbs and severe nearsightedness suggest Marfan syndrome, but the aorta is normal and the cheeks are flushed.
      criteria: High homocysteine and methionine.
      mimics: [marfan_syndrome, vitamin_b12_deficiency]
      cant_miss_features: [thrombosis]
      typical_course: Clots cause early death if untreated.
      management: Pyridoxine, folate, betaine and methionine restriction.
  alkaptonuria:
    name: Alkaptonuria
    synonyms: [black urine disease, homogentisate oxidase deficiency, alcaptonuria, endogenous ochronosis]
    parents: [amino_acid_disorder]
    icd10: E70.29
    importance: 2
    prevalence: very_rare
    age: [1, 60]
    female_share: 0.45
    course: [years]
    findings:
      nearly_always: [homogentisic acid in urine]
      usually: [urine darkens on standing, ochronosis, joint pain, low back pain, intervertebral disc calcification]
      often: [dark urine, back stiffness, knee pain, hip pain, disc degeneration, soft tissue calcification, limited spinal mobility, joint space narrowing, onset in childhood, shoulder pain, joint stiffness]
      sometimes: [calcified aortic valve, urinary stone on imaging, kyphosis, tendon tear, aortic area systolic murmur, urine reducing substances, height loss]
      against: [sacroiliitis]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Homogentisic acid polymerizes in cartilage.
      presentation: Urine or diapers turn black on standing, and in adulthood the ear cartilage and whites of the eyes turn blue-black, with early arthritis of the spine and knees and calcified discs.
      criteria: Homogentisic acid in urine.
      mimics: [ankylosing_spondylitis, osteoarthritis]
      cant_miss_features: [aortic stenosis]
      typical_course: Progressive arthropathy.
      management: Nitisinone and joint care.
  ornithine_transcarbamylase_deficiency:
    name: Ornithine transcarbamylase deficiency
    synonyms: [OTC deficiency, ornithine carbamoyltransferase deficiency, OTCD]
    parents: [urea_cycle_disorder]
    icd10: E72.4
    importance: 5
    prevalence: very_rare
    age: [1d, 12]
    female_share: 0.28
    course: [hours, days]
    findings:
      nearly_always: [ammonia high]
      usually: [vomiting, lethargy, orotic acid elevated, poor feeding, respiratory alkalosis, blood_urea_nitrogen low, tachypnea, glutamine elevated]
      often: [seizure, irritability, coma, hypotonia, confusion, symptoms after protein, brain edema on imaging, ph high]
      sometimes: [ataxia, developmental delay, elevated transaminases, headache, hypothermia, recurrent vomiting, behavioral change, failure to thrive, recent infection, hepatomegaly, onset after weaning, hyperventilation, stereotyped vomiting attacks, stupor, worse with fasting]
      against: [high anion gap metabolic acidosis, glucose low, macrocytic anemia, urine_ketones high]
    risk_factors: {sibling death in infancy: 6, affected maternal male relatives: 8}
    script:
      epidemiology: The commonest urea cycle disorder, and X-linked.
      pathophysiology: Ammonia cannot be converted to urea.
      presentation: A newborn boy, well for a day or two, vomits, breathes fast and slips into coma, or an older child becomes confused after a protein load; ammonia is very high with normal glucose and no acidosis.
      criteria: High ammonia and orotic acid with low citrulline.
      mimics: [organic_acidemia, neonatal_sepsis, reye_syndrome]
      cant_miss_features: [cerebral edema]
      typical_course: Recurrent crises.
      management: Stop protein, give nitrogen scavengers and dialyze.
  organic_acidemia:
    name: Organic acidemia
    synonyms: [organic aciduria]
    parents: [inborn_error_of_metabolism]
    icd10: E71.19
    importance: 5
    prevalence: very_rare
    age: [2d, 1]
    course: [hours, days]
    findings:
      nearly_always: [abnormal urine organic acids, high anion gap metabolic acidosis]
      usually: [vomiting, lethargy, poor feeding, urine_ketones high, ammonia high, hypotonia, tachypnea]
      often: [glucose low, dehydration, methylmalonic_acid high, neutrophils_absolute low, failure to thrive, lactate high, seizure, abnormal newborn screen, Kussmaul breathing, weak suck, recurrent vomiting]
      sometimes: [platelets low, hepatomegaly, developmental delay, unusual body odor, coma, hypothermia, basal ganglia lesions, recent infection, symptoms after protein, dystonia, hemoglobin low, worse with fasting, fruity breath]
    risk_factors: {consanguinity: 6, sibling death in infancy: 5}
    script:
      epidemiology: Recessive disorders, chiefly propionic and methylmalonic acidemia.
      pathophysiology: Blocked amino acid breakdown releases toxic acids.
      presentation: Days after birth or during an infection, an infant vomits, becomes floppy and drowsy and breathes deeply, with severe ketoacidosis, a wide anion gap, high ammonia and low blood counts. Urine organic acids show propionic, methylmalonic or isovaleric acid.
      criteria: Urine organic acids and plasma acylcarnitines.
      mimics: [ornithine_transcarbamylase_deficiency, maple_syrup_urine_disease, neonatal_sepsis]
      cant_miss_features: [coma, basal ganglia stroke]
      typical_course: Recurrent crises.
      management: Stop protein and give glucose, carnitine and vitamin B12.
  galactosemia:
    name: Galactosemia
    synonyms: [classic galactosemia, galactose-1-phosphate uridyltransferase deficiency, GALT deficiency, galactosaemia]
    parents: [carbohydrate_metabolism_disorder]
    icd10: E74.21
    importance: 5
    prevalence: rare
    age: [2d, 2m]
    course: [days, weeks]
    findings:
      nearly_always: [galactose-1-phosphate elevated]
      usually: [jaundice, vomiting, poor feeding, hepatomegaly, failure to thrive, urine reducing substances, lethargy, elevated transaminases, bilirubin_total high]
      often: [lens opacity, diarrhea, glucose low, bilirubin_direct high, hypotonia, prothrombin_time high, breastfed, abnormal newborn screen, weight loss, irritability, vomiting after meals, predominantly conjugated bilirubin, prolonged neonatal jaundice, symptoms after dairy]
      sometimes: [Escherichia coli isolated, seizure, metabolic acidosis, formula fed, ascites, abdominal distension, splenomegaly, aminoaciduria, developmental delay, abnormal bleeding, not screened at birth, positive blood culture, weak suck, leukocoria, absent red reflex]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Recessive, in about one birth in fifty thousand.
      pathophysiology: Galactose-1-phosphate poisons liver, kidney and brain.
      presentation: Days after starting breast milk or formula, a newborn vomits, turns yellow and fails to gain weight, with a large liver, oil-drop cataracts and sometimes E. coli sepsis. The urine holds a reducing sugar that is not glucose, and soy formula brings recovery.
      criteria: Absent red cell enzyme activity.
      mimics: [neonatal_sepsis, biliary_atresia, hereditary_fructose_intolerance]
      cant_miss_features: [sepsis, liver failure]
      typical_course: Improves quickly off lactose.
      management: Soy formula and lifelong galactose restriction.
  hereditary_fructose_intolerance:
    name: Hereditary fructose intolerance
    synonyms: [aldolase B deficiency, fructosemia]
    parents: [carbohydrate_metabolism_disorder]
    icd10: E74.12
    importance: 4
    prevalence: very_rare
    age: [4m, 2]
    course: [hours, days, weeks]
    findings:
      usually: [symptoms after fructose, vomiting, glucose low, onset after weaning, hepatomegaly, urine reducing substances, lethargy, failure to thrive]
      often: [jaundice, sweating, elevated transaminases, phosphorus low, poor feeding, irritability, nausea, abdominal pain, pallor, tremor, glucose below 55, recurrent vomiting, vomiting after meals]
      sometimes: [seizure, uric_acid high, lactate high, abdominal distension, diarrhea, metabolic acidosis, prothrombin_time high, aminoaciduria, magnesium high]
      against: [lens opacity]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Fructose-1-phosphate traps phosphate and blocks glucose production.
      presentation: A baby who thrived on breast milk becomes sweaty, shaky and drowsy and vomits after fruit, juice or sweetened food is introduced, then develops jaundice and a large liver. An older child shuns sweets and has no cavities.
      criteria: ALDOB variants.
      mimics: [galactosemia, von_gierke_disease]
      cant_miss_features: [hypoglycemia, liver failure]
      typical_course: Healthy on a strict diet.
      management: Avoid fructose, sucrose and sorbitol.
  von_gierke_disease:
    name: Von Gierke disease
    synonyms: [glycogen storage disease type I, glucose-6-phosphatase deficiency, GSD type 1, glycogen storage disease type 1, glycogen storage disease type Ia]
    parents: [glycogen_storage_disease]
    icd10: E74.01
    importance: 4
    prevalence: very_rare
    age: [2m, 2]
    course: [weeks, months]
    findings:
      nearly_always: [hepatomegaly, glucose low]
      usually: [lactate high, uric_acid high, triglycerides high, abdominal distension, doll-like face, failure to thrive, worse with fasting, glycogen accumulation on biopsy, glucose below 55, lactate above 4]
      often: [seizure, enlarged kidneys, short stature, lethargy, metabolic acidosis, irritability, sweating, total_cholesterol high, elevated transaminases, slow growth, high anion gap metabolic acidosis, tachypnea, moon face, echogenic liver, symptoms relieved by sugar, hepatic steatosis on biopsy]
      sometimes: [xanthomas, neutrophils_absolute low, epistaxis, lipemic serum, motor delay, tremor, recurrent infections, liver mass, urine_ketones high]
      against: [splenomegaly, creatine_kinase high]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: Recessive, appearing as night feeds are spaced out.
      pathophysiology: The liver cannot release glucose.
      presentation: An infant with round cheeks, thin limbs and a protruding belly from a huge liver becomes sweaty or has seizures a few hours after feeding, with high lactate, urate and triglycerides.
      criteria: Genetic testing.
      mimics: [cori_disease, medium_chain_acyl_coa_dehydrogenase_deficiency, hereditary_fructose_intolerance]
      cant_miss_features: [hypoglycemic seizures]
      typical_course: Liver adenomas and kidney disease develop later.
      management: Frequent feeds and uncooked cornstarch.
  pompe_disease:
    name: Pompe disease
    synonyms: [glycogen storage disease type II, acid maltase deficiency, acid alpha-glucosidase deficiency, glycogen storage disease type 2]
    parents: [glycogen_storage_disease, lysosomal_storage_disease]
    icd10: E74.02
    importance: 4
    prevalence: very_rare
    age: [0, 1]
    course: [weeks, months]
    findings:
      nearly_always: [muscle weakness, creatine_kinase high, acid alpha-glucosidase low]
      usually: [hypotonia, cardiomegaly, left ventricular hypertrophy, poor feeding, motor delay, glycogen accumulation on biopsy, failure to thrive]
      often: [macroglossia, hepatomegaly, respiratory distress, short PR interval, hyporeflexia, proximal muscle weakness, recurrent respiratory infections, elevated transaminases, tachypnea, myopathic electromyography, weak cry, creatine kinase over five times normal, weak suck, Gowers sign, symmetric weakness, reduced vital capacity]
      sometimes: [heart murmur, sweating with feeds, gallop rhythm, lactate_dehydrogenase high, reduced ejection fraction, waddling gait, abnormal newborn screen, protruding tongue]
      against: [glucose low]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: Recessive, with infantile and later forms.
      pathophysiology: Lysosomes cannot digest glycogen in heart and muscle.
      presentation: A floppy baby with head lag and a large tongue tires during feeds and has a massively enlarged, thick heart, with normal blood sugar. The ECG shows giant complexes and a short PR interval, and muscle lysosomes are stuffed with glycogen.
      criteria: Low acid alpha-glucosidase activity.
      mimics: [spinal_muscular_atrophy, congenital_hypothyroidism, hypertrophic_cardiomyopathy]
      cant_miss_features: [heart and respiratory failure]
      typical_course: Infants die by two if untreated.
      management: Enzyme replacement.
  cori_disease:
    name: Cori disease
    synonyms: [glycogen storage disease type III, Forbes disease, debranching enzyme deficiency, glycogen storage disease type 3, limit dextrinosis]
    parents: [glycogen_storage_disease]
    icd10: E74.03
    importance: 3
    prevalence: very_rare
    age: [4m, 6]
    course: [months, years]
    findings:
      nearly_always: [hepatomegaly]
      usually: [glucose low, elevated transaminases, creatine_kinase high, urine_ketones high, glycogen accumulation on biopsy, worse with fasting]
      often: [hypotonia, muscle weakness, short stature, triglycerides high, abdominal distension, failure to thrive, total_cholesterol high, slow growth, motor delay, glucose below 55]
      sometimes: [left ventricular hypertrophy, seizure, splenomegaly, doll-like face, muscle atrophy, sweating, lethargy]
      against: [lactate high, uric_acid high, enlarged kidneys]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Glycogen cannot be debranched in liver and muscle.
      presentation: A small child has a large liver, weak muscles and mild ketotic hypoglycemia on fasting, with normal lactate; biopsy shows glycogen with short outer branches. The belly protrudes, growth lags, and transaminases and creatine kinase are high.
      criteria: Genetic or enzyme testing.
      mimics: [von_gierke_disease, pompe_disease]
      cant_miss_features: [cardiomyopathy]
      typical_course: Liver signs ease while myopathy grows.
      management: Cornstarch and a high-protein diet.
  mcardle_disease:
    name: McArdle disease
    synonyms: [glycogen storage disease type V, myophosphorylase deficiency, glycogen storage disease type 5, muscle phosphorylase deficiency]
    parents: [glycogen_storage_disease]
    icd10: E74.04
    importance: 3
    prevalence: very_rare
    age: [9, 35]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [exercise intolerance, exertional muscle pain]
      usually: [muscle cramps, creatine_kinase high, second wind phenomenon, flat exercise lactate, glycogen accumulation on biopsy, relieved by rest]
      often: [dark urine, fatigue, heme-positive urine without red cells, onset in childhood, myalgia, cola colored urine, strenuous exercise, creatine kinase over five times normal, episodic course, creatine kinase above 5000]
      sometimes: [proximal muscle weakness, uric_acid high, creatinine high, elevated transaminases, muscle tenderness, myoglobin high, myopathic electromyography]
      against: [hepatomegaly, glucose low]
    script:
      epidemiology: Recessive, usually recognized in youth.
      pathophysiology: Muscle cannot break down glycogen.
      presentation: Since childhood, sprinting or lifting brings painful cramps and sometimes cola-colored urine, yet after a short rest exercise becomes easier again. Muscles stiffen and tire within minutes, lactate fails to rise on forearm exercise, and biopsy shows subsarcolemmal glycogen.
      criteria: PYGM variants or absent myophosphorylase.
      mimics: [rhabdomyolysis, polymyositis]
      cant_miss_features: [rhabdomyolysis with kidney injury]
      typical_course: Lifelong.
      management: Sugar before exercise and gentle aerobic training.
  medium_chain_acyl_coa_dehydrogenase_deficiency:
    name: Medium-chain acyl-CoA dehydrogenase deficiency
    synonyms: [MCAD deficiency, MCADD]
    parents: [fatty_acid_oxidation_disorder]
    icd10: E71.311
    importance: 5
    prevalence: rare
    age: [2m, 3]
    course: [hours, days]
    findings:
      nearly_always: [glucose low, abnormal acylcarnitines]
      usually: [hypoketotic hypoglycemia, lethargy, vomiting, prolonged fasting, recent infection, elevated transaminases]
      often: [ammonia high, hepatomegaly, seizure, poor feeding, worse with fasting, hypotonia, abnormal newborn screen, glucose below 55, drowsiness, symptoms relieved by sugar]
      sometimes: [coma, fever, diarrhea, metabolic acidosis, uric_acid high, creatine_kinase high, pallor, sweating, missed meal, hepatic steatosis on biopsy]
      rarely: [cardiac arrest]
      against: [urine_ketones high, insulin_level high]
    risk_factors: {sibling death in infancy: 6, viral_gastroenteritis: 5, not screened at birth: 4}
    script:
      epidemiology: The commonest fatty acid oxidation defect.
      pathophysiology: Fat cannot be turned into ketones during fasting.
      presentation: A previously well toddler who has eaten little during a stomach bug is found limp or seizing in the morning, with very low glucose, no ketones and an enlarged liver.
      criteria: High octanoylcarnitine and ACADM variants.
      mimics: [reye_syndrome, von_gierke_disease]
      cant_miss_features: [sudden death]
      typical_course: Excellent if fasting is avoided.
      management: Intravenous dextrose and regular feeding.
  gaucher_disease:
    name: Gaucher disease
    synonyms: [glucocerebrosidase deficiency, Gaucher disease type 1, acid beta-glucosidase deficiency]
    parents: [lysosomal_storage_disease, sphingolipidosis]
    icd10: E75.22
    importance: 3
    prevalence: rare
    age: [3, 48]
    course: [months, years]
    findings:
      nearly_always: [splenomegaly, Gaucher cells]
      usually: [hepatosplenomegaly, platelets low, hemoglobin low, fatigue, bone pain]
      often: [massive splenomegaly, easy bruising, Erlenmeyer flask deformity, pancytopenia, low bone density, abdominal distension, ferritin high, angiotensin_converting_enzyme high, foamy macrophages, bicytopenia, leg pain]
      sometimes: [femoral head collapse, pathologic fracture, epistaxis, slow growth, hip pain, early satiety, pallor, lytic bone lesion, white_blood_cells low, petechiae, late puberty, left upper quadrant pain, monoclonal protein, fragility fracture, alanine_aminotransferase high, vertebral collapse, ferritin above 1000]
      rarely: [leukoerythroblastic smear]
      against: [lymphadenopathy, blasts on smear]
    risk_factors: {Ashkenazi ancestry: 25}
    script:
      epidemiology: The commonest lysosomal disease, especially in Ashkenazi Jews.
      pathophysiology: Glucocerebroside fills macrophages.
      presentation: A tired, easily bruised young person has a huge spleen, a large liver, low counts and crises of bone pain; marrow macrophages look like crumpled tissue paper. The lower femurs flare like flasks and the hip may collapse.
      criteria: Low leukocyte glucocerebrosidase.
      mimics: [niemann_pick_disease, chronic_myeloid_leukemia, primary_myelofibrosis]
      cant_miss_features: [osteonecrosis, splenic rupture]
      typical_course: Slowly progressive.
      management: Enzyme replacement or substrate reduction.
  tay_sachs_disease:
    name: Tay-Sachs disease
    synonyms: [GM2 gangliosidosis type 1, hexosaminidase A deficiency, infantile GM2 gangliosidosis]
    parents: [lysosomal_storage_disease, sphingolipidosis]
    icd10: E75.02
    importance: 4
    prevalence: very_rare
    age: [3m, 18m]
    course: [weeks, months]
    findings:
      nearly_always: [developmental regression, cherry-red spot, hexosaminidase deficiency]
      usually: [startle to sound in infant, hypotonia, muscle weakness, hyperreflexia, motor delay]
      often: [seizure, macrocephaly, vision loss, poor feeding, spasticity, developmental delay, poor eye contact, irritability, hyperacusis]
      sometimes: [Babinski sign, myoclonus, dysphagia, lethargy, clonus, optic disc pallor]
      against: [hepatosplenomegaly, hepatomegaly, foamy macrophages]
    risk_factors: {Ashkenazi ancestry: 25, consanguinity: 4}
    script:
      epidemiology: Recessive, and commoner in Ashkenazi and French Canadian families.
      pathophysiology: GM2 ganglioside accumulates in neurons.
      presentation: Around six months a baby stops rolling and sitting, jumps at every sound and no longer follows faces; the macula shows a cherry-red spot, and liver and spleen are normal.
      criteria: Low hexosaminidase A.
      mimics: [niemann_pick_disease, krabbe_disease]
      cant_miss_features: [seizures and aspiration]
      typical_course: Fatal by about five.
      management: Supportive care and genetic counseling.
  niemann_pick_disease:
    name: Niemann-Pick disease
    synonyms: [acid sphingomyelinase deficiency, Niemann-Pick disease type A, sphingomyelin lipidosis, Niemann-Pick disease type B]
    parents: [lysosomal_storage_disease, sphingolipidosis]
    icd10: E75.249
    importance: 4
    prevalence: very_rare
    age: [2m, 3]
    course: [weeks, months]
    findings:
      nearly_always: [hepatosplenomegaly]
      usually: [developmental regression, hypotonia, foamy macrophages, sphingomyelinase deficiency, failure to thrive, abdominal distension]
      often: [cherry-red spot, poor feeding, hyporeflexia, platelets low, developmental delay, muscle weakness, motor delay, irritability]
      sometimes: [interstitial lung opacities, vertical gaze palsy, jaundice, seizure, recurrent respiratory infections, hemoglobin low, vomiting, elevated transaminases, ataxia, lymphadenopathy, prolonged neonatal jaundice, massive splenomegaly]
      against: [coarse facial features]
    risk_factors: {Ashkenazi ancestry: 12, consanguinity: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Sphingomyelin fills macrophages and neurons.
      presentation: An infant with a swollen belly from a large liver and spleen becomes floppy and loses milestones, with a cherry-red macula and lipid-laden foam cells in the marrow. Feeding and weight gain are poor, and reflexes fade.
      criteria: Low acid sphingomyelinase.
      mimics: [tay_sachs_disease, gaucher_disease]
      cant_miss_features: [respiratory failure]
      typical_course: The infantile form is fatal by three.
      management: Supportive care, with enzyme replacement for visceral disease.
  fabry_disease:
    name: Fabry disease
    synonyms: [Anderson-Fabry disease, angiokeratoma corporis diffusum, alpha-galactosidase A deficiency]
    parents: [lysosomal_storage_disease, sphingolipidosis]
    icd10: E75.21
    importance: 4
    prevalence: very_rare
    age: [8, 48]
    female_share: 0.25
    course: [years]
    findings:
      nearly_always: [alpha-galactosidase deficiency]
      usually: [neuropathic pain, burning feet, angiokeratomas, reduced sweating, cornea verticillata, urine_protein high]
      often: [heat intolerance, left ventricular hypertrophy, creatinine high, abdominal pain, diarrhea, paresthesia, fatigue, worse with heat, onset in childhood, episodic course, foot pain, hand pain, diastolic dysfunction, burning or tingling sole]
      sometimes: [stroke, hearing loss, tinnitus, peripheral edema, recurrent fever, short PR interval, lens opacity, white matter lesions, high blood pressure, exercise intolerance, autonomic dysfunction, asymmetric septal hypertrophy, lacunar infarct, impaired pain and temperature sense, progressive hearing loss, cold intolerance]
    risk_factors: {affected maternal male relatives: 10}
    script:
      epidemiology: X-linked, and milder in women.
      pathophysiology: Globotriaosylceramide accumulates in vessels, nerves, heart and kidney.
      presentation: Since boyhood has had burning hands and feet with heat or exercise and barely sweats, with clusters of dark red spots between navel and knees, then kidney failure, a thick heart or early stroke.
      criteria: Low alpha-galactosidase A or a GLA variant.
      mimics: [hypertrophic_cardiomyopathy, diabetic_neuropathy, alport_syndrome]
      cant_miss_features: [stroke, arrhythmia]
      typical_course: Organs fail in middle age.
      management: Enzyme replacement or migalastat.
  krabbe_disease:
    name: Krabbe disease
    synonyms: [globoid cell leukodystrophy, galactocerebrosidase deficiency]
    parents: [lysosomal_storage_disease, sphingolipidosis, leukodystrophy]
    icd10: E75.23
    importance: 4
    prevalence: very_rare
    age: [2m, 1]
    course: [weeks, months]
    findings:
      nearly_always: [developmental regression, globoid cells]
      usually: [irritability, hypertonia, white matter lesions, poor feeding, csf_protein high, slow nerve conduction]
      often: [optic disc pallor, seizure, excessive crying, vision loss, hyporeflexia, opisthotonus, fever, spasticity, developmental delay, failure to thrive, startle to sound in infant, albuminocytologic dissociation]
      sometimes: [vomiting, hearing loss, hypotonia, microcephaly, areflexia, weak suck, high-pitched cry, persistent primitive reflexes]
      against: [hepatosplenomegaly, cherry-red spot]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive leukodystrophy.
      pathophysiology: Psychosine destroys myelin-forming cells.
      presentation: A young infant becomes extremely irritable and stiff, with clenched fists, unexplained fevers, lost milestones, pale optic discs and peripheral neuropathy. The baby cries inconsolably, arches and feeds poorly; the white matter is demyelinated and holds multinucleated globoid cells.
      criteria: Low galactocerebrosidase.
      mimics: [metachromatic_leukodystrophy, tay_sachs_disease, cerebral_palsy]
      cant_miss_features: [aspiration]
      typical_course: Fatal by about two.
      management: Stem cell transplant before symptoms, otherwise supportive care.
  metachromatic_leukodystrophy:
    name: Metachromatic leukodystrophy
    synonyms: [sulfatide lipidosis, MLD]
    parents: [lysosomal_storage_disease, sphingolipidosis, leukodystrophy]
    icd10: E75.25
    importance: 4
    prevalence: very_rare
    age: [1, 8]
    course: [months]
    findings:
      nearly_always: [white matter lesions, arylsulfatase A deficiency]
      usually: [developmental regression, ataxia, abnormal gait, slow nerve conduction, muscle weakness, progressive course]
      often: [hypotonia, hyporeflexia, spasticity, dysarthria, recurrent falls, cognitive impairment, csf_protein high, speech difficulty, Babinski sign, absent ankle reflexes, albuminocytologic dissociation, progressive cognitive decline]
      sometimes: [seizure, optic disc pallor, behavioral change, dysphagia, vision loss, nystagmus, declining school or work performance, toe walking, psychosis]
      against: [hepatosplenomegaly, cherry-red spot]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive leukodystrophy.
      pathophysiology: Sulfatides destroy central and peripheral myelin.
      presentation: A toddler who had learned to walk begins to stumble and fall, then loses speech and understanding, with weak reflexes and symmetric white matter disease. MRI shows butterfly-shaped, tiger-striped demyelination around the ventricles, and the legs become spastic.
      criteria: Low arylsulfatase A with urinary sulfatides.
      mimics: [krabbe_disease, adrenoleukodystrophy, cerebral_palsy]
      cant_miss_features: [aspiration]
      typical_course: Fatal within years.
      management: Early gene therapy or transplant, otherwise supportive care.
  hurler_syndrome:
    name: Hurler syndrome
    synonyms: [mucopolysaccharidosis type I, MPS I, alpha-L-iduronidase deficiency, Hurler disease, mucopolysaccharidosis type 1, mucopolysaccharidosis I]
    parents: [lysosomal_storage_disease, mucopolysaccharidosis]
    icd10: E76.01
    importance: 4
    prevalence: very_rare
    age: [5m, 3]
    course: [months, years]
    findings:
      nearly_always: [coarse facial features, urine glycosaminoglycans elevated, iduronidase low]
      usually: [corneal opacity, hepatosplenomegaly, developmental delay, dysostosis multiplex, joint contracture, macrocephaly, dysmorphic features]
      often: [macroglossia, kyphosis, short stature, umbilical protrusion, recurrent ear infections, hearing loss, snoring, heart murmur, flat nasal bridge, frontal bossing, joint stiffness, rhinorrhea, recurrent respiratory infections, abdominal distension, intellectual impairment, umbilical_hernia, thickened mitral valve]
      sometimes: [hypertrichosis, groin bulge, claw hand, ventriculomegaly, developmental regression, delayed tooth eruption, abnormal skull shape, hypertelorism, brachydactyly, protruding tongue, middle ear effusion, mouth breathing, gingival hyperplasia, retinal pigmentation]
    risk_factors: {consanguinity: 4}
    script:
      epidemiology: A rare recessive disorder.
      pathophysiology: Heparan and dermatan sulfate accumulate.
      presentation: In the first year or two the face coarsens, with a large head and tongue, cloudy corneas, noisy breathing, a big belly with hernia, stiff clawed hands and slowing development. Radiographs show oar-shaped ribs and beaked vertebrae.
      criteria: Low alpha-L-iduronidase.
      mimics: [hunter_syndrome, congenital_hypothyroidism]
      cant_miss_features: [airway obstruction]
      typical_course: Fatal in childhood untreated.
      management: Stem cell transplant and enzyme replacement.
  hunter_syndrome:
    name: Hunter syndrome
    synonyms: [mucopolysaccharidosis type II, MPS II, iduronate-2-sulfatase deficiency, Hunter disease, mucopolysaccharidosis type 2, mucopolysaccharidosis II]
    parents: [lysosomal_storage_disease, mucopolysaccharidosis]
    icd10: E76.1
    importance: 4
    prevalence: very_rare
    age: [1, 6]
    female_share: 0.01
    course: [months, years]
    findings:
      nearly_always: [coarse facial features, urine glycosaminoglycans elevated, iduronate sulfatase low]
      usually: [hepatosplenomegaly, joint contracture, developmental delay, dysostosis multiplex, hearing loss, macrocephaly, dysmorphic features, flat nasal bridge]
      often: [aggressive behavior, hyperactivity, short stature, macroglossia, recurrent ear infections, umbilical protrusion, heart murmur, joint stiffness, speech delay, snoring, abdominal distension, recurrent respiratory infections, thickened mitral valve, bilateral hearing loss]
      sometimes: [skin-colored papules, groin bulge, claw hand, hypertrichosis, diarrhea, developmental regression, pebbly skin papules, protruding tongue, middle ear effusion, mouth breathing]
      against: [corneal opacity]
    risk_factors: {affected maternal male relatives: 8}
    script:
      epidemiology: X-linked, in boys.
      pathophysiology: Heparan and dermatan sulfate accumulate.
      presentation: A preschool boy has coarsening features, stiff joints, a large liver and spleen, deafness, pebbly skin over the shoulder blades and aggressive behavior, but clear corneas. He has hernias and repeated ear infections, and a maternal uncle was affected.
      criteria: Low iduronate-2-sulfatase.
      mimics: [hurler_syndrome]
      cant_miss_features: [airway and valve disease]
      typical_course: Progressive.
      management: Enzyme replacement.
  lesch_nyhan_syndrome:
    name: Lesch-Nyhan syndrome
    synonyms: [HGPRT deficiency, hypoxanthine-guanine phosphoribosyltransferase deficiency, Lesch-Nyhan disease]
    parents: [inborn_error_of_metabolism]
    icd10: E79.1
    importance: 3
    prevalence: very_rare
    age: [4m, 8]
    female_share: 0.01
    course: [months, years]
    findings:
      nearly_always: [uric_acid high, developmental delay, HPRT activity low]
      usually: [self-biting, dystonia, intellectual impairment, chorea]
      often: [orange diaper crystals, spasticity, hypotonia, aggressive behavior, hyperreflexia, urinary stone on imaging, motor delay, dysarthria, uric acid crystals in urine, irritability, self-harm]
      sometimes: [tophi, arthritis, macrocytic anemia, gross hematuria, creatinine high, slow growth, opisthotonus, vomiting, involuntary grimacing]
    risk_factors: {affected maternal male relatives: 8}
    script:
      epidemiology: X-linked, in boys.
      pathophysiology: Failed purine salvage overproduces urate and disturbs the basal ganglia.
      presentation: A boy with delayed milestones and writhing, stiff movements compulsively bites his own lips and fingers, and has orange sand in his diapers, kidney stones or gout. He cannot sit or walk, bangs his head, and has very high uric acid.
      criteria: Absent enzyme activity or an HPRT1 variant.
      mimics: [cerebral_palsy, autism_spectrum_disorder]
      cant_miss_features: [urate nephropathy]
      typical_course: Lifelong severe disability.
      management: Allopurinol, hydration and protection from injury.
  adrenoleukodystrophy:
    name: Adrenoleukodystrophy
    synonyms: [X-linked adrenoleukodystrophy, X-ALD, ALD, adrenomyeloneuropathy]
    parents: [peroxisomal_disorder, leukodystrophy]
    icd10: E71.529
    importance: 4
    prevalence: very_rare
    age: [4, 14]
    female_share: 0.02
    course: [months]
    findings:
      nearly_always: [very long chain fatty acids elevated]
      usually: [white matter lesions, declining school or work performance, behavioral change, cognitive impairment, adrenocorticotropic_hormone high, progressive course]
      often: [vision loss, hearing loss, spasticity, abnormal gait, generalized hyperpigmentation, cortisol low, inattention, hyperreflexia, developmental regression, clumsiness, fatigue, hyperactivity, progressive cognitive decline, spastic gait, hyperpigmented creases or mucosa]
      sometimes: [seizure, vomiting, ataxia, dysarthria, Babinski sign, sodium low, bilateral leg weakness, urinary incontinence, dysphagia, clonus, optic disc pallor]
    risk_factors: {affected maternal male relatives: 10}
    script:
      epidemiology: X-linked, with cerebral disease in school-age boys.
      pathophysiology: Peroxisomes fail to break down very long chain fatty acids.
      presentation: A schoolboy thought to have attention problems loses handwriting, vision, hearing and gait, and has bronzed skin from adrenal failure; MRI shows parieto-occipital demyelination. His grades fall, he grows withdrawn and clumsy, and a maternal uncle died young.
      criteria: High very long chain fatty acids and an ABCD1 variant.
      mimics: [metachromatic_leukodystrophy, addison_disease, attention_deficit_hyperactivity_disorder]
      cant_miss_features: [adrenal crisis]
      typical_course: Rapid decline once the brain is inflamed.
      management: Early transplant or gene therapy, and steroid replacement.
  melas_syndrome:
    name: MELAS syndrome
    synonyms: [MELAS, mitochondrial encephalomyopathy with lactic acidosis and stroke-like episodes]
    parents: [mitochondrial_disease]
    icd10: E88.41
    importance: 4
    prevalence: very_rare
    age: [4, 38]
    course: [days, months, years]
    findings:
      nearly_always: [lactate high, mitochondrial DNA mutation]
      usually: [seizure, focal neurological deficit, ragged red fibers, recurrent headaches, muscle weakness, exercise intolerance, sensorineural hearing loss, csf_lactate high]
      often: [short stature, hemiparesis, homonymous hemianopia, recurrent vomiting, maternal inheritance, cognitive impairment, brain infarct on imaging, diabetes_mellitus, confusion, vision loss, fatigue, relapsing neurological episodes, migraine, lactate above 4, bilateral hearing loss, stepwise course]
      sometimes: [myoclonus, ptosis, ataxia, aphasia, intracranial calcifications, left ventricular hypertrophy, creatine_kinase high, underweight, ophthalmoplegia, sudden vision loss, progressive cognitive decline, receptive aphasia, basal ganglia lesions, epileptiform discharges, diabetes in successive generations, developmental regression, cerebellar atrophy, progressive hearing loss, retinal pigmentation]
      against: [cerebral artery occlusion]
    script:
      epidemiology: Maternally inherited, starting before forty.
      pathophysiology: A mitochondrial transfer RNA variant starves cells of energy.
      presentation: A short, deaf young person with migraines and poor stamina has seizures and stroke-like attacks that cross arterial territories, with high lactate and affected relatives on the mother's side. Muscle biopsy shows ragged red fibers.
      criteria: Mitochondrial DNA testing.
      mimics: [ischemic_stroke, hemiplegic_migraine, herpes_simplex_encephalitis]
      cant_miss_features: [status epilepticus]
      typical_course: Stepwise decline.
      management: Seizure control and supportive care, avoiding valproate.
  propionic_acidemia:
    name: Propionic acidemia
    synonyms: [propionyl-CoA carboxylase deficiency, propionic aciduria, ketotic hyperglycinemia]
    parents: [organic_acidemia]
    icd10: E71.121
    importance: 5
    prevalence: very_rare
    age: [0, 1]
    course: [hours, days]
    findings:
      nearly_always: [propionic acid elevated]
      usually: [high anion gap metabolic acidosis, vomiting, lethargy, poor feeding, ammonia high, urine_ketones high, hypotonia, bicarbonate low]
      often: [glucose low, tachypnea, dehydration, neutrophils_absolute low, seizure, symptoms after protein, coma, abnormal newborn screen]
      sometimes: [platelets low, hepatomegaly, failure to thrive]
      against: [methylmalonic_acid high, respiratory alkalosis]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Recessive.
      pathophysiology: Propionyl-CoA from amino acids and odd-chain fats accumulates.
      presentation: A newborn who was well at birth feeds poorly, vomits and becomes floppy and lethargic within days. There is a wide anion gap ketoacidosis with high ammonia and low glucose, and urine has propionic acid but no methylmalonic acid.
      criteria: Urine organic acids.
      mimics: [methylmalonic_acidemia, ornithine_transcarbamylase_deficiency]
      cant_miss_features: [hyperammonemic coma]
      typical_course: Recurrent crises.
      management: Dextrose, protein restriction and carnitine.
  methylmalonic_acidemia:
    name: Methylmalonic acidemia
    synonyms: [methylmalonic aciduria, methylmalonyl-CoA mutase deficiency]
    parents: [organic_acidemia]
    icd10: E71.120
    importance: 5
    prevalence: very_rare
    age: [0, 1]
    course: [hours, days]
    findings:
      nearly_always: [methylmalonic_acid high]
      usually: [high anion gap metabolic acidosis, vomiting, lethargy, poor feeding, ammonia high, urine_ketones high, hypotonia, abnormal urine organic acids]
      often: [glucose low, tachypnea, dehydration, propionic acid elevated, failure to thrive, abnormal newborn screen]
      sometimes: [neutrophils_absolute low, seizure, creatinine high, developmental delay]
      against: [vitamin_b12 low, respiratory alkalosis]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Recessive.
      pathophysiology: Methylmalonyl-CoA cannot become succinyl-CoA.
      presentation: A newborn or young infant has vomiting, dehydration, fast breathing, low tone and lethargy after protein feeds or an infection. Ketoacidosis comes with high ammonia and low glucose, and methylmalonic acid is very high despite a normal vitamin B12.
      criteria: Urine organic acids.
      mimics: [propionic_acidemia, neonatal_sepsis]
      cant_miss_features: [metabolic stroke]
      typical_course: Crises and kidney failure.
      management: Protein restriction, carnitine and cobalamin.
  tyrosinemia_type_1:
    name: Tyrosinemia type 1
    synonyms: [hepatorenal tyrosinemia, fumarylacetoacetate hydrolase deficiency]
    parents: [amino_acid_disorder]
    icd10: E70.21
    importance: 4
    prevalence: very_rare
    age: [2w, 2]
    course: [weeks, months]
    findings:
      nearly_always: [succinylacetone elevated]
      usually: [hepatomegaly, failure to thrive, prothrombin_time high, alpha_fetoprotein high]
      often: [jaundice, vomiting, elevated transaminases, aminoaciduria, phosphorus low, unusual body odor, ascites, methionine elevated, rickets, abnormal newborn screen]
      sometimes: [glucose low, metaphyseal cupping, urine_glucose high, liver mass, cabbage odor, prolonged neonatal jaundice]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Recessive, and common in Quebec.
      pathophysiology: Toxic tyrosine metabolites injure liver and tubules.
      presentation: An infant fails to thrive, with a large liver, jaundice, bleeding and a boiled cabbage smell, along with renal Fanconi syndrome and rickets. Alpha-fetoprotein is very high and succinylacetone is found in the urine.
      criteria: Succinylacetone in blood or urine.
      mimics: [galactosemia, hereditary_fructose_intolerance]
      cant_miss_features: [liver cancer]
      typical_course: Liver failure untreated.
      management: Nitisinone and diet.
  galactokinase_deficiency:
    name: Galactokinase deficiency
    synonyms: [galactosemia type 2, GALK deficiency]
    parents: [carbohydrate_metabolism_disorder]
    icd10: E74.29
    importance: 3
    prevalence: very_rare
    age: [2w, 2]
    course: [weeks, months]
    findings:
      nearly_always: [lens opacity]
      usually: [urine reducing substances]
      often: [absent red reflex, leukocoria, poor eye contact]
      sometimes: [abnormal newborn screen, nystagmus, not screened at birth]
      against: [hepatomegaly, jaundice, failure to thrive, vomiting, galactose-1-phosphate elevated]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Recessive.
      pathophysiology: Galactitol accumulates in the lens.
      presentation: An otherwise healthy, well-growing infant does not track objects or develop a social smile, and has cataracts in both eyes. Urine contains a reducing sugar that is not glucose, and there is no jaundice, vomiting or large liver.
      criteria: Low red cell galactokinase.
      mimics: [galactosemia, congenital_cataract]
      cant_miss_features: [amblyopia]
      typical_course: Benign apart from cataract.
      management: Lactose restriction.
  essential_fructosuria:
    name: Essential fructosuria
    synonyms: [fructokinase deficiency, benign fructosuria]
    parents: [carbohydrate_metabolism_disorder]
    icd10: E74.11
    importance: 1
    prevalence: very_rare
    age: [1, 30]
    course: [years]
    findings:
      nearly_always: [urine reducing substances]
      usually: [asymptomatic, incidental finding]
      sometimes: [similar illness in family]
      against: [glucose low, hepatomegaly, vomiting, jaundice, lens opacity, failure to thrive, glucose high]
    risk_factors: {consanguinity: 3}
    script:
      epidemiology: Recessive and harmless.
      pathophysiology: Unphosphorylated fructose spills into urine.
      presentation: A healthy child who eats fruit and sweets without trouble has a positive copper reduction test on routine urinalysis, while the glucose oxidase dipstick is negative and blood glucose is normal. The sugar proves to be fructose.
      criteria: Fructose in urine without illness.
      mimics: [hereditary_fructose_intolerance, type_1_diabetes]
      cant_miss_features: [mistaken diagnosis of diabetes]
      typical_course: Benign.
      management: None.
  hartnup_disease:
    name: Hartnup disease
    synonyms: [Hartnup disorder, Hartnup syndrome]
    parents: [amino_acid_disorder]
    icd10: E72.02
    importance: 2
    prevalence: very_rare
    age: [2, 20]
    course: [weeks, years]
    findings:
      nearly_always: [neutral aminoaciduria]
      usually: [photosensitivity, lesion on sun-exposed skin, ataxia, episodic course]
      often: [scaly skin, diarrhea, hyperpigmentation, skin redness, mood swings, facial rash, rash on hands]
      sometimes: [nystagmus, tremor, psychosis, glossitis, short stature, headache]
      against: [urine_glucose high]
    risk_factors: {consanguinity: 5}
    script:
      epidemiology: Recessive.
      pathophysiology: Gut and kidney fail to take up tryptophan, so niacin runs short.
      presentation: A child on a normal diet has bouts of a red, scaly, pellagra-like rash on sun-exposed skin with unsteady gait, diarrhea and mood change. Urine contains large amounts of neutral amino acids, with normal proline.
      criteria: Neutral aminoaciduria.
      mimics: [pellagra, fanconi_syndrome]
      cant_miss_features: [psychosis]
      typical_course: Improves with age.
      management: Nicotinamide and a high-protein diet.
  menkes_disease:
    name: Menkes disease
    synonyms: [Menkes kinky hair disease, Menkes syndrome, kinky hair syndrome]
    parents: [inborn_error_of_metabolism]
    icd10: E83.09
    importance: 4
    prevalence: very_rare
    age: [1m, 1]
    female_share: 0.02
    course: [weeks, months]
    findings:
      nearly_always: [kinky hair, copper low]
      usually: [low ceruloplasmin, hypotonia, seizure, developmental delay, failure to thrive]
      often: [developmental regression, hypopigmentation, hypothermia, poor feeding, brain atrophy, joint hypermobility, dysmorphic features, temperature instability]
      sometimes: [wormian bones, crescentic extra-axial collection, affected maternal male relatives, recurrent fractures]
    script:
      epidemiology: X-linked.
      pathophysiology: ATP7A failure starves copper enzymes such as lysyl oxidase.
      presentation: A boy of two or three months loses milestones and has seizures, low tone and poor growth, with sparse, pale, brittle, twisted hair like steel wool, sagging cheeks and lax skin. Copper and ceruloplasmin are low and the arteries tortuous.
      criteria: Low copper with an ATP7A mutation.
      mimics: [abusive_head_trauma, phenylketonuria]
      cant_miss_features: [subdural hemorrhage]
      typical_course: Death by three years.
      management: Early copper histidine.
  zellweger_syndrome:
    name: Zellweger syndrome
    synonyms: [cerebrohepatorenal syndrome, Zellweger spectrum disorder]
    parents: [peroxisomal_disorder]
    icd10: E71.510
    importance: 4
    prevalence: very_rare
    age: [0, 6m]
    course: [days, weeks]
    findings:
      nearly_always: [very long chain fatty acids elevated, hypotonia]
      usually: [seizure, dysmorphic features, hepatomegaly, poor feeding, large fontanelle]
      often: [jaundice, renal cysts, flat nasal bridge, elevated transaminases, flat facial profile, hearing loss, developmental delay, weak suck, weak cry, prolonged neonatal jaundice, abnormal Moro reflex, upslanting palpebral fissures, low-set ears, micrognathia, single palmar crease]
      sometimes: [lens opacity, epicanthal folds, hyporeflexia, hypertelorism, clubfoot, retinal pigmentation]
      against: [trisomy 21 karyotype]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Recessive.
      pathophysiology: PEX mutations prevent peroxisome assembly.
      presentation: A profoundly floppy newborn has seizures, a high forehead, flat face and very wide fontanelles, with a large liver, jaundice, kidney cysts and stippled epiphyses. Very long chain fatty acids are high from birth; phytanic acid rises only later, with diet.
      criteria: Fatty acid profile and PEX mutations.
      mimics: [down_syndrome, prader_willi_syndrome]
      cant_miss_features: [liver failure]
      typical_course: Death in infancy.
      management: Supportive care.
  i_cell_disease:
    name: I-cell disease
    synonyms: [inclusion cell disease, mucolipidosis type II, mucolipidosis II]
    parents: [lysosomal_storage_disease]
    icd10: E77.0
    importance: 4
    prevalence: very_rare
    age: [0, 2]
    course: [months]
    findings:
      nearly_always: [high plasma lysosomal enzymes]
      usually: [coarse facial features, developmental delay, joint contracture, gingival hyperplasia, dysostosis multiplex, failure to thrive]
      often: [corneal opacity, limited range of motion, hepatomegaly, recurrent respiratory infections, hypotonia, claw hand, flat nasal bridge]
      sometimes: [umbilical protrusion, kyphosis, heart murmur, developmental regression]
      against: [urine glycosaminoglycans elevated]
    risk_factors: {consanguinity: 6}
    script:
      epidemiology: Recessive.
      pathophysiology: Enzymes lack the mannose-6-phosphate tag and are secreted.
      presentation: From the first months an infant has coarse features, thick gums, cloudy corneas, stiff joints with claw hands and severe delay. Lysosomal enzymes are very high in plasma, and fibroblasts are packed with dense inclusions.
      criteria: High plasma hydrolases with GNPTAB mutations.
      mimics: [hurler_syndrome, hunter_syndrome]
      cant_miss_features: [heart failure]
      typical_course: Death in childhood.
      management: Supportive care.
  primary_carnitine_deficiency:
    name: Primary carnitine deficiency
    synonyms: [systemic primary carnitine deficiency, carnitine transporter deficiency, carnitine uptake defect]
    parents: [fatty_acid_oxidation_disorder]
    icd10: E71.41
    importance: 4
    prevalence: very_rare
    age: [3m, 7]
    course: [days, months]
    findings:
      nearly_always: [low free carnitine]
      usually: [hypoketotic hypoglycemia, muscle weakness, hypotonia, glucose low]
      often: [cardiomegaly, reduced ejection fraction, lethargy, hepatomegaly, worse with fasting, creatine_kinase high, ammonia high, elevated transaminases, abnormal newborn screen]
      sometimes: [vomiting, seizure, failure to thrive]
      against: [urine_ketones high]
    script:
      epidemiology: Recessive.
      pathophysiology: Long-chain fats cannot enter mitochondria.
      presentation: A young child becomes lethargic with low glucose and no ketones during a fast or illness, or has progressive weakness and dilated cardiomyopathy. Muscle is loaded with lipid droplets and plasma carnitine is very low.
      criteria: Very low free carnitine.
      mimics: [medium_chain_acyl_coa_dehydrogenase_deficiency, pompe_disease]
      cant_miss_features: [sudden death]
      typical_course: Reverses with treatment.
      management: Levocarnitine.
  carnitine_palmitoyltransferase_ii_deficiency:
    name: Carnitine palmitoyltransferase II deficiency
    synonyms: [CPT II deficiency, CPT2 deficiency]
    parents: [fatty_acid_oxidation_disorder]
    icd10: E71.314
    importance: 3
    prevalence: very_rare
    age: [8, 35]
    female_share: 0.25
    course: [hours, years]
    findings:
      usually: [exertional muscle pain, dark urine, creatine kinase over five times normal, episodic course, abnormal acylcarnitines, symptom-free between episodes]
      often: [worse with fasting, muscle weakness, heme-positive urine without red cells, strenuous exercise, myalgia, cola colored urine, creatine kinase above 5000, prolonged fasting]
      sometimes: [creatinine high, worse with cold, recent infection]
      against: [second wind phenomenon, flat exercise lactate, glycogen accumulation on biopsy]
    script:
      epidemiology: Recessive, mostly seen in young men.
      pathophysiology: Muscle cannot burn long-chain fats.
      presentation: A teenager has repeated attacks of muscle pain, weakness and cola-colored urine after prolonged exercise, fasting, cold or fever, but tolerates short sprints and has no second wind. Strength and creatine kinase are normal between attacks.
      criteria: Long-chain acylcarnitines and CPT2 mutations.
      mimics: [mcardle_disease, rhabdomyolysis]
      cant_miss_features: [kidney failure]
      typical_course: Episodic.
      management: Frequent carbohydrate and avoidance of fasting.
  pyruvate_dehydrogenase_deficiency:
    name: Pyruvate dehydrogenase deficiency
    synonyms: [pyruvate dehydrogenase complex deficiency, PDH deficiency, PDC deficiency]
    parents: [mitochondrial_disease]
    icd10: E74.4
    importance: 4
    prevalence: very_rare
    age: [0, 3]
    course: [days, months]
    findings:
      nearly_always: [lactate high]
      usually: [pyruvate and alanine elevated, hypotonia, developmental delay, high anion gap metabolic acidosis]
      often: [seizure, lethargy, poor feeding, ataxia, microcephaly, tachypnea, csf_lactate high, lactate above 4]
      sometimes: [basal ganglia lesions, ventriculomegaly, vomiting, dysmorphic features, developmental regression]
      against: [glucose low, hepatomegaly]
    script:
      epidemiology: Mostly X-linked.
      pathophysiology: Pyruvate is shunted to lactate and alanine.
      presentation: An infant has low tone, poor feeding, seizures and developmental delay with persistent lactic acidosis that worsens after carbohydrate. Pyruvate and alanine are high with normal glucose, and the corpus callosum may be thin or absent.
      criteria: Enzyme or gene testing.
      mimics: [organic_acidemia, von_gierke_disease]
      cant_miss_features: [severe acidosis]
      typical_course: Progressive.
      management: Ketogenic diet and thiamine.
  merrf_syndrome:
    name: MERRF syndrome
    synonyms: [MERRF, myoclonic epilepsy with ragged red fibers]
    parents: [mitochondrial_disease]
    icd10: E88.42
    importance: 4
    prevalence: very_rare
    age: [5, 35]
    course: [months, years]
    findings:
      nearly_always: [myoclonus]
      usually: [ragged red fibers, seizure, ataxia, maternal inheritance, mitochondrial DNA mutation, lactate high, muscle weakness]
      often: [sensorineural hearing loss, exercise intolerance, short stature, cognitive impairment, progressive course]
      sometimes: [optic disc pallor, soft mass, creatine_kinase high, developmental regression, cerebellar atrophy]
      against: [hemiparesis]
    script:
      epidemiology: Maternally inherited.
      pathophysiology: A mitochondrial lysine tRNA mutation impairs respiration.
      presentation: A child or young adult has worsening muscle jerks, generalized seizures, unsteadiness and weakness, with deafness and lipomas of the neck. The mother and siblings are variably affected, and trichrome stain of muscle shows ragged red fibers.
      criteria: The m.8344A>G mutation.
      mimics: [melas_syndrome, juvenile_myoclonic_epilepsy]
      cant_miss_features: [cardiomyopathy]
      typical_course: Progressive.
      management: Levetiracetam, avoiding valproate.
