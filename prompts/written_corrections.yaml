# Model-written corrections, each whole and in its own voice, as "instruction => operations".
# They hold the reasons, run-on changes and turns of phrase that corrections.yaml does not.

wordings: |
  ETT 3.2 cm above carina => set ETT = 3.2 cm above carina
  Please describe the effusion as moderate. => set effusion = moderate
  central line comes in from the left => set central line = left
  add mild right basilar atx => add mild right basilar atx
  the feeding tube was taken out on night shift so get rid of that sentence => remove feeding tube
  heart looks mildly enlarged to me => set heart = mildly enlarged
  Can you tack on a rec for bedside ultrasound? => recommend bedside ultrasound
  IJ tip at the cavoatrial junction and no effusion => set IJ = at the cavoatrial junction ; deny effusion
  effusion is loculated, rec CT chest w contrast => set effusion = loculated ; recommend CT chest w contrast
  Side by side with yesterday the LLL consolidation has clearly worsened, so "unchanged" won't do. => set LLL consolidation = worsened
  PTX HAS RESOLVED => deny PTX
  swan tip is in the main pulmonary artery => set swan = in the main pulmonary artery
  go up to moderate on the edema => set edema = moderate
  Epicardial pacing wires are also visible, please include them. => add epicardial pacing wires
  mediastinal drain dc'd => deny mediastinal drain
  atelectasis left base only => set atelectasis = left base
  i wouldnt bother with the sternotomy wires => remove sternotomy wires
  ptx small rather than trace, and put in small bilat effusions => set ptx = small ; add small bilat effusions
  edema's gone chest tube is on the right repeat film in 6 hours => deny edema ; set chest tube = right ; recommend repeat film in 6 hours
  The PA catheter has floated distally since the OR and now ends in the right interlobar artery => set PA catheter = in the right interlobar artery
  pneumo is moderate sized => set pneumo = moderate
  rib fx are nondisplaced => set rib fx = nondisplaced
  There's a left midshaft clavicle fracture that didn't make it into the report. => add left midshaft clavicle fracture
  sub q emphysema is extensive => set sub q emphysema = extensive
  contusion belongs in the right lower lung => set contusion = in the right lower lung
  suggest trauma protocol CT => recommend trauma protocol CT
  add small layering right hemothorax => add small layering right hemothorax
  Mediastinum is widened. Recommend CTA chest. => set mediastinum = widened ; recommend CTA chest
  make the ptx large and say the trachea is deviated to the left => set ptx = large ; set trachea = deviated to the left
  I counted down from the top again and the fractures are of the 6th and 7th ribs => set fractures = 6th and 7th ribs
  line tip upper SVC => set line = upper SVC
  Actually I do see a tiny left apical pneumothorax. => add tiny left apical pneumothorax
  lose the shoulder degenerative changes => remove shoulder degenerative changes
  cardiomegally is severe => set cardiomegally = severe
  rt effusion has increased => set rt effusion = increased
  Would you swap vascular congestion for interstitial edema? => replace vascular congestion = interstitial edema
  congestion cleared => deny congestion
  effusion should be left sided and moderate => set effusion = left, moderate
  take out the aorta sentence also add an old right humeral neck fracture => remove aorta ; add old right humeral neck fracture
  The procedure note says they went through the neck, so where it says subclavian put internal jugular => replace subclavian = internal jugular
  retract by 5 cm not 4 => recommend to retract by 5 cm
  defib pads can come out of the report => remove defib pads
  gastric distention is only moderate => set gastric distention = moderate
  Please state that there is no pneumothorax. => deny pneumothorax
  also advise OG tube for decompression => recommend OG tube for decompression
  kill impression #2 => remove item 2
  collapse is partial => set collapse = partial
  add a possible small left effusion and delete the pads => add possible small left effusion ; remove pads
  No mediastinal shift; patchy RUL opacity is present => deny mediastinal shift ; add patchy RUL opacity
  Found an old film in PACS, so the prior should read March 3, 2024 => replace prior = March 3, 2024
  f/u 8 wks => set f/u = 8 wks
  granuloma measures 4mm => set granuloma = 4mm
  Let's soften the pneumonia to probable. => set pneumonia = probable
  trace right parapneumonic effusion as well => add trace right parapneumonic effusion
  strike spondylosis => remove spondylosis
  comparison date is 11/20/2023 => replace comparison = 11/20/2023
  COPD -> emphysema => replace COPD = emphysema
  granuloma is in the left lower lobe and it's 8 mm => set granuloma = in the left lower lobe, 8 mm
  could you add a small hiatal hernia and make the spondylosis moderate thanks => add small hiatal hernia ; set spondylosis = moderate
  He has 50 pack-years, so I'd want a chest CT in place of the follow-up radiographs. => replace follow-up radiographs = chest CT
  picc ends in the RA => set picc = in the RA
  opacities are unchanged => set opacities = unchanged
  I think multifocal pneumonia is a better fit than ARDS here. => replace ARDS = multifocal pneumonia
  new pneumomediastinum pls add => add new pneumomediastinum
  The PICC is in the left arm. => set PICC = left
  feeding tube tip in the duodenum so drop the recommendation => set feeding tube = in the duodenum ; remove recommendation
  opacities worse, effusions resolved => set opacities = worse ; deny effusions
  dobhoff tip is in the antrum rather than the fundus => set dobhoff = in the antrum
  of the two effusions only the right one is moderate, leave the left as is => set right effusion = moderate
  I get 22 mm for the pneumothorax => set pneumothorax = 22 mm
  epidural is out => deny epidural
  subcutaneous gas moderate now => set subcutaneous gas = moderate
  Kindly note linear atelectasis at the left base. => add linear atelectasis at the left base
  recommend returning the tubes to suction => recommend returning the tubes to suction
  mention elevated right hemidiaphragm => add elevated right hemidiaphragm
  ptx 25 mm, moderate => set ptx = 25 mm, moderate
  Omit the epidural catheter, add a trace right effusion, and ask for a repeat radiograph in 4 hours. => remove epidural catheter ; add trace right effusion ; recommend repeat radiograph in 4 hours
  the basilar chest tube is kinked, the apical one is fine => set basilar chest tube = kinked
  "previously 12 mm" is a misquote of yesterday's report, it should be "previously 10 mm" => replace previously 12 mm = previously 10 mm
  edema severe => set edema = severe
  STENT IS OVER THE RIGHT AXILLA => set STENT = over the RIGHT AXILLA
  HD cath tip sits in the low SVC => set HD cath = in the low SVC
  can't rule out a pericardial effusion, put that in => add possible pericardial effusion
  Please recommend a repeat film after dialysis. => recommend repeat film after dialysis
  no kerley b lines => deny kerley b lines
  right effusion large left effusion trace => set right effusion = large ; set left effusion = trace
  skip the stent, and we should suggest an echo => remove stent ; recommend echo
  Cardiomegaly is chronic and known so it doesn't need to be in the impression => remove cardiomegaly in impression
  the bigger of the two effusions looks loculated => set bigger effusion = loculated
  free air is large => set free air = large
  It was Dr. Pathak, not Dr. Patel. => replace Dr. Patel = Dr. Pathak
  atelectasis is bibasilar => set atelectasis = bibasilar
  add urgent surgical consult to the recs => recommend urgent surgical consult
  chole clips - delete => remove chole clips
  CT should be with IV contrast => set CT = with IV contrast
  theres a NG tube with tip in the stomach => add NG tube with tip in the stomach
  change 2215 to 2251 and add trace left effusion => replace 2215 = 2251 ; add trace left effusion
  lung volumes normal, no atelectasis => set lung volumes = normal ; deny atelectasis
  That band at the left base is on an outside CT from years ago; call it scarring instead of atelectasis. => replace atelectasis = scarring
  its an ICD not a pacemaker => replace pacemaker = ICD
  compression fx is at L1 => set compression fx = L1
  I don't appreciate any effusion on the lateral. => deny effusion
  device is right sided => set device = right
  Remove the comment about gas in the pocket, please. => remove gas in the pocket
  put the cardiomegaly in the impression too => add cardiomegaly in impression
  add diffuse osteopenia / compression fracture is age indeterminate => add diffuse osteopenia ; set compression fracture = age indeterminate
  atelectasis mild effusion small cardiomegaly moderate => set atelectasis = mild ; set effusion = small ; set cardiomegaly = moderate
  Both sections say "no pneumothorax" but if you window the apex there's a 7 mm left apical pneumothorax. => add 7 mm left apical pneumothorax
  IABP marker 3.5 cm below the arch => set IABP marker = 3.5 cm below the arch
  The edema has improved. => set edema = improved
  PA cath tip right pulmonary artery => set PA cath = right pulmonary artery
  pt extubated take the ET tube out of the report => remove ET tube
  aspiration instead of atelectasis => replace atelectasis = aspiration
  6/14 should be 6/15 => replace 6/14 = 6/15
  We need a line about the coronary stents. => add coronary stents
  ETT is 7 cm above the carina, recommend advancing 2 cm => set ETT = 7 cm above the carina ; recommend advancing 2 cm
  edema moderate and stable, also add mild cardiomegaly => set edema = moderate, stable ; add mild cardiomegaly
  the density behind the heart is new, wasn't there on the last one => set density behind the heart = new
  pleural separation 6.1 cm => set pleural separation = 6.1 cm
  tension is definite don't hedge => set tension = definite
  I'm not seeing blebs => deny blebs
  Add depression of the left hemidiaphragm. => add depression of the left hemidiaphragm
  shift is marked => set shift = marked
  change the rec to emergent needle decompression => replace rec = emergent needle decompression
  no mediastinal shift and no tension => deny mediastinal shift ; deny tension
  Please downgrade the pneumothorax to moderate and mention mild thoracic scoliosis. => set pneumothorax = moderate ; add mild thoracic scoliosis
  tech confirmed the marker was on the wrong side so flip every left and right => set = other side
  history says 22-year-old but he's 32 per the chart, make it 32-year-old => replace 22-year-old = 32-year-old
  NGT tip at the GE junction => set NGT = at the GE junction
  15 cm rather than 10 cm => replace 10 cm = 15 cm
  Aspiration is likely, not merely possible. => set aspiration = likely
  dont need the loop recorder => remove loop recorder
  moderate hiatal hernia was missed => add moderate hiatal hernia
  mitral annular calcification is dense => set mitral annular calcification = dense
  Also suggest a KUB after repositioning. => recommend KUB after repositioning
  ng now in the stomach so the recomendation can go => set ng = in the stomach ; remove recomendation
  heart normal size and add small right effusion => set heart = normal ; add small right effusion
  what we called a loop recorder is just an ekg lead lying on the skin => replace loop recorder = ekg lead
  mass is 3.8 cm => set mass = 3.8 cm
  small right basilar ex vacuo pneumothorax present => add small right basilar ex vacuo pneumothorax
  portacath is on the right => set portacath = right
  There is still a fair amount of fluid; please call the effusion moderate. => set effusion = moderate
  re-expansion edema not atelectasis => replace atelectasis = re-expansion edema
  rec PET/CT => recommend PET/CT
  LUL nodule 11 mm, LLL nodule 16 mm => set LUL nodule = 11 mm ; set LLL nodule = 16 mm
  hilar mass is spiculated comma port tip is in the right atrium period => set hilar mass = spiculated ; set port = in the right atrium
  the 14 mm nodule is only a nipple shadow so take it out but keep the other => remove 14 mm nodule
  The smaller nodule is cavitary. => set smaller nodule = cavitary
  temp probe is coiled in the pharynx => set temp probe = coiled in the pharynx
  pneumomediastinum no longer evident => deny pneumomediastinum
  Could you update the endotracheal tube to 1.5 cm above the carina? => set endotracheal tube = 1.5 cm above the carina
  lt ptx is tiny => set lt ptx = tiny
  add subq emphysema in the neck => add subq emphysema in the neck
  pigtail should say large bore chest tube => replace pigtail = large bore chest tube
  opacification slightly improved => set opacification = slightly improved
  temp probe removed. new OG tube ends in the stomach. => deny temp probe ; add new OG tube ends in the stomach
  the pneumothorax and the pigtail are both right sided => set pneumothorax = right ; set pigtail = right
  Femoral cannula looks like it slid back with turning, it's in the intrahepatic IVC. The neck one hasn't moved. => set femoral cannula = in the intrahepatic IVC
  hernia's moderate => set hernia = moderate
  Please include an impacted left humeral neck fracture. => add impacted left humeral neck fracture
  8th should be 9th => replace 8th = 9th
  get rid of apical scarring => remove apical scarring
  osteopenia severe => set osteopenia = severe
  dedicated rib series would be helpful => recommend dedicated rib series
  drop number 3 and make the heart normal => remove item 3 ; set heart = normal
  add left basilar atelectasis and a calcified aorta, recommend noncon chest CT => add left basilar atelectasis ; add calcified aorta ; recommend noncon chest CT
  the old fracture is the 6th rib, don't touch the acute one => set old fracture = 6th rib
  Given she's on Eliquis with a fresh fracture, I'd call the effusion a hemothorax. => replace effusion = hemothorax
  conduit is markedly distended => set conduit = markedly distended
  surgery wants CT with oral contrast instead of the esophagram => replace esophagram = CT with oral contrast
  There is in fact a small amount of pneumomediastinum. => add small amount of pneumomediastinum
  JP pulled this am => deny JP
  effusion stable => set effusion = stable
  remvoe skin staples => remove skin staples
  LLL atelectasis is more like consolidation => replace LLL atelectasis = consolidation
  effusion is large and partly loculated => set effusion = large, partly loculated
  day 4 not day 3 and add tiny right apical ptx => replace day 3 = day 4 ; add tiny right apical ptx
  They already did a swallow this morning, so delete the last sentence. => remove last sentence
  et tube 7.5 cm from the carina => set et tube = 7.5 cm from the carina
  OG side port is in the stomach => set OG side port = in the stomach
  I would favor noncardiogenic edema over aspiration. => replace aspiration = noncardiogenic edema
  rib fractures are bilateral => set rib fractures = bilateral
  add left humeral IO needle => add left humeral IO needle
  questionable sternal fracture => add possible sternal fracture
  have them advance 3 cm instead => recommend to advance 3 cm
  fxs are mildly displaced and there's a small left ptx => set fxs = mildly displaced ; add small left ptx
  Heart is mildly enlarged; also add a right IJ line with its tip in the SVC. => set heart = mildly enlarged ; add right IJ line with its tip in the SVC
  take out the words "related to resuscitation" since we can't know that => remove related to resuscitation
  mediastinum 10.2 cm => set mediastinum = 10.2 cm
  Trachea is midline. => set trachea = midline
  add left apical cap => add left apical cap
  please leave off the c-spine hardware => remove c-spine hardware
  aneurysm rather than dissection => replace dissection = aneurysm
  the CTA needs to include the abdomen and pelvis => set CTA = including the abdomen and pelvis
  Add a sentence that findings were called to Dr. Nguyen at 3:40 AM => add findings were called to Dr. Nguyen at 3:40 AM
  effusion moderate heart enlarged => set effusion = moderate ; set heart = enlarged
  Let's say no pneumothorax, no free air, and no pulmonary edema. => deny pneumothorax ; deny free air ; deny pulmonary edema
  both costophrenic angles are sharp on the lateral so there really isn't any pleural fluid => deny pleural fluid
  PICC terminates in the right subclavian vein => set PICC = in the right subclavian vein
  no edema today => deny edema
  The effusion is unchanged rather than new. => set effusion = unchanged
  heartmate 2 not heartmate 3 => replace heartmate 3 = heartmate 2
  heart is moderately enlarged => set heart = moderately enlarged
  note mitraclip => add mitraclip
  edema is moderate, opacity is at the right base => set edema = moderate ; set opacity = at the right base
  add a fractured superior sternal wire and suggest echo for the low flows => add fractured superior sternal wire ; recommend echo for the low flows
  With that white count I'd rather say "probably pneumonia" where you have "probably atelectasis". => replace probably atelectasis = probably pneumonia
  Fine to keep the effusion in the body but I don't want it in the impression => remove effusion in impression
  hemothorax large => set hemothorax = large
  bullet frag 17 mm => set bullet frag = 17 mm
  It's the fifth rib, not the fourth. => replace fourth = fifth rib
  add LUL pulmonary laceration => add LUL pulmonary laceration
  chest tube looks intrafissural => set chest tube = intrafissural
  NEEDS CTA CHEST WHEN STABLE => recommend CTA CHEST WHEN STABLE
  rib fracture is anterior => set rib fracture = anterior
  also left scapular fx and left chest wall emphysema => add left scapular fx ; add left chest wall emphysema
  bullet is over the left lower lung and the hemothorax is small => set bullet = over the left lower lung ; set hemothorax = small
  deep sulcus sign on this supine film, so we can't exclude a left basilar pneumothorax => add possible left basilar pneumothorax
  CT today not within 24 hours => set CT = today
  ground glass is bilateral => set ground glass = bilateral
  Please replace fungal infection with septic embolus. => replace fungal infection = septic embolus
  hickman tip cavoatrial junction => set hickman = cavoatrial junction
  not convinced about the GGO, take it out => remove GGO
  i see trace bilateral effusions => add trace bilateral effusions
  rounded opacity is 2.8 x 2.1 cm => set rounded opacity = 2.8 x 2.1 cm
  make the CT with contrast and recommend bronchoscopy too => set CT = with contrast ; recommend bronchoscopy
  Hickman is left-sided. Add a 7 mm nodule in the lingula. => set hickman = left ; add 7 mm nodule in the lingula
  The nodule sits below the minor fissure, which puts it in the right middle lobe; fix that in findings and impression => set nodule = in the right middle lobe
  only three pleural drains => set pleural drains = three
  can't find the pneumothorax anymore => deny pneumothorax
  opacities have decreased => set opacities = decreased
  Change primary graft dysfunction to reperfusion edema => replace primary graft dysfunction = reperfusion edema
  cordis is on the right => set cordis = right
  He now has a tracheostomy tube in place of the endotracheal tube. => replace endotracheal tube = tracheostomy tube
  ptx increased now small => set ptx = increased, small
  sheath is out, ETT at 2.5 cm above carina, small L effusion => deny sheath ; set ETT = 2.5 cm above carina ; add small L effusion
  add left hemidiaphragm elevation and recommend a sniff test => add left hemidiaphragm elevation ; recommend sniff test
  "greater on the right" is backwards, should be "greater on the left" => replace greater on the right = greater on the left
  nobody needs to read about the piercings => remove piercings
  pneumomediastinum moderate => set pneumomediastinum = moderate
  Add right middle lobe subsegmental atelectasis, please. => add right middle lobe subsegmental atelectasis
  viral bronchitis in place of reactive airways disease => replace reactive airways disease = viral bronchitis
  lungs markedly hyperinflated => set lungs = markedly hyperinflated
  they should get a follow up cxr in 24 hrs => recommend follow up cxr in 24 hrs
  mild pectus excavatum also => add mild pectus excavatum
  add right supraclavicular subcutaneous emphysema and remove the piercings => add right supraclavicular subcutaneous emphysema ; remove piercings
  Peribronchial thickening is mild, and please mention there's no pneumopericardium. => set peribronchial thickening = mild ; deny pneumopericardium
  she's been vomiting all night so we ought to recommend an esophagram => recommend esophagram
  bronch rather than chest physiotherapy => replace chest physiotherapy = bronch
  trach tip 3.5 cm above the carina => set trach = 3.5 cm above the carina
  G tube isn't worth a mention => remove G tube
  Right basilar atelectasis has cleared. => deny right basilar atelectasis
  an underlying left effusion cannot be excluded => add possible underlying left effusion
  opacification is near complete => set opacification = near complete
  midline cath is on the left => set midline cath = left
  atelectasis is moderate, no ptx, and delete the fusion hardware => set atelectasis = moderate ; deny ptx ; remove fusion hardware
  change 2 days ago to yesterday and add a repeat film after suctioning as a recommendation => replace 2 days ago = yesterday ; recommend repeat film after suctioning
  Pulm just scoped him and pulled out a big plug, so the mucus plugging is confirmed. => set mucus plugging = definite
  CT in 1 month => set CT = 1 month
  temp wire tip is in the RVOT => set temp wire = in the RVOT
  The pleural plaques are confined to the left. => set pleural plaques = left
  congestion is moderate => set congestion = moderate
  nodular density 13 mm please => set nodular density = 13 mm
  put in small bilateral pleural efusions => add small bilateral pleural efusions
  cardiomegaly has increased => set cardiomegaly = increased
  pacing wire is gone and so is the congestion => deny pacing wire ; deny congestion
  Remove the nodule along with the CT recommendation. => remove nodule ; remove CT recommendation
  pre-TAVR CT shows that nodule too so it's real, no need for "possible" => set nodule = definite
  cavity measures 5.5 cm => set cavity = 5.5 cm
  pigtail kinked => set pigtail = kinked
  The PICC has flipped up into the left internal jugular vein. => set PICC = in the left internal jugular vein
  new patchy lingular opacity needs to be added => add new patchy lingular opacity
  thoracic surgery consultation advised => recommend thoracic surgery consultation
  time should be 18:40 not 18:20 => replace 18:20 = 18:40
  collection is small now and picc is out => set collection = small ; deny picc
  Please add a trace left effusion, make the cavity 3 cm, and recommend contrast-enhanced CT. => add trace left effusion ; set cavity = 3 cm ; recommend contrast-enhanced CT
  empyema is no smaller than it was, I'd say unchanged, in both places => set empyema = unchanged
  leave the cavity but cut the word necrotizing, it freaks the family out => remove necrotizing
  free air resolved => deny free air
  effusion -> trace => set effusion = trace
  NG's been removed => deny NG
  Would you please suggest incentive spirometry? => recommend incentive spirometry
  left hemidiaphragm is markedly elevated => set left hemidiaphragm = markedly elevated
  add dilated bowel loops in the upper abdomen => add dilated bowel loops in the upper abdomen
  impression should just say Expected postoperative changes => replace impression = Expected postoperative changes
  atelectasis is left sided only and the effusion is moderate => set atelectasis = left ; set effusion = moderate
  scratch the drain and the ng tube => remove drain ; remove ng tube
  I disagree with "no evidence of pneumonia" - there are air bronchograms behind the heart. Say possible left lower lobe pneumonia. => add possible left lower lobe pneumonia
  RUL collapse has resolved => deny RUL collapse
  TLC tip in the distal SVC => set TLC = in the distal SVC
  make the perihilar opacities moderate => set perihilar opacities = moderate
  I'd prefer inhalational pneumonitis to edema. => replace edema = inhalational pneumonitis
  feeding tube only reaches the stomach => set feeding tube = stomach
  soft tissue swelling can be omitted => remove soft tissue swelling
  add a small left no sorry small right pleural effusion => add small right pleural effusion
  line is at the cavoatrial junction, no need to withdraw it => set line = at the cavoatrial junction ; remove withdraw recommendation
  collapse is partial + ETT 4 cm above carina => set collapse = partial ; set ETT = 4 cm above carina
  the breathing tube is lower than you have it, with the chin down it's 1 cm above the carina => set breathing tube = 1 cm above the carina
  On the lateral the pneumonia is anterior to the fissure, so please place it in the right middle lobe. => set pneumonia = in the right middle lobe
  I would grade the effusion as moderate. => set effusion = moderate
  Could we give her 8 weeks before the follow-up radiographs? => set follow-up radiographs = 8 weeks
  Please take the degenerative changes out of this one. => remove degenerative changes
  There is also some linear atelectasis at the left base that deserves a mention. => add linear atelectasis at the left base
  The airspace opacity looks dense rather than patchy to me. => set airspace opacity = dense
  Heart is mildy enlarged. => set heart = mildy enlarged
  Call the effusion trace, and bring the follow-up in to 4 weeks. => set effusion = trace ; set follow-up = 4 weeks
  Please add mild dextroscoliosis and state that there is no cavitation. => add mild dextroscoliosis ; deny cavitation
  I scanned her with ultrasound in clinic and there is no pleural fluid, so the report should say that. => deny pleural fluid
  Kindly document a small hiatal hernia. => add small hiatal hernia
  I think we overlooked a 7 mm nodule in the left upper lobe. => add 7 mm nodule in the left upper lobe
  The aorta is markedly tortuous in my view. => set aorta = markedly tortuous
  Anesthesia would like an explicit statement that there is no tracheal deviation. => deny tracheal deviation
  The history should read preoperative evaluation, total hip arthroplasty. => replace history = preoperative evaluation, total hip arthroplasty
  pls add cholecystectomy clips => add cholecystectomy clips
  Would you mind dropping the sentence on the aorta? => remove aorta
  Add a possible right apical nodule and suggest an apical lordotic view. => add possible right apical nodule ; recommend apical lordotic view
  Two incidentals to include: mild osteopenia and an azygos fissure. => add mild osteopenia ; add azygos fissure
  You have "no pleural effusion," yet I can see a trace left pleural effusion on the lateral. => add trace left pleural effusion
  The edema has reached the point where I would call it moderate. => set edema = moderate
  Please describe the heart as severely enlarged. => set heart = severely enlarged
  That device is an ICD, not a pacemaker. => replace pacemaker = ICD
  I only see the effusion on the right side. => set effusion = right
  Can you leave the atelectasis unmentioned? => remove atelectasis
  Please put in a recommendation for a repeat film after diuresis. => recommend repeat film after diuresis
  Aortic arch calcification should be noted as well. => add aortic arch calcification
  The effusions are moderate, and he has sternotomy wires that were not reported. => set effusions = moderate ; add sternotomy wires
  Delete the atelectasis, add Kerley B lines, and advise an echocardiogram. => remove atelectasis ; add Kerley B lines ; recommend echocardiogram
  The old and new films were hung in reverse order; where you wrote "increased" it ought to be "decreased". => replace increased = decreased
  My calipers give 2.3 cm for the nodule; please update. => set nodule = 2.3 cm
  The nodule belongs in the left upper lobe. => set nodule = in the left upper lobe
  Let's send him for a PET/CT in place of the chest CT. => replace chest CT = PET/CT
  I count the fracture as the seventh rib. => set fracture = seventh rib
  Please report right hilar adenopathy. => add right hilar adenopathy
  Lobulated would be a more accurate word than spiculated. => replace spiculated = lobulated
  Strike impression number 2. => remove item 2
  The nodule is cavitary and measures 2.1 cm. => set nodule = cavitary, 2.1 cm
  Omit the rib fracture, and also recommend pulmonology referral. => remove rib fracture ; recommend pulmonology referral
  His GFR is 22, so the CT will have to be without contrast. => set CT = without contrast
  The port tip sits at the cavoatrial junction. => set port = at the cavoatrial junction
  Look again at the apex, there is a tiny right apical pneumothorax. => add tiny right apical pneumothorax
  Please correct the comparison to 03/18/2024. => replace comparison = 03/18/2024
  She had a lumpectomy rather than a mastectomy. => replace mastectomy = lumpectomy
  I don't feel the surgical clips need to be listed. => remove surgical clips
  Please indicate that the scarring is stable. => set scarring = stable
  Can we say there is no catheter kinking? => deny catheter kinking
  Note a small left pleural effusion and suggest decubitus views. => add small left pleural effusion ; recommend decubitus views
  Port ends in the low SVC; scarring is moderate. => set port = in the low SVC ; set scarring = moderate
  Given her treatment history, I'd like the scarring called radiation fibrosis. => replace scarring = radiation fibrosis
  This degree of emphysema is severe, please revise accordingly. => set emphysema = severe
  The bulla is nearer to 6 cm. => set bulla = 6 cm
  Bulla is on the left. => set bulla = left
  I'd appreciate it if you included mild bronchial wall thickening. => add mild bronchial wall thickening
  Please suggest pulmonary function testing at the end. => recommend pulmonary function testing
  Take out the remark about the pulmonary arteries. => remove pulmonary arteries
  We should state that there is no pnuemothorax. => deny pnuemothorax
  Downgrade the emphysema to mild and get rid of the bulla. => set emphysema = mild ; remove bulla
  Please add a saber-sheath trachea, and recommend low-dose screening CT. => add saber-sheath trachea ; recommend low-dose screening CT
  The surgeons tend to read only the last line, so repeat the bulla in the impression. => add bulla in impression
  The fractures involve the sixth and seventh ribs. => set fractures = sixth and seventh ribs
  I would characterize the fractures as nondisplaced. => set fractures = nondisplaced
  Please increase the effusion to small. => set effusion = small
  I cannot exclude a tiny left apical pneumothorax and would like that said. => add possible tiny left apical pneumothorax
  Would you recommend a dedicated rib series, please? => recommend dedicated rib series
  The atelectasis is not something I'd report. => remove atelectasis
  Replace atelectasis with contusion. => replace atelectasis = contusion
  There is subcutaneous emphysema in the left chest wall, and the fractures are displaced. => add subcutaneous emphysema in the left chest wall ; set fractures = displaced
  No effusion on my review. Please also advise a DEXA scan. => deny effusion ; recommend DEXA scan
  Callus is already forming, which makes these fractures subacute and not acute. => set fractures = subacute
  I measure the pneumothorax at 14 mm. => set pneumothorax = 14 mm
  The repeat radiograph can be done in 6 hours. => set repeat radiograph = 6 hours
  Cardiomegaly should be listed as moderate. => set cardiomegaly = moderate
  Please add mild pulmonary vascular congestion to the report. => add mild pulmonary vascular congestion
  Could you erase the low lung volumes comment? => remove low lung volumes
  Let EP know in the report that there is no lead fracture. => deny lead fracture
  The atelectasis is confined to the left base. => set atelectasis = left base
  Pneumothorax is moderate, 22 mm, and I recommend thoracic surgery consultation. => set pneumothorax = moderate, 22 mm ; recommend thoracic surgery consultation
  Say there is no mediastinal shift and cut the atelectasis. => deny mediastinal shift ; remove atelectasis
  Lung markings run past that line, so it's a skin fold and there is no pneumothorax. => deny pneumothorax
  The right lower lobe nodule now measures 15 mm. => set right lower lobe nodule = 15 mm
  Please describe the left upper lobe nodule as calcified. => set left upper lobe nodule = calcified
  His port is right-sided. => set port = right-sided
  I found an additional 5 mm nodule in the lingula; please include it. => add 5 mm nodule in the lingula
  Change our recommendation to CT-guided biopsy. => replace recommendation = CT-guided biopsy
  A trace right effusion has developed. => add trace right effusion
  We can do without the port sentence. => remove port
  Make the right nodule 14 mm and the left nodule 7 mm. => set right nodule = 14 mm ; set left nodule = 7 mm
  Port tip is in the right atrium, and please suggest oncology follow-up too. => set port = in the right atrium ; recommend oncology follow-up
  Of the two, it's the 6 mm nodule that has the wrong lobe; it lies in the left lower lobe. => set 6 mm nodule = in the left lower lobe
  The granuloma is actually located in the right upper lobe. => set granuloma = in the right upper lobe
  Size of the granuloma should be 6 mm, thanks. => set granuloma = 6 mm
  I also see calcified left hilar lymph nodes. => add calcified left hilar lymph nodes
  Please omit the pleural thickening. => remove pleural thickening
  Employee health needs it to say no adenopathy. => deny adenopathy
  Could the impression simply read "No active disease"? => replace impression = No active disease
  The pleural thickening is minimal at most. => set pleural thickening = minimal
  Granuloma is 3 mm and on the right. => set granuloma = 3 mm, right
  Drop the granuloma and the pleural thickening, neither is convincing. => remove granuloma ; remove pleural thickening
  Since it could just be a vessel seen end-on, please word the granuloma as possible. => set granuloma = possible
  We pulled the chest tube on rounds, before this film was taken. => deny chest tube
  The central line reaches the lower SVC. => set central line = lower SVC
  To my eye the edema has worsened. => set edema = worsened
  Please tone the atelectasis down to mild. => set atelectasis = mild
  Epicardial pacing wires are visible and should be in the report. => add epicardial pacing wires
  effusion is bilateral => set effusion = bilateral
  The edema has cleared completely. => deny edema
  The effusion is moderate now, so please suggest a chest ultrasound. => set effusion = moderate ; recommend chest ultrasound
  Delete the central line, add a mediastinal drain, and make the cardiomegaly mild. => remove central line ; add mediastinal drain ; set cardiomegaly = mild
  With a white count of 19 and air bronchograms, I read that as consolidation instead of atelectasis. => replace atelectasis = consolidation
  Counting up from the last rib, the compression fracture is at T9. => set compression fracture = T9
  The hiatal hernia is large, in my opinion. => set hiatal hernia = large
  Please cancel the MRI recommendation. => remove MRI recommendation
  I would also advise bone densitometry. => recommend bone densitometry
  Please grade the osteopenia as severe. => set osteopenia = severe
  There's an old right clavicle fracture nobody mentioned. => add old right clavicle fracture
  The kyphosis sentence can be dispensed with. => remove kyphosis
  The compression fracture is severe whereas the hernia is small. => set compression fracture = severe ; set hernia = small
  Change T8 to T7 and add aortic calcification. => replace T8 = T7 ; add aortic calcification
  She has a cochlear implant and can't go in the magnet, so substitute CT for MRI. => replace MRI = CT
  Please specify that the effusion is loculated. => set effusion = loculated
  The mass comes out to 5.1 cm on today's study. => set mass = 5.1 cm
  I do not appreciate any mediastinal shift. => deny mediastinal shift
  Instead of thoracentesis, let's propose a tunneled pleural catheter. => replace thoracentesis = tunneled pleural catheter
  There is a new 8 mm nodule in the right upper lobe that needs reporting. => add new 8 mm nodule in the right upper lobe
  Moderate to large is fairer for the effusion. => set effusion = moderate to large
  The comparison should be radiograph from last week. => replace comparison = radiograph from last week
  The effusion is unchanged and the mass is 4.8 cm. => set effusion = unchanged ; set mass = 4.8 cm
  Please raise the question of lymphangitic spread and recommend a contrast CT. => add possible lymphangitic spread ; recommend contrast CT
  Side by side with the scout, the pleural fluid has actually decreased; please fix both sections. => set pleural fluid = decreased
  The pectus is moderate on the lateral view. => set pectus = moderate
  That should be levoscoliosis instead of dextroscoliosis. => replace dextroscoliosis = levoscoliosis
  Please record a left cervical rib. => add left cervical rib
  She has a loop recorder in the left chest wall, can you put that in? => add loop recorder in the left chest wall
  Leave the pectus excavatum off the final. => remove pectus excavatum
  I would like to recommend an echocardiogram. => recommend echocardiogram
  Add a negative for pneumomediastinum please. => deny pneumomediastinum
  Mention bilateral hilar adenopathy and advise chest CT with contrast. => add bilateral hilar adenopathy ; recommend chest CT with contrast
  Make the pectus severe and lose the dextroscoliosis. => set pectus = severe ; remove dextroscoliosis
  She was just leaning when they shot it, so the scoliosis shouldn't be reported. => remove scoliosis
  The PICC comes in from the left. => set PICC = left
  I follow the feeding tube to the proximal duodenum; please correct the tip position. => set feeding tube = proximal duodenum
  You can commit to the aspiration pneumonia, no need for "possibly". => set aspiration pneumonia = definite
  Those opacities are confluent. => set opacities = confluent
  Please suggest a swallow evaluation. => recommend swallow evaluation
  A small right pleural effusion ought to be included. => add small right pleural effusion
  Skip the hemidiaphragm comment. => remove hemidiaphragm
  PICC tip is in the mid SVC and there is no free air. => set PICC = in the mid SVC ; deny free air
  Please call the heart mildly enlarged and add mild vascular congestion. => set heart = mildly enlarged ; add mild vascular congestion
  The line "Heart size is upper normal" should be reworded to "Heart size is normal for technique". => replace Heart size is upper normal = Heart size is normal for technique
  I would upgrade the fibrosis to probable. => set fibrosis = probable
  It is on the left that I see the blunting. => set blunting = left
  The reticular opacities strike me as moderate. => set reticular opacities = moderate
  Please describe the plaques as extensive. => set plaques = extensive
  Kindly add rounded atelectasis in the right lower lobe. => add rounded atelectasis in the right lower lobe
  An occupational medicine referral would be worth recommending. => recommend occupational medicine referral
  dont need the aorta line => remove aorta
  The reticular opacities have progressed; also note low lung volumes. => set reticular opacities = progressed ; add low lung volumes
  Remove the blunting, and say no pleural effusion or pneumothorax. => remove blunting ; deny pleural effusion ; deny pneumothorax
  He had the scan at the VA last month, so there is no point in our recommending CT. => remove CT recommendation
  As far as I can tell the consolidation has resolved. => deny consolidation
  Let's stretch the follow-up to 3 months. => set follow-up = 3 months
  Please switch the scarring to subsegmental atelectasis. => replace scarring = subsegmental atelectasis
  The fusion hardware is irrelevant here; please delete it. => remove fusion hardware
  The scarring is in the right lower lobe, isn't it? Please fix. => set scarring = in the right lower lobe
  Include mild bronchiectasis in the lingula. => add mild bronchiectasis in the lingula
  Comparison should say eight weeks earlier. => replace comparison = eight weeks earlier
  The consolidation is unchanged, and I want the recommendation changed to chest CT. => set consolidation = unchanged ; replace recommendation = chest CT
  Take away the scarring and put in a trace left effusion. => remove scarring ; add trace left effusion
  Because the patient reads these in the portal, use "infection" wherever it says "pneumonia". => replace pneumonia = infection
  Could you amend the mass measurement to 8.5 cm? => set mass = 8.5 cm
  Thymoma would be my leading diagnosis over lymphoma. => replace lymphoma = thymoma
  The hilar adenopathy is present on both sides. => set hilar adenopathy = bilateral
  There isn't really an effusion here. => deny effusion
  Please add an elevated left hemidiaphragm. => add elevated left hemidiaphragm
  Hematology consultation should be reccomended as well. => recommend hematology consultation
  Replace "lobulated" with "smoothly marginated". => replace lobulated = smoothly marginated
  Mass is 9 cm, effusion is moderate, and add possible pericardial effusion. => set mass = 9 cm ; set effusion = moderate ; add possible pericardial effusion
  Make the hilar adenopathy questionable and the effusion trace. => set hilar adenopathy = questionable ; set effusion = trace
  A week is too long to wait with the airway involved; the CT needs to be within 24 hours. => set CT = within 24 hours
  The right effusion qualifies as large. => set right effusion = large
  Please mention mild interstitial edema. => add mild interstitial edema
  The ICD is dual-lead. => set ICD = dual-lead
  I'd suggest a right thoracentesis in the report. => recommend right thoracentesis
  There is also a prosthetic mitral valve. => add prosthetic mitral valve
  Cephalization is a soft call, remove it please. => remove cephalization
  Can you add that a right lower lobe pneumonia can't be ruled out? => add possible right lower lobe pneumonia
  Right effusion is small and left effusion is trace. => set right effusion = small ; set left effusion = trace
  Please include right basilar atelectasis and recommend correlation with BNP. => add right basilar atelectasis ; recommend correlation with BNP
  The cardiomegaly is severe; the findings word it differently but should agree. => set cardiomegaly = severe
  The rib fracture is on the patient's left. => set rib fracture = left
  Our practice now would be PSMA PET rather than bone scan. => replace bone scan = PSMA PET
  Please do not comment on gynecomastia. => remove gynecomastia
  I would label the fracture pathologic. => set fracture = pathologic
  He doesn't have cardiomegaly. => deny cardiomegaly
  Please add a mild T11 compression deformity. => add mild T11 compression deformity
  Put the cardiomegaly in the impression as well. => add cardiomegaly in impression
  The fracture is acute and involves the ninth rib. => set fracture = acute, ninth rib
  Cardiomegaly is borderline, and there's a small right pleural effusion to add. => set cardiomegaly = borderline ; add small right pleural effusion
  The report states "No pulmonary nodule," but I see a 9 mm nodule in the right middle lobe. => add 9 mm nodule in the right middle lobe
  The nodular density is over on the right. => set nodular density = right
  Please change 4.1 cm to 4.4 cm. => replace 4.1 cm = 4.4 cm
  I'd prefer the term aneurysmal to ectatic. => replace ectatic = aneurysmal
  Spondylosis is only mild. => set spondylosis = mild
  Please withdraw the recommendation altogether. => remove recommendation
  A coronary stent is visible on the lateral, please note it. => add coronary stent
  Could you document that there is no pulmonary edema? => deny pulmonary edema
  The nodular density is 11 mm; make the recommendation noncontrast chest CT. => set nodular density = 11 mm ; replace recommendation = noncontrast chest CT
  Please cut the spondylosis and add mild hyperinflation. => remove spondylosis ; add mild hyperinflation
  What looks like a big heart is mostly epicardial fat, so report the heart as normal. => set heart = normal
  The PICC actually makes it to the upper SVC. => set PICC = upper SVC
  Please note that the nodular opacity is cavitary. => set nodular opacity = cavitary
  nodular opacity 2.6 cm => set nodular opacity = 2.6 cm
  I'm not seeing any ground-glass opacities. => deny ground-glass opacities
  Advise the team to advance the PICC by 4 cm. => recommend to advance the PICC by 4 cm
  Please make the CT urgent. => set CT = urgent
  Small bilateral effusions are present and need to be added. => add small bilateral effusions
  The ground-glass opacities are moderate, and bronchoscopy should be considered. => set ground-glass opacities = moderate ; recommend bronchoscopy
  Move the nodular opacity to the right lower lobe and size it at 1.5 cm. => set nodular opacity = right lower lobe, 1.5 cm
  Blood cultures just grew staph, so "fungal infection" should become "septic embolus". => replace fungal infection = septic embolus
  The pneumothorax is no longer visible. => deny pneumothorax
  Please bump the effusion up to small. => set effusion = small
  His next follow-up should be in 1 month. => set follow-up = 1 month
  The subcutaneous emphysema has improved, please say so. => set subcutaneous emphysema = improved
  Would you add a right fifth rib thoracotomy defect? => add right fifth rib thoracotomy defect
  I would call the pneumothorax tiny. => set pneumothorax = tiny
  Please delete the sentence about heart size. => remove heart size
  Both the effusion and the subcutaneous emphysema have gone away. => deny effusion ; deny subcutaneous emphysema
  Pneumothorax is unchanged, so shorten the follow-up to 1 week. => set pneumothorax = unchanged ; set follow-up = 1 week
  There's an air-fluid level up there, which makes it a hydropneumothorax rather than a pneumothorax. => replace pneumothorax = hydropneumothorax
  Peribronchial thickening is more in the moderate range. => set peribronchial thickening = moderate
  Please relocate the atelectasis to the lingula. => set atelectasis = lingula
  I favor reactive airways disease over bronchitis. => replace bronchitis = reactive airways disease
  There may be an early left lower lobe infiltrate. => add possible early left lower lobe infiltrate
  Please tack on a recommendation for repeat imaging if symptoms persist. => recommend repeat imaging if symptoms persist
  The lungs are not hyperinflated. => set lungs = not hyperinflated
  Remvoe the atelectasis. => remove atelectasis
  Say scarring instead of atelectasis, and recommend spirometry. => replace atelectasis = scarring ; recommend spirometry
  Please add a healed left fourth rib fracture and a small hiatal hernia. => add healed left fourth rib fracture ; add small hiatal hernia
  The body mentions atelectasis but it never made it to the impression; please add it there. => add atelectasis in impression
  The edema is severe by any standard. => set edema = severe
  Dialysis catheter terminates at the cavoatrial junction. => set dialysis catheter = at the cavoatrial junction
  You've put the stent on the wrong side. => set stent = other side
  The effusions are no more than trace. => set effusions = trace
  Please eliminate the third impression item. => remove third item
  We would like a repeat radiograph after dialysis recommended. => recommend repeat radiograph after dialysis
  Please comment on the rugger jersey spine. => add rugger jersey spine
  Heart is markedly enlarged; add a possible pericardial effusion and suggest echo. => set heart = markedly enlarged ; add possible pericardial effusion ; recommend echo
  The catheter is left-sided and the effusions are moderate. => set catheter = left-sided ; set effusions = moderate
  As he is febrile to 102, please say that superimposed pneumonia is not excluded. => add possible superimposed pneumonia
  Compared with last year the lymphadenopathy has decreased. => set lymphadenopathy = decreased
  Please revise stage II to stage IV. => replace stage II = stage IV
  I want her follow-up at 6 months. => set follow-up = 6 months
  The nodule is densely calcified; please add that descriptor. => set nodule = densely calcified
  There is upper lobe volume loss too. => add upper lobe volume loss
  Can the nodule be taken out of the report? => remove nodule
  For completeness, say no consolidation. => deny consolidation
  The nodule has grown and is 8 mm now. Recommend chest CT. => set nodule = grown, 8 mm ; recommend chest CT
  Reticulonodular opacities should be moderate and lymphadenopathy should be mild. => set reticulonodular opacities = moderate ; set lymphadenopathy = mild
  I dictated "right lower lobe" while looking at a flipped image; it should have been "left lower lobe". => replace right lower lobe = left lower lobe
  The nasogastric tube only gets as far as the mid esophagus. => set nasogastric tube = mid esophagus
  It needs 15 cm, not 10 cm. => replace 10 cm = 15 cm
  The atelectasis involves both bases. => set atelectasis = both bases
  Please mention marked gastric distention. => add marked gastric distention
  I see an epidural catheter that didn't get dictated. => add epidural catheter
  Consider CT pulmonary angiography, please add that. => recommend CT pulmonary angiography
  Get rid of the lung volumes sentence. => remove lung volumes
  Add a small left pleural effusion and a retrocardiac opacity, please. => add small left pleural effusion ; add retrocardiac opacity
  Atelectasis is on the left, and there's no pulmonary edema. => set atelectasis = left ; deny pulmonary edema
  That is more gas than I expect on day one; the pneumoperitoneum should be moderate in both places. => set pneumoperitoneum = moderate
  The lytic lesion arises from the fifth rib. => set lytic lesion = fifth rib
  Please list the lesion at 3.8 cm. => set lesion = 3.8 cm
  Moderate is enough for the osteoarthritis. => set osteoarthritis = moderate
  It was a kyphoplasty, not a vertebroplasty. => replace vertebroplasty = kyphoplasty
  I'd like whole-body low-dose CT recommended. => recommend whole-body low-dose CT
  Please state clearly that there is no clavicle fracture. => deny clavicle fracture
  The compression fractures needn't be in the impression. => remove compression fractures in impression
  Put the scarring on the right and add diffuse osteopenia. => set scarring = right ; add diffuse osteopenia
  T6 should be T7, and the osteoarthritis can come out. => replace T6 = T7 ; remove osteoarthritis
  The plasmacytoma is biopsy proven, so we should not be hedging on it. => set plasmacytoma = definite
  Please note mild elevation of the right hemidiaphragm. => add mild elevation of the right hemidiaphragm
  The heart looks borderline enlarged to me. => set heart = borderline enlarged
  We do have a prior. Change the comparison to June 4, 2022. => replace Comparison = June 4, 2022
  I would like the impression to read: No contraindication to surgery. => replace impression = No contraindication to surgery
  There's a 3 mm calcified granuloma at the right apex, for what it's worth. => add 3 mm calcified granuloma at the right apex
  The trachea sentence is unnecesary. => remove trachea
  Could you specify that there's no hiatal hernia? Surgery always asks. => deny hiatal hernia
  The trachea is deviated to the left; add a possible substernal goiter and recommend thyroid ultrasound. => set trachea = deviated to the left ; add possible substernal goiter ; recommend thyroid ultrasound
  Include low lung volumes along with minimal bibasilar atelectasis. => add low lung volumes ; add minimal bibasilar atelectasis
  I can't sign "The lungs are clear" when there is a faint opacity in the right middle lobe. => add faint opacity in the right middle lobe
  The cavity spans 6.5 cm by my measurement. => set cavity = 6.5 cm
  I think the consolidation has improved, if anything. => set consolidation = improved
  Please change abscess to necrotizing pneumonia. => replace abscess = necrotizing pneumonia
  The effusion appears partially loculated. => set effusion = partially loculated
  Please also advise diagnostic thoracentesis. => recommend diagnostic thoracentesis
  He now has a left pigtail catheter, which the report leaves out. => add left pigtail catheter
  CT was done this morning, so that recommendation can go. => remove CT recommendation
  Call the effusion large and confirm there is no pneumothorax. => set effusion = large ; deny pneumothorax
  The cavity is thin-walled and sits in the left upper lobe. => set cavity = thin-walled, in the left upper lobe
  Keep the acute one, but the old rib fracture isn't worth reporting. => remove old rib fracture
  opacity is nearer 28 mm on the calipers => set opacity = 28 mm
  Lose the spondylosis, GP doesn't need it => remove spondylosis
  Could you please add that the right hilum is bulky. => add right hilum is bulky
  opacity lies in the mid zone rather than upper => set opacity = in the mid zone
  suggest referral to the lung MDT as well => recommend referral to the lung MDT
  lungs arent hyperinflated => set lungs = not hyperinflated
  spiculated opacity rather than rounded => set opacity = spiculated
  opacity 26mm and cavitating, also there's a sliver of right pleural fluid => set opacity = 26mm, cavitating ; add sliver of right pleural fluid
  take out spondylosis and put in old left clavicle fracture => remove spondylosis ; add old left clavicle fracture
  Radiographer has confirmed the image was flipped, so the lesion is actually left sided. => set lesion = left
  effusion more moderate really => set effusion = moderate
  repeat radiograph at 8 wks pls => set repeat radiograph = 8 wks
  get shot of the air bronchograms => remove air bronchograms
  consolidation patchy not dense => set consolidation = patchy
  Kindly mention hiatus hernia also. => add hiatus hernia
  for completeness state no pneumothorax => deny pneumothorax
  Pleural ultrasound would be worthwhile => recommend pleural ultrasound
  the effusion looks loculated full stop suggest respiratory review full stop => set effusion = loculated ; recommend respiratory review
  consolidation and effusion are both right sided, my error => set consolidation = right ; set effusion = right
  They scanned him at the bedside and found nothing to tap, so there is no pleural fluid. => deny pleural fluid
  nodular opacities are in left lower zone only not mid zone => set nodular opacities = in left lower zone
  Kindly advise HRCT thorax also => recommend HRCT thorax
  left CP angle is blunted, please do the needful => set left CP angle = blunted
  trachea is central => set trachea = central
  pls write tuberculosis in place of Koch's => replace Koch's = tuberculosis
  Calcified right hilar lymph nodes are also seen => add calcified right hilar lymph nodes
  Bony thorax line is not required => remove bony thorax
  change sputum AFB to CBNAAT and add right apical pleural thickening => replace sputum AFB = CBNAAT ; add right apical pleural thickening
  nodular opacities not there, delete the same. Mild cardiomegaly is there. => remove nodular opacities ; add Mild cardiomegaly
  Patient has completed full course ATT and old films are same, hence 'likely active' should be 'likely inactive' => replace likely active = likely inactive
  ETT's sitting 4.5 cm above the carina => set ETT = 4.5 cm above the carina
  cvc tip down in the right atrium => set cvc = in the right atrium
  NGT has come out => deny NGT
  I reckon the airspace opacification is much the same as yesterday => set airspace opacification = unchanged
  collapse only partial => set collapse = partial
  chuck in a left subclavian vascath => add left subclavian vascath
  effusion bilat, collapse has resolved => set effusion = bilat ; deny collapse
  ETT 1 cm above carina, suggest withdrawing by 3 cm => set ETT = 1 cm above carina ; recommend withdrawing by 3 cm
  The central line goes in on the left, you can follow it across the brachiocephalic => set central line = left
  "No pneumothorax" won't do, have another look - tiny right apical pneumothorax => add tiny right apical pneumothorax
  rib fractures are 3rd to 8th => set rib fractures = 3rd to 8th
  ptx large => set ptx = large
  There's a # of the left scapula too => add # of the left scapula
  time should be 14:50 not 14:20 => replace 14:20 = 14:50
  surgical emphysema is extensive => set surgical emphysema = extensive
  contusion is only a possibility at this stage => set contusion = possible
  needs a trauma CT => recommend trauma CT
  add small left haemothorax fractures are minimally displaced and recommend chest drain => add small left haemothorax ; set fractures = minimally displaced ; recommend chest drain
  Mediastinum is widened. Advise CT aortogram. => set mediastinum = widened ; recommend CT aortogram
  The air in the soft tissues was only the blanket, so take the surgical emphysema off the report => remove surgical emphysema
  atelectasis is middle lobe => set atelectasis = middle lobe
  markedly rather than mildly => replace mildly = markedly
  age is wrong, 18 months not 14 => replace 14 = 18 months
  Would you mind dropping the sentence on foreign body? => remove foreign body
  pop in no pleural effusion => deny pleural effusion
  add gaseous distension of the stomach => add gaseous distension of the stomach
  Opinion to read: Bronchiolitis with minor atelectasis. => replace impression = Bronchiolitis with minor atelectasis
  peribronchial thickening is mild and I cant see any atelectasis => set peribronchial thickening = mild ; deny atelectasis
  there is left retrocardiac consolidation, suggest paediatric review => add left retrocardiac consolidation ; recommend paediatric review
  Paeds prefer "chest infection" to "lower respiratory tract infection" as the parents read these, please swap => replace lower respiratory tract infection = chest infection
  edema's moderate => set edema = moderate
  It's an ICD, not a pacemaker. => replace pacemaker = ICD
  comparison should be 2023-11-02 => replace comparison = 2023-11-02
  Kerley lines I don't see => deny kerley lines
  pls add mitral valve prosthesis => add mitral valve prosthesis
  An echo would be reasonable, please suggest one. => recommend echo
  effusion on right only => set effusion = right
  cardiomegaly severe, edema worse, add bibasal atelectasis => set cardiomegaly = severe ; set edema = worse ; add bibasal atelectasis
  Leave out the aorta and the sternotomy wires. => remove aorta ; remove sternotomy wires
  Of the two effusions the right is moderate; the left is fine as you have it => set right effusion = moderate
  theres a wee calcified granuloma at the left apex => add wee calcified granuloma at the left apex
  heart is borderline enlarged => set heart = borderline enlarged
  free gas comment not relevant here, delete => remove free gas
  Incidental right cervical rib. => add right cervical rib
  Please record a mild thoracic scoliosis convex to the right => add mild thoracic scoliosis convex to the right
  ?small left apical pneumothorax => add possible small left apical pneumothorax
  scrub the last sentence => remove last sentence
  nine millimetre nodule right lower zone advise repeat with nipple markers => add nine millimetre nodule right lower zone ; recommend repeat with nipple markers
  mention unfolded aorta + azygos fissure => add unfolded aorta ; add azygos fissure
  She's tender just there and on magnifying I can see an undisplaced fracture of the left 6th rib, so we can't call it normal. => add undisplaced fracture of the left 6th rib
  15 cm rather than 10 => replace 10 = 15 cm
  picc is from the left arm => set picc = left
  Nasogastric tube tip is at the gastro-oesophageal junction => set nasogastric tube = at the gastro-oesophageal junction
  aspiration is likely, firm that up to probable => set aspiration = probable
  It was the ward SHO I spoke to not the ward nurse => replace ward nurse = ward SHO
  consoldiation is bibasal => set consoldiation = bibasal
  advise re-xray prior to feeding => recommend re-xray prior to feeding
  PICC tip mid SVC and add tracheostomy tube in situ => set PICC = mid SVC ; add tracheostomy tube in situ
  consolidation improving, no effusion => set consolidation = improving ; deny effusion
  What we've called a PICC is ECG tubing lying on the patient, he's never had one. Remove. => remove PICC
  effusion is gross, kindly correct => set effusion = gross
  Mediastinal shift is not there => deny mediastinal shift
  instead of USG chest give CECT thorax => replace USG chest = CECT thorax
  add underlying passive collapse of left lower lobe => add underlying passive collapse of left lower lobe
  Do one thing, remove the soft tissues point => remove soft tissues
  make tubercular as malignant => replace tubercular = malignant
  fibrotic strands noted in rt apex => add fibrotic strands in rt apex
  Sir has told to make effusion large and mediastinal shift marked => set effusion = large ; set mediastinal shift = marked
  omit meniscus sign, also advise pleural fluid ADA => remove meniscus sign ; recommend pleural fluid ADA
  Tapping is already done yesterday in ward so no need to suggest diagnostic tapping again => remove diagnostic tapping recommendation
  14/31 should have been 16/31 => replace 14/31 = 16/31
  blunting's on the left mate => set blunting = left
  reticular markings coarse => set reticular markings = coarse
  No need for the thank you line => remove thank you
  plaques are extensive => set plaques = extensive
  Add rounded atelectasis at the right base. => add rounded atelectasis at the right base
  I'd also want lung function tests suggested => recommend lung function tests
  plaques unchanged, blunting is new, recommend respiratory physician referral => set plaques = unchanged ; set blunting = new ; recommend respiratory physician referral
  ditch the cardiothoracic ratio and add mild cardiomegaly => remove cardiothoracic ratio ; add mild cardiomegaly
  Asbestosis was proven on last year's CT, so there's no call to be sitting on the fence about it. => set asbestosis = definite
  I get 3.4 cm for the pneumothorax => set pneumothorax = 3.4 cm
  every right in this should be left and vice versa => set = other side
  not sold on the bleb, take it out => remove bleb
  there is slight mediastinal shift to the left => add slight mediastinal shift to the left
  bulla is the better word than bleb => replace bleb = bulla
  Advise immediate decompression. => recommend immediate decompression
  shallow fluid level at right base wants mentioning => add shallow fluid level at right base
  pneumothorax 1.5 cm and small => set pneumothorax = 1.5 cm, small
  delete the rib fracture bit and say no surgical emphysema => remove rib fracture ; deny surgical emphysema
  He had an acupuncture needle in there an hour before so "spontaneous" ought to be "iatrogenic" => replace spontaneous = iatrogenic
  et tube at T3 => set et tube = at T3
  UVC tip projects over the liver => set UVC = over the liver
  surfactant deficiency looks severe to me => set surfactant deficiency = severe
  26 weeks, not 28 weeks => replace 28 weeks = 26 weeks
  Baby also has a right arm long line with tip in the SVC => add right arm long line with tip in the SVC
  can't exclude early PIE on the left => add possible early PIE on the left
  UAC T8 UVC T10 => set UAC = T8 ; set UVC = T10
  orogastric tube ends in the lower oesophagus, advise advancing 2 cm => set orogastric tube = in the lower oesophagus ; recommend advancing 2 cm
  The umbilical arterial line was taken out before this film, only the venous one is still in => deny umbilical arterial line
  Abdomen is being reported separately so the bowel gas sentence can come out of this one => remove bowel gas
  drain's been pulled => deny drain
  The pneumothorax is after resolving => deny pneumothorax
  effusion a bit bigger => set effusion = a bit bigger
  3rd May is meant to be 5th May => replace 3rd May = 5th May
  Would you ever add in the epicardial pacing wires, thanks a million => add epicardial pacing wires
  atelectasis just at the left base => set atelectasis = left base
  AVR not CABG => replace CABG = AVR
  heart is grand, normal size, and the effusion is moderate now => set heart = normal ; set effusion = moderate
  remove clips, add raised left hemidiaphragm, repeat film tomorrow advised => remove clips ; add raised left hemidiaphragm ; recommend repeat film tomorrow
  Pneumothorax is so trivial I'd have it in the body only, not in the impression, or they'll be ringing all night => remove pneumothorax in impression
  granuloma 4mm => set granuloma = 4mm
  Scarring involves both apices. => set scarring = both apices
  let's stretch the repeat radiograph to 6 months => set repeat radiograph = 6 months
  volume loss - none => deny volume loss
  Is possible to add left apical pleural capping? => add left apical pleural capping
  an apical lordotic view should be obtained as well => recommend apical lordotic view
  granuloma is in left lower lobe and it have 8 mm => set granuloma = in left lower lobe, 8 mm
  skip the sputum cultures; scarring is stable => remove sputum cultures recommendation ; set scarring = stable
  We aren't allowed to state "No evidence of active disease" off a single film. Strike it. => remove No evidence of active disease
  The calcified spot turns out to be a button on her gown, so please delete the granuloma => remove granuloma
  free gas is under both hemidiaphragms => set free gas = under both hemidiaphragms
  small volume, not large volume => replace large volume = small volume
  hiatus hernia is big, call it large => set hiatus hernia = large
  atelectasis rt base => set atelectasis = rt base
  please include the dilated small bowel loops in the upper abdomen => add dilated small bowel loops in the upper abdomen
  replace surgical registrar with Miss Adeyemi => replace surgical registrar = Miss Adeyemi
  no hiatus hernia no atelectasis => deny hiatus hernia ; deny atelectasis
  Make the CT urgent, and note an NG tube with its tip in the stomach. => set CT = urgent ; add NG tube with its tip in the stomach
  Pt is going straight to theatre so the CT suggestion is pointless, bin it => remove CT recommendation
  wedge compression is T10 => set wedge compression = T10
  rib fractures are the other side => set rib fractures = other side
  I'd grade the emphysema as advanced => set emphysema = advanced
  since March rather than January => replace January = March
  Don't bother with the pulmonary arteries. => remove pulmonary arteries
  bones look osteopenic, add that => add bones look osteopenic
  follow up film 4 weeks => set follow up film = 4 weeks
  wedge compression is new so suggest a DEXA scan => set wedge compression = new ; recommend DEXA scan
  small right effusion as well and drop the old rib fractures => add small right effusion ; remove old rib fractures
  He's had a stroke and is choking on fluids, so I would put aspiration where you've put infection. => replace infection = aspiration
  CTR is coming 0.58 => set CTR = 0.58
  Effusion is on left side only, wrongly typed as right => set effusion = left
  splaying of carina is also present, please add => add splaying of carina
  double atrial shadow not appreciated => deny double atrial shadow
  right dome is elevated => set right dome = elevated
  Cardiology opinion may be advised. => recommend cardiology opinion
  put radiograph for skiagram => replace skiagram = radiograph
  cardiomegaly gross, effusion mild, add Kerley B lines => set cardiomegaly = gross ; set effusion = mild ; add Kerley B lines
  pulmonary venous hypertension is moderate and remove effusion => set pulmonary venous hypertension = moderate ; remove effusion
  Etiology we cannot tell on plain film, so the word rheumatic should be deleted => remove rheumatic
  left lower zone nodule now 19 mm => set left lower zone nodule = 19 mm
  rib lesion is lytic => set rib lesion = lytic
  Portacath tip lies in the left brachiocephalic vein. => set portacath = in the left brachiocephalic vein
  PET-CT in preference to restaging CT => replace restaging CT = PET-CT
  6th rib not 5th => replace 5th = 6th rib
  new right paratracheal lymphadenopathy => add new right paratracheal lymphadenopathy
  There's a small left effusion, and I'd suggest a bone scan too. => add small left effusion ; recommend bone scan
  mastectomy is left portacath is right => set mastectomy = left ; set portacath = right
  the 7 mm one is a vessel end on, delete that but keep the other nodule => remove 7 mm one
  Against the August film the right upper zone nodule has grown as well, it's 10 mm => set right upper zone nodule = grown, 10 mm
  lymphadenopathy is asymmetrical => set lymphadenopathy = asymmetrical
  micronodularity is more upper zones => set micronodularity = upper zones
  Swap lymphoma for TB => replace lymphoma = TB
  nobody uses serum ACE any more, remove => remove serum ACE
  lung volumes are reduced => set lung volumes = reduced
  state that there's no fibrosis => deny fibrosis
  Can we make the respiratory referral urgent? => set respiratory referral = urgent
  lymphadenopathy is bulky, no micronodularity, recommend EBUS => set lymphadenopathy = bulky ; deny micronodularity ; recommend EBUS
  cut the lymphoma sentence and suggest HRCT => remove lymphoma ; recommend HRCT
  Biopsy is back with non-caseating granulomas, so sarcoidosis is confirmed => set sarcoidosis = definite
  pacemaker is biventricular => set pacemaker = biventricular
  cardiomegally moderate => set cardiomegally = moderate
  degenerative change affects both shoulders => set degenerative change = both shoulders
  Say ectatic instead of unfolded, please. => replace unfolded = ectatic
  TAVI valve has been missed off => add TAVI valve
  shoulder stuff can go => remove shoulder
  lateral view would help, ask for one => recommend lateral view
  add 1 cm left apical pneumothorax and recommend repeat CXR in 4 hours => add 1 cm left apical pneumothorax ; recommend repeat CXR in 4 hours
  heart size normal; minor left basal atelectasis => set heart = normal ; add minor left basal atelectasis
  Cath lab note says they went in through the cephalic, so subclavian is the wrong vein, correct to cephalic => replace subclavian = cephalic
  opacity measures 4.2 x 3.8 cm => set opacity = 4.2 x 3.8 cm
  should be left lower lobe not right lower lobe => replace right lower lobe = left lower lobe
  bring the progress xray forward to 4 weeks => set progress xray = 4 weeks
  colon comment's unnecessary => remove colon
  Trace right effusion on the lateral. => add trace right effusion
  just add there is no hilar adenopathy => deny hilar adenopathy
  there may be early cavitation => add possible early cavitation
  opacity is 35 mm in the posterior basal segment and take out the gaseous distension => set opacity = 35 mm, in the posterior basal segment ; remove gaseous distension
  Add air bronchograms and mild peribronchial cuffing => add air bronchograms ; add mild peribronchial cuffing
  Our kids' guideline is against re-imaging if they get better, so please take away the recommendation => remove recommendation
  fracture is on the rt => set fracture = rt
  Humeral fracture's comminuted => set humeral fracture = comminuted
  delete poor inspiration => remove poor inspiration
  I think scarring rather than atelectasis => replace atelectasis = scarring
  ortho opinion advised too => recommend ortho opinion
  You've overlooked a retrosternal goitre => add retrosternal goitre
  semi-erect, not sitting => replace sitting = semi-erect
  add fractures of left 8th and 9th ribs and a small left effusion => add fractures of left 8th and 9th ribs ; add small left effusion
  heart's not enlarged and the calcified knuckle needn't be mentioned => set heart = not enlarged ; remove calcified knuckle
  The broken humerus was there on the 2019 film as well. Fracture is old, not acute. => set Fracture = old
  hydropneumothorax has increased as compared to previous => set hydropneumothorax = increased
  ICD tube tip is in 3rd intercostal space => set ICD tube = in 3rd intercostal space
  Ryles tube is removed today morning => deny ryles tube
  subcutaneous emphysema along left lateral chest wall to be added => add subcutaneous emphysema along left lateral chest wall
  nodules are of 2-3 mm size => set nodules = 2-3 mm
  Please correlate clinically is not needed, remove => remove please correlate clinically
  ICD tube and hydropneumothorax both are on right side => set ICD tube = right ; set hydropneumothorax = right
  add ET tube 3 cm above carina, remove paratracheal opacity, adv fundoscopy => add ET tube 3 cm above carina ; remove paratracheal opacity ; recommend fundoscopy
  As cultures are still awaited we should not commit, keep tuberculosis as possible only => set tuberculosis = possible
  There is no air component now, so instead of hydropneumothorax write pleural effusion => replace hydropneumothorax = pleural effusion
  mass is a good 5.5 cm => set mass = 5.5 cm
  trachea's midline actually => set trachea = midline
  The collapse is complete; please say so. => set collapse = complete
  bronchoscopy also warranted => recommend bronchoscopy
  note raised left hemidiaphragm => add raised left hemidiaphragm
  use hazy for veil-like => replace veil-like = hazy
  staging CT within 72 hours => set staging CT = within 72 hours
  mass 48 mm lobulated new paragraph add small left pleural effusion => set mass = 48 mm, lobulated ; add small left pleural effusion
  Remove the tracheal deviation and add an 11 mm nodule in the right mid zone. => remove tracheal deviation ; add 11 mm nodule in the right mid zone
  Where it says "No bone destruction" I'm afraid that's wrong, there is destruction of the left 3rd rib posteriorly => add destruction of the left 3rd rib posteriorly
  tone the bronchiectasis down to moderate => set bronchiectasis = moderate
  mucous plugging has cleared => deny mucous plugging
  port tip cavo-atrial junction => set port = cavo-atrial junction
  There's a gastrostomy button on the edge of the film, add it => add gastrostomy button
  consolidation is subtle => set consolidation = subtle
  please suggest sputum culture including NTM => recommend sputum culture including NTM
  bronchiectasis has progressed since last yr => set bronchiectasis = progressed
  port's on the left and plugging is in the upper zone => set port = left ; set plugging = in the upper zone
  add hyperinflation, add no effusion, lose the tramlines => add hyperinflation ; deny effusion ; remove tramlines
  The heart border that's lost is the right one, which puts the consolidation in the middle lobe and not the lingula => set consolidation = in the middle lobe
  edema is improving => set edema = improving
  Dialysis catheter stops short, in the upper SVC => set dialysis catheter = in the upper SVC
  stent is right axilla => set stent = right axilla
  I would like to recommend an echocardiogram today, if you please. => recommend echocardiogram today
  superimposed pneumonia not excluded => add possible superimposed pneumonia
  edema's only moderate, and strike "globular" => set edema = moderate ; remove globular
  POCUS in emerg showed no pericardial effusion. The pleural ones stay. => deny pericardial effusion
  The permcath is really coming from the left neck, I traced it wrong => set permcath = left
  nodule 12 not 9 mm => set nodule = 12 mm
  erosion is bilateral => set erosion = bilateral
  HRCT needs to be urgent rather than routine => set HRCT = urgent
  there is some basal honeycombing after all => add basal honeycombing
  make reticulation moderate ta => set reticulation = moderate
  leflunomide not methotrexate => replace methotrexate = leflunomide
  Fibrosis is no more than questionable. => set fibrosis = possible
  nodule is calcified and unchanged, no loss of volume => set nodule = calcified, unchanged ; deny loss of volume
  add dilated oesophagus and advise ILD clinic referral => add dilated oesophagus ; recommend ILD clinic referral
  It moves with the rib on the old films so what you've described as a nodule is a bone island => replace nodule = bone island
  mediastinum measures 10.5 cm => set mediastinum = 10.5 cm
  Intercostal catheter is kinked => set intercostal catheter = kinked
  not seeing an apical cap => deny apical cap
  withdraw 5 cm, 4 cm isn't enough => replace 4 cm = 5 cm
  contusion's lower zone => set contusion = lower zone
  whack in a deep sulcus sign on the left => add deep sulcus sign on the left
  upgrade aortic injury to likely => set aortic injury = probable
  clavicle fracture is distal third, contusion extensive, add pneumomediastinum => set clavicle fracture = distal third ; set contusion = extensive ; add pneumomediastinum
  The collarbone fracture is on the left. The rib is correct as is. => set collarbone fracture = left
  of the two fractures it's the rib one that needs changing, it is displaced => set rib fracture = displaced
  size of cavity to be changed as 4.1 x 3.5 cm => set cavity = 4.1 x 3.5 cm
  cavity is thin walled only => set cavity = thin walled
  Bronchovascular markings are normal, kindly rectify => set bronchovascular markings = normal
  infected hydatid cyst is more likely than lung abscess, change it => replace lung abscess = infected hydatid cyst
  follow up xray after 1 month => set follow up xray = 1 month
  no air fluid level is seen => deny air fluid level
  Aortic calcification need not be mentioned => remove aortic calcification
  cavity and consolidation are in left lower zone, and advise pulmonologist opinion => set cavity = in left lower zone ; set consolidation = in left lower zone ; recommend pulmonologist opinion
  right hilum is prominent, also mention dorsal spine osteophytes => set right hilum = prominent ; add dorsal spine osteophytes
  Creatinine of patient is 3.4 so contrast cannot be given, advise plain HRCT in place of CECT => replace CECT = plain HRCT
  ett is 3.6 cm above carina => set ett = 3.6 cm above carina
  I'd bump the edema to moderate => set edema = moderate
  Could you please take out the retrocardiac atelectasis? => remove retrocardiac atelectasis
  they also dropped an OG tube ending in the stomach, pls add => add OG tube ending in the stomach
  cardiomegaly only mild => set cardiomegaly = mild
  suggest pulling the tube back 2 cm => recommend pulling the tube back 2 cm
  no effusion, and the edema is severe => deny effusion ; set edema = severe
  Make the cardiomegaly severe and add a trace right effusion. => set cardiomegaly = severe ; add trace right effusion
  Nurse says the central line came out before this film so it shouldn't be mentioned at all => remove central line
  nodule 11mm => set nodule = 11mm
  the nodule's actually down in the RLL => set nodule = in the RLL
  don't bother with the spondylosis => remove spondylosis
  Please bring the CT forward to 4 weeks. => set CT = 4 weeks
  7th rib not 6th => replace 6th = 7th rib
  needs small hiatal hernia in there => add small hiatal hernia
  can we describe the nodule as spiculated => set nodule = spiculated
  nodule is calcified, cancel the CT => set nodule = calcified ; remove CT recommendation
  mild cardiomegaly + tiny R effusion => add mild cardiomegaly ; add tiny R effusion
  There's no callus and she's tender right there, so the fracture is acute rather than old. => set fracture = acute
  effusion looks moderate to me => set effusion = moderate
  f/u should be 8 wks => set f/u = 8 wks
  Kindly omit the dextroscoliosis. => remove dextroscoliosis
  I don't really see an effusion here => deny effusion
  comparison should say chest radiograph of March 3 => replace comparison = chest radiograph of March 3
  add calcified granuloma in the left apex => add calcified granuloma in the left apex
  get rid of impression #3 => remove item 3
  effusion is loculated, rec chest ultrasound => set effusion = loculated ; recommend chest ultrasound
  call the opacity dense and lose the scoliosis => set opacity = dense ; remove scoliosis
  It silhouettes the right heart border, so the pneumonia is in the right middle lobe. Fix it in both places. => set pneumonia = in the right middle lobe
  ptx is small, not tiny => set ptx = small
  The effusion is still moderate. => set effusion = moderate
  atelectasis -> scarring => replace atelectasis = scarring
  theres some subcutaneous emphysema in the right chest wall too => add subcutaneous emphysema in the right chest wall
  Would you add a recommendation for a repeat film in 4 hours? => recommend repeat film in 4 hours
  hedge on the pneumothorax a little => set pneumothorax = possible
  strike the venous pressure bit => remove venous pressure
  atelectasis is at the right base; also add trace left effusion => set atelectasis = at the right base ; add trace left effusion
  heart is normal size and there's no atelectasis => set heart = normal ; deny atelectasis
  That line at the apex runs outside the ribs, it's a skin fold. No pneumothorax. => deny pneumothorax
  ETT 6.5 => set ETT = 6.5
  NG tip is in the distal esophagus => set NG = in the distal esophagus
  opacities are improved, I had the films in the wrong order => set opacities = improved
  subclavian line comes in from the right => set subclavian line = right
  small L apical ptx!! => add small L apical ptx
  Please change the effusions to moderate. => set effusions = moderate
  pt was extubated, ETT is out => deny ETT
  NG is out, opacities unchanged => deny NG ; set opacities = unchanged
  add pneumomediastinum, drop the effusions, recommend CT chest => add pneumomediastinum ; remove effusions ; recommend CT chest
  where you have "mid SVC" it ought to be "right atrium" => replace mid SVC = right atrium
  it was a mitral valve replacement, not aortic => replace aortic = mitral valve replacement
  chest tube is right sided => set chest tube = right
  Atelectasis has improved. => set atelectasis = improved
  I think there's mild pulmonary edema actually => add mild pulmonary edema
  pls mention fractured top sternal wire => add fractured top sternal wire
  effusions have increased since yest => set effusions = increased
  can you downgrade the atelectasis to mild => set atelectasis = mild
  Add a tiny left apical pneumothorax and advise a repeat radiograph tomorrow morning. => add tiny left apical pneumothorax ; recommend repeat radiograph tomorrow morning
  effusions moderate / atelectasis severe => set effusions = moderate ; set atelectasis = severe
  The right costophrenic angle is sharp, so the pleural fluid is on the left only. => set pleural fluid = left
  pleural separation measures 19 mm => set pleural separation = 19 mm
  Upgrade the pneumothorax to moderate please => set pneumothorax = moderate
  missed a left scapular fx => add left scapular fx
  technique should be upright AP chest => replace technique = upright AP chest
  contusion is definite => set contusion = definite
  This needs a trauma CT with contrast. => recommend trauma CT with contrast
  mediastinum looks widened to me, suggest CTA => set mediastinum = widened ; recommend CTA
  ptx is large and there's a small left hemothorax => set ptx = large ; add small left hemothorax
  the collarbone fracture is comminuted, leave the ribs as they are => set collarbone fracture = comminuted
  Everything is on the wrong side because the image was flipped. Change every left to right. => replace left = right
  I get 3.1 cm for the opacity => set opacity = 3.1 cm
  emphysema moderate => set emphysema = moderate
  Let's do a PET-CT instead of the contrast-enhanced CT. => replace contrast-enhanced CT = PET-CT
  opacity is RUL => set opacity = RUL
  add left hilar lymphadenopthy => add left hilar lymphadenopthy
  no need to mention the calcification => remove calcification
  the opacity is cavitary, and there is a small left effusion => set opacity = cavitary ; add small left effusion
  heart's mildly enlarged. also rec pulmonology referral => set heart = mildly enlarged ; recommend pulmonology referral
  I found an outside film from last year and the opacity is stable, not new => set opacity = stable
  "concerning for malignancy" is going to scare him, write "indeterminate" instead => replace concerning for malignancy = indeterminate
  edema's gone => deny edema
  severe cardiomegaly => add severe cardiomegaly
  rm cholecystectomy clips => remove cholecystectomy clips
  I would call the effusion small. => set effusion = small
  can't rule out LLL pneumonia => add possible LLL pneumonia
  echo would be a good idea, add that as a rec => recommend echo
  effusion is bilateral and small, edema is moderate => set effusion = bilateral, small ; set edema = moderate
  Delete the clips and the degenerative changes, thanks => remove clips ; remove degenerative changes
  generator is over the right chest, he's left handed so they put the pacer on the right => set pacer = right
  PICC ends at the cavoatrial junction => set PICC = at the cavoatrial junction
  consolidations are about the same, call them unchanged => set consolidations = unchanged
  Please remove the reference to the feeding tube. => remove feeding tube
  effusion L not R => set effusion = L
  put in mild vascular congestion => add mild vascular congestion
  sugest bronchoscopy => recommend bronchoscopy
  The effusion should be described as moderate. => set effusion = moderate
  picc is right sided w/ tip in the upper SVC => set picc = right, in the upper SVC
  no effusion; heart is mildly enlarged => deny effusion ; set heart = mildly enlarged
  You wrote "no cavitation" but there's cavitation in the right upper lobe => add cavitation in the right upper lobe
  clips are in the left axilla => set clips = in the left axilla
  port tip is in the right atrium => set port = in the right atrium
  Make the CT within 1 week. => set CT = within 1 week
  also a lytic lesion in the left 7th rib => add lytic lesion in the left 7th rib
  change the recommendation to whole body PET => replace recommendation = whole body PET
  9 mm should've been 6 mm => replace 9 mm = 6 mm
  RLL nodule 10 mm, LUL nodule 17 mm => set RLL nodule = 10 mm ; set LUL nodule = 17 mm
  take out the clips and put in a small right pleural effusion => remove clips ; add small right pleural effusion
  Only the left upper lobe nodule needs changing, it measures 18 mm. The other one is fine. => set left upper lobe nodule = 18 mm
  the 14 mm nodule is in the lingula, you can tell from the lateral => set 14 mm nodule = in the lingula
  hernia is large => set hernia = large
  compression deformity is at T11 => set compression deformity = T11
  It's the left hemidiaphragm, not the right. => set hemidiaphragm = left
  scarring rather than atelectasis => replace atelectasis = scarring
  not convinced by the hiatal hernia, just take it out => remove hiatal hernia
  could u add diffuse osteopenia => add diffuse osteopenia
  Recommend thoracic spine MRI if there is focal tenderness. => recommend thoracic spine MRI if there is focal tenderness
  hernia small, compression deformity chronic => set hernia = small ; set compression deformity = chronic
  There IS free air under the right hemidiaphragm. Recommend urgent surgical consult. => add free air under the right hemidiaphragm ; recommend urgent surgical consult
  the vertebral fracture was there on the 2019 CT so call it old => set vertebral fracture = old
  UVC tip at T10 => set UVC = at T10
  opacities are moderate => set opacities = moderate
  baby has a small right pneumothorax => add small right pneumothorax
  UAC was pulled => deny UAC
  The ETT is in the right mainstem bronchus. => set ETT = in the right mainstem bronchus
  lung volumes are normal => set lung volumes = normal
  add RUL atelectasis plz => add RUL atelectasis
  OG ends in the mid esophagus, recommend advancing 3 cm => set OG = in the mid esophagus ; recommend advancing 3 cm
  ett T3, uac T9 => set ett = T3 ; set uac = T9
  The umbilical venous catheter is in the right atrium; the arterial one is right as written. => set umbilical venous catheter = in the right atrium
  mastectomy was on the left => set mastectomy = left
  rib lesions are lytic => set rib lesions = lytic
  change two thirds to three quarters => replace two thirds = three quarters
  I don't see any mediastinal shift => deny mediastinal shift
  Please drop the thoracentesis suggestion. => remove thoracentesis recommendation
  8mm nodule right mid lung, add it => add 8mm nodule right mid lung
  effusion is partly loculated => set effusion = partly loculated
  shift is moderate, and she has a small right effusion too => set shift = moderate ; add small right effusion
  remove the mastectomy, remove the rib lesions => remove mastectomy ; remove rib lesions
  This keeps coming back after every tap, so suggest a tunneled pleural catheter in place of thoracentesis => replace thoracentesis = tunneled pleural catheter
  CTR's 0.57 => set CTR = 0.57
  oedema is moderate I reckon => set oedema = moderate
  granuloma is right upper zone => set granuloma = right upper zone
  Could we make the repeat film 24 hours? => set repeat film = 24 hours
  bin the granuloma => remove granuloma
  pop in unfolded thoracic aorta => add unfolded thoracic aorta
  ?right basal consolidation => add possible right basal consolidation
  Effusions are moderate and the granuloma is 3 mm. Also advise echocardiogram. => set effusions = moderate ; set granuloma = 3 mm ; recommend echocardiogram
  The GP only reads the bottom line so put the granuloma in the impression as well => add granuloma in impression
  it's an AP film and magnified, the heart is normal really => set heart = normal
  fibrosis is severe => set fibrosis = severe
  swap infection for hemorrhage => replace infection = hemorrhage
  HRCT recommended => recommend HRCT
  No cardiomegaly. => deny cardiomegaly
  please also note a dilated esophagus => add dilated esophagus
  leave the pulmonary artery out of it => remove pulmonary artery
  make cardiomegaly moderate, add small bilat effusions => set cardiomegaly = moderate ; add small bilat effusions
  hazy opacity is LUL and it's new => set hazy opacity = LUL, new
  Side by side with the 2021 film the reticular opacities have progressed, so please say that. => set reticular opacities = progressed
  cultures came back positive, we can be definite about the infection => set infection = definite
  cervical rib is on the L => set cervical rib = L
  there's a 4 mm calcified granuloma in the RUL => add 4 mm calcified granuloma in the RUL
  dextroscoliosis, not levoscoliosis => replace levoscoliosis = dextroscoliosis
  Can you leave off the cervical rib? => remove cervical rib
  scoliosis moderate => set scoliosis = moderate
  Please document an azygos fissure. => add azygos fissure
  heart borderline enlarged => set heart = borderline enlarged
  possible left apical nodule, get a lordotic view => add possible left apical nodule ; recommend lordotic view
  add pectus excavatum & remove the scoliosis => add pectus excavatum ; remove scoliosis
  This is a pre-op and not a TB screen, so the last sentence can go => remove last sentence
  advance it 15 cm not 10 => replace 10 = 15 cm
  dialysis cath is left sided => set dialysis cath = left
  I favor pneumonia over aspiration => replace aspiration = pneumonia
  opacification is at the left base => set opacification = at the left base
  blunting isn't worth a mention => remove blunting
  Moderate cardiomegaly should be included. => add moderate cardiomegaly
  dobhoff tip is in the stomach so no need to advance => set dobhoff = in the stomach ; remove advance recommendation
  mild pulm edema is present, and the opacification is dense not patchy => add mild pulm edema ; set opacification = dense
  the feeding tube tip is in the mid esophagus, look at it with the edge enhancement on => set feeding tube = in the mid esophagus
  The HD line ends at the cavoatrial junction. Don't touch the other tube. => set HD line = at the cavoatrial junction
  atelectasis is lingular => set atelectasis = lingular
  history should read 5-year-old with cough => replace history = 5-year-old with cough
  say reactive airways disease instead of viral bronchiolitis => replace viral bronchiolitis = reactive airways disease
  peribronchial thickening is marked => set peribronchial thickening = marked
  I'd like to mention gaseous distention of the stomach. => add gaseous distention of the stomach
  lungs aren't hyperinflated => set lungs = not hyperinflated
  rec decubitus views => recommend decubitus views
  add LLL consolidation and a trace left effusion => add LLL consolidation ; add trace left effusion
  The atelectasis is just overlapping vessels. Take it out, and the volume loss too. => remove atelectasis ; remove volume loss
  nobody asked about aspiration, cut "No radiopaque foreign body" => remove No radiopaque foreign body
  pneumothorax is 2.4 cm => set pneumothorax = 2.4 cm
  only one chest tube => set chest tube = one
  subq emphysema is mild => set subq emphysema = mild
  The epidural has been removed. => deny epidural
  would you mind adding a small right pleural effusion => add small right pleural effusion
  ptx unchanged from the postop film => set ptx = unchanged
  skip the atelectasis => remove atelectasis
  Pneumothorax is large, 5 cm. Recommend checking the tubes for a leak. => set pneumothorax = large, 5 cm ; recommend checking the tubes for a leak
  no atelectasis but there is pneumomediastinum => deny atelectasis ; add pneumomediastinum
  Op note says middle lobectomy, so "upper lobectomy" should be "middle lobectomy" => replace upper lobectomy = middle lobectomy
  5.5cm not 4 => replace 4 = 5.5cm
  collapse is complete => set collapse = complete
  there's mild leftward mediastinal shift => add mild leftward mediastinal shift
  Needle aspiration rather than chest drain, please. => replace chest drain = needle aspiration
  bulla - delete => remove bulla
  tiny right effusion as well => add tiny right effusion
  ptx is under tension => set ptx = under tension
  pneumothorax moderate, 2.5 cm, and no bulla => set pneumothorax = moderate, 2.5 cm ; deny bulla
  Add a nondisplaced right 3rd rib fracture and suggest CT once stable => add nondisplaced right 3rd rib fracture ; recommend CT once stable
  I mixed up the sides for the bulla only, it's on the right => set bulla = right
  mediastinum measures 8.4 => set mediastinum = 8.4
  effusion is trace at most => set effusion = trace
  CT angiography needs to be emergent => set CT angiography = emergent
  We can do without the degenerative changes. => remove degenerative changes
  left apical cap, please add => add left apical cap
  effusion moderate and new. add mild cardiomegaly => set effusion = moderate, new ; add mild cardiomegaly
  I see neither effusion nor atelectasis => deny effusion ; deny atelectasis
  He had anaphylaxis to iodinated contrast, so change CT angiography to MR angiography. => replace CT angiography = MR angiography
  "markedly tortuous" is overdoing it, go with "mildly tortuous" => replace markedly tortuous = mildly tortuous
  retraction by 5 cm, not 3 cm => replace 3 cm = 5 cm
  IJ is on the left => set IJ = left
  et tube sits 2 cm above the carina => set et tube = 2 cm above the carina
  atelectsis is moderate => set atelectsis = moderate
  You forgot the enteric tube with tip in the gastric body. => add enteric tube with tip in the gastric body
  drop the third impression point => remove third item
  catheter tip is in the lower SVC, delete the retraction recommendation => set catheter = in the lower SVC ; remove retraction recommendation
  no atelectasis, cardiomegaly moderate, add mild edema => deny atelectasis ; set cardiomegaly = moderate ; add mild edema
  The effusion is small. The impression calls it a fluid collection, that has to match. => set effusion = small
  cardiomegaly is old news, keep it in the body but not in the impression => remove cardiomegaly in impression
  lymphadenopathy has increased => set lymphadenopathy = increased
  follow up in 6 mo => set follow up = 6 mo
  clavicle fx is left => set clavicle fx = left
  Replace sarcoidosis with silicosis. => replace sarcoidosis = silicosis
  there is mild upper lobe fibrosis => add mild upper lobe fibrosis
  nodularity has resolved => deny nodularity
  can you also recommend PFTs => recommend PFTs
  lose the clavicle fracture and the follow-up => remove clavicle fracture ; remove follow-up
  adenopathy stable, nodularity worse => set adenopathy = stable ; set nodularity = worse
  The prior was in January so "eight months" ought to read "ten months". => replace eight months = ten months
  IABP marker is 3 cm below the aortic knob => set IABP marker = 3 cm below the aortic knob
  edema down to moderate => set edema = moderate
  don't mention the pads => remove pads
  Please include retrocardiac atelectasis. => add retrocardiac atelectasis
  cardiomegaly's stable => set cardiomegaly = stable
  R effusion large, L effusion moderate => set R effusion = large ; set L effusion = moderate
  swan is out and edema has improved => deny swan ; set edema = improved
  left effusion has cleared, right one stays as is => deny left effusion
  she got CPR in the cath lab and I can see acute left anterior rib fractures, those need to be in the report => add acute left anterior rib fractures
  cavity 5.2 x 4.0 cm => set cavity = 5.2 x 4.0 cm
  I'm thinking tuberculosis, not abscess => replace abscess = tuberculosis
  no air-fluid level => deny air-fluid level
  The PICC terminates in the mid SVC. => set PICC = in the mid SVC
  nodular opacities have increased => set nodular opacities = increased
  advise sputum AFB and airborne isolation => recommend sputum AFB and airborne isolation
  cavity is thin walled => set cavity = thin walled
  small rt effusion is there too, and PICC is on the left => add small rt effusion ; set PICC = left
  Please remove the nodular opacities and recommend a contrast CT. => remove nodular opacities ; recommend contrast CT
  On the lateral it sits behind the fissure, which puts the cavity in the right lower lobe. => set cavity = in the right lower lobe
  CT can wait 3 months => set CT = 3 months
  pleural thickening is right apical => set pleural thickening = right apical
  osteophytes can go => remove osteophytes
  Please set the comparison to CT of June 2022. => replace comparison = CT of June 2022
  we should mention mild bibasilar fibrosis => add mild bibasilar fibrosis
  plaques have progressed => set plaques = progressed
  mesothelioma cannot be excluded, add that => add possible mesothelioma
  there's a small right effusion, and thickening is moderate => add small right effusion ; set thickening = moderate
  opacity measures 3.8 cm; make the CT 2 weeks => set opacity = 3.8 cm ; set CT = 2 weeks
  the mass is at the left base - findings call it an opacity and have the wrong side too => set mass = at the left base
  neoesophagus is mildly distended => set neoesophagus = mildly distended
  pneumoperitoneum is gone => deny pneumoperitoneum
  effusion bigger today => set effusion = bigger
  add right chest tube with tip at the apex => add right chest tube with tip at the apex
  I would recommend a water-soluble esophagram. => recommend water-soluble esophagram
  atelectasis is left basilar only => set atelectasis = left basilar
  change atelectasis to aspiration pneumonitis => replace atelectasis = aspiration pneumonitis
  NGT ends at the carina, effusion is moderate => set NGT = at the carina ; set effusion = moderate
  It says the pneumothorax is no longer visible but I can still see a tiny right apical pneumothorax => add tiny right apical pneumothorax
  the free air is moderate, way more than I'd expect on day 5 => set free air = moderate
  infiltrate -> consolidation => replace infiltrate = consolidation
  pneumonia is likely, not just possible => set pneumonia = probable
  shunt tubing runs on the left => set shunt tubing = left
  neg for effusion => deny effusion
  Let's push the follow-up out to six weeks. => set follow-up = six weeks
  she also has a large hiatus hernia => add large hiatus hernia
  infiltrate is improving => set infiltrate = improving
  cut osteopenia, cut ectatic aorta, effusion is trace => remove osteopenia ; remove ectatic aorta ; set effusion = trace
  humeral neck fx looks acute, needs dedicated shoulder views => set humeral neck fx = acute ; recommend dedicated shoulder views
  With this much rotation I wouldn't call the enlarged heart at all, remove it. => remove enlarged heart
  ET tube 4 cm above carina pls => set ET tube = 4 cm above carina
  Instead of mucus plugging, put blood clot. => replace mucus plugging = blood clot
  congestion moderate => set congestion = moderate
  hardware doesnt need to be in here => remove hardware
  new right subclavian line ending in the SVC, can you add => add new right subclavian line ending in the SVC
  bronchoscopy should be urgent => set bronchoscopy = urgent
  I don't see congestion or effusion => deny congestion ; deny effusion
  effusion is moderate, also recommend advancing the ETT 2 cm => set effusion = moderate ; recommend advancing the ETT 2 cm
  Family has declined procedures, so recommend chest physiotherapy instead of bronchoscopy. => replace bronchoscopy = chest physiotherapy
  lumpectomy clips are right pacemaker is left => set lumpectomy clips = right ; set pacemaker = left
  thoracotomy is left picc is right => set thoracotomy = left ; set picc = right
  nodule is calcified hernia is large => set nodule = calcified ; set hernia = large
  scoliosis is mild kyphosis is severe => set scoliosis = mild ; set kyphosis = severe
  shunt is left sided granuloma is right sided => set shunt = left ; set granuloma = right
  consolidation is lingular effusion is tiny => set consolidation = lingular ; set effusion = tiny
  clavicle fracture is old rib fracture is acute => set clavicle fracture = old ; set rib fracture = acute
  emphysema severe bronchiectasis mild => set emphysema = severe ; set bronchiectasis = mild
  vascath is left drain is right => set vascath = left ; set drain = right
  oedema is improving cardiomegaly is unchanged => set oedema = improving ; set cardiomegaly = unchanged
  mass 4.4 cm nodule 7 mm => set mass = 4.4 cm ; set nodule = 7 mm
  aorta is unfolded trachea is central => set aorta = unfolded ; set trachea = central
  fibrosis is basal plaques are calcified => set fibrosis = basal ; set plaques = calcified
  arthroplasty is right axillary clips are left => set arthroplasty = right ; set axillary clips = left
  bulla is apical scarring is bibasilar => set bulla = apical ; set scarring = bibasilar
  ett 4.2 cm above carina ngt in the stomach => set ett = 4.2 cm above carina ; set ngt = in the stomach
  goitre is large hernia is small => set goitre = large ; set hernia = small
  infiltrate worse congestion better => set infiltrate = worse ; set congestion = better
  implant is left port is right effusion is small => set implant = left ; set port = right ; set effusion = small
  cavity is thick walled adenopathy is bulky => set cavity = thick walled ; set adenopathy = bulky
  wedge fracture is T8 osteopenia is marked => set wedge fracture = T8 ; set osteopenia = marked
  ptx tiny contusion extensive hemothorax moderate => set ptx = tiny ; set contusion = extensive ; set hemothorax = moderate
  stimulator is on the right cervical rib is on the left => set stimulator = right ; set cervical rib = left
  sternal wires are fractured mediastinum is stable => set sternal wires = fractured ; set mediastinum = stable
  thickening is nodular volume loss is mild => set thickening = nodular ; set volume loss = mild
  aicd left permcath right => set aicd = left ; set permcath = right
  opacity is wedge shaped diaphragm is flattened => set opacity = wedge shaped ; set diaphragm = flattened
  collapse is complete shift is leftward => set collapse = complete ; set shift = leftward
  lobectomy is right upper scar is left apical => set lobectomy = right upper ; set scar = left apical
  UVC at T9 UAC at T7 => set UVC = at T9 ; set UAC = at T7
  reticulation is coarse volumes are low heart is normal => set reticulation = coarse ; set volumes = low ; set heart = normal
  The lesion is sclerotic and the fracture is healing. => set lesion = sclerotic ; set fracture = healing
  Could you make the eventration right-sided and the blunting minimal? => set eventration = right ; set blunting = minimal
  abscess is 4 cm full stop effusion is loculated full stop => set abscess = 4 cm ; set effusion = loculated
  Surgical emphysema is worse but the pneumothorax is smaller. => set surgical emphysema = worse ; set pneumothorax = smaller
  swan in the right PA; IABP at the aortic knob => set swan = in the right PA ; set IABP = at the aortic knob
  bump the congestion to moderate, knock the effusion down to trace => set congestion = moderate ; set effusion = trace
  Nodules are innumerable, whereas the mass is solitary. => set nodules = innumerable ; set mass = solitary
  pneumonia probable / atelectasis subsegmental => set pneumonia = probable ; set atelectasis = subsegmental
  effusion small and unchanged => set effusion = small, unchanged
  cardiomegaly is marked and it's stable => set cardiomegaly = marked, stable
  nodule is 12 mm and it's spiculated => set nodule = 12 mm, spiculated
  The pneumothorax is left-sided and it's small. => set pneumothorax = left, small
  consolidation dense and worsening => set consolidation = dense, worsening
  fracture is comminuted and displaced => set fracture = comminuted, displaced
  mass is in the right upper zone and its 5 cm => set mass = in the right upper zone, 5 cm
  atx mild and bibasilar => set atx = mild, bibasilar
  hernia is large and it is unchanged => set hernia = large, unchanged
  Please describe the opacities as patchy and peripheral. => set opacities = patchy, peripheral
  congestion severe and new => set congestion = severe, new
  granuloma's on the right and it's 3 mm => set granuloma = right, 3 mm
  fibrosis is advanced and progressive => set fibrosis = advanced, progressive
  picc is left sided and it's in the azygos vein => set picc = left, in the azygos vein
  scarring biapical and chronic => set scarring = biapical, chronic
  The aorta is ectatic and it's heavily calcified => set aorta = ectatic, heavily calcified
  effusions moderate and increasing => set effusions = moderate, increasing
  drain is on the left and it's kinked => set drain = left, kinked
  compression deformity is at T11 and it's chronic => set compression deformity = at T11, chronic
  ptx 9 mm and decreasing => set ptx = 9 mm, decreasing
  nodes are enlarged and they're calcified => set nodes = enlarged, calcified
  pleural thickening smooth and longstanding => set pleural thickening = smooth, longstanding
  haemothorax is large and it's on the right => set haemothorax = large, right
  emphysema is moderate and upper lobe predominant => set emphysema = moderate, upper lobe predominant
  shadowing is bilateral and it's worse => set shadowing = bilateral, worse
  pneumoperitoneum small but new => set pneumoperitoneum = small, new
  nodule is left lower lobe and 6 mm and stable => set nodule = left lower lobe, 6 mm, stable
  rib fxs are posterior and they are healed => set rib fxs = posterior, healed
  edema severe and worse, effusions small => set edema = severe, worse ; set effusions = small
  effusion is right sided and it's large and there's no pneumothorax => set effusion = right, large ; deny pneumothorax
  mass is lobulated and it's 6.3 cm, needs a staging CT => set mass = lobulated, 6.3 cm ; recommend staging CT
  atelectasis linear and minimal also drop the spondylosis => set atelectasis = linear, minimal ; remove spondylosis
  ptx is apical and tiny and add chest wall gas => set ptx = apical, tiny ; add chest wall gas
  heart mildly enlarged and stable oedema moderate and new => set heart = mildly enlarged, stable ; set oedema = moderate, new
  right effusion is small left is moderate => set right effusion = small ; set left effusion = moderate
  left pneumothorax 8 mm, right one 15 mm => set left pneumothorax = 8 mm ; set right pneumothorax = 15 mm
  The right effusion has increased and the left has decreased. => set right effusion = increased ; set left effusion = decreased
  effusion is trace on the right and large on the left => set right effusion = trace ; set left effusion = large
  R chest tube apical L chest tube basal => set R chest tube = apical ; set L chest tube = basal
  left nodule is calcified, the right one is cavitating => set left nodule = calcified ; set right nodule = cavitating
  atelectasis mild on the left, moderate on the right => set left atelectasis = mild ; set right atelectasis = moderate
  right IJ is in the SVC and the left one is in the brachiocephalic vein => set right IJ = in the SVC ; set left IJ = in the brachiocephalic vein
  left effusion resolved, right is now small => deny left effusion ; set right effusion = small
  right drain is out, left one is kinked => deny right drain ; set left drain = kinked
  Make the left consolidation improved and the right worse, please. => set left consolidation = improved ; set right consolidation = worse
  right hilum is bulky left hilum is normal => set right hilum = bulky ; set left hilum = normal
  upper nodule 5 mm lower one 10 mm => set upper nodule = 5 mm ; set lower nodule = 10 mm
  right hemidiaphragm raised, left flattened => set right hemidiaphragm = raised ; set left hemidiaphragm = flattened
  L ptx bigger R ptx gone => set L ptx = bigger ; deny R ptx
  left effusion loculated and moderate, right effusion tiny => set left effusion = loculated, moderate ; set right effusion = tiny
  the right opacity is new while the left is chronic => set right opacity = new ; set left opacity = chronic
  atrial lead is dislodged ventricular lead is fractured => set atrial lead = dislodged ; set ventricular lead = fractured
  pleural thickening is marked on the right but only slight on the left => set right pleural thickening = marked ; set left pleural thickening = slight
  right mass 3.3 cm and left 1.9 cm => set right mass = 3.3 cm ; set left mass = 1.9 cm
  left clavicle fx displaced, the right is nondisplaced => set left clavicle fx = displaced ; set right clavicle fx = nondisplaced
  delete the left nodule and make the right one 8 mm => remove left nodule ; set right nodule = 8 mm
  effusion and atelectasis are both on the left => set effusion = left ; set atelectasis = left
  edema and effusions have improved => set edema = improved ; set effusions = improved
  Both the cardiomegaly and the congestion are mild. => set cardiomegaly = mild ; set congestion = mild
  make the drain and the pneumothorax right sided => set drain = right ; set pneumothorax = right
  nodule and scarring unchanged => set nodule = unchanged ; set scarring = unchanged
  picc and IJ both end in the lower SVC => set picc = in the lower SVC ; set IJ = in the lower SVC
  The mastectomy and the clips should be left. => set mastectomy = left ; set clips = left
  ptx is small and so is the effusion => set ptx = small ; set effusion = small
  consolidation is worse, as is the oedema => set consolidation = worse ; set oedema = worse
  rib and scapular fractures are old => set rib fractures = old ; set scapular fractures = old
  NG and dobhoff both in the stomach => set NG = in the stomach ; set dobhoff = in the stomach
  emphysema severe, same for the osteopenia => set emphysema = severe ; set osteopenia = severe
  mass, adenopathy and effusion are all stable => set mass = stable ; set adenopathy = stable ; set effusion = stable
  call the hernia and the goiter moderate => set hernia = moderate ; set goiter = moderate
  bronchiectasis and fibrosis are bilateral => set bronchiectasis = bilateral ; set fibrosis = bilateral
  cavity is new and the nodule is too => set cavity = new ; set nodule = new
  contusion + laceration both in the RLL => set contusion = in the RLL ; set laceration = in the RLL
  ETT and OGT have both been removed => deny ETT ; deny OGT
  swan and mediastinal drains out => deny swan ; deny mediastinal drains
  The oedema and the effusions have resolved. => deny oedema ; deny effusions
  neither the nodule nor the granuloma needs mentioning => remove nodule ; remove granuloma
  NG is in the gastric body so lose the recommendation => set NG = in the gastric body ; remove recommendation
  ETT now 4 cm above the carina so take the rec out => set ETT = 4 cm above the carina ; remove rec
  tip is in the jejunum so we can delete the recommendation => set tip = in the jejunum ; remove recommendation
  nodule is densely calcified so cancel the CT recommendation => set nodule = densely calcified ; remove CT recommendation
  ptx has enlarged so recommend a chest drain => set ptx = enlarged ; recommend chest drain
  pneumonia has cleared so remove the follow-up => deny pneumonia ; remove follow-up
  picc is in the right ventricle so advise pulling back 6 cm => set picc = in the right ventricle ; recommend pulling back 6 cm
  heart is normal so take cardiomegaly out of the impression => set heart = normal ; remove cardiomegaly in impression
  no fracture so scrap item 2 => deny fracture ; remove item 2
  The mass is 4.7 cm, so change the recommendation to biopsy. => set mass = 4.7 cm ; replace recommendation = biopsy
  there's a new left hilar mass so please recommend a contrast CT => add new left hilar mass ; recommend contrast CT
  tube is in the left lower lobe bronchus so recommend immediate removal => set tube = in the left lower lobe bronchus ; recommend immediate removal
  drain's been pulled so drop the last sentence => deny drain ; remove last sentence
  nodule is 15 mm so make the CT urgent => set nodule = 15 mm ; set CT = urgent
  mediastinum is widened so add possible aortic injury => set mediastinum = widened ; add possible aortic injury
  consolidation's gone so the impression should read no acute disease => deny consolidation ; replace impression = no acute disease
  line is in the mid SVC so delete malposition => set line = in the mid SVC ; remove malposition
  opacity is linear so change pneumonia to atelectasis => set opacity = linear ; replace pneumonia = atelectasis
  side hole is below the diaphragm so the advice to advance can go => set side hole = below the diaphragm ; remove advance recommendation
  It's a skin fold, no pneumothorax, so remove the recommendation too. => deny pneumothorax ; remove recommendation
  granuloma is stable so get rid of impression 3 => set granuloma = stable ; remove item 3
  trachea is central so say no tension => set trachea = central ; deny tension
  ?free gas so rec erect film => add possible free gas ; recommend erect film
  opacity is persistent so bring the follow up forward to 2 weeks => set opacity = persistent ; set follow up = 2 weeks
  effusion is only trace so leave it out of the impression => set effusion = trace ; remove effusion in impression
  swap nodule for nipple shadow and so drop the CT => replace nodule = nipple shadow ; remove CT
  fracture is acute so put it in the impression => set fracture = acute ; add fracture in impression
  tip's postpyloric so bin the rec and add mild ileus => set tip = postpyloric ; remove rec ; add mild ileus
  ETT is fine but the NG is in the mid esophagus and needs advancing 12 cm => set NG = in the mid esophagus ; recommend advancing 12 cm
  right effusion is correct, left one is large and loculated => set left effusion = large, loculated
  keep the atelectasis, lose the scarring and the osteophytes => remove scarring ; remove osteophytes
  heart's fine as written edema is mild no effusion => set edema = mild ; deny effusion
  the port is ok, it's the picc that's on the left => set picc = left
  Leave the pneumothorax alone but make the effusion small. => set effusion = small
  left drain is fine right drain has been removed => deny right drain
  nodule size is right but it's in the lingula and it's new => set nodule = in the lingula, new
  mass measures 5.1 cm, the nodule is fine as is => set mass = 5.1 cm
  happy with the findings, just drop item 1 and suggest spirometry => remove item 1 ; recommend spirometry
  apical tube stays, basal tube is out, ptx is smaller => deny basal tube ; set ptx = smaller
  RV lead is okay but the LV lead is retracted => set LV lead = retracted
  don't change the cardiomegaly but the congestion has resolved => deny congestion
  consolidation is right as you have it, effusion should be moderate, add a left PICC => set effusion = moderate ; add left PICC
  the rib fractures are fine the clavicle fracture is healed => set clavicle fracture = healed
  CT rec can stay, remove the PET and the biopsy => remove PET ; remove biopsy
  trach is good as dictated line is in the right atrium recommend withdrawing 3 cm => set line = in the right atrium ; recommend withdrawing 3 cm
  History is fine; comparison should be none and technique AP supine. => replace comparison = none ; replace technique = AP supine
  emphysema wording is OK but call the bulla a pneumatocele => replace bulla = pneumatocele
  add small right effusion add left basal atelectasis => add small right effusion ; add left basal atelectasis
  Please mention an azygos fissure and a right cervical rib. => add azygos fissure ; add right cervical rib
  mild cardiomegaly small bilateral effusions => add mild cardiomegaly ; add small bilateral effusions
  also sternotomy wires, CABG clips and a prosthetic mitral valve => add sternotomy wires ; add CABG clips ; add prosthetic mitral valve
  ?RML pneumonia, small hiatus hernia too => add possible RML pneumonia ; add small hiatus hernia
  new left subclavian line new tiny left pneumothorax => add new left subclavian line ; add new tiny left pneumothorax
  You missed a 9 mm RUL nodule as well as an old left rib fracture. => add 9 mm RUL nodule ; add old left rib fracture
  query lingular consolidation and query small effusion => add possible lingular consolidation ; add possible small effusion
  put in upper lobe diversion plus septal lines => add upper lobe diversion ; add septal lines
  there is a right aortic arch there is mild dextroscoliosis => add right aortic arch ; add mild dextroscoliosis
  note bilateral breast implants and a gastric band => add bilateral breast implants ; add gastric band
  right apical bulla, left basal scarring, unfolded aorta => add right apical bulla ; add left basal scarring ; add unfolded aorta
  add lytic lesion in the left 6th rib and can't exclude pathological fracture => add lytic lesion in the left 6th rib ; add possible pathological fracture
  add mild interstitial edema no pneumothorax => add mild interstitial edema ; deny pneumothorax
  Small left effusion, but no consolidation. => add small left effusion ; deny consolidation
  mention the vagal stimulator and say there is no pacemaker => add vagal stimulator ; deny pacemaker
  new right pigtail effusion has resolved => add new right pigtail ; deny effusion
  displaced left 7th rib fracture no haemothorax no pneumothorax => add displaced left 7th rib fracture ; deny haemothorax ; deny pneumothorax
  can't exclude early RLL infiltrate; no effusion though => add possible early RLL infiltrate ; deny effusion
  include calcified hilar nodes and state there is no cavitation => add calcified hilar nodes ; deny cavitation
  add bronchial wall thickening delete the hyperinflation => add bronchial wall thickening ; remove hyperinflation
  Put in a left atrial appendage clip and take out the ECG leads. => add left atrial appendage clip ; remove ECG leads
  mild bibasal fibrosis needs adding and the last sentence needs to go => add mild bibasal fibrosis ; remove last sentence
  add DISH drop degenerative changes => add DISH ; remove degenerative changes
  trace pneumomediastinum is present, also omit the necklace => add trace pneumomediastinum ; remove necklace
  add emphysema to the impression and remove the granuloma from the impression => add emphysema in impression ; remove granuloma in impression
  add right paratracheal adenopathy mass is 3.6 cm => add right paratracheal adenopathy ; set mass = 3.6 cm
  small left effusion right effusion is moderate => add small left effusion ; set right effusion = moderate
  new LLL collapse ETT is in the right main bronchus => add new LLL collapse ; set ETT = in the right main bronchus
  Kindly add a TAVI and describe the heart as enlarged. => add TAVI ; set heart = enlarged
  mild vascular congestion atelectasis is improving => add mild vascular congestion ; set atelectasis = improving
  there's an air fluid level and the cavity is bigger => add air fluid level ; set cavity = bigger
  add old granulomatous disease, nodule is calcified and 4 mm => add old granulomatous disease ; set nodule = calcified, 4 mm
  ?aspiration and the NG is in the distal oesophagus => add possible aspiration ; set NG = in the distal oesophagus
  add left shoulder dislocation change contusion to laceration => add left shoulder dislocation ; replace contusion = laceration
  Mention an epicardial fat pad and say opacity instead of infiltrate. => add epicardial fat pad ; replace infiltrate = opacity
  add low lung volumes, technique was AP semi-erect => add low lung volumes ; replace technique = AP semi-erect
  include a spinal cord stimulator and change the comparison to 2 May 2023 => add spinal cord stimulator ; replace comparison = 2 may 2023
  add miliary nodules recommend sputum AFB => add miliary nodules ; recommend sputum AFB
  2 cm spiculated LUL nodule, needs CT chest => add 2 cm spiculated LUL nodule ; recommend CT chest
  query pericardial effusion suggest echocardiogram => add possible pericardial effusion ; recommend echocardiogram
  Please add bilateral hilar lymphadenopathy and advise respiratory referral. => add bilateral hilar lymphadenopathy ; recommend respiratory referral
  can't rule out sternal dehiscence rec CT without contrast => add possible sternal dehiscence ; recommend CT without contrast
  retained guidewire in the SVC, recommend IR retrieval => add retained guidewire in the SVC ; recommend IR retrieval
  basal honeycombing add that and ask for an HRCT => add basal honeycombing ; recommend HRCT
  no consolidation add mild peribronchial cuffing => deny consolidation ; add mild peribronchial cuffing
  chest tube pulled small right apical ptx => deny chest tube ; add small right apical ptx
  Extubated, so the ETT is gone, and there is new bibasilar atelectasis. => deny ETT ; add new bibasilar atelectasis
  no free air but ?chilaiditi => deny free air ; add possible chilaiditi
  IJ dc'd, new left PICC => deny IJ ; add new left PICC
  pneumonia resolved mention residual lingular scarring => deny pneumonia ; add residual lingular scarring
  no effusion no pneumothorax => deny effusion ; deny pneumothorax
  there's no foreign body or air trapping => deny foreign body ; deny air trapping
  balloon pump out edema cleared => deny balloon pump ; deny edema
  Please state no adenopathy, cavitation or active TB. => deny adenopathy ; deny cavitation ; deny active TB
  I see neither a rib fracture nor a contusion => deny rib fracture ; deny contusion
  ngt removed cvc removed drain removed => deny ngt ; deny cvc ; deny drain
  no oedema delete the recommendation => deny oedema ; remove recommendation
  Effusion has resolved; also take out the bit about rotation. => deny effusion ; remove rotation
  no nodule and strike impression point 2 => deny nodule ; remove item 2
  pigtail's out, don't mention the staples => deny pigtail ; remove staples
  say no acute fracture and skip the osteopenia => deny acute fracture ; remove osteopenia
  no ptx effusion is small => deny ptx ; set effusion = small
  atelectasis resolved heart is borderline => deny atelectasis ; set heart = borderline
  cordis pulled ETT 5.5 cm above carina => deny cordis ; set ETT = 5.5 cm above carina
  There is no mediastinal shift, and the collapse is only segmental. => deny mediastinal shift ; set collapse = segmental
  no cardiomegaly aorta is tortuous and calcified => deny cardiomegaly ; set aorta = tortuous, calcified
  impella has been explanted, congestion is worse => deny impella ; set congestion = worse
  no cavitation the mass is well defined => deny cavitation ; set mass = well defined
  no effusion change consolidation to ground glass => deny effusion ; replace consolidation = ground glass
  drain removed and it's day 5 not day 2 => deny drain ; replace day 2 = day 5
  No pneumothorax. The history should read post lung biopsy. => deny pneumothorax ; replace history = post lung biopsy
  edema's resolved, impression to read stable cardiomegaly => deny edema ; replace impression = stable cardiomegaly
  no tension and use hydropneumothorax rather than pneumothorax => deny tension ; replace pneumothorax = hydropneumothorax
  no displaced fracture recommend rib views if pain persists => deny displaced fracture ; recommend rib views if pain persists
  No focal consolidation; suggest CTPA. => deny focal consolidation ; recommend CTPA
  ptx gone advise clamping trial => deny ptx ; recommend clamping trial
  no subdiaphragmatic gas but they should have a CT abdomen => deny subdiaphragmatic gas ; recommend CT abdomen
  remove the granuloma add a right nipple shadow => remove granuloma ; add right nipple shadow
  Drop the limitations sentence and note a small hiatus hernia. => remove limitations ; add small hiatus hernia
  scratch COPD, put in mild hyperinflation => remove COPD ; add mild hyperinflation
  delete item 4 also trace left pleural fluid => remove item 4 ; add trace left pleural fluid
  lose the tubing and add query right apical nodule => remove tubing ; add possible right apical nodule
  take out the scoliosis no acute bony injury => remove scoliosis ; deny acute bony injury
  Omit the pacing pads and say there's no pulmonary oedema. => remove pacing pads ; deny pulmonary oedema
  cut the last sentence, NG has been pulled => remove last sentence ; deny NG
  delete clinical correlation and the infiltrate has cleared => remove clinical correlation ; deny infiltrate
  remove the clips remove the stent => remove clips ; remove stent
  Please delete the aortic calcification and the shoulder arthritis. => remove aortic calcification ; remove shoulder arthritis
  get rid of items 2 and 3 => remove item 2 ; remove item 3
  bra artefact, hair braid and oxygen tubing can all go => remove bra artefact ; remove hair braid ; remove oxygen tubing
  bin the recommendation and the last sentence => remove recommendation ; remove last sentence
  take atelectasis and osteopenia out of the impression => remove atelectasis in impression ; remove osteopenia in impression
  drop the hernia effusion is bilateral => remove hernia ; set effusion = bilateral
  delete old fractures nodule is 6 mm => remove old fractures ; set nodule = 6 mm
  Leave out the fat pad, and make the cardiomegaly moderate. => remove fat pad ; set cardiomegaly = moderate
  nix the rec, line is at the cavoatrial junction => remove rec ; set line = at the cavoatrial junction
  strike the monitor leads swan is in the RVOT => remove monitor leads ; set swan = in the RVOT
  remove the kyphosis change mass to nodule => remove kyphosis ; replace mass = nodule
  cut poor inspiration and call the airspace disease atelectasis => remove poor inspiration ; replace airspace disease = atelectasis
  skip the anchors, comparison is CT from 9/4/24 => remove anchors ; replace comparison = CT from 9/4/24
  drop the last line and portacath not hickman => remove last sentence ; replace hickman = portacath
  take out malignancy recommend repeat in 6 weeks => remove malignancy ; recommend repeat in 6 weeks
  Lose the word mild and suggest a BNP. => remove mild ; recommend BNP
  delete the skin fold and ask for an expiratory view => remove skin fold ; recommend expiratory view
  omit spondylosis, advise DEXA => remove spondylosis ; recommend DEXA
  effusion is moderate add compressive atelectasis => set effusion = moderate ; add compressive atelectasis
  heart is enlarged mild pulmonary oedema => set heart = enlarged ; add mild pulmonary oedema
  nodule is in the RLL and there's a second 4 mm LUL nodule => set nodule = in the RLL ; add second 4 mm LUL nodule
  The fractures are displaced; please also add a flail segment. => set fractures = displaced ; add flail segment
  trach is midline small left effusion => set trach = midline ; add small left effusion
  consolidation is cavitating ?abscess => set consolidation = cavitating ; add possible abscess
  pacer is right sided and mention an abandoned lead => set pacer = right ; add abandoned lead
  hilum is enlarged can't exclude underlying mass => set hilum = enlarged ; add possible underlying mass
  cvc is in the upper svc no pneumothorax => set cvc = in the upper svc ; deny pneumothorax
  Cardiomegaly is stable and the effusions have cleared. => set cardiomegaly = stable ; deny effusions
  ptx down to 6 mm drain is out => set ptx = 6 mm ; deny drain
  leads are intact, no kink => set leads = intact ; deny kink
  opacity is retrocardiac and it's new, no effusion => set opacity = retrocardiac, new ; deny effusion
  scarring is right apical delete the TB comment => set scarring = right apical ; remove TB
  Make the oedema interstitial and drop the osteophytes. => set oedema = interstitial ; remove osteophytes
  hernia small and don't bother with the clips => set hernia = small ; remove clips
  mass is left hilar take out number 2 => set mass = left hilar ; remove item 2
  pneumonia is definite, cut the differential => set pneumonia = definite ; remove differential
  effusion is left change atelectasis to collapse => set effusion = left ; replace atelectasis = collapse
  ETT 3 cm above the carina and it's an OG not an NG => set ETT = 3 cm above the carina ; replace NG = OG
  The nodule is 11 mm and the comparison should be January 2022. => set nodule = 11 mm ; replace comparison = january 2022
  fracture is subacute, humerus instead of scapula => set fracture = subacute ; replace scapula = humerus
  congestion moderate impression should say worsening heart failure => set congestion = moderate ; replace impression = worsening heart failure
  effusion is septated recommend pleural ultrasound => set effusion = septated ; recommend pleural ultrasound
  aorta is aneurysmal, CTA advised => set aorta = aneurysmal ; recommend CTA
  Nodule has grown. Please suggest a PET-CT. => set nodule = grown ; recommend PET-CT
  ett at the carina pull back 3 cm => set ett = at the carina ; recommend pull back 3 cm
  dht in the fundus advance 15 cm => set dht = in the fundus ; recommend advance 15 cm
  consolidation is right lower zone repeat film in six weeks => set consolidation = right lower zone ; recommend repeat film in six weeks
  goitre is retrosternal and large, needs thyroid US => set goitre = retrosternal, large ; recommend thyroid US
  It's a CRT-D, not a pacemaker, and there's a small pocket haematoma. => replace pacemaker = CRT-D ; add small pocket haematoma
  thickening rather than effusion plus calcified plaques => replace effusion = thickening ; add calcified plaques
  history should be weight loss and add ?left apical mass => replace history = weight loss ; add possible left apical mass
  swap bronchitis for bronchiolitis no consolidation => replace bronchitis = bronchiolitis ; deny consolidation
  bulla not pneumothorax, and the drain has been removed => replace pneumothorax = bulla ; deny drain
  Change the indication to trauma and state no haemothorax. => replace indication = trauma ; deny haemothorax
  tumor should be lesion and there's no rib destruction => replace tumor = lesion ; deny rib destruction
  replace nodule with granuloma delete the follow up => replace nodule = granuloma ; remove follow up
  eventration instead of paralysis and drop the sniff test => replace paralysis = eventration ; remove sniff test
  Impression to read normal chest, and please remove the recommendation. => replace impression = normal chest ; remove recommendation
  T6 not T7 also lose the gallstones => replace T7 = T6 ; remove gallstones
  change edema to pneumonitis effusion is trace => replace edema = pneumonitis ; set effusion = trace
  it's a midline not a picc and the tip is in the axilla => replace picc = midline ; set tip = in the axilla
  comparison is yesterday opacities are improved => replace comparison = yesterday ; set opacities = improved
  Use fibrosis in place of scarring, and the volume loss is marked. => replace scarring = fibrosis ; set volume loss = marked
  aortic valve not mitral valve heart is normal => replace mitral valve = aortic valve ; set heart = normal
  change opacity to mass and effusion to empyema => replace opacity = mass ; replace effusion = empyema
  history is cough technique is PA and lateral => replace history = cough ; replace technique = PA and lateral
  lobectomy -> wedge resection, clips -> sutures => replace lobectomy = wedge resection ; replace clips = sutures
  Dr Okafor not Dr Oakes and 14:20 not 14:02 => replace dr oakes = dr okafor ; replace 14:02 = 14:20
  sarcoid instead of lymphoma recommend serum ACE => replace lymphoma = sarcoid ; recommend serum ACE
  Change collapse to obstructing lesion and advise bronchoscopy. => replace collapse = obstructing lesion ; recommend bronchoscopy
  indication should be dysphagia, suggest barium swallow => replace indication = dysphagia ; recommend barium swallow
  PJP rather than edema and get a high res CT => replace edema = PJP ; recommend high res CT
  recommend CT neck add right tracheal deviation => recommend CT neck ; add right tracheal deviation
  Suggest decubitus views, as well as adding a possible subpulmonic effusion. => recommend decubitus views ; add possible subpulmonic effusion
  rec MRI spine, new T9 wedge fracture => recommend MRI spine ; add new T9 wedge fracture
  advise V/Q scan no consolidation => recommend V/Q scan ; deny consolidation
  ask for a repeat tomorrow and note the chest tube was pulled => recommend repeat tomorrow ; deny chest tube
  recommend mammography and say there's no lung nodule => recommend mammography ; deny lung nodule
  suggest lordotic view remove the CT => recommend lordotic view ; remove CT
  needs diuresis and leave off the old rib fx => recommend diuresis ; remove old rib fx
  recommend aspiration effusion is massive => recommend aspiration ; set effusion = massive
  rec lateral view the opacity is ill defined => recommend lateral view ; set opacity = ill defined
  advise withdrawing 2 cm, line is in the right atrium, no ptx => recommend withdrawing 2 cm ; set line = in the right atrium ; deny ptx
  recommend biopsy and change density to mass => recommend biopsy ; replace density = mass
  suggest PFTs, history should say smoker with wheeze => recommend PFTs ; replace history = smoker with wheeze
  recommend CT thorax recommend lung MDT discussion => recommend CT thorax ; recommend lung MDT discussion
  Advise blood cultures and also suggest a TEE. => recommend blood cultures ; recommend TEE
  CT should be noncontrast and follow up is 3 months => set CT = noncontrast ; set follow up = 3 months
  make the MRI urgent and with gadolinium => set MRI = urgent, with gadolinium
  effusion small no ptx add left basilar atx => set effusion = small ; deny ptx ; add left basilar atx
  ett 2 cm above carina og in stomach ij in svc => set ett = 2 cm above carina ; set og = in stomach ; set ij = in svc
  Remove the scarring, make the nodule 8 mm, and recommend CT in 6 months. => remove scarring ; set nodule = 8 mm ; recommend CT in 6 months
  drain out ptx resolved surgical emphysema improving => deny drain ; deny ptx ; set surgical emphysema = improving
  add cardiomegaly change pneumonia to oedema suggest echo => add cardiomegaly ; replace pneumonia = oedema ; recommend echo
  comparison none, heart normal, drop the rec => replace comparison = none ; set heart = normal ; remove rec
  mass is 7 cm new left effusion no pneumothorax => set mass = 7 cm ; add new left effusion ; deny pneumothorax
  Three things: the port is left, the hernia is small, and there is no oedema. => set port = left ; set hernia = small ; deny oedema
  swan out, edema better, delete the pads => deny swan ; set edema = better ; remove pads
  ?LLL pneumonia no effusion f/u cxr 6 wks => add possible LLL pneumonia ; deny effusion ; recommend f/u cxr 6 wks
  fracture is left sided comma add small haemothorax comma recommend CT full stop => set fracture = left ; add small haemothorax ; recommend CT
  lose item 3 swap opacity for scar and say the lungs are hyperlucent => remove item 3 ; replace opacity = scar ; set lungs = hyperlucent
  first add a PEG tube second remove the NG sentence third the atelectasis is mild => add PEG tube ; remove NG ; set atelectasis = mild
  no shift, effusion large and loculated, rec chest tube => deny shift ; set effusion = large, loculated ; recommend chest tube
  um the bronchiectasis is cystic and uh add mucus plugging and no pneumothorax => set bronchiectasis = cystic ; add mucus plugging ; deny pneumothorax
  LVAD unchanged ICD is left effusion is gone => set LVAD = unchanged ; set ICD = left ; deny effusion
  Would you add pectus, delete the RML infiltrate and remove the recommendation? => add pectus ; remove RML infiltrate ; remove recommendation
  technique portable AP history sepsis comparison this morning => replace technique = portable AP ; replace history = sepsis ; replace comparison = this morning
  1) ptx moderate 2) no tension 3) surgical consult recommended => set ptx = moderate ; deny tension ; recommend surgical consult
  mets not nodules, they're bilateral => replace nodules = mets ; set mets = bilateral
  granular opacities are diffuse uvc is in the portal vein recommend repositioning => set granular opacities = diffuse ; set uvc = in the portal vein ; recommend repositioning
  no fracture no dislocation take out the soft tissue swelling => deny fracture ; deny dislocation ; remove soft tissue swelling
  add oesophageal stent and a left PICC, the consolidation is improving => add oesophageal stent ; add left PICC ; set consolidation = improving
  pneumonectomy is left shift is leftward port is right => set pneumonectomy = left ; set shift = leftward ; set port = right
  tenckhoff is right sided effusion is smaller => set tenckhoff = right ; set effusion = smaller
  the lucency is subdiaphragmatic the stomach is distended => set lucency = subdiaphragmatic ; set stomach = distended
  mastectomy right nodule left => set mastectomy = right ; set nodule = left
  pleurx is on the left and the effusion's decreased => set pleurx = left ; set effusion = decreased
  markings are increased and they're chronic => set markings = increased, chronic
  pulmonary arteries enlarged add possible pulmonary hypertension => set pulmonary arteries = enlarged ; add possible pulmonary hypertension
  fracture is not displaced and the effusion is not loculated => set fracture = not displaced ; set effusion = not loculated
  nodule is on the other side and it's 7 mm => set nodule = other side, 7 mm
  take the size off the effusion and make the pneumonia possible => set effusion = no size ; set pneumonia = possible
  line's on the wrong side, and there's no pneumothorax => set line = other side ; deny pneumothorax
  heart isn't enlarged and the hila are normal => set heart = not enlarged ; set hila = normal
  efusion moderat and add bibasal atelectsis => set efusion = moderat ; add bibasal atelectsis
  remvoe the pacer and no pnuemothorax => remove pacer ; deny pnuemothorax
  EDEMA MILD EFFUSIONS RESOLVED => set edema = mild ; deny effusions
  mild scoliosis and the hernia is moderate => add mild scoliosis ; set hernia = moderate
  scoliosis is mild and a moderate hernia => set scoliosis = mild ; add moderate hernia
  large right pneumothorax lung is collapsed => add large right pneumothorax ; set lung = collapsed
  opacity is lingular new paragraph recommend follow up radiograph => set opacity = lingular ; recommend follow up radiograph
  Compared with last week the abscess is smaller and the drain has come out. => set abscess = smaller ; deny drain
  Having seen the lateral, the opacity is in the right middle lobe and there's a small posterior effusion. => set opacity = in the right middle lobe ; add small posterior effusion
  she's had lasix overnight edema is much improved effusions are smaller => set edema = much improved ; set effusions = smaller
  Attending wants the granuloma out and the emphysema called moderate. => remove granuloma ; set emphysema = moderate
  sorry, the AVR is mechanical and the wires are intact, thanks => set AVR = mechanical ; set wires = intact
  ptx is right not left and the tube is basal not apical => set ptx = right ; set tube = basal
  effusion moderate rather than small, nodule 9 mm rather than 6 => set effusion = moderate ; set nodule = 9 mm
  put the nodule and the adenopathy in the impression => add nodule in impression ; add adenopathy in impression
  dialysis line is tunnelled and it's left sided, tip in the right atrium => set dialysis line = tunnelled, left, in the right atrium
  thymus is prominent no pneumonia => set thymus = prominent ; deny pneumonia
  AC joint is widened add distal clavicle fx rec shoulder series => set AC joint = widened ; add distal clavicle fx ; recommend shoulder series
  mycetoma not nodule and the cavity is left apical => replace nodule = mycetoma ; set cavity = left apical
  fissure is thickened costophrenic angles are blunted => set fissure = thickened ; set costophrenic angles = blunted
  stent is in the left main bronchus so remove trachea from the impression => set stent = in the left main bronchus ; remove trachea in impression
  endobronchial valves are right upper lobe collapse is expected => set endobronchial valves = right upper lobe ; set collapse = expected
  hardware is intact then delete loosening then add osteopenia => set hardware = intact ; remove loosening ; add osteopenia
  ETT 6.2 cm abv carina => set ETT = 6.2 cm abv carina
  ett tip at the thoracic inlet => set ett = at the thoracic inlet
  ET tube is at the level of the clavicles => set ET tube = at the level of the clavicles
  tube's down the right main => set tube = right main
  ETT at T3 => set ETT = at T3
  ett cuff is overinflated => set ett cuff = overinflated
  DLT tip in the left mainstem => set DLT = in the left mainstem
  trachy is well seated => set trachy = well seated
  NGT subdiaphragmatic => set NGT = subdiaphragmatic
  ogt looped in the hypopharynx => set ogt = looped in the hypopharynx
  NJ tip beyond the DJ flexure => set NJ = beyond the DJ flexure
  corpak is post pyloric => set corpak = post pyloric
  DHT tip at D2 => set DHT = at D2
  salem sump side port is above the GEJ => set salem sump side port = above the GEJ
  Ryles tube ends in the gastric cardia => set ryles tube = in the gastric cardia
  keofeed at the pylorus => set keofeed = at the pylorus
  NG tip is off the bottom of the film => set NG = off the bottom of the film
  blakemore balloon is in the fundus => set blakemore balloon = in the fundus
  RIJ CVC tip at CAJ => set RIJ CVC = at CAJ
  LIJ ends at the brachiocephalic confluence => set LIJ = at the brachiocephalic confluence
  cvl tip high RA => set cvl = high RA
  picc is curled in the axillary vein => set picc = curled in the axillary vein
  The PICC tip sits 2 cm below the cavoatrial junction. => set PICC = 2 cm below the cavoatrial junction
  quinton in the prox SVC => set quinton = in the prox SVC
  trialysis tip is against the lateral SVC wall => set trialysis = against the lateral SVC wall
  subclavian line crosses into the contralateral brachiocephalic vein => set subclavian line = in the contralateral brachiocephalic vein
  port catheter is fractured => set port catheter = fractured
  PAC tip in the pulmonary outflow tract => set PAC = in the pulmonary outflow tract
  swan is too peripheral => set swan = too peripheral
  IABP tip 1 cm above the left main bronchus => set IABP = 1 cm above the left main bronchus
  impella is across the aortic valve => set impella = across the aortic valve
  TVP tip at the RV apex => set TVP = at the RV apex
  ecmo return cannula in the mid right atrium => set ecmo return cannula = in the mid right atrium
  CS lead is in a lateral cardiac vein => set CS lead = in a lateral cardiac vein
  ICC tip is at the apex => set ICC = at the apex
  chest tube sentinel hole is outside the rib cage => set chest tube sentinel hole = outside the rib cage
  blake drain is posterior => set blake drain = posterior
  seldinger drain lies in the costophrenic recess => set seldinger drain = in the costophrenic recess
  UAC tip T8 => set UAC = T8
  uvc is at the ductus venosus => set uvc = at the ductus venosus
  long line tip in the IVC pls => set long line = in the IVC
  replogle is in the upper pouch => set replogle = in the upper pouch
  lines and tubes unchanged => set lines and tubes = unchanged
  Could you say the vascath is satisfactorily positioned? => set vascath = satisfactorily positioned
  pacing lead is coiled in the right atrium => set pacing lead = coiled in the right atrium
  picc's from the right arm => set picc = right
  The intercostal drain is actually on the left. => set intercostal drain = left
  chest tubes are bilat => set chest tubes = bilat
  generator is on the other side => set generator = other side
  introducer is right not left => set introducer = right
  wrong side for the permacath => set permacath = other side
  PPM should be left sided => set PPM = left
  broviac enters on the right => set broviac = right
  line is subclavian not IJ => replace IJ = subclavian
  orogastric, not nasogastric => replace nasogastric = orogastric
  swan is via the right femoral vein => set swan = via the right femoral vein
  impella is axillary approach => set impella = axillary approach
  change jugular to femoral => replace jugular = femoral
  it's a nasotracheal tube rather than an orotracheal tube => replace orotracheal tube = nasotracheal tube
  CVC goes in via the left internal jugular => set CVC = via the left internal jugular
  the HD line is non-tunneled => set HD line = non-tunneled
  ICD is subcutaneous => set ICD = subcutaneous
  pacemaker is single lead => set pacemaker = single lead
  that's a MAC introducer not a triple lumen => replace triple lumen = MAC introducer
  basilic instead of cephalic => replace cephalic = basilic
  OGT d/c'd => deny OGT
  RIJ out => deny RIJ
  swan was pulled on rounds => deny swan
  pt self-removed the dobhoff => deny dobhoff
  IABP has been weaned and removed => deny IABP
  ecmo cannulae are out => deny ecmo cannulae
  The left intercostal drain has been taken out. => deny left intercostal drain
  interval removal of the pericardial drain => deny pericardial drain
  epicardial wires no longer present => deny epicardial wires
  NG fell out overnight => deny NG
  s/p removal of L picc => deny L picc
  ett's gone => deny ett
  UAC discontinued => deny UAC
  there isn't a central line any more => deny central line
  don't list the esophageal probe => remove esophageal probe
  vent tubing doesn't need a mention => remove vent tubing
  take the wound vac out of the report => remove wound vac
  Please delete the sentence on the nerve block catheter. => remove nerve block catheter
  new R fem swan => add new R fem swan
  interval placement of a left pigtail => add left pigtail
  add LIJ vascath with tip in the SVC => add LIJ vascath with tip in the SVC
  there's also a micra in the RV => add micra in the RV
  mention the cardiomems => add cardiomems
  ?arterial placement => add possible arterial placement
  can't exclude lead perforation => add possible lead perforation
  query retained catheter fragment => add possible retained catheter fragment
  right axillary impella needs adding => add right axillary impella
  advance ETT 2.5 cm => recommend advance ETT 2.5 cm
  pull the picc back 4 cm => recommend pull picc back 4 cm
  NG needs advancing by 8 cm => recommend advancing NG by 8 cm
  rec retracting swan 3 cm => recommend retracting swan 3 cm
  suggest withdrawing the line 1-2 cm => recommend withdrawing line 1-2 cm
  Please advise advancing the OG tube at least 5 cm. => recommend advancing OG tube at least 5 cm
  IABP should be pulled back 2 cm => recommend IABP be pulled back 2 cm
  withdraw uvc by 1 cm => recommend withdraw uvc by 1 cm
  make the pullback 3.5 cm => set pullback = 3.5 cm
  advance 6 cm, not 10 cm => replace 10 cm = 6 cm
  retraction should be 1.5 cm => set retraction = 1.5 cm
  should say withdrawing not advancing => replace advancing = withdrawing
  advise repositioning before feeding => recommend repositioning before feeding
  rec rewiring the CVC => recommend rewiring CVC
  recommend removing the stylet => recommend removing stylet
  tube doesn't need advancing now, delete that rec => remove advancing recommendation
  history: fever and rigors => replace history = fever and rigors
  History should read 64M with pleuritic pain. => replace history = 64M with pleuritic pain
  change the clinical history to post-op day 2 lobectomy => replace clinical history = post-op day 2 lobectomy
  indication is line placement => replace indication = line placement
  indication to read SOB, ?PE => replace indication = SOB, ?PE
  clinical details should be confusion and raised CRP => replace clinical details = confusion and raised CRP
  reason for exam is preop clearance => replace reason for exam = preop clearance
  Please put NG position check as the indication. => replace indication = NG position check
  hx should say neutropenic fever => replace hx = neutropenic fever
  for history put fall from ladder => replace history = fall from ladder
  make the indication positive quantiferon => replace indication = positive quantiferon
  the history is wrong, it's desaturation on BiPAP => replace history = desaturation on BiPAP
  comparison: none available => replace comparison = none available
  comparison should be 14 Feb 2025 => replace comparison = 14 feb 2025
  set the comparison to CT chest 7/19/23 => replace comparison = CT chest 7/19/23
  comparison is earlier today at 0615 => replace comparison = earlier today at 0615
  Comparison to read radiographs of 3 and 10 October. => replace comparison = radiographs of 3 and 10 october
  prior was 12/30/2022 => replace prior = 12/30/2022
  use outside film from last March as the comparison => replace comparison = outside film from last march
  there's nothing to compare with, comparison none => replace comparison = none
  delete the comparison line => remove comparison
  technique: AP erect => replace technique = AP erect
  technique should read frontal and lateral views => replace technique = frontal and lateral views
  technique was mobile supine => replace technique = mobile supine
  Could you change the technique to single AP view, 2 images? => replace technique = single AP view, 2 images
  it was AP not PA => replace PA = AP
  semi-upright rather than supine => replace supine = semi-upright
  exam should be chest 2 views => replace exam = chest 2 views
  technique is left lateral decubitus => replace technique = left lateral decubitus
  take the technique section out => remove technique
  impression to read no acute cardiopulmonary process => replace impression = no acute cardiopulmonary process
  Impression: no significant interval change. => replace impression = no significant interval change
  impression should be mild edema and small effusions => replace impression = mild edema and small effusions
  conclusion to read NG tube safe to use => replace conclusion = NG tube safe to use
  make the impression say lines and tubes as above => replace impression = lines and tubes as above
  Rewrite the impression as right mainstem intubation. => replace impression = right mainstem intubation
  for the impression just put clear lungs => replace impression = clear lungs
  change impression to stable exam, no pneumothorax => replace impression = stable exam, no pneumothorax
  summary should say satisfactory line position => replace summary = satisfactory line position
  replace the whole impression with no evidence of active TB => replace impression = no evidence of active TB
  opinion to read appearances in keeping with heart failure => replace opinion = appearances in keeping with heart failure
  CT w/o contrast => set CT = w/o contrast
  the CT needs to be contrast enhanced => set CT = contrast enhanced
  make the CT unenhanced, her eGFR is 22 => set CT = unenhanced
  CT should be low dose => set CT = low dose
  MRI should be with and without contrast => set MRI = with and without contrast
  swallow should be with water soluble contrast => set swallow = with water soluble contrast
  Please specify that the CT is high resolution. => set CT = high resolution
  CTA should be ECG gated => set CTA = ECG gated
  do the CT as PE protocol => set CT = PE protocol
  contrast allergy so make the chest CT noncon => set chest CT = noncon
  CT is nonemergent => set CT = nonemergent
  make the echo stat => set echo = stat
  referral should be urgent => set referral = urgent
  the CT can be outpatient => set CT = outpatient
  bronchoscopy should be within 48 hours => set bronchoscopy = within 48 hours
  routine rather than urgent => replace urgent = routine
  ultrasound needs to be same day => set ultrasound = same day
  CT isn't urgent => set CT = not urgent
  mark the surgical review as immediate => set surgical review = immediate
  follow up should be 12 weeks => set follow up = 12 weeks
  f/u interval 4-6 wks => set f/u = 4-6 wks
  make the repeat film in 2 hours => set repeat film = in 2 hours
  Please push the follow-up CT out to 12 months. => set follow-up CT = 12 months
  3 months instead of 6 months => replace 6 months = 3 months
  shorten the follow-up to 10 days => set follow-up = 10 days
  repeat CXR should be after antibiotics => set repeat CXR = after antibiotics
  surveillance should be annual => set surveillance = annual
  change 6/52 to 8/52 => replace 6/52 = 8/52
  the repeat should be tomorrow morning => set repeat = tomorrow morning
  recommend contrast CT chest and upper abdomen within 2 weeks => recommend contrast CT chest and upper abdomen within 2 weeks
  suggest two week wait referral => recommend two week wait referral
  rec noncontrast CT in 6-12 months per Fleischner => recommend noncontrast CT in 6-12 months per fleischner
  GP to arrange repeat radiograph in 6 weeks => recommend GP to arrange repeat radiograph in 6 weeks
  advise repeat film 4 hours post drain removal => recommend repeat film 4 hours post drain removal
  needs a stat CT aortogram => recommend stat CT aortogram
  recommendation should read PA and lateral when able => replace recommendation = PA and lateral when able
  change the recommendation to no further imaging needed => replace recommendation = no further imaging needed
  CTPA instead of the V/Q => replace V/Q = CTPA
  swap the MRI for a bone scan => replace MRI = bone scan
  no need to recommend the echo => remove echo recommendation
  ETT is 8 mm from the carina => set ETT = 8 mm from the carina
  feeding tube is folded back on itself => set feeding tube = folded back on itself
  RVAD outflow cannula in the main PA => set RVAD outflow cannula = in the main PA
  thal-quick is on the right => set thal-quick = right
  L apical drain came out this morning => deny L apical drain
  advance the NJ another 20 cm => recommend advance NJ another 20 cm
  history to read day 3 post oesophagectomy => replace history = day 3 post oesophagectomy
  technique should say lordotic view => replace technique = lordotic view
  CT should be in the portal venous phase => set CT = in the portal venous phase
  make the follow up radiograph 48 hrs => set follow up radiograph = 48 hrs
  BNP is 2400, so call the edema severe. => set edema = severe
  Procalcitonin came back negative, take out the pneumonia. => remove pneumonia
  D-dimer is through the roof, recommend CTPA. => recommend CTPA
  creatinine 3.1, make the CT noncontrast => set CT = noncontrast
  Add possible pulmonary haemorrhage; her haemoglobin fell by three grams overnight. => add possible pulmonary haemorrhage
  INR is 4.2 so drop the thoracentesis recommendation => remove thoracentesis recommendation
  Sputum is AFB positive, kindly mention tuberculosis as definite. => set tuberculosis = definite
  CD4 count is 60. Please add possible pneumocystis pneumonia. => add possible pneumocystis pneumonia
  Suggest HRCT, as the serum ACE is raised. => recommend HRCT
  Troponin is elevated and he has a new murmur, advise echocardiography. => recommend echocardiography
  Change infection to eosinophilic pneumonia, eos are 28 percent. => replace infection = eosinophilic pneumonia
  PSA 140, ?sclerotic metastases => add possible sclerotic metastases
  Fluid pH was 6.9 with frank pus, so effusion should be empyema. => replace effusion = empyema
  CRP normal, no fever, no cough. Delete the infiltrate. => remove infiltrate
  Galactomannan is positive, hence please advise ID consultation. => recommend ID consultation
  Calcium is 13.4; I'd add a recommendation for a skeletal survey. => recommend skeletal survey
  Triglycerides in the drain are high, replace haemothorax with chylothorax. => replace haemothorax = chylothorax
  Platelets are only 18, so swap biopsy for short-interval CT. => replace biopsy = short-interval CT
  Make the ARDS definite, P/F ratio is 85. => set ARDS = definite
  albumin 1.6 and pitting to the thighs, add chest wall edema => add chest wall edema
  Lipase is over 3000, which explains it. Add a small left effusion. => add small left effusion
  GeneXpert is negative, so please remove the line on Koch's. => remove koch's
  Sats are 84% on air; the repeat film should be in 2 hours. => set repeat film = in 2 hours
  Recommend endocrine referral because the TSH is suppressed. => recommend endocrine referral
  c-ANCA strongly positive, query vasculitis => add possible vasculitis
  Her hCG is positive, change CT to ultrasound. => replace CT = ultrasound
  Legionella antigen positive, so say atypical pneumonia instead of aspiration. => replace aspiration = atypical pneumonia
  Lactate is 6 and the belly is rigid. Recommend urgent CT abdomen. => recommend urgent CT abdomen
  Cytology was benign, so the mesothelioma comment can go. => remove mesothelioma
  ESR and total counts are normal, make the consolidation doubtful. => set consolidation = doubtful
  Please suggest nephrology review (potassium 6.4, missed two sessions). => recommend nephrology review
  Alpha-1 level is very low; describe the emphysema as panlobular. => set emphysema = panlobular
  neutrophils 0.1, cant exclude fungal infection => add possible fungal infection
  The swab was RSV positive, so bronchiolitis rather than asthma. => replace asthma = bronchiolitis
  EF is 60% with normal filling pressures, remove heart failure. => remove heart failure
  Wedge pressure was 28, so the congestion is moderate. => set congestion = moderate
  FEV1 is 30 percent predicted, grade the hyperinflation as marked. => set hyperinflation = marked
  Advise testicular ultrasound since AFP and LDH are both up. => recommend testicular ultrasound
  Blood gas off the line is arterial! Recommend vascular surgery consult. => recommend vascular surgery consult
  Aspirate pH is 3, which fits: the NG tube is in the stomach. => set NG tube = in the stomach
  He worked thirty years in a shipyard, add possible asbestosis. => add possible asbestosis
  She keeps pigeons, so raise hypersensitivity pneumonitis as a possibility. => add possible hypersensitivity pneumonitis
  Never smoked a day in her life; take COPD out. => remove COPD
  Patient is a known case of RHD, kindly add left atrial enlargement. => add left atrial enlargement
  He came off a ladder in 1998, so the rib fractures are old. => set rib fractures = old
  The fracture is acute, she fell this morning. => set fracture = acute
  Took ATT for six months in 2011, so mention the fibrosis as chronic. => set fibrosis = chronic
  Mother and brother both had lung cancer. Bring the follow-up forward to 3 months. => set follow-up = 3 months
  He's on hospice, no need for the recommendation. => remove recommendation
  Anaphylaxis to iodine last time, make the CT unenhanced. => set CT = unenhanced
  Long-haul flight yesterday and a swollen calf; suggest a V/Q scan. => recommend V/Q scan
  Op note says wedge resection, so change lobectomy to that. => replace lobectomy = wedge resection
  She has been on amiodarone for years, query drug toxicity. => add possible drug toxicity
  Toddler choked on a peanut, recommend expiratory views. => recommend expiratory views
  Add possible oesophageal perforation as he was retching all night. => add possible oesophageal perforation
  Stone cutter by occupation, so put silicosis in place of sarcoidosis. => replace sarcoidosis = silicosis
  He has never had heart surgery, delete CABG. => remove CABG
  Recently back from Arizona, so suggest cocci serology. => recommend cocci serology
  She's 94 and frail, scrap the PET recommendation. => remove PET recommendation
  Known Marfan's with tearing back pain, recommend CT aortogram. => recommend CT aortogram
  Sickle cell patient in crisis; can't rule out acute chest syndrome. => add possible acute chest syndrome
  Had a laparoscopy yesterday so the free air is postoperative. => set free air = postoperative
  Call the effusion malignant; she has widespread ovarian cancer. => set effusion = malignant
  He got CPR for twenty minutes, add anterior rib fractures. => add anterior rib fractures
  Baby was born at 42 weeks through thick liquor, change TTN to meconium aspiration. => replace TTN = meconium aspiration
  We tapped 1.5 litres off at noon, the effusion is now small. => set effusion = small
  Extubated at 0600 and doing well, ET tube is out. => deny ET tube
  PICC has been pulled, he finished his antibiotics. => deny PICC
  Three days of Lasix did the trick, the edema has resolved. => deny edema
  Patient yanked it overnight, the Ryle's tube is no longer there. => deny ryle's tube
  She had mantle radiotherapy as a teenager; add paramediastinal fibrosis. => add paramediastinal fibrosis
  He is a marathon runner, that heart is normal. => set heart = normal
  Advise sweat chloride testing given the recurrent infections and poor growth. => recommend sweat chloride testing
  On pembrolizumab since March, so pneumonitis, not pneumonia. => replace pneumonia = pneumonitis
  Complaining of haemoptysis since two weeks, kindly advise bronchoscopy. => recommend bronchoscopy
  Too claustrophobic for the scanner, lose the MRI recommendation. => remove MRI recommendation
  The valve is mitral, I checked his implant card. => set valve = mitral
  It's the right clavicle that hurts, so the fracture is right-sided. => set fracture = right-sided
  She lives four hours away, push the follow-up to 8 weeks. => set follow-up = 8 weeks
  IV drug user with a tricuspid vegetation, add possible septic emboli. => add possible septic emboli
  Because he is going scuba diving, state there are no bullae. => deny bullae
  Had an interscalene block today, so mention raised right hemidiaphragm. => add raised right hemidiaphragm
  Two failed subclavian attempts, so do say no pneumothorax. => deny pneumothorax
  Remove gynaecomastia, the patient is female. => remove gynaecomastia
  He's asymptomatic and it's a visa medical; omit clinical correlation. => remove clinical correlation
  Rheumatoid for twenty years, so add distal clavicular erosions. => add distal clavicular erosions
  House fire victim with soot in the mouth, ?inhalation injury => add possible inhalation injury
  The thymus is normal, he is only four months old. => set thymus = normal
  Hoarse voice and a stone of weight lost, make the referral urgent. => set referral = urgent
  Her chart lists a Nissen; recommend barium swallow. => recommend barium swallow
  It was there in 2016 too, so the nodule is stable. => set nodule = stable
  The opacity is new, the March film was clear. => set opacity = new
  Last week's CT showed only fat there; remove the mass. => remove mass
  Echo this morning showed a big collection, add pericardial effusion. => add pericardial effusion
  PET was cold, so call the nodule benign. => set nodule = benign
  Was 6 mm in 2021. Nodule has enlarged. => set nodule = enlarged
  Ultrasound showed septations, so the effusion is loculated. => set effusion = loculated
  MRI showed no marrow edema, make the compression fracture chronic. => set compression fracture = chronic
  The outside films from 2009 look identical, drop the follow-up. => remove follow-up
  Yesterday it was 3 cm; today the pneumothorax is 1.2 cm. => set pneumothorax = 1.2 cm
  Bone scan lit up at that spot, add a sclerotic lesion in the left fourth rib. => add sclerotic lesion in the left fourth rib
  The decubitus view showed no layering, so change effusion to pleural thickening. => replace effusion = pleural thickening
  Sniff test was positive, so paralysis instead of eventration. => replace eventration = paralysis
  Bronch found a plug; the collapse is definite. => set collapse = definite
  Describe the scarring as longstanding, it goes back to at least 2012. => set scarring = longstanding
  CT abdomen caught the bases and they were clear. No consolidation. => deny consolidation
  HRCT done outside showed honeycombing, so kindly write UIP in place of NSIP. => replace NSIP = UIP
  Endoscopy found one last month, so add a hiatus hernia. => add hiatus hernia
  The shoulder series shows it better, but add a left scapular fracture. => add left scapular fracture
  The hilum is unchanged; I went back through five years of priors. => set hilum = unchanged
  Monday's film had far more fluid, so say the effusion has decreased. => set effusion = decreased
  Angio showed a feeding vessel, replace nodule with AVM. => replace nodule = AVM
  CT gave 4.9 but on this film the mass is 5.4 cm. => set mass = 5.4 cm
  Mammogram was BI-RADS 1, delete the breast density. => remove breast density
  Her DEXA T-score was minus 3.2, so use osteoporosis for osteopenia. => replace osteopenia = osteoporosis
  Biopsy showed fat and cartilage; hamartoma rather than carcinoid. => replace carcinoid = hamartoma
  The prior report missed it too. Add an azygos lobe. => add azygos lobe
  Gone on the repeat with markers, so there's no nodule. => deny nodule
  Nothing like this in 2023, please mark the wedge fracture as new. => set wedge fracture = new
  No priors anywhere in PACS, so suggest obtaining outside imaging. => recommend obtaining outside imaging
  USG showed a liver abscess; mention the effusion as reactive. => set effusion = reactive
  Lung sliding was present on POCUS, no pneumothorax. => deny pneumothorax
  The cavity is smaller, it was nearly double at Christmas. => set cavity = smaller
  CTA last year was normal calibre, so take out aneurysm. => remove aneurysm
  Cardiac MRI already answered this, cancel the echo recommendation. => remove echo recommendation
  Right heart cath gave a mean of 48, so pulmonary hypertension is definite. => set pulmonary hypertension = definite
  Neck ultrasound showed it diving below the clavicles; add retrosternal goitre. => add retrosternal goitre
  Compared to the post-op film the lead is displaced. => set lead = displaced
  Only one lobe was involved on Friday, so the pneumonia has progressed. => set pneumonia = progressed
  Granuloma is calcified, the 2019 CT measured 900 HU. => set granuloma = calcified
  Right heart border is lost, so the consolidation is in the middle lobe. => set consolidation = in the middle lobe
  There's a deep sulcus sign, so add a left pneumothorax. => add left pneumothorax
  The fissure is pulled up; change consolidation to collapse. => replace consolidation = collapse
  Add pneumomediastinum, the diaphragm is continuous across the midline. => add pneumomediastinum
  Given the meniscus, I'd say effusion instead of thickening. => replace thickening = effusion
  Fluid reaches the hilum, make the effusion large. => set effusion = large
  The mediastinum is pushed over, so the pneumothorax is under tension. => set pneumothorax = under tension
  CTR is 0.46, no cardiomegaly. => deny cardiomegaly
  Both angles are crisp, hence no effusion. => deny effusion
  Hilar vessels show through it, so the mass is anterior. => set mass = anterior
  It makes obtuse angles with the chest wall; describe the lesion as extrapleural. => set lesion = extrapleural
  The margins are corticated, that fracture is old. => set fracture = old
  Kerley lines and cuffing everywhere, so upgrade congestion to interstitial edema. => replace congestion = interstitial edema
  I count eleven posterior ribs, add hyperinflation. => add hyperinflation
  Add left lower lobe collapse on the strength of the sail sign. => add left lower lobe collapse
  Haustra are visible in that gas, so it's colonic interposition, not free air. => replace free air = colonic interposition
  With that air crescent I'd call it aspergilloma instead of tumour. => replace tumour = aspergilloma
  Spine gets whiter going down on the lateral, so the pneumonia is in the lower lobe. => set pneumonia = in the lower lobe
  Judging by the tram tracks, the bronchiectasis is definite. => set bronchiectasis = definite
  The gastric bubble sits far too low, so the effusion is subpulmonic. => set effusion = subpulmonic
  It has a shock coil, so write defibrillator instead of pacemaker. => replace pacemaker = defibrillator
  Double rim on the frontal: that's a button battery, not a coin. => replace coin = button battery
  Water bottle shape, so query pericardial effusion. => add possible pericardial effusion
  Cobb angle comes to 42 degrees, scoliosis is severe. => set scoliosis = severe
  Half the height is lost, so grade the compression as moderate. => set compression = moderate
  It doesn't cross the midline, so the catheter is in the left SVC. => set catheter = in the left SVC
  The left lung is airless because of it; ETT is in the right main bronchus. => set ETT = in the right main bronchus
  In view of the Golden S sign, add possible central mass. => add possible central mass
  No volume loss at all, so remove atelectasis. => remove atelectasis
  The nodule is benign, popcorn calcification gives it away. => set nodule = benign
  Three ribs broken in two places each, so add flail segment. => add flail segment
  Trachea bows to the left because of it: the aortic arch is right-sided. => set aortic arch = right-sided
  Both sides of the bowel wall are visible, so add pneumoperitoneum. => add pneumoperitoneum
  That Hampton hump worries me, recommend CT angiogram. => recommend CT angiogram
  Those ribs look notched, so raise possible coarctation. => add possible coarctation
  The wall is paper thin; pneumatocele rather than abscess. => replace abscess = pneumatocele
  Since the pedicle is missing, call the fracture pathological. => set fracture = pathological
  It tapers into the fissure at both ends, so replace mass with pseudotumor. => replace mass = pseudotumor
  Opacity is lingular, see how the left heart border blurs. => set opacity = lingular
  The carina is splayed, therefore add subcarinal adenopathy. => add subcarinal adenopathy
  Dr Mehta wants the nodule in the impression. => add nodule in impression
  My attending says the effusion is moderate. => set effusion = moderate
  The GP rang asking about it, so state no rib fracture. => deny rib fracture
  Ortho needs to know there is no dislocation. => deny dislocation
  Per tumor board, recommend EBUS. => recommend EBUS
  The consultant hates the word infiltrate, use opacity. => replace infiltrate = opacity
  Coding keeps bouncing these, so specify the fracture as displaced. => set fracture = displaced
  ICU asked for a number: ETT is 3.5 cm above the carina. => set ETT = 3.5 cm above the carina
  HOD sir has seen the film and wants cardiomegaly removed. => remove cardiomegaly
  Add sternal wires, the MRI safety people will ask. => add sternal wires
  Insurance won't cover PET, so go with contrast CT instead. => replace PET = contrast CT
  Department policy is 6 weeks for the follow-up, please fix. => set follow-up = 6 weeks
  Respiratory would like an HRCT suggested so they can book it. => recommend HRCT
  The patient will panic reading this, take out malignancy. => remove malignancy
  Transplant coordinator needs "no cavitation" for the paperwork. => deny cavitation
  The registrar spotted a left apical bleb, good catch, add it. => add left apical bleb
  Second reader got 17 mm for the nodule and I agree. => set nodule = 17 mm
  Surgeon phoned, quite cross: the drain is on the left. => set drain = left
  ED only reads the bottom, so copy the pneumothorax to the impression. => add pneumothorax in impression
  For the trial protocol, document no lymphadenopathy. => deny lymphadenopathy
  Nurses are waiting to feed; say the Dobhoff is postpyloric. => set dobhoff = postpyloric
  As discussed with the treating physician, kindly advise pleural tapping. => recommend pleural tapping
  Peer review dinged me for this before, so add aortic atherosclerosis. => add aortic atherosclerosis
  Safeguarding team asked that we recommend a skeletal survey. => recommend skeletal survey
  Fleischner says nothing is needed at this size, delete the recommendation. => remove recommendation
  BTS guidance applies here, so the CT should be at 12 months. => set CT = at 12 months
  The embassy form requires it: no active tuberculosis. => deny active tuberculosis
  Anaesthetics want the tracheal narrowing graded, it's mild. => set tracheal narrowing = mild
  Theatre count was off by one, please say no retained swab. => deny retained swab
  Neurosurgery cares about the tubing; note the VP shunt is intact. => set VP shunt = intact
  Family has declined further workup, strike the biopsy recommendation. => remove biopsy recommendation
  Oncology already knows about them, so drop the metastases from the impression. => remove metastases in impression
  The AI flagged a faint right apical opacity and it's real, include it. => add faint right apical opacity
  Medicolegal case, so please mention the bullet fragment in the left axilla. => add bullet fragment in the left axilla
  NICU fellow is asking; UVC tip is at T9. => set UVC = at T9
  Remove the osteophytes, nobody in the ER cares. => remove osteophytes
  MDT outcome was to advise a two-week-wait referral. => recommend two-week-wait referral
  Cardiology disagrees with us and they're right, the pacemaker is biventricular. => set pacemaker = biventricular
  Our scanner is down till Thursday, so suggest a lateral film. => recommend lateral film
  The professor prefers reticulation over increased markings, humour him. => replace increased markings = reticulation
  That's just a nipple shadow, remove the nodule. => remove nodule
  Hair braid over the apex, so delete the opacity. => remove opacity
  It's the edge of the scapula. No pneumothorax. => deny pneumothorax
  AP projection is magnifying things, take out cardiomegaly. => remove cardiomegaly
  Patient is rotated, so the mediastinal widening is only possible. => set mediastinal widening = possible
  Poor inspiration is crowding the vessels; there's no edema. => deny edema
  Lose the foreign body, it was a button on her gown. => remove foreign body
  ECG sticker, not a real lesion. Strike the density. => remove density
  Film is underpenetrated, so recommend a repeat PA view. => recommend repeat PA view
  The haziness is from overlying breast tissue, kindly delete the same. => remove haziness
  Mach band fooled me, no pneumomediastinum. => deny pneumomediastinum
  The side marker was put on wrong; remove dextrocardia. => remove dextrocardia
  Apices are cut off, so suggest repeating the radiograph. => recommend repeating the radiograph
  Too much motion blur to be sure, make the nodularity questionable. => set nodularity = questionable
  That was oxygen tubing lying on the chest. There is no central line. => deny central line
  Supine film so it's layering; the effusion is really moderate. => set effusion = moderate
  Omit the apical mass, it's only first rib cartilage. => remove apical mass
  His chin is flexed, which drops the tip, so cancel the recommendation. => remove recommendation
  Grid cutoff explains it, so hyperlucency should be deleted. => remove hyperlucency
  Could be a summation shadow, advise oblique views. => recommend oblique views
  It's the pectus blurring that border, no middle lobe pneumonia. => deny middle lobe pneumonia
  Dust on the cassette, same speck on every patient today; remove granuloma. => remove granuloma
  Once you window it properly the pneumothorax is bilateral. => set pneumothorax = bilateral
  Calibration was off, the nodule is really 9 mm. => set nodule = 9 mm
  The image was flipped, so the port is on the other side. => set port = other side
  Trauma board artefact, there is no sternal fracture. => deny sternal fracture
  An amulet is overlying the chest; kindly remove calcified node. => remove calcified node
  The defib pad was hiding it, add a right upper zone cavity. => add right upper zone cavity
  Lordotic positioning exaggerates it, so the hilar prominence is mild. => set hilar prominence = mild
  Her arm is in the way on the lateral; scratch retrosternal opacity. => remove retrosternal opacity
  Dragon misheard me, ileum should be hilum. => replace ileum = hilum
  That's left over from the template, delete the support devices line. => remove support devices
  Sorry, long night. The PICC is left-sided. => set PICC = left-sided
  I was looking at the wrong patient, there's no chest tube. => deny chest tube
  Copied forward from yesterday by mistake; take out the Swan. => remove swan
  Fat fingers, 51 mm should be 15 mm. => replace 51 mm = 15 mm
  Nice report otherwise. Just add a small Bochdalek hernia. => add small bochdalek hernia
  Easy to miss behind the heart, but there is a 2 cm left lower lobe nodule. => add 2 cm left lower lobe nodule
  The report is too long as it is, cut the spondylosis. => remove spondylosis
  Make the atelectasis minimal, I overcalled it on the laptop screen. => set atelectasis = minimal
  Cavity is thick-walled, which is why I phoned the ward. => set cavity = thick-walled
  No free air, that was the clinical question. => deny free air
  Add a nasogastric tube, it went in just before the film. => add nasogastric tube
  Effusion is trace, wouldn't put a needle in that. => set effusion = trace
  recommend lateral decubitus view comma she cannot stand full stop => recommend lateral decubitus view
  um he had a talc pleurodesis years back so the pleural thickening is chronic => set pleural thickening = chronic
  okay white count is twenty two so lets make the pneumonia definite => set pneumonia = definite
  hx of melanoma, add possible metastasis => add possible metastasis
  pt afebrile wbc 7 remove pna => remove pna
  ptx resolved, drain has been clamped since morning => deny ptx
  net neg 4L, edema improved => set edema = improved
  k/c/o CKD on MHD, add b/l pleural effusion => add b/l pleural effusion
  s/p esophagectomy so change hernia to gastric pull-through => replace hernia = gastric pull-through
  rec echo bc new afib => recommend echo
  seen on 2018 ct, bulla stable => set bulla = stable
  tender over that spot, ?left ninth rib fracture => add possible left ninth rib fracture
  Crackles at that base on exam, so the consolidation is probable. => set consolidation = probable
  Add surgical emphysema in the neck; you can feel the crepitus. => add surgical emphysema in the neck
  The line won't aspirate, recommend a linogram. => recommend linogram
  Drain has stopped swinging and now I see why: the tube is kinked. => set tube = kinked
  Device check showed high impedance, so add possible lead fracture. => add possible lead fracture
  His urine output dropped; recommend advancing the balloon pump 3 cm. => recommend advancing the balloon pump 3 cm
  Oxygen requirement has doubled and the opacities are worse. => set opacities = worse
  Bronchiectasis is cystic (matches the old CT). => set bronchiectasis = cystic
  Remove the hilar fullness - just the pulmonary artery. => remove hilar fullness
  Heart is normal, the echo was too. => set heart = normal
  The effusion is on the right. The left one was last admission. => set effusion = right
  Add a Morgagni hernia, rare but this one is textbook. => add morgagni hernia
  Plaques are calcified, typical for an old lagger. => set plaques = calcified
  Suggest smoking cessation advice, he's still on forty a day. => recommend smoking cessation advice
  Follow-up in 12 weeks, not 6; the elderly clear slowly. => set follow-up = 12 weeks
  Since the indication got truncated, make it read fever and rigors. => replace indication = fever and rigors
  Found an older study in the archive, so comparison is 9 May 2020. => replace comparison = 9 may 2020
  Tech says she never left the bed, so technique should be portable supine AP. => replace technique = portable supine AP
  Everything here is old news, so the impression should be no acute process. => replace impression = no acute process
  He won't come back for films; change the recommendation to CT before discharge. => replace recommendation = CT before discharge
  Item 3 just repeats the first point, delete it. => remove item 3
  Cut the last sentence, we never actually reached the doctor. => remove last sentence
  It changes management, so the pneumoperitoneum belongs in the impression. => add pneumoperitoneum in impression
  Owing to her scleroderma history I looked again: add dilated esophagus. => add dilated esophagus
  I'd prefer opacification to whiteout. => replace whiteout = opacification
  I'd prefer airspace disease to infiltrate. => replace infiltrate = airspace disease
  I would prefer unfolded to tortuous. => replace tortuous = unfolded
  Prefer "lesion" over "tumour". => replace tumour = lesion
  We'd much prefer ultrasound to CT. => replace CT = ultrasound
  prefer demineralization to osteopenia => replace osteopenia = demineralization
  I'd rather have fibrosis than scarring. => replace scarring = fibrosis
  I'd sooner say shadowing than consolidation. => replace consolidation = shadowing
  Rather than mass, I'd go with nodule. => replace mass = nodule
  To "congestion" I would prefer "plethora". => replace congestion = plethora
  I like enteric tube better than NG tube. => replace NG tube = enteric tube
  I'd take hazy over ground-glass. => replace ground-glass = hazy
  Bleb is preferable to bulla. => replace bulla = bleb
  My preference is lower zone, as opposed to lower lobe. => replace lower lobe = lower zone
  I lean toward aspiration more than atelectasis. => replace atelectasis = aspiration
  Use radiograph for x-ray. => replace x-ray = radiograph
  Use "costophrenic" for "CP". => replace CP = costophrenic
  use haemothorax for effusion => replace effusion = haemothorax
  Kindly use tuberculosis for Koch's. => replace koch's = tuberculosis
  For cardiomegaly, use enlarged cardiac silhouette. => replace cardiomegaly = enlarged cardiac silhouette
  For "streaky" read "linear". => replace streaky = linear
  Write intercostal drain for ICD. => replace ICD = intercostal drain
  Substitute tracheostomy for endotracheal tube. => replace endotracheal tube = tracheostomy
  Substitute lucency with cyst. => replace lucency = cyst
  Use oedema in lieu of fluid overload. => replace fluid overload = oedema
  Put contusion where you have pneumonia. => replace pneumonia = contusion
  Put azygos vein where you have SVC. => replace SVC = azygos vein
  Put 18 mm where it says 13 mm. => replace 13 mm = 18 mm
  Where you have staples, put sutures. => replace staples = sutures
  Where it reads "hilar", I want "perihilar". => replace hilar = perihilar
  Write eventration where you wrote hernia. => replace hernia = eventration
  Wherever "density" appears, make it "opacity". => replace density = opacity
  Stick midline catheter in where PICC is. => replace PICC = midline catheter
  Let TAVR take the place of surgical valve. => replace surgical valve = TAVR
  In place of bronchitis kindly put bronchiolitis. => replace bronchitis = bronchiolitis
  Dilated is a better word than prominent. => replace prominent = dilated
  "Coarse" is a better word than "dirty". => replace dirty = coarse
  Obscured would be a better term than silhouetted. => replace silhouetted = obscured
  Deformity is a safer word than fracture. => replace fracture = deformity
  Tubular describes it better than rounded. => replace rounded = tubular
  Miliary is more apt than micronodular. => replace micronodular = miliary
  Unchanged reads better than static. => replace static = unchanged
  Collapse is too strong a word; atelectasis will do. => replace collapse = atelectasis
  "Spot" is a poor word, "nodule" is better. => replace spot = nodule
  Emphysema is the wrong term, hyperinflation is the right one. => replace emphysema = hyperinflation
  What you call a cavity is a bulla. => replace cavity = bulla
  The so-called pacemaker is a vagal nerve stimulator. => replace pacemaker = vagal nerve stimulator
  By "clavicle" I meant "scapula". => replace clavicle = scapula
  I meant kyphosis when I said lordosis. => replace lordosis = kyphosis
  Trade the Hickman line for a portacath. => replace hickman line = portacath
  Out with granuloma, in with bone island. => replace granuloma = bone island
  Less a pneumonia, more an infarct. => replace pneumonia = infarct
  Not so much fibrosis as bronchiectasis. => replace fibrosis = bronchiectasis
  Relabel the lymph node as a pericardial cyst. => replace lymph node = pericardial cyst
  Spondylosis has been typed instead of spondylitis, please rectify. => replace spondylosis = spondylitis
  Keep the pneumonia as possible only. => set pneumonia = possible
  Keep aspiration as a possibility, nothing more. => set aspiration = possible
  keep lymphangitis as possible only => set lymphangitis = possible
  Leave the rib fracture as a maybe. => set rib fracture = possible
  Hedge on the pneumothorax. => set pneumothorax = possible
  Put a question mark on the cavitation. => set cavitation = possible
  Don't commit to the empyema. => set empyema = possible
  Sound less sure about the hilar mass. => set hilar mass = possible
  The bronchiectasis is suspected, not proven. => set bronchiectasis = possible
  Soften the sarcoidosis to a possibility. => set sarcoidosis = possible
  I'm on the fence about the lingular opacity, word it that way. => set lingular opacity = possible
  Mycetoma may be kept as a possibility only. => set mycetoma = possible
  The pneumothorax is confirmed. => set pneumothorax = definite
  Sternal dehiscence is confirmed. => set sternal dehiscence = definite
  metastases confirmed => set metastases = definite
  Commit to the pulmonary oedema. => set pulmonary oedema = definite
  Just commit to abscess. => set abscess = definite
  Stop hedging about the free air. => set free air = definite
  No doubt about the clavicle fracture. => set clavicle fracture = definite
  Firm up the diaphragmatic rupture. => set diaphragmatic rupture = definite
  Take the question mark off the effusion. => set effusion = definite
  The nodule is real, say it outright. => set nodule = definite
  Get off the fence on the consolidation. => set consolidation = definite
  Drop the "possible" from pneumopericardium. => set pneumopericardium = definite
  The adenopathy is beyond question. => set adenopathy = definite
  Pneumothorax not appreciated. => deny pneumothorax
  Hilar lymphadenopathy is not appreciated. => deny hilar lymphadenopathy
  rib lesion not appreciated on my read => deny rib lesion
  Cavitation is not made out. => deny cavitation
  Air bronchograms not demonstrated. => deny air bronchograms
  I can't make out any septal lines. => deny septal lines
  I fail to see a foreign body. => deny foreign body
  Nothing to suggest pneumatosis. => deny pneumatosis
  Not a hint of edema. => deny edema
  Subdiaphragmatic gas: nil. => deny subdiaphragmatic gas
  The effusion has dried up. => deny effusion
  The pigtail has come out. => deny pigtail
  Impella was explanted. => deny impella
  The infiltrate has melted away. => deny infiltrate
  Mediastinal drains have been discontinued. => deny mediastinal drains
  Put honeycombing down as absent. => deny honeycombing
  List tracheal shift among the negatives. => deny tracheal shift
  The apical cap can come out. => remove apical cap
  Nipple shadows can come out. => remove nipple shadows
  The bit about the aortic knuckle can come out. => remove aortic knuckle
  degenerative disc disease can go => remove degenerative disc disease
  Nix the granuloma. => remove granuloma
  Ditch the fat pad. => remove fat pad
  Bin the scoliosis. => remove scoliosis
  Axe the recommendation. => remove recommendation
  kill the line about EKG leads => remove EKG leads
  Zap peribronchial cuffing. => remove peribronchial cuffing
  Chuck out the costochondral calcification. => remove costochondral calcification
  86 the hiatal hernia => remove hiatal hernia
  Nuke item 4. => remove item 4
  Toss the breast implants comment. => remove breast implants
  Chop the final sentence. => remove final sentence
  Get shot of the pleural tag. => remove pleural tag
  Kindly do away with prominent bronchovascular markings. => remove prominent bronchovascular markings
  The DISH is just clutter. => remove DISH
  I could live without the shoulder arthrosis. => remove shoulder arthrosis
  Let's keep quiet about the bifid rib. => remove bifid rib
  Put a line through the tenting. => remove tenting
  Unfolding of aorta need not be mentioned. => remove unfolding of aorta
  Spare us the body habitus remark. => remove body habitus
  Scrub any reference to COVID. => remove COVID
  Forget the splenic flexure gas. => remove splenic flexure gas
  Chuck in a small right effusion. => add small right effusion
  Throw in mild thoracic spondylosis. => add mild thoracic spondylosis
  Pop in a left shoulder prosthesis. => add left shoulder prosthesis
  Bung in bibasal atelectasis. => add bibasal atelectasis
  Stick in a line about the gastric band. => add gastric band
  slap on old granulomatous disease => add old granulomatous disease
  Toss in a MitraClip. => add mitraclip
  Squeeze in mitral annular calcification somewhere. => add mitral annular calcification
  Slip in a word on the spinal cord stimulator. => add spinal cord stimulator
  Give the right cervical rib a mention. => add right cervical rib
  Drop in a note of left axillary clips. => add left axillary clips
  Jot down a tracheal stent. => add tracheal stent
  Don't forget the atrial appendage clip. => add atrial appendage clip
  Don't leave out the endobronchial valves. => add endobronchial valves
  You've said nothing about the right humeral enchondroma. => add right humeral enchondroma
  Fibrocalcific lesions in right apex may also be incorporated. => add fibrocalcific lesions in right apex
  Call out the dilated bowel loops. => add dilated bowel loops
  Wouldn't hurt to flag a large gastric bubble. => add large gastric bubble
  Work in that a Pancoast tumour is on the cards. => add possible pancoast tumour
  Float the idea of a bronchopleural fistula. => add possible bronchopleural fistula
  List the lesion at 3 cm. => set lesion = 3 cm
  List the cavity at 42 mm. => set cavity = 42 mm
  Put the nodule down as 11 mm. => set nodule = 11 mm
  Peg the mass at 6.2 cm. => set mass = 6.2 cm
  Log the apical pneumothorax at 25 mm. => set apical pneumothorax = 25 mm
  Have the bulla at 7 cm. => set bulla = 7 cm
  Round the granuloma up to 5 mm. => set granuloma = 5 mm
  I make the aneurysm 5.5 cm. => set aneurysm = 5.5 cm
  Quote 0.58 for the cardiothoracic ratio. => set cardiothoracic ratio = 0.58
  The cyst clocks in at 2 x 3 cm. => set cyst = 2 x 3 cm
  Give the opacity a size of 4 cm. => set opacity = 4 cm
  8 mm is what I get for the node. => set node = 8 mm
  Leave the nodule unmeasured. => set nodule = no size
  Keep the mass but lose its dimensions. => set mass = no size
  No need to put a number on the pneumothorax. => set pneumothorax = no size
  Put the scarring on the right. => set scarring = right
  Put the mastectomy on the left. => set mastectomy = left
  Put the bronchiectasis in the middle lobe. => set bronchiectasis = in the middle lobe
  Shift the consolidation to the left mid zone. => set consolidation = left mid zone
  Park the catheter tip at the cavoatrial junction. => set catheter = at the cavoatrial junction
  Flip the side of the effusion. => set effusion = other side
  The chest drain is the wrong way round, side-wise. => set chest drain = other side
  Right lung, wrong lobe: the nodule lives in the upper lobe. => set nodule = in the upper lobe
  Localise the haziness to the right lower zone. => set haziness = right lower zone
  Have the plaques on both sides. => set plaques = bilateral
  Limit the reticulation to the bases. => set reticulation = bases
  Assign the wedging to L1. => set wedging = L1
  Left is the correct side for the thoracotomy. => set thoracotomy = left
  Show the ETT as 5 cm above the carina. => set ETT = 5 cm above the carina
  Place the side port below the diaphragm. => set side port = below the diaphragm
  Note that the nodule is cavitary. => set nodule = cavitary
  Note that the clavicle fracture is comminuted. => set clavicle fracture = comminuted
  Mention that the mass is well circumscribed. => set mass = well circumscribed
  Add that the effusion is free-flowing. => set effusion = free-flowing
  Point out that the top sternal wire is broken. => set top sternal wire = broken
  Make it clear the opacities are peripheral. => set opacities = peripheral
  Include the fact that the feeding tube is coiled. => set feeding tube = coiled
  It should come across that the edema is asymmetric. => set edema = asymmetric
  Worth saying the rib lesion is expansile. => set rib lesion = expansile
  It may be noted that the lymph nodes are calcified. => set lymph nodes = calcified
  Note that the fracture isn't displaced. => set fracture = not displaced
  effusion only tiny => set effusion = tiny
  Cardiomegaly slight at best. => set cardiomegaly = slight
  Atelectasis merely subsegmental. => set atelectasis = subsegmental
  Fibrosis pretty extensive actually. => set fibrosis = extensive
  Pneumothorax left side only. => set pneumothorax = left
  consolidation multifocal if anything => set consolidation = multifocal
  Dial the congestion back to mild. => set congestion = mild
  Crank the emphysema up to severe. => set emphysema = severe
  Knock the hernia down to small. => set hernia = small
  Moderate undersells the effusion, it's massive. => set effusion = massive
  Mild would cover the kyphosis. => set kyphosis = mild
  Pass the mediastinum as normal. => set mediastinum = normal
  Nodule anything but smooth. => set nodule = not smooth
  An echo would be reasonable, suggest one. => recommend echo
  A lateral view would help, ask for one. => recommend lateral view
  A PET-CT seems sensible; put that to them. => recommend PET-CT
  Spirometry wouldn't go amiss, do suggest it. => recommend spirometry
  A contrast swallow is warranted, say as much. => recommend contrast swallow
  Chest physio might be worthwhile, advise it. => recommend chest physio
  Would you recommend a rib series, please => recommend rib series
  Would you suggest sternal views, please? => recommend sternal views
  Could you advise a CT in 3 months? => recommend CT in 3 months
  Mind recommending a diagnostic mammogram? => recommend diagnostic mammogram
  How about suggesting fluoroscopy? => recommend fluoroscopy
  Why not propose an image-guided biopsy? => recommend image-guided biopsy
  Nudge them toward a pulmonology consult. => recommend pulmonology consult
  Next step ought to be thoracoscopy. => recommend thoracoscopy
  CECT thorax may be advised. => recommend CECT thorax
  Sputum for CBNAAT to be suggested, please do the needful. => recommend sputum for CBNAAT
  She could do with a chest clinic referral. => recommend chest clinic referral
  This calls for a surgical opinion. => recommend surgical opinion
  Tell them to pull the ETT back 2 cm. => recommend to pull the ETT back 2 cm
  Put in a plug for lung cancer screening. => recommend lung cancer screening
  Finish by asking for nipple marker views. => recommend nipple marker views
  I'd be happier with a repeat film in 48 hours, please request it. => recommend repeat film in 48 hours
  We can stop short of recommending bronchoscopy. => remove bronchoscopy recommendation
  Suggesting MRI is overkill. => remove MRI recommendation
  Let the follow-up wait 10 weeks. => set follow-up = 10 weeks
  Repeat the cardiomegaly in the impression. => add cardiomegaly in impression
  Repeat the rib fractures in the impression, please. => add rib fractures in impression
  repeat PICC in impression => add PICC in impression
  Echo the cavity in the impression. => add cavity in impression
  Carry the hilar mass down to the impression. => add hilar mass in impression
  Restate the emphysema in the conclusion. => add emphysema in impression
  The goiter has earned a spot in the impression. => add goiter in impression
  Promote the pleural plaques to the impression. => add pleural plaques in impression
  The impression is silent on the effusion; it shouldn't be. => add effusion in impression
  Same nodule to be reflected in impression also. => add nodule in impression
  Reiterate no pneumothorax in the impression. => deny pneumothorax in impression
  Mirror the lobar collapse up in the findings. => add lobar collapse in findings
  The granuloma isn't impression material. => remove granuloma in impression
  Keep the osteopenia out of the impression. => remove osteopenia in impression
  Scoliosis can stay in the body but not the impression. => remove scoliosis in impression
  The impression should read: Normal chest radiograph. => replace impression = normal chest radiograph
  The impression should read "Right upper lobe collapse, likely obstructive". => replace impression = right upper lobe collapse, likely obstructive
  impression should read no significant interval change => replace impression = no significant interval change
  Boil the impression down to "Mild CHF". => replace impression = mild CHF
  All I want for an impression is lines and tubes in good position. => replace impression = lines and tubes in good position
  "No significant abnormality detected" should be the whole impression. => replace impression = no significant abnormality detected
  Let the conclusion be resolving left basal pneumonia. => replace impression = resolving left basal pneumonia
  Have the impression say only stable postoperative chest. => replace impression = stable postoperative chest
  The recommendation should read: discuss at lung MDT. => replace recommendation = discuss at lung MDT
  Under comparison, put none available. => replace comparison = none available
  The history ought to say pleuritic pain after a fall. => replace history = pleuritic pain after a fall
  Technique to read erect PA and left lateral. => replace technique = erect PA and left lateral
  It says "no effusion" but there's a small one on the left. => add small left effusion
  "Bones are unremarkable" overlooks a healed right humeral fracture. => add healed right humeral fracture
  You wrote "lungs are clear", yet there is right perihilar consolidation. => add right perihilar consolidation
  "Moderate cardiomegaly" - mild, surely. => set cardiomegaly = mild
  "Left basilar atelectasis" has the side wrong. => set basilar atelectasis = other side
  "Correlate clinically" adds nothing. => remove correlate clinically
  I never want to see "limited study" here. => remove limited study
  "Tip in the right atrium" ought to be "tip in the low SVC". => replace tip in the right atrium = tip in the low SVC
  Say "well expanded" and not "fully inflated". => replace fully inflated = well expanded
  "Grossly stable" becomes "slightly larger". => replace grossly stable = slightly larger
  The report has "small pneumothorax"; there isn't one. => deny pneumothorax
  "Possible hydropneumothorax" is too timid, it's certain. => set hydropneumothorax = definite
  Regarding "7 mm nodule": 10 mm. => set nodule = 10 mm
  Where it says "mild edema", I'd go as far as moderate. => set edema = moderate
  The phrase "of uncertain significance" can be struck. => remove of uncertain significance
  Beta-D-glucan was undetectable, so PJP can be deleted. => remove PJP
  IgE is 3000 and she's asthmatic, ?ABPA => add possible ABPA
  Sheep farmer with positive serology, so hydatid cyst instead of abscess. => replace abscess = hydatid cyst
  Dengue NS1 positive with plasma leak; the effusion is bilateral. => set effusion = bilateral
  The 2014 report gave the same figure, so the aortic dilatation is unchanged. => set aortic dilatation = unchanged
  Mark the lesion as lytic, the cortex is clearly eaten away. => set lesion = lytic
  Perfusionist wants it documented that the ECMO cannula is in the IVC. => set ECMO cannula = in the IVC
  Wet hair does that, take out the streaky lucencies. => remove streaky lucencies
  Ptosis and fatigable weakness, so please suggest mediastinal MRI. => recommend mediastinal MRI
  No pneumothorax, and the lung biopsy was a good four hours ago. => deny pneumothorax
  I'd prefer indeterminate to suspicious. => replace suspicious = indeterminate
  Use "withdrawn" for "retracted". => replace retracted = withdrawn
  Put Watchman device where you have coil. => replace coil = watchman device
  Engorged is a better word than full. => replace full = engorged
  Fibrothorax beats pleural rind. => replace pleural rind = fibrothorax
  Hemidiaphragm, please, rather than dome. => replace dome = hemidiaphragm
  Pneumonitis should give way to organising pneumonia. => replace pneumonitis = organising pneumonia
  Keep the dissection tentative. => set dissection = possible
  Treat the gastric volvulus as unconfirmed. => set gastric volvulus = possible
  Sequestration is now established. => set sequestration = definite
  Go ahead and commit to the malposition. => set malposition = definite
  Volume loss not appreciable. => deny volume loss
  No sign whatsoever of pneumatocele. => deny pneumatocele
  The staple line sentence can come out. => remove staple line
  The umbilical arterial line came out. => deny umbilical arterial line
  Yank the bit on Schmorl's nodes. => remove schmorl's nodes
  Whack in a left pneumonectomy. => add left pneumonectomy
  Pencil in some eggshell calcification of the hilar nodes. => add eggshell calcification of the hilar nodes
  Make room for a leadless pacemaker. => add leadless pacemaker
  List the hamartoma at 1.6 cm. => set hamartoma = 1.6 cm
  Record the pleural separation at 12 mm. => set pleural separation = 12 mm
  Put the eventration on the left. => set eventration = left
  Send the granuloma over to the opposite lung. => set granuloma = other side
  Note that the consolidation is wedge-shaped. => set consolidation = wedge-shaped
  Do bring out that the adenopathy is bulky. => set adenopathy = bulky
  Re-expansion only incomplete. => set re-expansion = incomplete
  Blunting barely minimal. => set blunting = minimal
  A sniff test would settle it, propose one. => recommend sniff test
  Would you recommend an abdominal film, please => recommend abdominal film
  Leg Dopplers are in order, kindly advise the same. => recommend leg dopplers
  Repeat the mediastinal widening in the impression. => add mediastinal widening in impression
  Say the hiatus hernia again under impression. => add hiatus hernia in impression
  The impression should read findings in keeping with bronchiolitis. => replace impression = findings in keeping with bronchiolitis
  "Acute fracture" overstates it; go with age-indeterminate. => set fracture = age-indeterminate
  Please change the heart size to mildly enlarged. => set heart size = mildly enlarged
  retract by 2 cm not 3 => replace 3 = 2 cm
  central line tip at the cavoatrial junction and the enteric tube ends in the duodenum => set central line = at the cavoatrial junction ; set enteric tube = in the duodenum
  Make the atelectasis left basilar only, and add a healed right clavicle fracture. => set atelectasis = left basilar ; add healed right clavicle fracture
  I remeasured and the ETT is 4.5 cm above the carina, so it's well positioned and doesn't need to be moved => set ETT = 4.5 cm above the carina, well positioned ; remove recommendation
  The smaller of the two effusions is really just trace. => set smaller effusion = trace
  ribs are the 6th and 7th => set ribs = 6th and 7th
  pneumothorax is moderate and 25 mm also add a small left hemothorax => set pneumothorax = moderate, 25 mm ; add small left hemothorax
  Rib fractures are mildly displaced; the opacity is in the left lower lung. => set rib fractures = mildly displaced ; set opacity = in the left lower lung
  swap contusion for aspiration and add a recommendation for repeat film in 6 hours => replace contusion = aspiration ; recommend repeat film in 6 hours
  The collarbone is intact, that was just an overlying strap. Remove that fracture everywhere. => remove collarbone fracture
  where I said "MEDIASTINUM IS NOT WIDENED" it should say that it is widened => set mediastinum = widened
  swan tip in right pulmonary artery => set swan = in right pulmonary artery
  This is POD 2. => set POD = 2
  edema has worsened => set edema = worsened
  Could you delete the sentence about the effusion? => remove effusion
  edema moderate, atelectasis increased => set edema = moderate ; set atelectasis = increased
  change cabg to aortic valve replacement and add mild cardiomegaly => replace cabg = aortic valve replacement ; add mild cardiomegaly
  effusions are bilateral period the top sternotomy wire is fractured period => set effusions = bilateral ; set top sternotomy wire = fractured
  They pulled the mediastinal drain this morning; only the chest tube is still in. => deny mediastinal drain
  The PA line has been taken out, so report it as removed instead of giving a tip position. => deny PA line
  RLL -> RML => replace RLL = RML
  Please call it aspiration instead of pneumonia. => replace pneumonia = aspiration
  advance picc 7 cm => recommend advance picc 7 cm
  Drop the left base atelectasis and make the effusion moderate. => remove left base atelectasis ; set effusion = moderate
  trach is gone, heart size normal, add followup radiograph in 24 hrs => deny trach ; set heart size = normal ; recommend followup radiograph in 24 hrs
  Compared with yesterday the consolidation has actually decreased, so fix the impression to match. => set consolidation = decreased
  picc tip reaches the lower svc on the edge enhanced image so there is no need to advance it => set picc = lower svc ; remove advance recommendation
  Comparison is 03/14/2023. => replace comparison = 03/14/2023
  add fever to the indication and recommend repeat radiographs after diuresis => add fever ; recommend repeat radiographs after diuresis
  heart only mildly enlarged, effusions trace, and add thoracic spondylosis => set heart = mildly enlarged ; set effusions = trace ; add thoracic spondylosis
  Only the right costophrenic angle is blunted, the left is sharp. Update the impression accordingly. => set right costophrenic angle = blunted ; set left costophrenic angle = sharp
  I see a focal consolidation in the left lower lobe after all; add it and correct the negative statement. => add focal consolidation in the left lower lobe
  now 6 mm => set = 6 mm
  The prior measurement was 24 mm. => replace prior measurement = 24 mm
  left lung has mild basilar atelectasis and the subcutaneous emphysema has improved => add left lung mild basilar atelectasis ; set subcutaneous emphysema = improved
  Call the pneumothorax tiny, 4 mm, and recommend a follow-up film tomorrow morning. => set pneumothorax = tiny, 4 mm ; recommend follow-up film tomorrow morning
  delete the mediastinal shift sentence + add normal heart size => remove mediastinal shift ; add normal heart size
  The basal tube has been removed, so there is only one now. => deny basal tube
  Lung is fully up, no residual pneumothorax. Say it has resolved. => deny pneumothorax
  advance 15 cm => recommend advance 15 cm
  It was Dr. Nguyen I spoke with. => set dr = nguyen
  lung volumes normal => set lung volumes = normal
  favor aspiration rather than atelectasis => replace atelectasis = aspiration
  time of call 14:45 and feeding tube is in the mid esophagus => set time = 14:45 ; set feeding tube = in the mid esophagus
  theres a small left effusion and mild edema still no pneumothorax => add small left effusion ; add mild edema ; deny pneumothorax
  The Dobhoff is in the gastric antrum on the last image, so it is fine to use and does not need advancing. => set dobhoff = in the gastric antrum ; remove advancing recommendation
  the other tube, the one that's in the stomach, ends in the fundus => set tube in the stomach = in the fundus
  T8 should be T11 => replace T8 = T11
  Patient is 88. => set age = 88
  acute fx is the ninth rib, and the compression deformity is moderate => set acute fx = ninth rib ; set compression deformity = moderate
  Please remove the hiatal hernia, change the heart to borderline enlarged, and recommend thoracic spine MRI in place of correlating for tenderness. => remove hiatal hernia ; set heart = borderline enlarged ; replace recommendation = thoracic spine MRI
  the old rib fracture is the fifth => set old rib fracture = fifth
  The vertebral fracture was there on a 2019 CT, so call it chronic and drop the tenderness comment. => set vertebral fracture = chronic ; remove tenderness
  ett 5.5 cm => set ett = 5.5 cm
  time was 0610 => set time = 0610
  delete heart borders line => remove heart borders
  probable small bilateral effusions, please add => add probable small bilateral effusions
  change ARDS to multifocal pneumonia => replace ARDS = multifocal pneumonia
  ET tube is 3 cm above carina and add left subclavian line ending in the upper SVC => set ET tube = 3 cm above carina ; add left subclavian line ending in the upper SVC
  new pneumomediastinum, also add soft tissue gas in the neck => add new pneumomediastinum ; add soft tissue gas in the neck
  Aeration is a little better than yesterday, so the opacities are slightly improved and the impression shouldn't say stable. => set opacities = slightly improved ; remove stable in impression
  the cannula coming up from the groin ends in the intrahepatic IVC => set cannula from the groin = in the intrahepatic IVC
  large amount of free air => add large amount of free air
  It's under both hemidiaphragms. => set = under both hemidiaphragms
  PA view not AP => replace AP = PA
  say highly suspicious for instead of concerning for => replace concerning for = highly suspicious for
  CT should be with IV contrast, and the call was at 2:53 AM => set CT = with IV contrast ; set call = at 2:53 AM
  add a trace left effusion and make the atelectasis left sided only => add trace left effusion ; set atelectasis = left
  Patient had a laparoscopy yesterday, so call the gas an expected postoperative finding rather than a perforation and remove the CT recommendation. => replace perforation = expected postoperative finding ; remove CT recommendation
  "Heart and mediastinum are normal" is wrong, heart is mildly enlarged, mediastinum is fine => set heart = mildly enlarged
  new line is left IJ not subclavian => replace subclavian = IJ
  withdraw 3cm => recommend withdraw 3cm
  Effusions have increased. => set effusions = increased
  Please specify that the dialysis catheter is tunneled. => set dialysis catheter = tunneled
  heart markedly enlarged, effusions moderate => set heart = markedly enlarged ; set effusions = moderate
  replace vascular congestion with interstitial edema and add left basilar atelectasis => replace vascular congestion = interstitial edema ; add left basilar atelectasis
  effusion only on the right and add the cardiomegaly to the impression as number three => set effusion = right ; add cardiomegaly in impression
  On a second look there is a small left apical pneumothorax. Correct both sections. => add small left apical pneumothorax
  The HD line ends in the mid SVC; leave the new one as it is. => set HD line = in the mid SVC
  f/u in 8 wks => set f/u = in 8 wks
  right sided one is upper lobe => set right sided one = upper lobe
  Would you hedge the impression to "probable" multifocal pneumonia? => set multifocal pneumonia = probable
  No follow-up needed, delete that. => remove follow-up
  left opacity is in the lingula and change followup to 4 weeks => set left opacity = in the lingula ; set followup = 4 weeks
  add mild dextroscoliosis, and add leukocytosis to the history => add mild dextroscoliosis ; add leukocytosis
  The second opacity is only overlapping breast tissue. Remove it; this is a single-lobe pneumonia. => remove second opacity
  there is a 2 cm cavity within the larger opacity so dont say no cavitation => add 2 cm cavity within the larger opacity
  pull back 5 cm => recommend pull back 5 cm
  ribs 3 through 7 => set ribs = 3 through 7
  tube is 2 cm into the mainstem, retract 6 cm => set tube = 2 cm into the mainstem ; recommend retract 6 cm
  Rib fractures are on the left, there's no mediastinal shift, and please add mild pulmonary edema. => set rib fractures = left ; deny mediastinal shift ; add mild pulmonary edema
  It's the whole left lung that is down, not just the lower lobe. => replace lower lobe = whole left lung
  we know the broken ribs are from compressions so drop the likely => set broken ribs = definite
  IABP marker 3 cm below arch => set IABP marker = 3 cm below arch
  add no pneumothorax => deny pneumothorax
  ICD has RA and RV leads => set ICD = RA and RV leads
  effusions are moderate and there is retrocardiac atelectasis => set effusions = moderate ; add retrocardiac atelectasis
  retract the PA cath 4 cm, ICD is in the right chest => recommend retract PA cath 4 cm ; set ICD = in the right chest
  edema unchanged from prior comma remove the effusions => set edema = unchanged ; remove effusions
  Balloon pump is out. Note its removal and take out impression 3. => deny balloon pump ; remove item 3
  The Swan is actually in the main pulmonary artery, which is fine, so no repositioning is needed. => set swan = in the main pulmonary artery ; remove recommendation
  Chest tube terminates at the base. => set chest tube = at the base
  trachea deviated to the left => set trachea = deviated to the left
  fragments measure 16 and 7 mm respectively => set fragments = 16 and 7 mm
  add right 3rd rib fx and a small right apical ptx => add right 3rd rib fx ; add small right apical ptx
  scapula fracture is nondisplaced rather than comminuted and the film was semi upright => replace comminuted = nondisplaced ; set film = semi upright
  The smaller piece of metal was on the backboard, not in the patient. Delete it. => remove smaller piece of metal
  I flipped the sides: everything described on the right is on the left. => replace right = left
  Delete the pocket gas. => remove pocket gas
  ventricular lead at the RV septum => set ventricular lead = at the RV septum
  It was implanted yesterday. => set implanted = yesterday
  heart size is normal and add old left rib fractures => set heart size = normal ; add old left rib fractures
  single AP view only, cardiomegaly moderate, and add a TAVR valve => replace technique = single AP view ; set cardiomegaly = moderate ; add TAVR valve
  There's a 9 mm left apical pneumothorax, so we can't say without complication. => add 9 mm left apical pneumothorax ; remove without complication
  no atrial lead, this is a single chamber device => deny atrial lead ; set device = single chamber
  separation 6.1 cm => set separation = 6.1 cm
  age 34 => set age = 34
  add that read back was confirmed => add read back was confirmed
  multiple small blebs at the right apex rather than one and add that heart size is normal => add multiple small blebs at the right apex ; set heart size = normal
  Mediastinum is midline and the diaphragm is in normal position, so take out the word tension. => set mediastinum = midline ; set diaphragm = in normal position ; remove tension
  Instead of "Emergent decompression is advised" put "Chest tube placement is recommended." => replace emergent decompression is advised = chest tube placement is recommended
  port tip in RA => set port = in RA
  The comparison was 2 hours earlier. => replace comparison = 2 hours earlier
  upgrade the reexpansion edema to probable => set reexpansion edema = probable
  right effusion now trace, port is left sided => set right effusion = trace ; set port = left
  Remove the port and recommend a repeat radiograph in 4 hours. => remove port ; recommend repeat radiograph in 4 hours
  delete the hazy opacity and its impression item and say the heart is mildly enlarged => remove hazy opacity ; set heart = mildly enlarged
  The effusion on the side they didn't tap has slightly increased. => unclear
  tiny right apical pneumothorax is visible when I window it, fix the findings and #1 => add tiny right apical pneumothorax
  NG tip at the level of the carina => set NG = at the level of the carina
  pneumomediastinum has resolved => deny pneumomediastinum
  epidural has been removed and effusion is moderate => deny epidural ; set effusion = moderate
  two right chest tubes, add low lung volumes, conduit not distended => add two right chest tubes ; add low lung volumes ; set conduit = not distended
  He's febrile now, so change "LIKELY POSTSURGICAL" to concerning for anastomotic leak and recommend an esophagram. => replace likely postsurgical = concerning for anastomotic leak ; recommend esophagram
  what i called atelectasis looks more like aspiration, change it => replace atelectasis = aspiration
  opacities worse on the left => set opacities = worse on the left
  Patient is rotated to the left. => set patient = rotated to the left
  aspiration -> pneumonia => replace aspiration = pneumonia
  CT should be noncontrast => set CT = noncontrast
  granuloma is in the RLL and measures 6 mm => set granuloma = in the RLL, 6 mm
  describe the nodule as spiculated and make the ct urgent => set nodule = spiculated ; set ct = urgent
  The 9 mm thing is an EKG snap. Take it out along with the CT recommendation. => remove 9 mm thing ; remove CT recommendation
  don't bother mentioning the benign calcified one => remove calcified one
  day 4 => set day = 4
  Opacities have mildly decreased. => set opacities = mildly decreased
  right ptx 10 mm => set right ptx = 10 mm
  Could you add a feeding tube that passes below the diaphragm and out of view? => add feeding tube that passes below the diaphragm and out of view
  make it possibly instead of probably => replace probably = possibly
  ETT at 3.5 cm, small right effusion present => set ETT = at 3.5 cm ; add small right effusion
  two tubes on each side and change reperfusion edema to infection => set tubes = two on each side ; replace reperfusion edema = infection
  The pneumothorax I called new was there yesterday too; it's unchanged. => set new pneumothorax = unchanged
  the bigger pneumothorax has resolved, other one stays as is => deny bigger pneumothorax
  10.2 cm => set = 10.2 cm
  change dissection to ruptured aortic aneurysm => replace dissection = ruptured aortic aneurysm
  Please document that I told Dr. Reyes at 11:40. => add told dr. reyes at 11:40
  add hypertension to hx => add hypertension
  heart is normal in size and there's no effusion => set heart = normal ; deny effusion
  Left apical cap is present. Also, the CTA should cover the chest, abdomen and pelvis. => add left apical cap ; set CTA = chest, abdomen and pelvis
  The fluid on the left could be blood, so add that it may represent hemothorax. => add possible left hemothorax
  "concerning for" is too strong for a portable, say dissection cannot be excluded => set dissection = possible
  advance enteric tube 10 cm => recommend advance enteric tube 10 cm
  Change "consider" to "recommend" for the bronch. => replace consider = recommend
  side port is in the distal esophagus and the fusion hardware is upper thoracic => set side port = in the distal esophagus ; set fusion hardware = upper thoracic
  chest physiotherapy instead of bronchoscopy, and add a small right effusion => replace bronchoscopy = chest physiotherapy ; add small right effusion
  PICC was already fixed on the second image and ends in the SVC. It no longer needs to be in the impression. => set PICC = in the SVC ; remove PICC in impression
  NG side hole is well within the stomach so get rid of the advice to advance => set NG side hole = within the stomach ; remove advance recommendation
  CT chest instead of esophagram => replace esophagram = CT chest
  say viral bronchitis rather than reactive airways disease => replace reactive airways disease = viral bronchitis
  lung volumes are normal, and the lucency is along the right heart border not left => set lung volumes = normal ; set lucency = along the right heart border
  Call the pneumomediastinum extensive and add a thoracic surgery consult. => set pneumomediastinum = extensive ; recommend thoracic surgery consult
  remove free air from the negatives and add subsegmental atelectasis in the lingula => remove free air ; add subsegmental atelectasis in the lingula
  History was wrong: it was coughing, not vomiting, so no esophagram is needed. => replace vomiting = coughing ; remove esophagram
  put the subcutaneous emphysema in the impression too => add subcutaneous emphysema in impression
  it was a lower lobectomy => set lobectomy = lower
  fifth rib => set = fifth rib
  chest tube ends in the mid hemithorax add mild left chest wall emphysema => set chest tube = in the mid hemithorax ; add mild left chest wall emphysema
  Atelectasis is bibasilar, remove the rib fracture, and recommend a morning radiograph. => set atelectasis = bibasilar ; remove rib fracture ; recommend morning radiograph
  the air collection is 32 mm which makes it moderate, update impression too => set air collection = 32 mm, moderate
  There is a curved needle projecting over the left lower chest wall. Report it as retained and fix both statements saying there's nothing. => add retained curved needle projecting over the left lower chest wall
  hip replacement not knee => replace knee = hip
  single view => replace technique = single view
  Please add that there are no prior studies for comparison. => replace comparison = no prior studies
  add a small hiatal hernia and an old healed left 7th rib fracture => add small hiatal hernia ; add old healed left 7th rib fracture
  aorta is tortuous comma and there is mild biapical scarring => set aorta = tortuous ; add mild biapical scarring
  I missed a 7 mm nodule in the right upper lobe. Add it to the findings and impression, and don't call the lungs clear. => add 7 mm nodule in the right upper lobe
  Replace "No acute cardiopulmonary disease" with "Normal chest radiographs". => replace no acute cardiopulmonary disease = normal chest radiographs
  mid zone rather than upper => replace upper = mid zone
  Please say "highly suspicious". => set = highly suspicious
  current smoker => set smoker = current
  Could you add that the GP has been alerted by email? => add GP has been alerted by email
  lobulated not spiculated, and the CT should include the pelvis => replace spiculated = lobulated ; set CT = include the pelvis
  mass is cavitating, measures 41 mm, haemoptysis for six weeks => set mass = cavitating, 41 mm ; set haemoptysis = six weeks
  The hilum is normal when compared with the old film, so remove the nodal disease from the conclusion too. => set hilum = normal ; remove nodal disease in impression
  instead of the left lung is clear say there is linear scarring at the left base => add linear scarring at the left base
  RLL nodule now 21 mm => set RLL nodule = 21 mm
  primary is rectal => set primary = rectal
  comparison date 06/02/2024 => replace comparison = 06/02/2024
  port tip in mid svc and add trace left effusion => set port = in mid svc ; add trace left effusion
  Change the prior size of the right nodule to 14 mm and add that the heart size is normal. => set prior size of the right nodule = 14 mm ; set heart size = normal
  The smaller nodule has grown too: it's 11 mm now, was 8. => set smaller nodule = grown, 11 mm
  there's a new 5 mm nodule in the right middle lobe so "No new nodules" has to go, add it to the impression as well => add new 5 mm nodule in the right middle lobe ; remove no new nodules
  previous film was 21 January => replace comparison = 21 january
  four weeks please => set = four weeks
  it was the left mid zone, and add a mild thoracic scoliosis => set = left mid zone ; add mild thoracic scoliosis
  Add a small left pleural effusion and change the follow-up to three months. => add small left pleural effusion ; set follow-up = three months
  sides are the wrong way round, consolidation was on the right and the left lung is clear => set consolidation = right ; set left lung = clear
  The consolidation has completely resolved, so no further film is needed. => deny consolidation ; remove further film
  As she is a heavy smoker I would prefer a CT to the repeat x-ray. => replace repeat x-ray = CT
  wedging at T9 => set wedging = at T9
  Make the pulmonary hypertension likely. => set pulmonary hypertension = likely
  add diffuse osteopenia under bones => add diffuse osteopenia
  right bulla 6.5 cm => set right bulla = 6.5 cm
  remove the wedge deformity and make the heart mildly enlarged => remove wedge deformity ; set heart = mildly enlarged
  add lingular scarring, add aortic calcification, and recommend low dose screening CT => add lingular scarring ; add aortic calcification ; recommend low dose screening CT
  i'm not convinced by the smaller bulla, delete it => remove smaller bulla
  reason is positive PPD => replace reason = positive PPD
  granuloma is in the lower lobe and the nodes are bilateral => set granuloma = in the lower lobe ; set nodes = bilateral
  Please delete the pleural thickening and add that no further imaging is needed. => remove pleural thickening ; add no further imaging is needed
  heart borderline enlarged, nodule is right sided, leave the nodes on the left => set heart = borderline enlarged ; set nodule = right
  There's a 2 cm cavity in the right upper lobe. Fix the negatives and change the impression to concerning for active TB. => add 2 cm cavity in the right upper lobe ; replace impression = concerning for active TB
  use the word healed instead of "OLD" => replace old = healed
  aortic valve not mitral => replace mitral = aortic
  AP supine => replace technique = AP supine
  previous was Thursday => replace comparison = thursday
  heart is grossly enlarged and add septal lines => set heart = grossly enlarged ; add septal lines
  Remove the upper lobe diversion, add a dual chamber pacemaker, and say superadded infection cannot be excluded. => remove upper lobe diversion ; add dual chamber pacemaker ; add possible superadded infection
  Only the right effusion has grown; the left is the same as before. => set right effusion = grown ; set left effusion = same as before
  I've got the effusion sizes back to front, the moderate one is on the left and the small one on the right => set left effusion = moderate ; set right effusion = small
  Delete the lymphoma sentence. => remove lymphoma
  contrast enhanced CT instead of HRCT => replace HRCT = contrast enhanced CT
  change most consistent with to suggestive of => replace most consistent with = suggestive of
  add pulmonology referral and put fatigue in the indication => recommend pulmonology referral ; add fatigue
  Coarse rather than fine opacities; also replace lymphoma with tuberculosis. => replace fine = coarse ; replace lymphoma = tuberculosis
  The lungs are actually clear, which makes this stage I. Please update both sections. => set lungs = clear ; set stage = I
  paratracheal stripe is normal so the adenopathy is hilar only => set paratracheal stripe = normal ; set adenopathy = hilar
  right CP angle not left => set CP angle = right
  unchanged since 2018 => set = unchanged since 2018
  CTR 15/31 => set CTR = 15/31
  he was a plumber => unclear
  Please add a respiratory clinic referral. => recommend respiratory clinic referral
  probable asbestosis, and drop the word early => add probable asbestosis ; remove early
  add rounded atelectasis in the right lower zone and remove the cardiothoracic ratio => add rounded atelectasis in the right lower zone ; remove cardiothoracic ratio
  The basal lines are just vessels on a poor inspiration. Take out the reticulation, the asbestosis and the HRCT. => remove reticulation ; remove asbestosis ; remove HRCT
  the blunting is new since 2021 so call it a small effusion rather than thickening => set blunting = new ; replace thickening = small effusion
  lumpectomy, not mastectomy => replace mastectomy = lumpectomy
  It's the right eighth rib. => set = right eighth rib
  likely malignant => set = likely malignant
  add bone scan recommendation => recommend bone scan
  effusion is loculated and the thoracentesis should be ultrasound guided => set effusion = loculated ; set thoracentesis = ultrasound guided
  Remove the axillary clips, change T10 to T12, and add a right chest port ending in the SVC. => remove axillary clips ; replace T10 = T12 ; add right chest port ending in the SVC
  The spine lesion is just an osteophyte; remove it so only the rib lesion is reported. => remove spine lesion
  mastectomy was on the right but the effusion really is on the left so leave that => set mastectomy = right
  cough for eight weeks => set cough = eight weeks
  Take out the free gas comment. => remove free gas
  AP not PA => replace PA = AP
  Please add: no change from the radiograph of March 2022. => add no change from the radiograph of march 2022
  mention bilateral nipple shadows and say no follow up is required => add bilateral nipple shadows ; add no follow up is required
  Change the summary to "No cause for cough identified" and add that the trachea is central. => replace summary = no cause for cough identified ; set trachea = central
  There is patchy consolidation at the right base, so it isn't normal. Summary should be right basal pneumonia. => add patchy consolidation at the right base ; replace summary = right basal pneumonia
  skeleton isn't unremarkable, there's a left cervical rib, just put it in the body of the report => add left cervical rib in findings
  PICC in upper SVC => set PICC = in upper SVC
  ALL not AML => replace AML = ALL
  Change fungal infection to septic emboli. => replace fungal infection = septic emboli
  CT within 24 hours => set CT = within 24 hours
  pleura: trace right effusion => add trace right effusion
  left opacity is 1.5 cm and in the lingula => set left opacity = 1.5 cm, in the lingula
  tunneled line has been removed and the heart is mildly enlarged => deny tunneled line ; set heart = mildly enlarged
  The larger lesion is cavitating; please mention that in the findings and the impression. => set larger lesion = cavitating
  theres a third one, 8 mm in the right lower lobe, also new, so update the count => unclear
  tip is 12 cm beyond the GOJ => set tip = 12 cm beyond the GOJ
  shadowing is dense rather than patchy and add a small right effusion => set shadowing = dense ; add small right effusion
  atelectasis instead of aspiration, and patient is on the elderly care ward => replace aspiration = atelectasis ; set patient = on the elderly care ward
  add that the film is rotated and that I informed the nurse in charge at 16:10 => set film = rotated ; add informed nurse in charge at 16:10
  The tube doesn't cross the diaphragm, it stops in the lower oesophagus. Not safe to use, needs advancing 15 cm. => set tube = in the lower oesophagus, not safe to use ; recommend advancing 15 cm
  shadowing is at both bases so the left lung isnt clear => set shadowing = at both bases
  prior was 2020 => replace prior = 2020
  honeycombing at both bases => add honeycombing at both bases
  Only the left clavicle is eroded. => set eroded clavicle = left
  normal heart size => set heart size = normal
  remove the honeycombing and change UIP to NSIP => remove honeycombing ; replace UIP = NSIP
  history is scleroderma not RA, volumes are severely reduced, delete the clavicle sentence => replace RA = scleroderma ; set volumes = severely reduced ; remove clavicle
  Side by side with the old study there's really no change, so the fibrosis is stable. => set fibrosis = stable
  the honeycombing is definite, no need to say suspected => set honeycombing = definite
  9mm => set = 9mm
  nodule's in the upper zone => set nodule = in the upper zone
  new since October => set = new since october
  Sixth rib, please. => set = sixth rib
  suspicious for metastasis rather than indeterminate => replace indeterminate = suspicious for metastasis
  PET-CT instead of CT thorax and within one week => replace CT thorax = PET-CT ; set PET-CT = within one week
  Add surgical clips at the right hilum and remove the hyperexpansion. => add surgical clips at the right hilum ; remove hyperexpansion
  small left effusion now present also advise discussion at lung MDT => add small left effusion ; recommend discussion at lung MDT
  The nodule was there in August and is the same size, so it's stable; make the CT routine in 3 months. => set nodule = stable ; set CT = routine, in 3 months
  I can see a second new nodule, 4 mm at the left base, so it is no longer solitary. => add second new 4 mm nodule at the left base ; remove solitary
  The aorta is tortuous but not calcified. => set aorta = tortuous, not calcified
  L1 should be T12 => replace L1 = T12
  Please list the chronic compression fractures as a third impression item. => add chronic compression fractures in impression
  remove the atelectasis and the kyphosis => remove atelectasis ; remove kyphosis
  mild cardiomegaly, T6 is severe, suggest DEXA => add mild cardiomegaly ; set T6 = severe ; recommend DEXA
  The lower of the two fractures is new since last year, so call that one age-indeterminate. => set lower fracture = age-indeterminate
  Spell out in the findings that the "retrocardiac opacity" is the hiatal hernia. => replace retrocardiac opacity = hiatal hernia in findings
  four cycles => set cycles = four
  mass now 6.8 cm => set mass = 6.8 cm
  Tracheal narrowing has resolved. => deny tracheal narrowing
  add PET/CT recommendation => recommend PET/CT
  previous size 10 cm and it's non-Hodgkin => replace previous size = 10 cm ; set = non-hodgkin
  Remove the PICC. The elevated hemidiaphragm is the right one. => remove PICC ; set elevated hemidiaphragm = right
  add mild left basilar atelectasis, lungs otherwise clear, and PICC tip is at the cavoatrial junction => add mild left basilar atelectasis ; set PICC = at the cavoatrial junction
  There's still a trace of fluid on the left, so it has decreased rather than resolved. => add trace fluid on the left ; replace resolved = decreased
  add that the high diaphragm suggests phrenic nerve palsy => add high diaphragm suggests phrenic nerve palsy
  day 6 => set day = 6
  basal collection 2 cm => set basal collection = 2 cm
  It's a large-bore drain, not a pigtail. => replace pigtail = large-bore drain
  suggest CT with contrast instead of US => replace US = CT with contrast
  add heart size normal => set heart size = normal
  drain is kinked, and please advise a cardiothoracic opinion => set drain = kinked ; recommend cardiothoracic opinion
  consolidation involves middle and lower lobes and theres a tiny left effusion => set consolidation = middle and lower lobes ; add tiny left effusion
  The undrained pocket has grown from 5 to 6.5 cm. => set undrained pocket = grown, 6.5 cm
  There is a small right apical pneumothorax that I overlooked; correct that and put it in the conclusion. => add small right apical pneumothorax
  comparison 6 months ago => replace comparison = 6 months ago
  add no pneumothorax please => deny pneumothorax
  Remove the clips and the spondylosis. => remove clips ; remove spondylosis
  add a loop recorder over the left chest and mild elevation of the right hemidiaphragm => add loop recorder over the left chest ; add mild elevation of the right hemidiaphragm
  new 1 cm left lower lobe nodule suspicious for metastasis recommend ct and change the impression accordingly => add new 1 cm left lower lobe nodule suspicious for metastasis ; recommend ct
  The heart has gotten bigger and is now mildly enlarged, so "within normal limits" only applies to the mediastinum. => set heart = mildly enlarged
  can you drop the word radiographic from the last line => remove radiographic
  worse on the left => set = worse on the left
  Please delete the sentence on overinflation. => remove overinflation
  add a gastrostomy button, and suggest repeat film in 6 weeks => add gastrostomy button ; recommend repeat film in 6 weeks
  bronchiectasis has progressed and the port is on the right => set bronchiectasis = progressed ; set port = right
  this is for an exacerbation not annual review and add prominent hila => replace annual review = exacerbation ; add prominent hila
  The mucoid impaction was on last year's film as well, so it is unchanged, not new. => set mucoid impaction = unchanged
  Right middle lobe is collapsed - add that and amend the list of negatives. => add collapsed right middle lobe
  12 weeks ago => set = 12 weeks ago
  radiation fibrosis instead of pneumonitis => replace pneumonitis = fibrosis
  no effusion and add a left chest port with tip in the SVC => deny effusion ; add left chest port with tip in the SVC
  prior mass size was 3.6, also add low grade fever to the indication => replace prior mass size = 3.6 ; add low grade fever
  She is afebrile with a normal white count, so take out the hedge about infection. => remove infection
  I measured the wrong thing; the tumor is still 4.0 cm, unchanged. => set tumor = 4.0 cm, unchanged
  7th 8th and 9th ribs => set ribs = 7th 8th and 9th
  The atelectasis has cleared. => deny atelectasis
  ribs are healed rather than healing => replace healing = healed
  Change effusion to pleural thickening and say the heart is borderline in size. => replace effusion = pleural thickening ; set heart = borderline
  clavicle is on the right, and remove the atelectasis => set clavicle = right ; remove atelectasis
  The effusion is now moderate, so he does need imaging: repeat film in four weeks. => set effusion = moderate ; recommend repeat film in four weeks
  one of the screws in the collar bone plate has backed out, add that => add one of the screws in the collar bone plate has backed out
  only the seventh shows callus, the eighth is ununited => set eighth = ununited
  moderately enlarged => set = moderately enlarged
  Catheter ends at the superior cavoatrial junction. => set catheter = at the superior cavoatrial junction
  make the echo urgent => set echo = urgent
  prior was 9 months ago and the catheter is left IJ => replace prior = 9 months ago ; set catheter = left IJ
  Delete the stent, and add small bilateral pleural effusions. => remove stent ; add small bilateral pleural effusions
  congestion is moderate, take out globular => set congestion = moderate ; remove globular
  Pulmonary vessels look normal to me, so remove the congestion and the impression point that goes with it. => set pulmonary vessels = normal ; remove congestion
  Echo last week showed no fluid around the heart. Say dilated cardiomyopathy instead and drop the echo recommendation. => replace fluid around the heart = dilated cardiomyopathy ; remove echo recommendation
  CT neck and thorax instead of ultrasound => replace ultrasound = CT neck and thorax
  possible goitre, not likely => set goitre = possible
  Please add that the heart size is normal. => set heart size = normal
  remove pectus and add thyroid function tests to the recommendation => remove pectus ; recommend thyroid function tests
  mediastinal opacity is on the left and pushes the trachea to the right => set mediastinal opacity = left ; set trachea = to the right
  Marker views have already been done and confirm both are nipples, so no "probably" and no repeat. => set nipples = definite ; remove repeat
  the left one isn't real, keep only the right density and make the wording singular => remove left density
  Only the lower lobe is collapsed. => set collapsed = lower lobe
  no left effusion => deny left effusion
  Please firm up the thoracentesis to "is recommended". => recommend thoracentesis
  remove tips stent and add embolization coils in the left upper quadrant => remove tips stent ; add embolization coils in the left upper quadrant
  mild pulmonary edema is present and the left effusion is small => add mild pulmonary edema ; set left effusion = small
  Since this keeps coming back, suggest an indwelling pleural catheter in place of the tap. => replace tap = indwelling pleural catheter
  the calcified nodule is in the other lung, same lobe => set calcified nodule = other side
  add RLL consolidation, concerning for pna => add RLL consolidation, concerning for pna
  Heart is mildly enlarged, mediastinum is still fine => set heart = mildly enlarged
  Please mention an old healed fracture of the right clavicle, and leave the impression as it is. => add old healed fracture of the right clavicle in findings
  take out the bones sentence => remove bones
  tiny right apical ptx, 6 mm. none on the left => add tiny right apical ptx, 6 mm
  impression should read normal chest radiograph period => replace impression = normal chest radiograph
  Drop pneumothorax from the list of negatives => remove pneumothorax
  I see a 12 mm nodule in the left upper lobe, add that and recommend a noncontrast CT => add 12 mm nodule in the left upper lobe ; recommend noncontrast CT
  I mixed up the sides, flip right and left throughout => set = other side
  Keep the effusion but lose the atelectasis. => remove atelectasis
  Could you describe the effusion as partially loculated and suggest ultrasound? => set effusion = partially loculated ; recommend ultrasound
  Not atelectasis but pneumonia. => replace atelectasis = pneumonia
  trace effusion on the left too => add trace effusion on the left
  pull the chest tube back 2 cm => recommend pull chest tube back 2 cm
  mod cardiomegaly, small effusion => add mod cardiomegaly ; add small effusion
  There's air in that pleural space as well, call it a moderate right hydropneumothorax => add moderate right hydropneumothorax
  Cardiomegaly is definite, stop hedging. => set cardiomegaly = definite
  Delete the bit about AP technique => remove AP technique
  add bronchovascular crowding to the low lung volumes => add bronchovascular crowding
  change possible to probable => replace possible = probable
  lung vols are normal, and there's a small R effusion => set lung vols = normal ; add small R effusion
  that's not quite right, fix it => unclear
  Put in a cardiothoracic ratio of 0.53. => add cardiothoracic ratio of 0.53
  The ET tube is in the right mainstem bronchus, recommend retracting 4 cm. => set ET tube = in the right mainstem bronchus ; recommend retracting 4 cm
  NG has been removed => deny NG
  favor aspiration over atelectasis => replace atelectasis = aspiration
  cvc tip at the cavoatrial jxn, and no effusion => set cvc = at the cavoatrial jxn ; deny effusion
  Opacities are only at the right base. Effusion stays on the left. => set opacities = at the right base
  enteric tube tip is in the distal esophagus comma advance ten centimeters => set enteric tube = in the distal esophagus ; recommend advance ten centimeters
  Swan-Ganz tip should be in the right main PA instead => set swan-ganz = in the right main PA
  Please add a small right apical pneumothorax and note that Dr. Okafor was called at 14:20. => add small right apical pneumothorax ; add dr. okafor was called at 14:20
  This was a single portable AP view. => replace technique = single portable AP view
  lungs are hyperinflated, not just well expanded. still clear => replace well expanded = hyperinflated
  mildly displaced fx left 7th rib posteriorly => add mildly displaced fx left 7th rib posteriorly
  Would you add a moderate hiatal hernia to both sections? => add moderate hiatal hernia
  Small bilateral effusions, no pneumothorax. => add small bilateral effusions ; deny pneumothorax
  remove the first sentence => remove first sentence
  Change the pneumonia to the lingula => set pneumonia = lingula
  bilat cervical ribs, findings only => add bilat cervical ribs in findings
  There is free air under the right hemidiaphragm. Urgent surgical consult recommended. => add free air under the right hemidiaphragm ; recommend urgent surgical consult
  RML not RLL => replace RLL = RML
  follow up in 8-12 wks => set follow up = in 8-12 wks
  I don't believe the effusion. Remove it. => remove effusion
  Soften the impression to "suspicious for" pneumonia => replace impression = suspicious for pneumonia
  Also patchy consolidation in the left upper lobe, so multifocal pneumonia => add patchy consolidation in the left upper lobe ; set pneumonia = multifocal
  replace the f/u xray with a contrast enhanced CT => replace f/u xray = contrast enhanced CT
  The consolidation is cavitating; raise the possibility of necrotizing pneumonia. => set consolidation = cavitating ; add possible necrotizing pneumonia
  move it => unclear
  Make it upper lobe, effusion small, and delete the follow-up recommendation. => set = upper lobe ; set effusion = small ; remove follow-up recommendation
  measures 1.3 cm => set = 1.3 cm
  This is a true nodule, not a nipple shadow. Recommend chest CT instead. => set nodule = definite ; remove nipple shadow ; replace recommendation = chest CT
  Just a nipple shadow, no further imaging needed => set nipple shadow = definite ; replace recommendation = no further imaging needed
  add a second nodule, 5 mm, right apex => add second nodule, 5 mm, right apex
  keep the size but say it is well circumscribed => set = well circumscribed
  Get rid of the nodule altogether, it was an ECG lead => remove nodule
  pls add "no prior studies available for comparison" => add no prior studies available for comparison
  Mild cardiomegally and tortuous aorta => add mild cardiomegally ; add tortuous aorta
  The mediastinum is widened at 9.5 cm; heart size remains normal. Recommend CTA. => set mediastinum = widened, 9.5 cm ; recommend CTA
  Say "consolidation" rather than "airspace disease". => replace airspace disease = consolidation
  large left pneumothorax with rightward mediastinal shift, concerning for tension => add large left pneumothorax with rightward mediastinal shift, concerning for tension
  The pacemaker is on the other side => set pacemaker = other side
  Append to the impression: No radiographic evidence of active tuberculosis. => add no radiographic evidence of active tuberculosis in impression
  strike the vascularity comment => remove vascularity
  add linear atelectasis L base and mild elevation of the L hemidiaphragm => add linear atelectasis L base ; add mild elevation of the L hemidiaphragm
  edema moderate, leave the rest alone => set edema = moderate
  Effusion only on the right. => set effusion = right
  Keep the congestion but there is no edema. => deny edema
  Right effusion is moderate, left stays small => set right effusion = moderate
  add kerley B lines and peribronchial cuffing => add kerley B lines ; add peribronchial cuffing
  Severe cardiomegaly with a globular shape, question pericardial effusion, recommend echo. => add severe cardiomegaly with globular shape ; add possible pericardial effusion ; recommend echo
  make it worse => unclear
  Single lead, RV only. Also the effusions have resolved. => set lead = single, RV ; deny effusions
  ptx is 24 mm, call it moderate => set ptx = 24 mm, moderate
  ribs 6 and 7 => set ribs = 6 and 7
  The seventh rib is broken too. => add broken seventh rib
  That's a skin fold, there is no pneumothorax. Keep the fractures. => deny pneumothorax
  change the hemothorax from small to moderate => set hemothorax = moderate
  Everything marked left should be right, and the clear lung is the left one. => set = other side
  Bilateral hilar adenopathy, suggestive of sarcoidosis. => add bilateral hilar adenopathy, suggestive of sarcoidosis
  trachea deviates to the right, probably goiter, rec thyroid US => set trachea = deviates to the right ; add probably goiter ; recommend thyroid US
  Yes consolidation, left lower lobe. Other negatives stand. => add consolidation, left lower lobe
  only the right hilum is prominent => set right hilum = prominent
  add pulmonary edema to the things that aren't there => deny pulmonary edema
  Mild thoracic dextroscoliosis, don't put it in the impression => add mild thoracic dextroscoliosis in findings
  Shrink the mass a little. => unclear
  I'd prefer "No acute cardiopulmonary process" as the conclusion. => replace conclusion = no acute cardiopulmonary process
  remove trachea and hila sentences => remove trachea ; remove hila
  emphysema is lower lobe predominant, consider alpha-1 antitrypsin deficiency => set emphysema = lower lobe predominant ; add possible alpha-1 antitrypsin deficiency
  Scarring at the right apex only => set scarring = at the right apex
  new LLL consolidation c/w pneumonia => add new LLL consolidation c/w pneumonia
  Take out the aortic calcification but keep heart size. => remove aortic calcification
  abbreviate to COPD in the impression => unclear
  Please say the emphysema is severe and the scarring is unchanged. => set emphysema = severe ; set scarring = unchanged
  Diaphragms aren't flattened => set diaphragms = not flattened
  Update the granuloma measurement to 4 mm => set granuloma = 4 mm
  Commit to pneumonia. => set pneumonia = definite
  atelectasis only, no pneumonia => set atelectasis = definite ; deny pneumonia
  The effusion is real and it's small => set effusion = definite, small
  Please remove "correlate clinically", I hate that phrase. => remove correlate clinically
  add aspiration to the ddx => add possible aspiration
  opacity is retrocardiac and dense rather than subtle and hazy => set opacity = retrocardiac ; replace subtle and hazy = dense
  No effusion. Add f/u CXR in 6 weeks. => deny effusion ; recommend f/u CXR in 6 weeks
  Similar opacity at the right base as well => add opacity at the right base
  use the other word => unclear
  Keep both possibilities but say atelectasis is favored. => set atelectasis = favored
  4.1 x 3.6 cm => set = 4.1 x 3.6 cm
  lobulated, not spiculated => replace spiculated = lobulated
  Effusion is on the left; the mass and hilum stay right. => set effusion = left
  PET/CT in addition to the CT => recommend PET/CT
  Make that highly suspicious => set = highly suspicious
  hilum is normal, no adenopathy => set hilum = normal ; deny adenopathy
  Mass is in the superior segment of the right lower lobe and measures thirty eight millimeters => set mass = in the superior segment of the right lower lobe, thirty eight millimeters
  Switch the recommended MRI to without contrast. => set MRI = without contrast
  Right PICC with tip in the lower SVC => add right PICC with tip in the lower SVC
  The cardiac silhouette IS enlarged. => set cardiac silhouette = enlarged
  add that the patient is rotated to the left => set patient = rotated to the left
  deep sulcus sign on the left, suspicious for pneumothorax => add deep sulcus sign on the left, suspicious for pneumothorax
  Diffuse bilateral ground glass opacities, could be PJP => add diffuse bilateral ground glass opacities ; add possible PJP
  Omit the statement on lines and tubes, thanks. => remove lines and tubes
  semi-upright, not just AP => replace AP = semi-upright AP
  Advance it 3 cm => recommend advance 3 cm
  Moderate layering right effusion with right basilar atelectasis; left side clear. => add moderate layering right effusion ; add right basilar atelectasis
  Incidental Chilaiditi sign, no free air => add chilaiditi sign ; deny free air
  The second sternal wire from the top is fractured. => set second sternal wire from the top = fractured
  effusion has increased, now moderate => set effusion = increased, moderate
  s/p aortic valve replacement rather than CABG => replace CABG = aortic valve replacement
  There is mild edema now. Still no pneumothorax. => add mild edema ; deny pneumothorax
  Cardiomegaly should go in the impression too => add cardiomegaly in impression
  We have no priors, remove all the comparison language. => remove comparison
  Effusion resolved, atelectasis persists => deny effusion
  Move the mediastinal drain to the right => set mediastinal drain = right
  add left atrial appendage clip and make the cardiomegaly moderate => add left atrial appendage clip ; set cardiomegaly = moderate
  prior was May 12, 2022 => replace prior = may 12, 2022
  Heart has enlarged since the last study, now mild cardiomegaly => add mild cardiomegaly
  Delete "Stable examination." => remove stable examination
  new small rt pleural efusion, nothing on the left => add new small rt pleural efusion
  Same as what I said on the last patient => unclear
  interval placement of a left chest port, tip at cavoatrial junction => add left chest port, tip at cavoatrial junction
  pneumomediastinum is present but no pneumothorax => add pneumomediastinum ; deny pneumothorax
  Add: CT may be considered if symptoms persist. => add CT may be considered if symptoms persist
  fine reticulonodular instead of coarse reticular => replace coarse reticular = fine reticulonodular
  Upper lungs, not lower. => replace lower = upper
  add honeycombing, UIP pattern => add honeycombing, UIP pattern
  PAs are normal caliber, so drop the pulm HTN => set PAs = normal ; remove pulm HTN
  HRCT already done, remove that rec => remove HRCT rec
  Add calcified pleural plaques and change the diagnosis to asbestosis. => add calcified pleural plaques ; replace impression = asbestosis
  Lung volumes preserved => set lung volumes = preserved
  Keep the CT and also suggest an echocardiogram for the arteries => recommend echocardiogram
  downgrade the cardiomegaly to mild => set cardiomegaly = mild
  The widening is unequivocal. CTA now, not "consider". => set widening = definite ; replace recommendation = CTA now
  Mediastinum is normal, take out the CT suggestion => set mediastinum = normal ; remove CT suggestion
  patient isn't rotated, just supine => set patient = not rotated
  Displaced fractures of right ribs 3 through 5 => add displaced fractures of right ribs 3 through 5
  aortic dissection instead of aortic injury => replace aortic injury = aortic dissection
  I would rather get an upright PA film than a CTA. => replace CTA = upright PA film
  Small left hemothorax. No ptx. => add small left hemothorax ; deny ptx
  Correct the measurement. => unclear
  Please add a comminuted left midshaft clavicle fracture to findings and impression => add comminuted left midshaft clavicle fracture
  Actually there is a right middle lobe pneumonia. => add right middle lobe pneumonia
  low volumes => add low volumes
  There IS free air => add free air
  mild edema, everything else in that list is still negative => add mild edema
  Dextrocardia with a right sided gastric bubble, consistent with situs inversus. => add dextrocardia with right sided gastric bubble, consistent with situs inversus
  Lose the last sentence of the impression => remove last sentence in impression
  left hilum is enlarged, cardiac and mediastinal contours ok, rec CT => set left hilum = enlarged ; recommend CT
  change the fracture to chronic => set fracture = chronic
  specify pleural effusion instead of just effusion => replace effusion = pleural effusion
  Please add a 2.3 cm round metallic foreign body in the upper esophagus, likely a coin. => add 2.3 cm round metallic foreign body in the upper esophagus, likely coin
  It's the left hemidiaphragm that's elevated. => set elevated hemidiaphragm = left
  Add an age-indeterminate T8 compression fracture, about 40% height loss => add age-indeterminate T8 compression fracture, about 40% height loss
  Don't mention the degenerative changes. => remove degenerative changes
  call the diaphragm an eventration and move the atelectasis to the right base => set diaphragm = eventration ; set atelectasis = right base
  Could be a paraesophageal hernia with gastric volvulus; please say so and recommend urgent CT. => add possible paraesophageal hernia with gastric volvulus ; recommend urgent CT
  largest is 22 mm and in the RLL => set largest = 22 mm, in the RLL
  Nodules are stable, not increased => set nodules = stable
  port tip in the right atrium => set port = in the right atrium
  Left effusion, port is still right. => set effusion = left
  Some nodules cavitate. Septic emboli, not mets. => set nodules = some cavitate ; replace mets = septic emboli
  innumerable instead of multiple => replace multiple = innumerable
  Would you kindly add a recommendation for restaging CT of the chest, abdomen and pelvis? => recommend restaging CT of the chest, abdomen and pelvis
  port's been removed and the effusion is gone => deny port ; deny effusion
  the pneumothorax is smaller than yesterday's 15 mm => set pneumothorax = smaller
  add septal thickening on the right comma possible lymphangitic carcinomatosis => add septal thickening on the right ; add possible lymphangitic carcinomatosis
  Right lung is hyperlucent with air trapping, question aspirated foreign body => set right lung = hyperlucent ; add air trapping ; add possible aspirated foreign body
  mild peribronchial thickening both sides, impression bronchitis => add mild peribronchial thickening both sides ; replace impression = bronchitis
  Explicitly state no pneumothorax. => deny pneumothorax
  Heart upper limits of normal => set heart = upper limits of normal
  Replace "bony thorax is intact" with "no acute osseous abnormality" => replace bony thorax is intact = no acute osseous abnormality
  Wedge shaped peripheral opacity at the right base, possible Hampton hump. Recommend CTPA. => add wedge shaped peripheral opacity at the right base, possible hampton hump ; recommend CTPA
  Not TB but lung abscess; add an air-fluid level and drop the sputum testing. => replace TB = lung abscess ; add air-fluid level ; remove sputum testing
  cavity 2.4 cm, I transposed the digits => set cavity = 2.4 cm
  keep TB first but include squamous cell carcinoma in the differential => add possible squamous cell carcinoma
  no surrounding consolidation => deny surrounding consolidation
  Cavity is RUL, thickening is left apex => set cavity = RUL ; set thickening = left apex
  The miliary nodules should be 2 mm, not 3. => set miliary nodules = 2 mm
  Edema is definite, but keep the heart as probable. => set edema = definite
  I favour atypical infection, change the impression accordingly => replace impression = atypical infection
  remove "probably" and "probable" => remove probably ; remove probable
  no fluid in the fissure => deny fluid in the fissure
  major fissure on the right, not minor => replace minor = right major
  markings are chronic, there is no edema or infection => set markings = chronic ; deny edema ; deny infection
  heart moderately enlarged + small bilat effusions => set heart = moderately enlarged ; add small bilat effusions
  be more specific there => unclear
  Focal consolidation is present in the lingula => add focal consolidation in the lingula
  Aorta is tortuous and ectatic => set aorta = tortuous, ectatic
  cholecystectomy clips RUQ => add cholecystectomy clips RUQ
  There was no lateral. => remove lateral
  Add a left pneumothorax, moderate, 2.5 cm at the apex => add left pneumothorax, moderate, 2.5 cm at the apex
  Ascending aorta looks dilated, possible aneurysm, please recommend CTA and keep heart size normal. => set ascending aorta = dilated ; add possible aneurysm ; recommend CTA
  dilated small bowel loops in the upper abd, rec abdominal series => add dilated small bowel loops in the upper abd ; recommend abdominal series
  make the consolidation less dense and change its lobe => unclear
  Trace effusion on the left seen only on the lateral view => add trace effusion on the left seen only on the lateral view
  Change intrathoracic to cardiopulmonary. => replace intrathoracic = cardiopulmonary
  add bilateral breast implants and lower cervical ACDF hardware => add bilateral breast implants ; add lower cervical ACDF hardware
  Pneumothorax is unchanged, not new => set pneumothorax = unchanged
  large bore chest tube, not a pigtail => replace pigtail = large bore chest tube
  effusion has decreased but is still moderate => set effusion = decreased, moderate
  No residual effusion. => deny effusion
  The ptx is basilar, likely ex vacuo => set ptx = basilar, likely ex vacuo
  seven should be seventeen millimeters and tiny should be small => replace seven = seventeen millimeters ; replace tiny = small
  catheter is kinked, put that in the impression too => set catheter = kinked ; add catheter in impression
  atelectasis has cleared on the right but there's new subsegmental atelectasis at the left base => deny right atelectasis ; add new subsegmental atelectasis at the left base
  6mm nodule RML, no infiltrate => add 6mm nodule RML ; deny infiltrate
  Displaced right 9th lateral rib fracture with a small right effusion => add displaced right 9th lateral rib fracture ; add small right effusion
  Never say infiltrate, use consolidation. => replace infiltrate = consolidation
  Add that radiographs are insensitive for nondisplaced rib fractures. => add radiographs are insensitive for nondisplaced rib fractures
  old healed left 4th-6th rib fxs, nothing acute => add old healed left 4th-6th rib fxs
  cephalization of the vessels, heart size still normal => add cephalization of the vessels
  Increase the severity => unclear
  can't exclude a tiny left apical pneumo, get expiratory views => add possible tiny left apical pneumo ; recommend expiratory views
  near-complete, in both places => set = near-complete
  Shift is to the right and it's a massive effusion, not collapse. No bronchial cutoff. Thoracentesis instead of bronch. => set shift = to the right ; replace collapse = massive effusion ; deny bronchial cutoff ; replace bronch = thoracentesis
  obstructing endobronchial tumor more likely than mucus plug => replace mucus plug = obstructing endobronchial tumor
  It's an ETT, 5 cm above the carina, not a trach => replace trach = ETT ; set ETT = 5 cm above the carina
  Bronchoscopy could be considered, don't make it so strong => replace recommendation = bronchoscopy could be considered
  Keep the bronchoscopy but suggest chest physiotherapy first. => recommend chest physiotherapy first
  Right basilar atelectasis moderate and add a small right effusion => set right basilar atelectasis = moderate ; add small right effusion
  Delete the sentence about the sternal wires. => remove sternal wires
  lingula is clear, RML only => set = RML
  Granuloma is in the LUL and 3 mm => set granuloma = in the LUL, 3 mm
  The nodule isn't calcified, so not a granuloma; call it indeterminate and recommend CT. => replace granuloma = nodule ; set nodule = not calcified, indeterminate ; recommend CT
  bronchiectasis is severe and cystic => set bronchiectasis = severe, cystic
  Remove the wall thickening, keep bronchiectasis => remove wall thickening
  Swap the mycobacterial infection for ABPA and add finger-in-glove opacities. => replace mycobacterial infection = ABPA ; add finger-in-glove opacities
  "compatible with" rather than "suggestive of" => replace suggestive of = compatible with
  Sorry, the empyema should be on the left => set empyema = left
  scratch the granuloma new line small left pleural effusion new line follow up in three months => remove granuloma ; add small left pleural effusion ; recommend follow up in three months
  ETT 3.8 cm above carina => set ETT = 3.8 cm above carina
  make the effusion moderate and put the line tip at the cavoatrial junction => set effusion = moderate ; set line = at the cavoatrial junction
  opacities have improved not worsened => set opacities = improved
  Nurse says the NG was pulled before this film, so take that sentence out => remove NG
  Replace ARDS with multifocal pneumonia. => replace ARDS = multifocal pneumonia
  comparison was at 0630, heart is mildly enlarged, and the tube is 4 cm above the carina => replace comparison = 0630 ; set heart = mildly enlarged ; set tube = 4 cm above the carina
  measures 31 mm => set = 31 mm
  Should be mid zone rather than upper => replace upper = mid zone
  highly suspicious => set = highly suspicious
  The hilum is just rotation. Call it normal and drop the nodes from the conclusion. => set hilum = normal ; remove nodes in impression
  CT thorax and abdomen with contrast please => recommend CT thorax and abdomen with contrast
  add a small right effusion and change spiculated to lobulated => add small right effusion ; replace spiculated = lobulated
  Please add that the patient should be referred to the lung MDT. => recommend patient be referred to the lung MDT
  lesion is 28mm, also mention mild left basal atelectasis => set lesion = 28mm ; add mild left basal atelectasis
  degen changes moderate => set degen changes = moderate
  bones unremarkable => set bones = unremarkable
  mention tortuous aorta under mediastinum => add tortuous aorta
  this was AP and lateral => replace technique = AP and lateral
  add cholecystectomy clips and an old healed right clavicle fx => add cholecystectomy clips ; add old healed right clavicle fx
  Where it says "No acute cardiopulmonary abnormality" I'd like "No radiographic evidence of pneumonia" => replace no acute cardiopulmonary abnormality = no radiographic evidence of pneumonia
  Small hiatal hernia too please, and the spine changes are thoracolumbar. => add small hiatal hernia ; set spine changes = thoracolumbar
  ribs 4 through 8 => set ribs = 4 through 8
  Remove the subcutaneous emphysema, that's the sheet. => remove subcutaneous emphysema
  I have the sides reversed. All the injuries are on the right and the left lung is the clear one. => set = other side
  contusion is only possible, not probable => set contusion = possible
  Please document that findings were discussed with Dr. Alvarez at 22:14. => add findings were discussed with dr. alvarez at 22:14
  lateral ribs not posterior; small pneumothorax; delete the backboard => replace posterior = lateral ; add small pneumothorax ; remove backboard
  markedly enlarged => set = markedly enlarged
  effusions larger on the left => set effusions = larger on the left
  Take out the septal lines, I can't convince myself. => remove septal lines
  effusions moderate and the box is right sided => set effusions = moderate ; set box = right
  change in keeping with to suggestive of => replace in keeping with = suggestive of
  mild cardiomegaly, no effusions, advise repeat film after diuresis => add mild cardiomegaly ; deny effusions ; recommend repeat film after diuresis
  RLL nodule now 2.1 => set RLL nodule = 2.1
  the one that hasn't grown is in the lingula => unclear
  Prior was April 12 => replace comparison = april 12
  PET/CT instead of CT => replace CT = PET/CT
  left nodule is 0.7 cm and the port is on the left => set left nodule = 0.7 cm ; set port = left
  The old report gave 1.4 for the bigger nodule so please correct the prior size => set prior size of the bigger nodule = 1.4
  primary is rectal ca => set primary = rectal ca
  effusion small rather than trace and add mild elevation of the right hemidiaphragm => set effusion = small ; add mild elevation of the right hemidiaphragm
  RML -> RLL => replace RML = RLL
  f/u 8 weeks => set f/u = 8 weeks
  patchy not dense, and no air bronchograms => replace dense = patchy ; deny air bronchograms
  say probable pneumonia => add probable pneumonia
  Patient is 22 and has never smoked, so we don't need the follow up => remove follow up
  add chest pain to the history => add chest pain
  I would like to mention mild thoracic dextroscoliosis, thanks. => add mild thoracic dextroscoliosis
  its the right upper lobe and make the follow up 4 to 6 weeks => set = right upper lobe ; set follow up = 4 to 6 weeks
  advance by 15 => recommend advance by 15
  tip is mid oesophagus => set tip = mid oesophagus
  PICC tip in the upper SVC => set PICC = in the upper SVC
  atelectasis both bases => set atelectasis = both bases
  Wrong image, sorry. On the latest one the NG is in the stomach and safe to feed, no advancing or repeat needed. => set NG = in the stomach, safe to feed ; remove advancing ; remove repeat
  remove the line about heart size => remove heart size
  Add: ward nurse informed by telephone at 14:20. => add ward nurse informed by telephone at 14:20
  left base not right, and it's moderate => set = left base, moderate
  State that there is no pneumothorax please => deny pneumothorax
  delete the picc and add a small left effusion => remove picc ; add small left effusion
  pneumothorax has resolved => deny pneumothorax
  POD 2 => set POD = 2
  mediastinal drain has been removed, chest tube still in => deny mediastinal drain
  bilateral small effusions and no edema => add bilateral small effusions ; deny edema
  The atelectasis is actually unchanged from yesterday, not increased => set atelectasis = unchanged
  swan is out effusion is moderate and add right basilar atelectasis => deny swan ; set effusion = moderate ; add right basilar atelectasis
  Over the sixth rib. => set = over the sixth rib
  Change the recommendation to a noncontrast chest CT => replace recommendation = noncontrast chest CT
  That spot is an ECG snap, take it out of both sections along with its recommendation => remove spot ; remove recommendation
  scarring -> atelectasis => replace scarring = atelectasis
  nodule's on the right and is 6 mm => set nodule = right, 6 mm
  no need to mention the aorta => remove aorta
  Please delete the osteopenia and add enlarged central pulmonary arteries. => remove osteopenia ; add enlarged central pulmonary arteries
  large volume => set = large volume
  It was Dr Osei I spoke to => set dr = osei
  time 03:45, and lose the atelectasis => set time = 03:45 ; remove atelectasis
  "a perforated viscus" should read "a perforated peptic ulcer" => replace perforated viscus = perforated peptic ulcer
  Semi-erect film => replace technique = semi-erect
  make it consistent with instead of concerning for => replace concerning for = consistent with
  atelectasis is right sided, heart mildly enlarged => set atelectasis = right ; set heart = mildly enlarged
  age 4 => set age = 4
  moderate hyperinflation => add moderate hyperinflation
  Just say viral bronchiolitis instead of viral or reactive airways disease => replace viral or reactive airways disease = viral bronchiolitis
  remove foreign body sentence => remove foreign body
  add no ptx => deny ptx
  The streaky stuff is only thymus so please remove it everywhere => remove streaky stuff
  lung volumes are normal and the atelectasis is left lower lobe => set lung volumes = normal ; set atelectasis = left lower lobe
  peribronchial thickening is marked, also put cough in the clinical info => set peribronchial thickening = marked ; add cough
  On the side they tapped there's only trace fluid left => unclear
  clips right axilla => set clips = right axilla
  The left effusion has increased. => set left effusion = increased
  comparison yesterday, cardiomegaly moderate, delete clips => replace comparison = yesterday ; set cardiomegaly = moderate ; remove clips
  Can you describe the left effusion as loculated => set left effusion = loculated
  add cardiomegaly as impression 3 => add cardiomegaly in impression
  take out the atelectasis and recommend ultrasound of the left chest => remove atelectasis ; recommend ultrasound of the left chest
  CTR 0.48 => set CTR = 0.48
  This is a visa medical, not pre-employment => replace pre-employment = visa medical
  Found an old film from June 2021, so say compared with that instead of no previous => replace comparison = june 2021
  incidental azygos fissure => add incidental azygos fissure
  just say no active TB, leave out previous => deny active TB ; remove previous TB
  ratio is 0.42 and add that the trachea is central => set ratio = 0.42 ; set trachea = central
  End with "Conclusion: Normal chest radiograph." => replace conclusion = normal chest radiograph
  NSIP rather than UIP => replace UIP = NSIP
  since 2020 => set = since 2020
  Side by side the fibrosis really looks the same. Call it stable. => set fibrosis = stable
  fine reticular not coarse and upper lobe predominant => replace coarse = fine ; set reticular = upper lobe predominant
  She had an HRCT last week so cut that suggestion => remove HRCT suggestion
  probably UIP => set UIP = probably
  heart normal, remove hernia, add pulmonology referral => set heart = normal ; remove hernia ; recommend pulmonology referral
  5.2cm => set = 5.2cm
  partial collapse => add partial collapse
  Mediastinum is central, so it's not under tension. Please fix both. => set mediastinum = central ; deny tension
  measured at the apex => set measured = at the apex
  replace immediate decompression with chest drain insertion => replace immediate decompression = chest drain insertion
  moderate size, 3 cm => set = moderate, 3 cm
  Please record that the ED registrar was informed at 09:05. => add ED registrar was informed at 09:05
  delete no rib fracture and add surgical emphysema over the right chest wall => remove no rib fracture ; add surgical emphysema over the right chest wall
  CT with contrast => set CT = with contrast
  3.6 x 2.8 cm => set = 3.6 x 2.8 cm
  It isn't cavitating. => set = not cavitating
  concerning for lung abscess instead of fungal => replace fungal = lung abscess
  catheter is IJ not subclavian => replace subclavian = IJ
  right base has cleared => set right base = clear
  the lesion is in the left lower lobe and its 2.5 centimeters => set lesion = in the left lower lobe, 2.5 centimeters
  Delete impression #2 but leave it in the findings => remove item 2
  Line tip is mid SVC, the ground glass has increased, and please also recommend bronchoscopy. => set line = mid SVC ; set ground glass = increased ; recommend bronchoscopy
  22 mm depth => set depth = 22 mm
  Change "Mesothelioma cannot be excluded" to "Appearances are highly suspicious for mesothelioma". => replace mesothelioma cannot be excluded = appearances are highly suspicious for mesothelioma
  thickening and effusion are both on the left => set thickening = left ; set effusion = left
  14 January => replace comparison = 14 january
  The thickening was there in January and is no different, so it's unchanged rather than new => set thickening = unchanged
  effusion moderate + recommend contrast CT chest as well => set effusion = moderate ; recommend contrast CT chest
  pull back 4 cm => recommend pull back 4 cm
  HD cath tip mid SVC => set HD cath = mid SVC
  opacities slightly worse => set opacities = slightly worse
  atelectasis instead of aspiration => replace aspiration = atelectasis
  picc is left sided and the dialysis catheter is right sided => set picc = left ; set dialysis catheter = right
  no cardiomegaly, effusion is moderate => deny cardiomegaly ; set effusion = moderate
  ninth rib not eighth => replace eighth = ninth
  L1 not T12 => replace T12 = L1
  the old ones are the 6th and 7th => set old ones = 6th and 7th
  Vertebral fracture was on last year's CT. Call it chronic and drop the tenderness bit. => set vertebral fracture = chronic ; remove tenderness
  remove rotation comment => remove rotation
  compression is severe, recommend MRI thoracic spine too => set compression = severe ; recommend MRI thoracic spine
  acute fx is posterior and nondisplaced => set acute fx = posterior, nondisplaced
  possible acute rib fracture rather than definite => set acute rib fracture = possible
  of the two chest tubes it's the lower one that's kinked => set lower chest tube = kinked
  only the left chest tube came out, right is still there => deny left chest tube
  ETT 4.6 cm above carina not 2.6 => set ETT = 4.6 cm above carina
  not the SVC, the right atrium for the PICC => set PICC = right atrium
  ogt in stomach no ptx edema mild => set ogt = in stomach ; deny ptx ; set edema = mild
  Both necks have lines. The left IJ is the one that ends in the brachiocephalic vein. => set left IJ = in the brachiocephalic vein
  rt hemothroax moderate => set rt hemothroax = moderate
  That edge at the apex is a skin fold, vessels run right past it, so no pneumothorax => deny pneumothorax
  um the uh right pigtail is now at the apex => set right pigtail = at the apex
  Keep the nasogastric tube but lose the feeding tube. => remove feeding tube
  contusion, not aspiration, he was thrown off a motorcycle => replace aspiration = contusion
  not a hemothorax, a simple effusion => replace hemothorax = simple effusion
  upper nodule 9 mm, lower one's fine as written => set upper nodule = 9 mm
  Since the tube points straight at the right main bronchus, please advise withdrawing it 3 cm. => recommend withdrawing it 3 cm
  swan out cordis on the left add trace rt effusion => deny swan ; set cordis = left ; add trace rt effusion
  the effusion on the left is the loculated one => set left effusion = loculated
  trach tube 5 cm abv carina => set trach tube = 5 cm abv carina
  add flail segment on the right comma recommend chest CT period => add flail segment on the right ; recommend chest CT
  Surgeon says those are clips and not staples. => replace staples = clips
  displaced not nondisplaced for the clavicle fx => set clavicle fx = displaced
  There are two drains listed and I only want the pericardial drain deleted => remove pericardial drain
  not mild, severe edema => set edema = severe
  impella tip in LV pa cath in main pa => set impella = in LV ; set pa cath = in main pa
  pnuemothorax on the right has resolved, left persists => deny right pnuemothorax
  He's rotated a good 20 degrees so I wouldn't comment on the mediastinal widening => remove mediastinal widening
  anterior chest tube side hole is outside the pleural space => set anterior chest tube side hole = outside the pleural space
  s/p extubation ETT gone NGT gone => deny ETT ; deny NGT
  It's a Blake drain we're looking at, not a pigtail. => replace pigtail = Blake drain
  the 6 mm nodule is calcified, can't say the same for the other => set 6 mm nodule = calcified
  bibasilar atx worse and add small lt eff => set bibasilar atx = worse ; add small lt eff
  Could you make just the right-sided contusion extensive? => set right-sided contusion = extensive
  not POD 2, POD 5 => replace POD 2 = POD 5
  scratch the bit about the backboard => remove backboard
  dobhoff is down the right lower lobe bronchus rec immediate removal => set dobhoff = down the right lower lobe bronchus ; recommend immediate removal
  They took off 1.2 liters at the bedside, so the right effusion is small now. => set right effusion = small
  left not right for the subclavian line => set subclavian line = left
  new line is in the azygos, old line is okay => set new line = in the azygos
  NO PTX AFTER TUBE PULL => deny PTX
  sternal wires intact mediastinum stable drop the pacing wires => set sternal wires = intact ; set mediastinum = stable ; remove pacing wires
  The return cannula, not the drainage one, ends in the right atrium. => set return cannula = in the right atrium
  mod L hemoptx pls add => add mod L hemoptx
  I'd hedge on the diaphragmatic rupture because it could be plain eventration => set diaphragmatic rupture = possible
  not the 5th rib, the 7th => replace 5th = 7th
  subcu air way more extensive than yesterday => set subcu air = more extensive
  correction the endotracheal tube is two centimeters above the carina => set endotracheal tube = two centimeters above the carina
  We mention opacities at both bases; the left opacity has cleared. => deny left opacity
  take out ekg leads take out oxygen tubing => remove ekg leads ; remove oxygen tubing
  balloon pump marker is at the aortic knob so suggest pulling back 2 cm => set balloon pump marker = at the aortic knob ; recommend pulling back 2 cm
  Mucus plugging rather than pneumonia, given it appeared within four hours. => replace pneumonia = mucus plugging
  larger ptx is 31 mm => set larger ptx = 31 mm
  cvl tip mid svc, not low => set cvl = mid svc
  the acute fractures are posterolateral, healed ones leave alone => set acute fractures = posterolateral
  add pneumopericardium rec echo => add pneumopericardium ; recommend echo
  Free air is expected a day after laparotomy so it needn't be in the impression. => remove free air in impression
  not improved, worsened - the edema => set edema = worsened
  vascath is left sided picc is right sided => set vascath = left ; set picc = right
  whoever dictated this missed a right first rib fracture => add right first rib fracture
  efusion on rt is layering => set rt efusion = layering
  Between the two fragments, the medial fragment is the one measuring 12 mm. => set medial fragment = 12 mm
  trace not small apical ptx => set apical ptx = trace
  okay so no effusion and the heart is top normal and uh remove the clips => deny effusion ; set heart = top normal ; remove clips
  I can follow the NG well past the diaphragm, so delete the recommendation => remove recommendation
  it's a lobectomy not a wedge resection per op note => replace wedge resection = lobectomy
  R CT tip apex => set R CT = apex
  Only the superior wire is fractured; the rest are intact as stated. => set superior wire = fractured
  not atelectasis but contusion => replace atelectasis = contusion
  ett high 8 cm above carina advance 3 cm => set ett = high, 8 cm above carina ; recommend to advance 3 cm
  Because the lactate is climbing, put in a recommendation for CT abdomen => recommend CT abdomen
  left lung consolidation is dense, the right is only hazy so leave it => set left lung consolidation = dense
  pulm edmea resolved => deny pulm edmea
  add retained guidewire in the SVC and recommend IR consult => add retained guidewire in the SVC ; recommend IR consult
  The ventricular lead is dislodged. Atrial lead is where it should be. => set ventricular lead = dislodged
  28 Fr not 32 Fr => replace 32 Fr = 28 Fr
  hemothorax smaller contusion bigger => set hemothorax = smaller ; set contusion = bigger
  Drop the left-sided atelectasis only. => remove left-sided atelectasis
  not widened, mediastinum is normal for a supine AP => set mediastinum = normal
  cuff looks overinflated, add that => add overinflated cuff
  the nodule on the right is 13 mm full stop => set right nodule = 13 mm
  Night resident wrote tension but nothing is shifted, so say no tension => deny tension
  ng coiled in esophagus ett ok rec repositioning => set ng = coiled in esophagus ; recommend repositioning
  scapula fx comminuted => set scapula fx = comminuted
  that's a midline catheter, not a PICC, which is why it stops in the axilla => replace PICC = midline catheter
  posterior tube has been retracted, anterior hasn't moved => set posterior tube = retracted
  Not bilateral. The effusion is right only. => set effusion = right
  rm temp probe, add LLL collapse => remove temp probe ; add LLL collapse
  After the bronch the right upper lobe has opened up, so the collapse is gone => deny collapse
  small rt apical ptx new since line placement, needs adding => add small rt apical ptx new since line placement
  which fracture is displaced? the left one. => set left fracture = displaced
  mitral not aortic valve => replace aortic = mitral
  lines unchanged edema better effusions smaller => set lines = unchanged ; set edema = better ; set effusions = smaller
  CT from an hour later confirms it, so the sternal fracture is definite => set sternal fracture = definite
  the tunneled catheter ends in the right atrium, I'm not talking about the temporary one => set tunneled catheter = in the right atrium
  not 3 cm, 5 cm => replace 3 cm = 5 cm
  please put the right mainstem intubation in the impression as it's the critical finding => add right mainstem intubation in impression
  atelectsis rt base not lt => set atelectsis = rt base
  no shift no free air add gastric distension => deny shift ; deny free air ; add gastric distension
  The lateral pigtail has partly uncoiled while the medial one looks fine. => set lateral pigtail = partly uncoiled
  pneumonectomy space is nearly filled => set pneumonectomy space = nearly filled
  ards not cardiogenic edema, wedge is 9 => replace cardiogenic edema = ards
  delete impression 3 its a duplicate => remove item 3
  left ptx 8mm right ptx 19mm => set left ptx = 8mm ; set right ptx = 19mm
  next change the swan ganz tip is in the left pulmonary artery => set swan ganz = in the left pulmonary artery
  That's not a foreign body, that's a gown snap => replace foreign body = gown snap
  Sponge count was off, so they need us to say no retained sponge explicitly. => deny retained sponge
  the apical component of the ptx is unchanged => set apical component = unchanged
  ij -> subclavian and tip of the ett 3 cm above carina => replace ij = subclavian ; set ett = 3 cm above carina
  not new, the LLL opacity is chronic => set LLL opacity = chronic
  Two enteric tubes here; the weighted tube is postpyloric. => set weighted tube = postpyloric
  add L AC joint separation => add L AC joint separation
  we overcalled the pneumomediastinum, it's a Mach band, strike it => remove pneumomediastinum
  heart size stable no edema rec f/u film in am => set heart size = stable ; deny edema ; recommend f/u film in am
  upright not supine => replace supine = upright
  The right hemidiaphragm is the elevated one. => set right hemidiaphragm = elevated
  chest tub is on the left => set chest tub = left
  Her sats dropped and it does look worse, so make the consolidation increased => set consolidation = increased
  not a Swan, just an introducer sheath => replace Swan = introducer sheath
  mediastinal drains out pleural drain stays => deny mediastinal drains
  smaller effusion is actually trace => set smaller effusion = trace
  add t6 burst fx rec ct t spine => add t6 burst fx ; recommend ct t spine
  Would you mind changing the left rib fractures to segmental? The right are simple. => set left rib fractures = segmental
  contusions evolving => set contusions = evolving
  fundus not antrum for the OG tip => set OG = fundus
  the tube was advanced before we even read this so the last sentence is moot, cut it => remove last sentence
  ptx none effusion small ett 4 cm above carina => deny ptx ; set effusion = small ; set ett = 4 cm above carina
  I mean the catheter on the left: it crosses the midline => set left catheter = crosses the midline
  not Dr. Okafor, it was Dr. Lindqvist who took the call => replace Dr. Okafor = Dr. Lindqvist
  possible bronchial injury given the air leak - add => add possible bronchial injury
  rul nodule gone on this one, lul nodule still seen => deny rul nodule
  LVAD inflow cannula unchanged => set LVAD inflow cannula = unchanged
  Make it hydropneumothorax and not just pneumothorax since there's a fluid level. => replace pneumothorax = hydropneumothorax
  add low lung volumes remove cardiomegaly => add low lung volumes ; remove cardiomegaly
  the deeper of the two lines is in the right ventricle => set deeper line = in the right ventricle
  sq emphysema left chest wall, not right => set sq emphysema = left chest wall
  Not moderate; large. I'm referring to the left hemothorax. => set left hemothorax = large
  he's too unstable to travel so bedside ultrasound instead of CT => replace CT = bedside ultrasound
  pacer wire tip RV apex => set pacer wire = RV apex
  new paragraph there is a small left basilar pneumothorax => add small left basilar pneumothorax
  right tube kinked left tube out => set right tube = kinked ; deny left tube
  The 2 cm opacity is a pneumatocele. => replace 2 cm opacity = pneumatocele
  humerus fx isnt in the field of view anymore so dont mention it => remove humerus fx
  7 not 6 sternal wires => set sternal wires = 7
  can't exclude aortic injury recommend stat CTA => add possible aortic injury ; recommend stat CTA
  Leave the right base alone, but the left basilar opacity has improved => set left basilar opacity = improved
  compare to 0430 not 0340 => replace 0340 = 0430
  gastric pull through mildly distended no ptx => set gastric pull through = mildly distended ; deny ptx
  Three chest tubes, and it's the middle tube that sits in the fissure. => set middle tube = in the fissure
  not in the stomach, the feeding tube's in the distal esophagus => set feeding tube = in the distal esophagus
  rt eff gone lt eff same => deny rt eff ; set lt eff = same
  Diuresed three liters overnight and it shows; edema down to mild. => set edema = mild
  tracheostmy is well positioned => set tracheostmy = well positioned
  hematoma not mass, it wasn't there preop => replace mass = hematoma
  of the nodules, just the peripheral nodule is new => set peripheral nodule = new
  add rib plating on the left take out the skin staples no ptx => add rib plating on the left ; remove skin staples ; deny ptx
  uh scratch the cervical collar => remove cervical collar
  It says both pneumothoraces are small but the right pneumothorax is moderate => set right pneumothorax = moderate
  not subclavian, axillary => replace subclavian = axillary
  ETT @ carina, rec retract 3cm => set ETT = @ carina ; recommend retract 3cm
  The line runs left of the spine and the blood was pulsatile, so add possible arterial placement => add possible arterial placement
  inferior drain dc'd, superior still in => deny inferior drain
  lower lobe not upper lobe for the laceration => set laceration = lower lobe
  effusions moderate atelectasis compressive => set effusions = moderate ; set atelectasis = compressive
  Please describe the distal clavicle fracture as healed; the midshaft one is the acute injury. => set distal clavicle fracture = healed
  consolodation is retrocardiac => set consolodation = retrocardiac
  I don't want ARDS in the impression, that's a clinical diagnosis => remove ARDS in impression
  not a TAVR, a surgical valve => replace TAVR = surgical valve
  picc flipped up into the IJ rec power flush and repeat film => set picc = in the IJ ; recommend power flush and repeat film
  the one on the right, the contusion I mean, has decreased => set right contusion = decreased
  4th thru 9th ribs for the left fxs => set left fxs = 4th thru 9th ribs
  Tube is on water seal and the lung is staying up: no residual pneumothorax. => deny residual pneumothorax
  add left atrial appendage clip comma delete the epicardial wires => add left atrial appendage clip ; remove epicardial wires
  decreased not increased, left effusion => set left effusion = decreased
  the spiculated nodule is 1.7 cm; the smooth one was measured correctly => set spiculated nodule = 1.7 cm
  d/c the rec => remove rec
  Not pneumoperitoneum. It's colonic interposition, you can see haustra. => replace pneumoperitoneum = colonic interposition
  hemothorax left ptx right => set hemothorax = left ; set ptx = right
  You've got the wrong tube too deep. The tracheal tube is 1 cm above the carina. => set tracheal tube = 1 cm above the carina
  tooth fragment in the right lower lobe bronchus!! add it and rec bronch => add tooth fragment in the right lower lobe bronchus ; recommend bronch
  mediastinal widening is postoperative => set mediastinal widening = postoperative
  just the lt pigtail should go, that was copied forward => remove lt pigtail
  prone, not semi-erect => replace semi-erect = prone
  opacites diffuse and worse => set opacites = diffuse, worse
  Could the venous cannula be described as at the inferior cavoatrial junction? Arterial isn't imaged. => set venous cannula = at the inferior cavoatrial junction
  not 14 mm, ptx is 24 mm => set ptx = 24 mm
  iabp out impella in add impella with tip in the LV => deny iabp ; add impella with tip in the LV
  As he's had a pneumonectomy the shift is expected. => set shift = expected
  left base atelectasis is platelike, rt is fine => set left base atelectasis = platelike
  stab wound not gunshot wound in the history => replace gunshot wound = stab wound
  no rib fx no ptx no hemothorax => deny rib fx ; deny ptx ; deny hemothorax
  go back to the chest tube and make it apically directed => set chest tube = apically directed
  The second catheter, the large-bore catheter, terminates in the upper right atrium. => set large-bore catheter = in the upper right atrium
  not pneumonia, aspiration, witnessed during intubation => replace pneumonia = aspiration
  + sm R effusion => add sm R effusion
  sternal dehiscence is only a possibility at this point, wires have barely moved => set sternal dehiscence = possible
  cavity on the left measures 3.4 cm, right cavity 2 cm => set left cavity = 3.4 cm ; set right cavity = 2 cm
  ngt sidehole above ge junction advance 8 cm => set ngt sidehole = above ge junction ; recommend to advance 8 cm
  Shoulder dislocation is anterior and not posterior. => set shoulder dislocation = anterior
  get the abandoned lead out of the report, keep the active ones => remove abandoned lead
  pneumomedistinum has increased => set pneumomedistinum = increased
  Thoracic surgery asked that we recommend an esophagram to look for a leak. => recommend esophagram to look for a leak
  not two, three chest tubes => set chest tubes = three
  heart enlarged edema moderate add bilat effusions => set heart = enlarged ; set edema = moderate ; add bilat effusions
  It's only the right upper lobe opacity that's worse => set right upper lobe opacity = worse
  thoracotomy, not sternotomy => replace sternotomy = thoracotomy
  umm the hemothorax I'd say it's moderate to large => set hemothorax = moderate to large
  bullet is outside the chest on the lateral so put it in the posterior soft tissues => set bullet = in the posterior soft tissues
  R IJ removed L IJ tip svc => deny R IJ ; set L IJ = svc
  Not stable: the subcutaneous emphysema is increasing. => set subcutaneous emphysema = increasing
  the medial ptx is gone but keep the apical => deny medial ptx
  add open chest with packing sponges => add open chest with packing sponges
  Minnesota tube not Blakemore => replace Blakemore = Minnesota tube
  effusion is subpulmonic rec decub views => set effusion = subpulmonic ; recommend decub views
  For the avoidance of doubt, the kinked tube is on the left. => set kinked tube = left
  chin is tucked on this one so ETT reads 1.8 cm above the carina => set ETT = 1.8 cm above the carina
  not acute, those left rib fractures are old => set left rib fractures = old
  cut the osteophytes and the scoliosis its a trauma film => remove osteophytes ; remove scoliosis
  lwr nodule stable => set lwr nodule = stable
  I'd call it TRALI, not fluid overload; it came on during the transfusion. => replace fluid overload = TRALI
  ptx tiny chest tube apical sub q air less => set ptx = tiny ; set chest tube = apical ; set sub q air = less
  the transplanted lung is clear, native lung stays as described => set transplanted lung = clear
  add a loop in the pulmonary artery catheter within the right ventricle => add loop in the pulmonary artery catheter within the right ventricle
  T12 not T11 => replace T11 = T12
  Don't say the left effusion at all, it's breast shadow => remove left effusion
  not tracheostomy, cricothyrotomy => replace tracheostomy = cricothyrotomy
  ett good position ogt below diaphragm => set ett = good position ; set ogt = below diaphragm
  With fractures that low on the left I'd recommend CT abdomen for the spleen. => recommend CT abdomen for the spleen
  larger fragment over the left hilum => set larger fragment = over the left hilum
  periferal opacities are bilat => set periferal opacities = bilat
  change the impression to no acute traumatic injury => replace impression = no acute traumatic injury
  port is fine its the picc thats too deep, in the RA => set picc = too deep, in the RA
  Right, not left, lower lobe collapse. => set lower lobe collapse = right
  no pneumopericardium period the mediastinal drain is unchanged period => deny pneumopericardium ; set mediastinal drain = unchanged
  I remeasured with the calibrated ruler and the left apical pneumothorax is 16 mm => set left apical pneumothorax = 16 mm
  not an effusion, pleural thickening => replace effusion = pleural thickening
  bronchial blocker in left main add pls => add bronchial blocker in left main
  That nodular thing in the right base is the nipple, delete the right nodule, the left one is real => remove right nodule
  congestion mild heart normal remove item 1 => set congestion = mild ; set heart = normal ; remove item 1
  The angled tube lies along the diaphragm. Straight tube description is correct. => set angled tube = along the diaphragm
  lvad driveline intact => set lvad driveline = intact
  repeat in 2 hrs not 6 hrs, hes on positive pressure => replace 6 hrs = 2 hrs
  not partial, complete collapse => set collapse = complete
  rt sided fxs minimally displaced lt sided fxs nondisplaced => set rt sided fxs = minimally displaced ; set lt sided fxs = nondisplaced
  There's bowel above the diaphragm, so I want traumatic hernia where it says elevated hemidiaphragm. => replace elevated hemidiaphragm = traumatic hernia
  hemotoma is extrapleural => set hemotoma = extrapleural
  also an esophageal stent and also no pneumomediastinum => add esophageal stent ; deny pneumomediastinum
  just the femoral line: tip at T9 => set femoral line = at T9
  orogastric not nasogastric, he has facial fractures => replace nasogastric = orogastric
  The effusion that has grown is the left; mark it increased. => set left effusion = increased
  decannulated yesterday, no ecmo cannulas => deny ecmo cannulas
  not definite, just suspected pneumothorax => set pneumothorax = suspected
  add rt apical cap trachea deviated left rec cta => add rt apical cap ; set trachea = deviated left ; recommend cta
  Kindly amend the lower chest tube to lie in the chest wall, as it never enters the pleura. => set lower chest tube = in the chest wall
  infiltrate - nix it => remove infiltrate
  swan 2 cm beyond hilum pull back 4 cm => set swan = 2 cm beyond hilum ; recommend to pull back 4 cm
  The 9 mm nodule should read left upper lobe. The 5 mm one is right where it says. => set 9 mm nodule = left upper lobe
  manubrial not sternal body fracture => replace sternal body = manubrial
  oh and the stomach is massively distended probably from bagging => set stomach = massively distended
  not basilar, the pneumothorax is lateral => set pneumothorax = lateral
  pleurx on R, no ptx => set pleurx = R ; deny ptx
  Family reads these on the portal, so replace whiteout with complete opacification. => replace whiteout = complete opacification
  lt perihilar opacity resolved rt perihilar opacity improved => deny lt perihilar opacity ; set rt perihilar opacity = improved
  can we lose the sentence on the defibrillator pad, it's external => remove defibrillator pad
  coronary sinus lead has migrated, other two ok => set coronary sinus lead = migrated
  Bentall, not CABG. => replace CABG = Bentall
  atx mild eff trace ptx resolved => set atx = mild ; set eff = trace ; deny ptx
  Post-CPR so I looked hard, and there are bilateral anterior rib fractures to add => add bilateral anterior rib fractures
  not the right one, the left chest tube is the one that was repositioned => set left chest tube = repositioned
  dialisis cath tip cavoatrial jxn => set dialisis cath = cavoatrial jxn
  we should say pneumothorax in the impression as well, surgeons only read that => add pneumothorax in impression
  the air fluid level is higher today => set air fluid level = higher
  Two collections; the anterior collection is the gas-containing one. => set anterior collection = gas-containing
  not 2019, 2021 for the lobectomy => replace 2019 = 2021
  ett 5.5 above carina ng in stomach ij in svc => set ett = 5.5 above carina ; set ng = in stomach ; set ij = in svc
  He already had the pan scan, so no need for a recommendation => remove recommendation
  rounded atelectasis not mass => replace mass = rounded atelectasis
  Left pleural drain is at the costophrenic angle; don't change the right. => set left pleural drain = at the costophrenic angle
  add glass fragmnts in left axilla => add glass fragmnts in left axilla
  let me think no the effusion is small not moderate => set effusion = small
  not pulmonary edema, fat embolism, day two after femur nailing => replace pulmonary edema = fat embolism
  sheath kinked swan unchanged => set sheath = kinked ; set swan = unchanged
  The bronchial lumen of the double lumen tube is in the left main bronchus => set bronchial lumen = in the left main bronchus
  keep both effusions in findings but pull the right effusion from the impression => remove right effusion in impression
  xr in 4h post clamp, add as rec => recommend xr in 4h post clamp
  It's the eighth rib fracture that's displaced, the ninth isn't. => set eighth rib fracture = displaced
  hazy not dense opacity => set opacity = hazy
  remove foley thats not even on a chest film and make lungs clear => remove foley ; set lungs = clear
  Staple line is in the left upper lung, since that's where the wedge was taken => set staple line = in the left upper lung
  not a drain, a pain catheter => replace drain = pain catheter
  bigger nodule 21mm smaller nodule 8mm rec CT => set bigger nodule = 21mm ; set smaller nodule = 8mm ; recommend CT
  I think the lucency under the right diaphragm is real; add small pneumoperitoneum. => add small pneumoperitoneum
  aortic knob indistinct => set aortic knob = indistinct
  sorry, effusion's on the other side => set effusion = other side
  the old pigtail's been pulled and the new pigtail is at the left base => deny old pigtail ; set new pigtail = at the left base
  Regarding the pair of thoracostomy tubes, the upper tube ends at the third rib. => set upper tube = at the third rib
  moderate, not large, on the right pleural effusion => set right pleural effusion = moderate
  not ETT, trach => replace ETT = trach
  edema worse add kerley lines rec diuresis => set edema = worse ; add kerley lines ; recommend diuresis
  It's the scapular border and not a pleural line, so there is no left pneumothorax => deny left pneumothorax
  centeral line tip is in the innominate vein => set centeral line = in the innominate vein
  among the rib fractures only the third rib fracture is new => set third rib fracture = new
  insert mild pulmonary vascular congestion next line no focal consolidation => add mild pulmonary vascular congestion ; deny focal consolidation
  He pulled it out himself at 3 am, NG is gone => deny NG
  L base consolidation > make it patchy => set L base consolidation = patchy
  empyema not simple effusion given the lenticular shape => replace simple effusion = empyema
  Not the upper SVC. The left subclavian catheter stops in the left brachiocephalic vein. => set left subclavian catheter = in the left brachiocephalic vein
  clavicle fx right scap fx left => set clavicle fx = right ; set scap fx = left
  one effusion is fine but the right effusion should be moderate-large => set right effusion = moderate-large
  add REBOA balloon in the descending aorta => add REBOA balloon in the descending aorta
  pneumatoceles are multiple => set pneumatoceles = multiple
  tip of the Corpak is in the jejunum, they want to feed so say ok to use => set Corpak = in the jejunum ; add ok to use
  not enlarging, stable hematoma => set hematoma = stable
  The nodule behind the heart is 15 mm, not the apical one. => set nodule behind the heart = 15 mm
  ptx resloved tube out => deny ptx ; deny tube
  Gas under the diaphragm fits with yesterday's PEG; please call the pneumoperitoneum postprocedural. => set pneumoperitoneum = postprocedural
  MVC not fall => replace fall = MVC
  right lung whiteout is new trachea shifted right rec bronchoscopy => set right lung whiteout = new ; set trachea = shifted right ; recommend bronchoscopy
  the thinner tube is the one in the duodenum => set thinner tube = in the duodenum
  Let's not mention the left granuloma, nobody in the SICU cares. => remove left granuloma
  not lingula, left lower lobe for that contusion => set contusion = left lower lobe
  ett 3.9cm frm carina => set ett = 3.9cm frm carina
  Film is expiratory, which is why I'd back the edema off to questionable => set edema = questionable
  substernal drain x2 => set substernal drain = x2
  add wound vac remove staples effusion unchanged => add wound vac ; remove staples ; set effusion = unchanged
  We have the sides of the tubes swapped: pigtail on the left, surgical tube on the right. => set pigtail = left ; set surgical tube = right
  cardiac silhouette is enlarging worry about tamponade rec stat echo => set cardiac silhouette = enlarging ; add possible tamponade ; recommend stat echo
  segmentectomy not lobectomy pls => replace lobectomy = segmentectomy
  The higher of the two nodules is ground glass. => set higher nodule = ground glass
  not present anymore, the left apical ptx => deny left apical ptx
  okay the right internal jugular catheter tip projects over the right atrium comma recommend retracting three centimeters => set right internal jugular catheter = over the right atrium ; recommend retracting three centimeters
  plural effusion is left sided => set plural effusion = left
  Ortho will want to know the clavicle fracture is shortened by 2 cm => set clavicle fracture = shortened by 2 cm
  not hemorrhage, edema => replace hemorrhage = edema
  lt tube unchanged rt tube advanced no ptx => set lt tube = unchanged ; set rt tube = advanced ; deny ptx
  could you add that the lung apices are excluded, tech clipped them => add lung apices are excluded
  The posterior fractures are healing but leave the lateral ones acute. => set posterior fractures = healing
  anterior not posterior mediastinal air => set mediastinal air = anterior
  nix the bra clasp => remove bra clasp
  He came off bypass an hour ago so atelectasis makes more sense than pneumonia => replace pneumonia = atelectasis
  dht gastric => set dht = gastric
  not worse, better: right lung aeration => set right lung aeration = better
  no hemothorax on the left, just the right one => deny left hemothorax
  contusion bilateral add pneumatocele rll rec ct => set contusion = bilateral ; add pneumatocele rll ; recommend ct
  The proximal marker is the one at L1, distal marker is reported properly. => set proximal marker = at L1
  trachael deviation is to the right => set trachael deviation = to the right
  Attending disagrees with my prelim; there is a small right pneumothorax after all. => add small right pneumothorax
  VV not VA ecmo => replace VA = VV
  the effusion with the drain in it, the right effusion, is nearly resolved => set right effusion = nearly resolved
  not carina level, ETT is at the thoracic inlet => set ETT = at the thoracic inlet
  drop leads drop clips drop the last sentence => remove leads ; remove clips ; remove last sentence
  Given the persistent leak, bronchopleural fistula should be raised as a possibility. => add possible bronchopleural fistula
  lul opac cavitating => set lul opac = cavitating
  left PICC's the one that's looped, right PICC is out => set left PICC = looped ; deny right PICC
  chylothorax, not hemothorax, drain output is milky => replace hemothorax = chylothorax
  so uh heart size is normal and um there's no uh no edema => set heart size = normal ; deny edema
  Strike the measurement from the pneumothorax since it's unreliable supine => set pneumothorax = no size
  not thoracic, cervical fusion => replace thoracic = cervical
  basal drain at right base apical drain at right apex => set basal drain = at right base ; set apical drain = at right apex
  add knife blade projecting over the left hemithorax => add knife blade projecting over the left hemithorax
  Of these two opacities I only believe the left; remove the right opacity. => remove right opacity
  sternotmy wires are midline => set sternotmy wires = midline
  4.1 cm not 1.4 cm, digits got transposed => replace 1.4 cm = 4.1 cm
  ptx large shift leftward rec chest tube now => set ptx = large ; set shift = leftward ; recommend chest tube now
  The most recent prior is this morning's, so set the comparison to today at 05:12 => replace comparison = today at 05:12
  not diffuse, the airspace disease is perihilar => set airspace disease = perihilar
  for the two IJ lines, the medial line is in the mid SVC => set medial line = in the mid SVC
  esoph intubation!! add, rec reintubation => add esoph intubation ; recommend reintubation
  The left-hand effusion wants downgrading to small, please. => set left-hand effusion = small
  thats a skin staple not a needle => replace needle = skin staple
  lungs clear no fx => set lungs = clear ; deny fx
  Nurse confirms it's lying on top of the patient, so take the tubing out of the report => remove tubing
  inferior wire is rotated => set inferior wire = rotated
  not trace, small bilateral effusions => set bilateral effusions = small
  add c7 tp fx and l 1st rib fx => add c7 tp fx ; add l 1st rib fx
  It's the right-sided subcutaneous emphysema that has decreased, the left is the same as we said => set right-sided subcutaneous emphysema = decreased
  ventricle not atrium for the temp pacer => set temp pacer = ventricle
  atelactasis improved picc same no new consolidation => set atelactasis = improved ; set picc = same ; deny new consolidation
  Creatinine is 4, so the CT has to be without contrast. => set CT = without contrast
  solid nodule is in the RML, subsolid one stays => set solid nodule = in the RML
  not a bulla, a loculated pneumothorax => replace bulla = loculated pneumothorax
  delete that last sentence and add stable postoperative changes => remove last sentence ; add stable postoperative changes
  lt costophrenic angle blunted => set lt costophrenic angle = blunted
  The decompression needle never reaches the pleura; it's in the chest wall. => set decompression needle = in the chest wall
  both tubes are on the right not one on each side => set tubes = right
  rib fx 3-8 not 3-6 => replace 3-6 = 3-8
  no more pneumomediastinum, neck gas resolved too => deny pneumomediastinum ; deny neck gas
  Because they're planning a thoracentesis, note that the left effusion is free flowing => set left effusion = free flowing
  not Hickman, Permcath => replace Hickman = Permcath
  et 2cm above carina og coiled in stomach add rul atx => set et = 2cm above carina ; set og = coiled in stomach ; add rul atx
  I'm happy with the left lung. The right lung opacities are confluent, though. => set right lung opacities = confluent
  hemidiaphram elevation is mild => set hemidiaphram elevation = mild
  stop recommending follow up, he's comfort care; remove the recommendation => remove recommendation
  the shorter catheter ends in the right brachiocephalic => set shorter catheter = in the right brachiocephalic
  Clamshell rather than median sternotomy. => replace median sternotomy = clamshell
  not small, not moderate, it's a large ptx => set ptx = large
  effusion increased drain kinked suggest tube check => set effusion = increased ; set drain = kinked ; recommend tube check
  An aortic stent graft went in last night and we haven't mentioned it. => add aortic stent graft
  R apical opacity = postsurgical => set R apical opacity = postsurgical
  the fracture on the left humerus is the comminuted one => set left humerus fracture = comminuted
  six not five millimeters => replace five = six
  Take the tension out of the findings; we've already softened the impression => remove tension in findings
  not fluid, the lateral collection is air => set lateral collection = air
  no retained needle no retained instrument => deny retained needle ; deny retained instrument
  Chest drain on the left has its tip abutting the mediastinum. Right drain satisfactory. => set left chest drain = abutting the mediastinum ; set right drain = satisfactory
  cardiomegly moderate, unchaged => set cardiomegly = moderate, unchaged
  It cleared in six hours so it was flash edema and not multifocal pneumonia => replace multifocal pneumonia = flash edema
  ryles tube tip in gastric body => set ryles tube = in gastric body
  scratch that make the left pneumothorax trace => set left pneumothorax = trace
  not anterior, posterior rib fractures, matters for the NAT workup => set rib fractures = posterior
  add pectoral gas ptx 11 mm => add pectoral gas ; set ptx = 11 mm
  The central nodule was resected, so it's no longer there; the other persists. => deny central nodule
  rec: lateral view to localize bullet => recommend lateral view to localize bullet
  second pigtail, the posterior pigtail, is new => set posterior pigtail = new
  Avalon not Protek cannula => replace Protek = Avalon
  volumes low atelectasis bibasal heart upper normal => set volumes = low ; set atelectasis = bibasal ; set heart = upper normal
  Paraspinal stripe is widened on the left, add that since he has back pain => add paraspinal stripe is widened on the left
  not removed, the mediastinal tube is unchanged => set mediastinal tube = unchanged
  left lower opacity probably atelectasis, drop the aspiration => set left lower opacity = probably atelectasis ; remove aspiration
  feding tube past the pylorus => set feding tube = past the pylorus
  Would it be possible to list the right hemothorax as retained? It's been five days. => set right hemothorax = retained
  shrapnel not surgical clips => replace surgical clips = shrapnel
  the ICD lead is fractured, pacing lead intact as is => set ICD lead = fractured
  no edema no effusion picc low svc => deny edema ; deny effusion ; set picc = low svc
  Voice recognition heard "new motor axe", it should be pneumothorax => replace new motor axe = pneumothorax
  not 0.5 cm, the ET tube sits 5 cm above the carina => set ET tube = 5 cm above the carina
  lt ptx loculated anteriorly => set lt ptx = loculated anteriorly
  The 3 cm mass is unchanged, it's the 1 cm nodule that's larger => set 3 cm mass = unchanged ; set 1 cm nodule = larger
  add lung herniation at the thoracotomy site => add lung herniation at the thoracotomy site
  we dont comment on the binder, its pelvic, remove => remove binder
  bilateral not unilateral transplant => replace unilateral = bilateral
  Right tube's sentinel eye is at the rib margin; recommend advancing. => set right tube's sentinel eye = at the rib margin ; recommend advancing
  heart normal mediastinum normal bones intact => set heart = normal ; set mediastinum = normal ; set bones = intact
  it's not tension, so just say the pneumothorax is not under tension => set pneumothorax = not under tension
  Of the two valve prostheses, the mitral prosthesis is mechanical. => set mitral prosthesis = mechanical
  aspriation favored over contusion => replace contusion = aspriation
  Phrenic injury is a worry after the arch repair, so suggest diaphragm ultrasound. => recommend diaphragm ultrasound
  not the left, the right clavicle is fractured => replace left clavicle = right clavicle
  quinton in RA rec withdraw 2cm no ptx => set quinton = in RA ; recommend withdraw 2cm ; deny ptx
  the dependent opacity on the right is increased full stop => set right dependent opacity = increased
  Yesterday's left effusion has drained completely. Right remains. => deny left effusion
  sc joint dislocation maybe, on the right, add => add possible right sc joint dislocation
  Careful, there are two catheters in the SVC and only the port catheter is kinked. => set port catheter = kinked
  apex not base for the left tube tip => set left tube = apex
  not consolidation, layering effusion, he's flat on his back => replace consolidation = layering effusion
  ett out ng out new rll atelectasis add => deny ett ; deny ng ; add new rll atelectasis
  The team clamped the tube at noon and the pneumothorax has enlarged since. => set pneumothorax = enlarged
  rt contussion upper lobe => set rt contussion = upper lobe
  I only meant the left fractures when I said displaced, right fractures are nondisplaced => set right fractures = nondisplaced
  add neo esophagus is air filled comma no leak period => add neo esophagus is air filled ; deny leak
  Not a pacemaker; that's a vagal nerve stimulator. => replace pacemaker = vagal nerve stimulator
  cvc 2 cm below cavoatrial junction => set cvc = 2 cm below cavoatrial junction
  drop the basilar pneumothorax, that lucency is just the deep sulcus of COPD, apical one stays => remove basilar pneumothorax
  severe not moderate on the gastric dilation => set gastric dilation = severe
  effusion trace ptx none tube unchanged => set effusion = trace ; deny ptx ; set tube = unchanged
  He's febrile with purulent secretions, so add possible ventilator associated pneumonia. => add possible ventilator associated pneumonia
  the left sided pigtail has backed out to the chest wall => set left sided pigtail = backed out to the chest wall
  not 10 French, 14 French => replace 10 French = 14 French
  brochial stent is in the bronchus intermedius => set brochial stent = in the bronchus intermedius
  Which nodule grew? The lingular nodule. Say it has grown. => set lingular nodule = grown
  remove halo vest and add T4 compression fx and rec MRI => remove halo vest ; add T4 compression fx ; recommend MRI
  AP not PA, it's a portable => replace PA = AP
  Mediastinal hematoma was ruled out on the CTA, so state there is none => deny mediastinal hematoma
  upper zone opacity rt is wedge shaped => set rt upper zone opacity = wedge shaped
  not the pigtail, the surgical chest tube is what's been removed => deny surgical chest tube
  picc tip axilla edema mild => set picc = axilla ; set edema = mild
  Sorry to fuss, but the right-hand pneumothorax is 2.2 cm at the hilum. => set right-hand pneumothorax = 2.2 cm at the hilum
  scar not laceration, same on the 2020 film => replace laceration = scar
  put in bilateral perihilar haze and uh take out the hyperinflation => add bilateral perihilar haze ; remove hyperinflation
  outer tube is subcutaneous, inner is intrapleural like we said => set outer tube = subcutaneous
  Since it's in the airway, the recommendation should be to remove the tube before any feeding. => replace recommendation = remove the tube before any feeding
  not focal, multifocal contusion => set contusion = multifocal
  lt hemothx sm => set lt hemothx = sm
  the stump is on the right and the shift is toward the right => set stump = right ; set shift = toward the right
  Two sets of wires on this film; delete the epicardial wires, keep the sternal. => remove epicardial wires
  CardioMEMS not foreign body => replace foreign body = CardioMEMS
  no free air og in stomach remove rec => deny free air ; set og = in stomach ; remove rec
  PEEP went up to 16, and now there's a small pneumomediastinum we should report => add small pneumomediastinum
  left effusion is the stable one => set left effusion = stable
  not mid, distal trachea for the trach tip => set trach = distal trachea
  subcutanous emphysma resolved => deny subcutanous emphysma
  It should be the ascending aorta, not the descending. => replace descending = ascending
  rul collapse new ett in right main pull back 4 cm => set rul collapse = new ; set ett = in right main ; recommend to pull back 4 cm
  The pellet nearest the heart is 4 mm; I haven't measured the rest. => set pellet nearest the heart = 4 mm
  pls rm "likely postoperative", she hasn't had surgery yet => remove likely postoperative
  not a repeat film, a CT => replace repeat film = CT
  R>L effusions so make right effusion moderate => set right effusion = moderate
  Thoracostomy tube number two, the basilar tube, has been withdrawn 3 cm. => set basilar tube = withdrawn 3 cm
  add ivc filter add spinal rods => add ivc filter ; add spinal rods
  improving not resolved, the contusion => set contusion = improving
  doubt the sternal fx, cant see it on a frontal anyway, delete => remove sternal fx
  and the pulmonary edema is asymmetric right greater than left => set pulmonary edema = asymmetric, right greater than left
  The right nodule is a healing rib callus and the left nodule is 7 mm. => replace right nodule = healing rib callus ; set left nodule = 7 mm
  not IABP, Impella 5.5 => replace IABP = Impella 5.5
  ptx smaller tube same effusion new => set ptx = smaller ; set tube = same ; set effusion = new
  They tried twice for a left subclavian and failed, so they'll want to read no left pneumothorax => deny left pneumothorax
  lower lead in the RV outflow tract => set lower lead = in the RV outflow tract
  hemopneumothorax rather than effusion on this stabbing => replace effusion = hemopneumothorax
  Not that opacity. The retrocardiac opacity is the one that's unchanged. => set retrocardiac opacity = unchanged
  ngt tip not seen rec abd xr => set ngt = tip not seen ; recommend abd xr
  mediastinum is 9 cm not 11 => set mediastinum = 9 cm
  Please add the displaced rib fractures to the impression, because they're considering fixation. => add displaced rib fractures in impression
  left apicl cap is small => set left apicl cap = small
  i count two mediastinal tubes and one left pleural tube => set mediastinal tubes = two ; set left pleural tube = one
  not thoracentesis, paracentesis in the indication => replace thoracentesis = paracentesis
  Just the smaller pneumothorax has resolved. => deny smaller pneumothorax
  edema interstitial effusions small bilateral => set edema = interstitial ; set effusions = small, bilateral
  that line over the neck is a hair braid so get rid of the neck emphysema => remove neck emphysema
  PA line in the descending branch, too peripheral => set PA line = in the descending branch, too peripheral
  Subacute, not acute, for the right eleventh rib fracture; there's callus. => set right eleventh rib fracture = subacute
  add blast lung pattern uh bilateral => add bilateral blast lung pattern
  the drain on the patient's left is a JP => replace left drain = JP
  not elevated, the left diaphragm is obscured => set left diaphragm = obscured
  cxr am rec, ett 6cm above carina => recommend cxr am ; set ett = 6cm above carina
  Nothing wrong with the subclavian line; it's the jugular line that points cranially. => set jugular line = points cranially
  inhalation injury not edema, house fire => replace edema = inhalation injury
  fractued wire is the third from the top => set fractued wire = third from the top
  remove the cardiomegaly from the impression and add the ptx to the impression => remove cardiomegaly in impression ; add ptx in impression
  I flipped between the two films and the right basilar consolidation hasn't changed; say stable => set right basilar consolidation = stable
  not RN Alvarez, NP Whitcomb => replace RN Alvarez = NP Whitcomb
  L tube apical R tube basal both effusions small => set L tube = apical ; set R tube = basal ; set effusions = small
  Add a 5 cm air-fluid level in the lobectomy space. => add 5 cm air-fluid level in the lobectomy space
  the calcified nodule can go, keep the noncalcified => remove calcified nodule
  perc not surgical trach => replace surgical = perc
  Tip is against the lateral wall of the SVC for that dialysis line, which is why it won't draw. => set dialysis line = against the lateral wall of the SVC
  not likely, the left contusion is definite => set left contusion = definite
  hemothorax gone ptx tiny remove item 4 => deny hemothorax ; set ptx = tiny ; remove item 4
  make the uh the left one the left effusion make it tiny => set left effusion = tiny
  enteric tube is in the hiatal hernia not the lung => set enteric tube = in the hiatal hernia
  Cooling catheter is what that is, rather than a femoral central line. => replace femoral central line = cooling catheter
  rt lat chest wall hematoma, large, missing from report => add large rt lat chest wall hematoma
  The fissural fluid on the right is decreased but don't touch the dependent fluid => set right fissural fluid = decreased
  not 48 hours, 12 hours => replace 48 hours = 12 hours
  ij out picc new => deny ij ; set picc = new
  We can't see the tip because of the spinal hardware, so recommend an oblique view. => recommend oblique view
  cephalad screw is backing out, caudal one's fine => set cephalad screw = backing out
  interstital markings are chronic not acute => set interstital markings = chronic
  Not left lower lobe collapse, just subsegmental atelectasis. => replace left lower lobe collapse = subsegmental atelectasis
  add small pericardial drain heart smaller => add small pericardial drain ; set heart = smaller
  the tube they placed in the ED, the lower tube, is intraparenchymal => set lower tube = intraparenchymal
  No pneumothorax on the right after the biopsy, please. => deny right pneumothorax
  glenoid not acromion => replace acromion = glenoid
  ggo worse on vent day 6, say progressed => set ggo = progressed
  not apical, the right chest tube ends in the mid lung => set right chest tube = in the mid lung
  eff mod atx mod edema none => set eff = mod ; set atx = mod ; deny edema
  If you look at the two bullets, the deformed bullet is over T8. => set deformed bullet = over T8
  leave out the breast implants theyre irrelevant in a trauma => remove breast implants
  nissen not esophagectomy => replace esophagectomy = nissen
  The right-sided line has been exchanged and now ends at the superior cavoatrial junction => set right-sided line = at the superior cavoatrial junction
  correction small not tiny pneumopericardium end correction => set pneumopericardium = small
  not unchanged, left lung volume loss is greater => set left lung volume loss = greater
  add free air under rt hemidiaphragm rec surg consult remove no acute findings => add free air under rt hemidiaphragm ; recommend surg consult ; remove no acute findings
  Both hila are described as full, but the left hilum is normal. => set left hilum = normal
  endotrachial tube 4cm above carina => set endotrachial tube = 4cm above carina
  Portable technique magnifies it, so I'd call the heart borderline. => set heart = borderline
  the 18 mm ptx is on the left => set 18 mm ptx = left
  reexpansion edema, not pneumonia, they drained two liters => replace pneumonia = reexpansion edema
  not a fracture, a bifid rib => replace fracture = bifid rib
  swan rpa ett 4.2 cm above carina drains unchanged => set swan = rpa ; set ett = 4.2 cm above carina ; set drains = unchanged
  Could you remove only the left IJ? It belongs to a different patient's report. => remove left IJ
  fem ecmo cannula at diaphragm level => set fem ecmo cannula = at diaphragm level
  There may be a tracheal tear given how round the cuff is; add it as possible => add possible tracheal tear
  upper not lower thoracic for the vertebral fx => set vertebral fx = upper thoracic
  right sided atelectasis cleared left sided atelectasis worse => deny right sided atelectasis ; set left sided atelectasis = worse
  The impression should just be expected postoperative appearance. => replace impression = expected postoperative appearance
  not straight, the pleural catheter is coiled => set pleural catheter = coiled
  The nodule that overlaps the clavicle, the apical nodule, is indeterminate => set apical nodule = indeterminate
  add malpostioned left chest tube rec replacment => add malpostioned left chest tube ; recommend replacment
  14:20 not 04:20 for the phone call => replace 04:20 = 14:20
  He's on his side for this one, so skip the tracheal deviation. => remove tracheal deviation
  lateral ptx 9 mm apical ptx 27 mm => set lateral ptx = 9 mm ; set apical ptx = 27 mm
  not infection, infarct, known PE => replace infection = infarct
  make that first rib fracture bilateral please and recommend c t angiogram => set first rib fracture = bilateral ; recommend c t angiogram
  Salem sump is in the stomach; it's the Keofeed that's in the left bronchus. => set Salem sump = in the stomach ; set Keofeed = in the left bronchus
  no pna no chf => deny pna ; deny chf
  The larger contusion is in the right middle lobe, going by the lost heart border. => set larger contusion = in the right middle lobe
  mild not marked widening => set widening = mild
  thats not the ett cuff its an esophageal balloon => replace ett cuff = esophageal balloon
  rt effusion loculated add pleural gas rec ct w contrast => set rt effusion = loculated ; add pleural gas ; recommend ct w contrast
  One of the chest tubes came out on rounds, the anterior tube. => deny anterior tube
  sternal plates not wires => replace wires = plates
  Not right-sided: the flail segment is left-sided. => set flail segment = left
  lingular atx is minimal, LLL atx as is => set lingular atx = minimal
  since she's pregnant swap the CTA for a VQ scan => replace CTA = VQ scan
  pneumo gone subq air gone tubes can stay as written => deny pneumo ; deny subq air
  Add that the tracheostomy is new, and the left effusion, not the right, is moderate. => set tracheostomy = new ; set left effusion = moderate
  wrong side throughout, the whole report needs left and right flipped => set = other side
  not the nodule in the base, the hilar nodule is 2.3 cm => set hilar nodule = 2.3 cm
  ett low 1 cm above carina lll collapse complete no ptx => set ett = low, 1 cm above carina ; set lll collapse = complete ; deny ptx
  The drain nearer the spine, call it the medial drain, has slipped to the ninth rib. => set medial drain = at the ninth rib
  not a seroma, an abscess, there's gas in it now => replace seroma = abscess
  rvad cannula main pa lvad unchanged no ptx => set rvad cannula = main pa ; set lvad = unchanged ; deny ptx
  Crush injury and a rising oxygen requirement, so I'd put the left contusion at severe => set left contusion = severe
  hemomediastinum not pneumomediastinum, autocorrect strikes again => replace pneumomediastinum = hemomediastinum
  lose the right sided clips, the left ones matter => remove right sided clips
  cannual tip is in the hepatic vein rec echo guided repositioning => set cannual = in the hepatic vein ; recommend echo guided repositioning
  not the twelfth, the tenth rib => replace twelfth = tenth
  um add a chest wall defect on the left and the effusion is uh gone => add chest wall defect on the left ; deny effusion
  Only the newer catheter reaches the right atrium. => set newer catheter = in the right atrium
  thymectomy bed gas less than yday => set thymectomy bed gas = less
  He coughed the tube up during transport; the ETT is now above the thoracic inlet. => set ETT = above the thoracic inlet
  R hilar clips not L, and stump is intact => set hilar clips = R ; set stump = intact
  leave the granuloma, drop the scar => remove scar
  The hernia can stay but I don't want the spondylosis in there. => remove spondylosis
  nodule is in the left, sorry, right upper lobe => set nodule = in the right upper lobe
  Would you be so kind as to shorten the follow-up to 4 weeks, since she flies home at the end of the month? => set follow-up = 4 weeks
  "No acute osseous abnormality" is wrong, there's a fracture of the left 8th rib => add fracture of the left 8th rib
  hiatal hernia moderate => set hiatal hernia = moderate
  nodual is 7mm => set nodual = 7mm
  keep the emphysema take out the bullae => remove bullae
  It reads "right lower lobe pneumonia" and it ought to read "right middle lobe pneumonia". => replace right lower lobe pneumonia = right middle lobe pneumonia
  CT in six, no make that three months => set CT = three months
  If it isn't too much trouble, could the report mention the plate and screws in the left clavicle? => add plate and screws in the left clavicle
  old rib fxs left => set old rib fxs = left
  no numonia => deny numonia
  Hang on to the CT recommendation, it's the PET I want gone. => remove PET
  you typed "hyperinflamed", I said hyperinflated => replace hyperinflamed = hyperinflated
  add a mild, well, moderate thoracic kyphosis => add moderate thoracic kyphosis
  I had another look at the lateral and I'm afraid the compression fracture is actually at T12. => set compression fracture = at T12
  nipple markers pls => recommend nipple markers
  the consolidation is in the lingula period leave the rest period => set consolidation = in the lingula
  Size is fine, side isn't: the nodule is on the left. => set nodule = left
  Strike "clinical correlation is advised". => remove clinical correlation is advised
  remove the pacemaker, wait no, keep the pacemaker, remove the loop recorder => remove loop recorder
  When you have a moment, please take out the remark about the nipple piercings, as the patient will be reading this. => remove nipple piercings
  COPD severe => set COPD = severe
  emphysma is mild not moderate => set emphysma = mild
  osteopenia stays, kyphosis goes => remove kyphosis
  The phrase "highly suspicious" should be toned down to "indeterminate". => replace highly suspicious = indeterminate
  it measures 9, correction, 11 mm => set = 11 mm
  I wonder whether we might add a line suggesting a DEXA scan, given how thin the bones look. => recommend DEXA scan
  RUL not RLL => replace RLL = RUL
  recomend repeat xray in 6 wks => recommend repeat xray in 6 wks
  Don't touch the pneumonia. Just get rid of the effusion sentence. => remove effusion
  "small hiatal hernia" -> large => set hiatal hernia = large
  the fracture's acute, I mean chronic => set fracture = chronic
  Sorry to be a nuisance, but the shoulder replacement is on the right rather than the left. => set shoulder replacement = right
  bibasilar scarring too => add bibasilar scarring
  um so there's no uh no pneumothorax => deny pneumothorax
  Keep the nodule in the findings but take it out of the impression. => remove nodule in impression
  Report says "heart is enlarged". It's normal. => set heart = normal
  no effusion, er, I mean no consolidation => deny consolidation
  Could I ask you to describe the opacity as ill-defined, while leaving its location exactly as it is? => set opacity = ill-defined
  f/u 8 wks instead => set f/u = 8 wks
  clavical fracture is displced => set clavical fracture = displced
  The sternal wires should remain; the mediastinal clips should not be mentioned. => remove mediastinal clips
  "humorous" is meant to be "humerus" => replace humorous = humerus
  seventh rib, hang on, let me count again, the rib fracture is eighth => set rib fracture = eighth
  Thanks for drafting this, it's nearly there, I'd only add that there is no free air under the diaphragm. => deny free air under the diaphragm
  granuloma calcified => set granuloma = calcified
  add hiatus hernia with air fluid level full stop => add hiatus hernia with air fluid level
  6 week film is still wanted, CT isn't => remove CT
  Where you have "mass" please put "nodule", it's under 3 cm. => replace mass = nodule
  recommend MRI, sorry, CT of the thoracic spine => recommend CT of the thoracic spine
  Her GP has asked us directly, so would you please state that there is no evidence of tuberculosis? => deny tuberculosis
  scoliosis convex right => set scoliosis = convex right
  delet the granluoma => remove granluoma
  Retain the wording on the hila and make the aorta tortuous. => set aorta = tortuous
  I don't like "grossly unremarkable", use "normal" => replace grossly unremarkable = normal
  drop item 2, no, item 3 => remove item 3
  I'd be grateful if the comparison could be changed to 14 March 2022, which is the film I actually used. => replace comparison = 14 March 2022
  wrong side for the port => set port = other side
  nodule measures eight millimeters comma not five => set nodule = eight millimeters
  atelectasis yes, pneumonia no => deny pneumonia
  "Lungs are clear" can't stand, there's patchy left lower lobe consolidation. => add patchy left lower lobe consolidation
  Make the hernia small. Actually, moderate. => set hernia = moderate
  Having now found the outside films, I am happy to call the nodule stable and to withdraw the recommendation. => set nodule = stable ; remove recommendation
  ACDF hardware, add => add ACDF hardware
  pnemonia is in the rigth base => set pnemonia = in the rigth base
  the left rib fractures are real so leave those, but the right rib fracture can be deleted => remove right rib fracture
  It came out as "plural thickening". Should be "pleural thickening". => replace plural thickening = pleural thickening
  add right, no left, no I was right the first time, right apical scarring => add right apical scarring
  May I trouble you to make the CT non-contrast, as his creatinine is rather high? => set CT = non-contrast
  ptx 2 cm => set ptx = 2 cm
  new line no acute fracture period => deny acute fracture
  Everything is good except the cardiomegaly, which is mild. => set cardiomegaly = mild
  that "likely representing a nipple shadow" bit, cut it => remove likely representing a nipple shadow
  the bulla, sorry, the cyst is 3 cm => set cyst = 3 cm
  If you agree it reads better, I'd like the impression simply to say no acute findings. => replace impression = no acute findings
  DJD out => remove DJD
  hyperinflaton is marked => set hyperinflaton = marked
  Keep it as possible pneumonia, only move it to the left lower lobe. => set pneumonia = left lower lobe
  "4 mm" is a typo for "14 mm" => replace 4 mm = 14 mm
  call it bronchitis, or rather bronchiolitis, in place of pneumonia => replace pneumonia = bronchiolitis
  Please would you note the cholecystectomy clips, which are just visible at the bottom of the film. => add cholecystectomy clips
  T7 not T9 => replace T9 = T7
  sugest low dose ct in 12 mnths => recommend low dose ct in 12 mnths
  I'm fine with the scarring, I'm not fine with the fibrosis, take that out => remove fibrosis
  You've got "left-sided dual chamber pacemaker" but it's single chamber. => replace dual chamber = single chamber
  the effusion is moderate scratch that small => set effusion = small
  On reflection I think I overcalled the infiltrate, so would you mind marking it as possible only? => set infiltrate = possible
  pectus, mention => add pectus
  okay change the follow up to uh twelve weeks thanks => set follow up = twelve weeks
  Preserve the first two impression points and delete item 3. => remove item 3
  "No prior studies" is untrue, comparison is CT 6/2/21 => replace comparison = CT 6/2/21
  take out the atelectasis, hmm, no, just make it minimal => set atelectasis = minimal
  The orthopaedic team will want to know, so kindly say that the clavicle fracture is comminuted. => set clavicle fracture = comminuted
  flattened diaphragms as well => add flattened diaphragms
  no pnumothorax no efusion => deny pnumothorax ; deny efusion
  Granuloma is OK where it is. Nodule goes to the right middle lobe. => set nodule = right middle lobe
  Instead of "infiltrate" I'd like "airspace opacity" throughout. => replace infiltrate = airspace opacity
  there's a 5 cm, oops, 5 mm nodule in the left apex => add 5 mm nodule in the left apex
  Apologies, I dictated this in a rush and forgot the right mastectomy; could you put it in? => add right mastectomy
  lose last sentence, keep rest => remove last sentence
  compresion fx is age indeterminant => set compresion fx = age indeterminant
  leave the interval, change the radiograph to CT => replace radiograph = CT
  The line "no displaced rib fracture" has to go, he has a displaced right 5th rib fracture. => add displaced right 5th rib fracture
  pneumonia is lower lobe, I beg your pardon, upper lobe => set pneumonia = upper lobe
  As she is a lifelong smoker, I think it would be prudent to recommend a chest CT. => recommend chest CT
  AC joint separation R => add AC joint separation R
  impression colon right lower lobe pneumonia period => replace impression = right lower lobe pneumonia
  Still want the follow-up, just not at 2 weeks. 6 weeks. => set follow-up = 6 weeks
  "Hyatal" hernia? hiatal. => replace Hyatal = hiatal
  nodule's new, no wait, I see it on the old one, it's unchanged => set nodule = unchanged
  Would it be possible to leave the measurement off the nodule, since I can't really see its edges? => set nodule = no size
  heart upper normal => set heart = upper normal
  add calcifed granulom left base => add calcifed granulom left base
  The recommendation is good. The osteophytes are clutter, remove. => remove osteophytes
  It says "stable" for the mass and it has definitely grown, so put enlarging. => set mass = enlarging
  suggest a lordotic, I mean a lateral decubitus view => recommend lateral decubitus view
  I should be most obliged if you could replace the word emphysema with hyperinflation, as we have no spirometry. => replace emphysema = hyperinflation
  healed, not healing => replace healing = healed
  the the opacity is is retrocardiac => set opacity = retrocardiac
  keep COPD in the impression, remove the hernia from there => remove hernia in impression
  Take "cannot exclude malignancy" out. => remove cannot exclude malignancy
  the anchors are in the left humeral head, sorry, wrong side, right humeral head => set anchors = in the right humeral head
  Just a small thing before I sign: the technique was PA and lateral, if you could fix that. => replace technique = PA and lateral
  ?lingular pneumonia => add possible lingular pneumonia
  scolosis is mild, kyphosis fine as is => set scolosis = mild
  Both nodules stay. It's only the follow-up that changes, to 3 months. => set follow-up = 3 months
  "mildly displaced" undersells the fracture, it's markedly displaced => set fracture = markedly displaced
  delete the scar, sorry not the scar, the plaque => remove plaque
  Since the emergency doctors only ever read the bottom line, please repeat the rib fracture in the impression. => add rib fracture in impression
  no foreign body seen => deny foreign body
  right middle lobe opacity is uh let's say subtle => set right middle lobe opacity = subtle
  The bit about the aorta should be left alone; say there is no mediastinal widening. => deny mediastinal widening
  Why does it say "female"? Should be male. => replace female = male
  repeat film in 4 to 6, make it 6 to 8 weeks => set repeat film = 6 to 8 weeks
  I hope you don't mind one more change, which is that the pleural plaques are bilateral and calcified. => set pleural plaques = bilateral, calcified
  hernia paraesophageal => set hernia = paraesophageal
  remoev recomendation => remove recomendation
  Pneumonia stands. Add a small left parapneumonic effusion. => add small left parapneumonic effusion
  the words "as before" need deleting, there's no prior => remove as before
  mild, no, severe degenerative changes, and they're already in there so just regrade => set degenerative changes = severe
  Could you possibly add that the spinal rods are intact, as that's what the surgeon is asking? => set spinal rods = intact
  1.3 cm, the nodule => set nodule = 1.3 cm
  add tortuous aorta next line add osteopenia => add tortuous aorta ; add osteopenia
  Without altering the size, call the nodule spiculated. => set nodule = spiculated
  "Possible" can come off the pneumonia, I'm sure of it. => set pneumonia = definite
  history is cough, sorry, chest pain => replace history = chest pain
  It would help the referrer enormously if we said the consolidation has resolved. => deny consolidation
  sternal fx nondisplaced => set sternal fx = nondisplaced
  bronchiectisis is bilatral => set bronchiectisis = bilatral
  of the granuloma and the eventration, keep only the granuloma => remove eventration
  I never said "cavitary". Remove that word. => remove cavitary
  swap atelectasis for pneumonia, no sorry, for scarring => replace atelectasis = scarring
  Please be good enough to advise an urgent respiratory referral and leave my findings untouched. => recommend urgent respiratory referral
  kyphoplasty cement at L1, needs a mention => add kyphoplasty cement at L1
  theres no conslidation => deny conslidation
  Apical thickening can be left in, but the apical nodule was a rib end so delete it. => remove apical nodule
  In "moderate right pneumothorax" the side is right but it's large. => set pneumothorax = large
  the lesion is lytic, no, what am I saying, sclerotic => set lesion = sclerotic
  Given that he is ninety-four and on comfort care, might we quietly drop the CT recommendation? => remove CT recommendation
  azygos lobe, incidental => add azygos lobe
  mass is three point two centimeters => set mass = three point two centimeters
  keep the side keep the lobe just make the consolidation dense => set consolidation = dense
  "Bony thorax is intact" - no it isn't. Acute left scapular fracture. => add acute left scapular fracture
  PET, actually no, biopsy is what I'd recommend => recommend biopsy
  I'd appreciate it if the hyperinflation were described as mild, because she simply took a very good breath. => set hyperinflation = mild
  LLL, not lingula => replace lingula = LLL
  cardiomegly is stabel => set cardiomegly = stabel
  Let the emphysema be. The pulmonary hypertension is a stretch, so cut it. => remove pulmonary hypertension
  Change "follow-up is mandatory" to "follow-up is suggested". => replace follow-up is mandatory = follow-up is suggested
  two, three, no there are four rib fractures, not two => replace two = four
  Before this goes out, would you check it says no pneumomediastinum? He has been vomiting all night. => deny pneumomediastinum
  gastric band, add pls => add gastric band
  let me see yeah the hernia is large yeah => set hernia = large
  Left nodule stays as dictated, right nodule is 6 mm. => set right nodule = 6 mm
  The software heard "new mow thorax" for pneumothorax => replace new mow thorax = pneumothorax
  add left basal, sorry, bibasal atelectasis => add bibasal atelectasis
  For the sake of completeness, perhaps you could include the old healed left humeral neck fracture. => add old healed left humeral neck fracture
  annual screening CT => recommend annual screening CT
  opactiy is in teh left mid zone => set opactiy = in teh left mid zone
  I do want the hernia mentioned, only not in the impression. => remove hernia in impression
  "Interval worsening" is backwards, it's "interval improvement". => replace interval worsening = interval improvement
  it's an ICD, well, a CRT-D, not a pacemaker => replace pacemaker = CRT-D
  Do you think you could move the repeat radiograph up to 48 hours? I'm uneasy about this one. => set repeat radiograph = 48 hours
  wedging mild, T6 => set wedging = mild, T6
  no acute cardiopulmonary process that's the whole impression => replace impression = no acute cardiopulmonary process
  The wires and valve are both right. Pacemaker is someone else's, delete. => remove pacemaker
  remove "in the appropriate clinical setting" => remove in the appropriate clinical setting
  The scarring is at the base. Apex! Sorry. At the apex. => set scarring = at the apex
  My colleague has pointed out a small right apical pneumothorax, and I would be grateful if you'd add it. => add small right apical pneumothorax
  cervical ribs bilat => set cervical ribs = bilat
  ad mild peribronchal thickning => add mild peribronchal thickning
  hold on to the differential but lose the bronchoscopy => remove bronchoscopy
  Currently "8 mm nodule in the left lower lobe". Same lobe, 12 mm. => set nodule = 12 mm
  no rib, uh, no sternal fracture => deny sternal fracture
  If it's all the same to you, I'd prefer "enlarged cardiac silhouette" to "cardiomegaly". => replace cardiomegaly = enlarged cardiac silhouette
  rec swallow study => recommend swallow study
  the screw is broken comma the plate is fine => set screw = broken
  Nothing wrong with the impression; in the findings add a tiny calcified granuloma. => add tiny calcified granuloma in findings
  "Right" hemidiaphragm elevation should be left. => set hemidiaphragm elevation = left
  make the follow-up 3 weeks, sorry, I meant months, 3 months => set follow-up = 3 months
  Forgive the late addendum, but the pneumonia is multifocal and I think we should say so. => set pneumonia = multifocal
  necklace artifact, out => remove necklace artifact
  hiatel hernia is smal => set hiatel hernia = smal
  The T8 fracture is correct. Remove the T11 fracture. => remove T11 fracture
  there's a stray "and and" in there, should be "and" => replace and and = and
  add emphysema, upper lobe, no just put moderate emphysema => add moderate emphysema
  Would you please recommend comparison with the outside imaging, which her daughter says she can bring in? => recommend comparison with the outside imaging
  blunting chronic => set blunting = chronic
  scratch the last sentence period thank you => remove last sentence
  Keep both recommendations, and put the mass at 4.1 cm. => set mass = 4.1 cm
  "Nonspecific" adds nothing, out with it => remove nonspecific
  implants are intact, sorry, I mean the implants are calcified => set implants = calcified
  I realise I said otherwise earlier, but could the shoulder dislocation be changed to anterior, please? => set shoulder dislocation = anterior
  lateral view too, for the nodule, recommend it => recommend lateral view
  folow up shoud be 6 weks => set folow up = 6 weks
  bronchial wall thickening: keep. hyperinflation: delete. => remove hyperinflation
  You put "acute on chronic" and it's just "chronic". => replace acute on chronic = chronic
  effusion's on the right, no hold on the marker's flipped, left => set effusion = left
  It might be kinder to the patient if we wrote "lesion" rather than "tumour" until there's histology. => replace tumour = lesion
  no hilar adenopathy either => deny hilar adenopathy
  ah the fracture it's the distal third => set fracture = distal third
  No change to the lungs. Bones: add multilevel thoracic spondylosis. => add multilevel thoracic spondylosis
  The sentence "The heart is normal in size" is wrong; it's moderately enlarged. => set heart = moderately enlarged
  take out the stent and the clips, oh, actually the clips can stay => remove stent
  Could you kindly make it clear that the nodule is not calcified, since that is the reason for the scan? => set nodule = not calcified
  Bochdalek not Morgagni => replace Morgagni = Bochdalek
  osteopenea can go => remove osteopenea
  I'd keep the word consolidation, just add air bronchograms. => add air bronchograms
  "3-6 months" should read "6-12 months" => replace 3-6 months = 6-12 months
  right ninth, correction, right tenth rib fracture, please add => add right tenth rib fracture
  Whenever convenient, please amend the indication to pre-operative assessment. => replace indication = pre-operative assessment
  cavity thin walled => set cavity = thin walled
  recommend see tee chest with contrast => recommend see tee chest with contrast
  Spare the granuloma but cut the calcified nodes and the tortuous aorta. => remove calcified nodes ; remove tortuous aorta
  It has "no effusion" yet I can see a trace right effusion on the lateral. => add trace right effusion
  pneumonia's improving, well no, it's gone altogether => deny pneumonia
  I am told the port was taken out last spring, so please delete any reference to it. => remove port
  CT urgent => set CT = urgent
  infiltate is rt sided => set infiltate = rt sided
  While the effusion is described correctly, the atelectasis should be subsegmental. => set atelectasis = subsegmental
  "Widow maker" has somehow got in where I said "pacemaker" => replace widow maker = pacemaker
  nodule 6 mm left upper, sorry, left lower lobe => set nodule = 6 mm, left lower lobe
  Would you mind terribly adding a recommendation for pulmonary function tests? => recommend pulmonary function tests
  gas under right diaphragm!! add => add gas under right diaphragm
  so for the bones say no lytic lesion => deny lytic lesion
  Findings stay put. Impression becomes COPD without acute pneumonia. => replace impression = COPD without acute pneumonia
  Get rid of "age appropriate", she complained last time. => remove age appropriate
  the hernia, I mean the eventration, is on the right => set eventration = right
  Looking at it again on the better monitor, I no longer believe the nodule, and I'd ask you to remove it along with the CT. => remove nodule ; remove CT
  bullae biapical, large => set bullae = biapical, large
  mild dextroscolisis shoud be added => add mild dextroscolisis
  the old fractures can remain, say no acute fracture as well => deny acute fracture
  "Total shoulder arthroplasty" is really a "reverse shoulder arthroplasty". => replace total shoulder arthroplasty = reverse shoulder arthroplasty
  repeat in ten days or no let's say two weeks, add that => recommend repeat in two weeks
  It would be lovely if the opacity could be called rounded and left where it is. => set opacity = rounded
  point 1 out => remove item 1
  delete the words poor inspiration full stop => remove poor inspiration
  Keep "mild", but it's edema rather than fibrosis. => replace fibrosis = edema
  "Patchy bilateral opacities" is overdoing it, the opacities are only on the right. => set opacities = right
  say no edema, sorry, don't mention edema at all => remove edema
  As a courtesy to the surgeons, could we mention that the hernia is unchanged? => set hernia = unchanged
  coin in upper esophagus => add coin in upper esophagus
  pacemaker leeds are intact => set pacemaker leeds = intact
  Don't lose the smoking cessation advice when you change the CT to 6 months. => set CT = 6 months
  I see "proximal" where I wanted "distal". => replace proximal = distal
  it's a button, no it has a halo, it's a button battery rather than a coin => replace coin = button battery
  I wouldn't normally fuss, but the granuloma is 2 mm and I'd like that corrected. => set granuloma = 2 mm
  hila prominent => set hila = prominent
  add um increased AP diameter and uh flattened hemidiaphragms => add increased AP diameter ; add flattened hemidiaphragms
  Only the scoliosis should go; the kyphosis and the osteopenia are staying. => remove scoliosis
  "No nodules" - but there is one, 7 mm nodule right mid zone => add 7 mm nodule right mid zone
  Comparison June 2019. Sorry, July 2019. => replace comparison = July 2019
  Might I suggest that the consolidation be described as cavitating, with a recommendation for sputum cultures? => set consolidation = cavitating ; recommend sputum cultures
  fat pad rather than mass => replace mass = fat pad
  atelectsis is lft basal => set atelectsis = lft basal
  the pneumothorax is right as written, but state no tension => deny tension
  Swap "worrisome for" with "suggestive of". => replace worrisome for = suggestive of
  the fusion is lumbar, no, cervical, obviously => set fusion = cervical
  Please could you remove the mammogram recommendation, as she had one only last week. => remove mammogram recommendation
  emphysema into the impression => add emphysema in impression
  nodule is stable comma no size needed => set nodule = stable, no size
  Interval's fine. Make the CT low dose. => set CT = low dose
  "Subcutaneous emphysema" was copied forward from the old report and it has resolved. => deny subcutaneous emphysema
  add healed, or actually healing, right rib fractures => add healing right rib fractures
  I trust the rest is in order, but the nipple shadow belongs on the left. => set nipple shadow = left
  no air trapping on expiration => deny air trapping on expiration
  replce pnuemonia with aspiration => replace pnuemonia = aspiration
  Leave what I said about the heart. Say the aorta is unfolded and lose the rotation. => set aorta = unfolded ; remove rotation
  The report calls it "lobar"; "segmental" is closer. => replace lobar = segmental
  8 mm, sorry that's the other patient, this nodule is 4 mm => set nodule = 4 mm
  Would you be able to soften the rib fracture to questionable, as I only see it on one view? => set rib fracture = possible
  bullet fragment L chest wall => add bullet fragment L chest wall
  and also no pneumo => deny pneumo
  retain the lobectomy, omit the staple line => remove staple line
  "Recommend CT" should be "consider CT" => replace recommend CT = consider CT
  lungs are hyperinflated, mildly, make that markedly hyperinflated => set lungs = markedly hyperinflated
  It has been a long night and I mixed up my sides, so please flip the clavicle fracture. => set clavicle fracture = other side
  thoracotomy changes old => set thoracotomy changes = old
  get rid of the athersclerosis => remove athersclerosis
  Yes to the hernia, and yes to the scarring, but the cardiomegaly needs deleting. => remove cardiomegaly
  Under bones it reads "unremarkable", but he has diffuse sclerotic metastases. => add diffuse sclerotic metastases
  put the opacity in the middle lobe, no, the heart border's sharp, right lower lobe => set opacity = right lower lobe
  If you could see your way to adding a follow-up film after antibiotics, I'd be much obliged. => recommend follow-up film after antibiotics
  nodule solitary, well circumscribed => set nodule = solitary, well circumscribed
  no evidance of tb => deny tb
  keep the 6 weeks, drop "after treatment" => remove after treatment
  "Left upper lobe mass" has the wrong side. => set upper lobe mass = other side
  add a loop recorder, sorry, leadless pacemaker => add leadless pacemaker
  The patient has rung up rather upset about the word obese, so please could it be removed. => remove obese
  glenohumeral OA bilateral, add => add glenohumeral OA bilateral
  okay so the infiltrate I want that to be perihilar => set infiltrate = perihilar
  You can leave the atelectasis provided you call it linear. => set atelectasis = linear
  "Fracture of the sixth rib" - seventh. => replace sixth = seventh
  remove the effusion, or better, say there's no effusion => deny effusion
  Unless you see a reason not to, please change the recommendation to CT angiogram today. => replace recommendation = CT angiogram today
  hamartoma, possible only => set hamartoma = possible
  vertebral hight loss is 40% => set vertebral hight loss = 40%
  Granulomas are to be kept. Histoplasmosis is speculation, remove. => remove histoplasmosis
  Somehow "calcified" became "classified". Fix. => replace classified = calcified
  the mass is hilar, rather, suprahilar => set mass = suprahilar
  I'd like, if I may, to add a small Bochdalek hernia on the left, and otherwise it's perfect. => add small Bochdalek hernia on the left
  yearly not monthly => replace monthly = yearly
  there is a five millimeter nodule at the right base period recommend comparison with priors period => add five millimeter nodule at the right base ; recommend comparison with priors
  Don't delete the nodule! Only the recommendation. => remove recommendation
  Delete the sentence that begins "Findings were discussed". => remove findings were discussed
  COPD is moderate, hmm, looking at those diaphragms, severe => set COPD = severe
  Could you do me a favour and put the pneumothorax at 25 mm, as that decides whether they drain it? => set pneumothorax = 25 mm
  epidural leads, mid thoracic => set epidural leads = mid thoracic
  sternotmy wires are fracturd => set sternotmy wires = fracturd
  Apart from the hernia, which should be large, leave everything. => set hernia = large
  "May represent" is too weak, go with "is consistent with". => replace may represent = is consistent with
  no dislocation, sorry, no subluxation => deny subluxation
  I know it seems trivial, but she does have bilateral nipple shadows and I would like them recorded. => add bilateral nipple shadows
  apical capping, drop => remove apical capping
  change small to moderate no wait to large => replace small = large
  The right basal opacity is genuine so keep it; the left basal opacity is breast shadow so take it out. => remove left basal opacity
  It lists "cough" as the reason and the slip says "fall". => replace cough = fall
  refer to cardiology, I mean thoracic surgery => recommend refer to thoracic surgery
  With apologies for the back and forth, the CT ought to be in 12 months after all. => set CT = in 12 months
  interstitial markings chronic, coarse => set interstitial markings = chronic, coarse
  add rt midle lobe colapse => add rt midle lobe colapse
  leave the level alone, the compression fracture is severe => set compression fracture = severe
  We don't say "shadowing" here, we say "opacification". => replace shadowing = opacification
  plaques on the left, and the right, so plaques are bilateral => set plaques = bilateral
  Would you please make a point of saying there is no hardware loosening, since that was the clinical question? => deny hardware loosening
  hey can you take off the uh the thing about the EKG leads => remove EKG leads
  The advice to repeat is fine; tack on a dermatology referral. => recommend dermatology referral
  "Tiny" is wrong for that effusion. Moderate. => set effusion = moderate
  drop the granuloma from the findings, sorry, from the impression => remove granuloma in impression
  I would be happier signing this if the impression said viral bronchiolitis without focal pneumonia. => replace impression = viral bronchiolitis without focal pneumonia
  rib 4 not rib 5 => replace rib 5 = rib 4
  nodlue is cavitatng => set nodlue = cavitatng
  Everything about the pacemaker stays. Add an abandoned right ventricular lead. => add abandoned right ventricular lead
  I dictated "no pneumonia" too soon, there's early right lower lobe pneumonia. => add early right lower lobe pneumonia
  the goiter is small, ah, no, it's pushing the trachea, it's large => set goiter = large
  Please, when you get to it, take the degenerative changes out of the conclusion but leave them in the body. => remove degenerative changes in impression
  screws backing out => set screws = backing out
  comparison none period => replace comparison = none
  Not the nodule, that's fine. It's the granuloma that is 3 mm. => set granuloma = 3 mm
  "Consolidation" → "ground glass opacity" => replace consolidation = ground glass opacity
  rib series, no, forget that, recommend CT for the ribs => recommend CT for the ribs
  Seeing as the film was taken in expiration, could you say the cardiomegaly is only possible? => set cardiomegaly = possible
  situs inversus! add it => add situs inversus
  no focal consoldation, no efussion, leave bones alone => deny focal consoldation ; deny efussion
  lose the azygos fissure though not the cervical rib => remove azygos fissure
  That "status post CABG" ought to be "status post aortic valve replacement". => replace status post CABG = status post aortic valve replacement
  scar is unchanged since 2018, sorry, since 2016 => set scar = unchanged since 2016
  Good morning, could I get the hiatus hernia added to the impression, as it probably explains her symptoms? => add hiatus hernia in impression
  pneumonia round => set pneumonia = round
  the fracture is is not displaced sorry about the noise => set fracture = not displaced
  The emphysema grade is right. Make it upper zone predominant too. => set emphysema = upper zone predominant
  Kill "if clinically indicated", they just need to do it. => remove if clinically indicated
  add clips in the right axilla, pardon, the left axilla => add clips in the left axilla
  I gather he's had a scan elsewhere, so perhaps we should replace the recommendation with obtain outside CT. => replace recommendation = obtain outside CT
  lung volumes low => set lung volumes = low
  reccommend ortho follow up => recommend ortho follow up
  Items 1 and 3 stay, item 2 goes. => remove item 2
  "The hernia contains bowel" and it's stomach, not bowel. => replace bowel = stomach
  mass is 35 cm, ha, no, 35 mm => set mass = 35 mm
  If there's still time before it's finalised, I'd like to mention a small bone island in the right humeral head. => add small bone island in the right humeral head
  peribronchial cuffing, mild, central => set peribronchial cuffing = mild, central
  next thing the costophrenic angles are sharp => set costophrenic angles = sharp
  By all means keep the pneumonia, but it's not necrotizing. => set pneumonia = not necrotizing
  Whoever wrote "unchanged" for the nodule didn't look. It's larger. => set nodule = larger
  delete the kyphosis and, no, that's all, just the kyphosis => remove kyphosis
  Would you be kind enough to note that the shunt tubing is discontinuous, and to advise neurosurgical review? => set shunt tubing = discontinuous ; recommend neurosurgical review
  Nuss bar in situ => add Nuss bar
  granulomma is on teh left => set granulomma = left
  Keep the follow-up film. Add sputum cytology to what we're advising. => recommend sputum cytology
  "No free air" needs to go in, it's an erect film for perforation. => deny free air
  it's posterior, no, lateral, the rib fracture => set rib fracture = lateral
  I think on balance we'd do better to say scarring instead of atelectasis, as it hasn't moved in five years. => replace atelectasis = scarring
  2 views not 1 => replace 1 = 2 views
  add a left sided port a cath with tip in the s v c => add left sided port a cath with tip in the s v c
  The number's correct but the unit isn't, nodule is 9 mm. => set nodule = 9 mm
  Please lose the words "of uncertain significance" and keep the rest of that sentence. => remove of uncertain significance
  consolidation is better, I misspoke, worse => set consolidation = worse
  Could we, for the insurers' benefit, state explicitly that there are no pleural plaques? => deny pleural plaques
  hernia: no size => set hernia = no size
  tortous aorta, remove, its normal for age => remove tortous aorta
  I'm keeping the bronchiectasis. Mucus plugging I'm less sure of, so hedge it. => set mucus plugging = possible
  "Superior endplate" should have been "inferior endplate". => replace superior endplate = inferior endplate
  technique AP, no it's PA, PA erect => replace technique = PA erect
  Thank you for your patience; the last thing is that the lucency should be called a skin fold. => replace lucency = skin fold
  query sternal fracture, lateral sternal view advised => add possible sternal fracture ; recommend lateral sternal view
  follow up in six to eight weeks to document resolution add that at the end => recommend follow up in six to eight weeks to document resolution
  the upper nodule can stay, the lower nodule is a button on her gown, delete => remove lower nodule
  Text has "right greater than left", and it's "left greater than right". => replace right greater than left = left greater than right
  Add mild cardiomegaly. No, it's AP. Add borderline cardiomegaly. => add borderline cardiomegaly
  Do please take out the tuberculosis, as it will trigger isolation, though the apical scarring should stay. => remove tuberculosis
  Hill-Sachs deformity, right => add Hill-Sachs deformity right
  pnumothorax is tiney => set pnumothorax = tiney
  Hardware description OK. Fracture now healed. => set fracture = healed
  "Diffuse" isn't what I see, "focal" is. => replace diffuse = focal
  the CT should be with, sorry, without contrast => set CT = without contrast
  I'd be glad if you would record the lungs as clear, now that the pneumonia has resolved. => set lungs = clear ; deny pneumonia
  spurring, who cares, cut => remove spurring
  number two in the impression delete that please => remove item two
  Same finding, same size, other lung: the cavity. => set cavity = other side
  Report: "moderate hiatal hernia". Me: no hiatal hernia. => deny hiatal hernia
  there's a pin, a nail I should say, intramedullary nail in the left humerus => add intramedullary nail in the left humerus
  Since she's pregnant, would you swap the CT for an ultrasound and keep the timing as is? => replace CT = ultrasound
  markings increased => set markings = increased
  add posible lft hilar mass => add posible lft hilar mass
  Carry on saying no effusion, and say no pneumothorax too. => deny pneumothorax
  The "new" in front of the wedge fracture is wrong, it's longstanding. => set wedge fracture = longstanding
  remove the mass, sorry, remove the size of the mass => set mass = no size
  It occurs to me that we ought to suggest a myeloma screen, if you wouldn't mind adding it. => recommend myeloma screen
  diaphragm elevated L => set diaphragm = elevated, L
  the opacity comma which I called lingular comma is in the left lower lobe => set opacity = in the left lower lobe
  Happy for the COPD to stay as long as the cor pulmonale comes out. => remove cor pulmonale
  "Port tip in the right atrium" no, at the cavoatrial junction => set port tip = at the cavoatrial junction
  effusion small and left, no, small and bilateral => set effusion = small, bilateral
  Might you amend the history to fall from ladder, which is what the triage note gives? => replace history = fall from ladder
  no flail segment => deny flail segment
  chnage 6 months to 3 months => replace 6 months = 3 months
  Scar stays, nodule stays, just add mild centrilobular emphysema. => add mild centrilobular emphysema
  "Prominent" makes GPs nervous. The hila are normal. => set hila = normal
  impression should be normal study, or, no, put no acute cardiopulmonary disease => replace impression = no acute cardiopulmonary disease
  I'm so sorry, I've just noticed a nondisplaced left acromion fracture at the edge of the film. => add nondisplaced left acromion fracture
  lap band slipped => set lap band = slipped
  no pneumonia exclamation point => deny pneumonia
  Leave the heart size as is and take away the pericardial effusion, can't tell that on a film. => remove pericardial effusion
  "Bibasilar" was meant as "biapical". => replace bibasilar = biapical
  the nodule overlies the third, no the fourth anterior rib, not the second => replace second = fourth anterior rib
  Could I prevail on you to make the bronchial thickening moderate and the hyperinflation mild? => set bronchial thickening = moderate ; set hyperinflation = mild
  vertebroplasty, not kyphoplasty => replace kyphoplasty = vertebroplasty
  lungs are hyperexpandid => set lungs = hyperexpandid
  keep possible, keep right, just say pneumonitis for pneumonia => replace pneumonia = pneumonitis
  The template left in "support devices: none" although she has a left chest wall ICD. => add left chest wall ICD
  no mass, well I mean no mediastinal mass => deny mediastinal mass
  As the lesion hasn't changed in a decade, I feel we can safely call it benign; would you do that? => set lesion = benign
  fx angulated => set fx = angulated
  uh recommend uh echo => recommend echo
  I want the clavicle left as it is and the scapular fracture made possible. => set scapular fracture = possible
  "See above" is not an impression. Put left lower lobe pneumonia. => replace impression = left lower lobe pneumonia
  add a 2 cm, call it 2.2 cm, right upper lobe cavity => add 2.2 cm right upper lobe cavity
  Please accept one further tweak, namely that the calcification is pericardial. => set calcification = pericardial
  hair artifact R apex, mention => add hair artifact R apex
  no disloction, no fractue => deny disloction ; deny fractue
  Anything about the nodule stays; anything about the thyroid goes. => remove thyroid
  It currently says "within 1 year", which is far too relaxed; "within 1 month". => replace within 1 year = within 1 month
  rods are intact, wait, zooming in, the left rod is fractured => set left rod = fractured
  We are asked not to use abbreviations, so would you spell out RML as right middle lobe? => replace RML = right middle lobe
  pneumonia definite => set pneumonia = definite
  correction the granuloma is in the spleen end of correction => set granuloma = in the spleen
  don't drop the effusion, shrink it to trace => set effusion = trace
  "Displaced" is right, "acute" is not; the fracture is subacute. => set fracture = subacute
  remove items 1 and 2, no, only item 1 => remove item 1
  I should like the report to say that there is no radiopaque foreign body, as the child may have swallowed a bead. => deny radiopaque foreign body
  coronary stent visible, add => add coronary stent
  the hernai is retrocardic => set hernai = retrocardic
  Mass description is spot on. Needs a tissue sampling recommendation. => recommend tissue sampling
  Cut "compared to prior" since this is his first film. => remove compared to prior
  left shoulder, no that's his right, the calcific tendinitis is on the right => set calcific tendinitis = right
  If at all possible I'd like the nodule to appear in the impression as well, so it doesn't get lost. => add nodule in impression
  3 mo CT instead of 12 => set CT = 3 mo
  add tree in bud opacities in the right upper lobe new paragraph => add tree in bud opacities in the right upper lobe
  Let's keep aspiration and throw out edema. => remove edema
  "Mild pulmonary edema" was an overread; there is no edema. => deny edema
  volume loss is on the left, sorry, yes, left, that's correct, and it's mild => set volume loss = left, mild
  Would you do me the kindness of deleting the final sentence, which merely repeats the first? => remove final sentence
  costochondral calcs, not nodules => replace nodules = costochondral calcs
  sugest barium swalow => recommend barium swalow
  The prosthesis is fine to leave in, but say no periprosthetic fracture. => deny periprosthetic fracture
  I read "hemothorax" and I wanted "hydrothorax". => replace hemothorax = hydrothorax
  make the opacity vague, no, hazy is better => set opacity = hazy
  Having spoken with the emergency physician, I'd like to add a possible left lower lobe contusion, please. => add possible left lower lobe contusion
  mastectomy bilateral => set mastectomy = bilateral
  nodule size one point four centimetres location unchanged leave that => set nodule = one point four centimetres
  Hernia in, reflux out. => remove reflux
  "T12" is a miscount, it's "L1" => replace T12 = L1
  follow-up isn't needed, actually it is, but at 8 weeks => set follow-up = 8 weeks
  I don't wish to labour the point, but the heart really is not enlarged. => set heart = not enlarged
  saber sheath trachea also => add saber sheath trachea
  plueral thickning is apicle => set plueral thickning = apicle
  The first recommendation can stand, but strike the bone scan. => remove bone scan
  Where it goes "an opacity is seen", the opacity should be faint and peripheral. => set opacity = faint, peripheral
  say pneumonia instead of mass, hmm, say masslike consolidation instead => replace mass = masslike consolidation
  Kindly do the needful and mention old Koch's sequelae in the right upper zone. => add old Koch's sequelae in the right upper zone
  no lobar collapse => deny lobar collapse
  go back to the spine and make the osteophytes bridging => set osteophytes = bridging
  As is for the lungs. For the heart, borderline. => set heart = borderline
  "Dextroscoliosis" has the curve the wrong way, it's levoscoliosis. => replace dextroscoliosis = levoscoliosis
  add an aortic, sorry, a mitral annuloplasty ring => add mitral annuloplasty ring
  Perhaps you'd be good enough to drop the spirometry, given that she's already under the chest clinic. => remove spirometry
  nodules multiple, bilateral, subcentimeter => set nodules = multiple, bilateral, subcentimeter
  pnemonia has resloved, keep the scarring => deny pnemonia
  I have no quarrel with the atelectasis, only with the effusion, which is on the right. => set effusion = right
  Take out both "limited study" and "suboptimal positioning". => remove limited study ; remove suboptimal positioning
  rib lesion is expansile and sclerotic, no, expansile and lucent => set rib lesion = expansile, lucent
  Can I ask that we advise a repeat PA film in full inspiration before anyone orders a scan? => recommend repeat PA film in full inspiration
  pigeon chest → pectus carinatum => replace pigeon chest = pectus carinatum
  please add gynecomastia question mark => add possible gynecomastia
  keep everything about the left side, right pneumothorax has resolved => deny right pneumothorax
  "Normal mediastinum" is off, there's a right paratracheal mass. => add right paratracheal mass
  the plate's on the ribs not the clavicle, sorry, I mean the plate is on the sternum => set plate = on the sternum
  It would be more accurate, I think, to describe the fibrosis as lower zone and mild, if you could. => set fibrosis = lower zone, mild
  callus present, add => add callus
  remve item 3 keep the others => remove item 3
  Stick with pneumonia as the diagnosis, and stretch the repeat film to 10 weeks. => set repeat film = 10 weeks
  The dictation gave "high lure" instead of "hilar". => replace high lure = hilar
  recommend CT in a year, sorry, he's high risk, CT in 6 months => recommend CT in 6 months
  Whilst I remember, could the bra clasp be left out of the report altogether? => remove bra clasp
  ptx loculated, basal => set ptx = loculated, basal
  right so no cavitation and no adenopathy and that's it => deny cavitation ; deny adenopathy
  Stent, keep. Graft, keep. Aneurysm should be stable. => set aneurysm = stable
  "Approximately 2 cm" for the hernia is silly, it's 9 cm. => set hernia = 9 cm
  opacity's resolved, no, not quite, nearly resolved => set opacity = nearly resolved
  I'd be thankful if you could put in the inferior vena cava filter that shows on the lateral. => add inferior vena cava filter
  Schmorl nodes - delete => remove Schmorl nodes
  emphasema is bullus => set emphasema = bullus
  Nodule wording untouched please; the recommendation becomes no follow-up needed. => replace recommendation = no follow-up needed
  Not "destructive", just "erosive". => replace destructive = erosive
  delete the granuloma, no, the scar, no, sorry, both => remove granuloma ; remove scar
  Would it be all right to state that the humeral head is high riding, for the shoulder clinic's sake? => set humeral head = high riding
  steeple sign, suggest neck views => add steeple sign ; recommend neck views
  indication should be shortness of breath comma fever => replace indication = shortness of breath, fever
  The 5 mm nodule is fine. The 8 mm nodule is in the lingula. => set 8 mm nodule = in the lingula
  You have "thymoma" and in a baby this is "normal thymus". => replace thymoma = normal thymus
  add bronchiectasis left lower, make that both lower lobes => add bronchiectasis both lower lobes
  One last favour, if you would: the comparison was the radiograph of 3 January. => replace comparison = radiograph of 3 January
  aorta ectatic not aneurysmal => set aorta = ectatic, not aneurysmal
  add surgicle clips in the neck => add surgicle clips in the neck
  Bones paragraph is good, lungs are good, just lose the bowel gas. => remove bowel gas
  "Cannot be excluded" on the pneumothorax is nonsense, it's plainly there. => set pneumothorax = definite
  fracture is mid shaft and displaced, sorry, minimally displaced => set fracture = mid shaft, minimally displaced
  In view of her age I'd rather we didn't ask for a follow-up radiograph, so please take it out. => remove follow-up radiograph
  no bullae => deny bullae
  the wires the sternal wires they're intact => set sternal wires = intact
  Mention of the lobectomy should survive; the recurrence should not be brought up. => remove recurrence
  Fix "lover lobe" to "lower lobe" lol => replace lover lobe = lower lobe
  there's a left, I keep doing that, a right pericardial fat pad => add right pericardial fat pad
  If you can manage it, please have the consolidation in the right upper lobe and the follow-up at 6 weeks. => set consolidation = in the right upper lobe ; set follow-up = 6 weeks
  spondylosis multilevel => set spondylosis = multilevel
  nodul is probaly calcified => set nodul = probaly calcified
  Keep the hedge on the pneumonia, but commit to the effusion. => set effusion = definite
  It states "acute fracture" twice for what is an "old fracture". => replace acute fracture = old fracture
  no contusion or laceration, well, just say no contusion => deny contusion
  Dear colleague, please add mild biapical pleural thickening, with many thanks. => add mild biapical pleural thickening
  CXR in 4-6/52 => recommend CXR in 4-6/52
  take the word massive and make it large => replace massive = large
  I like the sentence on the hernia so don't alter it, but add adjacent compressive atelectasis. => add adjacent compressive atelectasis
  "Tip in the SVC" was true last time; now the tip is in the right internal jugular. => set tip = in the right internal jugular
  put the COPD, no, put the pneumonia in the impression => add pneumonia in impression
  Would you object to calling the density a nipple shadow and dropping the CT? => replace density = nipple shadow ; remove CT
  eventration anterior, right => set eventration = anterior, right
  no acute osseus abnormalty => deny acute osseus abnormalty
  All three rib fractures stay in. Take out the word flail. => remove flail
  "Severe" osteopenia, really? Mild. => set osteopenia = mild
  interval should be 18, sorry, 24 months => set interval = 24 months
  I've now seen the lateral, and I would ask you to place the mass in the anterior mediastinum. => set mass = in the anterior mediastinum
  deep brain stimulator generator, left chest => add deep brain stimulator generator left chest
  strike the part about um Fleischner => remove Fleischner
  Size stays 6 mm, lobe stays, but the nodule is ground glass. => set nodule = ground glass
  Can "emergent" be "non-urgent"? It's only a granuloma. => replace emergent = non-urgent
  add pneumoperitoneum, no no, it's colon, add colonic interposition => add colonic interposition
  Much as I like the detail, the shoulder arthrosis and the splenic calcifications can both be left out. => remove shoulder arthrosis ; remove splenic calcifications
  infiltrate cleared, f/u off => deny infiltrate ; remove f/u
  kyphosis is exagerated => set kyphosis = exagerated
  Leave the body alone and add no pneumothorax to the impression only. => deny pneumothorax in impression
  "Smoker" should say "former smoker", he quit. => replace smoker = former smoker
  the dislocation is reduced, partly, no, fully reduced => set dislocation = fully reduced
  Please could the granuloma stay in the findings and come out of the impression, and the hernia be called small? => remove granuloma in impression ; set hernia = small
  bifid rib, left 4th, add => add bifid rib left 4th
  that's a pneumatoseal not an abscess => replace abscess = pneumatoseal
  Whatever else you do keep the CT; the nodule is 13 mm and irregular. => set nodule = 13 mm, irregular
  "Recommend repeat in 6 days" was supposed to be weeks: 6 weeks. => replace 6 days = 6 weeks
  The goitre is worth keeping, the tracheal narrowing I'd call slight. => set tracheal narrowing = slight
  "Well healed" is premature for that fracture, it's ununited. => set fracture = ununited
  add a staple line at the left, whoops, right apex => add staple line at the right apex
  Should you have a second, please advise a skeletal survey; the rest can go out as it stands. => recommend skeletal survey
  olecranon?? acromion => replace olecranon = acromion
  no millary nodules => deny millary nodules
  keep the asbestos plaques but don't say asbestosis => remove asbestosis
  the bleb is um one centimeter or no two centimeters => set bleb = two centimeters
  I'd be ever so grateful if the lingular scar could be marked as unchanged. => set lingular scar = unchanged
  cerclage wire migrated => set cerclage wire = migrated
