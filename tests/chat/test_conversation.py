import pydicom
import pytest

from assistant import InputError, load_image

DRAFT = (
    "Findings: Possible pleural effusion. The heart size is normal.\n"
    "Impression: Possible pleural effusion."
)
PASTED = "Findings: Small left pleural effusion. No pneumothorax.\nImpression: Small left effusion."


@pytest.fixture
def drafted(open_chat, say):
    chat = open_chat(pleural_effusion=0.3)
    say(chat, "Write the report", f"Report {DRAFT}")
    return chat


@pytest.mark.parametrize("operation", ["deny effusion", "remove effusion"])
def test_a_correction_outranks_the_head_until_it_is_undone(drafted, say, operation):
    message = {"deny effusion": "there is no effusion", "remove effusion": "remove the effusion"}[
        operation
    ]
    reply = say(drafted, message, f"Edit {operation}")

    assert reply.kind == "correction"
    assert "- Possible pleural effusion." in reply.diff
    assert drafted.findings["pleural_effusion"].status == "absent"
    assert say(drafted, "Is there an effusion?", "Answer Yes").text == "No"
    say(drafted, "the heart is enlarged", "Edit add heart is enlarged")
    assert say(drafted, "Is there an effusion?", "Answer Yes").text == "No"

    assert drafted.undo()
    assert say(drafted, "undo", "Undo").text == drafted.report == DRAFT
    assert say(drafted, "Is there an effusion?", "Answer No").text == "Possibly"
    assert say(drafted, "undo", "Undo").kind == "declined"


def test_a_dropped_change_is_found_by_reading_each_on_its_own(assistant, backend, say):
    backend.script["edema severe"] = "Edit set edema = severe"
    backend.script["no effusion"] = "Edit deny effusion"
    chat = assistant.chat(report="Mild edema. Small effusion.")

    reply = say(chat, "edema severe, no effusion", "Edit deny effusion")

    assert reply.report == "Severe edema. No pleural effusion."


def test_a_change_that_is_taken_for_undo_does_not_cost_the_last_correction(drafted, say):
    corrected = say(drafted, "remove the effusion", "Edit remove effusion").report

    reply = say(drafted, "the prior was in 2020", "Undo")

    assert reply.kind == "declined"
    assert drafted.report == corrected != DRAFT


def test_what_the_user_adds_is_known_and_leaves_the_closing_list(drafted, say):
    say(drafted, "add a small right pneumothorax", "Edit add small right pneumothorax")
    assert say(drafted, "any ptx?", "Answer No").text == "Yes"
    assert "pneumothorax" not in drafted.closing


def test_an_edit_that_the_user_did_not_ask_for_changes_nothing(assistant, say):
    chat = assistant.chat(report=PASTED)
    reply = say(chat, "the effusion is moderate", "Edit set effusion = right")
    assert (reply.kind, chat.report) == ("declined", PASTED)


def test_a_denial_that_ends_like_a_question_is_still_a_correction(assistant, say):
    chat = assistant.chat(report=PASTED)
    assert say(chat, "the effusion isn't there", "Edit deny effusion").kind == "correction"


@pytest.mark.parametrize("task", [None, "edit"])
@pytest.mark.parametrize(
    "question",
    [
        "is the effusion on the right",
        "right effusion?",
        "its on the right isnt it",
        "there is a right effusion isnt there",
    ],
)
def test_a_question_never_edits_the_report(assistant, say, question, task):
    chat = assistant.chat(report=PASTED)
    say(chat, question, "Edit set effusion = right", "Answer Yes", task=task)
    assert chat.report == PASTED
    say(chat, "Could you make the effusion right?", "Edit set effusion = right")
    assert "right pleural effusion" in chat.report
    say(chat, "Any chance you could make the effusion large?", "Edit set effusion = large")
    assert "large right pleural effusion" in chat.report.lower()


def test_stray_words_are_not_added_as_a_finding(assistant, say):
    chat = assistant.chat(report=PASTED)
    assert say(chat, "cheers mate", "Edit add cheers mate").kind == "declined"
    assert say(chat, "add Luftsichel sign", "Edit add Luftsichel sign").kind == "correction"


def test_a_draft_assigned_with_its_closing_list_does_not_state_that_list(drafted):
    drafted.report = drafted.last_reply.text
    assert drafted.report == DRAFT


def test_checking_flags_contradictions_apart_from_disagreement(open_chat, say):
    report = "Findings: Heart size normal. Left effusion.\nImpression: Right effusion."
    inside, against = say(open_chat(report=report, cardiomegaly=0.9), "check", "Check").text.split(
        "Against"
    )
    assert "Right effusion" in inside
    assert "Cardiomegaly" in against


@pytest.mark.parametrize(
    "message", [f"Check this:\n{PASTED}", f"Check this: {PASTED}", f"{PASTED}\n\nCheck this"]
)
def test_a_report_pasted_into_a_message_is_taken_as_the_report(assistant, backend, message):
    chat, backend.script["Check this"] = assistant.chat(), "Check"
    assert "no contradiction" in chat.send(message).text
    assert chat.report == PASTED


def test_a_report_sent_alone_is_kept(assistant):
    chat = assistant.chat()
    chat.send(PASTED)
    assert chat.report == PASTED


def test_a_long_conversation_keeps_its_findings_and_does_not_grow(open_chat, say, backend):
    chat = open_chat(cardiomegaly=0.8)
    for number in range(40):
        assert say(chat, f"{number:02}: cardiomegaly?", "Answer Yes").text == "Yes"
    assert backend.prompts[-1].startswith(" Present cardiomegaly.")
    assert backend.prompts[-1].count("</s>") == 1


def test_a_transcript_restores_the_chat(drafted, open_chat, say):
    transcript = [("Write the report", drafted.last_reply.text)]
    transcript += [("no effusion", say(drafted, "no effusion", "Edit deny effusion").text)]
    transcript += [("cut the stent", say(drafted, "cut the stent", "Edit remove stent").text)]

    again = open_chat(pleural_effusion=0.3)
    again.restore(transcript)

    assert again.report == drafted.report != DRAFT
    assert again.findings == drafted.findings


def test_a_batch_answers_each_chat_and_changes_none(assistant, open_chat, backend):
    large, normal = open_chat(cardiomegaly=0.8), open_chat()
    backend.script |= {"Cardiomegaly?": "Answer Yes", "Report": f"Report {DRAFT}"}
    turns = [(large, "Cardiomegaly?"), (normal, "Cardiomegaly?"), (large, "Report")]

    replies = assistant.send_each(turns)

    assert [reply.text[:3] for reply in replies] == ["Yes", "No", "Fin"]
    assert large.report is None


@pytest.mark.parametrize(
    ("keyword", "what"), [("PatientID", "patients"), ("StudyInstanceUID", "studies")]
)
def test_different_patients_or_studies_are_never_merged(assistant, tmp_path, keyword, what):
    first = pydicom.data.get_testdata_file("CT_small.dcm")
    other = pydicom.dcmread(first)
    setattr(other, keyword, "1.2.3")
    other.save_as(tmp_path / "other.dcm")
    with pytest.raises(InputError, match=f"different {what}") as error:
        assistant.chat([load_image(first), tmp_path / "other.dcm"])
    assert "1.2.3" not in str(error.value)


@pytest.mark.parametrize(("message", "cause"), [(" ", "empty"), ("x" * 2001, "limit")])
def test_an_unusable_message_is_refused(drafted, message, cause):
    with pytest.raises(InputError, match=cause):
        drafted.send(message)
    assert drafted.report == DRAFT
