"""Say of a thing what is no side, size or the like: "loculated", "not tortuous", "elevated"."""

import re

from assistant.reports.editing import statements
from assistant.reports.editing.attributes import Phrase, read_phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import organs_named, overruled
from assistant.reports.editing.grammar import is_plural, is_predicate
from assistant.reports.editing.operations import unwordable
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import put, take_out
from assistant.reports.editing.revision import revise, reword
from assistant.reports.editing.rewording import rival
from assistant.reports.editing.targets import Request, at, has_words, named, not_found
from assistant.reports.editing.words import drop, has, regex


def statement(thing: Phrase, state: str) -> Phrase:
    if is_predicate(state):
        return read_phrase(f"{thing.text} {state}")
    return read_phrase(f"{thing.text} {'are' if is_plural(thing.text) else 'is'} {state}")


def is_anatomy(thing: Phrase) -> bool:
    return not thing.findings and bool(organs_named(thing.text) or has("@anatomy", thing.text))


def describe(request: Request, found: list[Passage], thing: Phrase, new: Phrase) -> None:
    """Give a stated thing a quality, in the place of one that it rules out."""
    request.touched |= new.findings | statement(thing, new.text).findings
    if any(rival(p.alone, new.text, ()) for p in found) or has("@asymmetry", new.text):
        revise(request, found, thing, {"quality": new.text})
    elif is_anatomy(thing) and not any(rival(p.alone, new.core, request.rejected) for p in found):
        state(request, thing, new.text)
    else:
        # A bare number among other words is a date or a count, and not the size.
        whole = (
            not new.attributes
            or "number" in new.attributes
            or has("@preposition|since|than|compared", new.text)
        )
        if not whole and has(r"^(?:@extent|very|quite|more|less|most|still|\w+ly)$", new.core):
            raise unwordable(new.text)
        values = {"quality": new.text} if whole else new.attributes | {"quality": new.core}
        # What is added after "worsening pneumonia" must not say that it has improved.
        for kind in ("course", "severity", "age"):
            opening = regex(f"^(@{kind}),? (.+)").match(new.text)
            if whole and opening and any(kind in passage.attributes for passage in found):
                values = {kind: opening[1], "quality": opening[2]}
        revise(request, found, thing, values)


def accompany(request: Request, found: list[Passage], new: Phrase) -> None:
    """Say what a stated thing comes with: "opacity with cavitation"."""
    request.touched |= new.findings
    reword(request, found, lambda passage: f"{passage.text}, {new.text}")
    take_out(request, overruled(request.passages, new))


def state(request: Request, part: Phrase, value: str) -> None:
    """Say how a part of the body is, in the place of calling it normal."""
    if has("^@normal,", value) or (names_finding(value) and not has("@adjective$|@state$", value)):
        raise unwordable(value)  # "the angle is small effusion"
    new = statement(part, value)
    normal = [p for p in at(request.passages, part) if p.denied and has_words(p, part.words)]
    if new.findings or not normal:
        statements.add(request, new)
    else:
        put(request, f"the {new.text}", normal, concludes=normal[0].concludes, organs=[])


def negate(request: Request, thing: Phrase, quality: str) -> None:
    """As in "the aorta is not tortuous" and "the effusion is not loculated"."""
    said = statement(thing, quality)
    if "cardiomegaly" in said.findings:
        statements.call_normal(request, thing)
        return
    word = regex(rf"(?:\w+ly |under )?(?<![\w-]){re.escape(drop('^under', quality))}\b")
    pool = request.stated
    found = at(named(pool, thing, loosely=True), thing) if thing.words else pool
    found = [passage for passage in found if word.search(passage.text)]
    is_all = not any(passage.findings - said.findings for passage in found)
    if is_all and thing.words and said.findings and not names_finding(thing.text):
        statements.deny(request, said)
    elif not found:
        raise not_found(read_phrase(f"{quality} {thing.text}".strip()))
    else:
        request.touched |= said.findings
        reword(request, found, lambda passage: _without(word, passage.text, quality))


def call_normal(request: Request, thing: Phrase) -> None:
    """Of a part that is less than an organ, only its own passages change."""
    if thing.findings or not has("@anatomy", thing.text):
        statements.call_normal(request, thing)
        return

    def abnormal() -> list[Passage]:
        findings = {"hyperinflation", "low_lung_volumes"} if has("volume", thing.text) else set()
        found = [passage for passage in request.stated if passage.findings & findings]
        return at(found or named(request.stated, thing), thing)

    text = f"the {statement(thing, 'normal').text}"
    put(request, text, abnormal(), concludes=request.only_concludes, organs=[])
    take_out(request, abnormal(), text)


def _without(word: re.Pattern[str], text: str, quality: str) -> str:
    if has("^(?:displaced|calcified)$", quality):
        return word.sub(f"non{quality}", text)
    follows_verb = has(rf"@copula {word.pattern}", text)
    return word.sub(f"not {quality}" if follows_verb else "", text)
