format: 1
category: genetics
findings:
  trisomy 21 karyotype: {by: genetic_test, rate: very_rare, wordings: [extra chromosome 21, three copies chromosome 21, translocation 14 21]}
  Brushfield spots: {by: eye_exam, rate: very_rare, wordings: [white spots iris, speckled iris, white/pale specks/flecks/dots iris/irises]}
  protruding tongue: {by: mouth_and_throat_exam, rate: rare, wordings: [tongue protrudes, tongue sticks out]}
  monosomy X karyotype: {by: genetic_test, rate: very_rare, wordings: [45X, 45XO, =45 X, missing X chromosome, absent Barr body]}
  streak ovaries: {by: pelvic_ultrasound, rate: very_rare, wordings: [streak gonads, small fibrous ovaries, gonads/ovaries fibrous bands/streaks]}
  puffy hands and feet at birth: {is: edema, rate: very_rare, wordings: [lymphedema hands feet, swollen hands feet newborn/birth, congenital lymphedema]}
  short fourth metacarpal bone: {is: short fourth metacarpals, rate: very_rare, wordings: [short/shortened fourth/4th metacarpals, short ring finger knuckle]}
  XXY karyotype: {by: genetic_test, rate: very_rare, wordings: [47XXY, XXY, extra X chromosome]}
  CGG repeat expansion: {by: genetic_test, rate: very_rare, wordings: [CGG repeats, FMR1 mutation/expansion]}
  holoprosencephaly: {by: brain_mri, rate: very_rare, wordings: [single cerebral ventricle, fused cerebral hemispheres/thalami, cyclopia, forebrain/prosencephalon failed/failure divide/cleave]}
  hand flapping: {is: repetitive behaviors, rate: rare, wordings: [flaps hands, flapping arms excited]}
  unprovoked laughter: {by: mental_status_exam, rate: very_rare, wordings: [frequent/inappropriate laughter/smiling, happy demeanor, fascination water, laughing/laughs no reason, always smiling/laughing]}
  overfriendly manner: {by: mental_status_exam, rate: very_rare, wordings: [overly/unusually/extremely friendly/sociable, friendly strangers, cocktail party personality]}
  stellate iris: {by: eye_exam, rate: very_rare, wordings: [starburst iris, lacy iris pattern]}
  cat-like cry: {is: high-pitched cry, rate: very_rare, wordings: [mewing cry, cry like cat/kitten]}
  earlobe creases or pits: {is: malformed ears, rate: very_rare, wordings: [earlobe creases infant, posterior helical pits, ear pits creases, grooves/indentations earlobes]}
  congenital vertebral anomaly: {by: bone_xray, rate: very_rare, wordings: [hemivertebra, vertebral segmentation defect, wedge-shaped/malformed vertebrae newborn/infant, butterfly vertebrae, congenitally fused vertebrae]}
  absent anal opening: {by: rectal_exam, rate: very_rare, wordings: [imperforate anus, anal atresia, no anal opening, dimple where anus should, dimple instead/place anus]}
  congenital kidney anomaly: {by: renal_ultrasound, rate: rare, wordings: [renal agenesis/dysplasia/hypoplasia, absent kidney, fused lower poles kidneys]}
  glossoptosis: {by: mouth_and_throat_exam, rate: very_rare, wordings: [tongue falls back, posteriorly displaced tongue, retracted tongue airway, tongue drops/falls backward]}
  small underdeveloped lungs: {by: chest_xray, rate: very_rare, wordings: [pulmonary/lung hypoplasia, bell-shaped chest]}
  midline spinal sac: {by: skin_exam, rate: very_rare, wordings: [sac lumbar/lumbosacral/back newborn, exposed neural tissue/placode, cystic lumbosacral mass, membrane-covered swelling/sac/mass spine/back, sac/swelling lower spine newborn]}
  lumbar hair tuft: {by: skin_exam, rate: very_rare, wordings: [tuft/patch hair lower-back/lumbar/lumbosacral/sacrum, hairy patch spine]}
  advanced maternal age: {by: [history], rate: uncommon, wordings: [older/elderly mother pregnancy, maternal age over 35/40]}
  thick nuchal fold: {by: [pelvic_ultrasound], rate: rare, wordings: [high/thickened nuchal translucency/fold, excess/redundant/loose skin nape/neck, absent nasal bone]}
  trisomy 18 karyotype: {by: [genetic_test], rate: very_rare, wordings: [extra chromosome 18, three copies chromosome 18]}
  trisomy 13 karyotype: {by: [genetic_test], rate: very_rare, wordings: [extra chromosome 13, three copies chromosome 13]}
  chromosome 15q abnormality: {by: [genetic_test], rate: very_rare, wordings: [15q11, deletion chromosome 15, uniparental disomy 15, abnormal methylation 15]}
  chromosome 7q deletion: {by: [genetic_test], rate: very_rare, wordings: [7q11, deletion chromosome 7, elastin gene deletion]}
  chromosome 5p deletion: {by: [genetic_test], rate: very_rare, wordings: [5p deletion, deletion short arm chromosome 5]}
  supravalvular aortic narrowing: {by: [echocardiogram], rate: very_rare, wordings: [supravalvular/supravalvar aortic stenosis]}
  wide mouth with full lips: {is: [dysmorphic features], rate: very_rare, wordings: [=wide mouth, full/prominent lips long philtrum, periorbital fullness]}
  short sternum: {is: [dysmorphic features], rate: very_rare, wordings: [short breastbone]}
  fused skull suture: {is: [abnormal skull shape], rate: very_rare, wordings: [ridge/ridging suture, premature fusion/closure suture, scaphocephaly, trigonocephaly, long narrow head, bony ridge top/midline skull/head, head shaped boat]}
  flat back of head: {is: [abnormal skull shape], rate: rare, wordings: [flat/flattened/flattening occiput, flat spot head, parallelogram head]}
  underdeveloped cheekbones: {is: dysmorphic features, rate: very_rare, wordings: [zygomatic/malar hypoplasia, hypoplastic/absent zygomas/zygomatic/cheekbones, TCOF1]}
  differently colored irises: {by: eye_exam, rate: very_rare, wordings: [heterochromia, eyes different colors, dystopia canthorum, one blue one brown eye]}
  hypoplastic nails and fingertips: {is: nail changes, rate: very_rare, wordings: [hypoplastic/underdeveloped nails/fingernails, nail hypoplasia, hypoplasia/hypoplastic distal phalanges]}
  antiseizure drug in pregnancy: {is: prenatal drug exposure, rate: very_rare, wordings: [phenytoin during pregnancy, mother/maternal phenytoin/anticonvulsant/antiepileptic, born mother epilepsy]}
  absent cranial vault: {by: pelvic_ultrasound, rate: very_rare, wordings: [absent/absence calvarium/calvaria/cranial-vault/forebrain, acrania, frog-like face/eyes, =no skull above]}
  unfused vertebral arch: {by: bone_xray, rate: rare, wordings: [unfused/incomplete/bifid posterior/vertebral arch/spinous, failure fusion vertebral arches/laminae, arch/lamina/laminae not closed/fused]}
  limb constriction rings: {by: musculoskeletal_exam, rate: very_rare, wordings: [constriction/constricting ring/band limb/finger/digits/leg, congenital amputation, amniotic bands, groove encircling/circumferential limb/calf/finger/arm]}
  XYY karyotype: {by: genetic_test, rate: very_rare, wordings: [XYY, extra Y chromosome]}
  milk through nose with feeds: {by: symptom, rate: rare, wordings: [nasal regurgitation, milk/formula comes/leaks nose]}
