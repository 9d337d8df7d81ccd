"""Find the places where a report disagrees with itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose
from typing import Literal, NamedTuple

from assistant.reports.labeler import Mention, mentions
from assistant.reports.sections import Sentence, sentences
from assistant.reports.vocabulary import display_name, family, read_data

Kind = Literal["presence", "normal", "side", "place", "severity", "size"]

_PROBLEMS: dict[Kind, str] = {
    "presence": "{finding} is both reported and denied",
    "normal": "{finding} is reported, yet another sentence leaves no room for it",
    "side": "the side of the {finding} differs",
    "place": "the place of the {finding} differs",
    "severity": "the severity of the {finding} differs",
    "size": "the size of the {finding} differs",
}
_ROUNDING = 0.07
_HEDGES = r"definite\w*|obvious|convincing|visible|large|significant"


@dataclass(frozen=True)
class Flag:
    kind: Kind
    message: str


class _Statement(NamedTuple):
    mention: Mention
    sentence: Sentence


_Conflict = tuple[Kind, _Statement, _Statement]


def contradictions(report: str) -> list[Flag]:
    """Pairs of sentences that can't both be true. A finding is flagged with its first denial."""
    found = mentions(report)
    distinct = {(s.text, s.section, s.heading): s for s in sentences(report)}
    statements = [
        _Statement(mention, sentence)
        for sentence in distinct.values()
        if sentence.section != "recommendation"
        for mention in found
        if sentence.start <= mention.start < sentence.end
    ]
    flags: dict[frozenset[str], Flag] = {}
    for kind, one, other in (*_denials(statements), *_mismatches(statements)):
        first, second = sorted((one.sentence, other.sentence), key=lambda sentence: sentence.start)
        problem = _PROBLEMS[kind].format(finding=display_name(one.mention.finding))
        message = f'{problem[0].upper()}{problem[1:]}: "{first.text}" and "{second.text}"'
        flags.setdefault(frozenset((first.text, second.text)), Flag(kind, message))
    return list(flags.values())


def _denials(statements: list[_Statement]) -> Iterator[_Conflict]:
    denials = [denial for denial in statements if denial.mention.assertion == "absent"]
    for stated in statements:
        for denial in denials:
            if _rules_out(denial, stated) and _disagree(denial, stated):
                yield "normal" if denial.mention.blanket else "presence", stated, denial
                break


def _disagree(denial: _Statement, stated: _Statement) -> bool:
    """A doubt only counts in an impression that follows an outright denial."""
    if stated.mention.assertion == "uncertain":
        outright = not denial.mention.blanket and not _has(_HEDGES, denial.sentence)
        return outright and stated.sentence.section == "impression" != denial.sentence.section
    return stated.mention.assertion == "present" and denial.sentence != stated.sentence


def _rules_out(denial: _Statement, stated: _Statement) -> bool:
    no, yes = denial.mention, stated.mention
    if not _covers(no, yes.finding):
        return False
    if no.finding == "support_devices" and not _has("no", denial.sentence):
        return False  # "the tube was removed" does not say which
    # "No pneumothorax on the left" leaves room for one whose side is the other, or not given.
    if no.side in ("left", "right") and yes.side not in (no.side, "bilateral"):
        return False
    if no.place and _level(no) != _level(yes):
        return False
    if no.severity and _grade(yes) < _grade(no):
        return False
    return not any(
        _has(rule["denial"], denial.sentence) and _has(rule["statement"], stated.sentence)
        for rule in read_data("review")["narrowed"]
    )


def _covers(denial: Mention, finding: str) -> bool:
    rules = read_data("review")
    if denial.finding == "support_devices":  # a film with a tube in it can still be normal
        return not denial.blanket and finding in rules["also_denies"][denial.finding]
    if finding == denial.finding or finding in rules["also_denies"].get(denial.finding, ()):
        return True
    if denial.blanket and finding in rules["blanket_denies"].get(denial.finding, ()):
        return True
    return family(finding) == denial.finding and finding not in rules["apart"]


def _has(words: str, sentence: Sentence) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", sentence.text, re.IGNORECASE))


def _mismatches(statements: list[_Statement]) -> Iterator[_Conflict]:
    """Findings of the impression that match none of their descriptions in the rest."""
    stated = [statement for statement in statements if statement.mention.assertion != "absent"]
    body = [statement for statement in stated if statement.sentence.section != "impression"]
    for summary in stated:
        if summary.sentence.section != "impression":
            continue
        described = _descriptions(summary.mention, body)
        differences = [_difference(summary.mention, other.mention) for other in described]
        found = [(kind, other) for kind, other in zip(differences, described, strict=True) if kind]
        if found and len(found) == len(described):
            kind, other = min(found, key=lambda pair: pair[0] == "side")
            yield kind, summary, other
        elif _one_side_only(summary.mention, [other.mention for other in described]):
            yield "side", summary, described[0]


def _one_side_only(summary: Mention, described: list[Mention]) -> bool:
    sides = {mention.side if mention.finding == summary.finding else "" for mention in described}
    return summary.side == "bilateral" and sides in ({"left"}, {"right"})


def _descriptions(summary: Mention, body: list[_Statement]) -> list[_Statement]:
    """The statements of the same finding, or failing that of what it may be a name for."""
    if same := [other for other in body if other.mention.finding == summary.finding]:
        located = [other for other in same if other.mention.side or not summary.side]
        return located or same
    name = family(summary.finding)
    if name == "support_devices":
        return []
    groups = [group for group in read_data("review")["alike"] if name in group]
    alike = {name}.union(*groups)
    return [other for other in body if family(other.mention.finding) in alike]


def _difference(summary: Mention, described: Mention) -> Kind | None:
    if {summary.side, described.side} == {"left", "right"}:
        return "side"
    if family(summary.finding) != family(described.finding):
        return None
    if {_level(summary), _level(described)} == {"top", "bottom"}:
        return "place"
    if _grade(summary) and _grade(described) and abs(_grade(summary) - _grade(described)) >= 1:
        return "severity"
    if summary.size and described.size and not _sizes_agree(summary.size, described.size):
        return "size"
    return None


def _level(mention: Mention) -> str:
    levels: dict[str, str] = read_data("review")["levels"]
    return levels.get(mention.place, mention.place)


def _grade(mention: Mention) -> float:
    grades: dict[str, float] = read_data("review")["grades"]
    return grades.get(mention.severity, 0)


def _sizes_agree(one: str, other: str) -> bool:
    """An impression may give one of the dimensions, rounded, in either unit."""
    shorter, longer = sorted((_millimetres(one), _millimetres(other)), key=len)
    return all(any(isclose(a, b, rel_tol=_ROUNDING) for b in longer) for a in shorter)


def _millimetres(size: str) -> list[float]:
    scale = 10 if size.endswith("cm") else 1
    return [float(number) * scale for number in re.findall(r"[\d.]+", size)]
