from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.reports.editing import correct, diff
from assistant.reports.labeler import label
from finetune.instruct.corrections import examples

DRAFT = (
    "Findings: The heart size is normal. Possible pleural effusion. No consolidation or edema.\n"
    "Impression: Possible pleural effusion."
)
NORMAL = (
    "Findings: The lungs are clear. No effusion or pneumothorax.\n"
    "Impression: No abnormality is likely among the findings assessed."
)
NUMBERED = (
    "FINDINGS: There is a 6 mm nodule in the right upper lobe. Small left effusion.\r\n"
    "IMPRESSION:\r\n1. 6 mm right upper lobe nodule.\r\n2. Small left effusion.\r\n"
    "3. Recommend CT in 6 months."
)
TWO_NODULES = "A 12 mm nodule in the left upper lobe. A 4 mm nodule in the right lower lobe."


def edited(report, operations, instruction=None):
    correction = correct(report, operations, instruction or operations)
    assert not correction.refusal
    return correction.report


@pytest.mark.parametrize(
    ("report", "operations", "expected"),
    [
        ("No effusion or pneumothorax.", "add L ptx", "No effusion. Left pneumothorax."),
        ("The lungs are clear.", "add RLL pna", "Right lower lobe pneumonia."),
        ("Lungs are clear.", "add efusion", "Lungs are clear. Pleural effusion."),
        ("Mild edema.", "add Chilaiditi sign", "Mild edema. Chilaiditi sign."),
        ("Left effusion.", "add right effusion", "Left effusion. Right pleural effusion."),
        ("Left pneumothorax.", "add tension ptx", "Left tension pneumothorax."),
        (
            "The cardiomediastinal silhouette is normal.",
            "add cardiomegaly",
            "The mediastinal silhouette is normal. Cardiomegaly.",
        ),
        ("Bilateral effusions.", "deny left effusion", "Right effusion. No left pleural effusion."),
        ("Cardiomegaly with mild edema.", "remove cardiomegaly", "Mild edema."),
        ("A nodule is seen. It is round. No edema.", "remove nodule", "No edema."),
        ("Cardiomegaly, with a ratio of 0.6.", "remove ratio", "Cardiomegaly."),
        (
            "There is a small left effusion.",
            "set effusion = bilateral",
            "There are small bilateral effusions.",
        ),
        ("Bibasilar atelectasis.", "set atelectasis = left", "Left basilar atelectasis."),
        ("Right opacity. The left lung is clear.", "set opacity = left", "Left opacity."),
        ("Opacity in the left base.", "set opacity = RUL", "Opacity in the right upper lobe."),
        ("The heart is enlarged.", "set cardiomegaly = mild", "The heart is mildly enlarged."),
        ("The heart is enlarged.", "set heart = normal", "The heart size is normal."),
        ("There is a 6 mm nodule.", "set nodule = eight mm", "There is an 8 mm nodule."),
        ("Old healed rib fracture.", "set fracture = acute", "Acute rib fracture."),
        ("Left nodule.", "set nodule = cavitary", "Left cavitary nodule."),
        ("Cardiomegaly.", "add heart is mildly enlarged", "Mild cardiomegaly."),
        ("The lungs are hyperexpanded.", "deny hyperexpanded", "No hyperinflation."),
        ("Mild edema.", "add edema is not seen", "No edema."),
        ("No effusion.", "set effusion = small", "Small pleural effusion."),
        ("There may be edema.", "set edema = definite", "There is edema."),
        ("PICC ends in the SVC.", "set PICC = in the azygos", "PICC ends in the azygos."),
        ("Left linear atelectasis.", "replace atelectasis = scar", "Left linear scar."),
        ("NO EDEMA OR EFFUSION.", "add mild edema", "NO EFFUSION. MILD EDEMA."),
        ("Mass; CT is advised.", "remove recommendation", "Mass."),
        ("Mass. Suggest CT.", "replace recommendation = biopsy", "Mass. Recommend biopsy."),
        ("Lungs: Clear.\nHeart: Normal.", "add edema", "Lungs: Edema.\nHeart: Normal."),
    ],
)
def test_one_change(report, operations, expected):
    assert edited(report, operations) == expected


@pytest.mark.parametrize(
    "operations",
    ["add small left effusion", "set effusion = small left ; set effusion = definite"],
)
def test_several_parses_confirm_a_possible_finding(operations):
    report = edited(DRAFT, operations, "there's definitely a small left effusion")
    assert report == DRAFT.replace("Possible pleural", "Small left pleural")


def test_an_added_finding_replaces_a_normal_impression():
    assert edited(NORMAL, "add small right effusion") == (
        "Findings: The lungs are clear. No pneumothorax. Small right pleural effusion.\n"
        "Impression: Small right pleural effusion."
    )


def test_an_emptied_impression_is_neither_blank_nor_false():
    assert edited(DRAFT, "remove effusion").endswith(
        "No abnormality is likely among the findings assessed."
    )
    report = "Findings: Mild edema. Small effusion.\nImpression: Small effusion."
    assert edited(report, "remove effusion") == "Findings: Mild edema.\nImpression: Mild edema."


