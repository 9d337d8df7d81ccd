"""Spell out the words that point into the report: "the left one", "on the same side"."""

from assistant.reports.editing.attributes import Phrase, conflicts, read_phrase
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.operations import RefusalError
from assistant.reports.editing.targets import (
    Request,
    at,
    is_device,
    named,
    side,
    term_in,
)
from assistant.reports.editing.words import has, regex, splice
from assistant.reports.labeler import mentions


def with_same_side(request: Request, text: str) -> str:
    pointer = regex("(?:the )?same side(?: as (?:the )?(.+))?").search(text)
    if not pointer:
        return text
    found = request.stated
    if pointer[1]:
        found = named(found, read_phrase(pointer[1]), loosely=True)
    sides = {side(passage) for passage in found} - {""}
    if len(sides) != 1:
        raise RefusalError("I could not tell which side you mean. Say left or right.")
    return splice(text, pointer.span(), f"the {sides.pop()}")


def with_name(request: Request, phrase: Phrase) -> Phrase:
    """The phrase with a name for "one", if only one finding is described in such terms."""
    if phrase.words or not has(r"\bone\b", f"{phrase.text} {request.instruction}"):
        return phrase
    spoken_of = {mention.finding for mention in mentions(f"{request.instruction}.")}
    found = [
        passage
        for passage in request.stated
        if passage.findings
        and (not spoken_of or spoken_of & passage.findings)
        and not is_device(passage.findings)
        and phrase.attributes.keys() <= passage.attributes.keys()
    ]
    found = [
        p for p in at(found, phrase) if not conflicts(p.attributes, phrase.attributes, ("size",))
    ] or found
    if len({frozenset(passage.findings) for passage in found}) != 1 or not phrase.attributes:
        return phrase
    name = term_in(found[0], phrase)
    return read_phrase(regex(r"\bone\b|$").sub(f" {name}", phrase.text, 1).replace("  ", " "))


def without_landmark(phrase: Phrase) -> Phrase:
    """In "the density in the cavity", the cavity only tells where to look, and is to stay."""
    parts = regex("(.+?) (?:in|within|inside|near|around|beside|next to) the (.+)").match(
        phrase.text
    )
    return read_phrase(parts[1]) if parts and names_finding(parts[2]) else phrase
