"""Read-outs of the encoder's features: findings, the kind of image, and its novelty."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.model.cells import CellNetworks
from assistant.model.encoder import Encoder, pooling_matrix

MAX_GRID = 4


class Head(nn.Module):
    """Fitted by `finetune` before the decoder is trained. The manifest names its scores."""

    pooling: Tensor
    mean: Tensor
    weight: Tensor
    bias: Tensor
    prototypes: Tensor
    locator: Tensor
    prior: Tensor

    def __init__(self, encoder: Encoder, *, scores: int, prototypes: int) -> None:
        super().__init__()
        spec, width = encoder.spec, encoder.width
        self.layer_width = width // len(spec.layers)
        self.class_token = spec.class_token
        pooling = torch.block_diag(
            torch.eye(int(spec.class_token)), pooling_matrix(spec.grid, min(spec.grid, MAX_GRID))
        )
        self.register_buffer("pooling", pooling, persistent=False)
        self.register_buffer("mean", torch.zeros(len(pooling), width))
        self.register_buffer("weight", torch.zeros(len(pooling), width, scores))
        self.register_buffer("bias", torch.zeros(scores))
        self.register_buffer("prototypes", torch.zeros(prototypes, self.layer_width))
        self.register_buffer("locator", torch.zeros(width, scores))
        self.register_buffer("prior", torch.zeros(encoder.side, encoder.side, scores))
        self.cells: CellNetworks | None = None

    def columns(self) -> list[tuple[Tensor, Tensor]]:
        """Each score's weight and bias."""
        return list(zip(self.weight.unbind(dim=-1), self.bias, strict=True))

    def set_columns(self, columns: Sequence[tuple[Tensor, Tensor]]) -> None:
        """Scores keep their places; new ones come last, and have no map yet."""
        added = (0, len(columns) - len(self.bias))
        self.weight = torch.stack([weight for weight, _ in columns], dim=-1)
        self.bias = torch.stack([bias for _, bias in columns])
        self.locator, self.prior = (functional.pad(t, added) for t in (self.locator, self.prior))
        for weight in (self.cells.evidence, self.cells.attention) if self.cells else ():
            weight.data = functional.pad(weight, (0, len(columns) - weight.shape[-1]))

    def pool(self, features: Tensor) -> Tensor:
        return self.pooling @ features

    def scores(self, pooled: Tensor) -> Tensor:
        centred = pooled - self.mean
        scores = centred.flatten(1) @ self.weight.flatten(0, 1) + self.bias
        return scores + self.cells(centred).mean(dim=1) if self.cells else scores

    def gist(self, pooled: Tensor) -> Tensor:
        """The deepest layer's summary of the whole image."""
        whole = pooled[..., 0, :] if self.class_token else pooled.mean(dim=-2)
        return whole[..., -self.layer_width :]

    def locate(self, patches: Tensor) -> Tensor:
        """(images, scores, side, side): where each finding lies, supposing that it is there."""
        return (patches @ self.locator + self.prior).permute(0, 3, 1, 2)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores, likeness to the training images, and an embedding."""
        pooled = self.pool(features)
        gist = self.gist(pooled)
        return (
            self.scores(pooled),
            (functional.normalize(gist, dim=-1) @ self.prototypes.T).amax(dim=-1),
            functional.normalize(gist - self.gist(self.mean), dim=-1),
        )
