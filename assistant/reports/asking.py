"""Read what a question asks: its subject, its topic, and whether yes or no can answer it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from assistant.reports import glossary
from assistant.reports.labeler import Mention, mentions
from assistant.reports.tagging import Tag, clauses
from assistant.reports.vocabulary import entries, family, read_data
from assistant.reports.words import split_words

_STEM = re.compile(r"(?:pneumo|bronch|osteo|hyper)?.{,6}")
_DEFINITE = re.compile(r"\b(?:the|that|those|these|his|her|my)(?: \w+)? *$")
_WHAT_IS = re.compile(r"what(?:.?s| is| are) (?:an? )?(\w.*?)\W*", re.IGNORECASE)
_WHOLE_CHEST = {"chest", "cardiopulmonary", "pulmonary"}
_VERDICTS = ("normal", "abnormal", "clear")
_PARTS = {"bones", "spine"}
_LANDMARKS = {"trachea", "chamber", "diaphragm", "other"}
_WHEREABOUTS = {"side", "sided", "lung", "lobe", "zone"}
_MOST_OF_AN_ORGAN = 6  # findings; a blanket of more is about the whole chest


@dataclass(frozen=True)
class Topic:
    """Something that reports speak of, such as advice. See `data/asking.toml`."""

    asks: str
    says: str = ""
    section: str = ""
    of_subject: bool = False
    """Whether it is said of one thing, as a size is, so that other things' sizes are no answer."""


def asked_in(message: str) -> list[Mention]:
    """What "yes" would confirm, whether or not the question has its mark."""
    asked = mentions(message if message.endswith("?") else f"{message.rstrip('.')}?")
    parts = _organs(message) - _WHOLE_CHEST
    if len(asked) <= _MOST_OF_AN_ORGAN or not parts:
        return asked
    # In "anything wrong with the heart?" the labeler reads "anything wrong".
    organs = read_data("organs")["organs"]
    held = {finding for part in parts for finding in organs[part].get("normal", ())}
    return [mention for mention in asked if not mention.blanket or mention.finding in held]


def asks_health(message: str) -> bool:
    """Whether it asks if something is normal."""
    return any(tag.role == "state" and tag.value in _VERDICTS for tag in _tags(message))


def findings_named(message: str) -> list[Mention]:
    return [mention for mention in asked_in(message) if not mention.blanket]


def topics_of(message: str) -> list[Topic]:
    topics = (Topic(**fields) for fields in read_data("asking")["topics"].values())
    return [topic for topic in topics if reads(topic.asks, message)]


def cites_report(message: str) -> bool:
    patterns = read_data("asking")
    return reads(patterns["citing"], message) and not reads(patterns["medicine"], message)


def asks_concern(message: str) -> bool:
    patterns = read_data("asking")
    return reads(patterns["concern"], message) and not reads(patterns["faults"], message)


def term_asked(message: str) -> str:
    """The glossary's term in "what are pleural plaques?", which asks for its meaning; else ""."""
    asked = _WHAT_IS.fullmatch(message)
    terms = [token.entry for token in glossary.tokens(asked[1])] if asked else []
    names_one = len(terms) == 1 and terms[0] and terms[0].kind in glossary.NOUNS
    return asked[1] if asked and names_one and subject_stems(asked[1]) else ""


def refers_back(message: str) -> bool:
    """Whether it is about the last thing named, as "is it new?" and "which side?" are."""
    if findings_named(message):
        return False
    patterns = read_data("asking")
    is_bare = not (subject_stems(message) or reads(patterns["elsewhere"], message))
    return is_bare or reads(patterns["pronoun"], message)


def is_general(message: str, topic: Topic) -> bool:
    """Whether it asks for the topic and of no one thing: "what is new?"."""
    rest = _compiled(topic.asks).sub("", _spelt(message))
    return not (subject_stems(rest) or reads(read_data("asking")["pronoun"], rest))


