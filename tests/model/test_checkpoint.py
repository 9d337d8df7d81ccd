import json
import os
import shutil
import subprocess
import sys

import pytest
import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM

from assistant.errors import InputError
from assistant.model import hub, room
from assistant.model.checkpoint import BUNDLED, Checkpoint
from assistant.model.spec import BaseModelSpec, DecoderSpec


@pytest.fixture
def copy(tiny_checkpoint, tmp_path):
    return shutil.copytree(tiny_checkpoint, tmp_path / "copy")


def test_a_damaged_file_is_named(copy):
    file = copy / "projector.safetensors"
    file.write_bytes(file.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"projector\.safetensors: damaged"):
        Checkpoint.open(copy)
    file.unlink()
    with pytest.raises(InputError, match=r"projector\.safetensors: missing"):
        Checkpoint.open(copy)


def test_a_newer_format_asks_for_an_upgrade(copy):
    (copy / "manifest.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InputError, match="upgrade radassist"):
        Checkpoint.open(copy)


def test_other_folders_are_not_checkpoints(tmp_path):
    with pytest.raises(InputError, match=r"no manifest\.json"):
        Checkpoint.open(tmp_path)
    with pytest.raises(InputError, match="no such checkpoint"):
        Checkpoint.open(tmp_path / "absent")


def test_the_adapter_is_a_standard_peft_adapter(tiny_checkpoint, tiny_decoder):
    base = AutoModelForCausalLM.from_pretrained(tiny_decoder)
    tokens = torch.tensor([[1, 400, 401]])
    before = base(tokens).logits

    tuned = PeftModel.from_pretrained(base, tiny_checkpoint / "adapter")

    assert not torch.allclose(tuned(tokens).logits, before)


def test_the_bundled_checkpoint_is_small_and_pinned():
    manifest = Checkpoint.open().manifest
    assert sum(file.stat().st_size for file in BUNDLED.rglob("*") if file.is_file()) < 25e6
    assert len(manifest.encoder.revision) == len(manifest.decoder.revision) == 40
    assert manifest.findings["pneumothorax"].absent_below is None


def test_no_network_and_no_cache_is_one_clear_message(monkeypatch, tmp_path):
    monkeypatch.setattr(hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(hub.constants, "HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(InputError, match="first run needs a network"):
        hub.fetch(BaseModelSpec(name="facebook/dinov2-small"))


def test_a_decoder_that_cannot_fit_is_refused_before_its_weights_are_read(tiny_decoder, tmp_path):
    config = json.loads((tiny_decoder / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"intermediate_size": 10**11}))
    with pytest.raises(InputError, match="--load-in-4bit"):
        spec = DecoderSpec(name=str(tmp_path))
        room.check_room(spec, torch.device("cpu"), torch.float32, training=False)


def test_a_huge_hub_timeout_is_one_that_a_socket_can_wait_for():
    program = "from assistant.model import hub; print(hub.constants.HF_HUB_ETAG_TIMEOUT)"
    settings = os.environ | {"HF_HUB_ETAG_TIMEOUT": "1500000000"}
    seconds = subprocess.check_output([sys.executable, "-c", program], env=settings)
    assert 60 < int(seconds) < 2**31 / 1000
