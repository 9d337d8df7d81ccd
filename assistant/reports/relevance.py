"""Decide whether a sentence belongs in an impression. What isn't known to be routine does."""

import re
from itertools import takewhile

from assistant.reports import glossary
from assistant.reports.labeler import Mention, mentions, unread_words
from assistant.reports.sections import Sentence

INCIDENTAL = frozenset(
    {
        "aortic_atherosclerosis",
        "azygos_lobe",
        "breast_implant",
        "bypass_graft",
        "cholecystectomy",
        "degenerative_change",
        "fat_pad",
        "granuloma",
        "hyperostosis",
        "osteopenia",
        "sternotomy",
        "surgical_clips",
        "tortuous_aorta",
    }
)

_CLAUSE_END = re.compile(
    r"[;:(]|, (?=(?:the|there) )"
    r"|\b(?:but|however|although|though|except|apart from|aside from|other than|despite"
    r"|while|whereas|otherwise|with|and (?=there|the\b|is\b|are\b|an?\b))\b|(?=\bwithout\b)",
    re.I,
)
_DENIAL = re.compile(r"(?:there (?:is|are) )?(?:no|without|neg(?:ative)? for|neither)\b", re.I)
_NORMAL = re.compile(
    r"(?:\b(?:normal(?:ly)?|unremarkable|clear|intact|midline|sharp|wnl|none|nothing|negative|preserved"
    r"|maintained|stable|unchanged|(?:well|adequately)[ -](?:expanded|aerated|inflated)"
    r"|not (?:\w+ly )?(?:enlarged|widened))\b"
    r"|\b(?:is|are|show|shows|demonstrates?|reveals?) no\b|\bfree of\b|\b(?:is|are)$)",
    re.I,
)
_TECHNIQUE = re.compile(
    r"(?:(?:pa|ap|and|lateral|frontal|portable|single|two|2|upright|supine|semi|erect|bedside|chest"
    r"|views?|radiographs?|x|ray|of|the|were|was|is|are|obtained|provided|submitted|a)\W*)++",
    re.I,
)
# Words that make even a denial or an incidental finding worth the reader's attention.
_NOTABLE = re.compile(
    r"\b(?:recommend|suggest(?:ed)?\b|advis|consider|should\b|follow|correlat|cannot|can't|exclud"
    r"|rule|no longer|change in|changed|new\b|increas|worsen|severe|advanced|tip\b|displaced"
    r"(?<!no displaced)(?! (?:rib )?fracture)|migrat|dehisc|remov|resol"
    r"|not (?:in|within|below|reach)\b|not (?:\w+ly )?(?:normal|clear|intact|midline|sharp|well))",
    re.I,
)
_INTRODUCES = re.compile(
    r"(?:\w+\W+){0,3}(?:radiographs?|x-?rays?|xr|cxr|views?|film|babygram"
    r"|(?:ap|pa|portable|mobile) chest)\b"
    r"|chest\W*(?:$|pa|ap|portable)|\d+[ -]?(?:[mf]|y/?o|years?[- ]old)\b",
    re.I,
)
_ADVISES = re.compile(r"recommend|advis|suggest|repeat|follow.?up|consider|should|need", re.I)
_STATES = re.compile(r"\b(?:is|are|shows?|demonstrates?|reveals?|tip|limited|rotated)\b|:", re.I)
_HARMLESS = re.compile(
    r"multilevel|surgical|median|prior|status|post|descending|ascending|arch|remaining|portions?"
    r"|bowel|gas|imaged|included|scattered|several|typical|age|overall|otherwise|range|stable",
    re.I,
)


def belongs(sentence: str) -> bool:
    """False only for a normal statement, an incidental finding or a note on the views taken."""
    if _NOTABLE.search(re.sub(r"(?i)\bto suggest\b", "", sentence)):
        return True
    if any(map(actionable, mentions(sentence))):
        return True
    return not all(map(_is_routine, _clauses(sentence)))


def preamble(report: list[Sentence]) -> list[Sentence]:
    """The opening sentences that only name the study or the patient: "Portable chest, day 2"."""
    clinical = (sentence for sentence in report if sentence.clinical)
    return list(takewhile(lambda each: not each.section and _introduces(each.text), clinical))


def _introduces(sentence: str) -> bool:
    if not _INTRODUCES.match(sentence) or _STATES.search(sentence):
        return False
    purpose = re.split(r"(?i)\b(?:for|following|after|post|s/p)\b", sentence)[0]
    return not (mentions(purpose) or _ADVISES.search(sentence))


def actionable(mention: Mention) -> bool:
    return mention.assertion != "absent" and mention.finding not in INCIDENTAL


def _clauses(sentence: str) -> list[str]:
    found: list[str] = []
    for clause in _CLAUSE_END.split(re.sub(r"^[^:]{1,40}:|^\w+ly,", "", sentence)):
        # Commas part statements, but not the items of a denied list or of a list of subjects.
        listed = re.search(r"\b(?:or|and|nor)\b", clause)
        found += [clause] if listed else clause.split(",")
    return [text for clause in found if (text := clause.strip(" ,.)"))]


def _is_routine(clause: str) -> bool:
    if _DENIAL.match(clause) or _TECHNIQUE.fullmatch(clause):
        return True
    read = mentions(f"{clause}.")
    if any(map(actionable, read)):
        return False
    stated = re.split(r"(?i)\b(?:no|(?:clear|free) of)\b", clause)[0]
    if not all(map(_is_harmless, unread_words(stated))):
        return False
    for token in glossary.tokens(stated):
        is_finding = token.entry is not None and token.entry.kind.endswith("finding")
        covered = any(m.start < token.end and token.start < m.end for m in read)
        if is_finding and not covered:
            return False
    # "Not seen" is routine of a finding, but not of a heart border.
    named = any(not mention.blanket for mention in read)
    return named or bool(_NORMAL.search(clause))


def _is_harmless(unread_word: str) -> bool:
    names_a_part = any(
        entry.kind in ("noun", "part", "bone") for entry in glossary.terms_in(unread_word)
    )
    return names_a_part or bool(_HARMLESS.fullmatch(unread_word))
