"""Bring a sentence into the one form that the decoder is trained on, and compare wordings."""

import re
import unicodedata
from functools import cache

from assistant.reports import glossary
from assistant.reports.vocabulary import expand_abbreviations, read_data

_WORD = re.compile(r"[^\W_]+(?:[.,]\d+)*|[^\w\s-]")
_WITHOUT_MEANING = frozenset({"a", "an", "the", "there", "is", "are"})
_TYPESET = str.maketrans(
    {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "‐": "-", "‑": "-", "’": "'", "\u00ad": ""}
)
_WRAPPED_WORD = re.compile(r"\b([a-z]+)- (?!(?:and|or|to|no|not)\b)([a-z]+)", re.IGNORECASE)
_STUTTER = re.compile(
    r"\b(?:(?:an?|the) (?:an?|the|is|are|there)|(?:is|are) (?:is|are|there)|([a-z]+) \1)\b"
    r"|\b(?:an?|the|is|are)\W*$",
    re.IGNORECASE,
)


def sentence_case(sentence: str) -> str:
    """Without shouting capitals (abbreviations keep theirs), and with a closing full stop."""
    shouting = not any(character.islower() for character in sentence)
    capitals = (
        r"\b[^\W\d_]+(?:/[A-Z]\b)?\b"
        if shouting
        else r"\b(?:[A-Z]{6,}|NO|NOT|NEW|LEFT|RIGHT|LARGE|SMALL)\b"
    )
    text = " ".join(unicodedata.normalize("NFC", sentence).translate(_TYPESET).split())
    text = re.sub(capitals, lambda word: _lower_case(word[0]), _WRAPPED_WORD.sub(_rejoined, text))
    text = re.sub(r" ?\.+$", ".", text.rstrip(" ,;:"))
    return capitalised(text if text.endswith((".", "?", "!")) else f"{text}.")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    """Without the capital that only marks the start of a sentence."""
    return re.sub(r"^(?:A(?= )|[A-Z](?=[a-z]))", lambda letter: letter[0].lower(), text)


@cache
def patterns(table: str) -> list[tuple[re.Pattern[str], str]]:
    """One of the tables in data/plain.toml: each pattern with its replacement."""
    written: dict[str, str] = read_data("plain")[table]
    return [(re.compile(pattern, re.IGNORECASE), new) for pattern, new in written.items()]


def replaced(text: str, table: str) -> str:
    for pattern, new in patterns(table):
        text = pattern.sub(new, text)
    return text


def content(sentence: str) -> list[str]:
    """The words, numbers and punctuation that carry meaning, in order."""
    text = re.sub(r",(?= (?:and|or)\b)|\.\s*$", "", sentence.strip())
    words = _WORD.findall(text[:1].lower() + text[1:])
    # A capital "A" inside a sentence is a name: "type A dissection".
    return [word.lower() for word in words if word == "A" or word.lower() not in _WITHOUT_MEANING]


def stutters(sentence: str) -> bool:
    """Whether words repeat, or the little ones that `content` leaves out are jumbled."""
    return bool(_STUTTER.search(sentence))


def _rejoined(halves: re.Match[str]) -> str:
    """A line that ended in a hyphen: "pneumo- thorax" is one word, and "air- fluid" two."""
    whole = halves[1] + halves[2]
    return whole if glossary.terms_in(whole) else f"{halves[1]}-{halves[2]}"


def _lower_case(word: str) -> str:
    letter = len(word) == 1 and word not in "AX"
    abbreviation = letter or word in _abbreviations() or expand_abbreviations(word) != word
    return word if abbreviation else word.lower()


@cache
def _abbreviations() -> frozenset[str]:
    names = (name for entry in glossary.entries() for name in entry.synonyms)
    return frozenset(word for name in names for word in re.findall(r"\b[A-Z]{2,}\b", name))
