"""Fit what tells a frontal chest film from everything else that people upload."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import cast

import numpy as np
import torch
from sklearn.cluster import KMeans
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from torch import Tensor
from torch.nn import functional

from assistant.corpora import Record
from assistant.model.head import Head
from assistant.model.manifest import HeadSpec, View
from finetune.head.linear import Components, PooledReader
from finetune.pictures import Picture

COMPONENTS = 256
STRETCH = 5.5  # longer coordinates are penalised less
MAX_PER_SOURCE = 3_000
PROTOTYPES = 256
MISLABELLED_BELOW = 0.05
UNFAMILIAR_SHARE = 0.003


def fit_gate(
    records: Sequence[Record], films: Sequence[Record], reader: PooledReader, copies: int, seed: int
) -> tuple[Head, HeadSpec]:
    """A head that has the views' scores alone."""
    examples = _examples(records, films, copies, seed)
    features, head = reader(list(examples)), reader.new_head()
    genuine = features[[view != "not_radiology" for view in examples.values()]]
    frontal = features[[view == "frontal" for view in examples.values()]]
    # Similar cases are compared by how they differ from this mean: the chest films', if any.
    head.mean = (frontal if len(frontal) else genuine).mean(dim=0)
    views, weight, bias = _fit_views(features, list(examples.values()), head.mean)
    head.set_columns(list(zip(weight.unbind(dim=-1), bias, strict=True)))
    head.prototypes, floor = _fit_prototypes(head.gist(genuine), seed)
    return head, HeadSpec(scores=tuple(views), views=tuple(views), min_familiarity=floor)


def widened(head: Head, records: Sequence[Record], reader: PooledReader, seed: int) -> Head:
    """The same head, with the new images among those that it finds familiar."""
    gists = head.gist(reader([Picture(record.images[0]) for record in records]))
    head.prototypes = torch.cat([head.prototypes, _fit_prototypes(gists, seed)[0]])
    return head


def _examples(
    records: Sequence[Record], films: Sequence[Record], copies: int, seed: int
) -> dict[Picture, View]:
    """Pictures with their views. `films` are the findings' own, whose features exist already."""
    groups: dict[tuple[str, str], list[Picture]] = defaultdict(list)
    has_chests = any("frontal" in record.views for record in records)
    for record in records:
        for image, view in dict(zip(record.images, record.views, strict=False)).items():
            if view == "lateral" or (image == record.images[0] and (view or not has_chests)):
                groups[view or "other", record.source].append(Picture(image))
    draw = random.Random(seed)
    views: dict[Picture, View] = {}
    for (view, _), pictures in groups.items():
        limit = {"lateral": copies, "frontal": MAX_PER_SOURCE // 3}.get(view, MAX_PER_SOURCE)
        views |= dict.fromkeys(draw.sample(pictures, min(limit, len(pictures))), cast(View, view))

    def altered(view: str, alteration: str, count: int) -> list[Picture]:
        paths = [each.path for each in views if views[each] == view and not each.alteration]
        return [Picture(path, alteration) for path in draw.sample(paths, min(count, len(paths)))]

    views |= {Picture(film.images[0], "resaved"): "frontal" for film in films[:copies]}
    views |= dict.fromkeys(altered("frontal", "disoriented", copies), "disoriented")
    # Only a chest film has a right way up. A limb at any angle must not pass for a turned one.
    views |= dict.fromkeys(altered("other", "disoriented", copies // 2), "other")
    decoys = [Picture(record.images[0], "decoy") for record in records[: max(copies // 2, 1)]]
    return views | dict.fromkeys(decoys, "not_radiology")


def _fit_views(
    pooled: Tensor, views: Sequence[View], mean: Tensor
) -> tuple[list[View], Tensor, Tensor]:
    """The views, and the weight and bias of a score for each."""
    components = Components.of(pooled, COMPONENTS)
    coordinates, labels = STRETCH * components.project(pooled).numpy(), np.array(views)
    names, classes, counts = np.unique(labels, return_inverse=True, return_counts=True)
    model = LogisticRegression(class_weight="balanced", max_iter=500)
    if counts.min() >= 20:
        # Views that are inferred from a data set's answers are sometimes wrong.
        guesses = cross_val_predict(model, coordinates, labels, cv=3, method="predict_proba")
        trusted = guesses[np.arange(len(labels)), classes] >= MISLABELLED_BELOW
        coordinates, labels = coordinates[trusted], labels[trusted]
    model.fit(coordinates, labels)
    weight, bias = torch.tensor(model.coef_.T).float(), torch.tensor(model.intercept_).float()
    if len(names) == 2:
        weight, bias = torch.cat([-weight, weight], dim=1), torch.cat([-bias, bias])
    return model.classes_.tolist(), *components.unproject(STRETCH * weight, bias, mean)


def _fit_prototypes(gists: Tensor, seed: int) -> tuple[Tensor, float]:
    """Cluster centres of the training images, and the likeness that nearly all others reach."""
    unit = functional.normalize(gists, dim=-1)
    held_out = torch.arange(len(unit)) % 5 == 4
    count = min(PROTOTYPES, max(1, len(unit) // 16))
    centres = KMeans(count, n_init=1, random_state=seed).fit(unit[~held_out]).cluster_centers_
    prototypes = functional.normalize(torch.tensor(centres).float(), dim=-1)
    if held_out.sum() < 1 / UNFAMILIAR_SHARE:
        return prototypes, -1.0  # too few images to say what is unusual
    likeness = (unit[held_out] @ prototypes.T).amax(dim=1)
    return prototypes, float(likeness.quantile(UNFAMILIAR_SHARE))
