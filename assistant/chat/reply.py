"""What a turn returns."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["report", "answer", "correction", "simplification", "summary", "declined"]

WRITE_REPORT = "Write the report"
"""The turn that is sent where a draft is wanted and no one typed a request."""


@dataclass(frozen=True)
class Reply:
    text: str
    kind: Kind = "answer"
    confidence: float | None = None
    """For an answer: the head's calibrated probability of it, else the decoder's own."""
    caveats: tuple[str, ...] = ()
    diff: str = ""
    report: str | None = None
    """The current report after this turn."""
    task: str = ""
    """What the decoder took the turn to ask for."""
    fallbacks: int = 0
    """How many of the decoder's sentences failed their check and were dropped or replaced."""


def declined(text: str, *caveats: str) -> Reply:
    return Reply(text, "declined", caveats=caveats)
