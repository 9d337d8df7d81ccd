"""Add the articles and verbs that reports do without: "Lungs clear", "with consolidation".

The letters in the patterns are the roles of `roles.py`.
"""

import re
from itertools import pairwise

from assistant.reports.roles import NOUN, Word, join

_NOUN_PHRASE = rf"[AQSTPL]*{NOUN}+"
_PHRASE = re.compile(rf"(?<![AQST]){_NOUN_PHRASE}")
_SUBJECT = (
    rf"[dn]?(?P<subject>{_NOUN_PHRASE})(?P<more>(?:ad?{_NOUN_PHRASE})*)(?:od?{_NOUN_PHRASE})?"
)
_BEFORE_VERB = re.compile(rf"{_SUBJECT}R*v")
_BEFORE_STATE = re.compile(rf"{_SUBJECT}(?=R*A*E|R*A+(?:[acp,.]|$))")
_BEFORE_PLACE = re.compile(rf"{_SUBJECT}(?=R*[pA])")
_FRAGMENT = re.compile(rf"R*[nd]?{_NOUN_PHRASE}(?![xE])")
# What may follow a finding and mean that it is not there: "Pneumothorax: none".
_TAKEN_BACK = re.compile(
    r"^(?:[:=?–—-]|no\b)|\bno\W*$|\b(?:none|nil|absent|negative|resolved|cleared|gone|removed"
    r"|unlikely|excluded|ruled out|no longer|not (?:\w+ly )?(?:seen|present|visible|shown))\b",
    re.IGNORECASE,
)
_IN_A_LIST = re.compile(rf"{NOUN}[RAE]*,?[ac,]$")
_OWN_ARTICLE = re.compile(
    r"\b(?:no|without|any|neither|(?:free|clear) of)\b|(?<!in |at |of |on )(?<!around )\bthe\b"
)
_BARE_AFTER = re.compile(r"\b(?:amounts?|degree|areas?|free|clear|type) of$")
_SUBSTANCE = re.compile(r"\b(?:air|gas|fluid|tissue|collapse)\b")
_SIZES = frozenset({"small", "large", "tiny", "moderate-sized", "sizeable", "sizable"})
_SAID_WITH_A_VOWEL = re.compile(r"[aeioAEIO]|u(?!ni|s|t|re)|x-|8|1[18](?!\d)|[FHLMNRS][A-Z-]|hour")


def complete(words: list[Word], roles: str) -> None:
    """Make a whole sentence of the words, as far as their roles make that safe."""
    main = roles.partition("k")[0]
    verbless = "v" not in main and "t" not in main and bool(words) and words[-1].text == "."
    stated = _add_copulas(words, main) if verbless else set()
    subjects = stated | ({0} if _BEFORE_VERB.match(roles) else set())
    for phrase in _PHRASE.finditer(roles):
        _fit_to_substance(words, roles, phrase)
        if wanted := _article_for(words, roles, phrase, is_subject=phrase.start() in subjects):
            _prefix(words[phrase.start() :], wanted)
    if verbless and not stated:
        _add_there_is(words, main)
    for word, following in pairwise(word for word in words if word.text):
        if word.text.split()[-1] in ("a", "an") and following.text[0].isalnum():
            word.text = re.sub("an?$", article(following.text), word.text)


def article(following: str) -> str:
    return "an" if _SAID_WITH_A_VOWEL.match(following) else "a"


def _add_copulas(words: list[Word], roles: str) -> set[int]:
    """Turn "Heart normal, lungs clear" into statements. Returns where their subjects start."""
    starts: set[int] = set()
    start = 0
    while found := _subject_without_verb(words, roles, start):
        plural = found["more"] or words[found.end("subject") - 1].plural
        _prefix(words[found.end() :], "are" if plural else "is")
        starts.add(start)
        if not (start := roles.find(",", found.end()) + 1):
            break
    return starts


def _subject_without_verb(words: list[Word], roles: str, start: int) -> re.Match[str] | None:
    found = _BEFORE_PLACE.match(roles, start)
    if found and words[found.end("subject") - 1].text == "tip":
        return found
    found = _BEFORE_STATE.match(roles, start)
    if not found or words[found.end()].text[:1].isdigit():
        return None
    # After an abstract noun, an adjective may be anything: "3 year old".
    concrete = re.search("[^AN]", found["subject"]) or "heart" in words[start].text
    return found if concrete or re.match("[RA]*E", roles[found.end() :]) else None


def _add_there_is(words: list[Word], roles: str) -> None:
    fragment = _FRAGMENT.match(roles)
    if not fragment or re.search(f"{NOUN}x", roles):  # an unknown word may be the verb
        return
    head = words[fragment.end() - 1]
    # Without a substitute, nothing says whether the term needs an article.
    settled = head.plural or not head.token.entry or head.token.entry.plain
    stands = not _TAKEN_BACK.search(join(words[fragment.end() :]))
    if "n" in fragment[0] or (fragment[0][-1] in "GFD" and settled and stands):
        _prefix(words, "there are" if head.plural else "there is")


def _fit_to_substance(words: list[Word], roles: str, phrase: re.Match[str]) -> None:
    """What can't be counted takes no "a", or comes in amounts: "a small amount of air"."""
    start, end = phrase.span()
    head = words[end - 1]
    if head.countable or roles[end - 1] not in "GF":
        return
    size = next((word for word in words[start:end] if word.text in _SIZES), None)
    if size and _SUBSTANCE.search(head.text) and not re.search("[BON]", phrase[0]):
        size.text += " amount of"
        head.countable = True
    elif start and words[start - 1].text in ("a", "an") and head.token.substitute:
        words[start - 1].text = ""


def _article_for(words: list[Word], roles: str, phrase: re.Match[str], *, is_subject: bool) -> str:
    start, end = phrase.span()
    head, role, text = words[end - 1], roles[end - 1], join(words[start:end])
    before, lead_in = roles[:start].rstrip("R"), join(words[:start])
    if "Q" in phrase[0] or roles.startswith("x", end) or not text:
        return ""
    if role in "BOPL" and not text[0].isdigit():
        placed = before.endswith(("p", "o")) and not lead_in.endswith(("with", "without"))
        return "the" if is_subject or placed else ""
    if is_subject and not before and role in "DN":
        is_new = role == "D" and re.search(r"\b(?:seen|present|new)\b", join(words))
        if not is_new and (re.search("[BOPLD]", phrase[0]) or text == "heart size"):
            return "the"
    if head.text in ("part", "level", "area") and before.endswith("p") and roles[end:][:1] == "o":
        return article(text) if lead_in.endswith("with") else "the"
    if not head.countable or head.plural:
        return ""
    if role == "N" and not (is_subject or before.endswith("v")):
        return ""  # "in size", "on x-ray"
    if _IN_A_LIST.search(before):
        bare = _OWN_ARTICLE.search(join(words[before.rfind("v") + 1 : start]))
        return "" if bare else article(text)
    if re.search(r"\b(?:change|increase|decrease|improvement) in$", lead_in):
        return "the"
    opens = not before or before[-1] in "vgpo"
    return article(text) if opens and not _BARE_AFTER.search(lead_in) else ""


def _prefix(words: list[Word], text: str) -> None:
    first = next(word for word in words if word.text)
    first.text = f"{text} {first.text}"
