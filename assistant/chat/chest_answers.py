"""Answers about findings, from the statuses and the report, so that they never disagree."""

import re
from collections.abc import Iterable, Sequence

from assistant.chat.knowledge import Knowledge
from assistant.chat.quotes import NOT_FOUND, UNMENTIONED, quote, quote_if_any
from assistant.chat.reply import Reply, declined
from assistant.reports import asking, glossary
from assistant.reports.editing.targets import covers
from assistant.reports.labeler import Mention, mentions
from assistant.reports.particulars import asks_particulars
from assistant.reports.support import statement
from assistant.reports.vocabulary import display_name, family

REGIONS = {
    "heart": ("cardiomegaly",),
    "lungs": (
        *("emphysema", "edema", "consolidation", "pneumonia"),
        *("atelectasis", "lung_opacity", "lung_lesion"),
    ),
    "pleura": ("pleural_effusion", "pneumothorax", "pleural_other"),
    "mediastinum": ("enlarged_cardiomediastinum",),
    "bones": ("fracture",),
    "devices": ("support_devices",),
}
REGION_WORDS = {
    "heart": "hea?rt|card",
    "lungs": "lung|pulm|parench|lobe|zone|air ?space|bases?|ap[ei]",
    "pleura": "pl[eu]+r|costophr|angle|lining",
    "mediastinum": "medias|middle",
    "bones": "bon[ey]|osse|rib|skelet|spine|clavic",
    "devices": "device|line|tube|hardware|cath|implant|support|wire",
}
OTHER_REGION = "I can't tell: I don't assess that part of the film."
DETAILS = {"side": "which side", "place": "where", "size": "the size", "severity": "how severe"}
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
    if asks_particulars(message, [text for _, text in _statements(names, known)]):
        return particulars(names, message, known)
    denying = all(mention.assertion == "absent" for mention in asked)
    asked = [mention for mention in asked if denying or mention.assertion != "absent"]
    said = {mention.finding: _claim_as_asked(mention, known) for mention in asked}
    if len(said) > len(REGIONS["lungs"]):  # "is it normal?" covers any finding at all
        said |= {name: claim for name, claim in known.reported.items() if claim != "absent"}
    if not denying and EACH_ALONE.search(message) and len(set(said.values())) > 1:
        return _described(list(said), known)
    for claim, word in (
        ("present", "No" if denying else "Yes"),
        ("possible", "Possibly" + " not" * denying),
    ):
        if stated := [name for name in said if said[name] == claim]:
            caveats = _grounds(stated, known)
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
        return _cannot_tell(unknown, denied, known)
    chances = [_probability(name, known) for name in said]
    confidence = None if None in chances else 1 - max(filter(None, chances), default=0)
    return Reply(
        "Yes" if denying else "No", confidence=confidence, caveats=_grounds(said, known)[:3]
    )


def describe(region: str, message: str, known: Knowledge) -> Reply:
    named = [each.finding for each in mentions(f"{message}.") if not each.blanket]
    if named:
        names = list(dict.fromkeys(named))
        return _described(names, known) if known.findings else quote(message, known)
    is_quotable = not known.findings and asking.subject_stems(message)
    if is_quotable and (found := quote_if_any(message, known)):
        return found
    if region in REGIONS:
        if re.search(REGION_WORDS[region], message, re.IGNORECASE):
            return _described(REGIONS[region], known)
        # The decoder knows six regions, and would file the diaphragm under the nearest.
        return elsewhere(message, known)
    stated = {
        mention.finding: text for mention, text in known.statements if mention.assertion != "absent"
    }
    covered = set(map(family, stated))
    texts = [
        *dict.fromkeys(stated.values()),
        *(statement(n, c) for n, c in known.claims.items() if c != "absent" and n not in covered),
    ]
    if known.uncertain and not texts:
        return declined(
            f"I state no finding, but can't exclude {_listed(known.uncertain, 'or')}.",
            *known.closing.splitlines(),
        )
    nothing = (
        "None is likely among the findings assessed" if known.findings else "None in the report"
    )
    return Reply(" ".join(texts) or nothing, caveats=tuple(known.closing.splitlines()))


def elsewhere(message: str, known: Knowledge) -> Reply:
    """For a part of the chest that the head has no finding for."""
    return quote_if_any(message, known) or declined(OTHER_REGION if known.findings else NOT_FOUND)


def detail(attribute: str, message: str, known: Knowledge) -> Reply:
    """Side, place, size or severity. Only a report can give them: the head does not see them."""
    names = _topics(message, known)
    stated = [pair for pair in _statements(names, known) if pair[0].assertion != "absent"]
    values = {_value(mention, attribute): sentence for mention, sentence in reversed(stated)}
    values.pop("", None)
    is_device = any(family(name) == "support_devices" for name in names)
    # Of several things, or of where a tube ends, the sentences say more than one value can.
    if len(values) == 1 and not (is_device and attribute != "side"):
        [(value, sentence)] = values.items()
        if not (attribute == "size" and re.search(r"\b(from|was|previously) \d", sentence)):
            return Reply(value.capitalize(), caveats=(f"From the report: {sentence}",))
    if not known.findings or any(_from_report(mention.finding, known) for mention, _ in stated):
        return quote(message, known)
    if names and all(known.claim(name) == "absent" for name in names):
        return _described(names, known)
    if not names and (found := quote_if_any(message, known)):
        return found
    what = DETAILS.get(attribute, "that")
    return declined(
        f"I can't tell {what}: I only estimate whether a finding is there.", *_grounds(names, known)
    )


