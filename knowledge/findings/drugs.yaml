format: 1
findings:
  new medication: {by: medication, rate: common, wordings: [=new medication/drug/medicine, recently started/began/prescribed medication/drug/medicine, medication/dose recently changed/increased, began/started new pill/tablet, =newly used/started/prescribed/added medication/drug, =recent medication use/change]}
  missed medication: {by: medication, rate: uncommon, wordings: [missed/skipped/stopped/forgot doses/medications/medicines/insulin/pills, ran out medication/insulin/prescription, nonadherent, noncompliant, poor adherence/compliance, abruptly stopped/discontinued taking/medication/treatment, ran out pills/tablets, ran out levetiracetam/phenytoin/valproate/carbamazepine/lamotrigine/pills/tablets, abruptly stopped/discontinued taking/medication/drug/therapy, ran out pills/tablets/inhaler, not compliant/adherent medications]}
  herbal supplement: {by: medication, rate: uncommon, wordings: [herbal remedy/medicine/tea/product, St John wort, traditional/Ayurvedic remedy, weight loss supplement/pills, =taking/takes/ingestion herbs]}
  acetaminophen: {by: medication, rate: common, wordings: [paracetamol, Tylenol]}
  NSAID: {by: medication, rate: common, wordings: [NSAIDs, nonsteroidal anti-inflammatory, ibuprofen, naproxen, diclofenac, indomethacin, ketorolac, meloxicam, celecoxib, Advil, Motrin, Aleve, =non-steroidal anti-inflammatory]}
  aspirin: {by: medication, rate: common, wordings: [acetylsalicylic acid, oil wintergreen]}
  antiplatelet: {by: medication, rate: uncommon, wordings: [clopidogrel, ticagrelor, prasugrel, Plavix], explains: [bleeding_time high]}
  anticoagulant: {by: medication, rate: uncommon, wordings: [anticoagulation, blood thinner]}
  warfarin: {is: [anticoagulant], rate: uncommon, wordings: [Coumadin, acenocoumarol, vitamin K antagonist], explains: [international_normalized_ratio high, prothrombin_time high]}
  direct oral anticoagulant: {is: [anticoagulant], rate: uncommon, wordings: [DOAC, apixaban, rivaroxaban, dabigatran, edoxaban, Eliquis, Xarelto]}
  heparin: {is: [anticoagulant], rate: uncommon, wordings: [enoxaparin, dalteparin, LMWH, Lovenox, injections/shots prevent clots/thrombosis, blood thinner injections/shots], explains: [partial_thromboplastin_time high]}
  ACE inhibitor: {by: medication, rate: common, wordings: [lisinopril, enalapril, ramipril, captopril, perindopril, benazepril, fosinopril, angiotensin converting enzyme inhibitor]}
  angiotensin receptor blocker: {by: medication, rate: common, wordings: [ARB, losartan, valsartan, candesartan, irbesartan, telmisartan, olmesartan]}
  beta blocker: {by: medication, rate: common, wordings: [metoprolol, atenolol, propranolol, bisoprolol, carvedilol, labetalol, nadolol]}
  calcium channel blocker: {by: medication, rate: common, wordings: [amlodipine, nifedipine, diltiazem, verapamil, felodipine, =calcium antagonist]}
  diuretic: {by: medication, rate: common, wordings: [water pill/tablet]}
  thiazide: {is: [diuretic], rate: common, wordings: [hydrochlorothiazide, HCTZ, chlorthalidone, indapamide, metolazone, bendroflumethiazide]}
  loop diuretic: {is: [diuretic], rate: uncommon, wordings: [furosemide, frusemide, bumetanide, torsemide, Lasix]}
  potassium-sparing diuretic: {is: [diuretic], rate: uncommon, wordings: [spironolactone, eplerenone, amiloride, triamterene]}
  alpha blocker: {by: medication, rate: uncommon, wordings: [tamsulosin, doxazosin, prazosin, terazosin]}
  clonidine: {by: medication, rate: rare, wordings: [Catapres]}
  hydralazine: {by: medication, rate: rare, wordings: [Apresoline]}
  methyldopa: {by: medication, rate: very_rare, wordings: [Aldomet]}
  nitrate drug: {by: medication, rate: uncommon, wordings: [nitroglycerin, isosorbide, glyceryl trinitrate, nitroprusside, amyl nitrite]}
  digoxin: {by: medication, rate: rare, wordings: [digitalis, Lanoxin, foxglove]}
  amiodarone: {by: medication, rate: rare, wordings: [Cordarone]}
  antiarrhythmic: {by: medication, rate: rare, wordings: [procainamide, quinidine, sotalol, flecainide, dofetilide]}
  statin: {by: medication, rate: common, wordings: [atorvastatin, simvastatin, rosuvastatin, pravastatin, lovastatin, Lipitor]}
  fibrate: {by: medication, rate: rare, wordings: [fenofibrate, gemfibrozil]}
  insulin therapy: {by: medication, rate: uncommon, wordings: [glargine, lispro, insulin aspart/detemir/injections/pump/regimen/NPH, takes/uses/injects insulin, =on insulin, insulin dependent, =takes/uses insulin, =managed/treated/controlled with insulin]}
  metformin: {by: medication, rate: common, wordings: [Glucophage]}
  sulfonylurea: {by: medication, rate: uncommon, wordings: [glipizide, glyburide, glibenclamide, glimepiride, gliclazide]}
  SGLT2 inhibitor: {by: medication, rate: uncommon, wordings: [empagliflozin, dapagliflozin, canagliflozin, Jardiance], explains: [urine_glucose high]}
  GLP-1 agonist: {by: medication, rate: uncommon, wordings: [semaglutide, liraglutide, dulaglutide, exenatide, tirzepatide, Ozempic]}
  levothyroxine: {by: medication, rate: uncommon, wordings: [Synthroid, thyroid hormone replacement, liothyronine]}
  antithyroid drug: {by: medication, rate: rare, wordings: [methimazole, carbimazole, propylthiouracil]}
  corticosteroid: {by: medication, rate: uncommon, wordings: [prednisone, prednisolone, methylprednisolone, dexamethasone, glucocorticoid, oral/systemic/chronic steroids, steroid therapy]}
  inhaled corticosteroid: {by: medication, rate: uncommon, wordings: [fluticasone, beclomethasone, inhaled steroid/budesonide, steroid inhaler, =inhaled mometasone/ciclesonide]}
  topical corticosteroid: {by: medication, rate: uncommon, wordings: [steroid/hydrocortisone cream/ointment, topical steroid, clobetasol]}
  anabolic steroid: {by: medication, rate: rare, wordings: [testosterone injections/supplement/therapy, nandrolone, bodybuilding supplements, performance enhancing]}
  estrogen therapy: {by: medication, rate: uncommon, wordings: [hormone replacement therapy, HRT, conjugated/unopposed estrogen]}
  oral contraceptive: {is: [estrogen therapy], rate: common, wordings: [contraceptive pill, birth control pill, OCP, OCPs, combined hormonal contraception, ethinyl estradiol, contraceptive patch/ring]}
  progestin: {by: medication, rate: uncommon, wordings: [medroxyprogesterone, Depo-Provera, contraceptive implant/injection, norethindrone]}
  tamoxifen: {by: medication, rate: rare, wordings: [raloxifene]}
  fertility drug: {by: medication, rate: rare, wordings: [clomiphene, ovulation induction, gonadotropin injections, ovarian stimulation, hormone injections eggs]}
  oxytocin: {by: medication, rate: rare, wordings: [Pitocin]}
  bisphosphonate: {by: medication, rate: uncommon, wordings: [alendronate, risedronate, zoledronic acid, ibandronate, denosumab]}
  calcium or vitamin D supplement: {by: medication, rate: common, wordings: [calcium carbonate/supplements/tablets, vitamin D supplements, cholecalciferol, Tums]}
  iron supplement: {by: medication, rate: uncommon, wordings: [ferrous sulfate/fumarate/gluconate, iron tablets/pills]}
  potassium supplement: {by: medication, rate: uncommon, wordings: [potassium chloride tablets, salt substitute]}
  magnesium sulfate: {by: medication, rate: rare, wordings: [magnesium infusion]}
  retinoid: {by: medication, rate: rare, wordings: [isotretinoin, tretinoin, acitretin, Accutane, vitamin A supplements]}
  antibiotic: {by: medication, rate: common, wordings: [antibiotics, antimicrobial therapy]}
  penicillin: {is: [antibiotic], rate: uncommon, wordings: [amoxicillin, ampicillin, Augmentin, piperacillin, nafcillin, flucloxacillin, dicloxacillin]}
  cephalosporin: {is: [antibiotic], rate: uncommon, wordings: [ceftriaxone, cephalexin, cefazolin, cefuroxime, cefepime, cefaclor]}
  sulfonamide: {is: [antibiotic], rate: uncommon, wordings: [trimethoprim, sulfamethoxazole, co-trimoxazole, Bactrim, TMP-SMX, sulfa drug, sulfasalazine]}
  fluoroquinolone: {is: [antibiotic], rate: uncommon, wordings: [ciprofloxacin, levofloxacin, moxifloxacin, quinolone]}
  macrolide: {is: [antibiotic], rate: uncommon, wordings: [azithromycin, clarithromycin, erythromycin]}
  tetracycline: {is: [antibiotic], rate: uncommon, wordings: [doxycycline, minocycline]}
  aminoglycoside: {is: [antibiotic], rate: rare, wordings: [gentamicin, tobramycin, amikacin, streptomycin]}
  clindamycin: {is: [antibiotic], rate: rare, wordings: [Cleocin]}
  metronidazole: {is: [antibiotic], rate: uncommon, wordings: [Flagyl, tinidazole]}
  nitrofurantoin: {is: [antibiotic], rate: uncommon, wordings: [Macrobid]}
  vancomycin: {is: [antibiotic], rate: rare, wordings: [Vancocin]}
  linezolid: {is: [antibiotic], rate: very_rare, wordings: [Zyvox]}
  isoniazid: {by: medication, rate: rare, wordings: [INH, antituberculous therapy/drugs, tuberculosis treatment]}
  rifampin: {by: medication, rate: rare, wordings: [rifampicin]}
  dapsone: {by: medication, rate: very_rare}
  antimalarial: {by: medication, rate: rare, wordings: [hydroxychloroquine, chloroquine, primaquine, quinine, mefloquine, Plaquenil]}
  antifungal: {by: medication, rate: uncommon, wordings: [fluconazole, ketoconazole, itraconazole, amphotericin, terbinafine]}
  antiretroviral: {by: medication, rate: rare, wordings: [HAART, tenofovir, emtricitabine, efavirenz, zidovudine, abacavir, dolutegravir, ritonavir]}
  acyclovir: {by: medication, rate: rare, wordings: [aciclovir, valacyclovir, ganciclovir]}
  immunosuppressant: {by: medication, rate: uncommon, wordings: [immunosuppressive therapy/drugs/medication, mycophenolate, sirolimus]}
  methotrexate: {is: [immunosuppressant], rate: rare}
  azathioprine: {is: [immunosuppressant], rate: rare, wordings: [mercaptopurine]}
  calcineurin inhibitor: {is: [immunosuppressant], rate: rare, wordings: [tacrolimus, cyclosporine, ciclosporin]}
  TNF inhibitor: {is: [immunosuppressant], rate: rare, wordings: [infliximab, adalimumab, etanercept, anti-TNF, Humira]}
  B-cell or integrin antibody: {is: [immunosuppressant], rate: very_rare, wordings: [rituximab, natalizumab, ocrelizumab]}
  chemotherapy: {by: medication, rate: uncommon, wordings: [cytotoxic therapy, chemo, fluorouracil, etoposide, cytarabine]}
  anthracycline: {is: [chemotherapy], rate: rare, wordings: [doxorubicin, daunorubicin, epirubicin]}
  cyclophosphamide: {is: [chemotherapy], rate: rare, wordings: [ifosfamide]}
  platinum chemotherapy: {is: [chemotherapy], rate: rare, wordings: [cisplatin, carboplatin, oxaliplatin]}
  vinca alkaloid or taxane: {is: [chemotherapy], rate: rare, wordings: [vincristine, vinblastine, paclitaxel, docetaxel]}
  bleomycin: {is: [chemotherapy], rate: very_rare, wordings: [busulfan]}
  checkpoint inhibitor: {by: medication, rate: rare, wordings: [pembrolizumab, nivolumab, ipilimumab]}
  allopurinol: {by: medication, rate: uncommon, wordings: [febuxostat]}
  colchicine: {by: medication, rate: rare}
  proton pump inhibitor: {by: medication, rate: common, wordings: [PPI, omeprazole, pantoprazole, esomeprazole, lansoprazole]}
  H2 blocker: {by: medication, rate: uncommon, wordings: [famotidine, ranitidine, cimetidine]}
  antacid: {by: medication, rate: uncommon, wordings: [Maalox, Gaviscon]}
  laxative: {by: medication, rate: uncommon, wordings: [senna, bisacodyl, polyethylene glycol, lactulose, docusate]}
  dopamine antagonist: {by: medication, rate: uncommon, wordings: [dopamine blocker]}
  metoclopramide: {is: [dopamine antagonist], rate: rare, wordings: [prochlorperazine, promethazine, Reglan]}
  antipsychotic: {is: [dopamine antagonist], rate: uncommon, wordings: [neuroleptic, haloperidol, risperidone, olanzapine, quetiapine, aripiprazole, fluphenazine, chlorpromazine, ziprasidone]}
  clozapine: {is: [antipsychotic], rate: very_rare, wordings: [Clozaril]}
  antidepressant: {by: medication, rate: common, wordings: [mirtazapine, trazodone, bupropion]}
  serotonergic drug: {by: medication, rate: common, wordings: [tramadol, dextromethorphan, meperidine, buspirone]}
  SSRI: {is: [antidepressant, serotonergic drug], rate: common, wordings: [SNRI, sertraline, fluoxetine, paroxetine, citalopram, escitalopram, venlafaxine, duloxetine, Prozac, Zoloft]}
  tricyclic antidepressant: {is: [antidepressant, anticholinergic drug], rate: uncommon, wordings: [amitriptyline, nortriptyline, imipramine, clomipramine, doxepin]}
  monoamine oxidase inhibitor: {is: [antidepressant, serotonergic drug], rate: very_rare, wordings: [MAOI, phenelzine, tranylcypromine, selegiline]}
  triptan: {is: [serotonergic drug], rate: uncommon, wordings: [sumatriptan, rizatriptan, zolmitriptan]}
  lithium: {by: medication, rate: rare, wordings: [lithium carbonate]}
  anticonvulsant: {by: medication, rate: uncommon, wordings: [antiepileptic, antiseizure medication, levetiracetam, topiramate]}
  phenytoin: {is: [anticonvulsant], rate: rare, wordings: [Dilantin]}
  carbamazepine: {is: [anticonvulsant], rate: rare, wordings: [oxcarbazepine, Tegretol]}
  valproate: {is: [anticonvulsant], rate: rare, wordings: [valproic acid, divalproex, Depakote]}
  lamotrigine: {is: [anticonvulsant], rate: rare, wordings: [Lamictal]}
  gabapentinoid: {by: medication, rate: uncommon, wordings: [gabapentin, pregabalin]}
  sedative: {by: medication, rate: uncommon, wordings: [sleeping pills/tablets, zolpidem, hypnotic]}
  benzodiazepine: {is: [sedative], rate: uncommon, wordings: [diazepam, lorazepam, alprazolam, clonazepam, midazolam, temazepam, Xanax, Valium]}
  barbiturate: {is: [sedative], rate: very_rare, wordings: [phenobarbital, butalbital, primidone]}
  opioid: {by: medication, rate: uncommon, wordings: [opiate, morphine, oxycodone, hydrocodone, fentanyl, codeine, methadone, hydromorphone, buprenorphine, narcotics]}
  dopaminergic drug: {by: medication, rate: rare, wordings: [levodopa, carbidopa, pramipexole, ropinirole, cabergoline, bromocriptine]}
  cholinesterase inhibitor: {by: medication, rate: rare, wordings: [donepezil, rivastigmine, pyridostigmine]}
  anticholinergic drug: {by: medication, rate: uncommon, wordings: [oxybutynin, benztropine, scopolamine, atropine, jimsonweed]}
  antihistamine: {by: medication, rate: common, wordings: [cetirizine, loratadine, fexofenadine]}
  diphenhydramine: {is: [antihistamine, anticholinergic drug], rate: uncommon, wordings: [Benadryl, hydroxyzine, doxylamine]}
  bronchodilator: {by: medication, rate: common, wordings: [albuterol, salbutamol, salmeterol, formoterol, ipratropium, tiotropium, rescue inhaler]}
  theophylline: {by: medication, rate: very_rare, wordings: [aminophylline]}
  decongestant: {by: medication, rate: uncommon, wordings: [pseudoephedrine, phenylephrine, oxymetazoline, decongestant spray]}
  phosphodiesterase inhibitor: {by: medication, rate: uncommon, wordings: [sildenafil, tadalafil, Viagra]}
  acetazolamide: {by: medication, rate: very_rare, wordings: [Diamox]}
  local anesthetic: {by: medication, rate: rare, wordings: [lidocaine, benzocaine, bupivacaine, prilocaine]}
  volatile anesthetic or succinylcholine: {by: medication, rate: rare, wordings: [succinylcholine, suxamethonium, sevoflurane, isoflurane, desflurane, halothane]}
  iodinated contrast: {by: medication, rate: uncommon, wordings: [intravenous contrast, radiocontrast, contrast dye/agent/medium, angiogram/angiography/scan dye]}
  illicit drug use: {by: medication, rate: uncommon, wordings: [recreational/street/illegal drugs, illicit drugs/substances, drug/substance abuse], denials: [=no toxic habits]}
  heroin: {is: [opioid, illicit drug use], rate: rare}
  cannabis: {is: [illicit drug use], rate: common, wordings: [marijuana, THC, hashish, smokes weed]}
  stimulant: {by: medication, rate: uncommon, wordings: [methylphenidate, Adderall, Ritalin, phentermine]}
  cocaine: {is: [stimulant, illicit drug use], rate: rare, wordings: [crack binge/pipe, smokes/smoked/smoking crack, snorting/snorted white powder]}
  amphetamine: {is: [stimulant], rate: rare, wordings: [methamphetamine, crystal meth, bath salts]}
  MDMA: {is: [stimulant, serotonergic drug, illicit drug use], rate: rare, wordings: [ecstasy]}
  hallucinogen: {is: [illicit drug use], rate: very_rare, wordings: [LSD, psilocybin, magic mushrooms]}
  phencyclidine or ketamine: {is: [illicit drug use], rate: very_rare, wordings: [phencyclidine, angel dust, ketamine]}
  inhalant use: {is: [illicit drug use], rate: very_rare, wordings: [sniffing/huffing glue/paint/solvent/gasoline, nitrous oxide]}
  alosetron: {by: [medication], rate: very_rare, wordings: [Lotronex]}
