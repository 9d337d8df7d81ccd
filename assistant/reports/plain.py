"""Plain language: the decoder rewrites each sentence, and only a faithful rewrite is kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from assistant.errors import InputError
from assistant.reports import glossary
from assistant.reports.glossary import Entry, Token
from assistant.reports.phrasing import (
    capitalised,
    content,
    patterns,
    replaced,
    sentence_case,
    stutters,
    uncapitalised,
)
from assistant.reports.rewording import reword
from assistant.reports.roles import everyday_words
from assistant.reports.sections import Sentence, sentences
from assistant.reports.vocabulary import expand_abbreviations

HEADINGS = {
    "indication": "Why the test was done",
    "technique": "How the test was done",
    "comparison": "Past tests",
    "findings": "What the test shows",
    "impression": "Main points",
    "recommendation": "What the report advises",
}
WORD_LIST_HEADING = "What the words mean"

_JARGON = re.compile(r"\w{3,}(?:itis|osis|oma|omy|pathy|plasia|megaly|ectasis|cele|lysis)|\w{14,}")
_NEGATION = re.compile(r"\b(?:no|not|without|negative|free of|clear of|nor|neither)\b", re.I)
_SIDE = re.compile(r"\b(?:left|right|bilateral|bibas)", re.I)
_LONG_SENTENCE = 9
_VERY_LONG_SENTENCE = 18
_ENDLESS_SENTENCE = 100


@dataclass(frozen=True)
class Simplified:
    text: str
    sentences: int
    """How many clinical sentences there were to rewrite, after long ones were split."""
    fallbacks: int
    """How many of them are delivered in their original words, with the terms explained."""


def simplify(report: str, rewrite: Callable[[list[str]], list[str]]) -> Simplified:
    """The report in plain words. `rewrite` is called once, with every distinct sentence."""
    pieces = [(source, piece) for source in sentences(report) for piece in prepare(source.text)]
    if not pieces:
        raise InputError("The report has no text to put in plain language.")
    clinical = [piece for source, piece in pieces if source.clinical]
    asked = [piece for piece in dict.fromkeys(clinical) if _can_rewrite(piece)]
    answers = zip(asked, rewrite(asked) if asked else [], strict=True)
    accepted = {piece: sentence_case(new) for piece, new in answers if _improves(piece, new)}

    explainer, paragraphs = _Explainer(), []
    for section, members in groupby(pieces, key=lambda pair: pair[0].section):
        lines = [f"{HEADINGS[section]}:"] if section in HEADINGS else []
        for organ, group in groupby(members, key=lambda pair: pair[0].heading):
            label = f"{_plain_heading(organ)}: " if organ else ""
            said = [_deliver(report, source, piece, accepted, explainer) for source, piece in group]
            lines.append(label + " ".join(dict.fromkeys(said) if section == "other" else said))
        paragraphs.append("\n".join(lines))
    if explainer.word_list:
        paragraphs.append("\n".join([f"{WORD_LIST_HEADING}:", *explainer.word_list]))
    fallbacks = sum(piece not in accepted for piece in clinical)
    return Simplified("\n\n".join(paragraphs), len(clinical), fallbacks)


def prepare(sentence: str) -> list[str]:
    """A report's sentence as the decoder gets it: written out, and split if it is long."""
    return _split(_without_idioms(expand_abbreviations(sentence_case(sentence))))


def faithful(original: str, rewritten: str) -> bool:
    """Whether the rewrite has the original's words or their substitutes, and nothing else.

    The order counts too, so a side, number, doubt or negation can't move to another finding.
    """
    reference = reword(original)
    if stutters(rewritten) and not stutters(f"{original} {reference}"):
        return False
    if content(rewritten) == content(reference):
        return True
    # Some terms may be left as they were, but no other term may take their place.
    allowed = {*glossary.terms_in(original), *glossary.terms_in(reference)}
    known = allowed.issuperset(glossary.terms_in(rewritten))
    is_smooth = replaced(rewritten, "seams") == rewritten  # rewording it would hide a seam
    return known and is_smooth and content(reword(rewritten)) == content(reference)


