"""A table's values, however they were typed or exported."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, TypeVar

from assistant.errors import InputError

Row = dict[str, Any]
Meaning = TypeVar("Meaning")

# How pandas, R, databases and spreadsheets write a gap.
GAPS = ("", "nan", "na", "n/a", "#n/a", "null")
TRUTH = {"1": True, "0": False, "yes": True, "no": False, "true": True, "false": False}
IS_CLOSED = {"open": False, "closed": True, "other": False, "number": False, "yes_no": True}


def keyword(value: object) -> str:
    """In snake case, so that capitals, spaces and punctuation make no difference."""
    return re.sub(r"[\W_]+", "_", text(value).casefold()).strip("_")


def text(value: object) -> str:
    """Trimmed text: answers come as numbers and truth values too, and gaps as None or NaN."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None or value != value:
        return ""
    return str(value).replace("\xa0", " ").replace("\0", "").strip()


def cell(row: Row, *names: str) -> str:
    """The text of the first of these columns that has any."""
    for name in names:
        value = row.get(name)
        if isinstance(value, list) and len(value) <= 1:
            value = next(iter(value), None)
        if isinstance(value, list | dict):
            raise InputError(f"its {name} must be one text, not a {type(value).__name__}")
        if found := text(value):
            return found
    return ""


def code(value: object) -> str:
    """An id or a count. A column with gaps is saved as decimals, so 12.0 is 12; 12.000 is not."""
    found = text(value)
    return "" if found.lower() in GAPS else re.sub(r"^(-?\d+)[.,]00?$", r"\1", found)


def choice(value: object, meanings: Mapping[str, Meaning], column: str) -> Meaning:
    word = text(value) if re.search(r"\d", text(value)) else keyword(value)  # -1 is not 1
    if word not in meanings:
        raise InputError(f"{column} is {text(value)!r}, not one of {', '.join(meanings)}")
    return meanings[word]


def is_closed(answer_type: object, answer: str) -> bool:
    """With no stated type, a question is closed if its answer is yes or no."""
    if code(answer_type):
        return choice(answer_type, IS_CLOSED, "answer_type")
    return keyword(answer) in ("yes", "no")


def patient_id(row: Row) -> str:
    return code(cell(row, "patient", "patient_id", "subject_id"))


def image_names(row: Row) -> list[str]:
    """Spelt one way, so that an image that is named twice is known for the same."""
    listed = row.get("image") or row.get("images") or []
    names = map(text, listed if isinstance(listed, list) else [listed])
    return [str(PurePosixPath(name.replace("\\", "/"))) for name in names if name]
