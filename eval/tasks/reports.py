"""Report generation."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from assistant.chat.reply import WRITE_REPORT
from assistant.reports.sections import sentences
from eval.bootstrap import Estimate, Floats, Resamples, Scores, divide
from eval.items import Item, Row
from eval.metrics import clinical, meteor, overlap
from eval.metrics.counts import micro_and_macro, precision_recall_f1, tally
from eval.metrics.neural import CHEXBERT_HEADS, CHEXBERT_POSITIVE, CHEXBERT_UNCERTAIN
from eval.metrics.ranking import Truth
from eval.models.interface import Job
from eval.tasks import drafts, findings
from eval.tasks.task import Task

SECTIONS = {
    "findings": ("findings", ""),
    "impression": ("impression",),
    "both": ("findings", "", "impression"),
}


def section_text(report: str, section: str) -> str:
    """The section without its heading. A report with no headings at all stands for any section."""
    found = sentences(report)
    wanted = SECTIONS[section] if any(each.section for each in found) else ("",)
    return " ".join(
        f"{each.heading}: {each.text}" if each.heading and each.heading != before else each.text
        for each, before in zip(found, ["", *(each.heading for each in found)], strict=False)
        if each.section in wanted
    )


def score(rows: Sequence[Row], resamples: Resamples) -> Scores:
    return {
        **against_reference(rows, resamples),
        **_habits(rows, resamples),
        **drafts.score(rows, resamples),
        **findings.score(rows, resamples),
    }


def against_reference(rows: Sequence[Row], resamples: Resamples) -> Scores:
    """The scores that compare the prediction's text with the reference's."""
    return _word_overlap(rows, resamples) | _measured(rows, resamples) | _labeled(rows, resamples)


def _word_overlap(rows: Sequence[Row], resamples: Resamples) -> Scores:
    predictions = [overlap.tokenize(row.prediction) for row in rows]
    references = [overlap.tokenize(row.reference) for row in rows]
    bleu = overlap.bleu(
        resamples.totals(list(map(overlap.bleu_statistics, predictions, references)))
    )
    return {
        **{f"bleu_{order}": resamples.estimate(draws) for order, draws in enumerate(bleu.T, 1)},
        "rouge_l": resamples.mean(list(map(overlap.rouge_l, predictions, references))),
        "cider": resamples.mean(overlap.cider(predictions, references)),
    }


def _measured(rows: Sequence[Row], resamples: Resamples) -> Scores:
    def measure(name: str) -> Floats | None:
        complete = all(name in row.measures for row in rows)
        return np.array([row.measures[name] for row in rows]) if complete else None

    scores = {}
    if (counts := measure("meteor")) is not None:
        totals = resamples.totals(meteor.summable(counts))
        scores["meteor"] = resamples.estimate(meteor.meteor(totals))
    if (f1 := measure("bertscore")) is not None:
        scores["bertscore"] = resamples.mean(f1[:, 0])
    if (f1 := measure("radgraph")) is not None:
        scores["radgraph_xl_partial_f1"] = resamples.mean(f1[:, 0])
    if (classes := measure("chexbert")) is not None:
        sure = classes == CHEXBERT_POSITIVE
        for policy, positive in _policies(sure, sure | (classes == CHEXBERT_UNCERTAIN)).items():
            given, expected = positive[:, :CHEXBERT_HEADS], positive[:, CHEXBERT_HEADS:]
            scores |= _chexpert("chexbert", policy, given, expected, resamples)
    return scores


def _labeled(rows: Sequence[Row], resamples: Resamples) -> Scores:
    pairs = [(clinical.read(row.prediction), clinical.read(row.reference)) for row in rows]
    sure = np.array([[clinical.chexpert_labels(each.present) for each in pair] for pair in pairs])
    stated = np.array([[clinical.chexpert_labels(each.stated) for each in pair] for pair in pairs])
    # As in CheXpert, a doubt rules out "no finding". Nor does silence say that all is well.
    stated[[not row.prediction.strip() for row in rows], 0, -1] = False
    sure[..., -1] = stated[..., -1]
    scores: dict[str, Estimate] = {}
    for policy, positive in _policies(sure, stated).items():
        scores |= _chexpert("labeler", policy, positive[:, 0], positive[:, 1], resamples)
    entities = precision_recall_f1(resamples.totals([_entity_tally(row) for row in rows]))
    scores |= {f"entity_{part}": resamples.estimate(draws) for part, draws in entities.items()}
    each = precision_recall_f1(resamples.totals(tally(sure[:, 0], sure[:, 1])))["f1"]
    for name, draws in zip(clinical.FOURTEEN, each.T, strict=True):
        scores[f"labeler_f1/{name}"] = resamples.estimate(draws)
    return scores


def _policies(sure: Truth, sure_or_uncertain: Truth) -> dict[str, Truth]:
    """Papers disagree on whether an uncertain finding is positive, so both are given."""
    return {"": sure, "_uncertain_positive": sure_or_uncertain}


def _chexpert(
    reader: str, policy: str, predicted: ArrayLike, expected: ArrayLike, resamples: Resamples
) -> Scores:
    totals = resamples.totals(tally(predicted, expected))
    five = [clinical.FOURTEEN.index(name) for name in clinical.FIVE]
    return {
        f"{reader}_{name}_{part.shape[1]}{policy}": estimate
        for part in (totals, totals[:, five])
        for name, estimate in micro_and_macro(part, resamples).items()
    }


def _entity_tally(row: Row) -> tuple[int, int, int]:
    given, expected = (clinical.read(text).entities for text in (row.prediction, row.reference))
    return len(given & expected), len(given), len(expected)


def _habits(rows: Sequence[Row], resamples: Resamples) -> Scores:
    texts = [overlap.tokenize(row.prediction) for row in rows]
    copies = Counter(texts)
    invents = {text: clinical.invents_comparison(text) for text in {row.prediction for row in rows}}
    scores = {
        # Copies are counted once, on all reports: a resample makes copies of its own.
        "unique_reports": resamples.mean([1 / copies[text] for text in texts]),
        "invented_comparisons": resamples.share([invents[row.prediction] for row in rows]),
    }
    if any(row.loss for row in rows):
        loss, tokens = resamples.totals([row.loss or (0, 0) for row in rows]).T
        scores["perplexity"] = resamples.estimate(np.exp(divide(loss, tokens)))
    return scores


def _requests(item: Item) -> list[tuple[Job, str]]:
    return [("report", WRITE_REPORT), ("loss", item.full_reference), *findings.TASK.requests(item)]


def _merit(row: Row) -> float:
    """Wrong and missing findings count first; the wording only breaks ties."""
    hits, given, expected = _entity_tally(row)
    wording = overlap.rouge_l(overlap.tokenize(row.prediction), overlap.tokenize(row.reference))
    return (1 + wording) / (2 + 4 * (given + expected - 2 * hits))


TASK = Task(
    requests=_requests,
    score=score,
    merit=_merit,
    headline=(
        *("bleu_4", "rouge_l", "labeler_micro_f1_14", "labeler_micro_f1_14_uncertain_positive"),
        *("entity_f1", "unique_reports", *findings.TASK.headline),
    ),
    score_group=findings.score,
)
