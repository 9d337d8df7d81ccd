"""State a finding, deny it, or say nothing of it."""

import re

from assistant.reports.editing import advice, totals
from assistant.reports.editing.attributes import (
    PATTERNS,
    Phrase,
    canonical,
    conflicts,
    read_phrase,
)
from assistant.reports.editing.clauses import names_finding
from assistant.reports.editing.contradictions import (
    organs_holding,
    organs_named,
    overruled,
)
from assistant.reports.editing.grammar import agreeing, is_plural
from assistant.reports.editing.instructions import takes_as_stated
from assistant.reports.editing.layout import rewrite
from assistant.reports.editing.operations import MisreadError, RefusalError
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.placement import NOTHING_FOUND, put, take_out
from assistant.reports.editing.revision import OPPOSITE, keep_side, revise
from assistant.reports.editing.spelling import content_words
from assistant.reports.editing.surgery import standalone
from assistant.reports.editing.targets import (
    WHEREABOUTS,
    Request,
    at,
    has_words,
    is_device,
    named,
    not_found,
    one_thing,
    qualifiers,
    side,
    with_dependents,
)
from assistant.reports.editing.words import drop, has, regex, splice, table
from assistant.reports.vocabulary import display_name

_TELLING = (*WHEREABOUTS, "age", "calcium", "displacement")


def add(request: Request, phrase: Phrase) -> None:
    request.touched |= phrase.findings
    if _repositions(request, phrase) or _qualifies(request, phrase):
        return
    both = [p for p in named(request.stated, phrase) if halvable(p, phrase)]
    differs = any(conflicts(p.attributes, phrase.attributes, ("severity", "size")) for p in both)
    if differs:
        keep_side(request, both, phrase)
    existing = [] if differs else _already_stated(request, phrase)
    if (
        not named(request.stated, phrase)
        and names_finding(phrase.text)
        and takes_as_stated(request.instruction, phrase)
    ):
        raise not_found(read_phrase(phrase.core))
    if existing:
        values = {"doubt": "definite"} | phrase.attributes
        if any(side(p) == "bilateral" for p in existing) and has("@additive", request.instruction):
            values.pop("side", None)
        revise(request, existing, phrase, values)
    else:
        totals.count_in(request, phrase)
    totals.admit_damage(request, phrase)
    text, organs = _worded(phrase), organs_holding(phrase.text, phrase.findings)
    section, request.section = request.section, ""
    if section and not phrase.attributes and len(known := named(request.stated, phrase)) == 1:
        text = standalone(known[0])  # carried over with its side and size
    is_remark = (not phrase.findings and has("@copula|@telling", text)) or has("is @normal", text)
    has_body = not request.only_concludes
    for concludes in (False, True):
        unwanted = [p for p in overruled(request.passages, phrase) if p.concludes == concludes]
        if section:
            asked = concludes == (section == "impression") or bool(unwanted)
        else:
            asked = not (existing or (is_remark and concludes and has_body)) or (
                concludes and bool(unwanted)
            )
        if asked and not any(passage.concludes == concludes for passage in existing):
            put(request, text, unwanted, concludes=concludes, organs=organs)
    # "At the upper limit of normal" must not overrule itself.
    stale = [p for p in overruled(request.passages, phrase) if p.alone.lower() != text.lower()]
    take_out(request, stale)


