"""Give a finding another value, or put one thing in the place of another."""

import re

from assistant.reports.editing import advice, alternatives, descriptions, statements
from assistant.reports.editing.attributes import (
    MEASURES,
    Phrase,
    canonical,
    conflicts,
    read_phrase,
    spelt_out,
)
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import organs_named, overruled
from assistant.reports.editing.instructions import takes_as_stated
from assistant.reports.editing.operations import RefusalError, misread, unwordable
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.revision import OPPOSITE, revise, reword
from assistant.reports.editing.rewording import reworded, rival, stated
from assistant.reports.editing.targets import (
    WHEREABOUTS,
    Request,
    at,
    has_words,
    is_device,
    named,
    not_found,
    one_thing,
    related,
    side,
    term_in,
)
from assistant.reports.editing.wording import is_in_header, replace_words, swap_sides
from assistant.reports.editing.words import IT, drop, has, marked, regex, splice

_OTHER_SIDE = r"^(?:the )?(?:other|opposite)(?: side)?$"


def change(request: Request, old: Phrase, new: Phrase, *, describes: bool) -> None:
    """Both `set` and `replace`. Where the new words could be either, `describes` tells."""
    if _changes_route(request, old, new) or (not describes and _changes_word(request, old, new)):
        return
    if not old.words and describes and new.words and descriptions.is_anatomy(old):
        descriptions.state(request, old, new.text)
        return
    if not old.words:
        _change_unnamed(request, old, new, describes=describes)
        return
    if side(old) in OPPOSITE and has("@asymmetry", compared := f"{side(old)} {new.text}"):
        old, new = read_phrase(old.core), read_phrase(compared)
    if describes and _breaks_one(request, old, new):
        statements.add(request, descriptions.statement(old, new.text))
        return
    found = _targets(request, old, new)
    if not found:
        _change_unstated(request, old, new, describes=describes)
    elif describes and _is_about_part(found, old, new):
        statements.add(request, descriptions.statement(old, new.text))
    elif "severity" in new.attributes and statements.halvable(found[0], old):
        request.instruction += ", also"
        statements.add(request, read_phrase(f"{new.text} {side(old)} {old.core}"))
    else:
        # "The catheter is a right subclavian" means the subclavian one, whatever its side is now.
        alike = [p for p in found if new.attributes and has_words(p, new.words)]
        if alike and is_device(old.findings):
            found = [p for p in found if p in alike or p in related(alike, found)]
        _change_found(request, one_thing(found, old, request), old, new, describes=describes)


def _is_about_part(found: list[Passage], old: Phrase, new: Phrase) -> bool:
    """A lead that the report does not mention is fractured, and not its whole device."""
    is_unmentioned = has("leads?$", old.text) and not any(has("lead", p.alone) for p in found)
    return is_unmentioned and has("^@adjective$", new.text)


def _breaks_one(request: Request, old: Phrase, new: Phrase) -> bool:
    """One wire that is fractured does not make "the wires" fractured."""
    part = regex(r"\b(?:wire|lead)$").search(old.text)
    return bool(part and has("^@broken$", new.text) and has(f"{part[0]}s", request.report))


def _changes_word(request: Request, old: Phrase, new: Phrase) -> bool:
    """One hedge, interval or kind of tube for another leaves the rest of the sentence alone."""
    if all(has("^@number @time_unit$", each.text) for each in (old, new)):
        return replace_words(request, old.text, new.text)
    alike = (r"^(?:possible|probable|questionable)$", r"^(?:(?:naso|oro)\w+|ng|og|nj)$")
    if not any(has(kind, old.text) and has(kind, new.text) for kind in alike):
        return False
    found = [passage for passage in request.stated if has(rf"\b{old.text}\b", passage.text)]
    if len(found) != 1:
        return False
    request.touched |= found[0].findings | new.findings
    return replace_words(request, old.text, new.text)


