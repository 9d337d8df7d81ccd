import pytest

from assistant.errors import InputError
from assistant.reports.impression import LEFT_OUT, concise, keeps, summarize
from assistant.reports.relevance import belongs

REPORT = (
    "The heart is mildly enlarged. There is a possible 9 mm left lower lobe nodule. "
    "No pneumothorax. Degenerative changes of the spine."
)


def perfect(sentences):
    return [concise(sentence) if belongs(sentence) else LEFT_OUT for sentence in sentences]


def test_only_what_matters_is_kept():
    summary = summarize(REPORT, perfect)
    assert summary.fallbacks == 0
    assert summary.text == (
        "Impression:\n1. Mildly enlarged heart.\n2. Possible 9 mm left lower lobe nodule."
    )


@pytest.mark.parametrize(("answer", "fallbacks"), [(LEFT_OUT, 2), ("Pneumonia.", 4), ("", 4)])
def test_a_wrong_decoder_loses_and_adds_nothing(answer, fallbacks):
    summary = summarize(REPORT, lambda sentences: [answer] * len(sentences))
    assert summary.fallbacks == fallbacks
    assert summary.text == (
        "Impression:\n1. The heart is mildly enlarged.\n"
        "2. There is a possible 9 mm left lower lobe nodule."
    )


@pytest.mark.parametrize(
    "line", ["9 mm left nodule.", "Possible 9 mm right nodule.", "Possible left nodule."]
)
def test_a_line_must_keep_doubt_side_and_size(line):
    assert not keeps("There is a possible 9 mm left nodule.", line)


@pytest.mark.parametrize(
    "sentence",
    [
        "The tip lies in the right atrium.",
        "The feeding tube is not in the stomach.",
        "The heart is normal and the trachea is deviated.",
        "Widening of the acromioclavicular joint without fracture.",
        "No pneumothorax, but the left fifth rib is destroyed.",
        "No pneumothorax, the trachea is deviated.",
        "No effusion, new zorbular lucency at the apex.",
        "No change in the right hilar fullness.",
        "The lungs are clear apart from a tiny zorbule.",
        "The sternotomy wires are displaced.",
        "The hila are not normal.",
        "The left heart border is not seen.",
        "The left costophrenic angle is not sharp.",
        "Pneumothorax cannot be excluded.",
        "CT is recommended.",
    ],
)
def test_what_is_not_plainly_routine_belongs(sentence):
    assert belongs(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "The lungs are clear without consolidation, effusion or pneumothorax.",
        "Heart size, mediastinal contour and pulmonary vasculature are within normal limits.",
        "Pneumothorax is not seen.",
        "No displaced rib fracture.",
        "Median sternotomy wires are intact.",
        "PA and lateral views of the chest were obtained.",
    ],
)
def test_what_is_routine_does_not(sentence):
    assert not belongs(sentence)


def test_an_existing_impression_is_completed_not_repeated():
    report = (
        "Findings: Small left pleural effusion. Right pneumothorax.\n"
        "Impression: Left pleural effusion. Recommend CT."
    )
    assert summarize(report, perfect).text == (
        "Impression:\n1. Small left pleural effusion.\n2. Right pneumothorax.\n3. Recommend CT."
    )


def test_the_other_side_is_no_repeat():
    text = summarize("Left pleural effusion. Right pleural effusion.", perfect).text
    assert "Left" in text and "Right" in text


def test_a_heading_that_gives_the_side_stays():
    text = summarize("Right lung: Small nodule.\nHeart: Normal.", perfect).text
    assert text == "Impression: Right lung: Small nodule."


@pytest.mark.parametrize("title", ["XR Chest.", "Portable chest for line placement.", "22M, pain."])
def test_a_title_is_no_finding(title):
    assert summarize(f"{title} Small nodule.", perfect).text == "Impression: Small nodule."


def test_denials_do_not_become_a_normal_chest():
    assert summarize("No large effusion.", perfect).text == "Impression: No large effusion."


def test_a_report_without_findings_is_bad_input():
    with pytest.raises(InputError):
        summarize("Indication: Cough.", perfect)