def deny(request: Request, phrase: Phrase) -> None:
    if not phrase.words:
        raise not_found(phrase)
    request.touched |= phrase.findings
    found = _whole(request, at(named(request.stated, phrase), phrase, _TELLING), phrase)
    is_vague = not found and phrase.findings <= {"support_devices"}
    if is_vague and any(
        is_device(p.findings) and has_words(p, phrase.words)
        for p in at(request.stated, phrase, ("side",))
    ):
        raise RefusalError(f'I could not tell which device "{phrase.text}" is.')
    if _picks_one(phrase) and one_thing(found, phrase, request) != found:
        remove(request, phrase)  # "No nodule" would deny the other one too
        return
    if any(_degree_differs(passage, phrase) for passage in found):
        found = []
    elif found:
        phrase = read_phrase(drop(f"@severity|@doubt|{PATTERNS['size']}", phrase.text))
    is_adjective = has(r"^\w+(?:ed|ic)$|@state$", phrase.core) and len(phrase.findings) == 1
    if has("@copula", phrase.text):
        text = regex("@copula").sub(r"\g<0> not", _worded(phrase), 1)
    elif is_adjective and not side(phrase):
        text = f"No {display_name(min(phrase.findings))}"
    else:
        text = f"No {_worded(phrase)}"
    denials = named(request.denials, phrase)
    concludes = request.section == "impression" or request.only_concludes
    if not any(side(p) in ("", side(phrase)) and p.concludes == concludes for p in denials):
        unwanted = with_dependents(found, request.passages)
        organs = organs_holding(phrase.text, phrase.findings)
        put(request, text, unwanted, concludes=concludes, organs=organs)
    if found:
        left = [p for p in named(request.stated, phrase) if p.alone in {f.alone for f in found}]
        _drop(request, left, phrase, text)


def remove(request: Request, phrase: Phrase) -> None:
    wants_denial = has("^@denial", phrase.text)
    quoted = [p for p in request.denials if p.alone.lower() == phrase.text.lower()]
    if quoted and not phrase.findings:
        take_out(request, quoted)
        return
    if wants_denial:
        phrase = read_phrase(drop("^@denial", phrase.text))
    denials = request.denials
    pools = [denials] if wants_denial else [request.stated, denials]
    # "The opacity" may be what the report calls consolidation, but a mass is not its nodule.
    is_vague = has("@appearance|lesion|spot|fluid", phrase.text)
    for loosely in (False, True):
        for pool in pools:
            found = named(pool, phrase, loosely=loosely, or_kin=loosely and is_vague)
            if found := at(found, phrase, (*WHEREABOUTS, "size")):
                found = one_thing(found, phrase, request) if pool is not denials else found
                if not _drops_detail(request, found, phrase):
                    _drop(request, _whole(request, found, phrase), phrase, NOTHING_FOUND)
                return
    organs = set(organs_named(phrase.text)) if len(phrase.words) <= 1 else set()
    if given := advice.advice(request, phrase) if phrase.words else []:
        advice.withdraw(request, given)
    elif about := [p for p in request.passages if organs & set(_organs_of(p, request))]:
        take_out(request, about)
    elif has(r"\w line$", phrase.text) and organs_named(phrase.text):
        remove(request, read_phrase(drop("line$", phrase.text)))
    else:
        raise not_found(phrase)


def call_normal(request: Request, phrase: Phrase) -> None:
    """Say that an organ, or the whole study, is normal."""
    organ = next(iter(organs_named(phrase.text)), "")
    if not organ and not has("@whole_study", phrase.text):
        if not phrase.findings:
            raise not_found(phrase)
        # A line that is normal is still there, and "the effusion is fine" approves of its wording.
        is_meant = has("normal|@refuting", request.instruction) and not request.rejected
        if is_device(phrase.findings) or not is_meant:
            raise MisreadError(f'I could not tell what to change about "{phrase.text}".')
        deny(request, phrase)
        return

    def abnormal() -> list[Passage]:
        found = [p for p in at(request.stated, phrase) if not is_device(p.findings)]
        found = [passage for passage in found if side(passage) or not side(phrase)]
        if not organ:
            return [passage for passage in found if passage.findings]
        inside = [p for p in found if p.findings and organ in organs_holding(p.alone, p.findings)]
        subject = rf"^(?:the )?(?:{table('organs')[organ]['names']})\b"
        inside += [passage for passage in found if has(subject, passage.text)]
        clauses = {(p.sentence, p.clause) for p in inside if has("@copula", p.clause.lead)}
        return [
            p
            for p in found
            if p in inside or (not p.findings and (p.sentence, p.clause) in clauses)
        ]

    text = table("organs")[organ]["normal"] if organ else "Normal study."
    if side(phrase) in OPPOSITE:
        text = f"The {phrase.text} is normal."
    said = any(
        p.denied and has("@normal", p.alone) and organ in organs_named(p.alone)
        for p in request.passages
    )
    if abnormal() or not said:
        put(request, text, abnormal(), concludes=request.only_concludes, organs=[organ])
    take_out(request, abnormal(), NOTHING_FOUND if organ else text)


