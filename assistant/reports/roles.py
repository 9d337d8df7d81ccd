"""Give each word of a sentence a one-letter role, so that regular expressions can find phrases.

Nouns:      G lung finding   F other finding   D device   B bone   O other part   N other noun
            P part of a lung ("lower lobe")    L "lung", "pulmonary"
Modifiers:  A adjective or number   Q quantity   S side   T site ("basilar")
Verbs:      v finite   E participle ("seen")   g "-ing" form
Others:     R adverb   n "no"   t "there"   d determiner   a "and"   c "or"   o "of"
            p preposition   k link between clauses   x unknown   , comma   . other punctuation
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from assistant.reports.glossary import Token, tokens
from assistant.reports.phrasing import uncapitalised
from assistant.reports.vocabulary import entries, read_data

NOUN = "[GFDBONPL]"

_KIND_ROLES = {
    "lung finding": "G",
    "finding": "F",
    "device": "D",
    "bone": "B",
    "part": "O",
    "adjective": "A",
    "side": "S",
    "place": "P",
    "site": "T",
    "lung": "L",
    "phrase": "p",
    "adverb": "R",
    "state": "E",
    "verb": "v",
}
# Where a word is in two lists, the earlier one decides.
_LIST_ROLES = {
    "auxiliaries": "v",
    "determiners": "d",
    "links": "k",
    "prepositions": "p",
    "quantities": "Q",
    "degrees": "A",
    "adjectives": "A",
    "adverbs": "R",
    "participles": "E",
    "findings": "F",
    "conditions": "F",
    "devices": "D",
    "parts": "O",
    "things": "N",
    "matter": "N",
}
_COUNTED = ("findings", "devices", "parts", "things")
_JOINTS = {"no": "n", "there": "t", "and": "a", "of": "o", ",": ","}
_JOINTS |= dict.fromkeys(("or", "and/or", "versus", "than", "/", ">", "<"), "c")
_ADJECTIVE = re.compile(r"\d.*|[A-Z]\d+(?:-\w+)?|.*(?:-\w+|ic|al|ar|ous|ive|ary|oid|ed|like)")
_END_OF_RANGE = re.compile(r"(?:mild|moderate|minimal)(?:ly)?|small|trace|tiny|\d.*|\w+th|third")
_ATTRIBUTIVE = re.compile(rf"(?:^|(?<=[dnpoga,cAQS])|(?<=tv))R*E(?=[AESTQ]*{NOUN})")
_ADJECTIVE_LIST = re.compile(
    r"(?:^|(?<=[dnpog])|(?<=tv))(?P<first>A+)(?:,?[ac,]A+)+(?=[ST]*[GFDBON])"
)


class Use(NamedTuple):
    """How an everyday word is used, and the word that plain language has for it."""

    role: str
    text: str
    countable: bool = False
    plural: bool = False
    also_verb: bool = False


@dataclass(slots=True)
class Word:
    """`text` starts as the token's substitute, and is edited as the sentence is rearranged."""

    token: Token
    text: str
    spaced: bool
    countable: bool
    plural: bool


def read(sentence: str) -> tuple[list[Word], str]:
    """The words, with their terms replaced, and a string of their roles."""
    found = list(tokens(uncapitalised(sentence)))
    uses = [_use(token) for token in found]
    words = [
        Word(token, use.text, sentence[token.start - 1 : token.start] == " ", *use[2:4])
        for token, use in zip(found, uses, strict=True)
    ]
    roles = [use.role for use in uses]
    for index in range(1, len(words) - 1):
        before, word, after = roles[index - 1], words[index].text, roles[index + 1]
        if uses[index].also_verb and before in "GFDBONPLR" and after in "dNAp":
            roles[index] = "v" if "v" not in roles else roles[index]  # "artifact limits detail"
        elif word in ("to", "through") and after == "A":
            is_range = _END_OF_RANGE.fullmatch(words[index - 1].token.text.lower())
            roles[index] = "A" if is_range else "p"
    joined = _ATTRIBUTIVE.sub(lambda found: found[0][:-1] + "A", "".join(roles))

    def as_one(listing: re.Match[str]) -> str:
        first_joint = listing.start() + len(listing["first"])
        is_size = words[first_joint - 1].text in ("mm", "cm")  # "measuring 9 cm, and acute injury"
        return listing[0] if is_size else "A" * len(listing[0])

    return words, _ADJECTIVE_LIST.sub(as_one, joined)


def join(words: list[Word]) -> str:
    text, spaced = "", False
    for word in words:
        spaced |= word.spaced
        if word.text:
            text, spaced = text + " " * spaced + word.text, False
    return text.strip()


@cache
def everyday_words() -> dict[str, Use]:
    """Each form of each word in data/everyday.toml."""
    verbs = dict(_verbs())
    uses = {word: Use(role, word) for word, role in _JOINTS.items()}
    for name, role in _LIST_ROLES.items():
        for word, plain in _listed(name):
            uses.setdefault(word, Use(role, plain, name in _COUNTED))
            if name in _COUNTED or name == "matter":
                plural, plain_plural = _with_s(word), _with_s(plain)
                uses.setdefault(plural, Use(role, plain_plural, True, True, plural in verbs))
    return verbs | uses


def _use(token: Token) -> Use:
    known, entry = everyday_words().get(token.text.lower()), token.entry
    if entry and not token.related:
        role = known.role if known and known.role in "AQc" else _KIND_ROLES.get(entry.kind, "N")
        text = token.text if role in "PT" else token.substitute or token.text
        return Use(role, text, entry.countable, token.plural)
    if known:
        return known._replace(text=token.text) if known.text == token.text.lower() else known
    if _ADJECTIVE.fullmatch(token.text):
        return Use("A", token.text)
    return Use("x" if token.text[0].isalpha() else ".", token.text)


def _listed(name: str) -> Iterator[tuple[str, str]]:
    for item in entries(read_data("everyday")[name]):
        word, _, plain = item.partition("=")
        yield word, plain or word


def _verbs() -> Iterator[tuple[str, Use]]:
    for verb, plain in _listed("verbs"):
        yield verb, Use("v", plain)
        yield _with_s(verb), Use("v", _with_s(plain))
        yield _with_ing(verb), Use("g", _with_ing(plain))
        past = re.sub(r"(?:(?<=[^aeiou])y|e)?$", lambda end: "i" * (end[0] == "y"), _stem(verb))
        yield f"{past}ed", Use("E", f"{past}ed")  # not swapped: its substitute may be irregular


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh", "go")) else "s")


def _with_ing(verb: str) -> str:
    return re.sub(r"(?<!e)e$", "", re.sub("ie$", "y", _stem(verb))) + "ing"


def _stem(verb: str) -> str:
    doubles = re.fullmatch(
        r"[^aeiou]+[aeiou][bdgmnprt]|abut|\w+[^i]mit|\w+cur|\w+[es]fer|omit|begin", verb
    )
    return verb + verb[-1] * bool(doubles)
