"""Refuse operations that say more than the instruction does, or less."""

import re
from collections import Counter

from assistant.reports import glossary
from assistant.reports.editing.attributes import (
    MEASURES,
    PATTERNS,
    canonical,
    find_attributes,
    read_phrase,
    spelt_out,
)
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.differences import changes
from assistant.reports.editing.instructions import asked, rejected
from assistant.reports.editing.operations import MisreadError, Operation, RefusalError
from assistant.reports.editing.passages import passages
from assistant.reports.editing.spelling import content_words, in_digits, nearest, same_word
from assistant.reports.editing.targets import akin, covers, is_device
from assistant.reports.editing.words import drop, has, regex, table
from assistant.reports.labeler import mentions
from assistant.reports.vocabulary import display_name

_FIGURE = r"\d+(?:\.\d+)?"
_TOLD = ("side", "level", "size", "interval", "severity", "place", "margin", "flow", "texture")


def check_grounded(operation: Operation, instruction: str) -> None:
    """Every side, number, term and negation of an operation must come from the instruction."""
    text = f"{operation.term} , {operation.value}"
    said = _values(instruction) | set(re.findall(_FIGURE, instruction))
    if has(r"\bboth\b", instruction) or {"left", "right"} <= said:
        said.add("bilateral")
    if invented := _values(text) - said:
        raise _misread(f'you did not say "{min(invented)}"')
    heard = content_words(
        " ".join([spelt_out(instruction), *map(display_name, _findings(instruction))])
    )
    units, given = (
        set(regex("@length_unit").findall(words.lower())) for words in (text, instruction)
    )
    if given and units - given:
        raise _misread(f'you did not say "{min(units - given)}"')
    checked = f"@keyword|@side|@denial|@level|{PATTERNS['size']}|{PATTERNS['number']}"
    for word in content_words(drop(checked, spelt_out(text))):
        if not (any(same_word(word, other) for other in heard) or nearest(word, heard)):
            raise _misread(f'you did not say "{word}"')
    numbers, typed = (Counter(re.findall(_FIGURE, each)) for each in (text, instruction))
    if typed and any(numbers[number] > count for number, count in typed.items()):
        raise _misread("you gave that number only once")
    # Any words can be added when asked for; unasked, only what names a finding is a statement.
    unasked = operation.verb == "add" and not has("@inserting|@existential|@writing", instruction)
    if unasked and not (mentions(f"{spelt_out(text)}.") or _names_a_term(text)):
        raise _misread(f'"{operation.term}" does not read as a finding')
    _check_wording(operation, instruction)
    for words in (operation.term, operation.value):
        whole = regex(rf"(?<![\w/-]){re.escape(words)}(?![\w/]|-\w)")
        if (
            words
            and has(rf"\b{re.escape(words)}[/-][a-z]", instruction)
            and not whole.search(drop("[- ]sided", instruction))
        ):
            raise _misread(f'"{words}" is only part of a word')
    value = rf"(?<![\w.]){re.escape(operation.value)}(?![\w-]|\.\d)"
    spurned = regex(
        rf"(?:\bnot|n't|instead of|rather than|from(?=.* to )) (?:(?:on|in) )?(?:the )?{value}"
    )
    if operation.value and 0 < len(spurned.findall(instruction)) == len(
        regex(value).findall(instruction)
    ):
        raise _misread(f'you called "{operation.value}" wrong')
    _check_assertion(operation, instruction)


def _check_wording(operation: Operation, instruction: str) -> None:
    """Words for the report must be a whole statement, and not the speaker's talk."""
    written = operation.term if operation.verb in ("add", "deny", "recommend") else operation.value
    if talk := regex("@speaker|^@commanding").search(written):
        raise _misread(f'"{talk[0]}" does not belong in a report')
    lies = operation.verb == "set" and has("^@preposition|^@level", written)
    if lies and is_device(read_phrase(drop("@landmark", written)).findings):
        raise _misread(f'"{written}" seems to be about two things')
    site = regex(r"\bof the (lung|chest)$").search(written)
    if site and not has(site[1], instruction):
        raise _misread(f'you did not say "{site[1]}"')
    points = has("on (?:the )?(?:other|that|opposite) side", f"{instruction} , {written}")
    if operation.verb == "add" and points and "side" not in read_phrase(written).attributes:
        raise _misread("I could not tell which side you mean")
    head = regex(rf"(\w+) of (?:the )?{re.escape(operation.term)}").search(instruction)
    if (
        head
        and operation.verb == "add"
        and not mentions(f"{operation.term}.")
        and not has("@filler|@writing|@inserting|presence|signs?|rid", head[1])
    ):
        raise _misread(f'I found no place for "{head[1]}"')


