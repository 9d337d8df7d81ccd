"""The COVID-19 image data collection (Cohen et al. 2020): films of many hospitals, for testing."""

from pathlib import Path

from assistant.corpora.cells import code, keyword
from assistant.corpora.files import images_by_stem, report_left_out, require, stem
from assistant.corpora.record import Record
from assistant.corpora.tables import read_table

NAME = "covid-chestxray"
LANDMARKS: tuple[str, ...] = ()  # "metadata.csv" could be anyone's
VIEWS = {"PA": "frontal", "AP": "frontal", "L": "lateral", "AXIAL": "other", "CORONAL": "other"}


def read(folder: Path) -> list[Record]:
    rows = read_table(require(folder, "metadata.csv"), required=["patientid", "view", "filename"])
    images = images_by_stem(folder)
    named = {stem(row["filename"]): row for row in rows}
    report_left_out(NAME, "images that are listed but missing", named.keys() - images.keys())
    views = {image: keyword(row["view"]).partition("_")[0].upper() for image, row in named.items()}
    return [
        Record(
            id=image,
            source=NAME,
            split="test",
            patient=code(row["patientid"]),
            images=(images[image],),
            views=(VIEWS.get(views[image], ""),),
            projection=views[image] if views[image] in ("AP", "PA") else "",
        )
        for image, row in named.items()
        if image in images
    ]
