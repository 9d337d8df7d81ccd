"""The findings' scores, on invented features."""

from pathlib import Path

import pytest
import torch
from sklearn.metrics import roc_auc_score

from assistant.chat.findings import read_findings
from assistant.corpora import Record
from assistant.model.encoder import Encoder
from assistant.model.head import Head
from assistant.model.manifest import HeadSpec, on_lateral
from finetune.head import FittedHead, findings
from finetune.head.lateral import fit_laterals
from finetune.head.statuses import with_cuts
from finetune.recipe import HeadRecipe, load_recipe

RECIPE = HeadRecipe(components=32, altered_copies=16, drift_penalty=0)
GATE = HeadSpec(scores=("frontal",), views=("frontal",), min_familiarity=-1)
NAMES = ("cardiomegaly", "pleural_effusion", "edema", "fracture")


@pytest.fixture(scope="module")
def encoder(tiny_recipe):
    return Encoder(load_recipe(str(tiny_recipe)).encoder)


@pytest.fixture(scope="module")
def studies(encoder):
    """Cardiomegaly shifts a feature. Edema is a spike of either sign, which no line can find.

    An effusion shows well only on the lateral, and a fracture nowhere.
    """
    torch.manual_seed(0)
    shape, films, features = Head(encoder, scores=0, prototypes=0).mean.shape, [], {}
    for number in range(1500):
        labels = dict(zip(NAMES, (torch.rand(4) < 0.3).tolist(), strict=True))
        frontal, lateral = torch.randn(2, *shape)
        frontal[:, 0] += 2 * labels["cardiomegaly"]
        frontal[:, 1] += 0.6 * labels["pleural_effusion"]
        lateral[:, 1] += 2 * labels["pleural_effusion"]
        frontal[number % len(frontal), 2:8] += 5 * (-1) ** (number // 7) * labels["edema"]
        images = Path(f"{number}f"), Path(f"{number}l")
        features |= zip(images, (frontal, lateral), strict=True)
        films.append(
            Record(
                id=str(number),
                source="mine",
                split="train",
                patient=str(number),
                images=images,
                views=("frontal", "lateral"),
                labels=labels,
            )
        )
    return films, lambda pictures: torch.stack([features[each.path] for each in pictures]), features


@pytest.fixture(scope="module")
def fitted(encoder, studies):
    films, read, _ = studies
    head = Head(encoder, scores=1, prototypes=1)
    scores, head.cells = findings.fit_scores(films[:1200], read, head, GATE, RECIPE, {})
    laterals = fit_laterals(films[:1200], scores, read, head.mean, RECIPE)
    columns = scores | laterals
    head.set_columns([*head.columns(), *((each.weight, each.bias) for each in columns.values())])
    spec = with_cuts(GATE, films[:1200], scores, laterals, RECIPE)
    return FittedHead(head, spec.model_copy(update={"scores": ("frontal", *columns)}))


def probabilities(head, studies, name, *, paired):
    films, _, features = studies
    scored = [
        [head.module.scores(features[i][None])[0].tolist() for i in f.images] for f in films[1200:]
    ]
    read = [read_findings(head.spec, one, other * paired)[name] for one, other in scored]
    return [film.labels[name] for film in films[1200:]], [each.probability for each in read]


def test_cell_networks_see_what_a_line_cannot_and_stay_calibrated(
    fitted, studies, encoder, tmp_path
):
    fitted.save(tmp_path)
    labels, chances = probabilities(
        FittedHead.load(tmp_path, encoder), studies, "edema", paired=False
    )
    assert roc_auc_score(labels, chances) > 0.8
    assert sum(chances) == pytest.approx(sum(labels), rel=0.15)


def test_out_of_fold_scores_do_not_flatter(fitted):
    assert fitted.spec.findings["fracture"].auroc < 0.56
    assert fitted.spec.findings["fracture"].present_from is None


def test_a_lateral_counts_where_it_helps(fitted, studies):
    alone, paired = (
        roc_auc_score(*probabilities(fitted, studies, "pleural_effusion", paired=each))
        for each in (False, True)
    )
    assert paired > alone + 0.05
    assert on_lateral("fracture") in fitted.spec.scores
    assert "fracture" not in fitted.spec.paired_findings


def test_a_refit_builds_on_the_networks_and_drops_cuts_that_it_outdates(fitted, studies):
    films, read, _ = studies
    scores, cells = findings.fit_scores(films[1200:], read, fitted.module, fitted.spec, RECIPE, {})
    spec = with_cuts(fitted.spec, films[1200:], scores, {}, RECIPE)
    assert cells is fitted.module.cells
    assert spec.findings["edema"].auroc > 0.7  # a line alone gets 0.5
    assert not spec.paired_findings
