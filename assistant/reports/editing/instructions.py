"""What an instruction says beside its operations: old values, reasons, what it takes as given."""

import re
from typing import NamedTuple

from assistant.reports.editing.attributes import Phrase
from assistant.reports.editing.clauses import finding_names
from assistant.reports.editing.words import IT, drop, has, marked, regex
from assistant.reports.labeler import mentions

_CLAUSE_END = r"(?=[,;(]|\.(?!\d)| (?:and|but|so|-|it'?s|they'?re|because|for|in the \w+ion) |$)"
_REJECTED = (
    rf"(?:\bnot|(?:is|are|was)n'?t|instead of|rather than|in place of) (?:just )?(.+?){_CLAUSE_END}"
    r"|\bfrom (.+?) (?:to|->) "
    r"|(\S+(?: @length_unit| @time_unit)?) ?(?:-+>|=>|→)"
)
_CLAUSE_BREAK = (
    r"([,;:()]|\.(?!\d)| (?:but|and(?! @zone_word| @ordinal)|@concluding|-) | (?=@excuse|just ))"
)
_CHANGE_BREAK = (
    r"(?:[;.?!]|,(?! (?:not|rather|instead|@own_part)\b)| [+/&]| full stop| new paragraph)"
    r" (?:(?:and|but|also|@concluding) )*| (?:(?:and|but|also|@concluding) )+(?!@zone_word)"
)


class Part(NamedTuple):
    text: str
    is_reason: bool


def findings_in(text: str) -> dict[str, str]:
    """Each finding and its words. Clauses are read alone, as they may be commands."""
    pieces = re.split(r"[,;:?!\n]|\.(?!\d)", text)
    read = ((part, mention) for part in pieces for mention in mentions(f"{part}."))
    return {m.finding: part[m.start : m.end] for part, m in read if not m.blanket}


def rejected(instruction: str) -> list[str]:
    """What the user calls wrong, as "6 mm" in "8 mm, not 6 mm"."""
    found = regex(_REJECTED).findall(instruction)
    return [drop("^(?:@preposition )?(?:@article )?", "".join(groups)) for groups in found]


def parts(instruction: str) -> list[Part]:
    """Its clauses, without its idioms, what is to stay, and what the user took back."""
    text = drop(r"(?:[^\s,;]+ ){0,3}[^\s,;]+[,.]* @retraction", instruction)
    first, *rest = regex(_CLAUSE_BREAK).split(drop("@idiom", text))
    found, leads_up = list[Part](), False
    for clause, after in reversed(list(zip([first, *rest[1::2]], [*rest[::2], ""], strict=True))):
        leads_up = has("@concluding", after) or (leads_up and after not in ".;")
        is_reason = (leads_up or has(r"^\W*@reasoning", clause)) and not has("@ordering", clause)
        if clause.strip() and not has("@approval", clause):
            found.insert(0, Part(drop("@excuse.*", clause), is_reason))
    return found


def changes_in(instruction: str) -> list[str]:
    """The instruction cut where another change may start, without reasons that name nothing."""
    talk = [p.text for p in parts(instruction) if p.is_reason and not mentions(f"{p.text}.")]
    found = list[str]()
    for piece in regex(_CHANGE_BREAK).split(instruction):
        for each in _dictated(piece.strip(" .,")):
            if each and each not in talk and not has("@approval|^@excuse", each):
                found.append(_with_order(each, found[-1]) if found else each)
    return found


def _with_order(piece: str, before: str) -> str:
    """In "drop the clips and the repeat film", the order holds for both."""
    order = regex("@ordering").match(before)
    is_bare = has("^the ", piece) and not has(r"@verb|@ordering|@refuting|\d", piece)
    return f"{order[0]} {piece}" if order and is_bare else piece


def _dictated(text: str) -> list[str]:
    """Subjects run together with no mark between them: "right effusion large heart enlarged"."""
    names = [start for start, _ in finding_names(text)]
    names += [organ.start() for organ in regex(r"\bheart\b").finditer(text)]
    if not names or drop("the|@side|@place", text[: min(names)]):
        return [text]
    cuts = []
    for start in sorted(set(names))[1:]:
        before = regex(r"(.*(?:@modifier|@length_unit|\d)) ((?:the )?@side )$").match(text[:start])
        if before or has(r"(?:@modifier|@length_unit) $", text[:start]):
            cuts.append(before.end(1) if before else start)
    return [text[a:b].strip() for a, b in zip([0, *cuts], [*cuts, None], strict=True)]


def names_a_change(message: str) -> bool:
    """Whether it gives a finding, a figure or an order, and does not speak of going back."""
    is_specific = mentions(f"{message}.") or has(r"\d|@time_unit|day\b|\bdr\b|^@altering", message)
    return bool(is_specific) and not has("@undoing", message)


def only_erases(instruction: str) -> bool:
    """Whether it asks for words to go, and does not say that anything is absent."""
    rest = drop("@deleting", instruction)
    return has("^(?:please )?@deleting", instruction) and not has("@refuting|@writing", rest)


def takes_as_stated(instruction: str, thing: Phrase) -> bool:
    """Whether it speaks of the thing as being in the report, as "move the nodule" does."""
    if not thing.core or has("@inserting", instruction):
        return False
    name = rf"(?:(?:@modifier|[\d.]+|@length_unit|pleural|pulmonary) )*{IT}"
    return has(
        rf"@altering (?:the (?:\w+ )?(?:of|for|on) )?(?:the |that )?{name}"
        rf"|@siting the {name} at \d"
        rf"|\bthe {name} (?:is|are|was) (?:actually |really )?(?:@modifier|@preposition|\d)",
        marked(instruction, thing.core),
    ) or has(
        f"(?<!no ){IT} (?:should (?:be(?! @written)|read|say)|measures)",
        marked(instruction, thing.core.split()[-1]),
    )
