"""Give each finding of a sentence its side, place, severity and size."""

from assistant.reports.organs import Claim
from assistant.reports.tagging import MODIFIERS, Clause, Tag
from assistant.reports.vocabulary import family

Attributes = dict[str, str]

_APPEARANCES = ("lung_opacity", "consolidation", "lung_lesion", "costophrenic_blunting")


def attributes(clauses: list[Clause], claims: list[list[Claim]]) -> dict[Claim, list[Attributes]]:
    """One set for each claim, or two as in "small left and large right effusions".

    `claims` holds the claims of each clause.
    """
    found: dict[Claim, list[Attributes]] = {}
    latest: Claim | None = None
    waiting: list[Attributes] = []
    for index, (clause, own) in enumerate(zip(clauses, claims, strict=True)):
        described = latest if latest and not latest.blanket else None
        if not own:
            loose = _collect(clause.having(*MODIFIERS))
            if _leads_into_next(clauses, index, described):
                waiting.append(loose)
            elif described and _only_describes(clause):
                _add(found[described], loose, listed=clause.joint == "and")
            continue
        for claim in own:
            sets = [_collect(_modifiers_of(claim, clause, own))]
            if claim.side:
                sets = [{"side": claim.side}]
            elif claim.start == own[0].start and waiting:
                sets = _distribute([*waiting, *sets])
            elif latest and _shares_place(claim, latest, clause):
                sets = _inherit(sets, found[latest])
                if clause.joint in ("or", "versus") and latest.assertion == "uncertain":
                    found[latest] = _inherit(found[latest], sets)
            found[claim] = sets
            latest = claim
        waiting = []
    return {claim: _merge_sides(sets) for claim, sets in found.items()}


def _collect(tags: list[Tag]) -> Attributes:
    return {tag.role: tag.value for tag in reversed(tags) if tag.value}


def _modifiers_of(claim: Claim, clause: Clause, claims: list[Claim]) -> list[Tag]:
    tags = [tag for tag in clause.having(*MODIFIERS) if _owner(tag, clause, claims) == claim.start]
    if any(term.start == claim.start for term in clause.having("finding")):
        return tags
    # "Large" in "the heart is large" and "hilar" in "hilar contours" are no degree and no place.
    taken = {tag.start for tag in clause.having("state", "organ") if tag.value != "borderline"}
    return [tag for tag in tags if tag.start not in taken]


def _owner(modifier: Tag, clause: Clause, claims: list[Claim]) -> int:
    """Where the finding that a modifier describes starts: the next, unless it follows "in the"."""
    before = [claim for claim in claims if claim.start <= modifier.start]
    after = [claim for claim in claims if claim.start > modifier.start]
    if not before or not after:
        return (before[-1] if before else after[0]).start
    links = [tag for tag in clause.having("mark", "before", "either") if tag.start < after[0].start]
    link_follows = any(tag.start > modifier.start for tag in links)
    return (before[-1] if link_follows or modifier.start < before[-1].end else after[0]).start


def _leads_into_next(clauses: list[Clause], index: int, latest: Claim | None) -> bool:
    """As "small left" does in "small left and large right effusions"."""
    clause, following = clauses[index], clauses[index + 1 : index + 2]
    if not following or following[0].joint not in ("and", "or", "comma"):
        return False
    if not clause.having(*MODIFIERS):
        return False
    if clause.having("organ"):  # "the right lung is well expanded and clear"
        return not following[0].having("organ", "finding")
    return latest is None or (clause.tags[-1].role in MODIFIERS and following[0].joint != "comma")


def _only_describes(clause: Clause) -> bool:
    about_lungs = all(organ.value == "lungs" for organ in clause.having("organ"))
    denies = any(tag.value == "absent" for tag in clause.tags)
    new_subject = clause.has_verb and clause.joint != "with"
    return about_lungs and not denies and not new_subject and clause.joint not in ("stop", "except")


def _add(sets: list[Attributes], more: Attributes, *, listed: bool) -> None:
    last = sets[-1]
    other_side = {last.get("side"), more.get("side")} == {"left", "right"}
    other_place = "place" in last and more.get("place", last["place"]) != last["place"]
    widens = "side" in last and last["side"] != more.get("side") == "bilateral"
    if other_side or (listed and (other_place or widens)):
        sets.append(last | more)
    elif last.get("side") != "bilateral" or "side" not in more:
        sets[-1] = more | last


def _distribute(sets: list[Attributes]) -> list[Attributes]:
    found = sets[:1]
    for more in sets[1:]:
        _add(found, more, listed=True)
    return [found[-1] | own for own in found]


def _shares_place(claim: Claim, latest: Claim, clause: Clause) -> bool:
    """As all do in "left base opacity, likely atelectasis or scar"."""
    if clause.joint in ("stop", "except", "and") and latest.start < clause.tags[0].start:
        return False
    if claim.assertion == "uncertain":
        return latest.assertion == "uncertain" or family(latest.finding) in _APPEARANCES
    if claim.assertion == "absent" and latest.blanket:  # "the left lung is clear without nodules"
        return not claim.blanket and clause.joint != "comma"
    links = (tag.value for tag in clause.tags if latest.end <= tag.start < claim.start)
    return "interpreting" in links


def _inherit(sets: list[Attributes], others: list[Attributes]) -> list[Attributes]:
    own = sets[0]
    if "side" in own or "place" in own:
        return sets
    return [
        {key: other[key] for key in ("side", "place") if key in other} | own for other in others
    ]


def _merge_sides(sets: list[Attributes]) -> list[Attributes]:
    both = [own | {"side": "bilateral"} for own in sets]
    two_sides = {own.get("side") for own in sets} == {"left", "right"}
    return both[:1] if two_sides and all(own == both[0] for own in both) else sets
