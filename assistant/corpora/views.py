"""Tell frontal chest films from lateral ones, for Open-I's download, which does not say."""

import csv
import io
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from assistant.corpora.tables import read_table
from assistant.errors import InputError
from assistant.files import write_atomically
from assistant.imaging import Geometry, load_image, prepare
from assistant.imaging.scan import Pixels
from assistant.progress import track

TABLE = "estimated_views.csv"
COLUMNS = ("image", "view")
# Positions are in a film squashed to 32 × 32. All were chosen on IU X-Ray's training films.
GEOMETRY = Geometry(size=32)
MIDLINES = range(13, 19)
FRONTAL_FROM = 0.028

log = logging.getLogger(__name__)


def estimated_views(images: Sequence[Path], folder: Path) -> dict[str, str]:
    """By file name. They are kept in the folder, so that each image is opened only once."""
    table = folder / TABLE
    rows = read_table(table, required=COLUMNS) if table.exists() else []
    views = {row["image"]: row["view"] for row in rows}
    known, new = len(views), [image for image in images if image.name not in views]
    for image in track(new, "Telling frontal films from lateral ones"):
        with suppress(InputError):  # whoever uses the image will name its fault
            views[image.name] = "frontal" if is_frontal(load_image(image).pixels) else "lateral"
    if len(views) > known:
        content = io.StringIO()
        csv.writer(content).writerows([COLUMNS, *views.items()])
        try:
            write_atomically(table, content.getvalue())
        except InputError as error:
            log.warning("%s, so the views will be estimated again next time", error)
    return views


def is_frontal(pixels: Pixels) -> bool:
    """Seen from the front, the upper chest is a bright column between two like, dark lungs."""
    upper = prepare(pixels, GEOMETRY)[:16]
    profile = upper[8:].mean(axis=0)

    def score(at: int) -> float:
        lungs = max(profile[at - 7 : at - 2].mean(), profile[at + 3 : at + 8].mean())
        asymmetry = np.abs(upper[:, at - 11 : at][:, ::-1] - upper[:, at + 1 : at + 12]).mean()
        return float(profile[at - 1 : at + 2].mean() - lungs - asymmetry)

    return max(map(score, MIDLINES)) >= FRONTAL_FROM
