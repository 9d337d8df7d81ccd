"""Read what a question asks: its findings, its subject and its topic."""

import re
from dataclasses import dataclass
from functools import cache

from assistant.reports import glossary
from assistant.reports.labeler import Mention, mentions
from assistant.reports.tagging import Tag, clauses
from assistant.reports.vocabulary import entries, read_data
from assistant.reports.words import split_words

_STEM = re.compile(r"(?:pneumo|bronch|osteo|hyper)?.{,6}")
_WHAT_IS = re.compile(r"what(?:.?s| is| are) (?:an? )?(\w.*?)\W*", re.IGNORECASE)
_WHOLE_CHEST = {"chest", "cardiopulmonary", "pulmonary"}
_VERDICTS = ("normal", "abnormal", "clear")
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
    parts = {tag.value for tag in tags_of(message) if tag.role == "organ"} - _WHOLE_CHEST
    if len(asked) <= _MOST_OF_AN_ORGAN or not parts:
        return asked
    # In "anything wrong with the heart?" the labeler reads "anything wrong".
    organs = read_data("organs")["organs"]
    held = {finding for part in parts for finding in organs[part].get("normal", ())}
    return [mention for mention in asked if not mention.blanket or mention.finding in held]


def asks_health(message: str) -> bool:
    """Whether it asks if something is normal."""
    return any(tag.role == "state" and tag.value in _VERDICTS for tag in tags_of(message))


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


def subject_stems(text: str) -> set[str]:
    return {
        _STEM.findall(word)[0] for word in telling_words(text) if word not in _listed("narrowing")
    }


def narrowing_words(text: str) -> set[str]:
    return set(telling_words(text)) & _listed("narrowing")


def reads(pattern: str, text: str) -> bool:
    """Whether the pattern is in the text, which is first brought to the labeler's spelling."""
    return bool(pattern and _compiled(pattern).search(_spelt(text)))


def tags_of(question: str) -> list[Tag]:
    return [tag for clause in clauses(question, question=True) for tag in clause.tags]


def telling_words(text: str) -> list[str]:
    words = (word.text for word in split_words(text))
    return [word for word in words if word[0].isalnum() and word not in _listed("phrasing")]


def _spelt(text: str) -> str:
    return " ".join(word.text for word in split_words(text))


@cache
def _listed(name: str) -> frozenset[str]:
    listing = " ".join(entries(read_data("asking")[name]))
    return frozenset(word.text for word in split_words(listing))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{''.join(pattern.splitlines())})(?!\w)")