def test_lists_are_renumbered_and_line_ends_kept():
    assert edited(NUMBERED, "remove nodule ; add edema ; set follow up = 3 months") == (
        "FINDINGS: Small left effusion. Edema.\r\n"
        "IMPRESSION:\r\n1. Small left effusion.\r\n2. Edema.\r\n3. Recommend CT in 3 months."
    )


def test_a_change_reaches_the_other_name_of_a_finding():
    report = "Findings: Right lower lobe consolidation.\nImpression: Right lower lobe pneumonia."
    assert edited(report, "set pneumonia = left") == report.replace("Right", "Left")


def test_the_old_value_tells_which_is_meant():
    report = edited(TWO_NODULES, "set nodule = 5mm", "nodule 5mm not 4")
    assert report == TWO_NODULES.replace("4 mm", "5 mm")


@pytest.mark.parametrize(
    ("report", "operations", "instruction", "reason"),
    [
        (NORMAL, "add left effusion", "add a right effusion", 'did not say "left"'),
        (NORMAL, "add effusion", "add a right effusion", 'no place for "right"'),
        (NORMAL, "add effusion", "add a small effusion", 'no place for "small"'),
        (NORMAL, "add 8 cm nodule", "add an 8 mm nodule", 'did not say "cm"'),
        (NORMAL, "add edema", "add atelectasis", 'did not say "edema"'),
        (NORMAL, "add edema", "add edema and pneumonia", "about the pneumonia"),
        (NORMAL, "add edema", "no edema", "out, not in"),
        (NORMAL, "add edema", "add possible edema", "in doubt"),
        (NORMAL, "add possible edema", "add edema", 'did not say "possible"'),
        (DRAFT, "deny effusion", "add an effusion", "absent"),
        (DRAFT, "remove effusion", "there is an effusion", "in, not out"),
        (DRAFT, "deny edema", "no edema", "already says"),
        (DRAFT, "add edema ; remove nodule", "add edema, drop the nodule", "could not find"),
        ("Tortuous calcified aorta.", "remove tortuous aorta", "cut tortuous aorta", "also change"),
        (DRAFT, "unclear", "fix it", "could not tell"),
        (TWO_NODULES, "set nodule = 5 mm", "the nodule is 5 mm", "Say which"),
        (NUMBERED, "set = bilateral", "should be bilateral", "Say which"),
        (
            "A chest tube drains into the left effusion.",
            "remove tube",
            "remove tube",
            "also change",
        ),
    ],
)
def test_refusals_change_nothing(report, operations, instruction, reason):
    correction = correct(report, operations, instruction)
    assert (correction.report, correction.diff) == (report, "")
    assert reason in correction.refusal


def test_diff_lists_whole_sentences():
    assert diff("Edema. No\neffusion.", "Edema. Effusion.") == "- No effusion.\n+ Effusion."


def test_generated_instructions_leave_unnamed_findings_alone():
    for instruction, operations in islice(examples(Random(0)), 100):
        correction = correct(f"Azygos lobe. {TWO_NODULES} Mild scoliosis.", operations, instruction)
        assert bool(correction.diff) != bool(correction.refusal)
        if not any(word in operations for word in ("scol", "sentence", "normal")):
            assert label(correction.report)["scoliosis"] == "present"


WORDS = st.sampled_from(
    [
        *("add", "set", "deny", "remove", "replace", "=", ";", "no", "left", "8 mm", "effusion"),
        *("nodule", "or", "with", "is", "the", ",", ".", "(", "\\", "*", "@", "\n", "1."),
        *("Impression:", "likely", "CT", "recommend", "normal", "heart", "4th", "É"),
    ]
)
TEXT = st.lists(WORDS, max_size=9).map(" ".join)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.one_of(TEXT, st.just(NUMBERED)), st.sampled_from(["add", "set", "remove", "deny"]), TEXT)
def test_any_input_is_applied_or_refused(report, verb, words):
    correction = correct(report, f"{verb} {words}", f"{verb} {words}")
    assert bool(correction.refusal) == (correction.report == report)


def test_a_recommendation_made_as_well_keeps_the_first():
    report = "Right hilar mass. Recommend CT."
    edited = correct(report, "replace recommendation = biopsy", "recommend biopsy as well").report
    assert "Recommend CT." in edited and "Recommend biopsy." in edited


def test_a_description_with_its_own_verb_gets_no_second_one():
    said = "deviates to the right"
    edited = correct("The trachea is midline.", f"set trachea = {said}", f"trachea {said}").report
    assert edited == "The trachea deviates to the right."


def test_the_side_that_a_line_comes_from_is_not_taken_for_the_wrong_one():
    report, instruction = "A left subclavian line is present.", "the line comes from the right"
    assert "right subclavian" in correct(report, "set line = right", instruction).report
