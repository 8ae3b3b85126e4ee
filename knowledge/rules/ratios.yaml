format: 1
ratios:
  BUN/Creatinine:
    formula: blood_urea_nitrogen / creatinine
    range: [10, 20]
    low: Suggests intrinsic kidney injury, low protein intake or liver disease
    high: Suggests reduced kidney perfusion or upper gastrointestinal bleeding
  AST/ALT:
    formula: aspartate_aminotransferase / alanine_aminotransferase
    range: [0.7, 1.3]
    low: With raised enzymes, suggests viral hepatitis or fatty liver
    high: With raised enzymes, suggests alcohol, cirrhosis or muscle injury
  Albumin/Globulin:
    formula: albumin / globulin
    range: [1.2, 2.2]
    low: Suggests chronic inflammation, liver disease, protein loss or a paraprotein
    high: Suggests low immunoglobulins
  Calcium/Phosphorus:
    formula: calcium / phosphorus
    range: [1.8, 3.5]
    low: Suggests kidney failure or hypoparathyroidism
    high: Suggests excess parathyroid hormone
  Transferrin Saturation:
    formula: transferrin_saturation / 100
    range: [0.20, 0.50]
    low: Suggests iron deficiency or inflammation
    high: Suggests iron overload
