"""A sentence with its terms replaced from the glossary: the meaning a plain rewrite must have.

The letters in the patterns are the roles of `roles.py`.
"""

import re

from assistant.reports.phrasing import capitalised, replaced
from assistant.reports.roles import NOUN, Word, join, read
from assistant.reports.syntax import complete

# Modifiers that share one noun, as in "small left and large right effusions", must stay put.
_JOINED_MODIFIERS = re.compile(rf"(?P<first>[ASTP]+)(?:,?[ac,][ASTPLx]+)+{NOUN}")
_PHRASE = re.compile(
    r"(?P<modifiers>[ASTPL]*+)(?P<nouns>[GFDBON]++)(?P<others>(?:(?<=[GF])cA*[GF]|(?<=G)aG)*+)"
)
_PLACE = re.compile(r"[Sd]?P(?![ASTPLNFGBDO])")
_BARE_PLACE = re.compile(r"(?<=[GF])(?:S?P(?=[.,])|,SP(?=\.))")  # "Nodule, left lower lobe."
_PREDICATE_SITE = re.compile(r"(?:v[RA]*|,)T(?=[.,p]|$)")
_THE_LUNG = re.compile(r"\bthe lungs?$")
_IN_THE_LUNG = re.compile(r" in the lungs?$")
_ONE_PART = re.compile(r"\b(part|area|base|top|root|corner|center) of")
_TAIL = re.compile(r" (?:in|of|around|under|above|below|where|from|into|to) ")
_BONE = re.compile(r"(?:bone|blade|spine)$")
_GRADES_A_PLACE = ("mostly", "predominant", "more", "less", "worse", "greater")
_BOTH = ("left and right", "both")


def reword(sentence: str) -> str:
    """Turn "Small left pneumothorax." into "There is a small air pocket around the left lung"."""
    words, roles = read(sentence)
    _keep_what_would_not_fit(words, roles)
    shared = _shared(roles)
    for phrase in _PHRASE.finditer(roles):
        if phrase.start("nouns") not in shared:
            _put_location_last(words, roles, phrase)
    for place in _PLACE.finditer(roles):
        if place.end() - 1 not in shared and words[place.end() - 1].text:
            _name_place(words[place.start() : place.end()], place[0])
    for place in _BARE_PLACE.finditer(roles):
        words[place.end() - 1].text = f"in the {words[place.end() - 1].text}"
        words[place.start()].text = words[place.start()].text.strip(",")
    for site in _PREDICATE_SITE.finditer(roles):
        word = words[site.end() - 1]
        word.text = word.token.substitute
    complete(words, roles)
    return capitalised(replaced(join(words), "seams"))


def glossed(sentence: str) -> str:
    """Turn "Mild cardiomegaly." into "Mild cardiomegaly [heart enlargement]."."""
    words, _ = read(sentence)
    for word in reversed(words):
        token = word.token
        plain = token.substitute or word.text
        if plain.lower() != token.text.lower():
            sentence = f"{sentence[: token.end]} [{plain}]{sentence[token.end :]}"
    return sentence


def _shared(roles: str) -> set[int]:
    positions: set[int] = set()
    for joined in _JOINED_MODIFIERS.finditer(roles):
        first, rest = joined["first"], roles[joined.end("first") : joined.end()]
        # "In the left lower lobe" and "on the left" are whole, whatever comes next.
        whole = roles.endswith(("pd", "od"), 0, joined.start()) and (
            first.endswith("P") or (first == "S" and not re.match("[ac]S", rest))
        )
        if not whole and (re.search("[STP]", first) or re.match("[ac]A*P", rest)):
            positions.update(range(*joined.span()))
    return positions