def _changes_route(request: Request, old: Phrase, new: Phrase) -> bool:
    """One vein or landmark for another tells where a device runs: "SVC should be right atrium"."""
    if all(has("^(?:@side )?@vein$", phrase.text) for phrase in (old, new)):
        return replace_words(request, old.text, new.text)
    if not all(has("@landmark$", p.text) and not p.findings for p in (old, new)):
        return False
    devices = [p for p in request.stated if is_device(p.findings)]
    found = [p for p in devices if has_words(p, old.words)]
    if not found or has("@preposition", new.text) or any("size" in p.attributes for p in found):
        return False
    _place(request, one_thing(found, old, request), read_phrase(""), new)
    return True


def _targets(request: Request, old: Phrase, new: Phrase) -> list[Passage]:
    given = request.advice
    found = named(request.stated, old, loosely=True, or_kin="doubt" not in new.attributes)
    # "Pneumothorax after catheter placement" is not about the catheter.
    is_cause = rf"\b(?:after|following) (?:\w+ ){{0,2}}{IT}"
    found = [p for p in found if not has(is_cause, marked(p.alone, old.core))] or found
    if has("^(?:second|third|fourth) (?!rib)", old.text) and not has(
        "@bone|ribs|fracture", old.text
    ):
        nth = int(canonical("level", old.attributes.get("level", "0")))
        return [passage for passage in found if not passage.concludes][nth - 1 : nth]
    if old.text == "lesion" and "size" in new.attributes:  # whatever is measured, by any name
        sized = [p for p in request.stated if "size" in p.attributes and not is_device(p.findings)]
        found = sized or found
    advised = [] if organs_named(old.text) else named(given, old, loosely=not found)
    if "interval" in new.attributes and old.findings and has("@duration", request.instruction):
        raise RefusalError("I could not tell where that length of time belongs in the report.")
    if "interval" in new.attributes and not new.words:
        is_history = not (found or advised) and is_in_header(request, old)
        return advised or [p for p in given if "interval" in p.attributes and not is_history]
    if not found + advised and not old.findings and not new.words:
        partly = [p for p in request.passages if any(has_words(p, [word]) for word in old.words)]
        return [p for p in partly if all(stated(p.alone, kind) for kind in new.attributes)]
    # "Left effusion = left" comes of "left effusion, not right": its side is the new one.
    wanted = {
        kind: value for kind, value in old.attributes.items() if new.attributes.get(kind) != value
    }
    kinds = WHEREABOUTS if "age" in new.attributes else (*WHEREABOUTS, "age")
    return at(found + advised, Phrase(old.text, wanted, old.core), kinds)


def _change_found(
    request: Request, found: list[Passage], old: Phrase, new: Phrase, *, describes: bool
) -> None:
    findings = {finding for passage in found for finding in passage.findings}
    fresh = [word for word in new.words if not any(has_words(p, [word]) for p in found)]
    is_adjective = has("^(?:@adjective|@state)$", new.core) and not has("^@adjective$", old.core)
    is_thing = names_finding(new.core) and not is_adjective
    lies = has("^@preposition|above|below|from", new.text) and not has("tension", new.text)
    lies |= has(r"(?:\bin|into) the (?:@side )?@vein", request.instruction) and has(
        "@vein", new.text
    )
    route = regex("(?:@preposition |via )?(?:the )?(@side) @entry_site").fullmatch(new.text)
    if has(_OTHER_SIDE, new.text):
        _flip(request, found, old)
    elif route and is_device(findings) and not has(r"\btip\b|ends?\b", request.instruction):
        revise(request, found, old, {"side": route[1]})
    elif is_device(findings) and has("^@zone_word$", new.text):
        raise unwordable(new.text)
    elif has("^favou?red$", new.text):
        alternatives.favour(request, found, old)
    elif erased := regex("^no (size|side|severity|place)$").match(new.text):
        revise(request, found, old, {erased[1]: ""})
    elif _is_count(new, found):
        revise(request, found, old, {"count": new.text})
    elif has("@asymmetry", new.text) or any(rival(p.alone, new.text, ()) for p in found):
        descriptions.describe(request, found, old, new)
    elif describes and is_thing and new.text.startswith("with "):
        descriptions.accompany(request, found, new)
    elif is_device(findings) and not is_thing and (lies or _is_landmark(new, fresh)):
        _place(request, found, old, new)
    elif (
        is_device(findings)
        and "size" in new.attributes
        and not any(stated(p.alone, "size") for p in related(found, request.passages) + found)
    ):
        raise RefusalError(f"I could not tell what measures {new.text}. Say from where.")
    elif graded := _graded(new):
        revise(request, found, old, graded)
    elif (
        describes and (is_thing or new.text.startswith("or ")) and alternatives.is_guess(found, new)
    ):
        alternatives.offer(request, found, new)
    elif _displaces_adjective(request, found, new):
        revise(request, found, old, {"quality": new.text})
    elif new.attributes and (new.findings == old.findings != set() or not fresh):
        revise(request, found, old, new.attributes)
    elif lies and not new.findings:
        _place(request, found, old, new)
    elif not is_thing and (describes or (is_adjective and findings and not new.findings)):
        descriptions.describe(request, found, old, new)
    elif fresh or new.findings - findings or old.findings or not describes:
        _swap(request, found, old, new)


