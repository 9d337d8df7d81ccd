"""A report as people save it must read like a clean one, in every task."""

import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.reports.impression import concise, summarize
from assistant.reports.labeler import mentions
from assistant.reports.plain import simplify
from assistant.reports.review import contradictions
from assistant.reports.rewording import reword

FINDINGS = [
    "Heart size is at the upper limits of normal.",
    "There is no focal consolidation, pleural effusion or pneumothorax in either lung.",
    "A right internal jugular Swan-Ganz catheter ends in the right pulmonary artery.",
    "A 3 cm thick-walled cavity in the left upper zone contains an air-fluid level.",
    "Lungs are clear apart from a calcified granuloma of 4-5 mm.",
    "Findings suggest mild interstitial edema, worse at the bases.",
    "Osseous structures show an old left rib fracture.",
    "Hazy right lower lobe opacity, ? pneumonia.",
]
IMPRESSIONS = [
    "Small right pneumothorax, without mediastinal shift or any sign of tension.",
    "Right upper zone cavity, which may represent tuberculosis.",
    "No pulmonary edema.",
    "Follow-up radiographs in 6 weeks are recommended.",
]
TYPESETTING = [{"fi": "ﬁ", "-": "\u2011"}, {" ": "\u00a0"}, {". ": ".  "}, {"edema": "edéma"}, {}]


def some(sentences):
    return st.lists(st.sampled_from(sentences), min_size=1, max_size=4, unique=True)


@st.composite
def reports(draw):
    """A clean report, and the same one as it might be saved."""
    findings, impression = draw(some(FINDINGS)), draw(some(IMPRESSIONS))
    clean = (
        "Clinical history: Cough. Rule out pneumonia.\n"
        f"Findings: {' '.join(findings)}\nImpression: {' '.join(impression)}"
    )
    marker = draw(st.sampled_from(["{}. ", "{}) ", "- ", "• ", "* ", "\uf0b7 "]))
    gap = draw(st.sampled_from([" ", "\n", "\n\n"]))
    items = [marker.format(number) + line for number, line in enumerate(impression, 1)]
    lines = [
        *clean.splitlines()[:1],
        *f"Findings:{gap}{' '.join(findings)}".splitlines(),
        "Impression:",
        *items,
    ]
    width, indent = draw(st.integers(36, 100)), draw(st.sampled_from(["", "   "]))
    saved = "\n".join(textwrap.fill(line, width, subsequent_indent=indent) for line in lines)
    for old, new in draw(st.sampled_from(TYPESETTING)).items():
        saved = saved.replace(old, new)
    saved = draw(st.sampled_from([str, str.upper, str.lower]))(saved)
    saved = saved.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))
    return clean, draw(st.sampled_from(["", "\ufeff"])) + saved


def readings(report):
    return {
        "labeler": [(m.finding, m.assertion, m.side, m.place, m.size) for m in mentions(report)],
        "review": [flag.kind for flag in contradictions(report)],
        "plain": simplify(report, lambda asked: list(map(reword, asked))).text.lower(),
        "impression": summarize(report, lambda asked: list(map(concise, asked)))
        .text.lower()
        .replace("é", "e"),
    }


@settings(derandomize=True, max_examples=150, deadline=None)
@given(reports())
def test_layout_changes_nothing(pair):
    clean, saved = pair
    expected = readings(clean)
    for task, reading in readings(saved).items():
        assert reading == expected[task], task


def test_a_word_broken_at_the_end_of_a_line_is_one_word():
    assert readings("Small left pneumo-\nthorax.") == readings("Small left pneumothorax.")


def test_a_dash_between_two_findings_joins_nothing():
    assert [mention.assertion for mention in mentions("Edema- no effusion.")] == [
        "present",
        "absent",
    ]
