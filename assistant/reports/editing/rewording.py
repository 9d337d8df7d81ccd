"""Write one attribute into the words about a finding."""

import re
from collections.abc import Collection

from assistant.reports.editing.attributes import (
    LOCATION,
    MEASURES,
    PATTERNS,
    canonical,
    find_attributes,
    ordinals,
    spelt_out,
)
from assistant.reports.editing.grammar import agreeing, is_predicate, numbered, uncapitalised
from assistant.reports.editing.operations import unwordable
from assistant.reports.editing.words import drop, has, listed, regex, splice, table

_PHRASE_OPENER = (
    r".*(?:@article|@verb|@preposition|@denial|@discourse|@meaning|@count|with|some|[,:;]"
    r"|\b(?:recommend|suggest|advise|consider)) "
)


def stated(text: str, kind: str) -> list[re.Match[str]]:
    """Where the text gives that kind of attribute. A bare number can stand for any measure."""
    found = find_attributes(text)
    kinds = MEASURES if kind == "number" else (kind,)
    return [match for name in kinds for match in found.get(name, ())]


def reworded(text: str, term: str, kind: str, value: str, old: Collection[str] = ()) -> str:
    """`term` is the finding's name in the text. Of several values, one in `old` is changed."""
    if kind == "doubt":
        return _with_doubt(text, term, value)
    if kind == "quality":
        return _with_quality(text, term, value, old)
    if kind == "count":
        return _with_count(text, term, value)
    if kind == "course":
        value = table("courses").get(value, value)
        text = regex(r"\bpersists\b").sub("is persistent", text)
    if kind in LOCATION:
        text = spelt_out(text)
    if kind == "side":
        text, value = regex(r",? \(?@asymmetry\)?").sub("", text), drop("[- ]sided", value)
    at = _position(text, term)
    matches = stated(text, kind)
    if kind == "side":  # a lead in the right atrium does not put its pacemaker on the right
        matches = [m for m in matches if not has("^ @chamber", text[m.end() :])] or matches
    if matches:
        # In "moderate right and small left", a side's values stand before it.
        own = [m for m in matches if m.start() < at] if has("^@side$", term) else []
        nearest = sorted(matches, key=lambda m: abs(m.start() - at))
        match = own[-1] if own else min(nearest, key=lambda m: canonical(kind, m[0]) not in old)
        text = _replaced(text, match, kind, value)
        if kind == "age":  # "old healed" is one value
            text = regex(f"@age (?={value})|(?<={value}) @age").sub("", text)
    else:
        text = _inserted(text, term, kind, value)
    if kind == "side" and (
        value == "bilateral" or has("bilat|both|b/l", "".join(m[0] for m in matches))
    ):
        text = _in_number(text, term, value == "bilateral")
    text = (
        regex(r"\b(?:left|right) (?=lingula|retrocardiac)").sub("", text)
        if kind == "place"
        else text
    )
    return regex(r"\bbilateral (?=basilar|basal|apical)").sub("bi", text)


def rival(text: str, quality: str, rejected: Collection[str]) -> re.Match[str] | None:
    """The words in a text that a quality rules out, or that the user called wrong."""
    groups = ("|".join(listed("rivals", about)) for about in table("rivals") if has(about, text))
    patterns = [group for group in groups if regex(group).fullmatch(quality)]
    patterns += [re.escape(words).replace(r"\ ", "[ -]") for words in rejected if words]
    found = (regex(rf"(?<![\w-])(?:{pattern})(?![\w-])").search(text) for pattern in patterns)
    return next(filter(None, found), None)


def without_attribute(text: str, kind: str) -> str:
    lead_in = r"(?:,? (?:measur\w+|of|at|(?:on|in) the)(?: approximately| about| up to)? )?"
    return drop(rf"{lead_in}{PATTERNS[kind]}(?: in (?:diameter|size))?", text)


def repositioned(text: str, term: str, position: str) -> str:
    """Say where a thing lies, in place of what the text said of it."""
    after = _position(text, term) + len(term)
    place = (
        rf"(?:(?:approximately |about )?{PATTERNS['size']} )?(?!of|projecting)@preposition [^,;]*"
    )
    text = drop(
        r"\bcoiled|,? (?:and |with )?(?:the |its )?(?:distal )?(?:tip )?(?:is )?@unseen.*", text
    )
    if (unit := regex("@length_unit").search(text)) and not has("@length_unit", position):
        position = regex(r"^@number(?= @preposition)").sub(rf"\g<0> {unit[0]}", position)
    position = regex("(above|from|below) (?=carina)").sub(r"\1 the ", position)
    distance = rf", (?:approximately |about )?{PATTERNS['size']} @preposition [^,;]*"
    text = drop(distance, text) if has("@placing @preposition", text) else text
    if has("@coursing(?! into)", text) and not has("@placing", text):
        return f"{text}, with its tip {position}"
    verbs = list(regex("@placing").finditer(text, after))
    if match := regex(place).search(text, verbs[-1].end() if verbs else after):
        return splice(text, match.span(), position)
    if verbs:
        return f"{text[: verbs[-1].start()]}terminates {position}"
    return f"{text} {position}"


