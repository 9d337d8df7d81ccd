import pytest

from assistant.corpora import read
from assistant.reports.review import contradictions


def kinds(findings, impression):
    return [flag.kind for flag in contradictions(f"Findings: {findings}\nImpression: {impression}")]


@pytest.mark.parametrize(
    ("findings", "impression", "kind"),
    [
        ("No effusion or pneumothorax.", "Small left effusion.", "presence"),
        ("No pneumothorax.", "Probable right pneumothorax.", "presence"),
        ("Heart size is normal.", "Cardiomegaly.", "presence"),
        ("No focal consolidation.", "Right lower lobe consolidation.", "presence"),
        ("An endotracheal tube is in place.", "No lines or tubes.", "presence"),
        ("The lungs are clear.", "Right upper lobe pneumonia.", "normal"),
        ("Large left pneumothorax.", "No acute cardiopulmonary process.", "normal"),
        ("Free air under the diaphragm.", "Normal chest.", "normal"),
        ("Left effusion.", "Right effusion.", "side"),
        ("Left lower lobe opacity.", "Right lower lobe pneumonia.", "side"),
        ("Left effusion.", "Bilateral effusions.", "side"),
        ("Right upper lobe mass.", "Right lower lobe mass.", "place"),
        ("Small effusion.", "Large effusion.", "severity"),
        ("An 8 mm nodule.", "An 8 cm nodule.", "size"),
    ],
)
def test_contradiction(findings, impression, kind):
    assert kinds(findings, impression) == [kind]


@pytest.mark.parametrize(
    ("findings", "impression"),
    [
        ("No right effusion. Small left effusion.", "Left effusion."),
        ("No large effusion.", "Small effusion."),
        ("Old healed rib fracture.", "No acute fracture."),
        ("Vascular congestion.", "No edema."),
        ("Left base atelectasis. The lungs are otherwise clear.", "No acute disease."),
        ("Left pneumonia. The right lung is clear.", "Left pneumonia."),
        ("Left nodule of 5 mm. Right nodule of 12 mm.", "Right 1.2 cm nodule."),
        ("A 2.1 x 3 cm mass.", "A 3 cm mass."),
        ("Bilateral effusions.", "Left effusion."),
        ("Small to moderate effusion.", "Moderate effusion."),
        ("A pacemaker is in place.", "Normal chest."),
    ],
)
def test_no_false_alarm(findings, impression):
    assert kinds(findings, impression) == []


def test_the_message_quotes_both_sentences():
    [flag] = contradictions("No effusion. Small left effusion.")
    assert flag.message == (
        'Pleural effusion is both reported and denied: "No effusion." and "Small left effusion."'
    )


def test_few_real_reports_are_flagged(data):
    records = [r for r in read("iu-xray", data / "iu-xray") if r.split == "validation"]
    assert sum(bool(contradictions(r.report)) for r in records) / len(records) < 0.05


@pytest.mark.parametrize(
    "rest", ["is hyperexpanded and clear", "and both pleural spaces are clear"]
)
def test_a_lung_keeps_its_side_across_a_conjunction(rest):
    assert not contradictions(f"Left lung collapse. The right lung {rest}.")
    assert contradictions(f"Right lung collapse. The right lung {rest}.")
