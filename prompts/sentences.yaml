# Report sentences for the plain-language and impression tasks. Model-written, about no patient.
# {a|b} becomes one of its choices, which may be empty; the choice $name is drawn from that slot.
# Code supplies $cm, $mm and $weeks, and fixes "a"/"an". $glossary.KIND is any name of that kind in
# the glossary, and $everyday.ROLE any everyday word with that role (assistant/reports/roles.py).
# A closing "s" asks for the form with an s.

frames:
  abnormal:
    - "{$degree} {$side} {$pleural}."
    - "{There is a|New|Persistent|Stable|Possible|Probable} {$degree|} {$side} {$pleural}."
    - "A {$degree} {$side} {$pleural} is {$seen}."
    - "{$degree} bilateral {pleural effusions|effusions|pneumothoraces|layering pleural effusions}{|, left greater than right|, right greater than left| with adjacent atelectasis}."
    - "{$degree} left and {$degree} right pleural effusions{| are present}."
    - "{$degree} {$side} {apical|basilar|lateral|loculated} {pneumothorax|pneumothorax|hydropneumothorax}{| measuring {$mm} mm| measuring {$cm} cm| without mediastinal shift}."
    - "{Large |}{$side} tension pneumothorax with {mediastinal shift|tracheal deviation} to the {$side}."
    - "The {$side} {$pleural} {has increased in size|has decreased in size|has resolved|is unchanged|is larger|is smaller|persists|is no longer seen}."
    - "{$look|} {$zone} {$shadow}{|| {$cause}}."
    - "{$look|} {$zone} {$shadow}, {$cause}."
    - "There is {$look|} {$shadow} {in|within|involving} the {$region}{||, {$cause}}."
    - "{$look|} {$shadow} is {$seen} in the {$region}."
    - "{$look|} {bilateral|bibasilar|perihilar|biapical|bilateral lower lobe|bilateral upper lobe|multifocal} {$shadows}{|, {$cause}}."
    - "There are {$look|} {$shadows} {in both lungs|in the lung bases|bilaterally|throughout both lungs|in the {$region}}."
    - "{$zone} {$disease} {or|versus|and/or} {$disease}."
    - "{$grade|Possible|Probable|Early|Worsening|Improving} {$zone} {$disease}."
    - "{Superimposed|Underlying|Early|} {$disease} {cannot be excluded|is not excluded|is possible|is suspected|is less likely}."
    - "{Findings are|This is|The appearance is} {consistent with|compatible with|suggestive of|concerning for|suspicious for} {$illness}."
    - "This {may represent|could represent|likely represents|may reflect} {$illness}{| or {$illness}}."
    - "{There is |}{$grade} {$state}{|| with {$state}| without {$state}| and {$state}}."
    - "{$grade} {$state} is {$seen}."
    - "{There is a |}{$size} {$edge|} {$spot} {in|projecting over} the {$region}{||, {$worry}}."
    - "{$edge|} {$zone} {$spot} {measuring|measures} {approximately |}{$size}."
    - "{Multiple|Scattered|Innumerable|Several} {bilateral |}{pulmonary nodules|nodules|nodular opacities|masses|calcified granulomas}{|, {$worry}| measuring up to {$size}}."
    - "The {heart|cardiac silhouette|cardiomediastinal silhouette|heart size} is {$how|} enlarged."
    - "The {mediastinum|superior mediastinum|aortic arch} is {$how|} {widened|prominent}."
    - "The {$side} {hemidiaphragm is {$how|} elevated|costophrenic angle is blunted|hilum is {$how|} prominent}."
    - "{There is |}{$grade|} {blunting of the {$side} costophrenic angle|elevation of the {$side} hemidiaphragm|eventration of the {$side} hemidiaphragm|prominence of the {$side} hilum|flattening of the diaphragm}."
    - "The lungs are {$how|} {hyperinflated|hyperexpanded|hypoinflated}{| with flattened hemidiaphragms|, consistent with {COPD|emphysema}}."
    - "Low lung volumes{| with bronchovascular crowding| with bibasilar atelectasis}."
    - "{$break} {$side} {rib|{$ordinal} rib|posterior {$ordinal} rib|lateral rib|clavicle|humeral head|scapula} {fracture|fractures}."
    - "There is a {$break} fracture of the {{$side} {$ordinal} rib|{$side} clavicle|sternum|{$side} humerus|{$level} vertebral body}."
    - "{$grade|Age-indeterminate|Chronic|Acute} {compression fracture|compression deformity} of {$level}."
    - "{There is |}{free air|free intraperitoneal air|lucency} {under|beneath} the {$side} hemidiaphragm{|, concerning for perforation|, consistent with pneumoperitoneum}."
    - "{$grade|Extensive} subcutaneous emphysema {in|along} the {$side} {chest wall|neck|axilla}."
    - "{$grade|} {$side} {hilar|paratracheal|axillary} {lymphadenopathy|adenopathy|mass|prominence}."
    - "{There is a |}{$degree} {hiatal hernia|pericardial effusion|aortic aneurysm}."
    - "{Interval|} {worsening|improvement|resolution|progression|development} of {{$zone} {$shadow}|{$state}}."
    - "{Possible|Probable|Known|There is|Findings suggest} {$term}."
    - "{$term} is {$seen}{| on the {$side}}."
    - "{Irregular|Faint|Focal|Peripheral|Noncalcified} {parenchymal|medial|anterior|posterior} {opacity|density|nodule} in the {$side} {thorax|lung parenchyma|upper quadrant}."
    - "{Frontal radiograph|AP view|This examination|CT} {demonstrates|reveals} {$state|hypoinflation|a dilated ascending aorta|a radiopaque foreign body|a {$side} shoulder dislocation}."
    - "{Opacities|Nodules|Infiltrates} are {predominantly|diffusely} {peripheral|bilateral|anterior|posterior}."
    - "{The |A |}{$one} {$acts} the {$region}."
    - "The {$region} {contains|shows|demonstrates|reveals|exhibits} {$thing}."
    - "{$thing} {$acts} the {$side} {heart border|hemidiaphragm|hilum|costophrenic angle|lung apex}."
    - "{$thing}{|,} {$because} {$illness}{| or {$illness}}."
    - "{The |}{$one} {$means} {$illness}{| or {$illness}| versus {$illness}}."
    - "{The |}{$many} {$mean} {$illness}{| or {$illness}|, {$illness} or {$illness}| rather than {$illness}}."
    - "{Appearances|Findings|These changes|The features} {$mean} {$illness}{| with {$thing}}."
    - "{Superimposed|Underlying|Developing|Coexisting|Superadded|} {$illness} {$open}."
    - "{$thing}{,|;} {$illness} {not excluded|not entirely excluded|not completely excluded|not fully excluded|less likely|is favored}."
    - "{The differential|The differential diagnosis|Differential considerations} {includes|include} {$illness}, {$illness} {and|or} {$illness}."
    - "{The |The previously seen |The previously described |The known }{$one} {$trend}{|| since {$past}| compared with {$past}|, now {$size}}."
    - "{The |}{$many} {have increased|have improved|have resolved|persist|are unchanged|are stable|have not changed|are no longer evident|are redemonstrated}{| since {$past}}."
    - "{Compared to|Compared with|Since|In comparison with} {$past}, {there is|there has been} {$thing|interval {$event} of {$thing}}."
    - "{Interval|There has been interval|Slight interval|No interval|Near complete|Partial|No significant} {$event} {of|in} {the |}{$one|$many}."
    - "{$one|$many} {unchanged|stable|improved|increased|resolved|again noted|as before|slightly worse|much smaller|not seen|redemonstrated}."
    - "{$thing} {with|and|with associated|with adjacent|without|as well as} {$thing}."
    - "{$look|} {$shadow|$spot}{,|} {$region}."
    - "{$zone|} {$disease}{/| and/or }{$disease}{| is {$seen}|, {highly suggestive of|most suggestive of|highly suspicious for|most concerning for} {$illness}}."
    - "{No|Small|New|} {$side|bilateral|$zone} {$pleural|$disease} {and|or} {$pleural|$disease}."
    - "{$one|$pleural|$denied}{: none|: absent|: present|: {$degree}| no longer seen|, resolved| (new)| (unchanged)}."
    - "{$thing}, {$thing}{,|} and {$thing}."
    - "{$many}, {left greater than right|right greater than left|worse on the {$side}|more on the {$side}|most marked in the {$region}|predominantly {$where}}."
    - "{Left greater than right|Right greater than left|Left and right|Predominantly basilar|Lower zone predominant|Upper lobe predominant} {$shadows|pleural effusions}."
    - "{$zone} and {$zone} {$shadows}{| are {$seen}}."
    - "{There is |}{$look|} {$shadow} {in|at} {both bases|the bases|the {$side} base|both lower lobes|both apices|both upper zones|the {$side} perihilar region|the retrocardiac region|the {$region} and {$region}}."
    - "{There is a |A |}{$degree} {$side|} {$pleural} {at the {$side} apex|at the {$side} base|on the {$side}|laterally|with a {$mm} mm rim|tracking into the fissure}."
    - "{Small to moderate|Moderate to large|Trace to small|Mild-to-moderate} {$side|bilateral} {pleural effusion|effusions|pneumothorax}."
    - "{$break} fractures of the {$side} {posterior|lateral|anterior|posterolateral|anterolateral|} {$ordinal} {and|through|to} {$ordinal} ribs."
    - "The {trachea|mediastinum|heart} is {deviated|shifted|displaced} to the {$side}{| by {$thing}}."
    - "{Complete|Near-complete|Partial|Hazy} {opacification|collapse|whiteout|atelectasis} of the {$side} {hemithorax|lung|lower lobe|upper lobe}{| with {ipsilateral|contralateral|leftward|rightward} mediastinal shift}."
    - "{Enlargement|Prominence|Widening|Obscuration|Blunting|Elevation|Depression} of the {cardiac silhouette|{$side} hilum|mediastinum|{$side} hemidiaphragm|{$side} costophrenic angle|central pulmonary arteries}{| is {$seen}|, {$cause}}."
    - "{Again seen is|Also noted is|Note is made of|Incidental note is made of|Redemonstration of|There is evidence of|There is evidence for|The study demonstrates|These views {demonstrate|reveal}} {$thing}."
    - "{The |A }{$one} {measures|now measures} {approximately |up to |}{$size}{|, previously {$size}}."
    - "{Neither {$denied} nor {$denied}|{$denied}} is {not |}{$seen}, but there is {$thing}."
  devices:
    - "{The |}{$airway_tube} {terminates|tip is|ends|tip projects} {approximately |}{$cm} cm above the carina."
    - "{The |}{$airway_tube} {terminates|tip is|extends} {in the {$side} mainstem bronchus|at the carina|at the thoracic inlet}{| and should be {retracted|withdrawn|repositioned}}."
    - "{The |}{$gut_tube} {terminates in|tip is in|is coiled in|tip projects over|side port is in} the {stomach|esophagus|distal esophagus|duodenum|gastroesophageal junction|{$side} lower lobe bronchus}."
    - "{The |}{$gut_tube} {courses|passes|extends} below the diaphragm{| with its tip in the stomach| and out of view}."
    - "{The |}{$side} {$line} {terminates in|tip is in|tip projects over|terminates at|tip overlies} the {$vein}."
    - "{There is a |}{$side} {$line} with {its |the |}tip {in|at} the {$vein}."
    - "{The |}{$side} {$line} is {malpositioned|kinked|coiled|unchanged|in place|in satisfactory position}."
    - "{$side} {$drain} {is in place|in situ|has been removed|is unchanged|terminates at the apex}{|, with a {$degree} residual pneumothorax|, without pneumothorax}."
    - "{$side}-sided {pacemaker|dual-lead pacemaker|ICD|defibrillator} {with leads in the right atrium and right ventricle|is in place|with intact leads|is unchanged}."
    - "{Interval placement|Interval removal|Placement|Removal} of {a|the} {$airway_tube|$gut_tube|{$side} {$line}|{$side} {$drain}}."
    - "A {$airway_tube|$gut_tube|{$side} {$line}|{$side} {$drain}|{$glossary.device}} is {$seen}."
    - "{The |}{$any_tube} {$lies} {$tube_place}."
    - "{The tip of the|Tip of} {$any_tube} {$lies} {$tube_place}."
    - "{$any_tube} {tip|with tip|terminating|ending|with its tip|with tip terminating|with the tip projecting} {$tube_place}."
    - "{$any_tube} {with tip overlying|projecting over|overlying|with its tip projecting over} the {$vein|stomach}."
    - "{The |}{$any_tube} {has been|was|should be|could be|needs to be} {removed|advanced|retracted|withdrawn|repositioned|replaced|placed|inserted}{|| {$cm} cm| and now {$lies} {$tube_place}}."
    - "{$any_tube} {removed|unchanged|in situ|in place|in good position|appropriately positioned|well placed|too high|too low|not seen|satisfactory}."
    - "{The |}{$any_tube}{, {$any_tube}|} and {$any_tube} {are unchanged|remain in place|are in standard position|have been removed|are stable|{project over|overlie} the chest|terminate {$tube_place}|both terminate {$tube_place}}."
    - "{Lines and tubes|Support devices|Support apparatus|Monitoring and support devices|Tubes and lines} {are |remain |}{unchanged|stable|in satisfactory position}."
    - "{The |}{$any_tube} {$lies} {$tube_place}{,|;| and} {recommend|suggest|consider} {advancing|retracting|repositioning}{| by {$cm} cm}."
    - "{The |}{$gut_tube} {courses|passes} {below the diaphragm|through the esophagus|into the abdomen}, {tip not seen|with the tip beyond the field of view|side port at the GE junction}."
    - "{A |}{$side} {pectoral|chest wall|subclavian} {pacemaker|ICD|port|generator} {is {$seen} |}with {leads|its lead|tip} {terminating in|projecting over|in} the {$vein}."
  normal:
    - "{No|There is no|No evidence of|There is no evidence of|Negative for|No definite} {$denied}{| or {$denied}|, {$denied} or {$denied}|, {$denied}, or {$denied}}."
    - "No {$denied}{| or {$denied}} is {$seen}."
    - "{No|There are no} {pleural effusions|suspicious nodules|displaced rib fractures|focal opacities|acute osseous abnormalities|masses|infiltrates}{| or {pneumothoraces|effusions|nodules}}."
    - "No {large|residual|visible|significant} {$side|} {$pleural}."
    - "No {acute|active} {cardiopulmonary|intrathoracic|osseous|pulmonary} {abnormality|process|$disease|findings}{| identified}."
    - "{The |}{$organ} {is|appears} {$normal}."
    - "{The |}{$organs} {are|appear} {$normal}."
    - "{The |}{$organ} and {$organs} are {$normal}."
    - "{The lungs are|Lungs are|The {$side} lung is} {grossly |otherwise |}clear{| without {$denied}| of {$denied}}."
    - "{Normal|Unremarkable} {$organ|$organs}."
    - "{Clear|Normal|Unremarkable|None|Within normal limits|Intact|Normal in size|No acute abnormality}."
    - "No {$term}."
    - "The {heart|aorta|vasculature|mediastinum} is normal in {size and configuration|caliber|contour|course and caliber}."
    - "No {radiopaque foreign body|dislocation|dilated bowel|destructive osseous lesion|abdominal free air}{| is {$seen}}."
    - "{$organ|$organs} {$normal|normal|intact|not enlarged|not widened}{|, {lungs clear|no {$denied}}}."
    - "No {$denied}{,|;} no {$denied}{|, no {$denied}}."
    - "No {$denied}{| or {$denied}} {seen|identified|evident|appreciated|demonstrated|on either side|bilaterally|on this supine view}."
    - "{$denied} is {not {$seen}|absent}."
    - "Neither {$denied} nor {$denied} is {$seen}."
    - "No {appreciable|overt|frank|gross|sizeable|definite|convincing|discernible|new|associated|superimposed|radiographic evidence of|obvious} {$denied}{| or {$denied}}."
    - "{There is no|No} {$denied}, {$denied}, {$denied}{,|} or {$denied}."
    - "{The |}{lungs|lung fields|pleural spaces|costophrenic angles|lungs and pleural spaces} {are |appear |remain |}{clear|well aerated|well expanded and clear|free of {$denied}|otherwise clear}{| bilaterally}."
    - "{The |}{$organ} {is |}{at the upper limit of normal|at the upper limits of normal|top normal|borderline|within the normal range|within the limits of normal|normal for {age|technique}}."
    - "{The |}{$organs} {show|demonstrate|reveal} no {acute abnormality|acute findings|$denied}."
    - "No {significant |}{interval |}change{| since {$past}| in the {$one}}."
    - "No {$zone} {$shadow}{| or {$shadow}}{| to suggest {$illness}}."
  incidental:
    - "{$grade} {degenerative disease|degenerative spurring|coronary artery calcification|thoracic spondylosis}{| is {$seen}}."
    - "{There are |}{$grade|multilevel} degenerative changes {of|in} the {$spine|shoulders}."
    - "{$grade|} {spondylosis|osteopenia|scoliosis|dextroscoliosis|levoscoliosis|kyphosis|degenerative disc disease} of the {$spine}."
    - "{The |}{aorta|thoracic aorta|descending aorta} is {$how|} {tortuous|calcified|ectatic|tortuous and calcified}."
    - "{Atherosclerotic calcifications|Atherosclerosis|Calcification|Tortuosity} of the {aorta|aortic arch|thoracic aorta}."
    - "{Sternotomy wires|Median sternotomy wires|Surgical clips|Cholecystectomy clips|Postoperative changes|Osteophytes} are {$seen}."
    - "{Status post|Prior|Changes of} {CABG|median sternotomy|cholecystectomy|{$side} mastectomy|{$side} thoracotomy|{$side} lobectomy}."
    - "{There is a |}calcified granuloma in the {$region}."
  advice:
    - "{Recommend|Consider|Suggest} {$test} {for further evaluation|in {$weeks} weeks|to exclude {$illness}|to document resolution|if symptoms persist}."
    - "{$test} is {recommended|advised|suggested}{| in {$weeks} weeks| to evaluate for {$illness}}."
    - "{Clinical correlation is recommended|Correlate clinically|Correlate clinically for {$illness}}."
    - "Recommend {retracting|advancing|withdrawing} the {tube|catheter|$airway_tube|$gut_tube} {by |approximately |}{$cm} cm."
    - "{Recommend|Suggest|Consider|Advise|We recommend|Obtain} {$glossary.test|$glossary.procedure|$test}{| and {$glossary.test}} {$purpose}."
    - "{Urgent|Nonemergent|Repeat|Follow-up|Dedicated|Short interval|} {$glossary.test|$glossary.procedure|$test} {is recommended|is advised|should be considered|may be helpful|could be obtained|recommended|is warranted} {$purpose|}."
    - "If {symptoms persist|there is clinical concern for {$illness}|clinically indicated|the {$one} persists}, {$test} {is recommended|could be performed|should be considered}."
    - "{Please correlate|Correlate|Clinically correlate|Correlate clinically} {with|for} {$glossary.symptom|$illness|the clinical picture|prior imaging}."
    - "{Withdraw|Retract|Advance|Reposition|Pull back|Remove} the {$any_tube}{| by {$cm} cm| before use}."
    - "{Follow-up|Repeat imaging|Re-image|Radiographs|Attention on follow-up} in {$weeks} {weeks|months|hours|days} {$purpose|}."
    - "{Surgical|Cardiology|Oncology|Respiratory|Thoracic surgery} {referral|review|consultation|opinion} {is |}{advised|recommended|suggested}."
  notes:
    - "{$view}{|,} {$view|} {chest|chest radiograph|view|film|view of the chest|projection|chest x-ray}{|| was obtained| is provided}."
    - "{PA and lateral|Frontal and lateral|AP and lateral|Two|2} {views|radiographs|views of the chest}{| were obtained| are submitted| demonstrate {$thing}}."
    - "{Evaluation|Assessment|The examination|The study} is {limited|degraded|suboptimal} {by|due to|secondary to} {rotation|body habitus|low lung volumes|motion artifact|overlying {$glossary.devices}|supine technique|poor inspiration}."
    - "The patient is {rotated to the {$side}|status post {$glossary.procedure}|{$view}}{|, which {limits evaluation|accentuates the {$organ}}}."
    - "The {$region|{$side} costophrenic angle} is {partly |partially |}{obscured|excluded|not included|incompletely visualized|suboptimally assessed}{| by {$thing}}."
    - "{Findings were|Results were|This was|Critical result} {discussed with|communicated to|called to|telephoned to} {Dr. {A|B|K|M}|the {ICU|surgical|referring} team|the nurse}{| at {$weeks}:{$mm}| on {$weeks}/{$mm}/20{$mm}| by phone}."
    - "Comparison {is made |}{with|to} {$past}."
    - "{$heading}: {$thing|$normal|no {$denied}|{$any_tube} {$tube_place}}."
    - "{$how|Not|Still|Grossly|Borderline|} {enlarged|widened|hyperinflated|elevated|obscured|tortuous|prominent|unchanged|calcified|clear}{|| with {$thing}|, {$cause}}."
    - "{$thing|Expected changes|Stable appearance}{,|} status post {$side|} {$glossary.procedure}."
    - "{Day {$weeks} |}{post|after|status post} {$glossary.procedure}{|, {$glossary.symptom}}."
    - "{$mm} {year|month|day} old with {$glossary.symptom}{| and {$glossary.symptom}}."
  shorthand:
    - "{Sm|Lg|Mod|Small|New|Poss|Prob|?|Query|No|R/o|H/o|No e/o|Neg for|Tiny} {$short_side|} {$short_finding}{|| vs {$short_finding}|, no {$short_finding}| w/o {$short_finding}| & {$short_finding}}."
    - "{$short_zone} {opacity|consol|atx|PNA|nodule|GGO|infiltrate|collapse}{|, ? {$short_illness}| c/w {$short_illness}| s/o {$short_illness}| d/t {$short_illness}|, d/d {$short_illness}| w/ {$short_side} eff}."
    - "{$short_side|} {$short_device} {tip in {$short_vein}|in place|ok|removed|unchanged|in situ|tip at {$short_vein}, no ptx}."
    - "{$short_device} {and|&} {$short_device} {unchanged|in place|are {$seen}}{|, {$short_finding}}."
    - "{S/p|H/o|Prior|Post} {CABG|AVR|MVR|TAVR|TAVI|GSW|MVC|PPM|trach}{|, {$short_finding}| with {$short_illness}}."
    - "{CXR|PCXR|F/u CXR|Heart|Lungs|CTR|Bones|RUQ|LUQ}{|:} {WNL|NAD|NACPD|nl|stable|c/w {$short_illness}|shows {$short_finding}}."
    - "{Known|Mild|Likely|Worsening|Possible|No} {$short_illness}{| and {$short_illness}|, f/u {CXR|CT} in {$weeks} wks}."
  long:
    - "There is {$thing} {with|and} {$thing}{,|} {as well as|together with|in addition to|superimposed on} {$thing}{|, {$cause}}."
    - "{Compared with|Since} {$past}, the {$one} {$trend}{,|} {while|whereas|and|but} the {$one} {$trend}{|, with no {$denied} or {$denied}}."
    - "{Although|While} {the |}{$one} {$means} {$illness}, {$illness} {$open}{| in the appropriate clinical setting|, particularly given the {$one}}."
    - "There is no {$denied}, {$denied} or {$denied}, {although|but|and|however} {$thing} is {$seen}{| and {$means} {$illness}}."
    - "{$thing} and {$thing} {$mean} {$illness}, {$illness} or {$illness}, and {$test} is recommended {$purpose}."
    - "The {$any_tube} {$lies} {$tube_place}, the {$any_tube} {$lies} {$tube_place}{,|} and the {$any_tube} {has been removed|is unchanged|{$lies} {$tube_place}}."
    - "{Given|In view of|Allowing for|In the setting of} {$thing}, {there is no definite {$denied}|{$illness} {$open}}, and {$test} {could be considered|is advised} {$purpose}."
    - "No {$denied} or {$denied} is {$seen} {apart from|other than|except for} {$thing}, which {$trend} since {$past}."
  glossary:
    - "{|There is |No |Possible |Probable |Known |No evidence of |New |Stable }{$described} {$term}{|| with {$term}| and {$term}| or {$term}}."
    - "{|There is |No |Mild |Possible |Persistent }{$side|bilateral|$side|} {$located} {$glossary.lung_finding}{||, {$because} {$term}}."
    - "{|There are |No |Multiple |Several |Scattered }{$described} {$terms} {$at}."
    - "{|There are |No }{$glossary.side|} {$located} {$glossary.lung_findings}{| are {$seen}| with {$term}}."
    - "{$described} {$term} is {not |||}{$glossary.state} {$at|$glossary.adverb}."
    - "{$term} {of|involving|in} the {$glossary.side|||} {$body}{||, {$because} {$term}}."
    - "{The |}{$term} {$means} {$term}{| or {$term}}."
    - "{$terms} {$mean} {$term}{| versus {$term}}."
    - "{No|There is no} {$term}, {$term} or {$term}."
    - "{$term} {$open|$trend}."
    - "{The |}{$glossary.side|||} {$body} {is|appears|remains|is not} {$glossary.adjective}{| and {$glossary.adjective}|, with {$term}}."
    - "{The |}{$glossary.parts|$glossary.bones|$glossary.places} {are |appear |}{$glossary.adjective|$glossary.state|$normal}{| {$glossary.adverb}}."
    - "{The |}{$body} and {$body} are {$normal|$glossary.state|$glossary.adjective}."
    - "A {$described} {$glossary.adjective} {$spot|$term} {$lies} {$relative} the {$body}."
    - "{The |A |}{$glossary.side|} {$glossary.device} {$lies} {$relative|in|in|at} the {$body}."
    - "{$glossary.device} and {$glossary.device} {are {$seen}|have been removed|in place|are unchanged}."
    - "{$glossary.adjective|Two|} {$glossary.devices} {are {$seen}|project over the {$body}|remain in place|in situ}."
    - "{Status post|Prior|Changes of|Following|The patient has had} {$side|||} {$glossary.procedure}{| for {$term}|, with {$term}| and {$glossary.procedure}}."
    - "{$glossary.test} {demonstrates|reveals|showed|is recommended to exclude|would better evaluate the} {$described} {$term}."
    - "{$glossary.tests|$glossary.procedures} {were performed|are recommended} for {$glossary.symptom} and {$glossary.symptom|$term}."
    - "{The |}{$glossary.noun} {is {$glossary.adjective|$glossary.state}|of the {$body} is {$normal}|suggests {$term}}."
    - "{$glossary.adjective} {$glossary.noun|$glossary.nouns} {with|without|and|due to} {$term}."
    - "{The |}{$glossary.noun} {of|in} the {$body} and the {$glossary.noun} {are {$glossary.state}|suggest {$term}}."
    - "{$glossary.adjective} {$glossary.adjective} {changes|thickening|opacity|fluid|air} after {$glossary.procedure}{| and {$glossary.procedure}}."
    - "{$glossary.adjective}{,| and|} {$glossary.adjective} {$term|$terms} {$at|$glossary.adverb}."
    - "{The |}{$many} are {predominantly |mostly |}{$glossary.site}."
    - "{$glossary.related} {changes|appearance|pattern|component} {$at}{|, {$because} {$term}}."
  everyday:
    - "{The |A |}{$everyday.A} {$word} {$everyday.vs} the {$word} {$everyday.p} the {$body|$word}."
    - "{The |}{$words} {$everyday.R|} {$everyday.v} {$everyday.p} the {$everyday.A} {$word}."
    - "{There is a |No |}{$everyday.A} {$everyday.F|$everyday.D} {$at}{|, {$everyday.g} the {$word}}."
    - "{The |}{$one|$word} {is|was|has been|is not} {$everyday.R|} {$everyday.E} {$everyday.p} {$everyday.d} {$word}."
    - "{$everyday.Q} {$everyday.A} {$words} are {$everyday.E} {$at}."
    - "{$everyday.A} {$one} {$everyday.g} the {$body}, {$everyday.R} {$everyday.A}."
    - "{$thing} ({$size|$illness|$word}) {where|when|because|unless} the {$word} {$everyday.vs} the {$body}{|, by about {$mm}%}."
    - "{$many} {$everyday.v} {and|or} {$everyday.v} the {$word}, {$everyday.g} the {$everyday.A} {$word}."
    - "The {$one} {$everyday.vs} the {$body} and {may|could|does not|appears to} {$everyday.v} the {$word}."
    - "The {$everyday.Os} and {$everyday.Ns} were {$everyday.E} and {$everyday.E}, with {$everyday.Fs} {$everyday.E} {$at}."
    - "{The |}{$everyday.N} of the {$one} {$everyday.vs} {$everyday.A} {$everyday.Ns}."

