"""Refuse operations that say more than the instruction does."""

import re
from collections import Counter

from assistant.reports import glossary
from assistant.reports.editing.attributes import (
    MEASURES,
    PATTERNS,
    find_attributes,
    read_phrase,
    spelt_out,
    values_in,
)
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.instructions import findings_in
from assistant.reports.editing.operations import Operation, misread
from assistant.reports.editing.spelling import content_words, nearest, same_word
from assistant.reports.editing.surgery import is_glossed_finding
from assistant.reports.editing.targets import is_device
from assistant.reports.editing.words import IT, drop, has, marked, regex, table
from assistant.reports.labeler import mentions
from assistant.reports.vocabulary import display_name

FIGURE = r"\d+(?:\.\d+)?"
_GROUNDED = ("side", "level", *MEASURES)


def check_grounded(operation: Operation, instruction: str) -> None:
    """Every side, number, term and negation of an operation must come from the instruction."""
    text = f"{operation.term} , {operation.value}"
    said = values_in(instruction, _GROUNDED) | set(re.findall(FIGURE, instruction))
    if has(r"\bboth\b", instruction) or {"left", "right"} <= said:
        said.add("bilateral")
    if invented := values_in(text, _GROUNDED) - said:
        raise misread(f'you did not say "{min(invented)}"')
    heard = content_words(
        " ".join([spelt_out(instruction), *map(display_name, findings_in(instruction))])
    )
    units, given = (
        set(regex("@length_unit").findall(words.lower())) for words in (text, instruction)
    )
    if given and units - given:
        raise misread(f'you did not say "{min(units - given)}"')
    checked = f"@keyword|@side|@denial|@level|{PATTERNS['size']}|{PATTERNS['number']}"
    for word in content_words(drop(checked, spelt_out(text))):
        if not (any(same_word(word, other) for other in heard) or nearest(word, heard)):
            raise misread(f'you did not say "{word}"')
    numbers, typed = (Counter(re.findall(FIGURE, each)) for each in (text, instruction))
    if typed and any(numbers[number] > count for number, count in typed.items()):
        raise misread("you gave that number only once")
    # Any words can be added when asked for; unasked, only what names a finding is a statement.
    unasked = operation.verb == "add" and not has("@inserting|@existential|@writing", instruction)
    if unasked and not (mentions(f"{spelt_out(text)}.") or _names_a_term(text)):
        raise misread(f'"{operation.term}" does not read as a finding')
    _check_wording(operation, instruction)
    for words in (operation.term, operation.value):
        whole = regex(rf"(?<![\w/-]){re.escape(words)}(?![\w/]|-\w)")
        if (
            words
            and has(rf"\b{re.escape(words)}[/-][a-z]", instruction)
            and not whole.search(drop("[- ]sided", instruction))
        ):
            raise misread(f'"{words}" is only part of a word')
    value = rf"(?<![\w.]){re.escape(operation.value)}(?![\w-]|\.\d)"
    spurned = regex(
        rf"(?:\bnot|n't|instead of|rather than|from(?=.* to )) (?:(?:on|in) )?(?:the )?{value}"
    )
    if operation.value and 0 < len(spurned.findall(instruction)) == len(
        regex(value).findall(instruction)
    ):
        raise misread(f'you called "{operation.value}" wrong')
    _check_assertion(operation, instruction)


def _check_wording(operation: Operation, instruction: str) -> None:
    """Words for the report must be a whole statement, and not the speaker's talk."""
    written = operation.term if operation.verb in ("add", "deny", "recommend") else operation.value
    is_subject = has(f"{IT} (?:is|are) @modifier", marked(instruction, written))
    if (operation.verb == "add" and has(" and @ordering", written)) or (
        operation.verb == "set" and names_finding(written) and is_subject
    ):
        raise misread(f'"{written}" seems to be about two things')
    is_bare = operation.verb == "recommend" and written.lower() == instruction.lower().strip(" .")
    if is_bare and not has("@advice|@test|@rescanning|refer|consult|centesis|scopy", written):
        raise misread("you did not ask for a recommendation")
    if operation.verb == "recommend" and has(r"^one\b(?! @time_unit| more)", written):
        raise misread("I could not tell what to recommend")
    if talk := regex("@speaker|^@commanding").search(written):
        raise misread(f'"{talk[0]}" does not belong in a report')
    lies = operation.verb == "set" and has("^@preposition|^@level", written)
    if lies and is_device(read_phrase(drop("@landmark", written)).findings):
        raise misread(f'"{written}" seems to be about two things')
    site = regex(r"\bof the (lung|chest)$").search(written)
    if site and not has(site[1], instruction):
        raise misread(f'you did not say "{site[1]}"')
    points = has("on (?:the )?(?:other|that|opposite) side", f"{instruction} , {written}")
    is_sided = operation.verb in ("add", "deny") and points
    if is_sided and "side" not in read_phrase(written).attributes:
        raise misread("I could not tell which side you mean")
    # "No catheter kinking" must not become "no catheter".
    ends = regex(rf"\b{IT}\b(?: (@fault))?").findall(marked(instruction, operation.term))
    if operation.verb in ("deny", "remove") and ends and all(ends):
        raise misread(f'I found no place for "{ends[0]}"')
    head = regex(rf"(\w+) of (?:the )?{re.escape(operation.term)}").search(instruction)
    if (
        head
        and operation.verb == "add"
        and not mentions(f"{operation.term}.")
        and not has("@filler|@writing|@inserting|presence|signs?|rid", head[1])
    ):
        raise misread(f'I found no place for "{head[1]}"')


