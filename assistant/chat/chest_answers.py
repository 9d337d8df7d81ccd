"""Answers about findings, from the statuses and the report, so that they never disagree."""

import re
from collections.abc import Iterable, Sequence

from assistant.chat.knowledge import Knowledge
from assistant.chat.reply import Reply, declined
from assistant.reports import glossary
from assistant.reports.labeler import Mention, mentions, unread_words
from assistant.reports.sections import sentences
from assistant.reports.support import statement
from assistant.reports.vocabulary import display_name, expand_abbreviations, family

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
UNMENTIONED = "Not mentioned in the report"


def confirm(asked: Sequence[Mention], message: str, known: Knowledge) -> Reply:
    """Yes or no. `asked` is what "yes" would confirm: "is the heart normal?" denies a finding."""
    denying = all(mention.assertion == "absent" for mention in asked)
    asked = [mention for mention in asked if denying or mention.assertion != "absent"]
    said = {mention.finding: _claim_as_asked(mention, known) for mention in asked}
    if len(said) > len(REGIONS["lungs"]):  # "is it normal?" covers any finding at all
        said |= {name: claim for name, claim in known.reported.items() if claim != "absent"}
    if (
        not denying
        and re.search(r"\bboth\b|\band\b", message, re.I)
        and len(set(said.values())) > 1
    ):
        return _described(list(said), known)
    for claim, word in (
        ("present", "No" if denying else "Yes"),
        ("possible", "Possibly" + " not" * denying),
    ):
        if stated := [name for name in said if said[name] == claim]:
            caveats = _grounds(stated, known)
            if any(m.side or m.place or m.severity for m in asked) and not _from_report(
                stated[0], known
            ):
                return declined(
                    f"{statement(stated[0], claim)} I can't tell its side, place or size.", *caveats
                )
            return Reply(word, confidence=_probability(stated[0], known), caveats=caveats)
    if unknown := [name for name in said if said[name] is None]:
        return _cannot_tell(unknown, [name for name in said if said[name]], known)
    chances = [_probability(name, known) for name in said]
    confidence = None if None in chances else 1 - max(filter(None, chances), default=0)
    return Reply(
        "Yes" if denying else "No", confidence=confidence, caveats=_grounds(said, known)[:3]
    )


def describe(region: str, message: str, known: Knowledge) -> Reply:
    if named := [each.finding for each in mentions(f"{message}.") if not each.blanket]:
        return _described(list(dict.fromkeys(named)), known)
    if region in REGIONS:
        if re.search(REGION_WORDS[region], message, re.IGNORECASE):
            return _described(REGIONS[region], known)
        # The decoder knows six regions, and would file the diaphragm under the nearest.
        quoted = quote(message, known)
        return quoted if quoted.caveats or not known.findings else declined(OTHER_REGION)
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


def detail(attribute: str, topic: str, known: Knowledge) -> Reply:
    """Side, place, size or severity. Only a report can give them: the head does not see them."""
    names = _topics(topic, known)
    stated = [pair for pair in _statements(names, known) if pair[0].assertion != "absent"]
    if attribute in DETAILS:
        for mention, sentence in stated:
            parts = {
                "place": (mention.side, mention.place),
                "size": (mention.size or mention.severity,),
            }
            if value := " ".join(
                filter(None, parts.get(attribute) or [getattr(mention, attribute)])
            ):
                return Reply(value.capitalize(), caveats=(f"From the report: {sentence}",))
    if any(_from_report(m.finding, known) for m, _ in stated) or not (names or known.findings):
        return quote(topic, known, [text for _, text in stated])
    if names and all(known.claim(name) == "absent" for name in names):
        return _described(names, known)
    if known.report and not names and (quoted := quote(topic, known)).text != UNMENTIONED:
        return quoted
    if not known.findings:
        return Reply(UNMENTIONED)
    what = DETAILS.get(attribute, "that")
    return declined(
        f"I can't tell {what}: I only estimate whether a finding is there.", *_grounds(names, known)
    )


def explain(topic: str, known: Knowledge) -> Reply:
    """The evidence as it is: a probability or the report's words, never an imagined sign."""
    names = _topics(topic, known)
    if not names:
        return declined("Name the finding that you would like explained.")
    lines = list(_grounds(names[:3], known)) or [f"I have no evidence on {_listed(names)}."]
    if len(names) == 1 and (sign := glossary.sign(family(names[0]))):
        lines.append(f"What to look for, in general: {sign}")
    return Reply("\n".join(lines))


def quote(message: str, known: Knowledge, chosen: Sequence[str] = ()) -> Reply:
    """The report's own sentences on the subject of a question."""
    if not chosen:
        wanted = _stems(
            " ".join(unread_words(message))
            + " "
            + " ".join(e.term for e in glossary.terms_in(message))
        )
        overlap = {
            each.text: len(wanted & _stems(f"{each.section} {each.heading} {each.text}"))
            for each in sentences(known.report or "")
        }
        chosen = [text for text, count in overlap.items() if count == max(overlap.values()) > 0]
    if not chosen:
        return Reply(UNMENTIONED)
    return Reply(" ".join(list(dict.fromkeys(chosen))[:3]), caveats=("Quoted from the report.",))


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
    return known.claim(asked.finding)


def _described(names: Sequence[str], known: Knowledge) -> Reply:
    quoted = _statements(names, known)
    covered = {name for mention, _ in quoted for name in (mention.finding, family(mention.finding))}
    rest = {name: known.claim(name) for name in names if name not in covered}
    texts = [*dict.fromkeys(text for _, text in quoted)]
    texts += [statement(name, claim) for name, claim in rest.items() if claim]
    unknown = [name for name, claim in rest.items() if not claim]
    if not texts:
        return _cannot_tell(unknown, [], known)
    caveats = (f"I can't tell about {_listed(unknown)}.",) if unknown and known.findings else ()
    return Reply(" ".join(texts), caveats=caveats)


def _cannot_tell(unknown: Sequence[str], denied: Sequence[str], known: Knowledge) -> Reply:
    if not known.findings:
        quoted = dict.fromkeys(text for _, text in _statements(denied, known))
        return Reply(" ".join(quoted) or UNMENTIONED)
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
            quoted = [f"From the report: {text}" for _, text in _statements([name], known)]
            lines += quoted or [f"You took {display_name(name)} out of the report."]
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


def _topics(topic: str, known: Knowledge) -> list[str]:
    """The findings that a turn names; if it names nothing at all, those that are stated."""
    named = list(dict.fromkeys(mention.finding for mention in mentions(topic)))
    if named or glossary.terms_in(topic):
        return named
    return [name for name, claim in known.claims.items() if claim != "absent"]


def _stems(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"\w{3,}", expand_abbreviations(text).lower())}


def _listed(names: Sequence[str], joint: str = "and") -> str:
    *others, last = map(display_name, names)
    return f"{', '.join(others)} {joint} {last}" if others else last
