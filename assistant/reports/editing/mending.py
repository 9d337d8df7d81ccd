"""Bring the decoder's operations to what the user meant, before they are checked and applied."""

import re
from dataclasses import replace

from assistant.reports.editing.attributes import read_phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import organs_named
from assistant.reports.editing.grammar import numbered
from assistant.reports.editing.instructions import only_erases, rejected
from assistant.reports.editing.operations import Operation, misread
from assistant.reports.editing.spelling import as_typed, content_words, written_out
from assistant.reports.editing.words import IT, drop, has, marked, regex
from assistant.reports.sections import sentences

_KEEPING = r"(?<!not )(?<!n't )(?<!nt )\b(?:keep|leave|just say)"
_DICTATED_SECTION = (
    r"^(?:the |i would like the )?(?:(@heading)|impression|conclusion|opinion|summary)"
    r" (?:should|must|to) read[:,]? (.+)"
)
_FOR_THE_HISTORY = (
    r"(?:add|put) ((?:(?!add |put )[^,;])+?) (?:to|in) (?:the )?(?:history|hx|indication)"
)
_ONLY_THE_FINDINGS = r"leave the impression|(?:just|only) (?:put it )?in the body"
_AMONG_OTHERS = r"(?:to|in) the (?:ddx|differential)\b"
_TWO_PARTS = "(.+?),? (?:with (?:an? )?|(?<!most )(?<!more )(?=@hedge_adverb ))(.+)"


def mended(operations: list[Operation], instruction: str, report: str) -> list[Operation]:
    spelt = [_spelt(operation, instruction, report) for operation in operations]
    instruction = written_out(instruction, report, shouted=instruction.isupper())
    if dictated := _dictated_section(instruction):
        return [dictated]
    spelt = [_addressed(operation, instruction, report) for operation in spelt]
    wanted = [each for each in spelt if not _is_aside(each, instruction)]
    if not wanted and spelt[0].verb == "remove":
        raise misread(f'you seem to want "{spelt[0].term}" kept')
    wanted = wanted or spelt
    for index in range(1, len(wanted)):
        # "Acute and displaced" can come as "set fracture = acute ; set displaced = displaced".
        earlier, own = wanted[index - 1], wanted[index]
        if earlier.verb in ("add", "recommend") and own.verb == "set" and own.term in ("", "tip"):
            raise misread(f'I could not tell what "{own.value}" is about')
        is_unnamed = own.verb == earlier.verb == "set" and not (own.term or has("side", own.value))
        if is_unnamed or has(r"^(@modifier) = \1$", f"{own.term} = {own.value}"):
            wanted[index] = replace(own, term=earlier.term)
    wanted = [_preferred(_reread(each, instruction), instruction, report) for each in wanted]
    return [part for each in wanted for part in _parts(each)]


def _dictated_section(instruction: str) -> Operation | None:
    """A whole section's new text. "The impression should read left" changes only a word."""
    section = regex(_DICTATED_SECTION).search(instruction)
    if not section or rejected(instruction) or has(r"@ordering|\balso\b|, and|;", section[2]):
        return None
    text = section[2].strip(" .?\"'“”")
    is_whole = section[1] or read_phrase(text).words
    return Operation("replace", (section[1] or "impression").lower(), text) if is_whole else None


def _preferred(operation: Operation, instruction: str, report: str) -> Operation:
    """In "I prefer A to B", it is B that the report has."""
    old, new = (re.escape(words) for words in (operation.term, operation.value))
    is_turned = has(f"prefer.* .?{old}.? to .?{new}", instruction) and has(new, report)
    if operation.verb == "replace" and is_turned:
        return replace(operation, term=operation.value, value=operation.term)
    return operation


def _spelt(operation: Operation, instruction: str, report: str) -> Operation:
    """The operation in a report's spelling, without what the speaker said in passing."""
    typed = set(re.findall("[a-z]+", instruction.lower()))

    def spelt(text: str) -> str:
        text = re.sub("[A-Za-z]+", lambda word: as_typed(word[0], typed), text)
        if not has(rf"\b{re.escape(text)}", report):
            text = drop("(?:, )?@aside", text).strip(" ,") or text
        return written_out(text, report, shouted=instruction.isupper())

    return replace(operation, term=spelt(operation.term), value=spelt(operation.value))


