"""What the generation loop needs of a back end, and which one runs where."""

import shutil
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.errors import InputError
from assistant.model.checkpoint import Checkpoint

Floats = NDArray[np.float32]

NO_GRAPHS = "backend graphs: it needs a CUDA device and a LLaMA decoder"


class Sight(NamedTuple):
    """All that is computed from one image."""

    tokens: Floats
    scores: Floats
    maps: Floats
    familiarity: Floats
    embedding: Floats


class Step(NamedTuple):
    """New tokens to run after those in the cache."""

    tokens: NDArray[np.int64]
    """Id -1 - n stands for row n of `image_tokens`."""
    image_tokens: Floats
    positions: NDArray[np.int64]
    visible: NDArray[np.bool_]
    """(new tokens, cached and new tokens)"""
    outputs: NDArray[np.int64]
    """The new tokens whose logits are wanted."""


class Backend(Protocol):
    tokenizer: Tokenizer
    description: dict[str, str]
    batch_tokens: int
    """How many prompt tokens are worth running together."""
    token_cost: float
    """About what one more token adds to a pass, as a share of the shortest pass."""
    max_positions: int

    def see(self, squares: Floats) -> list[Sight]: ...

    def new_cache(self) -> Any: ...

    def forward(self, cache: Any, step: Step) -> Floats:
        """Add the step's keys and values to the cache, and return the wanted logits."""


def sights(outputs: Sequence[Floats]) -> list[Sight]:
    return [Sight(*parts) for parts in zip(*outputs, strict=True)]


def open_backend(
    checkpoint: Checkpoint, *, device: str | None, backend: str | None, load_in_4bit: bool
) -> Backend:
    """By default onnxruntime on a CPU, where the decoder allows it; else plain torch."""
    if backend not in (None, "onnx", "torch", "graphs"):
        raise InputError(f"backend {backend}: choose onnx, torch or graphs")
    on_cpu = device == "cpu" or (device in (None, "auto") and not _has_cuda())
    if backend == "graphs" and on_cpu:
        raise InputError(NO_GRAPHS)
    if backend == "onnx" or (backend is None and on_cpu and not load_in_4bit):
        from assistant.engine.onnx_backend import OnnxBackend, prepared

        if folder := prepared(checkpoint):
            return OnnxBackend(folder)
        if backend:
            raise InputError(f"{checkpoint.manifest.decoder.name}: only torch runs this decoder")
    from assistant.engine.graph_backend import GraphBackend, can_record
    from assistant.engine.torch_backend import TorchBackend

    plain = TorchBackend.load(checkpoint, device=device, load_in_4bit=load_in_4bit)
    if backend != "graphs":
        return plain
    network = plain.network
    if network.device.type != "cuda" or not can_record(network.decoder.config):
        raise InputError(NO_GRAPHS)
    return GraphBackend(network, plain.tokenizer)


def _has_cuda() -> bool:
    # Importing torch takes seconds, so ask it only where NVIDIA's driver is installed.
    if not shutil.which("nvidia-smi"):
        return False
    import torch

    return torch.cuda.is_available()
