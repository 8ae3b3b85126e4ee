format: 1
category: gastroenterology
findings:
  crypt abscesses: {by: colonoscopy, rate: rare, wordings: [cryptitis, neutrophils crypts, crypt architectural distortion]}
  colonic pseudopolyps: {is: inflamed colonic mucosa, rate: very_rare, wordings: [pseudopolyps, inflammatory polyps colon, islands regenerating mucosa]}
  loss of haustra: {by: [abdominal_xray, contrast_study], rate: very_rare, wordings: [lead pipe colon, loss haustral markings/haustration, ahaustral colon, featureless/ahaustral colon]}
  cobblestone bowel mucosa: {by: colonoscopy, rate: very_rare, wordings: [cobblestone/cobblestoning ileum/colon/colonoscopy, transmural inflammation, creeping fat, string sign ileum]}
  subepithelial collagen band: {by: colonoscopy, rate: very_rare, wordings: [thickened collagen band/layer colon, subepithelial collagen, thick pink/eosinophilic layer/band below epithelium]}
  intraepithelial lymphocytosis: {by: [upper_endoscopy, colonoscopy], rate: rare, wordings: [intraepithelial lymphocytes, crypt hyperplasia, lymphocytes epithelium]}
  positive hydrogen breath test: {by: breath_test, rate: rare, wordings: [high/rise breath hydrogen, positive lactose/lactulose/glucose breath test, abnormal hydrogen breath test, exhaled/breath hydrogen rises/rise/high]}
  acidic stool: {by: stool_tests, rate: very_rare, wordings: [low stool pH, stool reducing substances, high stool osmotic gap]}
  PAS positive macrophages: {is: foamy macrophages, rate: very_rare, wordings: [periodic acid Schiff positive macrophages, Tropheryma, PAS positive lamina propria, foamy cells/macrophages periodic acid-Schiff, lamina propria foamy]}
  melanosis coli: {by: colonoscopy, rate: very_rare, wordings: [brown/black pigmentation colon/colonic, dark brown colonic mucosa]}
  colonic vascular ectasia: {by: colonoscopy, rate: very_rare, wordings: [cherry red fern like lesion, ectatic vessels cecum/colon, arteriovenous malformation cecum/colon, fern-like red cecum/colon, cherry-red spots/lesions cecum/colon]}
  apple core lesion: {is: colonic mass, rate: very_rare, wordings: [napkin ring lesion, annular constricting lesion colon, circumferential/annular narrowing overhanging/shouldered edges, circumferential/annular/constricting lesion/mass colon, napkin ring]}
  mismatch repair deficiency: {by: [genetic_test, tissue_biopsy], rate: very_rare, wordings: [microsatellite instability, MSI high, MLH1/MSH2/MSH6/PMS2 mutation/loss, not stain MLH1/MSH2/MSH6/PMS2, loss MLH1/MSH2/MSH6/PMS2]}
  APC mutation: {by: genetic_test, rate: very_rare, wordings: [adenomatous polyposis coli gene, APC gene]}
  hamartomatous polyps: {by: colonoscopy, rate: very_rare, wordings: [hamartoma polyp, arborizing smooth muscle, STK11 mutation, branching/arborizing smooth muscle polyp]}
  watershed colitis: {is: bowel wall thickening, rate: very_rare, wordings: [splenic flexure thickening/edema/ulceration, dusky/cyanotic colonic mucosa, watershed area colon]}
  rectal telangiectasias: {by: colonoscopy, rate: very_rare, wordings: [telangiectasia rectum, pale friable rectal mucosa, rectal lining/mucosa tortuous/dilated/fine vessels]}
  stool withholding: {by: symptom, rate: rare, wordings: [withholds stool, holds stool in, retentive posturing, stool clog toilet, afraid toilet]}
  hard lumpy stools: {is: [constipation], rate: uncommon, wordings: [hard dry/lumpy stools, rabbit pellets/droppings, pellet like stools, bowel movement every three/four/five days, passing/stool like rocks/pebbles/marbles, =stools lumpy, =lumpy stools]}
  overflow soiling: {is: [fecal incontinence], rate: rare, wordings: [overflow diarrhea/stool, liquid stool leakage/seepage, soils/soiling underwear, stool smears/streaks underwear]}
  enteric fistula or stricture: {by: [abdominal_ct, abdominal_mri], rate: very_rare, wordings: [enterocutaneous/enteroenteric/enterovesical fistula, ileal/ileum stricture, comb sign, thread-like/string narrowing ileum, tract between bowel loops]}
  friable colonic mucosa: {is: [inflamed colonic mucosa], rate: rare, wordings: [friable granular mucosa colon/rectum, loss vascular pattern, mucosa bleeds contact colonoscopy]}
  oculomasticatory myorhythmia: {by: [neurological_exam], rate: very_rare, wordings: [rhythmic eye jaw movements, pendular convergence eyes jaw]}
  relief with bile acid binder: {by: [history], rate: very_rare, wordings: [improved/resolved/responded cholestyramine/colesevelam, low SeHCAT retention]}
  jaw osteomas or extra teeth: {by: [head_and_neck_exam], rate: very_rare, wordings: [osteoma mandible/skull/jaw, supernumerary teeth, desmoid tumor]}
  VIP elevated: {by: [endocrine_dynamic_test], rate: very_rare, wordings: [high vasoactive intestinal peptide/polypeptide]}
  right colon mass: {is: colonic mass, rate: rare, wordings: [mass/tumor cecum, cecal mass/tumor, mass/tumor ascending colon, hepatic flexure mass]}
  left colon mass: {is: colonic mass, rate: rare, wordings: [sigmoid mass/tumor, mass/tumor descending colon, rectosigmoid mass, splenic flexure mass]}
  pericolic abscess: {is: abdominal fluid collection, rate: rare, wordings: [pericolonic/perisigmoid abscess/collection, fluid collection adjacent sigmoid, rim enhancing collection sigmoid, pocket/collection beside/adjacent/next sigmoid]}
  stool in urine: {by: [symptom], rate: very_rare, wordings: [fecaluria, feculent urine, food debris urine, =fecal matter/particles/material urine, =stool particles urine, urine/stream brown specks/flecks/particles], denials: [=normal stool urine, =normal urine stool]}
  gas in bladder on imaging: {by: [abdominal_ct], rate: very_rare, wordings: [air within bladder, intravesical air/gas, oral/rectal contrast in bladder]}
  villous polyp: {is: polyps on colonoscopy, rate: rare, wordings: [cauliflower like polyp, velvety sessile polyp/mass, finger like projections polyp, villous architecture/fronds, finger-like fronds/projections growth/polyp, velvety sessile/broad-based growth/polyp]}
  retention polyp histology: {by: [tissue_biopsy], rate: very_rare, wordings: [mucus filled cystic glands polyp, cystically dilated glands lamina propria, cherry red pedunculated polyp, mucus-filled dilated/cystic glands]}
  paradoxical anal contraction: {by: [manometry, rectal_exam], rate: rare, wordings: [paradoxical contraction puborectalis/sphincter, failed/abnormal balloon expulsion, anal sphincter fails relax straining, sphincter tightens/contracts bearing/bears/straining, unable expel balloon, sphincter tightens around finger]}
  neuroendocrine nests in bowel: {is: neuroendocrine markers on biopsy, rate: very_rare, wordings: [yellow nodule tip appendix, nests uniform cells salt pepper chromatin, spiculated calcified mesenteric mass, mesenteric desmoplastic reaction]}
  ileal pouch: {is: bowel resection, rate: very_rare, wordings: [=J pouch, ileoanal pouch/anastomosis, restorative proctocolectomy, IPAA]}
  high stool alpha-1 antitrypsin: {by: [stool_tests], rate: very_rare, wordings: [high fecal alpha-1 antitrypsin, high alpha-1 antitrypsin clearance, dilated lacteals]}
  sugar alcohol intake: {by: [history], rate: rare, wordings: [sorbitol, sugar free gum/candy, xylitol, high fructose drinks]}
  transmural bowel inflammation: {by: [colonoscopy], rate: very_rare, wordings: [transmural inflammation, full thickness inflammation wall/bowel, transmural lymphoid aggregates, creeping fat, mesenteric fat wraps/wrapping]}
  wasted buttocks: {by: [symptom], is: [muscle atrophy], rate: very_rare, wordings: [buttocks wasted/wasting, gluteal wasting, flat buttocks]}
  inflammation limited to mucosa: {is: [inflamed colonic mucosa], rate: very_rare, wordings: [inflammation confined/limited/restricted mucosa]}
families:
  colon_cancer: {name: Colon cancer, synonyms: [colon carcinoma, colon adenocarcinoma, carcinoma of the colon, adenocarcinoma of the colon, colonic carcinoma], parents: [colorectal_cancer]}
  diverticular_disease: {name: Diverticular disease, synonyms: [colonic diverticular disease]}
  malabsorption_syndrome: {name: Malabsorption syndrome, synonyms: [intestinal malabsorption]}
  lower_gastrointestinal_bleeding: {name: Lower gastrointestinal bleeding, synonyms: [lower gastrointestinal hemorrhage, lower GI bleed]}
  functional_gastrointestinal_disorder: {name: Functional gastrointestinal disorder, synonyms: [disorder of gut-brain interaction]}
  polyposis_syndrome: {name: Intestinal polyposis syndrome, synonyms: [hereditary polyposis syndrome]}
