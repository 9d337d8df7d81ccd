"""The CUDA back end: a static cache, and each shape of pass recorded once as a CUDA graph.

Launching a pass's kernels one by one from Python takes several times as long as running them.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import DynamicCache
from transformers.models.llama.modeling_llama import LlamaRMSNorm

from assistant.engine.backend import Floats, Sight, Step
from assistant.engine.torch_backend import TorchBackend
from assistant.model.network import Network

# A pass is padded to one of these lengths. A longer one keeps the GPU busy without a graph.
LENGTHS = (1, 32, 256)
MIN_SLOTS = 512

Pass = Callable[[Tensor, Tensor, Tensor, Tensor], Tensor]
"""Embeddings, positions, visibility and the cache slots to fill, to hidden states."""


def can_record(config: Any) -> bool:
    """Other families, and rotations that depend on the length, decide things on the host."""
    rotation = config.model_type == "llama" and config.rope_parameters["rope_type"]
    return rotation in ("default", "linear", "llama3")


@dataclass
class Parked:
    """A session's keys and values, while another session has the static cache."""

    length: int = 0
    values: Tensor | None = None


class GraphBackend(TorchBackend):
    def __init__(self, network: Network, tokenizer: Tokenizer) -> None:
        super().__init__(network, tokenizer)
        self.description["backend"] = "torch, CUDA graphs"
        _fuse_norms(network.decoder)
        config = network.decoder.config
        shape = (config.num_hidden_layers, 2, 1, config.num_key_value_heads, 0, config.head_dim)
        self._static = network.decoder.get_input_embeddings().weight.new_zeros(shape)
        self._passes: dict[tuple[int, int], Pass] = {}
        self._owner = Parked()
        self._lock = threading.Lock()

    def see(self, squares: Floats) -> list[Sight]:
        with self._lock:  # nothing else may run while a graph is recorded
            return super().see(squares)

    def new_cache(self) -> Parked:
        return Parked()

    @torch.inference_mode()
    def forward(self, cache: Parked, step: Step) -> Floats:
        new, total = step.visible.shape
        length = next((each for each in LENGTHS if each >= new), new)
        places = np.arange(length) + total - new
        slots = max(MIN_SLOTS, 1 << int(places[-1]).bit_length())
        visible = np.zeros((length, slots), dtype=np.bool_)
        visible[:new, :total], visible[new:, 0] = step.visible, True
        tokens, positions = (np.pad(a, (0, length - new)) for a in (step.tokens, step.positions))
        arrays = tokens[None], step.image_tokens, positions[None], visible[None], places
        with self._lock:
            self._hand_to(cache, slots)
            ids, image_tokens, *rest = (torch.from_numpy(a).to(self.network.device) for a in arrays)
            inputs = self.network.embed(ids, image_tokens), *rest
            run: Pass = self._run
            if length in LENGTHS:
                if (length, slots) not in self._passes:
                    self._passes[length, slots] = _recorded(self._run, inputs)
                run = self._passes[length, slots]
            states = run(*inputs)
            cache.length = total
            return self.network.logits(states[0, step.outputs]).cpu().numpy()

    def _run(
        self, embeddings: Tensor, positions: Tensor, visible: Tensor, places: Tensor
    ) -> Tensor:
        cache = _StaticCache(self._static[..., : visible.shape[-1], :], places)
        return self.network.hidden_states(embeddings, positions, visible, cache)

    def _hand_to(self, cache: Parked, slots: int) -> None:
        """Put a session's keys and values in the static cache, enlarged if need be."""
        static, owner = self._static, self._owner
        if owner is cache and slots <= static.shape[-2]:
            return
        owner.values = static[..., : owner.length, :].clone()
        if slots > static.shape[-2]:
            self._passes.clear()  # they were recorded on the old one
            self._static = static.new_zeros(*static.shape[:-2], slots, static.shape[-1])
        if cache.values is not None:
            self._static[..., : cache.length, :], cache.values = cache.values, None
        self._owner = cache


class _StaticCache(DynamicCache):
    def __init__(self, static: Tensor, places: Tensor) -> None:
        super().__init__()
        self.static, self.places = static, places

    def update(self, keys: Tensor, values: Tensor, layer: int, *_: Any, **__: Any) -> Any:  # type: ignore[override]
        all_keys, all_values = self.static[layer]
        all_keys.index_copy_(2, self.places, keys)
        all_values.index_copy_(2, self.places, values)
        return all_keys, all_values


def _recorded(run: Pass, example: tuple[Tensor, ...]) -> Pass:
    if not example[0].is_cuda:  # so that the cache's logic can be tested anywhere
        return run
    inputs, graph = [each.clone() for each in example], torch.cuda.CUDAGraph()
    with torch.cuda.device(example[0].device):
        run(*inputs)  # libraries set themselves up on first use, which can't be recorded
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            states = run(*inputs)

    def replay(*given: Tensor) -> Tensor:
        for recorded, tensor in zip(inputs, given, strict=True):
            recorded.copy_(tensor)
        graph.replay()
        return states

    return replay


def _fuse_norms(decoder: nn.Module) -> None:
    """torch's norm is one kernel, where transformers' takes eight."""
    for name, module in list(decoder.named_modules()):
        if isinstance(module, LlamaRMSNorm):
            fused = nn.RMSNorm(module.weight.shape, module.variance_epsilon)
            fused.weight = module.weight
            decoder.set_submodule(name, fused)