def asks_particulars(message: str, stated: Sequence[str] = ()) -> bool:
    """Whether it asks more than if findings are there, and on which side, where and how large.

    "Is the tube too deep?" names a tube, but that there is one does not make the answer yes.
    `stated` are a report's sentences on those findings.
    """
    asked = asked_in(message)
    if not asked:
        return False
    # What comes before the finding's own clause is small talk.
    opening = max(message.rfind(mark, 0, asked[0].start) for mark in ".,;:!?") + 1
    question = message[opening:]
    tags = _tags(question)
    named = [tag for tag in tags if tag.role == "finding"]
    parts = [question[t.start : t.end] for t in tags if t.role == "organ" and t.value in _PARTS]
    part = subject_stems(" ".join(parts)) - {"bone", "bony"}
    # To the labeler a fracture is of any bone.
    if named and part and not (stated and all(part <= subject_stems(each) for each in stated)):
        return True
    if named and any(tag.role == "state" and tag.value == "normal" for tag in tags):
        return True  # "line ok?"
    if any(len(clause.having("finding")) > 1 for clause in clauses(question, question=True)):
        return True  # "could the effusion be malignant?"
    described = [tag for tag in tags if tag.role in ("side", "place", "severity") and tag.value]
    states = [tag for tag in tags if tag.role == "state" or tag.value == "acute"]
    if named and not any(mention.blanket for mention in asked):
        states = [tag for tag in states if _is_read(tag, asked, opening) or tag.value == "abnormal"]
    rest = _without(question, [*named, *described, *states])
    if reads(read_data("asking")["particular"], rest):
        return True
    rest = _without(rest, [t for t in tags if t.role == "organ" and t.value not in _LANDMARKS])
    unread = " ".join(question[tag.start : tag.end] for tag in tags if tag.role == "unread")
    if any(not term.everyday for term in glossary.terms_in(unread)):
        return True
    is_taken_as_there = any(_DEFINITE.search(rest[: tag.start].lower().rstrip()) for tag in named)
    is_judged = any(tag.value == "abnormal" for tag in states)
    if any(family(tag.value) == "support_devices" for tag in named) and _organs(rest):
        return True  # "NG in the stomach?"
    return is_taken_as_there and (is_judged or bool(set(_telling(rest)) - _WHEREABOUTS))


def subject_stems(text: str) -> set[str]:
    return {_STEM.findall(word)[0] for word in _telling(text) if word not in _listed("narrowing")}


def narrowing_words(text: str) -> set[str]:
    return set(_telling(text)) & _listed("narrowing")


def reads(pattern: str, text: str) -> bool:
    """Whether the pattern is in the text, which is first brought to the labeler's spelling."""
    return bool(pattern and _compiled(pattern).search(_spelt(text)))


def _spelt(text: str) -> str:
    return " ".join(word.text for word in split_words(text))


def _tags(question: str) -> list[Tag]:
    return [tag for clause in clauses(question, question=True) for tag in clause.tags]


def _organs(question: str) -> set[str]:
    return {tag.value for tag in _tags(question) if tag.role == "organ"}


def _is_read(tag: Tag, asked: Iterable[Mention], offset: int) -> bool:
    return any(each.start < offset + tag.end and offset + tag.start < each.end for each in asked)


def _without(text: str, tags: Iterable[Tag]) -> str:
    """With the tags blanked, so that the other spans stay as they are."""
    for tag in tags:
        text = text[: tag.start] + " " * (tag.end - tag.start) + text[tag.end :]
    return text


def _telling(text: str) -> list[str]:
    words = (word.text for word in split_words(text))
    return [word for word in words if word[0].isalnum() and word not in _listed("phrasing")]


@cache
def _listed(name: str) -> frozenset[str]:
    listing = " ".join(entries(read_data("asking")[name]))
    return frozenset(word.text for word in split_words(listing))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{''.join(pattern.splitlines())})(?!\w)")
