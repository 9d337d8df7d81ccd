"""The editor's word lists, and regular expressions built from them."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from assistant.reports.vocabulary import entries

Span = tuple[int, int]
IT = "ʘ"


def table(name: str) -> dict[str, Any]:
    found: dict[str, Any] = _tables()[name]
    return found


def listed(name: str, key: str) -> list[str]:
    return entries(table(name)[key]) if key in table(name) else []


@lru_cache(maxsize=1024)
def regex(template: str) -> re.Pattern[str]:
    """Compile a pattern in which `@name` stands for any entry of that list, as whole words."""
    return re.compile(_expand(template.replace("\n", "")), re.IGNORECASE)


def has(template: str, text: str) -> bool:
    return regex(template).search(text) is not None


def drop(template: str, text: str) -> str:
    return " ".join(regex(template).sub(" ", text).split())


def marked(text: str, term: str) -> str:
    """The text with `IT` for a term. A pattern that held the term itself would be compiled anew."""
    return re.sub(re.escape(term), IT, text, flags=re.IGNORECASE) if term else text


def splice(text: str, span: Span, new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]


def _expand(template: str) -> str:
    def choices(name: re.Match[str]) -> str:
        longest_first = sorted(listed("lists", name[1]), key=len, reverse=True)
        return rf"(?:(?<!\w)(?:{_expand('|'.join(longest_first))})(?!\w))"

    return re.sub(r"@([a-z_]+)", choices, template)


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
