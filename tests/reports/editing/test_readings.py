"""Operations that narrowly miss the instruction are mended or refused."""

import pytest

from assistant.reports.editing import correct

LINE = "Right IJ line ends in the SVC."
SECTIONED = "Findings: {}\nImpression: {}".format


@pytest.mark.parametrize(
    ("report", "instruction", "operations", "expected"),
    [
        (
            "A moderate hemothorax is layering.",
            "hemothorax looks small to me",
            "set hemothorax = small to me",
            "A small hemothorax is layering.",
        ),
        ("Mild edema.", "add scoliosis please", "add scoliosis please", "Mild edema. Scoliosis."),
        ("Left mucus plugging.", "plugging on right", "set plug = right", "Right mucus plugging."),
        (
            "No oedema or consolidation.",
            "Mild oedema should be reported.",
            "add mild oedema",
            "No consolidation. Mild oedema.",
        ),
        (
            "Mass, suspicious for malignancy.",
            "take out suspicious for malignancy",
            "deny malignancy",
            "Mass.",
        ),
        (
            f"{LINE} Mild edema.",
            "IJ line is okay, but edema is severe",
            "set IJ line = normal ; set edema = severe",
            f"{LINE} Severe edema.",
        ),
        (LINE, "IJ is subclavian", "set IJ = subclavian", LINE.replace("IJ", "subclavian")),
        (LINE, "SVC should be IVC", "set SVC = IVC", LINE.replace("SVC", "IVC")),
        (
            LINE,
            "line needs advancing by 2 cm",
            "set line = advancing by 2 cm",
            f"{LINE} Recommend advancing the line by 2 cm.",
        ),
        ("ET tube in place.", "now extubated", "add extubated", "No endotracheal tube."),
        (
            SECTIONED("Right basal opacity.", "Right basal pneumonia."),
            "wrong side for the opacity and the pneumonia",
            "set opacity = other side ; set pneumonia = other side",
            SECTIONED("Left basal opacity.", "Left basal pneumonia."),
        ),
        (
            SECTIONED("A 15 mm rounded opacity in the right lung.", "Right opacity."),
            "opacity is 17 mm",
            "set opacity = 17 mm",
            SECTIONED("A 17 mm rounded opacity in the right lung.", "Right opacity."),
        ),
        (
            SECTIONED("Consolidation has increased.", "Worsening pneumonia."),
            "consolidation has improved",
            "set consolidation = improved",
            SECTIONED("Consolidation has improved.", "Improved pneumonia."),
        ),
        (
            SECTIONED("Scoliosis. Left atelectasis.", "No acute process."),
            "pneumonia, not atelectasis",
            "replace atelectasis = pneumonia",
            SECTIONED("Scoliosis. Left pneumonia.", "Left pneumonia."),
        ),
        (
            "Bilateral effusions.",
            "left effusion larger than right",
            "set left effusion = larger than right",
            "Bilateral effusions, left larger than right.",
        ),
        (
            "A 9 mm nodule.",
            "nodule unchanged since 2019",
            "set nodule = unchanged since 2019",
            "A 9 mm nodule, unchanged since 2019.",
        ),
        (
            "Rounded mass.",
            "mass is not rounded, it's lobulated",
            "set mass = lobulated",
            "Lobulated mass.",
        ),
        (
            "Large effusion.",
            "effusion increased slightly",
            "set effusion = increased slightly",
            "Slightly increased large effusion.",
        ),
        (
            "Left nodule.",
            "nodule is most likely a granuloma",
            "set nodule = most likely granuloma",
            "Left nodule, most likely granuloma.",
        ),
        (
            "No effusion.",
            "effusion can't be ruled out",
            "add possible effusion",
            "Possible pleural effusion.",
        ),
        ("Edema.", "edema is possibly there", "set edema = possible", "Possible edema."),
        (
            "Lungs: Clear.\nBones: No lesion.",
            "add mass",
            "add mass",
            "Lungs: Mass.\nBones: No lesion.",
        ),
        (
            "Heart: Normal.",
            "heart is upper limit of normal",
            "set heart = upper limit of normal",
            "Heart: The heart is upper limit of normal.",
        ),
        ("Edema.", "add Kerley B lines", "add Kerley B lines", "Edema. Kerley B lines."),
        ("Edema.", "add haemorrhage", "add haemorrhage", "Edema. Haemorrhage."),
    ],
)
def test_mended(report, instruction, operations, expected):
    assert correct(report, operations, instruction).report == expected


@pytest.mark.parametrize(
    ("report", "instruction", "operations"),
    [
        (LINE, "the line is fine", "set line = normal"),
        ("Small effusion.", "effusion is fine", "set effusion = normal"),
        ("Small effusion.", "effusion worries me", "set effusion = worries me"),
        ("Edema.", "splaying of the carina should be noted", "add carina"),
        ("No cuffing. Edema.", "cuffing needs to go in", "remove cuffing"),
        ("Effusion. Recommend CT in 6 weeks.", "effusion for 2 weeks", "set effusion = 2 weeks"),
        ("A 15 mm nodule.", "nodule is 1.8", "set nodule = 1.8"),
        ("A 4 mm nodule.", "there are 3 nodules", "add 3 nodules"),
        ("Possible empyema.", "query empyema", "set empyema = definite"),
        ("Mild edema.", "edema is quite diffuse", "set edema = quite diffuse"),
        ("Bilateral opacities.", "opacities are worse on the right", "set opacities = right"),
        ("Edema.", "edema has partially cleared", "deny edema"),
        ("No effusion.", "effusion can't be ruled out", "add effusion"),
        ("Apical scar.", "scar is basal as well as apical", "set scar = basal"),
        (
            "Opacity.",
            "opacity is unlikely to be pneumonia",
            "set opacity = unlikely to be pneumonia",
        ),
        (
            "Mass in the left apex.",
            "mass is in the left upper lobe anterior segment",
            "set mass = in the anterior segment",
        ),
        (
            "Bilateral edema, left greater than right.",
            "edema is worse on the right",
            "set right edema = worse",
        ),
        ("A nodule.", "nodule is 12", "set nodule = 12"),
        ("Left tube.", "add effusion on that side", "add effusion on that side"),
        ("Pneumonia.", "pneumonia could be a mass", "replace pneumonia = mass"),
        (
            "Small bilateral effusions.",
            "right effusion moderate, left one small",
            "set right effusion = moderate, left one = small",
        ),
    ],
)
def test_refused(report, instruction, operations):
    correction = correct(report, operations, instruction)
    assert correction.refusal
    assert correction.report == report


def test_a_reading_that_the_decoder_is_unsure_of_changes_nothing():
    given = "Mild edema.", "set edema = severe", "edema is severe"
    assert correct(*given, confidence=0.6).report == "Severe edema."
    unsure = correct(*given, confidence=0.1)
    assert unsure.report == "Mild edema." and "one change at a time" in unsure.refusal
