"""A checkpoint of ours, asked through the same calls as the chat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from eval.items import Output
from eval.models.interface import Ask, Job, Study, batched

if TYPE_CHECKING:
    from assistant import Assistant, Chat, Reply

KINDS_OF_ANSWER = ("define", "describe", "detail", "explain")


@dataclass(frozen=True)
class CheckpointModel:
    assistant: "Assistant"
    guarded: bool
    batch_size: int

    @property
    def identity(self) -> str:
        return self.assistant.identity

    @property
    def decoding(self) -> Mapping[str, object]:
        return self.assistant.decoding

    @property
    def training_images(self) -> Sequence[bytes] | None:
        return self.assistant.training_images

    def respond(self, asks: Sequence[Ask]) -> dict[Ask, Output]:
        chats = {study: self._chat(study) for study in dict.fromkeys(ask.study for ask in asks)}
        outputs, turns = {}, defaultdict(list)
        for ask in asks:
            chat = chats[ask.study]
            if ask.job == "findings":
                outputs[ask] = _findings(chat)
            elif ask.job == "view":
                outputs[ask] = Output(prediction=chat.views[0])
            elif ask.job == "loss":
                outputs[ask] = Output(loss=chat.report_loss(ask.message))
            else:
                turns[ask.job].append(ask)
        for job, waiting in turns.items():
            # As a user gets it, a question comes with no word of what kind of turn it is.
            unforced = job == "route" or (job == "answer" and self.guarded)
            for batch in batched(waiting, self.batch_size):
                replies = self.assistant.send_each(
                    [(chats[ask.study], ask.message) for ask in batch],
                    task=None if unforced else job,
                )
                for ask, reply in zip(batch, replies, strict=True):
                    outputs[ask] = self._output(job, reply)
        return outputs

    def _chat(self, study: Study) -> "Chat":
        return self.assistant.chat(
            study.images,
            indication=study.indication,
            report=study.report or None,
            guarded=self.guarded,
        )

    def _output(self, job: Job, reply: "Reply") -> Output:
        declined = reply.kind == "declined" if self.guarded else None
        if job == "route":
            return Output(prediction="answer" if reply.task in KINDS_OF_ANSWER else reply.task)
        if job == "report":
            return Output(full_prediction=reply.report or "", declined=declined)
        if job == "edit":
            return Output(prediction=reply.report or "")
        return Output(
            prediction=reply.text,
            confidence=reply.confidence,
            declined=declined,
            fallbacks=reply.fallbacks,
        )


def _findings(chat: "Chat") -> Output:
    findings = chat.findings.items()
    return Output(
        probabilities={name: found.probability for name, found in findings},
        statuses={name: found.status for name, found in findings},
        uncertain=tuple(chat.uncertain),
    )
