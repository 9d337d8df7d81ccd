"""All that a checkpoint says about itself."""

import math
from typing import Any, Literal

from pydantic import NonNegativeInt

from assistant.model.prompt import PromptFormat
from assistant.model.spec import DecoderSpec, EncoderSpec, ProjectorSpec, Spec

FORMAT_VERSION = 1

View = Literal["frontal", "lateral", "other", "disoriented", "not_radiology"]
AP_SCORE = "ap_projection"


def on_lateral(finding: str) -> str:
    """The name of the score that a lateral film adds to a finding's."""
    return f"{finding} on the lateral"


class FindingCuts(Spec):
    """How a finding's score becomes a probability and a status, from out-of-fold predictions."""

    slope: float
    intercept: float
    auroc: float | None
    positives: int
    absent_below: float | None = None
    present_from: float | None = None
    """None: the head does not see this finding well enough, and it is not assessed."""
    precision: float | None = None
    firm_from: float | None = None
    """From this probability on, `present` was right often enough to drop the word "possible"."""

    def probability(self, score: float) -> float:
        return (1 + math.tanh((self.slope * score + self.intercept) / 2)) / 2


class HeadSpec(Spec):
    scores: tuple[str, ...]
    """The names of the head's outputs: views, findings, their `on_lateral` and `AP_SCORE`."""
    views: tuple[View, ...]
    min_familiarity: float
    """An image that is less like every training image than this is not radiology as we know it."""
    findings: dict[str, FindingCuts] = {}
    ap_findings: dict[str, FindingCuts] = {}
    """The cuts for AP films, which are mostly portable and harder."""
    paired_findings: dict[str, FindingCuts] = {}
    """The cuts for a PA film with its lateral, of the findings that the lateral helps with."""
    heat_maps: tuple[str, ...] = ()


class AnswerCuts(Spec):
    """The confidence below which an answer is withheld, from the validation split."""

    general: float = 0.0
    spatial: float = 0.0
    """For answers that give a side, place, size or severity."""
    disease: float = 0.0
    """For open answers on what is wrong."""


class DataSummary(Spec):
    digest: str
    studies: int
    kept_out: int
    """Training images left out because another set validates or tests on them."""


class Manifest(Spec):
    format_version: Literal[1] = 1
    licence: str
    encoder: EncoderSpec
    projector: ProjectorSpec
    decoder: DecoderSpec
    head: HeadSpec
    prompt: PromptFormat
    history_turns: NonNegativeInt
    """How many earlier questions and answers a prompt shows."""
    answer_cuts: AnswerCuts = AnswerCuts()
    validation: dict[str, Any] = {}
    recipe: dict[str, Any] = {}
    data: dict[str, DataSummary] = {}
    files: dict[str, str] = {}
    """The SHA-256 of every other file of the checkpoint."""

    @property
    def findings(self) -> dict[str, FindingCuts]:
        return self.head.findings