def _is_count(new: Phrase, found: list[Passage]) -> bool:
    is_measured = any(stated(passage.alone, "size") for passage in found)
    is_numbered = any(has(r"[a-z] \d+ (?!\w+s\b)", passage.alone) for passage in found)  # "day 1"
    return has(r"^(?:@count|\d)$", new.text) and not (is_measured or is_numbered)


def _graded(new: Phrase) -> dict[str, str]:
    """An adverb stays with its word: "slightly increased" does not make the finding slight."""
    text = regex("(@course),? (@extent)").sub(r"\2 \1", new.text)
    for kind in ("course", "flow", "calcium"):
        if graded := regex(rf"(?:@extent|densely|heavily),? @{kind}").search(text):
            rest = read_phrase(splice(text, graded.span(), "").strip(" ,"))
            return {} if rest.words else rest.attributes | {kind: graded[0].replace(",", "")}
    return {}


def _displaces_adjective(request: Request, found: list[Passage], new: Phrase) -> bool:
    """Whether a margin or texture takes the place of an adjective that the user called wrong."""
    wrong = [words for words in request.rejected if has("^@adjective$", words)]
    is_stated = any(rival(passage.alone, new.text, wrong) for passage in found)
    return is_stated and has("^(?:@margin|@texture)$", new.text)


def _is_landmark(new: Phrase, fresh: list[str]) -> bool:
    return has("@landmark", new.text) or (new.text.isupper() and bool(fresh) and not new.attributes)


def _place(request: Request, found: list[Passage], thing: Phrase, new: Phrase) -> None:
    if not new.words and new.attributes.keys() == {"side"}:
        revise(request, found, thing, new.attributes)
    else:
        position = new.text if has("@preposition", new.text) else f"in the {new.text}"
        revise(request, found, thing, {"position": position})


def _change_unstated(request: Request, old: Phrase, new: Phrase, *, describes: bool) -> None:
    """The report denies the thing, calls its organ normal, or has it only as words."""
    is_new = not takes_as_stated(request.instruction, old) and not request.rejected
    is_denied = bool(named(request.denials, old))
    is_placed = has(f"^{re.escape(old.text)} (?:@preposition|bilaterally)", request.instruction)
    is_told = not has("@copula", request.instruction) and (
        is_denied or is_placed or len(new.attributes) > 1
    )
    is_wording = new.words and not (describes and old.findings) and not has(_OTHER_SIDE, new.text)
    state = descriptions.statement(old, new.text)
    if describes and is_in_header(request, old) and not (old.findings or request.rejected):
        raise not_found(old)
    if (descriptions.is_anatomy(old) and describes and new.words) or (
        not old.findings and state.findings and not names_finding(state.text)
    ):
        descriptions.state(request, old, new.text)
    elif "interval" in new.attributes and is_new and has("@advising|repeat", request.instruction):
        advice.recommend(request, read_phrase(f"{old.text} in {new.attributes['interval']}"))
    elif not new.words and new.attributes.keys() <= {*MEASURES} and has("@measure", old.text):
        _change_unnamed(request, read_phrase(""), new, describes=describes)
    elif (is_denied and "doubt" in new.attributes) or (
        describes
        and is_new
        and (is_told or has("@inserting", request.instruction))
        and not has("^@adjective$", old.text)
    ):
        _add_as_told(request, old, new)
    elif not is_wording or not replace_words(request, old.text, new.text):
        raise not_found(old)
    request.touched |= old.findings | new.findings


