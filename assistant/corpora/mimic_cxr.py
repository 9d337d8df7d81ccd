"""MIMIC-CXR and MIMIC-CXR-JPG (Johnson et al. 2019), with the official split."""

from collections import defaultdict
from pathlib import Path

from assistant.corpora.cells import Row, choice, code, keyword
from assistant.corpora.files import find, images_by_stem, report_left_out, require
from assistant.corpora.headings import split_report
from assistant.corpora.mesh import MESH
from assistant.corpora.record import SPLITS, Record
from assistant.corpora.tables import read_table, read_text

NAME = "mimic-cxr"
LANDMARKS = ("mimic-cxr-*-split.csv*",)
VIEWS = {"PA": "frontal", "AP": "frontal", "LATERAL": "lateral", "LL": "lateral"}
# Unmentioned counts as negative; uncertain is left unlabelled.
LABELS = {"1": True, "0": False, "": False, "-1": None}


def read(folder: Path) -> list[Record]:
    images = images_by_stem(folder)
    reports = {file.stem.removeprefix("s"): file for file in folder.rglob("s[0-9]*.txt")}
    metadata = read_table(
        require(folder, "mimic-cxr-*-metadata.csv*"), required=["dicom_id", "viewposition"]
    )
    positions = {row["dicom_id"]: keyword(row["viewposition"]).upper() for row in metadata}
    labels = _labels(folder)
    studies: dict[str, list[Row]] = defaultdict(list)
    for row in read_table(require(folder, *LANDMARKS), required=["dicom_id", "study_id", "split"]):
        studies[code(row["study_id"])].append(row)

    records, left_out = [], defaultdict(list)
    for study, rows in studies.items():
        shown = [row["dicom_id"] for row in rows if row["dicom_id"] in images]
        views = {image: VIEWS.get(positions.get(image, ""), "") for image in shown}
        shown.sort(key=lambda image: views[image] != "frontal")
        sections = split_report(read_text(reports[study]) if study in reports else "")
        if not shown:
            left_out["studies whose images are missing"].append(study)
        elif views[shown[0]] != "frontal":
            left_out["studies with no frontal view"].append(study)
        elif study not in reports:
            left_out["studies with no report file (the reports are in MIMIC-CXR)"].append(study)
        elif not (sections["findings"] or sections["impression"]):
            left_out["studies with neither findings nor impression"].append(study)
        else:
            records.append(
                Record(
                    id=study,
                    source=NAME,
                    split=choice(rows[0]["split"], SPLITS, f"{NAME}, study {study}: split"),
                    patient=code(rows[0]["subject_id"]),
                    images=tuple(images[image] for image in shown),
                    views=tuple(views[image] for image in shown),
                    projection=positions[shown[0]],
                    modality="X-ray",
                    organ="chest",
                    indication=sections["indication"],
                    findings=sections["findings"],
                    impression=sections["impression"],
                    labels=labels.get(study, {}),
                )
            )
    for what, names in left_out.items():
        report_left_out(NAME, what, names)
    return records


def _labels(folder: Path) -> dict[str, dict[str, bool]]:
    table = find(folder, "mimic-cxr-*-chexpert.csv*")
    labels = {}
    for row in read_table(table, required=["study_id"]) if table else []:
        study = code(row["study_id"])
        read = {
            finding: choice(code(row[finding]), LABELS, f"{table}, study {study}: {finding}")
            for finding in MESH
            if finding in row
        }
        labels[study] = {finding: value for finding, value in read.items() if value is not None}
    return labels
