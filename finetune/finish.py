"""Measure the trained model, and write its checkpoint."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

import prompts
from assistant.chat.findings import claims
from assistant.chat.guard import kind_of, words
from assistant.chat.reply import WRITE_REPORT
from assistant.corpora import Record
from assistant.engine.torch_backend import TorchBackend
from assistant.model.checkpoint import FINGERPRINTS, PHRASES, Checkpoint, Phrases
from assistant.model.manifest import AnswerCuts, Manifest
from assistant.model.prompt import describe
from assistant.progress import track
from eval.metrics.vqa import closed_correct, exact_match
from finetune.asking import ask, new_speaker
from finetune.curves import draw_curves
from finetune.instruct import corrections
from finetune.instruct.sentences import plain_examples
from finetune.instruct.turns import TurnWriter
from finetune.pictures import Picture
from finetune.run import Run
from finetune.workspace import State

REQUIRED_ACCURACY = 0.85
MIN_ANSWERS = 30
MIN_IMAGES_A_WORD = 2
IMAGES_A_BATCH = 32

log = logging.getLogger(__name__)


class Answered(NamedTuple):
    source: str
    kind: str | None
    """The cut that would decide on it. None: the findings answer in the decoder's stead."""
    confidence: float
    right: bool


def finish(run: Run, state: State) -> Checkpoint:
    recipe, start, out = run.recipe, run.start, run.workspace.out
    run.network.save(out, base_model=recipe.decoder.name)
    if not recipe.decoder.load_in_4bit:
        run.network.decoder = run.network.decoder.merge_and_unload()
    backend = TorchBackend(run.network, run.prompter.tokenizer)
    answered = list(_answer_validation(run, backend))
    by_source = defaultdict(list)
    for each in answered:
        by_source[each.source].append(each.right)

    earlier = start.phrases if start else Phrases()
    asked = _often_asked(run.corpus.train)
    phrases = Phrases(
        replies=earlier.replies or tuple(_sample_replies(run, backend)),
        question_words=tuple(sorted(asked | {*earlier.question_words} | _phrasing_words())),
    )
    (out / PHRASES).write_text(phrases.model_dump_json(indent=0), encoding="utf-8")
    seen = {run.corpus.fingerprints[image] for each in run.corpus.train for image in each.images}
    seen |= set(start.training_images if start else ())
    (out / FINGERPRINTS).write_bytes(b"".join(sorted(seen)))
    draw_curves(state.curves, out)

    fallback = start.manifest.answer_cuts if start else AnswerCuts()
    validation: dict[str, Any] = {
        "training": state.best_figures,
        "exact_match": {
            name: {"value": fmean(r), "questions": len(r)} for name, r in by_source.items()
        },
        "heat_maps": run.head.heat_maps,
    }
    manifest = Manifest(
        licence=recipe.licence,
        encoder=recipe.encoder,
        projector=recipe.projector,
        decoder=recipe.decoder,
        head=run.head.spec,
        prompt=run.prompter.format,
        history_turns=recipe.history_turns,
        answer_cuts=AnswerCuts(
            **{
                kind: _cut([each for each in answered if each.kind == kind], earlier_cut)
                for kind, earlier_cut in fallback
            }
        ),
        validation=validation,
        recipe=recipe.model_dump(mode="json", exclude={"training": {"cache_dir"}})
        | {"steps": len(state.curves), "from": start and start.identity},
        data=(start.manifest.data if start else {}) | run.corpus.summaries,
    )
    checkpoint = Checkpoint.seal(out, manifest)
    run.store.cache.close()
    run.workspace.remove()
    return checkpoint


def _answer_validation(run: Run, backend: TorchBackend) -> Iterator[Answered]:
    limit = run.recipe.training.calibration_questions
    records = [record for record in run.corpus.validation if record.questions]
    Random(0).shuffle(records)
    run.store.fill([Picture(record.images[0]) for record in records[:limit]])
    pairs = [(record, question) for record in records for question in record.questions]
    pairs = pairs[:limit]
    for at in track(range(0, len(pairs), 64), "Answering validation questions"):
        batch = pairs[at : at + 64]
        replies = ask(run, backend, [(record, q.text) for record, q in batch], "answer")
        for (record, question), reply in zip(batch, replies, strict=True):
            right = (closed_correct if question.closed else exact_match)(
                reply.body, question.answer
            )
            kind, confidence = kind_of(question.text, reply.body), reply.generation.confidence
            is_shown = kind == "general" or not run.findings_of(record)
            yield Answered(record.source, kind if is_shown else None, confidence, right)


def _cut(answered: list[Answered], fallback: float) -> float:
    """The lowest confidence from which the answers, taken together, are right often enough."""
    if len(answered) < MIN_ANSWERS:
        return fallback
    ranked = sorted(answered, key=lambda each: -each.confidence)
    accuracy = np.cumsum([each.right for each in ranked]) / np.arange(1, len(ranked) + 1)
    enough = np.flatnonzero(accuracy >= REQUIRED_ACCURACY)
    return ranked[enough[-1]].confidence if len(enough) else 1.0


def _sample_replies(run: Run, backend: TorchBackend) -> Iterator[str]:
    count = run.recipe.training.sample_replies if run.max_steps is None else 0
    trained = {task for stage in run.recipe.stages for task, n in stage.examples.items() if n}
    films = [each for each in run.corpus.train if each.report] if "report" in trained else []
    films = Random(0).sample(films, min(count, len(films)))
    # Films with the same statuses get the same draft, so one is written and counted for all.
    groups = defaultdict(list)
    for film in films:
        groups[describe(claims(run.findings_of(film) or {})) or film.id].append(film)
    alike = list(groups.values())
    for at in track(range(0, len(alike), IMAGES_A_BATCH), "Writing sample drafts"):
        batch = alike[at : at + IMAGES_A_BATCH]
        drafts = ask(run, backend, [(group[0], WRITE_REPORT) for group in batch], "report")
        yield from (each.text for each, group in zip(drafts, batch, strict=True) for _ in group)
    if "finding" in trained:
        writer = TurnWriter(Random(0))
        turns = [(film, writer.question({}, {})[0].message) for film in films]
        yield from (each.text for each in ask(run, backend, turns, None))
    if "correction" in trained:
        edits = zip(films, corrections.examples(Random(0)), strict=False)
        turns = [(film, message) for film, (message, _) in islice(edits, count // 4)]
        yield from (each.text for each in ask(run, backend, turns, None))
    if "plain" in trained:
        speaker = new_speaker(run, backend)
        examples = islice(plain_examples(Random(0), []), count // 2)
        yield from speaker.rewrite("plain", [sentence for sentence, _ in examples])


def _often_asked(records: Sequence[Record]) -> set[str]:
    """The words that were asked of several images. From one, a decoder learns a fixed answer."""
    texts = ([*(q.text for q in r.questions), *(t[0] for t in r.conversation)] for r in records)
    counts = Counter(word for each in texts for word in words(" ".join(each)))
    return {word for word, count in counts.items() if count >= MIN_IMAGES_A_WORD}


def _phrasing_words() -> set[str]:
    """The words that questions are phrased in, as opposed to those that they are about."""
    wordings = prompts.load("questions")
    phrases = [*wordings["presence"], *wordings["follow_up"], *wordings["normal"]]
    framing = prompts.load("turns")["framing"]
    return words(" ".join([*phrases, *framing["opener"], *framing["closer"]]))
