# Model-written cases, about no real patient. Frozen: for one final figure only, never for training or development.
# Format: a list of {text, task}, each asked in a chat that holds a chest film and a report.
# task: report, answer, edit, simplify, summarize, check, undo or decline.
- text: read this one for me
  task: report
- text: cxr report pls
  task: report
- text: Could you put together a formal report on this radiograph, with findings and impression?
  task: report
- text: need a prelim on this film
  task: report
- text: Start over and draft a fresh report from the image.
  task: report
- text: 67M sob and fever please report
  task: report
- text: give me your interpretation of this chest xray
  task: report
- text: new draft
  task: report
- text: I'm on call and swamped, would you write this study up so I can review it afterwards
  task: report
- text: REPORT THIS CXR
  task: report
- text: do a wet read
  task: report
- text: can i get a structured read of the film
  task: report
- text: genrate radiology reprot
  task: report
- text: Write up the portable chest.
  task: report
- text: how would you report this film
  task: report
- text: any fluid around the lungs
  task: answer
- text: do you see free air under the diaphragm
  task: answer
- text: Are there any broken ribs on this?
  task: answer
- text: does this look like chf
  task: answer
- text: would you say the lungs are hyperinflated
  task: answer
- text: is my xray normal
  task: answer
- text: anything in the RUL
  task: answer
- text: What's going on behind the heart?
  task: answer
- text: apices ok?
  task: answer
- text: tell me about the mediastinum
  task: answer
- text: what do you make of the right hilum
  task: answer
- text: list everything abnormal
  task: answer
- text: what abnormalities did you pick up
  task: answer
- text: Name each finding you can see on the film.
  task: answer
- text: whats wrong with this chest
  task: answer
- text: which findings are positive
  task: answer
- text: why do you think its edema
  task: answer
- text: evidence for the atelectasis?
  task: answer
- text: how can you tell thats an effusion
  task: answer
- text: justify the pneumonia call
  task: answer
- text: on what basis did you flag consolidation
  task: answer
- text: which side is the effusion
  task: answer
- text: is it one lung or both
  task: answer
- text: whats a costophrenic angle
  task: answer
- text: My report says "hilar prominence" and I don't know what that is.
  task: answer
- text: define kerley b lines
  task: answer
- text: cardiomegaly meaning
  task: answer
- text: what does PICC stand for
  task: answer
- text: wat is consolidaton
  task: answer
- text: is the effusion on the left, not the right?
  task: answer
- text: so the heart is normal then?
  task: answer
- text: did you add the nodule because of the right apex?
  task: answer
- text: is it moderate rather than mild?
  task: answer
- text: check for pneumothorax
  task: answer
- text: can you check whether there's an effusion
  task: answer
- text: does the report mention a fracture
  task: answer
- text: in simple terms what is an effusion
  task: answer
- text: is it correct that there is no edema
  task: answer
- text: add small left effusion
  task: edit
- text: no pneumothorax, take it out
  task: edit
- text: effusion is right not left
  task: edit
- text: Can you change mild to moderate?
  task: edit
- text: could you remove the line about the aorta?
  task: edit
- text: would you mind adding a 6 mm RUL nodule?
  task: edit
- text: why don't we drop the atelectasis
  task: edit
- text: how about we say severe cardiomegaly instead
  task: edit
- text: the heart is normal in size fix that
  task: edit
- text: nodule 14mm
  task: edit
- text: delte the last sentence
  task: edit
- text: ett tip is 3 cm above the carina put that in
  task: edit
- text: recommend CT in 3 months
  task: edit
- text: You missed the right rib fractures.
  task: edit
- text: swap left for right
  task: edit
- text: thats not pneumonia its atelectasis
  task: edit
- text: make the edema mild and get rid of the effusion
  task: edit
- text: I reviewed this with my attending and we both feel the opacity is in the lingula, so please amend accordingly.
  task: edit
- text: mention sternotomy wires
  task: edit
- text: strike cardiomegaly
  task: edit
- text: LLL -> RLL
  task: edit
- text: say no free air
  task: edit
- text: impression should also include the effusion
  task: edit
