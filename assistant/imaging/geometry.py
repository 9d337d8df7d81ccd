"""Bring any picture to the square that an encoder was trained on."""

from typing import Literal

import numpy as np
from PIL import Image, ImageOps
from pydantic import BaseModel, ConfigDict, PositiveInt

from assistant.imaging.resizing import resized
from assistant.imaging.scan import Pixels, to_unit_range

# A line is border if nearly all of it is this flat: enough for JPEG noise and a corner marker.
BORDER_TOLERANCE = 0.04
BORDER_PERCENTILES = (2, 98)
SAMPLES_PER_LINE = 128
LINES_AT_ONCE = 32


class Geometry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    size: PositiveInt = 224
    fit: Literal["squash", "crop", "pad"] = "squash"
    trim_borders: bool = True
    stretch_contrast: bool = True


def prepare(pixels: Pixels, geometry: Geometry) -> Pixels:
    """The one path from a loaded image to an encoder's input, for training and serving."""
    if geometry.trim_borders:
        pixels = trim_borders(pixels)
    square = np.asarray(_square(pixels, geometry))
    low, high = np.percentile(square, (0.5, 99.5)) if geometry.stretch_contrast else (0, 1)
    return to_unit_range(square, float(low), float(high))


def trim_borders(pixels: Pixels) -> Pixels:
    """Cut flat margins, so that a framed copy of a film looks like the film."""
    return pixels[_inside_borders(pixels)]


def framed(values: Pixels, pixels: Pixels, geometry: Geometry) -> Image.Image:
    """Values that lie over a picture, cut and scaled to the square as that picture is."""
    return _square(values[_inside_borders(pixels)] if geometry.trim_borders else values, geometry)


def restore(grid: Pixels, pixels: Pixels, geometry: Geometry) -> Pixels:
    """Lay a map of the prepared square back over the picture that it was prepared from."""
    canvas = np.zeros_like(pixels)
    inside = canvas[_inside_borders(pixels)] if geometry.trim_borders else canvas
    size = inside.shape[::-1]
    image = Image.fromarray(grid)
    if geometry.fit == "squash":
        inside[:] = np.asarray(image.resize(size, Image.Resampling.BICUBIC))
    else:
        undo = ImageOps.pad if geometry.fit == "crop" else ImageOps.fit
        inside[:] = np.asarray(undo(image, size, Image.Resampling.BICUBIC))
    return canvas


def _square(pixels: Pixels, geometry: Geometry) -> Image.Image:
    (height, width), size = pixels.shape, (geometry.size, geometry.size)
    if geometry.fit == "squash":
        return resized(pixels, size, Image.Resampling.BICUBIC)
    if geometry.fit == "crop":
        left, top = max(0, (width - height) / 2), max(0, (height - width) / 2)
        centre = (left, top, width - left, height - top)
        return resized(pixels, size, Image.Resampling.BICUBIC, centre)
    across, down = (
        max(1, round(side / max(height, width) * geometry.size)) for side in (width, height)
    )
    return ImageOps.pad(resized(pixels, (across, down), Image.Resampling.BICUBIC), size)


def _inside_borders(pixels: Pixels) -> tuple[slice, slice]:
    # Flatness is relative to the picture's contrast, so a dim copy is cut at the same place.
    coarse = pixels[:: _stride(pixels.shape[0]), :: _stride(pixels.shape[1])]
    tolerance = BORDER_TOLERANCE * float(np.ptp(coarse))
    rows, columns = range(pixels.shape[0]), range(pixels.shape[1])
    # Bands on two sides hide what is flat along the other two, so look twice.
    for _ in range(2):
        kept = _content(pixels, tolerance), _content(pixels.T, tolerance)
        pixels, rows, columns = pixels[kept], rows[kept[0]], columns[kept[1]]
    return slice(rows.start, rows.stop), slice(columns.start, columns.stop)


def _stride(length: int) -> int:
    return max(1, length // SAMPLES_PER_LINE)


def _content(lines: Pixels, tolerance: float) -> slice:
    samples = lines[:, :: _stride(lines.shape[1])]
    start = _flat_lines(samples, tolerance)
    stop = len(lines) - _flat_lines(samples[::-1], tolerance)
    return slice(start, stop) if stop - start > 1 else slice(None)


def _flat_lines(lines: Pixels, tolerance: float) -> int:
    """How many come before the first line that varies."""
    for start in range(0, len(lines), LINES_AT_ONCE):
        ranked = np.sort(lines[start : start + LINES_AT_ONCE], axis=1)
        low, high = (ranked[:, ranked.shape[1] * rank // 100] for rank in BORDER_PERCENTILES)
        if (varied := high - low > tolerance).any():
            return start + int(varied.argmax())
    return len(lines)
