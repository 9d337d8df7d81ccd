"""Export a checkpoint's torch modules for the CPU back end."""

import json
import logging
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from transformers import AutoConfig

from assistant.engine.backend import Sight
from assistant.engine.onnx_decoder import BLOCK, decoder_graph
from assistant.model.checkpoint import Checkpoint
from assistant.model.decoder import load_tokenizer, plain_tokenizer
from assistant.model.hub import fetch_config
from assistant.model.network import Network
from assistant.model.room import check_room

MAX_POSITIONS = 4096


def is_exportable(checkpoint: Checkpoint) -> bool:
    config = AutoConfig.from_pretrained(fetch_config(checkpoint.manifest.decoder))
    return bool(
        config.model_type == "llama"
        and config.hidden_act == "silu"
        and not (config.attention_bias or config.mlp_bias)
        and config.intermediate_size % BLOCK == 0
        and config.head_dim % 16 == 0
    )


@torch.no_grad()
def export(checkpoint: Checkpoint, folder: Path) -> None:
    manifest = checkpoint.manifest
    # The published 16-bit weights and two 8-bit copies take as much room as float32 would.
    decoder_spec, cpu = (
        manifest.decoder.model_copy(update={"load_in_4bit": False}),
        torch.device("cpu"),
    )
    check_room(decoder_spec, cpu, torch.float32, training=False)
    network = Network.load(checkpoint, device=cpu, dtype="auto")
    size = manifest.encoder.geometry.size
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.vision,
            (torch.zeros(1, size, size),),
            folder / "vision.onnx",
            input_names=["pixels"],
            output_names=Sight._fields,
            verbose=False,
        )

    decoder, config = network.decoder, network.decoder.config
    positions = min(config.max_position_embeddings, MAX_POSITIONS)
    onnx.save_model(
        decoder_graph(decoder, positions),
        folder / "decoder.onnx",
        save_as_external_data=True,
        location="decoder.onnx.data",
    )
    np.save(folder / "embeddings.npy", decoder.get_input_embeddings().weight.half().numpy())
    plain_tokenizer(load_tokenizer(manifest.decoder)).save(str(folder / "tokenizer.json"))
    shape = {
        "layers": config.num_hidden_layers,
        "heads": config.num_key_value_heads,
        "size": config.head_dim,
        "positions": positions,
    }
    (folder / "shape.json").write_text(json.dumps(shape), encoding="utf-8")
