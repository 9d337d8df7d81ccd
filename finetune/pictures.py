"""Training images, as they are or altered, brought to an encoder's square."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader

from assistant.imaging import Geometry, load_image, prepare
from finetune.augment import ALTERATIONS
from finetune.cache import content_key

CPU_BATCH, GPU_BATCH = 8, 64
MAX_WORKERS = 12


class Picture(NamedTuple):
    path: Path
    alteration: str = ""
    """A name in `ALTERATIONS`. A number after it, as in "shifted 2", makes another draw."""


def squares(pictures: Sequence[Picture], geometry: Geometry) -> Tensor:
    prepared = []
    for picture in pictures:
        pixels = load_image(picture.path).pixels
        if picture.alteration:
            random = np.random.default_rng(list(content_key(*picture)))
            pixels = ALTERATIONS[picture.alteration.split()[0]](pixels, random)
        prepared.append(prepare(pixels, geometry))
    return torch.from_numpy(np.stack(prepared))


def batches(
    pictures: Sequence[Picture], geometry: Geometry, device: torch.device
) -> Iterable[Tensor]:
    """The squares in order. Beside a GPU the cores are free, and prepare them in parallel."""
    on_gpu = device.type != "cpu"
    workers = min(MAX_WORKERS, os.cpu_count() or 1, len(pictures) // (4 * GPU_BATCH))
    dataset: Any = pictures
    return DataLoader(
        dataset,
        GPU_BATCH if on_gpu else CPU_BATCH,
        collate_fn=partial(squares, geometry=geometry),
        num_workers=workers if on_gpu else 0,
        generator=torch.Generator(),  # else it draws on the seed that a resumed run repeats
    )
