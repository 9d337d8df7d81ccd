"""Tell whether a question asks more of a finding than yes or no can say.

"Is the tube too deep?" names a tube, but that there is one does not make the answer yes. Side,
place and degree are no particulars here, as the labeler reads them in a report.
"""

import re
from collections.abc import Iterable, Sequence

from assistant.reports import asking, glossary
from assistant.reports.labeler import Mention
from assistant.reports.tagging import Tag, clauses
from assistant.reports.vocabulary import family, read_data

_DEFINITE = re.compile(r"\b(?:the|that|those|these|his|her|my)(?: \w+)?$", re.IGNORECASE)
_LANDMARKS = {"trachea", "chamber", "diaphragm", "other"}
_WHEREABOUTS = {"side", "sided", "lung", "lobe", "zone"}


def asks_particulars(message: str, stated: Sequence[str] = ()) -> bool:
    """`stated` are a report's sentences on the findings that the message names."""
    asked = asking.asked_in(message)
    if not asked:
        return False
    # What comes before the finding's own clause is small talk.
    opening = max(message.rfind(mark, 0, asked[0].start) for mark in ".,;:!?") + 1
    question = " " * opening + message[opening:]
    tags = asking.tags_of(question)
    rest = _without(question, (tag for tag in tags if _is_settled(tag, asked)))
    unread = " ".join(question[tag.start : tag.end] for tag in tags if tag.role == "unread")
    return (
        asking.reads(read_data("asking")["particular"], rest)
        or any(not term.everyday for term in glossary.terms_in(unread))
        or any(len(each.having("finding")) > 1 for each in clauses(question, question=True))
        or _names_another_bone(question, tags, stated)
        or _takes_it_as_there(rest, tags)
    )


def _is_settled(tag: Tag, asked: Sequence[Mention]) -> bool:
    """Whether the labeler has made of these words all that they say."""
    if tag.role == "state" or tag.value == "acute":
        return any(m.blanket or (m.start < tag.end and tag.start < m.end) for m in asked)
    if tag.role == "organ":
        return tag.value not in _LANDMARKS
    return tag.role in ("finding", "side", "place", "severity") and bool(tag.value)


def _names_another_bone(question: str, tags: list[Tag], stated: Sequence[str]) -> bool:
    """To the labeler a fracture is of any bone."""
    bones = [question[t.start : t.end] for t in tags if t.value in ("bones", "spine")]
    bone = asking.subject_stems(" ".join(bones)) - {"bone", "bony"}
    is_same = stated and all(bone <= asking.subject_stems(each) for each in stated)
    return bool(bone and not is_same) and any(tag.role == "finding" for tag in tags)


def _takes_it_as_there(rest: str, tags: list[Tag]) -> bool:
    """As "line ok?", "NG in the stomach?" and "is the effusion spreading?" do."""
    named = [tag for tag in tags if tag.role == "finding"]
    states = {tag.value for tag in tags if tag.role == "state"}
    if named and "normal" in states:
        return True
    is_device = any(family(tag.value) == "support_devices" for tag in named)
    if is_device and any(tag.role == "organ" and tag.value in _LANDMARKS for tag in tags):
        return True
    is_definite = any(_DEFINITE.search(rest[: tag.start].rstrip()) for tag in named)
    says_more = "abnormal" in states or set(asking.telling_words(rest)) - _WHEREABOUTS
    return is_definite and bool(says_more)


def _without(text: str, tags: Iterable[Tag]) -> str:
    """With the tags blanked, so that the other spans stay as they are."""
    for tag in tags:
        text = text[: tag.start] + " " * (tag.end - tag.start) + text[tag.end :]
    return text
