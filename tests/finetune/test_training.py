import json
import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
import torch
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from assistant import Assistant, InputError
from assistant.model.checkpoint import Checkpoint
from assistant.model.network import Network
from finetune.workspace import Workspace

QUESTION = "Which side is bright?"
SHORT = "stages.0.own_passes=3"


def weights(folder):
    files = ("projector.safetensors", "adapter/adapter_model.safetensors")
    return {name: tensor for file in files for name, tensor in load_file(folder / file).items()}


def held_out_answers(assistant, sided_images):
    images = [sided_images.with_name(f"{number}.png") for number in range(32, 40)]
    return [assistant.chat(image).send(QUESTION).text for image in images]


@pytest.fixture(scope="module")
def unbroken(train, tiny_recipe, sided_images, tmp_path_factory):
    return train(tiny_recipe, sided_images, tmp_path_factory.mktemp("run") / "whole", SHORT)


def test_the_answer_depends_on_the_image_and_survives_saving(tiny_checkpoint, sided_images):
    assistant = Assistant.load(tiny_checkpoint, backend="torch")

    # The run measured this on the weights in memory, before they were saved.
    assert assistant.manifest.validation["exact_match"]["sided.jsonl"]["value"] == 1
    assert held_out_answers(assistant, sided_images) == ["Left", "Right"] * 4


def test_biomedclip_layout_with_vicuna_format_trains_and_serves_under_qlora(
    train, tiny_recipe, sided_images, tmp_path
):
    # Validating early is what makes bitsandbytes drop the gradients on some processors.
    overrides = ("decoder.load_in_4bit=true", "training.validate_every=2")
    folder = train(tiny_recipe, sided_images, tmp_path / "qlora", *overrides)

    assistant = Assistant.load(folder, load_in_4bit=True)

    assert assistant.decoding["precision"] == "nf4"
    assert held_out_answers(assistant, sided_images) == ["Left", "Right"] * 4


def test_a_checkpoint_without_a_head_says_that_its_text_is_unchecked(tiny_checkpoint, sided_images):
    chat = Assistant.load(tiny_checkpoint, backend="torch").chat(sided_images.with_name("0.png"))
    assert chat.findings == {}
    assert "unchecked" in chat.send(QUESTION).caveats[0]


def test_a_finished_run_leaves_curves_and_no_training_data(tiny_checkpoint):
    events = EventAccumulator(str(tiny_checkpoint / "tensorboard")).Reload()
    losses = [event.value for event in events.Scalars("training loss")]
    assert losses[-1] < losses[0] / 2
    assert (tiny_checkpoint / "curves.png").stat().st_size > 0
    assert not (tiny_checkpoint / "unfinished").exists()


def test_a_run_killed_while_saving_resumes_to_the_same_weights(
    train, tiny_recipe, sided_images, tmp_path, monkeypatch, unbroken
):
    def torn(descriptor):
        if (tmp_path / "killed" / "unfinished" / "state.pt").exists():
            os.ftruncate(descriptor, 99)
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", torn)
        train(tiny_recipe, sided_images, tmp_path / "killed", SHORT)
    assert Workspace(tmp_path / "killed").load().step == 5
    with pytest.raises(InputError, match="different recipe"):
        train(tiny_recipe, sided_images, tmp_path / "killed", SHORT, "training.seed=1")

    resumed = train(tiny_recipe, sided_images, tmp_path / "killed", SHORT)

    torch.testing.assert_close(weights(resumed), weights(unbroken), atol=0, rtol=0)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_two_processes_train_the_same_weights_as_one(tiny_recipe, sided_images, tmp_path, unbroken):
    # Without a GPU, this is how accelerate starts several processes.
    launch = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", "2"]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", str(free_port())]
    command = ["-m", "assistant", "finetune", tiny_recipe, SHORT, "--data", sided_images]
    subprocess.run(
        [sys.executable, *launch, *command, "--out", tmp_path / "two"],
        env=os.environ | {"OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""},
        check=True,
    )
    torch.testing.assert_close(weights(tmp_path / "two"), weights(unbroken), atol=2e-3, rtol=0)


def test_an_existing_folder_is_never_overwritten(
    train, tiny_recipe, sided_images, unbroken, tmp_path
):
    (tmp_path / "notes.txt").write_text("mine")
    for out, cause in ((unbroken, "finished checkpoint"), (tmp_path, "not an unfinished run")):
        with pytest.raises(InputError, match=cause):
            train(tiny_recipe, sided_images, out)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_a_non_finite_loss_stops_the_run_with_its_cause(train, tiny_recipe, sided_images, tmp_path):
    with pytest.raises(InputError, match=r"the loss is .*learning rate"):
        train(tiny_recipe, sided_images, tmp_path / "run", "stages.0.learning_rate=1.0e+30")
    assert not (tmp_path / "run" / "manifest.json").exists()


def test_continuing_learns_the_new_task_and_keeps_the_old(
    train, tiny_recipe, tiny_checkpoint, sided_images, tmp_path, monkeypatch
):
    monkeypatch.setenv("RADASSIST_DATA", str(tmp_path / "no open sets"))
    monkeypatch.setattr("finetune.rehearsal.prompts.load", _with_rehearsal([QUESTION]))
    rows = [json.loads(line) for line in sided_images.read_text().splitlines()]
    new = sided_images.with_name("new.jsonl")
    new.write_text(
        "\n".join(json.dumps(r | {"question": "Is this a CT?", "answer": "No"}) for r in rows)
    )
    rates = (
        "continuation.learning_rate=0.01",
        "continuation.own_passes=10",
        "continuation.rehearsal=1.5",
    )

    folder = train(tiny_recipe, new, tmp_path / "next", *rates, start=str(tiny_checkpoint))

    assistant = Assistant.load(folder, backend="torch")
    assert assistant.chat(sided_images.with_name("35.png")).send("Is this a CT?").text == "No"
    assert held_out_answers(assistant, sided_images) == ["Left", "Right"] * 4
    assert set(assistant.manifest.data) == {"sided.jsonl", "new.jsonl"}


def _with_rehearsal(questions):
    from prompts import load

    return lambda name: questions if name == "rehearsal" else load(name)


def test_a_decoder_that_cannot_fit_is_refused_before_it_is_prepared(
    tiny_checkpoint, private_cache, monkeypatch
):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=1000))
    with pytest.raises(InputError, match="--load-in-4bit"):
        Assistant.load(tiny_checkpoint, device="cpu")
    assert not [each for each in private_cache.iterdir() if each.is_dir()]


def test_a_checkpoint_loads_on_the_numbered_cpu_that_a_launcher_assigns(tiny_checkpoint):
    checkpoint = Checkpoint.open(tiny_checkpoint)
    network = Network.load(checkpoint, device=torch.device("cpu", 0), dtype=torch.float32)
    assert any(w.any() for name, w in network.decoder.named_parameters() if "lora_B" in name)
