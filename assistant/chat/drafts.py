"""Let a draft through sentence by sentence, each only as far as the findings back it."""

import re
from collections.abc import Iterable, Iterator

from assistant.reports.editing.placement import NOTHING_FOUND
from assistant.reports.support import (
    NOTHING_SURE,
    Claims,
    spoken_of,
    statement,
    supported_part,
)

BOUNDARY = re.compile(r"(?<=\.)\s+|\n|(?<=Findings:)|(?<=Impression:)")


class DraftChecker:
    def __init__(self, claims: Claims, *, all_settled: bool) -> None:
        self.claims = claims
        self.nothing = NOTHING_FOUND if all_settled and claims else NOTHING_SURE
        self.fallbacks = 0

    def check(self, pieces: Iterable[str]) -> Iterator[str]:
        """The checked draft, in pieces. Nothing is shown that is taken back later."""
        sentences = _sentences(pieces)
        yield "Findings:"
        spoke = False
        for sentence in self._section(iter(lambda: next(sentences, "Impression:"), "Impression:")):
            spoke = True
            yield f" {sentence}"
        if not spoke:
            yield " No finding can be stated or excluded on this film."
        yield "\nImpression:"
        if set(self.claims.values()) - {"absent"}:
            yield from (f" {sentence}" for sentence in self._section(sentences))
        else:
            yield f" {self.nothing}"

    def _section(self, sentences: Iterator[str]) -> Iterator[str]:
        """The sentences that pass, then a plain one for any finding that they leave unstated."""
        spoken: set[str] = set()
        for written in sentences:
            if written == "Findings:":
                continue
            sentence = supported_part(written, self.claims)
            covered = spoken_of(sentence)
            self.fallbacks += sentence != written or covered <= spoken
            if not covered <= spoken:
                spoken |= covered
                yield sentence
        for name, claim in self.claims.items():
            if claim != "absent" and name not in spoken:
                self.fallbacks += 1
                yield statement(name, claim)


def _sentences(pieces: Iterable[str]) -> Iterator[str]:
    pending = ""
    for piece in pieces:
        *whole, pending = BOUNDARY.split(pending + piece)
        yield from filter(None, map(str.strip, whole))
    if pending.strip().endswith("."):  # else the decoder ran out of room in mid-sentence
        yield pending.strip()
