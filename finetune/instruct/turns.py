"""Users' questions and requests, each with the reply that the decoder should give."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

import prompts
from assistant.reports import glossary
from assistant.reports.support import Claims
from finetune.instruct.dialogue import Turn
from finetune.instruct.typing_habits import ASKING, cased, choose, hurried, misspell

Item = TypeVar("Item")

REQUEST_SHARES = {
    "report": 10,
    "simplify": 13,
    "summarize": 11,
    "check": 11,
    "undo": 5,
    "define": 11,
    "answer": 16,
    "decline": 33,
}
DECLINE_SHARES = {
    "treatment": 19,
    "prognosis": 13,
    "identity": 9,
    "comparison": 17,
    "off_topic": 36,
    "greeting": 6,
}
QUESTION_SHARES = {
    "presence": 36,
    "direct": 16,
    "normal": 5,
    "list": 8,
    "region": 8,
    "explain": 10,
    "detail": 17,
}
MISSPELT_TERM_RATE = 0.08
OPENER_RATE = 0.16
SPEAKER_RATE = 0.08
CLOSER_RATE = 0.12
CHOICE_WEIGHT = 3
"""How often a template with choices is dealt for each time that a fixed wording is."""

_SLOT = re.compile(r"\{(\w+)\}")


def as_typed(text: str, random: Random) -> str:
    """Now and then in lower case or without its last mark. Every word is kept."""
    if random.random() < 0.25:
        text = text.lower()
    if random.random() < 0.3:
        # "Effusion present?" without its mark would be a correction.
        text = text.rstrip("?." if ASKING.match(text) else ".") or text
    return text


def deal(items: Sequence[Item], random: Random) -> Iterator[Item]:
    """Every item once before any comes again, so that a short run still sees them all."""
    while True:
        yield from random.sample(items, len(items))


class Wordings:
    """Makes messages of the templates in prompts/."""

    def __init__(self, random: Random) -> None:
        self.random = random
        data = prompts.load("turns")
        self._slots, self._framing = data["slots"], data["framing"]
        self._shorthand = data["shorthand"]
        self._decks: dict[int, Iterator[str]] = {}

    def message(self, templates: list[str], *, framed: bool = True, **verbatim: str) -> str:
        """The next of the templates as a user might send it. Only the case of `verbatim` varies."""
        if id(templates) not in self._decks:
            extra = [each for each in templates if "|" in each] * (CHOICE_WEIGHT - 1)
            self._decks[id(templates)] = deal(templates + extra, self.random)
        text = self.expand(next(self._decks[id(templates)]))
        text = hurried(self.frame(text) if framed else text, self._shorthand, self.random)
        return as_typed(cased(text.format_map(verbatim), self.random), self.random)

    def expand(self, template: str) -> str:
        """Settle the choices, and fill those slots that have a list."""
        return _SLOT.sub(
            lambda slot: self._pick(self._slots[slot[1]]) if slot[1] in self._slots else slot[0],
            choose(template, self.random),
        )

    def frame(self, text: str) -> str:
        """Now and then with a greeting, a word about the user or a polite ending."""
        if self.random.random() < CLOSER_RATE:
            comma = "," if text[-1] not in ".?!:" and self.random.random() < 0.5 else ""
            text = f"{text}{comma} {self._pick(self._framing['closer'])}"
        for part, rate in (("speaker", SPEAKER_RATE), ("opener", OPENER_RATE)):
            if self.random.random() < rate:
                lead = self._pick(self._framing[part])
                if lead[-1] not in ".!" and text[1:2].islower():
                    text = text[0].lower() + text[1:]
                text = f"{lead} {text}"
        return text

    def _pick(self, templates: list[str]) -> str:
        return self.expand(self.random.choice(templates))


class TurnWriter:
    def __init__(self, random: Random) -> None:
        self.random, self.wordings = random, Wordings(random)
        self.requests, self.questions = prompts.load("turns"), prompts.load("questions")
        self._next = self.wordings.message

    def request(self) -> Turn:
        """A turn whose reply is the same whatever the image."""
        task = self._weighted(REQUEST_SHARES)
        if task == "decline":
            reason = self._weighted(DECLINE_SHARES)
            message = self._next(self.requests[task][reason], framed=reason != "greeting")
            return Turn(message, f"Decline {reason}", "request")
        if task == "define":
            term = self._glossary_term()
            return Turn(self._next(self.requests[task], term=term), f"Define {term}", "request")
        # A draft or an answer follows these tags, so the reply must not be taught to end here.
        ends = task not in ("report", "answer")
        return Turn(self._next(self.requests[task]), task.title(), "request", ends=ends)

    def report_request(self) -> str:
        return self._next(self.requests["report"])

    def question(self, claims: Claims, labels: Mapping[str, bool]) -> list[Turn]:
        """A question on the findings, sometimes with a follow-up that leans on it."""
        kind, wordings = self._weighted(QUESTION_SHARES), self.questions
        finding = self._finding(claims)
        term = self._term(finding)
        if kind == "list":
            return [Turn(self._next(wordings["list"]), "Describe all", "finding")]
        if kind == "region":
            region, names = self.random.choice(list(wordings["region"]["names"].items()))
            name = self.wordings.expand(self.random.choice(names))
            message = self._next(wordings["region"]["templates"], region=name)
            return [Turn(message, f"Describe {region}", "finding")]
        if kind == "explain":
            return [Turn(self._next(wordings["explain"], term=term), "Explain", "finding")]
        if kind == "detail":
            detail = self.random.choice(list(wordings["detail"]))
            message = self._next(wordings["detail"][detail], term=term)
            return [Turn(message, f"Detail {detail}", "finding")]
        if kind == "normal":
            asked = self.random.choice(["normal", "abnormal"])
            abnormal = bool(set(claims.values()) - {"absent"})
            return [_yes_or_no(self._next(wordings[asked]), abnormal == (asked == "abnormal"))]

        there = _best_guess(finding, claims, labels)
        if kind == "direct" and finding != "other":
            asked = self.random.choice(["present", "present", "absent"])
            message = self._next(wordings["direct"][finding][asked])
            first = _yes_or_no(message, there == (asked == "present"))
        else:
            first = _yes_or_no(self._next(wordings["presence"], term=term), there)
        return [first, self._follow_up(claims, labels)] if self.random.random() < 0.3 else [first]

    def _follow_up(self, claims: Claims, labels: Mapping[str, bool]) -> Turn:
        chance, wordings = self.random.random(), self.questions
        if chance < 0.25:
            return Turn(self._next(wordings["explain_last"]), "Explain", "finding")
        if chance < 0.7:
            detail = self.random.choice(list(wordings["detail_last"]))
            return Turn(self._next(wordings["detail_last"][detail]), f"Detail {detail}", "finding")
        finding = self._finding(claims)
        message = self._next(wordings["follow_up"], term=self._term(finding))
        return _yes_or_no(message, _best_guess(finding, claims, labels))

    def _finding(self, claims: Claims) -> str:
        stated = [name for name, claim in claims.items() if claim != "absent"]
        known = self.questions["terms"]
        return self.random.choice(stated if stated and self.random.random() < 0.45 else list(known))

    def _term(self, finding: str) -> str:
        terms: list[str] = self.questions["terms"][finding]
        common = finding != "other" and self.random.random() < 0.4
        return self._slipped(self.random.choice(terms[:3] if common else terms))

    def _glossary_term(self) -> str:
        """A term as typed, for the decoder to copy: the glossary itself forgives a slip."""
        entry = self.random.choice(glossary.entries())
        names = entry.synonyms if self.random.random() < 0.4 else [entry.term]
        return self._slipped(self.random.choice(names))

    def _slipped(self, term: str) -> str:
        return misspell(term, self.random) if self.random.random() < MISSPELT_TERM_RATE else term

    def _weighted(self, shares: Mapping[str, int]) -> str:
        return self.random.choices(list(shares), list(shares.values()))[0]


def _best_guess(finding: str, claims: Claims, labels: Mapping[str, bool]) -> bool:
    """The claim if there is one. Else the truth: the chat withholds it, a benchmark forces it."""
    return claims[finding] != "absent" if finding in claims else labels.get(finding, False)


def _yes_or_no(message: str, yes: bool) -> Turn:
    return Turn(message, "Answer Yes" if yes else "Answer No", "finding")
