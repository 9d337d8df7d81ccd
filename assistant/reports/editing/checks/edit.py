"""An edit as the checks see it: what was said, what went and what came."""

from dataclasses import dataclass
from functools import cached_property

from assistant.reports.editing.attributes import (
    PATTERNS,
    conflicts,
    read_phrase,
)
from assistant.reports.editing.differences import changes
from assistant.reports.editing.instructions import findings_in, parts, rejected
from assistant.reports.editing.operations import Operation
from assistant.reports.editing.passages import Passage, passages
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.targets import is_device, term_in
from assistant.reports.editing.words import drop, has, regex
from assistant.reports.sections import Sentence

TOLD = tuple(kind for kind in PATTERNS if kind not in ("doubt", "quality", "number", "aspect"))


@dataclass(frozen=True)
class Edit:
    operations: list[Operation]
    instruction: str
    before: str
    after: str

    @cached_property
    def went(self) -> str:
        return " ".join(each.text for sign, each in self._lines if sign == "-")

    @cached_property
    def came(self) -> str:
        return " ".join(each.text for sign, each in self._lines if sign == "+")

    @cached_property
    def _lines(self) -> list[tuple[str, Sentence]]:
        return changes(self.before, self.after)

    @cached_property
    def changed(self) -> list[Passage]:
        """The passages of the clauses that differ, from both versions."""
        old, new = (
            {(p.concludes, p.alone): p for p in passages(text)}
            for text in (self.before, self.after)
        )
        clauses = {(old | new)[key].clause for key in old.keys() ^ new.keys()}
        return [p for p in (*old.values(), *new.values()) if p.clause in clauses]

    @cached_property
    def gone(self) -> list[Passage]:
        """The passages that no longer stand as they were."""
        left = {(p.concludes, p.alone) for p in passages(self.after)}
        return [p for p in passages(self.before) if (p.concludes, p.alone) not in left]

    @property
    def shown(self) -> str:
        """What the diff shows, and what the user called wrong."""
        return " , ".join([self.went, self.came, *rejected(self.instruction)])

    @property
    def used(self) -> str:
        terms = (f"{each.term} , {each.value}" for each in self.operations)
        return " , ".join([*terms, *rejected(self.instruction)])

    @cached_property
    def asked(self) -> list[str]:
        """A reason counts only where the report says otherwise of the same thing."""
        return [
            part.text
            for part in parts(self.instruction)
            if not part.is_reason
            or has("^ ?it @placing .*@landmark", part.text)
            or any(_differs(part.text, passage) for passage in self.about(part.text))
        ]

    def about(self, text: str) -> list[Passage]:
        """The statements of the report as it was whose subject a text names."""
        words, findings = content_words(text), findings_in(text).keys() - {"support_devices"}
        return [
            p
            for p in passages(self.before)
            if not (p.denied or p.advises) and (findings & p.findings or subject_of(p) in words)
        ]


def subject_of(passage: Passage) -> str:
    """The one word by which a user may call it: "plaques", "blunting"."""
    words = content_words(drop("@any_device|@state", term_in(passage, read_phrase(""))))
    words = [word for word in words if word.endswith("ing")] or words
    return words[-1] if words and passage.findings else ""


def _differs(text: str, passage: Passage) -> bool:
    said = read_phrase(text)
    landmarks = {each.lower() for each in regex("@landmark").findall(text)}
    lies_elsewhere = is_device(passage.findings) and any(
        each not in passage.sentence.text.lower() for each in landmarks
    )
    return lies_elsewhere or bool(conflicts(said.attributes, passage.attributes, TOLD))