def _organs_of(passage: Passage, request: Request) -> list[str]:
    """The organs that it names, and those that hold its finding if "everything" is to go."""
    is_meant = has("@everywhere|anything", request.instruction)
    return organs_named(passage.alone) + organs_holding(passage.alone, passage.findings) * is_meant


def _drop(request: Request, found: list[Passage], phrase: Phrase, if_emptied: str) -> None:
    """Take a finding out, with what only goes on about it and the advice that names it."""
    take_out(request, with_dependents(found, request.passages), if_emptied)
    others = named(request.stated, phrase)
    was_group = any(p.concludes and is_plural(p.alone) for p in found)
    if was_group and not any(passage.concludes for passage in others):
        # "Two nodules" went from the impression, but one of them is still there.
        for passage in others:
            stand_ins = [p for p in request.passages if if_emptied.startswith(p.alone)]
            put(request, standalone(passage), stand_ins, concludes=True, organs=[])
    if not others:
        given = named(request.advice, phrase)
        advice.withdraw(request, [p for p in given if not has("exclude|rule out", p.sentence.text)])


def _drops_detail(request: Request, found: list[Passage], phrase: Phrase) -> bool:
    """Take out only the aside that holds the words, as in "cardiomegaly, with a ratio of 0.6"."""
    changes = {}
    for passage in found:
        text = passage.sentence.text
        named_until = max((mention.end for mention in passage.mentions), default=len(text))
        for aside in regex(r"(?:,(?: with)?| with) [^,]+").finditer(
            text, named_until, passage.span[1]
        ):
            if not phrase.findings and set(phrase.words) <= set(content_words(aside[0])):
                changes[passage.sentence] = splice(text, aside.span(), "")
    request.report = rewrite(request.report, changes)
    return bool(changes)


def _whole(request: Request, found: list[Passage], phrase: Phrase) -> list[Passage]:
    """Halve what is bilateral if one side is meant, and return the passages that go whole."""
    halves = [p for p in found if side(p) == "bilateral" and side(phrase) in OPPOSITE]
    if not halves:
        return found
    halves += [passage for passage in found if not side(passage)]
    keep_side(request, halves, phrase)
    texts = {passage.alone for passage in found if passage not in halves}
    return [passage for passage in request.passages if passage.alone in texts]


def halvable(passage: Passage, phrase: Phrase) -> bool:
    """Whether the phrase is about one side of what the passage says of both at once."""
    apart = has(r"(?:left|right) and @severity", passage.text)
    return side(passage) == "bilateral" and side(phrase) in OPPOSITE and not apart


def _picks_one(phrase: Phrase) -> bool:
    return bool(phrase.attributes.keys() & {"size", "severity"}) or has("@ranked", phrase.text)


def _degree_differs(passage: Passage, phrase: Phrase) -> bool:
    """A small effusion is not denied by "no large effusion"."""
    large = has("large|severe|massive", phrase.attributes.get("severity", ""))
    return large and bool(conflicts(passage.attributes, phrase.attributes, ("severity",)))


