"""Answers in the report's own words."""

from collections.abc import Iterable

from assistant.chat import refusals
from assistant.chat.knowledge import Knowledge
from assistant.chat.reply import Reply, declined
from assistant.reports import asking, lookup

UNMENTIONED = "Not mentioned in the report"
NOT_FOUND = "I could not find that in the report."
QUOTED = "Quoted from the report."


def quote(message: str, known: Knowledge) -> Reply:
    """The sentences on a question's subject. Only of a finding can we be sure there are none."""
    if found := quote_if_any(message, known):
        return found
    return Reply(UNMENTIONED) if asking.findings_named(message) else declined(NOT_FOUND)


def quote_if_any(message: str, known: Knowledge) -> Reply | None:
    found = lookup.about(message, known.report or "", earlier=known.topic)
    return _quoted(found, known) if found else None


def quote_topic(message: str, known: Knowledge) -> Reply | None:
    """The report's advice, conclusion or the like, if the question asks for one that it has."""
    found = lookup.on_topic(message, known.report or "", earlier=known.topic)
    return _quoted(found, known) if found else None


def decline(reason: str, message: str, known: Knowledge) -> Reply:
    """We give no advice and compare no studies, but the report's author may have."""
    refusal, told = refusals.BY_REASON.get(reason, refusals.OFF_TOPIC), quote_topic(message, known)
    if known.report and asking.cites_report(message):
        return told or declined(f"{NOT_FOUND} {refusal}")
    if told and reason in ("treatment", "prognosis", "comparison"):
        return declined(f"{refusal} The report says: {told.text}")
    return declined(refusal)


def _quoted(texts: Iterable[str], known: Knowledge) -> Reply:
    return Reply(" ".join(texts), caveats=(QUOTED, *known.closing.splitlines()))
