"""Outputs that take no model: one that never sees the image, and one copied from similar images."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from assistant.imaging.fingerprint import BITS, distances
from eval.benchmarks import Benchmark
from eval.bootstrap import Floats
from eval.items import Item, Output, digest
from eval.metrics import overlap
from eval.metrics.vqa import normalize
from eval.models.interface import batched

Prints = Mapping[Path, bytes]

BLOCK = 128
NEIGHBOURS = 25
# At full weight, any question on the same image would outrank the same question on another.
IMAGE_WEIGHT = 0.25
CANDIDATE_REPORTS, REPORTS_TO_CHOOSE_ON = 50, 300


def of_benchmark(
    benchmark: Benchmark, own: Sequence[Output], prints: Prints, notes: list[str]
) -> dict[str, list[Output]]:
    """The blind and the nearest baseline's output for each item. `own` is the model's."""
    items = benchmark.items
    training, validation = (
        [item for item in part if item.reference or benchmark.task == "findings"]
        for part in (benchmark.training, benchmark.validation)
    )
    if not training:
        notes.append("No blind or nearest-neighbour baseline: the data has no training split.")
        return {}
    known = training + validation
    if benchmark.task == "vqa":
        return {
            "blind": commonest_answers(items, known),
            "nearest": nearest_answers(items, known, prints),
        }
    blind, nearest = Output(), [Output()] * len(items)
    if benchmark.task == "reports":
        blind = constant_report(training, validation or training)
        nearest = nearest_reports(items, known, prints)
        if not validation:
            notes.append("The constant report was chosen on the training split.")
    if findings := sorted({name for output in own for name in output.probabilities}):
        blind = blind.model_copy(update={"probabilities": prevalence(known, findings)})
        rates = nearest_prevalence(items, known, prints, findings)
        nearest = [
            output.model_copy(update={"probabilities": rate})
            for output, rate in zip(nearest, rates, strict=True)
        ]
    return {"blind": [blind] * len(items), "nearest": nearest}


def commonest_answers(items: Sequence[Item], training: Sequence[Item]) -> list[Output]:
    """To the same question; failing that, to those that open with the same two words; or to all."""

    def keys(item: Item) -> list[object]:
        question = normalize(item.question)
        return [question, tuple(question.split()[:2]), None]

    answers: dict[object, Counter[str]] = defaultdict(Counter)
    for example in training:
        for key in keys(example):
            answers[key][normalize(example.reference)] += 1
    known = (next(answers[key] for key in keys(item) if key in answers) for item in items)
    return [Output(prediction=counts.most_common(1)[0][0]) for counts in known]


def nearest_answers(
    items: Sequence[Item], training: Sequence[Item], prints: Prints
) -> list[Output]:
    """The answer of the training pair most similar in its question and, less so, its image."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    words = TfidfVectorizer(analyzer=lambda question: normalize(question).split() or [""])
    known = words.fit_transform([example.question for example in training])
    outputs = []
    for block, similarity in _similarities(items, training, prints):
        similarity *= IMAGE_WEIGHT
        similarity += (words.transform([item.question for item in block]) @ known.T).toarray()
        outputs += [Output(prediction=training[i].reference) for i in similarity.argmax(axis=1)]
    return outputs


def constant_report(training: Sequence[Item], validation: Sequence[Item]) -> Output:
    """Of the commonest training reports, the best in BLEU-4 plus ROUGE-L on validation."""
    uses = Counter(example.reference for example in training)
    candidates = sorted(uses, key=lambda text: (-uses[text], digest(text)))[:CANDIDATE_REPORTS]
    sample = sorted(validation, key=lambda item: digest(item.id))[:REPORTS_TO_CHOOSE_ON]
    references = [overlap.tokenize(item.reference) for item in sample]

    def merit(candidate: str) -> float:
        words = overlap.tokenize(candidate)
        counts = np.array(
            [overlap.bleu_statistics(words, each) for each in references], dtype=float
        )
        rouge = np.mean([overlap.rouge_l(words, each) for each in references])
        return float(overlap.bleu(counts.sum(axis=0, keepdims=True))[0, -1] + rouge)

    best = max(candidates, key=merit)
    return _copy(next(example for example in training if example.reference == best))


def nearest_reports(
    items: Sequence[Item], training: Sequence[Item], prints: Prints
) -> list[Output]:
    blocks = _similarities(items, training, prints)
    return [_copy(training[i]) for _, similarity in blocks for i in similarity.argmax(axis=1)]


def prevalence(examples: Sequence[Item], findings: Collection[str]) -> dict[str, float]:
    labels = {name: [e.labels[name] for e in examples if name in e.labels] for name in findings}
    return {name: sum(known) / len(known) for name, known in labels.items() if known}


def nearest_prevalence(
    items: Sequence[Item], training: Sequence[Item], prints: Prints, findings: Collection[str]
) -> list[dict[str, float]]:
    return [
        prevalence([training[i] for i in nearest], findings)
        for _, similarity in _similarities(items, training, prints)
        for nearest in np.argsort(-similarity, axis=1, kind="stable")[:, :NEIGHBOURS]
    ]


def _copy(example: Item) -> Output:
    return Output(prediction=example.reference, full_prediction=example.full_reference)


def _similarities(
    items: Sequence[Item], training: Sequence[Item], prints: Prints
) -> Iterator[tuple[Sequence[Item], Floats]]:
    """Block by block, the cosine between first images' fingerprints, which no model made."""
    known = [prints[example.images[0]] for example in training]
    for block in batched(items, BLOCK):
        differing = distances([prints[item.images[0]] for item in block], known)
        yield block, 1 - 2 * differing.astype(np.float64) / BITS
