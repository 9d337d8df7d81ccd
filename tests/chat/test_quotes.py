"""Questions that ask more than whether a finding is there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.reports import lookup
from assistant.reports.particulars import asks_particulars

INTENSIVE_CARE = (
    "INDICATION: Line placement.\nFINDINGS: The left PICC turns up into the jugular vein. It is "
    "not safe to use. The endotracheal tube ends 4 cm above the carina. Small left pleural "
    "effusion, new since yesterday. A pneumothorax at the right apex has decreased from 12 mm to "
    "5 mm. Fractures of the left ribs. The clavicles are intact. The heart size is normal.\n"
    "IMPRESSION: Malpositioned PICC. Recommend repositioning. Discussed with the ward at 14:20."
)


@pytest.fixture
def chat(assistant):
    return assistant.chat(report=INTENSIVE_CARE)


@pytest.mark.parametrize("decoded", ["Answer Yes", "Answer No"])
@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("Is the PICC in the right place?", "It is not safe to use. Malpositioned PICC."),
        ("picc ok?", "Malpositioned PICC."),
        ("Is there a problem with the breathing tube?", "4 cm above the carina"),
        ("ETT in the trachea?", "4 cm above the carina"),
        ("Is the effusion loculated?", "Small left pleural effusion"),
        ("Could the effusion be malignant?", "Small left pleural effusion"),
        ("Is the effusion moderate?", "Small left pleural effusion"),
        ("Is the clavicle broken?", "The clavicles are intact."),
    ],
)
def test_a_finding_that_is_there_does_not_make_the_answer_yes(chat, say, question, quoted, decoded):
    text = say(chat, question, decoded).text
    assert quoted in text
    assert not text.startswith(("Yes", "No"))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is the effusion small?", "Yes"),
        ("Is the effusion large?", "No"),
        ("Is there a pneumothorax at the base?", "No"),
        ("Is the effusion still there?", "Yes"),
        ("Sorry, I'm new here. Any rib fracture?", "Yes"),
        ("Is anything wrong with the heart?", "No"),
    ],
)
def test_what_the_report_settles_is_answered_in_a_word(chat, say, question, answer):
    assert say(chat, question, "Answer Yes").text == answer


@pytest.mark.parametrize(
    ("question", "decoded", "kind", "quoted"),
    [
        ("What did they recommend?", "Decline treatment", "answer", "Recommend repositioning."),
        ("Was anyone told?", "Decline off_topic", "answer", "Discussed with the ward"),
        ("Do we need to do anything?", "Decline treatment", "declined", "Recommend repositioning."),
        ("Is the effusion new?", "Decline comparison", "declined", "new since yesterday"),
        ("Anything urgent?", "Check", "answer", "Malpositioned PICC."),
        ("How big is the pneumothorax?", "Detail size", "answer", "from 12 mm to 5 mm"),
    ],
)
def test_what_the_author_said_is_quoted(chat, say, question, decoded, kind, quoted):
    reply = say(chat, question, decoded)
    assert reply.kind == kind
    assert quoted in reply.text


@pytest.mark.parametrize(
    ("report", "question", "answer"),
    [
        ("Vascular congestion. No edema.", "Is there edema?", "No"),
        ("The right lung is clear.", "Is there pneumonia on the right?", "No"),
        ("The right lung is clear.", "Is there pneumonia?", "Not mentioned in the report"),
        ("The right lung is clear. The left lung is clear.", "Is there pneumonia?", "No"),
    ],
)
def test_a_denial_reaches_as_far_as_its_words(assistant, say, report, question, answer):
    assert say(assistant.chat(report=report), question, "Answer Yes").text == answer


def test_a_dose_is_declined_though_the_report_recommends_something(chat, say):
    assert say(chat, "What dose is recommended?", "Decline treatment").kind == "declined"


def test_it_is_the_last_thing_named_but_a_new_subject_is_not(chat, say):
    say(chat, "Is there an effusion?", "Answer Yes")
    assert say(chat, "Is it loculated?", "Answer No").text.startswith("Small left pleural")
    assert say(chat, "Does it say anything about the thyroid?", "Answer No").kind == "declined"


def test_a_term_that_the_report_uses_is_defined(chat, say):
    assert say(chat, "What is a pleural effusion?", "Answer Lung").caveats == (
        "From the glossary.",
    )


@pytest.mark.parametrize(
    "question",
    [
        "Is the tube in the right position?",
        "Is the effusion large?",
        "Could the effusion be malignant?",
        "Does the aorta look normal?",
        "Did high blood pressure cause this?",
    ],
)
def test_a_film_tells_only_whether_a_finding_is_there(open_chat, say, question):
    film = open_chat(pleural_effusion=0.9, support_devices=0.9)
    assert say(film, question, "Answer Yes").kind == "declined"


def test_a_choice_between_unknown_words_is_not_made(open_chat, say):
    assert say(open_chat("other"), "Transudate or exudate?", "Answer Exudate").kind == "declined"


WORDS = st.sampled_from([*INTENSIVE_CARE.split(), "is", "it", "ok", "where", "they", "say", "?"])
QUESTIONS = st.lists(WORDS | st.text(max_size=3), max_size=8).map(" ".join)


@settings(derandomize=True, deadline=None)
@given(QUESTIONS, QUESTIONS)
def test_any_question_is_read_and_quotes_only_the_report(question, earlier):
    assert asks_particulars(question) in (True, False)
    assert all(
        each in INTENSIVE_CARE for each in lookup.about(question, INTENSIVE_CARE, earlier=earlier)
    )