def unknown_terms(sentence: str) -> list[str]:
    """Words that look like medical terms, and are neither in the glossary nor everyday words."""
    words = (token.text for token in glossary.tokens(sentence) if token.entry is None)
    return [w for w in words if _JARGON.fullmatch(w) and w.lower() not in everyday_words()]


def _without_idioms(sentence: str) -> str:
    return capitalised(replaced(uncapitalised(sentence), "idioms"))


def _can_rewrite(sentence: str) -> bool:
    return len(sentence.split()) <= _ENDLESS_SENTENCE and not unknown_terms(sentence)


def _improves(original: str, rewritten: str) -> bool:
    copied = content(rewritten) == content(original) != content(reword(original))
    return not copied and faithful(original, rewritten)


def _split(sentence: str) -> list[str]:
    if _LONG_SENTENCE <= len(sentence.split()) <= _ENDLESS_SENTENCE:
        for pattern, opening in patterns("cuts"):
            cut = pattern.search(sentence)
            if cut and _stands_alone(sentence[: cut.start()]):
                # What "this" turns out to be should keep its side, if the sentence can bear it.
                sided = opening.startswith("th") and _SIDE.search(sentence, 0, cut.start())
                if sided and len(sentence.split()) < _VERY_LONG_SENTENCE:
                    continue
                rest = _without_idioms(cut.expand(opening) + sentence[cut.end() :])
                return [*_split(f"{sentence[: cut.start()]}."), *_split(rest)]
    return [sentence]


def _stands_alone(opening: str) -> bool:
    """A negation, a condition or an open bracket may govern what follows."""
    conditional = re.search(r"\b(?:if|unless|whether|although|while|given)\b", opening, re.I)
    bracketed = opening.count("(") > opening.count(")")
    return len(opening.split()) > 1 and not (conditional or bracketed or _NEGATION.search(opening))


def _plain_heading(organ: str) -> str:
    pieces = glossary.tokens(organ.lower())
    words = " ".join(token.substitute or token.text for token in pieces)
    return capitalised(words.replace(" ,", ","))


class _Explainer:
    """Explains each term once: in brackets if it has a substitute, else in the word list."""

    def __init__(self) -> None:
        self.word_list: list[str] = []
        self._explained: set[Entry] = set()

    def explain(self, sentence: str, *, rewritten: bool) -> str:
        text, copied = "", 0
        for token in glossary.tokens(sentence):
            entry = token.entry
            if entry is None or entry.everyday or entry in self._explained:
                continue
            if token.substitute.lower() == token.text.lower():
                continue
            self._explained.add(entry)
            if (
                not token.substitute
                or entry.kind == "site"
                or (rewritten and entry.kind == "place")
            ):
                self.word_list.append(_word_list_line(token, entry))
            else:
                text += f"{sentence[copied : token.end]} ({token.substitute})"
                copied = token.end
        return text + sentence[copied:]


def _word_list_line(token: Token, entry: Entry) -> str:
    """Worded so that it can't be read as a finding in this patient."""
    meaning = entry.definition
    if not meaning.startswith(("This ", "These ")):
        meaning = f"This means that {meaning[0].lower()}{meaning[1:]}"
    name = f"{token.text} (from {entry.term})" if token.related else token.text
    return f"{capitalised(name)}: {meaning}"


def _deliver(
    report: str, source: Sentence, piece: str, accepted: dict[str, str], explainer: _Explainer
) -> str:
    if source.section == "other":  # names, dates and signatures stay as they are, label and all
        return report[: source.end].splitlines()[-1].strip()
    if source.clinical and piece in accepted:
        return explainer.explain(accepted[piece], rewritten=True)
    return explainer.explain(piece, rewritten=False)
