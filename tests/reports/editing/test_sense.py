"""A result that has the instruction's words and makes no sense is not applied."""

import pytest

from assistant.reports.editing import correct

RIBS = "Fractures involve the left third and fourth ribs."


@pytest.mark.parametrize(
    ("report", "instruction", "operations"),
    [
        ("ETT 6 cm above the carina.", "ETT 7 up, should go in 3", "set ETT = 7 ; set ETT = 3"),
        ("Moderate alveolar edema.", "edema should be impression #1", "replace edema = item 1"),
        (
            "Pigtail catheter with its loop at the base.",
            "pigtail is apical",
            "set pigtail = apical",
        ),
        ("Left subclavian stent.", "stent brachiocephalic", "set stent = brachiocephalic"),
        (RIBS, "5th rib too", "add 5th rib"),
        ("A left chest tube.", "intubated, tube 4 cm above carina", "set tube = 4 cm above carina"),
        (
            "Swan-Ganz catheter in the main pulmonary artery. Mild edema.",
            "swan is out too far, advise pull back 4 cm",
            "remove swan ; recommend to pull back 4 cm",
        ),
        (
            "A 4.2 x 3.6 cm right perihilar mass has enlarged from 3.1 x 2.8 cm.",
            "mass now 4.8 x 3.9, prior measurement is fine",
            "set mass = 4.8 x 3.9",
        ),
        (RIBS, "5th rib too", "set rib = 5th"),
        (
            "No pneumothorax or hemothorax is evident.",
            "deep sulcus on left, suspect ptx",
            "set deep sulcus = left, possibly ptx",
        ),
        (
            "Mild edema. The shift has resolved.",
            "edema moderate, take out the shift comment",
            "set edema = moderate",
        ),
    ],
)
def test_it_is_refused(report, instruction, operations):
    correction = correct(report, operations, instruction)
    assert correction.refusal and correction.report == report


def test_what_follows_a_procedure_is_not_its_device():
    impression = "\nImpression: Smaller pneumothorax after catheter placement."
    report = f"Findings: Right pleural catheter.{impression}"
    correction = correct(report, "set catheter = kinked", "the catheter is kinked")
    assert "kinked" in correction.report and correction.report.endswith(impression)


def test_a_dictated_r_is_no_side_before_a_displacement():
    correction = correct(RIBS, "set fractures = displaced", "fractures r displaced")
    assert correction.report == "Displaced fractures involve the left third and fourth ribs."
