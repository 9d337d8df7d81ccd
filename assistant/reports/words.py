"""Words of a sentence in one spelling: no capitals, accents, plurals, abbreviations or typos."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.reports.vocabulary import entries, folded, read_data

_NUMBER = r"(?:\d{1,4}(?:[.,]\d{1,2})?|\.\d{1,2})"
_TOKEN = re.compile(
    rf"(?P<size>{_NUMBER}(?:\s*(?:[cm]m\s*)?(?:[x×‐‑–-]|by|to)\s*{_NUMBER}){{0,2}}"
    r"[\s-]*(?:[cm]m|(?:centi|milli)met(?:er|re)s?)\b)"
    r"|\b(?:f/)?s/o\b|\b[a-z]/[a-z]\b|\bw/|>|\(-\)|\d+(?:[.,/]\d+)*|[^\W\d_][^\W_]*(?:[\u0300-\u036f'’]+[^\W_]+)*"
    r"|[,;:/?()&]|(?<=\s)[-–—]+(?=\s)",
    re.I,
)
_MISSPELT_LENGTHS = range(6, 30)
_LINE_END_HYPHEN = re.compile(r"[-‐‑\u00ad]\s+|\u00ad")


class Word(NamedTuple):
    text: str
    start: int
    end: int
    is_size: bool = False


def split_words(sentence: str) -> list[Word]:
    """Its words and punctuation. The words of an abbreviation share the abbreviation's span."""
    words: list[Word] = []
    for token in _TOKEN.finditer(sentence):
        if token["size"]:
            words.append(Word(_standard_size(token[0]), *token.span(), is_size=True))
        elif words and (whole := _rejoined(sentence, words[-1], token)):
            words[-1] = Word(whole, words[-1].start, token.end())
        else:
            words += [Word(text, *token.span()) for text in _standard_words(token[0])]
    return words


@lru_cache(maxsize=20_000)
def singular(word: str) -> str:
    """The form in which a word is looked up, which need not be English ("pancrea")."""
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches")) else word[:-1]


def _rejoined(sentence: str, previous: Word, token: re.Match[str]) -> str:
    """The word that a line's end broke in two, as in "pneumo- thorax"; else ""."""
    if not _LINE_END_HYPHEN.fullmatch(sentence, previous.end, token.start()):
        return ""
    whole = _standard_words(sentence[previous.start : previous.end] + token[0])[0]
    return whole if whole in _spelt_right() else ""


def _standard_size(written: str) -> str:
    size = written.lower().replace(",", ".")
    unit = "mm" if re.search(r"mm$|milli", size) else "cm"
    between = " x " if re.search("[x×]|by", size) else "-"
    return f"{between.join(re.findall(_NUMBER, size))} {unit}"


@lru_cache(maxsize=20_000)
def _standard_words(written: str) -> tuple[str, ...]:
    spelling = read_data("spelling")
    word = folded(written.replace("’", "'"))
    word = spelling["abbreviations"].get(word) or spelling["variants"].get(word, word)
    parts = word.removesuffix("'s").replace("-", " ").split() or [word]
    return tuple(_respelt(singular(part)) for part in parts)


def _respelt(word: str) -> str:
    if len(word) not in _MISSPELT_LENGTHS or word in _spelt_right():
        return word
    for shortened in _shortenings(word):
        meant = _by_shortening().get(shortened)
        if meant and meant[0] == word[0]:
            variant: str = read_data("spelling")["variants"].get(meant, meant)
            return variant
    return word


def _shortenings(word: str) -> list[str]:
    """Two words share one of these if a letter was added, dropped, changed or moved."""
    return [word, *(word[:index] + word[index + 1 :] for index in range(len(word)))]


@cache
def _by_shortening() -> dict[str, str]:
    words = entries(read_data("spelling")["often_misspelt"])
    return {shortened: word for word in words for shortened in _shortenings(word)}


@cache
def _spelt_right() -> frozenset[str]:
    spelling = read_data("spelling")
    return frozenset(entries(spelling["often_misspelt"]) + entries(spelling["spelt_right"]))
