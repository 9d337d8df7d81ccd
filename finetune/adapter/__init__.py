"""Fit the encoder to radiology before it is frozen.

An encoder that has learned a film's labels can't say how well it sees them. So it is also fitted
once for each fold, and the head's cuts come from scores of films that a fit never saw.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

import torch
from accelerate import PartialState
from torch import Tensor

from assistant.corpora import Record
from assistant.model.encoder import Encoder
from finetune.adapter.fitting import Fit, fit
from finetune.adapter.targets import Targets
from finetune.corpus import with_labels
from finetune.head.findings import Probe
from finetune.head.linear import fold_of
from finetune.pictures import Picture, batches
from finetune.recipe import AdapterRecipe
from finetune.workspace import Workspace

FIT = "fit.pt"


@dataclass(frozen=True)
class Adaptation:
    adapter: dict[str, Tensor]
    probes: dict[str, Probe]


def adapt(
    encoder: Encoder,
    records: Sequence[Record],
    recipe: AdapterRecipe,
    workspace: Workspace,
    *,
    seed: int,
    max_steps: int | None,
) -> Adaptation:
    chosen = examples(Random(seed).sample(records, len(records)), recipe.max_images)
    if not chosen:
        return Adaptation({}, {})
    targets = Targets.of(chosen)
    folds = [fold_of(record, recipe.folds) if record.labels else None for record in chosen]
    loaded = cache(partial(load_squares, chosen, encoder))

    def fitted(fold: int) -> Fit:
        def write(folder: Path) -> None:
            torch.manual_seed(seed)
            # A fold only measures the findings, so its fit is spared the other images.
            size = len(folds) if fold == recipe.folds else len(folds) - folds.count(None)
            held_out = [each == fold for each in folds[:size]]
            progress = workspace.folder / f"adapter{fold}.pt"
            result = fit(encoder, loaded()[:size], targets, held_out, recipe, progress, max_steps)
            torch.save(tuple(result), folder / FIT)

        return Fit(*torch.load(workspace.once(f"adapter{fold}", write) / FIT, weights_only=True))

    used, everything = sorted({each for each in folds if each is not None}), recipe.folds
    state = PartialState()
    # The last share is the shortest, and the fit to everything the longest.
    with state.split_between_processes([*used, everything]) as share:
        for fold in share:
            fitted(fold)
    state.wait_for_everyone()
    whole, unseen = fitted(everything), dict[Path, Tensor]()
    for fold in used:
        films = [each.images[0] for each, at in zip(chosen, folds, strict=True) if at == fold]
        unseen |= zip(films, fitted(fold).held_out, strict=True)
    probes = {
        name: Probe(
            whole.weight[..., column],
            whole.bias[column],
            {film: float(scores[column]) for film, scores in unseen.items()},
        )
        for column, name in enumerate(targets.findings)
    }
    return Adaptation(whole.adapter, probes)


def examples(records: Sequence[Record], limit: int) -> list[Record]:
    """Labelled frontal films, then the images with the most questions."""
    films = [each for each in records if each.views[:1] == ("frontal",)]
    labelled = {each.images[0]: each for each in with_labels(films, limit)}
    richest = sorted(records, key=lambda each: -len(each.questions))
    asked = {each.images[0]: each for each in richest if each.questions}
    return list((labelled | {k: v for k, v in asked.items() if k not in labelled}).values())[:limit]


def load_squares(records: Sequence[Record], encoder: Encoder) -> Tensor:
    pictures = [Picture(record.images[0]) for record in records]
    loaded = batches(pictures, encoder.spec.geometry, encoder.device)
    return torch.cat([batch.to(encoder.device, torch.float16) for batch in loaded])
