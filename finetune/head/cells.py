"""Train the head's cell networks: one for each fold, which never sees that fold's films."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.model.cells import CellNetworks
from assistant.progress import track
from finetune.head.linear import CHUNK, FOLDS

DIRECTIONS = 384
HIDDEN = 96
EPOCHS = 12
BATCH = 64
DROPOUT = 0.5
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.3
POSITION_SPEEDUP = 8


def fit_cells(
    centred: Tensor, drift: Tensor, targets: Tensor, weights: Tensor, priors: Tensor, folds: Tensor
) -> tuple[CellNetworks, Tensor]:
    """The networks, and each film's scores from the one that it is new to.

    `drift` is how features moved when films were saved anew. `targets`, `weights` and `priors`
    are (films, findings); a prior is the log-odds at the film's hospital, which need no learning.
    """
    basis = _basis(centred)
    cells, drift = centred @ basis, drift @ basis
    networks = CellNetworks(
        members=FOLDS,
        cells=cells.shape[1],
        width=cells.shape[2],
        hidden=HIDDEN,
        scores=targets.shape[1],
    )
    matrices = [networks.inner, networks.evidence, networks.attention]
    for matrix in matrices:
        nn.init.normal_(matrix, std=(3 * matrix.shape[1]) ** -0.5)
    optimizer = torch.optim.AdamW(matrices, weight_decay=WEIGHT_DECAY, fused=True)
    optimizer.add_param_group({"params": [networks.position], "weight_decay": 0.0})
    batches = torch.cat([torch.randperm(len(cells)) for _ in range(EPOCHS)]).split(BATCH)
    rates = [LEARNING_RATE, LEARNING_RATE * POSITION_SPEEDUP]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rates, len(batches), pct_start=0.1)
    held_out = functional.one_hot(folds, FOLDS)[..., None]
    for batch in track(batches, "Fitting the cell networks"):
        shown = cells[batch]
        if len(drift):
            shown = shown + drift[torch.randint(len(drift), batch.shape)]
        kept = functional.dropout(torch.ones_like(shown[:, :1]), DROPOUT)
        scores = networks(shown * kept) + priors[batch, None]
        loss = functional.binary_cross_entropy_with_logits(
            scores,
            targets[batch, None].expand_as(scores),
            weights[batch, None] * (1 - held_out[batch]),
        )
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()

    networks.requires_grad_(False)
    unseen = (torch.cat([networks(each) for each in cells.split(CHUNK)]) * held_out).sum(dim=1)
    networks.inner.data = basis @ networks.inner
    return networks, unseen


def _basis(centred: Tensor) -> Tensor:
    """The cells' principal directions. Whitened, the faint ones would be learned by heart."""
    sample = centred[:: -(-len(centred) // 2_000)].flatten(0, 1)
    spread = sample.std(dim=0).clamp(min=1e-3)
    variances, directions = torch.linalg.eigh((sample / spread).T.cov())
    scale = spread[:, None] * variances[-DIRECTIONS:].mean().sqrt()
    basis: Tensor = directions[:, -DIRECTIONS:] / scale
    return basis
