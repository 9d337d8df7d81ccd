"""The loss of packed rows, and validation figures from it."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

import numpy as np
import torch
from accelerate import PartialState
from accelerate.utils import gather_object
from torch import Tensor
from torch.nn import functional

from assistant.engine.tree import ROOT, TokenTree
from assistant.model.network import Network
from finetune.features import FeatureStore
from finetune.packing import Row, pictures_of
from finetune.pictures import Picture

# A CPU compiles its bfloat16 kernels for each shape, and keeps only so many.
LENGTH_STEP = 16


def row_logits(network: Network, store: FeatureStore, rows: Sequence[Row]) -> Tensor:
    """The logits of the rows' targets alone: the vocabulary is a fifth of a small model."""
    length = -(-max(len(row["tokens"]) for row in rows) // LENGTH_STEP) * LENGTH_STEP
    trees, pictures = [TokenTree() for _ in rows], list[Picture]()
    for tree, row in zip(trees, rows, strict=True):
        earlier = len(pictures) * store.encoder.spec.tokens
        for token, parent in zip(row["tokens"], row["parents"], strict=True):
            tree.append(token - earlier if token < 0 else token, parent)
        while len(tree) < length:
            tree.append(0, ROOT)
        pictures += pictures_of(row)
    device = network.device
    image_tokens = network.vision.projector(store.get(pictures).to(device)).flatten(0, 1)
    states = network.hidden_states(
        network.embed(torch.tensor([tree.tokens for tree in trees], device=device), image_tokens),
        torch.tensor([tree.positions for tree in trees], device=device),
        torch.from_numpy(np.stack([tree.visibility() for tree in trees])).to(device),
    )
    predictors = [at * length + node for at, row in enumerate(rows) for node in row["predictors"]]
    return network.logits(states.flatten(0, 1)[torch.tensor(predictors, device=device)])


def token_losses(logits: Tensor, rows: Sequence[Row]) -> Tensor:
    targets = torch.tensor([each for row in rows for each in row["targets"]], device=logits.device)
    return functional.cross_entropy(logits, targets, reduction="none")


@torch.no_grad()
def validate(network: Network, store: FeatureStore, rows: Sequence[Row]) -> dict[str, float]:
    """The loss per token and, for each task, the share of replies that are exactly right."""
    losses: list[float] = []
    turns = []
    state = PartialState()
    for row in rows[state.process_index :: state.num_processes]:
        logits = row_logits(network, store, [row])
        losses += token_losses(logits, [row]).tolist()
        hits = logits.argmax(dim=-1).cpu() == torch.tensor(row["targets"])
        for task, turn in zip(row["turn_tasks"], hits.split(row["turn_lengths"]), strict=True):
            turns.append((task, bool(turn.all())))
    losses, right = gather_object(losses), defaultdict(list)
    for task, exact in gather_object(turns):
        right[task].append(exact)
    if not losses:
        return {}
    return {"loss": fmean(losses)} | {f"exact/{task}": fmean(right[task]) for task in sorted(right)}
