"""Learn where each finding lies from films with boxes, and decide whose map is worth showing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from assistant.corpora import Record
from assistant.imaging import Geometry, load_image
from assistant.imaging.geometry import framed
from assistant.model.encoder import Encoder
from finetune.head.linear import FOLDS, fold_of
from finetune.pictures import Picture, batches

MIN_BOXES = 30
MAX_FILMS = 300
MIN_LEAD = 0.05
WEIGHT_PENALTY = 2.0
ITERATIONS = 25


class Locator(NamedTuple):
    weight: Tensor
    prior: Tensor
    game: dict[str, float]
    """How often, out of fold, the map's peak is in a box, and how often the best fixed point is."""

    @property
    def is_useful(self) -> bool:
        return self.game["heat_map"] >= self.game["fixed_point"] + MIN_LEAD


@torch.no_grad()
def fit_locator(films: Sequence[Record], finding: str, encoder: Encoder) -> Locator | None:
    boxed = [f for f in films if any(box.finding == finding for box in f.boxes)][:MAX_FILMS]
    if len(boxed) < MIN_BOXES:
        return None
    device, geometry = encoder.device, encoder.spec.geometry
    loaded = batches([Picture(film.images[0]) for film in boxed], geometry, device)
    patches = torch.cat([encoder.patches(encoder.tokens(each.to(device))) for each in loaded])
    cover = torch.stack([_cover(film, finding, geometry, encoder.side) for film in boxed]).to(
        device
    )
    folds = torch.tensor([fold_of(film) for film in boxed], device=device)
    maps = torch.zeros_like(cover)
    for fold in range(FOLDS):
        weight, prior = _fit(patches[folds != fold], cover[folds != fold])
        maps[folds == fold] = patches[folds == fold] @ weight + prior
    inside = (cover.flatten(1) >= 0.5).float()
    game = {
        "films": len(boxed),
        "heat_map": float(inside.gather(1, maps.flatten(1).argmax(dim=1, keepdim=True)).mean()),
        "fixed_point": float(inside.mean(dim=0).max()),
    }
    weight, prior = _fit(patches, cover)
    return Locator(weight.cpu(), prior.cpu(), game)


@torch.enable_grad()
def _fit(patches: Tensor, cover: Tensor) -> tuple[Tensor, Tensor]:
    """A softmax over the patches that puts its mass on the boxes, starting from their mean."""
    wanted = functional.normalize(cover.flatten(1), p=1, dim=1)
    usual = functional.avg_pool2d(wanted.mean(dim=0).view_as(cover[:1]), 3, 1, 1)[0]
    usual = (usual + 0.02 / usual.numel()).log()
    mean = patches.mean(dim=0)
    spread = (patches - mean).std(dim=(0, 1, 2)).clamp(min=1e-2)
    standard = (patches - mean) / spread
    weight = torch.zeros_like(spread, requires_grad=True)
    optimizer = torch.optim.LBFGS([weight], max_iter=ITERATIONS, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        total = functional.cross_entropy((standard @ weight + usual).flatten(1), wanted)
        total = total + WEIGHT_PENALTY * weight.square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    raw = weight.detach() / spread
    return raw, usual - mean @ raw


def _cover(film: Record, finding: str, geometry: Geometry, side: int) -> Tensor:
    """The share of each patch that lies in a box."""
    pixels = load_image(film.images[0]).pixels
    mask, (height, width) = np.zeros_like(pixels), pixels.shape
    for box in (each for each in film.boxes if each.finding == finding):
        rows = slice(round(box.top * height), round(box.bottom * height))
        mask[rows, round(box.left * width) : round(box.right * width)] = 1
    square = framed(mask, pixels, geometry).resize((side, side), Image.Resampling.BOX)
    return torch.tensor(np.asarray(square)).clamp(0, 1)
