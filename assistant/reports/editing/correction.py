"""Apply the operations of one instruction to a report: all of them, or none."""

from dataclasses import dataclass

from assistant.reports.editing import (
    checks,
    grounding,
    verbs,
)
from assistant.reports.editing.differences import diff
from assistant.reports.editing.mending import mended
from assistant.reports.editing.operations import MisreadError, RefusalError, parse
from assistant.reports.editing.passages import passages
from assistant.reports.editing.placement import with_fresh_impression
from assistant.reports.editing.spelling import written_out
from assistant.reports.editing.targets import Request


@dataclass(frozen=True)
class Correction:
    """`refusal` tells the user why the report is unchanged; it is "" if the edit was made."""

    report: str
    diff: str = ""
    refusal: str = ""
    misread: bool = False
    """Whether the operations were at fault, so that another reading is worth a try."""


def correct(report: str, operations: str, instruction: str) -> Correction:
    """Apply the decoder's `operations`, if they and their result keep to the `instruction`."""
    try:
        edited = _edited(report, operations, instruction)
    except RefusalError as refusal:
        return Correction(report, refusal=str(refusal), misread=isinstance(refusal, MisreadError))
    return Correction(edited, diff(report, edited))


def _edited(report: str, operations: str, instruction: str) -> str:
    if not passages(report):
        raise RefusalError("The report has no findings to correct.")
    steps = mended(parse(operations), instruction, report)
    instruction = written_out(instruction, report)
    edited = report
    for operation in steps:
        grounding.check_grounded(operation, instruction)
        request = Request(edited, instruction, operation.section, original=report)
        verbs.apply(request, operation)
        checks.check_kept(edited, request.report, request.touched)
        edited = request.report
    if edited == report:
        grounding.check_findings_handled(steps, instruction, report, edited)
        raise RefusalError("The report already says that.")
    grounding.check_complete(steps, instruction, report, edited)
    checks.check_worded(report, edited, [each.value or each.term for each in steps])
    if any(operation.section or operation.term == "impression" for operation in steps):
        return edited
    edited = with_fresh_impression(edited, report)
    checks.check_consistent(report, edited)
    return edited
