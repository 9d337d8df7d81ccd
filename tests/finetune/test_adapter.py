from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from sklearn.metrics import roc_auc_score

from assistant import Assistant
from assistant.corpora import Box, Question, Record
from assistant.model.checkpoint import ENCODER
from assistant.model.encoder import Encoder
from finetune.adapter import adapt, fitting
from finetune.adapter.targets import Targets
from finetune.finish import finish
from finetune.head.heat import fit_locator
from finetune.pictures import Picture, squares
from finetune.recipe import AdapterRecipe, load_recipe
from finetune.run import Run
from finetune.workspace import Workspace

ADAPTER = {"rank": 4, "epochs": 6, "batch": 16, "folds": 2, "jitter": 0.2, "learning_rate": 3e-3}


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    """Noise. An effusion is a bright square anywhere; edema is labelled at random."""
    folder, random, records = tmp_path_factory.mktemp("films"), np.random.default_rng(0), []
    for number in range(96):
        pixels, boxes = random.integers(0, 100, (64, 64), dtype=np.uint8), ()
        if number % 2:
            top, left = random.integers(0, 48, 2)
            pixels[top : top + 16, left : left + 16] = 255
            sides = {"left": left, "top": top, "right": left + 16, "bottom": top + 16}
            boxes = (Box(finding="pleural_effusion", **{k: v / 64 for k, v in sides.items()}),)
        Image.fromarray(pixels).save(folder / f"{number}.png")
        records.append(
            Record(
                id=str(number),
                source="mine",
                split="train",
                patient=str(number),
                images=(folder / f"{number}.png",),
                views=("frontal",),
                findings="Pleural effusion." if boxes else "No pleural effusion.",
                labels={"pleural_effusion": bool(boxes), "edema": bool(random.integers(2))},
                boxes=boxes,
            )
        )
    return records


@pytest.fixture(scope="module")
def encoder(tiny_recipe):
    return Encoder(load_recipe(str(tiny_recipe)).encoder)


def test_out_of_fold_scores_show_what_was_learned_and_not_what_was_memorised(
    films, encoder, tmp_path
):
    before = {name: weight.clone() for name, weight in encoder.state_dict().items()}
    recipe = AdapterRecipe(**ADAPTER)

    adapted = adapt(encoder, films, recipe, Workspace(tmp_path), seed=0, max_steps=None)

    def auroc(name, scores):
        return roc_auc_score([film.labels[name] for film in films], scores)

    def unseen(name):
        return [adapted.probes[name].out_of_fold[film.images[0]] for film in films]

    pictures = squares([Picture(film.images[0]) for film in films], encoder.spec.geometry)
    features, probe = (
        Encoder(encoder.spec, adapted.adapter)(pictures),
        adapted.probes["pleural_effusion"],
    )
    assert auroc("pleural_effusion", features.flatten(1) @ probe.weight.flatten()) > 0.9
    assert auroc("pleural_effusion", unseen("pleural_effusion")) > 0.9
    assert auroc("edema", unseen("edema")) < 0.65
    assert not torch.allclose(features, encoder(pictures), atol=1e-2)
    torch.testing.assert_close(encoder.state_dict(), before)


def test_a_killed_fit_goes_on_to_the_same_scores(films, encoder, tmp_path, monkeypatch):
    def adapted(folder):
        recipe = AdapterRecipe(**ADAPTER)
        return adapt(encoder, films, recipe, Workspace(tmp_path / folder), seed=0, max_steps=6)

    def killed_at_step_five(steps, _):
        yield from steps[:5]
        raise KeyboardInterrupt

    monkeypatch.setattr(fitting, "SAVE_EVERY", 4)
    whole = adapted("whole")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fitting, "track", killed_at_step_five)
        adapted("killed")
    begun = []
    monkeypatch.setattr(fitting, "track", lambda steps, _: begun.append(steps[0]) or steps)
    resumed = adapted("killed")

    assert begun == [4, 0, 0]
    assert resumed.probes["edema"].out_of_fold == whole.probes["edema"].out_of_fold


def test_a_data_set_says_nothing_of_tags_that_it_never_uses(films):
    question = Question(id="", text="Which organ?", answer="Liver", closed=False)
    asked = Record(id="", source="ct", split="train", patient="", images=(), questions=(question,))

    targets = Targets.of([*films, *[asked] * 8])

    assert targets.findings == ("pleural_effusion", "edema")
    assert not (targets.known[0] * targets.known[-1]).any()
    assert targets.values[-1] @ targets.known[-1] == targets.known[-1].sum() > 0


def test_a_map_is_useful_only_if_it_follows_the_finding(films, encoder):
    misplaced = [replace(film, boxes=films[number - 2].boxes) for number, film in enumerate(films)]
    assert fit_locator(films, "pleural_effusion", encoder).is_useful
    assert not fit_locator(misplaced, "pleural_effusion", encoder).is_useful
    assert fit_locator(films[:20], "pleural_effusion", encoder) is None


@pytest.fixture(scope="module")
def checkpoint(films, tiny_recipe, tmp_path_factory):
    examples = "stages.0.examples={report: 2, finding: 2, correction: 2}"
    overrides = [
        f"adapter={ADAPTER}",
        "stages.0.own_passes=0",
        examples,
        "training.sample_replies=4",
    ]
    recipe, out = load_recipe(str(tiny_recipe), overrides), tmp_path_factory.mktemp("run")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("assistant.chat.speaker.MAX_REPLY_TOKENS", 4)
        run = Run(recipe, films, out, device="cpu")
        return finish(run, run.train())


def test_a_checkpoint_keeps_its_adapted_encoder_and_its_maps(films, checkpoint):
    chat = Assistant.load(checkpoint.folder, backend="torch").chat(films[1].images[0])

    heat, (box,) = chat.heat_map("pleural_effusion"), films[1].boxes
    row, column = np.array(np.unravel_index(heat.argmax(), heat.shape)) / 64
    assert box.top <= row <= box.bottom and box.left <= column <= box.right
    assert chat.findings["edema"].status == "not_assessed"
    assert checkpoint.phrases.replies


def test_continuing_keeps_the_encoder_and_refits_the_head_to_the_new_films(
    films, checkpoint, tiny_recipe, tmp_path
):
    """The first hospital's edema was noise. At this one it goes with the bright square."""
    relabelled = [
        replace(f, source="theirs", labels={"edema": bool(f.boxes)}, boxes=()) for f in films
    ]
    recipe = load_recipe(str(tiny_recipe), ["continuation.rehearsal=0", "head.ridge=0.5"])
    run = Run(recipe, relabelled, tmp_path / "run", start=checkpoint, max_steps=1, device="cpu")

    before, after = checkpoint.manifest, finish(run, run.train()).manifest

    assert after.files[ENCODER] == before.files[ENCODER]
    assert after.findings["edema"].auroc > 0.9
    assert after.findings["edema"].present_from is not None
    assert after.findings["pleural_effusion"] == before.findings["pleural_effusion"]
    assert after.head.heat_maps == ("pleural_effusion",)
