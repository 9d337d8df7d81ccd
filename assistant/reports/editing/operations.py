"""The language in which the decoder states a correction.

Operations are joined by " ; ". Their words are the user's, as typed:

    add <phrase>             state a finding, or update it if the report has it
    deny <term>              state that it is absent
    remove <term>            say nothing of it; also "last sentence", "item 2", "recommendation"
    set <term> = <values>    describe it: side, place, severity, measurement, any adjective or
                             position, "not <adjective>", "possible", "definite", "normal",
                             "other side" or "no size". Commas part values; the term may be empty
    replace <old> = <new>    another finding, value or wording; or the "impression", the
                             "recommendation" or a heading such as "comparison"
    recommend <text>

An operation that ends with "in impression" or "in findings" keeps to that section.
"""

import re
from dataclasses import dataclass

VERBS = ("add", "deny", "remove", "set", "replace", "recommend")
UNCLEAR = 'I could not tell what to change. Name the finding and the change, as in "no effusion".'

_SECTION = re.compile(r"\s+(?:in|to|from)(?: the)? (impression|findings)$", re.IGNORECASE)
# The point of ".8 cm" is no full stop.
_MARKS_AROUND = re.compile(r"""^(?:[ ,!?"'“”]|\.(?!\d))+|[ .,!?"'“”]+$""")


class RefusalError(Exception):
    """A change that can't be made safely. Its message is a sentence for the user."""


class MisreadError(RefusalError):
    """The operations are not what the instruction says."""


class NotFoundError(RefusalError):
    """The report does not have what an operation is about."""


def misread(reason: str) -> MisreadError:
    return MisreadError(f"I may have misread the instruction ({reason}). Please reword it.")


def unwordable(text: str) -> MisreadError:
    return MisreadError(f'I could not tell how to word "{text}". Please reword it.')


@dataclass(frozen=True)
class Operation:
    verb: str
    term: str
    value: str = ""
    section: str = ""


def parse(operations: str) -> list[Operation]:
    parts = [" ".join(part.split()) for part in operations.split(";") if part.strip()]
    if not parts:
        raise RefusalError(UNCLEAR)
    return [_operation(part) for part in dict.fromkeys(parts)]


def _operation(text: str) -> Operation:
    section = _SECTION.search(text)
    verb, _, rest = _SECTION.sub("", text).partition(" ")
    term, _, value = (_MARKS_AROUND.sub("", part) for part in rest.partition("="))
    verb = verb.lower()
    if not re.search(r"\w", term + value):
        raise RefusalError(UNCLEAR)
    if verb not in VERBS or "=" in value:
        raise MisreadError(UNCLEAR)
    if verb in ("deny", "remove") and value:
        raise MisreadError(UNCLEAR)
    if verb in ("set", "replace") and not value:
        verb = "add" if verb == "set" else "remove"
    elif verb not in ("set", "replace"):
        term, value = f"{term} {value}".strip(), ""
    return Operation(verb, term, value, section[1].lower() if section else "")