def _with_quality(text: str, term: str, quality: str, rejected: Collection[str]) -> str:
    if old := rival(text, quality, rejected):
        return splice(text, old.span(), quality)
    if quality.lower() in text.lower():
        return text
    if has("^with(?:out)? @contrast_agent", quality):
        text = drop("(?:non-?)?contrast(?:-enhanced)?", text)
        return regex("(?= @copula| @advised| (?:with)?in @number)|$").sub(f" {quality}", text, 1)
    if has(r"^(?:\w+ly )?(?:@adjective|@state)$", quality):
        return _inserted(text, term, "quality", quality)
    if not (is_predicate(quality) or has(r"^@appending \w|^@at_once$", quality)):
        raise unwordable(quality)
    return f"{text}, {'which ' * is_predicate(quality)}{quality}"


def _with_count(text: str, term: str, count: str) -> str:
    if not (old := regex("@count|^an?(?= )|(?<=is )an?(?= )").search(text)):
        text = _inserted(text, term, "doubt", count)
    else:
        text = splice(text, old.span(), count)
    plural = not has("^(?:one|1|single)$", count)
    noun = term.split()[-1] if term else ""
    return agreeing(text.replace(noun, numbered(noun, plural), 1), plural)


def _position(text: str, term: str) -> int:
    return max(text.lower().find(term.lower()), 0)


def _replaced(text: str, old: re.Match[str], kind: str, value: str) -> str:
    if kind == "side":
        return _other_side(text, old, value)
    if kind == "place":
        value = _place_like(value, old, text)
    elif (kind == "severity" and has(r"ly$", old[0])) or (
        kind == "severity" and has("@state", text[old.end() :].lstrip().partition(" ")[0])
    ):
        value = _adverb(value)
    elif kind == "severity":
        is_amount = text[old.end() :].startswith(" of ") and value != "trace"
        value = re.sub(r"ly\b", "", value) + " amount" * is_amount
    elif kind == "level":
        return _other_level(text, old, value)
    elif kind in ("course", "flow"):
        return _other_course(text, old, value)
    elif kind == "number":
        value += re.sub(r"^.*\d|^[a-z]+", "", old[0])
    return splice(text, old.span(), value)


def _other_course(text: str, old: re.Match[str], course: str) -> str:
    """Without the "slightly" that went with the old word, and with a verb that suits the new."""
    before = regex("@extent $").sub("", text[: old.start()])
    if not has(r"(?<!unchang)ed$", course):
        before = regex(r"\bhave $").sub("are ", regex(r"\bhas $").sub("is ", before))
    after = regex("^ @extent(?=$|[,;])").sub("", text[old.end() :])
    if not has("er$|worse$", course):
        after = regex("^ than(?: [io]n)?").sub(" from", after)
    return before + course + after


def _other_level(text: str, old: re.Match[str], level: str) -> str:
    """Ribs are counted as the text counts them: "ribs 4-6", or "fourth and fifth ribs"."""
    ribs = "ribs" if has("and|through|to|-|,", level) else "rib"
    before, after = text[: old.start()], text[old.end() :]
    if has(r"\bribs? $", before):
        level = regex("@ordinal(?<!-)").sub(lambda nth: canonical("level", nth[0]), level)
        return regex("ribs? $").sub(f"{ribs} ", before) + level + after
    words = dict(enumerate(ordinals(), 1))
    level = re.sub(r"\b\d+\b", lambda figure: words.get(int(figure[0]), figure[0]), level)
    return before + level + regex(r"^ ribs?\b(?! fr)").sub(f" {ribs}", after)


def _other_side(text: str, old: re.Match[str], side: str) -> str:
    before, after = text[: old.start()], text[old.end() :]
    if old[0].lower() == "bilaterally":
        return f"{before}on the {side}{after}" if side != "bilateral" else text
    if old[0].lower() == "both":
        return f"{before}the {side}{_nouns_in(after, False)}" if side != "bilateral" else text
    if side != "bilateral":
        same = regex(rf"\b{re.escape(old[0])}\b(?! @chamber)")
        written = side + "-sided" * has("sided", old[0])
        return same.sub(written, before) + written + same.sub(written, after)
    if has(r"\bon the $", before) and has(r"^(?: side)?(?:$|[,;]| @verb)", after):
        return before[: -len("on the ")] + "bilaterally" + after.removeprefix(" side")
    if has(r"\bthe $", before) and _nouns_in(after, True) != _nouns_in(after, False):
        return f"{before[: -len('the ')]}both{_nouns_in(after, True)}"
    return f"{before}bilateral{after}"


