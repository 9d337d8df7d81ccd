"""Change the attributes of a finding wherever the report gives them."""

import re
from collections.abc import Callable
from itertools import combinations, pairwise

from assistant.reports.editing.attributes import (
    LOCATION,
    MEASURES,
    Phrase,
    canonical,
    millimetres,
    read_phrase,
    spelt_out,
)
from assistant.reports.editing.contradictions import overruled
from assistant.reports.editing.grammar import as_sentence, is_plural
from assistant.reports.editing.layout import rewrite
from assistant.reports.editing.operations import RefusalError, unwordable
from assistant.reports.editing.passages import Passage, passages_of
from assistant.reports.editing.placement import take_out
from assistant.reports.editing.rewording import (
    repositioned,
    reworded,
    rival,
    stated,
    without_attribute,
)
from assistant.reports.editing.surgery import cut, standalone
from assistant.reports.editing.targets import (
    WHEREABOUTS,
    Request,
    consequences,
    related,
    side,
    term_in,
)
from assistant.reports.editing.words import drop, has, regex, splice
from assistant.reports.sections import Sentence

OPPOSITE = {"left": "right", "right": "left"}
_SHARED = (*WHEREABOUTS, *MEASURES, "position")

Values = dict[str, str]


def revise(request: Request, targets: list[Passage], phrase: Phrase, values: Values) -> None:
    """`values` are by kind of attribute, or "position"; an empty one removes the attribute."""
    others = related(targets, request.passages)
    # "Two nodules, the largest 7 mm" changes with one of them only where it repeats that one.
    is_one = any(not (p.concludes or is_plural(p.alone)) for p in targets)
    groups = [
        p
        for p in targets
        if p.concludes
        and is_plural(p.alone)
        and (has("@count|on the (?:left|right) and", p.alone) or (is_one and "quality" in values))
    ]
    if len(groups) < len(targets) and not is_plural(phrase.core) and "count" not in values:
        targets, others = [p for p in targets if p not in groups], others + groups
    sentences = {target.sentence for target in targets}
    beside = [passage for passage in request.passages if passage.sentence in sentences]
    others += [p for p in beside if has("@measure|^(?:has|have|is|are) @course", p.text)]
    # In "a cavity with a fluid level in the left lobe", the place is the cavity's too.
    others += [
        after
        for passage, after in pairwise(beside)
        if passage in targets
        and not _values(passage, "place")
        and after.clause.joiner == " with "
        and has(" in the @side @place$", after.text)
    ]
    if all(p.advises and not p.attributes.keys() & LOCATION for p in targets) and "place" in values:
        raise unwordable(values["place"])
    if "number" in values:
        _check_unit(request, targets + others, phrase, values["number"])
    if values.get("side", "").lower() in ("both", "bilaterally"):
        values = values | {"side": "bilateral"}
    if "count" in values and any(
        len(regex("@count").findall(p.sentence.text)) > 1 for p in targets
    ):
        raise RefusalError("The report lists them one by one. Edit that sentence yourself.")
    plan: dict[Passage, Values] = {}
    for kind, value in values.items():
        ruled_out = [
            p for p in targets if kind == "quality" and rival(p.alone, value, request.rejected)
        ]
        holders = ruled_out or _holders(kind, targets, others)
        if kind == "position" and stated(value, "size"):
            holders = [p for p in holders if not has("position", p.alone)] or holders
        if kind in MEASURES and value:
            holders = _one_measurement(request, holders, kind, value)
        for passage in holders:
            plan.setdefault(passage, {})[kind] = value
    caused = [p for p in consequences(targets, request.passages) if _values(p, "side")]
    if values.get("side"):
        others += caused
        for passage in caused + [p for p in plan if "place" in plan[p]]:
            plan.setdefault(passage, {})["side"] = values["side"]
    old = request.values - {canonical(kind, value) for kind, value in values.items() if value}
    old |= {canonical(*pair) for pair in phrase.attributes.items()}
    if "quality" in values:
        old = set(request.rejected)
    changes = {
        sentence: _revised(sentence, plan, phrase, old)
        for sentence in {passage.sentence for passage in plan}
    }
    request.touch(targets + others * any(kind in _SHARED for kind in values))
    if "side" in values:  # neighbours with no side of their own are read as sharing it
        neighbours = (p for sentence in changes for p in passages_of(sentence))
        request.touch(p for p in neighbours if not stated(spelt_out(p.text), "side"))
    request.report = rewrite(request.report, changes)
    for target in targets + caused if values.get("side") else ():
        moved = read_phrase(f"{values['side']} {term_in(target, phrase)}")
        denials = overruled(request.passages, moved)
        take_out(request, [passage for passage in denials if side(passage) in OPPOSITE])


