"""A LLaMA decoder's weights in onnxruntime's fused operators, with 8-bit integer products.

torch's exporter would copy the whole cache at each step, and onnxruntime-genai's graphs take no
attention mask of the caller's, which `TokenTree` needs.

The fastest integer product has one scale for a whole token, and a few of a token's values are
hundreds of times the rest. So values are first rotated, which evens them out, and the weights are
rotated to match (as in QuaRot, Ashkboos et al. 2024).
"""

from typing import Any

import numpy as np
import onnx
import scipy.fft
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

BLOCK = 64
"""How many of the feed-forward's values are rotated together. That is done at each pass."""
CONTRIB = "com.microsoft"
LEVELS, ZERO_LEVEL = 127, 128
NORMED_LIMIT = 4.2
"""Rotated and normed, values are near standard normal. Larger ones than this are clipped."""


def decoder_graph(decoder: Any, positions: int) -> onnx.ModelProto:
    config, body = decoder.config, decoder.get_decoder()
    graph = _Graph(config)
    cos, sin = body.rotary_emb(torch.zeros(1), torch.arange(positions)[None])
    angles = [graph.constant(table[0, :, : config.head_dim // 2]) for table in (cos, sin)]
    rotation = graph.constant(_rotated(torch.eye(config.hidden_size)))
    (residual,), change = graph.node("MatMul", ["embeddings", rotation]), ""
    for number, layer in enumerate(body.layers):
        normed, residual = graph.add_and_norm(residual, change)
        change = graph.attention(normed, layer, angles, number)
        normed, residual = graph.add_and_norm(residual, change)
        change = graph.feed_forward(normed, layer)
    (wanted,) = graph.node("Gather", [graph.add_and_norm(residual, change)[0], "outputs"], axis=1)
    words = _merged(decoder.get_output_embeddings())
    # What all words share changes no probability, and would use up the levels.
    graph.read(wanted, body.norm, words - words.mean(dim=0))
    graph.nodes[-1].output[0] = "logits"

    def value(name: str, kind: int, *shape: int | str) -> onnx.ValueInfoProto:
        return helper.make_tensor_value_info(name, kind, shape)

    cache = (TensorProto.FLOAT, 1, config.num_key_value_heads, "slots", config.head_dim)
    caches = range(2 * len(body.layers))
    inputs = [
        value("embeddings", TensorProto.FLOAT, 1, "new", config.hidden_size),
        value("positions", TensorProto.INT64, 1, "new"),
        value("bias", TensorProto.FLOAT, 1, 1, "new", "all"),
        value("last", TensorProto.INT32, 1),
        value("total", TensorProto.INT32),
        value("outputs", TensorProto.INT64, "wanted"),
        *(value(f"past{number}", *cache) for number in caches),
    ]
    outputs = [
        value("logits", TensorProto.FLOAT, 1, "wanted", config.vocab_size),
        *(value(f"present{number}", *cache) for number in caches),
    ]
    return helper.make_model(
        helper.make_graph(graph.nodes, "decoder", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)],
        ir_version=10,
    )


class _Graph:
    def __init__(self, config: Any) -> None:
        self.config = config
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._ones = self.constant(torch.ones(config.hidden_size))
        self._block_rotation = self.constant(_rotated(torch.eye(BLOCK)))
        self._zero_level = self.constant(torch.tensor(ZERO_LEVEL, dtype=torch.uint8))
        self._last_axis = self.constant(torch.tensor([-1]))

    def constant(self, values: Tensor) -> str:
        array = (values.float() if values.is_floating_point() else values).contiguous().numpy()
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, kind: str, inputs: list[str], outputs: int = 1, **attributes: Any) -> list[str]:
        names = [f"{kind}{len(self.nodes)}_{number}" for number in range(outputs)]
        self.nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names

    def add_and_norm(self, residual: str, change: str) -> tuple[str, str]:
        """The normed sum, and the sum. The norm's own weights go into the product after it."""
        epsilon = self.config.rms_norm_eps
        if not change:
            inputs = [residual, self._ones]
            return self.node("SimplifiedLayerNormalization", inputs, epsilon=epsilon)[0], residual
        inputs = [residual, change, self._ones]
        normed, _, _, total = self.node(
            "SkipSimplifiedLayerNormalization", inputs, 4, domain=CONTRIB, epsilon=epsilon
        )
        self.nodes[-1].output[1] = self.nodes[-1].output[2] = ""
        return normed, total

    def attention(self, normed: str, layer: Any, angles: list[str], number: int) -> str:
        module = layer.self_attn
        weights = map(_merged, (module.q_proj, module.k_proj, module.v_proj))
        query, key, value = self.read(normed, layer.input_layernorm, *weights)
        (query,), (key,) = (
            self.node("RotaryEmbedding", [each, "positions", *angles], domain=CONTRIB)
            for each in (query, key)
        )
        caches = (2 * number, 2 * number + 1)
        past = [f"past{each}" for each in caches]
        (mixed,) = self.node(
            "GroupQueryAttention",
            [query, key, value, *past, "last", "total", "", "", "", "bias"],
            domain=CONTRIB,
            num_heads=self.config.num_attention_heads,
            kv_num_heads=self.config.num_key_value_heads,
        )
        self.nodes[-1].output.extend(f"present{each}" for each in caches)
        return self.write(mixed, _merged(module.o_proj))

    def feed_forward(self, normed: str, layer: Any) -> str:
        module = layer.mlp
        weights = map(_merged, (module.gate_proj, module.up_proj))
        gate, up = self.read(normed, layer.post_attention_layernorm, *weights)
        (gate,) = self.node("QuickGelu", [gate], domain=CONTRIB, alpha=1.0)  # SiLU
        blocks = self.reshaped(self.node("Mul", [gate, up])[0], -1, BLOCK)
        (evened,) = self.node("MatMul", [blocks, self._block_rotation])
        down = _rotated(_merged(module.down_proj).unflatten(1, (-1, BLOCK))).flatten(1)
        # One peak fills a whole block with extreme levels, on which x86 without VNNI overflows
        # if the weights are signed. Unsigned ones are a third slower.
        return self.write(self.reshaped(evened, 1, -1, down.shape[1]), down, signed=False)

    def reshaped(self, states: str, *shape: int) -> str:
        return self.node("Reshape", [states, self.constant(torch.tensor(shape))])[0]

    def read(self, normed: str, norm: Any, *weights: Tensor) -> list[str]:
        """Products of the normed residual with each of the weights, made as one."""
        product = self.product(normed, NORMED_LIMIT, _rotated(torch.cat(weights) * norm.weight))
        if len(weights) == 1:
            return [product]
        sizes = self.constant(torch.tensor([len(weight) for weight in weights]))
        return self.node("Split", [product, sizes], len(weights), axis=-1)

    def write(self, states: str, weight: Tensor, *, signed: bool = True) -> str:
        """A product that is added to the residual. Each token is scaled by its own peak."""
        (peak,) = self.node("ReduceMax", [*self.node("Abs", [states]), self._last_axis])
        (scaled,) = self.node("Div", [states, peak])
        product = self.product(scaled, 1, _rotated(weight.T).T, signed=signed)
        return self.node("Mul", [product, peak])[0]

    def product(self, states: str, limit: float, weight: Tensor, *, signed: bool = True) -> str:
        step = self.constant(torch.tensor(limit / LEVELS))
        (levels,) = self.node("QuantizeLinear", [states, step, self._zero_level])
        scales = (weight.abs().amax(dim=1) / LEVELS).clamp(min=float(np.finfo("f4").tiny))
        table = (weight.T / scales).round_()
        table = table.to(torch.int8) if signed else table.add_(ZERO_LEVEL).to(torch.uint8)
        inputs = [levels, self.constant(table), step, self.constant(scales), self._zero_level]
        inputs += [] if signed else [self._zero_level]
        return self.node("MatMulIntegerToFloat", inputs, domain=CONTRIB)[0]


def _rotated(rows: Tensor) -> Tensor:
    """Each row under one fixed rotation: a cosine transform, after random changes of sign."""
    signs = np.random.default_rng(0).choice(np.array([-1, 1], "f4"), rows.shape[-1])
    return torch.from_numpy(scipy.fft.dct(rows.numpy() * signs, norm="ortho", workers=-1))


def _merged(module: Any) -> Tensor:
    weight: Tensor = module.weight.float()
    return weight + module.get_delta_weight("default") if hasattr(module, "lora_A") else weight