slots:
  side: [left, right]
  degree: [small, small, moderate, large, trace, tiny, moderate-sized]
  grade: [mild, mild, moderate, severe, minimal, marked, stable, mild to moderate]
  how: [mildly, moderately, markedly, slightly, severely, minimally]
  seen: [seen, noted, present, identified, again seen, demonstrated, again noted, evident]
  normal: [normal, within normal limits, unremarkable, grossly unremarkable, stable, grossly normal]
  pleural: [pleural effusion, pleural effusion, pneumothorax, pneumothorax, effusion, hemothorax, hydropneumothorax, empyema, loculated pleural effusion]
  look: [patchy, streaky, hazy, dense, focal, diffuse, linear, subtle, ill-defined, confluent, new, persistent, increased, minimal, mild, residual, nodular, bandlike, peripheral]
  lobe: [upper lobe, lower lobe, lower lobe, midlung, upper lung, lower lung, lower zone]
  zone: ["{$side} {$lobe}", "{$side} {$lobe}", "{$side} basilar", "{$side} basilar", "{$side} apical", "{$side} perihilar", right middle lobe, retrocardiac, lingular, bibasilar, "{$side} lung", "{RUL|RLL|LUL|LLL|RML}"]
  region: ["{$side} {$lobe}", "{$side} {$lobe}", "{$side} lung base", "{$side} lung apex", "{$side} apex", "{$side} base", right middle lobe, lingula, "{$side} lung", "{$side} hemithorax"]
  shadow: [opacity, opacity, consolidation, consolidation, atelectasis, atelectasis, airspace disease, airspace opacity, infiltrate, scarring, opacification, density, ground-glass opacity, subsegmental atelectasis, fibrosis, pleural thickening]
  shadows: [opacities, opacities, airspace opacities, infiltrates, interstitial opacities, interstitial markings, ground-glass opacities, reticular opacities, consolidations, densities]
  disease: [atelectasis, pneumonia, consolidation, aspiration, scarring, infection, infiltrate, contusion, edema, collapse]
  illness: [pneumonia, atelectasis, aspiration, pulmonary edema, infection, scarring, malignancy, emphysema, COPD, CHF, ARDS, fibrosis, tuberculosis, metastatic disease, atypical infection, multifocal pneumonia, pulmonary hemorrhage, pulmonary embolism, pulmonary hypertension, granulomatous disease, fluid overload]
  cause: ["{consistent with|compatible with|concerning for|suggestive of|suspicious for|likely representing|suggesting} {$illness}", "which {may represent|could represent|may reflect} {$disease} or {$disease}", "{likely|possibly|probably} {$disease}", "likely secondary to {$disease}"]
  worry: [concerning for malignancy, suspicious for neoplasm, suspicious for metastatic disease, likely a granuloma, which is indeterminate, possibly a nipple shadow]
  state: [cardiomegaly, cardiomegaly, pulmonary edema, pulmonary edema, interstitial edema, pulmonary vascular congestion, vascular congestion, emphysema, hyperinflation, bronchiectasis, mediastinal widening, pneumomediastinum, pneumoperitoneum, peribronchial cuffing, pulmonary fibrosis, pleural thickening, bibasilar atelectasis, cephalization]
  spot: [nodule, nodule, pulmonary nodule, mass, mass, lesion, nodular opacity, cavity, density, bulla, abscess]
  edge: [spiculated, noncalcified, calcified, irregular, solitary, cavitary, well-circumscribed, lobulated, indeterminate]
  size: ["{$mm} mm", "{$cm} cm", "{$cm} x {$cm} cm"]
  break: [acute, displaced, nondisplaced, minimally displaced, healed, old, remote, comminuted, subacute, possible]
  ordinal: [second, third, fourth, fifth, sixth, seventh, eighth, ninth, 4th, 5th, 6th, 7th, 10th]
  level: [T4, T6, T7, T8, T11, T12, L1, L2]
  spine: [spine, thoracic spine, thoracic spine, lumbar spine, thoracolumbar spine, cervical spine]
  airway_tube: [endotracheal tube, endotracheal tube, ETT, ET tube, tracheostomy tube]
  gut_tube: [nasogastric tube, NG tube, enteric tube, orogastric tube, feeding tube]
  line: [PICC, PICC line, internal jugular catheter, IJ central venous catheter, subclavian line, subclavian central venous catheter, central line, central venous catheter, dialysis catheter, Swan-Ganz catheter, chest port]
  drain: [chest tube, chest tube, pigtail catheter, thoracostomy tube]
  vein: [SVC, superior vena cava, mid SVC, lower SVC, cavoatrial junction, cavoatrial junction, right atrium, right ventricle, brachiocephalic vein, internal jugular vein, azygos vein, subclavian vein]
  denied: [pneumothorax, pneumothorax, pleural effusion, pleural effusion, focal consolidation, consolidation, pulmonary edema, edema, pneumonia, effusion, focal airspace disease, acute fracture, free air, pneumoperitoneum, pneumomediastinum, mass, lymphadenopathy, vascular congestion, infiltrate, mediastinal shift, cardiomegaly, atelectasis]
  organ: [heart size, cardiac silhouette, cardiomediastinal silhouette, mediastinum, mediastinal contour, pulmonary vasculature, pulmonary vascularity, trachea, aorta, upper abdomen, bony thorax]
  organs: [mediastinal contours, hilar contours, osseous structures, visualized osseous structures, soft tissues, pleural spaces, hila, costophrenic angles, hemidiaphragms, cardiomediastinal contours]
  test: [CT, chest CT, CT with contrast, follow-up radiograph, repeat chest radiograph, PET, MRI, ultrasound, biopsy, thoracentesis, bronchoscopy, echocardiogram, follow-up imaging]
  one: ["{$look|} {$zone} {$shadow}", "{$degree|} {$side} {$pleural}", "{$grade|} {$state}", "{$size|} {$edge|} {$zone|} {$spot}", "{$side} {$shadow}", "{$look|} {$shadow}"]
  many: ["{$look|} {$zone} {$shadows}", "{$look|} bilateral {$shadows}", "{$degree|} bilateral {pleural |}effusions", "{$side} rib fractures", "{$edge|} pulmonary nodules"]
  thing: ["{$one}", "{$one}", "{$many}", "a {$degree} {$side} {$pleural}", "{$look|} {$shadow} in the {$region}", "a {$size} {$spot} in the {$region}"]
  acts: [involves, occupies, obscures, silhouettes, projects over, overlies, is seen in, persists in, has developed in, abuts, affects, extends into, fills]
  because: [consistent with, compatible with, in keeping with, suggestive of, concerning for, suspicious for, worrisome for, likely representing, likely reflecting, possibly representing, secondary to, likely due to, likely, possibly, probably, suggesting, indicating, raising concern for, favoring]
  means: [may represent, may reflect, could represent, could reflect, might represent, might reflect, can represent, can reflect, likely represents, likely reflects, most likely represents, most likely reflects, probably represents, probably reflects, is suggestive of, is concerning for, is suspicious for, is worrisome for, is consistent with, is compatible with, is in keeping with, suggests, indicates, raises the possibility of, may be due to, is typical of]
  mean: [may represent, may reflect, could represent, could reflect, might represent, can represent, likely represent, likely reflect, most likely represent, most likely reflect, probably represent, probably reflect, are suggestive of, are concerning for, are suspicious for, are worrisome for, are consistent with, are in keeping with, suggest, favor, raise the possibility of, may be related to]
  open: [cannot be excluded, can not be excluded, cannot be entirely excluded, cannot be completely excluded, cannot entirely be excluded, cannot be fully excluded, is not excluded, is not entirely excluded, is difficult to exclude, must be excluded, needs to be excluded, is possible, is suspected, should be considered, is unlikely, cannot be ruled out]
  trend: [has increased, has decreased in size, has resolved, has improved, has worsened, is unchanged, is stable, persists, is new, is slightly larger, is less conspicuous, has not significantly changed, is no longer seen, has progressed, has nearly resolved]
  event: [increase, decrease, improvement, worsening, resolution, progression, development, enlargement, change, clearing]
  past: [the prior study, the previous radiograph, prior, yesterday, the prior examination, the earlier film, "the CT of {$weeks}/{$mm}", "20{19|21|23}", "{$weeks} {days|hours|months} ago", "{$mm} {March|June|October}"]
  where: [at the bases, in the upper lobes, in the lower zones, perihilar, peripheral, basilar, "on the {$side}"]
  any_tube: ["{$airway_tube}", "{$gut_tube}", "{$side} {$line}", "{$side} {$line}", "{$side} {apical|basilar|} {$drain}", "{$glossary.device}"]
  lies: [terminates, terminates, ends, lies, is, projects, is positioned, is located, is seen, sits]
  tube_place: ["{approximately |about |}{$cm} cm {above|from|below} the carina", "{in|at|within|near} the {$vein}", "{in|at} the {$vein}", "in the {stomach|gastric body|gastric fundus|distal esophagus|duodenum|trachea}", "at the level of {$level|the clavicles|the carina}", "at the {$side} {apex|base}", "{$relative} the {carina|diaphragm|GE junction|aortic arch}"]
  relative: [adjacent to, superior to, inferior to, anterior to, posterior to, proximal to, distal to, lateral to, medial to, above, below, near, behind]
  purpose: [for further evaluation, for further characterization, to ensure resolution, to document clearing, "to exclude {$illness}", "to evaluate for {$illness}", "to evaluate the {$one}", "in {$weeks} weeks", if clinically indicated, after treatment, "prior to {discharge|surgery|use}", for staging]
  view: [AP, PA, portable, supine, erect, upright, semi-erect, semi-upright, bedside, mobile, lateral, frontal, single, decubitus, expiratory]
  heading: [Right, Left, Airway, Pleural cavities, Heart and hila, Lines and drains, Thoracic cage, Additional findings, Addendum, Note]
  term: ["{$glossary.finding}", "{$glossary.finding}", "{$glossary.finding}", "{$glossary.lung_finding}", "{$glossary.lung_finding}"]
  terms: ["{$glossary.findings}", "{$glossary.lung_findings}"]
  body: ["{$glossary.part}", "{$glossary.part}", "{$glossary.part}", "{$glossary.part}", "{$glossary.bone}", "{$glossary.place}"]
  described: ["{$glossary.adjective}", "{$glossary.adjective}", "{$grade|$degree}", "{$side}", ""]
  located: ["{$glossary.site}", "{$glossary.site}", "{$glossary.place}", "{$glossary.adjective} {$glossary.site}", "{$glossary.lung}"]
  at: ["{in|at|within} the {$side} {$glossary.place}", "{in|near|along} the {$body}", "in both {$glossary.places}", "in the {$side|} {$glossary.site} region", "on the {$side}"]
  word: ["{$everyday.N}", "{$everyday.N}", "{$everyday.O}", "{$everyday.F}", "{$everyday.D}"]
  words: ["{$everyday.Ns}", "{$everyday.Os}", "{$everyday.Fs}", "{$everyday.Ds}"]
  short_side: [L, R, Lt, Rt, bilat, b/l, left, right, L>R, R > L]
  short_zone: [RUL, RML, RLL, LUL, LLL, RUZ, RMZ, RLZ, LUZ, LMZ, LLZ, R base, L base]
  short_finding: [ptx, PTX, htx, PNA, atx, rib fx, rib fxs, GGO, GGOs, SPN, mets, eff, effs, pulm edema, consol, subq emphysema]
  short_illness: [CHF, CCF, COPD, ARDS, ILD, TB, PTB, LRTI, LVF, PNA, DJD, DDD, PE, mets]
  short_device: [ETT, NGT, OGT, NG tube, OG tube, trach, CVC, CVL, PICC, IJ line, RIJ CVC, LIJ line, ICD, AICD, PPM, IABP, LVAD, UVC, UAC]
  short_vein: [SVC, mid SVC, IVC, RA, the SVC, T7]
