"""Read side, place, severity and the like in a phrase, with where they stand."""

import re
from dataclasses import dataclass
from functools import lru_cache

from assistant.reports.editing.spelling import content_words, in_digits
from assistant.reports.editing.words import drop, has, listed, regex, table
from assistant.reports.labeler import mentions
from assistant.reports.tagging import clauses
from assistant.reports.vocabulary import expand_abbreviations

_FIGURE = r"(?:\d+(?:[.:/]\d+)?|@numeral)"
_FIGURES = rf"(?<![\w.]){_FIGURE}(?:\s*(?:[cm]m\s*)?(?:[x×-]|by|to)\s*{_FIGURE})*"
_ADJECTIVES = ("age", "displacement", "calcium", "texture", "margin", "flow")
_UNCHANGED = "unchanged|constant|not .*changed"
# In the order in which they stand before a finding.
PATTERNS = {
    "doubt": "@doubt",
    "course": "@course",
    "severity": "@severity",
    "interval": rf"{_FIGURES}[\s-]*@time_unit",
    "size": rf"{_FIGURES}[\s-]*(?:[cm]m\b|@length_unit|%)",
    **{kind: f"@{kind}" for kind in _ADJECTIVES},
    "side": "@side",
    "aspect": "@aspect",
    "place": "@place",
    "level": "@level",
    "quality": "(?!)",  # any other adjective: it is written, but never read
    "number": rf"(?=\d){_FIGURES}(?!\w)",
}
LOCATION = ("side", "place")
MEASURES = ("size", "interval", "number")


@dataclass(frozen=True)
class Phrase:
    """Words about one finding: its attributes by kind, and `core`, which is the rest."""

    text: str
    attributes: dict[str, str]
    core: str

    @property
    def words(self) -> list[str]:
        return content_words(self.core)

    @property
    def findings(self) -> set[str]:
        found = mentions(self.core + ".") or mentions(self.text + ".")
        return {mention.finding for mention in found if not mention.blanket and self.words}


@lru_cache(maxsize=4096)
def read_phrase(text: str) -> Phrase:
    spelt = spelt_out(text)
    found = find_attributes(spelt)
    core = spelt
    for match in (match for matches in found.values() for match in matches):
        core = core[: match.start()] + " " * len(match[0]) + core[match.end() :]
    core = drop(r"\b(?:sided?s?|measuring)\b|,", core)
    core = drop(
        r"^(?:(?:@article|@preposition) ?)+|(?: (?:@article|@preposition|@copula|and))+$", core
    )
    attributes = {kind: matches[0][0] for kind, matches in found.items()}
    # A left line that ends in the right atrium is not on both sides.
    sides = [m for m in found.get("side", ()) if not has("^ @chamber", spelt[m.end() :])]
    if {canonical("side", match[0]) for match in sides} >= {"left", "right"}:
        attributes["side"] = "bilateral"
    return Phrase(text, attributes, core)


@lru_cache(maxsize=4096)
def find_attributes(text: str) -> dict[str, list[re.Match[str]]]:
    """Words that belong to a finding's name, as in "small airway disease", are not attributes."""
    names = [tag for clause in clauses(text) for tag in clause.having("finding")]
    taken = [
        (tag.start, tag.end)
        for tag in names
        if not has("lung|nodule|apical", text[tag.start : tag.end])
    ]
    found: dict[str, list[re.Match[str]]] = {}
    for kind in sorted(PATTERNS, key=lambda kind: kind != "displacement"):
        for match in regex(PATTERNS[kind]).finditer(text):
            if not any(start < match.end() and match.start() < end for start, end in taken):
                found.setdefault(kind, []).append(match)
                taken.append(match.span())
    return {kind: found[kind] for kind in PATTERNS if kind in found}


def spelt_out(text: str) -> str:
    """With side and place as words of their own: "RLL" and "bibasilar" hold both."""
    text = regex(r"\b(?:[rl][uml][lz]|[rl]ij)\b").sub(lambda m: expand_abbreviations(m[0]), text)
    return regex(r"\bbi(?=(?:basilar|basal|apical|hilar)\b)").sub("bilateral ", text)


def canonical(kind: str, value: str) -> str:
    """One spelling for each meaning, so that values can be compared."""
    value = value.lower()
    if kind == "side":
        return {"l": "left", "r": "right", "b": "bilateral"}[value[0]]
    if kind in MEASURES:
        return " ".join(re.findall(r"\d+(?:\.\d+)?", in_digits(value)))
    if kind == "place":
        adjective = table("places").get(value, value).replace("basal", "basilar")
        return str(re.sub(r"^mid\w*", "middle", adjective.split()[0]))
    if kind == "level":
        figures = {word: str(number) for number, word in enumerate(ordinals(), 1)}
        words = re.sub("[a-z]{5,}", lambda word: figures.get(word[0], ""), value)
        return " ".join(re.findall(r"(?:\b[ctl])?\d+", words))
    if kind == "course":
        return re.sub("(?:en)?(?:ed|ing)$|e$", "", re.sub(_UNCHANGED, "stable", value))
    return re.sub(r"[- ]to[- ]|[-/]", " ", re.sub(r"ly$|[- ]sized", "", value))


def values_in(text: str, kinds: tuple[str, ...]) -> set[str]:
    found = find_attributes(spelt_out(text))
    values = (canonical(kind, match[0]) for kind in kinds for match in found.get(kind, ()))
    return {part for value in values for part in value.split()}


def millimetres(size: str) -> list[float]:
    scale = 10 if has("cm|centi", size) else 1
    return [round(float(figure) * scale, 3) for figure in canonical("size", size).split()]


def ordinals() -> list[str]:
    return re.findall("[a-z]{5,}", table("lists")["ordinal"])


def conflicts(first: dict[str, str], second: dict[str, str], kinds: tuple[str, ...]) -> list[str]:
    """The kinds in which both have a value, and not the same one."""
    return [
        kind
        for kind in kinds
        if kind in first and kind in second and not _alike(kind, first[kind], second[kind])
    ]


def _alike(kind: str, first: str, second: str) -> bool:
    values = {canonical(kind, first), canonical(kind, second)}
    alike = ({"lower", "basilar"}, {"upper", "apical"}, set(listed("lists", "long_ago")))
    return len(values) == 1 or any(values <= group for group in alike)
