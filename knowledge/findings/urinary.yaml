format: 1
findings:
  # Voiding
  dysuria: {by: symptom, rate: common, wordings: [pain/burning/stinging/discomfort urination/urinating/micturition/voiding/peeing, burns/stings/pain pee/urinate, pain/burning passing urine, stings/burns/pain pass/passing water, burns/stings void/urinate, razor blades urinating, urinating broken glass]}
  urinary frequency: {by: symptom, rate: common, wordings: [frequent/frequency urination/micturition/voiding, urinating/peeing/voiding frequently/often, passing urine often/frequently, pollakiuria, dysuria/urgency frequency, =running to the toilet, =running to the bathroom, toilet/bathroom/loo more usual/often/frequently, frequent trips toilet/bathroom/loo, urinating/voids every hour, urinating all time, voids/urinating 10/12/15/20 times day, pass/passing water often/frequently, urinate every hour]}
  urinary urgency: {by: symptom, rate: common, wordings: [urgent/sudden/strong/constant need/urge urinate/void/pee, dysuria urgency, urgency urination/micturition, rush bathroom urinate, dash/rush toilet/loo, unable hold urine/urinating, overwhelming/desperate/compelling need/urge urinating/void, keeps wanting/needing urinating, =go right now bathroom/toilet, unable postpone/defer/delay urinating, knows/plans where restrooms/toilets/bathrooms]}
  nocturia: {by: symptom, rate: common, wordings: [urinate/urination/void/pee night, wakes/awakens urinate/void/pee, passing urine night, gets-up twice/times urinate, up bathroom/toilet/loo times night, gets up bathroom/toilet night, up hour/times night urinate/toilet]}
  polyuria: {by: symptom, rate: uncommon, wordings: [excessive/high urination, high urine output/volume, large volumes/amounts urine, urinating/peeing lot/more, buckets/gallons/liters urine day, drinking urinating enormously/constantly, passes/passing 4/5/6/7/8/9/10 L urine]}
  oliguria: {by: symptom, rate: uncommon, wordings: [oliguric, low/poor/scant/minimal/decreasing urine output, low urination, urinating/peeing less, little urine, urine output dropped/fell/declined/dwindled, barely/hardly urinating/urinated, barely/hardly any urine, passed only mL urine, hardly/barely passed water, almost no urine, hardly/barely any urine], denials: [normal/good/adequate urine output]}
  anuria: {is: oliguria, rate: rare, wordings: [anuric, no urine output, urine output stopped/ceased, makes/produces no urine]}
  difficulty urinating: {by: symptom, rate: uncommon, wordings: [difficulty urination/voiding/micturition/peeing, difficulty passing urine, obstructive urinary/voiding symptoms]}
  urinary hesitancy: {is: difficulty urinating, rate: uncommon, wordings: [hesitancy urination/stream/voiding, difficulty starting/initiating urination/stream/urine/micturition, straining urinate/void/urination, waits/waiting before stream/flow/urine starts, takes while/long start urinating/stream, push/strain start/get stream, bear down pass urine, bear down urinating, takes ages/forever urinating]}
  weak urinary stream: {is: difficulty urinating, rate: uncommon, wordings: [weak/poor/slow/low/thin/interrupted/intermittent stream, weak/poor/slow urine/urinary flow, low force stream, stream/flow slowed/weakened trickle, stream slowed/weaker/weakened/feeble, dribbling/trickling stream, thinner/narrow/narrower stream, low caliber stream, flow/stream not used to be]}
  postvoid dribbling: {by: symptom, rate: uncommon, wordings: [terminal/urinary/urine dribbling, dribbling after urination/voiding, post void/micturition dribbling, drops/drips/dribbles after urinating/finishing, wets underwear drops afterwards]}
  incomplete bladder emptying: {by: symptom, rate: uncommon, wordings: [incomplete voiding, bladder not empty completely/fully, bladder full after urinating/voiding, bladder never feels empty, feels not emptied/finished urinating/bladder, urine left after urinating, needs urinate again soon after]}
  unable to urinate: {is: difficulty urinating, rate: uncommon, wordings: [unable void/pee, unable pass urine, unable empty bladder, retention urine, urinary retention, not been able urinate, not urinated hours, unable pass water, not passed urine/water hours]}
  urinary incontinence: {by: symptom, rate: common, wordings: [urine leakage/leak, incontinent urine, bladder incontinence, involuntary urination, involuntary loss urine, loss/lost bladder control, wet herself/himself, urinated herself/himself, urine escapes, wets pants/underwear urine, urinary accidents, accidents waterworks/bladder, =loses urine, often/frequently found wet]}
  urine leakage on exertion: {is: urinary incontinence, rate: uncommon, wordings: [leaks/leakage/loss urine coughing/sneezing/laughing/lifting/exercise/Valsalva, positive cough/bladder stress test, urine escapes/spurts/leaks/dribbles coughing/sneezing/laughing/jumping/lifting/running/straining, wets herself coughs/sneezes/laughs/jumps/lifts, leaks coughs/sneezes/laughs]}
  urine leakage with urgency: {is: [urinary incontinence, urinary urgency], rate: uncommon, wordings: [urge leak urine, unable reach toilet/bathroom time, leaks before reaching toilet/bathroom, leaks/gush/escapes before pants down, leaks/wets way toilet/bathroom]}
  continuous urine leakage: {is: urinary incontinence, rate: rare, wordings: [constant urine leakage/dribbling, continuous dribbling urine, urine leaking vagina, constant clear/watery leakage vagina, urine dribbles/leaks day night, always/constantly wet urine]}
  bedwetting: {by: symptom, rate: uncommon, wordings: [nighttime wetting, =wets bed, =bed wetting, =wets own bed]}
  bladder pain relieved by voiding: {is: suprapubic pain, rate: rare, wordings: [pain relieved voiding/urination, pain bladder filling/full]}
  recurrent urinary infections: {by: history, rate: uncommon, wordings: [recurrent/frequent/multiple UTI/UTIs/cystitis/pyelonephritis, frequent/multiple urinary/bladder infections, recurrent bladder infections, three/four/five/multiple urine/bladder infections, keeps getting water/urine/bladder infections, recurrent water infections]}
  # Appearance of the urine
  gross hematuria: {by: symptom, rate: uncommon, wordings: [visible/macroscopic/frank hematuria, =red urine, =urine is red, urine turned/colored red, urinating/peeing blood, blood tinged/stained urine, pee/wee looks/turned pink/red, blood toilet urinating, urine color red wine, =blood in pee, =bloody/pink urine, =urine is pink, =urine looks/turned/looked bloody/pink/red, saw/sees/seen blood urine, =bloody cloudy/foul/dark urine, =pink tinged/colored urine, =bright/dark red urine]}
  painless hematuria: {is: gross hematuria, rate: rare, wordings: [painless blood/bloody/red urine]}
  clots in urine: {is: gross hematuria, rate: rare, wordings: [hematuria clots, worm-shaped/vermiform clots]}
  terminal hematuria: {is: gross hematuria, rate: very_rare, wordings: [blood end urination/micturition/stream/voiding, last drops bloody]}
  dark urine: {by: symptom, rate: uncommon, wordings: [darkened/darker/darkening urine, amber/orange urine, choluria, wee/pee dark/brown]}
  cola colored urine: {is: dark urine, rate: rare, wordings: [tea/cola/coke/brown/brownish/smoky/rusty urine]}
  urine darkens on standing: {by: urinalysis, rate: very_rare, wordings: [urine black/dark/purple standing/air/light, port wine urine, diapers turned/stained black]}
  foamy urine: {by: symptom, rate: rare, wordings: [frothy/bubbly/foaming urine, froth/foam/bubbles toilet, frothy/foamy pee/wee]}
  cloudy urine: {by: [symptom, urinalysis], rate: uncommon, wordings: [turbid/murky/milky/purulent urine, cloudy/murky wee/pee, =her water is cloudy, =his water is cloudy]}
  foul smelling urine: {by: symptom, rate: uncommon, wordings: [malodorous/smelly/offensive urine, strong urine odor/smell, urine/wee/pee smells strong/bad/foul/funny]}
  pneumaturia: {by: symptom, rate: very_rare, wordings: [air/gas urine, stream sputters/bubbles, air/gas bubbles urinating]}
  passage of urinary stone: {by: history, rate: rare, wordings: [passed stone/gravel, gravel/grit urine]}
  # Pain and examination
  flank pain: {by: symptom, rate: uncommon, wordings: [loin/kidney pain, flank discomfort, costovertebral pain, pain side back below ribs, pain side going/spreading/radiating round/around back, pain between ribs hip]}
  colicky flank pain: {is: flank pain, rate: uncommon, wordings: [episodic/crampy/paroxysmal/spasmodic flank/loin pain, flank/loin pain waves, colicky loin pain, side pain waves]}
  pain radiating to groin: {by: symptom, rate: uncommon, wordings: [radiating groin/testicle/scrotum/labia/inguinal, loin groin pain, pain moving/spreading/shooting groin/genitals/private-parts]}
  writhing in pain: {by: general_exam, rate: rare, wordings: [unable find comfortable position, unable lie/sit still pain, =rolling around pain, rolling around/floor/bed pain]}
  costovertebral angle tenderness: {by: abdominal_exam, rate: uncommon, wordings: [CVA/costovertebral/flank/loin tenderness/tender, CVAT, renal angle tenderness/tender, pain percussion flank/costovertebral/kidney, pain/winces/tender back percussed/percussion fist, tender/pain tapping flank/loin, tender junction twelfth/12th rib spine, kidney punch]}
  flank mass: {is: abdominal mass, rate: rare, wordings: [loin mass, palpable/ballotable kidney, flank fullness]}
  distended bladder: {by: [abdominal_exam, renal_ultrasound], rate: rare, wordings: [palpable/percussible bladder, bladder distension/distention, suprapubic fullness/dullness/mass/distension, mass/swelling above pubis/symphysis dull, dull percussion above pubis/symphysis, bladder reaches umbilicus, rounded/midline swelling/mass above pubis, bladder scan 600/700/800/900/1000 mL]}
  # Urine sediment
  red cell casts: {by: urinalysis, rate: rare, wordings: [RBC/erythrocyte casts, red blood cell casts]}
  dysmorphic red cells in urine: {by: urinalysis, rate: rare, wordings: [dysmorphic RBC/RBCs/erythrocytes, dysmorphic red cells, urinary acanthocytes, active/nephritic sediment]}
  white cell casts: {by: urinalysis, rate: rare, wordings: [WBC/leukocyte casts, white blood cell casts]}
  granular casts: {by: urinalysis, rate: rare, wordings: [muddy brown casts, pigmented casts, tubular/epithelial casts]}
  hyaline casts: {by: urinalysis, rate: uncommon, wordings: [clear/glassy/transparent casts]}
  waxy casts: {by: urinalysis, rate: rare, wordings: [broad casts]}
  fatty casts: {by: urinalysis, rate: rare, wordings: [oval fat bodies, lipiduria, Maltese cross urine/casts]}
  bland urine sediment: {by: urinalysis, rate: very_common, wordings: [bland/inactive/benign sediment]}
  eosinophils in urine: {by: urinalysis, rate: very_rare, wordings: [eosinophiluria, urinary eosinophils, Hansel stain]}
  urine crystals: {by: urinalysis, rate: uncommon, wordings: [crystalluria, urinary crystals, birefringent needles urine, needle-shaped crystals urine]}
  calcium oxalate crystals: {is: urine crystals, rate: rare, wordings: [envelope/dumbbell/octahedral/oxalate crystals]}
  uric acid crystals in urine: {is: urine crystals, rate: rare, wordings: [rhomboid/rosette/diamond crystals urine/urinalysis]}
  struvite crystals: {is: urine crystals, rate: very_rare, wordings: [coffin lid crystals, triple phosphate crystals, magnesium ammonium phosphate, rectangular prisms/crystals]}
  cystine crystals: {is: urine crystals, rate: very_rare, wordings: [hexagonal crystals, six sided crystals, six-sided/hexagonal plates, positive cyanide nitroprusside, urine purple/red cyanide nitroprusside]}
  sterile pyuria: {by: urine_culture, rate: rare, wordings: [pyuria negative culture, pyuria without bacteriuria]}
  dipstick blood without red cells: {by: urinalysis, rate: rare, wordings: [positive blood no RBC/RBCs/erythrocytes, heme positive no red cells]}
  # Imaging and function
  hydronephrosis on imaging: {by: [renal_ultrasound, abdominal_ct], rate: uncommon, wordings: [hydronephrosis, hydroureteronephrosis, hydroureter, dilated ureter/calyces, dilated renal pelvis, dilated collecting system, pelvicalyceal dilation/dilatation, dilated kidney ultrasound, dilated left/right kidney, ballooned/distended renal pelvis]}
  bilateral hydronephrosis: {is: hydronephrosis on imaging, rate: rare, wordings: [bilateral hydroureteronephrosis/hydroureter, bilateral dilated ureters/calyces, ballooning/dilated pelvis calyces bilateral]}
  urinary stone on imaging: {by: [abdominal_ct, renal_ultrasound], rate: uncommon, wordings: [stone ureter/ureteral/ureterovesical/ureteropelvic/UVJ/calyx, stone renal pelvis, radiopaque/radiolucent/obstructing renal stone]}
  staghorn calculus: {is: urinary stone on imaging, rate: very_rare, wordings: [branched renal stone, antler stone/opacity/calculus, stone/opacity filling renal pelvis calyces, staghorn stone/kidney/calcification/pelvis]}
  nephrocalcinosis: {by: [renal_ultrasound, abdominal_ct], rate: rare, wordings: [renal/medullary calcifications, calcium/calcifications/deposits renal pyramids/medulla]}
  renal mass: {by: [abdominal_ct, renal_ultrasound], rate: rare, wordings: [kidney tumor, solid/enhancing kidney lesion]}
  renal cysts: {by: [renal_ultrasound, abdominal_ct], rate: uncommon, wordings: [cystic kidney, anechoic lesion/structure kidney]}
  multiple bilateral renal cysts: {is: renal cysts, rate: rare, wordings: [bilateral/multiple/innumerable kidney cysts, multiple anechoic/fluid-filled bilateral kidneys]}
  enlarged kidneys: {by: renal_ultrasound, rate: rare, wordings: [nephromegaly, large kidneys, =big kidneys, =kidneys are big]}
  small kidneys: {by: renal_ultrasound, rate: rare, wordings: [shrunken/atrophic/contracted kidneys, renal atrophy, renal cortical thinning, kidneys thin/thinned cortex, =both kidneys measure 7/8 cm]}
  asymmetric kidney size: {by: renal_ultrasound, rate: rare, wordings: [asymmetric kidneys, one kidney smaller, unilateral small/atrophic kidney, kidney size discrepancy, =kidney 2/3/4 cm smaller, =kidney smaller than right/left/other]}
  echogenic kidneys: {by: renal_ultrasound, rate: rare, wordings: [hyperechoic kidneys, high renal echogenicity, loss corticomedullary differentiation, kidneys bright ultrasound]}
  renal scarring: {by: [renal_ultrasound, nuclear_scan], rate: rare, wordings: [blunted/clubbed calyces, indentations/scars poles calyces/kidney, corticomedullary scars]}
  perinephric stranding: {by: abdominal_ct, rate: rare, wordings: [perirenal stranding, striated nephrogram, perinephric fluid/inflammation]}
  bladder mass: {by: [cystoscopy, renal_ultrasound], rate: rare, wordings: [bladder lesion/growth, bladder filling defect, cystoscopy growth/mass/tumor/lesion, frond/papillary/sessile/pedunculated growth bladder]}
  thickened bladder wall: {by: renal_ultrasound, rate: rare, wordings: [trabeculated/thick bladder, bladder trabeculation]}
  high postvoid residual: {by: [renal_ultrasound, urodynamics], rate: uncommon, wordings: [large/significant postvoid residual, high/large post void residual, high/large residual urine, high PVR bladder, catheter after voiding drains, catheterization drains/yields/returns liter/liters, high/large volume bladder scan, residual 200/250/300/350/400/450/500/600 mL], denials: [normal/minimal postvoid residual]}
  detrusor overactivity: {by: urodynamics, rate: uncommon, wordings: [involuntary/uninhibited detrusor/bladder contractions, detrusor instability/hyperreflexia]}
