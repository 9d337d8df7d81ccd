import json
import subprocess
import sys

import pytest

REPORT = "Findings: Small left pleural effusion. No pneumothorax.\nImpression: Left effusion."


@pytest.fixture
def radassist(bundled, tmp_path):
    """Run the command in a folder whose own modules share our packages' names."""
    for name in ("prompts.py", "eval.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module')")

    def run(*arguments, typed=""):
        command = [sys.executable, "-m", "assistant", *map(str, arguments)]
        return subprocess.run(
            command, input=typed, capture_output=True, encoding="utf-8", cwd=tmp_path, check=False
        )

    return run


def test_report_prints_and_saves_the_same_draft(radassist, chest_film, tmp_path):
    printed = radassist("report", chest_film, "--out", "draft.json")
    assert printed.stdout.startswith(json.loads((tmp_path / "draft.json").read_text())["report"])


def test_a_users_own_eval_py_does_not_hide_the_command(radassist):
    assert "BENCHMARK" in radassist("eval", "--help").stdout.upper()


def test_ask_gives_json(radassist, chest_film):
    reply = json.loads(radassist("ask", chest_film, "Is the heart enlarged?", "--json").stdout)
    assert (reply["text"], reply["kind"]) == ("No", "answer")
    assert 0.5 < reply["confidence"] < 1


def test_chat_takes_a_turn_for_each_line(radassist, chest_film):
    talk = radassist("chat", chest_film, typed="Write the report\n\nIs the heart enlarged?\n")
    assert talk.stdout.startswith("Findings:")
    assert talk.stdout.endswith("\nNo\n")


def test_correct_reads_a_windows_file_and_never_loses_the_report(radassist, tmp_path):
    (tmp_path / "r.txt").write_bytes(("\ufeff" + REPORT.replace("\n", "\r\n")).encode())

    done = radassist("correct", "r.txt", "the effusion is moderate")
    refused = radassist("correct", "-", "remove the nodule", typed=REPORT)

    assert (done.returncode, "Moderate left pleural effusion." in done.stdout) == (0, True)
    assert (refused.returncode, refused.stdout.strip()) == (1, REPORT)


def test_simplify_keeps_the_side(radassist):
    assert "left" in radassist("simplify", "-", typed=REPORT).stdout


def test_bad_input_is_one_line_and_status_2(radassist, tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    failed = radassist("report", "notes.png")
    assert failed.returncode == 2
    assert failed.stderr.count("\n") == 1
    assert "notes.png" in failed.stderr
