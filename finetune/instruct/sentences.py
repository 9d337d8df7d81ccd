"""Training pairs for the tasks that the decoder does one sentence at a time."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from random import Random

import prompts
from assistant.reports import glossary
from assistant.reports.impression import LEFT_OUT, concise
from assistant.reports.phrasing import sentence_case
from assistant.reports.plain import prepare, unknown_terms
from assistant.reports.relevance import belongs
from assistant.reports.rewording import reword
from assistant.reports.roles import everyday_words
from assistant.reports.sections import sentences
from assistant.reports.syntax import article

REAL_SHARE = 0.15
MAX_WORDS = 40
SWAP_REPEATS = 12  # how much more often an everyday word is dealt if plain language changes it
PLAIN_MIX = {
    "abnormal": 22,
    "devices": 10,
    "normal": 8,
    "incidental": 3,
    "advice": 4,
    "notes": 3,
    "shorthand": 4,
    "long": 5,
    "glossary": 50,
    "everyday": 11,
}
IMPRESSION_MIX = PLAIN_MIX | {"normal": 20, "incidental": 8, "shorthand": 9, "glossary": 54}

_DRAWN_TWICE = re.compile(r"\b(\w+(?: \w+)?),? (?:(?:or|and|and/or|versus|with|without) )?\1\b")
_ARTICLE = re.compile(r"\b([Aa])n? (?=(\S+))")


def plain_examples(random: Random, reports: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Endless pairs of a sentence, as the decoder will get it, and its plain wording."""
    for sentence in _distinct(random, reports, PLAIN_MIX, prepare):
        if not unknown_terms(sentence):
            yield sentence, reword(sentence)


def impression_examples(random: Random, reports: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Endless pairs of a findings sentence and its line in an impression, or "-" for none."""
    for sentence in _distinct(random, reports, IMPRESSION_MIX, lambda text: [sentence_case(text)]):
        yield sentence, concise(sentence) if belongs(sentence) else LEFT_OUT


def _distinct(
    random: Random,
    reports: Sequence[str],
    mix: Mapping[str, int],
    normalise: Callable[[str], list[str]],
) -> Iterator[str]:
    real, writer, seen = _real_sentences(random, reports), _Writer(random, mix), set()
    while True:
        text = next(real, None) if random.random() < REAL_SHARE else None
        for sentence in normalise(text or writer.sentence()):
            if sentence not in seen and len(sentence.split()) <= MAX_WORDS:
                seen.add(sentence)
                yield sentence


def _real_sentences(random: Random, reports: Sequence[str]) -> Iterator[str]:
    """Each distinct sentence once. The commoner ones tend to come first."""
    seen = set()
    for report in random.sample(reports, len(reports)):
        for sentence in sentences(report):
            if sentence.clinical and sentence.text not in seen:
                seen.add(sentence.text)
                yield sentence.text


class _Writer:
    """Fills the frames of prompts/sentences.yaml. Slots are dealt like cards, so none is missed."""

    def __init__(self, random: Random, mix: Mapping[str, int]) -> None:
        self._random, self._mix = random, mix
        self._decks: dict[str, list[str]] = {}

    def sentence(self) -> str:
        [group] = self._random.choices(list(self._mix), list(self._mix.values()))
        frame = self._random.choice(prompts.load("sentences")["frames"][group])
        text = " ".join(self._filled(frame).split()).replace(" ,", ",")
        if _DRAWN_TWICE.search(text):
            return self.sentence()
        return _ARTICLE.sub(lambda a: f"{a[1]}{article(a[2])[1:]} ", text)

    def _filled(self, frame: str) -> str:
        return "".join(
            self._filling(self._random.choice(part)) if isinstance(part, tuple) else part
            for part in _parsed(frame)
        )

    def _filling(self, choice: str) -> str:
        match choice:
            case "$cm":
                return f"{self._random.randint(8, 95) / 10:g}"
            case "$mm":
                return str(self._random.randint(2, 39))
            case "$weeks":
                return str(self._random.randint(2, 12))
        return self._filled(self._deal(choice[1:]) if choice.startswith("$") else choice)

    def _deal(self, slot: str) -> str:
        if not self._decks.get(slot):
            self._decks[slot] = self._random.sample(_slots()[slot], len(_slots()[slot]))
        return self._decks[slot].pop()


@cache
def _parsed(frame: str) -> tuple[str | tuple[str, ...], ...]:
    """The frame's plain text, and a tuple of choices for each of its outermost braces."""
    parts: list[str | tuple[str, ...]] = []
    choices, depth = [""], 0
    for piece in re.split(r"([{|}])", frame):
        depth += (piece == "{") - (piece == "}")
        if (piece, depth) == ("{", 1):
            choices = [""]
        elif (piece, depth) == ("|", 1):
            choices.append("")
        elif (piece, depth) == ("}", 0):
            parts.append(tuple(choices))
        elif depth:
            choices[-1] += piece
        else:
            parts.append(piece)
    return tuple(parts)


@cache
def _slots() -> dict[str, list[str]]:
    slots: dict[str, list[str]] = dict(prompts.load("sentences")["slots"])
    for word, use in everyday_words().items():
        number = "s" if use.plural or (use.role == "v" and word.endswith("s")) else ""
        times = 1 if use.text == word else SWAP_REPEATS
        slots.setdefault(f"everyday.{use.role}{number}", []).extend([word] * times)
    for entry in glossary.entries():
        kind = f"glossary.{entry.kind.replace(' ', '_')}"
        # A substitute takes longer to learn than a word that is copied.
        names = [entry.term] * 3 + [*entry.synonyms] * (2 if entry.substitute() else 1)
        slots.setdefault(kind, []).extend(names)
        if entry.countable:
            plurals = (glossary.plurals_of(name)[0] for name in names)
            slots.setdefault(f"{kind}s", []).extend(plurals)
        related = (name[1:] for name in entry.variants if name.startswith("~"))
        slots.setdefault("glossary.related", []).extend(related)
    return slots
