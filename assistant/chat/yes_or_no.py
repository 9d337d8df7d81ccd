"""Yes and no about findings, from the statuses and the report, so that they never disagree."""

import re
from collections.abc import Sequence

from assistant.chat.chest_answers import REGIONS
from assistant.chat.grounds import (
    cannot_tell,
    described,
    grounds_for,
    is_from_report,
    statements_on,
)
from assistant.chat.knowledge import Knowledge
from assistant.chat.quotes import quote
from assistant.chat.reply import Reply, declined
from assistant.reports.editing.targets import covers
from assistant.reports.labeler import Mention
from assistant.reports.particulars import asks_particulars
from assistant.reports.support import statement

ONLY_PRESENCE = "I can't tell more: I only estimate whether a finding is there."
EACH_ALONE = re.compile(r"\b(both|and|is (it|this|that) .+ or)\b", re.IGNORECASE)
_ENDS = (
    ({"upper", "apex"}, {"lower", "base"}),
    ({"trace", "small", "mild", "borderline"}, {"large", "severe"}),
)
OPPOSITES = (*_ENDS, *(pair[::-1] for pair in _ENDS))


def confirm(asked: Sequence[Mention], message: str, known: Knowledge) -> Reply:
    """Yes or no. `asked` is what "yes" would confirm: "is the heart normal?" denies a finding."""
    names = list(dict.fromkeys(each.finding for each in asked))
    if asks_particulars(message, [text for _, text in statements_on(names, known)]):
        return particulars(names, message, known)
    denying = all(mention.assertion == "absent" for mention in asked)
    asked = [mention for mention in asked if denying or mention.assertion != "absent"]
    said = {mention.finding: _claim_as_asked(mention, known) for mention in asked}
    if len(said) > len(REGIONS["lungs"]):  # "is it normal?" covers any finding at all
        said |= {name: claim for name, claim in known.reported.items() if claim != "absent"}
    if not denying and EACH_ALONE.search(message) and len(set(said.values())) > 1:
        return described(list(said), known)
    for claim, word in (
        ("present", "No" if denying else "Yes"),
        ("possible", "Possibly" + " not" * denying),
    ):
        if stated := [name for name in said if said[name] == claim]:
            caveats = grounds_for(stated, known)
            fits = {_as_described(m, known) for m in asked if m.finding in stated} or {True}
            if fits == {False} and not denying:
                return Reply("No", caveats=caveats)
            if True not in fits:
                return particulars(stated, message, known)
            return Reply(word, confidence=_probability(stated[0], known), caveats=caveats)
    if unknown := [name for name in said if said[name] is None]:
        denied = [name for name in said if said[name]]
        if not (known.findings or denied):
            return quote(message, known)
        return cannot_tell(unknown, denied, known)
    chances = [_probability(name, known) for name in said]
    confidence = None if None in chances else 1 - max(filter(None, chances), default=0)
    return Reply(
        "Yes" if denying else "No", confidence=confidence, caveats=grounds_for(said, known)[:3]
    )


def particulars(names: Sequence[str], message: str, known: Knowledge) -> Reply:
    """For a question on more than a finding's presence, which only a report can answer."""
    if not known.findings or any(is_from_report(name, known) for name in names):
        return quote(message, known)
    stated = [name for name in names if known.claim(name) in ("present", "possible")]
    if not stated:
        return described(names, known)
    texts = [statement(name, known.claim(name) or "") for name in stated]
    return declined(" ".join([*texts, ONLY_PRESENCE]), *grounds_for(stated, known))


def _as_described(asked: Mention, known: Knowledge) -> bool | None:
    """Whether the report gives the side, place and degree asked about. None: it does not say."""
    stated = [m for m, _ in statements_on([asked.finding], known) if m.assertion != "absent"]
    for kind in ("side", "place", "severity"):
        wanted = getattr(asked, kind)
        given = {getattr(mention, kind) for mention in stated} - {""}
        if kind == "side" and ("bilateral" in given or {"left", "right"} <= given):
            given |= {wanted}
        if wanted and wanted not in given:
            is_opposite = any(wanted in one and given <= other for one, other in OPPOSITES)
            return False if given and is_opposite else None
        stated = [m for m in stated if not wanted or getattr(m, kind) in (wanted, "bilateral")]
    return True


def _claim_as_asked(asked: Mention, known: Knowledge) -> str | None:
    """The claim, mindful of the side that the question names."""
    stated = [mention for mention, _ in statements_on([asked.finding], known)]
    sided = [mention for mention in stated if mention.side]
    if asked.side and sided:
        same = [each for each in sided if each.side in (asked.side, "bilateral")]
        if asked.side == "bilateral" and {"left", "right"} <= {
            m.side for m in sided if m.assertion != "absent"
        }:
            same = sided
        if not any(each.assertion != "absent" for each in same):
            return "absent" if same or any(each.assertion != "absent" for each in sided) else None
    is_denied = any(m.finding == asked.finding and m.assertion == "absent" for m in stated)
    kinds = [mention.finding for mention in stated if mention.assertion != "absent"]
    if is_denied and kinds and not any(covers(asked.finding, kind) for kind in kinds):
        return "absent"  # "congestion, but no edema"
    return known.claim(asked.finding)


def _probability(name: str, known: Knowledge) -> float | None:
    finding = known.findings.get(name)
    return finding.probability if finding and not is_from_report(name, known) else None
