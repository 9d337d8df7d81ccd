"""Decide whether the decoder's answer may be shown."""

import re
from collections.abc import Collection

from assistant.chat import chest_answers, yes_or_no
from assistant.chat.knowledge import Knowledge
from assistant.chat.quotes import quote, quote_if_any
from assistant.chat.reply import Reply, declined
from assistant.model.manifest import AnswerCuts
from assistant.reports import asking
from assistant.reports.labeler import OPEN_QUESTION, mentions
from assistant.reports.particulars import asks_particulars

SPATIAL = re.compile(
    r"\b(left|right|bilateral\w*|upper|lower|middle|lobes?|apex|apical|bas(e|es|al|ilar)|top|bottom"
    r"|cent(er|re|ral)|mild|moderate|severe|small|large|\d+(\.\d+)? ?[cm]m)\b",
    re.IGNORECASE,
)
ON_DISEASE = re.compile(
    r"abnormal|disease|lesion|patholog|finding|diagnos|condition|wrong|alarming", re.I
)
ON_PLACE = re.compile(r"\bwhere\b|\bwhich (side|organ|part|lobe|lung)\b", re.I)
BEYOND_THE_FILM = re.compile(r"\b(causes?|causing|caused (by|it|this|that|the)|symptoms?)\b", re.I)
PROJECTION = re.compile(r"\b(?:AP|PA)\b", re.I)
UNCHECKED = "This is the decoder's answer; no classifier has checked it."


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{4,}", text.lower()))


def is_yes_or_no(answer: str) -> bool:
    return answer.lower().rstrip(".") in ("yes", "no")


def _is_on_disease(message: str, answer: str) -> bool:
    return bool(ON_DISEASE.search(message) or mentions(answer))


def kind_of(message: str, answer: str) -> str:
    """Which of the `AnswerCuts` an answer must pass."""
    if SPATIAL.search(answer):
        return "spatial"
    is_on_disease = _is_on_disease(message, answer) or asking.findings_named(message)
    return "disease" if is_on_disease and not is_yes_or_no(answer) else "general"


def checked_answer(
    message: str,
    answer: str,
    confidence: float,
    known: Knowledge,
    cuts: AnswerCuts,
    question_words: Collection[str],
) -> Reply:
    if settled := _from_findings(message, answer, known):
        return settled
    # A decoder says "no" to any word that it has seldom met, and is sure of it.
    doubted = words(message) if is_yes_or_no(answer) else words(answer) & words(message)
    if unmet := sorted(filter(asking.subject_stems, doubted.difference(question_words))):
        untrained = f"I can't tell: I was trained on too few questions about “{unmet[0]}”."
        return quote_if_any(message, known) or declined(untrained)
    if not answer or confidence < getattr(cuts, kind_of(message, answer)):
        return declined("I can't tell that from this image.")
    return Reply(answer, confidence=confidence, caveats=(UNCHECKED,))


def projection_answer(message: str, answer: str, known: Knowledge, *, tuned: bool) -> Reply | None:
    """AP or PA is the header's to say. Unless its user tuned it, a decoder calls every film PA."""
    projection, named = known.study.projection, PROJECTION.findall(message)
    is_closed = is_yes_or_no(answer) and len(named) == 1 and not mentions(message)
    if known.study.view != "frontal" or not (is_closed or PROJECTION.match(answer)):
        return None
    if not projection:
        return None if tuned else declined("I can't tell AP from PA without a DICOM header.")
    text = ("Yes" if named[0].upper() == projection else "No") if is_closed else projection
    return Reply(text, caveats=("From the DICOM header.",))


def _from_findings(message: str, answer: str, known: Knowledge) -> Reply | None:
    """The reply to a question that the statuses or the report must settle, not the decoder."""
    asked = asking.asked_in(message)
    is_reported = any(known.claim(mention.finding) for mention in asked)
    if not (known.findings or is_reported or known.study.sight is None):
        return None
    if is_yes_or_no(answer) and asked and not OPEN_QUESTION.match(message):
        return yes_or_no.confirm(asked, message, known)
    if known.study.sight is None:
        return quote(message, known)
    if BEYOND_THE_FILM.search(message):
        return declined("I can't tell a finding's cause or symptoms from the film.")
    if not asked and is_yes_or_no(answer) and asking.asks_health(message):
        return chest_answers.elsewhere(message, known)
    is_follow_up = asking.refers_back(message) and asking.findings_named(known.topic)
    if not asked and is_follow_up and asking.narrowing_words(message):
        return chest_answers.detail("", message, known)
    if not (asked or _is_on_disease(message, answer)):
        return None
    if SPATIAL.search(answer) or ON_PLACE.search(message):
        return chest_answers.detail("place", message, known)
    names = list(dict.fromkeys(mention.finding for mention in asked))
    if not 0 < len(names) <= 3:
        return chest_answers.describe("all", "", known)
    if asks_particulars(message):
        return yes_or_no.particulars(names, message, known)
    return chest_answers.explain(message, known)
