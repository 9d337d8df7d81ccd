"""NIH ChestX-ray14 (Wang et al. 2017), split by patient."""

from collections import defaultdict
from pathlib import Path

from assistant.corpora.cells import code, keyword
from assistant.corpora.files import find, images_by_stem, report_left_out, require, stem
from assistant.corpora.record import Box, Record, Split, split_by_hash
from assistant.corpora.tables import read_table, read_text

NAME = "nih-cxr14"
LANDMARKS = ("Data_Entry_2017*.csv",)
SPLIT_FILE = "test_list.txt"
BOX_SCALE = 1024

LABELS = {
    "cardiomegaly": {"cardiomegaly"},
    "lung_opacity": {"infiltration", "infiltrate"},
    "lung_lesion": {"nodule", "mass"},
    "edema": {"edema"},
    "consolidation": {"consolidation", "pneumonia"},
    "pneumonia": {"pneumonia"},
    "atelectasis": {"atelectasis"},
    "pneumothorax": {"pneumothorax"},
    "pleural_effusion": {"effusion"},
    "pleural_other": {"pleural_thickening"},
    "emphysema": {"emphysema"},
}


def read(folder: Path) -> list[Record]:
    rows = read_table(
        require(folder, *LANDMARKS), required=["image_index", "finding_labels", "patient_id"]
    )
    images, boxes = images_by_stem(folder), _boxes(folder)
    listing = find(folder, SPLIT_FILE)
    official_test = {stem(line) for line in read_text(listing).split()} if listing else None

    def split(image: str, patient: str) -> Split:
        if official_test is None:
            return split_by_hash(patient, validation=0.1, test=0.2)
        return "test" if image in official_test else split_by_hash(patient, validation=0.1)

    named = {stem(row["image_index"]): row for row in rows}
    report_left_out(NAME, "images that are listed but missing", named.keys() - images.keys())
    return [
        Record(
            id=image,
            source=NAME,
            split=split(image, code(row["patient_id"])),
            patient=code(row["patient_id"]),
            images=(images[image],),
            views=("frontal",),
            projection=keyword(row.get("view_position")).upper(),
            modality="X-ray",
            organ="chest",
            labels=_labels(row["finding_labels"]),
            boxes=tuple(boxes[image]),
        )
        for image, row in named.items()
        if image in images
    ]


def _labels(listed: str) -> dict[str, bool]:
    """A healthy film says "No Finding", so an empty cell labels nothing."""
    named = {keyword(name) for name in listed.split("|")}
    return {each: not names.isdisjoint(named) for each, names in LABELS.items()} if listed else {}


def _boxes(folder: Path) -> dict[str, list[Box]]:
    boxes: dict[str, list[Box]] = defaultdict(list)
    table = find(folder, "BBox_List_2017.csv")
    for row in read_table(table, required=["image_index", "finding_label"]) if table else []:
        x, y, width, height = (float(row[name]) / BOX_SCALE for name in ("bbox_x", "y", "w", "h"))
        boxes[stem(row["image_index"])] += [
            Box(finding=finding, left=x, top=y, right=x + width, bottom=y + height)
            for finding, names in LABELS.items()
            if keyword(row["finding_label"]) in names
        ]
    return boxes
