import pytest

from assistant.chat.guard import kind_of

REPORT = (
    "FINDINGS: Endotracheal tube ends 4 cm above the carina. Small left pleural effusion. "
    "An 8 mm nodule in the right upper lobe. No pneumothorax.\n"
    "IMPRESSION: Small left pleural effusion. Recommend CT in 3 months."
)


@pytest.mark.parametrize("decoded", ["Answer Yes", "Answer No"])
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is the heart enlarged?", "Yes"),
        ("is the heart size normal", "No"),
        ("any effusion?", "Possibly"),
        ("Is there edema?", "No"),
        ("Is this x-ray normal?", "No"),
        ("Is anything wrong?", "Yes"),
    ],
)
def test_yes_and_no_follow_the_statuses_whatever_the_decoder_says(
    open_chat, say, question, answer, decoded
):
    reply = say(open_chat(cardiomegaly=0.8, pleural_effusion=0.3), question, decoded)
    assert (reply.text, reply.kind) == (answer, "answer")


@pytest.mark.parametrize(
    ("question", "decoded"),
    [
        ("any ptx?", "Answer No"),
        ("Is there free air?", "Answer No"),
        ("Is there edema?", "Answer No"),
        ("Is this x-ray normal?", "Answer Yes"),
        ("Is there a Westermark sign?", "Answer No"),
        ("What diseases are there?", "Answer Pneumonia"),
        ("What causes this disease?", "Answer Infection"),
    ],
)
def test_what_is_uncertain_or_not_assessed_is_declined(open_chat, say, question, decoded):
    assert say(open_chat(edema=0.15), question, decoded).kind == "declined"


def test_the_kind_of_a_device_is_not_guessed(open_chat, say):
    assert (
        say(open_chat(support_devices=0.7), "Is there a pacemaker?", "Answer Yes").kind
        == "declined"
    )


@pytest.mark.parametrize(
    ("question", "decoded"),
    [
        ("Which side is the effusion on?", "Detail side"),
        ("Where is the abnormality?", "Answer Left lung"),
        ("Is there a left effusion?", "Answer Yes"),
        ("Which organ is abnormal?", "Answer Lung"),
    ],
)
def test_a_side_is_never_read_from_the_image(open_chat, say, question, decoded):
    reply = say(open_chat(pleural_effusion=0.9), question, decoded)
    assert reply.kind == "declined"
    assert "left" not in reply.text.lower()


def test_a_diagnosis_outside_the_statuses_is_replaced_by_them(open_chat, say):
    reply = say(open_chat(cardiomegaly=0.3), "What diseases are there?", "Answer Pneumonia")
    assert reply.text == "Possible cardiomegaly."


@pytest.mark.parametrize(
    ("question", "decoded", "answer"),
    [
        ("Is there an effusion?", "Answer No", "Yes"),
        ("Is there a right effusion?", "Answer Yes", "No"),
        ("any ptx", "Answer Yes", "No"),
        ("Is there a pacemaker?", "Answer Yes", "Not mentioned in the report"),
        ("Which side is the effusion?", "Detail side", "Left"),
        ("How big is the nodule?", "Detail size", "8 mm"),
        ("Where is the ETT?", "Detail place", "Endotracheal tube ends 4 cm above the carina."),
        ("What is recommended?", "Answer Lung", "Recommend CT in 3 months."),
    ],
)
def test_a_pasted_report_answers_for_itself(assistant, say, question, decoded, answer):
    assert say(assistant.chat(report=REPORT), question, decoded).text == answer


def test_a_follow_up_leans_on_the_last_finding_named(assistant, say):
    chat = assistant.chat(report=REPORT)
    say(chat, "Is there a nodule?", "Answer Yes")
    assert say(chat, "which side?", "Detail side").text == "Right"


def test_the_evidence_is_the_probability_and_not_an_imagined_sign(open_chat, say):
    reply = say(open_chat(pleural_effusion=0.3), "Why do you think effusion?", "Explain")
    assert "30%" in reply.text
    assert "in general" in reply.text


def test_an_unsure_answer_is_withheld_and_a_side_needs_more(open_chat, say, backend):
    chat = open_chat("other")
    backend.sureness = 10  # about 0.99 a token
    assert say(chat, "Modality?", "Answer CT").confidence == pytest.approx(0.89, abs=0.01)
    assert say(chat, "Where?", "Answer Left").kind == "declined"
    backend.sureness = 7
    assert say(chat, "Modality?", "Answer CT").kind == "declined"


def test_a_region_is_described_only_if_it_is_the_one_asked_about(open_chat, say):
    chat = open_chat(cardiomegaly=0.3)
    assert say(chat, "What about the heart?", "Describe heart").text == "Possible cardiomegaly."
    assert say(chat, "And the diaphragms?", "Describe lungs").kind == "declined"


def test_a_term_is_defined_from_the_glossary_or_not_at_all(assistant, say):
    chat = assistant.chat()
    assert say(chat, "what is atelectasis", "Define atelectasis").text.startswith("Atelectasis")
    assert say(chat, "what is zorblax", "Define zorblax").kind == "declined"


def test_a_picture_that_is_not_radiology_gets_no_answer(open_chat, say):
    assert say(open_chat("not_radiology"), "Modality?", "Answer CT").kind == "declined"


def test_an_open_answer_about_a_finding_must_pass_the_cut_for_diseases():
    assert kind_of("Where is the mass?", "Pancreas") == "disease"
    assert kind_of("Which organ is this?", "Pancreas") == "general"
