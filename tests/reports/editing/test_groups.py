"""A change to one of several things, and requests that only look like questions."""

import pytest

from assistant.chat.questions import is_question
from assistant.reports.editing import correct

TUBE = "ET tube enters the right mainstem by 1.5 cm. Recommend to withdraw the tube 4 cm."
NODULES = "Findings: A 7 mm right nodule. A 4 mm left nodule.\nImpression: {}".format
WIRES = "Sternotomy wires are intact."


@pytest.mark.parametrize(
    ("report", "instruction", "operations", "expected"),
    [
        (TUBE, "tube pull back distance 5 cm", "set tube = 5 cm", TUBE.replace("4 cm", "5 cm")),
        (TUBE, "tube 5 cm not 4 cm", "set tube = 5 cm", TUBE.replace("4 cm", "5 cm")),
        (
            "Findings: 12 mm nodule.\nImpression: 1.2 cm nodule.",
            "the nodules are 9 mm",
            "set nodules = 9 mm",
            "Findings: 9 mm nodule.\nImpression: 9 mm nodule.",
        ),
        (WIRES, "", "add broken wire", "Sternotomy wires are present. Broken wire."),
        (
            WIRES,
            "the top wire is fractured",
            "set top wire = fractured",
            "Sternotomy wires are present. The top wire is fractured.",
        ),
        ("Intact pacer leads.", "", "add fractured lead", "Pacer leads. Fractured lead."),
        (WIRES, "", "add left rib fracture", f"{WIRES} Left rib fracture."),
        (
            "Two nodules.",
            "add another nodule in the lingula",
            "add nodule in the lingula",
            "Three nodules. Nodule in the lingula.",
        ),
        ("Solitary right nodule.", "", "add left nodule", "Right nodule. Left nodule."),
        ("Two right nodules.", "", "add left nodule", "Two right nodules. Left nodule."),
        (
            "Edema. The left lung is clear.",
            "",
            "add lingular opacity",
            "Edema. Lingular opacity.",
        ),
        (
            "Edema.",
            "Could a right pneumothorax be added?",
            "add possible right pneumothorax",
            "Edema. Right pneumothorax.",
        ),
        ("Dense opacity.", "patchy rather than dense", "set patchy = patchy", "Patchy opacity."),
    ],
)
def test_only_what_is_meant_or_contradicted_changes(report, instruction, operations, expected):
    assert correct(report, operations, instruction or operations).report == expected


def test_a_third_nodule_is_counted():
    report = "Two nodules."
    operations = "add third nodule in the left lower lobe"
    assert "Two" not in correct(report, operations, operations).report


@pytest.mark.parametrize(
    ("report", "operations"),
    [
        (TUBE, "set tube = 5 cm"),
        (NODULES("Two nodules."), "set nodules = 5 mm"),
        (NODULES("Two nodules, the largest 7 mm."), "add another 9 mm lingular nodule"),
    ],
)
def test_a_figure_that_would_become_false_is_refused(report, operations):
    assert correct(report, operations, operations).refusal


@pytest.mark.parametrize(
    "message",
    [
        "Could the cardiomegaly be taken out?",
        "Can the tube be removed from the report?",
        "Could the effusion be changed to moderate?",
        "Can the nodule be deleted?",
    ],
)
def test_a_passive_request_is_no_question(message):
    assert not is_question(message)


@pytest.mark.parametrize(
    "message",
    [
        "Could the opacity be pneumonia?",
        "could it be lymphoma",
        "do i have an effusion",
        "Can the tube be removed?",
        "Can the pacemaker be taken out?",
        "Could the mass be removed?",
        "Could the effusion be drained?",
        "Can the effusion be removed?",
        "Can the pneumothorax be corrected?",
        "Could pneumothorax be excluded?",
        "Could pneumonia be inferred from the findings?",
    ],
)
def test_a_question_about_the_patient_stays_one(message):
    assert is_question(message)
