"""Shrink a picture without copying it: handing Pillow 10 megapixels costs more than resizing."""

import numpy as np
from PIL import Image

from assistant.imaging.scan import Pixels

# Averaging blocks down to three times the final size can't be told from resampling all the way.
REDUCING_GAP = 3


def resized(
    pixels: Pixels,
    size: tuple[int, int],
    resampling: Image.Resampling,
    box: tuple[float, float, float, float] | None = None,
) -> Image.Image:
    """What Pillow's `resize` gives with this reducing gap."""
    left, top, right, bottom = box or (0, 0, pixels.shape[1], pixels.shape[0])
    across = max(1, int((right - left) / size[0] / REDUCING_GAP))
    down = max(1, int((bottom - top) / size[1] / REDUCING_GAP))
    image = Image.fromarray(_row_means(pixels, down) if down > 1 else pixels).reduce((across, 1))
    return image.resize(
        size, resampling, (left / across, top / down, right / across, bottom / down)
    )


def _row_means(pixels: Pixels, count: int) -> Pixels:
    """The mean of each `count` rows, and of those left over."""
    whole, rest = np.split(pixels, [len(pixels) // count * count])
    means = np.empty((-(-len(pixels) // count), pixels.shape[1]), dtype=np.float32)
    weights = np.full(count, 1 / count, dtype=np.float32)
    np.matmul(weights, whole.reshape(-1, count, pixels.shape[1]), out=means[: len(whole) // count])
    if len(rest):
        means[-1] = rest.mean(axis=0)
    return means
