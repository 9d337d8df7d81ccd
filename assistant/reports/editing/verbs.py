"""Carry out one operation, by its verb and by what its words turn out to name."""

import re

from assistant.reports.editing import (
    advice,
    descriptions,
    replacements,
    statements,
    wording,
)
from assistant.reports.editing.attributes import Phrase, read_phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import organs_named
from assistant.reports.editing.operations import Operation
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.references import with_name, with_same_side, without_landmark
from assistant.reports.editing.targets import Request, akin, at, named, not_found
from assistant.reports.editing.words import IT, drop, has, marked, regex, table
from assistant.reports.labeler import label
from assistant.reports.vocabulary import display_name, family

_NORMAL = r"(?:(?:within )?@normal(?: limits| in size| sized?)?|good|not enlarged)"


def apply(request: Request, operation: Operation) -> None:
    verb, described = operation.verb, operation.value
    for spoken, written in table("descriptions").items() if verb == "set" else ():
        described = regex(spoken).sub(written, described)
    term, value = (
        read_phrase(drop("^(?:the|an?) ", with_same_side(request, text)))
        for text in (operation.term, described)
    )
    if verb in ("add", "deny", "remove"):
        term = with_name(request, term)
    if verb in ("deny", "remove"):
        term = without_landmark(term)
    if verb == "add" and operation.section == "indication":
        wording.add_to_history(request, term)
    elif verb in ("add", "set") and has(
        "^(?:(?:patient|@copula|been|now|status post) )*extubated$", value.text or term.text
    ):
        _deny(request, read_phrase("endotracheal tube"))
    elif verb == "set" and not value.words and _renamed(request, term):
        _add(request, read_phrase(f"{value.text} {term.text}"))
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
    elif (said := regex("(.+?) (?:is|are) (.+)").fullmatch(phrase.text)) and _stated(
        request, said[1]
    ):
        _change(request, read_phrase(said[1]), read_phrase(said[2]), describes=True)
    elif (pair := regex(r"(\w+) (with (.+))").fullmatch(phrase.text)) and _stated(request, pair[1]):
        _change(request, read_phrase(pair[1]), read_phrase(pair[2]), describes=True)
    elif (counted := regex("(@count) (.+)").fullmatch(phrase.text)) and _recounts(
        request, counted[2]
    ):
        _change(request, read_phrase(counted[2]), read_phrase(counted[1]), describes=True)
    elif vaguer := _renamed(request, phrase):
        replacements.change(request, vaguer, phrase, describes=False)
    else:
        statements.add(request, phrase)


def _renamed(request: Request, phrase: Phrase) -> Phrase | None:
    """What "it's a hydropneumothorax" gives another name: the one stated thing that is like it."""
    is_naming = has(f"@naming (?:@modifier )*{IT}", marked(request.instruction, phrase.core))
    if not is_naming or not phrase.findings or named(request.stated, phrase):
        return None
    broader = phrase.findings | set(map(family, phrase.findings)) - {"support_devices"}
    found = [passage for passage in request.stated if akin(broader, passage.findings)]
    return read_phrase(display_name(min(found[0].findings))) if found else None


def _is_addition(instruction: str) -> bool:
    adds = has(r"(?:as well|too|in addition)\W*$|also (?:recommend|advise|suggest)", instruction)
    return adds and not has("@corrective|@altering", instruction)


def _stated(request: Request, term: str) -> list[Passage]:
    thing = read_phrase(term)
    return at(named(request.stated, thing), thing)


def _recounts(request: Request, term: str) -> bool:
    is_counted = any(has("@count", passage.alone) for passage in _stated(request, term))
    return is_counted and not has("@additive|more", request.instruction)


def _deny(request: Request, phrase: Phrase) -> None:
    if not (advice.names_advice(phrase) or has("^@test$", phrase.core)):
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
    elif not (phrase.words or has("^@organ_only$", phrase.text)) or _is_one_word(request, phrase):
        request.touched |= set(label(request.report)) if has("@hedge", phrase.text) else set()
        if not wording.replace_words(request, phrase.text, ""):
            raise not_found(phrase)
    else:
        statements.remove(request, phrase)


def _is_one_word(request: Request, phrase: Phrase) -> bool:
    """Whether only a word is to go: without "spontaneous", the pneumothorax is still there."""
    if has(r"\bthe (?:words?|phrase)\b", request.instruction) or has(
        "^@hedge_adverb$", phrase.text
    ):
        return True
    if phrase.findings or organs_named(phrase.text) or not has("^@adjective$", phrase.text):
        return False
    after = [regex(rf"\b{re.escape(phrase.text)} (.+)").search(p.text) for p in request.stated]
    return any(rest and names_finding(rest[1]) for rest in after)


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
    if not _stated(request, device.text):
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
