"""Report targets that say exactly what the statuses in the prompt allow."""

from random import Random

import prompts
from assistant.reports.editing.placement import NOTHING_FOUND
from assistant.reports.sections import sentences
from assistant.reports.support import (
    NOTHING_SURE,
    Claims,
    spoken_of,
    statement,
    supported_part,
)

USUAL_WORDING = 0.8


def draft(real_findings: str, claims: Claims, random: Random) -> str:
    """The study's own sentences where the claims back them, completed to cover every claim."""
    wordings = prompts.load("drafts")
    order = [name for name in wordings["names"] if name in claims]
    spoken: dict[str, set[str]] = {}
    for real in sentences(real_findings):
        sentence = supported_part(real.text, claims)
        covered = spoken_of(sentence)
        one_sided = len({claims[name] == "absent" for name in covered}) == 1
        # A list of denials stays good English when it is trimmed; "heart and lungs are" does not.
        fluent = sentence == real.text or "no" in sentence.lower().split()
        if one_sided and fluent and not any(covered & earlier for earlier in spoken.values()):
            spoken[sentence] = covered
    left = [name for name in order if not any(name in each for each in spoken.values())]

    for name in left:
        if claims[name] != "absent":
            sentence = _choose(wordings[claims[name]], random).format(name=wordings["names"][name])
            spoken[sentence.capitalize()] = {name}
    for group in wordings["denials"]:
        if denied := [n for n in group["findings"] if n in left and claims[n] == "absent"]:
            names = _either([wordings["names"][name] for name in denied])
            spoken[_choose(group["wordings"], random).format(names=names)] = set(denied)

    def place(sentence: str) -> tuple[bool, int]:
        first = min(spoken[sentence], key=order.index)
        return claims[first] == "absent", order.index(first)

    stated = [statement(name, claims[name]) for name in order if claims[name] != "absent"]
    impression = " ".join(stated) or (NOTHING_FOUND if claims else NOTHING_SURE)
    return " ".join(["Findings:", *sorted(spoken, key=place)]) + f"\nImpression: {impression}"


def _choose(wordings: list[str], random: Random) -> str:
    return wordings[0] if random.random() < USUAL_WORDING else random.choice(wordings)


def _either(names: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
