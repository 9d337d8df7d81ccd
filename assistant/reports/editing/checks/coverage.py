"""Refuse a result that holds less than the instruction says.

It is judged by the sentences that went and came, since an operation may be right and yet miss.
"""

import re

from assistant.reports.editing.attributes import (
    canonical,
    find_attributes,
    read_phrase,
    spelt_out,
    values_in,
)
from assistant.reports.editing.checks.edit import TOLD, Edit, subject_of
from assistant.reports.editing.checks.grounding import FIGURE, only_after
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.instructions import findings_in, parts, rejected
from assistant.reports.editing.operations import misread
from assistant.reports.editing.passages import passages
from assistant.reports.editing.spelling import content_words, in_digits, same_word
from assistant.reports.editing.targets import akin, covers, is_device
from assistant.reports.editing.wording import COUNTED
from assistant.reports.editing.words import IT, drop, has, listed, marked, regex, table
from assistant.reports.vocabulary import display_name

_POINTING = r"@ranked(?= \w+)(?! than)"


def check_complete(edit: Edit) -> None:
    wanted = " , ".join(edit.asked)
    _check_values(edit)
    _check_whole_terms(edit)
    _check_mentioned(edit, wanted)
    _check_advice(edit, wanted)
    if has("@exchanging", edit.instruction) and not edit.went:
        raise misread("I found nothing to replace or remove")
    only_gives = all(each.verb in ("add", "recommend", "set") for each in edit.operations)
    if only_gives and has(r"@deleting the (?:\w+ ){1,3}(?:sentence|comment)", edit.instruction):
        raise misread("I found nothing to remove")
    for term in (each.term for each in edit.operations[1:] if each.value == "normal"):
        if set(content_words(term)).isdisjoint(content_words(wanted)):
            raise misread(f'you did not ask to change "{term}"')
    _check_removals(edit)
    _check_nuances(edit, wanted)
    check_findings_handled(edit)


def check_findings_handled(edit: Edit) -> None:
    """A thing that the instruction names must be in words that changed, or be an operation's."""
    subjects = [each.term for each in edit.operations if not has("@copula", each.term)]
    subjects += [each.value for each in edit.operations if has("same side", each.value)]
    used = " , ".join([*subjects, *rejected(edit.instruction)])
    used += "".join(f" , {each.value}" for each in edit.operations if edit.before == edit.after)
    handled = {*findings_in(used), "support_devices"}
    handled |= {finding for passage in edit.changed for finding in passage.findings}
    words = {*content_words(used), *(word for p in edit.changed for word in p.words)}
    beside = words | set(content_words(edit.came))
    said = " , ".join(part.text for part in parts(edit.instruction))
    for finding, name in findings_in(said).items():
        telling = content_words(name)[-1:] if names_finding(name) else content_words(name)
        is_handled = akin({finding}, handled) or any(covers(finding, own) for own in handled)
        if not is_handled and words.isdisjoint(telling):
            raise misread(f"I found nothing to do about the {display_name(finding)}")
    earlier = {
        f for p in passages(edit.before) if p in edit.changed and not p.denied for f in p.findings
    }
    for passage in (each for text in edit.asked for each in edit.about(text)):
        is_handled = akin(passage.findings, earlier - {"support_devices"})
        if not is_handled and subject_of(passage) in set(content_words(said)) - beside:
            raise misread(f"I found nothing to do about the {subject_of(passage)}")


def _check_values(edit: Edit) -> None:
    """A value must have come, or be true already, or be the old one or tell which thing."""
    old = [*rejected(edit.instruction)]
    quotes = has('@corrective|@quoting|@altering|from|than|was|[">]', edit.instruction)
    old += [edit.went] * (quotes or any(each.verb != "set" for each in edit.operations))
    telling = " , ".join(each.term for each in edit.operations if each.verb in ("set", "replace"))
    known = _values(" , ".join([edit.came, *old])) | _respoken(edit)
    known |= _values(telling) & (
        _values(edit.went) | _values(" , ".join(listed("lists", "long_ago")))
    )
    sided = values_in(edit.used, ("side",))
    if has("other side", edit.used) or (sided and "bilateral" in _values(edit.shown) | sided):
        known |= {"left", "right", "bilateral"}
    for text in edit.asked:
        true = _values(" , ".join(p.alone for p in edit.about(text) if p.alone in edit.after))
        _check_among(drop(f"{_POINTING}|{COUNTED}|@ordinal impression", text), known | true)
    for operation in edit.operations:
        is_described = not has("^(?:not?|@hedge_adverb) |^@normal$", operation.value)
        if operation.verb in ("set", "replace") and is_described:
            kept = [p.alone for p in edit.about(operation.term) if p.alone in edit.after]
            true = _values(" , ".join([edit.came, *kept])) | _respoken(edit)
            _check_among(operation.value, true | {"bilateral"})


