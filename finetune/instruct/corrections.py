"""Corrections as people word them, each with the operations that the decoder should write."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from random import Random

import prompts
from assistant.reports import glossary
from finetune.instruct.turns import deal

WRITTEN_SHARE = 0.4
REQUEST_RATE = 0.3
OPENING_RATE = 0.17
CLOSING_RATE = 0.17
MISSPELLING_RATE = 0.12
SHOUTING_RATE = 0.025

_TOKEN = re.compile(r"(<\w+>|[()\[\]|])")
_SLOT = re.compile(r"<([A-Za-z_]+)\d?>")
_LONG_WORD = re.compile(r"\b[a-z]{5,}\b")
# The operations spell these right, however they were typed.
_KEYWORDS = re.compile(
    "right|bilateral|possible|probable|definite|normal|other|impression|findings|recommend.*"
    "|sentence|remove|replace|follow|study|status|heart|lungs"
)

# A template is a sequence of texts and of choices between templates.
Template = tuple["str | list[Template]", ...]


def examples(random: Random) -> Iterator[tuple[str, str]]:
    """An endless stream of (instruction, operations)."""
    writer = _Writer(random)
    written = deal(prompts.load("written_corrections")["wordings"].splitlines(), random)
    while True:
        if random.random() < WRITTEN_SHARE:
            instruction, _, operations = next(written).rpartition(" => ")
            yield instruction, operations
        else:
            yield writer.example()


class _Writer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.grammar = prompts.load("corrections")
        self.commands = set(self.grammar["commands"].split())
        self.slots = {
            name: [_parsed(text)]
            for name, text in (self.grammar["slots"] | self.grammar["frames"]).items()
        }
        for name, kinds in self.grammar["glossary"].items():
            entries = (entry for entry in glossary.entries() if entry.kind in kinds)
            self.slots[name] = [(entry.term,) for entry in entries]
        self.kinds = [
            (kind["weight"], kind.get("alone", False), kind["wordings"].splitlines())
            for kind in self.grammar["changes"].values()
        ]

    def example(self) -> tuple[str, str]:
        count = self.random.choices((1, 2, 3), self.grammar["counts"])[0]
        kinds = [kind for kind in self.kinds if count == 1 or not kind[1]]
        shouts = self.random.random() < SHOUTING_RATE
        (instruction, operations), *others = (
            self._change(self.random.choice(wordings), str.upper if shouts else str)
            for _, _, wordings in self.random.choices(kinds, [kind[0] for kind in kinds], k=count)
        )
        for wording, more in others:
            instruction += self._fill("joiner") + wording
            operations += f" ; {more}"
        instruction, operations = _tidy(self._framed(instruction)), _tidy(operations)
        if shouts:
            return instruction.upper(), operations
        if self.random.random() < MISSPELLING_RATE:
            instruction, operations = _misspelt(instruction, operations, self.random)
        return _typed(instruction, self.random), operations

    def _change(self, line: str, cased: Callable[[str], str]) -> tuple[str, str]:
        wording, _, operations = line.rpartition(" => ")
        values: dict[str, str] = {}

        def value(slot: str) -> str:
            if slot == "<other_side>":
                return str(self.grammar["opposites"][value("<side>")])
            name = slot.strip("<>123")
            while slot not in values:
                text = self._fill(name)
                if text not in (values.get(f"<{name}{number}>") for number in ("", 2, 3)):
                    values[slot] = text
            return values[slot]

        instruction = self._expand(_parsed(wording), value)
        return instruction, _SLOT.sub(lambda slot: cased(value(slot[0])), operations)

    def _framed(self, instruction: str) -> str:
        commands = instruction.partition(" ")[0] in self.commands and "?" not in instruction
        rates = {
            "request": REQUEST_RATE * commands,
            "closing": CLOSING_RATE,
            "opening": OPENING_RATE,
        }
        for frame, rate in rates.items():
            if self.random.random() < rate and not (frame == "closing" and "?" in instruction):
                instruction = self._fill(frame).replace("{}", instruction)
        return instruction

    def _fill(self, name: str) -> str:
        template = self.random.choice(self.slots[name])
        return self._expand(template, lambda slot: self._fill(slot[1:-1]))

    def _expand(self, template: Template, value: Callable[[str], str]) -> str:
        text = ""
        for part in template:
            if isinstance(part, list):
                text += self._expand(part[int(self.random.random() * len(part))], value)
            else:
                text += value(part) if part[0] == "<" else part
        return text


@cache
def _parsed(text: str) -> Template:
    """A slot's outermost choice needs no brackets."""
    tokens = iter(filter(None, _TOKEN.split(text)))
    choices = _alternatives(tokens)
    return choices[0] if len(choices) == 1 else ([_stripped(choice) for choice in choices],)


def _alternatives(tokens: Iterator[str]) -> list[Template]:
    choices: list[Template] = [()]
    for token in tokens:
        if token in (")", "]"):
            break
        if token == "|":
            choices.append(())
        elif token == "[":
            inner = _alternatives(tokens)
            choices[-1] += ([(), (inner,)],)
        elif token == "(":
            inner = _alternatives(tokens)
            choices[-1] += (inner,) if len(inner) > 1 else ("(", *inner[0], ")")
        else:
            choices[-1] += (token,)
    return choices


def _stripped(template: Template) -> Template:
    """Without the space that a line break leaves before the next bar."""
    if template and isinstance(last := template[-1], str):
        return (*template[:-1], *filter(None, [last.rstrip()]))
    return template


def _tidy(text: str) -> str:
    return re.sub(r" (?=[,:])", "", " ".join(text.split()))


def _misspelt(instruction: str, operations: str, random: Random) -> tuple[str, str]:
    """Drop, double, swap or mishear one letter of one word. A term is copied with its slip."""
    words = _LONG_WORD.findall(instruction)
    if not words:
        return instruction, operations
    word = random.choice(words)
    at = random.randrange(1, len(word) - 1)
    first, second = word[at], word[at + 1]
    slips = [second, first + first + second, second + first]
    if first in "aeiou":
        slips.append(random.choice("aeiou") + second)
    slip = word[:at] + random.choice(slips) + word[at + 2 :]

    def slipped(text: str) -> str:
        return _LONG_WORD.sub(lambda other: slip if other[0] == word else other[0], text)

    return slipped(instruction), operations if _KEYWORDS.fullmatch(word) else slipped(operations)


def _typed(instruction: str, random: Random) -> str:
    """As a careful writer, a dictation system or a hurried typist gives it."""
    style = random.random()
    if style < 0.42:
        instruction = re.sub(r"\b([Aa]) (?=[aeio8])", r"\1n ", instruction)
        instruction = re.sub(r"(?:^|(?<=\w\. ))[a-z]", lambda first: first[0].upper(), instruction)
        return instruction + ("" if instruction[-1] in "?." else random.choice([".", ".", ".", ""]))
    if style < 0.53:
        return re.sub(r"[,;?'\"]|[.:](?!\d)", "", instruction).strip()
    return instruction