def _nouns_in(text: str, plural: bool) -> str:
    """The text with the part of the body that it opens with in that number."""
    part = regex(r"^((?: (?:@zone_word|costophrenic|lung(?= (?:base|zone|ap))))*) (\w+)")
    return part.sub(lambda match: f"{match[1]} {numbered(match[2], plural)}", text)


def _in_number(text: str, term: str, plural: bool) -> str:
    noun = term.split()[-1] if term else ""
    one_a_side = has("effusion|pneumothora", noun)
    if numbered(noun, plural) == noun or not (plural or one_a_side):
        return text
    text = agreeing(regex(rf"\b{noun}\b").sub(numbered(noun, plural), text, 1), plural)
    if plural:
        return regex(r"(^|@verb |with )an? ").sub(r"\1", text, 1)
    return regex(r"(there is|^(?=.* is ))(?! ?(?:@article|there|no)) ?(.)").sub(
        lambda match: f"{match[1]} a {match[2].lower()}", text, 1
    )


def _place_like(place: str, old: re.Match[str], text: str) -> str:
    """The new place in the form that the old one had, as a noun or before one."""
    if has("^@zone_word$", place) and not has("^@zone_word$", old[0]):
        noun = regex("@zone_noun").search(old[0]) if has("^@zone_word", old[0]) else None
        place = f"{place} {noun[0] if noun else 'lung'}"
    is_noun = has(
        r"^(?:$|[,;)]| (?:@verb|@preposition|@conjunction|with|measuring))", text[old.end() :]
    )
    if not is_noun or old[0].lower() in table("places").values():
        return re.sub("(?<=lobe|zone)s$", "", table("places").get(place, place))
    nouns = {adjective: noun for noun, adjective in reversed(table("places").items())}
    place = nouns.get(place.replace("basal", "basilar"), place)
    return _nouns_in(f" {place}", True).strip() if has(r"\bboth $", text[: old.start()]) else place


def _inserted(text: str, term: str, kind: str, value: str) -> str:
    at = _position(text, term)
    if kind == "severity" and (state := regex("@state").search(text, at, at + len(term))):
        return splice(text, (state.start(), state.end()), f"{_adverb(value)} {state[0].lower()}")
    later = [
        m
        for m in (*stated(text, "place"), *regex("(?<=the )@paired").finditer(text))
        if m.start() > at
    ]
    if kind == "side" and has(r"^(?:the )?lungs @copula", text):
        return (
            text
            if value == "bilateral"
            else agreeing(regex("lungs").sub(f"{value} lung", text, 1), False)
        )
    if kind == "side" and later:
        marked = splice(text, (later[0].start(),) * 2, "left ")
        return _other_side(marked, stated(marked, "side")[0], value)
    if kind == "interval":
        return regex(r"(?= (?:is|are) | to |$)").sub(f" in {value}", drop("@at_once", text), 1)
    if kind in MEASURES and has("@state", term):
        return f"{text}, measuring {value}"
    opener = regex(_PHRASE_OPENER).match(text[:at])
    start = opener.end() if opener else 0
    earlier = list(PATTERNS)[: list(PATTERNS).index(kind)]
    for match in sorted(
        (m for k in earlier for m in stated(text, k)), key=lambda match: match.start()
    ):
        if start <= match.start() and match.end() < at + 1:
            start = match.end() + 1
    value = re.sub(r"ly\b", "", value) if kind == "severity" else value
    value = table("places").get(value, value) + " lung" * has("^@zone_word$", value)
    return f"{text[:start]}{value} {uncapitalised(text[start:])}"


def _adverb(severity: str) -> str:
    return " ".join(table("adverbs").get(word, word) for word in severity.split())


def _with_doubt(text: str, term: str, doubt: str) -> str:
    for hedge, plain in table("certainly").items():
        text = regex(hedge).sub(plain, text)
    if doubt.startswith("definite"):
        return text
    adverb = "probably" if doubt in ("probable", "likely") else "possibly"
    if match := regex(
        "@meaning|(?<=is )(?:@severity )?@state|(?<=are )(?:@severity )?@state"
    ).search(text):
        return splice(text, (match.start(),) * 2, f"{adverb} ")
    return _inserted(text, term, "doubt", adverb[:-1] + "e")
