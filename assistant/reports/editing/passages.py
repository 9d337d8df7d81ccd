"""A report as passages: each one thing that a sentence says, and what the labeler reads in it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from assistant.reports.editing.attributes import Phrase, read_phrase
from assistant.reports.editing.clauses import Clause, split
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.words import Span, has, regex
from assistant.reports.labeler import Mention, mentions
from assistant.reports.sections import Sentence, sentences


@dataclass(frozen=True)
class Passage:
    sentence: Sentence
    clause: Clause
    index: int  # of the item in the clause
    mentions: tuple[Mention, ...]  # with spans in the sentence's text

    @property
    def span(self) -> Span:
        return self.clause.span(self.index)

    @property
    def text(self) -> str:
        return self.sentence.text[slice(*self.span)]

    @property
    def alone(self) -> str:
        """As a statement of its own: "no edema is seen" from "no effusion or edema is seen"."""
        return self.clause.keeping([self.index])

    @property
    def phrase(self) -> Phrase:
        return read_phrase(self.alone)

    @property
    def attributes(self) -> dict[str, str]:
        """Its own, and the side and place that it has from its heading or what it explains."""
        first = self.mentions[0] if self.mentions else None
        inherited = {"side": first.side, "place": first.place} if first else {}
        return {kind: value for kind, value in inherited.items() if value} | self.phrase.attributes

    @property
    def words(self) -> list[str]:
        return content_words(self.alone)

    @property
    def findings(self) -> set[str]:
        return {mention.finding for mention in self.mentions if not mention.blanket}

    @property
    def denied(self) -> bool:
        """Whether it says that something is absent or normal."""
        if self.mentions:
            return all(mention.assertion == "absent" for mention in self.mentions)
        return has("@negation|@normal", self.alone)

    @property
    def advises(self) -> bool:
        """Advice runs from its first word to the end of the sentence."""
        so_far = [
            clause for clause in split(self.sentence.text) if clause.start <= self.clause.start
        ]
        cued = any(has("@advice", clause.text) for clause in so_far)
        return cued or self.sentence.section == "recommendation"

    @property
    def concludes(self) -> bool:
        return self.sentence.section == "impression"


def passages(report: str) -> list[Passage]:
    return [passage for sentence in _clinical(report) for passage in passages_of(sentence)]


@lru_cache(maxsize=16)
def _clinical(report: str) -> tuple[Sentence, ...]:
    return tuple(sentence for sentence in sentences(report) if sentence.clinical)


@lru_cache(maxsize=4096)
def passages_of(sentence: Sentence) -> tuple[Passage, ...]:
    read = read_under(sentence.heading, sentence.text)
    return tuple(
        Passage(sentence, clause, index, _mentions_of(clause, index, read, sentence.heading))
        for clause in split(sentence.text)
        for index in range(len(clause.items))
    )


def _mentions_of(
    clause: Clause, index: int, read: list[Mention], heading: str
) -> tuple[Mention, ...]:
    start, end = clause.span(index)
    inside = [mention for mention in read if mention.start < end and start < mention.end]
    if len(clause.items) == 1:
        return tuple(inside)
    # Items share words, as in "heart and lungs are normal", so each is also read on its own.
    alone = read_under(heading, clause.keeping([index]))
    found = [mention for mention in inside if mention.finding in {m.finding for m in alone}]
    missed = [mention for mention in alone if mention.finding not in {m.finding for m in found}]
    return (*found, *(replace(mention, start=start, end=end) for mention in missed))


def read_under(heading: str, text: str) -> list[Mention]:
    """The mentions in a sentence, which may lean on its heading: "Heart: Not enlarged"."""
    prefix = f"{heading}: " if heading else ""
    text = regex("@newly").sub(lambda words: " " * len(words[0]), text)
    found = mentions(f"{prefix}{text.rstrip('.')}.")
    return [replace(m, start=m.start - len(prefix), end=m.end - len(prefix)) for m in found]