def _addressed(operation: Operation, instruction: str, report: str) -> Operation:
    """Without the words that say where in the report a statement goes: "under pleura"."""
    for past in regex(_FOR_THE_HISTORY).findall(instruction):
        if set(content_words(operation.term)) & set(content_words(past)):
            return Operation("add", past, section="indication")
    if operation.verb not in ("add", "deny"):
        return operation
    term, section = operation.term, operation.section
    only = regex(r"(?:in (?:the )?)?(findings|impression)(?: only| \d)?$").search(term)
    if only and has(rf"{only[1]} (?:only|\d)", instruction):
        term, section = term[: only.start()].strip(" ,") or term, only[1].lower()
    if has(
        "findings and (?:to |in )?(?:the )?impression|and (?:include|put|mention) it", instruction
    ):
        section = ""
    if has(_ONLY_THE_FINDINGS, instruction):
        section = "findings"
    headings = {word for each in sentences(report) for word in re.findall(r"\w{4,}", each.heading)}
    for heading in headings:
        rest = drop(rf" (?:under|to) {heading}$|^{heading}:? (?=@modifier)", term)
        term = rest if read_phrase(rest).findings else term
    return replace(operation, term=term, section=section)


def _is_aside(operation: Operation, instruction: str) -> bool:
    """Whether it only stands for "the line is fine" or "keep the effusion", beside the change."""
    kept = rf"{_KEEPING} (?:the )?{re.escape(operation.term)}\b(?! out| off| un\w+ed)"
    if operation.verb == "remove" and not operation.section and has(kept, instruction):
        return True
    is_praised = has(f"{IT} @approval", marked(instruction, operation.term))
    is_thing = names_finding(operation.term) and not organs_named(operation.term)
    return operation.value == "normal" and is_praised and is_thing


def _reread(operation: Operation, instruction: str) -> Operation:
    """The operation that the instruction's wording calls for, where the decoder is apt to slip."""
    is_of_sides = has("^(?:@side)? = @side$", f"{operation.term} = {operation.value}")
    if is_of_sides and has("vice versa", instruction):
        return Operation("set", "", "other side")
    readers = {
        "add": _reread_add,
        "deny": _reread_deny,
        "set": _reread_set,
        "replace": _reread_replace,
    }
    reader = readers.get(operation.verb)
    return reader(operation, instruction) if reader else operation


def _reread_add(operation: Operation, instruction: str) -> Operation:
    term = drop("^(?:line|sentence|comment|note) (?:about|on) (?:the )?", operation.term)
    term = drop("^repeat the", term) if operation.section else term
    operation, written = replace(operation, term=term), re.escape(term)
    if has(rf"(?<![\w?]) ?\?+ ?{written}", instruction) and not has("@hedge", term):
        return replace(operation, term=f"possible {term}")
    if has(
        f"{written} to the (?:list of )?(?:negatives|things that are(?:n.?t| not))", instruction
    ):
        return replace(operation, verb="deny")
    is_offered = has(f"{written} {_AMONG_OTHERS}|consider {written}", instruction)
    if (is_offered or has(_AMONG_OTHERS, term)) and not has("@hedge|@test", term):
        return replace(operation, term=f"possible {drop(_AMONG_OTHERS, term)}")
    if has(f"(?<!no )\\bnew {written}", instruction):
        return replace(operation, term=f"new {term}")
    if has(f"(?:suggest|recommend|advise) (?:an? )?{written}", instruction):
        return operation if names_finding(term) else replace(operation, verb="recommend")
    if heading := regex("(@heading)(?: to| with|:) (.+)").fullmatch(term):
        return replace(operation, verb="replace", term=heading[1], value=heading[2])
    for gap in re.finditer(" ", term):  # "the nodule is calcified" may come as "nodule calcified"
        subject, state = term[: gap.start()], term[gap.end() :]
        is_said = has(f"{re.escape(subject)} (?:is|are) {re.escape(state)}", instruction)
        if is_said and names_finding(subject) and not has("@preposition", state):
            return replace(operation, term=f"{subject} is {state}")
    choice = regex("(.+) (?:over|rather than|instead of) (.+)").match(term)
    if choice and names_finding(choice[2]) and has("@preferring|rather|instead", instruction):
        return replace(operation, verb="replace", term=choice[2], value=choice[1])
    # The "could" of "could an effusion be added?" is politeness, and not doubt.
    polite = regex(r"(?:could|may) (.+ be @written.*)").match(instruction)
    if polite and not has("@hedge|@doubt", polite[1]):
        return replace(operation, term=drop("^possible", term))
    if favourite := regex("favou?r (.+)").match(term):
        return replace(operation, verb="set", term=favourite[1], value="favored")
    if has("on the same side", instruction) and not has("@side|same side", term):
        return replace(operation, term=f"{drop('on the other side', term)} on the same side")
    return operation


def _reread_deny(operation: Operation, instruction: str) -> Operation:
    if only_erases(instruction):
        return replace(operation, verb="remove")
    if has(r"^\w+ing$", operation.term) and has(
        f"(?:is not|isn'?t) {IT}", marked(instruction, operation.term)
    ):
        return Operation("set", "", f"not {operation.term}")
    if has(rf"@unsaying \W?no {IT}", marked(instruction, operation.term)):
        return replace(operation, verb="remove", term=f"no {operation.term}")
    return operation


