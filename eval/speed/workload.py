"""Record what real chats ask of the decoder, so that every engine can be given the same work."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np
import yaml

from assistant import Assistant, corpora
from assistant.chat.reply import WRITE_REPORT
from assistant.chat.speaker import Speaker
from assistant.corpora import Record
from assistant.engine.backend import Floats
from assistant.engine.generation import Generation, Session

CASES = Path(__file__).parents[1] / "cases"
QUESTIONS = ("Is there a pleural effusion?", "Is the heart enlarged?", "What modality is this?")


@dataclass
class Job:
    """One turn's work: prompts to complete, after an earlier prompt that may still be cached."""

    task: str
    image_tokens: Floats
    prompts: list[list[int]]
    replies: list[list[int]]
    cached: list[int] = field(default_factory=list)


class _RecordingSession(Session):
    def __init__(self, like: Session) -> None:
        super().__init__(like.backend, like.stop, like.drafter)
        self.generations: list[Generation] = []
        self.shown = np.empty((0, 1), dtype=np.float32)

    def show(self, image_tokens: Floats) -> range:
        self.shown = image_tokens
        return super().show(image_tokens)

    def generate(self, generations: Sequence[Generation]) -> Iterator[None]:
        # A batched turn passes here twice: when it is prepared, and when the batch runs.
        known = set(map(id, self.generations))
        self.generations += [each for each in generations if id(each) not in known]
        return super().generate(generations)


class _Recorder(Assistant):
    def new_speaker(self) -> Speaker:
        speaker = super().new_speaker()
        self.session = speaker.session = _RecordingSession(speaker.session)
        return speaker

    def take(self, task: str, cached: Sequence[int] = ()) -> Job:
        done, self.session.generations = self.session.generations, []
        # A turn may stop reading once it knows enough; every engine is timed to the last token.
        self.session.complete([each for each in done if not each.done])
        self.session.generations = []
        prompts, replies = [each.prompt for each in done], [each.tokens for each in done]
        return Job(task, self.session.shown, prompts, replies, list(cached))


def choose_studies(data: Path, count: int) -> list[Record]:
    """IU X-Ray test studies, half of them with a tagged finding."""
    films = [
        r for r in corpora.read("iu-xray", data) if r.split == "test" and r.views[0] == "frontal"
    ]
    Random(0).shuffle(films)
    abnormal = [film for film in films if any(film.labels.values())][: (count + 1) // 2]
    return abnormal + [film for film in films if not any(film.labels.values())][: count // 2]


def chat_jobs(assistant: Assistant, studies: Sequence[Record]) -> Iterator[Job]:
    recorder = _Recorder(assistant.checkpoint, assistant.backend)
    reports = yaml.safe_load((CASES / "reports_test.yaml").read_bytes())
    corrections = yaml.safe_load((CASES / "corrections_test.yaml").read_bytes())
    cases = Random(0).sample(corrections, len(corrections))
    for number, study in enumerate(studies):
        chat = recorder.chat(study.images[0])
        chat.send(WRITE_REPORT)
        yield (report := recorder.take("report"))
        chat.send(QUESTIONS[number % len(QUESTIONS)])
        yield recorder.take("follow-up question", report.prompts[0])
        case = cases[number % len(cases)]
        chat = recorder.chat(report=reports[case["report"]]["text"])
        chat.send("Explain it in plain words", task="simplify")
        yield recorder.take("plain language")
        chat.send(case["instruction"], task="edit")
        yield recorder.take("correction")


def question_jobs(assistant: Assistant, data: Path, images: int) -> Iterator[Job]:
    """For each of some SLAKE test images, all its questions."""
    recorder = _Recorder(assistant.checkpoint, assistant.backend)
    records = [record for record in corpora.read("slake", data) if record.split == "test"]
    for record in Random(0).sample(records, min(images, len(records))):
        chat = recorder.chat(record.images[0], guarded=False)
        recorder.send_each([(chat, each.text) for each in record.questions], task="answer")
        yield recorder.take("SLAKE image")
