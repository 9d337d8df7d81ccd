"""Turn words as typed into words for a report, and tell when two words mean the same."""

import re
from collections.abc import Collection
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from assistant.reports import glossary
from assistant.reports.editing.words import drop, has, listed, regex, table
from assistant.reports.vocabulary import expand_abbreviations, read_data
from assistant.reports.words import singular, split_words

_WORD = re.compile(r"(?<![\w/'’-])(?:[a-z]/[a-z]|[a-z]+)(?![\w/]|['’](?!s\b))", re.IGNORECASE)


def written_out(typed: str, report: str, *, shouted: bool) -> str:
    """Without shorthand, dictated numbers, shouting or slips of the keyboard."""
    own = set(re.findall("[a-z]+", report.lower()))

    def write(match: re.Match[str]) -> str:
        word = match[0].lower()
        if has("@acronym", word) or (match[0] == "US" and not shouted):
            return word.upper()
        if has("@eponym", word):
            return word.title()
        full = table("shorthand").get(word) or expand_abbreviations(word)
        if full == word and word not in own and not _is_known(word):
            is_british = _is_known(re.sub("[ao]e", "e", word))
            full = (
                nearest(word, own) or nearest(word, () if is_british else _clinical_words()) or word
            )
        is_label = len(word) == 1 and match.start() > 0  # as in "Kerley B lines"
        ordinary = full != word or shouted or (_is_known(word) and not is_label)
        return str(full) if ordinary else match[0]

    for pattern, written in table("typing").items():
        typed = regex(pattern).sub(written, typed)
    return in_digits(_WORD.sub(write, typed))


def in_digits(text: str) -> str:
    """Dictated measurements as figures: "six point three cm" is "6.3 cm"."""
    numerals = listed("lists", "numeral")
    tens = listed("lists", "tens")

    def compound(words: re.Match[str]) -> str:
        units = numerals.index(words[2].lower()) + 1 if words[2] else 0
        return str(10 * (tens.index(words[1].lower()) + 2) + units)

    text = regex("(@tens)(?:[- ](@numeral))?").sub(compound, text)
    spoken = regex(
        r"(?<=point )@numeral|@numeral(?= (?:(?:to|by) @number )?(?:point|@length_unit|@time_unit))"
    )
    text = spoken.sub(lambda word: str(numerals.index(word[0].lower()) + 1), text)
    return regex(r"(?<=\d) point (?=\d)").sub(".", text)


def nearest(word: str, known: Collection[str]) -> str | None:
    """The word that this one is a slip for. Short words are too alike to tell."""
    if len(word) < 4:
        return None
    rivals = sorted(other for other in known if other[:1] == word[0] and len(other) > 3)
    slips = 2 if len(word) > 10 else 1
    for other, _, _ in process.extract(word, rivals, scorer=OSA.distance, score_cutoff=slips):
        changed = "".join(set(word) ^ set(other))
        # In a short word, another consonant makes another word: "swallow" and "shallow".
        swaps_a_letter = len(other) == len(word) < (9 if changed.strip("aeiouy") else 7)
        swaps_a_letter &= sorted(other) != sorted(word)
        opposite = {word[:4], other[:4]} == {"hypo", "hype"} or {word[:4], other[:4]} == {
            "inte",
            "intr",
        }
        inflected = word.startswith(other) or (len(word) < 7 and other.startswith(word))
        ending = re.search("(?:ic|ar|ous|ed|ing|um|otomy|ion)$", word)
        derived = ending and not other.endswith(ending[0])
        if not (swaps_a_letter or opposite or inflected or derived):
            return other
    return None


def as_typed(word: str, typed: Collection[str]) -> str:
    """The user's word, for one that the decoder misspelt or cut short."""
    copy = word.lower()
    if copy in typed or has("^(?:possible|probable|definite)$", copy):
        return word
    if len(copy) > 6 and (meant := nearest(copy, typed)):
        return meant
    longer = [other for other in typed if other.startswith(copy)]
    is_cut = len(copy) > 3 and len(longer) == 1 and not has("@keyword|@filler|@side|follow", copy)
    return longer[0] if is_cut and singular(longer[0]) != copy else word


def _is_known(word: str) -> bool:
    return word in _vocabulary() or singular(word) in _vocabulary()


def content_words(text: str) -> list[str]:
    """The words that tell one finding from another, in the labeler's spelling."""
    words = (word.text for word in split_words(text) if not word.is_size)
    return [word for word in words if word[0].isalnum() and drop("@filler", word)]


def same_word(typed: str, written: str) -> bool:
    """Whether they are forms of one word, as "aorta" and "aortic" are."""
    if typed == written or typed in listed("synonyms", written):
        return True
    shorter, longer = sorted((len(typed), len(written)))
    shared = Prefix.similarity(typed, written)
    if shared == len(typed) > 3 and not _is_known(typed):
        return True  # clipped, as "defib" is
    return shorter > 4 and shared >= max(4, shorter - 2, longer - 4)


@cache
def _vocabulary() -> frozenset[str]:
    words = _words_in(table("lists"), *map(read_data, ("findings", "organs", "grammar")))
    return words | _clinical_words() | _words_in(*(each.synonyms for each in glossary.entries()))


@cache
def _clinical_words() -> frozenset[str]:
    """What a slip may be corrected to. With everyday words, rare terms would be "corrected"."""
    attributes = [table("lists")[name] for name in ("side", "place", "zone_word", "degree", "age")]
    organs = [organ["words"] for organ in read_data("organs")["organs"].values()]
    often = read_data("spelling")["often_misspelt"]
    return _words_in(
        read_data("findings")["terms"],
        table("plurals"),
        table("adverbs"),
        attributes,
        organs,
        often,
    )


def _words_in(*listings: object) -> frozenset[str]:
    words = re.findall("[a-z]+", re.sub(r"\\+[a-z]", " ", str(listings)))
    return frozenset([*words, *map(singular, words)])