def _reread_set(operation: Operation, instruction: str) -> Operation:
    term, value = re.escape(operation.term), re.escape(operation.value)
    exchanges = f"(?:use|put|write) {value} for {term}|{term} should say {value}"
    exchanges += f"|(?:change|switch) {term} to {value}" * (not has("@modifier|\\d", value))
    if operation.term and has(exchanges, instruction) and not has("^@adjective$", value):
        return replace(operation, verb="replace")
    meant = regex(f"(left|right) (?:{term}|(?:one )?is) (?:is )?{value}").search(instruction)
    if meant and operation.term and not has("@side", f"{operation.term} {operation.value}"):
        return replace(operation, term=f"{meant[1]} {numbered(operation.term, False)}")
    unsaid = rf"(?:@unsaying|@deleting) \W?@meaning {IT}"
    if operation.value == "definite" and has(unsaid, marked(instruction, operation.term)):
        return replace(operation, verb="remove", value="")
    veins = [words for words in rejected(instruction) if has("^@vein$", words)]
    if veins and has("^@vein$", operation.value):
        return replace(operation, verb="replace", term=veins[0])
    if operation.term == operation.value and len(wrong := rejected(instruction)) == 1:
        return replace(operation, verb="replace", term=wrong[0])  # "patchy rather than dense"
    holds = rf"(?:has|have|contains?|shows?) ((?:an? )?{re.escape(operation.value)})"
    if (held := regex(holds).search(instruction)) and names_finding(operation.value):
        return replace(operation, value=f"with {held[1]}")
    if has("^ribs?$", operation.term) and has(r"^\d\d?\D+\d\d?$", operation.value):
        endings = {"1": "st", "2": "nd", "3": "rd"}
        level = re.sub(r"\d+", lambda nth: nth[0] + endings.get(nth[0], "th"), operation.value)
        return replace(operation, value=level) if has("^@level$", level) else operation
    if has("^@test$", operation.term) and has("@test", operation.value):
        return replace(operation, verb="replace")
    if has("trachea$", operation.term) and has("^(?:central|midline)$", operation.value):
        return replace(operation, value="normal")
    return operation


def _reread_replace(operation: Operation, instruction: str) -> Operation:
    old, new = operation.term, operation.value
    if has(f"{re.escape(old)} (?:has|contains|shows) {re.escape(new)}", instruction):
        return replace(operation, verb="set", value=f"with {new}")
    if old == "impression":
        return replace(operation, value=drop("^(?:impression|conclusion):", new))
    # All that follows "instead of" is to go, and not only its first word.
    if whole := [each for each in rejected(instruction) if each.startswith(f"{old} or ")]:
        return replace(operation, term=whole[0])
    if old == "recommendation" and (heading := regex("(?:the )?(@heading)").match(instruction)):
        return replace(operation, term=heading[1])
    both = f"{re.escape(old)} or {re.escape(new)}|as an alternative"
    if has(f"(?:could|may|might) (?:also|just as well|equally) be|{both}", instruction):
        is_finding = names_finding(old)
        value = f"or {new}" if is_finding else f"{old} or {new}"
        return replace(operation, verb="set" if is_finding else "replace", value=value)
    # "Mitral not aortic valve" says its noun once.
    shared = regex(r"@adjective (\w+) = @adjective").fullmatch(f"{old} = {new}")
    if shared and f"{new} not {old}" in instruction:
        return replace(operation, value=f"{new} {shared[1]}")
    return operation


def _parts(operation: Operation) -> list[Operation]:
    """One operation for each thing that a description says: "massive with mediastinal shift"."""
    if operation.verb != "set":
        return [operation]
    run_on = regex(r"(@severity) (.+) (@severity)").fullmatch(operation.value)
    if run_on and names_finding(run_on[2]):  # dictated: "atelectasis mild effusion small"
        return [replace(operation, value=run_on[1]), Operation("set", run_on[2], run_on[3])]
    if route := regex("(@side)(?:,|,? with (?:the |its )?tip) (.*@landmark)$").match(
        operation.value
    ):
        return [replace(operation, value=route[2]), replace(operation, value=route[1])]
    parts = regex(_TWO_PARTS).match(operation.value)
    if not parts or not read_phrase(parts[2]).findings or has("@meaning $", f"{parts[1]} with "):
        return [operation]
    first = replace(operation, value=parts[1])
    if has("^@hedge_adverb", parts[2]):
        return [first, replace(operation, value=parts[2])]
    return [first, replace(operation, verb="add", term=parts[2], value="")]
