"""Tell a change from the reason for it, which the decoder may take for one more."""

import re

from assistant.reports.editing.attributes import read_phrase
from assistant.reports.editing.instructions import findings_in, parts
from assistant.reports.editing.operations import Operation
from assistant.reports.editing.passages import passages
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.targets import has_words
from assistant.reports.editing.words import has


def reasons(operations: list[Operation], instruction: str, report: str) -> list[Operation]:
    """Those that stand for a reason, and name neither a finding nor anything in the report."""
    found = [each for each in operations if _is_reason(each, operations, instruction, report)]
    return found if len(found) < len(operations) else []


def _is_reason(own: Operation, every: list[Operation], instruction: str, report: str) -> bool:
    words = set(content_words(f"{own.term} {own.value}"))
    home = max(
        parts(instruction), key=lambda p: len(words & {*content_words(p.text)}), default=None
    )
    if not (home and own.term) or own.verb == "recommend":
        return False
    if not (home.is_reason or (own.verb == "add" and words.isdisjoint(content_words(home.text)))):
        return False
    if own.verb == "set" and has("fissure|heart border", own.value):
        return any(each != own and each.verb == "set" for each in every)  # it argues for a lobe
    is_stated = any(has_words(p, read_phrase(own.term).words) for p in passages(report))
    is_stated |= has(rf"\b{re.escape(own.term)}\b", report)
    is_stated &= own.verb != "add" and not has("^(?:line|film|study)$", own.term)
    is_shown = own.verb == "add" and has(r"there(?: is| are|'?s)|\bsee\b", home.text)
    return not (is_stated or is_shown or findings_in(f"{own.term} {own.value}"))