def keep_side(request: Request, targets: list[Passage], phrase: Phrase) -> None:
    """Leave of a bilateral finding the side that the phrase does not name."""
    lost, kept = side(phrase), OPPOSITE[side(phrase)]
    half = rf"(?:@severity )?{lost} and (?=(?:@severity )?{kept})"
    half += rf"|(?<={kept}) and (?:@severity )?{lost}"

    def halved(passage: Passage) -> str:
        text = regex(half).sub("", passage.text)
        if graded := regex(rf"(@severity) on the {kept}").search(text):
            text = drop(r",? @severity on the \w+(?: and)?", text)
            text = reworded(text, term_in(passage, phrase), "severity", graded[1])
        elif text != passage.text:  # so that its plural goes as a bilateral finding's does
            text = regex(rf"\b{kept}\b").sub("bilateral", text)
        return reworded(text, term_in(passage, phrase), "side", kept)

    reword(request, targets, halved)


def reword(request: Request, targets: list[Passage], words: Callable[[Passage], str]) -> None:
    """Put other words in the place of each passage's."""
    texts: dict[Sentence, str] = {}
    for passage in sorted(targets, key=lambda p: p.span, reverse=True):
        text = texts.get(passage.sentence, passage.sentence.text)
        texts[passage.sentence] = splice(text, passage.span, words(passage))
    request.touch(targets)
    changes = {sentence: as_sentence(text, sentence.text) for sentence, text in texts.items()}
    request.report = rewrite(request.report, changes)


def _check_unit(request: Request, found: list[Passage], phrase: Phrase, number: str) -> None:
    """A bare number borrows the report's unit, unless it is a count or seems to be in another."""
    held = [value for passage in found for value in _values(passage, "number")]
    sizes = [value for passage in found for value in _values(passage, "size")]
    new = _first_figure(canonical("number", number))
    is_far = sizes and not any(old / 5 < new < old * 5 for old in map(_first_figure, sizes))
    is_far = is_far or 1900 < new < 2100  # a year
    counts = phrase.core and has(
        rf"{re.escape(number)} (?:@modifier )*{re.escape(phrase.core)}", request.instruction
    )
    if not held or is_far or (counts and is_plural(phrase.core)):
        raise RefusalError(f'I could not tell what "{number}" measures. Give its unit.')


def _one_measurement(request: Request, found: list[Passage], kind: str, new: str) -> list[Passage]:
    """A figure replaces one measurement, however often the report repeats that one."""
    if has("@everywhere", request.instruction):
        return found
    if any(has("from @number ?@length_unit to @number", passage.alone) for passage in found):
        raise RefusalError(
            "The report gives a figure before and after. Edit that sentence yourself."
        )
    fresh = {canonical(kind, new)}
    quoted = [p for p in found if _values(p, kind) & (request.values - fresh)]
    is_move = has("(?:@retracting|@advancing)(?: back)? @measure", request.instruction)
    for meant in (found, quoted or [p for p in found if is_move and p.advises]):
        figures = [
            {mm for match in stated(p.alone, kind) for mm in millimetres(match[0])}
            for p in meant
            if _values(p, kind) - fresh
        ]
        if meant and all(first & second for first, second in combinations(figures, 2)):
            return meant
    raise RefusalError(f'I could not tell which figure should be "{new}". Name the old one.')


