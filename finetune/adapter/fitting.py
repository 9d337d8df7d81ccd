"""Train low-rank changes to the encoder, with a linear probe that reads the targets from it."""

import copy
import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.model.encoder import Encoder
from assistant.model.head import Head
from assistant.model.network import fastest_dtype
from assistant.progress import track
from finetune.adapter.targets import Targets
from finetune.recipe import AdapterRecipe
from finetune.workspace import save_tensors

PROBE_RATE = 3e-4
PROBE_DROPOUT = 0.2
WARMUP = 0.08
STANDARDIZING_IMAGES = 256
SAVE_EVERY = 25


class Fit(NamedTuple):
    adapter: dict[str, Tensor]
    weight: Tensor
    """(cells, width, findings): the probe, on features as a head pools them."""
    bias: Tensor
    held_out: Tensor
    """(images, findings): its scores for the images that it was not trained on."""


class Probed(nn.Module):
    """A copy of the encoder with an adapter in training."""

    def __init__(self, encoder: Encoder, rank: int, outputs: int, sample: Tensor) -> None:
        super().__init__()
        self.encoder = copy.deepcopy(encoder)
        self.adapter: dict[str, Tensor] = {}
        for name, module in self.encoder.named_modules():
            if isinstance(module, nn.Linear):
                down = torch.randn(rank, module.in_features) / module.in_features**0.5
                up = torch.zeros(module.out_features, rank)
                down, up = (nn.Parameter(each.to(encoder.device)) for each in (down, up))
                self.adapter |= {f"{name}.weight.down": down, f"{name}.weight.up": up}
                module.register_forward_hook(partial(_plus_change, down, up))
        head = Head(encoder, scores=0, prototypes=0).to(encoder.device)
        cells = torch.ones(1, len(head.pooling) - encoder.spec.class_token)
        # The probe reads the class token and the mean cell: with a weight a cell it would overfit.
        self.shares = torch.block_diag(
            torch.eye(int(encoder.spec.class_token)), cells / cells.sum()
        ).to(encoder.device)
        self.summing = self.shares @ head.pooling
        summaries = self.summing @ encoder(sample.float())
        self.mean, self.spread = summaries.mean(dim=0), summaries.std(dim=0).clamp(min=0.05)
        self.probe = nn.Linear(self.mean.numel(), outputs, device=encoder.device)
        nn.init.zeros_(self.probe.weight)
        nn.init.zeros_(self.probe.bias)

    def forward(self, pixels: Tensor, dropout: float = 0) -> Tensor:
        dtype = fastest_dtype(pixels.device)
        with torch.autocast(pixels.device.type, dtype, enabled=dtype != torch.float32):
            features = self.encoder(pixels.float())
        summaries = (self.summing @ features.float() - self.mean) / self.spread
        scores: Tensor = self.probe(functional.dropout(summaries.flatten(1), dropout))
        return scores

    def linear_form(self, columns: int) -> tuple[Tensor, Tensor]:
        weight = self.probe.weight[:columns].unflatten(1, self.mean.shape) / self.spread
        bias = self.probe.bias[:columns] - (weight * self.mean).sum(dim=(1, 2))
        return (self.shares.T @ weight).permute(1, 2, 0).contiguous(), bias


def _plus_change(
    down: Tensor, up: Tensor, _: nn.Module, inputs: tuple[Tensor], output: Tensor
) -> Tensor:
    """Merged into the weight, the change would need the whole weight's gradient."""
    return output + inputs[0] @ down.T @ up.T


def fit(
    encoder: Encoder,
    squares: Tensor,
    targets: Targets,
    held_out: Sequence[bool],
    recipe: AdapterRecipe,
    progress: Path,
    max_steps: int | None = None,
) -> Fit:
    """A fit that was killed goes on from the file `progress`, if it has the same seed."""
    device, findings = encoder.device, len(targets.findings)
    is_held_out = torch.tensor(held_out)
    rows = (~is_held_out).nonzero()[:, 0]
    order = torch.cat([rows[torch.randperm(len(rows))] for _ in range(recipe.epochs)])
    batches = order.to(device).split(recipe.batch)[:max_steps]
    # The labelled films come first. Other images' spread would drown theirs.
    sample = squares[rows[:STANDARDIZING_IMAGES]]
    model = Probed(encoder, recipe.rank, targets.values.shape[1], sample)
    values, offsets = targets.values.to(device), targets.base_rates.logit(eps=1e-4).to(device)
    weights = targets.known.to(device, copy=True)
    weights[:, findings:] *= recipe.tag_weight

    adapter, probe = list(model.adapter.values()), list[Tensor](model.probe.parameters())
    groups, trained = [{"params": adapter}, {"params": probe}], adapter + probe
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    done, seed = 0, torch.initial_seed()
    if progress.exists():
        done, saved, moments = torch.load(progress, device, weights_only=True)
        for weight, value in zip(trained, saved, strict=True):
            weight.data.copy_(value)
        optimizer.load_state_dict(moments)
    for step in track(range(done, len(batches)), "Fitting the encoder"):
        share = min((step + 1) / (WARMUP * len(batches)), 1 - step / len(batches), 1)
        rates = recipe.learning_rate, PROBE_RATE
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * share
        torch.manual_seed(hash((seed, step)))
        batch = batches[step]
        scores = model(jittered(squares[batch].float(), recipe.jitter), PROBE_DROPOUT)
        loss = functional.binary_cross_entropy_with_logits(
            scores + offsets[batch], values[batch], weights[batch], reduction="sum"
        )
        optimizer.zero_grad()
        (loss / len(batch)).backward()
        nn.utils.clip_grad_norm_(adapter, 1.0)
        optimizer.step()
        if (step + 1) % SAVE_EVERY == 0:
            save_tensors(progress, (step + 1, trained, optimizer.state_dict()))

    with torch.no_grad():
        unseen = [model(part) for part in squares[is_held_out].split(recipe.batch) if len(part)]
        weight, bias = model.linear_form(findings)
        return Fit(
            {name: tensor.half().cpu() for name, tensor in model.adapter.items()},
            weight.cpu(),
            bias.cpu(),
            torch.cat(unseen)[:, :findings].cpu() if unseen else torch.empty(0, findings),
        )


def jittered(squares: Tensor, strength: float) -> Tensor:
    """Each picture moved, scaled, turned, toned and roughened at random. Left stays left."""

    def spread(limit: float, *shape: int) -> Tensor:
        noise = torch.rand(len(squares), *shape, device=squares.device)
        return (2 * noise - 1) * limit * strength

    angle, zoom = spread(math.radians(10)), (spread(0.12, 1, 1) + spread(0.06, 1, 2) - 0.04).exp()
    turn = torch.stack([angle.cos(), -angle.sin(), angle.sin(), angle.cos()], dim=1).view(-1, 2, 2)
    moves = torch.cat([turn * zoom, spread(0.1, 2, 1)], dim=2)
    grid = functional.affine_grid(moves, list(squares[:, None].shape), align_corners=False)
    # Bilinear sampling would blur every training picture, and none that is served.
    moved = functional.grid_sample(squares[:, None], grid, "bicubic", align_corners=False)
    blurred = functional.avg_pool2d(moved, 3, stride=1, padding=1, count_include_pad=False)
    picture = torch.lerp(moved, blurred, spread(0.8, 1, 1, 1))[:, 0].clamp(0, 1)
    toned = picture ** spread(0.35, 1, 1).exp() * (1 + spread(0.15, 1, 1)) + spread(0.06, 1, 1)
    return (toned + torch.randn_like(toned) * spread(0.015, 1, 1).clamp(min=0)).clamp(0, 1)