def explain(message: str, known: Knowledge) -> Reply:
    """The evidence as it is: a probability or the report's words, never an imagined sign."""
    names = _topics(message, known)
    if not (names or known.findings):
        return quote(message, known)
    if not names:
        return declined("Name the finding that you would like explained.")
    lines = list(_grounds(names[:3], known)) or [f"I have no evidence on {_listed(names)}."]
    if len(names) == 1 and (sign := glossary.sign(family(names[0]))):
        lines.append(f"What to look for, in general: {sign}")
    return Reply("\n".join(lines))


def particulars(names: Sequence[str], message: str, known: Knowledge) -> Reply:
    """For a question on more than a finding's presence, which only a report can answer."""
    if not known.findings or any(_from_report(name, known) for name in names):
        return quote(message, known)
    stated = [name for name in names if known.claim(name) in ("present", "possible")]
    if not stated:
        return _described(names, known)
    texts = [statement(name, known.claim(name) or "") for name in stated]
    return declined(" ".join([*texts, ONLY_PRESENCE]), *_grounds(stated, known))


def _as_described(asked: Mention, known: Knowledge) -> bool | None:
    """Whether the report gives the side, place and degree asked about. None: it does not say."""
    stated = [m for m, _ in _statements([asked.finding], known) if m.assertion != "absent"]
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
    stated = [mention for mention, _ in _statements([asked.finding], known)]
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


def _described(names: Sequence[str], known: Knowledge) -> Reply:
    said = _statements(names, known)
    covered = {name for mention, _ in said for name in (mention.finding, family(mention.finding))}
    rest = {name: known.claim(name) for name in names if name not in covered}
    texts = [*dict.fromkeys(text for _, text in said)]
    texts += [statement(name, claim) for name, claim in rest.items() if claim]
    unknown = [name for name, claim in rest.items() if not claim]
    if not texts:
        return _cannot_tell(unknown, [], known)
    caveats = (f"I can't tell about {_listed(unknown)}.",) if unknown and known.findings else ()
    return Reply(" ".join(texts), caveats=caveats)


def _cannot_tell(unknown: Sequence[str], denied: Sequence[str], known: Knowledge) -> Reply:
    if not known.findings:
        texts = dict.fromkeys(text for _, text in _statements(denied, known))
        return Reply(" ".join(texts) or UNMENTIONED)
    families = list(dict.fromkeys(map(family, unknown))) if len(unknown) > 3 else unknown
    text = f"I can't tell: I can neither confirm nor exclude {_listed(families[:7], 'or')}."
    if denied:
        text += f" I found no {_listed(denied, 'or')}."
    return declined(text, *_grounds(unknown, known)[: 2 * (len(unknown) <= 2)])


def _grounds(names: Iterable[str], known: Knowledge) -> tuple[str, ...]:
    lines = []
    for name in names:
        finding = known.findings.get(family(name))
        if _from_report(name, known):
            said = [f"From the report: {text}" for _, text in _statements([name], known)]
            lines += said or [f"You took {display_name(name)} out of the report."]
        elif finding and finding.status == "not_assessed":
            lines.append(f"{finding.label} is not assessed: the model does not see it well enough.")
        elif finding:
            line = f"{finding.label}: the image classifier gives {finding.probability:.0%}."
            if finding.status == "present" and finding.precision is not None:
                line += f" Of the films it called so in validation, {finding.precision:.0%} had it."
            lines.append(line)
    return tuple(dict.fromkeys(lines))


def _from_report(name: str, known: Knowledge) -> bool:
    """Whether the report says more of this finding than a draft of ours would."""
    finding = known.findings.get(name)
    detailed = any(m.side or m.place or m.size or m.severity for m, _ in _statements([name], known))
    return name in known.reported and (finding is None or finding.source == "report" or detailed)


def _probability(name: str, known: Knowledge) -> float | None:
    finding = known.findings.get(name)
    return finding.probability if finding and not _from_report(name, known) else None


def _statements(names: Sequence[str], known: Knowledge) -> list[tuple[Mention, str]]:
    return [
        pair for pair in known.statements if {pair[0].finding, family(pair[0].finding)} & {*names}
    ]


def _value(mention: Mention, attribute: str) -> str:
    values = {
        "side": mention.side,
        "place": f"{mention.side} {mention.place}".strip(),
        "size": mention.size or mention.severity,
        "severity": mention.severity,
    }
    return values.get(attribute, "")


def _topics(message: str, known: Knowledge) -> list[str]:
    """The findings that a turn names; with no subject, those last named, or else all stated."""
    if named := list(dict.fromkeys(mention.finding for mention in mentions(message))):
        return named
    if asking.subject_stems(message) and (not known.findings or glossary.terms_in(message)):
        return []
    if known.topic:
        return list(dict.fromkeys(mention.finding for mention in asking.asked_in(known.topic)))
    return [name for name, claim in known.claims.items() if claim != "absent"]


def _listed(names: Sequence[str], joint: str = "and") -> str:
    *others, last = map(display_name, names)
    return f"{', '.join(others)} {joint} {last}" if others else last
