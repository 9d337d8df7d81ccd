"""A chat: its study, the versions of its report, and its recent turns."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from assistant.chat import refusals
from assistant.chat.findings import Finding
from assistant.chat.knowledge import Knowledge, without_closing
from assistant.chat.pasted import split_pasted
from assistant.chat.reply import WRITE_REPORT, Reply
from assistant.chat.speaker import Speaker, Utterance
from assistant.chat.study import Study
from assistant.chat.turn import Stream, Turn
from assistant.engine.backend import Floats
from assistant.errors import InputError
from assistant.imaging import Scan
from assistant.imaging.geometry import restore
from assistant.imaging.scan import to_full_range
from assistant.model.prompt import Exchange, describe
from assistant.reports.asking import refers_back, topics_of
from assistant.reports.labeler import mentions

if TYPE_CHECKING:
    from assistant.chat.assistant import Assistant

MAX_MESSAGE = 2_000
MAX_REPORT = 20_000
MAX_VERSIONS = 100
FORCEABLE = ("report", "answer", "edit", "simplify", "summarize", "check")
CONVERSATIONAL = ("answer", "describe", "define")
RECEIVED = "I have the report. You can ask about it, or have it checked, corrected or simplified."


class Chat:
    """Made by `Assistant.chat`. One thread uses it at a time."""

    def __init__(
        self, assistant: "Assistant", study: Study, indication: str, *, guarded: bool
    ) -> None:
        self.assistant, self.guarded = assistant, guarded
        self.indication = _within(indication, MAX_MESSAGE, "indication")
        self.scans, self.views, self.notes = study.scans, study.views, study.notes
        self.frontal: Scan | None = study.scan if study.view == "frontal" else None
        self.embedding: Floats | None = study.sight.embedding if study.sight else None
        self.last_reply: Reply | None = None
        self._known = Knowledge(study)
        self._history: deque[Exchange] = deque(maxlen=assistant.manifest.history_turns)
        self._speaker = assistant.new_speaker()
        self._image = self.show_to(self._speaker)

    @property
    def findings(self) -> dict[str, Finding]:
        """Empty unless there is a frontal chest film. The user's report outranks the head."""
        return dict(self._known.findings)

    @property
    def uncertain(self) -> list[str]:
        return self._known.uncertain

    @property
    def not_assessed(self) -> list[str]:
        return self._known.not_assessed

    @property
    def closing(self) -> str:
        return self._known.closing

    @property
    def report(self) -> str | None:
        return self._known.report

    @report.setter
    def report(self, text: str | None) -> None:
        self._known = self._with_report(text)

    def undo(self) -> bool:
        """Go back to the report's version before; False if there is none."""
        versions = self._known.versions
        if len(versions) < 2 or versions[-2] is None:
            return False
        self._known = replace(self._known, versions=versions[:-1])
        return True

    def heat_map(self, name: str) -> Floats | None:
        """Where a detected finding most likely lies, from 0 to 1, over `frontal.pixels`."""
        study, manifest = self._known.study, self.assistant.manifest
        detected = name in study.findings and study.findings[name].status == "present"
        if not (detected and name in manifest.head.heat_maps and study.sight and study.scan):
            return None
        scores = study.sight.maps[manifest.head.scores.index(name)]
        grid = np.exp(scores - scores.max())
        stride = max(1, max(study.scan.pixels.shape) // 512)
        pixels = study.scan.pixels[::stride, ::stride]
        return to_full_range(restore(grid, pixels, manifest.encoder.geometry).clip(min=0))

    def send(self, message: str, *, task: str | None = None) -> Reply:
        """Take a turn. `task` skips the decoder's own choice of what the message asks for."""
        for _ in self.stream(message, task=task):
            pass
        assert self.last_reply is not None
        return self.last_reply

    def stream(self, message: str, *, task: str | None = None) -> Iterator[str]:
        """The reply's text as it comes; then see `last_reply`. Closed early, it changes nothing."""
        turn, utterance = self.begin(message, task, self._speaker, self._image)
        utterance = self.settle(turn, utterance, task, self._image)
        reply = yield from self.respond(turn, utterance)
        self._known = turn.known
        self._remember(turn.message, utterance.text if turn.message else "", reply)
        self.last_reply = reply

    def restore(self, exchanges: Sequence[Exchange]) -> None:
        """Take up a conversation from its transcript of (message, reply text) pairs."""
        for message, text in exchanges:
            turn, utterance = self.begin(message, None, self._speaker, self._image)
            self._known = turn.known
            if not turn.message:
                continue
            utterance = self.settle(turn, utterance, None, self._image)
            task = utterance.task
            refused = text.startswith((refusals.UNCHANGED, refusals.NO_REPORT))
            refused |= text in refusals.NO_CHEST_REPORT.values()
            rewrites = task in ("report", "edit", "undo") and not refused
            said = f"{task.title()} {utterance.body}" if task in CONVERSATIONAL else ""
            reply = Reply(text, task=task, report=text if rewrites else self.report)
            self._remember(turn.message, said, reply)

    def report_loss(self, text: str) -> tuple[float, int]:
        """The negative log-likelihood of a report as this chat's draft, and its tokens."""
        start, whole = (
            self._speaker.prompter.encode(
                WRITE_REPORT,
                image=self._image,
                context=describe(self._known.claims, self.indication),
                reply=reply,
                finished=reply != "Report",
            )
            for reply in ("Report", f"Report {text}")
        )
        rest = whole[len(start) :]
        return -self._speaker.session.log_probability(start, rest), len(rest)

    # The steps of a turn, which `Assistant.send_each` interleaves among many chats.

    def show_to(self, speaker: Speaker) -> Sequence[int]:
        sight = self._known.study.sight
        return speaker.session.show(sight.tokens) if sight else ()

    def begin(
        self, message: str, task: str | None, speaker: Speaker, image: Sequence[int]
    ) -> tuple[Turn, Utterance]:
        if task is not None and task not in FORCEABLE:
            raise InputError(f"task {task!r}: choose one of {', '.join(FORCEABLE)}")
        if not message.strip():
            raise InputError("the message is empty")
        known, message = self._known, _within(message, MAX_REPORT, "message")
        if task is None:
            message, pasted = split_pasted(message, has_report=self.report is not None)
            known = self._with_report(pasted, fresh=True) if pasted else known
        message = _within(message, MAX_MESSAGE, "message")
        turn = Turn(message, known, self.guarded, self.assistant.checkpoint, speaker)
        return turn, self._utterance(turn, task, image)

    def settle(
        self, turn: Turn, utterance: Utterance, task: str | None, image: Sequence[int]
    ) -> Utterance:
        if turn.message and task is None and (other := turn.overruled(utterance.task)):
            return self._utterance(turn, other, image)
        return utterance

    def respond(self, turn: Turn, utterance: Utterance) -> Stream:
        if turn.message:
            reply = yield from turn.respond(utterance)
        else:
            reply = Reply(RECEIVED)
            yield reply.text
        return replace(reply, report=reply.report or turn.known.report)

    def _utterance(self, turn: Turn, task: str | None, image: Sequence[int]) -> Utterance:
        return turn.speaker.prepare(
            turn.message,
            image=image,
            context=describe(turn.known.claims, self.indication),
            # A draft is learned without history, and must not depend on small talk before it.
            history=() if task == "report" else list(self._history),
            task=task,
        )

    def _remember(self, message: str, said: str, reply: Reply) -> None:
        if reply.task == "undo":
            self.undo()
        else:
            self.report = reply.report
        if reply.task in CONVERSATIONAL:
            self._history.append((message, said))
        else:
            self._history.clear()
        has_subject = not (refers_back(message) or topics_of(message))
        if mentions(message) or (has_subject and reply.task in (*CONVERSATIONAL, "detail")):
            self._known = replace(self._known, topic=message)

    def _with_report(self, text: str | None, *, fresh: bool = False) -> Knowledge:
        text = without_closing(_within(text or "", MAX_REPORT, "report")) or None
        if text == self.report:
            return self._known
        if fresh:
            return Knowledge(self._known.study, (None, text))
        return replace(self._known, versions=(*self._known.versions[-MAX_VERSIONS:], text))


def _within(text: str, limit: int, what: str) -> str:
    if len(text) > limit:
        raise InputError(f"the {what} has {len(text):,} characters; the limit is {limit:,}")
    # A lone surrogate, which JSON and some terminals can deliver, is no text to a tokenizer.
    return text.encode(errors="replace").decode().replace("\r\n", "\n").strip("\ufeff \t\r\n")
