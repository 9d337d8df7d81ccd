"""What a chat knows at one turn: the head's findings, outranked by the user's report."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from assistant.chat.findings import (
    FINDINGS,
    Finding,
    claims,
    likelier_uncertain,
    without_contradictions,
)
from assistant.chat.study import Study
from assistant.reports.labeler import Mention, mentions
from assistant.reports.sections import sentences
from assistant.reports.support import CLAIM_OF
from assistant.reports.vocabulary import display_name, family

# What must not be missed, with the findings that would speak for it.
DANGEROUS = {
    "pneumothorax": "pneumothorax",
    "free air": "pneumoperitoneum",
    "tube and line position": "",
    "wide mediastinum": "enlarged_cardiomediastinum",
    "nodule or mass": "lung_lesion",
    "fracture": "fracture",
}
UNCERTAIN, NOT_ASSESSED = "Uncertain, please check", "Not assessed"
STRENGTH = ("absent", "possible", "present")


@dataclass(frozen=True)
class Knowledge:
    study: Study
    versions: Sequence[str | None] = (None,)
    """The report as it has been; the last is current."""
    topic: str = ""
    """The last turn that had a subject, which "why?" and "which side?" refer to."""

    @property
    def report(self) -> str | None:
        return self.versions[-1]

    @cached_property
    def statements(self) -> list[tuple[Mention, str]]:
        """Each finding that the report speaks of, with its sentence."""
        parts = sentences(self.report or "")
        return [
            (mention, next(each.text for each in parts if mention.start < each.end))
            for mention in mentions(self.report or "")
        ]

    @cached_property
    def reported(self) -> dict[str, str]:
        """The report's claim for each finding. One of ours that the user took out is denied."""
        if not self.report:
            return {}
        earlier = {family(m.finding) for text in self.versions[:-1] for m in mentions(text or "")}
        seen = claims(self.study.findings)
        said = {name: "absent" for name in earlier if seen.get(name, "absent") != "absent"}
        every = [mention for mention, _ in self.statements]
        found = [(CLAIM_OF[m.assertion], m.finding) for m in every if not _is_half(m, every)]
        for claim, name in sorted(found, key=lambda pair: STRENGTH.index(pair[0])):
            said[name] = claim
            if claim != "absent":  # "no pacemaker" does not deny every device
                said[family(name)] = claim
        return said

    @cached_property
    def findings(self) -> dict[str, Finding]:
        seen = claims(self.study.findings)
        overruled = {
            name: replace(
                self.study.findings[name],
                status="absent" if claim == "absent" else "present",
                firm=claim == "present",
                source="report",
            )
            for name, claim in self.reported.items()
            if name in self.study.findings and claim != seen.get(name)
        }
        return without_contradictions(self.study.findings | overruled)

    @cached_property
    def claims(self) -> dict[str, str]:
        """What the decoder is told."""
        reported = {name: claim for name, claim in self.reported.items() if name in FINDINGS}
        return reported | claims(self.findings)

    def claim(self, finding: str) -> str | None:
        """What is known of any finding, down to the finer kinds that only a report names."""
        if finding in self.claims or finding in self.reported:
            return self.claims.get(finding) or self.reported[finding]
        return "absent" if self.claims.get(family(finding)) == "absent" else None

    @property
    def uncertain(self) -> list[str]:
        return likelier_uncertain(self.findings)

    @property
    def not_assessed(self) -> list[str]:
        if not self.findings:
            return []
        dangerous = [text for text, name in DANGEROUS.items() if not self.claim(name)]
        return dangerous + [
            display_name(name)
            for name, finding in self.findings.items()
            if finding.status == "not_assessed" and name not in DANGEROUS.values()
        ]

    @property
    def closing(self) -> str:
        """What the reader must check."""
        lists = {
            UNCERTAIN: [display_name(name) for name in self.uncertain],
            NOT_ASSESSED: [each for each in self.not_assessed if each in DANGEROUS],
        }
        return "\n".join(f"{title}: {', '.join(each)}." for title, each in lists.items() if each)


def _is_half(mention: Mention, every: Sequence[Mention]) -> bool:
    """Whether it denies a finding on one side, and nothing does on the other."""
    denials = (m for m in every if (m.finding, m.assertion) == (mention.finding, "absent"))
    return mention.assertion == "absent" and {m.side for m in denials} in ({"left"}, {"right"})


def without_closing(text: str) -> str:
    """A draft that comes back with its closing list must not be read as stating that list."""
    return re.sub(rf"(\n+({UNCERTAIN}|{NOT_ASSESSED}): [^\n]*)+$", "", text)
