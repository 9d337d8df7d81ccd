"""IU X-Ray (Demner-Fushman et al. 2016), as Kaggle's CSVs or as Open-I's XML reports."""

import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from assistant.corpora.cells import Row, choice, code
from assistant.corpora.files import find, images_by_stem, report_left_out, require, stem
from assistant.corpora.record import SPLITS, Record, Split, split_by_hash
from assistant.corpora.tables import read_json, read_table
from assistant.errors import InputError

NAME = "iu-xray"
LANDMARKS = (
    "indiana_reports.csv",
    "NLMCXR_reports.tgz",
    "ecgen-radiology",
    "NLMCXR_reports/ecgen-radiology",
)

# Patterns for the indexers' MeSH tags, which read "Heading/qualifier/qualifier".
MESH = {
    "enlarged_cardiomediastinum": r"mediastinum/.*(prominent|enlarged|large)",
    "cardiomegaly": r"cardiomegaly|(cardiac shadow|heart)/.*(enlarged|large|borderline)",
    "lung_opacity": r"opacity|infiltrate|density/.*lung",
    "lung_lesion": r"nodule|mass",
    "edema": r"pulmonary (edema|congestion)",
    "consolidation": r"consolidation|airspace disease|pneumonia",
    "pneumonia": r"pneumonia",
    "atelectasis": r"pulmonary atelectasis",
    "pneumothorax": r"(hydro|hemo)?pneumothorax",
    "pleural_effusion": r"pleural effusion",
    "pleural_other": r"thickening/.*pleura",
    "fracture": r"fractures, bone",
    "support_devices": r"catheters, indwelling|tube, inserted|(implanted )?medical device",
    "emphysema": r"(pulmonary |bullous )?emphysema|pulmonary disease, chronic obstructive",
}
# The same tags, each under the finding that the report labeler files its name under. The indexers
# write a nodular opacity as a "round" one, and shoulder or spine hardware as a device.
MESH_BY_NAME = MESH | {
    "enlarged_cardiomediastinum": r"mediastinum/(?!.*lymph).*(prominent|large)",
    "cardiomegaly": r"cardiomegaly|(cardiac shadow|heart)/.*(large|borderline|prominent)",
    "lung_opacity": r"opacity|infiltrate|density",
    "lung_lesion": (
        r"nodule|cavitation|(opacity|density)/.*round|mass(?!.*/(breast|mediastinum|paratracheal))"
    ),
    "edema": r"pulmonary (edema|congestion)|heart failure",
    "consolidation": r"consolidation|airspace disease",
    "pleural_effusion": r"pleural effusion|hemothorax|empyema|(hydro|hemo)pneumothorax",
    "pleural_other": r"(thickening|cicatrix|calcinosis)/.*pleura",
    "support_devices": (
        r"catheters, indwelling|tube, inserted|stents"
        r"|(implanted )?medical device(?!.*/(humerus|shoulder|breast|\w+ vertebrae))"
    ),
    "emphysema": MESH["emphysema"] + r"|lung/.*hyperdistention",
}
XML_NAME = "[0-9]*.xml"  # not the "._1.xml" that macOS leaves beside it
UNTAGGED = "no indexing"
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


def labels_from_mesh(mesh: str, table: dict[str, str] = MESH) -> dict[str, bool]:
    tags = [" ".join(tag.lower().split()) for tag in mesh.split(";") if tag.strip()]
    if not tags or UNTAGGED in tags:
        return {}
    return {name: any(re.match(pattern, tag) for tag in tags) for name, pattern in table.items()}


def _study(name: str) -> str:
    return name.removeprefix("CXR").partition("_")[0]


def _r2gen_splits(folder: Path) -> dict[str, Split]:
    file = find(folder, "annotation.json")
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
    try:
        return [_xml_row(name, content) for name, content in _xml_files(source)]
    except (tarfile.TarError, EOFError, ElementTree.ParseError) as error:
        raise InputError(f"{source}: damaged; download it again ({error})") from error


def _xml_files(source: Path) -> Iterator[tuple[str, bytes]]:
    if source.is_dir():
        yield from ((file.stem, file.read_bytes()) for file in sorted(source.glob(XML_NAME)))
        return
    with tarfile.open(source) as archive:
        for member in archive:
            if Path(member.name).match(XML_NAME) and (file := archive.extractfile(member)):
                yield Path(member.name).stem, file.read()


def _xml_row(uid: str, content: bytes) -> Row:
    root = ElementTree.fromstring(content)
    row = {"uid": uid, "findings": "", "impression": ""}
    for part in root.iter("AbstractText"):
        row[part.get("Label", "").lower()] = (part.text or "").strip()
    return row | {"mesh": ";".join(tag.text or "" for tag in root.iter("major"))}
