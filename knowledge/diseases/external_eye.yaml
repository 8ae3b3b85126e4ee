format: 1
category: ophthalmology
findings:
  tender eyelid lump: {is: eyelid nodule, rate: uncommon, wordings: [painful/tender/sore eyelid/lid lump/bump/nodule, pimple/pustule eyelid/eyelash, =eyelid tenderness/pain, =tender/painful eyelid, =eyelid tender/painful]}
  painless eyelid lump: {is: eyelid nodule, rate: uncommon, wordings: [painless/nontender/rubbery eyelid/lid lump/bump/nodule]}
  inturned eyelashes: {by: eye_exam, rate: rare, wordings: [trichiasis, lashes rubbing cornea/eye, tarsal conjunctival scarring, lashes/eyelashes rub/rubbing/scratch eye/eyeball/cornea]}
  blocked meibomian glands: {by: slit_lamp, rate: uncommon, wordings: [meibomian plugging/dysfunction/capping, red/thickened/greasy lid margins, short tear breakup time]}
  orbital fat stranding: {by: head_and_neck_ct, rate: very_rare, wordings: [postseptal inflammation, orbital/subperiosteal abscess orbit, retrobulbar stranding]}
  visible ocular foreign body: {by: slit_lamp, rate: rare, wordings: [rust ring, speck/particle cornea/eyelid, metallic/embedded foreign body cornea/eye]}
  grinding or hammering exposure: {by: history, rate: rare, wordings: [grinding/hammering/drilling metal, something flew/blew eye, without safety glasses/goggles]}
  ultraviolet eye exposure: {by: history, rate: rare, wordings: [welding, welder, tanning bed, skiing without goggles/sunglasses]}
  punctate corneal staining: {is: corneal fluorescein uptake, rate: rare, wordings: [punctate keratitis/keratopathy, punctate epithelial erosions]}
  reduced corneal sensation: {by: eye_exam, rate: very_rare, wordings: [corneal hypoesthesia/anesthesia, low corneal sensitivity, barely/not feels wisp/cotton cornea]}
  forehead or nose tip vesicles: {is: vesicles, rate: rare, wordings: [Hutchinson sign, vesicles/blisters/rash tip nose, vesicles/blisters forehead, V1/ophthalmic distribution rash]}
  conical cornea: {by: slit_lamp, rate: very_rare, wordings: [corneal steepening/ectasia, Munson sign, irregular astigmatism, cone-shaped cornea, lower eyelid V looks down/downgaze]}
  redness blanches with phenylephrine: {by: slit_lamp, rate: very_rare, wordings: [vessels blanch phenylephrine, mobile episcleral vessels]}
  globe tenderness: {is: eye pain, by: eye_exam, rate: rare, wordings: [eye/globe tender palpation/touch]}
  full-thickness eye wound: {by: slit_lamp, rate: very_rare, wordings: [Seidel sign/positive, corneal/scleral laceration, iris/uveal prolapse, fluid leaking from eye, tissue/iris pokes/protrudes cut/wound cornea/sclera, gush fluid eye]}
  orbital floor defect: {is: fracture, by: head_and_neck_ct, rate: very_rare, wordings: [inferior rectus entrapment, orbital fat herniation maxillary, teardrop sign orbit]}
  chemical splash in eye: {is: chemical exposure, rate: rare, wordings: [splashed/splash/sprayed eye, bleach/acid/alkali/lime/cleaner in eye]}
  eyelids stuck on waking: {is: [eyelid crusting], rate: uncommon, wordings: [eyes/eyelids/lashes stuck/glued/matted shut/together, sticky eyes morning, eyelids/eyes/lashes gummed/sealed/crusted shut/together, =sticky eyelids/eyes/lashes]}
  spread to the other eye: {by: [symptom], rate: rare, wordings: [redness spread other/second eye, started one eye now both, =spread left/right eye]}
  eye rubbing: {by: [symptom], rate: uncommon, wordings: [rubs/rubbing eyes]}
  stringy eye discharge: {is: [eye discharge], rate: rare, wordings: [ropy/stringy/mucoid eye mucus/discharge]}
  blur clears with blinking: {is: [blurred vision], rate: rare, wordings: [vision/blur clears/improves blinking, vision/eyes improves/relieved artificial tears]}
  flaky lash bases: {is: [eyelid crusting], rate: rare, wordings: [flakes/scales/dandruff/collarettes eyelashes/lashes, scaly/flaky eyelid margins]}
  eyelash loss: {by: [eye_exam], rate: rare, wordings: [madarosis, lashes/eyelashes falling/missing]}
  reflux from tear duct: {by: [eye_exam], rate: very_rare, wordings: [pus/mucus/discharge expressed/reflux punctum/puncta, discharge pressing lacrimal sac]}
  unable to open eye for pain: {by: [symptom], rate: rare, wordings: [blepharospasm, unable/difficulty keep eye open, squeezing eyelids shut, hardly/barely open eye, keeps eye screwed/clamped shut], is: [eye pain]}
  eye pain relieved by anesthetic drops: {by: [eye_exam], rate: rare, wordings: [relief/relieved proparacaine/tetracaine, relief/relieved topical anesthetic eye, numbing/anesthetic drops relieve]}
  scratch to the eye: {is: [eye trauma], rate: rare, wordings: [poked/scratched eye, fingernail/tree-branch/twig eye, poked/jabbed eye fingernail/finger/branch, paper cut eye]}
  poor contact lens hygiene: {is: [contact lens use], rate: rare, wordings: [sleeps/slept/sleeping contacts/lenses, extended-wear lenses, overnight contact lenses, swims/showers contacts/lenses, lenses tap water]}
  keratic precipitates: {by: [slit_lamp], rate: very_rare, wordings: [mutton-fat precipitates, posterior synechiae, deposits corneal endothelium]}
  consensual photophobia: {is: [photophobia], rate: very_rare, wordings: [pain light shone other/opposite/unaffected eye]}
  low eye pressure: {by: [eye_exam], rate: very_rare, wordings: [hypotony, soft globe/eyeball, low intraocular pressure], when: intraocular_pressure < 6}
  limbal blanching: {by: [slit_lamp], rate: very_rare, wordings: [limbal/perilimbal ischemia, high/alkaline tear/ocular pH]}
  frequent changes of glasses: {by: [history], rate: rare, wordings: [frequent/frequently changing glasses/eyeglass prescription, new glasses not help, myopic shift, now read without glasses]}
  eyelid turned outward: {by: [eye_exam], rate: rare, wordings: [lower eyelid everted/sagging, eyelid turns/droops outward/away]}
  eyelid turned inward: {by: [eye_exam], rate: rare, wordings: [lower eyelid inverted, eyelid turns/rolls inward, =lower eyelid rolls/curls/turns inwards]}
  yellow conjunctival nodule: {is: [conjunctival growth], rate: rare, wordings: [yellow/yellowish bump/nodule/patch/deposit conjunctiva/limbus, yellow bump white eye, raised yellow spot/patch white eye]}
  cobblestone tarsal papillae: {is: conjunctival papillae, rate: very_rare, wordings: [giant/cobblestone papillae, Horner-Trantas dots, shield ulcer, bumps under upper eyelid]}
  corneal ring infiltrate: {is: corneal infiltrate, rate: very_rare, wordings: [ring-shaped infiltrate, radial keratoneuritis/perineuritis, double-walled cysts, Acanthamoeba]}
  feathery corneal infiltrate: {is: corneal infiltrate, rate: very_rare, wordings: [feathery edges/margins/borders cornea/corneal/ulcer, satellite corneal infiltrates, corneal patch/ulcer fuzzy/fluffy edges/margins]}
  eye pain on first opening: {is: eye pain, rate: very_rare, wordings: [eye pain upon waking/awakening, sharp pain opening eye morning]}
  corneal guttae: {by: slit_lamp, rate: very_rare, wordings: [guttata, beaten metal endothelium, low endothelial cell count]}
  swelling of outer upper lid: {is: eyelid swelling, rate: very_rare, wordings: [S-shaped lid/ptosis/eyelid, lateral/outer upper eyelid swelling, tender lacrimal gland, S-shaped eyelid]}
  tense orbit: {is: proptosis, rate: very_rare, wordings: [rock-hard eye/eyelids, resistance retropulsion, retrobulbar blood/collection]}
  eyelid twitch: {by: symptom, rate: rare, wordings: [eyelid twitching/quivering/flickering, twitch lower lid]}
families:
  uveitis: {name: Uveitis}
  eye_injury: {name: Eye injury, synonyms: [ocular trauma, ocular injury]}
