format: 1
# Figures as GetTheDiagnosis gives them, not checked against the papers. Matching them to noso's findings is a model's work.
findings:
  pain relieved by vomiting: {is: abdominal pain, rate: rare, wordings: [pain relieved/eased vomiting, pain improves/better after vomiting]}
published:
  acute_pancreatitis:
    - {finding: lipase high, sensitivity: 1, specificity: 0.99, source: "PMID:12522473", via: GetTheDiagnosis}
    - {finding: amylase high, sensitivity: 0.95, specificity: 0.8, source: "PMID:12094843", via: GetTheDiagnosis}
  acute_appendicitis:
    - {finding: appendicolith, sensitivity: 0.65, specificity: 0.86, source: "PMID:11000148", via: GetTheDiagnosis}
    - {finding: enlarged appendix, sensitivity: 0.86, specificity: 0.81, source: "PMID:15466771", via: GetTheDiagnosis}
    - {finding: white_blood_cells high, sensitivity: 0.76, specificity: 0.52, source: "PMID:15466143", via: GetTheDiagnosis}
  acute_cholecystitis:
    - {finding: nonvisualized gallbladder on HIDA, sensitivity: 0.97, specificity: 0.9, source: "PMID:7979854", via: GetTheDiagnosis}
  biliary_colic:
    - {finding: gallstones, sensitivity: 0.84, specificity: 0.99, source: "PMID:7979854", via: GetTheDiagnosis}
  choledocholithiasis:
    - {finding: stone in bile duct, sensitivity: 0.87, specificity: 0.95, source: "PMID:17874159", via: GetTheDiagnosis}
    - {finding: dilated bile ducts, sensitivity: 0.89, specificity: 0.89, source: "PMID:7489169", via: GetTheDiagnosis}
  small_bowel_obstruction:
    - {finding: constipation, sensitivity: 0.438, specificity: 0.95, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: abdominal rigidity, sensitivity: 0.146, specificity: 0.946, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: reduced bowel sounds, sensitivity: 0.229, specificity: 0.928, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: abdominal mass, sensitivity: 0.188, specificity: 0.914, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: crampy abdominal pain, sensitivity: 0.312, specificity: 0.894, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: abdominal distension, sensitivity: 0.625, specificity: 0.892, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: hyperactive bowel sounds, sensitivity: 0.396, specificity: 0.886, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: previous abdominal surgery, sensitivity: 0.688, specificity: 0.74, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: vomiting, sensitivity: 0.75, specificity: 0.653, source: "PMID:9840308", via: GetTheDiagnosis}
    - {finding: pain relieved by vomiting, sensitivity: 0.271, specificity: 0.937, source: "PMID:9840308", via: GetTheDiagnosis}
  hypertrophic_pyloric_stenosis:
    - {finding: thickened pylorus, sensitivity: 0.9, specificity: 1, source: "PMID:9607467", via: GetTheDiagnosis}
    - {finding: olive shaped abdominal mass, sensitivity: 0.73, specificity: 1, source: "PMID:9928693", via: GetTheDiagnosis}
    - {finding: chloride low, sensitivity: 0.5, specificity: 0.99, source: "PMID:9928693", via: GetTheDiagnosis}
    - {finding: bicarbonate high, sensitivity: 0.36, specificity: 0.99, source: "PMID:9928693", via: GetTheDiagnosis}
    - {finding: projectile vomiting, sensitivity: 0.93, specificity: 0.39, source: "PMID:9928693", via: GetTheDiagnosis}
    - {finding: weight loss, sensitivity: 0.81, specificity: 0.68, source: "PMID:9928693", via: GetTheDiagnosis}
  hirschsprung_disease:
    - {finding: absent rectal ganglion cells, sensitivity: 0.93, specificity: 1, source: "PMID:15973319", via: GetTheDiagnosis}
    - {finding: colonic transition zone, sensitivity: 0.76, specificity: 0.97, source: "PMID:15973319", via: GetTheDiagnosis}
  celiac_disease:
    - {finding: endomysial_antibody positive, sensitivity: 0.9, specificity: 0.98, source: "PMID:1819255", via: GetTheDiagnosis}
    - {finding: tissue_transglutaminase_antibody positive, sensitivity: 0.95, specificity: 0.94, source: "PMID:9834257", via: GetTheDiagnosis}
  small_intestinal_bacterial_overgrowth:
    - {finding: positive hydrogen breath test, sensitivity: 0.58, specificity: 0.86, source: "PMID:10773721", via: GetTheDiagnosis}
  helicobacter_pylori_gastritis:
    - {finding: positive Helicobacter pylori test, sensitivity: 0.93, specificity: 0.92, source: "PMID:16494583", via: GetTheDiagnosis}
  crohn_disease:  # A study of inflammatory bowel disease as a whole
    - {finding: stool_calprotectin high, sensitivity: 0.93, specificity: 0.96, source: "PMID:20634346", via: GetTheDiagnosis}
  ulcerative_colitis:  # A study of inflammatory bowel disease as a whole
    - {finding: stool_calprotectin high, sensitivity: 0.93, specificity: 0.96, source: "PMID:20634346", via: GetTheDiagnosis}
  bleeding_peptic_ulcer:  # Studies of upper gastrointestinal bleeding as a whole
    - {finding: urea_nitrogen_creatinine_ratio high, sensitivity: 0.68, specificity: 0.98, source: "PMID:1403455", via: GetTheDiagnosis}
    - {finding: melena, sensitivity: 0.71, specificity: 0.82, source: "PMID:10101349", via: GetTheDiagnosis}
  colorectal_cancer:
    - {finding: family colorectal_cancer, sensitivity: 0.16, specificity: 0.91, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: rectal mass, sensitivity: 0.25, specificity: 0.89, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: occult blood in stool, sensitivity: 0.75, specificity: 0.86, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: diarrhea, sensitivity: 0.2, specificity: 0.73, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: constipation, sensitivity: 0.13, specificity: 0.72, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: blood in stool, sensitivity: 0.44, specificity: 0.66, source: "PMID:20360221", via: GetTheDiagnosis}
    - {finding: change in bowel habit, sensitivity: 0.52, specificity: 0.61, source: "PMID:20360221", via: GetTheDiagnosis}
  carcinoid_syndrome:
    - {finding: urine_hydroxyindoleacetic_acid high, sensitivity: 0.75, specificity: 1, source: "PMID:2421946", via: GetTheDiagnosis}
  pancreatic_cancer:
    - {finding: cancer_antigen_19_9 high, sensitivity: 0.767, specificity: 0.871, source: "PMID:10406263", via: GetTheDiagnosis}
  hepatocellular_carcinoma:
    - {finding: alpha_fetoprotein high, sensitivity: 0.6, specificity: 0.91, source: "PMID:11394657", via: GetTheDiagnosis}
  hepatic_encephalopathy:
    - {finding: ammonia high, sensitivity: 0.375, specificity: 0.673, source: "PMID:15963970", via: GetTheDiagnosis}
  hepatitis_c:
    - {finding: hepatitis_c_antibody positive, sensitivity: 0.92, specificity: 0.93, source: "PMID:1323578", via: GetTheDiagnosis}
    - {finding: elevated transaminases, sensitivity: 0.8, specificity: 0.32, source: "PMID:1323578", via: GetTheDiagnosis}
  hereditary_hemochromatosis:
    - {finding: transferrin_saturation high, sensitivity: 0.64, specificity: 0.95, source: "PMID:10796893", via: GetTheDiagnosis}
    - {finding: HFE mutation, sensitivity: 0.82, specificity: 0.988, source: "PMID:18310265", via: GetTheDiagnosis}
    - {finding: liver iron overload, sensitivity: 0.8, specificity: 0.78, source: "PMID:16476869", via: GetTheDiagnosis}
  wilson_disease:
    - {finding: low ceruloplasmin, sensitivity: 0.88, specificity: 0.99, source: "PMID:9288611", via: GetTheDiagnosis}
