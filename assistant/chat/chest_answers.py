"""Open questions about findings: what is there, where and how large, and on what evidence."""

import re

from assistant.chat.grounds import (
    described,
    grounds_for,
    is_from_report,
    listed,
    statements_on,
)
from assistant.chat.knowledge import Knowledge
from assistant.chat.quotes import NOT_FOUND, quote, quote_if_any
from assistant.chat.reply import Reply, declined
from assistant.reports import asking, glossary
from assistant.reports.labeler import Mention, mentions
from assistant.reports.support import statement
from assistant.reports.vocabulary import family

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


def describe(region: str, message: str, known: Knowledge) -> Reply:
    named = [each.finding for each in mentions(f"{message}.") if not each.blanket]
    if names := list(dict.fromkeys(named)):
        return described(names, known) if known.findings else quote(message, known)
    is_quotable = not known.findings and asking.subject_stems(message)
    if is_quotable and (found := quote_if_any(message, known)):
        return found
    if region in REGIONS:
        if re.search(REGION_WORDS[region], message, re.IGNORECASE):
            return described(REGIONS[region], known)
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
            f"I state no finding, but can't exclude {listed(known.uncertain, 'or')}.",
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
    stated = [pair for pair in statements_on(names, known) if pair[0].assertion != "absent"]
    values = {_value(mention, attribute): sentence for mention, sentence in reversed(stated)}
    values.pop("", None)
    is_device = any(family(name) == "support_devices" for name in names)
    # Of several things, or of where a tube ends, the sentences say more than one value can.
    if len(values) == 1 and not (is_device and attribute != "side"):
        [(value, sentence)] = values.items()
        if not (attribute == "size" and re.search(r"\b(from|was|previously) \d", sentence)):
            return Reply(value.capitalize(), caveats=(f"From the report: {sentence}",))
    if not known.findings or any(is_from_report(mention.finding, known) for mention, _ in stated):
        return quote(message, known)
    if names and all(known.claim(name) == "absent" for name in names):
        return described(names, known)
    if not names and (found := quote_if_any(message, known)):
        return found
    what = DETAILS.get(attribute, "that")
    return declined(
        f"I can't tell {what}: I only estimate whether a finding is there.",
        *grounds_for(names, known),
    )


def explain(message: str, known: Knowledge) -> Reply:
    """The evidence as it is: a probability or the report's words, never an imagined sign."""
    names = _topics(message, known)
    if not (names or known.findings):
        return quote(message, known)
    if not names:
        return declined("Name the finding that you would like explained.")
    lines = list(grounds_for(names[:3], known)) or [f"I have no evidence on {listed(names)}."]
    if len(names) == 1 and (sign := glossary.sign(family(names[0]))):
        lines.append(f"What to look for, in general: {sign}")
    return Reply("\n".join(lines))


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
