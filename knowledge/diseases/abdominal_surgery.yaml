format: 1
category: general_surgery
findings:
  enlarged mesenteric nodes: {by: [abdominal_ultrasound, abdominal_ct], rate: rare, wordings: [mesenteric lymphadenopathy/adenopathy, enlarged mesenteric lymph nodes], is: [abdominal lymphadenopathy]}
  appendicolith: {by: abdominal_ct, rate: very_rare, wordings: [fecalith/faecolith appendix, calcified fecalith, calcified pellet/density/focus right lower abdomen]}
  mesenteric vessel occlusion: {by: [abdominal_ct, angiography], rate: very_rare, wordings: [superior mesenteric artery occlusion/embolus/thrombus, SMA occlusion/embolus/thrombus, mesenteric vein thrombus, nonenhancing bowel, cutoff/occlusion superior mesenteric artery, bowel wall not enhance]}
  mesenteric artery stenosis: {by: [abdominal_ct, angiography], rate: very_rare, wordings: [celiac artery/trunk stenosis/narrowing, superior mesenteric artery narrowing, SMA stenosis]}
  portal venous gas: {by: [abdominal_ct, abdominal_xray], rate: very_rare, wordings: [gas/air portal vein, hepatic portal gas]}
  ectopic gallstone in bowel: {by: abdominal_ct, rate: very_rare, wordings: [gallstone/stone ileum/ileocecal, ectopic gallstone, cholecystoduodenal/cholecystoenteric fistula]}
  enteric drain output: {by: abdominal_exam, rate: very_rare, wordings: [feculent/enteric/fecal drain/drainage, contrast leak/extravasation anastomosis, drain murky/brown/feculent/turbid fluid]}
  high bladder pressure: {by: abdominal_exam, rate: very_rare, wordings: [high intraabdominal/intravesical pressure, intraabdominal hypertension, pressure through/via urinary/bladder catheter, intravesical pressure]}
  groin discomfort: {by: symptom, rate: uncommon, wordings: [groin/inguinal pain, groin dragging/heaviness/pressure, dragging feeling/sensation groin/scrotum/lump, groin pinch/pinching/twinge, =groin tender]}
  tender hernia bulge: {by: abdominal_exam, rate: rare, wordings: [tender groin/inguinal/umbilical mass/bulge, tender/painful hernia, red/dusky skin over hernia/bulge], is: [tender mass]}
  bulge at surgical scar: {is: abdominal wall bulge, rate: rare, wordings: [fascial defect incision/scar, bulge incision/scar, =swelling incision/scar, =swelling under/over incision/scar, lump surgical/laparotomy scar]}
  splenic injury on imaging: {by: abdominal_ct, rate: very_rare, wordings: [spleen/splenic laceration/hematoma, perisplenic fluid/hematoma/blood]}
  wedge shaped splenic defect: {by: abdominal_ct, rate: very_rare, wordings: [wedge shaped spleen/splenic, hypodense/nonenhancing splenic area/lesion]}
  liver injury on imaging: {by: abdominal_ct, rate: very_rare, wordings: [liver/hepatic hematoma, perihepatic blood/hematoma, jagged/linear cleft/hypodensity liver lobe]}
  rectus muscle collection: {by: abdominal_ct, rate: very_rare, wordings: [hematoma rectus muscle/abdominis, abdominal wall hematoma, Fothergill sign]}
  hemorrhoidal cushions: {by: rectal_exam, rate: uncommon, wordings: [dilated/engorged/swollen anal/rectal/hemorrhoidal veins, anoscopy bulging vessels, soft lump anus, bulges/cushions/veins above dentate/pectinate line, anoscopy purple/blue bulges/cushions]}
  bluish perianal lump: {is: perianal mass, rate: rare, wordings: [purple/blue/bluish/purplish anal/perianal/anus mass/nodule, thrombosed pile, purple/blue lump anus]}
  pain aggravated by sitting: {by: symptom, rate: uncommon, wordings: [pain worse sitting, unable sit pain, pain sits/sitting hard chair/chairs/surface]}
  natal cleft lesion: {by: skin_exam, rate: rare, wordings: [natal/gluteal/intergluteal cleft pit/swelling/mass/sinus/drainage, sacrococcygeal swelling/mass/sinus, swelling/mass tailbone/coccyx, top buttock crease, midline pits hair, lump crack/cleft between buttocks, tuft hair pit/sinus buttocks]}
  concentric rectal folds: {is: tissue protruding from anus, rate: very_rare, wordings: [concentric rings/folds mucosa, circumferential rectal protrusion, full thickness prolapse, red tube/mass circular folds, circular/circumferential mucosal folds]}
  fleeting rectal pain: {is: anal pain, rate: very_rare, wordings: [rectal/anal pain lasting seconds/minutes, brief rectal/anal pain, rectal spasm/cramp, pain/cramp back-passage/rectum/anus vanishes/disappears/resolves minutes/seconds]}
  tight anal sphincter: {by: [rectal_exam], rate: rare, wordings: [anal sphincter spasm, high anal tone, rectal examination too painful]}
  tearing pain with stool: {is: [pain on defecation], rate: rare, wordings: [passing glass/razor, tearing/ripping/cutting pain bowel movement/defecation/stool, sharp anal pain bowel movement/defecation, stool/pooing/defecation like razor/glass/knife/cut]}
  high airway pressures: {by: [chest_exam], rate: very_rare, wordings: [high/rising peak inspiratory/airway/ventilator pressure, difficult ventilate, ventilator/peak/inspiratory pressures climbing/rising]}
  tense abdomen: {is: [abdominal distension], rate: rare, wordings: [tensely distended abdomen, tight distended abdomen, abdomen tight drum]}
  seat belt or handlebar mark: {is: [abdominal trauma], by: [abdominal_exam], rate: very_rare, wordings: [seatbelt/seat-belt sign/bruise, handlebar injury/abdomen, abdominal wall contusion]}
  fatty paracolic lesion: {by: [abdominal_ct], rate: very_rare, wordings: [oval/ovoid fat density lesion colon, hyperattenuating ring sign, inflamed epiploic appendage, oval/ovoid fat-density lesion]}
  bulge lateral to epigastric vessels: {by: [abdominal_exam, soft_tissue_ultrasound], rate: rare, wordings: [lateral inferior epigastric vessels/artery, through deep/internal inguinal ring, patent processus vaginalis, bulge/hernia extends/descends scrotum]}
  bulge medial to epigastric vessels: {by: [abdominal_exam, soft_tissue_ultrasound], rate: rare, wordings: [medial inferior epigastric vessels/artery, Hesselbach triangle, weak posterior wall inguinal canal, bulge through transversalis fascia]}
  semilunar line defect: {by: [abdominal_ct, soft_tissue_ultrasound], rate: very_rare, wordings: [defect/bulge linea semilunaris, bulge lateral border/edge rectus, defect spigelian fascia, bulge/defect outer/lateral edge/border rectus]}
  bowel in obturator canal: {by: [abdominal_ct], rate: very_rare, wordings: [bowel obturator foramen, loop between pectineus obturator, Howship-Romberg sign]}
  midline bulge above navel: {is: abdominal wall bulge, rate: rare, wordings: [lump/bulge between xiphoid umbilicus, supraumbilical midline lump/bulge, defect linea alba, midline lump/bulge between sternum/xiphoid umbilicus]}
  midline ridge on sitting up: {is: abdominal wall bulge, rate: rare, wordings: [midline ridge/doming raising head, separation/gap rectus muscles, widened linea alba, ridge/doming/coning middle/midline abdomen, ridge/bulge/domes crunch/sit-up]}
  salmon colored wound drainage: {by: [abdominal_exam], rate: very_rare, wordings: [salmon/pink fluid wound/incision, copious/profuse serosanguineous drainage, gush fluid incision, bowel protruding incision/wound, dressing soaked pink/serosanguineous, pink watery fluid wound/incision/dressing]}
  fluid pocket under incision: {by: [skin_exam, soft_tissue_ultrasound], rate: rare, wordings: [fluctuant swelling under incision, clear/straw/serous fluid incision/wound, anechoic collection beneath incision, needle/aspiration clear/straw-colored fluid wound/incision, swelling below wound/incision painless/fluctuant]}
  bowel contents from wound: {by: [abdominal_exam], rate: very_rare, wordings: [enteric/feculent/bilious drainage wound/incision, stool draining skin/wound, green fluid draining incision, green/enteric/bilious fluid wound/incision, food particles wound/incision]}
  blood in surgical drain: {by: [abdominal_exam], rate: very_rare, wordings: [bloody/sanguineous drain output, bright red blood drain, blood soaked dressing, expanding swelling incision, drain filled/filling red/blood]}
  first two days after surgery: {is: recent surgery, rate: rare, wordings: [=postoperative day 1, =postoperative day one, first postoperative day/night, hours after surgery/operation, evening/night/morning after surgery/operation/hysterectomy/cesarean/colectomy]}
  collection under diaphragm: {is: abdominal fluid collection, rate: very_rare, wordings: [subphrenic/subdiaphragmatic collection, air fluid level under diaphragm, fluid collection beneath diaphragm]}
  psoas collection: {by: [abdominal_ct], rate: very_rare, wordings: [fluid collection psoas/iliopsoas, enlarged psoas muscle, hypodense/enhancing lesion psoas, collection/abscess muscle alongside/beside lumbar spine]}
  mesenteric vein clot: {by: [abdominal_ct], rate: very_rare, wordings: [superior mesenteric vein thrombus/occlusion, filling defect mesenteric vein]}
  duodenal wall hematoma: {by: [abdominal_ct, contrast_study], rate: very_rare, wordings: [intramural mass/blood duodenum, coiled spring duodenum, duodenal wall thickening narrowing lumen]}
  pancreatic laceration on imaging: {by: [abdominal_ct], rate: very_rare, wordings: [transected/fractured pancreas, laceration/transection pancreatic neck/body, pancreatic duct disruption, line/cleft/transection across/through pancreas]}
  mesenteric injury on imaging: {by: [abdominal_ct], rate: very_rare, wordings: [mesenteric hematoma/tear, free fluid without solid organ injury, bowel wall discontinuity]}
  splenic collection: {by: [abdominal_ct, abdominal_ultrasound], rate: very_rare, wordings: [fluid collection within spleen, rim enhancing lesion spleen, hypodense/hypoechoic splenic lesion gas]}
  puborectalis tenderness: {by: [rectal_exam], rate: very_rare, wordings: [tender levator muscles, pain traction puborectalis, feels like sitting on ball, traction/pulling puborectalis/levator/sling, sitting golf/tennis ball]}
  perianal redness: {by: [rectal_exam], rate: rare, wordings: [perianal erythema/rash/excoriation, red skin around anus, bright red ring around anus]}
  gelatinous ascites: {by: [abdominal_ct, laparoscopy], rate: very_rare, wordings: [mucinous ascites, jelly belly, scalloping liver surface, gelatinous material peritoneal cavity]}
  gas throughout the bowel: {is: [dilated bowel loops], rate: rare, wordings: [gas throughout small bowel colon, gas evenly/uniformly distributed, uniformly dilated small large bowel, uniform gaseous distension]}
  palpable fascial gap: {by: [abdominal_exam], rate: rare, wordings: [fascial defect/gap/ring, gap felt muscle/fascia, palpable defect abdominal wall]}
  contrast leak at anastomosis: {by: [abdominal_ct], rate: very_rare, wordings: [contrast escaping/extravasation/leak staple/anastomosis/anastomotic, gas/fluid around/adjacent anastomosis]}
  cannot get above scrotal swelling: {is: [groin bulge], rate: rare, wordings: [unable get above swelling/mass/examiner, bowel sounds scrotum, inguinoscrotal swelling]}
families:
  peritonitis: {name: Peritonitis}
  ventral_hernia: {name: Ventral hernia, synonyms: [ventral abdominal hernia], parents: [hernia]}
  abdominal_organ_injury: {name: Abdominal organ injury, synonyms: [intra-abdominal injury, abdominal visceral injury]}
  proctitis: {name: Proctitis}