def _add_as_told(request: Request, thing: Phrase, new: Phrase) -> None:
    is_doubted = has("@hedge|@doubting", request.instruction)
    if new.text == "definite" and is_doubted and not has("@confirming", request.instruction):
        raise misread(f'you seem to be in doubt about "{thing.text}"')
    value = drop("definite|,", new.text)
    lies = has("^@preposition|above|below|@asymmetry", value)
    if not lies and drop("@adjective|@state|@hedge|@refuting", new.core):
        raise unwordable(new.text)
    statements.add(
        request, read_phrase(f"{thing.text} {value}" if lies else f"{value} {thing.text}".strip())
    )


def _change_unnamed(request: Request, old: Phrase, new: Phrase, *, describes: bool) -> None:
    """No finding is named ("should be left", "6 mm = 8 mm"), so the old value must tell which."""
    flips = has(_OTHER_SIDE, new.text)
    kinds = ["side"] if flips else list(new.attributes)
    comparable = {*kinds, *((*MEASURES, "level") if set(kinds) & {*MEASURES, "level"} else ())}
    pool = request.stated
    if flips and not old.text and has("@everywhere", request.instruction):
        swap_sides(request)
    elif has(r"\btip\b", old.text):
        found = [p for p in pool if is_device(p.findings) and has("@placing", p.alone)]
        found = found or [p for p in pool if has("^(?:its |the )?tip", p.alone)]
        if not found:
            raise not_found(old)
        _place(request, one_thing(found, old, request), old, new)
    elif old.attributes and describes and not comparable & old.attributes.keys():
        if not (found := _holding(request, old, new, list(old.attributes))):
            raise not_found(old)
        _change_found(request, one_thing(found, old, request), old, new, describes=True)
    elif old.attributes and not (
        comparable & old.attributes.keys() and _holding(request, old, new, kinds)
    ):
        if old.attributes.keys() & {*MEASURES} and not (
            new.attributes or has("@at_once", new.text)
        ):
            raise unwordable(new.text)
        if not replace_words(request, old.text, new.text):
            raise not_found(old)
    elif new.findings:
        change(request, read_phrase(f"{old.text} {new.core}".strip()), new, describes=describes)
    elif not kinds or not (found := _holding(request, old, new, kinds)):
        raise RefusalError(f'I could not tell what should be "{new.text}". Name the finding.')
    elif len({passage.advises for passage in found}) > 1 and "number" in kinds:
        raise RefusalError(f'I could not tell which figure should be "{new.text}". Give its unit.')
    elif (
        not old.text
        and len({p.attributes.get("size") for p in found} - {None}) > 1
        and "size" in kinds
    ):
        raise RefusalError(
            f'I could not tell which figure should be "{new.text}". Name the old one.'
        )
    elif flips:
        _flip(request, one_thing(found, old, request), old)
    else:
        revise(request, one_thing(found, old, request), old, new.attributes)