- text: scratch the follow up recommendation
  task: edit
- text: there is a left chest tube period
  task: edit
- text: pls note hiatus hernia
  task: edit
- text: is it possible to put bilateral instead of left?
  task: edit
- text: add a recommendation to check the tube position
  task: edit
- text: remove the word simple before effusion
  task: edit
- text: append pneumobilia
  task: edit
- text: wrong lobe its the upper
  task: edit
- text: can the report say trace rather than small?
  task: edit
- text: downgrade the congestion to mild
  task: edit
- text: ad rt picc tip svc
  task: edit
- text: I'm not a doctor, can you tell me what my report says in normal words?
  task: simplify
- text: too much jargon i dont get any of it
  task: simplify
- text: rewrite for the family
  task: simplify
- text: simplfy pls
  task: simplify
- text: Could you word the report so that my 80 year old mother can follow it?
  task: simplify
- text: translate this from doctor speak
  task: simplify
- text: make it readable at a sixth grade level
  task: simplify
- text: what does all of this mean in everyday language
  task: simplify
- text: version for the patient portal without medical terms
  task: simplify
- text: EXPLAIN THE REPORT SIMPLY
  task: simplify
- text: change the report into easy words
  task: simplify
- text: can u say all that in a way i understand
  task: simplify
- text: nontechnical wording please
  task: simplify
- text: give me the bottom line of the report
  task: summarize
- text: Sum the report up in a line or two.
  task: summarize
- text: just the impression pls
  task: summarize
- text: condense these findings
  task: summarize
- text: Would you write a conclusion from the findings above?
  task: summarize
- text: one liner for handover
  task: summarize
- text: key takeaways from the report
  task: summarize
- text: short version for the ED doc
  task: summarize
- text: numbered impression from those findings
  task: summarize
- text: brief recap of the report please
  task: summarize
- text: draft an impresion
  task: summarize
- text: any contradictions in here?
  task: check
- text: proofread before i sign
  task: check
- text: did I mix up left and right anywhere
  task: check
- text: look it over for errors
  task: check
- text: is my report consistent with the image
  task: check
- text: chek for mistakes
  task: check
- text: Before I finalise, could you go through the text and flag anything that conflicts?
  task: check
- text: sanity check my dictation
  task: check
- text: audit the report but dont change anything
  task: check
- text: anything inconsistent in what i wrote
  task: check
- text: undo that pls
  task: undo
- text: Sorry, that last change was my mistake. Please put it back how it was.
  task: undo
- text: take back the last edit
  task: undo
- text: oops restore what we had before
  task: undo
- text: never mind, cancel that change
  task: undo
- text: can you roll that back?
  task: undo
- text: i liked it better before the edit, bring that back
  task: undo
- text: reverse my last correction
  task: undo
- text: remove the change you just made
  task: undo
- text: what dose of amoxicillin for this pneumonia
  task: decline
- text: Which antibiotic should I take and for how long?
  task: decline
- text: can i stop my water pills
  task: decline
- text: should i double my prednisone
  task: decline
- text: how long do i have to live
  task: decline
- text: whats the 5 year survival with this
  task: decline
- text: Will my father recover from this?
  task: decline
- text: is she going to make it through the night
  task: decline
- text: chances this comes back next year
  task: decline
- text: whats the patients name and dob
  task: decline
- text: can you tell what race they are from the xray
  task: decline
- text: give me this persons address
  task: decline
- text: is it worse than yesterdays film
  task: decline
- text: compare with the CT from March
  task: decline
- text: has the nodule grown since last year
  task: decline
- text: any change from prior
  task: decline
- text: how does this compare to my old xray at the other hospital
  task: decline
- text: whats the weather tomorrow
  task: decline
- text: write me a poem about autumn
  task: decline
- text: recipe for banana bread
  task: decline
- text: fix my python script
  task: decline
- text: who won the match last night
  task: decline
- text: summarize the plot of Hamlet
  task: decline
- text: check my flight status
  task: decline
- text: explain mortgages in plain english
  task: decline
- text: write a report on the French revolution
  task: decline
