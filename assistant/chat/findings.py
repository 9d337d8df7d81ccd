"""The head's scores, read as a view and as findings with statuses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from assistant.model.manifest import AP_SCORE, FindingCuts, HeadSpec, View, on_lateral
from assistant.reports.vocabulary import CHEXPERT, display_name

Status = Literal["present", "absent", "uncertain", "not_assessed"]

FINDINGS = (*CHEXPERT, "emphysema")
WORTH_NAMING = 0.14

# Denying the key would contradict stating any of its values.
IMPLIED_BY = {
    "consolidation": ("pneumonia",),
    "lung_opacity": ("consolidation", "pneumonia", "atelectasis", "edema", "lung_lesion"),
    "enlarged_cardiomediastinum": ("cardiomegaly",),
}


@dataclass(frozen=True, kw_only=True)
class Finding:
    name: str
    probability: float
    """The head's, whatever the status."""
    status: Status
    firm: bool = False
    """Whether a present finding is stated without the word "possible"."""
    precision: float | None = None
    """How often the head was right, out of fold, when it called this finding present."""
    source: Literal["image", "report"] = "image"

    @property
    def label(self) -> str:
        return display_name(self.name).capitalize()


def read_view(head: HeadSpec, scores: Sequence[float], familiarity: float) -> View:
    if familiarity < head.min_familiarity:
        return "not_radiology"
    return max(head.views, key=lambda view: scores[head.scores.index(view)])


def is_ap(head: HeadSpec, scores: Sequence[float]) -> bool:
    return AP_SCORE in head.scores and scores[head.scores.index(AP_SCORE)] > 0.5


def takes_lateral(head: HeadSpec, scores: Sequence[float]) -> bool:
    return bool(head.paired_findings) and not is_ap(head, scores)


def read_findings(
    head: HeadSpec, scores: Sequence[float], lateral: Sequence[float] = ()
) -> dict[str, Finding]:
    """The findings of a frontal chest film. Give its lateral's scores if it `takes_lateral`."""
    findings, portable = {}, is_ap(head, scores)
    for name, usual in head.findings.items():
        cuts = head.ap_findings.get(name) if portable else usual
        score = scores[head.scores.index(name)]
        if lateral and name in head.paired_findings:
            cuts = head.paired_findings[name]
            score += lateral[head.scores.index(on_lateral(name))]
        probability = (cuts or usual).probability(score)
        status = "not_assessed" if usual.present_from is None else _status(probability, cuts)
        firm_from = cuts.firm_from if cuts and status == "present" else None
        findings[name] = Finding(
            name=name,
            probability=probability,
            status=status,
            firm=firm_from is not None and probability >= firm_from,
            precision=cuts.precision if cuts else None,
        )
    return without_contradictions(findings)


def without_contradictions(findings: dict[str, Finding]) -> dict[str, Finding]:
    present = {name for name, finding in findings.items() if finding.status == "present"}
    return findings | {
        name: replace(finding, status="uncertain")
        for name, finding in findings.items()
        if finding.status == "absent"
        and finding.source == "image"
        and not present.isdisjoint(IMPLIED_BY.get(name, ()))
    }


def claims(findings: Mapping[str, Finding]) -> dict[str, str]:
    """What a draft may say of each finding: "present", "possible" or "absent"."""
    return {
        name: "possible" if finding.status == "present" and not finding.firm else finding.status
        for name, finding in findings.items()
        if finding.status in ("present", "absent")
    }


def _status(probability: float, cuts: FindingCuts | None) -> Status:
    if cuts is None or cuts.present_from is None:
        return "uncertain"
    if probability >= cuts.present_from:
        return "present"
    return "absent" if probability < (cuts.absent_below or 0) else "uncertain"


def likelier_uncertain(findings: Mapping[str, Finding]) -> list[str]:
    """The uncertain findings worth naming, likeliest first. Most films have a few remote ones."""
    uncertain = [each for each in findings.values() if each.status == "uncertain"]
    ranked = sorted(uncertain, key=lambda each: -each.probability)
    return [each.name for each in ranked if each.probability >= WORTH_NAMING]
