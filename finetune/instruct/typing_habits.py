"""Seeded variation in how a wording is typed. None of it changes what the wording asks for."""

import re
from collections.abc import Collection, Mapping
from random import Random

MISSPELT_RATE = 0.16
SHORTHAND_RATE = 0.1
UNPUNCTUATED_RATE = 0.12
SHOUTED_RATE = 0.015
SENTENCE_RATE = 0.35

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_WORD = re.compile(r"(?<![{<\w'])[A-Za-z][a-z]{3,}(?![\w>}'])")
_PUNCTUATION = re.compile(r"[,;:!'\"]|\.(?!\d)")
ASKING = re.compile(
    r"\W*(is|are|am|was|were|do|does|did|has|have|can|could|should|will|would|any\w*|wh\w+|how)\b",
    re.IGNORECASE,
)
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {
    key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2]
    for row in _KEY_ROWS
    for at, key in enumerate(row)
}


def choose(template: str, random: Random) -> str:
    """Settle each "(a|b|)"."""
    return _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)


def misspell(text: str, random: Random, spare: Collection[str] = ()) -> str:
    """Drop, double, swap, miss or mishear one letter of one word. Slots are left alone."""
    words = [word for word in _WORD.finditer(text) if word[0] not in spare]
    if not words:
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at], text[at + 1]
    instead = random.choice("aeiou" if first in "aeiou" else _NEIGHBOURS[first])
    slips = [second, first + first + second, second + first, instead + second]
    return text[:at] + random.choice(slips) + text[at + 2 :]


def hurried(text: str, shorthand: Mapping[str, str], random: Random) -> str:
    """Now and then with a slip, in shorthand, or without its punctuation, as dictated."""
    if random.random() < SHORTHAND_RATE:
        text = " ".join(shorthand.get(word, word) for word in text.split())
    if random.random() < MISSPELT_RATE:
        text = misspell(text, random)
    if random.random() < UNPUNCTUATED_RATE:
        text = _PUNCTUATION.sub("", text) or text
    return text


def cased(text: str, random: Random) -> str:
    """Now and then as a proper sentence, or with caps lock stuck."""
    style = random.random()
    if style < SHOUTED_RATE:
        return text.upper()
    if style < SENTENCE_RATE:
        stop = "." if text[-1].isalnum() and random.random() < 0.5 else ""
        return text[0].upper() + text[1:] + ("?" if stop and ASKING.match(text) else stop)
    return text
