"""Fit a score for each finding on labelled frontal films."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import LinearRegression
from torch import Tensor

from assistant.corpora import Record
from assistant.model.manifest import AP_SCORE, FindingCuts, HeadSpec
from finetune.head.cuts import MIN_POSITIVES, fit_cuts
from finetune.head.linear import Components, PooledReader, fold_of, ridge
from finetune.pictures import Picture
from finetune.recipe import HeadRecipe

MIN_SLOPE = 1e-3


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
    mean: Tensor,
    recipe: HeadRecipe,
    start: Mapping[str, tuple[Tensor, Tensor]],
    probes: Mapping[str, Probe],
) -> dict[str, Score]:
    """A score that is in `start` is corrected rather than replaced, so few films lose nothing."""
    features = pooled([Picture(film.images[0]) for film in films])
    components = Components.of(features, recipe.components)
    coordinates = components.project(features)
    copies = pooled([Picture(film.images[0], "resaved") for film in films[: recipe.altered_copies]])
    drift = components.project(copies) - coordinates[: len(copies)]
    penalty = recipe.ridge * torch.eye(coordinates.shape[1])
    penalty += recipe.drift_penalty * len(films) / max(len(drift), 1) * drift.T @ drift
    folds = torch.tensor([fold_of(film) for film in films])
    trust = torch.where(_calibrating(films, recipe), 1, recipe.weight_of_others)

    scores = {}
    for name in (*dict.fromkeys(name for film in films for name in film.labels), AP_SCORE):
        known, targets = _labels(films, name)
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
        old_weight, old_bias = start.get(name, (torch.zeros_like(mean), torch.zeros(())))
        old = features.flatten(1) @ old_weight.flatten() - (mean * old_weight).sum() + old_bias
        weight, bias, out_of_fold = ridge(coordinates, targets - old, weights, folds, penalty)
        weight, bias = components.unproject(weight[:, None], bias, mean)
        scores[name] = Score(old_weight + weight[..., 0], old_bias + bias[0], old + out_of_fold)
    return scores


def _probed(
    probe: Probe, films: Sequence[Record], features: Tensor, mean: Tensor, name: str
) -> Score:
    """The probe on the scale of a ridge score, which a later refit to a hospital adds to."""
    final = (features.flatten(1) @ probe.weight.flatten() + probe.bias).tolist()
    unseen = torch.tensor(list(map(probe.out_of_fold.get, (f.images[0] for f in films), final)))
    known, targets = _labels(films, name)
    line = LinearRegression(positive=True).fit(unseen[known, None], targets[known])
    slope, intercept = max(line.coef_.item(), MIN_SLOPE), float(line.intercept_)
    bias = probe.bias + (mean * probe.weight).sum()
    return Score(slope * probe.weight, slope * bias + intercept, slope * unseen + intercept)


def fit_all_cuts(
    films: Sequence[Record], scores: Mapping[str, Score], recipe: HeadRecipe, earlier: HeadSpec
) -> tuple[dict[str, FindingCuts], dict[str, FindingCuts]]:
    """The usual cuts and those for AP films. Only a score that was not refitted keeps its own."""
    if AP_SCORE in scores:
        ap = scores[AP_SCORE].out_of_fold > 0.5
    else:
        ap = torch.tensor([AP_SCORE in earlier.scores and f.projection == "AP" for f in films])
    kept, kept_ap = (
        {name: cuts for name, cuts in each.items() if name not in scores}
        for each in (earlier.findings, earlier.ap_findings)
    )
    # A finding that the calibrating films don't label still has a probability, but no status.
    unassessed = {
        name: cuts.model_copy(update={"present_from": None, "absent_below": None})
        for name, cuts in _cuts(films, scores, torch.ones_like(ap), recipe).items()
    }
    usual = _cuts(films, scores, ~ap & _calibrating(films, recipe), recipe)
    return kept | unassessed | usual, kept_ap | _cuts(films, scores, ap, recipe)


def _calibrating(films: Sequence[Record], recipe: HeadRecipe) -> Tensor:
    chosen = torch.tensor([film.source in recipe.calibrate_on for film in films])
    return chosen | ~chosen.any()


def _cuts(
    films: Sequence[Record], scores: Mapping[str, Score], chosen: Tensor, recipe: HeadRecipe
) -> dict[str, FindingCuts]:
    cuts = {}
    for name, score in scores.items():
        known, targets = _labels(films, name)
        rows = known & chosen
        if name != AP_SCORE and rows.any():
            cuts[name] = fit_cuts(
                score.out_of_fold[rows].numpy(),
                targets[rows].numpy().astype(np.bool_),
                may_be_absent=name not in recipe.never_absent,
            )
    return cuts


def _labels(films: Sequence[Record], name: str) -> tuple[Tensor, Tensor]:
    values = [
        {"AP": True, "PA": False}.get(film.projection)
        if name == AP_SCORE
        else film.labels.get(name)
        for film in films
    ]
    known = torch.tensor([value is not None for value in values])
    return known, torch.tensor([float(bool(value)) for value in values])


def _level_sources(films: Sequence[Record], known: Tensor, targets: Tensor) -> Tensor:
    """Weights that give every hospital the same prevalence, so telling them apart is no use."""
    weights = known.float()
    overall = targets[known].mean()
    for source in {film.source for film in films}:
        rows = known & torch.tensor([film.source == source for film in films])
        if 0 < (local := targets[rows].mean()) < 1:
            weights[rows] = torch.where(
                targets[rows] > 0, overall / local, (1 - overall) / (1 - local)
            )
    return weights
