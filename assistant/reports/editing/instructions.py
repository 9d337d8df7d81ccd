"""What an instruction says beside its operations: old values, asides, what it takes as given."""

import re

from assistant.reports.editing.attributes import Phrase
from assistant.reports.editing.words import drop, has, regex

_CLAUSE_END = r"(?=[,;(]|\.(?!\d)| (?:and|but|so|-|it'?s|they'?re|because|for|in the \w+ion) |$)"
_REJECTED = (
    rf"(?:\bnot|(?:is|are|was)n'?t|instead of|rather than|in place of) (?:just )?(.+?){_CLAUSE_END}"
    r"|\bfrom (.+?) (?:to|->) "
    r"|(\S+(?: @length_unit| @time_unit)?) ?(?:-+>|=>|→)"
)
_CLAUSE_BREAK = r"[,;:()]|\.(?!\d)| (?:but|and|so|-) | (?=@excuse|just )"


def rejected(instruction: str) -> list[str]:
    """What the user calls wrong, as "6 mm" in "8 mm, not 6 mm"."""
    found = regex(_REJECTED).findall(instruction)
    return [drop("^(?:@preposition )?(?:@article )?", "".join(groups)) for groups in found]


def asked(instruction: str) -> str:
    """Without its idioms, its reasons, what is to stay, and what the user took back."""
    text = drop(r"(?:[^\s,;]+ ){0,3}[^\s,;]+[,.]* @retraction", instruction)
    clauses = regex(_CLAUSE_BREAK).split(drop("@idiom", text))
    return " , ".join(drop("@excuse.*", c) for c in clauses if not has("@approval", c))


def only_erases(instruction: str) -> bool:
    """Whether it asks for words to go, and does not say that anything is absent."""
    rest = drop("@deleting", instruction)
    return has("^(?:please )?@deleting", instruction) and not has("@refuting|@writing", rest)


def takes_as_stated(instruction: str, thing: Phrase) -> bool:
    """Whether it speaks of the thing as being in the report, as "move the nodule" does."""
    if not thing.core or has("@inserting", instruction):
        return False
    name = rf"(?:(?:@modifier|[\d.]+|@length_unit|pleural|pulmonary) )*{re.escape(thing.core)}"
    return has(
        rf"@altering (?:the (?:\w+ )?(?:of|for|on) )?(?:the |that )?{name}"
        rf"|(?<!no ){re.escape(thing.core.split()[-1])} "
        r"(?:should (?:be(?! @written)|read|say)|measures)"
        rf"|\bthe {name} (?:is|are|was) (?:actually |really )?(?:@modifier|@preposition|\d)",
        instruction,
    )
