"""The findings that the labeler knows, and how they relate."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

CHEXPERT = (
    "enlarged_cardiomediastinum",
    "cardiomegaly",
    "lung_opacity",
    "lung_lesion",
    "edema",
    "consolidation",
    "pneumonia",
    "atelectasis",
    "pneumothorax",
    "pleural_effusion",
    "pleural_other",
    "fracture",
    "support_devices",
)

_WORD = re.compile(r"\b[a-z]/[a-z]\b|\w+", re.I)


def family(finding: str) -> str:
    """The CheXpert label (or "emphysema") that a finding is a kind of, or else the finding."""
    return _families().get(finding, finding)


def display_name(finding: str) -> str:
    """The finding as it is written in a sentence."""
    names: dict[str, str] = read_data("findings")["names"]
    return names.get(finding, finding.replace("_", " "))


def expand_abbreviations(text: str) -> str:
    """The text with "ptx", "RUL" and the like written out."""
    meanings: dict[str, str] = read_data("spelling")["abbreviations"]
    return _WORD.sub(lambda word: meanings.get(word[0].lower(), word[0]), text)


def folded(written: str) -> str:
    """A word in lower case, without accents, and in American spelling."""
    letters = (
        unicodedata.normalize("NFKD", written.casefold()).replace("œ", "oe").replace("æ", "ae")
    )
    word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for british, spelling in read_data("spelling")["british"].items():
        word = word.replace(british, spelling)
    return word


@cache
def read_data(name: str) -> dict[str, Any]:
    """One of the word lists in `data/`."""
    path = Path(__file__).with_name("data") / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def entries(listing: str) -> list[str]:
    """The items of a word list's comma-separated string."""
    return [item.strip() for item in listing.split(",")]


@cache
def _families() -> dict[str, str]:
    return {kind: name for name, kinds in read_data("findings")["kinds"].items() for kind in kinds}
