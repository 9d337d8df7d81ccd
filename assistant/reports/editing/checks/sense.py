"""Refuse a result that holds the right words and makes no sense."""

from assistant.reports.editing.attributes import read_phrase, values_in
from assistant.reports.editing.checks.edit import Edit
from assistant.reports.editing.contradictions import overruled
from assistant.reports.editing.operations import misread, unwordable
from assistant.reports.editing.passages import Passage, passages, passages_of
from assistant.reports.editing.targets import is_device
from assistant.reports.editing.words import drop, has, listed, regex
from assistant.reports.vocabulary import display_name


def check_sensible(edit: Edit) -> None:
    old = passages(edit.before)
    known = {passage.alone for passage in old}
    new = [passage for passage in passages(edit.after) if passage.alone not in known]
    _check_one_value(edit)
    _check_one_place(edit, new)
    _check_addition(edit)
    _check_earlier_size(edit)
    _check_still_there(edit, new)
    _check_undenied(edit, old, new)
    for passage in new:
        if has("@nonsense", passage.alone) and not has("@nonsense", edit.went):
            raise unwordable(passage.alone)


def _check_one_value(edit: Edit) -> None:
    """Of two figures for one thing, the second would silently replace the first."""
    measured = [
        each.term for each in edit.operations if has("^@number(?: @length_unit)?$", each.value)
    ]
    if twice := [term for term in measured if term and measured.count(term) > 1]:
        raise misread(f'I found two figures for "{twice[0]}"')


def _check_addition(edit: Edit) -> None:
    """With "the 5th rib too", the others stay."""
    is_addition = has(r"(?:too|as well)\W*$", edit.instruction) and len(edit.operations) == 1
    if is_addition and values_in(edit.went, ("level",)) - values_in(edit.came, ("level",)):
        raise misread("you seem to add one, not to replace the others")


def _check_earlier_size(edit: Edit) -> None:
    """A new measurement is today's, and not the one that the finding has grown from."""
    earlier = regex(r"(?:from|previously) (\d[\d.]*)")
    lost = set(earlier.findall(edit.went)) - set(earlier.findall(edit.came))
    asked = " , ".join(edit.asked)
    is_meant = has("prior|previous|old|from|before|was", asked) or any(n in asked for n in lost)
    if lost and earlier.search(edit.came) and not is_meant:
        raise misread("I could not tell today's figure from the earlier one")


def _check_still_there(edit: Edit, new: list[Passage]) -> None:
    """A device that is to be moved is not out, though it may be "out too far"."""
    before, after = (
        {f for p in passages(text) if is_device(p.findings) and not p.denied for f in p.findings}
        for text in (edit.before, edit.after)
    )
    moves = [each for each in new if each.advises and has("@advancing|@retracting", each.alone)]
    if before - after - {"support_devices"} and any(not each.findings & after for each in moves):
        raise misread("that would remove a device and advise moving it")


def _check_one_place(edit: Edit, new: list[Passage]) -> None:
    """A new place must take the old one's: not "an apical catheter at the base"."""
    earlier = [*map(_with_its_parts, edit.gone), edit.instruction]
    for kind in ("heights", "veins") if edit.gone else ():
        allowed = max(1, *(_places(kind, text) for text in earlier))
        if any(_places(kind, _with_its_parts(passage)) > allowed for passage in new):
            raise misread("that would put one thing in two places")


def _with_its_parts(passage: Passage) -> str:
    """A sentence on one thing may go on: "a catheter with its loop at the base"."""
    things = [each for each in passages_of(passage.sentence) if each.findings]
    return passage.sentence.text if things == [passage] else passage.alone


def _places(kind: str, text: str) -> int:
    if kind == "veins" and has("catheter|line|picc|port", text):  # it runs through several
        return 0
    return sum(bool(regex(rf"\b(?:{each})\b").search(text)) for each in listed("lists", kind))


def _check_undenied(edit: Edit, old: list[Passage], new: list[Passage]) -> None:
    """A finding that has come may not stand beside its bare denial."""
    if any(operation.section for operation in edit.operations):
        return
    stated = {finding for passage in old if not passage.denied for finding in passage.findings}
    denials = [each for each in passages(edit.after) if each.denied and not each.phrase.attributes]
    for passage in (each for each in new if not (each.denied or each.advises)):
        for finding in () if is_device(passage.findings) else passage.findings - stated:
            name = read_phrase(display_name(finding))
            bare = [
                each
                for each in denials
                if not drop(f"@negation|@seen|@verb|{name.text}", each.alone)
            ]
            if overruled(bare, name):
                raise misread(f"the report would still deny the {name.text}")
