"""Mix a checkpoint's earlier tasks into new data, so that it does not forget them."""

import logging
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

import prompts
from assistant import corpora
from assistant.chat.findings import FINDINGS, claims
from assistant.chat.reply import WRITE_REPORT
from assistant.corpora import Record
from assistant.engine.torch_backend import TorchBackend
from assistant.imaging import fingerprint, load_image, matches
from assistant.model.checkpoint import Checkpoint
from assistant.model.prompt import describe
from assistant.progress import track
from assistant.reports.labeler import label
from assistant.reports.support import CLAIM_OF
from finetune.asking import ask
from finetune.instruct.builder import Builder, interleaved
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.instruct.turns import deal
from finetune.recipe import Continuation, Mix, Task
from finetune.sources import data_folder

if TYPE_CHECKING:
    from finetune.run import Run

QUESTION_SETS = ("slake", "vqa-rad", "vqa-med-2019")
QUESTION_SHARE = 0.75
DRAFT_SHARE = 0.01
TEXT_SHARES: dict[Task, float] = {
    "finding": 0.05,
    "request": 0.08,
    "correction": 0.07,
    "plain": 0.03,
    "impression": 0.01,
}
QUESTIONS_AN_IMAGE = 8

log = logging.getLogger(__name__)


def rehearsed(run: "Run", start: Checkpoint, stage: Continuation, seed: str) -> list[Dialogue]:
    records, random = run.corpus.train, Random(seed)
    new = Builder(records, run.findings_of, seed).build(own_mix(records, stage))
    turns = stage.rehearsal * sum(len(thread) for each in new for thread in each.threads)
    wanted = round(turns * QUESTION_SHARE)
    if seen := _open_questions(run, start, wanted, random):
        log.info("Rehearsing on %d images of the open question sets.", len(seen))
        once = Mix(passes=dict.fromkeys(QUESTION_SETS, 1))
        questions = Builder(seen, run.findings_of, seed).build(once)
    else:
        questions = list(_own_answers(run, wanted, random))
    texts = Mix(examples={task: round(turns * share) for task, share in TEXT_SHARES.items()})
    drafts = _own_drafts(start, round(turns * DRAFT_SHARE), random)
    streams = [new, questions, Builder([], run.findings_of, seed).build(texts), drafts]
    return interleaved(streams, random)


def own_mix(records: Sequence[Record], stage: Continuation) -> Mix:
    """All the given data at `own_passes`, whether or not it is a set that we know."""
    drafts = round(stage.own_passes * sum(bool(record.report) for record in records))
    return Mix(
        passes={record.source: stage.own_passes for record in records} | stage.passes,
        examples={"report": drafts, **stage.examples},
    )


def _open_questions(run: "Run", start: Checkpoint, wanted: int, random: Random) -> list[Record]:
    """Records that the checkpoint was trained on, so that rehearsal leaks no held-out image."""
    folder, given = data_folder(), run.corpus.summaries
    names = [name for name in QUESTION_SETS if name not in given and (folder / name).is_dir()]
    records = [
        each for name in names for each in corpora.read(name, folder) if each.split == "train"
    ]
    # Images with more questions come first more often: they rehearse more for each one encoded.
    records.sort(key=lambda each: -(random.random() ** (1 / len(each.questions) ** 2)))
    trained_on = start.training_images
    held_out = [run.corpus.fingerprints[each.images[0]] for each in run.corpus.validation]
    chosen = []
    for record in records:
        if wanted <= 0:
            break
        mark = fingerprint(load_image(record.images[0]).pixels)
        if matches([mark], trained_on)[0] and not matches([mark], held_out)[0]:
            chosen.append(record)
            wanted -= len(record.questions)
    return chosen


def _own_answers(run: "Run", wanted: int, random: Random) -> Iterator[Dialogue]:
    """What the model answers now, before it has learned anything new, about the user's images."""
    backend = TorchBackend(run.network, run.prompter.tokenizer)
    questions, count = deal(prompts.load("rehearsal"), random), wanted // QUESTIONS_AN_IMAGE
    records = islice(deal(run.corpus.train, random), count)
    for record in track(records, "Noting the checkpoint's own answers", total=count):
        asked = list(islice(questions, QUESTIONS_AN_IMAGE))
        replies = ask(run, backend, [(record, question) for question in asked], "answer")
        yield Dialogue(
            record.images[0],
            describe(claims(run.findings_of(record) or {})),
            [[Turn(q, reply.text, "rehearsal")] for q, reply in zip(asked, replies, strict=True)],
        )


def _own_drafts(start: Checkpoint, count: int, random: Random) -> list[Dialogue]:
    drafts = [reply for reply in start.phrases.replies if reply.startswith("Report")]
    dialogues = []
    for reply in random.sample(drafts, min(count, len(drafts))):
        stated = label(reply.removeprefix("Report"))
        context = describe({name: CLAIM_OF[stated[name]] for name in FINDINGS if name in stated})
        dialogues.append(Dialogue(None, context, [[Turn(WRITE_REPORT, reply, "rehearsal")]]))
    return dialogues
