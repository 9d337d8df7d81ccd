"""Fit what a study's lateral film adds to each finding's score."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor

from assistant.corpora import Record
from assistant.model.manifest import AP_SCORE, on_lateral
from finetune.head.cuts import MIN_POSITIVES
from finetune.head.findings import Score, labels_of
from finetune.head.linear import Components, PooledReader, fold_of, ridge
from finetune.pictures import Picture
from finetune.recipe import HeadRecipe

# A second opinion at this weight did better than fitting the two films together.
SHARE = 0.35


def lateral_of(film: Record) -> Path | None:
    return film.images[film.views.index("lateral")] if "lateral" in film.views else None


def fit_laterals(
    films: Sequence[Record],
    findings: Iterable[str],
    pooled: PooledReader,
    mean: Tensor,
    recipe: HeadRecipe,
) -> dict[str, Score]:
    laterals = {row: path for row, film in enumerate(films) if (path := lateral_of(film))}
    paired = [films[row] for row in laterals]
    labels = {name: labels_of(paired, name) for name in findings if name != AP_SCORE}
    labels = {name: each for name, each in labels.items() if each[1].sum() >= MIN_POSITIVES}
    if not labels:
        return {}
    features = pooled(list(map(Picture, laterals.values())))
    components = Components.of(features, recipe.components // 2 or 1)
    coordinates = components.project(features)
    penalty = recipe.ridge * torch.eye(coordinates.shape[1])
    folds = torch.tensor([fold_of(film) for film in paired])

    scores = {}
    for name, (known, targets) in labels.items():
        wanted = SHARE * (targets - targets[known].mean())
        weight, bias, unseen = ridge(coordinates, wanted, known.float(), folds, penalty)
        weight, bias = components.unproject(weight[:, None], bias, mean)
        out_of_fold = torch.zeros(len(films))
        out_of_fold[list(laterals)] = unseen
        scores[on_lateral(name)] = Score(weight[..., 0], bias[0], out_of_fold)
    return scores
