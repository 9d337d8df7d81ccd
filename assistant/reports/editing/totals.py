"""Keep what is said of a group true when an added finding joins it or is an exception."""

import re

from assistant.reports.editing.attributes import PATTERNS, Phrase, millimetres, read_phrase
from assistant.reports.editing.grammar import is_plural
from assistant.reports.editing.operations import RefusalError
from assistant.reports.editing.passages import Passage
from assistant.reports.editing.revision import reword
from assistant.reports.editing.targets import Request, at, named, side, term_in
from assistant.reports.editing.words import drop, has, listed, regex, splice


def admit_damage(request: Request, phrase: Phrase) -> None:
    """With one of them broken, the wires or leads are still there, but no longer intact."""
    part = regex(r"\b(wire|lead|screw|rod|plate)s?\b").search(phrase.text)
    if not part or not has("@broken", phrase.text):
        return

    def present(passage: Passage) -> str:
        verb = "are" if has(rf"{part[1]}s\b", passage.alone) else "is"
        text = drop("intact(?: and|,)| and intact", passage.text)
        return drop("intact", regex("@verb intact").sub(f"{verb} present", text))

    whole = [p for p in request.passages if has("intact", p.alone) and has(part[1], p.alone)]
    whole = [p for p in at(whole, phrase, ("side",)) if not has("@otherwise", p.alone)]
    if shared := [passage for passage in whole if not has("intact", passage.text)]:
        raise _contradicted(shared[0])
    reword(request, whole, present)


def count_in(request: Request, phrase: Phrase) -> None:
    """With one more nodule, "two nodules" are three and none is solitary."""
    phrase = read_phrase(drop("@further", phrase.text))
    alike = named(request.stated, phrase)
    solitary = [passage for passage in alike if has("solitary", passage.text)]
    reword(request, solitary, lambda passage: drop("solitary", passage.text))
    totals = [p for p in at(named(request.stated, phrase), phrase) if _total(p, phrase)]
    reword(request, totals, lambda passage: _one_more(passage, phrase))


def _total(passage: Passage, phrase: Phrase) -> re.Match[str] | None:
    between = rf"(?:(?:@modifier|{PATTERNS['size']}|pulmonary|lung|rib) )*"
    name = re.escape(term_in(passage, phrase))
    found = regex(rf"(?:(?=@count)@numeral|(?<!\S)[2-9])(?= {between}{name})").search(passage.text)
    return found if is_plural(term_in(passage, phrase)) else None


def _one_more(passage: Passage, phrase: Phrase) -> str:
    """Only if the rest of the passage is true of the new one too."""
    total, numerals = _total(passage, phrase), listed("lists", "numeral")
    old, new = passage.attributes, phrase.attributes
    size = new.get("size", "")
    is_smaller = "size" in old and size and millimetres(size) <= millimetres(old["size"])
    fits = "size" not in old or (is_smaller and has("largest|up to", passage.alone))
    is_listed = len(regex("@count").findall(passage.sentence.text)) > 1
    is_described = old.keys() - {"size", "side", "number"} or (side(passage) and not side(phrase))
    if not total or not fits or is_listed or is_described or is_plural(phrase.core):
        raise _contradicted(passage)
    if total[0].isdigit():
        return splice(passage.text, total.span(), str(int(total[0]) + 1))
    following = dict(zip(numerals, [*numerals[1:], "twenty"], strict=True))
    return splice(passage.text, total.span(), following[total[0].lower()])


def _contradicted(passage: Passage) -> RefusalError:
    return RefusalError(f'That would contradict "{passage.alone}". Edit that sentence first.')
