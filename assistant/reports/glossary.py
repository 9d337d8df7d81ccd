"""Radiology terms in everyday words. The entries are in data/glossary.tsv.

A row's `variants` are true synonyms, separated by semicolons. One that starts with "~" is only a
related word: it is explained by the entry but never replaced by it. `plain` fits in a sentence in
the term's place, with "(s)" where a plural differs; "=" marks a term that is plain enough already.
The substitute of a "site" is a phrase that follows the noun: "basilar" is "at the base of ...".
"""

import csv
import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from assistant.reports.vocabulary import expand_abbreviations, folded

MIN_SIMILARITY = 0.84
NOUNS = frozenset(
    {"finding", "lung finding", "device", "place", "bone", "part"}
    | {"test", "procedure", "symptom", "noun", "lung"}
)

_TERM_FOR_FINDING = {
    "edema": "pulmonary edema",
    "lung_lesion": "lesion",
    "lung_opacity": "opacity",
    "pleural_other": "pleural thickening",
}
_TOKEN = re.compile(r"(?i:and/or|s/p)\b|\d+(?:[.,:/]\d+)+\w*|\w+(?:['’-]\w+)*|\S")
_SUFFIXES = ("ectomy", "otomy", "ostomy", "itis", "osis", "oma")
_PLURAL_MARK = re.compile(r"\((e?s|y)\)")
_PLURAL_ENDINGS = {
    "thorax": "thoraces",
    "sis": "ses",
    "ex": "ices",
    "um": "a",
    "us": "i",
    "oma": "omata",
    "a": "ae",
    "y": "ies",
}


@dataclass(frozen=True)
class Entry:
    term: str
    kind: str
    """Its part of speech and, for a noun, what it names."""
    variants: tuple[str, ...]
    plain: str
    definition: str
    sign: str

    @property
    def everyday(self) -> bool:
        return self.plain == "=" or self.substitute() == self.term

    @property
    def countable(self) -> bool:
        return bool(_PLURAL_MARK.search(self.plain))

    @property
    def synonyms(self) -> tuple[str, ...]:
        return (self.term, *(name for name in self.variants if not name.startswith("~")))

    def substitute(self, *, plural: bool = False) -> str:
        """The everyday words that can stand in the term's place, or "" if there are none."""
        return "" if self.plain == "=" else _inflected(self.plain, plural)


class Token(NamedTuple):
    """A glossary term, or else one word, number or punctuation mark, with its span."""

    text: str
    start: int
    end: int
    entry: Entry | None = None
    plural: bool = False
    related: bool = False

    @property
    def substitute(self) -> str:
        if self.entry is None or self.related:
            return ""
        plain = self.entry.substitute(plural=self.plural)
        # A plural verb would not agree with a substitute that has no plural.
        return "" if self.plural and not self.entry.countable else plain


@cache
def entries() -> tuple[Entry, ...]:
    lines = (Path(__file__).with_name("data") / "glossary.tsv").read_text("utf-8").splitlines()
    return tuple(
        Entry(variants=tuple(filter(None, row.pop("variants").split(";"))), **row)
        for row in csv.DictReader(lines, delimiter="\t", restval="")
    )


def define(term: str) -> str | None:
    """The line "Atelectasis: ...", whatever the case and number, and despite a small slip."""
    entry = _look_up(term) or _head_of(expand_abbreviations(term))
    if entry is None:
        return None
    return f"{entry.term[0].upper()}{entry.term[1:]}: {entry.definition}"


def sign(finding: str) -> str | None:
    """How a finding typically shows on a film, as a noun phrase. It takes CheXpert's names."""
    entry = _look_up(_TERM_FOR_FINDING.get(finding, finding))
    return entry.sign if entry and entry.sign else None


def terms_in(text: str) -> list[Entry]:
    """Each entry that the text uses, once, in order of appearance."""
    return list(dict.fromkeys(token.entry for token in tokens(text) if token.entry))


def tokens(text: str) -> Iterator[Token]:
    """The text in pieces, where the longest term wins: "pleural effusion", not "pleural"."""
    words, forms, openings = list(_TOKEN.finditer(text)), _forms(), _openings()
    index = 0
    while index < len(words):
        last, form, key = index, None, ""
        for reach in range(index, len(words)):
            key += _key(words[reach][0])
            if key in forms:
                last, form = reach, forms[key]
            key += " "
            if key not in openings:
                break
        start, end = words[index].start(), words[last].end()
        yield Token(text[start:end], start, end, *(form or (None, False, False)))
        index = last + 1


def plurals_of(noun: str) -> list[str]:
    """The ways in which a noun's plural may be written, the likeliest first."""
    head, of, rest = noun.partition(" of ")
    irregular = [
        head.removesuffix(ending) + plural
        for ending, plural in _PLURAL_ENDINGS.items()
        if head.endswith(ending) and not head.endswith(("ea", "ay", "ey"))
    ]
    regular = head + ("es" if head.endswith(("s", "x", "ch")) else "s")
    likeliest_first = [regular, *irregular] if head.endswith("oma") else [*irregular, regular]
    return [plural + of + rest for plural in likeliest_first]


@cache
def _inflected(plain: str, plural: bool) -> str:
    if plural:
        return _PLURAL_MARK.sub(lambda mark: mark[1].replace("y", "ies"), plain)
    return _PLURAL_MARK.sub(lambda mark: "y" if mark[1] == "y" else "", plain)


def _look_up(term: str) -> Entry | None:
    key = re.sub(r"^(an?|the) ", "", _key(term.replace("_", " ").strip(" \t\n?!.,:\"'“”‘’")))
    if key in _forms():
        return _forms()[key][0]
    if len(key) < 6:
        return None
    # "Hyper" and "hypo", or "intra" and "infra", are a letter or two apart but no slip.
    # Nor are "-ectomy" and "-otomy", or "-itis" and "-osis".
    opening = re.match(r"hyper|hypo|intra|inter|infra|supra|extra|non|un|.", key)
    alike = [
        form
        for form in _forms()
        if opening
        and form.startswith(opening[0])
        and form.count(" ") >= key.count(" ")
        and _suffix(form) == (_suffix(key) or _suffix(form))
    ]
    close = difflib.get_close_matches(key, alike, n=1, cutoff=MIN_SIMILARITY)
    return _forms()[close[0]][0] if close else None


def _suffix(word: str) -> str:
    return next((suffix for suffix in _SUFFIXES if word.endswith(suffix)), "")


def _head_of(phrase: str) -> Entry | None:
    """The last term of a phrase that is all terms: "left basilar atelectasis"."""
    words = [token for token in tokens(phrase) if token.text[0].isalpha()]
    return words[-1].entry if words and all(token.entry for token in words) else None


@cache
def _forms() -> dict[str, tuple[Entry, bool, bool]]:
    """For each spelling: its entry, whether it is a plural, and whether it is only related."""
    singulars, plurals = {}, {}
    for entry in entries():
        for name in (entry.term, *entry.variants):
            key, related = _key(name.removeprefix("~")), name.startswith("~")
            singulars[key] = (entry, False, related)
            if entry.kind in NOUNS:
                plurals.update(dict.fromkeys(plurals_of(key), (entry, True, related)))
    return plurals | singulars


@cache
def _openings() -> frozenset[str]:
    """The first words of longer terms, each with its closing space."""
    return frozenset(key[: gap.end()] for key in _forms() for gap in re.finditer(" ", key))


@lru_cache(maxsize=20_000)
def _key(text: str) -> str:
    return folded(" ".join(text.replace("-", " ").split()))
