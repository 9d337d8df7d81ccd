"""Linear fits on encoder features, in the space of their principal components."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor

from assistant.corpora.record import Record, split_by_hash
from assistant.model.head import Head
from finetune.features import FeatureStore
from finetune.pictures import Picture

FOLDS = 5
CHUNK = 256


class PooledReader:
    """Features as a head pools them, small enough to hold for every training image."""

    def __init__(self, store: FeatureStore) -> None:
        self.store = store
        self._head = self.new_head()

    def new_head(self) -> Head:
        return Head(self.store.encoder, scores=0, prototypes=0)

    def __call__(self, pictures: Sequence[Picture]) -> Tensor:
        self.store.fill(pictures)
        chunks = (pictures[at : at + CHUNK] for at in range(0, len(pictures) or 1, CHUNK))
        return torch.cat([self._head.pool(self.store.get(chunk)) for chunk in chunks])


@dataclass(frozen=True)
class Components:
    """Maps pooled features (images, cells, width) to coordinates, and weights back."""

    mean: Tensor
    basis: Tensor

    @classmethod
    def of(cls, pooled: Tensor, count: int) -> Self:
        mean = pooled.mean(dim=0)
        centred = pooled - mean
        spread = centred.square().mean(dim=(0, 1)).sqrt().clamp(min=1e-3)
        flat = centred.div_(spread).flatten(1)
        _, _, directions = torch.svd_lowrank(flat, q=min(count, *flat.shape), niter=1)
        # With this scale an image's squared length is about 1, whatever the encoder's size.
        scale = spread.expand_as(mean).flatten() * flat.shape[1] ** 0.5
        return cls(mean, directions / scale[:, None])

    def project(self, pooled: Tensor) -> Tensor:
        return (pooled - self.mean).flatten(1) @ self.basis

    def unproject(self, weight: Tensor, bias: Tensor, mean: Tensor) -> tuple[Tensor, Tensor]:
        """The same linear map, for features from which `mean` is taken instead."""
        full = self.basis @ weight
        return full.view(*mean.shape, -1), bias + (mean - self.mean).flatten() @ full


def fold_of(record: Record, folds: int = FOLDS) -> int:
    # Salted, since the hash that chose the training split leaves its own values uneven.
    group = f"fold {record.source} {record.patient}"
    return next(
        fold
        for fold in range(folds)
        if split_by_hash(group, validation=(fold + 1) / folds) == "validation"
    )


def ridge(
    coordinates: Tensor, targets: Tensor, weights: Tensor, folds: Tensor, penalty: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Weighted ridge regression: its weight, its bias, and each row's out-of-fold prediction."""
    design = torch.cat([coordinates, torch.ones(len(coordinates), 1)], dim=1)
    penalty = torch.block_diag(penalty, torch.tensor([[1e-3]]))
    parts = [(design[folds == fold], folds == fold) for fold in range(FOLDS)]
    grams = torch.stack([(part * weights[rows, None]).T @ part for part, rows in parts])
    moments = torch.stack([part.T @ (weights * targets)[rows] for part, rows in parts])
    gram, moment = grams.sum(dim=0) + penalty, moments.sum(dim=0)
    out_of_fold = torch.zeros(len(design))
    for fold, (part, rows) in enumerate(parts):
        out_of_fold[rows] = part @ torch.linalg.solve(gram - grams[fold], moment - moments[fold])
    solution = torch.linalg.solve(gram, moment)
    return solution[:-1], solution[-1], out_of_fold