diseases:
  acute_appendicitis:
    name: Acute appendicitis
    synonyms: [appendicitis, inflamed appendix, retrocecal appendicitis, uncomplicated appendicitis, acute suppurative appendicitis]
    icd10: K35.80
    importance: 5
    prevalence: common
    age: [6, 50]
    female_share: 0.45
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, right lower quadrant tenderness, enlarged appendix]
      usually: [right lower quadrant pain, loss of appetite, nausea, white_blood_cells high, neutrophils_percent high, c_reactive_protein high, abdominal pain worse with movement, abdominal fat stranding, constant abdominal pain, neutrophilic infiltrate]
      often: [pain migrating to right lower quadrant, periumbilical pain, vomiting, fever, rebound tenderness, abdominal guarding, Rovsing sign, tachycardia, severe abdominal pain, low-grade fever]
      sometimes: [psoas sign, obturator sign, appendicolith, diarrhea, constipation, reduced bowel sounds, abdominal rigidity, urine_white_blood_cells high, free fluid in abdomen, bands_percent high, malaise, right lower quadrant mass, chills, urine_ketones high, abdominal fluid collection, CRP above 100, nonbilious vomiting, periumbilical tenderness, pelvic free fluid, enlarged mesenteric nodes]
      rarely: [cervical motion tenderness]
      against: [appendectomy]
    script:
      epidemiology: Lifetime risk is about 7 percent.
      pathophysiology: The blocked appendix swells and becomes infected.
      presentation: Vague pain around the navel moves within a day to the right lower belly and turns sharp, worse with walking, coughing or bumps, with no appetite, nausea and slight fever; McBurney point is tender.
      criteria: Clinical score with ultrasound or CT.
      mimics: [mesenteric_adenitis, ectopic_pregnancy, ovarian_torsion]
      cant_miss_features: [generalized peritonitis]
      typical_course: May perforate after two days.
      management: Fasting, intravenous fluids, analgesia, antiemetics and antibiotics, then laparoscopic appendectomy, with review of the wound and histology afterward.
  mesenteric_adenitis:
    name: Mesenteric adenitis
    synonyms: [mesenteric lymphadenitis, acute mesenteric lymphadenitis, acute mesenteric adenitis]
    icd10: I88.0
    importance: 2
    prevalence: uncommon
    age: [3, 16]
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, enlarged mesenteric nodes]
      usually: [fever, right lower quadrant pain, abdominal tenderness, reactive lymphoid hyperplasia]
      often: [recent respiratory infection, periumbilical pain, nausea, loss of appetite, sore throat, right lower quadrant tenderness, white_blood_cells high, crampy abdominal pain, c_reactive_protein high, periumbilical tenderness, abdominal lymphadenopathy]
      sometimes: [vomiting, diarrhea, cervical lymphadenopathy, malaise, headache, pharyngeal erythema, rhinorrhea, cough, lymphocytes_absolute high, fatigue, diffuse abdominal tenderness, terminal ileum inflammation]
      against: [enlarged appendix, peritoneal signs]
    script:
      epidemiology: The commonest mimic of childhood appendicitis.
      pathophysiology: Infection swells ileal lymph nodes.
      presentation: A child with a recent cold or sore throat has fever and right lower belly pain with shifting tenderness, yet looks fairly well; ultrasound shows clustered nodes and a normal appendix.
      criteria: Imaging with a normal appendix.
      mimics: [acute_appendicitis, intussusception, yersiniosis]
      cant_miss_features: [peritonitis]
      typical_course: Resolves in one to four weeks.
      management: Analgesia and review.
  small_bowel_obstruction:
    name: Small bowel obstruction
    synonyms: [SBO, adhesive small bowel obstruction, small intestinal obstruction, adhesional bowel obstruction, mechanical small bowel obstruction, acute small bowel obstruction, partial small bowel obstruction, adhesive intestinal obstruction]
    parents: [bowel_obstruction]
    icd10: K56.609
    importance: 5
    prevalence: uncommon
    age: [30, 88]
    female_share: 0.53
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, dilated small bowel]
      usually: [crampy abdominal pain, vomiting, nausea, abdominal distension, obstipation, bowel air fluid levels, bowel transition point, previous abdominal surgery, diffuse abdominal tenderness, recurrent vomiting]
      often: [bilious vomiting, high pitched bowel sounds, tympanitic abdomen, tachycardia, dehydration, periumbilical pain, bloating, white_blood_cells high, loss of appetite, hyperactive bowel sounds, diffuse abdominal pain, dry mucous membranes, periumbilical tenderness, dilated stomach]
      sometimes: [feculent vomiting, reduced bowel sounds, empty rectum, potassium low, metabolic alkalosis, lactate high, irreducible bulge, blood_urea_nitrogen high, visible peristalsis, creatinine high, chloride low, severe abdominal pain, abdominal guarding, fever, BUN to creatinine ratio above 20, peritoneal signs, succussion splash, groin bulge, whirl sign, tense abdomen, reduced skin turgor]
      against: [profuse diarrhea]
    risk_factors: {hernia: 4, crohn_disease: 4, pelvic radiotherapy: 3}
    script:
      epidemiology: Mostly due to adhesions or hernias.
      pathophysiology: Blocked bowel distends and loses fluid.
      presentation: A patient with an old abdominal scar has waves of central cramps, green vomiting and a swollen belly, and passes no gas or stool; bowel sounds tinkle, and films show stacked dilated loops with air-fluid levels.
      criteria: CT with a transition point.
      mimics: [paralytic_ileus, large_bowel_obstruction, viral_gastroenteritis]
      cant_miss_features: [constant pain, fever, peritonitis]
      typical_course: Most adhesive cases settle in three days.
      management: Fluids, nasogastric suction and surgery for strangulation.
  large_bowel_obstruction:
    name: Large bowel obstruction
    synonyms: [colonic obstruction, large intestinal obstruction, malignant colonic obstruction]
    parents: [bowel_obstruction]
    icd10: K56.609
    importance: 5
    prevalence: rare
    age: [55, 90]
    course: [days, weeks]
    findings:
      nearly_always: [abdominal distension, dilated colon]
      usually: [obstipation, crampy abdominal pain, tympanitic abdomen, bowel transition point, bloating]
      often: [nausea, vomiting, lower abdominal pain, change in bowel habit, colonic mass, empty rectum, high pitched bowel sounds, bowel air fluid levels, abdominal tenderness, loss of appetite, left colon mass, diffuse abdominal pain, tense abdomen]
      sometimes: [weight loss, feculent vomiting, narrow stool, blood in stool, dehydration, tachycardia, apple core lesion, abdominal mass, microcytic anemia, white_blood_cells high, rectal mass, dilated small bowel, potassium low, stool impacted in rectum, peritoneal signs, visible peristalsis, fecal loading]
      rarely: [free air in abdomen]
    risk_factors: {colorectal_cancer: 15, diverticulosis: 2}
    script:
      epidemiology: Mostly due to cancer, stricture or volvulus.
      pathophysiology: The blocked colon distends, most at the cecum.
      presentation: An older person whose bowels have been changing passes no stool or gas for days while the belly swells like a drum, with low cramps and late vomiting; the colon is dilated down to a cutoff.
      criteria: CT.
      mimics: [sigmoid_volvulus, acute_colonic_pseudo_obstruction]
      cant_miss_features: [cecal tenderness, perforation]
      typical_course: Progresses to perforation.
      management: Resection, stoma or stent.
  sigmoid_volvulus:
    name: Sigmoid volvulus
    synonyms: [volvulus of the sigmoid colon]
    parents: [volvulus]
    icd10: K56.2
    importance: 5
    prevalence: rare
    age: [55, 92]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [abdominal distension, dilated colon, abdominal pain]
      usually: [obstipation, coffee bean sign, tympanitic abdomen, whirl sign, crampy abdominal pain]
      often: [nausea, vomiting, chronic constipation, empty rectum, diffuse abdominal tenderness, bowel air fluid levels, bloating, loss of appetite, lower abdominal pain, bowel transition point, diffuse abdominal pain]
      sometimes: [tachycardia, high pitched bowel sounds, peritoneal signs, white_blood_cells high, lactate high, loss of haustra, reduced bowel sounds, dehydration, tense abdomen, dyspnea, fever, potassium low, left lower quadrant tenderness]
      rarely: [feculent vomiting, free air in abdomen]
    risk_factors: {nursing home residence: 5, parkinson_disease: 3, dementia: 3, antipsychotic: 3, chronic_chagas_disease: 8}
    script:
      epidemiology: Mostly frail older men.
      pathophysiology: A long sigmoid twists on its mesentery.
      presentation: A constipated nursing home resident has a hugely swollen, drum-like belly and passes nothing; X-ray shows an inverted U or coffee bean loop rising from the pelvis, and contrast ends in a beak.
      criteria: Radiograph or CT.
      mimics: [acute_colonic_pseudo_obstruction, cecal_volvulus]
      cant_miss_features: [gangrene]
      typical_course: Recurs after detorsion.
      management: Endoscopic detorsion, then resection.
  cecal_volvulus:
    name: Cecal volvulus
    synonyms: [caecal volvulus]
    parents: [volvulus]
    icd10: K56.2
    importance: 5
    prevalence: very_rare
    age: [30, 70]
    female_share: 0.65
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, dilated colon]
      usually: [abdominal distension, vomiting, nausea, obstipation, whirl sign, crampy abdominal pain]
      often: [dilated small bowel, tympanitic abdomen, right lower quadrant pain, coffee bean sign, abdominal tenderness, white_blood_cells high, bowel air fluid levels, severe abdominal pain, sudden abdominal pain, bowel transition point, sudden onset, diffuse abdominal pain, right lower quadrant tenderness, tense abdomen]
      sometimes: [peritoneal signs, tachycardia, high pitched bowel sounds, bilious vomiting, lactate high, empty rectum, fever]
      rarely: [free air in abdomen, pneumatosis intestinalis]
    risk_factors: {previous abdominal surgery: 2, pregnant: 2}
    script:
      epidemiology: Affects younger patients than sigmoid volvulus.
      pathophysiology: A mobile cecum twists.
      presentation: A middle-aged woman, perhaps with earlier attacks that passed, has sudden belly cramps, vomiting, lopsided distension and no passage of gas. A kidney-shaped, gas-filled cecum points to the left upper quadrant, with swirled mesenteric vessels, dilated small bowel and a collapsed distal colon.
      criteria: CT.
      mimics: [sigmoid_volvulus, small_bowel_obstruction]
      cant_miss_features: [gangrene]
      typical_course: Strangulates quickly.
      management: Right colectomy.
  paralytic_ileus:
    name: Paralytic ileus
    synonyms: [ileus, postoperative ileus, adynamic ileus, post-operative ileus]
    icd10: K56.0
    importance: 3
    prevalence: uncommon
    age: [30, 88]
    course: [hours, days]
    findings:
      nearly_always: [abdominal distension]
      usually: [reduced bowel sounds, obstipation, nausea, dilated bowel loops, recent surgery, bloating, tympanitic abdomen, gas throughout the bowel]
      often: [vomiting, diffuse abdominal pain, dilated small bowel, dilated colon, loss of appetite, bowel air fluid levels, previous abdominal surgery, constant abdominal pain, dilated stomach]
      sometimes: [potassium low, diffuse abdominal tenderness, magnesium low, bilious vomiting, belching, hiccups, dehydration, sodium low, nasogastric suction]
      against: [high pitched bowel sounds, bowel transition point, peritoneal signs]
    risk_factors: {opioid: 4, anticholinergic drug: 2, critical illness: 3, bowel resection: 3, vinca alkaloid or taxane: 3, clozapine: 3}
    script:
      epidemiology: Common after laparotomy.
      pathophysiology: Inflammation and drugs inhibit motility.
      presentation: A few days after abdominal surgery, on opioids or with low potassium, the belly is swollen, silent and dully uncomfortable, with nausea and no flatus; gas fills both small and large bowel evenly.
      criteria: Diffuse dilation without a transition point.
      mimics: [small_bowel_obstruction, acute_colonic_pseudo_obstruction]
      cant_miss_features: [underlying leak or abscess]
      typical_course: Resolves within days.
      management: Correct electrolytes, limit opioids and mobilize.
  acute_colonic_pseudo_obstruction:
    name: Acute colonic pseudo-obstruction
    synonyms: [Ogilvie syndrome, colonic pseudo-obstruction, Ogilvie's syndrome]
    icd10: K59.81
    importance: 4
    prevalence: rare
    age: [58, 92]
    female_share: 0.4
    course: [days]
    findings:
      nearly_always: [abdominal distension, dilated colon]
      usually: [tympanitic abdomen, abdominal pain, constipation]
      often: [nausea, vomiting, obstipation, potassium low, reduced bowel sounds, bloating, loss of appetite, diffuse abdominal pain, bowel air fluid levels, gas throughout the bowel]
      sometimes: [diarrhea, magnesium low, diffuse abdominal tenderness, calcium low, sodium low, dyspnea, tense abdomen, tachycardia, empty rectum, high pitched bowel sounds]
      rarely: [free air in abdomen]
      against: [bowel transition point, fever, coffee bean sign]
    risk_factors: {recent surgery: 5, recent orthopedic surgery: 4, opioid: 3, critical illness: 4, immobility: 3, anticholinergic drug: 2, prosthetic joint: 3}
    script:
      epidemiology: Affects ill, immobile inpatients.
      pathophysiology: Autonomic imbalance halts the colon.
      presentation: An elderly inpatient after hip surgery or severe illness develops a massively distended but only mildly tender belly; the cecum and right colon are widely dilated with no mechanical blockage.
      criteria: CT excluding obstruction.
      mimics: [large_bowel_obstruction, toxic_megacolon]
      cant_miss_features: [cecum over 12 cm]
      typical_course: Most settle in days.
      management: Supportive care, then neostigmine or decompression.
  gallstone_ileus:
    name: Gallstone ileus
    parents: [small_bowel_obstruction, gallstone_disease]
    icd10: K56.3
    importance: 5
    prevalence: very_rare
    age: [65, 92]
    female_share: 0.8
    course: [days]
    findings:
      nearly_always: [abdominal pain, dilated small bowel]
      usually: [vomiting, crampy abdominal pain, abdominal distension, pneumobilia, ectopic gallstone in bowel, nausea, bowel air fluid levels, obstipation]
      often: [gallstones, high pitched bowel sounds, bilious vomiting, dehydration, white_blood_cells high, abdominal tenderness, bowel transition point, tympanitic abdomen, loss of appetite, tachycardia, episodic course, recurrent vomiting]
      sometimes: [right upper quadrant pain, fluctuating course, blood_urea_nitrogen high, fever, hyperactive bowel sounds, periumbilical pain, feculent vomiting, contracted gallbladder, dilated stomach]
      against: [cholecystectomy]
    script:
      epidemiology: Mostly women over 70.
      pathophysiology: A stone erodes through a fistula into the bowel.
      presentation: An elderly woman with gallstones and no previous surgery has days of on-and-off bowel obstruction; imaging shows air in the biliary tree and a large stone lodged in the terminal ileum.
      criteria: Obstruction, pneumobilia and an ectopic stone.
      mimics: [large_bowel_obstruction, acute_cholecystitis]
      cant_miss_features: [perforation]
      typical_course: Tumbles, then impacts.
      management: Enterolithotomy.
  acute_mesenteric_ischemia:
    name: Acute mesenteric ischemia
    synonyms: [mesenteric infarction, bowel infarction, superior mesenteric artery embolism, acute intestinal ischemia, acute mesenteric ischaemia, mesenteric artery occlusion, mesenteric artery thrombosis, intestinal infarction, acute mesenteric arterial occlusion, superior mesenteric artery occlusion]
    parents: [mesenteric_ischemia]
    icd10: K55.059
    importance: 5
    prevalence: uncommon
    age: [58, 90]
    female_share: 0.55
    course: [hours]
    findings:
      nearly_always: [abdominal pain]
      usually: [severe abdominal pain, sudden abdominal pain, abdominal pain out of proportion, mesenteric vessel occlusion, lactate high, white_blood_cells high, nausea, tachycardia, d_dimer high, pain out of proportion]
      often: [periumbilical pain, diffuse abdominal pain, vomiting, diarrhea, metabolic acidosis, irregularly irregular pulse, occult blood in stool, abdominal distension, bowel wall thickening, reduced bowel sounds, amylase high, diffuse abdominal tenderness, constant abdominal pain, lactate_dehydrogenase high, tachypnea, ill appearance, lactate above 4, dilated bowel loops, abdominal fat stranding, pain despite opioids, marked leukocytosis]
      sometimes: [blood in stool, pneumatosis intestinalis, portal venous gas, peritoneal signs, hypotension, fever, bloody diarrhea, dilated small bowel, creatinine high, sweating, confusion, thumbprinting, amylase over three times normal, intracardiac thrombus, periumbilical tenderness, abdominal rigidity, bowel air fluid levels, recent hypotensive episode, vasopressor requirement]
      rarely: [currant jelly stool, abdominal bruit, free air in abdomen]
    risk_factors: {atrial_fibrillation: 8, peripheral_artery_disease: 4, myocardial_infarction: 3, heart_failure: 2, thrombophilia: 3, recent aortic surgery: 5}
    script:
      epidemiology: Uncommon, with mortality near a half.
      pathophysiology: Embolus, thrombosis or low flow starves the small bowel.
      presentation: An older patient with atrial fibrillation has sudden, agonizing central belly pain with vomiting and an urgent stool, yet the abdomen is soft and barely tender; acidosis, bloody stool and peritonitis come late.
      criteria: CT angiography.
      mimics: [perforated_peptic_ulcer, acute_pancreatitis, ischemic_colitis]
      cant_miss_features: [peritonitis, rising lactate]
      typical_course: Infarcts within hours.
      management: Heparin, revascularization and resection.
  chronic_mesenteric_ischemia:
    name: Chronic mesenteric ischemia
    synonyms: [intestinal angina, abdominal angina, mesenteric angina, chronic intestinal ischemia, chronic mesenteric ischaemia]
    parents: [mesenteric_ischemia]
    icd10: K55.1
    importance: 4
    prevalence: rare
    age: [55, 85]
    female_share: 0.7
    course: [months]
    findings:
      nearly_always: [abdominal pain after eating, mesenteric artery stenosis, arterial stenosis on imaging]
      usually: [weight loss, fear of eating, epigastric pain, recurrent abdominal pain, smoking]
      often: [abdominal bruit, crampy abdominal pain, nausea, early satiety, periumbilical pain, underweight, chronic abdominal pain, food restriction, malnourished appearance]
      sometimes: [diarrhea, bloating, diminished peripheral pulses, claudication, vomiting, cachexia, carotid bruit, constipation, no response to acid suppression, albumin low, diffuse abdominal pain, chronic diarrhea, severe abdominal pain]
      rarely: [blood in stool]
      against: [peritoneal signs, relief with antacids]
    risk_factors: {peripheral_artery_disease: 6, coronary_artery_disease: 4, dyslipidemia: 2, systemic_lupus_erythematosus: 3, vasculitis: 5}
    script:
      epidemiology: Mostly older women who smoke.
      pathophysiology: Narrowed mesenteric arteries cannot meet demand after meals.
      presentation: An older smoker with coronary or leg artery disease gets dull, cramping upper belly pain within half an hour of every meal, lasting an hour or two, becomes afraid to eat and loses much weight. The belly is soft with a bruit, endoscopy is normal, and the celiac and mesenteric arteries are narrowed.
      criteria: Typical symptoms with stenosis of two vessels.
      mimics: [gastric_ulcer, pancreatic_cancer]
      cant_miss_features: [pain at rest]
      typical_course: May end in infarction.
      management: Stenting or bypass.
  gastrointestinal_perforation:
    name: Gastrointestinal perforation
    synonyms: [bowel perforation, perforated viscus, intestinal perforation, secondary peritonitis, hollow viscus perforation, colonic perforation, perforated bowel, perforated hollow viscus, small bowel perforation]
    icd10: K63.1
    importance: 5
    prevalence: uncommon
    age: [25, 88]
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, abdominal tenderness]
      usually: [severe abdominal pain, diffuse abdominal pain, free air in abdomen, rebound tenderness, abdominal rigidity, fever, tachycardia, white_blood_cells high, reduced bowel sounds, diffuse abdominal tenderness, abdominal guarding, c_reactive_protein high, constant abdominal pain]
      often: [sudden abdominal pain, abdominal distension, vomiting, nausea, hypotension, lactate high, free fluid in abdomen, tachypnea, abdominal pain worse with movement, toxic appearance, tympanitic abdomen, abdominal fluid collection, tense abdomen]
      sometimes: [shoulder tip pain, oliguria, confusion, obstipation, chills, metabolic acidosis, creatinine high, abdominal fat stranding, bands_percent high, lost liver dullness, lactate above 4]
    risk_factors: {recent endoscopy: 8, diverticulosis: 3, abdominal trauma: 5, corticosteroid: 2, colorectal_cancer: 3, crohn_disease: 2, swallowed object: 3}
    script:
      epidemiology: Complicates many bowel diseases and procedures.
      pathophysiology: Gut contents infect the peritoneum.
      presentation: Sudden severe pain spreads over the whole belly after diverticulitis, obstruction, colonoscopy or injury, and every movement hurts. The patient lies motionless and looks ill, with fever, a fast pulse and a rigid, silent, distended abdomen with rebound; imaging shows free air under the diaphragm and fluid.
      criteria: Peritonitis with extraluminal air.
      mimics: [acute_pancreatitis, acute_mesenteric_ischemia]
      cant_miss_features: [septic shock]
      typical_course: Fatal without source control.
      management: Resuscitation, antibiotics and surgery.
  intra_abdominal_abscess:
    name: Intra-abdominal abscess
    synonyms: [abdominal abscess, intraperitoneal abscess, pelvic abscess]
    icd10: K65.1
    importance: 4
    prevalence: rare
    age: [15, 85]
    course: [days, weeks]
    findings:
      nearly_always: [abdominal fluid collection]
      usually: [fever, abdominal pain, abdominal tenderness, white_blood_cells high, c_reactive_protein high, loss of appetite, CRP above 100]
      often: [spiking fever, chills, tachycardia, nausea, malaise, neutrophils_percent high, abdominal fat stranding, fatigue, constant abdominal pain, bacteria on Gram stain]
      sometimes: [abdominal mass, diarrhea, tenesmus, hiccups, shoulder tip pain, unilateral pleural effusion, elevated hemidiaphragm, night sweats, reduced bowel sounds, vomiting, abdominal distension, weight loss, abdominal guarding, positive blood culture, no response to antibiotics, lower abdominal pain, peritoneal signs, free air in abdomen, pericolic abscess]
    risk_factors: {recent surgery: 12, appendectomy: 3, crohn_disease: 6, acute_diverticulitis: 8, perforated_appendicitis: 15}
    script:
      epidemiology: Follows surgery or perforation.
      pathophysiology: Mixed gut flora are walled off.
      presentation: A week or so after bowel surgery or a burst appendix, swinging fevers, localized pain and poor appetite persist; CT shows a rim-enhancing collection with gas in the pelvis or under the diaphragm.
      criteria: CT.
      mimics: [anastomotic_leak, pyogenic_liver_abscess]
      cant_miss_features: [sepsis]
      typical_course: Persists until drained.
      management: Drainage and antibiotics.
  anastomotic_leak:
    name: Anastomotic leak
    synonyms: [anastomotic dehiscence, anastomotic leakage]
    icd10: K91.89
    importance: 5
    prevalence: rare
    age: [30, 85]
    female_share: 0.42
    course: [hours, days]
    needs: [recent surgery, bowel resection, bariatric surgery]
    findings:
      usually: [abdominal pain, fever, tachycardia, white_blood_cells high, CRP above 100, abdominal tenderness, abdominal fluid collection, diffuse abdominal pain]
      often: [enteric drain output, peritoneal signs, abdominal distension, free air in abdomen, tachypnea, reduced bowel sounds, vomiting, nausea, free fluid in abdomen, ill appearance, contrast leak at anastomosis, abdominal rigidity, abdominal fat stranding]
      sometimes: [hypotension, oliguria, confusion, shoulder tip pain, lactate high, chills, obstipation, creatinine high, dyspnea, severe abdominal pain, inflamed surgical incision, wound dehiscence]
    risk_factors: {bowel resection: 6, bariatric surgery: 6}
    script:
      epidemiology: Follows up to a tenth of colorectal anastomoses.
      pathophysiology: Ischemia or tension breaks the join.
      presentation: Three to seven days after bowel resection or gastric bypass, the patient stops improving, with a persistently fast pulse, fever, rapid breathing, worsening belly pain and distension, and murky or fecal fluid in the drain. CT shows gas, fluid and escaping contrast beside the staple line.
      criteria: Contrast CT or reoperation.
      mimics: [paralytic_ileus, pulmonary_embolism]
      cant_miss_features: [septic shock]
      typical_course: Worsens quickly.
      management: Antibiotics with drainage or reoperation.
  abdominal_compartment_syndrome:
    name: Abdominal compartment syndrome
    icd10: T79.A3XA
    importance: 5
    prevalence: very_rare
    age: [20, 80]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [abdominal distension, high bladder pressure]
      usually: [oliguria, hypotension, tachycardia, creatinine high, lactate high, mechanical ventilation, tense abdomen, high airway pressures]
      often: [hypoxemia, pco2 high, abdominal pain, elevated hemidiaphragm, jugular venous distension, peripheral edema, metabolic acidosis, tachypnea, blood transfusion]
      sometimes: [anuria, reduced bowel sounds, free fluid in abdomen, refractory hypotension]
    risk_factors: {critical illness: 10, abdominal trauma: 8, burn injury: 8, acute_pancreatitis: 8, recent surgery: 4, recent aortic surgery: 5}
    script:
      epidemiology: Occurs in intensive care.
      pathophysiology: High abdominal pressure chokes perfusion and breathing.
      presentation: After massive fluid resuscitation or transfusion for trauma, burns, pancreatitis or a ruptured aneurysm, the belly becomes tight and distended, urine stops despite more fluid, blood pressure falls and ventilator peak pressures climb. Central venous pressure is high, and bladder pressure exceeds 20 mmHg.
      criteria: Bladder pressure over 20 mmHg with organ failure.
      mimics: [hypovolemic_shock, acute_tubular_necrosis]
      cant_miss_features: [anuria, failed ventilation]
      typical_course: Fatal unless relieved.
      management: Decompression, by laparotomy if needed.
  inguinal_hernia:
    name: Inguinal hernia
    synonyms: [groin hernia]
    parents: [hernia]
    icd10: K40.90
    importance: 2
    prevalence: common
    age: [0, 85]
    female_share: 0.1
    course: [weeks, months, years]
    findings:
      nearly_always: [groin bulge]
      usually: [reducible bulge, bulge enlarging with straining, groin discomfort, bulge above inguinal ligament]
      often: [worse with exertion, heavy lifting, relieved by rest, soft mass]
      sometimes: [scrotal swelling, scrotal mass, lower abdominal pain, testicular pain, worse at end of day, painless mass, scrotal swelling reduced lying down, scrotal heaviness, enlarging mass, asymptomatic, strenuous exercise, pain radiating to groin, cannot get above scrotal swelling, painless scrotal swelling]
      against: [scrotal transillumination, fever, bulge below inguinal ligament]
    risk_factors: {chronic cough: 2, chronic constipation: 2, born preterm: 3, smoking: 1.3, benign_prostatic_hyperplasia: 1.5}
    script:
      epidemiology: A quarter of men develop one.
      pathophysiology: Abdominal contents pass through the deep ring or a weak canal floor.
      presentation: A soft lump in the groin appears on standing, coughing or lifting, with a dragging ache, and goes away on lying down; it lies above the inguinal ligament and may reach the scrotum.
      criteria: Examination.
      mimics: [femoral_hernia, hydrocele]
      cant_miss_features: [irreducible tender lump, vomiting]
      typical_course: Enlarges slowly.
      management: Elective repair.
  femoral_hernia:
    name: Femoral hernia
    synonyms: [crural hernia]
    parents: [hernia]
    icd10: K41.90
    importance: 4
    prevalence: rare
    age: [45, 90]
    female_share: 0.8
    course: [days, weeks, months]
    findings:
      nearly_always: [groin bulge]
      usually: [bulge below inguinal ligament, groin discomfort]
      often: [irreducible bulge, bulge enlarging with straining, tender hernia bulge, reducible bulge]
      sometimes: [vomiting, crampy abdominal pain, thigh pain, dilated small bowel, abdominal distension, nausea, obstipation, lower abdominal pain, painless mass, tender mass, worse with exertion, bowel air fluid levels, high pitched bowel sounds, bowel transition point]
      against: [bulge above inguinal ligament]
    risk_factors: {previous vaginal deliveries: 2}
    script:
      epidemiology: Mostly older women.
      pathophysiology: Fat or bowel enters the narrow femoral canal.
      presentation: A thin older woman has a small firm lump at the top of the inner thigh, below the inguinal ligament and medial to the femoral pulse, that often will not push back.
      criteria: Examination or ultrasound.
      mimics: [inguinal_hernia, femoral_pseudoaneurysm]
      cant_miss_features: [strangulation]
      typical_course: Often strangulates.
      management: Prompt repair.
  umbilical_hernia:
    name: Umbilical hernia
    synonyms: [paraumbilical hernia, navel hernia]
    parents: [hernia, ventral_hernia]
    icd10: K42.9
    importance: 1
    prevalence: common
    age: [0, 70]
    course: [weeks, months, years]
    findings:
      usually: [umbilical protrusion, abdominal wall bulge, reducible bulge, bulge enlarging with straining]
      often: [soft mass, asymptomatic, painless mass, palpable fascial gap]
      sometimes: [periumbilical pain, present since birth, worse with exertion, enlarging mass, heavy lifting, periumbilical tenderness]
      against: [vomiting, fever]
    risk_factors: {obesity: 2, ascites: 4, born preterm: 2, down_syndrome: 3, congenital_hypothyroidism: 4, peritoneal dialysis: 3}
    script:
      epidemiology: Common in infants and obese adults.
      pathophysiology: The umbilical ring fails to close or stretches.
      presentation: A soft, skin-covered bulge at the belly button pops out when a baby cries or an adult coughs, lifts or strains, and flattens on lying down. It is easily pushed back through a small firm ring without pain, and the child feeds and grows normally.
      criteria: Examination.
      mimics: [omphalocele, incisional_hernia]
      cant_miss_features: [incarceration]
      typical_course: Most close by age five in children.
      management: Observe in children, and repair if persistent or symptomatic.
  incisional_hernia:
    name: Incisional hernia
    synonyms: [postoperative hernia]
    parents: [hernia, ventral_hernia]
    icd10: K43.2
    importance: 2
    prevalence: uncommon
    age: [35, 80]
    female_share: 0.55
    course: [weeks, months, years]
    findings:
      nearly_always: [abdominal wall bulge, previous abdominal surgery]
      usually: [bulge at surgical scar, reducible bulge, bulge enlarging with straining, palpable fascial gap]
      often: [abdominal pain, worse with exertion, soft mass]
      sometimes: [constipation, nausea, irreducible bulge, enlarging mass, painless mass, heavy lifting, bloating, asymptomatic, abdominal pain worse with movement]
      against: [fever]
    risk_factors: {obesity: 3, smoking: 1.5, diabetes_mellitus: 1.5}
    script:
      epidemiology: Follows a tenth or more of laparotomies.
      pathophysiology: The fascial closure fails.
      presentation: Months or years after a laparotomy, often one with a wound infection or in an obese patient, a soft bulge grows under the scar. It stands out on coughing, lifting or sitting up, drags or aches, and flattens on lying down, leaving a palpable gap in the fascia.
      criteria: Examination or CT.
      mimics: [umbilical_hernia, rectus_sheath_hematoma]
      cant_miss_features: [strangulation]
      typical_course: Enlarges with time.
      management: Mesh repair.
  strangulated_hernia:
    name: Strangulated hernia
    synonyms: [strangulated inguinal hernia, strangulated femoral hernia]
    parents: [hernia, incarcerated_hernia]
    icd10: K46.0
    importance: 5
    prevalence: uncommon
    age: [0, 90]
    female_share: 0.35
    course: [hours, days]
    findings:
      nearly_always: [irreducible bulge]
      usually: [tender hernia bulge, groin bulge, abdominal pain, vomiting, nausea, groin discomfort, constant abdominal pain, dilated bowel loops]
      often: [abdominal distension, obstipation, tachycardia, white_blood_cells high, dilated small bowel, skin redness, severe pain, bowel air fluid levels, sudden onset, crampy abdominal pain, abdominal tenderness, abdominal fat stranding]
      sometimes: [fever, lactate high, abdominal wall bulge, scrotal swelling, high pitched bowel sounds, peritoneal signs, excessive crying, bilious vomiting, bulge below inguinal ligament, dehydration, bowel transition point, irritability, dusky skin lesions, violaceous lesions, abdominal pain out of proportion, abdominal rigidity, tympanitic abdomen, scrotal redness, scrotal mass, cannot get above scrotal swelling]
      rarely: [feculent vomiting, pneumatosis intestinalis]
      against: [reducible bulge]
    risk_factors: {inguinal_hernia: 10, femoral_hernia: 20, heavy lifting: 2}
    script:
      epidemiology: Commonest with femoral hernias and in infants.
      pathophysiology: Trapped bowel loses its blood supply.
      presentation: A known groin or navel lump suddenly becomes hard, very painful and impossible to push back, with reddened skin over it, vomiting, a swollen belly and no passage of gas.
      criteria: Examination, with CT if unclear.
      mimics: [testicular_torsion, small_bowel_obstruction]
      cant_miss_features: [skin discoloration, peritonitis]
      typical_course: Gangrene within hours.
      management: Emergency repair.
  splenic_rupture:
    name: Splenic rupture
    synonyms: [splenic injury, splenic laceration, ruptured spleen, splenic trauma, traumatic splenic rupture, rupture of the spleen, spleen laceration, blunt splenic injury]
    parents: [abdominal_organ_injury]
    icd10: S36.09XA
    importance: 5
    prevalence: uncommon
    age: [8, 65]
    female_share: 0.33
    course: [minutes, hours]
    needs: [trauma, infectious_mononucleosis, splenomegaly, recent endoscopy]
    findings:
      nearly_always: [abdominal pain, splenic injury on imaging]
      usually: [left upper quadrant pain, left upper quadrant tenderness, abdominal trauma, tachycardia, free fluid in abdomen]
      often: [shoulder tip pain, hypotension, hemoglobin low, abdominal guarding, pallor, lightheadedness, motor vehicle collision, rib_fracture, clammy skin, blunt trauma, presyncope, peritoneal signs, flat neck veins, broken ribs on imaging]
      sometimes: [abdominal distension, rebound tenderness, left sided chest pain, syncope, bruising, nausea, seat belt or handlebar mark, shock, tachypnea, diffuse abdominal tenderness, chest wall tenderness, acute hemoglobin fall, lactate high, thready pulse, abdominal rigidity, seat belt or steering wheel injury]
      rarely: [flank or periumbilical bruising]
    risk_factors: {infectious_mononucleosis: 8, anticoagulant: 2, sports injury: 3}
    script:
      epidemiology: The organ most often bleeding after blunt trauma.
      pathophysiology: The capsule tears, sometimes days later.
      presentation: After a blow to the left lower ribs, or a tackle during mononucleosis, left upper belly pain spreads to the left shoulder tip with faintness and falling blood pressure; ultrasound shows free fluid.
      criteria: FAST if unstable and CT if stable.
      mimics: [liver_laceration, renal_trauma, rib_fracture]
      cant_miss_features: [hemorrhagic shock]
      typical_course: May rupture late.
      management: Observation, embolization or splenectomy.
  splenic_infarction:
    name: Splenic infarction
    synonyms: [splenic infarct]
    icd10: D73.5
    importance: 3
    prevalence: rare
    age: [20, 80]
    course: [hours, days]
    findings:
      nearly_always: [wedge shaped splenic defect]
      usually: [left upper quadrant pain, left upper quadrant tenderness, lactate_dehydrogenase high]
      often: [fever, nausea, white_blood_cells high, splenomegaly, sudden abdominal pain, c_reactive_protein high, sudden onset, constant abdominal pain]
      sometimes: [shoulder tip pain, pleuritic chest pain, vomiting, unilateral pleural effusion, chills, tachycardia, flank pain, d_dimer high, hemoglobin low, irregularly irregular pulse, abdominal guarding, intracardiac thrombus]
    risk_factors: {atrial_fibrillation: 6, infective_endocarditis: 15, sickle_cell_trait: 10, sickle_cell_disease: 8, myeloproliferative_neoplasm: 10, high altitude: 4, prosthetic heart valve: 3}
    script:
      epidemiology: Usually embolic or hematologic.
      pathophysiology: A splenic artery branch is blocked.
      presentation: Sudden sharp left upper belly pain, worse on breathing, in a patient with an embolic source, a blood disorder or sickle trait at altitude; CT shows a peripheral wedge that does not enhance.
      criteria: Contrast CT.
      mimics: [splenic_rupture, renal_infarction]
      cant_miss_features: [abscess, endocarditis]
      typical_course: Pain fades in two weeks.
      management: Analgesia and treatment of the cause.
  liver_laceration:
    name: Liver laceration
    synonyms: [hepatic laceration, liver trauma, hepatic trauma, liver injury from trauma, ruptured liver, blunt hepatic injury, traumatic liver injury, laceration of the liver]
    parents: [abdominal_organ_injury]
    icd10: S36.113A
    importance: 5
    prevalence: rare
    age: [8, 65]
    female_share: 0.33
    course: [minutes, hours]
    needs: [trauma]
    findings:
      nearly_always: [abdominal pain, liver injury on imaging]
      usually: [abdominal trauma, right upper quadrant pain, right upper quadrant tenderness, elevated transaminases, tachycardia, free fluid in abdomen]
      often: [hypotension, hemoglobin low, abdominal guarding, motor vehicle collision, rib_fracture, pallor, blunt trauma, broken ribs on imaging, peritoneal signs]
      sometimes: [pain radiating to right shoulder, abdominal distension, bruising, penetrating trauma, seat belt or handlebar mark, shock, clammy skin, rebound tenderness, tachypnea, lactate high, chest wall tenderness, nausea, transaminases over five times normal, flat neck veins, shoulder pain, dyspnea, right sided chest pain, recent fall, seat belt or steering wheel injury]
    script:
      epidemiology: Common in blunt and penetrating trauma.
      pathophysiology: Torn parenchyma bleeds into the peritoneum.
      presentation: After a crash or stab to the right lower chest, there is right upper belly pain and bruising, a fast pulse and falling pressure, with fluid between liver and kidney on ultrasound.
      criteria: FAST and contrast CT.
      mimics: [splenic_rupture, renal_trauma]
      cant_miss_features: [hemorrhagic shock]
      typical_course: Most heal without surgery.
      management: Observation, embolization or packing.
  rectus_sheath_hematoma:
    name: Rectus sheath hematoma
    synonyms: [rectus sheath haematoma]
    icd10: M79.81
    importance: 3
    prevalence: rare
    age: [50, 88]
    female_share: 0.7
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, rectus muscle collection]
      usually: [abdominal mass, abdominal tenderness, anticoagulant, Carnett sign, hemoglobin low, deep tissue hematoma]
      often: [sudden abdominal pain, lower abdominal pain, abdominal pain worse with movement, cough, bruising, international_normalized_ratio high, tender mass, abdominal guarding, sudden onset, hard mass, constant abdominal pain, lower abdominal tenderness, abdominal wall bulge]
      sometimes: [flank or periumbilical bruising, tachycardia, hypotension, nausea, vomiting, pallor, lightheadedness, acute hemoglobin fall, severe abdominal pain, left lower quadrant pain, right lower quadrant pain, paroxysmal cough, right lower quadrant mass, left lower quadrant mass, INR above 4]
    script:
      epidemiology: Mostly anticoagulated older women.
      pathophysiology: An epigastric artery tears.
      presentation: After a fit of coughing, an older woman on anticoagulants has sudden one-sided belly pain and a firm tender mass that does not cross the midline and persists when she tenses her muscles.
      criteria: CT.
      mimics: [strangulated_hernia, acute_appendicitis]
      cant_miss_features: [shock]
      typical_course: Resorbs over weeks.
      management: Reverse anticoagulation, and embolize if bleeding continues.
  abdominal_wall_strain:
    name: Abdominal wall strain
    synonyms: [abdominal muscle strain, pulled abdominal muscle]
    parents: [muscle_strain]
    icd10: S39.011A
    importance: 1
    prevalence: uncommon
    age: [14, 60]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain]
      usually: [abdominal pain worse with movement, abdominal tenderness, Carnett sign, relieved by rest]
      often: [strenuous exercise, heavy lifting, sudden onset, muscle tenderness, worse with exertion, myalgia, pain on resisted contraction]
      sometimes: [twisting injury, cough, sports injury, lower abdominal pain, relieved by NSAIDs, bruising]
      against: [fever, vomiting, loss of appetite, abdominal wall bulge]
    risk_factors: {athlete: 3}
    script:
      epidemiology: Common in active people.
      pathophysiology: Muscle fibers are overstretched.
      presentation: After sit-ups, heavy lifting, a hard cough or a twist in sport, one spot of the belly wall aches and stabs on sitting up, turning, coughing or laughing, and is quiet at rest. It is more tender when the muscles are tensed, while appetite, temperature and bowels are normal.
      criteria: Local tenderness that increases on tensing.
      mimics: [acute_appendicitis, inguinal_hernia]
      cant_miss_features: [peritoneal signs]
      typical_course: Heals in a few weeks.
      management: Rest and analgesia.
  hemorrhoids:
    name: Hemorrhoids
    synonyms: [haemorrhoids, piles, internal hemorrhoids, hemorrhoidal disease, external hemorrhoids, hemorrhoid, prolapsed hemorrhoids]
    icd10: K64.9
    importance: 1
    prevalence: very_common
    age: [25, 75]
    course: [days, weeks, months]
    findings:
      usually: [blood in stool, blood on toilet paper, hemorrhoidal cushions, painless rectal bleeding]
      often: [anal itching, perianal mass, constipation, straining at stool, tissue protruding from anus, anal pain, reducible bulge]
      sometimes: [anal discharge, pain on defecation, pain aggravated by sitting, perianal skin tags, tenesmus, hard lumpy stools, episodic course, mucus in stool, soft mass, chronic constipation, occult blood in stool, perianal redness, soils underwear, painless mass]
      rarely: [microcytic anemia]
      against: [weight loss, fever, melena]
    risk_factors: {pregnant: 3, postpartum: 3, low fiber diet: 2, obesity: 1.5, heavy lifting: 1.5, sedentary lifestyle: 1.5, previous vaginal deliveries: 1.5, diet low in fruit and vegetables: 2}
    script:
      epidemiology: Very common in adults.
      pathophysiology: Anal vascular cushions swell and slide down.
      presentation: Bright red blood appears on the toilet paper or drips into the bowl after straining, usually without pain, with itching and a soft lump that comes down at the anus.
      criteria: Inspection and anoscopy.
      mimics: [anal_fissure, colorectal_cancer, rectal_prolapse]
      cant_miss_features: [anemia, changed bowel habit]
      typical_course: Flares and settles.
      management: Fiber, topical relief and banding.
  thrombosed_external_hemorrhoid:
    name: Thrombosed external hemorrhoid
    synonyms: [perianal hematoma, thrombosed hemorrhoid, perianal thrombosis, thrombosed pile, thrombosed external haemorrhoid, external hemorrhoidal thrombosis]
    parents: [hemorrhoids]
    icd10: K64.5
    importance: 2
    prevalence: uncommon
    age: [20, 65]
    course: [hours, days]
    findings:
      nearly_always: [anal pain, perianal mass]
      usually: [bluish perianal lump, sudden onset, pain aggravated by sitting, pain on defecation]
      often: [constipation, straining at stool, severe pain, tender mass]
      sometimes: [blood on toilet paper, anal itching, hard lumpy stools, hard mass, constant symptoms, hemorrhoidal cushions, violaceous lesions, perianal skin tags, tissue protruding from anus]
      against: [fever]
    risk_factors: {pregnant: 3, postpartum: 4, heavy lifting: 2}
    script:
      epidemiology: Common in young and middle-aged adults.
      pathophysiology: A clot forms in the external plexus.
      presentation: After straining, heavy lifting or childbirth, a firm, exquisitely tender, blue-purple lump the size of a pea or grape appears suddenly at the anal margin and makes sitting, walking and bowel movements miserable. There is no fever or pus, though it may burst and leak dark clot.
      criteria: Inspection.
      mimics: [perianal_abscess, anal_fissure]
      cant_miss_features: [necrosis]
      typical_course: Pain peaks at two days.
      management: Excision if early, otherwise sitz baths.
  anal_fissure:
    name: Anal fissure
    synonyms: [fissure in ano, anal tear, fissure-in-ano, chronic anal fissure, acute anal fissure]
    icd10: K60.2
    importance: 2
    prevalence: common
    age: [1, 55]
    course: [days, weeks]
    findings:
      nearly_always: [pain on defecation]
      usually: [anal pain, blood on toilet paper, tear in anal canal, constipation, tearing pain with stool, blood in stool]
      often: [straining at stool, severe pain, perianal skin tags, hard lumpy stools, tight anal sphincter]
      sometimes: [anal itching, pain aggravated by sitting, stool withholding, chronic constipation, excessive crying, narrow stool, perianal mass]
      against: [fever, painless rectal bleeding]
    risk_factors: {postpartum: 3, crohn_disease: 3, low fiber diet: 2, receptive anal sex: 2, diet low in fruit and vegetables: 2}
    script:
      epidemiology: Common in young adults and infants.
      pathophysiology: A tear is kept open by sphincter spasm.
      presentation: Sharp tearing pain like passing glass comes with each hard stool and burns for an hour after, with a streak of bright blood on the paper; there is a small posterior midline crack.
      criteria: Inspection.
      mimics: [hemorrhoids, perianal_abscess]
      cant_miss_features: [lateral or multiple fissures]
      typical_course: Most heal in six weeks.
      management: Stool softeners, sitz baths and topical vasodilators.
  perianal_abscess:
    name: Perianal abscess
    synonyms: [anorectal abscess, perirectal abscess, anal abscess, ischiorectal abscess]
    icd10: K61.0
    importance: 3
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.33
    course: [days]
    findings:
      nearly_always: [anal pain]
      usually: [tender fluctuant perianal mass, pain aggravated by sitting, skin redness, constant symptoms, perianal redness]
      often: [fever, pain on defecation, white_blood_cells high, malaise, severe pain, skin warmth, perianal mass, tender mass, skin induration, c_reactive_protein high, perineal pain, positive wound culture]
      sometimes: [anal discharge, purulent skin drainage, chills, constipation, buttock pain, tachycardia, unable to urinate, perianal fistula opening, progressive course, lump coming to a head]
    risk_factors: {crohn_disease: 6, diabetes_mellitus: 2, immunocompromised: 2}
    script:
      epidemiology: Commonest in men around 40.
      pathophysiology: An anal gland becomes infected.
      presentation: Constant throbbing pain beside the anus builds over several days, is worse on sitting, walking and passing stool and keeps the patient awake, with fever and chills. A red, hot, hard, tender swelling next to the anal opening becomes fluctuant and may burst with foul pus.
      criteria: Examination, with imaging if deep.
      mimics: [thrombosed_external_hemorrhoid, pilonidal_disease]
      cant_miss_features: [necrotizing infection]
      typical_course: A third leave a fistula.
      management: Incision and drainage.
  anal_fistula:
    name: Anal fistula
    synonyms: [fistula in ano, perianal fistula, anorectal fistula]
    icd10: K60.30
    importance: 2
    prevalence: uncommon
    age: [20, 60]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [perianal fistula opening]
      usually: [anal discharge, anal pain]
      often: [purulent skin drainage, draining sinus tract, anal itching, pain on defecation, perianal mass, episodic course, perianal redness]
      sometimes: [blood on toilet paper, pain aggravated by sitting, fever, skin redness, skin induration, relapsing course, perianal skin tags, fecal incontinence, tender fluctuant perianal mass, perineal pain, soils underwear]
    risk_factors: {perianal_abscess: 20, crohn_disease: 12}
    script:
      epidemiology: Follows anorectal abscess or Crohn disease.
      pathophysiology: An epithelialized track joins canal and skin.
      presentation: Since an abscess was drained, a small opening near the anus keeps leaking foul pus that stains the underwear, with pain that builds and eases when it discharges; a cord runs toward the canal.
      criteria: Examination and MRI.
      mimics: [hidradenitis_suppurativa, pilonidal_disease]
      cant_miss_features: [underlying Crohn disease]
      typical_course: Rarely heals unaided.
      management: Fistulotomy or seton.
  pilonidal_disease:
    name: Pilonidal disease
    synonyms: [pilonidal cyst, pilonidal sinus, pilonidal abscess, sacrococcygeal sinus, jeep disease]
    icd10: L05.91
    importance: 2
    prevalence: uncommon
    age: [15, 35]
    female_share: 0.25
    course: [days, weeks, months]
    findings:
      nearly_always: [natal cleft lesion]
      usually: [coccyx pain, pain aggravated by sitting, tender mass]
      often: [purulent skin drainage, fluctuant swelling, skin redness, draining sinus tract, buttock pain]
      sometimes: [fever, low back pain, relapsing course, skin warmth, skin induration, severe pain, hypertrichosis, white_blood_cells high, malaise, foul smelling wound, lump coming to a head, several draining heads]
      against: [perianal fistula opening]
    risk_factors: {obesity: 2, sedentary lifestyle: 2}
    script:
      epidemiology: Mostly young men.
      pathophysiology: Loose hairs burrow into the natal cleft.
      presentation: A hairy young man who sits for long hours has a painful red swelling at the top of the buttock crease over the tailbone, with midline pits holding hair and draining pus.
      criteria: Inspection.
      mimics: [perianal_abscess, hidradenitis_suppurativa]
      cant_miss_features: [spreading cellulitis]
      typical_course: Often recurs.
      management: Drainage, hair removal and excision.
  rectal_prolapse:
    name: Rectal prolapse
    synonyms: [rectal procidentia, prolapsed rectum]
    icd10: K62.3
    importance: 2
    prevalence: rare
    age: [55, 92]
    female_share: 0.85
    course: [weeks, months, years]
    findings:
      nearly_always: [tissue protruding from anus]
      usually: [concentric rectal folds, fecal incontinence, straining at stool]
      often: [anal discharge, mucus in stool, constipation, tenesmus, reduced anal tone, blood in stool, chronic constipation, reducible bulge, perianal mass]
      sometimes: [anal pain, anal itching, vaginal bulge, pelvic pressure, urinary incontinence, blood on toilet paper, fecal urgency, painless rectal bleeding, soils underwear, hard lumpy stools]
    risk_factors: {previous vaginal deliveries: 2, cystic_fibrosis: 10, dementia: 2}
    script:
      epidemiology: Older women and young children.
      pathophysiology: The rectum telescopes through a weak pelvic floor.
      presentation: An elderly woman with many births and long constipation, or a young child, has a red, moist mass with concentric rings of mucosa slide out of the anus on straining or standing. It has to be pushed back, leaks mucus and blood, and comes with soiling and a lax sphincter.
      criteria: Inspection during straining.
      mimics: [hemorrhoids, pelvic_organ_prolapse]
      cant_miss_features: [strangulation]
      typical_course: Progressive in adults.
      management: Treat constipation, then rectopexy.
  anal_cancer:
    name: Anal cancer
    synonyms: [anal carcinoma, anal squamous cell carcinoma, squamous cell carcinoma of the anus, anal canal cancer]
    parents: [cancer]
    icd10: C21.0
    importance: 4
    prevalence: rare
    age: [45, 82]
    female_share: 0.62
    course: [weeks, months]
    findings:
      usually: [perianal mass, blood in stool, squamous carcinoma on biopsy]
      often: [anal pain, anal itching, rectal mass, pain on defecation, hard mass, pelvic lymphadenopathy, indurated anal ulcer, keratin pearls]
      sometimes: [inguinal lymphadenopathy, weight loss, anal discharge, narrow stool, tenesmus, fecal incontinence, blood on toilet paper, change in bowel habit, high risk HPV detected, fatigue, nonhealing skin lesion, enlarging mass, pain aggravated by sitting, koilocytes, warty lesion, perineal pain, skin induration, hard or fixed lymph nodes]
    risk_factors: {hiv_infection: 15, receptive anal sex: 8, genital_warts: 6, smoking: 2, organ transplant: 4, sex between men: 6}
    script:
      epidemiology: Rising, and linked to HPV.
      pathophysiology: Oncogenic HPV transforms squamous epithelium.
      presentation: Bleeding, itching and pain put down to piles persist for months, and there is a hard, ulcerated, friable lump at the anus with firm groin nodes, often in someone with HPV or HIV.
      criteria: Biopsy.
      mimics: [hemorrhoids, anal_fissure, colorectal_cancer]
      cant_miss_features: [nodal spread]
      typical_course: Often curable.
      management: Chemoradiation.
  proctalgia_fugax:
    name: Proctalgia fugax
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.4
    importance: 1
    prevalence: uncommon
    age: [25, 65]
    female_share: 0.6
    course: [minutes, months, years]
    findings:
      nearly_always: [anal pain]
      usually: [fleeting rectal pain, episodic course, symptom-free between episodes, sudden onset]
      often: [severe pain, worse at night, spontaneous resolution, pain lasting seconds]
      sometimes: [worse with stress, sleep disturbance, anxiety, perineal pain, sweating]
      against: [blood in stool, perianal mass, tear in anal canal, fever]
    risk_factors: {irritable_bowel_syndrome: 2}
    script:
      epidemiology: Common but seldom reported.
      pathophysiology: Spasm of the anal sphincter.
      presentation: A sudden, intense cramp or stab deep in the rectum, often waking the patient at night and unrelated to bowel movements, lasts seconds to minutes and vanishes completely. Attacks come a few times a year, without bleeding, discharge or a lump, and the rectal examination is normal.
      criteria: Brief recurrent pain with normal examination.
      mimics: [anal_fissure, perianal_abscess]
      cant_miss_features: [persistent pain]
      typical_course: Benign and recurrent.
      management: Reassurance.
  infectious_proctitis:
    name: Infectious proctitis
    synonyms: [sexually transmitted proctitis, gonococcal proctitis, chlamydial proctitis]
    parents: [sexually_transmitted_infection, proctitis]
    icd10: K62.89
    importance: 3
    prevalence: rare
    age: [18, 50]
    female_share: 0.15
    course: [days, weeks]
    findings:
      usually: [anal pain, anal discharge, tenesmus, receptive anal sex]
      often: [blood in stool, mucus in stool, pain on defecation, fecal urgency, inflamed colonic mucosa]
      sometimes: [fever, inguinal lymphadenopathy, constipation, anal itching, gram-negative diplococci, gonococcus detected, Chlamydia trachomatis detected, herpes simplex detected in lesion, diarrhea, lower abdominal pain, malaise, fecal leukocytes, friable colonic mucosa, blood on toilet paper, perianal redness, crypt abscesses]
    risk_factors: {sex between men: 15, hiv_infection: 5, unprotected sex: 4}
    script:
      epidemiology: Mostly men who have sex with men.
      pathophysiology: Gonorrhea, chlamydia, herpes or syphilis infects the rectum.
      presentation: Days to weeks after condomless receptive anal sex come rectal pain, a constant urge to defecate, painful stools and a discharge of pus, mucus and blood, sometimes with fever and tender groin nodes. At anoscopy the rectal lining is red, swollen and friable, with exudate or ulcers.
      criteria: Rectal nucleic acid tests.
      mimics: [ulcerative_colitis, anal_fissure]
      cant_miss_features: [undiagnosed HIV]
      typical_course: Clears with treatment.
      management: Ceftriaxone and doxycycline.
  epiploic_appendagitis:
    name: Epiploic appendagitis
    synonyms: [appendicitis epiploica]
    icd10: K63.89
    importance: 2
    prevalence: rare
    age: [25, 60]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, fatty paracolic lesion, abdominal tenderness]
      usually: [left lower quadrant pain, left lower quadrant tenderness, abdominal fat stranding, constant abdominal pain]
      often: [sudden abdominal pain, abdominal pain worse with movement]
      sometimes: [right lower quadrant pain, rebound tenderness, nausea, c_reactive_protein high, bloating, right lower quadrant tenderness]
      against: [fever, vomiting, bowel wall thickening, enlarged appendix]
    risk_factors: {obesity: 2, strenuous exercise: 2}
    script:
      epidemiology: Found in a few percent of suspected diverticulitis.
      pathophysiology: A fatty tag of the colon twists and infarcts.
      presentation: A well-looking, overweight adult has sudden, steady, sharply localized pain in the left lower belly that one finger can cover, without fever, vomiting or bowel change and with a normal white count. CT shows a small oval of fat with a bright rim beside a normal colon.
      criteria: CT.
      mimics: [acute_diverticulitis, acute_appendicitis]
      cant_miss_features: [peritonitis]
      typical_course: Resolves in one to two weeks.
      management: NSAIDs.
  perforated_appendicitis:
    name: Perforated appendicitis
    synonyms: [ruptured appendix, ruptured appendicitis, perforated appendix, appendiceal perforation, burst appendix]
    parents: [acute_appendicitis, gastrointestinal_perforation]
    icd10: K35.32
    importance: 5
    prevalence: rare
    age: [3, 70]
    female_share: 0.45
    course: [days]
    findings:
      nearly_always: [abdominal pain, abdominal tenderness, right lower quadrant tenderness]
      usually: [right lower quadrant pain, fever, peritoneal signs, white_blood_cells high, tachycardia, vomiting, enlarged appendix, c_reactive_protein high, CRP above 100, constant abdominal pain, abdominal pain worse with movement, abdominal fat stranding]
      often: [diffuse abdominal pain, abdominal rigidity, rebound tenderness, high fever, free fluid in abdomen, appendicolith, reduced bowel sounds, pain migrating to right lower quadrant, loss of appetite, ill appearance, Rovsing sign, abdominal fluid collection, pelvic free fluid]
      sometimes: [free air in abdomen, diarrhea, hypotension, periumbilical pain, psoas sign, obturator sign, right lower quadrant mass, dilated bowel loops, bowel air fluid levels, marked leukocytosis]
      against: [appendectomy]
    script:
      epidemiology: Commoner at the extremes of age.
      pathophysiology: The gangrenous wall gives way.
      presentation: Two or three days of right lower abdominal pain ease briefly and then spread across the whole belly, with high fever and vomiting. The patient lies still with a rigid abdomen; CT shows a gap in the appendix wall, free fluid, gas and an escaped fecalith.
      criteria: CT or operation.
      mimics: [perforated_peptic_ulcer, tubo_ovarian_abscess]
      cant_miss_features: [septic shock]
      typical_course: Peritonitis or abscess.
      management: Fasting, intravenous fluids, analgesia and broad-spectrum antibiotics, then urgent appendectomy with washout. Monitor for sepsis and drain any abscess.
  appendiceal_abscess:
    name: Appendiceal abscess
    synonyms: [periappendiceal abscess, appendicular abscess]
    parents: [acute_appendicitis, intra_abdominal_abscess]
    icd10: K35.33
    importance: 4
    prevalence: rare
    age: [6, 70]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [abdominal pain]
      usually: [abdominal fluid collection, right lower quadrant pain, right lower quadrant tenderness, fever, white_blood_cells high, right lower quadrant mass, c_reactive_protein high, CRP above 100]
      often: [loss of appetite, nausea, psoas sign, enlarged appendix, appendicolith, abdominal fat stranding, tachycardia, chills, spiking fever]
      sometimes: [diarrhea, vomiting, tenesmus, Rovsing sign, obturator sign]
      against: [appendectomy, abdominal rigidity]
    script:
      epidemiology: Up to a tenth of appendicitis.
      pathophysiology: Omentum and bowel wall off a perforation.
      presentation: Five or more days after untreated right lower abdominal pain began, there is swinging fever and a tender, fixed lump in the right iliac fossa, with pain on extending the hip. CT shows a walled, rim-enhancing collection beside the cecum, often holding a fecalith.
      criteria: CT or ultrasound.
      mimics: [crohn_disease, psoas_abscess]
      cant_miss_features: [rupture, underlying tumor]
      typical_course: Usually settles with treatment.
      management: Intravenous fluids, analgesia, antibiotics and percutaneous drainage, with surgery if these fail. Consider interval appendectomy, and colonoscopy in older adults.
  indirect_inguinal_hernia:
    name: Indirect inguinal hernia
    synonyms: [congenital inguinal hernia, lateral inguinal hernia, inguinoscrotal hernia]
    parents: [inguinal_hernia]
    icd10: K40.90
    importance: 2
    prevalence: uncommon
    age: [1m, 60]
    female_share: 0.12
    course: [weeks, months, years]
    findings:
      nearly_always: [groin bulge]
      usually: [bulge lateral to epigastric vessels, reducible bulge, bulge enlarging with straining, bulge above inguinal ligament]
      often: [groin discomfort, scrotal swelling reduced lying down, scrotal mass, scrotal heaviness, worse with exertion, episodic course, scrotal swelling, cannot get above scrotal swelling, painless scrotal swelling]
      sometimes: [worse at end of day, irreducible bulge, fluid around testis]
      against: [scrotal transillumination, bulge medial to epigastric vessels, bulge below inguinal ligament]
    risk_factors: {born preterm: 4, heavy lifting: 2}
    script:
      epidemiology: The commonest hernia at all ages.
      pathophysiology: The processus vaginalis stays open.
      presentation: A boy or young man has a groin bulge that appears with crying, coughing or lifting and slides down into the scrotum. It does not transilluminate, taps the fingertip in the canal, and leaves through the deep ring lateral to the inferior epigastric vessels.
      criteria: Examination, ultrasound or operation.
      mimics: [direct_inguinal_hernia, hydrocele, femoral_hernia]
      cant_miss_features: [incarceration]
      typical_course: Enlarges.
      management: Repair, promptly in infants.
  direct_inguinal_hernia:
    name: Direct inguinal hernia
    synonyms: [medial inguinal hernia]
    parents: [inguinal_hernia]
    icd10: K40.90
    importance: 2
    prevalence: uncommon
    age: [45, 85]
    female_share: 0.05
    course: [months, years]
    findings:
      nearly_always: [groin bulge]
      usually: [bulge medial to epigastric vessels, reducible bulge, bulge enlarging with straining, bulge above inguinal ligament]
      often: [groin discomfort, worse with exertion, gradual onset, worse at end of day]
      sometimes: [straining at stool, chronic cough, asymptomatic]
      against: [bulge lateral to epigastric vessels, bulge below inguinal ligament, scrotal mass]
    risk_factors: {heavy lifting: 2, smoking: 1.5, chronic_obstructive_pulmonary_disease: 2, benign_prostatic_hyperplasia: 1.5}
    script:
      epidemiology: A third of adult inguinal hernias.
      pathophysiology: The transversalis fascia weakens.
      presentation: An older man who lifts, coughs or strains notices a rounded bulge above the inguinal ligament that pushes straight forward on standing and vanishes when he lies down. It seldom reaches the scrotum, and passes through Hesselbach's triangle, medial to the inferior epigastric vessels.
      criteria: Examination, ultrasound or operation.
      mimics: [indirect_inguinal_hernia, femoral_hernia]
      cant_miss_features: [incarceration]
      typical_course: Seldom strangulates.
      management: Mesh repair or watchful waiting.
  incarcerated_hernia:
    name: Incarcerated hernia
    synonyms: [irreducible hernia, obstructed hernia]
    wordings: [incarcerated inguinal hernia, incarcerated femoral hernia, incarcerated umbilical hernia]
    parents: [hernia]
    icd10: K46.0
    importance: 4
    prevalence: uncommon
    age: [1m, 85]
    female_share: 0.3
    course: [hours, days]
    findings:
      nearly_always: [irreducible bulge]
      usually: [groin bulge, tender hernia bulge, groin discomfort]
      often: [nausea, vomiting, crampy abdominal pain, abdominal distension, sudden onset, dilated small bowel, abdominal wall bulge, bowel air fluid levels, bowel transition point, scrotal mass, cannot get above scrotal swelling]
      sometimes: [scrotal swelling, obstipation, high pitched bowel sounds, excessive crying, bulge below inguinal ligament, tympanitic abdomen]
      against: [peritoneal signs, lactate high, skin redness, fever]
    risk_factors: {heavy lifting: 2, inguinal_hernia: 8}
    script:
      epidemiology: Commonest in infants and the old.
      pathophysiology: Contents are trapped at a narrow neck.
      presentation: A groin or navel lump that used to slip back has been stuck out for hours since lifting or coughing, and is firm and sore, perhaps with cramps and vomiting. The overlying skin is normal, and there is no fever, peritonitis or acidosis to suggest dead bowel.
      criteria: An irreducible hernia with viable contents.
      mimics: [strangulated_hernia, testicular_torsion]
      cant_miss_features: [strangulation]
      typical_course: May strangulate within hours.
      management: Gentle reduction if safe, and early repair.
  epigastric_hernia:
    name: Epigastric hernia
    synonyms: [hernia of the linea alba]
    parents: [ventral_hernia]
    icd10: K43.9
    importance: 2
    prevalence: rare
    age: [20, 60]
    female_share: 0.35
    course: [months, years]
    findings:
      nearly_always: [abdominal wall bulge]
      usually: [midline bulge above navel, bulge enlarging with straining]
      often: [reducible bulge, epigastric pain, worse with exertion, subcutaneous mass, epigastric mass, asymptomatic, palpable fascial gap]
      sometimes: [irreducible bulge, tender hernia bulge, Carnett sign, nausea]
      against: [bulge at surgical scar, groin bulge, fever]
    risk_factors: {obesity: 2, heavy lifting: 2}
    script:
      epidemiology: A few percent of hernias.
      pathophysiology: Fat protrudes through the linea alba.
      presentation: A small, sometimes tender lump sits in the midline between the breastbone and the navel, away from any scar, and stands out on coughing or sitting up. A fingertip-sized gap is felt in the linea alba, and ultrasound shows fat pushing through it.
      criteria: Examination.
      mimics: [diastasis_recti, lipoma, umbilical_hernia]
      cant_miss_features: [incarceration]
      typical_course: Persists.
      management: Repair if symptomatic.
  diastasis_recti:
    name: Diastasis recti
    synonyms: [rectus abdominis diastasis, divarication of the recti, rectus diastasis]
    icd10: M62.08
    importance: 1
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.7
    course: [months, years]
    findings:
      nearly_always: [abdominal wall bulge]
      usually: [midline ridge on sitting up, bulge enlarging with straining]
      often: [painless mass, abdominal distension, asymptomatic, low back pain, reducible bulge]
      sometimes: [bloating, urine leakage on exertion, umbilical protrusion]
      against: [irreducible bulge, tender hernia bulge, vomiting, bulge at surgical scar, palpable fascial gap]
    risk_factors: {postpartum: 8, previous pregnancy: 3, multiple gestation: 3, obesity: 3}
    script:
      epidemiology: Very common after childbirth.
      pathophysiology: The linea alba stretches.
      presentation: After pregnancy, or in a stout older man, a long painless ridge rises down the middle of the belly from breastbone to navel on lifting the head or doing a sit-up, and flattens at rest. The muscles are parted, but no hole is felt in the fascia.
      criteria: A gap over two centimeters without a defect.
      mimics: [epigastric_hernia, incisional_hernia]
      cant_miss_features: [a coexisting hernia]
      typical_course: Often improves within a year.
      management: Reassurance and exercises.
  spigelian_hernia:
    name: Spigelian hernia
    synonyms: [lateral ventral hernia, semilunar line hernia]
    parents: [ventral_hernia]
    icd10: K43.9
    importance: 3
    prevalence: very_rare
    age: [45, 80]
    female_share: 0.58
    course: [weeks, months]
    findings:
      nearly_always: [semilunar line defect]
      usually: [lower abdominal pain, abdominal wall bulge]
      often: [bulge enlarging with straining, reducible bulge, worse with exertion, abdominal tenderness, episodic course, Carnett sign, palpable fascial gap]
      sometimes: [left lower quadrant pain, right lower quadrant pain, irreducible bulge, vomiting, dilated small bowel, abdominal pain worse with movement]
      against: [groin bulge, fever]
    risk_factors: {obesity: 2}
    script:
      epidemiology: One or two in a hundred hernias.
      pathophysiology: A defect in the transversus aponeurosis.
      presentation: A middle-aged or older adult has localized pain and a vague swelling below and to one side of the navel, at the outer edge of the rectus muscle, worse on standing or straining. Imaging shows fat or bowel passing through the semilunar line beneath an intact external oblique.
      criteria: Ultrasound or CT.
      mimics: [rectus_sheath_hematoma, inguinal_hernia]
      cant_miss_features: [strangulation]
      typical_course: Often incarcerates.
      management: Repair.
  obturator_hernia:
    name: Obturator hernia
    parents: [hernia]
    icd10: K45.8
    importance: 5
    prevalence: very_rare
    age: [70, 95]
    female_share: 0.95
    course: [hours, days]
    findings:
      nearly_always: [bowel in obturator canal]
      usually: [crampy abdominal pain, vomiting, dilated small bowel, abdominal distension, underweight]
      often: [thigh pain, obstipation, bowel air fluid levels, bowel transition point, pain with hip rotation, nausea, groin discomfort, cachexia, medial knee pain, high pitched bowel sounds]
      sometimes: [knee pain, white_blood_cells high, dehydration, pelvic mass, obturator sign]
      against: [groin bulge]
    risk_factors: {grand multiparity: 3}
    script:
      epidemiology: Rare, in emaciated old women.
      pathophysiology: Loss of fat opens the obturator canal.
      presentation: A very thin elderly woman who has never had surgery develops bowel obstruction with pain down the inner thigh to the knee, worse when the hip is extended or turned inward. No groin lump is felt; CT shows a loop of bowel in the obturator canal.
      criteria: CT.
      mimics: [femoral_hernia, small_bowel_obstruction]
      cant_miss_features: [strangulation]
      typical_course: High mortality when delayed.
      management: Emergency repair.
  internal_hernia:
    name: Internal hernia
    synonyms: [internal herniation, mesenteric hernia]
    wordings: [Petersen hernia, paraduodenal hernia]
    parents: [small_bowel_obstruction]
    icd10: K45.8
    importance: 5
    prevalence: rare
    age: [25, 68]
    female_share: 0.68
    course: [hours, days, weeks]
    findings:
      nearly_always: [abdominal pain]
      usually: [crampy abdominal pain, whirl sign, nausea, bariatric surgery, dilated bowel loops, bowel air fluid levels]
      often: [vomiting, dilated small bowel, abdominal pain after eating, recurrent abdominal pain, severe abdominal pain, periumbilical pain, abdominal tenderness, bowel transition point, weight loss, obstipation, tympanitic abdomen, high pitched bowel sounds]
      sometimes: [left upper quadrant pain, abdominal pain radiating to back, tachycardia, lactate high, abdominal distension, abdominal pain out of proportion, peritoneal signs]
      against: [groin bulge]
    script:
      epidemiology: Follows a few percent of bypasses.
      pathophysiology: Bowel slips through a mesenteric gap.
      presentation: A year or more after Roux-en-Y gastric bypass and large weight loss, bouts of cramping mid-abdominal pain after meals culminate in a severe attack, often with little vomiting. CT shows swirled mesenteric vessels and a cluster of dilated loops in the left upper abdomen.
      criteria: CT or laparoscopy.
      mimics: [marginal_ulcer, biliary_colic]
      cant_miss_features: [bowel infarction]
      typical_course: Intermittent until it strangulates.
      management: Urgent operation.
  fascial_dehiscence:
    name: Abdominal fascial dehiscence
    synonyms: [burst abdomen, abdominal wound dehiscence, fascial dehiscence, postoperative evisceration]
    icd10: T81.321A
    importance: 5
    prevalence: rare
    age: [45, 85]
    female_share: 0.38
    course: [hours, days]
    needs: [recent surgery]
    findings:
      nearly_always: [recent surgery]
      usually: [salmon colored wound drainage, wound dehiscence, previous abdominal surgery]
      often: [bulge at surgical scar, abdominal pain, sudden onset, cough, abdominal distension, inflamed surgical incision, palpable fascial gap]
      sometimes: [tachycardia, fever, vomiting, albumin low, poor wound healing, white_blood_cells high]
    risk_factors: {obesity: 2.5, corticosteroid: 3, diabetes_mellitus: 2, chronic_obstructive_pulmonary_disease: 2.5}
    script:
      epidemiology: Follows one or two in a hundred laparotomies.
      pathophysiology: Sutures cut through weak fascia.
      presentation: About a week after laparotomy, the patient coughs or strains and feels something give, and the dressing is soaked by a gush of salmon-pink watery fluid. The wound bulges and has no healing ridge; if the skin parts, loops of bowel or omentum spill out.
      criteria: Wound inspection.
      mimics: [surgical_site_infection, seroma]
      cant_miss_features: [evisceration]
      typical_course: Ends in hernia or evisceration.
      management: Moist sterile cover and operative closure.
  seroma:
    name: Seroma
    synonyms: [postoperative seroma, wound seroma]
    icd10: L76.34
    importance: 2
    prevalence: uncommon
    age: [30, 80]
    female_share: 0.65
    course: [days, weeks]
    needs: [recent surgery]
    findings:
      nearly_always: [recent surgery]
      usually: [fluid pocket under incision, fluctuant swelling]
      often: [painless mass, soft mass, bulge at surgical scar, subcutaneous mass, gradual onset, previous abdominal surgery]
      sometimes: [breast swelling, transilluminating lump, poor wound healing, skin tenderness, wound dehiscence]
      against: [fever, purulent skin drainage, spreading redness, white_blood_cells high, bulge enlarging with straining]
    risk_factors: {obesity: 2, lymph node dissection: 6}
    script:
      epidemiology: Common after operations that raise flaps.
      pathophysiology: Serum and lymph fill dead space.
      presentation: A week or two after mastectomy, node dissection, hernia repair or abdominoplasty, a soft, sloshing, nearly painless swelling forms under the incision and may leak clear yellow fluid. There is no redness, warmth or fever, the fascia is intact, and aspiration yields sterile straw-colored serum.
      criteria: Examination or ultrasound.
      mimics: [surgical_site_infection, incisional_hernia]
      cant_miss_features: [infection]
      typical_course: Absorbs over weeks.
      management: Observation or aspiration.
  postoperative_hemorrhage:
    name: Postoperative hemorrhage
    synonyms: [postoperative bleeding, postoperative haemorrhage, reactionary hemorrhage, postsurgical bleeding]
    icd10: K91.840
    importance: 5
    prevalence: rare
    age: [25, 85]
    female_share: 0.5
    course: [hours]
    needs: [recent surgery]
    findings:
      nearly_always: [recent surgery]
      usually: [tachycardia, hemoglobin low, hypotension, first two days after surgery]
      often: [blood in surgical drain, acute hemoglobin fall, oliguria, pallor, abdominal distension, abdominal pain, free fluid in abdomen, clammy skin, lightheadedness, lactate high, shock, abdominal fluid collection]
      sometimes: [restlessness, flat neck veins, deep tissue hematoma, tachypnea, thready pulse]
      against: [fever, jugular venous distension]
    risk_factors: {anticoagulant: 3, antiplatelet: 2}
    script:
      epidemiology: The commonest cause of early postoperative shock.
      pathophysiology: A ligature slips or a vessel reopens.
      presentation: In the first hours after an operation the pulse climbs, blood pressure and urine output fall, and the patient is pale, cool and restless, improving only briefly with fluids. The drain fills with fresh blood or the belly swells, and the hemoglobin drops.
      criteria: Shock with evidence of blood loss.
      mimics: [pulmonary_embolism, anastomotic_leak]
      cant_miss_features: [shock]
      typical_course: Worsens until controlled.
      management: Transfusion and return to the operating room.
  benign_postoperative_fever:
    name: Benign postoperative fever
    synonyms: [physiologic postoperative fever, postoperative inflammatory fever, cytokine-mediated postoperative fever]
    icd10: R50.82
    importance: 1
    prevalence: uncommon
    age: [15, 85]
    female_share: 0.5
    course: [hours, days]
    needs: [recent surgery]
    findings:
      nearly_always: [recent surgery, fever]
      usually: [first two days after surgery, low-grade fever, spontaneous resolution]
      often: [white_blood_cells high, c_reactive_protein high, general anesthesia]
      sometimes: [tachycardia, malaise, sweating]
      against: [hypotension, hypoxemia, inflamed surgical incision, lung consolidation, positive blood culture, dysuria, rigors, muscle rigidity]
    script:
      epidemiology: Follows many major operations.
      pathophysiology: Tissue injury releases cytokines.
      presentation: On the first or second day after major surgery the temperature rises a little above 38 degrees in a patient who otherwise looks and feels well. The wound is clean, lungs are clear, calves are soft, the urine is normal, and the fever fades without treatment.
      criteria: Early fever with a normal assessment.
      mimics: [atelectasis, surgical_site_infection, drug_fever]
      cant_miss_features: [necrotizing infection, anastomotic leak]
      typical_course: Gone in three days.
      management: Observation and antipyretics.
  enterocutaneous_fistula:
    name: Enterocutaneous fistula
    synonyms: [intestinal cutaneous fistula, colocutaneous fistula, enteroatmospheric fistula]
    icd10: K63.2
    importance: 4
    prevalence: very_rare
    age: [25, 80]
    female_share: 0.48
    course: [days, weeks]
    findings:
      nearly_always: [bowel contents from wound]
      usually: [recent surgery, skin maceration, albumin low]
      often: [fever, abdominal pain, dehydration, inflamed surgical incision, weight loss, potassium low, white_blood_cells high, enteric fistula or stricture, draining sinus tract, skin erosions, wound dehiscence]
      sometimes: [abdominal fluid collection, sodium low, normal anion gap metabolic acidosis]
    risk_factors: {crohn_disease: 8, bowel resection: 6, radiation therapy: 3}
    script:
      epidemiology: Mostly postoperative.
      pathophysiology: Leaking bowel drains to the surface.
      presentation: About a week after bowel surgery, or in Crohn disease, a red wound opens and keeps draining green or brown intestinal fluid and gas. The surrounding skin is raw, high losses bring dehydration and wasting, and contrast outlines a tract from bowel to skin.
      criteria: Enteric drainage and contrast imaging.
      mimics: [surgical_site_infection, anastomotic_leak]
      cant_miss_features: [sepsis, salt loss]
      typical_course: A third close unaided.
      management: Sepsis control, skin care, nutrition and delayed repair.
  subphrenic_abscess:
    name: Subphrenic abscess
    synonyms: [subdiaphragmatic abscess]
    parents: [intra_abdominal_abscess]
    icd10: K65.1
    importance: 4
    prevalence: rare
    age: [25, 80]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [collection under diaphragm]
      usually: [fever, white_blood_cells high, recent surgery, upper abdominal pain]
      often: [shoulder tip pain, elevated hemidiaphragm, unilateral pleural effusion, spiking fever, chills, tachycardia, loss of appetite, pleuritic chest pain, right upper quadrant tenderness, shoulder pain]
      sometimes: [hiccups, dry cough, dyspnea, left upper quadrant pain, lung volume loss, free air in abdomen, pleural exudate, right sided chest pain, pain radiating to right shoulder, left upper quadrant tenderness]
    risk_factors: {asplenia: 3, perforated_peptic_ulcer: 8}
    script:
      epidemiology: Mostly postoperative.
      pathophysiology: Infected fluid is drawn beneath the diaphragm.
      presentation: One to three weeks after splenectomy, gastric or biliary surgery or a perforation, swinging fever returns with pain under the ribs and at the shoulder tip, hiccups and cough. The film shows a raised diaphragm with a small effusion above and an air-fluid level beneath.
      criteria: CT.
      mimics: [pyogenic_liver_abscess, empyema]
      cant_miss_features: [sepsis]
      typical_course: Persists until drained.
      management: Percutaneous drainage and antibiotics.
  psoas_abscess:
    name: Psoas abscess
    synonyms: [iliopsoas abscess]
    icd10: K68.12
    importance: 4
    prevalence: rare
    age: [15, 75]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [psoas collection]
      usually: [fever, psoas sign, white_blood_cells high, c_reactive_protein high, back pain, CRP above 100, ESR above 50]
      often: [flank pain, hip pain, limp, lower abdominal pain, thigh pain, malaise, weight loss, positive blood culture, Staphylococcus aureus isolated, limited hip motion, abdominal fluid collection, spiking fever, gram-positive cocci in clusters]
      sometimes: [groin bulge, night sweats, recent skin infection, vertebral endplate destruction, sciatica, pain with hip rotation, right lower quadrant tenderness, right lower quadrant mass, paraspinal tenderness]
    risk_factors: {injection drug use: 5, crohn_disease: 8, diabetes_mellitus: 2.5, hiv_infection: 3}
    script:
      epidemiology: Rare and often diagnosed late.
      pathophysiology: Infection arrives by blood or from spine or bowel.
      presentation: Fever and deep pain in the flank, back or lower abdomen spread to the groin and thigh over a week or more, with a limp. The patient lies with the hip flexed and cries out when it is extended; CT shows a collection in the swollen psoas muscle.
      criteria: CT or MRI.
      mimics: [septic_arthritis, acute_appendicitis, vertebral_osteomyelitis]
      cant_miss_features: [sepsis]
      typical_course: Progressive untreated.
      management: Drainage and antibiotics.
  mesenteric_venous_thrombosis:
    name: Mesenteric venous thrombosis
    synonyms: [superior mesenteric vein thrombosis, mesenteric vein thrombosis]
    parents: [mesenteric_ischemia]
    icd10: K55.059
    importance: 5
    prevalence: very_rare
    age: [30, 72]
    female_share: 0.45
    course: [days, weeks]
    findings:
      nearly_always: [mesenteric vein clot, abdominal pain]
      usually: [bowel wall thickening, gradual onset, nausea]
      often: [periumbilical pain, abdominal pain out of proportion, vomiting, abdominal distension, white_blood_cells high, d_dimer high, occult blood in stool, free fluid in abdomen, diarrhea, diffuse abdominal pain, constant abdominal pain, dilated bowel loops, abdominal fat stranding, pain out of proportion]
      sometimes: [portal vein clot, lactate high, blood in stool, peritoneal signs, bowel target sign, pneumatosis intestinalis, thumbprinting]
    risk_factors: {thrombophilia: 10, oral contraceptive: 3, cirrhosis: 5, myeloproliferative_neoplasm: 10, venous_thromboembolism: 4, factor_v_leiden: 8}
    script:
      epidemiology: A tenth of acute mesenteric ischemia.
      pathophysiology: Blocked outflow congests the bowel.
      presentation: A fairly young patient with a clotting tendency, cirrhosis or estrogen use has a week of worsening, poorly localized mid-abdominal pain and bloating with surprisingly little tenderness. CT shows a filling defect in the superior mesenteric vein and thick, edematous loops of small bowel.
      criteria: Venous-phase CT.
      mimics: [acute_mesenteric_ischemia, portal_vein_thrombosis]
      cant_miss_features: [bowel infarction]
      typical_course: Evolves over days.
      management: Anticoagulation; resection of dead bowel.
  duodenal_hematoma:
    name: Duodenal hematoma
    synonyms: [intramural duodenal hematoma, duodenal haematoma]
    parents: [abdominal_organ_injury]
    icd10: S36.420A
    importance: 4
    prevalence: very_rare
    age: [2, 25]
    female_share: 0.3
    course: [hours, days]
    needs: [trauma, recent endoscopy, anticoagulant]
    findings:
      nearly_always: [duodenal wall hematoma]
      usually: [abdominal trauma, epigastric pain, bilious vomiting, epigastric tenderness]
      often: [seat belt or handlebar mark, dilated stomach, nausea, crampy abdominal pain, loss of appetite, dehydration]
      sometimes: [epigastric mass, amylase high, hemoglobin low, injury inconsistent with history, gasless distal bowel, seat belt or steering wheel injury]
      against: [free air in abdomen]
    risk_factors: {recent fall: 2}
    script:
      epidemiology: Mostly children.
      pathophysiology: The duodenum is crushed against the spine.
      presentation: A day or two after a bicycle handlebar, lap belt or blow strikes the upper belly, a child has colicky pain and vomits bile after every drink. The stomach is distended, and imaging shows a mass in the duodenal wall with a coiled-spring narrowing.
      criteria: CT with contrast.
      mimics: [pancreatic_injury, superior_mesenteric_artery_syndrome]
      cant_miss_features: [perforation, child abuse]
      typical_course: Resolves in one to three weeks.
      management: Nasogastric suction and nutrition.
  pancreatic_injury:
    name: Traumatic pancreatic injury
    synonyms: [pancreatic trauma, pancreatic laceration, pancreatic transection, traumatic pancreatitis, pancreatic duct injury]
    parents: [abdominal_organ_injury]
    icd10: S36.209A
    importance: 5
    prevalence: very_rare
    age: [5, 50]
    female_share: 0.28
    course: [hours, days]
    needs: [trauma]
    findings:
      usually: [abdominal trauma, epigastric pain, epigastric tenderness, pancreatic laceration on imaging, amylase high, lipase high]
      often: [abdominal pain radiating to back, vomiting, nausea, seat belt or handlebar mark, peripancreatic inflammation, abdominal fluid collection, tachycardia, white_blood_cells high, lipase over three times normal, amylase over three times normal, seat belt or steering wheel injury]
      sometimes: [fever, free fluid in abdomen, abdominal guarding, flank or periumbilical bruising, pancreatic cystic lesion]
    risk_factors: {motor vehicle collision: 3}
    script:
      epidemiology: A few percent of abdominal injuries.
      pathophysiology: The gland is split over the spine.
      presentation: After a handlebar or steering wheel is driven into the upper abdomen, the first scan may look normal, but pain boring to the back and vomiting build over hours or days as amylase rises. Repeat CT shows a cleft across the neck of the pancreas with surrounding fluid.
      criteria: CT and duct imaging.
      mimics: [duodenal_hematoma, splenic_rupture]
      cant_miss_features: [duct disruption]
      typical_course: May leave a pseudocyst.
      management: Observation, drainage or resection by duct injury.
  traumatic_bowel_injury:
    name: Traumatic bowel injury
    synonyms: [hollow viscus injury, traumatic bowel perforation, small bowel injury, blunt bowel and mesenteric injury, traumatic jejunal perforation]
    parents: [abdominal_organ_injury]
    icd10: S36.409A
    importance: 5
    prevalence: rare
    age: [6, 60]
    female_share: 0.3
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [abdominal pain]
      usually: [abdominal trauma, abdominal tenderness, free fluid in abdomen, tachycardia, peritoneal signs, diffuse abdominal pain]
      often: [seat belt or handlebar mark, mesenteric injury on imaging, free air in abdomen, bowel wall thickening, vomiting, reduced bowel sounds, white_blood_cells high, abdominal distension, progressive course, abdominal rigidity, abdominal fat stranding, seat belt or steering wheel injury]
      sometimes: [fever, hypotension, spine fracture on imaging]
    risk_factors: {motor vehicle collision: 4, penetrating trauma: 6}
    script:
      epidemiology: Third among blunt abdominal injuries.
      pathophysiology: Bowel bursts or is torn from its mesentery.
      presentation: A belted passenger with a band of bruising across the belly, or a stabbed patient, develops steadily worse pain, guarding and fever over the following day. CT shows free fluid with an intact liver and spleen, a thickened jejunal loop, mesenteric hematoma or bubbles of free air.
      criteria: CT and serial examination.
      mimics: [splenic_rupture, pancreatic_injury]
      cant_miss_features: [peritonitis]
      typical_course: Sepsis follows delay.
      management: Laparotomy.
  splenic_abscess:
    name: Splenic abscess
    synonyms: [abscess of the spleen]
    parents: [intra_abdominal_abscess]
    icd10: D73.3
    importance: 4
    prevalence: very_rare
    age: [20, 75]
    female_share: 0.38
    course: [days, weeks]
    findings:
      nearly_always: [splenic collection, fever]
      usually: [left upper quadrant pain, white_blood_cells high, left upper quadrant tenderness, chills]
      often: [splenomegaly, unilateral pleural effusion, pleuritic chest pain, positive blood culture, malaise, tachycardia]
      sometimes: [shoulder tip pain, elevated hemidiaphragm, heart murmur, weight loss, vomiting, valve vegetation]
    risk_factors: {infective_endocarditis: 20, injection drug use: 6, immunocompromised: 3, diabetes_mellitus: 2}
    script:
      epidemiology: A rare sequel of bacteremia.
      pathophysiology: Septic emboli seed the spleen.
      presentation: A patient with endocarditis, injected drug use or weak immunity has persistent fever and rigors, with left upper abdominal and pleuritic pain that reaches the shoulder. The spleen is large and tender, there is a left pleural effusion, and CT shows a fluid collection within it.
      criteria: CT.
      mimics: [splenic_infarction, subphrenic_abscess]
      cant_miss_features: [rupture]
      typical_course: Fatal untreated.
      management: Antibiotics with drainage or splenectomy.
  pruritus_ani:
    name: Pruritus ani
    synonyms: [idiopathic pruritus ani, idiopathic perianal itching]
    icd10: L29.0
    importance: 1
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.3
    course: [weeks, months]
    findings:
      nearly_always: [anal itching]
      usually: [perianal redness]
      often: [itching at night, excoriations, lichenification, stinging or burning skin, skin maceration]
      sometimes: [blood on toilet paper, anal discharge, skin fissures, sleep disturbance, diarrhea, skin thickening, perianal skin tags]
      against: [positive tape test, perianal mass, thread like perianal worms, weight loss]
    risk_factors: {high caffeine intake: 2}
    script:
      epidemiology: Common, mostly in men.
      pathophysiology: Soiling and overcleaning drive an itch-scratch cycle.
      presentation: A middle-aged man has a maddening itch around the anus, worst at night and after bowel movements, and made worse by scrubbing, wipes and coffee. The skin is red, scratched or thickened, and no worms, piles, fistula or other skin disease is found.
      criteria: Exclusion of local causes.
      mimics: [enterobiasis, hemorrhoids, psoriasis]
      cant_miss_features: [anal neoplasia]
      typical_course: Relapses.
      management: Gentle hygiene, barrier cream and brief hydrocortisone.
  levator_ani_syndrome:
    name: Levator ani syndrome
    synonyms: [levator syndrome, chronic proctalgia, levator spasm]
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.4
    importance: 2
    prevalence: rare
    age: [30, 65]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [anal pain]
      usually: [puborectalis tenderness, pain aggravated by sitting]
      often: [pelvic pressure, tenesmus, worse with stress, episodic course, worse at end of day, straining at stool, perineal pain, chronic pelvic pain]
      sometimes: [constipation, dyspareunia, coccyx pain, anxiety]
      against: [blood in stool, fever, tear in anal canal, perianal mass, fleeting rectal pain]
    script:
      epidemiology: Mostly in midlife.
      pathophysiology: Chronic pelvic floor tension.
      presentation: A dull ache or pressure high in the rectum, like sitting on a ball, lasts for hours, is worse with sitting and eases on standing or lying down. The anus looks normal, but pulling back on the tight puborectalis muscle reproduces the pain, usually on the left.
      criteria: Episodes over thirty minutes with muscle tenderness.
      mimics: [proctalgia_fugax, coccydynia, chronic_prostatitis]
      cant_miss_features: [abscess, tumor]
      typical_course: Chronic.
      management: Biofeedback and physical therapy.
  peritoneal_carcinomatosis:
    name: Peritoneal carcinomatosis
    synonyms: [peritoneal metastases, malignant ascites, carcinomatous peritonitis]
    parents: [cancer]
    icd10: C78.6
    importance: 4
    prevalence: rare
    age: [48, 84]
    female_share: 0.62
    course: [weeks, months]
    findings:
      usually: [abdominal distension, peritoneal nodules, malignant cells, low serum-ascites albumin gradient, weight loss, loss of appetite, ascites]
      often: [abdominal pain, early satiety, ascitic_protein high, cancer_antigen_125 high, fatigue, nausea, cachexia, diffuse abdominal pain, change in bowel habit]
      sometimes: [abdominal mass, umbilical nodule, dilated small bowel, dyspnea, gelatinous ascites, obstipation, bowel transition point, tense abdomen, signet ring cells, psammoma bodies]
      against: [high serum-ascites albumin gradient]
    risk_factors: {ovarian_cancer: 10, gastric_cancer: 10, colorectal_cancer: 6, pancreatic_cancer: 6}
    script:
      epidemiology: A late stage of abdominal cancers.
      pathophysiology: Tumor seeds the peritoneum and blocks lymphatics.
      presentation: Someone with ovarian, stomach, bowel or pancreatic cancer has a rapidly swelling, uncomfortable belly while the limbs waste. The tapped fluid is bloody or rich in protein, with a low albumin gradient and malignant cells, and CT shows peritoneal nodules and an omental cake.
      criteria: Cytology or biopsy.
      mimics: [cirrhosis, tuberculous_peritonitis]
      cant_miss_features: [bowel obstruction]
      typical_course: Survival is often months.
      management: Paracentesis and cancer treatment.
  peritoneal_adhesions:
    name: Peritoneal adhesions
    synonyms: [abdominal adhesions, intra-abdominal adhesions, intestinal adhesions, postoperative adhesions, adhesive disease]
    icd10: K66.0
    importance: 3
    prevalence: rare
    age: [25, 80]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      nearly_always: [abdominal pain]
      usually: [previous abdominal surgery, recurrent abdominal pain, crampy abdominal pain]
      often: [bloating, nausea, abdominal distension, constipation, chronic abdominal pain, pain after eating]
      sometimes: [vomiting, tympanitic abdomen, pelvic pain, dyspareunia, difficulty conceiving, dilated small bowel, high pitched bowel sounds, abdominal tenderness]
      against: [fever, blood in stool]
    risk_factors: {pelvic_inflammatory_disease: 3, endometriosis: 3, pelvic radiotherapy: 3, peritonitis: 5}
    script:
      epidemiology: Follow most laparotomies, though few cause symptoms.
      pathophysiology: Fibrous bands left by peritoneal healing tether and kink the bowel.
      presentation: Months or years after an abdominal operation or peritonitis, someone with an old scar has recurrent cramping or pulling pain, bloating and nausea after meals, sometimes with vomiting and a distended belly. Imaging between attacks is normal.
      criteria: Seen at laparoscopy, or inferred after other causes are excluded.
      mimics: [irritable_bowel_syndrome, small_bowel_obstruction, endometriosis]
      cant_miss_features: [complete obstruction, strangulation]
      typical_course: Recurrent, with a lifelong risk of obstruction.
      management: Conservative care, with adhesiolysis for persistent obstruction.
  liver_hematoma:
    name: Liver hematoma
    synonyms: [hepatic hematoma, subcapsular liver hematoma, subcapsular hepatic hematoma]
    parents: [abdominal_organ_injury]
    icd10: S36.112A
    importance: 5
    prevalence: rare
    age: [8, 65]
    course: [minutes, hours, days]
    needs: [trauma, hellp_syndrome, preeclampsia, recent liver or bile duct procedure, anticoagulant]
    findings:
      nearly_always: [abdominal pain, liver injury on imaging]
      usually: [right upper quadrant pain, right upper quadrant tenderness, elevated transaminases]
      often: [tachycardia, hemoglobin low, blunt trauma, abdominal trauma, pain radiating to right shoulder, pallor, nausea]
      sometimes: [hypotension, shock, hepatomegaly, shoulder pain, right sided chest pain, chest wall tenderness, bruising, dyspnea, recent fall, motor vehicle collision, broken ribs on imaging, flat neck veins, free fluid in abdomen]
    risk_factors: {hellp_syndrome: 20, recent liver or bile duct procedure: 10, anticoagulant: 2}
    script:
      epidemiology: Follows blunt trauma, liver biopsy or severe preeclampsia.
      pathophysiology: Blood collects within the liver or under its capsule, which may rupture.
      presentation: Right upper abdominal pain and tenderness referred to the right shoulder after a blow to the right lower ribs or a liver biopsy, with a falling hemoglobin; CT shows a lens-shaped collection under the liver capsule.
      criteria: A subcapsular or intraparenchymal collection of blood on CT or ultrasound.
      mimics: [liver_laceration, hemothorax, rib_fracture, splenic_rupture]
      cant_miss_features: [capsular rupture with shock]
      typical_course: Most resolve over weeks; some rupture late.
      management: Observation when stable; transfusion with embolization or surgery when bleeding continues.
