"""An edit reaches what was meant, all of it, and nothing beside it."""

import pytest

from assistant.reports.editing import correct

# report | instruction | operations | the report afterwards, or nothing if it is refused
CASES = """
Large spontaneous pneumothorax. | take out spontaneous | remove spontaneous | Large pneumothorax.
Upper zone mass. Advise CT of the upper abdomen. | mid zone rather than upper | replace upper = mid zone | Mid zone mass. Advise CT of the upper abdomen.
Right pneumothorax. Left lung clear. | swap the sides throughout | set = other side | Left pneumothorax. Right lung clear.
Right middle lobe opacity. | swap the sides throughout | set = other side |
Moderate atelectasis. Trace effusion. | atelectasis mild effusion small | set atelectasis = mild effusion small | Mild atelectasis. Small effusion.
Apical cavity. | the cavity has an air fluid level | set cavity = air fluid level | Apical cavity, with an air fluid level.
The effusion has decreased, now small. | the effusion has resolved | deny effusion | No pleural effusion.
The effusion has increased slightly. | effusion is unchanged | set effusion = unchanged | The effusion is unchanged.
Pneumothorax with 12 mm of separation. | ptx is 24 mm | set ptx = 24 mm | Pneumothorax with 24 mm of separation.
Left-sided pacemaker. | pacemaker is right sided | set pacemaker = right sided | Right-sided pacemaker.
Orogastric tube in the stomach. | nasogastric not orogastric | replace orogastric = nasogastric | Nasogastric tube in the stomach.
Noncontrast CT is recommended. | CT should be with contrast | set CT = with contrast | CT with contrast is recommended.
Pleura: Clear. | small left effusion under pleura | add small left effusion under pleura | Pleura: Small left pleural effusion.
The lungs are hyperinflated. | lung volumes are normal | set lung volumes = normal | The lung volumes are normal.
History: Cough. Findings: Edema. Repeat in 6 weeks. | cough for 10 days | set cough = 10 days |
Nodule of 18 mm. | nodule 22 mm, previously 15 | set nodule = 22 mm |
Symmetric hilar enlargement. | enlargement is asymmetric right greater than left | set hilar enlargement = asymmetric right greater than left |
NG tube in the stomach. | NG is in the esophagus and not safe | set NG = in the esophagus |
Mild edema. Small effusion. | drop the edema but leave the effusion | remove edema ; remove effusion | Small effusion.
Findings: 28 mm left upper zone opacity. Impression: 28 mm left upper zone lesion. | lesion is 34 mm | set lesion = 34 mm | Findings: 34 mm left upper zone opacity. Impression: 34 mm left upper zone lesion.
Recommendation: Sputum culture and clinical correlation. | remove clinical correlation | remove clinical correlation | Recommendation: Sputum culture.
Swan-Ganz catheter. Small effusion. | swan removed, effusion resolved | deny effusion |
ET tube tip at T2. | ett at T3 uac at T6 | set ett = T3 uac at T6 |
Opacities with air bronchograms, worse than yesterday. | opacities improved | set opacities = improved |
Mitral valve prosthesis. | valve is aortic | set valve = aortic | Aortic valve prosthesis.
Pneumothorax has reduced from 20 mm to 11 mm. | it was 18 mm before | set pneumothorax = 18 mm |
Moderate right and small left effusions. | sizes are reversed, moderate left and small right | set effusion = moderate left |
Mild edema. | add postoperative findings | add postoperative findings | Mild edema. Postoperative findings.
Fractures of the fifth and sixth ribs. | ribs are 1 through 3 | set ribs = 1 through 3 | Fractures of the 1st through 3rd ribs.
No support devices. | add chest tube beside the NG tube | add chest tube beside the NG tube | Chest tube beside the NG tube.
Neonate, day 2. ETT tip at T2. | add edema | add edema | Neonate, day 2. ETT tip at T2. Edema.
Impression: Edema. Team told at 14:20. | advise CT | recommend CT | Impression: Edema. Team told at 14:20. Recommend CT.
Aspiration. | suggest a swallow study | recommend swallow study | Aspiration. Recommend swallow study.
Midline catheter. Gastrostomy tube. | drop the G tube | remove g tube | Midline catheter.
Midline catheter. | drop the JP drain | remove JP drain |
Acute 8th rib fracture. Healed 4th rib fracture. | the old fracture is the 6th rib | set old fracture = 6th rib | Acute 8th rib fracture. Healed 6th rib fracture.
Fine reticular markings. | add atelectasis | add atelectasis | Fine reticular markings. Atelectasis.
Suggest serum ACE and referral. | remove serum ACE | remove serum ACE | Suggest referral.
The tube passes below the diaphragm and out of view. Edema. | remove the tube | remove tube | Edema.
Fractures of the fifth and sixth ribs are seen. | the fractures are of the sixth and seventh | set fractures = sixth and seventh | Fractures of the sixth and seventh ribs are seen.
Bilateral effusions with adjacent bibasilar atelectasis. | effusion on the right only | set effusion = right | Right effusion with adjacent bibasilar atelectasis.
Opacity with air bronchograms in the left lower lobe. | take out air bronchograms | remove air bronchograms | Opacity in the left lower lobe.
Opacities, worse than yesterday. | opacities unchanged | set opacities = unchanged | Opacities, unchanged from yesterday.
Right PICC tip in the SVC. | the PICC is in the left arm | set PICC = in the left arm | Left PICC tip in the SVC.
Subclavian catheter ends in the SVC. | catheter is IJ not subclavian | set catheter = IJ | IJ catheter ends in the SVC.
Two drains are in situ, one apical and one basal. | the basal drain has been removed | deny basal drain |
Pacemaker with leads in the atrium and ventricle. | no atrial lead | deny atrial lead |
Nodule of 18 mm, previously 12 mm. | the prior size of the nodule was 14 mm | set nodule = 14 mm |
The lungs are clear. | ?left pneumothorax | add left pneumothorax | The lungs are clear. Possible left pneumothorax.
The lungs are clear. | add edema to the negatives | add edema | The lungs are clear. No edema.
The aorta is ectatic. | I prefer aneurysmal to ectatic | replace aneurysmal = ectatic | The aorta is aneurysmal.
History: Cough. Findings: Edema. | add fever to the history | add fever | History: Cough. Fever. Findings: Edema.
The hila are normal. Edema. | remove the hila sentence | remove hila | Edema.
Findings: Edema. Impression: Mild edema. | the impression should read moderate | replace impression = moderate |
Findings: Edema. Impression: Mild edema. | Opinion to read: heart failure | add heart failure | Findings: Edema. Impression: Heart failure.
"""  # noqa: E501


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_the_change_and_no_other(case):
    report, instruction, operations, expected = map(str.strip, case.split("|"))
    correction = correct(report, operations, instruction)
    assert correction.report == (expected or report)
    assert bool(correction.refusal) == (not expected)
