"""Apply the operations of one instruction to a report: all of them, or none."""

import re
from dataclasses import dataclass

from assistant.reports.editing import (
    advice,
    checks,
    descriptions,
    replacements,
    statements,
    wording,
)
from assistant.reports.editing.attributes import Phrase, read_phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import organs_named
from assistant.reports.editing.instructions import only_erases
from assistant.reports.editing.layout import diff
from assistant.reports.editing.operations import MisreadError, Operation, RefusalError, parse
from assistant.reports.editing.passages import passages
from assistant.reports.editing.placement import take_out, with_fresh_impression
from assistant.reports.editing.spelling import as_typed, written_out
from assistant.reports.editing.targets import Request, at, named, not_found
from assistant.reports.editing.words import drop, has, regex
from assistant.reports.labeler import label

_NORMAL = r"(?:(?:within )?@normal(?: limits| in size| sized?)?|good|not enlarged)"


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
    steps = [_spelt(operation, instruction, report) for operation in parse(operations)]
    instruction = written_out(instruction, report)
    steps = [step for step in steps if not _approves(step, instruction)] or steps
    edited = report
    for operation in steps:
        checks.check_grounded(operation, instruction)
        request = Request(edited, instruction, operation.section, original=report)
        _apply(request, operation)
        checks.check_kept(edited, request.report, request.touched)
        edited = request.report
    if edited == report:
        raise RefusalError("The report already says that.")
    checks.check_complete(steps, instruction, diff(report, edited))
    if any(operation.section or operation.term == "impression" for operation in steps):
        return edited
    edited = with_fresh_impression(edited, report)
    checks.check_consistent(report, edited)
    return edited


def _spelt(operation: Operation, instruction: str, report: str) -> Operation:
    """The operation in a report's spelling, without what the speaker said in passing."""
    typed = set(re.findall("[a-z]+", instruction.lower()))

    def spelt(text: str) -> str:
        text = re.sub("[A-Za-z]+", lambda word: as_typed(word[0], typed), text)
        if not has(rf"\b{re.escape(text)}", report):
            text = drop("(?:, )?@aside", text).strip(" ,") or text
        return written_out(text, report)

    erases = operation.verb == "deny" and only_erases(instruction)
    verb = "remove" if erases else operation.verb
    return Operation(verb, spelt(operation.term), spelt(operation.value), operation.section)


def _approves(operation: Operation, instruction: str) -> bool:
    """Whether it only stands for "the line is fine", said beside the change that is wanted."""
    is_praised = has(f"{re.escape(operation.term)} @approval", instruction)
    is_thing = names_finding(operation.term) and not organs_named(operation.term)
    return operation.value == "normal" and is_praised and is_thing


def _apply(request: Request, operation: Operation) -> None:
    verb = operation.verb
    term, value = (
        read_phrase(drop("^(?:the|an?) ", text)) for text in (operation.term, operation.value)
    )
    if verb in ("add", "set") and has(
        "^(?:patient )?(?:@copula )?extubated$", value.text or term.text
    ):
        _deny(request, read_phrase("endotracheal tube"))
    elif verb in ("set", "replace"):
        _change(request, term, value, describes=verb == "set")
    elif verb == "remove":
        _remove(request, term)
    elif verb == "recommend":
        advice.recommend(request, term)
    elif verb == "deny":
        _deny(request, term)
    else:
        _add(request, term)


def _add(request: Request, phrase: Phrase) -> None:
    normal = regex(rf"(.+?) (?:@copula )?{_NORMAL}|(?:normal|clear) (.+)").fullmatch(phrase.text)
    if has("^(?:there @copula )?@denial", phrase.text):
        _deny(request, read_phrase(drop("^there @copula", phrase.text)))
    elif absent := regex(r"(.+?) (?:@copula )?(?:not @seen|absent|resolved|gone)").fullmatch(
        phrase.text
    ):
        _deny(request, read_phrase(absent[1]))
    elif normal and organs_named(organ := normal[1] or normal[2]):
        statements.call_normal(request, read_phrase(organ))
    elif has("@advice", phrase.text):
        advice.recommend(request, phrase)
    elif (said := regex("(.+?) (?:is|are) (.+)").fullmatch(phrase.text)) and _is_stated(
        request, said[1]
    ):
        _change(request, read_phrase(said[1]), read_phrase(said[2]), describes=True)
    else:
        statements.add(request, phrase)