def _already_stated(request: Request, phrase: Phrase) -> list[Passage]:
    """The passages that an added finding updates. Somewhere else, it may be a second one."""
    found = named(request.stated, phrase)
    found = [p for p in found if not phrase.findings or phrase.findings <= p.findings]
    found = [p for p in found if has_words(p, phrase.words) or not has("@sign", p.text)]
    here = [p for p in found if not conflicts(p.attributes, phrase.attributes, _TELLING)]
    here = [passage for passage in here if not _is_across(passage, phrase)]
    # What the impression gives no side is the same thing as in the findings.
    if len({p.concludes for p in found}) > len({p.concludes for p in here}):
        here = [p for p in here if p.attributes.keys() & phrase.attributes.keys() & {*WHEREABOUTS}]
    if has("second|@further", request.instruction) and phrase.attributes:
        return []
    if both := [
        p for p in found if side(p) == "bilateral" and has("@additive", request.instruction)
    ]:
        return both
    if here or not found:
        return one_thing(here, phrase, request)
    differences = conflicts(found[0].attributes, phrase.attributes, (*_TELLING, "size"))
    quotes_old = any(
        canonical(kind, found[0].attributes[kind]) in request.values for kind in differences
    )
    is_subject = request.instruction.lower().removeprefix("the ").startswith(phrase.core)
    restates = is_subject or has("@restating", request.instruction)
    if has(f"@siting the {re.escape(phrase.core)} (?:on|in|at) ", request.instruction):
        return one_thing(found, phrase, request)
    adds = has("@additive", request.instruction) or (
        not restates and (len(differences) > 1 or has("@existential", request.instruction))
    )
    widens = side(phrase) == "bilateral"
    if widens or not adds or (quotes_old and has("@corrective", request.instruction)):
        return one_thing(found, phrase, request)
    return []


def _is_across(passage: Passage, phrase: Phrase) -> bool:
    """Whether it has no side of its own, in a sentence about the phrase's other side."""
    around = side(read_phrase(passage.sentence.text))
    return not side(passage) and around in OPPOSITE and OPPOSITE[around] == side(phrase)


def _repositions(request: Request, phrase: Phrase) -> bool:
    """Adding a device that is there already says where its tip is."""
    parts = regex(r"(.+?),? (?:with (?:its |the )?)?(?:@placing|is) (?:is )?(.+)").match(
        phrase.text
    )
    if not parts or not is_device(phrase.findings):
        return False
    device = read_phrase(parts[1])
    found = at(named(request.stated, device), device)
    if found:
        revise(request, one_thing(found, device, request), device, {"position": parts[2]})
    return bool(found)


def _qualifies(request: Request, phrase: Phrase) -> bool:
    """Adding "tension pneumothorax" describes the pneumothorax that is there already."""
    quality = " ".join(qualifiers(phrase))
    if not has("^(?!@bone)@adjective$", quality) or named(request.stated, phrase):
        return False
    plain = read_phrase(drop(re.escape(quality), phrase.text))
    found = _already_stated(request, plain)
    if found:
        revise(request, found, plain, plain.attributes | {"quality": quality})
    return bool(found)


def _worded(phrase: Phrase) -> str:
    """The user's words, with attributes that trail ("nodule RLL 6 mm") put in front."""
    text = drop("^(?:there @copula )?(?:an? |some )?", phrase.text)
    if not phrase.words:
        raise RefusalError(f'I could not tell which finding "{phrase.text}" is about.')
    if has("@copula", text):
        text = agreeing(text, True) if is_plural(text) else text
        return text if has(r"^(?:the|@pronoun|results|dr\b)", text) else f"the {text}"
    if not has("@preposition|with|measuring", text) and not text.endswith(phrase.core.split()[-1]):
        places = table("places")
        text = " ".join(
            [*(places.get(value, value) for value in phrase.attributes.values()), phrase.core]
        ).replace("bilaterally", "bilateral")
    if phrase.findings == {"pleural_effusion"} and not has("pleural|pulmonic|pneumonic", text):
        text = regex(r"\beffusion").sub(display_name("pleural_effusion"), text)
    return regex("^likely").sub("probable", text)