def _holding(request: Request, old: Phrase, new: Phrase, kinds: list[str]) -> list[Passage]:
    """The passages whose value is to change: best, one that the instruction quotes."""
    pool = [p for p in request.passages if not p.denied and not (p.advises and "place" in kinds)]
    worded = [passage for passage in pool if has_words(passage, new.words)]
    if worded or (new.words and "side" not in kinds):
        pool = worded
    fresh = {canonical(*pair) for pair in new.attributes.items()}
    given = {canonical(*pair) for pair in old.attributes.items()}
    held = {
        p: {
            canonical(kind, match[0])
            for kind in kinds
            for match in stated(spelt_out(p.alone), kind)
        }
        for p in pool
    }
    if given:
        return [
            p
            for p in pool
            if held[p] & given and not conflicts(p.attributes, old.attributes, WHEREABOUTS)
        ]
    if "number" in kinds and request.rejected:
        return [passage for passage in pool if held[passage] & (request.values - fresh)]
    if not any(held.values()):
        return [passage for passage in pool if passage.findings and not passage.advises]
    found = [passage for passage in pool if held[passage] - fresh]
    return [passage for passage in found if held[passage] & (request.values - fresh)] or found


def _flip(request: Request, found: list[Passage], phrase: Phrase) -> None:
    sides = {side(passage) for passage in found} - {""}
    # An earlier operation may have moved it already, along with its other name.
    before = named(Request(request.original, "").stated, phrase, loosely=True)
    if len(first := {side(passage) for passage in before} - {""}) == 1:
        sides = first
    if len(sides) != 1 or sides == {"bilateral"}:
        raise RefusalError("The report does not put that on one side. Say which side it is on.")
    revise(request, found, phrase, {"side": OPPOSITE[sides.pop()]})


def _swap(request: Request, found: list[Passage], old: Phrase, new: Phrase) -> None:
    """Another finding takes the place of one, and keeps its side, place and size."""
    explanations = [p for p in related(found, request.passages) if p.clause.explains and p.findings]
    if explanations and has("@appearance", old.text) and not has("@appearance", new.text):
        firsts = [p for p in explanations if not (p.index and p.clause.offers_choice)]
        _swap(request, firsts, read_phrase(term_in(explanations[0], new)), new)
        take_out(request, alternatives.beside(request, named(request.stated, new)))
        return
    request.touched |= new.findings
    request.touch(found)
    homes = {p.sentence for p in named(request.stated, new) if p not in found}
    is_state = any(p.findings and not names_finding(p.text) for p in found)
    if old.findings and (
        is_state or has("@copula", new.text) or homes & {p.sentence for p in found}
    ):
        statements.remove(request, old)
        statements.add(request, new)
        if any(passage.concludes for passage in found):
            request.section = "impression"
            statements.add(request, new)
        return
    is_whole = old.findings or (is_device(new.findings) and is_device(found[0].findings))
    if is_whole or not replace_words(request, old.text, new.text):
        reword(request, found, lambda passage: _renamed(passage, old, new))
    if new.findings - old.findings:
        take_out(
            request,
            overruled(request.passages, read_phrase(f"{side(new) or side(found[0])} {new.core}")),
        )


def _renamed(passage: Passage, old: Phrase, new: Phrase) -> str:
    if has(r"unlikely|to be|@verb|^\w+(?<!mega)ly$", new.core):
        raise unwordable(new.text)
    typed = "".join(f"(?:{re.escape(word)} )?" for word in old.core.split()[:-1])
    name = regex(typed + re.escape(term_in(passage, old))).search(passage.text)
    start, end = name.span() if name else (0, len(passage.text))
    before = drop("@particular", passage.text[:start])
    if passage.advises:  # the whole name of a test goes, as "CT angiography" does for "CTA"
        before = drop("(?:(?:@test_detail|@test) ?)+$", before)
    new = read_phrase(drop("(?:most|more) (?=likely)", new.text))
    text = f"{before} {new.core}{passage.text[end:]}".strip()
    for kind, value in new.attributes.items():
        if kind != "doubt" or not has("@hedge", passage.clause.joiner):
            text = reworded(text, new.core, kind, value)
    return text