def _names_a_term(text: str) -> bool:
    is_described = bool(find_attributes(text)) or has("sign|syndrome", text)
    return is_described or any(not entry.everyday for entry in glossary.terms_in(text))


def _check_assertion(operation: Operation, instruction: str) -> None:
    """Whether the thing is there, absent or in doubt must be as the user said."""
    text = f"{operation.term} , {operation.value}"
    denies = operation.verb == "deny" or (operation.verb == "add" and has("^@denial", text))
    if (denies or has("^no (?!size|side)", operation.value)) and not has("@refuting", instruction):
        raise misread("you did not say that anything is absent")
    about = marked(instruction, operation.term)
    outright = rf"@refuting (?:(?!on |in )\S+ ){{0,3}}{IT}|{IT}(?:'s)?,? (?:\S+ ){{0,3}}@refuting"
    is_thing = findings_in(operation.term) or is_glossed_finding(operation.term)
    if operation.verb == "deny" and not (is_thing or has(outright, about)):
        raise misread(f'you did not say that "{operation.term}" is absent')
    for keyword, cue in table("cues").items():
        if has(keyword, text) and not has(f"{keyword}|{cue}", instruction):
            raise misread(f'you did not say "{regex(keyword).findall(text)[0]}"')
    if denies and has(
        f"{IT} (?:is|are) not @adjective",
        marked(drop("@seen|real", instruction), operation.term.split()[-1]),
    ):
        raise misread(f'you seem to describe "{operation.term}", not to deny it')
    spares = has("keep", instruction) and not has(
        "@refuting|@ordering|@contrast|except|only", instruction
    )
    if operation.verb == "remove" and spares:
        raise misread("you did not ask for anything to go")
    if operation.verb == "remove" and has("^(?:possible|probable) ", text) and IT not in about:
        raise misread(f'you did not say "{operation.term}"')
    if operation.term == "impression" and has("soften|hedge|accordingly|to match", instruction):
        raise misread("I could not tell what the impression should say")
    if operation.value == "other side" and has("same side", instruction):
        raise misread('you said "same side"')
    if operation.verb == "remove" and not drop(rf"{IT}|@aside|\W", about):
        raise misread("you did not ask for anything to go")
    doubts = only_after("@hedge_lead", operation.term, instruction)
    if operation.verb == "add" and not denies:
        if only_after("@erasing", operation.term, instruction):
            raise misread(f'you seem to want "{operation.term}" out, not in')
        if doubts and not has("@hedge|@doubt", text):
            raise misread(f'you seem to be in doubt about "{operation.term}"')
    confirms = has("@confirming|@refuting|@erasing|@altering|certain", instruction)
    if operation.value == "definite" and doubts and not confirms:
        raise misread(f'you seem to be in doubt about "{operation.term}"')
    uncued = operation.verb == "remove" and not has("@refuting|@erasing", instruction)
    asked_for = rf"(?<!no ){IT} (?:should|must|\w+ to) (?:be )?@written"
    if (uncued or (operation.verb == "deny" and not has("negatives|n.?t there", instruction))) and (
        only_after("@affirming", operation.term, instruction)
        or (has(asked_for, about) and not has("@refuting", instruction))
    ):
        raise misread(f'you seem to want "{operation.term}" in, not out')


def only_after(cue: str, term: str, instruction: str) -> bool:
    """Whether the instruction names the term only after such a word as "no" or "remove"."""
    words = read_phrase(term).core.split()
    if not words or has("@quoting|^no @article ", instruction):
        return False
    for word in words[:-1]:
        instruction = re.sub(rf"\b{re.escape(word)} ", "the ", instruction, flags=re.IGNORECASE)
    about = marked(instruction, words[-1])
    cued = regex(rf"{cue} (?:(?:@article|@modifier|any|\w+ or) )*{IT}").findall(about)
    return 0 < len(cued) == len(regex(rf"\b{IT}").findall(about))
