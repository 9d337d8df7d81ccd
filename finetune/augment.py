"""Altered copies of a picture: some that must change nothing, some that must be noticed."""

import io
from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image

from assistant.imaging import load_image
from assistant.imaging.scan import Pixels
from finetune.decoys import decoy


def resaved(pixels: Pixels, random: Generator) -> Pixels:
    """The same film after another export: other size, tone, margins and compression."""
    rows, columns = pixels.shape
    top, bottom, left, right = random.uniform(0, 0.025, 4) * (rows, rows, columns, columns)
    toned = pixels ** random.uniform(0.75, 1.33)
    side = int(random.integers(224, 448))
    image = Image.fromarray(np.rint(toned * 255).astype(np.uint8)).resize(
        (side, side),
        Image.Resampling(random.choice([Image.Resampling.BILINEAR, Image.Resampling.LANCZOS])),
        box=(left, top, columns - right, rows - bottom),
    )
    file = io.BytesIO()
    image.save(file, "JPEG", quality=int(random.integers(45, 95)))
    margin = int(random.integers(0, 2) * random.integers(4, 40))
    return np.pad(load_image(file.getvalue()).pixels, margin)


def shifted(pixels: Pixels, random: Generator) -> Pixels:
    """The same anatomy, framed and toned a little differently. Left stays left."""
    rows, columns = pixels.shape
    top, bottom, left, right = random.uniform(0, 0.07, 4) * (rows, rows, columns, columns)
    turned = Image.fromarray(pixels ** random.uniform(0.75, 1.33)).rotate(
        random.uniform(-7, 7), Image.Resampling.BILINEAR
    )
    return np.asarray(turned.crop((left, top, columns - right, rows - bottom)))


def disoriented(pixels: Pixels, random: Generator) -> Pixels:
    """The film sideways, upside down, as a negative, or both."""
    negative, quarter_turns = divmod(int(random.choice([1, 2, 3, 4, 4, 4, 5, 6, 7])), 4)
    return np.ascontiguousarray(np.rot90(1 - pixels if negative else pixels, quarter_turns))


ALTERATIONS: dict[str, Callable[[Pixels, Generator], Pixels]] = {
    "resaved": resaved,
    "shifted": shifted,
    "disoriented": disoriented,
    "decoy": lambda _, random: decoy(random),
}
