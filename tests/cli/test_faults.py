"""Each kind of fault, in each command that it can strike: one line, and nothing lost."""

import io
import json
import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from assistant import Assistant, Chat
from assistant.cli import main
from assistant.model.checkpoint import BUNDLED, HEAD, MANIFEST

REPORT = "Findings: Left pleural effusion, ≥ 5 mm deep.\nImpression: Left effusion."
CLOSING = "\n\nUncertain, please check: atelectasis.\nNot assessed: free air."
COMMANDS = {
    "report": ["report", "films/a.dcm", "--out", "out.txt"],
    "ask": ["ask", "films/a.dcm", "Is the heart enlarged?"],
    "chat": ["chat", "films/a.dcm", "--report", "films/a.txt"],
    "correct": ["correct", "films/a.txt", "remove the nodule"],
    "simplify": ["simplify", "films/a.txt"],
    "batch": ["batch", "films", "--out", "out.csv"],
    "index": ["index", "films", "--out", "cases"],
}
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, chest_film):
    monkeypatch.chdir(tmp_path)
    Path("films").mkdir()
    shutil.copy(chest_film, "films/a.dcm")
    Path("films/a.txt").write_text(REPORT, encoding="utf-8")


@pytest.fixture
def run(monkeypatch, capsys, caplog):
    """Run a command in this process: its status, its output, and the lines of its errors."""
    for package in ("assistant", "eval", "finetune"):
        caplog.set_level(logging.INFO, package)  # puts back afterwards what `main` sets

    def run(*arguments, typed=b"Is there an effusion?\n"):
        monkeypatch.setattr(sys, "argv", ["radassist", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "cp1252"))
        with pytest.raises(SystemExit) as end:
            main()
        out, err = capsys.readouterr()
        return end.value.code, out, err.strip().splitlines()

    return run


@pytest.fixture
def loaded(monkeypatch, bundled):
    monkeypatch.setattr(Assistant, "load", lambda *_, **__: bundled)


@pytest.fixture
def full_disk(bundled):
    """Set a size that no file may pass."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)

    def limited(run, *arguments, size):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            return run(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limited


def names():
    return sorted(path.name for path in Path().iterdir())


def spoil(path, fault):
    content = {"empty": b"", "cut": path.read_bytes()[:3000], "text": REPORT.encode()}
    path.write_bytes(content[fault])


@pytest.mark.parametrize("fault", ["empty", "cut", "text"])
@pytest.mark.parametrize("command", ["report", "ask", "chat", "index"])
def test_a_bad_image_is_named(run, loaded, command, fault):
    spoil(Path("films/a.dcm"), fault)
    Path("out.txt").write_text("earlier")
    status, out, (line,) = run(*COMMANDS[command])
    assert (status, out, "a.dcm" in line) == (2, "", True)
    assert Path("out.txt").read_text() == "earlier"


@pytest.mark.parametrize("fault", ["empty", "cut", "text"])
def test_a_bad_image_does_not_stop_a_batch(run, loaded, chest_film, fault):
    spoil(Path(shutil.copy(chest_film, "films/b.dcm")), fault)
    status, out, _ = run(*COMMANDS["batch"])
    assert (status, "1 reported, 0 declined, 1 failed" in out) == (0, True)


@pytest.mark.parametrize(
    "content",
    [b"", b" \r\n", b"\x89PNG\r\n", "≥".encode()[:2], b"{\\rtf1 Clear.}", b"%PDF-1.4", b"C\0l\0"],
)
@pytest.mark.parametrize("command", ["chat", "correct", "simplify"])
def test_a_bad_report_is_named_before_the_model_loads(run, monkeypatch, command, content):
    monkeypatch.delattr(Assistant, "load")
    Path("films/a.txt").write_bytes(content)
    status, out, (line,) = run(*COMMANDS[command])
    assert (status, out, "a.txt" in line) == (2, "", True)


@pytest.mark.parametrize("cause", ["damaged", "newer"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_bad_checkpoint_writes_nothing(run, command, cause):
    model = Path(shutil.copytree(BUNDLED, "model"))
    if cause == "damaged":
        spoil(model / HEAD, "cut")
    else:
        (model / MANIFEST).write_text(json.dumps({"format_version": 999}))
    status, out, (line,) = run(*COMMANDS[command], "--model", "model")
    assert (status, out, cause in line) == (2, "", True)
    assert names() == ["films", "model"]


def interrupt(*_, **__):
    raise KeyboardInterrupt


@pytest.mark.parametrize("command", COMMANDS)
def test_ctrl_c_while_the_model_loads(run, monkeypatch, command):
    monkeypatch.setattr(Assistant, "load", interrupt)
    status, _, (line,) = run(*COMMANDS[command])
    assert (status, "interrupted" in line, names()) == (130, True, ["films"])


@pytest.mark.parametrize("command", ["report", "ask", "chat", "correct", "simplify"])
def test_ctrl_c_during_a_reply(run, loaded, monkeypatch, command):
    monkeypatch.setattr(Chat, "stream", interrupt)
    status, _, (line,) = run(*COMMANDS[command])
    assert (status, "interrupted" in line, names()) == (130, True, ["films"])


def test_a_draft_that_cannot_be_saved_is_still_printed(run, loaded, full_disk):
    Path("out.txt").write_text("earlier")
    status, out, lines = full_disk(run, *COMMANDS["report"], size=100)
    assert (status, out.startswith("Findings:")) == (2, True)
    assert lines[-1].startswith("radassist: out.txt: can't be written")
    assert (Path("out.txt").read_text(), names()) == ("earlier", ["films", "out.txt"])


@pytest.mark.parametrize(("command", "done"), [("batch", "1 reported"), ("index", "1 embedded")])
@pytest.mark.parametrize("size", [0, 1000])
def test_a_full_disk_is_named_and_the_command_resumes(run, loaded, full_disk, command, done, size):
    status, _, (line,) = full_disk(run, *COMMANDS[command], size=size)
    assert (status, "written" in line) == (2, True)
    assert done in run(*COMMANDS[command])[1]


def test_a_piped_chat_reads_utf_8_whatever_the_code_page(run, loaded, monkeypatch):
    heard = []
    monkeypatch.setattr("assistant.cli.study._one_turn", lambda _, line, *__: heard.append(line))
    run("chat", typed="\ufeffwhat is ≥\r\n".encode() + b"\xff\r\nexit\r\nunread\r\n")
    assert heard == ["what is ≥", "\ufffd"]


def test_correct_keeps_a_saved_drafts_closing_lists(run, loaded):
    Path("films/a.txt").write_bytes((REPORT + CLOSING + "\n").replace("\n", "\r\n").encode())
    assert run(*COMMANDS["correct"])[:2] == (1, REPORT + CLOSING + "\n")


def in_a_process(arguments, stdout):
    """With a Windows code page and buffered output, as in a redirection there."""
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUNBUFFERED": ""}
    command = [sys.executable, "-m", "assistant", *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env, check=False)


def test_redirected_output_is_utf_8_whatever_the_code_page(bundled):
    assert "≥ 5 mm" in in_a_process(COMMANDS["correct"], subprocess.PIPE).stdout.decode()


@needs_full_device
@pytest.mark.parametrize("arguments", [COMMANDS["report"], ["--version"]])
def test_output_that_cannot_be_written_is_one_line_and_costs_no_file(bundled, arguments):
    with Path("/dev/full").open("wb") as full:
        failed = in_a_process(arguments, full)
    assert failed.returncode == 1
    assert failed.stderr == b"radassist: standard output: No space left on device\n"
    assert Path("out.txt").exists() == ("--out" in arguments)