def _check_whole_terms(edit: Edit) -> None:
    """The decoder may copy only part of a name: "edema" for "mild edema", "CT neck and…"."""
    for operation in edit.operations:
        said = marked(edit.instruction, operation.value or operation.term)
        lead = regex(rf"(?:^|[,.;] |(?:add|and|with|w|plus|also) )((?:@severity |@side )+){IT}")
        if operation.verb == "add" and (described := lead.search(said)):
            _check_among(described[1], _values(edit.came))
        is_test = has("@test", operation.value or operation.term)
        rest = regex(rf"{IT} and (neck|chest|thorax|abdomen|pelvis)\b(?! x| radiog)").search(said)
        if is_test and rest and rest[1].lower() not in edit.came.lower():
            raise misread(f'I found no place for "{rest[1]}"')


def _check_among(text: str, known: set[str]) -> None:
    for kind, matches in find_attributes(spelt_out(text)).items():
        for match in matches if kind in TOLD else ():
            if set(canonical(kind, match[0]).split()) - known:
                raise misread(f'I found no place for "{match[0]}"')


def _values(text: str) -> set[str]:
    return values_in(text, (*TOLD, "number")) | set(regex("complete").findall(text.lower()))


def _respoken(edit: Edit) -> set[str]:
    """The values that a report writes in other words: "large" as "markedly"."""
    forms = table("adverbs") | table("courses")
    return _values(" , ".join(word for word, written in forms.items() if has(written, edit.came)))


def _check_mentioned(edit: Edit, wanted: str) -> None:
    """Figures, doctors, landmarks and normality are not said in passing."""
    accounted_for = in_digits(f"{edit.used} , {edit.shown}").lower()
    telling = rf"(?<![\w.#]){FIGURE}(?!\d|st|nd|rd|th)|(?<=\bdr )\w+|volume|@test"
    for said in regex(telling).findall(drop("@elsewhere", wanted)):
        if said.lower() not in accounted_for:
            raise misread(f'I found no place for "{said}"')
    if any(is_device(passage.findings) for passage in edit.changed):
        written = content_words(edit.shown)
        for said in content_words(" ".join(regex("@landmark").findall(wanted))):
            if not any(same_word(said, word) for word in written):
                raise misread(f'I found no place for "{said}"')
    if has(r"(?<!not )\bnormal\b", wanted) and not has("@normal|@negation", edit.shown):
        raise misread('I found no place for "normal"')


def _check_advice(edit: Edit, wanted: str) -> None:
    advises = has("@advice|@advising", edit.shown) or any(p.advises for p in edit.changed)
    if has("@advising", wanted) and not advises:
        raise misread("I found no place for the recommendation")
    for advised in (each.term for each in edit.operations if each.verb == "recommend"):
        detail = r"with(?:out)? (\w+)|(@at_once|morning|tomorrow|urgently)"
        said = regex(rf"{re.escape(advised)} ({detail})").search(wanted)
        if said and (said[2] or said[3]) not in edit.used:
            raise misread(f'I found no place for "{said[1]}"')


def _check_removals(edit: Edit) -> None:
    """A device that is said to be out must go, even by a name that the labeler lacks: "swan"."""
    gone = regex(r"(\w+) (?:is |was |has been )?(?:removed|pulled|out)\b").findall(edit.instruction)
    devices = {word for p in passages(edit.after) if is_device(p.findings) for word in p.words}
    if left := set(content_words(" ".join(gone))) & devices - set(content_words(edit.used)):
        raise misread(f"I found nothing to do about the {min(left)}")
    is_intubated = any(
        has(r"endotracheal|\bett?\b", p.alone) and not (p.denied or has("remov", p.alone))
        for p in passages(edit.after)
    )
    if is_intubated and has(r"(?<!not )(?<!be )\bextubated", edit.instruction):
        raise misread("I found nothing to do about the endotracheal tube")


def _check_nuances(edit: Edit, wanted: str) -> None:
    """What qualifies a statement must reach the report, unless it is quoted from there."""
    instruction, old, new = edit.instruction, edit.went, edit.came
    for nuance, trace in table("nuances").items():
        said = regex(nuance).search(instruction)
        is_lost = regex(trace).findall(new) in ([], regex(trace).findall(old))
        is_reason = not new and has("@deleting", instruction)
        if said and is_lost and not is_reason and said[0].lower() not in old.lower():
            raise misread(f'I found no place for "{said[0]}"')
    for called in regex(r"call (?:it|this|that) (an? [\w -]+?)(?= and |[,.;]|$)").findall(wanted):
        if findings_in(called).keys() - findings_in(new).keys():
            raise misread(f'I found no place for "{called}"')
    for kept in regex("as well as (?:@preposition )?(?:the )?(@place|@side)").findall(instruction):
        if values_in(kept, TOLD) - values_in(new, TOLD) and not has("bilateral|both", new):
            raise misread(f'I found no place for "{kept}"')
    for operation in edit.operations:
        stated = {"add": operation.term, "replace": operation.value}.get(operation.verb, "")
        for word in read_phrase(stated).core.split():
            doubted = only_after("(?:@hedge_lead|(?:could|may|might) be)", word, instruction)
            if doubted and not has("@hedge|@doubt", new):
                raise misread(f'you seem to be in doubt about "{word}"')
        moves = operation.verb == "set" and has("^@preposition", operation.value)
        if moves and has("@side @place", wanted) and not has("@side|lingula", new):
            raise misread("I found no place for the side")
