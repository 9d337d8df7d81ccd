"""Apply the operations of one instruction to a report: all of them, or none."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from assistant.reports.editing import verbs
from assistant.reports.editing.checks import (
    accounting,
    check_result,
    collateral,
    consistency,
    grounding,
)
from assistant.reports.editing.checks.edit import Edit
from assistant.reports.editing.differences import diff
from assistant.reports.editing.instructions import changes_in
from assistant.reports.editing.mending import mended
from assistant.reports.editing.operations import (
    UNCLEAR,
    MisreadError,
    NotFoundError,
    Operation,
    RefusalError,
    parse,
)
from assistant.reports.editing.passages import passages
from assistant.reports.editing.placement import with_fresh_impression
from assistant.reports.editing.reasons import reasons
from assistant.reports.editing.spelling import written_out
from assistant.reports.editing.targets import Request

# Of the edits that pass every check on a less likely reading than this, most are wrong.
MIN_CONFIDENCE = 0.15
UNSURE = "I am not sure how to read that. Please give one change at a time, in other words."


@dataclass(frozen=True)
class Correction:
    """`refusal` tells the user why the report is unchanged; it is "" if the edit was made."""

    report: str
    diff: str = ""
    refusal: str = ""
    notes: tuple[str, ...] = ()
    """What the user should look at beside the diff."""


def correct(
    report: str,
    operations: str,
    instruction: str,
    *,
    confidence: float = 1,
    read_each: Callable[[list[str]], list[str]] = lambda _: [],
    second_thoughts: Callable[[], Iterable[str]] = list,
) -> Correction:
    """Apply the decoder's `operations`, if they and their result keep to the `instruction`.

    If they are at fault, its other readings are tried: first of each change on its own, since it
    reads short instructions best, and then what else it nearly wrote.
    """
    try:
        correction = _corrected(report, operations, instruction)
        return correction if confidence >= MIN_CONFIDENCE else Correction(report, refusal=UNSURE)
    except RefusalError as error:
        refusal = error

    pieces = changes_in(instruction)
    if isinstance(refusal, MisreadError | NotFoundError) and pieces != [instruction.strip(" .,")]:
        joined = " ; ".join(each for each in read_each(pieces) if each != "unclear")
        with suppress(RefusalError):
            return _corrected(report, joined, instruction, sparing=True)
    for reading in second_thoughts() if isinstance(refusal, MisreadError) else ():
        with suppress(RefusalError):
            for operation in parse(reading):
                accounting.check_plain(operation)
            return _corrected(report, reading, instruction, sparing=True)
    return Correction(report, refusal=str(refusal))


def _corrected(
    report: str, operations: str, instruction: str, *, sparing: bool = False
) -> Correction:
    """A `sparing` reading may have no operation that changes nothing: that one is a guess."""
    if not passages(report):
        raise RefusalError("The report has no findings to correct.")
    steps = mended(parse(operations), instruction, report)
    instruction = written_out(instruction, report, shouted=instruction.isupper())
    passed_over = reasons(steps, instruction, report)
    steps = [each for each in steps if each not in passed_over]
    edit = Edit(steps, instruction, report, _applied(report, steps, instruction, sparing))
    check_result(edit)
    edited = edit.after
    unwritten = [each.term for each in passed_over if each.verb == "add"]
    notes = [f'I took "{term}" for a reason, and left it out.' for term in unwritten]
    if not any(operation.section or operation.term == "impression" for operation in steps):
        edited = with_fresh_impression(edited, report)
        consistency.check_consistent(report, edited)
        notes += [f"Check that this still holds: {text}" for text in collateral.doubtful(edit)]
    return Correction(edited, diff(report, edited), notes=tuple(notes))


def _applied(report: str, steps: list[Operation], instruction: str, sparing: bool) -> str:
    edited = report
    for operation in steps:
        grounding.check_grounded(operation, instruction)
        request = Request(edited, instruction, operation.section, original=report)
        verbs.apply(request, operation)
        consistency.check_kept(edited, request.report, request.touched)
        if sparing and request.report == edited:
            raise MisreadError(UNCLEAR)
        edited = request.report
    return edited
