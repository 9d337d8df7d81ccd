"""Invented films, and a scripted assistant that sees one thing in them: a bright centre."""

import csv
import json
from types import SimpleNamespace

import numpy as np
import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

import assistant
from assistant.chat.reply import Reply
from assistant.imaging import load_image
from eval import commands
from eval.bootstrap import Resamples
from eval.items import Row

SICK = "Findings: There is a small left pleural effusion.\nImpression: Effusion."
WELL = "Findings: The lungs are clear. No pleural effusion.\nImpression: Normal chest."


def draw(path, seed, sick=False, size=96):
    coarse = np.random.default_rng(seed).integers(30, 160, (12, 12)).astype("uint8")
    coarse[5:7, 5:7] = 255 if sick else 20
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(coarse).resize((size, size), Image.Resampling.BICUBIC).save(path)
    return path


def looks_sick(image):
    pixels = load_image(image).pixels
    return bool(pixels[pixels.shape[0] // 2, pixels.shape[1] // 2] > 0.6)


class ScriptedAssistant:
    identity = "scripted 1"

    def __init__(self):
        self.decoding, self.training_images = {"search": "greedy"}, []
        self.opened, self.asked, self.fail_after = [], [], None

    def load(self, *_, **__):
        return self

    def chat(self, images, *, indication, report, guarded):
        self.opened.append(images)
        sick = bool(images) and looks_sick(images[0])
        effusion = SimpleNamespace(
            probability=0.9 if sick else 0.2, status="present" if sick else "absent"
        )
        return SimpleNamespace(
            sick=sick,
            guarded=guarded,
            indication=indication,
            report=report,
            views=["other" if sick else "frontal"],
            findings={"pleural_effusion": effusion},
            uncertain=[],
            report_loss=lambda text: (10.0 if ("small" in text) == sick else 30.0, 10),
        )

    def send_each(self, turns, *, task):
        if self.fail_after is not None and len(self.asked) >= self.fail_after:
            raise KeyboardInterrupt
        self.asked += turns
        return [self.reply(chat, message, task) for chat, message in turns]

    def reply(self, chat, message, task):
        if task == "report":
            draft = SICK if chat.sick else WELL
            return Reply(f"{draft}\n\nNot assessed: pneumothorax.", "report", report=draft)
        if task is None and chat.report:
            return Reply("It is a term.", task="define")
        if task not in ("answer", None):
            return Reply(chat.report, report=chat.report)
        if message.startswith("Is"):
            return Reply("Yes" if chat.sick else "No", confidence=0.9)
        return Reply("I can't tell", "declined") if chat.guarded else Reply("Lung", confidence=0.4)


@pytest.fixture
def scripted(monkeypatch):
    double = ScriptedAssistant()
    monkeypatch.setitem(vars(assistant), "Assistant", double)
    return double


@pytest.fixture
def film():
    return draw


@pytest.fixture
def radassist():
    """Run a command and return what it printed, parsed if it is JSON."""
    app = typer.Typer()
    app.command("eval")(commands.evaluate)
    for command in (commands.score, commands.table, commands.reader_sheet, commands.reader_study):
        app.command()(command)

    def run(*arguments):
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        if result.exit_code == 130:
            raise KeyboardInterrupt
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return run


@pytest.fixture
def no_plots(monkeypatch):
    monkeypatch.setattr("eval.display.page.plots", lambda result: {})


@pytest.fixture
def write(tmp_path):
    """Save dicts as JSON Lines or CSV."""

    def save(name, rows):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", newline="", encoding="utf-8") as file:
            if path.suffix == ".jsonl":
                file.writelines(json.dumps(row) + "\n" for row in rows)
            else:
                csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        return path

    return save


@pytest.fixture
def questions(tmp_path, write):
    """Six training and eight test images, every other one sick. Test image 6 is training's 0."""
    rows = []
    for number in range(14):
        sick, name = number % 2 == 1, f"images/{number}.png"
        draw(tmp_path / name, 0 if number == 6 else number, sick, size=64 if number == 6 else 96)
        common = {"image": name, "split": "train" if number < 6 else "test", "organ": "chest"}
        rows += [
            common | {"question": "Is there fluid?", "answer": "yes" if sick else "no"},
            common | {"question": f"Where is mark {number}?", "answer": "left lung"},
        ]
    return write("questions.csv", rows)


@pytest.fixture
def scores_of():
    """A task's scores, without intervals, for rows given as dicts."""

    def score(task, rows):
        made = [Row(**{"id": str(n), "patient": str(n)} | row) for n, row in enumerate(rows)]
        scores = task.score(made, Resamples.of([row.patient for row in made]))
        return {name: estimate.value for name, estimate in scores.items()}

    return score
