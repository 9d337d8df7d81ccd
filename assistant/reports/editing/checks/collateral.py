"""Refuse a result that lost what the user did not speak of.

The editor says which findings it meant to touch. This check does not ask it: it starts from the
instruction's own words, so that it also holds when the editor took the wrong thing for them.
"""

import re

from assistant.reports.editing.attributes import read_phrase, spelt_out, values_in
from assistant.reports.editing.checks.edit import Edit
from assistant.reports.editing.checks.grounding import FIGURE
from assistant.reports.editing.contradictions import organs_holding, organs_named
from assistant.reports.editing.instructions import findings_in
from assistant.reports.editing.operations import MisreadError
from assistant.reports.editing.passages import Passage, passages
from assistant.reports.editing.spelling import content_words, same_word
from assistant.reports.editing.targets import (
    akin,
    consequences,
    covers,
    is_device,
    related,
    same_thing,
    with_dependents,
)
from assistant.reports.editing.wording import is_counted
from assistant.reports.editing.words import drop, has
from assistant.reports.sections import sentences


def check_spared(edit: Edit) -> None:
    terms = [read_phrase(operation.term) for operation in edit.operations]
    if any(is_counted(t) or has("^(?:impression|@whole_study|@heading)$", t.text) for t in terms):
        return
    every = passages(edit.before)
    named = [passage for passage in every if _is_named(passage, edit)]
    meant = with_dependents(named, every) + related(named, every) + consequences(named, every)
    homes = {passage.sentence for passage in named}
    meant += [p for p in every if p.sentence in homes and not (p.findings or p.advises)]
    # With no thing named, as in "should be left", any may be meant, but none may go.
    is_open = any(not drop("tip|sides?", " ".join(term.words)) for term in terms)
    for passage in (each for each in edit.gone if not each.denied):
        is_meant = passage in meant
        if lost := _lost(passage, edit, may_change=is_meant or is_open, may_go=is_meant):
            raise MisreadError(
                f'That would also take "{lost}" out of "{passage.alone}". '
                "Edit that sentence yourself, or name it too."
            )


def doubtful(edit: Edit) -> list[str]:
    """The sentences that the edit may have outdated."""
    return _other_names(edit) + _calls_to_move(edit)


def _calls_to_move(edit: Edit) -> list[str]:
    """Advice to move a device, when the device is now said to lie elsewhere."""
    is_moved = any(is_device(passage.findings) for passage in edit.gone) and any(
        each.verb == "set" and has("@landmark", each.value) for each in edit.operations
    )
    moving = r"@advancing|@retracting|re-?sit\w+|reposition\w*|replaced"
    if not is_moved or has(moving, edit.instruction):
        return []
    return [each.text for each in sentences(edit.after) if each.clinical and has(moving, each.text)]


def _other_names(edit: Edit) -> list[str]:
    """What the other section still says, under another name, of a finding that went."""
    if not any(each.verb in ("deny", "remove") for each in edit.operations):
        return []
    old, new = (
        [p for p in passages(text) if p.findings and not (p.denied or p.advises)]
        for text in (edit.before, edit.after)
    )
    named = findings_in(edit.used).keys()
    gone = [p for p in old if p.findings & named and not any(p.findings & q.findings for q in new)]
    stale = (q for p in gone for q in new if q.concludes != p.concludes and same_thing(p, q))
    return list(dict.fromkeys(passage.sentence.text for passage in stale))


def _is_named(passage: Passage, edit: Edit) -> bool:
    text = " , ".join([edit.instruction, *(each.term for each in edit.operations)])
    findings = findings_in(text).keys() - {"support_devices"}
    findings |= {"hyperinflation"} if has("volume", text) else set()
    kinds = (covers(a, b) or covers(b, a) for a in findings for b in passage.findings)
    if akin(findings, passage.findings) or any(kinds):
        return True
    if passage.advises and has("@advice_name|@advice|@advancing|@retracting|instead", text):
        return True
    if has("@appearance|lesion|spot", text) and passage.findings - {"support_devices"}:
        return True
    organs = organs_holding(passage.alone, passage.findings) + organs_named(passage.alone)
    if set(organs_named(text)) & set(organs):
        return True
    said = content_words(drop("@modifier", text))
    # "The tube" may be any tube, but "the G tube" is no other.
    is_any = any(each.term and not drop("@any_device|tip", each.term) for each in edit.operations)
    if is_any and is_device(passage.findings):
        return True
    own = content_words(drop("@any_device", f"{passage.sentence.heading} {passage.alone}"))
    quoted = values_in(text, ("size", "level")) & values_in(passage.alone, ("size", "level"))
    return bool(quoted) or any(same_word(word, other) for word in said for other in own)


def _lost(passage: Passage, edit: Edit, *, may_change: bool, may_go: bool) -> str:
    """A word, side or figure of the passage that no new sentence holds, and that had to stay."""
    came = content_words(edit.came)
    subject = passage.phrase.words
    if subject and not any(word in came for word in subject):
        return "" if may_go else passage.phrase.core
    if may_go and not any(word in came for word in subject[-1:]):
        return ""
    if may_go and any(each.verb != "set" for each in edit.operations):
        return ""
    moves = may_change and has("@landmark|@place|@preposition|@level", edit.used)
    turns = may_change and has(r"@side|\bside\b", spelt_out(edit.used))
    if not (moves or turns):
        for side in values_in(passage.alone, ("side",)) - values_in(edit.came, ("side",)):
            return side
    if not (moves or (may_change and has(r"\d|@numeral|no size|@at_once|normal", edit.used))):
        for figure in set(re.findall(FIGURE, passage.alone)) - set(re.findall(FIGURE, edit.came)):
            return str(figure)
    return ""
