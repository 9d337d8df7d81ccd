"""The cuts of every finding, for each kind of study: PA, AP, and PA with its lateral."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from assistant.corpora import Record
from assistant.model.manifest import AP_SCORE, FindingCuts, HeadSpec, on_lateral
from finetune.head.cuts import fit_cuts
from finetune.head.findings import Score, calibrating, labels_of
from finetune.head.lateral import lateral_of
from finetune.recipe import HeadRecipe


def with_cuts(
    spec: HeadSpec,
    films: Sequence[Record],
    scores: Mapping[str, Score],
    laterals: Mapping[str, Score],
    recipe: HeadRecipe,
) -> HeadSpec:
    """Only a finding that was not refitted keeps the cuts that it has in `spec`."""
    if AP_SCORE in scores:
        ap = scores[AP_SCORE].out_of_fold > 0.5
    else:
        ap = torch.tensor([AP_SCORE in spec.scores and f.projection == "AP" for f in films])
    frontal = {name: score.out_of_fold for name, score in scores.items() if name != AP_SCORE}
    pa = ~ap & calibrating(films, recipe)
    # A finding that the calibrating films don't label still has a probability, but no status.
    unassessed = {
        name: cuts.model_copy(update={"present_from": None, "absent_below": None})
        for name, cuts in _cuts(films, frontal, torch.ones_like(ap), recipe).items()
    }
    fitted = {
        "findings": unassessed | _cuts(films, frontal, pa, recipe),
        "ap_findings": _cuts(films, frontal, ap, recipe),
        "paired_findings": _paired_cuts(films, frontal, laterals, pa, recipe),
    }
    return spec.model_copy(
        update={
            field: {n: kept for n, kept in getattr(spec, field).items() if n not in scores} | cuts
            for field, cuts in fitted.items()
        }
    )


def _paired_cuts(
    films: Sequence[Record],
    frontal: Mapping[str, Tensor],
    laterals: Mapping[str, Score],
    chosen: Tensor,
    recipe: HeadRecipe,
) -> dict[str, FindingCuts]:
    """A lateral counts for a finding only if the pair does better than its frontal film alone."""
    chosen = chosen & torch.tensor([lateral_of(film) is not None for film in films])
    both = {
        name: score + laterals[on_lateral(name)].out_of_fold
        for name, score in frontal.items()
        if on_lateral(name) in laterals
    }
    alone = _cuts(films, frontal, chosen, recipe)
    return {
        name: cuts
        for name, cuts in _cuts(films, both, chosen, recipe).items()
        if cuts.present_from is not None and (cuts.auroc or 0) > (alone[name].auroc or 0)
    }


def _cuts(
    films: Sequence[Record], scores: Mapping[str, Tensor], chosen: Tensor, recipe: HeadRecipe
) -> dict[str, FindingCuts]:
    cuts = {}
    for name, score in scores.items():
        known, targets = labels_of(films, name)
        if (rows := known & chosen).any():
            cuts[name] = fit_cuts(
                score[rows].numpy(),
                targets[rows].numpy().astype(np.bool_),
                may_be_absent=name not in recipe.never_absent,
            )
    return cuts
