import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.reports.sections import sentences


def texts(report):
    return [sentence.text for sentence in sentences(report)]


def test_sections_organs_and_list_numbers():
    report = (
        "\ufeffCLINICAL HISTORY: Cough.\r\nCOMPARISON: None.\r\n\r\n**Findings:**\r\n"
        "Lungs/Pleura: A 1.5 cm nodule. No effusion.\r\nHeart - normal\r\n\r\n"
        "IMPRESSION\r\n1. Nodule.\r\n2) Discussed with Dr. Grey."
    )
    assert [(s.section, s.heading, s.text, s.clinical) for s in sentences(report)] == [
        ("indication", "", "Cough.", False),
        ("comparison", "", "None.", False),
        ("findings", "Lungs/Pleura", "A 1.5 cm nodule.", True),
        ("findings", "Lungs/Pleura", "No effusion.", True),
        ("findings", "Heart", "normal", True),
        ("impression", "", "Nodule.", True),
        ("impression", "", "Discussed with Dr. Grey.", True),
    ]


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("ending", ["", "\nImpression: Effusion."])
def test_a_long_history_does_not_swallow_the_findings(gap, ending):
    history = "History: Night sweats and cough for two months. Rule out pneumonia."
    findings = (
        "There is a left pleural effusion. The heart and the mediastinal contours are normal."
    )
    found = sentences(history + gap + findings + ending)
    assert [each.clinical for each in found[:4]] == [False, False, True, True]


def test_findings_without_a_heading_follow_the_history():
    report = "History: Cough. Fever.\nComparison: None. Small effusion."
    assert [s.text for s in sentences(report) if s.clinical] == ["Small effusion."]


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ("No effusion\nMild cardiomegaly", ["No effusion", "Mild cardiomegaly"]),
        ("no effusion\nmild cardiomegaly", ["no effusion", "mild cardiomegaly"]),
        ("- no effusion\n- mild cardiomegaly.", ["no effusion", "mild cardiomegaly."]),
        ("There is a\nSwan-Ganz catheter.", ["There is a Swan-Ganz catheter."]),
        ("No effusion.Heart normal.", ["No effusion.", "Heart normal."]),
        ("Atelectasis vs. scar.", ["Atelectasis vs. scar."]),
        ("1. Mild edema 2. No effusion.", ["Mild edema", "No effusion."]),
        ("Findings: No edema IMPRESSION: Normal", ["No edema", "Normal"]),
        (" \n.\n", []),
    ],
)
def test_sentence_boundaries(report, expected):
    assert texts(report) == expected


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
def test_hard_wraps_change_nothing(case):
    report = case(
        "Findings: There is no consolidation, pleural effusion or pneumothorax in either lung. "
        "A 12 mm nodule lies behind the heart. The left hilum is normal and so are the bones."
    )
    for width in range(24, 90):
        assert texts(textwrap.fill(report, width)) == texts(report), width


PIECES = st.sampled_from(["Findings:", "Lungs", "1.", "-", "No", "edema", ".", "\n", "\r\n", " "])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | st.lists(PIECES).map("".join))
def test_spans_are_in_order_and_hold_the_text(report):
    end = 0
    for sentence in sentences(report):
        assert end <= sentence.start < sentence.end
        assert " ".join(report[sentence.start : sentence.end].split()) == sentence.text
        end = sentence.end
