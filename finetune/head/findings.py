"""Fit a score for each finding on labelled frontal films."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from sklearn.linear_model import LinearRegression
from torch import Tensor
from torch.nn import functional

from assistant.corpora import Record
from assistant.model.cells import CellNetworks
from assistant.model.head import Head
from assistant.model.manifest import AP_SCORE, HeadSpec
from finetune.head.cells import fit_cells
from finetune.head.cuts import MIN_POSITIVES
from finetune.head.linear import Components, PooledReader, fold_of, ridge
from finetune.pictures import Picture
from finetune.recipe import HeadRecipe

MIN_SLOPE = 1e-3
MIN_FILMS_FOR_CELLS = 1_000


@dataclass(frozen=True)
class Score:
    weight: Tensor
    bias: Tensor
    out_of_fold: Tensor
    """For each film."""


@dataclass(frozen=True)
class Probe:
    """A finding's score that was trained together with the encoder's adapter."""

    weight: Tensor
    bias: Tensor
    out_of_fold: dict[Path, float]
    """For each film that it was trained on."""


def fit_scores(
    films: Sequence[Record],
    pooled: PooledReader,
    head: Head,
    spec: HeadSpec,
    recipe: HeadRecipe,
    probes: Mapping[str, Probe],
) -> tuple[dict[str, Score], CellNetworks | None]:
    """A score that the head has is corrected rather than replaced, so few films lose nothing."""
    mean, features = head.mean, pooled([Picture(film.images[0]) for film in films])
    start = {
        name: Score(*column, earlier)
        for name, column, earlier in zip(
            spec.scores, head.columns(), head.scores(features).T, strict=True
        )
    }
    nothing = Score(torch.zeros_like(mean), torch.zeros(()), torch.zeros(len(films)))
    components = Components.of(features, recipe.components)
    coordinates = components.project(features)
    copies = pooled([Picture(film.images[0], "resaved") for film in films[: recipe.altered_copies]])
    drift = components.project(copies) - coordinates[: len(copies)]
    penalty = recipe.ridge * torch.eye(coordinates.shape[1])
    penalty += recipe.drift_penalty * len(films) / max(len(drift), 1) * drift.T @ drift
    folds = torch.tensor([fold_of(film) for film in films])
    trust = torch.where(calibrating(films, recipe), 1, recipe.weight_of_others)

    scores = {}
    for name in (*dict.fromkeys(name for film in films for name in film.labels), AP_SCORE):
        known, targets = labels_of(films, name)
        positives = int(targets.sum())
        needed = MIN_POSITIVES if name in start or name == AP_SCORE else 0
        if min(positives, int(known.sum()) - positives) < needed:
            continue
        if name in probes:
            scores[name] = _probed(probes[name], films, features, mean, name)
            continue
        weights = (
            known.float() if name == AP_SCORE else trust * _level_sources(films, known, targets)
        )
        old = start.get(name, nothing)
        weight, bias, out_of_fold = ridge(
            coordinates, targets - old.out_of_fold, weights, folds, penalty
        )
        weight, bias = components.unproject(weight[:, None], bias, mean)
        scores[name] = Score(
            old.weight + weight[..., 0], old.bias + bias[0], old.out_of_fold + out_of_fold
        )
    if probes or spec.findings or len(films) < MIN_FILMS_FOR_CELLS:
        return scores, head.cells
    moved = copies - features[: len(copies)]
    return _with_cells(scores, films, features.sub_(mean), moved, trust, first_column=len(start))


def _with_cells(
    scores: dict[str, Score],
    films: Sequence[Record],
    centred: Tensor,
    drift: Tensor,
    trust: Tensor,
    first_column: int,
) -> tuple[dict[str, Score], CellNetworks]:
    """Each finding's score averaged with the cell networks', which err on other films."""
    names = [name for name in scores if name != AP_SCORE]
    columns = zip(*(labels_of(films, name) for name in names), strict=True)
    known, targets = (torch.stack(each, dim=1) for each in columns)
    priors = torch.zeros_like(targets)
    for rows in _sources(films):
        priors[rows] = (targets[rows].sum(dim=0) / known[rows].sum(dim=0).clamp(min=1)).logit(1e-3)
    folds = torch.tensor([fold_of(film) for film in films])
    cells, unseen = fit_cells(centred, drift, targets, known * trust[:, None], priors, folds)

    blended = dict(scores)
    for column, name in enumerate(names):
        linear, other, rows = scores[name], unseen[:, column], known[:, column]
        scale = linear.out_of_fold[rows].std() / other[rows].std().clamp(min=MIN_SLOPE)
        shift = -scale * other[rows].mean()
        cells.evidence[..., column] *= scale / 2
        blended[name] = Score(
            linear.weight / 2,
            (linear.bias + shift) / 2,
            (linear.out_of_fold + scale * other + shift) / 2,
        )
    for weight in (cells.evidence, cells.attention):
        weight.data = functional.pad(weight, (first_column, 0))
    return blended, cells


def _probed(
    probe: Probe, films: Sequence[Record], features: Tensor, mean: Tensor, name: str
) -> Score:
    """The probe on the scale of a ridge score, which a later refit to a hospital adds to."""
    final = (features.flatten(1) @ probe.weight.flatten() + probe.bias).tolist()
    unseen = torch.tensor(list(map(probe.out_of_fold.get, (f.images[0] for f in films), final)))
    known, targets = labels_of(films, name)
    line = LinearRegression(positive=True).fit(unseen[known, None], targets[known])
    slope, intercept = max(line.coef_.item(), MIN_SLOPE), float(line.intercept_)
    bias = probe.bias + (mean * probe.weight).sum()
    return Score(slope * probe.weight, slope * bias + intercept, slope * unseen + intercept)


def calibrating(films: Sequence[Record], recipe: HeadRecipe) -> Tensor:
    chosen = torch.tensor([film.source in recipe.calibrate_on for film in films])
    return chosen | ~chosen.any()


def labels_of(films: Sequence[Record], name: str) -> tuple[Tensor, Tensor]:
    values = [
        {"AP": True, "PA": False}.get(film.projection)
        if name == AP_SCORE
        else film.labels.get(name)
        for film in films
    ]
    known = torch.tensor([value is not None for value in values])
    return known, torch.tensor([float(bool(value)) for value in values])


def _sources(films: Sequence[Record]) -> list[Tensor]:
    """For each hospital, which films are its own."""
    names = {film.source for film in films}
    return [torch.tensor([film.source == name for film in films]) for name in names]


def _level_sources(films: Sequence[Record], known: Tensor, targets: Tensor) -> Tensor:
    """Weights that give every hospital the same prevalence, so telling them apart is no use."""
    weights = known.float()
    overall = targets[known].mean()
    for source in _sources(films):
        rows = known & source
        if 0 < (local := targets[rows].mean()) < 1:
            weights[rows] = torch.where(
                targets[rows] > 0, overall / local, (1 - overall) / (1 - local)
            )
    return weights