families:
  chromosomal_disorder: {name: Chromosomal disorder, synonyms: [chromosomal abnormality, chromosome anomaly]}
  aneuploidy: {name: Aneuploidy, synonyms: [numerical chromosome abnormality], parents: [chromosomal_disorder]}
  neural_tube_defect: {name: Neural tube defect, synonyms: [NTD]}
diseases:
  down_syndrome:
    name: Down syndrome
    synonyms: [trisomy 21, Down's syndrome]
    parents: [aneuploidy]
    icd10: Q90.9
    importance: 3
    prevalence: uncommon
    age: [0, 3]
    course: [days, months, years]
    findings:
      nearly_always: [dysmorphic features]
      usually: [upslanting palpebral fissures, flat facial profile, hypotonia, epicanthal folds, flat nasal bridge, developmental delay, intellectual impairment, trisomy 21 karyotype, motor delay]
      often: [single palmar crease, protruding tongue, sandal gap, low-set ears, malformed ears, clinodactyly, Brushfield spots, heart murmur, short stature, joint hypermobility, poor feeding, brachydactyly, advanced maternal age, thick nuchal fold, speech delay, systolic murmur, weak suck, abnormal Moro reflex, delayed tooth eruption, small hands and feet, poor adaptive skills, limited vocabulary and grammar, middle ear effusion, ventricular septal shunt]
      sometimes: [double bubble sign, bilious vomiting, hearing loss, macroglossia, umbilical protrusion, thyroid_stimulating_hormone high, atrioventricular_septal_defect, microcephaly, flat back of head, delayed passage of meconium, recurrent ear infections, lens opacity, eye misalignment, choking with feeds, weak cry, prolonged neonatal jaundice, large fontanelle, short limbs, high-arched palate, webbed neck, witnessed apneas in sleep, crowded oropharynx, poor latch, mouth breathing, atrial septal shunt]
    script:
      epidemiology: One in 700 births, rising with maternal age.
      pathophysiology: An extra chromosome 21 usually comes from meiotic nondisjunction.
      presentation: A floppy baby has a flat face, upward-slanting eyes, small ears, a protruding tongue, loose neck skin, a single palm crease and a wide gap beside the big toe, often with a heart defect.
      criteria: Karyotype.
      mimics: [congenital_hypothyroidism, edwards_syndrome, prader_willi_syndrome]
      cant_miss_features: [heart defects, duodenal atresia, leukemia]
      typical_course: Lifelong disability with early Alzheimer disease.
      management: Echocardiography, scheduled screening and early intervention.
  edwards_syndrome:
    name: Edwards syndrome
    synonyms: [trisomy 18, trisomy 18 syndrome, Edward syndrome]
    parents: [aneuploidy]
    icd10: Q91.3
    importance: 4
    prevalence: rare
    age: [0, 1m]
    female_share: 0.7
    course: [hours, days]
    findings:
      nearly_always: [dysmorphic features, trisomy 18 karyotype]
      usually: [overlapping fingers, rocker-bottom feet, micrognathia, low-set ears, prominent occiput, low birth weight, heart murmur]
      often: [microcephaly, hypertonia, poor feeding, polyhydramnios, ventricular_septal_defect, short sternum, advanced maternal age, malformed ears, systolic murmur, weak suck, short palpebral fissures, single palmar crease, low estimated fetal weight, ventricular septal shunt]
      sometimes: [abdominal wall defect, congenital kidney anomaly, single umbilical artery, infant apnea, cleft lip or palate, clubfoot, thick nuchal fold, thumb or radius anomaly, fused kidneys, weak cry, testis not in scrotum, umbilical protrusion, epicanthal folds, hypertelorism, microphthalmia, high-arched palate, webbed neck, widely spaced nipples, syndactyly, atrial septal shunt]
      rarely: [coloboma]
      against: [polydactyly]
    script:
      epidemiology: The second commonest trisomy at birth.
      pathophysiology: An extra chromosome 18 disrupts many organs.
      presentation: A very small newborn, often of an older mother, has clenched fists with the index finger overlapping the third, a tiny jaw, low malformed ears, a prominent back of the head, a short sternum, convex rocker soles and a heart murmur.
      criteria: Karyotype.
      mimics: [patau_syndrome, down_syndrome]
      cant_miss_features: [apnea, heart failure]
      typical_course: Most die in the first year.
      management: Supportive care guided by the family.
  patau_syndrome:
    name: Patau syndrome
    synonyms: [trisomy 13, trisomy 13 syndrome]
    parents: [aneuploidy]
    icd10: Q91.7
    importance: 4
    prevalence: very_rare
    age: [0, 1m]
    course: [hours, days]
    findings:
      nearly_always: [dysmorphic features, trisomy 13 karyotype]
      usually: [cleft lip or palate, polydactyly, microphthalmia, microcephaly, holoprosencephaly, heart murmur, low birth weight, malformed ears]
      often: [aplasia cutis, low-set ears, rocker-bottom feet, hypotonia, congenital kidney anomaly, advanced maternal age, poor feeding, systolic murmur, overlapping fingers, thick nuchal fold, ventricular septal shunt]
      sometimes: [abdominal wall defect, coloboma, seizure, infant apnea, micrognathia, testis not in scrotum, single umbilical artery, renal cysts, single palmar crease, umbilical protrusion, clubfoot, lens opacity]
    script:
      epidemiology: Rare, rising with maternal age.
      pathophysiology: An extra chromosome 13 disrupts midline development.
      presentation: A small newborn has a cleft lip and palate, a small head with sloping forehead, tiny or close-set eyes, extra fingers and toes, punched-out scalp defects and a heart murmur; imaging shows an undivided forebrain and cystic kidneys.
      criteria: Karyotype.
      mimics: [edwards_syndrome, charge_syndrome]
      cant_miss_features: [apnea]
      typical_course: Most die within weeks.
      management: Supportive care guided by the family.
  turner_syndrome:
    name: Turner syndrome
    synonyms: [monosomy X, Turner's syndrome, Ullrich-Turner syndrome, 45 X syndrome, 45 XO]
    parents: [aneuploidy]
    icd10: Q96.9
    importance: 3
    prevalence: uncommon
    age: [0, 19]
    female_share: 1
    course: [months, years]
    findings:
      nearly_always: [short stature]
      usually: [primary amenorrhea, late puberty, follicle_stimulating_hormone high, luteinizing_hormone high, estradiol low, streak ovaries, monosomy X karyotype, slow growth, few ovarian follicles]
      often: [webbed neck, widely spaced nipples, low hairline, cubitus valgus, high-arched palate, short fourth metacarpal bone, difficulty conceiving, recurrent ear infections, no withdrawal bleeding, thin endometrium, two aortic valve cusps]
      sometimes: [puffy hands and feet at birth, bicuspid_aortic_valve, coarctation_of_the_aorta, radiofemoral delay, heart murmur, high blood pressure, congenital kidney anomaly, hearing loss, low-set ears, secondary amenorrhea, thick nuchal fold, fused kidneys, micrognathia, thyroid_stimulating_hormone high, delayed bone age, diminished femoral pulses, arm pressure higher than leg pressure, ejection click, systolic murmur, systolic ejection murmur, aortic area systolic murmur, dilated aortic root, downslanting palpebral fissures, epicanthal folds, clinodactyly, difficulty with reading or arithmetic, sparse body hair, middle ear effusion, nonpitting edema, dilated thoracic aorta]
      rarely: [hydrops fetalis]
      against: [tall stature, absent uterus]
    script:
      epidemiology: One in 2,500 girls.
      pathophysiology: Loss of an X chromosome causes short stature and ovarian failure.
      presentation: A short girl has no breast development or periods, a webbed neck, low hairline and broad shield chest with widely spaced nipples; as a baby she had puffy hands and feet.
      criteria: Karyotype.
      mimics: [noonan_syndrome, constitutional_delay_of_growth_and_puberty, primary_ovarian_insufficiency]
      cant_miss_features: [coarctation, aortic dissection]
      typical_course: Lifelong, usually with infertility.
      management: Growth hormone, estrogen and cardiac surveillance.
  klinefelter_syndrome:
    name: Klinefelter syndrome
    synonyms: [XXY syndrome, Klinefelter's syndrome, 47 XXY syndrome]
    parents: [male_hypogonadism, aneuploidy]
    icd10: Q98.4
    importance: 3
    prevalence: uncommon
    age: [13, 40]
    female_share: 0
    course: [months, years]
    findings:
      nearly_always: [small testes]
      usually: [tall stature, follicle_stimulating_hormone high, luteinizing_hormone high, testosterone low, azoospermia, difficulty conceiving, XXY karyotype]
      often: [gynecomastia, eunuchoid habitus, sparse body hair, learning difficulty, low libido, estradiol high, low sperm count, difficulty with reading or arithmetic]
      sometimes: [difficulty with erections, late puberty, speech delay, micropenis, low bone density, fatigue, testis not in scrotum, central obesity, depressed mood, social withdrawal, inattention, varicose veins, clinodactyly]
      against: [loss of smell, short stature]
    risk_factors: {advanced maternal age: 2}
    script:
      epidemiology: One in 600 males.
      pathophysiology: An extra X chromosome scars the seminiferous tubules.
      presentation: A tall, long-legged teenager or young man presents with infertility or breast growth, with sparse facial and body hair, wide hips, little muscle and small firm testes, and had trouble with reading at school; there are no sperm, testosterone is low and gonadotropins are high.
      criteria: Karyotype.
      mimics: [kallmann_syndrome, marfan_syndrome]
      cant_miss_features: [breast cancer, thrombosis]
      typical_course: Lifelong hypogonadism.
      management: Testosterone and fertility counseling.
  fragile_x_syndrome:
    name: Fragile X syndrome
    synonyms: [Martin-Bell syndrome, fragile X, FXS]
    icd10: Q99.2
    importance: 3
    prevalence: rare
    age: [2, 18]
    female_share: 0.22
    course: [months, years]
    findings:
      nearly_always: [developmental delay]
      usually: [intellectual impairment, speech delay, long face, large ears, CGG repeat expansion, poor eye contact, inattention, learning difficulty]
      often: [large testes, prognathism, hyperactivity, hand flapping, joint hypermobility, impaired social interaction, affected maternal male relatives, anxiety, macrocephaly, high-arched palate, disruptive in class, difficulty with reading or arithmetic, poor adaptive skills, limited vocabulary and grammar]
      sometimes: [seizure, flat feet, midsystolic click, hypotonia, recurrent ear infections, self-biting, sensory sensitivities, temper outbursts, eye misalignment, frontal bossing, fidgeting, stuttering, billowing mitral leaflet]
    script:
      epidemiology: The commonest inherited intellectual disability.
      pathophysiology: A CGG expansion silences FMR1.
      presentation: A shy, hyperactive boy with delayed speech and learning disability avoids gaze, flaps and bites his hands; he has a long narrow face, big protruding ears and jaw, loose joints and large testes after puberty, and a maternal uncle is similarly affected.
      criteria: Over 200 repeats in FMR1.
      mimics: [autism_spectrum_disorder, klinefelter_syndrome, fetal_alcohol_syndrome]
      cant_miss_features: [seizures]
      typical_course: Lifelong.
      management: Educational support and family counseling.
  prader_willi_syndrome:
    name: Prader-Willi syndrome
    synonyms: [Prader-Labhart-Willi syndrome, PWS]
    icd10: Q87.11
    importance: 3
    prevalence: rare
    age: [0, 12]
    course: [months, years]
    findings:
      nearly_always: [hypotonia, chromosome 15q abnormality]
      usually: [increased appetite, obesity, developmental delay, short stature, almond-shaped eyes, small hands and feet, intellectual impairment, poor feeding, central obesity]
      often: [temper outbursts, testis not in scrotum, thin upper lip, small testes, micropenis, weak suck, binge eating, weight gain, repeated skin picking, delayed bone age, loss of control over eating, blond hair and blue eyes, poor latch, severe obesity]
      sometimes: [excoriations, weak cry, daytime sleepiness, scoliosis, fair skin, reduced fetal movement, tube feeding, late puberty, failure to thrive, eye misalignment, compulsions, abnormal Moro reflex, upslanting palpebral fissures, witnessed apneas in sleep, acanthosis nigricans, rigid and stubborn, tantrums when thwarted, temperature instability]
    risk_factors: {born breech: 2}
    script:
      epidemiology: One in 15,000 births.
      pathophysiology: Paternal genes on 15q11-q13 are not expressed.
      presentation: A floppy infant with a weak suck who needed tube feeds becomes an insatiable, food-stealing, obese and short child with tantrums, skin picking and mild learning disability, almond eyes, a narrow forehead, a thin upper lip, small hands and underdeveloped genitals.
      criteria: Methylation testing.
      mimics: [primary_obesity, angelman_syndrome, down_syndrome]
      cant_miss_features: [sleep apnea, gastric rupture]
      typical_course: Lifelong hyperphagia.
      management: Food control and growth hormone.
  angelman_syndrome:
    name: Angelman syndrome
    synonyms: [UBE3A deficiency, happy puppet syndrome]
    icd10: Q93.51
    importance: 3
    prevalence: very_rare
    age: [1, 10]
    course: [months, years]
    findings:
      nearly_always: [developmental delay, speech delay]
      usually: [unprovoked laughter, ataxia, seizure, intellectual impairment, microcephaly, epileptiform discharges, chromosome 15q abnormality]
      often: [hand flapping, sleep disturbance, hyperactivity, drooling, tremor, protruding tongue, wide mouth with full lips, ataxic gait, blond hair and blue eyes]
      sometimes: [fair skin, prognathism, eye misalignment, hypotonia, widely spaced teeth, poor feeding, scoliosis, weak suck, flat back of head]
    script:
      epidemiology: One in 15,000 births.
      pathophysiology: The maternal copy of UBE3A is lost.
      presentation: A smiling, excitable, fair child with severe delay and almost no speech laughs without cause, flaps the hands, is fascinated by water and sleeps little; the head is small, the mouth wide, the walk jerky and wide-based, and seizures begin before three.
      criteria: Methylation or UBE3A testing.
      mimics: [rett_syndrome, autism_spectrum_disorder, cerebral_palsy]
      cant_miss_features: [status epilepticus]
      typical_course: Lifelong but not degenerative.
      management: Seizure control and communication aids.
  williams_syndrome:
    name: Williams syndrome
    synonyms: [Williams-Beuren syndrome, 7q11.23 deletion syndrome]
    parents: [chromosomal_disorder]
    icd10: Q93.82
    importance: 3
    prevalence: very_rare
    age: [3m, 12]
    course: [months, years]
    findings:
      nearly_always: [chromosome 7q deletion]
      usually: [elfin facies, overfriendly manner, developmental delay, intellectual impairment, systolic murmur, upturned nose, supravalvular aortic narrowing, wide mouth with full lips]
      often: [calcium high, stellate iris, short stature, hyperacusis, failure to thrive, flat nasal bridge, high blood pressure, anxiety, inattention, widely spaced teeth, visuospatial impairment, overfamiliar with strangers, aortic area systolic murmur, periorbital edema, systolic ejection murmur, epicanthal folds, clinodactyly]
      sometimes: [constipation, hoarseness, nephrocalcinosis, joint hypermobility, poor feeding, hypotonia, irritability, blood pressure difference between arms, pulmonic area systolic murmur, murmur radiating to carotids, umbilical protrusion, short palpebral fissures, smooth philtrum, micrognathia, sensory sensitivities, congenital kidney anomaly]
    script:
      epidemiology: One in 10,000 births.
      pathophysiology: A 7q11.23 deletion removes the elastin gene.
      presentation: A small, chatty, musical child who hugs strangers and hates loud noises has learning disability, puffy eyes with starry irises, a short upturned nose, a long philtrum and a wide full-lipped mouth with gapped teeth, with a murmur of supravalvular aortic stenosis and high calcium in infancy.
      criteria: Microarray.
      mimics: [noonan_syndrome, fetal_alcohol_syndrome]
      cant_miss_features: [sudden death under anesthesia]
      typical_course: Lifelong.
      management: Cardiac and calcium surveillance.
  noonan_syndrome:
    name: Noonan syndrome
    synonyms: [Noonan's syndrome]
    icd10: Q87.19
    importance: 3
    prevalence: rare
    age: [0, 15]
    course: [months, years]
    findings:
      nearly_always: [dysmorphic features]
      usually: [short stature, hypertelorism, low-set ears, downslanting palpebral fissures, heart murmur]
      often: [webbed neck, pulmonic area systolic murmur, pectus excavatum, ptosis, testis not in scrotum, widely spaced nipples, low hairline, easy bruising, developmental delay, pulmonary_valve_stenosis, systolic ejection murmur, left axis deviation, triangular face, flat nasal bridge, micrognathia, high-arched palate]
      sometimes: [left ventricular hypertrophy, pectus carinatum, poor feeding, puffy hands and feet at birth, thick nuchal fold, epicanthal folds, learning difficulty, late puberty, cubitus valgus, asymmetric septal hypertrophy, delayed bone age, clinodactyly, brachydactyly, cafe-au-lait macules, bilateral ptosis, prolonged bleeding after procedures, atrial septal shunt]
      rarely: [hydrops fetalis]
      against: [monosomy X karyotype]
    script:
      epidemiology: One in 2,000 births, in either sex.
      pathophysiology: Dominant variants overactivate RAS signaling.
      presentation: A short boy or girl with a webbed neck, wide-set downslanting eyes with drooping lids, low rotated ears and a sunken chest has a murmur of pulmonary stenosis or a thick heart muscle, easy bruising, undescended testes and a normal karyotype.
      criteria: Typical features with gene testing.
      mimics: [turner_syndrome, williams_syndrome]
      cant_miss_features: [hypertrophic cardiomyopathy, bleeding]
      typical_course: Depends on the heart.
      management: Cardiac care and growth support.
  cri_du_chat_syndrome:
    name: Cri du chat syndrome
    synonyms: [5p deletion syndrome, cat cry syndrome, 5p minus syndrome, Lejeune syndrome]
    parents: [chromosomal_disorder]
    icd10: Q93.4
    importance: 3
    prevalence: very_rare
    age: [0, 2]
    female_share: 0.58
    course: [days, weeks, months]
    findings:
      nearly_always: [chromosome 5p deletion]
      usually: [cat-like cry, microcephaly, hypotonia, developmental delay, hypertelorism, epicanthal folds, low birth weight]
      often: [micrognathia, low-set ears, poor feeding, failure to thrive, intellectual impairment, downslanting palpebral fissures]
      sometimes: [heart murmur, single palmar crease, moon face, flat nasal bridge, eye misalignment, weak suck, speech delay, high-arched palate, clinodactyly, syndactyly]
    script:
      epidemiology: One in 30,000 births.
      pathophysiology: Part of the short arm of chromosome 5 is deleted.
      presentation: A small floppy baby with a small head, round face, wide-set eyes with epicanthal folds, low ears and a small chin has a high mewing cry like a kitten, feeds poorly and grows up with severe intellectual disability.
      criteria: Karyotype or microarray.
      mimics: [down_syndrome, edwards_syndrome]
      cant_miss_features: [heart defects]
      typical_course: Severe lifelong disability.
      management: Developmental support.
  beckwith_wiedemann_syndrome:
    name: Beckwith-Wiedemann syndrome
    synonyms: [exomphalos-macroglossia-gigantism syndrome]
    icd10: Q87.3
    importance: 3
    prevalence: rare
    age: [0, 3]
    course: [hours, days, months]
    findings:
      usually: [macroglossia, large for gestational age]
      often: [hemihypertrophy, abdominal wall defect, umbilical protrusion, glucose low, earlobe creases or pits, hepatomegaly, enlarged kidneys, protruding tongue, polyhydramnios, accelerated growth, sac covered abdominal viscera, glucose below 55, advanced bone age, congenital kidney anomaly, fetal macrosomia]
      sometimes: [port-wine stain, insulin_level high, abdominal mass, jitteriness in infant, alpha_fetoprotein high, renal mass, born preterm, poor feeding, leg length discrepancy, prognathism, ruddy newborn]
    risk_factors: {in vitro fertilization: 4}
    script:
      epidemiology: The commonest overgrowth syndrome.
      pathophysiology: Faulty imprinting at 11p15 raises IGF2.
      presentation: A very large newborn has a big protruding tongue, an omphalocele or umbilical hernia, creased earlobes, a red forehead mark, one side larger than the other and jitteriness from low blood sugar; the liver and kidneys are large and a Wilms tumor may follow.
      criteria: Clinical score and methylation testing.
      mimics: [congenital_hypothyroidism, neonatal_hypoglycemia]
      cant_miss_features: [Wilms tumor, hepatoblastoma]
      typical_course: Overgrowth slows in childhood.
      management: Glucose control and tumor screening.
  fetal_alcohol_syndrome:
    name: Fetal alcohol syndrome
    synonyms: [fetal alcohol spectrum disorder, foetal alcohol syndrome, FASD, FAS, alcohol embryopathy]
    icd10: Q86.0
    importance: 3
    prevalence: uncommon
    age: [0, 12]
    course: [months, years]
    findings:
      usually: [prenatal alcohol exposure, smooth philtrum, thin upper lip, short palpebral fissures, microcephaly, developmental delay, learning difficulty]
      often: [low birth weight, short stature, hyperactivity, inattention, intellectual impairment, failure to thrive, impulsivity, flat nasal bridge, epicanthal folds, disruptive in class, difficulty with reading or arithmetic, poor adaptive skills]
      sometimes: [heart murmur, micrognathia, clinodactyly, upturned nose, no prenatal care, speech delay, poor feeding, irritability, ventricular_septal_defect, ptosis, clumsiness, systolic murmur, jitteriness in infant, low-set ears, malformed ears, single palmar crease, loses or forgets things, atrial septal shunt, ventricular septal shunt]
      rarely: [microphthalmia]
    script:
      epidemiology: A leading preventable cause of intellectual disability.
      pathophysiology: Alcohol disrupts fetal cell growth and migration.
      presentation: A small, hyperactive child, often fostered or born to a mother who drank in pregnancy, has a small head, poor attention and school problems, with short eye openings, a flat midface, a smooth groove above the lip and a thin upper lip.
      criteria: Facial features, poor growth and neurodevelopmental impairment.
      mimics: [attention_deficit_hyperactivity_disorder, williams_syndrome, fragile_x_syndrome]
      cant_miss_features: [heart defects, neglect]
      typical_course: Lifelong.
      management: Early educational and family support.
  vacterl_association:
    name: VACTERL association
    synonyms: [VATER association, VACTERL syndrome]
    icd10: Q87.2
    importance: 4
    prevalence: very_rare
    age: [0, 1m]
    course: [hours, days]
    findings:
      usually: [congenital vertebral anomaly, absent anal opening, esophageal_atresia, congenital kidney anomaly, heart murmur]
      often: [thumb or radius anomaly, choking with feeds, drooling, polyhydramnios, single umbilical artery, delayed passage of meconium, feeding tube coiled in esophagus, ventricular_septal_defect, systolic murmur, ventricular septal shunt]
      sometimes: [respiratory distress, abdominal distension, scoliosis, polydactyly, hydronephrosis on imaging, limb hypoplasia, low birth weight, cyanotic spells, sacral dimple, syndactyly, kidney absent on imaging]
    risk_factors: {maternal diabetes: 3}
    script:
      epidemiology: Sporadic and rare.
      pathophysiology: Early mesoderm develops abnormally.
      presentation: A newborn who froths and chokes on feeds, and in whom a feeding tube coils in the chest, also has no anal opening, malformed vertebrae, a heart defect, a missing kidney or an absent thumb or radius; the face and chromosomes are normal.
      criteria: Three of the component defects.
      mimics: [charge_syndrome, fanconi_anemia, edwards_syndrome]
      cant_miss_features: [aspiration, duct-dependent heart disease]
      typical_course: Intellect is usually normal.
      management: Staged surgical repair.
  charge_syndrome:
    name: CHARGE syndrome
    synonyms: [CHARGE association, Hall-Hittner syndrome]
    icd10: Q89.89
    importance: 4
    prevalence: very_rare
    age: [0, 3]
    course: [days, weeks, months]
    findings:
      usually: [coloboma, malformed ears, hearing loss, heart murmur, developmental delay, poor feeding, bilateral hearing loss]
      often: [catheter does not pass nose, failure to thrive, micropenis, testis not in scrotum, facial weakness, short stature, cyanosis relieved by crying, sensorineural hearing loss, choanal_atresia, congenital kidney anomaly]
      sometimes: [cleft lip or palate, microphthalmia, loss of smell, late puberty, dysphagia, respiratory distress, low-set ears, cyanotic spells, choking with feeds, micrognathia]
    script:
      epidemiology: One in 10,000 births.
      pathophysiology: CHD7 variants disturb neural crest development.
      presentation: An infant has a keyhole pupil or retinal gap, a heart defect, blocked nasal passages with blue spells that ease on crying, poor feeding and growth, small genitals, a lopsided face and short cup-shaped ears with deafness.
      criteria: Major features or CHD7 testing.
      mimics: [digeorge_syndrome, vacterl_association]
      cant_miss_features: [airway obstruction]
      typical_course: Lifelong sensory disability.
      management: Airway, heart, feeding and hearing care.
  pierre_robin_sequence:
    name: Pierre Robin sequence
    synonyms: [Robin sequence, Pierre Robin syndrome]
    icd10: Q87.0
    importance: 4
    prevalence: rare
    age: [0, 2m]
    course: [hours, days, weeks]
    findings:
      nearly_always: [micrognathia]
      usually: [glossoptosis, cleft lip or palate, poor feeding, respiratory distress, onset at birth]
      often: [stridor, chest retractions, choking with feeds, failure to thrive, high-arched palate, milk through nose with feeds, poor latch]
      sometimes: [cyanotic spells, infant apnea, stridor worse supine, apnea, hypoxemia, weak suck, snoring, middle ear effusion, low-set ears]
    script:
      epidemiology: One in 10,000 births.
      pathophysiology: A small jaw pushes the tongue back and prevents palate closure.
      presentation: A newborn with a tiny receding chin, a tongue that falls backward and a U-shaped cleft palate has noisy obstructed breathing, retractions and blue spells when lying on the back, eased face down, and chokes and tires with feeds.
      criteria: Small jaw, displaced tongue and airway obstruction.
      mimics: [laryngomalacia, choanal_atresia]
      cant_miss_features: [airway obstruction]
      typical_course: Improves as the jaw grows.
      management: Prone positioning, a nasal airway or jaw distraction.
  potter_sequence:
    name: Potter sequence
    synonyms: [Potter syndrome, oligohydramnios sequence]
    icd10: Q60.6
    importance: 5
    prevalence: very_rare
    age: [0, 2d]
    female_share: 0.35
    course: [minutes, hours]
    findings:
      nearly_always: [oligohydramnios]
      usually: [respiratory distress, small underdeveloped lungs, congenital kidney anomaly, flat facial profile, low-set ears, clubfoot]
      often: [micrognathia, anuria, joint contracture, cyanosis, flat nasal bridge, epicanthal folds, low birth weight, kidney absent on imaging, malformed ears]
      sometimes: [air in pleural space, enlarged kidneys, born breech, renal cysts, creatinine high, flank mass, hypertelorism]
    script:
      epidemiology: Follows absent, cystic or obstructed fetal kidneys.
      pathophysiology: Lack of amniotic fluid compresses the fetus and stunts the lungs.
      presentation: After a pregnancy with almost no amniotic fluid, a newborn cannot be ventilated and has a squashed nose, skin folds under the eyes, low ears, a receding chin, clubfeet and twisted limbs; the lungs are tiny and the kidneys absent or cystic.
      criteria: Typical deformities with oligohydramnios.
      mimics: [autosomal_recessive_polycystic_kidney_disease, posterior_urethral_valves, congenital_diaphragmatic_hernia]
      cant_miss_features: [respiratory failure]
      typical_course: Usually fatal.
      management: Supportive or palliative care.
  spina_bifida:
    name: Spina bifida
    synonyms: [myelomeningocele, meningomyelocele, spinal dysraphism, open spina bifida, spina bifida cystica, spina bifida aperta]
    parents: [neural_tube_defect]
    icd10: Q05.9
    importance: 4
    prevalence: rare
    age: [0, 5]
    female_share: 0.55
    course: [hours, days, months, years]
    findings:
      usually: [midline spinal sac, bilateral leg weakness, present since birth, unfused vertebral arch]
      often: [ventriculomegaly, clubfoot, urinary incontinence, reduced anal tone, leg numbness, hyporeflexia, macrocephaly, alpha_fetoprotein high, continuous urine leakage]
      sometimes: [lumbar hair tuft, sacral dimple, scoliosis, recurrent urinary infections, constipation, bulging fontanelle, tonsillar descent, fecal incontinence, flaccid paralysis, hip instability in infant, high postvoid residual, soils underwear, overflow soiling, transilluminating lump]
    risk_factors: {no prenatal care: 3, valproate: 8, maternal diabetes: 2, folate_deficiency: 4, carbamazepine: 3, prenatal drug exposure: 3}
    script:
      epidemiology: Linked to low folate and valproate.
      pathophysiology: The lower neural tube fails to close.
      presentation: A newborn has a red membranous sac on the lower back, with limp legs, clubfeet, dribbling urine and an enlarging head; hidden forms show only a hair tuft or dimple.
      criteria: Examination and imaging.
      mimics: [hydrocephalus, chiari_malformation]
      cant_miss_features: [meningitis, hydrocephalus]
      typical_course: Disability depends on the level.
      management: Early closure, shunting and bladder care.
  craniosynostosis:
    name: Craniosynostosis
    synonyms: [craniostenosis, sagittal synostosis, premature cranial suture fusion]
    icd10: Q75.009
    importance: 3
    prevalence: rare
    age: [0, 1.5]
    female_share: 0.33
    course: [weeks, months]
    findings:
      nearly_always: [abnormal skull shape]
      usually: [fused skull suture, present since birth]
      often: [frontal bossing, progressive course, well thriving infant]
      sometimes: [prominent occiput, proptosis, developmental delay, hypertelorism, syndactyly, papilledema, irritability, microcephaly, eye misalignment, flat back of head]
      against: [fever]
    risk_factors: {valproate: 2, multiple gestation: 2}
    script:
      epidemiology: One birth in 2,500.
      pathophysiology: A skull suture fuses early, and growth is diverted along it.
      presentation: A baby's head has been misshapen since birth and is getting more so, long and narrow like a boat, pointed at the forehead or flat over one brow, with a hard bony ridge along a suture and a small or closed soft spot.
      criteria: A fused suture on ultrasound or CT.
      mimics: [positional_plagiocephaly, hydrocephalus]
      cant_miss_features: [raised intracranial pressure]
      typical_course: The deformity grows with the head.
      management: Craniofacial surgery in the first year.
  positional_plagiocephaly:
    name: Positional plagiocephaly
    synonyms: [deformational plagiocephaly, flat head syndrome]
    icd10: Q67.3
    importance: 1
    prevalence: common
    age: [1m, 10m]
    female_share: 0.38
    course: [weeks, months]
    findings:
      nearly_always: [abnormal skull shape]
      usually: [flat back of head, well thriving infant, gradual onset]
      often: [torticollis, asymptomatic, limited neck motion, head turned one way in infant]
      sometimes: [frontal bossing, incidental finding, patchy hair loss, motor delay]
      against: [fused skull suture, bulging fontanelle, rapid head growth]
    risk_factors: {congenital_muscular_torticollis: 8, born preterm: 2, multiple gestation: 2}
    script:
      epidemiology: Common in babies who sleep on their backs.
      pathophysiology: Steady pressure molds the soft skull.
      presentation: A healthy baby of a few months who always lies with the head turned one way has a flat patch on that side of the back of the head, with the ear and forehead pushed forward like a parallelogram; sutures are open and head growth is normal.
      criteria: Typical shape with open sutures.
      mimics: [craniosynostosis, congenital_muscular_torticollis]
      cant_miss_features: [a ridged suture]
      typical_course: Improves once the baby sits.
      management: Repositioning, tummy time and neck stretches.
  orofacial_cleft:
    name: Cleft lip and palate
    synonyms: [cleft palate, cleft lip, orofacial cleft, cheiloschisis, palatoschisis]
    icd10: Q37.9
    importance: 3
    prevalence: uncommon
    age: [0, 3m]
    female_share: 0.45
    course: [hours, days, weeks]
    findings:
      nearly_always: [cleft lip or palate, present since birth]
      usually: [poor feeding, milk through nose with feeds]
      often: [weak suck, poor latch, choking with feeds, middle ear effusion, nasal deformity]
      sometimes: [failure to thrive, recurrent ear infections, similar illness in family]
      against: [glossoptosis, polydactyly, microcephaly]
    risk_factors: {prenatal drug exposure: 2}
    script:
      epidemiology: One birth in 700.
      pathophysiology: The maxillary and nasal prominences or palatal shelves fail to fuse.
      presentation: A newborn has a gap in the upper lip running toward the nostril, an opening in the roof of the mouth, or both. The baby cannot build suction, tires with feeds and has milk come out of the nose, but is otherwise normally formed.
      criteria: Inspection and palpation.
      mimics: [pierre_robin_sequence, patau_syndrome, digeorge_syndrome]
      cant_miss_features: [airway obstruction]
      typical_course: Good after repair.
      management: Special bottles and staged surgery.
  treacher_collins_syndrome:
    name: Treacher Collins syndrome
    synonyms: [mandibulofacial dysostosis, Franceschetti syndrome]
    icd10: Q75.4
    importance: 3
    prevalence: very_rare
    age: [0, 5]
    course: [days, weeks, months, years]
    findings:
      nearly_always: [underdeveloped cheekbones]
      usually: [micrognathia, downslanting palpebral fissures, malformed ears, conductive hearing loss, coloboma, present since birth, bilateral hearing loss]
      often: [cleft lip or palate, eyelash loss, poor feeding, similar illness in family, respiratory distress, low-set ears]
      sometimes: [glossoptosis, choking with feeds]
      against: [intellectual impairment, thumb or radius anomaly]
    script:
      epidemiology: Autosomal dominant, 1 in 50,000.
      pathophysiology: Neural crest fails in the first and second pharyngeal arches.
      presentation: A baby has symmetric flat, sunken cheekbones, a very small jaw, down-slanting eyes with notched lower lids and missing lashes, and small malformed ears with closed canals. Hearing loss is conductive, the airway may be tight, and intelligence and limbs are normal.
      criteria: Appearance and genetic testing.
      mimics: [pierre_robin_sequence, charge_syndrome]
      cant_miss_features: [airway obstruction]
      typical_course: Normal life span.
      management: Airway care, hearing aids and reconstruction.
  waardenburg_syndrome:
    name: Waardenburg syndrome
    icd10: E70.39
    importance: 3
    prevalence: very_rare
    age: [0, 15]
    course: [months, years]
    findings:
      usually: [sensorineural hearing loss, white hair patch, differently colored irises, present since birth, similar illness in family]
      often: [depigmented patches, hypertelorism, premature graying, bilateral hearing loss, speech delay]
      sometimes: [chronic constipation, absent rectal ganglion cells]
      against: [nystagmus]
    script:
      epidemiology: Autosomal dominant.
      pathophysiology: Neural crest melanocytes fail to reach skin, eye and cochlea.
      presentation: A child who is deaf from birth has a white forelock, eyes of different colors or a brilliant pale blue, widely set inner eye corners with a broad nasal root, and white skin patches. A parent went gray early or is deaf.
      criteria: Clinical and genetic testing.
      mimics: [oculocutaneous_albinism, vitiligo]
      cant_miss_features: [Hirschsprung disease]
      typical_course: Stable.
      management: Hearing support.
  fetal_hydantoin_syndrome:
    name: Fetal hydantoin syndrome
    synonyms: [fetal phenytoin syndrome, phenytoin embryopathy, fetal Dilantin syndrome]
    icd10: Q86.1
    importance: 3
    prevalence: very_rare
    age: [0, 4]
    course: [days, weeks, months, years]
    findings:
      nearly_always: [antiseizure drug in pregnancy]
      usually: [hypoplastic nails and fingertips, dysmorphic features, flat nasal bridge]
      often: [microcephaly, cleft lip or palate, low birth weight, developmental delay, hypertelorism, hypertrichosis, upturned nose]
      sometimes: [heart murmur, epicanthal folds, low hairline, low-set ears, webbed neck, widely spaced nipples, single palmar crease, thumb or radius anomaly]
    script:
      epidemiology: Up to a tenth of exposed fetuses.
      pathophysiology: Phenytoin is teratogenic.
      presentation: The baby of a mother treated for epilepsy is small, with a small head, a short nose with a broad flat bridge, wide-set eyes, a cleft lip or palate and excess hair. The fingertips are stubby, with tiny or missing nails.
      criteria: Exposure and typical features.
      mimics: [fetal_alcohol_syndrome, orofacial_cleft]
      cant_miss_features: [heart defect]
      typical_course: Mild lasting delay.
      management: Supportive care and repair of defects.
  anencephaly:
    name: Anencephaly
    synonyms: [anencephalus, acrania-anencephaly sequence]
    parents: [neural_tube_defect]
    icd10: Q00.0
    importance: 5
    prevalence: very_rare
    age: [0, 1d]
    female_share: 0.6
    course: [hours]
    findings:
      nearly_always: [absent cranial vault]
      usually: [alpha_fetoprotein high, present since birth, abnormal skull shape]
      often: [proptosis, no prenatal care, uterus large for dates, polyhydramnios]
      sometimes: [midline spinal sac, cleft lip or palate, born post-term]
    risk_factors: {maternal diabetes: 3, valproate: 4}
    script:
      epidemiology: Linked to low folate.
      pathophysiology: The rostral neural tube fails to close.
      presentation: Maternal alpha-fetoprotein is very high and there is excess amniotic fluid. Ultrasound or birth reveals no skull vault or cerebral hemispheres above the orbits, with exposed tissue and bulging, frog-like eyes. The mother often took no folic acid before conceiving.
      criteria: Ultrasound.
      mimics: [spina_bifida, amniotic_band_syndrome]
      cant_miss_features: [polyhydramnios]
      typical_course: Fatal within days.
      management: Counseling, comfort care and folate before later pregnancies.
  spina_bifida_occulta:
    name: Spina bifida occulta
    parents: [spina_bifida]
    icd10: Q76.0
    importance: 2
    prevalence: rare
    age: [0, 20]
    course: [months, years]
    findings:
      nearly_always: [unfused vertebral arch]
      usually: [asymptomatic]
      often: [sacral dimple, incidental finding, present since birth, lumbar hair tuft]
      sometimes: [low back pain, bedwetting, pes cavus, vascular skin lesion, soft mass, clubfoot, toe walking]
      against: [midline spinal sac, alpha_fetoprotein high, ventriculomegaly]
    script:
      epidemiology: Common and usually unnoticed.
      pathophysiology: Vertebral arches fail to fuse without herniation.
      presentation: A well baby or child has a tuft of hair, dimple, birthmark or fatty pad over the lower spine, with intact skin and no sac. The legs and bladder work normally, prenatal alpha-fetoprotein was normal, and imaging shows an unfused L5 or S1 arch.
      criteria: Spinal imaging.
      mimics: [pilonidal_disease]
      cant_miss_features: [tethered cord]
      typical_course: Usually harmless.
      management: Image the cord if there are skin markers or symptoms.
  amniotic_band_syndrome:
    name: Amniotic band syndrome
    synonyms: [amniotic band sequence, constriction ring syndrome, Streeter dysplasia]
    icd10: Q79.8
    importance: 3
    prevalence: very_rare
    age: [0, 1m]
    course: [hours, days]
    findings:
      nearly_always: [limb constriction rings, present since birth]
      usually: [limb deformity]
      often: [limb hypoplasia, syndactyly, clubfoot, nonpitting edema, brachydactyly]
      sometimes: [cleft lip or palate, oligohydramnios, abdominal wall defect]
      against: [similar illness in family]
    script:
      epidemiology: Sporadic.
      pathophysiology: Strands of torn amnion entangle normally formed parts.
      presentation: A newborn has deep, ring-like grooves around fingers, toes or a limb, with swelling beyond them, and some digits are missing or fused at the tips. The defects are asymmetric, fibrous strands may still be attached, and the internal organs are normal.
      criteria: Clinical.
      mimics: [vacterl_association, congenital_varicella_syndrome]
      cant_miss_features: [limb ischemia]
      typical_course: Does not progress.
      management: Surgical release.
  xyy_syndrome:
    name: XYY syndrome
    synonyms: [47 XYY syndrome, Jacobs syndrome, double Y syndrome]
    parents: [aneuploidy]
    icd10: Q98.5
    importance: 2
    prevalence: very_rare
    age: [4, 30]
    female_share: 0
    course: [years]
    findings:
      nearly_always: [XYY karyotype]
      usually: [tall stature]
      often: [learning difficulty, speech delay, nodulocystic acne lesions, hyperactivity, impulsivity, accelerated growth]
      sometimes: [macrocephaly, temper outbursts, hypotonia, large testes, hypertelorism, clinodactyly, difficulty with reading or arithmetic]
      against: [small testes, gynecomastia]
    script:
      epidemiology: One male in a thousand, mostly undiagnosed.
      pathophysiology: Paternal nondisjunction adds a Y chromosome.
      presentation: A very tall boy or young man has severe acne, delayed speech, learning problems and impulsive or inattentive behavior. He looks otherwise normal, and puberty, testicular size, testosterone and fertility are normal. The karyotype shows an extra Y chromosome.
      criteria: Karyotype.
      mimics: [klinefelter_syndrome, marfan_syndrome, fragile_x_syndrome]
      cant_miss_features: [behavioral crisis]
      typical_course: Normal life span.
      management: Educational support.