def _first_figure(value: str) -> float:
    return float(value.partition(" ")[0] or 0)


def _holders(kind: str, targets: list[Passage], others: list[Passage]) -> list[Passage]:
    """The passages that give the attribute now, or else those that should."""
    stating = [target for target in targets if not target.advises] or targets
    if kind == "doubt":
        return stating
    if kind == "position":  # not "lines and tubes are well positioned", nor "it should be advanced"
        others = [p for p in others if not (p.advises or has("@negation|lines|tubes", p.alone))]
        targets = [p for p in stating if not has("lines|devices", p.alone)] or targets
    found = [target for target in targets if _values(target, kind)]
    old = {value for target in found for value in _values(target, kind)}
    if kind in _SHARED and not old:
        found += [p for p in others if _values(p, kind)]
    else:
        sections = {target.concludes for target in targets}
        alike = [
            p
            for p in others
            if kind in _SHARED or p.concludes not in sections or (p.clause.explains and not found)
        ]
        # "Increased" in the findings is "worsening" in the impression.
        found += [p for p in alike if (own := _values(p, kind)) & old or (own and kind == "course")]
    return found or stating


def _values(passage: Passage, kind: str) -> set[str]:
    if kind == "position":
        return {""} if has("@placing|@preposition ", passage.alone) else set()
    return {canonical(kind, match[0]) for match in stated(spelt_out(passage.alone), kind)}


def _revised(sentence: Sentence, plan: dict[Passage, Values], phrase: Phrase, old: set[str]) -> str:
    own = [passage for passage in passages_of(sentence) if passage in plan]
    apart = [passage for passage in own if _shares_words(passage, plan[passage])]
    if apart and apart[0].clause.is_one_thing:
        clause = apart[0].clause
        span = (clause.start, clause.start + len(clause.text))
        words = _applied(clause.text, apart[0], plan[apart[0]], phrase, old)
        return as_sentence(splice(sentence.text, span, words), sentence.text)
    if apart:
        texts = [_applied(standalone(p).rstrip("."), p, plan[p], phrase, old) for p in own]
        parts = [cut(sentence, own), *(as_sentence(text, sentence.text) for text in texts)]
        return " ".join(filter(None, parts))
    text = sentence.text
    for passage in reversed(own):
        start, end = passage.span
        if "doubt" in plan[passage] and passage.clause.explains:
            start -= len(passage.clause.joiner)
        text = splice(
            text, (start, end), _applied(text[start:end], passage, plan[passage], phrase, old)
        )
    return text if text == sentence.text else as_sentence(text, sentence.text)


def _shares_words(passage: Passage, values: Values) -> bool:
    """Whether changing it in place would change its neighbours too."""
    clause = passage.clause
    if "doubt" in values:
        doubted = any(mention.assertion == "uncertain" for mention in passage.mentions)
        changes = (
            doubted or has("@hedge", clause.joiner + passage.alone) or values["doubt"] != "definite"
        )
        stating = [other for other in passages_of(passage.sentence) if not other.advises]
        alone = len(stating) == 1 or (clause.explains and len(clause.items) == 1)
        if changes and not alone:
            return True
    shared = spelt_out(clause.lead + clause.tail) if len(clause.items) > 1 else ""
    return any(stated(shared, kind) and not stated(passage.text, kind) for kind in values)


def _applied(text: str, passage: Passage, values: Values, phrase: Phrase, old: set[str]) -> str:
    term = term_in(passage, phrase)
    if side(passage) == "bilateral" and side(phrase) in OPPOSITE and re.search(side(phrase), text):
        term = side(phrase)
    for kind in sorted(values, key=lambda kind: kind == "side"):
        if not values[kind]:
            text = without_attribute(text, kind)
        elif kind == "position":
            text = repositioned(text, term, values[kind])
        else:
            text = reworded(text, term, kind, values[kind], old)
    return text
