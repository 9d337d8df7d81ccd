"""The images of one chat: what each is, and what the head finds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from assistant.chat.findings import Finding, is_ap, read_findings, read_view, takes_lateral
from assistant.engine.backend import Sight
from assistant.errors import InputError
from assistant.imaging import Scan
from assistant.imaging.scan import Pixels
from assistant.model.manifest import AP_SCORE, HeadSpec, View

MAX_IMAGES = 32
BLANK_BELOW = 0.02
PROJECTION_MODALITIES = (None, "", "CR", "DX", "RG", "OT", "SC", "XC")
PREFERENCE: tuple[View, ...] = ("frontal", "other", "lateral", "disoriented", "not_radiology")
# (negative, quarter turns), the commonest mistakes first
REORIENTATIONS = ((1, 0), (0, 1), (0, 3), (0, 2), (1, 1), (1, 3), (1, 2))

See = Callable[[Pixels], Sight]


@dataclass(frozen=True)
class Study:
    scans: tuple[Scan, ...] = ()
    views: tuple[View, ...] = ()
    view: View | None = None
    """Of the one image that the decoder sees: the first frontal chest film, if there is one."""
    scan: Scan | None = None
    sight: Sight | None = None
    findings: dict[str, Finding] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    projection: str = ""
    """AP or PA, if the DICOM header says so."""


def study_key(scan: Scan) -> tuple[str, str] | None:
    """The patient and study that a DICOM image belongs to."""
    if scan.header is None:
        return None
    patient = scan.header.get("PatientID") or scan.header.get("PatientName") or ""
    return str(patient), str(scan.header.get("StudyInstanceUID") or "")


def read_study(scans: Sequence[Scan], head: HeadSpec, see: See) -> Study:
    if not scans:
        return Study()
    _check_same_study(scans)
    righted, sights, views = zip(*(_look(scan, head, see) for scan in scans), strict=True)
    read = min(range(len(scans)), key=lambda index: PREFERENCE.index(views[index]))
    view, scan, scores = views[read], righted[read], sights[read].scores.tolist()
    stated = scan.header.get("ViewPosition") if scan.header else None
    projection = str(stated) if stated in ("AP", "PA") else ""
    if projection == "AP" and AP_SCORE in head.scores:  # the head misses other hospitals' AP films
        scores[head.scores.index(AP_SCORE)] = 1.0
    is_paired = view == "frontal" and "lateral" in views and takes_lateral(head, scores)
    side = views.index("lateral") if is_paired else None
    lateral = () if side is None else sights[side].scores.tolist()
    findings = read_findings(head, scores, lateral) if view == "frontal" else {}
    notes = []
    if scan is not scans[read]:
        notes.append("The film was rotated or inverted, and was put right before it was read.")
    used = [f"number {index + 1} ({views[index]})" for index in (read, side) if index is not None]
    if len(scans) > len(used):
        notes.append(f"Of the {len(scans)} images, I read only {' and '.join(used)}.")
    if scan.frames > 1:
        notes.append(f"Only the middle one of the file's {scan.frames} frames is read.")
    if findings and is_ap(head, scores):
        notes.append("This looks like an AP film, on which fewer findings can be judged.")
    return Study(righted, views, view, scan, sights[read], findings, tuple(notes), projection)


def _check_same_study(scans: Sequence[Scan]) -> None:
    keyed = [(scan, key) for scan in scans if (key := study_key(scan))]
    for scan, key in keyed[1:]:
        first, expected = keyed[0]
        if key != expected:
            what = "patients" if key[0] != expected[0] else "studies"
            raise InputError(
                f"{first.name} and {scan.name} are of different {what}; open one study"
            )


def _look(scan: Scan, head: HeadSpec, see: See) -> tuple[Scan, Sight, View]:
    def view_of(sight: Sight) -> View:
        return read_view(head, sight.scores.tolist(), float(sight.familiarity))

    sight = see(scan.pixels)
    view = view_of(sight)
    modality = scan.header.get("Modality") if scan.header else None
    if np.ptp(scan.pixels[::4, ::4]) < BLANK_BELOW:
        view = "not_radiology"
    elif modality not in PROJECTION_MODALITIES and view != "not_radiology":
        view = "other"  # a CT scout view can look just like a chest film
    elif view == "disoriented":
        for negative, turns in REORIENTATIONS:
            pixels = np.rot90(1 - scan.pixels if negative else scan.pixels, turns).copy()
            if view_of(righted := see(pixels)) == "frontal":
                return replace(scan, pixels=pixels), righted, "frontal"
    return scan, sight, view
