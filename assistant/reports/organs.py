"""Pair organs with their states: "the heart is enlarged", "normal mediastinum and hila"."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from assistant.reports.tagging import Clause, Tag
from assistant.reports.vocabulary import read_data

Mood = Literal["statement", "closed question", "open question"]

_VERDICTS = ("normal", "clear", "midline", "negative", "nothing_acute", "abnormal")
_LISTING = ("and", "or", "comma")


class Claim(NamedTuple):
    """A finding read from a clause, before its side and size are known."""

    finding: str
    assertion: str
    start: int
    end: int
    blanket: bool = False
    side: str = ""
    """Of an organ in another clause: "the right lung is hyperexpanded and clear"."""


def organ_claims(
    clauses: list[Clause], index: int, governed: dict[Tag, str], heading: str, mood: Mood
) -> Iterator[Claim]:
    """What the states in one clause say. `heading` is the organ meant if none is named."""
    clause = clauses[index]
    for state in clause.having("state"):
        if _belongs_to_more(clause, state):
            continue
        if mood == "open question" and state.value in _VERDICTS:  # "what is a normal heart size?"
            continue
        acute = state.value == "abnormal" and _is_acute(clauses, index)
        acute |= state.value == "nothing_acute"
        for organ in _organs_of(clauses, index, state, heading):
            beside = organ in clause.tags
            start = min(organ.start, state.start) if beside else state.start
            end = max(organ.end, state.end) if beside else state.end
            meaning = _meaning(organ.value, state, governed[state], acute, mood != "statement")
            side = "" if beside else _side_of(organ, clauses)
            for finding, assertion, blanket in meaning:
                yield Claim(finding, assertion, start, end, blanket, side * blanket)


def finding_meant(term: Tag, clause: Clause) -> str:
    """A lesion is in the lung unless the clause puts it in a rib."""
    meanings: dict[str, dict[str, str]] = read_data("findings")["beside"]
    others = [tag.value for tag in clause.having("organ", "finding") if tag != term]
    if not others or "lungs" in others:
        return term.value
    return meanings.get(others[0], {}).get(term.value, term.value)


def _side_of(organ: Tag, clauses: list[Clause]) -> str:
    sides = (tag for clause in clauses for tag in clause.having("side"))
    return next((tag.value for tag in sides if tag.end + 1 == organ.start), "")


def _meaning(
    organ: str, state: Tag, assertion: str, acute: bool, asked: bool
) -> list[tuple[str, str, bool]]:
    data = read_data("organs")
    organ = data["narrowed"].get(organ, {}).get(state.value, organ)
    if finding := _findings_by_state(organ).get(state.value):
        doubtful = state.value == "borderline" and assertion == "present"
        return [(finding, "uncertain" if doubtful else assertion, False)]
    if state.value not in _VERDICTS or assertion not in ("present", "absent"):
        return []
    healthy = (state.value == "abnormal") == (assertion == "absent")
    if healthy or asked:  # "is the lung abnormal?" asks for any of what "normal" denies
        covered = data["acute"].get(organ) if acute else data["organs"][organ].get("normal")
        said = "absent" if healthy else "present"
        return [(finding, said, organ != "heart") for finding in covered or ()]
    not_normal_in_size = organ == "heart" and state.value == "normal"
    return [("cardiomegaly", "present", False)] if not_normal_in_size else []


def _findings_by_state(organ: str) -> dict[str, str]:
    findings: dict[str, str] = read_data("organs")["organs"][organ].get("means", {})
    return findings


def _is_acute(clauses: list[Clause], index: int) -> bool:
    """In "no acute cardiac or pulmonary disease" the word is a clause away."""
    while not clauses[index].marked("acute") and clauses[index].joint in _LISTING:
        index -= 1
    return clauses[index].marked("acute")


def _belongs_to_more(clause: Clause, state: Tag) -> bool:
    """As in "large left effusion", "no findings to suggest edema" or "engorgement is normal"."""
    following = [tag for tag in clause.tags if tag.start >= state.end and tag.role != "plain"]
    if state.value == "abnormal":
        narrowed = any(tag.end <= state.start for tag in clause.having("unread"))
        return narrowed or any(tag.role == "finding" for tag in following)
    if state.value in (*_VERDICTS, "tortuous", "borderline", "shifted"):
        return False
    if [tag.value for tag in following[:2]] in (["verb", "normal"], ["plural_verb", "normal"]):
        return True
    roles = (tag.role for tag in following if tag.role in ("finding", "mark", "before", "severity"))
    return next(roles, "") == "finding"


def _organs_of(clauses: list[Clause], index: int, state: Tag, heading: str) -> list[Tag]:
    clause = clauses[index]
    if organ := _nearest_organ(clause, state):
        leads = state.start < organ.start
        return [organ, *(_listed_after if leads else _listed_before)(clauses, index)]
    if clause.having("finding", "unread", "lookalike"):
        return []
    if clause.marked("aspect") and (later := list(_listed_after(clauses, index))):
        return later  # "normal size and shape of the heart"
    if clause.having("organ"):
        return []
    for earlier in reversed(clauses[:index]):  # "the lungs are hyperinflated but clear"
        if organs := earlier.having("organ"):
            return organs[:1]
    stands_alone = not any(c.having("finding", "unread") or c.marked("aspect") for c in clauses)
    if stands_alone or state.value == "abnormal":
        heading = heading or "chest"
    return [Tag(-1, -1, "organ", heading)] if heading else []


def _nearest_organ(clause: Clause, state: Tag) -> Tag | None:
    """The closest organ with no finding in between, preferring one that can be in this state."""

    findings = clause.having("finding")

    def rank(organ: Tag) -> tuple[bool, bool, int]:
        fits = state.value in _VERDICTS or state.value in _findings_by_state(organ.value)
        gap = max(organ.start - state.end, state.start - organ.end)
        return organ.value == "chest", not fits and organ.value != "other", gap

    def reachable(organ: Tag) -> bool:
        low, high = sorted((organ.start, state.start))
        between = [tag for tag in clause.tags if low < tag.start < high]
        if organ.value == "chest" and clause.marked("aspect"):
            return False
        if organ.value == "hila" and any(term.start == organ.end + 1 for term in findings):
            return False  # "enlargement of the hilar mass"
        return not any(tag.role == "finding" or tag.value == state.value for tag in between)

    return min(filter(reachable, clause.having("organ")), key=rank, default=None)


def _listed_before(clauses: list[Clause], index: int) -> Iterator[Tag]:
    while clauses[index].joint in _LISTING and _only_names(clauses[index - 1]):
        index -= 1
        yield from clauses[index].having("organ")[-1:]


def _listed_after(clauses: list[Clause], index: int) -> Iterator[Tag]:
    for clause in clauses[index + 1 :]:
        if clause.joint not in _LISTING or not _only_names(clause):
            return
        yield from clause.having("organ")[:1]


def _only_names(clause: Clause) -> bool:
    says_more = clause.having("finding", "state") or clause.marked("affirming")
    return not says_more and not (clause.has_verb and clause.tags[0].role != "mark")