def _is_addition(instruction: str) -> bool:
    adds = has(r"(?:as well|too|in addition)\W*$|also (?:recommend|advise|suggest)", instruction)
    return adds and not has("@corrective|@altering", instruction)


def _is_stated(request: Request, term: str) -> bool:
    thing = read_phrase(term)
    return bool(at(named(statements.stated(request), thing), thing))


def _deny(request: Request, phrase: Phrase) -> None:
    if not advice.names_advice(phrase):
        for part in regex(r",? (?:or|nor) ").split(drop("^@denial", phrase.text)):
            statements.deny(request, read_phrase(part))
    elif given := advice.advice(request, phrase):
        advice.withdraw(request, given)
    else:
        advice.conclude(request, f"No {phrase.text} is needed")


def _remove(request: Request, phrase: Phrase) -> None:
    if wording.is_counted(phrase):
        wording.remove_counted(request, phrase)
    elif heading := wording.heading(request, phrase):
        wording.fill_heading(request, heading, "")
    elif advice.names_advice(phrase):
        if not (given := advice.advice(request, phrase)):
            raise not_found(phrase)
        advice.withdraw(request, given)
    elif not phrase.words or has(r"\bthe word\b", request.instruction):
        request.touched |= set(label(request.report)) if "doubt" in phrase.attributes else set()
        if not wording.replace_words(request, phrase.text, ""):
            raise not_found(phrase)
    else:
        statements.remove(request, phrase)


def _replace_quoted(request: Request, old: Phrase, new: Phrase) -> None:
    """A whole statement that gives way to a finding, or a finding to its denial, is both acts."""
    whole = [p for p in request.passages if p.denied and p.alone.lower() == old.text.lower()]
    if whole and new.findings and not has("@negation|@normal", new.text):
        _add(request, new)
        take_out(request, [p for p in request.passages if p.alone == whole[0].alone])
    elif (
        old.findings
        and has("@negation|@normal", new.text)
        and (new.findings or organs_named(new.text))
    ):
        statements.remove(request, old)
        _add(request, new)
    else:
        wording.replace_quoted(request, old, new)


def _recommend_move(request: Request, device: Phrase, move: Phrase) -> None:
    """A tube that needs advancing has not moved yet, so that is advice and not its position."""
    if not _is_stated(request, device.text):
        raise not_found(device)
    way = "advancing" if has("@advancing", move.text) else "withdrawing"
    extent = drop("^(?:needs? )?(?:@advancing|@retracting)(?: back)?", move.text)
    advice.recommend(request, read_phrase(f"{way} the {device.text} {extent}".strip()))


def _change(request: Request, old: Phrase, new: Phrase, *, describes: bool) -> None:
    if has("^(?:impression|conclusion)$", old.text):
        wording.replace_impression(request, new)
    elif heading := wording.heading(request, old):
        wording.fill_heading(request, heading, new.text)
    elif not describes and wording.is_quoted(request, old):
        _replace_quoted(request, old, new)
    elif advice.names_advice(old) and _is_addition(request.instruction):
        advice.recommend(request, new)
    elif advice.names_advice(old):
        advice.replace_advice(request, old, new)
    elif has("^(?:needs? )?(?:@advancing|@retracting)", new.text) and has(
        "needs?|should|must|please", request.instruction
    ):
        _recommend_move(request, old, new)
    elif has("^@denial", old.text) or has("^(?:present|positive|there)$", new.text):
        denied = drop("^@denial", old.text)
        _add(
            request,
            new
            if new.findings
            else read_phrase(f"{' '.join(new.attributes.values())} {denied}".strip()),
        )
    elif old.words and has(
        r"^(?:absent|none|negative|resolved|gone|removed|no|not (?:@seen|there))$", new.text
    ):
        _deny(request, old)
    elif old.words and has("^@denial", new.text) and new.findings:
        statements.remove(request, old)
        _deny(request, new)
    elif has(f"^{_NORMAL}$", new.text) and (
        old.words or organs_named(old.text) or has("@whole_study", old.text)
    ):
        descriptions.call_normal(request, old)
    elif negated := regex(r"(?:not|no longer) (?!in |on |at )(.+)").match(new.text):
        descriptions.negate(request, old, negated[1])
    else:
        replacements.change(request, old, new, describes=describes)
