import csv
import json

import numpy as np
import pytest
from PIL import Image

from assistant import Assistant, InputError
from eval.commands import Split, evaluate
from finetune.recipe import load_recipe, shipped


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    """Invented films with reports and questions; half have a bright blob for a heart."""
    folder, random = tmp_path_factory.mktemp("studies"), np.random.default_rng(0)
    with (folder / "studies.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["image", "view", "report", "question", "answer"])
        for number in range(12):
            pixels = random.integers(0, 120, (64, 64), dtype=np.uint8)
            pixels[24:48, 16:48] += np.uint8(120 * (number % 2))
            Image.fromarray(pixels).save(folder / f"{number}.png")
            report = ["The heart size is normal.", "The heart is enlarged."][number % 2]
            table.writerow([f"{number}.png", "PA", report, "Is this a CT?", "No"])
    return folder / "studies.csv"


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_recipe_trains_serves_and_is_evaluated(
    name, train, tiny_clip, tiny_decoder, studies, sided_images, tmp_path, monkeypatch
):
    recipe = load_recipe(name)
    tiny = [
        f"encoder.name={tiny_clip[0]}",
        "encoder.layout=open_clip",
        "encoder.geometry.size=160",
        "encoder.layers=[3, 5]",
        "encoder.grid=2",
        f"decoder.name={tiny_decoder}",
        "head.altered_copies=4",
        "training.precision=fp32",
        "training.row_tokens=100",
        "training.rows_per_step=2",
        "training.validation_rows=2",
        *(
            f"stages.{number}.examples.{task}=4"
            for number, stage in enumerate(recipe.stages)
            for task in stage.examples
        ),
    ]
    monkeypatch.setattr("assistant.chat.speaker.MAX_REPLY_TOKENS", 4)
    folder = train(name, studies, tmp_path / "run", *tiny, max_steps=4)

    assistant = Assistant.load(folder, backend="torch", load_in_4bit=recipe.decoder.load_in_4bit)
    monkeypatch.setattr(Assistant, "load", lambda *_, **__: assistant)
    draft = assistant.chat(studies.with_name("1.png")).send("Write the report", task="report")
    evaluate(str(sided_images), out=tmp_path / "eval", model=str(folder), split=Split.VALIDATION)

    assert assistant.manifest.recipe["steps"] >= 2
    assert draft.text.startswith("Findings:")
    assert json.loads((tmp_path / "eval" / "scores.json").read_text())


def test_overrides_reach_any_field():
    recipe = load_recipe("bundled", ["stages.1.passes.slake=9", "decoder.lora.rank=4"])
    assert (recipe.stages[1].passes["slake"], recipe.decoder.lora.rank) == (9, 4)


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("training.sed=1", "training.sed"),
        ("stages.7.decay=1", "no such field"),
        ("encoder.grid=x", "grid"),
    ],
)
def test_a_bad_override_names_the_field(override, cause):
    with pytest.raises(InputError, match=cause):
        load_recipe("bundled", [override])


def test_a_recipe_saved_on_windows_reads_like_a_clean_one(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_bytes("\ufeffextends: bundled\r\ntraining:\r\n  seed: 3\r\n".encode())
    assert load_recipe(str(file)) == load_recipe("bundled", ["training.seed=3"])
