"""IU X-Ray (Demner-Fushman et al. 2016), as Kaggle's CSVs or as Open-I's XML reports."""

from collections import defaultdict
from pathlib import Path

from assistant.corpora.cells import Row, choice, code
from assistant.corpora.files import find, images_by_stem, report_left_out, require, stem
from assistant.corpora.mesh import MESH_BY_NAME, labels_from_mesh
from assistant.corpora.open_i import read_reports
from assistant.corpora.record import SPLITS, Record, Split, split_by_hash
from assistant.corpora.tables import read_json, read_table

NAME = "iu-xray"
LANDMARKS = (
    "indiana_reports.csv",
    "NLMCXR_reports.tgz",
    "ecgen-radiology",
    "NLMCXR_reports/ecgen-radiology",
)

SPLIT_FILE = "annotation.json"
R2GEN_PARTS = ("train", "val", "test")
VIEWS = {"frontal": "frontal", "lateral": "lateral"}


def read(folder: Path) -> list[Record]:
    splits, reports = _r2gen_splits(folder), _reports(folder)
    images = _images(folder, {row["uid"] for row in reports})
    records, imageless = [], []
    for row in reports:
        uid = row["uid"]
        if not images[uid]:
            imageless.append(uid)
            continue
        views, files = zip(*sorted(images[uid], key=lambda pair: pair[0] != "frontal"), strict=True)
        fallback = "train" if splits else split_by_hash(uid, validation=0.1, test=0.2)
        records.append(
            Record(
                id=uid,
                source=NAME,
                split=splits.get(uid, fallback),
                patient=uid,
                images=files,
                views=views,
                projection="PA",
                modality="X-ray",
                organ="chest",
                indication=row.get("indication", ""),
                findings=row["findings"],
                impression=row["impression"],
                labels=labels_from_mesh(row["mesh"]),
            )
        )
    report_left_out(NAME, "reports with no image", imageless)
    return records


def tagged_findings(folder: Path) -> dict[str, dict[str, bool]]:
    """For each indexed study, which findings its tags name: the reference for the labeler."""
    found = {r["uid"]: labels_from_mesh(r["mesh"], MESH_BY_NAME) for r in _reports(folder)}
    return {study: labels for study, labels in found.items() if labels}


def _study(name: str) -> str:
    return name.removeprefix("CXR").partition("_")[0]


def _r2gen_splits(folder: Path) -> dict[str, Split]:
    file = find(folder, SPLIT_FILE)
    if file is None:
        return {}
    parts = read_json(file)
    return {_study(item["id"]): SPLITS[part] for part in R2GEN_PARTS for item in parts[part]}


def _images(folder: Path, studies: set[str]) -> dict[str, list[tuple[str, Path]]]:
    """Each study's views and files."""
    files = {name: file for name, file in images_by_stem(folder).items() if _study(name) in studies}
    listed, estimated = _listed_views(folder), {}
    if rest := [file for name, file in files.items() if name.removeprefix("CXR") not in listed]:
        from assistant.corpora.views import estimated_views  # only this needs the image decoders

        estimated = estimated_views(rest, folder)
    images = defaultdict(list)
    for name, file in files.items():
        view = listed.get(name.removeprefix("CXR")) or estimated.get(file.name, "")
        images[_study(name)].append((view, file))
    return images


def _listed_views(folder: Path) -> dict[str, str]:
    """Kaggle's copy lists the views. Open-I does not."""
    table = find(folder, "indiana_projections.csv")
    return {
        stem(row["filename"]): choice(row["projection"], VIEWS, f"{table}: a projection")
        for row in (read_table(table, required=["filename", "projection"]) if table else [])
    }


def _reports(folder: Path) -> list[Row]:
    source = require(folder, *LANDMARKS)
    if source.suffix == ".csv":
        rows = read_table(source, required=["uid", "mesh", "findings", "impression"])
        return [row | {"uid": code(row["uid"])} for row in rows]
    return read_reports(source)
