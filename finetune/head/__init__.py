"""Fit the head: the gate, the findings with their cuts, and the heat maps that earn a place."""

import json
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import torch
from safetensors.torch import save_file
from torch import Tensor

from assistant.chat.findings import Finding, read_findings, read_view
from assistant.corpora import Record
from assistant.model.encoder import Encoder
from assistant.model.head import Head
from assistant.model.manifest import HeadSpec
from assistant.model.network import load_head
from finetune.corpus import Corpus, with_labels
from finetune.features import FeatureStore
from finetune.head import gate
from finetune.head.findings import Probe, fit_scores
from finetune.head.heat import fit_locator
from finetune.head.lateral import fit_laterals
from finetune.head.linear import PooledReader
from finetune.head.statuses import with_cuts
from finetune.pictures import Picture
from finetune.recipe import HeadRecipe


@dataclass(frozen=True)
class FittedHead:
    module: Head
    spec: HeadSpec
    out_of_fold: dict[str, dict[str, float]] = field(default_factory=dict)
    """Scores by fingerprint. On its own films the head is surer than serving will ever see it."""
    heat_maps: dict[str, Any] = field(default_factory=dict)

    def findings(self, features: Tensor, fingerprint: bytes) -> dict[str, Finding] | None:
        """What serving would read from an image, or None if it is no frontal chest film."""
        (scores,), (familiarity,), _ = self.module(features[None].to(self.module.bias.device))
        if read_view(self.spec, scores.tolist(), float(familiarity)) != "frontal":
            return None
        named = dict(zip(self.spec.scores, scores.tolist(), strict=True))
        named |= self.out_of_fold.get(fingerprint.hex(), {})
        return read_findings(self.spec, list(named.values()))

    def save(self, folder: Path) -> None:
        save_file(self.module.state_dict(), folder / "head.safetensors")
        fields = [self.spec.model_dump(), self.out_of_fold, self.heat_maps]
        (folder / "head.json").write_text(json.dumps(fields), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, encoder: Encoder) -> Self:
        spec, *rest = json.loads((folder / "head.json").read_bytes())
        return cls(load_head(folder / "head.safetensors", encoder), HeadSpec(**spec), *rest)


def fit_head(
    corpus: Corpus,
    store: FeatureStore,
    recipe: HeadRecipe,
    *,
    seed: int,
    start: FittedHead | None,
    probes: Mapping[str, Probe],
) -> FittedHead:
    """With a `start`, its gate is kept and its findings are refitted to the new films."""
    torch.manual_seed(seed)
    records = random.Random(seed).sample(corpus.train, len(corpus.train))
    reader = PooledReader(store)
    if start:
        gated = gate.widened(start.module, records[: recipe.max_images], reader, seed), start.spec
    else:
        certain = [
            record for record in records if record.labels and record.views[:1] == ("frontal",)
        ]
        gated = gate.fit_gate(records, certain, reader, recipe.altered_copies, seed)
    head = FittedHead(*gated)
    films = _frontal(with_labels(records, recipe.max_images), head, store)
    if not films:
        return head

    module = head.module
    columns = dict(zip(head.spec.scores, module.columns(), strict=True))
    scores, module.cells = fit_scores(films, reader, module, head.spec, recipe, probes)
    laterals = fit_laterals(films, scores, reader, module.mean, recipe)
    columns |= {name: (score.weight, score.bias) for name, score in (scores | laterals).items()}
    module.set_columns(list(columns.values()))
    games, heat_maps = {}, list(head.spec.heat_maps)
    for name in scores:
        if locator := fit_locator(films, name, store.encoder):
            games[name] = locator.game
        if locator and locator.is_useful:
            column = list(columns).index(name)
            module.locator[:, column], module.prior[..., column] = locator.weight, locator.prior
            heat_maps += [name] * (name not in heat_maps)
    spec = with_cuts(head.spec, films, scores, laterals, recipe).model_copy(
        update={"scores": tuple(columns), "heat_maps": tuple(heat_maps)}
    )
    out_of_fold = {
        corpus.fingerprints[film.images[0]].hex(): {
            name: float(score.out_of_fold[row]) for name, score in scores.items()
        }
        for row, film in enumerate(films)
    }
    return FittedHead(module, spec, out_of_fold, games)


def _frontal(records: Sequence[Record], head: FittedHead, store: FeatureStore) -> list[Record]:
    """The frontal chest films: by their data set's word, or else by the gate's."""
    can_tell = "frontal" in head.spec.views
    if can_tell:
        store.fill([Picture(each.images[0]) for each in records if not any(each.views[:1])])

    def is_frontal(record: Record) -> bool:
        if any(record.views[:1]) or not can_tell:
            return record.views[:1] == ("frontal",)
        return head.findings(store.get([Picture(record.images[0])])[0], b"") is not None

    return list(filter(is_frontal, records))
