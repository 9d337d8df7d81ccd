"""The one record type that every data set is read into."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

Split = Literal["train", "validation", "test"]
SPLITS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("validation", "validate", "valid", "val", "dev"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True, kw_only=True)
class Question:
    id: str
    text: str
    answer: str
    closed: bool
    """Whether the question offers its answers: yes or no, or either-or."""
    kind: str = ""


@dataclass(frozen=True, kw_only=True)
class Box:
    """Where a finding is, in fractions of the image's width and height."""

    finding: str
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, kw_only=True)
class Record:
    """A study with whatever its data set says about it."""

    id: str
    source: str
    split: Split
    patient: str
    """What must not straddle splits, and what intervals resample: the patient, else the image."""
    images: tuple[Path, ...]
    """A frontal view comes first."""
    views: tuple[str, ...] = ()
    """For each image, where known: "frontal" or "lateral" chest film, or "other"."""
    projection: str = ""
    """Of the frontal view, where known: "AP" or "PA"."""
    modality: str = ""
    organ: str = ""
    indication: str = ""
    findings: str = ""
    impression: str = ""
    labels: Mapping[str, bool] = field(default_factory=dict)
    """Only the findings that the data set labels."""
    boxes: tuple[Box, ...] = ()
    questions: tuple[Question, ...] = ()
    conversation: tuple[tuple[str, str], ...] = ()
    """Pairs of the user's turn and the reply."""
    context: str | None = None
    """The statuses that the conversation was written for, if `data instruct` wrote it."""

    @property
    def report(self) -> str:
        sections = {"Findings": self.findings, "Impression": self.impression}
        return "\n".join(f"{name}: {text}" for name, text in sections.items() if text)


def split_by_hash(group: str, *, validation: float, test: float = 0) -> Split:
    """A split that depends on the group's name alone, so a subset of a data set keeps it."""
    position = int.from_bytes(hashlib.sha256(group.encode()).digest()[:4]) / 2**32
    return "test" if position < test else "validation" if position < test + validation else "train"
