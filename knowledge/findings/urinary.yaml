format: 1
findings:
  # Voiding
  dysuria: {by: symptom, rate: common, wordings: [pain/burning/stinging/discomfort urination/urinating/micturition/voiding/peeing, burns/stings/pain pee/urinate, pain/burning passing urine]}
  urinary frequency: {by: symptom, rate: common, wordings: [frequent/frequency urination/micturition/voiding, urinating/peeing/voiding frequently/often, passing urine often/frequently, pollakiuria, dysuria/urgency frequency]}
  urinary urgency: {by: symptom, rate: common, wordings: [urgent/sudden/strong/constant need/urge urinate/void/pee, dysuria urgency, urgency urination/micturition, rush bathroom urinate]}
  nocturia: {by: symptom, rate: common, wordings: [urinate/urination/void/pee night, wakes/awakens urinate/void/pee, passing urine night]}
  polyuria: {by: symptom, rate: uncommon, wordings: [excessive/high urination, high urine output/volume, large volumes/amounts urine, urinating/peeing lot/more]}
  oliguria: {by: symptom, rate: uncommon, wordings: [oliguric, low/poor/scant/minimal/decreasing urine output, low urination, urinating/peeing less, little urine], denials: [normal/good/adequate urine output]}
  anuria: {is: oliguria, rate: rare, wordings: [anuric, no urine output]}
  difficulty urinating: {by: symptom, rate: uncommon, wordings: [difficulty urination/voiding/micturition/peeing, difficulty passing urine, obstructive urinary/voiding symptoms]}
  urinary hesitancy: {is: difficulty urinating, rate: uncommon, wordings: [hesitancy urination/stream/voiding, difficulty starting/initiating urination/stream/urine/micturition, straining urinate/void/urination]}
  weak urinary stream: {is: difficulty urinating, rate: uncommon, wordings: [weak/poor/slow/low/thin/interrupted/intermittent stream, weak/poor/slow urine/urinary flow, low force stream]}
  postvoid dribbling: {by: symptom, rate: uncommon, wordings: [terminal/urinary/urine dribbling, dribbling after urination/voiding, post void/micturition dribbling]}
  incomplete bladder emptying: {by: symptom, rate: uncommon, wordings: [incomplete voiding, bladder not empty completely/fully, bladder full after urinating/voiding]}
  unable to urinate: {is: difficulty urinating, rate: uncommon, wordings: [unable void/pee, unable pass urine, unable empty bladder, retention urine, urinary retention]}
  urinary incontinence: {by: symptom, rate: common, wordings: [urine leakage/leak, incontinent urine, bladder incontinence, involuntary urination, involuntary loss urine, loss/lost bladder control, wet herself/himself, urinated herself/himself]}
  urine leakage on exertion: {is: urinary incontinence, rate: uncommon, wordings: [leaks/leakage/loss urine coughing/sneezing/laughing/lifting/exercise/Valsalva, positive cough/bladder stress test]}
  urine leakage with urgency: {is: [urinary incontinence, urinary urgency], rate: uncommon, wordings: [urge leak urine, unable reach toilet/bathroom time, leaks before reaching toilet/bathroom]}
  continuous urine leakage: {is: urinary incontinence, rate: rare, wordings: [constant urine leakage/dribbling, continuous dribbling urine, urine leaking vagina]}
  bedwetting: {by: symptom, rate: uncommon, wordings: [wets bed, bed wetting, nighttime wetting]}
  bladder pain relieved by voiding: {is: suprapubic pain, rate: rare, wordings: [pain relieved voiding/urination, pain bladder filling/full]}
  recurrent urinary infections: {by: history, rate: uncommon, wordings: [recurrent/frequent/multiple UTI/UTIs/cystitis/pyelonephritis, frequent/multiple urinary/bladder infections, recurrent bladder infections]}
  # Appearance of the urine
  gross hematuria: {by: symptom, rate: uncommon, wordings: [visible/macroscopic/frank hematuria, bloody/pink/reddish urine, =red urine, =urine is red, urine turned/colored red, urinating/peeing blood, blood tinged/stained urine, noticed/saw blood urine]}
  painless hematuria: {is: gross hematuria, rate: rare, wordings: [painless blood/bloody/red urine]}
  clots in urine: {is: gross hematuria, rate: rare, wordings: [hematuria clots]}
  terminal hematuria: {is: gross hematuria, rate: very_rare, wordings: [blood end urination/micturition/stream/voiding]}
  dark urine: {by: symptom, rate: uncommon, wordings: [darkened/darker/darkening urine, amber/orange urine, choluria]}
  cola colored urine: {is: dark urine, rate: rare, wordings: [tea/cola/coke/brown/brownish/smoky/rusty urine]}
  urine darkens on standing: {by: urinalysis, rate: very_rare, wordings: [urine black/dark/purple standing/air/light, port wine urine]}
  foamy urine: {by: symptom, rate: rare, wordings: [frothy/bubbly/foaming urine]}
  cloudy urine: {by: [symptom, urinalysis], rate: uncommon, wordings: [turbid/murky/milky/purulent urine]}
  foul smelling urine: {by: symptom, rate: uncommon, wordings: [malodorous/smelly/offensive urine, strong urine odor/smell]}
  pneumaturia: {by: symptom, rate: very_rare, wordings: [air/gas urine, fecaluria]}
  passage of urinary stone: {by: history, rate: rare, wordings: [passed stone/gravel, gravel/grit urine]}
  # Pain and examination
  flank pain: {by: symptom, rate: uncommon, wordings: [loin/kidney pain, flank discomfort, costovertebral pain]}
  colicky flank pain: {is: flank pain, rate: uncommon, wordings: [episodic/crampy/paroxysmal/spasmodic flank/loin pain, flank/loin pain waves, colicky loin pain]}
  pain radiating to groin: {by: symptom, rate: uncommon, wordings: [radiating groin/testicle/scrotum/labia/inguinal, loin groin pain]}
  writhing in pain: {by: general_exam, rate: rare, wordings: [unable find comfortable position, unable lie/sit still pain, rolling pain]}
  costovertebral angle tenderness: {by: abdominal_exam, rate: uncommon, wordings: [CVA/costovertebral/flank/loin tenderness/tender, CVAT, renal angle tenderness/tender, pain percussion flank/costovertebral/kidney]}
  flank mass: {is: abdominal mass, rate: rare, wordings: [loin mass, palpable/ballotable kidney, flank fullness]}
  distended bladder: {by: [abdominal_exam, renal_ultrasound], rate: rare, wordings: [palpable/percussible bladder, bladder distension/distention, suprapubic fullness/dullness/mass/distension]}
  # Urine sediment
  red cell casts: {by: urinalysis, rate: rare, wordings: [RBC/erythrocyte casts, red blood cell casts]}
  dysmorphic red cells in urine: {by: urinalysis, rate: rare, wordings: [dysmorphic RBC/RBCs/erythrocytes, dysmorphic red cells, urinary acanthocytes, active/nephritic sediment]}
  white cell casts: {by: urinalysis, rate: rare, wordings: [WBC/leukocyte casts, white blood cell casts]}
  granular casts: {by: urinalysis, rate: rare, wordings: [muddy brown casts, pigmented casts, tubular/epithelial casts]}
  hyaline casts: {by: urinalysis, rate: uncommon}
  waxy casts: {by: urinalysis, rate: rare, wordings: [broad casts]}
  fatty casts: {by: urinalysis, rate: rare, wordings: [oval fat bodies, lipiduria, Maltese cross urine/casts]}
  bland urine sediment: {by: urinalysis, rate: very_common, wordings: [bland/inactive/benign sediment]}
  eosinophils in urine: {by: urinalysis, rate: very_rare, wordings: [eosinophiluria, urinary eosinophils]}
  urine crystals: {by: urinalysis, rate: uncommon, wordings: [crystalluria, urinary crystals]}
  calcium oxalate crystals: {is: urine crystals, rate: rare, wordings: [envelope/dumbbell/octahedral/oxalate crystals]}
  uric acid crystals in urine: {is: urine crystals, rate: rare, wordings: [rhomboid/rosette/diamond crystals urine/urinalysis]}
  struvite crystals: {is: urine crystals, rate: very_rare, wordings: [coffin lid crystals, triple phosphate crystals, magnesium ammonium phosphate]}
  cystine crystals: {is: urine crystals, rate: very_rare, wordings: [hexagonal crystals, six sided crystals]}
  sterile pyuria: {by: urine_culture, rate: rare, wordings: [pyuria negative culture, pyuria without bacteriuria]}
  dipstick blood without red cells: {by: urinalysis, rate: rare, wordings: [positive blood no RBC/RBCs/erythrocytes, heme positive no red cells]}
  # Imaging and function
  hydronephrosis on imaging: {by: [renal_ultrasound, abdominal_ct], rate: uncommon, wordings: [hydronephrosis, hydroureteronephrosis, hydroureter, dilated ureter/calyces, dilated renal pelvis, dilated collecting system, pelvicalyceal dilation/dilatation]}
  bilateral hydronephrosis: {is: hydronephrosis on imaging, rate: rare, wordings: [bilateral hydroureteronephrosis/hydroureter, bilateral dilated ureters/calyces]}
  urinary stone on imaging: {by: [abdominal_ct, renal_ultrasound], rate: uncommon, wordings: [stone ureter/ureteral/ureterovesical/ureteropelvic/UVJ/calyx, stone renal pelvis, radiopaque/radiolucent/obstructing renal stone]}
  staghorn calculus: {is: urinary stone on imaging, rate: very_rare, wordings: [staghorn, branched renal stone]}
  nephrocalcinosis: {by: [renal_ultrasound, abdominal_ct], rate: rare, wordings: [renal/medullary calcifications]}
  renal mass: {by: [abdominal_ct, renal_ultrasound], rate: rare, wordings: [kidney tumor, solid/enhancing kidney lesion]}
  renal cysts: {by: [renal_ultrasound, abdominal_ct], rate: uncommon, wordings: [cystic kidney]}
  multiple bilateral renal cysts: {is: renal cysts, rate: rare, wordings: [bilateral/multiple/innumerable kidney cysts]}
  enlarged kidneys: {by: renal_ultrasound, rate: rare, wordings: [nephromegaly, large kidneys]}
  small kidneys: {by: renal_ultrasound, rate: rare, wordings: [shrunken/atrophic/contracted kidneys, renal atrophy, renal cortical thinning]}
  asymmetric kidney size: {by: renal_ultrasound, rate: rare, wordings: [asymmetric kidneys, one kidney smaller, unilateral small/atrophic kidney]}
  echogenic kidneys: {by: renal_ultrasound, rate: rare, wordings: [hyperechoic kidneys, high renal echogenicity, loss corticomedullary differentiation]}
  renal scarring: {by: [renal_ultrasound, nuclear_scan], rate: rare, wordings: [blunted/clubbed calyces]}
  perinephric stranding: {by: abdominal_ct, rate: rare, wordings: [perirenal stranding, striated nephrogram, perinephric fluid/inflammation]}
  bladder mass: {by: [cystoscopy, renal_ultrasound], rate: rare, wordings: [bladder lesion/growth, bladder filling defect]}
  thickened bladder wall: {by: renal_ultrasound, rate: rare, wordings: [trabeculated/thick bladder, bladder trabeculation]}
  high postvoid residual: {by: [renal_ultrasound, urodynamics], rate: uncommon, wordings: [large/significant postvoid residual, high/large post void residual, high/large residual urine, high PVR bladder], denials: [normal/minimal postvoid residual]}
  detrusor overactivity: {by: urodynamics, rate: uncommon, wordings: [involuntary/uninhibited detrusor/bladder contractions, detrusor instability/hyperreflexia]}
