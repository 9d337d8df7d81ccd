"""Recognise a picture again after it was resized or recompressed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.imaging.geometry import trim_borders
from assistant.imaging.resizing import resized
from assistant.imaging.scan import Pixels

SIDE = 64
FREQUENCIES = 16
BITS = FREQUENCIES**2
MAX_DIFFERENT_BITS = 36

_COSINES = np.cos(np.pi * np.outer(np.arange(FREQUENCIES), np.arange(SIDE) + 0.5) / SIDE)


def fingerprint(pixels: Pixels) -> bytes:
    """A perceptual hash. It takes 256 bits, since all chest films look alike in the usual 64."""
    small = np.asarray(resized(trim_borders(pixels), (SIDE, SIDE), Image.Resampling.BILINEAR))
    spectrum = _COSINES @ small @ _COSINES.T
    return np.packbits(spectrum > np.median(spectrum)).tobytes()


def matches(queries: Sequence[bytes], known: Sequence[bytes]) -> NDArray[np.bool_]:
    """For each query, whether it is the same picture as one of the known fingerprints."""
    found = np.zeros(len(queries), dtype=np.bool_)
    for start in range(0, len(queries) if known else 0, 1024):
        block = slice(start, start + 1024)
        found[block] = distances(queries[block], known).min(axis=1) <= MAX_DIFFERENT_BITS
    return found


def distances(queries: Sequence[bytes], known: Sequence[bytes]) -> NDArray[np.float32]:
    """The number of differing bits, for each query (rows) and known fingerprint (columns)."""
    return np.asarray((BITS - _signs(queries) @ _signs(known).T) / 2, dtype=np.float32)


def _signs(prints: Sequence[bytes]) -> NDArray[np.float32]:
    bits = np.unpackbits(np.frombuffer(b"".join(prints), dtype=np.uint8)).reshape(-1, BITS)
    return bits.astype(np.float32) * 2 - 1
