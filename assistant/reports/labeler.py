"""Read the findings in a report, or in a question about one."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal, cast

from assistant.reports.attributes import Attributes, attributes
from assistant.reports.organs import Claim, Mood, finding_meant, organ_claims
from assistant.reports.scope import assertions
from assistant.reports.sections import Sentence, sentences
from assistant.reports.tagging import Clause, clauses
from assistant.reports.vocabulary import family, read_data

Assertion = Literal["present", "absent", "uncertain"]

_STRENGTH = {"absent": 0, "uncertain": 1, "present": 2}
_LONGEST_TURN = 6  # in sentences; anything longer is a report
_QUESTION = re.compile(
    r"(?:is|are|was|were|do|does|did|has|have|any|anything|what|which|where|how"
    r"|(?:can|could|might|would) (?:you|this|it|that|there|we|i|the))\b",
    re.I,
)
_REQUEST = re.compile(
    r"\b(?:tell me|let me know|(?:like|want) to know|wonder(?:ing)?) (?:if|whether)\b", re.I
)
OPEN_QUESTION = re.compile(r"(?:whats?|which|where|how|why)\b(?! about)", re.I)
_NONE = re.compile(r"(?:none|nil)(?: seen| present)?\.?", re.I)
_QUESTION_TAG = re.compile(r"(?:,|(?<=normal)) right\W*\Z", re.I)


@dataclass(frozen=True)
class Mention:
    """`blanket` marks one of the findings that a phrase such as "the lungs are clear" covers."""

    finding: str
    assertion: Assertion
    start: int
    end: int
    side: str = ""
    place: str = ""
    severity: str = ""
    size: str = ""
    blanket: bool = False


def mentions(text: str) -> list[Mention]:
    """The findings of a sentence, or of a report's clinical sections, in order.

    A question is read as what "yes" would confirm. "Is the lung abnormal?" gives a blanket
    mention of each finding that would make it so, any one of which is a "yes".
    """
    return [
        replace(mention, start=offset + mention.start, end=offset + mention.end)
        for offset, mention in _read_report(text)
    ]


def label(text: str) -> dict[str, Assertion]:
    """Each finding mentioned, and its family. Present outranks uncertain, and that absent."""
    implied: dict[str, list[str]] = read_data("findings")["implies"]
    labels: dict[str, Assertion] = {}
    for _, mention in sorted(_read_report(text), key=lambda pair: _STRENGTH[pair[1].assertion]):
        labels[mention.finding] = labels[family(mention.finding)] = mention.assertion
        if mention.assertion != "absent":
            labels.update(dict.fromkeys(implied.get(mention.finding, ()), mention.assertion))
    return labels


def unread_words(sentence: str) -> list[str]:
    """The content words that the labeler does not understand, as they are written."""
    tags = (tag for clause in clauses(sentence) for tag in clause.having("unread", "lookalike"))
    return list(dict.fromkeys(sentence[tag.start : tag.end] for tag in tags))


def _read_report(text: str) -> list[tuple[int, Mention]]:
    """Each mention, with the start of the sentence from which its span counts."""
    clinical = [sentence for sentence in sentences(text) if sentence.clinical]
    read = [
        (sentence.start, *reading)
        for sentence in clinical
        for reading in _read_sentence(
            text[sentence.start : sentence.end], sentence.heading, _asks(sentence, clinical)
        )
    ]
    stated = {family(mention.finding) for _, mention, _ in read if mention.assertion != "absent"}
    return [
        (offset, mention)
        for offset, mention, yields in read
        if not (yields and family(mention.finding) in stated)
    ]


def _asks(sentence: Sentence, report: list[Sentence]) -> bool:
    """Inside a report, "Pneumonia?" is a doubt and not a question."""
    if not sentence.section and _REQUEST.search(sentence.text):
        return True
    if sentence.text.endswith("?") and not sentence.section and len(report) <= _LONGEST_TURN:
        others = (clause for each in report if each != sentence for clause in clauses(each.text))
        if not any(clause.having("finding", "state") for clause in others):
            return True
    return not sentence.text.endswith(".") and bool(_QUESTION.match(sentence.text))


@lru_cache(maxsize=50_000)
def _read_sentence(sentence: str, heading: str, question: bool) -> list[tuple[Mention, bool]]:
    """Each mention, and whether it is a denial that yields to what the report states."""
    if _NONE.fullmatch(sentence):  # "Lines and tubes: none"
        named = (
            term for part in clauses(heading, question=True) for term in part.having("finding")
        )
        denied = dict.fromkeys(term.value for term in named)
        return [(Mention(finding, "absent", 0, len(sentence)), False) for finding in denied]
    mood: Mood = "statement"
    if question:
        mood = "open question" if OPEN_QUESTION.match(sentence) else "closed question"
        sentence = _QUESTION_TAG.sub("", sentence)
    parts = clauses(sentence, question=question)
    subjects, defaults = _read_heading(heading)
    described = attributes(parts, _claims(parts, subjects, mood))
    queried = sentence.endswith("?") and not question
    qualified = any(part.joint == "except" or part.marked("otherwise") for part in parts)
    stated = {family(claim.finding) for claim in described if claim.assertion != "absent"}
    found = []
    for claim, sets in described.items():
        doubted = queried and claim.assertion == "present"
        assertion = cast(Assertion, "uncertain" if doubted else claim.assertion)
        excepted = qualified or (claim.blanket and family(claim.finding) in stated)
        for own in sets:
            mention = Mention(
                claim.finding,
                assertion,
                claim.start,
                claim.end,
                **(defaults | own),
                blanket=claim.blanket,
            )
            found.append((mention, excepted and assertion == "absent"))
    return found


@cache
def _read_heading(heading: str) -> tuple[list[str], Attributes]:
    """The organs that sentences under a heading are about, and the side of "Left lung"."""
    tags = [tag for clause in clauses(heading) for tag in clause.tags]
    organs = [tag.value for tag in tags if tag.role == "organ"]
    sides = {tag.role: tag.value for tag in tags if tag.role == "side"}
    return organs or ["other" if heading else ""], sides


def _claims(parts: list[Clause], subjects: list[str], mood: Mood) -> list[list[Claim]]:
    governed = assertions(parts, question=mood != "statement")
    found = []
    for index, part in enumerate(parts):
        claims = [
            Claim(finding_meant(term, part), governed[term], term.start, term.end)
            for term in part.having("finding")
        ]
        for subject in subjects:
            claims += organ_claims(parts, index, governed, subject, mood)
        said = dict.fromkeys(claim for claim in claims if claim.assertion != "unsaid")
        found.append(sorted(said, key=lambda claim: claim.start))
    return found