def _names_a_term(text: str) -> bool:
    is_described = bool(find_attributes(text)) or has("sign|syndrome", text)
    return is_described or any(not entry.everyday for entry in glossary.terms_in(text))


def _check_assertion(operation: Operation, instruction: str) -> None:
    """Whether the thing is there, absent or in doubt must be as the user said."""
    text = f"{operation.term} , {operation.value}"
    denies = operation.verb == "deny" or (operation.verb == "add" and has("^@denial", text))
    if denies and not has("@refuting", instruction):
        raise _misread("you did not say that anything is absent")
    for keyword, cue in table("cues").items():
        if has(keyword, text) and not has(f"{keyword}|{cue}", instruction):
            raise _misread(f'you did not say "{regex(keyword).findall(text)[0]}"')
    if denies and has(
        rf"{re.escape(operation.term.split()[-1])} (?:is|are) not @adjective",
        drop("@seen|real", instruction),
    ):
        raise _misread(f'you seem to describe "{operation.term}", not to deny it')
    if operation.value == "other side" and has("same side", instruction):
        raise _misread('you said "same side"')
    if operation.verb == "remove" and not drop(
        f"{re.escape(operation.term)}|@aside|\\W", instruction
    ):
        raise _misread("you did not ask for anything to go")
    doubts = _only_after("@hedge_lead", operation.term, instruction)
    if operation.verb == "add" and not denies:
        if _only_after("@erasing", operation.term, instruction):
            raise _misread(f'you seem to want "{operation.term}" out, not in')
        if doubts and not has("@hedge|@doubt", text):
            raise _misread(f'you seem to be in doubt about "{operation.term}"')
    confirms = has("@confirming|@refuting|@erasing|@altering|certain", instruction)
    if operation.value == "definite" and doubts and not confirms:
        raise _misread(f'you seem to be in doubt about "{operation.term}"')
    uncued = operation.verb == "remove" and not has("@refuting|@erasing", instruction)
    asked_for = rf"(?<!no ){re.escape(operation.term)} (?:should|must|\w+ to) (?:be )?@written"
    if (uncued or operation.verb == "deny") and (
        _only_after("@affirming", operation.term, instruction)
        or (has(asked_for, instruction) and not has("@refuting", instruction))
    ):
        raise _misread(f'you seem to want "{operation.term}" in, not out')


def check_complete(operations: list[Operation], instruction: str, before: str, after: str) -> None:
    """A side, number or finding in the instruction must be used, or be what was replaced."""
    wanted, used = asked(instruction), _words_of(operations, instruction)
    lines = changes(before, after)
    went, came = ([each.text for sign, each in lines if sign == own] for own in "-+")
    replaced, added = " ".join(went), " ".join(came)
    known = _values(f"{used} , {replaced}", (*_TOLD, "number"))
    if "bilateral" in known or has("other side", used):
        known |= {"left", "right", "bilateral"}
    if dropped := _values(wanted, _TOLD) - known:
        raise _misread(f'I found no place for "{min(dropped)}"')
    _check_mentioned(wanted, f"{used} , {replaced} , {added}")
    if has("@advising", wanted) and not any(has("@advice", text) for text in went + came):
        raise _misread("I found no place for the recommendation")
    if has("@exchanging", instruction) and not went:
        raise _misread("I found nothing to replace or remove")
    for advised in (operation.term for operation in operations if operation.verb == "recommend"):
        detail = regex(rf"{re.escape(advised)} (with(?:out)? (\w+))").search(wanted)
        if detail and detail[2] not in used:
            raise _misread(f'I found no place for "{detail[1]}"')
    for term in (each.term for each in operations[1:] if each.value == "normal"):
        if set(content_words(term)).isdisjoint(content_words(wanted)):
            raise _misread(f'you did not ask to change "{term}"')
    _check_removals(instruction, used, after)
    _check_nuances(operations, instruction, replaced, added)
    check_findings_handled(operations, instruction, before, after)


def _check_mentioned(wanted: str, accounted_for: str) -> None:
    """Figures, doctors and lung volumes are not said in passing."""
    for said in regex(rf"(?<![\w.#]){_FIGURE}(?!\d|st|nd|rd|th)|(?<=\bdr )\w+|volume").findall(
        wanted
    ):
        if said.lower() not in in_digits(accounted_for).lower():
            raise _misread(f'I found no place for "{said}"')


