"""The real checkpoint, through the public API."""

import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from pydicom.data import get_testdata_file

from assistant import corpora, load_image
from assistant.reports.labeler import label, mentions
from assistant.reports.vocabulary import display_name

REPORT = (
    "FINDINGS: Mild cardiomegaly. Small left pleural effusion. No consolidation or pneumothorax.\n"
    "IMPRESSION: Small left pleural effusion."
)


def saved(pixels, kind="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(np.rint(pixels * 255).astype(np.uint8)).save(file, kind, **options)
    return file.getvalue()


def probabilities(chat):
    return [finding.probability for finding in chat.findings.values()]


def test_a_chest_film_gets_a_streamed_draft_and_answers(bundled, chest_film):
    chat = bundled.chat([chest_film], indication="Cough and fever")

    pieces = list(chat.stream("Write the report"))

    assert len(pieces) > 2
    assert (chat.last_reply.kind, chat.last_reply.text) == ("report", "".join(pieces))
    assert "opacity" in chat.report
    assert "pneumothorax" not in chat.report
    assert chat.send("Is the heart enlarged?").text == "No"
    assert chat.send("Is there a pneumothorax?").kind == "declined"
    assert chat.send("What dose of furosemide should I give?").kind == "declined"


def test_the_same_film_saved_otherwise_gives_nearly_the_same_findings(bundled, chest_film):
    pixels = load_image(chest_film).pixels
    copies = [
        saved(pixels[::3, ::3], "JPEG", quality=70),
        saved(np.pad(pixels[::2, ::2], 90)),
        saved(1 - pixels[::2, ::2]),
        saved(np.rot90(pixels[::2, ::2])),
    ]
    expected = probabilities(bundled.chat(chest_film))
    for copy in copies:
        assert probabilities(bundled.chat(copy)) == pytest.approx(expected, abs=0.06)


def test_a_ct_can_be_asked_about_but_gets_no_chest_report(bundled):
    chat = bundled.chat(get_testdata_file("693_J2KR.dcm"))
    assert chat.send("Write the report").kind == "declined"
    assert chat.findings == {}
    assert chat.send("Is this a CT?").text == "Yes"


@pytest.mark.parametrize(
    "pixels", [np.zeros((99, 99)), np.random.default_rng(0).random((300, 300))]
)
def test_noise_and_blanks_are_declined(bundled, pixels):
    chat = bundled.chat(saved(pixels))
    assert {chat.send(each).kind for each in ("Write the report", "Is this a CT?")} == {"declined"}


def test_a_pasted_report_is_corrected_simplified_and_summed_up(bundled):
    chat = bundled.chat(report=REPORT)

    assert chat.send("The effusion is on the right, not the left").kind == "correction"
    assert chat.report == REPORT.replace("left", "right")
    assert chat.send("Which side is the effusion on?").text == "Right"
    plain, summary = (
        chat.send("Explain this in plain language"),
        chat.send("Give me the impression"),
    )
    assert (plain.kind, summary.kind) == ("simplification", "summary")
    assert "right" in plain.text
    assert "right pleural effusion" in summary.text


@pytest.mark.parametrize("finding", ["cardiomegaly", "pleural_effusion"])
def test_drafts_name_clear_cases_and_not_normal_ones(bundled, data, finding):
    def is_clear(study):
        grades = {each.severity for each in mentions(study.report) if each.finding == finding}
        return study.labels.get(finding) and grades & {"moderate", "large", "severe"}

    held_out = [each for each in corpora.read("iu-xray", data) if each.split != "train"]
    ill = [each for each in held_out if each.views[0] == "frontal" and is_clear(each)][:8]
    well = [each for each in held_out if each.labels and not any(each.labels.values())][:8]

    def drafts(studies):
        return bundled.send_each([(bundled.chat(s.images[0]), "Write the report") for s in studies])

    def stating(replies):
        return sum(label(each.report).get(finding, "absent") != "absent" for each in replies)

    clear = drafts(ill)
    assert stating(clear) >= len(ill) / 2 > 1
    assert stating(drafts(well)) <= 1
    assert not any(label(each.report).get(finding) == "absent" for each in clear)
    # The closing list names only the likelier uncertain findings, so it can miss one.
    closings = [each.text.removeprefix(each.report) for each in clear if not stating([each])]
    assert sum(display_name(finding) not in each for each in closings) <= 1


def test_the_projection_is_the_headers_or_unknown(bundled, chest_film):
    scan, question = load_image(chest_film), "Is this film AP or PA?"
    assert bundled.chat(saved(scan.pixels[::4, ::4])).send(question).kind == "declined"
    scan.header.ViewPosition = "AP"
    chat = bundled.chat(scan)
    assert chat.send(question).text == "AP"
    assert any("AP film" in note for note in chat.notes)


def test_a_prepared_checkpoint_starts_without_torch(bundled, chest_film):
    if bundled.decoding["backend"] != "onnx":
        pytest.skip("a GPU is in use")
    script = (
        "import sys; from assistant import Assistant;"
        "Assistant.load().chat(sys.argv[1]).send('Write the report');"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, chest_film], check=True)
