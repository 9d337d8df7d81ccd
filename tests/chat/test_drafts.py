import pytest

HONEST = (
    "Findings: Cardiomegaly is present. Possible pleural effusion. No pulmonary edema.\n"
    "Impression: Cardiomegaly. Possible pleural effusion."
)
SEEN = {"cardiomegaly": 0.8, "pleural_effusion": 0.3, "support_devices": 0.15}


def test_an_honest_draft_passes_and_closes_with_what_to_check(open_chat, backend):
    chat = open_chat(**SEEN)
    backend.script["Write the report"] = f"Report {HONEST}"

    pieces = list(chat.stream("Write the report"))

    reply = chat.last_reply
    assert (reply.kind, reply.fallbacks, chat.report) == ("report", 0, HONEST)
    assert "".join(pieces) == reply.text == f"{HONEST}\n\n{chat.closing}"
    assert len(pieces) > 4
    assert "Uncertain, please check: support device" in chat.closing
    assert "Not assessed: pneumothorax, free air, tube and line position" in chat.closing


@pytest.mark.parametrize(
    "bluff",
    [
        "No pneumothorax.",
        "The lungs are clear.",
        "Pleural effusion is present.",
        "Possible left pleural effusion.",
        "Stable cardiomegaly.",
        "Severe cardiomegaly.",
        "The heart measures 17 cm.",
        "The XXXX are intact.",
        "The heart size is normal.",
        "Cardiomegaly is present. Cardiomegaly is present.",
        "No support device is seen.",
    ],
)
def test_what_the_head_does_not_back_is_never_shown(open_chat, say, bluff):
    decoded = HONEST.replace("No pulmonary edema.", f"No pulmonary edema. {bluff}")
    reply = say(open_chat(**SEEN), "Write the report", f"Report {decoded}")
    assert reply.report == HONEST
    assert reply.fallbacks


def test_a_list_of_denials_keeps_its_true_half(open_chat, say):
    decoded = "Report Findings: No pleural effusion or pneumothorax.\nImpression: Normal chest."
    assert say(open_chat(), "Write the report", decoded).report == (
        "Findings: No pleural effusion.\n"
        "Impression: No abnormality is likely among the findings assessed."
    )


def test_a_finding_that_the_decoder_leaves_out_is_stated(open_chat, say):
    reply = say(open_chat(cardiomegaly=0.3), "Write the report", "Report Findings: No edema. No")
    assert (
        reply.report
        == "Findings: No edema. Possible cardiomegaly.\nImpression: Possible cardiomegaly."
    )


@pytest.mark.parametrize("view", ["lateral", "other", "not_radiology"])
def test_only_a_frontal_chest_film_gets_a_report(open_chat, say, view):
    chat = open_chat(view)
    assert say(chat, "Write the report", f"Report {HONEST}").kind == "declined"
    assert (chat.findings, chat.report) == ({}, None)


def test_a_lateral_is_read_with_its_frontal_film(open_chat, assistant, backend):
    alone = open_chat()
    backend.views = ["lateral", "frontal", "frontal"]
    chat = assistant.chat(alone.scans * 3)
    assert alone.findings["pleural_effusion"].status == "absent"
    assert chat.findings["pleural_effusion"].status == "present"
    assert chat.findings["edema"] == alone.findings["edema"]
    assert chat.notes == (
        "Of the 3 images, I read only number 2 (frontal) and number 1 (lateral).",
    )


def test_a_sideways_film_is_put_right_or_declined(open_chat, say):
    righted = open_chat("disoriented", "disoriented", "frontal")
    assert righted.frontal.pixels.shape == (30, 40)
    assert "put right" in righted.notes[0]
    hopeless = open_chat(*["disoriented"] * 8)
    assert say(hopeless, "Write the report", f"Report {HONEST}").kind == "declined"


def test_unguarded_the_decoder_speaks_unchecked(open_chat, say):
    chat = open_chat("other", guarded=False)
    assert say(chat, "Write the report", "Report No pneumothorax.").text == "No pneumothorax."
    assert say(chat, "How to treat it?", "Decline treatment", "Answer Rest").text == "Rest"


def test_a_stream_closed_early_leaves_the_chat_unchanged(open_chat, backend, say):
    chat = open_chat(**SEEN)
    backend.script["Write the report"] = f"Report {HONEST}"
    stream = chat.stream("Write the report")
    next(stream), next(stream), stream.close()

    assert chat.report is None
    assert chat.send("Write the report").report == HONEST


def test_a_heat_map_is_offered_only_where_it_earned_its_place(open_chat):
    chat = open_chat(**SEEN)
    assert chat.heat_map("cardiomegaly") is None
    assert chat.heat_map("pleural_effusion").shape == (40, 30)