def _check_removals(instruction: str, used: str, after: str) -> None:
    """A device that is said to be out must go, even by a name that the labeler lacks: "swan"."""
    gone = regex(r"(\w+) (?:is |was |has been )?(?:removed|pulled|out)\b").findall(instruction)
    devices = {word for p in passages(after) if is_device(p.findings) for word in p.words}
    if left := set(content_words(" ".join(gone))) & devices - set(content_words(used)):
        raise _misread(f"I found nothing to do about the {min(left)}")


def check_findings_handled(
    operations: list[Operation], instruction: str, before: str, after: str
) -> None:
    """A finding that the instruction names must be in an operation, or in words that changed."""
    used = _words_of(operations, instruction)
    old, new = ({(p.concludes, p.alone): p for p in passages(text)} for text in (before, after))
    clauses = {(old | new)[key].clause for key in old.keys() ^ new.keys()}
    changed = [passage for passage in (*old.values(), *new.values()) if passage.clause in clauses]
    handled = {*_findings(used), "support_devices"}
    handled |= {finding for passage in changed for finding in passage.findings}
    for finding, words in _findings(asked(instruction)).items():
        telling = content_words(words)[-1:] if names_finding(words) else content_words(words)
        is_handled = akin({finding}, handled) or any(covers(finding, own) for own in handled)
        if not is_handled and set(telling).isdisjoint(content_words(used)):
            raise _misread(f"I found nothing to do about the {display_name(finding)}")


def _words_of(operations: list[Operation], instruction: str) -> str:
    """The words that are accounted for: the operations' own, and what the user called wrong."""
    return " , ".join([*(f"{o.term} , {o.value}" for o in operations), *rejected(instruction)])


def _check_nuances(operations: list[Operation], instruction: str, old: str, new: str) -> None:
    """What qualifies a statement must reach the report, unless it is quoted from there."""
    for nuance, trace in table("nuances").items():
        said = regex(nuance).search(instruction)
        is_lost = regex(trace).findall(new) in ([], regex(trace).findall(old))
        is_reason = not new and has("@deleting", instruction)
        if said and is_lost and not is_reason and said[0].lower() not in old.lower():
            raise _misread(f'I found no place for "{said[0]}"')
    for kept in regex("as well as (?:@preposition )?(?:the )?(@place|@side)").findall(instruction):
        if _values(kept, _TOLD) - _values(new, _TOLD) and not has("bilateral|both", new):
            raise _misread(f'I found no place for "{kept}"')
    for operation in operations:
        stated = {"add": operation.term, "replace": operation.value}.get(operation.verb, "")
        for word in read_phrase(stated).core.split():
            doubted = _only_after("(?:@hedge_lead|(?:could|may|might) be)", word, instruction)
            if doubted and not has("@hedge|@doubt", new):
                raise _misread(f'you seem to be in doubt about "{word}"')
        moves = operation.verb == "set" and has("^@preposition", operation.value)
        if moves and has("@side @place", asked(instruction)) and not has("@side|lingula", new):
            raise _misread("I found no place for the side")


def _misread(reason: str) -> RefusalError:
    return MisreadError(f"I may have misread the instruction ({reason}). Please reword it.")


def _values(text: str, kinds: tuple[str, ...] = ("side", "level", *MEASURES)) -> set[str]:
    found = find_attributes(spelt_out(text))
    values = (canonical(kind, match[0]) for kind in kinds for match in found.get(kind, ()))
    return {part for value in values for part in value.split()}


def _findings(text: str) -> dict[str, str]:
    """Each finding and its words. Clauses are read alone, as they may be commands."""
    parts = re.split(r"[,;:?!\n]|\.(?!\d)", text)
    read = ((part, mention) for part in parts for mention in mentions(f"{part}."))
    return {m.finding: part[m.start : m.end] for part, m in read if not m.blanket}


def _only_after(cue: str, term: str, instruction: str) -> bool:
    """Whether the instruction names the term only after such a word as "no" or "remove"."""
    words = [re.escape(word) for word in read_phrase(term).core.split()]
    if not words or has("@quoting|^no @article ", instruction):
        return False
    between = rf"(?:(?:@article|@modifier|any|\w+ or|{'|'.join(words)}) )*"
    cued, named = (regex(rf"{lead}\b{words[-1]}") for lead in (f"{cue} {between}", ""))
    return 0 < len(cued.findall(instruction)) == len(named.findall(instruction))
