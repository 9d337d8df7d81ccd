"""Operations that misread the instruction are refused, and the decoder's other readings tried."""

import pytest

from assistant.reports.editing import correct, names_a_change

REPORT = (
    "Findings: Right port in the SVC. Mild edema has worsened. Small left effusion. Left basal "
    "atelectasis. Calcified plaques. Mediastinal widening. CT is advised in 6 weeks."
)


@pytest.mark.parametrize(
    ("instruction", "operations"),
    [
        ("edema moderate and stable", "set edema = moderate"),
        ("plaques unchanged, effusion large", "set effusion = large"),
        ("effusion is moderate, so suggest ultrasound", "set effusion = moderate"),
        ("no catheter kinking", "deny catheter"),
        ("effusion resolved, atelectasis persists", "deny effusion ; deny atelectasis"),
        ("mediastinum is not wide", "deny mediastinum"),
        ("keep the effusion as possible only", "remove effusion"),
        ("port is in the right atrium so drop the CT", "remove port ; remove CT"),
        ("add that films are insensitive for rib fractures", "add rib fractures"),
        ("add that I told the nurse", "add nurse told"),
        ("an echo would help, suggest one", "recommend one"),
        ("effusion is left port is left", "set effusion = left port"),
        ("edema moderate w mild cardiomegaly", "set edema = moderate ; add cardiomegaly"),
        ("MRI neck and abdomen instead of CT", "replace CT = MRI neck"),
    ],
)
def test_a_misreading_changes_nothing(instruction, operations):
    correction = correct(REPORT, operations, instruction)
    assert correction.refusal
    assert correction.report == REPORT


@pytest.mark.parametrize(
    ("report", "instruction", "operations"),
    [
        ("ET tube 3 cm above the carina.", "extubated, and add effusions", "add effusions"),
        ("Opacities, left greater than right.", "right greater than left", "replace left = right"),
    ],
)
def test_half_a_change_is_not_made(report, instruction, operations):
    assert correct(report, operations, instruction).report == report


def test_advice_to_move_a_tube_is_pointed_out_once_the_tube_lies_elsewhere():
    report = "The NG tube is in the oesophagus. Advance it by 10 cm."
    correction = correct(report, "set NG = in the stomach", "NG is in the stomach")
    assert correction.notes == ("Check that this still holds: Advance it by 10 cm.",)


def test_each_change_is_read_on_its_own_when_one_was_dropped():
    readings = {"plaques unchanged": "set plaques = unchanged", "no edema": "deny edema"}

    correction = correct(
        "Calcified plaques. Mild edema.",
        "deny edema",
        "plaques unchanged, and no edema",
        read_each=lambda pieces: [readings[piece] for piece in pieces],
    )

    assert correction.report == "Unchanged calcified plaques. No edema."


@pytest.mark.parametrize(
    ("instruction", "pieces"),
    [
        ("drop the clips and the repeat film", ["drop the clips", "drop the repeat film"]),
        (
            "mass 4 cm, not 3. New drain, tip at apex",
            ["mass 4 cm, not 3", "New drain, tip at apex"],
        ),
        (
            "right effusion large left effusion small",
            ["right effusion large", "left effusion small"],
        ),
        ("he is afebrile, so no pneumonia", ["no pneumonia"]),
    ],
)
def test_an_instruction_is_cut_between_its_changes(instruction, pieces):
    asked = []
    correct(REPORT, "deny x = y", instruction, read_each=lambda each: asked.extend(each) or [])
    assert asked == pieces


def test_a_second_thought_is_taken_only_in_known_words():
    def corrected(instruction, second):
        return correct(
            "Small effusion.", "deny x = y", instruction, second_thoughts=lambda: [second]
        )

    assert corrected("effusion is large", "set effusion = large").report == "Large effusion."
    assert corrected("note day one gas", "add day one gas").refusal


def test_a_reason_is_not_written_and_the_user_is_told():
    correction = correct(
        "Fracture. Recommend MRI.",
        "add cochlear implant ; replace MRI = CT",
        "She has a cochlear implant, so CT instead of MRI",
    )
    assert correction.report == "Fracture. Recommend CT."
    assert correction.notes == ('I took "cochlear implant" for a reason, and left it out.',)


def test_a_figure_in_a_reason_need_not_reach_the_report():
    instruction = "He has 50 pack-years, so recommend CT"
    assert correct("Nodule.", "recommend CT", instruction).report == "Nodule. Recommend CT."


def test_the_other_sections_name_for_what_went_is_pointed_out():
    report = "Findings: Lingular consolidation. Impression: Lingular pneumonia."
    correction = correct(report, "deny consolidation", "the consolidation has resolved")
    assert correction.notes == ("Check that this still holds: Lingular pneumonia.",)


@pytest.mark.parametrize(
    ("message", "expected"),
    [("prior was 2020", True), ("move it", True), ("undo the effusion", False), ("stet", False)],
)
def test_a_change_is_told_from_going_back(message, expected):
    assert names_a_change(message) == expected
