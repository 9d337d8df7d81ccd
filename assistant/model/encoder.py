"""The frozen vision encoder: a prepared picture to a few feature vectors."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.errors import InputError
from assistant.model.hub import fetch
from assistant.model.spec import EncoderSpec

Adapter = Mapping[str, Tensor]
"""For each changed weight, `NAME.up` and `NAME.down`, whose product is added to it."""


class TransformersTrunk(nn.Module):
    """A vision transformer in the transformers layout: DINOv2, ViT, CLIP."""

    def __init__(self, folder: Path) -> None:
        from transformers import AutoModel

        super().__init__()
        model = AutoModel.from_pretrained(folder, dtype=torch.float32, use_kernels=False)
        self.model = getattr(model, "vision_model", model)
        self.width: int = self.model.config.hidden_size
        self.depth: int = self.model.config.num_hidden_layers
        self.patch_size: int = self.model.config.patch_size
        resizes = self.model.config.model_type.startswith("dinov")
        self.only_size: int | None = None if resizes else self.model.config.image_size
        preprocessing = _read_config(folder / "preprocessor_config.json")
        self.mean, self.std = preprocessing["image_mean"], preprocessing["image_std"]

    def forward(self, images: Tensor, layers: tuple[int, ...]) -> list[Tensor]:
        states = self.model(pixel_values=images, output_hidden_states=True).hidden_states
        return [states[layer] for layer in layers]


class OpenClipTrunk(nn.Module):
    """The timm image tower of an open_clip checkpoint, such as BiomedCLIP."""

    PREFIX = "visual.trunk."

    def __init__(self, folder: Path) -> None:
        import timm

        super().__init__()
        config = _read_config(folder / "open_clip_config.json")
        vision = config["model_cfg"]["vision_cfg"]
        model: Any = timm.create_model(vision["timm_model_name"], num_classes=0)
        self.model = model
        file = folder / "open_clip_pytorch_model.bin"
        try:
            weights = torch.load(file, map_location="cpu", weights_only=True, mmap=True)
            self.model.load_state_dict(
                {
                    key.removeprefix(self.PREFIX): value
                    for key, value in weights.items()
                    if key.startswith(self.PREFIX)
                }
            )
        except (OSError, RuntimeError) as error:
            cause = " ".join(str(error).split())[:300]
            raise InputError(f"{file}: not a {vision['timm_model_name']} tower: {cause}") from error
        self.width: int = self.model.embed_dim
        self.depth: int = len(self.model.blocks)
        self.patch_size: int = self.model.patch_embed.patch_size[0]
        self.only_size: int | None = self.model.patch_embed.img_size[0]
        self.mean, self.std = config["preprocess_cfg"]["mean"], config["preprocess_cfg"]["std"]

    def forward(self, images: Tensor, layers: tuple[int, ...]) -> list[Tensor]:
        outputs = self.model.forward_intermediates(
            images,
            indices=[layer - 1 for layer in layers],
            return_prefix_tokens=True,
            output_fmt="NLC",
            stop_early=True,
            intermediates_only=True,
        )
        return [torch.cat([prefix, patches], dim=1) for patches, prefix in outputs]


class Encoder(nn.Module):
    """A published trunk, plus the low-rank changes that fitted it to radiology, if any."""

    mean: Tensor
    std: Tensor
    pooling: Tensor

    def __init__(self, spec: EncoderSpec, adapter: Adapter | None = None) -> None:
        super().__init__()
        trunk_type = OpenClipTrunk if spec.layout == "open_clip" else TransformersTrunk
        self.trunk = trunk_type(fetch(spec))
        if max(spec.layers) > self.trunk.depth:
            raise InputError(f"encoder.layers: {spec.name} has only {self.trunk.depth} blocks")
        if self.trunk.only_size not in (None, spec.geometry.size):
            raise InputError(f"encoder.geometry.size: {spec.name} takes {self.trunk.only_size}")
        self.spec = spec
        self.width = self.trunk.width * len(spec.layers)
        self.register_buffer("mean", torch.tensor(spec.mean or self.trunk.mean).view(3, 1, 1))
        self.register_buffer("std", torch.tensor(spec.std or self.trunk.std).view(3, 1, 1))
        self.side = spec.geometry.size // self.trunk.patch_size
        self.register_buffer("pooling", pooling_matrix(self.side, spec.grid))
        self.requires_grad_(False).eval()
        self.adapter = dict(adapter or {})
        self.load_state_dict(self.adapted_weights(self.adapter), strict=False)

    @property
    def device(self) -> torch.device:
        return self.mean.device

    def adapted_weights(self, adapter: Adapter) -> dict[str, Tensor]:
        """The weights that an adapter changes, as it changes them."""
        weights = dict(self.named_parameters())
        names = [key.removesuffix(".up") for key in adapter if key.endswith(".up")]
        if unknown := [name for name in names if name not in weights]:
            raise InputError(f"{self.spec.name} has no weight {unknown[0]} for its adapter")
        return {
            name: weights[name] + adapter[f"{name}.up"].float() @ adapter[f"{name}.down"].float()
            for name in names
        }

    def forward(self, pixels: Tensor) -> Tensor:
        """(images, size, size) to (images, tokens, width): the class token, then the grid."""
        return self.pool(self.tokens(pixels))

    def tokens(self, pixels: Tensor) -> Tensor:
        states = self.trunk((pixels[:, None] - self.mean) / self.std, self.spec.layers)
        if self.spec.normalize_layers:
            states = [functional.layer_norm(state, state.shape[-1:]) for state in states]
        return torch.cat(states, dim=-1)

    def patches(self, tokens: Tensor) -> Tensor:
        """(images, side, side, width)"""
        return torch.unflatten(tokens[:, -(self.side**2) :], 1, (self.side, self.side))

    def pool(self, tokens: Tensor) -> Tensor:
        cells = self.pooling @ self.patches(tokens).flatten(1, 2)
        return torch.cat([tokens[:, :1], cells], dim=1) if self.spec.class_token else cells


def pooling_matrix(side: int, grid: int) -> Tensor:
    """Adaptive average pooling as a (grid², side²) matrix, which exports at any ratio."""
    patches = torch.eye(side**2).view(side**2, side, side)
    return functional.adaptive_avg_pool2d(patches, grid).flatten(1).T.contiguous()


def _read_config(file: Path) -> Any:
    if not file.is_file():
        raise InputError(f"{file}: missing; does encoder.layout match this encoder?")
    return json.loads(file.read_bytes())