diseases:
  irritable_bowel_syndrome:
    name: Irritable bowel syndrome
    synonyms: [IBS, spastic colon, irritable colon, irritable bowel disease, IBS-D, IBS-C, mucous colitis]
    wordings: [IBS]
    parents: [functional_gastrointestinal_disorder]
    icd10: K58.9
    importance: 2
    prevalence: very_common
    age: [15, 55]
    female_share: 0.67
    course: [months, years]
    findings:
      nearly_always: [abdominal pain]
      usually: [recurrent abdominal pain, crampy abdominal pain, pain relieved by defecation, bloating, change in bowel habit, diarrhea]
      often: [alternating diarrhea and constipation, constipation, lower abdominal pain, worse with stress, flatulence, mucus in stool, tenesmus, fecal urgency, abdominal pain after eating, abdominal distension, chronic abdominal pain, chronic diarrhea, episodic course, diffuse abdominal pain, lower abdominal tenderness, straining at stool, hard lumpy stools, frequent bowel movements]
      sometimes: [fatigue, nausea, anxiety, left lower quadrant tenderness, dyspepsia, left lower quadrant pain, chronic constipation, watery diarrhea, belching, diffuse abdominal tenderness, periumbilical pain, pain after fatty food, symptoms after dairy, symptoms after gluten, narrow stool, tympanitic abdomen, fecal loading, chronic pelvic pain, positive hydrogen breath test, symptoms after spicy food, recent life stressor]
      against: [weight loss, blood in stool, nocturnal diarrhea, fever, hemoglobin low, stool_calprotectin high]
    risk_factors: {anxiety_disorder: 2, depressive_disorder: 2, fibromyalgia: 3, psychosocial stress: 2, recent gastroenteritis: 2, food_poisoning: 3}
    script:
      epidemiology: Affects up to a tenth of adults.
      pathophysiology: Disordered gut-brain signaling and visceral hypersensitivity.
      presentation: A young adult has months of crampy lower belly pain and bloating that ease after a bowel movement, with diarrhea, constipation or both and some mucus, worse under stress; weight, sleep and tests are normal.
      criteria: Weekly pain for three months linked to defecation or stool change.
      mimics: [celiac_disease, inflammatory_bowel_disease, lactose_intolerance]
      cant_miss_features: [bleeding, weight loss, onset after 50]
      typical_course: Chronic and fluctuating.
      management: Explanation, diet, soluble fiber and symptom-directed drugs.
  functional_constipation:
    name: Functional constipation
    synonyms: [chronic idiopathic constipation, simple constipation, primary constipation, slow transit constipation, habitual constipation, dietary constipation, chronic functional constipation]
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.04
    importance: 1
    prevalence: very_common
    age: [1, 85]
    female_share: 0.62
    course: [days, weeks, months, years]
    findings:
      nearly_always: [constipation]
      usually: [straining at stool, hard lumpy stools]
      often: [bloating, abdominal pain, chronic constipation, pain on defecation, tenesmus, fecal loading, crampy abdominal pain, low fiber diet, chronic abdominal pain]
      sometimes: [abdominal distension, stool withholding, fecal incontinence, stool impacted in rectum, blood on toilet paper, loss of appetite, left lower quadrant pain, left lower quadrant mass, flatulence, nausea, overflow soiling, pain relieved by defecation, lower abdominal pain, tear in anal canal, laxative, left lower quadrant tenderness, bedwetting, soils underwear, periumbilical pain]
      against: [weight loss, fever, persistent vomiting, delayed passage of meconium]
    risk_factors: {low fluid intake: 2, sedentary lifestyle: 1.5, opioid: 4, anticholinergic drug: 2, iron supplement: 2, pregnant: 2, excess cow milk intake: 2, diet low in fruit and vegetables: 2}
    script:
      epidemiology: Very common in children, women and the elderly.
      pathophysiology: Slow transit, withholding or pelvic floor dyssynergia.
      presentation: Fewer than three bowel movements a week, hard, dry or pellet-like, with straining, bloating and a sense of not finishing, on a diet low in fiber and water; children hold stool in and soil.
      criteria: Typical symptoms without alarm features.
      mimics: [irritable_bowel_syndrome, hypothyroidism, colorectal_cancer, hirschsprung_disease]
      cant_miss_features: [bleeding, new onset after 50]
      typical_course: Tends to recur.
      management: Fiber, fluids and osmotic laxatives.
  fecal_impaction:
    name: Fecal impaction
    synonyms: [faecal impaction, stool impaction, fecaloma, faecal loading with overflow, impacted stool]
    icd10: K56.41
    importance: 3
    prevalence: uncommon
    age: [65, 95]
    female_share: 0.55
    course: [days, weeks]
    findings:
      nearly_always: [constipation]
      usually: [stool impacted in rectum, fecal loading, abdominal pain, abdominal distension]
      often: [fecal incontinence, loss of appetite, anal pain, nausea, tenesmus, chronic constipation, overflow soiling, hard lumpy stools, lower abdominal pain, bloating, straining at stool, soils underwear, frailty]
      sometimes: [diarrhea, confusion, unable to urinate, vomiting, left lower quadrant mass, dilated colon, abdominal tenderness, urinary incontinence, agitation, obstipation, dehydration, rectal mass, alternating diarrhea and constipation, anal discharge, reduced anal tone, left lower quadrant tenderness, tympanitic abdomen, stool withholding]
      against: [empty rectum]
    risk_factors: {opioid: 4, immobility: 4, nursing home residence: 4, dementia: 3, anticholinergic drug: 2}
    script:
      epidemiology: Common in institutional care.
      pathophysiology: Hardened stool blocks the rectum.
      presentation: A frail, bedbound person has passed no proper stool for a week, then leaks liquid stool around a hard mass that fills the rectum, with a swollen belly, poor appetite or confusion.
      criteria: Rectal examination or radiograph.
      mimics: [large_bowel_obstruction, colorectal_cancer]
      cant_miss_features: [stercoral perforation]
      typical_course: Recurs without prevention.
      management: Disimpaction, enemas and maintenance laxatives.
  crohn_disease:
    name: Crohn disease
    synonyms: [Crohn's disease, regional enteritis, Crohn ileitis, Crohn's, Crohn colitis, Crohn's ileitis, granulomatous colitis, regional ileitis, Crohn ileocolitis]
    parents: [inflammatory_bowel_disease]
    icd10: K50.90
    importance: 4
    prevalence: uncommon
    age: [12, 55]
    female_share: 0.52
    course: [weeks, months, years]
    findings:
      usually: [abdominal pain, chronic diarrhea, weight loss, fatigue, crampy abdominal pain, terminal ileum inflammation, skip lesions, c_reactive_protein high, erythrocyte_sedimentation_rate high, stool_calprotectin high, bowel wall thickening, chronic abdominal pain, inflamed colonic mucosa]
      often: [right lower quadrant pain, right lower quadrant tenderness, low-grade fever, hemoglobin low, loss of appetite, cobblestone bowel mucosa, noncaseating granulomas, relapsing course, albumin low, platelets high, occult blood in stool, transmural bowel inflammation, abdominal fat stranding, enlarged mesenteric nodes, crypt abscesses, friable colonic mucosa, fecal leukocytes, frequent bowel movements]
      sometimes: [oral ulcers, perianal fistula opening, perianal skin tags, anal pain, joint pain, tender red nodules, right lower quadrant mass, nausea, vomiting, nocturnal diarrhea, vitamin_b12 low, slow growth, red eye, white_blood_cells high, enteric fistula or stricture, bloody diarrhea, ferritin low, pallor, tear in anal canal, abdominal pain after eating, late puberty, anal discharge, tender nodules on shins, short stature, knee pain, CRP above 100, albumin below 2.5, polyarthralgia, arthritis, oligoarthritis, delayed bone age, periumbilical pain, pain relieved by defecation, abdominal pain waking from sleep, fear of eating, perianal mass, tender fluctuant perianal mass, dilated bowel loops, bowel air fluid levels, abdominal fluid collection, perianal redness, abdominal lymphadenopathy, pericolic abscess, blood in stool, oral ulcer with red halo, recurrent oral ulcers, angular cheilitis, recurrent fever, positive ANCA, multinucleated giant cells, macrocytic anemia, ferritin below 15, ESR above 50]
      rarely: [inflammatory back pain, genital ulcer, vulvar swelling]
      against: [continuous colonic inflammation]
    risk_factors: {smoking: 2, family inflammatory_bowel_disease: 6, Ashkenazi ancestry: 3}
    script:
      epidemiology: Peaks between 15 and 30.
      pathophysiology: Transmural immune inflammation anywhere in the gut.
      presentation: A young adult has months of crampy right lower belly pain, diarrhea, weight loss and tiredness, with mouth ulcers, sore joints or a draining perianal fistula. The ileum shows patchy cobblestoning, deep linear ulcers and granulomas.
      criteria: Endoscopy, histology and imaging together.
      mimics: [ulcerative_colitis, irritable_bowel_syndrome, acute_appendicitis]
      cant_miss_features: [abscess, obstruction]
      typical_course: Relapsing, with strictures and fistulas.
      management: Steroids to induce remission, then biologics, with surgery for complications.
  ulcerative_colitis:
    name: Ulcerative colitis
    synonyms: [ulcerative pancolitis]
    parents: [inflammatory_bowel_disease]
    icd10: K51.90
    importance: 4
    prevalence: uncommon
    age: [15, 65]
    female_share: 0.48
    course: [weeks, months]
    findings:
      nearly_always: [blood in stool, diarrhea, inflamed colonic mucosa]
      usually: [bloody diarrhea, chronic diarrhea, fecal urgency, tenesmus, mucus in stool, crampy abdominal pain, continuous colonic inflammation, crypt abscesses, stool_calprotectin high, fatigue, friable colonic mucosa, inflammation limited to mucosa, frequent bowel movements]
      often: [lower abdominal pain, weight loss, hemoglobin low, nocturnal diarrhea, c_reactive_protein high, erythrocyte_sedimentation_rate high, relapsing course, left lower quadrant tenderness, positive ANCA, fecal leukocytes, loss of appetite, ferritin low, left lower quadrant pain, frequent small stools, recurrent abdominal pain, neutrophilic infiltrate]
      sometimes: [fever, joint pain, colonic pseudopolyps, loss of haustra, albumin low, platelets high, tender red nodules, red eye, pallor, tachycardia, white_blood_cells high, microcytic anemia, bowel wall thickening, alkaline_phosphatase high, CRP above 100, polyarthralgia, arthritis, oligoarthritis, pain relieved by defecation, thumbprinting, polyps on colonoscopy, tender nodules on shins, chronic abdominal pain, recurrent oral ulcers, ferritin below 15, ESR above 50]
      rarely: [inflammatory back pain, dilated colon, terminal ileum inflammation]
      against: [skip lesions, perianal fistula opening, positive stool culture, noncaseating granulomas, transmural bowel inflammation]
    risk_factors: {family inflammatory_bowel_disease: 5, primary_sclerosing_cholangitis: 20, Ashkenazi ancestry: 2, smoking: 0.6, former smoking: 1.7}
    script:
      epidemiology: Peaks in young adults and after quitting smoking.
      pathophysiology: Immune inflammation limited to colonic mucosa.
      presentation: Weeks of frequent, urgent, bloody stools with mucus, cramps and a feeling of incomplete emptying, day and night. The lining is red, granular and friable continuously from the rectum upward, with crypt abscesses.
      criteria: Endoscopy and biopsy with infection excluded.
      mimics: [crohn_disease, clostridioides_difficile_infection, amebiasis]
      cant_miss_features: [toxic megacolon, colon cancer]
      typical_course: Relapsing and remitting.
      management: Mesalamine, steroids, biologics or colectomy.
  microscopic_colitis:
    name: Microscopic colitis
    synonyms: [collagenous colitis, lymphocytic colitis]
    icd10: K52.839
    importance: 2
    prevalence: uncommon
    age: [48, 85]
    female_share: 0.75
    course: [weeks, months]
    findings:
      nearly_always: [watery diarrhea, chronic diarrhea]
      usually: [fecal urgency]
      often: [nocturnal diarrhea, subepithelial collagen band, intraepithelial lymphocytosis, crampy abdominal pain, weight loss, fecal incontinence, fatigue, relapsing course, frequent bowel movements]
      sometimes: [bloating, joint pain, potassium low, flatulence, dehydration, nausea, diarrhea despite fasting, stool_calprotectin high, lymphocytic infiltrate, fecal leukocytes]
      against: [blood in stool, fever, inflamed colonic mucosa]
    risk_factors: {NSAID: 2.5, proton pump inhibitor: 3, SSRI: 2, smoking: 2, celiac_disease: 6, autoimmune_disease: 2}
    script:
      epidemiology: A common cause of chronic diarrhea in older women.
      pathophysiology: Mucosal inflammation, often drug-associated.
      presentation: An older woman has months of watery, nonbloody diarrhea with urgency, even at night; the colon looks normal at colonoscopy, but biopsies show a thick collagen band or excess intraepithelial lymphocytes.
      criteria: Biopsy of normal-looking colon.
      mimics: [irritable_bowel_syndrome, celiac_disease, bile_acid_diarrhea]
      cant_miss_features: [dehydration]
      typical_course: Relapsing but benign.
      management: Stop culprit drugs and give budesonide.
  toxic_megacolon:
    name: Toxic megacolon
    synonyms: [fulminant colitis with megacolon]
    icd10: K59.31
    importance: 5
    prevalence: rare
    age: [20, 85]
    course: [hours, days]
    findings:
      nearly_always: [dilated colon, abdominal distension]
      usually: [fever, tachycardia, abdominal pain, diffuse abdominal tenderness, white_blood_cells high, bloody diarrhea, toxic appearance, c_reactive_protein high, inflamed colonic mucosa]
      often: [hypotension, reduced bowel sounds, tympanitic abdomen, hemoglobin low, loss of haustra, altered mental status, potassium low, albumin low, dehydration, peritoneal signs, severe abdominal pain, diffuse abdominal pain, erythrocyte_sedimentation_rate high, bowel wall thickening, high fever, CRP above 100, continuous colonic inflammation, tense abdomen, fecal leukocytes, marked leukocytosis]
      sometimes: [thumbprinting, lactate high, free air in abdomen, vomiting, positive Clostridioides difficile test, nausea, bands_percent high, tachypnea, creatinine high, abdominal rigidity, colonic pseudomembranes]
      rarely: [pneumatosis intestinalis]
    risk_factors: {ulcerative_colitis: 40, clostridioides_difficile_infection: 30, crohn_disease: 8, antibiotic: 3, opioid: 2}
    script:
      epidemiology: Complicates inflammatory or infectious colitis.
      pathophysiology: Deep inflammation paralyzes colonic muscle.
      presentation: During severe colitis, perhaps after loperamide, the belly becomes swollen and tender and stools may lessen as fever, a racing pulse and confusion appear; the transverse colon is wider than 6 cm.
      criteria: Dilation with systemic toxicity.
      mimics: [acute_colonic_pseudo_obstruction, large_bowel_obstruction]
      cant_miss_features: [perforation]
      typical_course: Can perforate within days.
      management: Bowel rest, steroids or antibiotics, and early colectomy.
  celiac_disease:
    name: Celiac disease
    synonyms: [coeliac disease, celiac sprue, gluten-sensitive enteropathy, nontropical sprue, gluten enteropathy, coeliac sprue]
    parents: [autoimmune_disease, malabsorption_syndrome]
    icd10: K90.0
    importance: 3
    prevalence: uncommon
    age: [1, 60]
    female_share: 0.65
    course: [months, years]
    findings:
      nearly_always: [tissue_transglutaminase_antibody high, villous atrophy]
      usually: [diarrhea, bloating, fatigue, endomysial_antibody high, intraepithelial lymphocytosis, lymphocytic infiltrate]
      often: [chronic diarrhea, weight loss, abdominal pain, steatorrhea, foul smelling stool, flatulence, symptoms after gluten, microcytic anemia, ferritin low, vitamin_d low, abdominal distension, pallor, low bone density, iron low, chronic abdominal pain, anemia unresponsive to iron, ferritin below 15]
      sometimes: [short stature, itchy rash, extensor rash, grouped vesicles, oral ulcers, folate low, elevated transaminases, calcium low, constipation, glossitis, nausea, paresthesia, muscle atrophy, late puberty, albumin low, bone pain, immunoglobulin_a low, wasted buttocks, onset after weaning, irritability, failure to thrive, delayed bone age, symptoms after dairy, nocturnal diarrhea, tympanitic abdomen, enlarged mesenteric nodes, positive hydrogen breath test, oral ulcer with red halo, recurrent oral ulcers, angular cheilitis, malnourished appearance, weight loss despite good appetite, loss of subcutaneous fat, Howell-Jolly bodies, macrocytic anemia, frequent bowel movements]
      rarely: [fragility fracture, tetany, night blindness, pica]
      against: [blood in stool, fever]
    risk_factors: {type_1_diabetes: 6, family celiac_disease: 8, hashimoto_thyroiditis: 3, down_syndrome: 6, selective_iga_deficiency: 8, dermatitis_herpetiformis: 40}
    script:
      epidemiology: Affects about one in a hundred.
      pathophysiology: Gluten triggers T-cell injury in HLA-DQ2 or DQ8 carriers.
      presentation: Months of bloating, gas and bulky, foul, loose stools after bread and pasta, with weight loss, tiredness and iron deficiency that resists tablets, sometimes with itchy blisters on the elbows; duodenal villi are flat.
      criteria: Serology and duodenal biopsy while eating gluten.
      mimics: [irritable_bowel_syndrome, giardiasis, lactose_intolerance]
      cant_miss_features: [lymphoma, osteoporosis]
      typical_course: Remits off gluten.
      management: Lifelong gluten-free diet.
  lactose_intolerance:
    name: Lactose intolerance
    synonyms: [lactase deficiency, lactose malabsorption, lactase nonpersistence, milk sugar intolerance, hypolactasia, primary lactase deficiency, primary lactose intolerance]
    wordings: [lactose intolerant]
    parents: [malabsorption_syndrome]
    icd10: E73.9
    importance: 1
    prevalence: common
    age: [6, 55]
    course: [weeks, months, years]
    findings:
      nearly_always: [symptoms after dairy]
      usually: [bloating, flatulence, diarrhea, crampy abdominal pain, positive hydrogen breath test]
      often: [watery diarrhea, abdominal pain after eating, hyperactive bowel sounds, abdominal distension, acidic stool, episodic course, recurrent abdominal pain, symptom-free between episodes, chronic abdominal pain]
      sometimes: [nausea, foul smelling stool, fecal urgency, chronic diarrhea, periumbilical pain, lower abdominal pain, belching, tympanitic abdomen, pain relieved by defecation, perianal redness, onset within hours of a meal]
      against: [weight loss, blood in stool, fever, nocturnal diarrhea, villous atrophy]
    risk_factors: {East Asian ancestry: 3, African ancestry: 3, recent gastroenteritis: 3}
    script:
      epidemiology: Most adults worldwide lack lactase.
      pathophysiology: Unabsorbed lactose draws water and ferments.
      presentation: Within a few hours of milk, ice cream or soft cheese come bloating, rumbling, gas, cramps and frothy loose stools, which stop when dairy is avoided; weight and biopsy are normal.
      criteria: Response to withdrawal or breath test.
      mimics: [irritable_bowel_syndrome, celiac_disease]
      cant_miss_features: [weight loss]
      typical_course: Lifelong, or transient after enteritis.
      management: Limit lactose or take lactase.
  small_intestinal_bacterial_overgrowth:
    name: Small intestinal bacterial overgrowth
    synonyms: [SIBO, blind loop syndrome, bacterial overgrowth syndrome, small bowel bacterial overgrowth, small intestine bacterial overgrowth]
    icd10: K63.8219
    importance: 2
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      usually: [bloating, flatulence, chronic diarrhea, positive hydrogen breath test, abdominal pain]
      often: [abdominal distension, steatorrhea, weight loss, vitamin_b12 low, fatigue, watery diarrhea, chronic abdominal pain]
      sometimes: [macrocytic anemia, folate high, nausea, foul smelling stool, vitamin_d low, abdominal pain after eating, belching, early satiety, tympanitic abdomen, stool_fat high, albumin low, paresthesia, vitamin_a low, symptoms after dairy, villous atrophy, intraepithelial lymphocytosis, hypersegmented neutrophils]
      against: [blood in stool, fever]
    risk_factors: {gastric surgery: 6, bariatric surgery: 6, systemic_sclerosis: 10, diabetes_mellitus: 2, bowel resection: 4, proton pump inhibitor: 1.5}
    script:
      epidemiology: Follows stasis or altered anatomy.
      pathophysiology: Colonic bacteria ferment food and deconjugate bile in the small bowel.
      presentation: After gastric bypass or with scleroderma or diabetes, a patient has bloating, much gas and greasy loose stools, with low B12 but high folate and an early hydrogen peak on breath testing.
      criteria: Breath test or jejunal culture.
      mimics: [irritable_bowel_syndrome, celiac_disease]
      cant_miss_features: [malnutrition]
      typical_course: Often recurs.
      management: Rifaximin and correction of the cause.
  whipple_disease:
    name: Whipple disease
    synonyms: [Whipple's disease, Tropheryma whipplei infection, intestinal lipodystrophy]
    parents: [malabsorption_syndrome]
    icd10: K90.81
    importance: 4
    prevalence: very_rare
    age: [40, 70]
    female_share: 0.2
    course: [months, years]
    findings:
      nearly_always: [PAS positive macrophages]
      usually: [weight loss, chronic diarrhea, joint pain, abdominal pain, hemoglobin low, albumin low]
      often: [migratory joint pain, steatorrhea, fever, lymphadenopathy, hyperpigmentation, fatigue, cognitive impairment, elevated inflammatory markers, oligoarthritis, foul smelling stool, abdominal lymphadenopathy, malnourished appearance]
      sometimes: [ophthalmoplegia, myoclonus, ataxia, heart murmur, peripheral edema, villous atrophy, oculomasticatory myorhythmia, enlarged mesenteric nodes, arthritis, abdominal distension, night sweats, occult blood in stool, loss of appetite, personality change, cachexia, memory loss, nystagmus, albumin below 2.5, polyarthritis, generalized hyperpigmentation, vertical gaze palsy]
      rarely: [valve vegetation]
    risk_factors: {farm exposure: 3}
    script:
      epidemiology: Very rare, mostly in white men.
      pathophysiology: Tropheryma accumulates in macrophages.
      presentation: A middle-aged man with years of flitting joint pains develops greasy diarrhea, wasting, dark skin and memory loss, sometimes with rhythmic eye and jaw movements; the duodenum is packed with foamy PAS-positive macrophages.
      criteria: Duodenal biopsy and PCR.
      mimics: [celiac_disease, crohn_disease]
      cant_miss_features: [brain involvement, endocarditis]
      typical_course: Fatal untreated.
      management: Ceftriaxone, then a year of oral antibiotics.
  tropical_sprue:
    name: Tropical sprue
    synonyms: [postinfectious tropical malabsorption]
    parents: [malabsorption_syndrome]
    icd10: K90.1
    importance: 3
    prevalence: very_rare
    age: [20, 65]
    course: [weeks, months]
    findings:
      nearly_always: [chronic diarrhea]
      usually: [steatorrhea, weight loss, macrocytic anemia, folate low, villous atrophy, fatigue, bloating]
      often: [vitamin_b12 low, glossitis, crampy abdominal pain, albumin low, loss of appetite, flatulence, foul smelling stool, pallor, stool_fat high, intraepithelial lymphocytosis, returned from trip with diarrhea, macro-ovalocytes, hypersegmented neutrophils, marked macrocytosis]
      sometimes: [peripheral edema, angular cheilitis, nausea, vitamin_d low, abdominal distension, hyperactive bowel sounds, positive hydrogen breath test]
      against: [tissue_transglutaminase_antibody high, stool ova or parasites]
    risk_factors: {tropical travel: 20, travel to Caribbean: 10, travel to South Asia: 10}
    script:
      epidemiology: Affects residents and long-stay visitors in the tropics.
      pathophysiology: Presumed infection injures the whole small bowel.
      presentation: After months living in the Caribbean or South Asia come persistent fatty diarrhea, weight loss, a sore tongue and megaloblastic anemia; villi are blunted, celiac serology is negative and avoiding gluten does not help.
      criteria: Compatible biopsy with other causes excluded.
      mimics: [celiac_disease, giardiasis]
      cant_miss_features: [severe anemia]
      typical_course: Responds to treatment.
      management: Tetracycline and folate.
  short_bowel_syndrome:
    name: Short bowel syndrome
    synonyms: [short gut syndrome, short bowel intestinal failure]
    parents: [malabsorption_syndrome]
    icd10: K90.829
    importance: 3
    prevalence: rare
    age: [0, 80]
    female_share: 0.55
    course: [weeks, months, years]
    needs: [bowel resection]
    findings:
      nearly_always: [diarrhea]
      usually: [weight loss, steatorrhea, chronic diarrhea, fatigue]
      often: [dehydration, magnesium low, potassium low, albumin low, vitamin_b12 low, vitamin_d low, parenteral nutrition, hemoglobin low, bloating, watery diarrhea, malnourished appearance, crampy abdominal pain, stool_fat high, excessive thirst, profuse diarrhea, foul smelling stool]
      sometimes: [calcium oxalate crystals, gallstones, calcium low, failure to thrive, sodium low, zinc low, creatinine high, muscle cramps, metabolic acidosis, normal anion gap metabolic acidosis, positive hydrogen breath test, night blindness, weight loss despite good appetite, macrocytic anemia, food particles in stool]
    risk_factors: {crohn_disease: 5, acute_mesenteric_ischemia: 20}
    script:
      epidemiology: Follows resection for Crohn disease, ischemia or enterocolitis.
      pathophysiology: Too little surface remains for absorption.
      presentation: After removal of much of the small intestine for Crohn disease, infarction, volvulus or necrotizing enterocolitis, large watery or greasy stools or a high stoma output follow every meal. Weight loss, thirst, dehydration, low magnesium, vitamin deficiencies and oxalate kidney stones develop, and intravenous feeding may be needed.
      criteria: Malabsorption with under 200 cm of small bowel.
      mimics: [bile_acid_diarrhea, small_intestinal_bacterial_overgrowth]
      cant_miss_features: [dehydration, line sepsis]
      typical_course: Adapts over two years.
      management: Nutritional support, antimotility drugs and teduglutide.
  bile_acid_diarrhea:
    name: Bile acid diarrhea
    synonyms: [bile acid malabsorption, postcholecystectomy diarrhea, bile salt diarrhea]
    parents: [malabsorption_syndrome]
    icd10: K90.89
    importance: 2
    prevalence: uncommon
    age: [25, 70]
    female_share: 0.65
    course: [weeks, months, years]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, chronic diarrhea, fecal urgency, relief with bile acid binder]
      often: [crampy abdominal pain, bloating, flatulence, pain after fatty food, frequent bowel movements]
      sometimes: [fecal incontinence, nocturnal diarrhea, steatorrhea, abdominal pain after eating, foul smelling stool, fatigue, vitamin_b12 low, pain relieved by defecation]
      against: [blood in stool, fever, weight loss]
    risk_factors: {cholecystectomy: 12, bowel resection: 12, crohn_disease: 4}
    script:
      epidemiology: Underlies many cases labeled irritable bowel.
      pathophysiology: Bile acids reach the colon and cause secretion.
      presentation: Since gallbladder removal or resection of the terminal ileum, urgent, burning, yellow-green watery stools come several times a day, soon after meals and especially fatty ones. There is no blood, fever or weight loss, colonoscopy is normal, and the diarrhea stops promptly with cholestyramine.
      criteria: SeHCAT, serum C4 or response to a binder.
      mimics: [irritable_bowel_syndrome, microscopic_colitis]
      cant_miss_features: [weight loss]
      typical_course: Chronic but treatable.
      management: Bile acid sequestrant.
  laxative_abuse:
    name: Laxative abuse
    synonyms: [factitious diarrhea, laxative misuse, surreptitious laxative use]
    icd10: F55.2
    importance: 3
    prevalence: rare
    age: [16, 55]
    female_share: 0.9
    course: [weeks, months, years]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, chronic diarrhea, potassium low, laxative]
      often: [melanosis coli, crampy abdominal pain, weight loss, dehydration, generalized weakness, metabolic alkalosis]
      sometimes: [magnesium high, orthostatic hypotension, fear of gaining weight, muscle cramps, fatigue, underweight, nocturnal diarrhea, tachycardia, sodium low, dry mucous membranes, bloating, normal anion gap metabolic acidosis, distorted body image, preoccupied with calories, severe hypokalemia, flat T waves, U waves, profuse diarrhea, diarrhea despite fasting, purging, low urine chloride]
      against: [blood in stool, fever]
    risk_factors: {healthcare worker: 5, eating_disorder: 10}
    script:
      epidemiology: Mostly women with eating or factitious disorders.
      pathophysiology: Laxatives cause fluid and potassium loss.
      presentation: A young woman, often in health care or worried about her weight, has ten or more watery stools a day, even at night, with cramps, weakness and low potassium despite repeated normal workups and admissions. The colon lining is dark brown, with pigment-laden macrophages on biopsy.
      criteria: History or stool laxative screen.
      mimics: [microscopic_colitis, bulimia_nervosa]
      cant_miss_features: [arrhythmia]
      typical_course: Chronic and concealed.
      management: Electrolyte repair, withdrawal and psychiatric care.
  acute_diverticulitis:
    name: Acute diverticulitis
    synonyms: [diverticulitis, sigmoid diverticulitis, colonic diverticulitis, acute sigmoid diverticulitis, acute colonic diverticulitis, uncomplicated diverticulitis]
    parents: [diverticular_disease]
    icd10: K57.92
    importance: 4
    prevalence: common
    age: [40, 85]
    female_share: 0.52
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain, colonic diverticula, abdominal tenderness]
      usually: [left lower quadrant pain, left lower quadrant tenderness, fever, white_blood_cells high, c_reactive_protein high, abdominal fat stranding, bowel wall thickening, constant abdominal pain]
      often: [nausea, constipation, change in bowel habit, loss of appetite, bloating, abdominal guarding, lower abdominal pain, neutrophils_percent high, low-grade fever, CRP above 100, peritoneal signs]
      sometimes: [diarrhea, vomiting, chills, tachycardia, left lower quadrant mass, rebound tenderness, abdominal fluid collection, urinary frequency, dysuria, sterile pyuria, reduced bowel sounds, abdominal distension, suprapubic pain, occult blood in stool, malaise, abdominal pain worse with movement, free air in abdomen, suprapubic tenderness, pericolic abscess]
      rarely: [pneumaturia, blood in stool, right lower quadrant tenderness]
    risk_factors: {diverticulosis: 6, low fiber diet: 2, obesity: 1.5, chronic constipation: 2, diet low in fruit and vegetables: 2}
    script:
      epidemiology: Affects about one in twenty with diverticula.
      pathophysiology: A diverticulum becomes inflamed and microperforates.
      presentation: An older adult has a few days of steady pain and tenderness in the left lower belly with fever, nausea and constipation; CT shows a thick sigmoid with outpouchings and surrounding fat stranding.
      criteria: CT.
      mimics: [colorectal_cancer, ischemic_colitis, acute_appendicitis]
      cant_miss_features: [peritonitis, abscess, fistula]
      typical_course: Settles in a week and may recur.
      management: Fluids, analgesia and a liquid diet, with antibiotics unless mild and uncomplicated. Drainage of a large abscess; sigmoid colectomy for peritonitis, obstruction or fistula. Colonoscopy after recovery and a high-fiber diet.
  diverticulosis:
    name: Diverticulosis
    synonyms: [colonic diverticulosis]
    parents: [diverticular_disease]
    icd10: K57.90
    importance: 3
    prevalence: uncommon
    age: [55, 90]
    course: [hours, days, months]
    findings:
      nearly_always: [colonic diverticula]
      usually: [painless rectal bleeding, blood in stool]
      often: [sudden onset, hemoglobin low, constipation, lightheadedness, tachycardia, change in bowel habit]
      sometimes: [hypotension, bloating, left lower quadrant pain, asymptomatic, pallor, fatigue, orthostatic hypotension, syncope, fecal urgency, incidental finding, acute hemoglobin fall, spontaneous resolution, straining at stool, generalized weakness, pain relieved by defecation, alternating diarrhea and constipation, left lower quadrant tenderness, hard lumpy stools, occult blood in stool, episodic course]
      against: [fever, abdominal fat stranding, weight loss, hematemesis]
    risk_factors: {low fiber diet: 2, chronic constipation: 2, NSAID: 2, aspirin: 2, anticoagulant: 2, obesity: 1.5, acute_diverticulitis: 10, diet low in fruit and vegetables: 2}
    script:
      epidemiology: Present in most people over 70.
      pathophysiology: Mucosa herniates where arteries pierce the wall, and these may rupture.
      presentation: An older person with long constipation and a low-fiber diet, often on aspirin, suddenly passes a large amount of bright red or maroon blood with clots, without pain or fever, and feels lightheaded. Colonoscopy shows many outpouchings of the sigmoid wall, and the bleeding usually stops by itself.
      criteria: Colonoscopy or CT angiography.
      mimics: [angiodysplasia, colorectal_cancer, hemorrhoids]
      cant_miss_features: [shock]
      typical_course: Most bleeds stop by themselves.
      management: Resuscitation, hemostasis if needed and fiber.
  angiodysplasia:
    name: Angiodysplasia
    synonyms: [colonic angiodysplasia, angioectasia, intestinal vascular ectasia, colonic arteriovenous malformation, angiodysplasia of the colon, intestinal angiodysplasia, gastrointestinal angiodysplasia]
    icd10: K55.20
    importance: 3
    prevalence: rare
    age: [60, 90]
    course: [days, weeks, months]
    findings:
      nearly_always: [gastrointestinal bleeding]
      usually: [colonic vascular ectasia, hemoglobin low, occult blood in stool, fatigue]
      often: [painless rectal bleeding, microcytic anemia, ferritin low, melena, pallor, episodic course, blood in stool, iron low, ferritin below 15]
      sometimes: [exertional dyspnea, systolic ejection murmur, lightheadedness, conjunctival pallor, generalized weakness, tachycardia, murmur radiating to carotids, orthostatic hypotension, aortic area systolic murmur, anemia unresponsive to iron]
      against: [abdominal pain, weight loss]
    risk_factors: {aortic_stenosis: 8, chronic_kidney_disease: 5, von_willebrand_disease: 6, anticoagulant: 2, dialysis: 4}
    script:
      epidemiology: A common source of bleeding after 60.
      pathophysiology: Submucosal veins degenerate and dilate.
      presentation: An elderly patient with aortic stenosis or kidney failure has repeated painless maroon stools or unexplained iron deficiency; small flat cherry-red fern-like vessels lie in the cecum and right colon.
      criteria: Endoscopy, capsule or angiography.
      mimics: [diverticulosis, colorectal_cancer]
      cant_miss_features: [severe anemia]
      typical_course: Often rebleeds.
      management: Argon coagulation and iron.
  ischemic_colitis:
    name: Ischemic colitis
    synonyms: [colonic ischemia, ischaemic colitis, colon ischemia, acute ischemic colitis]
    parents: [mesenteric_ischemia]
    icd10: K55.9
    importance: 4
    prevalence: uncommon
    age: [58, 90]
    female_share: 0.62
    course: [hours, days]
    findings:
      nearly_always: [abdominal pain]
      usually: [blood in stool, bloody diarrhea, crampy abdominal pain, abdominal tenderness, bowel wall thickening, white_blood_cells high]
      often: [left lower quadrant pain, left lower quadrant tenderness, sudden abdominal pain, watershed colitis, fecal urgency, inflamed colonic mucosa, thumbprinting, nausea, lactate high, c_reactive_protein high, occult blood in stool, friable colonic mucosa, fecal leukocytes]
      sometimes: [low-grade fever, abdominal distension, hypotension, tachycardia, pneumatosis intestinalis, peritoneal signs, vomiting, left upper quadrant pain, reduced bowel sounds, abdominal fat stranding, lactate_dehydrogenase high, tenesmus, metabolic acidosis, left upper quadrant tenderness, dilated colon, bowel target sign, fever, abdominal guarding, diffuse abdominal tenderness, recent hypotensive episode]
      rarely: [free air in abdomen, colonic pseudomembranes]
    risk_factors: {peripheral_artery_disease: 3, coronary_artery_disease: 2, vascular graft: 8, abdominal_aortic_aneurysm: 5, dialysis: 3, distance running: 2, atrial_fibrillation: 2, heart_failure: 2, recent surgery: 2, alosetron: 30, irritable_bowel_syndrome: 3, cocaine: 4, recent aortic surgery: 20}
    script:
      epidemiology: The commonest intestinal ischemia.
      pathophysiology: Low flow injures watershed colon.
      presentation: After low blood pressure or aortic surgery, an older patient has sudden left-sided cramps and an urge to defecate, then bloody diarrhea within a day; the splenic flexure is thick and dusky and the rectum spared.
      criteria: CT and colonoscopy.
      mimics: [acute_diverticulitis, acute_mesenteric_ischemia, ulcerative_colitis]
      cant_miss_features: [peritonitis, right-sided disease]
      typical_course: Most recover in two weeks.
      management: Fluids, bowel rest and surgery for gangrene.
  colorectal_cancer:
    name: Colorectal cancer
    synonyms: [bowel cancer, colorectal carcinoma, colorectal adenocarcinoma, colorectal malignancy, large bowel cancer]
    parents: [cancer]
    icd10: C18.9
    importance: 4
    prevalence: common
    age: [48, 88]
    female_share: 0.46
    course: [weeks, months]
    findings:
      nearly_always: [colonic mass, adenocarcinoma on biopsy]
      usually: [occult blood in stool, change in bowel habit, hemoglobin low, fatigue]
      often: [blood in stool, weight loss, abdominal pain, microcytic anemia, ferritin low, constipation, carcinoembryonic_antigen high, pallor, loss of appetite, polyps on colonoscopy, right colon mass, left colon mass]
      sometimes: [narrow stool, tenesmus, diarrhea, alternating diarrhea and constipation, rectal mass, abdominal mass, apple core lesion, multiple liver masses, bloating, melena, mucus in stool, exertional dyspnea, hepatomegaly, iron low, conjunctival pallor, painless rectal bleeding, abdominal distension, bowel wall thickening, generalized weakness, chronic abdominal pain, abdominal lymphadenopathy, villous polyp, ferritin below 15]
      rarely: [peritoneal nodules, signet ring cells]
    risk_factors: {family colorectal_cancer: 3, lynch_syndrome: 15, familial_adenomatous_polyposis: 30, ulcerative_colitis: 4, colorectal_polyp: 2, smoking: 1.3, obesity: 1.3}
    script:
      epidemiology: The third commonest cancer.
      pathophysiology: Adenomas accumulate mutations over a decade.
      presentation: An older adult has months of changed bowel habit, thinner stools mixed with blood and weight loss, or only tiredness from iron deficiency; colonoscopy finds an ulcerated or encircling apple-core mass.
      criteria: Colonoscopic biopsy.
      mimics: [hemorrhoids, diverticulosis, irritable_bowel_syndrome]
      cant_miss_features: [obstruction, perforation]
      typical_course: Curable early, and spreads to the liver.
      management: Resection with chemotherapy by stage.
  colorectal_polyp:
    name: Colorectal polyp
    synonyms: [colon polyp, colonic polyp, colonic adenoma, adenomatous polyp, tubular adenoma, colorectal adenoma, tubulovillous adenoma]
    icd10: K63.5
    importance: 2
    prevalence: uncommon
    age: [45, 80]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [polyps on colonoscopy]
      usually: [asymptomatic]
      often: [occult blood in stool, incidental finding]
      sometimes: [painless rectal bleeding, mucus in stool, microcytic anemia, change in bowel habit, blood in stool, ferritin low, constipation, blood on toilet paper, rectal mass, villous polyp]
      rarely: [watery diarrhea, potassium low]
      against: [weight loss, numerous colonic polyps]
    risk_factors: {family colorectal_cancer: 2, acromegaly: 3}
    script:
      epidemiology: Found in a third of adults over 50.
      pathophysiology: Clonal overgrowth of mucosa.
      presentation: A well adult over fifty has a positive stool test or slight painless rectal bleeding, and screening colonoscopy finds a stalked or flat growth made of crowded dysplastic tubular glands. A large, velvety, cauliflower-like villous one may pour out mucus and lower the potassium.
      criteria: Colonoscopy and histology.
      mimics: [colorectal_cancer, hemorrhoids]
      cant_miss_features: [high-grade dysplasia]
      typical_course: A few become cancer over years.
      management: Polypectomy and surveillance.
  familial_adenomatous_polyposis:
    name: Familial adenomatous polyposis
    synonyms: [FAP, familial polyposis coli, adenomatous polyposis coli]
    parents: [hereditary_cancer_syndrome, polyposis_syndrome]
    icd10: D13.91
    importance: 4
    prevalence: very_rare
    age: [10, 40]
    course: [months, years]
    findings:
      nearly_always: [numerous colonic polyps]
      usually: [APC mutation, family colorectal_cancer]
      often: [blood in stool, diarrhea, hemoglobin low, asymptomatic, retinal pigmentation, occult blood in stool]
      sometimes: [abdominal pain, bony mass, epidermoid_cyst, abdominal mass, weight loss, mucus in stool, jaw osteomas or extra teeth, microcytic anemia, fatigue, painless rectal bleeding, colonic mass, change in bowel habit, adenocarcinoma on biopsy, villous polyp, thyroid nodule]
    risk_factors: {family familial_adenomatous_polyposis: 100}
    script:
      epidemiology: Autosomal dominant, one in 10,000.
      pathophysiology: Germline loss of APC.
      presentation: A teenager whose parent had colon cancer young has rectal bleeding and a colon carpeted by hundreds of adenomas, sometimes with jaw osteomas, extra teeth, skin cysts and desmoid tumors.
      criteria: Over 100 adenomas or a pathogenic variant.
      mimics: [lynch_syndrome, peutz_jeghers_syndrome]
      cant_miss_features: [colorectal and duodenal cancer]
      typical_course: Cancer by about 40 if untreated.
      management: Prophylactic colectomy.
  lynch_syndrome:
    name: Lynch syndrome
    synonyms: [hereditary nonpolyposis colorectal cancer, HNPCC, hereditary non-polyposis colon cancer]
    parents: [hereditary_cancer_syndrome]
    icd10: Z15.060
    importance: 4
    prevalence: rare
    age: [25, 60]
    course: [weeks, months]
    findings:
      nearly_always: [mismatch repair deficiency]
      usually: [family colorectal_cancer, colonic mass, adenocarcinoma on biopsy]
      often: [family endometrial_cancer, microcytic anemia, occult blood in stool, fatigue, right colon mass]
      sometimes: [family ovarian_cancer, blood in stool, weight loss, abdominal pain, polyps on colonoscopy, endometrial_cancer, change in bowel habit, pallor, ferritin low, family gastric_cancer, right lower quadrant mass, carcinoembryonic_antigen high, painless rectal bleeding, villous polyp]
      against: [numerous colonic polyps]
    risk_factors: {right_sided_colon_cancer: 10}
    script:
      epidemiology: The commonest hereditary colorectal cancer.
      pathophysiology: Dominant defects of DNA mismatch repair.
      presentation: A right-sided colon cancer appears before fifty with few or no polyps, causing anemia or bleeding, in a family with colon, uterine and ovarian cancers at young ages over several generations. The tumor is mucinous and rich in lymphocytes, with microsatellite instability and loss of mismatch repair proteins.
      criteria: Tumor testing and germline confirmation.
      mimics: [familial_adenomatous_polyposis, colorectal_cancer]
      cant_miss_features: [second cancers]
      typical_course: High lifetime cancer risk.
      management: Frequent colonoscopy and risk-reducing surgery.
  peutz_jeghers_syndrome:
    name: Peutz-Jeghers syndrome
    synonyms: [hereditary intestinal polyposis with pigmentation]
    parents: [hereditary_cancer_syndrome, polyposis_syndrome]
    icd10: Q85.89
    importance: 3
    prevalence: very_rare
    age: [5, 35]
    course: [months, years]
    findings:
      nearly_always: [hamartomatous polyps, pigmented lips]
      usually: [hyperpigmented creases or mucosa, polyps on colonoscopy]
      often: [lentigines, crampy abdominal pain, recurrent abdominal pain, microcytic anemia, blood in stool, intussusception, occult blood in stool]
      sometimes: [fatigue, bowel target sign, vomiting, melena, pallor, nausea, ferritin low, family colorectal_cancer, dilated small bowel, painless rectal bleeding, numerous colonic polyps]
      rarely: [tissue protruding from anus]
    risk_factors: {family peutz_jeghers_syndrome: 100}
    script:
      epidemiology: Rare and autosomal dominant.
      pathophysiology: Germline STK11 mutation.
      presentation: A child or young adult with dark brown or blue-black freckles on the lips, inside the cheeks and on the fingers, like a parent, has colicky belly pain, rectal bleeding, anemia or intussusception. The small bowel holds stalked hamartomatous polyps with a branching core of smooth muscle.
      criteria: Typical polyps with pigmentation or family history.
      mimics: [familial_adenomatous_polyposis, addison_disease]
      cant_miss_features: [intussusception, cancers of gut and breast]
      typical_course: High lifetime cancer risk.
      management: Polypectomy and surveillance.
  carcinoid_syndrome:
    name: Carcinoid syndrome
    synonyms: [carcinoid tumor, metastatic carcinoid, malignant carcinoid syndrome]
    parents: [neuroendocrine_tumor]
    icd10: E34.00
    importance: 4
    prevalence: rare
    age: [40, 78]
    course: [months, years]
    findings:
      nearly_always: [urine_hydroxyindoleacetic_acid high]
      usually: [flushing, chronic diarrhea, watery diarrhea, multiple liver masses, chromogranin_a high, episodic course, neuroendocrine markers on biopsy]
      often: [crampy abdominal pain, weight loss, wheezing, hepatomegaly, palpitations, heart murmur, fatigue, flushing with food or drink triggers, hot flashes]
      sometimes: [telangiectasia, murmur louder with inspiration, left lower sternal systolic murmur, worse with alcohol, peripheral edema, jugular venous distension, dyspnea, hypotension, facial redness, tachycardia, holosystolic murmur, abdominal mass, hyperactive bowel sounds, diarrhea despite fasting, worse with stress, alkaline_phosphatase high, right ventricular dilation, pulmonic area systolic murmur, profuse diarrhea, nocturnal diarrhea, episodic dyspnea]
      against: [severe hypertension]
    script:
      epidemiology: Occurs in a minority of neuroendocrine tumors.
      pathophysiology: Serotonin escapes hepatic clearance.
      presentation: Spells of dry red flushing of the face and neck, set off by alcohol or stress, come with watery diarrhea, wheeze and a tricuspid murmur; an ileal tumor has spread to the liver.
      criteria: High 5-HIAA with tumor imaging.
      mimics: [systemic_mastocytosis, pheochromocytoma, menopause]
      cant_miss_features: [carcinoid crisis, right heart failure]
      typical_course: Slowly progressive.
      management: Somatostatin analog and debulking.
  radiation_proctitis:
    name: Radiation proctitis
    synonyms: [radiation proctopathy, radiation proctocolitis, radiation colitis]
    parents: [proctitis]
    icd10: K62.7
    importance: 2
    prevalence: rare
    age: [50, 85]
    female_share: 0.4
    course: [weeks, months, years]
    needs: [radiation therapy]
    findings:
      usually: [pelvic radiotherapy, blood in stool, rectal telangiectasias, tenesmus, fecal urgency]
      often: [diarrhea, mucus in stool, anal pain, hemoglobin low, inflamed colonic mucosa, painless rectal bleeding, blood on toilet paper, friable colonic mucosa]
      sometimes: [fecal incontinence, constipation, narrow stool, fatigue, crampy abdominal pain, pain on defecation, microcytic anemia, anal discharge, bloody diarrhea]
    risk_factors: {prostate_cancer: 8, cervical_cancer: 8}
    script:
      epidemiology: Follows up to a fifth of pelvic radiotherapy.
      pathophysiology: Obliterative arteritis and fibrosis.
      presentation: Weeks to years after radiotherapy for prostate, cervical or rectal cancer come bright red rectal bleeding, urgency, frequent loose stools, mucus and a constant urge to defecate, sometimes with anemia. The rectal lining is pale, stiff and fragile, with many telangiectasias and a sharp upper border.
      criteria: Endoscopic appearance.
      mimics: [ulcerative_colitis, colorectal_cancer]
      cant_miss_features: [fistula, second cancer]
      typical_course: Often chronic.
      management: Sucralfate enemas or argon coagulation.
  neutropenic_enterocolitis:
    name: Neutropenic enterocolitis
    synonyms: [typhlitis, neutropenic colitis]
    icd10: K52.89
    importance: 5
    prevalence: rare
    age: [3, 75]
    female_share: 0.45
    course: [hours, days]
    needs: [chemotherapy, neutrophils_absolute low, leukemia]
    findings:
      nearly_always: [abdominal pain, fever, bowel wall thickening, neutrophils_absolute low]
      usually: [severe neutropenia, right lower quadrant pain, right lower quadrant tenderness, diarrhea, white_blood_cells low, platelets low]
      often: [abdominal distension, nausea, vomiting, tachycardia, abdominal fat stranding, positive blood culture, hemoglobin low, c_reactive_protein high, chills, watery diarrhea, terminal ileum inflammation]
      sometimes: [bloody diarrhea, pneumatosis intestinalis, hypotension, oral ulcers, peritoneal signs, reduced bowel sounds, lactate high, right lower quadrant mass]
      rarely: [free air in abdomen]
    script:
      epidemiology: Mostly during leukemia treatment.
      pathophysiology: Bacteria invade damaged cecal mucosa.
      presentation: About two weeks after intensive chemotherapy for leukemia, a patient with almost no neutrophils has fever, right lower belly pain and tenderness, distension, nausea and watery or bloody diarrhea, often with a sore mouth. CT shows a thick, inflamed cecum with fat stranding and sometimes gas in its wall.
      criteria: Neutropenia, fever and wall thickening.
      mimics: [acute_appendicitis, clostridioides_difficile_infection]
      cant_miss_features: [perforation, septic shock]
      typical_course: Improves as neutrophils recover.
      management: Broad antibiotics and bowel rest.
  vipoma:
    name: VIPoma
    synonyms: [Verner-Morrison syndrome, WDHA syndrome, pancreatic cholera]
    parents: [neuroendocrine_tumor, pancreatic_neuroendocrine_tumor]
    icd10: E16.8
    importance: 4
    prevalence: very_rare
    age: [30, 70]
    female_share: 0.55
    course: [weeks, months]
    findings:
      nearly_always: [watery diarrhea, VIP elevated]
      usually: [profuse diarrhea, chronic diarrhea, diarrhea despite fasting, potassium low, dehydration, pancreatic mass, weight loss, generalized weakness, normal anion gap metabolic acidosis, neuroendocrine markers on biopsy]
      often: [flushing, calcium high, glucose high, muscle cramps, nocturnal diarrhea, multiple liver masses, chromogranin_a high, nausea, severe hypokalemia, reduced skin turgor]
      sometimes: [creatinine high, lethargy, crampy abdominal pain, hypotension, U waves]
      against: [blood in stool, fever]
    risk_factors: {multiple_endocrine_neoplasia_type_1: 20}
    script:
      epidemiology: About one in ten million a year.
      pathophysiology: A pancreatic tumor secretes vasoactive intestinal peptide.
      presentation: Months of huge, odorless, tea-colored watery stools, liters a day and continuing during fasting, leave the patient dehydrated, weak and cramping, with flushing. Potassium is very low, stomach acid is reduced, calcium and glucose are high, and a mass lies in the tail of the pancreas.
      criteria: Secretory diarrhea with high VIP and a tumor.
      mimics: [carcinoid_syndrome, laxative_abuse, zollinger_ellison_syndrome]
      cant_miss_features: [severe hypokalemia]
      typical_course: Often metastatic but slow.
      management: Fluids, potassium, octreotide and resection.
  diverticular_bleeding:
    name: Diverticular bleeding
    synonyms: [diverticular hemorrhage, diverticular bleed, bleeding diverticulosis]
    parents: [diverticulosis, lower_gastrointestinal_bleeding]
    icd10: K57.91
    importance: 4
    prevalence: uncommon
    age: [55, 90]
    female_share: 0.48
    course: [hours, days]
    findings:
      nearly_always: [blood in stool, colonic diverticula]
      usually: [painless rectal bleeding, sudden onset, hemoglobin low]
      often: [lightheadedness, tachycardia, pallor, acute hemoglobin fall, spontaneous resolution, fecal urgency, constipation]
      sometimes: [hypotension, orthostatic hypotension, syncope, chronic constipation, fatigue, orthostatic tachycardia]
      against: [abdominal tenderness, fever, hematemesis, weight loss]
    risk_factors: {NSAID: 2, anticoagulant: 2.5, aspirin: 2, low fiber diet: 1.5}
    script:
      epidemiology: The commonest major lower bleed.
      pathophysiology: A stretched artery ruptures into a diverticulum.
      presentation: An older adult suddenly feels the urge to defecate and passes a large amount of bright red or maroon blood and clots, without pain or fever, and may feel faint. The abdomen is soft, nasogastric aspirate is clear, and colonoscopy shows many outpouchings with blood in the colon.
      criteria: Colonoscopy or CT angiography.
      mimics: [angiodysplasia, ischemic_colitis, hemorrhoids]
      cant_miss_features: [shock]
      typical_course: Three quarters stop unaided.
      management: Resuscitation, then clipping or embolization.
  diverticular_abscess:
    name: Diverticular abscess
    synonyms: [diverticulitis with abscess, peridiverticular abscess]
    parents: [acute_diverticulitis, intra_abdominal_abscess]
    icd10: K57.80
    importance: 4
    prevalence: rare
    age: [45, 85]
    female_share: 0.5
    course: [days, weeks]
    findings:
      nearly_always: [abdominal fluid collection, colonic diverticula]
      usually: [pericolic abscess, left lower quadrant pain, left lower quadrant tenderness, fever, white_blood_cells high, c_reactive_protein high, abdominal fat stranding, CRP above 100]
      often: [no response to antibiotics, left lower quadrant mass, chills, bowel wall thickening, nausea, tachycardia, abdominal guarding, constipation, antibiotic]
      sometimes: [urinary frequency, diarrhea, vomiting, free air in abdomen]
    risk_factors: {corticosteroid: 2, acute_diverticulitis: 20}
    script:
      epidemiology: A sixth of admitted diverticulitis.
      pathophysiology: A small perforation is walled off.
      presentation: Left lower abdominal pain and swinging fever persist or worsen after several days of antibiotics for diverticulitis, and a tender mass is felt in the abdomen or on rectal examination. CT shows a rim-enhancing collection of fluid and gas beside a thickened sigmoid colon.
      criteria: CT.
      mimics: [colorectal_cancer, tubo_ovarian_abscess]
      cant_miss_features: [peritonitis]
      typical_course: May rupture or form a fistula.
      management: Intravenous fluids, analgesia and antibiotics, with percutaneous drainage if large and sigmoid colectomy if these fail. Colonoscopy after recovery.
  colovesical_fistula:
    name: Colovesical fistula
    synonyms: [vesicocolic fistula]
    icd10: N32.1
    importance: 3
    prevalence: rare
    age: [50, 85]
    female_share: 0.3
    course: [weeks, months]
    findings:
      usually: [pneumaturia, recurrent urinary infections, gas in bladder on imaging, urine_white_blood_cells high, positive urine culture, dysuria]
      often: [stool in urine, foul smelling urine, urinary frequency, colonic diverticula, suprapubic pain, thickened bladder wall, bowel wall thickening, cloudy urine]
      sometimes: [fever, left lower quadrant pain, gross hematuria, left lower quadrant tenderness, suprapubic tenderness, colonic mass, pericolic abscess]
    risk_factors: {acute_diverticulitis: 20, crohn_disease: 10, colorectal_cancer: 5}
    script:
      epidemiology: The commonest diverticular fistula.
      pathophysiology: Inflamed bowel erodes into the bladder.
      presentation: An older man with past diverticulitis has repeated urine infections with mixed bowel organisms, and passes bubbles of air or bits of stool in foul, cloudy urine. CT shows gas in a bladder that has not been catheterized, stuck to a thickened sigmoid colon.
      criteria: CT with enteric contrast.
      mimics: [acute_cystitis, bladder_cancer]
      cant_miss_features: [urosepsis, cancer]
      typical_course: Rarely closes unaided.
      management: Colonoscopy, then resection.
  right_sided_colon_cancer:
    name: Right-sided colon cancer
    synonyms: [cecal cancer, cecal carcinoma, ascending colon cancer, cecal adenocarcinoma, carcinoma of the cecum, proximal colon cancer]
    parents: [colon_cancer]
    icd10: C18.2
    importance: 4
    prevalence: uncommon
    age: [52, 88]
    female_share: 0.54
    course: [weeks, months]
    findings:
      nearly_always: [right colon mass]
      usually: [hemoglobin low, occult blood in stool, fatigue, microcytic anemia, ferritin low, adenocarcinoma on biopsy]
      often: [weight loss, pallor, exertional dyspnea, carcinoembryonic_antigen high, abdominal pain, loss of appetite, ferritin below 15]
      sometimes: [right lower quadrant mass, right lower quadrant pain, melena, multiple liver masses, diarrhea, mismatch repair deficiency, right lower quadrant tenderness]
      against: [narrow stool]
    risk_factors: {family colorectal_cancer: 2.5, lynch_syndrome: 15}
    script:
      epidemiology: About two fifths of bowel cancers.
      pathophysiology: A tumor in wide bowel oozes without obstructing.
      presentation: An older adult becomes tired, pale and breathless and loses weight, with iron deficiency and hidden blood in normal-looking stools. There may be a dull ache or lump in the right lower abdomen; colonoscopy finds a bulky, fungating, exophytic tumor in the cecum or ascending colon.
      criteria: Colonoscopy with biopsy.
      mimics: [angiodysplasia, iron_deficiency_anemia, crohn_disease]
      cant_miss_features: [metastases]
      typical_course: Silent until late.
      management: Right hemicolectomy, with chemotherapy by stage.
  left_sided_colon_cancer:
    name: Left-sided colon cancer
    synonyms: [sigmoid colon cancer, descending colon cancer, sigmoid carcinoma, sigmoid adenocarcinoma, distal colon cancer]
    parents: [colon_cancer]
    icd10: C18.6
    importance: 4
    prevalence: uncommon
    age: [48, 85]
    female_share: 0.44
    course: [weeks, months]
    findings:
      nearly_always: [left colon mass]
      usually: [change in bowel habit, adenocarcinoma on biopsy, occult blood in stool, blood in stool]
      often: [constipation, narrow stool, crampy abdominal pain, weight loss, apple core lesion, hemoglobin low, carcinoembryonic_antigen high, fatigue, bloating, painless rectal bleeding]
      sometimes: [alternating diarrhea and constipation, left lower quadrant pain, abdominal distension, dilated colon, multiple liver masses, blood on toilet paper, obstipation, left lower quadrant mass, bowel transition point]
    risk_factors: {family colorectal_cancer: 2.5, ulcerative_colitis: 3}
    script:
      epidemiology: About a third of bowel cancers.
      pathophysiology: An encircling tumor narrows the lumen.
      presentation: Over months an older adult becomes constipated, with cramps, pencil-thin stools streaked with blood, and weight loss, and may arrive obstructed. Barium enema or CT shows a short, ring-like apple-core narrowing of the sigmoid or descending colon, and biopsy shows invasive malignant glands.
      criteria: Colonoscopy with biopsy.
      mimics: [acute_diverticulitis, irritable_bowel_syndrome]
      cant_miss_features: [obstruction, perforation]
      typical_course: Progresses over months.
      management: Resection, with chemotherapy by stage.
  rectal_cancer:
    name: Rectal cancer
    synonyms: [rectal adenocarcinoma, rectal carcinoma, carcinoma of the rectum, cancer of the rectum]
    parents: [colorectal_cancer]
    icd10: C20
    importance: 4
    prevalence: uncommon
    age: [42, 84]
    female_share: 0.4
    course: [weeks, months]
    findings:
      nearly_always: [rectal mass]
      usually: [blood in stool, change in bowel habit, adenocarcinoma on biopsy]
      often: [tenesmus, narrow stool, mucus in stool, weight loss, constipation, hemoglobin low, carcinoembryonic_antigen high, fecal urgency, fatigue, blood on toilet paper, painless rectal bleeding]
      sometimes: [anal pain, pelvic pain, diarrhea, fecal incontinence, pelvic lymphadenopathy, multiple liver masses, alternating diarrhea and constipation, anal discharge, fixed mass, frequent bowel movements]
    risk_factors: {family colorectal_cancer: 2.5, smoking: 1.4}
    script:
      epidemiology: Nearly a third of bowel cancers.
      pathophysiology: An adenoma turns invasive.
      presentation: Red blood and mucus coat the stool for months and are blamed on piles, while the bowel never feels empty and stools grow thin and frequent. The examining finger meets a hard, irregular, ulcerated mass with raised edges in the rectum and comes away bloody.
      criteria: Endoscopic biopsy and pelvic MRI.
      mimics: [hemorrhoids, anal_cancer, ulcerative_proctitis]
      cant_miss_features: [obstruction]
      typical_course: Spreads to pelvis, liver and lung.
      management: Chemoradiation and resection by stage.
  villous_adenoma:
    name: Villous adenoma
    synonyms: [villous adenoma of the colon, villous adenoma of the rectum]
    wordings: [McKittrick-Wheelock syndrome]
    parents: [colorectal_polyp]
    icd10: D12.6
    importance: 3
    prevalence: rare
    age: [50, 85]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [polyps on colonoscopy]
      usually: [villous polyp]
      often: [mucus in stool, occult blood in stool, blood in stool, rectal mass, asymptomatic, change in bowel habit, anal discharge, colonic mass]
      sometimes: [potassium low, sodium low, dehydration, tenesmus, hemoglobin low, fatigue, generalized weakness, creatinine high, painless rectal bleeding, diarrhea despite fasting, watery diarrhea, chronic diarrhea]
      rarely: [tissue protruding from anus]
      against: [fever]
    script:
      epidemiology: Under a tenth of adenomas.
      pathophysiology: Dysplastic fronds secrete mucus and potassium.
      presentation: An older adult passes large amounts of clear mucus and watery stool, sometimes with blood, and grows weak from low potassium. Endoscopy shows a large, soft, velvety, cauliflower-like sessile growth in the rectosigmoid, made of long finger-like fronds of dysplastic epithelium.
      criteria: Histology.
      mimics: [rectal_cancer, vipoma]
      cant_miss_features: [invasive cancer]
      typical_course: Often turns malignant.
      management: Complete excision.
  juvenile_polyp:
    name: Juvenile polyp
    synonyms: [retention polyp, juvenile rectal polyp, juvenile colonic polyp]
    parents: [colorectal_polyp]
    icd10: K63.5
    importance: 2
    prevalence: rare
    age: [2, 10]
    female_share: 0.42
    course: [weeks, months]
    findings:
      nearly_always: [polyps on colonoscopy, blood in stool]
      usually: [painless rectal bleeding, retention polyp histology, hamartomatous polyps, episodic course]
      often: [rectal mass, blood on toilet paper]
      sometimes: [tissue protruding from anus, mucus in stool, hemoglobin low, microcytic anemia, crampy abdominal pain, pallor]
      against: [fever, pain on defecation, weight loss, pigmented lips]
    script:
      epidemiology: The commonest childhood polyp.
      pathophysiology: A hamartoma outgrows its blood supply.
      presentation: A thriving young child has small amounts of painless bright red blood on normal stools for weeks, and a cherry-red lump may pop out of the anus. Endoscopy finds a single smooth stalked polyp with dilated mucus-filled glands in an inflamed stroma.
      criteria: Polypectomy and histology.
      mimics: [meckel_diverticulum, anal_fissure]
      cant_miss_features: [multiple polyps]
      typical_course: Benign when solitary.
      management: Snare polypectomy.
  gardner_syndrome:
    name: Gardner syndrome
    synonyms: [Gardner's syndrome]
    parents: [familial_adenomatous_polyposis]
    icd10: D13.91
    importance: 4
    prevalence: very_rare
    age: [10, 40]
    female_share: 0.5
    course: [months, years]
    findings:
      nearly_always: [numerous colonic polyps]
      usually: [jaw osteomas or extra teeth, APC mutation, family colorectal_cancer]
      often: [bony mass, subcutaneous mass, retinal pigmentation, blood in stool, jaw swelling, occult blood in stool, epidermoid_cyst]
      sometimes: [abdominal mass, diarrhea, hemoglobin low, abdominal pain, thyroid nodule, lipoma, delayed tooth eruption, painless rectal bleeding, colonic mass]
      against: [pigmented lips]
    script:
      epidemiology: An autosomal dominant form of polyposis.
      pathophysiology: APC loss causes growths inside and outside the bowel.
      presentation: A young person whose parent had early bowel cancer has hard bony lumps of the jaw and skull, extra or impacted teeth, skin cysts, desmoid tumors and dark patches on the retina. Colonoscopy, often done for rectal bleeding, shows a carpet of hundreds of adenomas.
      criteria: Polyposis with osteomas or soft tissue tumors.
      mimics: [peutz_jeghers_syndrome, lynch_syndrome]
      cant_miss_features: [colorectal cancer]
      typical_course: Cancer by middle age if untreated.
      management: Colectomy and surveillance.
  drug_induced_constipation:
    name: Drug-induced constipation
    synonyms: [medication-induced constipation]
    icd10: K59.03
    importance: 2
    prevalence: uncommon
    age: [30, 88]
    female_share: 0.58
    course: [days, weeks]
    needs: [opioid, anticholinergic drug, calcium channel blocker, iron supplement, tricyclic antidepressant, antipsychotic, antihistamine, new medication, calcium or vitamin D supplement]
    findings:
      nearly_always: [constipation]
      usually: [hard lumpy stools, straining at stool, new medication]
      often: [bloating, abdominal distension, crampy abdominal pain, fecal loading, nausea]
      sometimes: [loss of appetite, reduced bowel sounds, stool impacted in rectum, pain on defecation, dry mouth, left lower quadrant pain, pain relieved by defecation, overflow soiling]
      against: [fever, peritoneal signs, weight loss]
    risk_factors: {anticholinergic drug: 4, calcium channel blocker: 3, iron supplement: 4, tricyclic antidepressant: 4, clozapine: 6, GLP-1 agonist: 2, vinca alkaloid or taxane: 3}
    script:
      epidemiology: Common in older people on many drugs.
      pathophysiology: Drugs slow transit and dry the stool.
      presentation: Within days or weeks of starting verapamil, iron, an anticholinergic, an antipsychotic or a painkiller, someone with previously regular bowels passes hard, infrequent stools with straining and bloating. The abdomen is soft, gas still passes, and there is no bleeding or weight loss.
      criteria: Onset with a drug and relief without it.
      mimics: [functional_constipation, hypothyroidism, colorectal_cancer]
      cant_miss_features: [impaction]
      typical_course: Lasts while the drug is taken.
      management: Change the drug or add a laxative.
  opioid_induced_constipation:
    name: Opioid-induced constipation
    synonyms: [opioid-induced bowel dysfunction, narcotic-induced constipation]
    parents: [drug_induced_constipation]
    icd10: K59.03
    importance: 2
    prevalence: uncommon
    age: [30, 88]
    female_share: 0.55
    course: [days, weeks, months]
    needs: [opioid, heroin]
    findings:
      nearly_always: [constipation, opioid]
      usually: [hard lumpy stools, straining at stool, bloating]
      often: [abdominal distension, crampy abdominal pain, fecal loading, nausea, reduced bowel sounds, loss of appetite]
      sometimes: [stool impacted in rectum, vomiting, miosis, drowsiness, overflow soiling]
      against: [fever, peritoneal signs, bowel transition point]
    risk_factors: {cancer: 2, recent surgery: 2}
    script:
      epidemiology: Affects about half of regular users.
      pathophysiology: Gut mu receptors inhibit propulsion and secretion.
      presentation: A patient taking morphine, oxycodone, codeine or methadone for cancer, back or postoperative pain goes many days between small, hard, pellet-like stools, with straining, bloating and nausea. Bowel sounds are quiet, and a film shows a colon full of stool without obstruction.
      criteria: New constipation on an opioid.
      mimics: [paralytic_ileus, fecal_impaction, hypercalcemia]
      cant_miss_features: [stercoral perforation]
      typical_course: Tolerance does not develop.
      management: Laxatives, then a peripheral opioid antagonist.
  dyssynergic_defecation:
    name: Dyssynergic defecation
    synonyms: [pelvic floor dyssynergia, anismus, paradoxical puborectalis contraction]
    parents: [functional_gastrointestinal_disorder]
    icd10: K59.02
    importance: 2
    prevalence: rare
    age: [20, 70]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [constipation, straining at stool]
      usually: [paradoxical anal contraction, chronic constipation, tenesmus]
      often: [splinting to void or defecate, hard lumpy stools, bloating, tight anal sphincter, laxative, pelvic pressure, fecal loading]
      sometimes: [anal pain, stool impacted in rectum, blood on toilet paper, lower abdominal pain, dyspareunia, pain relieved by defecation, narrow stool, overflow soiling, posterior vaginal wall prolapse]
      against: [weight loss, rectal mass]
    script:
      epidemiology: A third of refractory constipation.
      pathophysiology: The pelvic floor contracts during defecation.
      presentation: For years a woman strains at length even to pass soft stool, feels blocked and incompletely emptied, and uses a finger to help; laxatives and fiber fail. When she bears down the anal muscles tighten instead of relaxing, and she cannot expel a rectal balloon.
      criteria: Manometry and balloon expulsion.
      mimics: [functional_constipation, pelvic_organ_prolapse]
      cant_miss_features: [rectal cancer]
      typical_course: Chronic.
      management: Biofeedback.
  ulcerative_proctitis:
    name: Ulcerative proctitis
    synonyms: [idiopathic proctitis]
    parents: [ulcerative_colitis, proctitis]
    icd10: K51.20
    importance: 3
    prevalence: rare
    age: [18, 55]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [blood in stool, inflamed colonic mucosa]
      usually: [tenesmus, fecal urgency, mucus in stool, friable colonic mucosa]
      often: [crypt abscesses, continuous colonic inflammation, stool_calprotectin high, relapsing course, diarrhea, blood on toilet paper, anal discharge, frequent small stools, fecal leukocytes, frequent bowel movements]
      sometimes: [constipation, lower abdominal pain, anal pain, fecal incontinence, hemoglobin low]
      against: [fever, weight loss, skip lesions, positive stool culture]
    risk_factors: {family inflammatory_bowel_disease: 4}
    script:
      epidemiology: A third of new ulcerative colitis.
      pathophysiology: Mucosal inflammation confined to the rectum.
      presentation: An otherwise well young adult has weeks of fresh blood and mucus with formed stools, urgency and a constant false call to defecate. Sigmoidoscopy shows granular, friable mucosa limited to the rectum, ending sharply, with normal colon above; cultures and swabs are negative.
      criteria: Endoscopy and biopsy.
      mimics: [infectious_proctitis, hemorrhoids, rectal_cancer]
      cant_miss_features: [proximal extension]
      typical_course: Relapses and remits.
      management: Mesalamine suppositories.
  radiation_enteritis:
    name: Radiation enteritis
    synonyms: [radiation enteropathy, chronic radiation enteritis]
    icd10: K52.0
    importance: 3
    prevalence: rare
    age: [45, 82]
    female_share: 0.6
    course: [weeks, months, years]
    needs: [radiation therapy]
    findings:
      usually: [diarrhea, crampy abdominal pain, pelvic radiotherapy, bowel wall thickening]
      often: [chronic diarrhea, weight loss, nausea, bloating, abdominal pain after eating, hemoglobin low, fatigue, change in bowel habit]
      sometimes: [steatorrhea, vomiting, enteric fistula or stricture, dilated small bowel, vitamin_b12 low, albumin low, blood in stool, nocturnal diarrhea, terminal ileum inflammation]
    risk_factors: {cervical_cancer: 4}
    script:
      epidemiology: Follows pelvic cancer treatment.
      pathophysiology: Endarteritis causes ischemia and fibrosis.
      presentation: During or months to years after radiotherapy to the pelvis or abdomen, cramps, watery or fatty diarrhea and weight loss develop, with bouts of partial obstruction. Imaging shows thickened, fixed and narrowed loops of ileum within the treated field; biopsy shows fibrosis and obliterated arterioles.
      criteria: Imaging once recurrence is excluded.
      mimics: [radiation_proctitis, crohn_disease]
      cant_miss_features: [obstruction, fistula]
      typical_course: The late form progresses.
      management: Diet, antidiarrheals and selective surgery.
  nonceliac_gluten_sensitivity:
    name: Nonceliac gluten sensitivity
    synonyms: [non-celiac gluten sensitivity, non-celiac wheat sensitivity, non-coeliac gluten sensitivity]
    icd10: K90.41
    importance: 1
    prevalence: uncommon
    age: [18, 55]
    female_share: 0.75
    course: [months, years]
    findings:
      nearly_always: [symptoms after gluten]
      usually: [bloating, abdominal pain, fatigue]
      often: [diarrhea, flatulence, headache, poor concentration, abdominal pain after eating, episodic course]
      sometimes: [constipation, nausea, joint pain, myalgia, anxiety, intraepithelial lymphocytosis]
      against: [tissue_transglutaminase_antibody high, villous atrophy, weight loss, microcytic anemia]
    risk_factors: {irritable_bowel_syndrome: 3}
    script:
      epidemiology: Often self-reported.
      pathophysiology: Uncertain; fructans may be responsible.
      presentation: Bloating, belly pain, loose stools, tiredness and a foggy head come within hours of eating bread or pasta and clear on avoiding wheat. Weight and blood counts are normal, and celiac antibodies, duodenal biopsy and wheat allergy tests are negative while gluten is being eaten.
      criteria: Exclusion of celiac disease and wheat allergy.
      mimics: [celiac_disease, irritable_bowel_syndrome]
      cant_miss_features: [celiac disease]
      typical_course: Benign.
      management: A supervised dietary trial.
  secondary_lactase_deficiency:
    name: Secondary lactase deficiency
    synonyms: [secondary lactose intolerance, postinfectious lactose intolerance, transient lactase deficiency]
    parents: [lactose_intolerance]
    icd10: E73.1
    importance: 2
    prevalence: rare
    age: [4m, 40]
    female_share: 0.5
    course: [days, weeks]
    findings:
      nearly_always: [diarrhea]
      usually: [recent gastroenteritis, symptoms after dairy, watery diarrhea, bloating, flatulence]
      often: [acidic stool, positive hydrogen breath test, crampy abdominal pain, abdominal distension, hyperactive bowel sounds, foul smelling stool]
      sometimes: [diaper area rash, nausea, irritability, villous atrophy, Giardia in stool]
      against: [fever, blood in stool, fecal leukocytes]
    risk_factors: {giardiasis: 5, celiac_disease: 4, viral_gastroenteritis: 15}
    script:
      epidemiology: Follows rotavirus and Giardia especially.
      pathophysiology: Damaged villus tips lose lactase.
      presentation: A child or adult who has just recovered from gastroenteritis and always tolerated milk develops frothy, explosive, watery stools with gas and cramps whenever dairy is taken. There is no fever or blood; stool is acidic with reducing substances, and the bottom is sore.
      criteria: Relief on withdrawing lactose.
      mimics: [giardiasis, cow_milk_protein_allergy]
      cant_miss_features: [dehydration]
      typical_course: Recovers in weeks.
      management: Avoid lactose for a month.
  drug_induced_diarrhea:
    name: Drug-induced diarrhea
    synonyms: [medication-induced diarrhea, medication-related diarrhea]
    icd10: K52.1
    importance: 2
    prevalence: uncommon
    age: [30, 85]
    female_share: 0.55
    course: [days, weeks, months]
    needs: [new medication, metformin, colchicine, chemotherapy, SSRI, antacid, GLP-1 agonist, proton pump inhibitor, immunosuppressant, cholinesterase inhibitor, antibiotic]
    findings:
      nearly_always: [diarrhea]
      usually: [watery diarrhea, new medication]
      often: [crampy abdominal pain, nausea, bloating, flatulence, fecal urgency, chronic diarrhea]
      sometimes: [dehydration, potassium low, loss of appetite, fecal incontinence, weight loss]
      against: [fever, blood in stool, positive stool culture, positive Clostridioides difficile test]
    risk_factors: {metformin: 6, colchicine: 10, chemotherapy: 5, GLP-1 agonist: 3, cholinesterase inhibitor: 3}
    script:
      epidemiology: A common adverse effect.
      pathophysiology: Osmotic, secretory or motility effects.
      presentation: Loose, watery stools with mild cramps and nausea begin soon after starting or raising the dose of metformin, colchicine, magnesium, an antidepressant or chemotherapy. There is no fever, blood or sick contact, stool tests are negative, and the bowels settle when the drug is stopped.
      criteria: Timing and withdrawal.
      mimics: [viral_gastroenteritis, microscopic_colitis]
      cant_miss_features: [dehydration]
      typical_course: Stops with the drug.
      management: Reduce or change the drug.
  pouchitis:
    name: Pouchitis
    synonyms: [ileal pouchitis]
    icd10: K91.850
    importance: 3
    prevalence: very_rare
    age: [20, 60]
    female_share: 0.48
    course: [days, weeks]
    needs: [ileal pouch, bowel resection]
    findings:
      nearly_always: [diarrhea]
      usually: [ileal pouch, fecal urgency, crampy abdominal pain, ulcerative_colitis]
      often: [tenesmus, fecal incontinence, nocturnal diarrhea, pelvic pain, stool_calprotectin high, fatigue, watery diarrhea, crypt abscesses, frequent bowel movements]
      sometimes: [fever, blood in stool, dehydration, joint pain, c_reactive_protein high]
    risk_factors: {primary_sclerosing_cholangitis: 2}
    script:
      epidemiology: Affects half of pouches.
      pathophysiology: An immune response to altered flora.
      presentation: Someone whose colon was removed for ulcerative colitis and replaced by a J-shaped ileal reservoir has more frequent, looser stools with urgency, pelvic cramps and night-time seepage. Endoscopy shows a red, swollen, friable reservoir with small ulcers, and ciprofloxacin or metronidazole brings quick relief.
      criteria: Pouchoscopy and biopsy.
      mimics: [crohn_disease, clostridioides_difficile_infection]
      cant_miss_features: [pelvic sepsis]
      typical_course: Often recurs.
      management: Antibiotics.
  intestinal_carcinoid_tumor:
    name: Intestinal carcinoid tumor
    synonyms: [small bowel carcinoid, midgut neuroendocrine tumor, appendiceal carcinoid, small intestinal neuroendocrine tumor, ileal carcinoid, appendiceal neuroendocrine tumor]
    parents: [neuroendocrine_tumor]
    icd10: C7A.019
    importance: 3
    prevalence: rare
    age: [25, 78]
    female_share: 0.52
    course: [months, years]
    findings:
      nearly_always: [neuroendocrine markers on biopsy]
      usually: [neuroendocrine nests in bowel, chromogranin_a high]
      often: [crampy abdominal pain, incidental finding, recurrent abdominal pain, submucosal gut mass, urine_hydroxyindoleacetic_acid high, chronic abdominal pain, enlarged mesenteric nodes]
      sometimes: [right lower quadrant pain, weight loss, diarrhea, vomiting, dilated small bowel, occult blood in stool, abdominal mass, multiple liver masses, flushing, right lower quadrant mass, abdominal lymphadenopathy]
    script:
      epidemiology: The commonest small bowel malignancy.
      pathophysiology: Enterochromaffin cells form a slow tumor.
      presentation: A firm yellow nodule is found at the tip of a removed appendix, or in the ileum after years of vague cramps and partial obstruction with a puckered mesenteric mass. Microscopy shows nests of uniform round cells with salt-and-pepper chromatin that stain for chromogranin and synaptophysin.
      criteria: Histology.
      mimics: [crohn_disease, gastrointestinal_stromal_tumor]
      cant_miss_features: [obstruction, liver metastases]
      typical_course: Indolent.
      management: Resection.
  protein_losing_enteropathy:
    name: Protein-losing enteropathy
    synonyms: [protein-losing gastroenteropathy, exudative enteropathy]
    icd10: K90.49
    importance: 3
    prevalence: very_rare
    age: [1, 70]
    female_share: 0.5
    course: [weeks, months]
    findings:
      nearly_always: [albumin low]
      usually: [high stool alpha-1 antitrypsin, peripheral edema, total_protein low, diarrhea]
      often: [ascites, immunoglobulin_g low, lymphocytes_absolute low, fatigue, pleural effusion, pitting edema, calcium low, albumin below 2.5, leg swelling, anasarca]
      sometimes: [steatorrhea, periorbital edema, failure to thrive, recurrent infections, abdominal pain]
      against: [nephrotic-range proteinuria, nodular liver]
    risk_factors: {cardiac surgery: 5, crohn_disease: 5}
    script:
      epidemiology: A rare complication of gut, lymphatic or heart disease.
      pathophysiology: Plasma protein leaks into the bowel.
      presentation: Swollen legs, ascites and loose stools develop with very low albumin and globulins, although the urine has no protein, the liver is normal and the diet is adequate. Causes include intestinal lymphangiectasia and Fontan surgery; stool alpha-1 antitrypsin clearance is raised.
      criteria: Alpha-1 antitrypsin clearance.
      mimics: [nephrotic_syndrome, cirrhosis]
      cant_miss_features: [thrombosis, infection]
      typical_course: Follows the cause.
      management: Treat the cause; high-protein diet with medium-chain fat.
  dietary_osmotic_diarrhea:
    name: Dietary osmotic diarrhea
    synonyms: [sorbitol-induced diarrhea, sorbitol intolerance, chewing gum diarrhea, fructose malabsorption]
    icd10: K90.49
    importance: 1
    prevalence: rare
    age: [10, 65]
    female_share: 0.6
    course: [weeks, months]
    findings:
      nearly_always: [diarrhea]
      usually: [sugar alcohol intake, watery diarrhea, bloating, flatulence]
      often: [crampy abdominal pain, chronic diarrhea, abdominal pain after eating, positive hydrogen breath test, acidic stool, high juice intake, abdominal distension]
      sometimes: [hyperactive bowel sounds, nausea]
      against: [diarrhea despite fasting, nocturnal diarrhea, fever, blood in stool]
    script:
      epidemiology: Easily overlooked.
      pathophysiology: Unabsorbed sugars draw water and ferment.
      presentation: A dieter or diabetic who chews sugar-free gum, eats diet sweets or drinks much juice and soda has gas, rumbling and watery stools that stop overnight and with fasting. Examination and blood tests are normal, and the stool osmotic gap is high.
      criteria: Relief on withdrawal.
      mimics: [lactose_intolerance, irritable_bowel_syndrome]
      cant_miss_features: [laxative misuse]
      typical_course: Resolves in days.
      management: Remove the sweetener.
  turcot_syndrome:
    name: Turcot syndrome
    synonyms: [brain tumor-polyposis syndrome, glioma-polyposis syndrome]
    parents: [polyposis_syndrome, hereditary_cancer_syndrome]
    icd10: Z15.09
    importance: 4
    prevalence: very_rare
    age: [5, 30]
    course: [days, weeks, months]
    findings:
      nearly_always: [brain mass]
      usually: [polyps on colonoscopy, family colorectal_cancer, headache]
      often: [posterior fossa mass, numerous colonic polyps, APC mutation, mismatch repair deficiency, vomiting, seizure, blood in stool, ataxia]
      sometimes: [papilledema, colonic mass, diarrhea, retinal pigmentation, hemoglobin low, drowsiness, focal neurological deficit, small round blue cells]
    risk_factors: {familial_adenomatous_polyposis: 100, lynch_syndrome: 50, family familial_adenomatous_polyposis: 50}
    script:
      epidemiology: A very rare inherited syndrome of children and young adults.
      pathophysiology: APC mutations give medulloblastoma, and mismatch repair mutations give glioblastoma, each with colonic adenomas.
      presentation: A child or young adult whose relatives had early colorectal cancer or polyposis develops headache, vomiting, unsteadiness or a seizure. MRI shows a cerebellar medulloblastoma or a cerebral glioma, and colonoscopy shows adenomatous polyps.
      criteria: A primary brain tumor with hereditary colorectal adenomas or cancer.
      mimics: [medulloblastoma, gardner_syndrome, li_fraumeni_syndrome]
      cant_miss_features: [hydrocephalus, colorectal cancer]
      typical_course: The brain tumor decides the outlook.
      management: Tumor treatment, colonic surveillance or colectomy, and family testing.