def _keep_what_would_not_fit(words: list[Word], roles: str) -> None:
    for index, word in enumerate(words):
        has_tail, following = _TAIL.search(word.text), roles[index + 1 : index + 2]
        if has_tail and roles[index] in "GFDON" and re.match("[GFDBON]", following):
            word.text = word.token.text  # "pleural effusion size"
        elif has_tail and " " in word.token.text and roles.endswith(("Aa", "Ac"), 0, index):
            for shared in words[index - 2 : index + 1]:  # "pleural or pericardial effusion"
                shared.text = shared.token.text
        elif word.text.startswith("bone break") and re.search("[BD]", roles):
            word.text = word.text.removeprefix("bone ")  # what broke is named: a rib, or a wire
        elif word.token.text.lower() == "overlying" and following != "d":
            word.text = "overlying"
        elif roles[index] == "R" and " " in word.text and re.match("[AE]", following):
            word.text = word.token.text  # "apically directed"
        elif word.token.text == "lateral" and "S" in (roles[index - 1], following):
            word.text = "outer"  # not "left side"
        elif word.text == "left and right" and following in ",.pa":
            word.text = "on both sides"
        if index and word.text.startswith("bone ") and _BONE.search(words[index - 1].text):
            word.text = word.text.removeprefix("bone ")


def _put_location_last(words: list[Word], roles: str, phrase: re.Match[str]) -> None:
    """Turn "left basilar opacity" into "hazy area at the base of the left lung"."""

    def having(group: str, wanted: str) -> list[Word]:
        return [words[index] for index in range(*phrase.span(group)) if roles[index] in wanted]

    heads = [words[phrase.end("nouns") - 1], *having("others", "GF")]
    sides = having("modifiers", "S")
    places = [word for word in having("modifiers", "PT") if word.token.substitute]
    lungs = having("modifiers", "L") if phrase["nouns"] == "G" else []
    lone_finding = phrase["nouns"] in ("G", "F") and heads[0].token.substitute
    graded = any(word.text in _GRADES_A_PLACE for word in having("modifiers", "A"))
    unfinished = re.match("[oxGFDBON]", roles[phrase.end() :])
    if graded or unfinished or len(sides) > 1 or not (places or lungs or (sides and lone_finding)):
        return
    # In "pulmonary nodule or pneumothorax" and "lobe collapse and pneumothorax", it is the first's.
    if not (sides or places) or (places and "a" in phrase["others"] and _is_around(heads[-1])):
        del heads[1:]
    tails = [_as_tail(place) for place in reversed(places)]
    if lungs and not any(map(_THE_LUNG.search, [heads[-1].text, *tails])):
        tails.insert(0, "in the lung")
    _attach(heads, tails, sides[0].text if sides else "")
    for word in (*sides, *places, *lungs):
        word.text = ""


def _as_tail(place: Word) -> str:
    is_site = place.token.entry and place.token.entry.kind == "site"
    return place.token.substitute if is_site else f"in the {place.token.substitute}"


def _is_around(word: Word) -> bool:
    return word.text.endswith("around the lung")


def _attach(heads: list[Word], tails: list[str], side: str) -> None:
    """Say where the findings are, once, after the last of them."""
    *others, last = heads
    tail_names_lung = any(tail.endswith(("lung", "lungs")) for tail in tails)
    if tail_names_lung or _IN_THE_LUNG.search(last.text):
        for head in heads if tail_names_lung else others:
            head.text = _IN_THE_LUNG.sub("", head.text)
    if tail_names_lung and _is_around(last) and not others and len(tails) == 1:
        last.text, tails = last.text.removesuffix(" the lung"), [tails[0].partition(" ")[2]]
    for head in others:
        head.text = _on_side([head.text], side) if _THE_LUNG.search(head.text) else head.text
    last.text = _on_side([last.text, *tails], side)


def _on_side(parts: list[str], side: str) -> str:
    """The parts joined. The side goes to the last lung that they name, or else after them."""
    if not side:
        return " ".join(parts)
    side = side.lower()
    named = [index for index, part in enumerate(parts) if _THE_LUNG.search(part)]
    if not named:
        return " ".join([*parts, "on both sides" if side in _BOTH else f"on the {side} side"])
    part = parts[named[-1]]
    if side in _BOTH:
        part = _THE_LUNG.sub("both lungs", _ONE_PART.sub(r"\1s of", part))
    else:
        part = _THE_LUNG.sub(f"the {side} lung", part)
    return " ".join([*parts[: named[-1]], part, *parts[named[-1] + 1 :]])


def _name_place(words: list[Word], roles: str) -> None:
    """Turn "the left lower lobe" into "the lower part of the left lung"."""
    first, place = words[0], words[-1]
    if place.token.substitute:
        sided = roles == "SP" or first.text == "both"
        place.text = _on_side([place.token.substitute], first.text if sided else "")
        if sided:
            first.text = "the" if roles == "dP" else ""