diseases:
  viral_conjunctivitis:
    name: Viral conjunctivitis
    synonyms: [adenoviral conjunctivitis, epidemic keratoconjunctivitis, viral pink eye, acute viral conjunctivitis]
    parents: [conjunctivitis]
    icd10: B30.9
    importance: 1
    prevalence: common
    age: [2, 60]
    course: [days]
    findings:
      nearly_always: [red eye]
      usually: [watery eyes, gritty eyes, eye discharge, conjunctival follicles, nonpurulent conjunctival injection]
      often: [bilateral red eyes, unilateral red eye, recent respiratory infection, preauricular lymphadenopathy, rhinorrhea, sick contact, sore throat, eyelid swelling, spread to the other eye]
      sometimes: [itchy eyes, low-grade fever, photophobia, chemosis, cough, nasal congestion, eyelids stuck on waking, eye rubbing, malaise, blurred vision, punctate corneal staining, eyelid crusting, blur clears with blinking, eyelid redness, corneal infiltrate]
      rarely: [blood under conjunctiva]
      against: [vision loss, severe eye pain, purulent eye discharge]
    risk_factors: {daycare attendance: 2, contact with young children: 2}
    script:
      epidemiology: The commonest cause of a red eye.
      pathophysiology: Adenovirus infects the conjunctiva.
      presentation: During or after a cold one eye turns pink, gritty and watery and the other follows in a day or two, with slight morning crusting and a tender node before the ear; vision is normal.
      criteria: Watery follicular conjunctivitis.
      mimics: [bacterial_conjunctivitis, allergic_conjunctivitis, anterior_uveitis]
      cant_miss_features: [reduced vision]
      typical_course: Clears in one to three weeks.
      management: Cool compresses and hand hygiene.
  bacterial_conjunctivitis:
    name: Bacterial conjunctivitis
    synonyms: [acute purulent conjunctivitis, mucopurulent conjunctivitis, bacterial pink eye, acute bacterial conjunctivitis]
    parents: [conjunctivitis]
    icd10: H10.029
    importance: 2
    prevalence: common
    age: [6m, 60]
    course: [hours, days]
    findings:
      nearly_always: [red eye, eye discharge]
      usually: [purulent eye discharge, eyelid crusting, gritty eyes, eyelids stuck on waking]
      often: [unilateral red eye, bilateral red eyes, eyelid swelling, worse in the morning]
      sometimes: [chemosis, conjunctival papillae, sick contact, ear pain, watery eyes, blurred vision, spread to the other eye, eye rubbing, eyelid redness, blur clears with blinking, itchy eyes, recent respiratory infection]
      against: [vision loss, severe eye pain, corneal infiltrate, preauricular lymphadenopathy]
    risk_factors: {daycare attendance: 2, contact lens use: 2}
    script:
      epidemiology: Commonest in children.
      pathophysiology: Staphylococci, pneumococci or Haemophilus infect the conjunctiva.
      presentation: A red, sticky eye with thick yellow-green pus that returns within minutes of wiping and glues the lashes shut on waking; there is little pain or itch and vision clears on blinking.
      criteria: Purulent discharge with a clear cornea.
      mimics: [viral_conjunctivitis, bacterial_keratitis]
      cant_miss_features: [hyperacute discharge, contact lenses]
      typical_course: Clears in a week.
      management: Topical antibiotic.
  allergic_conjunctivitis:
    name: Allergic conjunctivitis
    synonyms: [seasonal allergic conjunctivitis, ocular allergy, hay fever conjunctivitis, perennial allergic conjunctivitis, acute allergic conjunctivitis]
    parents: [conjunctivitis]
    icd10: H10.10
    importance: 1
    prevalence: common
    age: [5, 50]
    course: [days, weeks, months]
    findings:
      nearly_always: [itchy eyes]
      usually: [bilateral red eyes, watery eyes, seasonal pattern, sneezing, nonpurulent conjunctival injection]
      often: [rhinorrhea, eyelid swelling, chemosis, allergen exposure, nasal congestion, conjunctival papillae, gritty eyes, nasal itching, eye rubbing, stringy eye discharge, relapsing course, relief with antihistamines, clear rhinorrhea]
      sometimes: [allergic shiners, pale boggy nasal mucosa, cat exposure, positive allergen test, photophobia, periorbital edema, itching, symptoms minutes after exposure, eyelids stuck on waking, infraorbital folds, itchy palate or throat, eyelid redness]
      against: [purulent eye discharge, fever, vision loss, unilateral red eye]
    risk_factors: {allergic_rhinitis: 5, asthma: 2, atopic_dermatitis: 2}
    script:
      epidemiology: One in five people, mostly atopic.
      pathophysiology: Allergen triggers conjunctival mast cells.
      presentation: Both eyes are intensely itchy, pink, watery and puffy each spring or around cats and dust, with stringy clear mucus, constant rubbing, sneezing and a runny nose; the conjunctiva is boggy and swollen, and vision is normal with no pus or pain.
      criteria: Bilateral itch with exposure.
      mimics: [viral_conjunctivitis, dry_eye_disease]
      cant_miss_features: [corneal ulcer]
      typical_course: Recurs with exposure.
      management: Antihistamine drops and avoidance.
  trachoma:
    name: Trachoma
    synonyms: [granular conjunctivitis, trachomatous conjunctivitis, Egyptian ophthalmia]
    parents: [conjunctivitis]
    icd10: A71.9
    importance: 3
    prevalence: rare
    age: [2, 60]
    female_share: 0.6
    course: [weeks, months, years]
    findings:
      usually: [conjunctival follicles, bilateral red eyes, gritty eyes, eye discharge, poor sanitation]
      often: [inturned eyelashes, corneal opacity, watery eyes, photophobia, gradual vision loss, Chlamydia trachomatis detected, conjunctival papillae, corneal vascularization, purulent eye discharge]
      sometimes: [eyelid swelling, preauricular lymphadenopathy, eyelid turned inward, eye pain, itchy eyes, dry eyes, eyelids stuck on waking, eyelid crusting, corneal fluorescein uptake]
    risk_factors: {travel to sub-Saharan Africa: 10, immigrant: 6, crowded living: 3}
    script:
      epidemiology: The leading infectious cause of blindness.
      pathophysiology: Repeated Chlamydia infection scars the lid.
      presentation: A child from a poor, dry village has chronically irritated eyes with pale follicles under the upper lids; adults have scarred lids, lashes turned in and a clouded, vascularized cornea.
      criteria: Tarsal follicles or scarring in an endemic area.
      mimics: [viral_conjunctivitis, vitamin_a_deficiency]
      cant_miss_features: [trichiasis]
      typical_course: Blinds over decades.
      management: Azithromycin, hygiene and lid surgery.
  dry_eye_disease:
    name: Dry eye disease
    synonyms: [dry eye syndrome, dysfunctional tear syndrome, keratoconjunctivitis sicca, dry eye]
    icd10: H04.129
    importance: 1
    prevalence: common
    age: [35, 85]
    female_share: 0.68
    course: [weeks, months, years]
    findings:
      usually: [dry eyes, gritty eyes, worse at end of day]
      often: [bilateral red eyes, blurred vision, watery eyes, eye strain, screen use, punctate corneal staining, blocked meibomian glands, blur clears with blinking, positive Schirmer test]
      sometimes: [photophobia, itchy eyes, eye pain, stringy eye discharge, eye rubbing, glare, dry mouth, gradual onset, flaky lash bases]
      against: [purulent eye discharge, vision loss]
    risk_factors: {sjogren_syndrome: 10, contact lens use: 2, postmenopausal: 2, antihistamine: 2, eye surgery: 2}
    script:
      epidemiology: Older women and screen users.
      pathophysiology: Tears are too few or evaporate too fast.
      presentation: Both eyes burn and feel dry, sandy and tired, worse by evening and with screens, reading, wind and air conditioning, with blur that clears on blinking and bouts of reflex watering; the tear film breaks up quickly and lubricating drops bring relief for a while.
      criteria: Symptoms with an unstable tear film.
      mimics: [blepharitis, allergic_conjunctivitis, sjogren_syndrome]
      cant_miss_features: [corneal ulcer]
      typical_course: Chronic.
      management: Artificial tears and lid care.
  blepharitis:
    name: Blepharitis
    synonyms: [meibomian gland dysfunction, lid margin disease, marginal blepharitis]
    icd10: H01.009
    importance: 1
    prevalence: common
    age: [20, 80]
    course: [weeks, months, years]
    findings:
      usually: [eyelid crusting, eyelid redness, gritty eyes, itchy eyes, blocked meibomian glands, worse in the morning, flaky lash bases]
      often: [eyelid swelling, dry eyes, bilateral red eyes, watery eyes, relapsing course, eyelids stuck on waking, greasy scale]
      sometimes: [dandruff, blurred vision, photophobia, eyelash loss, eyelid nodule, eye rubbing, facial redness, inturned eyelashes, punctate corneal staining, blur clears with blinking, eye strain, eye discharge, conjunctival papillae, corneal fluorescein uptake]
      against: [vision loss, fever]
    risk_factors: {rosacea: 4, seborrheic_dermatitis: 4}
    script:
      epidemiology: Common with rosacea and dandruff.
      pathophysiology: Bacteria and blocked oil glands inflame the lid margins.
      presentation: For months the rims of both eyelids have been red, thickened, itchy and burning, with greasy dandruff-like flakes at the base of the lashes, crusted and stuck on waking, with lost lashes and recurrent styes, often in someone with rosacea or a scaly scalp; vision is normal.
      criteria: Lid margin inflammation.
      mimics: [dry_eye_disease, bacterial_conjunctivitis]
      cant_miss_features: [one-sided lash loss]
      typical_course: Chronic and relapsing.
      management: Warm compresses and lid scrubs.
  hordeolum:
    name: Hordeolum
    synonyms: [stye, sty, external hordeolum, internal hordeolum, hordeolum externum, acute hordeolum]
    icd10: H00.019
    importance: 1
    prevalence: common
    age: [5, 60]
    course: [days]
    findings:
      nearly_always: [eyelid nodule]
      usually: [tender eyelid lump, eyelid swelling, eyelid redness]
      often: [watery eyes, gritty eyes, eye pain, pustules, lump coming to a head]
      sometimes: [eyelid crusting, eye discharge, skin warmth, skin tenderness, purulent skin drainage, blocked meibomian glands, flaky lash bases]
      rarely: [preauricular lymphadenopathy]
      against: [fever, vision loss, proptosis, painless eyelid lump]
    risk_factors: {blepharitis: 4, rosacea: 2}
    script:
      epidemiology: Common at all ages.
      pathophysiology: Staphylococci infect a lash follicle or lid gland.
      presentation: A painful, red, tender pimple-like bump comes up at the edge of one eyelid over two days and points with a yellow head; the eye itself and vision are normal.
      criteria: A tender focal lid abscess.
      mimics: [chalazion, preseptal_cellulitis]
      cant_miss_features: [spreading redness]
      typical_course: Drains within a week.
      management: Warm compresses.
  chalazion:
    name: Chalazion
    synonyms: [meibomian cyst, tarsal cyst]
    icd10: H00.19
    importance: 1
    prevalence: common
    age: [10, 60]
    course: [weeks, months]
    findings:
      nearly_always: [eyelid nodule]
      usually: [painless eyelid lump, gradual onset]
      often: [eyelid swelling, blocked meibomian glands]
      sometimes: [eyelid redness, blurred vision, gritty eyes, relapsing course, ptosis, watery eyes, mobile mass, tender eyelid lump, flaky lash bases]
      against: [fever, eye pain]
    risk_factors: {blepharitis: 4, rosacea: 3}
    script:
      epidemiology: Common in adults.
      pathophysiology: A blocked meibomian gland forms a lipogranuloma.
      presentation: A firm, painless, rubbery pea-sized lump has grown slowly within one eyelid, usually the upper, away from the margin over weeks, sometimes after a stye; the skin moves over it, there is no pus or tenderness, and the eye is white with normal sight.
      criteria: A nontender tarsal nodule.
      mimics: [hordeolum, basal_cell_carcinoma]
      cant_miss_features: [recurrence at one site]
      typical_course: Resolves over months.
      management: Warm compresses, then curettage.
  dacryocystitis:
    name: Dacryocystitis
    synonyms: [acute dacryocystitis, lacrimal sac infection, tear sac infection]
    icd10: H04.309
    importance: 3
    prevalence: uncommon
    age: [1m, 80]
    female_share: 0.68
    course: [days]
    findings:
      nearly_always: [swelling over lacrimal sac]
      usually: [watery eyes, purulent eye discharge, eyelid redness, tender mass, reflux from tear duct]
      often: [eye pain, eyelid swelling, fever, skin warmth, skin redness]
      sometimes: [unilateral red eye, white_blood_cells high, eyelid crusting, fluctuant swelling, periorbital edema, facial pain, malaise, tender eyelid lump, eyelids stuck on waking]
      against: [proptosis, vision loss]
    risk_factors: {nasolacrimal_duct_obstruction: 10}
    script:
      epidemiology: Infants and women over 40.
      pathophysiology: Stagnant tears in a blocked sac become infected.
      presentation: Over a day or two a painful, red, warm swelling rises below the inner corner of one watering eye beside the nose, in an infant or older woman, sometimes with fever; pressing it pushes pus from the tear duct opening, and the eye moves and sees normally.
      criteria: A tender lacrimal sac with reflux.
      mimics: [preseptal_cellulitis, hordeolum]
      cant_miss_features: [orbital spread]
      typical_course: May form an abscess.
      management: Antibiotics, then drainage surgery.
  nasolacrimal_duct_obstruction:
    name: Nasolacrimal duct obstruction
    synonyms: [blocked tear duct, dacryostenosis, congenital nasolacrimal duct obstruction]
    icd10: Q10.5
    importance: 1
    prevalence: common
    age: [1w, 1]
    course: [weeks, months]
    findings:
      nearly_always: [watery eyes]
      usually: [eye discharge, eyelid crusting]
      often: [present since birth, purulent eye discharge, reflux from tear duct, eyelids stuck on waking, well thriving infant]
      sometimes: [swelling over lacrimal sac, eyelid redness, relapsing course]
      against: [red eye, photophobia, corneal opacity, fever]
    script:
      epidemiology: One infant in fifteen.
      pathophysiology: A membrane persists at the lower end of the duct.
      presentation: Since the first weeks of life a well baby has had one constantly watery, sticky eye with tears running down the cheek and lashes matted after sleep, worse with colds; the white of the eye is not red, the cornea is clear and light does not bother it.
      criteria: Tearing with delayed dye clearance.
      mimics: [bacterial_conjunctivitis, congenital_glaucoma]
      cant_miss_features: [large cloudy cornea]
      typical_course: Nine in ten clear by a year.
      management: Sac massage, then probing.
  preseptal_cellulitis:
    name: Preseptal cellulitis
    synonyms: [periorbital cellulitis, eyelid cellulitis]
    icd10: L03.213
    importance: 3
    prevalence: uncommon
    age: [1, 45]
    course: [hours, days]
    findings:
      nearly_always: [eyelid swelling, eyelid redness]
      usually: [periorbital edema, skin warmth, skin tenderness]
      often: [fever, eye pain, recent respiratory infection, skin redness]
      sometimes: [insect bite, skin wound, white_blood_cells high, eye discharge, watery eyes, facial swelling, ptosis, irritability, rhinorrhea, c_reactive_protein high, spreading redness, facial boil, tender eyelid lump, purulent nasal discharge, sinus opacification, purulent eye discharge, eyelid nodule, preauricular lymphadenopathy]
      against: [proptosis, ophthalmoplegia, pain with eye movement, vision loss, diplopia]
    risk_factors: {sinusitis: 3, hordeolum: 4}
    script:
      epidemiology: Young children after a bite, scratch or stye.
      pathophysiology: Bacteria infect the lid in front of the orbital septum.
      presentation: After an insect bite, scratch, stye or cold, the lids of one eye of a child are red, warm, tender and swollen half shut, perhaps with mild fever; when they are opened the eye is white, does not bulge, moves fully without pain and sees normally.
      criteria: Lid infection without orbital signs.
      mimics: [orbital_cellulitis, hordeolum]
      cant_miss_features: [painful eye movement]
      typical_course: Improves in two days.
      management: Oral antibiotics.
  orbital_cellulitis:
    name: Orbital cellulitis
    synonyms: [postseptal cellulitis]
    icd10: H05.019
    importance: 5
    prevalence: rare
    age: [2, 45]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [eyelid swelling]
      usually: [fever, pain with eye movement, proptosis, ophthalmoplegia, eyelid redness, eye pain, orbital fat stranding, white_blood_cells high, sinus opacification, periorbital edema]
      often: [diplopia, chemosis, vision loss, unilateral red eye, headache, nasal congestion, recent respiratory infection, purulent nasal discharge, c_reactive_protein high, blurred vision, ill appearance, sinus tenderness]
      sometimes: [relative afferent pupillary defect, malaise, sinus pain, ptosis, impaired color vision, raised intraocular pressure, toothache, globe tenderness, air fluid level in sinus, pus in middle meatus, painful vision loss, severe eye pain, eye discharge, optic disc swelling]
    risk_factors: {sinusitis: 10}
    script:
      epidemiology: Children with ethmoid sinusitis.
      pathophysiology: Infection crosses into the orbit.
      presentation: After a sinus infection or cold, a feverish child has one red, hot, swollen eye that bulges forward, hurts to move and moves poorly, with double or reduced vision; CT shows an opaque ethmoid sinus and inflamed fat or an abscess behind the septum.
      criteria: Orbital signs confirmed by CT.
      mimics: [preseptal_cellulitis, cavernous_sinus_thrombosis, mucormycosis]
      cant_miss_features: [visual loss, intracranial spread]
      typical_course: Can blind in days.
      management: Intravenous antibiotics and drainage.
  subconjunctival_hemorrhage:
    name: Subconjunctival hemorrhage
    synonyms: [subconjunctival bleed, hyposphagma, subconjunctival haemorrhage, burst blood vessel in the eye]
    icd10: H11.30
    importance: 1
    prevalence: common
    age: [20, 85]
    course: [hours, days]
    findings:
      nearly_always: [blood under conjunctiva]
      usually: [unilateral red eye, sudden onset]
      often: [sectoral eye redness, asymptomatic]
      sometimes: [gritty eyes, cough, eye trauma, heavy lifting, sneezing, vomiting, eye rubbing, high blood pressure, straining at stool]
      against: [eye pain, vision loss, eye discharge, photophobia]
    risk_factors: {anticoagulant: 3, essential_hypertension: 2, aspirin: 2}
    script:
      epidemiology: Common, especially in older people.
      pathophysiology: A small conjunctival vessel breaks.
      presentation: A flat, sharply edged, bright red patch of blood on the white of one eye, seen in the mirror on waking or after coughing or straining, with no pain, discharge or change in vision.
      criteria: Typical appearance.
      mimics: [episcleritis, open_globe_injury]
      cant_miss_features: [trauma]
      typical_course: Fades in two weeks.
      management: Reassurance and a blood pressure check.
  pterygium:
    name: Pterygium
    synonyms: [surfer's eye]
    icd10: H11.009
    importance: 1
    prevalence: uncommon
    age: [28, 75]
    female_share: 0.38
    course: [months, years]
    findings:
      nearly_always: [conjunctival growth]
      usually: [gradual onset, gritty eyes, sun exposure]
      often: [red eye, dry eyes, outdoor exposure]
      sometimes: [blurred vision, itchy eyes, watery eyes, sectoral eye redness, asymptomatic, farm exposure, glare]
      against: [severe eye pain, purulent eye discharge, yellow conjunctival nodule]
    script:
      epidemiology: Outdoor workers in sunny places.
      pathophysiology: Ultraviolet light drives fibrovascular growth.
      presentation: In a farmer, fisherman or surfer, a fleshy, wing-shaped, triangular wedge of tissue with fine vessels creeps from the nasal white of the eye onto the cornea over years, at times red, dry and gritty, and blurs sight when it nears the pupil.
      criteria: Conjunctival growth crossing the limbus.
      mimics: [episcleritis, dry_eye_disease]
      cant_miss_features: [growth over the pupil]
      typical_course: Slowly enlarges.
      management: Lubricants, sunglasses and excision.
  corneal_abrasion:
    name: Corneal abrasion
    synonyms: [scratched cornea, corneal scratch, corneal epithelial defect]
    parents: [eye_injury]
    icd10: S05.00XA
    importance: 2
    prevalence: common
    age: [3, 60]
    female_share: 0.4
    course: [minutes, hours, days]
    findings:
      nearly_always: [eye pain, corneal fluorescein uptake]
      usually: [gritty eyes, watery eyes, photophobia, unilateral red eye, eye trauma, sudden onset]
      often: [blurred vision, severe eye pain, scratch to the eye, unable to open eye for pain, eye pain relieved by anesthetic drops]
      sometimes: [eyelid swelling, eye rubbing, ciliary flush, headache, inturned eyelashes, visible ocular foreign body, grinding or hammering exposure]
      against: [corneal infiltrate, purulent eye discharge, irregular pupil]
    risk_factors: {contact lens use: 3, poor contact lens hygiene: 4, plant contact: 2}
    script:
      epidemiology: The commonest eye injury.
      pathophysiology: The corneal epithelium is scraped off.
      presentation: After a poke from a fingernail, branch or contact lens one eye is sharply painful, streaming and hard to open, feeling as if something is in it; a line or patch glows green with fluorescein.
      criteria: An epithelial defect without infiltrate.
      mimics: [ocular_foreign_body, bacterial_keratitis]
      cant_miss_features: [penetration, infiltrate]
      typical_course: Heals in three days.
      management: Topical antibiotic and analgesia.
  ocular_foreign_body:
    name: Corneal or conjunctival foreign body
    synonyms: [corneal foreign body, foreign body in the eye, conjunctival foreign body, eye foreign body, subtarsal foreign body]
    parents: [eye_injury]
    icd10: T15.90XA
    importance: 2
    prevalence: common
    age: [15, 60]
    female_share: 0.2
    course: [minutes, hours, days]
    findings:
      nearly_always: [gritty eyes]
      usually: [visible ocular foreign body, eye pain, watery eyes, unilateral red eye, grinding or hammering exposure, sudden onset]
      often: [photophobia, corneal fluorescein uptake, eye trauma, unable to open eye for pain, eye pain relieved by anesthetic drops]
      sometimes: [blurred vision, eye rubbing, eyelid swelling, severe eye pain, ciliary flush]
      against: [irregular pupil, purulent eye discharge]
    script:
      epidemiology: Metalworkers, builders and gardeners.
      pathophysiology: A particle lodges on the cornea or under the lid.
      presentation: While grinding, sawing or out in the wind something flew into one eye, which now scratches with every blink, waters and is red; a speck sits on the cornea or under the everted lid.
      criteria: A visible particle.
      mimics: [corneal_abrasion, open_globe_injury]
      cant_miss_features: [high-speed penetration]
      typical_course: Heals quickly after removal.
      management: Removal and topical antibiotic.
  bacterial_keratitis:
    name: Bacterial keratitis
    synonyms: [corneal ulcer, microbial keratitis, contact lens keratitis, Pseudomonas keratitis, bacterial corneal ulcer]
    parents: [keratitis]
    icd10: H16.009
    importance: 5
    prevalence: uncommon
    age: [15, 70]
    course: [hours, days]
    findings:
      nearly_always: [eye pain, red eye, corneal infiltrate]
      usually: [unilateral red eye, photophobia, vision loss, corneal fluorescein uptake, contact lens use, blurred vision, gritty eyes]
      often: [purulent eye discharge, corneal opacity, watery eyes, ciliary flush, severe eye pain, eyelid swelling, anterior chamber cells, poor contact lens hygiene, cloudy vision, painful vision loss, bacteria on Gram stain]
      sometimes: [hypopyon, Pseudomonas isolated, eye trauma, unable to open eye for pain, chemosis, gram-negative rods, rapid progression, eyelids stuck on waking, scratch to the eye]
    script:
      epidemiology: People who sleep in contact lenses.
      pathophysiology: Bacteria invade the stroma through an epithelial break.
      presentation: A contact lens wearer who slept in the lenses has a rapidly worsening painful red eye with discharge, light sensitivity and blur, and a round white spot on the cornea that stains.
      criteria: An infiltrate under an epithelial defect.
      mimics: [corneal_abrasion, herpes_simplex_keratitis]
      cant_miss_features: [perforation]
      typical_course: Can perforate in days.
      management: Culture and hourly fluoroquinolone drops.
  herpes_simplex_keratitis:
    name: Herpes simplex keratitis
    synonyms: [herpetic keratitis, dendritic keratitis, ocular herpes, HSV keratitis, dendritic ulcer, herpes keratitis]
    parents: [keratitis]
    icd10: B00.52
    importance: 4
    prevalence: uncommon
    age: [15, 70]
    course: [days]
    findings:
      nearly_always: [red eye]
      usually: [dendritic corneal lesion, unilateral red eye, eye pain, photophobia, watery eyes, blurred vision, gritty eyes, corneal fluorescein uptake]
      often: [reduced corneal sensation, ciliary flush, vision loss, relapsing course]
      sometimes: [lip vesicles, grouped vesicles, corneal opacity, preauricular lymphadenopathy, conjunctival follicles, eyelid swelling, herpes simplex detected in lesion, anterior chamber cells, punctate corneal staining, unable to open eye for pain, absent corneal reflex, cloudy vision, eye discharge, corneal infiltrate]
      against: [purulent eye discharge, forehead or nose tip vesicles, dermatomal rash]
    risk_factors: {herpes_labialis: 4, immunocompromised: 2, topical corticosteroid: 2}
    script:
      epidemiology: The leading infectious cause of corneal blindness in rich countries.
      pathophysiology: HSV reactivates along the trigeminal nerve.
      presentation: One eye is red, sore, watery, blurred and light-sensitive in someone prone to cold sores, often not for the first time; the cornea is less sensitive to touch, and fluorescein shows a branching, tree-like ulcer with terminal bulbs.
      criteria: A dendritic ulcer.
      mimics: [herpes_zoster_ophthalmicus, bacterial_keratitis]
      cant_miss_features: [topical steroid use]
      typical_course: Recurs and scars.
      management: Topical or oral antivirals.
  herpes_zoster_ophthalmicus:
    name: Herpes zoster ophthalmicus
    synonyms: [ophthalmic shingles, ophthalmic zoster, HZO, zoster ophthalmicus]
    parents: [herpes_zoster]
    icd10: B02.30
    importance: 4
    prevalence: uncommon
    age: [50, 90]
    course: [days]
    findings:
      nearly_always: [rash]
      usually: [forehead or nose tip vesicles, dermatomal rash, facial rash, pain before rash, eye pain, eyelid swelling, unilateral red eye, painful skin lesion, eyelid redness, multinucleated giant cells on Tzanck smear]
      often: [headache, neuropathic pain, photophobia, blurred vision, crusting, malaise, watery eyes, grouped vesicles, facial pain, trigeminal distribution pain, ciliary flush, rash stopping at midline]
      sometimes: [fever, dendritic corneal lesion, reduced corneal sensation, anterior chamber cells, allodynia, scalp tenderness, varicella zoster virus detected, ptosis, preauricular lymphadenopathy, raised intraocular pressure, facial numbness, punctate corneal staining, vision loss, low-grade fever, absent corneal reflex, stabbing headache, severe eye pain, eyelid crusting, irregular pupil, corneal infiltrate]
      rarely: [third nerve palsy]
    risk_factors: {immunocompromised: 4, corticosteroid: 3}
    script:
      epidemiology: One in ten cases of shingles.
      pathophysiology: Varicella virus reactivates in the ophthalmic nerve.
      presentation: Days of burning over one side of the forehead are followed by crops of blisters on the scalp, brow, upper lid and tip of the nose, stopping at the midline, with a red, painful eye.
      criteria: A vesicular rash in the first trigeminal division.
      mimics: [herpes_simplex_keratitis, preseptal_cellulitis]
      cant_miss_features: [visual loss]
      typical_course: Crusts in two weeks.
      management: Prompt oral antivirals and eye review.
  photokeratitis:
    name: Photokeratitis
    synonyms: [ultraviolet keratitis, welder's flash, arc eye, snow blindness, flash burn of the eye]
    parents: [keratitis]
    icd10: H16.139
    importance: 2
    prevalence: uncommon
    age: [16, 55]
    female_share: 0.2
    course: [hours]
    findings:
      nearly_always: [eye pain, corneal fluorescein uptake]
      usually: [ultraviolet eye exposure, bilateral red eyes, photophobia, watery eyes, gritty eyes, punctate corneal staining, severe eye pain]
      often: [blurred vision, facial redness, sun exposure, unable to open eye for pain, eye pain relieved by anesthetic drops]
      sometimes: [eyelid swelling, headache, high altitude, chemosis, ciliary flush, eyelid redness]
      against: [unilateral red eye, purulent eye discharge]
    script:
      epidemiology: Welders and skiers.
      pathophysiology: Ultraviolet light burns the corneal epithelium.
      presentation: Six to twelve hours after welding, a tanning bed or a day on snow without goggles, the patient wakes with both eyes intensely painful, red, streaming and clamped shut, as if full of sand; fluorescein shows fine dots all over both corneas.
      criteria: Exposure with diffuse punctate staining.
      mimics: [corneal_abrasion, chemical_eye_injury]
      cant_miss_features: [foreign body]
      typical_course: Heals in two days.
      management: Lubricants and analgesia.
  keratoconus:
    name: Keratoconus
    synonyms: [conical corneal ectasia]
    icd10: H18.609
    importance: 2
    prevalence: rare
    age: [13, 32]
    female_share: 0.42
    course: [months, years]
    findings:
      nearly_always: [blurred vision]
      usually: [conical cornea, gradual vision loss, poor distance vision, glare]
      often: [halos around lights, itchy eyes, bilateral vision loss, night blindness, frequent changes of glasses, eye rubbing, progressive course, smeared vision at all distances, difficulty driving at night]
      sometimes: [photophobia, diplopia, corneal opacity, eye strain, refraction corrects vision, failed vision screening]
    risk_factors: {atopic_dermatitis: 3, down_syndrome: 8, eczema: 3}
    script:
      epidemiology: Adolescents who rub their eyes.
      pathophysiology: The cornea thins and bulges.
      presentation: An atopic teenager who rubs the eyes needs ever-changing glasses that no longer give sharp sight, with ghost images and streaks around lights; the thin cornea bulges as a cone that indents the lower lid on looking down, with an iron ring at its base.
      criteria: Steepening on corneal topography.
      mimics: [astigmatism, myopia]
      cant_miss_features: [acute hydrops]
      typical_course: Progresses into the thirties.
      management: Rigid lenses and cross-linking.
  episcleritis:
    name: Episcleritis
    synonyms: [simple episcleritis, nodular episcleritis]
    icd10: H15.109
    importance: 1
    prevalence: uncommon
    age: [20, 55]
    female_share: 0.68
    course: [hours, days]
    findings:
      nearly_always: [red eye]
      usually: [sectoral eye redness, unilateral red eye, redness blanches with phenylephrine]
      often: [gritty eyes, watery eyes, sudden onset, relapsing course]
      sometimes: [eye pain, spontaneous resolution, bilateral red eyes]
      against: [severe eye pain, vision loss, purulent eye discharge, photophobia, globe tenderness]
    risk_factors: {rheumatoid_arthritis: 3, inflammatory_bowel_disease: 4}
    script:
      epidemiology: Young and middle-aged women.
      pathophysiology: Superficial episcleral vessels are inflamed.
      presentation: A bright pink wedge appears over a day on the white of one eye in a young or middle-aged woman, with only mild irritation and watering, no discharge and normal vision; the superficial vessels slide under a cotton swab and whiten with phenylephrine.
      criteria: Sectoral redness that blanches with phenylephrine.
      mimics: [scleritis, subconjunctival_hemorrhage]
      cant_miss_features: [deep pain]
      typical_course: Clears in two weeks.
      management: Lubricants or NSAIDs.
  scleritis:
    name: Scleritis
    synonyms: [anterior scleritis, necrotizing scleritis]
    icd10: H15.009
    importance: 4
    prevalence: rare
    age: [35, 70]
    female_share: 0.65
    course: [days, weeks]
    findings:
      nearly_always: [eye pain, red eye]
      usually: [severe eye pain, globe tenderness, sectoral eye redness, worse at night]
      often: [pain with eye movement, photophobia, watery eyes, blurred vision, headache, unilateral red eye]
      sometimes: [vision loss, joint pain, blue sclerae, erythrocyte_sedimentation_rate high, facial pain, rheumatoid_factor high, positive ANCA, c_reactive_protein high, chemosis, bilateral red eyes, jaw pain, painful vision loss, anterior chamber cells]
      against: [redness blanches with phenylephrine, purulent eye discharge]
    risk_factors: {rheumatoid_arthritis: 15, granulomatosis_with_polyangiitis: 20, bisphosphonate: 2}
    script:
      epidemiology: Half have a systemic autoimmune disease.
      pathophysiology: Vasculitis inflames the sclera.
      presentation: In someone with rheumatoid arthritis or vasculitis, deep, boring eye pain radiating to the brow and jaw builds over days and wakes the patient at night; the white of the eye is violet-red, swollen and very tender, does not blanch with drops, and may thin to blue.
      criteria: Deep nonblanching injection with tenderness.
      mimics: [episcleritis, anterior_uveitis]
      cant_miss_features: [scleral necrosis]
      typical_course: Persistent or recurrent.
      management: Systemic anti-inflammatory treatment.
  anterior_uveitis:
    name: Anterior uveitis
    synonyms: [iritis, iridocyclitis, acute anterior uveitis, acute iritis]
    parents: [uveitis]
    icd10: H20.9
    importance: 4
    prevalence: uncommon
    age: [18, 60]
    course: [hours, days, weeks]
    findings:
      nearly_always: [red eye, anterior chamber cells]
      usually: [eye pain, photophobia, unilateral red eye, ciliary flush, blurred vision]
      often: [miosis, watery eyes, irregular pupil, vision loss, hla_b27 positive, poorly reactive pupil, keratic precipitates, consensual photophobia]
      sometimes: [hypopyon, floaters, headache, inflammatory back pain, globe tenderness, relapsing course, joint pain, anisocoria, low eye pressure, severe eye pain, cloudy vision, unable to open eye for pain, painful vision loss, lens opacity, macular edema]
      against: [purulent eye discharge, corneal fluorescein uptake, fixed mid-dilated pupil]
    risk_factors: {ankylosing_spondylitis: 15, inflammatory_bowel_disease: 5, sarcoidosis: 8, juvenile_idiopathic_arthritis: 10, psoriatic_arthritis: 4, reactive_arthritis: 8, behcet_disease: 10, crohn_disease: 5, bisphosphonate: 2}
    script:
      epidemiology: Young adults, half with HLA-B27.
      pathophysiology: The iris and ciliary body are inflamed.
      presentation: One eye aches deeply and is very sensitive to light, even light shone in the other eye, with blurred vision, a ring of redness around the cornea and a small irregular pupil, without discharge.
      criteria: Cells and flare on slit lamp.
      mimics: [acute_angle_closure_glaucoma, scleritis, viral_conjunctivitis]
      cant_miss_features: [hypopyon, raised pressure]
      typical_course: Settles in weeks and recurs.
      management: Steroid and cycloplegic drops.
  endophthalmitis:
    name: Endophthalmitis
    synonyms: [postoperative endophthalmitis, bacterial endophthalmitis]
    icd10: H44.009
    importance: 5
    prevalence: rare
    age: [45, 88]
    course: [hours, days]
    findings:
      nearly_always: [vision loss]
      usually: [eye pain, unilateral red eye, hypopyon, vitreous haze, eye surgery, anterior chamber cells, painful vision loss]
      often: [eyelid swelling, absent red reflex, corneal opacity, chemosis, photophobia, floaters, blurred vision, severe eye pain, rapid progression, globe tenderness, cloudy vision, sudden vision loss, ciliary flush, eyelid redness, corneal infiltrate, bacteria on Gram stain, gram-positive cocci]
      sometimes: [fever, purulent eye discharge, relative afferent pupillary defect, retinal inflammatory lesions, positive blood culture, pain with eye movement, coagulase-negative staphylococci isolated]
      rarely: [leukocoria]
    risk_factors: {eye trauma: 5, injection drug use: 5, diabetes_mellitus: 2}
    script:
      epidemiology: One in a thousand cataract operations.
      pathophysiology: Microbes multiply inside the eye.
      presentation: Within a week of cataract surgery or an eye injection the eye becomes increasingly painful and red and sight falls sharply, with a white layer of pus behind the cornea.
      criteria: Intraocular inflammation with a vitreous culture.
      mimics: [anterior_uveitis, bacterial_keratitis]
      cant_miss_features: [light perception only]
      typical_course: Blinds within days.
      management: Emergency intravitreal antibiotics.
  hyphema:
    name: Hyphema
    synonyms: [traumatic hyphema, hyphaema]
    icd10: S05.10XA
    importance: 4
    prevalence: rare
    age: [6, 40]
    female_share: 0.22
    course: [minutes, hours, days]
    findings:
      nearly_always: [blood in anterior chamber]
      usually: [eye trauma, eye pain, blurred vision, vision loss]
      often: [photophobia, unilateral red eye, raised intraocular pressure, sports injury, blunt trauma, anterior chamber cells]
      sometimes: [anisocoria, nausea, eyelid swelling, irregular pupil, mydriasis, headache, watery eyes, bruising, grinding or hammering exposure, globe tenderness, cloudy vision, sudden vision loss, ciliary flush, blood under conjunctiva, absent red reflex]
      rarely: [lens dislocation]
      against: [full-thickness eye wound]
    risk_factors: {anticoagulant: 3}
    script:
      epidemiology: Young people hit by a ball or fist.
      pathophysiology: Iris vessels tear.
      presentation: After a blunt blow from a ball, fist or cork the eye is painful, blurred and sensitive to light, with a red level of blood settled at the bottom between cornea and iris; eye pressure may rise, with headache and nausea.
      criteria: Blood in the anterior chamber.
      mimics: [open_globe_injury, subconjunctival_hemorrhage]
      cant_miss_features: [rebleeding, sickle cell disease]
      typical_course: Clears in a week.
      management: Shield, head elevation and pressure checks.
  open_globe_injury:
    name: Open globe injury
    synonyms: [globe rupture, ruptured globe, penetrating eye injury, globe laceration, perforated globe, open globe, perforating eye injury]
    parents: [eye_injury]
    icd10: S05.30XA
    importance: 5
    prevalence: rare
    age: [8, 65]
    female_share: 0.2
    course: [minutes, hours]
    needs: [trauma, grinding or hammering exposure]
    findings:
      nearly_always: [eye pain, vision loss]
      usually: [eye trauma, full-thickness eye wound, irregular pupil, sudden onset]
      often: [blood under conjunctiva, blood in anterior chamber, shallow anterior chamber, penetrating trauma, grinding or hammering exposure, relative afferent pupillary defect, absent red reflex, low eye pressure, unilateral red eye, severe eye pain, sudden vision loss, painful vision loss]
      sometimes: [nausea, eyelid swelling, chemosis, blood in vitreous, visible ocular foreign body, enophthalmos, unable to open eye for pain]
      rarely: [lens dislocation]
    script:
      epidemiology: Men injured at work or in assaults.
      pathophysiology: The cornea or sclera is breached.
      presentation: After a stab, a heavy blow or a metal fragment thrown while hammering, the eye is painful and sight drops at once, with a teardrop-shaped pupil, a soft globe, a flat anterior chamber, dark tissue at the wound and fluid streaming through fluorescein.
      criteria: A full-thickness wound.
      mimics: [hyphema, corneal_abrasion]
      cant_miss_features: [retained foreign body]
      typical_course: Risk of infection and blindness.
      management: Rigid shield, no pressure, antibiotics and repair.
  orbital_floor_fracture:
    name: Orbital floor fracture
    synonyms: [orbital blowout fracture, blowout fracture, blow-out fracture]
    parents: [fracture]
    icd10: S02.30XA
    importance: 3
    prevalence: uncommon
    age: [10, 55]
    female_share: 0.25
    course: [hours, days]
    needs: [trauma]
    findings:
      nearly_always: [orbital floor defect]
      usually: [periorbital edema, bruising, eye pain, diplopia, facial trauma, eye trauma]
      often: [vertical gaze palsy, facial numbness, enophthalmos, pain with eye movement, blood under conjunctiva, vertical diplopia, eyelid swelling, blunt trauma, facial pain, raccoon eyes, diplopia resolves covering one eye]
      sometimes: [epistaxis, subcutaneous emphysema, nausea, bradycardia, sinus opacification, sports injury, vomiting, blurred vision, perioral paresthesia, air fluid level in sinus, blood in anterior chamber]
    script:
      epidemiology: Punches and ball injuries.
      pathophysiology: The thin floor gives way into the maxillary sinus.
      presentation: After a fist, elbow or baseball to the eye there is a swollen black eye, double vision and pain on looking up, a sunken globe and a numb cheek and upper lip; CT shows orbital fat hanging into the maxillary sinus.
      criteria: Fracture on CT.
      mimics: [open_globe_injury, hyphema]
      cant_miss_features: [muscle entrapment]
      typical_course: Swelling settles in two weeks.
      management: No nose blowing, and repair if entrapped.
  chemical_eye_injury:
    name: Chemical eye injury
    synonyms: [ocular chemical burn, alkali eye burn, chemical burn of the eye, chemical keratoconjunctivitis]
    parents: [eye_injury]
    icd10: T26.90XA
    importance: 5
    prevalence: uncommon
    age: [15, 60]
    female_share: 0.3
    course: [minutes, hours]
    needs: [chemical splash in eye, chemical exposure]
    findings:
      nearly_always: [eye pain, red eye]
      usually: [chemical splash in eye, watery eyes, blurred vision, severe eye pain, corneal fluorescein uptake, sudden onset]
      often: [photophobia, chemosis, corneal opacity, eyelid swelling, vision loss, unable to open eye for pain, limbal blanching, gritty eyes, punctate corneal staining]
      sometimes: [raised intraocular pressure, eyelid redness, burn injury, inturned eyelashes]
    script:
      epidemiology: Workplace and household accidents.
      pathophysiology: Alkali or acid destroys the ocular surface.
      presentation: Drain cleaner, bleach, ammonia, cement or battery acid splashes into the eye at work or while cleaning, with immediate burning, streaming, clamped lids and blurred sight; the conjunctiva is red and swollen or ominously white, the cornea hazy and the tear pH abnormal.
      criteria: Exposure with abnormal tear pH or surface damage.
      mimics: [corneal_abrasion, photokeratitis]
      cant_miss_features: [white limbus]
      typical_course: Depends on speed of irrigation.
      management: Immediate irrigation until pH is neutral.
  ectropion:
    name: Ectropion
    synonyms: [involutional ectropion]
    wordings: [=eyelid is everted, =eyelid turned outward]
    icd10: H02.109
    importance: 2
    prevalence: uncommon
    age: [62, 93]
    female_share: 0.45
    course: [months, years]
    findings:
      nearly_always: [eyelid turned outward]
      usually: [watery eyes, gritty eyes, gradual onset]
      often: [red eye, eyelid redness, dry eyes, eye discharge]
      sometimes: [eyelid crusting, punctate corneal staining, unable to close eye, blurred vision]
      against: [inturned eyelashes, fever]
    risk_factors: {bell_palsy: 6, eye surgery: 2}
    script:
      epidemiology: Older people, and those with facial palsy or scarring.
      pathophysiology: A lax or scarred lower lid falls away from the eye.
      presentation: The lower lid of an elderly person sags and turns outward, showing its red, thickened inner lining; tears spill down the cheek, and the eye is dry, sore and sticky, worse in wind, and does not close fully.
      criteria: An everted lid margin.
      mimics: [entropion, dry_eye_disease, blepharitis]
      cant_miss_features: [corneal exposure, eyelid cancer]
      typical_course: Slowly worsens.
      management: Lubricants and lid tightening.
  entropion:
    name: Entropion
    synonyms: [involutional entropion, inverted eyelid]
    icd10: H02.009
    importance: 2
    prevalence: uncommon
    age: [62, 93]
    female_share: 0.58
    course: [weeks, months, years]
    findings:
      nearly_always: [eyelid turned inward]
      usually: [inturned eyelashes, gritty eyes, watery eyes, red eye]
      often: [eye pain, punctate corneal staining, eye discharge, gradual onset]
      sometimes: [photophobia, blurred vision, eyelid crusting, corneal opacity]
      against: [eyelid turned outward, fever]
    risk_factors: {trachoma: 15}
    script:
      epidemiology: Older people, and those with conjunctival scarring.
      pathophysiology: Lax lid tissues let the margin roll inward.
      presentation: The lower lid of an elderly person rolls inward, especially after squeezing the eyes shut, so that the lashes scrape the eye, which constantly feels as if something is in it and is red, watery and sticky.
      criteria: An inverted lid margin.
      mimics: [ectropion, ocular_foreign_body, dry_eye_disease]
      cant_miss_features: [corneal ulcer]
      typical_course: Persists until repaired.
      management: Lubricants, taping and lid surgery.
  gonococcal_conjunctivitis:
    name: Gonococcal conjunctivitis
    synonyms: [hyperacute bacterial conjunctivitis, hyperacute conjunctivitis, gonococcal keratoconjunctivitis]
    parents: [bacterial_conjunctivitis, gonorrhea]
    icd10: A54.31
    importance: 4
    prevalence: rare
    age: [15, 45]
    female_share: 0.4
    course: [hours, days]
    findings:
      nearly_always: [purulent eye discharge, red eye]
      usually: [eyelid swelling, chemosis, gram-negative diplococci, gonococcus detected, rapid progression, eye pain, eyelids stuck on waking]
      often: [preauricular lymphadenopathy, unilateral red eye, blurred vision, urethral discharge, dysuria, conjunctival papillae, eyelid redness, eyelid crusting]
      sometimes: [corneal infiltrate, corneal fluorescein uptake]
    risk_factors: {unprotected sex: 5, multiple sexual partners: 5}
    script:
      epidemiology: Sexually active adults.
      pathophysiology: Gonococci are carried from the genitals.
      presentation: Within a day a sexually active adult has a fiercely red, tender eye with swollen lids and ballooning conjunctiva, pouring thick yellow-green pus that returns as soon as it is wiped away. A preauricular node is enlarged.
      criteria: Gonococci on smear or culture.
      mimics: [bacterial_conjunctivitis, orbital_cellulitis]
      cant_miss_features: [corneal perforation]
      typical_course: Can perforate within days.
      management: Ceftriaxone and irrigation.
  adult_inclusion_conjunctivitis:
    name: Adult inclusion conjunctivitis
    synonyms: [adult chlamydial conjunctivitis]
    parents: [conjunctivitis, chlamydia_infection]
    icd10: A74.0
    importance: 2
    prevalence: rare
    age: [15, 40]
    course: [weeks]
    findings:
      nearly_always: [red eye]
      usually: [conjunctival follicles, eye discharge, Chlamydia trachomatis detected, unilateral red eye, no response to antibiotics]
      often: [preauricular lymphadenopathy, gritty eyes, eyelids stuck on waking, watery eyes, purulent eye discharge, conjunctival papillae]
      sometimes: [urethral discharge, vaginal discharge, dysuria, punctate corneal staining, spread to the other eye, stringy eye discharge, itchy eyes, corneal infiltrate]
    risk_factors: {unprotected sex: 4, multiple sexual partners: 4}
    script:
      epidemiology: Young adults.
      pathophysiology: Genital chlamydia infects the conjunctiva.
      presentation: A sexually active young adult has had one mildly red, sticky eye for weeks despite antibiotic drops. Large follicles line the lower lid, a preauricular node is palpable, and there may be a urethral or vaginal discharge.
      criteria: A positive conjunctival swab.
      mimics: [viral_conjunctivitis, trachoma]
      cant_miss_features: [genital infection]
      typical_course: Smolders for months.
      management: Oral doxycycline or azithromycin, with partners.
  vernal_keratoconjunctivitis:
    name: Vernal keratoconjunctivitis
    synonyms: [vernal conjunctivitis, spring catarrh]
    parents: [allergic_conjunctivitis]
    icd10: H16.269
    importance: 2
    prevalence: rare
    age: [4, 18]
    female_share: 0.27
    course: [weeks, months]
    findings:
      nearly_always: [itchy eyes, conjunctival papillae]
      usually: [cobblestone tarsal papillae, bilateral red eyes, stringy eye discharge, photophobia, seasonal pattern, watery eyes]
      often: [eye rubbing, gritty eyes, punctate corneal staining, positive allergen test]
      sometimes: [ptosis, blurred vision]
    risk_factors: {atopic_dermatitis: 3, asthma: 2}
    script:
      epidemiology: Boys in warm climates.
      pathophysiology: Severe chronic allergic inflammation.
      presentation: Each spring an atopic boy in a hot climate has intensely itchy, light-sensitive eyes with ropy mucus. Everting the upper lids shows giant cobblestone papillae, and there are white dots at the limbus or a shield-shaped corneal ulcer.
      criteria: Giant papillae or limbal dots.
      mimics: [giant_papillary_conjunctivitis, trachoma]
      cant_miss_features: [shield ulcer]
      typical_course: Fades after puberty.
      management: Mast cell stabilizers, brief steroids and cyclosporine.
  giant_papillary_conjunctivitis:
    name: Giant papillary conjunctivitis
    synonyms: [contact lens papillary conjunctivitis]
    parents: [conjunctivitis]
    icd10: H10.419
    importance: 1
    prevalence: rare
    age: [15, 50]
    course: [weeks, months]
    needs: [contact lens use]
    findings:
      nearly_always: [cobblestone tarsal papillae]
      usually: [itchy eyes, stringy eye discharge, gritty eyes, contact lens use]
      often: [bilateral red eyes, blurred vision, poor contact lens hygiene, watery eyes]
      sometimes: [ptosis]
      against: [corneal infiltrate, severe eye pain]
    script:
      epidemiology: Contact lens wearers.
      pathophysiology: Lens deposits rub and sensitize the lid.
      presentation: A long-term soft contact lens wearer can tolerate the lenses less and less, with itching on removing them, morning mucus and lenses that ride up and blur. The underside of the upper lid is covered with large bumps.
      criteria: Large tarsal papillae in a wearer.
      mimics: [allergic_conjunctivitis, bacterial_keratitis]
      cant_miss_features: [keratitis]
      typical_course: Clears without lenses.
      management: A lens holiday and daily disposables.
  acanthamoeba_keratitis:
    name: Acanthamoeba keratitis
    synonyms: [amebic keratitis]
    parents: [keratitis]
    icd10: B60.13
    importance: 4
    prevalence: very_rare
    age: [15, 55]
    course: [weeks]
    findings:
      nearly_always: [eye pain]
      usually: [severe eye pain, photophobia, unilateral red eye, blurred vision, no response to antibiotics, pain out of proportion, ciliary flush]
      often: [poor contact lens hygiene, watery eyes, corneal fluorescein uptake, corneal opacity, unable to open eye for pain, corneal ring infiltrate]
      sometimes: [dendritic corneal lesion, hypopyon, punctate corneal staining]
    risk_factors: {contact lens use: 25, swimming: 3, hot tub exposure: 3}
    script:
      epidemiology: Contact lens wearers.
      pathophysiology: Water amebae invade the cornea and its nerves.
      presentation: A contact lens wearer who swims in lenses or rinses them in tap water has weeks of excruciating pain in one eye, far beyond the signs, unhelped by antibiotics or antivirals. A ring-shaped infiltrate forms in the cornea.
      criteria: Cysts on scraping or confocal microscopy.
      mimics: [herpes_simplex_keratitis, fungal_keratitis]
      cant_miss_features: [perforation]
      typical_course: Takes months to cure.
      management: Biguanide drops.
  fungal_keratitis:
    name: Fungal keratitis
    synonyms: [keratomycosis, mycotic keratitis, fungal corneal ulcer]
    parents: [keratitis]
    icd10: H16.8
    importance: 4
    prevalence: very_rare
    age: [20, 70]
    female_share: 0.35
    course: [days, weeks]
    findings:
      nearly_always: [corneal infiltrate]
      usually: [feathery corneal infiltrate, eye pain, unilateral red eye, blurred vision, fungal hyphae, corneal fluorescein uptake, ciliary flush, anterior chamber cells, septate hyphae]
      often: [hypopyon, photophobia, no response to antibiotics, scratch to the eye, watery eyes, severe eye pain, eye discharge]
      sometimes: [unable to open eye for pain]
    risk_factors: {farm exposure: 6, plant contact: 6, eye trauma: 5, topical corticosteroid: 3, contact lens use: 2, poor contact lens hygiene: 4}
    script:
      epidemiology: Tropical farm workers.
      pathophysiology: Fusarium or Aspergillus enters an abrasion.
      presentation: A week or two after a branch or crop leaf scratched the eye, a farm worker has a slowly worsening, dry-looking gray-white corneal ulcer with feathery edges, satellite spots and a layer of pus in the anterior chamber.
      criteria: Hyphae on scraping.
      mimics: [bacterial_keratitis, acanthamoeba_keratitis]
      cant_miss_features: [perforation]
      typical_course: Slow, with scarring.
      management: Natamycin or voriconazole, without steroids.
  recurrent_corneal_erosion:
    name: Recurrent corneal erosion
    synonyms: [recurrent corneal erosion syndrome]
    icd10: H18.839
    importance: 2
    prevalence: rare
    age: [25, 65]
    course: [hours, months]
    findings:
      nearly_always: [eye pain]
      usually: [eye pain on first opening, watery eyes, photophobia, gritty eyes, episodic course, corneal fluorescein uptake]
      often: [unilateral red eye, blurred vision, scratch to the eye, eye pain relieved by anesthetic drops, unable to open eye for pain, severe eye pain]
      against: [corneal infiltrate, purulent eye discharge]
    risk_factors: {corneal_abrasion: 15}
    script:
      epidemiology: Follows abrasions or basement membrane dystrophy.
      pathophysiology: Loose epithelium sticks to the lid.
      presentation: Months after a fingernail or paper scratch healed, the same eye repeatedly gives a sharp tearing pain at the moment of opening it in the morning, with streaming tears and light sensitivity that settle over hours.
      criteria: Typical history with loose epithelium.
      mimics: [corneal_abrasion, herpes_simplex_keratitis]
      cant_miss_features: [infection]
      typical_course: Recurs for months.
      management: Night ointment, then debridement.
  fuchs_endothelial_dystrophy:
    name: Fuchs endothelial dystrophy
    synonyms: [Fuchs dystrophy, Fuchs corneal dystrophy]
    icd10: H18.519
    importance: 2
    prevalence: rare
    age: [50, 82]
    female_share: 0.72
    course: [months, years]
    findings:
      nearly_always: [corneal guttae]
      usually: [blurred vision, worse in the morning, glare, gradual vision loss, cloudy vision]
      often: [halos around lights, corneal opacity, bilateral vision loss, difficulty driving at night]
      sometimes: [eye pain, similar illness in family]
      against: [raised intraocular pressure]
    risk_factors: {eye surgery: 2}
    script:
      epidemiology: Older women.
      pathophysiology: Endothelial pump cells are lost.
      presentation: An older woman wakes with foggy vision and halos in both eyes that clear as the day goes on. The back of the cornea looks like beaten metal, and the cornea is thickened and later forms painful blisters.
      criteria: Guttae with corneal edema.
      mimics: [cataract, dry_eye_disease]
      cant_miss_features: [bullous keratopathy]
      typical_course: Slowly progressive.
      management: Hypertonic saline and endothelial transplant.
  pinguecula:
    name: Pinguecula
    synonyms: [pingueculum, pingueculitis]
    icd10: H11.159
    importance: 1
    prevalence: uncommon
    age: [35, 80]
    course: [months, years]
    findings:
      usually: [conjunctival growth, gradual onset, yellow conjunctival nodule]
      often: [gritty eyes, asymptomatic, dry eyes, incidental finding]
      sometimes: [sectoral eye redness, watery eyes, itchy eyes]
      against: [vision loss, eye pain]
    risk_factors: {sun exposure: 3, outdoor exposure: 2}
    script:
      epidemiology: Very common with age.
      pathophysiology: Sunlight degenerates conjunctival collagen.
      presentation: An adult who works in sun, wind and dust notices a small, raised, yellowish bump on the white of the eye on the side toward the nose. It sometimes reddens and feels gritty, but does not grow onto the cornea or affect sight.
      criteria: A limbal nodule sparing the cornea.
      mimics: [pterygium, episcleritis]
      cant_miss_features: [conjunctival neoplasia]
      typical_course: Harmless.
      management: Lubricants and sunglasses.
  dacryoadenitis:
    name: Dacryoadenitis
    synonyms: [lacrimal gland inflammation, acute dacryoadenitis]
    icd10: H04.009
    importance: 2
    prevalence: rare
    age: [5, 55]
    course: [days]
    findings:
      nearly_always: [swelling of outer upper lid]
      usually: [lacrimal gland enlargement, eye pain, eyelid redness, ptosis]
      often: [watery eyes, preauricular lymphadenopathy, chemosis, red eye, tender eyelid lump]
      sometimes: [fever, eye discharge, diplopia, pain with eye movement]
      against: [swelling over lacrimal sac]
    risk_factors: {mumps: 8, infectious_mononucleosis: 5}
    script:
      epidemiology: Children and young adults.
      pathophysiology: A virus, bacterium or immune disease inflames the gland.
      presentation: The outer third of one upper eyelid becomes swollen, red and tender over a few days, so that the lid margin droops in an S shape. Lifting the lid reveals an enlarged, inflamed lacrimal gland.
      criteria: A tender enlarged gland.
      mimics: [hordeolum, preseptal_cellulitis]
      cant_miss_features: [orbital cellulitis]
      typical_course: Settles in weeks.
      management: Compresses, and antibiotics if purulent.
  retrobulbar_hemorrhage:
    name: Orbital compartment syndrome
    synonyms: [retrobulbar hemorrhage, retrobulbar hematoma]
    parents: [eye_injury]
    icd10: H05.239
    importance: 5
    prevalence: very_rare
    age: [15, 85]
    female_share: 0.3
    course: [minutes, hours]
    needs: [trauma, eye trauma, facial trauma, eye surgery]
    findings:
      nearly_always: [proptosis]
      usually: [tense orbit, raised intraocular pressure, severe eye pain, vision loss, relative afferent pupillary defect, ophthalmoplegia, eyelid swelling, painful vision loss]
      often: [blood under conjunctiva, chemosis, bruising, raccoon eyes, sudden vision loss]
      sometimes: [vomiting, pain with eye movement]
      against: [low eye pressure, enophthalmos]
    risk_factors: {facial trauma: 6, eye trauma: 6, anticoagulant: 4}
    script:
      epidemiology: Rare, after trauma.
      pathophysiology: Bleeding in the closed orbit stops optic nerve perfusion.
      presentation: Soon after a blow to the face or eyelid surgery, the eye bulges, hurts severely and loses sight. The lids are tight and rock hard, the eye will not move, its pressure is very high and there is an afferent pupillary defect.
      criteria: A tense orbit with failing vision.
      mimics: [open_globe_injury, orbital_floor_fracture]
      cant_miss_features: [blindness within two hours]
      typical_course: Blinds if not released.
      management: Immediate lateral canthotomy.
  eyelid_myokymia:
    name: Eyelid myokymia
    synonyms: [benign eyelid twitch]
    icd10: G51.4
    importance: 1
    prevalence: uncommon
    age: [16, 55]
    course: [days, weeks]
    findings:
      nearly_always: [eyelid twitch]
      usually: [episodic course, worse with stress]
      often: [high caffeine intake, sleep deprivation, fatigue, screen use, eye strain, spontaneous resolution, eyelid fluttering]
      against: [forced eyelid closure, facial weakness, vision loss]
    script:
      epidemiology: Very common.
      pathophysiology: Orbicularis fibers fire spontaneously.
      presentation: For days a tired, stressed coffee drinker has felt a fine, painless flickering of one lower eyelid that comes and goes and is barely visible to others. The eye does not close, and the rest of the face is still.
      criteria: Isolated fine twitching.
      mimics: [hemifacial_spasm, benign_essential_blepharospasm]
      cant_miss_features: [spread to the face]
      typical_course: Self-limited.
      management: Sleep and less caffeine.
